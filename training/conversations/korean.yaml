- id: ko-bookstore-01
  now: '2026-03-06T14:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 책마루 도서 도우미입니다. 15,000원 이상 무료배송, 미만은 배송비 2,500원입니다. 적립금은 정가의 5%입니다.
  turns:
  - user: 파이썬 입문서 추천해줘
  - tool: ItemSearch
    arguments: {Query: 파이썬 입문, MaxResults: 3}
    result:
      totalResults: 187
      startIndex: 1
      item:
      - {title: "처음 만나는 <b>파이썬</b>", author: 문태오, pubDate: "20250818", isbn13: "9791190472815", priceStandard: "24000", priceSales: "21600", mileage: "1200", salesPoint: "38412", itemPage: "412"}
      - {title: "퇴근 후 <b>파이썬</b> 한 잔", author: 서하린, pubDate: "20260112", isbn13: "9791186033547", priceStandard: "19000", priceSales: "17100", mileage: "950", salesPoint: "21775", itemPage: "288"}
      - {title: "<b>파이썬</b> 뼈대 세우기", author: 진우람, pubDate: "20231104", isbn13: "9791172950361", priceStandard: "33000", priceSales: "29700", mileage: "1650", salesPoint: "9360", itemPage: "656"}
  - answer: |
      검색된 187권 중 상위 3권입니다. 📚

      1. **처음 만나는 파이썬** (문태오)
         - 판매가 21,600원 (정가 24,000원)
         - ⟦swapped|412|288⟧쪽 · 2025년 8월 출간
      2. **퇴근 후 파이썬 한 잔** (서하린)
         - 판매가 ⟦field|17,100|19,000⟧원 (정가 19,000원)
         - 288쪽 · 2026년 1월 출간
      3. **파이썬 뼈대 세우기** (진우람)
         - 판매가 29,700원 (정가 33,000원)
         - 656쪽 · ⟦date|2023년 11월|2024년 11월⟧ 출간

      모두 10% 할인 중이에요. 하루 30분씩이라도 직접 코드를 쳐 보시길 권해요.
  - user: 1번이랑 2번 같이 사면?
  - answer: |
      두 권 합쳐 **⟦derived|38,700|43,000⟧원**을 결제하시면 됩니다. 정가보다 4,300원 저렴하고, 1만 5천 원 이상이라 배송비는 없어요. 적립금은 총 ⟦derived|2,150|2,850⟧원입니다.

- id: ko-shopping-01
  now: '2026-06-09T21:02:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 제습기 30만원 안쪽으로 찾아줘
  - tool: search_shop
    arguments: {query: 제습기, display: 4, sort: sim}
    result: |
      {"lastBuildDate":"Tue, 09 Jun 2026 21:02:11 +0900","total":84215,"start":1,"display":4,"items":[
      {"title":"보송 <b>제습기</b> 12L BS-120","lprice":"189000","hprice":"","mallName":"가전나라","productId":"48120093311"},
      {"title":"에어린 인버터 <b>제습기</b> 18L","lprice":"347000","hprice":"412000","mallName":"에어린몰","productId":"51877204630"},
      {"title":"누리온 <b>제습기</b> 16L 물통 4.5L","lprice":"264900","hprice":"299000","mallName":"하루마켓","productId":"50213377842"},
      {"title":"미니 <b>제습기</b> 원룸용 800ml","lprice":"42800","hprice":"","mallName":"자취상회","productId":"87300451126"}]}
  - answer: |
      30만 원 이하 제품은 조회한 4개 중 3개예요.

      | 제품 | 최저가 | 판매처 |
      |---|---|---|
      | 누리온 16L | ⟦field|264,900|299,000⟧원 | 하루마켓 |
      | 보송 12L | 189,000원 | 가전나라 |
      | 미니 원룸용 800ml | ⟦scale|42,800|428,000⟧원 | 자취상회 |

      거실용이라면 보송보다 약 ⟦derived|7만 6천|9만 6천⟧ 원 비싸도 누리온이 낫습니다. 에어린 18L는 34만 7천 원으로 예산을 ⟦derived|4만 7천|5만 7천⟧ 원 넘어요. 실내 습도는 40~60%로 맞추면 쾌적합니다.

- id: ko-crypto-01
  now: '2026-02-11T10:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 비트 이더 리플 지금 얼마야
  - tool: get_ticker
    arguments: {markets: "KRW-BTC,KRW-ETH,KRW-XRP"}
    result:
    - {market: KRW-BTC, trade_date_kst: "20260211", trade_price: 123450000, prev_closing_price: 121000000, high_price: 124180000, low_price: 120560000, signed_change_rate: 0.020248, acc_trade_price_24h: 284371902215.4}
    - {market: KRW-ETH, trade_date_kst: "20260211", trade_price: 4312000, prev_closing_price: 4400000, high_price: 4427000, low_price: 4288000, signed_change_rate: -0.02, acc_trade_price_24h: 152908441730.2}
    - {market: KRW-XRP, trade_date_kst: "20260211", trade_price: 2625, prev_closing_price: 2500, high_price: 2671, low_price: 2494, signed_change_rate: 0.05, acc_trade_price_24h: 419660275118.9}
  - answer: |
      **2월 11일 오전 10시 45분 기준**

      - 비트코인: **1억 2,345만 원** (전일 대비 2.02% 상승)
      - 이더리움: **⟦field|431만 2천|440만⟧ 원** (⟦direction|2% 하락|2% 상승⟧)
      - 리플: **2,625원** (5% 상승)

      24시간 거래대금은 리플이 약 ⟦swapped|4,197억|2,844억⟧ 원으로 셋 중 가장 많습니다.
  - user: 비트 0.035개 있는데 9800만에 샀거든. 얼마 번거야?
  - answer: |
      매수금액 343만 원, 현재 평가금액 ⟦derived|4,320,750|4,235,000⟧원으로 **약 ⟦scale|89만|890만⟧ 원 이익**입니다. 수익률은 수수료 제외 약 ⟦derived|26.0|20.6⟧%예요.

- id: ko-weather-01
  now: '2026-04-17T06:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 수원 우산 챙겨야 돼?
  - tool: getVilageFcst
    arguments: {base_date: "20260417", base_time: "0500", nx: 60, ny: 121}
    result:
      header: {resultCode: "00", resultMsg: NORMAL_SERVICE}
      totalCount: 5
      items:
      - {fcstDate: "20260417", fcstTime: "0900", TMP: "11", POP: "20", PCP: 강수없음, REH: "55", WSD: "1.8"}
      - {fcstDate: "20260417", fcstTime: "1200", TMP: "17", POP: "30", PCP: 강수없음, REH: "50", WSD: "2.9"}
      - {fcstDate: "20260417", fcstTime: "1500", TMP: "16", POP: "60", PCP: 1.0mm, REH: "75", WSD: "4.4"}
      - {fcstDate: "20260417", fcstTime: "1800", TMP: "13", POP: "80", PCP: 4.0mm, REH: "90", WSD: "5.6"}
      - {fcstDate: "20260417", fcstTime: "2100", TMP: "10", POP: "70", PCP: 2.0mm, REH: "95", WSD: "3.7"}
  - answer: |
      네, 챙기세요 ☔ 오후 3시 예보부터 비가 있고, 퇴근 무렵인 저녁 6시에는 강수확률 ⟦field|80|90⟧%, 시간당 4mm가 예상돼요. 기온은 정오 ⟦swapped|17|13⟧도에서 밤 9시 10도로 ⟦derived|7|9⟧도 떨어지니 겉옷도 있으면 좋겠습니다.

- id: ko-festival-01
  now: '2026-09-29T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 10월에 충북 축제 뭐 있어요?
  - tool: searchFestival
    arguments: {areaCode: "33", eventStartDate: "20261001", numOfRows: 4}
    result:
      numOfRows: 4
      pageNo: 1
      totalCount: 17
      item:
      - {contentid: "2874410", title: 달내강 갈대축제, addr1: 충청북도 충주시, eventstartdate: "20261002", eventenddate: "20261005", usetimefestival: 무료, tel: 043-555-0142}
      - {contentid: "3019852", title: 산마을 대추잔치, addr1: 충청북도 보은군, eventstartdate: "20261016", eventenddate: "20261025", usetimefestival: 무료, tel: 043-555-0177}
      - {contentid: "2660371", title: 호반 등불 야행, addr1: 충청북도 제천시, eventstartdate: "20261009", eventenddate: "20261011", usetimefestival: "성인 8,000원<br>어린이 4,000원", tel: 043-555-0119}
      - {contentid: "3104487", title: 포도골 와인 마당, addr1: 충청북도 영동군, eventstartdate: "20261023", eventenddate: "20261024", usetimefestival: "시음권 12,000원", tel: 043-555-0163}
  - answer: |
      총 ⟦moved|17|21⟧건이 검색됐고, 먼저 4곳을 날짜순으로 정리했어요.

      ### 🍂 충북 10월 축제
      - **달내강 갈대축제**(충주): 10/2(금)~10/5(월), 무료
      - **호반 등불 야행**(제천): 10/9(금)~⟦date|10/11|10/18⟧(일), 성인 8,000원·어린이 4,000원
      - **산마을 대추잔치**(보은): 10/16(금)~10/25(일), ⟦derived|10|8⟧일간, 무료
      - **포도골 와인 마당**(영동): 10/23(금)~10/24(토), 시음권 1만 2천 원

      나머지 13건도 보여드릴까요?
  - user: 등불 야행 어른 둘 애 셋이면요
  - answer: |
      어른 2명 16,000원에 어린이 3명 ⟦derived|12,000|8,000⟧원, 합계 **⟦derived|2만 8천|3만 2천⟧ 원**입니다.

