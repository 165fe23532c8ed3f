"""What stands in for a value that the model may not see. The same in every language, so that programs can test."""

HIDDEN = "[hidden]"  # speakable: false
UNDECLARED = "[undeclared]"  # a number that the contract doesn't declare
INVALID = "[invalid]"  # a value that breaks its declaration
EXCLUDED = "[excluded]"  # a record under exclude_when that stands alone; one in a list is left out

MARKERS = (HIDDEN, UNDECLARED, INVALID, EXCLUDED)
