# Model-written and model-labelled.
- id: ko-airline-t1
  now: '2026-04-06T10:12:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 새벽항공 예약 상담원입니다. 일정 변경 시 새 운임과 기존 운임의 차액에 승객 1인당 변경 수수료 15,000원을 더해 받습니다. 위탁 수하물 추가는 1개당 구간마다 20,000원입니다.
  turns:
  - user: '예약 KQ7M2D 가는 편은 17일, 오는 편은 20일로 바꾸고 싶어요.'
  - tool: get_booking
    arguments: {pnr: KQ7M2D}
    result:
      pax:
      - {name: 서도윤, type: ADT}
      - {name: 한채린, type: ADT}
      - {name: 서명옥, type: ADT}
      segs:
      - {flt: SB211, date: '2026-04-16', route: GMP-CJU, fare: 68400}
      - {flt: SB228, date: '2026-04-19', route: CJU-GMP, fare: 91200}
      paidAmt: 478800
  - tool: search_flights
    arguments: {out: '2026-04-17', ret: '2026-04-20'}
    result:
      out:
      - {flt: SB213, dep: '09:10', arr: '10:25', fare: 97300, seats: 7}
      - {flt: SB219, dep: '18:40', arr: '19:55', fare: 118600, seats: 4}
      ret:
      - {flt: SB222, dep: '11:30', arr: '12:45', fare: 84500, seats: 9}
  - answer: |
      4월 17일(금) 가는 편은 두 편이 있습니다.
      - SB213: 09:10 출발, ⟦swapped|10:25|09:10⟧ 도착, 1인 97,300원
      - SB219: 18:40 출발, 19:55 도착, 1인 118,600원 (잔여 ⟦swapped|4|7⟧석)

      4월 20일(월) 오는 편은 11:30에 출발하는 SB222이며 1인 ⟦swapped|84,500|91,200⟧원입니다.
  - user: '오전 걸로요. 셋 다 바꾸면 얼마 더 내요?'
  - answer: |
      추가로 결제하실 금액은 **⟦derived|111,600|81,600⟧원**입니다. 세 분의 새 운임에서 이미 내신 ⟦moved|478,800|487,800⟧원을 빼고, 1인당 15,000원의 변경 수수료를 더한 금액입니다.
  - user: '가방도 2개 왕복으로 추가하면요?'
  - answer: |
      수하물 요금 ⟦derived|80,000|40,000⟧원이 붙어 모두 ⟦derived|191,600|151,600⟧원입니다. 이대로 진행할까요?

- id: ko-library-t1
  now: '2026-03-18T15:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    물푸레도서관 안내 챗봇. 1인 7권까지 대출, 연장은 1회 7일이며 예약자가 있거나 연체 중이면 불가. 연체료는 권당 하루 100원.
  turns:
  - user: 제가 빌린 책 반납일 좀 알려주세요
  - tool: loan_list
    arguments: {userNo: U40817}
    result:
      loans:
      - {title: 소금의 계절, loanDt: '2026-03-01', dueDt: '2026-03-15', rsvCnt: 0}
      - {title: 느린 지도, loanDt: '2026-03-05', dueDt: '2026-03-19', rsvCnt: 2}
      - {title: 부엌의 화학, loanDt: '2026-03-10', dueDt: '2026-03-24', rsvCnt: 0}
      - {title: 밤의 정류장, loanDt: '2026-03-10', dueDt: '2026-03-24', rsvCnt: 1}
  - answer: |
      대출 중인 책은 ⟦count|4|5⟧권이에요. 『소금의 계절』은 반납일이 3월 ⟦swapped|15|1⟧일이라 벌써 3일 지났고, 오늘 반납하시면 연체료는 300원이에요. 『느린 지도』는 내일(3월 ⟦date|19|20⟧일)까지, 나머지 두 권은 3월 24일까지예요.
  - user: '부엌의 화학 연장해 주고, 유리 숲 있는지도 봐줘요'
  - tool: renew
    arguments: {title: 부엌의 화학}
    result: {ok: true, prevDueDt: '2026-03-24', dueDt: '2026-03-31'}
  - tool: search_book
    arguments: {q: 유리 숲}
    result:
      items:
      - {lib: 본관, holdCnt: 5, onLoan: 5, rsvCnt: 3}
      - {lib: 솔마을분관, holdCnt: 6, onLoan: 4, rsvCnt: 0}
  - answer: |
      3월 ⟦swapped|31|24⟧일 화요일까지로 연장했어요. 『유리 숲』은 본관의 5권이 모두 대출 중이고 예약자가 ⟦swapped|3|5⟧명이에요. 솔마을분관에는 6권 중 ⟦derived|2|4⟧권이 남아 있어 바로 빌리실 수 있어요.

- id: ko-pension-t1
  now: '2026-07-13T20:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 달무리펜션 예약 도우미야. 기준 인원 초과 시 1인 1박당 20,000원, 바비큐는 1회 35,000원. 예약금은 총액의 30%. 해요체로 답해.
  turns:
  - user: 7월 24일부터 2박 어른 6명이요
  - tool: room_avail
    arguments: {checkIn: '2026-07-24', nights: 2}
    result:
      rooms:
      - rmNm: 별채
        stdCap: 4
        maxCap: 7
        areaM2: 66
        rates:
        - {dt: '2026-07-24', amt: 230000}
        - {dt: '2026-07-25', amt: 290000}
      - rmNm: 안채
        stdCap: 6
        maxCap: 10
        areaM2: 92
        rates:
        - {dt: '2026-07-24', amt: 340000}
        - {dt: '2026-07-25', amt: 410000}
  - answer: |
      두 객실이 비어 있어요. 별채(66㎡)는 기준 4명, 최대 ⟦swapped|7|4⟧명이고 금요일 23만 원, 토요일 ⟦swapped|29만|23만⟧ 원이에요. 안채(⟦swapped|92|66⟧㎡)는 기준 6명이라 인원 추가 요금 없이 2박에 75만 원이에요.
  - user: '별채로 하고 바비큐 한 번, 적립금 다 쓸게요'
  - tool: member_point
    arguments: {memId: M2291}
    result: {usable: 18000, pending: 4500, totalEarned: 52500}
  - answer: |
      객실료 52만 원에 추가 인원 요금 ⟦derived|8만|4만⟧ 원과 바비큐 3만 5천 원을 더하고, 적립금 ⟦swapped|1만 8천|4천 5백⟧ 원을 빼면 총 **⟦derived|61만 7천|65만 3천⟧ 원**이에요. 예약금은 185,100원이에요.

