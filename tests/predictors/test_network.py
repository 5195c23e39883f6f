import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa.analyzer.model import Model
from arabsa.predictors.network import heads
from arabsa.predictors.network.reader import PASSAGE, Words

WORDS = "الطلب ما وصل شكرا لكم معي و التطبيق بطيء جدا نصابين ، . ! \n 😍 WiFi لا بأس وأسعارهم ياليت تضيفون".split(" ")  # noqa: SIM905
texts = st.lists(st.sampled_from(WORDS), max_size=15).map(" ".join)


def said(analysis):
    return [(o.aspect, o.trigger and o.trigger.text, o.polarity, o.category, o.problem) for o in analysis.opinions]


@pytest.mark.parametrize(
    ("text", "opinion"),
    [
        ("الطلب ما وصل", ("الطلب", "ما وصل", "negative", "DELIVERY", "undelivered")),
        ("الدعم ما يرد", ("الدعم", "ما يرد", "negative", "SERVICE", "unresponsive")),
        ("ممتاز", (None, "ممتاز", "positive", "GENERAL", None)),
        ("نصابين", (None, "نصابين", "negative", "GENERAL", "fraud")),
    ],
)
def test_complaints_and_bare_verdicts(general, text, opinion):
    assert said(general(text)) == [opinion]


def test_a_request_is_negative(general):
    [opinion] = general("ياليت تضيفون الدفع بالبطاقة").opinions
    assert (opinion.request, opinion.polarity, opinion.problem) == (True, "negative", None)


def test_a_word_keeps_its_clitics(general):
    words = Words(general.batch(["شكرا لكم، وأسعارهم", "به"]))
    assert (words.spellings(), words.owner.tolist()) == (["شكرا", "لكم", "،", "وأسعارهم", "به"], [0, 0, 0, 0, 1])


@given(st.lists(texts, max_size=6))
def test_a_batch_equals_single_calls_and_makes_sense(general, batch):
    results = list(general.pipe(batch))
    assert results == [general(text) for text in batch]
    for analysis in results:
        assert all(o.category in heads.TOPICS and o.problem in heads.PROBLEMS for o in analysis.opinions)
        assert all(o.polarity == "negative" for o in analysis.opinions if o.problem or o.request)
        if len(polarities := {o.polarity for o in analysis.opinions} - {"neutral"}) == 1:
            assert {analysis.polarity} == polarities


def test_a_long_text_is_read_to_its_end(general):
    text = "ذهبنا يوم الخميس. " * PASSAGE + "الطلب ما وصل"
    assert general(text).opinions[-1].trigger == ("ما وصل", len(text) - 6, len(text))
    assert list(general.pipe(["ممتاز", text]))[1] == general(text)


@pytest.mark.parametrize("text", ["Terrible, never again 👎", "Très bon service", "👍👍", "5/5", "wa7esh awy"])
def test_a_text_with_no_arabic_is_neutral(general, text):
    assert general(text) == (text, (), "neutral", 0)


@pytest.mark.parametrize(
    "around",
    ["(Translated by Google) Bad 👎\n\n(Original)\n{}", "Good\n{}", "{}\nThe food was nice, but dear", "{}. OK"],
)
def test_a_translation_changes_nothing(general, around):
    text = "الاكل حلو بس غالي والWiFi ضعيف"
    assert said(general(around.format(text))) == said(general(text)) != []


def test_weights_that_do_not_fit_the_layers_are_refused(general):
    network = general.model.components["network"]
    cut = {name: array[:-1] if name.endswith("exit.bias") else array for name, array in network.arrays.items()}
    with pytest.raises(ValueError, match="do not fit"):
        Model(general.model.manifest, general.model.components | {"network": network._replace(arrays=cut)})


def test_the_runtime_keeps_no_record_of_its_use(tmp_path):
    kept = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    home = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "TMPDIR"], str(tmp_path))
    subprocess.run(
        [sys.executable, "-c", "import arabsa; arabsa.analyze('\\u062c\\u064a\\u062f')"], env=kept | home, check=True
    )
    assert list(tmp_path.iterdir()) == []


def test_a_text_in_pieces_has_the_opinions_of_the_whole(general, monkeypatch):
    text = "الاكل لذيذ جدا. ذهبنا يوم الخميس. الدعم ما يرد. " * 40
    whole = general(text)
    for module in "interface", "pieces":
        monkeypatch.setattr(f"arabsa.analyzer.{module}.LONGEST_PIECE", 400)
    [pieces, short] = general.pipe([text, "ممتاز"])
    assert [(*o[:4], o.trigger) for o in pieces.opinions] == [(*o[:4], o.trigger) for o in whole.opinions] != []
    assert (pieces.text, pieces.polarity, short.polarity) == (text, whole.polarity, "positive")
