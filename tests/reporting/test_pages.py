import shutil
from html.parser import HTMLParser

import pytest

from arabsa.reporting.page import report_html, write_report
from arabsa.reporting.summary import summarize

MARKUP = "\"'></title><script>document.title=1</script><img src=x onerror=alert(1)>\x1b\ud800"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def marked_up(said):
    return said(MARKUP, "x" + MARKUP, "negative", category=MARKUP, around=MARKUP + "{}" + MARKUP)


def test_an_analysis_shows_its_polarity_trigger_negation_and_rule(said):
    html = said("الفطور", "جيدا", "negative", negated=True)._repr_html_()
    assert 'dir="rtl"' in html and "wavy" in html
    assert all(part in Page(html).text for part in ("الفطور", "− negative", "جيدا", "negated", "a-rule"))


def test_users_text_stays_text_in_every_page(marked_up):
    summary = summarize([marked_up], by=[MARKUP])
    for html in marked_up._repr_html_(), summary._repr_html_(), report_html(summary, MARKUP):
        page = Page(html)
        assert not page.tags & {"script", "img"} and "<script>" in page.text
        assert b"\x1b" not in html.encode()


def test_a_report_of_nothing_says_so(tmp_path):
    write_report([], tmp_path / "report.html")
    assert "No opinions were found" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_report_in_a_browser(tmp_path, said, marked_up):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    analyses = [said("الغرف", "ضيقة", "negative")] * 2000 + [said("الغرف", "واسعة", "positive")] * 1000
    analyses += [marked_up, said("ف" * 150, "واسع", "positive")]
    write_report(summarize(analyses, by=[MARKUP] * len(analyses)), tmp_path / "report.html", title="Guests")
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert page.title() == "Guests" and len(requests) == 1
        for width, media in (1200, "screen"), (340, "screen"), (680, "print"):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(media=media)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            complaints, praise = (page.locator(".bars i").nth(at).bounding_box()["width"] for at in (0, 1))
            assert praise > 10 and complaints == pytest.approx(2 * praise, rel=0.02)
