"""Training a transformer with the network's heads, targets and loss."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch

from arabsa.analyzer import load
from arabsa.analyzer.origins import analyzer_files
from arabsa.analyzer.packing import packed_model
from arabsa.corpora import Corpus, Example
from arabsa.files import StrPath
from arabsa.neural.backbone import Backbone
from arabsa.neural.finetuning import Run, Scores, Settings
from arabsa.neural.held_out import HeldOut
from arabsa.neural.subwords import Row, windows
from arabsa.neural.word_rows import head_component, mean_by_word, spelt, word_rows
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words
from arabsa.predictors.thresholds import TunedThresholds
from arabsa.predictors.tuned import PRIOR, Tuned
from arabsa.training.network.loss import loss_of
from arabsa.training.network.targets import DISTANCES, targets_of

# Few words are aspects. Where no opinion words teach polarity too, each aspect word must count for more.
_ASPECT_KIND_WEIGHT = 5
# The log odds that a link starts with, for each word of distance.
_NEARNESS = -0.2


class Window(NamedTuple):
    """One input of the encoder, and the number of each of its subwords' words."""

    row: Row
    words: np.ndarray


class Lessons(NamedTuple):
    """For each word: the network's targets, and the probabilities of the corpus's own categories."""

    choices: torch.Tensor
    links: torch.Tensor
    categories: torch.Tensor


def train_tagger(
    corpus: Corpus, output: StrPath, *, domain: StrPath = "general", progress: bool = False, **settings: Any
) -> Scores:
    """Learn all that the labels say of each opinion, save the model as the folder `output`, and return its dev scores.

    Where the labels have no opinion words, those come from the model of `domain`, as do problems and requests.
    """
    base = load(domain)
    run = Run(corpus, output, Settings(**settings), *analyzer_files(base, domain))
    labels = [label for example in run.train.examples for label in example.labels if label.end or label.trigger]
    categories = sorted({label.category for label in labels if label.category})
    has_opinion_words = 2 * sum(label.trigger is not None for label in labels) > len(labels)
    backbone = run.start(heads.WIDTH + len(categories), "terms", bool(labels))
    nearness = torch.nn.Parameter(torch.tensor(_NEARNESS * abs(DISTANCES)).to(backbone.head.bias))
    backbone.head.register_parameter("nearness", nearness)

    words = Words(base.batch([example.text for example in run.train.examples]))
    lessons, subwords = _lessons(words, run.train.examples, categories, has_opinion_words), backbone.subwords
    inputs = [
        Window(subwords.row(text.ids[cut]), text.words[cut])
        for text in spelt(backbone, words)
        for cut in windows(len(text.ids), subwords.width)
    ]
    usual = len(words) * run.settings.batch_size / len(inputs)
    loss = partial(_loss, backbone, lessons, usual)
    run.fit([inputs] * run.settings.epochs, lambda window: len(window.words), loss, progress)

    near = nearness.detach().cpu().numpy()
    held_out = HeldOut(base, run.dev)
    model = held_out.fitted(
        Tuned(partial(word_rows, backbone), near, categories, has_opinion_words, TunedThresholds(), PRIOR)
    )
    components = packed_model(base) | {"opinions_head": head_component(backbone, model)}
    return run.save("tagger", partial(held_out.scores, model), components)


def _lessons(words: Words, examples: Sequence[Example], categories: list[str], has_opinion_words: bool) -> Lessons:
    choices, links = targets_of(words, examples)
    named = np.zeros((len(words), len(categories)), np.float32)
    for number, example in enumerate(examples):
        for label in example.labels:
            sides = [(label.start or 0, label.end or 0), label.trigger[1:] if label.trigger else (0, 0)]
            tokens = [token for start, end in sides if end for token in words.batch.under(number, start, end)]
            if label.category in categories:
                named[words.of_token[tokens].clip(max=len(words) - 1), categories.index(label.category)] += 1
    # A text whose opinion words were left unmarked must not teach that it has none.
    unmarked = np.array([any(not label.trigger for label in example.labels) for example in examples])
    choices[unmarked[words.owner] & (choices[:, heads.OPINION.start + heads.OUTSIDE] == 1), heads.OPINION] = 0
    if not has_opinion_words:
        choices[:, heads.OPINION] = 0
        choices[:, heads.KIND] *= _ASPECT_KIND_WEIGHT
    return Lessons(*map(torch.from_numpy, (choices, links, named / named.sum(axis=1, keepdims=True).clip(1))))


def _loss(backbone: Backbone, lessons: Lessons, usual: float, batch: list[Window]) -> torch.Tensor:
    """The sum over words, by the `usual` number in a batch. A mean would weigh the words of short texts more."""
    opening, rows, at = backbone.subwords.opening, [], []
    for window, scores in zip(batch, backbone([window.row for window in batch]).cpu(), strict=True):
        own = torch.from_numpy(window.words)
        rows.append(mean_by_word(scores[opening : opening + len(own)], own - own[0]))
        at.append(own.unique())
    scores, words = torch.cat(rows), torch.cat(at)
    owner = torch.arange(len(batch)).repeat_interleave(torch.tensor([len(own) for own in at]))
    shared = loss_of(scores, backbone.head.nearness.cpu(), owner, lessons.choices[words], lessons.links[words])
    of_categories = -(scores[:, heads.WIDTH :].log_softmax(1) * lessons.categories[words]).sum()
    return (shared * len(words) + of_categories) / usual
