import json
from datetime import datetime

import pytest

from speakable import SpeakableError
from speakable.cli.main import main
from speakable.context import Schedule, market

at = datetime.fromisoformat


def now_json(capsys, code, moment):
    assert main(["now", "--tz", "Asia/Seoul", "--market", code, "--now", moment, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["markets"][code]


@pytest.mark.parametrize(
    ("code", "moment", "is_open", "until"),
    [
        ("XKRX", "2026-05-28T09:00+09:00", True, "2026-05-28T15:30+09:00"),
        ("XKRX", "2026-05-28T15:30+09:00", False, "2026-05-29T09:00+09:00"),
        ("XKRX", "2026-01-02T09:30+09:00", False, "2026-01-02T10:00+09:00"),  # the year's first trading day
        ("XKRX", "2026-01-05T09:30+09:00", True, "2026-01-05T15:30+09:00"),
        ("XKRX", "2026-07-17T11:00+09:00", False, "2026-07-20T09:00+09:00"),  # 제헌절
        ("XKRX", "2027-07-19T11:00+09:00", False, "2027-07-20T09:00+09:00"),  # its substitute
        ("XKRX", "2026-11-19T09:30+09:00", False, "2026-11-19T10:00+09:00"),  # 수능
        ("XKRX", "2026-11-19T16:00+09:00", True, "2026-11-19T16:30+09:00"),
        ("XKRX", "2026-12-31T11:00+09:00", False, "2027-01-04T10:00+09:00"),  # the year-end close
        ("XKRX", "2027-01-04T10:00+09:00", True, "2027-01-04T15:30+09:00"),
        ("XNYS", "2026-11-26T11:00-05:00", False, "2026-11-27T09:30-05:00"),
        ("XNYS", "2026-11-27T12:59-05:00", True, "2026-11-27T13:00-05:00"),
        ("XNYS", "2026-12-24T13:00-05:00", False, "2026-12-28T09:30-05:00"),
        ("XNYS", "2027-11-26T14:00-05:00", False, "2027-11-29T09:30-05:00"),
        ("XNYS", "2026-03-07T12:00+09:00", False, "2026-03-09T09:30-04:00"),  # over the clock change
    ],
)
def test_special_days(capsys, code, moment, is_open, until):
    status = now_json(capsys, code, moment)
    assert status["open"] is is_open
    assert at(status["next_close" if is_open else "next_open"]) == at(until)
    assert status["hours_known"]


def test_past_the_known_date_it_says_so(capsys):
    assert main(["now", "--tz", "Asia/Seoul", "--market", "XKRX", "--now", "2027-11-18T09:30+09:00"]) == 0
    assert "special hours are not known after 2027-10-31" in capsys.readouterr().out
    updated = market("XKRX", days={"2027-11-18": "10:00-16:30"}, known_through="2028-10-31")
    status = updated.status(at("2027-11-18T09:30+09:00"))
    assert (status.open, status.hours_known) == (False, True)


def test_breaks_overnight_hours_holidays_and_overrides():
    hours = {"mon-thu": "09:00-12:00, 13:00-18:00", "fri,sat": "22:00-02:00"}
    bar = Schedule("bar", "Asia/Seoul", hours, holidays="KR", days={"2026-06-03": "10:00-11:00", "2026-06-04": None})

    def state(moment):
        status = bar.status(at(f"2026-{moment}+09:00"), "ko-KR")
        return status.open, f"{status.until:%m-%d %H:%M}", status.holiday

    assert state("05-28T12:30") == (False, "05-28 13:00", None)
    assert state("05-31T01:59") == (True, "05-31 02:00", None)
    assert state("05-05T10:00") == (False, "05-06 09:00", "어린이날")
    assert state("06-03T10:30") == (True, "06-03 11:00", None)  # open on a holiday
    assert state("06-04T10:00") == (False, "06-05 22:00", None)


def test_touching_spans_are_one_and_some_never_change():
    moment = at("2026-05-28T12:00+00:00")
    assert Schedule("a", "UTC", {"mon-fri": "00:00-24:00"}).status(moment).until == at("2026-05-30T00:00+00:00")
    assert Schedule("b", "UTC", {"daily": "00:00-24:00"}).status(moment).until is None
    assert Schedule("c", "UTC", {}).status(moment).until is None


def test_an_overnight_span_follows_the_wall_clock_through_a_clock_change():
    club = Schedule("club", "America/New_York", {"sat": "22:00-04:00"})
    assert club.status(at("2026-10-31T23:00-04:00")).until == at("2026-11-01T04:00-05:00")


def test_another_exchange_takes_its_days_from_holidays():
    london = Schedule("XLON", "Europe/London", {"mon-fri": "08:00-16:30"}, holidays="XLON", market=True)
    assert not london.is_open(at("2026-05-25T10:00+01:00"))
    assert london.is_open(at("2026-05-26T10:00+01:00"))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Schedule("a", "Seoul", {}), "did you mean Asia/Seoul"),
        (lambda: Schedule("a", "UTC", {"weekdays": "09:00-18:00"}), "names no weekdays"),
        (lambda: Schedule("a", "UTC", {"mon": "9 to 6"}), "no span of hours"),
        (lambda: Schedule("a", "UTC", {}, days={"24/12": None}), "no date"),
        (lambda: Schedule("a", "UTC", {}, holidays="ZZ").status(at("2026-05-28T12:00Z")), "no calendar"),
        (lambda: market("XTKS"), "XKRX or XNYS"),
        (lambda: market("XKRX").is_open(datetime(2026, 5, 28)), "with a time zone"),
    ],
)
def test_mistakes_name_the_fix(build, message):
    with pytest.raises(SpeakableError, match=message):
        build()


@pytest.mark.parametrize(
    ("code", "zone", "day", "close"),
    [
        ("XLON", "Europe/London", "2026-12-24", "12:30"),
        ("XTSE", "America/Toronto", "2026-12-24", "13:00"),
        ("XSES", "Asia/Singapore", "2026-12-31", "12:00"),
        ("XMAD", "Europe/Madrid", "2026-12-31", "14:00"),
        ("XIST", "Europe/Istanbul", "2026-10-28", "13:00"),
        ("IT", "Europe/Rome", "2026-12-24", "16:30"),
    ],
)
def test_an_exchanges_half_day_ends_early(code, zone, day, close):
    schedule = Schedule(code, zone, {"mon-fri": "08:00-16:30"}, holidays=code)
    status = schedule.status(datetime.fromisoformat(f"{day}T10:00").replace(tzinfo=schedule.timezone))
    assert (f"{status.until:%H:%M}", status.hours_known) == (close, True)


def test_a_half_day_with_no_stated_close_has_unknown_hours():
    def status(day, **options):
        schedule = Schedule("XHKG", "Asia/Hong_Kong", {"mon-fri": "09:30-16:00"}, holidays="XHKG", **options)
        return schedule.status(at(f"2026-12-{day}T14:00+08:00"))

    assert (status(23).hours_known, status(24).hours_known) == (True, False)
    assert "Half-Day" in status(24).holiday
    assert status(24, days={"2026-12-24": "09:30-12:00"}).hours_known
