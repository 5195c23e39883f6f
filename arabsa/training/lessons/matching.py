"""Which label speaks of which proposal."""

from collections.abc import Sequence
from typing import NamedTuple

from arabsa.corpora import Example, Label
from arabsa.language.text.words import overlap
from arabsa.predictors.learnt.choosers import sign_so_far, stands
from arabsa.predictors.learnt.view import View
from arabsa.predictors.network.stretches import Run
from arabsa.predictors.seam import Proposal
from arabsa.results import SIGNS


class Placed(NamedTuple):
    """A label of text number `text`, with the words of its aspect and its opinion words, where it has them."""

    label: Label
    text: int
    aspect: Run | None
    words: Run | None


def placed_labels(view: View, examples: Sequence[Example]) -> list[list[Placed]]:
    """Each text's labels, less those whose aspect lies on no word that the network reads."""

    def run(text: int, start: int | None, end: int | None) -> Run | None:
        tokens = view.batch.under(text, start, end) if start is not None and end is not None else None
        found = view.words.run(tokens.start, tokens.stop) if tokens else None
        return found if overlap(found, view.texts[text]) else None

    placed = []
    for text, example in enumerate(examples):
        own = [
            Placed(label, text, run(text, label.start, label.end), label.trigger and run(text, *label.trigger[1:]))
            for label in example.labels
        ]
        start, end = view.texts[text]
        placed.append([one for one in own if start < end and (one.aspect or not one.label.aspect)])
    return placed


def label_for(view: View, proposal: Proposal, labels: Sequence[Placed]) -> Placed | None:
    """The label at the proposal's place that is most like it. An implicit one with no words must agree in polarity."""
    aspect, words, sign = view.aspect_of(proposal), view.words_of(proposal), sign_so_far(proposal)

    def is_there(one: Placed) -> bool:
        if aspect or one.aspect:
            return overlap(aspect, one.aspect) and (not one.words or not proposal.words or overlap(words, one.words))
        return overlap(words, one.words) if one.words else SIGNS[one.label.polarity] == sign and stands(proposal)

    def likeness(one: Placed) -> tuple[bool, ...]:
        return one.words == words, SIGNS[one.label.polarity] == sign, one.label.category == proposal.category

    return max(filter(is_there, labels), key=likeness, default=None)
