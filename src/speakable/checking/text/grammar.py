"""Function words and endings that are known by their spelling, over all languages."""

from speakable.checking.words import listed

DEFINITE = listed("DEFINITE", "cues")
RELATIVES = listed("RELATIVES", "cues")
PARTITIVE = listed("PARTITIVE", "cues")
EQUATIVE = listed("EQUATIVE", "cues")
TOWARDS = listed("TOWARDS", "cues")
PHRASE_ENDS = tuple(listed("PHRASE_ENDS", "cues"))
PLURAL_ENDS = tuple(listed("PLURAL_ENDS", "cues"))
VERB_ENDS = tuple(listed("VERB_ENDS", "cues"))
NOT_NAME_ENDS = tuple(listed("NOT_NAME_ENDS", "cues"))
