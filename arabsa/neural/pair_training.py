"""Training the sentence-pair classifiers."""

import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch

from arabsa.analyzer import load
from arabsa.analyzer.origins import analyzer_files
from arabsa.analyzer.packing import packed_model
from arabsa.corpora import Corpus, Example
from arabsa.errors import ModelError, suggestion
from arabsa.evaluation.comparison import spans
from arabsa.evaluation.metrics import polarity_measures
from arabsa.files import StrPath
from arabsa.neural.finetuning import Run, Scores, Settings
from arabsa.neural.pairs import NONE, QUESTIONS, CategoryClassifier, TermClassifier, category_rows, term_row
from arabsa.neural.subwords import Row, Subwords
from arabsa.neural.tensors import arrays_of
from arabsa.results import POLARITIES, Polarity
from arabsa.store.archive import Component

_ABSENT_CATEGORIES = 3


class Pair(NamedTuple):
    """An input and its class."""

    row: Row
    answer: int


def train_term_classifier(
    corpus: Corpus, output: StrPath, *, domain: str = "general", progress: bool = False, **settings: Any
) -> Scores:
    """Learn term polarity (T2), save the model as the folder `output`, and return its dev scores."""
    base = load(domain)
    run = Run(corpus, output, Settings(**settings), *analyzer_files(base, domain))
    backbone = run.start(len(POLARITIES), "terms", any(spans(example.labels) for example in run.train.examples))
    _fit(run, [list(term_pairs(backbone.subwords, run.train))] * run.settings.epochs, progress)
    components = packed_model(base) | {"terms_head": Component({}, arrays_of(backbone.head))}
    return run.save("terms", lambda: term_scores(TermClassifier(backbone), run.dev), components)


def train_category_classifier(
    corpus: Corpus, output: StrPath, *, method: str = "qa", progress: bool = False, **settings: Any
) -> Scores:
    """Learn category polarity (T4) by `qa` (QA-M) or `nli` (NLI-M), save it as `output`, and return its dev scores."""
    if method not in QUESTIONS:
        raise ModelError(f"There is no method {method}. {suggestion(method, QUESTIONS)}")
    run, question = Run(corpus, output, Settings(**settings)), QUESTIONS[method]
    names = sorted({category for example in run.train.examples for category, _ in categories_of(example)})
    backbone, chance = run.start(NONE + 1, "categories", bool(names)), random.Random(run.settings.seed)
    epochs = (category_pairs(backbone.subwords, run.train, names, question, chance) for _ in range(run.settings.epochs))
    _fit(run, list(map(list, epochs)), progress)
    classifier = CategoryClassifier(backbone, names, question)
    head = Component({"categories": names, "question": question}, arrays_of(backbone.head))
    return run.save("categories", lambda: category_scores(classifier, run.dev), {"categories_head": head})


def _fit(run: Run, epochs: list[list[Pair]], progress: bool) -> None:
    def loss(batch: list[Pair]) -> torch.Tensor:
        scores = run.backbone([pair.row for pair in batch])[:, 0]
        answers = torch.tensor([pair.answer for pair in batch], device=scores.device)
        return torch.nn.functional.cross_entropy(scores, answers, reduction="sum") / run.settings.batch_size

    run.fit(epochs, lambda pair: len(pair.row.ids), loss, progress)


def categories_of(example: Example) -> list[tuple[str, Polarity]]:
    """The text's own category labels, or else those of its opinions. One with no polarity teaches none."""
    labels = example.categories or [(label.category, label.polarity) for label in example.labels]
    return list(dict.fromkeys((category, polarity) for category, polarity in labels if category and polarity))


def term_pairs(subwords: Subwords, corpus: Corpus) -> Iterator[Pair]:
    """One pair for each labelled term."""
    for example in corpus.examples:
        pieces = subwords.split(example.text)
        for span, polarity in spans(example.labels).items():
            yield Pair(term_row(subwords, pieces, span), POLARITIES.index(polarity))


def category_pairs(
    subwords: Subwords, corpus: Corpus, categories: Sequence[str], question: str, chance: random.Random
) -> Iterator[Pair]:
    """One pair for each labelled category, and three of the other categories drawn as "none"."""
    for example in corpus.examples:
        pieces = subwords.split(example.text)
        answers = [(category, POLARITIES.index(polarity)) for category, polarity in categories_of(example)]
        absent = [category for category in categories if category not in example.verdicts()]
        answers += [(category, NONE) for category in chance.sample(absent, min(_ABSENT_CATEGORIES, len(absent)))]
        for category, answer in answers:
            for row in category_rows(subwords, pieces, category, question):
                yield Pair(row, answer)


def term_scores(model: TermClassifier, corpus: Corpus) -> Scores:
    """The model's own polarity on the labelled spans, with no grammar."""
    terms = [spans(example.labels) for example in corpus.examples]
    chances = model.polarity([example.text for example in corpus.examples], [list(given) for given in terms])
    gold = [polarity for given in terms for polarity in given.values()]
    return polarity_measures(list(zip(gold, (POLARITIES[n] for rows in chances for n in rows.argmax(1)), strict=True)))


def category_scores(model: CategoryClassifier, corpus: Corpus) -> Scores:
    """The model's polarity for the labelled categories."""
    labels = [(example.text, *label) for example in corpus.examples for label in categories_of(example)]
    found = model.polarity([(text, category) for text, category, _ in labels])
    return polarity_measures(list(zip((polarity for *_, polarity in labels), found, strict=True)))
