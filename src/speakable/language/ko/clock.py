"""How a sentence says what time or day it is.

The patterns read a sentence's outline, in which ◆ is the moment being judged, ◇ any other moment and ⌖ a place.
"""

# A sentence with none of these says nothing of the clock or the calendar.
CUE = (
    r"지금|현재|벌써|이제|어느[덧새]|아직|오늘|금일|시각|여기|어제|어젠|내일|모레|글피|그[저끄]|그제|올해|[작내금]년"
    r"|이번|다음|지난|저번|[뒤후전]|요일|\([월화수목금토일]\)"
)
TODAY = r"오늘|금일"

_SUBJECT = r"(?:은|는|이|가|도| ?[:：])"
_PLACE = r"⌖(?: ?현지)?(?: ?(?:시간|시각|날짜))?(?: ?기준)?(?:으로는|으로|로는|로|에서는|에서|의|은|는|도)?"
_FILLER = (
    rf"(?:(?:지금|현재|벌써|이제|이미|아직|어느덧|어느새|막|딱|정확히|정확하게|대략|약|한|거의|바로|여기는|여긴"
    rf"|이곳은|[,:(]|\)"
    rf"|{_PLACE}|◇(?:(?:이고|고|이며|이니|,)(?=,? ?⌖))?) ?){{0,10}}"
)
_CLOCK = r"(?:시각|시간|날짜|일시|요일)"

# What stands before the moment.
NOW = (
    rf"(?:{_PLACE} |여기는 |여긴 |이곳은 )?(?:{_CLOCK}{_SUBJECT} (?=벌써|이미|어느|지금|현재))?"
    rf"(?:(?:지금|현재)(?:의)?(?: {_PLACE})?(?: ?{_CLOCK}(?:[과와] {_CLOCK})?)?{_SUBJECT}?|벌써|이제|어느덧|어느새"
    rf"|아직)"
    rf" ?{_FILLER}$"
)
NOW_DAY = rf"(?:{_PLACE} )?(?:오늘|금일)(?:의)?(?: ?{_CLOCK})?(?:{_SUBJECT}|,)? ?{_FILLER}$"
NOW_UNLESS_ASKED_WHEN = r"(?!)"
BARE = rf"^(?:네, )?(?:{_CLOCK}{_SUBJECT} )?{_FILLER}$"  # a whole reply to "몇 시야?"
EQUALS = (
    rf"(?:{_PLACE} )?(?:(?:오늘|지금)(?:부터|로부터|으로부터| 기준(?:으로)?) )?(?P<anchor>◇)(?: ?(?:뒤|후|전))?"
    rf"(?: 날짜)?(?:은|는|이"
    rf"|가|이?면| ?:)? {_FILLER}$"
)
NAMES = r"(?P<anchor>◇|오늘)(?: ?(?:뒤|후|전))?(?: ?(?P<certain>\(|인 )|,? )$"  # 내일(5월 29일), 오늘인 28일

# What may stand before all of that. Anything else is another subject: "회의는 이제 3시입니다".
LEAD = r"(?:^|[,.!?~…:;(—] ?|(?:[고데만니까서며요다라]|므로|참고로|그럼|아|어|앗|와|님) )$"
LEAD_OF_WEAK = LEAD
SUPPOSING = (
    r"면(?:,| ) ?$|라면|가정|만약|예를 들|예시|예:|(?:때|후|뒤|무렵|쯤)[엔는]?, $|(?:회의|예약|일정|약속|마감|출발"
    r"|도착)\S* ?: $"
)
WEAK = r"(?!)"

# What stands after the moment.
_TAIL = r"(?: ?\(?◇\)?){0,3}(?: ?\(?(?P<zone>⌖)(?: ?(?:시간|시각))?(?: ?기준)?\)?(?![은는]))?"
_COPULA = (
    r"(?:입니다|입니당|이에요|예요|이예요|에요|이?네요?|이?군요?|이?구나|이?야|이?죠|이?지요|이?지만|이?고요?|이며"
    r"|인데요?"
    r"|이?니까요?|이?니|이므로|이?라서?|이어서|여서|이?다|이?랍니다|이?거든요|이?잖아요?|임|이기 때문\S*)(?![가-힣])"
)
_REACHED = (
    r"(?:[이가을를] ?| )(?:(?:다|거의|막|조금|좀|살짝|훌쩍) ){0,2}(?:안 됐|안 되었|전이|전입|됐|되었|되어 ?가|돼 ?가"
    r"|넘었|넘어가|넘겼|지났"
    r"|지나고|가까워|넘은 시)"
)
ENDS = rf"{_TAIL}(?: ?(?:쯤|경|정도|무렵|즈음|정각))?(?: ?{_COPULA}|{_REACHED}|쯤 ?됐| ?(?:$|[.!~…(]|,(?! ?◇))|\)|,? ⌖)"
ENDS_IN_PAST = rf"{_TAIL} ?(?:이었|였)"  # of another day only: "어제는 수요일이었어요"
NEARLY = (
    r"거의 ◆|◆(?: ?[이가]? ?(?:조금 |좀 )?(?:안 [됐되]|전[이입])| ?[이가]? ?(?:다 |거의 )(?:됐|되|돼)|[이가] (?:되어"
    r"|돼) ?가|[이가에] 가까워)"
)
PAST = r"◆ ?[이가을를]? ?(?:(?:막|조금|좀|살짝|훌쩍) )?(?:넘|지났|지나)"
# After these, a bare number may be an hour.
HOUR_LEAD = r"(?!)"
# Right after a moment, in the text itself: it is said to be the next one; or it qualifies a noun ("오늘 30일 예약을").
EQUATES = r" *(?:뒤|후|전)?(?: 날짜)?(?:[은는이가:]|이?면)"
APART = r" [가-힣]|[과와자]"

