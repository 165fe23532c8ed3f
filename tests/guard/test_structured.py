import json
import random
import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from typing import Literal, NamedTuple, TypedDict

import msgspec
import pytest

from speakable import Guard, SpeakableError, check
from speakable.checking import Finding, Report, structured
from speakable.checking.structured import parsed
from speakable.guard import UnverifiedError, mend
from speakable.guard.edits import notice

ORDER = {"total_usd": 149.81, "delivery_date": "2026-06-03"}
PLANS = [{"name": "Birch", "price_usd": 612}, {"name": "Elm", "price_usd": 450}]
WITHHELD = notice("en-US")


@dataclass(frozen=True)
class Firm:
    message: str
    total_usd: float


@dataclass(slots=True)
class Loose:
    message: str
    total_usd: Decimal | None


class Pair(NamedTuple):
    message: str
    total_usd: float | None


class Struct(msgspec.Struct, frozen=True):
    message: str
    total_usd: float | None


class Typed(TypedDict):
    totals_usd: list[float | None]
    total_usd: float


@pytest.fixture
def guard():
    guard = Guard(passthrough=True, exempt=["confidence"])
    guard.give("order", ORDER)
    guard.give("plans", PLANS)
    return guard


def as_dict(message, total_usd):
    return {"message": message, "total_usd": total_usd}


def as_json(message, total_usd):
    return json.dumps(as_dict(message, total_usd), indent=2)


def as_model(message, total_usd):
    pydantic = pytest.importorskip("pydantic")
    model = as_model.__dict__.setdefault("model", pydantic.create_model("Reply", message=str, total_usd=float | None))
    return model(message=message, total_usd=total_usd)


def as_loose(message, total_usd):
    return Loose(message, total_usd and Decimal(str(total_usd)))


SHAPES = [as_dict, as_json, as_model, as_loose, Pair, Struct]


@pytest.mark.parametrize("shape", [*SHAPES, Firm])
def test_a_right_answer_is_itself(guard, shape):
    answer = shape("Your total is $149.81.", 149.81)
    assert [finding.verdict for finding in check(answer, ORDER).findings] == ["ok", "ok"]
    assert guard.repair(answer).value is answer


@pytest.mark.parametrize("shape", SHAPES)
def test_a_wrong_number_becomes_null_and_a_wrong_sentence_is_withheld(guard, shape):
    answer = shape("Thanks. Your total is $177.30.", 177.3)
    report = guard.check(answer)
    found = [(f.to_dict()["answer_path"], report.answer[f.start : f.end]) for f in report.failures]
    assert found == [("message", "$177.30"), ("total_usd", "177.3")]
    repair = guard.repair(answer)
    assert repair.value == shape(f"Thanks. {WITHHELD}", None)
    assert json.loads(repair.text) == as_dict(f"Thanks. {WITHHELD}", None)
    assert [(change.kind, change.path) for change in repair.changes] == [
        ("withheld", "message"),
        ("withheld", "total_usd"),
    ]
    assert answer == shape("Thanks. Your total is $177.30.", 177.3)


@pytest.mark.parametrize("shape", [*SHAPES, Firm])
def test_a_proved_slip_is_mended_in_words_and_in_numbers(shape):
    def judge(lines):
        slips = re.finditer(r"\$1,498\.10|1498\.1", lines)
        return Report(lines, [Finding(*m.span(), m[0], "wrong", replacement="$149.81") for m in slips], [])

    answer, right = shape("Your total is $1,498.10.", 1498.1), shape("Your total is $149.81.", 149.81)
    assert mend(answer, lambda text: structured.check(text, judge)).value == right


def test_a_number_that_cannot_be_null_never_reaches_the_caller(guard):
    repair = guard.repair(Firm("Thanks.", 177.3))
    assert "177" not in repair.text
    with pytest.raises(UnverifiedError, match=r"^total_usd: ") as raised:
        _ = repair.value
    assert "177" not in str(raised.value)


