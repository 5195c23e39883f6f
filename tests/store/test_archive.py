import numpy as np
import pytest

from arabsa.errors import ModelError
from arabsa.store.archive import Component, Stored, nested, read_archive, unnested, write_archive
from arabsa.store.folders import write_folder

ARRAYS = {
    "large": np.zeros((300, 100), np.float32),
    "layers/onnx::Add_1": np.arange(6).reshape(2, 3).T,
    "none": np.ones(0),
}
INNER = Stored({"seed": 1}, {"part": Component({"name": "غرفة"}, ARRAYS, 2)})


@pytest.mark.parametrize("write", [write_archive, write_folder])
def test_a_nested_model_with_a_large_array_comes_back_and_is_no_zip_bomb(tmp_path, monkeypatch, write):
    monkeypatch.setattr("arabsa.store.archive._LARGE_BYTES", 50_000)
    monkeypatch.setattr("arabsa.store.archive.MAX_UNPACKED_BYTES", 50_000)
    for _ in range(2):
        write(tmp_path / "model", "outer", Stored({}, nested("inner", INNER)))
    about, components = unnested("inner", read_archive(tmp_path / "model", "outer", {"inner": 1, "part": 2}).components)
    assert (about, components["part"].settings, components["part"].version) == ({"seed": 1}, {"name": "غرفة"}, 2)
    np.testing.assert_equal(components["part"].arrays, ARRAYS)


def test_a_nested_component_of_a_later_release_is_refused(tmp_path):
    write_archive(tmp_path / "model", "outer", Stored({}, nested("inner", INNER)))
    with pytest.raises(ModelError, match=r"'inner\.part' is newer"):
        read_archive(tmp_path / "model", "outer", {"inner": 1, "part": 1})
