"""The check and audit pages, in a browser."""

import shutil
from pathlib import Path

import pytest

from speakable.checking.page import fragment, page
from speakable.checking.report import MASK, Finding, Report
from speakable.cli.main import main

MARKUP = '<img src=x onerror="document.title=1"></style>'
ANSWER = f"래미안은 1억 9천만 원이고 전용 84㎡입니다. 최저가는 17억이에요.\n{MARKUP}"


def finding(text, verdict, **parts):
    start = ANSWER.index(text)
    return Finding(start, start + len(text), MASK if verdict == "hidden" else text, verdict, **parts)


REPORT = Report(
    ANSWER,
    [
        finding("1억 9천만 원", "wrong", reason="scale", path="매물[0].가격", expected="19억", working=MARKUP),
        finding("84㎡", "ok", path="매물[0].면적", expected="84.92㎡"),
        finding("17억", "hidden", expected="17억"),
    ],
    [f"등록가 기준 {MARKUP}"],
)


def test_text_is_escaped_and_hidden_values_are_masked():
    for html in (page([REPORT]), fragment(REPORT), REPORT._repr_html_()):
        assert "17억" not in html and MASK in html
        assert "<img" not in html and html.count("&lt;img") == 3
    assert b"\\ud800" in page(Report("\ud800", [], [])).encode()


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("Chromium is not installed")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def opened(browser, path):
    tab, loaded = browser.new_page(viewport={"width": 420, "height": 800}), []
    tab.on("request", lambda request: loaded.append(request.url))
    tab.goto(path.as_uri())
    assert loaded == [path.as_uri()] and tab.locator("img, script").count() == 0
    assert tab.evaluate("document.documentElement.scrollWidth") <= 420
    return tab


def test_a_numbers_fact_shows_on_hover_and_on_focus(browser, tmp_path):
    (tmp_path / "check.html").write_text(page([REPORT]), "utf-8")
    tab = opened(browser, tmp_path / "check.html")
    assert tab.locator(".answer").inner_text() == ANSWER.replace("17억", MASK)
    tab.locator(".answer .wrong").hover()
    assert all(part in tab.locator(".tip:visible").inner_text() for part in ("19억", "매물[0].가격", MARKUP))
    tab.mouse.move(0, 0)
    assert tab.locator(".tip:visible").count() == 0
    tab.keyboard.press("Tab")
    tab.keyboard.press("Tab")
    assert "84.92㎡" in tab.locator(".tip:visible").inner_text()
    signs = tab.eval_on_selector_all(".answer .claim", "all => all.map(e => getComputedStyle(e, '::after').content)")
    assert len(set(signs)) == 3


def test_the_audit_page_plots_drift_against_age(browser, tmp_path):
    log = (Path(__file__).parents[2] / "examples" / "frozen-clock.jsonl").read_text("utf-8")
    (tmp_path / "log.jsonl").write_text(log.replace("개인 비서입니다.", "현재 위치: <img src=x>."), "utf-8")
    assert main(["audit", str(tmp_path / "log.jsonl"), "--html", str(tmp_path / "audit.html")]) == 1
    tab = opened(browser, tmp_path / "audit.html")
    assert "새벽 3시" in tab.inner_text("body") and "2 h 47 min behind" in tab.inner_text("body")
    healthy, late = (tab.locator(f"svg .{mark}").last.bounding_box() for mark in ("on-time", "off"))
    assert late["x"] > healthy["x"] + 100 and late["y"] < healthy["y"] - 50


def test_a_logs_page_has_each_failing_answer_beside_its_evidence(browser, tmp_path):
    log = Path(__file__).parents[2] / "examples" / "conversations.jsonl"
    assert main(["check", str(log), "--html", str(tmp_path / "log.html")]) == 1
    tab = opened(browser, tmp_path / "log.html")
    assert "5 answers, 2 failed" in tab.inner_text("h2") and "scale" in tab.inner_text(".tally")
    tab.set_viewport_size({"width": 1200, "height": 800})
    answer, evidence = tab.locator(".answer").last, tab.locator("pre:visible").last
    assert "190억" in answer.inner_text() and '"한빛마을", "price_krw": 1900000000' in evidence.inner_text()
    assert evidence.bounding_box()["x"] > answer.bounding_box()["x"] + answer.bounding_box()["width"]
