"""Sizes past which input is refused. Each is far above real use."""

ANSWER_CHARACTERS = 1_000_000
DATA_BYTES = 100_000_000  # JSON, JSON Lines and logs that are held in memory; tables stream
DATA_VALUES = 5_000_000
SETTINGS_BYTES = 1_000_000  # contracts and figures files
NESTING = 100
DIGITS = 100
EXPONENT = 400  # every finite float fits
WORKBOOK_BYTES = 300_000_000  # an xlsx file, unpacked
GUARD_FACTS = 50_000  # a guard forgets its oldest results past this many values
HEARD_CHARACTERS = 200_000  # and the user's oldest turns past this much text
WORKBOOK_CELLS = 20_000_000  # a sheet's rows times its columns, empty cells too
TABLE_COLUMNS = 5_000
FIGURES = 2_000  # keys in one recheck
PROMPT_CHARACTERS = 200_000  # of a table that is shown to a model
