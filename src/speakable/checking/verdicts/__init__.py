"""Deciding each claim, and what the answer as a whole still owes."""
