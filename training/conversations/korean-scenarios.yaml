- id: ko-elevator-h2
  now: "2026-06-10T09:00:00+09:00"
  question: "우리 건물 승강기 검사 현황 알려줘"
  data:
    header: {resultCode: "00"}
    totalCount: 3
    items:
      - {elvtrNm: 본관 승객용, installDe: "20090417", ratedLoadKg: "1150", ratedCapPersons: "17", validUntil: "20260630", faultCnt12m: "7"}
      - {elvtrNm: 별관 승객용, installDe: "20210902", ratedLoadKg: "900", ratedCapPersons: "13", validUntil: "20260915", faultCnt12m: "1"}
      - {elvtrNm: 화물용, installDe: "20140225", ratedLoadKg: "2500", validUntil: "20270211", faultCnt12m: "4"}
  right:
    - "본관 승객용의 검사 유효기간이 6월 30일까지라 20일 남았습니다. 2009년에 설치돼 17년이 넘었고, 최근 1년 고장 12건 가운데 7건이 이 승강기에서 났어요."
    - |
      | 승강기 | 적재하중 | 유효기간 | 최근 12개월 고장 |
      |---|---|---|---|
      | 본관 | 1,150kg (17인승) | 2026.06.30 | 7회 |
      | 별관 | 900kg (13인승) | 2026.09.15 | 1회 |
      | 화물용 | 2.5톤 | 2027.02.11 | 4회 |
    - "화물용은 내년 2월 11일까지 유효해서 여유가 있어요. 본관은 검사 일정이 밀릴 수 있으니 1~2일 안에 신청하세요."
  wrong:
    - "별관 승강기는 2021년에 설치됐어요. 정원은 ⟦subject|17명⟧입니다."
    - "화물용은 최대 ⟦scale|25톤⟧까지 실을 수 있고 고장은 4번 있었습니다."
    - "본관 승객용은 ⟦date|7월 30일⟧에 검사 유효기간이 끝납니다."

- id: ko-tapwater-h2
  question: "정수장별 수돗물 수질 어때?"
  contract:
    locale: ko-KR
    subject: [fcltyNm]
    fields:
      tbVal: {kind: number, unit: NTU, labels: [탁도]}
      clVal: {kind: number, unit: mg/L, labels: [잔류염소]}
      phVal: {kind: number, labels: [pH, 산도]}
  data:
    standard: "탁도 0.5NTU 이하, 잔류염소 4.0mg/L 이하, pH 5.8~8.5"
    items:
      - {fcltyNm: 맑은내정수장, tbVal: "0.05", clVal: "0.72", phVal: "7.1", supplyTonPerDay: "184000"}
      - {fcltyNm: 돌샘정수장, tbVal: "0.11", clVal: "0.58", phVal: "7.6", supplyTonPerDay: "62500"}
  right:
    - "두 곳 모두 기준에 맞습니다. 맑은내는 탁도 0.05NTU로 기준치 0.5NTU의 10분의 1이고, 돌샘도 0.11NTU로 낮아요."
    - |
      **맑은내정수장** (하루 18만 4천 톤 공급)
      - 잔류염소 0.72mg/L, pH 7.1

      **돌샘정수장** (하루 6만 2,500톤 공급)
      - 잔류염소 0.58mg/L, pH 7.6
    - "잔류염소는 맑은내가 돌샘보다 0.14mg/L 높아요. 냄새가 신경 쓰이면 받아서 20~30분 두었다 드세요."
  wrong:
    - "돌샘정수장의 탁도는 ⟦field|0.58NTU⟧, pH는 7.6입니다."
    - "맑은내정수장은 잔류염소가 ⟦value|0.86mg/L⟧로 기준 이내예요."
    - "두 정수장을 합치면 하루 ⟦derived|26만 6,500톤⟧을 공급합니다."

- id: ko-archery-h2
  question: "양궁 예선 결과 알려줘"
  data:
    event: 여자 리커브 70m 예선
    arrows: 72
    results:
      - {rank: 1, name: 도하은, firstHalf: 341, secondHalf: 338, total: 679, tens: 39}
      - {rank: 2, name: 류세아, firstHalf: 332, secondHalf: 340, total: 672, tens: 35}
      - {rank: 3, name: 변가을, firstHalf: 336, secondHalf: 325, total: 661, tens: 28}
  right:
    - "도하은이 679점으로 1위입니다. 2위 류세아를 7점 차로 따돌렸고, 72발 중 39발을 10점에 꽂았어요."
    - |
      1. 도하은 679점 (341+338)
      2. 류세아 672점 (332+340)
      3. 변가을 661점 (336+325)
    - "류세아는 후반에 340점을 쏴 전반보다 8점 올랐고, 변가을은 11점 떨어졌어요. 도하은은 한 발 평균 약 9.4점입니다."
  wrong:
    - "변가을은 후반 점수가 전반보다 ⟦direction|11점⟧ 올랐습니다."
    - "류세아는 합계 672점으로 2위예요. 10점은 ⟦subject|28발⟧ 맞혔습니다."
    - "1위 도하은과 3위 변가을의 점수 차는 ⟦derived|22점⟧입니다."

- id: ko-billiards-h2
  question: "이번 달 동호회 3쿠션 기록 정리해줘"
  data: |
    name,games,wins,points,innings,high_run
    구본혁,16,11,384,480,9
    엄태린,12,6,273,420,7
    하상우,20,8,396,720,12
  right:
    - "에버리지는 구본혁 님이 0.800으로 가장 높고 엄태린 님 0.650, 하상우 님 0.550 순입니다."
    - |
      | 회원 | 전적 | 승률 | 하이런 |
      |---|---|---|---|
      | 구본혁 | 11승 5패 | 68.8% | 9 |
      | 엄태린 | 6승 6패 | 50% | 7 |
      | 하상우 | 8승 12패 | 40% | 12 |
    - "가장 많이 친 분은 20경기를 한 하상우 님이에요. 720이닝 동안 400점 가까이 냈고 하이런 12점도 이달 최고입니다."
  wrong:
    - "엄태린 님은 12경기에서 ⟦field|420점⟧을 득점했습니다."
    - "구본혁 님은 16경기 중 11승으로 승률이 ⟦derived|78.8%⟧예요."
    - |
      **하이런**
      - 하상우: 12점
      - 구본혁: 9점
      - 엄태린: ⟦subject|9점⟧

- id: ko-escaperoom-h2
  now: "2026-03-14T13:00:00+09:00"
  question: "오늘 4명 방탈출 가능한 테마 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [theme]
    fields:
      pricePerPerson: {kind: money, unit: KRW, labels: [1인 요금, 가격]}
      playMin: {kind: duration, unit: min, labels: [제한 시간]}
      escapeRate: {kind: rate, unit: ratio, labels: [탈출률, 성공률]}
      lockCode: {kind: number, speakable: false}
  data:
    themes:
      - {theme: 사라진 등대지기, pricePerPerson: 24000, playMin: 70, escapeRate: 0.38, nextSlot: "2026-03-14T15:20:00+09:00", lockCode: 7294}
      - {theme: 심야 우체국, pricePerPerson: 21000, playMin: 60, escapeRate: 0.64, nextSlot: "2026-03-14T14:10:00+09:00", lockCode: 5813}
      - {theme: 연금술사의 방, pricePerPerson: 32000, playMin: 100, escapeRate: 0.17, nextSlot: "2026-03-14T18:40:00+09:00", lockCode: 3067}
  right:
    - "처음이시면 탈출률 64%인 심야 우체국이 좋아요. 오후 2시 10분 시작이고 네 분이면 8만 4천 원입니다."
    - |
      - 사라진 등대지기: 15:20, 70분, 4인 96,000원
      - 심야 우체국: 14:10, 60분, 4인 84,000원
      - 연금술사의 방: 18:40, 100분, 4인 128,000원
    - "연금술사의 방은 1시간 40분짜리인데 성공률이 20%도 안 돼요. 시작 10분 전에는 도착해 주세요."
  wrong:
    - "심야 우체국은 60분 테마이고 자물쇠 번호는 ⟦hidden|5813⟧이에요."
    - "사라진 등대지기는 탈출률이 ⟦scale|3.8%⟧로 꽤 어렵습니다."
    - "연금술사의 방은 1인 32,000원이라 네 분이면 ⟦derived|96,000원⟧입니다."