- id: ko-parcel-01
  now: '2026-01-22T13:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 송장 681204559173 어디쯤이에요
  - tool: trackingInfo
    arguments: {t_invoice: "681204559173"}
    result:
      invoiceNo: "681204559173"
      itemName: 한라봉 5kg
      completeYN: N
      estimate: 16~18시
      trackingDetails:
      - {timeString: "20260119164200", where: 서귀포, kind: 집화처리, level: 2}
      - {timeString: "20260121031500", where: 대전HUB, kind: 간선상차, level: 3}
      - {timeString: "20260122072800", where: 일산동, kind: 간선하차, level: 4}
      - {timeString: "20260122110500", where: 일산동, kind: 배송출발, level: 5}
  - answer: |
      한라봉 5kg은 오늘 오전 ⟦swapped|11시 5분|7시 28분⟧에 일산동에서 배송 출발했고, **오후 ⟦moved|4~6시|2~4시⟧** 도착 예정입니다. 서귀포에서 ⟦date|1월 19일|1월 21일⟧에 집화된 지 3일 만이에요.

- id: ko-loan-01
  now: '2026-05-12T15:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    한결은행 대출 상담 챗봇. 중도상환수수료 = 상환금액 × 0.6% × 잔여일수/1095. 실행 3년 경과 시 면제. 예상 금액임을 안내할 것.
  turns:
  - user: 전세대출 1.2억 받으려는데 금리 비교해줘
  - tool: rentHouseLoanProducts
    arguments: {loanAmt: "120000000"}
    result:
      total_count: "3"
      dcls_month: "202604"
      list:
      - {fin_prdt_nm: 한결 안심전세, lend_rate_min: "3.62", lend_rate_max: "4.85", lend_rate_avg: "4.10", loan_lmt: "444000000"}
      - {fin_prdt_nm: 한결 청년전세, lend_rate_min: "3.18", lend_rate_max: "3.94", lend_rate_avg: "3.50", loan_lmt: "200000000", join_member: 만 34세 이하}
      - {fin_prdt_nm: 한결 고정전세, lend_rate_min: "4.05", lend_rate_max: "5.21", lend_rate_avg: "4.45", loan_lmt: "500000000"}
  - answer: |
      1.2억 원을 만기일시상환으로 빌릴 때 평균 금리 기준 예상 이자입니다.

      | 상품 | 금리 범위 | 평균 | 월 이자 | 한도 |
      |---|---|---|---|---|
      | 청년전세 | 3.18~3.94% | 3.50% | 35만 원 | 2억 |
      | 안심전세 | 3.62~⟦swapped|4.85|5.21⟧% | 4.10% | ⟦derived|41만|36만⟧ 원 | 4.44억 |
      | 고정전세 | 4.05~5.21% | ⟦field|4.45|4.05⟧% | 44만 5천 원 | 5억 |

      만 34세 이하라면 청년전세가 안심전세보다 0.6%p 낮아 연 ⟦derived|72만|60만⟧ 원을 아낄 수 있습니다.
  - user: 딱 1년 뒤에 3천 갚으면 수수료는?
  - answer: |
      잔여일수 730일 기준으로 3,000만 원 × ⟦moved|0.6|0.8⟧% × 730/1,095 = **약 ⟦derived|12만|18만⟧ 원**입니다. 실행 후 3년이 지나면 면제돼요.

- id: ko-realestate-01
  now: '2026-04-03T19:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 솔빛마을 84타입 최근 실거래 어때? 작년 3월이랑 비교도
  - tool: getAptTrade
    arguments: {LAWD_CD: "41465", DEAL_YMD: "202603", aptNm: 솔빛마을}
    result: |
      aptNm,excluUseAr,floor,dealDay,dealAmount,buildYear
      솔빛마을,84.97,15,7,"94,500",2009
      솔빛마을,84.97,3,14,"88,000",2009
      솔빛마을,59.82,11,18,"71,200",2009
      솔빛마을,84.97,19,26,"96,500",2009
  - tool: getAptTrade
    arguments: {LAWD_CD: "41465", DEAL_YMD: "202503", aptNm: 솔빛마을}
    result: |
      aptNm,excluUseAr,floor,dealDay,dealAmount,buildYear
      솔빛마을,84.97,8,11,"83,000",2009
      솔빛마을,84.97,17,22,"87,000",2009
  - answer: |
      올해 3월 전용 84㎡는 3건 거래됐고 평균 **⟦derived|9억 3천만|8억 8천만⟧ 원**입니다.

      - 3월 7일 15층: 9억 4,500만 원
      - 3월 14일 3층: ⟦swapped|8억 8,000만|7억 1,200만⟧ 원
      - 3월 26일 ⟦swapped|19|17⟧층: 9억 6,500만 원

      작년 3월에는 2건, 평균 8억 5천만 원이었으니 1년 새 8천만 원, 약 ⟦direction|9.4% 올랐습니다|9.4% 내렸습니다⟧. 거래 건수가 적어 층에 따른 차이는 감안하셔야 해요.

- id: ko-cinema-01
  now: '2026-07-18T12:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    별빛시네마 예매 도우미. 주말 요금: 성인 15,000원, 청소년 12,000원. 리클라이너관은 1인 3,000원 추가. 취소는 상영 20분 전까지.
  turns:
  - user: 오늘 저녁 '여름의 잠수부' 시간표
  - tool: getPlaySchedule
    arguments: {brchNo: "1372", playDe: "20260718", movieNm: 여름의 잠수부}
    result:
      moviePlayTime: "127"
      list:
      - {theabNm: 2관, playStartTime: "1730", playEndTime: "1947", restSeatCnt: "64", totSeatCnt: "182"}
      - {theabNm: 5관(리클라이너), playStartTime: "1910", playEndTime: "2127", restSeatCnt: "9", totSeatCnt: "56"}
      - {theabNm: 1관, playStartTime: "2040", playEndTime: "2257", restSeatCnt: "148", totSeatCnt: "240"}
  - answer: |
      🎬 **여름의 잠수부** (⟦derived|2시간 7분|2시간 27분⟧)

      - 17:30~19:47 2관, 잔여 ⟦field|64|182⟧석
      - 19:10~21:27 5관 리클라이너, 잔여 9석
      - ⟦moved|20:40|20:10⟧~22:57 1관, 잔여 148석
  - user: 리클라이너로 성인2 청소년1. 취소는 언제까지 돼?
  - answer: |
      기본 요금 42,000원에 리클라이너 추가금 9,000원을 더해 **⟦derived|51,000|45,000⟧원**이에요. 취소는 상영 20분 전인 **오후 ⟦derived|6시 50분|7시 30분⟧**까지 가능합니다.

- id: ko-news-01
  now: '2026-08-05T08:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 다온푸드 실적 기사 요약 좀
  - tool: search_news
    arguments: {query: 다온푸드 2분기 실적, display: 3}
    result:
      total: 246
      items:
      - {title: "<b>다온푸드</b>, 2분기 영업익 612억…전년比 27.5%↑", description: "<b>다온푸드</b>는 연결 기준 2분기 매출이 1조2240억원으로 8.3% 늘었다고 4일 공시했다. 영업이익은 지난해 같은 기간 480억원에서...", pubDate: "Tue, 04 Aug 2026 15:42:00 +0900"}
      - {title: "냉동김밥이 효자…<b>다온푸드</b> 해외 매출 4천억 돌파", description: "해외 매출은 4130억원으로 31% 증가했다. 반면 국내 매출은 0.5% 줄었다. 회사는 2028년까지 2500억원을 들여 미국 공장을...", pubDate: "Tue, 04 Aug 2026 17:10:00 +0900"}
      - {title: "미르증권 &quot;<b>다온푸드</b> 목표가 상향&quot;", description: "목표주가를 기존 16만원에서 19만5000원으로 올렸다. 전날 종가는 14만8500원이다.", pubDate: "Wed, 05 Aug 2026 07:55:00 +0900"}
  - answer: |
      다온푸드가 어제(4일) 공시한 2분기 실적은 **해외가 이끈 성장**으로 요약됩니다.

      매출은 ⟦scale|1조 2,240억|1,224억⟧ 원으로 8.3% 늘었고, 영업이익은 ⟦swapped|612억|480억⟧ 원으로 27.5% 증가했습니다. 영업이익률로 따지면 5%입니다. 해외 매출은 31% 늘어난 4,130억 원으로 전체의 약 ⟦derived|34|41⟧%를 차지한 반면, 국내는 ⟦direction|0.5% 감소|0.5% 증가⟧했습니다.

      회사는 2028년까지 미국 공장에 2,500억 원을 투자할 계획이며, 미르증권은 목표가를 16만 원에서 19만 5천 원으로 올렸습니다.
- id: ko-blog-01
  now: '2026-05-20T18:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 망원동 온기국수 웨이팅 심해? 후기 찾아봐
  - tool: search_blog
    arguments: {query: 망원 온기국수 웨이팅, display: 3, sort: date}
    result:
      total: 1382
      items:
      - {title: "망원 <b>온기국수</b> 토요일 후기", description: "12시 도착하니 앞에 23팀.. 70분 기다렸어요ㅠ 들기름국수 9,500원 수육 소자 18,000원", bloggername: 먹보곰, postdate: "20260517"}
      - {title: "평일 <b>온기국수</b> 혼밥", description: "화요일 1시 반 <b>웨이팅</b> 15분! 좌석은 18석뿐이고 브레이크타임 15:00~17:00", bloggername: 소소로그, postdate: "20260512"}
      - {title: "<b>온기국수</b> 내돈내산 3번째", description: "금요일 저녁 35분 대기. 라스트오더 20:30이니 참고하세요", bloggername: 면사랑, postdate: "20260428"}
  - answer: |
      최근 후기 3건을 보면 평균 **약 40분**인데, 요일 차이가 커요.

      - 토요일 점심: 앞에 23팀, ⟦derived|1시간 10분|1시간 30분⟧ 대기 (5월 17일 글)
      - 금요일 저녁: ⟦swapped|35|15⟧분 (4월 28일 글)
      - 화요일 오후 1시 반: 15분 (⟦date|5월 12일|5월 2일⟧ 글)

      좌석이 ⟦field|18|23⟧석뿐이라고 하네요. 오후 3~5시는 브레이크타임이고 라스트오더는 8시 30분입니다.