@pytest.mark.parametrize(
    ("schema", "nullable"),
    [
        (Typed, {"totals_usd"}),
        (dict[str, float | list[float] | None], {"total_usd"}),
        ({"type": "object"}, {"total_usd", "totals_usd"}),
        (
            {"properties": {"total_usd": {"type": ["number", "null"]}, "totals_usd": {"items": {"type": "number"}}}},
            {"total_usd"},
        ),
        (
            {
                "$ref": "#/$defs/Reply",
                "$defs": {
                    "Amount": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                    "Reply": {
                        "properties": {
                            "total_usd": {"type": "number"},
                            "totals_usd": {"items": {"$ref": "#/$defs/Amount"}},
                        }
                    },
                },
            },
            {"totals_usd"},
        ),
    ],
)
@pytest.mark.parametrize("write", [dict, json.dumps])
def test_a_schema_says_where_null_may_stand(guard, schema, nullable, write):
    for key, value in {"total_usd": 177.3, "totals_usd": [177.3]}.items():
        assert (not guard.repair(write({key: value}), schema=schema).unfit) == (key in nullable)


def test_a_date_or_a_set_word_is_never_reworded(guard):
    @dataclass
    class Reply:
        delivery_date: date | None
        total: Literal["$149.81", "$177.30"] | None

    assert guard.repair(Reply(date(2026, 6, 3), "$149.81")).changes == []
    assert guard.repair(Reply(date(2026, 6, 9), "$177.30")).value == Reply(None, None)


@pytest.mark.parametrize(
    "write",
    [
        lambda a, b: [{"name": "Birch", "price_usd": a}, {"name": "Elm", "price_usd": b}],
        lambda a, b: {"plans": [{"price_usd": a, "name": "Birch"}, {"price_usd": b, "name": "Elm"}]},
        lambda a, b: {"Birch": {"price_usd": a}, "Elm": {"price_usd": b}},
        lambda a, b: {"best": "Birch", "all": [{"name": "Birch", "price_usd": a}, {"name": "Elm", "price_usd": b}]},
        lambda a, b: {"Birch": a, "Elm": b},
        lambda a, b: [{"name": n, "price": {"amount": p, "currency": "USD"}} for n, p in (("Birch", a), ("Elm", b))],
        lambda a, b: [{"name": "Birch", "price": f"${a}"}, {"name": "Elm", "price": f"${b}"}],
        lambda a, b: [["Birch", a], ["Elm", b]],
    ],
)
def test_a_number_is_bound_by_its_record(guard, write):
    assert [finding.verdict for finding in guard.check(write(612, 450)).findings] == ["ok", "ok"]
    assert len(guard.check(write(450, 612)).failures) == 2


def test_a_sibling_gives_the_currency(guard):
    assert not guard.check({"name": "Birch", "price": 612, "currency": "EUR"}).ok


def test_the_models_own_values_can_be_exempt(guard):
    assert guard.check({"total_usd": 149.81, "confidence": 0.93, "sure": True, "line_2": None}).ok


def test_a_member_of_an_enumeration_is_no_figure(guard):
    urgent = Enum("Priority", {"URGENT": 37}).URGENT
    assert check({"ticket": {"level": urgent}}, ORDER).ok
    assert guard.repair({"level": urgent, "total_usd": 177.3}).value == {"level": urgent, "total_usd": None}


def test_json_alone_in_a_fence_stays_json(guard):
    assert guard.repair('```json\n{"total_usd": 177.3}\n```\n').value == '```json\n{"total_usd": null}\n```\n'
    assert (
        guard.repair(Firm("Hi.", 177.3), lambda _: f"```json\n{as_json('Hi.', 149.81)}\n```").value.total_usd == 149.81
    )


def test_no_display_is_written_into_fenced_data():
    def judge(text):
        return Report(
            text, [Finding(*m.span(), m[0], "wrong", replacement="$49") for m in re.finditer("490", text)], []
        )

    assert mend('Here:\n```json\n{"price": 490}\n```', judge).text == f"Here:\n{WITHHELD}"


def test_a_key_that_states_a_figure_is_a_claim(guard):
    repair = guard.repair({"Your fee is $177.30": True})
    assert "177" not in repair.text
    assert repair.unfit


def test_one_string_cannot_hide_the_rest_as_code(guard):
    assert not guard.check({"a": "```python\nx", "b": "`", "total_usd": 177.3}).ok