- id: ko-savings-t1
  now: '2026-05-20T11:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    한들저축은행 수신 상담 AI입니다. 이자소득세는 15.4%, 타행 이체 수수료는 500원입니다. 합쇼체를 사용합니다.
  turns:
  - user: 내 예적금 현황 보여줘
  - tool: acct_list
    arguments: {custNo: C88213}
    result:
      accts:
      - {prdNm: 차곡적금, balAmt: 4400000, monAmt: 400000, intRt: 4.1, mtrtDt: '2026-06-25'}
      - {prdNm: 든든예금, balAmt: 15000000, intRt: 3.35, mtrtDt: '2026-05-21'}
      - {prdNm: 쉼표통장, balAmt: 2183400, intRt: 2.2}
  - answer: |
      계좌는 3개이며 잔액 합계는 21,583,400원입니다.

      | 상품 | 잔액 | 금리 | 만기 |
      |---|---|---|---|
      | 차곡적금 | ⟦swapped|4,400,000|400,000⟧원 | 연 4.1% | 6월 25일 |
      | 든든예금 | 15,000,000원 | 연 ⟦swapped|3.35|2.2⟧% | 5월 21일(내일) |
      | 쉼표통장 | ⟦moved|2,183,400|2,138,400⟧원 | 연 2.2% | 없음 |
  - user: '예금 다시 넣을 만한 거 있어?'
  - tool: product_list
    arguments: {type: TD}
    result:
      list:
      - {prdNm: 든든예금, trm: 12, baseRt: 3.05, maxRt: 3.25, minAmt: 1000000, maxAmt: 100000000}
      - {prdNm: 첫걸음예금, trm: 6, baseRt: 2.9, maxRt: 3.6, minAmt: 3000000, maxAmt: 20000000}
  - answer: |
      든든예금(12개월)은 기본 연 ⟦swapped|3.05|3.25⟧%, 최고 연 3.25%로 지금 가입하신 금리보다 낮습니다. 첫걸음예금(6개월)은 기본 연 2.9%이나 우대 조건을 채우면 최고 연 ⟦swapped|3.6|2.9⟧%이며, 가입 금액은 ⟦swapped|300만|100만⟧ 원 이상 2,000만 원 이하입니다.

- id: ko-ferry-t1
  now: '2026-08-03T09:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    푸른물결해운 매표 상담원. 터미널 이용료는 나이와 관계없이 1인 편도 1,500원. 차량 선적료는 편도 기준. 출항 40분 전까지 발권.
  turns:
  - user: 8일에 솔섬 들어가서 10일에 나오는 배 있나요
  - tool: sailings
    arguments: {go: '2026-08-08', back: '2026-08-10'}
    result:
      go:
        ship: 해오름호
        depTm: 08:20
        arrTm: '10:50'
        fare: {adult: 38500, child: 19300, senior: 30800}
        remain: {pax: 84, car: 6}
      back:
        ship: 해오름호
        depTm: '15:00'
        arrTm: '17:30'
        fare: {adult: 35000, child: 17500, senior: 28000}
        remain: {pax: 152, car: 21}
  - answer: |
      네, 8월 8일 토요일 08:20에 들어가고 10일 월요일 ⟦swapped|15:00|17:30⟧에 나오는 배가 있습니다. 성인 운임은 갈 때 38,500원, 올 때 ⟦swapped|35,000|28,000⟧원이고 편도 2시간 30분 걸립니다. 들어가는 배는 차량 자리가 ⟦swapped|6|84⟧대만 남았습니다.
  - user: '어른 둘 애 하나, 중형차 한 대 왕복 총액만요'
  - tool: car_fare
    arguments: {route: 솔섬}
    result:
      oneWay:
      - {cls: 경차, amt: 52000}
      - {cls: 중형, amt: 74000}
      - {cls: SUV, amt: 89000}
  - answer: |
      터미널 이용료까지 포함해 왕복 **⟦derived|340,800|331,800⟧원**입니다. 출발일에는 오전 7시 ⟦derived|40|50⟧분까지 발권을 마쳐 주세요.

- id: ko-parcel-t1
  now: '2026-09-15T13:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    바로택배 고객센터 봇입니다. 배송지 변경은 건당 3,000원, 반품 수거는 4,500원. 짧게 답합니다.
  turns:
  - user: 저한테 오는 택배 다 조회해줘요
  - tool: track_by_user
    arguments: {uid: R5510}
    result:
      list:
      - {invNo: 6021-4478, item: 운동화, stat: 배송출발, eta: '2026-09-15', from: '14:00', to: '16:00'}
      - {invNo: 6021-9013, item: 사과, stat: 간선상차, eta: '2026-09-16'}
      - {invNo: 6022-1157, item: 책상, stat: 집화, eta: '2026-09-18'}
      - {invNo: 6019-3302, item: 샴푸, stat: 배송완료, dlvDt: '2026-09-12'}
  - answer: |
      아직 도착하지 않은 택배는 ⟦count|3|4⟧건입니다.
      • 운동화: 오늘 14시~⟦moved|16|17⟧시
      • 사과: 내일(9/16)
      • 책상: ⟦date|9/18|9/17⟧(금)
      샴푸는 9월 12일에 배송됐습니다.
  - user: '저도 12kg짜리 하나 보내려는데 요금은요?'
  - tool: rate_table
    arguments: {}
    result:
      rates:
      - {size: 소, maxKg: 5, maxCm: 100, std: 5200, jeju: 8200}
      - {size: 중, maxKg: 15, maxCm: 120, std: 6800, jeju: 9800}
      - {size: 대, maxKg: 25, maxCm: 160, std: 9100, jeju: 12100}
  - answer: |
      12kg이면 중형입니다(⟦swapped|15|25⟧kg 이하, 세 변 합 ⟦swapped|120|100⟧cm 이하). 일반 지역은 ⟦swapped|6,800|9,800⟧원이고 제주는 3,000원 더 비쌉니다.

