"""Which labels a trained model still answers otherwise, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.settling import OWN_WORD
from arabsa.corpora import Corpus
from arabsa.evaluation.differences import Difference, differences
from arabsa.evaluation.opinions import said
from arabsa.language.text.script import has_arabic

_QUOTED = 60


class Unheld(NamedTuple):
    """A label, or a deletion, that training could not make the model follow."""

    difference: Difference
    reason: str

    def __str__(self) -> str:
        text, error, label, answer = self.difference
        one = label or answer
        words = ": ".join(filter(None, [one.aspect, one.trigger and one.trigger.text])) if one else ""
        what = {"missed": "is still missed", "extra": "is still found"}.get(error, f"still has another {error}")
        quoted = " ".join(text[:_QUOTED].split()) + "..." * (len(text) > _QUOTED)
        return f"{words[:_QUOTED] or 'An implicit opinion'} {what}, since {self.reason}. In: {quoted}"


def unheld(analyzer: Analyzer, corpus: Corpus) -> Iterator[Unheld]:
    """The differences between a corpus and the model that was trained on it."""
    for difference in differences(corpus, analyzer.pipe(example.text for example in corpus.examples)):
        yield Unheld(difference, _reason(analyzer, corpus, difference))


def _reason(analyzer: Analyzer, corpus: Corpus, difference: Difference) -> str:
    text, _, label, answer = difference
    if not has_arabic(text):
        return "the text has no Arabic"
    if label and label.aspect and label.start is None:
        return "the aspect is not in the text"
    own_rules = {OWN_WORD, *(rule.name for rule in analyzer.grammar.rules if rule.is_users)}
    if answer and answer.rule in own_rules:
        return f"your pack decides it, by {answer.rule}"
    if word := _users_word(analyzer, difference):
        return f"your pack lists {word}"
    if corpus.of_whole_reviews or "network" not in analyzer.model.components:
        return "this kind of model learns only what its labels have in common"
    return "the same words are labelled otherwise, here or in another review"


def _users_word(analyzer: Analyzer, difference: Difference) -> str | None:
    """The first word of the opinion on which the user's pack has its own say."""
    if not analyzer.grammar.pack.sources:
        return None
    batch = analyzer.batch([difference.text])
    sides = [said(one, {}) for one in (difference.label, difference.answer) if one]
    for span in filter(None, (span for side in sides for span in (side.aspect, side.words))):
        for token in batch.under(0, *span):
            sense = batch.types[token].sense
            if sense.signs_are_users or sense.category_is_users or sense.implied_is_users or sense.ignored_by_user:
                return batch.types[token].lemma
    return None
