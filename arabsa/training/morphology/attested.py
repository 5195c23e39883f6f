"""What running text says about words: their neighbours, their treebank class, and which of them are names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from pathlib import Path

from arabsa.language.morphology.tags import stem_key
from arabsa.language.text.spelling import normalize

_WORD = re.compile(r"[\w\u064b-\u0652]+|\S")
_ARABIC = re.compile(r"[ء-ي]+").fullmatch
_ARTICLE = re.compile(r"[وف]?([بك]?ال|لل)..").match
_CLASSES = {"NOUN": "N", "PROPN": "N", "ADJ": "A", "VERB": "V", "AUX": "V"}
_ENTITIES = {"PER": "person", "LOC": "place", "ORG": "organisation"}
# A word, the kinds of neighbour before and after it, and its class where a treebank gives one.
Occurrence = tuple[str, str, str, str]


def words_of(text: str) -> list[str]:
    return [stem_key(normalize(word)) for word in _WORD.findall(text)]


def occurrences(words: list[str], closed: Set[str], classes: Iterable[str] = ()) -> Iterator[Occurrence]:
    """Each Arabic word in its setting. Agreement with the word before is what tells an adjective from a noun."""
    looks = ["."] + [word if word in closed else _look(word) for word in words] + ["."]
    known = iter(classes)
    for i, word in enumerate(words):
        gold = next(known, "")
        if _ARABIC(word):
            # Neighbours are judged given the word's own look, which the affix probabilities already account for.
            own = _look(word) + "و" * (word[0] == "و")
            yield word, f"{own} {looks[i]}", f"{own} {looks[i + 2]}", gold


def _look(word: str) -> str:
    if not _ARABIC(word):
        return "0" if word.isalnum() else "."
    return "-" + "ال" * bool(_ARTICLE(word)) + "ة" * word.endswith(("ة", "ه", "ات"))


def treebank(path: Path) -> Iterator[tuple[list[str], list[str]]]:
    """The written words of each CoNLL-U sentence, clitics joined again, with the class of each."""
    for block in path.read_text("utf-8").split("\n\n"):
        words, classes, glued = [""], [""], False
        for row in (line.split("\t") for line in block.splitlines() if line[0].isdigit()):
            form = stem_key(normalize(row[1]))
            if not (glued and _ARABIC(form) and _ARABIC(words[-1])):
                words.append("")
                classes.append("")
            words[-1] += form
            classes[-1] = _CLASSES.get(row[3], classes[-1])
            glued = "SpaceAfter=No" in row[9]
        yield words[1:], classes[1:]


def entity_corpus(folder: Path) -> tuple[list[list[str]], dict[str, str]]:
    """The sentences of BIO files, and the entity type of the words that are mostly in names."""
    sentences, labels = [], defaultdict[str, Counter[str]](Counter)
    for path in sorted(folder.glob("*.txt")):
        for block in path.read_text("utf-8").split("\n\n"):
            rows = [line.split() for line in block.splitlines() if len(line.split()) == 2]
            sentences.append([stem_key(normalize(word)) for word, _ in rows])
            for word, label in rows:
                labels[normalize(word)][_ENTITIES.get(label[2:], "")] += 1
    usual = {word: counts.most_common(1)[0][0] for word, counts in labels.items() if _ARABIC(word)}
    return sentences, {word: entity for word, entity in usual.items() if entity}
