import io
import json
import sys
from collections import namedtuple
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.files import load_data, load_lines, load_settings, parse_values, plain_data, read_text
from speakable.files.yaml_text import parse_yaml


@pytest.fixture
def saved(tmp_path):
    def save(content, name="data.json"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_any_unicode_encoding_reads_the_same(saved, encoding):
    assert load_data(saved('{"이름": "가"}\r\n'.encode(encoding))) == {"이름": "가"}


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-16-le", "utf-16-be"])
def test_korean_files_read_the_same_in_each_encoding(saved, encoding):
    answer = "래미안 매매가는 19억이고, 전용 84㎡입니다.\r\n"
    assert read_text(saved(answer.encode(encoding))) == answer
    assert load_data(saved('{"이름": "래미안"}'.encode(encoding))) == {"이름": "래미안"}
    assert load_settings(saved("fields: {가격: {unit: 만원}}".encode(encoding))) == {
        "fields": {"가격": {"unit": "만원"}}
    }


def test_utf_8_never_loads_the_detector(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert read_text(saved("가격")) == "가격"


def test_lines_that_end_in_a_carriage_return_are_counted(saved):
    assert list(load_lines(saved("1\r2\r\r3\r"))) == [(1, 1), (2, 2), (4, 3)]
    with pytest.raises(SpeakableError, match="line 2, column 2"):
        load_data(saved("1\r{x\r"))


def test_damaged_utf_8_is_not_taken_for_another_encoding(saved):
    with pytest.raises(SpeakableError, match=r"line 2: not readable text"):
        read_text(saved("a\r거래가는 십구억".encode()[:-1]))


def test_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"[1]")))
    assert load_data("-") == [1]


def test_digits_are_intact(saved):
    assert load_data(saved("[0.1, 12345678901234567.891, 123456789012345678901]")) == [
        0.1,
        Decimal("12345678901234567.891"),
        123456789012345678901,
    ]


def test_json_lines(saved):
    path = saved('{"a": 1}\n\n{"a": 2}\n')
    assert load_data(path) == [{"a": 1}, {"a": 2}]
    assert [line for line, _ in load_lines(path)] == [1, 3]
    assert load_data(saved('{"a": 1}', "one.jsonl")) == [{"a": 1}]


@pytest.mark.parametrize("text", ['{"floor": 4242,\n}', '{"floor": 4242}\n{"a"', "4242 4242", " "])
def test_broken_json_names_the_file_and_not_its_content(saved, text):
    with pytest.raises(SpeakableError, match=r"data\.json") as error:
        load_data(saved(text))
    assert "4242" not in str(error.value)


def test_missing_file(tmp_path):
    with pytest.raises(SpeakableError, match="check the path"):
        load_data(tmp_path / "none.json")


@pytest.mark.parametrize("load", [load_data, load_settings])
@pytest.mark.parametrize(
    "text", ["9" * 200_000, "[" * 100_000 + "]" * 100_000, "[" * 101 + "1" + "]" * 101], ids=["long", "deep", "101"]
)
def test_limits(saved, load, text):
    with pytest.raises(SpeakableError, match=r"digits|nest"):
        load(saved(text))


@pytest.mark.parametrize("text", ["1e999999999", "1e99999999999999999999999"])
def test_huge_exponents(saved, text):
    with pytest.raises(LimitError):
        load_data(saved(text))


def test_size_limits(saved, monkeypatch):
    with pytest.raises(LimitError):
        read_text(saved("abcd"), 3)
    monkeypatch.setattr(limits, "DATA_VALUES", 5)
    assert load_data(saved('["a,b,c,d,e,f,g"]')) == ["a,b,c,d,e,f,g"]
    for text in ("[1,2,3,4,5,6,7]", "1\n" * 7):
        with pytest.raises(LimitError):
            load_data(saved(text))
    with pytest.raises(LimitError):
        plain_data([(1, 2, 3)] * 3)


@pytest.mark.parametrize("shape", ["[{}]", "{{<<: [{}]}}"])
def test_alias_bomb(saved, shape):
    levels = [f"a{n}: &a{n} " + shape.format(", ".join([f"*a{n - 1}"] * 9)) for n in range(1, 12)]
    with pytest.raises(LimitError, match="aliases"):
        load_settings(saved("\n".join(["a0: &a0 {x: 1}", *levels])))


def test_yaml_means_what_people_wrote(saved):
    text = "no: &a {code: 010, at: 1:30, day: 2026-05-28, scale: 10_000}\nb: {<<: *a, code: 1, said: no}"
    first = {"code": "010", "at": "1:30", "day": "2026-05-28", "scale": 10000}
    assert load_settings(saved(text)) == {"no": first, "b": first | {"code": 1, "said": False}}


@pytest.mark.parametrize("text", ["a: 1\na: 2", '{"a": 1, "a": 2}'])
def test_a_repeated_key_is_refused(saved, text):
    with pytest.raises(SpeakableError, match="'a' is given twice"):
        load_settings(saved(text))


def test_objects_become_plain():
    @dataclass
    class Home:
        price: int
        rooms: tuple

    colour = Enum("Colour", {"RED": "red"})
    room = namedtuple("Room", "size")
    assert plain_data({1: Home(5, (room(2), colour.RED)), "id": UUID(int=0)}) == {
        "1": {"price": 5, "rooms": [{"size": 2}, "red"]},
        "id": "00000000-0000-0000-0000-000000000000",
    }


def test_numpy_and_pandas_become_plain():
    numpy, pandas = pytest.importorskip("numpy"), pytest.importorskip("pandas")
    data = [
        numpy.int64(3),
        numpy.array([84.92], "float32"),
        numpy.float64(0.5),
        pandas.DataFrame({"a": [1]}),
        pandas.NA,
    ]
    assert json.dumps(plain_data(data)) == '[3, [84.92], 0.5, [{"a": 1}], null]'


def test_cycles_and_unknown_objects_are_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(LimitError):
        plain_data(loop)
    with pytest.raises(SpeakableError, match="type object"):
        plain_data([object()])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*'[]{}:,"\n -?!|e.1a', "&a ", "*a", "<<", "!!int ", "!!set "]), max_size=20).map("".join)
)
def test_any_text_is_read_or_refused_in_one_line(text):
    for parse in (parse_yaml, lambda *source: list(parse_values(*source))):
        try:
            parse(text, "file")
        except SpeakableError as error:
            assert str(error).startswith("file") and "\n" not in str(error)
