"""Where the shipped data lies, and how a file is replaced safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

StrPath = str | os.PathLike[str]

PACKAGE = Path(__file__).parent
# A wheel holds grammars/ and lexicons/ inside the package; a checkout holds them beside it.
DATA = PACKAGE if (PACKAGE / "grammars").is_dir() else PACKAGE.parent


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` only when the block ends well."""
    target = Path(path).resolve()
    scratch = target.with_name(f".{os.urandom(6).hex()}.part{target.suffix}")
    try:
        if target.exists():
            scratch.touch(target.stat().st_mode & 0o777)
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
