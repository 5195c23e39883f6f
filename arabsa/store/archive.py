"""The one data-only format: a JSON manifest and raw numeric arrays, in a zip or a folder. Nothing in it can run."""

import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import numpy as np

from arabsa.errors import ModelError
from arabsa.files import StrPath, replacing

FORMAT = 2
MANIFEST = "manifest.json"
# How much more than its own size a zip may unpack to.
MAX_UNPACKED_BYTES = 256 << 20
# An array of this size, such as an encoder's weights, is not compressed, and in a folder is read only when used.
_LARGE_BYTES = 32 << 20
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


def nested(name: str, stored: Stored) -> dict[str, Component]:
    """A whole model as components of another."""
    return {name: Component(stored.about)} | {f"{name}.{key}": part for key, part in stored.components.items()}


def unnested(name: str, components: Mapping[str, Component]) -> Stored:
    """The inverse of `nested`."""
    own = {key.removeprefix(f"{name}."): part for key, part in components.items() if key.startswith(f"{name}.")}
    return Stored(dict(components[name].settings), own)


def members(kind: str, stored: Stored) -> dict[str, memoryview]:
    """The name and content of each file of a model."""
    listed, files = {}, dict[str, memoryview]()
    for name, component in stored.components.items():
        layout = {key: [array.dtype.str, list(array.shape)] for key, array in component.arrays.items()}
        listed[name] = {"version": component.version, "settings": component.settings, "arrays": layout}
        files |= {f"{name}/{key}": array.ravel().view(np.uint8).data for key, array in component.arrays.items()}
    manifest = {"format": FORMAT, "kind": kind, "about": stored.about, "components": listed}
    return {MANIFEST: memoryview(json.dumps(manifest, ensure_ascii=False, indent=1).encode())} | files


def write_archive(path: StrPath, kind: str, stored: Stored) -> None:
    """Save atomically, as one file. The same content always gives the same bytes."""
    try:
        with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
            for name, content in members(kind, stored).items():
                method = zipfile.ZIP_DEFLATED if len(content) < _LARGE_BYTES else zipfile.ZIP_STORED
                archive.writestr(zipfile.ZipInfo(name), content, method)
    except OSError as error:
        raise ModelError(f"{path}: cannot be saved: {error.strerror}. Choose another place.") from error


def read_archive(
    path: StrPath,
    kind: str | tuple[str, ...],
    versions: Mapping[str, int],
    from_format_1: Callable[[dict[str, Any], Arrays], Stored] | None = None,
) -> Stored:
    """Open a file or folder whose components, nested ones too, are no newer than `versions`. Arrays are read-only."""
    try:
        with _folder(Path(path)) if os.path.isdir(path) else _zip(path) as read:
            manifest = json.loads(bytes(read(MANIFEST)))
            _check(path, manifest, (kind,) if isinstance(kind, str) else kind)
            if manifest["format"] == 1 and from_format_1:
                return from_format_1(manifest, _arrays(read, "", manifest.get("arrays", {})))
            components = {}
            for name, entry in manifest["components"].items():
                if entry["version"] > versions.get(name.rpartition(".")[2], 0):
                    raise ModelError(f"{path}: its {name[:40]!r} is newer than this release reads. Upgrade arabsa.")
                arrays = _arrays(read, f"{name}/", entry["arrays"])
                components[name] = Component(dict(entry["settings"]), arrays, entry["version"])
            return Stored(dict(manifest["about"]), components)
    except OSError as error:
        raise ModelError(f"{path}: cannot be opened: {error.strerror or error}. Check the path.") from error
    except DAMAGE as error:
        raise damaged(path, error) from error


@contextmanager
def _zip(path: StrPath) -> Iterator[Callable[[str], Any]]:
    def read(name: str) -> bytes:
        # Asking for the declared size keeps a member that lies about it from unpacking whole.
        with archive.open(name) as member:
            return member.read(archive.getinfo(name).file_size)

    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > os.path.getsize(path) + MAX_UNPACKED_BYTES:
            raise ModelError(f"{path}: unpacks to over {MAX_UNPACKED_BYTES >> 20} MB, which no model does.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in archive.infolist()):
            raise ValueError("unknown compression")
        yield read


@contextmanager
def _folder(folder: Path) -> Iterator[Callable[[str], Any]]:
    if not (folder / MANIFEST).is_file():
        raise ModelError(f"{folder}: is not a model, for it has no {MANIFEST}. Give the folder that training wrote.")
    yield lambda name: file_bytes(folder, name)


def member_path(folder: StrPath, name: str) -> Path:
    """Where a member lies in a model's folder. Any name is spelt so that every system takes it, and none leads out."""
    parts = [quote(part, safe="") for part in name.split("/", 1)]
    if ".." in parts:
        raise ValueError(f"{name[:80]!r} lies outside it")
    return Path(folder, *parts)


def file_bytes(folder: StrPath, name: str) -> np.ndarray:
    """A file of a model's folder, as an array."""
    path = member_path(folder, name)
    if not path.is_file():
        raise ValueError(f"it has no {name[:80]!r}")
    if path.stat().st_size < _LARGE_BYTES:
        return np.frombuffer(path.read_bytes(), np.uint8)
    return np.asarray(np.memmap(path, np.uint8, "r"))


def _arrays(read: Callable[[str], Any], prefix: str, layout: Mapping[str, Any]) -> Arrays:
    arrays = {}
    for name, (dtype, shape) in layout.items():
        if dtype not in _DTYPES:
            raise ValueError(f"{name[:80]!r} is not a numeric array")
        arrays[name] = np.frombuffer(read(prefix + name), dtype).reshape(shape)
    return arrays


def _check(path: StrPath, manifest: Mapping[str, Any], kinds: tuple[str, ...]) -> None:
    """Refuse what a newer release wrote, and a stored thing of another kind."""
    if manifest["format"] > FORMAT:
        raise ModelError(
            f"{path}: has format {manifest['format']}, and this release reads up to {FORMAT}. Upgrade arabsa."
        )
    if manifest["kind"] not in kinds:
        wanted = " or ".join(map(repr, kinds))
        raise ModelError(f"{path}: holds a model of kind {manifest['kind']!r}, not {wanted}. Check the path.")


def damaged(path: StrPath, cause: Exception) -> ModelError:
    """The error for a file whose content makes no sense."""
    return ModelError(f"{path}: is cut short, damaged or not an arabsa model ({gist(cause)}). Copy or train it again.")


def gist(error: Exception) -> str:
    """The first line of a library's long error."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]


@contextmanager
def reading(path: StrPath) -> Iterator[None]:
    """Report what the block finds wrong with a model's components as damage to its file."""
    try:
        yield
    except DAMAGE as error:
        raise damaged(path, error) from error


def pack_words(words: Iterable[str]) -> np.ndarray:
    """A list of words, none with a line break, as an array."""
    return np.frombuffer("".join(word + "\n" for word in words).encode("utf-8", "surrogatepass"), np.uint8)


def unpack_words(array: np.ndarray) -> list[str]:
    """The inverse of `pack_words`."""
    return array.tobytes().decode("utf-8", "surrogatepass").split("\n")[:-1]
