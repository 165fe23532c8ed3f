"""Korean words and patterns in which a number is a name, and words that only look like numbers."""

# Ordinary words that start as a number does. An entry matches the start of a word.
FALSE_FRIENDS = """
    한 번 더|한 번에|한 번쯤|한 번도|한 번 확인|한 번 살펴|한 번 보|한 가지|한 층 더|한 편으|
    한 장면|한 사람 한|한 곳에|한 자리에|
    한 쪽|한 걸음|한 건가|한 건데|한 건지|한 점도|한 치|한 대로|한 채로|한 번 해|천만에|천만다행|
    억만장|만원 버스|만원버스|만원 관중|
    이 프로|이 층|이 달러|이 미터|이 년|사원|구원|일원|이원|오원|십분|백분|천분|만분|만개|만주|천주|
    백주|만세|만평|천명하|천명했|천명한|천명을|만명하|
    오만 가지|오만가지|오만상|이만큼|이만하|구조|구조 원인|일조|사조|오조|이조|만조|백조|천사|삼천리|삼천포|
    이천시|사천시|이천에|사천에|
    조명|조건|조기|조회|조사|조리|조식|조개|
    보름달|한 배를|세 부담|네 가지고|열 받|한두 가지|한두 번이|수만 가지
"""
# What follows digits and starts as a scale word or unit does, without being one.
NOT_SCALES = "만큼|만기|만점|만에|만의|만이라|조각|조건|조정|조항|조회|조사|경기|경우|경쟁|경과|억지|천장|백신|백화점"

# What follows a number and starts as a unit does, without being one: a copula, a particle or another word.
NOT_UNITS = """
    인데|인가요|인가?|인지|인 것|인 거|인 걸|인 건|인 경우|인 반면|인 만큼|인 셈|인 상태|인 점|일 때|일 거|일 것|일 겁|
    일 경우|일 수|일 텐데|일 뿐|일까요|일지라도|일지도|정도|부터|보다|초과|초반|초중반|대비|대출|대신|대로는|구간|
    보증|매매|매물|세일|세금|배송|할인|주고|분양|평가|평균|도달|도착|점유|원금|원래
"""
# These are a copula or a particle after a scale word (5억 4천인, 3천도), and the second row after a fraction too.
NOT_UNITS_AFTER = {"scale": "일|도", "fraction or scale": "인"}

_KINDS_OF_CODE = ("", "주문", "예약", "송장", "운송장", "계좌", "전화", "접수", "고객", "상품", "우편", "인증", "승인")
# A bare number after one of these names something: any number, or a whole number up to 40 ("some").
LABELS = {
    "any": """
        제|버전|모델|그림|아이폰|갤럭시|아이패드|안드로이드|윈도우|윈도|블루투스|와이파이|플립|폴드|워치|아이오닉|
        끝자리|뒷자리|게이트|코로나|코로나-|오메가|오메가-|코드|코드:|코드는|전화|콜센터|고객센터|스냅드래곤|라이젠|파이썬|포트|
    """
    + "|".join(f"{kind}번호{ending}" for kind in _KINDS_OF_CODE for ending in ("", ":", "는", "가")),
    "some": "옵션|단계|스텝|방법|시즌",
}
CAPITALISED_LABELS = ""
SUFFIXES = """
    호선|호|호점|호실|호기|호차|동|차|단지|타입|형|번지|번가|분기|사분기|학년|학기|교시|기|구역|
    블록|블럭|지구|공구|항|단계|순위|안|
    번 출구|번출구|번 버스|번 게이트|번 탑승구|번 승강장|번 플랫폼|번 국도|번 항목|번 매물|번 옵션|
    번 문제|번 타자|번 홀|번 좌석|
    번 창구|번 트랙|번 노선|번 상품|번 방|터미널|여객터미널|금융권|주차|회차|일차|라운드|쿼터
"""
NOT_SUFFIXES = (
    "차이|안팎|안쪽|안에|안으로|기준|기록|기간|동안|기통|기압|기 가동|차선|형제|동 규모|호 공급|호 규모|회차 중"
)
COUNTED = PLURAL = NOT_PLURALS = ""
PER = "당"  # 1인당 is "per person"

# Matched at the first digit, in the text as written.
NAMES = (
    r"\d+번?길(?: ?\d+(?:-\d+)?)?",
    r"(?<=[로동])\d가(?: \d+(?:-\d+)?(?![\d,.]?\w))?",
    r"1(?:5(?:22|33|44|66|77|88|99)|6(?:00|44|61|66|70|88)|8(?:11|33|55|77|99))-\d{4}(?![\d원만])",
    r"52주(?= ?(?:[가-힣]?[고저]|기준|현황|범위|가격|변동|대비))",
    r"1인 ?(?:가구|기준)|[45]대 ?(?:보험|은행|시중은행)|(?<=학년 )\d\d?반",
)
# Matched just before a bare whole number: a street, or a lot in a district.
ADDRESS_LEAD = (
    r"(?:[시군구] \w{1,8}[로길동리]|(?<!\w)[^\W\d]{3,6}(?<![으례가계수치보])(?<!그대|서대|[은는]대)[로길]) ?$"
)

UNIT_LABELS = "단위|단위:|단위 :|단위는"

PRONOUN = COUNT_LEADS = PRONOUN_LEADS = PRONOUN_FOLLOWERS = ""
NOT_SHARES = NOT_SCALE_LETTERS = ""
