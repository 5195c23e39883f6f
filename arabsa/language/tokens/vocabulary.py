"""Everything that is known of a word without its context, worked out once and kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from arabsa.language.morphology.ready import ready_words
from arabsa.language.morphology.tags import ENTITIES, Morphology, lexeme
from arabsa.language.morphology.written import LINE_BREAK, Placed, tokens_of
from arabsa.language.rules.compiler import BITS, Grammar
from arabsa.language.rules.lexicon import Phrases
from arabsa.language.rules.senses import NO_SENSE, Sense
from arabsa.language.text.words import is_plain_arabic, written_words
from arabsa.results import POLARITIES

# What models read of a token, each a hash of a name that stays the same from release to release.
ATTRIBUTES = ("word", "tags", "shape", "pos", "entity", "role", "category")
# What a model's word table adds.
STATISTICS = ("cluster", "subcluster", "tone", "aspectness")
# A token's row. `advance` is the distance from its start to the next row's, and `type` the number of its TokenType.
COLUMNS = ("length", "advance", "type", "flags", *ATTRIBUTES, *STATISTICS)
# Word classes that the models know by name, most telling first.
ROLES = ("negator", "lacking", "contrast", "except", "wish", "need", "intensifier", "softener", "kaana", "not_aspect")
# Tokens of padding between texts, as far as any feature looks.
PADDING = 3

EDGE = 1 << 0  # padding
BLANK = 1 << 1  # a row that only takes up room, and is no token
BREAK = 1 << 2  # first on its line
OPENS_PHRASE = 1 << 3
NEGATOR = 1 << 4
CLAUSE = 1 << 5  # parts two clauses
STOP = 1 << 6  # ends a sentence
CLITIC = 1 << 7
ENCLITIC = 1 << 8  # a clitic after its stem
TRIGGER = 1 << 9
IMPLICIT = 1 << 10
VERB = 1 << 11
CUE = 1 << 12  # bears on polarity
BRACKET = 1 << 13
LINKING = 1 << 14  # such as كان (was), after which a bracket opens no aside
DOUBTFUL = 1 << 15  # the و of a word that `Vocabulary.rivals` reads without one

_FLAGS = {
    **dict.fromkeys(("positive", "negative", "wish", "need", "intensifier", "absent", "available"), CUE),
    **dict.fromkeys(("contrast", "except", "PUNC"), CLAUSE),
    **dict.fromkeys(("kaana", "tail"), LINKING),
    "negator": NEGATOR,
    "lacking": NEGATOR | CUE,
    "stop": STOP | CLAUSE,
    "clitic": CLITIC,
    "trigger": TRIGGER,
    "implicit": IMPLICIT,
    "V": VERB,
}
_BRACKETS = frozenset("()[]{}")
_CAPACITY = 64 << 20
_LONGEST_KEPT = 200
# Rows are kept as bytes, so that a batch is one join and no loop over its tokens. These are a row's parts in turn:
# length and advance; type, flags and word; what follows from the tags; what follows from the sense.
_PLACE, _HEAD, _OF_TAGS, _OF_SENSE = Struct("<2i"), Struct("<3I"), Struct("<4I"), Struct("<2I")
_NO_STATISTICS = bytes(4 * len(STATISTICS))
_ROW_BYTES = 4 * len(COLUMNS)


@dataclass(slots=True)
class TokenType:
    """A lemma with its tags. `symbol` is what patterns test, and `row` its COLUMNS from `type` on.

    A synonym has its head word's `lemma`, and its own `key`.
    """

    lemma: str
    tags: str
    key: str
    sense: Sense
    symbol: int
    flags: int
    phrases: Phrases | None
    row: bytes


class _Traits(NamedTuple):
    """What follows from a token's tags, or from its sense. `codes` are its part of the ATTRIBUTES."""

    symbol: int
    flags: int
    codes: bytes


def code(name: str) -> int:
    """A name as models store it."""
    return crc32(name.encode("utf-8", "surrogatepass"))


def word_code(key: str, sense: Sense) -> int:
    """A word is known together with its polarity, so an edit to that sets aside what a model learnt of the word."""
    return code(f"{key} {sense.signs.get('', '?')}" if sense.signs else key)


