import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa.language.morphology.embedded import shipped
from arabsa.language.morphology.written import tokens_of


def pieces(word):
    return [word[start:end] for start, end, _, _ in tokens_of(word, shipped())]


@pytest.mark.parametrize(
    "split",
    ["و+الغرفة", "و+ب+المسبح", "لل+موظفين", "أسعار+ه", "غرفت+نا", "ما+عجب+ني+ش", "وَ+الغُرْفَةُ", "فندق", "و+الكابتشينوات"],
)
def test_clitics_are_split_with_offsets(split):
    assert pieces(split.replace("+", "")) == split.split("+")


@pytest.mark.parametrize(
    ("word", "lemma", "tags"),
    [
        ("الغرف", "غرفة", {"N", "def", "plural"}),
        ("الفنادق", "فندق", {"N", "def", "plural"}),
        ("نظيفة", "نظيف", {"A", "fem"}),
        ("يكن", "كان", {"V", "present"}),
        ("استمتعنا", "استمتع", {"V", "past"}),
        ("أحمد", "أحمد", {"person"}),
        ("القاهرة", "قاهرة", {"place"}),
        ("الخميس", "خميس", {"time"}),
        ("خمسة", "خمسة", {"number"}),
        ("نظييف", "نظيف", {"A"}),
    ],
)
def test_lemma_and_tags(word, lemma, tags):
    [(_, _, found, features)] = tokens_of(word, shipped())
    assert found.removeprefix("ال") == lemma
    assert tags <= set(features.split("+"))


@given(st.text("ابتةسعفكلمنهوي", min_size=1, max_size=30))
def test_any_word_is_covered_by_its_tokens(word):
    assert "".join(pieces(word)) == word
