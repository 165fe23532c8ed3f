# Model-written and model-labelled.
- id: ko-rail-t1
  now: '2026-09-08T12:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    한빛철도 예매 상담원입니다. 어린이는 운임의 50%. 특실은 나이와 관계없이 1인 1구간 14,000원 추가. 마일리지는 1점을 1원으로 씁니다.
  turns:
  - user: 토요일 서울에서 여수 갔다가 일요일에 오는 표요
  - tool: train_search
    arguments: {go: '2026-09-12', back: '2026-09-13'}
    result:
      go:
      - {trnNo: H503, dptTm: '07:05', arvTm: '10:12', adultFare: 47200}
      - {trnNo: H511, dptTm: '09:48', arvTm: '13:20', adultFare: 43600}
      back:
      - {trnNo: H528, dptTm: '18:10', arvTm: '21:24', adultFare: 46800}
  - answer: |
      9월 12일에는 07:05 출발(47,200원)과 ⟦swapped|09:48|13:20⟧ 출발(43,600원) 열차가 있고, 앞 열차는 3시간 ⟦derived|7|17⟧분 걸립니다. 13일 오는 편은 18:10 출발, 21:24 도착이며 ⟦swapped|46,800|47,200⟧원입니다.
  - user: '이른 차로 어른 2 어린이 1. 올 때만 특실, 마일리지 전부 사용'
  - tool: mileage
    arguments: {mbrNo: R90331}
    result: {avail: 12400, expiring: 3100, expDt: '2026-12-31'}
  - answer: |
      마일리지 ⟦swapped|12,400|3,100⟧점을 쓰시면 세 분 왕복 결제 금액은 **⟦derived|264,600|236,600⟧원**입니다. 결제를 진행할까요?

- id: ko-creditcard-t1
  now: '2026-04-13T18:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    모아카드 상담 AI. 전월 실적 400,000원 이상이면 할인 혜택 제공. 연회비 15,000원, 해외 이용 수수료 1.2%.
  turns:
  - user: 이번 달 카드값 얼마야
  - tool: bill
    arguments: {ym: 2026-04}
    result:
      stlDt: '2026-04-14'
      billAmt: 1127300
      lumpSum: 842300
      installment: 285000
      limit: {total: 5000000, avail: 3102700}
      acctBal: 960000
  - answer: |
      내일(4월 ⟦date|14|15⟧일) 1,127,300원이 출금돼요. 일시불이 ⟦swapped|842,300|285,000⟧원, 할부가 285,000원이에요. 결제 계좌 잔액이 96만 원이라 ⟦derived|167,300|157,300⟧원이 모자라요.
  - user: '할부 뭐 있었지?'
  - tool: installments
    arguments: {}
    result:
      list:
      - {mcht: 반짝가전, orgAmt: 1200000, months: 6, seq: 4, monAmt: 200000, remAfter: 400000}
      - {mcht: 고른치과, orgAmt: 425000, months: 5, seq: 2, monAmt: 85000, remAfter: 255000}
  - answer: |
      두 건이에요.
      1) 반짝가전 120만 원: 6개월 중 ⟦swapped|4|2⟧회차, 월 20만 원
      2) 고른치과 425,000원: 5개월 중 2회차, 월 ⟦swapped|85,000|255,000⟧원
      이번 결제가 끝나면 ⟦derived|655,000|685,000⟧원 남아요.

- id: ko-hotel-t1
  now: '2026-12-07T15:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    호텔 윤슬 예약 데스크. 객실료와 조식은 세전 금액이며 합계에 세금 10%가 붙습니다. 조식은 1인 1회 32,000원. 변경 시 기결제액을 빼고 청구합니다.
  turns:
  - user: 18일 예약을 3박으로 늘리고 오션뷰로 바꾸고 싶습니다
  - tool: get_reservation
    arguments: {confNo: Y48120}
    result: {checkIn: '2026-12-18', checkOut: '2026-12-20', room: 시티뷰, guests: 2, subtotal: 390000, tax: 39000, paid: 429000}
  - tool: get_rates
    arguments: {checkIn: '2026-12-18', nights: 3}
    result:
      rooms:
      - type: 오션뷰
        sqm: 38
        nightly: [245000, 285000, 190000]
      - type: 스위트
        sqm: 64
        nightly: [420000, 480000, 350000]
  - answer: |
      오션뷰(⟦swapped|38|64⟧㎡)로 변경 가능합니다. 세전 요금은 금요일 245,000원, 토요일 285,000원, 일요일 ⟦swapped|190,000|350,000⟧원이며 체크아웃은 12월 ⟦date|21|20⟧일로 바뀝니다.
  - user: '조식도 둘이 매일 먹을게요. 추가 결제액은요?'
  - answer: |
      추가 결제액은 **⟦derived|574,200|613,200⟧원**입니다.

      객실 720,000원과 조식 ⟦derived|192,000|96,000⟧원에 세금을 더한 새 총액이 1,003,200원이고, 여기서 이미 결제하신 ⟦swapped|429,000|390,000⟧원을 뺐습니다.

