import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("transformers", reason="needs the neural extra")

from safetensors.numpy import load_file

import arabsa
from arabsa import neural
from arabsa.errors import CorpusError, ModelError
from arabsa.neural.subwords import windows
from arabsa.results import POLARITIES


@pytest.fixture(scope="module")
def tagger(trained):
    return neural.load_encoder(trained("tagger"))


def tokens(text):
    return [token.span() for token in regex.finditer(r"و(?=ال|وج)|\S+", text)]


def read(model, texts):
    spans = [tokens(text) for text in texts]
    return [np.hstack(x).tolist() for x in zip(model.tag(texts, spans), model.polarity(texts, spans), strict=True)]


@pytest.mark.parametrize("int8", [True, False])
@pytest.mark.parametrize(
    ("text", "tags", "polarity"),
    [
        ("الغرفة ممتازة .", "BNN", "positive"),
        ("كانت الخدمة سيئة .", "NBNN", "negative"),
        ("اليوم والغرفة سيئة .", "NBBNN", "negative"),
        ("وجبة الفطور ممتازة هنا .", "BENNN", "positive"),
        ("ووجبة الفطور سيئة .", "BBENN", "negative"),
    ],
)
def test_learns_spans_and_polarity(trained, int8, text, tags, polarity):
    found = np.array(read(neural.load_encoder(trained("tagger"), int8=int8), [text])[0])
    assert "".join("NBE"[n] for n in found[:, :3].argmax(1)) == tags
    assert POLARITIES[found[tags.index("B"), 3:].argmax()] == polarity


def test_the_end_of_a_long_text_is_read(tagger):
    found = np.array(read(tagger, ["كانت هنا اليوم " * 3400 + "الخدمة سيئة ."])[0])
    assert np.flatnonzero(found[:, 1] > 0.5).tolist() == [len(found) - 3]


@given(st.integers(0, 300), st.integers(1, 40))
def test_windows_cover_everything(length, width):
    covered = [range(length)[cut] for cut in windows(length, width)]
    assert {index for cut in covered for index in cut} == set(range(length))
    assert all(0 < len(cut) <= width for cut in covered)


@pytest.mark.parametrize("text", ["الغُرْفَةُ سيئة", "الغرفـــة سيئة", "الغررررفة\u00a0 سيئة", "\ufeffالغرفة\u200f سیئة"])
def test_adornments_change_nothing(tagger, text):
    assert read(tagger, [text]) == read(tagger, ["الغرفة سيئة"])


@pytest.mark.parametrize("text", ["", "\u0670", "\ud800", "\0", "؟!", "WiFi ٣٫٥ 😀😀", "ab" * 50_000], ids=len)
def test_odd_text_gives_probabilities(tagger, text):
    assert [sum(row) for row in read(tagger, [text])[0]] == pytest.approx([2] * len(tokens(text)))


def test_batches_threads_and_pickles_give_the_single_result(tagger, corpus):
    texts = [example.text for example in corpus.examples[::9]] * 2
    single = [read(tagger, [text])[0] for text in texts]
    with ThreadPoolExecutor(8) as pool:
        assert [found[0] for found in pool.map(lambda text: read(tagger, [text]), texts)] == single
    assert read(pickle.loads(pickle.dumps(tagger)), texts) == single


def test_the_manifest_tells_how_the_model_was_made(trained):
    manifest = json.loads((trained("tagger") / "manifest.json").read_bytes())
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
        heads.append((tmp_path / "model" / "tagger_head" / "weight").read_bytes())
    assert heads[0] == heads[1] != heads[2]


def test_frozen_layers_stay_as_they_are(encoder, corpus, tmp_path):
    few = replace(corpus, examples=corpus.examples[::6])
    neural.train_tagger(few, tmp_path / "model", encoder=encoder, epochs=1, frozen_layers=1)
    before, after = (load_file(folder / "model.safetensors") for folder in (encoder, tmp_path / "model/encoder"))
    changed = {name[: len("encoder.layer.1")] for name in before if (before[name] != after[name]).any()}
    assert changed == {"encoder.layer.1"}


def test_loading_and_reading_print_nothing(trained, capfd):
    read(neural.load_encoder(trained("tagger")), ["الغرفة سيئة"])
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
