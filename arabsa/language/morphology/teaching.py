"""Teaches the morphology a grammar's words, so that each is found whatever its inflection and clitics."""

from dataclasses import dataclass

from arabsa.language.morphology.embedded import EVERY_CELL, KINDS, Embedded, Reading, Stem, cell_bits
from arabsa.language.morphology.tags import join_tags, stem_key
from arabsa.language.text.spelling import fold

# A listed word is taken to be at least this likely, which lets it win over guesses and far-fetched splits.
LISTED = -11.0
_FEMININE = cell_bits(["FS", "FD", "FP"])
_FUNCTION_KINDS = {"PREP": "P", "PART": "C", "DET": "C"}


@dataclass(slots=True, eq=False)
class Parse:
    """One reading of an entry, with the letters `before` and `after` its stem."""

    score: float
    row: int
    stem: Stem
    before: str
    after: str
    has_proclitic: bool
    has_enclitic: bool
    ending_tags: str

    @property
    def is_verb(self) -> bool:
        return KINDS[self.stem.kind] in ("PV", "IV")

    @property
    def is_function_word(self) -> bool:
        return KINDS[self.stem.kind] in ("P", "C", "F")


def parses(morphology: Embedded, key: str) -> list[Parse]:
    """The readings of a word with a listed stem, the likeliest first."""

    def named(reading: Reading) -> Parse:
        score, prefix, row, suffix, start, end = reading
        attached = bool(prefix.clitics), bool(suffix.clitics)
        return Parse(score, row, morphology.stem(row), key[:start], key[end:], *attached, suffix.tags)

    return sorted(map(named, morphology.readings(key)), key=lambda parse: -parse.score)


def teach(morphology: Embedded, word: str, category: str) -> list[tuple[str, str]]:
    """The lemmas and tags that a normalised entry stands for. An unknown one is added with `category`.

    An entry of category N is never read as a verb.
    """
    key = stem_key(word)
    if key in morphology.fixed:
        return [(m.lemma, m.tags) for m in morphology.fixed[key] if "clitic" not in m.tags]
    found = parses(morphology, key)
    if cited := _cited(key, found, category):
        stem = key.removeprefix(cited[0].before).removesuffix(cited[0].after)
        morphology.favour(stem, cited[0].row, _gain(cited[0], found[0]))
        return [(parse.stem.lemma, parse.stem.tags) for parse in cited]
    if category != "N" and word[0] == "ي" and len(word) > 3:
        return add_word(morphology, word[1:], word[1:], "V", LISTED)
    bare = word.removeprefix("ال") if len(word) > 4 else word
    is_elative = category == "A" and len(bare) == 4 and bare[0] == "ا"
    score = max(LISTED, found[0].score + 2) if found else LISTED
    return add_word(morphology, bare, bare, "A+elative" if is_elative else category or "N", score)


def _gain(cited: Parse, likeliest: Parse) -> float:
    """How much likelier an entry's stem must become for the entry to read as itself."""
    to_listed, behind = LISTED - cited.stem.score, likeliest.score - cited.score
    if likeliest is cited:
        return max(to_listed, 0)
    same_stem = (likeliest.before, likeliest.after) == (cited.before, cited.after)
    if likeliest.is_function_word or (same_stem and "fem" in likeliest.ending_tags):
        # A function word, or another word's feminine, keeps the spelling that it shares with the entry.
        return min(max(to_listed, 0), behind - 0.5)
    return max(to_listed, behind + 1)


def _cited(key: str, found: list[Parse], category: str) -> list[Parse]:
    """The readings in which someone would list a word: its lemma, or else a plain inflection of it."""
    if len(found) == 1 and found[0].stem.lemma == key and not (found[0].before or found[0].after):
        return found
    # The only clitic that an entry may have is the "me" of يعجبني.
    plain = [p for p in found if not p.has_proclitic and (not p.has_enclitic or (p.is_verb and key.endswith("ني")))]
    if plain and plain[0] is found[0] and plain[0].is_function_word:
        return plain[:1]
    nominal = [p for p in plain if not p.is_verb]
    verbs = [p for p in plain if p.is_verb and category != "N"]
    if key[0] == "ي" and verbs and verbs[0] is plain[0]:
        nominal = []
    if lemmas := [p for p in nominal if fold(stem_key(p.stem.lemma)) == key[len(p.before) :].replace("ة", "ه")]:
        return lemmas + [p for p in verbs[:1] if p is found[0]]
    verbs = [p for p in verbs if _is_cited_verb(key, p)]
    nominal = [p for p in nominal if _is_cited_inflection(key, p, category)]
    if not verbs or (nominal and nominal[0].score >= verbs[0].score):
        return nominal[:1]
    # Unvowelled, يعجب is the present of both عجب and أعجب, and يجدد of both جد and جدد.
    lemma = verbs[0].stem.lemma.removeprefix("أ")
    return [p for p in verbs if p.stem.lemma.removeprefix("أ") in (lemma, lemma + lemma[-1])]


def _is_cited_verb(key: str, verb: Parse) -> bool:
    """Whether a verb would be listed in this form. نضيف (clean) and زفت (awful) only look like verbs."""
    if key[0] == "ي":
        return verb.before == "ي" or (not verb.before and "present" in verb.stem.tags)
    return verb.before in ("", "ا", "ت") and (verb.after in ("", "ني") or (verb.after == "ت" and len(key) > 4))


def _is_cited_inflection(key: str, word: Parse, category: str) -> bool:
    """A noun may be listed in the plural, or in the feminine if it has both genders: موظفة is one word with موظف."""
    if "dual" in word.ending_tags and not key.endswith("ين"):
        return False
    is_person = KINDS[word.stem.kind] == "N" and bool(word.stem.cells & cell_bits(["MP"]))
    return category != "N" or word.after in ("", "ات", "ون", "ين") or is_person


def add_word(morphology: Embedded, form: str, lemma: str, tags: str, score: float) -> list[tuple[str, str]]:
    """Add a stem that takes every ending of its part of speech."""
    category = tags.split("+")[0]
    if category == "V":
        for kind, tense in (("PV", "past"), ("IV", "present")):
            morphology.add(stem_key(form), Stem(KINDS.index(kind), EVERY_CELL, score, lemma, join_tags("V", tense)))
    elif category in ("N", "A"):
        cells = _FEMININE if form[-1] == "ة" else EVERY_CELL
        morphology.add(stem_key(form.removesuffix("ة")), Stem(KINDS.index(category), cells, score + 1, lemma, tags))
        if form[-1] == "ه" and len(form) > 3:
            # The writer of the entry may have meant ة.
            morphology.add(stem_key(form[:-1]), Stem(KINDS.index(category), _FEMININE, LISTED - 2, lemma, tags))
    else:
        stem = Stem(function_kind(category), EVERY_CELL, score, lemma, tags)
        for spelling in dict.fromkeys([form, form.replace("ة", "ه")]):
            morphology.add(stem_key(spelling), stem)
    return [(lemma, tags)]


def function_kind(category: str) -> int:
    """The kind of stem of a function word, which says what may attach to it."""
    return KINDS.index(_FUNCTION_KINDS.get(category, "F"))
