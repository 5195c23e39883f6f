import shutil
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("transformers", reason="needs the neural extra")

from arabsa import neural
from arabsa.errors import ArabsaError, ModelError
from arabsa.store.archive import Component, Stored
from arabsa.store.folders import write_folder


def save(folder, weights):
    write_folder(folder, "tagger", Stored({}, {"head": Component({}, {"weights": np.frombuffer(weights, np.uint8)})}))


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("manifest.json", None, "has no manifest.json"),
        ("manifest.json", lambda data: data[:20], "damaged"),
        ("manifest.json", lambda data: b"[]", "damaged"),
        ("manifest.json", lambda data: data.replace(b'"format": 2', b'"format": 3'), "format 3.* Upgrade arabsa"),
        ("manifest.json", lambda data: data.replace(b'"tagger"', b'"normalizer"'), "of kind 'normalizer'"),
        ("manifest.json", lambda data: data.replace(b'"version": 1', b'"version": 9'), "newer .* Upgrade arabsa"),
        ("manifest.json", lambda data: data.replace(b'"config.json"', b'"../encoder/config.json"'), "damaged"),
        ("encoder/model.safetensors", lambda data: bytes(len(data)), "damaged"),
        ("encoder/model.safetensors", None, "damaged"),
        ("encoder/model.safetensors", lambda data: data[:-100], "damaged"),
        ("opinions_head/weight", lambda data: b"", "damaged"),
        ("encoder/tokenizer.json", None, "damaged"),
        ("encoder/tokenizer.json", lambda data: data[:100], "damaged"),
        (
            "encoder/config.json",
            lambda data: data.replace(b'"num_hidden_layers": 2', b'"num_hidden_layers": 3'),
            "damaged",
        ),
    ],
)
def test_a_damaged_model_is_refused(trained, tmp_path, name, change, message):
    path = shutil.copytree(trained("tagger"), tmp_path / "model") / name
    if change:
        path.write_bytes(change(path.read_bytes()))
    else:
        path.unlink()
    with pytest.raises(ModelError, match=message):
        neural.load_encoder(tmp_path / "model")


@pytest.mark.parametrize("moment", ["writing", "renaming"])
def test_an_interrupted_save_leaves_the_old_model(tmp_path, monkeypatch, moment):
    save(tmp_path / "model", b"old")
    method = {"writing": "write_bytes", "renaming": "rename"}[moment]
    real = getattr(Path, method)

    def interrupted(path, *args, **kwargs):
        if ".part" in str(path):
            raise KeyboardInterrupt
        return real(path, *args, **kwargs)

    monkeypatch.setattr(Path, method, interrupted)
    with pytest.raises(KeyboardInterrupt):
        save(tmp_path / "model", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
    assert (tmp_path / "model" / "head" / "weights").read_bytes() == b"old"


@pytest.mark.parametrize("output", ["model", "model/notes.txt", ".", "missing/model"])
def test_saving_never_destroys_a_users_file(tmp_path, output):
    save(tmp_path / "model", b"old")
    (tmp_path / "model" / "notes.txt").write_bytes(b"mine")
    with pytest.raises(ArabsaError, match="Choose a"):
        save(tmp_path / output, b"new")
    assert (tmp_path / "model" / "notes.txt").read_bytes() == b"mine"