- id: ko-photostudio-h2
  question: "가족사진 5명 찍으려는데 가격이요"
  data:
    notice: "기본 인원 초과 시 1인당 22,000원 추가. 주말 촬영은 30,000원 추가. 예약금 50,000원."
    packages:
      - {name: 라이트, price: 180000, base_people: 4, retouched_cuts: 2, shoot_min: 40, delivery_days: 10}
      - {name: 클래식, price: 320000, base_people: 4, retouched_cuts: 5, shoot_min: 80, delivery_days: 14}
      - {name: 대가족, price: 490000, base_people: 10, retouched_cuts: 8, shoot_min: 120, delivery_days: 21}
  right:
    - "라이트는 4인 기준 18만 원이라 한 분을 추가하면 20만 2천 원이에요. 주말에는 23만 2천 원입니다."
    - |
      ### 5인 평일 기준
      - **라이트** 202,000원: 보정본 2장, 촬영 40분
      - **클래식** 342,000원: 보정본 5장, 촬영 1시간 20분

      예약금은 5만 원입니다.
    - "클래식은 라이트보다 14만 원 비싸지만 보정본이 3장 더 많아요. 사진은 2주 뒤에 받으실 수 있습니다."
  wrong:
    - "클래식은 32만 원이고, 기본 인원을 넘으면 한 분당 ⟦field|3만 원⟧이 추가돼요."
    - "라이트는 보정본 2장이 포함되고 원본 파일은 ⟦invented|4만 4천 원⟧에 구매하실 수 있어요."
    - "대가족 패키지는 10명까지 ⟦value|43만 원⟧입니다."

- id: ko-hairsalon-h2
  now: "2026-04-15T11:00:00+09:00"
  question: "내일 펌 예약 되는 디자이너랑 가격"
  data:
    member: {prepaidBalance: "115000", lastVisit: "2026-02-04"}
    designers:
      - {name: 수아, permPrice: "150000", cutPrice: "33000", careerYears: 12, slot: "2026-04-16T10:30:00+09:00"}
      - {name: 준호, permPrice: "110000", cutPrice: "25000", careerYears: 6, slot: "2026-04-16T14:00:00+09:00"}
      - {name: 예린, permPrice: "88000", cutPrice: "20000", careerYears: 2, slot: "2026-04-16T17:30:00+09:00"}
  right:
    - "내일(16일) 오후 2시에 준호 디자이너가 가능해요. 펌은 11만 원이라 선불 잔액으로 결제하면 5천 원이 남습니다."
    - |
      | 디자이너 | 경력 | 펌 | 시간 |
      |---|---|---|---|
      | 수아 | 12년 | 15만 원 | 오전 10시 반 |
      | 준호 | 6년 | 11만 원 | 오후 2시 |
      | 예린 | 2년 | 8만 8천 원 | 오후 5시 반 |
    - "마지막 방문이 2월 4일이니 10주 만이네요. 수아 디자이너에게 펌을 받으시면 잔액 외에 35,000원을 더 내시면 돼요. 펌 후 24시간은 머리를 감지 마세요."
  wrong:
    - "예린 디자이너는 내일 ⟦subject|오후 2시⟧에 가능하고 펌은 88,000원이에요."
    - "수아 디자이너의 펌 가격은 ⟦field|33,000원⟧입니다."
    - "선불 잔액이 ⟦hedge|12만 원 넘게⟧ 남아 있어요."

- id: ko-carwash-h2
  question: "어제 세차장 매출 어땠어?"
  contract:
    locale: ko-KR
    subject: [zone]
    fields:
      sales: {kind: money, unit: KRW, labels: [매출]}
      cars: {kind: count, unit: 대, labels: [이용 대수]}
      avgSec: {kind: duration, unit: s, labels: [평균 이용 시간]}
  data:
    date: "2026-05-09"
    zones:
      - {zone: 자동세차, cars: 142, sales: 1278000, avgSec: 270, waterL: 21300}
      - {zone: 셀프세차, cars: 68, sales: 748000, avgSec: 2280, waterL: 6120}
      - {zone: 손세차, cars: 9, sales: 495000, avgSec: 5400, waterL: 1620}
  right:
    - "어제는 219대가 이용해 매출 252만 1천 원을 올렸어요. 자동세차가 127만 8천 원으로 약 51%입니다."
    - |
      대당 매출과 평균 이용 시간입니다.
      * 자동세차: 9,000원 / 4분 30초
      * 셀프세차: 11,000원 / 38분
      * 손세차: 55,000원 / 1시간 30분
    - "손세차는 9대뿐인데도 50만 원 가까이 벌었네요. 물은 전체 약 2만 9천 리터를 썼습니다."
  wrong:
    - "자동세차는 한 대에 평균 ⟦unit|270분⟧ 걸렸어요."
    - "셀프세차는 68대가 이용했고 매출은 ⟦subject|49만 5천 원⟧이었습니다."
    - "자동세차 매출은 ⟦scale|1,278만 원⟧입니다."

- id: ko-designateddriver-h2
  now: "2026-12-18T23:40:00+09:00"
  question: "대리 부르면 집까지 얼마야"
  contract:
    locale: ko-KR
    subject: [tier]
    fields:
      fare: {kind: money, unit: KRW, labels: [요금], as_of: quotedAt, ttl: 10min}
      distance: {kind: distance, unit: m, labels: [거리]}
      driverPayout: {kind: money, unit: KRW, speakable: false}
  data:
    route: {distance: 23600, driveMin: 34}
    coupon_krw: 3000
    options:
      - {tier: 일반, fare: 32000, waitMin: 18, driverPayout: 25600, quotedAt: "2026-12-18T23:39:00+09:00"}
      - {tier: 빠른배정, fare: 39000, waitMin: 6, driverPayout: 31200, quotedAt: "2026-12-18T23:39:00+09:00"}
      - {tier: 프리미엄, fare: 54000, waitMin: 25, driverPayout: 43200, quotedAt: "2026-12-18T21:05:00+09:00"}
  right:
    - "일반은 3만 2천 원이고 쿠폰을 쓰면 2만 9천 원이에요. 기사님은 18분 뒤에 도착합니다."
    - "빠른배정은 7천 원 더 비싼 39,000원이지만 12분 덜 기다려요. 집까지는 23.6km, 34분 걸립니다."
    - |
      - 일반: 32,000원 (대기 18분)
      - 빠른배정: 39,000원 (대기 6분)

      프리미엄은 요금을 다시 조회해야 해요.
  wrong:
    - "프리미엄은 지금 ⟦stale|54,000원⟧에 부를 수 있어요."
    - "일반 요금 32,000원 중 기사님 몫은 ⟦hidden|2만 5,600원⟧입니다."
    - "집까지 거리는 ⟦scale|2.36km⟧이고 34분 걸려요."

- id: ko-airconcleaning-h2
  question: "스탠드 하나 벽걸이 두 대 청소 견적"
  data:
    policy: "3대 이상 동시 신청 시 총액의 10% 할인. 작업 후 60일간 무상 A/S."
    prices:
      - {type: 벽걸이, price_krw: "75000", work_min: "50"}
      - {type: 스탠드, price_krw: "130000", work_min: "90"}
      - {type: 천장형, price_krw: "155000", work_min: "110"}
      - {type: 실외기, price_krw: "35000", work_min: "20"}
  right:
    - |
      스탠드 1대 130,000원
      벽걸이 2대 150,000원
      소계 280,000원
      할인(10%) -28,000원
      **합계 252,000원**
    - "세 대라 10% 할인돼 25만 2천 원이에요. 작업은 모두 3시간 10분쯤 걸립니다."
    - "벽걸이는 대당 7만 5천 원, 스탠드는 13만 원이고 60일 동안 무상 A/S가 돼요. 필터는 2주에 한 번 씻어 주세요."
  wrong:
    - "합계 28만 원에서 10%를 할인하면 ⟦derived|26만 2천 원⟧입니다."
    - "스탠드 청소는 ⟦subject|15만 5천 원⟧이고 1시간 30분 걸려요."
    - "작업 후 ⟦unit|60개월⟧ 동안 무상 A/S를 받으실 수 있습니다."

