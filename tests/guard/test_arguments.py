import pytest

from speakable import Guard

WON = {"kind": "money", "unit": "KRW", "scale": 10000}
FIELDS = {
    "min_price": WON,
    "max_price": WON,
    "min_area": {"kind": "area", "unit": "m2"},
    "cents": {"kind": "money", "unit": "USD", "scale": 0.01},
    "rate": {"kind": "rate", "unit": "ratio"},
    "radius": {"kind": "distance", "unit": "m"},
}


def objection(turns, arguments, **options):
    guard = Guard(inputs={"search": {"fields": FIELDS}}, **options)
    for turn in turns:
        guard.turn(turn)
    return guard.check_arguments("search", arguments)


@pytest.mark.parametrize(
    ("turns", "arguments", "right"),
    [
        (["20억 이하로 찾아줘"], {"max_price": 20000}, "200000"),
        (["20억 이하로 찾아줘"], {"max_price": 2000000000}, "200000"),
        (["20억 이하로 찾아줘"], {"filter": {"max_price": "20"}}, "200000"),
        (["19억 5천 이하", "강남으로 해줘"], {"max_price": 19500}, "195000"),
        (["2억 이하", "아니, 20억 이하"], {"max_price": 20000}, "200000"),
        (["15~20억"], {"min_price": 150000, "max_price": 20000}, "200000"),
        (["25평 이상"], {"min_area": 25}, "82.6446"),
        (["Refund $45 please"], {"cents": 45}, "4500"),
        (["Apply 15% off"], {"rate": 15}, "0.15"),
        (["within 2 km"], {"radius": 2}, "2000"),
    ],
)
def test_a_garbled_number_is_caught(turns, arguments, right):
    assert right in objection(turns, arguments)


@pytest.mark.parametrize(
    ("turns", "arguments"),
    [
        (["20억 이하로 찾아줘"], {"max_price": 200000, "limit": 20}),
        (["20억 이하로 찾아줘"], {"min_price": 20000, "max_price": 200000}),
        (["20억 정도"], {"min_price": 180000, "max_price": 220000}),
        (["20억 이하"], {"min_price": 0, "max_price": None}),
        (["방 2개, 상위 2"], {"max_price": 20000}),
        (["싼 집 찾아줘"], {"max_price": 20000}),
        (["25평 이상"], {"min_area": 83}),
        (["Refund $45 please"], {"cents": 4500}),
    ],
)
def test_a_right_or_freely_chosen_number_passes(turns, arguments):
    assert objection(turns, arguments) is None


def test_observing_reports_and_lets_the_tool_run():
    events = []
    assert objection(["20억 이하"], {"max_price": 20000}, observe=True, on_event=events.append) is None
    assert [event.kind for event in events] == ["arguments"]
