import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable.language import read, sentences


@pytest.mark.parametrize(
    "pieces",
    [
        [],
        ["1. It is 2,210 sq. ft. on Sept. 25. ", "Is it 3.5 vs. 4? ", "Come at 3 p.m. on Monday."],
        ["2026. 5. 28. 기준입니다. ", "네\n\n", "| a. B | 1 |\n", "끝"],
        ["Run:\n", "```\nx. Y\n\n```\n", "Done."],
        ["```\nstill. Open\n1"],
    ],
)
def test_cuts(pieces):
    text = "".join(pieces)
    assert [text[start:end] for start, end in sentences(text)] == pieces


WORDS = [
    "1",
    "5",
    "2026",
    ". ",
    ".",
    " ",
    "\n",
    "`",
    "```",
    "|",
    "Sept",
    "about",
    "May",
    "억",
    "이상",
    "A",
    "!",
    "**",
    "sq",
]
texts = st.lists(st.sampled_from(WORDS), max_size=14).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(texts, texts)
def test_more_text_changes_only_the_last_two_spans(text, more):
    settled, later = sentences(text)[:-2], sentences(text + more)
    assert later[: len(settled)] == settled
    assert "".join((text + more)[start:end] for start, end in later) == text + more


@settings(derandomize=True, max_examples=400, deadline=None)
@given(texts)
def test_no_mention_crosses_a_cut(text):
    cuts = [start for start, _ in sentences(text)]
    assert not [m for m in read(text) if any(m.start < cut < m.end for cut in cuts)]
