import asyncio
from itertools import pairwise

import pytest

from speakable import SpeakableError, language, limits
from speakable.guard.streaming import Cutter

pytest.importorskip("hypothesis")
from hypothesis import given, settings
from hypothesis import strategies as st

RIGHT = ["래미안 가격은 19억입니다.", "자이 가격은 12억 5,000만 원입니다.", "래미안은 12층입니다.", "둘러보세요!"]
FAILING = {
    "래미안 가격은 190억입니다.": "190",
    "자이 가격은 1.25억입니다.": "1.25",
    "래미안 최저가는 17억입니다.": "17",
    "자이 최저가는 1,130,000,000원입니다.": "130",
    "자이는 십일억 삼천만 원까지 됩니다.": "십일억",
    "관리비는 월 37만 원입니다.": "37",
    "\n| 단지 | 가격 |\n|---|---|\n| 래미안 | 88억 |\n| 자이 | 12억 5,000만 원 |\n": "88",
}
QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@st.composite
def chunked(draw, parts, gaps):
    text = "".join(draw(st.lists(st.tuples(st.sampled_from(parts), st.sampled_from(gaps)).map("".join), max_size=8)))
    cuts = sorted(draw(st.lists(st.integers(0, len(text)), max_size=40)))
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


@QUICK
@given(chunked([*RIGHT, *FAILING], [" ", "\n", "\n\n", "\n- ", "\r\n"]))
def test_no_failing_or_hidden_number_is_emitted_however_the_chunks_are_cut(guard, chunks):
    shown = "".join(guard.stream(chunks))
    assert not [number for number in FAILING.values() if number in shown]
    assert guard.check(shown).ok
    assert shown == "".join(guard.stream(["".join(chunks)])) == guard.repair("".join(chunks)).text


@QUICK
@given(
    chunked(
        ["It is 1.5", "Dr. Kim.", "1. a", "| a. b |", "```", "`x. y`", "끝.", "2026. 5. 28.", "A!"], ["", " ", "\n"]
    )
)
def test_chunks_are_cut_into_the_sentences_of_the_whole(chunks):
    cutter, text = Cutter(), "".join(chunks)
    pieces = [piece for chunk in chunks for piece in cutter.feed(chunk)] + cutter.close()
    assert list(filter(None, pieces)) == [text[start:end] for start, end in language.sentences(text)]


def test_a_sentence_is_released_as_soon_as_the_next_begins(guard):
    release = guard.release()
    assert release.feed("래미안 가격은 19") == ""
    assert release.feed(None) == ""
    assert release.feed("0억입니다. 자") == "래미안 가격은 19억입니다. "
    assert release.feed("이는 7층입니다.") == ""
    assert release.close() == "자이는 7층입니다.\n\n※ 등록가"
    assert [change.kind for change in release.repair.changes] == ["mended", "noted"]
    assert release.repair.report.ok
    with pytest.raises(SpeakableError, match="closed"):
        release.feed("더")


def test_a_withheld_sentence_owes_no_note(guard):
    assert "※" not in "".join(guard.stream("래미안 가격은 19억이고 관리비는 월 37만 원입니다."))


def test_a_broken_source_releases_no_half_number(guard):
    def chunks():
        yield "래미안 가격은 19"
        raise ConnectionError

    shown = []
    with pytest.raises(ConnectionError):
        shown.extend(guard.stream(chunks()))
    assert shown == []


def test_async(guard):
    async def chunks():
        for letter in "래미안 가격은 등록가 190억입니다.":
            yield letter

    async def collect():
        return [text async for text in guard.astream(chunks())]

    assert asyncio.run(collect()) == ["래미안 가격은 등록가 19억입니다."]


@pytest.mark.parametrize("text", ["가" * 20_000, "```\n" + "a. b\n" * 4_000, "네. " * 5_000, " " * 20_000])
def test_the_text_that_is_cut_grows_linearly(text, monkeypatch):
    cut, sentences = [], language.sentences
    monkeypatch.setattr(language, "sentences", lambda text: cut.append(len(text)) or sentences(text))
    cutter = Cutter()
    for letter in text:
        cutter.feed(letter)
    assert sum(cut) < 10 * len(text)


def test_a_stream_past_the_limit_ends_in_a_notice(homes, monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_CHARACTERS", 100)
    shown = "".join(homes.searched().stream(["네. "] * 1000))
    assert len(shown) < 200
    assert shown.endswith("]")
    assert homes.events[-1].kind == "error"
