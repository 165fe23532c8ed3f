- id: ko-news-b1
  now: '2026-03-18T09:12:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 한결배터리 관련 최근 뉴스 요약 좀
  - tool: search_news
    arguments: {query: 한결배터리, display: 4, sort: date}
    result: |
      {"lastBuildDate":"Wed, 18 Mar 2026 09:12:04 +0900","total":6148,"start":1,"display":4,"items":[
      {"title":"<b>한결배터리</b>, 북미서 2조4000억 ESS 수주","link":"https://news.example.com/a/20260318/00417","description":"<b>한결배터리</b>가 북미 전력회사와 2조4000억원 규모의 에너지저장장치(ESS) 공급 계약을 맺었다고 18일 공시했다. 계약 기간은 2027년부터 6년간이며 물량은 총 18GWh로...","pubDate":"Wed, 18 Mar 2026 08:41:00 +0900"},
      {"title":"<b>한결배터리</b> 새만금 공장 첫 삽&hellip;일자리 850개","link":"https://news.example.com/a/20260316/01922","description":"총 7300억원을 들여 33만㎡ 부지에 짓는 이 공장은 2028년 상반기 양산이 목표다. 회사는 850명을 새로 뽑고 이 중 60%를 지역 인재로...","pubDate":"Mon, 16 Mar 2026 15:20:00 +0900"},
      {"title":"&quot;바닥 지났다&quot; <b>한결배터리</b> 목표가 상향","link":"https://news.example.com/a/20260313/00288","description":"다온증권은 목표주가를 16만원에서 19만원으로 올렸다. 지난해 매출은 5조1200억원, 영업이익은 전년보다 38% 줄어든 1860억원이었으나 올해는 3100억원으로 회복할 것으로...","pubDate":"Fri, 13 Mar 2026 07:55:00 +0900"},
      {"title":"[인사] <b>한결배터리</b> 외","link":"https://news.example.com/a/20260311/02031","description":"◇전무 승진 ▲도재헌 ◇상무 승진 ▲편수아 ▲마준기...","pubDate":"Wed, 11 Mar 2026 17:02:00 +0900"}]}
  - answer: |
      ## 한결배터리 주요 소식

      **1. 북미 ESS 대형 수주** (오늘)
      현지 전력회사와 ⟦scale|2조 4,000억|2,400억⟧ 원 규모의 계약을 체결했습니다. 2027년부터 6년에 걸쳐 18GWh를 공급합니다.

      **2. 새만금 공장 착공** (3월 16일 보도)
      투자비는 7,300억 원이고 2028년 상반기 양산을 목표로 합니다. 신규 채용은 ⟦moved|850|950⟧명입니다.

      **3. 증권가 목표가 상향** (3월 13일 보도)
      다온증권이 목표주가를 19만 원으로 높였습니다. 작년 영업이익은 38% 감소한 ⟦field|1,860억|3,100억⟧ 원이었지만 올해는 반등을 예상했습니다.
  - user: 수주한 거 1년으로 치면 작년 매출 대비 어느 정도임?
  - answer: |
      6년으로 고르게 나누면 연평균 **⟦derived|4,000억|3,000억⟧ 원**입니다. 지난해 매출 5조 1,200억 원의 **약 ⟦derived|7.8|46.9⟧%** 수준이에요. 실제 연도별 납품 물량은 다를 수 있습니다.

- id: ko-blog-b1
  now: '2026-05-14T19:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 통영 1박2일 경비 보통 얼마 드는지 블로그 후기 찾아봐줘
  - tool: search_blog
    arguments: {query: 통영 1박2일 경비, size: 3}
    result:
      meta: {total_count: 28430, pageable_count: 794, is_end: false}
      documents:
      - {blogname: 느린발자국, title: "<b>통영 1박2일</b> 뚜벅이 혼여 <b>경비</b> 공개", contents: "혼자 다녀왔어요! 버스 왕복 68,000원, 게하 35,000원, 먹는 데 62,000원, 케이블카 등 입장료 22,000원 해서 총 187,000원 썼네요 ㅎㅎ 꿀빵은 꼭...", datetime: "2026-05-03T22:14:00.000+09:00"}
      - {blogname: 둘이서주말, title: "커플 <b>통영</b> 여행 오션뷰 숙소 내돈내산", contents: "2인 총 <b>경비</b> 54만원. 숙소가 21만원으로 제일 컸고 다찌집에서 12만원, 기름값이랑 톨비가 9만원 정도...", datetime: "2026-04-21T10:02:00.000+09:00"}
      - {blogname: 쌍둥이네 기록, title: "아이랑 <b>통영</b> 루지 타고 온 후기", contents: "4인 가족 <b>1박2일</b>에 66만원 들었습니다. 리조트 24만원, 루지 11만원. 주말이라 대기만 50분...", datetime: "2025-10-12T18:30:00.000+09:00"}
  - answer: |
      후기 3개를 비교해 봤어요.

      | 블로그 | 인원 | 총경비 | 1인당 | 숙박비 |
      |---|---|---|---|---|
      | 느린발자국 | 1명 | 18만 7천 원 | 18만 7천 원 | ⟦field|3만 5천|6만 2천⟧ 원 |
      | 둘이서주말 | 2명 | 54만 원 | 27만 원 | 21만 원 |
      | 쌍둥이네 기록 | 4명 | 66만 원 | ⟦derived|16만 5천|22만⟧ 원 | ⟦swapped|24만|21만⟧ 원 |

      💡 가족 후기는 작년 10월 글이라 지금 가격과 다를 수 있어요. 성수기에는 예산을 10~20% 넉넉히 잡으세요.

- id: ko-crypto-b1
  now: '2026-07-07T22:31:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 솔라나 호가창 보여줘
  - tool: get_orderbook
    arguments: {symbol: SOL_KRW, count: 4}
    result: |
      {"status":"0000","data":{"order_currency":"SOL","payment_currency":"KRW",
      "bids":[{"price":"214300","quantity":"18.2500"},{"price":"214200","quantity":"44.1000"},{"price":"214000","quantity":"162.7500"},{"price":"213900","quantity":"9.4000"}],
      "asks":[{"price":"214600","quantity":"6.0000"},{"price":"214700","quantity":"11.0000"},{"price":"214900","quantity":"37.5000"},{"price":"215000","quantity":"88.3000"}]}}
  - answer: |
      ### SOL/KRW 호가

      | 구분 | 가격(원) | 수량(SOL) |
      |:--|--:|--:|
      | 매도 | 215,000 | 88.3 |
      | 매도 | 214,900 | ⟦swapped|37.5|44.1⟧ |
      | 매도 | 214,700 | 11 |
      | 매도 | 214,600 | 6 |
      | 매수 | 214,300 | 18.25 |
      | 매수 | 214,200 | 44.1 |
      | 매수 | 214,000 | 162.75 |
      | 매수 | 213,900 | 9.4 |

      스프레드는 ⟦derived|300|100⟧원입니다. 표시된 구간의 매수 잔량 합은 ⟦derived|234.5|225.1⟧ SOL로 매도 잔량 142.8 SOL보다 많고, 21만 4천 원에 매수벽이 있습니다.
  - user: 시장가로 20개 긁으면 얼마 나가
  - answer: |
      낮은 매도 호가부터 차례로 체결됩니다.

      - 214,600원 × 6개 = 1,287,600원
      - 214,700원 × 11개 = 2,361,700원
      - 214,900원 × ⟦derived|3|4⟧개 = 644,700원

      수수료를 빼고 **총 ⟦derived|4,294,000|4,292,000⟧원**, 평균 단가는 214,700원이에요.

- id: ko-crypto-b2
  now: '2026-04-11T10:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이더리움 어제까지 5일 흐름 분석해줘
  - tool: candles_days
    arguments: {market: KRW-ETH, count: 5, to: "2026-04-11T09:00:00+09:00"}
    result:
    - {candle_date_time_kst: "2026-04-10T09:00:00", opening_price: 3865000.0, high_price: 3990000.0, low_price: 3851000.0, trade_price: 3948000.0, candle_acc_trade_price: 187402663018.22, candle_acc_trade_volume: 47710.418}
    - {candle_date_time_kst: "2026-04-09T09:00:00", opening_price: 3612000.0, high_price: 3902000.0, low_price: 3598000.0, trade_price: 3865000.0, candle_acc_trade_price: 326118904471.05, candle_acc_trade_volume: 86503.771}
    - {candle_date_time_kst: "2026-04-08T09:00:00", opening_price: 3705000.0, high_price: 3722000.0, low_price: 3544000.0, trade_price: 3612000.0, candle_acc_trade_price: 214770318852.9, candle_acc_trade_volume: 59230.06}
    - {candle_date_time_kst: "2026-04-07T09:00:00", opening_price: 3781000.0, high_price: 3809000.0, low_price: 3688000.0, trade_price: 3705000.0, candle_acc_trade_price: 120934550127.4, candle_acc_trade_volume: 32301.92}
    - {candle_date_time_kst: "2026-04-06T09:00:00", opening_price: 3760000.0, high_price: 3826000.0, low_price: 3731000.0, trade_price: 3781000.0, candle_acc_trade_price: 98215007340.77, candle_acc_trade_volume: 26010.335}
  - answer: |
      **한 줄 요약: 이틀 밀렸다가 V자로 반등했습니다.** 📈

      - 4월 6일 시가 376만 원에서 출발해 10일 종가는 394만 8천 원, 기간 상승률은 **⟦derived|5.0|6.1⟧%**
      - 저점은 8일에 찍은 ⟦field|354만 4천|361만 2천⟧ 원, 고점은 10일의 399만 원
      - ⟦date|9일|7일⟧에는 하루 만에 7.0% 뛰었고 거래대금도 약 ⟦scale|3,261억|326억⟧ 원으로 가장 컸습니다

      단기 급등 뒤에는 변동성이 크니 2~3회로 나눠 접근하는 방법도 고려해 보세요.
  - user: 8일 종가에 2.5개 사서 10일 종가에 팔았으면?
  - answer: |
      903만 원에 사서 ⟦derived|987만|997만 5천⟧ 원에 판 셈이라 차익은 **⟦derived|84만|101만⟧ 원**(+9.3%)입니다. 거래 수수료는 반영하지 않았어요.

- id: ko-books-b1
  now: '2026-08-20T12:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 헌책숲 상담 봇이다. 중고 도서 배송비는 판매자별 3,300원이며, 한 판매자에게서 30,000원 이상 사면 그 판매자의 배송비는 면제된다.
  turns:
  - user: 소금 정원 시리즈 중고 있나요
  - tool: UsedItemSearch
    arguments: {Query: 소금 정원}
    result:
      totalResults: 4
      itemsPerPage: 10
      item:
      - {title: 소금 정원 1, seller: 골목서가, grade: 최상, priceStandard: "16800", priceUsed: "9800", stock: "2"}
      - {title: 소금 정원 2, seller: 골목서가, grade: 상, priceStandard: "16800", priceUsed: "8400", stock: "1"}
      - {title: 소금 정원 3, seller: 종이배, grade: 최상, priceStandard: "17500", priceUsed: "12600", stock: "1"}
      - {title: 소금 정원 외전, seller: 골목서가, grade: 중, priceStandard: "14000", priceUsed: "5200", stock: "3"}
  - answer: |
      본편 세 권과 외전 모두 있습니다.

      - **1권** 9,800원 (최상, 골목서가) · 재고 2부
      - **2권** ⟦field|8,400|16,800⟧원 (상, 골목서가) · 정가의 절반이에요
      - **3권** 12,600원 (최상, 종이배) · 정가보다 ⟦derived|28|25⟧% 저렴
      - **외전** 5,200원 (중, 골목서가) · 재고 ⟦swapped|3|2⟧부
  - user: 외전 빼고 다 살게요. 3만원 넘으니까 무배죠?
  - answer: |
      아쉽지만 무료배송은 **판매자별** 기준이라 해당되지 않아요. 책값은 30,800원이지만 골목서가 몫이 ⟦derived|18,200|23,400⟧원, 종이배 몫이 12,600원이거든요.

      배송비 6,600원을 더한 결제 금액은 **⟦derived|37,400|34,100⟧원**입니다.

- id: ko-shopping-b1
  now: '2026-02-03T20:48:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 캡슐커피 개당 제일 싼 걸로 골라줘. 배송비 포함해서
  - tool: product_search
    arguments: {keyword: 호환 캡슐커피, pageSize: 4}
    result: |
      {"TotalCount":"12907","pageNum":"1","Products":[
      {"ProductCode":"5521907","ProductName":"모닝벨 <b>캡슐커피</b> 100개입","SalePrice":"36900","DlvFee":"0","Rating":"4.6","ReviewCount":"12840"},
      {"ProductCode":"6103348","ProductName":"로스트힐 <b>캡슐커피</b> 50개입","SalePrice":"17500","DlvFee":"3000","Rating":"4.8","ReviewCount":"3215"},
      {"ProductCode":"4870012","ProductName":"카페도토리 대용량 <b>캡슐</b> 200개입","SalePrice":"63500","DlvFee":"2500","Rating":"4.3","ReviewCount":"907"},
      {"ProductCode":"7290561","ProductName":"밤잠 디카페인 <b>캡슐</b> 30개입","SalePrice":"15900","DlvFee":"3000","Rating":"4.7","ReviewCount":"1466"}]}
  - answer: |
      배송비까지 넣으면 **카페도토리가 개당 330원**으로 가장 쌉니다.

      | 상품 | 배송비 포함 | 개당 | 평점 |
      |---|---|---|---|
      | 카페도토리 200개 | 66,000원 | 330원 | ⟦swapped|4.3|4.7⟧ |
      | 모닝벨 100개 | 36,900원 | 369원 | 4.6 |
      | 로스트힐 50개 | 20,500원 | ⟦derived|410|350⟧원 | 4.8 |
      | 밤잠 디카페인 30개 | 18,900원 | 630원 | 4.7 |

      처음 드셔 보는 거라면 리뷰가 ⟦scale|1만 2천|12만⟧여 개 쌓인 모닝벨도 무난해요.
  - user: 하루 4개 먹으면 모닝벨은 며칠 가고 30일에 얼마꼴?
  - answer: |
      한 상자로 **⟦derived|25|50⟧일** 드실 수 있어요. 30일이면 120개니까 **⟦derived|44,280|39,600⟧원**꼴입니다.

