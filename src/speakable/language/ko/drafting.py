"""Words in field names and descriptions that suggest a kind, for drafting a contract."""

CUES = {
    "id": ("번호", "코드", "번지", "지번"),
    "name": ("이름", "명칭", "단지명", "상품명", "종목명", "제목"),
    "date": ("일자", "날짜", "일시", "시각", "기준일"),
    "money": ("가격", "금액", "요금", "비용", "보증금", "월세", "매매가", "거래가", "단가", "매출", "잔액", "관리비"),
    "area": ("면적",),
    "distance": ("거리",),
    "rate": ("율", "률", "비중", "금리"),
    "duration": ("소요시간", "기간"),
    "count": ("개수", "건수", "수량", "세대수", "인원"),
    "rank": ("순위", "등수"),
}

# Endings of a name that spell a unit and mostly mean something else.
NOT_UNITS = ("년", "월", "일", "시")

# The endings of a date's parts, and last the ending of the date that they make.
DATE_PARTS = (("년", "월", "일", "일자"), ("년월", "일", "일자"))

# Names that are money where the record has a currency.
AMOUNTS = ("합계", "총액")

# A field with one of the first words holds a currency's code. Any word but the second says whose.
CURRENCY_NAMES = ("통화", "통화코드")
CURRENCY_WORDS = (*CURRENCY_NAMES, "코드")

# In descriptions.
UNIT_PHRASE = r"(?:단위 ?[:：는] ?|(?<![^\s(])(?=(?:[천백십만억]+ )?[^\s(]+ 단위))((?:[천백십만억]+ )?[^\s,.;:()]+)"
MINOR_UNITS = r"(?:최소|보조) ?(?:화폐|통화) ?단위"
SCALED = r"곱한|\d배"
UNIX_TIME = r"유닉스"
COUNTS = r"(?:개수|건수|횟수)\.?$"