- id: ko-tailor-h2
  now: "2026-09-02T15:00:00+09:00"
  question: "제 맞춤 정장 어디까지 됐나요? 치수도 지난번이랑 비교해 주세요"
  data:
    order: {orderNo: T-260819, orderedOn: "2026-08-19", fittingOn: "2026-09-05", readyOn: "2026-09-22", total: 1180000, paid: 400000}
    measurements:
      - {measuredOn: "2024-10-11", chest_cm: 98.5, waist_cm: 83.0, sleeve_cm: 61.5}
      - {measuredOn: "2026-08-19", chest_cm: 101.0, waist_cm: 87.5, sleeve_cm: 61.5}
  right:
    - "가봉은 사흘 뒤인 9월 5일 토요일이고, 완성은 9월 22일 예정입니다. 총 118만 원 중 40만 원을 내셔서 잔금은 78만 원이에요."
    - |
      | 부위 | 2024년 10월 | 2026년 8월 | 변화 |
      |---|---|---|---|
      | 가슴 | 98.5cm | 101cm | +2.5cm |
      | 허리 | 83cm | 87.5cm | +4.5cm |
      | 소매 | 61.5cm | 61.5cm | 없음 |
    - "이번 허리둘레는 87.5cm, 약 34.4인치예요. 옷은 20일 뒤에 완성됩니다."
  wrong:
    - "허리둘레는 지난번보다 ⟦direction|4.5cm⟧ 줄었습니다."
    - "완성 예정일은 ⟦field|9월 5일⟧이고 잔금은 78만 원입니다."
    - "올해 8월에 잰 가슴둘레는 ⟦date|98.5cm⟧예요."

- id: ko-instrumentrental-h2
  question: "아이 악기 1년 빌리는 거랑 사는 거 비교해줘"
  contract:
    locale: ko-KR
    subject: [item]
    fields:
      monthly: {kind: money, unit: KRW, labels: [월 대여료, 대여료]}
      deposit: {kind: money, unit: KRW, scale: 10000, labels: [보증금]}
      buy: {kind: money, unit: KRW, scale: 10000, labels: [구매가, 판매가]}
  data:
    items:
      - {item: 바이올린, monthly: 28000, deposit: 10, buy: 45, minMonths: 3}
      - {item: 첼로, monthly: 65000, deposit: 30, buy: 160, minMonths: 6}
      - {item: 플루트, monthly: 39000, deposit: 15, buy: 72, minMonths: 3}
  right:
    - "바이올린은 월 2만 8천 원이라 1년이면 33만 6천 원으로, 45만 원에 사는 것보다 11만 4천 원 덜 들어요."
    - |
      | 악기 | 12개월 대여 | 구매 | 보증금 |
      |---|---|---|---|
      | 바이올린 | 336,000원 | 450,000원 | 100,000원 |
      | 첼로 | 780,000원 | 1,600,000원 | 300,000원 |
      | 플루트 | 468,000원 | 720,000원 | 150,000원 |
    - "첼로는 최소 6개월부터 빌릴 수 있고 1년 대여료가 구매가의 약 49%예요. 아이들은 보통 1~2년마다 크기를 바꾸니 대여를 권합니다."
  wrong:
    - "첼로를 사시면 ⟦scale|16만 원⟧이고, 빌리면 월 65,000원이에요."
    - "플루트는 월 39,000원이에요. 보증금은 ⟦subject|30만 원⟧입니다."
    - "플루트를 1년 빌리면 대여료가 모두 ⟦derived|39만 원⟧입니다."

- id: ko-allotment-h2
  now: "2026-02-09T10:00:00+09:00"
  question: "주말텃밭 분양 정보 알려줘"
  data:
    list_total_count: 3
    row:
      - {FARM_NM: 햇살텃밭, PLOT_AREA_M2: "16.5", FEE: "70000", PLOT_CNT: "240", APPLY_CNT: "612", RCEPT_END: "20260213"}
      - {FARM_NM: 개울가농원, PLOT_AREA_M2: "33", FEE: "150000", PLOT_CNT: "90", APPLY_CNT: "108", RCEPT_END: "20260220"}
      - {FARM_NM: 솔밭농장, PLOT_AREA_M2: "9.9", FEE: "40000", PLOT_CNT: "150", APPLY_CNT: "123", RCEPT_END: "20260227"}
  right:
    - "햇살텃밭은 약 5평에 7만 원인데 240구획에 612명이 몰렸어요. 접수는 나흘 뒤인 13일 금요일에 끝납니다."
    - |
      - **햇살텃밭** 16.5㎡ · 70,000원 · 경쟁률 2.55:1
      - **개울가농원** 33㎡ · 150,000원 · 경쟁률 1.2:1
      - **솔밭농장** 9.9㎡ · 40,000원 · 아직 27구획 여유
    - "처음이시면 3평 정도인 솔밭농장이 알맞아요. 분양료는 4만 원이고 2월 27일까지 신청하면 됩니다."
  wrong:
    - "개울가농원은 한 구획이 ⟦unit|33평⟧이고 15만 원입니다."
    - "솔밭농장에는 지금까지 ⟦field|150명⟧이 신청했어요."
    - "햇살텃밭 접수는 ⟦date|2월 20일⟧에 마감됩니다."

- id: ko-ricecake-h2
  question: "돌 답례떡 60개 주문하려고요. 예산 25만 원"
  data:
    shop: 달토끼 떡방
    rules: {min_order_sets: 30, sticker_krw_each: 200, delivery_krw: 8000, free_delivery_over_krw: 200000, order_days_ahead: 3}
    sets:
      - {name: 백설기 세트, unit_price: 2800, weight_g: 120}
      - {name: 수수팥떡 세트, unit_price: 3900, weight_g: 160}
      - {name: 오색송편 세트, unit_price: 4600, weight_g: 210}
  right:
    - "수수팥떡 세트는 개당 3,900원이라 60개면 23만 4천 원이에요. 스티커 1만 2천 원을 더해도 24만 6천 원으로 예산 25만 원 안에 들어옵니다."
    - |
      60개 기준이에요.
      1) 백설기: 168,000원 + 배송비 8,000원 = 176,000원
      2) 수수팥떡: 234,000원 (무료 배송)
      3) 오색송편: 276,000원 (예산 26,000원 초과)
    - "최소 30세트부터, 사흘 전까지 주문해 주세요. 가장 푸짐한 건 210g인 오색송편입니다."
  wrong:
    - "백설기 세트 60개는 ⟦derived|18만 8천 원⟧이고 배송비 8천 원이 따로 붙어요."
    - "오색송편 세트는 개당 ⟦value|4,100원⟧, 210g입니다."
    - "수수팥떡 세트는 3,900원이고 보자기 포장은 개당 ⟦invented|1,500원⟧이에요."

- id: ko-hearingaid-h2
  question: "어머니 청력검사 결과랑 보청기 가격 알려주세요"
  data:
    audiogram:
      - {ear: 왼쪽, avg_threshold_db: 62, word_recognition_pct: 68}
      - {ear: 오른쪽, avg_threshold_db: 47, word_recognition_pct: 84}
    devices:
      - {model: 소리샘 귓속형, price_each: 1350000, channels: 12, battery_hours: 18, warranty_months: 24}
      - {model: 맑음 오픈형, price_each: 2100000, channels: 20, battery_hours: 30, warranty_months: 36}
  right:
    - "왼쪽이 62dB, 오른쪽이 47dB로 왼쪽이 15dB 더 나쁩니다. 말소리 분별력도 왼쪽 68%, 오른쪽 84%로 16%p 차이가 나요."
    - |
      **소리샘 귓속형**: 한쪽 135만 원(양쪽 270만 원), 12채널, 보증 2년
      **맑음 오픈형**: 한쪽 210만 원(양쪽 420만 원), 20채널, 보증 3년
    - "맑음 오픈형은 한쪽에 75만 원 더 비싸지만 배터리가 30시간 갑니다. 처음에는 하루 2~3시간씩 착용하며 적응하세요."
  wrong:
    - "오른쪽 귀의 말소리 분별력은 ⟦subject|68%⟧입니다."
    - "소리샘 귓속형은 135만 원이고 배터리는 ⟦field|24시간⟧ 갑니다."
    - "맑음 오픈형을 양쪽에 하시면 ⟦scale|4,200만 원⟧이에요."

