"""Korean words and patterns for dates and times."""

MONTHS = tuple(f"{month}월" for month in range(1, 13))
WEEKDAYS = ("월요일", "화요일", "수요일", "목요일", "금요일", "토요일", "일요일")

# part of a `When` -> its value -> words
WORDS: dict[str, dict[object, str]] = {
    "weekday": dict(enumerate(WEEKDAYS)),
    "month": {6: "유월", 10: "시월"},
    "days": {
        -2: "그저께|그제", -1: "어제|어저께", 0: "오늘|금일", 1: "내일|명일", 2: "모레|내일모레|내일 모레", 3: "글피",
    },
    "weeks": {
        -2: "지지난주|지지난 주", -1: "지난주|지난 주|저번 주|저번주", 0: "이번 주|이번주|금주",
        1: "다음 주|다음주|차주",
        2: "다다음 주|다다음주",
    },
    "months": {-1: "지난달|지난 달|저번 달", 0: "이번 달|이번달|이달", 1: "다음 달|다음달|내달"},
    "years": {-2: "재작년", -1: "작년|지난해|지난 해", 0: "올해|금년", 1: "내년", 2: "내후년"},
    "day_part": {
        (0, 6): "새벽", (5, 11): "아침", (0, 12): "오전", (10, 17): "낮|한낮", (11, 14): "점심", (12, 24): "오후",
        (17, 22): "저녁", (19, 30): "밤",
    },
    "utc_offset": {540: "한국 시간|한국시간|한국 시각"},
}  # fmt: skip
COMPOUNDS = {
    "정오": {"hour": 12, "all_day_clock": True},
    "자정": {"hour": 24},
    "어젯밤": {"days": -1, "day_part": (19, 30)},
    "간밤": {"days": -1, "day_part": (19, 30)},
}

# Words that are a moment only with a capital letter, and only beside another part or after a preposition.
CAPITALISED = ""
DOUBTFUL = ACRONYMS = ""
PREPOSITIONS = ""
FALSE_FRIENDS = """
    오늘날|그제야|오늘의집|아침 식사|저녁 식사|점심 식사|점심시간|점심 시간|낮은|낮을|낮이|낮과|
    낮다|낮고|낮지|낮았|낮아|낮네|낮죠
"""

HOUR_WORDS = {
    "한": 1, "두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7,
    "여덟": 8, "아홉": 9, "열": 10, "열한": 11, "열두": 12,
}  # fmt: skip
MINUTE_WORDS = {
    tens + ones: 10 * place + 5 * len(ones)
    for place, tens in enumerate(("", "십", "이십", "삼십", "사십", "오십"))
    for ones in ("오", "")
    if tens or ones
}
WEEKDAY_LETTERS = "월화수목금토일"

# "6시 10분 전입니다" is ten to six, while "6시 10분 전에" is any time before 6:10.
_EARLY = r"(?P<early>(?<![2-5][1-9]분)(?<![3-5]0분) ?전(?=[이입]|[^\w ]|$))?"
_MINUTES = (
    rf"(?: ?(?P<minute_word>\d\d?|{'|'.join(MINUTE_WORDS)}) ?분(?: \d\d?초|{_EARLY})"
    r"| ?(?P<half_past>반)(?![올드영환납복경대]))?"
)
_WEEKDAY = r" ?\([월화수목금토일](?:\)|요일)| [월화수목금토일]요일"
_DAY_PART = " (?:오[전후]|새벽|밤|저녁|아침|낮 |자정|정오)"
_DOTTED = r"(?P<month>1[0-2]|0?[1-9])\. ?(?P<day>3[01]|[12]\d|0?[1-9])\.(?!\d)"  # 3. 3.~3. 20.
_TO = r"(?= ?[~–-] ?\d\d? ?{})"

# Digits that open a moment match this, so most numbers cost one try and most texts compile no pattern.
GATE = r"\d{1,4}(?: ?[년월일시~–-]|\. ?\d\d?(?:\.| ?\())"

# (the part that must have been read already, or None; a mark without which the pattern isn't tried;
#  a pattern whose groups are named after parts)
DIGIT_PATTERNS = (
    (None, "년", r"(?P<year>(?:1[89]|2[01])\d\d) ?년도?"),
    (None, "년", r"(?P<year>[12]\d{3})" + r"(?= ?[~–-] ?[12]\d{3}년)"),
    (None, "년", r"(?P<short_year>\d\d)년(?= ?\d\d?월)"),
    (None, "월", r"(?P<month>\d\d?)(?:월| 월(?= ?\d\d? ?일)|" + _TO.format("월") + ")"),
    ("month", "일", r"(?P<day>\d\d?)(?: ?일(?!간|째| 동안)|" + _TO.format("일") + ")"),
    ("months", "일", r"(?P<day>\d\d?)일(?!간|째|치| 동안| [뒤후전만])"),
    ("any", "일", r"(?<=\()(?P<day>\d\d?)일(?=[),])"),
    (None, "일", rf"(?P<day>\d\d?)일(?={_WEEKDAY}|{_DAY_PART}| \d\d?[시:](?!간))"),
    (None, "시", r"(?P<hour>\d\d?)(?:시(?![간즌리군도])|" + _TO.format("시(?!간)") + ")" + _MINUTES),
    (None, "(", r"(?P<month>\d\d?)\. ?(?P<day>\d\d?)\.?(?= ?\([월화수목금토일]\))"),
    (None, ".", rf"{_DOTTED}(?= ?[~–]|까지|부터)"),
    (None, ".", rf"(?:(?<=\.[~–])|(?<=\. [~–] )|(?<=\)[~–])){_DOTTED}"),
)
WORD_PATTERNS = (
    (None, " 시", rf"(?P<hour_word>{'|'.join(HOUR_WORDS)}) 시(?![간즌리군도장점작스험기나])" + _MINUTES),
    ("day", ")", r"(?<=\()(?P<weekday_letter>[월화수목금토일])(?=\))"),
)

JOINERS = "의"
# A bare count of days (15일) may be a day of the month, and after these words it is one.
DAY_UNIT = "일"
DAY_LEADS = "오는|매월|매달"
YEAR_LEADS = ""
DATE_LEADS = "마감|기준일|날짜|날짜:|일자|오는|지난"  # after these, 4/5 is a date
# Beside these, 3/12 is three of twelve.
PAIR_LEADS = "평점|점수|진행률|진도|정답"
PAIR_FOLLOWERS = "통과|정답|성공"

# Before a bare number that may be an hour, and after two digits that may be a year.
HOUR_LEADS = ""
YEAR_ENDINGS = "식|생|산|형|도|에"
DAY_JOINERS = "와|과|,|·"
