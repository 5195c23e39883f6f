"""The one data-only file format: a zip of a JSON manifest and raw numeric arrays. Nothing in it can run."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from arabsa.errors import ModelError
from arabsa.files import StrPath, replacing

FORMAT = 1
MAX_UNPACKED_BYTES = 256 << 20
_DTYPES = {"|u1", "|i1", "<u2", "<i2", "<u4", "<i4", "<u8", "<i8", "<f2", "<f4", "<f8", "|b1"}
# What zipfile, json and numpy raise, between them, on a damaged file.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, AttributeError, RuntimeError)


def write_archive(path: StrPath, kind: str, manifest: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
    """Save atomically. The same content always gives the same bytes."""
    layout = {name: [array.dtype.str, list(array.shape)] for name, array in arrays.items()}
    header = {**manifest, "format": FORMAT, "kind": kind, "arrays": layout}
    members = {"manifest.json": json.dumps(header, ensure_ascii=False).encode()}
    members |= {name: array.tobytes() for name, array in arrays.items()}
    try:
        with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    except OSError as error:
        raise ModelError(f"{path}: cannot be saved: {error.strerror}. Choose another place.") from error


def read_archive(path: StrPath, kind: str) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Open a file that `write_archive` saved, as its manifest and read-only arrays."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise ModelError(f"{path}: unpacks to over {MAX_UNPACKED_BYTES >> 20} MB, which no model does.")
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise ValueError("unknown compression")
            manifest = json.loads(_read(archive, "manifest.json"))
            check_manifest(path, manifest, kind)
            arrays = {}
            for name, (dtype, shape) in manifest.pop("arrays").items():
                if dtype not in _DTYPES:
                    raise ValueError(f"array {name} is not numeric")
                arrays[name] = np.frombuffer(_read(archive, name), dtype).reshape(shape)
            return manifest, arrays
    except OSError as error:
        raise ModelError(f"{path}: cannot be opened: {error.strerror or error}. Check the path.") from error
    except DAMAGE as error:
        raise damaged(path, error) from error


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    # Asking for the declared size keeps a member that lies about it from unpacking whole.
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)


def check_manifest(path: StrPath, manifest: Mapping[str, Any], kind: str) -> None:
    """Refuse what a newer release wrote, and a stored thing of another kind."""
    if manifest["format"] > FORMAT:
        raise ModelError(
            f"{path}: has format {manifest['format']}, and this release reads up to {FORMAT}. Upgrade arabsa."
        )
    if manifest["kind"] != kind:
        raise ModelError(f"{path}: holds a model of kind {manifest['kind']!r}, not {kind!r}. Check the path.")


def damaged(path: StrPath, cause: Exception) -> ModelError:
    """The error for a file whose content makes no sense."""
    return ModelError(f"{path}: is cut short, damaged or not an arabsa model ({cause}). Copy or train it again.")


def pack_words(words: Iterable[str]) -> np.ndarray:
    """A list of words, none with a line break, as an array."""
    return np.frombuffer("".join(word + "\n" for word in words).encode("utf-8", "surrogatepass"), np.uint8)


def unpack_words(array: np.ndarray) -> list[str]:
    """The inverse of `pack_words`."""
    return array.tobytes().decode("utf-8", "surrogatepass").split("\n")[:-1]