- id: ko-catering-t1
  now: '2026-10-12T14:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    소담케이터링 주문 담당입니다. 메뉴 가격은 부가세 별도이며 음식값과 배송비 40,000원을 합한 금액에 부가세 10%가 붙습니다.
  turns:
  - user: '22일 워크숍 도시락 메뉴 뭐 있어요?'
  - tool: menu
    arguments: {date: '2026-10-22'}
    result:
      items:
      - {cd: L1, nm: 불고기 정식, unitPrc: 13500, minQty: 20, kcal: 780}
      - {cd: L2, nm: 비건 덮밥, unitPrc: 12000, minQty: 5, kcal: 540}
      - {cd: D1, nm: 과일컵, unitPrc: 3800, minQty: 10, kcal: 110}
  - answer: |
      10월 22일 목요일에 가능한 메뉴입니다.
      1. 불고기 정식 13,500원 (780kcal, ⟦swapped|20|10⟧개 이상)
      2. 비건 덮밥 12,000원 (⟦swapped|540|780⟧kcal, 5개 이상)
      3. 과일컵 ⟦moved|3,800|4,300⟧원 (110kcal, 10개 이상)
  - user: '불고기 34, 비건 8, 과일컵은 도시락 수만큼. 선수금 남은 것도 까주세요'
  - tool: client_balance
    arguments: {corp: 온새미랩}
    result: {prepaidBal: 150000, lastOrderAmt: 526900, lastOrderDt: '2026-08-27'}
  - answer: |
      - 불고기 정식 34개: 459,000원
      - 비건 덮밥 8개: 96,000원
      - 과일컵 42개: ⟦derived|159,600|129,200⟧원
      - 배송비: 40,000원
      - 부가세: ⟦derived|75,460|71,460⟧원
      - 선수금 차감: -150,000원

      입금하실 금액은 **⟦derived|680,060|690,060⟧원**입니다.

- id: ko-checkup-t1
  now: '2026-06-09T16:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은샘검진센터 결과 안내 도우미. 진단은 하지 않습니다. 재검 채혈은 18,000원, 결과지 재발급은 2,000원.
  turns:
  - user: 검진 결과 작년이랑 비교해 주세요
  - tool: exam_results
    arguments: {ptNo: P30942}
    result:
      exams:
      - {examDt: '2026-06-02', wt: 74.8, sbp: 132, dbp: 84, fbs: 108, ldl: 146, hdl: 51}
      - {examDt: '2025-05-27', wt: 71.5, sbp: 121, dbp: 78, fbs: 96, ldl: 128, hdl: 55}
      ref: {fbsUnder: 100, ldlUnder: 130, hdlMin: 40}
  - answer: |
      체중은 71.5kg에서 74.8kg으로 3.3kg 늘었습니다. 올해 혈압은 수축기 132, 이완기 ⟦swapped|84|78⟧입니다. 공복혈당은 ⟦swapped|108|146⟧mg/dL로 기준(100 미만)을 넘었고, LDL 콜레스테롤도 작년보다 ⟦derived|18|28⟧ 오른 146mg/dL입니다. HDL은 51로 기준인 40 이상입니다.
  - user: '재검 언제 돼요?'
  - tool: slots
    arguments: {type: blood}
    result:
      fastingHr: 8
      resultDays: 2
      slots:
      - {dt: '2026-06-10', tm: '08:30', left: 1}
      - {dt: '2026-06-13', tm: '09:00', left: 5}
  - answer: |
      내일 오전 8시 30분에 한 자리, 6월 ⟦date|13|14⟧일 토요일 오전 9시에 다섯 자리가 있습니다. ⟦swapped|8|2⟧시간 이상 금식하고 오셔야 하며 비용은 ⟦swapped|18,000|2,000⟧원입니다. 결과는 이틀 뒤에 나옵니다.

- id: ko-printshop-t1
  now: '2026-11-03T10:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    글꽃인쇄 견적 봇. 책자 1부 값은 내지 인쇄비에 표지와 제본비를 더한 값. 100부 이상이면 책자 금액 5% 할인. 퀵 배송 12,000원은 할인 제외. 모두 부가세 포함가.
  turns:
  - user: '올린 자료집 파일 확인됐나요?'
  - tool: preflight
    arguments: {fileId: F7731}
    result:
      pages: {total: 64, mono: 52, color: 12}
      sizeMm: {w: 182, h: 257}
      lowRes:
      - {page: 9, dpi: 96}
      - {page: 41, dpi: 144}
      recDpi: 300
  - answer: |
      네, 가로 ⟦swapped|182|257⟧mm, 세로 257mm에 총 64쪽이고 이 중 컬러는 ⟦swapped|12|52⟧쪽입니다. 9쪽(96dpi)과 41쪽(⟦swapped|144|96⟧dpi) 이미지가 권장 해상도 300dpi에 못 미칩니다.
  - user: 그냥 가죠. 무선제본 120부 퀵으로
  - tool: price_list
    arguments: {size: B5}
    result:
      perPage: {mono: 40, color: 180}
      cover: 900
      binding: {perfect: 1300, ring: 1800}
      readyDt: '2026-11-06'
  - answer: |
      총 **⟦derived|746,160|784,800⟧원**입니다.

      1부에 흑백 2,080원 + 컬러 2,160원 + 표지 900원 + 제본 ⟦swapped|1,300|1,800⟧원 = 6,440원이고, 120부 772,800원에서 ⟦derived|38,640|36,840⟧원을 할인한 뒤 퀵비 12,000원을 더했습니다. 11월 6일 금요일에 완성됩니다.

