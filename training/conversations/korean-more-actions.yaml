# Model-written and model-labelled.
- id: ko-expressbus-k2
  now: '2026-05-13T12:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 바른고속 예매 상담원입니다. 변경·취소는 금액을 안내하고 동의를 받은 뒤 처리합니다.
    - 출발 2일 전까지 시간 변경 수수료 없음, 등급 차액만 정산
  turns:
  - user: 금요일 강릉 가는 거 퇴근이 늦어져서 8시 이후로 바꾸고 싶어요
  - tool: get_ticket_with_alternatives
    arguments: {departAfter: '20:00'}
    result:
      ticket: {tktNo: B5520931, depPlandTime: '202605151830', gradeNm: 우등, charge: 24600, seatCnt: 2}
      items:
      - {runId: R41, depPlandTime: '202605152010', arrPlandTime: '202605152300', gradeNm: 프리미엄, charge: 31900, rmnSeat: 4}
      - {runId: R42, depPlandTime: '202605152040', arrPlandTime: '202605152330', gradeNm: 우등, charge: 24600, rmnSeat: 1}
  - answer: |
      5월 15일(금) 20시 이후 강릉행은 두 편입니다.

      | 출발 | 도착 | 등급 | 1인 요금 | 잔여석 |
      |---|---|---|---|---|
      | 20:10 | 23:00 | 프리미엄 | ⟦swapped|31,900|24,600⟧원 | 4석 |
      | 20:40 | 23:30 | 우등 | 24,600원 | 1석 |

      2매를 예매하셔서 함께 타실 수 있는 차편은 **20:10 프리미엄**입니다. 변경 수수료는 없고 차액 **⟦derived|14,600|7,300⟧원**만 결제하시면 됩니다. 변경해 드릴까요?
  - user: 네 그걸로요
  - tool: change_ticket
    arguments: {tktNo: B5520931, runId: R41}
    result: {status: OK, seats: [7, 8], platform: 19, addPaid: 14600, totalPaid: 63800}
  - answer: |
      변경이 완료되었습니다.

      - **출발:** 5월 15일(금) 20:10, 19번 승차홈
      - **좌석:** 7번, 8번
      - **추가 결제:** 14,600원 (총 ⟦moved|63,800|73,800⟧원)

      강릉까지는 약 2시간 50분 걸립니다. 편안한 여행 되세요!

- id: ko-dutyfree-k2
  now: '2026-07-06T21:05:00+09:00'
  timezone: Asia/Seoul
  system: 누리면세점 상담 챗봇. 부분 취소는 주문 당시 환율로 환불하며, 고객이 확인한 후에만 실행한다.
  turns:
  - user: 주문한 것 중에 향수만 뺄 수 있나요
  - tool: get_order
    arguments: {ordNo: DF7710254}
    result:
      exchRt: '1380'
      dprtDt: '2026-07-10'
      goods:
      - {nm: 오드퍼퓸 50ml, qty: 1, usdAmt: '92'}
      - {nm: 홍삼정 스틱, qty: 2, usdAmt: '118'}
      - {nm: 선크림 듀오, qty: 1, usdAmt: '35'}
      totUsd: '245'
      totKrw: '338100'
  - answer: |
      네, **오드퍼퓸 50ml**($⟦swapped|92|118⟧)만 취소하실 수 있습니다.

      주문 당시 환율 1,380원을 적용해 **⟦derived|126,960|129,660⟧원**이 환불되고, 남는 주문 금액은 $153입니다. 취소를 진행할까요?
  - user: 네
  - tool: cancel_item
    arguments: {ordNo: DF7710254, item: 오드퍼퓸 50ml}
    result: {rsltCd: S, rfndKrw: '126960', rmndKrw: '211140', rfndDays: 3~5영업일, pickup: 제2터미널 252번 게이트 앞}
  - answer: |
      향수 취소가 완료되었습니다. **126,960원**은 영업일 기준 3~5일 안에 환불됩니다.

      남은 상품(⟦swapped|211,140|338,100⟧원)은 출국일인 ⟦date|7월 10일|7월 11일⟧에 제2터미널 252번 게이트 앞 인도장에서 받으시면 됩니다. 여권과 탑승권을 꼭 챙겨 주세요.

- id: ko-gifticon-k2
  now: '2026-03-09T14:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    선물콘 고객센터 AI입니다. 처리 전 동의를 받으세요.
    유효기간이 지난 교환권은 구매가의 90%를 환불합니다. 기간 내 교환권은 90일씩 연장할 수 있습니다.
  turns:
  - user: 못 쓴 기프티콘 정리 좀 해주세요
  - tool: list_coupons
    arguments: {used: false}
    result:
      coupons:
      - {id: c1, goods: 후라이드 치킨 세트, price: 23000, validTo: '2026-02-20', state: EXPIRED}
      - {id: c2, goods: 생크림 케이크, price: 34000, validTo: '2026-01-31', state: EXPIRED}
      - {id: c3, goods: 아메리카노, price: 4700, validTo: '2026-03-12', state: ACTIVE}
  - answer: |
      사용하지 않은 교환권은 3장입니다.

      **기간 만료 (90% 환불 가능)**
      - 후라이드 치킨 세트: 23,000원 → 20,700원
      - 생크림 케이크: ⟦moved|34,000|39,000⟧원 → 30,600원

      **만료 임박**
      - 아메리카노: 3월 12일까지 (3일 남음)

      만료된 2장은 총 **⟦derived|51,300|57,000⟧원**을 환불받고, 아메리카노는 90일 연장하시는 것을 추천드립니다. 이렇게 처리할까요?
  - user: 좋아요
  - tool: process_coupons
    arguments: {refund: [c1, c2], extend: [c3]}
    result: {refunded: 51300, moneyBalance: 58450, extended: [{id: c3, validTo: '2026-06-10'}]}
  - answer: |
      모두 처리했습니다. **51,300원**이 선물콘 머니로 환불되어 현재 잔액은 **⟦swapped|58,450|51,300⟧원**입니다. 아메리카노 교환권은 **⟦date|6월 10일|6월 12일⟧**까지 사용하실 수 있어요.

- id: ko-hipass-k2
  now: '2026-04-21T09:15:00+09:00'
  timezone: Asia/Seoul
  system: 고속도로 통행료 상담 에이전트. 납부와 자동충전 설정은 고객 승인 후에만 한다.
  turns:
  - user: 하이패스 미납 문자가 왔는데 뭐죠?
  - tool: get_unpaid_tolls
    arguments: {vehicle: registered}
    result:
      cardBal: '850'
      unpaidList:
      - {passDt: '20260411', inTg: 서울, outTg: 북천안, amt: '4300', rsn: 잔액부족}
      - {passDt: '20260412', inTg: 천안, outTg: 전주, amt: '7100', rsn: 잔액부족}
      - {passDt: '20260412', inTg: 전주, outTg: 서울, amt: '11200', rsn: 잔액부족}
      dueDt: '20260430'
  - answer: |
      선불카드 잔액 부족으로 **3건, 총 ⟦derived|22,600|21,600⟧원**이 미납되었습니다.

      - 4월 11일 서울 → 북천안: 4,300원
      - 4월 12일 천안 → 전주: ⟦swapped|7,100|4,300⟧원
      - 4월 12일 전주 → 서울: 11,200원

      납부 기한은 4월 30일이고, 현재 카드 잔액은 850원입니다. 등록된 계좌로 납부해 드릴까요?
  - user: 네 내고 5만원 충전도 해줘요
  - tool: pay_and_charge
    arguments: {payUnpaid: true, chargeAmt: 50000}
    result: {result: SUCCESS, paidAmt: '22600', chargedAmt: '50000', cardBal: '50850'}
  - answer: |
      미납 통행료 22,600원 납부와 5만 원 충전을 마쳤습니다. 계좌에서는 총 72,600원이 출금되었고, 카드 잔액은 **⟦moved|50,850|58,850⟧원**입니다.

      자동충전을 설정해 두시면 미납을 예방할 수 있는데, 도와드릴까요?

- id: ko-bulkywaste-k2
  now: '2026-06-09T10:02:00+09:00'
  timezone: Asia/Seoul
  system: 다온구청 대형폐기물 접수 도우미입니다. 수수료를 안내하고 민원인이 동의하면 접수합니다.
  turns:
  - user: 3인용 소파 하나랑 식탁 의자 4개, 퀸 매트리스 버리려고요
  - tool: search_waste_fee
    arguments: {items: [소파, 의자, 매트리스]}
    result:
      품목:
      - {품명: 소파, 규격: 2인용, 수수료: 7000}
      - {품명: 소파, 규격: 3인용, 수수료: 10000}
      - {품명: 의자, 규격: 일반, 수수료: 2000}
      - {품명: 매트리스, 규격: 싱글, 수수료: 5000}
      - {품명: 매트리스, 규격: 더블 이상, 수수료: 9000}
      다음수거일: '2026-06-12'
  - answer: |
      배출 수수료는 총 **⟦derived|27,000|21,000⟧원**입니다.

      | 품목 | 수량 | 금액 |
      |---|---|---|
      | 소파(3인용) | 1 | 10,000원 |
      | 의자 | 4 | 8,000원 |
      | 매트리스(더블 이상) | 1 | ⟦swapped|9,000|5,000⟧원 |

      가장 빠른 수거일은 6월 12일(금)입니다. 접수할까요?
  - user: 접수해주세요
  - tool: submit_disposal
    arguments: {date: '2026-06-12', fee: 27000}
    result: 접수완료. 신고번호 2606-04417. 결제 27,000원. 수거 전일 20시 이후 배출. 품목별 신고번호 부착 필수.
  - answer: |
      접수되었습니다. 신고번호는 **2606-04417**이고 ⟦moved|27,000|31,000⟧원이 결제되었습니다.

      물품 6개에 각각 신고번호를 적어 붙이신 뒤, **⟦date|6월 11일|6월 12일⟧ 저녁 8시 이후**에 내놓아 주세요.

- id: ko-milkdelivery-k2
  now: '2026-07-22T08:45:00+09:00'
  timezone: Asia/Seoul
  system: 아침목장 가정배달 상담원. 일시 중지한 회차는 청구하지 않는다. 변경 전 고객 확인 필수.
  turns:
  - user: 다음 주 내내 휴가라 우유 넣지 말아주세요
  - tool: get_delivery_contract
    arguments: {custNo: M20817}
    result:
      days: [MON, WED, FRI]
      perDelivery:
      - {prod: 저지방우유 900ml, qty: 1, unitPrice: 3400}
      - {prod: 플레인 요거트, qty: 2, unitPrice: 1200}
      july: {deliveries: 14, expectedBill: 81200}
  - answer: |
      다음 주 배달 **3회**(7월 27일, 29일, 31일)를 중지해 드릴 수 있습니다.

      회당 5,800원씩 총 ⟦derived|17,400|13,800⟧원이 빠져, 7월 요금은 ⟦moved|81,200|91,200⟧원에서 **63,800원**으로 줄어듭니다. 진행할까요?
  - user: 네네
  - tool: pause_delivery
    arguments: {from: '2026-07-27', to: '2026-08-02'}
    result: {ok: true, skipped: 3, resumeOn: '2026-08-03', julyBill: 63800}
  - answer: |
      배달 중지를 등록했습니다. **⟦date|8월 3일|8월 5일⟧(월)** 아침부터 다시 배달되며, 7월 청구 예정 금액은 **⟦swapped|63,800|81,200⟧원**입니다. 즐거운 휴가 보내세요!

- id: ko-workbook-k2
  now: '2026-02-23T16:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    쑥쑥학습지 학부모 상담 AI. 과목 추가는 다음 달 1일부터 적용하며 동의 후 등록합니다.
    3과목 이상 수강 시 전체 회비 10% 할인.
  turns:
  - user: 시우 한자도 추가하면 한 달에 얼마예요?
  - tool: get_member_courses
    arguments: {child: 시우}
    result:
      grade: 초2
      enrolled: [{subj: 국어, fee: 41000, minutes: 15}, {subj: 수학, fee: 43000, minutes: 15}]
      available: [{subj: 한자, fee: 36000, minutes: 10}, {subj: 영어, fee: 48000, minutes: 20}]
  - answer: |
      한자 회비는 월 **⟦swapped|36,000|48,000⟧원**인데, 3과목이 되면 전체 회비가 10% 할인됩니다.

      - 현재(국어+수학): 84,000원
      - 한자 추가 시: 120,000원 → 할인 후 **108,000원**

      실제로는 지금보다 **⟦derived|24,000|26,000⟧원**만 더 내시면 됩니다. 3월부터 추가해 드릴까요?
  - user: 네 추가할게요
  - tool: add_course
    arguments: {child: 시우, subj: 한자}
    result: {status: ENROLLED, firstVisit: '2026-03-04T16:00', visitMinutes: 40, monthlyFee: 108000, billingDay: 25}
  - answer: |
      한자 과목을 등록했습니다. 첫 수업은 **3월 4일(수) 오후 4시**이고, 방문 수업 시간은 총 ⟦moved|40|50⟧분으로 늘어납니다. 회비 108,000원은 매월 25일에 결제됩니다.

- id: ko-roadside-k2
  now: '2026-01-19T07:48:00+09:00'
  timezone: Asia/Seoul
  system: 든든화재 긴급출동 접수 에이전트. 고객 부담금이 있으면 먼저 알리고 동의를 받은 뒤 배차한다.
  turns:
  - user: 점프해도 시동이 안 걸려요. 단골 정비소까지 견인 되나요?
  - tool: quote_towing
    arguments: {dest: 등록 정비소}
    result:
      rider: {annualLimit: 6, usedCnt: 2, freeKm: 10, extraPerKm: 2000}
      route: {distKm: 17, driveMin: 32}
      nearestPartner: {name: 새빛모터스, distKm: 4}
  - answer: |
      네, 가능합니다. 단골 정비소까지는 **⟦moved|17|21⟧km**로, 무료 견인 10km를 넘는 7km에 대해 **⟦derived|14,000|34,000⟧원**(km당 2,000원)이 발생합니다.

      4km 거리의 협력 정비소 새빛모터스로 가시면 무료입니다. 어느 쪽으로 접수할까요?
  - user: 돈 내고 단골로 갈게요
  - tool: dispatch_tow
    arguments: {dest: 등록 정비소}
    result: {rcptNo: T0119-338, driver: 곽태민, etaMin: 25, selfPay: 14000, remainCnt: 3}
  - answer: |
      견인차를 배정했습니다. 곽태민 기사님이 약 **⟦swapped|25|32⟧분 뒤**인 8시 13분쯤 도착합니다.

      14,000원은 현장에서 결제하시면 되고, 긴급출동은 앞으로 3회 더 이용하실 수 있습니다. 안전한 곳에서 기다려 주세요.

- id: ko-cardlimit-k2
  now: '2026-09-08T13:10:00+09:00'
  timezone: Asia/Seoul
  system: 온결카드 상담 AI. 임시 한도 상향은 심사 결과 범위 안에서 고객 동의 후 적용한다.
  turns:
  - user: 혼수 가전 780만원 긁어야 하는데 한도 되나요
  - tool: get_limit
    arguments: {card: primary}
    result: {unit: 만원, tot_lmt: 700, used_amt: 186, avail_amt: 514, cash_lmt: 200, temp_raise_max: 500, temp_raise_days: 30}
  - answer: |
      현재 이용 가능 금액은 **⟦swapped|514만|700만⟧ 원**이라 **⟦derived|266만|276만⟧ 원**이 부족합니다.

      임시 한도를 최대 500만 원까지 30일간 올리실 수 있습니다. 여유 있게 300만 원을 상향해 드릴까요?
  - user: 400 올려주세요
  - tool: raise_temp_limit
    arguments: {amount_manwon: 400}
    result: {rsp_cd: '00', unit: 만원, tot_lmt: 1100, avail_amt: 914, end_dt: '20261007'}
  - answer: |
      임시 한도 **400만 원** 상향이 완료되었습니다.

      - 총 한도: 700만 원 → **⟦moved|1,100만|1,300만⟧ 원**
      - 이용 가능 금액: **914만 원**
      - 적용 기간: 10월 7일까지

      가전 결제 후에도 134만 원이 남습니다. 결혼 축하드립니다!

- id: ko-overdraft-k2
  now: '2026-10-12T11:00:00+09:00'
  timezone: Asia/Seoul
  system: 한울은행 여신 상담 에이전트. 만기 연장 시 금리 변동을 반드시 고지하고 동의를 받는다.
  turns:
  - user: 마이너스통장 만기 연장하려고요
  - tool: get_renewal_offer
    arguments: {product: overdraft}
    result:
      current: {lmtAmt: '40000000', loanBal: '12000000', intRt: '5.42', mtrtDt: '20261026'}
      offer: {lmtAmt: '40000000', baseRt: '2.91', addRt: '2.66', prefRt: '0.40', intRt: '5.17', termMm: 12}
  - answer: |
      한도 **4,000만 원** 그대로 1년 연장이 가능합니다.

      - 금리: 연 5.42% → **연 ⟦swapped|5.17|2.91⟧%** (0.25%p 인하)
      - 현재 사용액: ⟦moved|1,200만|1,500만⟧ 원
      - 현재 만기일: 2026년 10월 26일

      지금 사용액 기준으로 월 이자는 약 ⟦derived|51,700|57,100⟧원입니다. 이 조건으로 연장할까요?
  - user: 네 동의합니다
  - tool: renew_loan
    arguments: {agree: true}
    result: {procYn: Y, newMtrtDt: '20271026', intRt: '5.17', applyDt: '20261027'}
  - answer: |
      연장이 완료되었습니다. 새 만기일은 **⟦date|2027년 10월 26일|2027년 10월 12일⟧**이며, 연 5.17% 금리는 10월 27일부터 적용됩니다.

