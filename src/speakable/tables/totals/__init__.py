"""Rows that sum up or contain other rows. The numbers decide, and a label is a hint.

`labels` finds suspects in the engine's one pass. Only then are the rows fetched (`entries`) and judged: by their
labels' words and their sums (`labelled`), and by sums or names alone (`nested`).
"""
