import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from openpyxl import load_workbook

from arabsa import reporting, summarize, write_report
from arabsa.language.rules.declarations import TOPICS
from arabsa.reporting.page import report_html

MARKUP = "\"'></title><script>document.title=1</script><img src=x onerror=alert(1)>\x1b\ud800"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(re.sub("<style>.*</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def marked_up(said):
    return said(MARKUP, "س" + MARKUP, category=MARKUP, around=MARKUP + "{}" + MARKUP)


@pytest.fixture(scope="module")
def summary(said):
    """Signing in breaks in May, at one of two branches."""
    login = [said(None, "ما أقدر أدخل", problem="login", around=f"محاولة {at} و{{}}") for at in range(40)]
    late = said("الطلب", "تأخر", problem="late", around="={}")
    wish = said("ابل باي", "ياليت", category="PAYMENT", request=True)
    others = ([late] * 10 + [wish] * 5 + [said("الغرف", "واسعة", "positive")] * 65) * 2
    return summarize(
        others + login,
        by={"الفرع": ["جدة", "أبها"] * 80 + ["جدة"] * 40},
        stars=([3] * 10 + [5] * 70) * 2 + [1, 2] * 20,
        dates=["2025-04"] * 80 + ["2025-05"] * 120,
    )


def test_an_analysis_shows_its_polarity_trigger_negation_and_rule(said):
    html = said("الفطور", "جيدا", negated=True, problem="taste")._repr_html_()
    assert 'dir="rtl"' in html and "wavy" in html
    assert all(part in Page(html).text for part in ("الفطور", "− negative", "جيدا", "negated", "taste", "a-rule"))


def test_the_page_and_a_notebook_answer_the_four_questions(summary):
    for html in report_html(summary), summary._repr_html_():
        text = Page(html).text
        assert "Cannot sign in: 20% of reviews." in text and "Cannot sign in: 3.5 stars lost" in text
        assert "Cannot sign in: up from 0% to 33% since May 2025." in text and "Ahead: أبها, 4.8 stars" in text
        assert "association" in text and "Payment" in text


def test_a_problem_opens_to_more_reviews_with_their_stars_and_dates(summary):
    reviews = re.search('<ul class="reviews">.*?</ul>', report_html(summary), re.DOTALL)[0]
    assert reviews.count("<li>") == reviews.count("May 2025") == reviews.count("★") == 10


def test_the_arabic_page_has_no_english(summary):
    html = report_html(summary, language="ar")
    assert '<html lang="ar" dir="rtl">' in html and "تعذّر تسجيل الدخول" in html
    assert set(re.findall("[A-Za-z]+", Page(html).text)) == {"arabsa"}


def test_every_language_has_every_phrase_and_name(general):
    def fields(language):
        phrases = yaml.safe_load(Path(reporting.__file__).with_name("phrases").joinpath(language).read_bytes())
        return {key: sorted(re.findall(r"{\w+}", phrase)) for key, phrase in phrases.items()}

    assert fields("ar.yaml") == fields("en.yaml")
    assert general.grammar.names["ar"].keys() == general.grammar.names["en"].keys() >= set(TOPICS)


def test_a_packs_names_go_before_the_shipped_ones(having, said):
    summary = summarize([having("late", "burnt", "too-sweet"), said("السرير", "سيء", category="ROOMS#COMFORT")])
    text = Page(report_html(summary, names={"en": {"late": "Slow", "burnt": "Burnt food"}})).text
    assert all(name in text for name in ("Slow", "Burnt food", "Too sweet", "Rooms: Comfort: السرير"))


def test_users_text_stays_text_in_every_page(marked_up, having):
    analyses = [marked_up, having(MARKUP)] * 40
    summary = summarize(analyses, by={MARKUP: [MARKUP, "b"] * 40}, dates=[MARKUP] * 80)
    pages = [report_html(summary, MARKUP, language) for language in ("en", "ar")]
    for html in marked_up._repr_html_(), summary._repr_html_(), *pages:
        page = Page(html)
        assert not page.tags & {"script", "img"} and "<script>" in page.text
        assert b"\x1b" not in html.encode()


def test_a_report_of_nothing_says_so(tmp_path):
    write_report([], tmp_path / "report.html")
    write_report([], tmp_path / "report.xlsx")
    assert "No opinions were found" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert load_workbook(tmp_path / "report.xlsx").sheetnames == ["Problems", "About"]


def test_the_workbook_has_the_same_tables(summary, tmp_path):
    write_report(summary, tmp_path / "report.xlsx")
    book = load_workbook(tmp_path / "report.xlsx")
    rows = {sheet.title: list(sheet.values)[1:] for sheet in book}
    assert [row[:4] for row in rows["Problems"]] == [
        ("Cannot sign in", 40, 20, 3.5),
        ("Delays and long waits", 20, 10, 2),
    ]
    assert rows["Problems by month"][0] == ("Apr 2025", 80, 4.75, 12.5, 0, 12.5)
    assert ("Cannot sign in", "May 2025", 0, 33.3) in rows["Changes"]
    assert rows["Groups"][1][:3] == ("جدة", 120, 3.67) and "Cannot sign in" in rows["Groups"][1][-2]
    assert (book["Problems"]["G3"].value, book["Problems"]["G3"].data_type) == ("=الطلب تأخر", "s")
    write_report(summary, tmp_path / "report.xlsx", language="ar")
    assert load_workbook(tmp_path / "report.xlsx")["المشكلات"].sheet_view.rightToLeft


def test_the_report_in_a_browser(tmp_path, summary, said, marked_up):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    write_report(summary, tmp_path / "en.html", title="Guests")
    write_report(summary, tmp_path / "ar.html", title="Guests", language="ar")
    odd = [marked_up, marked_up, said("ف" * 150, "ضيق")]
    write_report(summarize(odd, by=[MARKUP] * 3), tmp_path / "odd.html", title="Guests")
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        for path in tmp_path.glob("*.html"):
            page.goto(path.as_uri())
            for width, media in (340, "screen"), (700, "print"), (1280, "screen"):
                page.set_viewport_size({"width": width, "height": 720})
                page.emulate_media(media=media)
                assert page.evaluate("document.documentElement.scrollWidth") <= width
            first, second = (page.locator(".bar i").nth(at).bounding_box() for at in (0, 1))
            assert first["width"] == pytest.approx(2 * second["width"], rel=0.02) and second["y"] < 720
            assert page.title() == "Guests" and not page.locator(".reviews").first.is_visible()
            page.locator("summary").first.click()
            assert page.locator(".reviews").first.is_visible()
        assert len(requests) == 3
