"""Telling a corpus's format from its content."""

from pathlib import Path

from arabsa.corpora.builder import Builder
from arabsa.corpora.jsonlines import read_json_lines
from arabsa.corpora.records import Corpus
from arabsa.corpora.semeval import read_semeval
from arabsa.corpora.tabular import read_tabular
from arabsa.corpora.triplets import SEPARATOR, read_triplets
from arabsa.errors import CorpusError, InputError
from arabsa.files import StrPath
from arabsa.language.text.decoding import decode

MAX_CORPUS_BYTES = 100_000_000
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".parquet")


def read_corpus(path: StrPath, encoding: str | None = None) -> Corpus:
    """Read SemEval XML, JSON Lines, a triplet file, CSV or Excel, and align each term with its text."""
    builder = Builder(Path(path))
    try:
        if builder.path.stat().st_size > MAX_CORPUS_BYTES:
            raise CorpusError(f"{path} is over the limit of {MAX_CORPUS_BYTES // 10**6} MB for a corpus. Use a part.")
        _read(encoding, builder)
    except OSError as error:
        raise CorpusError(f"Cannot read {path}: {error.strerror}. Give the path of a corpus file.") from error
    except InputError as error:
        raise CorpusError(str(error)) from error
    return builder.corpus()


def _read(encoding: str | None, builder: Builder) -> None:
    suffix = builder.path.suffix.lower()
    source = "" if suffix in _TABLES else decode(builder.path, encoding)
    head = source.lstrip()[:10_000]
    if suffix == ".xml" or head.startswith("<") and f"{SEPARATOR}[" not in head:
        read_semeval(source, builder)
    elif suffix in (".jsonl", ".json") or head.startswith('{"'):
        read_json_lines(source, builder)
    elif SEPARATOR in head:
        read_triplets(source, builder)
    else:
        read_tabular(encoding, builder)