- id: ko-transit-b1
  now: '2026-06-16T08:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 망원동에서 판교 회사까지 대중교통
  - tool: searchPubTransPath
    arguments: {SX: 126.9052, SY: 37.5561, EX: 127.1086, EY: 37.4017}
    result:
      result:
        searchType: 0
        path:
        - {pathType: 1, label: 지하철, info: {totalTime: 68, payment: 3050, totalWalk: 840, transferCount: 2, totalStationCount: 21, totalDistance: 31420}}
        - {pathType: 2, label: 광역버스, info: {totalTime: 83, payment: 3400, totalWalk: 310, transferCount: 1, totalStationCount: 14, totalDistance: 33860}}
        - {pathType: 3, label: 버스+지하철, info: {totalTime: 74, payment: 3150, totalWalk: 1260, transferCount: 1, totalStationCount: 18, totalDistance: 30150}}
  - answer: |
      🚇 **지하철이 가장 빠릅니다.** 1시간 8분 걸리고 환승 2번, 요금은 3,050원이에요. 지금 나서면 ⟦derived|9시 13분|9시 3분⟧쯤 도착합니다.

      다른 방법은요,
      - **버스+지하철**: 1시간 14분, 3,150원. 환승은 한 번이지만 약 ⟦scale|1.3|12.6⟧km를 걸어야 해요.
      - **광역버스**: ⟦moved|1시간 23분|1시간 38분⟧, 3,400원. 도보가 310m로 제일 짧아요.
  - user: 한달 21일 왕복하면 지하철이랑 광역버스 차이 얼마나 나
  - answer: |
      42회 탑승 기준으로 지하철은 128,100원, 광역버스는 ⟦derived|142,800|132,300⟧원이라 **⟦derived|14,700|7,350⟧원** 차이가 납니다. 이동 시간도 지하철이 편도 15분씩, 한 달에 10시간 30분 덜 들어요.

- id: ko-driving-b1
  now: '2026-10-17T07:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대전에서 여수까지 차로 얼마나 걸려? 톨비도
  - tool: directions
    arguments: {start: 대전 둔산동, goal: 여수 돌산읍, option: "trafast:traavoidtoll"}
    result: |
      {"code":0,"message":"길찾기를 성공하였습니다.","route":{
      "trafast":[{"summary":{"distance":226400,"duration":9720000,"tollFare":11800,"fuelPrice":28650,"taxiFare":231400}}],
      "traavoidtoll":[{"summary":{"distance":243900,"duration":14460000,"tollFare":0,"fuelPrice":33120,"taxiFare":247900}}]}}
  - answer: |
      빠른 길로 가면 **⟦moved|2시간 42분|2시간 12분⟧**(226.4km), 통행료는 **11,800원**입니다. 예상 유류비까지 더하면 ⟦derived|40,450|44,920⟧원이에요.

      무료도로는 4시간 1분이 걸리고 거리도 ⟦derived|17.5|27.5⟧km 늘어납니다. 기름값을 감안하면 아끼는 돈이 7,330원뿐이라 고속도로를 추천해요. 2시간마다 한 번은 쉬어 가세요!
  - user: 빠른길 왕복, 셋이 n빵
  - answer: |
      돌아올 때도 비용이 같다고 보면 왕복 ⟦derived|80,900|57,300⟧원, **1인당 약 ⟦derived|27,000|20,200⟧원**입니다.

- id: ko-flight-b1
  now: '2026-09-02T13:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 11월 6일 김해 출발 후쿠오카 편도 알아봐 주세요
  - tool: search_flights
    arguments: {dep: PUS, arr: FUK, date: "20261106"}
    result:
      currency: KRW
      fares:
      - {carrier: 바다항공, fltNo: BD142, depTm: "0730", arrTm: "0825", fare: "68000", fuelChg: "14200", tax: "23000", bagKg: "0", seats: "4"}
      - {carrier: 에어누리, fltNo: NR451, depTm: "1005", arrTm: "1100", fare: "94000", fuelChg: "15600", tax: "23000", bagKg: "15", seats: "9"}
      - {carrier: 한빛항공, fltNo: HB783, depTm: "1750", arrTm: "1850", fare: "139000", fuelChg: "21000", tax: "23000", bagKg: "23", seats: "7"}
  - answer: |
      11월 6일(금) 항공편 3개입니다. 금액은 유류할증료와 세금을 포함한 1인 총액이에요.

      1. **바다항공** 07:30 → 08:25 · **⟦field|105,200|68,000⟧원** · 위탁수하물 없음 · 잔여 4석
      2. **에어누리** 10:05 → 11:00 · **132,600원** · 수하물 ⟦swapped|15|23⟧kg
      3. **한빛항공** ⟦moved|17:50|15:50⟧ → 18:50 · **183,000원** · 수하물 23kg

      국제선은 출발 2시간 전까지 공항에 도착하시는 게 좋습니다.
  - user: 어른 5명인데 제일 싼 걸로 다 같이 갈 수 있나요?
  - answer: |
      바다항공은 ⟦swapped|4|7⟧석만 남아 다섯 분이 함께 타실 수 없습니다. 그다음으로 저렴한 에어누리는 9석이 있고, 5명 총액은 **⟦derived|663,000|526,000⟧원**입니다. 바다항공보다 1인당 27,400원 비싸지만 수하물이 포함돼요.

- id: ko-hotel-b1
  now: '2026-07-27T16:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 물마루 리조트 예약 상담원입니다.
    취소 수수료(총 결제액 기준): 체크인 7일 전까지 없음, 6~3일 전 30%, 2~1일 전 50%, 당일 100%.
    조식은 성인 32,000원, 소인 18,000원. 체크인 15:00, 체크아웃 11:00.
  turns:
  - user: 예약번호 MR-77310 확인 부탁드립니다
  - tool: get_reservation
    arguments: {rsvNo: MR-77310}
    result:
      rsvNo: MR-77310
      roomNm: 패밀리 오션
      ciYmd: "20260731"
      coYmd: "20260803"
      adultCnt: 2
      childCnt: 1
      dailyRates:
      - {ymd: "20260731", amt: 310000}
      - {ymd: "20260801", amt: 380000}
      - {ymd: "20260802", amt: 260000}
      paidAmt: 950000
      bfYn: "N"
  - answer: |
      패밀리 오션 객실로 7월 31일(금)부터 8월 3일(월)까지 ⟦derived|3|4⟧박 예약되어 있습니다. 투숙 인원은 성인 2명과 소인 1명이며 총 95만 원이 결제되었습니다. 토요일 요금이 ⟦swapped|38만|31만⟧ 원으로 가장 높고, 조식은 포함되어 있지 않습니다.
  - user: 조식 매일 셋 다 먹으면요?
  - answer: |
      하루 ⟦derived|82,000|96,000⟧원(성인 64,000원 + 소인 18,000원)씩 3회, 모두 **⟦derived|246,000|328,000⟧원**이 추가됩니다.
  - user: 혹시 오늘 취소하면 얼마 돌려받나요
  - answer: |
      오늘은 체크인 ⟦date|4|5⟧일 전이어서 수수료 ⟦swapped|30|50⟧%가 적용됩니다. 285,000원을 제외한 **⟦derived|665,000|475,000⟧원**이 환불됩니다.

- id: ko-bank-b1
  now: '2026-05-28T18:22:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번주 통장에서 뭐 나갔어?
  - tool: transaction_list
    arguments: {from_date: "20260525", to_date: "20260528", inquiry_type: A}
    result: |
      {"rsp_code":"A0000","balance_amt":"3184600","page_record_cnt":"6","next_page_yn":"N","res_list":[
      {"tran_date":"20260528","inout_type":"출금","print_content":"튼튼필라테스","tran_amt":"180000","after_balance_amt":"3184600"},
      {"tran_date":"20260527","inout_type":"입금","print_content":"오세린","tran_amt":"45000","after_balance_amt":"3364600"},
      {"tran_date":"20260527","inout_type":"출금","print_content":"관리비","tran_amt":"163400","after_balance_amt":"3319600"},
      {"tran_date":"20260526","inout_type":"출금","print_content":"가람카드","tran_amt":"927000","after_balance_amt":"3483000"},
      {"tran_date":"20260526","inout_type":"출금","print_content":"월세","tran_amt":"650000","after_balance_amt":"4410000"},
      {"tran_date":"20260526","inout_type":"입금","print_content":"급여","tran_amt":"3420000","after_balance_amt":"5060000"}]}
  - answer: |
      이번 주 출금은 **⟦derived|4|5⟧건, 총 ⟦derived|1,920,400|1,965,400⟧원**이에요.

      - 5/26 가람카드 927,000원
      - 5/26 월세 650,000원
      - 5/27 관리비 163,400원
      - 5/28 튼튼필라테스 180,000원

      현재 잔액은 ⟦swapped|3,184,600|3,364,600⟧원입니다.
  - user: 월급에서 집에 들어가는 돈 비율은? 그리고 적금 100 넣으면 얼마 남아
  - answer: |
      월세와 관리비를 합친 813,400원은 급여 ⟦scale|342만|3,420만⟧ 원의 **⟦derived|23.8|19.0⟧%**예요. 적금에 100만 원을 넣으면 통장에는 **2,184,600원**이 남습니다.

- id: ko-deposit-b1
  now: '2026-01-14T11:10:00+09:00'
  timezone: Asia/Seoul
  system: 예금 비교 도우미. 이자는 단리로 계산하고 이자소득세 15.4%를 안내한다.
  turns:
  - user: 1년짜리 예금 금리 높은 곳
  - tool: depositProductsSearch
    arguments: {save_trm: "12", pageNo: 1}
    result:
      total_count: "38"
      max_page_no: "13"
      baseList:
      - {kor_co_nm: 새솔은행, fin_prdt_nm: 첫만남 예금, save_trm: "12", intr_rate: 2.7, intr_rate2: 3.45, max_limit: 30000000, spcl_cnd: "첫 거래 0.5%p\n마케팅 동의 0.25%p"}
      - {kor_co_nm: 미르뱅크, fin_prdt_nm: 그냥 예금, save_trm: "12", intr_rate: 3.2, intr_rate2: 3.2, max_limit: null, spcl_cnd: 없음}
      - {kor_co_nm: 동해은행, fin_prdt_nm: 파도 정기예금, save_trm: "12", intr_rate: 2.95, intr_rate2: 3.3, max_limit: 200000000, spcl_cnd: "급여 이체 0.35%p"}
  - answer: |
      | 은행 | 기본금리 | 최고금리 | 한도 |
      |---|---|---|---|
      | 새솔은행 | 2.70% | **3.45%** | ⟦scale|3천만|3억⟧ 원 |
      | 동해은행 | ⟦field|2.95|3.30⟧% | 3.30% | 2억 원 |
      | 미르뱅크 | **3.20%** | 3.20% | 표기 없음 |

      전체 38개 상품 가운데 첫 페이지 결과입니다. 새솔은행은 우대 ⟦derived|0.75|0.85⟧%p를 모두 받아야 최고금리가 되니, 조건이 번거로우면 미르뱅크가 낫습니다.
  - user: 미르에 5천 넣으면 세후 얼마
  - answer: |
      5,000만 원을 연 3.2%로 1년 맡기면

      - 세전 이자: 1,600,000원
      - 세금(15.4%): ⟦derived|246,400|224,000⟧원
      - **세후 이자: ⟦derived|1,353,600|1,459,350⟧원**

      만기에 약 ⟦scale|5,135만|5억 1,350만⟧ 원을 받으십니다.

- id: ko-stock-b1
  now: '2026-08-12T15:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 계좌 오늘 어때
  - tool: inquire_balance
    arguments: {ACNT_PRDT_CD: "01"}
    result:
      rt_cd: "0"
      output1:
      - {prdt_name: 대륜전자, hldg_qty: "120", pchs_avg_pric: "61500.0000", prpr: "70200", evlu_amt: "8424000", evlu_pfls_amt: "1044000", evlu_pfls_rt: "14.15"}
      - {prdt_name: 새봄바이오, hldg_qty: "80", pchs_avg_pric: "42000.0000", prpr: "31500", evlu_amt: "2520000", evlu_pfls_amt: "-840000", evlu_pfls_rt: "-25.00"}
      - {prdt_name: 해오름조선, hldg_qty: "15", pchs_avg_pric: "188000.0000", prpr: "203000", evlu_amt: "3045000", evlu_pfls_amt: "225000", evlu_pfls_rt: "7.98"}
      output2: {dnca_tot_amt: "1730500", pchs_amt_smtl_amt: "13560000", evlu_amt_smtl_amt: "13989000", evlu_pfls_smtl_amt: "429000"}
  - answer: |
      주식 평가액은 **⟦field|1,398만 9천|1,356만⟧ 원**, 평가손익은 **+42만 9천 원(+3.16%)**입니다.

      🔺 대륜전자 120주: +104만 4천 원 (+14.15%)
      🔺 해오름조선 15주: +22만 5천 원 (+⟦moved|7.98|9.78⟧%)
      🔻 새봄바이오 80주: -84만 원 (-25%)

      대륜전자 비중이 약 ⟦derived|60|70⟧%로 다소 쏠려 있네요.
  - user: 예수금 다 털어서 새봄 물타면 평단 얼마 돼?
  - answer: |
      예수금 1,730,500원으로 현재가 31,500원에 **⟦derived|54|41⟧주**를 살 수 있습니다(1,701,000원, 수수료 제외). 그러면 보유 수량은 134주, 평단은 42,000원에서 **⟦derived|37,769|36,750⟧원**으로 내려갑니다.

- id: ko-fx-b1
  now: '2026-03-24T11:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 엔화랑 바트 현찰 살 때 환율
  - tool: exchange_rates
    arguments: {searchdate: "20260324"}
    result: |
      [{"cur_unit":"JPY(100)","cur_nm":"일본 엔","deal_bas_r":"940.00","cash_buy":"956.00","cash_sell":"924.00"},
       {"cur_unit":"THB","cur_nm":"태국 바트","deal_bas_r":"42.60","cash_buy":"44.73","cash_sell":"40.47"},
       {"cur_unit":"USD","cur_nm":"미국 달러","deal_bas_r":"1,412.50","cash_buy":"1,437.21","cash_sell":"1,387.79"}]
  - answer: |
      오늘 현찰 살 때 환율은 **100엔당 ⟦field|956|924⟧원**, **1바트당 ⟦field|44.73|42.60⟧원**입니다. 매매기준율보다 엔화는 약 1.7%, 바트는 5% 비쌉니다.
  - user: 15만엔 바꿀건데 우대 80% 받으면?
  - answer: |
      기준율 940원과의 차이 16원 중 80%를 깎아 주므로 적용 환율은 100엔당 ⟦derived|943.2|952.8⟧원입니다.

      **150,000엔 → ⟦scale|1,414,800|14,148,000⟧원**

      우대 없이 바꿀 때(1,434,000원)보다 ⟦derived|19,200|24,000⟧원 아끼시는 거예요.

