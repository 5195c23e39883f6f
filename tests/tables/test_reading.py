import csv
import gzip
import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa import ArabsaError
from arabsa.language.text import decoding
from arabsa.language.text.decoding import decode
from arabsa.tables import delimited, jsons, read_reviews, read_table, read_texts, workbooks

A, B = "الغرفة نظيفة", "الفطور بارد"
CLEAN = f"id,review\n1,{A}\n2,{B}\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="reviews.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def rezipped(packed, member, change):
    with zipfile.ZipFile(io.BytesIO(packed)) as old, zipfile.ZipFile(out := io.BytesIO(), "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return out.getvalue()


def zipped(member):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(member, CLEAN)
    return packed.getvalue()


BOOK, SHEET = workbook(data=[["id", "review"], ["1", A], ["2", B]]), "xl/worksheets/sheet2.xml"
RECORDS = [{"id": "1", "review": A}, {"id": "2", "review": B}]
JSON_FORMS = {
    "array": RECORDS,
    "wrapped": {"name": "فندق النخيل", "tags": ["فنادق"], "total": 2, "reviews": RECORDS},
    "wrapped twice": {"status": "ok", "data": {"items": RECORDS, "links": [{"next": None}]}},
    "columns": {"id": {"0": "1", "1": "2"}, "review": {"0": A, "1": B}},
    "index": {"0": RECORDS[0], "1": RECORDS[1]},
    "split": {"columns": ["id", "review"], "index": [0, 1], "data": [["1", A], ["2", B]]},
    "lists": {"id": ["1", "2"], "review": [A, B]},
}
AS_USERS_SAVE_IT = {
    "clean": CLEAN,
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8-sig", "cp1256", "utf-16", "utf-32")},
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": f'id, review\n1, "{A}"\n2, {B}\n',
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "title": "تقرير النزلاء\n\n" + CLEAN,
    "title with a comma": "Guest report, May\n" + CLEAN,
    "title that is a known header": "Reviews,\n,\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "blank rows": CLEAN.replace("\n", "\n\n,\n"),
    "padding": CLEAN.replace("\n", ",,\n"),
    "a margin": "," + CLEAN.replace("\n", "\n,"),
    "header case": CLEAN.replace("review", " REVIEW "),
    "json lines": "".join(json.dumps({"id": i, "review": text}) + "\n\n" for i, text in (("1", A), ("2", B))),
    "gzip": gzip.compress(CLEAN.encode("cp1256")),
    **{f"json {form}": json.dumps(value) for form, value in JSON_FORMS.items()},
    **{f"indented json {form}": json.dumps(value, indent=2, ensure_ascii=False) for form, value in JSON_FORMS.items()},
    "excel": BOOK,
    "excel with a cover": workbook(cover=[["Report"]], data=[["عنوان"], [], ["id", "Review"], ["1", A], [], ["2", B]]),
    "excel that understates its size": rezipped(BOOK, SHEET, lambda xml: xml.replace(b"A1:B3", b"A1:A1")),
}


@pytest.mark.parametrize("column", [None, "review"])
@pytest.mark.parametrize("form", AS_USERS_SAVE_IT)
def test_a_file_as_users_save_it_gives_the_clean_rows(saved, form, column):
    table, found = read_reviews(saved(AS_USERS_SAVE_IT[form]), column)
    assert [list(cells.values()) for _, cells in table] == [["1", A], ["2", B]]
    assert found == table.columns[1] == table.find("absent", "Review")


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        (f"review\n{A}, {B}\n{B}, {A}\n", [f"{A}, {B}", f"{B}, {A}"]),
        (f'review\n"{A}, {B}"\n{B}; {A}, {B}\n{A}\n', [f"{A}, {B}", f"{B}; {A}, {B}", A]),
        (f'id,review\n1,"{A}\r\n\r\n{B}"\n2, {B}\n', [f"{A}\r\n\r\n{B}", f" {B}"]),
        (f'id,review\n1,"{A}\n2,{B}\n3,{A}\n', [f'"{A}', B, A]),
        (f'id,review\n1,"{A}\n2,{B}\n3,"{A}, {B}"\n', [f'"{A}', B, f"{A}, {B}"]),
        (f'id,review\n1,"{A}" {B}\n2,{B} 5"\n', [f'"{A}" {B}', f'{B} 5"']),
        (f"id;review\n1;{A}, {B}, {A}\n2;{B}, {A}, {B}\n", [f"{A}, {B}, {A}", f"{B}, {A}, {B}"]),
        (f"id,review\n1\n2,{A * 20_000}\n", ["", A * 20_000]),
        (f"Reviews\nid,guest_words\n1,{A}\n2,{B}\n", [A, B]),
        (f"رقم,نص التعليق\n1,{A}\n", [A]),
        (f"hotel,review\n{A} {A},{B}\n", [B]),
        ("city,review\nجدة,\n", [""]),
        ("id,review\n", []),
        (f'id,review\n1,"{A}\n2,{B}\n\n3,{A} 32"\n4,{B}\n', [f'"{A}', B, f'{A} 32"', B]),
        (f'review,day\n"{A},2025-01-02\n{B} 32",2025-01-03\n', [f'"{A}', f'{B} 32"']),
        (f'id,review\n7,"{A}\n1,{B}\n2,{A}"\n', [f"{A}\n1,{B}\n2,{A}"]),
        (f'id,review\n1,"{A}\n{B}, {A}"\n', [f"{A}\n{B}, {A}"]),
        (f'review,stars\n"{A}\n{B}",5\n"{A}, {B}\n{B}",4\n', [f"{A}\n{B}", f"{A}, {B}\n{B}"]),
        (f"review,reply\n{A},{B} {B} {B}\n", [A]),
        (f"userName,content\nسعيد جميل,{A} {B}\nسعيد علي,{B} {A}\n", [f"{A} {B}", f"{B} {A}"]),
        (f"id,review\n1,{A}\ufffd\n", [f"{A}\ufffd"]),
        (json.dumps([A, B]), [A, B]),
        (json.dumps({"0": A, "1": B}), [A, B]),
        (f"[\n{json.dumps(RECORDS[0])}\n]", [A]),
        (json.dumps({"text": A, "opinions": [{"aspect": "الغرفة"}]}), [A]),
        (json.dumps({"review": {"text": A, "author": "سعيد جميل"}}), [A]),
        (json.dumps({"a7": RECORDS[0], "b2": RECORDS[1]}), [A, B]),
        (json.dumps([{"place": "فندق", "reviews": RECORDS}, {"place": "مطعم", "reviews": RECORDS[:1]}]), [A, B, A]),
    ],
    ids=lambda value: str(len(value)),
)
def test_no_review_is_lost_or_changed(saved, content, texts):
    assert list(read_texts(saved(content))) == texts