# A length of time as a moment: "사흘 뒤", "두 시간 전".
LATER, EARLIER = r"◆ ?(?:뒤|후)", r"◆ ?전"
# "다음 금요일" may be the nearest one; "다음 주 금요일" may not.
LOOSE_WEEK = r"^(?!.*주)"

ASKS_NOW = (
    r"(?:^|[,.!?] |지금[은이]? ?|오늘[은이]? ?|현재 )(?:날짜가? |시간이? )?(?:몇 ?시(?!간|에|까지|부터)|며칠(?!에"
    r"|까지| )|몇 ?월|무슨 ?요일(?!에))"
    r"|(?:현재|지금) ?(?:시각|시간)|오늘 ?날짜"
)
ASKS_WHEN = r"언제|몇 ?시|며칠|무슨 ?요일"
# A question about the clock in some place. A word with 은 or 는 stands for a place that PLACES lacks.
ASKS_THERE = (
    r"⌖(?:은|는|의|에서는?)? ?(?:지금|현재|오늘|현지)?[은이]? ?(?:몇 ?시|시간|시각|며칠|날짜|무슨 ?요일)|⌖[은는]요?\?"
    r"|(?<![가-힣])(?!지금|오늘|현재|시간|시각|날짜|여기|이곳|그럼|내일|어제|[저나너]는)[가-힣]{2,8}[은는] "
    r"(?:지금|현재) ?(?:몇 ?시|며칠)|현지 ?시[간각]"
)
# In an answer, and in a question: the present is that of another calendar, or of a text.
ANOTHER_PRESENT = r"음력|회계 ?연도|예시"
ASKS_ANOTHER_PRESENT = r"써 ?[줘주]|작성해|번역|초안|음력"
FROM_NOW = r"(?:오늘|지금)(?:부터|로부터|으로부터| 기준)"
RESCHEDULED = r"바[뀌뀐꿔꿨꾸]|변경|연장|연기|미[뤄뤘루]|옮[겨겼기]|앞당|원래|알람"
# A question about the clock with no word before it that may be a place.
ASKS_ONLY_NOW = r"(?:^|[,.!?] )(?:(?:그럼|근데|그런데|혹시|참|아|야|그래서) )*(?:지금|현재|오늘|몇|며칠|무슨)"
CLOCKS = r"시간(?![은이] (?:없|있))|시각|시차|시계|날짜|달력"
ELSEWHERE = r"현지|시차|시간대|서버|기기|거기|그곳"
# What makes a time that of the place after it, or before it.
ZONE_AFTER, ZONE_BEFORE = r" ?\(⌖(?: ?시[간각])?(?: ?기준)?\)", r"⌖ ?(?:현지 ?)?(?:시[간각](?:으로는?| ?기준)?|기준) $"

PLACES = {
    "Asia/Seoul": "서울|한국|대한민국|부산|인천|제주",
    "Asia/Tokyo": "도쿄|동경|일본|오사카|후쿠오카",
    "Asia/Shanghai": "베이징|북경|상하이|중국",
    "Asia/Hong_Kong": "홍콩",
    "Asia/Taipei": "타이베이|대만",
    "Asia/Singapore": "싱가포르",
    "Asia/Manila": "마닐라|필리핀",
    "Asia/Bangkok": "방콕|태국",
    "Asia/Ho_Chi_Minh": "하노이|호찌민|호치민|다낭|베트남",
    "Asia/Jakarta": "자카르타",
    "Asia/Kolkata": "뉴델리|뭄바이|인도",
    "Asia/Dubai": "두바이",
    "Europe/Istanbul": "이스탄불",
    "Europe/Moscow": "모스크바",
    "Europe/London": "런던|영국",
    "Europe/Paris": "파리|프랑스",
    "Europe/Berlin": "베를린|프랑크푸르트|독일",
    "Europe/Rome": "로마|이탈리아",
    "Europe/Madrid": "마드리드|바르셀로나",
    "Europe/Amsterdam": "암스테르담",
    "Europe/Zurich": "취리히|스위스",
    "America/New_York": "뉴욕|워싱턴|보스턴|미국 동부|미 동부",
    "America/Toronto": "토론토",
    "America/Chicago": "시카고|미국 중부",
    "America/Denver": "덴버",
    "America/Los_Angeles": "로스앤젤레스|엘에이|샌프란시스코|시애틀|캘리포니아|미국 서부|미 서부",
    "America/Vancouver": "밴쿠버",
    "America/Sao_Paulo": "상파울루",
    "Pacific/Honolulu": "하와이|호놀룰루",
    "Australia/Sydney": "시드니|멜버른",
    "Pacific/Auckland": "오클랜드|뉴질랜드",
    "UTC": "협정 ?세계시",
}
