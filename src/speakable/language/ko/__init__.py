"""Korean words, one module per topic."""

LOCALE = "ko-KR"
SCRIPT = "[가-힣]"  # a text that holds one of these is in this language
