import pickle
from pathlib import Path

import pytest

import arabsa

CAFES = Path(__file__).parents[1] / "fixtures" / "format-1.yaml"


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