def _flags(features: list[str]) -> int:
    flags = 0
    for name in features:
        flags |= _FLAGS.get(name, 0)
    return flags


@cache
def _of_tags(tags: str) -> _Traits:
    category, *features = names = tags.split("+")
    shape = "+".join([category, *(name for name in features if name in ("def", "poss", "clitic", "proper"))])
    entity = next((name for name in features if name in ENTITIES), "")
    symbol, flags = sum(BITS[name] for name in {"ANY", *names}), _flags(names)
    if "clitic" in features:
        symbol |= BITS["PREF"] if category in ("CONJ", "PREP") else 0
        flags |= ENCLITIC if category == "PRON" else 0
    return _Traits(symbol, flags, _OF_TAGS.pack(*map(code, (tags, shape, category, entity))))


def _role(features: list[str]) -> str:
    """What a word does in the grammar, as the models know it."""
    role = [name for name in (*POLARITIES, "tied") if name in features][:1]
    role += [name for name in ("strong", "mild", "aspect_word") if name in features]
    return "+".join(role + [name for name in ROLES if name in features][:1])


def _advance(rows: bytearray, distance: int) -> None:
    """Move what comes after these rows further on."""
    length, advance = _PLACE.unpack_from(rows, -_ROW_BYTES)
    _PLACE.pack_into(rows, -_ROW_BYTES, length, advance + distance)