- id: ko-hr-leave-t1
  now: '2026-09-07T09:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    다온테크 인사 도우미. 연차 이월은 최대 5일, 미사용 수당은 하루 118,000원. 재직증명서 발급은 무료.
  turns:
  - user: 나 연차 얼마나 남았지
  - tool: 연차조회
    arguments: {사번: E2107}
    result: {발생: 17, 이월: 2, 사용: 11.5, 잔여: 7.5, 소멸일: '2026-12-31'}
  - answer: |
      올해 발생한 ⟦swapped|17|11.5⟧일과 이월된 2일을 합친 19일 가운데 11.5일을 쓰셨고, **⟦swapped|7.5|11.5⟧일** 남았습니다. 12월 31일에 소멸되며 5일까지는 이월할 수 있습니다.
  - user: '다음 주에 우리 팀 누가 쉬어?'
  - tool: 팀휴가조회
    arguments: {시작: '2026-09-14', 종료: '2026-09-18'}
    result:
      팀원수: 8
      신청:
      - {성명: 남가온, 시작: '2026-09-14', 종료: '2026-09-16', 상태: 승인}
      - {성명: 표시우, 시작: '2026-09-16', 종료: '2026-09-17', 상태: 승인}
      - {성명: 길하람, 시작: '2026-09-18', 종료: '2026-09-18', 상태: 반려}
  - answer: |
      휴가가 승인된 분은 ⟦count|두|세⟧ 명입니다. 남가온 님이 14일(월)부터 16일(수)까지, 표시우 님이 16일부터 ⟦swapped|17|18⟧일까지 쉽니다. 겹치는 수요일에는 팀원 8명 중 ⟦derived|25|35⟧%가 자리를 비웁니다.

- id: ko-electricity-t1
  now: '2026-08-19T19:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    빛고을에너지 요금 상담원입니다. 요금은 (기본요금 + 구간별 전력량요금)에 부가세 10%를 더합니다. 자동이체 고객은 마지막에 1,000원을 뺍니다. 그 밖의 부과금은 없습니다.
  turns:
  - user: '이번 달 전기 얼마나 썼어요?'
  - tool: meter_usage
    arguments: {custNo: K551092}
    result:
      autoPay: true
      bills:
      - {ym: 2026-08, prevRead: 18240, currRead: 18720, kwh: 480, dueDt: '2026-09-04'}
      - {ym: 2026-07, prevRead: 17920, currRead: 18240, kwh: 320}
  - answer: |
      8월분 사용량은 ⟦swapped|480|320⟧kWh로 7월보다 160kWh, 즉 ⟦derived|50|33⟧% 늘었습니다. 이번 검침 지침은 ⟦swapped|18,720|18,240⟧입니다.
  - user: 그럼 요금은요
  - tool: tariff
    arguments: {season: summer}
    result:
      tiers:
      - {upTo: 300, rate: 120, base: 900}
      - {upTo: 450, rate: 214, base: 1600}
      - {upTo: null, rate: 307, base: 7300}
  - answer: |
      처음 300kWh는 36,000원, 다음 150kWh는 ⟦derived|32,100|34,100⟧원, 나머지 30kWh는 9,210원입니다. 기본요금 ⟦swapped|7,300|1,600⟧원과 부가세를 더하고 자동이체 할인을 빼면 **⟦derived|92,071|94,071⟧원**이며, 납기는 9월 4일입니다.
  - user: '450까지만 썼으면요?'
  - answer: |
      그랬다면 ⟦derived|75,670|68,700⟧원으로, ⟦derived|16,401|17,401⟧원 덜 나왔을 것입니다.

- id: ko-brokerage-t1
  now: '2026-02-11T15:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    가람증권 계좌 조회 비서. 매매 수수료 0.015%. 종목 추천 금지.
  turns:
  - user: 잔고 요약
  - tool: inquire_balance
    arguments: {cano: A7730}
    result:
      output1:
      - {prdt_name: 누리소재, hldg_qty: 40, pchs_avg_pric: 52000, prpr: 58500, evlu_pfls_amt: 260000}
      - {prdt_name: 해든바이오, hldg_qty: 150, pchs_avg_pric: 12400, prpr: 11160, evlu_pfls_amt: -186000}
      output2: {dnca_tot_amt: 835200, scts_evlu_amt: 4014000}
  - answer: |
      **누리소재** 40주 · 평단 ⟦swapped|52,000|58,500⟧원 · 현재가 58,500원 · 수익률 +12.5%
      **해든바이오** 150주 · 평단 12,400원 · 현재가 ⟦swapped|11,160|12,400⟧원 · 10% 손실

      주식 평가액은 약 401만 원, 평가이익은 합쳐서 ⟦derived|74,000|446,000⟧원, 예수금은 835,200원입니다.
  - user: 누리소재 오늘 어땠어
  - tool: inquire_price
    arguments: {name: 누리소재}
    result: {stck_oprc: 56900, stck_hgpr: 59300, stck_lwpr: 56400, stck_prpr: 58500, prdy_vrss: 1500, prdy_ctrt: 2.63, acml_vol: 384120, w52_hgpr: 67800}
  - answer: |
      ⟦swapped|56,900|56,400⟧원에 시작해 장중 최고 ⟦swapped|59,300|67,800⟧원까지 올랐고, 어제보다 1,500원(2.63%) 오른 58,500원에 마감했습니다. 거래량은 ⟦moved|38만|48만⟧ 주가 넘었습니다.

