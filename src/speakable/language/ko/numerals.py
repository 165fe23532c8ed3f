"""Korean number words."""

# Read only at the start of a word, and mostly only before a unit: 이 is also "this", and 천 "cloth".
DIGIT_WORDS = dict(zip("일이삼사오육칠팔구", range(1, 10), strict=True))
SMALL_SCALES = {"십": 1, "백": 2, "천": 3}  # powers of ten
LARGE_SCALES = {"만": 4, "억": 8, "조": 12, "경": 16}
SCALE_LETTERS: dict[str, int] = {}
DOUBTFUL_SCALES = ""
NAME_SCALES = {3: "천 천원", 4: "만원", 6: "백만 백만원", 8: "억 억원", 9: "십억 십억원", 12: "조원"}
NAME_SCALES_BESIDE_A_CURRENCY = {4: "만 man", 8: "eok"}
MIXES_DIGITS = True  # 19억 5,000만; and "19억 5천" leaves its last 만 out
CONNECTORS = ""
ODD = "여"

_ONES = {"한": 1, "두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9}
_TENS = {"열": 10, "스물": 20, "서른": 30, "마흔": 40, "쉰": 50, "예순": 60, "일흔": 70, "여든": 80, "아흔": 90}
# Words that count whatever counter follows them: 세 곳, 스물두 명.
COUNTING_WORDS = {
    **_ONES, **_TENS, "스무": 20, "석": 3, "넉": 4,
    **{ten + gap + one: tens + ones for ten, tens in _TENS.items() for one, ones in _ONES.items() for gap in ("", " ")},
}  # fmt: skip
NEEDS_UNIT = True
# One-syllable number words begin many ordinary words (세대, 한도, 사원), so only these may be joined to them.
JOINED_UNITS = "개|명|곳|군데|배|달|시간|마리|번째|원|달러|퍼센트|프로|개월"
# 일, 이, 삼 ... alone are numbers only before these, and 십, 백, 천, 만 alone before these too.
UNITS_AFTER_DIGIT_WORD = "퍼센트|프로|달러|개월|킬로미터|킬로그램|미터|년|층"
UNITS_AFTER_SCALE_WORD = "원|명|개|건|세대|가구|평|유로|엔|분|배|톤|주"

# Words that are a whole quantity: word -> (value, unit, step)
QUANTITIES = {
    **{word: (str(days), "d", "1") for days, word in enumerate(("이틀", "사흘", "나흘", "닷새", "엿새"), 2)},
    "열흘": ("10", "d", "1"), "보름": ("15", "d", "1"), "일주일": ("1", "wk", "1"), "이주일": ("2", "wk", "1"),
    "반년": ("6", "mo", "1"), "일년": ("1", "yr", "1"), **dict.fromkeys(("절반", "반값"), ("0.5", "ratio", "0.1")),
    **{f"{below}분의 {above}": (f"{DIGIT_WORDS[above] / DIGIT_WORDS[below]:.2f}", "ratio", "0.05")
       for below in "삼사오" for above in "일이삼사" if DIGIT_WORDS[above] < DIGIT_WORDS[below]},
}  # fmt: skip
_ALONE = {"하나": 1, "둘": 2, "셋": 3, "넷": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9}
_ALONE |= {f"열{word}": 10 + value for word, value in _ALONE.items()}
_COPULA = r"입니다|이?[에예]요|이고|이며|이?네요|인데|이?었|였|뿐|밖에"
# Words that are a quantity only in some settings: (words as above, what must come before, what must follow)
GUARDED: tuple[tuple[dict[str, tuple[str, str | None, str]], str, str], ...] = (
    # Not "그중 하나입니다", "둘 다" or "주의할 점이 하나 있어요".
    (
        {word: (str(value), None, "1") for word, value in _ALONE.items()},
        r"^(?!(?s:.*)(?:중|중의|중에|가운데|어느|또|다른|[점것법문팁]이|문제가|이유가|[게긴야]|기[는도]) $)",
        rf"{_COPULA}|(?:[이가만]|밖에)? (?:남|있)|(?:(?<=[^\s.] .)|(?<=[^\s.] ..))(?:[,.]| ?\||$)",
    ),
    # 하루 mostly means "per day".
    (
        {"하루": ("1", "d", "1")},
        r"^(?!(?s:.*)(?:좋은|즐거운|행복한|편안한|오늘|바쁜) $)",
        r" ?(?:전|뒤|후|만에|남|더 |늦|빨|빠르|일찍|지연|연장|차이|이내|안에)"
        rf"|(?:가| 정도|쯤)? (?:걸|소요|남)|면 |{_COPULA}",
    ),
    (
        {"반": ("0.5", None, "0.1")},
        r"(?<!\d)(?<!\d )$",
        r" (?:개|컵|스푼|큰술|작은술|잔|병|마리|알|공기|시간|바퀴)(?![인념])",
    ),
)
# Words for a size: word -> (from, up to)
ROUGH = {
    "이삼": (2, 4), "삼사": (3, 5),
    "한두": (1, 3), "두세": (2, 4), "서너": (3, 5), "네다섯": (4, 6), "대여섯": (5, 7), "예닐곱": (6, 8),
    **{
        f"수{small}{large}": (10 ** (low + high), 10 ** (low + high + 1))
        for small, low in {"": 0, **SMALL_SCALES}.items()
        for large, high in (("", 0), ("만", 4), ("억", 8), ("조", 12))
        if small or large
    },
}  # fmt: skip
# (a mark without which the pattern isn't tried, a pattern)
FRACTIONS = (
    ("분의", r"(?P<denominator>\d{1,3})분의 ?(?P<numerator>\d{1,3})(?![\d.,]\d|\d)"),
    (
        "/",
        r"(?:(?P<whole>\d{1,3})[과와]? )?(?P<numerator>[1-7])/(?P<denominator>[2348])"
        r"(?= ?(?:컵|큰술|작은술|스푼|이닝))",
    ),
    ("할", r"(?P<tenths>\d)할(?![인부증당])(?: ?(?P<hundredths>\d)푼)?(?: ?(?P<thousandths>\d)리)?"),
)
TAILS = REST_FOLLOWERS = ""
AND_A_HALF = "반"
NOT_HALVES = "반경"  # 1km 반경

ORDINAL_ENDINGS = "번째|위|등"
ORDINAL_WORDS: dict[str, int] = {}
RANK_LEADS = RANK_FOLLOWERS = ""
MULTIPLE_WORDS = MULTIPLE_FOLLOWERS = ""

SIGNS = {-1: "영하|마이너스", 1: "영상|플러스"}

# What may follow a unit inside the same word.
PARTICLES = """
    은|는|이|가|을|를|에|의|도|만|으로|로|과|와|입|인|일|임|였|예|요|라|나|랑|야|죠|며|고|면|지만|
    부터|까지|씩|당|째|짜리|쯤|
    정도|가량|간|밖에|보다|뿐|마다|대|여|치|어치|차|전|후|뒤|동안|내|미만|초과|남짓|넘|선|께|경|중|
    쯤|조차|처럼|엔|까진|부턴
"""

LINKS = {"range": "에서|부터|내지", "to": "대"}
BETWEEN = AND = OR = ""
ARTICLES = ""
CONTEXT_ONLY = ""
# Besides every counter, a counting word takes these units; 두 분 is two people.
UNITS_AFTER_COUNTING_WORD = {
    "times": "배|배 반",
    "mo": "달|달 반",
    "h": "시간|시간 반",
    "wk": "주",
    "pyeong": "평",
    "명": "분",
}