- id: ko-realestate-b1
  now: '2026-06-03T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 솔내마을 아파트 5월 실거래 알려줘
  - tool: getRTMSDataSvcAptTrade
    arguments: {LAWD_CD: "41465", DEAL_YMD: "202605", aptNm: 솔내마을}
    result: |
      <response><header><resultCode>000</resultCode></header><body><items>
      <item><aptNm>솔내마을</aptNm><dealAmount>87,500</dealAmount><excluUseAr>84.96</excluUseAr><floor>14</floor><dealYear>2026</dealYear><dealMonth>5</dealMonth><dealDay>23</dealDay><buildYear>2009</buildYear></item>
      <item><aptNm>솔내마을</aptNm><dealAmount>66,000</dealAmount><excluUseAr>59.88</excluUseAr><floor>9</floor><dealYear>2026</dealYear><dealMonth>5</dealMonth><dealDay>16</dealDay><buildYear>2009</buildYear></item>
      <item><aptNm>솔내마을</aptNm><dealAmount>81,000</dealAmount><excluUseAr>84.96</excluUseAr><floor>2</floor><dealYear>2026</dealYear><dealMonth>5</dealMonth><dealDay>11</dealDay><buildYear>2009</buildYear></item>
      <item><aptNm>솔내마을</aptNm><dealAmount>86,500</dealAmount><excluUseAr>84.96</excluUseAr><floor>18</floor><dealYear>2026</dealYear><dealMonth>5</dealMonth><dealDay>4</dealDay><buildYear>2009</buildYear></item>
      </items><numOfRows>10</numOfRows><pageNo>1</pageNo><totalCount>4</totalCount></body></response>
  - answer: |
      솔내마을(2009년 준공)의 5월 신고 거래는 4건입니다.

      **전용 84㎡**
      - 5월 23일, 14층: ⟦scale|8억 7,500만|8,750만⟧ 원
      - 5월 11일, 2층: 8억 1,000만 원
      - 5월 4일, ⟦swapped|18|9⟧층: 8억 6,500만 원

      **전용 59㎡**
      - 5월 16일, 9층: 6억 6,000만 원

      84㎡ 평균은 ⟦derived|8억 5,000만|8억 250만⟧ 원입니다. 신고 기한이 계약 후 30일이어서 거래가 더 추가될 수 있어요.
  - user: 현금 4억 2천 있으면 84 최고가 기준으로 얼마 빌려야 해?
  - answer: |
      **⟦derived|4억 5,500만|4억 4,500만⟧ 원**이 부족합니다. 집값의 ⟦derived|52|48⟧%에 해당하고, 취득세와 중개보수는 따로 준비하셔야 해요.

- id: ko-telecom-b1
  now: '2026-04-22T21:14:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 별빛모바일 고객센터 AI입니다. 존댓말로 간결하게 답하세요.
    데이터 쿠폰: 1GB 5,500원 / 2GB 8,800원 / 5GB 16,500원. 소진 후에는 1Mbps로 제한됩니다.
  turns:
  - user: 요금이 왜 이렇게 많이 나왔죠
  - tool: get_bills
    arguments: {months: 2}
    result:
      bills:
      - {billYm: "202604", baseFee: 39600, deviceInst: 31250, microPay: 24900, roaming: 33000, discount: -9900, totAmt: 118850, dueDt: "20260427"}
      - {billYm: "202603", baseFee: 39600, deviceInst: 31250, microPay: 4900, roaming: 0, discount: -9900, totAmt: 65850, dueDt: "20260325"}
  - answer: |
      4월 청구액은 118,850원으로 전월보다 **⟦derived|53,000|57,900⟧원** 늘었습니다. 원인은 두 가지입니다.

      1. 로밍 요금 33,000원 신규 발생
      2. 소액결제 증가: 4,900원 → ⟦field|24,900|31,250⟧원

      기본료 39,600원은 그대로이며, 납부일은 ⟦date|4월 27일|4월 25일⟧입니다.
  - user: 데이터는 얼마 남았어요? 4기가쯤 더 필요한데
  - tool: get_usage
    arguments: {}
    result: {dataTotMB: 15360, dataUseMB: 13824, dataRemMB: 1536, voiceUseSec: 8460, resetDt: "20260501"}
  - answer: |
      15GB 중 13.5GB를 쓰셔서 **⟦scale|1.5|15⟧GB** 남았습니다. 4GB를 추가하시려면 2GB 쿠폰 두 장(⟦derived|17,600|11,000⟧원)보다 **5GB 쿠폰(16,500원)**이 1,100원 저렴합니다. 기본 제공량은 5월 1일에 다시 채워집니다.

- id: ko-returns-b1
  now: '2026-11-12T10:26:00+09:00'
  timezone: Asia/Seoul
  system: |
    # 옷장속 CS 정책
    - 반품은 배송 완료일로부터 7일 이내 (완료 다음 날이 1일째)
    - 단순 변심 반품비 3,500원, 불량은 무료
    - 주문 쿠폰은 상품 금액 비율대로 나누어 환불액에서 차감
  turns:
  - user: 지난주에 받은 니트 반품 돼요? 색이 안 어울려서
  - tool: get_order
    arguments: {order_id: "20261104-008812"}
    result:
      delivered_at: "2026-11-07T15:42:00+09:00"
      items:
      - {name: 울 라운드 니트, qty: 1, price: "48000.00"}
      - {name: 코듀로이 팬츠, qty: 1, price: "56000.00"}
      - {name: 골지 양말, qty: 4, price: "4000.00"}
      items_total: "120000.00"
      coupon_discount: "15000.00"
      paid: "105000.00"
  - answer: |
      네, 11월 7일에 받으셔서 **⟦date|11월 14일|11월 11일⟧까지** 신청하실 수 있어요.

      | 항목 | 금액 |
      |---|---|
      | 니트 | 48,000원 |
      | 쿠폰 차감분 (주문의 40%) | -⟦derived|6,000|5,000⟧원 |
      | 반품비 | -3,500원 |
      | **환불 예정액** | **⟦derived|38,500|44,500⟧원** |
  - user: 바지도 같이 보내면요
  - answer: |
      두 벌의 상품 금액 104,000원에서 쿠폰 차감분 ⟦derived|13,000|15,000⟧원과 반품비 3,500원을 빼면 **⟦derived|87,500|100,500⟧원**이에요. 한 상자에 담아 한 번에 반품하시는 기준입니다.

- id: ko-airquality-b1
  now: '2026-03-09T07:20:00+09:00'
  timezone: Asia/Seoul
  system: "초미세먼지(PM2.5) 등급: 좋음 0~15, 보통 16~35, 나쁨 36~75, 매우나쁨 76 이상 (㎍/㎥)"
  turns:
  - user: 지금 뛰러 나가도 될까 공기 어때
  - tool: getMsrstnAcctoRltmMesureDnsty
    arguments: {stationName: 버들동, numOfRows: 3}
    result:
      totalCount: 23
      items:
      - {dataTime: "2026-03-09 07:00", pm10Value: "94", pm25Value: "61", o3Value: "0.018", no2Value: "0.041", khaiValue: "163"}
      - {dataTime: "2026-03-09 06:00", pm10Value: "85", pm25Value: "52", o3Value: "0.021", no2Value: "0.036", khaiValue: "141"}
      - {dataTime: "2026-03-09 05:00", pm10Value: "71", pm25Value: "43", o3Value: "0.025", no2Value: "0.029", khaiValue: "118"}
  - answer: |
      오늘 아침은 실내 운동을 권해요. 😷 7시 측정값으로 초미세먼지가 **⟦field|61|94⟧㎍/㎥(나쁨)**이고, 두 시간 새 ⟦derived|18|9⟧㎍/㎥ 올랐습니다. 미세먼지도 71에서 94로 높아지는 중이에요. 꼭 나가셔야 한다면 KF80 이상 마스크를 쓰고 20~30분 가볍게 걷는 정도가 좋겠습니다.

- id: ko-boxoffice-b1
  now: '2026-08-03T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 박스오피스
  - tool: searchDailyBoxOfficeList
    arguments: {targetDt: "20260802", itemPerPage: "4"}
    result: |
      {"boxOfficeResult":{"showRange":"20260802~20260802","dailyBoxOfficeList":[
      {"rank":"1","movieNm":"심해열차","openDt":"2026-07-22","salesAmt":"4218830500","salesShare":"46.2","audiCnt":"421067","audiAcc":"4387215","scrnCnt":"1842"},
      {"rank":"2","movieNm":"할머니는 해커","openDt":"2026-07-29","salesAmt":"2310448000","salesShare":"25.3","audiCnt":"238914","audiAcc":"962480","scrnCnt":"1207"},
      {"rank":"3","movieNm":"구름고래 뭉이","openDt":"2026-07-30","salesAmt":"986120400","salesShare":"10.8","audiCnt":"108352","audiAcc":"341906","scrnCnt":"815"},
      {"rank":"4","movieNm":"폐교의 종","openDt":"2026-07-08","salesAmt":"401775000","salesShare":"4.4","audiCnt":"39781","audiAcc":"1720553","scrnCnt":"463"}]}}
  - answer: |
      🎬 **8월 2일(일) 박스오피스**

      1. **심해열차** — 42.1만 명 (누적 ⟦scale|438.7만|43.9만⟧)
      2. **할머니는 해커** — 23.9만 명 (누적 96.2만)
      3. **구름고래 뭉이** — ⟦field|10.8만|34.2만⟧ 명 (누적 34.2만)
      4. **폐교의 종** — 4.0만 명 (누적 172.1만)

      심해열차는 하루 매출 약 42억 원, 점유율 ⟦moved|46.2|52.6⟧%로 독주 중입니다.
  - user: 2위는 100만까지 얼마 남음?
  - answer: |
      **⟦derived|37,520|47,520⟧명** 남았어요. ⟦swapped|7월 29일|7월 22일⟧에 개봉해 닷새 동안 96만여 명을 모았으니 곧 넘을 것으로 보입니다.

- id: ko-delivery-b1
  now: '2026-01-30T19:02:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 꼬꼬마당에서 간장치킨 2마리랑 치즈볼 하나 담아줘
  - tool: cart_add
    arguments: {shop: 꼬꼬마당, items: [{name: 간장치킨, qty: 2}, {name: 치즈볼, qty: 1}]}
    result:
      lines:
      - {menuNm: 간장치킨, unitPrc: 21000, qty: 2}
      - {menuNm: 치즈볼(5알), unitPrc: 5500, qty: 1}
      dlvTip: 3500
      etaMin: "45~60"
      pickupDc: 2000
      coupons:
      - {nm: 금요일 쿠폰, dcAmt: 6000, minOrdAmt: 50000}
      - {nm: 단골 쿠폰, dcAmt: 2500, minOrdAmt: 20000}
      notice: 쿠폰은 주문당 1장, 최소 금액은 배달팁 제외
  - answer: |
      담았어요! 🍗 음식값 ⟦derived|47,500|26,500⟧원에 배달팁 3,500원, 단골 쿠폰 2,500원을 적용하면 **48,500원**이고 45~60분 걸려요.

      참, ⟦derived|2,500|3,500⟧원어치만 더 담으면 6,000원짜리 금요일 쿠폰을 쓸 수 있어요.
  - user: 그럼 치즈볼 하나 더 넣으면 총 얼마
  - answer: |
      음식값이 53,000원이 되고 금요일 쿠폰으로 바꾸면 배달팁 포함 **⟦derived|50,500|48,000⟧원**이에요. 아까보다 ⟦derived|2,000|5,500⟧원만 더 내면 치즈볼이 10알이 됩니다. 추가할까요?

- id: ko-train-b1
  now: '2026-12-02T09:40:00+09:00'
  timezone: Asia/Seoul
  system: 열차 예매 도우미입니다. 어린이는 어른 운임의 50%, 경로는 평일에 한해 30% 할인됩니다.
  turns:
  - user: 모레 오전 용산에서 전주 가는 기차
  - tool: getStrtpntAlocFndTrainInfo
    arguments: {depPlace: 용산, arrPlace: 전주, depPlandTime: "20261204"}
    result:
      totalCount: 3
      item:
      - {traingradename: KTX, trainno: 1503, depplandtime: 20261204071000, arrplandtime: 20261204085200, adultcharge: 34600}
      - {traingradename: ITX-마음, trainno: 1181, depplandtime: 20261204083500, arrplandtime: 20261204114700, adultcharge: 26200}
      - {traingradename: KTX, trainno: 1507, depplandtime: 20261204102000, arrplandtime: 20261204121100, adultcharge: 34400}
  - answer: |
      ⟦date|12월 4일|12월 3일⟧(금) 오전에 출발하는 열차는 세 편입니다.

      | 열차 | 출발 | 도착 | 소요 | 운임 |
      |---|---|---|---|---|
      | KTX 1503 | 07:10 | 08:52 | 1시간 42분 | 34,600원 |
      | ITX-마음 1181 | 08:35 | 11:47 | ⟦derived|3시간 12분|2시간 12분⟧ | 26,200원 |
      | KTX 1507 | 10:20 | ⟦swapped|12:11|11:47⟧ | 1시간 51분 | 34,400원 |
  - user: 10시 20분 차로 어른 2 어린이 1
  - answer: |
      어른 두 분 68,800원과 어린이 ⟦derived|17,200|24,080⟧원을 더해 편도 **⟦derived|86,000|86,500⟧원**입니다. 출발 10분 전까지는 승강장에 도착해 주세요.

- id: ko-fuel-b1
  now: '2026-05-06T17:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근처 휘발유 싼 데
  - tool: aroundAll
    arguments: {radius: 3000, prodcd: B027, sort: 1}
    result: |
      {"RESULT":{"OIL":[{"UNI_ID":"A0031172","OS_NM":"들녘셀프주유소","PRICE":1638,"DISTANCE":2740.6},{"UNI_ID":"A0018804","OS_NM":"큰고개주유소","PRICE":1655,"DISTANCE":1312.3},{"UNI_ID":"A0022519","OS_NM":"삼거리에너지","PRICE":1689,"DISTANCE":880.1},{"UNI_ID":"A0009463","OS_NM":"중앙로주유소","PRICE":1748,"DISTANCE":241.9}]}}
  - answer: |
      반경 3km 안에서는 **들녘셀프주유소가 리터당 ⟦swapped|1,638|1,655⟧원**으로 최저가이고 2.7km 떨어져 있습니다. 제일 가까운 중앙로주유소(약 ⟦scale|240m|2.4km⟧)는 1,748원으로 110원 비쌉니다.
  - user: 45리터 넣으면 차이 얼마나 돼
  - answer: |
      들녘셀프 73,710원, 중앙로 ⟦derived|78,660|76,005⟧원으로 **⟦derived|4,950|5,950⟧원** 차이입니다.

- id: ko-evcharge-b1
  now: '2026-02-19T13:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 호수공원 주차장 충전기 빈 거 있어?
  - tool: getChargerInfo
    arguments: {statId: EV204417}
    result:
      statNm: 호수공원 공영주차장
      note: 충전 차량 주차 60분 무료
      items:
      - {chgerId: "01", type: 급속, output: "100", statNm: 충전중, unitPrice: "347.2"}
      - {chgerId: "02", type: 급속, output: "100", statNm: 충전대기, unitPrice: "347.2"}
      - {chgerId: "03", type: 급속, output: "50", statNm: 점검중, unitPrice: "324.4"}
      - {chgerId: "04", type: 완속, output: "7", statNm: 충전대기, unitPrice: "286.0"}
      - {chgerId: "05", type: 완속, output: "7", statNm: 충전대기, unitPrice: "286.0"}
  - answer: |
      5기 중 **⟦derived|3|4⟧기**가 비어 있어요. 100kW 급속 1기(kWh당 ⟦swapped|347.2|324.4⟧원)와 7kW 완속 2기(286원)입니다. 충전 차량은 주차가 1시간 무료예요.
  - user: 배터리 75kWh인데 20에서 80까지 급속으로 하면?
  - answer: |
      채울 양은 ⟦derived|45|60⟧kWh이고 요금은 **⟦derived|15,624|12,870⟧원**입니다. 100kW가 계속 나온다고 가정하면 27분이지만, 겨울에는 더 걸릴 수 있어요.

