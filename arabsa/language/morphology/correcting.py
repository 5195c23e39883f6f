"""A grammar's dictionary: corrections to a word's lemma, its tags, or where it splits."""

from arabsa.language.morphology.embedded import EVERY_CELL, KINDS, Embedded, Stem, cell_bits
from arabsa.language.morphology.tags import Morpheme, stem_key
from arabsa.language.morphology.teaching import LISTED, add_word, function_kind, parses
from arabsa.language.text.spelling import normalize

# By how much, in log probability, a listed form beats the reading that it replaces.
_MARGIN = 1.5


def correct_word(morphology: Embedded, word: str, lemma: str | None, tags: str | None) -> None:
    """Give a word, in all its inflections, this lemma or these tags."""
    form = normalize(word)
    lemma, tags = _completed(morphology, word, lemma, tags)
    if tags[0] == "V":
        stem = form.removeprefix("ي")
        lemma = stem if lemma == word else lemma
    else:
        stem = form.removeprefix("ال") if "def" in tags else form
    rival = morphology.best(stem_key(form))
    score = max(LISTED + 2, rival.score + 3) if rival else LISTED + 2
    add_word(morphology, stem, lemma, "+".join(tag for tag in tags.split("+") if tag != "def"), score)


def add_form(morphology: Embedded, word: str, lemma: str, tags: str) -> None:
    """List one written form of a lemma, which takes clitics but no endings. يرد stands for its whole present tense."""
    key = stem = stem_key(normalize(word))
    category = tags.split("+")[0]
    if category == "V" and key[0] == "ي":
        stem, kind, cells = key[1:], KINDS.index("IV"), EVERY_CELL
    elif category == "V":
        # A past stem is one that needs no prefix.
        kind, cells = KINDS.index("PV"), cell_bits(["bare"])
    elif category in ("N", "A"):
        stem, kind, cells = key.removesuffix("ة"), KINDS.index(category), cell_bits(["FS" if key[-1] == "ة" else "MS"])
    else:
        kind, cells = function_kind(category), EVERY_CELL
    rival = morphology.best(key)
    row = morphology.add(stem, Stem(kind, cells, LISTED, lemma, tags))
    own = max((parse.score for parse in parses(morphology, key) if parse.row == row), default=None)
    if rival and own:
        morphology.favour(stem, row, max(rival.score + _MARGIN - own, 0))


def correct_split(morphology: Embedded, pieces: tuple[str, ...], lemma: str | None, tags: str | None) -> None:
    """Split a word into these pieces. The longest is the stem."""
    forms = [normalize(piece) for piece in pieces]
    word, lengths = "".join(forms), [len(form) for form in forms]
    # A stem's form before a pronoun may be no word alone, as حيات of حياتي (my life).
    readings = morphology.readings(stem_key(word)) if lengths[0] == max(lengths) and not (lemma or tags) else []
    known = (morphology.morphemes(word, reading) for reading in sorted(readings, key=lambda reading: -reading.score))
    morphemes = next((one for one in known if [morpheme.length for morpheme in one] == lengths), None)
    if morphemes is None:
        at = lengths.index(max(lengths))
        parts = [morphology.clitic(form, before=i < at) for i, form in enumerate(forms)]
        parts[at] = Morpheme(lengths[at], *_completed(morphology, pieces[at], lemma, tags))
        morphemes = tuple(parts)
    is_noun = morphemes[0].tags.startswith("N+")
    for prefix in ("", "و", "ف", "ب", "ل", "وب", "ول") if is_noun else ("", "و"):
        attached = tuple(morphology.clitic(letter, before=True) for letter in prefix)
        morphology.fix(stem_key(prefix + word), attached + morphemes)


def _completed(morphology: Embedded, word: str, lemma: str | None, tags: str | None) -> tuple[str, str]:
    """An entry's lemma and tags, with what it leaves out taken from the word's present reading."""
    now = morphology.analyze(normalize(word))
    if len(now) > 1 or tags:
        return lemma or word, tags or "N"
    return lemma or now[0].lemma, now[0].tags.replace("+guessed", "")
