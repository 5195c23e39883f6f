import zipfile

import pytest
import yaml

import arabsa
from arabsa import tools
from arabsa.corpora import Corpus, Example, Label

TEXTS = ["الغرفة نظيفة", None, "لم يكن الفطور جيدا", "الغرف غير نظيفة"]
RULE = "polarity_rules:\n  mine:\n    match: {}\n    examples:\n      - {{text: الغرفة نظيفة, {}: الغرفة}}\n"


def test_a_new_pack_is_sound_and_never_overwrites(tmp_path):
    tools.new_pack(path := tmp_path / "cafes.yaml", "restaurants")
    assert tools.check(path).ok
    with pytest.raises(arabsa.ArabsaError, match="exists"):
        tools.new_pack(path)


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (RULE.format("aspect=<ASPECT> opinion=<A>", "positive"), []),
        (RULE.format("aspect=<ASPECT> opinion=<A>", "negative"), ["positive, not negative"]),
        (RULE.format("aspect=<ASPECT> opinion=<A+V>", "positive"), ["can never fire", "wins on its example"]),
        (
            RULE.format("aspect=<ASPECT> opinion=<A>", "positive") + "  twin:\n    match: aspect=<ASPECT> opinion=<A>",
            ["same pattern"],
        ),
        ("positive: حاد\nnegative: حاد", ["is under positive"]),
        ("colour: 1\nsize: 2", ["colour", "size"]),
    ],
)
def test_check(pack, text, causes):
    faults = tools.check(pack(text)).faults
    assert [cause in fault and "pack.yaml:" in fault for cause, fault in zip(causes, faults, strict=True)] == [
        True
    ] * len(causes)


def test_explain_says_why_a_rule_won(hotels):
    explanation = tools.explain(hotels, "لم يكن الفطور جيدا\x1b")
    assert [tag for tag, _ in explanation.tags] == list("NNBN")
    winner, loser, *_ = explanation.polarity_steps
    assert (winner.rule, winner.verdict) == ("negated-kaana", "won")
    assert loser.verdict == "lost to negated-kaana (priority 65 over 60)"
    assert "kaana.yaml" in str(explanation)


def test_explain_says_what_overruled_the_model(pack):
    renamed = arabsa.load(grammar=pack("aspects: {MEALS: [أكل]}"))
    [step] = tools.explain(renamed, "الأكل لذيذ").model_steps
    assert (step.says, step.verdict) == ("positive FOOD", "overruled by the pack's words, to positive MEALS")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("negated-kaana", [(2, "لم يكن الفطور جيدا")]),
        ("<ASPECT> <negator> <A>", [(3, "الغرف غير نظيفة")]),
        ('"غرفة" <A>', [(0, "الغرفة نظيفة")]),
        ("نظيف", [(0, "نظيفة"), (3, "نظيفة")]),
    ],
)
def test_concordance(hotels, query, found):
    assert [(line.number, line.match) for line in tools.concordance(hotels, TEXTS, query)] == found


def test_a_mistyped_rule_is_named(hotels):
    with pytest.raises(arabsa.ArabsaError, match="Did you mean negated-kaana"):
        tools.concordance(hotels, TEXTS, "negated-kana")


def test_compare(hotels, pack):
    edited = arabsa.load(grammar=pack("extends: hotels\nnegative: جيد\nignore: غرفة"))
    changes = [
        (c.number, c.old and c.old.polarity, c.new and c.new.polarity) for c in tools.compare(hotels, edited, TEXTS[:3])
    ]
    assert changes[:2] == [(0, "positive", None), (2, "negative", "positive")]


def test_rule_scores(hotels):
    labels = [Label("الغرفة", 0, 6, polarity) for polarity in ("positive", "negative")]
    corpus = Corpus("c", tuple(Example("الغرفة نظيفة", (label,), "") for label in labels))
    assert tools.rule_scores(hotels, corpus) == [("adjective-after", "polarity", 2, 100, 50, 50)]


@pytest.mark.parametrize("polarities", [None, ["positive", "negative"] * 8])
def test_suggestions_are_a_pack(general, pack, polarities):
    texts = ["الضماد ممتاز والخدمة شبرقان جدا", "الضماد سيئ والخدمة خنفشاري جدا"] * 8
    text = str(tools.suggest(general, texts, polarities))
    found = yaml.safe_load(text)
    assert (list(found["aspects"].values()), found["positive"], found["negative"]) == (
        [["ضماد"]],
        ["شبرقان"],
        ["خنفشاري"],
    )
    assert tools.check(pack(text)).ok


def test_a_misspelt_aspect_is_offered_as_a_synonym(general):
    texts = [
        f"{aspect} {word}"
        for word in ("ممتاز", "بطيء", "سيء جدا")
        for aspect in ("التطبيق", "التطبيق جدا", "التطبييقق", "التطبق")
    ]
    assert "تطبق" in " ".join(tools.suggest(general, texts).synonyms["تطبيق"])


def test_synonyms_from_a_tab_file(general, tmp_path):
    lemmas = [("1-a", "جَمِيل"), ("1-a", "قَسِيم"), ("1-a", "رائع"), ("2-n", "فُنْدُق"), ("2-n", "خان")]
    (path := tmp_path / "wn.tab").write_text("".join(f"{s}\tarb:lemma\t{w}\n" for s, w in lemmas), encoding="utf-8")
    found = yaml.safe_load(str(tools.synonyms(general, ["جميل", "فندق"], path)))
    assert found == {"aspects": {"HOTEL": ["خان"]}, "positive": ["قسيم"]}


@pytest.mark.parametrize("edition", ["omw-1.4", "omw-2.0"])
def test_synonyms_through_nltk(hotels, tmp_path, monkeypatch, edition):
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    with pytest.raises(arabsa.ArabsaError, match="nltk.downloader omw-1.4"):
        tools.synonyms(hotels, ["جميل"])
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / f"{edition}.zip", "w") as archive:
        archive.writestr(f"{edition}/arb/wn-data-arb.tab", "1-a\tarb:lemma\tجميل\n1-a\tarb:lemma\tقسيم\n")
    assert list(tools.synonyms(hotels, ["جميل"]).positive) == ["قسيم"]
