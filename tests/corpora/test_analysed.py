import csv

import pytest

from arabsa import Analysis, Opinion, Trigger, read_corpus
from arabsa.corpora import Label
from arabsa.corpora.analysed import read_results
from arabsa.tables import Table, read_reviews
from arabsa.tables.writing import Result, write_results

REPLY = "نشكرك على وقتك ونسعد دائما بخدمتك"


def review(before=""):
    """The food is cold and dear, and I wish you would add delivery."""
    text, at = f"{before}الأكل بارد وغالي ياليت تضيفون توصيل", len(before)

    def opinion(aspect, words, category, **more):
        start = text.index(words)
        span = (at, at + len(aspect)) if aspect else (None, None)
        trigger = Trigger(words, start, start + len(words))
        return Opinion(aspect, *span, "negative", 0.75, 1.0, category, trigger, False, None, aspect and "أكل", **more)

    opinions = (
        opinion("الأكل", "بارد", "CONTENT", problem="cold"),
        opinion("الأكل", "غالي", "PRICES", problem="expensive"),
        opinion(None, "ياليت تضيفون", "DELIVERY", request=True),
    )
    return Analysis(text, opinions, "negative", -0.5)


ANALYSES = [
    review(),
    review("- أولا\r\n😡 "),
    review("وصلنا ليلا. " * 100),
    Analysis("وصلنا ليلا", (), "neutral", 0.0),
    review(),
]


def write(path, analyses=ANALYSES, error=None):
    rows = [{"id": f"r{i}", "reply": REPLY, "words": analysis.text} for i, analysis in enumerate(analyses)]
    table = Table("in", list(rows[0]), lambda: ((1, row, None) for row in rows))
    write_results(path, [Result(*pair, error) for pair in zip(rows, analyses, strict=True)], table, "words")
    return path


def labels_of(analysis):
    return tuple(Label(*o[:4], o.category, o.trigger, o.problem, o.request) for o in analysis.opinions)


def corrected(path, change):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=";")
        writer.writeheader()
        writer.writerows(change(rows))
    return path


def results(path):
    table, column = read_reviews(path)
    assert table.is_analysed
    return list(read_results(table, column))


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".xlsx", ".parquet"])
def test_what_was_written_is_read_back_whole(tmp_path, suffix):
    if suffix == ".parquet":
        pytest.importorskip("pyarrow")
    path = write(tmp_path / f"out{suffix}")
    assert [(r.cells["id"], r.analysis, r.error) for r in results(path)] == [
        (f"r{i}", analysis, None) for i, analysis in enumerate(ANALYSES)
    ]
    corpus = read_corpus(path)
    assert [example[:2] for example in corpus.examples] == [(a.text, labels_of(a)) for a in ANALYSES]
    assert corpus.unaligned == ()


def test_rows_may_be_sorted(tmp_path):
    path = corrected(write(tmp_path / "out.csv"), lambda rows: sorted(rows, key=lambda row: row["category"])[::-1])
    found = {r.cells["id"]: (r.analysis.text, set(r.analysis.opinions)) for r in results(path)}
    assert found == {f"r{i}": (analysis.text, set(analysis.opinions)) for i, analysis in enumerate(ANALYSES)}


def test_headers_may_be_retyped(tmp_path):
    header, rows = write(path := tmp_path / "out.csv").read_bytes().split(b"\n", 1)
    path.write_bytes(header.replace(b"_", b" ").title() + b"\n" + rows)
    assert [result.analysis for result in results(path)] == ANALYSES


def test_corrections_need_no_offsets(tmp_path):
    def change(rows):
        rows[0] |= {"polarity": "محايد", "problem": "", "confidence": "0,75", "negated": "FALSE"}
        rows[1] |= {"aspect": "", "polarity": ""}
        rows[2] |= {"aspect": "توصيل", "trigger": "ياليت", "request": "نعم"}
        return [*rows, {"words": review().text, "aspect": "اكل", "polarity": "-", "trigger": "وغالى"}]

    path = corrected(write(tmp_path / "out.csv", [review()]), change)
    expected = [
        (0, 5, "neutral", "CONTENT", Trigger("بارد", 6, 10), None, False),
        (30, 35, "negative", "DELIVERY", Trigger("ياليت", 17, 22), None, True),
        (0, 5, "negative", None, Trigger("وغالي", 11, 16), None, False),
    ]
    ((_, labels, *_),) = read_corpus(path).examples
    assert [label[1:] for label in labels] == expected
    ((_, analysis, _),) = results(path)
    assert [label[1:] for label in labels_of(analysis)] == expected
    assert [(o.lemma, o.confidence) for o in analysis.opinions] == [("أكل", 0.75), (None, 0.75), (None, 1.0)]


def test_opinions_on_one_aspect_stay_together_when_the_text_moves(tmp_path):
    path = write(tmp_path / "out.csv", [review()])
    corrected(path, lambda rows: [row | {"words": f"هنا {row['words']} الأكل"} for row in rows])
    assert [label.start for label in read_corpus(path).examples[0].labels] == [4, 4, None]


def test_joined_files_keep_their_reviews_apart(tmp_path):
    path = corrected(write(tmp_path / "out.csv"), lambda rows: [row | {"review_number": 1} for row in rows[:9]])
    assert [result.analysis for result in results(path)] == ANALYSES[:3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda rows: rows[:6] + rows[7:], "labels but no text"),
        (lambda rows: [rows[0] | {"polarity": "sad"}, *rows[1:]], "'sad' is unknown"),
        (lambda rows: [rows[0] | {"request": "maybe"}, *rows[1:]], "request is 'maybe'"),
    ],
)
def test_a_review_that_cannot_be_read_is_named_and_the_others_are_kept(tmp_path, change, cause):
    path = corrected(write(tmp_path / "out.csv"), change)
    corpus, errors = read_corpus(path), [result.error for result in results(path)]
    assert len(corpus.examples) == errors.count(None) == len(ANALYSES) - 1
    assert cause in corpus.unaligned[0] and cause in next(filter(None, errors))


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_refused_row_is_not_a_review_with_no_opinion(tmp_path, name):
    path = write(tmp_path / name, [review(), ANALYSES[3]], "row 3: too long")
    assert [bool(result.error) for result in results(path)] == [False, True]
    assert [example.text for example in read_corpus(path).examples] == [review().text]


def test_a_review_that_excel_cut_is_named(tmp_path):
    corpus = read_corpus(write(tmp_path / "out.xlsx", [review(), review("الأكل بارد. " * 3000)]))
    assert len(corpus.examples) == 1 and "was cut" in corpus.unaligned[0]


def test_opinion_words_that_are_not_in_the_text_are_named(tmp_path):
    path = corrected(write(tmp_path / "out.csv", [review()]), lambda rows: [rows[0] | {"trigger": "محروق"}])
    corpus = read_corpus(path)
    assert corpus.examples[0].labels[0].trigger is None and "'محروق' are not in its text" in corpus.unaligned[0]


def test_the_labelled_opinions_are_read_whole(data):
    corpus = read_corpus(data / "opinions/dev.jsonl")
    labels = [label for example in corpus.examples for label in example.labels]
    assert all(label.trigger for label in labels) and corpus.unaligned == ()
    assert any(label.problem for label in labels) and any(label.request for label in labels)
