"""How a display is put together in Korean."""

ABOUT = "약 {}"
AS_OF = "{} 기준"
DEPOSIT_AND_RENT = "보증금 {} / 월세 {}"

# Money is grouped by these words, and a round amount of this size or more goes without 원: 19억.
MONEY_GROUPS = ((16, "경"), (12, "조"), (8, "억"), (4, "만"))
BARE_MONEY = ("KRW", 8)
SYMBOL_FIRST = False

UNIT_GAP = ""
TIGHT_UNITS = ""
SINGULARS: dict[str, str] = {}

# A basis that holds the key is named in the display itself.
BASES = {
    "area": {"전용": "전용 {}", "공급": "공급 {}", "계약": "계약 {}", "대지": "대지 {}", "연면적": "연면적 {}"},
    "distance": {"도보": "도보 {}", "직선": "직선 {}", "차량": "차량 {}"},
}

RANK = "{}위"
RANK_BY_ENDING: dict[str, str] = {}

DATES = {
    "ymd": "{year}년 {month}월 {day}일", "md": "{month}월 {day}일", "ym": "{year}년 {month}월",
    "y": "{year}년", "m": "{month}월", "d": "{day}일",
}  # fmt: skip
WITH_WEEKDAY = "{date} {weekday}"
WITH_TIME = "{date} {time}"
ON_THE_HOUR = "{half} {hour}시"
TIME = "{half} {hour}시 {minute}분"
HALVES = ("오전", "오후")
MIDNIGHT_HOUR = 0  # "오전 12시" is taken for noon as often as for midnight

# (after a final consonant, after a vowel). 으로 is the exception: ㄹ takes 로.
PARTICLES = (
    ("이에요", "예요"), ("이었", "였"), ("이라", "라"), ("이랑", "랑"), ("이나", "나"), ("이야", "야"), ("이며", "며"),
    ("이고", "고"), ("이면", "면"), ("이지만", "지만"), ("이죠", "죠"), ("이네요", "네요"), ("이요", "요"),
    ("으로", "로"), ("은", "는"), ("을", "를"), ("과", "와"), ("이", "가"),
)  # fmt: skip
STEMS = ("이었", "이라", "으로", "이에요")  # more of the word may follow: 이었어요, 으로는
OPEN_AFTER_RIEUL = ("으로",)
FIT_ANY_WORD = ("이며", "이고", "이면", "이지만", "이죠", "이네요")

# How the end of a display is read aloud. Any round number ends in a consonant (십, 백, 천, 만), as 영 does.
SPOKEN = {
    **dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True)),
    "%": "퍼센트", "%p": "포인트", "㎡": "미터", "㎢": "미터", "㎥": "미터", "²": "미터",
    "m": "미터", "g": "그램", "L": "리터",
    "°C": "도", "°F": "도", "℃": "도", "°": "도", "B": "바이트", "W": "와트", "Wh": "와트시",
    "Ah": "암페어시", "Hz": "헤르츠",
    "V": "볼트", "kcal": "칼로리", "Pa": "파스칼", "ha": "헥타르", "bp": "비피", "bps": "에스",
    "m/s": "초", "km/h": "시",
}  # fmt: skip

LEADING_ABBREVIATIONS = TRAILING_ABBREVIATIONS = ""