@given(
    st.lists(st.text('غرفة a,;\t"\n', min_size=1).filter(str.strip), min_size=1, max_size=8),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "cp1256"]),
)
def test_whatever_a_csv_writer_writes_is_read_back(tmp_path_factory, texts, delimiter, encoding):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "review"), *enumerate(texts)])
    assert list(read_texts(path, "review", encoding)) == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1256"])
def test_arabic_after_a_long_run_of_ascii(saved, encoding):
    assert decode(saved(("fine\r\n" * 250_000 + A).encode(encoding))) == "fine\n" * 250_000 + A


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_the_sample_may_end_inside_a_character(saved, monkeypatch, encoding, shift):
    monkeypatch.setattr(decoding, "_BLOCK_BYTES", 256)
    text = "a" * shift + "رائع😍😍😍 " * 4000
    assert decode(saved(text.encode(encoding))) == text


def test_a_txt_is_lines_unless_a_column_is_named(saved):
    path = saved(f"id\treview\n\n1\t{A}\n".encode("utf-16"), "unicode.txt")
    assert list(read_texts(path)) == ["id\treview", f"1\t{A}"]
    assert list(read_texts(path, "review")) == [A]


@pytest.mark.parametrize(("content", "cause"), [(json.dumps(RECORDS), "is JSON"), ("<?xml version='1.0'?>", "is XML")])
def test_a_txt_that_is_not_lines_is_refused(saved, content, cause):
    with pytest.raises(ArabsaError, match=cause):
        list(read_texts(saved(content, "reviews.txt")))


def test_a_packed_txt_is_lines(saved):
    assert list(read_texts(saved(gzip.compress(f"{A}\n{B}".encode()), "reviews.TXT.gz"))) == [A, B]