- id: ko-designateddriver-k2
  now: '2026-11-20T23:10:00+09:00'
  timezone: Asia/Seoul
  system: 굿나잇대리 호출 도우미. 요금 변경은 승인을 받은 뒤 반영한다.
  turns:
  - user: 대리 왜 이렇게 안 잡혀요
  - tool: get_call_status
    arguments: {callId: D88213}
    result:
      waitedMin: 18
      route: {from: 을지로, to: 일산 마두동, km: 27.4}
      currentFare: 28000
      options: [{type: 표준, fare: 34000, matchRate: 0.64}, {type: 빠른배정, fare: 41000, matchRate: 0.92}]
      couponAmt: 3000
  - answer: |
      18분째 기다리고 계시네요. 현재 요금 28,000원으로는 배정이 어려운 상황입니다.

      - **표준** 34,000원: 배정 확률 ⟦moved|64|74⟧%
      - **빠른배정** ⟦swapped|41,000|34,000⟧원: 배정 확률 92%

      3,000원 쿠폰도 쓰실 수 있어요. 요금을 올려 다시 호출할까요?
  - user: 빠른 걸로 쿠폰 써서요
  - tool: recall
    arguments: {type: 빠른배정, useCoupon: true}
    result: {matched: true, driver: {name: 표성훈, rating: 4.9, distM: 650, etaMin: 9}}
  - answer: |
      표성훈 기사님(평점 4.9)이 배정되었습니다. ⟦moved|650|750⟧m 거리에 계시고 약 **9분 뒤** 도착합니다. 쿠폰을 적용한 결제 금액은 **⟦derived|38,000|31,000⟧원**입니다.

- id: ko-quickcourier-k2
  now: '2026-03-18T14:00:00+09:00'
  timezone: Asia/Seoul
  system: 번개퀵 접수 에이전트. 견적 안내 후 고객이 확정하면 접수한다. 요금은 부가세 별도(10%).
  turns:
  - user: 성수에서 판교로 서류 봉투 하나, 3시 반까지 도착해야 돼요
  - tool: get_quote
    arguments: {from: 성수동, to: 판교, size: document}
    result:
      distance_m: 19800
      quotes: [{svc: 이코노미, fare: 14000, max_min: 180}, {svc: 일반, fare: 19000, max_min: 110}, {svc: 급송, fare: 27000, max_min: 60}]
  - answer: |
      3시 30분까지 도착하려면 **급송**을 이용하셔야 합니다. 일반은 최대 ⟦swapped|110|180⟧분이 걸려 늦을 수 있습니다.

      - 거리: 19.8km
      - 소요 시간: 1시간 이내
      - 요금: 27,000원 (부가세 포함 **⟦derived|29,700|27,900⟧원**)

      급송으로 접수할까요?
  - user: 네 바로요
  - tool: create_order
    arguments: {svc: 급송}
    result: {order_no: Q318-7742, pickup_eta: '14:12', dropoff_eta: '14:56', billed: 29700}
  - answer: |
      접수했습니다(주문번호 Q318-7742). 기사님이 **오후 2시 12분**에 픽업해 **⟦date|오후 2시 56분|오후 3시 56분⟧**쯤 전달할 예정입니다. 결제 금액은 ⟦moved|29,700|33,700⟧원입니다.

- id: ko-airportvalet-k2
  now: '2026-08-12T17:25:00+09:00'
  timezone: Asia/Seoul
  system: 하늘발렛 상담 봇. 주차료는 입고일과 출고일을 모두 포함해 일 단위로 계산한다. 변경은 확인 후 처리.
  turns:
  - user: 귀국이 이틀 밀렸어요. 차 찾는 날 바꿔주세요
  - tool: get_booking
    arguments: {bookingNo: V40982}
    result: {inDate: '2026-08-09', outDate: '2026-08-13', lot: 실내, dailyFee: 13000, valetFee: 20000, total: 85000, payment: 출고 시 결제}
  - answer: |
      출고일을 8월 13일에서 **⟦date|8월 15일|8월 16일⟧(토)**로 변경해 드리겠습니다.

      실내 주차료가 하루 ⟦swapped|13,000|20,000⟧원이라 26,000원이 추가되고, 총 요금은 **111,000원**(주차 7일 + 발렛비)이 됩니다. 변경할까요?
  - user: 네. 세차도 되면 해주세요
  - tool: update_booking
    arguments: {outDate: '2026-08-15', addon: wash}
    result: {updated: true, parkingFee: 91000, valetFee: 20000, washFee: 25000, total: 136000}
  - answer: |
      출고일 변경과 세차 신청을 완료했습니다.

      - 주차료: 91,000원
      - 발렛비: 20,000원
      - 세차: ⟦moved|25,000|30,000⟧원
      - **합계: ⟦swapped|136,000|85,000⟧원**

      요금은 차량을 찾으실 때 결제하시면 됩니다.

- id: ko-hanbok-k2
  now: '2026-04-06T15:12:00+09:00'
  timezone: Asia/Seoul
  system: 고운결 한복 대여 상담원. 예약금은 대여료의 30%이며 잔금은 수령 시 받는다. 2벌 이상이면 총액에서 4만 원 할인. 동의 후 예약.
  turns:
  - user: 5월 9일 결혼식에 양가 어머님 혼주 한복 빌리려고요. 본견으로요
  - tool: check_rental
    arguments: {eventDate: '2026-05-09', category: 혼주}
    result:
      lines: [{fabric: 물실크, price: 180000, sets: 11}, {fabric: 본견, price: 290000, sets: 5}]
      pickup: '2026-05-07'
      returnBy: '2026-05-11'
  - answer: |
      5월 9일(토) 본견 혼주 한복 대여가 가능합니다.

      - 대여료: 1벌 ⟦swapped|29만|18만⟧ 원 × 2벌
      - 할인: 4만 원
      - **총 54만 원** (예약금 ⟦derived|162,000|174,000⟧원)

      예약해 드릴까요?
  - user: 네 예약요
  - tool: reserve
    arguments: {fabric: 본견, qty: 2}
    result: {rsvNo: H0509-12, depositPaid: 162000, balance: 378000}
  - answer: |
      예약이 확정되었습니다. 예약금 162,000원이 결제되었고, 잔금 **⟦moved|378,000|428,000⟧원**은 5월 7일(목) 수령하실 때 내시면 됩니다. 반납은 ⟦date|5월 11일|5월 10일⟧까지 부탁드립니다.

- id: ko-hairsalon-k2
  now: '2026-06-17T19:30:00+09:00'
  timezone: Asia/Seoul
  system: 살롱 드 모아 예약 비서. 정액권 회원은 시술가 20% 할인. 예약 전 고객에게 확인한다.
  turns:
  - user: 토요일에 유나쌤 셋팅펌 돼요? 정액권 남은 걸로 되는지도요
  - tool: get_slots
    arguments: {designer: 유나, date: '2026-06-20'}
    result:
      slots: ['10:30', '15:00']
      menu: [{name: 셋팅펌, price: 170000, min: 150}, {name: 일반펌, price: 110000, min: 100}, {name: 클리닉, price: 60000, min: 30}]
      prepaidBalance: 152000
  - answer: |
      6월 20일(토) 유나 디자이너는 **오전 10시 30분**과 **오후 3시**에 가능해요.

      셋팅펌은 17만 원에서 20% 할인된 **⟦derived|136,000|150,000⟧원**이고, 정액권 잔액이 ⟦moved|152,000|182,000⟧원이라 충분합니다. 몇 시로 잡아 드릴까요?
  - user: 3시요
  - tool: book
    arguments: {designer: 유나, start: '2026-06-20T15:00', menu: 셋팅펌}
    result: {booked: true, freeCancelUntil: '2026-06-19T18:00'}
  - answer: |
      **토요일 오후 3시**로 예약했어요. 약 2시간 30분 걸려 ⟦date|오후 5시 30분|오후 4시 30분⟧쯤 끝납니다.

      시술 후 정액권은 16,000원이 남고, 무료 취소는 전날 오후 6시까지 가능해요.

- id: ko-ricecake-k2
  now: '2026-10-19T10:20:00+09:00'
  timezone: Asia/Seoul
  system: 소담떡방 주문 상담 AI. 답례떡은 100개 이상이면 전 수량에 대량 단가를 적용한다. 변경은 동의 후 처리.
  turns:
  - user: 돌잔치 답례떡 80개 주문했는데 110개로 늘릴게요
  - tool: get_order
    arguments: {orderId: S2291}
    result: {item: 백설기·수수팥떡 세트, qty: 80, unitPrice: 3800, bulkUnitPrice: 3500, paid: 304000, deliverAt: '2026-10-24 10:00', deliveryFee: 0}
  - answer: |
      110개로 늘리시면 대량 단가가 적용되어 개당 3,800원에서 **⟦swapped|3,500|3,800⟧원**으로 내려갑니다.

      - 변경 후 금액: 385,000원
      - 기결제 금액: ⟦moved|304,000|344,000⟧원
      - **추가 결제: ⟦derived|81,000|105,000⟧원**

      변경할까요?
  - user: 네 해주세요
  - tool: update_order
    arguments: {orderId: S2291, qty: 110}
    result: {ok: true, charged: 81000, total: 385000}
  - answer: |
      30개를 추가해 총 **⟦swapped|110|80⟧개**로 변경하고 81,000원을 결제했습니다. 10월 24일(토) 오전 10시에 배송해 드릴게요. 아기의 첫돌을 축하드립니다!

- id: ko-toylibrary-k2
  now: '2026-05-19T11:35:00+09:00'
  timezone: Asia/Seoul
  system: 아이누리 장난감도서관 안내원. 연장은 1회 7일, 예약자가 있으면 불가. 연체료는 1점당 하루 300원. 처리 전 회원에게 확인.
  turns:
  - user: 빌린 장난감 둘 다 연장돼요?
  - tool: get_loans
    arguments: {memberNo: '20417'}
    result:
      loans:
      - {toy: 점퍼루, dueDate: '2026-05-21', extendCnt: 0, waiting: 0}
      - {toy: 원목 주방놀이, dueDate: '2026-05-20', extendCnt: 0, waiting: 4}
      membership: {annualFee: 20000, expires: '2026-11-30'}
  - answer: |
      **점퍼루만** 연장할 수 있어요.

      - 점퍼루: 5월 21일 → **⟦date|5월 28일|5월 27일⟧**로 연장 가능
      - 원목 주방놀이: 예약자가 ⟦moved|4|5⟧명 있어 내일(5월 20일)까지 반납

      점퍼루를 연장할까요?
  - user: 네. 주방놀이는 토요일에나 갈 수 있는데 어쩌죠
  - tool: extend_loan
    arguments: {toy: 점퍼루}
    result: {success: true, dueDate: '2026-05-28'}
  - answer: |
      점퍼루는 5월 28일(목)까지 연장했습니다.

      주방놀이를 토요일(5월 23일)에 반납하시면 3일 연체로 **⟦derived|900|1,200⟧원**이 부과됩니다. 기다리는 가정이 있으니 가능하면 조금 일찍 반납 부탁드려요.

- id: ko-storesecurity-k2
  now: '2026-02-10T15:50:00+09:00'
  timezone: Asia/Seoul
  system: 세이프온 무인경비 상담 에이전트. 장비 추가 시 월 요금과 설치비를 고지하고 동의를 받는다.
  turns:
  - user: 매장 뒷문이랑 창고에 CCTV 한 대씩 더 달고 싶어요
  - tool: get_contract
    arguments: {siteId: ST5530}
    result:
      contract: {camCnt: 4, monthlyFee: 77000, storageDays: 30, endYm: '202711'}
      addCam: {monthlyPerUnit: 8800, installPerUnit: 33000, storageDaysAfter: 20}
      earliestVisit: '2026-02-13T14:00'
  - answer: |
      카메라 2대를 추가하시면 다음과 같이 바뀝니다.

      | 항목 | 현재 | 변경 후 |
      |---|---|---|
      | 카메라 | 4대 | 6대 |
      | 월 요금 | 77,000원 | **⟦derived|94,600|85,800⟧원** |
      | 영상 보관 | 30일 | ⟦swapped|20|30⟧일 |

      설치비는 대당 33,000원씩 총 66,000원입니다. 2월 13일(금) 오후 2시 설치로 신청할까요?
  - user: 그렇게 해주세요
  - tool: order_install
    arguments: {qty: 2, visit: '2026-02-13T14:00'}
    result: {workNo: W77120, durationMin: 90, firstBillYm: '202603', installFee: 66000}
  - answer: |
      **2월 13일 오후 2시**로 설치를 예약했습니다. 작업은 약 ⟦moved|90|70⟧분 걸리며, 설치비 66,000원과 변경된 월 요금은 3월 청구서부터 반영됩니다.

- id: ko-domainrenewal-k2
  now: '2026-09-14T09:40:00+09:00'
  timezone: Asia/Seoul
  system: 호스트마루 고객지원 AI. 예치금을 먼저 차감하고 나머지를 카드로 결제한다. 결제 전 승인 필수.
  turns:
  - user: 쇼핑몰 도메인 만료된다고 메일 왔어요
  - tool: get_domain
    arguments: {label: 쇼핑몰}
    result:
      expire_date: '2026-09-25'
      renew_prices: [{years: 1, krw: 23100}, {years: 3, krw: 62700}, {years: 5, krw: 99000}]
      deposit_krw: 8500
      restore_fee_krw: 110000
  - answer: |
      도메인은 **9월 25일**에 만료되어 ⟦derived|11|14⟧일 남았습니다.

      - 1년: 23,100원
      - 3년: ⟦moved|62,700|69,700⟧원 (연 20,900원)
      - 5년: 99,000원 (연 19,800원)

      시기를 놓치면 복구비 11만 원이 들 수 있어요. 몇 년 연장하시겠어요?
  - user: 3년 결제해주세요
  - tool: renew_domain
    arguments: {years: 3}
    result: {code: 1000, expire_date: '2029-09-25', deposit_used: 8500, card_paid: 54200}
  - answer: |
      3년 연장을 완료했습니다. 예치금 8,500원을 차감하고 카드로 **⟦swapped|54,200|62,700⟧원**을 결제했으며, 새 만료일은 **2029년 9월 25일**입니다.

- id: ko-tableorder-k2
  now: '2026-07-14T15:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    오더탭 가맹점 지원 에이전트입니다.
    약정 중 태블릿 반납 위약금 = 대당 월 이용료 × 잔여 개월 × 30%. 사장님 동의 후 접수하세요.
  turns:
  - user: 테이블 줄여서 태블릿 3대 반납하려는데 위약금 있어요?
  - tool: get_store_plan
    arguments: {storeId: '41877'}
    result: {storeNm: 달빛포차, deviceCnt: 14, feePerDevice: 18000, monthlyTotal: 252000, contractMonths: 36, elapsedMonths: 26}
  - answer: |
      네, 약정 36개월 중 **⟦derived|10|12⟧개월**이 남아 위약금이 있습니다.

      - 위약금: 18,000원 × 10개월 × 30% × 3대 = **162,000원**
      - 월 이용료: ⟦moved|252,000|282,000⟧원 → **198,000원**

      매달 54,000원이 줄어 3개월이면 위약금만큼 절약됩니다. 반납을 접수할까요?
  - user: 접수해줘요
  - tool: return_devices
    arguments: {storeId: '41877', count: 3}
    result: {accepted: true, deviceCnt: 11, penalty: 162000, pickupDate: '2026-07-21'}
  - answer: |
      접수했습니다, 사장님. **7월 21일(화)**에 3대를 회수하고, 이후에는 ⟦swapped|11|14⟧대를 이용하시게 됩니다. 위약금은 162,000원입니다. 충전기도 함께 준비해 주세요.

- id: ko-pestcontrol-k2
  now: '2026-06-24T13:22:00+09:00'
  timezone: Asia/Seoul
  system: 클린가드 방역 상담원. 견적을 설명하고 고객이 선택하면 계약을 등록한다.
  turns:
  - user: 24평 빌라인데 바퀴벌레가 나와요. 얼마예요?
  - tool: estimate
    arguments: {pyeong: 24, pest: cockroach}
    result:
      oneTime: {price: 165000, warrantyDays: 30}
      regular: {initialPrice: 120000, visitPrice: 42000, intervalMonths: 2, followUpVisits: 5}
      slots: ['2026-06-26T10:00', '2026-06-29T14:00']
  - answer: |
      24평 기준으로 두 가지 상품이 있습니다.

      1. **1회 집중 방제**: ⟦swapped|165,000|120,000⟧원, 30일 보증
      2. **정기 관리**: 초기 방제 12만 원 + 2개월마다 42,000원씩 5회, 총 **⟦derived|33만|37만⟧ 원**

      빌라는 배관을 통한 재유입이 잦아 정기 관리를 권해 드립니다. 방문은 6월 26일 오전 10시 또는 29일 오후 2시에 가능합니다.
  - user: 정기로 하고 빠른 날로요
  - tool: create_contract
    arguments: {plan: regular, slot: '2026-06-26T10:00'}
    result: {contractNo: P60318, workMin: 50, ventilateMin: 30, nextVisit: '2026-08-26'}
  - answer: |
      정기 관리로 등록했습니다. **6월 26일(금) 오전 10시**에 방문하며, 작업은 약 ⟦moved|50|40⟧분 걸립니다. 끝난 뒤 30분간 환기해 주세요. 다음 점검은 8월 26일입니다.

