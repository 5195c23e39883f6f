"""JSON Lines, one text a line, as `arabsa analyze` writes it."""

import json
from typing import Any

from arabsa.corpora.builder import Builder
from arabsa.corpora.opinion_fields import lost_words, parse_opinion
from arabsa.corpora.whole_reviews import parse_categories

_SHAPE = 'Write each line as {"text": "...", "opinions": [{"aspect": "...", "polarity": "positive"}]}'


def read_json_lines(source: str, builder: Builder) -> None:
    """Add each line. Only the text, and each aspect and polarity, are needed; unknown keys are ignored."""
    for number, line in enumerate(source.split("\n"), 1):
        if line.strip():
            with builder.required(f"line {number}"):
                _add(_parse(line), f"line {number}", builder)


def _parse(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"this is not JSON ({getattr(error, 'msg', 'nested too deeply')}). {_SHAPE}") from error
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise ValueError(f'"text" is missing or not a string. {_SHAPE}')
    opinions = record.setdefault("opinions", [] if "categories" in record else None)
    if not isinstance(opinions, list) or not all(isinstance(opinion, dict) for opinion in opinions):
        raise ValueError(f'"opinions" is missing or not a list of objects. {_SHAPE}')
    if not all("aspect" in opinion or "start" in opinion for opinion in opinions):
        raise ValueError(f'an opinion has no "aspect" (null for an implicit one). {_SHAPE}')
    return record


def _add(record: dict[str, Any], place: str, builder: Builder) -> None:
    text, labels = record["text"], []
    if record.get("outcome") == "refused" and not record["opinions"]:
        builder.note(place, "left out, since it was not analysed")
        return
    for opinion in record["opinions"]:
        label = parse_opinion(text, opinion)
        if lost := lost_words(opinion, label):
            builder.note(place, lost)
        if "aspect" not in opinion and opinion.get("start") is not None:
            if label.start is None or label.end is None or not label.start < label.end <= len(text):
                raise ValueError('an opinion has no "aspect", and its offsets are not in the text. Add the term')
            label = label._replace(aspect=text[label.start : label.end])
        labels.append((place, label))
    categories = parse_categories(record.get("categories") or {})
    if categories and not text.strip():
        builder.note(place, "left out, since it has no text")
        return
    review = record.get("review")
    builder.add(text, labels, None if review is None else str(review), categories)