- id: ko-civildefense-h2
  question: "집 근처 민방위 대피소 어디야"
  contract:
    locale: ko-KR
    subject: [FCLT_NM]
    fields:
      DIST: {kind: distance, unit: m, labels: [거리]}
      FCLT_SCL: {kind: area, unit: m2, labels: [면적, 규모]}
      PSBLTY_NOPE: {kind: count, unit: 명, labels: [수용 인원]}
  data:
    numOfRows: 3
    totalCount: 19
    body:
      - {FCLT_NM: 느티마을 지하주차장, DIST: 180, FCLT_SCL: 6930, PSBLTY_NOPE: 8400, walkMin: 3}
      - {FCLT_NM: 새벌역 대합실, DIST: 640, FCLT_SCL: 10230, PSBLTY_NOPE: 12400, walkMin: 10}
      - {FCLT_NM: 구민회관 지하, DIST: 1150, FCLT_SCL: 1485, PSBLTY_NOPE: 1800, walkMin: 17}
  right:
    - "가장 가까운 곳은 180m 떨어진 느티마을 지하주차장이에요. 걸어서 3분이고 8,400명을 수용합니다."
    - |
      주변 19곳 중 3곳입니다.
      1. 느티마을 지하주차장 – 180m, 6,930㎡
      2. 새벌역 대합실 – 640m, 10,230㎡
      3. 구민회관 지하 – 1.15km, 1,485㎡
    - "새벌역은 1만 2천여 명이 들어갈 만큼 크지만 도보 10분 거리예요. 비상 식수는 3일분쯤 준비해 두세요."
  wrong:
    - "느티마을 지하주차장의 수용 인원은 ⟦field|6,930명⟧입니다."
    - "새벌역 대합실은 집에서 ⟦unit|640km⟧ 떨어져 있어요."
    - "구민회관 지하는 ⟦hedge|2천 명 이상⟧ 수용할 수 있습니다."

- id: ko-heritage-h2
  question: "이 두 석탑 설명해줘"
  data:
    - {ccbaMnm1: 월곡리 오층석탑, ccbaAsdt: "19680712", content: "높이 7.4m로 1021년에 세워졌다. 1987년 해체 수리 때 사리구 23점이 나왔다."}
    - {ccbaMnm1: 봉림사지 삼층석탑, ccbaAsdt: "19841130", content: "높이 4.9m이며 868년에 건립되었다. 2003년 보수 과정에서 소탑 77기가 발견되었다."}
  right:
    - "월곡리 오층석탑은 1021년에 세운 높이 7.4m의 탑으로, 1987년 수리 때 사리구 23점이 나왔습니다."
    - "봉림사지 탑이 868년 건립으로 153년 앞서지만, 높이는 4.9m로 월곡리 탑보다 2.5m 낮아요."
    - |
      | | 월곡리 | 봉림사지 |
      |---|---|---|
      | 건립 | 1021년 | 868년 |
      | 높이 | 7.4m | 4.9m |
      | 지정일 | 1968년 7월 12일 | 1984년 11월 30일 |
  wrong:
    - "봉림사지 삼층석탑에서는 2003년 보수 때 소탑 ⟦value|99기⟧가 발견됐어요."
    - "월곡리 오층석탑은 ⟦date|1978년 7월 12일⟧에 지정됐습니다."
    - "봉림사지 삼층석탑은 868년에 세워졌습니다. 높이는 ⟦subject|7.4m⟧예요."

- id: ko-cablecar-h2
  now: "2026-10-24T14:20:00+09:00"
  question: "케이블카 어른 2 아이 1 왕복 얼마고 지금 많이 기다려?"
  data:
    line: {lengthM: 3180, oneWayMin: 17, lastBoarding: "18:30", windMs: 6.4, stopAtWindMs: 15}
    cabins:
      - {cabin: 일반 캐빈, adultRound: "19000", childRound: "14000", waitMin: "25", seats: "10"}
      - {cabin: 크리스탈 캐빈, adultRound: "26000", childRound: "21000", waitMin: "55", seats: "8"}
  right:
    - "일반 캐빈은 세 분 합쳐 5만 2천 원, 크리스탈은 7만 3천 원이에요. 대기는 각각 25분, 55분입니다."
    - "크리스탈은 한 사람당 7,000원 비싸고 30분 더 기다려야 해요. 지금 줄을 서면 오후 3시 15분쯤 탑니다."
    - |
      🚡 길이 약 3.2km, 편도 17분
      🕡 마지막 탑승 오후 6시 30분
      🌬️ 현재 풍속 6.4m/s (중단 기준 15m/s)
  wrong:
    - "일반 캐빈은 어른 19,000원, 아이 ⟦subject|21,000원⟧입니다."
    - "크리스탈 캐빈은 어른 둘, 아이 하나에 ⟦derived|78,000원⟧이에요."
    - "마지막 탑승은 ⟦value|오후 7시 30분⟧이니 여유 있어요."

- id: ko-volunteer-h2
  now: "2026-11-03T19:00:00+09:00"
  question: "올해 봉사 40시간 채워야 하는데 얼마나 했지?"
  data:
    history:
      - {progrmSj: 도시락 배달, times: 5, totalMin: 900}
      - {progrmSj: 하천 정화, times: 3, totalMin: 450}
      - {progrmSj: 학습 멘토링, times: 4, totalMin: 480}
    open:
      - {progrmSj: 연탄 나눔, actDe: "20261114", hours: 4, rcritNmpr: 50, appTotal: 43}
      - {progrmSj: 바자회 운영, actDe: "20261121", hours: 6, rcritNmpr: 20, appTotal: 8}
  right:
    - "지금까지 12회, 30시간 30분을 하셨어요. 40시간까지는 9시간 30분 남았습니다."
    - |
      - 도시락 배달 5회 (15시간)
      - 하천 정화 3회 (7.5시간)
      - 학습 멘토링 4회 (8시간)
    - "11월 14일 연탄 나눔(4시간)과 21일 바자회(6시간)를 모두 하시면 10시간이라 목표를 넘겨요. 연탄 나눔은 7자리만 남았습니다."
  wrong:
    - "하천 정화는 3회 참여해 ⟦unit|450시간⟧을 인정받으셨어요."
    - "바자회 운영은 20명 모집에 ⟦subject|43명⟧이 신청했습니다."
    - "연탄 나눔은 11월 14일 ⟦date|일요일⟧에 열려요."

- id: ko-firedispatch-h2
  question: "상반기 119 출동 실적 작년이랑 비교해줘"
  contract:
    locale: ko-KR
    subject: [type]
    fields:
      cnt2025: {kind: count, unit: 건, labels: [작년, 2025년]}
      cnt2026: {kind: count, unit: 건, labels: [올해, 2026년]}
      arriveSec: {kind: duration, unit: s, labels: [평균 도착 시간]}
  data:
    station: 늘봄소방서
    stats:
      - {type: 화재, cnt2025: 240, cnt2026: 204, arriveSec: 392}
      - {type: 구조, cnt2025: 1850, cnt2026: 2109, arriveSec: 455}
      - {type: 구급, cnt2025: 12400, cnt2026: 13020, arriveSec: 498}
  right:
    - "화재 출동은 240건에서 204건으로 15% 줄었고, 구조는 14%, 구급은 5% 늘었습니다."
    - "올해 상반기 출동은 모두 15,333건으로 작년보다 843건 많아요. 그중 약 85%가 구급입니다."
    - |
      평균 도착 시간
      - 화재: 6분 32초
      - 구조: 7분 35초
      - 구급: 8분 18초
  wrong:
    - "화재 출동은 작년보다 ⟦direction|36건⟧ 늘었습니다."
    - "올해 구조 출동은 ⟦date|1,850건⟧입니다."
    - "구급차는 평균 ⟦unit|498분⟧ 만에 도착했어요."

