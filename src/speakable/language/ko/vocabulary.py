"""What people and field names call common measures, by concept. `_` joins the words of a phrase.

The concepts are shared by all languages, so a Korean answer finds an English field. See `language.concepts`.
"""

CONCEPTS = {
    # Money
    "price": "가격 값 시세 매매가 판매가 분양가 거래가 실거래가 호가 등록가 주가 현재가 요금 운임 단가 정가 할인가 "
    "평균가 최고가 최저가 중위가 비싸 비싼 비쌉 비쌈 저렴 싼 싸요 싸고 쌉니",
    "amount": "금액 액수 총액 거래가 실거래가",
    "cost": "비용 지출 경비 원가 광고비 요금 청구",
    "fee": "수수료 이용료 보수 회비",
    "rent": "월세 임대료 차임",
    "deposit": "보증금 전세가 전세금 계약금 예치금",
    "tax": "세금 부가세 세액 소득세 취득세",
    "revenue": "매출 수익 수입",
    "sold": "판매 판매량 팔렸 팔린",
    "profit": "영업이익 당기순이익 이익률 이익 순이익 소득 수익",
    "operating": "영업 영업이익",
    "net": "당기순이익 순이익 실수령 순매출",
    "gross": "세전",
    "balance": "남았 남아 잔액 잔고 잔여 남은 미납 미수",
    "budget": "예산",
    "limit": "한도",
    "salary": "급여 연봉 월급 시급 임금 기본급",
    "shipping": "배송비 배송료 배달비 배달료 배달팁 운송비 택배비",
    "upkeep": "관리비",
    "capital": "시가총액 시총",
    "payment": "결제 납부 납입 상환 지불",
    "refund": "환불 환급",
    "dividend": "배당",
    "premium": "보험료",
    "principal": "원금 대출",
    "interest": "이자 금리 이율",
    "tip": "팁",
    "discount": "할인 쿠폰",
    "sale": "판매가 할인가 매매 매매가 특가",
    "list": "정가 소비자가",
    "unit": "단가 개당",
    "open": "시가 개장 오픈",
    "close": "종가 마감",
    "buy": "매수 매입 구매 살_때",
    "target": "목표",
    # Bases
    "asking": "호가 등록가",
    "traded": "실거래 실거래가 거래됐 거래되었 거래된 팔렸 팔린 체결",
    "appraised": "감정가 공시가 공시지가",
    "pretax": "세전 부가세_별도 세금_별도 부가세_제외 세금_제외 부가세_미포함 세금_미포함 vat_별도",
    "posttax": "세후 부가세_포함 세금_포함 부가세를_포함 세금을_포함 부가세가_포함 vat_포함",
    "exclusive": "전용",
    "supply": "공급",
    "walk": "도보 걸어",
    "straight": "직선",
    "drive": "차로 차량 자동차 운전",
    "consolidated": "연결",
    "separate": "별도_기준 개별_기준",
    "oneway": "편도",
    "roundtrip": "왕복",
    "hourly": "시간당 시급",
    "daily": "일일 하루 매일 일간",
    "weekly": "주간 매주",
    "monthly": "월 매달 매월 월간",
    "yearly": "연 연간 매년 연봉",
    "nightly": "박당",
    # Size and place
    "area": "면적 넓이 크기 평수 넓어 넓은",
    "coordinate": "위도 경도",
    "lot": "대지 토지",
    "distance": "거리",
    "height": "높이 키 고도 신장",
    "width": "너비 가로",
    "depth": "깊이 두께",
    "weight": "무게 중량 체중 몸무게 가벼 가볍 무거 무겁",
    "floor": "층 층수 해당층",
    "room": "방 방수 객실",
    "bedroom": "침실 방",
    "bathroom": "욕실 화장실",
    "household": "세대 가구",
    "parking": "주차",
    "station": "역 역까지 지하철",
    "school": "학교",
    "built": "준공 건축 지어 지은 연식 완공",
    # Weather
    "temperature": "기온 온도 체온 수온",
    "feels": "체감",
    "humidity": "습도",
    "wind": "바람 풍속",
    "gust": "돌풍",
    "speed": "속도 풍속 속력",
    "pressure": "기압 압력 혈압",
    "rain": "비 강수 강우 소나기",
    "snow": "눈 적설",
    "cloud": "구름 운량",
    "visibility": "가시거리 시정",
    "probability": "확률 가능성",
    # Counts
    "count": "개수 건수 횟수 건 개 회",
    "quantity": "수량 개",
    "stock": "재고 가능 빈 비어 남은 남았 남아",
    "people": "명 인원 사용자 이용자 고객 회원 가입자 구독자 참석 참가 직원 학생 환자 인구 승객 관객",
    "visitor": "방문 유입",
    "order": "주문 예약 거래량",
    "review": "리뷰 후기",
    "rating": "평점 별점 점수 점",
    "click": "클릭",
    "view": "조회수 노출",
    "like": "좋아요",
    "comment": "댓글",
    "applicant": "지원자 신청자 접수",
    "experience": "경력",
    "request": "요청 호출",
    "sent": "발송 송금",
    "download": "다운로드 설치",
    "vote": "득표 투표",
    "reserved": "예약",
    "incoming": "입고",
    "output": "생산 발전량 출력",
    "defect": "불량",
    "donation": "기부 후원금 모금 모였 모인",
    "adult": "성인 어른 대인",
    "child": "아동 어린이 소인 소아",
    "male": "남성 남자",
    "female": "여성 여자",
    "weekday": "평일 주중",
    "weekend": "주말",
    "base": "기본",
    "insurance": "보험 보장",
    "latency": "응답",
    "fuel": "연료 주유 연비",
    "conversion": "전환",
    "returned": "반품",
    "cancel": "취소 해지 이탈 해제",
    "volume": "거래량",
    "seat": "좌석 석 자리 잔여석",
    "capacity": "용량 정원 수용",
    "rank": "순위 위 등수",
    "point": "득점 포인트 승점 점수 점 적립",
    "goal": "골 득점",
    "win": "승 승리",
    "loss": "패 패배",
    "draw": "무 무승부",
    "done": "완료 해결 끝났 끝난 끝나 마쳤 종결",
    "pending": "대기 남아 남은 남았 미해결 진행 준비 미완료",
    "attempt": "시도",
    "error": "오류 에러 실패 불량",
    "rate": "비율 환율 금리",
    # Devices and food
    "memory": "메모리 램",
    "storage": "저장",
    "battery": "배터리",
    "screen": "화면 디스플레이",
    "calorie": "칼로리 열량",
    "protein": "단백질",
    "fat": "지방",
    "sugar": "당류",
    "carbohydrate": "탄수화물",
    "sodium": "나트륨",
    "step": "걸음 보",
    "sleep": "수면",
    "pulse": "심박 맥박",
    "usage": "사용량 사용 소비",
    # Time
    "date": "날짜 일자 일시 시각",
    "duration": "기간 일수 소요 시간 동안 걸립 걸려 걸리",
    "start": "시작 부터",
    "end": "종료 끝나 끝납 끝날 마감",
    "depart": "출발",
    "arrive": "도착 예정",
    "due": "반납 기한 납기 만기 마감일",
    "expire": "만료 유효",
    "created": "등록일 생성 주문일 발행",
    "updated": "조회 갱신 업데이트",
    "checkin": "체크인 입실",
    "checkout": "체크아웃 퇴실",
    "wait": "대기 기다",
    "delay": "지연",
    "age": "나이 연령",
    "value": "수치 데이터 정보 결과 목록",
}

