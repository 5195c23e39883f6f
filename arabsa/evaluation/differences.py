"""Where an analyser's answers differ from the labels, one by one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arabsa.corpora import Corpus, Example, Label
from arabsa.evaluation.by_category import keyed
from arabsa.evaluation.comparison import term_key
from arabsa.evaluation.opinions import said
from arabsa.language.text.words import overlap
from arabsa.results import Analysis, Opinion

_SHOWN = ("aspect", "trigger", "polarity", "category", "problem")
COLUMNS: dict[str, type] = dict.fromkeys(
    ["text", "error", *(f"{side}_{field}" for side in ("label", "answer") for field in _SHOWN), "rule"], str
)


class Difference(NamedTuple):
    """`error` is "missed", "extra", or what is wrong, such as "polarity, category"."""

    text: str
    error: str
    label: Label | None
    answer: Opinion | None

    def row(self) -> list[str | None]:
        """Its cells under COLUMNS."""
        return [self.text, self.error, *_cells(self.label), *_cells(self.answer), self.answer and self.answer.rule]


def _cells(one: Label | Opinion | None) -> list[str | None]:
    if one is None:
        return [None] * len(_SHOWN)
    return [one.aspect, one.trigger and one.trigger.text, one.polarity, one.category, one.problem]


def differences(corpus: Corpus, analyses: Iterable[Analysis]) -> Iterator[Difference]:
    """What the corpus does not label, such as problems or implicit opinions, is not held against an answer."""
    of_whole_reviews, has_problems, has_implicit = corpus.of_whole_reviews, corpus.has_problems, corpus.has_implicit
    for example, analysis in zip(corpus.examples, analyses, strict=True):
        if of_whole_reviews:
            yield from _of_categories(example, analysis)
        else:
            answers = [opinion for opinion in analysis.opinions if opinion.aspect or has_implicit]
            yield from _of_opinions(example, answers, has_problems)


def _of_categories(example: Example, analysis: Analysis) -> Iterator[Difference]:
    gold, found = example.verdicts(), keyed(analysis.categories)
    answers = {term_key(opinion.category or ""): opinion for opinion in reversed(analysis.opinions)}
    for name, polarity in gold.items():
        key, label = term_key(name), Label(None, None, None, polarity, name)  # type: ignore[arg-type]
        if key not in found:
            yield Difference(example.text, "missed", label, None)
        elif polarity and (given := found[key]) and given != polarity:
            yield Difference(example.text, "polarity", label, answers[key]._replace(polarity=given))
    yield from (Difference(example.text, "extra", None, answers[key]) for key in found if key not in keyed(gold))


def _of_opinions(example: Example, answers: list[Opinion], has_problems: bool) -> Iterator[Difference]:
    judged: list[Opinion] = []
    for label in example.labels:
        there = [answer for answer in answers if _is_at(label, answer)]
        right = [answer for answer in there if not _faults(label, answer, has_problems)]
        judged += right or there[:1]
        if not there:
            yield Difference(example.text, "missed", label, None)
        elif not right:
            yield Difference(example.text, ", ".join(_faults(label, there[0], has_problems)), label, there[0])
    yield from (Difference(example.text, "extra", None, answer) for answer in answers if answer not in judged)


def _is_at(label: Label, answer: Opinion) -> bool:
    theirs, ours = said(label, {}), said(answer, {})
    if theirs.words and ours.words and not overlap(theirs.words, ours.words):
        return False
    if label.aspect and answer.aspect:
        return (
            overlap(theirs.aspect, ours.aspect) if theirs.aspect else term_key(label.aspect) == term_key(answer.aspect)
        )
    return not label.aspect and not answer.aspect


def _faults(label: Label, answer: Opinion, has_problems: bool) -> list[str]:
    is_complaint = has_problems and label.polarity == "negative"
    wrong = {
        "polarity": label.polarity != answer.polarity,
        "category": label.category and term_key(label.category) != term_key(answer.category or ""),
        "problem": is_complaint and label.problem != answer.problem,
        "request": is_complaint and label.request != answer.request,
    }
    return [name for name, is_wrong in wrong.items() if is_wrong]
