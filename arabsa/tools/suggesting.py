"""Aspects, synonyms, triggers and problems that the model finds in a user's reviews and the pack lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import check_stream, jobs
from arabsa.analyzer.stages import analyses
from arabsa.errors import InputError
from arabsa.language.rules.compiler import BITS
from arabsa.language.text.spelling import fold, unvowelled
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import CLITIC, NEGATOR, TRIGGER, TokenType
from arabsa.predictors.network.runtime import Network
from arabsa.predictors.seam import Verdict
from arabsa.results import SIGNS, polarity_of
from arabsa.tools.leaning import Leanings
from arabsa.tools.suggestions import Suggestions

_LEAST = 2
# The share of a word's opinions that must have one polarity, or one problem, for it to be offered under that.
_POLARITY_SHARE, _PROBLEM_SHARE = 0.8, 0.6
# The share of a word's occurrences in which it must carry an opinion.
_JUDGING_SHARE = 0.4
_LONGEST_TRIGGER = 3
# The cosine from which two aspects' vectors are alike. Two that the pack lists apart must be nearer.
_ALIKE, _ALIKE_IF_LISTED = 0.72, 0.82
_CONTENT = BITS["N"] | BITS["A"] | BITS["V"]
_NO_ASPECT = BITS["aspect_word"] | BITS["trigger"] | BITS["ignored"] | BITS["proper"] | BITS["time"]
_PADDING_WORDS = frozenset(["intensifier", "softener", "filler"])


@dataclass
class _Tally:
    """What was said of a word, or with it, over all the reviews."""

    spellings: Counter[str] = field(default_factory=Counter)
    labels: Counter[str] = field(default_factory=Counter)
    problems: Counter[str] = field(default_factory=Counter)
    is_listed: bool = False

    @property
    def count(self) -> int:
        return self.labels.total()


def suggest(
    analyzer: Analyzer, texts: Iterable[str | None], polarities: Iterable[str | None] | None = None, limit: int = 30
) -> Suggestions:
    """What the pack lacks, with up to `limit` words of each kind.

    Words that lean with the reviews' `polarities`, one for each text, are added. Without those, the analyses stand in.
    """
    check_stream(texts)
    labels = None if polarities is None else iter(polarities)
    findings, leanings = _Findings(), Leanings()
    for job in jobs(texts, None):
        traced = analyzer.trace(job.texts)
        findings.add(traced.batch, traced.verdicts)
        for number, analysis in enumerate(analyses(traced)):
            polarity = analysis.polarity if labels is None else next(labels, "") or "neutral"
            if polarity not in SIGNS:
                raise InputError(f"A polarity must be positive, negative or neutral, not {polarity!r}.")
            leanings.add(traced.batch.tokens(number), SIGNS[polarity])
    triggers: dict[str, dict[str, str]] = {"positive": {}, "negative": {}}
    problems: dict[str, dict[str, str]] = defaultdict(dict)
    # A pack that lists a word on both sides is faulty, so each word is offered once.
    offered = {fold(word) for word, tally in findings.aspects.items() if tally.count >= _LEAST}
    for polarity in triggers:
        leaning = ((word, word, None, note) for word, note in leanings.towards(SIGNS[polarity]).items())
        fresh = (one for one in (*findings.triggers_of(polarity), *leaning) if fold(one[0]) not in offered)
        for lemma, word, problem, note in islice(fresh, limit):
            offered |= {fold(lemma), fold(word)}
            (problems[problem] if problem else triggers[polarity])[word] = note
    body = getattr(analyzer.model.predictor, "body", None)
    synonyms = findings.synonyms(body, limit) if isinstance(body, Network) else {}
    aspects = findings.new_aspects(limit)
    return Suggestions(triggers["positive"], triggers["negative"], aspects, dict(problems), synonyms)


class _Findings:
    """The aspects, and the opinion words that hold no listed trigger, under their lemmas."""

    def __init__(self) -> None:
        self.aspects: dict[str, _Tally] = defaultdict(_Tally)
        self._triggers: dict[str, _Tally] = defaultdict(_Tally)
        self._occurrences: Counter[str] = Counter()
        self._seen: set[int] = set()

    def add(self, batch: Batch, verdicts: list[Verdict]) -> None:
        self._occurrences.update(token.lemma for token in batch.types)
        # A review that was posted twice is no more evidence than one.
        copies = []
        for text in batch.texts:
            copies.append(hash(text) in self._seen)
            self._seen.add(hash(text))
        for verdict in verdicts:
            span, text = verdict.proposal.mention.span, batch.texts[verdict.proposal.mention.text]
            head = batch.types[span.start]
            if copies[verdict.proposal.mention.text]:
                continue
            if not span.implicit and _can_be_aspect(head):
                tally = self.aspects[head.lemma]
                tally.is_listed = bool(head.sense.category)
                tally.labels[head.sense.category or verdict.category] += 1
                written = text[batch.starts[span.start] : batch.ends[span.start]]
                tally.spellings[_cited(head, written)] += 1
            if verdict.sign and not verdict.request and (words := _unlisted_words(batch, verdict)):
                tally = self._triggers[" ".join(token.lemma for token in batch.types[words.start : words.stop])]
                tally.labels[polarity_of(verdict.sign)] += 1
                tally.spellings[text[batch.starts[words.start] : batch.ends[words.stop - 1]]] += 1
                tally.problems.update([verdict.problem] if verdict.problem else [])

    def triggers_of(self, polarity: str) -> Iterator[tuple[str, str, str | None, str]]:
        """The lemma, spelling, problem and note of each trigger, the commonest first."""
        for lemma, tally in _commonest(self._triggers):
            spelling, count = _usual(tally.spellings), tally.labels[polarity]
            is_steady = count >= max(_POLARITY_SHARE * tally.count, _JUDGING_SHARE * self._occurrences[lemma])
            if is_steady and spelling.replace(" ", "").isalpha():
                problem = next((name for name, n in tally.problems.items() if n >= _PROBLEM_SHARE * count), None)
                yield lemma, spelling, problem, f"{count} opinions"

    def new_aspects(self, limit: int) -> dict[str, dict[str, str]]:
        groups: dict[str, dict[str, str]] = defaultdict(dict)
        for _, tally in islice((pair for pair in _commonest(self.aspects) if not pair[1].is_listed), limit):
            groups[_usual(tally.labels)][_usual(tally.spellings)] = f"{tally.count} opinions"
        return dict(groups)

    def synonyms(self, network: Network, limit: int) -> dict[str, dict[str, str]]:
        """Each aspect under a commoner one of its category that is used as it is."""
        aspects = [tally for _, tally in _commonest(self.aspects)[: 10 * limit]]
        if not aspects:
            return {}
        spellings = [_usual(tally.spellings) for tally in aspects]
        # With the article, a word is least likely to be mistaken for a verb.
        vectors = network.vectors(["ال" + spelling for spelling in spellings]).astype(float)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
        categories, likeness = [_usual(tally.labels) for tally in aspects], vectors @ vectors.T
        heads, pairs = list[int](), []
        for word, tally in enumerate(aspects):
            least = _ALIKE_IF_LISTED if tally.is_listed else _ALIKE
            peers = [head for head in heads if categories[head] == categories[word] and likeness[word, head] >= least]
            if peers:
                pairs.append((max(peers, key=likeness[word].item), word))
            else:
                heads.append(word)
        groups: dict[str, dict[str, str]] = defaultdict(dict)
        for head, word in pairs[:limit]:
            note = f"{aspects[word].count} opinions, likeness {likeness[word, head]:.2f}"
            groups[spellings[head]][spellings[word]] = note
        return dict(groups)


def _commonest(tallies: dict[str, _Tally]) -> list[tuple[str, _Tally]]:
    return sorted(((word, one) for word, one in tallies.items() if one.count >= _LEAST), key=lambda one: -one[1].count)


def _usual(counts: Counter[str]) -> str:
    return counts.most_common(1)[0][0]


def _cited(head: TokenType, written: str) -> str:
    """An aspect as a pack would list it. The lemma of a guessed word or of a phrase may not read well."""
    if "poss" in head.tags or not ("guessed" in head.tags or "phrase" in head.tags or "plural" in head.tags):
        return head.lemma
    return " ".join(unvowelled(written).split()).removeprefix("ال" if "def" in head.tags else "")


def _can_be_aspect(head: TokenType) -> bool:
    is_plain_noun = head.tags[0] == "N" and not head.symbol & _NO_ASPECT and "not_aspect" not in head.sense.classes
    return bool(head.sense.category or is_plain_noun) and len(head.lemma) > 1 and head.lemma.replace(" ", "").isalpha()


def _unlisted_words(batch: Batch, verdict: Verdict) -> range | None:
    """The opinion words as a pack would list them, unless the pack already speaks for them."""
    words = list(verdict.words or ())
    tokens = [batch.types[token] for token in words]
    if verdict.rule or any(token.flags & TRIGGER or "ignored" in token.sense.classes for token in tokens):
        return None
    kept = [at for at, token in zip(words, tokens, strict=True) if not _is_padding(token)]
    has_new_word = any(
        token.symbol & _CONTENT and not (token.sense.classes or token.sense.category) for token in tokens
    )
    if not has_new_word or kept[-1] - kept[0] >= _LONGEST_TRIGGER:
        return None
    return range(kept[0], kept[-1] + 1)


def _is_padding(token: TokenType) -> bool:
    """A degree word, or an attached word that is no part of a negation."""
    is_attached = token.flags & CLITIC and not token.flags & NEGATOR and "tail" not in token.sense.classes
    return bool(is_attached or token.sense.classes & _PADDING_WORDS)