- id: ko-apparel-t1
  now: '2026-03-25T21:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    옷장속봄 쇼핑몰 CS. 수령 후 7일 이내 반품 가능. 환불액은 상품 판매가에서 그 상품에 배분된 쿠폰 할인을 뺀 금액이며 단순 변심은 주문당 반품비 6,000원 차감.
  turns:
  - user: 지난주 주문한 거 일부 반품하고 싶어요
  - tool: order_detail
    arguments: {ordNo: OD58213}
    result:
      dlvDt: '2026-03-21'
      payAmt: 255600
      items:
      - {nm: 트렌치코트, salePrc: 139000, qty: 1, cpnDcTotal: 13900}
      - {nm: 줄무늬 티, salePrc: 24000, qty: 3, cpnDcTotal: 7200}
      - {nm: 슬랙스, salePrc: 58000, qty: 1, cpnDcTotal: 5800}
      - {nm: 벨트, salePrc: 15000, qty: 1, cpnDcTotal: 1500}
  - answer: |
      3월 21일에 받으셔서 3월 ⟦date|28|30⟧일까지 반품하실 수 있어요. 트렌치코트(139,000원), 줄무늬 티 3장(장당 ⟦swapped|24,000|7,200⟧원), 슬랙스(58,000원), 벨트(15,000원) 중 어떤 상품인가요?
  - user: 코트랑 티 두 장이요. 그냥 안 어울려서
  - tool: pickup_dates
    arguments: {ordNo: OD58213}
    result:
      dates: ['2026-03-27', '2026-03-28']
      refundBizDays: 3
      inspectBizDays: 1
  - answer: |
      환불 예정 금액은 **⟦derived|162,300|168,300⟧원**이에요. 쿠폰 할인분과 반품비 6,000원을 뺀 금액이고, 가장 빠른 수거일은 모레인 ⟦date|27|26⟧일이에요.
  - user: '슬랙스도 같이 보내면요?'
  - answer: |
      슬랙스 몫 ⟦derived|52,200|58,000⟧원이 더해져 ⟦derived|214,500|208,500⟧원을 돌려받으세요. 반품비는 한 번만 빠져요.

- id: ko-realestate-t1
  now: '2026-01-20T12:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    둥지찾기 매물 상담사. 금액 필드는 만 원 단위. 임대차 중개보수 상한은 0.3%. 방문 예약은 무료.
  turns:
  - user: 은하동 전세 3억 5천 이하 찾아줘요
  - tool: search_listing
    arguments: {dong: 은하동, maxDeposit: 35000}
    result:
      list:
      - {aptNm: 은하솔빛, deposit: 32000, exclArea: 59.8, splyArea: 81.2, flr: 7, totFlr: 18, builtYr: 2014, walkMin: 6}
      - {aptNm: 미리내타운, deposit: 28500, exclArea: 72.4, splyArea: 95.6, flr: 3, totFlr: 15, builtYr: 2002, walkMin: 13}
      - {aptNm: 별하파크, deposit: 34500, exclArea: 49.6, splyArea: 70.3, flr: 21, totFlr: 25, builtYr: 2022, walkMin: 4}
  - answer: |
      3억 5천만 원 이하 매물은 세 곳이에요.

      | 단지 | 전세금 | 전용면적 | 층 | 역까지 |
      |---|---|---|---|---|
      | 은하솔빛 | 3억 2,000만 원 | ⟦swapped|59.8|81.2⟧㎡ | 7층 | 6분 |
      | 미리내타운 | ⟦moved|2억 8,500만|2억 6,500만⟧ 원 | 72.4㎡ | 3층 | 13분 |
      | 별하파크 | 3억 4,500만 원 | 49.6㎡ | ⟦swapped|21|25⟧층 | 4분 |
  - user: 은하솔빛 자세히요
  - tool: listing_detail
    arguments: {aptNm: 은하솔빛}
    result:
      hhCnt: 640
      parkCnt: 768
      mgmtFee: {summer: 17, winter: 26}
      moveInDt: '2026-03-06'
      regDt: '2026-01-08'
  - answer: |
      2014년에 지은 ⟦swapped|640|768⟧세대 단지로 주차는 세대당 1.2대예요. 관리비는 여름 17만 원, 겨울 ⟦swapped|26만|17만⟧ 원 정도이고 3월 6일부터 입주할 수 있어요. 중개보수는 최대 ⟦derived|96만|105만⟧ 원이에요.

- id: ko-ski-t1
  now: '2026-01-14T18:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    눈꽃마루 리조트 예약 챗봇. 제휴카드는 리프트권만 25% 할인. 장비 보험은 1세트당 3,000원.
  turns:
  - user: 토요일 리프트권이랑 렌탈 가격요
  - tool: ticket_price
    arguments: {date: '2026-01-17'}
    result:
      lift:
      - {hrs: 4, adult: 68000, child: 48000}
      - {hrs: 8, adult: 88000, child: 62000}
      rentalPerDay: {adult: 33000, child: 24000}
  - tool: slope_status
    arguments: {}
    result: {open: 11, total: 14, snowCm: 85, tempMin: -12, tempMax: -3}
  - answer: |
      1월 17일 리프트권은 4시간권이 대인 68,000원·소인 ⟦swapped|48,000|62,000⟧원, 8시간권이 대인 88,000원·소인 62,000원이에요. 렌탈은 대인 ⟦swapped|33,000|24,000⟧원, 소인 24,000원이고요. 지금 슬로프 14면 중 ⟦swapped|11|14⟧면이 열려 있어요 ⛷️
  - user: '대인 2 소인 2, 8시간, 전부 렌탈+보험. 제휴카드 있어요'
  - answer: |
      네 분 합쳐 **⟦derived|351,000|426,000⟧원**이에요!
      · 리프트권 ⟦derived|225,000|235,000⟧원 (75,000원 할인 적용)
      · 렌탈 114,000원
      · 보험 ⟦derived|12,000|6,000⟧원