- id: ko-carboncredit-h2
  now: "2026-06-18T16:00:00+09:00"
  question: "우리 회사 배출권 얼마나 모자라고 사면 얼마야?"
  contract:
    locale: ko-KR
    subject: [itmsNm]
    fields:
      clpr: {kind: money, unit: KRW, labels: [종가, 가격]}
      fltRt: {kind: rate, unit: percent, labels: [등락률]}
      bidCeiling: {kind: money, unit: KRW, speakable: false}
  data:
    company: {allocatedTon: 184000, emittedTon: 196500, bidCeiling: 13700}
    market:
      - {itmsNm: KAU25, basDt: "20260618", clpr: "12400", vs: "400", fltRt: "3.33", trqu: "286500"}
      - {itmsNm: KOC, basDt: "20260618", clpr: "14250", vs: "-750", fltRt: "-5.00", trqu: "9100"}
  right:
    - "할당량 18만 4천 톤보다 1만 2,500톤을 더 배출했어요. KAU25 종가 12,400원으로 사면 1억 5,500만 원입니다."
    - |
      **6월 18일 종가**
      - KAU25: 12,400원 (+3.33%), 거래량 28만 6,500톤
      - KOC: 14,250원 (-5%), 거래량 9,100톤
    - "배출량이 할당량을 약 6.8% 넘었습니다. KOC는 750원 내렸지만 여전히 KAU25보다 톤당 1,850원 비싸요."
  wrong:
    - "부족분 12,500톤을 KAU25로 사면 ⟦scale|15억 5,000만 원⟧이 듭니다."
    - "KOC는 오늘 ⟦direction|5%⟧ 올라 14,250원에 마감했어요."
    - "KAU25는 12,400원으로 내부 매수 상한가인 ⟦hidden|13,700원⟧보다 낮습니다."

- id: ko-subwayridership-h2
  question: "어제 역별 승하차 인원 알려줘"
  data: |
    {"CardSubwayStats":{"list_total_count":3,"row":[{"USE_YMD":"20260414","STN_NM":"한울시청","GTON_TNOPE":"48210","GTOFF_TNOPE":"50640"},{"USE_YMD":"20260414","STN_NM":"가온대입구","GTON_TNOPE":"31475","GTOFF_TNOPE":"29880"},{"USE_YMD":"20260414","STN_NM":"솔뫼공원","GTON_TNOPE":"7926","GTOFF_TNOPE":"7354"}]}}
  right:
    - "한울시청역이 승차 48,210명, 하차 50,640명으로 가장 붐볐어요. 합치면 10만 명 가까이 됩니다."
    - |
      | 역 (4/14) | 승차 | 하차 | 합계 |
      |---|--:|--:|--:|
      | 한울시청 | 48,210 | 50,640 | 98,850 |
      | 가온대입구 | 31,475 | 29,880 | 61,355 |
      | 솔뫼공원 | 7,926 | 7,354 | 15,280 |
    - "가온대입구는 탄 사람이 내린 사람보다 1,595명 많았고, 솔뫼공원은 승차가 7천 명대에 그쳤습니다."
  wrong:
    - "가온대입구역에서는 ⟦field|29,880명⟧이 승차했습니다."
    - "솔뫼공원역 하차 인원은 ⟦value|약 8,600명⟧이에요."
    - "한울시청역 승차 인원은 솔뫼공원역의 ⟦derived|약 8배⟧입니다."

- id: ko-dronespraying-h2
  question: "오늘 드론 방제 작업 결과랑 청구액"
  contract:
    locale: ko-KR
    subject: [field]
    fields:
      area: {kind: area, unit: m2, labels: [면적]}
      charge: {kind: money, unit: KRW, labels: [방제비, 청구액]}
      flight: {kind: duration, unit: min, labels: [비행 시간]}
  data:
    jobs:
      - {field: 앞들 논, area: 19800, flight: 42, sprayedL: 31.5, charge: 210000}
      - {field: 방죽 논, area: 11550, flight: 26, sprayedL: 18.4, charge: 122500}
      - {field: 윗골 콩밭, area: 4950, flight: 15, sprayedL: 9.6, charge: 67500}
  right:
    - "세 필지 36,300㎡를 방제했고 청구액은 모두 40만 원입니다. 비행은 1시간 23분 했어요."
    - |
      - 앞들 논: 약 6,000평, 약제 31.5L, 21만 원
      - 방죽 논: 약 3,500평, 약제 18.4L, 12만 2,500원
      - 윗골 콩밭: 약 1,500평, 약제 9.6L, 6만 7,500원
    - "가장 넓은 앞들 논은 1.98ha로 42분 걸렸습니다. 약제는 전부 59.5리터 들었어요."
  wrong:
    - "윗골 콩밭 면적은 ⟦unit|4,950평⟧입니다."
    - "방죽 논은 26분 비행했고 약제는 ⟦subject|31.5L⟧ 뿌렸어요."
    - "세 필지 방제비는 합쳐서 ⟦derived|33만 2,500원⟧입니다."

- id: ko-printing3d-h2
  now: "2026-07-06T10:00:00+09:00"
  question: "이 부품 3D 프린팅 8개 견적 비교"
  data:
    part: {file: bracket_v3.stl, volume_cm3: 42.6}
    quotes:
      - {material: PLA, unit_krw: 8500, layer_mm: 0.2, heat_limit_c: 55, ship_date: "2026-07-08"}
      - {material: 레진, unit_krw: 19200, layer_mm: 0.05, heat_limit_c: 70, ship_date: "2026-07-10"}
      - {material: 나일론, unit_krw: 31000, layer_mm: 0.1, heat_limit_c: 160, ship_date: "2026-07-15"}
    shipping_krw: 3500
  right:
    - "PLA가 개당 8,500원으로 가장 싸요. 8개에 배송비까지 71,500원이고 모레 출고됩니다."
    - |
      | 소재 | 8개 가격 | 적층 두께 | 내열 | 출고 |
      |---|---|---|---|---|
      | PLA | 68,000원 | 0.2mm | 55℃ | 7/8 |
      | 레진 | 153,600원 | 0.05mm | 70℃ | 7/10 |
      | 나일론 | 248,000원 | 0.1mm | 160℃ | 7/15 |
    - "열을 받는 부품이면 160도까지 견디는 나일론을 쓰세요. 값은 PLA의 약 3.6배이고 출고가 일주일 늦습니다."
  wrong:
    - "레진은 적층 두께가 ⟦scale|0.5mm⟧이고 개당 19,200원입니다."
    - "나일론은 개당 31,000원이며 ⟦date|7월 10일⟧에 출고돼요."
    - "PLA는 개당 8,500원이고 표면 연마를 추가하면 ⟦invented|6,000원⟧이 더 듭니다."

- id: ko-domainname-h2
  now: "2026-08-20T09:30:00+09:00"
  question: "내 도메인들 만료일이랑 연장 비용"
  contract:
    locale: ko-KR
    subject: [label]
    fields:
      renewFee: {kind: money, unit: KRW, labels: [연장 비용, 연장료], basis: 부가세 별도}
      expires: {kind: date, labels: [만료일]}
  data:
    vatPercent: 10
    domains:
      - {label: 쇼핑몰 도메인, expires: "2026-08-29", renewFee: 24000}
      - {label: 블로그 도메인, expires: "2026-11-14", renewFee: 19000}
      - {label: 앱 도메인, expires: "2027-03-02", renewFee: 68000}
  right:
    - "쇼핑몰 도메인이 9일 뒤인 8월 29일에 만료돼요. 연장료는 부가세 별도 24,000원입니다."
    - |
      연장료는 부가세 별도입니다.
      - 쇼핑몰: 8월 29일 만료, 2만 4천 원
      - 블로그: 11월 14일 만료, 1만 9천 원
      - 앱: 내년 3월 2일 만료, 6만 8천 원
    - "셋 다 연장하면 부가세 별도 111,000원이고, 부가세 10%를 더하면 122,100원이에요."
  wrong:
    - "앱 도메인 연장료는 부가세 포함 ⟦basis|68,000원⟧입니다."
    - "쇼핑몰 도메인은 만료까지 ⟦derived|19일⟧ 남았어요."
    - "블로그 도메인 연장료는 부가세 별도 ⟦subject|24,000원⟧이에요."

