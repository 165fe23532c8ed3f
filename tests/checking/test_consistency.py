"""What an answer's other numbers say of one: its own arithmetic, and what it has said already."""

import speakable

ROOMS = [{"name": "Garret", "nightly_usd": 87, "cleaning_usd": 26}, {"name": "Annex", "nightly_usd": 134}]


def failing(answer, data, **options):
    return [finding.text for finding in speakable.check(answer, data, **options).failures]


def test_a_result_may_be_said_again_far_from_its_working():
    working = "The Garret is $87 a night, so 6 nights are $522. With $26 for cleaning, that is $548.\n\n"
    others = "The Annex is $134 a night, and has a garden.\n\nBreakfast is served downstairs.\n\n"
    assert failing(working + others + "Shall I book it at $548?", ROOMS) == []
    assert failing(working + others + "Shall I book it at $584?", ROOMS) == ["$584"]


def test_what_came_from_outside_is_outside_when_it_is_said_again():
    answer = "Your ring is 9.5 g.\n1 troy ounce = 31.1035 grams\n9.5 g ÷ 31.1035 g = 0.305"
    findings = speakable.check(answer, {"ring": {"weight_g": 9.5}}).findings
    assert [each.verdict for each in findings if each.text.startswith("31.1")] == ["outside", "outside"]


def test_a_result_that_its_equation_does_not_give_fails():
    lots = {"lots": [{"code": 1, "price_usd": 19.4}, {"code": 2, "price_usd": 23.7}], "order": {"quantity": 46}}
    assert failing("That is 46 × $23.70 = $1,090.20.", lots) == []
    blamed = speakable.check("That is 46 × $19.40 = $1,090.20.", lots).failures[0]
    assert (blamed.text, blamed.expected) == ("$1,090.20", "$892.40")


def test_a_slip_in_the_sentences_own_product_fails_though_another_working_gives_it():
    lot = {"daily_rate_usd": 34, "online_discount_pct": 10}
    question = "Parking for 5 days?"
    assert failing("It is $34 a day, so 5 days are $170 before the 10% discount.", lot, question=question) == []
    assert failing("It is $34 a day, so 5 days are $187 before the 10% discount.", lot, question=question) == ["$187"]


def test_a_date_that_may_be_a_fraction_is_judged_beside_other_numbers():
    sprints = [{"end": "2027-04-10", "planned": 48, "done": 36}, {"end": "2027-04-24", "planned": 45, "done": 43}]
    assert failing("| End | Planned | Done | Share |\n|---|---|---|---|\n| 4/10 | 48 | 36 | 75% |", sprints) == []
