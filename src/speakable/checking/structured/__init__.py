"""Structured answers: dicts, lists, dataclasses, models and JSON text. The checker sees only text."""

from speakable.checking.structured.lines import check
from speakable.checking.structured.objects import enumerated, members, text_of
from speakable.checking.structured.tree import Node, Path, json_span, parsed

__all__ = ["Node", "Path", "check", "enumerated", "json_span", "members", "parsed", "text_of"]
