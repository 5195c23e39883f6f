"""The network behind the seam. The tagger marks the aspects with its help, and it supplies the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import tanh
from typing import Protocol

import numpy as np

from arabsa.language.rules.compiler import BITS
from arabsa.language.rulings.categories import GENERAL
from arabsa.language.rulings.correction import SHORT
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Span
from arabsa.language.tokens.vocabulary import EDGE
from arabsa.predictors.confidence import calibration_of, log_odds
from arabsa.predictors.linear.features import BELIEFS, Beliefs
from arabsa.predictors.linear.tagger import Tagger, spans_of
from arabsa.predictors.network import heads
from arabsa.predictors.network.pairing import Pair, Pairing
from arabsa.predictors.network.reader import Words
from arabsa.predictors.seam import CLASS_SIGNS, Mention, Proposal, Verdict
from arabsa.predictors.thresholds import NetworkThresholds
from arabsa.results import SIGNS, Opinion
from arabsa.store.archive import Component

SIGNALS = ["bias", "polarity odds", "ruled", "opinion odds", "aspect odds", "link odds", "implicit"]
# The tagger reads a chance as the step that it lies on.
_STEPS = np.array([0.01, 0.03, 0.08, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95], np.float32)
_BELIEF_COLUMNS = [heads.ASPECT.start, heads.ASPECT.start + heads.BEGINS, heads.OPINION.start]
# Of an opinion's kind and of its topic, this much is read off its opinion words, and the rest off its aspect.
_BY_WORDS, _TOPIC_BY_WORDS = 0.7, 0.4
# What an opinion counts for in its text's score, beside a plain one's 1.
_VERDICT_WEIGHT, _REQUEST_WEIGHT, _COMPLAINT_WEIGHT = 2.0, 0.5, 1.2
_OWN_ASPECT = BITS["own"] | BITS["aspect_word"]


class Body(Protocol):
    """Whatever gives each word a row as `heads` lays it out: the shipped network, or a transformer."""

    nearness: np.ndarray

    def rows(self, words: Words) -> np.ndarray: ...


@dataclass(slots=True)
class Linked(Proposal):
    """A proposal with the chances that its confidence rests on."""

    as_opinion: float = 0.0
    as_aspect: float = 0.0
    link: float = 0.0


class Hybrid:
    """Raises ValueError where the components do not fit together."""

    def __init__(self, body: Body, components: Mapping[str, Component]) -> None:
        self.body, self.tagger = body, Tagger.of(components["tagger"])
        self.thresholds = NetworkThresholds(**{k: float(v) for k, v in components["thresholds"].settings.items()})
        self.calibration = calibration_of(components["confidence"], SIGNALS)

    def read(self, batch: Batch) -> "NetworkReading":
        words = Words(batch)
        return NetworkReading(
            self, words, self.body.rows(words) if len(words) else np.zeros((0, heads.WIDTH), np.float32)
        )


def beliefs_of(words: Words, rows: np.ndarray) -> Beliefs:
    """What the tagger's `network` group reads of each token. Padding has 0."""
    steps = np.zeros((len(BELIEFS), len(words) + 1), np.intp)
    steps[:, :-1] = _STEPS.searchsorted(rows[:, _BELIEF_COLUMNS].T) + 1
    return dict(zip(BELIEFS, steps[:, words.of_token] * (words.batch.flags & EDGE == 0), strict=True))


