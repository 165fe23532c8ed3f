# Model-written and model-labelled.
- id: ko-familydata-k1
  now: '2026-03-24T19:12:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 한결텔레콤 AI 상담사입니다. 변경 전에는 내용을 안내하고 고객의 동의를 받습니다.
    - 데이터 선물: 가족 간 1회 최대 2GB, 월 4회. 선물 후 잔여량이 500MB 이상이어야 함
    - 부가서비스는 해지 즉시 종료되며 해당 월은 일할 계산
  turns:
  - user: 딸이 데이터 다 썼다는데 제 거 좀 보내줄 수 있나요
  - tool: get_family_usage
    arguments: {customer_id: C771204}
    result:
      resultCode: '0000'
      lines:
      - {name: 문서윤, rel: 본인, plan: 5G 슬림, baseGb: '24', usedGb: '15.3', remainGb: '8.7', giftCntThisMonth: 1}
      - {name: 배하린, rel: 자녀, plan: 틴 라이트, baseGb: '6', usedGb: '6', remainGb: '0', qosKbps: 400}
      - {name: 배준호, rel: 배우자, plan: 5G 레귤러, baseGb: '110', usedGb: '47.9', remainGb: '62.1'}
      resetDt: '20260401'
  - answer: |
      네, 가능합니다. 배하린 님은 기본 데이터 6GB를 모두 사용해 현재 **400kbps**로 속도가 제한된 상태입니다.

      - 고객님 잔여 데이터: **⟦swapped|8.7|15.3⟧GB**
      - 1회 선물 한도: 2GB
      - 이번 달 남은 선물 횟수: ⟦derived|3|4⟧회

      2GB를 보내시면 고객님께는 6.7GB가 남습니다. 2GB로 진행할까요?
  - user: 네 보내주세요
  - tool: gift_data
    arguments: {to: 배하린, amountMb: 2048}
    result: {resultCode: '0000', txId: G26032400918, expireDt: '20260331'}
  - answer: |
      배하린 님께 **2GB** 선물을 완료했습니다.

      이제 고객님의 잔여 데이터는 **⟦derived|6.7|7.7⟧GB**이고, 이번 달에는 2회 더 선물하실 수 있습니다. 선물받은 데이터는 ⟦date|3월 31일|4월 30일⟧까지 쓸 수 있으며, 4월 1일에 기본 데이터가 새로 제공됩니다.

      배우자분 회선에 62.1GB가 남아 있으니, 또 부족해지면 그쪽에서 보내시는 것도 좋겠습니다.

- id: ko-autotransfer-k1
  now: '2026-04-14T10:31:00+09:00'
  timezone: Asia/Seoul
  system: 새길은행 상담 에이전트. 이체와 변경은 고객 확인 후 실행한다. 타행 이체 수수료는 500원이며 우대 등급은 월 10회 면제.
  turns:
  - user: 월세 자동이체 금액 5만원 올려주세요. 이번 달부터 올랐어요
  - tool: list_auto_transfers
    arguments: {acct: main}
    result:
      balance_amt: '2841300'
      res_list:
      - {seq: 1, memo: 월세, recv_name: 노정숙, tran_amt: '620000', tran_day: '20'}
      - {seq: 2, memo: 청약, recv_name: 본인, tran_amt: '100000', tran_day: '27'}
      - {seq: 3, memo: 부모님 용돈, recv_name: 한미자, tran_amt: '300000', tran_day: '28'}
  - answer: |
      노정숙 님께 매월 20일 나가는 월세 자동이체를 아래와 같이 변경하겠습니다.

      - 현재 금액: ⟦moved|62만|64만⟧ 원
      - 변경 금액: **⟦derived|67만|68만⟧ 원**
      - 첫 적용일: 4월 20일(월)

      이대로 진행할까요?
  - user: 네. 바꾸고 나면 이번달 자동이체 다 빠지고 얼마 남아요?
  - tool: update_auto_transfer
    arguments: {seq: 1, tran_amt: 670000}
    result: {rsp_code: A0000, seq: 1, tran_amt: '670000', next_date: '20260420'}
  - answer: |
      월세 자동이체를 **67만 원**으로 변경했습니다. 이번 달 남은 자동이체는 3건입니다.

      | 날짜 | 내용 | 금액 |
      |---|---|---|
      | 4/20 | 월세 | 670,000원 |
      | 4/27 | 청약 | ⟦swapped|100,000|300,000⟧원 |
      | 4/28 | 부모님 용돈 | 300,000원 |
      | **합계** | | **1,070,000원** |

      현재 잔액 2,841,300원에서 모두 빠지면 **⟦derived|1,771,300|1,821,300⟧원**이 남습니다. 다른 입출금과 수수료는 반영하지 않은 금액입니다.

- id: ko-cardprepay-k1
  now: '2026-05-07T13:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 다온카드 챗봇이다. 즉시결제는 23시까지 가능하고 결제한 금액만큼 한도가 바로 복원된다.
    일시 한도 상향은 최대 60일, 현재 한도의 50% 이내. 실행 전 반드시 동의를 받는다.
  turns:
  - user: 냉장고 189만원짜리 긁으려는데 한도초과 떠요
  - tool: getCardLimit
    arguments: {}
    result:
      data: {cardNm: 다온 데일리, totLmtAmt: 4500000, useAmt: 3274600, ablAmt: 1225400, cashSvcLmt: 1200000, bill: {stlDt: '2026-05-14', stlAmt: 1486200}}
  - answer: |
      총 한도 450만 원 중 3,274,600원을 사용하셔서 남은 한도는 **⟦moved|1,225,400|1,252,400⟧원**입니다. 189만 원을 결제하시려면 **⟦derived|664,600|764,600⟧원**이 부족해요.

      방법은 두 가지입니다.
      1. **즉시결제**: 5월 14일 결제 예정인 1,486,200원 중 일부를 미리 내면 그만큼 한도가 바로 돌아옵니다.
      2. **일시 한도 상향**: 최대 225만 원까지, 최장 60일간 늘릴 수 있습니다.

      어느 쪽으로 도와드릴까요?
  - user: 80만원 먼저 낼게요
  - answer: |
      등록된 결제 계좌에서 **80만 원**을 즉시결제하겠습니다. 결제 후 이용 가능 한도는 **⟦derived|2,025,400|2,125,400⟧원**이 되고, 14일에 나갈 금액은 686,200원으로 줄어듭니다. 진행할까요?
  - user: ㅇㅇ
  - tool: payNow
    arguments: {amt: 800000}
    result: {data: {status: DONE, paidAmt: 800000, ablAmt: 2025400, aprvNo: '40718265'}}
  - answer: |
      80만 원 즉시결제가 완료되었습니다(승인번호 40718265).

      - 이용 가능 한도: **2,025,400원**
      - 5월 14일 결제 예정 금액: **⟦swapped|686,200|1,486,200⟧원**

      이제 냉장고를 결제하실 수 있어요. 다만 결제 후에는 한도가 ⟦derived|135,400|235,400⟧원만 남으니 자동납부 건이 있다면 유의해 주세요.

- id: ko-carinsurance-k1
  now: '2026-09-15T11:05:00+09:00'
  timezone: Asia/Seoul
  system: 미르손해보험 계약 변경 상담원입니다. 임시운전자 특약은 가입일 24시부터 효력이 생기며 최대 30일입니다. 보험료를 안내하고 동의를 받은 후 처리하세요.
  turns:
  - user: 추석에 동생이랑 교대 운전하려고요. 24일부터 27일까지 동생도 보험 되게 해주세요
  - tool: quote_temp_driver
    arguments: {from: '2026-09-24', to: '2026-09-27'}
    result:
      policy: {driver_scope: 부부한정, min_age: 35, annual_premium: 734210, end_date: '2027-02-11'}
      coverage: {대물_만원: 50000, 자동차상해_만원: 10000, 자차_자기부담: {rate: 20, min: 200000, max: 500000}}
      quote: {premium: 21480, start: '2026-09-24 00:00', end: '2026-09-27 24:00'}
  - answer: |
      현재는 만 35세 이상 부부한정이라 **임시운전자 특약**을 추가하셔야 합니다.

      - 기간: 9월 24일(목) ~ 9월 27일(일), ⟦derived|4|3⟧일간
      - 추가 보험료: **⟦moved|21,480|21,840⟧원** (하루 5,370원꼴)
      - 보장: 기존과 동일 (대물 ⟦swapped|5억|1억⟧ 원, 자동차상해 1억 원)

      등록된 카드로 결제하고 가입해 드릴까요?
  - user: 네 해주세요. 혹시 사고나서 수리비 150 나오면 제가 얼마 내요?
  - tool: add_rider
    arguments: {rider: TEMP_DRIVER, from: '2026-09-24', to: '2026-09-27'}
    result: {ok: true, endorsement_no: E-260915-0442, charged: 21480, card_last4: '6630'}
  - answer: |
      가입이 완료되었고, 끝자리 6630 카드로 21,480원이 결제되었습니다.

      자차 자기부담금은 수리비의 20%(최소 20만 원, 최대 ⟦moved|50만|60만⟧ 원)입니다. 수리비가 150만 원이면 고객님이 **⟦derived|30만|20만⟧ 원**을 내시고, 나머지 120만 원은 보험으로 처리됩니다.

      안전한 귀성길 되세요!

- id: ko-ott-k1
  now: '2026-06-09T22:14:00+09:00'
  timezone: Asia/Seoul
  system: 스트리밍 서비스 '보다'의 상담 봇. 하위 요금제 변경은 다음 결제일부터 적용. 결제 후 7일 이내이고 시청 이력이 없을 때만 환불. 해요체 사용.
  turns:
  - user: 요금 좀 줄이고 싶은데 둘이서만 봐요
  - tool: get_subscription
    arguments: {}
    result:
      current: {plan: premium, next_billing: '2026-06-21', profiles_used: 2, since: '2024-11-21'}
      plans:
      - {id: premium, price: 16900, streams: 4, quality: 4K}
      - {id: standard, price: 12500, streams: 2, quality: 1080p, annual_price: 125000}
      - {id: basic, price: 7900, streams: 1, quality: 720p}
  - answer: |
      두 분이 보신다면 **스탠다드**를 추천해요.

      | 요금제 | 월 요금 | 동시 시청 | 화질 |
      |---|---|---|---|
      | 프리미엄(현재) | 16,900원 | 4명 | 4K |
      | **스탠다드** | ⟦swapped|12,500|7,900⟧원 | 2명 | 1080p |
      | 베이직 | 7,900원 | 1명 | 720p |

      바꾸시면 매달 ⟦derived|4,400|4,600⟧원, 1년이면 52,800원을 아낄 수 있어요. 변경해 드릴까요?
  - user: 응 스탠다드로. 연간은 얼마나 더 싸?
  - tool: change_plan
    arguments: {plan: standard}
    result: {status: scheduled, effective: '2026-06-21', next_amount: 12500}
  - answer: |
      스탠다드로 변경 예약했어요. 6월 20일까지는 프리미엄 그대로 보시고, **⟦date|6월 21일|7월 21일⟧**부터 12,500원이 결제돼요.

      연간권은 125,000원이라 월 결제로 12개월 내는 15만 원보다 **⟦derived|25,000|35,000⟧원** 저렴해요. 2개월이 무료인 셈이고, 한 달에 약 10,417원꼴이에요.

- id: ko-points-k1
  now: '2026-10-19T09:48:00+09:00'
  timezone: Asia/Seoul
  system: 모아멤버스 상담원. 포인트는 소멸일이 빠른 것부터 차감된다. 상품권 교환은 취소할 수 없으므로 확인을 받는다. 1P는 1원.
  turns:
  - user: 포인트 소멸된다는 문자 받았어요
  - tool: point_summary
    arguments: {}
    result:
      avlPnt: 48720
      expiring: [{dt: '20261031', pnt: 13450}, {dt: '20261130', pnt: 4200}]
      grade: GOLD
      exchange: [{item: 편의점 5천원권, pnt: 5000}, {item: 커피 쿠폰, pnt: 4300}, {item: 마트 상품권 1만원권, pnt: 10000}]
  - answer: |
      보유하신 **48,720P** 중 **⟦swapped|13,450|4,200⟧P**가 10월 31일에 소멸될 예정입니다. ⟦derived|12|10⟧일 남았네요. 11월 30일에도 4,200P가 소멸됩니다.

      마트 상품권 1만 원권 2장(20,000P)으로 교환하시면 소멸 예정인 17,650P를 모두 쓰실 수 있습니다.
  - user: 마트 하나랑 커피 두 개로 해줘요. 취소 안 되는 거 알아요
  - tool: exchange_points
    arguments: {items: [{item: 마트 상품권 1만원권, qty: 1}, {item: 커피 쿠폰, qty: 2}]}
    result: {result: S, usePnt: 18600, couponCnt: 3, validDays: 90}
  - answer: |
      교환이 완료되어 쿠폰 3장을 보내 드렸습니다.

      - 마트 상품권 1장: 10,000P
      - 커피 쿠폰 2장: ⟦derived|8,600|9,600⟧P
      - **남은 포인트: ⟦derived|30,120|31,120⟧P**

      총 18,600P를 쓰셔서 10월과 11월에 소멸될 포인트는 이제 없습니다. 쿠폰은 ⟦moved|90|60⟧일 안에 사용해 주세요.

