import json

import pytest
from openpyxl import Workbook

from arabsa import Analysis, Opinion
from arabsa.corpora import Corpus, Example, Label, detection, read_corpus
from arabsa.errors import CorpusError
from arabsa.tables import read_table
from arabsa.tables.writing import Result, write_results

TEXT = "الغرفة نظيفة لكن الفطور بارد"
EXPECTED = [(0, 6, "positive"), (17, 23, "negative")]
SEMEVAL_2016 = f"""<?xml version="1.0" encoding="UTF-8"?>
<Reviews><Review rid="7"><sentences><sentence id="7:0"><text>{TEXT}</text><Opinions>
<Opinion target="الغرفة" category="ROOMS#CLEANLINESS" polarity="positive" from="0" to="6"/>
<Opinion target="الفطور" category="FOOD_DRINKS#QUALITY" polarity="negative" from="17" to="23"/>
<Opinion target="NULL" category="HOTEL#GENERAL" polarity="neutral" from="0" to="0"/>
</Opinions></sentence></sentences></Review></Reviews>"""
SEMEVAL_2014 = f"""<sentences><sentence id="7"><text>{TEXT}</text><aspectTerms>
<aspectTerm term="الغرفة" polarity="positive" from="0" to="6"/>
<aspectTerm term="الفطور" polarity="negative" from="17" to="23"/></aspectTerms>
<aspectCategories><aspectCategory category="stay" polarity="conflict"/></aspectCategories></sentence></sentences>"""


def line(*opinions, **fields):
    keys = ("aspect", "polarity", "start", "end")
    return json.dumps({"text": TEXT, "opinions": [dict(zip(keys, o, strict=False)) for o in opinions], **fields})


FILES = [
    ("a.xml.gold", SEMEVAL_2016, True),
    ("a.xml", SEMEVAL_2014, True),
    ("a.jsonl", line(("الغرفة", "positive", 0, 6), ("الفطور", "negative", 17, 23)), True),
    ("terms.jsonl", "\n" + line(("غرفه", "Positive"), ("الفطور", -1)), False),
    ("stale.jsonl", line(("الغرفة", "positive", 3, 9), ("الفطور", "negative", 7, 12)), False),
    ("indices.txt", f"{TEXT}####[([0], [1], 'POS'), ([0], [1, 2], 'POS'), ([3], [4], 'NEG')]", True),
    ("terms.txt", f"{TEXT}####[['الغرفة', 'rooms', 'positive'], [الفطور', 'food', 'Neg ']]", False),
    ("lists.csv", f'Sentences,Aspects,Sentence Sentiment,Aspects Sentiment\n{TEXT},غرفة، فطور,0,"1, -1"', False),
    ("rows.csv", f"Labels of May\n\nText;Aspect;Polarity\n{TEXT};الغرفة;1.0\n;;\n{TEXT};الفطور;-1", False),
    ("arabic.tsv", f"النص\tالجانب\tالقطبية\n{TEXT}\tالغرفة\tايجابى\n{TEXT}\tالفطور\tسلبية", False),
    ("own.csv", f"id,words,term,label\n1,{TEXT},الغرفة,pos\n2,{TEXT},الفطور,neg", False),
]


@pytest.fixture
def read(tmp_path):
    def read(name, content, encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return read_corpus(tmp_path / name)

    return read


def placed(corpus):
    return [(x.start, x.end, x.polarity) for example in corpus.examples for x in example.labels if x.aspect]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("cp1256", "\r\n"), ("utf-16", "\r\n")])
@pytest.mark.parametrize(("name", "content", "has_offsets"), FILES, ids=[name for name, *_ in FILES])
def test_every_format_gives_the_same_labels(read, name, content, has_offsets, encoding, newline):
    corpus = read(name, content.replace("\n", newline), encoding)
    assert [example.text for example in corpus.examples] == [TEXT]
    assert (placed(corpus), corpus.has_offsets, corpus.unaligned) == (EXPECTED, has_offsets, ())


def test_a_workbook_keeps_a_text_with_no_terms(tmp_path):
    book = Workbook()
    for row in ("review", "aspect", "polarity"), (TEXT, "الغرفة", 1), ("وصلنا ليلا",), (TEXT, "الفطور", -1):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    corpus = read_corpus(tmp_path / "a.xlsx")
    assert (placed(corpus), corpus.examples[1][:2]) == (EXPECTED, ("وصلنا ليلا", ()))


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.xlsx"])
def test_the_output_of_analyze_is_a_corpus(tmp_path, name):
    text = f"- {TEXT}"
    (tmp_path / "in.csv").write_text(f"words,Aspects Sentiment\n{text},0\n", "utf-8")
    table = read_table(tmp_path / "in.csv")
    labels = [Label("الغرفة", 2, 8, "positive", "ROOMS"), Label(None, None, None, "negative", "PRICE")]
    opinions = tuple(Opinion(*x[:4], 0.9, 1.0, x.category, None, False, None, x.aspect) for x in labels)
    results = [Result(cells, Analysis(text, opinions, "neutral", 0.0), None) for _, cells in table]
    write_results(tmp_path / name, results, table, "words")
    ((text, (room, price), *_),) = read_corpus(tmp_path / name).examples
    assert (text[room.start : room.end], *room[3:5], price) == ("الغرفة", "positive", "ROOMS", labels[1])


