import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arabsa
from arabsa.analyzer.model import Model
from arabsa.errors import ModelError

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.arabsa"
with zipfile.ZipFile(FIXTURE) as archive:
    MEMBERS = {name: archive.read(name) for name in archive.namelist()}
MANIFEST = json.loads(MEMBERS["manifest.json"])


def rewritten(path, manifest, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in (MEMBERS | {"manifest.json": json.dumps(manifest)} | members).items():
            archive.writestr(name, content)
    return path


def test_a_model_of_format_1_opens_whole():
    analyzer = arabsa.load(FIXTURE)
    found = analyzer("أمس صورة الأشعة خنفشاري. الغرفة رمادية").opinions
    assert [(o.aspect, o.polarity, o.rule) for o in found] == [
        ("صورة الأشعة", "negative", None),
        ("الغرفة", "negative", "adjective-after"),
    ]
    assert found[0].category == "TESTS"


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 3}, "Upgrade arabsa"), ({"kind": "other"}, "kind"), ({"templates": ["x@0"]}, "damaged")],
)
def test_a_wrong_manifest_is_refused_with_advice(tmp_path, change, cause):
    with pytest.raises(ModelError, match=cause):
        arabsa.load(rewritten(tmp_path / "m", MANIFEST | change))


def test_a_zip_bomb_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("arabsa.store.archive.MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(ModelError, match="unpacks"):
        arabsa.load(rewritten(tmp_path / "m", MANIFEST, transitions=bytes(2 << 20)))


def test_an_interrupted_save_leaves_the_old_file(tmp_path, monkeypatch):
    (path := tmp_path / "m").write_bytes(b"old")

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(zipfile.ZipFile, "writestr", interrupt)
    with pytest.raises(KeyboardInterrupt):
        Model.open(FIXTURE).save(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def works_or_is_refused(path, general):
    try:
        model = Model.open(path)
    except ModelError as error:
        return str(path) in str(error)
    return -1 <= arabsa.Analyzer(model, general.grammar)("الغرفة نظيفة").score <= 1


@given(st.integers(0, FIXTURE.stat().st_size - 1), st.binary(max_size=3), st.booleans())
def test_damaged_bytes(tmp_path_factory, general, at, junk, is_cut):
    content, path = FIXTURE.read_bytes(), tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(content[:at] + (b"" if is_cut else junk + content[at + len(junk) :]))
    assert works_or_is_refused(path, general)


JUNK = st.sampled_from(
    [None, -1, 1e999, "", "x", [], [[]], ["@"], [1, 2], {}, {"a": 1}, ["<f8", [0]], ["<u4", [-1]], True]
)


@given(st.sampled_from([*MANIFEST, *MANIFEST["arrays"]]), JUNK)
def test_a_damaged_manifest(tmp_path_factory, general, key, junk):
    change = {key: junk} if key in MANIFEST else {"arrays": MANIFEST["arrays"] | {key: junk}}
    assert works_or_is_refused(rewritten(tmp_path_factory.getbasetemp() / "odd", MANIFEST | change), general)
