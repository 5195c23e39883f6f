"""From bytes to lines of text."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import BinaryIO

from arabsa.errors import InputError
from arabsa.files import StrPath

STDIN = "-"
MAX_LINE_LENGTH = 20_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1256"]
_SAMPLE_BYTES = 1 << 20
# Above the library's default, as reviews are noisy. Damaged UTF-8 read as Windows-1256 is noisier still.
_NOISE = 1.1


def open_binary(path: StrPath) -> BinaryIO:
    """Open a user's file, or say why that cannot be done."""
    try:
        return open(path, "rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give the path of a file that you can read.") from error


def decode(path: StrPath, encoding: str | None = None) -> str:
    """The whole text of a small file, with plain line ends."""
    text = "".join(read_lines(path, encoding or detect_encoding(path)))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def detect_encoding(path: StrPath) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1256, as charset-normalizer judges the start of the file."""
    from charset_normalizer import from_bytes

    with open_binary(path) as file:
        sample = file.read(_SAMPLE_BYTES)
        # A sample that ends inside a character would rule out the right encoding.
        while sample[-1:] > b" " and len(sample) < 2 * _SAMPLE_BYTES and (unit := file.read(4)):
            sample += unit
    if match := from_bytes(sample, cp_isolation=_ENCODINGS, threshold=_NOISE, enable_fallback=False).best():
        return match.encoding
    raise InputError(f"{path}: damaged, or in an unusual encoding. Name it, as in --encoding utf-8 or utf-16-le.")


def read_lines(path: StrPath, encoding: str) -> Iterator[str]:
    """Lines with their ends. An overlong line stops at MAX_LINE_LENGTH, which marks it for refusal."""
    try:
        "".encode(encoding)
    except LookupError as error:
        raise InputError(f"There is no encoding {encoding!r}. Try utf-8, cp1256 or utf-16.") from error
    codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    file = io.TextIOWrapper(sys.stdin.buffer if path == STDIN else open_binary(path), codec, newline="")
    number = 1
    try:
        while line := file.readline(MAX_LINE_LENGTH):
            yield line.removeprefix("\ufeff")
            number += 1
            while len(line) == MAX_LINE_LENGTH and line[-1] not in "\r\n":
                line = file.readline(MAX_LINE_LENGTH)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            number += error.object.count(b"\n", 0, error.start)
        raise InputError(
            f"{'standard input' if path == STDIN else path}, line {number}: not valid {encoding.replace('_', '-')}. "
            "Mend the line, or name the encoding, as in --encoding cp1256."
        ) from error
    finally:
        file.detach() if path == STDIN else file.close()
