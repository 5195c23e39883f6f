"""Where a report files each opinion: under a problem, a request, a praised topic, or the bare verdicts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arabsa.language.text.spelling import fold
from arabsa.reporting.cues import SWEEPING_TOPICS, VAGUE_ASPECTS, WHOLE_ASPECTS, WHOLE_TOPICS
from arabsa.results import Opinion

_folded = lru_cache(maxsize=20_000)(fold)


class Heading(NamedTuple):
    """What the opinions of one topic share. `aspect` is a folded lemma."""

    problem: str | None = None
    category: str | None = None
    aspect: str | None = None

    @property
    def is_bare(self) -> bool:
        """Whether it says only that the whole thing is good or bad, as in التطبيق سيء (the app is bad)."""
        return not self.problem and not self.aspect and (not self.category or self.category in WHOLE_TOPICS)


_SWEEPING = {Heading(None, category) for category in SWEEPING_TOPICS}


def by_aspect(lemma: str) -> Heading:
    """The heading that all spellings of a lemma share."""
    return Heading(aspect=_folded(lemma))


@lru_cache(maxsize=20_000)
def by_subject(category: str | None, aspect: str | None) -> Heading:
    """An opinion's topic, with its aspect where that adds something."""
    topic, words = Heading(None, category), [fold(word) for word in (aspect or "").split()]
    if not words or " ".join(words) in VAGUE_ASPECTS or (topic.is_bare and words[0] in WHOLE_ASPECTS):
        return topic
    # Without articles, خدمة العملاء and خدمة عملاء (customer service) are one.
    return Heading(None, category, " ".join(word.removeprefix("ال") for word in words) or None)


def filed_complaints(complaints: Iterable[Opinion]) -> list[tuple[Heading, Opinion]]:
    """One review's complaints under their headings, without the vague ones that another of them explains.

    In الخدمة سيئة، محد يرد (the service is bad, nobody answers) the problem is `unresponsive` and nothing else.
    """
    subjects = [(by_subject(opinion.category, opinion.lemma or opinion.aspect), opinion) for opinion in complaints]
    named = [(Heading(opinion.problem), opinion) for _, opinion in subjects if opinion.problem]
    explained = {subject for subject, opinion in subjects if opinion.problem}
    explained |= {Heading(None, subject.category) for subject, opinion in subjects if opinion.problem or subject.aspect}
    explained |= _SWEEPING if named else set()
    unnamed = [(subject, opinion) for subject, opinion in subjects if subject not in explained and not subject.is_bare]
    return named + unnamed or [(Heading(), opinion) for _, opinion in subjects]


def filed_by_topic(opinions: Iterable[Opinion]) -> list[tuple[Heading, Opinion]]:
    """One review's praise or requests by topic, or by aspect where the topic is the whole. Bare ones count alone."""
    filed = []
    for opinion in opinions:
        topic = Heading(None, opinion.category)
        filed.append(
            (by_subject(opinion.category, opinion.lemma or opinion.aspect) if topic.is_bare else topic, opinion)
        )
    return [(heading, opinion) for heading, opinion in filed if not heading.is_bare] or filed
