import pytest

from arabsa import ArabsaError
from arabsa.documents import read_labelled_reviews

TEXT = "الفيلم طويل"
NAMES = {"+": "positive", "-": "negative", "0": "neutral"}


@pytest.fixture
def table(tmp_path):
    def write(header, cells):
        path = tmp_path / "reviews.csv"
        path.write_text(f"text;{header}\n" + "".join(f"{TEXT};{cell}\n" for cell in cells), encoding="utf-8")
        return path

    return write


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


@pytest.mark.parametrize(
    ("header", "cells", "options", "expected"),
    [
        ("label", ["Positive", " neg ", "محايد"], {}, "+-0"),
        ("polarity", ["1", "-1", "0"], {}, "+-0"),
        ("Sentiment", ["1", "0", "1.0"], {}, "+-+"),
        ("rating", ["5", "4", "3", "2", "1"], {}, "++0--"),
        ("التقييم", ["٥", "4,5", "3.0", "2.5"], {}, "++0-"),
        ("stars", ["4 stars", "1/5", "5 من 5", "3 نجوم", "★★☆☆☆", "⭐️⭐️⭐️⭐️"], {}, "+-+0-+"),
        ("mark", ["1", "5"], {"stars": "mark"}, "-+"),
        ("rating", ["1", "-1"], {"label": "rating"}, "+-"),
    ],
)
def test_labels_and_stars(table, header, cells, options, expected):
    texts, labels, _ = read_labelled_reviews(table(header, cells), **options)
    assert (texts, labels) == ([TEXT] * len(cells), [NAMES[sign] for sign in expected])


@pytest.mark.parametrize(
    ("header", "cells", "options", "message"),
    [
        ("label", ["positive", "superb"], {}, "row 3: the polarity 'superb' is unknown"),
        ("label", ["0", "1", "2"], {}, "row 4: the label '2' is unknown.*--stars"),
        ("rating", ["5", "9"], {}, "row 3: the rating '9' is not a number from 1 to 5"),
        ("rating", ["4/10"], {}, "row 2: the rating '4/10'"),
        ("mark", ["1"], {}, "--label or --stars"),
        ("mark", ["1"], {"label": "marks"}, "Did you mean mark"),
        ("mark", ["1"], {"label": "mark", "stars": "mark"}, "not both"),
    ],
)
def test_refusals(table, header, cells, options, message):
    with pytest.raises(ArabsaError, match=message):
        read_labelled_reviews(table(header, cells), **options)


def test_rows_without_a_text_or_a_label_are_named(table):
    texts, _, notes = read_labelled_reviews(table("label", ["1", "", "-1\n;1"]))
    assert len(texts) == 2
    assert notes[-2:] == ["Left out 1 (no text): row 5.", "Left out 1 (no label): row 3."]


def test_a_folder_for_each_class(tmp_path):
    files = {
        "Negative/1.txt": TEXT.encode("cp1256"),
        "Positive/1.TXT": TEXT.encode("utf-16"),
        "Positive/2.txt": b"",
        "Positive/3.docx": b"PK",
        "Positive/.DS_Store": b"\0",
        "__MACOSX/Positive/1.txt": b"\0",
        "README.txt": b"Reviews",
    }
    texts, labels, notes = read_labelled_reviews(folder(tmp_path, files))
    assert (texts, labels) == ([TEXT] * 2, ["negative", "positive"])
    assert [note.partition(": ")[2] for note in notes] == ["Positive/3.docx, README.txt.", "Positive/2.txt."]


@pytest.mark.parametrize(
    ("name", "message"), [("good/1.txt", "class 'good' is unknown"), ("0/1.txt", "class '0'"), ("1.txt", "no reviews")]
)
def test_folder_refusals(tmp_path, name, message):
    with pytest.raises(ArabsaError, match=message):
        read_labelled_reviews(folder(tmp_path, {name: TEXT.encode()}))