- id: ko-insurance-t1
  now: '2026-03-12T10:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    늘곁손해보험 보상 안내. 통원 자기부담금은 건별로 심사에서 정해집니다. 청구액 1,000,000원 이하는 사진 서류로 접수. 증권 재발급 1,000원.
  turns:
  - user: 올해 청구한 거 어떻게 됐나요
  - tool: claims
    arguments: {year: 2026}
    result:
      list:
      - {clmNo: C1102, hosp: 바른뼈정형외과, clmAmt: 186000, dedAmt: 37200, payAmt: 148800, stat: 지급, payDt: '2026-01-22'}
      - {clmNo: C1877, hosp: 숨편한내과, clmAmt: 54000, dedAmt: 10800, payAmt: 43200, stat: 지급, payDt: '2026-02-13'}
      - {clmNo: C2540, hosp: 밝은눈안과, clmAmt: 312000, stat: 보완요청, docDueDt: '2026-03-20'}
  - answer: |
      3건 중 ⟦count|2|3⟧건이 지급되었습니다. 정형외과 건은 186,000원을 청구하셔서 ⟦swapped|148,800|37,200⟧원, 내과 건은 43,200원을 받으셔서 합계 192,000원입니다. 안과 건(312,000원)은 3월 ⟦date|20|23⟧일까지 서류 보완이 필요합니다.
  - user: '도수치료 한도는 얼마 남았어요?'
  - tool: coverage
    arguments: {item: 도수치료}
    result: {limitAmt: 3500000, usedAmt: 840000, limitCnt: 50, usedCnt: 9, copayPct: 30, resetDt: '2026-08-01'}
  - answer: |
      연간 한도 350만 원 중 ⟦swapped|84만|350만⟧ 원을 쓰셔서 266만 원 남았고, 횟수는 ⟦derived|41|31⟧회 남았습니다. 자기부담률은 ⟦swapped|30|50⟧%이며 한도는 8월 1일에 새로 시작됩니다.

- id: ko-rentcar-t1
  now: '2026-06-22T09:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    돌담렌터카 상담원. 보험료는 하루 단위. 카시트는 개당 하루 5,000원. 다른 지점 반납은 30,000원. 회원은 대여료만 15% 할인.
  turns:
  - user: 26일부터 3일 빌릴 차 보여주세요
  - tool: car_avail
    arguments: {pickDt: '2026-06-26', days: 3}
    result:
      cars:
      - cls: 준중형
        seats: 5
        dayRate: 48000
        cdw: {basic: 11000, full: 19000}
        minAge: 21
      - cls: 승합
        seats: 9
        dayRate: 96000
        cdw: {basic: 17000, full: 29000}
        minAge: 26
  - answer: |
      준중형(5인승)은 하루 48,000원, 승합(9인승)은 하루 96,000원이에요. 완전자차는 하루에 각각 ⟦swapped|19,000|11,000⟧원, 29,000원이고 승합은 만 ⟦swapped|26|21⟧세 이상만 운전하실 수 있어요.
  - user: '승합 완전자차, 카시트 2개, 반납은 다른 지점이요. 저 회원이에요'
  - tool: member
    arguments: {name: 추다인}
    result: {isMember: true, age: 38, rentCnt: 4}
  - answer: |
      대여료: 96,000원 × 3일 × 0.85 = ⟦derived|244,800|254,800⟧원
      완전자차: ⟦swapped|29,000|17,000⟧원 × 3일 = 87,000원
      카시트: 5,000원 × 2개 × 3일 = 30,000원
      타 지점 반납: 30,000원
      **합계 ⟦derived|391,800|361,800⟧원**

- id: ko-warehouse-t1
  now: '2026-05-19T08:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    곳간물류 재고 비서. 가용 수량이 안전재고 미만이면 알립니다. 보관료는 팔레트당 하루 900원, 긴급 입고는 건당 40,000원.
  turns:
  - user: '부족한 품목 있어?'
  - tool: stock
    arguments: {wh: 이천}
    result:
      rows:
      - {sku: TB-01, nm: 텀블러, onHand: 1240, alloc: 380, avail: 860, safety: 500}
      - {sku: MG-04, nm: 머그, onHand: 410, alloc: 265, avail: 145, safety: 300}
      - {sku: ST-09, nm: 빨대세트, onHand: 720, alloc: 630, avail: 90, safety: 200}
      - {sku: LB-02, nm: 도시락통, onHand: 560, alloc: 45, avail: 515, safety: 250}
  - answer: |
      4개 품목 중 2개가 안전재고 미만입니다.
      - 머그: 가용 ⟦swapped|145|265⟧개, 안전재고 300개 (155개 부족)
      - 빨대세트: 실재고는 720개지만 ⟦swapped|630|720⟧개가 할당돼 가용 90개 (⟦derived|110|130⟧개 부족)
  - user: 입고 예정은
  - tool: inbound
    arguments: {wh: 이천}
    result:
      asn:
      - {nm: 머그, eta: '2026-05-20', qty: 600, boxes: 25, pallets: 2}
      - {nm: 빨대세트, eta: '2026-05-27', qty: 1500, boxes: 30, pallets: 1}
  - answer: |
      머그는 내일 600개(⟦swapped|25|30⟧박스)가 들어와 가용이 ⟦derived|745|1,010⟧개가 됩니다. 빨대세트 1,500개는 다음 주 수요일인 5월 ⟦date|27|26⟧일 예정입니다.

- id: ko-musical-t1
  now: '2026-10-19T20:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    막오름티켓 상담 챗봇. 취소 수수료는 관람 10일 전까지 장당 4,000원, 9~7일 전 티켓값의 10%, 6~3일 전 20%. 예매 수수료 장당 2,000원은 환불되지 않습니다.
  turns:
  - user: 예매 내역 확인해 주세요
  - tool: bookings
    arguments: {uid: mk2207}
    result:
      list:
      - bkNo: T7741
        title: 등대지기의 노래
        playDt: '2026-10-24'
        playTm: '14:00'
        seats:
        - {grade: VIP, price: 150000, qty: 2}
        - {grade: R, price: 120000, qty: 3}
        bookingFee: 10000
        paid: 670000
      - bkNo: T7902
        title: 종이달
        playDt: '2026-11-14'
        playTm: '19:00'
        seats:
        - {grade: S, price: 77000, qty: 2}
        bookingFee: 4000
        paid: 158000
  - answer: |
      〈등대지기의 노래〉는 10월 24일(토) 오후 2시, VIP석 2매와 R석 ⟦swapped|3|2⟧매로 67만 원을 결제하셨어요. 〈종이달〉은 11월 14일(토) 저녁 7시, S석 2매로 결제 금액은 ⟦swapped|158,000|77,000⟧원이에요.
  - user: '등대지기 R석 두 장이랑 종이달 전부 오늘 취소하면 얼마 받아요?'
  - tool: cancel_check
    arguments:
      bkNos: [T7741, T7902]
    result:
      list:
      - {bkNo: T7741, partial: true, daysBefore: 5}
      - {bkNo: T7902, partial: true, daysBefore: 26}
  - answer: |
      모두 **⟦derived|338,000|346,000⟧원**이 환불돼요. 〈등대지기의 노래〉는 관람 5일 전이라 ⟦swapped|20|10⟧%를 뗀 192,000원, 〈종이달〉은 장당 4,000원을 뗀 ⟦derived|146,000|150,000⟧원이에요.

