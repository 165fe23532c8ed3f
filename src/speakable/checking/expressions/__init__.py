"""The values that a claim may be stating: facts, and what can be worked out from them."""
