"""Training the normaliser and its gate from parallel sentences."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch.nn.utils.rnn import pad_sequence

from arabsa.errors import CorpusError
from arabsa.files import StrPath
from arabsa.language.text.spelling import fold
from arabsa.neural.epochs import IGNORED, fit
from arabsa.neural.gate import Gate, letter_features
from arabsa.neural.normalizer import KIND, Normalizer
from arabsa.neural.plain import arabic_words
from arabsa.neural.seq2seq import CANDIDATES, COPY, Seq2Seq
from arabsa.neural.word_links import Links, Sentences, align, equal_lengths
from arabsa.store.archive import Stored
from arabsa.store.folders import check_folder, write_folder

_DEV_ONE_IN = 25
_MANY_PAIRS = 1000  # with fewer, most of what there is to learn is seen once
_MSA_KEPT = 0.98  # the share of the dev split's MSA sentences that the gate must turn away


def train_normalizer(
    pairs: Iterable[tuple[str, str]],
    output: StrPath,
    *,
    name: str = "parallel sentences",
    aligned: bool = True,
    epochs: int = 3,
    seed: int = 0,
    progress: bool = False,
) -> dict[str, float]:
    """Learn from (dialect, MSA) sentences, save the model as the folder `output`, and return its dev scores.

    With `aligned` false, only pairs of equal length teach words, as in the paper. `name` names the data.
    """
    check_folder(output)
    train: list[Sentences] = []
    dev: list[Sentences] = []
    for pair in pairs:
        dialect, msa = map(arabic_words, pair)
        if dialect and msa:
            # By the dialect side, so that two translations of one sentence stay together.
            held = zlib.crc32(f"{seed} {' '.join(dialect)}".encode()) % _DEV_ONE_IN == 0
            (dev if held else train).append((dialect, msa))
    links = (align if aligned else equal_lengths)(train) if train else []
    linked = [(dialect, found) for (dialect, _), found in zip(train, links, strict=True) if any(found)]
    if not linked:
        raise CorpusError(f"{name}: too few pairs of Arabic sentences to learn from. Check the columns, or add pairs.")
    torch.manual_seed(seed)
    normalizer = _counted(linked)
    _fit(normalizer, linked, epochs, seed, progress)
    gate = _gate(train, dev)
    scores = _scores(normalizer, gate, dev) if dev else {}
    about = {"training_data": {"name": name, "pairs": len(linked)}, "aligned": aligned, "seed": seed, "epochs": epochs}
    write_folder(output, KIND, Stored(about | {"dev_scores": scores}, normalizer.components(gate)))
    return scores


def _counted(linked: Sequence[tuple[list[str], Links]]) -> Normalizer:
    """An untrained normaliser that knows each word's commonest MSA words."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for words, links in linked:
        for word, link in zip(words, links, strict=True):
            if link:
                counts[fold(word)][link] += 1
    if len(linked) >= _MANY_PAIRS:
        for word in [word for word, found in counts.items() if _is_chance(word, *found.most_common(1)[0])]:
            del counts[word]
    best = [found.most_common(CANDIDATES) for found in counts.values()]
    targets = {word: index for index, word in enumerate(dict.fromkeys(["", *(w for row in best for w, _ in row)]))}
    network = Seq2Seq(len(best) + 1, len(targets))
    rows = [[(COPY, 1)], *([(targets[word], count) for word, count in row] for row in best)]
    table = torch.tensor([row + [(COPY, 0)] * (CANDIDATES - len(row)) for row in rows])
    network.candidates.copy_(table[..., 0])
    network.counts.copy_(table[..., 1])
    return Normalizer(network, ["", *counts], list(targets), None)


def _is_chance(word: str, link: str, count: int) -> bool:
    """A link seen once between unlike words is often a loose translation's doing, and may reverse the opinion."""
    return count == 1 and SequenceMatcher(None, word, fold(link)).ratio() < 0.5


def _fit(
    normalizer: Normalizer, linked: Sequence[tuple[list[str], Links]], epochs: int, seed: int, progress: bool
) -> None:
    network = normalizer.network
    numbers: dict[str | None, int] = {word: index for index, word in enumerate(normalizer.targets)}
    items = [(normalizer.ids(words), torch.tensor([numbers.get(x, COPY) for x in links])) for words, links in linked]

    def loss(batch: list[tuple[torch.Tensor, torch.Tensor]]) -> torch.Tensor:
        words, wanted = (pad_sequence(list(side), True) for side in zip(*batch, strict=True))
        lengths = torch.tensor([len(row) for row, _ in batch])
        # A word with no link is not scored, and the next step sees its commonest MSA word, as it would in use.
        written = torch.where(wanted == COPY, network.candidates[words, 0], wanted)
        previous = torch.nn.functional.pad(written[:, :-1], (1, 0), value=COPY)
        scores, _ = network.decode(network.encode(words, lengths), lengths, words, slice(None), previous, None)
        matches = network.candidates[words] == wanted[..., None]
        answers = matches.long().argmax(2).masked_fill((wanted == COPY) | ~matches.any(2), IGNORED)
        return torch.nn.functional.cross_entropy(scores.mT, answers, reduction="sum") / words.numel()

    groups = [{"params": list(network.parameters()), "lr": 3e-3}]
    fit(network, groups, [items] * epochs, lambda x: len(x[0]), loss, batch_size=64, seed=seed, progress=progress)


def _gate(train: Sequence[Sentences], dev: Sequence[Sentences]) -> Gate:
    dialect, msa = (list(dict.fromkeys(map(tuple, side))) for side in zip(*train, strict=True))
    model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0)
    model.fit(letter_features(dialect + msa), [1] * len(dialect) + [0] * len(msa))
    weights, threshold = model.coef_[0].astype(np.float32), -model.intercept_[0]
    if dev:
        threshold = max(threshold, np.quantile(letter_features([words for _, words in dev]) @ weights, _MSA_KEPT))
    return Gate(weights, float(threshold))


def _scores(normalizer: Normalizer, gate: Gate, dev: Sequence[Sentences]) -> dict[str, float]:
    """The share of dialect sentences that the gate finds, and of words that the translation has, before and after."""
    dialect = [words for words, _ in dev]

    def shared(sentences: list[list[str]]) -> list[bool]:
        return [word in msa for words, (_, msa) in zip(sentences, dev, strict=True) for word in words]

    outcomes = {
        "dialect_found": gate(dialect),
        "msa_words_before": shared(dialect),
        "msa_words_after": shared(normalizer.rewrite(dialect)),
    }
    return {measure: round(100 * float(np.mean(found)), 2) for measure, found in outcomes.items()}
