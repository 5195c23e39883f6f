import pytest
from hypothesis import given
from hypothesis import strategies as st

from arabsa import Analysis
from arabsa.reporting.privacy import masked
from arabsa.reporting.quotes import line, passage, quote, with_negator
from arabsa.reporting.summary import summarize

AROUND = st.text("كلمة .\n", max_size=400)


@given(AROUND, AROUND)
def test_quotes_are_short_and_keep_their_offsets(said, before, after):
    analysis = said("الغرف", "ضيقة", around=before + "{}" + after)
    longer = passage(analysis.text, analysis.opinions[0])
    for text, opinion in longer, quote(*longer), line(*longer):
        assert (text[opinion.start : opinion.end], text[slice(*opinion.trigger[1:])]) == ("الغرف", "ضيقة")
    assert len(longer.text) < 340 and len(line(*longer).text) < 100
    assert len(quote(*longer).text) < 140 and "." not in quote(*longer).text


@pytest.mark.parametrize(
    ("around", "trigger", "shown"),
    [("المكيف ولا{}", "يعمل", "ولا يعمل"), ("لم يكن{}", "جيدا", "لم يكن جيدا"), ("لا، {}", "ما يفتح", "ما يفتح")],
)
def test_negated_words_are_shown_as_written(said, around, trigger, shown):
    text, (opinion,), *_ = said(None, trigger, negated=True, around=around)
    assert with_negator(text, opinion).trigger.text == shown


@pytest.mark.parametrize(
    "contact",
    ["0501234567", "+966 50 123 4567", "٠١٠١٢٣٤٥٦٧٨", "011) 234-5678", "06.12.34.56.78", "sara.k_9@mail.example.org"],
)
def test_contact_details_are_masked_wherever_they_stand(said, contact):
    analysis = said(f"رقمي{contact}", f"اتصلوا {contact}", around=f"{contact}، {{}}")
    summary = summarize([analysis])
    shown = str([topic.to_dict() for topic in (*summary.problems, *summary.aspects)])
    assert "•" * len(contact) in shown and contact[-4:] not in shown and contact[:4] not in shown


@pytest.mark.parametrize("text", ["دفعت 1500 ريال", "يوم 12-03-2025 الساعة 10:30", "في 2025/03/12", "@الدعم 5 مرات"])
def test_prices_and_dates_are_not_masked(text):
    assert masked(Analysis(text, (), "neutral", 0.0)).text == text
