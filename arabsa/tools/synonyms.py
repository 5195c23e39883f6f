"""Synonyms of a pack's words, from Arabic WordNet."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from arabsa.analyzer import Analyzer
from arabsa.errors import InputError
from arabsa.files import StrPath
from arabsa.language.text.decoding import decode
from arabsa.language.text.spelling import fold, unvowelled
from arabsa.tools.suggestions import Suggestions


def synonyms(
    analyzer: Analyzer, words: Iterable[str] | None = None, wordnet: StrPath | None = None, encoding: str | None = None
) -> Suggestions:
    """Unlisted synonyms of `words`, under each word's own polarity or category. The default is the user's entries.

    `wordnet` is a tab file in Open Multilingual Wordnet's format. Without one, NLTK's copy is read.
    """
    entries = [entry for file in analyzer.grammar.pack.files for entry in file.entries]
    if words is None:
        seeds = [entry for file in analyzer.grammar.pack.files if file.is_users for entry in file.entries]
        if not seeds:
            raise InputError("There are no words to start from. Name some, or load a pack of your own.")
    else:
        wanted = {fold(word) for word in ([words] if isinstance(words, str) else words)}
        seeds = [entry for entry in entries if fold(entry.word) in wanted]
        if missing := wanted - {fold(entry.word) for entry in seeds}:
            raise InputError(f"The pack does not list {min(missing)}. Give it as listed, or add it.")
    members, senses = defaultdict(list), defaultdict(list)
    for synset, lemma in _lemmas(decode(wordnet, encoding) if wordnet else _nltk_text(), wordnet or "NLTK"):
        word = unvowelled(lemma.replace("_", " "))
        if word.replace(" ", "").isalpha():
            members[synset].append(word)
            senses[fold(word)].append(synset)
    listed = {fold(entry.word) for entry in entries}
    triggers: dict[str, dict[str, str]] = {"positive": {}, "negative": {}}
    aspects: dict[str, dict[str, str]] = {}
    for seed in seeds:
        for word in (word for synset in senses[fold(seed.word)] for word in members[synset]):
            if fold(word) not in listed and (seed.section == "aspects" or seed.section in triggers):
                listed.add(fold(word))
                group = aspects.setdefault(seed.group, {}) if seed.section == "aspects" else triggers[seed.section]
                group[word] = f"like {seed.word}" + f", which is tied to {seed.group}" * (
                    seed.section in triggers and bool(seed.group)
                )
    return Suggestions(triggers["positive"], triggers["negative"], aspects)


def _lemmas(text: str, source: StrPath) -> list[tuple[str, str]]:
    """Each synset and word of a tab file."""
    rows = (line.split("\t") for line in text.split("\n"))
    if not (lemmas := [(row[0], row[2].strip()) for row in rows if len(row) > 2 and row[1].endswith("lemma")]):
        raise InputError(f"{source}: has no lines of synset, arb:lemma and word, parted by tabs. Check the path.")
    return lemmas


def _nltk_text() -> str:
    """The tab file in NLTK's data. Its own reader accepts one edition only, and needs the English WordNet too."""
    import nltk.data

    for edition in ("omw-2.0", "omw-1.4"):
        with suppress(LookupError), nltk.data.find(f"corpora/{edition}/arb/wn-data-arb.tab").open() as file:
            return file.read().decode("utf-8")
    remedy = "Run `python -m nltk.downloader omw-1.4`, or give the path of a WordNet tab file."
    raise InputError(f"NLTK has no Arabic WordNet here. {remedy}")