- id: ko-recruiting-t1
  now: '2026-08-11T10:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    사람숲 채용 관리 비서. 공고 연장은 7일에 55,000원, 상단 노출은 하루 33,000원.
  turns:
  - user: 진행 중인 공고 현황
  - tool: postings
    arguments: {status: open}
    result:
      jobs:
      - {title: 백엔드, views: 3120, applied: 84, docPass: 21, headcount: 2, closeDt: '2026-08-12'}
      - {title: 디자이너, views: 4480, applied: 130, docPass: 13, headcount: 1, closeDt: '2026-08-21'}
      - {title: 영업, views: 960, applied: 17, docPass: 6, headcount: 3, closeDt: '2026-08-28'}
  - answer: |
      공고 3건에 총 ⟦derived|231|241⟧명이 지원했습니다. 내일 마감인 백엔드는 84명 중 ⟦swapped|21|13⟧명(25%)이 서류를 통과했고, 디자이너는 130명 중 10%가 통과했습니다. 영업은 ⟦swapped|3|6⟧명을 뽑는데 지원자가 17명뿐입니다.
  - user: '백엔드 과제 80점 이상은?'
  - tool: assessments
    arguments: {job: 백엔드}
    result:
      rows:
      - {nm: 국지완, task: 92, coding: 78, careerYr: 6}
      - {nm: 편서율, task: 85, coding: 96, careerYr: 4}
      - {nm: 옥태민, task: 74, coding: 88, careerYr: 9}
      - {nm: 마예준, task: 80, coding: 69, careerYr: 3}
      - {nm: 소하늬, task: 61, coding: 72, careerYr: 2}
  - answer: |
      제출자 5명 중 ⟦count|3|4⟧명입니다.

      | 이름 | 과제 | 코딩 | 경력 |
      |---|---|---|---|
      | 국지완 | 92 | 78 | 6년 |
      | 편서율 | ⟦swapped|85|96⟧ | 96 | 4년 |
      | 마예준 | 80 | 69 | ⟦swapped|3|9⟧년 |

- id: ko-water-t1
  now: '2026-07-21T14:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    가온시 상수도 민원 안내. 요금은 구경 기본요금 + 누진 상수도 요금 + 하수도 요금 + 물이용부담금. 다자녀 가구는 월 6,000원 감면.
  turns:
  - user: 수도 검침 결과 알려줘요
  - tool: 검침조회
    arguments: {수용가번호: W20771}
    result: {검침일: '2026-07-20', 당월사용량: 37, 전월사용량: 26, 전년동월: 29, 단위: 톤, 구경mm: 15, 다자녀: true, 납기: '2026-08-10'}
  - answer: |
      어제 검침한 사용량은 37톤입니다. 전월 ⟦swapped|26|29⟧톤보다 11톤, 작년 같은 달보다 ⟦derived|8|6⟧톤 많습니다.
  - user: '얼마 나와요?'
  - tool: 요율조회
    arguments: {용도: 가정용}
    result:
      기본요금: 1080
      상수도:
      - {부터: 1, 까지: 20, 단가: 560}
      - {부터: 21, 까지: 30, 단가: 810}
      - {부터: 31, 까지: null, 단가: 1150}
      하수도톤당: 480
      물이용부담금톤당: 170
  - answer: |
      다자녀 감면을 반영해 **⟦derived|46,480|52,480⟧원**이며 8월 ⟦date|10|20⟧일까지 내시면 됩니다.
  - user: '어떻게 계산된 거예요?'
  - answer: |
      상수도 요금은 20톤까지 11,200원, 다음 10톤 8,100원, 나머지 7톤 8,050원으로 ⟦derived|27,350|28,350⟧원입니다. 여기에 하수도 17,760원(톤당 ⟦swapped|480|170⟧원), 물이용부담금 6,290원, 기본요금 ⟦swapped|1,080|1,150⟧원을 더하고 6,000원을 뺐습니다.

- id: ko-running-t1
  now: '2026-03-16T07:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 달림벗 앱의 러닝 코치야. 친근한 반말로 말해. 프리미엄은 월 6,900원, 대회 접수 대행은 건당 1,000원.
  turns:
  - user: '지난주 나 얼마나 뛰었어?'
  - tool: activities
    arguments: {week: '2026-03-09'}
    result:
      goalKm: 30
      runs:
      - {dt: '2026-03-10', km: 5.2, min: 31, avgHr: 148, maxHr: 167}
      - {dt: '2026-03-12', km: 6.8, min: 39, avgHr: 155, maxHr: 181}
      - {dt: '2026-03-15', km: 15.0, min: 95, avgHr: 144, maxHr: 163}
  - answer: |
      ⟦count|세|네⟧ 번 뛰어서 총 27km, 목표 30km의 90%야! 어제는 15km를 1시간 ⟦derived|35|45⟧분에 뛰었고 평균 심박은 ⟦swapped|144|163⟧로 안정적이었어.
  - user: '4월에 나갈 만한 대회 있어?'
  - tool: races
    arguments: {month: 2026-04}
    result:
      list:
      - nm: 벚꽃강변런
        dt: '2026-04-05'
        regEnd: '2026-03-20'
        fee: {k10: 40000, half: 55000}
        cutoffMin: {k10: 90, half: 180}
      - nm: 솔내음마라톤
        dt: '2026-04-26'
        regEnd: '2026-04-03'
        fee: {k10: 35000, half: 48000}
        cutoffMin: {k10: 100, half: 170}
  - answer: |
      벚꽃강변런은 4월 5일 일요일이고 하프가 ⟦swapped|5만 5천|4만⟧ 원, 접수는 이번 주 금요일까지야. 솔내음마라톤은 4월 ⟦swapped|26|3⟧일에 열리고 하프 4만 8천 원인데, ⟦swapped|170|100⟧분 이내에 들어와야 해.

