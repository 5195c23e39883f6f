"""Reading texts through an optional dialect normaliser."""

import re
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from arabsa.language.text.words import written_words
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary

_ENDS_SENTENCE = re.compile(r"[.!?؟\n]").match


class Normalizer(Protocol):
    """Rewrites sentences word for word."""

    def rewrite(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]: ...


def normalized_batch(normalizer: Normalizer, vocabulary: Vocabulary, texts: Sequence[str]) -> Batch:
    """The tokens of the rewritten texts, with offsets into the caller's. A changed word's tokens all lie on it."""
    sentences = [_sentences(text) for text in texts]
    words = [[text[s:e] for s, e in places] for text, found in zip(texts, sentences, strict=True) for places in found]
    rewritten = (word for sentence in normalizer.rewrite(words) for word in sentence)
    new_texts, maps = [], []
    for text, found in zip(texts, sentences, strict=True):
        pieces, lows, highs, at = [], [], [], 0
        changes = [(s, e, word) for places in found for s, e in places if (word := next(rewritten)) != text[s:e]]
        for start, end, word in [*changes, (len(text), len(text), "")]:
            pieces += [text[at:start], word]
            lows += [*range(at, start), *[start] * len(word)]
            highs += [*range(at + 1, start + 1), *[end] * len(word)]
            at = end
        new_texts.append("".join(pieces))
        maps.append((np.array(lows, np.int64), np.array(highs, np.int64)))
    batch = Batch(vocabulary, new_texts)
    for first, stop, (low, high) in zip(batch.first, batch.stop, maps, strict=True):
        batch.starts[first:stop], batch.ends[first:stop] = (
            low[batch.starts[first:stop]],
            high[batch.ends[first:stop] - 1],
        )
    batch.texts = texts
    return batch


def _sentences(text: str) -> list[list[tuple[int, int]]]:
    sentences: list[list[tuple[int, int]]] = [[]]
    for kind, start, end in written_words(text):
        if kind == "arabic":
            sentences[-1].append((start, end))
        elif sentences[-1] and _ENDS_SENTENCE(text, start):
            sentences.append([])
    return [sentence for sentence in sentences if sentence]
