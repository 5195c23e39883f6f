"""Where the shipped data lies, and how a file is replaced safely."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from arabsa.errors import InputError

StrPath = str | os.PathLike[str]

STDIN = STDOUT = "-"
PACKAGE = Path(__file__).parent
# A wheel holds grammars/ and lexicons/ inside the package; a checkout holds them beside it.
DATA = PACKAGE if (PACKAGE / "grammars").is_dir() else PACKAGE.parent


def check_output(output: StrPath, *inputs: StrPath | None, folder: bool = False) -> None:
    """Refuse, before the work, an output that cannot be written, or that would replace an input under any name.

    An input that is a folder stands for all that it holds. With `folder`, the output is a folder too.
    """
    if output == STDOUT or is_stream(output):
        return
    target = Path(os.path.realpath(output))
    for source in filter(None, inputs):
        if _would_replace(target, source):
            raise InputError(f"{output} is the input {source}, and would replace it. Give the output another name.")
    if target.is_dir() and not folder:
        raise InputError(f"Cannot write {output}: it is a folder. Give the name of a file.")
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"Cannot write {output}: it is read-only. Give the output another name.")
    try:
        probe = _scratch_beside(target)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}. Choose a folder that you can write in.") from error


def is_stream(path: StrPath) -> bool:
    """Whether a path names a pipe or a device, which can be neither read twice nor replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _would_replace(target: Path, source: StrPath) -> bool:
    with suppress(OSError, ValueError):  # One of the two does not exist.
        if source == STDIN:
            return os.path.samestat(os.fstat(sys.stdin.fileno()), target.stat())
        given = Path(source).resolve(strict=True)
        return target.samefile(given) or given in target.parents or target in given.parents
    return False


def _scratch_beside(target: Path) -> Path:
    return target.with_name(f".{os.urandom(6).hex()}.part{target.suffix}")


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` only when the block ends well. The file keeps its mode."""
    target = Path(path).resolve()
    scratch = _scratch_beside(target)
    try:
        if target.exists():
            scratch.touch(0o600)
        yield scratch
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
