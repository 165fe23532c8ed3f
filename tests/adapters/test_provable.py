"""The calculator, structured answers and contracts on types, through every adapter."""

from typing import Annotated

import pytest

import speakable
from speakable.guard import UnverifiedError

BaseModel = pytest.importorskip("pydantic").BaseModel

LOAN = "What is the monthly payment on a $400,000 loan over 30 years?"
RATE, PAYMENT = ("rate", {}), ("calculate", {"expression": "payment(400000, 6.5% / 12, 30 * 12)"})
ORDER = ("order", {})
RIGHT = {"message": "Your total is $149.81.", "total_usd": 149.81}
WRONG = {"message": "Your total is $162.40.", "total_usd": 162.4}


class Quote(BaseModel):
    """A quote."""

    message: str
    total_usd: float | None


class FirmQuote(Quote):
    """A quote that must have a total."""

    total_usd: float


@pytest.fixture
def bank(chat):
    @chat.tool
    def rate() -> dict:
        return {"annual_rate_pct": 6.5}

    return lambda *steps: chat.say(LOAN, RATE, *steps, passthrough=True, calculator=True)


@pytest.fixture
def shop(chat):
    @chat.tool
    def order() -> dict:
        return {"total_usd": 149.81}

    return lambda output, *steps: chat.say("My total?", ORDER, *steps, output=output, passthrough=True)


def test_the_calculator_is_offered_only_when_switched_on(chat):
    chat.say("Hello", "Hello.")
    assert "calculate" not in chat.turn.script.offered
    chat.say("Hello", "Hello.", calculator=True)
    assert "calculate" in chat.turn.script.offered


def test_a_loans_payment_comes_through_the_calculator_and_passes(chat, bank):
    assert bank(PAYMENT, "The monthly payment is $2,528.27.") == "The monthly payment is $2,528.27."
    assert "2,528.27" in chat.requests[-1][-1] + chat.requests[-1][-2]


def test_a_payment_that_is_off_by_one_percent_fails(chat, bank):
    assert "2,553.55" not in bank(PAYMENT, *chat.insisting("The monthly payment is $2,553.55."))


def test_an_invented_rate_is_refused(chat, bank):
    invented = ("calculate", {"expression": "payment(400000, 5.85% / 12, 30 * 12)"})
    assert "2,359.76" not in bank(invented, *chat.insisting("The monthly payment is $2,359.76."))
    told = "".join(chat.requests[2][-2:])
    assert "error" in told
    assert "2359" not in told.replace(",", "")


def test_a_right_structured_answer_is_left_alone(shop):
    assert shop(FirmQuote, RIGHT) == FirmQuote(**RIGHT)


def test_a_wrong_total_is_asked_for_again(chat, shop):
    assert shop(FirmQuote, WRONG, RIGHT) == FirmQuote(**RIGHT)
    assert "162.4" not in repr(chat.turn.sent)


def test_a_total_that_stays_wrong_is_null(chat, shop):
    quote = shop(Quote, WRONG, WRONG)
    assert quote.total_usd is None
    assert "162.4" not in repr([quote, chat.turn.sent])


def test_a_total_that_stays_wrong_and_cannot_be_null_raises(chat, shop):
    with pytest.raises(UnverifiedError) as raised:
        shop(FirmQuote, WRONG, WRONG)
    assert "162.4" not in repr([raised.value, chat.turn.sent])


def test_a_contract_is_found_on_a_tools_return_type(chat):
    if chat.name == "claude-agent-sdk":
        pytest.skip("its tools return content blocks")

    class Invoice(BaseModel):
        amount: Annotated[int, speakable.Money("USD", scale=0.01, basis=None, caveat=None)]
        cost: Annotated[int, speakable.Money("USD", scale=0.01, speakable=False)]

    @chat.tool
    def invoice() -> Invoice:
        return Invoice(amount=14981, cost=8765)

    assert chat.say("The amount?", ("invoice", {}), "The amount is $149.81.") == "The amount is $149.81."
    assert "$149.81" in chat.seen
    assert "8765" not in chat.seen