# Field names, or their last word, that say what a field is for.
NAME_KEYS = "명 이름 명칭 제목 종목 상품 단지"
ID_KEYS = "사번 학번 번호 코드 아이디 번지 본번 부번 지번 연락처 전화 순번"
PAGING_KEYS = "페이지 페이지번호"
PAIR_KEYS = "항목 이름 구분 속성"
VALUE_KEYS = "값 내용"
UNIT_KEYS = "단위 통화"
UNIT_STEMS = "단위"
AMOUNT_KEYS = "값"  # what a bare `unit` field is the unit of
KEY_PARTICLES = "까지"  # taken off a field's name: 역까지
YES = "예 네 유 o"
NO = "아니오 아니요 무 x"
DATE_PARTS = {"년": "year", "연도": "year", "년도": "year", "월": "month", "일": "day"}
UNIT_NOTE = "단위"  # "(단위: 억 원)" over a table
SPAN_KEY_UNITS = "일"  # a unit all the same where it stands apart: 잔여_일
NOT_KEY_UNITS = "년 월 일 주 시 분기 층"
# What the last syllable of a field's name says: 배송비, 반품률, 방수.
KEY_LAST_SYLLABLES = {"rate": "율 률", "count": "수 량", "amount": "액 금 료 비 가", "date": "일"}

# Everyday words that open a sentence or a label and name no record.
COMMON = (
    "오늘 내일 어제 이번 다음 지난 최근 현재 지금 요즘 올해 내년 오전 오후 아침 저녁 밤 낮 새벽 주말 평일 매물 아파트 "
    "단지 오피스텔 빌라 원룸 주택 건물 상품 제품 종목 서비스 요금제 매장 가게 회사 기업 호텔 숙소 항공편 열차 일정 "
    "회의 계약 거래 내역 조회 확인 검색 요청 문의 고객님 손님 저희 우리 여기 거기 이곳 그곳 이것 그것 이쪽 나머지 "
    "그다음 다음 첫째 둘째 참고 참고로 일단 우선 결론 요약 정리 안내 항목 구분 비고 기타 실제 예상 예정 기본 일반 "
    "보통 전체 일부 대부분 경우 이유 문제 장점 단점 특징 내용 상태 상황 규모 수준 부담 혜택 옵션 모델 타입 유형 지역 "
    "동네 근처 주변 날씨 하늘 반응 성과 실적 흐름 추세 가격대 자체 정도 부분 하나 둘 셋 곳 집 쪽 건 분 네 아니요 해당 "
    "관련 선택 추천 주간 월간 성장 부진"
)

# Words of a basis or caveat that an answer need not repeat.
NOTE_FILLERS = "기준 입니다 있음 있습니다 수 값"
