"""From bytes to lines of text."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import islice
from typing import Any

from arabsa.errors import InputError
from arabsa.files import STDIN, StrPath

MAX_LINE_LENGTH = 20_000_000
MAX_WHOLE_LENGTH = 200_000_000
# A noncharacter stands for bytes that do not decode. U+FFFD would not do, since sound files hold it too.
DAMAGE = "\ufdd1"
codecs.register_error("arabsa-damage", lambda error: (DAMAGE, error.end))

_BLOCK_BYTES = 1 << 16
_SAMPLE_BLOCKS = 16
_LETTERS = re.compile(r"[ء-ي]{2,}")
_ACCENT_IN_A_WORD = re.compile(r"[ء-ي][à-ü×]|[à-ü×][ء-ي]")
_LETTERS_FOR_AN_ACCENT = 50


@contextmanager
def open_binary(path: StrPath) -> Iterator[Any]:
    """A user's file, unpacked if it is gzip. A failure to read it names the cause."""
    try:
        with open(path, "rb") as file:
            yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path}: not a whole gzip file ({error}). Copy or pack it again.") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}. Give the path of a file that you can read.") from error


def detect_encoding(path: StrPath) -> str:
    """UTF-16 or UTF-32 by their mark; UTF-8, even with some bad bytes; or Windows-1256, if that reads as Arabic."""
    with open_binary(path) as file:
        start = file.read(_BLOCK_BYTES)
        later = (block for block in iter(partial(file.read, _BLOCK_BYTES), b"") if not block.isascii())
        sample = b"".join([start, *islice(later, _SAMPLE_BLOCKS)])
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # In UTF-16, every other byte of English is 0, and of Arabic 6.
    if 3 * (start.count(0) + start.count(6)) <= len(start):
        as_utf8 = sample.decode(errors="arabsa-damage")
        if DAMAGE not in as_utf8 or _LETTERS.search(as_utf8):
            return "utf-8"
        if not _is_misread(sample.decode("cp1256")):
            return "cp1256"
    raise InputError(
        f"{path}: does not read as Arabic in UTF-8 or Windows-1256. "
        "Save it as UTF-8, or name its encoding, as in --encoding iso-8859-6 or utf-16-le."
    )


def _is_misread(text: str) -> bool:
    """Another code page, read as Windows-1256, puts é or ê inside Arabic words, and ان in place of the article ال."""
    words = _LETTERS.findall(text)
    starts = [word[:2] for word in words if len(word) > 4]
    has_accents = len(_ACCENT_IN_A_WORD.findall(text)) * _LETTERS_FOR_AN_ACCENT > sum(map(len, words))
    return has_accents or (starts.count("ان") > 1 and "ال" not in starts)


def damage_fault(encoding: str) -> str:
    """What to say of a line that holds DAMAGE."""
    return f"not valid {encoding}; mend it, or name the file's encoding, as in --encoding cp1256"


@contextmanager
def _open_text(path: StrPath, encoding: str) -> Iterator[io.TextIOWrapper]:
    try:
        "".encode(encoding)
    except LookupError as error:
        raise InputError(f"There is no encoding {encoding!r}. Try utf-8, cp1256 or utf-16.") from error
    with nullcontext(sys.stdin.buffer) if path == STDIN else open_binary(path) as binary:
        file = io.TextIOWrapper(binary, encoding, "arabsa-damage", newline="")
        try:
            yield file
        except UnicodeError as error:
            raise InputError(f"{'standard input' if path == STDIN else path}: {damage_fault(encoding)}.") from error
        finally:
            file.detach()


def read_lines(path: StrPath, encoding: str) -> Iterator[str]:
    """Lines with their ends, and DAMAGE for bad bytes. An overlong one stops at MAX_LINE_LENGTH, which marks it."""
    with _open_text(path, encoding) as file:
        while line := file.readline(MAX_LINE_LENGTH):
            yield line.removeprefix("\ufeff")
            while len(line) == MAX_LINE_LENGTH and line[-1] not in "\r\n":
                line = file.readline(MAX_LINE_LENGTH)


def read_whole(path: StrPath, encoding: str) -> str:
    """All of a file, with DAMAGE for bad bytes."""
    blocks = []
    with _open_text(path, encoding) as file:
        while block := file.read(_BLOCK_BYTES):
            blocks.append(block)
            if len(blocks) * _BLOCK_BYTES > MAX_WHOLE_LENGTH:
                raise InputError(
                    f"{path} must be read whole, and has over {MAX_WHOLE_LENGTH:,} characters. "
                    "Split it, or save reviews as JSON Lines or CSV."
                )
    return "".join(blocks).replace("\n\ufeff", "\n").removeprefix("\ufeff")


def decode(path: StrPath, encoding: str | None = None) -> str:
    """The whole text of a small file, with plain line ends. A bad byte is an error."""
    encoding = encoding or detect_encoding(path)
    text = read_whole(path, encoding).replace("\r\n", "\n").replace("\r", "\n")
    if DAMAGE in text:
        line = text.count("\n", 0, text.index(DAMAGE)) + 1
        raise InputError(f"{path}, line {line}: {damage_fault(encoding)}.")
    return text