def test_a_small_file_with_a_bad_byte_names_its_line(saved):
    with pytest.raises(ArabsaError, match="line 4: not valid utf-8"):
        decode(saved(CLEAN.encode() + b"\xff"))


def test_what_must_be_read_whole_has_a_limit(saved, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_WHOLE_LENGTH", 100_000)
    with pytest.raises(ArabsaError, match="must be read whole"):
        read_table(saved(gzip.compress(json.dumps(RECORDS * 5000).encode())))


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (f'id,review\n1,"{A}\n2,{B} 32"\n', "Row 2 has a quote that is not closed"),
        (f'city,review\nجدة,"{A}\nمكة,{B}\nأبها,{A} 32"\n', "Row 2 runs over lines that look like rows"),
    ],
)
def test_stray_quotes_that_pair_up_are_told_once(saved, content, note):
    table, _ = read_reviews(saved(content))
    list(table)
    assert [told[: len(note)] for told in table.notes] == [note]


@pytest.mark.parametrize(
    ("column", "found", "cells"),
    [
        (None, "text", {"text": A, "answer": {"body": B}}),
        ("answer.body", "answer.body", {"text": A, "answer.body": B}),
    ],
)
def test_objects_are_opened_only_to_reach_the_reviews(saved, column, found, cells):
    table, name = read_reviews(saved(f"{json.dumps({'text': A, 'answer': {'body': B}})}\n" * 2), column)
    assert (name, table.sample()[0].keys()) == (found, cells.keys())


def test_one_of_several_lists_is_chosen_like_a_sheet(saved):
    table, _ = read_reviews(saved(json.dumps({"may": RECORDS[:1], "june": RECORDS[1:]})), sheet="june")
    assert table.sample() == RECORDS[1:]


def test_merged_cells_and_escaped_emoji(saved):
    book = openpyxl.Workbook()
    for row in ["review", "branch"], [f"{A}_xD83D__xDE21_", "جدة"], [B], [], [A], [B]:
        book.active.append(row)
    book.active.merge_cells("B2:B5")
    book.save(packed := io.BytesIO())
    rows = [tuple(cells.values()) for _, cells in read_table(saved(packed.getvalue()))]
    assert rows == [(f"{A}😡", "جدة"), (B, "جدة"), (A, "جدة"), (B, None)]


def test_nanoseconds_in_parquet_need_no_pandas(tmp_path):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    moments = arrow.array([1_001], arrow.timestamp("ns"))
    inner = arrow.StructArray.from_arrays([moments], ["at"])
    parquet.write_table(arrow.table({"at": moments, "inner": inner}), tmp_path / "a.parquet")
    (cells,) = read_table(tmp_path / "a.parquet").sample()
    assert cells["at"] == cells["inner"]["at"] == datetime(1970, 1, 1, 0, 0, 0, 1) and type(cells["at"]) is datetime


def test_repeated_and_blank_headers_keep_their_cells(saved):
    table = read_table(saved("text,text,text_2,\na,b,c,d\n"), columns=["text"])
    assert list(table) == [(2, {"text": "a", "text_3": "b", "text_2": "c", "column_4": "d"})]


def test_other_sheets_are_named_and_can_be_chosen(saved):
    path = saved(workbook(may=[["review"], [A]], june=[["review"], [B]]), "book.xlsx")
    assert "'june'" in read_table(path).notes[0]
    assert list(read_table(path, sheet="june")) == [(2, {"review": B})]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"id,review\n1,{A}\n2,{A}, {B}\n3,{B}\n", "3 cells under 2 headers"),
        (f'{{"review": "{A}"}}\n\n{{"review": \n{{"review": "{B}"}}\n', "not a JSON object"),
        (f"id,review\n1,{A}\n2,{A * 100}\n3,{B}\n", "the line has over"),
        (f"id,review\n1,{A}\n2,{A}#\n3,{B}\n".encode().replace(b"#", b"\xd8"), "not valid utf-8"),
        (f'{{"review": "{A}"}}\n\n{{"review": "#"}}\n{{"review": "{B}"}}'.encode().replace(b"#", b"\xff"), "not valid"),
        (f"id,review\n1,{A}\n2,\ud83d\n3,{B}\n".encode("utf-16", "surrogatepass"), "not valid utf-16"),
    ],
    ids=["extra cell", "broken json", "long line", "bad byte", "bad byte in json", "half an emoji in utf-16"],
)
def test_a_bad_row_is_refused_by_number_and_the_rest_are_read(saved, monkeypatch, content, cause):
    for module in decoding, delimited, jsons:
        monkeypatch.setattr(module, "MAX_LINE_LENGTH", 100)
    table, _ = read_reviews(saved(content))
    assert [cells["review"] for _, cells, fault in table.rows() if cells and not fault] == [A, B]
    with pytest.raises(ArabsaError, match=f"row 3: {cause}"):
        list(table)


