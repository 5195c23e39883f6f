"""How many labelled sentences each shipped domain gets right: python -m benchmarks.cases [FILE...]"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import arabsa

FOLDER = Path(__file__).parents[1] / "tests" / "cases"
_MARK = re.compile(r"\[([+-])([^\[\]]+)\]")


class Case(NamedTuple):
    kind: str
    domain: str
    text: str
    expected: list[tuple[int, int, str]]

    def passes(self, analyzer: arabsa.Analyzer) -> bool:
        """Each marked span is overlapped, and only by its polarity. With no marks, nothing may be praised or blamed."""
        opinions = analyzer(self.text).opinions
        for start, end, polarity in self.expected:
            met = [o for o in opinions if o.start is not None and o.start < end and start < (o.end or 0)]
            is_exact = self.kind != "paper" or [(o.start, o.end) for o in met] == [(start, end)]
            if not is_exact or {opinion.polarity for opinion in met} != {polarity}:
                return False
        return bool(self.expected) or all(opinion.polarity == "neutral" for opinion in opinions)


def read_cases(path: Path) -> Iterator[Case]:
    """Lines of kind, domain and sentence, with [+aspect] and [-aspect] marked in it."""
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        kind, domain, marked = line.split("\t")
        expected = [
            (m.start() - 3 * n, m.start() - 3 * n + len(m[2]), "positive" if m[1] == "+" else "negative")
            for n, m in enumerate(_MARK.finditer(marked))
        ]
        yield Case(kind, domain, _MARK.sub(r"\2", marked), expected)


def main() -> None:
    load = cache(arabsa.load)
    for path in map(Path, sys.argv[1:] or sorted(FOLDER.glob("*.tsv"))):
        results = [case.passes(load(case.domain)) for case in read_cases(path)]
        print(f"{path.name}: {sum(results)} of {len(results)}, {100 * sum(results) / len(results):.1f}%")


if __name__ == "__main__":
    main()
