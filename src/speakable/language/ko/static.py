"""How a prompt labels values that go stale. A space stands for a space, `_`, `-` or nothing."""

# kind -> its labels. The value follows the label.
LABELS = {
    "time": r"(?:현재|지금|현) (?:날짜(?:와| 및|/) )?(?:시각|시간|일시)|지금은|현재는|(?:지금|현재)(?=\"?[:=])",
    "date": r"(?:오늘의?|현재|금일) (?:날짜|일자|요일|연도)|오늘은|오늘(?=\"?[:=])|올해는",
    "balance": r"(?:현재 )?(?:잔액|잔고|예수금|(?:보유|잔여|남은) (?:포인트|크레딧|현금|금액|적립금|마일리지|한도))",
    "rate": r"(?:현재 |오늘의? )?(?:\S{1,8} )?환율|(?:현재|오늘의?) (?:기준 )?금리|1(?:달러|유로|위안) (?==)",
    "reading": (
        r"(?:현재|오늘의?|지금) (?:\S{1,12} )?(?:가격|시세|주가|지수|기온|온도|날씨|재고|대기 (?:인원|시간))|현재가"
        r"|배터리(?: 잔량)?(?=\"?[:=])"
    ),
    "location": (
        r"(?:현재|현|사용자의?|고객의?|고객님의?) 위치|(?:사용자|고객)[는은] (?:현재|지금)(?=[^.\n]{2,30}에 (?:있"
        r"|계))"
    ),
}
PRESENT = r"현재|지금|오늘|금일|올해"
# What may stand between a label and its value.
LINK = (
    r"은|는|이|가|약|현재|지금|총|(?:달러|유로|엔|위안)(?:당|에)?|원/달러|한국 시간(?:으로)?|기준|맑음|흐림"
    r"|[\w-]{1,12}(?: \d{4})? (?:형식|표기|포맷)(?:으로|로)?"
)
# Earlier in the clause, these make a rule or an example of it.
FIXED = r"만약|예를 들|예시|예[:)]|형식|최소|최대|최저|고정|초기|가정|^\W*(?:비서|답변?|상담원)\W*:"
# After the value, these do.
FIXED_AFTER = r"^ ?(?:\S{0,2}(?:면|일 때|인 경우)|\S{0,3} ?(?:처럼|같이|형식|고정)|부터|까지|보다)"
# A location's label followed by one of these introduces a rule and no place.
NO_PLACE = r".*(?:세요|십시오|않|없|제공|전달|주어|받|확인|개인 ?정보|미상)"
PLACE_LINK = r"\"? ?[:=] ?|[은는] |(?<=현재) |(?<=지금) "
