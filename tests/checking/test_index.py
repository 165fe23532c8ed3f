import pytest

from speakable.checking import Evidence
from speakable.errors import SpeakableError


def records(first, count):
    return [{"name": f"Acme Widget Item{i}", "price": 1000 + 7 * i} for i in range(first, first + count)]


def test_an_unknown_time_zone_is_refused():
    with pytest.raises(SpeakableError, match="Bad/Zone"):
        Evidence(timezone="Bad/Zone")


def test_an_old_long_list_comes_back_when_it_is_named():
    evidence = Evidence()
    evidence.add({"fee": 12}, name="fees")
    for call in range(20):
        evidence.add(records(300 * call, 300), name=f"tool{call}")
    assert evidence.check("Acme Widget Item7 costs $1049.").ok
    assert not evidence.check("Acme Widget Item7 costs $1056.").ok


def test_shared_words_find_records_that_arrive_later():
    evidence = Evidence()
    evidence.add(records(0, 500), name="first")
    assert evidence.check("Acme Widget Item7 costs $1049.").ok
    evidence.add(records(500, 500), name="second")
    assert evidence.check("Acme Widget Item600 costs $5200.").ok
    assert not evidence.check("Acme Widget Item600 costs $5207.").ok
