"""What a guard says: to the user about a repaired answer, and to the model about a failing one."""

WITHHELD = "[This part is withheld: it has a figure that could not be verified.]"
MARK = " (unverified)"
BLANK = "(unverified figure)"
NOTE = "Note: {note}"

FEEDBACK = (
    "What stands at each {blank} below could not be verified against the data. Write your whole answer again, "
    "correcting or leaving out only those places. Add no apology or explanation."
)
DATA_SAYS = "the data has {expected} at {path}"
OUT_OF_DATE = "it is out of date, so fetch it again or say when it was true"
NO_SOURCE = "take it or calculate it from the data, or else leave it out"
SHOW_WORKING = "If one of them is a calculation of yours, keep it and write out its arithmetic."
USE_CALCULATOR = "If one of them is a calculation of yours, get it from the {tool} tool, or write out its arithmetic."
ADD_NOTE = "Also say: {note}"

CORRECTED = "That answer was corrected by a check of its numbers. The user saw the following in its place."

ARGUMENT = "{name} is in units of {unit} and the user said {said}, so it should be {right}, not {given}."
NOT_RUN = "The tool was not run. Call it again with the arguments corrected."