- id: ko-supplements-k2
  now: '2026-03-26T20:14:00+09:00'
  timezone: Asia/Seoul
  system: 필데이 영양제 구독 상담 AI. 월 상품 금액이 5만 원 미만이면 배송비 3,000원. 구성 변경은 동의 후 적용.
  turns:
  - user: 루테인은 빼주세요
  - tool: get_subscription
    arguments: {}
    result:
      items: [{name: 오메가3, price: 17500}, {name: 유산균, price: 21900}, {name: 루테인, price: 13800}, {name: 비타민D, price: 6900}]
      subtotal: 60100
      nextPayDate: '2026-04-02'
  - answer: |
      루테인(⟦swapped|13,800|17,500⟧원)을 빼면 상품 금액이 46,300원으로, 무료배송 기준인 5만 원에 ⟦derived|3,700|4,700⟧원 모자랍니다.

      배송비 3,000원을 더해 월 **49,300원**이 결제되는데, 그래도 제외할까요?
  - user: 네 상관없어요
  - tool: remove_item
    arguments: {name: 루테인}
    result: {subtotal: 46300, shipping: 3000, total: 49300, nextShipDate: '2026-04-03'}
  - answer: |
      루테인을 제외했습니다. **4월 2일**부터 기존보다 10,800원 적은 **⟦moved|49,300|43,300⟧원**이 결제되고, 나머지 3종은 4월 3일에 발송됩니다.

- id: ko-scooter-k2
  now: '2026-05-07T09:31:00+09:00'
  timezone: Asia/Seoul
  system: 씽고 공유 킥보드 상담 봇. 반납 오류가 확인되면 정차 이후의 분당 요금을 환불한다. 환불 전 고객에게 금액을 확인받는다.
  turns:
  - user: 어제 10분 좀 넘게 탔는데 만원 넘게 나왔어요
  - tool: get_ride
    arguments: {latest: true}
    result: {startedAt: '2026-05-06T18:42', lastMovedAt: '2026-05-06T18:54', endedAt: '2026-05-06T19:45', billedMin: 63, unlockFee: 1000, perMin: 180, charged: 12340, distanceKm: 2.3, errorLog: RETURN_TIMEOUT}
  - answer: |
      불편을 드려 죄송합니다. 실제로는 **12분**만 주행하셨는데 반납 오류로 ⟦moved|63|73⟧분이 청구되었습니다.

      - 결제된 금액: 12,340원
      - 정상 요금: 3,160원 (잠금 해제 1,000원 + 12분 × 180원)
      - **환불 금액: ⟦derived|9,180|10,180⟧원**

      환불을 진행할까요?
  - user: 네
  - tool: refund_ride
    arguments: {amount: 9180}
    result: {refunded: 9180, finalCharge: 3160, apologyCoupon: {amount: 2000, validUntil: '2026-06-06'}}
  - answer: |
      **⟦swapped|9,180|3,160⟧원**을 환불했습니다. 사과의 뜻으로 6월 6일까지 쓰실 수 있는 2,000원 쿠폰도 넣어 드렸어요.

- id: ko-bookbuyback-k2
  now: '2026-01-27T18:02:00+09:00'
  timezone: Asia/Seoul
  system: 다시책방 중고 매입 상담원. 검수 결과에 고객이 동의하면 정산한다. 적립금으로 받으면 정산액의 10%를 더 준다.
  turns:
  - user: 책 보낸 거 검수 끝났나요? 예상보다 적네요
  - tool: get_inspection
    arguments: {boxNo: BX9031}
    result:
      expectedAmt: 68400
      grades: [{grade: 최상, cnt: 5, amt: 31500}, {grade: 상, cnt: 4, amt: 16800}, {grade: 중, cnt: 2, amt: 5200}, {grade: 매입불가, cnt: 3, amt: 0, reason: 젖은 흔적}]
      shippingDeduct: 1500
      payable: 52000
  - answer: |
      네, 보내 주신 ⟦derived|14|12⟧권 중 11권이 매입 가능하고, 3권은 젖은 흔적이 있어 제외되었습니다.

      - 최상 5권: 31,500원
      - 상 4권: ⟦moved|16,800|19,800⟧원
      - 중 2권: 5,200원
      - 택배비: -1,500원

      정산액은 **⟦swapped|52,000|68,400⟧원**이며, 적립금으로 받으시면 57,200원입니다. 어떻게 받으시겠어요?
  - user: 적립금으로요
  - tool: settle
    arguments: {boxNo: BX9031, method: point}
    result: {credited: 57200, pointBalance: 60340, rejectedHoldUntil: '2026-02-03'}
  - answer: |
      적립금 57,200원을 지급해 잔액이 **⟦moved|60,340|70,340⟧원**이 되었습니다. 매입 불가 도서 3권은 2월 3일까지 보관하니, 돌려받으시려면 그 전에 말씀해 주세요.

- id: ko-sponsorship-k2
  now: '2026-08-18T12:44:00+09:00'
  timezone: Asia/Seoul
  system: 푸른손재단 후원자 상담 AI. 감액이나 중단 요청은 만류하지 말고, 내용을 확인받은 뒤 처리한다.
  turns:
  - user: 사정이 생겨서 정기후원을 좀 줄이고 싶어요
  - tool: get_pledges
    arguments: {donorId: DN30288}
    result:
      pledges: [{program: 해외아동 결연, monthly: 35000, since: 2021-03}, {program: 국내 결식아동, monthly: 20000, since: 2023-07}, {program: 긴급구호, monthly: 15000, since: 2024-01}]
      payDay: 25
      ytdAmount: 490000
      lifetimeAmount: 3480000
  - answer: |
      그동안 함께해 주셔서 감사합니다. 현재 매월 **⟦derived|7만|8만⟧ 원**을 후원하고 계십니다.

      - 해외아동 결연: 35,000원
      - 국내 결식아동: ⟦swapped|20,000|15,000⟧원
      - 긴급구호: 15,000원

      어떤 후원을 조정해 드릴까요?
  - user: 결연만 남기고 나머지는 중단해주세요
  - tool: stop_pledges
    arguments: {programs: [국내 결식아동, 긴급구호]}
    result: {stopped: 2, monthlyTotal: 35000, effective: '2026-08-25'}
  - answer: |
      2건을 중단했습니다. **8월 25일**부터는 결연 후원금 **35,000원**만 출금됩니다.

      올해 후원하신 ⟦moved|49만|56만⟧ 원은 연말정산 기부금 영수증에 그대로 반영됩니다. 지금까지 보내 주신 348만 원은 아이들에게 큰 힘이 되었습니다.

- id: ko-languagetest-k2
  now: '2026-04-15T22:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    글로벌영어능력시험 접수센터 AI. 취소 전 환불액을 안내하고 동의를 받는다.
    환불: 접수 기간 중 100%, 마감 후 시험 8일 전까지 60%, 이후 전날까지 40%.
  turns:
  - user: 26일 시험 취소하고 5월 걸로 다시 볼래요
  - tool: get_registration
    arguments: {}
    result:
      current: {round: 542, examDate: '2026-04-26', fee: 52500, regClosed: '2026-04-13'}
      upcoming: [{round: 543, examDate: '2026-05-10', fee: 52500, scoreDate: '2026-05-19'}, {round: 544, examDate: '2026-05-31', fee: 52500, scoreDate: '2026-06-09'}]
  - answer: |
      접수가 마감되었고 시험까지 11일 남아, 응시료 ⟦moved|52,500|58,500⟧원의 60%인 **⟦derived|31,500|21,000⟧원**이 환불됩니다.

      5월 시험은 **5월 10일**(성적 발표 5월 19일)과 **5월 31일**(성적 발표 6월 9일)에 있습니다. 취소 후 어느 날짜로 접수할까요?
  - user: 10일로 해주세요
  - tool: cancel_and_register
    arguments: {cancelRound: 542, newRound: 543}
    result: {refund: 31500, paid: 52500, site: 늘봄중학교, entryBy: '09:20'}
  - answer: |
      **제543회(5월 10일)** 시험으로 접수했습니다. 31,500원이 환불되고 52,500원이 새로 결제되어 실제 추가 부담은 21,000원입니다.

      당일 오전 9시 20분까지 늘봄중학교에 입실해 주세요. 성적은 ⟦swapped|5월 19일|6월 9일⟧에 발표됩니다.

- id: ko-phoneenglish-k2
  now: '2026-09-02T08:10:00+09:00'
  timezone: Asia/Seoul
  system: 토크모닝 전화영어 상담 에이전트. 수업 연기는 보유한 연기권 내에서 수업 1회당 1장을 쓴다. 동의 후 처리.
  turns:
  - user: 다음 주 출장이라 수업 다 미뤄주세요
  - tool: get_course
    arguments: {}
    result: {days: [TUE, THU], time: '07:20', lessonMin: 20, totalLessons: 24, completed: 15, postponeTickets: 5, lastLesson: '2026-10-01'}
  - answer: |
      다음 주 수업은 9월 8일(화)과 10일(목) **2회**입니다. 연기권 ⟦moved|5|6⟧장 중 2장을 사용하면 종강일이 10월 1일에서 **⟦date|10월 8일|10월 6일⟧**로 늦춰집니다. 진행할까요?
  - user: 넵
  - tool: postpone
    arguments: {dates: ['2026-09-08', '2026-09-10']}
    result: {done: true, postponeTickets: 3, lastLesson: '2026-10-08'}
  - answer: |
      연기해 드렸습니다. 남은 연기권은 **⟦swapped|3|5⟧장**, 남은 수업은 9회입니다.

      내일 수업은 그대로 진행되고, 출장 후에는 9월 15일(화) 오전 7시 20분에 전화드릴게요.

- id: ko-camerarental-k2
  now: '2026-10-15T16:18:00+09:00'
  timezone: Asia/Seoul
  system: 렌즈뱅크 장비 대여 상담 AI. 연장분은 일 대여료의 70%. 다음 예약이 있는 장비는 연장 불가. 결제 전 확인.
  turns:
  - user: 촬영이 길어져서 전부 이틀 연장 가능할까요
  - tool: get_rental
    arguments: {rentalId: L7718}
    result:
      returnAt: '2026-10-16T19:00'
      gear:
      - {name: 풀프레임 바디, daily: 60000, nextBooking: null}
      - {name: 24-70mm 렌즈, daily: 30000, nextBooking: null}
      - {name: 짐벌, daily: 25000, nextBooking: '2026-10-17'}
      deposit: 300000
  - answer: |
      바디와 렌즈는 연장할 수 있지만, **짐벌은 10월 17일에 예약이 있어** 어렵습니다.

      - 풀프레임 바디: 하루 42,000원 (정가 ⟦moved|60,000|70,000⟧원)
      - 24-70mm 렌즈: 하루 21,000원 (정가 30,000원)

      2일 연장 요금은 **⟦derived|126,000|180,000⟧원**입니다. 두 장비만 연장할까요?
  - user: 네 그렇게요
  - tool: extend_rental
    arguments: {gear: [풀프레임 바디, 24-70mm 렌즈], days: 2}
    result: {paid: 126000, returnAt: '2026-10-18T19:00'}
  - answer: |
      126,000원 결제와 연장을 마쳤습니다.

      - 짐벌: **내일(10월 16일) 오후 7시**까지 반납
      - 바디·렌즈: **⟦swapped|10월 18일|10월 16일⟧ 오후 7시**까지 반납

      보증금 30만 원은 모두 반납하신 뒤 돌려드립니다.

- id: ko-caregiver-k2
  now: '2026-02-03T10:05:00+09:00'
  timezone: Asia/Seoul
  system: 곁에케어 간병인 매칭 상담원. 이용 수수료는 간병비의 5%. 보호자 동의 후 확정한다.
  turns:
  - user: 어머니 고관절 수술하셔서 모레부터 6일간 24시간 간병인 필요해요
  - tool: match_caregivers
    arguments: {start: '2026-02-05', days: 6}
    result:
      candidates:
      - {name: 오금자, careerYears: 12, rating: 4.9, reviews: 87, dailyPay: 150000, specialty: 정형외과}
      - {name: 변순희, careerYears: 5, rating: 4.7, reviews: 34, dailyPay: 135000, specialty: 내과}
  - answer: |
      2월 5일부터 가능한 간병인은 두 분입니다.

      | 간병인 | 경력 | 평점 | 일당 |
      |---|---|---|---|
      | 오금자 님 | ⟦moved|12|15⟧년 | 4.9 | 15만 원 |
      | 변순희 님 | 5년 | ⟦swapped|4.7|4.9⟧ | 13만 5천 원 |

      정형외과 경험이 많은 **오금자 님**을 추천드립니다. 6일 간병비 90만 원에 수수료를 더하면 **⟦derived|94만 5천|99만⟧ 원**입니다. 확정할까요?
  - user: 네 그분으로요
  - tool: confirm_match
    arguments: {name: 오금자}
    result: {matchId: CG1174, start: '2026-02-05T09:00', end: '2026-02-11T09:00', careFee: 900000, serviceFee: 45000}
  - answer: |
      오금자 님으로 확정했습니다. **2월 5일(목) 오전 9시부터 2월 11일(수) 오전 9시까지** 돌봐 드리며, 비용은 수수료 ⟦moved|45,000|54,000⟧원을 포함해 945,000원입니다. 어머님의 쾌유를 빕니다.

- id: ko-charterbus-k2
  now: '2026-09-21T14:30:00+09:00'
  timezone: Asia/Seoul
  system: 모두관광 전세버스 상담 에이전트. 차량 변경 시 계약금은 승계되고 잔금만 조정된다. 동의 후 변경.
  turns:
  - user: 산악회 인원이 36명으로 늘었어요. 버스 바꿔야 하죠?
  - tool: get_charter
    arguments: {bookingNo: CB1017}
    result:
      booking: {date: '2026-10-17', route: 수원-주왕산 왕복, bus: 28인승 우등, fare: 1150000, deposit: 200000}
      alternatives: [{bus: 31인승 우등, fare: 1200000}, {bus: 45인승 일반, fare: 1080000}]
      tollIncluded: true
  - answer: |
      네, 지금 차량은 28인승이라 8석이 부족합니다. **45인승 일반**으로 바꾸시면 요금은 **⟦swapped|108만|120만⟧ 원**으로 오히려 7만 원 저렴합니다.

      통행료가 포함된 금액이며, 36명이면 1인당 ⟦derived|3만|2만 4천⟧ 원입니다. 변경할까요?
  - user: 바꿔주세요
  - tool: change_bus
    arguments: {bus: 45인승 일반}
    result: {changed: true, balanceDue: 880000, balanceDueDate: '2026-10-14'}
  - answer: |
      10월 17일(토) 차량을 45인승으로 변경했습니다. 계약금 20만 원을 뺀 잔금 **⟦moved|88만|98만⟧ 원**을 10월 14일까지 입금해 주세요.

- id: ko-winepickup-k2
  now: '2026-12-18T17:40:00+09:00'
  timezone: Asia/Seoul
  system: 와인곳간 스마트오더 도우미. 성인 인증된 회원만 주문 가능. 같은 상품 6병 이상 15% 할인. 확인 후 결제.
  turns:
  - user: 지난번에 산 까바 5병 망원점 픽업으로 주문할게요
  - tool: get_product_stock
    arguments: {ref: last_order, store: 망원점}
    result: {adultVerified: true, name: 솔레나 까바 브뤼, volumeMl: 750, abv: 11.5, price: 24000, stock: 17}
  - answer: |
      솔레나 까바 브뤼는 병당 24,000원이고, 망원점에 ⟦moved|17|20⟧병 있습니다.

      5병은 120,000원인데, **6병을 사시면 15% 할인으로 ⟦derived|122,400|129,600⟧원**이에요. 2,400원만 더 내면 한 병을 더 받으시는 셈입니다. 몇 병으로 할까요?
  - user: 오 그럼 6병
  - tool: place_order
    arguments: {qty: 6, store: 망원점}
    result: {listAmt: 144000, dcAmt: 21600, payAmt: 122400, pickupFrom: '2026-12-19T14:00', pickupUntil: '2026-12-26'}
  - answer: |
      6병 주문을 완료했습니다. ⟦swapped|21,600|24,000⟧원이 할인되어 **122,400원**이 결제되었어요.

      내일 오후 2시부터 12월 26일까지 신분증을 가지고 망원점에 방문해 주세요.

- id: ko-sneakerresale-k2
  now: '2026-03-12T21:33:00+09:00'
  timezone: Asia/Seoul
  system: 킥스마켓 판매자 지원 AI. 판매 수수료는 거래가의 4% + 기본 2,500원. 체결 후에는 취소가 어려우므로 반드시 확인받는다.
  turns:
  - user: 올려둔 러너 270 안 팔리네요. 지금 바로 팔면 얼마 받아요?
  - tool: get_market
    arguments: {askId: A66102}
    result: {model: 에어러너 그레이, size: 270, myAsk: 239000, lowestAsk: 221000, highestBid: 205000, lastTrade: 214000, trades7d: 38}
  - answer: |
      지금 즉시 판매가는 **⟦swapped|205,000|221,000⟧원**이고, 수수료 10,700원을 빼면 **⟦derived|194,300|196,800⟧원**을 정산받습니다.

      등록하신 239,000원은 최근 거래가 214,000원보다 25,000원 높습니다. 급하지 않으시면 가격만 낮춰 보셔도 좋아요. 즉시 판매할까요?
  - user: 그냥 팔게요
  - tool: sell_now
    arguments: {askId: A66102}
    result: {price: 205000, fee: 10700, payout: 194300, shipBy: '2026-03-16', latePenaltyPct: 10}
  - answer: |
      205,000원에 체결되었습니다. **3월 16일(월)**까지 검수센터로 발송해 주세요. 늦으면 10% 페널티가 부과됩니다. 검수에 합격하면 ⟦moved|194,300|174,300⟧원이 입금됩니다.

