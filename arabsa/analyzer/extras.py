"""How the optional neural models join the analysis."""

import re
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from arabsa.language.text.words import written_words
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary

Offsets = Sequence[Sequence[tuple[int, int]]]
_ENDS_SENTENCE = re.compile(r"[.!?؟\n]").match


class Encoder(Protocol):
    """Stands in for the tagger and the polarity classifier. Each answer is three probabilities for each span."""

    def tag(self, texts: Sequence[str], tokens: Offsets) -> list[np.ndarray] | None: ...

    def polarity(self, texts: Sequence[str], spans: Offsets) -> list[np.ndarray]: ...


class Normalizer(Protocol):
    """Rewrites sentences word for word."""

    def rewrite(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]: ...


def encoder_marginals(encoder: Encoder, batch: Batch) -> np.ndarray | None:
    """The encoder's tags in the tagger's shape, or None if it gives only polarity."""
    runs = [slice(first, stop) for first, stop in zip(batch.first.tolist(), batch.stop.tolist(), strict=True)]
    offsets = list(zip(batch.starts.tolist(), batch.ends.tolist(), strict=True))
    if (tags := encoder.tag(batch.texts, [offsets[run] for run in runs])) is None:
        return None
    marginals = np.zeros((3, len(batch)))
    marginals[0] = 1
    for run, probabilities in zip(runs, tags, strict=True):
        marginals[:, run] = probabilities.T
    return marginals


def encoder_polarities(encoder: Encoder, batch: Batch, places: Sequence[tuple[int, int, int]]) -> np.ndarray:
    """The probabilities for each (text number, start, end). They come in order of text."""
    spans: list[list[tuple[int, int]]] = [[] for _ in batch.texts]
    for number, start, end in places:
        spans[number].append((start, end))
    return np.concatenate([found.reshape(-1, 3) for found in encoder.polarity(batch.texts, spans)])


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
