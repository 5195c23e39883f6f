"""Everything that is known of a word without its context, worked out once and kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, reduce
from itertools import count
from operator import or_
from struct import Struct
from zlib import crc32

import numpy as np

from arabsa.language.morphology.tags import ENTITIES, Morphology, lexeme
from arabsa.language.morphology.written import LINE_BREAK, Placed, tokens_of
from arabsa.language.rules.compiler import BITS, Grammar
from arabsa.language.rules.lexicon import NO_SENSE, Phrases, Sense
from arabsa.language.text.words import is_plain_arabic

# What models read of a token, each a hash of a name that stays the same from release to release.
ATTRIBUTES = ("word", "tags", "shape", "pos", "entity", "role", "category")
# What a model's word table adds.
STATISTICS = ("cluster", "subcluster", "tone", "aspectness")
COLUMNS = ("length", "advance", "type", "flags", *ATTRIBUTES, *STATISTICS)
EDGE, BLANK, BREAK, OPENS_PHRASE, NEGATOR, CLAUSE, STOP, CLITIC, ENCLITIC, TRIGGER, IMPLICIT, VERB, CUE = (
    1 << bit for bit in range(13)
)
# A bracket, and a word such as كان (was) after which a bracket opens no aside.
BRACKET, LINKING = 1 << 13, 1 << 14
# The و of a word that may also be read without one. `Vocabulary.rivals` has that reading.
DOUBTFUL = 1 << 15
# Word classes that the models know by name, most telling first.
ROLES = ("negator", "lacking", "contrast", "except", "wish", "need", "intensifier", "softener", "kaana", "not_aspect")
# Tokens of padding between texts, as far as any feature looks.
PADDING = 3
_BRACKETS = frozenset("()[]{}")
_CAPACITY = 64 << 20
_SPAN, _HEAD, _OF_TAGS, _OF_SENSE = Struct("<2i"), Struct("<3I"), Struct("<4I"), Struct("<2I")
_NO_STATISTICS = bytes(4 * len(STATISTICS))
_FLAGS = {"negator": NEGATOR, "lacking": NEGATOR | CUE, "stop": STOP | CLAUSE, "contrast": CLAUSE, "except": CLAUSE}
_FLAGS |= {
    "PUNC": CLAUSE,
    "clitic": CLITIC,
    "trigger": TRIGGER,
    "implicit": IMPLICIT,
    "V": VERB,
    "kaana": LINKING,
    "tail": LINKING,
}
_FLAGS |= dict.fromkeys(("positive", "negative", "wish", "need", "intensifier", "absent", "available"), CUE)


@dataclass(slots=True)
class TokenType:
    """A lemma with its tags. `symbol` is what patterns test, and `row` its part of the token arrays."""

    lemma: str
    tags: str
    key: str
    sense: Sense
    symbol: int
    flags: int
    phrases: Phrases | None
    row: bytes


def code(name: str) -> int:
    """A name as models store it."""
    return crc32(name.encode("utf-8", "surrogatepass"))


def word_code(key: str, sense: Sense) -> int:
    """A word is known together with its polarity, so an edit to that sets aside what a model learnt of the word."""
    return code(f"{key} {sense.signs.get('', '?')}" if sense.signs else key)


def _flags(features: list[str]) -> int:
    return reduce(or_, [_FLAGS[name] for name in features if name in _FLAGS], 0)


@cache
def _of_tags(tags: str) -> tuple[int, int, bytes]:
    """The symbol, flags and attributes that follow from a token's tags."""
    names = tags.split("+")
    shape = "+".join(name for name in names if name == names[0] or name in ("def", "poss", "clitic", "proper"))
    entity = next((name for name in names if name in ENTITIES), "")
    attached = ["PREF"] * ("clitic" in names and names[0] in ("CONJ", "PREP"))
    symbol = sum(BITS[name] for name in {"ANY", *names, *attached})
    return symbol, _flags(names), _OF_TAGS.pack(*map(code, (tags, shape, names[0], entity)))