- id: ko-futsal-k2
  now: '2026-06-02T12:15:00+09:00'
  timezone: Asia/Seoul
  system: 킥오프 풋살파크 예약 봇. 예약 내용을 확인받은 뒤 결제한다.
  turns:
  - user: 목요일 저녁 8시부터 두 시간 구장 있어요? 12명이고 조끼도 빌릴게요
  - tool: search_courts
    arguments: {date: '2026-06-04', from: '20:00', hours: 2}
    result:
      courts: [{name: A구장, type: 실외, size: 40x20m, hourly: 55000}, {name: C구장, type: 실내, size: 32x16m, hourly: 70000}]
      vestSet: 10000
      ballRental: 5000
  - answer: |
      6월 4일(목) 20:00~22:00에 두 곳이 비어 있습니다.

      - **A구장**(실외, 40×20m): 시간당 55,000원
      - **C구장**(실내, 32×16m): 시간당 ⟦moved|70,000|80,000⟧원

      12명이면 넓은 A구장이 좋습니다. 조끼 1만 원을 포함해 **⟦derived|12만|11만⟧ 원**, 1인당 1만 원이에요. 예약할까요?
  - user: A로 ㄱㄱ
  - tool: book_court
    arguments: {court: A구장, vest: true}
    result: {bookingNo: F0604-20A, paid: 120000, freeParkingCars: 4, freeParkingHours: 3}
  - answer: |
      **목요일 저녁 8시 A구장** 예약과 12만 원 결제가 끝났습니다. 주차는 ⟦swapped|4|3⟧대까지 3시간 무료입니다. 즐거운 경기 되세요!

- id: ko-micropayment-k2
  now: '2026-11-11T19:02:00+09:00'
  timezone: Asia/Seoul
  system: 다솜모바일 상담 AI. 소액결제 한도 변경과 차단은 명의자 동의 후 처리한다.
  turns:
  - user: 아들 폰 소액결제가 왜 이렇게 많이 나왔죠
  - tool: get_micropay
    arguments: {line: 자녀, month: '202611'}
    result:
      limitAmt: '300000'
      list:
      - {dt: '1102', cp: 드래곤아레나, amt: '33000'}
      - {dt: '1105', cp: 드래곤아레나, amt: '55000'}
      - {dt: '1107', cp: 툰박스, amt: '9900'}
      - {dt: '1109', cp: 드래곤아레나, amt: '119000'}
      sumAmt: '216900'
  - answer: |
      이번 달 소액결제는 4건, 총 **⟦moved|216,900|246,900⟧원**입니다.

      - 드래곤아레나 3건: **⟦derived|207,000|197,000⟧원** (가장 큰 결제는 11월 9일 119,000원)
      - 툰박스 1건: 9,900원

      현재 한도는 월 30만 원입니다. 한도를 낮추거나 차단해 드릴까요?
  - user: 차단해주세요
  - tool: block_micropay
    arguments: {line: 자녀}
    result: {blockYn: Y, limitAmt: '0', billDt: '20261221'}
  - answer: |
      소액결제를 차단했습니다. 이미 결제된 ⟦swapped|216,900|119,000⟧원은 **12월 21일**에 청구됩니다. 보호자 동의 없이 이뤄진 결제라면 해당 업체에 취소를 요청해 보세요.

- id: ko-prepaidfuneral-k2
  now: '2026-05-26T14:08:00+09:00'
  timezone: Asia/Seoul
  system: 늘곁상조 상담 에이전트. 해약 요청 시 환급금과 대안을 안내하고, 고객이 선택한 것만 처리한다.
  turns:
  - user: 상조 해약하면 얼마 돌려받아요?
  - tool: get_contract
    arguments: {}
    result: {상품명: 늘곁 450, 월납입금: 30000, 총회차: 150, 납입회차: 64, 납입누계: 1920000, 해약환급금: 1401600, 만기환급률: 100, 납입유예_최대개월: 6}
  - answer: |
      지금 해약하시면 **⟦moved|1,401,600|1,601,600⟧원**을 돌려받습니다.

      ⟦swapped|64|150⟧회 동안 납입하신 192만 원의 73%로, 518,400원을 손해 보시게 됩니다. 남은 ⟦derived|86|96⟧회를 채우시면 100% 환급됩니다.

      월 3만 원이 부담되시면 최대 6개월 납입 유예도 가능합니다. 어떻게 하시겠어요?
  - user: 그럼 6개월 유예할게요
  - tool: defer_payment
    arguments: {months: 6}
    result: {처리결과: 정상, 유예시작: 2026-06, 유예종료: 2026-11, 재개일: '2026-12-10'}
  - answer: |
      6월부터 11월까지 납입을 유예했습니다. **⟦date|12월 10일|11월 10일⟧**부터 월 3만 원 출금이 재개됩니다.

- id: ko-schooluniform-k2
  now: '2026-02-05T13:47:00+09:00'
  timezone: Asia/Seoul
  system: 바른교복 주문 상담원. 교육청 지원금을 넘는 금액만 학부모가 결제한다. 주문 변경 전 확인.
  turns:
  - user: 셔츠 두 장이랑 바지 하나 여벌로 추가해주세요
  - tool: get_uniform_order
    arguments: {student: 남도윤}
    result:
      school: 솔빛중
      baseSetAmt: 268000
      subsidy: 300000
      extras: [{item: 셔츠, price: 32000}, {item: 바지, price: 54000}, {item: 체육복, price: 62000}]
      readyDate: '2026-02-23'
  - answer: |
      추가 금액은 셔츠 2장 64,000원과 바지 ⟦swapped|54,000|62,000⟧원을 합해 118,000원입니다.

      기본 세트 268,000원을 더한 총 386,000원에서 지원금 30만 원을 빼면 **본인 부담은 ⟦derived|86,000|118,000⟧원**입니다. 추가할까요?
  - user: 네
  - tool: add_items
    arguments: {셔츠: 2, 바지: 1}
    result: {orderTotal: 386000, selfPay: 86000, extrasReadyDate: '2026-02-27'}
  - answer: |
      추가 주문을 완료했습니다. 본인 부담금은 ⟦moved|86,000|96,000⟧원입니다.

      기본 세트는 2월 23일, 여벌은 **2월 27일(금)**부터 찾으실 수 있어요.

- id: ko-heatingoil-k2
  now: '2026-12-07T09:20:00+09:00'
  timezone: Asia/Seoul
  system: 따숨에너지 난방유 배달 접수원. 1드럼은 200L. 바우처 잔액을 먼저 쓴다. 어르신 고객이 많으니 쉽게 안내하고 확인 후 접수.
  turns:
  - user: 보일러 기름 두 드럼 넣어주소
  - tool: get_price_and_customer
    arguments: {}
    result: {kerosenePerL: 1290, tankL: 600, voucherBal: 147000, lastOrder: {date: '2026-10-28', liters: 200, perL: 1320}, nextSlot: '2026-12-08 오전'}
  - answer: |
      네, 어르신. 오늘 등유는 리터당 **⟦swapped|1,290|1,320⟧원**입니다.

      두 드럼(400L)이면 51만 6천 원이고, 바우처 14만 7천 원을 빼면 **⟦derived|36만 9천|37만 9천⟧ 원**만 내시면 됩니다. 내일 오전에 배달해 드릴까요?
  - user: 그래요
  - tool: order_oil
    arguments: {liters: 400, useVoucher: true}
    result: {ok: true, window: '2026-12-08 09:00~11:00', due: 369000, voucherBal: 0}
  - answer: |
      접수했습니다. **내일(12월 8일) 오전 9시에서 11시 사이**에 갑니다. 기사님께 **⟦moved|36만 9천|42만 9천⟧ 원**을 주시면 되고, 바우처는 이번에 모두 쓰셨습니다.

- id: ko-dormitory-k2
  now: '2026-06-08T16:55:00+09:00'
  timezone: Asia/Seoul
  system: 한빛대 생활관 행정 챗봇. 방학 잔류 신청은 비용을 안내하고 학생이 동의하면 등록한다. 벌점 10점 이상은 신청 불가.
  turns:
  - user: 계절학기 동안만 기숙사 남을 수 있나요? 2인실이요
  - tool: get_vacation_stay
    arguments: {term: summer}
    result:
      penaltyPts: 3
      session: {from: '2026-06-22', to: '2026-07-17', nights: 25}
      rooms: [{type: 1인실, perNight: 16500, left: 6}, {type: 2인실, perNight: 10800, left: 42}]
      mealPlan: {meals: 40, price: 168000}
  - answer: |
      네, 벌점이 3점이라 신청할 수 있어요. 2인실은 ⟦swapped|42|6⟧자리 남아 있습니다.

      - 기간: 6월 22일 ~ 7월 17일 (25박)
      - 관비: 1박 10,800원, 총 **⟦derived|27만|29만⟧ 원**
      - 식권(선택): 40식 168,000원 (한 끼 4,200원)

      식권도 함께 신청할까요?
  - user: 네 같이요
  - tool: apply_stay
    arguments: {room: 2인실, meal: true}
    result: {status: 납부대기, amount: 438000, payBy: '2026-06-12T16:00'}
  - answer: |
      신청했습니다. **6월 12일(금) 오후 4시**까지 총 **⟦moved|438,000|488,000⟧원**을 납부하면 확정됩니다.

- id: ko-seedlings-k2
  now: '2026-04-20T07:30:00+09:00'
  timezone: Asia/Seoul
  system: 푸른들육묘장 주문 상담 AI. 품절 시 대체 품종을 제안하고 동의를 받아 변경한다.
  turns:
  - user: 고추 모종 주문한 거 왜 안 와요
  - tool: get_order
    arguments: {ordNo: N4471}
    result:
      item: {variety: 칼탄왕, trays: 15, cellsPerTray: 72, trayPrice: 28000}
      paid: 420000
      status: 생육지연
      expectedShip: '2026-05-04'
      substitute: {variety: 탄저킹, cellsPerTray: 72, trayPrice: 26000, stockTrays: 48, ship: '2026-04-22'}
  - answer: |
      죄송합니다. 주문하신 칼탄왕 15판(⟦derived|1,080|1,180⟧주)은 생육이 늦어져 **5월 4일**에 출고될 예정입니다.

      **탄저킹**으로 바꾸시면 12일 빠른 4월 22일에 보내 드릴 수 있습니다. 한 판에 ⟦swapped|26,000|28,000⟧원이라 차액 3만 원은 환불됩니다. 바꿔 드릴까요?
  - user: 바꿔줘요
  - tool: substitute_item
    arguments: {ordNo: N4471, variety: 탄저킹}
    result: {newTotal: 390000, refund: 30000, arrive: '2026-04-23'}
  - answer: |
      탄저킹 15판, 총 ⟦moved|39만|34만⟧ 원으로 변경하고 3만 원을 환불했습니다. **4월 23일(목)**에 도착하니 받으시면 바로 상자를 열고 물을 주세요.

- id: ko-residentparking-k2
  now: '2026-08-25T11:11:00+09:00'
  timezone: Asia/Seoul
  system: 다온구 시설공단 거주자우선주차 상담원. 요금은 분기(3개월) 선납. 감면은 가장 높은 것 하나만 적용. 동의 후 변경.
  turns:
  - user: 야간만 쓰고 있는데 다음 분기부터 전일로 바꾸고 싶어요
  - tool: get_assignment
    arguments: {}
    result:
      zone: 14-207
      current: 야간
      monthlyRates: {전일: 50000, 주간: 35000, 야간: 25000}
      discounts: [{type: 다자녀, pct: 30}, {type: 요일제, pct: 20}]
      fullDayAvailable: true
      nextQuarterStart: '2026-10-01'
  - answer: |
      10월 1일부터 같은 구획(14-207)을 전일제로 쓰실 수 있습니다.

      전일 요금은 월 5만 원이고, 다자녀 감면 ⟦swapped|30|20⟧%를 적용하면 월 35,000원입니다. 분기 요금은 52,500원에서 **⟦derived|105,000|150,000⟧원**으로 오릅니다. 변경할까요?
  - user: 네 변경해주세요
  - tool: change_assignment
    arguments: {type: 전일}
    result: {result: OK, billAmt: 105000, payFrom: '2026-09-10', payTo: '2026-09-20'}
  - answer: |
      전일제로 변경했습니다. 4분기 요금 **105,000원**은 9월 10일부터 ⟦date|9월 20일|9월 30일⟧까지 납부해 주세요.

- id: ko-propertytax-k2
  now: '2026-07-17T10:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 재산세 얼마 나왔어?
  - tool: get_local_tax_bill
    arguments: {taxType: 재산세, year: 2026}
    result:
      bill: {기분: 1기분, 재산세: '214000', 도시지역분: '168000', 지방교육세: '42800', 지역자원시설세: '31200', 합계: '456000', 납기: '20260731'}
      prevYear: {합계: '418000'}
      공시가격: {'2026': '548000000', '2025': '512000000'}
  - answer: |
      7월분 재산세는 **⟦swapped|456,000|418,000⟧원**이고, 납부 기한은 **7월 31일(금)**입니다.

      - 재산세: 214,000원
      - 도시지역분: ⟦moved|168,000|188,000⟧원
      - 지방교육세: 42,800원
      - 지역자원시설세: 31,200원
  - user: 작년보다 오른 거지?
  - answer: |
      네, 작년 7월분 418,000원보다 **38,000원(약 ⟦derived|9.1|8.3⟧%)** 올랐습니다. 공시가격이 5억 1,200만 원에서 ⟦moved|5억 4,800만|6억 4,800만⟧ 원으로 오른 영향으로 보입니다.

- id: ko-unemployment-k2
  now: '2026-05-11T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 실업급여 앞으로 얼마나 더 받을 수 있어요?
  - tool: get_benefit_status
    arguments: {}
    result: {dailyAmt: 66048, totalDays: 180, paidDays: 64, paidAmt: 4227072, nextCert: {round: 4, date: '2026-05-20', days: 28, mode: 센터 출석, requiredActivities: 1}}
  - answer: |
      소정급여일수 180일 중 64일분을 받으셔서 **⟦derived|116|126⟧일분**이 남았습니다.

      - 1일 지급액: ⟦moved|66,048|76,048⟧원
      - 지금까지 받은 금액: 4,227,072원
      - 남은 금액: **약 766만 원**
  - user: 다음엔 언제 얼마 들어와요?
  - answer: |
      **5월 20일(수)** 4차 실업인정을 받으시면 ⟦swapped|28|64⟧일분인 **⟦derived|1,849,344|1,981,440⟧원**이 지급됩니다. 이번에는 고용센터에 직접 출석하셔야 하고, 그 전에 재취업 활동 1회가 필요합니다.

- id: ko-creditscore-k2
  now: '2026-03-05T20:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 신용점수 떨어졌다고 알림 왔는데 확인해줘
  - tool: get_credit_report
    arguments: {}
    result:
      scores: [{bureau: KCB, score: 842, prev: 879, topPct: 41}, {bureau: NICE, score: 891, prev: 903, topPct: 36}]
      events: [{date: '2026-02-24', type: 현금서비스, amt: 1500000}]
      card: {limit: 8000000, used: 4960000}
      overdueCnt: 0
  - answer: |
      두 평가사 모두 점수가 내려갔습니다.

      | 평가사 | 이전 | 현재 | 변동 |
      |---|---|---|---|
      | KCB | 879점 | **842점** | -⟦derived|37|47⟧점 |
      | NICE | 903점 | **⟦swapped|891|879⟧점** | -12점 |

      연체는 없고, 2월 24일에 이용한 **현금서비스 ⟦moved|150만|180만⟧ 원**이 주된 원인으로 보입니다.
  - user: 카드는 많이 쓰는 편이야?
  - answer: |
      한도 800만 원 중 ⟦moved|496만|596만⟧ 원을 써서 **한도 소진율이 62%**로 높은 편입니다. 현금서비스부터 갚고, 카드 대금 일부를 선결제해 소진율을 낮추시면 점수 회복에 도움이 됩니다.

- id: ko-bonds-k2
  now: '2026-06-15T10:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 살 수 있는 회사채 중에 A등급 이상 보여줘
  - tool: list_bonds
    arguments: {minRating: A}
    result:
      output:
      - {isnm: 대륜전력 88, crdt_grd: AAA, ytm: '3.21', srfc_inrt: '3.05', expd_dt: '20280315', int_cycle_mm: '6'}
      - {isnm: 미르캐피탈 214, crdt_grd: AA-, ytm: '3.84', srfc_inrt: '4.20', expd_dt: '20270910', int_cycle_mm: '3'}
      - {isnm: 세온건설 57, crdt_grd: A, ytm: '4.97', srfc_inrt: '5.40', expd_dt: '20270226', int_cycle_mm: '3'}
  - answer: |
      조건에 맞는 채권은 3종목입니다.

      | 종목 | 등급 | 매수수익률 | 표면금리 | 만기 |
      |---|---|---|---|---|
      | 대륜전력 88 | AAA | ⟦moved|3.21|3.71⟧% | 3.05% | 2028.03.15 |
      | 미르캐피탈 214 | AA- | ⟦swapped|3.84|4.20⟧% | 4.20% | 2027.09.10 |
      | 세온건설 57 | A | 4.97% | 5.40% | 2027.02.26 |

      수익률은 세온건설이 가장 높지만 신용 위험도 그만큼 큽니다.
  - user: 미르캐피탈 액면 2천만원이면 이자 얼마씩 나와? 세금 15.4% 떼고
  - answer: |
      표면금리 4.2% 기준 연 84만 원으로, **3개월마다 세전 21만 원**을 받습니다. 세금 32,340원을 빼면 회당 **⟦derived|177,660|187,660⟧원**입니다.

- id: ko-surf-k2
  now: '2026-08-28T18:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주말 양양 죽도 파도 어때? 초보야
  - tool: get_surf_forecast
    arguments: {spot: 죽도}
    result:
      forecast:
      - {at: '2026-08-29T08:00', waveM: 0.7, periodS: 7, windMs: 2.1, windDir: W, waterC: 24.3}
      - {at: '2026-08-29T14:00', waveM: 0.9, periodS: 6, windMs: 5.4, windDir: E, waterC: 25.1}
      - {at: '2026-08-30T08:00', waveM: 1.8, periodS: 10, windMs: 7.8, windDir: NE, waterC: 23.6}
  - answer: |
      초보라면 **토요일 오전**이 가장 좋아요. 🏄

      - **토 08시**: 파고 ⟦swapped|0.7|0.9⟧m, 주기 7초, 서풍 2.1m/s
      - **토 14시**: 파고 0.9m, 주기 6초, 동풍 ⟦moved|5.4|6.4⟧m/s
      - **일 08시**: 파고 1.8m, 주기 10초, 북동풍 7.8m/s

      일요일은 파도가 토요일 오후의 2배로 커지니 입수를 권하지 않습니다.
  - user: 물은 안 차가워?
  - answer: |
      토요일 오전 수온은 **⟦swapped|24.3|23.6⟧℃**, 오후는 25.1℃로 차갑지 않아요. 래시가드나 얇은 스프링 슈트면 충분합니다.

