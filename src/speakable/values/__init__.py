"""Exact values: facts, mentions, units and the rounding rule. No language and no I/O."""