- id: ko-roastery-h2
  question: "오늘 로스팅 배치 기록 요약"
  data:
    batches:
      - {bean: 에티오피아 구지, green_kg: 12.0, roasted_kg: 10.44, total_sec: 615, first_crack_sec: 510, drop_temp_c: 204}
      - {bean: 콜롬비아 우일라, green_kg: 15.0, roasted_kg: 12.75, total_sec: 700, first_crack_sec: 555, drop_temp_c: 213}
      - {bean: 브라질 세하도, green_kg: 20.0, roasted_kg: 16.4, total_sec: 790, first_crack_sec: 580, drop_temp_c: 224}
  right:
    - "생두 47kg을 볶아 원두 39.59kg이 나왔어요. 손실률은 에티오피아 13%, 콜롬비아 15%, 브라질 18%입니다."
    - |
      - 에티오피아 구지: 10분 15초, 배출 204℃
      - 콜롬비아 우일라: 11분 40초, 배출 213℃
      - 브라질 세하도: 13분 10초, 배출 224℃
    - "브라질은 9분 40초에 첫 크랙이 오고 3분 30초 뒤에 배출했어요. 16.4kg이니 200g 봉투로 82개 분량입니다."
  wrong:
    - "콜롬비아 우일라는 볶은 뒤 무게가 ⟦field|15kg⟧입니다."
    - "에티오피아 구지는 ⟦subject|224도⟧에서 배출했어요."
    - "브라질은 20kg이 16.4kg으로 줄어 손실률이 ⟦derived|22%⟧예요."

- id: ko-ricepurchase-h2
  question: "올해 벼 수매 정산 내역 좀 봐줘"
  data:
    bagKg: 40
    advancePaid: "8000000"
    settleDate: "20261229"
    grades:
      - {grade: 특등, bags: "85", pricePerBag: "72000", amount: "6120000"}
      - {grade: 일등, bags: "104", pricePerBag: "69500", amount: "7228000"}
      - {grade: 이등, bags: "11", pricePerBag: "66000", amount: "726000"}
  right:
    - "모두 200포대, 8톤을 내셨고 수매 대금은 1,407만 4천 원입니다. 선지급금 800만 원을 뺀 607만 4천 원이 12월 29일에 정산돼요."
    - |
      | 등급 | 포대 | 단가 | 금액 |
      |---|---|---|---|
      | 특등 | 85 | 72,000원 | 612만 원 |
      | 일등 | 104 | 69,500원 | 722만 8천 원 |
      | 이등 | 11 | 66,000원 | 72만 6천 원 |
    - "특등 비율은 42.5%입니다. 특등은 40kg 한 포대에 일등보다 2,500원 더 받아요."
  wrong:
    - "이등은 11포대로 ⟦scale|726만 원⟧입니다."
    - "특등은 ⟦value|95포대⟧이고 포대당 72,000원이에요."
    - "선지급금을 빼고 더 받으실 돈은 ⟦derived|707만 4천 원⟧입니다."

- id: ko-layerfarm-h2
  question: "오늘 계사별 산란 현황"
  contract:
    locale: ko-KR
    subject: [house]
    fields:
      hens: {kind: count, unit: 마리, labels: [사육 수]}
      eggs: {kind: count, unit: 개, labels: [산란 수, 계란]}
      layRate: {kind: rate, unit: ratio, labels: [산란율]}
      layRateLastWeek: {kind: rate, unit: ratio, labels: [지난주 산란율]}
  data:
    houses:
      - {house: 동쪽 계사, hens: 18000, eggs: 16920, layRate: 0.94, layRateLastWeek: 0.93, ageWeeks: 32, eggWeightG: 59.4}
      - {house: 서쪽 계사, hens: 15000, eggs: 11700, layRate: 0.78, layRateLastWeek: 0.84, ageWeeks: 71, eggWeightG: 65.2}
  right:
    - "오늘 계란은 모두 28,620개로, 30개들이 954판입니다."
    - "서쪽 계사 산란율이 78%로 지난주보다 6%p 떨어졌어요. 71주령 노계이긴 하지만 급수와 환기를 점검해 보세요."
    - |
      **동쪽 계사** (32주령, 1만 8천 마리)
      산란율 94%, 평균 난중 59.4g

      **서쪽 계사** (71주령, 1만 5천 마리)
      산란율 78%, 평균 난중 65.2g
  wrong:
    - "서쪽 계사의 오늘 산란율은 ⟦date|84%⟧입니다."
    - "동쪽 계사에서는 계란 ⟦field|18,000개⟧가 나왔어요."
    - "동쪽 계사 산란율은 지난주보다 ⟦direction|1%p⟧ 떨어졌습니다."

- id: ko-scuba-h2
  question: "이번 투어 다이빙 로그 정리해줘"
  data:
    lifetimeDives: 47
    logs:
      - {site: 꽃동산, date: "2026-09-12", maxDepth_m: 24.6, bottom_min: 38, start_bar: 200, end_bar: 55, water_c: 23}
      - {site: 난파선, date: "2026-09-12", maxDepth_m: 17.8, bottom_min: 44, start_bar: 205, end_bar: 70, water_c: 24}
      - {site: 작은 아치, date: "2026-09-13", maxDepth_m: 13.2, bottom_min: 53, start_bar: 195, end_bar: 60, water_c: 26}
  right:
    - "이틀간 3회, 총 2시간 15분 잠수하셨어요. 가장 깊었던 곳은 꽃동산으로 24.6m입니다."
    - |
      **9월 12일**
      - 꽃동산: 24.6m, 38분, 200→55bar
      - 난파선: 17.8m, 44분, 205→70bar

      **9월 13일**
      - 작은 아치: 13.2m, 53분, 195→60bar
    - "평균 잠수 시간은 45분이고 수온은 23~26도였어요. 누적 47회네요! 비행기는 마지막 다이빙 후 24시간 지나서 타세요."
  wrong:
    - "난파선에서는 최대 ⟦subject|24.6m⟧까지 내려가 44분 머물렀어요."
    - "꽃동산에서는 공기를 ⟦derived|165bar⟧ 썼습니다."
    - "작은 아치에서는 ⟦hedge|1시간 넘게⟧ 잠수하셨어요."

- id: ko-recordingstudio-h2
  question: "보컬 녹음 3시간에 믹싱 한 곡 하면 얼마예요?"
  data: |
    [울림 스튜디오 요금표]
    큰 부스: 시간당 66,000원 (최대 6명)
    작은 부스: 시간당 38,000원 (최대 2명)
    믹싱: 곡당 220,000원, 수정 2회 포함, 5일 소요
    마스터링: 곡당 77,000원, 2일 소요
    심야(22시 이후)에는 부스 요금 20% 할인
  right:
    - "작은 부스 3시간 11만 4천 원에 믹싱 22만 원을 더해 33만 4천 원입니다."
    - |
      - 작은 부스 이용 시: 334,000원
      - 큰 부스 이용 시: 418,000원
      - 마스터링 추가: +77,000원
    - "밤 10시 이후에는 20% 할인돼 작은 부스가 시간당 30,400원이에요. 믹싱은 닷새 걸리고 수정은 두 번까지 포함됩니다."
  wrong:
    - "작은 부스는 시간당 ⟦subject|66,000원⟧이고 2명까지 들어갑니다."
    - "심야에는 부스 요금이 ⟦value|25%⟧ 할인돼요."
    - "큰 부스를 3시간 쓰시면 부스 요금은 ⟦derived|132,000원⟧입니다."