- id: ko-sunrise-k2
  now: '2026-12-29T15:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 새해 첫 해 몇 시에 떠? 간절곶이랑 정동진
  - tool: get_rise_set
    arguments: {locdate: '20270101', locations: [간절곶, 정동진]}
    result:
      item:
      - {location: 간절곶, sunrise: '0731', sunset: '1720', civilm: '0703'}
      - {location: 정동진, sunrise: '0739', sunset: '1716', civilm: '0710'}
  - answer: |
      2027년 1월 1일(금) 일출 시각은 **간절곶 오전 7시 31분**, **정동진 ⟦swapped|오전 7시 39분|오전 7시 10분⟧**입니다. 간절곶이 ⟦derived|8|7⟧분 빠릅니다.
  - user: 대구에서 간절곶 가려면 몇 시에 나가야 해? 한 시간 전엔 도착하고 싶어
  - tool: predict_route
    arguments: {from: 대구, to: 간절곶, arriveBy: '2027-01-01T06:31'}
    result: {distanceKm: 128.6, durationMin: 140, usualMin: 95, toll: 6800}
  - answer: |
      **⟦date|새벽 4시 11분|새벽 4시 51분⟧** 전에는 출발하세요. 평소 1시간 35분 거리지만 당일에는 **2시간 20분**이 걸릴 것으로 예상됩니다. 거리는 약 129km, 통행료는 ⟦moved|6,800|7,800⟧원입니다.

- id: ko-blooddonation-k2
  now: '2026-01-14T12:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 요즘 혈액 부족하다던데 O형 어때요?
  - tool: get_blood_stock
    arguments: {}
    result: {baseDate: '2026-01-14', targetDays: 5, total: {units: 19240, days: 3.8}, byType: [{t: O, units: 4090, days: 2.9}, {t: A, units: 5880, days: 3.4}, {t: B, units: 6760, days: 5.1}, {t: AB, units: 2510, days: 4.3}]}
  - answer: |
      **O형이 가장 부족합니다.** 보유량이 **⟦swapped|2.9|3.8⟧일분**(4,090유닛)으로 적정 기준인 5일분에 크게 못 미칩니다.

      A형은 3.4일분, AB형은 ⟦moved|4.3|4.8⟧일분이고, B형만 5.1일분으로 기준을 넘습니다.
  - user: 저 지금 헌혈 가능해요?
  - tool: get_my_donations
    arguments: {}
    result: {count: 27, last: {date: '2025-11-28', kind: 전혈, ml: 400}, nextEligible: '2026-01-23', nextAward: {name: 은장, at: 30}}
  - answer: |
      아직은 어렵습니다. 지난해 11월 28일에 전혈 헌혈을 하셔서 9일 뒤인 **⟦date|1월 23일|1월 28일⟧**부터 가능합니다.

      지금까지 27회 참여하셨으니 ⟦derived|3|4⟧회만 더 하시면 은장을 받으실 수 있어요.

- id: ko-influenza-k2
  now: '2026-12-11T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 독감 요즘 얼마나 유행이야?
  - tool: get_ili_surveillance
    arguments: {weeks: 3}
    result:
      unit: 외래환자 1000명당
      threshold: 9.1
      weekly: [{week: 47, ili: 21.4}, {week: 48, ili: 30.2}, {week: 49, ili: 45.6}]
      byAgeLatest: {1-6세: 58.3, 7-12세: 124.7, 13-18세: 96.2, 19-49세: 39.5, 65세이상: 11.8}
  - answer: |
      빠르게 번지고 있습니다. 49주 차 의심 환자는 외래 1,000명당 **⟦moved|45.6|54.6⟧명**으로, 유행 기준(9.1명)의 **약 5배**입니다.

      47주 21.4명, 48주 30.2명에 이어 한 주 만에 약 ⟦derived|51|34⟧% 늘었습니다.
  - user: 초등학생은?
  - answer: |
      초등학생 연령대(7~12세)가 1,000명당 **⟦swapped|124.7|96.2⟧명**으로 가장 많습니다. 전체 평균의 약 2.7배예요. 아직 예방접종 전이라면 지금이라도 맞히시는 것이 좋습니다.

- id: ko-cpi-k2
  now: '2026-04-03T11:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 3월 소비자물가 요약해줘
  - tool: get_statistics
    arguments: {table: CPI, period: '202603'}
    result:
    - {C1_NM: 총지수, DT: '118.92', YOY: '2.3', MOM: '0.2'}
    - {C1_NM: 농축수산물, DT: '129.40', YOY: '3.8', MOM: '-0.9'}
    - {C1_NM: 석유류, DT: '127.15', YOY: '-1.6', MOM: '0.7'}
    - {C1_NM: 외식, DT: '127.88', YOY: '3.1', MOM: '0.4'}
  - answer: |
      3월 소비자물가지수는 118.92로 **전년 동월 대비 ⟦moved|2.3|2.8⟧%**, 전월 대비 0.2% 올랐습니다.

      - 농축수산물: 3.8% 상승
      - 외식: ⟦swapped|3.1|3.8⟧% 상승
      - 석유류: 1.6% 하락

      먹거리가 물가를 끌어올리고 석유류가 상승 폭을 줄였습니다.
  - user: 내 연봉 4800에서 4900 됐는데 물가만큼 오른 거야?
  - answer: |
      조금 못 미칩니다. 인상률은 약 **2.1%**로 물가 상승률 2.3%보다 0.2%p 낮습니다. 물가만큼 오르려면 약 **⟦derived|4,910만|4,940만⟧ 원**이 되어야 합니다.

- id: ko-powergrid-k2
  now: '2026-08-05T15:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 전력 수급 괜찮아?
  - tool: get_power_supply
    arguments: {}
    result: {baseDatetime: '20260805150500', suppAbility: 104200, currPwrTot: 93650, suppReservePwr: 10550, suppReserveRate: 11.27, forecastLoad: 96100, forecastPeakHour: 17~18, unit: MW, level: 정상, alertBelow: 5500}
  - answer: |
      네, 수급 단계는 **정상**입니다. (오후 3시 5분 기준)

      - 공급 능력: 104,200MW
      - 현재 수요: ⟦swapped|93,650|96,100⟧MW
      - 예비력: **10,550MW** (예비율 약 ⟦moved|11.3|13.3⟧%)
  - user: 피크 때는?
  - answer: |
      오후 5~6시에 수요가 **96.1GW**까지 오를 전망입니다. 공급 능력이 그대로라면 예비력은 **⟦derived|8.1|9.1⟧GW**로, 경보 기준인 5.5GW보다 여유가 있습니다.

- id: ko-tradearea-k2
  now: '2026-05-20T14:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 분식집 내려는데 솔내역이랑 은행나무시장 상권 비교해줘
  - tool: analyze_trade_area
    arguments: {industry: 분식, areas: [솔내역, 은행나무시장]}
    result:
      amtUnit: 만원
      areas:
      - {nm: 솔내역, storCo: 23, avgMonthSales: 2840, dayFlpop: 48210, rentPerPyeong: 21, survival3y: 44.8}
      - {nm: 은행나무시장, storCo: 9, avgMonthSales: 2170, dayFlpop: 19630, rentPerPyeong: 11, survival3y: 61.5}
  - answer: |
      | 항목 | 솔내역 | 은행나무시장 |
      |---|---|---|
      | 분식 점포 | 23곳 | 9곳 |
      | 월평균 매출 | ⟦moved|2,840만|3,240만⟧ 원 | 2,170만 원 |
      | 하루 유동인구 | 약 4만 8천 명 | 약 2만 명 |
      | 평당 월세 | 21만 원 | 11만 원 |
      | 3년 생존율 | 44.8% | ⟦swapped|61.5|44.8⟧% |

      매출은 솔내역이 670만 원 높지만, 첫 창업이라면 경쟁이 덜한 **은행나무시장**이 안정적입니다.
  - user: 12평이면 월세가 매출의 몇 프로야?
  - answer: |
      - **솔내역**: 월세 252만 원, 매출의 약 **8.9%**
      - **은행나무시장**: 월세 ⟦derived|132만|142만⟧ 원, 매출의 약 **6.1%**

      월세 차이는 한 달 120만 원입니다. 권리금과 보증금도 함께 확인해 보세요.

- id: ko-landprice-k2
  now: '2026-06-03T16:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 시골 밭 공시지가 좀 봐줘. 저장해둔 필지
  - tool: get_land_price
    arguments: {parcel: saved}
    result:
      lndcgrCodeNm: 전
      lndpclAr: '1650'
      prposArea: 계획관리지역
      prices: [{stdrYear: '2026', pblntfPclnd: '48200'}, {stdrYear: '2025', pblntfPclnd: '46900'}, {stdrYear: '2021', pblntfPclnd: '41500'}]
  - answer: |
      2026년 개별공시지가는 **㎡당 ⟦swapped|48,200|46,900⟧원**으로 작년보다 1,300원(2.8%) 올랐습니다.

      면적이 ⟦moved|1,650|1,850⟧㎡(약 499평)이므로 전체 공시가액은 **7,953만 원**입니다. 실제 거래가는 이와 다를 수 있어요.
  - user: 5년 전이랑 비교하면?
  - answer: |
      2021년에는 ㎡당 41,500원이었으니 5년간 **약 ⟦derived|16.1|13.9⟧%** 올랐습니다. 필지 전체로는 약 1,106만 원 늘었습니다.

- id: ko-fishmarket-k2
  now: '2026-11-27T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 방어 경락가 어때요
  - tool: get_auction_prices
    arguments: {species: 방어}
    result: |
      [11/27 경락시세, 원/kg]
      대방어(8kg 이상) 제주 | 최고 42,000 최저 29,000 평균 35,500 | 1,240kg | 전일평균 32,000
      중방어(4~8kg) 통영 | 최고 24,000 최저 15,000 평균 19,000 | 2,860kg | 전일평균 19,800
  - answer: |
      오늘 **대방어는 kg당 평균 ⟦swapped|35,500|32,000⟧원**으로 어제보다 3,500원 올랐습니다. 낙찰가 범위는 29,000~42,000원입니다.

      **중방어**는 평균 19,000원으로 800원 내렸고, 물량은 ⟦moved|2,860|2,260⟧kg입니다.
  - user: 9키로짜리 한 마리면?
  - answer: |
      평균가 기준 **⟦derived|319,500|315,900⟧원**이고, 품질에 따라 26만 1천 원에서 37만 8천 원 사이입니다. 소매로 사시면 마진과 손질비가 더 붙습니다.

- id: ko-volleyball-k2
  now: '2026-02-19T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 블루윙스 배구 이겼어?
  - tool: get_match
    arguments: {team: 블루윙스}
    result:
      home: 블루윙스
      away: 레드폭스
      sets: [[25, 21], [22, 25], [25, 18], [27, 25]]
      top: [{name: 마리나, team: 블루윙스, pts: 31, atkPct: 47.3}, {name: 채수빈, team: 블루윙스, pts: 16, blocks: 5}, {name: 엘레나, team: 레드폭스, pts: 28, atkPct: 41.9}]
      crowd: 3184
  - answer: |
      네, 레드폭스를 **3-1**(25-21, 22-25, 25-18, 27-25)로 이겼습니다! 🏐

      마리나가 **⟦swapped|31|28⟧득점**(공격 성공률 ⟦moved|47.3|57.3⟧%)을 올렸고, 채수빈이 블로킹 5개를 포함해 16점을 보탰습니다.
  - user: 그럼 몇 위야
  - tool: get_standings
    arguments: {top: 3}
    result: [{rank: 1, team: 스타즈, pts: 63, w: 22, l: 8}, {rank: 2, team: 블루윙스, pts: 58, w: 19, l: 11}, {rank: 3, team: 레드폭스, pts: 51, w: 17, l: 13}]
  - answer: |
      19승 11패, 승점 58점으로 **2위**입니다. 선두 스타즈와는 ⟦derived|5|3⟧점 차이고, 3위 레드폭스에는 7점 앞서 있습니다.

- id: ko-intlmail-k2
  now: '2026-10-06T11:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 캐나다 딸한테 6kg 소포 보내려는데 얼마예요? 상자는 50x40x30이에요
  - tool: quote_intl_parcel
    arguments: {country: CA, weightKg: 6, cm: [50, 40, 30]}
    result:
      volumeWeightKg: 10
      rates: [{svc: EMS, billedKg: 10, fee: 148500, days: 5~8}, {svc: 항공소포, billedKg: 10, fee: 126000, days: 12~18}, {svc: 선편소포, billedKg: 6, fee: 44500, days: 60~90}]
  - answer: |
      | 방법 | 요금 | 기간 |
      |---|---|---|
      | EMS | ⟦moved|148,500|168,500⟧원 | 5~8일 |
      | 항공소포 | 126,000원 | 12~18일 |
      | 선편소포 | 44,500원 | 60~90일 |

      항공편은 실제 무게 6kg이 아니라 **부피 무게 ⟦swapped|10|6⟧kg**으로 계산됩니다. 상자를 줄이면 요금을 아낄 수 있어요.
  - user: 40x30x30에 넣으면요?
  - tool: quote_intl_parcel
    arguments: {country: CA, weightKg: 6, cm: [40, 30, 30]}
    result: {volumeWeightKg: 6, rates: [{svc: EMS, fee: 99000}, {svc: 항공소포, fee: 83500}]}
  - answer: |
      부피 무게가 6kg으로 줄어 **EMS는 99,000원**, 항공소포는 ⟦swapped|83,500|126,000⟧원입니다. EMS 기준으로 **⟦derived|49,500|42,500⟧원**을 아끼실 수 있어요.

- id: ko-certexam-k2
  now: '2026-03-16T19:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전기기사 2회 일정이랑 응시료 알려줘
  - tool: get_qualification
    arguments: {jmNm: 전기기사, round: 2}
    result:
      schedule: {docRegStartDt: '20260413', docRegEndDt: '20260416', docExamStartDt: '20260509', docExamEndDt: '20260529', docPassDt: '20260610', pracExamStartDt: '20260718'}
      fee: {doc: 19400, prac: 22600}
      stats2025: {doc: {applied: 61250, passed: 16170}, prac: {applied: 32400, passed: 11502}}
  - answer: |
      **전기기사 2회 일정**
      - 필기 접수: 4월 13일(월) ~ ⟦date|4월 16일|4월 17일⟧
      - 필기 시험: 5월 9일 ~ 5월 29일
      - 필기 발표: 6월 10일
      - 실기 시험: 7월 18일부터

      응시료는 필기 19,400원, 실기 ⟦moved|22,600|26,600⟧원입니다. 접수 시작까지 4주 남았어요.
  - user: 합격률은?
  - answer: |
      2025년 기준 필기는 61,250명 중 ⟦swapped|16,170|11,502⟧명이 합격해 **26.4%**, 실기는 32,400명 중 11,502명이 합격해 **⟦derived|35.5|38.5⟧%**였습니다. 필기는 4명 중 1명꼴로 붙는 셈이니 기출 위주로 충분히 준비하세요.

- id: ko-civilservice-k2
  now: '2026-04-08T17:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 올해 우리 도 9급 경쟁률 나왔어?
  - tool: get_application_stats
    arguments: {grade: 9, year: 2026}
    result:
      rows:
      - {직렬: 일반행정, 선발: 240, 접수: 3432, 경쟁률: 14.3, 전년경쟁률: 16.8, 전년합격선: 88}
      - {직렬: 사회복지, 선발: 85, 접수: 731, 경쟁률: 8.6, 전년경쟁률: 7.9, 전년합격선: 79}
      - {직렬: 세무, 선발: 30, 접수: 336, 경쟁률: 11.2, 전년경쟁률: 12.5, 전년합격선: 83}
      필기일: '2026-06-20'
  - answer: |
      네, 발표되었습니다.

      - **일반행정**: 240명 선발에 3,432명 접수, **⟦swapped|14.3|16.8⟧ 대 1**
      - **세무**: 30명 선발에 336명 접수, 11.2 대 1
      - **사회복지**: 85명 선발에 ⟦moved|731|831⟧명 접수, 8.6 대 1

      작년보다 경쟁률이 오른 직렬은 사회복지뿐입니다.
  - user: 일행 모의고사 평균 82인데 시험까지 얼마 남았지
  - answer: |
      필기시험(6월 20일)까지 **⟦derived|73|63⟧일** 남았습니다. 작년 일반행정 합격선이 ⟦swapped|88|83⟧점이라 평균 6점을 더 올리셔야 해요. 약한 과목부터 집중해 보세요.

- id: ko-military-k2
  now: '2026-09-10T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 아들 전역까지 얼마나 남았나요
  - tool: get_service_info
    arguments: {profile: 아들}
    result: {branch: 육군, enlistDate: '2025-10-13', dischargeDate: '2027-04-12', rank: 상병, nextPromotion: '2027-01-01', monthlyPay: 1200000, nextPay: 1500000, savings: {monthly: 550000, paidCnt: 11, totalCnt: 18, matchPct: 100}}
  - answer: |
      전역일은 **2027년 4월 12일**로 **⟦derived|214|224⟧일** 남았습니다. 복무 기간의 약 61%를 마쳤어요.

      내년 1월 1일에 병장으로 진급하면 월급이 120만 원에서 ⟦moved|150만|170만⟧ 원으로 오릅니다.
  - user: 적금은 전역 때 얼마 돼요?
  - answer: |
      월 55만 원씩 ⟦swapped|18|11⟧회를 채우면 원금이 990만 원이고, 정부 매칭 지원금 100%를 더해 **⟦derived|1,980만|1,890만⟧ 원**(이자 별도)입니다. 지금까지는 605만 원을 넣었습니다.

