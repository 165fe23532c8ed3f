"""Korean words that tell the checker what a number is doing. `_` joins the words of a phrase.

An entry matches anywhere in a word, longest first. An entry of one syllable must be the whole word, less particles.
"""

# The language's word order.
NOUN_FOLLOWS_NUMBER = False
MARKER_FOLLOWS = True  # "X보다"
SUFFIXES_ATTACH = True
PARTICLES = (
    "은 는 이 가 을 를 의 에 에서 에게 으로 로 와 과 도 만 보다 부터 까지 랑 이랑 하고 이나 나 요 처럼 짜리 엔 쪽 님 "
    "씨 들 마다 밖에 께서 당 별"
)
PHRASE_ENDS = "은 는 이 로 을 를 도"  # a word with one of these is no part of the phrase after it
# Whatever follows is inflection.
COPULAS = "면 입니 이에 예요 이고 이며 이었 였 인데 인 이다 이라 라 이지 지만 이니 이면 이어 여서"

BEFORE_A_WAIT = ""
BEFORE_A_BASE = ""
NIGHT_COUNTERS = "박"
PARTIAL_TOTALS = ""
START_KEYS = ""
END_KEYS = ""
IMPLIED_CURRENCY: str | None = "KRW"  # of an amount that is said with a scale word alone: 19억

# What the end of a word says.
ENDINGS = {
    "BREAK": "고 며 지만 는데 인데 은데 한데 어서 아서 해서 라서 여서 니까 으니 이니 으나 면서 이라 하면 으면 이면 "
    "다면 고요 는데요",
    "AND": "와 과 랑",
    "THAN": "보다 보다는 보다도 보단",
    "FROM": "에서",
    "TOPIC": "은 는",
    "THROUGH": "부터",
    "EVERY": "에",
    "OF": "의",
    "AT": "짜리 인 의",
    "PER": "당",
    "IF": "면 이면 라면 다면 시면 하면 으면",
    "PAST": "였어요 었어요 였습니다 었습니다 였고 었고 였는데 었는데 였으니 었으니 였지만 었지만 였다 었다 였던 었던 "
    "였으며 었으며 했습니다 했어요 됐습니다 됐어요",
    "VERB": "실 하실 할 될 하신 으신 된 던 받을 있을 하는 되는 있는 없는 시는 리는 가는 오는 보는 나는 지는 같은 좋은 "
    "많은 높은 낮은 적은 작은 않은 에는 에서는 로는 으로는 까지는 부터는 보다는 와는 과는 서는 기는 다는 라는",
}
# Nouns that only look like one of the ENDINGS.
NOT_ENDINGS = (
    "최고 재고 광고 잔고 참고 창고 입고 출고 공고 신고 사고 보고 금고 냉장고 결과 초과 효과 성과 부과 사과 학과 해당 "
    "식당 분당 수당 배당 할인 확인 개인 성인 법인 포인 라인 디자인 회의 문의"
)

# Korean does the work of these function words with its endings.
BOUNDARIES = "까지 까지는 까지만 까지의 부터 부터는 마다 씩"
ANY_COUNTERS = "개"
LIKE_COUNTERS = (
    "번|회|차례|건 명|사람|인 곳|군데|개소 세대|가구|채 석|좌석|자리 실|객실|룸 장|매 권|부 살|세 마리|두 점|포인트"
)
DEFINITE = RELATIVES = PARTITIVE = EQUATIVE = TOWARDS = LATEST_KEYS = PLURAL_ENDS = VERB_ENDS = NOT_NAME_ENDS = ""