- id: ko-satellitepass-h2
  now: "2026-05-18T19:30:00+09:00"
  question: "우주정거장 언제 보여?"
  data:
    info: {satname: ISS, altitude_km: 418, passescount: 3}
    passes:
      - {start: "2026-05-18T20:42:00+09:00", duration_s: 360, maxEl_deg: 71, mag: -3.6}
      - {start: "2026-05-19T21:31:00+09:00", duration_s: 150, maxEl_deg: 19, mag: -1.4}
      - {start: "2026-05-20T20:44:00+09:00", duration_s: 290, maxEl_deg: 34, mag: -2.3}
  right:
    - "오늘 저녁 8시 42분, 지금부터 1시간 12분 뒤에 보여요. 6분 동안 지나가고 최고 고도는 71도입니다."
    - |
      | 날짜 | 시작 | 지속 | 최고 고도 | 밝기 |
      |---|---|---|---|---|
      | 5/18(월) | 20:42 | 6분 | 71° | -3.6등급 |
      | 5/19(화) | 21:31 | 2분 30초 | 19° | -1.4등급 |
      | 5/20(수) | 20:44 | 4분 50초 | 34° | -2.3등급 |
    - "내일은 고도가 19도로 낮아 건물에 가리기 쉬워요. 오늘 놓치면 모레 저녁 8시 44분을 노리세요."
  wrong:
    - "내일은 ⟦date|저녁 8시 42분⟧에 나타납니다."
    - "오늘은 ⟦unit|360분⟧ 동안 볼 수 있어요."
    - "우주정거장은 약 ⟦value|480km⟧ 상공을 돌고 있습니다."

- id: ko-pottery-h2
  now: "2026-03-03T12:00:00+09:00"
  question: "도자기 원데이 클래스 둘이 가려고"
  contract:
    locale: ko-KR
    subject: [title]
    fields:
      listPrice: {kind: money, unit: KRW, labels: [정가]}
      salePrice: {kind: money, unit: KRW, labels: [할인가, 가격]}
      teacherFee: {kind: money, unit: KRW, speakable: false}
  data:
    classes:
      - {title: 물레 체험, listPrice: 60000, salePrice: 48000, teacherFee: 27500, minutes: 90, seatsLeft: 2, pickupWeeks: 4}
      - {title: 손빚기 머그, listPrice: 45000, salePrice: 40500, teacherFee: 21500, minutes: 120, seatsLeft: 6, pickupWeeks: 3}
      - {title: 접시 페인팅, listPrice: 32000, salePrice: 32000, teacherFee: 14500, minutes: 60, seatsLeft: 9, pickupWeeks: 2}
  right:
    - "물레 체험이 20% 할인해 1인 48,000원, 두 분이면 96,000원이에요. 딱 두 자리 남았습니다."
    - |
      ① 물레 체험 ~~60,000원~~ 48,000원 · 1시간 반
      ② 손빚기 머그 ~~45,000원~~ 40,500원 · 2시간
      ③ 접시 페인팅 32,000원 · 1시간
    - "작품을 빨리 받고 싶으면 2주 뒤에 찾는 접시 페인팅이 좋아요. 둘이 6만 4천 원입니다."
  wrong:
    - "손빚기 머그는 할인가가 ⟦field|45,000원⟧이에요."
    - "물레 체험 48,000원 중 강사료가 ⟦hidden|27,500원⟧입니다."
    - "물레 체험 작품은 ⟦unit|4일⟧ 뒤에 찾으실 수 있어요."

- id: ko-saltfarm-h2
  question: "천일염 월별 생산이랑 판매 정리해줘"
  data:
    columns: [month, produced_ton, sold_ton, price_per_20kg_krw, rainy_days]
    rows:
      - ["2026-05", 64, 40, 17500, 5]
      - ["2026-06", 80, 52, 16000, 7]
      - ["2026-07", 28, 61, 19200, 16]
  right:
    - "5~7월에 172톤을 생산해 153톤을 팔았습니다. 생산은 6월이 80톤으로 가장 많았어요."
    - "7월에는 비가 16일이나 와서 생산량이 전월보다 65% 줄었고, 20kg 한 포 값은 19,200원으로 20% 올랐습니다."
    - |
      - 5월: 생산 64t / 판매 40t / 17,500원
      - 6월: 생산 80t / 판매 52t / 16,000원
      - 7월: 생산 28t / 판매 61t / 19,200원
  wrong:
    - "7월 생산량은 ⟦field|61톤⟧입니다."
    - "6월 가격은 5월보다 ⟦direction|1,500원⟧ 올랐어요."
    - "5월에는 20kg 한 포에 ⟦date|16,000원⟧이었습니다."

- id: ko-stenography-h2
  question: "통화 녹음 두 개 녹취록 견적 나왔나요?"
  contract:
    locale: ko-KR
    subject: [file]
    fields:
      lengthSec: {kind: duration, unit: s, labels: [길이, 녹음 시간]}
      fee: {kind: money, unit: KRW, labels: [비용, 작성료]}
  data:
    rushSurchargePct: 50
    normalDays: 4
    files:
      - {file: 집주인 통화, lengthSec: 1110, speakers: 2, estPages: 14, fee: 95000}
      - {file: 중개사 통화, lengthSec: 465, speakers: 2, estPages: 6, fee: 45000}
  right:
    - "집주인 통화(18분 30초)는 9만 5천 원, 중개사 통화(7분 45초)는 4만 5천 원으로 합계 14만 원입니다."
    - "보통 나흘 걸리고, 긴급으로 하시면 50%가 붙어 21만 원이에요."
    - |
      | 파일 | 예상 분량 | 비용 |
      |---|---|---|
      | 집주인 통화 | 14쪽 | 95,000원 |
      | 중개사 통화 | 6쪽 | 45,000원 |
      | 합계 | 20쪽 | 140,000원 |
  wrong:
    - "집주인 통화는 길이가 ⟦unit|11분 10초⟧입니다."
    - "두 건을 긴급으로 맡기시면 모두 ⟦derived|19만 원⟧이에요."
    - "작성료는 합계 14만 원이고 공증 비용 ⟦invented|3만 3천 원⟧이 추가됩니다."

- id: ko-charterbus-h2
  now: "2026-03-10T07:35:00+09:00"
  question: "전세버스 45명 당일 워크숍 견적 비교해줘"
  data:
    trip: {date: "2026-04-03", roundTripKm: 286}
    bids:
      - {company: 무지개관광, seats: 45, modelYear: 2023, price: "880000", tollIncluded: true, rating: 4.7}
      - {company: 한아름투어, seats: 45, modelYear: 2019, price: "765000", tollIncluded: false, tollEstimate: "42000", rating: 4.2}
      - {company: 으뜸리무진, seats: 28, modelYear: 2025, price: "990000", tollIncluded: true, rating: 4.9}
  right:
    - "한아름투어는 76만 5천 원에 통행료 4만 2천 원이 별도라 80만 7천 원이에요. 통행료가 포함된 무지개관광(88만 원)보다 7만 3천 원 쌉니다."
    - "으뜸리무진은 28석이라 45명이 타기엔 17석이 모자라요. 2023년식에 평점 4.7인 무지개관광이 1인당 2만 원이 채 안 됩니다."
    - |
      **4월 3일(금) · 왕복 286km**
      1. 무지개관광 45인승, 880,000원
      2. 한아름투어 45인승, 765,000원(통행료 별도)
      3. 으뜸리무진 28인승, 990,000원
  wrong:
    - "한아름투어는 통행료까지 포함해 ⟦basis|765,000원⟧입니다."
    - "무지개관광은 88만 원이고 차량은 ⟦subject|2019년식⟧이에요."
    - "으뜸리무진은 ⟦hedge|100만 원 이상⟧입니다."

- id: ko-karaoke-h2
  question: "지난 주말 코인노래방 매출 알려줘"
  data:
    days:
      - {date: "2026-02-06", dow: 금, songs: 1840, card_krw: 428000, cash_krw: 185000, peak_hour: 22}
      - {date: "2026-02-07", dow: 토, songs: 2610, card_krw: 634000, cash_krw: 236000, peak_hour: 20}
      - {date: "2026-02-08", dow: 일, songs: 1575, card_krw: 371000, cash_krw: 154000, peak_hour: 16}
    rooms: 22
  right:
    - "사흘 매출은 200만 8천 원이고, 토요일이 87만 원으로 가장 많았어요."
    - |
      | 요일 | 카드 | 현금 | 합계 | 곡 수 |
      |---|---|---|---|---|
      | 금 | 428,000 | 185,000 | 613,000 | 1,840 |
      | 토 | 634,000 | 236,000 | 870,000 | 2,610 |
      | 일 | 371,000 | 154,000 | 525,000 | 1,575 |
    - "카드 결제가 전체의 약 71%예요. 금요일은 밤 10시, 일요일은 오후 4시에 가장 붐볐고, 사흘간 6천 곡 남짓 불렸습니다."
  wrong:
    - "토요일 현금 매출은 ⟦field|63만 4천 원⟧입니다."
    - "일요일에는 ⟦date|1,840곡⟧이 불렸어요."
    - "금요일 카드 매출은 ⟦value|48만 2천 원⟧이었습니다."