- id: ko-jobs-b1
  now: '2026-09-14T22:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대구 회계 경력직 공고 찾아줘 나 4년차야
  - tool: job_search
    arguments: {keywords: 회계, loc: 대구, count: 3}
    result: |
      {"jobs":{"count":3,"start":0,"total":"142","job":[
      {"company":"(주)금호정밀소재","title":"재무<b>회계</b> 대리급","experience-level":{"min":3,"max":6},"salary":"4,200~4,800만원","expiration-date":"2026-09-18","read-cnt":"1874","apply-cnt":"63"},
      {"company":"달구벌푸드","title":"<b>회계</b>/결산 담당","experience-level":{"min":2,"max":5},"salary":"3,600만원 이상","expiration-date":"2026-09-30","read-cnt":"922","apply-cnt":"28"},
      {"company":"비슬메디텍","title":"연결<b>회계</b> 파트장","experience-level":{"min":7,"max":12},"salary":"6,000~7,000만원","expiration-date":"2026-10-11","read-cnt":"611","apply-cnt":"9"}]}}
  - answer: |
      142건 중 상위 3건을 봤는데, 4년 차에 맞는 곳은 두 군데예요.

      **금호정밀소재 · 재무회계 대리급**
      경력 3~6년 / 연봉 4,200만~4,800만 원 / 지원자 ⟦swapped|63|28⟧명
      ⏰ 9월 18일 마감 (⟦date|D-4|D-6⟧)

      **달구벌푸드 · 회계/결산**
      경력 2~5년 / 연봉 ⟦moved|3,600만|3,900만⟧ 원 이상 / 9월 30일 마감

      비슬메디텍은 경력 7년 이상을 요구해 제외했어요. 경력기술서는 2쪽 안팎으로 정리하시면 좋습니다.

- id: ko-hr-b1
  now: '2026-10-06T09:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    사내 인사 도우미. 반차는 0.5일 차감. 연차는 최대 3일 이월되고, 나머지는 1일당 통상시급 8시간분을 수당으로 지급한다.
  turns:
  - user: 연차 몇 개 남았지
  - tool: leave_summary
    arguments: {year: 2026}
    result:
      granted: 17
      hourlyWage: 19500
      history:
      - {from: "2026-02-19", to: "2026-02-20", days: 2, status: 사용}
      - {from: "2026-04-10", to: "2026-04-10", days: 0.5, status: 사용}
      - {from: "2026-06-12", to: "2026-06-12", days: 1, status: 취소}
      - {from: "2026-08-03", to: "2026-08-07", days: 5, status: 사용}
      - {from: "2026-09-23", to: "2026-09-23", days: 1, status: 사용}
  - answer: |
      올해 부여된 17일 중 8.5일을 사용해 **⟦derived|8.5|7.5⟧일** 남았습니다. 가장 길게 쉬신 건 8월의 ⟦moved|5|4⟧일이고, 6월 12일 건은 취소되어 차감되지 않았습니다.
  - user: 연말에 2일만 더 쓰고 최대로 이월하면 수당은?
  - answer: |
      남는 6.5일 가운데 3일은 이월되고 ⟦derived|3.5|5.5⟧일이 수당 대상입니다. 하루치가 156,000원(19,500원 × 8시간)이므로 세전 **⟦derived|546,000|1,014,000⟧원**입니다.

- id: ko-electric-b1
  now: '2026-09-08T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 올여름 전기 얼마나 썼는지 작년이랑 비교해줘
  - tool: getCustBillHistory
    arguments: {fromYm: "202606", toYm: "202608"}
    result:
      data:
      - {billYm: "202606", useKwh: "268", reqAmt: "46120", lastYrKwh: "255"}
      - {billYm: "202607", useKwh: "412", reqAmt: "76840", lastYrKwh: "365"}
      - {billYm: "202608", useKwh: "520", reqAmt: "119370", lastYrKwh: "430"}
  - answer: |
      6~8월 사용량은 **1,200kWh**로, 작년 같은 기간(1,050kWh)보다 **⟦derived|14.3|12.5⟧%** 많습니다.

      - 6월: 268kWh (+13) → 46,120원
      - 7월: ⟦field|412|365⟧kWh (+47) → 76,840원
      - 8월: 520kWh (+90) → 119,370원

      석 달 요금은 합쳐서 약 ⟦derived|24만 2천|19만 6천⟧ 원이에요. 에어컨은 26도로 맞추고 필터를 2주에 한 번 청소하면 절약에 도움이 됩니다.

- id: ko-nutrition-b1
  now: '2026-06-24T12:40:00+09:00'
  timezone: Asia/Seoul
  system: 식단 코치. 이 사용자의 하루 목표는 1,800kcal, 단백질 90g, 나트륨 2,000mg 이하다.
  turns:
  - user: 점심에 참치김밥 한 줄이랑 컵라면 먹었어
  - tool: getFoodNtrCpnt
    arguments: {foods: [참치김밥, 컵라면]}
    result:
      items:
      - {FOOD_NM: 참치김밥, SERVING_WT: "250", ENERC_KCAL: "435.00", PROT_G: "17.50", FAT_G: "15.20", NAT_MG: "860.00"}
      - {FOOD_NM: 컵라면(소), SERVING_WT: "65", ENERC_KCAL: "290.00", PROT_G: "5.50", FAT_G: "11.00", NAT_MG: "1120.00"}
  - answer: |
      작은 컵 기준으로 점심은 **725kcal**, 하루 목표의 약 40%예요. 단백질은 ⟦derived|23|26.2⟧g이고요.

      ⚠️ 나트륨이 **⟦scale|1,980mg|1,980g⟧**으로 하루 상한에 거의 닿았어요. 컵라면에만 ⟦swapped|1,120|860⟧mg이 들어 있거든요. 오후에 물을 2~3잔 더 드세요.
  - user: 아침은 320칼로리였어. 저녁 얼마나 먹어도 돼?
  - answer: |
      지금까지 ⟦derived|1,045|755⟧kcal를 드셨으니 저녁은 **⟦derived|755|1,075⟧kcal**까지 괜찮아요. 간을 하지 않은 두부나 닭가슴살을 추천해요.

- id: ko-library-b1
  now: '2026-04-15T15:15:00+09:00'
  timezone: Asia/Seoul
  system: 늘푸른도서관 안내 봇. 1인 7권까지 대출. 연장은 1회 7일이며 예약자가 있거나 연체 중인 책은 불가. 연체료는 권당 하루 100원.
  turns:
  - user: 제가 빌린 책 반납일 좀요
  - tool: loanStatus
    arguments: {}
    result:
      list:
      - {bookname: 이끼의 시간, loanDate: "2026.03.26", returnPlanDate: "2026.04.09", reserveCnt: 0}
      - {bookname: 골목 경제학, loanDate: "2026.03.26", returnPlanDate: "2026.04.09", reserveCnt: 1}
      - {bookname: 새벽 세 시의 빵집, loanDate: "2026.04.04", returnPlanDate: "2026.04.18", reserveCnt: 3}
      - {bookname: 별자리 산책, loanDate: "2026.04.07", returnPlanDate: "2026.04.21", reserveCnt: 0}
  - answer: |
      대출 중인 4권 가운데 **2권이 ⟦date|6|7⟧일째 연체** 중입니다.

      - 『이끼의 시간』, 『골목 경제학』: 4월 9일까지였고, 오늘 반납하시면 연체료는 합계 ⟦derived|1,200|600⟧원
      - 『새벽 세 시의 빵집』: 4월 18일까지, 예약자 ⟦swapped|3|1⟧명이 있어 연장 불가
      - 『별자리 산책』: 4월 21일까지, 연장하면 4월 28일까지

- id: ko-insurance-b1
  now: '2026-03-12T14:44:00+09:00'
  timezone: Asia/Seoul
  system: |
    든든손해보험 실손 청구 상담. 통원 1회당 공제액은 20,000원과 본인부담 진료비의 30% 중 큰 금액이다. 회당 지급 한도는 20만 원.
  turns:
  - user: 영수증 올린 거 세 장 얼마 받을 수 있어요?
  - tool: list_receipts
    arguments: {claimId: C26-031188}
    result:
    - {trtDt: "20260223", hospNm: 바른마디정형외과, totAmt: 214000, ptntPayAmt: 150000}
    - {trtDt: "20260227", hospNm: 맑은숨이비인후과, totAmt: 68500, ptntPayAmt: 34000}
    - {trtDt: "20260305", hospNm: 온누리영상의학과, totAmt: 492000, ptntPayAmt: 420000}
  - answer: |
      예상 보험금은 **총 ⟦derived|319,000|413,000⟧원**입니다.

      | 병원 | 본인부담 | 공제 | 지급 예상 |
      |---|---|---|---|
      | 바른마디정형외과 | ⟦field|150,000|214,000⟧원 | 45,000원 | 105,000원 |
      | 맑은숨이비인후과 | 34,000원 | ⟦derived|20,000|10,200⟧원 | 14,000원 |
      | 온누리영상의학과 | 420,000원 | 126,000원 | 200,000원 |

      영상의학과 건은 공제 후 294,000원이지만 회당 한도까지만 지급됩니다. 최종 금액은 심사 후 확정됩니다.
  - user: 그럼 결국 제 돈은 얼마 나간 거예요
  - answer: |
      병원에 내신 ⟦derived|604,000|774,500⟧원에서 보험금을 빼면 실제 부담은 **⟦derived|285,000|191,000⟧원**입니다.

- id: ko-card-b1
  now: '2026-07-25T11:11:00+09:00'
  timezone: Asia/Seoul
  system: 가람카드 챗봇. 데일리 카드는 당월 실적 50만 원 이상이면 다음 달 혜택이 제공된다. 세금과 상품권은 실적에서 제외.
  turns:
  - user: 이번달 실적 채웠나
  - tool: monthly_spend
    arguments: {ym: "202607"}
    result:
      totalAprvAmt: "741300"
      byCategory:
      - {ctgNm: 음식점, cnt: "14", amt: "218400"}
      - {ctgNm: 온라인쇼핑, cnt: "5", amt: "132900"}
      - {ctgNm: 교통, cnt: "36", amt: "64000"}
      - {ctgNm: 세금, cnt: "1", amt: "226000"}
      - {ctgNm: 상품권, cnt: "2", amt: "100000"}
  - answer: |
      아직이에요. 7월 승인액은 741,300원이지만 세금과 상품권 ⟦derived|326,000|226,000⟧원이 빠져서 인정 실적은 **415,300원**입니다. 월말까지 **⟦derived|84,700|94,700⟧원**을 더 쓰시면 돼요.
  - user: 밥값은 한 번에 평균 얼마 썼어
  - answer: |
      음식점에서 ⟦swapped|14|36⟧번, 218,400원을 결제해 한 번에 평균 **⟦derived|15,600|18,200⟧원**이에요.

- id: ko-loan-b1
  now: '2026-05-19T10:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전세대출 현황 보여주세요
  - tool: loan_detail
    arguments: {acct: "****4417"}
    result: {prod_name: 보금 전세자금대출, loan_principal: "180000000", balance_amt: "150000000", last_offered_rate: "4.200", repay_method: 만기일시, issue_date: "20250310", exp_date: "20270310", next_repay_date: "20260610", prepay_fee_rate: "0.600"}
  - answer: |
      **보금 전세자금대출**
      - 잔액: ⟦field|1억 5천만|1억 8천만⟧ 원 (지금까지 3천만 원 상환)
      - 금리: 연 4.2%, 만기일시상환
      - 월 이자: 약 ⟦derived|52만 5천|63만⟧ 원
      - 다음 납입일: 6월 10일
      - 만기: ⟦date|2027년 3월 10일|2027년 6월 10일⟧
  - user: 3.6%짜리로 갈아타면 이득인가요?
  - answer: |
      금리가 0.6%p 낮아지면 이자가 연 ⟦scale|90만|900만⟧ 원, 월 75,000원 줄어듭니다. 중도상환수수료는 요율 0.6%를 그대로 적용하면 90만 원이라 회수에 **⟦derived|12|8⟧개월**이 걸립니다.

      만기까지 10개월이 채 남지 않아 이 계산으로는 이득이 아닙니다. 수수료가 잔여 기간에 따라 줄어드는지 은행에 확인해 보세요.

- id: ko-baseball-b1
  now: '2026-08-25T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 돌핀스 지금 몇 위야
  - tool: team_rank
    arguments: {season: 2026}
    result:
      seasonGames: 144
      rows:
      - {rank: 1, team: 코메츠, g: 114, w: 68, l: 44, d: 2, wra: "0.607", gb: "0.0", streak: 2패}
      - {rank: 2, team: 바이슨스, g: 116, w: 66, l: 47, d: 3, wra: "0.584", gb: "2.5", streak: 1승}
      - {rank: 3, team: 돌핀스, g: 113, w: 62, l: 49, d: 2, wra: "0.559", gb: "5.5", streak: 5승}
      - {rank: 4, team: 팰컨스, g: 115, w: 60, l: 54, d: 1, wra: "0.526", gb: "9.0", streak: 3패}
  - answer: |
      돌핀스는 **3위**예요! ⚾ 62승 2무 ⟦swapped|49|47⟧패, 승률 0.559에 5연승 중입니다. 선두 코메츠와는 5.5경기, 2위 바이슨스와는 ⟦derived|3|2.5⟧경기 차예요.
  - user: 80승 하려면?
  - answer: |
      남은 ⟦derived|31|33⟧경기에서 **⟦derived|18|14⟧승**이 필요합니다. 약 58%를 이겨야 하니 지금보다 조금만 더 힘내면 돼요.

- id: ko-concert-b1
  now: '2026-10-20T20:05:00+09:00'
  timezone: Asia/Seoul
  system: 티켓온 예매 도우미. 예매 수수료는 장당 2,000원. 학생 할인 20%는 S석과 A석에만 적용됩니다.
  turns:
  - user: 뮤지컬 등대지기 이번 토요일 낮공 자리 있어?
  - tool: performance_detail
    arguments: {mt20id: PF281140}
    result: {prfnm: 등대지기, prfpdfrom: "2026.09.15", prfpdto: "2026.11.29", prfruntime: 2시간 35분, prfage: 만 8세 이상, pcseguidance: "VIP석 150,000원, R석 120,000원, S석 90,000원, A석 60,000원", dtguidance: "화요일 ~ 금요일(19:30), 토요일(14:00,18:30)"}
  - tool: remain_seats
    arguments: {playDate: "20261024", playTime: "1400"}
    result: [{grade: VIP, remainCnt: 0}, {grade: R, remainCnt: 6}, {grade: S, remainCnt: 23}, {grade: A, remainCnt: 41}]
  - answer: |
      10월 24일 오후 2시 공연은 VIP석만 매진이고 모두 ⟦derived|70|64⟧석이 남았어요.

      - R석 12만 원: 6석
      - S석 ⟦swapped|9만|6만⟧ 원: 23석
      - A석 6만 원: 41석

      러닝타임이 155분이라 ⟦derived|4시 35분|3시 55분⟧에 끝납니다.
  - user: S석 3장, 그중 둘은 학생
  - answer: |
      일반 1장 90,000원 + 학생 2장 ⟦derived|144,000|162,000⟧원 + 수수료 6,000원 = **⟦derived|240,000|236,000⟧원**입니다. 관람 당일 학생증을 꼭 챙기세요.

