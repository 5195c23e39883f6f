"""The word lists of cues.yaml."""

from pathlib import Path

import yaml

from arabsa.language.text.spelling import fold

_LISTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def _spellings(name: str, *prefixes: str) -> frozenset[str]:
    return frozenset(prefix + fold(word) for word in _LISTS[name].split() for prefix in ("", *prefixes))


WHOLE_TOPICS = frozenset(_LISTS["whole_topics"].split())
SWEEPING_TOPICS = frozenset(_LISTS["sweeping_topics"].split())
WHOLE_ASPECTS = _spellings("whole_aspects", "ال")
VAGUE_ASPECTS = _spellings("vague_aspects", "ال") | WHOLE_ASPECTS
NEGATORS = _spellings("negators", "و", "ف")
STAR_HEADERS: list[str] = _LISTS["star_headers"].split()
DATE_HEADERS: list[str] = _LISTS["date_headers"].split()
DATE_WORDS: dict[str, str] = _LISTS["date_words"]