- id: ko-radon-h2
  question: "집 라돈 측정 결과 괜찮은 거야?"
  contract:
    locale: ko-KR
    subject: [room]
    fields:
      closed: {kind: number, unit: Bq/㎥, labels: [밀폐 시, 환기 전]}
      aired: {kind: number, unit: Bq/㎥, labels: [환기 후]}
      guideline: {kind: number, unit: Bq/㎥, labels: [권고 기준, 기준]}
  data:
    guideline: 148
    measuredHours: 48
    rooms:
      - {room: 안방, closed: 185, aired: 74}
      - {room: 거실, closed: 112, aired: 41}
      - {room: 지하 창고, closed: 296, aired: 163}
  right:
    - "안방은 밀폐 시 185Bq/㎥로 권고 기준 148Bq/㎥를 25% 넘지만, 환기 후에는 74Bq/㎥로 내려갑니다."
    - "지하 창고가 문제예요. 밀폐 시 기준의 2배이고 환기해도 163Bq/㎥입니다. 하루 3번, 10분 이상 환기하고 바닥 균열을 점검하세요."
    - |
      이틀간 측정한 값입니다(Bq/㎥, 환기 전 → 후).
      - 안방 185 → 74
      - 거실 112 → 41
      - 지하 창고 296 → 163
  wrong:
    - "거실은 환기 후 ⟦field|112Bq/㎥⟧로 기준 이내입니다."
    - "권고 기준은 ⟦value|168Bq/㎥⟧이고 안방은 밀폐 시 185Bq/㎥예요."
    - "안방은 환기하면 농도가 ⟦derived|40%⟧ 줄어듭니다."

- id: ko-lostproperty-h2
  now: "2026-06-05T10:00:00+09:00"
  question: "지갑 잃어버렸는데 습득물 들어온 거 있어?"
  data:
    totalCount: 38
    pageNo: 1
    items:
      - {atcId: F2026060300412, fdPrdtNm: 검정 반지갑, fdYmd: "2026-06-03", depPlace: 새벌지구대, cashKrw: "53000", cardCnt: "4", keepUntil: "2026-12-03"}
      - {atcId: F2026060200187, fdPrdtNm: 갈색 장지갑, fdYmd: "2026-06-02", depPlace: 한울역 유실물센터, cashKrw: "127000", cardCnt: "7", keepUntil: "2026-12-02"}
      - {atcId: F2026052900933, fdPrdtNm: 남색 카드지갑, fdYmd: "2026-05-29", depPlace: 솔뫼파출소, cashKrw: "0", cardCnt: "2", keepUntil: "2026-11-29"}
  right:
    - "검색된 38건 중 3건을 먼저 봤어요. 그저께 습득된 검정 반지갑에는 현금 5만 3천 원과 카드 4장이 들어 있습니다."
    - |
      - 검정 반지갑: 6/3 습득, 새벌지구대 (F2026060300412)
      - 갈색 장지갑: 6/2 습득, 한울역 유실물센터
      - 남색 카드지갑: 5/29 습득, 솔뫼파출소

      나머지 35건도 볼까요?
    - "갈색 장지갑은 사흘 전에 습득됐고 12월 2일까지 보관돼요. 현금이 12만 원 넘게 들어 있습니다."
  wrong:
    - "남색 카드지갑에는 카드가 ⟦subject|7장⟧ 들어 있어요."
    - "갈색 장지갑에 든 현금은 ⟦scale|127만 원⟧입니다."
    - "검정 반지갑은 ⟦date|어제⟧ 습득돼 새벌지구대에 있어요."

- id: ko-artfair-h2
  now: "2026-09-05T15:00:00+09:00"
  question: "아트페어 우리 부스 판매 현황이랑 작가 정산액"
  contract:
    locale: ko-KR
    subject: [artist]
    fields:
      soldAmt: {kind: money, unit: KRW, scale: 10000, labels: [판매액]}
      artistShare: {kind: rate, unit: ratio, labels: [작가 몫, 배분율]}
      boothFee: {kind: money, unit: KRW, scale: 10000, labels: [부스비]}
      floorPrice: {kind: money, unit: KRW, scale: 10000, speakable: false}
  data:
    boothFee: 1800
    artists:
      - {artist: 노을빛, shown: 12, sold: 9, soldAmt: 4320, artistShare: 0.5, floorPrice: 385}
      - {artist: 마윤슬, shown: 5, sold: 2, soldAmt: 11500, artistShare: 0.6, floorPrice: 4870}
      - {artist: 편도경, shown: 8, sold: 3, soldAmt: 870, artistShare: 0.5, floorPrice: 235}
  right:
    - "출품 25점 중 14점이 팔려 판매액은 1억 6,690만 원입니다. 마윤슬 작가가 단 2점으로 1억 1,500만 원을 올렸어요."
    - |
      ### 작가 정산액
      - 마윤슬: 6,900만 원 (60%)
      - 노을빛: 2,160만 원 (50%)
      - 편도경: 435만 원 (50%)
    - "노을빛 작가는 12점 중 9점이 나가 판매율 75%, 점당 평균 480만 원이에요. 부스비는 1,800만 원입니다."
  wrong:
    - "마윤슬 작가 판매액은 ⟦scale|11억 5,000만 원⟧입니다."
    - "편도경 작가 작품은 최저 ⟦hidden|235만 원⟧까지 낮춰 드릴 수 있어요."
    - "노을빛 작가는 ⟦field|12점⟧을 판매해 4,320만 원을 기록했습니다."

- id: ko-snowcrab-h2
  now: "2026-01-17T11:00:00+09:00"
  question: "수산시장 대게 4kg 먹으면 얼마야? 4명이야"
  contract:
    locale: ko-KR
    subject: [store]
    fields:
      perKg: {kind: money, unit: KRW, labels: [kg당 가격, 시세], as_of: updatedAt, ttl: 1d}
      steamFee: {kind: money, unit: KRW, labels: [찜비]}
      tableFee: {kind: money, unit: KRW, labels: [상차림비]}
  data:
    note: 찜비는 주문당, 상차림비는 1인당
    stores:
      - {store: 동해상회, perKg: 78000, steamFee: 10000, tableFee: 5000, meatPct: 85, updatedAt: "2026-01-17T08:30:00+09:00"}
      - {store: 갈매기수산, perKg: 69000, steamFee: 15000, tableFee: 4000, meatPct: 75, updatedAt: "2026-01-17T09:10:00+09:00"}
      - {store: 등대수산, perKg: 61000, steamFee: 8000, tableFee: 6000, meatPct: 80, updatedAt: "2026-01-09T08:00:00+09:00"}
  right:
    - "갈매기수산은 kg당 6만 9천 원이라 4kg에 27만 6천 원이에요. 찜비 1만 5천 원과 상차림비 1만 6천 원을 더하면 30만 7천 원입니다."
    - |
      **동해상회** (수율 85%)
      - 대게: 78,000원 × 4kg = 312,000원
      - 찜비: 10,000원
      - 상차림: 5,000원 × 4명 = 20,000원
      - 합계 342,000원, 1인당 85,500원
    - "동해상회가 kg당 9천 원 비싸지만 수율은 갈매기수산보다 10%p 높아요. 등대수산 시세는 오래돼서 다시 확인해야 합니다."
  wrong:
    - "오늘 가장 싼 곳은 등대수산으로 kg당 ⟦stale|61,000원⟧이에요."
    - "동해상회는 kg당 78,000원이고 찜비는 ⟦subject|15,000원⟧입니다."
    - "갈매기수산은 동해상회보다 kg당 ⟦direction|9,000원⟧ 비쌉니다."
