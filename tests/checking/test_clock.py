import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from speakable.checking.clock.doubts import Around
from speakable.checking.clock.present import judge_clock
from speakable.language import locale_of, read

SEOUL = ZoneInfo("Asia/Seoul")
NOW = datetime(2026, 5, 28, 5, 47, tzinfo=SEOUL)  # a Thursday; 16:47 on Wednesday in New York


def judged(sentence, now=NOW, question=None):
    locale, around = locale_of(sentence), Around(question or "")
    findings = (judge_clock(sentence, mention, now, locale, around) for mention in read(sentence, locale))
    return [finding for finding in findings if finding]


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


RIGHT = lines("""
    지금은 새벽 5시 47분입니다.
    지금 5시 45분이에요.
    현재 시각: 2026-05-28 05:47 (KST)
    현재 시각은 **오전 5시 47분**입니다.
    네, 지금은 5월 28일 목요일 오전 5시 47분입니다.
    벌써 새벽 5시네요.
    벌써 6시가 다 됐네요.
    지금 6시쯤 됐어요.
    지금은 6시가 조금 안 됐어요.
    벌써 5시가 넘었어요.
    지금 시각은 한국 시간으로 5시 47분이에요.
    오늘은 5월 28일 목요일입니다.
    오늘은 목요일이라 분리수거하는 날이에요.
    오늘 날짜는 2026년 5월 28일입니다.
    오늘은 28일입니다.
    어제는 5월 27일 수요일이었어요.
    내일은 금요일이에요.
    모레는 5월 30일(토)입니다.
    다음 주 월요일은 6월 1일입니다.
    사흘 뒤는 5월 31일
    일주일 뒤는 6월 4일이에요.
    2시간 뒤는 7시 47분입니다.
    6월 1일은 월요일입니다.
    올해는 2026년입니다.
    지난달은 4월이었어요.
    뉴욕은 지금 오후 4시 47분입니다.
    지금 서울은 새벽 5시 47분, 뉴욕은 오후 4시 47분이에요.
    런던의 현재 시각은 밤 9시 47분입니다.
    뉴욕은 오늘 5월 27일이에요.
    지금은 새벽이네요.
    It's 5:47 AM.
    It’s currently 5:45 AM in Seoul.
    It's almost 6 AM.
    It's almost 6.
    It is already past 5 AM, so get some sleep.
    The current time is 05:47.
    Current time: **5:47 AM KST**
    Right now it's Thursday, May 28, 2026, at 5:47 AM.
    Today is Thursday.
    Today is Thursday, May 28, so tomorrow is Friday.
    Today's date is May 28th, 2026.
    Yesterday was Wednesday, May 27.
    Next Monday is June 1.
    Three days from now is May 31.
    It's 8:47 PM UTC.
    It's 4:47 PM in New York.
    In New York, it's currently 4:47 PM EST.
    It's 5:47 AM in Seoul and 9:47 PM in London.
    Since it's Thursday, the bins go out.
""")

STALE = lines("""
    벌써 새벽 3시네요.
    지금은 새벽 3시 1분입니다.
    지금은 5시 30분이에요.
    현재 시각: 2026-05-28 03:01 (KST)
    현재 시각은 5월 27일 오전 5시 47분입니다.
    지금 3시쯤 됐어요.
    이제 4시가 다 됐네요.
    아직 새벽 2시니까 더 주무세요.
    벌써 자정이 넘었네요.
    뉴욕은 지금 오후 1시입니다.
    🌙 벌써 새벽 3시예요!
    It's 3:05 AM.
    Good morning! It's 3 AM here in Seoul.
    Right now, the time is 3 AM.
    It's already 3 AM, you should rest.
    It's almost 5 AM.
    The time is now 5:20.
    It's 9 AM UTC.
    It's 1 PM in New York right now.
""")

WRONG = lines("""
    지금은 오전 9시입니다.
    오늘은 5월 27일입니다.
    오늘은 5월 28일 금요일입니다.
    오늘은 금요일이에요.
    어제는 5월 26일이었어요.
    내일은 토요일입니다.
    다음 주 월요일은 6월 2일입니다.
    다음 주 금요일은 5월 29일입니다.
    사흘 뒤는 6월 1일입니다.
    내일(5월 30일) 뵙겠습니다.
    올해는 2025년입니다.
    2026년 6월 1일은 화요일입니다.
    지금은 오후입니다.
    뉴욕은 지금 5월 28일이에요.
    Today is Friday.
    The current year is 2025.
    The day after tomorrow is Sunday.
    Today is May 28, 2025.
    Tomorrow is Saturday.
    It's 7:30 AM.
    It's Wednesday today.
    Yesterday was May 26.
    See you tomorrow (Saturday).
""")