def test_implicit_aspects_categories_and_review_ids(read):
    (example,) = read("a.xml", SEMEVAL_2016).examples
    assert (example.review, example.labels[2]) == ("7", Label(None, None, None, "neutral", "HOTEL#GENERAL"))
    assert read("b.xml", SEMEVAL_2014).examples[0].categories == (("stay", "neutral"),)
    whole = """<Reviews><Review rid="3"><sentences><sentence><text>أ</text></sentence><sentence><text>ب</text>
    </sentence></sentences><Opinions><Opinion category="X" polarity="negative"/></Opinions></Review></Reviews>"""
    assert read("c.xml", whole).examples == (Example("أ\nب", (), "3", (("X", "negative"),)),)
    (example,) = read("d.jsonl", line(review=3, categories={"X": "negative"})).examples
    assert example == Example(TEXT, (), "3", (("X", "negative"),))


GOOD_ROWS = f'text,aspects,polarities\n{TEXT},الغرفة،الفطور,"1,-1"\n'
GOOD_LINE = f"{TEXT}####[([0], [1], 'POS')]\n"


@pytest.mark.parametrize(
    ("name", "content", "message", "examples"),
    [
        ("a.csv", GOOD_ROWS + "الجو جميل,المسبح,1", "row 3: the term 'المسبح' is not in its text", 2),
        ("a.csv", GOOD_ROWS + "الجو جميل,الجو،جميل,1", "row 3: left out, since it lists 2 terms and 1 polarities", 1),
        ("a.csv", GOOD_ROWS + "الجو جميل,الجو,5", "row 3: left out, since the polarity '5' is unknown", 1),
        ("a.csv", GOOD_ROWS + ",الجو,1", "row 3: left out, since there are labels but no text", 1),
        ("a.csv", f"text,aspect,polarity\n{TEXT},الغرفة,1\nالجو جميل,الجو,", "row 3: left out, since the polarity", 1),
        ("a.txt", GOOD_LINE + "الجو جميل####[([2], [1], 'POS')]", "line 2, triplet 1: left out, since a word index", 2),
        ("a.txt", GOOD_LINE + "الجو جميل", "line 2: left out, since it does not end in a list", 1),
        ("a.txt", GOOD_LINE + "مطعم####[['Sam's, Inc', 'x', 'POS']]", 'line 2: the term "Sam\'s, Inc" is not', 2),
    ],
)
def test_what_cannot_be_used_is_named(read, name, content, message, examples):
    corpus = read(name, content)
    (fault,) = corpus.unaligned
    assert fault.startswith(f"{name}, {message}")
    assert len(corpus.examples) == examples


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", SEMEVAL_2016[:-20], "not well-formed XML: .*line 6"),
        ("a.xml", SEMEVAL_2016.replace("negative", "sad"), "sentence 7:0: the polarity 'sad' is unknown. Write"),
        ("a.xml", '<!DOCTYPE s [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><sentences>&b;</sentences>', "entities"),
        ("a.xml", "<html><p>نص</p></html>", "no labelled text"),
        ("a.jsonl", line(("الغرفة", "positive")) + "\n{", "line 2: this is not JSON"),
        ("a.jsonl", "[" * 100_000, "line 1: this is not JSON"),
        ("a.jsonl", '{"opinions": []}', 'line 1: "text" is missing'),
        ("a.jsonl", '{"text": "x", "labels": []}', 'line 1: "opinions" is missing'),
        ("a.jsonl", '{"text": "x", "opinions": [{"term": "x", "category": "y"}]}', "line 1: an opinion has no"),
        ("a.jsonl", '{"text": "x", "opinions": [{"start": 0, "end": 9, "polarity": 1}]}', "offsets are not in"),
        ("a.jsonl", line(), "no labelled text"),
        ("a.csv", f"text,polarity\n{TEXT},1", "no aspect column.*now they are 'text', 'polarity'"),
        ("a.csv", f"text,aspect,polarity\n{TEXT},الغرفة,good", "no labelled text.*row 2.*'good' is unknown"),
        ("a.csv", "aspect,polarity\nالغرفة,1", "no text column"),
        ("a.csv", "", "no rows"),
    ],
    ids=range(15),
)
def test_a_broken_file_is_refused_by_name(read, name, content, message):
    with pytest.raises(CorpusError, match=f"{name}.*{message}"):
        read(name, content)


def test_a_missing_or_oversized_file_is_refused(tmp_path, read, monkeypatch):
    with pytest.raises(CorpusError, match="Cannot read .*absent.xml"):
        read_corpus(tmp_path / "absent.xml")
    monkeypatch.setattr(detection, "MAX_CORPUS_BYTES", 10)
    with pytest.raises(CorpusError, match="over the limit"):
        read("a.xml", SEMEVAL_2016)


def test_a_split_keeps_reviews_whole_and_ignores_their_order():
    examples = tuple(Example(str(i), (), str(i // 3)) for i in range(3000))
    train, dev = Corpus("c", examples).split()
    assert sorted(train.examples + dev.examples) == sorted(examples)
    assert 350 < len(dev.examples) < 550
    assert not {example.review for example in train.examples} & {example.review for example in dev.examples}
    assert Corpus("c", examples[::-1]).split()[1].examples == dev.examples[::-1]
    assert Corpus("c", examples).split(seed=1)[1] != dev


@pytest.mark.parametrize(
    ("name", "examples"), [("semeval2016-hotels/AR_Hotels_Train_SB1.xml", 4802), ("m-absa/phone/dev.txt", 307)]
)
def test_public_corpora_are_read_whole(data, name, examples):
    assert len(read_corpus(data / name).examples) == examples
