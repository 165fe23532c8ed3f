"""Ranking a claim's readings. The weights say what is meant; what is true is left to rules."""
