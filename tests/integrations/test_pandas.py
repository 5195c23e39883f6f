import pytest

import arabsa

pd = pytest.importorskip("pandas", reason="needs the pandas extra")

BOTH, NONE = "الغرفة نظيفة لكن الفطور سيئ", "very nice"


@pytest.mark.parametrize(
    "index", [[7, 3, 9], ["a", "a", "b"], pd.MultiIndex.from_tuples([("x", 1), ("x", 2), ("y", 1)])], ids=str
)
@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_each_opinion_is_a_row_under_the_index_of_its_text(index, dtype):
    column = pd.Series([NONE, BOTH, None], index=index, dtype=dtype)
    frame = arabsa.opinions_frame(column, "hotels")
    assert frame.index.equals(column.index[[0, 1, 1, 2]])
    assert frame["polarity"].fillna("").tolist() == ["", "positive", "negative", ""]
    assert [BOTH[row.start : row.end] for row in frame.iloc[1:3].itertuples()] == ["الغرفة", "الفطور"]


def test_the_columns_hold_each_field_of_an_opinion():
    opinion, row = arabsa.analyze(BOTH).opinions[-1], arabsa.opinions_frame([BOTH]).iloc[-1]
    expected = opinion._asdict() | dict(zip(("trigger", "trigger_start", "trigger_end"), opinion.trigger, strict=True))
    assert {name: None if pd.isna(cell) else cell for name, cell in row.items()} == expected


@pytest.mark.parametrize("texts", [[], [float("nan"), pd.NA, 5]])
def test_a_frame_with_no_opinion_has_the_same_columns_and_types(texts):
    frame = arabsa.opinions_frame(texts)
    assert frame.dtypes.equals(arabsa.opinions_frame([BOTH]).dtypes)
    assert len(frame) == len(texts) and frame.isna().all(axis=None)


@pytest.mark.parametrize("texts", [BOTH, pd.DataFrame({"review": [BOTH]})], ids=["text", "frame"])
def test_anything_but_a_column_is_refused(texts):
    with pytest.raises(TypeError, match="one column"):
        arabsa.opinions_frame(texts)


@pytest.mark.parametrize(("rows", "shown"), [(10, False), (2000, True)])
def test_long_work_shows_progress(capsys, rows, shown):
    arabsa.opinions_frame([""] * rows)
    assert ("100%" in capsys.readouterr().err) == shown