class Vocabulary(dict[str | None, bytes]):
    """Maps text between spaces to its tokens' rows of COLUMNS, and None to the padding between texts.

    It only grows, so threads may share it. Once it is `full`, its owner starts another.
    """

    def __init__(self, grammar: Grammar, morphology: Morphology, statistics: Mapping[int, bytes]) -> None:
        self.grammar, self.morphology, self.statistics = grammar, morphology, statistics
        self.types: dict[int, TokenType] = {}
        # The two rows of a doubtful word's other reading, by the type that follows its و.
        self.rivals: dict[int, bytes] = {}
        self._lexicon = grammar.lexicon
        self._ready = ready_words(grammar.lexicon.morphology) if morphology is grammar.lexicon.morphology else {}
        self._words: dict[tuple[str, str], TokenType] = {}
        self._phrases: dict[tuple[int, bool], TokenType] = {}
        self._senses: dict[tuple[object, ...], _Traits] = {}
        self._numbers = count()
        self._size = 0
        self._blank, self._break = self._special(BLANK), self._special(BLANK | BREAK)
        self[None] = (_PLACE.pack(0, 0) + self._special(EDGE | CLAUSE | STOP)) * PADDING

    @property
    def full(self) -> bool:
        return self._size > _CAPACITY

    def _special(self, flags: int) -> bytes:
        number = next(self._numbers)
        row = _HEAD.pack(number, flags, 0) + bytes(_OF_TAGS.size + _OF_SENSE.size) + _NO_STATISTICS
        self.types[number] = TokenType("", "", "", NO_SENSE, 0, flags, None, row)
        return row

    def __missing__(self, chunk: str) -> bytes:
        if analysis := self._ready.get(chunk):
            rows = self._ready_rows(analysis)
        elif is_plain_arabic(chunk):
            rows = self._rows(tokens_of(chunk, self.morphology), len(chunk))
        else:
            rows = self._mixed_rows(chunk)
        if len(rows) == 2 * _ROW_BYTES and chunk[-1] == "ه" and chunk[0] == "و":
            rows = self._doubted(chunk, rows)
        if len(chunk) <= _LONGEST_KEPT:
            self[chunk] = rows
            self._size += 250 + len(rows)
        return rows

    def _ready_rows(self, analysis: str) -> bytes:
        # The last token also passes the space after the word.
        rows, space = b"", 1
        for token in reversed(analysis.split("|")):
            length, lemma, tags = token.split(" ")
            known = self._words.get((lemma, tags)) or self._word(lemma, tags)
            rows, space = _PLACE.pack(int(length), int(length) + space) + known.row + rows, 0
        return rows

    def _rows(self, tokens: list[Placed], width: int) -> bytes:
        """The rows of one written word, whose first token starts with it."""
        rows, following = b"", width + 1
        for start, end, lemma, tags in reversed(tokens):
            row = self._break if tags == LINE_BREAK else (self._words.get((lemma, tags)) or self._word(lemma, tags)).row
            rows, following = _PLACE.pack(end - start, following - start) + row + rows, start
        return rows or _PLACE.pack(0, following) + self._blank

    def _mixed_rows(self, chunk: str) -> bytes:
        """The rows of anything but a plain word. Its parts are likely to be known alone."""
        rows, reached = bytearray(), 0
        for _, start, end in written_words(chunk):
            if end - start == len(chunk):
                return self._rows(tokens_of(chunk, self.morphology), end)
            if rows:
                _advance(rows, start - reached)
            elif start:
                rows += _PLACE.pack(0, start) + self._blank
            rows += self[chunk[start:end]]
            reached = end + 1
        if not rows:
            return self._rows([], len(chunk))
        _advance(rows, len(chunk) + 1 - reached)
        return bytes(rows)

    def _doubted(self, word: str, rows: bytes) -> bytes:
        """Mark a word such as وجوده, which is "and quality" or "his presence" by its context."""
        second, _, _ = _HEAD.unpack_from(rows, _ROW_BYTES + _PLACE.size)
        if "fem" not in self.types[second].tags or not is_plain_arabic(word):
            return rows
        if not (rival := self._lexicon.morphology.with_pronoun(word)):
            return rows
        noun, pronoun = rival
        tokens = [(0, noun.length, noun.lemma, noun.tags), (noun.length, len(word), pronoun.lemma, pronoun.tags)]
        self.rivals[second] = self._rows(tokens, len(word))
        marked, (number, flags, first_word) = bytearray(rows), _HEAD.unpack_from(rows, _PLACE.size)
        _HEAD.pack_into(marked, _PLACE.size, number, flags | DOUBTFUL, first_word)
        return bytes(marked)

    def _word(self, lemma: str, tags: str) -> TokenType:
        key = lexeme(lemma, tags)
        read, sense = self._lexicon.read(key, tags)
        self._words[lemma, tags] = token = self._new(lemma, read, key, sense, self._lexicon.phrases.following.get(key))
        return token

    def phrase(self, phrase: Phrases, definite: bool) -> TokenType:
        """The type of a phrase of the lexicon, which stands as one token."""
        name = id(phrase), definite
        if name not in self._phrases:
            tags = phrase.tags.replace("+", "+def+") if definite else phrase.tags
            self._phrases[name] = self._new(
                phrase.lemma, tags, lexeme(phrase.lemma, tags), phrase.sense or NO_SENSE, None
            )
        return self._phrases[name]

    def _new(self, lemma: str, tags: str, key: str, sense: Sense, phrases: Phrases | None) -> TokenType:
        symbol, flags, codes = _of_tags(tags)
        kind = (sense.category, sense.implied, sense.classes, *sense.signs.items())
        sense_symbol, sense_flags, sense_codes = self._senses.get(kind) or self._senses.setdefault(
            kind, self._of(sense)
        )
        number, word = next(self._numbers), word_code(key, sense)
        if flags & ENCLITIC:
            key = "PRON"
        elif flags & CLITIC and "tail" in sense.classes:
            flags |= ENCLITIC
        flags |= sense_flags | (BRACKET if lemma in _BRACKETS else 0)
        head = _HEAD.pack(number, flags | OPENS_PHRASE if phrases else flags, word)
        row = head + codes + sense_codes + self.statistics.get(word, _NO_STATISTICS)
        token = TokenType(sense.lemma or lemma, tags, key, sense, symbol | sense_symbol, flags, phrases, row)
        self.types[number] = token
        self._size += 600 + 8 * len(lemma)
        return token

    def _of(self, sense: Sense) -> _Traits:
        features = sense.features()
        codes = _OF_SENSE.pack(code(_role(features)), code(sense.category or sense.implied or ""))
        return _Traits(self.grammar.symbol(features), _flags(features), codes)
