import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("transformers", reason="needs the neural extra")

from safetensors.numpy import load_file

import arabsa
from arabsa import neural
from arabsa.errors import CorpusError, ModelError
from arabsa.neural.int8 import Int8Linear
from arabsa.neural.subwords import windows


@pytest.fixture(scope="module")
def tagger(trained):
    return arabsa.load(trained("tagger"))


def said(analysis):
    return [(o.aspect, o.polarity, o.category) for o in analysis.opinions]


def manifest_of(folder):
    return json.loads((folder / "manifest.json").read_bytes())


@pytest.mark.parametrize("int8", [True, False])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("الغرفة ممتازة .", ("الغرفة", "positive", "الغرفة")),
        ("اليوم والغرفة سيئة .", ("الغرفة", "negative", "الغرفة")),
        ("وجبة الفطور ممتازة هنا .", ("وجبة الفطور", "positive", "الفطور")),
        ("ووجبة الفطور سيئة .", ("وجبة الفطور", "negative", "الفطور")),
    ],
)
def test_learns_aspects_and_takes_opinion_words_from_its_base(tagger, trained, int8, text, expected):
    analysis = replace(tagger, encoder=neural.load_encoder(trained("tagger"), int8=int8))(text)
    assert said(analysis) == [expected]
    assert analysis.opinions[0].trigger.text.split()[0] in ("ممتازة", "سيئة")


def test_learns_full_opinions(trained):
    texts = ["الغرفة ممتازة . انتظرنا ساعة .", "اليوم الخدمة ليت تتحسن ."]
    found = [o for analysis in arabsa.load(trained("opinions")).pipe(texts) for o in analysis.opinions]
    assert [(o.aspect, o.trigger.text, o.polarity, o.category, o.problem, o.request) for o in found] == [
        ("الغرفة", "ممتازة", "positive", "الغرفة", None, False),
        (None, "انتظرنا ساعة", "negative", "الوقت", "late", False),
        ("الخدمة", "ليت تتحسن", "negative", "الخدمة", None, True),
    ]


def test_labels_outrank_the_shipped_rules_where_held_out_ones_bear_them_out(corpus, encoder, tmp_path, monkeypatch):
    monkeypatch.setattr("arabsa.neural.held_out._ENOUGH", 5)
    flip = {"positive": "negative", "negative": "positive"}
    flipped = [x._replace(labels=(x.labels[0]._replace(polarity=flip[x.labels[0].polarity]),)) for x in corpus.examples]
    neural.train_tagger(replace(corpus, examples=flipped), tmp_path, encoder=encoder, epochs=12, learning_rate=3e-3)
    assert said(arabsa.load(tmp_path)("الغرفة ممتازة .")) == [("الغرفة", "negative", "الغرفة")]


@pytest.mark.parametrize("is_harmful", [False, True])
def test_eight_bits_are_kept_only_where_they_lose_little(corpus, encoder, tmp_path, monkeypatch, is_harmful):
    def ruin(module):
        for weights in module.parameters():
            weights.data.zero_()

    if is_harmful:
        monkeypatch.setattr("arabsa.neural.finetuning.quantize", ruin)
    scores = neural.train_term_classifier(corpus, tmp_path, encoder=encoder, epochs=12, learning_rate=3e-3)
    layers = neural.load_encoder(tmp_path).head.backbone.modules()
    assert any(isinstance(layer, Int8Linear) for layer in layers) != is_harmful
    assert scores["polarity_accuracy"] == 100


def test_the_end_of_a_long_text_is_read(tagger):
    text = "كانت هنا اليوم " * 3400 + "الخدمة سيئة ."
    assert [(o.start, o.polarity) for o in tagger(text).opinions if o.aspect] == [(text.index("الخدمة"), "negative")]


@given(st.integers(0, 300), st.integers(1, 40))
def test_windows_cover_everything(length, width):
    covered = [range(length)[cut] for cut in windows(length, width)]
    assert {index for cut in covered for index in cut} == set(range(length))
    assert all(0 < len(cut) <= width for cut in covered)


