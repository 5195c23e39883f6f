"""Polarity as sentence-pair classification: an auxiliary sentence that names the aspect, then the review."""

from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from arabsa.language.text.words import Offsets
from arabsa.neural.backbone import Backbone
from arabsa.neural.subwords import Pieces, Row, Subwords, windows
from arabsa.results import POLARITIES, Polarity

# QA-M asks "what do you think of the style?"; NLI-M says "the style".
QUESTIONS = {"qa": "ما رأيك في {} ؟", "nli": "{}"}
NONE = len(POLARITIES)
_CONTEXT = 64  # subwords of the review around a term


def term_row(subwords: Subwords, pieces: Pieces, span: Offsets) -> Row:
    """The term, then the review around it. Quotation marks tell apart two mentions of one word."""
    term = pieces.under(*span)
    aspect = pieces.ids[term][: subwords.width // 4]
    quote = subwords.word_ids('"')
    room = min(_CONTEXT, subwords.width - 2 * len(aspect) - 2 * len(quote))
    # A short side leaves its share of the room to the other.
    before = min(term.start, max(room // 2, room - (len(pieces.ids) - term.stop)))
    left, right = pieces.ids[term.start - before : term.start], pieces.ids[term.stop : term.stop + room - before]
    return subwords.row(aspect, left + quote + aspect + quote + right)


def category_rows(subwords: Subwords, pieces: Pieces, category: str, question: str) -> list[Row]:
    """The auxiliary sentence of a category, paired with each window of the review."""
    asked = subwords.split(question.replace("{}", category)).ids[: subwords.width // 2]
    return [subwords.row(asked, pieces.ids[cut]) for cut in windows(len(pieces.ids), subwords.width - len(asked))]


class TermClassifier:
    """Term polarity (T2). It gives `Analyzer` the polarity of the aspects that the domain's own tagger finds."""

    def __init__(self, backbone: Backbone) -> None:
        self.backbone = backbone

    def tag(self, texts: Sequence[str], tokens: Sequence[Sequence[Offsets]]) -> None:
        """A pair classifier finds no aspects."""

    def polarity(self, texts: Sequence[str], spans: Sequence[Sequence[Offsets]]) -> list[np.ndarray]:
        """For each text, the (spans, 3) probabilities of positive, negative and neutral."""
        subwords = self.backbone.subwords
        rows = []
        for text, given in zip(texts, spans, strict=True):
            pieces = subwords.split(text)
            rows += [term_row(subwords, pieces, span) for span in given]
        found = iter(self.backbone.scores(rows))
        return [softmax(np.reshape([next(found)[0] for _ in given], (-1, 3)).astype(float), axis=1) for given in spans]


class CategoryClassifier:
    """Category polarity (T4): positive, negative, neutral or, for a category that a review does not speak of, none."""

    def __init__(self, backbone: Backbone, categories: Sequence[str], question: str) -> None:
        self.backbone, self.categories, self.question = backbone, tuple(categories), question

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """For each (text, category), the probabilities of positive, negative, neutral and none."""
        subwords = self.backbone.subwords
        pieces = {text: subwords.split(text) for text in dict(pairs)}
        groups = [category_rows(subwords, pieces[text], category, self.question) for text, category in pairs]
        found = iter(self.backbone.scores([row for rows in groups for row in rows]))
        result = np.tile(np.eye(NONE + 1)[NONE], (len(pairs), 1))
        for index, rows in enumerate(groups):
            if rows:
                # A long review is judged by the window that speaks most clearly of the category.
                answers = softmax([next(found)[0] for _ in rows], axis=1)
                result[index] = answers[answers[:, NONE].argmin()]
        return result

    def polarity(self, pairs: Sequence[tuple[str, str]]) -> list[Polarity]:
        """The polarity of each (text, category), given that the text does speak of the category."""
        found = self.probabilities(pairs)[:, :NONE]
        return [POLARITIES[row.argmax()] if row.any() else "neutral" for row in found]

    def __call__(self, text: str) -> dict[str, Polarity]:
        """The categories that a text speaks of, each with its polarity."""
        answers = self.probabilities([(text, category) for category in self.categories]).argmax(1)
        return {name: POLARITIES[n] for name, n in zip(self.categories, answers, strict=True) if n != NONE}
