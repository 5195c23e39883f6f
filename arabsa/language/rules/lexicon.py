"""A grammar's words and phrases: each entry is read by the morphology, and applied to its sense."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from operator import itemgetter

from arabsa.language.morphology.correcting import add_form, correct_split, correct_word
from arabsa.language.morphology.embedded import shipped
from arabsa.language.morphology.tags import join_tags, lexeme
from arabsa.language.morphology.teaching import teach
from arabsa.language.morphology.written import tokens_of
from arabsa.language.rules.declarations import Declarations, Entry, scoped
from arabsa.language.rules.senses import NO_SENSE, Sense, apply_entry
from arabsa.language.text.spelling import normalize
from arabsa.language.text.words import is_plain_arabic
from arabsa.results import POLARITIES, polarity_of

_SPELLINGS_OF_A_PHRASE = 12
# What an unknown word is taken for, by the section that lists it.
_PART_OF_SPEECH = {"aspects": "N", "synonyms": "N"} | dict.fromkeys((*POLARITIES, "implicit", "problems"), "A")


@dataclass
class Phrases:
    """A trie of phrases, by their words' lexemes. Where one ends it has a `sense`."""

    following: dict[str, "Phrases"] = field(default_factory=dict)
    sense: Sense | None = None
    lemma: str = ""
    tags: str = ""
    # Whether this is a construct such as خدمة الغرف (room service), whose first noun never has the article.
    construct: bool = False
    # The lexemes of its nouns, adjectives and verbs.
    content: tuple[str, ...] = ()


def phrase_key(lemma: str, tags: str) -> str:
    """A token as a word of a phrase, where any attached pronoun is as good as another."""
    return "PRON" if tags.startswith("PRON+clitic") else lexeme(lemma, tags)


