"""Files of dialect sentences beside their MSA translations."""

from arabsa.errors import CorpusError
from arabsa.files import StrPath
from arabsa.neural.plain import arabic_words
from arabsa.tables import read_table

MAX_WORDS = 1000  # aligning a pair takes time and memory by the product of its lengths
_DIALECT = ("dialect", "source", "cleanedtweet2", "اللهجة", "لهجة", "العامية", "عامية")
_MSA = ("msa", "target", "msa_verified", "الفصحى", "فصحى")


def read_parallel(
    path: StrPath, dialect: str | None = None, msa: str | None = None, encoding: str | None = None
) -> list[tuple[str, str]]:
    """The (dialect, MSA) pairs of a table. Two columns without a known header are taken in that order."""
    names = [*([dialect] if dialect else _DIALECT), *([msa] if msa else _MSA)]
    table = read_table(path, columns=names, encoding=encoding)
    source = table.column(dialect) if dialect else table.find(*_DIALECT)
    target = table.column(msa) if msa else table.find(*_MSA)
    pairs = []
    if len(table.columns) == 2:
        others = [column for column in table.columns if column not in (source, target)]
        if len(others) == 2 and all(map(arabic_words, others)):
            pairs.append((others[0], others[1]))  # The file has no header.
        source, target = source or others[0], target or others[-1]
    if not source or not target or source == target:
        raise CorpusError(
            f"{path}: name the dialect column with --dialect and the MSA column with --msa. "
            f"Its columns: {', '.join(repr(column[:60]) for column in table.columns[:40])}."
        )
    for number, row in table:
        cells = str(row.get(source) or "").strip(), str(row.get(target) or "").strip()
        if any(len(arabic_words(cell)) > MAX_WORDS for cell in cells):
            raise CorpusError(f"{path}, row {number}: over {MAX_WORDS} words. Put one sentence in each row.")
        pairs.append(cells)
    return pairs
