"""Labelled examples beside what a model makes of them, while its lessons are learnt one after another."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from arabsa.analyzer import Analyzer
from arabsa.analyzer.given import given_mentions
from arabsa.corpora import Example
from arabsa.evaluation.comparison import spans
from arabsa.predictors.learnt.stack import LESSONS, LearntReading, fingerprint, lessons_in
from arabsa.predictors.learnt.view import View
from arabsa.predictors.seam import Proposal
from arabsa.store.archive import Component
from arabsa.training.lessons.matching import Placed, label_for, placed_labels


class Classroom:
    """`found` and `given` are the proposals for found and for labelled aspects, after every lesson so far."""

    def __init__(self, analyzer: Analyzer, examples: Sequence[Example]) -> None:
        traced = analyzer.trace([example.text for example in examples])
        reading: Any = traced.reading
        self.view = reading.view if isinstance(reading, LearntReading) else View(reading.model.body, reading)
        self.examples, self.labels = examples, placed_labels(self.view, examples)
        aspects = [list(spans(one.label for one in own)) for own in self.labels]
        self.found, self.given = traced.proposals, reading.propose(given_mentions(traced.batch, aspects), True)
        self.lessons: dict[str, Component] = {}
        self._earlier = len(lessons_in(analyzer.model.components))
        labels = [one.label for own in self.labels for one in own]
        # A file of bare terms says nothing of implicit opinions, nor of problems.
        self.knows_problems = any(label.trigger or label.problem or label.request for label in labels)
        self.knows_implicit = self.knows_problems or any(label.aspect is None for label in labels)

    def label_for(self, proposal: Proposal) -> Placed | None:
        return label_for(self.view, proposal, self.labels[proposal.mention.text])

    def add(self, kind: str, settings: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
        """Keep a lesson, and let it revise the proposals."""
        component = Component({**settings, "network": fingerprint(self.view.network)}, arrays)
        self.lessons[f"{self._earlier + len(self.lessons)}.{kind}"] = component
        lesson = LESSONS[kind](component)
        self.found = lesson.revised(self.view, self.found, False)
        self.given = lesson.revised(self.view, self.given, True)
