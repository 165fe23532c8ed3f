"""English words, one module per topic."""

LOCALE = "en-US"
LETTERS = None  # it has no script of its own, so any text may hold some of it
COMMON_WORDS = "the a an is are was were has have had of and or at in on for to with from it its costs than about"
