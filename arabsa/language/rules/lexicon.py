"""What a grammar says of each word and phrase."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from arabsa.language.morphology.embedded import shipped
from arabsa.language.morphology.tags import join_tags, lexeme
from arabsa.language.morphology.teaching import correct, teach
from arabsa.language.morphology.written import tokens_of
from arabsa.language.rules.declarations import Declarations, Entry
from arabsa.language.text.spelling import normalize
from arabsa.language.text.words import is_plain_arabic
from arabsa.results import POLARITIES, SIGNS

FEATURES = ("trigger", "positive", "negative", "neutral", "tied", "aspect_word", "implicit", "phrase", "ignored", "own")
# Switching a word off puts it in these classes, and listing it as an aspect takes it out.
_NEVER_ASPECT = frozenset(["not_aspect", "ignored"])
_SPELLINGS_OF_A_PHRASE = 12


@dataclass(eq=False)
class Sense:
    """One word's entry. `signs` maps what a polarity is tied to ("" for nothing) to 1, -1 or 0."""

    signs: dict[str, int] = field(default_factory=dict)
    category: str | None = None
    implied: str | None = None
    classes: frozenset[str] = frozenset()
    is_adjective: bool = False
    # The packs that last set the first two.
    signs_layer: int = -1
    category_layer: int = -1

    def features(self) -> list[str]:
        own = {"trigger": self.signs, "aspect_word": self.category, "implicit": self.implied}
        names = [name for name, value in own.items() if value] + ["tied"] * any(self.signs)
        return [*names, *(p for p in POLARITIES if self.signs.get("") == SIGNS[p]), *self.classes]

    def sign(self, aspect: "Sense") -> int | None:
        """The polarity that this trigger gives an aspect: مرتفع (high) praises quality and blames a price."""
        for tie in reversed(self.signs):
            if tie and (tie in aspect.classes or (aspect.category and covers(tie, aspect.category))):
                return self.signs[tie]
        return self.signs.get("")


NO_SENSE = Sense()


def covers(part: str, category: str) -> bool:
    """Whether `part` is a category, or its ENTITY or ATTRIBUTE."""
    return part == category or part in category.split("#")


@dataclass
class Phrases:
    """A trie of phrases, by their words' lexemes. Where one ends it has a `sense`."""

    following: dict[str, "Phrases"] = field(default_factory=dict)
    sense: Sense | None = None
    lemma: str = ""
    tags: str = ""
    # Whether this is a construct such as خدمة الغرف (room service), whose first noun never has the article.
    construct: bool = False


def phrase_key(lemma: str, tags: str) -> str:
    """A token as a word of a phrase, where any attached pronoun is as good as another."""
    return "PRON" if tags.startswith("PRON+clitic") else lexeme(lemma, tags)