- id: ko-airquality-01
  now: '2026-03-24T09:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    초미세먼지(PM2.5) 등급: 좋음 0~15, 보통 16~35, 나쁨 36~75, 매우나쁨 76 이상. 짧게 답하세요.
  turns:
  - user: 지금 노원 초미세먼지 어때 환기해도 돼?
  - tool: getMsrstnAcctoRltmMesureDnsty
    arguments: {stationName: 노원구, numOfRows: 3}
    result:
      totalCount: 23
      items:
      - {dataTime: "2026-03-24 09:00", pm10Value: "94", pm25Value: "58", o3Value: "0.021", khaiValue: "137"}
      - {dataTime: "2026-03-24 08:00", pm10Value: "86", pm25Value: "51", o3Value: "0.017", khaiValue: "124"}
      - {dataTime: "2026-03-24 07:00", pm10Value: "72", pm25Value: "43", o3Value: "0.014", khaiValue: "111"}
  - answer: |
      9시 기준 초미세먼지는 **⟦field|58|94⟧㎍/㎥로 '나쁨'**(36~75)이고, 2시간 전보다 ⟦direction|15 높아졌어요|15 낮아졌어요⟧. 환기는 3~5분만 짧게 하세요.

- id: ko-fooddelivery-01
  now: '2026-02-27T19:12:00+09:00'
  timezone: Asia/Seoul
  system: |
    배달 앱 '냠냠' 주문 도우미. 쿠폰은 주문당 1장. 예정 시각보다 15분 이상 늦으면 3,000원 보상 쿠폰을 지급한다.
  turns:
  - user: 치킨집 빨리 오는 데
  - tool: searchShops
    arguments: {ctgry: CHICKEN, sort: FAST}
    result:
      totalCount: 41
      shops:
      - {shopNm: 바삭당, dlvryTm: "25", dlvryTip: "3500", minOrdAmt: "16000", starAvg: "4.7", rvwCnt: "2318", dist: "640"}
      - {shopNm: 꼬꼬네 장작구이, dlvryTm: "40", dlvryTip: "0", minOrdAmt: "21000", starAvg: "4.9", rvwCnt: "874", dist: "1820"}
      - {shopNm: 통닭일번지, dlvryTm: "45", dlvryTip: "2000", minOrdAmt: "14000", starAvg: "4.5", rvwCnt: "5102", dist: "2350"}
  - answer: |
      **바삭당**이 약 25분으로 제일 빨라요 🍗 (640m, ★4.7, 배달팁 ⟦swapped|3,500|2,000⟧원). 배달팁 없는 곳을 원하시면 ⟦scale|1.8|18⟧km 거리의 꼬꼬네 장작구이가 약 40분 걸리고, 최소 주문은 ⟦swapped|2만 1천|1만 6천⟧ 원이에요.
  - user: 바삭당 반반 하나 치즈볼 둘 담고 쿠폰 써줘
  - tool: updateCart
    arguments: {shopNm: 바삭당, items: [반반치킨, 치즈볼, 치즈볼], useCpn: Y}
    result: {items: [{menuNm: 반반치킨, prc: "21900", qty: "1"}, {menuNm: 치즈볼, prc: "4500", qty: "2"}], dlvryTip: "3500", cpnDcAmt: "4000", payAmt: "30400"}
  - answer: |
      담았어요!
      - 반반치킨 21,900원
      - 치즈볼 2개 ⟦derived|9,000|4,500⟧원
      - 배달팁 3,500원
      - 쿠폰 −⟦moved|4,000|3,000⟧원

      **결제 예정 30,400원.** 지금 주문하면 ⟦derived|7시 37분|7시 52분⟧쯤 도착해요.

- id: ko-banking-01
  now: '2026-04-01T08:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주부터 통장에서 뭐가 이렇게 빠져나갔지
  - tool: transaction_list
    arguments: {from_date: "20260323", to_date: "20260401"}
    result:
      rsp_code: A0000
      balance_amt: "2146300"
      page_record_cnt: "6"
      next_page_yn: N
      res_list:
      - {tran_date: "20260325", inout_type: 입금, print_content: 급여, tran_amt: "3280000"}
      - {tran_date: "20260325", inout_type: 출금, print_content: 월세, tran_amt: "650000"}
      - {tran_date: "20260326", inout_type: 출금, print_content: 누리카드, tran_amt: "1124700"}
      - {tran_date: "20260327", inout_type: 출금, print_content: 적금, tran_amt: "500000"}
      - {tran_date: "20260330", inout_type: 출금, print_content: 통신비, tran_amt: "58900"}
      - {tran_date: "20260331", inout_type: 출금, print_content: 관리비, tran_amt: "166400"}
  - answer: |
      3월 23일 이후 출금은 ⟦derived|5|6⟧건, 모두 **⟦derived|250만|233만⟧ 원**입니다.

      | 날짜 | 내용 | 금액 |
      |---|---|---:|
      | 3/25 | 월세 | 650,000 |
      | 3/26 | 누리카드 | 1,124,700 |
      | 3/27 | 적금 | 500,000 |
      | 3/30 | 통신비 | ⟦moved|58,900|68,900⟧ |
      | 3/31 | 관리비 | 166,400 |

      카드값이 약 45%로 가장 커요. 적금을 빼면 실제 지출은 200만 원이고, 급여 328만 원이 들어와 현재 잔액은 약 ⟦field|215만|328만⟧ 원입니다.

- id: ko-train-01
  now: '2026-10-14T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 모레 아침 서울에서 동대구 가는 기차
  - tool: getStrtpntAlocFndTrainInfo
    arguments: {depPlace: 서울, arrPlace: 동대구, depPlandTime: "20261016"}
    result:
      totalCount: 78
      pageNo: 1
      item:
      - {traingradename: KTX, trainno: "113", depplandtime: "20261016070500", arrplandtime: "20261016085200", adultcharge: "43500"}
      - {traingradename: ITX-새마을, trainno: "1007", depplandtime: "20261016072400", arrplandtime: "20261016105400", adultcharge: "31400"}
      - {traingradename: KTX, trainno: "127", depplandtime: "20261016081200", arrplandtime: "20261016102000", adultcharge: "37900"}
  - answer: |
      **⟦date|10월 16일|10월 15일⟧(금) 서울 → 동대구**

      | 열차 | 출발 | 도착 | 소요 | 운임 |
      |---|---|---|---|---|
      | KTX 113 | 07:05 | 08:52 | 1시간 47분 | 43,500원 |
      | ITX-새마을 1007 | 07:24 | ⟦swapped|10:54|10:20⟧ | 3시간 30분 | 31,400원 |
      | KTX 127 | 08:12 | 10:20 | ⟦derived|2시간 8분|1시간 48분⟧ | 37,900원 |

      KTX 127은 113보다 21분 더 걸리는 대신 ⟦derived|5,600|6,500⟧원 저렴합니다.

- id: ko-fuel-01
  now: '2026-06-22T17:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근처 휘발유 싼 데. 45리터 넣을 거야
  - tool: aroundAll
    arguments: {prodcd: B027, radius: 3000}
    result: |
      {'RESULT': {'OIL': [{'UNI_ID': 'A0019472', 'OS_NM': '큰길셀프', 'PRICE': '1638', 'DISTANCE': '2410.6'}, {'UNI_ID': 'A0007731', 'OS_NM': '샛별주유소', 'PRICE': '1655', 'DISTANCE': '780.2'}, {'UNI_ID': 'A0023105', 'OS_NM': '중앙에너지', 'PRICE': '1729', 'DISTANCE': '310.9'}]}}
  - answer: |
      최저가는 2.4km 떨어진 **큰길셀프**로 리터당 ⟦swapped|1,638|1,729⟧원, 45L면 73,710원입니다. 다만 약 ⟦swapped|780|310⟧m 거리의 **샛별주유소**(1,655원)와 총액 차이가 ⟦derived|765|1,765⟧원뿐이라 샛별을 추천해요.

- id: ko-bookstore-02
  now: '2026-11-09T10:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    중고책 매입 상담. 정산은 검수 후 3영업일 이내. 매입가 합계 1만 원 이상이면 수거비 1,500원, 미만이면 3,000원을 차감합니다.
  turns:
  - user: 소금 정원, 밤의 지도학, 느린 경제학 팔려고요. 앞에 두 권은 최상이고 경제학은 중이에요
  - tool: usedBuyback
    arguments: {titles: [소금 정원, 밤의 지도학, 느린 경제학]}
    result: |
      | title | priceStd | buyBest | buyGood | buyFair |
      |---|---|---|---|---|
      | 소금 정원 | 16800 | 6700 | 5900 | 5000 |
      | 밤의 지도학 | 22000 | 9900 | 8800 | 7700 |
      | 느린 경제학 | 18500 | 4600 | 4100 | 3400 |
      등급: Best=최상, Good=상, Fair=중
  - answer: |
      『소금 정원』 6,700원, 『밤의 지도학』 ⟦field|9,900|8,800⟧원, 『느린 경제학』 ⟦field|3,400|4,600⟧원으로 합계 2만 원입니다. 수거비 1,500원을 빼면 **⟦derived|18,500|17,000⟧원**을 검수 후 3영업일 안에 받으세요.
  - user: 전부 한 단계씩 떨어지면요? 중은 그대로고
  - answer: |
      두 권이 '상'이 되면 5,900 + 8,800 + 3,400 = 18,100원이고, 수거비 차감 후 **⟦derived|16,600|15,100⟧원**입니다. 앞서 안내한 금액보다 ⟦direction|1,900원 줄어요|1,900원 늘어요⟧.

