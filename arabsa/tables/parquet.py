"""The rows of a Parquet file."""

from collections.abc import Iterator
from typing import Any

from arabsa.errors import InputError, require
from arabsa.files import StrPath
from arabsa.language.text.decoding import open_binary
from arabsa.tables.table import Row


def parquet_rows(path: StrPath) -> Iterator[Row]:
    """Each row, with plain Python values."""
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    with open_binary(path) as file:
        try:
            source = parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
            schema = arrow.schema([_in_microseconds(arrow, field) for field in source.schema_arrow])
            batches = (arrow.table(batch).cast(schema, safe=False) for batch in source.iter_batches(2000))
            for number, record in enumerate((record for batch in batches for record in batch.to_pylist()), 1):
                yield number, record, None
        except (arrow.ArrowException, OSError, ValueError) as error:
            raise InputError(f"{path}: not a whole Parquet file ({error}). Export it again.") from error


def _in_microseconds(arrow: Any, field: Any) -> Any:
    """Python's times hold no nanoseconds, and without pandas pyarrow refuses to drop them."""
    kind = field.type
    if arrow.types.is_struct(kind):
        kind = arrow.struct([_in_microseconds(arrow, inner) for inner in kind])
    elif arrow.types.is_list(kind):
        kind = arrow.list_(_in_microseconds(arrow, kind.value_field))
    elif arrow.types.is_timestamp(kind) and kind.unit == "ns":
        kind = arrow.timestamp("us", kind.tz)
    elif kind in (arrow.time64("ns"), arrow.duration("ns")):
        kind = arrow.time64("us") if arrow.types.is_time(kind) else arrow.duration("us")
    return field.with_type(kind)
