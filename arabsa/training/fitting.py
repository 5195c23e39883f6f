"""Fits the tagger, and the other linear models of the paper's system, to one set of examples."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import PurePath
from typing import Any

import numpy as np

from arabsa.analyzer.model import Model, word_table
from arabsa.corpora import Example
from arabsa.errors import CorpusError, suggestion
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rulings.categories import listed_category
from arabsa.language.tokens.vocabulary import CUE, Vocabulary
from arabsa.predictors.linear.bags import Classifier
from arabsa.predictors.linear.evidence import READS
from arabsa.predictors.linear.features import GROUPS, Beliefs, TokenFeatures, templates_of
from arabsa.predictors.linear.predictor import SIGNALS, Linear
from arabsa.predictors.linear.tagger import Tagger
from arabsa.predictors.thresholds import LinearThresholds
from arabsa.results import POLARITIES
from arabsa.store.archive import Component
from arabsa.training.linear import fit_classifier
from arabsa.training.samples import Samples, spellings
from arabsa.training.taggers import blended, export_crf, fit_adaboost, fit_crf, tagged

TAGGERS = ("crf", "adaboost")
_BORROWED = ("lexicon", "statistics", "network")
PENALTY = {"polarity": 1.5, "category": 1.5, "overall": 0.3}
# Until it is tuned, a confidence is the classifier's own probability.
_TRUSTING = Component({"signals": SIGNALS}, {"weights": np.eye(len(SIGNALS))[[SIGNALS.index("polarity odds")] * 2]})


@dataclass(frozen=True)
class Settings:
    """How to train the tagger. `classes` is 3 for N/B/E tags, or 2 for aspect and other."""

    tagger: str = "crf"
    groups: Sequence[str] = tuple(GROUPS)
    classes: int = 3
    seed: int = 0
    # The lexicon fits training text better than new text of the domain, so a CRF that does without it gets this say.
    plain_share: float = 0.35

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
    examples: Sequence[Example], grammar: Grammar, words: Component, base: Model | None, settings: Settings
) -> Model:
    """A model over the word table `words`, which starts from `base` if there is one. It is not tuned yet."""
    vocabulary = Vocabulary(grammar, grammar.lexicon.morphology, word_table(words))
    if not examples or not (samples := Samples(vocabulary, examples)).mentions:
        raise CorpusError("No example has an aspect that stands in its text, so there is nothing to learn from.")
    old = Linear(base.components) if base else None
    components = {"confidence": _TRUSTING, **(base.components if base else {})} | {
        "words": words,
        "tagger": fit_tagger(samples, old.tagger if old else None, settings).component(),
        "polarity": fit_polarity(samples, old.polarity if old else None),
        "overall": fit_overall(samples, samples.text_signs(), old.overall if old else None).component(READS["overall"]),
        "thresholds": Component(asdict(_thresholds(samples))),
    }
    if category := _fit_categories(samples):
        components["category"] = category
    return Model(manifest_of(grammar, settings), components)


def manifest_of(grammar: Grammar, settings: Settings) -> dict[str, Any]:
    return {
        "domain": grammar.pack.domain,
        "sources": [[PurePath(name).name, *rest] for name, *rest in grammar.pack.sources],
        "tagger": settings.tagger,
        "seed": settings.seed,
        "scores": None,
    }


def _thresholds(samples: Samples) -> LinearThresholds:
    """Where the lexicon misses many of the corpus's opinions, its silence says little."""
    around, cues = samples.evidence.around(samples.mentions), np.cumsum(samples.batch.flags & CUE != 0)
    uncued = (cues[around.near_end - 1] == cues[around.near_start - 1]) & (around.ruling == 0)
    return LinearThresholds(uncued=0.6, uncued_story=0.6) if uncued.mean() > 0.1 else LinearThresholds()


def fit_tagger(samples: Samples, base: Tagger | None, settings: Settings, beliefs: Beliefs | None = None) -> Tagger:
    """The group `network` needs the network's `beliefs`."""
    features = TokenFeatures(templates_of(group for group in settings.groups if beliefs or group != "network"))
    data = tagged(features, samples.batch, samples.tags(settings.classes), beliefs)
    if settings.tagger == "adaboost":
        return fit_adaboost(data, settings.seed)
    # With a feature group switched off, the base tagger would bring it back.
    base = base if base and set(base.features.templates) <= set(features.templates) else None
    tagger = export_crf(fit_crf(data, base), features, base)
    own = [group for group in settings.groups if group not in _BORROWED]
    if base or not settings.plain_share or "word" not in own or len(own) == len(settings.groups):
        return tagger
    plain = TokenFeatures(templates_of(own))
    crf = fit_crf(tagged(plain, samples.batch, data.tags), None, sparsity=0.1, penalty=1.5)
    return blended(tagger, export_crf(crf, plain, None), settings.plain_share)


def fit_polarity(samples: Samples, base: Classifier | None) -> Component:
    targets = np.array([POLARITIES.index(label.polarity) for label in samples.labels])
    items = samples.evidence.of_polarity(samples.evidence.around(samples.mentions))
    return fit_classifier(items, targets, len(POLARITIES), PENALTY["polarity"], base).component(READS["polarity"])


def fit_overall(samples: Samples, signs: np.ndarray, base: Classifier | None) -> Classifier:
    """The classifier of whole texts, from those that lean one way."""
    items = samples.evidence.of_texts().only(signs != 0)
    return fit_classifier(items, (signs[signs != 0] < 0) * 1, 2, PENALTY["overall"], base)


def _fit_categories(samples: Samples) -> Component | None:
    """An aspect with no category of its own takes those of its text that have its polarity, as in HAAD."""
    rows: list[tuple[int, str]] = []
    for row, (label, mention) in enumerate(zip(samples.labels, samples.mentions, strict=True)):
        of_text = [name for name, polarity in samples.examples[mention.text].categories if polarity == label.polarity]
        rows += [(row, name) for name in ([label.category] if label.category else of_text)]
    spelling = spellings([name for _, name in rows])
    names = sorted(set(spelling.values()))
    if len(names) < 2:
        return None
    items = samples.evidence.of_category(samples.evidence.around([samples.mentions[row] for row, _ in rows]))
    targets = np.array([names.index(spelling[name]) for _, name in rows])
    met = sorted({name for one in samples.mentions if (name := listed_category(samples.batch, one.span, one.decision))})
    classifier = fit_classifier(items, targets, len(names), PENALTY["category"])
    return classifier.component(READS["category"], learnt=names, known=met)