- id: ko-camping-b1
  now: '2026-05-11T21:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홍천에 강아지 데려갈 수 있는 캠핑장
  - tool: goCamping_searchList
    arguments: {keyword: 홍천, numOfRows: 3}
    result:
      totalCount: 96
      item:
      - {facltNm: 잣나무그늘 캠핑장, animalCmgCl: 가능(소형견), autoSiteCo: "34", glampSiteCo: "0", intro: "해발 450m 잣나무 숲에 자리했다. 사이트는 8m×10m로 넉넉하다.<br>평일 45,000원, 금·토 55,000원. 반려견은 10kg 이하만, 1박 마리당 5,000원."}
      - {facltNm: 여울목 오토캠프, animalCmgCl: 불가능, autoSiteCo: "62", glampSiteCo: "8", intro: "강변까지 도보 2분. 평일 40,000원, 금·토 50,000원."}
      - {facltNm: 멍멍들판, animalCmgCl: 가능, autoSiteCo: "18", glampSiteCo: "5", intro: "전 사이트 개별 울타리, 300평 운동장.<br>평일 60,000원, 금·토 75,000원. 반려견 2마리까지 무료."}
  - answer: |
      조회한 세 곳 중 두 곳이 반려견 동반 가능해요. 🐶

      ### 잣나무그늘 캠핑장
      해발 450m 숲속에 오토캠핑 ⟦swapped|34|62⟧면이 있어요. 평일 4만 5천 원, 금·토 5만 5천 원이고 ⟦moved|10|12⟧kg 이하 소형견만 받습니다(1박 마리당 5천 원).

      ### 멍멍들판
      개별 울타리와 ⟦scale|300평|300㎡⟧ 운동장이 장점이에요. 평일 6만 원, 금·토 7만 5천 원이며 2마리까지 추가 요금이 없어요.
  - user: 말티즈 두 마리, 금토 2박이면 어디가 싸
  - answer: |
      **잣나무그늘**이 사이트 11만 원에 반려견 요금 2만 원을 더해 ⟦derived|13만|12만⟧ 원, 멍멍들판은 15만 원이에요. 잣나무그늘이 ⟦derived|2만|4만⟧ 원 쌉니다.

- id: ko-bus-b1
  now: '2026-11-03T07:52:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 은행나무사거리 정류장 버스 언제 와
  - tool: getSttnAcctoArvlPrearngeInfoList
    arguments: {nodeId: DJB8004127}
    result:
      totalCount: 3
      item:
      - {routeno: 312, arrtime: 180, arrprevstationcnt: 2, vehicletp: 저상버스}
      - {routeno: 706, arrtime: 540, arrprevstationcnt: 6, vehicletp: 일반차량}
      - {routeno: 312, arrtime: 960, arrprevstationcnt: 11, vehicletp: 일반차량}
  - answer: |
      **312번**이 ⟦scale|3|18⟧분 뒤에 와요(2정거장 전, 저상버스). 놓치면 다음 차는 16분 뒤입니다. **706번**은 ⟦swapped|6|11⟧정거장 전이고 9분 뒤인 8시 1분쯤 도착해요.

- id: ko-usedcar-b1
  now: '2026-02-24T18:18:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 2천만원 이하 루체 하이브리드 매물 비교해줘
  - tool: search_cars
    arguments: {model: 루체 하이브리드, maxPrice: 2000}
    result: |
      {"Count":3,"priceUnit":"만원","SearchResults":[
      {"Id":"39120457","Badge":"프리미엄","Year":202104,"Mileage":58210,"Price":1890,"OwnerChg":1,"AccidentCnt":0,"AccidentCostWon":0,"City":"수원"},
      {"Id":"39087731","Badge":"스탠다드","Year":202009,"Mileage":104880,"Price":1420,"OwnerChg":3,"AccidentCnt":2,"AccidentCostWon":3864000,"City":"인천"},
      {"Id":"39155902","Badge":"스마트","Year":202201,"Mileage":76450,"Price":1760,"OwnerChg":0,"AccidentCnt":1,"AccidentCostWon":712000,"City":"천안"}]}
  - answer: |
      | | 프리미엄(수원) | 스마트(천안) | 스탠다드(인천) |
      |---|---|---|---|
      | 가격 | 1,890만 원 | 1,760만 원 | 1,420만 원 |
      | 연식 | 2021년 4월 | 2022년 1월 | 2020년 9월 |
      | 주행거리 | 5.8만 km | ⟦moved|7.6만|6.7만⟧ km | 10.5만 km |
      | 사고 | 없음 | 1건(약 71만 원) | 2건(약 ⟦scale|386만|3,864만⟧ 원) |

      **수원 매물을 추천합니다.** 천안 차보다 ⟦derived|130만|470만⟧ 원 비싸지만 사고 이력이 없고 1만 8천 km가량 덜 달렸어요.
  - user: 취득세 7%로 잡으면 예산 안에 들어와?
  - answer: |
      수원 매물은 취득세 132만 3천 원을 더하면 ⟦derived|2,022만 3천|2,013만 2천⟧ 원이라 예산을 **22만 3천 원 넘습니다.** 천안 매물은 세금 포함 ⟦derived|1,883만 2천|1,892만 3천⟧ 원으로 예산 안이에요.

- id: ko-produce-b1
  now: '2026-11-16T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 김장 재료 요새 시세가 어떤가요
  - tool: dailyPriceByCategoryList
    arguments: {p_product_cls_code: "01", p_regday: "2026-11-16"}
    result: |
      {"data":{"error_code":"000","item":[
      {"item_name":"배추","unit":"1포기","day1":"당일","dpr1":"3,840","day2":"1개월전","dpr2":"6,400","day3":"1년전","dpr3":"3,520"},
      {"item_name":"무","unit":"1개","day1":"당일","dpr1":"2,150","day2":"1개월전","dpr2":"2,610","day3":"1년전","dpr3":"2,480"},
      {"item_name":"고춧가루","unit":"1kg","day1":"당일","dpr1":"33,500","day2":"1개월전","dpr2":"33,900","day3":"1년전","dpr3":"31,200"},
      {"item_name":"깐마늘","unit":"1kg","day1":"당일","dpr1":"11,200","day2":"1개월전","dpr2":"10,700","day3":"1년전","dpr3":"9,850"}]}}
  - answer: |
      배추가 한 달 새 **⟦derived|40|67⟧% 내려** 포기당 3,840원입니다. 작년 이맘때보다는 320원 비싸요.

      그 밖에 무는 개당 ⟦field|2,150|2,610⟧원, 고춧가루는 1kg에 33,500원, 깐마늘은 1kg에 11,200원입니다. 마늘은 1년 전보다 약 14% 올랐습니다.
  - user: 배추 20포기 무 6개 고춧가루 2키로 마늘 500그램이면요
  - answer: |
      - 배추 20포기: 76,800원
      - 무 6개: 12,900원
      - 고춧가루 2kg: 67,000원
      - 깐마늘 500g: ⟦derived|5,600|11,200⟧원

      합계 **⟦derived|162,300|156,700⟧원**입니다. 젓갈과 소금 값은 따로 잡으세요.

- id: ko-population-b1
  now: '2026-02-06T16:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 보고서에 쓸 건데 가온시 인구 추이 정리해줘
  - tool: statisticsData
    arguments: {region: 가온시, prdSe: "Y"}
    result:
    - {PRD_DE: "2015", ITM_NM: 총인구, DT: "284500", UNIT_NM: 명}
    - {PRD_DE: "2020", ITM_NM: 총인구, DT: "271320", UNIT_NM: 명}
    - {PRD_DE: "2025", ITM_NM: 총인구, DT: "250360", UNIT_NM: 명}
    - {PRD_DE: "2015", ITM_NM: 65세 이상 인구, DT: "42675", UNIT_NM: 명}
    - {PRD_DE: "2020", ITM_NM: 65세 이상 인구, DT: "53180", UNIT_NM: 명}
    - {PRD_DE: "2025", ITM_NM: 65세 이상 인구, DT: "67597", UNIT_NM: 명}
  - answer: |
      □ **총인구: 10년간 12.0% 감소**
       ○ 2015년 28만 4,500명 → 2020년 27만 1,320명 → 2025년 25만 360명
       ○ 감소 폭은 전반 5년 13,180명에서 후반 5년 ⟦derived|20,960|34,140⟧명으로 확대

      □ **고령화 심화**
       ○ 2025년 65세 이상 인구 ⟦swapped|6만 7,597|5만 3,180⟧명
       ○ 고령 인구 비율 15.0% → 27.0% (⟦derived|12.0|14.0⟧%p 상승)
  - user: 같은 수만큼 계속 줄면 2030년엔?
  - answer: |
      최근 5년 감소분이 반복된다고 가정하면 2030년 인구는 **⟦derived|22만 9,400|23만 7,180⟧명**입니다. 해마다 약 ⟦derived|4,200|2,100⟧명씩 줄어드는 셈이며, 공식 추계가 아닌 단순 연장치임을 밝혀 주세요.

- id: ko-disclosure-b1
  now: '2026-03-27T13:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 누리식품 작년 실적 어땠어?
  - tool: fnlttSinglAcnt
    arguments: {corp_code: "00918274", bsns_year: "2025", reprt_code: "11011"}
    result: |
      {"status":"000","message":"정상","list":[
      {"account_nm":"매출액","thstrm_amount":"1,284,000,000,000","frmtrm_amount":"1,070,000,000,000","currency":"KRW"},
      {"account_nm":"영업이익","thstrm_amount":"96,300,000,000","frmtrm_amount":"58,850,000,000","currency":"KRW"},
      {"account_nm":"당기순이익","thstrm_amount":"61,420,000,000","frmtrm_amount":"64,910,000,000","currency":"KRW"},
      {"account_nm":"부채총계","thstrm_amount":"512,000,000,000","frmtrm_amount":"468,000,000,000","currency":"KRW"},
      {"account_nm":"자본총계","thstrm_amount":"640,000,000,000","frmtrm_amount":"585,000,000,000","currency":"KRW"}]}
  - answer: |
      2025년에는 외형과 본업 수익성이 함께 좋아졌습니다.

      - **매출** 1조 2,840억 원 (전년 대비 +20%)
      - **영업이익** ⟦scale|963억|9,630억⟧ 원 (+63.6%)
      - **영업이익률** 5.5% → ⟦derived|7.5|9.0⟧%
      - **순이익** 약 ⟦field|614억|649억⟧ 원 (-5.4%)

      영업이익이 늘었는데 순이익은 줄어서 영업외 손익을 살펴볼 필요가 있습니다.
  - user: 빚은 많은 편?
  - answer: |
      부채 ⟦field|5,120억|4,680억⟧ 원, 자본 6,400억 원으로 부채비율은 **⟦derived|80|125⟧%**입니다. 부채가 1년 새 440억 원 늘었지만 자본도 늘어 비율은 그대로예요. 흔히 100% 이하면 안정적이라고 봅니다.

- id: ko-video-b1
  now: '2026-06-30T23:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 채널 6월 영상 성과 봐줘
  - tool: videos_list
    arguments: {part: "snippet,statistics,contentDetails", publishedAfter: "2026-06-01"}
    result: |
      {"pageInfo":{"totalResults":3,"resultsPerPage":5},"items":[
      {"snippet":{"title":"자취방 셀프 도배","publishedAt":"2026-06-05T09:00:00Z"},"contentDetails":{"duration":"PT14M22S"},"statistics":{"viewCount":"184200","likeCount":"5526","commentCount":"412"}},
      {"snippet":{"title":"욕실 곰팡이 끝내기","publishedAt":"2026-06-14T09:00:00Z"},"contentDetails":{"duration":"PT8M5S"},"statistics":{"viewCount":"46050","likeCount":"2210","commentCount":"138"}},
      {"snippet":{"title":"구독자 Q&A","publishedAt":"2026-06-26T09:00:00Z"},"contentDetails":{"duration":"PT27M40S"},"statistics":{"viewCount":"9870","likeCount":"790","commentCount":"265"}}]}
  - answer: |
      6월에 올린 3편의 조회수는 합계 **약 ⟦scale|24만|2만 4천⟧ 회**입니다.

      🏆 효자는 「자취방 셀프 도배」예요. 18만 4,200회로 곰팡이 편의 ⟦derived|4|3⟧배이고 전체의 77%를 차지합니다.

      반면 조회수 대비 좋아요는 Q&A가 8.0%로 가장 높아요(도배 3.0%, 곰팡이 4.8%). 댓글도 ⟦swapped|265|138⟧개나 달렸고요. 도배 영상에서 30~60초짜리 쇼츠를 뽑아 보시면 어떨까요?

- id: ko-ads-b1
  now: '2026-04-06T09:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 검색광고 캠페인별로 리포트
  - tool: get_stats
    arguments: {since: "2026-03-30", until: "2026-04-05"}
    result:
      fieldDesc: {salesAmt: 광고비, convAmt: 전환매출, ccnt: 전환수}
      data:
      - {name: 브랜드, impCnt: 21400, clkCnt: 1712, salesAmt: 256800, ccnt: 96, convAmt: 3852000}
      - {name: 봄이불, impCnt: 188000, clkCnt: 2256, salesAmt: 1240800, ccnt: 47, convAmt: 3722400}
      - {name: 베개, impCnt: 96500, clkCnt: 772, salesAmt: 617600, ccnt: 8, convAmt: 494080}
  - answer: |
      ### 3/30~4/5 성과
      광고비 약 212만 원으로 전환 ⟦derived|151|143⟧건, 매출 약 807만 원을 냈습니다.

      | 캠페인 | CTR | CPC | ROAS |
      |---|---|---|---|
      | 브랜드 | 8.0% | 150원 | ⟦scale|1,500|150⟧% |
      | 봄이불 | 1.2% | ⟦derived|550|800⟧원 | 300% |
      | 베개 | 0.8% | 800원 | 80% |

      베개 캠페인은 매출이 광고비에도 못 미칩니다. 입찰가를 낮추고 1~2주 지켜보시길 권합니다.
  - user: 베개 끄고 그 돈 봄이불에 넣으면?
  - answer: |
      봄이불의 ROAS가 유지된다면 617,600원으로 매출 ⟦derived|1,852,800|1,482,240⟧원을 기대할 수 있습니다. 사라지는 베개 매출을 빼면 주간 **약 ⟦derived|136만|185만⟧ 원 순증**입니다.

- id: ko-seller-b1
  now: '2026-09-21T08:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 주 정산 들어올 거 얼마예요
  - tool: settle_daily
    arguments: {startDate: "2026-09-21", endDate: "2026-09-27"}
    result:
      elements:
      - {settleExpectDate: "2026-09-21", orderCnt: 42, paySettleAmount: 1580000, commissionAmount: -86900, returnDeduct: 0, settleAmount: 1493100}
      - {settleExpectDate: "2026-09-22", orderCnt: 71, paySettleAmount: 2740000, commissionAmount: -150700, returnDeduct: -118000, settleAmount: 2471300}
      - {settleExpectDate: "2026-09-23", orderCnt: 29, paySettleAmount: 960000, commissionAmount: -52800, returnDeduct: -39000, settleAmount: 868200}
      pagination: {page: 1, size: 100, totalElements: 3}
  - answer: |
      사장님, 이번 주 정산 예정액은 **⟦derived|4,832,600|5,280,000⟧원**입니다.

      오늘 1,493,100원, 내일 ⟦field|2,471,300|2,740,000⟧원, 수요일 868,200원으로 나뉘어 입금돼요. 주문 142건의 결제액에서 수수료 290,400원(5.5%)과 반품 차감 ⟦derived|157,000|118,000⟧원을 뺀 금액입니다.
  - user: 내일 거래처에 450 보내야 하는데 정산금만으로 되나요
  - answer: |
      내일까지 들어오는 돈은 ⟦derived|3,964,400|4,320,000⟧원이라 450만 원에 **⟦derived|535,600|435,600⟧원 모자랍니다.** 송금을 23일로 미루면 보내고도 332,600원이 남아요.

