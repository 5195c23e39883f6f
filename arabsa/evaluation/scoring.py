"""Running an analyser over a corpus, once on its own and once with the gold spans given."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from arabsa.analyzer import Analyzer
from arabsa.analyzer.naming import category_names
from arabsa.corpora import Corpus, Example, read_corpus
from arabsa.evaluation.by_category import category_measures
from arabsa.evaluation.comparison import Words, spans, term_key, term_pairs
from arabsa.evaluation.differences import COLUMNS, differences
from arabsa.evaluation.metrics import by_class, calibration_error, micro, polarity_measures, share, weighted_f1
from arabsa.evaluation.opinions import opinion_measures, said
from arabsa.evaluation.scores import Scores
from arabsa.files import StrPath, check_output
from arabsa.results import Analysis, Polarity
from arabsa.tables.sinks import table_suffix, write_table

Results = list[tuple[Example, Analysis]]
Measures = dict[str, Any]


class Analyses(Protocol):
    """Anything that answers `pipe(texts)` and `pipe(texts, aspects=...)` as an analyser does."""

    @property
    def pipe(self) -> Callable[..., Iterable[Any]]: ...


def evaluate(analyzer: Analyses, corpus: Corpus | StrPath, *, errors: StrPath | None = None) -> Scores:
    """Score an analyser on a corpus, or on the corpus file at a path. Each wrong answer goes to the table `errors`."""
    if errors is not None:
        check_output(errors, None if isinstance(corpus, Corpus) else corpus)
        table_suffix(errors)
    if not isinstance(corpus, Corpus):
        corpus = read_corpus(corpus)
    examples, own = corpus.examples, analyzer if isinstance(analyzer, Analyzer) else None
    results = list(zip(examples, analyzer.pipe([example.text for example in examples]), strict=True))
    measures = category_measures(results, category_names(own) if own else ()) | _polarities(analyzer, examples)
    topic_of = own.grammar.topic_of if own else {}
    pairs = [
        ([said(one, topic_of) for one in e.labels], [said(one, topic_of) for one in a.opinions]) for e, a in results
    ]
    by_name = () if "category_f1" in measures or "notes" not in measures else ("topic_f1", "complaint_f1", "opinion_f1")
    measures |= {name: value for name, value in opinion_measures(pairs).items() if name not in by_name}
    if errors is not None:
        rows = (one.row() for one in differences(corpus, (analysis for _, analysis in results)))
        measures["notes"] = (*measures.get("notes", ()), *write_table(errors, COLUMNS, rows)) or None
    if any(label.aspect for example in examples for label in example.labels):
        measures["term_pair_f1"] = micro(
            (_gold_terms(e, corpus.has_offsets), term_pairs(a.opinions)) for e, a in results
        ).f1
        measures["calibration_error"] = _calibration(results, corpus.has_offsets)
        if corpus.has_offsets:
            measures |= _spans(results)
    return Scores(corpus.name, len(examples), **measures)


def _gold_terms(example: Example, has_offsets: bool) -> set[tuple[str, Polarity]]:
    """Offsets show where one mention was labelled twice, and then only its first label counts."""
    first = spans(example.labels) if has_offsets else {}
    return term_pairs(
        label for label in example.labels if first.get((label.start or 0, label.end or 0)) in (None, label.polarity)
    )


def _spans(results: Results) -> Measures:
    texts = [(Words(e.text), spans(e.labels), spans(a.opinions)) for e, a in results]
    exact = micro((gold.keys(), found.keys()) for _, gold, found in texts)
    tags = [pair for words, gold, found in texts for pair in zip(words.tags(gold), words.tags(found), strict=True)]
    return {
        "span_f1": exact.f1,
        "span_precision": exact.precision,
        "span_recall": exact.recall,
        "word_f1": micro((set(map(w.widen, gold)), set(map(w.widen, found))) for w, gold, found in texts).f1,
        "pair_f1": micro((gold.items(), found.items()) for _, gold, found in texts).f1,
        "token_f1": weighted_f1(tags),
        "two_class_token_f1": weighted_f1([(gold.replace("E", "B"), found.replace("E", "B")) for gold, found in tags]),
    }


def _polarities(analyzer: Analyses, examples: Iterable[Example]) -> Measures:
    """The measures for which the gold spans are given."""
    given = [(example.text, gold) for example in examples if (gold := spans(example.labels))]
    if not given:
        return {}
    analyses = analyzer.pipe([text for text, _ in given], aspects=[list(gold) for _, gold in given])
    judged = [
        pair
        for (_, gold), analysis in zip(given, analyses, strict=True)
        for pair in zip(gold.values(), analysis.opinions, strict=True)
    ]
    polar = [(gold, opinion) for gold, opinion in judged if gold != "neutral"]
    classes = by_class([(gold, opinion.polarity) for gold, opinion in polar])
    return {
        **polarity_measures([(gold, opinion.polarity) for gold, opinion in judged]),
        "rule_coverage": share(opinion.rule is not None for _, opinion in polar),
        "rule_precision": share(opinion.polarity == gold for gold, opinion in polar if opinion.rule is not None),
        "positive": classes.get("positive"),
        "negative": classes.get("negative"),
    }


def _calibration(results: Results, has_offsets: bool) -> float | None:
    outcomes = []
    for example, analysis in results:
        gold = spans(example.labels).items() if has_offsets else term_pairs(example.labels)
        for opinion in analysis.opinions:
            if opinion.aspect and hasattr(opinion, "confidence"):
                unit = (opinion.start, opinion.end) if has_offsets else term_key(opinion.aspect)
                outcomes.append((opinion.confidence, (unit, opinion.polarity) in gold))
    return calibration_error(outcomes)
