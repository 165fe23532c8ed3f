"""What a guard says: to the user about a repaired answer, and to the model about a failing one."""

WITHHELD = "[확인되지 않은 수치가 있어 이 부분은 표시하지 않습니다.]"
MARK = "(미확인)"
BLANK = "(확인되지 않은 수치)"
NOTE = "※ {note}"

FEEDBACK = (
    "방금 답변에서 아래 {blank} 자리의 내용은 데이터로 확인되지 않았습니다. "
    "그 자리만 고치거나 빼고, 나머지는 그대로 두어 답변 전체를 다시 쓰세요. 사과나 설명은 덧붙이지 마세요."
)
DATA_SAYS = "데이터의 {path} 값은 {expected}"
OUT_OF_DATE = "지난 값이므로 다시 조회하거나 기준 시점을 밝힐 것"
NO_SOURCE = "데이터에서 찾거나 다시 계산하고, 그럴 수 없으면 뺄 것"
SHOW_WORKING = "직접 계산한 값이라면 빼지 말고 계산식을 함께 쓰세요."
USE_CALCULATOR = "직접 계산한 값이라면 {tool} 도구로 구하거나 계산식을 함께 쓰세요."
ADD_NOTE = "함께 밝힐 것: {note}"

CORRECTED = "방금 답변은 수치 검사에서 고쳐졌습니다. 사용자가 본 답변은 다음과 같습니다."

ARGUMENT = "{name}: 단위는 {unit}이고 사용자가 말한 값은 {said}이므로, {given} 대신 넣을 값은 {right}입니다."
NOT_RUN = "도구를 실행하지 않았습니다. 인자를 고쳐 다시 호출하세요."
