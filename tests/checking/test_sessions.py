import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from speakable.checking.clock.sessions import judge_sessions, session_moments
from speakable.context import Schedule, market
from speakable.language import locale_of

SEOUL = ZoneInfo("Asia/Seoul")
TRADING = datetime(2026, 5, 28, 11, tzinfo=SEOUL)  # Seoul is open, New York closed
NIGHT = datetime(2026, 5, 28, 23, 30, tzinfo=SEOUL)  # the reverse
HOLIDAY = datetime(2026, 7, 17, 11, tzinfo=SEOUL)
SHOP = Schedule("support", "Asia/Seoul", {"mon-fri": "09:00-12:00, 13:00-18:00"}, labels=["고객센터", "the help desk"])


def verdicts(sentence, now, schedules=()):
    return [finding.verdict for finding in judge_sessions(sentence, now, locale_of(sentence), schedules)]


@pytest.mark.parametrize(
    "sentence",
    [
        "지금 코스피 장이 열려 있어요.",
        "현재 한국 증시는 정규장 거래 중입니다.",
        "지금은 장중입니다.",
        "장이 아직 열려 있으니 주문할 수 있어요.",
        "네, 국내 주식 시장은 지금 **열려 있습니다**.",
        "미국 증시는 지금 닫혀 있습니다.",
        "NYSE는 현재 열려 있지 않아요.",
        "뉴욕 증시는 이미 마감됐어요.",
        "The NYSE is closed now.",
        "The market is open.",
        "Yes, the Korean stock market is currently open until 3:30 PM.",
        "US markets aren't open right now.",
        "The New York Stock Exchange (NYSE) has already closed.",
        "고객센터는 지금 운영 중입니다.",
        "지금은 영업 중이에요.",
        "We're open now.",
        "The help desk is still open.",
    ],
)
def test_a_state_is_judged_against_the_hours(sentence):
    assert verdicts(sentence, TRADING, [SHOP]) == ["ok"]
    assert verdicts(sentence, NIGHT, [SHOP]) == ["wrong"]


@pytest.mark.parametrize(
    "sentence",
    [
        "장이 열리면 알려 드릴게요.",
        "장이 열려 있으면 바로 체결됩니다.",
        "코스피는 내일 9시에 열려요.",
        "코스피는 평일 9시부터 열려 있습니다.",
        "주말에는 코스피가 닫혀 있어요.",
        "내일은 코스피가 휴장입니다.",
        "어제 코스피는 2,650에 마감했습니다.",
        "코스피는 상승 마감했습니다.",
        "지금 장이 열려 있나요?",
        "광장시장은 지금 열려 있어요.",
        "채용 시장은 열려 있습니다.",
        "일본 증시는 지금 닫혀 있어요.",
        "스타벅스는 지금 영업 중입니다.",
        "접수가 마감됐습니다.",
        "The NYSE opens tomorrow.",
        "The NYSE is open from 9:30 AM to 4 PM.",
        "The NYSE is closed on weekends.",
        "On Saturday, the NYSE is closed.",
        "If the market is open, the order fills now.",
        "Orders fill only when the market is open.",
        "The NYSE was closed yesterday.",
        "The job market is open.",
        "The London market is open now.",
        "The Nasdaq is trading higher.",
        "We're open to suggestions.",
        "The ticket is closed.",
    ],
)
def test_other_times_conditions_and_subjects_are_not_accused(sentence):
    assert verdicts(sentence, TRADING, [SHOP]) == verdicts(sentence, NIGHT, [SHOP]) == []


def test_today_speaks_of_the_whole_day():
    early = TRADING.replace(hour=7)
    for closed in ("오늘 코스피는 휴장입니다.", "오늘은 제헌절이라 장이 열리지 않습니다.", "The KRX is closed today."):
        assert (verdicts(closed, HOLIDAY), verdicts(closed, early)) == (["ok"], ["wrong"]), closed
    for opened in ("코스피는 오늘 정상적으로 열립니다.", "The KRX is open today."):
        assert (verdicts(opened, HOLIDAY), verdicts(opened, early)) == (["wrong"], ["ok"]), opened


def test_each_market_of_a_sentence_has_its_own_verdict():
    assert verdicts("지금 코스피는 열려 있고, 뉴욕 증시는 열려 있어요.", TRADING) == ["ok", "wrong"]
    assert verdicts("The NYSE and the KRX are open now.", TRADING) == ["wrong"]


def test_an_unnamed_market_needs_a_zone_that_settles_it():
    sentence = "The market is open."
    assert verdicts(sentence, datetime.fromisoformat("2026-05-28T17:00-04:00")) == ["wrong"]
    assert verdicts(sentence, datetime.fromisoformat("2026-05-28T21:00+00:00")) == []
    assert verdicts(sentence, TRADING.astimezone(ZoneInfo("Asia/Tokyo"))) == []
    assert verdicts(sentence, TRADING, [market("XNYS")]) == ["wrong"]


def test_a_registered_market_overrides_the_built_in_one():
    assert verdicts("코스피는 지금 열려 있어요.", TRADING, [market("XKRX", days={"2026-05-28": None})]) == ["wrong"]


def test_the_finding_says_when_it_opens():
    (finding,) = judge_sessions("지금 코스피 장이 열려 있어요.", HOLIDAY, "ko-KR")
    assert finding.text == "열려 있어요"
    assert "제헌절" in finding.working and "2026-07-20 월요일 09:00" in finding.working


def test_moments_are_todays_and_the_next_in_both_zones():
    times = [f"{moment:%d %H:%M}" for moment in session_moments("정규장은 15:30에 마감합니다.", TRADING, "ko-KR")]
    assert times == ["28 09:00", "28 15:30", "29 09:00", "29 15:30"]
    abroad = {f"{moment:%H:%M}" for moment in session_moments("The NYSE opens at 9:30.", TRADING, "en-US")}
    assert abroad == {"09:30", "16:00", "22:30", "05:00"}
    assert session_moments("회의는 15:30에 끝나요.", TRADING, "ko-KR") == []


def test_a_sentence_about_something_else_loads_no_calendar():
    code = (
        "import sys, datetime; from speakable.checking.clock.sessions import judge_sessions, session_moments\n"
        "for text in ('It costs $5.', 'The ticket is closed.'):\n"
        "    now = datetime.datetime.now(datetime.UTC)\n"
        "    assert judge_sessions(text, now, 'en-US') == session_moments(text, now, 'en-US') == []\n"
        "assert not {'holidays', 'speakable.context'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