- id: ko-grocery-t1
  now: '2026-08-25T08:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    이슬마켓 새벽배송 상담. 누락·파손 상품은 실제 판매가로 환불. 파손이 있으면 주문당 배송비 3,000원도 환불. 사과 적립금 2,000원은 별도 지급.
  turns:
  - user: 오늘 온 거 엉망이에요. 주문 내역 좀요
  - tool: order
    arguments: {ordNo: E91277}
    result:
      dlvAt: 2026-08-25T05:42
      goods:
      - {nm: 유정란, listPrc: 9800, dcPrc: 8900, ea: 2}
      - {nm: 복숭아, listPrc: 24900, dcPrc: 19900, ea: 1}
      - {nm: 그릭요거트, listPrc: 4200, dcPrc: 3600, ea: 6}
      - {nm: 식빵, listPrc: 5500, dcPrc: 5500, ea: 1}
      dlvFee: 3000
      payAmt: 67800
  - answer: |
      불편을 드려 죄송해요. 오늘 새벽 5시 42분에 배송된 주문은 유정란 2팩(팩당 8,900원), 복숭아 1상자(할인가 ⟦swapped|19,900|24,900⟧원), 그릭요거트 ⟦swapped|6|2⟧개(개당 3,600원), 식빵 1봉(5,500원)이고 총 67,800원이에요.
  - user: 계란 한 팩 깨졌고 복숭아 다 터졌고 요거트는 2개만 왔어요
  - tool: create_claim
    arguments:
      ordNo: E91277
      damaged:
      - {nm: 유정란, ea: 1}
      - {nm: 복숭아, ea: 1}
      missing:
      - {nm: 그릭요거트, ea: 4}
    result: {claimNo: CL3318, status: approved, refundDt: '2026-08-27'}
  - answer: |
      유정란 1팩, 복숭아, 빠진 요거트 ⟦derived|4|2⟧개에 배송비까지 **⟦derived|46,200|43,200⟧원**을 8월 27일 목요일에 환불해 드릴게요. 적립금 ⟦swapped|2,000|3,000⟧원도 따로 넣어 드려요.

- id: ko-solar-t1
  now: '2026-06-05T19:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    햇살지기 태양광 관제 비서. 인버터 효율 95% 미만이면 점검 권고. 출장 점검 88,000원, 패널 세척은 kW당 4,000원.
  turns:
  - user: 5월 발전 실적 어땠나요
  - tool: monthly_gen
    arguments: {plant: P207}
    result:
      capKw: 99
      rows:
      - {ym: 2026-05, genKwh: 13200, expKwh: 12800, smpAmt: 1584000, recAmt: 1108800}
      - {ym: 2026-04, genKwh: 12000, expKwh: 12300, smpAmt: 1476000, recAmt: 996000}
  - answer: |
      5월 발전량은 ⟦swapped|13,200|12,800⟧kWh로 4월보다 10% 많고 예상치를 400kWh 웃돌았습니다. 수익은 SMP 1,584,000원, REC ⟦swapped|1,108,800|996,000⟧원으로 합계 약 ⟦derived|269만|289만⟧ 원입니다.
  - user: '인버터는 이상 없고요?'
  - tool: inverters
    arguments: {plant: P207}
    result:
      list:
      - {id: A, effPct: 97.8, tempC: 46, todayKwh: 158}
      - {id: B, effPct: 92.4, tempC: 68, todayKwh: 121}
      - {id: C, effPct: 97.1, tempC: 48, todayKwh: 154}
  - answer: |
      B 인버터 효율이 ⟦swapped|92.4|97.1⟧%로 기준 95% 미만입니다. 온도도 ⟦swapped|68|46⟧℃로 높고 오늘 발전량은 121kWh에 그쳤습니다. 나머지 두 대는 효율이 97% 이상입니다. 출장 점검(⟦moved|88,000|98,000⟧원)을 권해 드립니다.

- id: ko-laundry-t1
  now: '2026-04-27T21:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    뽀송수거세탁 챗봇. 얼룩 제거는 벌당 4,000원. 세탁 금액 50,000원 이상이면 수거비 3,500원 면제. 보관 서비스는 벌당 월 1,500원.
  turns:
  - user: 겨울옷 맡기려는데 가격이요
  - tool: price
    arguments: {cat: winter}
    result:
      items:
      - {nm: 롱패딩, std: 22000, premium: 35000, days: 5}
      - {nm: 코트, std: 14000, premium: 24000, days: 4}
      - {nm: 니트, std: 5500, premium: 9000, days: 3}
  - answer: |
      일반 세탁은 롱패딩 22,000원, 코트 ⟦swapped|14,000|24,000⟧원, 니트 5,500원이에요. 프리미엄은 순서대로 35,000원, 24,000원, ⟦swapped|9,000|5,500⟧원이고, 롱패딩은 ⟦swapped|5|3⟧일 걸려요.
  - user: '롱패딩 2 니트 4 일반, 코트 1 프리미엄. 패딩 둘은 6개월 보관도요. 충전금 빼고 얼마?'
  - tool: wallet
    arguments: {uid: L3302}
    result: {balance: 27500, lastCharge: 50000, nextPickup: '2026-04-28'}
  - answer: |
      세탁비 ⟦derived|90,000|80,000⟧원에 보관료 18,000원, 수거비는 면제예요. 충전금 ⟦swapped|27,500|50,000⟧원을 쓰면 결제하실 금액은 ⟦derived|80,500|84,000⟧원이에요. 내일 수거하러 갈게요!

