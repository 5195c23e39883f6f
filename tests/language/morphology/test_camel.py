import gzip
import sys
from importlib.util import find_spec

import pytest

import arabsa

needs_camel = pytest.mark.skipif(not find_spec("camel_tools"), reason="needs the extra camel")


@pytest.fixture
def database(data, tmp_path, monkeypatch):
    (tmp_path / "catalogue.json").write_text('{"version":"1.6","packages":{},"components":{}}')
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    return lambda name: next((data / "morphology" / "camel-db").glob(f"*{name}*"))


@needs_camel
@pytest.mark.parametrize(
    ("name", "word", "texts", "lemma", "pos"),
    [
        ("safiyr", "وللسفراء", ["و", "لل", "سفراء"], "سفير", "N"),
        ("safiyr", "بسفيرهم", ["ب", "سفير", "هم"], "سفير", "N"),
        ("ramaY", "ورميتها", ["و", "رميت", "ها"], "رمى", "V"),
    ],
)
def test_real_databases_give_the_same_tags(database, name, word, texts, lemma, pos):
    analyzer = arabsa.load("hotels", morphology=database(name))
    assert analyzer._morphology.disambiguator.disambiguate([word])[0].analyses
    [tokens] = analyzer.tokens([word])
    assert [token.text for token in tokens] == texts
    assert [(token.lemma, token.pos) for token in tokens if "clitic" not in token.features] == [(lemma, pos)]
    assert analyzer("الغرفة ليست نظيفة").polarity == "negative"


@needs_camel
def test_the_full_database_reads_as_the_rules_expect(database, tmp_path):
    (path := tmp_path / "almor.db").write_bytes(gzip.decompress(database("almor").read_bytes()))
    analyzer = arabsa.load("hotels", morphology=path)
    assert analyzer("الغرفة ليست نظيفة").polarity == "negative"
    [tokens] = analyzer.tokens(["محكمة جمهورية قانونا الخميس لمسرورون"])
    assert [token.text for token in tokens] == ["محكمة", "جمهورية", "قانونا", "الخميس", "ل", "مسرورون"]
    assert ("acc" in tokens[2].features, "time" in tokens[3].features) == (True, True)


def test_a_failed_download_is_explained(monkeypatch):
    def offline(module):
        raise ConnectionError("no route")

    monkeypatch.setattr("arabsa.errors.import_module", offline)
    with pytest.raises(arabsa.ArabsaError, match="catalogue .* CAMELTOOLS_DATA"):
        arabsa.load(morphology="camel")


@needs_camel
def test_a_missing_database_is_named(database):
    with pytest.raises(arabsa.ArabsaError, match="nowhere.db"):
        arabsa.load(morphology="nowhere.db")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "camel_tools.disambig.mle", None)
    with pytest.raises(arabsa.ArabsaError, match=r"\[camel\]"):
        arabsa.load(morphology="camel")
