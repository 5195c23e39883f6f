"""Teaches the morphology a grammar's words, so that each is found whatever its inflection and clitics."""

from operator import itemgetter

from arabsa.language.morphology.embedded import EVERY_CELL, KINDS, Embedded, Reading, Stem, cell_bits
from arabsa.language.morphology.tags import Morpheme, join_tags, stem_key
from arabsa.language.text.spelling import fold, normalize

# A listed word is taken to be at least this likely, which lets it win over guesses and far-fetched splits.
_LISTED = -11.0
_CLOSED = KINDS.index("P")
_VERBS = (KINDS.index("PV"), KINDS.index("IV"))
_FEMININE = cell_bits(["FS", "FD", "FP"])
_FUNCTION_KINDS = {"PREP": "P", "PART": "C", "DET": "C"}


def teach(morphology: Embedded, word: str, category: str) -> list[tuple[str, str]]:
    """The lemmas and tags that a normalised entry stands for. An unknown one is added with `category`.

    An entry of category N is never read as a verb.
    """
    key = stem_key(word)
    if key in morphology.fixed:
        return [(m.lemma, m.tags) for m in morphology.fixed[key] if "clitic" not in m.tags]
    kinds, _, scores, lemmas, tags = morphology.columns
    readings = sorted(morphology.readings(key), key=itemgetter(0), reverse=True)
    chosen = _cited(morphology, key, readings, category)
    if not chosen:
        if category != "N" and word[0] == "ي" and len(word) > 3:
            return _add(morphology, word[1:], word[1:], "V", _LISTED)
        category = category or "N"
        bare = word.removeprefix("ال") if len(word) > 4 else word
        elative = "+elative" * (category == "A" and len(bare) == 4 and bare[0] == "ا")
        return _add(morphology, bare, bare, category + elative, max(_LISTED, readings[0][0] + 2 if readings else -99))
    score, _, row, _, start, end = chosen[0]
    # The entry must read as itself, except where it is spelt like a function word or another word's feminine.
    rival = readings[0]
    keeps_rival = kinds[rival[2]] >= _CLOSED or (rival[4:] == (start, end) and "fem" in rival[3].tags)
    gain = max(_LISTED - scores[row], 0 if keeps_rival or rival is chosen[0] else rival[0] - score + 1)
    scores[row] += min(gain, rival[0] - score - 0.5) if keeps_rival and rival is not chosen[0] else gain
    return [(lemmas[reading[2]], tags[reading[2]]) for reading in chosen]


def _cited(morphology: Embedded, key: str, readings: list[Reading], category: str) -> list[Reading]:
    """The readings in which someone would list a word: its lemma, or else a plain inflection of it."""
    kinds, _, _, lemmas, _ = morphology.columns
    plain = [
        r for r in readings if not r[1].clitics and (not r[3].clitics or key.endswith("ني") and kinds[r[2]] in _VERBS)
    ]
    if plain and plain[0] is readings[0] and kinds[plain[0][2]] >= _CLOSED:
        return plain[:1]
    nominal = [r for r in plain if kinds[r[2]] not in _VERBS]
    verbs = [r for r in plain if kinds[r[2]] in _VERBS and category != "N"]
    if key[0] == "ي" and verbs and verbs[0] is plain[0]:
        nominal = []
    if exact := [r for r in nominal if fold(stem_key(lemmas[r[2]])) == key[r[4] :].replace("ة", "ه")]:
        return exact + [r for r in verbs[:1] if r is readings[0]]
    if key[0] == "ي":
        verbs = [r for r in verbs if r[4] == 1]
    else:
        # نضيف (clean) and زفت (awful) only look like verbs.
        verbs = [r for r in verbs if key[: r[4]] in ("", "ا", "ت") and key[r[5] :] in ("", "ني", "ت"[: len(key) > 4])]
    inflected = [r for r in nominal if "dual" not in r[3].tags or key.endswith("ين")]
    if category == "N":
        inflected = [r for r in inflected if key[r[5] :] in ("", "ات", "ون", "ين") or _is_person(morphology, r)]
    best = max(inflected[:1] + verbs[:1], key=itemgetter(0), default=None)
    if best is None or kinds[best[2]] not in _VERBS:
        return inflected[:1]
    # Unvowelled, يعجب is the present of both عجب and أعجب.
    return [r for r in verbs if lemmas[r[2]].removeprefix("أ") == lemmas[best[2]].removeprefix("أ")]


def _is_person(morphology: Embedded, reading: Reading) -> bool:
    """Whether this is a noun with both genders, so that موظفة is one word with موظف."""
    stem = morphology.stem(reading[2])
    return KINDS[stem.kind] == "N" and bool(stem.cells & cell_bits(["MP"]))


def _add(morphology: Embedded, form: str, lemma: str, tags: str, score: float) -> list[tuple[str, str]]:
    category = tags.split("+")[0]
    if category == "V":
        for kind, tense in (("PV", "past"), ("IV", "present")):
            morphology.add(stem_key(form), Stem(KINDS.index(kind), EVERY_CELL, score, lemma, join_tags("V", tense)))
    elif category in ("N", "A"):
        cells = _FEMININE if form[-1] == "ة" else EVERY_CELL
        morphology.add(stem_key(form.removesuffix("ة")), Stem(KINDS.index(category), cells, score + 1, lemma, tags))
        if form[-1] == "ه" and len(form) > 3:
            # The writer of the entry may have meant ة.
            morphology.add(stem_key(form[:-1]), Stem(KINDS.index(category), _FEMININE, _LISTED - 2, lemma, tags))
    else:
        stem = Stem(KINDS.index(_FUNCTION_KINDS.get(category, "F")), EVERY_CELL, score, lemma, tags)
        for spelling in dict.fromkeys([form, form.replace("ة", "ه")]):
            morphology.add(stem_key(spelling), stem)
    return [(lemma, tags)]


def correct(morphology: Embedded, pieces: tuple[str, ...], lemma: str | None, tags: str | None) -> None:
    """Apply a dictionary entry: a word's lemma, its tags, or where it splits. The longest piece is the stem."""
    forms = [normalize(piece) for piece in pieces]
    at = max(range(len(forms)), key=lambda i: len(forms[i]))
    old = morphology.analyze(forms[at])
    lemma = lemma or (old[0].lemma if len(old) == 1 and not tags else pieces[at])
    tags = tags or (old[0].tags.replace("+guessed", "") if len(old) == 1 else "N")
    if len(forms) == 1:
        rival = morphology.best(stem_key(forms[0]))
        stem = forms[0].removeprefix("ي") if tags[0] == "V" else forms[0].removeprefix("ال" * ("def" in tags))
        stem_tags = "+".join(tag for tag in tags.split("+") if tag != "def")
        _add(
            morphology,
            stem,
            stem if lemma == pieces[0] and tags[0] == "V" else lemma,
            stem_tags,
            max(_LISTED + 2, rival[0] + 3 if rival else -99),
        )
        return
    clitics = [morphology.clitic(form, before=i < at) for i, form in enumerate(forms)]
    clitics[at] = Morpheme(len(forms[at]), lemma, tags)
    morphology.fixed[stem_key("".join(forms))] = tuple(clitics)
    morphology.fixed[stem_key("و" + "".join(forms))] = (morphology.clitic("و", before=True), *clitics)