- id: ko-baseball-t1
  now: '2026-07-09T11:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    해솔 돌핀스 구단 팬 안내 봇. 멤버십 연회비 60,000원, 예매 수수료 1,000원.
  turns:
  - user: '어제 경기 어떻게 됐어?'
  - tool: game
    arguments: {date: '2026-07-08'}
    result:
      home: {team: 돌핀스, r: 7, h: 12, e: 1}
      away: {team: 바이슨스, r: 4, h: 9, e: 2}
      starter: {nm: 견우람, ip: 6, er: 2, so: 8, bb: 3, np: 97}
      crowd: 16420
  - answer: |
      돌핀스가 안타 ⟦swapped|12|9⟧개를 치며 7대 4로 이겼어요! 선발 견우람은 6이닝 동안 공 97개를 던져 삼진 ⟦swapped|8|3⟧개, 볼넷 3개, 2자책점을 기록했어요. 관중은 ⟦moved|1만 6천|1만 9천⟧여 명이었어요.
  - user: '순위는?'
  - tool: standings
    arguments: {}
    result:
      rows:
      - {rank: 1, team: 코메츠, w: 50, l: 30, d: 2, pct: 0.625}
      - {rank: 2, team: 돌핀스, w: 47, l: 33, d: 1, pct: 0.588}
      - {rank: 3, team: 바이슨스, w: 44, l: 37, d: 0, pct: 0.543}
      seasonGames: 144
  - answer: |
      47승 1무 ⟦swapped|33|37⟧패, 승률 0.588로 2위예요. 1위 코메츠와는 ⟦derived|3|5⟧경기 차이고, 144경기 중 ⟦derived|63|67⟧경기가 남았어요.

- id: ko-pethotel-t1
  now: '2026-09-14T13:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    꼬리별 애견호텔 상담원. 둘째 강아지(숙박료가 낮은 쪽)는 숙박료 20% 할인. 픽업은 편도 12,000원. 예약금은 잔금에서 차감.
  turns:
  - user: 23일부터 27일까지 우리 애들 둘 맡길게요
  - tool: pets
    arguments: {owner: 봉세아}
    result:
      pets:
      - {nm: 두부, kg: 4.2, age: 7}
      - {nm: 보리, kg: 13.5, age: 3}
      depositPaid: 50000
  - tool: rates
    arguments: {inDt: '2026-09-23', outDt: '2026-09-27'}
    result:
      sizes:
      - {cls: 소형, maxKg: 7, night: 45000, bath: 25000}
      - {cls: 중형, maxKg: 15, night: 60000, bath: 38000}
      - {cls: 대형, maxKg: 35, night: 85000, bath: 60000}
  - answer: |
      9월 23일 수요일부터 ⟦derived|4|5⟧박이에요. 두부(4.2kg)는 소형이라 1박 ⟦swapped|45,000|25,000⟧원, 보리(13.5kg)는 ⟦swapped|15|35⟧kg 이하 중형이라 1박 60,000원이에요.
  - user: '보리만 목욕, 픽업은 왕복이요. 잔금 얼마예요?'
  - answer: |
      잔금은 **⟦derived|39만 6천|44만 6천⟧ 원**이에요 🐶 보리 숙박 24만 원, 두부 숙박 ⟦derived|14만 4천|18만⟧ 원(할인 후), 목욕 ⟦swapped|3만 8천|2만 5천⟧ 원, 픽업 2만 4천 원에서 예약금 5만 원을 뺐어요.

- id: ko-daycare-t1
  now: '2026-05-14T17:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    도담어린이집 알림 도우미. 연장 보육은 30분당 2,000원. 체온 37.5도 이상이면 보호자에게 알립니다.
  turns:
  - user: '오늘 하율이 어땠어요?'
  - tool: daily_note
    arguments: {child: 하율}
    result:
      inTm: 08:50
      nap: {from: '12:50', to: '14:20'}
      temp: {am: 36.6, pm: 37.2}
      mealPct: {lunch: 80, snack: 100}
      waterMl: 450
  - answer: |
      하율이는 8시 50분에 등원해서 점심을 ⟦swapped|80|100⟧% 먹었고, 낮잠은 ⟦derived|90|70⟧분 잤어요. 체온은 오전 36.6도, 오후 ⟦swapped|37.2|36.6⟧도로 알림 기준인 37.5도보다 낮았어요.
  - user: '이번 달 남은 행사는요?'
  - tool: events
    arguments: {ym: 2026-05}
    result:
      list:
      - {nm: 가족운동회, dt: '2026-05-09', fee: 0}
      - {nm: 숲체험, dt: '2026-05-15', fee: 8000, gatherTm: '09:20', returnTm: '13:30'}
      - {nm: 인형극, dt: '2026-05-27', fee: 12000, replyBy: '2026-05-20'}
  - answer: |
      ⟦count|두|세⟧ 개 남았어요. 내일 숲체험(8,000원)은 ⟦swapped|9시 20분|13시 30분⟧까지 모여야 하고, 27일 수요일 인형극(12,000원)은 ⟦swapped|20|27⟧일까지 참석 여부를 알려 주세요. 참가비는 합쳐서 2만 원이에요.

