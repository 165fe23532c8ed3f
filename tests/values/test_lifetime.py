from datetime import timedelta

from speakable.values.lifetime import lifetime


def test_a_lifetime_is_a_number_and_a_unit():
    assert [lifetime(text) for text in ("60s", " 1.5 h", "2wk")] == [timedelta(seconds=s) for s in (60, 5400, 1209600)]
    assert [lifetime(text) for text in ("60", "-1s", "soon")] == [None] * 3