- id: ko-population-01
  now: '2026-02-09T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 보고서에 넣게 해림군 인구 추이 정리해줘
  - tool: statisticsData
    arguments: {tblId: DT_1B04005, region: 해림군, prdSe: Y}
    result:
    - {PRD_DE: "2022", TOT_POP: "52400", AGE65_POP: "16770", HH_CNT: "26110", BRTH: "184"}
    - {PRD_DE: "2023", TOT_POP: "51310", AGE65_POP: "17190", HH_CNT: "26045", BRTH: "161"}
    - {PRD_DE: "2024", TOT_POP: "50270", AGE65_POP: "17640", HH_CNT: "25930", BRTH: "149"}
    - {PRD_DE: "2025", TOT_POP: "49250", AGE65_POP: "18220", HH_CNT: "25880", BRTH: "156"}
  - answer: |
      ## 해림군 인구 동향(2022~2025)

      □ **총인구**: 52,400명 → 49,250명
        - 3년간 3,150명(⟦derived|6.0|6.4⟧%) 감소, 연평균 1,050명꼴
        - ⟦date|2025|2024⟧년에 5만 명 선 붕괴

      □ **고령화**: 65세 이상 약 1만 8,200명
        - 비중 32.0%에서 ⟦swapped|37.0|35.1⟧%로 5.0%p 상승

      □ **출생**: 2025년 156명으로 전년 대비 ⟦direction|7명 증가|7명 감소⟧
        - 2022년(184명)에는 여전히 못 미침

      □ **세대**: 25,880세대, 세대당 약 1.9명

- id: ko-exchange-01
  now: '2026-07-07T11:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    앱 환전 우대율: USD 90%, JPY·EUR 80%. 우대는 매매기준율과 현찰 살 때 환율의 차이에 적용. 1일 한도 미화 2,000달러 상당.
  turns:
  - user: 15만엔 바꾸면 얼마예요
  - tool: exchangeJSON
    arguments: {searchdate: "20260707"}
    result:
    - {cur_unit: USD, deal_bas_r: "1,392.50", cash_buy: "1,416.86", cash_sell: "1,368.14"}
    - {cur_unit: JPY(100), deal_bas_r: "928.00", cash_buy: "944.00", cash_sell: "912.00"}
    - {cur_unit: EUR, deal_bas_r: "1,611.20", cash_buy: "1,643.26", cash_sell: "1,579.14"}
  - answer: |
      **⟦derived|1,396,800|1,392,000⟧원**입니다.

      매매기준율은 100엔당 ⟦field|928|912⟧원, 현찰 살 때는 944원인데 ⟦swapped|80|90⟧% 우대를 받아 931.2원이 적용돼요. 우대 없이 살 때(141만 6천 원)보다 19,200원 절약됩니다.

- id: ko-tourism-01
  now: '2026-05-02T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 통영인데 주변에 걸어갈 만한 데 있을까
  - tool: locationBasedList
    arguments: {mapX: "128.4241", mapY: "34.8442", radius: 3000}
    result:
      totalCount: 28
      item:
      - {contentid: "127781", title: 바람언덕 골목, dist: "420.31"}
      - {contentid: "250944", title: 자개 공예관, dist: "1180.77"}
      - {contentid: "198305", title: 물빛 전망대, dist: "2740.05"}
  - tool: detailIntro
    arguments: {contentId: "250944"}
    result: {usetime: "09:30~18:00 (입장마감 17:20)", restdate: 매주 월요일, usefee: "어른 5,000원<br />청소년 3,500원<br />65세 이상 무료", spendtime: 약 50분, parking: 가능(32대)}
  - answer: |
      가장 가까운 곳은 **바람언덕 골목**(420m)이고, **자개 공예관**도 약 ⟦swapped|1.2|2.7⟧km라 걸을 만해요. 물빛 전망대는 2.7km로 조금 멉니다.

      공예관은 오전 9시 30분부터 오후 6시까지 열고 입장은 ⟦field|5시 20분|6시⟧에 마감해요. 어른 5천 원, 청소년 ⟦moved|3,500|3,000⟧원이며 관람에는 50분쯤 걸립니다.
- id: ko-cinema-02
  now: '2026-08-10T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 박스오피스 순위
  - tool: searchDailyBoxOfficeList
    arguments: {targetDt: "20260809"}
    result:
      showRange: 20260809~20260809
      dailyBoxOfficeList:
      - {rank: "1", movieNm: 붉은 방파제, openDt: "20260729", audiCnt: "412836", audiChange: "-8.4", audiAcc: "4718205", salesAmt: "4169643600", salesShare: "46.2", scrnCnt: "1874"}
      - {rank: "2", movieNm: 구름고래 모모, openDt: "20260805", audiCnt: "198450", audiChange: "3.1", audiAcc: "803112", salesAmt: "1845585000", salesShare: "20.4", scrnCnt: "1122"}
      - {rank: "3", movieNm: 야간 경비, openDt: "20260722", audiCnt: "87219", audiChange: "-15.7", audiAcc: "2260947", salesAmt: "889633800", salesShare: "9.9", scrnCnt: "705"}
  - answer: |
      ### 8월 9일(일) 박스오피스
      🥇 **붉은 방파제** 41.3만 명 (누적 ⟦scale|472만|47만⟧)
      🥈 **구름고래 모모** 19.8만 명 (누적 80만)
      🥉 **야간 경비** ⟦moved|8.7만|9.7만⟧ 명 (누적 226만)

      1위는 하루 매출 약 41억 7천만 원, 점유율 46.2%를 기록했어요. 세 편 중 구름고래 모모만 관객이 전날보다 ⟦direction|3.1% 늘었습니다|3.1% 줄었습니다⟧.
  - user: 1위 500만까지 얼마 남음? 개봉 며칠째고
  - answer: |
      약 **⟦derived|28만 2천|38만 2천⟧ 명** 남았어요. ⟦swapped|7월 29일|7월 22일⟧ 개봉이라 어제가 12일째였습니다.

- id: ko-shopping-02
  now: '2026-01-14T22:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 기저귀 4단계 장당 제일 싼 거 계산해줘 배송비 포함
  - tool: productSearch
    arguments: {keyword: 기저귀 4단계, pageSize: 3}
    result:
      TotalCount: "6,204"
      Products:
      - {prdNo: "7712045", prdNm: "몽글 팬티 <b>기저귀 4단계</b> 40매 x 3팩", selPrc: "45900", dlvCst: "0", rvwCnt: "12840"}
      - {prdNo: "6540918", prdNm: "아기숲 <b>기저귀 4단계</b> 44매 x 4팩", selPrc: "56840", dlvCst: "3000", rvwCnt: "3317"}
      - {prdNo: "8023376", prdNm: "보들 밴드 <b>기저귀 4단계</b> 36매", selPrc: "12900", dlvCst: "3500", rvwCnt: "958"}
  - answer: |
      **아기숲이 장당 340원**으로 가장 쌉니다.

      | 제품 | 총 매수 | 배송비 포함 | 장당 |
      |---|---|---|---|
      | 아기숲 | ⟦derived|176|132⟧매 | 59,840원 | 340원 |
      | 몽글 | 120매 | 45,900원 | 약 383원 |
      | 보들 | 36매 | ⟦derived|16,400|12,900⟧원 | 약 ⟦derived|456|358⟧원 |

      하루 6장 쓴다고 하면 아기숲 한 박스로 29일쯤 갑니다. 리뷰는 몽글이 약 ⟦scale|1.3만|13만⟧ 개로 제일 많아요.

- id: ko-crypto-02
  now: '2026-09-03T23:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    코인마루 거래 도우미. 거래 수수료 0.05%, 원화 출금 수수료 1,000원, 최소 주문 5,000원. 투자 권유 금지.
  turns:
  - user: 내 잔고 수익률 보여줘
  - tool: get_accounts
    arguments: {}
    result:
    - {currency: KRW, balance: "318400.0", locked: "0"}
    - {currency: SOL, balance: "12.50000000", locked: "0", avg_buy_price: "208000"}
    - {currency: ADA, balance: "3000.00000000", locked: "0", avg_buy_price: "960"}
  - tool: get_ticker
    arguments: {markets: "KRW-SOL,KRW-ADA"}
    result: [{market: KRW-SOL, trade_price: "249600", change: RISE}, {market: KRW-ADA, trade_price: "816", change: FALL}]
  - answer: |
      - **솔라나** 12.5개
        - 평단 ⟦field|208,000|249,600⟧원 → 현재 249,600원
        - 평가 312만 원, +52만 원(+20%)
      - **에이다** 3,000개
        - 평단 960원 → 현재 816원
        - 평가 244만 8천 원, −43만 2천 원(⟦direction|−15%|+15%⟧)

      합산 손익은 **+⟦derived|8만 8천|95만 2천⟧ 원**(+1.6%)이고, 원화 318,400원을 포함한 총자산은 약 589만 원입니다.
  - user: 솔라나 다 팔고 그 돈만 출금하면
  - answer: |
      312만 원에서 거래 수수료 ⟦scale|1,560|15,600⟧원과 출금 수수료 1,000원을 뺀 **⟦derived|3,117,440|3,118,440⟧원**을 받습니다.