- id: ko-forestlodge-k2
  now: '2026-10-20T20:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 11월 6일부터 2박 자연휴양림 빈 방 있어? 5명
  - tool: search_forest_rooms
    arguments: {checkIn: '2026-11-06', nights: 2, guests: 5}
    result:
      rooms:
      - {forest: 솔바람휴양림, room: 숲속의집 다람쥐, cap: 6, areaM2: 39, perNight: 134000, distKm: 82}
      - {forest: 구름재휴양림, room: 휴양관 203호, cap: 5, areaM2: 29, perNight: 102000, distKm: 117}
      checkInTime: '15:00'
      multiChildDiscountPct: {weekday: 30, weekend: 10}
      weekendNights: [FRI, SAT]
  - answer: |
      11월 6일(금)~8일(일)에 2곳이 남아 있습니다.

      1. **솔바람휴양림 숲속의집** (6인실, 39㎡): 1박 134,000원, 2박 268,000원, 거리 ⟦swapped|82|117⟧km
      2. **구름재휴양림 휴양관** (5인실, 29㎡): 1박 ⟦moved|102,000|118,000⟧원, 2박 204,000원, 거리 117km

      더 넓고 가까운 솔바람을 추천해요.
  - user: 다자녀 할인 받으면 솔바람 얼마야
  - answer: |
      금·토 숙박은 주말 할인율 10%가 적용되어 26,800원을 뺀 **⟦derived|241,200|187,600⟧원**입니다. 오후 3시부터 입실할 수 있고, 증빙 서류를 챙겨 가세요.

- id: ko-nursinghome-k2
  now: '2026-03-31T10:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 아버지 3등급이신데 근처 요양원 알아봐 주세요
  - tool: search_ltc_facilities
    arguments: {radiusKm: 5, careGrade: 3}
    result:
      items:
      - {adminNm: 늘푸른요양원, evalGrade: A, totPer: 64, nowPer: 64, waitCnt: 17, caregivers: 31, mealPerDay: 12500}
      - {adminNm: 효담실버홈, evalGrade: B, totPer: 49, nowPer: 45, waitCnt: 0, caregivers: 22, mealPerDay: 11000}
      benefit: {dailyCost: 81500, copayPct: 20}
  - answer: |
      반경 5km 안에 두 곳이 있습니다.

      - **늘푸른요양원** (A등급): 정원 64명이 모두 찼고 대기자가 ⟦moved|17|21⟧명입니다.
      - **효담실버홈** (B등급): 정원 49명 중 **⟦derived|4|6⟧자리**가 비어 있고, 요양보호사는 ⟦swapped|22|31⟧명입니다.

      바로 입소하셔야 한다면 효담실버홈을 먼저 방문해 보세요.
  - user: 효담은 한 달에 얼마쯤 들어요?
  - answer: |
      30일 기준 **약 82만 원**입니다.

      - 본인부담금: 81,500원 × 30일 × 20% = ⟦derived|489,000|498,000⟧원
      - 식비: 11,000원 × 30일 = 330,000원

      약값과 상급 침실료 등은 별도입니다.

- id: ko-evsubsidy-k2
  now: '2026-04-27T13:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 시 전기차 보조금 남았어? 볼티스 롱레인지 보고 있어
  - tool: get_ev_subsidy
    arguments: {model: 볼티스}
    result:
      quota: {notice: 1200, received: 1046, delivered: 812}
      unit: 만원
      models: [{trim: 스탠다드, price: 4350, national: 480, local: 192}, {trim: 롱레인지, price: 4890, national: 565, local: 226}]
  - answer: |
      공고 물량 1,200대 중 ⟦swapped|1,046|812⟧대가 접수되어 **154대** 남았습니다.

      롱레인지 보조금은 국비 ⟦moved|565만|665만⟧ 원과 지방비 226만 원을 합한 **791만 원**으로, 실구매가는 **4,099만 원**입니다.
  - user: 스탠다드랑 실제로 얼마 차이야?
  - answer: |
      스탠다드는 보조금 672만 원을 받아 실구매가가 3,678만 원입니다. 차량 가격은 540만 원 차이지만, 보조금을 반영하면 **⟦derived|421만|441만⟧ 원** 차이로 줄어듭니다.

- id: ko-carinspection-k2
  now: '2026-07-02T08:55:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 자동차 검사 부적합 떴는데 뭐가 문제야?
  - tool: get_inspection_result
    arguments: {}
    result:
      inspDate: '2026-07-01'
      odometer: 128430
      items:
      - {name: 전조등 광도(좌), value: 2400, min: 3000, unit: cd, pass: false}
      - {name: 전조등 광도(우), value: 8700, min: 3000, unit: cd, pass: true}
      - {name: 제동력, value: 68, min: 50, unit: '%', pass: true}
      retestBy: '2026-07-15'
      retestFee: 0
      lateFine: {first30Days: 40000, per3DaysAfter: 20000, max: 600000}
  - answer: |
      **왼쪽 전조등 밝기** 때문입니다. 측정값이 ⟦moved|2,400|2,000⟧cd로 기준 3,000cd보다 600cd 낮습니다.

      오른쪽 전조등(8,700cd)과 제동력(⟦swapped|68|50⟧%)은 정상이라, 전구를 바꾸거나 렌즈를 복원하면 될 가능성이 큽니다.
  - user: 재검 언제까지야? 늦으면?
  - answer: |
      **⟦date|7월 15일|7월 11일⟧**까지 받으시면 무료입니다. 검사가 지연되면 30일까지는 과태료 4만 원, 이후 3일마다 2만 원씩 더해져 최대 ⟦moved|60만|50만⟧ 원이 부과됩니다.

- id: ko-artauction-k2
  now: '2026-06-25T11:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 경매에서 윤해담 작가 작품 얼마에 팔렸어요?
  - tool: get_auction_results
    arguments: {artist: 윤해담}
    result:
      premiumPct: 19.8
      lots:
      - {lot: 34, title: 푸른 결, estLow: 80000000, estHigh: 120000000, hammer: 145000000, bids: 23}
      - {lot: 35, title: 새벽 산, estLow: 30000000, estHigh: 50000000, hammer: 38000000, bids: 6}
      - {lot: 36, title: 무제, estLow: 15000000, estHigh: 25000000, hammer: null, bids: 0}
  - answer: |
      출품작 3점 중 2점이 낙찰되었습니다.

      - **푸른 결**: **⟦moved|1억 4,500만|1억 7,500만⟧ 원** (추정가 8,000만~1억 2,000만 원, 응찰 23회)
      - **새벽 산**: ⟦swapped|3,800만|5,000만⟧ 원 (추정가 3,000만~5,000만 원)
      - **무제**: 유찰

      낙찰 총액은 1억 8,300만 원입니다.
  - user: 푸른 결은 수수료까지 하면요?
  - answer: |
      구매 수수료 19.8%인 2,871만 원을 더해 **⟦derived|1억 7,371만|1억 6,371만⟧ 원**입니다.

- id: ko-vaccination-k2
  now: '2026-05-04T09:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 하율이 다음 예방접종 뭐 남았죠?
  - tool: get_child_vaccines
    arguments: {child: 하율}
    result:
      birth: '2025-05-18'
      completedCnt: 17
      upcoming: [{vcn: MMR, dose: 1, from: '2026-05-18', to: '2026-09-17'}, {vcn: 수두, dose: 1, from: '2026-05-18', to: '2026-09-17'}, {vcn: 폐렴구균, dose: 4, from: '2026-05-18', to: '2026-09-17'}, {vcn: DTaP, dose: 4, from: '2026-08-18', to: '2026-12-17'}]
  - answer: |
      지금까지 ⟦moved|17|15⟧회 접종을 마쳤고, 2주 뒤 첫돌인 **5월 18일**부터 3가지를 맞을 수 있어요.

      - MMR 1차
      - 수두 1차
      - 폐렴구균 4차

      DTaP 4차는 생후 15개월이 되는 ⟦swapped|8월 18일|9월 17일⟧부터입니다.
  - user: 토요일에 하는 소아과 있어요?
  - tool: find_clinics
    arguments: {openOn: SAT}
    result: [{name: 도담소아과, distM: 420, sat: '09:00-13:00'}, {name: 아이숲의원, distM: 1300, sat: '09:00-16:00'}]
  - answer: |
      **도담소아과**(⟦moved|420|520⟧m)는 오후 1시까지, **아이숲의원**(1.3km)은 오후 4시까지 진료합니다. 돌이 지난 첫 토요일은 **⟦date|5월 23일|5월 24일⟧**이에요.

- id: ko-riverlevel-k2
  now: '2026-07-09T16:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 버들교 수위 지금 어때요? 둔치에 차 세워놨는데
  - tool: get_water_level
    arguments: {station: 버들교}
    result:
      info: {parkingFloodWl: '3.80', wrnwl: '5.50', almwl: '7.00'}
      content: [{ymdhm: '202607091610', wl: '3.24', fw: '612'}, {ymdhm: '202607091510', wl: '2.81', fw: '488'}, {ymdhm: '202607091410', wl: '2.52', fw: '401'}]
  - answer: |
      **지금 차를 옮기시는 게 좋겠습니다.** 오후 4시 10분 수위는 **⟦swapped|3.24|2.81⟧m**로, 주차장 침수 수위(3.8m)까지 **⟦derived|56|66⟧cm** 남았습니다.

      최근 1시간 동안 43cm 올랐고 상승 속도도 빨라지고 있습니다. 이미 통제 중이면 들어가지 마세요.
  - user: 비 더 와요?
  - tool: get_rain_nowcast
    arguments: {}
    result: {hourly: [{h: 17, mm: 22}, {h: 18, mm: 35}, {h: 19, mm: 14}], alert: 호우경보}
  - answer: |
      네, 호우경보가 발효 중이며 저녁 7시까지 **총 71mm**가 더 예보되어 있습니다. 오후 6시에 시간당 ⟦moved|35|45⟧mm로 가장 강하니, 차를 옮긴 뒤에는 하천 근처에 가지 마세요.

- id: ko-workingholiday-k2
  now: '2026-01-08T23:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 호주 워홀 초기 비용 얼마나 필요해?
  - tool: search_guide
    arguments: {q: 호주 워킹홀리데이 비용}
    result: |
      호주 워킹홀리데이(417): 만 18~30세, 체류 12개월. 비자 신청비 AUD 670, 잔고 증명 AUD 5,000 이상 권장.
      신체검사 약 19만원, 1년 보험 약 55만원, 편도 항공권 약 70만원. 최저시급 AUD 24.95.
      세컨드 비자는 지정 업종 88일 근무 필요. 적용 환율 1 AUD = 950원.
  - answer: |
      여유 자금까지 합쳐 **약 ⟦derived|683만|783만⟧ 원**을 준비하시면 됩니다. (1호주달러 = 950원)

      - 비자 신청비: 670호주달러 (약 64만 원)
      - 신체검사: 약 19만 원
      - 보험: 약 ⟦swapped|55만|70만⟧ 원
      - 편도 항공권: 약 70만 원
      - 잔고 증명: 5,000호주달러 (475만 원)
  - user: 주 38시간 일하면 얼마 벌어?
  - answer: |
      최저시급 ⟦moved|24.95|28.95⟧호주달러 기준으로 세전 **주 948.10호주달러**, 우리 돈 약 90만 원입니다. 세컨드 비자를 생각하신다면 지정 업종에서 88일을 채워야 해요.

- id: ko-localcurrency-k2
  now: '2026-09-17T12:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 달 지역화폐 얼마 더 충전할 수 있어?
  - tool: get_local_pay
    arguments: {}
    result: {balance: 83400, monthLimit: 700000, chargedThisMonth: 250000, incentivePct: 10, normalIncentivePct: 7, eventEnd: '2026-09-30', budgetUsedPct: 86, ytdIncentive: 164000}
  - answer: |
      월 한도 70만 원 중 25만 원을 충전해서 **⟦derived|45만|55만⟧ 원** 더 충전할 수 있어요.

      9월 30일까지는 인센티브가 **⟦swapped|10|7⟧%**라 한도를 채우면 45,000원을 더 받습니다. 예산이 이미 86% 소진되어 서두르시는 게 좋겠어요.
  - user: 30만원 넣으면 잔액 얼마 돼?
  - answer: |
      현재 잔액 ⟦moved|83,400|93,400⟧원에 충전금 30만 원과 인센티브 3만 원이 더해져 **413,400원**이 됩니다.

- id: ko-papers-k2
  now: '2026-04-29T15:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 청소년 스마트폰이랑 수면 관련 국내 논문 많이 인용된 거 찾아줘
  - tool: search_articles
    arguments: {q: 청소년 스마트폰 수면, sort: cited}
    result:
      total: 312
      records:
      - {title: 스마트폰 과의존과 수면의 질, author: 석지안, year: 2019, cited: 187, abstract: '중학생 1,842명을 조사했다. 과의존군의 평균 수면은 6.1시간으로 일반군 7.3시간보다 짧았다. 과의존군 비율은 23.4%였다.'}
      - {title: 취침 전 미디어 이용의 종단 효과, author: 류건우, year: 2021, cited: 124, abstract: '고등학생 2,310명을 3년간 추적했다.'}
  - answer: |
      총 312편 중 인용이 가장 많은 두 편입니다.

      1. **스마트폰 과의존과 수면의 질** (석지안, 2019): ⟦moved|187|217⟧회 인용, 중학생 1,842명 조사
      2. **취침 전 미디어 이용의 종단 효과** (류건우, 2021): 124회 인용, 고등학생 ⟦swapped|2,310|1,842⟧명 3년 추적
  - user: 1번 결과 요약
  - answer: |
      조사 대상의 ⟦moved|23.4|28.4⟧%가 과의존군이었고, 이들의 평균 수면은 **6.1시간**으로 일반군(7.3시간)보다 **⟦derived|1시간 12분|1시간 20분⟧** 짧았습니다. 초록만으로는 인과관계를 알 수 없으니 원문도 확인해 보세요.

- id: ko-kimchifridge-k2
  now: '2026-11-03T21:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 스탠드형 김치냉장고 200만원 안쪽으로 추천해줘
  - tool: search_products
    arguments: {category: 김치냉장고, maxPrice: 2000000}
    result:
      items:
      - {title: 아삭 3도어, liters: 327, lprice: '1389000', grade: 1, kwhMonth: 13.2, widthMm: 667, reviews: 2841}
      - {title: 숙성명가 4도어, liters: 490, lprice: '1924000', grade: 3, kwhMonth: 21.7, widthMm: 795, reviews: 963}
  - answer: |
      | 모델 | 용량 | 최저가 | 효율 | 월 소비전력 |
      |---|---|---|---|---|
      | 아삭 3도어 | 327L | ⟦moved|1,389,000|1,589,000⟧원 | 1등급 | 13.2kWh |
      | 숙성명가 4도어 | 490L | 1,924,000원 | 3등급 | ⟦swapped|21.7|13.2⟧kWh |

      김치 위주로 보관하신다면 53만 5천 원 저렴하고 전기도 덜 쓰는 **아삭 3도어**를 추천합니다.
  - user: 자리 폭이 75센치인데 들어가?
  - answer: |
      **아삭 3도어**는 폭이 66.7cm라 ⟦derived|8.3|9.3⟧cm 여유가 있습니다. 숙성명가는 79.5cm로 4.5cm 넘쳐서 들어가지 않아요.

- id: ko-ridewait-k2
  now: '2026-05-16T13:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 대기 짧은 놀이기구 뭐야? 애 키 115야
  - tool: get_wait_times
    arguments: {park: 별빛랜드}
    result:
      rides: [{name: 썬더코스터, waitMin: 110, minHeight: 130}, {name: 정글보트, waitMin: 55, minHeight: 110}, {name: 꼬마기차, waitMin: 15, minHeight: 90}, {name: 범퍼카, waitMin: 20, minHeight: 120}, {name: 회전목마, waitMin: 25, minHeight: 0}]
      parade: {start: '14:30', durationMin: 30}
  - answer: |
      키 115cm면 3가지를 탈 수 있어요.

      - **꼬마기차**: 15분
      - **회전목마**: ⟦swapped|25|20⟧분
      - **정글보트**: ⟦moved|55|45⟧분

      범퍼카는 120cm부터라 아쉽게도 5cm 모자랍니다.
  - user: 퍼레이드 전에 두 개 탈 수 있어?
  - answer: |
      네, 오후 2시 30분 퍼레이드까지 **1시간 10분** 남았고, 꼬마기차와 회전목마 대기는 합쳐서 **⟦derived|40|35⟧분**이에요. 탑승과 이동 시간을 감안해도 지금 출발하면 가능합니다.

- id: ko-reversemortgage-k2
  now: '2026-02-12T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 72세고 집이 5억 5천인데 주택연금 얼마 나와요?
  - tool: estimate_home_pension
    arguments: {age: 72, housePrice: 550000000}
    result:
      plans: [{type: 정액형, monthly: 1762000}, {type: 초기증액형, years: 5, monthly: 2214000, after: 1549800}]
      initGuaranteeFee: 8250000
      annualFeePct: 0.75
  - answer: |
      **정액형**은 평생 매달 **⟦moved|176만 2천|196만 2천⟧ 원**을 받으십니다.

      **초기증액형**은 처음 5년간 221만 4천 원, 이후에는 약 ⟦swapped|155만|176만⟧ 원입니다.

      초기 보증료 825만 원(집값의 1.5%)은 현금으로 내지 않고 대출 잔액에 더해집니다.
  - user: 정액형으로 90살까지 받으면 다 해서 얼마요?
  - answer: |
      18년(216개월) 동안 **약 ⟦derived|3억 8,059만|3억 5,945만⟧ 원**을 받으십니다. 1년에 약 2,114만 원이며, 그 뒤에도 같은 금액이 계속 나옵니다.

