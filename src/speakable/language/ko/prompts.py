"""What a model is told about data under a contract."""

RULES = """\
숫자를 말할 때 지킬 규칙:
1. 이름이 _raw로 끝나는 값은 계산용이다. 사용자에게 그대로 읽어 주지 않는다.
2. 숫자는 display에 적힌 표현대로 옮기고, 표에서도 문장에서도 똑같이 쓴다.
3. 값에 딸린 기준 시점(freshness), 기준(basis), 주의사항(caveat)은 그 값을 말할 때 같이 전한다.
4. speakable이 false이거나 [hidden]으로 가려진 값은 말하지도, 짐작하지도, 맞는지 확인해 주지도 않는다.
5. display가 없는 값([undeclared], [invalid] 포함)은 직접 환산하거나 채워 넣지 말고, 확인이 필요하다고 알린다.
"""

NO_VALUE = "정보 없음"
RETRIEVED = "{when} 조회 기준"
AS_OF_FIELD = "항목별 {field} 기준"
EXPIRED_ITEM = "유효 기간 지남"
EXPIRED = "{freshness} (유효 기간 지남: 현재 값이 아님)"

# Names of a date that is no event's, and so says when the data was true.
AS_OF_NAMES = ("기준일", "기준일자", "기준시각", "조회일", "조회일시")