- id: ko-purifier-k1
  now: '2026-03-17T15:22:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은샘렌탈 고객센터입니다.
    의무사용기간 내 해지 시 위약금 = 잔여 의무기간 렌탈료의 10% + 면제받은 등록비 + 철거비 30,000원.
    이전 설치는 첫 1회 무료, 이후 25,000원.
  turns:
  - user: 이사 가는데 정수기 해지하면 얼마 나와요?
  - tool: 계약조회
    arguments: {}
    result: {제품: 냉온정수기 WP-720, 월렌탈료: 32900, 의무개월: 36, 납부회차: 22, 소유권이전개월: 60, 면제등록비: 100000, 이전설치이력: 0}
  - answer: |
      의무사용기간 36개월 중 22개월을 쓰셔서 **⟦derived|14|16⟧개월**이 남아 있습니다. 지금 해지하시면 비용은 다음과 같습니다.

      - 잔여 렌탈료(460,600원)의 10%: 46,060원
      - 면제받은 등록비: ⟦moved|100,000|150,000⟧원
      - 철거비: 30,000원
      - **합계: ⟦derived|176,060|146,060⟧원**

      이사 때문이라면 이전 설치를 **무료**로 받으실 수 있습니다. 이전 설치로 도와드릴까요?
  - user: 그럼 이전으로요. 28일 오후에 설치해 주세요
  - tool: 이전설치접수
    arguments: {희망일: '2026-03-28', 시간대: 오후}
    result: {접수번호: MV-58213, 철거: '2026-03-27 10:00~12:00', 설치: '2026-03-28 14:00~16:00', 비용: 0, 소요분: 40}
  - answer: |
      이전 설치가 접수되었습니다. (접수번호 MV-58213)

      - **철거**: 3월 27일(금) 오전 10시~12시
      - **설치**: 3월 28일(토) 오후 ⟦moved|2|3⟧시~4시, 약 40분 소요

      렌탈료는 월 ⟦moved|32,900|39,200⟧원 그대로이고, 앞으로 38회 더 납부하시면 소유권이 이전됩니다. 다음 이전 설치부터는 25,000원이 청구되는 점 참고해 주세요.

- id: ko-payroll-k1
  now: '2026-04-27T09:15:00+09:00'
  timezone: Asia/Seoul
  system: 사내 급여 헬프데스크. 급여일은 매월 25일(휴일이면 직전 영업일). 건강보험 정산분은 최대 10회 분할할 수 있고, 이미 공제한 금액은 다음 급여에서 돌려준다.
  turns:
  - user: 4월 월급이 왜 줄었죠?
  - tool: get_payslips
    arguments: {months: ['2026-03', '2026-04']}
    result:
    - {ym: '2026-03', gross: 4180000, ded: {pension: 189050, health: 143080, ltc: 18800, emp: 35820, tax: 211860}, net: 3581390}
    - {ym: '2026-04', gross: 4180000, ded: {pension: 189050, health: 143080, ltc: 18800, emp: 35820, tax: 211860, health_settlement: 287400}, net: 3293990}
  - answer: |
      4월에 **건강보험료 정산분 ⟦moved|287,400|278,400⟧원**이 추가로 공제되었기 때문입니다. 세전 급여는 418만 원으로 같습니다.

      - 3월 실수령액: 3,581,390원
      - 4월 실수령액: ⟦swapped|3,293,990|3,581,390⟧원

      부담되시면 최대 10회로 나눠 내실 수 있습니다.
  - user: 5회로 나눠주세요
  - tool: request_installment
    arguments: {item: health_settlement, count: 5}
    result: {approved: true, per_month: 57480, first_ym: '2026-04', last_ym: '2026-08', refund_next_payroll: 229920}
  - answer: |
      **5회 분할**로 변경했습니다. 4월부터 8월까지 매달 **⟦moved|57,480|54,780⟧원**씩 내시게 됩니다.

      4월에 이미 공제된 금액 중 1회분을 뺀 ⟦swapped|229,920|287,400⟧원은 5월 급여에서 돌려드립니다. 다른 변동이 없다면 6~8월 실수령액은 **⟦derived|3,523,910|3,532,910⟧원**입니다.

- id: ko-brokerage-k1
  now: '2026-06-16T10:42:00+09:00'
  timezone: Asia/Seoul
  system: 바른증권 주문 도우미. 주문 전 종목, 수량, 가격을 확인받는다. 수수료 0.015%, 매도 시 거래세 0.2%. 결제는 T+2 영업일.
  turns:
  - user: 한빛소재 절반만 현재가로 팔아줘
  - tool: inquire_balance
    arguments: {}
    result:
      output1:
      - {prdt_name: 한빛소재, hldg_qty: '120', pchs_avg_pric: '41250', prpr: '48500', evlu_pfls_amt: '870000', evlu_pfls_rt: '17.58'}
      - {prdt_name: 대원바이오, hldg_qty: '35', pchs_avg_pric: '92800', prpr: '86100', evlu_pfls_amt: '-234500', evlu_pfls_rt: '-7.22'}
      output2: {dnca_tot_amt: '512840'}
  - answer: |
      주문 내용을 확인해 주세요.

      - 종목: 한빛소재 (보유 120주, 수익률 +⟦moved|17.58|15.78⟧%)
      - 수량: **⟦derived|60|70⟧주 매도**
      - 가격: ⟦swapped|48,500|41,250⟧원 지정가
      - 예상 매도 금액: 291만 원

      체결되면 수수료와 세금을 빼기 전 기준으로 435,000원의 이익이 실현됩니다. 주문할까요?
  - user: 고
  - tool: order_cash
    arguments: {side: sell, name: 한빛소재, qty: 60, price: 48500}
    result: {odno: '0003318742', ord_qty: '60', tot_ccld_qty: '45', avg_prvs: '48500', tot_ccld_amt: '2182500', stl_dt: '20260618'}
  - answer: |
      60주 중 **⟦swapped|45|60⟧주가 48,500원에 체결**되었고, 나머지 15주는 대기 중입니다.

      - 체결 금액: 2,182,500원
      - 현재 보유: ⟦derived|75|60⟧주 (미체결 15주 포함)
      - 출금 가능일: ⟦date|6월 18일(목)|6월 17일(수)⟧

      남은 수량은 그대로 둘까요, 가격을 정정할까요?

- id: ko-shoeexchange-k1
  now: '2026-10-13T20:05:00+09:00'
  timezone: Asia/Seoul
  system: 걷다몰 CS 에이전트. 교환·반품은 수령 후 7일 이내. 단순 변심 교환은 왕복 배송비 6,000원, 반품은 3,000원. 차액은 원 결제수단으로 정산한다.
  turns:
  - user: 운동화가 작아요. 270으로 바꿔주세요
  - tool: get_order
    arguments: {recent: 1}
    result:
      orderNo: '2610071184'
      deliveredAt: '2026-10-10'
      items: [{name: 에어워크 러너, option: 화이트/265, price: 89000, qty: 1}, {name: 쿠션 양말 3팩, price: 12900, qty: 2}]
      paid: 114800
      variants: [{option: 화이트/270, stock: 0, restock: '2026-10-26', price: 89000}, {option: 그레이/270, stock: 4, price: 79000}, {option: 블랙/270, stock: 11, price: 94000}]
  - answer: |
      교환은 ⟦date|10월 17일|10월 20일⟧까지 신청하실 수 있는데, 아쉽게도 **화이트 270은 품절**이고 10월 26일에 재입고됩니다. 바로 보내 드릴 수 있는 270 사이즈는 두 가지예요.

      - **그레이**: 79,000원 (재고 ⟦swapped|4|11⟧개) → 차액 10,000원 환불
      - **블랙**: 94,000원 (재고 11개) → 차액 5,000원 추가

      왕복 배송비 6,000원은 별도입니다.
  - user: 그레이로 할게요
  - answer: |
      화이트 265를 **그레이 270**으로 교환하겠습니다. 차액 10,000원에서 배송비 ⟦swapped|6,000|3,000⟧원을 뺀 **⟦derived|4,000|7,000⟧원**이 환불됩니다. 접수할까요?
  - user: 네
  - tool: create_exchange
    arguments: {orderNo: '2610071184', option: 그레이/270}
    result: {status: ACCEPTED, pickupDate: '2026-10-15', refund: 4000, refundBizDays: 3-5}
  - answer: |
      교환이 접수되었습니다. 기사님이 모레인 **⟦date|10월 15일(목)|10월 14일(수)⟧**에 방문할 예정이에요.

      4,000원은 영업일 기준 3~5일 안에 환불되며, 이 주문의 최종 결제 금액은 ⟦derived|110,800|104,800⟧원이 됩니다.

- id: ko-flightchange-k1
  now: '2026-11-03T16:30:00+09:00'
  timezone: Asia/Seoul
  system: 하늘빛항공 예약센터. 국제선 변경 수수료는 1인 1구간 40,000원이고 운임 차액은 별도. 수속은 출발 60분 전에 마감. 무료 위탁 수하물 15kg.
  turns:
  - user: 오사카에서 오는 편 하루 늦추고 싶어요. 예약번호 QK7M2D
  - tool: search_change_options
    arguments: {pnr: QK7M2D, date: '2026-11-23'}
    result:
      pax: 2
      current: {flt: HB312, dep: '2026-11-22T15:20', arr: '2026-11-22T17:15', farePerPax: 168000}
      options:
      - {flt: HB310, dep: '2026-11-23T11:05', arr: '2026-11-23T13:00', farePerPax: 181000, seats: 7}
      - {flt: HB314, dep: '2026-11-23T19:40', arr: '2026-11-23T21:35', farePerPax: 204000, seats: 3}
  - answer: |
      11월 23일(월)에는 두 편이 있습니다. 추가 금액은 **2명 기준**이며 변경 수수료 8만 원이 포함되어 있습니다.

      | 편명 | 출발 | 도착 | 1인 운임 차액 | 총 추가 금액 |
      |---|---|---|---|---|
      | HB310 | 11:05 | 13:00 | 13,000원 | **⟦derived|106,000|93,000⟧원** |
      | HB314 | ⟦swapped|19:40|15:20⟧ | 21:35 | 36,000원 | **152,000원** |

      저녁 편은 3석만 남아 있습니다. 어느 편으로 변경할까요?
  - user: 저녁 걸로 결제해 주세요
  - tool: change_flight
    arguments: {pnr: QK7M2D, flt: HB314}
    result: {status: TICKETED, charged: {fareDiff: 72000, fee: 80000, total: 152000}, seats: [18A, 18B]}
  - answer: |
      **11월 23일 HB314편**으로 변경을 마쳤습니다.

      - 오후 7시 40분 출발, 오후 9시 35분 도착 (1시간 55분)
      - 좌석: 18A, 18B
      - 결제: **152,000원** (운임 차액 ⟦swapped|72,000|36,000⟧원 + 수수료 80,000원)

      수속은 **⟦derived|오후 6시 40분|오후 7시 10분⟧**에 마감됩니다. 위탁 수하물은 15kg까지 무료입니다.

- id: ko-gymhold-k1
  now: '2026-05-08T12:10:00+09:00'
  timezone: Asia/Seoul
  system: 바디온 피트니스 안내 봇. 12개월권은 총 60일까지 휴회할 수 있고 1회 최소 7일. 휴회한 만큼 만료일이 연장된다. 락커는 월 10,000원이며 연장되지 않는다.
  turns:
  - user: 발목 다쳐서 다음주 월요일부터 3주 쉬려고요
  - tool: get_membership
    arguments: {}
    result: {type: 12개월, start: '2025-10-06', end: '2026-10-05', hold_used_days: 14, pt: {total: 20, used: 13, expires: '2026-07-31'}, locker: {num: 87, end: '2026-10-05'}}
  - answer: |
      저런, 얼른 나으시길 바랄게요. 휴회 가능일이 ⟦derived|46|44⟧일 남아 있어 3주 휴회가 가능합니다.

      - 휴회 기간: 5월 11일(월) ~ 5월 31일(일), 21일
      - 만료일: 10월 5일 → **⟦date|10월 26일|10월 19일⟧**

      이대로 신청할까요?
  - user: 네 신청이요. 피티는 몇 번 남았죠
  - tool: hold_membership
    arguments: {from: '2026-05-11', days: 21}
    result: {ok: true, resume: '2026-06-01', new_end: '2026-10-26'}
  - answer: |
      휴회 신청이 완료되었습니다. **6월 1일**부터 다시 이용하실 수 있고, 남은 휴회 가능일은 ⟦derived|25|39⟧일입니다.

      PT는 20회 중 **⟦swapped|7|13⟧회** 남았고 7월 31일까지 쓰셔야 합니다. 복귀 후 주 1회씩만 받으셔도 기한 안에 마치실 수 있어요.

