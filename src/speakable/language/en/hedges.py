"""English words that loosen or bound a number."""

_A_LITTLE = ("just", "slightly", "a little", "a bit", "a touch", "barely", "a shade")
_NOT = ("no ", "not ", "never ", "n't ", "not be ", "n't be ", "not go ", "n't go ", "nothing ")
_ABOVE = ("over", "above", "more than", "higher than", "greater than", "longer than", "north of")
_BELOW = ("under", "below", "less than", "fewer than", "lower than", "short of", "shy of")


def _each(firsts: tuple[str, ...], lasts: tuple[str, ...], gap: str = "") -> str:
    return "|".join(first + gap + last for first in firsts for last in lasts)


# None marks a longer phrase that only looks like a hedge.
BEFORE = {
    "about": "about|around|roughly|approximately|approx.|approx|circa|ca.|close to|near|an estimated|ballpark|~|≈",
    "just_over": _each(_A_LITTLE, _ABOVE, " "),
    "nearly": "nearly|almost|not quite|approaching|" + _each(_A_LITTLE, _BELOW, " "),
    "at_least": "at least|at or above|upwards of|upward of|a minimum of|at a minimum|≥|>=|" + _each(_NOT, _BELOW[:4]),
    "over": "in excess of|exceed|exceeds|exceeded|exceeding|surpassed|"
    "has passed|have passed|now passed|crossed|topped|surpassing|>|" + "|".join(_ABOVE),
    "at_most": "at most|up to|within|at or below|at or under|≤|<=|" + _each(_NOT, (*_ABOVE, "exceed", "exceeding")),
    "under": "sub-|<|" + "|".join(_BELOW[:5]),
    None: "how about|what about|turned over|turned it over|spread over|split over|->|=>|"
    + _each(
        ("went", "go", "goes", "going", "gone", "moved", "was", "add", "adds", "added", "adding", "back", "rounds",
         "rounded", "climbed", "jumped", "ticked", "edged", "bumped", "it", "comes", "warming", "warm"),
        ("up to",),
        " ",
    ),
}  # fmt: skip
AFTER = {
    "about": "or so|ish|-ish|or thereabouts|give or take|more or less",
    "odd": "-odd|-something",
    "at_least": "+|-plus|or more|or higher|or above|or over|or greater|or longer|or better|or older|and up|and above",
    "at_most": "or less|or fewer|or lower|or below|or under|and under|at most|at the most|or younger",
    None: "or more than|or less than|and up to|and up from|and up by|or under the|or over the|and above the",
}
CONJUNCTIONS = "and|or|, and|vs|vs.|versus"  # "around 740 and 990" hedges both
PARTICLES = BY_AMOUNT = ""
OBJECT_ENDINGS = ()

BAND = "s"  # the 20s, the 1990s; elsewhere it is seconds
BAND_LEADS = "the|mid|mid-|low|low-|high|high-|upper|upper-|lower|early|late|their|his|her|your|and|to|or"
# After another number these relate the two ("$105 below $1,500"), and bound neither.
RELATIONS = "over|above|under|below|more than|less than|higher than|lower than|fewer than|up to"
# "over 3 years" is during them, unless one of the second row comes first.
SPANNING = "over"
SPANNING_BOUND = """
    for|is|was|are|were|be|been|'s|well|of|take|takes|took|taking|last|lasts|lasted|lasting|in|at|by|after|spent|waited|
    runs|ran|has|have|with|gets|offers|played
"""
