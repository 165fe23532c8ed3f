"""The wording of the volatile block."""

WEEKDAYS = ("월요일", "화요일", "수요일", "목요일", "금요일", "토요일", "일요일")
SPAN_UNITS = ("{}일", "{}시간", "{}분")

NOW = "현재 시각: {moment} ({zone}, UTC{offset})"
GAP = "이전 블록 이후 {span} 경과"
SUPERSEDES = "이전 블록을 모두 대체합니다."
UNAVAILABLE = "지금은 조회 불가, 이전 값은 현재 값이 아님"
AS_OF = "{value} ({moment} 기준)"

REGULAR_SESSION = "{name} 정규장"
OPEN, CLOSED = "열림", "닫힘"
OPENS, CLOSES = "{moment}에 열림", "{moment}에 닫힘"
HOURS_UNKNOWN = "{date} 이후의 특별 운영 시간은 확인되지 않음"