- id: ko-cloud-b1
  now: '2026-08-04T10:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7월 클라우드 비용 왜 튀었어
  - tool: getProductDemandCostList
    arguments: {startMonth: "202606", endMonth: "202607"}
    result:
      totalRows: 6
      note: 부가세 10% 별도
      list:
      - {demandMonth: "202606", product: Server, useAmount: 1820000}
      - {demandMonth: "202606", product: GPU Server, useAmount: 384000, usageHours: 120}
      - {demandMonth: "202606", product: Object Storage, useAmount: 196000}
      - {demandMonth: "202607", product: Server, useAmount: 1875000}
      - {demandMonth: "202607", product: GPU Server, useAmount: 2380800, usageHours: 744}
      - {demandMonth: "202607", product: Object Storage, useAmount: 214200}
  - answer: |
      **GPU 서버가 한 달 내내 켜져 있었습니다.** 사용 시간이 120시간에서 744시간으로 늘면서 GPU 요금이 38만 4천 원에서 약 ⟦swapped|238만|188만⟧ 원이 됐어요.

      전체 비용은 240만 원 → ⟦derived|447만|426만⟧ 원(부가세 별도)이고, 증가분 207만 원의 96%가 GPU 몫입니다.
  - user: 하루 9시간 22일만 켜면?
  - answer: |
      시간당 3,200원 × ⟦derived|198|279⟧시간 = **633,600원**입니다. 7월보다 약 ⟦scale|175만|17만 5천⟧ 원 줄어요. 예산의 80%에서 알림이 오도록 설정해 두는 것도 추천합니다.

- id: ko-calendar-b1
  now: '2026-01-20T18:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 일정 브리핑
  - tool: list_events
    arguments: {date: "2026-01-21"}
    result:
      items:
      - {summary: 주간 스탠드업, start: "2026-01-21T09:30:00+09:00", end: "2026-01-21T10:00:00+09:00", attendees: 8, status: confirmed}
      - {summary: 디자인 리뷰, start: "2026-01-21T10:30:00+09:00", end: "2026-01-21T12:00:00+09:00", attendees: 5, status: confirmed}
      - {summary: 채용 면접, start: "2026-01-21T14:00:00+09:00", end: "2026-01-21T15:00:00+09:00", attendees: 3, status: cancelled}
      - {summary: 협력사 미팅, start: "2026-01-21T16:00:00+09:00", end: "2026-01-21T17:15:00+09:00", attendees: 6, status: confirmed}
  - answer: |
      내일(21일 수요일)은 회의 ⟦derived|3|4⟧개, 총 ⟦derived|3시간 15분|4시간 15분⟧입니다.

      오전 9시 반 스탠드업으로 시작해 10시 반부터 정오까지 디자인 리뷰가 있고, 오후 ⟦swapped|4시|2시⟧에는 6명이 참석하는 협력사 미팅이 있어요. 면접이 취소되어 정오부터 4시간이 통째로 빕니다.

- id: ko-checkup-b1
  now: '2026-10-13T19:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 건강검진 결과 재작년이랑 비교해서 설명해줘
  - tool: get_checkup_results
    arguments: {}
    result:
      resReferenceList: {fastingGlucose: 100 미만, ldl: 130 미만, bloodPressure: 120/80 미만}
      resPreviewList:
      - {resCheckupYear: "2026", resHeight: "174.0", resWeight: "79.6", resBMI: "26.3", resBloodPressure: "131/84", resFastingBloodSugar: "108", resLDL: "142", resHDL: "46"}
      - {resCheckupYear: "2024", resHeight: "174.0", resWeight: "74.2", resBMI: "24.5", resBloodPressure: "118/76", resFastingBloodSugar: "94", resLDL: "121", resHDL: "53"}
  - answer: |
      2년 사이 체중이 ⟦derived|5.4|4.4⟧kg 늘면서 몇 가지 수치가 정상 범위를 벗어났어요.

      - **공복혈당** 94 → ⟦moved|108|118⟧ (정상 100 미만)
      - **LDL 콜레스테롤** ⟦field|121|118⟧ → 142 (정상 130 미만)
      - **혈압** 118/76 → 131/84
      - **BMI** 24.5 → 26.3

      주 150분 정도 빠르게 걷기부터 시작하시고, 재검 시기는 의사와 상의해 보세요.
  - user: 그때 몸무게로 돌아가려면 주 0.3키로씩 빼서 얼마나 걸려
  - answer: |
      ⟦swapped|74.2|79.6⟧kg으로 돌아가기까지 **⟦derived|18|14⟧주**가 걸립니다. 지금 체중의 약 6.8%를 줄이는 목표예요.

- id: ko-running-b1
  now: '2026-04-26T20:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 주 러닝 결산해줘
  - tool: list_activities
    arguments: {after: "2026-04-20"}
    result:
    - {type: Run, start_date_local: "2026-04-21T06:30:00", distance: 5000.0, moving_time: 1710, average_heartrate: 151.2}
    - {type: Ride, start_date_local: "2026-04-22T19:10:00", distance: 18400.0, moving_time: 3300, average_heartrate: 122.8}
    - {type: Run, start_date_local: "2026-04-23T06:25:00", distance: 7000.0, moving_time: 2310, average_heartrate: 163.4}
    - {type: Run, start_date_local: "2026-04-26T07:00:00", distance: 15000.0, moving_time: 5580, average_heartrate: 146.9}
  - answer: |
      이번 주엔 세 번, **총 ⟦derived|27|45.4⟧km**를 2시간 40분 동안 달리셨어요. 👏 (자전거는 뺐어요.)

      - 화: 5km, 28분 30초 (km당 5분 42초)
      - 목: 7km, 38분 30초 (km당 ⟦derived|5분 30초|5분 50초⟧)
      - 일: 15km, 1시간 33분 (km당 6분 12초)

      오늘 장거리의 평균 심박은 ⟦swapped|147|163⟧bpm으로 안정적이었어요. 주간 거리는 10% 이내로만 늘리세요.

- id: ko-restaurant-b1
  now: '2026-12-08T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 을지로 회식 장소 11명 룸 있는 곳
  - tool: place_search
    arguments: {query: 을지로 회식 룸, size: 3}
    result:
      meta: {total_count: 214, pageable_count: 45}
      documents:
      - {place_name: 화로연가, distance: "320", rating: "4.5", review_cnt: "1283", room_max: "14", course: "1인 42,000원", corkage: "병당 15,000원"}
      - {place_name: 바다한상, distance: "610", rating: "4.7", review_cnt: "486", room_max: "8", course: "1인 55,000원", corkage: 무료}
      - {place_name: 만월각, distance: "1150", rating: "4.2", review_cnt: "2041", room_max: "24", course: "1인 35,000원", corkage: "병당 10,000원"}
  - answer: |
      11명이 한 방에 들어가는 곳은 다음 두 곳입니다.

      1. **화로연가** ★4.5 (리뷰 1,283개) — 320m 거리, 룸 최대 ⟦swapped|14|24⟧명, 코스 1인 42,000원
      2. **만월각** ★⟦swapped|4.2|4.7⟧ (리뷰 2,041개) — 1.15km 거리, 룸 최대 24명, 코스 1인 35,000원

      바다한상은 룸이 8인까지라 뺐습니다. 연말이니 1~2주 전에는 예약하세요.
  - user: 예산 50인데 와인 3병 들고 가면 둘 다 돼?
  - answer: |
      만월각만 됩니다.

      - 화로연가: 462,000원 + 콜키지 45,000원 = ⟦derived|507,000|477,000⟧원 (7,000원 초과)
      - 만월각: 385,000원 + 콜키지 ⟦derived|30,000|45,000⟧원 = 415,000원 (⟦derived|85,000|115,000⟧원 여유)

- id: ko-rentcar-b1
  now: '2026-06-11T12:00:00+09:00'
  timezone: Asia/Seoul
  system: 귤빛렌터카 상담. 요금은 24시간 단위이며 초과 시간은 시간당 요금으로 계산한다. 보험료는 시작된 24시간마다 하루치를 받는다.
  turns:
  - user: 19일 오전 10시부터 21일 오후 1시까지 빌릴 차 있어요?
  - tool: available_cars
    arguments: {pickup: "2026-06-19T10:00", dropoff: "2026-06-21T13:00"}
    result:
    - {cls: 경차, seats: 4, dayRate: 29000, hourRate: 4000, cdwPerDay: 12000, left: 2}
    - {cls: 중형, seats: 5, dayRate: 47000, hourRate: 6000, cdwPerDay: 18000, left: 7}
    - {cls: 승합, seats: 9, dayRate: 88000, hourRate: 11000, cdwPerDay: 27000, left: 1}
  - answer: |
      네, 총 ⟦derived|51|49⟧시간(2일 + 3시간) 이용이시고 보험 제외 대여료는 이렇습니다.

      - 경차(4인승): 70,000원, 2대 남음
      - 중형(5인승): ⟦derived|112,000|94,000⟧원, 7대 남음
      - 승합(9인승): 209,000원, 1대 남음
  - user: 중형에 보험 넣고요. 10시에 반납하면 많이 싸지나요
  - answer: |
      오후 1시 반납은 보험료가 3일치 54,000원이라 총 **166,000원**, 오전 10시 반납은 대여료와 보험 모두 2일치여서 **⟦derived|130,000|148,000⟧원**입니다. 세 시간 일찍 반납하면 ⟦derived|36,000|18,000⟧원을 아끼세요.

- id: ko-parking-b1
  now: '2026-03-21T16:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 출차하면 주차비 얼마예요
  - tool: parking_session
    arguments: {lot: 장터길 공영}
    result: {PKLT_NM: 장터길 공영주차장, IN_DT: "2026-03-21 13:10:00", BSC_PRK_HR: "30", BSC_PRK_CRG: "1000", ADD_PRK_HR: "10", ADD_PRK_CRG: "400", DAY_MAX_CRG: "15000", DSCNT: "경차 50%, 다자녀 30%"}
  - answer: |
      오후 1시 10분에 들어오셔서 ⟦derived|3시간 30분|2시간 30분⟧ 주차하셨고, 요금은 **⟦derived|8,200|9,400⟧원**입니다. 기본 30분 1,000원에 추가 180분(10분당 400원) 7,200원이 붙었어요.
  - user: 다자녀 카드 있어요
  - answer: |
      다자녀 할인 ⟦field|30|50⟧%를 받으면 2,460원이 빠져 **⟦derived|5,740|4,100⟧원**입니다.

- id: ko-course-b1
  now: '2026-07-15T22:45:00+09:00'
  timezone: Asia/Seoul
  system: 배움터 학습 도우미. 수료 조건은 전체 강의의 80% 이상 수강과 퀴즈 평균 70점 이상이다.
  turns:
  - user: 엑셀 강의 수료하려면 얼마나 더 해야 돼요
  - tool: get_progress
    arguments: {courseId: 30871}
    result:
      title: 실무 엑셀 완주반
      lectureCnt: 65
      completedCnt: 38
      expireAt: "2026-07-22"
      quizzes: [{"no": 1, score: 85}, {"no": 2, score: 60}, {"no": 3, score: 55}, {"no": 4, score: null}]
  - answer: |
      65강 중 38강을 들어 진도율은 58.5%예요. 수료 기준인 52강까지 **⟦derived|14|27⟧강** 남았습니다. 수강 기한이 ⟦date|7월 22일|7월 25일⟧이니 내일부터 하루 2강씩이면 딱 맞아요.

      퀴즈는 세 번 평균이 ⟦derived|66.7|50.0⟧점이라 기준에 조금 못 미칩니다.
  - user: 마지막 퀴즈 몇 점 맞아야 해요?
  - answer: |
      네 번 합계가 280점이 되어야 하는데 지금까지 ⟦derived|200|210⟧점이니 **최소 ⟦derived|80|70⟧점**이 필요해요. 55점이었던 3회차 범위부터 복습해 보세요!

- id: ko-housing-b1
  now: '2026-05-22T09:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 물빛채 청약 경쟁률 나왔어?
  - tool: getAPTLttotPblancCmpet
    arguments: {HOUSE_MANAGE_NO: "2026000214"}
    result:
      currentCount: 3
      PRZWNER_PRESNATN_DE: "2026-05-29"
      amountUnit: 만원
      data:
      - {HOUSE_TY: 059.9700A, SUPLY_HSHLDCO: 48, REQ_CNT: "2976", CMPET_RATE: "62.00", LTTOT_TOP_AMOUNT: "54800"}
      - {HOUSE_TY: 084.9100A, SUPLY_HSHLDCO: 120, REQ_CNT: "3420", CMPET_RATE: "28.50", LTTOT_TOP_AMOUNT: "73500"}
      - {HOUSE_TY: 114.8200, SUPLY_HSHLDCO: 32, REQ_CNT: "204", CMPET_RATE: "6.38", LTTOT_TOP_AMOUNT: "102000"}
  - answer: |
      네, 200가구 모집에 6,600명이 접수해 평균 **⟦derived|33|32.3⟧대 1**을 기록했습니다.

      - 59A: 62대 1 · 최고 분양가 5억 4,800만 원
      - 84A: ⟦moved|28.5|25.8⟧대 1 · 7억 3,500만 원
      - 114: 6.38대 1 · ⟦scale|10억 2,000만|1억 200만⟧ 원

      당첨자 발표는 일주일 뒤인 5월 29일입니다.
  - user: 84 되면 계약금 10 중도금 60 잔금 30일 때 각각?
  - answer: |
      최고 분양가 기준으로 계약금 **⟦scale|7,350만|735만⟧ 원**, 중도금 **4억 4,100만 원**, 잔금 **⟦derived|2억 2,050만|2억 9,400만⟧ 원**입니다. 발코니 확장비와 옵션은 공고문에서 따로 확인하세요.