- id: ko-yearendtax-k2
  now: '2026-01-21T20:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 나 연말정산 환급이야 토해내는 거야?
  - tool: simulate_year_end
    arguments: {year: 2025}
    result: {총급여: 52000000, 결정세액: 2184000, 기납부세액: 2760000, 차감징수세액: -576000, 지방소득세: -57600, 연금저축: {납입액: 2400000, 한도: 6000000, 공제율_지방세포함: 16.5}}
  - answer: |
      **환급입니다!** 지방소득세까지 합쳐 **⟦derived|633,600|518,400⟧원**을 돌려받을 것으로 예상돼요.

      - 이미 낸 세금: 276만 원
      - 결정세액: ⟦moved|218만 4천|248만 4천⟧ 원
      - 환급: 소득세 576,000원 + 지방소득세 57,600원
  - user: 올해 연금저축 한도 채우면 얼마나 더 받아?
  - answer: |
      작년 납입액 ⟦swapped|240만|600만⟧ 원보다 360만 원을 더 넣으면, 공제율 16.5% 기준 **59만 4천 원**을 더 돌려받습니다. 한 달에 30만 원씩 추가하시면 돼요.

- id: ko-brokerfee-k2
  now: '2026-08-10T18:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7억 2천 아파트 사는데 복비랑 취득세 얼마야? 무주택이고 전용 84
  - tool: calc_purchase_cost
    arguments: {price: 720000000, houses: 0, areaM2: 84}
    result: {brokerage: {maxRatePct: 0.4, maxFee: 2880000, vat: 288000}, tax: {acqRatePct: 1.8, acqTax: 12960000, eduTax: 1296000, ruralTax: 0}, stamp: 150000}
  - answer: |
      - **중개보수**: 최대 ⟦moved|288만|328만⟧ 원 (0.4%, 부가세 포함 316만 8천 원)
      - **취득세**: 1,296만 원 (⟦swapped|1.8|0.4⟧%)
      - **지방교육세**: 129만 6천 원
      - **인지세**: 15만 원

      모두 합하면 **약 1,757만 원**입니다. 법무사 비용과 채권 할인 비용은 별도예요.
  - user: 복비 0.3으로 깎으면?
  - answer: |
      0.3%면 216만 원, 부가세 포함 **237만 6천 원**입니다. 상한 요율보다 부가세 포함 **⟦derived|79만 2천|72만⟧ 원**을 아낄 수 있으니 계약서를 쓰기 전에 협의해 보세요.

- id: ko-hometowngift-k2
  now: '2026-12-15T12:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 고향사랑기부 포인트 남은 걸로 뭐 받을 수 있어?
  - tool: list_return_gifts
    arguments: {region: 솔뫼군}
    result:
      donated: 150000
      pointsEarned: 45000
      pointsLeft: 33000
      gifts: [{nm: 햅쌀 10kg, pt: 30000, stock: 214}, {nm: 들기름 180ml, pt: 14000, stock: 58}, {nm: 사과즙 30포, pt: 18000, stock: 96}, {nm: 한우 불고기 600g, pt: 42000, stock: 31}]
  - answer: |
      남은 포인트는 **⟦swapped|33,000|45,000⟧P**이고, 아래 답례품을 고를 수 있어요.

      - 햅쌀 10kg: 30,000P
      - 사과즙 30포: ⟦moved|18,000|21,000⟧P
      - 들기름 180ml: 14,000P

      한우 불고기(42,000P)는 9,000P가 부족합니다.
  - user: 최대한 안 남기려면?
  - answer: |
      **사과즙과 들기름**을 함께 고르면 ⟦derived|32,000|31,000⟧P로 1,000P만 남습니다. 햅쌀을 고르면 3,000P가 남아요.

- id: ko-accidentstats-k2
  now: '2026-06-11T10:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 다온구 보행자 교통사고 추이 좀 알려주세요. 주민 회의 자료용이에요
  - tool: get_accident_stats
    arguments: {gugun: 다온구, type: 보행자}
    result:
      items: [{year: 2023, acc_cnt: 412, dth_cnt: 9, inj_cnt: 431}, {year: 2024, acc_cnt: 385, dth_cnt: 7, inj_cnt: 402}, {year: 2025, acc_cnt: 340, dth_cnt: 8, inj_cnt: 356}]
      detail2025: {elderly_acc: 119, child_acc: 27, hotspots: [{spot: 중앙시장 입구, cnt: 14}, {spot: 다온역 사거리, cnt: 11}]}
  - answer: |
      보행자 사고는 2년 연속 줄었습니다.

      | 연도 | 사고 | 사망 | 부상 |
      |---|---|---|---|
      | 2023 | 412건 | 9명 | 431명 |
      | 2024 | ⟦swapped|385|402⟧건 | 7명 | 402명 |
      | 2025 | 340건 | 8명 | ⟦moved|356|316⟧명 |

      2023년보다 **72건(17.5%)** 감소했지만, 사망자는 지난해 1명 늘었습니다.
  - user: 어르신 비중이랑 위험한 곳은요?
  - answer: |
      2025년 고령 보행자 사고는 119건으로 전체의 **⟦derived|35|29⟧%**입니다. 사고가 잦은 곳은 **중앙시장 입구**(14건)와 **다온역 사거리**(11건)입니다.

- id: ko-sharedkitchen-k2
  now: '2026-03-19T16:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 쿠키 온라인 판매용 공유주방 찾아줘. 한 달에 40시간 정도 써
  - tool: search_kitchens
    arguments: {use: 제과}
    result:
      list:
      - {name: 굽는공간, hourly: 13000, monthlyPass: {hours: 60, price: 590000}, ovens: 4, storageFee: 30000}
      - {name: 키친온, hourly: 16000, monthlyPass: {hours: 40, price: 480000}, ovens: 2, storageFee: 50000}
  - answer: |
      월 40시간이면 **키친온 정기권(⟦swapped|48만|59만⟧ 원)**이 가장 저렴합니다.

      - **굽는공간**: 시간당 13,000원, 40시간에 ⟦derived|52만|56만⟧ 원, 오븐 4대
      - **키친온**: 시간당 16,000원, 40시간 정기권 있음, 오븐 2대
  - user: 재료 보관함도 쓰면?
  - answer: |
      보관료는 굽는공간 3만 원, 키친온 ⟦moved|5만|6만⟧ 원이라 합계는 **굽는공간 55만 원, 키친온 53만 원**입니다. 차이가 2만 원뿐이니 오븐이 더 많은 굽는공간도 고려해 보세요.

- id: ko-autumnleaves-k2
  now: '2026-10-08T19:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 올해 단풍 절정 언제야?
  - tool: get_foliage_forecast
    arguments: {year: 2026}
    result:
      mountains: [{name: 설악산, first: 10-02, peak: 10-23, normalPeak: 10-17}, {name: 북한산, first: 10-19, peak: 11-02, normalPeak: 10-28}, {name: 내장산, first: 10-27, peak: 11-10, normalPeak: 11-04}]
  - answer: |
      올해는 평년보다 5~6일 늦을 전망입니다. 🍁

      - **설악산**: ⟦swapped|10월 23일|10월 17일⟧
      - **북한산**: 11월 2일
      - **내장산**: ⟦date|11월 10일|11월 12일⟧
  - user: 내장산 케이블카 어른 둘 아이 하나 얼마야
  - tool: get_attraction
    arguments: {name: 내장산 케이블카}
    result: {roundTrip: {adult: 11000, child: 7000}, oneWay: {adult: 7000, child: 5000}, lengthM: 688, rideMin: 5, peakWaitMin: 80}
  - answer: |
      왕복 기준 어른 11,000원, 아이 7,000원으로 총 **⟦derived|29,000|25,000⟧원**입니다. 탑승은 5분이지만 성수기에는 약 ⟦moved|80|60⟧분을 기다려야 하니 아침 일찍 가세요.

- id: ko-earnedincomecredit-k2
  now: '2026-05-06T11:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근로장려금 저 받을 수 있나요?
  - tool: check_eitc
    arguments: {year: 2025}
    result: {hshdType: 홑벌이, income: 21200000, incomeCap: 32000000, assets: 186000000, halfCutFrom: 170000000, assetCap: 240000000, calcAmt: 1710000, expectAmt: 855000, applyBy: '2026-06-01', payDate: '2026-08-27', lateCutPct: 5}
  - answer: |
      네, 대상입니다. 예상 지급액은 **⟦swapped|85만 5천|171만⟧ 원**입니다.

      소득 ⟦moved|2,120만|2,520만⟧ 원은 홑벌이 기준(3,200만 원 미만)을 충족하지만, 재산이 1억 8,600만 원으로 1억 7천만 원 이상이라 산정액 171만 원의 절반만 지급됩니다.
  - user: 언제까지 신청해요? 늦으면요?
  - answer: |
      **6월 1일**까지 신청하시면 ⟦date|8월 27일|9월 27일⟧에 지급될 예정입니다. 기한을 넘기면 5%가 깎여 **⟦derived|812,250|769,500⟧원**을 받게 됩니다.

- id: ko-billtracker-k2
  now: '2026-09-29T17:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 시의회 청년 교통비 조례 통과됐어?
  - tool: get_ordinance
    arguments: {q: 청년 교통비}
    result:
      PROC_RESULT: 수정가결
      PROC_DT: '2026-09-22'
      VOTE: {MEMBER_TCNT: 42, VOTE_TCNT: 38, 'YES': 27, 'NO': 8, BLANK: 3}
      SUMMARY: 만 19~29세 청년에게 분기별 6만원 지원(원안 9만원). 대상 약 5만 2천명. 2027년 1월 1일 시행.
  - answer: |
      네, **9월 22일에 수정 가결**되었습니다. 38명이 표결해 찬성 ⟦moved|27|31⟧명, 반대 8명, 기권 3명이었습니다.

      2027년 1월 1일부터 만 19~29세 청년에게 **분기별 ⟦swapped|6만|9만⟧ 원**을 지원합니다. 원안보다 3만 원 줄어든 금액입니다.
  - user: 예산은 얼마나 들까
  - answer: |
      1인당 연 24만 원이므로, 대상자 약 5만 2천 명이 모두 신청하면 **연간 약 ⟦derived|124억 8천만|31억 2천만⟧ 원**으로 계산됩니다. 실제 예산은 신청률에 따라 달라질 수 있습니다.

- id: ko-scrapmetal-k2
  now: '2026-07-28T09:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 고물 시세 좀. 구리랑 알루미늄, 고철
  - tool: get_scrap_prices
    arguments: {}
    result:
      unit: 원/kg
      prices: [{item: 구리(상동), today: 12800, lastWeek: 12300}, {item: 구리(파동), today: 11400, lastWeek: 11000}, {item: 알루미늄 새시, today: 2350, lastWeek: 2400}, {item: 고철, today: 310, lastWeek: 310}]
  - answer: |
      오늘 kg당 매입 시세입니다.

      - **구리(상동)**: ⟦swapped|12,800|12,300⟧원 (지난주보다 500원 상승)
      - **구리(파동)**: 11,400원 (400원 상승)
      - **알루미늄 새시**: ⟦moved|2,350|2,750⟧원 (50원 하락)
      - **고철**: 310원 (변동 없음)
  - user: 상동 35키로, 새시 120키로 있어
  - answer: |
      상동 448,000원, 새시 282,000원으로 **총 ⟦derived|73만|83만⟧ 원** 정도 받으실 수 있습니다. 유리나 피복이 붙어 있으면 감량되니 미리 분리해 가세요.

- id: ko-sprint-k2
  now: '2026-04-22T09:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 스프린트 현황 정리해줘
  - tool: get_sprint
    arguments: {board: 결제팀}
    result:
      name: Sprint 31
      endDate: '2026-04-24'
      points: {done: 34, inProgress: 13, todo: 8}
      open: [{key: PAY-412, title: 부분 환불 API, sp: 8, status: inProgress}, {key: PAY-418, title: 영수증 개편, sp: 5, status: inProgress}, {key: PAY-421, title: 정산 배치 개선, sp: 8, status: todo}]
      avgVelocity: 46
  - answer: |
      Sprint 31은 전체 55포인트 중 **34포인트(⟦derived|62|68⟧%)**를 완료했습니다.

      - 진행 중: 2건, ⟦swapped|13|8⟧포인트
      - 시작 전: 1건, 8포인트

      종료일(4월 24일)까지 이틀 남았고 평균 속도가 46포인트라, PAY-421은 넘기는 편이 현실적입니다.
  - user: 그래 넘겨줘
  - tool: move_issue
    arguments: {key: PAY-421, to: Sprint 32}
    result: {moved: true, sprint31Total: 47, sprint32Total: 29}
  - answer: |
      PAY-421을 Sprint 32로 옮겼습니다. 이번 스프린트는 **⟦moved|47|52⟧포인트**로 줄어 완료율이 72%가 되었고, 다음 스프린트에는 29포인트가 잡혀 있습니다.

- id: ko-abtest-k2
  now: '2026-06-18T14:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가입 버튼 실험 결과 어때?
  - tool: get_experiment
    arguments: {key: signup_cta}
    result:
      runDays: 14
      variants: [{name: A, users: 18400, conv: 736, cvr: 0.04, d7Retention: 0.312}, {name: B, users: 18250, conv: 876, cvr: 0.048, d7Retention: 0.298}]
      pValue: {cvr: 0.0002, d7Retention: 0.54}
  - answer: |
      **B안이 이겼습니다.** 14일간 전환율이 0.8%p 높았고(상대 개선 **⟦derived|20|17⟧%**), 통계적으로도 유의합니다(p=0.0002).

      | 안 | 사용자 | 가입 | 전환율 |
      |---|---|---|---|
      | A | 18,400명 | ⟦moved|736|636⟧명 | 4.0% |
      | B | 18,250명 | 876명 | 4.8% |
  - user: 리텐션은 안 떨어졌고?
  - answer: |
      7일 리텐션은 A안 31.2%, B안 ⟦swapped|29.8|31.2⟧%로 B안이 1.4%p 낮지만 유의한 차이는 아닙니다(p=0.54). B안을 적용하고 리텐션을 계속 지켜보시길 권합니다.

- id: ko-nurseshift-k2
  now: '2026-07-03T17:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7월 내 근무 몇 개씩이야?
  - tool: get_roster
    arguments: {month: 2026-07}
    result: {counts: {D: 8, E: 7, N: 6, 'OFF': 10}, nightDates: [7, 8, 9, 21, 22, 23], nightAllowance: 72000, longestOff: {from: '2026-07-24', to: '2026-07-27'}}
  - answer: |
      7월은 **근무 ⟦derived|21|22⟧일, 오프 10일**이에요.

      - 데이: 8일
      - 이브닝: ⟦swapped|7|8⟧일
      - 나이트: 6일 (7~9일, 21~23일)

      가장 긴 오프는 7월 24일(금)부터 27일(월)까지 4일입니다.
  - user: 나이트 수당은?
  - answer: |
      회당 ⟦moved|72,000|82,000⟧원씩 6회로 세전 **432,000원**입니다.

- id: ko-vehiclelog-k2
  now: '2026-10-01T09:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 9월 법인차 운행일지 요약해줘
  - tool: get_fleet_log
    arguments: {month: 2026-09}
    result:
      vehicles:
      - {alias: 영업1호, totalKm: 2480, bizKm: 2356, fuelL: 200, fuelCost: 338000, missingLogs: 0}
      - {alias: 임원차, totalKm: 1620, bizKm: 1134, fuelL: 180, fuelCost: 327000, missingLogs: 5}
  - answer: |
      9월에는 2대가 총 **4,100km**를 운행했고, 유류비는 **⟦derived|665,000|655,000⟧원**입니다.

      | 차량 | 주행거리 | 업무 사용 비율 | 유류비 |
      |---|---|---|---|
      | 영업1호 | ⟦swapped|2,480|2,356⟧km | 95% | 338,000원 |
      | 임원차 | 1,620km | 70% | 327,000원 |

      임원차는 일지 5건이 누락되어 보완이 필요합니다.
  - user: 임원차는 덜 탔는데 기름값이 왜 비슷해?
  - answer: |
      연비 차이가 큽니다. 영업1호는 **12.4km/L**인데, 임원차는 ⟦moved|180|210⟧L로 1,620km를 달려 **9.0km/L**입니다. 리터당 단가도 임원차가 약 1,817원으로 영업1호(1,690원)보다 높습니다.

- id: ko-approvals-k2
  now: '2026-03-23T08:50:00+09:00'
  timezone: Asia/Seoul
  system: 그룹웨어 비서. 사용자는 마케팅팀장이며 전결 한도는 건당 500만 원이다.
  turns:
  - user: 결재 밀린 거 뭐 있어
  - tool: list_pending_approvals
    arguments: {}
    result:
      docs:
      - {id: 881, title: 전시 부스 제작, drafter: 하예진, amt: 12400000, submitted: '2026-03-17'}
      - {id: 894, title: 제품 촬영 외주, drafter: 봉재원, amt: 3300000, submitted: '2026-03-19'}
      - {id: 902, title: 샘플 발송비, drafter: 하예진, amt: 486000, submitted: '2026-03-20'}
      budgetLeft: 21500000
  - answer: |
      대기 중인 결재는 3건입니다.

      1. **전시 부스 제작**: ⟦moved|1,240만|1,440만⟧ 원 (6일째 대기, 전결 한도 초과)
      2. **제품 촬영 외주**: 330만 원
      3. **샘플 발송비**: 48만 6천 원

      남은 팀 예산은 ⟦swapped|2,150만|1,240만⟧ 원입니다.
  - user: 2, 3번 승인
  - tool: approve
    arguments: {ids: [894, 902]}
    result: {approved: [894, 902], budgetLeft: 17714000}
  - answer: |
      2건, 총 **⟦derived|378만 6천|388만 6천⟧ 원**을 승인했습니다. 남은 예산은 **1,771만 4천 원**이고, 부스 제작까지 집행하면 531만 4천 원이 남습니다.