class Lexicon:
    """The entries of every file of a grammar, later ones over earlier ones, and a morphology that knows them."""

    def __init__(self, files: Sequence[Declarations], faults: list[str]) -> None:
        self.morphology = shipped().copy()
        self.senses: dict[str, Sense] = {}
        self.phrases = Phrases()
        self._taught: dict[tuple[str, str], list[tuple[str, str]]] = {}
        self._phrase_words: dict[str, list[tuple[tuple[str, str, str], ...]]] = {}
        for correction in (correction for file in files for correction in file.corrections):
            if all(is_plain_arabic(normalize(piece)) for piece in correction.pieces):
                correct(self.morphology, correction.pieces, correction.lemma, correction.tags)
            else:
                faults.append(f"{correction.place}: a dictionary entry must be one Arabic word.")
        entries = [(number, file, entry) for number, file in enumerate(files) for entry in file.entries]
        self._ties = {entry.group for _, _, entry in entries if entry.section in POLARITIES}
        renaming = [(number, file) for number, file in enumerate(files) if file.renames and not file.is_users]
        # Single words come first, so that phrases are read by the morphology as it will read text.
        entries.sort(key=lambda item: (" " in item[2].word, item[1].layer, _is_tied(item[2])))
        for number, file, entry in entries:
            category = "N" if entry.section == "aspects" else "A" if entry.section in (*POLARITIES, "implicit") else ""
            senses = self.senses_of(entry.word, category)
            if not senses:
                faults.append(f'{entry.place}: "{entry.word}" holds no word. Remove it.')
            for sense in senses:
                _apply(sense, entry, file, _renamed(entry.group, [other for at, other in renaming if at > number]))

    def senses_of(self, entry: str, category: str = "") -> list[Sense]:
        """The senses that an entry stands for, made where new. `category` is N, A or unknown."""
        word = normalize(entry)
        if entry.endswith("ـ") and is_plain_arabic(word) and len(word) < 3:
            # Written as dictionaries do, فـ is the clitic and not the word.
            return [self.senses.setdefault(lexeme(*self.morphology.clitic(word, before=True)[1:]), Sense())]
        if " " not in entry and is_plain_arabic(word):
            if (word, category) not in self._taught:
                self._taught[word, category] = teach(self.morphology, word, category)
            senses = []
            for lemma, tags in self._taught[word, category]:
                senses.append(self.senses.setdefault(lexeme(lemma, tags), Sense()))
                senses[-1].is_adjective |= tags[0] == "A" or "ي" in lemma[-2:]
            return senses
        readings = [self._readings(word) for word in entry.split()]
        spellings = [sum(words, ()) for words in islice(product(*readings), _SPELLINGS_OF_A_PHRASE)]
        return list(dict.fromkeys(self._phrase(tokens, category) for tokens in spellings if tokens))

    def _readings(self, word: str) -> list[tuple[tuple[str, str, str], ...]]:
        """A word of a phrase as text may show it. The article can change how an unknown word splits."""
        if word not in self._phrase_words:
            readings = [self._tokens(word)]
            if len(readings[0]) > 1 and not word.startswith(("ال", "وال", "بال", "لل")):
                readings += [tokens for tokens in [self._tokens("ال" + word)] if len(tokens) == 1]
            elif word[0] == "ي" and is_plain_arabic(word) and readings[0][0][2][0] == "V":
                verbs = teach(self.morphology, normalize(word), "")
                readings += [((lexeme(*verb), *verb),) for verb in verbs[1:]]
            self._phrase_words[word] = readings
        return self._phrase_words[word]

    def _tokens(self, word: str) -> tuple[tuple[str, str, str], ...]:
        return tuple((phrase_key(*token[2:]), *token[2:]) for token in tokens_of(word, self.morphology))

    def _phrase(self, tokens: Sequence[tuple[str, str, str]], category: str) -> Sense:
        if len(tokens) == 1:
            return self.senses.setdefault(tokens[0][0], Sense())
        node = self.phrases
        for key, _, _ in tokens:
            node = node.following.get(key) or node.following.setdefault(key, Phrases())
        if node.sense is None:
            tags = [token[2] for token in tokens]
            verb = any(tag[0] == "V" for tag in tags[:2])
            head = "N" if category == "N" else "V" if verb else category or tags[0].split("+")[0]
            node.sense, node.tags = Sense(), join_tags(head, "phrase")
            node.lemma = " ".join(lemma for _, lemma, tag in tokens if "clitic" not in tag)
            # موظف استقبال (receptionist) takes the polarities that are tied to موظف.
            node.sense.classes = self.senses.get(tokens[0][0], NO_SENSE).classes & (
                self._ties if head == "N" else set()
            )
            node.construct = tags[0][0] == tags[1][0] == "N" and "def" not in tags[0]
        return node.sense

    def read(self, lemma: str, tags: str) -> tuple[str, Sense]:
        """A token's tags and sense. The lexicon settles some doubts between a noun and an adjective."""
        key = lexeme(lemma, tags)
        sense, is_definite = self.senses.get(key, NO_SENSE), "def" in tags or "poss" in tags
        if "fem" in tags and (is_definite or not sense.signs) and "ignored" not in sense.classes:
            # مرتبة is "tidy", but المرتبة is the mattress if the grammar lists one.
            sense = self.senses.get(key + "ه", sense)
        if sense is NO_SENSE and tags[0] == "N" and key[-1:] == "ه" and not is_definite:
            # شهية is "appetite", but a review means "tasty".
            masculine = self.senses.get(key[:-1], NO_SENSE)
            if masculine.signs and masculine.is_adjective:
                return "A" + tags[1:], masculine
        if sense is NO_SENSE and key.endswith("ات"):
            # The dictionary lists some plurals, such as مكيفات, as words of their own.
            sense = self.senses.get(key[:-2] + "ه") or self.senses.get(key[:-2], NO_SENSE)
        if sense is NO_SENSE and tags == "A+elative" and key[1:] + "/V" in self.senses:
            # أنصح is "more sincere", but a review means "I recommend".
            return "V+first+present", self.senses[key[1:] + "/V"]
        if sense is NO_SENSE and tags == "N" and "own" in self.senses.get(key + "/V", NO_SENSE).classes:
            # قفل is "a lock", but one who lists يقفل means "it locked".
            return "V+past", self.senses[key + "/V"]
        # A word listed as an aspect is a noun, whatever else its spelling could be.
        return ("N" + tags[1:] if sense.category and not sense.signs and tags[:2] in ("A", "A+") else tags), sense

    def all_senses(self) -> Iterable[tuple[str, Sense]]:
        """Each sense under its lexeme, phrases included."""
        yield from self.senses.items()
        nodes = [self.phrases]
        for node in nodes:
            nodes += node.following.values()
            if node.sense:
                yield lexeme(node.lemma, node.tags), node.sense


def _is_tied(entry: Entry) -> bool:
    return entry.section in POLARITIES and bool(entry.group)


def _renamed(group: str, later: Sequence[Declarations]) -> str:
    for file in later if group else ():
        group = file.renames.get(group, group)
    return group


def _apply(sense: Sense, entry: Entry, file: Declarations, renamed: str) -> None:
    """A pack's own entry replaces what its base says of the word. An included list replaces only its own kind.

    A tied entry replaces only that tie.
    """
    if entry.section == "words":
        sense.classes |= {entry.group}
    elif entry.section == "implicit":
        sense.implied = renamed
    elif entry.section == "ignore":
        sense.signs, sense.category, sense.implied, sense.classes = {}, None, None, _NEVER_ASPECT
    elif entry.section == "aspects":
        sense.category, sense.category_layer = renamed, file.layer
        sense.classes = sense.classes - _NEVER_ASPECT | ({"own"} if file.is_users else set())
        if not file.included and sense.signs_layer < file.layer:
            sense.signs = {}
    else:
        if not entry.group and sense.signs_layer < file.layer:
            sense.signs = {}
        if not entry.group and not file.included and sense.category_layer < file.layer:
            sense.category = None
        sense.classes = sense.classes - {"ignored"} | ({"own"} if file.is_users and not sense.category else set())
        sense.signs[renamed], sense.signs_layer = SIGNS[entry.section], file.layer
