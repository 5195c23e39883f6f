"""How many labelled sentences the shipped domains get right: python -m benchmarks.cases [--show | --record] [FILE...]

A file in tests/cases has a comment line, then a kind, a domain and a sentence on each line, parted by tabs.
In the sentence, [+aspect] is praised, [-aspect] is blamed and ⏎ is a line break. An empty [+] or [-] allows an
opinion of that polarity that names no aspect.
"""

import argparse
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import arabsa

FOLDER = Path(__file__).parents[1] / "tests" / "cases"
KNOWN_FAILURES = FOLDER / "known-failures.txt"
# Its failures are counted and never listed, so that it stays unseen.
UNSEEN = FOLDER / "unseen.tsv"
_MARK = re.compile(r"\[([+-])([^\[\]]*)\]")
_POLARITIES = {"+": "positive", "-": "negative"}


class Mark(NamedTuple):
    start: int
    end: int
    polarity: str

    def overlaps(self, opinion: arabsa.Opinion) -> bool:
        if opinion.start is None or opinion.end is None:
            return False
        return opinion.start < self.end and self.start < opinion.end


class Case(NamedTuple):
    kind: str
    domain: str
    marked: str
    text: str
    marks: list[Mark]

    def is_found(self, analysis: arabsa.Analysis) -> bool:
        """Each marked aspect is overlapped, and only by its polarity. With no marks, nothing is praised or blamed."""
        for mark in (mark for mark in self.marks if mark.start < mark.end):
            met = [opinion for opinion in analysis.opinions if mark.overlaps(opinion)]
            is_exact = self.kind != "paper" or {(o.start, o.end) for o in met} == {(mark.start, mark.end)}
            if not is_exact or {opinion.polarity for opinion in met} != {mark.polarity}:
                return False
        return bool(self.marks) or all(opinion.polarity == "neutral" for opinion in analysis.opinions)

    def passes(self, analysis: arabsa.Analysis) -> bool:
        """The marks are found, and no wrong opinion stands beside them."""
        return self.is_found(analysis) and not any(map(self._is_wrong, analysis.opinions))

    def _is_wrong(self, opinion: arabsa.Opinion) -> bool:
        """Whether it judges an unmarked aspect, or names none and has a polarity that no mark has."""
        if opinion.polarity == "neutral":
            return False
        if opinion.aspect is None:
            return all(mark.polarity != opinion.polarity for mark in self.marks)
        return not any(mark.overlaps(opinion) for mark in self.marks)


def read_cases(path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        kind, domain, marked = line.split("\t")
        marks = []
        for mark in _MARK.finditer(marked):
            start = len(_MARK.sub(r"\2", marked[: mark.start()]))
            marks.append(Mark(start, start + len(mark[2]), _POLARITIES[mark[1]]))
        yield Case(kind, domain, marked, _MARK.sub(r"\2", marked).replace("⏎", "\n"), marks)


def known_failures() -> set[str]:
    return set(KNOWN_FAILURES.read_text(encoding="utf-8").splitlines()[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, help="the default is every file in tests/cases")
    parser.add_argument("--show", action="store_true", help="print each failure with its opinions")
    parser.add_argument("--record", action="store_true", help=f"rewrite {KNOWN_FAILURES.name}")
    options = parser.parse_args()
    if options.record and options.files:
        parser.error("--record reads every file, so name none")
    load, failures = cache(arabsa.load), []
    for path in options.files or sorted(FOLDER.glob("*.tsv")):
        results = [(case, load(case.domain)(case.text)) for case in read_cases(path)]
        found = sum(case.is_found(analysis) for case, analysis in results) / len(results)
        failed = [(case, analysis) for case, analysis in results if not case.passes(analysis)]
        passed = 1 - len(failed) / len(results)
        print(f"{path.name}: {len(results)} cases, {found:.1%} found, {passed:.1%} with no wrong opinion beside")
        for case, analysis in failed if path.name != UNSEEN.name else ():
            failures.append(case.marked)
            if options.show:
                opinions = [(o.aspect, o.trigger and o.trigger.text, o.polarity, o.rule) for o in analysis.opinions]
                print(f"  {case.kind}: {case.marked} {opinions}")
    if options.record:
        heading = "# The cases that fail today. `python -m benchmarks.cases --record` rewrites this file."
        KNOWN_FAILURES.write_text("\n".join([heading, *failures]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