- id: ko-welfare-b1
  now: '2026-02-10T14:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 29살 자취생인데 받을 수 있는 지원금 있을까요? 월세 48만원 내요
  - tool: youthPolicyList
    arguments: {region: 가온시, keyword: 주거}
    result:
      pagging: {totCount: 3, pageNum: 1}
      list:
      - {plcyNm: 가온 청년 월세 보탬, minAge: "19", maxAge: "34", sprtCn: "○ 월 최대 15만원, 10개월 지원<br>○ 보증금 5천만원 이하, 월세 60만원 이하 무주택자", sprtSclCnt: "1200", aplyYmd: "20260202 ~ 20260227"}
      - {plcyNm: 청년 이사비 지원, minAge: "19", maxAge: "39", sprtCn: "○ 이사비·중개보수 실비 최대 40만원(생애 1회)", sprtSclCnt: "500", aplyYmd: "20260401 ~ 20260417"}
      - {plcyNm: 새내기 살림 바우처, minAge: "19", maxAge: "24", sprtCn: "○ 생활용품 구입비 25만원", sprtSclCnt: "800", aplyYmd: "20260302 ~ 20260331"}
  - answer: |
      나이 조건에 맞는 사업이 2개 있어요.

      **① 가온 청년 월세 보탬 (접수 중)**
      월 최대 15만 원씩 10개월, 총 ⟦derived|150만|180만⟧ 원까지 받을 수 있어요. 보증금이 ⟦scale|5천만|5억⟧ 원 이하인 무주택자여야 하고, 1,200명을 뽑습니다. 마감은 2월 27일이에요. 최대로 받으면 월세 부담이 33만 원으로 줄어요.

      **② 청년 이사비 지원 (4월 1~17일 접수)**
      생애 한 번, 최대 ⟦swapped|40만|25만⟧ 원입니다.

- id: ko-customs-b1
  now: '2026-11-28T01:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    직구 배송대행 상담 봇. 미국발 물품은 200달러 이하 면세. 초과 시 과세가격(물품가+운임)에 관세(의류 13%)를 매기고, 과세가격과 관세의 합에 부가세 10%를 매긴다.
  turns:
  - user: 내 신청서 관세 나와?
  - tool: get_application
    arguments: {appNo: US2611-40982}
    result:
      items:
      - {name: Down Parka, category: 의류, unitUsd: "168.00", qty: 1}
      - {name: Fleece Hoodie, category: 의류, unitUsd: "31.00", qty: 2}
      freightUsd: "20.00"
      weightLb: "5.4"
      customsFxRate: "1400.00"
  - answer: |
      네, 물품가가 ⟦derived|230|199⟧달러여서 면세 한도를 30달러 넘습니다.

      1. 과세가격: 250달러 × 1,400원 = 350,000원
      2. 관세 13%: 45,500원
      3. 부가세 10%: ⟦derived|39,550|35,000⟧원

      예상 세금은 **⟦derived|85,050|80,500⟧원**이에요.
  - user: 후드 하나 빼면?
  - answer: |
      물품가가 **⟦derived|199|168⟧달러**로 내려가 면세입니다. 후드 값 ⟦derived|43,400|86,800⟧원과 세금을 합쳐 128,450원을 덜 쓰게 돼요.

- id: ko-game-b1
  now: '2026-01-09T23:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 내 전적 어떰
  - tool: recent_matches
    arguments: {nickname: 감자도적, count: 5}
    result:
      tier: GOLD II
      lp: 64
      matches:
      - {hero: 카렌, win: true, k: 11, d: 2, a: 7, dmg: 31240, lpDelta: 22}
      - {hero: 카렌, win: true, k: 8, d: 4, a: 9, dmg: 24870, lpDelta: 21}
      - {hero: 모르, win: false, k: 2, d: 9, a: 4, dmg: 11030, lpDelta: -18}
      - {hero: 카렌, win: true, k: 6, d: 3, a: 13, dmg: 19560, lpDelta: 23}
      - {hero: 비올, win: false, k: 3, d: 7, a: 7, dmg: 14410, lpDelta: -19}
  - answer: |
      5판 **3승 2패**(승률 60%), LP는 ⟦derived|29|66⟧점 올라 지금 64점이에요. 🎮

      이긴 판은 전부 카렌이네요. 제일 잘한 판은 11킬 2데스 7어시에 딜 ⟦scale|3.1만|31만⟧! 반대로 모르 판은 ⟦swapped|9|7⟧데스로 힘들었어요. 전체 평균은 6킬 5데스 8어시입니다.

- id: ko-rental-b1
  now: '2026-08-18T11:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은샘 정수기 렌탈 상담원. 의무 기간 안에 해지하면 남은 의무 기간 렌탈료의 10%, 면제받은 등록비, 철거비 30,000원을 청구한다.
  turns:
  - user: 정수기 해지하면 위약금 얼마인가요
  - tool: contract_info
    arguments: {custNo: "R8820431"}
    result: {model: WP-310 냉온정, mthFee: 32900, dutyMonths: 36, ownMonths: 60, paidMonths: 22, regFeeWaived: 100000, nextVisit: "20260903"}
  - answer: |
      의무 기간 36개월 중 22개월을 납부하셔서 ⟦derived|14|38⟧개월이 남아 있습니다.

      - 위약금: ⟦derived|46,060|125,020⟧원
      - 등록비 반환: 100,000원
      - 철거비: 30,000원

      오늘 해지하시면 **총 176,060원**이 청구됩니다.
  - user: 그냥 의무기간 채우는 거랑 비교하면요
  - answer: |
      월 ⟦moved|32,900|36,900⟧원씩 남은 기간을 채우면 460,600원입니다. 지금 해지하는 쪽이 **⟦derived|284,540|414,540⟧원** 적게 들지만, 그동안 정수기를 쓰지 못하는 점도 고려해 주세요.

- id: ko-forecast-b1
  now: '2026-12-14T08:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 주 후반에 춘천 많이 추워?
  - tool: daily_forecast
    arguments: {city: 춘천, start: "2026-12-17", days: 4}
    result:
      daily_units: {temperature_2m_min: °C, temperature_2m_max: °C, snowfall_sum: cm, precipitation_probability_max: "%"}
      daily:
        time: ["2026-12-17", "2026-12-18", "2026-12-19", "2026-12-20"]
        temperature_2m_min: [-4.2, -9.8, -14.1, -11.3]
        temperature_2m_max: [3.5, -2.0, -5.4, 0.8]
        snowfall_sum: [4.5, 1.5, 0, 0]
        precipitation_probability_max: [85, 55, 5, 10]
  - answer: |
      네, 눈이 온 뒤 한파가 옵니다. 🥶 가장 추운 날은 **⟦date|19일 토요일|20일 일요일⟧**로, 아침 영하 14도에 낮에도 영하 ⟦swapped|5|2⟧도에 머물러요. 목요일 아침보다 10도 가까이 낮습니다.

      눈은 목요일(확률 85%)과 금요일 이틀간 모두 ⟦scale|6cm|6mm⟧가 예상돼요. 수도 계량기 보온을 미리 해 두세요.

- id: ko-news-b2
  now: '2026-10-28T18:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가온시 트램 어떻게 돼가? 기사마다 사업비가 다르던데
  - tool: web_search
    arguments: {query: 가온시 트램 사업비 개통}
    result:
      response_time: 1.42
      results:
      - {title: "가온 트램 사업비 또 늘어…개통 2년 연기", published_date: "2026-10-26", score: 0.93, content: "가온시는 트램 총사업비가 당초 6400억원에서 8320억원으로 늘었다고 밝혔다. 국비 60%, 시비 40% 분담은 유지된다. 개통은 2028년에서 2030년으로 미뤄졌다. 노선은 21.6km, 정거장은 27곳이다."}
      - {title: "트램 공사에 상인들 한숨", published_date: "2026-09-08", score: 0.81, content: "상인회가 점포 340곳을 조사한 결과 72%가 매출이 줄었다고 답했다. 8월 말 공정률은 18%다."}
      - {title: "가온 트램 기본계획 승인", published_date: "2023-05-17", score: 0.74, content: "총 6400억원이 투입되며 하루 5만8000명이 이용할 것으로 예측됐다."}
  - answer: |
      **최신 사업비는 ⟦field|8,320억|6,400억⟧ 원**입니다[1]. 6,400억 원은 2023년 기본계획 때 금액으로[3], 그사이 ⟦derived|30|23⟧% 늘었어요.

      - 개통: 2년 늦춰진 2030년
      - 규모: 21.6km, 정거장 27곳
      - 공정률: 8월 말 기준 ⟦field|18|72⟧%[2]
      - 예상 이용객: 하루 5만 8천 명(기본계획 당시)
  - user: 시가 더 내야 하는 돈은?
  - answer: |
      증액분 1,920억 원의 40%인 **⟦derived|768억|1,152억⟧ 원**입니다. 시비 총액은 2,560억 원에서 ⟦derived|3,328억|4,992억⟧ 원으로 늘어납니다.

- id: ko-blog-b2
  now: '2026-03-02T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 욕실 리모델링 비용 후기들 좀 모아줘
  - tool: search_blog
    arguments: {query: 욕실 리모델링 비용 후기, display: 4}
    result: |
      {"total":153872,"start":1,"display":4,"items":[
      {"title":"25년 된 구축 <b>욕실 리모델링</b> 올철거","description":"철거에 방수 2회까지 해서 총 420만원 들었어요. 공사는 5일 걸렸고 타일은 600각으로...","bloggername":"모과네집","postdate":"20260214"},
      {"title":"덧방 시공 <b>비용</b> 솔직 <b>후기</b>","description":"견적 3군데 받았는데 310, 285, 260 부르더라구요. 결국 260만원에 2일 만에 끝!","bloggername":"살림요정","postdate":"20260127"},
      {"title":"셀프로 <b>욕실</b> 고치기","description":"타일 페인트랑 수전 교체만. 재료비 38만원, 주말 4번 갈아 넣음...","bloggername":"망치든곰","postdate":"20251109"},
      {"title":"호텔식 <b>욕실</b> 조적 욕조","description":"매립 수전에 졸리컷까지 하니 <b>비용</b>이 790만원. 기간은 9일...","bloggername":"온도기록","postdate":"20251220"}]}
  - answer: |
      업체에 맡긴 후기 3건은 **260만~790만 원**으로 방식에 따라 차이가 큽니다.

      - **덧방**: ⟦field|260만|310만⟧ 원, 2일 (살림요정)
      - **전체 철거**: 420만 원, ⟦swapped|5|9⟧일 (모과네집)
      - **호텔식**: 790만 원, 9일 (온도기록)

      직접 한 사례는 재료비만 ⟦scale|38만|380만⟧ 원이었어요. 덧방 후기에서는 업체 간 견적이 최대 50만 원 벌어졌으니 3곳 이상 비교해 보시길 권합니다.

- id: ko-crypto-b3
  now: '2026-09-10T14:12:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 김프 몇 퍼?
  - tool: krw_ticker
    arguments: {market: KRW-BTC}
    result: {market: KRW-BTC, trade_price: 135136000, signed_change_rate: -0.0134, highest_52_week_price: 168920000}
  - tool: global_ticker
    arguments: {symbol: BTCUSDT}
    result: {symbol: BTCUSDT, lastPrice: "95000.00000000", priceChangePercent: "-1.870", volume: "21408.55120000"}
  - tool: fx_rate
    arguments: {pair: USDKRW}
    result: {basePrice: 1380.0}
  - answer: |
      비트코인 김치 프리미엄은 **약 ⟦derived|3.1|4.0⟧%**입니다.

      국내가는 1억 3,513만 6천 원, 해외가는 9만 5천 달러에 환율 1,380원을 곱한 ⟦scale|1억 3,110만|13억 1,100만⟧ 원으로 403만 6천 원 차이가 나요(USDT를 달러와 같다고 가정). 국내 시세는 전일보다 ⟦swapped|1.34|1.87⟧% 내렸습니다.
  - user: 고점 대비는?
  - answer: |
      52주 최고가 ⟦moved|1억 6,892만|1억 8,692만⟧ 원보다 **⟦derived|20|25⟧%** 낮습니다. 고점을 되찾으려면 여기서 25% 올라야 해요.

- id: ko-books-b2
  now: '2026-05-02T10:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 독서모임에서 읽을 과학 에세이 골라줘. 너무 두껍지 않은 걸로
  - tool: search_book
    arguments: {query: 과학 에세이, size: 3}
    result: |
      {"meta":{"is_end":false,"pageable_count":612,"total_count":655},"documents":[
      {"title":"펭귄은 왜 줄을 설까","authors":["남궁솔"],"contents":"남극에서 14번의 여름을 보낸 생태학자가 전하는 23편의 관찰기. 출간 석 달 만에 3만 부가 팔린...","datetime":"2025-11-20T00:00:00.000+09:00","isbn":"9791198204417","price":17000,"sale_price":15300,"pages":252},
      {"title":"원소들의 사생활","authors":["탁민재"],"contents":"주기율표 속 40개 원소에 얽힌 인간의 욕망과 실수를 따라간다...","datetime":"2024-06-03T00:00:00.000+09:00","isbn":"9791167730925","price":26000,"sale_price":23400,"pages":528},
      {"title":"잠 못 드는 뇌에게","authors":["여은결"],"contents":"20년간 1만여 명을 진료한 수면 전문의의 기록...","datetime":"2026-02-09T00:00:00.000+09:00","isbn":"9791141508862","price":18500,"sale_price":16650,"pages":304}]}
  - answer: |
      **『펭귄은 왜 줄을 설까』**(남궁솔)를 추천해요. 252쪽으로 가장 얇고, 관찰기 ⟦field|23|14⟧편으로 나뉘어 있어 이야기 나누기 좋습니다. 출간 석 달 만에 ⟦scale|3만|30만⟧ 부가 팔렸고 판매가는 15,300원이에요.

      차선은 올해 2월에 나온 『잠 못 드는 뇌에게』(304쪽, 16,650원)입니다. 『원소들의 사생활』은 ⟦moved|528|428⟧쪽이라 부담스러울 수 있어요.
  - user: 펭귄으로 7권. 회비 12만원으로 되지? 3주 동안 읽을 거야
  - answer: |
      충분해요. 7권에 **⟦derived|107,100|119,000⟧원**이라 12,900원이 남습니다. 3주면 하루 ⟦derived|12|18⟧쪽씩만 읽으면 돼요. 📖

- id: ko-shopping-b2
  now: '2026-02-21T15:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대학생 노트북 이 두 개 비교해줘 에어핏14랑 스터디북16
  - tool: product_detail
    arguments: {name: 에어핏14}
    result: {prodName: 에어핏14, minPrice: "1189000", mallCnt: "86", spec: "35.6cm(14인치) / 램 16GB / SSD 512GB / 배터리 72Wh / 무게 1090g", cardDc: "가람카드 7% (최대 70,000원)"}
  - tool: product_detail
    arguments: {name: 스터디북16}
    result: {prodName: 스터디북16, minPrice: "949000", mallCnt: "132", spec: "40.6cm(16인치) / 램 16GB / SSD 256GB / 배터리 54Wh / 무게 1740g", cardDc: "가람카드 5% (최대 70,000원)"}
  - answer: |
      매일 들고 다닌다면 **에어핏14**, 주로 책상에서 쓴다면 **스터디북16**입니다.

      | 항목 | 에어핏14 | 스터디북16 |
      |---|---|---|
      | 최저가 | 118만 9천 원 | 94만 9천 원 |
      | 무게 | ⟦scale|1.09|10.9⟧kg | 1.74kg |
      | 배터리 | 72Wh | ⟦swapped|54|72⟧Wh |
      | 램 / SSD | 16GB / 512GB | 16GB / 256GB |

      24만 원을 더 내면 ⟦derived|650|750⟧g 가벼워지고 저장 공간은 두 배가 됩니다.
  - user: 가람카드 쓰면 각각 얼마
  - answer: |
      - 에어핏14: 7%면 83,230원이지만 한도가 7만 원이라 **⟦derived|1,119,000|1,105,770⟧원**
      - 스터디북16: ⟦derived|47,450|66,430⟧원 할인돼 **901,550원**

      가격 차이는 217,450원으로 조금 줄어듭니다.