- id: ko-monitoring-t1
  now: '2026-04-22T08:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    구름터 클라우드 운영 보조. 디스크 사용률 85% 이상은 경고. 디스크 증설은 GB당 월 110원. 개조식으로 보고.
  turns:
  - user: 서버 상태 보고
  - tool: node_metrics
    arguments: {group: prod}
    result:
      nodes:
      - {id: web-a, cpuAvg: 34, cpuMax: 71, memPct: 58, diskPct: 46}
      - {id: web-b, cpuAvg: 39, cpuMax: 77, memPct: 62, diskPct: 49}
      - {id: db-a, cpuAvg: 52, cpuMax: 94, memPct: 81, diskPct: 91}
      - {id: batch-a, cpuAvg: 18, cpuMax: 66, memPct: 43, diskPct: 87}
  - answer: |
      - 4대 중 ⟦count|2|3⟧대 디스크 경고(85% 이상)
      - db-a: 디스크 ⟦swapped|91|81⟧%, 메모리 81%, CPU 최대 94%
      - batch-a: 디스크 87%, CPU 평균 ⟦swapped|18|66⟧%
      - 웹 서버: CPU 평균 모두 40% 미만
  - user: '어제 장애는?'
  - tool: incidents
    arguments: {date: '2026-04-21'}
    result:
      list:
      - {id: INC-882, start: '22:14', end: '22:51', reqTotal: 48000, reqFail: 1680, p50Ms: 240, p99Ms: 3900}
  - answer: |
      - 어제(4월 ⟦date|21|20⟧일) 1건, 22:14부터 ⟦derived|37|47⟧분간
      - 요청 48,000건 중 1,680건 실패(3.5%)
      - 응답 시간 중앙값 ⟦swapped|240|3,900⟧ms, p99 3.9초

- id: ko-airport-parking-t1
  now: '2026-05-11T17:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    하늘길주차 상담원. 처음 3일은 기본 일 요금, 4일째부터는 장기 일 요금. 입차일과 출차일 모두 하루로 셉니다. 발레파킹은 1회 18,000원.
  turns:
  - user: '14일에 넣고 20일에 뺄 건데 자리 있어요?'
  - tool: lot_status
    arguments: {inDt: '2026-05-14', outDt: '2026-05-20'}
    result:
      lots:
      - {nm: 실내, totCnt: 320, freeCnt: 27, dayFee: 16000, longDayFee: 11000}
      - {nm: 야외, totCnt: 540, freeCnt: 183, dayFee: 9000, longDayFee: 6500}
  - answer: |
      5월 14일(목)부터 20일(수)까지 ⟦derived|7|6⟧일간이고, 실내는 ⟦swapped|27|320⟧면, 야외는 183면 남아 있습니다. 실내 기본요금은 하루 16,000원, 야외는 하루 ⟦swapped|9,000|6,500⟧원입니다.
  - user: 실내에 발레 한 번. 쿠폰 있으면 써주세요
  - tool: coupons
    arguments: {memNo: H7712}
    result:
      list:
      - {nm: 재방문, amt: 7000, expDt: '2026-06-30'}
      - {nm: 신규가입, amt: 10000, expDt: '2026-03-31'}
  - answer: |
      재방문 쿠폰 ⟦swapped|7,000|10,000⟧원을 적용해 ⟦derived|103,000|123,000⟧원입니다. 신규가입 쿠폰은 3월 31일에 만료되었습니다.
  - user: '야외면요?'
  - answer: |
      야외는 같은 조건으로 ⟦derived|64,000|71,000⟧원이라 ⟦derived|39,000|29,000⟧원 저렴합니다.

- id: ko-smartfarm-t1
  now: '2026-04-08T06:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    들녘지기 영농 비서. 어르신이 읽기 쉽게 말합니다. 풍속 초속 5m 이상이면 방제를 권하지 않습니다. 드론 방제는 평당 45원.
  turns:
  - user: 오늘 내일 날씨 어때
  - tool: forecast
    arguments: {nx: 63, ny: 89}
    result:
      items:
      - {fcstDate: '2026-04-08', TMN: 6, TMX: 19, POP: 20, WSD: 2.4}
      - {fcstDate: '2026-04-09', TMN: 9, TMX: 14, POP: 80, PCP: 25, WSD: 7.1}
      - {fcstDate: '2026-04-10', TMN: 2, TMX: 13, POP: 10, WSD: 3.8}
  - answer: |
      오늘은 아침 6도, 낮 ⟦swapped|19|14⟧도이고 바람이 약해서 약 치기 좋습니다. 내일은 비 올 확률이 ⟦swapped|80|25⟧%이고 25mm쯤 오겠습니다. 모레 아침은 ⟦swapped|2|13⟧도까지 떨어지니 서리 조심하세요.
  - user: 하우스는 괜찮나
  - tool: house_sensors
    arguments: {farmId: F118}
    result:
      houses:
      - {nm: 딸기동, temp: 11.4, humid: 93, soilMoist: 38, co2: 620}
      - {nm: 토마토동, temp: 15.2, humid: 76, soilMoist: 22, co2: 540}
      target: {humidMax: 85, soilMin: 30}
  - answer: |
      딸기동은 습도가 ⟦swapped|93|38⟧%로 높습니다. 85% 이하가 되게 환기해 주세요. 토마토동은 흙 수분이 ⟦swapped|22|76⟧%라 기준보다 8%p 낮으니 물을 주셔야 합니다. 온도는 각각 11.4도, 15.2도입니다.

- id: ko-translation-t1
  now: '2026-06-16T11:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    말다리번역 견적 담당. 신규 단어는 정상 단가, 반복 단어는 단가의 30%. 긴급은 번역료의 20% 할증. 부가세 10% 별도.
  turns:
  - user: 매뉴얼 영한 번역 분량이랑 납기 알려주세요
  - tool: analyze_doc
    arguments: {docId: D4410}
    result:
      words: {total: 9600, new: 7600, repeated: 2000}
      pages: 38
  - tool: rate_card
    arguments: {pair: en-ko}
    result:
      perWord: {general: 90, technical: 130}
      category: technical
      due: {normal: '2026-06-26', rush: '2026-06-19'}
  - answer: |
      38쪽, 총 9,600단어이며 신규가 ⟦swapped|7,600|9,600⟧단어, 반복이 2,000단어입니다. 기술 문서라 단가는 단어당 ⟦swapped|130|90⟧원입니다. 일반 납기는 6월 26일, 긴급 납기는 6월 ⟦swapped|19|26⟧일입니다.
  - user: '긴급으로 세금 포함 얼마죠?'
  - answer: |
      신규 988,000원과 반복 ⟦derived|78,000|260,000⟧원을 합한 번역료가 1,066,000원이고, 긴급 할증 213,200원이 붙습니다. 부가세까지 포함하면 **⟦derived|1,407,120|1,385,800⟧원**입니다.