- id: ko-forwarding-t1
  now: '2026-11-30T22:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    바다건너 배송대행 상담. 과세 대상이면 관세는 과세가격 × 관세율, 부가세는 (과세가격 + 관세)의 10%. 배송비는 첫 1kg 11,000원, 이후 0.5kg마다 2,200원(올림). 검수비 3,000원.
  turns:
  - user: 제 물건 센터 도착했나요
  - tool: packages
    arguments: {box: B7719}
    result:
      list:
      - {item: 패딩 재킷, stat: 입고, inDt: '2026-11-28', kg: 2.3, usd: 280, freeKeepUntil: '2026-12-18'}
      - {item: 헤드폰, stat: 미입고, eta: '2026-12-03', usd: 129}
  - answer: |
      패딩 재킷(⟦swapped|280|129⟧달러)은 11월 28일에 입고됐고 무게는 2.3kg입니다. 무료 보관은 12월 ⟦swapped|18|3⟧일까지입니다. 헤드폰은 12월 3일 목요일 도착 예정입니다.
  - user: '패딩만 검수해서 먼저 보내면 세금까지 얼마 들어요?'
  - tool: customs_base
    arguments: {item: 패딩 재킷}
    result: {taxable: true, taxBaseKrw: 410000, dutyPct: 13, fxRate: 1400}
  - answer: |
      과세가격 410,000원 기준으로 관세 53,300원, 부가세 ⟦derived|46,330|41,000⟧원입니다. 배송비는 2.5kg으로 올려 ⟦derived|17,600|15,400⟧원이고 검수비 3,000원을 더하면 모두 **⟦derived|120,230|117,230⟧원**입니다.

- id: ko-crowdfunding-t1
  now: '2026-02-03T15:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    모두밀어 창작자 지원 봇. 플랫폼 수수료 5%, 결제 수수료 3%. 목표의 100% 이상 모여야 결제가 진행됩니다.
  turns:
  - user: 우리 프로젝트 지금 어때요
  - tool: project
    arguments: {id: PJ604}
    result:
      goalAmt: 8000000
      pledgedAmt: 11600000
      backers: 290
      likes: 1340
      endDt: '2026-02-10'
      today: {newBackers: 14, cancels: 3}
  - answer: |
      목표 800만 원의 ⟦derived|145|135⟧%인 1,160만 원이 모였어요. 후원자는 ⟦swapped|290|1,340⟧명이고 오늘은 14명이 새로 후원, ⟦swapped|3|14⟧명이 취소했어요. 마감은 일주일 뒤인 2월 10일이에요.
  - user: '리워드별로는요?'
  - tool: rewards
    arguments: {id: PJ604}
    result:
      list:
      - {nm: 얼리버드, price: 28000, sold: 100, limit: 100}
      - {nm: 기본, price: 35000, sold: 140, limit: 400}
      - {nm: 풀세트, price: 78000, sold: 50, limit: 60}
  - answer: |
      - 얼리버드(28,000원): 100개 완판
      - 기본(35,000원): ⟦swapped|140|400⟧개 판매, 490만 원
      - 풀세트(⟦moved|78,000|87,000⟧원): 50개 판매, ⟦derived|10|20⟧개 남음

      기본 리워드가 모금액의 약 42%를 차지해요.

- id: ko-payroll-t1
  now: '2026-04-02T10:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    알바장부 급여 도우미. 야간 시간은 시급의 50%를 가산합니다. 이 매장은 지급 총액에서 3.3%를 원천징수하고(원 미만 버림) 가불금은 그 뒤에 뺍니다. 이체 수수료 없음.
  turns:
  - user: 3월 근무 시간 뽑아줘
  - tool: timesheet
    arguments: {ym: 2026-03}
    result:
      staff:
      - {nm: 도하진, wage: 11000, totalHr: 56, nightHr: 12, days: 9}
      - {nm: 석유나, wage: 10500, totalHr: 48, nightHr: 0, days: 8}
      note: 야간은 총 시간에 포함
      weeklyHolidayPay: false
  - answer: |
      도하진 님은 9일간 56시간(야간 ⟦swapped|12|9⟧시간 포함), 석유나 님은 8일간 ⟦swapped|48|56⟧시간 일했습니다. 합계 104시간입니다.
  - user: '각자 얼마 보내면 돼?'
  - tool: advances
    arguments: {ym: 2026-03}
    result:
      list:
      - {nm: 도하진, amt: 100000, dt: '2026-03-17'}
      payDt: '2026-04-10'
  - answer: |
      4월 10일에 도하진 님께 **⟦derived|559,494|659,494⟧원**, 석유나 님께 **⟦derived|487,368|504,000⟧원**을 보내시면 됩니다.
  - user: 하진이 건 내역도
  - answer: |
      기본급 616,000원 + 야간 가산 ⟦derived|66,000|132,000⟧원 = 682,000원이고, 원천징수 ⟦derived|22,506|20,328⟧원과 가불금 100,000원을 뺐습니다.

- id: ko-callcenter-t1
  now: '2026-10-14T09:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    이음컨택 운영 리포트 봇. 응대율 목표는 90% 이상, 평균 대기는 40초 이하. 초과 근무 수당은 시간당 18,000원.
  turns:
  - user: 어제 실적
  - tool: queue_stats
    arguments: {date: '2026-10-13'}
    result:
      queues:
      - {nm: 주문, inCall: 850, ansCall: 799, abnCall: 51, avgWaitSec: 28, avgTalkSec: 174}
      - {nm: 반품, inCall: 400, ansCall: 332, abnCall: 68, avgWaitSec: 73, avgTalkSec: 251}
  - answer: |
      10월 13일(화) 인입은 총 1,250콜입니다. 주문 큐는 ⟦swapped|799|850⟧콜을 받아 응대율 94%로 목표를 넘겼습니다. 반품 큐는 응대율 ⟦derived|83|87⟧%, 포기 68콜, 평균 대기 ⟦swapped|73|251⟧초로 두 목표 모두 미달입니다.
  - user: '오늘 반품 쪽 인원은?'
  - tool: roster
    arguments: {date: '2026-10-14', queue: 반품}
    result:
      shifts:
      - {nm: 오전, required: 7, assigned: 7}
      - {nm: 오후, required: 9, assigned: 6}
      forecastCalls: 430
      peakHour: 14
  - answer: |
      오전은 7명으로 충분하지만, 오후는 ⟦swapped|9|6⟧명이 필요한데 배치는 6명이라 3명 부족합니다. 오늘 예상 인입은 ⟦swapped|430|400⟧콜이고 오후 2시가 가장 붐빌 전망입니다.

