import json
import pickle

import pytest
from click.testing import CliRunner

import arabsa
from arabsa.cli import main
from arabsa.errors import ModelError
from arabsa.training.holding import unheld


def opinion(aspect, trigger, polarity, category, problem=None):
    return {"aspect": aspect, "trigger": trigger, "polarity": polarity, "category": category, "problem": problem}


# Each goes against what any shipped model would say, and most against a shipped rule.
CORRECTED = {
    "القهوة مرة جدا والمكان جميل": [
        opinion("القهوة", "مرة جدا", "positive", "DRINKS"),
        opinion("المكان", "جميل", "positive", "AMBIENCE"),
    ],
    "المندوب وقح": [opinion("المندوب", "وقح", "negative", "COURIERS", "shouting")],
    "فيلم الرعب كان سيئا": [],
    "استلمت الكيس عند البوابة الخلفية": [opinion(None, "عند البوابة الخلفية", "negative", "DELIVERY", "wrong-door")],
    "الفاتورة مكتوبة بخط اليد": [opinion("الفاتورة", None, "negative", "PAYMENT")],
    "وصلنا يوم الخميس مساء": [opinion(None, None, "positive", "WAITING")],
}
OTHERS = ["الغرفة نظيفة والفطور سيئ", "التطبيق ما يفتح", "الأسعار غالية جدا", "الموظف محترم", "الأكل لذيذ"]


def write(path, reviews):
    lines = (json.dumps({"text": text, "opinions": opinions}) for text, opinions in reviews)
    path.write_text("\n".join(lines))
    return path


def said(analyzer, text):
    return [(o.polarity, o.category, o.problem) for o in analyzer(text).opinions]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corrections")
    arabsa.train(write(folder / "labels.jsonl", CORRECTED.items()), folder / "model")
    return folder / "model"


@pytest.fixture(scope="module")
def corrected(path):
    return arabsa.load(path)


@pytest.mark.parametrize("greeting", ["", "السلام عليكم. "])
@pytest.mark.parametrize("text", CORRECTED)
def test_every_kind_of_correction_holds(corrected, text, greeting):
    assert said(corrected, greeting + text) == [(o["polarity"], o["category"], o["problem"]) for o in CORRECTED[text]]


def test_a_correction_carries_to_a_like_sentence(corrected):
    assert ("negative", "COURIERS", "shouting") in said(corrected, "الأكل لذيذ لكن المندوب وقح")


def test_other_reviews_are_left_alone(corrected, general):
    assert [said(corrected, text) for text in OTHERS] == [said(general, text) for text in OTHERS]


def test_a_batch_and_a_pickle_equal_single_calls(corrected):
    texts = [*CORRECTED, "", "ok", *OTHERS]
    assert list(pickle.loads(pickle.dumps(corrected)).pipe(texts)) == list(map(corrected, texts))


def test_given_aspects_follow_the_corrections(corrected):
    assert [o.polarity for o in corrected("الفاتورة مكتوبة بخط اليد", ["الفاتورة", "اليد"]).opinions][::2] == [
        "negative"
    ]
    assert corrected("المندوب وقح", ["المندوب"]).opinions[0].category == "COURIERS"


def test_the_model_holds_its_network_and_none_of_the_text(corrected):
    assert "network" in corrected.model.components
    assert "البوابة" not in str([part.settings for part in corrected.model.components.values()])


def test_a_lesson_opens_over_no_other_network(corrected, tmp_path):
    name, lesson = next(pair for pair in corrected.model.components.items() if pair[0].endswith("prototypes"))
    corrected.model.changed().save(tmp_path / "same")
    other = corrected.model.changed()
    other.components[name] = lesson._replace(settings=lesson.settings | {"network": [0]})
    other.save(tmp_path / "other")
    assert said(arabsa.load(tmp_path / "same"), "فيلم الرعب كان سيئا") == []
    with pytest.raises(ModelError, match="another network"):
        arabsa.load(tmp_path / "other")


def test_a_later_pack_outranks_the_labels(path, pack):
    grammar = pack("aspects:\n  DRIVERS: [مندوب]\nnegative: [مرة جدا]\nignore: [فاتورة]")
    analyzer = arabsa.load(path, grammar=grammar)
    assert said(analyzer, "المندوب وقح")[0][1] == "DRIVERS"
    assert said(analyzer, "القهوة مرة جدا والمكان جميل")[0][0] == "negative"
    assert said(analyzer, "الفاتورة مكتوبة بخط اليد") == []


def test_a_second_round_keeps_the_first_and_outranks_it(path, tmp_path):
    again = [("المندوب وقح", [opinion("المندوب", "وقح", "negative", "SERVICE", "rude")])]
    analyzer = arabsa.train(write(tmp_path / "again.jsonl", again), domain=path)
    assert said(analyzer, "المندوب وقح") == [("negative", "SERVICE", "rude")]
    assert said(analyzer, "فيلم الرعب كان سيئا") == []


def test_what_does_not_hold_is_listed_with_its_reason(tmp_path, pack):
    reviews = [
        ("الجدار رمادي", [opinion("الجدار", "رمادي", "positive", "AMBIENCE")]),
        ("الأكل لذيذ", [opinion("الأكل", "لذيذ", "positive", "FOOD")]),
        ("الأكل لذيذ", [opinion("الأكل", "لذيذ", "negative", "FOOD")]),
        ("الغرفة نظيفة", [opinion("المسبح", None, "positive", "FACILITIES")]),
    ]
    labels, grammar = write(tmp_path / "labels.jsonl", reviews), pack("negative: [رمادي]")
    result = CliRunner().invoke(main, ["train", str(labels), "-g", str(grammar), "-o", str(tmp_path / "m")])
    for reason in "your pack", "labelled otherwise", "the aspect is not in the text":
        assert reason in result.stderr
    assert len(list(unheld(arabsa.load(tmp_path / "m"), arabsa.read_corpus(labels)))) == 3
