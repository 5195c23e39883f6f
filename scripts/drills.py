"""Short made-up sentences that teach the network negation and the lexicon, of which real reviews hold too little."""

import random
import re
from collections.abc import Iterator, Sequence

from arabsa.corpora import Example, Label
from arabsa.language.rules.compiler import Grammar
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.results import SIGNS, Trigger, polarity_of
from scripts.standoff import FOLDER

EACH_FRAME = 70
# A problem that is none of the network's teaches it nothing.
_UNSAID = ""


def drills(vocabulary: Vocabulary, examples: Sequence[Example], seed: int) -> list[Example]:
    """Labelled aspects and adjectives in each frame of frames.tsv, and each set phrase of the lexicon alone."""
    chance, pairs, made = random.Random(seed), _plain_pairs(vocabulary, examples), []
    for line in (FOLDER / "frames.tsv").read_text("utf-8").splitlines()[1:]:
        effect, frame = line.split("\t")
        # A frame that adds an ending to the word needs a bare masculine one.
        fitting = [
            label for label in pairs if "{word}ا" not in frame or not label.trigger.text.endswith(tuple("ةهانئء"))
        ]
        for polarity in ("positive", "negative"):
            chosen = chance.sample([label for label in fitting if label.polarity == polarity], EACH_FRAME // 2)
            made += [_filled(frame, effect, label) for label in chosen]
    return made + list(_phrases(vocabulary.grammar))


def _plain_pairs(vocabulary: Vocabulary, examples: Sequence[Example]) -> list[Label]:
    """Distinct labels of one definite noun and one adjective, whose polarity the lexicon agrees with."""
    labels = {
        (label.aspect, label.trigger.text): label
        for example in examples
        for label in example.labels
        if label.aspect and label.trigger and re.fullmatch(r"ال\w+ \w+", f"{label.aspect} {label.trigger.text}")
    }
    batch = Batch(vocabulary, [words for _, words in labels])
    return [
        label
        for label, first, stop in zip(labels.values(), batch.first, batch.stop, strict=True)
        if stop - first == 1
        and batch.types[first].tags[0] == "A"
        and not {"def", "elative"} & set(batch.types[first].tags.split("+"))
        and batch.types[first].sense.signs.get("") == SIGNS[label.polarity]
    ]


def _filled(frame: str, effect: str, label: Label) -> Example:
    marked = frame.format(aspect=label.aspect, word=label.trigger.text)
    text = marked.replace("[", "").replace("]", "")
    if effect == "none":
        return Example(text, (), text)
    low, high = marked.index("["), marked.index("]") - 1
    polarity = polarity_of(-SIGNS[label.polarity]) if effect == "flip" else label.polarity
    problem = label.problem if effect == "keep" else None if polarity == "positive" else _UNSAID
    words = Trigger(text[low:high], low, high)
    if "{aspect}" not in frame:
        return Example(text, (Label(None, None, None, polarity, None, words, problem),), text)
    start = text.index(label.aspect)
    return Example(
        text, (Label(label.aspect, start, start + len(label.aspect), polarity, label.category, words, problem),), text
    )


def _phrases(grammar: Grammar) -> Iterator[Example]:
    for file in grammar.pack.files:
        for entry in file.entries:
            if entry.section in ("positive", "negative") and not entry.group and " " in entry.word:
                label = Label(None, None, None, entry.section, None, Trigger(entry.word, 0, len(entry.word)), _UNSAID)
                yield Example(entry.word, (label,), entry.word)