class Vocabulary(dict[str | None, bytes]):
    """Maps text between spaces to its tokens' rows of COLUMNS, and None to the padding between texts.

    It only grows, so threads may share it. Once it is `full`, its owner starts another.
    """

    def __init__(self, grammar: Grammar, morphology: Morphology, statistics: Mapping[int, bytes]) -> None:
        self.grammar, self.morphology, self.statistics = grammar, morphology, statistics
        self.types: dict[int, TokenType] = {}
        # The two rows of a doubtful word's other reading, by the type that follows its و.
        self.rivals: dict[int, bytes] = {}
        self._by_name: dict[tuple[str, str], TokenType] = {}
        self._kinds: dict[tuple[str, Sense], tuple[int, int, bytes]] = {}
        self._senses: dict[Sense, tuple[int, int, bytes]] = {}
        self._numbers = count()
        self._size = 0
        self._blank, self._break = self._special(BLANK), self._special(BLANK | BREAK)
        self._step_back = _SPAN.pack(0, -1) + self._blank
        self[None] = (_SPAN.pack(0, 0) + self._special(EDGE | CLAUSE | STOP)) * PADDING

    @property
    def full(self) -> bool:
        return self._size > _CAPACITY

    def _special(self, flags: int) -> bytes:
        number = next(self._numbers)
        row = _HEAD.pack(number, flags, 0) + bytes(_OF_TAGS.size + _OF_SENSE.size) + _NO_STATISTICS
        self.types[number] = TokenType("", "", "", NO_SENSE, 0, flags, None, row)
        return row

    def __missing__(self, chunk: str) -> bytes:
        word = chunk.rstrip(".,،!؟")
        if word != chunk and is_plain_arabic(word):
            # The word is likely to be known without its punctuation.
            packed = self[word] + self._step_back + self[chunk[len(word) :]]
        else:
            tokens = tokens_of(chunk, self.morphology)
            packed = self._rows(tokens, len(chunk))
            if chunk[-1:] == "ه" and chunk[0] == "و" and len(tokens) == 2 and "fem" in tokens[1][3]:
                packed = self._doubted(chunk, packed)
        self[chunk] = packed
        self._size += 180 + len(packed) + 4 * len(chunk)
        return packed

    def _rows(self, tokens: list[Placed], width: int) -> bytes:
        """A row for each token. A blank one stands for whatever comes before the first."""
        rows, at, length, row = [], 0, 0, self._blank
        for start, end, lemma, tags in tokens:
            if start or length:
                rows.append(_SPAN.pack(length, start - at) + row)
            row = (
                self._break if tags == LINE_BREAK else (self._by_name.get((lemma, tags)) or self._word(lemma, tags)).row
            )
            at, length = start, end - start
        return b"".join(rows) + _SPAN.pack(length, width + 1 - at) + row

    def _doubted(self, word: str, packed: bytes) -> bytes:
        """Mark a word such as وجوده, which is "and quality" or "his presence" by its context."""
        rival = self.grammar.lexicon.morphology.with_pronoun(word) if is_plain_arabic(word) else ()
        if len(rival) != 2:
            return packed
        rows, cut = np.frombuffer(packed, np.uint32).reshape(2, -1).copy(), rival[0].length
        rows[0, COLUMNS.index("flags")] |= DOUBTFUL
        tokens = [(0, cut, *rival[0][1:]), (cut, len(word), *rival[1][1:])]
        self.rivals[rows.item(1, COLUMNS.index("type"))] = self._rows(tokens, len(word))
        return rows.tobytes()

    def _word(self, lemma: str, tags: str) -> TokenType:
        lexicon, key = self.grammar.lexicon, lexeme(lemma, tags)
        read, sense = lexicon.read(lemma, tags)
        self._by_name[lemma, tags] = token = self._new(lemma, read, key, sense, lexicon.phrases.following.get(key))
        return token

    def phrase(self, phrase: Phrases, definite: bool) -> TokenType:
        """The type of a phrase of the lexicon, which stands as one token."""
        tags = phrase.tags.replace("+", "+def+") if definite else phrase.tags
        name = (f"{id(phrase)}", tags)
        if name not in self._by_name:
            key = lexeme(phrase.lemma, tags)
            self._by_name[name] = self._new(phrase.lemma, tags, key, phrase.sense or NO_SENSE, None)
        return self._by_name[name]

    def _new(self, lemma: str, tags: str, key: str, sense: Sense, phrases: Phrases | None) -> TokenType:
        symbol, flags, rest = self._kinds.get((tags, sense)) or self._kind(tags, sense)
        number, word = next(self._numbers), word_code(key, sense)
        flags |= BRACKET if lemma in _BRACKETS else 0
        row = _HEAD.pack(number, flags | OPENS_PHRASE if phrases else flags, word) + rest
        row += self.statistics.get(word, _NO_STATISTICS)
        key = "PRON" if flags & ENCLITIC and tags[1] == "R" else key
        token = TokenType(sense.lemma or lemma, tags, key, sense, symbol, flags, phrases, row)
        self.types[number] = token
        self._size += 600 + 8 * len(lemma)
        return token

    def _kind(self, tags: str, sense: Sense) -> tuple[int, int, bytes]:
        """What follows from the tags and the sense alone."""
        symbol, flags, codes = _of_tags(tags)
        if sense not in self._senses:
            features = sense.features()
            role = [name for name in features if name in ("positive", "negative", "neutral")] or ["tied"] * any(
                sense.signs
            )
            role += [name for name in ("strong", "mild", "aspect_word") if name in features]
            role += [name for name in ROLES if name in features][:1]
            listed = _OF_SENSE.pack(code("+".join(role)), code(sense.category or sense.implied or ""))
            self._senses[sense] = self.grammar.symbol(features), _flags(features), listed
        more_symbol, more_flags, more_codes = self._senses[sense]
        if flags & CLITIC and (symbol & BITS["PRON"] or "tail" in sense.classes):
            flags |= ENCLITIC
        self._kinds[tags, sense] = kind = (symbol | more_symbol, flags | more_flags, codes + more_codes)
        return kind