- id: ko-coworking-t1
  now: '2026-01-26T11:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    틈새오피스 입주 상담. 가격은 부가세 10% 별도. 사물함은 개당 월 10,000원. 보증금은 1인당 100,000원이며 부가세가 없습니다.
  turns:
  - user: '5명 쓸 자리 있나요? 2월부터요'
  - tool: spaces
    arguments: {from: '2026-02-01'}
    result:
      plans:
      - {nm: 자유석, perSeat: 190000, left: 18, meetingHr: 4}
      - {nm: 지정석, perSeat: 290000, left: 3, meetingHr: 8}
      - {nm: 독립실, perRoom: 1950000, capacity: 6, left: 1, meetingHr: 20}
  - answer: |
      자유석은 1인 월 19만 원, 지정석은 월 29만 원인데 지정석은 ⟦swapped|3|8⟧석만 남았습니다. 6인 독립실은 월 ⟦moved|195만|175만⟧ 원이며 회의실 ⟦swapped|20|18⟧시간이 포함됩니다.
  - user: '지정 3 자유 2, 사물함 5개. 첫 달에 총 얼마 내죠?'
  - tool: promo
    arguments: {month: 2026-02}
    result:
      list:
      - {nm: 첫달할인, amt: 80000, applies: 부가세 계산 전, until: '2026-01-31'}
  - answer: |
      좌석 125만 원과 사물함 5만 원에서 첫 달 할인 8만 원을 빼고 부가세를 더하면 ⟦derived|134만 2천|135만⟧ 원입니다. 보증금 ⟦derived|50만|30만⟧ 원까지 **184만 2천 원**을 내시면 됩니다.
  - user: '둘째 달부터는요?'
  - answer: |
      부가세 포함 매달 ⟦derived|143만|130만⟧ 원입니다. 첫 달 할인은 1월 ⟦date|31|29⟧일까지 계약하셔야 적용됩니다.

- id: ko-mortgage-t1
  now: '2026-07-24T14:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    터전은행 대출 상담 AI. 중도상환 수수료는 상환액의 0.6%이고 실행 3년 후 면제. 증명서 발급 2,000원.
  turns:
  - user: 주담대 현황 알려주세요
  - tool: loan_info
    arguments: {loanNo: LN4402}
    result:
      execDt: '2024-03-27'
      execAmt: 240000000
      balAmt: 223500000
      rate: {base: 2.85, spread: 1.35, applied: 4.2}
      next: {dt: '2026-07-27', prin: 610000, int: 782250, total: 1392250}
  - answer: |
      대출금 2억 4천만 원 중 잔액은 ⟦swapped|2억 2,350만|2억 4,000만⟧ 원입니다. 금리는 연 4.2%(기준 2.85% + 가산 ⟦swapped|1.35|2.85⟧%)이고, 7월 27일 월요일에 원금 610,000원과 이자 ⟦swapped|782,250|1,392,250⟧원이 출금됩니다.
  - user: '갈아탈 상품은요?'
  - tool: refinance
    arguments: {loanNo: LN4402}
    result:
      offers:
      - {nm: 고정형, minRt: 3.7, maxRt: 4.6, myRt: 3.85, fixYr: 5}
      - {nm: 변동형, minRt: 3.55, maxRt: 4.9, myRt: 4.05, resetMon: 6}
  - answer: |
      고객님 금리는 5년 고정형이 연 ⟦swapped|3.85|3.7⟧%로 지금보다 0.35%p 낮고, 변동형은 연 4.05%입니다. 다만 지금 전액 상환하시면 수수료 ⟦derived|1,341,000|1,440,000⟧원이 들며, ⟦date|2027|2028⟧년 3월 27일이 지나면 면제됩니다.

- id: ko-autorepair-t1
  now: '2026-12-15T13:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    바퀴달린정비소 접수 담당. 공임은 시간당 60,000원. 부품과 공임 합계에 부가세 10%. 포인트는 부가세 포함 금액에서 차감.
  turns:
  - user: '점검 결과 나왔어요?'
  - tool: inspection
    arguments: {ro: RO5527}
    result:
      odoKm: 87420
      items:
      - {nm: 앞 브레이크 패드, measMm: 2.5, limitMm: 3, partAmt: 78000, laborHr: 0.8}
      - {nm: 앞 타이어, measMm: 2.1, limitMm: 1.6, unitAmt: 124000, qty: 2, laborHr: 0.5}
      - {nm: 배터리, sohPct: 64, socPct: 88, partAmt: 135000, laborHr: 0.3}
  - answer: |
      앞 브레이크 패드가 ⟦swapped|2.5|2.1⟧mm 남아 한계치 3mm 미만이라 바로 교체하셔야 합니다. 앞 타이어는 2.1mm로 한계 1.6mm에 가깝고, 배터리는 충전량 88%에 성능은 ⟦swapped|64|88⟧%입니다.
  - user: 패드랑 타이어만요. 포인트 쓰고 얼마예요
  - tool: points
    arguments: {ro: RO5527}
    result: {usable: 21000, accumulated: 64000, readyTm: '16:30'}
  - answer: |
      포인트 ⟦swapped|21,000|64,000⟧점을 쓰시면 부가세 포함 **⟦derived|423,400|383,000⟧원**입니다. 오늘 오후 4시 30분에 찾으러 오세요.
  - user: 공임이 그중 얼마죠
  - answer: |
      작업 시간이 ⟦derived|1.3|1.6⟧시간이라 공임은 세전 78,000원이고, 부품값은 ⟦derived|326,000|202,000⟧원입니다.

