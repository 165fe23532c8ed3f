"""English words, one module per topic."""

LOCALE = "en-US"
SCRIPT = None  # the language of any text that no other language claims