- id: ko-hotelcancel-k1
  now: '2026-12-14T11:00:00+09:00'
  timezone: Asia/Seoul
  system: '쉼표스테이 상담원. 취소 수수료: 체크인 7일 전까지 무료, 6~3일 전 30%, 2~1일 전 50%, 당일 100%. 일부 숙박일 취소는 해당 날짜 요금에만 적용.'
  turns:
  - user: 이번주 강릉 예약 마지막 날만 취소되나요?
  - tool: get_booking
    arguments: {}
    result:
      hotel: 솔바람호텔 강릉
      checkIn: '2026-12-18 15:00'
      checkOut: '2026-12-21 11:00'
      guests: 2
      nightly: [{d: '2026-12-18', amt: 185000}, {d: '2026-12-19', amt: 240000}, {d: '2026-12-20', amt: 135000}]
      total: 560000
  - answer: |
      네, 가능합니다. 오늘은 체크인 ⟦derived|4|7⟧일 전이라 수수료 **30%**가 적용됩니다.

      - 12월 20일(일) 1박 요금: ⟦swapped|135,000|185,000⟧원
      - 취소 수수료: 40,500원
      - **환불 금액: ⟦derived|94,500|95,500⟧원**

      취소하시면 3박 4일에서 2박 3일 일정으로 바뀝니다. 진행할까요?
  - user: 네 취소해주세요
  - tool: cancel_nights
    arguments: {dates: ['2026-12-20']}
    result: {status: PARTIAL_CANCELLED, refundAmt: 94500, penaltyAmt: 40500, checkOut: '2026-12-20 11:00'}
  - answer: |
      마지막 1박을 취소했고 **94,500원**이 환불됩니다.

      체크인은 12월 18일(금) 오후 3시, 체크아웃은 **⟦date|12월 20일(일)|12월 21일(월)⟧ 오전 11시**입니다. 남은 2박 요금은 425,000원이며, 수수료를 포함한 최종 부담액은 ⟦derived|465,500|456,500⟧원입니다.

- id: ko-citygas-k1
  now: '2026-03-11T14:20:00+09:00'
  timezone: Asia/Seoul
  system: 온누리도시가스 상담 챗봇. 추정 검침분은 고객이 지침을 알려 주면 정정 청구할 수 있다. 자동이체 신청 시 월 200원 할인.
  turns:
  - user: 2월에 집을 반은 비웠는데 가스비가 너무 나왔어요
  - tool: get_bill
    arguments: {ym: '202603'}
    result: |
      [3월 청구서] 사용기간 02.06~03.05 / 검침구분: 추정
      전월지침 4,218 / 당월지침 4,386 / 사용량 168㎥
      청구금액 178,430원 (기본료 1,250원, 부가세 포함) / 납기 2026.03.31
  - answer: |
      이번 요금 **⟦moved|178,430|187,430⟧원**은 실제 검침이 아니라 **추정 사용량 168㎥**로 계산되었습니다. 당월 지침이 ⟦swapped|4,386|4,218⟧으로 잡혀 있는데, 지금 계량기 숫자를 알려 주시면 정정해 드리겠습니다.
  - user: 4309네요. 정정해주세요
  - tool: correct_reading
    arguments: {reading: 4309}
    result: 정정 완료. 사용량 91㎥, 정정 청구금액 97,280원, 납기 변동 없음.
  - answer: |
      정정이 완료되었습니다.

      - 사용량: 168㎥ → **⟦moved|91|97⟧㎥**
      - 청구 금액: 178,430원 → **97,280원**

      기존보다 **⟦derived|81,150|81,250⟧원** 줄었고, 납부 기한은 그대로 3월 31일입니다. 자동이체를 신청하시면 매달 200원이 할인되는데 함께 도와드릴까요?

- id: ko-broadband-k1
  now: '2026-09-08T17:45:00+09:00'
  timezone: Asia/Seoul
  system: 빛가람인터넷 재약정 상담. 모든 요금은 부가세 포함. 재약정은 3년이며 상품권은 처리 후 7일 이내에 문자로 발송한다.
  turns:
  - user: 약정 끝나가는 것 같은데 재약정 혜택 뭐 있어요
  - tool: get_retention_offers
    arguments: {}
    result:
      contract: {speed: 500Mbps, monthlyFee: 44000, endDate: '2026-09-30', tvChannels: 236}
      offers:
      - {code: A, speed: 500Mbps, monthlyFee: 38500, giftCard: 100000}
      - {code: B, speed: 1Gbps, monthlyFee: 44000, giftCard: 180000}
  - answer: |
      약정은 9월 30일에 끝나며, 3년 재약정 시 두 가지 중에서 고르실 수 있습니다.

      **A. 요금 할인형**
      - 500Mbps 유지, 월 ⟦swapped|38,500|44,000⟧원 (5,500원 할인)
      - 상품권 10만 원

      **B. 속도 업그레이드형**
      - 1Gbps, 월 44,000원 (지금과 동일)
      - 상품권 ⟦moved|18만|15만⟧ 원

      A는 36개월간 할인액 19만 8천 원에 상품권을 더해 총 **⟦derived|29만 8천|28만 8천⟧ 원** 혜택이라, 지금 속도에 불편이 없으시면 A가 유리합니다.
  - user: A로 진행해 주세요
  - tool: renew_contract
    arguments: {code: A}
    result: {result: OK, startDate: '2026-10-01', endDate: '2029-09-30', monthlyFee: 38500}
  - answer: |
      재약정이 완료되었습니다. 10월 1일부터 ⟦date|2029년 9월 30일|2028년 9월 30일⟧까지 월 **38,500원**이 적용됩니다. 상품권 ⟦swapped|10만|18만⟧ 원은 9월 15일까지 문자로 보내 드리겠습니다.

- id: ko-fooddelivery-k1
  now: '2026-04-03T19:52:00+09:00'
  timezone: Asia/Seoul
  system: 배달앱 '한끼' 상담봇. 누락 메뉴는 전액 환불. 안내 시각보다 20분 이상 늦으면 3,000원 쿠폰, 40분 이상이면 5,000원 쿠폰(유효 14일).
  turns:
  - user: 늦게 온 것도 짜증나는데 치즈볼이랑 콜라가 안 왔어요
  - tool: order_detail
    arguments: {}
    result:
      shop: 바삭당 망원점
      menus: [{nm: 반반치킨, amt: 22000}, {nm: 치즈볼 5개, amt: 5500}, {nm: 콜라 1.25L, amt: 2500}]
      tip: 3500
      payAmt: 33500
      orderedAt: '18:34'
      eta: '19:15'
      deliveredAt: '19:43'
  - answer: |
      불편을 드려 정말 죄송합니다. 7시 15분 도착 예정이던 주문이 **⟦derived|28|38⟧분** 늦게 도착했네요.

      - 누락 메뉴 환불: **8,000원** (치즈볼 ⟦swapped|5,500|3,500⟧원 + 콜라 2,500원)
      - 지연 보상: **⟦swapped|3,000|5,000⟧원 쿠폰**

      이렇게 처리해 드려도 될까요?
  - user: 네
  - tool: compensate
    arguments: {refund: 8000, coupon: 3000}
    result: {refunded: 8000, coupon: {amt: 3000, minOrder: 15000, until: '2026-04-17'}}
  - answer: |
      8,000원이 부분 취소되어 최종 결제 금액은 **⟦derived|25,500|22,500⟧원**입니다. 3,000원 쿠폰도 넣어 드렸어요. 4월 17일까지 ⟦moved|15,000|12,000⟧원 이상 주문하실 때 쓰실 수 있습니다.

- id: ko-concert-k1
  now: '2026-10-28T21:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    티켓마루 상담원. 취소 수수료: 관람일 10일 전까지 장당 4,000원, 9~7일 전 티켓 금액의 10%, 6~3일 전 20%, 2~1일 전 30%.
    예매 수수료(장당 2,000원)는 환불되지 않는다.
  turns:
  - user: 친구 한 명이 못 간대서 한 장만 취소하려구요
  - tool: get_reservation
    arguments: {}
    result: {title: 윤슬 단독 콘서트, playDt: '2026-11-05 19:30', grade: R, unitPrice: 143000, seats: [B구역 7열 11번, B구역 7열 12번, B구역 7열 13번], bookingFee: 6000, total: 435000}
  - answer: |
      공연(11월 5일)까지 8일 남아 수수료는 티켓 금액의 **⟦swapped|10|20⟧%**입니다. R석 1장 143,000원에서 14,300원을 뺀 **⟦derived|128,700|126,700⟧원**이 환불됩니다.

      10월 30일부터는 수수료가 28,600원으로 오릅니다. 남은 두 자리가 붙어 있도록 **7열 13번**을 취소할까요?
  - user: 네 13번요
  - tool: cancel_seat
    arguments: {seat: B구역 7열 13번}
    result: {cancelled: 1, refund: 128700, fee: 14300}
  - answer: |
      1장이 취소되었고 **⟦moved|128,700|127,800⟧원**이 환불될 예정입니다.

      남은 티켓은 B구역 7열 11번, 12번 총 ⟦derived|2|3⟧장입니다. 11월 5일(목) 저녁 7시 30분 공연, 즐겁게 관람하세요!

- id: ko-carshare-k1
  now: '2026-06-20T16:05:00+09:00'
  timezone: Asia/Seoul
  system: 카셰어링 '타요고' 상담. 연장은 10분 단위이고 다음 예약 30분 전까지만 가능. 무단 지연 시 페널티 10,000원. 주행요금은 반납 후 청구.
  turns:
  - user: 차가 막혀서 반납 늦을 듯요. 최대 언제까지 연장돼요?
  - tool: get_active_trip
    arguments: {}
    result: {car: 소형 SUV, start: '2026-06-20T10:00', end: '2026-06-20T17:00', next_reservation: '2026-06-20T19:00', paid: 61400, ext_per_10min: 1450, driven_km: 142, per_km: 210, fuel_pct: 46}
  - answer: |
      다음 예약이 오후 7시에 있어서 **⟦derived|오후 6시 30분|오후 7시 30분⟧**까지, 최대 90분 연장할 수 있어요.

      - 30분: 4,350원
      - 1시간: ⟦derived|8,700|7,800⟧원
      - 1시간 30분: 13,050원

      연장 없이 늦으면 페널티 1만 원이 붙으니 여유 있게 잡으시는 걸 추천해요.
  - user: 한시간 해줘요
  - tool: extend_trip
    arguments: {minutes: 60}
    result: {end: '2026-06-20T18:00', charged: 8700}
  - answer: |
      반납 시간을 **⟦swapped|오후 6시|오후 5시⟧**로 연장했어요. 8,700원이 결제되어 대여료는 총 70,100원입니다.

      주행요금은 km당 210원으로 반납 후 따로 청구되며, 지금까지 달린 142km 기준으로는 ⟦derived|29,820|28,920⟧원이에요.

- id: ko-academy-k1
  now: '2026-03-26T13:30:00+09:00'
  timezone: Asia/Seoul
  system: 푸른숲학원 학부모 상담. 형제가 함께 다니면 둘째 수강료 10% 할인(교재비 제외). 셔틀비는 1인 월 20,000원. 납부일은 매월 1일.
  turns:
  - user: 4월부터 둘째도 영어 보내려고요. 초3이고 셔틀 탈 거예요
  - tool: find_classes
    arguments: {grade: 3, subject: 영어}
    result:
      sibling: {name: 오지안, class: 중1 수학, tuition: 340000, shuttle: false}
      classes:
      - {name: 스텝A, days: 월수금, time: '15:00-16:20', tuition: 260000, book: 38000, cap: 10, enrolled: 8}
      - {name: 스텝B, days: 화목, time: '15:30-17:00', tuition: 220000, book: 38000, cap: 10, enrolled: 10}
  - answer: |
      화·목반은 마감되었고, **스텝A(월·수·금 오후 3시~4시 20분)**에 ⟦derived|2|8⟧자리가 남아 있습니다.

      - 수강료: 260,000원 → 형제 할인 적용 **⟦derived|234,000|198,000⟧원**
      - 교재비: 38,000원
      - 셔틀비: 20,000원

      첫 달은 총 292,000원입니다. 등록해 드릴까요?
  - user: 네 등록해주세요. 그럼 4월에 둘이 합쳐 얼마예요
  - tool: enroll
    arguments: {class: 스텝A, shuttle: true}
    result: {ok: true, firstDay: '2026-04-01', pickup: '14:40', invoice: 292000}
  - answer: |
      등록되었습니다. 첫 수업은 4월 1일(수)이고 셔틀은 ⟦moved|오후 2시 40분|오후 2시 20분⟧에 탑니다.

      4월 납부액은 지안 학생 ⟦swapped|34만|26만⟧ 원과 둘째 29만 2천 원을 합쳐 **⟦derived|63만 2천|62만 2천⟧ 원**입니다. 교재비가 없는 달에는 59만 4천 원입니다.