def test_notes_go_into_the_prose_and_are_not_owed_without_any(homes):
    guard = homes.searched()
    assert guard.check({"name": "래미안", "price": 1900000000}).ok
    repair = guard.repair(json.dumps({"name": "래미안", "message": "래미안 가격은 190억입니다."}))
    assert json.loads(repair.value) == {"name": "래미안", "message": "래미안 가격은 19억입니다.\n\n※ 등록가"}


def test_a_hidden_value_is_in_no_view_of_a_structured_answer(homes):
    guard, asked = homes.searched(), []
    answer = {"name": "래미안", "floor_price": 1700000000, "message": "최저가는 17억입니다."}
    repair = guard.repair(answer, asked.append)
    assert asked
    for view in (repr(repair), repair.to_dict(), repair.value, repair.original.to_dict(), asked, guard.correction()):
        assert "17억" not in str(view)
        assert "1700000000" not in str(view)


@pytest.mark.parametrize("shape", [as_dict, as_json, as_model, as_loose, Struct, Firm])
@pytest.mark.parametrize("reply", [as_json, None])
def test_a_second_answer_keeps_the_first_ones_shape(guard, shape, reply):
    asked = []
    repair = guard.repair(
        shape("Thanks.", 177.3), lambda text: asked.append(text) or (reply or shape)("Thanks.", 149.81)
    )
    assert repair.value == shape("Thanks.", 149.81)
    assert "total_usd: [?]" in asked[0]


def test_a_second_answer_in_prose_is_no_answer(guard):
    assert guard.repair({"total_usd": 177.3}, lambda _: "Sorry.").value == {"total_usd": None}


def test_observing_returns_the_object():
    answer = Firm("Thanks.", 177.3)
    assert Guard(observe=True).repair(answer).value is answer


def test_a_broken_check_gives_no_value(guard, monkeypatch):
    monkeypatch.setattr(guard.memory, "evidence", lambda: 1 / 0)
    with pytest.raises(UnverifiedError):
        _ = guard.repair({"total_usd": 149.81}).value


def test_json_is_streamed_whole_and_a_link_is_not_held(guard):
    assert list(guard.stream(' {"total_usd": 177.3, "a": "One. Two."}')) == [' {"total_usd": null, "a": "One. Two."}']
    assert len(list(guard.stream("[Plans](/plans) are here. Take a look."))) == 2
    assert len(list(guard.stream("[1] has the plans. Take a look."))) == 2
    assert "177" not in "".join(guard.stream('{"total_usd": 177.3, "a": "cut o'))


def test_mend_keeps_json_valid_for_any_check():
    assert mend('{"total_usd":177.3}', lambda text: check(text, ORDER)).text == '{"total_usd":null}'


def test_an_answer_that_holds_itself_is_refused(guard):
    answer = []
    answer.append(answer)
    for each in (answer, "[" * 5000 + "]" * 5000):
        with pytest.raises(SpeakableError, match="nested"):
            guard.check(each)


def test_any_json_keeps_its_shape_and_loses_its_wrong_figures(guard):
    chance = random.Random(3)
    words = ['say "hi"\\', "😀 Your fee is $177.30. 가\n", "```", "", "a|b", "Birch", "{", "$177.30", "\t"]

    def value(depth):
        kind = chance.randrange(5 if depth < 3 else 3)
        if kind == 3:
            return [value(depth + 1) for _ in range(chance.randrange(4))]
        if kind == 4:
            return {chance.choice(["fee_usd", "a b", "", "é\n"]): value(depth + 1) for _ in range(chance.randrange(4))}
        return chance.choice([words, [177.3, -177.3], [None, True]][kind])

    for _ in range(150):
        answer = [value(0), value(0)]
        text = json.dumps(answer, ensure_ascii=chance.random() < 0.5, indent=chance.choice([None, 1]))
        repaired = guard.repair(text).value
        assert "177" not in repaired, text
        assert [leaf.path for leaf in parsed(repaired).leaves()] == [leaf.path for leaf in parsed(text).leaves()]
        assert json.loads(repaired) == guard.repair(answer).value
