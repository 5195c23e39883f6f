"""The one data-only file format: a zip of a JSON manifest and raw numeric arrays. Nothing in it can run."""

import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from arabsa.errors import ModelError
from arabsa.files import StrPath, replacing

FORMAT = 2
MAX_UNPACKED_BYTES = 256 << 20
_DTYPES = {"|u1", "|i1", "<u2", "<i2", "<u4", "<i4", "<u8", "<i8", "<f2", "<f4", "<f8", "|b1"}
# What zipfile, json and numpy raise, between them, on a damaged file.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, AttributeError, RuntimeError)
Arrays = Mapping[str, np.ndarray]


class Component(NamedTuple):
    """One part of a model: its weights, and in `settings` all that they depend on."""

    settings: Mapping[str, Any]
    arrays: Arrays = {}
    version: int = 1


class Stored(NamedTuple):
    """What a file holds. `about` says how the model was made."""

    about: dict[str, Any]
    components: dict[str, Component]


def write_archive(path: StrPath, kind: str, stored: Stored) -> None:
    """Save atomically. The same content always gives the same bytes."""
    listed, members = {}, dict[str, bytes]()
    for name, component in stored.components.items():
        layout = {key: [array.dtype.str, list(array.shape)] for key, array in component.arrays.items()}
        listed[name] = {"version": component.version, "settings": component.settings, "arrays": layout}
        members |= {f"{name}/{key}": array.tobytes() for key, array in component.arrays.items()}
    manifest = {"format": FORMAT, "kind": kind, "about": stored.about, "components": listed}
    try:
        with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
            for name, content in ({"manifest.json": json.dumps(manifest, ensure_ascii=False)} | members).items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    except OSError as error:
        raise ModelError(f"{path}: cannot be saved: {error.strerror}. Choose another place.") from error


def read_archive(
    path: StrPath,
    kind: str,
    versions: Mapping[str, int],
    from_format_1: Callable[[dict[str, Any], Arrays], Stored] | None = None,
) -> Stored:
    """Open a file whose components are no newer than `versions`. Its arrays are read-only."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise ModelError(f"{path}: unpacks to over {MAX_UNPACKED_BYTES >> 20} MB, which no model does.")
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise ValueError("unknown compression")
            manifest = json.loads(_read(archive, "manifest.json"))
            check_manifest(path, manifest, kind)
            if manifest["format"] == 1 and from_format_1:
                return from_format_1(manifest, _arrays(archive, "", manifest["arrays"]))
            components = {}
            for name, entry in manifest["components"].items():
                if entry["version"] > versions.get(name, 0):
                    raise ModelError(f"{path}: its {name[:40]!r} is newer than this release reads. Upgrade arabsa.")
                arrays = _arrays(archive, f"{name}/", entry["arrays"])
                components[name] = Component(dict(entry["settings"]), arrays, entry["version"])
            return Stored(dict(manifest["about"]), components)
    except OSError as error:
        raise ModelError(f"{path}: cannot be opened: {error.strerror or error}. Check the path.") from error
    except DAMAGE as error:
        raise damaged(path, error) from error


def _arrays(archive: zipfile.ZipFile, folder: str, layout: Mapping[str, Any]) -> Arrays:
    arrays = {}
    for name, (dtype, shape) in layout.items():
        if dtype not in _DTYPES:
            raise ValueError(f"array {name} is not numeric")
        arrays[name] = np.frombuffer(_read(archive, folder + name), dtype).reshape(shape)
    return arrays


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