- id: ko-pension-k1
  now: '2026-12-08T10:10:00+09:00'
  timezone: Asia/Seoul
  system: 든든연금 상담원. 세액공제 한도는 연금저축 600만 원, IRP 합산 900만 원. 공제율은 총급여 5,500만 원 이하 16.5%, 초과 13.2%. 입금 전에 동의를 받는다.
  turns:
  - user: 올해 세액공제 꽉 채우려면 얼마 더 넣어야 돼요? 연봉 6800이에요
  - tool: get_contributions
    arguments: {year: 2026}
    result: {unit: 만원, 연금저축: {납입: 480, 평가액: 2315}, IRP: {납입: 150, 평가액: 874}, 출금계좌잔액: 612, 입금마감: '2026-12-31 16:00'}
  - answer: |
      올해 연금저축 480만 원, IRP ⟦moved|150만|180만⟧ 원으로 총 630만 원을 넣으셨습니다. 한도 900만 원까지 **⟦derived|270만|370만⟧ 원** 남았습니다.

      공제율 ⟦swapped|13.2|16.5⟧%가 적용되어, 한도를 채우시면 **35만 6,400원**을 더 공제받습니다. 연금저축에 120만 원, IRP에 150만 원을 입금할까요?
  - user: 네 그렇게요
  - tool: deposit
    arguments: {연금저축: 1200000, IRP: 1500000}
    result: {status: 완료, total: 2700000}
  - answer: |
      270만 원 입금이 완료되었습니다.

      | 계좌 | 올해 납입액 |
      |---|---|
      | 연금저축 | 600만 원 |
      | IRP | ⟦derived|300만|270만⟧ 원 |

      예상 세액공제액은 총 **⟦derived|118만 8천|148만 5천⟧ 원**이고, 출금 계좌에는 342만 원이 남아 있습니다.

- id: ko-appliancerepair-k1
  now: '2026-06-02T09:30:00+09:00'
  timezone: Asia/Seoul
  system: 가온전자 서비스센터. 무상 보증은 1년, 모터는 10년. 출장비는 평일 22,000원, 주말과 18시 이후 28,000원.
  turns:
  - user: 세탁기 물이 안 빠져요. 수리비 얼마나 들까요
  - tool: diagnose
    arguments: {symptom: 배수 불량}
    result:
      product: {model: GW-21D, capacityKg: 21, purchased: '2023-05-19'}
      likely: {part: 배수펌프, partCost: 36000, labor: 41000}
      slots: ['2026-06-04 10:30', '2026-06-05 18:30', '2026-06-06 11:00']
  - answer: |
      **배수펌프** 고장일 가능성이 높습니다. 구입하신 지 3년이 지나 유상 수리이며, 평일 낮 기준 예상 비용은 **⟦derived|99,000|89,000⟧원**입니다.

      - 부품비 ⟦swapped|36,000|41,000⟧원
      - 기술료 41,000원
      - 출장비 22,000원

      방문은 6월 4일(목) 오전 10시 30분, 5일(금) 오후 6시 30분, 6일(토) 오전 11시에 가능합니다.
  - user: 금요일 저녁으로 잡아주세요
  - tool: book_visit
    arguments: {slot: '2026-06-05 18:30'}
    result: {receipt: AS2606-7731, engineer: 표성진, callBeforeMin: 30}
  - answer: |
      **6월 5일(금) 오후 6시 30분**으로 예약했습니다. 표성진 기사가 방문 30분 전에 연락드립니다.

      18시 이후라 출장비가 ⟦swapped|28,000|22,000⟧원으로 6,000원 올라, 예상 비용은 **⟦derived|105,000|127,000⟧원**입니다.

- id: ko-mealbox-k1
  now: '2026-11-10T08:40:00+09:00'
  timezone: Asia/Seoul
  system: 아기밥상 이유식 정기배송 상담. 회당 40,000원 이상이면 무료배송, 미만이면 배송비 3,500원. 변경은 배송 2일 전까지.
  turns:
  - user: 아기가 잘 안 먹어서 회당 6팩으로 줄이고 싶어요
  - tool: get_plan
    arguments: {}
    result: {stage: 중기, gram: 160, packPrice: 4700, packsPerDelivery: 10, weekday: FRI, nextDelivery: '2026-11-13', completed: 7, credit: 5200}
  - answer: |
      6팩으로 줄이면 무료배송 기준에 못 미쳐 배송비가 붙어요.

      - 현재 10팩: 47,000원 (무료배송)
      - 변경 6팩: 28,200원 + 배송비 3,500원 = **⟦derived|31,700|32,700⟧원**

      무료배송은 ⟦derived|9|8⟧팩(42,300원)부터예요. 6팩으로 바꿀까요?
  - user: 네 6팩이요. 적립금도 이번에 다 써주세요
  - tool: update_plan
    arguments: {packs: 6, useCredit: 5200}
    result: {ok: true, from: '2026-11-13', nextCharge: 26500}
  - answer: |
      이번 주 금요일(11월 13일) 배송분부터 **6팩**으로 변경했어요. 이번에는 적립금 ⟦moved|5,200|2,500⟧원을 써서 **⟦swapped|26,500|31,700⟧원**이 결제되고, 적립금은 0원이 됩니다.

      11월 20일부터는 회당 31,700원으로, 전보다 15,300원 적어요.

- id: ko-loanrepay-k1
  now: '2026-09-10T14:00:00+09:00'
  timezone: Asia/Seoul
  system: 해솔저축은행 여신 상담. 중도상환은 수수료를 먼저 안내하고 동의를 받은 뒤 실행한다.
  turns:
  - user: 신용대출 천만원 먼저 갚으면 어떻게 돼요?
  - tool: simulate_prepayment
    arguments: {amount: 10000000}
    result: {loanBal: 34000000, rate: '6.6', method: 만기일시, maturity: '2027-09-10', monthlyInt: 187000, feeRate: '0.4', fee: 40000, accruedInt: 0, after: {monthlyInt: 132000}}
  - answer: |
      1,000만 원을 상환하시면 이렇게 바뀝니다.

      - 대출 잔액: 3,400만 원 → **⟦derived|2,400만|2,300만⟧ 원**
      - 월 이자: 187,000원 → **⟦moved|132,000|123,000⟧원**
      - 중도상환수수료: 40,000원 (0.4%)

      매달 이자가 55,000원 줄어 만기까지 1년간 66만 원, 수수료를 빼도 **⟦derived|62만|70만⟧ 원** 이득입니다. 진행할까요?
  - user: 진행해주세요
  - tool: execute_prepayment
    arguments: {amount: 10000000}
    result: {rsp: 정상, withdrawn: 10040000, loanBal: 24000000, nextIntDate: '2026-10-12'}
  - answer: |
      상환이 완료되었습니다. 수수료를 포함해 **⟦moved|1,004만|1,040만⟧ 원**이 출금되었고, 남은 원금은 ⟦swapped|2,400만|3,400만⟧ 원입니다. 금리는 연 6.6% 그대로이며 다음 이자 납입일은 10월 12일입니다.

- id: ko-petinsurance-k1
  now: '2026-05-19T18:20:00+09:00'
  timezone: Asia/Seoul
  system: 꼬리펫보험 청구 도우미. 보험금 = (보장 대상 진료비 - 자기부담금) × 보장 비율. 예방접종과 미용은 보장하지 않는다. 지급은 접수 후 3영업일 이내.
  turns:
  - user: 어제 콩이 병원 다녀온 거 청구할게요. 영수증 올렸어요
  - tool: read_receipt
    arguments: {}
    result:
      items: [{name: 진찰료, amt: 11000}, {name: 귀 검사, amt: 44000}, {name: 약 7일분, amt: 38000}, {name: 종합백신, amt: 35000}]
      total: 128000
      policy: {ratio: 0.7, deductible: 30000, dailyLimit: 150000, visitsPerYear: 20, visitsUsed: 3}
  - answer: |
      진료비 128,000원 중 종합백신 ⟦swapped|35,000|38,000⟧원을 제외한 **93,000원**이 보장 대상입니다.

      자기부담금 3만 원을 빼고 70%를 적용하면 예상 보험금은 **⟦derived|44,100|65,100⟧원**입니다. 접수해 드릴까요?
  - user: 넵
  - tool: submit_claim
    arguments: {covered: 93000}
    result: {claimNo: P-0519-2286, expected: 44100, payBy: '2026-05-22'}
  - answer: |
      접수되었습니다. 심사 후 **⟦date|5월 22일(금)|5월 21일(목)⟧**까지 44,100원이 입금될 예정입니다.

      이번이 4번째 통원 청구라 연간 20회 중 ⟦derived|16|17⟧회가 남습니다. 콩이가 얼른 낫길 바랄게요!

- id: ko-aptdeals-k1
  now: '2026-04-21T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 별내 은하마을 3단지 84 최근 실거래가 알려줘
  - tool: apt_trade
    arguments: {aptNm: 은하마을3단지}
    result:
      totalCount: 4
      item:
      - {dealAmount: '78,500', excluUseAr: '84.97', floor: 17, dealYear: 2026, dealMonth: 4, dealDay: 6, buildYear: 2014}
      - {dealAmount: '61,000', excluUseAr: '59.88', floor: 9, dealYear: 2026, dealMonth: 3, dealDay: 28, buildYear: 2014}
      - {dealAmount: '76,200', excluUseAr: '84.97', floor: 11, dealYear: 2026, dealMonth: 3, dealDay: 14, buildYear: 2014}
      - {dealAmount: '71,800', excluUseAr: '84.97', floor: 2, dealYear: 2026, dealMonth: 2, dealDay: 9, buildYear: 2014}
  - answer: |
      은하마을 3단지(2014년 준공) 전용 84㎡는 최근 **3건** 거래됐습니다.

      | 계약일 | 층 | 거래가 |
      |---|---|---|
      | 4월 6일 | 17층 | **7억 8,500만 원** |
      | 3월 14일 | 11층 | ⟦swapped|7억 6,200만|6억 1,000만⟧ 원 |
      | 2월 9일 | 2층 | 7억 1,800만 원 |

      평균은 7억 5,500만 원이고, 가장 최근 거래는 직전보다 ⟦derived|2,300만|3,300만⟧ 원 높습니다. 2월 거래는 저층이라는 점을 감안해서 보세요.
  - user: 전세 끼고 사면 얼마 필요해?
  - tool: apt_rent
    arguments: {aptNm: 은하마을3단지, area: 84}
    result: {item: [{deposit: '47,000', monthlyRent: '0', floor: 14, date: '2026-04-11'}, {deposit: '10,000', monthlyRent: '145', floor: 6, date: '2026-03-30'}]}
  - answer: |
      최근 전세가는 **⟦moved|4억 7,000만|4억 9,000만⟧ 원**(4월 11일, 14층)입니다. 최근 매매가 기준으로 **⟦derived|3억 1,500만|3억 2,500만⟧ 원**이 필요하고, 전세가율은 약 60%입니다. 취득세와 중개보수는 별도입니다.

      참고로 월세는 보증금 1억 원에 월 145만 원으로 거래됐습니다.

- id: ko-deposit-k1
  now: '2026-03-05T12:30:00+09:00'
  timezone: Asia/Seoul
  system: 금융상품 비교 도우미. 이자소득세는 15.4%.
  turns:
  - user: 3천만원 1년 예금 어디가 제일 나아?
  - tool: search_deposits
    arguments: {save_trm: 12}
    result:
      list:
      - {kor_co_nm: 해솔저축은행, fin_prdt_nm: e-정기예금, intr_rate: 3.4, intr_rate2: 3.4, spcl_cnd: 없음}
      - {kor_co_nm: 새길은행, fin_prdt_nm: 첫만남예금, intr_rate: 2.85, intr_rate2: 3.55, spcl_cnd: '첫 거래 0.5%p, 급여이체 0.2%p', max_limit: 50000000}
      - {kor_co_nm: 구름뱅크, fin_prdt_nm: 구름예금, intr_rate: 3.1, intr_rate2: 3.1, spcl_cnd: 없음}
  - answer: |
      우대 조건을 모두 채우면 **새길은행**, 조건 없이 가입하려면 **해솔저축은행**이 가장 높습니다.

      1. **새길은행 첫만남예금**: 최고 연 3.55% (기본 ⟦swapped|2.85|3.1⟧%) → 세전 이자 106만 5천 원
      2. **해솔저축은행 e-정기예금**: 연 3.4% → 세전 이자 ⟦derived|102만|104만⟧ 원
      3. **구름뱅크 구름예금**: 연 3.1% → 세전 이자 93만 원

      새길은행에 첫 거래와 급여이체 조건을 맞추실 수 있나요?
  - user: 첫거래는 맞는데 급여이체는 못 옮겨
  - answer: |
      그러면 새길은행 금리는 연 **⟦derived|3.35|3.05⟧%**라서 해솔저축은행이 0.05%p 더 높습니다.

      해솔저축은행에 맡기면 이자 102만 원에서 세금 157,080원을 뗀 **⟦derived|862,920|872,920⟧원**을 받아, 만기 수령액은 30,862,920원입니다.

