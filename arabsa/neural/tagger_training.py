"""Training the transformer tagger."""

from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from arabsa.analyzer import Analyzer, load
from arabsa.analyzer.origins import analyzer_files
from arabsa.analyzer.packing import packed_model
from arabsa.corpora import Corpus
from arabsa.evaluation import evaluate
from arabsa.evaluation.comparison import spans
from arabsa.files import StrPath
from arabsa.neural.epochs import IGNORED
from arabsa.neural.finetuning import Run, Scores, Settings
from arabsa.neural.span_tagger import B, E, N, Tagger
from arabsa.neural.subwords import windows
from arabsa.neural.tensors import arrays_of
from arabsa.results import POLARITIES
from arabsa.store.archive import Component

_MEASURES = ("span_f1", "pair_f1", "term_pair_f1", "polarity_accuracy")


def train_tagger(
    corpus: Corpus, output: StrPath, *, domain: str = "general", progress: bool = False, **settings: Any
) -> Scores:
    """Learn spans and polarity together, save the model as the folder `output`, and return its dev scores."""
    base = load(domain)
    run = Run(corpus, output, Settings(**settings), *analyzer_files(base, domain))
    backbone = run.start(6, "terms", any(spans(example.labels) for example in run.train.examples))
    subwords, samples = backbone.subwords, []
    for example in run.train.examples:
        pieces = subwords.split(example.text)
        targets = torch.tensor([N, IGNORED]).repeat(len(pieces.ids), 1)
        for (start, end), polarity in spans(example.labels).items():
            if (span := pieces.under(start, end)).start < span.stop:
                targets[span] = torch.tensor([E, POLARITIES.index(polarity)])
                targets[pieces.starts == pieces.starts[span.start], 0] = B
        samples += [(subwords.row(pieces.ids[cut]), targets[cut]) for cut in windows(len(pieces.ids), subwords.width)]
    usual = sum((wanted != IGNORED).sum(0) for _, wanted in samples) * run.settings.batch_size / len(samples)

    def loss(batch: list[Any]) -> torch.Tensor:
        wanted = pad_sequence([wanted for _, wanted in batch], True, IGNORED).to(backbone.head.bias.device)
        scores = backbone([row for row, _ in batch]).narrow(1, subwords.opening, wanted.shape[1]).unflatten(2, (2, 3))
        losses = torch.nn.functional.cross_entropy(scores.movedim(3, 1), wanted, reduction="none")
        return (losses.sum((0, 1)).cpu() / usual).sum()

    def measure() -> Scores:
        scores = evaluate(Analyzer(base.model, base.grammar, encoder=Tagger(backbone)), run.dev).to_dict()
        return {name: scores[name] for name in _MEASURES if scores[name] is not None}

    run.fit([samples] * run.settings.epochs, lambda sample: len(sample[0].ids), loss, progress)
    return run.save("tagger", measure, packed_model(base) | {"tagger_head": Component({}, arrays_of(backbone.head))})
