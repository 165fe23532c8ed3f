"""Thin edges to agent frameworks. Each module needs its extra, and none is imported until used."""
