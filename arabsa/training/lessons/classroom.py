"""Labelled examples beside what a model makes of them, while its lessons are learnt one after another."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from arabsa.analyzer import Analyzer
from arabsa.analyzer.given import given_mentions
from arabsa.analyzer.naming import category_names
from arabsa.corpora import Corpus
from arabsa.errors import CorpusError
from arabsa.evaluation.comparison import spans
from arabsa.predictors.learnt.stack import LESSONS, LearntReading, fingerprint, lessons_in
from arabsa.predictors.learnt.view import View
from arabsa.predictors.seam import Proposal
from arabsa.store.archive import Component
from arabsa.training.lessons.matching import Placed, label_for, placed_labels
from arabsa.training.samples import spellings

# No lesson follows these.
_LAST = ("checklist", "prototypes")


class Classroom:
    """`found` and `given` are the proposals for found and for labelled aspects, after every lesson so far."""

    def __init__(self, analyzer: Analyzer, corpus: Corpus) -> None:
        self.examples, self.knows_problems, self.knows_implicit = (
            corpus.examples,
            corpus.has_problems,
            corpus.has_implicit,
        )
        traced = analyzer.trace([example.text for example in self.examples])
        self.view = _view(traced.reading)
        self.labels = placed_labels(self.view, self.examples)
        self.label_count = sum(map(len, self.labels))
        names = [label.category for example in self.examples for label in example.labels if label.category]
        names += [name for example in self.examples for name, _ in example.categories]
        # The name to answer with, for each name as it is labelled.
        self.spelling, self.known_names = spellings(names), category_names(analyzer)
        aspects = [list(spans(one.label for one in own)) for own in self.labels]
        self.found, self.given = traced.proposals, traced.reading.propose(given_mentions(traced.batch, aspects), True)
        self.lessons: dict[str, Component] = {}
        self._earlier = len(lessons_in(analyzer.model.components))

    def label_for(self, proposal: Proposal) -> Placed | None:
        return label_for(self.view, proposal, self.labels[proposal.mention.text])

    def add(self, kind: str, settings: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
        """Keep a lesson, and let it revise the proposals for the next one."""
        component = Component({**settings, "network": fingerprint(self.view.network)}, arrays)
        self.lessons[f"{self._earlier + len(self.lessons)}.{kind}"] = component
        if kind in _LAST:
            return
        lesson = LESSONS[kind](component)
        self.found = lesson.revised(self.view, self.found, False)
        self.given = lesson.revised(self.view, self.given, True)


def _view(reading: Any) -> View:
    if isinstance(reading, LearntReading):
        return reading.view
    if not len(reading.words):
        raise CorpusError("No example has Arabic words, so there is nothing to learn from.")
    return View(reading.model.body, reading, reading.model.body.rows_and_states(reading.words)[1])