- id: ko-restaurant-pos-t1
  now: '2026-11-09T09:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    장사친구 POS 비서. 사장님께 간결하게 보고. 배달앱 수수료 7.8%, 카드 수수료 1.1%.
  turns:
  - user: 주말 매출 어땠어
  - tool: daily_sales
    arguments: {from: '2026-11-07', to: '2026-11-08'}
    result:
      days:
      - {dt: '2026-11-07', hall: 1860000, delivery: 740000, total: 2600000, ordCnt: 80}
      - {dt: '2026-11-08', hall: 1320000, delivery: 880000, total: 2200000, ordCnt: 71}
      prevWeekend: 4000000
  - answer: |
      사장님, 주말 매출은 480만 원으로 전주보다 ⟦derived|20|12⟧% 늘었습니다. 토요일은 260만 원(홀 ⟦swapped|186만|132만⟧, 배달 74만), 어제는 220만 원(홀 132만, 배달 ⟦swapped|88만|74만⟧)이고 주문은 모두 151건입니다.
  - user: 많이 나간 메뉴는
  - tool: menu_rank
    arguments: {from: '2026-11-07', to: '2026-11-08'}
    result:
      rows:
      - {nm: 들깨칼국수, qty: 168, price: 10000, cost: 3200}
      - {nm: 보쌈, qty: 46, price: 34000, cost: 15300}
      - {nm: 만두, qty: 93, price: 7000, cost: 2100}
  - answer: |
      수량으로는 들깨칼국수 168그릇, 만두 ⟦swapped|93|46⟧접시, 보쌈 46접시 순입니다. 보쌈은 한 접시 원가가 ⟦swapped|15,300|34,000⟧원이라 원가율이 45%로, 칼국수(⟦derived|32|38⟧%)보다 높습니다.

- id: ko-flowers-t1
  now: '2026-05-04T10:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    꽃마중 주문 상담. 배송비는 배송지마다 6,000원, 메시지 리본은 상품당 2,000원. 상품 금액이 200,000원 이상이면 상품 금액의 5% 할인.
  turns:
  - user: '어버이날 꽃 뭐 있어요?'
  - tool: catalog
    arguments: {dlvDt: '2026-05-08'}
    result:
      orderBy: '2026-05-06'
      goods:
      - {nm: 카네이션 바구니, price: 69000, stems: 20, stock: 34}
      - {nm: 용돈 꽃상자, price: 54000, stems: 12, stock: 8}
      - {nm: 호접란, price: 98000, stock: 15}
  - answer: |
      카네이션 바구니(⟦swapped|20|34⟧송이) 69,000원, 용돈 꽃상자(12송이) 54,000원, 호접란 98,000원이 있어요. 꽃상자는 ⟦swapped|8|12⟧개만 남았고, 5월 8일 금요일에 받으시려면 모레인 ⟦date|6|7⟧일까지 주문해 주세요.
  - user: '양가에 바구니 하나씩, 할머니 댁에 호접란. 리본 다 달고 상품권 쓸게요'
  - tool: giftcard
    arguments: {code: GF7720}
    result: {faceAmt: 50000, usedAmt: 18000, balAmt: 32000}
  - answer: |
      상품 236,000원에서 5% 할인 ⟦derived|11,800|13,000⟧원을 빼고, 세 곳 배송비 18,000원과 리본 6,000원을 더한 뒤 상품권 잔액 ⟦swapped|32,000|50,000⟧원을 쓰면 ⟦derived|216,200|204,200⟧원이에요.

- id: ko-evcharging-t1
  now: '2026-08-31T18:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    찌릿충전 안내 봇. 충전 완료 후 15분이 지나면 분당 200원의 점유료. 회원 카드 재발급 5,000원.
  turns:
  - user: 근처 급속 충전소
  - tool: stations
    arguments: {radiusKm: 3}
    result:
      list:
      - {statNm: 느티공원, distKm: 0.8, kw: 100, total: 4, avail: 0, memberPrc: 324, guestPrc: 430}
      - {statNm: 새터마트, distKm: 1.6, kw: 200, total: 6, avail: 2, memberPrc: 347, guestPrc: 460}
      - {statNm: 구민회관, distKm: 2.7, kw: 50, total: 3, avail: 3, memberPrc: 295, guestPrc: 390}
  - answer: |
      3km 이내 세 곳 중 ⟦count|두|세⟧ 곳에 빈자리가 있어요. 1.6km 거리의 새터마트는 200kW 충전기 6기 중 ⟦swapped|2|6⟧기가 비어 있고 회원가는 kWh당 ⟦swapped|347|460⟧원이에요. 구민회관은 295원으로 더 싸지만 50kW라 느려요.
  - user: 이번 달 나 얼마나 충전했지
  - tool: usage
    arguments: {ym: 2026-08}
    result:
      fast: {cnt: 5, kwh: 182, amt: 61200}
      slow: {cnt: 9, kwh: 268, amt: 67000}
      idleFee: 2400
      prevMonthKwh: 500
  - answer: |
      8월에는 14번, 총 450kWh를 충전해 지난달보다 ⟦derived|10|15⟧% 줄었어요. 급속이 ⟦swapped|182|268⟧kWh에 61,200원, 완속이 268kWh에 ⟦swapped|67,000|61,200⟧원이고 점유료 2,400원이 따로 있어요.