- id: ko-readinglog-k2
  now: '2026-09-30T22:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 소금 창고의 밤 248쪽까지 읽었어. 기록해줘
  - tool: update_progress
    arguments: {title: 소금 창고의 밤, page: 248}
    result: {prevPage: 192, page: 248, totalPages: 400, streakDays: 19, year: {goal: 36, finished: 24, pages: 7630}}
  - answer: |
      기록했어요! 오늘 **⟦derived|56|46⟧쪽**을 읽어 진행률은 62%, 남은 분량은 152쪽입니다. ⟦moved|19|23⟧일 연속 독서 중이에요. 📚
  - user: 올해 목표 가능할까?
  - answer: |
      목표 36권 중 **⟦swapped|24|19⟧권**을 읽어 12권 남았어요. 남은 3개월 동안 **한 달에 4권**씩 읽으면 됩니다. 지금까지는 월평균 약 2.7권이었으니 얇은 책을 섞어 보세요.

- id: ko-bloodpressure-k2
  now: '2026-02-26T07:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 아침 혈압 138에 88 기록해줘
  - tool: log_bp
    arguments: {sys: 138, dia: 88}
    result:
      saved: true
      recent: [{d: 02-23, sys: 142, dia: 91}, {d: 02-24, sys: 131, dia: 84}, {d: 02-25, sys: 129, dia: 81}, {d: 02-26, sys: 138, dia: 88}]
      lastMonthAvg: {sys: 144, dia: 92}
      target: {sys: 135, dia: 85}
  - answer: |
      **138/88mmHg**로 기록했습니다. 어제보다 수축기 혈압이 ⟦derived|9|7⟧ 높고, 목표(135/85)를 조금 넘습니다.

      최근 4일 평균은 135/86으로, 지난달 평균(⟦swapped|144|142⟧/92)보다는 낮아졌어요.
  - user: 약은 얼마나 남았지?
  - tool: get_medication
    arguments: {}
    result: {name: 암로디핀 5mg, perDay: 1, pillsLeft: 11, takenToday: true, nextVisit: '2026-03-12'}
  - answer: |
      암로디핀 5mg이 **⟦moved|11|14⟧정** 남아 **3월 9일**까지 드실 수 있습니다. 다음 진료일은 3월 12일이라 그 전에 약이 떨어지니 예약을 앞당기시는 게 좋겠습니다.

- id: ko-giftledger-k2
  now: '2026-11-16T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 축의금 장부 정리된 거 합계 좀 내줘
  - tool: summarize_sheet
    arguments: {sheet: 축의금, groupBy: 관계}
    result:
      단위: 만원
      rows: [{관계: 친척, 인원: 38, 합계: 1140}, {관계: 직장, 인원: 64, 합계: 590}, {관계: 친구, 인원: 47, 합계: 705}]
      메모: 식권 162장 사용, 식대 1인 68000원
  - answer: |
      총 **149명, ⟦derived|2,435만|2,345만⟧ 원**입니다.

      - 친척 38명: 1,140만 원 (평균 30만 원)
      - 친구 47명: ⟦swapped|705만|590만⟧ 원 (평균 15만 원)
      - 직장 64명: 590만 원 (평균 약 9만 2천 원)
  - user: 식대 빼면?
  - answer: |
      식권 ⟦moved|162|182⟧장에 1인 68,000원으로 식대는 1,101만 6천 원입니다. 이를 빼면 **1,333만 4천 원**이 남습니다.

- id: ko-flashcards-k2
  now: '2026-05-12T07:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 일본어 단어 복습 몇 개야?
  - tool: get_deck_stats
    arguments: {deck: JLPT N2}
    result: {total: 1800, unseen: 720, dueReview: 134, newPerDay: 15, retention30d: 0.87, avgSecPerCard: 9, examDate: '2026-07-05'}
  - answer: |
      오늘은 복습 **⟦moved|134|154⟧개**와 새 단어 15개, 총 149개예요. 평소 속도면 약 22분 걸립니다. 최근 30일 정답률은 87%로 좋아요.
  - user: 새 단어 20개로 올려줘. 시험 전에 끝나?
  - tool: set_deck_option
    arguments: {newPerDay: 20}
    result: {ok: true, newPerDay: 20}
  - answer: |
      하루 20개로 바꿨어요. 아직 안 본 단어가 ⟦swapped|720|1,800⟧개라 **⟦derived|36|48⟧일**이면 끝납니다. 7월 5일 시험까지 54일 남았으니 18일 정도는 복습에만 쓸 수 있어요.

- id: ko-screentime-k2
  now: '2026-08-17T21:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 준서 폰 얼마나 썼어?
  - tool: get_screen_time
    arguments: {child: 준서, range: last_week}
    result: {totalMin: 1575, prevWeekMin: 1260, apps: [{cat: 동영상, min: 690}, {cat: 게임, min: 510}, {cat: 메신저, min: 240}, {cat: 학습, min: 135}], dailyLimits: {게임: 90}}
  - answer: |
      지난주에는 총 **26시간 15분**, 하루 평균 3시간 45분을 썼습니다. 전주보다 **⟦derived|25|20⟧%** 늘었어요.

      - 동영상: ⟦swapped|11시간 30분|8시간 30분⟧
      - 게임: 8시간 30분
      - 메신저: 4시간
      - 학습: 2시간 15분
  - user: 동영상 하루 한 시간으로 제한해줘
  - tool: set_limit
    arguments: {cat: 동영상, dailyMin: 60}
    result: {applied: true, from: '2026-08-18'}
  - answer: |
      내일부터 동영상을 **하루 1시간**으로 제한했습니다. 지난주와 비교하면 주당 4시간 30분 이상 줄어듭니다. 게임 제한은 하루 ⟦moved|90|70⟧분 그대로예요.

- id: ko-copier-k2
  now: '2026-06-30T16:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 달 복합기 초과 요금 나와?
  - tool: get_copier_counter
    arguments: {month: 2026-06}
    result:
      baseFee: 120000
      mono: {included: 5000, used: 4310, overRate: 10}
      color: {included: 500, used: 1180, overRate: 90}
      colorByDept: {영업: 672, 디자인: 391, 경영지원: 117}
  - answer: |
      네, 컬러가 기본 500매를 **680매** 넘겨 초과 요금 **⟦derived|61,200|106,200⟧원**이 나옵니다. 흑백은 ⟦moved|4,310|4,810⟧매로 기본 매수 이내입니다.

      기본료 12만 원을 더한 예상 청구액은 **181,200원**입니다.
  - user: 컬러 어디서 많이 썼어
  - answer: |
      **영업팀이 ⟦swapped|672|391⟧매**로 전체 1,180매의 약 57%를 썼습니다. 디자인팀은 391매, 경영지원팀은 117매입니다. 기본 인쇄 설정을 흑백으로 바꾸면 도움이 됩니다.

- id: ko-compliancetraining-k2
  now: '2026-11-23T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 법정의무교육 이수 현황 알려줘
  - tool: get_lms_status
    arguments: {year: 2026}
    result:
      headcount: 240
      deadline: '2026-11-30'
      courses: [{name: 성희롱 예방, done: 228}, {name: 개인정보보호, done: 204}, {name: 장애인 인식개선, done: 186}]
      anyIncomplete: 67
  - answer: |
      대상자 240명 기준 현황입니다.

      | 과정 | 이수 | 이수율 | 미이수 |
      |---|---|---|---|
      | 성희롱 예방 | 228명 | 95% | 12명 |
      | 개인정보보호 | ⟦swapped|204|186⟧명 | 85% | 36명 |
      | 장애인 인식개선 | 186명 | 77.5% | ⟦derived|54|64⟧명 |

      마감(11월 30일)까지 일주일 남았고, 한 과정이라도 안 들은 직원은 67명입니다.
  - user: 그 사람들한테 알림 보내
  - tool: send_reminder
    arguments: {target: incomplete}
    result: {sent: 63, skipped: 4, skipReason: 휴직}
  - answer: |
      휴직자 4명을 제외한 **⟦swapped|63|67⟧명**에게 알림을 보냈습니다. 마감 전에 한 번 더 보내도록 예약할까요?

- id: ko-slowquery-k2
  now: '2026-01-29T11:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주문 DB 느린 쿼리 뭐야?
  - tool: top_queries
    arguments: {db: orders, window: 1h}
    result:
      cpuPct: 83
      queries: [{tag: order_history, calls: 4120, mean_ms: 1840, rows_scanned: 2700000, plan: Seq Scan}, {tag: coupon_check, calls: 18650, mean_ms: 96, rows_scanned: 1200, plan: Index Scan}]
  - answer: |
      주범은 `order_history`입니다. 최근 1시간 동안 ⟦swapped|4,120|18,650⟧회 호출됐고 평균 **1.84초**가 걸렸습니다. 인덱스 없이 약 ⟦moved|270만|320만⟧ 행을 스캔하고 있으며, DB CPU는 83%입니다.
  - user: 인덱스 걸었어. 다시 봐줘
  - tool: top_queries
    arguments: {db: orders, window: 5m}
    result: {cpuPct: 37, queries: [{tag: order_history, calls: 355, mean_ms: 23, rows_scanned: 48, plan: Index Scan}]}
  - answer: |
      효과가 확실합니다. 평균 응답이 1,840ms에서 **23ms**로 줄어 **약 ⟦derived|80|60⟧배** 빨라졌고, CPU도 83%에서 **⟦moved|37|47⟧%**로 내려왔습니다.

- id: ko-webinar-k2
  now: '2026-09-04T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 웨비나 성과 요약해줘
  - tool: get_webinar_report
    arguments: {date: '2026-09-03'}
    result: {registrants: 860, attendees: 387, peakConcurrent: 341, durationMin: 60, avgWatchMin: 42, questions: 58, survey: {responses: 152, avg: 4.4}, demoRequests: 45, spendKrw: 3600000}
  - answer: |
      신청자 860명 중 **⟦swapped|387|341⟧명**이 참석해 참석률은 **45%**였습니다.

      - 평균 시청: 60분 중 ⟦moved|42|49⟧분
      - 질문: 58건
      - 만족도: 4.4점 (152명 응답)
      - 데모 요청: **45건**
  - user: 데모 한 건당 비용은?
  - answer: |
      총비용 360만 원 기준 **건당 ⟦derived|8만|9만⟧ 원**입니다. 불참한 473명에게 다시보기를 보내면 추가 요청도 기대할 수 있습니다.

- id: ko-quitsmoking-k2
  now: '2026-04-11T08:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 나 금연한 지 얼마나 됐지
  - tool: get_quit_stats
    arguments: {}
    result: {quitDate: '2026-01-01', daysElapsed: 100, cigsPerDay: 15, packPrice: 4500, cigsAvoided: 1500, savedKrw: 337500, cravings: {thisWeek: 4, firstWeek: 46}, goal: {item: 태블릿, price: 540000}}
  - answer: |
      오늘로 **100일**이 지났어요! 🎉 그동안 담배 1,500개비(75갑)를 피우지 않았고 **⟦moved|337,500|387,500⟧원**을 아꼈습니다. 흡연 욕구도 첫 주 ⟦swapped|46|15⟧회에서 이번 주 4회로 줄었어요.
  - user: 태블릿은 언제 살 수 있어?
  - answer: |
      54만 원까지 202,500원 남았어요. 하루 3,375원씩 모이니 **60일 뒤인 ⟦date|6월 10일|6월 20일⟧**에 목표를 달성합니다.

- id: ko-depreciation-k2
  now: '2026-12-22T14:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 연말 기준 고정자산 장부가액 뽑아줘
  - tool: get_fixed_assets
    arguments: {asOf: '2026-12-31'}
    result:
      unit: 천원
      assets: [{name: CNC 선반, cost: 180000, accDep: 67500, yearDep: 22500, book: 112500}, {name: 지게차, cost: 32000, accDep: 25600, yearDep: 6400, book: 6400}, {name: 서버, cost: 15000, accDep: 6000, yearDep: 3000, book: 9000}]
  - answer: |
      12월 31일 기준 장부가액은 총 **⟦derived|1억 2,790만|1억 3,790만⟧ 원**입니다.

      | 자산 | 취득가 | 장부가액 |
      |---|---|---|
      | CNC 선반 | 1억 8,000만 원 | ⟦swapped|1억 1,250만|6,750만⟧ 원 |
      | 지게차 | ⟦moved|3,200만|3,800만⟧ 원 | 640만 원 |
      | 서버 | 1,500만 원 | 900만 원 |

      올해 감가상각비는 합계 3,190만 원입니다.
  - user: 지게차 연말에 천만원에 팔면?
  - answer: |
      장부가액 640만 원보다 비싸게 파는 것이므로 **유형자산처분이익 ⟦derived|360만|460만⟧ 원**이 생깁니다. 부가세는 별도로 처리하셔야 합니다.

- id: ko-drivecleanup-k2
  now: '2026-03-08T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 드라이브 용량 꽉 찼대. 뭐 지우면 돼?
  - tool: analyze_storage
    arguments: {}
    result: {quotaGb: 200, usedGb: 196.4, cleanup: [{kind: 휴지통, files: 812, gb: 11.3}, {kind: 중복 사진, files: 2460, gb: 9.8}, {kind: 이전 폰 백업, files: 2, gb: 38.5}]}
  - answer: |
      200GB 중 **196.4GB**를 쓰고 있어요. 아래 항목을 정리하면 최대 **⟦derived|59.6|56.9⟧GB**를 확보할 수 있습니다.

      - 이전 폰 백업 2개: 38.5GB
      - 휴지통 812개: ⟦swapped|11.3|9.8⟧GB
      - 중복 사진 2,460장: 9.8GB

      삭제하면 복구할 수 없는데, 어떤 것을 지울까요?
  - user: 백업은 두고 나머지만
  - tool: cleanup
    arguments: {kinds: [휴지통, 중복 사진]}
    result: {deletedFiles: 3272, freedGb: 21.1, usedGb: 175.3}
  - answer: |
      파일 ⟦moved|3,272|3,872⟧개를 지워 **21.1GB**를 확보했습니다. 이제 사용량은 ⟦swapped|175.3|196.4⟧GB, 여유 공간은 24.7GB예요.

- id: ko-noshow-k2
  now: '2026-06-01T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 한의원 5월 노쇼 얼마나 돼요?
  - tool: get_booking_stats
    arguments: {month: 2026-05}
    result: {booked: 650, noShow: 52, prevMonth: {booked: 620, noShow: 31}, byChannel: [{ch: 온라인, booked: 250, noShow: 35}, {ch: 전화, booked: 400, noShow: 17}], avgRevenuePerVisit: 38000}
  - answer: |
      5월 예약 650건 중 노쇼는 **⟦swapped|52|31⟧건(8%)**으로, 4월(5%)보다 3%p 늘었습니다.

      특히 온라인 예약의 노쇼율이 **⟦derived|14|12⟧%**(250건 중 35건)로 전화 예약(약 4.3%)보다 훨씬 높습니다.
  - user: 손실로 치면요?
  - answer: |
      1회 평균 진료비 ⟦moved|38,000|43,000⟧원 기준 **약 198만 원**이고, 그중 133만 원이 온라인 예약분입니다. 전날 확인 문자를 보내거나 예약금을 받는 방법을 권합니다.

- id: ko-translationjobs-k2
  now: '2026-10-13T13:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 앱 다국어 번역 진행률 알려줘
  - tool: get_l10n_progress
    arguments: {project: mobile}
    result: {totalKeys: 3200, releaseDate: '2026-10-27', locales: [{code: en, translated: 3200, reviewed: 3104, wordsLeft: 0}, {code: ja, translated: 2880, reviewed: 2410, wordsLeft: 2150}, {code: vi, translated: 1760, reviewed: 920, wordsLeft: 9400}], vendorRatePerWord: {ja: 140, vi: 110}}
  - answer: |
      전체 3,200개 문구 기준입니다.

      - **영어**: 번역 100%, 검수 대기 96개
      - **일본어**: 번역 90%, 미번역 320개
      - **베트남어**: 번역 ⟦derived|55|65⟧%, 미번역 1,440개

      출시일(⟦date|10월 27일|10월 29일⟧)까지 2주 남아 베트남어가 가장 급합니다.
  - user: 남은 거 외주 주면 얼마야
  - answer: |
      총 **1,335,000원**입니다.

      - 일본어: ⟦moved|2,150|2,550⟧단어 × 140원 = 301,000원
      - 베트남어: 9,400단어 × ⟦swapped|110|140⟧원 = 1,034,000원

- id: ko-rentroll-k2
  now: '2026-07-27T19:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 달 원룸 월세 다 들어왔나?
  - tool: get_rent_roll
    arguments: {month: 2026-07}
    result:
      units:
      - {ho: '201', due: 520000, paid: 520000, dueDate: '2026-07-05'}
      - {ho: '202', due: 550000, paid: 0, dueDate: '2026-07-15'}
      - {ho: '301', due: 580000, paid: 580000, dueDate: '2026-07-20'}
      - {ho: '302', due: 600000, paid: 400000, dueDate: '2026-07-25'}
  - answer: |
      4가구 중 2가구가 아직 덜 냈습니다. 받을 월세 225만 원 중 150만 원이 들어와 **미수금은 ⟦derived|75만|115만⟧ 원**입니다.

      - **202호**: ⟦swapped|55만|52만⟧ 원 전액 미납 (12일 경과)
      - **302호**: 60만 원 중 40만 원 입금, 20만 원 부족
  - user: 202호에 보낼 문자 좀 정중하게 써줘
  - answer: |
      > 안녕하세요, 202호 임대인입니다. ⟦date|7월 15일|7월 25일⟧이 납부일이었던 이번 달 월세 ⟦moved|55만|65만⟧ 원이 아직 확인되지 않아 연락드립니다. 확인 후 입금 부탁드리며, 사정이 있으시면 편하게 말씀해 주세요. 감사합니다.