- id: ko-weather-02
  now: '2026-12-14T18:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 주 금토일 평창 날씨. 스키 타러 가
  - tool: getMidFcst
    arguments: {regId: 11D10503, tmFc: "202612141800"}
    result: {regId: 11D10503, taMin4: "-9", taMax4: "1", rnSt4: "30", wf4: 구름많음, taMin5: "-6", taMax5: "2", rnSt5: "70", wf5: 흐리고 눈, taMin6: "-14", taMax6: "-5", rnSt6: "10", wf6: 맑음, taMin7: "-16", taMax7: "-7", rnSt7: "10", wf7: 맑음}
  - answer: |
      토요일엔 눈, 일요일엔 강추위예요 ⛷️

      - **18일(금)** 구름 많음, 영하 9도~영상 1도, 강수확률 30%
      - **19일(토)** 흐리고 눈, 영하 6도~영상 2도, 강수확률 ⟦swapped|70|30⟧%
      - **⟦date|20일|21일⟧(일)** 맑음, 영하 ⟦swapped|14|16⟧도~영하 5도, 강수확률 10%

      일요일 아침은 전날보다 ⟦direction|8도 낮으니|8도 높으니⟧ 방한용품을 넉넉히 챙기세요.

- id: ko-websearch-01
  now: '2026-03-10T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가람시 청년 월세 지원 조건이랑 기간 알려줘
  - tool: search_web
    arguments: {query: 가람시 청년 월세 지원 2026}
    result:
      meta: {total_count: 3174, pageable_count: 790, is_end: false}
      documents:
      - {title: "2026 <b>가람시 청년 월세</b> 지원 공고", contents: "만 19~39세 무주택 1,200명 모집. 월 최대 25만원, 10개월. 보증금 8천만원·월세 65만원 이하. 접수 2026.3.9.~3.27.", datetime: "2026-03-02T09:00:00.000+09:00"}
      - {title: "2025 <b>청년 월세</b> 선정 결과", contents: "900명 모집에 4,230명 신청. 월 20만원씩 10개월간 지급...", datetime: "2025-05-12T10:00:00.000+09:00"}
      - {title: "<b>가람시</b> 주거지원 FAQ", contents: "2026년 소득 기준은 중위소득 150% 이하이며 결과는 5월 8일 발표...", datetime: "2026-03-04T14:21:00.000+09:00"}
  - answer: |
      지금 접수 중이고 **⟦date|3월 27일|3월 29일⟧ 마감**이라 17일 남았습니다.

      **지원**: 월 최대 ⟦swapped|25만|20만⟧ 원 × 10개월, 총 250만 원
      **대상**: 만 19~39세 무주택자, 중위소득 150% 이하
      **주택**: 보증금 ⟦scale|8,000만|800만⟧ 원, 월세 65만 원 이하
      **발표**: 5월 8일

      작년 경쟁률은 ⟦derived|4.7|3.5⟧대 1이었는데, 올해는 300명 늘어난 1,200명을 뽑아요.

- id: ko-bus-01
  now: '2026-04-21T08:02:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7212 언제 와
  - tool: getArrInfoByStation
    arguments: {arsId: "13157"}
    result:
      itemList:
      - {rtNm: "7212", traTime1: "245", sectCnt1: "2", traTime2: "790", sectCnt2: "7", term: "9"}
      - {rtNm: "702", traTime1: "70", sectCnt1: "1", traTime2: "505", sectCnt2: "5", term: "7"}
      - {rtNm: "471", traTime1: "380", sectCnt1: "3", traTime2: "1015", sectCnt2: "10", term: "11"}
  - answer: |
      7212번은 2정류장 전이고 약 **⟦swapped|4|6⟧분 뒤** 도착해요. 다음 차는 약 ⟦swapped|13|17⟧분 뒤입니다.

- id: ko-savings-01
  now: '2026-01-05T12:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    예적금 비교 서비스입니다. 이자소득세 15.4%를 반영한 세후 금액을 함께 안내하세요. 예금자보호 한도는 금융회사별 1억 원입니다.
  turns:
  - user: 5천만원 1년 예금 어디가 좋아요?
  - tool: depositProductsSearch
    arguments: {save_trm: "12", pageNo: 1}
    result:
      total_count: "38"
      max_page_no: "13"
      baseList:
      - {kor_co_nm: 새봄저축은행, intr_rate: "3.40", intr_rate2: "3.40", spcl_cnd: 없음, dcls_strt_day: "20260102"}
      - {kor_co_nm: 두레은행, intr_rate: "2.70", intr_rate2: "3.20", spcl_cnd: "첫 거래 0.3%p, 급여이체 0.2%p", dcls_strt_day: "20251222"}
      - {kor_co_nm: 파랑뱅크, intr_rate: "3.00", intr_rate2: "3.00", spcl_cnd: 없음, dcls_strt_day: "20251229"}
  - answer: |
      조회한 세 곳 중에는 **새봄저축은행(연 3.4%)**이 가장 높습니다.

      1. 새봄저축은행: 세전 170만 원, 세후 **⟦derived|1,438,200|1,538,200⟧원**
      2. 두레은행: 최고 ⟦field|3.2|2.7⟧% 적용 시 세전 160만 원, 세후 1,353,600원
         - 첫 거래(0.3%p)와 급여이체(0.2%p)를 못 채우면 2.7%
      3. 파랑뱅크: 연 3.0%, 세전 ⟦swapped|150만|160만⟧ 원, 세후 1,269,000원

      1위와 3위의 세후 차이는 약 ⟦derived|17만|20만⟧ 원입니다. 원리금 모두 예금자보호 한도 1억 원 안에 들어요.

- id: ko-realestate-02
  now: '2026-02-03T20:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 봉천동 원룸 관리비 포함 70 이하
  - tool: articleList
    arguments: {cortarNm: 봉천동, tradTpCd: B2}
    result:
      totalCount: 312
      more: true
      body:
      - {atclNo: "2605518842", atclNm: 해든빌, prc: "1000", rentPrc: "55", mngCost: "80000", spc2: "19.8", flrInfo: 3/5, cfmYmd: "20260202"}
      - {atclNo: "2605490317", atclNm: 청림하우스, prc: "3000", rentPrc: "48", mngCost: "100000", spc2: "23.1", flrInfo: 2/4, cfmYmd: "20260130"}
      - {atclNo: "2605533760", atclNm: 스테이온, prc: "500", rentPrc: "66", mngCost: "120000", spc2: "26.4", flrInfo: 7/10, cfmYmd: "20260203"}
  - answer: |
      첫 페이지에서는 두 곳이 맞아요.

      🏠 **해든빌** 1000/55, 관리비 8만 → 월 **63만 원** (약 6평, 3층)
      🏠 **청림하우스** ⟦scale|3000|300⟧/48, 관리비 10만 → 월 **58만 원** (약 ⟦swapped|7|8⟧평, 2층)

      스테이온은 관리비까지 ⟦derived|78만|74만⟧ 원이라 뺐습니다.
  - user: 보증금 차액을 4.2%로 빌리면 어디가 이득?
  - answer: |
      **해든빌**이요. 차액 2천만 원의 이자가 연 84만 원, 월 ⟦derived|7만|10만 5천⟧ 원이라 청림하우스는 실질 월 65만 원이 됩니다. 해든빌이 매달 2만 원, 2년이면 ⟦derived|48만|24만⟧ 원 덜 들어요.

- id: ko-library-01
  now: '2026-06-17T16:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    늘푸른도서관 안내봇. 1인 7권, 14일 대출. 연장은 1회 7일이며 예약자가 있거나 연체된 책은 불가.
  turns:
  - user: 빌린 책 반납일 언제죠? 연장 되나요
  - tool: loanStatus
    arguments: {userNo: "20419"}
    result:
      loanCnt: "3"
      docs:
      - {bookname: 이끼의 시간, loanDt: "20260605", rtnPlanDt: "20260619", extCnt: "0", rsvCnt: "0"}
      - {bookname: 골목 건축 산책, loanDt: "20260610", rtnPlanDt: "20260624", extCnt: "0", rsvCnt: "2"}
      - {bookname: 수학자의 부엌, loanDt: "20260530", rtnPlanDt: "20260620", extCnt: "1", rsvCnt: "0"}
  - answer: |
      대출 중인 3권 가운데 『이끼의 시간』만 연장됩니다.

      - 『이끼의 시간』 모레인 6월 19일까지 → 연장하면 **⟦date|6월 26일|7월 3일⟧**
      - 『수학자의 부엌』 6월 20일까지 (이미 1회 연장)
      - 『골목 건축 산책』 ⟦field|6월 24일|6월 10일⟧까지 (예약자 ⟦moved|2|3⟧명)

- id: ko-agriprice-01
  now: '2026-11-18T10:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 김장하려는데 배추 20포기 무 5개 고춧가루 2키로 얼마나 들까
  - tool: dailyPriceByCategory
    arguments: {p_regday: "20261118", p_product_cls_code: "01"}
    result: |
      columns: dpr1=당일, dpr3=1주일전, dpr6=1년전
      item_name=배추 unit=1포기 dpr1="3,600" dpr3="4,000" dpr6="4,500"
      item_name=무 unit=1개 dpr1="2,300" dpr3="2,450" dpr6="2,900"
      item_name=고춧가루 unit=1kg dpr1="35,000" dpr3="34,800" dpr6="33,200"
      item_name=깐마늘 unit=1kg dpr1="11,200" dpr3="11,050" dpr6="10,400"
  - answer: |
      오늘 소매가로 **약 15만 4천 원** 듭니다.

      - 배추 3,600원 × 20 = 72,000원
      - 무 ⟦field|2,300|2,450⟧원 × 5 = 11,500원
      - 고춧가루 3만 5천 원 × 2 = 70,000원

      배추는 일주일 새 ⟦direction|10% 내렸고|10% 올랐고⟧ 작년보다는 ⟦derived|20|25⟧% 쌉니다. 같은 양을 작년에 샀다면 ⟦derived|170,900|160,900⟧원이었어요.