@pytest.mark.parametrize("text", ["الغُرْفَةُ سيئة", "الغرفـــة سيئة", "الغررررفة\u00a0 سيئة", "\ufeffالغرفة\u200f سیئة"])
def test_adornments_change_nothing(tagger, text):
    assert [o[3:7] for o in tagger(text).opinions] == [o[3:7] for o in tagger("الغرفة سيئة").opinions] != []


@pytest.mark.parametrize("kind", ["tagger", "opinions", "terms"])
def test_odd_text_is_read_and_a_given_aspect_in_it_is_judged(trained, kind):
    texts = ["\u0670", "\ud800", "\0", "؟!", "WiFi ٣٫٥ 😀😀", "ab" * 50_000, "و"]
    analyzer = arabsa.load(trained(kind))
    assert [analysis.text for analysis in analyzer.pipe(["", *texts])] == ["", *texts]
    assert [len(analyzer(text, [(0, 1)]).opinions) for text in texts[3:]] == [1] * 4


@pytest.mark.parametrize("kind", ["tagger", "opinions", "terms"])
def test_batches_threads_and_pickles_give_the_single_result(trained, corpus, kind):
    analyzer, texts = arabsa.load(trained(kind)), [example.text for example in corpus.examples[::9]] * 2
    single = list(map(analyzer, texts))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(analyzer, texts)) == single
    assert list(pickle.loads(pickle.dumps(analyzer)).pipe(texts)) == single


def test_the_manifest_tells_how_the_model_was_made(trained):
    manifest = manifest_of(trained("tagger"))
    assert (manifest["format"], manifest["kind"], manifest["about"]["seed"]) == (2, "tagger", 0)
    assert manifest["about"]["training_data"]["name"] == "made-up hotels"
    assert manifest["about"]["dev_scores"]["span_f1"] > 90


def test_no_file_or_pickle_holds_a_path(trained, tmp_path_factory):
    contents = [path.read_bytes() for path in trained("tagger").rglob("*") if path.is_file()]
    contents.append(pickle.dumps(arabsa.load(trained("tagger"))))
    assert not any(tmp_path_factory.getbasetemp().name.encode() in content for content in contents)


def test_a_seed_fixes_the_weights_and_a_model_can_be_an_encoder(trained, corpus, tmp_path):
    few = replace(corpus, examples=corpus.examples[::6])
    heads = []
    for seed in (1, 1, 2):
        neural.train_tagger(few, tmp_path / "model", encoder=trained("tagger"), epochs=1, seed=seed)
        heads.append((tmp_path / "model" / "opinions_head" / "weight").read_bytes())
    assert heads[0] == heads[1] != heads[2]


def test_frozen_layers_stay_as_they_are(encoder, corpus, tmp_path):
    few = replace(corpus, examples=corpus.examples[::6])
    neural.train_tagger(few, tmp_path / "model", encoder=encoder, epochs=1, frozen_layers=1)
    before, after = (load_file(folder / "model.safetensors") for folder in (encoder, tmp_path / "model/encoder"))
    changed = {name[: len("encoder.layer.1")] for name in before if (before[name] != after[name]).any()}
    assert changed == {"encoder.layer.1"}


def test_loading_and_reading_print_nothing(trained, capfd):
    arabsa.load(trained("tagger"))("الغرفة سيئة")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"domain": "hotel"}, "Did you mean hotels"),
        ({"epochs": 0}, "above zero"),
        ({"frozen_layers": 2}, "Cannot freeze 2 of the encoder's 2 layers"),
        ({"encoder": "./no/such/folder"}, "Cannot open the encoder .* give its folder"),
    ],
)
def test_bad_settings_name_the_remedy(corpus, encoder, tmp_path, settings, message):
    with pytest.raises(ModelError, match=message):
        neural.train_tagger(corpus, tmp_path / "model", **{"encoder": encoder} | settings)
    assert not any(tmp_path.iterdir())


def test_an_empty_corpus_is_refused(corpus, encoder, tmp_path):
    with pytest.raises(CorpusError, match="too few labelled terms"):
        neural.train_tagger(replace(corpus, examples=()), tmp_path / "model", encoder=encoder)
