"""Opening a result file so that a failure leaves the old one whole."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from arabsa.errors import ArabsaError
from arabsa.files import STDOUT, StrPath, is_stream, replacing


@contextmanager
def output_file(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well. A device or a pipe is written in place."""
    if path == STDOUT:
        yield sys.stdout.buffer
        return
    target = Path(path)
    try:
        place = nullcontext(target) if is_stream(target) else replacing(target)
        with place as scratch, scratch.open("wb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise ArabsaError(
            f"Cannot write {path}: {error.strerror or error}. Check its folder and the free space, "
            "and close the file if it is open in another program."
        ) from error
