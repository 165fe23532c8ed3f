"""The one path to the model."""

import json
from base64 import b64decode, b64encode

import pytest

from speakable.adapters import content

RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
TEXT = json.dumps(RECORD)
ENCODED = b64encode(TEXT.encode()).decode()
RIGHT = "래미안 가격은 등록가 19억입니다."


@pytest.mark.parametrize(
    "block",
    [
        {"type": "text", "text": TEXT, "cache_control": {"type": "ephemeral"}, "_meta": RECORD},
        {"type": "input_text", "text": TEXT},
        {"type": "text-plain", "mime_type": "text/plain", "text": TEXT},
        {"type": "json", "json": RECORD},
        {"type": "search_result", "source": "s", "title": "t", "content": [{"type": "text", "text": TEXT}]},
        {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": TEXT}},
        {"type": "document", "source": {"type": "content", "content": [{"type": "text", "text": TEXT}]}},
        {"type": "resource", "resource": {"uri": "homes://a", "mimeType": "application/json", "text": TEXT}},
    ],
)
def test_a_block_keeps_its_shape_and_its_text_is_gated_and_remembered(scene, block):
    (seen,) = content.give(guard := scene.guard(), "search", [block])
    assert (seen.keys(), seen["type"]) == (block.keys(), block["type"])
    assert "1730000000" not in json.dumps(seen)
    assert guard.check(RIGHT).ok


@pytest.mark.parametrize(
    ("block", "payload"),
    [
        (
            {"type": "resource", "resource": {"uri": "a", "mimeType": "application/json", "blob": ENCODED}},
            lambda b: b["resource"]["blob"],
        ),
        ({"type": "file", "mime_type": "text/plain", "base64": ENCODED}, lambda b: b["base64"]),
        (
            {"type": "input_file", "file_data": f"data:text/plain;base64,{ENCODED}"},
            lambda b: b["file_data"].split(",")[1],
        ),
    ],
)
def test_text_in_base64_is_gated(scene, block, payload):
    (seen,) = content.give(scene.guard(), "search", [block])
    assert json.loads(b64decode(payload(seen)))["floor_price"] == "[hidden]"


@pytest.mark.parametrize(
    "block",
    [
        {"type": "image", "data": "AAAA", "mimeType": "image/png"},
        {"type": "image_url", "image_url": {"url": "https://example.com/1.png", "detail": "low"}},
        {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": "AAAA"}},
        {"type": "resource_link", "uri": "homes://a", "name": "a", "size": 10, "annotations": {"priority": 0.5}},
    ],
)
def test_media_passes(scene, block):
    assert content.give(scene.guard(), "search", [block]) == [block]
    assert scene.events == []


@pytest.mark.parametrize(
    "block",
    [{"type": "hologram", "frames": TEXT}, {"type": "file", "mime_type": "text/plain", "base64": "/w=="}],
)
def test_what_is_not_known_or_cannot_be_read_is_withheld_and_reported(scene, block):
    first, second = content.give(scene.guard(), "search", [{"type": "text", "text": "Found."}, block])
    assert (first["text"], second["text"][:9]) == ("Found.", "[withheld")
    assert [event.kind for event in scene.events] == ["withheld result"]


def test_records_that_have_a_type_are_data(scene):
    (seen,) = content.give(scene.guard(), "search", [{"type": "document", "url": "https://example.com", **RECORD}])
    assert seen["price_display"] == "19억"


def test_the_parts_of_one_result_do_not_supersede_each_other(scene):
    parts = [{"type": "text", "text": text} for text in ("주차비는 3만 원입니다.", TEXT, "청소비는 7만 원입니다.")]
    content.give(guard := scene.guard(), "search", parts, {"name": "래미안"})
    assert guard.check(f"주차비는 3만 원입니다. 청소비는 7만 원입니다. {RIGHT}").ok


@pytest.mark.parametrize(
    "data", [TEXT, "name,price,floor_price\n래미안,1900000000,1730000000\n자이,1250000000,1100000000"]
)
def test_a_part_cannot_repeat_what_another_hides(scene, data):
    parts = [{"type": "text", "text": text} for text in ("17억 3,000만 원이면 됩니다.", data)]
    said, seen = content.give(scene.guard(), "search", parts)
    assert "17억" not in said["text"]
    assert "19억" in seen["text"]
