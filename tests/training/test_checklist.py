from dataclasses import replace
from itertools import product

import pytest

import arabsa
from arabsa.corpora import Corpus, Example
from arabsa.errors import CorpusError

CLAUSES = {
    ("kitchen", "positive"): ["الأكل لذيذ", "الطعام ممتاز"],
    ("kitchen", "negative"): ["الأكل بارد", "الطعام سيئ"],
    ("money", "positive"): ["الأسعار رخيصة", "السعر مناسب"],
    ("money", "negative"): ["الأسعار غالية", "السعر مرتفع"],
    ("team", "positive"): ["الموظف محترم", "الخدمة ممتازة"],
    ("team", "negative"): ["الموظف وقح", "الخدمة سيئة"],
}
LABELLED = [(text, label) for label, texts in CLAUSES.items() for text in texts]
EXAMPLES = [Example(text, (), text, (label,)) for text, label in LABELLED] + [
    Example(f"{one} و{two}", (), one + two, (first, second))
    for (one, first), (two, second) in product(LABELLED[::2], LABELLED[1::2])
    if first[0] != second[0]
]
CORPUS = Corpus("own", tuple(EXAMPLES))
TEXT = "البيتزا لذيذة لكن أسعارهم غالية جدا"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    arabsa.train(CORPUS, path := tmp_path_factory.mktemp("list") / "model")
    return path


@pytest.fixture(scope="module")
def listed(path):
    return arabsa.load(path)


def test_each_category_points_to_its_words(listed):
    analysis = listed(TEXT)
    assert analysis.categories == {"kitchen": "positive", "money": "negative"}
    assert [(o.category, o.trigger.text[:4]) for o in analysis.opinions] == [("kitchen", "لذيذ"), ("money", "غالي")]


def test_the_list_is_closed(listed, path, pack):
    texts = ["التطبيق ما يفتح", "ممتاز", "انتظرنا ساعة والمواقف ضيقة", "الكبسة لذيذة", "", "good", "وصلنا الخميس"]
    with_pack = arabsa.load(path, grammar=pack("aspects:\n  FOOD: [كبسة]"))
    found = [*listed.pipe(texts), *with_pack.pipe(texts), listed("الغرفة نظيفة", ["الغرفة"])]
    assert {o.category for analysis in found for o in analysis.opinions} <= {"kitchen", "money", "team"}
    assert list(listed.pipe(texts)) == list(map(listed, texts))


def test_the_users_pack_still_decides(path, pack):
    analyzer = arabsa.load(path, grammar=pack("aspects:\n  team: [بيتزا]\ncategories:\n  money: COSTS"))
    assert analyzer(TEXT).categories.items() >= {("team", "positive"), ("COSTS", "negative")}


def test_labels_need_no_polarity():
    bare = [e._replace(categories=tuple((name, None) for name, _ in e.categories)) for e in EXAMPLES]
    corpus = replace(CORPUS, examples=tuple(bare))
    analyzer = arabsa.train(corpus)
    assert analyzer(TEXT).categories == {"kitchen": "positive", "money": "negative"}
    scores = arabsa.evaluate(analyzer, corpus)
    assert (scores.category_f1 > 90, scores.category_polarity_f1) == (True, None)


def test_a_category_needs_no_opinion():
    facts = [f"{verb} الفرع يوم {day}" for verb in ("زرت", "دخلت") for day in ("السبت", "الأحد", "الخميس", "الجمعة")]
    more = tuple(Example(text, (), text, (("visit", "neutral"),)) for text in facts)
    analysis = arabsa.train(replace(CORPUS, examples=CORPUS.examples + more))("زرت الفرع يوم الثلاثاء")
    assert list(analysis.categories) == ["visit"]


def test_the_linear_models_cannot_learn_it():
    with pytest.raises(CorpusError, match="over the network"):
        arabsa.train(CORPUS, groups=["word"])
