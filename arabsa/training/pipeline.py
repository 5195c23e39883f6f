"""From a labelled corpus to a saved model."""

from collections.abc import Callable, Sequence

from arabsa.analyzer import Analyzer, load
from arabsa.analyzer.model import Model
from arabsa.analyzer.origins import analyzer_files
from arabsa.analyzer.packing import released_model
from arabsa.corpora import Corpus, read_corpus
from arabsa.errors import CorpusError
from arabsa.evaluation import evaluate
from arabsa.files import StrPath, check_output
from arabsa.language.rules.compiler import Grammar
from arabsa.predictors.linear.features import GROUPS
from arabsa.training.fitting import Settings, fit
from arabsa.training.lessons.course import fit_over_network
from arabsa.training.tuning import calibrated, with_thresholds

# A smaller corpus has nothing to spare for a development split.
_LEAST_TO_SPLIT = 50
# Over the network, more texts hardly change the twin's scores, and would double the time.
_MOST_FOR_TWIN = 2000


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
    base, rules = start.model, start.grammar
    if "network" in groups and "network" in base.components:
        model = trained(labelled, rules, lambda part: fit_over_network(part, rules, base, settings, from_scratch), seed)
    elif labelled.of_whole_reviews:
        raise CorpusError("Labels of whole reviews are learnt over the network. Start from a model that has one.")
    else:
        if "network" in base.components:
            base = released_model("hotels" if start.domain == "hotels" else "general")
        words, old = base.components["words"], None if from_scratch else base
        model = trained(labelled, rules, lambda part: fit(part.examples, rules, words, old, settings), seed)
    model.manifest["data"] = [{"name": labelled.name, "terms": "the trainer's own"}, *base.manifest.get("data", [])]
    if output is not None:
        model.save(output)
    return Analyzer(model, rules)


def trained(corpus: Corpus, grammar: Grammar, fitted: Callable[[Corpus], Model], seed: int) -> Model:
    """A model of the whole corpus, with the settings and scores of a twin that has not seen a part of it."""
    part, dev = corpus.split(seed=seed)
    has_labels = any(example.categories or any(label.end for label in example.labels) for example in part.examples)
    if len(corpus.examples) < _LEAST_TO_SPLIT or not dev.examples or not has_labels:
        return fitted(corpus)
    model = fitted(corpus)
    over_network = "network" in model.components
    if over_network and len(part.examples) > _MOST_FOR_TWIN:
        part = part.split(_MOST_FOR_TWIN / len(part.examples), seed + 1)[1]
    twin = fitted(part)
    if not corpus.of_whole_reviews:
        # Prototypes hold under the thresholds that they were made with, so only the linear models tune theirs.
        twin = calibrated(twin if over_network else with_thresholds(twin, grammar, dev), grammar, dev)
    tuned = {name: twin.components[name] for name in ("thresholds", "confidence")}
    return model.changed({"scores": evaluate(Analyzer(twin, grammar), dev).to_dict()}, **tuned)
