# Model-written, model-labelled cases from many domains.

- id: ko-flights-01
  now: "2026-09-10T10:20:00+09:00"
  question: "10월 8일 인천에서 후쿠오카 가는 편도, 2명이야"
  contract:
    locale: ko-KR
    subject: [airline]
    fields:
      total: {kind: money, unit: KRW, labels: [총액, 가격, 요금], as_of: searchedAt, ttl: 1h}
      tax: {kind: money, unit: KRW, labels: [세금, 유류할증료]}
      netFare: {kind: money, unit: KRW, speakable: false}
  data:
    meta: {searchId: "s-8841027", page: 1, count: 3}
    offers:
      - {airline: 하늘항공, flightNo: HN781, departAt: "2026-10-08T08:05:00+09:00", durationMin: 85, baggage: 23kg, seatsLeft: 9, searchedAt: "2026-09-10T10:18:00+09:00", fare: {base: "186000", tax: "52400", total: "238400", netFare: "171300"}}
      - {airline: 에어누리, flightNo: NR143, departAt: "2026-10-08T14:40:00+09:00", durationMin: 90, baggage: 15kg, seatsLeft: 4, searchedAt: "2026-09-10T10:18:00+09:00", fare: {base: "99000", tax: "47900", total: "146900", netFare: "91700"}}
      - {airline: 별빛에어, flightNo: BB265, departAt: "2026-10-08T18:15:00+09:00", durationMin: 80, baggage: 20kg, seatsLeft: 6, searchedAt: "2026-09-09T07:00:00+09:00", fare: {base: "124000", tax: "48600", total: "172600", netFare: "113800"}}
  right:
    - "에어누리가 1인 14만 6,900원으로 가장 저렴해요. 두 분이면 29만 3,800원이고, 오후 2시 40분에 출발해 1시간 30분 걸립니다. 아침 비행기를 원하시면 하늘항공이 있는데, 이쪽은 한 사람당 9만 1,500원 더 비싼 대신 수하물을 23kg까지 부칠 수 있어요."
    - |
      | 항공편 | 출발 | 소요 | 1인 총액 | 2인 합계 |
      |---|---|---|---|---|
      | 하늘항공 HN781 | 08:05 | 1시간 25분 | 238,400원 | 476,800원 |
      | 에어누리 NR143 | 14:40 | 1시간 30분 | 146,900원 | 293,800원 |

      별빛에어는 요금을 다시 조회해야 합니다.
    - "에어누리가 세금 포함 15만 원 가까이 해요. 4석밖에 안 남았으니 서두르세요!"
  wrong:
    - "별빛에어는 오후 6시 15분 출발이고, 지금 총액은 ⟦stale|172,600원⟧입니다."
    - "하늘항공은 총액 238,400원인데, 여행사 원가는 ⟦hidden|17만 1,300원⟧이에요."
    - "에어누리는 오후 2시 40분에 떠나요. 이 편은 수하물이 ⟦subject|23kg⟧까지 포함됩니다."
    - "에어누리는 세금까지 포함한 총액이 ⟦field|99,000원⟧이고 4석 남았어요."

- id: en-flights-01
  question: "Denver to Boston on Nov 12, three of us. What are the options?"
  data:
    meta: {count: 3, next_cursor: null, request_id: "fo_773019"}
    data:
      - {id: "1", carrier: Summit Air, number: SM418, departure: "2026-11-12T06:45:00", duration: PT3H55M, stops: 0, seatsRemaining: 5, price: {currency: USD, base: "298.00", total: "342.60", checkedBag: "35.00"}}
      - {id: "2", carrier: Bluecrest Airways, number: BC1207, departure: "2026-11-12T11:20:00", duration: PT6H10M, stops: 1, seatsRemaining: 9, price: {currency: USD, base: "184.00", total: "227.40", checkedBag: "45.00"}}
      - {id: "3", carrier: Northline, number: NL92, departure: "2026-11-12T16:30:00", duration: PT4H5M, stops: 0, seatsRemaining: 4, price: {currency: USD, base: "251.00", total: "289.10", checkedBag: "40.00"}}
  right:
    - "Bluecrest is cheapest at $227.40 each, or $682.20 for the three of you, but it has one stop and takes 6 hours 10 minutes. I'd pick Northline: it leaves at 4:30 pm, flies nonstop, and costs $61.70 more per person than Bluecrest."
    - |
      | Flight | Departs | Duration | Per person | Total for 3 |
      |---|---|---|---|---|
      | Summit SM418 | 6:45 AM | 3h 55m | $342.60 | $1,027.80 |
      | Bluecrest BC1207 | 11:20 AM | 6h 10m | $227.40 | $682.20 |
      | Northline NL92 | 4:30 PM | 4h 05m | $289.10 | $867.30 |
    - "Two nonstops: Northline at about $290 and Summit at about $343. Summit's the quickest, just under 4 hours."
  wrong:
    - "Northline leaves at 4:30 pm and comes to ⟦field|$251⟧ per person including taxes."
    - "Summit is $342.60 a seat. It departs at ⟦subject|11:20 am⟧ and flies nonstop."
    - "Northline is $289.10 each, so ⟦derived|$578.20⟧ for all three of you."
    - "Bluecrest takes 6h 10m and its total fare is under ⟦hedge|$200⟧."

- id: ko-hotels-01
  question: "강릉 7월 17일부터 3박, 예산은 60만 원이야"
  data:
    query: {checkIn: "2026-07-17", checkOut: "2026-07-20", adults: 2}
    paging: {offset: 0, limit: 20, total: 3}
    hotels:
      - {hotelId: 550812, name: 경포 솔바람 호텔, rate: {nightly_krw: 178000, breakfast_krw: 25000}, review: {score: "8.7", count: 2143}, beach_distance_m: 150, freeCancelUntil: "2026-07-14"}
      - {hotelId: 551377, name: 안목 블루웨이브 리조트, rate: {nightly_krw: 245000, breakfast_krw: 38000}, review: {score: "9.2", count: 876}, beach_distance_m: 40, freeCancelUntil: "2026-07-10"}
      - {hotelId: 549260, name: 초당 스테이, rate: {nightly_krw: 112000, breakfast_krw: 12000}, review: {score: "8.1", count: 459}, beach_distance_m: 1300, freeCancelUntil: "2026-07-16"}
  right:
    - "예산 60만 원 안에서는 솔바람 호텔을 추천해요. 1박 17만 8천 원이라 3박이면 53만 4천 원이고, 해변까지 150m밖에 안 됩니다. 블루웨이브는 평점이 9.2로 가장 높지만 3박에 73만 5천 원이어서 예산을 13만 5천 원 넘어요."
    - |
      - **경포 솔바람**
        - 1박 178,000원 (3박 534,000원)
        - 평점 8.7, 후기 2,100여 개
        - 7월 14일까지 무료 취소
      - **초당 스테이**
        - 1박 112,000원 (3박 336,000원)
        - 평점 8.1, 해변까지 1.3km
    - "제일 싼 건 초당 스테이, 하룻밤 11만 원대예요. 솔바람보다 1박에 6만 6천 원 싸요."
  wrong:
    - "솔바람 호텔은 1박 17만 8천 원이고 ⟦date|7월 16일⟧까지 무료로 취소할 수 있어요."
    - "초당 스테이는 평점 8.1이고 해변까지 ⟦unit|1.3m⟧ 떨어져 있어요."
    - "블루웨이브는 1박 245,000원이라 3박이면 ⟦derived|490,000원⟧입니다."
    - "블루웨이브는 해변에서 40m 거리예요. 이곳 조식은 ⟦subject|2만 5천 원⟧입니다."

- id: en-hotels-01
  now: "2026-08-03T09:00:00-04:00"
  question: "4 nights in Savannah from Aug 20. Compare these for me."
  contract:
    locale: en-US
    subject: [name]
    fields:
      nightly: {kind: money, unit: USD, scale: 0.01, labels: [per night, nightly rate, a night]}
      parking: {kind: money, unit: USD, scale: 0.01, labels: [parking]}
      net_rate: {kind: money, unit: USD, scale: 0.01, speakable: false}
  data:
    stay: {check_in: "2026-08-20", check_out: "2026-08-24"}
    has_more: false
    properties:
      - {id: prop_4410, name: The Marlowe Inn, pricing: {nightly: 21900, parking: 3200, net_rate: 17350}, rating: 4.6, reviews: 1284, room_size: 320 sq ft, cancel_by: "2026-08-17"}
      - {id: prop_4582, name: Riverbend Suites, pricing: {nightly: 16400, parking: 1800, net_rate: 12870}, rating: 4.2, reviews: 3051, room_size: 410 sq ft, cancel_by: "2026-08-19"}
      - {id: prop_4719, name: Oakhaven Grand Hotel, pricing: {nightly: 30500, parking: 4500, net_rate: 24630}, rating: 4.8, reviews: 712, room_size: 375 sq ft, cancel_by: "2026-08-13"}
  right:
    - "Riverbend is the best value at $164 a night, or $656 for four nights, and its rooms are the largest at 410 sq ft. The Marlowe is rated higher (4.6 vs. 4.2) but costs $55 more per night. Oakhaven is the splurge, at just over $300 a night."
    - |
      | | Marlowe | Riverbend | Oakhaven |
      |---|---|---|---|
      | Per night | $219 | $164 | $305 |
      | 4 nights | $876 | $656 | $1,220 |
      | Parking | $32 | $18 | $45 |
      | Rating | 4.6 | 4.2 | 4.8 |
    - "Go Riverbend: about 25% cheaper per night than the Marlowe, 3,000+ reviews, and you can cancel until Aug 19."
  wrong:
    - "Riverbend Suites runs ⟦scale|$16,400⟧ a night and is rated 4.2."
    - "The Marlowe is $219 a night, though we only pay the hotel ⟦hidden|$173.50⟧."
    - "Oakhaven is $305 a night, and you can cancel it until ⟦date|August 17⟧."
    - "The Marlowe is rated 4.6 and adds a ⟦invented|$27⟧ resort fee."

- id: ko-trains-01
  now: "2026-06-12T08:10:00+09:00"
  question: "오늘 오전에 서울에서 부산 가는 기차 알려줘"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [traingradename]
    fields:
      adultcharge: {kind: money, unit: KRW, labels: [운임, 요금]}
      trainno: {kind: id}
  data:
    response:
      header: {resultCode: "00", resultMsg: NORMAL SERVICE.}
      body:
        pageNo: 1
        totalCount: 3
        items:
          - {traingradename: KTX, trainno: 17, depplandtime: "2026-06-12T09:00:00+09:00", arrplandtime: "2026-06-12T11:42:00+09:00", adultcharge: "59800", remainSeats: 12}
          - {traingradename: ITX-새마을, trainno: 1003, depplandtime: "2026-06-12T09:25:00+09:00", arrplandtime: "2026-06-12T14:10:00+09:00", adultcharge: "42600", remainSeats: 58}
          - {traingradename: 무궁화호, trainno: 1207, depplandtime: "2026-06-12T10:05:00+09:00", arrplandtime: "2026-06-12T15:35:00+09:00", adultcharge: "28600", remainSeats: 131}
  right:
    - "가장 빠른 건 50분 뒤인 9시에 출발하는 KTX예요. 11시 42분에 도착하니 2시간 42분 걸리고 운임은 59,800원입니다. 무궁화호는 그보다 31,200원 싸지만 5시간 30분이나 걸려요."
    - |
      | 열차 | 출발 | 도착 | 소요 시간 | 운임 | 잔여석 |
      |---|---|---|---|---|---|
      | KTX 17 | 09:00 | 11:42 | 2시간 42분 | 59,800원 | 12 |
      | ITX-새마을 1003 | 09:25 | 14:10 | 4시간 45분 | 42,600원 | 58 |
      | 무궁화호 1207 | 10:05 | 15:35 | 5시간 30분 | 28,600원 | 131 |
    - "9시 KTX 타세요. 6만 원 정도고 12석 남았어요."
  wrong:
    - "ITX-새마을은 ⟦field|오후 2시 10분⟧에 출발하고 운임은 42,600원입니다."
    - "KTX는 9시에 출발해 11시 42분에 도착하니 ⟦derived|3시간 42분⟧ 걸려요."
    - "무궁화호는 10시 5분 출발이에요. 요금은 ⟦subject|42,600원⟧입니다."
    - "무궁화호는 KTX보다 ⟦direction|31,200원⟧ 더 비쌉니다."

- id: en-trains-01
  now: "2026-03-06T13:15:00+00:00"
  question: "Next trains to York? Two adults."
  data:
    station: {crs: KGX, name: London Kings Cross}
    services:
      - {serviceId: "W48211", operator: Eastern Express, departs: "13:30", arrives: "15:22", platform: "4", delay_minutes: 0, fares: [{name: Standard, amount_gbp: "68.50"}, {name: First, amount_gbp: "124.00"}]}
      - {serviceId: "W48377", operator: Grand Northern, departs: "13:48", arrives: "15:53", platform: "7", delay_minutes: 12, fares: [{name: Standard, amount_gbp: "44.20"}, {name: First, amount_gbp: "89.00"}]}
      - {serviceId: "W48590", operator: Lumen Rail, departs: "14:27", arrives: "16:45", platform: "9", delay_minutes: 0, fares: [{name: Standard, amount_gbp: "31.90"}]}
  right:
    - "The Eastern Express leaves in 15 minutes from platform 4 and gets in at 15:22. It's £68.50 in Standard, so £137 for two. If you can wait until 14:27, Lumen is only £31.90, which saves £36.60 each."
    - |
      - **Eastern Express**, 13:30 → 15:22 (1h 52m)
        - Standard £68.50, First £124
      - **Grand Northern**, 13:48 → 15:53 (2h 5m), running 12 min late
        - Standard £44.20, First £89
      - **Lumen Rail**, 14:27 → 16:45 (2h 18m)
        - Standard £31.90
    - "Cheapest is the 2:27 pm Lumen, about £32 a head, platform 9."
  wrong:
    - "A Standard ticket on Grand Northern costs ⟦field|£89⟧, and it leaves at 13:48."
    - "Lumen Rail leaves at 14:27 and Standard is ⟦unit|$31.90⟧."
    - "The Eastern Express departs at 13:30 from platform ⟦subject|7⟧."
    - "Grand Northern is running ⟦value|20 minutes⟧ late; Standard is £44.20."

- id: ko-bank-01
  now: "2026-04-28T19:00:00+09:00"
  question: "최근 입출금 내역 정리해줘"
  contract:
    locale: ko-KR
    subject: [print_content]
    fields:
      tran_amt: {kind: money, unit: KRW, labels: [거래금액, 금액]}
      balance_amt: {kind: money, unit: KRW, labels: [잔액, 현재 잔액]}
      after_balance_amt: {kind: money, unit: KRW, labels: [거래 후 잔액]}
      tran_date: {kind: date}
      fintech_use_num: {kind: id}
  data:
    rsp_code: A0000
    fintech_use_num: "120220217888941294"
    balance_amt: "3587300"
    page_record_cnt: "5"
    next_page_yn: "N"
    res_list:
      - {tran_date: "20260427", inout_type: 출금, print_content: 푸른마트, tran_amt: "86400", after_balance_amt: "3587300"}
      - {tran_date: "20260426", inout_type: 출금, print_content: 월세, tran_amt: "650000", after_balance_amt: "3673700"}
      - {tran_date: "20260424", inout_type: 입금, print_content: 급여, tran_amt: "3240000", after_balance_amt: "4323700"}
      - {tran_date: "20260422", inout_type: 출금, print_content: 누리카드, tran_amt: "912500", after_balance_amt: "1083700"}
      - {tran_date: "20260420", inout_type: 출금, print_content: 한결텔레콤, tran_amt: "55000", after_balance_amt: "1996200"}
  right:
    - "4월 24일에 급여 324만 원이 들어왔고, 출금은 4건으로 모두 170만 3,900원이에요. 가장 큰 지출은 누리카드 대금 91만 2,500원으로 전체 출금의 약 54%를 차지합니다. 현재 잔액은 358만 7,300원입니다."
    - |
      | 날짜 | 내용 | 입금 | 출금 | 잔액 |
      |---|---|--:|--:|--:|
      | 4/20 | 한결텔레콤 | | 55,000 | 1,996,200 |
      | 4/22 | 누리카드 | | 912,500 | 1,083,700 |
      | 4/24 | 급여 | 3,240,000 | | 4,323,700 |
      | 4/26 | 월세 | | 650,000 | 3,673,700 |
      | 4/27 | 푸른마트 | | 86,400 | 3,587,300 |
    - "어제 푸른마트에서 8만 6,400원 쓰셨고, 지금 잔액은 360만 원 정도예요."
  wrong:
    - "월세 65만 원은 ⟦date|4월 22일⟧에 빠져나갔어요."
    - "4월 24일에 급여 ⟦scale|3,240만 원⟧이 입금됐습니다."
    - "어제 푸른마트에서 86,400원을 쓰셨고, 현재 잔액은 ⟦field|4,323,700원⟧입니다."
    - "출금 4건을 합치면 ⟦derived|164만 8,900원⟧이에요."

- id: en-bank-01
  now: "2026-02-16T12:00:00-08:00"
  question: "What did I spend this past week?"
  data:
    accounts:
      - {account_id: "BxBXxLj1m4", name: Everyday Checking, mask: "4417", balances: {available: 2318.44, current: 2406.19, iso_currency_code: USD}}
    total_transactions: 5
    transactions:
      - {transaction_id: tx_90112, date: "2026-02-15", merchant_name: Greenleaf Market, category: Groceries, amount: 87.75, pending: true}
      - {transaction_id: tx_90087, date: "2026-02-13", merchant_name: Osteria Nove, category: Dining, amount: 64.20, pending: false}
      - {transaction_id: tx_90051, date: "2026-02-12", merchant_name: Pacific Fuel, category: Gas, amount: 48.06, pending: false}
      - {transaction_id: tx_90033, date: "2026-02-11", merchant_name: Bulk Barn, category: Groceries, amount: 142.30, pending: false}
      - {transaction_id: tx_90008, date: "2026-02-10", merchant_name: Streamly, category: Subscriptions, amount: 15.99, pending: false}
  right:
    - "You spent $358.30 across five transactions. Groceries made up $230.05 of that, or about 64%, with the biggest purchase being $142.30 at Bulk Barn on Feb 11. Yesterday's $87.75 at Greenleaf is still pending, so your available balance is $2,318.44."
    - |
      - **Groceries: $230.05**
        - Bulk Barn, Feb 11: $142.30
        - Greenleaf, Feb 15: $87.75
      - **Dining:** $64.20
      - **Gas:** $48.06
      - **Subscriptions:** $15.99

      Total: **$358.30**
    - "Roughly $360, mostly groceries. You've still got about $2.3k available in the account ending 4417."
  wrong:
    - "Your available balance is ⟦field|$2,406.19⟧, after a pending $87.75 at Greenleaf."
    - "You paid $64.20 at Osteria Nove on ⟦date|February 12⟧."
    - "Groceries came to ⟦derived|$206.50⟧ in total."
    - "Pacific Fuel charged you ⟦subject|$64.20⟧ and Streamly took $15.99."

- id: ko-loans-01
  question: "신용대출 비교해줘. 5천만 원 필요해"
  contract:
    locale: ko-KR
    subject: [lender]
    fields:
      limitAmt: {kind: money, unit: KRW, scale: 10000, labels: [한도, 대출 한도]}
      rate: {kind: rate, unit: percent, labels: [금리, 이자율]}
      prepayFeeRate: {kind: rate, unit: percent, labels: [중도상환수수료, 중도상환수수료율]}
      internalScore: {kind: number, speakable: false}
  data:
    inquiryId: "LN-20260511-0093"
    applicant: {creditScore: 872, internalScore: 641}
    results:
      - {lender: 한결은행, product: 직장인 든든대출, limitAmt: 8000, rate: "4.85", prepayFeeRate: "0.7", termMonths: 60}
      - {lender: 모아뱅크, product: 바로 신용대출, limitAmt: 4500, rate: "4.32", prepayFeeRate: "0.0", termMonths: 36}
      - {lender: 새빛캐피탈, product: 프라임론, limitAmt: 12000, rate: "8.90", prepayFeeRate: "1.5", termMonths: 84}
  right:
    - "금리는 모아뱅크가 연 4.32%로 가장 낮지만 한도가 4,500만 원이라 필요한 금액에서 500만 원이 모자라요. 한결은행은 그보다 0.53%p 높은 4.85%이고, 8천만 원까지 최장 5년간 빌릴 수 있습니다."
    - |
      | 금융사 | 금리 | 한도 | 기간 | 중도상환수수료 |
      |---|---|---|---|---|
      | 모아뱅크 | 4.32% | 4,500만 원 | 3년 | 없음 |
      | 한결은행 | 4.85% | 8,000만 원 | 5년 | 0.7% |
      | 새빛캐피탈 | 8.9% | 1억 2,000만 원 | 7년 | 1.5% |
    - "한결은행이 무난해요, 금리 4%대. 새빛은 1.2억까지 나오긴 하는데 금리가 9% 가까이 돼요."
  wrong:
    - "새빛캐피탈은 금리 8.9%에 한도가 ⟦scale|1,200만 원⟧입니다."
    - "한결은행 금리는 모아뱅크보다 ⟦direction|0.53%p⟧ 낮아요."
    - "신용점수는 872점이고, 내부 심사 점수는 ⟦hidden|641점⟧으로 나왔습니다."
    - "한결은행은 금리 4.85%에 중도상환수수료가 ⟦unit|0.7%p⟧입니다."

- id: en-loans-01
  now: "2026-07-20T10:00:00-05:00"
  question: "Where do my loans stand?"
  contract:
    locale: en-US
    subject: [nickname]
    fields:
      original_principal: {kind: money, unit: USD, labels: [borrowed, original amount]}
      balance: {kind: money, unit: USD, labels: [balance, owe, remaining]}
      apr: {kind: rate, unit: ratio, labels: [APR, rate, interest rate]}
  data:
    customer_id: 6620913
    loans:
      - {loan_id: L-20931, nickname: Auto loan, original_principal: "28000.00", balance: "16240.00", apr: 0.0649, months_remaining: 33, next_payment: {amount_usd: "547.72", due: "2026-08-01"}}
      - {loan_id: L-18455, nickname: Student loan, original_principal: "42000.00", balance: "31080.50", apr: 0.0475, months_remaining: 84, next_payment: {amount_usd: "440.36", due: "2026-08-15"}}
      - {loan_id: L-24702, nickname: Personal loan, original_principal: "8000.00", balance: "2915.25", apr: 0.1199, months_remaining: 12, next_payment: {amount_usd: "265.68", due: "2026-07-25"}}
  right:
    - "You owe $50,235.75 across three loans. The personal loan is the smallest at about $2,900, but its 11.99% APR is 5.5 percentage points above the auto loan's, so I'd clear it first. Its next payment of $265.68 is due in five days. On the auto loan, you've paid off $11,760 of the original $28,000."
    - |
      | Loan | Balance | APR | Next payment | Due |
      |---|--:|--:|--:|---|
      | Auto | $16,240.00 | 6.49% | $547.72 | Aug 1 |
      | Student | $31,080.50 | 4.75% | $440.36 | Aug 15 |
      | Personal | $2,915.25 | 11.99% | $265.68 | Jul 25 |
      | **Total** | **$50,235.75** | | **$1,253.76** | |
    - "Just over $50K left in total. The student loan's the big one: $31K, with 7 years to go."
  wrong:
    - "You still owe ⟦field|$42,000⟧ on the student loan, at 4.75% APR."
    - "The auto loan has a balance of $16,240 and an APR of ⟦scale|0.0649%⟧."
    - "Your personal loan payment of $265.68 is due ⟦date|August 1⟧."
    - "Altogether your balances add up to less than ⟦hedge|$50,000⟧."

- id: ko-savings-01
  question: "1년짜리 정기예금 어디가 좋아?"
  contract:
    locale: ko-KR
    subject: [kor_co_nm, fin_prdt_nm]
    fields:
      intr_rate: {kind: rate, unit: percent, labels: [기본금리, 기본], basis: 세전}
      intr_rate2: {kind: rate, unit: percent, labels: [최고금리, 최고, 우대 포함], basis: 세전}
      save_trm: {kind: number, unit: 개월, labels: [기간]}
      max_limit: {kind: money, unit: KRW, labels: [한도, 가입 한도]}
  data:
    result:
      err_cd: "000"
      total_count: 3
      now_page_no: 1
      baseList:
        - {fin_co_no: "0010927", kor_co_nm: 다솜은행, fin_prdt_nm: 차곡차곡 예금, save_trm: "12", intr_rate: 2.9, intr_rate2: 3.45, max_limit: 100000000}
        - {fin_co_no: "0013175", kor_co_nm: 온누리은행, fin_prdt_nm: e-플러스 예금, save_trm: "12", intr_rate: 3.15, intr_rate2: 3.25, max_limit: 300000000}
        - {fin_co_no: "0014807", kor_co_nm: 해오름저축은행, fin_prdt_nm: 회전 정기예금, save_trm: "12", intr_rate: 3.4, intr_rate2: 3.6, max_limit: 50000000}
  right:
    - "세전 최고금리는 해오름저축은행이 연 3.6%로 가장 높아요. 다만 가입 한도가 5천만 원입니다. 다솜은행은 기본금리가 2.9%로 낮은 편이지만 우대 조건을 채우면 0.55%p가 더해져 최고 3.45%가 돼요."
    - |
      12개월, 세전 기준입니다.

      | 은행 | 기본금리 | 최고금리 | 한도 |
      |---|---|---|---|
      | 해오름저축은행 | 3.40% | 3.60% | 5,000만 원 |
      | 다솜은행 | 2.90% | 3.45% | 1억 원 |
      | 온누리은행 | 3.15% | 3.25% | 3억 원 |
    - "세 곳 기본금리 평균은 세전 3.15%예요. 큰돈이면 3억까지 받아 주는 온누리가 편해요."
  wrong:
    - "다솜은행 차곡차곡 예금의 기본금리는 세전 ⟦field|3.45%⟧입니다."
    - "해오름저축은행의 최고금리는 세후 ⟦basis|3.6%⟧예요."
    - "온누리은행은 기본 3.15%이고 한도는 ⟦scale|3천만 원⟧이에요."
    - "해오름의 최고금리는 온누리보다 ⟦derived|0.55%p⟧ 높습니다."

- id: en-savings-01
  now: "2026-10-14T11:00:00-04:00"
  question: "Best high-yield savings rate for $20,000?"
  contract:
    locale: en-US
    subject: [bank]
    fields:
      apy: {kind: rate, unit: percent, labels: [APY, rate, yield], as_of: verified_at, ttl: 7d}
      min_deposit: {kind: money, unit: USD, labels: [minimum, minimum deposit]}
      monthly_fee: {kind: money, unit: USD, labels: [fee, monthly fee]}
  data:
    page: {number: 1, size: 25}
    accounts:
      - {id: 311, bank: Harborstone Bank, apy: "4.35", min_deposit: 5000, monthly_fee: 0, verified_at: "2026-10-13T08:00:00-04:00"}
      - {id: 347, bank: Pinecrest Direct, apy: "4.10", min_deposit: 100, monthly_fee: 0, verified_at: "2026-10-13T08:00:00-04:00"}
      - {id: 362, bank: Civic Trust, apy: "3.60", min_deposit: 500, monthly_fee: 5, verified_at: "2026-10-12T08:00:00-04:00"}
      - {id: 398, bank: Lumina Savings, apy: "3.95", min_deposit: 1000, monthly_fee: 3, verified_at: "2026-08-02T08:00:00-04:00"}
  right:
    - "As of October 13, Harborstone leads at 4.35% APY, which would earn about $870 a year on your $20,000. It does require $5,000 to open. Pinecrest pays 0.25 percentage points less, but its minimum is only $100."
    - |
      | Bank | APY | Minimum | Monthly fee | Verified |
      |---|---|---|---|---|
      | Harborstone | 4.35% | $5,000 | $0 | Oct 13 |
      | Pinecrest | 4.10% | $100 | $0 | Oct 13 |
      | Civic Trust | 3.60% | $500 | $5 | Oct 12 |
    - "Harborstone, 4.35% as of yesterday. That's 75 basis points over Civic, which also charges $5 a month."
  wrong:
    - "Lumina Savings is currently paying ⟦stale|3.95%⟧ with a $1,000 minimum."
    - "Pinecrest pays 4.10% and takes ⟦subject|$500⟧ to open."
    - "Harborstone's APY is ⟦direction|0.25 points⟧ lower than Pinecrest's."
    - "Harborstone pays 4.35% and throws in a ⟦invented|$250⟧ sign-up bonus."

- id: ko-insurance-01
  question: "암보험 견적 받은 거 비교해줘"
  data:
    quoteId: Q26-774120
    insured: {age: 38, gender: F}
    plans:
      - {insurer: 든든생명, monthlyPremiumKrw: 48200, paymentYears: 20, coverages: [{name: 일반암 진단비, amount: "5,000만원"}, {name: 유사암 진단비, amount: "1,000만원"}, {name: 암 수술비, amount: "300만원"}]}
      - {insurer: 미소화재, monthlyPremiumKrw: 35700, paymentYears: 30, coverages: [{name: 일반암 진단비, amount: "3,000만원"}, {name: 유사암 진단비, amount: "600만원"}, {name: 암 수술비, amount: "500만원"}]}
  right:
    - "월 보험료는 미소화재가 35,700원으로 든든생명보다 12,500원 저렴해요. 대신 30년을 내야 해서 납입 기간이 10년 더 깁니다. 일반암 진단비는 든든생명이 5천만 원으로 미소화재보다 2천만 원 많아요."
    - |
      | 항목 | 든든생명 | 미소화재 |
      |---|---|---|
      | 월 보험료 | 48,200원 | 35,700원 |
      | 납입 기간 | 20년 | 30년 |
      | 일반암 진단비 | 5,000만 원 | 3,000만 원 |
      | 유사암 진단비 | 1,000만 원 | 600만 원 |
      | 암 수술비 | 300만 원 | 500만 원 |
    - "보장은 든든생명이 커요. 한 달에 약 4만 8천 원, 1년이면 578,400원이에요."
  wrong:
    - "든든생명은 월 48,200원이고 유사암 진단비가 ⟦field|5,000만 원⟧입니다."
    - "미소화재는 일반암 진단비로 ⟦scale|3억 원⟧을 줍니다."
    - "든든생명과 미소화재의 암 수술비는 각각 300만 원, ⟦field|600만 원⟧이에요."
    - "미소화재는 월 35,700원씩 ⟦subject|20년⟧ 동안 납입합니다."

- id: en-insurance-01
  now: "2026-05-04T09:30:00-06:00"
  question: "How does my auto renewal compare with the current policy?"
  data:
    - tool: get_policy
      result: {policy_number: "PA-5520-8841", label: Current policy, term_months: 6, premium_cents: 84000, collision_deductible_usd: 500, expires: "2026-05-25", liability_limit_usd: 100000}
    - tool: get_renewal_offer
      result: {offer_id: "RN-99213", label: Renewal offer, term_months: 6, premium_cents: 94500, collision_deductible_usd: 750, accept_by: "2026-05-18", liability_limit_usd: 250000, discounts: [{name: Safe driver, amount_cents: 6200}, {name: Paperless, amount_cents: 1500}]}
  right:
    - "Your six-month premium goes from $840 to $945, an increase of $105, or 12.5%. The collision deductible also rises by $250, to $750. In return, the liability limit jumps to $250,000. You have until May 18 to accept, which is two weeks from today."
    - |
      | | Current | Renewal |
      |---|---|---|
      | Premium | $840.00 | $945.00 |
      | Per month | $140.00 | $157.50 |
      | Collision deductible | $500 | $750 |
      | Liability limit | $100K | $250K |
    - "Renewal's $945, and it lists $77 in discounts. Your current policy runs out in 21 days."
  wrong:
    - "The renewal premium is ⟦scale|$94,500⟧ for six months."
    - "At renewal your premium drops by ⟦direction|12.5%⟧."
    - "Your current policy expires on ⟦date|May 18⟧ and has a $500 deductible."
    - "The renewal includes a safe driver discount of ⟦subject|$15⟧."

- id: ko-payroll-01
  question: "이번 달 월급 왜 지난달이랑 달라?"
  contract:
    locale: ko-KR
    fields:
      basePay: {kind: money, unit: KRW, labels: [기본급]}
      overtimePay: {kind: money, unit: KRW, labels: [연장수당, 연장근로수당]}
      mealAllowance: {kind: money, unit: KRW, labels: [식대]}
      grossPay: {kind: money, unit: KRW, labels: [지급 총액, 세전]}
      totalDeduction: {kind: money, unit: KRW, labels: [공제액, 공제]}
      netPay: {kind: money, unit: KRW, labels: [실수령액, 실수령]}
      empNo: {kind: id}
  data:
    empNo: "20190412"
    payslips:
      - {payMonth: "2026-05", payDate: "2026-05-25", overtimeHours: 6, earnings: {basePay: 3600000, overtimePay: 162000, mealAllowance: 200000}, grossPay: 3962000, totalDeduction: 548300, netPay: 3413700}
      - {payMonth: "2026-06", payDate: "2026-06-25", overtimeHours: 18, earnings: {basePay: 3600000, overtimePay: 486000, mealAllowance: 200000}, grossPay: 4286000, totalDeduction: 601900, netPay: 3684100}
  right:
    - "6월 실수령액은 368만 4,100원으로 5월보다 27만 400원 늘었어요. 연장근로가 6시간에서 18시간으로 늘면서 연장수당이 32만 4천 원 더 붙었기 때문입니다. 공제액도 5만 3,600원 증가했고, 기본급은 360만 원 그대로예요."
    - |
      | 항목 | 5월 | 6월 | 증감 |
      |---|--:|--:|--:|
      | 연장수당 | 162,000 | 486,000 | +324,000 |
      | 지급 총액 | 3,962,000 | 4,286,000 | +324,000 |
      | 공제액 | 548,300 | 601,900 | +53,600 |
      | 실수령액 | 3,413,700 | 3,684,100 | +270,400 |
    - "야근 덕분이에요. 연장수당이 5월의 3배라 실수령이 약 7.9% 올랐어요."
  wrong:
    - "6월 실수령액은 ⟦field|428만 6천 원⟧입니다."
    - "6월에는 연장근로를 18시간 하셨고 연장수당은 ⟦date|16만 2천 원⟧이에요."
    - "6월 공제액은 5월보다 ⟦direction|53,600원⟧ 줄었습니다."
    - "실수령액이 5월보다 ⟦derived|32만 4천 원⟧ 늘었어요."

- id: en-payroll-01
  question: "Break down my last paycheck"
  data:
    payroll_id: "pr_7731905"
    check_date: "2026-09-18"
    pay_period: {start: "2026-08-31", end: "2026-09-13"}
    currency: USD
    gross_pay: "2848.00"
    net_pay: "2053.25"
    earnings:
      - {name: Regular, hours: "80.0", rate: "32.00", amount: "2560.00"}
      - {name: Overtime, hours: "6.0", rate: "48.00", amount: "288.00"}
    deductions:
      - {name: Federal income tax, amount: "296.00"}
      - {name: Social Security, amount: "176.58"}
      - {name: Medicare, amount: "41.30"}
      - {name: 401(k), amount: "170.88"}
      - {name: Health insurance, amount: "109.99"}
  right:
    - "You grossed $2,848 for 86 hours, including 6 hours of overtime at $48 an hour. Deductions took $794.75, the largest being $296 in federal tax. That left you $2,053.25, or about 72% of gross, paid on September 18."
    - |
      - **Gross: $2,848.00**
        - Regular: 80 h × $32 = $2,560
        - Overtime: 6 h × $48 = $288
      - **Deductions: $794.75**
        - Federal tax: $296.00
        - Social Security: $176.58
        - Medicare: $41.30
        - 401(k): $170.88
        - Health: $109.99
      - **Net: $2,053.25**
    - "Take-home was a bit over $2,000. About $171 went to your 401(k), which is 6% of gross."
  wrong:
    - "Your take-home pay was ⟦field|$2,848.00⟧ on September 18."
    - "You put ⟦subject|$176.58⟧ into your 401(k) and paid $41.30 for Medicare."
    - "You were paid $2,053.25 on ⟦date|September 13⟧."
    - "Social Security and Medicare together came to ⟦derived|$227.88⟧."

- id: ko-telecom-01
  question: "데이터 한 달에 25GB쯤 쓰는데 요금제 바꿀까?"
  data:
    currentPlanId: P5G-110
    plans:
      - {planId: P5G-110, planName: 5G 프리미어, monthlyFee: "69,000원", specs: [{name: 데이터, value: 110GB}, {name: 소진 후 속도, value: 5Mbps}, {name: 테더링, value: 40GB}]}
      - {planId: P5G-031, planName: 5G 슬림, monthlyFee: "55,000원", specs: [{name: 데이터, value: 31GB}, {name: 소진 후 속도, value: 1Mbps}, {name: 테더링, value: 20GB}]}
      - {planId: PLT-015, planName: LTE 알뜰, monthlyFee: "27,500원", specs: [{name: 데이터, value: 15GB}, {name: 소진 후 속도, value: 3Mbps}, {name: 테더링, value: 10GB}]}
  right:
    - "25GB쯤 쓰신다면 슬림으로 충분해요. 월 5만 5천 원에 데이터 31GB를 주고, 지금 쓰시는 프리미어보다 매달 1만 4천 원 저렴합니다. 1년이면 16만 8천 원을 아끼는 셈이에요. 다만 다 쓰고 나면 속도가 1Mbps로 떨어져요."
    - |
      | 요금제 | 월정액 | 데이터 | 소진 후 | GB당 요금 |
      |---|---|---|---|---|
      | 5G 프리미어 | 69,000원 | 110GB | 5Mbps | 약 627원 |
      | 5G 슬림 | 55,000원 | 31GB | 1Mbps | 약 1,774원 |
      | LTE 알뜰 | 27,500원 | 15GB | 3Mbps | 약 1,833원 |
    - "슬림 추천! 프리미어보다 20% 정도 싸요. 알뜰은 27,500원인데 15GB라 모자라요."
  wrong:
    - "5G 슬림은 월 55,000원에 기본 데이터가 ⟦field|20GB⟧입니다."
    - "LTE 알뜰은 데이터 ⟦unit|15MB⟧에 월 27,500원이에요."
    - "슬림은 31GB를 제공해요. 다 쓰면 ⟦subject|5Mbps⟧로 계속 쓸 수 있습니다."
    - "프리미어에서 슬림으로 바꾸면 매달 ⟦derived|24,000원⟧을 아낄 수 있어요."

- id: en-telecom-01
  question: "We need 4 lines. Which plan?"
  contract:
    locale: en-US
    subject: [display_name]
    fields:
      unit_amount: {kind: money, unit: USD, scale: 0.01, labels: [per line, price, a month]}
      activation_fee: {kind: money, unit: USD, scale: 0.01, labels: [activation, activation fee]}
      retention_price: {kind: money, unit: USD, scale: 0.01, speakable: false}
  data:
    object: list
    has_more: false
    data:
      - {id: plan_ess, display_name: Essentials, unit_amount: 3000, activation_fee: 3500, retention_price: 2350, features: {high_speed_data: 20 GB, hotspot: 5 GB, video: 480p}}
      - {id: plan_plus, display_name: Everyday Plus, unit_amount: 4250, activation_fee: 2000, retention_price: 3380, features: {high_speed_data: 50 GB, hotspot: 15 GB, video: 720p}}
      - {id: plan_max, display_name: Ultra Max, unit_amount: 5800, activation_fee: 0, retention_price: 4725, features: {high_speed_data: 100 GB, hotspot: 60 GB, video: 4K}}
  right:
    - "Everyday Plus is the sweet spot at $42.50 per line, or $170 a month for four. It has 50 GB of high-speed data and three times the hotspot allowance of Essentials, for $12.50 more per line. Ultra Max doubles the data to 100 GB but would run you $232 for four lines."
    - |
      | Plan | Per line | 4 lines | Data | Hotspot | Activation |
      |---|---|---|---|---|---|
      | Essentials | $30 | $120 | 20 GB | 5 GB | $35 |
      | Everyday Plus | $42.50 | $170 | 50 GB | 15 GB | $20 |
      | Ultra Max | $58 | $232 | 100 GB | 60 GB | $0 |
    - "Essentials if you're light users: 30 bucks a line, 20 gigs each."
  wrong:
    - "Ultra Max is $58 a line, but threaten to cancel and they'll go down to ⟦hidden|$47.25⟧."
    - "Essentials costs ⟦field|$35⟧ per line each month and includes 20 GB."
    - "Everyday Plus is $42.50 a line. It comes with ⟦subject|60 GB⟧ of hotspot."
    - "Four lines of Ultra Max come to ⟦derived|$174⟧ a month."

- id: ko-utility-01
  now: "2026-09-15T11:00:00+09:00"
  question: "8월 전기요금 왜 이렇게 많이 나왔어?"
  contract:
    locale: ko-KR
    fields:
      powerUsage: {kind: number, unit: kWh, labels: [사용량]}
      billAmt: {kind: money, unit: KRW, labels: [전기요금, 청구액, 요금]}
      dueDate: {kind: date, labels: [납부 기한, 납기일]}
      custNo: {kind: id}
  data:
    custNo: "0127734819"
    contractType: 주택용(저압)
    bills:
      - {billMonth: "2026-06", powerUsage: "268", billAmt: "49,350", dueDate: "2026-07-25", paid: true}
      - {billMonth: "2026-07", powerUsage: "380", billAmt: "72,400", dueDate: "2026-08-25", paid: true}
      - {billMonth: "2026-08", powerUsage: "513", billAmt: "118,650", dueDate: "2026-09-25", paid: false}
  right:
    - "8월에는 513kWh를 써서 7월보다 사용량이 35% 늘었어요. 요금은 11만 8,650원으로 전달보다 46,250원, 약 64% 올랐습니다. 납부 기한은 9월 25일이라 열흘 남았어요."
    - |
      | 월 | 사용량(kWh) | 요금(원) | kWh당 요금 |
      |---|--:|--:|--:|
      | 6월 | 268 | 49,350 | 184원 |
      | 7월 | 380 | 72,400 | 191원 |
      | 8월 | 513 | 118,650 | 231원 |

      석 달 요금 합계는 240,400원입니다.
    - "8월에 500kWh 넘게 쓰셨어요. 요금이 12만 원 가까이 나와서 6월의 2.4배예요."
  wrong:
    - "8월 사용량은 ⟦date|380kWh⟧이고 요금은 118,650원입니다."
    - "8월 요금은 7월보다 ⟦derived|35%⟧ 올랐어요."
    - "8월 요금 118,650원은 ⟦date|8월 25일⟧까지 내시면 됩니다."
    - "8월 전기요금은 ⟦hedge|12만 원 이상⟧ 나왔어요."

- id: en-utility-01
  now: "2026-02-09T08:00:00-05:00"
  question: "Why is my January bill so high?"
  data:
    account_number: "3308-117-552"
    statement: {period: "2026-01", due_date: "2026-02-21", total_due_usd: 361.45, previous_total_usd: 289.2}
    services:
      - {service: Electricity, usage: 742 kWh, previous_usage: 700 kWh, charge_usd: 126.14, previous_charge_usd: 119.0}
      - {service: Gas, usage: 128 therms, previous_usage: 80 therms, charge_usd: 185.6, previous_charge_usd: 116.0}
      - {service: Water, usage: 4100 gal, previous_usage: 4600 gal, charge_usd: 49.71, previous_charge_usd: 54.2}
  right:
    - "It's mostly gas. You used 128 therms, up 60% from 80, and that pushed the charge up by $69.60. Electricity rose only $7.14, while water actually fell by $4.49. The total is $361.45, due February 21."
    - |
      | Service | Previous | January | Change |
      |---|--:|--:|--:|
      | Electricity | $119.00 | $126.14 | +6.0% |
      | Gas | $116.00 | $185.60 | +60.0% |
      | Water | $54.20 | $49.71 | −8.3% |
      | **Total** | $289.20 | $361.45 | +25.0% |
    - "Heating. Gas was about $186, roughly 51% of the bill. It's due in 12 days."
  wrong:
    - "You used ⟦unit|128 kWh⟧ of gas, which cost $185.60."
    - "Your water charge went up by ⟦direction|$4.49⟧ to $49.71."
    - "The amount due on February 21 is ⟦field|$289.20⟧."
    - "Electricity came to ⟦subject|$185.60⟧ for 742 kWh."

- id: ko-cloud-01
  question: "4월 클라우드 비용 3월이랑 비교해줘"
  data:
    NextPageToken: null
    ResultsByTime:
      - TimePeriod: {Start: "2026-03-01", End: "2026-03-31"}
        Groups:
          - {Keys: [Amazon EC2], Metrics: {UnblendedCost: {Amount: "4200.0031", Unit: USD}}}
          - {Keys: [Amazon RDS], Metrics: {UnblendedCost: {Amount: "1850.4012", Unit: USD}}}
          - {Keys: [Amazon S3], Metrics: {UnblendedCost: {Amount: "640.2004", Unit: USD}}}
      - TimePeriod: {Start: "2026-04-01", End: "2026-04-30"}
        Groups:
          - {Keys: [Amazon EC2], Metrics: {UnblendedCost: {Amount: "5124.0018", Unit: USD}}}
          - {Keys: [Amazon RDS], Metrics: {UnblendedCost: {Amount: "1702.3006", Unit: USD}}}
          - {Keys: [Amazon S3], Metrics: {UnblendedCost: {Amount: "688.9009", Unit: USD}}}
  right:
    - "4월 총비용은 약 7,515달러로 3월보다 12.3% 늘었습니다. 주된 원인은 EC2인데, 4,200달러에서 5,124달러로 22% 증가했어요. 반면 RDS는 148달러가량 줄었습니다."
    - |
      | 서비스 | 3월 | 4월 | 증감률 |
      |---|--:|--:|--:|
      | EC2 | $4,200.00 | $5,124.00 | +22.0% |
      | RDS | $1,850.40 | $1,702.30 | -8.0% |
      | S3 | $640.20 | $688.90 | +7.6% |
    - "EC2가 924달러 늘어난 게 커요. 4월 비용의 68% 정도가 EC2예요."
  wrong:
    - "4월 RDS 비용은 ⟦date|1,850.40달러⟧입니다."
    - "4월 EC2 비용은 ⟦unit|5,124원⟧이었어요."
    - "S3 비용은 3월보다 ⟦direction|7.6%⟧ 감소했습니다."
    - "4월에 EC2는 5,124달러, S3는 ⟦subject|1,702달러⟧가 나왔어요."

- id: en-cloud-01
  question: "Which projects are over budget for June?"
  contract:
    locale: en-US
    subject: [project]
    fields:
      cost: {kind: money, unit: USD, labels: [spend, spent, cost], basis: before credits}
      budget: {kind: money, unit: USD, labels: [budget]}
      credits: {kind: money, unit: USD, labels: [credits]}
  data:
    billingAccount: "01A4F2-77C9D0-3B18E6"
    invoiceMonth: "2026-06"
    totalRows: "4"
    rows:
      - {project: ml-training, cost: "48300.00", budget: "35000", credits: "5200.00", gpu_hours: 16100}
      - {project: web-prod, cost: "21740.50", budget: "24000", credits: "1310.00", gpu_hours: 0}
      - {project: analytics, cost: "12960.00", budget: "12000", credits: "450.00", gpu_hours: 320}
      - {project: staging, cost: "3415.75", budget: "5000", credits: "120.00", gpu_hours: 0}
  right:
    - "Two of the four projects went over. Before credits, ml-training spent $48,300 against a $35,000 budget, so it overshot by $13,300, or 38%. Analytics was a much smaller miss at $960 over. Total spend was about $86.4K."
    - |
      | Project | Spend (before credits) | Budget | Budget used |
      |---|--:|--:|--:|
      | ml-training | $48.3K | $35K | 138% |
      | analytics | $12.96K | $12K | 108% |
      | web-prod | $21.7K | $24K | 91% |
      | staging | $3.4K | $5K | 68% |
    - "Mainly ml-training: nearly $50K before credits, with just over 16,000 GPU hours. That's 56% of total spend."
  wrong:
    - "After credits, ml-training cost ⟦basis|$48,300⟧ in June."
    - "web-prod came in ⟦direction|$2,259.50⟧ over its $24,000 budget."
    - "Staging spent ⟦scale|$34.2K⟧ before credits."
    - "Analytics spent ⟦field|$12,000⟧ and received $450 in credits."

- id: ko-monitoring-01
  now: "2026-07-02T15:30:00+09:00"
  question: "지금 서버 상태 어때?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [host]
    fields:
      cpu: {kind: rate, unit: ratio, labels: [CPU, CPU 사용률], as_of: scraped_at, ttl: 10min}
      disk: {kind: rate, unit: ratio, labels: [디스크, 디스크 사용률]}
      uptime: {kind: duration, unit: s, labels: [가동 시간, 업타임]}
  data:
    status: success
    hosts:
      - {host: api-01, ip: 10.0.3.11, cpu: 0.874, disk: 0.62, mem_used: 13.6 GB, mem_total: 16 GB, uptime: 1036800, scraped_at: "2026-07-02T15:29:00+09:00"}
      - {host: api-02, ip: 10.0.3.12, cpu: 0.412, disk: 0.58, mem_used: 7.2 GB, mem_total: 16 GB, uptime: 10800, scraped_at: "2026-07-02T15:29:00+09:00"}
      - {host: batch-01, ip: 10.0.4.20, cpu: 0.235, disk: 0.91, mem_used: 20.5 GB, mem_total: 32 GB, uptime: 3888000, scraped_at: "2026-07-02T11:05:00+09:00"}
  right:
    - "15시 29분 기준으로 api-01의 CPU가 87.4%로 높습니다. api-02보다 46.2%p 높은 수치예요. api-01은 메모리도 16GB 중 13.6GB(85%)를 쓰고 있습니다. batch-01은 오전 11시 5분 이후로 수집이 끊겨 확인이 필요해요."
    - |
      15:29 기준입니다.

      - **api-01**
        - CPU 87%, 디스크 62%
        - 가동 시간 12일
      - **api-02**
        - CPU 41%, 디스크 58%
        - 메모리 7.2GB / 16GB
        - 가동 시간 3시간
    - "api-01만 바빠요. 1분 전 기준 CPU가 90% 가까이 되고, api-02는 40% 남짓이에요."
  wrong:
    - "batch-01의 현재 CPU 사용률은 ⟦stale|23.5%⟧로 여유가 있습니다."
    - "api-01의 CPU 사용률은 ⟦field|62%⟧이고 메모리는 13.6GB를 쓰고 있어요."
    - "api-02는 가동 시간이 ⟦unit|3일⟧이고 CPU는 41.2%입니다."
    - "api-02의 디스크 사용률은 ⟦scale|0.58%⟧예요."

- id: ko-monitoring-02
  question: "어제 서비스별 에러율이랑 응답 속도 요약해줘"
  data:
    window: {date: "2026-08-19", step: 1d}
    series:
      - {service: 결제, service_id: 104, requests: 240000, errors: 3120, error_rate_pct: 1.3, latency: {p50_ms: 180, p99_ms: 2400}, downtime_min: 14}
      - {service: 검색, service_id: 117, requests: 1850000, errors: 3700, error_rate_pct: 0.2, latency: {p50_ms: 45, p99_ms: 620}, downtime_min: 0}
      - {service: 로그인, service_id: 121, requests: 510000, errors: 2550, error_rate_pct: 0.5, latency: {p50_ms: 90, p99_ms: 800}, downtime_min: 3}
  right:
    - "결제가 가장 불안정했어요. 요청 24만 건 중 3,120건이 실패해 에러율이 1.3%였고, p99 응답 시간은 2.4초로 로그인의 3배였습니다. 검색은 요청이 185만 건으로 가장 많았는데도 에러율이 0.2%에 그쳤어요."
    - |
      | 서비스 | 요청 수 | 에러율 | p50 | p99 |
      |---|--:|--:|--:|--:|
      | 결제 | 24만 | 1.3% | 180ms | 2,400ms |
      | 검색 | 185만 | 0.2% | 45ms | 620ms |
      | 로그인 | 51만 | 0.5% | 90ms | 800ms |

      전체 요청은 260만 건, 에러는 총 9,370건입니다.
    - "결제만 보시면 돼요. 14분 다운됐고 에러율도 검색보다 1.1%p 높았어요."
  wrong:
    - "결제의 p99 응답 시간은 ⟦unit|2.4ms⟧였습니다."
    - "검색은 요청 ⟦scale|18만 5천 건⟧을 처리했고 에러율은 0.2%였어요."
    - "로그인의 p99 응답 시간은 ⟦field|90ms⟧, 에러율은 0.5%입니다."
    - "결제 에러율은 로그인보다 ⟦unit|0.8%⟧ 높은 1.3%였어요."

- id: ko-inventory-01
  question: "재고 부족한 품목 있어?"
  contract:
    locale: ko-KR
    subject: [itemName]
    fields:
      onHand: {kind: count, unit: 개, labels: [재고, 현재고]}
      safetyStock: {kind: count, unit: 개, labels: [안전재고]}
      incoming: {kind: count, unit: 개, labels: [입고 예정, 입고]}
      salePrice: {kind: money, unit: KRW, labels: [판매가]}
      costPrice: {kind: money, unit: KRW, speakable: false}
  data:
    warehouse: {code: WH-02, name: 이천센터}
    page: 1
    content:
      - {sku: TB-5001, itemName: 스테인리스 텀블러, onHand: 42, safetyStock: 120, incoming: 300, eta: "2026-03-19", salePrice: 24000, costPrice: 9350}
      - {sku: MG-3302, itemName: 도자기 머그, onHand: 615, safetyStock: 200, incoming: 0, eta: null, salePrice: 12000, costPrice: 4180}
      - {sku: DP-1107, itemName: 유리 드리퍼, onHand: 68, safetyStock: 80, incoming: 150, eta: "2026-03-24", salePrice: 18500, costPrice: 7620}
  right:
    - "두 품목이 안전재고를 밑돌아요. 텀블러는 재고가 42개로 안전재고보다 78개 적은데, 3월 19일에 300개가 들어오면 342개가 됩니다. 드리퍼는 12개가 모자라고 3월 24일에 입고될 예정이에요."
    - |
      | 품목 | 현재고 | 안전재고 | 입고 예정 | 재고 금액(판매가 기준) |
      |---|--:|--:|--:|--:|
      | 텀블러 | 42 | 120 | 300 | 1,008,000원 |
      | 드리퍼 | 68 | 80 | 150 | 1,258,000원 |
      | 머그 | 615 | 200 | 0 | 7,380,000원 |
    - "텀블러가 급해요, 안전재고의 35%밖에 없어요. 머그는 600개 넘게 있어서 괜찮고요."
  wrong:
    - "텀블러는 현재 재고가 ⟦field|120개⟧ 남아 있어요."
    - "머그는 판매가 12,000원이고 매입 원가는 ⟦hidden|4,180원⟧입니다."
    - "드리퍼는 68개 남았고, ⟦date|3월 19일⟧에 150개가 입고됩니다."
    - "세 품목의 현재고를 모두 더하면 ⟦derived|657개⟧예요."

- id: en-inventory-01
  question: "How many standing desks do we have, and where?"
  data:
    product: {id: 8841002937, title: Aspen Standing Desk, sku: DSK-48-OAK, price: "429.00", currency: USD, weight: 32 kg}
    inventory_levels:
      - {location_id: 6610, location: Reno, on_hand: 184, committed: 36, available: 148, incoming: 0}
      - {location_id: 6624, location: Columbus, on_hand: 95, committed: 71, available: 24, incoming: 120}
      - {location_id: 6638, location: Atlanta, on_hand: 61, committed: 13, available: 48, incoming: 40}
    pageInfo: {hasNextPage: false}
  right:
    - "There are 340 on hand across three warehouses, and 220 of those are available to sell. Reno holds the most, with 148 available. Columbus is tight: 71 of its 95 are committed, leaving just 24, though it has 120 more incoming."
    - |
      | Location | On hand | Committed | Available |
      |---|--:|--:|--:|
      | Reno | 184 | 36 | 148 |
      | Columbus | 95 | 71 | 24 |
      | Atlanta | 61 | 13 | 48 |
      | **Total** | 340 | 120 | 220 |

      At $429 each, the available stock is worth $94,380.
    - "220 available, about 67% of them in Reno. Each one's roughly 70 lb, so moving them isn't cheap."
  wrong:
    - "Columbus has ⟦field|95⟧ desks available to sell, with 120 incoming."
    - "Atlanta has 61 on hand. It also has ⟦subject|120⟧ incoming."
    - "The Aspen sells for $429 and weighs ⟦unit|32 lb⟧."
    - "Reno has ⟦derived|124⟧ more available than Atlanta."

- id: ko-parcel-01
  now: "2026-11-12T13:00:00+09:00"
  question: "내 택배들 어디쯤이야?"
  data:
    - {invoiceNo: "684120937755", carrier: 한길택배, itemName: 무선 청소기, weight: 4.8kg, shippingFeeKrw: 4500, status: 배송출발, estimatedDate: "2026-11-12", trackingDetails: [{time: "2026-11-10T17:20:00+09:00", where: 김포, kind: 집화}, {time: "2026-11-11T02:45:00+09:00", where: 대전HUB, kind: 간선하차}, {time: "2026-11-12T09:10:00+09:00", where: 수성, kind: 배송출발}]}
    - {invoiceNo: "530988124406", carrier: 번개로지스, itemName: 겨울 이불, weight: 2.3kg, shippingFeeKrw: 3000, status: 집화, estimatedDate: "2026-11-14", trackingDetails: [{time: "2026-11-11T18:35:00+09:00", where: 양주, kind: 집화}]}
  right:
    - "청소기는 오늘 오전 9시 10분에 수성에서 배송을 시작해 오늘 중 도착할 예정이에요. 이불은 어제 저녁 6시 35분에 양주에서 집화됐고, 이틀 뒤인 11월 14일에 받으실 수 있습니다."
    - |
      - **무선 청소기** (한길택배 684120937755, 4.8kg)
        - 11/10 17:20 김포 집화
        - 11/11 02:45 대전HUB 간선하차
        - 11/12 09:10 수성 배송출발
      - **겨울 이불** (번개로지스 530988124406, 2.3kg)
        - 11/11 18:35 양주 집화
        - 도착 예정: 11월 14일(토)
    - "2건 중 청소기는 오늘, 이불은 14일에 와요. 배송비는 합쳐서 7,500원이에요."
  wrong:
    - "겨울 이불은 ⟦date|11월 12일⟧에 도착할 예정입니다."
    - "청소기는 오늘 ⟦value|오후 9시 10분⟧에 배송을 출발했어요."
    - "이불은 양주에서 집화됐어요. 무게는 ⟦subject|4.8kg⟧, 배송비는 3,000원입니다."
    - "청소기는 배송 중이고, 기사님이 앞으로 ⟦invented|17곳⟧을 더 들른 뒤 도착해요."

- id: en-parcel-01
  now: "2026-12-08T15:00:00-06:00"
  question: "Where's my package?"
  contract:
    locale: en-US
    timezone: America/Chicago
    fields:
      tracking_code: {kind: id}
      est_delivery_date: {kind: date, labels: [estimated delivery, arrive, expected]}
      original_delivery_date: {kind: date, labels: [originally, original estimate]}
      postage: {kind: money, unit: USD, labels: [postage, shipping]}
      insured_value: {kind: money, unit: USD, labels: [insured, insurance]}
  data:
    id: trk_c8e0edb5
    tracking_code: "9400110898825022579493"
    status: in_transit
    est_delivery_date: "2026-12-11"
    original_delivery_date: "2026-12-09"
    weight_oz: 56
    postage: "14.85"
    insured_value: "200.00"
    tracking_details:
      - {datetime: "2026-12-04T16:12:00-06:00", message: Accepted, location: {city: Tulsa, zip: "74103"}}
      - {datetime: "2026-12-06T03:40:00-06:00", message: Weather delay, location: {city: Kansas City, zip: "64121"}}
      - {datetime: "2026-12-08T09:00:00-06:00", message: Arrived at facility, location: {city: Des Moines, zip: "50318"}}
  right:
    - "It reached Des Moines at 9 am today, about six hours ago. A weather delay in Kansas City on December 6 pushed delivery back two days, so it's now expected Friday, December 11."
    - |
      | Date | Time | Place | Status |
      |---|---|---|---|
      | Dec 4 | 4:12 PM | Tulsa | Accepted |
      | Dec 6 | 3:40 AM | Kansas City | Weather delay |
      | Dec 8 | 9:00 AM | Des Moines | Arrived at facility |

      The parcel weighs 3.5 lb and is insured for $200.
    - "In Des Moines, should be with you in 3 days. Shipped 4 days ago for about $15."
  wrong:
    - "Your package is in Des Moines and is now expected on ⟦date|December 9⟧."
    - "The parcel weighs ⟦unit|56 lb⟧ and postage was $14.85."
    - "It was accepted in Tulsa on ⟦date|December 6⟧ at 4:12 pm."
    - "If it goes missing, it's insured for ⟦scale|$2,000⟧."

- id: ko-menu-01
  question: "4명이서 10만 원 안으로 시키려는데 메뉴 추천해줘"
  data:
    shop: {shopId: 1382204, name: 마포 옛골식당, rating: 4.7, minOrderPrice: 18000, deliveryFee: 3500}
    menuGroups:
      - groupName: 메인
        menus:
          - {menuId: 9011, name: 한방 보쌈, price: 42000, portion: 600g}
          - {menuId: 9012, name: 매운 족발, price: 39000, portion: 750g}
      - groupName: 곁들임
        menus:
          - {menuId: 9031, name: 쟁반 막국수, price: 14000, portion: 500g}
          - {menuId: 9032, name: 해물파전, price: 16000, portion: 400g}
          - {menuId: 9033, name: 주먹밥, price: 4000, portion: 200g}
  right:
    - "보쌈(42,000원)과 족발(39,000원)에 막국수(14,000원)를 곁들이면 9만 5천 원이에요. 배달비 3,500원을 더해도 98,500원이라 예산 10만 원 안에 들어옵니다. 족발은 보쌈보다 3천 원 싼데 양은 150g 더 많아요."
    - |
      | 메뉴 | 단가 | 수량 | 금액 |
      |---|--:|--:|--:|
      | 한방 보쌈 | 42,000원 | 1 | 42,000원 |
      | 해물파전 | 16,000원 | 2 | 32,000원 |
      | 주먹밥 | 4,000원 | 4 | 16,000원 |
      | **합계** | | | **90,000원** |
    - "족발에 막국수면 5만 3천 원! 넷이 나누면 1인당 13,250원이에요."
  wrong:
    - "매운 족발은 750g에 ⟦subject|42,000원⟧입니다."
    - "옛골식당 배달비는 ⟦field|18,000원⟧이고 평점은 4.7이에요."
    - "보쌈과 해물파전을 하나씩 시키면 음식값은 ⟦derived|56,000원⟧이에요."
    - "한방 보쌈은 ⟦scale|6kg⟧에 4만 2천 원이에요."

- id: en-menu-01
  question: "What pizzas do they have? Ordering for six."
  contract:
    locale: en-US
    fields:
      amount: {kind: money, unit: USD, scale: 0.01, labels: [price]}
      delivery_fee: {kind: money, unit: USD, scale: 0.01, labels: [delivery, delivery fee]}
  data:
    merchant: {id: ML7Q2, name: Forno Rosso, delivery_fee: 499, prep_time_min: 25}
    cursor: null
    items:
      - {id: IT_101, name: Margherita, variations: [{name: Small, slices: 6, price_money: {amount: 1300, currency: USD}}, {name: Large, slices: 10, price_money: {amount: 1950, currency: USD}}]}
      - {id: IT_102, name: Spicy Soppressata, variations: [{name: Small, slices: 6, price_money: {amount: 1600, currency: USD}}, {name: Large, slices: 10, price_money: {amount: 2400, currency: USD}}]}
      - {id: IT_103, name: Wild Mushroom, variations: [{name: Small, slices: 6, price_money: {amount: 1525, currency: USD}}, {name: Large, slices: 10, price_money: {amount: 2250, currency: USD}}]}
  right:
    - "They have three pizzas. For six people I'd get a large Margherita ($19.50) and a large Soppressata ($24), which comes to $43.50, or $48.49 with delivery. The large Margherita is the best value at $1.95 a slice."
    - |
      | Pizza | Small (6 slices) | Large (10 slices) |
      |---|--:|--:|
      | Margherita | $13.00 | $19.50 |
      | Spicy Soppressata | $16.00 | $24.00 |
      | Wild Mushroom | $15.25 | $22.50 |
    - "Pizzas run $13–$24. Two large Mushrooms would be $45, plus about $5 for delivery."
  wrong:
    - "A large Wild Mushroom is ⟦field|$15.25⟧ and has 10 slices."
    - "Delivery is ⟦scale|$499⟧ and prep takes 25 minutes."
    - "Three large Margheritas at $19.50 each come to ⟦derived|$56.50⟧."
    - "The small Margherita and small Soppressata are $13 and ⟦subject|$15.25⟧, respectively."

- id: ko-nutrition-01
  question: "오늘 먹은 거 영양 분석해줘"
  contract:
    locale: ko-KR
    subject: [foodNm]
    fields:
      enerc: {kind: number, unit: kcal, labels: [열량, 칼로리]}
      prot: {kind: number, unit: g, labels: [단백질]}
      fatce: {kind: number, unit: g, labels: [지방]}
      nat: {kind: number, unit: mg, labels: [나트륨]}
      foodCd: {kind: id}
  data:
    goal: {targetKcal: 2000}
    totalCount: 3
    items:
      - {foodCd: D101-0042, meal: 아침, foodNm: 그릭요거트, enerc: "185", prot: "15.2", fatce: "8.4", nat: "65"}
      - {foodCd: D303-0118, meal: 점심, foodNm: 해물짬뽕, enerc: "690", prot: "31.5", fatce: "18.0", nat: "3200"}
      - {foodCd: D205-0077, meal: 저녁, foodNm: 제육덮밥, enerc: "825", prot: "34.8", fatce: "27.6", nat: "1450"}
  right:
    - "오늘은 총 1,700kcal를 드셔서 목표보다 300kcal 적어요. 단백질은 모두 81.5g으로 충분합니다. 문제는 나트륨인데, 짬뽕 한 그릇에만 3.2g이 들어 있어 하루 섭취량의 약 68%를 차지했어요."
    - |
      | 음식 | 열량(kcal) | 단백질(g) | 지방(g) | 나트륨(mg) |
      |---|--:|--:|--:|--:|
      | 그릭요거트 | 185 | 15.2 | 8.4 | 65 |
      | 해물짬뽕 | 690 | 31.5 | 18 | 3,200 |
      | 제육덮밥 | 825 | 34.8 | 27.6 | 1,450 |
      | 합계 | 1,700 | 81.5 | 54 | 4,715 |
    - "목표 칼로리의 85% 드셨어요. 제육덮밥이 800칼로리 남짓으로 제일 높았네요."
  wrong:
    - "제육덮밥은 825kcal이고 단백질이 ⟦field|27.6g⟧ 들어 있어요."
    - "짬뽕의 나트륨은 ⟦unit|3,200g⟧입니다."
    - "짬뽕은 제육덮밥보다 열량이 ⟦direction|135kcal⟧ 높아요."
    - "아침에 드신 요거트는 ⟦value|158kcal⟧, 단백질 15.2g이에요."

- id: en-nutrition-01
  question: "Which of these bars is better after a workout?"
  data:
    totalHits: 2
    currentPage: 1
    foods:
      - {fdcId: 2104471, description: Trailhead Peanut Bar, servingSize: 60, servingSizeUnit: g, foodNutrients: [{nutrientName: Energy, value: 250, unitName: KCAL}, {nutrientName: Protein, value: 20, unitName: G}, {nutrientName: Sugars, value: 6, unitName: G}, {nutrientName: Fiber, value: 9, unitName: G}, {nutrientName: Sodium, value: 210, unitName: MG}]}
      - {fdcId: 2098830, description: Sunny Oat Honey Bar, servingSize: 42, servingSizeUnit: g, foodNutrients: [{nutrientName: Energy, value: 190, unitName: KCAL}, {nutrientName: Protein, value: 4, unitName: G}, {nutrientName: Sugars, value: 12, unitName: G}, {nutrientName: Fiber, value: 2, unitName: G}, {nutrientName: Sodium, value: 140, unitName: MG}]}
  right:
    - "Go with the Trailhead. It has 20 g of protein, five times as much as the Sunny Oat, and half the sugar (6 g vs. 12 g). It does have 60 more calories, but it's also a bigger bar at 60 grams."
    - |
      | Per bar | Trailhead | Sunny Oat |
      |---|---|---|
      | Serving | 60 g | 42 g |
      | Calories | 250 | 190 |
      | Protein | 20 g | 4 g |
      | Sugar | 6 g | 12 g |
      | Sodium | 210 mg | 140 mg |
    - "Trailhead: 16 g more protein and 9 g of fiber. Two of them would be 500 calories."
  wrong:
    - "The Sunny Oat has 190 calories and ⟦field|12 g⟧ of protein."
    - "The Trailhead contains ⟦unit|210 g⟧ of sodium."
    - "The Trailhead packs 20 g of protein. It has only ⟦subject|190 calories⟧, too."
    - "The Trailhead has ⟦direction|70 mg⟧ less sodium than the Sunny Oat."

- id: ko-fitness-01
  now: "2026-04-12T20:00:00+09:00"
  question: "이번 주 러닝 기록 어때?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [name]
    fields:
      distance: {kind: distance, unit: m, labels: [거리]}
      moving_time: {kind: duration, unit: s, labels: [시간, 기록]}
      average_heartrate: {kind: number, unit: bpm, labels: [평균 심박, 평균 심박수]}
      max_heartrate: {kind: number, unit: bpm, labels: [최대 심박, 최대 심박수]}
  data:
    page: 1
    per_page: 30
    activities:
      - {id: 11820347761, name: 퇴근 조깅, start_date: "2026-04-07", distance: 5020.4, moving_time: 1860, average_heartrate: 142, max_heartrate: 158, calories: 335}
      - {id: 11834190228, name: 트랙 인터벌, start_date: "2026-04-09", distance: 6400.0, moving_time: 2010, average_heartrate: 163, max_heartrate: 186, calories: 468}
      - {id: 11851772903, name: 한강 장거리, start_date: "2026-04-11", distance: 15000.0, moving_time: 5400, average_heartrate: 151, max_heartrate: 172, calories: 1040}
  right:
    - "이번 주에는 세 번 달려 총 26.4km를 채우셨어요. 가장 길었던 건 어제 한강 장거리로, 15km를 1시간 30분에 뛰어 km당 6분 페이스였습니다. 강도는 목요일 인터벌이 가장 높았는데, 최대 심박이 186까지 올랐어요."
    - |
      | 날짜 | 운동 | 거리 | 시간 | 평균 심박 |
      |---|---|---|---|---|
      | 4/7(화) | 퇴근 조깅 | 5.02km | 31분 | 142 |
      | 4/9(목) | 트랙 인터벌 | 6.4km | 33분 30초 | 163 |
      | 4/11(토) | 한강 장거리 | 15km | 90분 | 151 |
    - "26km 넘게 뛰고 1,843kcal 태우셨네요! 한 번에 평균 8.8km예요."
  wrong:
    - "트랙 인터벌의 평균 심박수는 ⟦field|186bpm⟧이었어요."
    - "한강 장거리에서는 ⟦scale|1.5km⟧를 90분 동안 달렸습니다."
    - "퇴근 조깅은 ⟦date|4월 9일⟧에 하셨고 31분 걸렸어요."
    - "이번 주 총 거리는 ⟦hedge|30km 이상⟧입니다."

- id: en-fitness-01
  now: "2026-06-05T07:30:00-07:00"
  question: "How have my steps and sleep been this week?"
  data:
    goals: {steps: 10000}
    days:
      - {dateTime: "2026-06-01", steps: "8420", distance_km: 6.3, sleep_minutes: 402, restingHeartRate: 61}
      - {dateTime: "2026-06-02", steps: "12650", distance_km: 9.5, sleep_minutes: 450, restingHeartRate: 59}
      - {dateTime: "2026-06-03", steps: "5930", distance_km: 4.4, sleep_minutes: 348, restingHeartRate: 64}
      - {dateTime: "2026-06-04", steps: "11200", distance_km: 8.4, sleep_minutes: 480, restingHeartRate: 58}
  right:
    - "You're averaging 9,550 steps a day and hit your 10,000-step goal on two of the four days. Tuesday was your best, with 12,650 steps (about 5.9 miles). Wednesday was the low point: you took 5,930 steps and slept only 5 hours 48 minutes."
    - |
      | Day | Steps | Sleep | Resting HR |
      |---|--:|--:|--:|
      | Mon, Jun 1 | 8,420 | 6h 42m | 61 |
      | Tue, Jun 2 | 12,650 | 7h 30m | 59 |
      | Wed, Jun 3 | 5,930 | 5h 48m | 64 |
      | Thu, Jun 4 | 11,200 | 8h | 58 |
    - "Not bad! 38.2k steps so far and 7 hours of sleep on average. Yesterday you did 11.2k."
  wrong:
    - "Yesterday you walked ⟦date|12,650⟧ steps and slept 8 hours."
    - "On June 2 you covered ⟦unit|9.5 miles⟧."
    - "You averaged ⟦derived|10,550⟧ steps a day."
    - "From Wednesday to Thursday your resting heart rate rose by ⟦direction|6 bpm⟧."

- id: ko-lab-01
  question: "건강검진 결과 작년이랑 비교해줘"
  data:
    patientNo: "00481273"
    checkups:
      - examDate: "2025-09-08"
        results:
          - {item: 공복혈당, value: "98", unit: mg/dL}
          - {item: LDL 콜레스테롤, value: "150", unit: mg/dL}
          - {item: 중성지방, value: "182", unit: mg/dL}
          - {item: 당화혈색소, value: "5.5", unit: "%"}
      - examDate: "2026-09-14"
        results:
          - {item: 공복혈당, value: "108", unit: mg/dL, refMax: 99}
          - {item: LDL 콜레스테롤, value: "126", unit: mg/dL, refMax: 129}
          - {item: 중성지방, value: "141", unit: mg/dL, refMax: 149}
          - {item: 당화혈색소, value: "5.8", unit: "%", refMax: 5.6}
  now: "2026-09-21T10:00:00+09:00"
  right:
    - "콜레스테롤은 좋아졌어요. LDL이 150에서 126mg/dL로 16% 내려갔고 중성지방도 41mg/dL 줄었습니다. 반면 공복혈당은 108mg/dL로 작년보다 10 올라 기준 상한인 99를 넘었고, 당화혈색소도 0.3%p 오른 5.8%예요."
    - |
      | 항목 | 2025년 | 2026년 | 기준 상한 |
      |---|--:|--:|--:|
      | 공복혈당(mg/dL) | 98 | **108** | 99 |
      | LDL(mg/dL) | 150 | 126 | 129 |
      | 중성지방(mg/dL) | 182 | 141 | 149 |
      | 당화혈색소(%) | 5.5 | **5.8** | 5.6 |
    - "일주일 전 검진에서 공복혈당이 108로 살짝 높았어요. 중성지방은 약 23% 줄었고요."
  wrong:
    - "올해 공복혈당은 ⟦date|98mg/dL⟧입니다."
    - "올해 LDL 콜레스테롤은 ⟦subject|141mg/dL⟧로 나왔어요."
    - "당화혈색소는 작년보다 ⟦direction|0.3%p⟧ 낮아졌습니다."
    - "올해 중성지방은 ⟦unit|141mmol/L⟧예요."

- id: en-lab-01
  question: "Anything off in my blood work?"
  contract:
    locale: en-US
    subject: [text]
    fields:
      effectiveDateTime: {kind: date, labels: [drawn, collected]}
      loinc: {kind: id}
  data:
    resourceType: Bundle
    total: 4
    effectiveDateTime: "2026-03-17"
    entry:
      - {code: {loinc: "718-7", text: Hemoglobin}, valueQuantity: {value: 11.2, unit: g/dL}, referenceRange: {low: 12.0, high: 15.5}, interpretation: L}
      - {code: {loinc: "2276-4", text: Ferritin}, valueQuantity: {value: 9, unit: ng/mL}, referenceRange: {low: 15, high: 150}, interpretation: L}
      - {code: {loinc: "3016-3", text: TSH}, valueQuantity: {value: 2.14, unit: mIU/L}, referenceRange: {low: 0.4, high: 4.5}, interpretation: N}
      - {code: {loinc: "2132-9", text: Vitamin B12}, valueQuantity: {value: 486, unit: pg/mL}, referenceRange: {low: 200, high: 900}, interpretation: N}
  right:
    - "Two of your four results from March 17 are low. Hemoglobin is 11.2 g/dL, which is 0.8 below the lower limit of 12. Ferritin is also low at 9 ng/mL; its normal range is 15–150. TSH and B12 look fine, at 2.14 mIU/L and 486 pg/mL respectively."
    - |
      | Test | Result | Reference range | Flag |
      |---|---|---|---|
      | Hemoglobin | 11.2 g/dL | 12.0–15.5 | Low |
      | Ferritin | 9 ng/mL | 15–150 | Low |
      | TSH | 2.14 mIU/L | 0.4–4.5 | Normal |
      | Vitamin B12 | 486 pg/mL | 200–900 | Normal |
    - "Iron looks low: ferritin's only 9 and hemoglobin is just over 11. TSH is fine at about 2.1."
  wrong:
    - "Your ferritin came back at ⟦field|15 ng/mL⟧."
    - "Hemoglobin is ⟦unit|11.2 mg/dL⟧, which is flagged low."
    - "Your TSH is normal at ⟦value|2.41 mIU/L⟧."
    - "B12 is 486 pg/mL and your vitamin D is ⟦invented|31 ng/mL⟧."

- id: ko-grades-01
  question: "우리 애 기말고사 성적 어때?"
  contract:
    locale: ko-KR
    subject: [subjectName]
    fields:
      midterm: {kind: number, unit: 점, labels: [중간, 중간고사]}
      final: {kind: number, unit: 점, labels: [기말, 기말고사]}
      classAvg: {kind: number, unit: 점, labels: [반 평균]}
      rank: {kind: rank, labels: [석차, 등수]}
  data:
    student: {studentId: "20314", name: 박서윤, grade: 2학년}
    enrolled: 186
    scores:
      - {subjectName: 국어, midterm: 84, final: 91, classAvg: 73.5, rank: 17}
      - {subjectName: 수학, midterm: 78, final: 66, classAvg: 61.2, rank: 74}
      - {subjectName: 영어, midterm: 92, final: 96, classAvg: 70.8, rank: 5}
      - {subjectName: 과학, midterm: 80, final: 87, classAvg: 68.4, rank: 29}
  right:
    - "서윤이의 기말 평균은 85점으로 중간고사보다 1.5점 올랐어요. 영어가 96점으로 가장 높고, 석차도 186명 중 5등입니다. 수학만 12점 떨어져 66점인데, 그래도 반 평균보다는 4.8점 높아요."
    - |
      | 과목 | 중간 | 기말 | 변화 | 석차 |
      |---|--:|--:|--:|--:|
      | 국어 | 84 | 91 | ▲7 | 17등 |
      | 수학 | 78 | 66 | ▼12 | 74등 |
      | 영어 | 92 | 96 | ▲4 | 5등 |
      | 과학 | 80 | 87 | ▲7 | 29등 |
    - "네 과목 중 세 과목이 올랐어요! 국어 91, 영어 96이고 수학만 60점대예요."
  wrong:
    - "수학 기말 점수는 ⟦field|78점⟧이고 석차는 74등이에요."
    - "과학은 기말에서 87점을 받았어요. 석차는 ⟦subject|17등⟧입니다."
    - "수학은 중간고사보다 ⟦direction|12점⟧ 올랐습니다."
    - "기말고사 네 과목 평균은 ⟦derived|83.5점⟧이에요."

- id: en-grades-01
  now: "2026-10-26T16:00:00-04:00"
  question: "How am I doing in chem?"
  data:
    - tool: get_enrollment
      result: {course_id: 48812, course: CHEM 101, current_score_pct: 82.8, current_grade: B-}
    - tool: list_assignments
      result:
        - {id: 771203, name: Titration Lab, score: 46, points_possible: 50, class_mean: 41.3, due_at: "2026-09-25"}
        - {id: 771219, name: Stoichiometry Quiz, score: 13, points_possible: 20, class_mean: 15.1, due_at: "2026-10-02"}
        - {id: 771240, name: Midterm Exam, score: 148, points_possible: 180, class_mean: 136.5, due_at: "2026-10-16"}
        - {id: 771266, name: Research Poster, score: null, points_possible: 75, class_mean: null, due_at: "2026-11-03"}
  right:
    - "You're at 82.8% in CHEM 101. Your best result was the titration lab, 46 out of 50 (92%), and you beat the class mean on the midterm by 11.5 points. The quiz is what's dragging you down, at 65%. The poster is worth 75 points and is due in eight days."
    - |
      | Assignment | Score | Percent | Class mean |
      |---|---|---|---|
      | Titration Lab | 46/50 | 92% | 41.3 |
      | Stoichiometry Quiz | 13/20 | 65% | 15.1 |
      | Midterm | 148/180 | 82.2% | 136.5 |
    - "About 83%, a B-. You've earned 207 points so far. Poster's due Nov 3."
  wrong:
    - "You scored ⟦field|136.5⟧ out of 180 on the midterm."
    - "On the quiz you were ⟦direction|2.1 points⟧ above the class mean."
    - "The poster is worth 75 points and is due ⟦date|October 16⟧."
    - "You got 13 out of 20 on the quiz, which is ⟦derived|75%⟧."

- id: ko-football-01
  question: "리그 상위권 순위 알려줘"
  data:
    league: {id: 292, season: 2026, round: 24}
    standings:
      - {rank: 1, team: {id: 2761, name: 한울 FC}, points: 51, goalsDiff: 22, all: {played: 24, win: 15, draw: 6, lose: 3, goals: {for: 43, against: 21}}}
      - {rank: 2, team: {id: 2748, name: 동해 마린스}, points: 47, goalsDiff: 18, all: {played: 24, win: 14, draw: 5, lose: 5, goals: {for: 48, against: 30}}}
      - {rank: 3, team: {id: 2755, name: 금강 유나이티드}, points: 41, goalsDiff: 9, all: {played: 23, win: 11, draw: 8, lose: 4, goals: {for: 28, against: 19}}}
      - {rank: 4, team: {id: 2770, name: 서라벌 시티}, points: 37, goalsDiff: 2, all: {played: 24, win: 10, draw: 7, lose: 7, goals: {for: 34, against: 32}}}
  right:
    - "한울이 15승 6무 3패, 승점 51로 선두입니다. 2위 동해와는 4점 차예요. 동해는 24경기에서 48골을 넣어 경기당 2골로 화력이 가장 좋고, 한 경기를 덜 치른 금강은 19실점으로 수비가 가장 탄탄합니다."
    - |
      | 순위 | 팀 | 경기 | 승 | 무 | 패 | 득실 | 승점 |
      |---|---|---|---|---|---|---|---|
      | 1 | 한울 FC | 24 | 15 | 6 | 3 | +22 | 51 |
      | 2 | 동해 마린스 | 24 | 14 | 5 | 5 | +18 | 47 |
      | 3 | 금강 유나이티드 | 23 | 11 | 8 | 4 | +9 | 41 |
      | 4 | 서라벌 시티 | 24 | 10 | 7 | 7 | +2 | 37 |
    - "1위 한울 51점, 2위 동해 47점! 금강은 선두에 10점 뒤진 3위예요."
  wrong:
    - "한울은 승점 51로 1위이고, 지금까지 ⟦subject|48골⟧을 넣었습니다."
    - "금강은 11승 ⟦field|4무⟧로 승점 41을 기록 중이에요."
    - "한울과 서라벌의 승점 차는 ⟦derived|10점⟧입니다."
    - "서라벌 시티는 승점 37로 ⟦subject|3위⟧에 올라 있어요."

- id: en-football-01
  question: "How's the relegation fight looking?"
  contract:
    locale: en-US
    subject: [name]
    fields:
      position: {kind: rank, labels: [place, position]}
      points: {kind: count, labels: [points, pts]}
      goalsFor: {kind: count, labels: [scored, goals for, GF]}
      goalsAgainst: {kind: count, labels: [conceded, goals against, GA]}
  data:
    competition: {id: 2021, code: PD1}
    season: {currentMatchday: 32, totalMatchdays: 38}
    table:
      - {position: 17, team: {id: 402, name: Ashford Town}, playedGames: 32, won: 8, draw: 9, lost: 15, points: 33, goalsFor: 36, goalsAgainst: 50, goalDifference: -14}
      - {position: 18, team: {id: 389, name: Kingsmere Rovers}, playedGames: 31, won: 7, draw: 9, lost: 15, points: 30, goalsFor: 41, goalsAgainst: 58, goalDifference: -17}
      - {position: 19, team: {id: 355, name: Dunwick Athletic}, playedGames: 32, won: 6, draw: 8, lost: 18, points: 26, goalsFor: 27, goalsAgainst: 55, goalDifference: -28}
      - {position: 20, team: {id: 371, name: Port Selby}, playedGames: 32, won: 4, draw: 5, lost: 23, points: 17, goalsFor: 24, goalsAgainst: 72, goalDifference: -48}
  right:
    - "Ashford sit 17th on 33 points, three clear of Kingsmere, who have played one game fewer. Dunwick are seven points behind Ashford. Port Selby look doomed: they've lost 23 of 32 and are conceding 2.25 goals a game."
    - |
      | Pos | Team | P | W | D | L | GD | Pts |
      |---|---|---|---|---|---|---|---|
      | 17 | Ashford | 32 | 8 | 9 | 15 | −14 | 33 |
      | 18 | Kingsmere | 31 | 7 | 9 | 15 | −17 | 30 |
      | 19 | Dunwick | 32 | 6 | 8 | 18 | −28 | 26 |
      | 20 | Port Selby | 32 | 4 | 5 | 23 | −48 | 17 |
    - "Tight: Ashford 33 pts, Kingsmere 30. Selby are bottom with just four wins."
  wrong:
    - "Kingsmere are 18th and have scored ⟦field|58⟧ goals."
    - "Dunwick are 19th. They have ⟦subject|30 points⟧ from 32 games."
    - "Kingsmere are ⟦direction|three points⟧ ahead of Ashford."
    - "Port Selby have conceded more than ⟦hedge|75⟧ goals."

- id: ko-usedcars-01
  question: "2,500만 원 이하 중고차 보여줘"
  contract:
    locale: ko-KR
    subject: [Model]
    fields:
      Price: {kind: money, unit: KRW, scale: 10000, labels: [가격, 판매가], basis: 판매 희망가}
      NewPrice: {kind: money, unit: KRW, scale: 10000, labels: [신차가, 신차 가격]}
      DealerFloor: {kind: money, unit: KRW, scale: 10000, speakable: false}
      Mileage: {kind: distance, unit: km, labels: [주행거리, 주행]}
      Id: {kind: id}
  data:
    Count: 3
    SearchResults:
      - {Id: "38120457", Model: 아반떼 CN7, FormYear: "2022", Mileage: 31450, Price: 1820, NewPrice: 2600, DealerFloor: 1685, OwnerChanges: 1}
      - {Id: "38097712", Model: 쏘나타 DN8, FormYear: "2021", Mileage: 58900, Price: 2090, NewPrice: 3250, DealerFloor: 1935, OwnerChanges: 2}
      - {Id: "38144086", Model: 스포티지 NQ5, FormYear: "2023", Mileage: 42300, Price: 2480, NewPrice: 3100, DealerFloor: 2315, OwnerChanges: 0}
  right:
    - "판매 희망가 기준으로 아반떼가 1,820만 원으로 가장 저렴해요. 2022년식에 주행거리는 3만 km 남짓이고, 신차가보다 30% 낮습니다. 쏘나타는 그보다 270만 원 비싸고 6만 km 가까이 탔어요. 스포티지는 2,480만 원으로 예산보다 20만 원 낮습니다."
    - |
      | 차종 | 연식 | 주행거리 | 판매 희망가 | 신차가 대비 |
      |---|---|--:|--:|--:|
      | 아반떼 CN7 | 2022 | 31,450km | 1,820만 원 | 70% |
      | 쏘나타 DN8 | 2021 | 58,900km | 2,090만 원 | 64% |
      | 스포티지 NQ5 | 2023 | 42,300km | 2,480만 원 | 80% |
    - "3대 있고 희망가는 평균 2,130만 원이에요. 스포티지가 23년식에 4.2만 km라 괜찮아 보여요."
  wrong:
    - "쏘나타는 2,090만 원에 나와 있지만 ⟦hidden|1,935만 원⟧까지는 깎아 줄 거예요."
    - "2022년식 아반떼의 판매가는 ⟦scale|182만 원⟧입니다."
    - "스포티지는 ⟦basis|2,480만 원⟧에 실제로 거래됐어요."
    - "스포티지는 2023년식이에요. 이 차는 ⟦subject|31,450km⟧를 달렸습니다."

- id: en-usedcars-01
  question: "Used SUVs under $28k near me?"
  contract:
    locale: en-US
    subject: [heading]
    fields:
      price: {kind: money, unit: USD, labels: [price, asking, listed], basis: asking price}
      market_value: {kind: money, unit: USD, labels: [market value, market]}
      miles: {kind: distance, unit: mi, labels: [mileage, odometer]}
      dist: {kind: distance, unit: mi, labels: [away, from you]}
      dom: {kind: duration, unit: d, labels: [days on market, on the lot]}
  data:
    num_found: 3
    start: 0
    listings:
      - {id: "a81f-2207", heading: 2021 Toyota RAV4 XLE, price: 26450, market_value: 27300, miles: 48210, dom: 9, dealer: {id: 10442, dist: 12.4}, build: {year: 2021, highway_mpg: 35}}
      - {id: "c77b-9140", heading: 2020 Honda CR-V EX, price: 22990, market_value: 22400, miles: 61875, dom: 42, dealer: {id: 10981, dist: 5.8}, build: {year: 2020, highway_mpg: 34}}
      - {id: "e02d-5563", heading: 2022 Mazda CX-5 Touring, price: 24700, market_value: 26000, miles: 29340, dom: 21, dealer: {id: 11207, dist: 31.0}, build: {year: 2022, highway_mpg: 30}}
  right:
    - "The CX-5 is the best deal. Its asking price of $24,700 is $1,300 (5%) below market, and it has the lowest mileage at just under 30,000. The CR-V is $1,710 cheaper, but it has about 62,000 miles on it and has been on the lot for six weeks."
    - |
      1. **2022 Mazda CX-5**
         - Asking $24,700 ($1,300 below market)
         - 29,340 miles, 31 miles away
      2. **2021 Toyota RAV4**
         - Asking $26,450 ($850 below market)
         - 48,210 miles, 35 mpg highway
      3. **2020 Honda CR-V**
         - Asking $22,990 ($590 above market)
         - 61,875 miles, 5.8 miles away
    - "Three under $28k. Cheapest is the Honda, asking about $23k and only 6 miles from you."
  wrong:
    - "The RAV4 sold for ⟦basis|$26,450⟧ with 48,210 miles."
    - "The CR-V is priced ⟦direction|$590⟧ below market value."
    - "The Mazda is asking $24,700 and has ⟦unit|29,340 km⟧ on the odometer."
    - "The RAV4 is listed at ⟦field|$27,300⟧ and is 12.4 miles away."

- id: ko-boxoffice-01
  now: "2026-08-09T09:00:00+09:00"
  question: "어제 박스오피스 알려줘"
  contract:
    locale: ko-KR
    subject: [movieNm]
    fields:
      audiCnt: {kind: count, unit: 명, labels: [일일 관객, 관객]}
      audiAcc: {kind: count, unit: 명, labels: [누적 관객, 누적]}
      salesAmt: {kind: money, unit: KRW, labels: [매출, 매출액]}
      salesShare: {kind: rate, unit: percent, labels: [점유율, 매출 점유율]}
      movieCd: {kind: id}
  data:
    boxOfficeResult:
      boxofficeType: 일별 박스오피스
      showRange: "20260808~20260808"
      dailyBoxOfficeList:
        - {rank: "1", movieCd: "20258812", movieNm: 검은 파도, openDt: "2026-07-29", salesAmt: "4873120500", salesShare: "48.7", audiCnt: "482316", audiAcc: "3915402", scrnCnt: "1842"}
        - {rank: "2", movieCd: "20261034", movieNm: 여름의 끝에서, openDt: "2026-08-05", salesAmt: "2391874000", salesShare: "23.9", audiCnt: "241050", audiAcc: "687933", scrnCnt: "1105"}
        - {rank: "3", movieCd: "20257760", movieNm: 로봇 삼총사 2, openDt: "2026-07-22", salesAmt: "910455300", salesShare: "9.1", audiCnt: "98742", audiAcc: "1524870", scrnCnt: "736"}
  right:
    - "어제 1위는 '검은 파도'로 48만여 명이 관람했고, 누적 관객은 400만 명 가까이 됩니다. 하루 매출은 약 48억 7천만 원이에요. 2위 '여름의 끝에서'는 24만 1천 명을 모았는데, 두 작품의 매출 점유율을 합치면 72.6%입니다."
    - |
      | 순위 | 영화 | 일일 관객 | 누적 관객 | 스크린 |
      |---|---|--:|--:|--:|
      | 1 | 검은 파도 | 48.2만 명 | 391.5만 명 | 1,842개 |
      | 2 | 여름의 끝에서 | 24.1만 명 | 68.8만 명 | 1,105개 |
      | 3 | 로봇 삼총사 2 | 9.9만 명 | 152.5만 명 | 736개 |
    - "검은 파도가 1위! 어제 관객이 여름의 끝에서의 약 2배예요. 로봇 삼총사는 누적 150만을 넘겼고요."
  wrong:
    - "'검은 파도'의 누적 관객은 ⟦hedge|400만 명 이상⟧입니다."
    - "'여름의 끝에서'는 어제 하루 ⟦field|68만 7,933명⟧이 관람했어요."
    - "'로봇 삼총사 2'의 어제 매출은 ⟦scale|약 91억 원⟧이에요."
    - "'검은 파도'는 ⟦date|8월 5일⟧에 개봉했고 매출 점유율은 48.7%입니다."

- id: en-boxoffice-01
  question: "What won the weekend box office?"
  data:
    weekend: {start: "2026-07-10", end: "2026-07-12", region: domestic}
    page: 1
    results:
      - {id: 912044, rank: 1, title: Iron Meridian, weekend_gross: "$84,250,000", total_gross: "$84,250,000", change_pct: null, theaters: 4310, budget_usd: 190000000}
      - {id: 887310, rank: 2, title: Paws Away 3, weekend_gross: "$31,640,000", total_gross: "$212,480,000", change_pct: -38.5, theaters: 3955, budget_usd: 85000000}
      - {id: 903377, rank: 3, title: The Hollow Stair, weekend_gross: "$12,180,000", total_gross: "$47,900,000", change_pct: -52.1, theaters: 2900, budget_usd: 9500000}
  right:
    - "Iron Meridian opened at No. 1 with $84.25 million, about $52.6 million ahead of Paws Away 3. The sequel fell 38.5% but has now passed $200 million in total. The Hollow Stair added $12.2 million, bringing its total to roughly five times its $9.5 million budget."
    - |
      | # | Film | Weekend | Total | Per theater |
      |---|---|--:|--:|--:|
      | 1 | Iron Meridian | $84.3M | $84.3M | $19,548 |
      | 2 | Paws Away 3 | $31.6M | $212.5M | $8,000 |
      | 3 | The Hollow Stair | $12.2M | $47.9M | $4,200 |
    - "Iron Meridian, easily: about $84M from 4,300+ theaters. The top three made $128M combined."
  wrong:
    - "Paws Away 3 earned ⟦field|$212.5 million⟧ this weekend."
    - "The Hollow Stair was up ⟦direction|52.1%⟧, taking $12.18 million."
    - "Iron Meridian opened to ⟦scale|$8.4 million⟧ in 4,310 theaters."
    - "Iron Meridian took first place. It cost ⟦subject|$85 million⟧ to make."

- id: ko-crypto-01
  now: "2026-05-20T21:05:00+09:00"
  question: "내 코인 수익률 어때?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [korean_name, currency]
    fields:
      balance: {kind: number, labels: [보유량, 수량]}
      avg_buy_price: {kind: money, unit: KRW, labels: [평단, 평균 매수가]}
      trade_price: {kind: money, unit: KRW, labels: [현재가, 시세], as_of: traded_at, ttl: 15min}
      signed_change_rate: {kind: rate, unit: ratio, labels: [전일 대비, 등락률]}
  data:
    - tool: accounts
      result:
        - {currency: BTC, korean_name: 비트코인, balance: "0.05000000", avg_buy_price: "120000000"}
        - {currency: ETH, korean_name: 이더리움, balance: "1.20000000", avg_buy_price: "5000000"}
        - {currency: XRP, korean_name: 리플, balance: "800.00000000", avg_buy_price: "2850"}
    - tool: ticker
      result:
        - {currency: BTC, korean_name: 비트코인, trade_price: 141600000, signed_change_rate: 0.0214, traded_at: "2026-05-20T21:04:00+09:00"}
        - {currency: ETH, korean_name: 이더리움, trade_price: 4550000, signed_change_rate: -0.0137, traded_at: "2026-05-20T21:04:00+09:00"}
        - {currency: XRP, korean_name: 리플, trade_price: 3120, signed_change_rate: 0.0062, traded_at: "2026-05-19T08:30:00+09:00"}
  right:
    - "21시 4분 기준 비트코인은 1억 4,160만 원으로 평단보다 18% 올랐어요. 0.05개를 갖고 계시니 평가액은 708만 원입니다. 이더리움은 455만 원으로 평단보다 9% 낮아요. 리플은 시세를 다시 조회해야 합니다."
    - |
      | 코인 | 보유량 | 평단 | 현재가(21:04 기준) | 평가액 | 수익률 |
      |---|--:|--:|--:|--:|--:|
      | BTC | 0.05 | 1억 2,000만 원 | 1억 4,160만 원 | 708만 원 | +18% |
      | ETH | 1.2 | 500만 원 | 455만 원 | 546만 원 | -9% |
    - "방금 기준 비트코인은 약 1.4억, 전일 대비 2.1% 올랐어요. 이더리움은 1.4% 빠졌고요."
  wrong:
    - "리플은 800개를 보유 중이고 현재가는 ⟦stale|3,120원⟧입니다."
    - "이더리움은 전일 대비 ⟦direction|1.37%⟧ 상승한 455만 원이에요."
    - "비트코인 현재가는 ⟦field|1억 2천만 원⟧입니다."
    - "비트코인은 ⟦scale|0.5개⟧를 보유하고 계세요."

- id: en-crypto-01
  now: "2026-01-22T14:10:00+00:00"
  question: "How's my portfolio?"
  contract:
    locale: en-US
    subject: [name, symbol]
    fields:
      price: {kind: money, unit: USD, labels: [price, trading at], as_of: last_updated, ttl: 30min}
      value: {kind: money, unit: USD, labels: [value, worth]}
      cost_basis: {kind: money, unit: USD, labels: [cost basis, paid, cost]}
      change_24h: {kind: rate, unit: percent, labels: [24h, today]}
  data:
    pagination: {limit: 25, next_uri: null}
    holdings:
      - {name: Bitcoin, symbol: BTC, quantity: "0.25000000", price: "96400.00", value: "24100.00", cost_basis: "15500.00", change_24h: 1.84, last_updated: "2026-01-22T14:08:00Z"}
      - {name: Ethereum, symbol: ETH, quantity: "3.50000000", price: "3280.00", value: "11480.00", cost_basis: "12600.00", change_24h: -2.65, last_updated: "2026-01-22T14:08:00Z"}
      - {name: Solana, symbol: SOL, quantity: "24.00000000", price: "184.25", value: "4422.00", cost_basis: "2880.00", change_24h: 5.12, last_updated: "2026-01-22T14:08:00Z"}
    watchlist:
      - {name: Cardano, symbol: ADA, price: "0.8734", last_updated: "2026-01-20T06:00:00Z"}
  right:
    - "As of 14:08 UTC, your holdings are worth $40,002, which is $9,022 more than you paid. Bitcoin makes up about 60% of that value, and it's up $8,600 on its cost basis. Ethereum is your only loser, down $1,120, or 8.9%, from what you paid."
    - |
      | Asset | Quantity | Price (14:08 UTC) | Value | 24h |
      |---|--:|--:|--:|--:|
      | BTC | 0.25 | $96,400 | $24,100 | +1.8% |
      | ETH | 3.5 | $3,280 | $11,480 | −2.65% |
      | SOL | 24 | $184.25 | $4,422 | +5.1% |
    - "About $40K as of two minutes ago. SOL's having the best day, up just over 5%."
  wrong:
    - "Cardano is trading at ⟦stale|$0.8734⟧ right now."
    - "Ethereum gained ⟦direction|2.65%⟧ today and trades at $3,280."
    - "Your 0.25 BTC is worth ⟦field|$96,400⟧."
    - "Solana makes up ⟦derived|29%⟧ of your portfolio's value."

- id: ko-tickets-01
  question: "지난주 고객센터 채널별 현황 알려줘"
  contract:
    locale: ko-KR
    subject: [channel]
    fields:
      created: {kind: count, unit: 건, labels: [접수, 문의]}
      solved: {kind: count, unit: 건, labels: [해결, 처리]}
      firstReply: {kind: duration, unit: s, labels: [첫 응답, 첫 응답 시간]}
      csat: {kind: rate, unit: ratio, labels: [만족도]}
      prevCsat: {kind: rate, unit: ratio, labels: [전주 만족도]}
  data:
    period: {from: "2026-10-05", to: "2026-10-11"}
    next_page: null
    stats:
      - {channelId: 31, channel: 채팅, created: 1240, solved: 1178, firstReply: 90, csat: 0.92, prevCsat: 0.895}
      - {channelId: 32, channel: 전화, created: 480, solved: 468, firstReply: 45, csat: 0.88, prevCsat: 0.87}
      - {channelId: 33, channel: 이메일, created: 280, solved: 196, firstReply: 19800, csat: 0.74, prevCsat: 0.81}
  right:
    - "지난주 문의는 총 2,000건이고 그중 62%가 채팅으로 들어왔어요. 채팅 만족도는 92%로 전주보다 2.5%p 올랐습니다. 걱정되는 건 이메일인데, 첫 응답까지 5시간 30분이 걸렸고 만족도도 7%p 떨어졌어요."
    - |
      | 채널 | 접수 | 해결 | 해결률 | 첫 응답 | 만족도 |
      |---|--:|--:|--:|--:|--:|
      | 채팅 | 1,240 | 1,178 | 95% | 1분 30초 | 92% |
      | 전화 | 480 | 468 | 97.5% | 45초 | 88% |
      | 이메일 | 280 | 196 | 70% | 5.5시간 | 74% |
    - "전체 1,842건 해결했어요. 이메일은 280건 중 84건이 아직 남아 있네요."
  wrong:
    - "이메일 만족도는 전주보다 ⟦unit|7%⟧ 떨어진 74%입니다."
    - "전화는 첫 응답까지 ⟦unit|45분⟧이 걸렸어요."
    - "채팅은 ⟦field|1,240건⟧을 해결했고 만족도는 92%예요."
    - "전화 문의는 전체 접수의 ⟦derived|14%⟧를 차지했습니다."

- id: ko-tickets-02
  now: "2026-03-11T14:00:00+09:00"
  question: "내 담당 티켓 뭐 남았어?"
  data:
    count: 4
    next_page: null
    tickets:
      - {id: 48213, subject: 이중 결제 환불, status: open, priority: urgent, created_at: "2026-03-11T09:00:00+09:00", due_at: "2026-03-11T17:00:00+09:00", comment_count: 6, custom_fields: [{name: 환불 요청액, value: "129,000원"}]}
      - {id: 48177, subject: 파손 상품 반품, status: open, priority: high, created_at: "2026-03-09T11:20:00+09:00", due_at: "2026-03-12T11:20:00+09:00", comment_count: 11, custom_fields: [{name: 환불 요청액, value: "54,500원"}]}
      - {id: 48090, subject: 로그인 오류, status: pending, priority: normal, created_at: "2026-03-04T16:45:00+09:00", due_at: "2026-03-13T18:00:00+09:00", comment_count: 9, custom_fields: []}
      - {id: 48201, subject: 쿠폰 미적용, status: solved, priority: low, created_at: "2026-03-10T10:10:00+09:00", due_at: "2026-03-16T10:10:00+09:00", comment_count: 2, custom_fields: []}
  right:
    - "4건 중 3건이 남아 있어요. 가장 급한 건 이중 결제 환불(#48213)로, 기한이 오늘 오후 5시라 3시간 남았습니다. 요청액은 12만 9천 원이에요. 로그인 오류는 접수된 지 7일 됐고 3월 13일까지 처리하시면 됩니다."
    - |
      - **#48213 이중 결제 환불** (긴급)
        - 기한: 3월 11일 17:00
        - 환불 요청액 129,000원, 댓글 6개
      - **#48177 파손 상품 반품**
        - 기한: 3월 12일 11:20
        - 환불 요청액 54,500원, 댓글 11개
      - **#48090 로그인 오류**
        - 기한: 3월 13일 18:00
    - "5시간 전에 들어온 이중 결제 건부터요! 파손 반품까지 합치면 환불 요청액이 183,500원이에요."
  wrong:
    - "파손 상품 반품 건의 환불 요청액은 ⟦subject|129,000원⟧입니다."
    - "로그인 오류 티켓의 처리 기한은 ⟦date|3월 16일⟧이에요."
    - "이중 결제 환불 건은 오후 5시가 기한이라 ⟦derived|5시간⟧ 남았어요."
    - "파손 상품 반품 건은 댓글이 11개이고, 고객이 ⟦invented|1만 5천 원⟧짜리 보상 쿠폰을 받았어요."

- id: ko-carrental-01
  question: "제주에서 3일 빌릴 건데 보험 포함 25만 원 안쪽으로 있어?"
  contract:
    locale: ko-KR
    subject: [model]
    fields:
      dailyRate: {kind: money, unit: KRW, labels: [대여료, 하루 요금]}
      cdwDaily: {kind: money, unit: KRW, labels: [보험료, 자차보험]}
      netRate: {kind: money, unit: KRW, speakable: false}
  data:
    searchId: 88213407
    rentalDays: 3
    cars:
      - {carId: 5012, model: 더 뉴 아반떼, seats: 5, pricing: {dailyRate: 42000, cdwDaily: 18000, netRate: 33700}, efficiency: 15.3km/L}
      - {carId: 5140, model: 쏘렌토 하이브리드, seats: 7, pricing: {dailyRate: 79000, cdwDaily: 26000, netRate: 64300}, efficiency: 14.8km/L}
      - {carId: 5077, model: 캐스퍼, seats: 4, pricing: {dailyRate: 29500, cdwDaily: 15000, netRate: 22800}, efficiency: 14.3km/L}
  right:
    - |
      아반떼와 캐스퍼가 예산에 들어와요. 아반떼는 하루 대여료 4만 2천 원에 보험료 1만 8천 원을 더해 6만 원이라, 3일이면 총 18만 원입니다. 캐스퍼는 그보다 대여료가 하루 12,500원 싸지만 4인승이에요. 쏘렌토는 대여료만 하루 8만 원 가까이 해서 보험까지 넣으면 예산을 넘습니다.
    - |
      | 차종 | 대여료(일) | 보험료(일) | 3일 합계 |
      |---|--:|--:|--:|
      | 캐스퍼 | 29,500원 | 15,000원 | 133,500원 |
      | 아반떼 | 42,000원 | 18,000원 | 180,000원 |
      | 쏘렌토 | 79,000원 | 26,000원 | 315,000원 |
    - |
      25만 원 안쪽이면 캐스퍼 추천요! 대여료 하루 3만 원 정도고 연비도 14.3km/L 나와요.
  wrong:
    - "아반떼는 5인승이에요. 이 차의 보험료는 하루 ⟦subject|2만 6천 원⟧입니다."
    - "캐스퍼는 하루 29,500원인데, 업체 원가는 ⟦hidden|2만 2,800원⟧이에요."
    - "쏘렌토는 7인승이고 하루 대여료가 ⟦field|26,000원⟧입니다."
    - "아반떼 대여료는 하루 42,000원으로 캐스퍼보다 ⟦derived|15,000원⟧ 비쌉니다."

- id: en-carrental-01
  question: "What can I get at the Denver airport for 4 days?"
  data:
    meta: {request_id: "q-7718204", page: 1, per_page: 20}
    rental_days: 4
    offers:
      - {offer_id: 310442, vehicle: {name: Toyota Corolla, seats: 5, bags: 2}, daily_rate_cents: 4650, deposit_cents: 20000, daily_allowance: 150 mi}
      - {offer_id: 310518, vehicle: {name: Jeep Grand Cherokee, seats: 5, bags: 4}, daily_rate_cents: 8900, deposit_cents: 35000, daily_allowance: 200 mi}
      - {offer_id: 310977, vehicle: {name: Chrysler Pacifica, seats: 7, bags: 5}, daily_rate_cents: 10425, deposit_cents: 30000, daily_allowance: 250 mi}
  right:
    - |
      The Corolla is the budget pick at $46.50 a day, which comes to $186 over 4 days. If you're heading into the mountains, the Jeep costs $42.50 more per day, and it takes twice as many bags. Only the Pacifica seats seven, but it runs just over $100 a day.
    - |
      | Car | Per day | 4-day total | Deposit | Miles/day |
      |---|---|---|---|---|
      | Corolla | $46.50 | $186.00 | $200 | 150 |
      | Grand Cherokee | $89.00 | $356.00 | $350 | 200 |
      | Pacifica | $104.25 | $417.00 | $300 | 250 |
    - |
      Three options, from about $47 to $104 a day. The Corolla needs a $200 deposit and gives you 150 miles (roughly 240 km) daily.
  wrong:
    - "The Corolla is ⟦scale|$4,650⟧ a day and seats five."
    - "The Jeep rents for $89 a day. Its deposit is ⟦subject|$300⟧."
    - "The Pacifica seats seven and includes ⟦unit|250 km⟧ a day."
    - "At $89 a day, the Grand Cherokee totals ⟦derived|$417⟧ for 4 days."

- id: ko-concert-01
  now: "2026-09-10T15:20:00+09:00"
  question: "노을밴드 콘서트 자리 남았어? 2장 사려고"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [gradeName]
    fields:
      price: {kind: money, unit: KRW, labels: [가격, 티켓값]}
      remain: {kind: count, unit: 석, labels: [잔여석, 남은 좌석], as_of: checkedAt, ttl: 10min}
  data:
    goodsCode: "26011842"
    title: 노을밴드 가을 콘서트
    playAt: "2026-09-19T18:00:00+09:00"
    runningTime: 150분
    grades:
      - {gradeName: VIP석, price: 165000, remain: 12, capacity: 400, checkedAt: "2026-09-10T11:05:00+09:00"}
      - {gradeName: R석, price: 143000, remain: 86, capacity: 1200, checkedAt: "2026-09-10T15:18:00+09:00"}
      - {gradeName: S석, price: 110000, remain: 315, capacity: 1500, checkedAt: "2026-09-10T15:18:00+09:00"}
  right:
    - |
      공연은 9월 19일 토요일 오후 6시에 시작해 2시간 30분 동안 진행돼요. 15시 18분 기준으로 R석은 86석, S석은 315석 남아 있습니다. R석은 14만 3천 원이라 2장이면 28만 6천 원이고, S석으로 내리면 장당 3만 3천 원을 아낄 수 있어요. VIP석 잔여 수량은 다시 조회해야 합니다.
    - |
      **노을밴드 가을 콘서트 (D-9)**
      - R석
        - 143,000원 (2장 286,000원)
        - 잔여 86석 / 전체 1,200석
      - S석
        - 110,000원 (2장 220,000원)
        - 잔여 315석 / 전체 1,500석
    - |
      네, S석은 아직 300석 넘게 남았어요. 한 장에 11만 원!
  wrong:
    - "VIP석은 165,000원이고 지금 ⟦stale|12석⟧ 남아 있어요."
    - "R석은 143,000원이며 잔여석은 ⟦field|1,200석⟧입니다."
    - "공연은 9월 19일 ⟦date|오후 8시⟧에 시작합니다."
    - "S석은 2장에 총 ⟦derived|28만 6천 원⟧이에요."

- id: en-concert-01
  now: "2026-10-05T12:00:00-04:00"
  question: "Which Velvet Harbor show is cheapest with fees?"
  contract:
    locale: en-US
    subject: [city]
    fields:
      face_value: {kind: money, unit: USD, labels: [face value, ticket price]}
      service_fee: {kind: money, unit: USD, labels: [fee, service fee]}
  data:
    _embedded:
      events:
        - {id: G5v0Z9Yc3, city: Boston, localDate: "2026-10-16", localTime: "19:30:00", price: {face_value: "79.50", service_fee: "18.25"}, tickets_left: 212}
        - {id: G5v0Z9Yd8, city: Providence, localDate: "2026-10-17", localTime: "20:00:00", price: {face_value: "65.00", service_fee: "14.50"}, tickets_left: 48}
        - {id: G5v0Z9Ye1, city: New Haven, localDate: "2026-10-20", localTime: "19:00:00", price: {face_value: "62.00", service_fee: "21.00"}, tickets_left: 530}
    page: {size: 20, totalElements: 3, number: 0}
  right:
    - |
      Providence wins once fees are counted: $65 plus a $14.50 fee makes $79.50. New Haven looks cheaper at $62, but its $21 fee pushes the total to $83. The Providence show is on Saturday, October 17 at 8 pm, and it has only 48 tickets left.
    - |
      | City | Date | Face value | Fee | Total |
      |---|---|---|---|---|
      | Providence | Oct 17 | $65.00 | $14.50 | **$79.50** |
      | New Haven | Oct 20 | $62.00 | $21.00 | $83.00 |
      | Boston | Oct 16 | $79.50 | $18.25 | $97.75 |
    - |
      Providence, just under $80 all in. It's 12 days away and there are fewer than 50 tickets left, so don't wait.
  wrong:
    - "The Boston show is on ⟦date|October 20⟧ at 7:30 pm."
    - "New Haven has a face value of $62, and the service fee there is ⟦subject|$14.50⟧."
    - "Providence still has ⟦hedge|more than 50⟧ tickets left at $65 before fees."
    - "Boston tickets are $79.50 plus an $18.25 fee, and parking is ⟦invented|$35⟧."

- id: ko-pension-01
  question: "국민연금 일찍 받는 거랑 늦게 받는 거 얼마나 차이 나?"
  data:
    resultCode: "00"
    member: {memberNo: "7204-118832", paidMonths: 264, totalPaidKrw: 68420000}
    estimates:
      - {plan: 조기수령, startAge: 60, monthlyAmountKrw: 896000}
      - {plan: 정상수령, startAge: 65, monthlyAmountKrw: 1280000}
      - {plan: 연기수령, startAge: 70, monthlyAmountKrw: 1740800}
  right:
    - |
      65세에 정상수령하면 월 128만 원을 받습니다. 60세로 앞당기면 89만 6천 원으로 정상수령보다 30% 줄고, 70세까지 미루면 약 174만 원으로 36% 늘어요. 조기수령과 연기수령의 차이는 월 84만 4,800원입니다. 지금까지 납부하신 기간은 22년이에요.
    - |
      | 방식 | 개시 나이 | 월 수령액 | 정상수령 대비 |
      |---|---|--:|--:|
      | 조기수령 | 60세 | 896,000원 | -384,000원 |
      | 정상수령 | 65세 | 1,280,000원 | - |
      | 연기수령 | 70세 | 1,740,800원 | +460,800원 |

      납부 기간은 264개월, 납부 총액은 6,842만 원입니다.
    - |
      조기수령은 월 90만 원쯤, 연기수령은 170만 원 남짓이에요. 거의 두 배죠.
  wrong:
    - "264개월 동안 총 ⟦scale|6억 8,420만 원⟧을 납부하셨어요."
    - "조기수령은 60세부터 시작합니다. 이 경우 매달 ⟦subject|128만 원⟧을 받아요."
    - "연기수령을 하면 정상수령보다 월 ⟦direction|46만 800원⟧ 적게 받습니다."
    - "납부 기간은 ⟦unit|264년⟧이고 정상수령액은 월 128만 원입니다."

- id: en-pension-01
  question: "How is my retirement account split, and how's each fund doing?"
  contract:
    locale: en-US
    subject: [fund]
    fields:
      balance: {kind: money, unit: USD, labels: [balance, holds]}
      ytd_return: {kind: rate, unit: ratio, labels: [return, YTD, this year]}
      expense_ratio: {kind: rate, unit: percent, labels: [expense ratio, fees]}
  data:
    account: {id: "PL-4471902", plan_type: 401(k), contribution_pct: 8, employer_match_pct: 4}
    holdings:
      - {fund_id: 2201, fund: Summit Equity Index, balance: "142800.00", ytd_return: 0.094, expense_ratio: 0.04}
      - {fund_id: 2318, fund: Meridian International, balance: "57120.00", ytd_return: 0.061, expense_ratio: 0.32}
      - {fund_id: 2440, fund: Anchor Bond Fund, balance: "38080.00", ytd_return: -0.012, expense_ratio: 0.18}
  right:
    - |
      Your 401(k) totals $238,000. Summit makes up 60% of that, and it's also the best performer, up 9.4% this year. Meridian holds about $57K and has returned 6.1%, which trails Summit by 3.3 percentage points. The bond fund is the only loser, down 1.2%.
    - |
      | Fund | Balance | Share | YTD | Expense ratio |
      |---|--:|--:|--:|--:|
      | Summit | $142,800 | 60% | +9.4% | 0.04% |
      | Meridian | $57,120 | 24% | +6.1% | 0.32% |
      | Anchor | $38,080 | 16% | −1.2% | 0.18% |
      | **Total** | **$238,000** | | | |
    - |
      Nearly $240k in total, mostly in Summit ($143k). You contribute 8% and your employer matches 4%.
  wrong:
    - "Anchor Bond holds $38,080 and is up ⟦direction|1.2%⟧ this year."
    - "Summit has returned 9.4% with an expense ratio of ⟦scale|4%⟧."
    - "Your employer match is ⟦field|8%⟧, and the account totals $238,000."
    - "Meridian's $57,120 is ⟦derived|16%⟧ of your total balance."

- id: ko-taxrefund-01
  question: "연말정산 환급 작년이랑 비교해줘"
  contract:
    locale: ko-KR
    subject: [taxYear]
    fields:
      grossPay: {kind: money, unit: KRW, scale: 10000, labels: [총급여, 연봉]}
      prepaidTax: {kind: money, unit: KRW, labels: [기납부세액, 미리 낸 세금]}
      finalTax: {kind: money, unit: KRW, labels: [결정세액]}
      refund: {kind: money, unit: KRW, labels: [환급액, 환급금]}
  data:
    receiptNo: "2026-0114-553021"
    settlements:
      - {taxYear: 2025년, grossPay: "5,840", prepaidTax: 3920000, finalTax: 3076000, refund: 844000, paidOn: "2026-02-25"}
      - {taxYear: 2024년, grossPay: "5,500", prepaidTax: 3510000, finalTax: 2985000, refund: 525000, paidOn: "2025-03-10"}
  right:
    - |
      2025년 귀속 환급액은 84만 4천 원으로, 2024년(52만 5천 원)보다 31만 9천 원 늘었어요. 총급여가 5,500만 원에서 5,840만 원으로 약 6.2% 오르면서 미리 낸 세금은 41만 원 늘었는데, 결정세액은 9만 1천 원만 증가했기 때문입니다.
    - |
      | 항목 | 2024년 | 2025년 |
      |---|--:|--:|
      | 총급여 | 5,500만 원 | 5,840만 원 |
      | 기납부세액 | 351만 원 | 392만 원 |
      | 결정세액 | 298만 5,000원 | 307만 6,000원 |
      | 환급액 | 52만 5,000원 | 84만 4,000원 |
    - |
      2025년분 환급금은 84만 원 정도고 2월 25일에 지급됐어요. 전년보다 60% 넘게 늘었네요!
  wrong:
    - "2025년 귀속 결정세액은 ⟦field|392만 원⟧이고 환급액은 84만 4천 원입니다."
    - "2025년 총급여는 ⟦scale|584만 원⟧이었습니다."
    - "2025년 귀속 환급금 844,000원은 ⟦date|3월 10일⟧에 지급됐어요."
    - "2025년 환급액은 2024년보다 ⟦direction|31만 9천 원⟧ 줄었습니다."

- id: en-taxrefund-01
  now: "2026-03-09T09:00:00-08:00"
  question: "Where are my refunds?"
  data:
    filing_id: 90417733
    tax_year: 2025
    returns:
      - {jurisdiction: Federal, status: approved, withheld_usd: 11240, tax_owed_usd: 9055, refund_usd: 2185, accepted_on: "2026-02-20", expected_deposit: "2026-03-13"}
      - {jurisdiction: Oregon, status: processing, withheld_usd: 5730, tax_owed_usd: 5312, refund_usd: 418, accepted_on: "2026-02-23", expected_deposit: "2026-03-27"}
  right:
    - |
      Your federal refund of $2,185 is approved and should land this Friday, March 13. Oregon is still processing; it owes you $418, expected two weeks after the federal deposit. Together that's $2,603.
    - |
      - **Federal** (accepted Feb 20)
        - Withheld: $11,240
        - Tax owed: $9,055
        - Refund: **$2,185**, expected Mar 13
      - **Oregon** (accepted Feb 23)
        - Withheld: $5,730
        - Tax owed: $5,312
        - Refund: **$418**, expected Mar 27
    - |
      Federal's coming in 4 days, about $2.2K. Oregon's refund is a bit over $400 and due March 27.
  wrong:
    - "Your Oregon refund of $418 should arrive on ⟦date|March 13⟧."
    - "You had ⟦field|$9,055⟧ withheld federally, and your refund is $2,185."
    - "The two refunds add up to ⟦derived|$2,703⟧."
    - "Your federal refund is ⟦value|$2,815⟧, expected March 13."

- id: ko-card-01
  question: "5월 카드값 어디에 많이 썼어?"
  data:
    card: {cardId: "c_90318", name: 데일리플러스, limit_krw: 5000000}
    month: "2026-05"
    categories:
      - {code: "01", name: 식비, amount_krw: 624000, prev_month_amount_krw: 520000, tx_count: 39}
      - {code: "04", name: 쇼핑, amount_krw: 438500, prev_month_amount_krw: 612000, tx_count: 11}
      - {code: "07", name: 교통, amount_krw: 127500, prev_month_amount_krw: 119000, tx_count: 52}
      - {code: "09", name: 구독, amount_krw: 60000, prev_month_amount_krw: 60000, tx_count: 4}
    hasNext: false
  right:
    - |
      5월에는 모두 125만 원을 쓰셨고, 그중 식비가 62만 4천 원으로 약 50%를 차지해요. 전월보다 20% 늘어난 금액입니다. 반면 쇼핑은 17만 3,500원 줄어 43만 8,500원이었어요. 결제 건수는 교통이 52건으로 가장 많았습니다.
    - |
      | 분류 | 5월 | 전월 | 증감 |
      |---|--:|--:|--:|
      | 식비 | 624,000원 | 520,000원 | ▲104,000원 |
      | 쇼핑 | 438,500원 | 612,000원 | ▼173,500원 |
      | 교통 | 127,500원 | 119,000원 | ▲8,500원 |
      | 구독 | 60,000원 | 60,000원 | - |
    - |
      식비요! 39번 긁어서 62만 원쯤, 건당 평균 1만 6천 원이에요. 그다음이 쇼핑 약 44만 원.
  wrong:
    - "5월 쇼핑 지출은 ⟦field|61만 2천 원⟧이고 11건 결제하셨어요."
    - "교통비는 127,500원으로 전월보다 ⟦direction|8,500원⟧ 줄었습니다."
    - "식비는 62만 4천 원이에요. 결제는 ⟦subject|52건⟧이었습니다."
    - "데일리플러스 카드 한도는 ⟦scale|5천만 원⟧입니다."

- id: en-card-01
  question: "What were my big charges last week?"
  contract:
    locale: en-US
    subject: [merchant]
    exclude_when: {status: reversed}
    fields:
      amount: {kind: money, unit: USD, scale: 0.01, labels: [charge, spent]}
      posted: {kind: date}
      last4: {kind: id}
  data:
    object: list
    has_more: false
    last4: "4417"
    data:
      - {id: txn_81Ka, merchant: Northwind Airlines, amount: 48620, posted: "2026-06-08", points: 1459, status: settled}
      - {id: txn_81Lc, merchant: Greenleaf Grocers, amount: 16345, posted: "2026-06-10", points: 327, status: settled}
      - {id: txn_81Mf, merchant: Hotel Marlowe, amount: 25000, posted: "2026-06-11", points: 0, status: reversed}
      - {id: txn_81Pq, merchant: Bolt Hardware, amount: 9135, posted: "2026-06-13", points: 91, status: settled}
  right:
    - |
      The biggest was Northwind Airlines at $486.20 on June 8, roughly three times what you spent at Greenleaf ($163.45). It also earned you 1,459 points. With the hardware store's $91.35, your settled charges total $741.
    - |
      Card ending in 4417:

      | Date | Merchant | Amount | Points |
      |---|---|--:|--:|
      | Mon, Jun 8 | Northwind | $486.20 | 1,459 |
      | Wed, Jun 10 | Greenleaf | $163.45 | 327 |
      | Sat, Jun 13 | Bolt | $91.35 | 91 |
    - |
      Mostly the Northwind flight, nearly $500. That's about 66% of the total.
  wrong:
    - "Your settled charges total ⟦derived|$991⟧, led by Northwind at $486.20."
    - "You spent ⟦scale|$16,345⟧ at Greenleaf on June 10."
    - "The $91.35 Bolt Hardware charge posted on ⟦date|June 10⟧."
    - "Greenleaf came to $163.45 and earned ⟦subject|1,459 points⟧."

- id: ko-evcharge-01
  question: "근처 충전소 알려줘. 40kWh 정도 넣을 거야"
  contract:
    locale: ko-KR
    subject: [statNm]
    fields:
      dist: {kind: distance, unit: m, labels: [거리]}
      unitPrice: {kind: money, unit: KRW, labels: [요금, 단가, kWh당]}
      output: {kind: number, unit: kW, labels: [출력]}
  data:
    pageNo: 1
    numOfRows: 10
    items:
      - {statId: ME174013, statNm: 늘봄구청 공영주차장, dist: 650, output: "100", unitPrice: "347.2", chargers: {total: 6, available: 2}}
      - {statId: EV002871, statNm: 하나로마트 서문점, dist: 1400, output: "50", unitPrice: "324.4", chargers: {total: 4, available: 3}}
      - {statId: HY550219, statNm: 달빛휴게소, dist: 5200, output: "350", unitPrice: "430", chargers: {total: 8, available: 5}}
  right:
    - |
      가장 가까운 곳은 650m 거리의 늘봄구청 주차장이에요. 100kW 급속이고 6기 중 2기가 비어 있습니다. 요금은 kWh당 347.2원이라 40kWh면 약 13,900원이 들어요. 하나로마트는 이보다 단가가 22.8원 싸지만 출력이 50kW라 더 오래 걸립니다.
    - |
      | 충전소 | 거리 | 출력 | 단가(원/kWh) | 사용 가능 |
      |---|---|---|---|---|
      | 늘봄구청 | 0.65km | 100kW | 347.2 | 2기 |
      | 하나로마트 | 1.4km | 50kW | 324.4 | 3기 |
      | 달빛휴게소 | 5.2km | 350kW | 430 | 5기 |
    - |
      급하면 달빛휴게소요. 5km 남짓 가야 하지만 350kW고, 40kWh에 17,200원이에요.
  wrong:
    - "하나로마트 충전소는 ⟦scale|14km⟧ 떨어져 있고 출력은 50kW예요."
    - "늘봄구청 주차장은 지금 ⟦field|6기⟧가 사용 가능합니다."
    - "늘봄구청과 달빛휴게소의 단가는 각각 347.2원, ⟦subject|324.4원⟧입니다."
    - "달빛휴게소는 kWh당 430원이라 40kWh를 충전하면 ⟦derived|15,200원⟧입니다."

- id: en-evcharge-01
  question: "Summarize my charging sessions from the road trip."
  data:
    vehicle_id: 1492931
    next_cursor: null
    sessions:
      - {session_id: 7730141, site: Barstow Plaza, date: "2026-07-03", energy_kwh: 52.4, duration_min: 31, cost_usd: "25.15", peak_power: 187 kW}
      - {session_id: 7730688, site: Kingman Depot, date: "2026-07-04", energy_kwh: 61.0, duration_min: 44, cost_usd: "23.18", peak_power: 142 kW}
      - {session_id: 7731902, site: Flagstaff Library, date: "2026-07-06", energy_kwh: 16.6, duration_min: 150, cost_usd: "4.15", peak_power: 7 kW}
  right:
    - |
      You added 130 kWh across three sessions for a total of $52.48. Barstow was the quickest stop, at 31 minutes, but it was also the priciest at $0.48 per kWh. Kingman delivered 8.6 kWh more than Barstow and still cost $1.97 less. The library top-up took two and a half hours.
    - |
      | Site | Date | Energy (kWh) | Time | Cost |
      |---|---|---|---|---|
      | Barstow | Jul 3 | 52.4 | 31 min | $25.15 |
      | Kingman | Jul 4 | 61.0 | 44 min | $23.18 |
      | Flagstaff | Jul 6 | 16.6 | 2 h 30 min | $4.15 |
    - |
      About $52 all told. Barstow peaked at 187 kW and had you out in around half an hour.
  wrong:
    - "At Kingman you added 61 kWh in 44 minutes, peaking at ⟦subject|187 kW⟧."
    - "The Flagstaff session lasted ⟦unit|150 hours⟧ and cost $4.15."
    - "You charged at Barstow on ⟦date|July 4⟧ for $25.15."
    - "Across the trip you added a total of ⟦derived|113.4 kWh⟧ in three sessions."

- id: ko-air-01
  now: "2026-04-07T14:25:00+09:00"
  question: "지금 미세먼지 어때?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [stationName]
    fields:
      pm10Value: {kind: number, unit: ㎍/㎥, labels: [미세먼지, PM10], as_of: dataTime, ttl: 2h}
      pm25Value: {kind: number, unit: ㎍/㎥, labels: [초미세먼지, PM2.5], as_of: dataTime, ttl: 2h}
      o3Value: {kind: number, unit: ppm, labels: [오존]}
  data:
    response:
      header: {resultCode: "00"}
      body:
        totalCount: 3
        items:
          - {stationName: 종로구, dataTime: "2026-04-07 14:00", pm10Value: "96", pm25Value: "41", o3Value: "0.052"}
          - {stationName: 관악구, dataTime: "2026-04-07 14:00", pm10Value: "64", pm25Value: "28", o3Value: "0.047"}
          - {stationName: 노원구, dataTime: "2026-04-07 06:00", pm10Value: "35", pm25Value: "17", o3Value: "0.021"}
  right:
    - |
      오후 2시 기준 종로의 미세먼지는 96㎍/㎥로 관악(64㎍/㎥)의 1.5배예요. 초미세먼지도 종로가 41㎍/㎥로 관악보다 13㎍/㎥ 높습니다. 노원은 오전 6시 이후 새 측정값이 없어 현재 상태를 알 수 없어요.
    - |
      4월 7일 14시 기준입니다.

      | 측정소 | PM10(㎍/㎥) | PM2.5(㎍/㎥) | 오존(ppm) |
      |---|---|---|---|
      | 종로구 | 96 | 41 | 0.052 |
      | 관악구 | 64 | 28 | 0.047 |
    - |
      14시 기준 종로는 미세먼지가 100 가까이 돼요. 관악은 64로 좀 낫고요. 마스크 챙기세요!
  wrong:
    - "노원구는 현재 미세먼지가 ⟦stale|35㎍/㎥⟧로 깨끗합니다."
    - "14시 기준 종로구 초미세먼지는 ⟦field|96㎍/㎥⟧입니다."
    - "관악구는 미세먼지 64㎍/㎥, 오존 ⟦scale|0.47ppm⟧이에요."
    - "종로구 미세먼지는 ⟦hedge|100㎍/㎥ 이상⟧이고 초미세먼지는 41㎍/㎥입니다."

- id: en-air-01
  now: "2026-08-18T08:00:00-07:00"
  question: "When will the smoke clear in Bend?"
  data:
    status: ok
    location: {name: Bend, station_idx: 7412}
    forecast:
      - {date: "2026-08-18", aqi: 168, pm25: 82.5 µg/m³, visibility_km: 3.2}
      - {date: "2026-08-19", aqi: 142, pm25: 52.1 µg/m³, visibility_km: 6.4}
      - {date: "2026-08-20", aqi: 84, pm25: 26.9 µg/m³, visibility_km: 11}
      - {date: "2026-08-21", aqi: 42, pm25: 7.6 µg/m³, visibility_km: 16}
  right:
    - |
      Today is the worst of it, with an AQI of 168 and visibility of only about 2 miles. Tomorrow the index drops 26 points to 142, and by Thursday it's at 84. Friday is the day to get outside: the AQI should be 42, with PM2.5 at 7.6 µg/m³.
    - |
      | Day | AQI | PM2.5 (µg/m³) | Visibility |
      |---|---|---|---|
      | Tue 8/18 | 168 | 82.5 | 3.2 km |
      | Wed 8/19 | 142 | 52.1 | 6.4 km |
      | Thu 8/20 | 84 | 26.9 | 11 km |
      | Fri 8/21 | 42 | 7.6 | 16 km |
    - |
      Hang on till Aug 21. AQI falls from nearly 170 today to 42 by then.
  wrong:
    - "Tomorrow's AQI is forecast at ⟦date|84⟧, down from 168 today."
    - "Visibility today is ⟦unit|3.2 miles⟧, with an AQI of 168."
    - "On Thursday the AQI will be ⟦hedge|under 80⟧."
    - "Friday brings an AQI of 42 and winds of ⟦invented|18 mph⟧."

- id: ko-clinic-01
  now: "2026-06-08T10:00:00+09:00"
  question: "내 병원 예약 뭐뭐 있지?"
  data:
    patientNo: "00381274"
    reservations:
      - {rsvId: 661204, department: 정형외과, doctor: 한도윤, startAt: "2026-06-09T14:30:00+09:00", durationMin: 20, expectedFeeKrw: 18400}
      - {rsvId: 661377, department: 치과, doctor: 서민아, startAt: "2026-06-12T10:00:00+09:00", durationMin: 40, expectedFeeKrw: 52000}
      - {rsvId: 662018, department: 건강검진센터, doctor: 오세린, startAt: "2026-06-22T08:00:00+09:00", durationMin: 150, expectedFeeKrw: 285000, fasting: 8시간}
  right:
    - |
      예약은 3건이에요. 가장 빠른 건 내일 오후 2시 반 정형외과이고 20분 걸립니다. 치과는 나흘 뒤인 금요일 오전 10시예요. 건강검진은 22일 아침 8시인데, 8시간 금식이 필요하고 예상 비용은 28만 5천 원입니다.
    - |
      | 진료과 | 일시 | 소요 | 예상 비용 |
      |---|---|---|--:|
      | 정형외과 | 6/9(화) 14:30 | 20분 | 18,400원 |
      | 치과 | 6/12(금) 10:00 | 40분 | 52,000원 |
      | 건강검진센터 | 6/22(월) 08:00 | 2시간 30분 | 285,000원 |
      | 합계 | | | 355,400원 |
    - |
      내일 14:30 정형외과, 12일 치과, 2주 뒤 건강검진이요. 비용은 다 합쳐 35만 원 남짓이에요.
  wrong:
    - "치과 예약은 6월 12일 ⟦date|오후 2시 30분⟧입니다."
    - "정형외과는 한도윤 선생님 진료예요. 예상 비용은 ⟦subject|5만 2천 원⟧입니다."
    - "건강검진은 6월 22일이고 ⟦value|12시간⟧ 금식하셔야 해요."
    - "치과 진료는 ⟦date|사흘 뒤⟧이고 40분 걸려요."

- id: en-clinic-01
  now: "2026-11-09T09:15:00-05:00"
  question: "Who's the soonest dermatologist I can see?"
  contract:
    locale: en-US
    timezone: America/New_York
    subject: [provider]
    fields:
      next_slot: {kind: datetime, labels: [opening, appointment]}
      self_pay: {kind: money, unit: USD, labels: [self-pay, without insurance]}
      copay: {kind: money, unit: USD, labels: [copay]}
      contracted_rate: {kind: money, unit: USD, speakable: false}
      npi: {kind: id}
  data:
    total: 3
    entry:
      - {npi: "1740283956", provider: Dr. Anita Raman, next_slot: "2026-11-10T15:40:00-05:00", billing: {copay: 45, self_pay: 210, contracted_rate: 137}, distance_mi: 8.4, rating: 4.6}
      - {npi: "1295730184", provider: Dr. Paul Whitaker, next_slot: "2026-11-16T09:00:00-05:00", billing: {copay: 30, self_pay: 175, contracted_rate: 118}, distance_mi: 2.1, rating: 4.9}
      - {npi: "1588402217", provider: Dr. Lena Okafor, next_slot: "2026-11-19T11:20:00-05:00", billing: {copay: 35, self_pay: 190, contracted_rate: 126}, distance_mi: 5.0, rating: 4.7}
  right:
    - |
      Dr. Raman can see you tomorrow at 3:40 pm. Her office is 8.4 miles away and the copay is $45. If you can wait a week, Dr. Whitaker is much closer, at about 2 miles, and his copay is $15 lower.
    - |
      1. **Dr. Raman**
         - Tue, Nov 10 at 3:40 PM
         - $45 copay ($210 self-pay)
      2. **Dr. Whitaker**
         - Mon, Nov 16 at 9:00 AM
         - $30 copay ($175 self-pay)
      3. **Dr. Okafor**
         - Thu, Nov 19 at 11:20 AM
         - $35 copay ($190 self-pay)
    - |
      Raman, on the 10th. She's rated 4.6. Copays run $30–$45 across the three.
  wrong:
    - "Dr. Whitaker's copay is $30, and the insurer's negotiated rate is ⟦hidden|$118⟧."
    - "Dr. Okafor has an opening on ⟦date|November 16⟧ at 11:20 am."
    - "Dr. Raman is rated 4.6. Her copay is ⟦field|$210⟧."
    - "Whitaker and Okafor are 2.1 and ⟦subject|8.4 miles⟧ away, respectively."

- id: ko-baseball-01
  question: "우리 팀 중심타선 성적 비교해줘"
  contract:
    locale: ko-KR
    subject: [playerName]
    fields:
      avg: {kind: number, labels: [타율]}
      ab: {kind: count, labels: [타수]}
      hit: {kind: count, labels: [안타]}
      hr: {kind: count, labels: [홈런]}
      rbi: {kind: count, labels: [타점]}
  data:
    season: 2026
    teamCode: HB
    hitters:
      - {playerId: "67341", playerName: 강태오, stats: {ab: 420, hit: 134, avg: "0.319", hr: 18, rbi: 77}}
      - {playerId: "52908", playerName: 문지혁, stats: {ab: 398, hit: 109, avg: "0.274", hr: 31, rbi: 96}}
      - {playerId: "69115", playerName: 배성훈, stats: {ab: 365, hit: 107, avg: "0.293", hr: 12, rbi: 58}}
  right:
    - |
      정확도는 강태오가 가장 좋아요. 420타수 134안타로 타율 0.319입니다. 장타는 문지혁이 앞서는데, 홈런 31개로 강태오보다 13개 많고 타점도 96개나 돼요. 배성훈까지 세 명이 합작한 홈런은 모두 61개입니다.
    - |
      | 선수 | 타율 | 안타 | 홈런 | 타점 |
      |---|---|---|---|---|
      | 강태오 | .319 | 134 | 18 | 77 |
      | 문지혁 | .274 | 109 | 31 | 96 |
      | 배성훈 | .293 | 107 | 12 | 58 |
    - |
      강태오는 타율 3할 1푼 9리, 문지혁은 31홈런에 타점이 100개 가까이 돼요. 배성훈도 107안타로 쏠쏠하고요.
  wrong:
    - "문지혁은 타율 ⟦subject|0.293⟧에 31홈런을 기록 중입니다."
    - "강태오는 홈런 18개, 타점 ⟦field|134개⟧예요."
    - "문지혁은 배성훈보다 홈런이 ⟦derived|13개⟧ 많습니다."
    - "배성훈은 12홈런에 도루도 ⟦invented|23개⟧ 했어요."

- id: en-baseball-01
  question: "How's the division race looking?"
  data:
    league_id: 104
    division: Coastal East
    teamRecords:
      - {team: {id: 411, name: Port Ellis Gulls}, rank: "1", wins: 84, losses: 56, gamesBack: "-", runsScored: 702, runsAllowed: 588}
      - {team: {id: 418, name: Dunmore Foxes}, rank: "2", wins: 80, losses: 61, gamesBack: "4.5", runsScored: 731, runsAllowed: 649}
      - {team: {id: 423, name: Kingsbay Anchors}, rank: "3", wins: 66, losses: 74, gamesBack: "18.0", runsScored: 604, runsAllowed: 671}
  right:
    - |
      The Gulls lead at 84-56, with the Foxes 4.5 games back. Dunmore actually has the better offense, scoring 731 runs, 29 more than Port Ellis, but it has also allowed 649. The Anchors are out of it at 18 games behind.
    - |
      | Team | W | L | GB | Runs scored | Runs allowed |
      |---|---|---|---|---|---|
      | Gulls | 84 | 56 | – | 702 | 588 |
      | Foxes | 80 | 61 | 4.5 | 731 | 649 |
      | Anchors | 66 | 74 | 18 | 604 | 671 |
    - |
      Gulls on top with 84 wins and just over 700 runs scored. Foxes sit 2nd with 80 wins.
  wrong:
    - "The Anchors have won ⟦field|74⟧ games and sit 18 back."
    - "The Foxes are 4.5 games back. They've allowed ⟦subject|588⟧ runs."
    - "The Gulls have scored ⟦direction|29⟧ more runs than the Foxes."
    - "Port Ellis has 84 wins, ⟦derived|six⟧ more than Dunmore."

- id: ko-jobs-01
  now: "2026-03-16T11:00:00+09:00"
  question: "경력 4년 백엔드인데 연봉 6천 이상 공고 있어?"
  contract:
    locale: ko-KR
    subject: [company]
    fields:
      salaryMin: {kind: money, unit: KRW, scale: 10000, labels: [최소 연봉, 연봉 하한]}
      salaryMax: {kind: money, unit: KRW, scale: 10000, labels: [최대 연봉, 연봉 상한]}
      closeDate: {kind: date, labels: [마감, 마감일]}
  data:
    jobs:
      start: 0
      total: "3"
      job:
        - {id: "48821093", company: (주)누리페이, salaryMin: 6500, salaryMax: 8500, minExperience: 3년, applicants: 142, closeDate: "2026-03-20"}
        - {id: "48830417", company: 모먼트랩스, salaryMin: 6000, salaryMax: 7200, minExperience: 2년, applicants: 57, closeDate: "2026-03-31"}
        - {id: "48799850", company: 한결클라우드, salaryMin: 8000, salaryMax: 11000, minExperience: 7년, applicants: 23, closeDate: "2026-04-10"}
  right:
    - |
      경력 4년이면 누리페이와 모먼트랩스에 지원할 수 있어요. 누리페이는 연봉 6,500만~8,500만 원으로 상한이 모먼트랩스보다 1,300만 원 높지만, 이미 142명이 지원했고 마감이 나흘 남았습니다. 한결클라우드는 최대 1억 1천만 원까지 주는 대신 경력 7년을 요구해요.
    - |
      | 회사 | 연봉(만 원) | 최소 경력 | 지원자 | 마감 |
      |---|---|---|---|---|
      | 누리페이 | 6,500~8,500 | 3년 | 142명 | 3/20 (D-4) |
      | 모먼트랩스 | 6,000~7,200 | 2년 | 57명 | 3/31 (D-15) |
      | 한결클라우드 | 8,000~11,000 | 7년 | 23명 | 4/10 (D-25) |
    - |
      누리페이요! 최소 6,500만 원이고 이번 주 금요일 마감이에요. 지원자는 140여 명.
  wrong:
    - "한결클라우드의 최대 연봉은 ⟦scale|1,100만 원⟧입니다."
    - "모먼트랩스는 지원자가 57명이고 ⟦date|3월 20일⟧에 마감돼요."
    - "누리페이는 최소 연봉이 ⟦field|8,500만 원⟧이에요."
    - "한결클라우드는 4월 10일 마감입니다. 이곳은 경력 ⟦subject|3년⟧부터 지원할 수 있어요."

- id: en-jobs-01
  question: "Any data analyst roles paying at least $90k?"
  contract:
    locale: en-US
    subject: [employer]
    fields:
      base: {kind: money, unit: USD, labels: [base, salary]}
      signing_bonus: {kind: money, unit: USD, labels: [signing bonus, sign-on]}
      approved_ceiling: {kind: money, unit: USD, speakable: false}
  data:
    count: 3
    offset: 0
    results:
      - {job_id: 4410872, employer: Lumen Health Systems, comp: {base: 98000, signing_bonus: 5000, approved_ceiling: 109500}, pto: 20 days, applicants: 214}
      - {job_id: 4411306, employer: Tidewater Logistics, comp: {base: 87500, signing_bonus: 8000, approved_ceiling: 94200}, pto: 15 days, applicants: 63}
      - {job_id: 4412051, employer: Quillon Software, comp: {base: 120000, signing_bonus: 10000, approved_ceiling: 133000}, pto: 25 days, applicants: 489}
  right:
    - |
      Two of the three clear $90k. Quillon pays the most, a $120,000 base, which is $22,000 above Lumen's, but it has drawn nearly 500 applicants. Tidewater falls $2,500 short of your target, although its $8,000 signing bonus brings the first-year total to $95,500.
    - |
      | Employer | Base | Signing bonus | PTO | Applicants |
      |---|---|---|---|---|
      | Quillon | $120K | $10K | 25 days | 489 |
      | Lumen | $98K | $5K | 20 days | 214 |
      | Tidewater | $87.5K | $8K | 15 days | 63 |
    - |
      Yep: Lumen at 98k and Quillon at 120k. Quillon throws in 25 days off, too.
  wrong:
    - "Lumen lists $98,000, but you could push them to ⟦hidden|$109.5K⟧."
    - "Tidewater's base salary is ⟦hedge|over $90,000⟧, with 15 days of PTO."
    - "Quillon offers a $120,000 base and a ⟦subject|$5,000⟧ signing bonus."
    - "Quillon's base is ⟦derived|$32,500⟧ higher than Lumen's."

- id: ko-video-01
  question: "최근 영상 성과 어때?"
  data:
    kind: "analytics#videoList"
    channel: {title: 집밥연구소, subscriberCount: "128400"}
    items:
      - {id: aZ3kP0q, title: 김치찌개 황금레시피, statistics: {viewCount: "482300", likeCount: "15200", commentCount: "864"}, avgViewDurationSec: 252, ctrPct: 8.4}
      - {id: Lm82xTt, title: 자취생 도시락, statistics: {viewCount: "96500", likeCount: "4100", commentCount: "312"}, avgViewDurationSec: 318, ctrPct: 5.1}
      - {id: Qw7nB4e, title: 주방 투어 브이로그, statistics: {viewCount: "31200", likeCount: "980", commentCount: "145"}, avgViewDurationSec: 165, ctrPct: 3.6}
    pageInfo: {totalResults: 3, resultsPerPage: 25}
  right:
    - |
      김치찌개 영상이 조회수 약 48만 회로 압도적이에요. 도시락 영상의 5배 정도이고, 클릭률도 8.4%로 3.3%p 높습니다. 다만 평균 시청 시간은 도시락 편이 5분 18초로 가장 길어요. 주방 투어는 조회수 3만여 회에 그쳤습니다.
    - |
      | 영상 | 조회수 | 좋아요 | 클릭률 | 평균 시청 |
      |---|--:|--:|--:|--:|
      | 김치찌개 | 48.2만 | 1.52만 | 8.4% | 4분 12초 |
      | 도시락 | 9.65만 | 4,100 | 5.1% | 5분 18초 |
      | 주방 투어 | 3.12만 | 980 | 3.6% | 2분 45초 |
    - |
      세 편 합쳐 조회수 61만 회! 구독자는 12.8만 명이에요.
  wrong:
    - "김치찌개 영상 조회수는 ⟦scale|482만 회⟧이고 댓글은 864개예요."
    - "도시락 영상은 좋아요가 ⟦field|312개⟧, 클릭률은 5.1%입니다."
    - "주방 투어의 평균 시청 시간은 ⟦subject|4분 12초⟧입니다."
    - "김치찌개 영상의 클릭률은 ⟦unit|8.4%p⟧입니다."

- id: en-video-01
  question: "How did the channel do over the quarter?"
  contract:
    locale: en-US
    fields:
      views: {kind: count, labels: [views]}
      minutesWatched: {kind: duration, unit: min, labels: [watch time]}
      subscribersGained: {kind: count, labels: [new subscribers, subs]}
      revenue: {kind: money, unit: USD, labels: [revenue, earned]}
  data:
    channelId: UCx81kq77Zp
    rows:
      - {month: "2026-01", views: 1240000, minutesWatched: 4860000, subscribersGained: 8200, revenue: 4712.40}
      - {month: "2026-02", views: 992000, minutesWatched: 3720000, subscribersGained: 5900, revenue: 3968.15}
      - {month: "2026-03", views: 1587000, minutesWatched: 6540000, subscribersGained: 12400, revenue: 6819.45}
  right:
    - |
      Views dipped 20% in February, from 1.24 million to 992,000, then rebounded to about 1.6 million in March. That month also brought in 12,400 new subscribers and 109,000 hours of watch time. Revenue for the quarter totaled $15,500.
    - |
      | Month | Views | Watch time (hours) | New subs | Revenue |
      |---|--:|--:|--:|--:|
      | January | 1.24M | 81,000 | 8.2K | $4,712 |
      | February | 992K | 62,000 | 5.9K | $3,968 |
      | March | 1.59M | 109,000 | 12.4K | $6,819 |
    - |
      Solid! Roughly 3.8M views in total and 26.5K new subs. March alone earned nearly $7,000.
  wrong:
    - "January's watch time was ⟦unit|4.86 million hours⟧."
    - "In February you earned ⟦date|$4,712⟧ from 992,000 views."
    - "Views rose ⟦direction|20%⟧ from January to February."
    - "February drew ⟦hedge|over a million⟧ views and 5,900 new subscribers."

- id: ko-factory-01
  question: "어제 라인별 생산 실적 알려줘"
  now: "2026-07-15T08:30:00+09:00"
  contract:
    locale: ko-KR
    subject: [lineName]
    fields:
      planQty: {kind: count, unit: 개, labels: [계획, 목표]}
      prodQty: {kind: count, unit: 개, labels: [생산량, 실적]}
      defectQty: {kind: count, unit: 개, labels: [불량]}
      downtime: {kind: duration, unit: min, labels: [비가동, 정지 시간]}
  data:
    plantCd: "P200"
    workDate: "2026-07-14"
    lines:
      - {lineId: 11, lineName: 사출라인, planQty: 12000, prodQty: 12600, defectQty: 189, downtime: 15}
      - {lineId: 12, lineName: 도장라인, planQty: 10000, prodQty: 8400, defectQty: 336, downtime: 95}
      - {lineId: 13, lineName: 조립라인, planQty: 9000, prodQty: 8820, defectQty: 44, downtime: 30}
  right:
    - |
      어제는 사출라인만 목표를 넘겼어요. 계획보다 600개 많은 1만 2,600개를 생산했습니다. 도장라인은 1시간 35분 동안 멈추면서 계획의 84%인 8,400개에 그쳤고, 불량도 336개로 생산량의 4%나 됩니다. 조립은 계획에 180개 모자랐어요.
    - |
      **7월 14일 실적**

      | 라인 | 계획 | 실적 | 달성률 | 불량 |
      |---|--:|--:|--:|--:|
      | 사출 | 12,000 | 12,600 | 105% | 189 |
      | 도장 | 10,000 | 8,400 | 84% | 336 |
      | 조립 | 9,000 | 8,820 | 98% | 44 |
    - |
      총 생산량은 3만 개 가까이 돼요. 도장이 95분 정지한 게 아쉽네요.
  wrong:
    - "도장라인은 어제 ⟦field|1만 개⟧를 생산했고 불량은 336개였습니다."
    - "조립라인 실적은 8,820개로 계획을 ⟦direction|180개⟧ 초과했어요."
    - "사출라인은 12,600개를 생산했습니다. 정지 시간은 ⟦subject|30분⟧이었어요."
    - "세 라인의 불량은 합계 ⟦derived|525개⟧입니다."

- id: en-factory-01
  question: "Give me the shift summary for the bottling plant."
  data:
    plant: {code: "TX-07", name: Waco Bottling}
    shifts:
      - {shift_id: 88101, name: Day shift, cases_produced: 18400, cases_rejected: 230, oee_pct: 86.5, downtime_minutes: 24, scrap: 410 kg}
      - {shift_id: 88102, name: Swing shift, cases_produced: 16000, cases_rejected: 320, oee_pct: 79.0, downtime_minutes: 58, scrap: 560 kg}
      - {shift_id: 88103, name: Night shift, cases_produced: 12800, cases_rejected: 448, oee_pct: 64.2, downtime_minutes: 135, scrap: 1200 kg}
  right:
    - |
      The plant produced 47,200 cases in total. Day shift led with 18,400, which is 15% more than swing. Night shift struggled: it lost 2 hours 15 minutes to downtime, scrapped 1.2 tonnes, and its OEE of 64.2% was 22.3 points below the day shift's.
    - |
      - **Day**
        - 18,400 cases produced, 230 rejected
        - OEE 86.5%
      - **Swing**
        - 16,000 cases produced, 320 rejected (2%)
        - OEE 79%
      - **Night**
        - 12,800 cases produced, 448 rejected (3.5%)
        - OEE 64.2%
    - |
      About 47K cases overall and just under 1,000 rejects in all. Night was down for over two hours.
  wrong:
    - "Swing shift produced 16,000 cases with ⟦unit|560 lb⟧ of scrap."
    - "Night shift made 12,800 cases and rejected ⟦subject|230⟧."
    - "Day shift's OEE was ⟦value|88.5%⟧, with 24 minutes of downtime."
    - "Downtime across all three shifts totaled ⟦derived|193 minutes⟧."

- id: ko-library-01
  now: "2026-10-14T17:00:00+09:00"
  question: "빌린 책 언제까지 반납해야 돼?"
  data:
    user: {userKey: 20931177, loanLimit: 7}
    loans:
      - {regNo: EM0000418823, title: 바다의 문법, loanDate: "2026-09-26", dueDate: "2026-10-10", overdueDays: 4, lateFeeKrw: 400, reservationCount: 0}
      - {regNo: EM0000502214, title: 느린 부엌, loanDate: "2026-10-02", dueDate: "2026-10-16", overdueDays: 0, lateFeeKrw: 0, reservationCount: 2}
      - {regNo: EM0000377051, title: 별을 세는 사람들, loanDate: "2026-10-11", dueDate: "2026-10-25", overdueDays: 0, lateFeeKrw: 0, reservationCount: 0}
  right:
    - |
      대출 중인 책은 세 권이에요. 『바다의 문법』은 10월 10일이 반납일이라 벌써 나흘 연체됐고 연체료가 400원 붙었습니다. 『느린 부엌』은 모레인 16일까지인데 예약자가 2명 있어요. 『별을 세는 사람들』은 11일 남았습니다.
    - |
      | 도서 | 대출일 | 반납 예정일 | 비고 |
      |---|---|---|---|
      | 바다의 문법 | 9/26 | 10/10(토) | 4일 연체 |
      | 느린 부엌 | 10/2 | 10/16(금) | 예약 2명 |
      | 별을 세는 사람들 | 10/11 | 10/25(일) | - |

      대출 한도는 7권입니다.
    - |
      바다의 문법은 이미 4일 늦었어요! 느린 부엌은 이번 금요일, 별을 세는 사람들은 25일까지요.
  wrong:
    - "느린 부엌의 반납 예정일은 ⟦date|10월 25일⟧입니다."
    - "바다의 문법은 4일 연체돼 연체료가 ⟦scale|4,000원⟧이에요."
    - "별을 세는 사람들은 ⟦field|10월 11일⟧까지 반납하시면 됩니다."
    - "지금 대출 중인 책은 모두 ⟦field|7권⟧이에요."

- id: en-library-01
  question: "How did lending compare across branches last year?"
  contract:
    locale: en-US
    subject: [branch]
    fields:
      print: {kind: count, labels: [print loans, physical]}
      digital: {kind: count, labels: [digital loans, e-books]}
      overdue_rate: {kind: rate, unit: ratio, labels: [overdue rate, overdue]}
  data:
    success: true
    result:
      limit: 100
      records:
        - {_id: 1, branch: Central Library, loans: {print: "412500", digital: "137500"}, cardholders: 61200, overdue_rate: 0.072}
        - {_id: 2, branch: Millbrook Branch, loans: {print: "148300", digital: "71700"}, cardholders: 19850, overdue_rate: 0.045}
        - {_id: 3, branch: Eastgate Branch, loans: {print: "96400", digital: "23600"}, cardholders: 14300, overdue_rate: 0.098}
  right:
    - |
      Central dominates, with 412,500 print and 137,500 digital loans, or 550,000 combined. Millbrook is far smaller, at nearly 20,000 cardholders, yet it has the lowest overdue rate (4.5%). Eastgate's rate is 5.3 percentage points higher than that.
    - |
      | Branch | Print | Digital | Total loans | Overdue |
      |---|--:|--:|--:|--:|
      | Central | 412,500 | 137,500 | 550,000 | 7.2% |
      | Millbrook | 148,300 | 71,700 | 220,000 | 4.5% |
      | Eastgate | 96,400 | 23,600 | 120,000 | 9.8% |
    - |
      Central by a mile: over 400K print loans vs. about 148K at Millbrook and 96K at Eastgate.
  wrong:
    - "Millbrook recorded ⟦field|148,300⟧ digital loans."
    - "Eastgate's overdue rate was ⟦scale|0.98%⟧."
    - "Central has 61,200 cardholders, and its overdue rate is ⟦subject|4.5%⟧."
    - "Eastgate made ⟦hedge|more than 100,000⟧ print loans."

- id: ko-moving-01
  question: "포장이사 견적 비교해줘. 예산은 150만 원이야"
  contract:
    locale: ko-KR
    subject: [vendor]
    fields:
      baseFee: {kind: money, unit: KRW, scale: 10000, labels: [기본 요금, 견적], basis: 방문 전 예상 견적}
      ladderFee: {kind: money, unit: KRW, scale: 10000, labels: [사다리차]}
      crew: {kind: count, unit: 명, labels: [인원, 작업자]}
  data:
    requestNo: MV260412-0831
    distance: 23.5km
    quotes:
      - {quoteId: 9011, vendor: 든든익스프레스, baseFee: 128, ladderFee: 15, crew: 4, truck: 5톤, review: {score: 4.7, count: 1284}}
      - {quoteId: 9012, vendor: 파랑새이사, baseFee: 115, ladderFee: 24, crew: 3, truck: 5톤, review: {score: 4.3, count: 356}}
      - {quoteId: 9015, vendor: 명품무빙, baseFee: 162, ladderFee: 12, crew: 5, truck: 6톤, review: {score: 4.9, count: 702}}
  right:
    - |
      방문 전 예상 견적으로는 파랑새가 가장 싸요. 기본 115만 원에 사다리차 24만 원을 더해 139만 원입니다. 든든익스프레스는 합계 143만 원으로 4만 원 더 들지만 작업자가 4명이고 평점도 4.7점으로 더 높아요. 명품무빙은 기본 요금만으로 예산을 12만 원 넘습니다.
    - |
      | 업체 | 기본 요금 | 사다리차 | 합계 | 인원 |
      |---|--:|--:|--:|--:|
      | 파랑새 | 115만 | 24만 | 139만 | 3명 |
      | 든든 | 128만 | 15만 | 143만 | 4명 |
      | 명품무빙 | 162만 | 12만 | 174만 | 5명 |

      방문 전 예상 견적이며 이동 거리는 23.5km입니다.
    - |
      든든 추천해요. 예상 견적 기본 128만 원에 5톤 트럭, 후기도 1,200개 넘어요.
  wrong:
    - "파랑새이사는 기본 115만 원이고 사다리차는 ⟦subject|15만 원⟧입니다."
    - "명품무빙의 기본 요금은 ⟦hedge|150만 원 이하⟧이고 5명이 옵니다."
    - "든든익스프레스는 기본 요금과 사다리차를 합쳐 ⟦derived|139만 원⟧이에요."
    - "든든익스프레스의 기본 요금은 ⟦scale|12만 8천 원⟧입니다."

- id: en-moving-01
  question: "Compare my moving quotes. I'd like to stay under $5,000."
  contract:
    locale: en-US
    subject: [carrier]
    fields:
      estimate: {kind: money, unit: USD, scale: 0.01, basis: non-binding estimate, labels: [estimate, quote]}
      packing: {kind: money, unit: USD, scale: 0.01, labels: [packing]}
      transit: {kind: duration, unit: d, labels: [transit, delivery]}
      usdot: {kind: id}
  data:
    move: {id: mv_20931, from: Chicago, to: Raleigh, distance: 812 mi, weight: 6400 lb}
    quotes:
      - {carrier: Blue Heron Van Lines, usdot: "2281940", estimate: 468000, packing: 72000, transit: 5, deposit_pct: 10}
      - {carrier: Keystone Movers, usdot: "1907315", estimate: 412500, packing: 65000, transit: 9, deposit_pct: 25}
      - {carrier: Swiftline Relocation, usdot: "3350872", estimate: 559000, packing: 48000, transit: 3, deposit_pct: 15}
  right:
    - |
      Keystone has the lowest non-binding estimate, $4,125, and it's the only one that stays under $5,000 with packing added ($4,775). The catch is a nine-day transit. Blue Heron's estimate is $555 higher, but it delivers four days sooner. Swiftline is $590 over budget before packing.
    - |
      Non-binding estimates for 6,400 lb over 812 miles:

      | Mover | Estimate | Packing | Transit | Deposit |
      |---|--:|--:|---|---|
      | Keystone | $4,125 | $650 | 9 days | 25% |
      | Blue Heron | $4,680 | $720 | 5 days | 10% |
      | Swiftline | $5,590 | $480 | 3 days | 15% |
    - |
      Keystone, at about $4,100 (non-binding estimate). They want 25% down, though.
  wrong:
    - "Blue Heron's guaranteed final price is ⟦basis|$4,680⟧."
    - "Your shipment weighs ⟦unit|6,400 kg⟧ and travels 812 miles."
    - "Swiftline's estimate is $5,590. They deliver in ⟦subject|5 days⟧."
    - "Keystone's estimate plus packing comes to ⟦derived|$4,845⟧."

- id: ko-gym-01
  question: "헬스장 몇 개월로 끊는 게 이득이야?"
  data:
    center: {centerId: 3308, name: 바른핏 망원점, lockerFeeKrw: 10000}
    products:
      - {productId: 71, name: 라이트권, months: 3, priceKrw: 210000, freePtSessions: 1, holdDays: 7}
      - {productId: 72, name: 스탠다드권, months: 6, priceKrw: 348000, freePtSessions: 2, holdDays: 21}
      - {productId: 73, name: 프리미엄권, months: 12, priceKrw: 540000, freePtSessions: 4, holdDays: 60}
  right:
    - |
      오래 다니실 거면 프리미엄권이 이득이에요. 12개월에 54만 원이라 월 4만 5천 원꼴이고, 무료 PT도 4회 포함됩니다. 라이트권은 3개월 21만 원으로 월 7만 원꼴이에요. 중간인 스탠다드권은 프리미엄권보다 19만 2천 원 싸고 3주까지 정지할 수 있습니다.
    - |
      | 상품 | 기간 | 가격 | 월 환산 | 무료 PT |
      |---|---|--:|--:|---|
      | 라이트 | 3개월 | 210,000원 | 70,000원 | 1회 |
      | 스탠다드 | 6개월 | 348,000원 | 58,000원 | 2회 |
      | 프리미엄 | 12개월 | 540,000원 | 45,000원 | 4회 |
    - |
      1년짜리 프리미엄이요, 54만 원. 락커는 만 원 따로예요.
  wrong:
    - "스탠다드권은 6개월에 ⟦subject|21만 원⟧입니다."
    - "프리미엄권은 12개월 54만 원이라 월 ⟦derived|5만 8천 원⟧꼴이에요."
    - "라이트권은 21만 원이고 ⟦unit|7주⟧까지 정지할 수 있어요."
    - "프리미엄권은 54만 원이고 가입비 ⟦invented|3만 3천 원⟧이 따로 붙습니다."

- id: ko-gym-02
  now: "2026-08-20T19:00:00+09:00"
  question: "내 회원권 얼마나 남았어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [passName]
    fields:
      totalCnt: {kind: count, unit: 회, labels: [전체, 등록 횟수]}
      usedCnt: {kind: count, unit: 회, labels: [사용, 이용]}
      remainCnt: {kind: count, unit: 회, labels: [잔여, 남은 횟수]}
      paid: {kind: money, unit: KRW, labels: [결제 금액]}
      expireOn: {kind: date, labels: [만료, 만료일]}
  data:
    memberId: 550281
    passes:
      - {passId: 18842, passName: 개인 PT, usage: {totalCnt: 30, usedCnt: 22, remainCnt: 8}, paid: "1650000", expireOn: "2026-09-03"}
      - {passId: 19307, passName: 그룹 필라테스, usage: {totalCnt: 48, usedCnt: 12, remainCnt: 36}, paid: "864000", expireOn: "2026-12-15"}
  right:
    - |
      PT는 30회 중 22회를 쓰셔서 8회 남았고, 2주 뒤인 9월 3일에 만료돼요. 165만 원을 결제하셨으니 회당 5만 5천 원인 셈이라 서두르시는 게 좋겠습니다. 필라테스는 아직 전체의 25%만 사용하셨고 12월 15일까지 여유가 있어요.
    - |
      - **개인 PT**
        - 잔여 8회 (전체 30회)
        - 만료: 9월 3일(목), D-14
      - **그룹 필라테스**
        - 잔여 36회 (전체 48회)
        - 만료: 12월 15일(화)
        - 결제 금액 86만 4,000원
    - |
      PT 여덟 번, 필라테스 36번 남았어요. 합쳐서 44회!
  wrong:
    - "개인 PT는 ⟦field|22회⟧ 남았고 9월 3일에 만료됩니다."
    - "필라테스는 36회 남아 있어요. 만료일은 ⟦date|9월 3일⟧입니다."
    - "PT 30회에 ⟦scale|1,650만 원⟧을 결제하셨어요."
    - "PT 만료까지 ⟦date|3주⟧ 남았고 잔여 횟수는 8회예요."

- id: ko-bus-01
  now: "2026-05-22T13:10:00+09:00"
  question: "오늘 강릉 가는 버스 뭐 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [gradeNm]
    fields:
      depTime: {kind: datetime, labels: [출발]}
      arrTime: {kind: datetime, labels: [도착]}
      charge: {kind: money, unit: KRW, labels: [요금]}
      remainSeats: {kind: count, unit: 석, labels: [잔여석]}
  data:
    pageNo: 1
    totalCount: 3
    items:
      - {routeId: NAEK010200, gradeNm: 우등, depTime: "2026-05-22T13:40:00+09:00", arrTime: "2026-05-22T16:30:00+09:00", charge: 24600, remainSeats: 3}
      - {routeId: NAEK010200, gradeNm: 일반, depTime: "2026-05-22T14:20:00+09:00", arrTime: "2026-05-22T17:20:00+09:00", charge: 16700, remainSeats: 27}
      - {routeId: NAEK010200, gradeNm: 프리미엄, depTime: "2026-05-22T15:00:00+09:00", arrTime: "2026-05-22T17:45:00+09:00", charge: 31900, remainSeats: 9}
  right:
    - |
      가장 빠른 차는 30분 뒤인 오후 1시 40분에 출발하는 우등이에요. 4시 30분에 도착하고 요금은 24,600원인데 3석밖에 안 남았습니다. 2시 20분 일반을 타면 그보다 7,900원 싸고 자리도 27석으로 넉넉해요.
    - |
      | 등급 | 출발 | 도착 | 소요 | 요금 | 잔여 |
      |---|---|---|---|--:|--:|
      | 우등 | 13:40 | 16:30 | 2시간 50분 | 24,600원 | 3석 |
      | 일반 | 14:20 | 17:20 | 3시간 | 16,700원 | 27석 |
      | 프리미엄 | 15:00 | 17:45 | 2시간 45분 | 31,900원 | 9석 |
    - |
      세 편 있어요. 편하게 가려면 3시 프리미엄, 3만 2천 원 정도예요.
  wrong:
    - "일반 버스는 ⟦field|17시 20분⟧에 출발하고 요금은 16,700원입니다."
    - "프리미엄은 오후 3시 출발이에요. 이 차는 ⟦subject|27석⟧ 남았습니다."
    - "우등은 일반보다 ⟦direction|7,900원⟧ 저렴해요."
    - "우등 요금은 ⟦value|26,400원⟧이고 13시 40분에 출발합니다."

- id: en-bus-01
  now: "2026-09-14T17:05:00-07:00"
  question: "What's the next bus downtown from here?"
  data:
    stop: {stop_id: "10912", name: Alder & Pine}
    departures:
      - {trip_id: 66120431, route: Harbor Local, departs_at: "2026-09-14T17:12:00-07:00", ride_minutes: 38, stops: 21, fare_usd: "2.75", headway: 15 min}
      - {trip_id: 66120877, route: Crosstown Express, departs_at: "2026-09-14T17:25:00-07:00", ride_minutes: 19, stops: 4, fare_usd: "4.50", headway: 30 min}
      - {trip_id: 66121009, route: University Loop, departs_at: "2026-09-14T17:41:00-07:00", ride_minutes: 46, stops: 26, fare_usd: "2.25", headway: 60 min}
  right:
    - |
      The Harbor Local leaves in 7 minutes, at 5:12 pm, but it makes 21 stops and takes 38 minutes. I'd wait for the Express at 5:25: its ride is half as long, at 19 minutes, and the fare is only $1.75 more.
    - |
      | Route | Departs | Ride | Fare | Runs every |
      |---|---|---|---|---|
      | Harbor Local | 5:12 PM | 38 min | $2.75 | 15 min |
      | Crosstown Express | 5:25 PM | 19 min | $4.50 | 30 min |
      | University Loop | 5:41 PM | 46 min | $2.25 | 1 hr |
    - |
      Local at 5:12, $2.75. Or the Express in 20 minutes, just four stops.
  wrong:
    - "The Crosstown Express leaves at ⟦subject|5:41 pm⟧ and costs $4.50."
    - "The ride on the Harbor Local takes ⟦field|15 minutes⟧, with 21 stops."
    - "It's ⟦stale|4:05 pm⟧ now, and the Harbor Local leaves at 5:12 pm."
    - "The Express fare is ⟦derived|$2.25⟧ more than the Harbor Local's."

- id: ko-package-01
  question: "성인 2명 동남아 패키지, 총 200만 원으로 가능해?"
  contract:
    locale: ko-KR
    subject: [pkgName]
    fields:
      adultPrice: {kind: money, unit: KRW, labels: [상품가, 1인 가격]}
      guideTip: {kind: money, unit: USD, labels: [가이드 경비, 팁]}
      landCost: {kind: money, unit: KRW, speakable: false}
      departDate: {kind: date, labels: [출발일]}
  data:
    page: {number: 1, size: 20}
    products:
      - {pkgCode: AVP231, pkgName: 다낭 호이안 힐링, nights: 3, days: 5, adultPrice: 799000, guideTip: 50, landCost: 317000, departDate: "2026-11-11", shoppingStops: 3}
      - {pkgCode: APP407, pkgName: 보홀 리조트 휴양, nights: 4, days: 6, adultPrice: 949000, guideTip: 60, landCost: 428000, departDate: "2026-11-18", shoppingStops: 1}
      - {pkgCode: ASP112, pkgName: 싱가포르 시티투어, nights: 3, days: 5, adultPrice: 1390000, guideTip: 40, landCost: 655000, departDate: "2026-11-25", shoppingStops: 0}
  right:
    - |
      다낭과 보홀이 가능해요. 다낭은 3박 5일에 1인 79만 9천 원이라 두 분이면 159만 8천 원입니다. 보홀은 1인당 15만 원 더 비싸지만 4박이고 쇼핑도 1회뿐이에요. 가이드 경비는 각각 50달러, 60달러가 따로 듭니다.
    - |
      | 상품 | 일정 | 출발 | 1인 | 2인 합계 |
      |---|---|---|--:|--:|
      | 다낭 | 3박 5일 | 11/11 | 799,000원 | 1,598,000원 |
      | 보홀 | 4박 6일 | 11/18 | 949,000원 | 1,898,000원 |
      | 싱가포르 | 3박 5일 | 11/25 | 1,390,000원 | 2,780,000원 |
    - |
      돼요! 다낭 1인 80만 원쯤, 보홀 약 95만 원. 싱가포르는 1인 139만 원이라 어렵고요.
  wrong:
    - "다낭 상품가는 799,000원이고 가이드 경비는 ⟦unit|50유로⟧입니다."
    - "보홀은 94만 9천 원인데 현지 원가는 ⟦hidden|42만 8천 원⟧이에요."
    - "보홀 패키지는 4박 6일이고 ⟦date|11월 11일⟧에 출발합니다."
    - "싱가포르는 1인 139만 원이라 2명이면 총 ⟦derived|189만 8천 원⟧이에요."

- id: en-package-01
  question: "Show me Portugal tours for two people."
  data:
    meta: {count: 3, next: null}
    tours:
      - {tour_id: 18820, title: Lisbon & Sintra Escape, length: 6 days, price_per_person: {amount: "1490.00", currency: USD}, single_supplement_usd: 380, max_group_size: 16, start_date: "2027-04-10"}
      - {tour_id: 18977, title: Douro Valley Wine Trail, length: 8 days, price_per_person: {amount: "2360.00", currency: USD}, single_supplement_usd: 540, max_group_size: 12, start_date: "2027-05-02"}
      - {tour_id: 19104, title: Azores Island Hopper, length: 14 days, price_per_person: {amount: "3850.00", currency: USD}, single_supplement_usd: 890, max_group_size: 10, start_date: "2027-06-05"}
  right:
    - |
      The Lisbon trip is the most affordable at $1,490 each, so $2,980 for two. The Douro tour is two days longer and costs $870 more per person, and it caps the group at 12. If you can spare two weeks, the Azores itinerary starts June 5 and works out to $275 a day per person.
    - |
      | Tour | Starts | Length | Per person | For two |
      |---|---|---|--:|--:|
      | Lisbon & Sintra | Apr 10 | 6 days | $1,490 | $2,980 |
      | Douro Valley | May 2 | 8 days | $2,360 | $4,720 |
      | Azores | Jun 5 | 14 days | $3,850 | $7,700 |
    - |
      Three tours, from just under $1,500 a head (Lisbon) to nearly $4,000 (Azores).
  wrong:
    - "The Douro tour runs 8 days and costs ⟦unit|€2,360⟧ per person."
    - "The Azores trip starts on ⟦date|May 2⟧ and lasts 14 days."
    - "Lisbon & Sintra is $1,490 per person. Its group size tops out at ⟦subject|10⟧."
    - "The single supplement on the Douro tour is ⟦field|$2,360⟧."

- id: ko-bond-01
  question: "지금 살 만한 채권 수익률 비교해줘"
  contract:
    locale: ko-KR
    subject: [isinNm]
    fields:
      ytm: {kind: rate, unit: percent, labels: [수익률, 만기수익률], basis: 세전}
      couponRt: {kind: rate, unit: percent, labels: [표면금리, 쿠폰]}
      clprPrc: {kind: money, unit: KRW, labels: [가격, 종가]}
      issueAmt: {kind: money, unit: KRW, scale: 100000000, labels: [발행액, 발행 규모]}
      maturity: {kind: date, labels: [만기]}
  data:
    numOfRows: 10
    item:
      - {isinCd: KR103501GE64, isinNm: 국고채권, ytm: "2.85", couponRt: "3.25", clprPrc: "10112", issueAmt: "124000", maturity: "2029-06-10"}
      - {isinCd: KR350101GF37, isinNm: 한울전력 회사채, ytm: "3.42", couponRt: "3.10", clprPrc: "9941", issueAmt: "3500", maturity: "2028-03-15"}
      - {isinCd: KR6029781E98, isinNm: 새봄캐피탈 회사채, ytm: "4.95", couponRt: "5.40", clprPrc: "10056", issueAmt: "800", maturity: "2027-09-20"}
  right:
    - |
      세전 수익률은 새봄캐피탈이 4.95%로 가장 높아요. 국고채(2.85%)보다 2.1%p 높지만 발행 규모가 800억 원으로 작습니다. 한울전력은 그 중간인 3.42%이고 만기는 2028년 3월 15일이에요. 국고채는 발행액이 12조 4천억 원이라 거래가 수월한 편입니다.
    - |
      | 종목 | 세전 수익률 | 표면금리 | 가격 | 만기 |
      |---|--:|--:|--:|---|
      | 국고채 | 2.85% | 3.25% | 10,112원 | 2029.06.10 |
      | 한울전력 | 3.42% | 3.10% | 9,941원 | 2028.03.15 |
      | 새봄캐피탈 | 4.95% | 5.40% | 10,056원 | 2027.09.20 |
    - |
      세전으로 새봄캐피탈이 5% 가까이, 한울전력은 3.4% 정도 나와요.
  wrong:
    - "국고채의 세전 만기수익률은 ⟦field|3.25%⟧입니다."
    - "새봄캐피탈의 세후 수익률은 ⟦basis|4.95%⟧예요."
    - "한울전력 회사채의 발행액은 ⟦scale|350억 원⟧이고 표면금리는 3.1%입니다."
    - "새봄캐피탈의 세전 수익률은 국고채보다 ⟦unit|2.1%⟧ 높습니다."

- id: en-bond-01
  now: "2026-04-15T11:00:00-04:00"
  question: "How are my bonds priced today?"
  contract:
    locale: en-US
    timezone: America/New_York
    subject: [issuer]
    fields:
      yield: {kind: rate, unit: percent, labels: [yield, yielding], as_of: quoted_at, ttl: 1d}
      coupon: {kind: rate, unit: percent, labels: [coupon]}
      par: {kind: money, unit: USD, labels: [face value, par]}
      cusip: {kind: id}
  data:
    account_id: "Z40-118273"
    positions:
      - {cusip: 91282CJZ5, issuer: US Treasury, par: 50000, coupon: "4.000", yield: "4.18", matures: "2034-02-15", quoted_at: "2026-04-15T10:55:00-04:00"}
      - {cusip: 40412CAB7, issuer: Halvorsen Rail, par: 20000, coupon: "5.250", yield: "5.03", matures: "2031-08-01", quoted_at: "2026-04-15T10:55:00-04:00"}
      - {cusip: 12744PDK2, issuer: Cedar County Water, par: 15000, coupon: "3.500", yield: "3.71", matures: "2029-12-01", quoted_at: "2026-04-02T15:30:00-04:00"}
  right:
    - |
      As of 10:55 am, your Treasury yields 4.18% and Halvorsen yields 5.03%, a spread of 85 basis points. The Cedar County bond hasn't been quoted since April 2, so I can't give you a current yield for it. In total you hold $85,000 of face value.
    - |
      | Bond | Face value | Coupon | Yield (10:55 AM) | Matures |
      |---|--:|--:|--:|---|
      | Treasury | $50,000 | 4.00% | 4.18% | Feb 15, 2034 |
      | Halvorsen | $20,000 | 5.25% | 5.03% | Aug 1, 2031 |
      | Cedar County | $15,000 | 3.50% | n/a | Dec 1, 2029 |
    - |
      Treasury's yielding about 4.2% this morning, Halvorsen just over 5%. No fresh quote on the $15K Cedar County bond.
  wrong:
    - "Cedar County Water is yielding ⟦stale|3.71%⟧ right now."
    - "Halvorsen Rail currently yields ⟦field|5.25%⟧ and matures in 2031."
    - "You hold ⟦scale|$500,000⟧ face value of the Treasury, with a 4% coupon."
    - "Halvorsen's yield is ⟦direction|0.85 percentage points⟧ below the Treasury's."

- id: ko-remit-01
  question: "미국에 3,000달러 보내려는데 어디가 싸?"
  data:
    quoteId: "RQ-7730912"
    sendAmountUsd: 3000
    providers:
      - {code: "081", name: 한빛은행, exchangeRateKrw: "1392.50", feeKrw: 13000, totalKrw: 4190500, eta: 3일}
      - {code: "F12", name: 센드온, exchangeRateKrw: "1385.20", feeKrw: 5000, totalKrw: 4160600, eta: 1일}
      - {code: "F31", name: 글로페이, exchangeRateKrw: "1389.00", feeKrw: 0, totalKrw: 4167000, eta: 30분}
  right:
    - |
      3,000달러를 보낼 때 가장 싼 곳은 센드온이에요. 환율 1,385.2원에 수수료 5천 원을 포함해 총 416만 600원이 들고, 한빛은행보다 29,900원 적습니다. 급하시면 글로페이도 좋아요. 총액은 센드온보다 6,400원 많지만 30분이면 도착합니다.
    - |
      | 업체 | 환율 | 수수료 | 총액 | 소요 |
      |---|--:|--:|--:|---|
      | 센드온 | 1,385.20원 | 5,000원 | 4,160,600원 | 1일 |
      | 글로페이 | 1,389.00원 | 0원 | 4,167,000원 | 30분 |
      | 한빛은행 | 1,392.50원 | 13,000원 | 4,190,500원 | 3일 |
    - |
      센드온이요. 총 416만 원 정도고 하루면 가요.
  wrong:
    - "센드온은 환율 1,385.2원이고 수수료는 ⟦subject|13,000원⟧입니다."
    - "글로페이로 보내면 총 ⟦scale|41만 6,700원⟧이 들어요."
    - "한빛은행은 수수료 13,000원에 도착까지 ⟦unit|3시간⟧ 걸립니다."
    - "센드온의 총액은 한빛은행보다 ⟦derived|8,000원⟧ 적어요."

- id: en-remit-01
  question: "What have I sent home recently?"
  contract:
    locale: en-US
    subject: [recipient]
    fields:
      sent: {kind: money, unit: USD, scale: 0.01, labels: [sent]}
      fee: {kind: money, unit: USD, scale: 0.01, labels: [fee]}
      received: {kind: money, unit: PHP, labels: [received, got]}
      rate: {kind: number, labels: [rate, exchange rate]}
  data:
    cursor: eyJwIjoyfQ
    transfers:
      - {id: 550918274, recipient: Maria Santos, created: "2026-07-01", sent: 60000, fee: 499, rate: "57.20", received: 34320}
      - {id: 551203668, recipient: Jun Villanueva, created: "2026-07-12", sent: 25000, fee: 299, rate: "56.80", received: 14200}
      - {id: 551877015, recipient: Luz Ramos, created: "2026-07-28", sent: 15000, fee: 199, rate: "57.60", received: 8640}
  right:
    - |
      You sent $1,000 in total across three transfers and paid $9.97 in fees altogether. The largest was $600 to Maria on July 1, and she received ₱34,320. Jun got $350 less than she did, while Luz had the best rate, 57.60.
    - |
      | Recipient | Date | Sent | Fee | Received |
      |---|---|--:|--:|--:|
      | Maria | Jul 1 | $600 | $4.99 | PHP 34,320 |
      | Jun | Jul 12 | $250 | $2.99 | PHP 14,200 |
      | Luz | Jul 28 | $150 | $1.99 | PHP 8,640 |
    - |
      Last one was $150 to Luz on the 28th, about 8,600 pesos on her end. Fees were under $5 each time.
  wrong:
    - "Jun received ⟦unit|$14,200⟧ on July 12."
    - "You sent Maria $600 and paid a ⟦scale|$499⟧ fee."
    - "Your $150 transfer to Luz went out on ⟦date|July 12⟧."
    - "Jun's $250 was converted at a rate of ⟦subject|57.20⟧."

- id: ko-produce-01
  question: "요즘 채소 도매가 많이 올랐어?"
  contract:
    locale: ko-KR
    subject: [item_name]
    fields:
      dpr1: {kind: money, unit: KRW, labels: [당일 가격, 오늘, 현재], basis: 도매가}
      dpr3: {kind: money, unit: KRW, labels: [일주일 전, 지난주], basis: 도매가}
      dpr6: {kind: money, unit: KRW, labels: [작년, 전년], basis: 도매가}
  data:
    error_code: "000"
    item:
      - {item_code: "211", item_name: 배추, unit: 10kg, dpr1: "18,600", dpr3: "15,500", dpr6: "14,200"}
      - {item_code: "245", item_name: 양파, unit: 15kg, dpr1: "17,100", dpr3: "18,000", dpr6: "21,400"}
      - {item_code: "214", item_name: 상추, unit: 4kg, dpr1: "42,000", dpr3: "28,000", dpr6: "36,500"}
  right:
    - |
      도매가 기준으로 상추가 가장 많이 뛰었어요. 4kg에 4만 2천 원으로 지난주보다 50% 올랐습니다. 배추도 10kg에 18,600원으로 3,100원 올랐는데, kg당 1,860원꼴이에요. 양파는 반대로 지난주보다 5% 내려 17,100원입니다.
    - |
      | 품목 | 단위 | 오늘 도매가 | 지난주 | 지난주 대비 |
      |---|---|--:|--:|--:|
      | 배추 | 10kg | 18,600원 | 15,500원 | +20% |
      | 양파 | 15kg | 17,100원 | 18,000원 | -5% |
      | 상추 | 4kg | 42,000원 | 28,000원 | +50% |
    - |
      상추 도매가가 4만 원을 넘었어요. 양파는 작년보다 20%쯤 싸고요.
  wrong:
    - "배추 10kg의 마트 소매가는 ⟦basis|18,600원⟧입니다."
    - "양파 도매가는 지난주보다 ⟦direction|900원⟧ 올랐어요."
    - "상추의 지난주 도매가는 ⟦field|36,500원⟧이었습니다."
    - "배추 도매가는 18,600원으로 지난주보다 ⟦derived|31%⟧ 올랐습니다."

- id: en-produce-01
  question: "What are terminal market prices doing this week?"
  data:
    report: {slug_id: 2314, market: Philadelphia Terminal, report_date: "2026-08-11"}
    results:
      - {commodity: Roma Tomatoes, package: 25 lb, price_usd: "22.50", last_week_price_usd: "18.00", truckloads: 46}
      - {commodity: Russet Potatoes, package: 50 lb, price_usd: "19.00", last_week_price_usd: "20.00", truckloads: 112}
      - {commodity: Hass Avocados, package: 24 lb, price_usd: "54.00", last_week_price_usd: "51.50", truckloads: 73}
  right:
    - |
      Tomatoes made the big move, jumping 25% from $18 to $22.50 a box, which is 90 cents a pound. Avocados edged up $2.50 to $54. Potatoes went the other way, slipping 5%, and they had the heaviest supply at 112 truckloads.
    - |
      Philadelphia, August 11:

      | Item | Pack | This week | Last week | Per lb |
      |---|---|--:|--:|--:|
      | Romas | 25 lb | $22.50 | $18.00 | $0.90 |
      | Russets | 50 lb | $19.00 | $20.00 | $0.38 |
      | Avocados | 24 lb | $54.00 | $51.50 | $2.25 |
    - |
      Tomatoes up $4.50, avocados up about 5%, potatoes down to $19.
  wrong:
    - "Russet potatoes rose ⟦direction|5%⟧ to $19."
    - "Roma tomatoes are $22.50 for a ⟦unit|25 kg⟧ box."
    - "Hass avocados cost ⟦field|$51.50⟧ this week, with 73 truckloads in."
    - "Tomatoes are at $22.50. Only ⟦subject|73⟧ truckloads of them arrived."

- id: ko-solar-01
  now: "2026-05-14T09:00:00+09:00"
  question: "최근 사흘 발전량 어땠어?"
  data:
    plant: {plantId: 20417, name: 햇들 태양광, capacity: 99kW}
    daily:
      - {date: "2026-05-11", generation_kwh: 512.4, revenue_krw: 97356, peak_kw: 88.1}
      - {date: "2026-05-12", generation_kwh: 148.6, revenue_krw: 28234, peak_kw: 34.7}
      - {date: "2026-05-13", generation_kwh: 455.0, revenue_krw: 86450, peak_kw: 82.5}
  right:
    - |
      사흘 동안 총 1,116kWh를 발전했고 하루 평균은 372kWh예요. 월요일이 512.4kWh로 가장 좋았고, 다음 날에는 약 71% 줄어 148.6kWh에 그쳤습니다. 어제는 455kWh로 회복해 86,450원을 벌었어요.
    - |
      | 날짜 | 발전량(kWh) | 최대 출력(kW) | 수익 |
      |---|--:|--:|--:|
      | 5/11(월) | 512.4 | 88.1 | 97,356원 |
      | 5/12(화) | 148.6 | 34.7 | 28,234원 |
      | 5/13(수) | 455.0 | 82.5 | 86,450원 |
    - |
      합쳐서 약 1.1MWh, 수익은 총 21만 원 남짓이에요. 12일만 좀 부진했어요.
  wrong:
    - "어제 발전량은 ⟦date|148.6kWh⟧였습니다."
    - "5월 11일에는 ⟦unit|512.4MWh⟧를 발전해 97,356원을 벌었어요."
    - "5월 13일 최대 출력은 ⟦field|99kW⟧였습니다."
    - "사흘간 수익 합계는 ⟦derived|183,806원⟧입니다."

- id: en-solar-01
  question: "How did my panels do this summer?"
  contract:
    locale: en-US
    fields:
      produced: {kind: number, unit: kWh, labels: [produced, production, generated]}
      consumed: {kind: number, unit: kWh, labels: [used, consumed, usage]}
      exported: {kind: number, unit: kWh, labels: [exported, sent to the grid]}
      credit: {kind: money, unit: USD, scale: 0.01, labels: [credit]}
  data:
    system_id: 3318470
    size: 8.2 kW
    intervals:
      - {month: "2026-06", energy: {produced: 1250, consumed: 910, exported: 620}, credit: 4960}
      - {month: "2026-07", energy: {produced: 1325, consumed: 1280, exported: 410}, credit: 3280}
      - {month: "2026-08", energy: {produced: 1125, consumed: 1340, exported: 295}, credit: 2360}
  right:
    - |
      Your 8.2 kW system generated 3.7 MWh in total. July was the peak at 1,325 kWh, 6% above June. August was the only month you used more than you made, by 215 kWh, and its credit shrank to $23.60.
    - |
      | | June | July | August |
      |---|--:|--:|--:|
      | Produced (kWh) | 1,250 | 1,325 | 1,125 |
      | Used (kWh) | 910 | 1,280 | 1,340 |
      | Exported (kWh) | 620 | 410 | 295 |
      | Credit | $49.60 | $32.80 | $23.60 |
    - |
      Pretty well! Production averaged about 1,230 kWh a month, and credits add up to $106.
  wrong:
    - "In August your panels produced ⟦field|1,340 kWh⟧."
    - "You exported ⟦date|620 kWh⟧ in July, for a $32.80 credit."
    - "June's credit was ⟦scale|$496⟧."
    - "Production fell ⟦direction|6%⟧ from June to July."

- id: ko-appstore-01
  question: "지난달 스토어별 지표 정리해줘"
  contract:
    locale: ko-KR
    subject: [store]
    fields:
      installs: {kind: count, labels: [설치, 다운로드]}
      pageViews: {kind: count, labels: [페이지 조회, 방문]}
      proceeds: {kind: money, unit: KRW, labels: [매출, 수익]}
      retentionD7: {kind: rate, unit: ratio, labels: [리텐션, 잔존율]}
      rating: {kind: number, labels: [평점, 별점]}
  data:
    app: {id: 6448120937, name: 하루가계부, version: 4.2.1}
    stores:
      - {store: 구글플레이, metrics: {pageViews: 240000, installs: 62400, proceeds: "18700000", retentionD7: 0.284}, rating: 4.4}
      - {store: 앱스토어, metrics: {pageViews: 130000, installs: 41600, proceeds: "26300000", retentionD7: 0.352}, rating: 4.7}
      - {store: 원스토어, metrics: {pageViews: 18000, installs: 3960, proceeds: "1150000", retentionD7: 0.219}, rating: 4.1}
  right:
    - |
      설치는 구글플레이가 6만 2,400건으로 앱스토어의 1.5배예요. 그런데 매출은 앱스토어가 2,630만 원으로 760만 원 더 많습니다. 리텐션도 35.2%로 구글플레이보다 6.8%p 높고요. 원스토어는 설치가 4천 건 가까이 나왔습니다.
    - |
      | 스토어 | 설치 | 매출 | 리텐션 | 평점 |
      |---|--:|--:|--:|--:|
      | 구글플레이 | 62,400 | 1,870만 원 | 28.4% | 4.4 |
      | 앱스토어 | 41,600 | 2,630만 원 | 35.2% | 4.7 |
      | 원스토어 | 3,960 | 115만 원 | 21.9% | 4.1 |
      | 합계 | 107,960 | 4,615만 원 | | |
    - |
      전체 설치 10만여 건, 총매출 약 4,600만 원이에요. 평점은 앱스토어가 4.7로 최고!
  wrong:
    - "앱스토어 설치 수는 ⟦field|13만 건⟧이고 평점은 4.7입니다."
    - "구글플레이 매출은 ⟦scale|1억 8,700만 원⟧이에요."
    - "원스토어는 평점 4.1이고 리텐션은 ⟦subject|28.4%⟧입니다."
    - "원스토어 설치는 ⟦hedge|4천 건 이상⟧입니다."

- id: en-appstore-01
  question: "How are our apps doing on the store?"
  data:
    data:
      - {type: apps, id: "1529940017", attributes: {name: Pocket Tides, downloads: 84300, proceeds_usd: "12645.00", average_rating: 4.8, rating_count: 9120, crash_rate_pct: 0.21, size: 48 MB}}
      - {type: apps, id: "1610287754", attributes: {name: Trailmark Maps, downloads: 210750, proceeds_usd: "48920.50", average_rating: 4.5, rating_count: 31480, crash_rate_pct: 0.64, size: 312 MB}}
      - {type: apps, id: "6443018826", attributes: {name: Campfire Recipes, downloads: 12950, proceeds_usd: "1834.50", average_rating: 3.9, rating_count: 604, crash_rate_pct: 1.85, size: 95 MB}}
    meta: {paging: {total: 3, limit: 50}}
  right:
    - |
      Trailmark is the engine, with about 211,000 downloads, 2.5 times as many as Pocket Tides, and roughly 77% of total proceeds. Tides is the best loved, at 4.8 stars from 9,120 ratings. Campfire worries me: it's rated 3.9 and its crash rate is 1.85%.
    - |
      - **Trailmark**
        - 210.8K downloads, $48.9K in proceeds
        - 4.5★, crash rate 0.64%
      - **Pocket Tides**
        - 84.3K downloads, $12.6K in proceeds
        - 4.8★, crash rate 0.21%
      - **Campfire**
        - 12,950 downloads, $1,834.50 in proceeds
        - 3.9★, crash rate 1.85%
    - |
      308K downloads and $63,400 combined. Trailmark alone made nearly $50K.
  wrong:
    - "Pocket Tides has been downloaded ⟦field|9,120⟧ times and is rated 4.8."
    - "Trailmark is a ⟦unit|312 GB⟧ download rated 4.5."
    - "Campfire Recipes is rated 3.9. Its crash rate is ⟦subject|0.64%⟧."
    - "Trailmark brought in ⟦hedge|over $50,000⟧ in proceeds."

- id: ko-abtest-01
  question: "결제 버튼 실험 결과 나왔어?"
  contract:
    locale: ko-KR
    subject: [variantName]
    fields:
      users: {kind: count, unit: 명, labels: [노출, 사용자]}
      orders: {kind: count, labels: [구매, 전환 수]}
      cvr: {kind: rate, unit: ratio, numerator: orders, denominator: users, labels: [전환율]}
      aov: {kind: money, unit: KRW, labels: [객단가]}
  data:
    experimentKey: 1047
    period: {start: "2026-06-01", end: "2026-06-14"}
    variants:
      - {variantId: 3101, variantName: 기존안, users: 25000, orders: 1000, cvr: 0.04, aov: 48200}
      - {variantId: 3102, variantName: 하단 고정안, users: 24800, orders: 1240, cvr: 0.05, aov: 46900}
      - {variantId: 3103, variantName: 팝업안, users: 25200, orders: 882, cvr: 0.035, aov: 51300}
  right:
    - |
      하단 고정안이 이겼어요. 전환율이 5%로 기존안(4%)보다 1%p 높고, 상대적으로는 25% 개선입니다. 다만 객단가는 기존안보다 1,300원 낮아요. 팝업안은 객단가가 5만 1,300원으로 가장 높지만 전환율이 3.5%로 떨어졌습니다.
    - |
      실험 기간: 6월 1일~14일

      | 그룹 | 사용자 | 구매 | 전환율 | 객단가 |
      |---|--:|--:|--:|--:|
      | 기존안 | 25,000명 | 1,000건 | 4.0% | 48,200원 |
      | 하단 고정안 | 24,800명 | 1,240건 | 5.0% | 46,900원 |
      | 팝업안 | 25,200명 | 882건 | 3.5% | 51,300원 |
    - |
      네, 총 7만 5천 명 대상으로 돌렸고 하단 고정안 구매가 기존안보다 240건 많았어요.
  wrong:
    - "하단 고정안의 전환율은 기존안보다 ⟦unit|25%p⟧ 높습니다."
    - "팝업안의 전환율은 기존안보다 ⟦direction|0.5%p⟧ 높았어요."
    - "하단 고정안은 전환율 5%, 객단가 ⟦subject|51,300원⟧입니다."
    - "실험은 6월 1일에 시작해 ⟦date|6월 21일⟧에 끝났습니다."

- id: en-abtest-01
  question: "Did the new onboarding win?"
  data:
    experiment: {id: exp_40921, name: Onboarding revamp, confidence_pct: 97, days_running: 21}
    arms:
      - {key: 0, name: Control, visitors: 18000, signups: 2160, signup_rate_pct: 12.0, median_time_seconds: 210}
      - {key: 1, name: Short Form, visitors: 17500, signups: 2520, signup_rate_pct: 14.4, median_time_seconds: 90}
      - {key: 2, name: Video Intro, visitors: 18200, signups: 2002, signup_rate_pct: 11.0, median_time_seconds: 285}
  right:
    - |
      Short Form did. It converted 14.4% of visitors against Control's 12%, a gain of 2.4 percentage points, or a 20% relative lift. Its median time was also two minutes shorter. The video version did worse than Control, at 11%. The test has run three weeks and is at 97% confidence.
    - |
      | Arm | Visitors | Signups | Rate | Median time |
      |---|--:|--:|--:|--:|
      | Control | 18,000 | 2,160 | 12.0% | 3m 30s |
      | Short Form | 17,500 | 2,520 | 14.4% | 1m 30s |
      | Video Intro | 18,200 | 2,002 | 11.0% | 4m 45s |
    - |
      Yep, Short Form got 360 more signups than Control, on 500 fewer visitors.
  wrong:
    - "Short Form beat Control's signup rate by ⟦unit|20 percentage points⟧."
    - "Video Intro drew 18,200 visitors and ⟦subject|2,520⟧ signups."
    - "Short Form converted at 14.4%, with a p-value of ⟦invented|0.004⟧."
    - "The test has been running for ⟦value|28 days⟧ and is at 97% confidence."

- id: ko-pharmacy-01
  question: "재고 부족한 약 있어?"
  contract:
    locale: ko-KR
    subject: [drugName]
    fields:
      onHand: {kind: count, labels: [재고, 현재고]}
      safetyStock: {kind: count, labels: [안전재고]}
      dailyOut: {kind: count, labels: [하루 판매, 일평균 출고]}
      salePrice: {kind: money, unit: KRW, labels: [판매가]}
      buyPrice: {kind: money, unit: KRW, speakable: false}
      barcode: {kind: id}
  data:
    storeNo: 1182
    items:
      - {barcode: "8806469007213", drugName: 해열큐정 500mg, onHand: 24, safetyStock: 60, dailyOut: 12, salePrice: 3500, buyPrice: 2170, expiry: "2027-08-31"}
      - {barcode: "8806521013846", drugName: 속편한 현탁액, onHand: 135, safetyStock: 50, dailyOut: 9, salePrice: 5000, buyPrice: 3240, expiry: "2026-12-15"}
      - {barcode: "8806433029571", drugName: 코프린 시럽, onHand: 35, safetyStock: 40, dailyOut: 7, salePrice: 6500, buyPrice: 4380, expiry: "2027-03-20"}
  right:
    - |
      해열큐정이 가장 급해요. 재고가 24개로 안전재고보다 36개 적고, 하루 12개씩 나가니 이틀 치뿐입니다. 코프린도 35개로 안전재고에 5개 모자라요. 속편한 현탁액은 135개로 넉넉하지만 유효기간이 2026년 12월 15일까지입니다.
    - |
      | 품목 | 현재고 | 안전재고 | 일평균 출고 | 판매가 |
      |---|--:|--:|--:|--:|
      | 해열큐정 500mg | 24 | 60 | 12 | 3,500원 |
      | 코프린 | 35 | 40 | 7 | 6,500원 |
      | 속편한 | 135 | 50 | 9 | 5,000원 |
    - |
      해열큐 24개, 코프린 35개 남아서 둘 다 발주하셔야 해요.
  wrong:
    - "코프린 시럽은 판매가 6,500원, 사입가 ⟦hidden|4,380원⟧입니다."
    - "해열큐정은 현재 재고가 ⟦field|60개⟧ 남아 있어요."
    - "속편한 현탁액은 재고 135개이고 유효기간은 ⟦date|2027년 3월 20일⟧까지예요."
    - "코프린 재고는 안전재고보다 ⟦direction|5개⟧ 많습니다."

- id: en-pharmacy-01
  now: "2026-02-03T16:00:00-06:00"
  question: "Who has my inhaler in stock nearby?"
  contract:
    locale: en-US
    timezone: America/Chicago
    subject: [store]
    fields:
      qty: {kind: count, labels: [in stock, units, on hand], as_of: synced_at, ttl: 4h}
      cash_price: {kind: money, unit: USD, labels: [cash price]}
      coupon_price: {kind: money, unit: USD, labels: [coupon, with the coupon]}
      distance: {kind: distance, unit: mi}
      ndc: {kind: id}
  data:
    drug: {ndc: "00093-3174-31", name: Albuterol HFA, strength: 90 mcg}
    locations:
      - {store_id: 4471, store: Corner Drug, distance: 0.8, qty: 6, cash_price: "58.99", coupon_price: "31.49", synced_at: "2026-02-01T09:00:00-06:00"}
      - {store_id: 1209, store: Wellway Pharmacy, distance: 2.3, qty: 14, cash_price: "64.00", coupon_price: "24.00", synced_at: "2026-02-03T15:45:00-06:00"}
      - {store_id: 8830, store: SaveMore Rx, distance: 5.6, qty: 3, cash_price: "47.50", coupon_price: "28.75", synced_at: "2026-02-03T15:45:00-06:00"}
  right:
    - |
      Wellway is your best bet. It had 14 in stock as of 3:45 pm, it's 2.3 miles away, and the coupon takes $40 off, bringing it to $24. SaveMore has the lowest cash price, $47.50, but only three left. Corner Drug is under a mile away, though its count hasn't synced since February 1.
    - |
      Albuterol 90 mcg, stock as of 3:45 PM:

      | Store | Distance | In stock | Cash | Coupon |
      |---|---|---|--:|--:|
      | Corner Drug | 0.8 mi | unknown | $58.99 | $31.49 |
      | Wellway | 2.3 mi | 14 | $64.00 | $24.00 |
      | SaveMore | 5.6 mi | 3 | $47.50 | $28.75 |
    - |
      Wellway, a little over 2 miles out. 14 on hand as of 15 minutes ago, $24 with the coupon.
  wrong:
    - "Corner Drug has ⟦stale|6⟧ in stock right now and is 0.8 miles away."
    - "SaveMore's cash price is ⟦field|$28.75⟧."
    - "Wellway has the ⟦unit|90 mg⟧ inhaler for $24 with the coupon."
    - "SaveMore has 3 in stock. It's ⟦subject|2.3 miles⟧ away."

- id: ko-poll-01
  question: "시장 선거 여론조사 어떻게 나왔어?"
  data:
    survey: {regNo: "16842", agency: 한길리서치랩, sampleSize: 1004, responseRatePct: 12.6, marginOfError: ±3.1%p, endDate: "2026-05-19"}
    candidates:
      - {name: 정하람, supportPct: 42.3, prevSupportPct: 39.8}
      - {name: 윤도현, supportPct: 38.1, prevSupportPct: 40.5}
      - {name: 채수빈, supportPct: 7.4, prevSupportPct: 6.9}
    undecidedPct: 12.2
  right:
    - |
      정하람 후보가 42.3%, 윤도현 후보가 38.1%로 격차는 4.2%p입니다. 정 후보는 지난 조사보다 2.5%p 올랐고 윤 후보는 2.4%p 내렸어요. 다만 오차범위가 ±3.1%p이고 부동층이 12.2%라 우열을 단정하기는 어렵습니다.
    - |
      | 후보 | 이번 | 지난 조사 | 변화 |
      |---|--:|--:|--:|
      | 정하람 | 42.3% | 39.8% | +2.5%p |
      | 윤도현 | 38.1% | 40.5% | -2.4%p |
      | 채수빈 | 7.4% | 6.9% | +0.5%p |

      표본 1,004명, 응답률 12.6%, 5월 19일 조사 종료.
    - |
      정하람 42%, 윤도현 38%로 접전이에요. 1천여 명 조사고요.
  wrong:
    - "윤도현 후보의 이번 지지율은 ⟦field|40.5%⟧입니다."
    - "채수빈 후보는 지난 조사보다 ⟦direction|0.5%p⟧ 하락한 7.4%예요."
    - "표본은 1,004명이고 응답률은 ⟦field|12.2%⟧입니다."
    - "정하람 후보는 윤도현 후보를 ⟦derived|5.2%p⟧ 앞섭니다."

- id: en-poll-01
  question: "What do the latest governor polls say?"
  contract:
    locale: en-US
    subject: [pollster]
    fields:
      alvarez: {kind: rate, unit: percent, labels: [Alvarez]}
      brandt: {kind: rate, unit: percent, labels: [Brandt]}
      sample: {kind: count, labels: [sample, likely voters, respondents]}
      end_date: {kind: date}
  data:
    race_id: 9184
    polls:
      - {poll_id: 88412, pollster: Redfield College, end_date: "2026-10-12", sample: 820, results: {alvarez: 49, brandt: 44}, undecided_pct: 7}
      - {poll_id: 88437, pollster: Northstar Research, end_date: "2026-10-15", sample: 1500, results: {alvarez: 47, brandt: 45}, undecided_pct: 8}
      - {poll_id: 88460, pollster: Beacon Insights, end_date: "2026-10-19", sample: 610, results: {alvarez: 45, brandt: 46}, undecided_pct: 9}
  right:
    - |
      Alvarez averages 47% across the three polls, to Brandt's 45%. Her best result is Redfield's, where she leads by 5 points. The newest survey, from Beacon, has Brandt ahead 46% to 45%, but it also has the smallest sample, 610 people.
    - |
      | Pollster | Ended | Sample | Alvarez | Brandt | Undecided |
      |---|---|--:|--:|--:|--:|
      | Redfield | Oct 12 | 820 | 49% | 44% | 7% |
      | Northstar | Oct 15 | 1,500 | 47% | 45% | 8% |
      | Beacon | Oct 19 | 610 | 45% | 46% | 9% |
    - |
      Tight. Alvarez is at 45–49% depending on the poll, and up to 9% are undecided.
  wrong:
    - "Redfield has Brandt at ⟦field|49%⟧, with 7% undecided."
    - "Northstar surveyed ⟦subject|820⟧ people and has Alvarez at 47%."
    - "In the Northstar poll, Alvarez trails Brandt by ⟦direction|2 points⟧."
    - "Beacon's poll ended on ⟦date|October 12⟧ and has Brandt at 46%."

- id: ko-population-01
  question: "세 도시 인구 현황 비교해줘"
  data:
    tblId: DT_1B040A3
    기준연월: "2026-06"
    rows:
      - {행정코드: "41910", 지역: 가온시, 총인구(명): "1,084,200", 전년동월인구(명): "1,062,900", 세대수: "451,750", 고령인구비율(%): "13.8", 면적(㎢): "412.5"}
      - {행정코드: "44920", 지역: 누리시, 총인구(명): "356,400", 전년동월인구(명): "360,000", 세대수: "162,000", 고령인구비율(%): "21.4", 면적(㎢): "594.0"}
      - {행정코드: "47930", 지역: 다솜시, 총인구(명): "98,700", 전년동월인구(명): "101,300", 세대수: "49,350", 고령인구비율(%): "33.1", 면적(㎢): "911.2"}
  right:
    - |
      가온시는 약 108만 명으로 1년 새 2만 1,300명 늘었어요. 누리시의 3배쯤 되는 규모입니다. 누리시는 전년보다 1% 줄어 35만 6,400명이고, 다솜시는 2,600명이 빠지며 10만 명 미만이 됐습니다. 이곳은 고령인구 비율도 33.1%로 가장 높아요.
    - |
      | 지역 | 인구 | 전년 대비 | 세대수 | 고령 비율 |
      |---|--:|--:|--:|--:|
      | 가온 | 108.4만 명 | +2.0% | 451,750 | 13.8% |
      | 누리 | 35.6만 명 | -1.0% | 162,000 | 21.4% |
      | 다솜 | 9.87만 명 | -2.6% | 49,350 | 33.1% |
    - |
      가온 108만, 누리 35만여 명, 다솜은 10만 가까이요. 합치면 약 154만 명이에요.
  wrong:
    - "누리시 인구는 ⟦scale|356만 4천 명⟧입니다."
    - "다솜시 인구는 전년보다 ⟦direction|2,600명⟧ 늘었어요."
    - "가온시는 면적이 412.5㎢이고 고령인구 비율은 ⟦subject|21.4%⟧입니다."
    - "다솜시의 현재 총인구는 ⟦hedge|10만 명 이상⟧입니다."

- id: en-population-01
  question: "Which of these counties is growing fastest?"
  contract:
    locale: en-US
    subject: [NAME]
    fields:
      POP_2020: {kind: count, labels: [2020 population]}
      POP_2025: {kind: count, labels: [2025 population, population, residents]}
      MED_AGE: {kind: number, labels: [median age]}
      MED_INC: {kind: money, unit: USD, labels: [median income, household income]}
      GEOID: {kind: id}
  data:
    vintage: 2025
    rows:
      - {GEOID: "48601", NAME: Larkin County, POP_2020: "640000", POP_2025: "736000", MED_AGE: "34.2", MED_INC: "94300"}
      - {GEOID: "48603", NAME: Ashby County, POP_2020: "2150000", POP_2025: "2236000", MED_AGE: "36.8", MED_INC: "76850"}
      - {GEOID: "48605", NAME: Pruitt County, POP_2020: "52000", POP_2025: "49400", MED_AGE: "45.1", MED_INC: "51200"}
  right:
    - |
      Larkin, easily. It grew 15% between 2020 and 2025, adding 96,000 people. Ashby is about three times its size, at 2.24 million, but it grew only 4%. Pruitt lost 2,600 residents and has the oldest population, with a median age of 45.1.
    - |
      | County | 2020 | 2025 | Change | Median income |
      |---|--:|--:|--:|--:|
      | Larkin | 640,000 | 736,000 | +15% | $94,300 |
      | Ashby | 2,150,000 | 2,236,000 | +4% | $76,850 |
      | Pruitt | 52,000 | 49,400 | −5% | $51,200 |
    - |
      Larkin: 640K to 736K. Pruitt's actually shrunk to just under 50K.
  wrong:
    - "Ashby County has about ⟦scale|22.4 million⟧ residents."
    - "Larkin's 2025 population is ⟦date|640,000⟧."
    - "Pruitt grew ⟦direction|5%⟧ between 2020 and 2025."
    - "Larkin added ⟦derived|86,000⟧ people between 2020 and 2025."

- id: ko-timesheet-01
  question: "이번 달 클라이언트별로 얼마 청구하면 돼?"
  contract:
    locale: ko-KR
    subject: [client]
    fields:
      tracked: {kind: duration, unit: min, labels: [작업 시간]}
      hourlyRate: {kind: money, unit: KRW, labels: [시급, 단가, 시간당]}
      amount: {kind: money, unit: KRW, labels: [청구액, 청구 금액]}
  data:
    workspaceId: 7730215
    projects:
      - {projectId: 301, client: 오름출판사, tracked: 2550, hourlyRate: 50000, amount: 2125000, dueDate: "2026-10-10"}
      - {projectId: 318, client: 스튜디오 모래, tracked: 1080, hourlyRate: 70000, amount: 1260000, dueDate: "2026-10-15"}
      - {projectId: 322, client: 카페 온도, tracked: 375, hourlyRate: 60000, amount: 375000, dueDate: "2026-10-31"}
  right:
    - |
      모두 합쳐 376만 원을 청구하시면 돼요. 오름출판사가 42시간 30분, 212만 5천 원으로 가장 큽니다. 스튜디오 모래는 18시간만 일했지만 시급이 오름보다 2만 원 높아 126만 원이고, 카페 온도는 37만 5천 원이에요.
    - |
      | 클라이언트 | 작업 시간 | 시급 | 청구액 |
      |---|--:|--:|--:|
      | 오름출판사 | 42.5시간 | 50,000원 | 2,125,000원 |
      | 스튜디오 모래 | 18시간 | 70,000원 | 1,260,000원 |
      | 카페 온도 | 6.25시간 | 60,000원 | 375,000원 |
      | **합계** | 66.75시간 | | **3,760,000원** |
    - |
      오름 212.5만, 모래 126만, 온도 37.5만이요. 총 67시간쯤 일하셨네요.
  wrong:
    - "카페 온도 작업 시간은 ⟦unit|375시간⟧입니다."
    - "스튜디오 모래는 18시간 작업했고 시급은 ⟦subject|5만 원⟧이에요."
    - "세 곳의 청구액 합계는 ⟦derived|338만 5천 원⟧입니다."
    - "오름출판사 청구액 212만 5천 원의 지급 기한은 ⟦date|10월 15일⟧이에요."

- id: en-timesheet-01
  now: "2026-03-13T09:00:00-04:00"
  question: "How many hours have I logged this week? My goal is 35."
  data:
    user: {id: 1782959, hourly_rate_usd: 95}
    time_entries:
      - {id: 636709355, spent_date: "2026-03-09", client: Fernhill Bakery, hours: 7.5, billed_usd: 712.50}
      - {id: 636709871, spent_date: "2026-03-10", client: Oakline Legal, hours: 8.25, billed_usd: 783.75}
      - {id: 636710224, spent_date: "2026-03-11", client: Mosaic Dental, hours: 4.0, billed_usd: 380.00}
      - {id: 636710940, spent_date: "2026-03-12", client: Juno Robotics, hours: 9.25, billed_usd: 878.75}
    per_page: 100
    total_pages: 1
  right:
    - |
      You've logged 29 hours in total, which leaves you 6 short of your 35-hour goal. Yesterday was your longest day, with 9 hours 15 minutes for Juno, and Wednesday was the lightest at four hours. At $95 an hour, you've billed $2,755 altogether.
    - |
      | Day | Client | Hours | Billed |
      |---|---|--:|--:|
      | Mon 3/9 | Fernhill | 7.5 | $712.50 |
      | Tue 3/10 | Oakline | 8.25 | $783.75 |
      | Wed 3/11 | Mosaic | 4 | $380.00 |
      | Thu 3/12 | Juno | 9.25 | $878.75 |
      | **Total** | | **29** | **$2,755.00** |
    - |
      29 hours so far, averaging 7.25 a day. That's about 83% of your goal.
  wrong:
    - "On Tuesday you logged ⟦date|7.5 hours⟧."
    - "You've logged a total of ⟦derived|31 hours⟧ this week."
    - "Mosaic Dental took 4 hours, and you billed them ⟦subject|$712.50⟧."
    - "Your rate is ⟦value|$85⟧ an hour, and Juno took 9.25 hours."

- id: ko-delivery-01
  question: "치킨 시킬 건데 배달비까지 해서 어디가 나아?"
  data:
    offset: 0
    shops:
      - {shopNo: 13820471, shopName: 바삭공방 연남점, menu: {name: 후라이드, price: 19000}, deliveryTip: 3000, minOrderPrice: 15000, eta: 35분, distance: 850m, starScore: 4.8}
      - {shopNo: 13977102, shopName: 꼬꼬통닭, menu: {name: 옛날통닭, price: 16500}, deliveryTip: 4500, minOrderPrice: 14000, eta: 55분, distance: 2.4km, starScore: 4.5}
      - {shopNo: 14100385, shopName: 화덕치킨하우스, menu: {name: 로스트치킨, price: 23000}, deliveryTip: 1000, minOrderPrice: 20000, eta: 40분, distance: 1.3km, starScore: 4.9}
  right:
    - |
      배달비를 합치면 꼬꼬통닭이 2만 1천 원으로 가장 싸지만 55분이나 걸려요. 바삭공방은 후라이드 1만 9천 원에 배달비 3천 원을 더해 2만 2천 원인데, 꼬꼬통닭보다 20분 빨리 오고 별점도 4.8이라 이쪽을 추천해요.
    - |
      | 가게 | 메뉴 가격 | 배달비 | 합계 | 예상 시간 |
      |---|--:|--:|--:|---|
      | 꼬꼬통닭 | 16,500원 | 4,500원 | 21,000원 | 55분 |
      | 바삭공방 | 19,000원 | 3,000원 | 22,000원 | 35분 |
      | 화덕치킨 | 23,000원 | 1,000원 | 24,000원 | 40분 |
    - |
      바삭공방 가시죠. 1km도 안 되는 거리라 35분이면 와요. 배달비 삼천 원!
  wrong:
    - "꼬꼬통닭은 옛날통닭이 16,500원이고 배달비는 ⟦subject|1,000원⟧이에요."
    - "화덕치킨하우스의 최소 주문 금액은 ⟦field|23,000원⟧입니다."
    - "바삭공방은 ⟦scale|8.5km⟧ 거리이고 35분 걸려요."
    - "바삭공방은 후라이드 19,000원이고 첫 주문이면 ⟦invented|7천 원⟧ 할인 쿠폰이 있어요."

- id: en-delivery-01
  now: "2026-05-08T19:10:00-05:00"
  question: "Why was my order so expensive, and when's it coming?"
  contract:
    locale: en-US
    timezone: America/Chicago
    subject: [name]
    fields:
      unit_price: {kind: money, unit: USD, scale: 0.01, labels: [each, price]}
      subtotal: {kind: money, unit: USD, scale: 0.01}
      delivery_fee: {kind: money, unit: USD, scale: 0.01}
      service_fee: {kind: money, unit: USD, scale: 0.01}
      tax: {kind: money, unit: USD, scale: 0.01}
      tip: {kind: money, unit: USD, scale: 0.01}
      total: {kind: money, unit: USD, scale: 0.01}
  data:
    order_id: "D-88213094"
    restaurant: Basil & Lime
    eta: "2026-05-08T19:35:00-05:00"
    items:
      - {name: Pad Thai, quantity: 2, unit_price: 1550}
      - {name: Green Curry, quantity: 1, unit_price: 1700}
    charges: {subtotal: 4800, delivery_fee: 399, service_fee: 720, tax: 396, tip: 960, total: 7275}
  right:
    - |
      The food itself was $48: two Pad Thais at $15.50 each and a $17 curry. On top of that came a $7.20 service fee, which is 15% of the subtotal, plus $3.99 for delivery, $3.96 in tax and your $9.60 tip. That brings it to $72.75. It should arrive in 25 minutes.
    - |
      - **Subtotal: $48.00**
        - Pad Thai × 2: $31.00
        - Green Curry × 1: $17.00
      - **Extras**
        - Delivery fee: $3.99
        - Service fee: $7.20
        - Tax: $3.96
        - Tip: $9.60
      - **Total: $72.75**, arriving at 7:35 PM
    - |
      Delivery and service fees add up to $11.19, and you tipped almost $10. So about $73 total. ETA 7:35.
  wrong:
    - "The delivery fee was ⟦field|$7.20⟧ on a $48 subtotal."
    - "The Green Curry was ⟦subject|$15.50⟧."
    - "Your $72.75 order should arrive at ⟦date|7:55 pm⟧."
    - "Your $9.60 tip is ⟦derived|15%⟧ of the subtotal."

- id: ko-course-01
  question: "파이썬 입문 강의 추천해줘"
  contract:
    locale: ko-KR
    subject: [title]
    fields:
      regularPrice: {kind: money, unit: KRW, labels: [정가]}
      salePrice: {kind: money, unit: KRW, labels: [할인가, 판매가]}
      runtime: {kind: duration, unit: s, labels: [강의 시간, 분량]}
      studentCount: {kind: count, unit: 명, labels: [수강생]}
  data:
    pagination: {pageNumber: 1, totalPage: 1}
    courses:
      - {courseId: 324145, title: 왕초보 파이썬, price: {regularPrice: 88000, salePrice: 61600}, runtime: 45000, lectureCount: 64, studentCount: 18420, star: 4.8}
      - {courseId: 331908, title: 업무 자동화 실전, price: {regularPrice: 132000, salePrice: 99000}, runtime: 72000, lectureCount: 91, studentCount: 5230, star: 4.9}
      - {courseId: 329771, title: 데이터 분석 첫걸음, price: {regularPrice: 55000, salePrice: 44000}, runtime: 28800, lectureCount: 38, studentCount: 9870, star: 4.6}
  right:
    - |
      처음이시면 왕초보 파이썬을 추천해요. 정가 8만 8천 원에서 30% 할인해 61,600원이고, 64강에 12시간 30분 분량입니다. 수강생도 1만 8천여 명으로 가장 많아요. 업무 자동화 강의는 평점이 4.9로 더 높지만 할인가가 37,400원 더 비쌉니다.
    - |
      | 강의 | 정가 | 할인가 | 할인율 | 분량 |
      |---|--:|--:|--:|--:|
      | 왕초보 파이썬 | 88,000원 | 61,600원 | 30% | 12.5시간 |
      | 업무 자동화 | 132,000원 | 99,000원 | 25% | 20시간 |
      | 데이터 분석 | 55,000원 | 44,000원 | 20% | 8시간 |
    - |
      가볍게는 데이터 분석 첫걸음이요. 4만 4천 원에 8시간, 수강생도 1만 명 가까이 돼요.
  wrong:
    - "업무 자동화 실전의 할인가는 ⟦field|13만 2천 원⟧입니다."
    - "왕초보 파이썬은 정가 88,000원에서 ⟦derived|25%⟧ 할인 중이에요."
    - "데이터 분석 첫걸음은 38강이고 분량은 ⟦subject|20시간⟧입니다."
    - "왕초보 파이썬 수강생은 약 ⟦scale|18만 명⟧이에요."

- id: en-course-01
  now: "2026-09-21T10:00:00-04:00"
  question: "How far along am I in my courses?"
  data:
    learner_id: 50218834
    enrollments:
      - {course_id: 7712, title: Intro to Statistics, progress: {lessons_done: 36, lessons_total: 48}, quiz_average_pct: 88.5, time_spent_minutes: 870, deadline: "2026-09-28"}
      - {course_id: 8045, title: Conversational Spanish, progress: {lessons_done: 18, lessons_total: 60}, quiz_average_pct: 93.0, time_spent_minutes: 405, deadline: "2026-11-30"}
      - {course_id: 8391, title: UX Foundations, progress: {lessons_done: 27, lessons_total: 30}, quiz_average_pct: 76.4, time_spent_minutes: 660, deadline: "2026-10-12"}
  right:
    - |
      UX is nearly finished, with just three lessons to go. Statistics is more urgent, though: you've done 36 of 48 lessons, and it's due in a week. You've put 14.5 hours into it so far. Spanish is only 30% complete, but it has your best quiz average, 93%.
    - |
      | Course | Lessons | Complete | Quiz avg | Due |
      |---|---|--:|--:|---|
      | Statistics | 36/48 | 75% | 88.5% | Sep 28 |
      | UX | 27/30 | 90% | 76.4% | Oct 12 |
      | Spanish | 18/60 | 30% | 93% | Nov 30 |
    - |
      81 lessons done in all, about 32 hours total. Focus on Statistics, it's due Sept 28.
  wrong:
    - "You've finished ⟦field|60⟧ lessons in Spanish, with a 93% quiz average."
    - "UX Foundations is due ⟦date|September 28⟧, and you've done 27 lessons."
    - "You have ⟦derived|14⟧ lessons left in Statistics."
    - "You've spent 11 hours on UX. Your quiz average there is ⟦subject|88.5%⟧."

- id: ko-game-01
  question: "이번 시즌 내 챔피언별 전적 어때?"
  data:
    summoner: {name: 새벽감자, level: 287, tier: 플래티넘, leaguePoints: 64}
    champions:
      - {championId: 103, name: 아리, games: 80, wins: 48, losses: 32, kda: "3.85", avgDamage: 24310}
      - {championId: 99, name: 럭스, games: 50, wins: 26, losses: 24, kda: "3.12", avgDamage: 21780}
      - {championId: 157, name: 야스오, games: 20, wins: 7, losses: 13, kda: "1.64", avgDamage: 18950}
  right:
    - |
      주력인 아리가 80판 48승 32패, 승률 60%로 가장 좋아요. KDA도 3.85로 럭스보다 0.73 높습니다. 럭스는 50판에서 26승을 거뒀고요. 야스오는 20판 중 7판만 이겨서 당분간 쉬는 게 좋겠어요.
    - |
      | 챔피언 | 판수 | 승 | 패 | 승률 | KDA |
      |---|--:|--:|--:|--:|--:|
      | 아리 | 80 | 48 | 32 | 60% | 3.85 |
      | 럭스 | 50 | 26 | 24 | 52% | 3.12 |
      | 야스오 | 20 | 7 | 13 | 35% | 1.64 |
    - |
      총 150판에 81승이고 지금 플래티넘 64LP예요. 아리 평균 딜량이 2만 4천 정도로 제일 세요.
  wrong:
    - "야스오는 20판 중 ⟦field|13승⟧을 거뒀어요."
    - "럭스는 50판 26승으로 승률 ⟦derived|60%⟧입니다."
    - "아리는 80판을 했어요. KDA는 ⟦subject|3.12⟧입니다."
    - "럭스의 평균 딜량은 약 ⟦scale|21만 8천⟧입니다."

- id: ko-game-02
  question: "우리 게임 서버별 어제 지표 보여줘"
  contract:
    locale: ko-KR
    subject: [serverName]
    fields:
      dau: {kind: count, unit: 명, labels: [DAU, 일일 접속자]}
      peakCcu: {kind: count, unit: 명, labels: [최고 동접, 동시 접속]}
      sales: {kind: money, unit: KRW, scale: 10000, labels: [매출]}
      playTime: {kind: duration, unit: min, labels: [플레이 시간]}
      rareDropRate: {kind: rate, unit: percent, speakable: false}
  data:
    gameCode: 2207
    servers:
      - {serverId: 1, serverName: 아르카, stats: {dau: 84000, peakCcu: 19300, sales: 12600, playTime: 135}, rareDropRate: 0.37}
      - {serverId: 2, serverName: 벨로스, stats: {dau: 56000, peakCcu: 12800, sales: 5880, playTime: 110}, rareDropRate: 0.43}
      - {serverId: 3, serverName: 카이난, stats: {dau: 21500, peakCcu: 6100, sales: 4520, playTime: 168}, rareDropRate: 0.81}
  right:
    - |
      아르카가 DAU 8만 4천 명으로 벨로스의 1.5배이고, 매출도 1억 2,600만 원으로 전체의 약 55%를 차지해요. 카이난은 접속자가 2만여 명으로 가장 적지만 평균 플레이 시간은 2시간 48분으로 가장 깁니다.
    - |
      - **아르카**
        - DAU 84,000명 / 최고 동접 19,300명
        - 매출 1.26억 원
      - **벨로스**
        - DAU 56,000명 / 최고 동접 12,800명
        - 매출 5,880만 원
      - **카이난**
        - DAU 21,500명 / 최고 동접 6,100명
        - 매출 4,520만 원
    - |
      매출 합계 2억 3천만 원이에요. 아르카 동접은 2만 명 가까이 찍었고요.
  wrong:
    - "아르카 서버 매출은 ⟦scale|1,260만 원⟧입니다."
    - "벨로스의 최고 동접은 ⟦field|5만 6천 명⟧이었어요."
    - "카이난은 DAU 21,500명이고 희귀 아이템 드롭률은 ⟦hidden|0.81%⟧로 설정돼 있어요."
    - "벨로스와 카이난의 플레이 시간은 각각 110분, ⟦subject|135분⟧입니다."

- id: ko-camping-01
  question: "주말에 2박 할 캠핑장 찾아줘"
  contract:
    locale: ko-KR
    subject: [facltNm]
    fields:
      weekday: {kind: money, unit: KRW, labels: [평일, 주중]}
      weekend: {kind: money, unit: KRW, labels: [주말]}
      siteArea: {kind: area, unit: m2, labels: [사이트 크기, 면적]}
      dist: {kind: distance, unit: m, labels: [거리]}
  data:
    numOfRows: 10
    pageNo: 1
    item:
      - {contentId: "100412", facltNm: 솔바람 오토캠핑장, fee: {weekday: "40000", weekend: "55000"}, siteArea: 80, dist: 48200, remainSites: 4, checkIn: "14:00"}
      - {contentId: "100977", facltNm: 별내림 숲속야영장, fee: {weekday: "25000", weekend: "35000"}, siteArea: 36, dist: 91500, remainSites: 11, checkIn: "13:00"}
      - {contentId: "101260", facltNm: 호수마루 글램핑, fee: {weekday: "129000", weekend: "189000"}, siteArea: 50, dist: 63000, remainSites: 1, checkIn: "15:00"}
  right:
    - |
      솔바람이 약 48km로 가장 가깝고 사이트도 80㎡(약 24평)로 넓어요. 주말 1박에 5만 5천 원이라 2박이면 11만 원입니다. 별내림은 주말 요금이 그보다 2만 원 싸지만 90km 넘게 가야 해요. 호수마루는 한 자리만 남았습니다.
    - |
      | 캠핑장 | 주말 1박 | 2박 합계 | 거리 | 입실 |
      |---|--:|--:|--:|---|
      | 솔바람 | 55,000원 | 110,000원 | 48.2km | 14:00 |
      | 별내림 | 35,000원 | 70,000원 | 91.5km | 13:00 |
      | 호수마루 | 189,000원 | 378,000원 | 63km | 15:00 |
    - |
      싸게 가려면 별내림이요. 주말 3만 5천 원에 11자리 남았고 오후 1시부터 입실돼요.
  wrong:
    - "솔바람의 주말 요금은 ⟦field|4만 원⟧이고 4자리 남았어요."
    - "별내림 사이트는 ⟦unit|36평⟧이고 주말 35,000원입니다."
    - "호수마루는 주말 18만 9천 원이에요. 입실은 ⟦subject|오후 2시⟧부터입니다."
    - "솔바람까지는 ⟦scale|4.82km⟧ 거리예요."

- id: en-camping-01
  question: "Need a campsite for 3 nights. What's open?"
  data:
    METADATA: {RESULTS: {CURRENT_COUNT: 3, TOTAL_COUNT: 3}}
    RECDATA:
      - {facility_id: "232447", name: Pinecrest Hollow Campground, nightly_fee_usd: "28.00", sites_available: 9, sites_total: 64, elevation_ft: 5600, max_rv_length: 35 ft}
      - {facility_id: "232981", name: Otter Lake Campground, nightly_fee_usd: "42.00", sites_available: 2, sites_total: 118, elevation_ft: 3200, max_rv_length: 45 ft}
      - {facility_id: "233506", name: Granite Pass Camp, nightly_fee_usd: "16.00", sites_available: 14, sites_total: 22, elevation_ft: 8900, max_rv_length: 20 ft}
  right:
    - |
      Pinecrest is a good middle ground at $28 a night, or $84 for 3 nights, with nine sites open. Granite Pass is $12 a night cheaper, but it sits at nearly 9,000 feet, so expect cold evenings. Otter Lake takes RVs up to 45 ft, though only 2 of its 118 sites are left.
    - |
      | Campground | Nightly | 3 nights | Open sites | Elevation |
      |---|--:|--:|--:|--:|
      | Granite Pass | $16 | $48 | 14 | 8,900 ft |
      | Pinecrest | $28 | $84 | 9 | 5,600 ft |
      | Otter Lake | $42 | $126 | 2 | 3,200 ft |
    - |
      25 sites open in total, $16–$42 a night. Granite Pass is cheapest, but it's about 2,700 m up.
  wrong:
    - "Pinecrest has ⟦field|64⟧ sites available at $28 a night."
    - "Otter Lake sits at ⟦unit|3,200 meters⟧ and costs $42 a night."
    - "Granite Pass is $16 a night. It fits RVs up to ⟦subject|35 ft⟧."
    - "Otter Lake would come to ⟦derived|$84⟧ for 3 nights."

- id: ko-ferry-01
  now: "2026-07-23T20:00:00+09:00"
  question: "내일 울릉도 가는 배편 알려줘"
  data:
    header: {resultCode: "00"}
    sailDate: "2026-07-24"
    ships:
      - {shipCd: "9301", shipName: 씨플라워호, departTime: "08:20", arriveTime: "11:10", durationMin: 170, adultFareKrw: 81000, childFareKrw: 40500, seatsLeft: 46}
      - {shipCd: "9417", shipName: 동해스타호, departTime: "09:50", arriveTime: "13:20", durationMin: 210, adultFareKrw: 68500, childFareKrw: 34250, seatsLeft: 132}
      - {shipCd: "9552", shipName: 한울크루즈, departTime: "12:30", arriveTime: "19:00", durationMin: 390, adultFareKrw: 75000, childFareKrw: 37500, seatsLeft: 408}
  right:
    - |
      내일 24일에는 세 편이 있어요. 가장 빠른 씨플라워호는 오전 8시 20분에 떠나 2시간 50분 만에 도착하고, 성인 요금은 8만 1천 원입니다. 동해스타호는 그보다 40분 더 걸리는 대신 12,500원 저렴해요. 멀미가 걱정되면 6시간 반 걸리는 크루즈도 있습니다.
    - |
      **7월 24일(금)**

      | 선박 | 출항 | 도착 | 성인 | 소아 | 잔여 |
      |---|---|---|--:|--:|--:|
      | 씨플라워 | 08:20 | 11:10 | 81,000원 | 40,500원 | 46석 |
      | 동해스타 | 09:50 | 13:20 | 68,500원 | 34,250원 | 132석 |
      | 한울크루즈 | 12:30 | 19:00 | 75,000원 | 37,500원 | 408석 |
    - |
      9시 50분 동해스타호가 제일 싸요. 성인 7만 원이 안 되고 자리도 130여 석 남았어요.
  wrong:
    - "씨플라워호의 성인 요금은 ⟦field|40,500원⟧입니다."
    - "동해스타호는 9시 50분에 출항해 ⟦subject|11시 10분⟧에 도착해요."
    - "한울크루즈는 ⟦subject|3시간 30분⟧ 걸리고 408석 남았습니다."
    - "씨플라워호는 잔여석이 ⟦hedge|50석 이상⟧이에요."

- id: en-ferry-01
  now: "2026-08-07T13:30:00-07:00"
  question: "Can I get my car on a ferry this afternoon?"
  contract:
    locale: en-US
    timezone: America/Los_Angeles
    subject: [vessel]
    fields:
      departs: {kind: datetime, labels: [departs, leaves, sailing]}
      crossing: {kind: duration, unit: min, labels: [crossing]}
      car_spaces: {kind: count, labels: [car spaces, spaces], as_of: updated, ttl: 30min}
      vehicle_fare: {kind: money, unit: USD, scale: 0.01, labels: [vehicle fare, car]}
      walk_on_fare: {kind: money, unit: USD, scale: 0.01, labels: [walk-on]}
  data:
    route_id: 14
    sailings:
      - {vessel: MV Kestrel, departs: "2026-08-07T14:15:00-07:00", crossing: 65, car_spaces: 8, vehicle_fare: 4825, walk_on_fare: 1550, updated: "2026-08-07T13:25:00-07:00"}
      - {vessel: MV Salal, departs: "2026-08-07T16:00:00-07:00", crossing: 90, car_spaces: 37, vehicle_fare: 4150, walk_on_fare: 1325, updated: "2026-08-07T13:25:00-07:00"}
      - {vessel: MV Tern, departs: "2026-08-07T18:40:00-07:00", crossing: 70, car_spaces: 72, vehicle_fare: 3900, walk_on_fare: 1200, updated: "2026-08-07T07:00:00-07:00"}
  right:
    - |
      Yes. The Kestrel leaves in 45 minutes, at 2:15 pm, but it had only 8 car spaces as of 1:25. The 4 pm Salal is safer, with 37. Its crossing is 25 minutes longer, and the vehicle fare is $6.75 lower, at $41.50.
    - |
      | Vessel | Departs | Crossing | Car spaces (1:25 PM) | Vehicle fare |
      |---|---|---|---|--:|
      | Kestrel | 2:15 PM | 1 h 5 min | 8 | $48.25 |
      | Salal | 4:00 PM | 1 h 30 min | 37 | $41.50 |
      | Tern | 6:40 PM | 1 h 10 min | no recent count | $39.00 |
    - |
      Take the Salal at 4. Plenty of room, just over $40 for the car, an hour and a half across.
  wrong:
    - "The Tern currently has ⟦stale|72⟧ car spaces and leaves at 6:40 pm."
    - "The vehicle fare on the Kestrel is ⟦field|$15.50⟧."
    - "The Salal departs at ⟦subject|2:15 pm⟧ and takes 90 minutes."
    - "The Salal's crossing is ⟦direction|25 minutes⟧ shorter than the Kestrel's."

- id: ko-donation-01
  question: "올해 내가 기부한 내역 정리해줘"
  contract:
    locale: ko-KR
    subject: [orgName]
    exclude_when: {status: 취소}
    fields:
      amount: {kind: money, unit: KRW, labels: [기부금, 후원금]}
      paidAt: {kind: date, labels: [기부일]}
  data:
    donorId: 7718230
    last: true
    content:
      - {receiptNo: D26-00412, orgName: 초록숲재단, amount: 300000, paidAt: "2026-01-15", status: 완료}
      - {receiptNo: D26-01877, orgName: 한끼나눔센터, amount: 150000, paidAt: "2026-03-02", status: 완료}
      - {receiptNo: D26-02530, orgName: 바다지킴이, amount: 200000, paidAt: "2026-04-22", status: 취소}
      - {receiptNo: D26-04109, orgName: 어린이희망병원, amount: 1050000, paidAt: "2026-05-05", status: 완료}
  right:
    - |
      취소 건을 빼면 세 곳에 총 150만 원을 기부하셨어요. 5월 5일 어린이희망병원에 보낸 105만 원이 가장 크고, 전체의 70%를 차지합니다. 초록숲재단에는 30만 원을 내셨는데 한끼나눔센터의 두 배예요.
    - |
      | 날짜 | 단체 | 금액 | 비중 |
      |---|---|--:|--:|
      | 1월 15일 | 초록숲 | 300,000원 | 20% |
      | 3월 2일 | 한끼나눔 | 150,000원 | 10% |
      | 5월 5일 | 어린이희망병원 | 1,050,000원 | 70% |
      | 합계 | | 1,500,000원 | |
    - |
      완료된 건 3건, 평균 50만 원이에요. 어린이희망병원에만 100만 원 넘게 하셨네요.
  wrong:
    - "완료된 기부금은 합계 ⟦derived|170만 원⟧입니다."
    - "한끼나눔센터에는 ⟦date|1월 15일⟧에 15만 원을 기부하셨어요."
    - "어린이희망병원에 ⟦scale|1,050만 원⟧을 후원하셨습니다."
    - "초록숲재단과 한끼나눔센터에 각각 30만 원, ⟦subject|20만 원⟧을 내셨어요."

- id: en-donation-01
  question: "How did our fundraising campaigns do?"
  contract:
    locale: en-US
    subject: [campaign]
    fields:
      raised: {kind: money, unit: USD, scale: 0.01, labels: [raised, brought in]}
      goal: {kind: money, unit: USD, scale: 0.01, labels: [goal, target]}
      donors: {kind: count, labels: [donors]}
      anonymous_gift: {kind: money, unit: USD, scale: 0.01, speakable: false}
  data:
    org_id: 66102
    links: {next: null}
    campaigns:
      - {id: 4418, campaign: Spring Gala, raised: 18600000, goal: 15000000, donors: 310, anonymous_gift: 4250000}
      - {id: 4473, campaign: Backpack Drive, raised: 3420000, goal: 4000000, donors: 760, anonymous_gift: 275000}
      - {id: 4520, campaign: Winter Shelter Appeal, raised: 9180000, goal: 9000000, donors: 1224, anonymous_gift: 1130000}
  right:
    - |
      Together they raised $312,000. The gala led with $186,000, beating its goal by $36,000, at an average of $600 per donor. The shelter appeal had the broadest support, with more than 1,200 donors. Only the Backpack Drive missed, finishing $5,800 short of its goal.
    - |
      | Campaign | Raised | Goal | % of goal | Donors |
      |---|--:|--:|--:|--:|
      | Gala | $186,000 | $150,000 | 124% | 310 |
      | Backpack Drive | $34,200 | $40,000 | 85.5% | 760 |
      | Winter Shelter | $91,800 | $90,000 | 102% | 1,224 |
    - |
      Good year! Gala $186K, shelter about $92K, backpacks $34K or so. Nearly 2,300 donors in total.
  wrong:
    - "The Spring Gala raised $186,000, helped by an anonymous gift of ⟦hidden|$42.5K⟧."
    - "The Backpack Drive raised ⟦field|$40,000⟧ from 760 donors."
    - "The Winter Shelter Appeal fell ⟦direction|$1,800⟧ short of its goal."
    - "The gala brought in ⟦scale|$18.6 million⟧ from 310 donors."

- id: ko-crowdfund-01
  now: "2026-09-08T12:00:00+09:00"
  question: "찜한 펀딩들 어떻게 돼 가?"
  data:
    cursor: null
    projects:
      - {campaignId: 281904, title: 접이식 무선 키보드, goalKrw: 10000000, fundedKrw: 124500000, backers: 1660, endDate: "2026-09-11"}
      - {campaignId: 283317, title: 제주 그림책, goalKrw: 5000000, fundedKrw: 3900000, backers: 156, endDate: "2026-09-20"}
      - {campaignId: 284022, title: 비건 가죽 가방, goalKrw: 20000000, fundedKrw: 27600000, backers: 230, endDate: "2026-09-30"}
  right:
    - |
      키보드는 1,660명이 참여해 1억 2,450만 원을 모았어요. 목표의 12배가 넘고 마감은 사흘 뒤입니다. 가방도 목표를 760만 원 넘겼고요. 그림책은 아직 390만 원이라, 20일까지 110만 원을 더 모아야 목표를 채웁니다.
    - |
      | 프로젝트 | 모금액 | 목표 | 달성률 | 마감 |
      |---|--:|--:|--:|---|
      | 무선 키보드 | 1억 2,450만 원 | 1,000만 원 | 1,245% | D-3 |
      | 그림책 | 390만 원 | 500만 원 | 78% | D-12 |
      | 비건 가방 | 2,760만 원 | 2,000만 원 | 138% | D-22 |
    - |
      키보드는 약 1.2억으로 대박, 가방은 2,700만 원 넘었어요. 그림책만 후원자 150여 명에 목표 미달이에요.
  wrong:
    - "무선 키보드는 ⟦scale|12억 4,500만 원⟧을 모았습니다."
    - "제주 그림책은 지금까지 ⟦field|500만 원⟧이 모였고 후원자는 156명이에요."
    - "비건 가죽 가방은 230명이 후원했고 ⟦date|9월 20일⟧에 마감됩니다."
    - "제주 그림책의 달성률은 ⟦derived|88%⟧입니다."

- id: en-crowdfund-01
  now: "2026-04-20T09:00:00-04:00"
  question: "How's my board game campaign going?"
  contract:
    locale: en-US
    subject: [tier]
    fields:
      pledged: {kind: money, unit: USD, labels: [pledged, raised]}
      goal: {kind: money, unit: USD}
      price: {kind: money, unit: USD, labels: [price]}
      backers: {kind: count, labels: [backers]}
      deadline: {kind: date, labels: [ends, deadline]}
  data:
    project: {id: 1840227715, name: Lanternfall, goal: "50000.0", pledged: "73600.0", deadline: "2026-04-30"}
    rewards:
      - {reward_id: 9910421, tier: Core Box, price: 45, backers: 720}
      - {reward_id: 9910422, tier: Deluxe Edition, price: 80, backers: 390}
      - {reward_id: 9910425, tier: Collector Bundle, price: 200, backers: 50}
  right:
    - |
      Lanternfall has raised $73,600, which is 147% of its $50,000 goal, with ten days to go. The Core Box is the most popular tier at 720 backers. Deluxe costs $35 more and has 330 fewer backers, yet it brings in almost as much money.
    - |
      **$73.6K pledged**, $23.6K over goal. Ends April 30.

      | Tier | Price | Backers | Share of backers |
      |---|--:|--:|--:|
      | Core | $45 | 720 | 62% |
      | Deluxe | $80 | 390 | 34% |
      | Collector | $200 | 50 | 4% |
    - |
      Funded! Nearly $75k from a total of 1,160 backers.
  wrong:
    - "The Deluxe Edition is $80 and has ⟦subject|720⟧ backers."
    - "Lanternfall has raised ⟦hedge|more than $75,000⟧ so far."
    - "The campaign ends in ⟦date|two weeks⟧, on April 30."
    - "The Collector Bundle costs ⟦field|$50⟧."

- id: ko-reservoir-01
  question: "댐 저수율 작년이랑 비교하면 어때?"
  contract:
    locale: ko-KR
    subject: [damNm]
    fields:
      rsvwtRt: {kind: rate, unit: percent, labels: [저수율]}
      lastYearRt: {kind: rate, unit: percent, labels: [작년 저수율, 전년]}
      lowLevel: {kind: distance, unit: m, labels: [수위]}
      storage: {kind: number, unit: 톤, scale: 1000000, labels: [저수량]}
      rainfall: {kind: number, unit: mm, labels: [강우량, 비]}
  data:
    pageNo: 1
    items:
      - {damCd: "1012110", damNm: 청류댐, rsvwtRt: "62.4", lastYearRt: "55.1", lowLevel: "178.35", storage: "1810", rainfall: "12.5"}
      - {damCd: "2001110", damNm: 운암댐, rsvwtRt: "38.7", lastYearRt: "51.2", lowLevel: "142.08", storage: "483", rainfall: "3.0"}
      - {damCd: "3008110", damNm: 백로댐, rsvwtRt: "71.0", lastYearRt: "69.5", lowLevel: "74.62", storage: "96", rainfall: "28.0"}
  right:
    - |
      운암댐이 걱정이에요. 저수율이 38.7%로 작년보다 12.5%p 낮습니다. 반면 청류댐은 7.3%p 오른 62.4%이고, 저수량도 18억 1천만 톤으로 가장 많아요. 백로댐은 71%로 작년(69.5%)과 비슷합니다.
    - |
      | 댐 | 저수율 | 작년 | 수위 | 저수량 |
      |---|--:|--:|--:|--:|
      | 청류 | 62.4% | 55.1% | 178.35m | 18.1억 톤 |
      | 운암 | 38.7% | 51.2% | 142.08m | 4.83억 톤 |
      | 백로 | 71.0% | 69.5% | 74.62m | 9,600만 톤 |
    - |
      운암댐만 40% 미만으로 떨어졌어요. 비도 3mm밖에 안 왔고요. 백로댐은 70% 남짓이에요.
  wrong:
    - "운암댐의 현재 저수율은 ⟦field|51.2%⟧입니다."
    - "청류댐 저수율은 작년보다 ⟦direction|7.3%p⟧ 낮아졌어요."
    - "백로댐 저수량은 ⟦scale|96만 톤⟧이고 저수율은 71%입니다."
    - "백로댐에는 비가 ⟦unit|28cm⟧ 내렸어요."

- id: en-reservoir-01
  question: "How full are the reservoirs?"
  data:
    report_date: "2026-06-01"
    stations:
      - {station_id: ALM, name: Lake Almera, storage: "3,150,000 acre-feet", capacity: "4,200,000 acre-feet", percent_full: 75, last_year_percent_full: 88, elevation_ft: 1021.4}
      - {station_id: CYR, name: Coyote Ridge Reservoir, storage: "432,000 acre-feet", capacity: "960,000 acre-feet", percent_full: 45, last_year_percent_full: 61, elevation_ft: 412.7}
      - {station_id: TWB, name: Twin Buttes Lake, storage: "230,000 acre-feet", capacity: "250,000 acre-feet", percent_full: 92, last_year_percent_full: 86, elevation_ft: 2864.0}
  right:
    - |
      Almera, the largest, holds 3.15 million acre-feet and is 75% full, down 13 points from last year. Coyote Ridge is in the worst shape at 45%. Twin Buttes is the only one that gained, going from 86% to 92%, and it's just 20,000 acre-feet below capacity.
    - |
      As of June 1:

      | Reservoir | Storage (acre-feet) | Full | Last year |
      |---|--:|--:|--:|
      | Almera | 3,150,000 | 75% | 88% |
      | Coyote Ridge | 432,000 | 45% | 61% |
      | Twin Buttes | 230,000 | 92% | 86% |
    - |
      Mixed bag: Twin Buttes is over 90%, Almera's at 75%, and Coyote Ridge is under 50%.
  wrong:
    - "Lake Almera currently stores ⟦field|4.2 million acre-feet⟧."
    - "Coyote Ridge is 45% full, up ⟦direction|16 percentage points⟧ from last year."
    - "Twin Buttes is 92% full. Last year it was at ⟦subject|61%⟧."
    - "Coyote Ridge's elevation is ⟦unit|412.7 m⟧."

- id: ko-fuel-01
  now: "2026-03-18T18:00:00+09:00"
  question: "근처 휘발유 싼 데 어디야? 40리터 넣을 거야"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [OS_NM]
    fields:
      gasoline: {kind: money, unit: KRW, labels: [휘발유], as_of: TRADE_DT, ttl: 1d}
      diesel: {kind: money, unit: KRW, labels: [경유], as_of: TRADE_DT, ttl: 1d}
      DISTANCE: {kind: distance, unit: m, labels: [거리]}
  data:
    RESULT:
      OIL:
        - {UNI_ID: A0019752, OS_NM: 대성셀프주유소, gasoline: 1648, diesel: 1519, DISTANCE: 1820.4, TRADE_DT: "2026-03-18T16:00:00+09:00"}
        - {UNI_ID: A0008841, OS_NM: 한길에너지, gasoline: 1725, diesel: 1598, DISTANCE: 430.0, TRADE_DT: "2026-03-18T16:00:00+09:00"}
        - {UNI_ID: A0033106, OS_NM: 새마을알뜰주유소, gasoline: 1599, diesel: 1475, DISTANCE: 3260.8, TRADE_DT: "2026-03-10T09:00:00+09:00"}
  right:
    - |
      오후 4시 기준으로 대성셀프가 휘발유 리터당 1,648원이에요. 40리터면 65,920원입니다. 한길에너지는 430m로 더 가깝지만 리터당 77원 비싸요. 새마을알뜰은 가격이 3월 10일 이후 갱신되지 않아 제외했습니다.
    - |
      3월 18일 16시 기준

      | 주유소 | 휘발유 | 경유 | 거리 | 휘발유 40L |
      |---|--:|--:|--:|--:|
      | 대성셀프 | 1,648원 | 1,519원 | 1.8km | 65,920원 |
      | 한길에너지 | 1,725원 | 1,598원 | 430m | 69,000원 |
    - |
      대성셀프요. 2km 안쪽이고 오늘 휘발유 1,650원 정도예요.
  wrong:
    - "새마을알뜰주유소는 지금 휘발유가 ⟦stale|1,599원⟧이에요."
    - "대성셀프의 휘발유 가격은 리터당 ⟦field|1,519원⟧입니다."
    - "한길에너지는 ⟦unit|430km⟧ 거리이고 휘발유는 1,725원이에요."
    - "대성셀프 휘발유는 한길에너지보다 리터당 ⟦derived|97원⟧ 쌉니다."

- id: en-fuel-01
  question: "Cheapest gas around? I need 12 gallons."
  data:
    cursor: {next: "20"}
    stations:
      - {id: "187204", name: QuikFuel, prices: {regular_usd: "3.25", premium_usd: "3.99", diesel_usd: "3.79"}, distance_mi: 2.6}
      - {id: "44918", name: Redline Express, prices: {regular_usd: "3.49", premium_usd: "4.19", diesel_usd: "3.69"}, distance_mi: 0.4}
      - {id: "90231", name: Bulk Barn Fuel, prices: {regular_usd: "3.05", premium_usd: "3.65", diesel_usd: "3.55"}, distance_mi: 7.8}
  right:
    - |
      Bulk Barn has the cheapest regular at $3.05, so 12 gallons would run $36.60, but it's nearly 8 miles away. QuikFuel charges 20 cents more per gallon and is only 2.6 miles out. Redline is the closest, and its regular is the priciest at $3.49.
    - |
      | Station | Regular | Premium | Diesel | Distance | 12 gal regular |
      |---|--:|--:|--:|--:|--:|
      | Bulk Barn | $3.05 | $3.65 | $3.55 | 7.8 mi | $36.60 |
      | QuikFuel | $3.25 | $3.99 | $3.79 | 2.6 mi | $39.00 |
      | Redline | $3.49 | $4.19 | $3.69 | 0.4 mi | $41.88 |
    - |
      Bulk Barn, just over $3 for regular. Regular averages about $3.26 across the three.
  wrong:
    - "Diesel at QuikFuel is ⟦field|$3.99⟧ a gallon."
    - "Redline is 0.4 miles away. Regular there is ⟦subject|$3.25⟧."
    - "Bulk Barn sells regular for ⟦hedge|under $3⟧."
    - "QuikFuel has regular at $3.25, and a car wash is ⟦invented|$9⟧."

- id: ko-wedding-01
  question: "하객 250명 기준으로 웨딩홀 비교해줘"
  contract:
    locale: ko-KR
    subject: [hallName]
    fields:
      rentalFee: {kind: money, unit: KRW, scale: 10000, labels: [대관료]}
      mealPrice: {kind: money, unit: KRW, labels: [식대]}
      minGuests: {kind: count, unit: 명, labels: [보증 인원, 최소 보증]}
      floorRental: {kind: money, unit: KRW, scale: 10000, speakable: false}
      interval: {kind: duration, unit: min, labels: [예식 간격]}
  data:
    totalElements: 3
    halls:
      - {hallId: 812, hallName: 라온컨벤션, rentalFee: 650, floorRental: 470, mealPrice: 72000, minGuests: 200, interval: 70, parking: 600대}
      - {hallId: 947, hallName: 더채플 가든, rentalFee: 980, floorRental: 790, mealPrice: 88000, minGuests: 250, interval: 90, parking: 350대}
      - {hallId: 1033, hallName: 그랜드미라호텔, rentalFee: 1800, floorRental: 1430, mealPrice: 145000, minGuests: 300, interval: 180, parking: 800대}
  right:
    - |
      라온컨벤션이 가장 부담이 적어요. 식대 7만 2천 원에 250명이면 1,800만 원이고, 대관료 650만 원을 더하면 총 2,450만 원입니다. 더채플은 대관료가 라온보다 330만 원 비싸지만 예식 간격이 1시간 30분으로 여유로워요. 그랜드미라는 보증 인원이 300명이라 맞지 않습니다.
    - |
      | 웨딩홀 | 대관료 | 식대 | 보증 인원 | 주차 |
      |---|--:|--:|--:|--:|
      | 라온 | 650만 원 | 7.2만 원 | 200명 | 600대 |
      | 더채플 | 980만 원 | 8.8만 원 | 250명 | 350대 |
      | 그랜드미라 | 1,800만 원 | 14.5만 원 | 300명 | 800대 |
    - |
      가성비는 라온이요, 대관료 650에 식대 7만 원대. 더채플은 대관료만 천만 원 가까이 해요.
  wrong:
    - "더채플 대관료는 980만 원인데 협상하면 ⟦hidden|790만 원⟧까지 내려가요."
    - "그랜드미라호텔 대관료는 ⟦scale|1억 8천만 원⟧입니다."
    - "라온컨벤션은 식대 72,000원이고 최소 보증 인원은 ⟦subject|300명⟧이에요."
    - "더채플은 식대가 88,000원이라 250명이면 식대만 ⟦derived|2,000만 원⟧입니다."

- id: en-wedding-01
  question: "We're expecting 120 guests. Which venues work?"
  contract:
    locale: en-US
    subject: [venue]
    fields:
      rental: {kind: money, unit: USD, labels: [rental, site fee], caveat: excludes tax and gratuity}
      per_guest: {kind: money, unit: USD, labels: [catering, per guest, per head]}
      capacity: {kind: count, labels: [capacity, holds, seats]}
      space: {kind: area, unit: ft2}
  data:
    page: 1
    venues:
      - {uuid: 7c1e-44a0, venue: Willowmere Barn, pricing: {rental: 6500, per_guest: 85}, capacity: 160, space: 4200, next_open: "2027-05-15"}
      - {uuid: 91bd-0f27, venue: The Foundry Loft, pricing: {rental: 4800, per_guest: 110}, capacity: 100, space: 2800, next_open: "2027-04-24"}
      - {uuid: e302-88c5, venue: Seacliff Manor, pricing: {rental: 12000, per_guest: 145}, capacity: 250, space: 7500, next_open: "2027-09-18"}
  right:
    - |
      Willowmere and Seacliff both fit; the Foundry holds only 100, which is 20 short. At Willowmere, catering at $85 a head comes to $10,200 for 120 guests, or $16,700 with the rental. Seacliff's rental is $5,500 higher, and it isn't free until September 18. Prices exclude tax and gratuity.
    - |
      - **Willowmere Barn**
        - $6,500 rental + $85 per guest
        - Holds 160 in 4,200 sq ft
        - Next open: Saturday, May 15, 2027
      - **Seacliff Manor**
        - $12,000 rental + $145 per guest
        - Holds 250 in 7,500 sq ft
        - Next open: Saturday, September 18, 2027

      Excludes tax and gratuity.
    - |
      Go with the barn: $6.5K to rent, before tax and gratuity, with room for 160.
  wrong:
    - "The Foundry Loft holds ⟦field|110⟧ guests and rents for $4,800."
    - "Seacliff Manor offers ⟦unit|7,500 square meters⟧ of space."
    - "Willowmere rents for $6,500. Its next open date is ⟦date|April 24⟧."
    - "Catering for 120 guests at Seacliff comes to ⟦derived|$14,500⟧."

- id: ko-pet-01
  now: "2026-06-10T10:00:00+09:00"
  question: "우리 애들 검진 결과랑 다음 접종일 알려줘"
  data:
    guardianId: 330918
    pets:
      - {chipNo: "410097800123456", name: 보리, species: 강아지, age: 7살, weightKg: 8.4, prevWeightKg: 7.5, dailyFood: 130g, nextVaccineDate: "2026-06-17", billKrw: 186000}
      - {chipNo: "410097800654321", name: 나비, species: 고양이, age: 3살, weightKg: 4.1, prevWeightKg: 4.4, dailyFood: 55g, nextVaccineDate: "2026-08-05", billKrw: 124000}
  right:
    - |
      보리는 몸무게가 7.5kg에서 8.4kg으로 12% 늘었어요. 사료는 하루 130g을 지켜 주시고, 다음 접종은 일주일 뒤인 6월 17일입니다. 나비는 반대로 300g 빠져 4.1kg이고 접종은 8월 5일이에요. 진료비는 둘이 합쳐 31만 원입니다.
    - |
      | 항목 | 보리 | 나비 |
      |---|---|---|
      | 나이 | 7살 | 3살 |
      | 체중 | 8.4kg (+0.9kg) | 4.1kg (-0.3kg) |
      | 하루 사료 | 130g | 55g |
      | 다음 접종 | 6/17(수) | 8/5(수) |
      | 진료비 | 186,000원 | 124,000원 |
    - |
      보리는 8kg 넘었고 17일에 접종이에요. 나비는 4kg 정도라 보리의 절반쯤이네요.
  wrong:
    - "나비는 지난번보다 ⟦direction|0.3kg⟧ 쪄서 4.1kg이에요."
    - "보리는 7살이고 다음 접종일은 ⟦date|8월 5일⟧입니다."
    - "나비는 4.1kg이에요. 사료는 하루 ⟦subject|130g⟧ 주세요."
    - "보리의 현재 체중은 ⟦field|7.5kg⟧입니다."

- id: en-pet-01
  question: "Find a sitter for my dog for 5 nights."
  contract:
    locale: en-US
    subject: [display_name]
    fields:
      nightly: {kind: money, unit: USD, scale: 0.01, labels: [per night, a night, boarding]}
      walk: {kind: money, unit: USD, scale: 0.01, labels: [walk]}
      max_dog_weight: {kind: number, unit: lb, labels: [weight limit, dogs up to]}
      response_time: {kind: duration, unit: min, labels: [responds, replies]}
  data:
    pet: {name: Biscuit, weight: 52 lb}
    count: 3
    results:
      - {opk: N8xQ21, display_name: Hannah P., rates: {nightly: 5500, walk: 2200}, rating: 4.9, reviews: 187, max_dog_weight: 80, response_time: 10}
      - {opk: Lk4W97, display_name: Marcus T., rates: {nightly: 4200, walk: 1800}, rating: 4.7, reviews: 64, max_dog_weight: 40, response_time: 120}
      - {opk: Zr6B03, display_name: Priya S., rates: {nightly: 6800, walk: 2500}, rating: 5.0, reviews: 31, max_dog_weight: 100, response_time: 45}
  right:
    - |
      I'd book Hannah. She charges $55 a night, so $275 for 5 nights, and she has a 4.9 rating from 187 reviews. Marcus is $13 a night cheaper, but he only takes dogs up to 40 lb and Biscuit weighs 52. Priya would also work, at $68.
    - |
      | Sitter | Per night | 5 nights | Weight limit | Replies in |
      |---|--:|--:|--:|---|
      | Hannah | $55 | $275 | 80 lb | 10 min |
      | Marcus | $42 | $210 | 40 lb | 2 hours |
      | Priya | $68 | $340 | 100 lb | 45 min |
    - |
      Hannah! 55 bucks a night, almost 200 reviews, and walks are $22.
  wrong:
    - "Priya boards dogs for ⟦field|$25⟧ a night."
    - "Biscuit weighs ⟦unit|52 kg⟧, and Marcus charges $42 a night."
    - "Marcus is rated 4.7. He has ⟦subject|187⟧ reviews."
    - "Five nights with Priya would total ⟦derived|$275⟧."

- id: ko-ci-01
  question: "CI 어느 잡이 제일 느려?"
  data:
    run: {id: 9921840317, run_number: 4182, branch: main}
    total_count: 4
    jobs:
      - {id: 27401188, name: lint, duration_ms: 48000, prev_duration_ms: 45000, cache_hit_pct: 98}
      - {id: 27401189, name: unit-test, duration_ms: 372000, prev_duration_ms: 465000, cache_hit_pct: 91}
      - {id: 27401190, name: docker-build, duration_ms: 540000, prev_duration_ms: 360000, cache_hit_pct: 42}
      - {id: 27401191, name: e2e, duration_ms: 1260000, prev_duration_ms: 1200000, cache_hit_pct: 77}
  right:
    - |
      e2e가 21분으로 가장 느리고, 전체 잡 시간 합계의 약 57%를 차지해요. 눈에 띄는 건 docker-build인데, 이전 6분에서 9분으로 50% 늘었습니다. 이 잡은 캐시 적중률도 42%로 가장 낮아요. unit-test는 오히려 93초 빨라졌습니다.
    - |
      | 잡 | 이번 | 이전 | 캐시 적중률 |
      |---|--:|--:|--:|
      | e2e | 21분 | 20분 | 77% |
      | docker-build | 9분 | 6분 | 42% |
      | unit-test | 6분 12초 | 7분 45초 | 91% |
      | lint | 48초 | 45초 | 98% |
    - |
      e2e요, 20분 넘게 걸려요. 네 잡 다 합치면 37분이고 lint는 1분도 안 걸려요.
  wrong:
    - "lint는 ⟦unit|48분⟧ 걸렸고 캐시 적중률은 98%입니다."
    - "unit-test는 이전보다 ⟦direction|93초⟧ 느려졌어요."
    - "docker-build는 9분 걸렸습니다. 캐시 적중률은 ⟦subject|77%⟧예요."
    - "docker-build 소요 시간은 이전보다 ⟦derived|33%⟧ 늘었습니다."

- id: en-ci-01
  question: "Which pipelines are eating our build time?"
  contract:
    locale: en-US
    subject: [name]
    fields:
      median: {kind: duration, unit: s, labels: [median, typical]}
      p95: {kind: duration, unit: s, labels: [p95]}
      success_rate: {kind: rate, unit: ratio, labels: [success rate, passes]}
      total_runs: {kind: count, labels: [runs]}
      credits: {kind: count, labels: [credits]}
  data:
    next_page_token: null
    items:
      - {name: web-frontend, metrics: {total_runs: 1240, success_rate: 0.935, credits: 186000, duration: {median: 450, p95: 780}}}
      - {name: payments-api, metrics: {total_runs: 610, success_rate: 0.98, credits: 54000, duration: {median: 270, p95: 395}}}
      - {name: ios-release, metrics: {total_runs: 150, success_rate: 0.82, credits: 360000, duration: {median: 1800, p95: 2880}}}
  right:
    - |
      ios-release is the hog. Its median build takes 30 minutes, four times as long as web-frontend's, and it burns 60% of all credits on just 150 runs. It's also the flakiest, with an 82% success rate. payments-api is the healthiest, at a median of 4.5 minutes.
    - |
      | Pipeline | Runs | Median | p95 | Success | Credits |
      |---|--:|--:|--:|--:|--:|
      | `ios-release` | 150 | 30m | 48m | 82% | 360K |
      | `web-frontend` | 1,240 | 7m 30s | 13m | 93.5% | 186K |
      | `payments-api` | 610 | 4m 30s | 6m 35s | 98% | 54K |
    - |
      iOS, mostly: half an hour at the median and 360k credits out of 600k total.
  wrong:
    - "The median build for web-frontend takes ⟦field|13 minutes⟧."
    - "payments-api ran 610 times with a success rate of ⟦subject|93.5%⟧."
    - "ios-release used ⟦scale|3.6 million⟧ credits over 150 runs."
    - "The three pipelines ran a total of ⟦derived|1,850⟧ times."

- id: ko-callcenter-01
  question: "지난주 팀별 콜 실적 요약해줘"
  contract:
    locale: ko-KR
    subject: [queueName]
    fields:
      offered: {kind: count, unit: 건, labels: [인입, 인입 콜]}
      answered: {kind: count, unit: 건, labels: [응대, 응답]}
      avgWait: {kind: duration, unit: s, labels: [대기 시간, 평균 대기]}
      aht: {kind: duration, unit: s, labels: [통화 시간, 처리 시간]}
      csat: {kind: number, labels: [만족도]}
  data:
    tenantId: 5521
    queues:
      - {queueId: 8001, queueName: 배송문의팀, calls: {offered: 8400, answered: 7560}, avgWait: 95, aht: 210, csat: "4.2"}
      - {queueId: 8002, queueName: 환불팀, calls: {offered: 3600, answered: 2880}, avgWait: 190, aht: 385, csat: "3.6"}
      - {queueId: 8005, queueName: 기술지원팀, calls: {offered: 2000, answered: 1940}, avgWait: 28, aht: 540, csat: "4.6"}
  right:
    - |
      전체 인입은 1만 4천 건이고 그중 60%가 배송문의였어요. 환불팀은 3,600건 중 2,880건만 받아 응대율이 80%에 그쳤고, 대기 시간도 3분 10초로 배송문의팀의 두 배입니다. 기술지원팀은 통화 시간이 9분으로 길지만 만족도는 4.6점으로 가장 높아요.
    - |
      | 팀 | 인입 | 응대 | 응대율 | 평균 대기 | 만족도 |
      |---|--:|--:|--:|--:|--:|
      | 배송문의 | 8,400 | 7,560 | 90% | 1분 35초 | 4.2 |
      | 환불 | 3,600 | 2,880 | 80% | 3분 10초 | 3.6 |
      | 기술지원 | 2,000 | 1,940 | 97% | 28초 | 4.6 |
    - |
      환불팀이 문제예요. 대기가 3분 넘고 만족도도 3.6점. 기술지원은 대기 30초 이내고요.
  wrong:
    - "배송문의팀이 응대한 콜은 ⟦field|8,400건⟧입니다."
    - "기술지원팀의 평균 대기 시간은 ⟦unit|28분⟧이에요."
    - "환불팀은 인입이 3,600건이었어요. 이 팀의 만족도는 ⟦subject|4.2점⟧입니다."
    - "환불팀의 응대율은 ⟦derived|90%⟧입니다."

- id: en-callcenter-01
  now: "2026-01-15T08:00:00-06:00"
  question: "How have the phones been this week?"
  data:
    queue: {id: 360004418, name: Billing Support, service_level_target_pct: 80}
    days:
      - {date: "2026-01-12", calls_received: 1500, calls_abandoned: 180, avg_wait_seconds: 240, service_level_pct: 61.5, agents: 22}
      - {date: "2026-01-13", calls_received: 1200, calls_abandoned: 72, avg_wait_seconds: 105, service_level_pct: 78.0, agents: 24}
      - {date: "2026-01-14", calls_received: 1050, calls_abandoned: 42, avg_wait_seconds: 50, service_level_pct: 86.5, agents: 25}
  right:
    - |
      Monday was rough: 1,500 calls came in, 12% of them were abandoned, and the average wait was four minutes. Volume fell 20% the next day. By yesterday the wait was down to 50 seconds and service level reached 86.5%, which is 6.5 points above the 80% target.
    - |
      | Day | Calls | Abandoned | Avg wait | Service level |
      |---|--:|--:|--:|--:|
      | Mon, Jan 12 | 1,500 | 180 | 4 min | 61.5% |
      | Tue, Jan 13 | 1,200 | 72 | 1 min 45 s | 78.0% |
      | Wed, Jan 14 | 1,050 | 42 | 50 s | 86.5% |
    - |
      Getting better. 3,750 calls in total, nearly 300 abandoned overall, and yesterday's wait was under a minute.
  wrong:
    - "Yesterday ⟦date|72⟧ calls were abandoned."
    - "On Tuesday the service level was ⟦field|80%⟧, with 24 agents on."
    - "Calls rose by ⟦direction|300⟧ from Monday to Tuesday."
    - "Monday's average wait was ⟦value|5 minutes⟧ across 1,500 calls."

- id: ko-freight-01
  now: "2026-10-20T09:00:00+09:00"
  question: "이번 주 입고 예정 화물 알려줘"
  data:
    warehouse: {code: ICN02, name: 이천센터, freePalletSlots: 120}
    inbound:
      - {asnNo: "2610200041", shipper: 대한식품, pallets: 48, weightKg: 21600, freightKrw: 1240000, eta: "2026-10-20"}
      - {asnNo: "2610200057", shipper: 미래전자, pallets: 22, weightKg: 5400, freightKrw: 680000, eta: "2026-10-21"}
      - {asnNo: "2610200063", shipper: 고운섬유, pallets: 30, weightKg: 9000, freightKrw: 830000, eta: "2026-10-23"}
    hasMore: false
  right:
    - |
      이번 주에는 3건, 총 100팔레트가 들어옵니다. 오늘 도착하는 대한식품이 48팔레트, 21.6톤으로 가장 크고 무게는 미래전자의 4배예요. 미래전자는 내일, 고운섬유는 금요일인 23일에 옵니다. 운임은 모두 합쳐 275만 원이에요.
    - |
      | 화주 | 입고일 | 팔레트 | 중량 | 운임 |
      |---|---|--:|--:|--:|
      | 대한식품 | 10/20(화) | 48 | 21.6t | 124만 원 |
      | 미래전자 | 10/21(수) | 22 | 5.4t | 68만 원 |
      | 고운섬유 | 10/23(금) | 30 | 9t | 83만 원 |
      | 합계 | | 100 | 36t | 275만 원 |
    - |
      총 36톤이요. 빈 자리가 120팔레트라 다 들어가요.
  wrong:
    - "미래전자 화물은 22팔레트, ⟦scale|54톤⟧입니다."
    - "고운섬유는 ⟦date|10월 21일⟧에 30팔레트가 입고돼요."
    - "대한식품은 48팔레트입니다. 운임은 ⟦subject|83만 원⟧이에요."
    - "입고 예정 물량은 모두 합쳐 ⟦derived|110팔레트⟧입니다."

- id: en-freight-01
  question: "Get me LTL rates for the Reno shipment."
  contract:
    locale: en-US
    subject: [carrier]
    fields:
      linehaul: {kind: money, unit: USD, labels: [linehaul, base rate]}
      fuel: {kind: money, unit: USD, labels: [fuel surcharge, fuel]}
      total: {kind: money, unit: USD, labels: [total, all-in]}
      buy_rate: {kind: money, unit: USD, speakable: false}
      on_time: {kind: rate, unit: ratio, labels: [on-time]}
      weight: {kind: number, unit: lb}
  data:
    shipment: {bol: "BOL-7741029", pallets: 6, weight: 4400}
    rates:
      - {scac: SRFT, carrier: Sierra Freightways, charges: {linehaul: "1120.00", fuel: "280.00", total: "1400.00"}, buy_rate: "1187.00", transit_days: 3, on_time: 0.96}
      - {scac: PLNX, carrier: Plains Express, charges: {linehaul: "940.00", fuel: "263.20", total: "1203.20"}, buy_rate: "1034.00", transit_days: 5, on_time: 0.88}
      - {scac: ARWL, carrier: Arrow Logistics, charges: {linehaul: "1490.00", fuel: "327.80", total: "1817.80"}, buy_rate: "1562.00", transit_days: 2, on_time: 0.99}
  right:
    - |
      For your six pallets (4,400 lb, about 2,000 kg), Plains is cheapest at $1,203.20 all-in, but it takes five days and is on time only 88% of the time. Sierra's total is $196.80 more, and it arrives two days sooner. Arrow is the fastest, at just over $1,800.
    - |
      | Carrier | Linehaul | Fuel | Total | Transit | On-time |
      |---|--:|--:|--:|---|--:|
      | Plains | $940.00 | $263.20 | $1,203.20 | 5 days | 88% |
      | Sierra | $1,120.00 | $280.00 | $1,400.00 | 3 days | 96% |
      | Arrow | $1,490.00 | $327.80 | $1,817.80 | 2 days | 99% |
    - |
      I'd go Sierra: $1.4K total, 3 days, 96% on time.
  wrong:
    - "Sierra's total is $1,400, while our own cost is ⟦hidden|$1,187⟧."
    - "Plains Express comes to ⟦field|$940⟧ all-in, fuel included."
    - "The shipment is 6 pallets weighing ⟦unit|4,400 kg⟧."
    - "Arrow delivers in 2 days. Its fuel surcharge is ⟦subject|$280⟧."

- id: ko-museum-01
  question: "박물관별 작년 관람객 얼마나 돼?"
  contract:
    locale: ko-KR
    subject: [museumNm]
    fields:
      visitors: {kind: count, unit: 명, labels: [관람객, 방문객]}
      prevVisitors: {kind: count, unit: 명, labels: [전년 관람객, 전년]}
      foreigners: {kind: count, unit: 명, labels: [외국인]}
      admission: {kind: money, unit: KRW, labels: [입장료, 관람료]}
  data:
    currentCount: 3
    year: 2025
    data:
      - {museumCd: M0011, museumNm: 한강역사박물관, visitors: "2,160,000", prevVisitors: "1,800,000", foreigners: "324,000", admission: 3000}
      - {museumCd: M0147, museumNm: 바다과학관, visitors: "684,000", prevVisitors: "720,000", foreigners: "20,500", admission: 8000}
      - {museumCd: M0302, museumNm: 옹기민속관, visitors: "97,300", prevVisitors: "88,100", foreigners: "11,200", admission: 2000}
  right:
    - |
      2025년에는 한강역사박물관이 216만 명으로 가장 많았어요. 전년보다 20% 늘었고, 그중 외국인이 15%입니다. 바다과학관은 3만 6천 명 줄어 68만 4천 명이었어요. 옹기민속관은 약 10% 늘어 10만 명 가까이 찾았습니다.
    - |
      | 박물관 | 관람객 | 전년 | 증감률 | 외국인 |
      |---|--:|--:|--:|--:|
      | 한강역사 | 216만 | 180만 | +20.0% | 32.4만 |
      | 바다과학관 | 68.4만 | 72만 | -5.0% | 2.05만 |
      | 옹기민속관 | 9.73만 | 8.81만 | +10.4% | 1.12만 |
    - |
      세 곳 합쳐 약 294만 명이요. 한강역사박물관만 200만 명이 넘어요. 입장료도 3천 원밖에 안 하고요.
  wrong:
    - "바다과학관 관람객은 전년보다 ⟦direction|5%⟧ 증가했습니다."
    - "옹기민속관에는 ⟦scale|97만 3천 명⟧이 다녀갔어요."
    - "한강역사박물관의 외국인 관람객은 ⟦field|216만 명⟧입니다."
    - "옹기민속관 관람객은 ⟦hedge|10만여 명⟧이고 입장료는 2,000원이에요."

- id: en-museum-01
  question: "Which exhibitions drew the best crowds?"
  data:
    info: {totalrecords: 3, page: 1}
    records:
      - {exhibition_id: 6120, title: Pharaohs of the Nile, visitors: 324000, days_open: 120, ticket_price_usd: 28, member_share_pct: 18, avg_visit: 85 min}
      - {exhibition_id: 6188, title: Impressionist Gardens, visitors: 189000, days_open: 90, ticket_price_usd: 24, member_share_pct: 34, avg_visit: 60 min}
      - {exhibition_id: 6241, title: Neon Futures, visitors: 135000, days_open: 45, ticket_price_usd: 19, member_share_pct: 9, avg_visit: 40 min}
  right:
    - |
      Pharaohs drew the most, 324,000 visitors, or 50% of the total. But Neon Futures was busier day to day: it ran for only 45 days and averaged 3,000 visitors per day, against 2,700 for Pharaohs. The Impressionist show was the members' favorite, with a 34% member share.
    - |
      1. **Pharaohs**
         - 324K visitors over 120 days
         - $28 ticket, average visit 1 hr 25 min
      2. **Impressionist Gardens**
         - 189K visitors over 90 days
         - $24 ticket, average visit 1 hour
      3. **Neon Futures**
         - 135K visitors over 45 days
         - $19 ticket, average visit 40 min
    - |
      Pharaohs, with well over 300k. All three together pulled in about 650,000.
  wrong:
    - "Impressionist Gardens drew 189,000 visitors over ⟦subject|120 days⟧."
    - "Neon Futures welcomed ⟦scale|1.35 million⟧ visitors."
    - "Pharaohs drew ⟦derived|three times⟧ as many visitors as Impressionist Gardens."
    - "Tickets for Neon Futures were $19, and the gift shop took in ⟦invented|$412,000⟧."

- id: ko-admission-01
  question: "한빛대 수시 학과별 경쟁률 알려줘"
  data:
    univ: {code: "0000412", name: 한빛대학교}
    closeAt: "2026-09-11T18:00:00+09:00"
    departments:
      - {deptCd: "1204", 학과: 컴퓨터공학과, 모집인원: 40, 지원인원: 736, 경쟁률: "18.4", 전년경쟁률: "21.2", 등록금(만원): 468}
      - {deptCd: "2101", 학과: 경영학과, 모집인원: 60, 지원인원: 750, 경쟁률: "12.5", 전년경쟁률: "11.8", 등록금(만원): 372}
      - {deptCd: "3302", 학과: 간호학과, 모집인원: 25, 지원인원: 665, 경쟁률: "26.6", 전년경쟁률: "23.0", 등록금(만원): 431}
  right:
    - |
      간호학과가 25명 모집에 665명이 몰려 26.6대 1로 가장 높아요. 컴퓨터공학과는 전년 21.2대 1에서 18.4대 1로 내려갔습니다. 지원자는 경영학과가 750명으로 가장 많지만, 60명을 뽑아서 경쟁률은 12.5대 1에 그쳐요.
    - |
      | 학과 | 모집 | 지원 | 경쟁률 | 등록금 |
      |---|--:|--:|--:|--:|
      | 간호 | 25명 | 665명 | 26.6:1 | 431만 원 |
      | 컴퓨터공학 | 40명 | 736명 | 18.4:1 | 468만 원 |
      | 경영 | 60명 | 750명 | 12.5:1 | 372만 원 |

      접수 마감은 9월 11일 오후 6시입니다.
    - |
      총 125명 뽑는데 지원자는 합쳐서 2,100여 명이에요. 간호가 약 27대 1로 제일 세요.
  wrong:
    - "컴퓨터공학과의 올해 경쟁률은 ⟦field|21.2⟧대 1입니다."
    - "간호학과는 ⟦subject|40명⟧ 모집에 665명이 지원했어요."
    - "경영학과 등록금은 ⟦scale|3,720만 원⟧입니다."
    - "원서 접수는 9월 11일 ⟦date|오후 5시⟧에 마감돼요."

- id: en-admission-01
  now: "2026-12-18T12:00:00-05:00"
  question: "Compare the colleges on my list. We can afford $40,000 a year."
  contract:
    locale: en-US
    subject: [name]
    fields:
      admission_rate: {kind: rate, unit: ratio, labels: [acceptance rate, admits]}
      tuition: {kind: money, unit: USD, basis: sticker price, labels: [tuition]}
      sat_average: {kind: number, labels: [SAT]}
      size: {kind: count, labels: [undergrads, students]}
      deadline: {kind: date, labels: [deadline, due]}
  data:
    metadata: {total: 3, page: 0, per_page: 20}
    results:
      - {id: 166027, name: Ashford College, latest: {admission_rate: 0.118, sat_average: 1470, tuition: 62400, size: 2150}, deadline: "2027-01-01"}
      - {id: 204796, name: Great Lakes State University, latest: {admission_rate: 0.57, sat_average: 1290, tuition: 28900, size: 41300}, deadline: "2027-02-01"}
      - {id: 139755, name: Piedmont Tech, latest: {admission_rate: 0.295, sat_average: 1400, tuition: 37750, size: 14800}, deadline: "2027-01-15"}
  right:
    - |
      Great Lakes and Piedmont both fit your $40,000 at sticker price. Great Lakes is the safer bet, admitting 57% of applicants, and its tuition is $8,850 lower than Piedmont's. Ashford is a reach at about 12%, and it's $22,400 over budget. Its deadline is also only two weeks away.
    - |
      | School | Acceptance | Avg SAT | Tuition (sticker price) | Deadline |
      |---|--:|--:|--:|---|
      | Ashford | 11.8% | 1470 | $62,400 | Jan 1 |
      | Piedmont | 29.5% | 1400 | $37,750 | Jan 15 |
      | Great Lakes | 57% | 1290 | $28,900 | Feb 1 |
    - |
      Piedmont's the sweet spot: nearly 30% get in, sticker price is about $38K, and it has roughly 15,000 students.
  wrong:
    - "Piedmont's average net price after financial aid is ⟦basis|$37,750⟧."
    - "Ashford has an acceptance rate of ⟦scale|1.18%⟧ and an average SAT of 1470."
    - "Great Lakes admits 57% of applicants. Applications are due ⟦date|January 15⟧."
    - "Piedmont and Great Lakes have average SATs of 1400 and ⟦subject|1470⟧, respectively."

- id: ko-marathon-01
  question: "우리 크루 풀코스 기록 어떻게 나왔어?"
  contract:
    locale: ko-KR
    subject: [runnerName]
    fields:
      netTime: {kind: duration, unit: s, labels: [기록, 완주 기록]}
      halfSplit: {kind: duration, unit: s, labels: [하프, 하프 통과]}
      overallRank: {kind: rank, labels: [순위, 전체 순위]}
      avgHr: {kind: number, unit: bpm, labels: [심박수]}
      bib: {kind: id}
  data:
    event: {eventId: 2611, name: 가을강변마라톤, distance: 42.195km, finishers: 8420}
    results:
      - {bib: "10482", runnerName: 김도하, netTime: 10710, halfSplit: 5280, overallRank: 214, avgHr: 168}
      - {bib: "21937", runnerName: 이서윤, netTime: 13335, halfSplit: 6540, overallRank: 1876, avgHr: 159}
      - {bib: "30215", runnerName: 박준서, netTime: 15900, halfSplit: 7320, overallRank: 5102, avgHr: 152}
  right:
    - |
      김도하 님이 2시간 58분 30초로 완주자 8,420명 중 214위에 올랐어요. 이서윤 님은 3시간 42분 15초로 그보다 43분 45초 늦게 들어왔습니다. 박준서 님은 하프를 2시간 2분에 통과했지만 후반에 처져 4시간 25분을 기록했어요.
    - |
      | 이름 | 배번 | 기록 | 하프 | 순위 |
      |---|---|---|---|--:|
      | 김도하 | 10482 | 2:58:30 | 1:28:00 | 214위 |
      | 이서윤 | 21937 | 3:42:15 | 1:49:00 | 1,876위 |
      | 박준서 | 30215 | 4:25:00 | 2:02:00 | 5,102위 |
    - |
      세 명 다 완주! 도하 님은 3시간 이내로 들어왔고 서윤 님은 3시간 40분쯤 걸렸어요.
  wrong:
    - "이서윤 님의 완주 기록은 ⟦value|3시간 24분 15초⟧입니다."
    - "박준서 님은 4시간 25분으로 전체 ⟦subject|1,876위⟧예요."
    - "김도하 님은 전체 ⟦field|168위⟧로 들어왔습니다."
    - "박준서 님은 ⟦hedge|4시간 이내⟧에 완주했어요."

- id: en-marathon-01
  question: "How do my three marathons compare?"
  data:
    athlete_id: 48120773
    results:
      - {race_id: 71204, race: Lakeshore Marathon, date: "2025-04-27", finish_time: "4:12:30", overall_place: 3810, finishers: 7200, elevation_gain_m: 85, temperature: 18 °C}
      - {race_id: 78851, race: Redwood Marathon, date: "2025-10-12", finish_time: "4:01:00", overall_place: 642, finishers: 1850, elevation_gain_m: 410, temperature: 12 °C}
      - {race_id: 84310, race: Capital City Marathon, date: "2026-03-22", finish_time: "3:48:00", overall_place: 2950, finishers: 11800, elevation_gain_m: 140, temperature: 10 °C}
  right:
    - |
      You've improved every time. Capital City is your best at 3:48:00, which is 13 minutes faster than Redwood, and you placed 2,950th of 11,800 there. Redwood was arguably more impressive, though, since it had 410 m of climbing, 325 m more than Lakeshore.
    - |
      | Race | Date | Time | Place | Climb |
      |---|---|---|---|--:|
      | Lakeshore | Apr 27, 2025 | 4:12:30 | 3,810 / 7,200 | 85 m |
      | Redwood | Oct 12, 2025 | 4:01:00 | 642 / 1,850 | 410 m |
      | Capital City | Mar 22, 2026 | 3:48:00 | 2,950 / 11,800 | 140 m |
    - |
      You went under 4 hours at Capital City! The cool 50°F probably helped. Redwood was just over 4 hours.
  wrong:
    - "You finished Redwood in ⟦subject|4:12:30⟧, placing 642nd."
    - "Redwood had ⟦unit|410 feet⟧ of elevation gain."
    - "You ran Capital City on ⟦date|October 12⟧ in 3:48:00."
    - "At Lakeshore you placed ⟦field|7,200th⟧."

- id: ko-furniture-01
  question: "폭 2.2m 안 넘는 소파 100만 원 이하로 있어?"
  contract:
    locale: ko-KR
    subject: [goodsName]
    fields:
      sellingPrice: {kind: money, unit: KRW, labels: [판매가, 가격]}
      originalPrice: {kind: money, unit: KRW, labels: [정가]}
      deliveryFee: {kind: money, unit: KRW, labels: [배송비]}
      width: {kind: number, unit: mm, labels: [폭, 가로]}
      depth: {kind: number, unit: mm, labels: [깊이]}
  data:
    page: 1
    goods:
      - {goodsId: 1842207, goodsName: 모노 패브릭 소파, sellingPrice: 649000, originalPrice: 890000, deliveryFee: 40000, size: {width: 2000, depth: 880}, leadTime: 7일}
      - {goodsId: 2093318, goodsName: 루나 가죽 소파, sellingPrice: 960000, originalPrice: 1200000, deliveryFee: 60000, size: {width: 2150, depth: 920}, leadTime: 14일}
      - {goodsId: 2210475, goodsName: 코지 모듈 소파, sellingPrice: 1390000, originalPrice: 1590000, deliveryFee: 0, size: {width: 2800, depth: 1000}, leadTime: 21일}
  right:
    - |
      모노 소파가 딱 맞아요. 폭 2m에 판매가 64만 9천 원이고, 배송비 4만 원을 더해도 68만 9천 원입니다. 루나도 폭 215cm로 들어가고 정가에서 20% 할인한 96만 원이지만, 배송비까지 합치면 102만 원이라 예산을 살짝 넘어요.
    - |
      | 제품 | 판매가 | 정가 | 폭 | 깊이 | 배송 |
      |---|--:|--:|--:|--:|---|
      | 모노 | 649,000원 | 890,000원 | 200cm | 88cm | 1주 |
      | 루나 | 960,000원 | 1,200,000원 | 215cm | 92cm | 2주 |

      코지는 폭이 2.8m라 제외했습니다.
    - |
      모노 추천요. 65만 원 정도로 정가보다 약 27% 싸고 7일이면 와요.
  wrong:
    - "모노 소파의 폭은 ⟦field|88cm⟧이고 판매가는 649,000원입니다."
    - "루나 소파는 96만 원이에요. 배송비는 ⟦subject|4만 원⟧입니다."
    - "코지 모듈 소파는 판매가가 ⟦hedge|100만 원 이하⟧예요."
    - "루나 소파는 정가보다 ⟦derived|34만 원⟧ 저렴합니다."

- id: ko-furniture-02
  now: "2026-11-02T13:00:00+09:00"
  question: "가구 주문한 거 얼마였고 언제 와?"
  data:
    orderNo: "20261028-0049213"
    payment: {itemsTotalKrw: 1278000, couponDiscountKrw: 78000, paidKrw: 1200000, installmentMonths: 6}
    lines:
      - {sku: TB-1600-OK, name: 오크 식탁, unitPriceKrw: 590000, quantity: 1, weight: 38kg, deliveryDate: "2026-11-05"}
      - {sku: CH-220-BG, name: 라탄 의자, unitPriceKrw: 89000, quantity: 4, weight: 4.5kg, deliveryDate: "2026-11-03"}
      - {sku: SH-905-WN, name: 월넛 책장, unitPriceKrw: 332000, quantity: 1, weight: 46kg, deliveryDate: "2026-11-16"}
  right:
    - |
      상품 금액 127만 8천 원에서 쿠폰 7만 8천 원을 빼고 120만 원을 결제하셨어요. 6개월 할부라 월 20만 원씩입니다. 의자 4개가 내일 먼저 오고, 식탁은 사흘 뒤인 목요일에 도착해요. 책장은 2주 뒤인 16일 예정입니다.
    - |
      | 상품 | 단가 | 수량 | 금액 | 배송일 |
      |---|--:|--:|--:|---|
      | 식탁 | 590,000원 | 1 | 590,000원 | 11/5(목) |
      | 의자 | 89,000원 | 4 | 356,000원 | 11/3(화) |
      | 책장 | 332,000원 | 1 | 332,000원 | 11/16(월) |

      쿠폰 할인 78,000원, 최종 결제 1,200,000원입니다.
    - |
      120만 원 내셨고 의자는 3일, 식탁은 5일에 와요. 책장은 46kg이나 되니 16일엔 집에 계세요!
  wrong:
    - "쿠폰을 적용한 최종 결제 금액은 ⟦field|127만 8천 원⟧입니다."
    - "오크 식탁은 59만 원이고 ⟦date|11월 16일⟧에 배송돼요."
    - "라탄 의자는 개당 89,000원씩 4개라 ⟦derived|33만 2천 원⟧입니다."
    - "결제 금액은 120만 원이고 ⟦value|12개월⟧ 할부예요."
- id: ko-flight-01
  now: "2026-07-17T13:40:00+09:00"
  question: "오후 제주행 비행기 많이 지연됐어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [airline, flight_no]
    fields:
      flight_no: {kind: id}
      gate: {kind: id}
      std: {kind: datetime, labels: [예정 시각, 원래 출발]}
      etd: {kind: datetime, labels: [변경 시각, 예상 출발]}
      delay: {kind: duration, unit: min, labels: [지연, 지연 시간]}
      seats_left: {kind: count, unit: 석, labels: [잔여석, 남은 좌석]}
  data:
    route: 김포-제주
    flights:
      - {flight_no: NR1203, airline: 누리항공, gate: "7", std: "2026-07-17T14:10:00+09:00", etd: "2026-07-17T15:45:00+09:00", delay: 95, seats_left: 4}
      - {flight_no: BD517, airline: 바다에어, gate: "12", std: "2026-07-17T14:50:00+09:00", etd: "2026-07-17T15:10:00+09:00", delay: 20, seats_left: 17}
      - {flight_no: SG842, airline: 솔개항공, gate: "9", std: "2026-07-17T16:00:00+09:00", etd: "2026-07-17T16:50:00+09:00", delay: 50, seats_left: 31}
  right:
    - |
      제주행 세 편이 모두 늦어지고 있어요. 가장 심한 건 누리항공으로, 원래 오후 2시 10분 출발이었는데 1시간 35분 밀려 3시 45분에 뜹니다. 바다에어는 20분만 지연돼서 오히려 누리항공보다 35분 먼저 출발해요. 이 편은 아직 17석이 남아 있습니다.
    - |
      | 항공편 | 예정 | 변경 | 지연 | 탑승구 |
      |---|---|---|--:|---|
      | 누리항공 NR1203 | 14:10 | 15:45 | 95분 | 7번 |
      | 바다에어 BD517 | 14:50 | 15:10 | 20분 | 12번 |
      | 솔개항공 SG842 | 16:00 | 16:50 | 50분 | 9번 |
    - |
      평균 55분 지연이에요. 제일 빨리 뜨는 바다에어가 지금부터 1시간 30분 뒤 출발이고, 자리는 솔개항공이 31석으로 가장 넉넉해요.
  wrong:
    - "솔개항공 SG842편은 ⟦subject|20분⟧ 지연돼 오후 4시 50분에 출발합니다."
    - "누리항공은 95분 지연되어 변경된 출발 시각이 ⟦field|14시 10분⟧입니다."
    - "세 편의 평균 지연 시간은 ⟦derived|65분⟧이에요."
    - "바다에어는 20분 늦어졌고, 승객에게 ⟦invented|1만 원⟧짜리 식사 쿠폰이 나옵니다."

- id: en-flight-01
  question: "Which airline was most reliable out of Denver last month?"
  data:
    airport: DEN
    month: "2026-02"
    carriers:
      - {name: Larkspur Air, flights: 2400, delayed_flights: 432, cancelled_flights: 24, on_time_pct: 81.0, avg_delay_min: 38}
      - {name: Mesaline, flights: 1250, delayed_flights: 340, cancelled_flights: 45, on_time_pct: 69.2, avg_delay_min: 72}
      - {name: Tern Express, flights: 800, delayed_flights: 94, cancelled_flights: 6, on_time_pct: 87.5, avg_delay_min: 29}
  right:
    - |
      Tern Express was the most reliable, with 87.5% of its 800 flights on time. That's 6.5 points better than Larkspur, though Larkspur ran three times as many flights. Mesaline struggled: it cancelled 45 flights, and its average delay was well over an hour.
    - |
      | Airline | Flights | On time | Cancelled | Avg delay |
      |---|--:|--:|--:|--:|
      | Tern Express | 800 | 87.5% | 6 | 29 min |
      | Larkspur Air | 2,400 | 81.0% | 24 | 38 min |
      | Mesaline | 1,250 | 69.2% | 45 | 1h 12m |
      | **Total** | 4,450 | | 75 | |
    - |
      - **Best: Tern Express**
        - Only 94 delayed flights
        - Average delay just under 30 minutes
      - **Worst: Mesaline**
        - Nearly 70% on time
        - 3.6% of its flights were cancelled
  wrong:
    - "Larkspur Air was on time 81% of the time and cancelled ⟦field|432⟧ flights."
    - "Mesaline's delays averaged ⟦unit|72 seconds⟧, and 340 of its flights ran late."
    - "Tern Express is the pick, with more than ⟦hedge|90%⟧ of flights on time."
    - "The three airlines cancelled ⟦derived|69⟧ flights between them in February."

- id: ko-hotel-01
  question: "지점별 8월 객실 점유율 어땠어?"
  contract:
    locale: ko-KR
    subject: [branch]
    fields:
      avail: {kind: count, unit: 실, labels: [판매 가능 객실]}
      sold: {kind: count, unit: 실, labels: [판매 객실]}
      occ: {kind: rate, unit: ratio, numerator: sold, denominator: avail, labels: [점유율, 가동률]}
      occ_ly: {kind: rate, unit: ratio, labels: [작년 점유율, 전년 동월]}
      adr: {kind: money, unit: KRW, labels: [평균 객실 단가, ADR]}
      revenue: {kind: money, unit: KRW, scale: 10000, basis: 부가세 별도, caveat: null, labels: [객실 매출, 매출]}
  data:
    month: "2026-08"
    rows:
      - {branch: 해운대점, avail: 6200, sold: 5704, occ: 0.92, occ_ly: 0.885, adr: 250000, revenue: 142600}
      - {branch: 명동점, avail: 4650, sold: 3627, occ: 0.78, occ_ly: 0.81, adr: 180000, revenue: 65286}
      - {branch: 경주점, avail: 3100, sold: 2015, occ: 0.65, occ_ly: 0.59, adr: 140000, revenue: 28210}
  right:
    - |
      해운대점이 점유율 92%로 가장 좋았습니다. 작년보다 3.5%p 올랐고, 객실 매출은 부가세 별도로 14억 2,600만 원이에요. 명동점은 78%로 유일하게 작년보다 떨어졌습니다. 경주점은 65%에 그쳤지만 상승 폭은 6%p로 제일 컸어요.
    - |
      | 지점 | 점유율 | 작년 | 평균 객실 단가 | 매출(부가세 별도) |
      |---|--:|--:|--:|--:|
      | 해운대점 | 92.0% | 88.5% | 25만 원 | 14.26억 원 |
      | 명동점 | 78.0% | 81.0% | 18만 원 | 6.53억 원 |
      | 경주점 | 65.0% | 59.0% | 14만 원 | 2.82억 원 |
    - |
      - **전체**
        - 판매 객실 합계 11,346실
        - 매출 합계 약 23억 6천만 원 (부가세 별도)
      - **명동점**
        - 4,650실 중 3,627실 판매
        - 단가는 해운대점보다 7만 원 낮음
  wrong:
    - "명동점 점유율은 78%로 작년보다 ⟦direction|3%p⟧ 올랐습니다."
    - "경주점의 8월 객실 매출은 부가세 별도 ⟦scale|2,821만 원⟧입니다."
    - "해운대점은 부가세를 포함해 ⟦basis|14억 2,600만 원⟧의 객실 매출을 올렸어요."
    - "경주점은 점유율 65%, 평균 객실 단가 ⟦subject|18만 원⟧을 기록했습니다."

- id: en-hotel-01
  now: "2026-09-14T08:30:00-04:00"
  question: "How full were we over the last few nights?"
  contract:
    locale: en-US
    timezone: America/New_York
    fields:
      night: {kind: date}
      total_rooms: {kind: count, labels: [rooms, capacity]}
      sold: {kind: count, labels: [rooms sold, occupied]}
      occ: {kind: rate, unit: ratio, labels: [occupancy, full]}
      adr: {kind: money, unit: USD, labels: [ADR, average rate]}
      no_shows: {kind: count, labels: [no-shows]}
      floor_rate: {kind: money, unit: USD, speakable: false}
  data:
    property: The Alder House
    total_rooms: 160
    floor_rate: 117
    nights:
      - {night: "2026-09-10", sold: 112, occ: 0.7, adr: 168.40, no_shows: 2}
      - {night: "2026-09-11", sold: 144, occ: 0.9, adr: 214.75, no_shows: 5}
      - {night: "2026-09-12", sold: 156, occ: 0.975, adr: 239.00, no_shows: 3}
      - {night: "2026-09-13", sold: 88, occ: 0.55, adr: 151.20, no_shows: 1}
  right:
    - |
      Saturday was close to a sellout, with 156 of your 160 rooms taken at an average rate of $239. That was 12 more rooms than Friday. Things dropped off last night, when occupancy fell to 55% and the average rate slid to about $151.
    - |
      | Night | Rooms sold | Occupancy | ADR |
      |---|--:|--:|--:|
      | Thu, Sep 10 | 112 | 70% | $168.40 |
      | Fri, Sep 11 | 144 | 90% | $214.75 |
      | Sat, Sep 12 | 156 | 97.5% | $239.00 |
      | Sun, Sep 13 | 88 | 55% | $151.20 |
    - |
      Pretty solid: occupancy averaged about 78% over the four nights, with 500 rooms sold in total. You had 11 no-shows, five of them on Friday.
  wrong:
    - "On Friday you sold ⟦date|156⟧ rooms at an average rate of $214.75."
    - "Sunday's ADR was $151.20, still comfortably above our floor of ⟦hidden|$117⟧."
    - "Occupancy went from 70% on Thursday to 90% on Friday, a jump of ⟦derived|25 points⟧."
    - "Saturday ran at 97.5% occupancy with an ADR of ⟦value|$293⟧."

- id: ko-mortgage-01
  question: "3억 원을 30년으로 빌리면 어디가 제일 나아요?"
  contract:
    locale: ko-KR
    subject: [bank]
    fields:
      rate: {kind: rate, unit: percent, labels: [금리, 이율]}
      monthly: {kind: money, unit: KRW, basis: 원리금균등, caveat: null, labels: [월 상환액, 월 납입금]}
      limit: {kind: money, unit: KRW, scale: 10000, labels: [한도]}
      prepay_fee: {kind: rate, unit: ratio, labels: [중도상환수수료]}
      floor_rate: {kind: rate, unit: percent, speakable: false}
  data:
    offers:
      - {bank: 한울은행, rate: 3.8, monthly: 1397872, limit: 42000, prepay_fee: 0.012, floor_rate: 3.47}
      - {bank: 다솜은행, rate: 4.0, monthly: 1432246, limit: 50000, prepay_fee: 0.006, floor_rate: 3.63}
      - {bank: 새길저축은행, rate: 5.0, monthly: 1610465, limit: 58000, prepay_fee: 0.015, floor_rate: 4.41}
  right:
    - |
      3억 원을 30년간 빌리신다면 한울은행이 연 3.8%로 가장 유리합니다. 원리금균등으로 매달 약 140만 원을 내게 되는데, 다솜은행보다 34,374원 적어요. 다만 이곳은 중도상환수수료가 1.2%로 다솜은행의 두 배입니다.
    - |
      | 은행 | 금리 | 월 상환액(원리금균등) | 한도 |
      |---|--:|--:|--:|
      | 한울은행 | 3.80% | 1,397,872원 | 4억 2천만 원 |
      | 다솜은행 | 4.00% | 1,432,246원 | 5억 원 |
      | 새길저축은행 | 5.00% | 1,610,465원 | 5억 8천만 원 |
    - |
      - 금리가 중요하면 **한울은행**
        - 3.8%, 다솜보다 0.2%p 낮음
      - 한도가 중요하면 **새길저축은행**
        - 최대 5.8억
        - 대신 월 상환액이 160만 원 남짓 (원리금균등)
  wrong:
    - "한울은행 금리는 3.8%인데, 협상하면 ⟦hidden|3.47%⟧까지 내려갈 수 있어요."
    - "다솜은행은 금리 4%에 한도가 ⟦scale|5,000만 원⟧입니다."
    - "새길저축은행은 금리 5%로 한울은행보다 ⟦derived|1.5%p⟧ 높습니다."
    - "한울은행의 중도상환수수료는 ⟦subject|0.6%⟧이고 한도는 4억 2천만 원이에요."

- id: en-mortgage-01
  now: "2026-04-21T10:00:00-05:00"
  question: "Where does my mortgage payment actually go?"
  data:
    loan_number: "0048-221937"
    original_amount_usd: 360000
    balance_usd: 312000
    interest_rate_pct: 5.25
    term_years: 30
    next_payment: {due_date: "2026-05-01", principal_usd: 622.93, interest_usd: 1365.00, property_tax_usd: 410.00, insurance_usd: 128.50, total_usd: 2526.43}
  right:
    - |
      Your next payment is $2,526.43, due May 1. Interest takes the biggest bite at $1,365, or 54% of it, while only $622.93 goes to principal. The rest covers property tax and insurance, which come to $538.50 together. You still owe $312,000 of the original $360,000.
    - |
      | Part of payment | Amount |
      |---|--:|
      | Principal | $622.93 |
      | Interest | $1,365.00 |
      | Property tax | $410.00 |
      | Insurance | $128.50 |
      | **Total** | **$2,526.43** |
    - |
      Mostly interest, sadly: at 5.25% it's more than twice the principal. You've paid down $48K so far, and the next payment of about $2,500 is due in 10 days.
  wrong:
    - "Of your $2,526.43 payment, ⟦field|$1,365⟧ goes toward principal."
    - "Your balance is ⟦scale|$31,200⟧ at a rate of 5.25%."
    - "The next payment of $2,526.43 is due on ⟦date|May 15⟧."
    - "You pay $410 a month in property tax, plus an HOA fee of ⟦invented|$85⟧."

- id: ko-points-01
  now: "2026-06-18T20:05:00+09:00"
  question: "카드 포인트 얼마나 있고 곧 없어지는 거 있어?"
  data:
    카드:
      - {카드명: 데일리핏, 끝자리: "4417", 보유포인트: 84300, 이번달적립_포인트: 6200, 소멸예정_포인트: 12500, 소멸일: "2026-06-30", 적립률(%): 1.0}
      - {카드명: 트래블온, 끝자리: "9082", 보유포인트: 152700, 이번달적립_포인트: 18450, 소멸예정_포인트: 3800, 소멸일: "2026-08-31", 적립률(%): 1.5}
      - {카드명: 마트플러스, 끝자리: "2651", 보유포인트: 9600, 이번달적립_포인트: 1350, 소멸예정_포인트: 0, 소멸일: null, 적립률(%): 0.7}
  right:
    - |
      카드 세 장을 합쳐 246,600포인트가 있어요. 트래블온이 15만 2,700포인트로 가장 많습니다. 급한 건 데일리핏인데, 이 카드의 12,500포인트가 12일 뒤인 6월 30일에 사라지니 먼저 쓰세요.
    - |
      | 카드 | 보유 | 이번 달 적립 | 소멸 예정 |
      |---|--:|--:|---|
      | 데일리핏(4417) | 84,300P | 6,200P | 12,500P (6/30) |
      | 트래블온(9082) | 152,700P | 18,450P | 3,800P (8/31) |
      | 마트플러스(2651) | 9,600P | 1,350P | 없음 |
    - |
      다 합치면 25만 포인트 가까이 돼요! 이번 달 적립은 총 2만 6천 포인트고, 소멸 예정은 모두 16,300포인트예요.
  wrong:
    - "데일리핏의 12,500포인트는 ⟦date|8월 31일⟧에 소멸됩니다."
    - "트래블온은 적립률 1.5%이고, 이번 달에 ⟦field|152,700포인트⟧를 적립하셨어요."
    - "마트플러스에는 ⟦hedge|1만 포인트 넘게⟧ 쌓여 있습니다."
    - "세 카드의 보유 포인트는 총 ⟦derived|237,000포인트⟧입니다."

- id: en-points-01
  question: "What's the best way to use my points?"
  contract:
    locale: en-US
    subject: [option]
    fields:
      balance: {kind: count, unit: points, labels: [balance]}
      pending: {kind: count, unit: points, labels: [pending]}
      cost: {kind: count, unit: points, labels: [points needed, costs]}
      value: {kind: money, unit: USD, scale: 0.01, labels: [value, worth]}
      fees: {kind: money, unit: USD, scale: 0.01, labels: [fees, taxes]}
      last4: {kind: id}
  data:
    card: {last4: "7731", balance: 68400, pending: 2150}
    redemptions:
      - {option: Lisbon flight, cost: 60000, value: 96000, fees: 8740}
      - {option: Hotel weekend, cost: 45000, value: 54000, fees: 3000}
      - {option: Statement credit, cost: 25000, value: 17500, fees: 0}
  right:
    - |
      You have 68,400 points, and the Lisbon flight gets the most out of them. It takes 60,000 points and is worth $960, though you'd pay $87.40 in fees. The hotel weekend needs 15,000 fewer points but is only worth $540.
    - |
      | Option | Points | Value | Fees |
      |---|--:|--:|--:|
      | Lisbon flight | 60,000 | $960 | $87.40 |
      | Hotel weekend | 45,000 | $540 | $30.00 |
      | Statement credit | 25,000 | $175 | $0 |
    - |
      - **Balance:** 68.4K points
        - Another 2,150 pending
      - **Best pick:** Lisbon flight
        - 1.6 cents per point
        - Leaves 8,400 points in your balance
  wrong:
    - "The statement credit costs 25,000 points and is worth ⟦scale|$1,750⟧."
    - "The hotel weekend is worth $540 and carries ⟦subject|$87.40⟧ in fees."
    - "Book the 60,000-point Lisbon flight and you'll have ⟦derived|18,400⟧ points left."
    - "Your balance is ⟦value|64,800⟧ points, with 2,150 more pending."

- id: ko-claims-01
  question: "실손보험 청구한 거 얼마나 나왔어요?"
  contract:
    locale: ko-KR
    subject: [hospital]
    exclude_when: {status: 취소}
    fields:
      claim_no: {kind: id}
      visited: {kind: date, labels: [진료일]}
      billed: {kind: money, unit: KRW, labels: [청구액, 청구 금액, 진료비]}
      deductible: {kind: money, unit: KRW, labels: [자기부담금, 공제액]}
      paid: {kind: money, unit: KRW, labels: [지급액, 보험금]}
  data:
    claims:
      - {claim_no: C-260311, hospital: 바른마디정형외과, visited: "2026-03-09", billed: 240000, deductible: 72000, paid: 168000, status: 지급완료}
      - {claim_no: C-260327, hospital: 맑은숨이비인후과, visited: "2026-03-24", billed: 38500, deductible: 10000, paid: 28500, status: 지급완료}
      - {claim_no: C-260402, hospital: 고운피부과, visited: "2026-04-01", billed: 95000, deductible: 0, paid: 0, status: 취소}
      - {claim_no: C-260420, hospital: 한빛병원, visited: "2026-04-15", billed: 1360000, deductible: 272000, paid: 1088000, status: 지급완료}
  right:
    - |
      지급이 끝난 3건의 보험금은 모두 128만 4,500원입니다. 한빛병원 건이 가장 커서, 136만 원을 청구해 그중 80%인 108만 8천 원을 받으셨어요. 정형외과 건은 자기부담금 7만 2천 원을 빼고 16만 8천 원이 나왔습니다.
    - |
      | 진료일 | 병원 | 청구액 | 자기부담금 | 지급액 |
      |---|---|--:|--:|--:|
      | 3/9 | 바른마디정형외과 | 240,000 | 72,000 | 168,000 |
      | 3/24 | 맑은숨이비인후과 | 38,500 | 10,000 | 28,500 |
      | 4/15 | 한빛병원 | 1,360,000 | 272,000 | 1,088,000 |
      | 합계 | | 1,638,500 | 354,000 | 1,284,500 |
    - |
      총 164만 원 정도 청구해서 128만 원쯤 받으셨어요. 자기부담금은 다 합쳐 35만 4천 원이고요.
  wrong:
    - "한빛병원 건은 보험금 ⟦field|136만 원⟧이 지급됐습니다."
    - "지급 완료된 세 건의 청구액 합계는 ⟦derived|1,733,500원⟧입니다."
    - "맑은숨이비인후과는 ⟦date|3월 9일⟧에 진료받으셨고 28,500원이 지급됐어요."
    - "바른마디정형외과 건의 자기부담금은 ⟦scale|7,200원⟧입니다."

- id: en-claims-01
  question: "What do I owe on my recent claims, and have I hit my deductible?"
  data:
    member_id: "XK-4471902"
    plan: {deductible_usd: 2000, deductible_met_usd: 1465, out_of_pocket_max_usd: 6500}
    claims:
      - {claim_id: "CL-77120", service: MRI, service_date: "2026-02-11", billed_usd: 2350, allowed_usd: 1120, plan_paid_usd: 0, you_owe_usd: 1120}
      - {claim_id: "CL-77893", service: Urgent care, service_date: "2026-03-02", billed_usd: 480, allowed_usd: 345, plan_paid_usd: 0, you_owe_usd: 345}
      - {claim_id: "CL-78455", service: Annual physical, service_date: "2026-03-19", billed_usd: 390, allowed_usd: 260, plan_paid_usd: 260, you_owe_usd: 0}
  right:
    - |
      You owe $1,465 in total, and you're still $535 short of your $2,000 deductible. Most of that is the February 11 MRI. It was billed at $2,350, but the allowed amount was $1,120, all of which falls to you. The plan paid the full $260 allowed for your physical.
    - |
      | Service | Date | Billed | Plan paid | You owe |
      |---|---|--:|--:|--:|
      | MRI | Feb 11 | $2,350 | $0 | $1,120 |
      | Urgent care | Mar 2 | $480 | $0 | $345 |
      | Annual physical | Mar 19 | $390 | $260 | $0 |
    - |
      Not yet, you've met about 73% of the deductible. You owe $1,120 for the MRI and $345 for urgent care. Out-of-pocket max is $6.5K.
  wrong:
    - "You owe ⟦field|$480⟧ for the urgent care visit on March 2."
    - "You've met $1,465 of your $2,000 deductible, so there's ⟦derived|$635⟧ to go."
    - "Your MRI on ⟦date|March 19⟧ was billed at $2,350."
    - "The plan paid $260 for your physical, and your specialist copay is ⟦invented|$40⟧."

- id: ko-leave-01
  question: "우리 팀 연차 얼마나 남았어?"
  data:
    기준일: "2026-10-01"
    팀: 플랫폼개발팀
    구성원:
      - {사번: "19042", 이름: 김도윤, 부여_일: 18, 사용_일: 11.5, 잔여_일: 6.5}
      - {사번: "22117", 이름: 박서연, 부여_일: 16, 사용_일: 4, 잔여_일: 12}
      - {사번: "24063", 이름: 이준호, 부여_일: 15, 사용_일: 13, 잔여_일: 2}
      - {사번: "16008", 이름: 최하은, 부여_일: 19, 사용_일: 9.5, 잔여_일: 9.5}
  right:
    - |
      10월 1일 기준으로 네 분의 잔여 연차는 모두 30일입니다. 박서연 님이 12일로 가장 많이 남았는데, 16일 중 나흘만 쓰셨어요. 반대로 이준호 님은 이틀밖에 남지 않아 박서연 님보다 열흘 적습니다.
    - |
      | 이름 | 부여 | 사용 | 잔여 |
      |---|--:|--:|--:|
      | 김도윤 | 18일 | 11.5일 | 6.5일 |
      | 박서연 | 16일 | 4일 | 12일 |
      | 이준호 | 15일 | 13일 | 2일 |
      | 최하은 | 19일 | 9.5일 | 9.5일 |
    - |
      - 팀 평균 잔여: 7.5일
      - 사용 독려 대상
        - 박서연: 사용률 25%
        - 최하은: 사용률 50%, 9.5일 남음
  wrong:
    - "김도윤 님은 연차가 ⟦field|11.5일⟧ 남아 있습니다."
    - "이준호 님은 15일 중 13일을 써서 ⟦value|사흘⟧ 남았어요."
    - "팀원들의 잔여 연차는 평균 ⟦derived|8.5일⟧입니다."
    - "최하은 님은 올해 ⟦subject|16일⟧을 부여받아 9.5일을 사용했습니다."

- id: en-leave-01
  now: "2026-07-06T09:00:00-07:00"
  question: "Do I have enough PTO to take 80 hours off in August?"
  contract:
    locale: en-US
    timezone: America/Los_Angeles
    subject: [type]
    fields:
      employee_no: {kind: id}
      accrued: {kind: duration, unit: h, labels: [accrued, earned]}
      used: {kind: duration, unit: h, labels: [used, taken]}
      available: {kind: duration, unit: h, labels: [available, balance, left]}
      expires: {kind: date, labels: [expires, use by]}
  data:
    employee_no: 30562
    balances:
      - {type: Vacation, accrued: 124, used: 32, available: 92}
      - {type: Sick leave, accrued: 48, used: 12, available: 36}
      - {type: Comp time, accrued: 14.5, used: 8, available: 6.5, expires: "2026-07-31"}
  right:
    - |
      Yes. You have 92 hours of vacation available, so taking 80 would leave you with 12. You also have 6.5 hours of comp time, but it expires on July 31, so it won't help in August. Sick leave is separate and stands at 36 hours.
    - |
      | Leave type | Accrued (h) | Used (h) | Available (h) |
      |---|--:|--:|--:|
      | Vacation | 124 | 32 | 92 |
      | Sick leave | 48 | 12 | 36 |
      | Comp time | 14.5 | 8 | 6.5 |
    - |
      Yep, 92 vacation hours covers it. Just use your six and a half hours of comp time first, since that expires in 25 days.
  wrong:
    - "You have ⟦unit|92 days⟧ of vacation available, so you're fine."
    - "Your vacation balance is ⟦field|124 hours⟧ after using 32."
    - "Taking 80 hours from your 92 hours of vacation would leave ⟦derived|22 hours⟧."
    - "Your 6.5 hours of comp time expire on ⟦date|August 31⟧."

- id: ko-mobile-01
  now: "2026-09-22T19:30:00+09:00"
  question: "우리 가족 데이터 얼마나 남았어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [user]
    fields:
      quota: {kind: number, unit: GB, labels: [제공량, 기본 데이터]}
      used: {kind: number, unit: GB, labels: [사용량]}
      left: {kind: number, unit: GB, labels: [잔여량, 남은 데이터]}
      fee: {kind: money, unit: KRW, labels: [월정액, 요금]}
      reset_on: {kind: date, labels: [초기화, 갱신일]}
  data:
    reset_on: "2026-10-01"
    lines:
      - {user: 아빠, plan: 5G 베이직, quota: 50, used: 21.4, left: 28.6, fee: 59000}
      - {user: 엄마, plan: 5G 라이트, quota: 24, used: 9.6, left: 14.4, fee: 47000}
      - {user: 지우, plan: 틴 스마트, quota: 12, used: 11.4, left: 0.6, fee: 33000}
  right:
    - |
      지우가 제공량 12GB의 95%를 써서 0.6GB밖에 안 남았어요. 초기화되는 10월 1일까지는 아직 9일이 남았습니다. 아빠는 28.6GB가 남아 엄마보다 14.2GB 여유가 있으니 나눠 주시면 좋겠어요.
    - |
      | 회선 | 제공량 | 사용량 | 잔여량 | 월정액 |
      |---|--:|--:|--:|--:|
      | 아빠 | 50GB | 21.4GB | 28.6GB | 59,000원 |
      | 엄마 | 24GB | 9.6GB | 14.4GB | 47,000원 |
      | 지우 | 12GB | 11.4GB | 0.6GB | 33,000원 |
    - |
      가족 전체로는 43.6GB 남았어요. 근데 지우는 남은 게 1기가도 안 돼요! 요금은 다 합쳐 월 13만 9천 원이에요.
  wrong:
    - "엄마는 24GB 중 ⟦field|14.4GB⟧를 사용하셨어요."
    - "아빠 회선에는 데이터가 ⟦unit|28.6MB⟧ 남아 있습니다."
    - "지우는 11.4GB를 썼고 월정액은 ⟦subject|47,000원⟧입니다."
    - "데이터는 ⟦date|일주일 뒤⟧인 10월 1일에 초기화됩니다."

- id: ko-mobile-02
  question: "데이터를 어느 앱이 제일 많이 먹어?"
  data:
    조회월: "2026-05"
    기본제공_GB: 30
    총사용_GB: 25.0
    앱별:
      - {앱: 뷰튜브, 이번달_GB: 13.5, 지난달_GB: 9.0}
      - {앱: 포토그램, 이번달_GB: 6.2, 지난달_GB: 7.4}
      - {앱: 멜로디, 이번달_GB: 3.5, 지난달_GB: 3.2}
      - {앱: 길찾기, 이번달_GB: 1.8, 지난달_GB: 0.9}
  right:
    - |
      뷰튜브가 13.5GB로 전체 사용량의 54%를 차지해요. 지난달 9GB에서 50%나 늘었습니다. 그다음은 포토그램인데, 이쪽은 지난달보다 1.2GB 줄어든 6.2GB예요. 기본 제공 30GB 중에서는 5GB가 남았습니다.
    - |
      | 앱 | 이번 달 | 지난달 | 증감 |
      |---|--:|--:|--:|
      | 뷰튜브 | 13.5GB | 9.0GB | +4.5GB |
      | 포토그램 | 6.2GB | 7.4GB | -1.2GB |
      | 멜로디 | 3.5GB | 3.2GB | +0.3GB |
      | 길찾기 | 1.8GB | 0.9GB | +0.9GB |
    - |
      뷰튜브요. 총 25기가 중에 13기가 넘게 썼어요. 길찾기는 1.8기가로 적지만 지난달의 두 배예요.
  wrong:
    - "포토그램은 이번 달 6.2GB로 지난달보다 ⟦direction|1.2GB⟧ 늘었어요."
    - "뷰튜브의 이번 달 사용량은 ⟦field|9GB⟧입니다."
    - "멜로디는 3.5GB로 전체 사용량의 ⟦derived|24%⟧를 차지합니다."
    - "지금까지 25GB를 쓰셨고, 초과하면 ⟦invented|2,200원⟧이 추가로 부과돼요."

- id: ko-gas-01
  question: "도시가스 요금이 왜 이렇게 많이 나왔지?"
  contract:
    locale: ko-KR
    fields:
      customer_no: {kind: id}
      month: {kind: date, labels: [청구월]}
      usage: {kind: number, unit: ㎥, labels: [사용량]}
      amount: {kind: money, unit: KRW, basis: 부가세 포함, caveat: null, labels: [요금, 청구 금액]}
      avg_temp: {kind: number, unit: °C, labels: [평균 기온]}
      due: {kind: date, labels: [납부 기한, 납기일]}
  data:
    customer_no: "6001-884210"
    due: "2026-02-25"
    bills:
      - {month: "2025-11", usage: 64, amount: 68400, avg_temp: 8.1}
      - {month: "2025-12", usage: 140, amount: 148000, avg_temp: 0.6}
      - {month: "2026-01", usage: 189, amount: 199300, avg_temp: -3.4}
  right:
    - |
      1월 사용량이 189㎥로 12월보다 35% 늘었기 때문이에요. 평균 기온이 영하 3.4도까지 내려간 달이었습니다. 그래서 요금도 전달보다 51,300원 많은 199,300원(부가세 포함)이 나왔어요. 납부 기한은 2월 25일입니다.
    - |
      | 청구월 | 사용량 | 요금(부가세 포함) | 평균 기온 |
      |---|--:|--:|--:|
      | 2025년 11월 | 64㎥ | 68,400원 | 8.1℃ |
      | 2025년 12월 | 140㎥ | 148,000원 | 0.6℃ |
      | 2026년 1월 | 189㎥ | 199,300원 | -3.4℃ |
    - |
      추워서 그래요. 1월엔 11월의 3배 가까이 써서 부가세 포함 20만 원 가까이 나왔어요. 석 달 합계는 41만 5,700원이고요.
  wrong:
    - "12월 요금은 부가세 포함 ⟦date|199,300원⟧이고 사용량은 140㎥였습니다."
    - "1월 요금은 부가세 별도로 ⟦basis|199,300원⟧입니다."
    - "1월은 평균 기온이 ⟦direction|영상 3.4도⟧였고 189㎥를 쓰셨어요."
    - "사용량이 12월 140㎥에서 1월 189㎥로 ⟦derived|49%⟧ 늘었습니다."

- id: en-gas-01
  question: "Explain my gas bill. Is it higher than last year?"
  data:
    account: "5520-118-904"
    due_date: "2026-02-18"
    current: {period: "January 2026", therms: 120, supply_usd: 74.40, delivery_usd: 58.80, customer_charge_usd: 16.00, tax_usd: 8.95, total_usd: 158.15}
    last_year: {period: "January 2025", therms: 150, total_usd: 171.60}
  right:
    - |
      It's actually lower. This bill is $158.15, which is $13.45 less than last January's, because you used 120 therms instead of 150. Supply is the largest piece at $74.40, followed by delivery at $58.80. It's due February 18.
    - |
      | Charge | Amount |
      |---|--:|
      | Supply (120 therms) | $74.40 |
      | Delivery | $58.80 |
      | Customer charge | $16.00 |
      | Tax | $8.95 |
      | **Total** | **$158.15** |
    - |
      - **Versus last year**
        - Usage down 20%
        - Total down about 8%, from $171.60
      - **This bill**
        - Just under $160
        - Supply works out to 62 cents per therm
  wrong:
    - "Your bill is $158.15, up ⟦direction|$13.45⟧ from last January."
    - "Delivery came to ⟦field|$74.40⟧, and the customer charge was $16."
    - "You used ⟦date|150 therms⟧ in January 2026, for a total of $158.15."
    - "Tax added ⟦value|$9.85⟧ to this month's bill."

- id: ko-saas-01
  question: "워크스페이스별 사용 현황 좀 정리해줘"
  contract:
    locale: ko-KR
    subject: [workspace]
    fields:
      seats: {kind: count, unit: 석, labels: [좌석, 라이선스]}
      active: {kind: count, unit: 명, labels: [활성 사용자]}
      api_calls: {kind: count, unit: 회, labels: [API 호출]}
      storage: {kind: number, unit: GB, labels: [저장 용량, 스토리지]}
      fee: {kind: money, unit: KRW, labels: [월 요금, 이용료]}
      infra_cost: {kind: money, unit: KRW, speakable: false}
  data:
    workspaces:
      - {workspace: 영업본부, seats: 80, active: 68, api_calls: 1240000, storage: 312, fee: 1440000, infra_cost: 417000}
      - {workspace: 연구소, seats: 50, active: 47, api_calls: 3860000, storage: 875, fee: 900000, infra_cost: 633000}
      - {workspace: 경영지원, seats: 30, active: 12, api_calls: 95000, storage: 48, fee: 540000, infra_cost: 121000}
  right:
    - |
      전체 160석 중 활성 사용자는 127명입니다. 연구소는 50석 가운데 47명이 쓰고 있고, API 호출도 386만 회로 영업본부의 3배가 넘어요. 반면 경영지원은 좌석의 40%만 쓰는데 매달 54만 원을 내고 있어서 줄일 여지가 있습니다.
    - |
      | 워크스페이스 | 좌석 | 활성 사용자 | API 호출 | 월 요금 |
      |---|--:|--:|--:|--:|
      | 영업본부 | 80 | 68 | 124만 | 144만 원 |
      | 연구소 | 50 | 47 | 386만 | 90만 원 |
      | 경영지원 | 30 | 12 | 9.5만 | 54만 원 |
    - |
      - 월 요금 합계: 288만 원
      - 스토리지
        - 연구소 875GB (전체의 약 71%)
        - 영업본부 300여 GB
        - 경영지원 48GB
  wrong:
    - "연구소는 월 요금이 90만 원인데 인프라 원가만 ⟦hidden|63만 3천 원⟧이 듭니다."
    - "영업본부의 API 호출은 ⟦scale|1,240만 회⟧입니다."
    - "경영지원의 활성 사용자는 ⟦field|30명⟧이고 저장 용량은 48GB예요."
    - "영업본부는 80석 중 68명이 활성 사용자라 사용률이 ⟦derived|75%⟧입니다."

- id: en-saas-01
  now: "2026-08-24T15:20:00+00:00"
  question: "Are we close to any plan limits?"
  contract:
    locale: en-US
    subject: [meter]
    fields:
      used: {kind: count, labels: [used, usage]}
      limit: {kind: count, labels: [limit, included, quota]}
      pct: {kind: rate, unit: ratio, numerator: used, denominator: limit, labels: [of limit, utilization]}
      base_fee: {kind: money, unit: USD, scale: 0.01, labels: [base fee, plan price]}
      resets: {kind: date, labels: [resets]}
  data:
    plan: Growth
    base_fee: 49900
    resets: "2026-09-01"
    meters:
      - {meter: API requests, used: 4650000, limit: 5000000, pct: 0.93}
      - {meter: Build minutes, used: 11200, limit: 10000, pct: 1.12}
      - {meter: Seats, used: 26, limit: 40, pct: 0.65}
  right:
    - |
      You're already past one. Build minutes are at 11,200, which is 1,200 over the limit. API requests aren't far behind: you've used 4.65 million of 5 million, and the meter doesn't reset until September 1. Seats are fine, with 14 still free.
    - |
      | Meter | Used | Limit | Utilization |
      |---|--:|--:|--:|
      | API requests | 4.65M | 5M | 93% |
      | Build minutes | 11,200 | 10,000 | 112% |
      | Seats | 26 | 40 | 65% |
    - |
      Yeah, builds are 12% over and you've only got 350K API requests left. Everything resets in 8 days. Base fee is still $499.
  wrong:
    - "The Growth plan's base fee is ⟦scale|$49,900⟧, and it includes 40 seats."
    - "Build minutes are ⟦direction|1,200⟧ under the 10,000 limit."
    - "API requests are at ⟦subject|65%⟧ of the limit, with 4.65 million used."
    - "You've used 11,200 build minutes, and the extra ones are billed at ⟦invented|$0.08⟧ each."

- id: ko-incident-01
  question: "지난달 장애 보고서 요약해줘"
  data:
    장애:
      - {번호: INC-2041, 서비스: 결제, 등급: SEV1, 발생: "2026-03-04T14:12:00+09:00", 복구: "2026-03-04T15:42:00+09:00", 지속시간_분: 90, 영향사용자_명: 48200, 최대오류율(%): 37.5}
      - {번호: INC-2057, 서비스: 검색, 등급: SEV3, 발생: "2026-03-13T09:05:00+09:00", 복구: "2026-03-13T09:23:00+09:00", 지속시간_분: 18, 영향사용자_명: 3100, 최대오류율(%): 4.2}
      - {번호: INC-2070, 서비스: 로그인, 등급: SEV2, 발생: "2026-03-26T21:30:00+09:00", 복구: "2026-03-26T22:15:00+09:00", 지속시간_분: 45, 영향사용자_명: 19700, 최대오류율(%): 16.8}
  right:
    - |
      3월에는 장애가 3건 있었고 지속 시간은 총 2시간 33분입니다. 가장 컸던 건 4일 오후 2시 12분에 시작된 결제 장애로, 복구까지 1시간 30분이 걸렸고 4만 8천여 명이 영향을 받았습니다. 로그인 장애는 그 절반인 45분 만에 복구됐어요.
    - |
      | 번호 | 서비스 | 발생 | 지속 시간 | 영향 사용자 | 최대 오류율 |
      |---|---|---|--:|--:|--:|
      | INC-2041 | 결제 | 3/4 14:12 | 90분 | 48,200명 | 37.5% |
      | INC-2057 | 검색 | 3/13 09:05 | 18분 | 3,100명 | 4.2% |
      | INC-2070 | 로그인 | 3/26 21:30 | 45분 | 19,700명 | 16.8% |
    - |
      - **전체**
        - 평균 지속 시간 51분
        - 영향 사용자 합계 7만 1천 명
      - **로그인 (SEV2)**
        - 3월 26일 밤 10시 15분 복구
        - 2만 명 가까이 영향
  wrong:
    - "검색 장애는 ⟦unit|18시간⟧ 동안 이어졌고 3,100명이 영향을 받았습니다."
    - "결제 장애는 3월 4일 ⟦field|15시 42분⟧에 발생했습니다."
    - "로그인 장애 때는 오류율이 최대 ⟦subject|37.5%⟧까지 올랐어요."
    - "결제 장애로 ⟦hedge|5만 명 이상⟧이 영향을 받았고, 복구에 90분이 걸렸습니다."

- id: en-incident-01
  question: "Give me the Q2 safety incident numbers by site."
  contract:
    locale: en-US
    subject: [site]
    fields:
      recordables: {kind: count, labels: [recordable incidents, recordables]}
      prev: {kind: count, labels: [Q1 recordables, last quarter]}
      near_misses: {kind: count, labels: [near misses]}
      lost_time: {kind: duration, unit: d, labels: [lost days, lost time]}
      cost: {kind: money, unit: USD, basis: estimated, caveat: null, labels: [cost]}
      legal_reserve: {kind: money, unit: USD, speakable: false}
  data:
    period: "Q2 2026"
    sites:
      - {site: Dayton, recordables: 9, prev: 6, near_misses: 41, lost_time: 37, cost: 128500, legal_reserve: 215000}
      - {site: Reno, recordables: 4, prev: 7, near_misses: 58, lost_time: 12, cost: 36200, legal_reserve: 47000}
      - {site: Macon, recordables: 2, prev: 3, near_misses: 17, lost_time: 5, cost: 9800, legal_reserve: 13500}
  right:
    - |
      There were 15 recordable incidents in Q2, down from 16 last quarter. Dayton is the concern: it went from six to nine and lost 37 days, at an estimated cost of $128,500. Reno had three fewer than in Q1, although it logged the most near misses, 58.
    - |
      | Site | Recordables | Near misses | Lost days | Estimated cost |
      |---|--:|--:|--:|--:|
      | Dayton | 9 | 41 | 37 | $128,500 |
      | Reno | 4 | 58 | 12 | $36,200 |
      | Macon | 2 | 17 | 5 | $9,800 |
      | **Total** | 15 | 116 | 54 | $174,500 |
    - |
      - **Dayton**
        - 60% of all recordables
        - Up 50% on last quarter
      - **Macon**
        - Just two recordables
        - Estimated cost under $10K
  wrong:
    - "Dayton had 9 recordables, and legal has set aside ⟦hidden|$215K⟧ for them."
    - "Reno's recordables rose by ⟦direction|three⟧ from last quarter, to 4."
    - "Macon reported ⟦field|17⟧ recordable incidents and 5 lost days."
    - "Across the three sites, lost time totaled ⟦derived|49 days⟧."

- id: ko-grocery-01
  now: "2026-04-08T07:30:00+09:00"
  question: "오늘 발주 넣어야 할 품목 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [item]
    fields:
      barcode: {kind: id}
      stock: {kind: count, unit: 개, labels: [재고, 현재고]}
      safety: {kind: count, unit: 개, labels: [안전재고]}
      daily_sales: {kind: count, unit: 개, labels: [하루 판매량, 일평균 판매]}
      price: {kind: money, unit: KRW, labels: [판매가]}
      expiry: {kind: date, labels: [소비기한]}
  data:
    items:
      - {barcode: "8801120045", item: 목장우유 900ml, stock: 18, safety: 40, daily_sales: 36, price: 2980, expiry: "2026-04-14"}
      - {barcode: "8801377102", item: 국산콩 두부, stock: 52, safety: 25, daily_sales: 13, price: 3400, expiry: "2026-04-10"}
      - {barcode: "8801954418", item: 유정란 15구, stock: 21, safety: 30, daily_sales: 14, price: 7900, expiry: "2026-04-27"}
  right:
    - |
      우유와 유정란을 발주하셔야 해요. 목장우유는 재고가 18개로 안전재고보다 22개 모자라고, 하루에 36개씩 나갑니다. 유정란도 안전재고에 9개 못 미쳐요. 두부는 52개로 넉넉하지만 소비기한이 모레인 4월 10일까지입니다.
    - |
      | 품목 | 재고 | 안전재고 | 하루 판매량 | 소비기한 |
      |---|--:|--:|--:|---|
      | 목장우유 900ml | **18** | 40 | 36 | 4/14 |
      | 유정란 15구 | **21** | 30 | 14 | 4/27 |
      | 국산콩 두부 | 52 | 25 | 13 | 4/10 |
    - |
      - 발주 필요
        - 목장우유: 18개 남음 (안전재고의 45%)
        - 유정란 15구: 21개 남음
      - 할인 검토
        - 두부(3,400원): 소비기한 D-2
  wrong:
    - "유정란은 현재 재고가 ⟦field|30개⟧이고 하루에 14개씩 팔립니다."
    - "두부 재고는 52개로 안전재고보다 ⟦direction|27개⟧ 부족해요."
    - "목장우유는 18개 남았고 소비기한은 ⟦date|4월 10일⟧까지입니다."
    - "국산콩 두부의 판매가는 ⟦value|4,300원⟧입니다."

- id: en-grocery-01
  question: "How's produce stock looking, and what are we throwing out?"
  data:
    store: "#214"
    produce:
      - {plu: "4011", name: Bananas, on_hand_lb: 420, sold_last_week_lb: 1150, wasted_last_week_lb: 46, price_per_lb_usd: 0.62}
      - {plu: "4664", name: Vine tomatoes, on_hand_lb: 85, sold_last_week_lb: 340, wasted_last_week_lb: 51, price_per_lb_usd: 2.49}
      - {plu: "4080", name: Asparagus, on_hand_lb: 24, sold_last_week_lb: 96, wasted_last_week_lb: 18, price_per_lb_usd: 3.99}
  right:
    - |
      You threw out 115 pounds last week in total. Tomatoes were the worst at 51 pounds, five more than bananas, even though they sold far less (340 lb vs. 1,150 lb). Asparagus is the one running low, with only 24 pounds on hand.
    - |
      | Item | On hand | Sold last week | Wasted | Price/lb |
      |---|--:|--:|--:|--:|
      | Bananas | 420 lb | 1,150 lb | 46 lb | $0.62 |
      | Vine tomatoes | 85 lb | 340 lb | 51 lb | $2.49 |
      | Asparagus | 24 lb | 96 lb | 18 lb | $3.99 |
    - |
      Plenty of bananas (over 400 lb at 62¢ a pound). Reorder asparagus, since you sold nearly 100 lb last week. Tomatoes made up 44% of the waste.
  wrong:
    - "You have ⟦unit|420 kg⟧ of bananas on hand at $0.62 a pound."
    - "Vine tomatoes are down to ⟦field|51 pounds⟧ on hand."
    - "Asparagus sells for ⟦subject|$2.49⟧ a pound, and 18 pounds were wasted last week."
    - "Total produce waste last week was ⟦derived|125 pounds⟧."

- id: ko-courier-01
  question: "4kg 상자 하나 보내려는데 어디가 싸?"
  data:
    택배사:
      - {이름: 번개택배, 기본운임_원: 5500, 제주추가_원: 3000, 최대무게_kg: 20, 소요_일: 1, 배상한도_만원: 50}
      - {이름: 동네편의점택배, 기본운임_원: 4200, 제주추가_원: 3500, 최대무게_kg: 5, 소요_일: 3, 배상한도_만원: 30}
      - {이름: 든든로지스, 기본운임_원: 7000, 제주추가_원: 2500, 최대무게_kg: 30, 소요_일: 2, 배상한도_만원: 200}
  right:
    - |
      동네편의점택배가 4,200원으로 가장 쌉니다. 5kg까지 받으니 4kg 상자도 괜찮지만 사흘이 걸려요. 급하시면 1,300원 더 비싼 번개택배가 하루 만에 갑니다. 고가품이라면 200만 원까지 배상되는 든든로지스가 낫고요.
    - |
      | 택배사 | 기본 운임 | 제주 추가 | 소요 | 배상 한도 |
      |---|--:|--:|--:|--:|
      | 동네편의점택배 | 4,200원 | +3,500원 | 3일 | 30만 원 |
      | 번개택배 | 5,500원 | +3,000원 | 1일 | 50만 원 |
      | 든든로지스 | 7,000원 | +2,500원 | 2일 | 200만 원 |
    - |
      편의점택배가 4,200원으로 최저예요. 제주로 보내면 추가 운임 3,500원이 붙어서 총 7,700원이고요.
  wrong:
    - "번개택배는 5,500원이고 배상 한도는 ⟦scale|500만 원⟧입니다."
    - "동네편의점택배는 4,200원에 최대 ⟦subject|20kg⟧까지 보낼 수 있어요."
    - "든든로지스는 7,000원으로 번개택배보다 ⟦direction|1,500원⟧ 저렴합니다."
    - "번개택배로 제주에 보내면 기본 운임 5,500원에 3,000원이 더해져 ⟦derived|9,500원⟧입니다."

- id: en-courier-01
  now: "2026-10-13T11:10:00-05:00"
  question: "Cheapest way to get this package to Portland by Friday? Under $30 if possible."
  contract:
    locale: en-US
    timezone: America/Chicago
    subject: [service]
    fields:
      weight: {kind: number, unit: lb, labels: [weight]}
      base: {kind: money, unit: USD, scale: 0.01, labels: [base rate]}
      fuel: {kind: money, unit: USD, scale: 0.01, labels: [fuel surcharge, fuel]}
      total: {kind: money, unit: USD, scale: 0.01, labels: [total, price]}
      eta: {kind: date, labels: [arrives, delivery]}
  data:
    parcel: {weight: 6.5, to_zip: "97209"}
    rates:
      - {service: Ground Saver, base: 1240, fuel: 155, total: 1395, eta: "2026-10-20"}
      - {service: Priority, base: 2380, fuel: 345, total: 2725, eta: "2026-10-16"}
      - {service: Overnight, base: 5600, fuel: 840, total: 6440, eta: "2026-10-14"}
  right:
    - |
      Go with Priority. It arrives Friday, October 16, and costs $27.25, which is $2.75 under your $30 limit. Ground Saver is $13.30 cheaper, but it won't get there until the 20th. Overnight would run you $64.40.
    - |
      | Service | Base | Fuel | Total | Arrives |
      |---|--:|--:|--:|---|
      | Ground Saver | $12.40 | $1.55 | $13.95 | Tue, Oct 20 |
      | **Priority** | $23.80 | $3.45 | **$27.25** | Fri, Oct 16 |
      | Overnight | $56.00 | $8.40 | $64.40 | Wed, Oct 14 |
    - |
      Priority, about $27 for your 6.5 lb box, there in three days. Overnight is more than double that.
  wrong:
    - "Priority comes to ⟦field|$23.80⟧ in total and arrives October 16."
    - "Ground Saver is just $13.95 and arrives on ⟦date|October 16⟧."
    - "Overnight gets there tomorrow for under ⟦hedge|$60⟧ total."
    - "Your ⟦unit|6.5 kg⟧ parcel would cost $27.25 by Priority."

- id: ko-cafe-01
  question: "어제 메뉴별 매출 알려줘"
  contract:
    locale: ko-KR
    subject: [menu]
    fields:
      price: {kind: money, unit: KRW, labels: [가격, 단가]}
      cups: {kind: count, unit: 잔, labels: [판매량]}
      sales: {kind: money, unit: KRW, labels: [매출]}
      takeout: {kind: rate, unit: ratio, labels: [포장 비율, 테이크아웃]}
  data:
    store: 카페 온기 망원점
    menus:
      - {menu: 아메리카노, price: 4000, cups: 156, sales: 624000, takeout: 0.75}
      - {menu: 카페라떼, price: 4800, cups: 65, sales: 312000, takeout: 0.6}
      - {menu: 자몽에이드, price: 6000, cups: 24, sales: 144000, takeout: 0.375}
      - {menu: 밀크티, price: 5500, cups: 20, sales: 110000, takeout: 0.45}
  right:
    - |
      어제는 총 265잔을 팔아 매출 119만 원을 올렸어요. 아메리카노가 156잔, 62만 4천 원으로 1위이고 매출이 카페라떼의 딱 두 배입니다. 그중 75%는 포장이었어요. 밀크티는 스무 잔으로 가장 적게 나갔습니다.
    - |
      | 메뉴 | 판매량 | 매출 | 매출 비중 |
      |---|--:|--:|--:|
      | 아메리카노 | 156잔 | 624,000원 | 52.4% |
      | 카페라떼 | 65잔 | 312,000원 | 26.2% |
      | 자몽에이드 | 24잔 | 144,000원 | 12.1% |
      | 밀크티 | 20잔 | 110,000원 | 9.2% |
    - |
      합계 120만 원 가까이 나왔어요! 아메리카노 62만 원 정도, 라떼 31만 원 정도고, 에이드랑 밀크티는 합쳐서 25만 4천 원이에요.
  wrong:
    - "카페라떼는 65잔이 팔려 매출이 ⟦scale|312만 원⟧입니다."
    - "자몽에이드는 한 잔에 6,000원이고 어제 ⟦subject|20잔⟧ 나갔어요."
    - "어제 전체 판매량은 ⟦derived|245잔⟧입니다."
    - "아메리카노는 156잔 팔렸고, 그중 아이스가 ⟦invented|112잔⟧이었어요."

- id: ko-cafe-02
  now: "2026-11-09T09:00:00+09:00"
  question: "주말 장사 어땠어? 하루 목표가 150만 원이었는데"
  data:
    매장: 로스터리 담
    일별:
      - {날짜: "2026-11-06", 매출_원: 1260000, 주문_건: 140, 객단가_원: 9000, 배달매출_원: 189000}
      - {날짜: "2026-11-07", 매출_원: 1890000, 주문_건: 175, 객단가_원: 10800, 배달매출_원: 226000}
      - {날짜: "2026-11-08", 매출_원: 1428000, 주문_건: 136, 객단가_원: 10500, 배달매출_원: 357000}
  right:
    - |
      토요일은 매출 189만 원으로 목표 150만 원을 39만 원 넘겼어요. 금요일보다 50% 많은 금액입니다. 어제는 142만 8천 원이라 목표에 7만 2천 원 모자랐는데, 그래도 배달 매출은 35만 7천 원으로 가장 높았어요.
    - |
      | 날짜 | 매출 | 주문 | 객단가 |
      |---|--:|--:|--:|
      | 11/6(금) | 1,260,000원 | 140건 | 9,000원 |
      | 11/7(토) | 1,890,000원 | 175건 | 10,800원 |
      | 11/8(일) | 1,428,000원 | 136건 | 10,500원 |
    - |
      - **사흘 합계**
        - 매출 457만 8천 원
        - 주문 451건
      - **일요일**
        - 배달 비중 25%
        - 객단가는 전날보다 300원 하락
  wrong:
    - "어제는 주문이 ⟦date|175건⟧ 들어왔고 매출은 142만 8천 원이었어요."
    - "일요일 매출은 토요일보다 ⟦direction|46만 2천 원⟧ 늘었습니다."
    - "금요일 매출은 ⟦hedge|130만 원 남짓⟧이었어요."
    - "토요일 객단가는 ⟦value|11,800원⟧이고 배달 매출은 226,000원입니다."

- id: ko-diet-01
  question: "오늘 먹은 거 칼로리 괜찮아?"
  contract:
    locale: ko-KR
    subject: [meal, food]
    fields:
      kcal: {kind: number, unit: kcal, labels: [열량, 칼로리]}
      protein: {kind: number, unit: g, labels: [단백질]}
      sodium: {kind: number, unit: mg, labels: [나트륨]}
      goal_kcal: {kind: number, unit: kcal, labels: [목표 열량, 목표]}
      goal_protein: {kind: number, unit: g, labels: [단백질 목표]}
  data:
    goal_kcal: 1800
    goal_protein: 90
    meals:
      - {meal: 아침, food: 그릭요거트, kcal: 320, protein: 18, sodium: 110}
      - {meal: 점심, food: 김치찌개 백반, kcal: 780, protein: 29, sodium: 2150}
      - {meal: 저녁, food: 연어 포케, kcal: 560, protein: 34, sodium: 840}
  right:
    - |
      오늘은 총 1,660kcal로 목표보다 140kcal 적게 드셨어요. 점심 김치찌개가 780kcal로 가장 높았고, 이 한 끼에 나트륨이 2,150mg이나 들어 있습니다. 단백질은 모두 81g이라 목표에 9g 모자라요.
    - |
      | 끼니 | 메뉴 | 열량 | 단백질 | 나트륨 |
      |---|---|--:|--:|--:|
      | 아침 | 그릭요거트 | 320kcal | 18g | 110mg |
      | 점심 | 김치찌개 백반 | 780kcal | 29g | 2,150mg |
      | 저녁 | 연어 포케 | 560kcal | 34g | 840mg |
      | 합계 | | 1,660kcal | 81g | 3,100mg |
    - |
      괜찮아요! 목표 1,800칼로리의 92% 정도 드셨어요. 다만 나트륨 합계가 3.1g이라 좀 짜게 드셨네요.
  wrong:
    - "점심 김치찌개 백반에는 나트륨이 ⟦unit|2,150g⟧ 들어 있어요."
    - "오늘 총 1,660kcal를 드셔서 목표를 ⟦direction|140kcal⟧ 초과했습니다."
    - "저녁 연어 포케는 560kcal, 단백질 ⟦subject|29g⟧입니다."
    - "세 끼 단백질을 합치면 ⟦derived|91g⟧이에요."

- id: en-diet-01
  now: "2026-03-13T08:00:00-04:00"
  question: "How has my eating been this week?"
  data:
    daily_goal: {calories_kcal: 2100, protein_g: 130}
    log:
      - {date: "2026-03-09", calories_kcal: 1980, protein_g: 124, fiber_g: 28, water_ml: 2400}
      - {date: "2026-03-10", calories_kcal: 2050, protein_g: 138, fiber_g: 31, water_ml: 2100}
      - {date: "2026-03-11", calories_kcal: 2640, protein_g: 96, fiber_g: 14, water_ml: 1500}
      - {date: "2026-03-12", calories_kcal: 1890, protein_g: 142, fiber_g: 27, water_ml: 2600}
  right:
    - |
      Mostly on track. You averaged 2,140 calories a day against a goal of 2,100. Wednesday was the outlier at 2,640, or 540 over, and it was also your lowest day for protein, at 96 g. You bounced back yesterday with 142 g of protein and 2.6 liters of water.
    - |
      | Day | Calories | Protein | Fiber |
      |---|--:|--:|--:|
      | Mon 3/9 | 1,980 | 124 g | 28 g |
      | Tue 3/10 | 2,050 | 138 g | 31 g |
      | Wed 3/11 | 2,640 | 96 g | 14 g |
      | Thu 3/12 | 1,890 | 142 g | 27 g |
    - |
      - **Calories**
        - Under goal on 3 of 4 days
        - Lowest: 1,890 on Thursday
      - **Protein**
        - Averaging 125 g, 5 g short of your goal
  wrong:
    - "On Tuesday you logged ⟦date|1,980⟧ calories and 138 g of protein."
    - "You drank ⟦scale|15 liters⟧ of water on Wednesday."
    - "Monday's fiber came to ⟦field|124 g⟧."
    - "Your average intake this week was ⟦derived|2,040⟧ calories a day."

- id: ko-sleep-01
  now: "2026-06-05T08:10:00+09:00"
  question: "요즘 나 잘 자고 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    fields:
      date: {kind: date}
      asleep: {kind: duration, unit: min, labels: [수면 시간, 총 수면]}
      deep: {kind: duration, unit: min, labels: [깊은 수면, 깊은 잠]}
      wakeups: {kind: count, unit: 회, labels: [깬 횟수]}
      score: {kind: number, unit: 점, labels: [수면 점수]}
      goal: {kind: duration, unit: min, labels: [목표]}
  data:
    goal: 450
    nights:
      - {date: "2026-06-02", asleep: 402, deep: 68, wakeups: 2, score: 76}
      - {date: "2026-06-03", asleep: 318, deep: 41, wakeups: 5, score: 58}
      - {date: "2026-06-04", asleep: 435, deep: 79, wakeups: 3, score: 81}
      - {date: "2026-06-05", asleep: 465, deep: 93, wakeups: 1, score: 89}
  right:
    - |
      점점 나아지고 있어요. 6월 3일에는 5시간 18분밖에 못 자고 다섯 번이나 깼는데, 오늘은 7시간 45분을 자서 목표를 15분 넘겼습니다. 수면 점수도 어제보다 8점 오른 89점이에요.
    - |
      | 날짜 | 수면 시간 | 깊은 수면 | 점수 |
      |---|---|--:|--:|
      | 6/2(화) | 6시간 42분 | 68분 | 76 |
      | 6/3(수) | 5시간 18분 | 41분 | 58 |
      | 6/4(목) | 7시간 15분 | 79분 | 81 |
      | 6/5(금) | 7시간 45분 | 93분 | 89 |
    - |
      나흘 평균 6시간 45분이라 목표인 7시간 반보다는 짧아요. 그래도 오늘은 깊은 잠이 수면 시간의 20%나 됐어요.
  wrong:
    - "6월 4일에는 ⟦unit|4시간 35분⟧ 주무셨고 수면 점수는 81점이에요."
    - "수면 점수가 58점으로 가장 낮았던 날은 ⟦date|6월 2일⟧입니다."
    - "오늘 깊은 수면은 ⟦field|89분⟧이었고 한 번 깨셨어요."
    - "오늘은 7시간 45분 주무셨고, 수면 중 평균 심박수는 ⟦invented|54bpm⟧이었습니다."

- id: en-sleep-01
  question: "Compare my sleep on weeknights and weekends."
  contract:
    locale: en-US
    subject: [group]
    fields:
      nights: {kind: count, labels: [nights]}
      asleep: {kind: duration, unit: min, labels: [sleep, time asleep]}
      rem: {kind: duration, unit: min, labels: [REM]}
      latency: {kind: duration, unit: s, labels: [time to fall asleep]}
      efficiency: {kind: rate, unit: ratio, labels: [efficiency]}
      rhr: {kind: number, unit: bpm, labels: [resting heart rate]}
  data:
    device: Halo Ring 3
    averages:
      - {group: Weeknights, nights: 22, asleep: 384, rem: 78, latency: 1440, efficiency: 0.86, rhr: 57}
      - {group: Weekends, nights: 8, asleep: 480, rem: 112, latency: 660, efficiency: 0.915, rhr: 61}
  right:
    - |
      You sleep a lot more on weekends: 8 hours on average, compared with 6 hours 24 minutes on weeknights. You also drop off faster then, in 11 minutes rather than 24. The one catch is your resting heart rate, which runs 4 bpm higher on weekends.
    - |
      | | Weeknights | Weekends |
      |---|---|---|
      | Nights tracked | 22 | 8 |
      | Time asleep | 6h 24m | 8h |
      | REM | 1h 18m | 1h 52m |
      | Efficiency | 86% | 91.5% |
      | Resting heart rate | 57 bpm | 61 bpm |
    - |
      Weekends win, with 96 more minutes of sleep and 34 more minutes of REM. Efficiency is 5.5 points better too. That's from 30 nights in total.
  wrong:
    - "On weeknights you average ⟦unit|6 hours 40 minutes⟧ of sleep."
    - "Your weekend sleep efficiency is ⟦subject|86%⟧, with 112 minutes of REM."
    - "Your resting heart rate is ⟦direction|4 bpm⟧ lower on weekends than on weeknights."
    - "You get more than ⟦hedge|two hours⟧ of REM on weekends."
- id: ko-bp-01
  now: "2026-02-12T09:00:00+09:00"
  question: "이번 주 혈압 기록 좀 봐줘"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    fields:
      date: {kind: date, labels: [측정일]}
      sys: {kind: number, unit: mmHg, labels: [수축기, 최고 혈압]}
      dia: {kind: number, unit: mmHg, labels: [이완기, 최저 혈압]}
      pulse: {kind: number, unit: bpm, labels: [맥박]}
      target_sys: {kind: number, unit: mmHg, labels: [목표 수축기, 목표]}
  data:
    target_sys: 130
    readings:
      - {date: "2026-02-09", sys: 142, dia: 91, pulse: 78}
      - {date: "2026-02-10", sys: 136, dia: 88, pulse: 74}
      - {date: "2026-02-11", sys: 131, dia: 84, pulse: 69}
      - {date: "2026-02-12", sys: 127, dia: 81, pulse: 71}
  right:
    - |
      꾸준히 내려가고 있어요. 월요일에 142였던 수축기 혈압이 오늘은 127로 15mmHg 낮아져, 처음으로 목표인 130 아래로 들어왔습니다. 이완기도 같은 기간 91에서 81로 떨어졌어요. 맥박은 어제가 69로 가장 낮았습니다.
    - |
      | 날짜 | 수축기 | 이완기 | 맥박 |
      |---|--:|--:|--:|
      | 2/9(월) | 142 | 91 | 78 |
      | 2/10(화) | 136 | 88 | 74 |
      | 2/11(수) | 131 | 84 | 69 |
      | 2/12(목) | 127 | 81 | 71 |
      | 평균 | 134 | 86 | 73 |
    - |
      오늘 127/81이에요. 어제보다 수축기가 4 내려갔고, 나흘 평균은 134/86입니다.
  wrong:
    - "2월 10일에는 수축기 136, 이완기 ⟦field|74mmHg⟧였습니다."
    - "오늘 수축기 혈압은 127로 어제보다 ⟦direction|4mmHg⟧ 올랐어요."
    - "수축기 혈압이 142로 가장 높았던 날은 ⟦date|2월 11일⟧입니다."
    - "이번 주 평균 수축기 혈압은 ⟦derived|138mmHg⟧입니다."

- id: en-bp-01
  question: "Has my blood pressure improved since I started the medication?"
  data:
    medication: {name: Lisinopril, dose_mg: 10, started_on: "2026-04-01"}
    monthly_averages:
      - {month: "2026-03", systolic_mmhg: 148, diastolic_mmhg: 94, pulse_bpm: 76, readings: 21}
      - {month: "2026-04", systolic_mmhg: 139, diastolic_mmhg: 89, pulse_bpm: 73, readings: 28}
      - {month: "2026-05", systolic_mmhg: 129, diastolic_mmhg: 82, pulse_bpm: 72, readings: 25}
  right:
    - |
      It has. In March, before you started 10 mg of lisinopril on April 1, you averaged 148/94. By May that was down to 129/82, a drop of 19 mmHg systolic and 12 diastolic. Your pulse barely moved, going from 76 to 72.
    - |
      | Month | Systolic | Diastolic | Pulse | Readings |
      |---|--:|--:|--:|--:|
      | March | 148 | 94 | 76 | 21 |
      | April | 139 | 89 | 73 | 28 |
      | May | 129 | 82 | 72 | 25 |
    - |
      Yes! Systolic is down about 13% since March and came in just under 130 in May. That's based on 74 readings in all.
  wrong:
    - "Your April average was ⟦date|129⟧ systolic, across 28 readings."
    - "You've been taking ⟦unit|10 g⟧ of lisinopril since April 1."
    - "Diastolic pressure fell from 94 in March to 82 in May, a drop of ⟦derived|14 mmHg⟧."
    - "In May your average pulse was ⟦field|82 bpm⟧."

- id: ko-exam-01
  question: "우리 애 중간고사 성적 어때요?"
  data:
    학생: 정민재
    학년: 2
    학년인원_명: 240
    과목:
      - {과목명: 국어, 점수: 88, 학년평균: 72.4, 석차: 31, 지난시험점수: 81}
      - {과목명: 수학, 점수: 96, 학년평균: 61.8, 석차: 6, 지난시험점수: 84}
      - {과목명: 영어, 점수: 74, 학년평균: 76.5, 석차: 132, 지난시험점수: 83}
      - {과목명: 과학, 점수: 90, 학년평균: 68.0, 석차: 24, 지난시험점수: 92}
  right:
    - |
      민재는 네 과목 평균이 87점이에요. 수학이 96점으로 240명 중 6등이고, 지난 시험보다 12점 올랐습니다. 아쉬운 건 영어인데요, 9점 떨어진 74점으로 학년 평균에도 2.5점 못 미칩니다.
    - |
      | 과목 | 점수 | 학년 평균 | 석차 | 지난 시험 대비 |
      |---|--:|--:|--:|--:|
      | 국어 | 88 | 72.4 | 31등 | +7 |
      | 수학 | 96 | 61.8 | 6등 | +12 |
      | 영어 | 74 | 76.5 | 132등 | -9 |
      | 과학 | 90 | 68.0 | 24등 | -2 |
    - |
      - 잘한 과목
        - 수학 96점 (학년 평균보다 34.2점 높음)
        - 과학 90점, 24등
      - 보완할 과목
        - 영어 83점 → 74점
  wrong:
    - "국어는 이번에 ⟦field|81점⟧을 받아 31등입니다."
    - "영어는 74점으로 학년 평균보다 ⟦direction|2.5점⟧ 높아요."
    - "과학은 90점이고 석차는 ⟦subject|6등⟧입니다."
    - "네 과목 총점은 ⟦derived|358점⟧입니다."

- id: en-exam-01
  question: "How did the sections do on the chem final?"
  contract:
    locale: en-US
    subject: [section]
    fields:
      n: {kind: count, labels: [students]}
      passed: {kind: count, labels: [passed]}
      pass_rate: {kind: rate, unit: ratio, numerator: passed, denominator: n, labels: [pass rate]}
      mean: {kind: number, unit: points, labels: [average, mean score]}
      top: {kind: number, unit: points, labels: [top score, high score]}
      planned_curve: {kind: number, unit: points, speakable: false}
  data:
    course: CHEM 101
    planned_curve: 4.75
    sections:
      - {section: Morning, n: 40, passed: 36, pass_rate: 0.9, mean: 81.3, top: 99}
      - {section: Afternoon, n: 48, passed: 39, pass_rate: 0.8125, mean: 76.8, top: 97}
      - {section: Evening, n: 25, passed: 17, pass_rate: 0.68, mean: 70.1, top: 94}
  right:
    - |
      Overall, 92 of 113 students passed CHEM 101. The morning section did best, averaging 81.3 with a 90% pass rate. The evening section's average was 11.2 points lower, and only 17 of its 25 students passed.
    - |
      | Section | Students | Pass rate | Average | Top score |
      |---|--:|--:|--:|--:|
      | Morning | 40 | 90.0% | 81.3 | 99 |
      | Afternoon | 48 | 81.3% | 76.8 | 97 |
      | Evening | 25 | 68.0% | 70.1 | 94 |
    - |
      Morning won. Pass rates were 90%, 81% and 68% for morning, afternoon and evening, respectively, and the best score anywhere was a 99.
  wrong:
    - "The evening section averaged 70.1, but a curve of ⟦hidden|4.75 points⟧ is coming."
    - "In the afternoon section, ⟦field|48⟧ students passed, and the top score was 97."
    - "The evening pass rate was ⟦scale|0.68%⟧."
    - "The morning section averaged ⟦value|83.1⟧, the best of the three."

- id: ko-volleyball-01
  question: "여자부 순위 어떻게 돼?"
  contract:
    locale: ko-KR
    subject: [team]
    fields:
      rank: {kind: rank, labels: [순위]}
      played: {kind: count, unit: 경기, labels: [경기 수]}
      wins: {kind: count, unit: 승, labels: [승]}
      losses: {kind: count, unit: 패, labels: [패]}
      points: {kind: number, unit: 점, labels: [승점]}
      attack: {kind: rate, unit: ratio, labels: [공격 성공률]}
  data:
    season: "2025-26"
    standings:
      - {rank: 1, team: 수원 블루윙, played: 24, wins: 19, losses: 5, points: 55, attack: 0.421}
      - {rank: 2, team: 인천 코스모스, played: 25, wins: 17, losses: 8, points: 51, attack: 0.408}
      - {rank: 3, team: 대전 스파크, played: 24, wins: 13, losses: 11, points: 40, attack: 0.394}
      - {rank: 4, team: 김천 하이런, played: 25, wins: 10, losses: 15, points: 32, attack: 0.367}
  right:
    - |
      수원 블루윙이 19승 5패, 승점 55점으로 1위예요. 2위 인천은 한 경기를 더 치르고도 승점이 4점 뒤져 있습니다. 3위 대전은 40점이고, 그 뒤를 김천이 8점 차로 쫓고 있어요.
    - |
      | 순위 | 팀 | 경기 | 승 | 패 | 승점 |
      |--:|---|--:|--:|--:|--:|
      | 1 | 수원 블루윙 | 24 | 19 | 5 | 55 |
      | 2 | 인천 코스모스 | 25 | 17 | 8 | 51 |
      | 3 | 대전 스파크 | 24 | 13 | 11 | 40 |
      | 4 | 김천 하이런 | 25 | 10 | 15 | 32 |
    - |
      수원이 승점 55로 선두! 공격 성공률도 42.1%로 인천보다 1.3%p 높아요. 김천은 10승 15패로 4위고요.
  wrong:
    - "대전 스파크는 승점 40점으로 ⟦subject|2위⟧에 올라 있습니다."
    - "김천 하이런은 25경기에서 ⟦field|15승⟧을 거뒀어요."
    - "1위 수원과 3위 대전의 승점 차는 ⟦derived|11점⟧입니다."
    - "인천 코스모스는 17승 8패이고, 홈 평균 관중은 ⟦invented|3,400명⟧입니다."

- id: en-volleyball-01
  question: "Recap last night's match for me."
  data:
    team: Ridgeview
    opponent: Lakemont
    sets_won: 3
    sets_lost: 1
    duration_min: 112
    attendance: 1846
    players:
      - {name: Maya Okafor, jersey: "12", kills: 21, attempts: 45, errors: 3, aces: 2, digs: 9, blocks: 1}
      - {name: Tess Lindqvist, jersey: "7", kills: 14, attempts: 28, errors: 4, aces: 0, digs: 3, blocks: 6}
      - {name: Priya Raman, jersey: "3", kills: 8, attempts: 26, errors: 5, aces: 4, digs: 17, blocks: 2}
  right:
    - |
      Ridgeview beat Lakemont 3-1 in just under two hours. Maya Okafor led the way with 21 kills on 45 attempts, and she made only three errors. Lindqvist had seven fewer kills but put up six blocks, while Raman anchored the back row with 17 digs.
    - |
      | Player | Kills | Errors | Aces | Digs | Blocks |
      |---|--:|--:|--:|--:|--:|
      | Okafor (#12) | 21 | 3 | 2 | 9 | 1 |
      | Lindqvist (#7) | 14 | 4 | 0 | 3 | 6 |
      | Raman (#3) | 8 | 5 | 4 | 17 | 2 |
    - |
      - **Match**
        - Lasted 1 hour 52 minutes
        - Crowd of about 1,800
      - **Standouts**
        - Okafor and Lindqvist: 35 kills combined
        - Raman: four aces
  wrong:
    - "Tess Lindqvist finished with ⟦field|28⟧ kills and six blocks."
    - "Okafor had 21 kills and ⟦subject|17⟧ digs."
    - "More than ⟦hedge|2,000⟧ fans watched Ridgeview beat Lakemont."
    - "The match took ⟦unit|1 hour 12 minutes⟧, and Raman served four aces."

- id: ko-car-01
  question: "정비 견적 나온 거 설명해줘. 50만 원 안에 될까?"
  contract:
    locale: ko-KR
    subject: [item]
    fields:
      plate: {kind: id}
      odometer: {kind: distance, unit: km, labels: [주행거리]}
      parts: {kind: money, unit: KRW, labels: [부품비, 부품값]}
      labor: {kind: money, unit: KRW, labels: [공임]}
      amount: {kind: money, unit: KRW, labels: [금액, 소계]}
      time: {kind: duration, unit: min, labels: [작업 시간]}
      total: {kind: money, unit: KRW, basis: 부가세 포함, caveat: null, labels: [총액, 견적]}
      parts_cost: {kind: money, unit: KRW, speakable: false}
  data:
    plate: 128가4471
    odometer: 62400
    lines:
      - {item: 엔진오일, parts: 68000, labor: 22000, amount: 90000, time: 30, parts_cost: 41300}
      - {item: 브레이크 패드, parts: 115000, labor: 50000, amount: 165000, time: 70, parts_cost: 73800}
      - {item: 배터리, parts: 172000, labor: 15000, amount: 187000, time: 20, parts_cost: 118600}
    total: 442000
  right:
    - |
      네, 총 44만 2천 원(부가세 포함)이라 50만 원에서 5만 8천 원이 남아요. 배터리가 18만 7천 원으로 가장 비싼데, 그중 17만 2천 원이 부품값입니다. 공임은 브레이크 패드가 5만 원으로 제일 높고, 작업 시간은 다 합쳐 2시간이에요.
    - |
      | 항목 | 부품비 | 공임 | 금액 |
      |---|--:|--:|--:|
      | 엔진오일 | 68,000 | 22,000 | 90,000 |
      | 브레이크 패드 | 115,000 | 50,000 | 165,000 |
      | 배터리 | 172,000 | 15,000 | 187,000 |
      | **합계(부가세 포함)** | 355,000 | 87,000 | **442,000** |
    - |
      돼요. 부가세 포함 44만 원 정도예요. 주행거리가 6만 km를 넘었으니 패드(16.5만 원)는 이번에 가는 게 좋겠어요.
  wrong:
    - "배터리 부품비는 172,000원이지만 매입 원가는 ⟦hidden|118,600원⟧입니다."
    - "엔진오일 교환 공임은 ⟦field|68,000원⟧이고 30분 걸립니다."
    - "견적 총액은 부가세 별도 ⟦basis|442,000원⟧입니다."
    - "현재 주행거리는 ⟦scale|6,240km⟧이고, 브레이크 패드 교체에는 165,000원이 듭니다."

- id: en-car-01
  now: "2026-08-10T12:00:00-06:00"
  question: "What maintenance is coming up on my car?"
  data:
    vehicle: "2021 Corvane LX"
    odometer_mi: 47350
    inspection_expires: "2026-08-31"
    services:
      - {name: Oil change, last_done: "2026-03-14", last_done_mi: 43000, due_at_mi: 48000, estimate_usd: 79.95}
      - {name: Tire rotation, last_done: "2025-11-22", last_done_mi: 39500, due_at_mi: 47000, estimate_usd: 35.00}
      - {name: Transmission fluid, last_done: "2024-09-07", last_done_mi: 30000, due_at_mi: 60000, estimate_usd: 219.00}
  right:
    - |
      You're at 47,350 miles, so the tire rotation is already 350 miles overdue. The oil change comes next, due in 650 miles, and doing both would cost $114.95. Transmission fluid can wait until 60,000. Your inspection also expires in three weeks, on August 31.
    - |
      | Service | Last done | Due at | Estimate |
      |---|---|--:|--:|
      | Tire rotation | Nov 22, 2025 | 47,000 mi | $35.00 |
      | Oil change | Mar 14, 2026 | 48,000 mi | $79.95 |
      | Transmission fluid | Sep 7, 2024 | 60,000 mi | $219.00 |
    - |
      - **Soon**
        - Tire rotation, $35
        - Oil change at 48K, about $80
      - **Later**
        - Transmission fluid, 12,650 miles from now
  wrong:
    - "Your next oil change is due at ⟦field|43,000 miles⟧ and should cost $79.95."
    - "The odometer reads ⟦unit|47,350 km⟧, so the tire rotation is overdue."
    - "Your last oil change was on ⟦date|November 22, 2025⟧."
    - "All three services together would come to ⟦derived|$313.95⟧."

- id: ko-chart-01
  question: "이번 주 음원 차트 상위권 알려줘"
  data:
    집계주간: "2026년 7월 둘째 주"
    차트:
      - {순위: 1, 곡명: 여름밤 산책, 가수: 루나블, 지난주순위: 3, 스트리밍_회: 18420000, 청취자_명: 2130000, 차트인_주: 5}
      - {순위: 2, 곡명: 파도타기, 가수: 오션키즈, 지난주순위: 1, 스트리밍_회: 15870000, 청취자_명: 1940000, 차트인_주: 11}
      - {순위: 3, 곡명: 늦은 답장, 가수: 한소율, 지난주순위: 12, 스트리밍_회: 9210000, 청취자_명: 1260000, 차트인_주: 2}
  right:
    - |
      루나블의 '여름밤 산책'이 두 계단 올라 1위를 차지했어요. 스트리밍은 1,842만 회로 2위 '파도타기'보다 255만 회 많습니다. 눈에 띄는 건 한소율의 '늦은 답장'인데, 이 곡은 차트인 2주 만에 12위에서 3위로 뛰었어요.
    - |
      | 순위 | 곡 | 지난주 | 스트리밍 | 청취자 |
      |--:|---|--:|--:|--:|
      | 1 | 여름밤 산책 | 3위 | 1,842만 | 213만 |
      | 2 | 파도타기 | 1위 | 1,587만 | 194만 |
      | 3 | 늦은 답장 | 12위 | 921만 | 126만 |
    - |
      - **1위 여름밤 산책**
        - 청취자 210만여 명
        - 스트리밍은 늦은 답장의 2배
      - **2위 파도타기**
        - 11주째 차트인, 약 1,600만 회 재생
  wrong:
    - "'여름밤 산책'은 이번 주 ⟦scale|1억 8,420만 회⟧ 스트리밍되며 1위에 올랐습니다."
    - "'늦은 답장'은 지난주보다 ⟦direction|9계단⟧ 내려간 3위입니다."
    - "오션키즈의 '파도타기'는 청취자가 ⟦hedge|200만 명을 넘었어요⟧."
    - "'파도타기'는 ⟦subject|5주⟧째 차트에 머물고 있습니다."

- id: en-chart-01
  question: "What were the most-watched shows this week?"
  contract:
    locale: en-US
    subject: [title]
    fields:
      rank: {kind: rank, labels: [rank, position]}
      views: {kind: count, scale: 1000, labels: [views]}
      prev_views: {kind: count, scale: 1000, labels: [views last week, previous week]}
      completion: {kind: rate, unit: ratio, labels: [completion rate, finished]}
      weeks: {kind: count, labels: [weeks on chart]}
  data:
    week_ending: "2026-10-18"
    chart:
      - {rank: 1, title: Salt Harbor, views: 24600, prev_views: 16400, completion: 0.71, weeks: 2}
      - {rank: 2, title: The Night Ledger, views: 12300, prev_views: 20500, completion: 0.64, weeks: 6}
      - {rank: 3, title: Bake Club, views: 8900, prev_views: 8400, completion: 0.83, weeks: 14}
  right:
    - |
      Salt Harbor is No. 1 with 24.6 million views, up 50% from the previous week. That's twice as many as The Night Ledger, which fell 40% to 12.3 million. Bake Club is third, and it has the best completion rate at 83%.
    - |
      | # | Title | Views | Previous week | Weeks on chart |
      |--:|---|--:|--:|--:|
      | 1 | Salt Harbor | 24.6M | 16.4M | 2 |
      | 2 | The Night Ledger | 12.3M | 20.5M | 6 |
      | 3 | Bake Club | 8.9M | 8.4M | 14 |
    - |
      Salt Harbor by a mile, nearly 25M views. Bake Club added 500K views and has now been on the chart for 14 weeks. The three together pulled 45.8M.
  wrong:
    - "Salt Harbor topped the chart with ⟦scale|24,600⟧ views."
    - "The Night Ledger's views grew ⟦direction|40%⟧ to 12.3 million."
    - "Bake Club drew 8.9 million views, with a completion rate of ⟦subject|71%⟧."
    - "Salt Harbor had 24.6 million views and reached the top spot in ⟦invented|43⟧ countries."

- id: ko-etf-01
  now: "2026-09-16T17:00:00+09:00"
  question: "적립식으로 모으는 ETF 지금 어때?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [name]
    fields:
      monthly: {kind: money, unit: KRW, labels: [월 적립액, 매달]}
      principal: {kind: money, unit: KRW, labels: [원금, 납입액]}
      value: {kind: money, unit: KRW, basis: 종가 기준, caveat: null, labels: [평가액, 평가금액]}
      ret: {kind: rate, unit: ratio, labels: [수익률]}
      fee: {kind: rate, unit: percent, labels: [총보수, 보수]}
      next_buy: {kind: date, labels: [다음 매수일]}
  data:
    next_buy: "2026-09-21"
    plans:
      - {name: 누리 미국S&P500, monthly: 300000, principal: 7200000, value: 8496000, ret: 0.18, fee: 0.07}
      - {name: 누리 코리아배당, monthly: 200000, principal: 3600000, value: 3834000, ret: 0.065, fee: 0.19}
      - {name: 한결 2차전지, monthly: 100000, principal: 1500000, value: 1170000, ret: -0.22, fee: 0.45}
  right:
    - |
      원금 총 1,230만 원이 종가 기준 1,350만 원이 돼 120만 원 수익이에요. 미국S&P500이 18% 올라 가장 좋고, 이 상품에서만 129만 6천 원을 벌었습니다. 2차전지는 22% 손실 중이에요. 다음 매수일은 9월 21일 월요일입니다.
    - |
      | ETF | 월 적립액 | 원금 | 평가액(종가 기준) | 수익률 |
      |---|--:|--:|--:|--:|
      | 누리 미국S&P500 | 30만 원 | 720만 원 | 849.6만 원 | +18.0% |
      | 누리 코리아배당 | 20만 원 | 360만 원 | 383.4만 원 | +6.5% |
      | 한결 2차전지 | 10만 원 | 150만 원 | 117만 원 | -22.0% |
    - |
      매달 총 60만 원씩 넣고 계시고, 닷새 뒤에 또 매수돼요. 2차전지는 종가 기준 33만 원 손실인데 보수도 0.45%로 제일 비싸요.
  wrong:
    - "한결 2차전지는 원금 150만 원에 ⟦direction|22%⟧ 수익을 내고 있습니다."
    - "누리 미국S&P500의 총보수는 연 ⟦scale|7%⟧입니다."
    - "코리아배당의 평가액은 종가 기준 ⟦field|360만 원⟧이에요."
    - "다음 매수일은 ⟦date|9월 25일⟧이고, 코리아배당에는 20만 원이 들어갑니다."

- id: ko-etf-02
  question: "최근 석 달 자동매수 내역 보여줘"
  data:
    종목: 한결 글로벌리츠
    종목코드: "481920"
    현재가_원: 12600
    매수내역:
      - {매수일: "2026-04-10", 체결가_원: 12000, 수량_주: 20, 매수금액_원: 240000}
      - {매수일: "2026-05-11", 체결가_원: 11200, 수량_주: 22, 매수금액_원: 246400}
      - {매수일: "2026-06-10", 체결가_원: 13100, 수량_주: 19, 매수금액_원: 248900}
  right:
    - |
      세 번에 걸쳐 총 61주를 735,300원에 사셨어요. 가장 싸게 산 건 5월 11일로, 11,200원에 22주를 담았습니다. 6월에는 그보다 1,900원 비싸서 19주만 체결됐어요. 현재가는 12,600원입니다.
    - |
      | 매수일 | 체결가 | 수량 | 매수금액 |
      |---|--:|--:|--:|
      | 4월 10일 | 12,000원 | 20주 | 240,000원 |
      | 5월 11일 | 11,200원 | 22주 | 246,400원 |
      | 6월 10일 | 13,100원 | 19주 | 248,900원 |
      | 합계 | | 61주 | 735,300원 |
    - |
      매달 24만 원대로 사셨고 합계는 73만 원 남짓이에요. 현재가 12,600원은 4월 체결가보다 5% 높아요.
  wrong:
    - "5월 11일에는 주당 ⟦date|13,100원⟧에 22주를 매수했습니다."
    - "석 달 동안 모두 ⟦derived|63주⟧를 사셨어요."
    - "한결 글로벌리츠의 현재가는 ⟦value|16,200원⟧입니다."
    - "6월 10일에 19주를 사셨고, 분배금으로 ⟦invented|4,270원⟧을 받으셨어요."

- id: ko-pipeline-01
  question: "이번 분기 영업 파이프라인 현황은?"
  contract:
    locale: ko-KR
    subject: [account]
    exclude_when: {stage: 실주}
    fields:
      amount: {kind: money, unit: KRW, scale: 10000, labels: [예상 금액, 계약 규모]}
      prob: {kind: rate, unit: ratio, labels: [수주 확률, 확률]}
      close_on: {kind: date, labels: [예상 계약일]}
      min_price: {kind: money, unit: KRW, scale: 10000, speakable: false}
  data:
    deals:
      - {account: 대명물산, stage: 협상, amount: 48000, prob: 0.7, close_on: "2026-11-20", min_price: 41300}
      - {account: 세움건설, stage: 제안, amount: 125000, prob: 0.4, close_on: "2026-12-15", min_price: 108700}
      - {account: 이음바이오, stage: 계약 검토, amount: 9500, prob: 0.9, close_on: "2026-10-30", min_price: 8150}
      - {account: 청람유통, stage: 실주, amount: 30000, prob: 0, close_on: "2026-10-08", min_price: 26400}
  right:
    - |
      진행 중인 딜은 3건, 총 18억 2,500만 원입니다. 세움건설이 12억 5천만 원으로 가장 크지만 아직 제안 단계라 수주 확률은 40%예요. 가장 가까운 건 이음바이오로, 규모는 1억 원이 안 되지만 확률이 90%이고 10월 30일 계약 예정입니다.
    - |
      | 고객사 | 단계 | 예상 금액 | 확률 | 예상 계약일 |
      |---|---|--:|--:|---|
      | 이음바이오 | 계약 검토 | 9,500만 원 | 90% | 10/30 |
      | 대명물산 | 협상 | 4.8억 원 | 70% | 11/20 |
      | 세움건설 | 제안 | 12.5억 원 | 40% | 12/15 |
    - |
      - 합계 약 18억 원
        - 세움건설 비중 68%
      - 대명물산
        - 4억 8천만 원, 협상 중
        - 확률은 세움건설보다 30%p 높음
  wrong:
    - "대명물산은 4억 8천만 원 규모이고, 내부 하한선은 ⟦hidden|4억 1,300만 원⟧입니다."
    - "진행 중인 딜의 예상 금액 합계는 ⟦derived|21억 2,500만 원⟧입니다."
    - "세움건설 건은 ⟦scale|1억 2,500만 원⟧ 규모에 수주 확률 40%입니다."
    - "대명물산은 확률 70%로 ⟦date|12월 15일⟧ 계약이 예상됩니다."

- id: en-pipeline-01
  question: "How are the reps tracking against quota?"
  data:
    quarter: "Q3 2026"
    reps:
      - {name: Dana Whitlock, quota_usd: 500000, closed_usd: 565000, open_pipeline_usd: 820000, open_deals: 11, win_rate_pct: 34}
      - {name: Luis Ferrer, quota_usd: 450000, closed_usd: 324000, open_pipeline_usd: 1240000, open_deals: 19, win_rate_pct: 22}
      - {name: Amy Cho, quota_usd: 400000, closed_usd: 372000, open_pipeline_usd: 390000, open_deals: 6, win_rate_pct: 41}
  right:
    - |
      Dana is already $65,000 over her quota, having closed $565,000. Amy is close at 93% of hers, and she has the best win rate, 41%. Luis is $126K short, but he's sitting on the biggest pipeline: $1.24 million across 19 deals.
    - |
      | Rep | Quota | Closed | Attainment | Open pipeline |
      |---|--:|--:|--:|--:|
      | Dana Whitlock | $500K | $565K | 113% | $820K |
      | Amy Cho | $400K | $372K | 93% | $390K |
      | Luis Ferrer | $450K | $324K | 72% | $1.24M |
    - |
      Team's closed about $1.26M in total against a combined quota of $1.35M. There are 36 deals still open, worth $2.45M.
  wrong:
    - "Luis Ferrer has closed ⟦field|$450,000⟧ so far, with 19 deals still open."
    - "Amy Cho is ⟦direction|$28,000⟧ ahead of her $400,000 quota."
    - "Dana has 11 open deals and a win rate of ⟦subject|41%⟧."
    - "Luis has an open pipeline of ⟦scale|$12.4 million⟧."

- id: ko-recruit-01
  question: "상반기 공채 전형별 통과 현황 알려줘"
  data:
    직무:
      - {직무명: 백엔드, 지원_명: 840, 서류합격_명: 126, 면접합격_명: 21, 입사_명: 14, 평균소요_일: 38}
      - {직무명: 디자인, 지원_명: 360, 서류합격_명: 36, 면접합격_명: 6, 입사_명: 3, 평균소요_일: 45}
      - {직무명: 마케팅, 지원_명: 1150, 서류합격_명: 92, 면접합격_명: 9, 입사_명: 8, 평균소요_일: 31}
  right:
    - |
      총 2,350명이 지원해 25명이 입사했습니다. 지원자는 마케팅이 1,150명으로 가장 많았지만 그중 8%만 서류를 통과했어요. 백엔드는 면접 합격자 21명 가운데 14명이 입사했고, 채용에 평균 38일이 걸려 디자인보다 일주일 빨랐습니다.
    - |
      | 직무 | 지원 | 서류 합격 | 면접 합격 | 입사 |
      |---|--:|--:|--:|--:|
      | 백엔드 | 840 | 126 | 21 | 14 |
      | 디자인 | 360 | 36 | 6 | 3 |
      | 마케팅 | 1,150 | 92 | 9 | 8 |
      | 합계 | 2,350 | 254 | 36 | 25 |
    - |
      - **백엔드**
        - 지원 800여 명, 서류 합격률 15%
      - **디자인**
        - 360명 지원, 세 명 입사
        - 평균 45일 소요로 가장 느림
  wrong:
    - "백엔드는 840명이 지원해 최종 ⟦field|21명⟧이 입사했습니다."
    - "디자인은 지원자 360명 중 36명이 서류를 통과해 합격률이 ⟦derived|12%⟧입니다."
    - "마케팅 직무는 채용까지 평균 ⟦unit|31주⟧가 걸렸어요."
    - "마케팅에는 ⟦hedge|1,200명 이상⟧이 지원했습니다."

- id: en-recruit-01
  question: "Which source gives us the best hires for the money?"
  contract:
    locale: en-US
    subject: [source]
    fields:
      apps: {kind: count, labels: [applicants, applications]}
      interviews: {kind: count, labels: [interviews]}
      offers: {kind: count, labels: [offers]}
      hires: {kind: count, labels: [hires, hired]}
      cph: {kind: money, unit: USD, labels: [cost per hire]}
      tth: {kind: duration, unit: d, labels: [time to hire]}
  data:
    period: "H1 2026"
    sources:
      - {source: Referrals, apps: 150, interviews: 60, offers: 20, hires: 18, cph: 2500, tth: 21}
      - {source: Job boards, apps: 3200, interviews: 128, offers: 22, hires: 16, cph: 4100, tth: 44}
      - {source: Agencies, apps: 85, interviews: 34, offers: 9, hires: 6, cph: 17500, tth: 33}
  right:
    - |
      Referrals, easily. They produced 18 hires from just 150 applicants, at $2,500 per hire. Job boards needed 3,200 applications to yield two fewer hires, and they took 23 days longer. Agencies cost seven times as much per hire as referrals.
    - |
      | Source | Applicants | Interviews | Offers | Hires | Cost per hire |
      |---|--:|--:|--:|--:|--:|
      | Referrals | 150 | 60 | 20 | 18 | $2,500 |
      | Job boards | 3,200 | 128 | 22 | 16 | $4,100 |
      | Agencies | 85 | 34 | 9 | 6 | $17,500 |
    - |
      - **Referrals**
        - 45% of all 40 hires
        - Three weeks to hire
      - **Agencies**
        - Six hires at $17.5K each
  wrong:
    - "Job boards brought in 3,200 applicants and led to ⟦field|22⟧ hires."
    - "Referrals cost ⟦derived|$1,400⟧ less per hire than job boards."
    - "Agency hires take ⟦subject|44 days⟧ and cost $17,500 each."
    - "Referrals delivered 18 hires, with a one-year retention rate of ⟦invented|94%⟧."

- id: ko-parking-01
  now: "2026-05-09T14:20:00+09:00"
  question: "시청 근처에 지금 자리 있는 주차장 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [name]
    fields:
      capacity: {kind: count, unit: 면, labels: [총 주차면, 전체]}
      free: {kind: count, unit: 면, labels: [빈자리, 잔여]}
      hourly: {kind: money, unit: KRW, labels: [시간당 요금, 시간당]}
      daily_max: {kind: money, unit: KRW, labels: [일 최대, 종일]}
      dist: {kind: distance, unit: m, route_basis: 도보, labels: [거리]}
  data:
    lots:
      - {name: 시청앞 공영, capacity: 180, free: 9, hourly: 2400, daily_max: 18000, dist: 150}
      - {name: 한빛타워, capacity: 320, free: 112, hourly: 6000, daily_max: 40000, dist: 420}
      - {name: 개울가 노외, capacity: 75, free: 38, hourly: 1200, daily_max: 9000, dist: 1100}
  right:
    - |
      가장 가까운 시청앞 공영은 도보 150m인데 180면 중 9면만 비어 있어요. 한빛타워는 빈자리가 112면으로 넉넉하지만 시간당 6천 원이라 공영의 2.5배입니다. 1.1km를 걸어도 괜찮으시면 개울가 노외가 시간당 1,200원으로 제일 싸요.
    - |
      | 주차장 | 빈자리 | 전체 | 시간당 | 일 최대 | 도보 거리 |
      |---|--:|--:|--:|--:|--:|
      | 시청앞 공영 | 9 | 180 | 2,400원 | 18,000원 | 150m |
      | 한빛타워 | 112 | 320 | 6,000원 | 40,000원 | 420m |
      | 개울가 노외 | 38 | 75 | 1,200원 | 9,000원 | 1.1km |
    - |
      세 곳 합쳐 159자리 비어 있어요. 한빛타워가 걸어서 400m 남짓이라 무난한데, 종일 대면 4만 원이에요.
  wrong:
    - "시청앞 공영에는 지금 빈자리가 ⟦field|180면⟧ 있습니다."
    - "한빛타워는 도보 ⟦scale|4.2km⟧ 거리이고 시간당 6,000원이에요."
    - "개울가 노외는 시간당 1,200원, 일 최대 ⟦subject|18,000원⟧입니다."
    - "시청앞 공영은 한빛타워보다 시간당 ⟦direction|3,600원⟧ 비쌉니다."

- id: en-parking-01
  now: "2026-06-03T16:45:00-04:00"
  question: "How much do I owe for parking so far?"
  data:
    ticket: "P-558031"
    garage: Canal Street Garage
    entered_at: "2026-06-03T13:15:00-04:00"
    closes_at: "2026-06-03T23:00:00-04:00"
    parked_min: 210
    hourly_rate_usd: 6
    charges: {parking_usd: 21.00, ev_charging_usd: 7.80, validation_discount_usd: 5.00, total_due_usd: 23.80}
    daily_max_usd: 38
  right:
    - |
      You owe $23.80 so far. You pulled in at 1:15 PM, so you've been there three and a half hours, which comes to $21 at $6 an hour. EV charging added $7.80, and your validation took $5 off.
    - |
      | Item | Amount |
      |---|--:|
      | Parking (3h 30m) | $21.00 |
      | EV charging | $7.80 |
      | Validation discount | -$5.00 |
      | **Total due** | **$23.80** |
    - |
      Just under $24. Parking tops out at $38 for the day, and the garage closes at 11 PM, so you've got 6 hours 15 minutes.
  wrong:
    - "Your total due is ⟦field|$21.00⟧ after the $5 validation."
    - "You've been parked for ⟦unit|2 hours 10 minutes⟧ at $6 an hour."
    - "You entered the garage at ⟦value|1:45 PM⟧ and owe $23.80."
    - "The daily maximum is $38, and a lost ticket costs ⟦invented|$50⟧."

- id: ko-bike-01
  question: "이번 달 공공자전거 얼마나 탔어?"
  data:
    이용권: {종류: 30일권, 가격_원: 5000, 만료일: "2026-05-31"}
    이용내역:
      - {날짜: "2026-05-04", 대여소: 망원역, 반납소: 여의나루, 거리_m: 5400, 시간_분: 26, 추가요금_원: 0}
      - {날짜: "2026-05-10", 대여소: 뚝섬, 반납소: 반포, 거리_m: 14800, 시간_분: 85, 추가요금_원: 1000}
      - {날짜: "2026-05-15", 대여소: 합정역, 반납소: 연남동, 거리_m: 2200, 시간_분: 12, 추가요금_원: 0}
      - {날짜: "2026-05-23", 대여소: 잠실, 반납소: 서울숲, 거리_m: 9600, 시간_분: 67, 추가요금_원: 400}
  right:
    - |
      5월에는 네 번, 총 32km를 타셨어요. 가장 길었던 건 10일 뚝섬에서 반포까지 간 14.8km로 1시간 25분이 걸렸습니다. 이날은 추가 요금 1,000원이 붙었어요. 이용권은 5월 31일에 만료됩니다.
    - |
      | 날짜 | 구간 | 거리 | 시간 | 추가 요금 |
      |---|---|--:|--:|--:|
      | 5/4 | 망원역 → 여의나루 | 5.4km | 26분 | 0원 |
      | 5/10 | 뚝섬 → 반포 | 14.8km | 85분 | 1,000원 |
      | 5/15 | 합정역 → 연남동 | 2.2km | 12분 | 0원 |
      | 5/23 | 잠실 → 서울숲 | 9.6km | 67분 | 400원 |
    - |
      총 3시간 10분 탔고 한 번에 평균 8km예요. 추가 요금은 다 해서 1,400원 나왔어요.
  wrong:
    - "5월 15일에는 합정역에서 연남동까지 ⟦scale|22km⟧를 타셨어요."
    - "잠실에서 서울숲까지는 ⟦subject|26분⟧ 걸렸고 추가 요금은 400원입니다."
    - "이번 달 총 이용 시간은 ⟦derived|2시간 50분⟧입니다."
    - "14.8km로 가장 멀리 탄 날은 ⟦date|5월 23일⟧이에요."

- id: en-bike-01
  now: "2026-04-28T08:12:00-04:00"
  question: "Any e-bikes near me?"
  contract:
    locale: en-US
    timezone: America/New_York
    subject: [station]
    fields:
      ebikes: {kind: count, labels: [e-bikes, electric]}
      classic: {kind: count, labels: [classic bikes, classics]}
      docks: {kind: count, labels: [open docks, docks]}
      dist: {kind: distance, unit: m, route_basis: walking, labels: [away, distance]}
      unlock_fee: {kind: money, unit: USD, scale: 0.01, labels: [unlock fee, to unlock]}
      per_min: {kind: money, unit: USD, scale: 0.01, labels: [per minute]}
  data:
    pricing: {unlock_fee: 100, per_min: 24}
    stations:
      - {station: Elm Square, ebikes: 0, classic: 7, docks: 16, dist: 120}
      - {station: Union Library, ebikes: 3, classic: 11, docks: 5, dist: 380}
      - {station: Ferry Landing, ebikes: 9, classic: 14, docks: 2, dist: 1300}
  right:
    - |
      The closest e-bikes are at Union Library, a 380 m walk, where three are available. Elm Square is 260 m nearer, but it only has seven classic bikes. It's $1 to unlock and 24 cents a minute after that.
    - |
      | Station | Walking distance | E-bikes | Classic | Open docks |
      |---|--:|--:|--:|--:|
      | Elm Square | 120 m | 0 | 7 | 16 |
      | Union Library | 380 m | 3 | 11 | 5 |
      | Ferry Landing | 1.3 km | 9 | 14 | 2 |
    - |
      Yep, 12 e-bikes in total. 3 at Union Library, 9 at Ferry Landing, though that one's about 0.8 miles walking.
  wrong:
    - "Union Library has ⟦field|11⟧ e-bikes and five open docks."
    - "Ferry Landing has nine e-bikes and is ⟦unit|1.3 miles⟧ away walking."
    - "It costs $1 to unlock, then ⟦scale|$2.40⟧ per minute."
    - "Elm Square has ⟦subject|two⟧ open docks and seven classic bikes."

- id: ko-ski-01
  question: "주말에 갈 스키장 비교해줘. 리프트권은 8만 원 이하면 좋겠어"
  contract:
    locale: ko-KR
    subject: [resort]
    fields:
      lift_pass: {kind: money, unit: KRW, basis: 성인 종일권, caveat: null, labels: [리프트권]}
      rental: {kind: money, unit: KRW, labels: [렌탈, 장비 대여]}
      slopes_open: {kind: count, unit: 면, labels: [운영 슬로프, 오픈]}
      slopes_total: {kind: count, unit: 면, labels: [전체 슬로프]}
      snow: {kind: number, unit: cm, labels: [적설량]}
      temp: {kind: number, unit: °C, labels: [기온]}
      drive: {kind: duration, unit: min, labels: [이동 시간, 차로]}
  data:
    resorts:
      - {resort: 설봉파크, lift_pass: 76000, rental: 33000, slopes_open: 12, slopes_total: 15, snow: 65, temp: -6, drive: 80}
      - {resort: 하늘재리조트, lift_pass: 98000, rental: 39000, slopes_open: 24, slopes_total: 28, snow: 120, temp: -11, drive: 150}
      - {resort: 은골밸리, lift_pass: 62000, rental: 28000, slopes_open: 5, slopes_total: 9, snow: 40, temp: -2, drive: 55}
  right:
    - |
      성인 종일권이 8만 원 이하인 곳은 설봉파크와 은골밸리로 각각 7만 6천 원, 6만 2천 원이에요. 설봉파크를 추천합니다. 슬로프 15면 중 12면이 열려 있고 차로 1시간 20분이면 가요. 하늘재는 눈이 120cm로 가장 많지만 예산을 1만 8천 원 넘습니다.
    - |
      | | 설봉파크 | 하늘재리조트 | 은골밸리 |
      |---|--:|--:|--:|
      | 리프트권(성인 종일권) | 76,000원 | 98,000원 | 62,000원 |
      | 렌탈 | 33,000원 | 39,000원 | 28,000원 |
      | 운영 슬로프 | 12면 | 24면 | 5면 |
      | 기온 | -6℃ | -11℃ | -2℃ |
    - |
      - **은골밸리**
        - 성인 종일권과 렌탈 합쳐 9만 원
        - 차로 1시간 미만
      - **하늘재리조트**
        - 적설량 1.2m, 영하 11도
        - 차로 2시간 반
  wrong:
    - "하늘재리조트는 슬로프 ⟦field|28면⟧을 운영 중이고 적설량은 120cm입니다."
    - "설봉파크의 적설량은 ⟦unit|65mm⟧, 기온은 영하 6도예요."
    - "은골밸리는 성인 종일권이 설봉파크보다 ⟦derived|2만 4천 원⟧ 쌉니다."
    - "설봉파크는 어린이 반일권이 ⟦basis|76,000원⟧입니다."

- id: en-ski-01
  question: "Who got the most snow overnight?"
  data:
    report_date: "2026-01-24"
    resorts:
      - {name: Granite Bowl, new_snow_in: 14, base_depth_in: 72, lifts_open: 11, lifts_total: 13, summit_temp_f: 9, day_ticket_usd: 189}
      - {name: Elk Hollow, new_snow_in: 7, base_depth_in: 54, lifts_open: 8, lifts_total: 8, summit_temp_f: 18, day_ticket_usd: 124}
      - {name: Mount Tabor, new_snow_in: 3, base_depth_in: 88, lifts_open: 15, lifts_total: 21, summit_temp_f: -4, day_ticket_usd: 215}
  right:
    - |
      Granite Bowl did, with 14 inches, double what Elk Hollow got. It has 11 of 13 lifts running and a six-foot base. Elk Hollow is $65 cheaper at $124, though. Mount Tabor only picked up 3 inches, and it's 4 below zero at the summit.
    - |
      | Resort | New snow | Base | Lifts open | Ticket |
      |---|--:|--:|--:|--:|
      | Granite Bowl | 14 in | 72 in | 11/13 | $189 |
      | Elk Hollow | 7 in | 54 in | 8/8 | $124 |
      | Mount Tabor | 3 in | 88 in | 15/21 | $215 |
    - |
      Granite Bowl, 14" of fresh. Bundle up, it's 9°F on top. Tickets are nearly $190.
  wrong:
    - "Granite Bowl picked up ⟦unit|14 cm⟧ of new snow on a 72-inch base."
    - "It's ⟦direction|4°F⟧ above zero at the summit of Mount Tabor, where 15 lifts are open."
    - "Elk Hollow got 7 inches and has a base of ⟦subject|88 inches⟧."
    - "A day ticket at Mount Tabor is just under ⟦hedge|$200⟧."

- id: ko-conference-01
  now: "2026-10-22T10:40:00+09:00"
  question: "오늘 남은 세션 뭐 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [title, speaker]
    fields:
      room: {kind: id}
      starts: {kind: datetime, labels: [시작]}
      ends: {kind: datetime, labels: [종료]}
      length: {kind: duration, unit: min, labels: [진행 시간]}
      capacity: {kind: count, unit: 명, labels: [정원]}
      registered: {kind: count, unit: 명, labels: [신청, 신청자]}
  data:
    event: 데브서밋 2026
    sessions:
      - {title: 검색 엔진 개편기, speaker: 오지훈, room: 201호, starts: "2026-10-22T11:00:00+09:00", ends: "2026-10-22T11:50:00+09:00", length: 50, capacity: 200, registered: 188}
      - {title: 러스트 실습 워크숍, speaker: 문가영, room: 305호, starts: "2026-10-22T13:30:00+09:00", ends: "2026-10-22T15:30:00+09:00", length: 120, capacity: 40, registered: 37}
      - {title: 폐막 패널 토론, speaker: 신태오, room: 대강당, starts: "2026-10-22T16:00:00+09:00", ends: "2026-10-22T17:15:00+09:00", length: 75, capacity: 600, registered: 420}
  right:
    - |
      세션이 3개 남았어요. 20분 뒤인 11시에 201호에서 '검색 엔진 개편기'가 시작해 50분간 진행됩니다. 러스트 워크숍은 오후 1시 반부터 두 시간짜리인데, 정원 40명에 37명이 신청해서 세 자리만 남았어요. 폐막 토론은 오후 5시 15분에 끝납니다.
    - |
      | 시간 | 세션 | 장소 | 신청 | 정원 |
      |---|---|---|--:|--:|
      | 11:00~11:50 | 검색 엔진 개편기 | 201호 | 188명 | 200명 |
      | 13:30~15:30 | 러스트 실습 워크숍 | 305호 | 37명 | 40명 |
      | 16:00~17:15 | 폐막 패널 토론 | 대강당 | 420명 | 600명 |
    - |
      - 오전
        - 11시 검색 엔진 개편기 (정원의 94% 신청)
      - 오후
        - 1시 30분 러스트 실습 워크숍
        - 4시 폐막 패널 토론 (1시간 15분)
  wrong:
    - "러스트 실습 워크숍은 ⟦field|오후 3시 30분⟧에 시작합니다."
    - "폐막 패널 토론은 오후 4시부터 ⟦subject|50분⟧ 동안 진행돼요."
    - "검색 엔진 개편기는 11시 시작이니 ⟦date|40분⟧ 남았습니다."
    - "폐막 패널 토론은 정원 600명에 420명이 신청해 ⟦derived|280자리⟧가 남았어요."

- id: ko-conference-02
  now: "2026-08-10T15:00:00+09:00"
  question: "학회 일정이랑 등록비 알려줘"
  data:
    학회: 한국데이터과학회 추계학술대회
    사전등록마감: "2026-08-21"
    등록비:
      - {구분: 일반, 사전등록_원: 250000, 현장등록_원: 300000}
      - {구분: 학생, 사전등록_원: 90000, 현장등록_원: 120000}
    일정:
      - {날짜: "2026-09-09", 프로그램: 튜토리얼, 시작: "13:00", 발표_편: 4}
      - {날짜: "2026-09-10", 프로그램: 구두 발표, 시작: "09:30", 발표_편: 48}
      - {날짜: "2026-09-11", 프로그램: 포스터 세션, 시작: "10:00", 발표_편: 76}
  right:
    - |
      학회는 9월 9일 수요일부터 11일 금요일까지 열려요. 사전등록은 8월 21일 마감이라 11일 남았습니다. 일반은 25만 원인데 현장에서 하면 5만 원을 더 내야 하고, 학생은 사전등록 9만 원, 현장등록 12만 원이에요.
    - |
      | 날짜 | 프로그램 | 시작 | 발표 |
      |---|---|---|--:|
      | 9/9(수) | 튜토리얼 | 13:00 | 4편 |
      | 9/10(목) | 구두 발표 | 09:30 | 48편 |
      | 9/11(금) | 포스터 세션 | 10:00 | 76편 |

      사전등록비는 일반 250,000원, 학생 90,000원입니다.
    - |
      9월 9일 오후 1시 튜토리얼로 시작하고, 발표는 총 128편이에요. 학생은 사전등록하면 현장보다 25% 싸니까 8월 21일(금)까지 꼭 하세요.
  wrong:
    - "학생 사전등록비는 ⟦field|12만 원⟧이고 8월 21일에 마감됩니다."
    - "포스터 세션은 ⟦date|9월 10일⟧에 열리고 76편이 발표돼요."
    - "구두 발표는 ⟦subject|오전 10시⟧에 시작합니다."
    - "일반 사전등록비는 25만 원이고, 만찬 참가비 ⟦invented|7만 원⟧은 별도입니다."

- id: ko-construction-01
  question: "공종별로 예산 대비 얼마나 집행됐어?"
  contract:
    locale: ko-KR
    subject: [trade]
    fields:
      budget: {kind: money, unit: KRW, scale: 1000000, labels: [예산, 실행 예산]}
      spent: {kind: money, unit: KRW, scale: 1000000, labels: [집행액, 집행]}
      progress: {kind: rate, unit: ratio, labels: [공정률]}
      gfa: {kind: area, unit: m2, labels: [연면적]}
      completion: {kind: date, labels: [준공 예정일]}
  data:
    project: 가람동 복합센터
    gfa: 9917
    completion: "2027-03-31"
    trades:
      - {trade: 토목, budget: 1800, spent: 1944, progress: 1.0}
      - {trade: 골조, budget: 6400, spent: 5120, progress: 0.85}
      - {trade: 설비, budget: 3500, spent: 1050, progress: 0.28}
      - {trade: 마감, budget: 4300, spent: 215, progress: 0.04}
  right:
    - |
      총예산 160억 원 중 83억 2,900만 원이 집행됐습니다. 토목은 공사가 끝났는데 예산 18억 원을 1억 4,400만 원 초과했어요. 골조는 예산의 80%인 51억 2천만 원을 썼고 공정률은 85%라 양호합니다.
    - |
      | 공종 | 예산 | 집행액 | 집행률 | 공정률 |
      |---|--:|--:|--:|--:|
      | 토목 | 18억 | 19.44억 | 108% | 100% |
      | 골조 | 64억 | 51.2억 | 80% | 85% |
      | 설비 | 35억 | 10.5억 | 30% | 28% |
      | 마감 | 43억 | 2.15억 | 5% | 4% |
    - |
      - 개요
        - 연면적 약 3,000평, 2027년 3월 31일 준공 예정
      - 집행
        - 토목: 예산 8% 초과
        - 설비: 10억 원 남짓 집행, 잔여 예산 24억 5천만 원
  wrong:
    - "마감 공사는 예산 43억 원 중 ⟦scale|21억 5천만 원⟧을 집행했습니다."
    - "토목은 예산보다 ⟦direction|1억 4,400만 원⟧을 덜 썼어요."
    - "가람동 복합센터의 연면적은 ⟦unit|9,917평⟧입니다."
    - "토목 공사 집행액은 ⟦value|20억 원⟧입니다."

- id: en-construction-01
  question: "Is the remodel still on budget?"
  data:
    project: "418 Birch Lane remodel"
    contingency_usd: 12000
    categories:
      - {name: Framing, budget_usd: 28000, actual_usd: 26600, complete_pct: 100}
      - {name: Electrical, budget_usd: 16000, actual_usd: 19200, complete_pct: 90}
      - {name: Plumbing, budget_usd: 21500, actual_usd: 17850, complete_pct: 75}
      - {name: Cabinets, budget_usd: 34500, actual_usd: 13800, complete_pct: 35}
  right:
    - |
      Overall, yes: you've spent $77,450 of a $100,000 total budget. Electrical is the problem. It's $3,200 over, or 20%, and only 90% complete. Framing finished $1,400 under, and you have a $12,000 contingency.
    - |
      | Category | Budget | Actual | Complete |
      |---|--:|--:|--:|
      | Framing | $28,000 | $26,600 | 100% |
      | Electrical | $16,000 | $19,200 | 90% |
      | Plumbing | $21,500 | $17,850 | 75% |
      | Cabinets | $34,500 | $13,800 | 35% |
      | **Total** | $100,000 | $77,450 | |
    - |
      - **Over budget**
        - Electrical: $19.2K vs. $16K planned
      - **Room left**
        - Plumbing: $3,650 remaining
        - Cabinets: 40% of budget spent
  wrong:
    - "Framing came in ⟦direction|$1,400⟧ over its $28,000 budget."
    - "You've spent ⟦field|$34,500⟧ on cabinets, which are 35% complete."
    - "Total spending so far is ⟦derived|$74,750⟧."
    - "Plumbing is ⟦subject|90%⟧ complete, with $17,850 spent."

- id: ko-customs-01
  question: "직구한 물건들 세금 얼마 나와?"
  contract:
    locale: ko-KR
    subject: [item]
    fields:
      hs_code: {kind: id}
      price_usd: {kind: money, unit: USD, labels: [물품 가격, 구매가]}
      taxable: {kind: money, unit: KRW, labels: [과세가격]}
      duty_rate: {kind: rate, unit: ratio, labels: [관세율]}
      duty: {kind: money, unit: KRW, labels: [관세]}
      vat: {kind: money, unit: KRW, labels: [부가세]}
      tax_total: {kind: money, unit: KRW, caveat: 예상 세액, labels: [세금, 총 세액]}
      fx: {kind: money, unit: KRW, labels: [환율, 과세환율]}
  data:
    fx: 1400
    items:
      - {item: 패딩 점퍼, hs_code: "6201.40", price_usd: 450, taxable: 630000, duty_rate: 0.13, duty: 81900, vat: 71190, tax_total: 153090}
      - {item: 커피 그라인더, hs_code: "8509.40", price_usd: 300, taxable: 420000, duty_rate: 0.08, duty: 33600, vat: 45360, tax_total: 78960}
      - {item: 태블릿, hs_code: "8471.30", price_usd: 700, taxable: 980000, duty_rate: 0, duty: 0, vat: 98000, tax_total: 98000}
  right:
    - |
      예상 세액은 모두 330,050원이에요. 450달러짜리 패딩이 관세율 13%라 관세 81,900원에 부가세 71,190원이 붙어 가장 많습니다. 태블릿은 그보다 250달러 비싸지만 관세가 없어 부가세 9만 8천 원만 내면 돼요. 환율은 1,400원을 적용했습니다.
    - |
      | 품목 | 과세가격 | 관세율 | 관세 | 부가세 | 예상 세액 |
      |---|--:|--:|--:|--:|--:|
      | 패딩 점퍼 | 630,000원 | 13% | 81,900원 | 71,190원 | 153,090원 |
      | 커피 그라인더 | 420,000원 | 8% | 33,600원 | 45,360원 | 78,960원 |
      | 태블릿 | 980,000원 | 0% | 0원 | 98,000원 | 98,000원 |
    - |
      예상 세액은 다 해서 33만 원쯤이에요. 패딩 15만 원 남짓, 그라인더 8만 원 가까이, 태블릿 9.8만 원.
  wrong:
    - "커피 그라인더의 관세는 ⟦field|45,360원⟧이고 관세율은 8%입니다."
    - "태블릿은 물품 가격이 ⟦unit|700유로⟧이고 부가세는 98,000원이에요."
    - "패딩 점퍼에는 관세율 ⟦subject|8%⟧가 적용됩니다."
    - "세 품목의 관세를 합치면 ⟦derived|125,500원⟧입니다."

- id: en-customs-01
  now: "2026-03-17T09:30:00-07:00"
  question: "Break down the duties on this shipment."
  contract:
    locale: en-US
    subject: [goods]
    fields:
      entry_no: {kind: id}
      hts: {kind: id}
      value: {kind: money, unit: USD, labels: [declared value, customs value]}
      rate: {kind: rate, unit: ratio, labels: [duty rate]}
      duty: {kind: money, unit: USD, labels: [duty]}
      broker_fee: {kind: money, unit: USD, labels: [broker fee, brokerage]}
      total_due: {kind: money, unit: USD, labels: [total due]}
      pay_by: {kind: date, labels: [due, pay by]}
  data:
    entry_no: "KX4-2209183-6"
    pay_by: "2026-03-27"
    lines:
      - {goods: Wool sweaters, hts: "6110.11", value: 18000, rate: 0.16, duty: 2880}
      - {goods: Leather bags, hts: "4202.21", value: 24500, rate: 0.09, duty: 2205}
      - {goods: Ceramic mugs, hts: "6912.00", value: 6200, rate: 0.045, duty: 279}
    broker_fee: 175
    total_due: 5539
  right:
    - |
      Duties add up to $5,364, and with the $175 broker fee you owe $5,539 by March 27. The sweaters carry the most duty, $2,880, because they're charged at 16%. The bags are worth $6,500 more, but their rate is only 9%.
    - |
      | Goods | HTS | Declared value | Rate | Duty |
      |---|---|--:|--:|--:|
      | Wool sweaters | 6110.11 | $18,000 | 16% | $2,880 |
      | Leather bags | 4202.21 | $24,500 | 9% | $2,205 |
      | Ceramic mugs | 6912.00 | $6,200 | 4.5% | $279 |
      | **Total** | | $48,700 | | $5,364 |
    - |
      About $5,500 all in, due in 10 days. Sweaters are 54% of the duty; the mugs are under $300.
  wrong:
    - "The ceramic mugs are dutiable at ⟦scale|45%⟧, which comes to $279."
    - "The leather bags were declared at ⟦unit|€24,500⟧ and owe $2,205 in duty."
    - "Your total of $5,539 is due by ⟦date|March 17⟧."
    - "Duty on the wool sweaters is ⟦value|$2,680⟧ at a 16% rate."

- id: ko-auction-01
  question: "관심 등록한 법원 경매 물건 정리해줘"
  data:
    물건:
      - {사건번호: 2025타경10482, 물건명: 솔빛마을 아파트, 전용면적_m2: 84.7, 감정가_만원: 75000, 최저가_만원: 48000, 입찰보증금_만원: 4800, 유찰_회: 2, 매각기일: "2026-06-16"}
      - {사건번호: 2025타경21937, 물건명: 리버뷰 오피스텔, 전용면적_m2: 33.1, 감정가_만원: 26000, 최저가_만원: 20800, 입찰보증금_만원: 2080, 유찰_회: 1, 매각기일: "2026-06-23"}
      - {사건번호: 2024타경58310, 물건명: 은행나무 빌라, 전용면적_m2: 59.5, 감정가_만원: 31250, 최저가_만원: 16000, 입찰보증금_만원: 1600, 유찰_회: 3, 매각기일: "2026-07-07"}
  right:
    - |
      가장 먼저 열리는 건 6월 16일 솔빛마을 아파트예요. 감정가는 7억 5천만 원인데 두 번 유찰돼 최저가가 그 64%인 4억 8천만 원까지 내려왔습니다. 입찰하려면 보증금 4,800만 원이 필요해요. 은행나무 빌라는 최저가가 1억 6천만 원으로 오피스텔보다 4,800만 원 낮습니다.
    - |
      | 물건 | 전용면적 | 감정가 | 최저가 | 유찰 | 매각기일 |
      |---|--:|--:|--:|--:|---|
      | 솔빛마을 아파트 | 84.7㎡ | 7.5억 | 4.8억 | 2회 | 6/16 |
      | 리버뷰 오피스텔 | 33.1㎡ | 2.6억 | 2.08억 | 1회 | 6/23 |
      | 은행나무 빌라 | 59.5㎡ | 3억 1,250만 | 1.6억 | 3회 | 7/7 |
    - |
      - **리버뷰 오피스텔** (2025타경21937)
        - 전용 약 10평
        - 최저가 2억 800만 원, 감정가보다 20% 낮음
      - **은행나무 빌라**
        - 전용 18평, 3회 유찰
  wrong:
    - "솔빛마을 아파트의 최저가는 ⟦field|7억 5천만 원⟧입니다."
    - "리버뷰 오피스텔은 최저가가 ⟦scale|2억 8,000만 원⟧이고 한 번 유찰됐어요."
    - "은행나무 빌라의 매각기일은 ⟦date|6월 23일⟧입니다."
    - "솔빛마을 아파트는 2회 유찰됐고, 밀린 관리비가 ⟦invented|310만 원⟧ 있습니다."

- id: en-auction-01
  now: "2026-11-05T18:00:00-05:00"
  question: "Where do the lots I'm watching stand? I can go up to $3,000."
  contract:
    locale: en-US
    timezone: America/New_York
    subject: [title]
    fields:
      lot: {kind: id}
      bid: {kind: money, unit: USD, basis: before buyer's premium, caveat: null, labels: [current bid, high bid]}
      estimate: {kind: money, unit: USD, labels: [estimate]}
      reserve: {kind: money, unit: USD, speakable: false}
      bids: {kind: count, labels: [bids]}
      closes: {kind: datetime, labels: [closes, ends]}
      premium: {kind: rate, unit: ratio, labels: [buyer's premium]}
  data:
    premium: 0.22
    lots:
      - {lot: "114", title: Walnut sideboard, bid: 1850, estimate: 2500, reserve: 2130, bids: 12, closes: "2026-11-05T20:30:00-05:00"}
      - {lot: "127", title: Brass telescope, bid: 960, estimate: 800, reserve: 615, bids: 23, closes: "2026-11-06T19:00:00-05:00"}
      - {lot: "203", title: Persian rug, bid: 3400, estimate: 5000, reserve: 4275, bids: 7, closes: "2026-11-08T14:00:00-05:00"}
  right:
    - |
      The sideboard closes first, at 8:30 tonight. It's at $1,850 before buyer's premium, which is $650 below its estimate. The telescope has drawn 23 bids and is already 20% above its $800 estimate. The rug, at $3,400, is $400 past your $3,000 limit.
    - |
      | Lot | Item | Current bid | Estimate | Bids | Closes |
      |---|---|--:|--:|--:|---|
      | 114 | Walnut sideboard | $1,850 | $2,500 | 12 | Nov 5, 8:30 PM |
      | 127 | Brass telescope | $960 | $800 | 23 | Nov 6, 7:00 PM |
      | 203 | Persian rug | $3,400 | $5,000 | 7 | Nov 8, 2:00 PM |

      Bids are before buyer's premium, which is 22%.
    - |
      Sideboard ends in two and a half hours, so watch that one. It and the telescope add up to $2,810 before buyer's premium. The rug runs until Sunday.
  wrong:
    - "The sideboard is at $1,850 and hasn't met its reserve of ⟦hidden|$2,130⟧."
    - "The telescope is at ⟦basis|$960⟧ including buyer's premium."
    - "Bidding on the Persian rug has reached ⟦field|$5,000⟧ after seven bids."
    - "The brass telescope has 23 bids and closes on ⟦date|November 8⟧."
- id: ko-tide-01
  now: "2026-06-15T08:00:00+09:00"
  question: "오늘 갯벌 체험 가려는데 물때 어때?"
  data:
    관측소: 무창포
    날짜: "2026-06-15"
    수온_c: 19.5
    일몰: "19:54"
    조석:
      - {구분: 새벽 만조, 시각: "03:20", 조위_cm: 712}
      - {구분: 오전 간조, 시각: "10:10", 조위_cm: 134}
      - {구분: 오후 만조, 시각: "15:35", 조위_cm: 628}
      - {구분: 밤 간조, 시각: "22:15", 조위_cm: 47}
  right:
    - |
      오전 10시 10분 간조에 맞춰 가세요. 지금부터 2시간 10분 뒤이고, 그때 조위가 134cm까지 내려갑니다. 오후 3시 35분 만조에는 628cm까지 차오르니 그 전에 나오셔야 해요. 밤 간조는 47cm로 더 낮지만 해가 진 뒤입니다.
    - |
      | 구분 | 시각 | 조위 |
      |---|---|--:|
      | 새벽 만조 | 03:20 | 712cm |
      | 오전 간조 | 10:10 | 134cm |
      | 오후 만조 | 15:35 | 628cm |
      | 밤 간조 | 22:15 | 47cm |
    - |
      오전 간조가 10시 10분이에요. 오후 만조 때는 그보다 물이 5m 가까이 높아지니 조심하세요. 수온은 19.5도, 일몰은 저녁 7시 54분이고요.
  wrong:
    - "오전 간조는 10시 10분이고 조위는 ⟦subject|47cm⟧입니다."
    - "오후 만조 때 조위는 ⟦scale|62.8m⟧까지 올라갑니다."
    - "밤 간조는 ⟦value|밤 11시 15분⟧이에요."
    - "오늘 수온은 19.5도이고 파고는 ⟦invented|0.8m⟧입니다."

- id: en-surf-01
  now: "2026-09-24T18:30:00-07:00"
  question: "Best day to surf in the next few days?"
  contract:
    locale: en-US
    timezone: America/Los_Angeles
    fields:
      date: {kind: date}
      wave: {kind: number, unit: ft, labels: [wave height, waves, surf]}
      period: {kind: duration, unit: s, labels: [period, swell period]}
      wind: {kind: number, unit: mph, labels: [wind]}
      low_tide: {kind: datetime, labels: [low tide]}
      water_temp: {kind: number, unit: °F, labels: [water]}
  data:
    spot: Pelican Point
    water_temp: 64
    forecast:
      - {date: "2026-09-25", wave: 2.5, period: 9, wind: 12, low_tide: "2026-09-25T06:05:00-07:00"}
      - {date: "2026-09-26", wave: 5.0, period: 15, wind: 4, low_tide: "2026-09-26T06:50:00-07:00"}
      - {date: "2026-09-27", wave: 6.5, period: 13, wind: 19, low_tide: "2026-09-27T07:35:00-07:00"}
  right:
    - |
      Saturday's the one. You'll get 5-foot waves at 15 seconds with only 4 mph of wind, and low tide is at 6:50 AM. Sunday is 1.5 feet bigger, but it'll be blown out by 19 mph winds. Tomorrow is small at 2.5 feet.
    - |
      | Day | Waves | Period | Wind | Low tide |
      |---|--:|--:|--:|---|
      | Fri 9/25 | 2.5 ft | 9 s | 12 mph | 6:05 AM |
      | **Sat 9/26** | 5 ft | 15 s | 4 mph | 6:50 AM |
      | Sun 9/27 | 6.5 ft | 13 s | 19 mph | 7:35 AM |
    - |
      Go on the 26th: waves twice the size of Friday's and wind under 5 mph. Water's 64°F, so bring a wetsuit.
  wrong:
    - "Saturday brings ⟦unit|5-meter⟧ waves with a 15-second period."
    - "Low tide tomorrow is at ⟦date|7:35 AM⟧, with 2.5 ft surf."
    - "Sunday has 6.5 ft waves and winds of ⟦field|13 mph⟧."
    - "The wind drops by ⟦direction|15 mph⟧ from Saturday to Sunday."

- id: ko-beds-01
  now: "2026-01-20T22:10:00+09:00"
  question: "지금 병동별로 빈 병상 얼마나 있어요?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [ward]
    fields:
      total: {kind: count, unit: 병상, labels: [전체 병상]}
      used: {kind: count, unit: 병상, labels: [사용 중]}
      free: {kind: count, unit: 병상, labels: [빈 병상, 가용 병상]}
      occ: {kind: rate, unit: ratio, numerator: used, denominator: total, labels: [가동률]}
      waiting: {kind: count, unit: 명, labels: [입원 대기, 대기]}
  data:
    wards:
      - {ward: 중환자실, total: 40, used: 38, free: 2, occ: 0.95, waiting: 5}
      - {ward: 내과 병동, total: 150, used: 132, free: 18, occ: 0.88, waiting: 11}
      - {ward: 외과 병동, total: 120, used: 93, free: 27, occ: 0.775, waiting: 4}
      - {ward: 소아 병동, total: 50, used: 31, free: 19, occ: 0.62, waiting: 0}
  right:
    - |
      전체 360병상 중 66개가 비어 있습니다. 문제는 중환자실이에요. 가동률이 95%로 빈 병상이 두 개뿐인데 대기 환자는 다섯 명입니다. 외과는 27병상이 남아 내과보다 9개 더 여유가 있어요.
    - |
      | 병동 | 전체 | 사용 중 | 빈 병상 | 가동률 |
      |---|--:|--:|--:|--:|
      | 중환자실 | 40 | 38 | 2 | 95.0% |
      | 내과 | 150 | 132 | 18 | 88.0% |
      | 외과 | 120 | 93 | 27 | 77.5% |
      | 소아 | 50 | 31 | 19 | 62.0% |
    - |
      - 여유 있음
        - 소아 병동 19병상 (가동률 60%대)
        - 외과 병동 27병상
      - 입원 대기 총 20명
        - 그중 내과가 11명
  wrong:
    - "내과 병동에는 빈 병상이 ⟦field|11개⟧ 있습니다."
    - "소아 병동의 가동률은 ⟦subject|88%⟧이고 19병상이 비어 있어요."
    - "병원 전체의 빈 병상은 ⟦derived|56개⟧입니다."
    - "외과 병동은 가동률이 ⟦hedge|80% 이상⟧입니다."

- id: en-beds-01
  question: "Which hospital in the region can take transfers?"
  data:
    region: North Valley
    hospitals:
      - {name: St. Brendan, staffed_beds: 420, occupied_beds: 399, icu_beds_open: 1, er_wait_min: 135, distance_mi: 4.2}
      - {name: Fairhaven General, staffed_beds: 250, occupied_beds: 205, icu_beds_open: 6, er_wait_min: 48, distance_mi: 11.5}
      - {name: Cedar Ridge, staffed_beds: 90, occupied_beds: 63, icu_beds_open: 3, er_wait_min: 22, distance_mi: 27.8}
  right:
    - |
      Fairhaven General is your best bet. It has 205 of its 250 beds occupied, leaving 45 free, and six ICU beds are open. St. Brendan is 7.3 miles closer, but it's 95% full and its ER wait is over two hours.
    - |
      | Hospital | Staffed | Occupied | Open ICU beds | ER wait |
      |---|--:|--:|--:|--:|
      | St. Brendan | 420 | 399 | 1 | 2h 15m |
      | Fairhaven General | 250 | 205 | 6 | 48 min |
      | Cedar Ridge | 90 | 63 | 3 | 22 min |
    - |
      Ten ICU beds are open in total, six of them at Fairhaven. Cedar Ridge is only 70% occupied, but it's nearly 28 miles out.
  wrong:
    - "St. Brendan has ⟦subject|three⟧ ICU beds open and is 4.2 miles away."
    - "The ER wait at St. Brendan is ⟦unit|1 hour 35 minutes⟧."
    - "Fairhaven has 205 of 250 beds occupied, so it's ⟦derived|88%⟧ full."
    - "Cedar Ridge has 90 staffed beds and ⟦invented|14⟧ ventilators."

- id: ko-tuition-01
  now: "2026-08-18T11:00:00+09:00"
  question: "이번 학기 등록금 장학금 빼면 얼마 내야 돼?"
  data:
    학번: "2024113087"
    학기: "2026년 2학기"
    등록금_원: 4380000
    장학금:
      - {이름: 국가장학금, 금액_원: 1750000}
      - {이름: 성적우수장학금, 금액_원: 1314000}
      - {이름: 동문회장학금, 금액_원: 500000}
    실납부액_원: 816000
    납부기간: {시작: "2026-08-24", 마감: "2026-08-28"}
    직전학기평점: 4.12
  right:
    - |
      실제로 내실 돈은 81만 6천 원이에요. 등록금 438만 원에서 장학금 세 건, 총 356만 4천 원이 빠집니다. 그중 국가장학금이 175만 원으로 가장 커요. 납부는 8월 24일 월요일부터 28일까지입니다.
    - |
      | 항목 | 금액 |
      |---|--:|
      | 등록금 | 4,380,000원 |
      | 국가장학금 | -1,750,000원 |
      | 성적우수장학금 | -1,314,000원 |
      | 동문회장학금 | -500,000원 |
      | **실납부액** | **816,000원** |
    - |
      80만 원 남짓만 내면 돼요. 직전 학기 평점이 4.12였고, 성적우수장학금이 등록금의 30%예요. 마감은 열흘 뒤!
  wrong:
    - "장학금을 뺀 실납부액은 ⟦scale|816만 원⟧입니다."
    - "성적우수장학금으로 ⟦subject|175만 원⟧을 받으셨어요."
    - "납부 마감일은 ⟦field|8월 24일⟧이고 금액은 816,000원입니다."
    - "장학금은 모두 합쳐 ⟦derived|306만 4천 원⟧입니다."

- id: en-tuition-01
  question: "Compare my aid offers. We can afford $25,000 a year."
  contract:
    locale: en-US
    subject: [school]
    fields:
      tuition: {kind: money, unit: USD, labels: [tuition]}
      housing: {kind: money, unit: USD, labels: [housing, room and board]}
      scholarship: {kind: money, unit: USD, labels: [scholarship, aid]}
      net: {kind: money, unit: USD, basis: before loans, caveat: null, labels: [net cost]}
      min_gpa: {kind: number, labels: [GPA]}
      reply_by: {kind: date, labels: [reply by, deadline]}
  data:
    offers:
      - {school: Whitcombe College, tuition: 56000, housing: 15400, scholarship: 42000, net: 29400, min_gpa: 3.3, reply_by: "2026-05-01"}
      - {school: Lakeland State, tuition: 13800, housing: 12200, scholarship: 6500, net: 19500, min_gpa: 2.8, reply_by: "2026-05-15"}
      - {school: Orrin Tech, tuition: 38500, housing: 13900, scholarship: 28000, net: 24400, min_gpa: 3.0, reply_by: "2026-06-01"}
  right:
    - |
      Lakeland State and Orrin Tech both fit your $25,000 budget, with net costs before loans of $19,500 and $24,400, respectively. Whitcombe gives the biggest scholarship, $42,000, which covers 75% of its tuition. Even so, it ends up $4,400 over what you can afford.
    - |
      | School | Tuition | Housing | Scholarship | Net cost before loans |
      |---|--:|--:|--:|--:|
      | Lakeland State | $13,800 | $12,200 | $6,500 | $19,500 |
      | Orrin Tech | $38,500 | $13,900 | $28,000 | $24,400 |
      | Whitcombe College | $56,000 | $15,400 | $42,000 | $29,400 |
    - |
      - **Cheapest: Lakeland State**
        - Under $20K before loans, $4,900 less than Orrin
        - Reply by May 15
      - **Most aid: Whitcombe**
        - $42K, if you keep a 3.3 GPA
  wrong:
    - "Orrin Tech's net cost is ⟦field|$28,000⟧ before loans."
    - "Lakeland State comes to ⟦basis|$19,500⟧ after loans."
    - "You need to reply to Whitcombe by ⟦date|June 1⟧ to keep the $42,000 scholarship."
    - "Whitcombe's net cost is ⟦direction|$5,000⟧ lower than Orrin Tech's, before loans."

- id: ko-taxi-01
  now: "2026-03-20T23:20:00+09:00"
  question: "강남역에서 판교까지 택시비 얼마 나와?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [type]
    fields:
      distance: {kind: distance, unit: m, route_basis: 차량, labels: [거리]}
      ride_time: {kind: duration, unit: s, labels: [소요 시간]}
      toll: {kind: money, unit: KRW, labels: [통행료]}
      fare: {kind: money, unit: KRW, basis: 통행료 별도, caveat: null, labels: [예상 요금, 요금]}
      call_fee: {kind: money, unit: KRW, labels: [호출료]}
      wait: {kind: duration, unit: min, labels: [배차 대기, 대기]}
  data:
    route: {distance: 15300, ride_time: 1500, toll: 1000}
    options:
      - {type: 일반, fare: 22400, call_fee: 0, wait: 14}
      - {type: 블루, fare: 23600, call_fee: 3000, wait: 6}
      - {type: 모범, fare: 33600, call_fee: 2000, wait: 3}
  right:
    - |
      차량으로 15.3km, 25분쯤 걸리고 일반 택시는 22,400원이 예상돼요(통행료 별도). 다만 배차까지 14분을 기다려야 합니다. 모범은 3분이면 오지만 요금이 일반의 1.5배인 33,600원이에요.
    - |
      | 종류 | 예상 요금(통행료 별도) | 호출료 | 대기 |
      |---|--:|--:|--:|
      | 일반 | 22,400원 | 0원 | 14분 |
      | 블루 | 23,600원 | 3,000원 | 6분 |
      | 모범 | 33,600원 | 2,000원 | 3분 |

      통행료는 1,000원입니다.
    - |
      일반은 2만 2천 원 정도예요. 블루는 호출료까지 합쳐 26,600원인데 8분 빨리 와요. 통행료 천 원은 별도고요.
  wrong:
    - "일반 택시는 통행료 포함 ⟦basis|22,400원⟧입니다."
    - "판교까지 소요 시간은 ⟦unit|15분⟧이고 통행료는 1,000원이에요."
    - "블루는 호출료가 ⟦subject|2,000원⟧이고 6분 뒤에 배차됩니다."
    - "모범은 일반보다 요금이 ⟦derived|12,200원⟧ 비쌉니다."

- id: en-taxi-01
  question: "Why was my cab from the airport so expensive?"
  data:
    trip_id: "T-9920417"
    picked_up_at: "2026-07-13T17:42:00-04:00"
    distance_mi: 16.4
    duration_min: 68
    fare: {base_usd: 3.50, distance_charge_usd: 45.10, waiting_usd: 12.60, airport_fee_usd: 5.00, tolls_usd: 8.80, subtotal_usd: 75.00, tip_usd: 15.00, total_usd: 90.00}
  right:
    - |
      Mostly distance and traffic. The 16.4-mile trip took an hour and 8 minutes, so on top of the $45.10 distance charge you paid $12.60 for waiting. Tolls and the airport fee added another $13.80. That made the subtotal $75, and your 20% tip brought it to $90.
    - |
      | Item | Amount |
      |---|--:|
      | Base fare | $3.50 |
      | Distance (16.4 mi) | $45.10 |
      | Waiting | $12.60 |
      | Airport fee | $5.00 |
      | Tolls | $8.80 |
      | Tip | $15.00 |
      | **Total** | **$90.00** |
    - |
      Rush hour. You got picked up at 5:42 PM and were in the cab for over an hour. It was $75 before the $15 tip, with nearly $9 of that in tolls.
  wrong:
    - "Your total, tip included, was ⟦field|$75.00⟧."
    - "The ride covered ⟦unit|16.4 km⟧ in 68 minutes."
    - "You tipped $15 on a $75 subtotal, which is ⟦derived|25%⟧."
    - "Waiting time added ⟦value|$16.20⟧, and tolls were $8.80."

- id: ko-subscription-01
  now: "2026-04-13T21:00:00+09:00"
  question: "곧 결제되는 구독 뭐 있어?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [service]
    exclude_when: {status: 해지}
    fields:
      price: {kind: money, unit: KRW, labels: [결제 예정 금액, 구독료, 요금]}
      prev_price: {kind: money, unit: KRW, labels: [지난달 요금, 기존 요금]}
      renews: {kind: date, labels: [결제일, 갱신일]}
      months: {kind: count, unit: 개월, labels: [구독 기간]}
  data:
    subscriptions:
      - {service: 무비온, price: 17000, prev_price: 13600, renews: "2026-04-15", months: 26, status: 이용중}
      - {service: 뮤직홀릭, price: 10900, prev_price: 10900, renews: "2026-04-20", months: 14, status: 이용중}
      - {service: 구름드라이브, price: 3300, prev_price: 4400, renews: "2026-04-28", months: 8, status: 이용중}
      - {service: 책마루, price: 9900, prev_price: 9900, renews: "2026-04-17", months: 3, status: 해지}
  right:
    - |
      무비온이 모레인 4월 15일에 가장 먼저 결제돼요. 이번부터 13,600원에서 17,000원으로 25% 오릅니다. 뮤직홀릭은 일주일 뒤에 10,900원이 나가고요. 이용 중인 3개를 합치면 31,200원입니다.
    - |
      | 서비스 | 결제일 | 금액 | 지난달 요금 |
      |---|---|--:|--:|
      | 무비온 | 4/15(수) | 17,000원 | 13,600원 |
      | 뮤직홀릭 | 4/20(월) | 10,900원 | 10,900원 |
      | 구름드라이브 | 4/28(화) | 3,300원 | 4,400원 |
    - |
      - 오르는 것
        - 무비온: 3,400원 인상 (26개월째 구독 중)
      - 내리는 것
        - 구름드라이브: 1,100원 인하, 28일 결제
  wrong:
    - "무비온은 4월 15일에 ⟦field|13,600원⟧이 결제될 예정입니다."
    - "이용 중인 구독의 결제 예정 금액은 총 ⟦derived|41,100원⟧이에요."
    - "뮤직홀릭 10,900원은 ⟦date|내일⟧ 결제됩니다."
    - "구름드라이브는 지난달보다 ⟦direction|1,100원⟧ 오른 3,300원입니다."

- id: en-subscription-01
  now: "2026-10-05T10:00:00-04:00"
  question: "Which software contracts renew this quarter?"
  contract:
    locale: en-US
    timezone: America/New_York
    subject: [vendor]
    fields:
      current: {kind: money, unit: USD, labels: [current price, paying now]}
      quote: {kind: money, unit: USD, labels: [renewal price, renewal quote]}
      licenses: {kind: count, labels: [licenses, seats]}
      renews: {kind: date, labels: [renews, renewal date]}
      notice: {kind: duration, unit: d, labels: [notice]}
      walkaway: {kind: money, unit: USD, speakable: false}
  data:
    contracts:
      - {vendor: Chatterly, current: 24000, quote: 27600, licenses: 200, renews: "2026-10-19", notice: 7, walkaway: 26150}
      - {vendor: Draftboard, current: 9600, quote: 9120, licenses: 40, renews: "2026-11-30", notice: 30, walkaway: 9875}
      - {vendor: Ledgerline, current: 58000, quote: 62640, licenses: 25, renews: "2026-12-31", notice: 60, walkaway: 60300}
  right:
    - |
      Three do. Chatterly is up first, two weeks from today, and its price rises 15% to $27,600. Ledgerline is the largest at $62,640, or $4,640 more than you pay now, and it needs 60 days' notice to cancel. Draftboard actually drops by $480.
    - |
      | Vendor | Renews | Current | Renewal quote | Change |
      |---|---|--:|--:|--:|
      | Chatterly | Oct 19 | $24,000 | $27,600 | +15% |
      | Draftboard | Nov 30 | $9,600 | $9,120 | -5% |
      | Ledgerline | Dec 31 | $58,000 | $62,640 | +8% |
    - |
      Chatterly (Oct 19), Draftboard (Nov 30) and Ledgerline (Dec 31). The quotes total just under $100K, versus $91,600 now.
  wrong:
    - "Ledgerline quoted $62,640, above our walk-away price of ⟦hidden|$60,300⟧."
    - "Draftboard's price goes up ⟦direction|5%⟧ at renewal, to $9,120."
    - "Chatterly renews October 19 and requires ⟦subject|30 days⟧ of notice."
    - "Ledgerline's 25 licenses renew on ⟦date|November 30⟧."

- id: ko-books-01
  question: "지난달 우리 책들 얼마나 팔렸어?"
  contract:
    locale: ko-KR
    subject: [title]
    fields:
      isbn: {kind: id}
      price: {kind: money, unit: KRW, labels: [정가]}
      sold: {kind: count, unit: 부, labels: [판매 부수, 판매량]}
      prev_sold: {kind: count, unit: 부, labels: [전월 판매]}
      cumulative: {kind: count, unit: 부, labels: [누적 판매, 누적]}
      stock: {kind: count, unit: 부, labels: [재고]}
      royalty: {kind: rate, unit: ratio, speakable: false}
  data:
    month: "2026-09"
    books:
      - {isbn: "979-11-90123-45-6", title: 느린 오후의 식탁, price: 16800, sold: 8400, prev_sold: 6000, cumulative: 103200, stock: 1900, royalty: 0.115}
      - {isbn: "979-11-90123-52-4", title: 마흔의 돈 공부, price: 19000, sold: 3150, prev_sold: 4200, cumulative: 28700, stock: 5600, royalty: 0.095}
      - {isbn: "979-11-90123-60-9", title: 고양이 우체국, price: 13500, sold: 1270, prev_sold: 1180, cumulative: 4950, stock: 820, royalty: 0.085}
  right:
    - |
      9월에는 총 12,820부가 나갔습니다. 『느린 오후의 식탁』이 전월보다 40% 늘어난 8,400부로 가장 많았고, 누적 10만 부도 넘겼어요. 이 책은 재고가 1,900부뿐이라 증쇄가 필요합니다. 『마흔의 돈 공부』는 1,050부 줄었어요.
    - |
      | 도서 | 판매 부수 | 전월 대비 | 누적 | 재고 |
      |---|--:|--:|--:|--:|
      | 느린 오후의 식탁 | 8,400 | +40.0% | 103,200 | 1,900 |
      | 마흔의 돈 공부 | 3,150 | -25.0% | 28,700 | 5,600 |
      | 고양이 우체국 | 1,270 | +7.6% | 4,950 | 820 |
    - |
      합쳐서 1만 2천여 부요. 고양이 우체국은 전월보다 90부 더 팔려서 누적이 5천 부 가까이 됐어요.
  wrong:
    - "『느린 오후의 식탁』은 8,400부 팔렸고 저자 인세율은 ⟦hidden|11.5%⟧입니다."
    - "『마흔의 돈 공부』는 누적 ⟦scale|28만 7천 부⟧가 팔렸습니다."
    - "『고양이 우체국』은 누적 판매가 ⟦hedge|5천 부 이상⟧이에요."
    - "『마흔의 돈 공부』의 9월 판매량은 ⟦field|5,600부⟧입니다."

- id: en-books-01
  question: "How did my novel sell last quarter?"
  data:
    title: The Glass Orchard
    period: "Q2 2026"
    payment_date: "2026-08-31"
    formats:
      - {format: Hardcover, list_price_usd: 28.00, units_sold: 1240, units_returned: 186, royalty_usd: 2951.20}
      - {format: Ebook, list_price_usd: 12.99, units_sold: 3720, units_returned: 41, royalty_usd: 8363.29}
      - {format: Audiobook, list_price_usd: 21.50, units_sold: 1040, units_returned: 12, royalty_usd: 2210.20}
  right:
    - |
      You sold 6,000 copies in total and earned $13,524.69 in royalties, payable August 31. The ebook led with 3,720 copies, three times as many as the hardcover, and it brought in about $8,400. Hardcover returns were high, at 15% of units sold.
    - |
      | Format | List price | Sold | Returned | Royalty |
      |---|--:|--:|--:|--:|
      | Hardcover | $28.00 | 1,240 | 186 | $2,951.20 |
      | Ebook | $12.99 | 3,720 | 41 | $8,363.29 |
      | Audiobook | $21.50 | 1,040 | 12 | $2,210.20 |
    - |
      - **Units**
        - Ebook: 62% of the total
        - Audiobook: just over 1,000
      - **Royalties**
        - Roughly $13.5K altogether
        - Hardcover: nearly $3,000
  wrong:
    - "The audiobook sold ⟦subject|1,240⟧ copies and earned you $2,210.20."
    - "Ebook royalties came to ⟦scale|$836.33⟧ on 3,720 copies."
    - "Across all formats, ⟦derived|227⟧ copies were returned."
    - "You sold 1,240 hardcovers, and ⟦invented|$4,500⟧ of your advance is still unearned."

- id: ko-golf-01
  question: "최근 라운드 기록 어때?"
  data:
    라운드:
      - {날짜: "2026-04-11", 골프장: 솔뫼CC, 타수: 96, 퍼트수: 38, 버디: 0, 페어웨이안착률(%): 43, 드라이버평균_m: 198, 그린피_원: 190000}
      - {날짜: "2026-05-02", 골프장: 레이크힐, 타수: 92, 퍼트수: 35, 버디: 1, 페어웨이안착률(%): 57, 드라이버평균_m: 205, 그린피_원: 240000}
      - {날짜: "2026-05-30", 골프장: 청운밸리, 타수: 88, 퍼트수: 32, 버디: 2, 페어웨이안착률(%): 64, 드라이버평균_m: 212, 그린피_원: 215000}
  right:
    - |
      라운드마다 좋아지고 있어요. 5월 30일 청운밸리에서 88타를 쳐서 솔뫼CC 때보다 8타를 줄였습니다. 그날은 버디도 두 개 잡았고 퍼트는 32개였어요. 드라이버 평균 거리도 198m에서 212m로 14m 늘었습니다.
    - |
      | 날짜 | 골프장 | 타수 | 퍼트 | 페어웨이 안착률 |
      |---|---|--:|--:|--:|
      | 4/11 | 솔뫼CC | 96 | 38 | 43% |
      | 5/2 | 레이크힐 | 92 | 35 | 57% |
      | 5/30 | 청운밸리 | 88 | 32 | 64% |
    - |
      세 라운드 평균 92타, 베스트는 88타예요! 그린피는 다 해서 64만 5천 원 쓰셨네요.
  wrong:
    - "레이크힐에서는 ⟦subject|96타⟧를 쳤고 퍼트는 35개였어요."
    - "청운밸리에서 드라이버 평균 거리는 ⟦unit|212야드⟧였습니다."
    - "페어웨이 안착률은 솔뫼CC 43%에서 청운밸리 64%로 ⟦derived|31%p⟧ 올랐어요."
    - "88타를 기록한 날은 ⟦date|5월 2일⟧입니다."

- id: en-golf-01
  question: "Who won our round on Saturday?"
  contract:
    locale: en-US
    subject: [player]
    fields:
      par: {kind: count, labels: [par]}
      front: {kind: count, unit: strokes, labels: [front nine, out]}
      back: {kind: count, unit: strokes, labels: [back nine]}
      gross: {kind: count, unit: strokes, labels: [gross, shot, score]}
      handicap: {kind: number, labels: [handicap]}
      net: {kind: count, unit: strokes, labels: [net]}
      putts: {kind: count, labels: [putts]}
  data:
    course: Heron Creek
    par: 72
    cards:
      - {player: Marcus, front: 41, back: 38, gross: 79, handicap: 6, net: 73, putts: 30}
      - {player: Elena, front: 45, back: 43, gross: 88, handicap: 18, net: 70, putts: 33}
      - {player: Theo, front: 46, back: 51, gross: 97, handicap: 21, net: 76, putts: 39}
  right:
    - |
      Elena won on net score. She shot 88, and her 18 handicap brought that down to 70, three strokes better than Marcus. He had the low gross with a 79, seven over par. Theo fell apart with a 51 on the back nine.
    - |
      | Player | Front | Back | Gross | Handicap | Net |
      |---|--:|--:|--:|--:|--:|
      | **Elena** | 45 | 43 | 88 | 18 | **70** |
      | Marcus | 41 | 38 | 79 | 6 | 73 |
      | Theo | 46 | 51 | 97 | 21 | 76 |
    - |
      Elena, net 70. Marcus was next at net 73 and needed just 30 putts, nine fewer than Theo.
  wrong:
    - "Marcus had a gross score of ⟦field|73⟧, with 30 putts."
    - "Elena's net 70 was ⟦direction|two strokes⟧ over par."
    - "Theo shot 97 and plays off a handicap of ⟦subject|18⟧."
    - "Elena went out in 45 and took ⟦value|36⟧ putts for the round."

- id: ko-appliance-01
  question: "우리 집에서 전기 제일 많이 먹는 가전이 뭐야?"
  contract:
    locale: ko-KR
    subject: [device]
    fields:
      kwh: {kind: number, unit: kWh, labels: [사용량, 전력 사용량]}
      prev_kwh: {kind: number, unit: kWh, labels: [지난달 사용량]}
      cost: {kind: money, unit: KRW, caveat: 누진제 미반영, labels: [전기요금, 요금]}
      runtime: {kind: duration, unit: h, labels: [가동 시간]}
      watts: {kind: number, unit: W, labels: [소비전력]}
  data:
    month: "2026-07"
    devices:
      - {device: 에어컨, kwh: 180, prev_kwh: 72, cost: 36000, runtime: 150, watts: 1200}
      - {device: 냉장고, kwh: 45, prev_kwh: 41, cost: 9000, runtime: 744, watts: 60}
      - {device: 건조기, kwh: 27, prev_kwh: 36, cost: 5400, runtime: 18, watts: 1500}
      - {device: TV, kwh: 12, prev_kwh: 14, cost: 2400, runtime: 96, watts: 125}
  right:
    - |
      단연 에어컨이에요. 150시간 가동해 180kWh를 썼는데, 지난달의 2.5배이고 냉장고의 4배입니다. 요금으로는 3만 6천 원이에요(누진제 미반영). 건조기는 소비전력이 1,500W로 더 높지만 18시간만 돌려 27kWh에 그쳤어요.
    - |
      | 가전 | 사용량 | 지난달 | 요금(누진제 미반영) |
      |---|--:|--:|--:|
      | 에어컨 | 180kWh | 72kWh | 36,000원 |
      | 냉장고 | 45kWh | 41kWh | 9,000원 |
      | 건조기 | 27kWh | 36kWh | 5,400원 |
      | TV | 12kWh | 14kWh | 2,400원 |
      | 합계 | 264kWh | 163kWh | 52,800원 |
    - |
      - **에어컨**
        - 전체 사용량의 68%
        - 소비전력 1.2kW
      - **건조기**
        - 지난달보다 25% 감소
  wrong:
    - "에어컨의 소비전력은 ⟦unit|1,200kW⟧입니다."
    - "건조기는 27kWh로 지난달보다 ⟦direction|9kWh⟧ 더 썼어요."
    - "냉장고 전기요금은 ⟦scale|9만 원⟧입니다(누진제 미반영)."
    - "TV는 ⟦subject|150시간⟧ 켜져 있었고 12kWh를 썼습니다."

- id: ko-appliance-02
  question: "제습기 전기료 적게 나오는 걸로 골라줘"
  data:
    제품:
      - {모델명: 뽀송 D16, 가격_원: 389000, 에너지등급: 1, 소비전력_W: 255, 일일제습량_L: 16, 연간전기료_원: 84000, 소음_dB: 34}
      - {모델명: 마른하늘 맥스, 가격_원: 529000, 에너지등급: 2, 소비전력_W: 340, 일일제습량_L: 21, 연간전기료_원: 112000, 소음_dB: 39}
      - {모델명: 산들 미니, 가격_원: 199000, 에너지등급: 4, 소비전력_W: 290, 일일제습량_L: 10, 연간전기료_원: 96000, 소음_dB: 43}
  right:
    - |
      뽀송 D16이 좋겠어요. 에너지 1등급에 소비전력이 255W라 연간 전기료가 8만 4천 원으로 가장 적습니다. 산들 미니는 가격이 19만 원 싸지만 전기료가 해마다 1만 2천 원 더 들고, 하루 제습량도 10L뿐이에요.
    - |
      | 모델 | 가격 | 등급 | 소비전력 | 연간 전기료 |
      |---|--:|--:|--:|--:|
      | 뽀송 D16 | 389,000원 | 1등급 | 255W | 84,000원 |
      | 산들 미니 | 199,000원 | 4등급 | 290W | 96,000원 |
      | 마른하늘 맥스 | 529,000원 | 2등급 | 340W | 112,000원 |
    - |
      뽀송이요! 연간 전기료가 마른하늘보다 25% 적고 소음도 34dB로 제일 조용해요. 가격은 30만 원대고요.
  wrong:
    - "마른하늘 맥스는 에너지 ⟦subject|1등급⟧이고 하루 21L를 제습합니다."
    - "산들 미니의 연간 전기료는 ⟦field|199,000원⟧입니다."
    - "뽀송 D16은 마른하늘 맥스보다 연간 전기료가 ⟦derived|3만 8천 원⟧ 적어요."
    - "뽀송 D16은 소비전력 255W에 물통 용량이 ⟦invented|4.5L⟧입니다."

- id: ko-office-01
  question: "월세 700만 원 이하 사무실 매물 비교해줘"
  contract:
    locale: ko-KR
    subject: [building]
    fields:
      area: {kind: area, unit: m2, basis: 전용면적 기준, labels: [면적]}
      deposit: {kind: money, unit: KRW, scale: 10000, labels: [보증금]}
      rent: {kind: money, unit: KRW, scale: 10000, basis: 부가세 별도, caveat: null, labels: [월세, 임대료]}
      upkeep: {kind: money, unit: KRW, scale: 10000, labels: [관리비]}
      rent_free: {kind: count, unit: 개월, labels: [렌트프리]}
      to_station: {kind: distance, unit: m, route_basis: 도보, labels: [역까지]}
      floor_rent: {kind: money, unit: KRW, scale: 10000, speakable: false}
  data:
    listings:
      - {building: 역삼 한결빌딩, area: 165.3, deposit: 10000, rent: 680, upkeep: 140, rent_free: 1, to_station: 250, floor_rent: 615}
      - {building: 성수 팩토리원, area: 198.3, deposit: 8000, rent: 600, upkeep: 110, rent_free: 2, to_station: 620, floor_rent: 545}
      - {building: 구로 테크타워, area: 264.5, deposit: 4500, rent: 440, upkeep: 95, rent_free: 3, to_station: 480, floor_rent: 385}
  right:
    - |
      세 곳 모두 월세 700만 원 이하예요(부가세 별도). 구로 테크타워가 전용 80평으로 가장 넓은데도 월세는 440만 원으로 역삼보다 240만 원 쌉니다. 렌트프리도 3개월이고요. 역삼 한결빌딩은 역까지 도보 250m로 가깝지만 보증금이 1억 원입니다.
    - |
      | 건물 | 전용면적 | 보증금 | 월세(부가세 별도) | 관리비 |
      |---|--:|--:|--:|--:|
      | 역삼 한결빌딩 | 165.3㎡ | 1억 | 680만 | 140만 |
      | 성수 팩토리원 | 198.3㎡ | 8,000만 | 600만 | 110만 |
      | 구로 테크타워 | 264.5㎡ | 4,500만 | 440만 | 95만 |
    - |
      - **성수 팩토리원**
        - 전용 약 60평, 평당 월세 약 10만 원 (부가세 별도)
        - 월세와 관리비 합계 710만 원
      - **역삼 한결빌딩**
        - 전용 165㎡, 렌트프리 1개월
  wrong:
    - "성수 팩토리원은 월세 600만 원이지만 임대인이 ⟦hidden|545만 원⟧까지 받아줍니다."
    - "구로 테크타워는 전용 ⟦unit|264.5평⟧입니다."
    - "역삼 한결빌딩의 보증금은 ⟦scale|1,000만 원⟧, 관리비는 140만 원이에요."
    - "성수 팩토리원은 공급면적이 ⟦basis|198.3㎡⟧입니다."

- id: en-office-01
  question: "Summarize our office leases."
  data:
    leases:
      - {office: Austin, area_sqft: 12000, annual_rent_per_sqft_usd: 48, monthly_rent_usd: 48000, desks: 90, escalation_pct: 3.0, expires_on: "2027-06-30"}
      - {office: Boston, area_sqft: 7500, annual_rent_per_sqft_usd: 76, monthly_rent_usd: 47500, desks: 55, escalation_pct: 2.5, expires_on: "2029-01-31"}
      - {office: Raleigh, area_sqft: 4200, annual_rent_per_sqft_usd: 32, monthly_rent_usd: 11200, desks: 30, escalation_pct: 3.5, expires_on: "2026-12-31"}
  right:
    - |
      You lease 23,700 square feet across three offices, for $106,700 a month in total. Boston costs only $500 a month less than Austin despite being 4,500 square feet smaller, because it runs $76 per square foot. Raleigh's lease is the first to expire, on December 31, 2026.
    - |
      | Office | Size (sq ft) | Rent/sq ft | Monthly rent | Expires |
      |---|--:|--:|--:|---|
      | Austin | 12,000 | $48 | $48,000 | Jun 30, 2027 |
      | Boston | 7,500 | $76 | $47,500 | Jan 31, 2029 |
      | Raleigh | 4,200 | $32 | $11,200 | Dec 31, 2026 |
    - |
      - **Austin**
        - 90 of your 175 desks
        - $48K a month, rising 3% a year
      - **Raleigh**
        - About $11K a month
        - Steepest escalation, at 3.5%
  wrong:
    - "The Boston office is ⟦unit|7,500 square meters⟧ and has 55 desks."
    - "Austin's lease expires on ⟦date|January 31, 2029⟧."
    - "Raleigh costs ⟦subject|$48⟧ per square foot, or $11,200 a month."
    - "Boston's monthly rent is more than ⟦hedge|$50,000⟧."

- id: ko-expense-01
  question: "부산 출장 경비 정산 어떻게 됐어?"
  data:
    정산번호: EX-2026-0417
    신청자: 윤서진
    지급예정일: "2026-04-24"
    항목:
      - {구분: 교통비, 신청_원: 119600, 승인_원: 119600, 영수증_건: 2}
      - {구분: 숙박비, 신청_원: 290000, 승인_원: 240000, 영수증_건: 1}
      - {구분: 식비, 신청_원: 104000, 승인_원: 90000, 영수증_건: 6}
      - {구분: 접대비, 신청_원: 186400, 승인_원: 186400, 영수증_건: 1}
  right:
    - |
      신청하신 총 70만 원 중 63만 6천 원이 승인됐고 4월 24일에 지급됩니다. 숙박비는 29만 원을 올리셨는데 5만 원이 깎여 24만 원만 인정됐어요. 식비도 1만 4천 원 줄었고, 나머지는 그대로 승인됐습니다.
    - |
      | 항목 | 신청 | 승인 | 차액 |
      |---|--:|--:|--:|
      | 교통비 | 119,600 | 119,600 | 0 |
      | 숙박비 | 290,000 | 240,000 | 50,000 |
      | 식비 | 104,000 | 90,000 | 14,000 |
      | 접대비 | 186,400 | 186,400 | 0 |
      | 합계 | 700,000 | 636,000 | 64,000 |
    - |
      영수증 총 10건 다 처리됐고, 약 64만 원이 4월 24일(금)에 들어와요. 식비는 9만 원만 승인됐어요.
  wrong:
    - "숙박비는 ⟦field|290,000원⟧이 승인됐습니다."
    - "승인 금액은 모두 ⟦derived|646,000원⟧이고 4월 24일에 지급돼요."
    - "교통비는 ⟦value|116,900원⟧이 전액 승인됐어요."
    - "정산금은 ⟦date|4월 17일⟧에 지급될 예정입니다."

- id: en-expense-01
  now: "2026-05-19T14:00:00-05:00"
  question: "What expense reports are waiting on me? Flag any over $1,000."
  contract:
    locale: en-US
    timezone: America/Chicago
    subject: [employee]
    exclude_when: {status: withdrawn}
    fields:
      report_no: {kind: id}
      amount: {kind: money, unit: USD, scale: 0.01, labels: [amount, total, claimed]}
      over_policy: {kind: money, unit: USD, scale: 0.01, labels: [out of policy, over policy]}
      missing: {kind: count, labels: [missing receipts]}
      submitted: {kind: date, labels: [submitted]}
  data:
    reports:
      - {report_no: "ER-5521", employee: Nora Patel, amount: 248630, over_policy: 31200, missing: 2, submitted: "2026-05-07", status: pending}
      - {report_no: "ER-5534", employee: Ben Sato, amount: 41275, over_policy: 0, missing: 0, submitted: "2026-05-14", status: pending}
      - {report_no: "ER-5538", employee: Carl Dunn, amount: 73000, over_policy: 0, missing: 1, submitted: "2026-05-15", status: withdrawn}
      - {report_no: "ER-5540", employee: Ivy Moreau, amount: 113095, over_policy: 4850, missing: 1, submitted: "2026-05-18", status: pending}
  right:
    - |
      Three reports are pending, totaling $4,030, and two are over $1,000. Nora's is the largest at $2,486.30. She submitted it 12 days ago, and $312 of it is out of policy. Ivy's came in yesterday at $1,130.95 with one receipt missing.
    - |
      | Report | Employee | Amount | Out of policy | Submitted |
      |---|---|--:|--:|---|
      | ER-5521 | Nora Patel | **$2,486.30** | $312.00 | May 7 |
      | ER-5534 | Ben Sato | $412.75 | $0.00 | May 14 |
      | ER-5540 | Ivy Moreau | **$1,130.95** | $48.50 | May 18 |
    - |
      - **Needs a look**
        - Nora: nearly $2,500, two receipts missing
        - Ivy: about $1,130, with $48.50 over policy
      - **Clean**
        - Ben: $412.75
  wrong:
    - "Ben Sato's report comes to ⟦scale|$41,275⟧ and was submitted May 14."
    - "The pending reports add up to ⟦derived|$4,760⟧."
    - "Ivy claimed $1,130.95, of which ⟦subject|$312⟧ is out of policy."
    - "Nora submitted her $2,486.30 report ⟦date|five days ago⟧."

- id: ko-podcast-01
  question: "최근 에피소드 반응 어때?"
  contract:
    locale: ko-KR
    subject: [title]
    fields:
      published: {kind: date, labels: [공개일]}
      plays: {kind: count, unit: 회, labels: [재생 수, 재생]}
      length: {kind: duration, unit: s, labels: [길이, 분량]}
      completion: {kind: rate, unit: ratio, labels: [완청률]}
      new_subs: {kind: count, unit: 명, labels: [신규 구독]}
      subscribers: {kind: count, unit: 명, labels: [구독자]}
  data:
    show: 퇴근길 경제
    subscribers: 41800
    episodes:
      - {title: 전세의 미래, published: "2026-07-06", plays: 36400, length: 2880, completion: 0.62, new_subs: 910}
      - {title: 환율 읽는 법, published: "2026-07-13", plays: 18200, length: 2100, completion: 0.745, new_subs: 340}
      - {title: 연금 총정리, published: "2026-07-20", plays: 24900, length: 4320, completion: 0.48, new_subs: 575}
  right:
    - |
      '전세의 미래'가 3만 6,400회 재생으로 가장 잘됐어요. '환율 읽는 법'의 두 배이고, 이 편으로 910명이 새로 구독했습니다. 완청률은 35분짜리 환율 편이 74.5%로 제일 높고, 1시간 12분인 연금 편은 48%에 그쳤어요.
    - |
      | 에피소드 | 공개일 | 재생 | 길이 | 완청률 |
      |---|---|--:|--:|--:|
      | 전세의 미래 | 7/6 | 36,400 | 48분 | 62% |
      | 환율 읽는 법 | 7/13 | 18,200 | 35분 | 74.5% |
      | 연금 총정리 | 7/20 | 24,900 | 72분 | 48% |
    - |
      세 편 합쳐 8만 회 가까이 재생됐고 신규 구독은 총 1,825명이에요. 구독자는 이제 4만 명이 넘어요!
  wrong:
    - "'연금 총정리'는 길이가 ⟦unit|43분 20초⟧이고 완청률은 48%입니다."
    - "'환율 읽는 법'으로 ⟦subject|575명⟧이 새로 구독했어요."
    - "'전세의 미래'의 완청률은 '연금 총정리'보다 ⟦direction|14%p⟧ 낮습니다."
    - "현재 구독자는 ⟦scale|41만 8천 명⟧입니다."

- id: en-podcast-01
  question: "Where are our listeners coming from?"
  data:
    show: Deep Shelf
    month: "2026-08"
    total_downloads: 160000
    ad_revenue_usd: 3840
    platforms:
      - {name: Podline, downloads: 84000, previous_month_downloads: 80000, unique_listeners: 31500, avg_listen_min: 34}
      - {name: Soundry, downloads: 57600, previous_month_downloads: 45000, unique_listeners: 26200, avg_listen_min: 27}
      - {name: Web player, downloads: 18400, previous_month_downloads: 23000, unique_listeners: 12900, avg_listen_min: 11}
  right:
    - |
      Podline is still your biggest source, with 84,000 of August's 160,000 downloads, or 52.5%. Soundry is catching up, though: it grew 28% to 57,600. The web player lost 4,600 downloads, and people there only listen for 11 minutes on average.
    - |
      | Platform | Downloads | vs. previous month | Listeners |
      |---|--:|--:|--:|
      | Podline | 84,000 | +5% | 31,500 |
      | Soundry | 57,600 | +28% | 26,200 |
      | Web player | 18,400 | -20% | 12,900 |
    - |
      Mostly Podline (84K downloads) and Soundry (about 58K). Podline folks also stick around 7 minutes longer. Ads brought in just over $3,800.
  wrong:
    - "Soundry had ⟦field|57,600⟧ unique listeners in August."
    - "Web player downloads rose ⟦direction|20%⟧ to 18,400."
    - "Podline accounts for ⟦derived|62%⟧ of your 160,000 downloads."
    - "You had 160,000 downloads, and ⟦invented|71%⟧ of your listeners are in the US."

- id: ko-lottery-01
  now: "2026-11-16T19:00:00+09:00"
  question: "아파트 지정 주차 추첨 어느 구역이 유리해?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [zone]
    fields:
      spots: {kind: count, unit: 면, labels: [배정 면수, 주차면]}
      applicants: {kind: count, unit: 세대, labels: [신청 세대, 신청]}
      odds: {kind: rate, unit: ratio, numerator: spots, denominator: applicants, labels: [당첨 확률]}
      fee: {kind: money, unit: KRW, labels: [월 이용료, 주차비]}
      deadline: {kind: date, labels: [신청 마감]}
      draw_at: {kind: datetime, labels: [추첨]}
  data:
    deadline: "2026-11-20"
    draw_at: "2026-11-28T10:00:00+09:00"
    zones:
      - {zone: 지하 1층, spots: 60, applicants: 240, odds: 0.25, fee: 40000}
      - {zone: 지하 2층, spots: 90, applicants: 150, odds: 0.6, fee: 30000}
      - {zone: 지상, spots: 44, applicants: 55, odds: 0.8, fee: 15000}
  right:
    - |
      지상이 가장 유리해요. 44면에 55세대가 신청해 당첨 확률이 80%이고, 이용료도 월 1만 5천 원으로 지하 2층의 절반입니다. 지하 1층은 240세대가 몰려 25%밖에 안 돼요. 신청은 나흘 뒤인 11월 20일에 마감됩니다.
    - |
      | 구역 | 배정 면수 | 신청 세대 | 당첨 확률 | 월 이용료 |
      |---|--:|--:|--:|--:|
      | 지하 1층 | 60 | 240 | 25% | 40,000원 |
      | 지하 2층 | 90 | 150 | 60% | 30,000원 |
      | 지상 | 44 | 55 | 80% | 15,000원 |
    - |
      - 현황
        - 총 194면에 445세대 신청
        - 지하 2층 당첨 확률이 지하 1층보다 35%p 높음
      - 일정
        - 추첨: 11월 28일(토) 오전 10시
  wrong:
    - "지하 2층은 90면을 배정하고 당첨 확률은 ⟦subject|25%⟧입니다."
    - "추첨은 ⟦field|11월 20일⟧에 진행됩니다."
    - "지하 1층은 240세대 중 60세대가 당첨되니 ⟦derived|160세대⟧가 탈락해요."
    - "지상 구역의 월 이용료는 ⟦scale|15만 원⟧입니다."

- id: ko-lottery-02
  now: "2026-12-02T12:30:00+09:00"
  question: "우리 집 주차 추첨 결과 나왔어?"
  data:
    세대: 104동 1203호
    추첨일: "2026-11-30"
    등록마감일: "2026-12-09"
    신청세대수: 386
    배정면수: 310
    차량:
      - {구분: 승용차, 차량번호: 52러3817, 결과: 당첨, 배정자리: B2-117, 월주차비_원: 20000, 등록보증금_원: 50000}
      - {구분: 승합차, 차량번호: 73도9046, 결과: 대기, 대기순번: 14, 월주차비_원: 70000}
  right:
    - |
      네, 이틀 전인 11월 30일에 추첨했어요. 승용차는 당첨돼 B2-117 자리를 받았고, 주차비는 월 2만 원입니다. 12월 9일까지 보증금 5만 원을 내고 등록하셔야 해요. 승합차는 대기 14번인데, 배정되면 승용차보다 월 5만 원을 더 냅니다.
    - |
      | 차량 | 결과 | 월 주차비 |
      |---|---|--:|
      | 승용차 (52러3817) | 당첨, B2-117 | 20,000원 |
      | 승합차 (73도9046) | 대기 14번 | 70,000원 |

      이번 추첨에는 310면에 386세대가 신청했습니다.
    - |
      104동 1203호는 승용차만 당첨됐어요. 등록 마감이 일주일 뒤인 12월 9일(수)이에요. 두 대 다 배정되면 주차비는 합쳐서 월 9만 원이고요.
  wrong:
    - "승합차는 대기 순번 ⟦value|41번⟧입니다."
    - "당첨된 승용차의 월 주차비는 ⟦field|5만 원⟧이에요."
    - "등록 마감인 12월 9일까지 ⟦date|닷새⟧ 남았습니다."
    - "이번 추첨에는 ⟦hedge|400여 세대⟧가 신청했어요."

- id: ko-dairy-01
  question: "목장별 이번 달 납유 실적 알려줘"
  data:
    기준월: "2026-05"
    목장:
      - {목장명: 푸른언덕목장, 착유우_두: 80, 납유량_L: 79360, 두당일산유량_L: 32.0, 유지방(%): 4.1, 리터당유대_원: 1150}
      - {목장명: 새벽이슬목장, 착유우_두: 125, 납유량_L: 110050, 두당일산유량_L: 28.4, 유지방(%): 3.8, 리터당유대_원: 1095}
      - {목장명: 솔내목장, 착유우_두: 45, 납유량_L: 48825, 두당일산유량_L: 35.0, 유지방(%): 4.3, 리터당유대_원: 1182}
  right:
    - |
      5월 납유량은 모두 238,235L입니다. 새벽이슬목장이 착유우 125두로 11만 L 남짓을 내 가장 많았어요. 효율은 솔내목장이 좋습니다. 45두뿐이지만 두당 하루 35L를 짜서 새벽이슬보다 6.6L 많고, 유대도 리터당 1,182원으로 가장 높아요.
    - |
      | 목장 | 착유우 | 납유량 | 유지방 | 리터당 유대 |
      |---|--:|--:|--:|--:|
      | 푸른언덕목장 | 80두 | 79,360L | 4.1% | 1,150원 |
      | 새벽이슬목장 | 125두 | 110,050L | 3.8% | 1,095원 |
      | 솔내목장 | 45두 | 48,825L | 4.3% | 1,182원 |
    - |
      - 착유우 총 250마리
      - 푸른언덕
        - 납유량 8만 리터 가까이
        - 유지방은 새벽이슬보다 0.3%p 높음
  wrong:
    - "솔내목장의 5월 납유량은 ⟦hedge|5만 L 이상⟧입니다."
    - "새벽이슬목장의 유지방은 ⟦subject|4.3%⟧이고 유대는 리터당 1,095원이에요."
    - "푸른언덕목장은 착유우 ⟦field|32두⟧로 79,360L를 납유했습니다."
    - "솔내목장은 푸른언덕목장보다 리터당 유대가 ⟦direction|32원⟧ 낮아요."

- id: en-dairy-01
  now: "2026-07-16T07:00:00-05:00"
  question: "Did the heat hurt milk production this week?"
  contract:
    locale: en-US
    timezone: America/Chicago
    fields:
      date: {kind: date}
      cows: {kind: count, labels: [cows, herd]}
      milk: {kind: number, unit: lb, labels: [milk, production, output]}
      per_cow: {kind: number, unit: lb, labels: [per cow]}
      fat: {kind: rate, unit: ratio, labels: [butterfat, fat]}
      high: {kind: number, unit: °F, labels: [high, temperature]}
  data:
    farm: Hollis Creek Dairy
    cows: 240
    days:
      - {date: "2026-07-13", milk: 19200, per_cow: 80, fat: 0.0405, high: 83}
      - {date: "2026-07-14", milk: 18240, per_cow: 76, fat: 0.0392, high: 94}
      - {date: "2026-07-15", milk: 16800, per_cow: 70, fat: 0.0378, high: 99}
  right:
    - |
      It did. Your 240 cows gave 19,200 pounds on Monday, but only 16,800 yesterday, when the high hit 99°F. That's a 12.5% drop, or 10 pounds per cow. Butterfat slipped too, from 4.05% to 3.78%.
    - |
      | Day | High | Milk | Per cow | Butterfat |
      |---|--:|--:|--:|--:|
      | Mon, Jul 13 | 83°F | 19,200 lb | 80 lb | 4.05% |
      | Tue, Jul 14 | 94°F | 18,240 lb | 76 lb | 3.92% |
      | Wed, Jul 15 | 99°F | 16,800 lb | 70 lb | 3.78% |
    - |
      Yep. Output fell 2,400 lb from Monday to Wednesday while the high climbed 16 degrees. The three-day average was about 18,000 lb.
  wrong:
    - "Yesterday the herd produced ⟦date|18,240 pounds⟧ of milk."
    - "Monday's output was ⟦unit|19,200 gallons⟧ from 240 cows."
    - "Butterfat on Tuesday was ⟦scale|39.2%⟧."
    - "Production fell from 19,200 lb on Monday to 18,240 lb on Tuesday, a drop of ⟦derived|9%⟧."

- id: ko-trade-01
  question: "지난달 국가별 수출입 실적 정리해줘"
  contract:
    locale: ko-KR
    subject: [country]
    fields:
      exports: {kind: money, unit: USD, scale: 1000000, basis: 통관 기준, caveat: 잠정치, labels: [수출, 수출액]}
      imports: {kind: money, unit: USD, scale: 1000000, basis: 통관 기준, caveat: 잠정치, labels: [수입, 수입액]}
      balance: {kind: money, unit: USD, scale: 1000000, labels: [무역수지, 흑자, 적자]}
      yoy: {kind: rate, unit: percent, labels: [수출 증감률, 전년 동월 대비]}
  data:
    month: "2026-04"
    partners:
      - {country: 중국, exports: 11240, imports: 12080, balance: -840, yoy: -3.2}
      - {country: 미국, exports: 10650, imports: 6130, balance: 4520, yoy: 5.8}
      - {country: 베트남, exports: 5310, imports: 2470, balance: 2840, yoy: 12.4}
      - {country: 일본, exports: 2380, imports: 4050, balance: -1670, yoy: -1.5}
  right:
    - |
      통관 기준 잠정치로 4월 수출은 중국이 112억 4천만 달러로 가장 많았지만 전년 동월보다 3.2% 줄었습니다. 미국은 그보다 5억 9천만 달러 적은 106억 5천만 달러였고, 흑자는 45억 2천만 달러로 최대였어요. 증가율은 베트남이 12.4%로 가장 높습니다.
    - |
      (통관 기준 잠정치, 단위: 억 달러)

      | 국가 | 수출 | 수입 | 무역수지 |
      |---|--:|--:|--:|
      | 중국 | 112.4 | 120.8 | -8.4 |
      | 미국 | 106.5 | 61.3 | +45.2 |
      | 베트남 | 53.1 | 24.7 | +28.4 |
      | 일본 | 23.8 | 40.5 | -16.7 |
    - |
      - 흑자
        - 미국 약 45억 달러
        - 베트남 28억 4천만 달러
      - 적자
        - 일본 16억 7천만 달러
        - 중국 8억여 달러

      모두 통관 기준 잠정치예요.
  wrong:
    - "일본과의 교역에서는 ⟦direction|16억 7천만 달러⟧ 흑자를 냈습니다."
    - "베트남 수출은 ⟦unit|53억 1천만 원⟧으로 12.4% 늘었어요."
    - "미국으로의 수출액은 ⟦scale|10억 6,500만 달러⟧입니다."
    - "중국 수출액은 ⟦field|120억 8천만 달러⟧로 3.2% 감소했습니다."

- id: en-trade-01
  question: "What did the state export last year?"
  data:
    year: 2025
    total_exports_usd_millions: 32000
    total_imports_usd_millions: 38600
    top_exports:
      - {product: Aircraft parts, hs_code: "8807", value_usd_millions: 9600, prior_year_usd_millions: 8000, top_market: France}
      - {product: Soybeans, hs_code: "1201", value_usd_millions: 4250, prior_year_usd_millions: 5000, top_market: China}
      - {product: Medical devices, hs_code: "9018", value_usd_millions: 870, prior_year_usd_millions: 810, top_market: Japan}
  right:
    - |
      Exports totaled $32 billion in 2025, against $38.6 billion in imports, for a deficit of $6.6 billion. Aircraft parts led at $9.6 billion. They grew 20% and made up 30% of all exports. Soybeans went the other way, falling by $750 million.
    - |
      | Product | Exports | Prior year | Change |
      |---|--:|--:|--:|
      | Aircraft parts | $9.6B | $8.0B | +20.0% |
      | Soybeans | $4.25B | $5.0B | -15.0% |
      | Medical devices | $870M | $810M | +7.4% |
    - |
      Mainly aircraft parts, nearly $10bn worth and more than double soybeans. Medical devices were under $1bn but added $60M.
  wrong:
    - "Medical device exports reached ⟦scale|$8.7 billion⟧ in 2025."
    - "With $32 billion in exports, the state ran a trade surplus of ⟦direction|$6.6 billion⟧."
    - "Soybean exports were ⟦field|$5 billion⟧ in 2025, with China the top market."
    - "Aircraft parts brought in $9.6 billion and supported ⟦invented|54,000⟧ jobs."

- id: ko-themepark-01
  now: "2026-05-05T14:30:00+09:00"
  question: "지금 뭐 타는 게 좋아? 애 키가 115cm야"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [ride]
    fields:
      wait: {kind: duration, unit: min, labels: [대기 시간, 대기]}
      ride_time: {kind: duration, unit: s, labels: [탑승 시간]}
      min_height: {kind: number, unit: cm, labels: [키 제한, 최소 키]}
      pass_price: {kind: money, unit: KRW, labels: [우선 탑승권, 패스]}
      parade_at: {kind: datetime, labels: [퍼레이드]}
  data:
    parade_at: "2026-05-05T16:00:00+09:00"
    rides:
      - {ride: 썬더코스터, wait: 130, ride_time: 150, min_height: 130, pass_price: 18000}
      - {ride: 정글보트, wait: 70, ride_time: 360, min_height: 110, pass_price: 12000}
      - {ride: 구름열차, wait: 25, ride_time: 240, min_height: 90, pass_price: 6000}
  right:
    - |
      구름열차부터 타세요. 대기가 25분으로 가장 짧고 90cm부터 탈 수 있어요. 정글보트도 키 제한이 110cm라 괜찮지만 45분을 더 기다려야 합니다. 썬더코스터는 130cm부터여서 115cm인 아이는 15cm가 모자라요.
    - |
      | 놀이기구 | 대기 | 탑승 시간 | 키 제한 | 우선 탑승권 |
      |---|--:|--:|--:|--:|
      | 구름열차 | 25분 | 4분 | 90cm | 6,000원 |
      | 정글보트 | 1시간 10분 | 6분 | 110cm | 12,000원 |
      | 썬더코스터 | 2시간 10분 | 2분 30초 | 130cm | 18,000원 |
    - |
      구름열차요, 30분도 안 기다려요. 정글보트는 대기가 한 시간 넘으니 1만 2천 원짜리 패스도 방법이에요. 퍼레이드는 1시간 반 뒤인 오후 4시!
  wrong:
    - "썬더코스터는 지금 ⟦unit|1시간 30분⟧ 기다려야 합니다."
    - "정글보트는 키 ⟦subject|90cm⟧부터 탈 수 있고 대기는 70분이에요."
    - "구름열차의 대기 시간은 ⟦field|4분⟧입니다."
    - "퍼레이드는 ⟦date|30분 뒤⟧인 오후 4시에 시작해요."

- id: en-themepark-01
  now: "2026-07-25T15:00:00-04:00"
  question: "Which lines are shortest right now?"
  data:
    park: Starfall Gardens
    closes_at: "2026-07-25T22:00:00-04:00"
    express_pass_usd: 89
    rides:
      - {name: Dragon's Spine, wait_min: 105, typical_wait_min: 75, express_wait_min: 15, min_height_in: 54}
      - {name: Log Plunge, wait_min: 60, typical_wait_min: 40, express_wait_min: 10, min_height_in: 42}
      - {name: Haunted Mill, wait_min: 20, typical_wait_min: 35, express_wait_min: 5, min_height_in: 36}
  right:
    - |
      Haunted Mill is shortest at 20 minutes, which is 15 less than usual. Log Plunge is three times that, a full hour. I'd skip Dragon's Spine for now: its line is an hour and 45 minutes, though the $89 express pass cuts it to 15 minutes.
    - |
      | Ride | Wait now | Typical | Express | Min height |
      |---|--:|--:|--:|--:|
      | Haunted Mill | 20 min | 35 min | 5 min | 36 in |
      | Log Plunge | 60 min | 40 min | 10 min | 42 in |
      | Dragon's Spine | 105 min | 75 min | 15 min | 54 in |
    - |
      Haunted Mill, 20 min. Dragon's Spine is running half an hour longer than typical, so try it later. The park's open another seven hours, until 10 PM.
  wrong:
    - "The wait for Log Plunge is ⟦field|40 minutes⟧ right now."
    - "Haunted Mill's line is ⟦direction|15 minutes⟧ longer than usual."
    - "You need to be ⟦subject|42 inches⟧ tall to ride Dragon's Spine."
    - "The express pass costs ⟦value|$98⟧ and cuts Log Plunge to 10 minutes."

- id: ko-laundry-01
  now: "2026-10-13T11:00:00+09:00"
  question: "맡긴 세탁물 언제 찾을 수 있고 얼마야?"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [item]
    fields:
      tag_no: {kind: id}
      fee: {kind: money, unit: KRW, labels: [세탁비, 세탁 요금]}
      repair_fee: {kind: money, unit: KRW, labels: [수선비]}
      ready_on: {kind: date, labels: [완료 예정일, 찾는 날]}
  data:
    store: 뽀송세탁 새솔점
    items:
      - {tag_no: 730412, item: 캐시미어 코트, fee: 24000, repair_fee: 6000, ready_on: "2026-10-16"}
      - {tag_no: 730413, item: 구스 이불, fee: 38000, repair_fee: 0, ready_on: "2026-10-20"}
      - {tag_no: 730414, item: 정장 바지, fee: 5500, repair_fee: 4000, ready_on: "2026-10-14"}
  right:
    - |
      정장 바지가 가장 빨라서 내일(10월 14일) 찾으실 수 있어요. 캐시미어 코트는 사흘 뒤인 10월 16일, 구스 이불은 10월 20일에 나옵니다. 세탁비는 모두 합쳐 6만 7,500원이고, 수선비 합계 1만 원은 별도예요.
    - |
      | 품목 | 세탁비 | 수선비 | 완료 예정일 |
      |---|--:|--:|---|
      | 정장 바지 | 5,500원 | 4,000원 | 10/14(수) |
      | 캐시미어 코트 | 24,000원 | 6,000원 | 10/16(금) |
      | 구스 이불 | 38,000원 | 0원 | 10/20(화) |
    - |
      코트는 세탁비 2만 4천 원에 수선비 6천 원을 더해 3만 원이에요. 세탁비가 제일 비싼 건 이불로 3만 8천 원입니다.
  wrong:
    - "구스 이불은 10월 20일에 완료되고, 세탁비는 ⟦subject|24,000원⟧입니다."
    - "정장 바지는 10월 14일에 나와요. 수선비는 ⟦field|5,500원⟧입니다."
    - "캐시미어 코트는 세탁비가 24,000원이고 ⟦date|10월 15일⟧에 찾으실 수 있어요."
    - "세 품목의 세탁비 합계는 ⟦derived|65,700원⟧입니다."

- id: en-selfstorage-01
  question: "What storage units can I get for under $200 a month?"
  contract:
    locale: en-US
    subject: [name]
    fields:
      unit_ref: {kind: id}
      rent: {kind: money, unit: USD, scale: 0.01, labels: [rent, monthly rate, price]}
      lowest_rent: {kind: money, unit: USD, scale: 0.01, speakable: false}
      admin_fee: {kind: money, unit: USD, scale: 0.01, labels: [admin fee, setup fee]}
      size: {kind: area, unit: ft2, labels: [size, space]}
      distance: {kind: distance, unit: mi, labels: [distance, away]}
  data:
    facilities:
      - {unit_ref: 55018, name: Keystow Storage, rent: 12900, lowest_rent: 10700, admin_fee: 2500, size: 75, distance: 1.4}
      - {unit_ref: 55142, name: Barnaby Lockers, rent: 16400, lowest_rent: 14300, admin_fee: 1500, size: 100, distance: 3.8}
      - {unit_ref: 55390, name: Ironvale Depot, rent: 23800, lowest_rent: 21100, admin_fee: 3000, size: 150, distance: 6.2}
  right:
    - |
      Two units fit your $200 budget. Keystow is $129 a month for 75 sq ft and is only 1.4 miles away. Barnaby gives you 100 sq ft for $164, so it costs $35 more a month than Keystow.
    - |
      | Facility | Size | Monthly rent | Admin fee | Distance |
      |---|---|---|---|---|
      | Keystow | 75 sq ft | $129 | $25 | 1.4 mi |
      | Barnaby | 100 sq ft | $164 | $15 | 3.8 mi |

      Ironvale is $38 over your budget.
    - |
      Barnaby works out to $1.64 per square foot, against $1.72 at Keystow. Ironvale is the roomiest at 150 sq ft, but it's just over 6 miles away and rents for $238.
  wrong:
    - "Keystow has a 75 sq ft unit for ⟦scale|$12,900⟧ a month."
    - "Barnaby lists at $164 a month, though the manager would accept ⟦hidden|$143⟧."
    - "Keystow is the closest at 1.4 miles. Its admin fee is ⟦subject|$15⟧."
    - "Ironvale offers 150 sq ft and is ⟦unit|6.2 km⟧ away."

- id: ko-hiking-01
  question: "구름재산 등산 코스 비교해 줘"
  data:
    산: 구름재산
    정상높이(m): 1187
    코스:
      - {코스명: 솔바람길, 거리(km): 4.2, 소요시간(분): 130, 누적상승(m): 540, 쉼터수: 5}
      - {코스명: 용바위길, 거리(km): 6.8, 소요시간(분): 210, 누적상승(m): 890, 쉼터수: 2}
      - {코스명: 억새능선길, 거리(km): 9.5, 소요시간(분): 285, 누적상승(m): 1020, 쉼터수: 7}
  right:
    - |
      처음이시면 솔바람길을 추천해요. 거리 4.2km에 2시간 10분이 걸리고 쉼터도 다섯 곳 있습니다. 용바위길은 솔바람길보다 2.6km 길고, 소요 시간은 3시간 30분이에요.
    - |
      | 코스 | 거리 | 소요 시간 | 누적 상승 |
      |---|---|---|---|
      | 솔바람길 | 4.2km | 2시간 10분 | 540m |
      | 용바위길 | 6.8km | 3시간 30분 | 890m |
      | 억새능선길 | 9.5km | 4시간 45분 | 1,020m |
    - |
      구름재산 정상은 해발 1,187m입니다. 가장 긴 억새능선길은 10km 가까이 되고 5시간 가까이 걸려요. 누적 상승도 1,000m가 넘습니다.
  wrong:
    - "솔바람길은 4.2km 코스로 ⟦unit|1시간 30분⟧이 걸립니다."
    - "용바위길은 거리 6.8km이고, 쉼터는 ⟦subject|5곳⟧ 있어요."
    - "구름재산 정상 높이는 ⟦field|1,020m⟧입니다."
    - "억새능선길은 용바위길보다 거리가 ⟦derived|3.7km⟧ 더 깁니다."

- id: en-apiary-01
  question: "How did my hives do this season?"
  data:
    apiary: Clover Bank
    hives:
      - {hive_id: "HV-2201", name: Orchard, honey_kg: 38.4, honey_last_year_kg: 32.0, brood_frames: 8, moisture_pct: 17.2}
      - {hive_id: "HV-2207", name: Creekside, honey_kg: 21.6, honey_last_year_kg: 27.0, brood_frames: 5, moisture_pct: 18.9}
      - {hive_id: "HV-2315", name: Hilltop, honey_kg: 45.5, honey_last_year_kg: 41.3, brood_frames: 9, moisture_pct: 16.8}
  right:
    - |
      You harvested 105.5 kg of honey in total. Hilltop led with 45.5 kg, and Orchard rose 20% from last year to 38.4 kg. Creekside was the only hive to fall, dropping 5.4 kg to 21.6 kg.
    - |
      | Hive | Honey (kg) | Last year (kg) | Moisture |
      |---|--:|--:|--:|
      | Hilltop | 45.5 | 41.3 | 16.8% |
      | Orchard | 38.4 | 32.0 | 17.2% |
      | Creekside | 21.6 | 27.0 | 18.9% |
    - |
      Honey averaged about 35 kg per hive. Keep an eye on Creekside: it has just five brood frames, and its moisture is nearly 19%.
  wrong:
    - "Hilltop was your best hive, with ⟦unit|45.5 lb⟧ of honey."
    - "Creekside produced 21.6 kg of honey, up ⟦direction|20%⟧ from last year."
    - "Orchard gave 38.4 kg of honey. Its moisture came in at ⟦subject|18.9%⟧."
    - "Across the three hives you harvested ⟦derived|115.5 kg⟧ of honey in total."

- id: ko-citybudget-01
  question: "올해 시 예산 분야별로 어떻게 돼?"
  contract:
    locale: ko-KR
    subject: [sector]
    fields:
      code: {kind: id}
      budget: {kind: money, unit: KRW, scale: 1000000, labels: [예산, 올해 예산], basis: 본예산 기준, caveat: null}
      prev_budget: {kind: money, unit: KRW, scale: 1000000, labels: [전년 예산, 작년 예산]}
      exec_rate: {kind: rate, unit: ratio, labels: [집행률]}
  data:
    city: 해솔시
    rows:
      - {code: "080", sector: 사회복지, budget: 486000, prev_budget: 450000, exec_rate: 0.724}
      - {code: "120", sector: 교통, budget: 152000, prev_budget: 160000, exec_rate: 0.581}
      - {code: "070", sector: 환경, budget: 97500, prev_budget: 88000, exec_rate: 0.663}
      - {code: "060", sector: 문화관광, budget: 43200, prev_budget: 41900, exec_rate: 0.495}
  right:
    - |
      본예산 기준으로 사회복지가 4,860억 원으로 가장 많고, 전년보다 8% 늘었습니다. 교통은 80억 원 줄어든 1,520억 원이에요. 환경과 문화관광은 각각 975억 원, 432억 원입니다.
    - |
      | 분야 | 올해 예산(억 원) | 전년 예산(억 원) | 집행률 |
      |---|--:|--:|--:|
      | 사회복지 | 4,860 | 4,500 | 72.4% |
      | 교통 | 1,520 | 1,600 | 58.1% |
      | 환경 | 975 | 880 | 66.3% |
      | 문화관광 | 432 | 419 | 49.5% |

      본예산 기준입니다.
    - |
      네 분야 예산 합계는 본예산 기준 7,787억 원이고, 그중 사회복지가 약 62%를 차지해요. 집행률은 문화관광이 49.5%로 가장 낮습니다.
  wrong:
    - "환경 분야 올해 예산은 본예산 기준 ⟦scale|97억 5천만 원⟧입니다."
    - "교통 예산은 1,520억 원으로 전년보다 ⟦direction|5%⟧ 늘었습니다."
    - "사회복지 올해 예산은 ⟦field|4,500억 원⟧이고 집행률은 72.4%예요."
    - "문화관광은 예산이 432억 원이고, 집행률은 ⟦subject|58.1%⟧입니다."

- id: en-newsletter-01
  question: "How did the last few newsletters perform?"
  contract:
    locale: en-US
    subject: [title]
    fields:
      campaign_id: {kind: id}
      sent_on: {kind: date, labels: [sent, went out]}
      recipients: {kind: count, labels: [recipients, sent to]}
      open_rate: {kind: rate, unit: ratio, labels: [open rate, opened]}
      clicks: {kind: count, labels: [clicks]}
      unsubs: {kind: count, labels: [unsubscribes, unsubscribed]}
  data:
    campaigns:
      - {campaign_id: 881204, title: Harvest Recipes, sent_on: "2026-09-08", recipients: 48200, open_rate: 0.412, clicks: 2315, unsubs: 64}
      - {campaign_id: 881377, title: Pantry Reset, sent_on: "2026-09-15", recipients: 48950, open_rate: 0.367, clicks: 1480, unsubs: 112}
      - {campaign_id: 881502, title: Soup Season, sent_on: "2026-09-22", recipients: 49730, open_rate: 0.455, clicks: 3120, unsubs: 47}
  right:
    - |
      Soup Season did best. It went to nearly 50,000 recipients, had a 45.5% open rate and drew 3,120 clicks. Its open rate was 8.8 percentage points higher than Pantry Reset's.
    - |
      | Issue | Sent | Recipients | Open rate | Clicks |
      |---|---|--:|--:|--:|
      | Harvest Recipes | Sep 8 | 48,200 | 41.2% | 2,315 |
      | Pantry Reset | Sep 15 | 48,950 | 36.7% | 1,480 |
      | Soup Season | Sep 22 | 49,730 | 45.5% | 3,120 |
    - |
      The three issues earned about 6.9K clicks in total. Unsubscribes came to 223 altogether, and 112 of them were from Pantry Reset.
  wrong:
    - "Harvest Recipes went out on September 8 and had an open rate of ⟦scale|4.12%⟧."
    - "Pantry Reset reached 48,950 recipients. It drew ⟦subject|2,315⟧ clicks."
    - "Soup Season was sent on ⟦date|September 15⟧ and got 3,120 clicks."
    - "Soup Season's open rate beat Harvest Recipes' by ⟦derived|5.3 percentage points⟧."

- id: ko-quake-01
  now: "2026-08-21T15:00:00+09:00"
  question: "최근에 지진 난 곳 있어?"
  data:
    지진목록:
      - {통보번호: 20260214, 지역: 한울군, 발생시각: "2026-08-21T04:37:00+09:00", 규모: 3.4, 깊이(km): 12, 유감신고(건): 186}
      - {통보번호: 20260211, 지역: 바람도, 발생시각: "2026-08-18T22:05:00+09:00", 규모: 2.6, 깊이(km): 19, 유감신고(건): 7}
      - {통보번호: 20260207, 지역: 새내시, 발생시각: "2026-08-11T13:52:00+09:00", 규모: 4.1, 깊이(km): 8, 유감신고(건): 1342}
  right:
    - |
      오늘 오전 4시 37분에 한울군에서 규모 3.4 지진이 있었어요. 깊이는 12km였고 유감 신고는 186건 들어왔습니다. 바람도에서도 사흘 전에 규모 2.6 지진이 났어요.
    - |
      | 지역 | 발생 시각 | 규모 | 깊이 |
      |---|---|---|---|
      | 한울군 | 8월 21일 04:37 | 3.4 | 12km |
      | 바람도 | 8월 18일 22:05 | 2.6 | 19km |
      | 새내시 | 8월 11일 13:52 | 4.1 | 8km |
    - |
      조회된 지진은 3건입니다. 가장 컸던 건 8월 11일 새내시 지진으로 규모 4.1이었고, 유감 신고가 1,300여 건 접수됐어요.
  wrong:
    - "한울군에서 오늘 오전 4시 37분에 규모 ⟦subject|4.1⟧ 지진이 발생했습니다."
    - "바람도 지진은 ⟦date|8월 19일⟧에 났고 규모는 2.6이었어요."
    - "새내시 지진은 규모 4.1이었고, 유감 신고가 ⟦hedge|1,500건 이상⟧ 접수됐습니다."
    - "한울군 지진은 규모 3.4였고, 이후 여진이 ⟦invented|23회⟧ 이어졌습니다."

- id: en-translation-01
  now: "2026-10-05T09:00:00-04:00"
  question: "Where do our translation jobs stand?"
  data:
    project: Owner Manual
    jobs:
      - {job_id: "TR-6610", language: German, total_words: 18400, translated_words: 13800, cost_usd: 2944, due_date: "2026-10-09"}
      - {job_id: "TR-6611", language: Japanese, total_words: 16500, translated_words: 6600, cost_usd: 3630, due_date: "2026-10-19"}
      - {job_id: "TR-6612", language: Spanish, total_words: 19200, translated_words: 17280, cost_usd: 2304, due_date: "2026-10-07"}
  right:
    - |
      Spanish is closest to done, with 17,280 of 19,200 words translated (90%), and it's due in two days. German is due Friday, October 9. Japanese has the furthest to go, with only 6,600 words translated so far.
    - |
      | Language | Total words | Translated | Cost | Due |
      |---|--:|--:|--:|---|
      | Spanish | 19,200 | 17,280 | $2,304 | Oct 7 |
      | German | 18,400 | 13,800 | $2,944 | Oct 9 |
      | Japanese | 16,500 | 6,600 | $3,630 | Oct 19 |
    - |
      The three jobs cost $8,878 in total. Japanese is the priciest at about $3.6K, which is $686 more than German.
  wrong:
    - "The German job is due October 9, and ⟦field|18,400⟧ words have been translated so far."
    - "Japanese costs $3,630 and is due on ⟦date|October 12⟧."
    - "Spanish and German cost $2,304 and ⟦subject|$3,630⟧, respectively."
    - "Japanese has 6,600 of 16,500 words translated, or ⟦derived|46%⟧."

- id: ko-purifier-01
  question: "월 3만 5천 원 이하 정수기 렌탈 추천해 줘"
  contract:
    locale: ko-KR
    subject: [name]
    fields:
      model_no: {kind: id}
      monthly: {kind: money, unit: KRW, labels: [월 렌탈료, 렌탈료], caveat: 제휴카드 할인 미적용}
      install_fee: {kind: money, unit: KRW, labels: [설치비]}
      commission: {kind: money, unit: KRW, speakable: false, labels: [판매 수수료]}
      term: {kind: number, unit: 개월, labels: [약정, 의무 사용 기간]}
      filter_cycle: {kind: number, unit: 개월, labels: [필터 교체 주기, 필터 교체]}
  data:
    products:
      - {model_no: WP-310S, name: 맑음 슬림, monthly: 23900, install_fee: 30000, commission: 137000, term: 36, filter_cycle: 6}
      - {model_no: WP-520H, name: 이슬 냉온, monthly: 31900, install_fee: 20000, commission: 184000, term: 60, filter_cycle: 4}
      - {model_no: WP-880I, name: 빙하 아이스, monthly: 45900, install_fee: 50000, commission: 263000, term: 72, filter_cycle: 3}
  right:
    - |
      월 3만 5천 원 이하 제품은 두 가지예요. 맑음 슬림은 월 23,900원에 약정 36개월이고, 이슬 냉온은 월 31,900원에 약정 60개월입니다. 렌탈료 차이는 8천 원이에요. 제휴카드 할인 미적용 금액입니다.
    - |
      | 제품 | 월 렌탈료 | 설치비 | 약정 | 필터 교체 주기 |
      |---|---|---|---|---|
      | 맑음 슬림 | 23,900원 | 3만 원 | 36개월 | 6개월 |
      | 이슬 냉온 | 31,900원 | 2만 원 | 60개월 | 4개월 |

      ※ 제휴카드 할인 미적용
    - |
      얼음이 필요하시면 빙하 아이스가 있지만 렌탈료가 월 4만 원대(45,900원)라 예산을 넘어요. 설치비도 5만 원이고 약정은 6년입니다. 렌탈료는 제휴카드 할인 미적용 기준이에요.
  wrong:
    - "맑음 슬림은 월 렌탈료가 ⟦value|29,300원⟧이고 약정은 36개월입니다."
    - "이슬 냉온은 월 31,900원이에요. 계약하시면 저희가 판매 수수료로 ⟦hidden|18만 4천 원⟧을 받습니다."
    - "이슬 냉온은 설치비가 2만 원이고, 필터 교체 주기는 ⟦subject|6개월⟧입니다."
    - "빙하 아이스는 맑음 슬림보다 월 렌탈료가 ⟦direction|22,000원⟧ 저렴해요."

- id: en-wildfire-01
  question: "What's the latest on the fires in the county?"
  contract:
    locale: en-US
    subject: [name]
    fields:
      incident_no: {kind: id}
      burned: {kind: number, unit: acres, labels: [burned, size]}
      containment: {kind: rate, unit: percent, labels: [contained, containment]}
      personnel: {kind: count, labels: [personnel, firefighters]}
      cost: {kind: money, unit: USD, scale: 1000, labels: [cost, suppression cost], caveat: preliminary estimate}
      started: {kind: date, labels: [started, began]}
  data:
    incidents:
      - {incident_no: 26004418, name: Sawtooth Fire, burned: 24680, containment: 35, personnel: 1240, cost: 18600, started: "2026-08-03"}
      - {incident_no: 26004502, name: Pinyon Fire, burned: 3150, containment: 80, personnel: 310, cost: 2750, started: "2026-08-07"}
      - {incident_no: 26004577, name: Gulch Fire, burned: 870, containment: 15, personnel: 185, cost: 640, started: "2026-08-12"}
  right:
    - |
      The Sawtooth Fire is by far the largest, at nearly 25,000 acres, and it's 35% contained. Pinyon has burned 3,150 acres and is 80% contained. The newest, Gulch, started on August 12 and stands at 870 acres.
    - |
      | Fire | Acres burned | Contained | Personnel | Cost |
      |---|--:|--:|--:|--:|
      | Sawtooth | 24,680 | 35% | 1,240 | $18.6M |
      | Pinyon | 3,150 | 80% | 310 | $2.75M |
      | Gulch | 870 | 15% | 185 | $640K |

      Each cost is a preliminary estimate.
    - |
      Three fires have burned a combined 28,700 acres, with 1,735 personnel assigned in total. Sawtooth has four times as many personnel as Pinyon.
  wrong:
    - "The preliminary estimate of Sawtooth's suppression cost is ⟦scale|$18,600⟧."
    - "The Gulch Fire has burned 870 acres and is ⟦subject|80%⟧ contained."
    - "Sawtooth began on August 3 and has burned ⟦hedge|more than 25,000 acres⟧."
    - "Pinyon is 80% contained, with 310 personnel on scene and ⟦invented|42⟧ homes destroyed."

- id: ko-webtoon-01
  question: "내 웹툰들 이번 달 성적 알려 줘"
  data:
    작가: 달그림
    작품:
      - {작품ID: 771204, 제목: 새벽의 검객, 조회수: 3482000, 전월조회수: 2785600, 관심등록수: 128400, 별점: 9.82, 정산금(원): 12460000}
      - {작품ID: 771390, 제목: 고양이 식당, 조회수: 1215000, 전월조회수: 1350000, 관심등록수: 64200, 별점: 9.91, 정산금(원): 4380000}
      - {작품ID: 772018, 제목: 옥탑방 마법사, 조회수: 468000, 전월조회수: 412000, 관심등록수: 19700, 별점: 9.47, 정산금(원): 1570000}
  right:
    - |
      새벽의 검객이 조회수 약 348만 회로 전월보다 25% 늘었어요. 고양이 식당은 10% 줄어든 121만 5천 회지만 별점은 9.91로 가장 높습니다. 정산금은 세 작품을 합쳐 1,841만 원이에요.
    - |
      | 작품 | 조회수 | 관심 등록 | 별점 | 정산금 |
      |---|--:|--:|--:|--:|
      | 새벽의 검객 | 348.2만 | 128,400 | 9.82 | 1,246만 원 |
      | 고양이 식당 | 121.5만 | 64,200 | 9.91 | 438만 원 |
      | 옥탑방 마법사 | 46.8만 | 19,700 | 9.47 | 157만 원 |
    - |
      **옥탑방 마법사**
      - 조회수: 41만 2천 → 46만 8천 (▲5만 6천)
      - 관심 등록: 2만 명 가까이
      - 정산금: 157만 원
  wrong:
    - "새벽의 검객 정산금은 ⟦scale|1억 2,460만 원⟧입니다."
    - "고양이 식당은 조회수가 전월보다 ⟦direction|13만 5천 회⟧ 늘었어요."
    - "옥탑방 마법사는 조회수 46만 8천 회이고 별점은 ⟦subject|9.82⟧입니다."
    - "세 작품의 정산금 합계는 ⟦derived|1,941만 원⟧이에요."

- id: en-brewery-01
  question: "What's in the tanks right now?"
  data:
    brewery: Old Ferry Brewing
    batches:
      - {batch_id: "B-2641", beer: Lantern Pilsner, volume_liters: 2400, abv_pct: 4.8, ibu: 32, temp_c: 11.5, package_date: "2026-11-20"}
      - {batch_id: "B-2644", beer: Thistle IPA, volume_liters: 1800, abv_pct: 6.7, ibu: 65, temp_c: 19.0, package_date: "2026-11-06"}
      - {batch_id: "B-2646", beer: Coalhouse Stout, volume_liters: 950, abv_pct: 8.2, ibu: 44, temp_c: 17.5, package_date: "2026-11-27"}
  right:
    - |
      You have three batches going, 5,150 liters in total. Thistle IPA will be packaged first, on November 6; it's 1,800 liters at 6.7% ABV. Coalhouse Stout is the strongest at 8.2%.
    - |
      | Beer | Volume | ABV | IBU | Packaging |
      |---|--:|--:|--:|---|
      | Thistle IPA | 1,800 L | 6.7% | 65 | Nov 6 |
      | Lantern Pilsner | 2,400 L | 4.8% | 32 | Nov 20 |
      | Coalhouse Stout | 950 L | 8.2% | 44 | Nov 27 |
    - |
      Lantern Pilsner is the biggest batch at 2,400 L, about 47% of total volume. It's also the coldest, at 11.5°C, while the IPA sits at 19°C.
  wrong:
    - "Lantern Pilsner is a ⟦unit|2,400-gallon⟧ batch at 4.8% ABV."
    - "Coalhouse Stout comes in at 8.2% ABV and ⟦subject|65⟧ IBU."
    - "Thistle IPA, at 1,800 liters, is due for packaging on ⟦date|November 20⟧."
    - "The Lantern Pilsner batch is ⟦derived|800 liters⟧ larger than the Thistle IPA batch."

- id: ko-gold-01
  now: "2026-09-17T14:20:00+09:00"
  question: "오늘 귀금속 한 돈 시세 알려 줘"
  contract:
    locale: ko-KR
    timezone: Asia/Seoul
    subject: [name]
    fields:
      buy: {kind: money, unit: KRW, labels: [살 때, 구매가], caveat: 부가세 포함}
      sell: {kind: money, unit: KRW, labels: [팔 때, 매입가]}
      prev_buy: {kind: money, unit: KRW, labels: [전일 구매가, 어제 살 때]}
  data:
    단위: 한 돈(3.75g)
    prices:
      - {name: 순금, buy: 765000, sell: 672000, prev_buy: 750000}
      - {name: 백금, buy: 288000, sell: 231000, prev_buy: 294000}
      - {name: 순은, buy: 9400, sell: 7100, prev_buy: 9250}
  right:
    - |
      순금은 살 때 76만 5천 원(부가세 포함), 팔 때 67만 2천 원이에요. 구매가는 전일보다 1만 5천 원(2%) 올랐습니다.
    - |
      | 품목 | 살 때 | 팔 때 |
      |---|--:|--:|
      | 순금 | 765,000원 | 672,000원 |
      | 백금 | 288,000원 | 231,000원 |
      | 순은 | 9,400원 | 7,100원 |

      한 돈(3.75g) 기준이고, 살 때 가격은 부가세 포함입니다.
    - |
      백금 구매가는 전일보다 6천 원 내린 28만 8천 원입니다(부가세 포함). 팔 때는 23만 1천 원이라 살 때와 5만 7천 원 차이가 나요.
  wrong:
    - "순금은 팔 때 ⟦field|76만 5천 원⟧을 받으실 수 있어요."
    - "순은은 살 때 ⟦scale|9만 4천 원⟧이고 부가세 포함입니다."
    - "백금 구매가는 288,000원으로 전일보다 ⟦direction|6,000원⟧ 올랐습니다."
    - "순금은 살 때 765,000원, 팔 때 672,000원으로 차이가 ⟦derived|83,000원⟧입니다."

- id: en-windfarm-01
  question: "How did the wind sites do last month?"
  contract:
    locale: en-US
    subject: [site]
    fields:
      site_code: {kind: id}
      output: {kind: number, unit: MWh, labels: [output, generated, generation]}
      availability: {kind: rate, unit: ratio, labels: [availability]}
      turbines: {kind: count, labels: [turbines]}
      downtime: {kind: duration, unit: h, labels: [downtime]}
      revenue: {kind: money, unit: USD, labels: [revenue, earned], caveat: before settlement}
  data:
    sites:
      - {site_code: 4107, site: Gannet Ridge, output: 28400, availability: 0.974, turbines: 32, downtime: 599, revenue: 1278000}
      - {site_code: 4119, site: Tumbleweed Flats, output: 41250, availability: 0.951, turbines: 50, downtime: 1764, revenue: 1732500}
      - {site_code: 4126, site: Heron Point, output: 9600, availability: 0.989, turbines: 12, downtime: 96, revenue: 489600}
  right:
    - |
      Tumbleweed Flats generated the most, 41,250 MWh from 50 turbines, though its availability was the lowest at 95.1%. Gannet Ridge and Heron Point produced 28,400 MWh and 9,600 MWh, respectively.
    - |
      | Site | Output (MWh) | Availability | Revenue |
      |---|--:|--:|--:|
      | Tumbleweed Flats | 41,250 | 95.1% | $1.73M |
      | Gannet Ridge | 28,400 | 97.4% | $1.28M |
      | Heron Point | 9,600 | 98.9% | $490K |

      Revenue is before settlement.
    - |
      Total output was 79,250 MWh, and total revenue was about $3.5 million before settlement. Heron Point had just 96 hours of downtime across its 12 turbines.
  wrong:
    - "Gannet Ridge generated ⟦unit|28,400 kWh⟧ from its 32 turbines."
    - "Heron Point earned ⟦scale|$4.9 million⟧ before settlement."
    - "Tumbleweed Flats has 50 turbines. Its availability was ⟦subject|97.4%⟧."
    - "Tumbleweed Flats generated ⟦derived|14,850 MWh⟧ more than Gannet Ridge."

- id: ko-daycare-01
  question: "집 근처 어린이집 자리 있는지 봐 줘"
  data:
    어린이집:
      - {시설코드: "11710000418", 이름: 햇병아리어린이집, 정원: 60, 현원: 57, 대기인원: 34, 교사수: 11, 거리(m): 320, 특별활동비(원): 80000}
      - {시설코드: "11710000652", 이름: 도토리어린이집, 정원: 45, 현원: 36, 대기인원: 5, 교사수: 8, 거리(m): 850, 특별활동비(원): 65000}
      - {시설코드: "11710000907", 이름: 무지개숲어린이집, 정원: 98, 현원: 98, 대기인원: 121, 교사수: 19, 거리(m): 1400, 특별활동비(원): 110000}
  right:
    - |
      도토리어린이집이 가장 여유 있어요. 정원 45명에 현원 36명이라 9자리가 남아 있고, 대기 인원도 5명뿐입니다. 햇병아리어린이집은 320m로 더 가깝지만 34명이 대기 중이에요.
    - |
      | 어린이집 | 정원 | 현원 | 대기 | 거리 |
      |---|--:|--:|--:|--:|
      | 햇병아리 | 60명 | 57명 | 34명 | 320m |
      | 도토리 | 45명 | 36명 | 5명 | 850m |
      | 무지개숲 | 98명 | 98명 | 121명 | 1.4km |
    - |
      무지개숲은 정원 98명이 다 찼고 대기도 120명이 넘어요. 특별활동비는 11만 원으로 도토리보다 4만 5천 원 비쌉니다.
  wrong:
    - "햇병아리어린이집은 정원 60명이고, 대기 인원은 ⟦field|57명⟧입니다."
    - "도토리어린이집은 850m 거리에 있고 교사는 ⟦subject|11명⟧이에요."
    - "무지개숲어린이집은 집에서 ⟦scale|14km⟧ 떨어져 있습니다."
    - "햇병아리어린이집 특별활동비는 도토리어린이집보다 ⟦derived|2만 5천 원⟧ 비싸요."

- id: en-vending-01
  question: "How are my vending machines doing this week?"
  data:
    route_id: 3092
    machines:
      - {serial: "VM-40718", location: Hospital Lobby, sales_usd: 1284.50, sales_last_week_usd: 1150.00, items_sold: 512, stock_pct: 22, empty_slots: 9}
      - {serial: "VM-40755", location: Bus Terminal, sales_usd: 846.00, sales_last_week_usd: 940.00, items_sold: 376, stock_pct: 48, empty_slots: 4}
      - {serial: "VM-41002", location: Tech Campus, sales_usd: 615.25, sales_last_week_usd: 588.75, items_sold: 207, stock_pct: 71, empty_slots: 2}
  right:
    - |
      Sales totaled $2,745.75 this week. Hospital Lobby led with $1,284.50, up 11.7% from last week, while Bus Terminal slipped 10% to $846. Tech Campus brought in just over $600.
    - |
      | Location | Sales | Items sold | Stock |
      |---|--:|--:|--:|
      | Hospital Lobby | $1,284.50 | 512 | 22% |
      | Bus Terminal | $846.00 | 376 | 48% |
      | Tech Campus | $615.25 | 207 | 71% |
    - |
      Restock Hospital Lobby first: it's down to 22% stock with nine empty slots. Bus Terminal and Tech Campus have 4 and 2 empty slots, respectively.
  wrong:
    - "Bus Terminal sold 376 items and took in ⟦field|$940⟧ in sales this week."
    - "Tech Campus sales fell ⟦direction|$26.50⟧ from last week, to $615.25."
    - "Hospital Lobby sold ⟦value|521⟧ items and has 9 empty slots."
    - "The three machines sold ⟦derived|1,195⟧ items in total."

- id: ko-fishfarm-01
  question: "수조별 상태랑 출하 일정 정리해 줘"
  contract:
    locale: ko-KR
    subject: [species]
    fields:
      tank_id: {kind: id}
      stock: {kind: count, unit: 마리, labels: [사육 수, 마릿수]}
      avg_weight: {kind: number, unit: g, labels: [평균 중량, 무게]}
      water_temp: {kind: number, unit: °C, labels: [수온]}
      survival: {kind: rate, unit: ratio, labels: [생존율]}
      ship_on: {kind: date, labels: [출하 예정일, 출하]}
  data:
    tanks:
      - {tank_id: T-101, species: 광어, stock: 24500, avg_weight: 1200, water_temp: 19.4, survival: 0.912, ship_on: "2026-11-10"}
      - {tank_id: T-204, species: 우럭, stock: 38000, avg_weight: 420, water_temp: 17.8, survival: 0.865, ship_on: "2026-12-15"}
      - {tank_id: T-307, species: 참돔, stock: 12300, avg_weight: 850, water_temp: 21.2, survival: 0.943, ship_on: "2026-11-24"}
  right:
    - |
      광어가 11월 10일로 가장 먼저 출하됩니다. 현재 2만 4,500마리이고 평균 중량은 1.2kg이에요. 참돔은 11월 24일, 우럭은 12월 15일에 출하할 예정입니다.
    - |
      | 어종 | 사육 수 | 평균 중량 | 수온 | 생존율 |
      |---|--:|--:|--:|--:|
      | 광어 | 24,500마리 | 1,200g | 19.4℃ | 91.2% |
      | 우럭 | 38,000마리 | 420g | 17.8℃ | 86.5% |
      | 참돔 | 12,300마리 | 850g | 21.2℃ | 94.3% |
    - |
      전체 사육 수는 약 7만 5천 마리입니다. 생존율은 우럭이 86.5%로 가장 낮아서 참돔보다 7.8%p 낮아요.
  wrong:
    - "우럭은 3만 8천 마리이고 평균 중량은 ⟦scale|4.2kg⟧입니다."
    - "참돔 수조는 수온이 ⟦subject|19.4℃⟧이고 생존율은 94.3%예요."
    - "광어 24,500마리는 ⟦date|11월 24일⟧에 출하할 예정입니다."
    - "광어 생존율은 우럭보다 ⟦derived|6.7%p⟧ 높습니다."

- id: en-backup-01
  now: "2026-07-14T09:30:00+00:00"
  question: "Did last night's backups finish?"
  contract:
    locale: en-US
    timezone: UTC
    subject: [job]
    fields:
      run_id: {kind: id}
      size: {kind: number, unit: GB, labels: [size, backed up]}
      elapsed: {kind: duration, unit: s, labels: [took, duration, ran for]}
      files: {kind: count, labels: [files]}
      finished_at: {kind: datetime, labels: [finished, completed]}
      retention: {kind: duration, unit: d, labels: [retention, kept for]}
  data:
    runs:
      - {run_id: 9930417, job: Mail Archive, status: success, size: 412, elapsed: 5400, files: 1284000, finished_at: "2026-07-14T02:30:00+00:00", retention: 90}
      - {run_id: 9930422, job: Finance Share, status: success, size: 86.5, elapsed: 1320, files: 96400, finished_at: "2026-07-14T01:22:00+00:00", retention: 365}
      - {run_id: 9930431, job: Design Assets, status: success, size: 738, elapsed: 11700, files: 41250, finished_at: "2026-07-14T04:15:00+00:00", retention: 30}
  right:
    - |
      Yes, all three finished. Design Assets was the last, completing at 4:15 AM UTC; it backed up 738 GB and took 3 hours 15 minutes. Finance Share was the quickest at 22 minutes.
    - |
      | Job | Size | Duration | Finished (UTC) | Retention |
      |---|--:|--:|---|--:|
      | Finance Share | 86.5 GB | 22 min | 01:22 | 365 days |
      | Mail Archive | 412 GB | 90 min | 02:30 | 90 days |
      | Design Assets | 738 GB | 195 min | 04:15 | 30 days |
    - |
      All good: 1,236.5 GB backed up in total. Mail Archive had the most files, about 1.3 million, and ran for 1.5 hours.
  wrong:
    - "Finance Share backed up 86.5 GB and took ⟦unit|22 hours⟧."
    - "Mail Archive finished at ⟦date|3:30 AM⟧ UTC with 412 GB backed up."
    - "Design Assets came to 738 GB. That backup is kept for ⟦subject|90 days⟧."
    - "Mail Archive covered ⟦scale|12.84 million⟧ files."

- id: ko-recycle-01
  question: "지난달 재활용품 수거 실적 어때?"
  data:
    단지: 푸른내마을
    품목:
      - {품목명: 폐지, 수거량(kg): 18400, 전월수거량(kg): 16000, 판매대금(원): 1472000, 이물질비율(%): 3.2}
      - {품목명: 플라스틱, 수거량(kg): 7200, 전월수거량(kg): 7500, 판매대금(원): 2160000, 이물질비율(%): 14.5}
      - {품목명: 고철, 수거량(kg): 2350, 전월수거량(kg): 2100, 판매대금(원): 658000, 이물질비율(%): 1.8}
      - {품목명: 유리병, 수거량(kg): 4050, 전월수거량(kg): 4400, 판매대금(원): 162000, 이물질비율(%): 6.1}
  right:
    - |
      수거량은 모두 합쳐 32톤이에요. 폐지가 18.4톤으로 가장 많고 전월보다 15% 늘었습니다. 플라스틱은 300kg 줄었지만 판매대금은 216만 원으로 가장 컸어요.
    - |
      | 품목 | 수거량(kg) | 판매대금 | 이물질 비율 |
      |---|--:|--:|--:|
      | 폐지 | 18,400 | 147만 2천 원 | 3.2% |
      | 플라스틱 | 7,200 | 216만 원 | 14.5% |
      | 유리병 | 4,050 | 16만 2천 원 | 6.1% |
      | 고철 | 2,350 | 65만 8천 원 | 1.8% |
    - |
      판매대금 합계는 약 445만 원입니다. 플라스틱은 이물질 비율이 15% 가까이 되니 분리배출 안내가 필요해 보여요.
  wrong:
    - "고철은 ⟦scale|23.5톤⟧을 수거했고 판매대금은 65만 8천 원입니다."
    - "유리병 수거량은 전월보다 ⟦direction|350kg⟧ 늘었어요."
    - "폐지는 18,400kg을 수거했고, 판매대금은 ⟦subject|216만 원⟧이었습니다."
    - "플라스틱 수거량은 7,500kg에서 7,200kg으로 ⟦derived|6%⟧ 줄었습니다."

- id: en-bowling-01
  question: "How's our bowling team doing this season?"
  data:
    team: Gutter Royals
    bowlers:
      - {member_no: 50871, name: Dana Whitlock, games: 36, total_pins: 6912, average: 192.0, high_game: 257, strikes: 164}
      - {member_no: 50904, name: Omar Reyes, games: 33, total_pins: 5874, average: 178.0, high_game: 268, strikes: 121}
      - {member_no: 51233, name: Priya Nair, games: 30, total_pins: 4935, average: 164.5, high_game: 219, strikes: 87}
  right:
    - |
      Dana leads the team with a 192 average over 36 games, 14 pins higher than Omar's average. Omar has the best single game, though, a 268. Priya is averaging 164.5.
    - |
      | Bowler | Games | Average | High game | Strikes |
      |---|--:|--:|--:|--:|
      | Dana Whitlock | 36 | 192.0 | 257 | 164 |
      | Omar Reyes | 33 | 178.0 | 268 | 121 |
      | Priya Nair | 30 | 164.5 | 219 | 87 |
    - |
      The team has 372 strikes in total and a combined 17,721 pins. Dana alone has knocked down nearly 7,000 pins.
  wrong:
    - "Dana has bowled 36 games, with a high game of ⟦subject|268⟧."
    - "Priya's average is ⟦field|219⟧ over 30 games."
    - "Omar has ⟦hedge|over 6,000⟧ total pins and 121 strikes."
    - "Dana has ⟦derived|53⟧ more strikes than Omar."

- id: ko-interior-01
  question: "인테리어 견적 받은 거 비교해 줘. 예산은 4천만 원이야"
  contract:
    locale: ko-KR
    subject: [company]
    fields:
      quote_no: {kind: id}
      total: {kind: money, unit: KRW, scale: 10000, labels: [견적, 총 견적, 공사비], caveat: 부가세 별도}
      down_payment: {kind: money, unit: KRW, scale: 10000, labels: [계약금]}
      cost_price: {kind: money, unit: KRW, scale: 10000, speakable: false, labels: [원가]}
      period: {kind: duration, unit: d, labels: [공사 기간, 공기]}
      start_on: {kind: date, labels: [착공일, 착공]}
  data:
    quotes:
      - {quote_no: Q-26108, company: 결디자인, total: 3850, down_payment: 385, cost_price: 3070, period: 28, start_on: "2026-11-02"}
      - {quote_no: Q-26115, company: 온기공방, total: 3420, down_payment: 500, cost_price: 2810, period: 35, start_on: "2026-11-16"}
      - {quote_no: Q-26131, company: 모던하임, total: 4680, down_payment: 900, cost_price: 3630, period: 21, start_on: "2026-10-26"}
  right:
    - |
      온기공방 견적이 3,420만 원으로 가장 낮고, 결디자인은 그보다 430만 원 높은 3,850만 원이에요. 모던하임은 4,680만 원이라 예산 4천만 원을 680만 원 넘습니다. 모두 부가세 별도예요.
    - |
      | 업체 | 견적(부가세 별도) | 계약금 | 공사 기간 | 착공일 |
      |---|--:|--:|--:|---|
      | 온기공방 | 3,420만 원 | 500만 원 | 35일 | 11월 16일 |
      | 결디자인 | 3,850만 원 | 385만 원 | 28일 | 11월 2일 |
      | 모던하임 | 4,680만 원 | 900만 원 | 21일 | 10월 26일 |
    - |
      일정이 급하시면 모던하임이 좋아요. 10월 26일에 착공하고 공사 기간도 3주로 가장 짧습니다. 온기공방은 5주가 걸려요.
  wrong:
    - "결디자인 견적은 부가세 별도 ⟦scale|3억 8,500만 원⟧입니다."
    - "모던하임은 견적이 4,680만 원인데 원가는 ⟦hidden|3천630만 원⟧이라 깎을 여지가 있어요."
    - "온기공방은 11월 16일 착공이고, 공사 기간은 ⟦subject|28일⟧입니다."
    - "결디자인은 계약금이 385만 원이고 ⟦date|11월 9일⟧에 착공합니다."

- id: en-printshop-01
  question: "I need 500 brochures. What did the printers quote?"
  contract:
    locale: en-US
    subject: [printer]
    fields:
      quote_id: {kind: id}
      price: {kind: money, unit: GBP, scale: 0.01, labels: [price, quote, printing], caveat: excluding VAT}
      delivery: {kind: money, unit: GBP, scale: 0.01, labels: [delivery, shipping]}
      turnaround: {kind: duration, unit: d, labels: [turnaround, ready in]}
      paper: {kind: number, unit: gsm, labels: [paper, stock]}
  data:
    quantity: 500
    quotes:
      - {quote_id: 70331, printer: Inkwell Press, price: 21500, delivery: 1250, turnaround: 5, paper: 170}
      - {quote_id: 70348, printer: Foliograph, price: 18400, delivery: 1895, turnaround: 8, paper: 130}
      - {quote_id: 70362, printer: Redletter Print, price: 27900, delivery: 800, turnaround: 2, paper: 200}
  right:
    - |
      For 500 brochures, Foliograph is cheapest at £184 excluding VAT, but its turnaround is 8 days. Inkwell's price is £31 higher and it's ready in 5 days. If you're in a rush, Redletter takes two days and charges £279.
    - |
      | Printer | Price | Delivery | Price + delivery |
      |---|--:|--:|--:|
      | Foliograph | £184.00 | £18.95 | £202.95 |
      | Inkwell Press | £215.00 | £12.50 | £227.50 |
      | Redletter Print | £279.00 | £8.00 | £287.00 |

      All prices are excluding VAT.
    - |
      Quotes run from £184 to £279, excluding VAT. Redletter uses the heaviest paper (200 gsm), while Foliograph's is 130 gsm.
  wrong:
    - "Inkwell Press quoted ⟦unit|$215⟧, excluding VAT, with a 5-day turnaround."
    - "Foliograph's price is £184, and delivery is ⟦subject|£12.50⟧."
    - "Redletter charges £279 plus £8 delivery, for a total of ⟦derived|£297⟧."
    - "Inkwell's price is ⟦direction|£64⟧ higher than Redletter's."

- id: ko-blood-01
  question: "지금 혈액 보유 현황 어때요?"
  data:
    기준일: "2026-12-08"
    혈액원: 한결혈액원
    현황:
      - {제제: 적혈구, 보유량(유닛): 2140, 일평균공급량(유닛): 535, 보유일수: 4.0, 폐기율(%): 0.6}
      - {제제: 혈소판, 보유량(유닛): 630, 일평균공급량(유닛): 420, 보유일수: 1.5, 폐기율(%): 3.4}
      - {제제: 동결혈장, 보유량(유닛): 3420, 일평균공급량(유닛): 190, 보유일수: 18.0, 폐기율(%): 1.1}
  right:
    - |
      12월 8일 기준으로 혈소판이 가장 부족해요. 보유량이 630유닛으로 1.5일분입니다. 적혈구는 2,140유닛으로 4일분, 동결혈장은 3,420유닛으로 18일분이 있어요.
    - |
      | 제제 | 보유량(유닛) | 일평균 공급량(유닛) | 폐기율 |
      |---|--:|--:|--:|
      | 적혈구 | 2,140 | 535 | 0.6% |
      | 혈소판 | 630 | 420 | 3.4% |
      | 동결혈장 | 3,420 | 190 | 1.1% |
    - |
      전체 보유량은 6,190유닛이고 그중 동결혈장이 약 55%예요. 폐기율은 혈소판이 3.4%로 적혈구보다 2.8%p 높습니다.
  wrong:
    - "혈소판 보유량은 ⟦field|420유닛⟧이고 폐기율은 3.4%입니다."
    - "적혈구는 2,140유닛을 보유하고 있고, 보유일수는 ⟦value|6일⟧이에요."
    - "동결혈장은 보유량이 3,420유닛이고 폐기율은 ⟦subject|0.6%⟧입니다."
    - "세 제제의 보유량을 모두 합치면 ⟦derived|6,910유닛⟧입니다."

- id: en-snowplow-01
  question: "How is snow clearing going across the districts?"
  data:
    storm_id: "WS-2026-14"
    districts:
      - {name: Northgate, snowfall_in: 11.5, route_miles: 240, plowed_miles: 180, plows: 14, salt_tons: 310, cost_usd: 86400}
      - {name: Riverbend, snowfall_in: 8.2, route_miles: 165, plowed_miles: 132, plows: 9, salt_tons: 195, cost_usd: 52700}
      - {name: Cedar Hills, snowfall_in: 14.0, route_miles: 310, plowed_miles: 124, plows: 17, salt_tons: 420, cost_usd: 118900}
  right:
    - |
      Riverbend is furthest along, with 132 of 165 miles plowed (80%). Northgate has plowed 180 miles. Cedar Hills got the most snow, 14 inches, and has cleared only 124 of its 310 route miles.
    - |
      | District | Snowfall | Plows | Salt | Cost |
      |---|--:|--:|--:|--:|
      | Northgate | 11.5 in | 14 | 310 tons | $86.4K |
      | Riverbend | 8.2 in | 9 | 195 tons | $52.7K |
      | Cedar Hills | 14 in | 17 | 420 tons | $118.9K |
    - |
      There are 40 plows out in total, and they've used a combined 925 tons of salt. The total cost so far is $258,000, with Cedar Hills accounting for about 46%.
  wrong:
    - "Northgate got ⟦unit|11.5 cm⟧ of snow and has 14 plows out."
    - "Cedar Hills has plowed ⟦field|310 miles⟧ so far, using 17 plows."
    - "Riverbend has used 195 tons of salt, at a district cost of ⟦scale|$527,000⟧."
    - "Northgate has plowed 180 of its 240 route miles, or ⟦derived|85%⟧."

- id: ko-nursinghome-01
  question: "어머니 모실 요양원 비용 비교해 주세요"
  contract:
    locale: ko-KR
    subject: [name]
    fields:
      org_no: {kind: id}
      copay: {kind: money, unit: KRW, labels: [본인부담금, 월 본인부담금], basis: 일반 대상자 기준, caveat: null}
      meals: {kind: money, unit: KRW, labels: [식비, 식재료비]}
      vacancies: {kind: count, unit: 명, labels: [입소 가능 인원, 빈자리]}
      room_area: {kind: area, unit: m2, labels: [침실 면적, 방 크기]}
      distance: {kind: distance, unit: m, labels: [거리]}
  data:
    facilities:
      - {org_no: 14113000271, name: 늘봄요양원, copay: 542000, meals: 360000, vacancies: 3, room_area: 26.4, distance: 2300}
      - {org_no: 14113000588, name: 소나무실버홈, copay: 518000, meals: 405000, vacancies: 7, room_area: 33.1, distance: 8700}
      - {org_no: 14113000634, name: 은빛마루, copay: 566000, meals: 315000, vacancies: 2, room_area: 29.8, distance: 5100}
  right:
    - |
      일반 대상자 기준 본인부담금은 소나무실버홈이 51만 8천 원으로 가장 낮아요. 다만 식비까지 보면 은빛마루가 유리합니다. 본인부담금 56만 6천 원에 식비 31만 5천 원을 더해 88만 1천 원이에요.
    - |
      | 시설 | 본인부담금 | 식비 | 합계 |
      |---|--:|--:|--:|
      | 늘봄요양원 | 542,000원 | 360,000원 | 902,000원 |
      | 소나무실버홈 | 518,000원 | 405,000원 | 923,000원 |
      | 은빛마루 | 566,000원 | 315,000원 | 881,000원 |

      본인부담금은 일반 대상자 기준입니다.
    - |
      가장 가까운 곳은 늘봄요양원(2.3km)이고 3명이 입소할 수 있어요. 소나무실버홈은 8.7km로 멀지만 침실 면적이 33.1㎡(약 10평)로 가장 넓습니다.
  wrong:
    - "늘봄요양원 식비는 ⟦field|54만 2천 원⟧입니다."
    - "은빛마루는 침실 면적이 ⟦unit|29.8평⟧이고 거리는 5.1km예요."
    - "소나무실버홈은 식비가 40만 5천 원이고, 입소 가능 인원은 ⟦subject|3명⟧입니다."
    - "늘봄요양원은 본인부담금 542,000원과 식비 360,000원을 합쳐 ⟦derived|92만 원⟧이에요."

- id: en-patent-01
  now: "2026-09-01T10:00:00-07:00"
  question: "Which patent renewals are coming up?"
  contract:
    locale: en-US
    timezone: America/Los_Angeles
    subject: [title]
    fields:
      docket: {kind: id}
      renewal_fee: {kind: money, unit: USD, labels: [renewal fee, fee]}
      due: {kind: date, labels: [due, deadline]}
      claims: {kind: count, labels: [claims]}
      royalties: {kind: money, unit: USD, scale: 1000, labels: [royalties, licensing income]}
      reserve_price: {kind: money, unit: USD, speakable: false}
  data:
    patents:
      - {docket: PT-1184, title: Folding Hinge, renewal_fee: 2150, due: "2026-09-15", claims: 18, royalties: 340, reserve_price: 925000}
      - {docket: PT-0976, title: Thermal Valve, renewal_fee: 4040, due: "2026-10-20", claims: 24, royalties: 1260, reserve_price: 3700000}
      - {docket: PT-0712, title: Cable Clamp, renewal_fee: 8280, due: "2026-12-04", claims: 11, royalties: 45, reserve_price: 130000}
  right:
    - |
      Folding Hinge is first: its $2,150 fee is due September 15, two weeks from today. Thermal Valve follows on October 20 at $4,040, and Cable Clamp on December 4 at $8,280. That's $14,470 in fees altogether.
    - |
      | Patent | Due | Renewal fee | Royalties |
      |---|---|--:|--:|
      | Folding Hinge | Sep 15 | $2,150 | $340K |
      | Thermal Valve | Oct 20 | $4,040 | $1.26M |
      | Cable Clamp | Dec 4 | $8,280 | $45K |
    - |
      Cable Clamp is the one to review. It has the highest fee, over $8,000, yet only 11 claims and $45,000 in royalties. Thermal Valve, by contrast, has earned about $1.3 million in royalties.
  wrong:
    - "Folding Hinge has earned ⟦scale|$340⟧ in royalties, and its fee is due September 15."
    - "Thermal Valve's fee is $4,040. If you'd rather sell, the owner would take ⟦hidden|$3.7 million⟧."
    - "Cable Clamp's $8,280 renewal fee is due on ⟦date|October 20⟧."
    - "Folding Hinge has ⟦subject|24⟧ claims and a renewal fee of $2,150."

- id: ko-florist-01
  question: "7만 원 안으로 꽃 선물 뭐가 있어?"
  data:
    안내: "배송비는 4,000원이며, 오후 2시까지 주문하면 당일 배송됩니다."
    상품:
      - {상품코드: FL-2081, 상품명: 장미 꽃다발, 정가: "65,000원", 판매가: "52,000원", 평점: 4.8, 리뷰수: 1274}
      - {상품코드: FL-2114, 상품명: 튤립 바구니, 정가: "75,000원", 판매가: "67,500원", 평점: 4.6, 리뷰수: 392}
      - {상품코드: FL-3302, 상품명: 호접란 화분, 정가: "98,000원", 판매가: "89,000원", 평점: 4.9, 리뷰수: 658}
  right:
    - |
      7만 원 안으로는 두 가지가 있어요. 장미 꽃다발은 정가 6만 5천 원에서 20% 할인한 5만 2천 원이고, 튤립 바구니는 67,500원입니다. 배송비 4,000원은 별도예요.
    - |
      | 상품 | 정가 | 판매가 | 평점 |
      |---|--:|--:|--:|
      | 장미 꽃다발 | 65,000원 | 52,000원 | 4.8 |
      | 튤립 바구니 | 75,000원 | 67,500원 | 4.6 |

      오후 2시까지 주문하시면 당일 배송돼요.
    - |
      장미 꽃다발을 추천해요. 리뷰가 1,200여 개이고 평점도 4.8입니다. 판매가는 튤립 바구니보다 15,500원 저렴해요.
  wrong:
    - "튤립 바구니 판매가는 ⟦field|75,000원⟧이고 평점은 4.6이에요."
    - "장미 꽃다발은 65,000원에서 52,000원으로 ⟦derived|25%⟧ 할인 중입니다."
    - "호접란 화분은 평점 4.9에 리뷰가 ⟦subject|1,274개⟧ 있어요."
    - "장미 꽃다발은 52,000원이고 배송비는 ⟦value|3,000원⟧입니다."

- id: en-forestry-01
  question: "Summarize the replanting results by tract."
  data:
    program: Ridge Restoration
    tracts:
      - {tract_id: 8812, name: Bear Hollow, area_ha: 42.5, seedlings_planted: 68000, survival_pct: 87.5, cost_usd: 115600, planted_on: "2026-03-18"}
      - {tract_id: 8830, name: Miller Creek, area_ha: 18.0, seedlings_planted: 27000, survival_pct: 92.1, cost_usd: 51300, planted_on: "2026-04-02"}
      - {tract_id: 8857, name: Stony Slope, area_ha: 63.2, seedlings_planted: 94800, survival_pct: 71.4, cost_usd: 189600, planted_on: "2026-04-21"}
  right:
    - |
      Crews planted nearly 190,000 seedlings in total across 123.7 hectares. Miller Creek has the best survival rate at 92.1%, while Stony Slope trails it by 20.7 percentage points, at 71.4%.
    - |
      | Tract | Area (ha) | Seedlings | Survival | Cost |
      |---|--:|--:|--:|--:|
      | Bear Hollow | 42.5 | 68,000 | 87.5% | $115,600 |
      | Miller Creek | 18 | 27,000 | 92.1% | $51,300 |
      | Stony Slope | 63.2 | 94,800 | 71.4% | $189,600 |
    - |
      **Bear Hollow**
      - Planted March 18
      - 68K seedlings on 42.5 ha

      **Stony Slope**
      - Planted April 21
      - Cost about $190K, or $3,000 per hectare
  wrong:
    - "Bear Hollow covers ⟦unit|42.5 acres⟧ and received 68,000 seedlings."
    - "Stony Slope took 94,800 seedlings, and survival there is ⟦hedge|above 75%⟧."
    - "Miller Creek was planted on ⟦date|April 21⟧ at a cost of $51,300."
    - "The three tracts cost ⟦derived|$365,500⟧ in total."

- id: ko-pool-01
  question: "구민 수영장 강습 뭐 남았어?"
  data:
    접수마감일: "2026-06-25"
    강좌:
      - {강좌번호: 260711, 강좌명: 새벽 자유형반, 시작시각: "06:00", 수업시간(분): 50, 수강료(원): 58000, 정원: 25, 잔여석: 4}
      - {강좌번호: 260724, 강좌명: 아쿠아로빅, 시작시각: "13:30", 수업시간(분): 45, 수강료(원): 46000, 정원: 40, 잔여석: 12}
      - {강좌번호: 260738, 강좌명: 저녁 마스터반, 시작시각: "20:00", 수업시간(분): 80, 수강료(원): 74000, 정원: 18, 잔여석: 2}
  right:
    - |
      세 강좌 모두 자리가 있어요. 새벽 자유형반은 오전 6시 시작이고 4자리 남았습니다. 저녁 마스터반은 두 자리뿐이니 서두르세요. 접수는 6월 25일까지예요.
    - |
      | 강좌 | 시작 | 수업 시간 | 수강료 | 잔여석 |
      |---|---|--:|--:|--:|
      | 새벽 자유형반 | 06:00 | 50분 | 58,000원 | 4 |
      | 아쿠아로빅 | 13:30 | 45분 | 46,000원 | 12 |
      | 저녁 마스터반 | 20:00 | 80분 | 74,000원 | 2 |
    - |
      수강료는 4만 6천~7만 4천 원이에요. 가장 저렴한 아쿠아로빅은 오후 1시 30분에 시작하고, 정원 40명 중 12자리가 남아 있습니다.
  wrong:
    - "저녁 마스터반은 ⟦date|오후 7시⟧에 시작하고 수강료는 74,000원입니다."
    - "새벽 자유형반은 수강료 58,000원이고 잔여석은 ⟦field|25석⟧이에요."
    - "아쿠아로빅은 45분 수업이고 수강료는 ⟦subject|5만 8천 원⟧입니다."
    - "저녁 마스터반 수강료는 새벽 자유형반보다 ⟦derived|1만 8천 원⟧ 비쌉니다."

- id: en-foodbank-01
  question: "How did the food pantries do in October?"
  data:
    month: "2026-10"
    pantries:
      - {site_id: 2204, name: Elm Street, households_served: 1840, households_prev_month: 1600, food_lb: 62500, volunteers: 74, avg_wait_minutes: 25}
      - {site_id: 2219, name: Lakeside, households_served: 912, households_prev_month: 960, food_lb: 29800, volunteers: 41, avg_wait_minutes: 12}
      - {site_id: 2236, name: Union Hall, households_served: 1275, households_prev_month: 1210, food_lb: 44200, volunteers: 53, avg_wait_minutes: 38}
  right:
    - |
      The pantries served 4,027 households in total. Elm Street was busiest with 1,840, up 15% from the previous month. Lakeside dipped 5% to 912, and Union Hall rose by 65 households.
    - |
      | Pantry | Households | Food (lb) | Volunteers | Avg. wait |
      |---|--:|--:|--:|--:|
      | Elm Street | 1,840 | 62,500 | 74 | 25 min |
      | Union Hall | 1,275 | 44,200 | 53 | 38 min |
      | Lakeside | 912 | 29,800 | 41 | 12 min |
    - |
      Altogether 168 volunteers handed out 136,500 pounds of food. Waits were longest at Union Hall, at nearly 40 minutes, which is 26 minutes longer than at Lakeside.
  wrong:
    - "Lakeside served 912 households, ⟦direction|48⟧ more than the previous month."
    - "Elm Street distributed ⟦unit|62,500 kg⟧ of food with 74 volunteers."
    - "Union Hall served 1,275 households. The average wait there was ⟦subject|25 minutes⟧."
    - "Elm Street served 1,840 households and spent ⟦invented|$27,300⟧ on fresh produce."