class NetworkReading:
    """See `seam.Reading`."""

    def __init__(self, model: Hybrid, words: Words, rows: np.ndarray) -> None:
        self.model, self.words, self.rows, self.batch, self.thresholds = (
            model,
            words,
            rows,
            words.batch,
            model.thresholds,
        )

    @cached_property
    def marginals(self) -> np.ndarray:
        return self.model.tagger.marginals(self.batch, beliefs_of(self.words, self.rows))

    @cached_property
    def inside(self) -> np.ndarray:
        return 1 - self.marginals[0]

    @cached_property
    def _tagged(self) -> list[Span]:
        inside, begins = self.inside > self.thresholds.aspect, self.marginals[1] > self.marginals[2]
        if self.batch.grammar.pack.sources:
            # A user's aspect word is an aspect wherever opinion words turn out to go with it.
            own = np.array([symbol & _OWN_ASPECT == _OWN_ASPECT for symbol in self.batch.symbols]) & ~inside
            inside, begins = inside | own, begins | own
        return spans_of(self.batch, inside, begins)

    def aspects(self) -> list[Span]:
        return self._tagged

    def likely(self) -> np.ndarray:
        return self.inside > self.thresholds.likely

    def propose(self, mentions: Sequence[Mention], given: bool) -> list[Proposal]:
        if not len(self.words):
            return [Proposal(mention, 0, GENERAL, 0.0, (0.0, 0.0, 1.0), not given) for mention in mentions]
        if self.batch.grammar.pack.sources and not given:
            # What is said of an aspect that the user ignores must not pass for an implicit opinion.
            ignored = [span for span in self._tagged if self.batch.types[span.start].sense.ignored_by_user]
            mentions = [*mentions, *map(self._mention, ignored)]
        pairing = Pairing(self.words, self.rows, self.model.body.nearness, self.thresholds, mentions)
        if not (pairs := pairing.given() if given else pairing.found()):
            return []
        proposals = self._proposals(pairing, pairs, given)
        if not given:
            proposals.sort(
                key=lambda proposal: (proposal.mention.span.start, proposal.words.start if proposal.words else 0)
            )
        return proposals

    def _mention(self, span: Span) -> Mention:
        batch = self.batch
        return Mention(
            span, None, batch.owner.item(span.start), batch.starts.item(span.start), batch.ends.item(span.end - 1)
        )

    def _proposals(self, pairing: Pairing, pairs: list[Pair], given: bool) -> list[Proposal]:
        # Where a pair lacks one side, the other stands for both.
        aspects = [pair.opinion if pair.mention is None else pair.mention for pair in pairs]
        opinions = [pair.mention if pair.opinion is None else pair.opinion for pair in pairs]
        of_aspects, of_words = pairing.means[np.array([aspects, opinions])]
        kinds = _BY_WORDS * of_words[:, heads.KIND] + (1 - _BY_WORDS) * of_aspects[:, heads.KIND]
        # Each side may be shared with opinions of other topics. The one that both have is this opinion's.
        topics = (
            of_words[:, heads.TOPIC] ** _TOPIC_BY_WORDS * of_aspects[:, heads.TOPIC] ** (1 - _TOPIC_BY_WORDS) + 1e-9
        )
        problems = of_words[:, heads.PROBLEM][:, 1:]
        columns = (
            kinds,
            topics.argmax(axis=1),
            topics.max(axis=1) / topics.sum(axis=1),
            problems.argmax(axis=1),
            problems.max(axis=1),
        )
        limits, proposals = self.thresholds, list[Proposal]()
        for pair, kind, topic, topic_chance, problem, problem_chance in zip(
            pairs, *(c.tolist() for c in columns), strict=True
        ):
            praise, blame, so_so, wish = kind
            chances = praise, blame + wish, so_so
            words, as_opinion = self._opinion_words(pairing, pair)
            mention = pairing.mentions[pair.mention] if pair.mention is not None else self._implicit(words or range(0))
            as_aspect = (
                0.0 if pair.mention is None or mention.span.implicit else pairing.stretches[pair.mention].as_aspect
            )
            belief, best = (
                max(as_opinion * pair.link, as_aspect) if pair.weak else max(as_opinion, as_aspect),
                max(chances),
            )
            is_bare = given and words is None and as_aspect < limits.lone_aspect and not pairing.is_near_opinion(pair)
            sign = 0 if is_bare else CLASS_SIGNS[chances.index(best)]
            weak = not given and (pair.weak or belief * best * max(topic_chance, limits.topic_floor) < limits.sure)
            is_doubted = pair.weak and words is not None and as_opinion * pair.link < limits.refuted
            refuted = is_doubted and not self._is_in_short_sentence(mention)
            request = wish > limits.request
            named = heads.PROBLEMS[1 + problem] if words and problem_chance > limits.problem and not request else None
            said = mention, sign, heads.TOPICS[topic], belief, chances, weak, refuted, words, named, request
            proposals.append(Linked(*said, as_opinion, as_aspect, pair.link))
        return proposals

    def _is_in_short_sentence(self, mention: Mention) -> bool:
        """There a rule is surer than the network, which misses rare words."""
        words = self.words
        first = words.sentences.item(words.run(mention.span.start, mention.span.end)[0])
        last = words.sentences.searchsorted(first, "right") - 1
        return words.stop.item(last) - words.first.item(first) <= SHORT

    def _opinion_words(self, pairing: Pairing, pair: Pair) -> tuple[range | None, float]:
        """Their tokens, without an attached conjunction, and the chance that they judge."""
        if pair.opinion is None:
            return None, 0.0
        stretch, types = pairing.stretches[pair.opinion], self.batch.types
        start, end = self.words.first.item(stretch.start), self.words.stop.item(stretch.end - 1)
        joined = types[start].tags == "CONJ+clitic"
        return range(start + joined, end), stretch.as_opinion

    def _implicit(self, words: range) -> Mention:
        return self._mention(Span(words.start, words.stop, implicit=True))

    def signals(self, verdict: Verdict, given: bool) -> tuple[int, Sequence[float]]:
        proposal = verdict.proposal
        chances = (
            (proposal.as_opinion, proposal.as_aspect, proposal.link) if isinstance(proposal, Linked) else (0, 0, 0)
        )
        sure, implicit = log_odds(proposal.chances[CLASS_SIGNS.index(verdict.sign)]), proposal.mention.span.implicit
        return given, (1.0, sure, verdict.rule is not None, *map(log_odds, chances), implicit)

    def scores(self, opinions: Sequence[Sequence[Opinion]]) -> list[float]:
        return [self._score(number, own) for number, own in enumerate(opinions)]

    def _score(self, number: int, opinions: Sequence[Opinion]) -> float:
        """Opinion words count once, however many aspects share them. With no opinions, the words may still lean."""
        if opinions:
            balance = sum({(opinion.trigger or opinion): _weight(opinion) for opinion in opinions}.values())
        else:
            balance = self._leaning(number)
        return round(1000 * tanh(balance / 2)) / 1000

    def _leaning(self, number: int) -> float:
        """How far a text's most telling word leans to praise, if it clearly leans at all."""
        first, stop = self.words.owner.searchsorted([number, number + 1]).tolist()
        rows = self.rows[first:stop]
        praise, blame, _, wish = rows[:, heads.KIND].T
        judging = 1 - np.minimum(rows[:, heads.OPINION.start], rows[:, heads.ASPECT.start])
        leaning = max((judging * (praise - blame - wish)).tolist(), key=abs, default=0.0)
        return 0.0 if abs(leaning) < self.thresholds.leaning or self._is_steered(number) else leaning

    def _is_steered(self, number: int) -> bool:
        """Whether the user has switched off a word of this text, so that the network's leaning is not wanted."""
        batch = self.batch
        return any(token.sense.ignored_by_user for token in batch.types[batch.first[number] : batch.stop[number]])


def _weight(opinion: Opinion) -> float:
    """What an opinion adds to its text's score. A verdict on the whole says most, and a request least."""
    weight = _REQUEST_WEIGHT if opinion.request else _VERDICT_WEIGHT if opinion.category == GENERAL else 1.0
    sign = SIGNS[opinion.polarity]
    return weight * (0.2 + opinion.confidence) * (-_COMPLAINT_WEIGHT if sign < 0 else sign)