class Lexicon:
    """The entries of every file of a grammar, later ones over earlier ones, and a morphology that knows them."""

    def __init__(self, files: Sequence[Declarations], faults: list[str]) -> None:
        self.morphology = shipped().copy()
        self.senses: dict[str, Sense] = {}
        self.phrases = Phrases()
        # The words that a user's patterns can ask for.
        self.named: set[Sense] = set()
        self._lemmas: dict[Sense, str] = {}
        self._taught: dict[tuple[str, str], list[tuple[str, str]]] = {}
        self._phrase_words: dict[str, list[tuple[tuple[str, str, str], ...]]] = {}
        self._faults = faults
        for file in files:
            self._correct(file)
        entries = [(number, file, entry) for number, file in enumerate(files) for entry in file.entries]
        self._ties = {scoped(entry.group, file.is_users) for _, file, entry in entries if _is_tied(entry)}
        # Single words come first, so that phrases are read by the morphology as it will read text.
        entries.sort(key=lambda item: (" " in item[2].word, item[1].layer, _is_tied(item[2])))
        renaming = [[later for later in files[number + 1 :] if later.renames] for number in range(len(files))]
        polarities: dict[tuple[object, ...], Entry] = {}
        synonyms = []
        for number, file, entry in entries:
            senses = self.senses_of(entry.word, _PART_OF_SPEECH.get(entry.section, ""))
            if not senses:
                faults.append(f'{entry.place}: "{entry.word}" holds no word. Remove it.')
            elif entry.section == "synonyms":
                synonyms.append((number, entry, senses))
            else:
                faults += _contradiction(polarities, senses[0], entry, file)
                self._apply(senses, entry, file, renaming[number])
        self._join_synonyms([(files[n], entry, senses) for n, entry, senses in sorted(synonyms, key=itemgetter(0))])

    def _correct(self, file: Declarations) -> None:
        for pieces, lemma, tags, place, is_form in file.corrections:
            if not all(is_plain_arabic(normalize(piece)) for piece in pieces):
                self._faults.append(f"{place}: a dictionary entry must be one Arabic word.")
            elif is_form and lemma and tags:
                add_form(self.morphology, pieces[0], lemma, tags)
            elif len(pieces) == 1:
                correct_word(self.morphology, pieces[0], lemma, tags)
            else:
                correct_split(self.morphology, pieces, lemma, tags)

    def _apply(self, senses: list[Sense], entry: Entry, file: Declarations, later: list[Declarations]) -> None:
        group = scoped(entry.group, file.is_users)
        if entry.section != "words":
            group = renamed(group, later)
        elif file.is_users:
            self.named.update(senses)
        for sense in senses:
            apply_entry(sense, entry.section, group, file)

    def _join_synonyms(self, synonyms: list[tuple[Declarations, Entry, list[Sense]]]) -> None:
        """Done last, so that a synonym follows whatever any pack says of its head word."""
        heads: dict[Sense, tuple[Sense, Declarations]] = {}
        for file, entry, senses in synonyms:
            if not (named := self.senses_of(entry.group, "N")):
                self._faults.append(f'{entry.place}: "{entry.group}" holds no word. Remove it.')
            for head in heads.keys() & named:
                # A synonym that is made a head keeps the category that it had.
                self._follow(head, heads.copy())
                head.lemma = None
                del heads[head]
            heads |= {sense: (named[0], file) for sense in senses if named and sense not in named}
        for sense in list(heads):
            self._follow(sense, heads)

    def _follow(self, sense: Sense, heads: dict[Sense, tuple[Sense, Declarations]]) -> None:
        """Give a synonym its head word's lemma, and its category or polarity. The head may be a synonym in its turn."""
        chain = []
        while sense in heads:
            chain.append((sense, *heads.pop(sense)))
            sense = chain[-1][1]
        for word, head, file in reversed(chain):
            if max(word.category_layer, word.signs_layer) > file.layer and word.category != head.category:
                continue
            word.lemma = head.lemma or self._lemmas.get(head)
            if head.category and not (word.category_is_firm and word.category_layer >= file.layer):
                apply_entry(word, "aspects", head.category, file)
                word.category_is_users |= head.category_is_users
                word.category_is_firm |= head.category_is_firm
                word.classes |= head.classes & self._ties
            elif not head.category and word.signs_layer < file.layer and not word.category:
                for tie, sign in head.signs.items():
                    apply_entry(word, polarity_of(sign), tie, file)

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
                self._lemmas.setdefault(senses[-1], lemma)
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
            sense = self.senses.setdefault(tokens[0][0], Sense())
            self._lemmas.setdefault(sense, tokens[0][1])
            return sense
        node = self.phrases
        for key, _, _ in tokens:
            node = node.following.get(key) or node.following.setdefault(key, Phrases())
        if node.sense is None:
            tags = [token[2] for token in tokens]
            verb = any(tag[0] == "V" for tag in tags[:2])
            head = "N" if category == "N" else "V" if verb else category or tags[0].split("+")[0]
            node.sense, node.tags = Sense(), join_tags(head, "phrase")
            node.lemma = " ".join(lemma for _, lemma, tag in tokens if "clitic" not in tag)
            self._lemmas[node.sense] = node.lemma
            # موظف استقبال (receptionist) takes the polarities that are tied to موظف.
            node.sense.classes = self.senses.get(tokens[0][0], NO_SENSE).classes & (
                self._ties if head == "N" else set()
            )
            node.content = tuple(key for key, _, tag in tokens if tag.split("+")[0] in ("N", "A", "V"))
            node.construct = tags[0][0] == tags[1][0] == "N" and "def" not in tags[0]
        return node.sense

    def read(self, key: str, tags: str) -> tuple[str, Sense]:
        """The tags and sense of a lexeme. The lexicon settles some doubts between a noun and an adjective."""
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

    def give_way(self) -> None:
        """Undo each shipped trigger phrase that would hide a user's word, since a phrase is one token.

        That is a word whose polarity they have set, or an opening word that their patterns ask for.
        """
        for node in self._nodes():
            if node.sense and node.sense.signs and not node.sense.signs_are_users and node.sense not in self.named:
                words = [self.senses.get(key, NO_SENSE) for key in node.content]
                if any(word.signs_are_users or word.ignored_by_user for word in words) or self.named & set(words[:1]):
                    node.sense = None

    def _nodes(self) -> list[Phrases]:
        nodes = [self.phrases]
        for node in nodes:
            nodes += node.following.values()
        return nodes

    def all_senses(self) -> Iterable[tuple[str, Sense]]:
        """Each sense under its lexeme, phrases included."""
        yield from self.senses.items()
        yield from ((lexeme(node.lemma, node.tags), node.sense) for node in self._nodes() if node.sense)


def _is_tied(entry: Entry) -> bool:
    return entry.section in POLARITIES and bool(entry.group)


def renamed(category: str, later: Sequence[Declarations]) -> str:
    """A category under the name that later shipped files give it. A user's names are given in the results."""
    for file in later:
        if file.renames and not file.is_users:
            category = file.renames.get(category, category)
    return category


def _contradiction(seen: dict[tuple[object, ...], Entry], sense: Sense, entry: Entry, file: Declarations) -> list[str]:
    """The fault of a word that is listed as both praise and blame. A pack may still overrule what it includes."""
    if entry.section not in ("positive", "negative", "problems") or file.is_stored:
        return []
    scope = (file.layer, file.included) if file.is_users else file.name
    other = seen.setdefault((scope, sense, entry.group if _is_tied(entry) else ""), entry)
    if (other.section == "positive") == (entry.section == "positive"):
        return []
    said = f'"{entry.word}" is under {entry.section}, but "{other.word}" is under {other.section}'
    return [f"{entry.place}: {said} at {other.place.short}. Keep one, or tie each to a category."]
