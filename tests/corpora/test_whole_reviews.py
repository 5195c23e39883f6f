import pytest

from arabsa.corpora import read_corpus

ONE, TWO, THREE = "الأكل لذيذ لكن السعر غالي", "المندوب تأخر ساعتين", "وصلنا يوم الخميس"
SIGNED = [{"food": "positive", "price": "negative"}, {"delivery": "negative"}, {}]
UNSIGNED = [dict.fromkeys(own) for own in SIGNED]
XML = f"""<Reviews><Review rid="1"><sentences>
<sentence id="a"><text>{ONE}</text><Opinions><Opinion category="food" polarity="positive"/>
<Opinion category="price" polarity="negative"/></Opinions></sentence>
<sentence id="empty"><text></text><Opinions><Opinion category="food" polarity="positive"/></Opinions></sentence>
<sentence id="b"><text>{TWO}</text><Opinions><Opinion category="delivery" polarity="negative"/></Opinions></sentence>
<sentence id="c"><text>{THREE}</text></sentence></sentences></Review></Reviews>"""
FILES = {
    "json-cell.tsv": (
        f'text\taspects\tlabels_of\n{ONE}\t["food", "price"]\t{{"food": "positive", "price": "negative"}}\n'
        f"{TWO}\t['delivery']\t{{'delivery': -1}}\n{THREE}\t[]\t{{}}\n",
        SIGNED,
    ),
    "wide.csv": (
        f"id,text,stars,verified,food,price,delivery\n1,{ONE},3,1,إيجابي,negative,\n2,{TWO},2,0,,,neg\n3,{THREE},5,1,,,\n",
        SIGNED,
    ),
    "numbers.csv": (f"text,food,price,delivery\n{ONE},1,-1,0\n{TWO},0,0,-1\n{THREE},0,0,0\n", SIGNED),
    "marks.csv": (f"text,food,price,delivery\n{ONE},1,x,0\n{TWO},0,,1\n{THREE},0,,0\n", UNSIGNED),
    "rows.csv": (f"text,category,polarity\n{ONE},food,1\n{TWO},delivery,-1\n{ONE},price,-1\n{THREE},,\n", SIGNED),
    "aspects.csv": (f"text,aspect,polarity\n{ONE},food,1\n{ONE},price,-1\n{TWO},delivery,-1\n{THREE},,\n", SIGNED),
    "names.csv": (f"text,categories\n{ONE},food، price\n{TWO},delivery\n{THREE},\n", UNSIGNED),
    "key.jsonl": (
        f'{{"text": "{ONE}", "categories": {{"food": "positive", "price": "negative"}}}}\n'
        f'{{"text": "{TWO}", "categories": {{"delivery": "negative"}}}}\n{{"text": "{THREE}", "categories": []}}\n',
        SIGNED,
    ),
    "no-targets.xml": (XML, SIGNED),
}


def read(folder, name, content):
    (folder / name).write_text(content, "utf-8")
    return read_corpus(folder / name)


@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_same_labels(tmp_path, name):
    content, expected = FILES[name]
    corpus = read(tmp_path, name, content)
    assert [example.verdicts() for example in corpus.examples] == expected
    assert corpus.of_whole_reviews


def test_an_empty_sentence_is_named_and_stops_nothing(tmp_path):
    [message] = read(tmp_path, "a.xml", XML).unaligned
    assert "sentence empty: left out" in message


def test_a_faulty_row_takes_its_review_out_and_is_named(tmp_path):
    corpus = read(tmp_path, "a.csv", f"text,category,polarity\n{ONE},food,1\n{ONE},price,bad\n{TWO},delivery,-1\n")
    assert [example.text for example in corpus.examples] == [TWO]
    assert "row 2 and 1 more: left out, since the polarity 'bad' is unknown" in corpus.unaligned[0]