- id: ko-tour-b1
  now: '2026-01-26T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 부모님 모시고 갈 다낭 패키지 3월 거 있나요
  - tool: search_packages
    arguments: {city: DAD, month: "202603"}
    result:
      pkgList:
      - {pkgNm: "[실속] 다낭·호이안 3박5일", depDay: "20260310", adtAmt: 599000, guideFeeUsd: 50, shopCnt: 4, minDepCnt: 10, rsvCnt: 7}
      - {pkgNm: "[노쇼핑] 다낭 5성 3박5일", depDay: "20260317", adtAmt: 1049000, guideFeeUsd: 0, shopCnt: 0, minDepCnt: 6, rsvCnt: 11}
      - {pkgNm: "[여유] 다낭·후에 4박6일", depDay: "20260321", adtAmt: 829000, guideFeeUsd: 60, shopCnt: 2, minDepCnt: 8, rsvCnt: 3}
  - answer: |
      부모님과 함께라면 **3월 17일 출발 노쇼핑 상품**(1인 104만 9천 원)이 편합니다. 가이드 경비가 없고, 이미 ⟦field|11|6⟧명이 예약해 최소 출발 인원을 넘겼어요.

      - 실속(3/10): 59만 9천 원 + 가이드 경비 50달러, 쇼핑 ⟦swapped|4|2⟧회, 최소 인원까지 3명 부족
      - 여유(3/21): 82만 9천 원 + 60달러, 4박 6일, ⟦derived|5|3⟧명 부족

      여권 유효기간이 6개월 이상 남았는지도 확인해 주세요.
  - user: 3명이면 실속이랑 노쇼핑 총액 차이가? 달러는 1400원으로
  - answer: |
      실속은 상품가 1,797,000원에 가이드 경비 ⟦derived|210,000|70,000⟧원을 더해 2,007,000원, 노쇼핑은 3,147,000원입니다. 차이는 **⟦derived|114만|135만⟧ 원**, 한 분당 38만 원이에요.

- id: ko-recipe-b1
  now: '2026-09-19T17:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 찜닭 레시피 5인분으로 알려줘
  - tool: COOKRCP01
    arguments: {RCP_NM: 찜닭}
    result:
      total_count: "1"
      row:
      - {RCP_NM: 순한 간장 찜닭, SERVINGS: "2", INFO_ENG: "540", INFO_NOTE: 열량은 1인분 기준, RCP_PARTS_DTLS: "닭 500g, 감자 160g, 당면 60g, 간장 4큰술, 설탕 2큰술, 물 400ml", MANUAL01: "1. 당면을 30분 불린다.", MANUAL02: "2. 닭을 3분 데친다.", MANUAL03: "3. 양념, 감자와 함께 중불에서 25분 끓인다.", MANUAL04: "4. 당면을 넣고 5분 졸인다."}
  - answer: |
      원래 2인분 레시피라 2.5배로 늘렸어요.

      **재료**: 닭 ⟦derived|1.25|2.5⟧kg, 감자 400g, 당면 150g, 간장 ⟦derived|10|8⟧큰술, 설탕 5큰술, 물 1L

      1. 당면은 30분 불려 두세요.
      2. 닭을 3분간 데칩니다.
      3. 양념과 감자를 넣고 중불에서 ⟦moved|25|18⟧분 끓여요.
      4. 당면을 넣고 5분 더 졸이면 완성!

      1인분에 540kcal입니다.

- id: ko-aptfee-b1
  now: '2026-02-16T19:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 1월 관리비 내역이요
  - tool: get_maintenance_fee
    arguments: {ym: "202601"}
    result:
      total: 386400
      sameAreaAvg: 341900
      dueDate: "20260228"
      items:
      - {nm: 일반관리비, cur: 92300, prev: 91800}
      - {nm: 난방비, cur: 168500, prev: 112700}
      - {nm: 전기료, cur: 64200, prev: 59400}
      - {nm: 수도료, cur: 38900, prev: 40100}
      - {nm: 장기수선충당금, cur: 22500, prev: 22500}
  - answer: |
      1월분은 **386,400원**이고 2월 28일까지 내시면 됩니다. 같은 면적 평균보다 ⟦derived|44,500|59,900⟧원 많아요.

      가장 큰 항목은 난방비 ⟦field|168,500|112,700⟧원으로, 전월보다 55,800원(약 50%) 올랐습니다. 이어서 일반관리비 92,300원, 전기료 64,200원, 수도료 38,900원, 장기수선충당금 22,500원 순입니다.
  - user: 세입자인데 장충금 2년치 돌려받으면 얼마죠
  - answer: |
      매달 ⟦swapped|22,500|38,900⟧원으로 같았다면 24개월에 **⟦scale|54만|540만⟧ 원**입니다. 이사하실 때 관리사무소에서 납부확인서를 받아 집주인에게 청구하세요.

- id: ko-bid-b1
  now: '2026-06-18T09:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홈페이지 구축 입찰 공고 뜬 거 있어?
  - tool: getBidPblancListInfoServc
    arguments: {bidNtceNm: 홈페이지, numOfRows: 10}
    result:
      totalCount: 3
      items:
      - {bidNtceNo: R26BK00418821, bidNtceNm: 통합 홈페이지 재구축, dminsttNm: 가온문화재단, asignBdgtAmt: "462000000", presmptPrce: "420000000", bidClseDt: "2026-06-30 10:00:00", techAbltEvlRt: "90"}
      - {bidNtceNo: R26BK00420157, bidNtceNm: 홈페이지 접근성 개선, dminsttNm: 솔뫼군청, asignBdgtAmt: "85800000", presmptPrce: "78000000", bidClseDt: "2026-06-23 14:00:00", techAbltEvlRt: "80"}
      - {bidNtceNo: R26BK00421903, bidNtceNm: 입학 홈페이지 고도화, dminsttNm: 한들대학교, asignBdgtAmt: "165000000", presmptPrce: "150000000", bidClseDt: "2026-07-06 11:00:00", techAbltEvlRt: "80"}
  - answer: |
      3건이며 배정예산 합계는 ⟦derived|7억 1,280만|6억 4,800만⟧ 원입니다. 마감이 빠른 순서로 정리했습니다.

      1. **솔뫼군청** 접근성 개선: 예산 ⟦scale|8,580만|8억 5,800만⟧ 원, 6월 23일 14시 마감(닷새 뒤)
      2. **가온문화재단** 통합 재구축: 예산 4억 6,200만 원, 6월 30일 10시 마감, 기술평가 ⟦swapped|90|80⟧%
      3. **한들대학교** 입학 홈페이지: 예산 1억 6,500만 원, 7월 6일 11시 마감
  - user: 문화재단 건 예산의 92%로 쓰면?
  - answer: |
      투찰가는 **⟦derived|4억 2,504만|3억 8,640만⟧ 원**으로, 배정예산보다 ⟦derived|3,696만|4,200만⟧ 원 낮습니다.

- id: ko-inventory-b1
  now: '2026-07-02T08:30:00+09:00'
  timezone: Asia/Seoul
  system: 카페 체인 발주 도우미. 발주는 박스 단위로만 가능하다.
  turns:
  - user: 곧 떨어질 품목 있어?
  - tool: stock_status
    arguments: {WH_CD: "100"}
    result:
      TotalCnt: 3
      Result:
      - {PROD_DES: 아이스컵 16oz, BAL_QTY: "1800.0000", AVG_DAILY_OUT: "600", BOX_QTY: "1000", BOX_PRICE: "58000", LEAD_DAYS: "2"}
      - {PROD_DES: 종이 빨대, BAL_QTY: "9900.0000", AVG_DAILY_OUT: "550", BOX_QTY: "5000", BOX_PRICE: "72000", LEAD_DAYS: "4"}
      - {PROD_DES: 바닐라 시럽, BAL_QTY: "20.0000", AVG_DAILY_OUT: "4", BOX_QTY: "6", BOX_PRICE: "69000", LEAD_DAYS: "3"}
  - answer: |
      🔴 **아이스컵**이 급합니다. 재고 1,800개로 ⟦derived|사흘|닷새⟧ 치뿐인데 입고에 이틀이 걸려요.
      🟡 **바닐라 시럽**은 ⟦moved|20|24⟧병, 5일 치입니다.
      🟢 **종이 빨대**는 9,900개로 18일은 버팁니다.
  - user: 컵이랑 시럽 지금 재고 포함 14일치 되게 발주하면 얼마야
  - answer: |
      | 품목 | 필요량 | 부족분 | 발주 | 금액 |
      |---|---|---|---|---|
      | 아이스컵 | 8,400개 | 6,600개 | ⟦derived|7|9⟧박스 | 406,000원 |
      | 바닐라 시럽 | 56병 | 36병 | 6박스 | ⟦derived|414,000|348,000⟧원 |

      합계 **82만 원**입니다.

- id: ko-etf-b1
  now: '2026-12-21T16:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 월배당 ETF 세 개만 비교해 줘
  - tool: getETFPriceInfo
    arguments: {theme: 월배당, numOfRows: 3}
    result:
      totalCount: 74
      item:
      - {basDt: "20261218", itmsNm: NARAE 고배당, clpr: "12500", fltRt: ".48", nPptTotAmt: "1842000000000", totFeeRt: "0.09", mthDvdn: "45"}
      - {basDt: "20261218", itmsNm: ONDA 리츠인프라, clpr: "4800", fltRt: "-.21", nPptTotAmt: "396500000000", totFeeRt: "0.25", mthDvdn: "28"}
      - {basDt: "20261218", itmsNm: MARU 커버드콜, clpr: "9600", fltRt: "-1.03", nPptTotAmt: "728000000000", totFeeRt: "0.39", mthDvdn: "96"}
  - answer: |
      12월 18일 종가 기준입니다. 연 분배율은 최근 월 분배금이 유지된다고 보고 환산했어요.

      | ETF | 종가 | 연 분배율 | 총보수 | 순자산 |
      |---|---|---|---|---|
      | NARAE 고배당 | 12,500원 | 4.3% | 0.09% | ⟦scale|1조 8,420억|1,842억⟧ 원 |
      | ONDA 리츠인프라 | 4,800원 | ⟦derived|7.0|5.8⟧% | 0.25% | 3,965억 원 |
      | MARU 커버드콜 | 9,600원 | 12.0% | ⟦swapped|0.39|0.25⟧% | 7,280억 원 |

      분배율이 높아도 원금 손실이 날 수 있습니다.
  - user: 고배당으로 세전 월 45만원 받으려면
  - answer: |
      주당 45원이므로 **⟦scale|1만|1천⟧ 주**, 금액으로는 **⟦derived|1억 2,500만|9,600만⟧ 원**어치가 필요합니다.

- id: ko-payroll-b1
  now: '2026-05-01T22:10:00+09:00'
  timezone: Asia/Seoul
  system: 매장 근무 관리 봇. 이 매장은 22시 이후 근무에 시급의 50%를 가산한다.
  turns:
  - user: 지유 이번 주 알바비 계산해줘 주휴 빼고
  - tool: timesheet
    arguments: {staff: 한지유, week: "2026-04-27"}
    result:
      hourlyWage: 11000
      shifts:
      - {date: "2026-04-27", in: "17:00", out: "21:00", breakMin: 0}
      - {date: "2026-04-29", in: "15:00", out: "21:00", breakMin: 30}
      - {date: "2026-04-30", in: "19:00", out: "23:00", breakMin: 0}
  - answer: |
      한지유 님은 사흘간 휴게 시간을 빼고 **⟦derived|13.5|14⟧시간** 일했습니다.

      - 기본급: 13.5시간 × 11,000원 = 148,500원
      - 야간 가산(목요일 1시간): ⟦derived|5,500|16,500⟧원

      세전 합계는 **154,000원**입니다.
  - user: 3.3 떼면
  - answer: |
      ⟦derived|5,082|4,900⟧원을 공제하고 **⟦derived|148,918|143,600⟧원**을 지급하시면 됩니다.

- id: ko-secondhand-b1
  now: '2026-04-04T11:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 아기봄 유모차 팔려는데 얼마에 올리면 돼? 새거 68만원 주고 샀어
  - tool: search_listings
    arguments: {q: 아기봄 유모차}
    result:
      hasNext: false
      list:
      - {title: 아기봄 유모차 상태 좋아요, price: "270000", status: SOLD, daysToSell: 3, favCnt: 14}
      - {title: 아기봄 디럭스 + 방풍커버, price: "310000", status: SOLD, daysToSell: 11, favCnt: 22}
      - {title: 아기봄 유모차 급처, price: "230000", status: SOLD, daysToSell: 1, favCnt: 6}
      - {title: 아기봄 거의 새것, price: "450000", status: ON_SALE, favCnt: 2}
      - {title: 아기봄 유모차 그레이, price: "340000", status: ON_SALE, favCnt: 5}
  - answer: |
      실제로 팔린 ⟦derived|3|5⟧건은 23만~31만 원, **평균 ⟦derived|27만|32만⟧ 원**이었어요. 구입가의 40% 정도네요.

      23만 원짜리는 하루 만에, 31만 원짜리는 ⟦swapped|11|3⟧일 만에 나갔고 34만 원 이상 매물은 아직 판매 중입니다. 평균가를 기준으로 올리시고, 사진은 밝은 곳에서 5장 이상 찍어 주세요.

- id: ko-mileage-b1
  now: '2026-11-20T12:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    한빛항공 마일리지 상담. 보너스 항공권 왕복 공제(평수기): 국내선 10,000마일, 일본 30,000마일, 동남아 40,000마일. 성수기는 50% 추가 공제.
  turns:
  - user: 마일리지 얼마 있고 언제 없어져요?
  - tool: member_miles
    arguments: {}
    result:
      availMiles: 73450
      lifetimeMiles: 158450
      expiring:
      - {expDt: "20261231", miles: 8200}
      - {expDt: "20271231", miles: 14750}
      - {expDt: "20281231", miles: 21300}
  - answer: |
      사용 가능한 마일리지는 **⟦field|73,450|158,450⟧마일**입니다. 이 가운데 **⟦swapped|8,200|14,750⟧마일이 올해 12월 31일에 소멸**되며, 오늘부터 ⟦date|41|51⟧일 남았습니다. 내년 말에는 14,750마일이 소멸될 예정입니다.
  - user: 둘이 일본 갈 수 있어요?
  - answer: |
      평수기에는 두 분 왕복 6만 마일로 가능하고 ⟦derived|13,450|43,450⟧마일이 남습니다. 성수기에는 ⟦derived|9만|7만 5천⟧ 마일이 필요해 16,550마일이 부족합니다. 세금과 유류할증료는 별도입니다.
  - user: 성수기에 한 명만 마일로 가면요
  - answer: |
      ⟦derived|45,000|60,000⟧마일이 공제되고 **⟦derived|28,450|13,450⟧마일**이 남습니다. 남은 마일리지로 평수기 국내선 왕복을 두 번 다녀오실 수 있어요.
