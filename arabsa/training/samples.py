"""Labelled examples as tokens."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from arabsa.analyzer.given import given_mentions
from arabsa.corpora import Example, Label
from arabsa.errors import CorpusError
from arabsa.evaluation.comparison import term_key
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.linear.evidence import Evidence
from arabsa.results import SIGNS

MAX_CATEGORIES = 200


class Samples:
    """Examples as one batch. `mentions` holds the tokens of each of `labels`, those that lie on a word."""

    def __init__(self, vocabulary: Vocabulary, examples: Sequence[Example]) -> None:
        self.examples, self.batch = examples, Batch(vocabulary, [example.text for example in examples])
        self.labels: list[Label] = []
        aspects: list[list[tuple[int, int]]] = [[] for _ in examples]
        for number, example in enumerate(examples):
            for label in example.labels:
                if (
                    label.start is not None
                    and label.end is not None
                    and self.batch.under(number, label.start, label.end)
                ):
                    aspects[number].append((label.start, label.end))
                    self.labels.append(label)
        self.mentions, self.evidence = given_mentions(self.batch, aspects), Evidence(self.batch)

    def tags(self, classes: int = 3) -> np.ndarray:
        """Each token's tag: 0 for N, 1 for B, 2 for E. With two classes, every token of an aspect is a 1."""
        tags = np.zeros(len(self.batch), np.int64)
        for span in (mention.span for mention in self.mentions):
            if not tags[span.start : span.end].any():
                tags[span.start : span.end] = classes - 1
                tags[span.start] = 1
        return tags

    def text_signs(self) -> np.ndarray:
        """Whether each text's labels lean positive (1), negative (-1) or neither way."""
        return np.sign([sum(SIGNS[label.polarity] for label in example.labels) for example in self.examples])


def spellings(names: Sequence[str]) -> dict[str, str]:
    """Spellings of one name, such as أسلوب and الاسلوب, are one category under the commonest."""
    counts = Counter(names)
    commonest = {term_key(name): name for name, _ in counts.most_common()[::-1]}
    if len(commonest) > MAX_CATEGORIES:
        raise CorpusError(f"The corpus has {len(commonest)} categories; the limit is {MAX_CATEGORIES}. Merge some.")
    return {name: commonest[term_key(name)] for name in counts}
