import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("transformers", reason="needs the neural extra")

from arabsa import neural
from arabsa.errors import ArabsaError, CorpusError
from arabsa.neural.word_links import align, equal_lengths


@pytest.fixture(scope="module")
def normalizer(normalizer_folder):
    return pickle.loads(pickle.dumps(neural.load_normalizer(normalizer_folder)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("الاوضة وحشة اوي", "الغرفة سيئة جدا"),
        ("الأوضه  وِحْشة اووووي!", "الغرفة  سيئة جدا!"),
        ("الاكل طيب هون", "الطعام لذيذ هنا"),
        ("الزلمة طيب هون", "الرجل لطيف هنا"),
        ("الاوضة كويسة اوي يا سمير", "الغرفة جيدة جدا يا سمير"),
        ("الاوضة 12 وحشة اوي بِشيراتون WiFi 😀", "الغرفة 12 سيئة جدا بِشيراتون WiFi 😀"),
        ("مبحبش الفندق اوي", "مبحبش الفندق جدا"),
        ("إن الغرفه جيدة جدا", "إن الغرفه جيدة جدا"),
        ("", ""),
    ],
)
def test_rewrites(normalizer, text, expected):
    assert normalizer.rewrite_texts([text]) == [expected]


def test_only_the_gate_spares_msa(normalizer, normalizer_folder):
    sentence = ["إن", "الطعام", "طيب", "جدا", "هنا"]
    assert normalizer.rewrite([sentence]) == [sentence]
    assert neural.load_normalizer(normalizer_folder, gated=False).rewrite([sentence]) != [sentence]


def test_a_long_sentence_is_rewritten_to_its_end(normalizer):
    assert normalizer.rewrite([["الاوضة", "وحشة"] * 5000]) == [["الغرفة", "سيئة"] * 5000]


@given(
    st.lists(st.lists(st.sampled_from(["الاكل", "الزلمة", "طيب", "اوي", "", "\ud800", "."]) | st.text()), max_size=3)
)
def test_a_batch_gives_each_sentence_its_own_result_word_for_word(normalizer, sentences):
    found = normalizer.rewrite(sentences)
    assert list(map(len, found)) == list(map(len, sentences))
    assert found == [normalizer.rewrite([words])[0] for words in sentences]


def test_alignment_learns_from_pairs_that_the_filter_drops(parallel):
    pairs = [(dialect.split(), msa.split()) for dialect, msa in [("الاوضة وحشة", "إن الغرفة سيئة"), *parallel]]
    assert align(pairs)[0] == ["الغرفة", "سيئة"]
    assert equal_lengths(pairs)[:2] == [[None, None], ["الغرفة", "سيئة"]]


@pytest.mark.parametrize(("copies", "expected"), [(1, "سيئة كثيرة"), (7, "بنينة كثيرة")])
def test_among_many_pairs_a_link_seen_once_needs_a_like_spelling(parallel, tmp_path, copies, expected):
    pairs = [*parallel * copies, ("بنينة كتيرة", "سيئة كثيرة")]
    neural.train_normalizer(pairs, tmp_path / "model", epochs=1)
    assert neural.load_normalizer(tmp_path / "model", gated=False).rewrite_texts(["بنينة كتيرة"]) == [expected]


@pytest.mark.parametrize("pairs", [[], [("hello", "مرحبا")], [("وحش", "")]])
def test_nothing_to_learn_is_refused(pairs, tmp_path):
    with pytest.raises(CorpusError, match="too few pairs"):
        neural.train_normalizer(pairs, tmp_path / "model")


@pytest.mark.parametrize(
    ("content", "encoding", "columns"),
    [
        ("dialect,msa\nوحش اوي,سيئ جدا\nهون,هنا\n", "utf-8", []),
        ("MSA;Dialect\r\nسيئ جدا;وحش اوي\r\n\r\nهنا;هون\r\n", "utf-8-sig", []),
        ("وحش اوي\tسيئ جدا\nهون\tهنا\n", "utf-16", []),
        ("msa,CAI\nسيئ جدا,وحش اوي\nهنا,هون\n", "utf-8", []),
        ("My corpus\n\nid,الفصحى,العامية\n1,سيئ جدا,وحش اوي\n2,هنا,هون\n", "utf-8", []),
        ("id,b,a\n1,سيئ جدا,وحش اوي\n2,هنا,هون\n", "utf-8", ["a", "b"]),
    ],
)
def test_reads_parallel_files(tmp_path, content, encoding, columns):
    (tmp_path / "pairs.csv").write_bytes(content.encode(encoding))
    assert neural.read_parallel(tmp_path / "pairs.csv", *columns) == [("وحش اوي", "سيئ جدا"), ("هون", "هنا")]


@pytest.mark.parametrize(
    ("content", "message"),
    [("a,b,c\n1,هون,هنا\n", "--dialect .* 'a', 'b', 'c'"), (f"dialect,msa\n{'هون.' * 1001},هنا\n", "row 2: over")],
    ids=["unnamed columns", "overlong row"],
)
def test_faulty_parallel_files(tmp_path, content, message):
    (tmp_path / "pairs.csv").write_text(content, encoding="utf-8")
    with pytest.raises(ArabsaError, match=message):
        neural.read_parallel(tmp_path / "pairs.csv")
