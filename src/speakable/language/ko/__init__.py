"""Korean words, one module per topic."""

LOCALE = "ko-KR"
LETTERS = ("가", "힣")  # the first and last letter of its script
COMMON_WORDS = ""  # any word in its script counts