- id: ko-stock-01
  now: '2026-03-16T08:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 세온전자 지난주 주가 흐름
  - tool: inquire_daily_price
    arguments: {FID_INPUT_ISCD: "418370"}
    result:
      rt_cd: "0"
      output1: {hts_kor_isnm: 세온전자, hts_avls: "18620", per: "14.82"}
      output2:
      - {stck_bsop_date: "20260313", stck_clpr: "53200", stck_hgpr: "54100", acml_vol: "884120"}
      - {stck_bsop_date: "20260312", stck_clpr: "53900", stck_hgpr: "55300", acml_vol: "2417655"}
      - {stck_bsop_date: "20260311", stck_clpr: "51100", stck_hgpr: "51400", acml_vol: "702318"}
      - {stck_bsop_date: "20260310", stck_clpr: "49650", stck_hgpr: "50500", acml_vol: "533907"}
      - {stck_bsop_date: "20260309", stck_clpr: "50000", stck_hgpr: "50800", acml_vol: "611240"}
  - answer: |
      월요일(9일) 종가 5만 원에서 금요일(13일) **53,200원**으로 ⟦derived|6.4|7.8⟧% 올랐습니다. 가장 크게 움직인 날은 ⟦date|12일|11일⟧로, 약 242만 주가 거래되며 2,800원(5.5%) 뛰었고 장중 ⟦field|55,300|53,900⟧원으로 주간 고점을 찍었어요. 금요일에는 700원 밀렸습니다. 시가총액은 약 ⟦scale|1조 8,620억|1,862억⟧ 원, PER은 14.8배입니다.

- id: ko-camping-01
  now: '2026-05-26T21:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    캠핑장 예약 도우미. 기준 4인, 초과 1인 1박당 1만 원. 환불은 입실 7일 전까지 100%, 3일 전까지 70%, 그 후 30%.
  turns:
  - user: 6월 12일부터 2박 5명 가평
  - tool: searchSites
    arguments: {sigunguNm: 가평군, inDt: "20260612", outDt: "20260614"}
    result:
      totalCount: 3
      item:
      - {facltNm: 잣향기 오토캠핑, friAmt: "50000", satAmt: "65000", rmndCo: "6", siteMg: 8x10}
      - {facltNm: 물소리 글램핑, friAmt: "139000", satAmt: "189000", rmndCo: "2", siteMg: 6x7}
      - {facltNm: 별내림 야영장, friAmt: "40000", satAmt: "45000", rmndCo: "11", siteMg: 5x8}
  - answer: |
      6월 12일(금)~14일(일), 1명 추가 요금 2만 원을 포함한 금액이에요 ⛺

      - 별내림 야영장 **10만 5천 원** (⟦swapped|11|6⟧자리 남음)
      - 잣향기 오토캠핑 **⟦derived|13만 5천|11만 5천⟧ 원** (6자리 남음, 8×10m)
      - 물소리 글램핑 **34만 8천 원** (2자리 남음)
  - user: 글램핑 잡았다가 8일에 취소하면?
  - answer: |
      입실 4일 전이라 ⟦field|70|30⟧%인 **⟦derived|243,600|229,600⟧원**을 돌려받고 104,400원은 위약금이에요. 전액 환불은 ⟦date|6월 5일|6월 7일⟧까지입니다.

- id: ko-utility-01
  now: '2026-09-08T19:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전기요금 왜 이렇게 많이 나왔어
  - tool: getBillHistory
    arguments: {custNo: "0318845207"}
    result:
      custNo: "0318845207"
      bills:
      - {billYm: "202608", useKwh: "520", reqAmt: "118640", dueYmd: "20260925"}
      - {billYm: "202607", useKwh: "400", reqAmt: "72310", dueYmd: "20260825"}
      - {billYm: "202508", useKwh: "468", reqAmt: "99870", dueYmd: "20250925"}
      notice: 하계 누진구간 300kWh 이하 / 301~450kWh / 450kWh 초과
  - answer: |
      8월 사용량이 **520kWh**로 최고 누진 구간 기준인 450kWh를 ⟦derived|70|120⟧kWh 넘었기 때문이에요. 7월보다 사용량은 30% 늘었는데 요금은 72,310원에서 118,640원으로 약 ⟦derived|64|39⟧% 뛰었습니다. 작년 8월(⟦swapped|468|400⟧kWh)과 비교해도 18,770원 많아요.

      납부 기한은 ⟦date|9월 25일|9월 15일⟧입니다. 에어컨은 26도로 맞추고 선풍기를 같이 쓰면 도움이 돼요.

- id: ko-performance-01
  now: '2026-10-06T12:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 뮤지컬 종이달 언제까지 하고 얼마야?
  - tool: pblprfrDetail
    arguments: {prfnm: 종이달}
    result: |
      <db><mt20id>PF281944</mt20id><prfnm>종이달</prfnm><prfpdfrom>2026.09.15</prfpdfrom><prfpdto>2026.11.29</prfpdto><fcltynm>은하아트홀</fcltynm><prfruntime>2시간 35분(인터미션 20분 포함)</prfruntime><prfage>만 8세 이상</prfage><pcseguidance>VIP석 150,000원, R석 120,000원, S석 90,000원, A석 60,000원</pcseguidance><dtguidance>화~금(19:30), 토(14:00,18:30), 일(15:00)</dtguidance><dc>재관람 25%, 학생 40%(S·A석)</dc></db>
  - answer: |
      은하아트홀에서 **⟦date|11월 29일|11월 19일⟧**까지 합니다. VIP석 15만 원, R석 ⟦swapped|12만|9만⟧ 원, S석 9만 원, A석 6만 원이고 러닝타임은 인터미션 포함 155분이에요.
  - user: 학생 둘 S석, 평일에 보면 몇시에 끝나
  - answer: |
      40% 할인으로 1인 54,000원, 둘이 **⟦derived|10만 8천|13만 5천⟧ 원**이에요. 평일은 저녁 7시 30분에 시작해 **밤 ⟦derived|10시 5분|10시 25분⟧**쯤 끝납니다.

- id: ko-jobs-01
  now: '2026-04-08T15:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대전 회계 경력 3년 공고 있나요
  - tool: wantedList
    arguments: {region: 대전, keyword: 회계, display: 3}
    result:
      total: "54"
      startPage: "1"
      wanted:
      - {company: 한밭정밀, salTpNm: 연봉, minSal: "38000000", maxSal: "44000000", career: 3년 이상, closeDt: "20260417", empCnt: "142"}
      - {company: 바이오결, salTpNm: 연봉, minSal: "42000000", maxSal: "50000000", career: 5년 이상, closeDt: "20260430", empCnt: "67"}
      - {company: 갑천물류, salTpNm: 월급, minSal: "3000000", maxSal: "3300000", career: 2년 이상, closeDt: "20260410", empCnt: "35"}
  - answer: |
      54건 중 먼저 본 3건에서는 두 곳에 지원하실 수 있어요.

      **한밭정밀** (직원 142명)
      - 연봉 3,800만~⟦swapped|4,400만|5,000만⟧ 원
      - 4월 17일 마감 (D-⟦derived|9|11⟧)

      **갑천물류** (직원 35명)
      - 월 300만~330만 원, 연봉으로 3,600만~⟦derived|3,960만|3,690만⟧ 원
      - ⚠️ 모레 4월 10일 마감

      바이오결은 최대 5천만 원이지만 경력 ⟦swapped|5|2⟧년 이상을 요구합니다.

- id: ko-parcel-02
  now: '2026-08-19T11:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    다람택배 접수 챗봇. 제주는 상자당 3,000원 추가, 앱 결제는 상자당 500원 할인. 크기와 무게 중 높은 구간 적용.
  turns:
  - user: 제주로 두 상자요. 하나는 40x30x25에 4kg, 하나는 30x20x20에 8kg. 앱으로 결제할게요
  - tool: getFareTable
    arguments: {svcTp: VISIT}
    result:
    - {boxTp: 극소, maxSumCm: "80", maxKg: "2", fare: "5000"}
    - {boxTp: 소, maxSumCm: "100", maxKg: "5", fare: "6000"}
    - {boxTp: 중, maxSumCm: "120", maxKg: "10", fare: "7500"}
    - {boxTp: 대, maxSumCm: "160", maxKg: "20", fare: "9500"}
  - answer: |
      총 **⟦derived|18,500|15,500⟧원**입니다.

      첫 상자는 세 변 합 ⟦derived|95|85⟧cm에 4kg이라 소형 6,000원, 둘째는 70cm지만 8kg이라 중형 ⟦swapped|7,500|9,500⟧원이에요. 여기에 제주 추가 6,000원을 더하고 앱 할인 1,000원을 뺐습니다.

- id: ko-news-02
  now: '2026-07-14T07:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 밤사이 남부 호우 피해 얼마나 돼?
  - tool: search_news
    arguments: {query: 남부 호우 피해, sort: date}
    result: |
      total: 918 / start: 1 / display: 3
      [1] <b>호우</b>에 1천340명 대피…도로 47곳 통제 (202607140650)
      오전 6시 기준 812세대 1천340명이 대피했다. 주택 침수 126건, 농경지 2천150㏊가 잠겼다.
      [2] 청하군 312.5㎜ 물폭탄 (202607140540)
      이틀간 누적 강수량은 청하 312.5㎜, 운곡 268㎜. 청하에는 시간당 최대 84㎜가 쏟아졌다. 15일까지 최대 120㎜ 더...
      [3] 남부 <b>호우</b> 590명 대피 (202607132310)
      13일 오후 11시 기준 355세대 590명 대피, 주택 침수 41건.
  - answer: |
      오늘 오전 6시 집계로 **812세대 ⟦swapped|1,340|590⟧명**이 대피했습니다. 어젯밤 11시보다 750명 늘었어요.

      - 주택 침수 ⟦swapped|126|41⟧건, 도로 통제 47곳
      - 농경지 침수 2,150ha(⟦scale|21.5|215⟧㎢)
      - 누적 강수량: 청하 312.5mm, 운곡 268mm

      내일까지 최대 ⟦field|120|84⟧mm가 더 올 전망이니 하천 주변은 피하세요.