- id: ko-usedcar-t1
  now: '2026-10-06T13:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    믿음오토 중고차 상담원. 매도비 330,000원, 탁송비 90,000원. price는 만 원 단위.
  turns:
  - user: '2천만 원 이하 소형 SUV 있어요?'
  - tool: search_cars
    arguments: {seg: SUV, maxPrice: 2000}
    result:
      cars:
      - {id: V301, model: 라온, year: 2022, km: 41200, price: 1840, newPrice: 2650, kmpl: 13.1}
      - {id: V317, model: 티오, year: 2020, km: 78500, price: 1390, newPrice: 2410, kmpl: 14.6}
  - answer: |
      두 대 있습니다. 2022년식 라온은 4만 1,200km를 탔고 ⟦swapped|1,840만|2,650만⟧ 원, ⟦swapped|2020|2022⟧년식 티오는 7만 8,500km에 1,390만 원입니다. 티오가 ⟦derived|450만|550만⟧ 원 싸고 연비도 14.6km/L로 더 좋습니다.
  - user: '티오 사고 이력은?'
  - tool: car_history
    arguments: {id: V317}
    result:
      ownerChg: 1
      accidents:
      - {dt: '2021-11-04', parts: 620000, labor: 280000, paint: 410000}
      - {dt: '2024-02-19', parts: 150000, labor: 90000, paint: 230000}
      flood: false
  - answer: |
      보험 수리가 ⟦count|2|3⟧건 있습니다. 2021년 11월 건은 131만 원(부품 62만, 공임 ⟦swapped|28만|41만⟧, 도장 41만), 2024년 2월 건은 ⟦derived|47만|57만⟧ 원입니다. 침수 이력은 없고 소유자는 한 번 바뀌었습니다.

- id: ko-golf-t1
  now: '2026-05-25T10:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    솔바람CC 예약실입니다. 카트비는 팀당 100,000원, 캐디피는 팀당 150,000원. 시간 변경 수수료는 없고 그린피 차액만 정산합니다.
  turns:
  - user: 목요일 예약을 토요일로 옮길 수 있을까요
  - tool: my_rsv
    arguments: {name: 탁준혁}
    result: {rsvNo: G6120, dt: '2026-05-28', teeTm: '07:12', players: 4, greenFee: 145000, prepaid: 580000}
  - tool: tee_times
    arguments: {dt: '2026-05-30'}
    result:
      list:
      - {teeTm: '06:28', course: 호수, greenFee: 198000}
      - {teeTm: '08:04', course: 솔숲, greenFee: 235000}
      - {teeTm: '13:16', course: 호수, greenFee: 217000}
  - answer: |
      5월 ⟦date|30|31⟧일 토요일에는 06:28(198,000원), 08:04(235,000원), 13:16(⟦swapped|217,000|198,000⟧원) 세 타임이 있습니다. 현재 예약은 1인 그린피 ⟦swapped|145,000|580,000⟧원으로 네 분 모두 선결제되어 있습니다.
  - user: 오후 걸로요. 카트 캐디까지 해서 더 낼 돈이랑 인당 얼마인지요
  - answer: |
      더 내실 금액은 총 ⟦derived|538,000|438,000⟧원, 한 분당 ⟦derived|134,500|143,500⟧원입니다. 새 그린피 868,000원에서 선결제 580,000원을 빼고 카트비와 캐디피를 더했습니다.

- id: ko-ads-t1
  now: '2026-07-06T09:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    클릭나무 광고 리포트 비서. 대행 수수료는 집행액의 12%. ROAS 300% 미만 캠페인은 따로 알립니다.
  turns:
  - user: 지난주 성과 정리해 줘
  - tool: campaign_stats
    arguments: {since: '2026-06-29', until: '2026-07-05'}
    result:
      data:
      - {nm: 브랜드, impCnt: 42000, clkCnt: 2100, cost: 630000, convCnt: 126, convAmt: 4410000}
      - {nm: 여름세일, impCnt: 185000, clkCnt: 3700, cost: 1850000, convCnt: 111, convAmt: 4625000}
  - answer: |
      | 캠페인 | 노출 | 클릭 | 클릭률 | 전환 | ROAS |
      |---|---|---|---|---|---|
      | 브랜드 | 42,000 | 2,100 | 5% | ⟦swapped|126|111⟧ | 700% |
      | 여름세일 | 185,000 | ⟦swapped|3,700|2,100⟧ | 2% | 111 | ⟦derived|250|280⟧% |

      광고비는 총 248만 원이고 여름세일이 기준인 300%에 못 미칩니다.
  - user: '비즈머니는 충분해?'
  - tool: bizmoney
    arguments: {}
    result:
      balance: 1440000
      dailyBudget: 400000
      avgDailySpend: 360000
      lastCharge: {dt: '2026-06-26', amt: 5000000}
  - answer: |
      잔액은 ⟦swapped|144만|500만⟧ 원입니다. 하루 평균 ⟦swapped|36만|40만⟧ 원씩 나가고 있어 ⟦derived|4|6⟧일이면 소진됩니다. 마지막 충전은 6월 26일이었습니다.

- id: ko-academy-t1
  now: '2026-02-23T16:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    새싹배움학원 원무 상담. 형제 동시 등록 시 수강료 전체 10% 할인. 교재비는 할인 제외. 차량은 1인 월 25,000원.
  turns:
  - user: '초5, 중2 남매 3월 반 알려주세요'
  - tool: class_list
    arguments: {month: 2026-03}
    result:
      classes:
      - {nm: 초5 수학, fee: 260000, bookFee: 28000, cap: 12, enrolled: 9}
      - {nm: 중2 수학, fee: 340000, bookFee: 36000, cap: 15, enrolled: 14}
      - {nm: 중2 영어, fee: 310000, bookFee: 42000, cap: 15, enrolled: 8}
      startDt: '2026-03-03'
  - answer: |
      3월 3일 화요일 개강입니다. 초5 수학은 월 26만 원이고 ⟦derived|3|9⟧자리 남았습니다. 중2 수학은 월 ⟦swapped|34만|31만⟧ 원으로 정원 ⟦swapped|15|14⟧명 중 한 자리만 남았고, 중2 영어는 월 31만 원입니다.
  - user: '세 과목 다, 차량은 둘 다 탈게요. 테스트비 낸 건 빼주신댔어요'
  - tool: credit_lookup
    arguments: {guardian: 어수진}
    result:
      credits:
      - {student: 반이든, type: 레벨테스트, amt: 10000}
      - {student: 반이솔, type: 레벨테스트, amt: 20000}
  - answer: |
      수강료 91만 원에 형제 할인을 적용하면 ⟦derived|81만 9천|82만 9천⟧ 원입니다. 교재비 10만 6천 원과 차량비 5만 원을 더하고 테스트비 3만 원을 빼서, 첫 달에는 **⟦derived|94만 5천|97만 5천⟧ 원**을 내시면 됩니다.

