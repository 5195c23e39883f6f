import pickle
from pathlib import Path

import pytest

import arabsa

CAFES = Path(__file__).parents[2] / "fixtures" / "format-1.yaml"


def said(analyzer, text):
    return [(o.aspect, o.polarity) for o in analyzer(text).opinions if o.aspect]


@pytest.fixture(scope="module")
def cafes():
    return arabsa.load(grammar=CAFES)


@pytest.mark.parametrize(
    ("text", "opinions"),
    [
        ("والاسبريسو محروق", [("الاسبريسو", "negative")]),
        ("القهوة المختصة باردة", [("القهوة المختصة", "positive")]),
        ("قهوتهم المختصة باردة", [("قهوتهم المختصة", "positive")]),
        ("الطعام بارد", [("الطعام", "positive")]),
        ("الكورتادو ليس موزونا", [("الكورتادو", "negative")]),
        ("الاسبريسو ثقيل والنادل ثقيل", [("الاسبريسو", "positive"), ("النادل", "negative")]),
        ("الفرع ممتاز", []),
        ("الاسبريسو يا سلام", [("الاسبريسو", "positive")]),
        ("هل الاسبريسو محروق؟", [("الاسبريسو", "negative")]),
        ("شربت الاسبريسو الذي طلبته في الصباح محروقا", [("الاسبريسو", "negative")]),
    ],
)
def test_a_pack_of_format_1_takes_effect(cafes, text, opinions):
    assert said(cafes, text) == opinions


def test_category_dictionary_and_rule_name(cafes):
    [opinion] = cafes("الاسبريسو يا سلام").opinions
    assert (opinion.category, opinion.rule, cafes.domain) == ("COFFEE", "cheer", "restaurants")
    assert [token.text for token in next(cafes.tokens(["بلاتيه"]))] == ["ب", "لاتيه"]


def test_edits_never_leak(cafes):
    assert said(arabsa.load("restaurants"), "الطعام بارد") == [("الطعام", "negative")]


def test_a_pickle_carries_the_pack_and_loading_again_reads_the_edit(pack):
    path = pack("extends: hotels\nnegative:\n  - ممتاز", "حزمة.yaml")
    frozen = pickle.dumps(arabsa.load(grammar=path))
    pack("extends: hotels\naspects:\n  SPA:\n    - غرفة", "حزمة.yaml", "utf-16")
    assert said(pickle.loads(frozen), "الغرفة ممتازة") == [("الغرفة", "negative")]
    assert [(o.polarity, o.category) for o in arabsa.load(grammar=path)("الغرفة ممتازة").opinions] == [
        ("positive", "SPA")
    ]


def test_people_are_aspects_only_in_movies(loaded):
    assert "person-name" not in [rule.name for rule in loaded("movies").grammar.span_rules.rules]
    assert said(loaded("movies"), "أحمد رائع") == [("أحمد", "positive")]
    assert said(loaded("hotels"), "أحمد رائع") == []


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "edit.yaml"
    lines = ["extends: hotels", "ignore: [رائع]", "positive: [بطيء.]", "categories: {ROOMS: UNITS}"]
    lines += ["aspects: {ATM: [صراف]}", "negative: [يبلع / يقفل, {ATM: [مرتفع]}]", "disable: emoji, likewise"]
    path.write_text("\n".join(lines), encoding="utf-8")
    return arabsa.load(grammar=path)


@pytest.mark.parametrize(
    ("text", "polarities"),
    [
        ("الغرفة رائعة", []),
        ("المصعد بطئ والخدمة بطيئة والنت بطي", ["positive"] * 3),
        ("الصراف بلع بطاقتي", ["negative"]),
        ("الصراف مرتفع والجودة مرتفعة", ["negative", "positive"]),
    ],
)
def test_an_entry_reaches_every_form_and_a_tie_leaves_the_rest(edited, text, polarities):
    assert [polarity for _, polarity in said(edited, text) if polarity != "neutral"] == polarities


def test_renames_reach_learnt_categories(edited):
    assert edited("الغرفة نظيفة").categories == {"UNITS#CLEANLINESS": "positive"}


def test_a_pack_that_names_a_model_stands_on_its_stored_pack(pack):
    model = CAFES.with_suffix(".arabsa").as_posix()
    assert said(arabsa.load(grammar=pack(f"model: {model}")), "الغرفة رمادية") == [("الغرفة", "negative")]
    with pytest.raises(arabsa.ArabsaError, match="pack.yaml:1: there is no model"):
        arabsa.load(grammar=pack("model: hotel"))