NO_CLAIM = lines("""
    회의는 오전 10시입니다.
    오전 10시입니다.
    지금 예약하면 3시에 도착해요.
    지금 3시 회의가 잡혀 있어요.
    회의는 이제 3시입니다.
    회의 시간은 현재 오후 3시예요.
    현재 오전 9시부터 오후 6시까지 운영합니다.
    현재 오전 3시 기준 환율입니다.
    오늘은 오후 6시입니다.
    오늘 회의는 오후 2시입니다.
    오늘은 5월 30일 예약을 도와드릴게요.
    내일은 오전 10시에 열어요.
    이번 달은 25일입니다.
    도착하면 벌써 밤 11시예요.
    지금이 9시라면 늦었을 거예요.
    카트만두는 지금 새벽 2시입니다.
    카트만두의 현재 시각은 새벽 2시입니다.
    주문 사흘 뒤는 6월 5일입니다.
    지금 3시인가요?
    1월 3일은 금요일이었어요.
    It's due at 3 PM.
    It's about 3.
    벌써 3일이네요.
    오늘 5월 30일 예약을 바꿨어요.
    The meeting is at 10 AM today.
    I found your meeting, and it's 3 PM.
    If it's 9 AM in Seoul, it's 8 PM in New York.
    By the time you land, it's already 11 PM.
    It's 3 PM in Kathmandu.
    In Kathmandu, it's currently 3 PM.
    It's 3 PM there.
    It's Friday that matters.
    The meeting was moved, so it's now 4 PM.
    Hours today: 9 AM to 6 PM.
    It's 9 AM to 5 PM on weekdays.
    The best time is 3 PM.
    Tomorrow is 3 PM fine for you?
    It is available today, Friday and Saturday.
""")


@pytest.mark.parametrize("sentence", RIGHT)
def test_a_true_clock_or_calendar_claim_passes(sentence):
    assert {finding.verdict for finding in judged(sentence)} == {"ok"}


@pytest.mark.parametrize("sentence", STALE)
def test_an_old_clock_is_stale(sentence):
    assert [finding.verdict for finding in judged(sentence) if not finding.ok] == ["stale"]


@pytest.mark.parametrize("sentence", WRONG)
def test_a_false_date_is_wrong(sentence):
    assert [(f.verdict, f.reason) for f in judged(sentence) if not f.ok] == [("wrong", "date")]


@pytest.mark.parametrize("sentence", NO_CLAIM)
def test_other_moments_are_left_to_the_data(sentence):
    assert judged(sentence) == []


def test_the_replacement_gives_the_truth_in_the_parts_that_were_said():
    assert judged("벌써 새벽 3시네요.")[0].replacement == "오전 5시 47분"
    assert judged("Tomorrow is Saturday.")[-1].replacement == "Friday"
    assert judged("It's almost 5 AM.")[0].replacement is None


def test_the_question_settles_a_bare_reply():
    assert judged("새벽 3시 1분입니다.", question="지금 몇 시야?")[0].verdict == "stale"
    assert judged("5:47 AM.", question="What time is it?")[0].verdict == "ok"
    assert judged("오전 10시입니다.", question="회의 몇 시야?") == []
    assert judged("It's 3 PM.", question="When is my meeting?") == []


def test_an_answer_may_take_minutes_and_cross_midnight():
    just_after = datetime(2026, 5, 29, 0, 1, tzinfo=SEOUL)
    for sentence in (
        "지금은 밤 11시 58분입니다.",
        "오늘은 5월 28일입니다.",
        "오늘은 5월 29일입니다.",
        "It's midnight.",
    ):
        assert judged(sentence, just_after)[-1].ok, sentence
    assert not judged("오늘은 5월 28일입니다.", just_after.replace(minute=30))[-1].ok


def test_a_mended_sentence_passes():
    chance, mended = random.Random(0), 0
    for sentence in (RIGHT + STALE + WRONG) * 3:
        now = NOW + timedelta(minutes=chance.randrange(1_000_000))
        failures = [finding for finding in judged(sentence, now) if not finding.ok]
        if failures and all(finding.replacement for finding in failures):
            for finding in reversed(failures):
                sentence = sentence[: finding.start] + finding.replacement + sentence[finding.end :]
            assert all(finding.ok for finding in judged(sentence, now)), (sentence, now)
            mended += 1
    assert mended > 100


def test_next_monday_has_two_readings_on_a_sunday():
    sunday = datetime(2026, 5, 31, 12, tzinfo=SEOUL)
    verdicts = [judged(f"다음 주 월요일은 6월 {day}일입니다.", sunday)[-1] for day in (1, 8, 15)]
    assert [finding.ok for finding in verdicts] == [True, True, False]
    assert verdicts[-1].replacement is None


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("It's a quarter to six.", "It's a quarter past six."),
        ("It's ten to six.", "It's ten past six."),
        ("It's 13 minutes to 6.", "It's half past three."),
        ("지금은 6시 10분 전입니다.", "지금은 6시 10분입니다."),
        ("It's 6 in the morning.", "It's 6 in the evening."),
        ("It's 5:47 AM (UTC+9).", "It's 5:47 AM (UTC+8)."),
        ("It's 3:47 PM GMT-5 now.", "It's 3:47 PM GMT+5 now."),
    ],
)
def test_times_as_people_say_them(right, wrong):
    assert [[finding.ok for finding in judged(each)] for each in (right, wrong)] == [[True], [False]]