ENTITIES = b'<!DOCTYPE w [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
REFUSED = {
    "holds no rows": (b"\n\n", {}),
    "--column. Its columns: 'liked', 'disliked'": (f"liked,disliked\n{A},{B}\n", {}),
    "Its columns: 'id', 'city'": ("id,city\n1,جدة\n", {}),
    "add a header row": (f"{A}\n{B}\n", {}),
    "Did you mean review": (CLEAN, {"column": "reveiw"}),
    "no encoding 'arabian'": (CLEAN, {"encoding": "arabian"}),
    "most rows are not valid utf-8": (CLEAN.encode("cp1256"), {"encoding": "utf-8"}),
    "does not read as Arabic": ("review\nالموقع جميل\n".encode("iso-8859-6"), {}),
    "iso-8859-6": ("review\nالخدمة ممتازة بالنسبة للسعر المعلن\n".encode("iso-8859-6"), {}),
    "sentences: 'Customer says', 'Owner reply'": (f"Customer says,Owner reply\n{A} {B},{B} {A} {B} {A} {B}\n", {}),
    "sentences: 'ما رأيك؟', 'ملاحظات'": (f"ما رأيك؟,ملاحظات\n{A},لا يوجد شكرا لكم\n{B},لا يوجد شكرا لكم\n", {}),
    "Its columns: 'review', 'reply'": (f"review,reply\nVery good,{A} {B}\n", {}),
    "several lists: 'may', 'june'": (json.dumps({"may": RECORDS, "june": RECORDS}), {}),
    "is XML or HTML": (f"<Reviews>\n<text>{A}</text>\n</Reviews>", {}),
    "not a whole gzip file": (gzip.compress(CLEAN.encode())[:-12], {}),
    "OpenDocument": (zipped("content.xml"), {}),
    "a zip archive": (zipped("reviews.csv"), {}),
    "utf-16-le": (CLEAN.encode("utf-16-le"), {}),
    "not valid JSON .*line 2": ('[{"review": "x"},\n', {}),
    "old or password-protected": (b"\xd0\xcf\x11\xe0\xa1\xb1", {}),
    "as an Excel workbook": (BOOK[:500], {}),
    "it unpacks to": (rezipped(BOOK, SHEET, lambda xml: xml + b" " * 5_000_000), {}),
    "EntitiesForbidden": (rezipped(BOOK, SHEET, lambda xml: ENTITIES + xml), {}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_cause(saved, message):
    content, options = REFUSED[message]
    with pytest.raises(ArabsaError, match=message):
        list(read_texts(saved(content, "reviews.json" if "JSON" in message else "reviews.csv"), **options))


@pytest.mark.parametrize("row", [b'<row r="999999999"/>', b'<row><c r="XFD4"/></row>'])
def test_a_sheet_that_spans_too_much_is_refused(saved, monkeypatch, row):
    monkeypatch.setattr(workbooks, "MAX_SHEET_ROWS", 1000)
    monkeypatch.setattr(workbooks, "MAX_SHEET_CELLS", 1000)
    with pytest.raises(ArabsaError, match="a sheet spans over"):
        list(read_table(saved(rezipped(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", row + b"</sheetData>")))))


@given(
    st.binary(max_size=60), st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b'{"', b"[", b"\x1f\x8b", b"review\n"])
)
def test_any_bytes_give_texts_or_an_arabsa_error(tmp_path_factory, content, start):
    path = tmp_path_factory.getbasetemp() / "noise.csv"
    path.write_bytes(start + content)
    try:
        assert all(isinstance(text, str) for text in read_texts(path))
    except ArabsaError as error:
        assert "noise.csv" in str(error)
