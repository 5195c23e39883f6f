"""A transformer in the place of the network's body: each word's row is the mean of its subwords' scores."""

from dataclasses import asdict
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch

from arabsa.neural.backbone import Backbone
from arabsa.neural.tensors import arrays_of
from arabsa.predictors.linear.weights import numbers
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words
from arabsa.predictors.thresholds import TunedThresholds
from arabsa.predictors.tuned import SIGNALS, Tuned
from arabsa.store.archive import Component
from arabsa.training.network.loss import probabilities

# What the head's weights depend on. A model stores this, and opens only where it agrees.
READS = {"kinds": list(heads.KINDS), "topics": list(heads.TOPICS), "problems": list(heads.PROBLEMS), "signals": SIGNALS}


class Spelt(NamedTuple):
    """One text's subwords, and for each the number of its word in the batch."""

    ids: list[int]
    words: np.ndarray


def spelt(backbone: Backbone, words: Words) -> list[Spelt]:
    """Each text that has a word."""
    unknown = [backbone.tokenizer.unk_token_id or 0]
    pieces = [backbone.subwords.split(spelling).ids or unknown for spelling in words.spellings()]
    edges = np.unique(words.owner.searchsorted(np.arange(len(words.batch.texts) + 1))).tolist()
    return [
        Spelt(
            [n for ids in pieces[first:stop] for n in ids],
            np.arange(first, stop).repeat([*map(len, pieces[first:stop])]),
        )
        for first, stop in pairwise(edges)
    ]


def mean_by_word(scores: torch.Tensor, words: torch.Tensor) -> torch.Tensor:
    """From a row for each subword to one for each word. `words` number them from 0, with none left out."""
    sizes = words.bincount()
    return scores.new_zeros(len(sizes), scores.shape[1]).index_add(0, words, scores) / sizes[:, None]


def word_rows(backbone: Backbone, words: Words) -> np.ndarray:
    """See `Tuned.rows`."""
    texts, found = spelt(backbone, words), [np.zeros((0, backbone.head.out_features), np.float32)]
    for text, scores in zip(texts, backbone.read([text.ids for text in texts]), strict=True):
        rows = mean_by_word(torch.from_numpy(scores), torch.from_numpy(text.words - text.words[0]))
        found.append(torch.cat([probabilities(rows[:, : heads.WIDTH]), rows[:, heads.WIDTH :].softmax(1)], 1).numpy())
    return np.concatenate(found)


def head_component(backbone: Backbone, model: Tuned) -> Component:
    settings = {"categories": model.categories, "opinion_words": model.has_opinion_words, "reads": READS}
    arrays = {**arrays_of(backbone.head), "calibration": np.array(model.calibration)}
    return Component(settings | {"limits": asdict(model.limits)}, arrays)


def tuned_of(backbone: Backbone, head: Component) -> Tuned:
    """The inverse of `head_component`."""
    settings, arrays, _ = head
    categories = list(map(str, settings["categories"]))
    if settings["reads"] != READS or backbone.head.out_features != heads.WIDTH + len(categories):
        raise ValueError("its head gives other columns")
    return Tuned(
        partial(word_rows, backbone),
        numbers(arrays["nearness"], 2 * heads.LINK_REACH + 1),
        categories,
        bool(settings["opinion_words"]),
        TunedThresholds(**{name: float(chance) for name, chance in settings["limits"].items()}),
        numbers(arrays["calibration"], 2, len(SIGNALS)).tolist(),
    )
