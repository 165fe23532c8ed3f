"""A call's arguments beside its result: arithmetic is a calculator's, and what only looks like it is not."""

import pytest

from speakable import Evidence


def verdicts(answer, result, argument, heard=""):
    evidence = Evidence()
    evidence.hear(heard)
    evidence.add(result, name="tool", arguments={"query": argument})
    return [finding.verdict for finding in evidence.check(answer).findings]


@pytest.mark.parametrize("argument", ["2026-01-01 - 2026-01-31", "4000 - 6000", "1920*1080", "82 + 10", "14 / 28"])
def test_a_result_is_evidence_though_its_argument_looks_like_a_sum(argument):
    assert verdicts("Revenue was $5,210.", {"revenue_usd": 5210}, argument) == ["ok"]
    assert verdicts("Revenue was $5,910.", {"revenue_usd": 5210}, argument) == ["wrong"]


@pytest.mark.parametrize(
    ("expression", "result", "said"),
    [
        ("517 * 93", "48081.0", "$48,081"),
        ("517 / 93", {"expression": "517 / 93", "result": 5.56}, "$5.56"),
        ("517.1 + 93.2", 610.3000000000001, "$610.30"),
        ("517 // 93 + 93", "98", "$98"),
        ("517 // 93 + 93", {"result": 98}, "$98"),
    ],
)
def test_a_calculators_result_needs_a_source_for_its_operands(expression, result, said):
    heard = "My numbers are 517 and 93, or exactly 517.1 and 93.2."
    assert verdicts(f"It comes to {said}.", result, expression, heard) == ["ok"]
    assert verdicts(f"It comes to {said}.", result, expression) == ["unsupported"]