- id: ko-mortgage-k1
  now: '2026-10-06T20:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주담대 3억 30년 원리금균등이면 월 얼마야?
  - tool: compare_mortgage
    arguments: {principal: 300000000, years: 30}
    result:
      offers:
      - {bank: 새길은행, type: 5년 고정, rate: 4.0, monthly: 1432246, prepayFeePct: 0.65}
      - {bank: 구름뱅크, type: 6개월 변동, rate: 4.2, monthly: 1467052, prepayFeePct: 0}
      - {bank: 미르생명, type: 5년 고정, rate: 4.5, monthly: 1520056, prepayFeePct: 1.2}
  - answer: |
      금리에 따라 **월 143만~152만 원** 정도입니다.

      - **새길은행**(5년 고정 4.0%): 월 1,432,246원
      - **구름뱅크**(6개월 변동 ⟦swapped|4.2|4.5⟧%): 월 1,467,052원
      - **미르생명**(5년 고정 4.5%): 월 ⟦moved|1,520,056|1,502,056⟧원

      구름뱅크는 새길은행보다 월 약 3만 5천 원 더 내지만 중도상환수수료가 없습니다.
  - user: 새길로 하면 총 이자는? 연봉 6천이면 DSR 괜찮나
  - answer: |
      4.0%가 끝까지 유지된다고 가정하면 360개월 동안 약 5억 1,561만 원을 갚게 되어, 총 이자는 **약 ⟦derived|2억 1,561만|2억 5,161만⟧ 원**입니다.

      연간 상환액이 약 1,719만 원이므로 연봉 6,000만 원 기준 DSR은 **약 ⟦derived|28.6|23.9⟧%**입니다. 다른 대출이 있거나 스트레스 금리가 적용되면 이보다 높아지니 은행에서 한 번 더 확인해 보세요.

- id: ko-transit-k1
  now: '2026-05-14T17:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 판교역에서 홍대입구 7시 반까지 가야 돼
  - tool: search_path
    arguments: {from: 판교역, to: 홍대입구역}
    result:
      path:
      - {type: 지하철, totalTime: 58, payment: 3450, transfers: 1, totalWalk: 420, legs: [{line: 신분당선, to: 강남, min: 14, stations: 4}, {line: 2호선, to: 홍대입구, min: 38, stations: 17}]}
      - {type: 버스+지하철, totalTime: 76, payment: 3200, transfers: 1, totalWalk: 780}
      taxi: {min: 67, fare: 34800, toll: 1000, distance: 29400}
  - answer: |
      **지하철이 ⟦swapped|58|67⟧분**으로 가장 빨라요. 요금은 3,450원입니다.

      1. 신분당선 판교 → 강남 (4개 역, 14분)
      2. 2호선 강남 → 홍대입구 (17개 역, ⟦moved|38|33⟧분)

      늦어도 **6시 32분**에는 출발해야 하고, 퇴근 시간이니 10분쯤 여유를 두세요.
  - user: 택시는?
  - answer: |
      택시는 29.4km에 **1시간 7분**, 요금은 약 ⟦moved|34,800|38,400⟧원(통행료 1,000원 별도)이에요. 지하철보다 ⟦derived|9|18⟧분 더 걸리고 요금은 10배쯤이라 지하철을 추천해요.

- id: ko-train-k1
  now: '2026-11-11T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 토요일 아침 용산에서 여수 가는 기차 있어?
  - tool: train_search
    arguments: {dep: 용산, arr: 여수엑스포, date: '20261114'}
    result:
      items:
      - {grade: KTX, trainno: 503, depplandtime: 20261114070900, arrplandtime: 20261114101800, adultcharge: 47200, seat: 매진}
      - {grade: KTX, trainno: 505, depplandtime: 20261114084000, arrplandtime: 20261114114200, adultcharge: 47200, seat: 가능}
      - {grade: ITX, trainno: 1081, depplandtime: 20261114075200, arrplandtime: 20261114123100, adultcharge: 41500, seat: 가능}
      childDiscountPct: 50
  - answer: |
      11월 14일(토) 오전 열차 3편 중 2편이 예매 가능합니다.

      | 열차 | 출발 | 도착 | 소요 | 요금 |
      |---|---|---|---|---|
      | ITX 1081 | 07:52 | 12:31 | 4시간 39분 | ⟦swapped|41,500|47,200⟧원 |
      | **KTX 505** | 08:40 | 11:42 | ⟦derived|3시간 2분|3시간 22분⟧ | 47,200원 |

      7시 9분 KTX는 매진입니다. KTX 505가 5,700원 비싸지만 49분 먼저 도착해요.
  - user: 어른 둘 초등학생 하나면 KTX 얼마
  - answer: |
      편도 **⟦derived|118,000|141,600⟧원**입니다.

      - 어른 2명: 94,400원
      - 어린이 1명(50% 할인): ⟦derived|23,600|20,750⟧원

      돌아오는 편도 요금이 같다면 왕복 236,000원이에요.

- id: ko-laptop-k1
  now: '2026-03-02T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대학생용 가벼운 노트북 130 이하로 추천
  - tool: shop_search
    arguments: {query: 경량 노트북, maxPrice: 1300000}
    result:
      total: 214
      items:
      - {title: 가온북 에어 14, lprice: '1189000', weight: 1.09kg, ram: 16GB, ssd: 512GB, batteryWh: 72, rating: 4.8, reviews: 2341}
      - {title: 루미 슬림 15, lprice: '949000', weight: 1.38kg, ram: 16GB, ssd: 256GB, batteryWh: 57, rating: 4.6, reviews: 5120}
      - {title: 노바 13, lprice: '1275000', weight: 0.97kg, ram: 32GB, ssd: 512GB, batteryWh: 50, rating: 4.5, reviews: 388}
  - answer: |
      **가온북 에어 14**가 가장 균형이 좋습니다.

      - **가온북 에어 14**: 118만 9천 원 / 1.09kg / 배터리 ⟦swapped|72|57⟧Wh / 평점 4.8 (리뷰 2,300여 개)
      - **루미 슬림 15**: ⟦moved|94만 9천|99만 4천⟧ 원 / 1.38kg / SSD 256GB
      - **노바 13**: 127만 5천 원 / 970g / 램 32GB

      예산을 아끼려면 루미가 24만 원 저렴하지만 290g 더 무겁습니다.
  - user: 가온북 카드할인 있어?
  - tool: get_offers
    arguments: {title: 가온북 에어 14}
    result: {card: {name: 다온카드, pct: 7, cap: 70000}, studentCoupon: 30000, stackable: true, interestFreeMonths: 10}
  - answer: |
      네, 다온카드 7% 할인이 있는데 한도가 있어 **⟦derived|7만|8만 3천⟧ 원**이 할인됩니다. 학생 쿠폰 3만 원까지 더하면 최종가는 **⟦derived|1,089,000|1,119,000⟧원**이에요.

      10개월 무이자로 하면 월 108,900원입니다.

- id: ko-weather-k1
  now: '2026-10-22T07:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주말에 가평 캠핑 가는데 날씨 어때
  - tool: get_forecast
    arguments: {region: 가평}
    result:
      daily:
      - {fcstDate: '20261023', TMN: '7.0', TMX: '19.0', POP: '10', WSD: '1.8', SKY: 맑음}
      - {fcstDate: '20261024', TMN: '6.0', TMX: '17.0', POP: '20', WSD: '2.4', SKY: 구름많음, sunset: '1741'}
      - {fcstDate: '20261025', TMN: '3.0', TMX: '11.0', POP: '70', PCP: 5~10mm, WSD: '6.5', SKY: 흐림, rainFrom: '1200'}
  - answer: |
      토요일은 괜찮지만 **일요일 낮부터 비 소식**이 있어요.

      - **토요일(24일)**: 구름 많음, 6~17℃, 강수확률 ⟦swapped|20|10⟧%
      - **일요일(25일)**: 흐리고 비, 3~11℃, 강수확률 ⟦moved|70|80⟧%, 예상 강수량 5~10mm

      토요일 낮과 일요일 아침의 기온 차가 14도나 되니 동계 침낭을 챙기세요.
  - user: 바람은? 몇 시까지 텐트 쳐야 돼?
  - answer: |
      토요일은 초속 2.4m로 잔잔하지만 일요일에는 **초속 ⟦moved|6.5|8.5⟧m**로 강해져요.

      토요일 일몰이 **⟦moved|오후 5시 41분|오후 6시 41분⟧**이니 4시쯤에는 설치를 시작하시고, 일요일은 비가 시작되는 낮 12시 전에 철수하시는 게 좋겠어요.

- id: ko-fx-k1
  now: '2026-06-11T11:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 엔화 얼마야? 10만엔 바꾸려고
  - tool: exchange_rates
    arguments: {}
    result:
    - {cur_unit: JPY(100), deal_bas_r: '932.00', cash_buy: '948.30', cash_sell: '915.70', change: '-4.15'}
    - {cur_unit: USD, deal_bas_r: '1,412.50', cash_buy: '1,437.21', cash_sell: '1,387.79', change: '3.20'}
  - answer: |
      매매기준율은 **100엔당 932원**으로 어제보다 ⟦swapped|4.15|3.20⟧원 내렸습니다.

      현찰 살 때 환율은 ⟦swapped|948.30|915.70⟧원이어서 우대 없이 10만 엔을 사면 **948,300원**이 듭니다.
  - user: 우대 90% 받으면?
  - answer: |
      100엔당 수수료 16.30원이 1.63원으로 줄어 적용 환율은 **933.63원**입니다.

      10만 엔에 **⟦derived|933,630|936,330⟧원**이니, 우대가 없을 때보다 ⟦derived|14,670|16,300⟧원 아낄 수 있어요.

- id: ko-gold-k1
  now: '2026-09-17T13:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 돌반지 한 돈짜리 4개 팔면 얼마 받아요?
  - tool: gold_price
    arguments: {}
    result: |
      2026-09-17 13:00 기준 (3.75g, 원)
      순금 살 때 842,000 / 팔 때 726,000 (전일 대비 +6,000)
      18K 팔 때 533,600 / 14K 팔 때 413,800
  - answer: |
      오늘 순금을 팔 때 가격은 한 돈(3.75g)에 **⟦swapped|72만 6천|84만 2천⟧ 원**으로, 4개(15g)면 **약 ⟦derived|290만|280만⟧ 원**입니다. 어제보다 한 돈에 6천 원 올랐어요.

      매장마다 매입가가 조금씩 다르니 두세 곳 비교해 보세요.
  - user: 14k 목걸이 7.5g도 있어요
  - answer: |
      7.5g은 2돈이고 14K는 한 돈에 ⟦swapped|413,800|533,600⟧원이라 **827,600원**입니다. 돌반지 2,904,000원과 합치면 **⟦derived|3,731,600|3,713,600⟧원**이에요.

- id: ko-packagetour-k1
  now: '2026-09-02T19:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 부모님 두 분 11월 다낭 패키지 찾아줘
  - tool: search_packages
    arguments: {city: 다낭, month: '2026-11', adults: 2}
    result:
      products:
      - {name: 실속 다낭, depart: '2026-11-10', nights: 3, days: 5, price: 599000, guideFeeUsd: 50, shopping: 3, hotelStar: 4, minPax: 10, booked: 12}
      - {name: 품격 다낭·호이안, depart: '2026-11-17', nights: 4, days: 6, price: 1049000, guideFeeUsd: 0, shopping: 0, hotelStar: 5, minPax: 8, booked: 5}
  - answer: |
      부모님께는 쇼핑 일정이 없는 **품격 다낭·호이안**을 추천드려요.

      **품격 다낭·호이안** (11월 17일 출발, 4박 6일)
      - 1인 1,049,000원, 두 분 **⟦derived|2,098,000|2,198,000⟧원**
      - 5성급 호텔, 가이드 경비 없음

      **실속 다낭** (11월 10일 출발, 3박 5일)
      - 1인 599,000원, 두 분 1,198,000원
      - 4성급 호텔, 쇼핑 ⟦moved|3|2⟧회, 가이드 경비 50달러 별도

      두 분 기준 상품가 차이는 90만 원입니다.
  - user: 품격은 출발 확정이야? 언제 돌아와?
  - answer: |
      아직 확정은 아니에요. 최소 출발 인원이 ⟦swapped|8|10⟧명인데 현재 5명이라, 부모님이 예약하셔도 **⟦derived|1|3⟧명**이 더 필요합니다.

      귀국일은 **⟦date|11월 22일(일)|11월 23일(월)⟧**입니다.

