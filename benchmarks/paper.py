"""The hybrid paper's tables on the hotels test set, by its measure and by the strict one.

Every model here is trained on SemEval's training file alone, without the network.
"""

import copy
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.naive_bayes import BernoulliNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

import arabsa
from arabsa.corpora import Corpus
from arabsa.evaluation.metrics import micro, weighted_f1
from arabsa.language.rules.matcher import Matcher
from arabsa.language.tokens.vocabulary import EDGE
from arabsa.predictors.linear.features import GROUPS, TokenFeatures, templates_of
from arabsa.predictors.linear.tagger import spans_of
from arabsa.training.fitting import Settings, fit_polarity, fit_tagger
from arabsa.training.samples import Samples
from arabsa.training.taggers import tagged, token_table
from benchmarks import datasets
from benchmarks.tables import print_table

PAPER_GROUPS = list(GROUPS)[:4]
WITHOUT_NETWORK = [group for group in GROUPS if group != "network"]
OTHERS = {
    "Naive Bayes": BernoulliNB(),
    "Decision tree": DecisionTreeClassifier(max_depth=30, min_samples_leaf=10, random_state=0),
    "SVM": LinearSVC(C=0.02, random_state=0),
}
COLUMNS = ["Token F, 2 classes", "Span F1, 2 classes", "Token F, 3 classes", "Span F1, 3 classes"]


def scored(test: Samples, tags: np.ndarray, classes: int) -> list[float]:
    """The paper's F over all tokens, weighted by class, and strict span F1."""
    batch, real = test.batch, test.batch.flags & EDGE == 0
    gold = {(mention.text, mention.start, mention.end) for mention in test.mentions}
    found = {
        (batch.owner[s.start], batch.starts[s.start], batch.ends[s.end - 1])
        for s in spans_of(batch, tags > 0, tags == 1)
    }
    return [weighted_f1(list(zip(test.tags(classes)[real], tags[real], strict=True))), micro([(gold, found)]).f1]


def own_tagger(train: Samples, test: Samples, settings: Settings) -> list[float]:
    row = []
    for classes in (2, 3):
        outside, begins, goes_on = fit_tagger(train, None, replace(settings, classes=classes)).marginals(test.batch)
        row += scored(test, (outside < 0.55) * (1 + (goes_on > begins)), classes)
    return row


def other_classifiers(train: Samples, test: Samples) -> Iterator[list[object]]:
    features = TokenFeatures(templates_of(WITHOUT_NETWORK))
    keys, table, _ = token_table(tagged(features, train.batch, train.tags()), 5)
    test_keys, test_table, _ = token_table(tagged(features, test.batch, test.tags()), 1)
    _, ours, theirs = np.intersect1d(keys, test_keys, return_indices=True)
    for name, classifier in OTHERS.items():
        row: list[object] = [name]
        for classes in (2, 3):
            classifier.fit(table[:, ours], train.tags(classes)[train.batch.flags & EDGE == 0])
            tags = np.zeros(len(test.batch), int)
            tags[test.batch.flags & EDGE == 0] = classifier.predict(test_table[:, theirs])
            row += scored(test, tags, classes)
        yield row


def rules_alone(analyzer: arabsa.Analyzer) -> arabsa.Analyzer:
    """The tagger finds nothing, every noun is `likely`, and the classifier follows votes and is otherwise neutral."""
    polarity = analyzer.model.components["polarity"]
    votes = np.array([[0, 1], [9, 0], [0, 0], [-9, -9], [0, 0], [0, 0], [0, 0]])
    silent = polarity._replace(arrays={**polarity.arrays, "values": polarity.arrays["values"] * 0, "facts": votes})
    return replace(analyzer, model=analyzer.model.changed(polarity=silent).with_thresholds(aspect=1.0, likely=0.0))


def model_alone(analyzer: arabsa.Analyzer, corpus: Corpus) -> arabsa.Analyzer:
    """No rules, and a classifier trained without their votes. It still sees the lexicon's word classes."""
    grammar = copy.copy(analyzer.grammar)
    grammar.span_rules = grammar.polarity_rules = grammar.implicit_rules = Matcher([])
    samples = Samples(replace(analyzer, grammar=grammar).batch([""]).vocabulary, corpus.examples)
    model = analyzer.model.changed(polarity=fit_polarity(samples, None))
    return replace(analyzer, model=model, grammar=grammar)


def papers_system(corpus: Corpus, domain: str) -> arabsa.Analyzer:
    return arabsa.train(corpus, domain=domain, groups=WITHOUT_NETWORK, from_scratch=True)


def halves(data: Path, hotels: arabsa.Analyzer, train: Corpus, test: Corpus) -> Iterator[list[object]]:
    general, unseen = papers_system(train, "general"), datasets.unseen_domains(data).values()
    systems = {
        "Rules alone": (rules_alone(hotels), rules_alone(general)),
        "Model alone": (model_alone(hotels, train), model_alone(general, train)),
        "Hybrid": (hotels, general),
    }
    for name, (at_home, elsewhere) in systems.items():
        s = arabsa.evaluate(at_home, test)
        f1 = float(np.mean([arabsa.evaluate(elsewhere, corpus).term_pair_f1 for corpus in unseen]))
        yield [name, s.positive.f1, s.negative.f1, s.span_f1, s.polarity_accuracy, s.pair_f1, f1]


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    corpora = datasets.hotels_train(data), datasets.hotels_test(data)
    hotels = papers_system(corpora[0], "hotels")
    header = ["System", "Positive F", "Negative F", "Span F1", "Polarity", "Pair F1", "Other domains"]
    print_table(header, halves(data, hotels, *corpora))
    train, test = (Samples(hotels.batch([""]).vocabulary, corpus.examples) for corpus in corpora)
    own = ([name, *own_tagger(train, test, Settings(name.lower()))] for name in ("CRF", "AdaBoost"))
    nothing = [
        "Always N",
        *(score for classes in (2, 3) for score in scored(test, np.zeros(len(test.batch), int), classes)),
    ]
    print_table(["Classifier", *COLUMNS], chain(own, other_classifiers(train, test), [nothing]))
    subsets = [PAPER_GROUPS[:1], PAPER_GROUPS[1:], *(list(GROUPS)[:size] for size in (4, 5, 6))]
    print_table(["Groups", *COLUMNS], ([" + ".join(g), *own_tagger(train, test, Settings(groups=g))] for g in subsets))


if __name__ == "__main__":
    main()
