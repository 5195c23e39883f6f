"""The table of ready words may save time, but must never change an answer."""

import pytest

from arabsa.language.morphology import ready
from arabsa.language.morphology.embedded import shipped
from arabsa.language.morphology.teaching import teach
from arabsa.language.morphology.written import tokens_of
from arabsa.training.morphology.frequent import build_ready_words, commonest_words


def analysis(word, morphology):
    return "|".join(f"{end - start} {lemma} {tags}" for start, end, lemma, tags in tokens_of(word, morphology))


@pytest.mark.parametrize("domain", ["general", "hotels"])
def test_ready_words_read_as_the_morphology_reads_them(loaded, domain):
    morphology = loaded(domain).grammar.lexicon.morphology
    words = list(ready.ready_words(morphology).items())
    assert len(words) > 5_000, "run scripts/refresh_words.py"
    assert [word for word, stored in words[::4] if stored != analysis(word, morphology)] == []


def test_a_lesson_sets_aside_the_words_that_it_bears_on(tmp_path, monkeypatch):
    words = commonest_words(["الغرفة وبرجرات، الغرفة!", "وبرجرات 5 فندق"])
    assert words == ["وبرجرات", "الغرفة", "فندق"]
    build_ready_words(shipped(), words, tmp_path / "words.arabsa")
    monkeypatch.setattr(ready, "PATH", tmp_path / "words.arabsa")
    monkeypatch.setattr(ready, "table", ready.table.__wrapped__)
    taught = shipped().copy()
    assert sorted(ready.ready_words(taught)) == sorted(words)
    teach(taught, "رجر", "N")
    assert sorted(ready.ready_words(taught)) == ["الغرفة", "فندق"]
