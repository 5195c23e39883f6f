"""Fits every part of a model to one set of examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from arabsa.analyzer.model import Model, word_table
from arabsa.corpora import Example
from arabsa.errors import CorpusError, suggestion
from arabsa.results import POLARITIES
from arabsa.rules.grammar import Grammar
from arabsa.sentiment.classifier import Classifier
from arabsa.sentiment.confidence import SIGNALS
from arabsa.sentiment.evidence import Evidence
from arabsa.tagging.features import GROUPS, TokenFeatures, templates_of
from arabsa.tagging.tagger import Tagger
from arabsa.tokens.vocabulary import Vocabulary
from arabsa.training.linear import fit_classifier
from arabsa.training.samples import Samples
from arabsa.training.taggers import export_crf, fit_adaboost, fit_crf, tagged

TAGGERS = ("crf", "adaboost")
MAX_CATEGORIES = 200
PENALTY = {"polarity": 1.5, "category": 1.5, "overall": 0.3}
# Until it is tuned, a confidence is the classifier's own probability.
_TRUSTING = np.eye(SIGNALS)[[1, 1]]


@dataclass(frozen=True)
class Settings:
    """How to train the tagger. `classes` is 3 for N/B/E tags, or 2 for aspect and other."""

    tagger: str = "crf"
    groups: Sequence[str] = tuple(GROUPS)
    classes: int = 3
    seed: int = 0

    def __post_init__(self) -> None:
        for what, name, valid in [
            ("tagger", self.tagger, TAGGERS),
            *(("feature group", g, GROUPS) for g in self.groups),
        ]:
            if name not in valid:
                raise CorpusError(f"There is no {what} {name!r}. {suggestion(name, valid)}")
        if self.classes not in (2, 3) or not self.groups:
            raise CorpusError("The tagger needs 2 or 3 classes, and at least one feature group.")


def fit(
    examples: Sequence[Example],
    grammar: Grammar,
    words: Mapping[str, np.ndarray],
    base: Model | None,
    settings: Settings,
) -> Model:
    """A model over the word table `words`, which starts from `base` if there is one. It is not tuned yet."""
    samples = Samples(Vocabulary(grammar, grammar.lexicon.morphology, word_table(words)), examples)
    if not samples.spans:
        raise CorpusError("No example has an aspect that stands in its text, so there is nothing to learn from.")
    tagger, evidence = fit_tagger(samples, base.tagger if base else None, settings), samples.evidence()
    polarities = np.array([POLARITIES.index(label.polarity) for label in samples.labels])
    categories, category = _fit_categories(samples, evidence)
    classifiers = {
        "polarity": fit_classifier(evidence.of_polarity(), polarities, 3, PENALTY["polarity"], base and base.polarity),
        "overall": fit_overall(evidence, samples.text_signs(), base and base.overall),
        "category": category,
    }
    arrays = {name: words[name] for name in ("words.keys", "words.values")}
    arrays |= {"tagger.keys": tagger.weights.keys, "tagger.values": tagger.weights.values}
    arrays |= {"transitions": tagger.transitions, "calibration": base.calibration if base else _TRUSTING}
    for name, classifier in classifiers.items():
        arrays |= classifier_arrays(name, classifier) if classifier else {}
    senses = [sense for _, sense in grammar.lexicon.all_senses()]
    manifest = {
        "domain": grammar.pack.domain,
        "sources": [list(source) for source in grammar.pack.sources],
        "templates": tagger.features.templates,
        "threshold": 0.45,
        "doubt": 0.25,
        "categories": categories,
        "pack_categories": sorted({name for sense in senses for name in (sense.category, sense.implied) if name}),
    }
    return Model(manifest, arrays)


def classifier_arrays(name: str, classifier: Classifier) -> dict[str, np.ndarray]:
    weights = classifier.weights
    return {f"{name}.keys": weights.keys, f"{name}.values": weights.values, f"{name}.facts": classifier.facts}


def fit_tagger(samples: Samples, base: Tagger | None, settings: Settings) -> Tagger:
    features = TokenFeatures(templates_of(settings.groups))
    data = tagged(features, samples.batch, samples.tags(settings.classes))
    if settings.tagger == "adaboost":
        return fit_adaboost(data, settings.seed)
    # With a feature group switched off, the base tagger would bring it back.
    base = base if base and set(base.features.templates) <= set(features.templates) else None
    return export_crf(fit_crf(data, base), features, base)


def fit_overall(evidence: Evidence, signs: np.ndarray, base: Classifier | None) -> Classifier:
    """The classifier of whole texts, from those that lean one way."""
    items = evidence.of_texts().only(signs != 0)
    return fit_classifier(items, (signs[signs != 0] < 0) * 1, 2, PENALTY["overall"], base)


def _fit_categories(samples: Samples, evidence: Evidence) -> tuple[list[str], Classifier | None]:
    names = sorted({label.category for label in samples.labels if label.category})
    if len(names) > MAX_CATEGORIES:
        raise CorpusError(f"The corpus has {len(names)} categories; the limit is {MAX_CATEGORIES}. Merge some.")
    if len(names) < 2:
        return [], None
    items = evidence.of_category().only(np.array([bool(label.category) for label in samples.labels]))
    targets = np.array([names.index(label.category) for label in samples.labels if label.category])
    return names, fit_classifier(items, targets, len(names), PENALTY["category"])
