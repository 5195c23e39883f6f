import pytest

from arabsa.corpora.opinion_fields import parse_opinion


@pytest.mark.parametrize(
    ("polarity", "problem", "expected"),
    [
        ("negative", "Fraud", "fraud"),
        ("negative", "Burnt", "Burnt"),
        ("negative", "", None),
        ("positive", "fraud", None),
    ],
)
def test_a_typed_problem(polarity, problem, expected):
    assert parse_opinion("نصابين", {"polarity": polarity, "problem": problem}).problem == expected
