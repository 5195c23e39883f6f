"""Fine-tuning an encoder as a tagger or as a pair classifier."""

import random
from dataclasses import asdict, dataclass
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from arabsa.corpora import Corpus
from arabsa.errors import CorpusError, ModelError, suggestion
from arabsa.files import DATA, StrPath
from arabsa.neural import examples
from arabsa.neural.accuracy import Scores, category_scores, tagging_scores, term_scores
from arabsa.neural.epochs import IGNORED, fit
from arabsa.neural.examples import Sample, categories_of, terms_of
from arabsa.neural.folders import check_output, saving
from arabsa.neural.pairs import AUXILIARY, NONE, CategoryClassifier, TermClassifier
from arabsa.neural.span_tagger import Tagger
from arabsa.neural.transformer import Network
from arabsa.results import POLARITIES

ARABERT = "aubmindlab/bert-base-arabertv02"
DEV_SHARE = 0.1


@dataclass(frozen=True)
class Settings:
    """The keyword arguments of every `train_` function here. They are kept in the manifest."""

    encoder: StrPath = ARABERT
    seed: int = 0
    epochs: int = 4
    learning_rate: float = 5e-5
    batch_size: int = 16
    frozen_layers: int = 0

    def __post_init__(self) -> None:
        if min(self.epochs, self.learning_rate, self.batch_size) <= 0:
            raise ModelError("epochs, learning_rate and batch_size must be above zero.")


def train_tagger(
    corpus: Corpus, output: StrPath, *, domain: str = "general", progress: bool = False, **settings: Any
) -> Scores:
    """Learn spans and polarity together, save the model as the folder `output`, and return its dev scores."""
    _check_domain(domain)
    run = _Run(corpus, output, Settings(**settings), "terms", 6)
    run.fit([list(examples.tagger_samples(run.network.subwords, run.train))] * run.settings.epochs, progress)
    tagger = Tagger(run.network)
    return run.save(tagging_scores(tagger, run.dev) | term_scores(tagger, run.dev), kind="tagger", domain=domain)


def train_term_classifier(
    corpus: Corpus, output: StrPath, *, domain: str = "general", progress: bool = False, **settings: Any
) -> Scores:
    """Learn term polarity (T2), save the model as the folder `output`, and return its dev scores."""
    _check_domain(domain)
    run = _Run(corpus, output, Settings(**settings), "terms", len(POLARITIES))
    run.fit([list(examples.term_samples(run.network.subwords, run.train))] * run.settings.epochs, progress)
    return run.save(term_scores(TermClassifier(run.network), run.dev), kind="terms", domain=domain)


def train_category_classifier(
    corpus: Corpus, output: StrPath, *, method: str = "qa", progress: bool = False, **settings: Any
) -> Scores:
    """Learn category polarity (T4) by `qa` (QA-M) or `nli` (NLI-M), save it as `output`, and return its dev scores."""
    if method not in AUXILIARY:
        raise ModelError(f"There is no method {method}. {suggestion(method, AUXILIARY)}")
    run = _Run(corpus, output, Settings(**settings), "categories", NONE + 1)
    names = sorted({category for example in run.train.examples for category, _ in categories_of(example)})
    chance = random.Random(run.settings.seed)
    epochs = [
        list(examples.category_samples(run.network.subwords, run.train, names, method, chance))
        for _ in range(run.settings.epochs)
    ]
    run.fit(epochs, progress)
    scores = category_scores(CategoryClassifier(run.network, names, method), run.dev)
    return run.save(scores, kind="categories", method=method, categories=names)


def _check_domain(domain: str) -> None:
    domains = [path.stem for path in (DATA / "grammars").glob("*.yaml")]
    if domain not in domains:
        raise ModelError(f"There is no domain {domain}. {suggestion(domain, domains)}")


class _Run:
    """One training: the checks that can come first, the split, the loop and the saving."""

    def __init__(self, corpus: Corpus, output: StrPath, settings: Settings, needs: str, outputs: int) -> None:
        check_output(output)
        self.output, self.settings = output, settings
        self.train, self.dev = corpus.split(DEV_SHARE)
        if not any(map(terms_of if needs == "terms" else categories_of, self.train.examples)):
            raise CorpusError(f"{corpus.name} has too few labelled {needs} to learn from. Label some more.")
        torch.manual_seed(settings.seed)
        self.network = Network.pretrained(settings.encoder, outputs)
        self.network.freeze(settings.frozen_layers)

    def fit(self, epochs: list[list[Sample]], progress: bool) -> None:
        network, settings = self.network, self.settings
        groups = [
            {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": settings.learning_rate},
            {"params": list(network.head.parameters()), "lr": 10 * settings.learning_rate},
        ]
        # Batches hold like lengths, so a mean within each would weigh the words of short texts more.
        counts = torch.tensor(sum((sample.targets != IGNORED).sum(0) for sample in epochs[0])).clamp_min(1)
        usual = (counts * settings.batch_size / len(epochs[0])).to(network.head.bias)

        def loss(batch: list[Sample]) -> torch.Tensor:
            targets = pad_sequence([torch.tensor(x.targets).long() for x in batch], True, IGNORED).to(usual.device)
            scores = network([x.row for x in batch])[:, : targets.shape[1]].unflatten(2, (len(usual), -1))
            losses = torch.nn.functional.cross_entropy(scores.movedim(3, 1), targets, reduction="none")
            return (losses.sum((0, 1)) / usual).sum()

        size, seed = settings.batch_size, settings.seed
        fit(network, groups, epochs, lambda x: len(x.row.ids), loss, batch_size=size, seed=seed, progress=progress)

    def save(self, scores: Scores, **manifest: Any) -> Scores:
        manifest |= asdict(self.settings) | {"encoder": str(self.settings.encoder), "dev_scores": scores}
        manifest["training_data"] = {"name": self.train.name, "texts": len(self.train.examples)}
        with saving(self.output, manifest) as folder:
            self.network.save(folder)
        return scores
