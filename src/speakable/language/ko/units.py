"""What units are called in Korean. A display uses the first name of a row, or else the shared symbol."""

NAMES = {
    "m2": "㎡|제곱미터|제곱 미터|평방미터|평방 미터|헤베", "km2": "㎢|제곱킬로미터|제곱 킬로미터", "pyeong": "평|평형",
    "ha": "ha|헥타르", "ft2": "제곱피트|제곱 피트|평방피트|평방 피트", "acre": "에이커", "mi2": "제곱마일|평방 마일",
    "m": "m|미터", "nm": "nm|나노미터|나노", "mm": "mm|밀리미터|밀리", "cm": "cm|센티미터|센티|센치",
    "km": "km|킬로미터|킬로|키로", "in": "인치", "ft": "피트", "yd": "야드", "mi": "마일",
    "percent": "%|퍼센트|프로|퍼센티지", "pp": "%p|%포인트|% 포인트|퍼센트포인트|퍼센트 포인트",
    "s": "초", "ms": "ms|밀리초", "min": "분", "h": "시간", "d": "일", "wk": "주|주일", "mo": "개월|달",
    "yr": "년|개년",
    "kg": "kg|킬로그램", "mg": "mg|밀리그램", "g": "g|그램", "t": "톤|미터톤", "oz": "온스", "lb": "lb|파운드",
    "L": "L|리터", "mL": "mL|밀리리터", "m3": "㎥|세제곱미터", "gal": "갤런", "kn": "노트",
    "°C": "°C", "°": "도", "hPa": "hPa|헥토파스칼", "B": "바이트", "KB": "KB|킬로바이트", "MB": "MB|메가바이트",
    "GB": "GB|기가바이트|기가", "TB": "TB|테라바이트|테라", "Hz": "Hz|헤르츠", "W": "W|와트", "kW": "kW|킬로와트",
    "kcal": "kcal|킬로칼로리|칼로리", "V": "V|볼트",
    "hp": "마력", "dB": "dB|데시벨", "kWh": "kWh|킬로와트시", "px": "px|픽셀|화소", "times": "배",
    "KRW": "원", "USD": "달러|불|미국 달러|미국달러", "GBP": "영국 파운드",
    "EUR": "유로|유로화", "JPY": "엔|엔화", "CNY": "위안|위안화",
    "CAD": "캐나다 달러|캐나다달러", "AUD": "호주 달러|호주달러", "HKD": "홍콩 달러|홍콩달러", "TWD": "대만 달러",
    "SGD": "싱가포르 달러", "NZD": "뉴질랜드 달러", "CHF": "스위스 프랑|프랑", "INR": "루피", "RUB": "루블",
    "THB": "바트", "VND": "베트남 동", "USD cent": "센트", "GBP penny": "펜스|페니",
}  # fmt: skip

# A name's second meaning, which only the data can settle. A bare 주 is a week, or a share of stock.
ALSO = {"기가": "기", "파운드": "GBP", "킬로": "kg", "키로": "kg", "밀리": "mL", "주": "주"}

# Counters are their own unit.
COUNTERS = """
    개|명|곳|군데|건|층|세대|가구|채|대|점|회|번|차례|장|권|마리|병|잔|컵|그릇|인분|인|살|세|박|석|
    좌석|실|칸|표|골|승|패|무|
    편|곡|쪽|페이지|벌|켤레|척|그루|송이|알|정|포|봉|봉지|팩|박스|상자|캔|통|세트|조각|가지|종|종류|
    종목|팀|개국|개소|개사|개동|
    사람|걸음|보|포인트|타수|안타|타점|득점|실점|홈런|이닝|경기|도움|리바운드|어시스트|학점|문항|
    문제|자리|정거장|바퀴|끼|
    매|부|구|좌|계좌|룸|베이|코어|비트|성급|등급|급|타|홀|회분|인승|인실|연승|연패|거래일|영업일|스푼|큰술|작은술|
    회선|항목|게임|과목|객실|공기|병상|두
"""

# Names that count only when joined to digits, and names that don't count in another language's text.
JOINED_ONLY = "인|정|포|보|구|두|매|무|급|좌|타|세|불|종|실|도움|문제"
NOT_BORROWED = ""

# Words before a number that complete its unit: 시속 60km.
LEADS = {
    "시속": {"km": "km/h", "mi": "mph", None: "km/h"},
    "시간당": {"km": "km/h"},
    "리터당": {"km": "km/L"},
    "초속": {"m": "m/s"},
    "섭씨": {"°": "°C"},
    "화씨": {"°": "°F"},
}
