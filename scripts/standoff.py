"""The project's labels, kept apart from the reviews that they are of. docs/labelling.md describes the files.

To add labelled JSON Lines to one of them: python -m scripts.standoff labels/train.tsv MORE.jsonl
"""

import json
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from arabsa.corpora import Corpus, Example, Label
from arabsa.results import Polarity, Trigger

FOLDER = Path(__file__).parents[1] / "labels"
# Reviews of this source are the project's own, so their text stands in place of its hash.
WRITTEN = "model-written"
_POLARITIES: dict[str, Polarity] = {"+": "positive", "-": "negative", "0": "neutral", "?": "negative"}
_SIGNS = {"positive": "+", "negative": "-", "neutral": "0"}


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def read_labels(name: str, texts: Iterable[str] = ()) -> Corpus:
    """One file of labels, joined to its reviews among `texts`. Those that are not there are listed as `unaligned`."""
    known, examples, missing = {digest(text): text for text in texts}, [], []
    for line in (FOLDER / f"{name}.tsv").read_text("utf-8").split("\n")[1:-1]:
        source, key, opinions = line.split("\t")
        if (text := key.replace("⏎", "\n") if source == WRITTEN else known.get(key)) is None:
            missing.append(f"{source} {key}")
        else:
            examples.append(Example(text, tuple(_label(text, one) for one in opinions.split(";") if one), key))
    return Corpus(name, tuple(examples), tuple(missing))


def _label(text: str, opinion: str) -> Label:
    aspect, words, sign, topic, *problem = opinion.split()
    low, high = map(int, words.split("-"))
    said = _POLARITIES[sign], topic, Trigger(text[low:high], low, high), problem[0] if problem else None, sign == "?"
    if aspect == "_":
        return Label(None, None, None, *said)
    start, end = map(int, aspect.split("-"))
    return Label(text[start:end], start, end, *said)


def lines_of(path: Path) -> Iterator[str]:
    """Labelled JSON Lines as lines of a label file."""
    for line in filter(None, path.read_text("utf-8").split("\n")):
        review, opinions = json.loads(line), []
        for one in review["opinions"]:
            aspect = "_" if one["start"] is None else f"{one['start']}-{one['end']}"
            words, sign = "{start}-{end}".format(**one["trigger"]), "?" if one["request"] else _SIGNS[one["polarity"]]
            opinions.append(" ".join(filter(None, [aspect, words, sign, one["category"], one["problem"]])))
        key = review["text"].replace("\n", "⏎") if review["source"] == WRITTEN else digest(review["text"])
        yield f"{review['source']}\t{key}\t{';'.join(opinions)}\n"


if __name__ == "__main__":
    with open(sys.argv[1], "a", encoding="utf-8", newline="") as labels:
        labels.writelines(line for path in sys.argv[2:] for line in lines_of(Path(path)))