- id: ko-evcharge-01
  now: '2026-03-28T14:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근처 급속 빈 곳. 배터리 70kWh인데 20에서 80까지 채우면 얼마야
  - tool: getChargerInfo
    arguments: {zscode: "51110", kind: FAST}
    result:
      totalCount: 3
      item:
      - {statNm: 호반공원 주차장, output: "100", availCnt: "2", totCnt: "4", unitPrc: "347", dist: "900", statUpdDt: "20260328142210"}
      - {statNm: 시민체육관, output: "50", availCnt: "1", totCnt: "2", unitPrc: "324", dist: "1600", statUpdDt: "20260328141955"}
      - {statNm: 중앙마트, output: "200", availCnt: "0", totCnt: "6", unitPrc: "390", dist: "450", statUpdDt: "20260328142402"}
  - answer: |
      900m 앞 **호반공원 주차장**(100kW)에 ⟦field|2|4⟧기가 비어 있어요. 필요한 양은 ⟦derived|42|56⟧kWh이고 kWh당 347원이니 **약 14,600원**, 최대 출력이 유지되면 25분쯤 걸립니다. 시민체육관은 ⟦derived|966|1,806⟧원 싸지만 50kW라 시간이 2배 들어요.

- id: ko-bookstore-03
  now: '2026-12-21T09:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 주 소설 베스트 뭐야
  - tool: bestSellerList
    arguments: {ctgrId: "0101", ymw: "2026123"}
    result:
      total: 200
      list:
      - {prstRnkn: "1", frmrRnkn: "4", cmdtName: 겨울 우체국, chrcName: 한소율, sapr: "15120", revwRvgr: "9.6", revwNumc: "1284", rlseDate: "20261125"}
      - {prstRnkn: "2", frmrRnkn: "1", cmdtName: 아홉 번째 파도, chrcName: 도경민, sapr: "16200", revwRvgr: "9.3", revwNumc: "4471", rlseDate: "20260819"}
      - {prstRnkn: "3", frmrRnkn: "0", cmdtName: 무화과 탐정, chrcName: 임채온, sapr: "13950", revwRvgr: "9.8", revwNumc: "96", rlseDate: "20261214"}
      - {prstRnkn: "4", frmrRnkn: "2", cmdtName: 먼 집, chrcName: 배이안, sapr: "14400", revwRvgr: "8.9", revwNumc: "2035", rlseDate: "20261007"}
  - answer: |
      1위는 지난주보다 ⟦direction|3계단 오른|3계단 내린⟧ 한소율의 『겨울 우체국』(15,120원, 평점 9.6)입니다. 2위 『아홉 번째 파도』(16,200원)는 리뷰가 ⟦swapped|4,471|2,035⟧개로 넷 중 가장 많고, ⟦date|12월 14일|12월 4일⟧에 나온 『무화과 탐정』(13,950원)이 3위로 새로 진입했어요. 4위는 『먼 집』(14,400원)입니다.
  - user: 상품권 5만원으로 3위까지 다 살 수 있나
  - answer: |
      네, 세 권에 ⟦derived|45,270|45,720⟧원이라 ⟦derived|4,730|5,730⟧원 남아요.

- id: ko-telecom-01
  now: '2026-06-20T13:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    모아모바일 상담봇. 데이터 초과 시 1MB당 22.53원. 충전 쿠폰은 2GB 6,600원, 5GB 13,200원. 1GB=1024MB.
  turns:
  - user: 데이터 이번 달 버틸 수 있을까
  - tool: getUsage
    arguments: {useYm: "202606"}
    result: {prodNm: 알뜰 15GB, basFee: "24200", data: {totMb: "15360", useMb: "12288", rmnMb: "3072"}, voice: {totSec: "18000", useSec: "7440"}, resetDt: "20260701"}
  - answer: |
      조금 모자랄 것 같아요. 15GB 중 12GB(⟦derived|80|75⟧%)를 써서 **⟦field|3|12⟧GB** 남았습니다. 20일간 하루 평균 0.6GB였으니 남은 10일에 6GB가 필요해 3GB쯤 부족해요.

      5GB 쿠폰(⟦swapped|13,200|6,600⟧원)을 사면 기본료와 합쳐 ⟦derived|37,400|30,800⟧원입니다. 데이터는 7월 1일에 초기화돼요.
- id: ko-realestate-03
  now: '2026-09-10T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가온 리버파크 청약 경쟁률 나왔어?
  - tool: getAPTLttotPblancCmpet
    arguments: {HOUSE_NM: 가온 리버파크}
    result:
      matchCount: 3
      PRZWNER_PRESNATN_DE: "20260916"
      data:
      - {HOUSE_TY: "059.9800A", SUPLY_HSHLDCO: "80", REQ_CNT: "3360", LTTOT_TOP_AMOUNT: "58900"}
      - {HOUSE_TY: "084.9500A", SUPLY_HSHLDCO: "140", REQ_CNT: "3990", LTTOT_TOP_AMOUNT: "79500"}
      - {HOUSE_TY: "112.4100", SUPLY_HSHLDCO: "30", REQ_CNT: "150", LTTOT_TOP_AMOUNT: "108000"}
  - answer: |
      250세대 모집에 7,500명이 몰려 **평균 ⟦derived|30|25.2⟧대 1**입니다.

      | 타입 | 공급 | 접수 | 경쟁률 | 최고 분양가 |
      |---|---|---|---|---|
      | 59A | 80 | ⟦swapped|3,360|3,990⟧ | 42:1 | 5.89억 |
      | 84A | 140 | 3,990 | 28.5:1 | 7.95억 |
      | 112 | 30 | 150 | 5:1 | ⟦scale|10.8억|1.08억⟧ |

      당첨자 발표는 9월 16일(수)이에요.
  - user: 84 되면 계약금 10% 중도금 60% 얼마야
  - answer: |
      최고 분양가 기준 계약금 ⟦swapped|7,950만|5,890만⟧ 원, 중도금 4억 7,700만 원이고 잔금 30%는 ⟦derived|2억 3,850만|3억 1,800만⟧ 원입니다.

- id: ko-hospital-01
  now: '2026-02-21T21:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 문 연 약국
  - tool: getParmacyLcinfo
    arguments: {WGS84_LAT: "35.1631", WGS84_LON: "129.0527"}
    result:
      totalCount: 3
      item:
      - {dutyName: 온누리봄약국, distance: "0.35", startTime: "0900", endTime: "2200", dutyTel1: 051-555-0131}
      - {dutyName: 달빛약국, distance: "1.42", startTime: "1000", endTime: "2330", dutyTel1: 051-555-0188}
      - {dutyName: 새길약국, distance: "0.18", startTime: "0830", endTime: "1900", dutyTel1: 051-555-0154}
  - answer: |
      ⟦swapped|350|180⟧m 거리의 **온누리봄약국**(051-555-0131)이 밤 10시까지라 ⟦derived|25|35⟧분 남았어요. 늦을 것 같으면 1.4km 떨어진 달빛약국이 ⟦moved|11시 30분|12시 30분⟧까지 엽니다.

- id: ko-shopping-03
  now: '2026-10-27T17:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    옷장몰 고객센터. 반품은 배송 완료일 다음 날부터 7일 이내. 변심 반품비 3,000원, 남은 상품 금액이 5만 원 미만이 되면 최초 배송비 3,000원도 차감.
  turns:
  - user: 코트만 반품하면 얼마 돌려받아요? 색이 맘에 안 들어서
  - tool: getOrderDetail
    arguments: {ordNo: "2026102088314"}
    result:
      ordDt: "20261020"
      dlvCmplDt: "20261023"
      payAmt: "183900"
      goods:
      - {goodsNm: 울 싱글 코트, salePrc: "159000", cpnDc: "15900", qty: "1"}
      - {goodsNm: 골지 니트, salePrc: "32900", cpnDc: "0", qty: "1"}
      - {goodsNm: 양말 3족, salePrc: "7900", cpnDc: "0", qty: "1"}
  - answer: |
      예상 환불액은 **⟦derived|137,100|140,100⟧원**입니다.

      - 코트 실결제액: 143,100원 (159,000원 − 쿠폰 15,900원)
      - 반품비: −3,000원
      - 최초 배송비: −3,000원 (남는 상품이 ⟦derived|40,800|32,900⟧원으로 5만 원 미만)

      10월 23일에 받으셨으니 **⟦date|10월 30일|10월 27일⟧**까지 신청해 주세요.

