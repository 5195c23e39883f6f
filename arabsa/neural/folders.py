"""A neural model on disk: a folder with manifest.json, safetensors weights and whatever else its kind needs."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from arabsa.errors import ModelError
from arabsa.files import StrPath

FORMAT = 1
MANIFEST = "manifest.json"
KINDS = {
    "tagger": "a tagger",
    "terms": "a term polarity classifier",
    "categories": "a category polarity classifier",
    "normalizer": "a dialect normaliser",
}


@contextmanager
def opening(folder: StrPath, *kinds: str) -> Iterator[dict[str, Any]]:
    """Yield the manifest of a model of one of these kinds, and report a damaged file that the block meets."""
    path = Path(folder, MANIFEST)
    if not path.is_file():
        raise ModelError(f"{folder} is not a neural model: it has no {MANIFEST}. Give the folder that training wrote.")
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT:
            raise ModelError(
                f"{folder} has model format {manifest['format']} and this arabsa reads up to {FORMAT}. "
                "Upgrade arabsa, or train the model again with this release."
            )
        if manifest["kind"] not in kinds:
            wanted = " or ".join(KINDS[kind] for kind in kinds)
            raise ModelError(f"{folder} holds {KINDS[manifest['kind']]}. Give the folder of {wanted}.")
        yield manifest
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"{folder} is damaged ({first_line(error)}). Copy or train the model again.") from error


def first_line(error: Exception) -> str:
    """The gist of a library's long error."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]


def check_output(folder: StrPath) -> None:
    """Refuse, before hours of training, a place where saving would fail or destroy something other than a model."""
    target = Path(folder).resolve()
    if not (target.parent.is_dir() and os.access(target.parent, os.W_OK)):
        raise ModelError(f"Cannot save {folder}: {target.parent} is not a writable folder. Choose another place.")
    if not target.exists():
        return
    if target.is_dir():
        try:
            own = {MANIFEST, *json.loads((target / MANIFEST).read_bytes())["files"]}
        except (OSError, ValueError, KeyError, TypeError):
            own = set()
        if {path.name for path in target.iterdir()} <= own:
            return
    raise ModelError(f"{folder} exists and holds something other than a neural model. Choose another name.")


@contextmanager
def saving(folder: StrPath, manifest: dict[str, Any]) -> Iterator[Path]:
    """Yield a scratch folder that, with the manifest added, replaces `folder` only when the block ends well."""
    check_output(folder)
    target = Path(folder).resolve()
    scratch = target.with_name(f".{target.name}.{os.urandom(6).hex()}.part")
    previous = scratch.with_suffix(".old")
    try:
        scratch.mkdir()
        yield scratch
        files = sorted(path.name for path in scratch.iterdir())
        text = json.dumps({"format": FORMAT, **manifest, "files": files}, ensure_ascii=False, indent=2)
        (scratch / MANIFEST).write_text(text + "\n", encoding="utf-8")
        for name in files:  # safetensors writes files that only their owner can read
            shutil.copymode(scratch / MANIFEST, scratch / name)
        # No system call replaces a full folder, so the old one steps aside first.
        if target.exists():
            shutil.copymode(target, scratch)
            target.rename(previous)
        scratch.rename(target)
    except (OSError, SafetensorError) as error:
        raise ModelError(f"Cannot save {folder}: {first_line(error)}") from error
    finally:
        if previous.exists() and not target.exists():
            previous.rename(target)
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.rmtree(previous, ignore_errors=True)
