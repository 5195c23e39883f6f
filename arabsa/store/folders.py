"""Saving a model as a folder, which suits one that holds a large encoder."""

import json
import os
import shutil
from pathlib import Path

from arabsa.errors import ModelError
from arabsa.files import StrPath, check_output
from arabsa.store.archive import DAMAGE, MANIFEST, Stored, member_path, members


def check_folder(folder: StrPath, *inputs: StrPath | None) -> None:
    """Refuse, before hours of training, a place where saving would fail, or destroy anything but an older model."""
    check_output(folder, *inputs, folder=True)
    target = Path(folder)
    held = {path for path in target.rglob("*") if not path.is_dir()}
    if target.is_file() or not held <= _model_files(target):
        raise ModelError(f"{folder} exists and holds something other than a neural model. Choose another name.")


def _model_files(folder: Path) -> set[Path]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] == 1:
            names = manifest["files"]
        else:
            names = [f"{name}/{key}" for name, part in manifest["components"].items() for key in part["arrays"]]
        return {member_path(folder, name) for name in (MANIFEST, *names)}
    except (OSError, *DAMAGE):
        return set()


def write_folder(folder: StrPath, kind: str, stored: Stored) -> None:
    """Save a model, with a subfolder for each component. An older one stays until the new one is whole."""
    check_folder(folder)
    target = Path(folder).resolve()
    scratch = target.with_name(f".{target.name}.{os.urandom(6).hex()}.part")
    previous = scratch.with_suffix(".old")
    try:
        for name, content in members(kind, stored).items():
            path = member_path(scratch, name)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        # No system call replaces a full folder, so the old one steps aside first.
        if target.exists():
            shutil.copymode(target, scratch)
            target.rename(previous)
        scratch.rename(target)
    except OSError as error:
        raise ModelError(f"{folder}: cannot be saved: {error.strerror}. Choose another place.") from error
    finally:
        if previous.exists() and not target.exists():
            previous.rename(target)
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.rmtree(previous, ignore_errors=True)
