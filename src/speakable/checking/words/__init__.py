"""Words and what they signal. Both an answer's words and a field's name become tags, and meet there.

A tag is a cue (upper case: "UP", "MEAN"), a concept (lower case: "price"), a spelling ("=rebound") or a number ("#52").
"""