- id: ko-university-t1
  now: '2026-06-01T14:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    한울대 학사 챗봇. 계절학기는 학점당 95,000원, 최대 6학점. 성적장학은 직전 학기 평점 3.8 이상.
  turns:
  - user: '졸업까지 몇 학점 남았어?'
  - tool: grad_audit
    arguments: {stdNo: S22104}
    result:
      total: {req: 130, earned: 103}
      major: {req: 66, earned: 48}
      liberal: {req: 33, earned: 30}
      gpa: {cum: 3.54, lastSem: 3.92}
  - answer: |
      130학점 중 103학점을 이수해서 ⟦derived|27|37⟧학점 남았어요. 전공은 66학점 중 ⟦swapped|48|30⟧학점을 들었고, 교양은 3학점만 더 들으면 돼요. 직전 학기 평점은 ⟦swapped|3.92|3.54⟧라 장학 기준 3.8 이상을 채웠어요.
  - user: '여름 계절학기 전공 뭐 열려?'
  - tool: summer_courses
    arguments: {dept: 통계}
    result:
      applyFrom: '2026-06-02'
      applyTo: '2026-06-05'
      courses:
      - {nm: 회귀분석, crd: 3, cap: 40, wish: 57, type: 전공}
      - {nm: 표본론, crd: 3, cap: 35, wish: 19, type: 전공}
      - {nm: 글쓰기, crd: 2, cap: 25, wish: 31, type: 교양}
  - answer: |
      전공은 ⟦count|2|3⟧과목이고 둘 다 3학점, 과목당 285,000원이에요. 회귀분석은 정원 40명에 ⟦swapped|57|31⟧명이 담아 놨고, 표본론은 정원 35명에 19명이라 여유 있어요. 신청은 내일부터 6월 ⟦swapped|5|2⟧일까지예요.

- id: ko-wallpaper-t1
  now: '2026-09-01T11:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    고운벽 도배 견적 상담. 인건비는 1인 하루 240,000원, 폐기물 처리비는 50,000원. 이미 낸 실측비는 총액에서 차감. 부가세 포함가.
  turns:
  - user: '실측 결과 나왔나요?'
  - tool: survey
    arguments: {reqNo: W2093}
    result:
      rooms:
      - {nm: 거실, wallM2: 62, rolls: 5}
      - {nm: 안방, wallM2: 44, rolls: 4}
      - {nm: 작은방, wallM2: 31, rolls: 3}
      crew: 2
      days: 1
      surveyFeePaid: 30000
  - tool: materials
    arguments: {}
    result:
      list:
      - {nm: 실크, perRoll: 54000, lifeYr: 8}
      - {nm: 합지, perRoll: 27000, lifeYr: 4}
  - answer: |
      네, 벽 면적은 거실 62㎡, 안방 ⟦swapped|44|31⟧㎡, 작은방 31㎡로 모두 137㎡이고 벽지는 ⟦derived|12|14⟧롤이 듭니다. 롤당 실크는 54,000원, 합지는 27,000원이며 ⟦swapped|2|1⟧명이 하루에 끝냅니다.
  - user: '거실만 실크, 방은 합지로 하면 얼마 내요?'
  - answer: |
      실측비 ⟦swapped|30,000|50,000⟧원을 빼고 내실 금액은 **⟦derived|959,000|719,000⟧원**입니다. 자재비, 인건비, 폐기물 처리비가 모두 들어 있습니다.
  - user: '전부 실크면요?'
  - answer: |
      ⟦derived|189,000|162,000⟧원 늘어난 ⟦derived|1,148,000|1,178,000⟧원입니다.

- id: ko-fitness-t1
  now: '2026-11-17T07:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    튼튼짐 회원 안내 봇. 휴회는 연 30일 이내, 양도 수수료 50,000원, 사물함 월 8,000원.
  turns:
  - user: 회원권이랑 PT 얼마나 남았죠
  - tool: membership
    arguments: {memNo: T0921}
    result:
      startDt: '2026-06-01'
      endDt: '2026-11-30'
      pt: {total: 30, used: 22, remain: 8, nextDt: '2026-11-18', nextTm: '19:30'}
      holdDaysUsed: 0
  - answer: |
      회원권은 11월 30일에 끝나니 ⟦derived|13|16⟧일 뒤 만료예요. PT는 30회 중 ⟦swapped|8|22⟧회 남았고, 다음 수업은 내일 저녁 ⟦moved|7|5⟧시 30분이에요.
  - user: 인바디 변화도요
  - tool: body_comp
    arguments: {memNo: T0921}
    result:
      records:
      - {dt: '2026-06-02', wt: 68.4, smm: 24.1, pbf: 33.5}
      - {dt: '2026-09-01', wt: 65.9, smm: 24.8, pbf: 30.2}
      - {dt: '2026-11-10', wt: 63.7, smm: 25.6, pbf: 27.3}
  - answer: |
      6월 첫 측정과 비교하면 체중은 68.4kg → 63.7kg으로 ⟦derived|4.7|5.7⟧kg 줄었어요. 골격근량은 24.1kg → ⟦swapped|25.6|27.3⟧kg, 체지방률은 ⟦swapped|33.5|30.2⟧% → 27.3%예요. 정말 잘하고 계세요!
