"""Scores the default analyser, its two halves and its rivals on the model-labelled development reviews.

The rivals learn from the same labels. `--transformer FOLDER` adds one that `arabsa train --encoder` wrote.
"""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import mean

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

import arabsa
from arabsa.analyzer.loading import shipped_path
from arabsa.corpora import Corpus, Example, Label
from arabsa.evaluation.metrics import calibration_error
from arabsa.evaluation.opinions import Said, opinion_measures, said
from arabsa.language.rules.matcher import Matcher
from arabsa.language.text.spelling import fold
from arabsa.training.network.assembling import agree
from benchmarks import cases, datasets
from benchmarks.paper import rules_alone
from benchmarks.recipe import Recipe
from benchmarks.tables import print_table
from scripts.standoff import read_labels

MEASURES = ["topic", "complaint", "problem", "aspect", "opinion", "request"]
CASES = ["basic", "harder", "unseen"]
# The rules alone give the lexicon's finer categories, which `apps` folds into the topics.
TOPIC_OF = {old: new for file in arabsa.load("apps").grammar.pack.files for old, new in file.renames.items()}


def without_rules(analyzer: arabsa.Analyzer) -> arabsa.Analyzer:
    grammar = copy.copy(analyzer.grammar)
    grammar.span_rules = grammar.polarity_rules = grammar.implicit_rules = Matcher([])
    return replace(analyzer, grammar=grammar)


def only_rules(analyzer: arabsa.Analyzer) -> arabsa.Analyzer:
    return rules_alone(replace(arabsa.load(shipped_path("format-1-general")), grammar=analyzer.grammar))


def tf_idf(train: Sequence[Example], texts: list[str]) -> list[list[Said]]:
    """Words and letter runs, with a linear SVM for each topic's praise and blame, each problem, and requests."""

    def classes(example: Example) -> set[tuple[str, str]]:
        found = {("topic", f"{one.category} {one.polarity}") for one in example.labels}
        found |= {("problem", one.problem) for one in example.labels if one.problem}
        return found | {("request", "") for one in example.labels if one.request}

    words = TfidfVectorizer(preprocessor=fold_text, ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    letters = TfidfVectorizer(
        preprocessor=fold_text, analyzer="char_wb", ngram_range=(2, 5), min_df=3, sublinear_tf=True
    )
    names = MultiLabelBinarizer()
    model = make_pipeline(make_union(words, letters), OneVsRestClassifier(LinearSVC(C=0.3, class_weight="balanced")))
    model.fit([example.text for example in train], names.fit_transform(map(classes, train)))
    return [[_said(*name) for name in found] for found in names.inverse_transform(model.predict(texts))]


def fold_text(text: str) -> str:
    return " ".join(map(fold, text.split()))


def _said(kind: str, name: str) -> Said:
    if kind == "topic":
        topic, polarity = name.split()
        return said(Label(None, None, None, polarity, topic), {})
    return Said(None, None, "neutral", None, name or None, kind == "request")


def row(name: str, dev: Corpus, answers: Iterable[Sequence[Said]], given: Sequence[str] = MEASURES) -> list[object]:
    labels = [[said(label, {}) for label in example.labels] for example in dev.examples]
    scores = opinion_measures(list(zip(labels, answers, strict=True)))
    return [name, *(scores[f"{measure}_f1"] if measure in given else None for measure in MEASURES)]


def case_row(name: str, changed: Callable[[arabsa.Analyzer], arabsa.Analyzer]) -> list[object]:
    sets = [list(cases.read_cases(cases.FOLDER / f"{file}.tsv")) for file in CASES]
    analyzers = {domain: changed(arabsa.load(domain)) for domain in {case.domain for own in sets for case in own}}
    return [name, *(100.0 * mean(case.is_found(analyzers[case.domain](case.text)) for case in own) for own in sets)]


def confidence_rows(analyzer: arabsa.Analyzer, dev: Corpus) -> Iterable[list[object]]:
    outcomes = [
        (opinion.confidence, any(agree(opinion, label) for label in example.labels))
        for example, analysis in zip(dev.examples, analyzer.pipe(e.text for e in dev.examples), strict=True)
        for opinion in analysis.opinions
    ]
    for least in (0.0, 0.5, 0.7, 0.9):
        kept = [right for confidence, right in outcomes if confidence >= least]
        yield [least, 100 * len(kept) / len(outcomes), 100.0 * mean(kept)]
    yield ["Mean error", None, calibration_error(outcomes)]


def main() -> None:
    parser = datasets.argument_parser(__doc__)
    parser.add_argument("--transformer")
    options = parser.parse_args()
    dev, general = datasets.opinions(options.data, "dev"), arabsa.load()
    train = read_labels("train", datasets.every_review(options.data)).examples + read_labels("written").examples
    texts = [example.text for example in dev.examples]

    def answers(analyzer: arabsa.Analyzer | Recipe) -> list[list[Said]]:
        return [[said(opinion, TOPIC_OF) for opinion in analysis.opinions] for analysis in analyzer.pipe(texts)]

    halves = {"arabsa": copy.copy, "Its network alone": without_rules, "Its rules alone": only_rules}
    print_table(["Found, %", *CASES], (case_row(*half) for half in halves.items()))
    rows = [row(name, dev, answers(changed(general))) for name, changed in halves.items()]
    rows.append(row("TF-IDF", dev, tf_idf(train, texts), ["topic", "complaint", "problem", "request"]))
    rows.append(row("Recipe", dev, answers(Recipe(train)), ["aspect"]))
    if options.transformer:
        rows.append(row("Transformer", dev, answers(arabsa.load(options.transformer))))
    print_table(["F1", *MEASURES], rows)
    print_table(["min_confidence", "Opinions kept", "Of those, right"], confidence_rows(general, dev))


if __name__ == "__main__":
    main()
