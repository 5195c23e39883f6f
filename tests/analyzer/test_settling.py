"""Who decides: every kind of edit to a pack holds against the network."""

import pytest

import arabsa
from arabsa.analyzer.settling import settle

PACK = """
aspects:
  RIDES: كابتن، مشوار
positive:
  - مجنون
  - زبرجدي
negative:
  - موزون
  - FOOD:
      - لذيذ
implicit:
  QUEUES: بطيء
ignore: موقف، رخيص
problems:
  burnt: محروق، شايط
polarity_rules:
  waited-long:
    match: opinion=("ينتظر" <ANY>{0,2} "ساعة")
    polarity: negative
    category: QUEUES
    problem: waited
"""


@pytest.fixture(scope="module")
def steered(tmp_path_factory):
    (path := tmp_path_factory.mktemp("packs") / "mine.yaml").write_text(PACK, "utf-8")
    return arabsa.load(grammar=path)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("زبرجدي", [{"aspect": None, "polarity": "positive", "rule": "own-word"}]),
        ("مش زبرجدي", [{"polarity": "negative", "negated": True}]),
        ("لذيذ جدا", [{"polarity": "negative", "category": "FOOD"}]),
        ("الكابتن مجنون وقليل الادب", [{"polarity": "positive", "category": "RIDES"}, {"polarity": "negative"}]),
        ("الاكل طيب وموزون", [{"polarity": "positive"}, {"polarity": "negative"}]),
        ("المشوار ما عجبني", [{"aspect": "المشوار", "polarity": "negative", "category": "RIDES"}]),
        ("بطيء جدا", [{"polarity": "negative", "category": "QUEUES"}]),
        ("الرز شايط", [{"aspect": "الرز", "problem": "burnt"}]),
        ("الرز مش محروق", [{"polarity": "positive", "problem": None}]),
        ("انتظرنا ساعة", [{"aspect": None, "category": "QUEUES", "problem": "waited", "rule": "waited-long"}]),
        ("المواقف ضيقة", []),
        ("رخيص جدا", []),
    ],
)
def test_the_users_pack_comes_first(steered, general, text, expected):
    analysis = steered(text)
    assert len(analysis.opinions) == len(expected), analysis.opinions
    assert [
        {key: getattr(o, key) for key in said} for o, said in zip(analysis.opinions, expected, strict=True)
    ] == expected
    assert analysis.opinions != general(text).opinions or "مش محروق" in text
    assert expected or analysis.polarity == "neutral"


def test_settling_changes_nothing_that_it_is_given(steered):
    traced = steered.trace(["الكابتن مجنون والرز شايط وانتظرنا ساعة"])
    before = [(p.sign, p.category, p.words, p.mention.span.start) for p in traced.proposals]
    assert settle(traced.batch, traced.proposals) == traced.verdicts
    assert [(p.sign, p.category, p.words, p.mention.span.start) for p in traced.proposals] == before
