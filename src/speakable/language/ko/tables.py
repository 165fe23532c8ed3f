"""Words found in the layout and cells of tables. Patterns ignore case."""

# Labels of a row that sums up other rows.
TOTALS = r"합\s*계|소\s*계|총\s*계|총\s*합(?:\s*계)?"  # never anything else
LIKELY_TOTALS = r"계|합"  # rarely a name
POSSIBLE_TOTALS = r"전\s*체|총\s*액|누\s*계|중\s*계"  # often a plain value: left out only where the numbers add up
WHOLES = r"전\s*국|(?:전\s*)?세\s*계"  # as those, and places
OF_WHICH = r"[그이]\s*중(?:\s|$|:)"  # opens the label of a row that is part of another
AVERAGES = r"(?:전\s*체\s*)?평\s*균"
SUMMARIES = r"최[대소고저]|최[댓솟대소]값|중앙값|건수|표준편차"

MISSING = ("없음", "해당없음", "해당 없음", "미상", "결측")
NOTE = r"(?:자료|출처|주|주석|비고|참고|단위|작성|기준)\s*\d*\s*[:)：]"
UNIT_NOTICE = r"단\s*위\s*[:：]"
PERIOD = r"\d{4}\s*년.*|\d{1,2}\s*(?:월|분기)"
NOT_MEASURES = (
    r"연도|년도|년월|연월|시점|번호|순번|연번|순위|코드|비율|비중|[율률년월일]$"  # a table's unit is not theirs
)
COUNTED = r"수량|건수|개수|인원|나이|일수"  # in no currency
UNIT_COLUMNS = r"통화|화폐|단위"
YES = ("예", "네", "유", "있음", "여", "해당", "참", "o", "○")
NO = ("아니오", "아니요", "무", "없음", "부", "미해당", "거짓", "x", "×")
DATE_FORMATS = ("%Y년 %m월 %d일", "%Y년%m월%d일")

# What a column's name says of its cells. The name is in lower case, with a space between its words.
DATE_NAMES = r"날짜|일자|일시|시점|년월일|연월일|일$|기한$"
TIME_NAMES = r"시각|시간$"
EVENT_NAMES = r"(?:시작|종료|출발|도착|마감|만료|생성|갱신|등록|체결)(?: ?시[각간])?$"
PERIOD_NAMES = r"(?:연도|년도|년월|연월|시점|년|월)$"
SPAN_NAMES = r"소요|대기|경과|재생|통화|근무 ?시간|비율|점수"
MEASURE_NAMES = r"(?:금액|가격|잔액|수량|건수|번호|코드)$"