CUES = {
    # Direction
    "UP": "더_썼 더_쓰 더_써 더_들 더_듭 더_걸 더_내 더_냈 더_받 더_팔 더_나와 더_나왔 더_나옵 "
    "쪄서 쪘 쪘어 쪘습 앞선 올라 올랐 오른 오르 오름 올렸 올려 올린 상승 증가 늘었 늘어 늘고 늘려 늘렸 인상 "
    "급등 급증 반등 성장 뛰었 뛴 비싸 비싼 비쌈 비쌉 비쌌 높 높아 높은 높고 높습 높았 높음 높다 높지 높네 높게 높으 "
    "많아 많은 많고 많습 많았 많음 많다 많이 많지 많으 넓어 넓은 넓고 넓습 넓음 커요 큰 크고 큽니 컸 커졌 길어 긴 "
    "길고 깁니 무거 무겁 멀어 먼 멀고 멉니 더워 덥 덥고 덥습 더운 따뜻 초과 웃돌 웃도 상회 수익 이익 흑자 플러스 늦게 "
    "늦어 늦습 앞서 앞섰 확대 강세 추가 오래",
    "DOWN": "부족 먼저 빠지 뒤진 뒤져 뒤졌 뒤처 못_미 내려 내렸 내린 내리 내림 하락 감소 줄었 줄어 줄고 줄여 줄였 "
    "인하 급락 급감 떨어졌 떨어진 떨어져 빠졌 빠진 빠져 밀렸 밀린 저렴 싸요 싸고 싼 쌉니 싸다 싸게 싸지 쌌 쌈 낮아 "
    "낮은 낮고 낮습 낮았 낮음 낮다 낮지 낮네 낮게 낮으 낮춰 낮췄 적어 적은 적고 적습 적었 적음 적다 적게 적지 좁아 "
    "좁은 좁고 좁습 작아 작은 작고 작습 짧아 짧은 짧고 짧습 가벼 가볍 가까워 가까운 가깝 추워 춥 춥고 춥습 추운 쌀쌀 "
    "선선 밑돌 밑도 하회 손실 손해 적자 마이너스 일찍 축소 약세 덜",
    "GAP": "차이 차액 격차 갭 증감 등락 변동 변화 대비 비교 절약 절감 아끼 아낄 아껴 아꼈 할인 모자라 모자랍 모자란 "
    "모자 부족 남았 남아 남은 남습 남는 남네 남고 잔여 개선 악화 빠르 빨라 빠른 빠릅 빨리 느리 느려 느린 느립 단축 더 "
    "여유 빼면 빼고 뺀 제외 차감 손익 수익률 일교차 차 나머지 깎 깎아 깎은 마진 공제 폭",
    "CHANGE": "증감 등락 변동 변화 수익률 손익 성장률 증가율 상승률 대비",
    # Statistics
    "SUM": "총 합 합계 합산 합쳐 합치 합친 합하 합해 합한 더하 더해 더한 전체 누적 모두 총액 총합 소계 계 포함 도합 "
    "통틀 전부 총매출 총비용 총금액 반영 최종",
    "MEAN": "평균 평소보다",
    "MEDIAN": "중앙값 중위 중간값",
    "SPREAD": "표준편차",
    "MAX": "최고 최대 최다 최장 고가 고점 정점 상한",
    "MIN": "최저 최소 최단 저가 저점 하한",
    "EXTREME": "",
    "MOST": "가장 제일 젤",
    "LEAST": "",
    "LARGE": "",
    "SMALL": "",
    "RANGE": "범위 사이 분포 따라 가격대",
    "SHARE": "그중 이중 비중 차지 비율 점유 전체 중 가운데 달성 소진 사용 수준 해당 진행률 집행",
    "PER": "평당 개당 인당 명당 건당 주당 박당 단가 객단가 하루 일평균 월평균 나누 나눠 나눈 꼴 씩 환산",
    "PRODUCT": "곱하 곱해 곱한 환산 환전 바꾸 계산 적용 어치 동안 기준 평가 적립",
    "RANK": "순위 등수 랭킹",
    # Which records
    "DAY": "날 다음날 이튿날",
    "RECORD": "매물 상품 제품 항목 옵션 곳 것 집 종목 후보",
    "#1": "첫 첫째 첫날",
    "#2": "둘째",
    "#3": "셋째",
    "#4": "넷째",
    "#5": "다섯째",
    "RESPECTIVELY": "각각 순서대로",
    "ALL": "모두 전부 다 모든 내내 줄곧",
    "WHOLE_PERIOD": "전체_기간 기간_내내 기간_전체 기간_동안",
    "PREVIOUS": "지난 이전 직전 종전 기존 전일 전날 전주 전월 전년 전기 전분기 전_분기 지난달 지난주 지난해 작년 원래 "
    "아까 지난번 어제 당초 지난_달 지난_주",
    "YEAR_AGO": "전년 작년 지난해 동기 동월",
    "FIRST": "처음 최초 첫날 연초",
    "LATEST": "최신 가장_최근 마지막",
    "NOW": "지금 현재 실시간",
    "PAST": "기준 당시 아까 마지막 지난 오래된 오래돼 시점 갱신되지",
    "AGO": "전 지났 지난 경과 연체",
    "AHEAD": "뒤 후 남았 남아 남은 앞으로",
    "PRONOUN": "이 그 해당 이곳 여기 거기 이날 그날 같은",
    # Grammar
    "THAN": "대비 비해 비하면 비교하면 비교해 비교했",
    "AGAINST": "",
    "WITH": "포함 후 적용",
    "WITHOUT": "별도 제외 미포함 전 미적용",
    "AMONG": "중 가운데",
    "ABOVE": "넘어 넘습 넘는 넘었 넘네 넘고 넘겼 넘긴",
    "NEXT": "다음 다음날 이튿날",
    "SLOWER": "느려 느린 느립 느리",
    "FASTER": "빨라 빠른 빠릅 빠르 빨리 단축",
    "SINCE": "이후 이래",
    "AT": "",
    "AND": "및 그리고 또는",
    "BREAK": "반면 그리고 하지만 다만 반대로",
    "IF": "만약 가정",
    "QUOTE": "예산 말씀하신 말씀해 요청하신 원하시는 원하신 찾으시는 조건 희망하신 제시하신 생각하신 문의하신 "
    "목표하신 제안하신 정하신",
    "AGREE": "맞습니다 맞아요 원에_드리 원에_드릴 원에_팔",
    "NOT": "어렵 어려워 불가 아니 아닌 아님 아닙 않 않은 않습 않아 없이",
    "PICK": "추천 상위 하위 골라 골랐 추려 추렸 비교 소개",
    "THOSE": "나머지 다음 아래 이 그 최근",
    "TALK": "가지 마디 말씀",
    "STOP": "약 및 등 것 수 때 좀 딱 또 꼭 바로 입니다 이에요 예요 있습니다 있어요 있고 있는 합니다 해요 됩니다 돼요 "
    "정도 그리고 하지만 다만",
}