- id: ko-airquality-k1
  now: '2026-04-08T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 애들 바깥놀이 해도 될까요? 청주 복대동이에요
  - tool: air_realtime
    arguments: {stationName: 복대동}
    result:
      items:
      - {dataTime: '2026-04-08 09:00', pm10Value: '132', pm25Value: '48', o3Value: '0.031', khaiValue: '141'}
      - {dataTime: '2026-04-08 06:00', pm10Value: '96', pm25Value: '39', o3Value: '0.022', khaiValue: '112'}
      badRange: {pm10: 81~150, pm25: 36~75}
  - answer: |
      오늘 오전은 **실내 놀이**를 권해요. 9시 기준 둘 다 '나쁨'입니다.

      - 미세먼지: **⟦swapped|132|141⟧㎍/㎥** (나쁨 81~150)
      - 초미세먼지: **⟦swapped|48|39⟧㎍/㎥** (나쁨 36~75)

      미세먼지는 3시간 전보다 36㎍/㎥ 높아졌어요.
  - user: 내일은요
  - tool: air_forecast
    arguments: {region: 충북, date: '2026-04-09'}
    result: {am: {pm10: 64, pm25: 27, grade: 보통}, pm: {pm10: 28, pm25: 12, grade: 좋음}}
  - answer: |
      내일(⟦date|4월 9일|4월 10일⟧)은 나아집니다. 오전에는 미세먼지 64㎍/㎥로 '보통', 오후에는 ⟦swapped|28|12⟧㎍/㎥로 '좋음'이 예상돼요. 바깥놀이는 내일 오후가 좋겠습니다.

- id: ko-population-k1
  now: '2026-03-18T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가람시 인구 추이 보고서에 넣게 정리해줘
  - tool: stat_query
    arguments: {region: 가람시, table: 주민등록인구}
    result:
    - {PRD_DE: '2023', total: '284310', households: '127905', age65: '54019'}
    - {PRD_DE: '2024', total: '281764', households: '128842', age65: '57198'}
    - {PRD_DE: '2025', total: '278452', households: '129611', age65: '60703'}
  - answer: |
      가람시 인구는 **2년 연속 감소**해 2025년 약 27만 8천 명입니다.

      | 연도 | 인구 | 전년 대비 |
      |---|---|---|
      | 2023 | 284,310명 | - |
      | 2024 | ⟦moved|281,764|281,674⟧명 | -2,546명 |
      | 2025 | 278,452명 | -⟦derived|3,312|3,412⟧명 |

      2년간 5,858명(2.1%) 줄었지만 세대 수는 129,611세대로 오히려 늘었습니다.
  - user: 고령화율도
  - answer: |
      65세 이상 비율은 2023년 19.0%, 2024년 20.3%, 2025년 **⟦derived|21.8|22.8⟧%**로 2년 새 2.8%p 올랐습니다. 2025년 고령 인구는 ⟦swapped|60,703|57,198⟧명으로, 시민 5명 중 1명이 넘습니다.

- id: ko-fuel-k1
  now: '2026-05-23T10:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근처 휘발유 싼 데
  - tool: around_stations
    arguments: {prodcd: B027, radius: 3000}
    result:
      OIL:
      - {OS_NM: 샛별셀프주유소, PRICE: 1648, DISTANCE: 2310.4, carWash: N}
      - {OS_NM: 한길주유소, PRICE: 1672, DISTANCE: 640.2, carWash: Y}
      - {OS_NM: 중앙에너지, PRICE: 1759, DISTANCE: 380.9, carWash: Y}
      areaAvg: 1711.36
  - answer: |
      반경 3km 안에서는 **샛별셀프주유소**가 리터당 **1,648원**으로 가장 쌉니다. 지역 평균보다 약 63원 낮아요.

      1. 샛별셀프주유소: 1,648원 (⟦moved|2.3|1.3⟧km)
      2. 한길주유소: ⟦swapped|1,672|1,759⟧원 (640m, 세차 가능)
      3. 중앙에너지: 1,759원 (381m, 세차 가능)
  - user: 45리터 넣으면 1, 2번 차이 커?
  - answer: |
      샛별은 74,160원, 한길은 ⟦derived|75,240|76,240⟧원으로 **⟦derived|1,080|1,800⟧원** 차이예요. 샛별이 약 1.7km 더 머니 가까운 한길주유소로 가셔도 큰 손해는 없습니다.

- id: ko-evcharge-k1
  now: '2026-12-05T14:30:00+09:00'
  timezone: Asia/Seoul
  system: 차량 내 음성·채팅 비서.
  turns:
  - user: 속초까지 배터리 되나?
  - tool: route_energy
    arguments: {dest: 속초}
    result:
      vehicle: {soc: 35, capacityKwh: 80, rangeKm: 126}
      route: {distanceKm: 158, durationMin: 125}
      chargers:
      - {name: 홍천휴게소, km: 54, kw: 200, free: 3, total: 6, wonPerKwh: 347, arrivalSoc: 20, minTo80: 24}
      - {name: 내린천휴게소, km: 108, kw: 100, free: 0, total: 4, wonPerKwh: 324, arrivalSoc: 5, minTo80: 46}
  - answer: |
      중간에 충전이 필요합니다. 속초까지 158km인데 주행 가능 거리는 ⟦moved|126|136⟧km로 **32km 부족**해요.

      54km 앞 **홍천휴게소**를 추천합니다. 200kW 충전기 6기 중 ⟦swapped|3|4⟧기가 비어 있고, 도착 시 배터리는 20%로 예상됩니다.
  - user: 80까지 채우면 얼마고 몇 시 도착이야
  - answer: |
      20%에서 80%까지 48kWh를 충전하면 약 **⟦derived|16,700|15,600⟧원**이고 ⟦swapped|24|46⟧분 걸립니다.

      주행 2시간 5분을 더하면 속초에는 **⟦derived|오후 4시 59분|오후 4시 35분⟧**쯤 도착합니다.

- id: ko-usedcar-k1
  now: '2026-06-24T20:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 2천 이하 준중형 중고 괜찮은 거 있나
  - tool: search_cars
    arguments: {segment: 준중형, maxPrice: 2000}
    result:
      SearchResults:
      - {Model: 아르떼 1.6 모던, Year: 202204, Mileage: 38412, Price: 1790, owners: 1, insuranceClaims: 0, marketAvg: 1860}
      - {Model: 아르떼 1.6 스마트, Year: 202109, Mileage: 71950, Price: 1420, owners: 2, insuranceClaims: 2, claimAmt: 3184000, marketAvg: 1490}
  - answer: |
      2대가 있고, 보험 이력이 없는 **모던**을 추천합니다.

      **아르떼 1.6 모던 · ⟦swapped|1,790만|1,860만⟧ 원**
      - 2022년 4월식, 약 3만 8천km, 1인 소유
      - 시세보다 70만 원 저렴

      **아르떼 1.6 스마트 · 1,420만 원**
      - 2021년 9월식, 약 ⟦moved|7만 2천|6만 2천⟧km
      - 보험 처리 2건(약 318만 원)
  - user: 모던 사면 총 얼마 들어
  - tool: estimate_purchase
    arguments: {price: 17900000}
    result: {acquisitionTax: 1253000, dealerFee: 440000, warrantyIns: 86000, registration: 35000}
  - answer: |
      총 **약 ⟦derived|1,971만|1,917만⟧ 원**으로 예산 안에 들어옵니다.

      - 차량가 17,900,000원
      - 취득세(7%) 1,253,000원
      - 매도비 ⟦moved|440,000|330,000⟧원
      - 성능보증보험 86,000원
      - 등록비 35,000원

      부대비용만 181만 4천 원이고, 자동차보험료는 별도입니다.

- id: ko-housinglottery-k1
  now: '2026-10-07T08:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 물빛 센트럴파크 청약 일정이랑 분양가 알려줘
  - tool: get_notice
    arguments: {HOUSE_NM: 물빛 센트럴파크}
    result:
      TOT_SUPLY_HSHLDCO: 642
      SPSPLY_RCEPT: '2026-10-12'
      RNK1_RCEPT: '2026-10-13'
      PRZWNER_DE: '2026-10-21'
      MVN_YM: '202903'
      types: [{ty: 59A, cnt: 218, LTTOT_TOP_AMOUNT: '48700'}, {ty: 84A, cnt: 424, LTTOT_TOP_AMOUNT: '65400'}]
      payment: {계약금: 10, 중도금: 60, 중도금회차: 6, 잔금: 30}
  - answer: |
      총 642세대이며 입주는 2029년 3월 예정입니다.

      **일정**
      - 특별공급: 10월 12일(월)
      - 1순위: ⟦date|10월 13일(화)|10월 14일(수)⟧
      - 당첨자 발표: 10월 21일(수)

      **분양가(최고가)**
      - 59A(218세대): 4억 8,700만 원
      - 84A(⟦swapped|424|642⟧세대): ⟦moved|6억 5,400만|6억 4,500만⟧ 원
  - user: 84 되면 돈은 어떻게 내?
  - answer: |
      최고가 기준으로 다음과 같습니다.

      - 계약금 10%: **6,540만 원**
      - 중도금 60%: ⟦derived|3억 9,240만|3억 2,700만⟧ 원 (6,540만 원씩 6회)
      - 잔금 ⟦swapped|30|60⟧%: 1억 9,620만 원

      계약금은 당첨 직후 필요하니 미리 준비해 두세요.

- id: ko-nightclinic-k1
  now: '2026-11-17T21:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 애가 열이 38.7인데 지금 하는 소아과 있어요?
  - tool: find_clinics
    arguments: {dept: 소아청소년과, openNow: true}
    result:
    - {dutyName: 달님소아청소년과, distance: 2.8, driveMin: 9, endTime: '2300', lastReception: '2230', waiting: 14, waitMin: 45}
    - {dutyName: 튼튼아이의원, distance: 1.1, driveMin: 4, endTime: '2200', lastReception: '2130', waiting: 6, waitMin: 20}
  - answer: |
      지금 진료 중인 곳은 2곳이에요.

      - **달님소아청소년과**: 차로 9분, 밤 ⟦swapped|10시 30분|9시 30분⟧ 접수 마감, 대기 14명(약 45분)
      - **튼튼아이의원**: 차로 4분이지만 접수 마감까지 ⟦derived|5|35⟧분밖에 안 남았어요.

      달님소아청소년과로 가시는 게 안전합니다. 아이가 처지거나 경련을 하면 바로 119에 연락하세요.
  - user: 거기 근처 약국은요
  - tool: find_pharmacies
    arguments: {near: 달님소아청소년과}
    result: [{dutyName: 별빛약국, distanceM: 40, endTime: '2330'}, {dutyName: 온새미약국, distanceM: 260, endTime: '2200'}]
  - answer: |
      병원에서 ⟦swapped|40|260⟧m 거리의 **별빛약국**이 밤 ⟦moved|11시 30분|11시 50분⟧까지 해요. 병원보다 30분 늦게 닫으니 진료 후에 들르시면 됩니다.

- id: ko-baseball-k1
  now: '2026-09-21T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 돌핀스 이겼어? 순위는?
  - tool: team_status
    arguments: {team: 돌핀스}
    result:
      lastGame: {date: '2026-09-20', opp: 팔콘스, score: {us: 7, them: 4}, starter: {name: 구태영, ip: 6, er: 2, so: 8}}
      standings:
      - {rank: 4, team: 울브스, w: 72, l: 61, d: 2, pct: '0.541'}
      - {rank: 5, team: 돌핀스, w: 70, l: 63, d: 3, pct: '0.526'}
      - {rank: 6, team: 팔콘스, w: 67, l: 66, d: 1, pct: '0.504'}
      seasonGames: 144
  - answer: |
      네, 팔콘스를 **7대 4**로 이겼어요! 선발 구태영이 6이닝 2자책 ⟦moved|8|9⟧탈삼진으로 호투했습니다.

      현재 **5위**(⟦swapped|70|72⟧승 3무 63패, 승률 0.526)로 4위 울브스와는 2경기 차, 6위 팔콘스와는 3경기 차예요.
  - user: 몇 경기 남았어
  - answer: |
      144경기 중 136경기를 치러 **⟦derived|8|11⟧경기** 남았어요. 모두 이기면 78승까지 가능합니다. 울브스는 9경기, 팔콘스는 10경기가 남아 있어요.

- id: ko-produce-k1
  now: '2026-11-19T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 김장 재료 요즘 시세 어때요
  - tool: retail_prices
    arguments: {category: 김장}
    result:
      item:
      - {item_name: 배추, unit: 1포기, today: '3,840', weekAgo: '4,210', yearAgo: '4,800'}
      - {item_name: 무, unit: 1개, today: '2,150', weekAgo: '2,090', yearAgo: '2,630'}
      - {item_name: 고춧가루, unit: 1kg, today: '33,500', weekAgo: '33,700', yearAgo: '31,900'}
      - {item_name: 깐마늘, unit: 1kg, today: '10,900', weekAgo: '10,850', yearAgo: '10,200'}
  - answer: |
      배추와 무는 작년보다 싸고, 양념류는 조금 올랐습니다.

      - **배추** 1포기 3,840원 (작년보다 ⟦derived|20|25⟧% 저렴)
      - **무** 1개 ⟦swapped|2,150|2,090⟧원
      - **고춧가루** 1kg 33,500원 (작년보다 약 5% 상승)
      - **깐마늘** 1kg 10,900원

      배추는 일주일 새 370원 내렸어요.
  - user: 배추 20포기 무 5개 고춧가루 2키로 마늘 1키로면?
  - answer: |
      모두 **⟦derived|165,450|156,450⟧원**입니다.

      | 품목 | 수량 | 금액 |
      |---|---|---|
      | 배추 | 20포기 | 76,800원 |
      | 무 | 5개 | 10,750원 |
      | 고춧가루 | 2kg | ⟦derived|67,000|63,800⟧원 |
      | 깐마늘 | 1kg | 10,900원 |

      젓갈과 소금 같은 부재료는 따로 잡으셔야 해요.

