"""From a labelled corpus to a saved model."""

from collections.abc import Sequence

from arabsa.analyzer import Analyzer, load
from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import Model
from arabsa.analyzer.origins import analyzer_files
from arabsa.corpora import Corpus, read_corpus
from arabsa.evaluation import evaluate
from arabsa.files import StrPath, check_output
from arabsa.language.rules.compiler import Grammar
from arabsa.predictors.linear.features import GROUPS
from arabsa.store.archive import Component
from arabsa.training.fitting import Settings, fit
from arabsa.training.tuning import calibrated, with_thresholds

# A smaller corpus has nothing to spare for a development split.
_LEAST_TO_SPLIT = 50


def train(
    corpus: Corpus | StrPath,
    output: StrPath | None = None,
    *,
    domain: StrPath = "general",
    grammar: StrPath | None = None,
    tagger: str = "crf",
    groups: Sequence[str] = tuple(GROUPS),
    classes: int = 3,
    from_scratch: bool = False,
    seed: int = 0,
) -> Analyzer:
    """Learn from labelled reviews, save the model as `output`, and return its analyser.

    Training starts from the model of `domain`, unless `from_scratch`. The pack `grammar` is stored in the model.
    `analyzer.model.manifest["scores"]` holds the scores on a held-out part of the corpus.
    """
    settings = Settings(tagger, groups, classes, seed)
    start = load(domain, grammar=grammar)
    if output is not None:
        check_output(output, None if isinstance(corpus, Corpus) else corpus, *analyzer_files(start, domain))
    labelled = corpus if isinstance(corpus, Corpus) else read_corpus(corpus)
    base = start.model if "words" in start.model.components else Model.open(shipped_path("format-1-general"))
    model = trained(labelled, start.grammar, base.components["words"], None if from_scratch else base, settings)
    inherited = start.model.manifest.get("data", [])
    model.manifest["data"] = [{"name": labelled.name, "terms": "the trainer's own"}, *inherited]
    if output is not None:
        model.save(output)
    return Analyzer(model, start.grammar)


def trained(corpus: Corpus, grammar: Grammar, words: Component, base: Model | None, settings: Settings) -> Model:
    """Fit on most of the corpus, tune and score on the rest, then fit on all of it with the tuned settings."""
    model = fit(corpus.examples, grammar, words, base, settings)
    part, dev = corpus.split(seed=settings.seed)
    has_aspects = any(label.end for example in part.examples for label in example.labels)
    if len(corpus.examples) < _LEAST_TO_SPLIT or not dev.examples or not has_aspects:
        return model
    return tuned_as(
        model, with_thresholds(fit(part.examples, grammar, words, base, settings), grammar, dev), grammar, dev
    )


def tuned_as(model: Model, twin: Model, grammar: Grammar, dev: Corpus) -> Model:
    """A model with the thresholds, calibration and scores of its twin, which has not seen `dev`."""
    twin = calibrated(twin, grammar, dev)
    tuned = {name: twin.components[name] for name in ("thresholds", "confidence")}
    return model.changed({"scores": evaluate(Analyzer(twin, grammar), dev).to_dict()}, **tuned)
