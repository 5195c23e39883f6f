import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa import ArabsaError
from arabsa.language.text import decoding
from arabsa.language.text.decoding import decode
from arabsa.tables import formats, read_reviews, read_table, read_texts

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


BOOK, SHEET = workbook(data=[["id", "review"], ["1", A], ["2", B]]), "xl/worksheets/sheet2.xml"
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
    assert decode(saved(("fine\r\n" * 50_000 + A).encode(encoding))) == "fine\n" * 50_000 + A


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_the_sample_may_end_inside_a_character(saved, monkeypatch, encoding, shift):
    monkeypatch.setattr(decoding, "_SAMPLE_BYTES", 4096)
    text = "a" * shift + "رائع😍😍😍 " * 4000
    assert decode(saved(text.encode(encoding))) == text


def test_a_txt_is_lines_unless_a_column_is_named(saved):
    path = saved(f"id\treview\n\n1\t{A}\n".encode("utf-16"), "unicode.txt")
    assert list(read_texts(path)) == ["id\treview", f"1\t{A}"]
    assert list(read_texts(path, "review")) == [A]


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
    ],
    ids=["extra cell", "broken json", "long line"],
)
def test_a_bad_row_is_refused_by_number_and_the_rest_are_read(saved, monkeypatch, content, cause):
    for module in decoding, formats:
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
    "line 2: not valid utf-8": (CLEAN.encode("cp1256"), {"encoding": "utf-8"}),
    "damaged": (CLEAN.encode() * 20 + b"3,\xff\n", {}),
    "line 61: not valid utf-8": (CLEAN.encode() * 20 + b"3,\xff\n", {"encoding": "utf-8"}),
    "utf-16-le": (CLEAN.encode("utf-16-le"), {}),
    "not JSON Lines": ('[{"review": "x"}]', {}),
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
    monkeypatch.setattr(formats, "MAX_SHEET_ROWS", 1000)
    monkeypatch.setattr(formats, "MAX_SHEET_CELLS", 1000)
    with pytest.raises(ArabsaError, match="a sheet spans over"):
        list(read_table(saved(rezipped(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", row + b"</sheetData>")))))


@given(st.binary(max_size=60), st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b'{"', b"review\n"]))
def test_any_bytes_give_texts_or_an_arabsa_error(tmp_path_factory, content, start):
    path = tmp_path_factory.getbasetemp() / "noise.csv"
    path.write_bytes(start + content)
    try:
        assert all(isinstance(text, str) for text in read_texts(path))
    except ArabsaError as error:
        assert "noise.csv" in str(error)