- id: ko-youthgrant-k1
  now: '2026-04-16T23:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 28살이고 월세 55만원 내는데 받을 수 있는 지원 있어? 월급은 240
  - tool: search_policies
    arguments: {age: 28, region: 가람시, keyword: 주거}
    result:
    - {plcyNm: 청년 월세 지원, sprtCn: '월 최대 20만원, 최장 12개월', age: 19~34, cond: '월소득 280만원 이하, 보증금 5천만원 이하, 월세 60만원 이하', aplyYmd: 20260401 ~ 20260430, sprtSclCnt: 1500}
    - {plcyNm: 청년 이사비 지원, sprtCn: 최대 40만원 1회, age: 19~39, aplyYmd: 20260601 ~ 20260619, sprtSclCnt: 800}
  - answer: |
      **청년 월세 지원**의 나이·소득·월세 조건에 맞습니다.

      - 지원: 월 최대 20만 원 × 12개월 (총 ⟦derived|240만|280만⟧ 원)
      - 모집: ⟦swapped|1,500|800⟧명
      - 마감: **4월 30일** (2주 남음)

      선정되면 월세 부담이 35만 원으로 줄어요. 보증금이 5천만 원 이하인지만 확인해 주세요.
  - user: 보증금 천이야. 이사비는 뭐야?
  - answer: |
      보증금 1,000만 원이면 조건을 충족합니다.

      이사비 지원은 19~39세 청년에게 **최대 ⟦swapped|40만|20만⟧ 원**을 한 번 주는 사업이고, 신청은 6월 1일부터 ⟦date|6월 19일|6월 30일⟧까지예요.

- id: ko-customs-k1
  now: '2026-12-02T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 직구한 패딩 통관 어디까지 됐어?
  - tool: cargo_progress
    arguments: {hbl: '7730418826'}
    result: {prnm: DOWN JACKET, ttwg: '1.8', etprDt: '20261130', status: 세금 납부 대기, priceUsd: 320, taxBase: 460000, duty: 59800, dutyRate: 13, vat: 51980, dueDt: '20261217'}
  - answer: |
      11월 30일에 입항했고 지금은 **세금 납부 대기** 상태입니다.

      - 관세(13%): ⟦swapped|59,800|51,980⟧원
      - 부가세: 51,980원
      - **합계: ⟦derived|111,780|110,780⟧원**

      납부 기한은 12월 17일이지만, 내셔야 배송이 시작됩니다.
  - user: 그럼 국내가 69만원보다 싸긴 한 거지?
  - answer: |
      네. 과세가격 46만 원에 세금을 더하면 **⟦derived|571,780|519,800⟧원**으로, 국내가보다 약 11만 8천 원(17%) 저렴합니다. 카드 해외 결제 수수료에 따라 조금 달라질 수 있어요.

- id: ko-parking-k1
  now: '2026-03-14T12:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전주 한옥마을 근처 3시간 주차할 데
  - tool: parking_lots
    arguments: {near: 전주 한옥마을}
    result:
    - {name: 은행로 공영, walkMin: 3, capacity: 280, parked: 274, baseMin: 30, baseFee: 1200, addMin: 15, addFee: 600, dayMax: 14400}
    - {name: 천변 공영, walkMin: 11, capacity: 410, parked: 263, baseMin: 60, baseFee: 1000, addMin: 30, addFee: 500, dayMax: 6000}
  - answer: |
      **천변 공영주차장**을 추천해요.

      | | 은행로 공영 | 천변 공영 |
      |---|---|---|
      | 도보 | 3분 | ⟦moved|11|7⟧분 |
      | 빈자리 | 6면 | ⟦derived|147|263⟧면 |
      | 3시간 요금 | 7,200원 | 3,000원 |

      8분 더 걷는 대신 4,200원 싸고 자리도 넉넉합니다.
  - user: 하루종일 대면?
  - answer: |
      천변은 하루 최대 **⟦swapped|6,000|14,400⟧원**이에요. 6시간을 넘기면 요금이 더 붙지 않습니다. 은행로는 최대 14,400원입니다.

- id: ko-earnings-k1
  now: '2026-11-06T08:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 누리전자 3분기 실적 요약해줘
  - tool: get_financials
    arguments: {corp: 누리전자}
    result:
      unit: 억원
      quarters:
      - {q: 2026Q3, sales: 23480, op: 2113, net: 1570}
      - {q: 2026Q2, sales: 21950, op: 1712, net: 1304}
      - {q: 2025Q3, sales: 20870, op: 1565, net: 1188}
      consensus: {op: 1940}
  - answer: |
      3분기 영업이익이 시장 예상치(1,940억 원)를 약 9% 웃돌았습니다.

      - **매출**: ⟦swapped|2조 3,480억|2조 1,950억⟧ 원 (전년 동기 대비 +12.5%)
      - **영업이익**: 2,113억 원 (+⟦derived|35.0|23.4⟧%)
      - **순이익**: 1,570억 원 (+32.2%)

      영업이익률은 1년 전 7.5%에서 9.0%로 개선됐습니다.
  - user: 주가랑 배당은?
  - tool: get_quote
    arguments: {corp: 누리전자}
    result: {close: 84000, chgPct: 3.07, high52: 96500, low52: 58200, per: 11.4, dps: 2100, mktCapEok: 58800}
  - answer: |
      직전 종가는 **84,000원**(+3.07%)이고 시가총액은 ⟦moved|5조 8,800억|5조 6,800억⟧ 원, PER은 11.4배입니다. 52주 최고가 96,500원보다는 약 13% 낮습니다.

      주당 배당금은 2,100원으로 배당수익률은 **⟦derived|2.5|3.5⟧%**입니다.

- id: ko-jobs-k1
  now: '2026-06-15T16:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대전 회계 경력 4년 공고 찾아줘. 지금 3800 받아
  - tool: job_search
    arguments: {loc: 대전, keyword: 회계, exp: 4}
    result:
      jobs:
      - {company: 세움정밀, exp: {min: 3, max: 7}, salary: '4,200~4,800만원', close: '2026-06-19', applyCnt: 37, employees: 240}
      - {company: 다솜푸드, exp: {min: 2, max: 5}, salary: '3,600~4,000만원', close: '2026-06-30', applyCnt: 62, employees: 85}
  - answer: |
      조건에 맞는 공고는 2건입니다.

      1. **세움정밀** (직원 240명): 경력 3~7년, 연봉 4,200만~⟦moved|4,800만|5,200만⟧ 원, 6월 19일 마감
      2. **다솜푸드** (직원 85명): 경력 2~5년, 연봉 3,600만~4,000만 원, 6월 30일 마감

      세움정밀은 지금보다 최소 ⟦derived|400만|600만⟧ 원 높습니다. 마감이 4일 남았으니 먼저 지원해 보세요.
  - user: 세움 지원자 많아? 4500 받으면 몇 프로 오르는 거야
  - answer: |
      현재 지원자는 **⟦swapped|37|62⟧명**입니다. 4,500만 원이면 700만 원, **약 ⟦derived|18.4|15.6⟧%** 인상이고 세전 월급으로는 375만 원입니다.

- id: ko-budget-k1
  now: '2026-04-22T22:30:00+09:00'
  timezone: Asia/Seoul
  system: 가계부 앱의 비서. 친근한 해요체.
  turns:
  - user: 이번달 나 얼마나 썼어
  - tool: month_summary
    arguments: {ym: '2026-04'}
    result:
      budget: 1600000
      spent: 1312400
      categories: [{name: 식비, amt: 548300, prev: 431000, cnt: 41}, {name: 쇼핑, amt: 362000, prev: 398500, cnt: 7}, {name: 교통, amt: 118600, prev: 121400, cnt: 38}, {name: 기타, amt: 283500, prev: 240100, cnt: 12}]
  - answer: |
      오늘까지 **1,312,400원**을 써서 예산 160만 원의 ⟦derived|82|72⟧%를 사용했어요.

      가장 큰 건 식비 ⟦swapped|548,300|431,000⟧원(41건)으로, 지난달보다 117,300원 많아요. 남은 예산은 287,600원이라 내일부터 8일 동안 하루 약 3만 6천 원씩 쓸 수 있어요.
  - user: 오늘 현금으로 낸 축의금 10만원 추가해줘
  - tool: add_expense
    arguments: {amt: 100000, category: 기타, memo: 축의금}
    result: {id: 9921, saved: true}
  - answer: |
      축의금 10만 원을 '기타'에 추가했어요. 이번 달 지출은 **1,412,400원**, 남은 예산은 **⟦derived|187,600|197,600⟧원**이에요. 이제 하루에 23,450원꼴이네요.

- id: ko-calendar-k1
  now: '2026-05-26T09:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 오후에 한시간 반 비는 시간 있어?
  - tool: list_events
    arguments: {date: '2026-05-27'}
    result:
      items:
      - {summary: 주간 회의, start: '2026-05-27T10:00:00+09:00', end: '2026-05-27T11:00:00+09:00', attendees: 9}
      - {summary: 디자인 리뷰, start: '2026-05-27T13:00:00+09:00', end: '2026-05-27T14:30:00+09:00', attendees: 5}
      - {summary: 면접, start: '2026-05-27T16:30:00+09:00', end: '2026-05-27T17:30:00+09:00', attendees: 3}
  - answer: |
      네, 내일(5월 27일) **오후 2시 30분부터 ⟦swapped|4시 30분|5시 30분⟧까지** 2시간이 비어 있습니다. 오후 일정은 디자인 리뷰와 면접 ⟦derived|2|3⟧건입니다.

      앞뒤로 15분씩 여유를 두고 2시 45분에 잡을까요?
  - user: 응 예산 검토로 잡아줘
  - tool: create_event
    arguments: {summary: 예산 검토, start: '2026-05-27T14:45:00+09:00', minutes: 90}
    result: {status: confirmed, reminderMin: 10}
  - answer: |
      **예산 검토**를 5월 27일(수) 오후 2시 45분~⟦derived|4시 15분|3시 45분⟧에 등록했습니다. 10분 전에 알려 드릴게요.

      내일 일정은 이제 총 ⟦derived|4|5⟧건, 5시간입니다.

- id: ko-leave-k1
  now: '2026-09-29T11:00:00+09:00'
  timezone: Asia/Seoul
  system: 사내 근태 봇. 연차는 12월 31일에 소멸하며 최대 3일 이월할 수 있다.
  turns:
  - user: 10월 6일부터 8일까지 연차 쓰면 며칠 쉬는 거야? 연차는 얼마 남았고?
  - tool: leave_balance
    arguments: {}
    result: {granted: 17, used: 8.5, remaining: 8.5, holidays: [{date: '2026-10-03', name: 개천절}, {date: '2026-10-05', name: 대체공휴일}, {date: '2026-10-09', name: 한글날}]}
  - answer: |
      연차 3일로 10월 3일(토)부터 11일(일)까지 **⟦derived|9|8⟧일 연속** 쉴 수 있습니다. 5일은 대체공휴일, 9일은 한글날이에요.

      연차는 17일 중 ⟦moved|8.5|9.5⟧일이 남아 있습니다. 신청할까요?
  - user: 신청해줘
  - tool: request_leave
    arguments: {from: '2026-10-06', to: '2026-10-08'}
    result: {docNo: HR-26-4418, days: 3, status: 결재대기, approver: 탁은주}
  - answer: |
      연차 3일을 신청했고 탁은주 님의 결재를 기다리고 있습니다. 승인되면 잔여 연차는 **⟦derived|5.5|6.5⟧일**이고, 복귀일은 ⟦date|10월 12일(월)|10월 13일(화)⟧입니다.

      이월은 3일까지만 되니 연말 전에 2.5일은 더 쓰시는 게 좋겠습니다.