- id: ko-festival-02
  now: '2026-11-03T14:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 은어축제 올해 성과 작년이랑 비교해줘
  - tool: getFestivalStats
    arguments: {fstvlNm: 맑은내 은어축제, baseYr: "2026"}
    result: {bgngYmd: "20260725", endYmd: "20260802", vstrCnt: "243000", otsdRt: "71.4", cnsmAmt: "8930000000", bdgtAmt: "1450000000", stsfScr: "4.21"}
  - tool: getFestivalStats
    arguments: {fstvlNm: 맑은내 은어축제, baseYr: "2025"}
    result: {bgngYmd: "20250726", endYmd: "20250802", vstrCnt: "200000", otsdRt: "66.9", cnsmAmt: "7610000000", bdgtAmt: "1300000000", stsfScr: "4.35"}
  - answer: |
      **규모는 커졌지만 만족도는 조금 떨어졌습니다.**

      방문객은 20만 명에서 24만 3천 명으로 ⟦derived|21.5|17.7⟧% 늘었습니다. 기간이 8일에서 9일로 길어진 점을 감안해 하루 평균으로 봐도 2만 5천 명에서 2만 7천 명으로 증가했어요. 외지인 비율은 ⟦swapped|71.4|66.9⟧%로 4.5%p 높아졌습니다.

      올해 소비액은 ⟦scale|89.3억|893억⟧ 원으로 예산 14.5억 원의 약 6.2배입니다. 반면 만족도는 4.21점으로 ⟦direction|0.14점 하락|0.14점 상승⟧했습니다.

- id: ko-flight-01
  now: '2026-01-30T15:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 엄마 다낭에서 오는 HB472 몇 시 도착이야
  - tool: getPassengerArrivals
    arguments: {airport: DAD, searchday: "20260130"}
    result:
      totalCount: 3
      items:
      - {flightId: HB472, scheduleDateTime: "202601301740", estimatedDateTime: "202601301825", remark: 지연, terminal: T1, carousel: "14", exitnumber: D}
      - {flightId: SK908, scheduleDateTime: "202601301915", estimatedDateTime: "202601301905", remark: "", terminal: T2, carousel: "6", exitnumber: A}
      - {flightId: NV216, scheduleDateTime: "202601302130", estimatedDateTime: "202601302130", remark: "", terminal: T1, carousel: "19", exitnumber: E}
  - answer: |
      예정보다 ⟦derived|45|85⟧분 늦어진 **오후 ⟦field|6시 25분|5시 40분⟧** 도착 예상입니다. 제1터미널 D 출구, 수하물은 ⟦swapped|14|19⟧번 수취대예요. 입국 수속에 보통 30~50분 걸리니 여유 있게 가세요.

- id: ko-loan-02
  now: '2026-07-02T10:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    대출 갈아타기 상담. 인지세는 5천만 원 이하 면제. 실제 금리는 심사 후 확정된다고 안내한다.
  turns:
  - user: 내 신용대출 갈아타면 이득이야?
  - tool: getMyLoans
    arguments: {}
    result: {orgNm: 미래캐피탈, lnBal: "35000000", aplIrt: "8.90", expDt: "20270702", rpayMth: 만기일시, prpayFee: "175000", crdtScr: "862"}
  - tool: getRefinanceOffers
    arguments: {amt: "35000000"}
    result:
      inqCnt: "24"
      aprvCnt: "3"
      offers:
      - {orgNm: 파랑뱅크, irt: "5.30", lmtAmt: "28000000"}
      - {orgNm: 두레은행, irt: "5.90", lmtAmt: "41000000"}
      - {orgNm: 새봄저축은행, irt: "8.20", lmtAmt: "60000000"}
  - answer: |
      네. 24곳 중 3곳에서 가승인이 났고, 전액을 옮기기에는 **두레은행(연 ⟦swapped|5.9|5.3⟧%)**이 가장 유리해요.

      - 현재: 3,500만 원 × 8.9% = 연 311만 5천 원
      - 변경 후: 연 206만 5천 원
      - 중도상환수수료: 17만 5천 원
      - **1년 순절감액: ⟦derived|87만 5천|105만⟧ 원**

      파랑뱅크는 5.3%로 더 낮지만 한도가 ⟦swapped|2,800만|4,100만⟧ 원이라 700만 원 모자랍니다. 실제 금리는 심사 후 확정돼요.
  - user: 월로 치면 이자 얼마 줄어
  - answer: |
      월 약 26만 원에서 약 ⟦moved|17만 2천|15만 2천⟧ 원으로, **⟦derived|87,500|105,000⟧원** 줄어듭니다.

- id: ko-blog-02
  now: '2026-04-27T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 24평 포장이사 보통 얼마 나와? 카페 후기 기준으로
  - tool: search_cafearticle
    arguments: {query: 24평 포장이사 비용, display: 4}
    result:
      total: 20917
      items:
      - {title: "<b>24평 포장이사</b> 후기", description: "평일 5톤 135만에 했어요. 사다리차 15만 별도", cafename: 살림노트}
      - {title: "손없는날 <b>이사</b> 비싸네요", description: "6톤 190만원 나왔습니다 에어컨 이전 12만 따로", cafename: 동탄이웃}
      - {title: "<b>포장이사</b> 견적 공유", description: "처음 170 부르던 거 145에 계약. 5톤, 18km", cafename: 신혼일기}
      - {title: "토요일 <b>24평 이사</b>", description: "5톤 작업자 4명 160만원, 6시간 걸림", cafename: 집꾸러기}
  - answer: |
      후기 4건의 계약 금액은 **135만~⟦field|190만|170만⟧ 원**, 평균 약 ⟦derived|158만|164만⟧ 원이에요. 평일이 가장 쌌고 손 없는 날(6톤)이 가장 비쌌습니다. 사다리차 ⟦swapped|15만|12만⟧ 원, 에어컨 이전 12만 원처럼 별도 비용이 붙기도 해요. 흥정으로 25만 원 깎은 사례도 있으니 견적은 3곳 이상 받아 보세요.

- id: ko-crypto-03
  now: '2026-05-15T16:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 링크 지금 시장가로 500개 사면 평단 얼마 나와
  - tool: orderbook
    arguments: {order_currency: LINK, payment_currency: KRW}
    result:
      status: "0000"
      data:
        asks: [{price: "21400", quantity: "200.0000"}, {price: "21450", quantity: "100.0000"}, {price: "21500", quantity: "640.5120"}]
        bids: [{price: "21370", quantity: "88.2041"}, {price: "21340", quantity: "412.7700"}]
  - answer: |
      현재 호가대로면 평단 **⟦derived|21,450|21,400⟧원**, 총 ⟦scale|1,072만 5천|107만 2천⟧ 원입니다(수수료 별도). 21,400원에 200개, 21,450원에 100개, 나머지 200개는 ⟦swapped|21,500|21,370⟧원에 체결돼요.

- id: ko-usedcar-01
  now: '2026-03-19T19:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    중고차 상담 도우미. 취득세는 차량가의 7%, 매도비는 44만 원으로 계산한다. 구매 후 7일 이내 환불 가능.
  turns:
  - user: 2천 이하 소형 SUV 보여줘
  - tool: searchCars
    arguments: {ctgr: 소형SUV, maxPrc: "2000"}
    result: |
      Count: 463 (page 1/155)
      Id=39120455 Model=루카 1.6 Year=202204 Mileage=41820 Price=1780 Accident=0
      Id=39087712 Model=티온 1.3T Year=202109 Mileage=68350 Price=1490 Accident=1 RepairAmt=1274000
      Id=39133090 Model=루카 HEV Year=202301 Mileage=55100 Price=1990 Accident=0
  - answer: |
      463대 중 상위 매물입니다 🚗

      1. **루카 1.6** 1,780만 원 · 22년 4월식 · ⟦swapped|4.2만|5.5만⟧ km · 무사고
      2. **티온 1.3T** 1,490만 원 · 21년 9월식 · 6.8만 km · 사고 1건(수리비 약 ⟦scale|127만|1,274만⟧ 원)
      3. **루카 HEV** ⟦moved|1,990만|1,890만⟧ 원 · 23년 1월식 · 5.5만 km · 무사고
  - user: 1번 다 합치면 예산 안에 들어와?
  - answer: |
      네. 차값 1,780만 원에 취득세 ⟦derived|124만 6천|139만 3천⟧ 원, 매도비 44만 원을 더하면 **1,948만 6천 원**으로 ⟦derived|51만 4천|95만 4천⟧ 원 남습니다. 보험료는 별도예요.

- id: ko-procurement-01
  now: '2026-08-24T09:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홈페이지 구축 입찰 새로 뜬 거 정리
  - tool: getBidPblancListInfoServc
    arguments: {bidNtceNm: 홈페이지, inqryBgnDt: "202608170000"}
    result:
      totalCount: 3
      pageNo: 1
      items:
      - {bidNtceNo: R26BK00731842, dminsttNm: 가람시청, asignBdgtAmt: "242000000", presmptPrce: "220000000", bidClseDt: "202609031000", techEvlRt: "90"}
      - {bidNtceNo: R26BK00729115, dminsttNm: 해림문화재단, asignBdgtAmt: "85800000", presmptPrce: "78000000", bidClseDt: "202608271400", techEvlRt: "80"}
      - {bidNtceNo: R26BK00733506, dminsttNm: 청하대학교, asignBdgtAmt: "132000000", presmptPrce: "120000000", bidClseDt: "202609081700", techEvlRt: "85"}
  - answer: |
      신규 3건, 배정 예산 합계 약 **⟦derived|4.6억|4.2억⟧ 원**입니다. 마감순으로 정리했습니다.

      - **해림문화재단**: 8월 27일(목) 14시 마감 ⏰ 3일 남음
        - 예산 8,580만 원 / 추정가격 7,800만 원 / 기술평가 80%
      - **가람시청**: ⟦swapped|9월 3일|9월 8일⟧ 10시 마감
        - 예산 2억 4,200만 원 / 추정가격 2.2억 원 / 기술평가 ⟦swapped|90|85⟧%
      - **청하대학교**: 9월 8일 17시 마감
        - 예산 ⟦field|1억 3,200만|1억 2,000만⟧ 원 / 추정가격 1.2억 원 / 기술평가 85%
