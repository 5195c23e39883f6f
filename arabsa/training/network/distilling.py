"""Teachers learn from the labels, and then the student learns from the labels and from what they make of raw text."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from joblib import Parallel, delayed
from torch.nn import functional

from arabsa.corpora import Example
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import Words
from arabsa.training.network.dataset import Dataset, Inputs
from arabsa.training.network.loss import link_scores, loss_of, presence, probabilities
from arabsa.training.network.steps import optimise
from arabsa.training.network.student import Shape, Student
from arabsa.training.network.targets import DISTANCES, Targets, targets_of
from arabsa.training.network.teacher import SIDE, Teacher
from arabsa.training.network.vectors import word_vectors

# What a side task counts for.
_SIDE_WEIGHT = 0.3


@dataclass(frozen=True)
class Plan:
    """How long each stage runs. Each process pretrains one teacher, and fine-tunes `teachers` copies of it."""

    processes: int = 2
    pretraining_epochs: int = 4
    teachers: int = 2
    teacher_epochs: int = 8
    student_epochs: int = 10
    # In each of the student's epochs, labelled texts come this often, and their labels count for this share.
    repeats: int = 2
    label_share: float = 0.5
    noise: float = 0.04


@dataclass(frozen=True)
class Material:
    """The dataset's first `labelled` texts have `targets`. The rest are raw."""

    dataset: Dataset
    vectors: np.ndarray
    labelled: int
    targets: Targets


def material_of(vocabulary: Vocabulary, examples: Sequence[Example], raw: Sequence[str], seed: int) -> Material:
    texts = [example.text for example in examples] + list(raw)
    words = Words(Batch(vocabulary, texts))
    dataset = Dataset(words)
    return Material(dataset, word_vectors(texts, dataset, seed), len(examples), targets_of(words, examples))


def trained_student(material: Material, plan: Plan, shape: Shape, seed: int) -> Student:
    """The teachers learn in `plan.processes` processes at once."""
    jobs = (delayed(teachers_beliefs)(material, plan, seed + number) for number in range(plan.processes))
    choices, links = (np.mean(parts, axis=0) for parts in zip(*Parallel(plan.processes)(jobs), strict=True))
    return distilled(material, Targets(choices, links), plan, shape, seed)


def _started(seed: int) -> np.random.Generator:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    return np.random.default_rng(seed)


def teachers_beliefs(material: Material, plan: Plan, seed: int) -> Targets:
    """The mean of what `plan.teachers` teachers say of every word."""
    chance, dataset = _started(seed), material.dataset
    base, every = Teacher(material.vectors), np.arange(len(dataset.sizes))
    batches = chain.from_iterable(dataset.batches(every, 1200, chance, True) for _ in range(plan.pretraining_epochs))
    optimise(base, batches, plan.pretraining_epochs * dataset.sizes.sum(), base.guessing_loss, 4e-3, {}, 0.01)
    teachers = [_taught(deepcopy(base), material, plan, chance) for _ in range(plan.teachers)]
    beliefs = Targets(
        *(np.zeros((dataset.sizes.sum(), width), np.float16) for width in (heads.NAMED.stop, len(DISTANCES)))
    )
    with torch.no_grad():
        for batch in dataset.batches(every, 2500, chance, True):
            for teacher in teachers:
                scores = teacher(batch)[0]
                links = link_scores(scores, teacher.nearness, batch.owner, torch.arange(len(scores)))[0].sigmoid()
                beliefs.choices[batch.at] += probabilities(scores)[:, : heads.NAMED.stop].numpy() / len(teachers)
                beliefs.links[batch.at] += links.numpy() / len(teachers)
    return beliefs


def _taught(teacher: Teacher, material: Material, plan: Plan, chance: np.random.Generator) -> Teacher:
    dataset, texts = material.dataset, np.arange(material.labelled)
    for layer in (teacher.upper, teacher.skip, teacher.mix, teacher.exit, teacher.side):
        layer.reset_parameters()

    def loss(batch: Inputs) -> torch.Tensor:
        (scores, side), (choices, links) = teacher(batch), (torch.tensor(part[batch.at]) for part in material.targets)
        owners = batch.owner[:, None].expand_as(side)
        said, wanted = (
            side.new_zeros(int(batch.owner[-1]) + 1, len(SIDE)).scatter_reduce(
                0, owners, each, "amax", include_self=False
            )
            for each in (side, choices[:, SIDE].ceil())
        )
        of_texts = functional.binary_cross_entropy_with_logits(said, wanted, reduction="sum") / len(scores)
        return loss_of(scores, teacher.nearness, batch.owner, choices, links) + _SIDE_WEIGHT * of_texts

    batches = chain.from_iterable(dataset.batches(texts, 800, chance, True) for _ in range(plan.teacher_epochs))
    paces = {"table": 0.5, "classes": 0.6, "lower": 0.6}
    optimise(teacher, batches, plan.teacher_epochs * dataset.sizes[texts].sum(), loss, 3e-3, paces)
    return teacher


def distilled(material: Material, beliefs: Targets, plan: Plan, shape: Shape, seed: int) -> Student:
    chance, dataset, vectors = _started(seed), material.dataset, torch.tensor(material.vectors)
    student, targets = Student(shape, vectors.shape[1]), Targets(*(part.copy() for part in beliefs))
    for mixed, labels in zip(targets, material.targets, strict=True):
        mixed[: len(labels)] += plan.label_share * (labels - mixed[: len(labels)])

    def loss(batch: Inputs) -> torch.Tensor:
        scores, gate, spelt = student(batch, plan.noise)
        choices, links = (torch.from_numpy(part[batch.at]).float() for part in targets)
        of_gate = functional.binary_cross_entropy_with_logits(gate, presence(choices)[2])
        of_vectors = functional.mse_loss(student.to_vector(spelt), vectors[batch.distinct])
        return loss_of(scores, student.nearness, batch.owner, choices, links) + _SIDE_WEIGHT * (of_vectors + of_gate)

    epoch = np.r_[np.tile(np.arange(material.labelled), plan.repeats), material.labelled : len(dataset.sizes)]
    texts = np.tile(epoch, plan.student_epochs)
    optimise(student, dataset.batches(texts, 3000, chance, False), dataset.sizes[texts].sum(), loss, 7e-3, {}, 0.02)
    return student