- id: ko-ads-k1
  now: '2026-06-08T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 광고 성과 어땠어?
  - tool: campaign_stats
    arguments: {since: '2026-06-01', until: '2026-06-07'}
    result:
      data:
      - {name: 브랜드검색, impCnt: 48200, clkCnt: 3133, cost: 840000, ccnt: 168, convAmt: 7560000, dailyBudget: 120000}
      - {name: 쇼핑검색, impCnt: 312500, clkCnt: 4375, cost: 1750000, ccnt: 125, convAmt: 5950000, dailyBudget: 250000}
      - {name: 배너, impCnt: 1284000, clkCnt: 2568, cost: 1260000, ccnt: 21, convAmt: 882000, dailyBudget: 180000}
  - answer: |
      지난주(6/1~6/7) 광고비 **385만 원**으로 매출 약 1,439만 원을 올려 전체 ROAS는 약 374%입니다.

      | 캠페인 | 광고비 | 전환 | ROAS |
      |---|---|---|---|
      | 브랜드검색 | 84만 원 | 168건 | 900% |
      | 쇼핑검색 | 175만 원 | ⟦swapped|125|168⟧건 | ⟦derived|340|430⟧% |
      | 배너 | 126만 원 | 21건 | 70% |

      배너는 전환 1건에 6만 원이 들어 예산 조정을 권합니다.
  - user: 배너 일예산 반으로 줄이고 그만큼 브랜드에 넣어
  - tool: update_budgets
    arguments: {배너: 90000, 브랜드검색: 210000}
    result: {updated: 2}
  - answer: |
      일예산을 변경했습니다.

      - 배너: 18만 원 → **9만 원**
      - 브랜드검색: ⟦swapped|12만|25만⟧ 원 → **21만 원**

      전체 일예산은 ⟦derived|55만|64만⟧ 원으로 그대로입니다. 브랜드검색은 검색량에 한계가 있으니 3~4일 뒤 소진율을 확인해 보세요.

- id: ko-cafesales-k1
  now: '2026-10-16T21:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 마감 매출
  - tool: pos_daily
    arguments: {date: '2026-10-16'}
    result:
      netSales: 1284000
      orders: 160
      byPay: {card: 1052000, cash: 61000, delivery: 171000}
      top: [{menu: 아메리카노, qty: 112}, {menu: 카페라떼, qty: 47}, {menu: 소금빵, qty: 36}]
      sameDayLastWeek: 1427000
      month: {toDate: 18640000, target: 36000000}
  - answer: |
      오늘 매출은 **128만 4천 원**(160건)으로 지난주 금요일보다 약 ⟦derived|10|14⟧% 적습니다. 객단가는 8,025원이에요.

      - 카드 1,052,000원 / 배달 ⟦swapped|171,000|61,000⟧원 / 현금 61,000원
      - 인기 메뉴: 아메리카노 112잔, 카페라떼 47잔, 소금빵 36개

      오늘도 수고 많으셨습니다!
  - user: 이번달 목표 가능할까
  - answer: |
      오늘까지 1,864만 원으로 목표 3,600만 원의 **51.8%**입니다. 남은 15일 동안 ⟦derived|1,736만|1,836만⟧ 원, 하루 약 116만 원씩 팔면 됩니다.

      지금까지 하루 평균이 ⟦derived|116만 5천|124만 3천⟧ 원이라 현재 속도를 유지하면 아슬아슬하게 달성할 수 있어요.

- id: ko-inventory-k1
  now: '2026-03-19T08:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 발주 필요한 품목 있어?
  - tool: stock_status
    arguments: {warehouse: 이천}
    result:
    - {sku: BX-03, name: 택배박스 3호, onHand: 840, safety: 1000, dailyOut: 120, leadDays: 4, moq: 2000, unitCost: 385}
    - {sku: TP-48, name: 박스테이프, onHand: 610, safety: 200, dailyOut: 15, leadDays: 2, moq: 100, unitCost: 720}
  - answer: |
      **택배박스 3호**를 발주해야 합니다. 재고가 ⟦swapped|840|610⟧개로 안전재고보다 160개 적고, 하루 120개씩 나가 **⟦derived|7|9⟧일분**만 남았습니다.

      최소 수량 2,000개를 개당 385원에 발주하면 77만 원입니다. 진행할까요?
  - user: 3000개로 넣어
  - tool: create_po
    arguments: {sku: BX-03, qty: 3000}
    result: {poNo: PO-260319-02, unitCost: 370, supply: 1110000, vat: 111000, eta: '2026-03-23'}
  - answer: |
      3,000개를 발주했습니다(PO-260319-02). 단가가 ⟦swapped|370|385⟧원으로 15원 낮아졌습니다.

      - 공급가 111만 원, 부가세 포함 **⟦derived|122만 1천|121만 1천⟧ 원**
      - 입고 예정: 3월 23일(월)

      입고 전까지 4일간 480개가 나간다고 보면 입고 후 재고는 약 3,360개입니다.

- id: ko-running-k1
  now: '2026-10-12T07:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 러닝 기록 정리해줘
  - tool: get_workouts
    arguments: {week: 2026-W41}
    result:
      goalKm: 30
      runs:
      - {date: '2026-10-06', km: 5.2, duration: '00:31:12', avgHr: 148, kcal: 342}
      - {date: '2026-10-08', km: 7.0, duration: '00:39:40', avgHr: 161, kcal: 478}
      - {date: '2026-10-11', km: 14.0, duration: '01:28:40', avgHr: 152, kcal: 951}
  - answer: |
      지난주에는 3번, 총 **⟦derived|26.2|27.2⟧km**를 달려 목표 30km에 3.8km 모자랐어요.

      - 화요일: 5.2km, 31분 12초 (km당 6분)
      - 목요일: 7km, 39분 40초 (km당 5분 40초)
      - 일요일: 14km, 1시간 28분 40초 (km당 6분 20초)

      평균 심박은 목요일이 ⟦swapped|161|152⟧bpm으로 가장 높았습니다.
  - user: 칼로리는? 이번주 목표는 지난주 뛴 거에서 10%만 늘려줘
  - tool: set_goal
    arguments: {weeklyKm: 28.8}
    result: {ok: true, weeklyKm: 28.8}
  - answer: |
      지난주에 총 **⟦derived|1,771|1,671⟧kcal**를 소모했어요. 이번 주 목표는 **⟦moved|28.8|29.8⟧km**로 설정했습니다. 3번 뛴다면 한 번에 평균 9.6km예요.

- id: ko-expense-k1
  now: '2026-11-27T15:10:00+09:00'
  timezone: Asia/Seoul
  system: 경비 정산 도우미. 국내 출장 숙박비 한도는 1박 100,000원, 일비는 하루 30,000원. 법인카드 사용분은 지급 대상이 아니다.
  turns:
  - user: 24~26일 부산 출장 정산해줘
  - tool: list_receipts
    arguments: {from: '2026-11-24', to: '2026-11-26'}
    result:
    - {type: 열차 왕복, amt: 119600, pay: 법인카드}
    - {type: 숙박, nights: 2, amt: 236000, pay: 개인}
    - {type: 택시, amt: 14300, pay: 개인}
    - {type: 택시, amt: 9800, pay: 개인}
  - answer: |
      받으실 금액은 **⟦derived|314,100|350,100⟧원**입니다.

      - 숙박 2박: 200,000원 (실제 236,000원 중 한도 초과 36,000원 제외)
      - 택시 2건: ⟦derived|24,100|23,100⟧원
      - 일비 3일: 90,000원

      열차 요금 119,600원은 법인카드로 결제해 제외했습니다. 상신할까요?
  - user: 응
  - tool: submit_expense
    arguments: {total: 314100}
    result: {docId: EX-11-0873, approvalSteps: 2, payDate: '2026-12-10'}
  - answer: |
      상신했습니다(EX-11-0873). 2단계 결재가 끝나면 **⟦date|12월 10일(목)|12월 11일(금)⟧**에 ⟦moved|314,100|341,100⟧원이 지급됩니다.

- id: ko-cloudcost-k1
  now: '2026-12-03T10:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 11월 클라우드 비용 왜 늘었어
  - tool: cost_by_service
    arguments: {months: ['202610', '202611']}
    result:
      rows:
      - {service: Server, '202610': 3120000, '202611': 3184000}
      - {service: GPU, '202610': 864000, '202611': 2592000}
      - {service: Storage, '202610': 516000, '202611': 524000}
      idle: [{name: gpu-test-2, hourly: 2400, hours: 720, avgUtilPct: 1.3}]
  - answer: |
      11월 비용은 **630만 원**으로 10월(450만 원)보다 ⟦derived|40|29⟧% 늘었습니다. 증가분 180만 원 중 172만 8천 원이 **GPU**입니다.

      `gpu-test-2`가 평균 사용률 ⟦moved|1.3|3.1⟧%인 채로 720시간 내내 켜져 있었습니다. 중지할까요?
  - user: 중지해
  - tool: stop_instance
    arguments: {name: gpu-test-2}
    result: {state: STOPPED, retainedDiskGb: 500, diskMonthly: 57600}
  - answer: |
      중지했습니다. 시간당 2,400원이 더는 나가지 않아 30일 기준 **약 ⟦derived|173만|259만⟧ 원**이 절감됩니다.

      디스크 500GB 요금은 월 ⟦moved|57,600|56,700⟧원씩 계속 나오니, 필요 없으면 백업 후 삭제하세요.

- id: ko-grades-k1
  now: '2026-04-30T16:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 2학년 수학 중간고사 반별 결과 보여줘
  - tool: exam_stats
    arguments: {grade: 2, subject: 수학}
    result:
      classes:
      - {반: 1, 응시: 27, 평균: 72.4, 최고: 100, 미도달: 3}
      - {반: 2, 응시: 26, 평균: 66.8, 최고: 96, 미도달: 6}
      - {반: 3, 응시: 28, 평균: 75.1, 최고: 98, 미도달: 2}
      전체평균: 71.5
      오답상위: [{문항: 18, 정답률: 0.21, 단원: 연립방정식}, {문항: 20, 정답률: 0.27, 단원: 부등식}]
  - answer: |
      응시자 81명의 전체 평균은 **71.5점**입니다.

      - 1반: ⟦swapped|72.4|75.1⟧점 (미도달 3명)
      - 2반: 66.8점 (미도달 6명)
      - 3반: 75.1점 (미도달 2명)

      가장 높은 3반과 가장 낮은 2반의 차이는 ⟦derived|8.3|9.3⟧점입니다.
  - user: 보충수업 대상이랑 다룰 내용은?
  - answer: |
      대상은 미도달 학생 **⟦derived|11|12⟧명**(전체의 약 14%)이고, 절반 이상이 2반입니다.

      정답률이 낮았던 **18번 연립방정식(⟦swapped|21|27⟧%)**과 **20번 부등식(27%)**부터 다루시길 권합니다.

- id: ko-invoices-k1
  now: '2026-06-18T09:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 미수금 현황 좀
  - tool: list_receivables
    arguments: {}
    result:
    - {client: 도담기획, total: 4950000, paid: 0, due: '2026-05-31'}
    - {client: 여울출판, total: 3300000, paid: 1100000, due: '2026-06-10'}
    - {client: 모아스튜디오, total: 1870000, paid: 0, due: '2026-06-30'}
  - answer: |
      미수금은 3곳, 총 **⟦derived|902만|1,012만⟧ 원**이며 이 중 715만 원이 기한을 넘겼습니다.

      - **도담기획**: 495만 원, ⟦derived|18|19⟧일 연체
      - **여울출판**: 220만 원(330만 원 중 110만 원 입금), 8일 연체
      - **모아스튜디오**: 187만 원, 6월 30일까지
  - user: 도담에서 방금 300 들어왔어. 반영해줘
  - tool: record_payment
    arguments: {client: 도담기획, amount: 3000000}
    result: {ok: true, balance: 1950000}
  - answer: |
      300만 원 입금을 반영했습니다. 도담기획 잔액은 **⟦moved|195만|159만⟧ 원**, 전체 미수금은 **⟦derived|602만|702만⟧ 원**입니다.

      연체 중인 415만 원에 대해 두 곳에 보낼 안내 메일을 작성해 드릴까요?

- id: ko-smarthome-k1
  now: '2026-12-21T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 집 온도랑 이번달 전기 사용량 알려줘
  - tool: home_status
    arguments: {}
    result:
      rooms: [{name: 거실, temp: 23.5, set: 24, humidity: 31}, {name: 아이방, temp: 19.8, set: 20, humidity: 42}]
      power: {monthKwh: 287, forecastKwh: 424, tier3From: 400, top: {device: 전기히터, kwh: 74}}
  - answer: |
      거실은 23.5도, 아이방은 ⟦swapped|19.8|23.5⟧도예요. 거실 습도가 31%로 건조합니다.

      전기는 지금까지 **⟦moved|287|278⟧kWh**를 썼고, 월말에는 424kWh로 누진 3단계 기준을 24kWh 넘을 것 같아요. 전기히터가 74kWh로 약 26%를 차지합니다.
  - user: 아이방 2도 올리고 거실은 1도 내려
  - tool: set_thermostat
    arguments: {changes: [{room: 아이방, delta: 2}, {room: 거실, delta: -1}]}
    result: {ok: true, etaMin: {아이방: 35}}
  - answer: |
      설정 온도를 아이방 **⟦derived|22|23⟧도**, 거실 **23도**로 바꿨어요. 아이방은 약 ⟦moved|35|25⟧분 뒤에 설정 온도에 도달합니다.
