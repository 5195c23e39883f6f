"""Compiles lexicons/morphology/affixes.yaml into every whole prefix and suffix."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import yaml

from arabsa.files import DATA
from arabsa.language.morphology.embedded import KINDS, cell_bits
from arabsa.language.morphology.tags import join_tags

_FLAGS = ("pronoun", "acc", "agreement", "sh", "no_sh")
Entry = dict[str, Any]


def compile_affixes(score: Callable[[str], float]) -> dict[str, dict[str, list[list[Any]]]]:
    """The affix tables. An affix scores the sum of its slots, each named `kind slot choice`."""
    source = yaml.safe_load((DATA / "lexicons" / "morphology" / "affixes.yaml").read_text("utf-8"))
    tables: dict[str, dict[str, list[list[Any]]]] = {"prefixes": defaultdict(list), "suffixes": defaultdict(list)}
    for number, kind in enumerate(KINDS):
        conjunctions = [({}, ""), *_forms(source["conjunctions"], kind)]
        for (conjunction, first), (particle, second) in product(conjunctions, _forms(source["particles"], kind)):
            slots = [f"{kind} conjunction {first}", f"{kind} particle {second}/{particle.get('bars')}"]
            clitics = _clitics(conjunction, first) + _clitics(particle, second)
            row = [_flags(particle.get("bars", "")), 0, clitics, _tags(particle), slots]
            tables["prefixes"][(first + second).replace("+", "")].append([number, sum(map(score, slots)), *row])
        for enclitic, last in [({}, ""), *_forms(source["enclitics"], kind)]:
            slot = "joined" if last else "alone"
            for ending, letters in _forms(source["endings"], kind, slot):
                slots = [f"{kind} {slot} {letters}/{ending['cell']}", f"{kind} enclitic {last}"]
                names = f"{ending.get('flags', '')} {enclitic.get('flags', '')}"
                flags = _flags(names if "sh" in names.split() else names + " no_sh")
                tags = _tags(ending, "poss" if last and kind in ("N", "A") else "")
                row = [flags, cell_bits([ending["cell"]]), _clitics(enclitic, last + "+"), tags, slots]
                form = (letters + last).replace("+", "")[::-1]
                tables["suffixes"][form].append([number, sum(map(score, slots)), *row])
    return tables


def _forms(entries: list[Entry], kind: str, key: str = "forms") -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        if kind in entry.get("kinds", kind).split():
            for form in entry.get(key, "-" if key == "forms" else "").split():
                yield entry, form.strip("-")


def _clitics(entry: Entry, form: str) -> list[tuple[int, str, str]]:
    tokens = zip(form.split("+"), map(str.split, entry.get("clitics", ())), strict=False)
    return [(len(letters), lemma, join_tags(tags, "clitic")) for letters, (tags, lemma) in tokens]


def _tags(entry: Entry, more: str = "") -> str:
    return "+".join(entry.get("tags", "").split() + more.split())


def _flags(names: str) -> int:
    return sum(1 << _FLAGS.index(name) for name in set(names.split()))
