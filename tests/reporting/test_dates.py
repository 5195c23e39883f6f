from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa import ArabsaError
from arabsa.reporting.dates import Stamp, read_date
from arabsa.reporting.summary import summarize
from arabsa.reporting.timeline import Timeline

AS_OF = date(2025, 6, 20)


def read(*cells, order=None):
    timeline = Timeline(AS_OF, order)
    for cell in cells:
        timeline.append(cell)
    return timeline.doubt or [stamp and stamp.day.isoformat() for stamp in timeline.stamps()]


@pytest.mark.parametrize(
    "cell",
    [
        *(date(2025, 3, 14), datetime(2025, 3, 14, 23, 5), 45730, "45730.5", 20250314, 1741950000, 1741950000000),
        *("2025-03-14T10:11:12.000Z", "2025/3/14 3:45:10 PM GMT+3", "14/03/2025", "3/14/25", "14.3.2025 22:10"),
        *("\u200f١٤\u200f/٣\u200f/٢٠٢٥ ١٠:٣٠ ص", "14-Mar-25", "March 14, 2025", "Fri Mar 14 10:00:00 +0000 2025"),
        *("الجمعة، 14 مارس 2025", "١٤ آذار ٢٠٢٥", "2025/03/14م"),
    ],
)
def test_a_day_as_people_write_it(cell):
    assert read(cell) == ["2025-03-14"]


@pytest.mark.parametrize(
    ("cell", "day", "precision"),
    [
        ("قبل ساعة واحدة", "2025-06-20", "day"),
        ("قبل يومين (2)", "2025-06-18", "day"),
        ("أمس", "2025-06-19", "day"),
        ("قبل أسبوع", "2025-06-13", "week"),
        ("قبل شهرين", "2025-04-20", "month"),
        ("تاريخ التعديل: قبل شهر", "2025-05-20", "month"),
        ("قبل ١١ شهرًا", "2024-07-20", "month"),
        ("منذ ثلاثة أشهر", "2025-03-20", "month"),
        ("قبل سنة", "2024-06-20", "year"),
        ("Edited 2 years ago", "2023-06-20", "year"),
    ],
)
def test_a_relative_date_is_no_finer_than_its_words(cell, day, precision):
    assert read_date(cell, AS_OF) == Stamp(date.fromisoformat(day), precision, relative=True)


@pytest.mark.parametrize("cell", ["2025-03", "3/2025", "مارس 2025", "Mar-25", 202503])
def test_a_month_is_no_day(cell):
    day, precision, _ = read_date(cell, AS_OF)
    assert (day.year, day.month, precision) == (2025, 3, "month")


@pytest.mark.parametrize("cell", ["", "N/A", 5, "25 March", "Q1 2025", "1446/09/14", "45/45/2025", "1970-01-01", 0])
def test_what_is_no_date(cell):
    assert read_date(cell, AS_OF) is None


@given(
    st.lists(st.sampled_from([*"0129²٣/-.: ", "قبل ", "سنة", "march", "2025", "99999999"]), max_size=12).map("".join)
)
def test_no_cell_is_a_crash(text):
    assert read(text, order="dmy") == [None] or read(text, order="dmy")[0] > "1990"


def test_the_column_settles_the_order_of_day_and_month():
    assert read("03/04/2025", "13/04/2025") == ["2025-04-03", "2025-04-13"]
    assert read("03/04/2025", "04/13/2025") == ["2025-03-04", "2025-04-13"]
    assert read("03/04/25", "13/04/25") == ["2025-04-03", "2025-04-13"]
    assert read("03/04/2025", order="mdy") == ["2025-03-04"]


@pytest.mark.parametrize(
    "cells", [["03/04/2025", "05/04/2025"], ["13/04/2025", "04/13/2025"], ["25-03-04", "25-04-20"]]
)
def test_an_open_order_is_a_message(having, cells):
    with pytest.raises(ArabsaError, match=f"{cells[0]}.*date_order"):
        summarize([having(), having()], dates=cells)


def test_a_group_reads_its_dates_in_the_order_of_the_whole_column(having):
    summary = summarize([having(), having()], by=["a", "b"], dates=["03/04/2025", "13/04/2025"])
    assert list(summary.groups["a"].trend.periods) == [date(2025, 3, 31)]


@pytest.mark.parametrize("options", [{"as_of": "03/04/2025"}, {"as_of": "soon"}, {"date_order": "dym"}])
def test_a_wrong_setting_is_refused(options):
    with pytest.raises(ArabsaError, match=next(iter(options.values()))):
        summarize([], **options)
