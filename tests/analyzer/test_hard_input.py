import json
import os
import subprocess
import sys
from itertools import count, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import arabsa
from arabsa.analyzer import MAX_TEXT_LENGTH
from arabsa.errors import InputError

PLAIN = "لا أنصح بالمطعم لكن المكيف ممتاز والغرفة غير نظيفة"
WORDS = PLAIN.split() + ["غالي", "لا بأس", "حمام السباحة", "،", ".", "\n", "😍", "ﻻ", "ما", "ً", "\x00", "WiFi"]
texts = st.text(max_size=40) | st.lists(st.sampled_from([*WORDS, " ", " ", " "]), max_size=20).map("".join)
texts |= st.lists(st.sampled_from(WORDS), max_size=20).map(" ".join)


def gist(analysis):
    assert all(o.aspect is None or analysis.text[o.start : o.end] == o.aspect for o in analysis.opinions)
    assert all(analysis.text[o.trigger.start : o.trigger.end] == o.trigger.text for o in analysis.opinions if o.trigger)
    return [(o.lemma, o.polarity, o.negated, o.rule, o.confidence) for o in analysis.opinions]


@pytest.mark.parametrize(
    ("plain", "written"),
    [
        (" ", "  "),
        (" ", "\u00a0"),
        (" ", " \u200f"),
        (" ", "\u061c "),
        (" ", " \u200e "),
        ("لا ", "\ufeffﻻ "),
        ("الغرفة", "الغُرْفَةُ"),
        ("ممتاز", "ممـــتاااااز"),
        ("أ", "ا\u0654"),
        ("ي", "ی"),
        ("ك", "ک"),
        ("المكيف", "الم\u200cكيف"),
        ("المكيف", "ﺍﻟﻤﻜﻴﻒ"),
    ],
)
def test_spelling_and_spacing_move_only_the_offsets(hotels, plain, written):
    assert len(gist(hotels(PLAIN))) == 3
    assert gist(hotels(PLAIN.replace(plain, written))) == gist(hotels(PLAIN))


def test_line_ends_are_all_alike(hotels):
    assert gist(hotels("الغرفة نظيفة\r\nالفطور سيئ")) == gist(hotels("الغرفة نظيفة\nالفطور سيئ"))


@given(st.lists(st.sampled_from(["", "", "\u064e", "\u0640", "\u200f"]), min_size=len(PLAIN), max_size=len(PLAIN)))
def test_noise_inside_words_changes_nothing(hotels, noise):
    noisy = "".join(letter + mark * (letter != " ") for letter, mark in zip(PLAIN, noise, strict=True))
    assert gist(hotels(noisy)) == gist(hotels(PLAIN))


@given(st.lists(texts, max_size=5))
def test_any_batch_equals_single_calls(hotels, batch):
    results = list(hotels.pipe(batch * 2))
    assert results == [hotels(text) for text in batch * 2]
    for analysis in results:
        gist(analysis)
        assert json.loads(json.dumps(analysis.to_dict()))["text"] == analysis.text


@pytest.mark.parametrize(
    "text", ["", " ", "\u0670", "\ud800", "\x00", "؟!.،", "ـ", None, float("nan"), np.float32("nan")]
)
def test_nothing_to_analyse_gives_an_empty_result(hotels, text):
    [analysis] = hotels.pipe([text])
    assert analysis == (text if isinstance(text, str) else "", (), "neutral", 0)


def test_pandas_missing_values_keep_their_rows(hotels):
    pandas = pytest.importorskip("pandas")
    assert [a.text for a in hotels.pipe(pandas.Series(["جيد", pandas.NA], dtype="string"))] == ["جيد", ""]


@pytest.mark.parametrize("filler", ["وصلنا يوم الخميس. " * 2800, "😐" * 100_000, "غب" * 50_000 + "."], ids=range(3))
def test_the_end_of_a_long_text_is_read(hotels, filler):
    opinion = hotels(filler + " الغرفة قذرة").opinions[-1]
    assert (opinion.start, opinion.polarity) == (len(filler) + 1, "negative")


def test_one_word_twice_has_two_opinions(hotels):
    first, second = hotels("الغرفة نظيفة. الغرفة ليست نظيفة").opinions
    assert [(o.start, o.polarity, o.negated) for o in (first, second)] == [
        (0, "positive", False),
        (14, "negative", True),
    ]


def test_an_emoji_is_never_negated(hotels):
    assert [o.polarity for o in hotels("الفطور لا 😡", aspects=["الفطور"]).opinions] == ["negative"]


def test_given_aspects_get_one_opinion_each_in_order(hotels):
    text = "الفطور لذيذ والغرفة قذرة أما الغرفة الأخرى فنظيفة"
    found = hotels(text, aspects=["الغرفة", (0, 6), (15, 19), "الغرفة", (0, 6), "الفُطور"]).opinions
    assert [(o.start, o.polarity[:3]) for o in found] == [
        (13, "neg"),
        (0, "pos"),
        (15, "neg"),
        (29, "pos"),
        (0, "pos"),
        (0, "pos"),
    ]
    assert found[2].aspect == "غرفة"
    assert hotels(text, aspects=[]).opinions == ()


@pytest.mark.parametrize(
    ("aspects", "error"),
    [(["المسبح"], InputError), ([""], InputError), ([(3, 99)], InputError), ("الغرفة", TypeError), ((0, 6), TypeError)],
)
def test_bad_aspects(hotels, aspects, error):
    with pytest.raises(error):
        hotels("الغرفة نظيفة", aspects=aspects)


def test_wrong_types_and_limits(hotels):
    with pytest.raises(TypeError, match="not one string"):
        hotels.pipe("الغرفة نظيفة")
    with pytest.raises(TypeError, match="bytes"):
        hotels(b"text")
    with pytest.raises(arabsa.ArabsaError, match="Did you mean hotels"):
        arabsa.load("hotel")
    with pytest.raises(InputError, match="one list for each"):
        list(hotels.pipe(["جيد", "جيد"], aspects=[[]]))
    results = hotels.pipe(["جيد", "x" * (MAX_TEXT_LENGTH + 1)])
    assert next(results).text == "جيد"
    with pytest.raises(InputError, match="limit"):
        next(results)


def test_pipe_is_lazy(hotels):
    assert [analysis.text for analysis in islice(hotels.pipe(map(str, count())), 2)] == ["0", "1"]


def test_a_full_vocabulary_is_replaced(monkeypatch):
    analyzer = arabsa.load("hotels")
    before, vocabulary = analyzer(PLAIN), analyzer._vocabulary
    monkeypatch.setattr("arabsa.language.tokens.vocabulary._CAPACITY", 10)
    assert analyzer(PLAIN) == before
    assert analyzer._vocabulary is not vocabulary


QUIET = """
import sys
def audit(event, args):
    assert not event.startswith("socket.") and not (event == "open" and set(str(args[1])) & set("wax+")), (event, args)
sys.addaudithook(audit)
import arabsa
assert arabsa.load(sys.argv[1], grammar=sys.argv[2])("\\u0645\\u0645\\u062a\\u0627\\u0632").polarity == "negative"
assert not {"torch", "sklearn", "scipy", "nltk", "arabsa.training"} & set(sys.modules)
"""


def test_analysis_is_quiet_and_light_under_any_locale(hotels, pack, tmp_path):
    hotels.model.save(model := tmp_path / "نموذج")
    command = [sys.executable, "-B", "-c", QUIET, model, pack("negative:\n  - ممتاز", "قواعد.yaml")]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0"}
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
