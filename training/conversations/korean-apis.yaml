# Model-written and model-labelled.
- id: ko-apttrade-c3
  now: '2026-04-14T20:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 영통구 망포동 지난달 아파트 실거래 내역 알려줘
  - tool: get_apt_trade
    arguments: {LAWD_CD: "41117", DEAL_YMD: "202603", umdNm: 망포동}
    result: |
      <response><header><resultCode>000</resultCode><resultMsg>OK</resultMsg></header><body><items>
      <item><aptNm>늘봄파크뷰</aptNm><buildYear>2019</buildYear><dealAmount>  98,500</dealAmount><dealYear>2026</dealYear><dealMonth>3</dealMonth><dealDay>27</dealDay><excluUseAr>84.97</excluUseAr><floor>18</floor><cdealType> </cdealType></item>
      <item><aptNm>솔바람마을</aptNm><buildYear>2002</buildYear><dealAmount>  46,700</dealAmount><dealYear>2026</dealYear><dealMonth>3</dealMonth><dealDay>21</dealDay><excluUseAr>59.88</excluUseAr><floor>7</floor><cdealType> </cdealType></item>
      <item><aptNm>라온센트럴</aptNm><buildYear>2022</buildYear><dealAmount> 124,000</dealAmount><dealYear>2026</dealYear><dealMonth>3</dealMonth><dealDay>14</dealDay><excluUseAr>105.42</excluUseAr><floor>23</floor><cdealType> </cdealType></item>
      <item><aptNm>늘봄파크뷰</aptNm><buildYear>2019</buildYear><dealAmount>  91,000</dealAmount><dealYear>2026</dealYear><dealMonth>3</dealMonth><dealDay>6</dealDay><excluUseAr>84.97</excluUseAr><floor>2</floor><cdealType> </cdealType></item>
      </items><numOfRows>10</numOfRows><pageNo>1</pageNo><totalCount>4</totalCount></body></response>
  - answer: |
      2026년 3월 망포동 아파트 매매는 총 4건 신고되었습니다.

      1. **라온센트럴** (2022년 준공)
         - 거래금액: 12억 4,000만 원
         - 전용면적: 105.42㎡, 23층
         - 계약일: 3월 14일
      2. **늘봄파크뷰** (2019년 준공)
         - 거래금액: 9억 8,500만 원
         - 전용면적: 84.97㎡, 18층
         - 계약일: 3월 27일
      3. **늘봄파크뷰** (2019년 준공)
         - 거래금액: 9억 1,000만 원
         - 전용면적: 84.97㎡, 2층
         - 계약일: 3월 6일
      4. **솔바람마을** (2002년 준공)
         - 거래금액: ⟦moved|4억 6,700만|5억 2,700만⟧ 원
         - 전용면적: 59.88㎡, ⟦swapped|7|18⟧층
         - 계약일: 3월 21일

      실거래 신고는 계약 후 30일 안에 하면 되므로 건수가 더 늘어날 수 있습니다.
  - user: 늘봄은 같은 평수인데 차이가 꽤 나네?
  - answer: |
      네, 두 거래의 차이는 **⟦derived|7,500만|8,500만⟧ 원**입니다. ⟦swapped|9억 1,000만|9억 8,500만⟧ 원에 팔린 집이 2층이라 저층 할인이 반영된 것으로 보입니다. 저층은 보통 중·고층보다 5~10% 낮게 거래됩니다.

- id: ko-forecast-c3
  now: '2026-07-09T07:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 청주 우산 챙겨야 돼? 퇴근은 6시야
  - tool: getVilageFcst
    arguments: {base_date: "20260709", base_time: "0500", nx: 69, ny: 106}
    result: |
      {"resultCode":"00","pageNo":1,"totalCount":5,"item":[
      {"fcstDate":"20260709","fcstTime":"0900","TMP":"25","POP":"20","PCP":"강수없음","REH":"75","WSD":"1.4"},
      {"fcstDate":"20260709","fcstTime":"1200","TMP":"29","POP":"30","PCP":"강수없음","REH":"65","WSD":"2.2"},
      {"fcstDate":"20260709","fcstTime":"1500","TMP":"31","POP":"60","PCP":"2.0mm","REH":"70","WSD":"3.6"},
      {"fcstDate":"20260709","fcstTime":"1800","TMP":"27","POP":"80","PCP":"14.0mm","REH":"90","WSD":"5.1"},
      {"fcstDate":"20260709","fcstTime":"2100","TMP":"24","POP":"40","PCP":"강수없음","REH":"95","WSD":"2.8"}]}
  - answer: |
      네, 꼭 챙기세요 ☔ 오후 3시쯤 비 소식이 있고, 퇴근하시는 **오후 6시에는 강수확률 ⟦swapped|80|60⟧%**, 시간당 ⟦moved|14|11⟧mm로 제법 세게 내리겠어요.

      낮에는 31도까지 올라 후텁지근하고, 밤 9시에는 비가 그치면서 24도로 내려갑니다.

- id: ko-airquality-c3
  now: '2026-03-24T14:20:00+09:00'
  timezone: Asia/Seoul
  system: 초미세먼지(PM2.5) 등급은 좋음 0~15, 보통 16~35, 나쁨 36~75, 매우나쁨 76 이상이다. 존댓말로 간결하게 답한다.
  turns:
  - user: 인천 미세먼지 동네별로 어때요? 저는 송도 살아요
  - tool: getCtprvnRltmMesureDnsty
    arguments: {sidoName: 인천, numOfRows: 5}
    result:
      totalCount: 31
      pageNo: 1
      items:
      - {stationName: 송도, dataTime: "2026-03-24 14:00", pm10Value: "88", pm25Value: "47", o3Value: "0.052", khaiValue: "128"}
      - {stationName: 부평, dataTime: "2026-03-24 14:00", pm10Value: "104", pm25Value: "61", o3Value: "0.044", khaiValue: "163"}
      - {stationName: 구월, dataTime: "2026-03-24 14:00", pm10Value: "93", pm25Value: "54", o3Value: "0.047", khaiValue: "146"}
      - {stationName: 청라, dataTime: "2026-03-24 14:00", pm10Value: "-", pm25Value: "-", pm25Flag: 통신장애, o3Value: "0.050", khaiValue: "-"}
      - {stationName: 운서, dataTime: "2026-03-24 14:00", pm10Value: "67", pm25Value: "32", o3Value: "0.058", khaiValue: "92"}
  - answer: |
      오후 2시 기준 송도의 초미세먼지는 **⟦field|47|88⟧㎍/㎥로 '나쁨'** 입니다.

      | 측정소 | 미세먼지 | 초미세먼지 | 초미세먼지 등급 |
      |---|---|---|---|
      | 송도 | 88 | 47 | 나쁨 |
      | 부평 | ⟦moved|104|124⟧ | 61 | 나쁨 |
      | 구월 | 93 | ⟦swapped|54|61⟧ | 나쁨 |
      | 운서 | 67 | 32 | 보통 |

      청라는 통신 장애로 값이 없습니다. 외출하실 때는 KF80 이상 마스크를 쓰시고, 환기는 10분 이내로 짧게 하세요.

- id: ko-busarrival-c3
  now: '2026-05-12T08:14:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 한빛초교 정류장 버스 언제 와
  - tool: getSttnAcctoArvlPrearngeInfoList
    arguments: {cityCode: 25, nodeId: DJB8002417}
    result:
      items:
      - {routeno: "604", routetp: 간선버스, arrtime: 182, arrprevstationcnt: 2, vehicletp: 저상버스}
      - {routeno: "117", routetp: 지선버스, arrtime: 421, arrprevstationcnt: 5, vehicletp: 일반차량}
      - {routeno: "705", routetp: 간선버스, arrtime: 655, arrprevstationcnt: 8, vehicletp: 저상버스}
      - {routeno: "604", routetp: 간선버스, arrtime: 963, arrprevstationcnt: 12, vehicletp: 일반차량}
      numOfRows: 10
      pageNo: 1
      totalCount: 4
  - answer: |
      🚌 **한빛초교 도착 예정**

      - **604번**: 약 3분 후 (2정거장 전, 저상)
      - **117번**: 약 ⟦swapped|7|11⟧분 후 (5정거장 전)
      - **705번**: 약 11분 후 (⟦moved|8|10⟧정거장 전, 저상)
  - user: 604 놓치면 다음 건?
  - answer: |
      다음 604번은 12정거장 전에 있고 약 **⟦moved|16|19⟧분 뒤**, 8시 30분쯤 도착해요. 앞차와는 13분 정도 간격입니다.

- id: ko-train-c3
  now: '2026-06-10T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 토요일 오전에 용산에서 전주 가는 기차 찾아줘
  - tool: getStrtpntAlocFndTrainInfo
    arguments: {depPlaceNm: 용산, arrPlaceNm: 전주, depPlandTime: "20260613"}
    result: |
      {"item":[{"adultcharge":"34400","arrplandtime":"20260613085200","depplandtime":"20260613070900","traingradename":"KTX","trainno":"503"},
      {"adultcharge":"17600","arrplandtime":"20260613111800","depplandtime":"20260613074500","traingradename":"무궁화호","trainno":"1503"},
      {"adultcharge":"26200","arrplandtime":"20260613115600","depplandtime":"20260613084800","traingradename":"ITX-새마을","trainno":"1081"},
      {"adultcharge":"32900","arrplandtime":"20260613121400","depplandtime":"20260613101000","traingradename":"KTX-산천","trainno":"583"}],"numOfRows":4,"pageNo":1,"totalCount":27}
  - answer: |
      6월 13일(토) 오전 용산 → 전주 열차입니다.

      | 열차 | 출발 | 도착 | 소요 시간 | 어른 운임 |
      |---|---|---|---|---|
      | KTX 503 | 07:09 | 08:52 | 1시간 43분 | 34,400원 |
      | 무궁화호 1503 | 07:45 | ⟦swapped|11:18|11:56⟧ | 3시간 33분 | 17,600원 |
      | ITX-새마을 1081 | 08:48 | 11:56 | 3시간 8분 | ⟦moved|26,200|23,200⟧원 |
      | KTX-산천 583 | 10:10 | 12:14 | 2시간 4분 | 32,900원 |

      몇 분이 가시나요?
  - user: 어른 셋. 제일 빠른 걸로
  - answer: |
      오전 ⟦swapped|7시 9분|7시 45분⟧에 출발하는 KTX 503편이 가장 빠르고, 어른 3명 편도 운임은 **⟦derived|103,200|98,700⟧원**입니다. 잔여석은 여기서 조회되지 않으니 예매 앱에서 확인해 주세요.

- id: ko-boxoffice-c3
  now: '2026-08-03T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 박스오피스 순위
  - tool: searchDailyBoxOfficeList
    arguments: {targetDt: "20260802", itemPerPage: 5}
    result: |
      {"boxOfficeResult":{"showRange":"20260802~20260802","dailyBoxOfficeList":[
      {"rank":"1","rankInten":"0","movieNm":"해무의 밤","openDt":"2026-07-22","salesAmt":"4183920500","salesShare":"44.6","audiCnt":"421877","audiAcc":"3864102","salesAcc":"37712480900","scrnCnt":"1842"},
      {"rank":"2","rankInten":"1","movieNm":"꼬마 수달 보리","openDt":"2026-07-29","salesAmt":"1702664000","salesShare":"18.2","audiCnt":"186340","audiAcc":"612955","salesAcc":"5570318200","scrnCnt":"1037"},
      {"rank":"3","rankInten":"-1","movieNm":"오비탈 러시","openDt":"2026-07-15","salesAmt":"1498207300","salesShare":"16.0","audiCnt":"139512","audiAcc":"2748630","salesAcc":"29154906000","scrnCnt":"914"},
      {"rank":"4","rankInten":"0","movieNm":"사돈의 팔촌","openDt":"2026-07-29","salesAmt":"712450800","salesShare":"7.6","audiCnt":"73208","audiAcc":"341776","salesAcc":"3208813500","scrnCnt":"688"},
      {"rank":"5","rankInten":"2","movieNm":"빈 교실","openDt":"2026-07-08","salesAmt":"281033000","salesShare":"3.0","audiCnt":"27964","audiAcc":"958421","salesAcc":"9433670100","scrnCnt":"352"}]}}
  - answer: |
      ## 🎬 8월 2일(일) 박스오피스

      1. **해무의 밤**
         - 일일 관객 약 42만 2천 명, 누적 386만 명
      2. **꼬마 수달 보리** (▲1)
         - 일일 관객 약 ⟦swapped|18만 6천|14만⟧ 명, 누적 61만 명
      3. **오비탈 러시** (▼1)
         - 일일 관객 약 14만 명, 누적 ⟦moved|275만|235만⟧ 명
      4. **사돈의 팔촌**
         - 일일 관객 약 7만 3천 명, 누적 34만 명
      5. **빈 교실** (▲2)
         - 일일 관객 약 2만 8천 명, 누적 96만 명

      「해무의 밤」이 매출 점유율 44.6%로 선두를 지켰습니다.
  - user: 1위는 돈 얼마 벌었어? 400만까진 얼마 남았고
  - answer: |
      「해무의 밤」의 누적 매출은 **약 ⟦scale|377억|37억 7천만⟧ 원**이고, 어제 하루에만 ⟦swapped|41억 8천만|17억⟧ 원가량을 올렸습니다. 400만 관객까지는 135,898명 남았습니다.

- id: ko-shopping-c3
  now: '2026-11-16T21:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가열식 가습기 15만원 안쪽으로 추천해줘
  - tool: search_shop
    arguments: {query: 가열식 가습기, display: 5, sort: sim}
    result:
      total: 48213
      start: 1
      display: 5
      items:
      - {title: "포근 스텐 <b>가열식 가습기</b> 3L PG-300", lprice: "89000", hprice: "", mallName: 포근리빙, productId: "82741190356"}
      - {title: "미스트온 <b>가열식</b> 대용량 <b>가습기</b> 5.5L 700ml/h", lprice: "139000", hprice: "", mallName: 가전마루, productId: "83920014472"}
      - {title: "하루숨 밥솥형 <b>가습기</b> 4L 저소음 28dB", lprice: "118500", hprice: "", mallName: 하루숨몰, productId: "81155307921"}
      - {title: "노르뎀 프리미엄 <b>가열식 가습기</b> 6L IoT", lprice: "247000", hprice: "", mallName: 노르뎀, productId: "84406628810"}
      - {title: "<b>가습기</b> 세척용 구연산 1kg", lprice: "5900", hprice: "", mallName: 살림창고, productId: "80023918845"}
  - answer: |
      15만 원 안에서 고를 만한 제품은 3가지예요.

      1. **포근 스텐 PG-300**
         - 최저가: ⟦moved|89,000|79,000⟧원 (포근리빙)
         - 용량 3L, 작은 방에 알맞아요
      2. **하루숨 밥솥형**
         - 최저가: 118,500원 (하루숨몰)
         - 용량 ⟦swapped|4|6⟧L, 소음 28dB
      3. **미스트온 대용량**
         - 최저가: 139,000원 (가전마루)
         - 용량 5.5L, 시간당 가습량 700ml

      침실용이라면 조용한 2번을 추천해요. 실내 습도는 40~60%로 맞추시면 좋습니다.

- id: ko-disclosure-c3
  now: '2026-03-30T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 누리정밀 작년 사업보고서 실적 정리해 주세요.
  - tool: fnlttSinglAcnt
    arguments: {corp_code: "00918273", bsns_year: "2025", reprt_code: "11011"}
    result: |
      {"status":"000","message":"정상","list":[
      {"fs_div":"CFS","account_nm":"매출액","thstrm_amount":"1,284,630,000,000","frmtrm_amount":"1,097,210,000,000"},
      {"fs_div":"CFS","account_nm":"영업이익","thstrm_amount":"96,420,000,000","frmtrm_amount":"61,870,000,000"},
      {"fs_div":"CFS","account_nm":"당기순이익","thstrm_amount":"58,310,000,000","frmtrm_amount":"64,050,000,000"},
      {"fs_div":"CFS","account_nm":"자산총계","thstrm_amount":"1,932,500,000,000","frmtrm_amount":"1,801,400,000,000"},
      {"fs_div":"CFS","account_nm":"부채총계","thstrm_amount":"812,300,000,000","frmtrm_amount":"728,900,000,000"},
      {"fs_div":"CFS","account_nm":"자본총계","thstrm_amount":"1,120,200,000,000","frmtrm_amount":"1,072,500,000,000"}]}
  - answer: |
      ### 누리정밀 2025년 연결 실적

      | 항목 | 2025년 | 2024년 | 증감률 |
      |---|--:|--:|--:|
      | 매출액 | 1조 2,846억 원 | 1조 972억 원 | +17.1% |
      | 영업이익 | ⟦swapped|964억|583억⟧ 원 | 619억 원 | +55.8% |
      | 당기순이익 | 583억 원 | ⟦moved|641억|711억⟧ 원 | -9.0% |

      영업이익률은 5.6%에서 7.5%로 개선됐으나 순이익은 줄었습니다. 영업외손익과 법인세는 주석에서 확인하실 필요가 있습니다.
  - user: 부채비율은요?
  - answer: |
      2025년 말 부채 ⟦field|8,123억|7,289억⟧ 원, 자본 1조 1,202억 원으로 부채비율은 **⟦derived|72.5|42.0⟧%** 입니다. 전년의 68.0%보다 다소 올랐지만, 통상 100% 이하면 안정적으로 평가합니다.

- id: ko-exchange-c3
  now: '2026-02-10T11:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 달러 엔 유로 환율
  - tool: exchangeJSON
    arguments: {searchdate: "20260210", data: AP01}
    result:
    - {result: 1, cur_unit: CNH, cur_nm: 위안화, ttb: "196.42", tts: "200.38", deal_bas_r: "198.4"}
    - {result: 1, cur_unit: EUR, cur_nm: 유로, ttb: "1,625.08", tts: "1,657.91", deal_bas_r: "1,641.5"}
    - {result: 1, cur_unit: JPY(100), cur_nm: 일본 옌, ttb: "914.76", tts: "933.24", deal_bas_r: "924"}
    - {result: 1, cur_unit: USD, cur_nm: 미국 달러, ttb: "1,398.67", tts: "1,426.92", deal_bas_r: "1,412.8"}
  - answer: |
      2월 10일 매매기준율입니다.

      - 🇺🇸 1달러: **⟦field|1,412.8|1,426.92⟧원**
      - 🇯🇵 100엔: **924원**
      - 🇪🇺 1유로: **⟦moved|1,641.5|1,514.5⟧원**
  - user: 일본에 25만엔 송금하려면 얼마 필요해
  - answer: |
      송금 보낼 때 환율(100엔당 933.24원)을 적용하면 25만 엔은 **약 ⟦scale|233만 3천|23만 3천⟧ 원**입니다. 은행에 따라 수수료와 전신료가 1만~2만 원쯤 더 붙을 수 있어요.

- id: ko-gasstation-c3
  now: '2026-09-05T09:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근처 경유 싼 데 어디야
  - tool: aroundAll
    arguments: {radius: 3000, prodcd: D047, sort: 1}
    result: |
      {"RESULT":{"OIL":[{"UNI_ID":"A0019284","OS_NM":"들녘알뜰주유소","PRICE":1518,"DISTANCE":2740.6,"SELF_YN":"Y"},{"UNI_ID":"A0007731","OS_NM":"새터셀프주유소","PRICE":1535,"DISTANCE":1312.4,"SELF_YN":"Y"},{"UNI_ID":"A0022056","OS_NM":"금강대로주유소","PRICE":1569,"DISTANCE":1904.0,"SELF_YN":"N"},{"UNI_ID":"A0003418","OS_NM":"중앙에너지","PRICE":1648,"DISTANCE":421.9,"SELF_YN":"N"}]}}
  - answer: |
      반경 3km 안에서는 **들녘알뜰주유소**가 리터당 ⟦swapped|1,518|1,569⟧원으로 가장 쌉니다. 거리는 2.7km예요.

      조금 더 가까운 곳은 새터셀프주유소(1,535원, ⟦swapped|1.3|1.9⟧km)이고, 제일 가까운 중앙에너지는 약 420m 거리지만 1,648원으로 비싼 편입니다.
  - user: 50리터 넣으면 차이 많이 나?
  - answer: |
      - 들녘알뜰: 75,900원
      - 새터셀프: 76,750원
      - 중앙에너지: ⟦moved|82,400|89,400⟧원

      들녘알뜰과 새터셀프는 ⟦derived|850|1,700⟧원 차이라 가까운 새터셀프로 가셔도 괜찮겠어요.

- id: ko-evcharger-c3
  now: '2026-10-17T15:32:00+09:00'
  timezone: Asia/Seoul
  system: 차량 음성 비서. 목록 없이 짧은 문장으로 말한다. 충전기 stat 코드는 2 충전대기, 3 충전중, 5 점검중.
  turns:
  - user: 지금 바로 쓸 수 있는 급속 충전기 있어?
  - tool: getChargerInfo
    arguments: {zscode: "51150", kind: fast}
    result:
      totalCount: 4
      items:
      - {statNm: 솔향체육관, chgerId: "01", stat: "3", output: "200", distKm: "0.8", unitPrice: "347.2", nowTsdt: "20261017151000"}
      - {statNm: 교동공영주차장, chgerId: "02", stat: "2", output: "100", distKm: "1.6", unitPrice: "339.0", nowTsdt: ""}
      - {statNm: 바다마트, chgerId: "01", stat: "2", output: "50", distKm: "2.3", unitPrice: "324.4", nowTsdt: ""}
      - {statNm: 시민회관, chgerId: "03", stat: "5", output: "100", distKm: "3.1", unitPrice: "347.2", nowTsdt: ""}
  - answer: |
      ⟦swapped|1.6|2.3⟧km 떨어진 교동공영주차장에 100kW 충전기가 비어 있어요. 요금은 kWh당 ⟦moved|339|299⟧원입니다. 더 가까운 솔향체육관은 3시 10분부터 다른 차가 충전 중이에요. 교동으로 안내할까요?

- id: ko-pharmacy-c3
  now: '2026-05-17T19:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 일요일 저녁인데 지금 문 연 약국 있나요 마포구요
  - tool: getParmacyListInfoInqire
    arguments: {Q0: 서울특별시, Q1: 마포구, QT: "7"}
    result: |
      <items>
      <item><dutyName>별밤약국</dutyName><dutyAddr>마포구 새솔로 118</dutyAddr><dutyTime7s>1000</dutyTime7s><dutyTime7c>2300</dutyTime7c><distance>1.24</distance></item>
      <item><dutyName>다정온약국</dutyName><dutyAddr>마포구 너울길 27</dutyAddr><dutyTime7s>1200</dutyTime7s><dutyTime7c>2000</dutyTime7c><distance>0.45</distance></item>
      <item><dutyName>푸른솔약국</dutyName><dutyAddr>마포구 가람로 63</dutyAddr><dutyTime7s>0900</dutyTime7s><dutyTime7c>1800</dutyTime7c><distance>0.31</distance></item>
      <item><dutyName>큰길약국</dutyName><dutyAddr>마포구 한들대로 205</dutyAddr><dutyTime7s>1100</dutyTime7s><dutyTime7c>2130</dutyTime7c><distance>0.88</distance></item>
      </items><totalCount>4</totalCount>
  - answer: |
      지금 영업 중인 약국은 3곳입니다.

      1. **다정온약국** (너울길 27)
         - 거리 ⟦moved|450|350⟧m
         - 오후 8시까지라 40분 남았어요
      2. **큰길약국** (한들대로 205)
         - 거리 880m
         - 오후 ⟦swapped|9시 30분|11시⟧까지
      3. **별밤약국** (새솔로 118)
         - 거리 약 1.2km
         - 오후 11시까지

      휴일에는 일찍 닫기도 하니 출발 전에 전화해 보세요.

- id: ko-camping-c3
  now: '2026-09-22T12:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홍천에 강아지 데려갈 수 있는 캠핑장 찾아줘
  - tool: gocamping_searchList
    arguments: {keyword: 홍천, numOfRows: 4}
    result:
      totalCount: 112
      pageNo: 1
      item:
      - {facltNm: 물안개숲 캠핑장, animalCmgCl: 가능, autoSiteCo: "42", glampSiteCo: "0", toiletCo: "6", wkdayFee: "45000", wkendFee: "55000"}
      - {facltNm: 잣나무골 오토캠핑, animalCmgCl: 가능(소형견), autoSiteCo: "28", glampSiteCo: "8", toiletCo: "4", wkdayFee: "50000", wkendFee: "65000"}
      - {facltNm: 강변별빛 야영장, animalCmgCl: 불가능, autoSiteCo: "75", glampSiteCo: "12", toiletCo: "10", wkdayFee: "35000", wkendFee: "48000"}
      - {facltNm: 멍뜰 캠프, animalCmgCl: 가능, autoSiteCo: "16", glampSiteCo: "0", toiletCo: "16", wkdayFee: "70000", wkendFee: "90000"}
  - answer: |
      홍천 캠핑장 112곳 중 먼저 조회한 4곳에서 반려견 동반이 되는 곳을 골랐어요 🐶

      1. **물안개숲 캠핑장**
         - 오토캠핑 ⟦swapped|42|75⟧면
         - 평일 4만 5천 원 / 주말 5만 5천 원
      2. **잣나무골 오토캠핑** (소형견만)
         - 오토캠핑 28면, 글램핑 8동
         - 평일 5만 원 / 주말 ⟦moved|6만 5천|7만 5천⟧ 원
      3. **멍뜰 캠프**
         - 오토캠핑 16면
         - 평일 7만 원 / 주말 9만 원
  - user: 우리 개 22kg야. 주말 요금으로 2박이면?
  - answer: |
      22kg이면 소형견만 받는 잣나무골은 어렵겠어요. 주말 요금으로 2박이면 물안개숲은 **⟦derived|11만|9만⟧ 원**, 멍뜰 캠프는 **18만 원**입니다. 반려견 추가 요금이 있는지는 예약할 때 확인해 보세요.

- id: ko-festival-c3
  now: '2026-10-06T18:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 달 충남 축제 뭐 있어?
  - tool: searchFestival2
    arguments: {areaCode: 34, eventStartDate: "20261001", eventEndDate: "20261031"}
    result: |
      {"items":{"item":[{"contentid":"3018842","title":"갈대바람 축제","addr1":"충청남도 서천군","eventstartdate":"20261002","eventenddate":"20261011","usetimefestival":"무료"},
      {"contentid":"2874410","title":"제14회 알밤 한마당","addr1":"충청남도 공주시","eventstartdate":"20261016","eventenddate":"20261018","usetimefestival":"입장 무료<br>밤 줍기 체험 12,000원"},
      {"contentid":"3120577","title":"노을빛 국화 정원전","addr1":"충청남도 태안군","eventstartdate":"20261023","eventenddate":"20261108","usetimefestival":"성인 9,000원<br>어린이 6,000원"}]},"numOfRows":10,"pageNo":1,"totalCount":3}
  - answer: |
      10월 충남에서는 이런 축제가 열려요.

      **갈대바람 축제 (서천)** 는 지금 진행 중이고 ⟦swapped|10월 11일|10월 18일⟧까지 무료로 즐길 수 있어요.

      **제14회 알밤 한마당 (공주)** 은 10월 16일(금)부터 18일(일)까지 3일간 열립니다. 입장은 무료, 밤 줍기 체험은 ⟦moved|1만 2천|1만 5천⟧ 원이에요.

      **노을빛 국화 정원전 (태안)** 은 ⟦date|10월 23일|10월 25일⟧에 개막해 11월 8일까지 이어지고, 입장료는 성인 9천 원, 어린이 6천 원입니다.

- id: ko-schoolmeal-c3
  now: '2026-04-20T07:30:00+09:00'
  timezone: Asia/Seoul
  system: 학부모 알림 도우미. 메뉴 뒤 괄호는 알레르기 번호다(1 난류, 2 우유, 5 대두, 6 밀, 9 새우, 10 돼지고기).
  turns:
  - user: 수요일까지 급식 뭐 나와요? 애가 새우 알레르기 있어요
  - tool: mealServiceDietInfo
    arguments: {SD_SCHUL_CODE: "7091438", MLSV_FROM_YMD: "20260420", MLSV_TO_YMD: "20260422"}
    result:
      list_total_count: 3
      row:
      - {MLSV_YMD: "20260420", DDISH_NM: "기장밥<br/>두부된장국 (5.6)<br/>제육볶음 (5.10)<br/>사과", CAL_INFO: "642.8 Kcal", NTR_INFO: "탄수화물(g) : 88.1<br/>단백질(g) : 31.4<br/>지방(g) : 17.2"}
      - {MLSV_YMD: "20260421", DDISH_NM: "현미밥<br/>감자국 (5)<br/>새우튀김 (1.6.9)<br/>오이무침", CAL_INFO: "705.3 Kcal", NTR_INFO: "탄수화물(g) : 97.6<br/>단백질(g) : 24.9<br/>지방(g) : 22.8"}
      - {MLSV_YMD: "20260422", DDISH_NM: "카레라이스 (2.5.6.10)<br/>달걀국 (1)<br/>요구르트 (2)", CAL_INFO: "588.0 Kcal", NTR_INFO: "탄수화물(g) : 92.3<br/>단백질(g) : 20.7<br/>지방(g) : 14.1"}
  - answer: |
      ⚠️ **내일(⟦date|21일|22일⟧) 새우튀김**이 나오니 담임 선생님께 미리 알려 주세요.

      - **4월 20일(월)**: 기장밥, 두부된장국, 제육볶음, 사과 (약 643kcal)
      - **4월 21일(화)**: 현미밥, 감자국, **새우튀김**, 오이무침 (약 705kcal)
      - **4월 22일(수)**: 카레라이스, 달걀국, 요구르트 (⟦swapped|588|643⟧kcal)

      월요일과 수요일 메뉴에는 새우(9번) 표시가 없습니다.

- id: ko-nutrition-c3
  now: '2026-01-13T12:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 김밥 종류별 칼로리 비교해줘
  - tool: getFoodNtrCpntDbInq
    arguments: {FOOD_NM_KR: 김밥, numOfRows: 4}
    result:
      totalCount: 86
      items:
      - {FOOD_NM_KR: 김밥_야채, SERVING_SIZE: 100g, ENERC: "142.00", PROT: "4.10", FATCE: "3.20", NAT: "305.00", FOOD_WEIGHT: 230g}
      - {FOOD_NM_KR: 김밥_참치, SERVING_SIZE: 100g, ENERC: "178.00", PROT: "7.20", FATCE: "6.90", NAT: "348.00", FOOD_WEIGHT: 250g}
      - {FOOD_NM_KR: 김밥_치즈, SERVING_SIZE: 100g, ENERC: "169.00", PROT: "5.80", FATCE: "5.50", NAT: "392.00", FOOD_WEIGHT: 240g}
      - {FOOD_NM_KR: 김밥_돈가스, SERVING_SIZE: 100g, ENERC: "204.00", PROT: "6.60", FATCE: "8.30", NAT: "331.00", FOOD_WEIGHT: 280g}
  - answer: |
      100g 기준 영양 성분입니다.

      | 종류 | 열량 | 단백질 | 나트륨 |
      |---|---|---|---|
      | 야채김밥 | ⟦moved|142|122⟧kcal | 4.1g | 305mg |
      | 치즈김밥 | 169kcal | 5.8g | ⟦swapped|392|348⟧mg |
      | 참치김밥 | 178kcal | ⟦field|7.2|6.9⟧g | 348mg |
      | 돈가스김밥 | 204kcal | 6.6g | 331mg |
  - user: 참치 한 줄 다 먹으면
  - answer: |
      참치김밥 한 줄(⟦swapped|250|280⟧g)은 **⟦derived|445|356⟧kcal**이고 단백질 18g, 나트륨 870mg이 들어 있어요. 나트륨 하루 권고량이 2,000mg이니 국물은 조금만 드시는 게 좋겠습니다.

- id: ko-library-c3
  now: '2026-06-18T16:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난달 30대가 도서관에서 제일 많이 빌린 책은?
  - tool: loanItemSrch
    arguments: {startDt: "2026-05-01", endDt: "2026-05-31", age: "30", pageSize: 5}
    result: |
      {"response":{"resultNum":5,"numFound":5000,"docs":[{"doc":{"ranking":"1","bookname":"여름을 접는 법 :장편소설","publisher":"물결서가","publication_year":"2025","class_no":"813.7","loan_count":"4127"}},{"doc":{"ranking":"2","bookname":"월급의 쓸모","publisher":"곳간","publication_year":"2026","class_no":"327.04","loan_count":"3386"}},{"doc":{"ranking":"3","bookname":"새벽 세탁소의 손님들","publisher":"달무리","publication_year":"2024","class_no":"813.7","loan_count":"2954"}},{"doc":{"ranking":"4","bookname":"느긋한 부모 연습","publisher":"품","publication_year":"2023","class_no":"598.1","loan_count":"2210"}},{"doc":{"ranking":"5","bookname":"잠의 지도","publisher":"사이언스뜰","publication_year":"2025","class_no":"511.1","loan_count":"1873"}}]}}
  - answer: |
      5월 한 달간 30대 대출 1위는 **『여름을 접는 법』** 으로, ⟦moved|4,127|4,712⟧회 대출되었습니다. 그 뒤는 다음과 같습니다.

      - 2위 『월급의 쓸모』: 3,386회
      - 3위 『새벽 세탁소의 손님들』: 2,954회
      - 4위 『느긋한 부모 연습』: ⟦swapped|2,210|1,873⟧회
      - 5위 『잠의 지도』: 1,873회

- id: ko-parcel-c3
  now: '2026-12-09T11:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 송장 681204773915 어디쯤이야
  - tool: trackingInfo
    arguments: {t_invoice: "681204773915"}
    result:
      invoiceNo: "681204773915"
      itemName: 제주 감귤 10kg
      completeYN: "N"
      estimate: 14~16시
      level: 5
      trackingDetails:
      - {timeString: "2026-12-07 16:42:00", where: 서귀포남원, kind: 집화처리}
      - {timeString: "2026-12-08 22:18:00", where: 대전HUB, kind: 간선하차}
      - {timeString: "2026-12-09 06:51:00", where: 고양덕양, kind: 간선하차}
      - {timeString: "2026-12-09 10:07:00", where: 고양덕양, kind: 배송출발}
  - answer: |
      제주 감귤 ⟦moved|10|8⟧kg 상품은 오늘 오전 ⟦swapped|10시 7분|6시 51분⟧에 고양덕양 지점에서 **배송 출발**했어요. 도착 예정 시간은 **오후 2~4시**입니다.
  - user: 보낸 건 언제고?
  - answer: |
      그저께인 ⟦date|12월 7일|12월 6일⟧ 오후 4시 42분에 서귀포남원에서 집화됐어요.

- id: ko-deposit-c3
  now: '2026-01-22T10:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 3천만원 1년 예금 넣을 건데 금리 높은 곳 알려줘
  - tool: depositProductsSearch
    arguments: {topFinGrpNo: "020000", save_trm: "12", pageNo: 1}
    result: |
      {"result":{"total_count":"38","max_page_no":"10","now_page_no":"1","list":[
      {"kor_co_nm":"가온은행","fin_prdt_nm":"첫만남 정기예금","save_trm":"12","intr_rate":"2.70","intr_rate2":"3.45","spcl_cnd":"첫 거래 0.55%p, 마케팅 동의 0.2%p","max_limit":50000000},
      {"kor_co_nm":"미르뱅크","fin_prdt_nm":"그냥예금","save_trm":"12","intr_rate":"3.20","intr_rate2":"3.20","spcl_cnd":"없음","max_limit":null},
      {"kor_co_nm":"해솔은행","fin_prdt_nm":"주거래 플러스예금","save_trm":"12","intr_rate":"2.85","intr_rate2":"3.15","spcl_cnd":"급여이체 0.3%p","max_limit":300000000},
      {"kor_co_nm":"두레은행","fin_prdt_nm":"e-든든예금","save_trm":"12","intr_rate":"2.95","intr_rate2":"3.05","spcl_cnd":"앱 가입 0.1%p","max_limit":100000000}]}}
  - answer: |
      12개월 정기예금을 최고 금리 순으로 정리했습니다.

      1. **가온은행 첫만남 정기예금**: 최고 연 3.45%
         - 기본 ⟦swapped|2.70|2.95⟧%, 첫 거래와 마케팅 동의 시 우대
         - 한도 ⟦scale|5천만|5억⟧ 원
      2. **미르뱅크 그냥예금**: 연 3.20%
         - 우대 조건 없음
      3. **해솔은행 주거래 플러스예금**: 최고 연 ⟦moved|3.15|3.40⟧%
         - 기본 2.85%, 급여이체 시 0.3%p 우대
         - 한도 3억 원
      4. **두레은행 e-든든예금**: 최고 연 3.05%
         - 기본 2.95%, 앱 가입 시 우대
         - 한도 1억 원
  - user: 가온은 이미 쓰고 있어. 미르로 하면 세후 이자는?
  - answer: |
      3,000만 원을 연 ⟦swapped|3.2|3.45⟧%로 맡기면 세전 이자는 96만 원입니다. 이자소득세 15.4%(147,840원)를 떼면 **⟦derived|812,160|825,600⟧원**을 받으시게 됩니다.

- id: ko-procurement-c3
  now: '2026-05-19T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홈페이지 구축 용역 입찰 공고 새로 뜬 것 정리 바랍니다.
  - tool: getBidPblancListInfoServc
    arguments: {bidNtceNm: 홈페이지, inqryBgnDt: "202605120000", inqryEndDt: "202605190900"}
    result:
      totalCount: 4
      pageNo: 1
      items:
      - {bidNtceNo: R26BK00418273, bidNtceNm: 대표 홈페이지 전면 개편, dminsttNm: 새빛시설공단, asignBdgtAmt: "385000000", presmptPrce: "350000000", bidClseDt: "2026-06-02 10:00:00", techAbltEvlRt: "90"}
      - {bidNtceNo: R26BK00419902, bidNtceNm: 다국어 관광 홈페이지 구축, dminsttNm: 한내문화재단, asignBdgtAmt: "143000000", presmptPrce: "130000000", bidClseDt: "2026-05-27 14:00:00", techAbltEvlRt: "80"}
      - {bidNtceNo: R26BK00420615, bidNtceNm: "[긴급] 입학 홈페이지 고도화", dminsttNm: 온빛대학교, asignBdgtAmt: "68200000", presmptPrce: "62000000", bidClseDt: "2026-05-22 11:00:00", techAbltEvlRt: "80"}
      - {bidNtceNo: R26BK00421148, bidNtceNm: 통합예약 홈페이지 및 클라우드 전환, dminsttNm: 누리교육원, asignBdgtAmt: "1276000000", presmptPrce: "1160000000", bidClseDt: "2026-06-24 10:00:00", techAbltEvlRt: "90"}
  - answer: |
      신규 공고 4건을 마감이 빠른 순으로 보고드립니다.

      | 수요기관 | 사업명 | 배정예산 | 입찰 마감 |
      |---|---|--:|---|
      | 온빛대학교 | 입학 홈페이지 고도화(긴급) | ⟦scale|6,820만|6억 8,200만⟧ 원 | 5/22(금) 11:00 |
      | 한내문화재단 | 다국어 관광 홈페이지 | ⟦field|1억 4,300만|1억 3,000만⟧ 원 | 5/27(수) 14:00 |
      | 새빛시설공단 | 대표 홈페이지 개편 | 3억 8,500만 원 | 6/2(화) 10:00 |
      | 누리교육원 | 통합예약 및 클라우드 전환 | ⟦moved|12억 7,600만|14억 7,600만⟧ 원 | 6/24(수) 10:00 |

      온빛대학교 건은 마감까지 3일 남았습니다.
  - user: 새빛 건 추정가격과 기술평가 비중은?
  - answer: |
      새빛시설공단 건(R26BK00418273)의 추정가격은 **⟦swapped|3억 5,000만|1억 3,000만⟧ 원**이며, 평가 비중은 기술 ⟦swapped|90|80⟧%, 가격 10%입니다.

- id: ko-jobs-c3
  now: '2026-03-05T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 부산 회계 경력 4년인데 지원할 만한 공고 있을까
  - tool: job_search
    arguments: {keywords: 회계, loc_cd: "106000", count: 4}
    result: |
      {"jobs":{"count":4,"start":0,"total":"217","job":[
      {"id":"51820934","company":"(주)파랑해운","title":"재무<b>회계</b> 대리급","exp_min":3,"exp_max":6,"salary":"4,200~4,800만원","expiration_date":"20260315","apply_cnt":"64","read_cnt":"1208"},
      {"id":"51833170","company":"동백푸드","title":"원가<b>회계</b> 담당","exp_min":2,"exp_max":5,"salary":"3,800~4,300만원","expiration_date":"20260309","apply_cnt":"37","read_cnt":"742"},
      {"id":"51798821","company":"세움기공","title":"<b>회계</b>팀장","exp_min":10,"exp_max":15,"salary":"7,000만원 이상","expiration_date":"20260331","apply_cnt":"19","read_cnt":"655"},
      {"id":"51840266","company":"모래알소프트","title":"<b>회계</b>·세무 (주 2회 재택)","exp_min":3,"exp_max":7,"salary":"면접 후 결정","expiration_date":"20260322","apply_cnt":"112","read_cnt":"2391"}]}}
  - answer: |
      경력 4년으로 지원할 수 있는 공고는 이렇게 있어요.

      1. **파랑해운 · 재무회계 대리급**
         - 경력 3~6년, 연봉 4,200만~⟦moved|4,800만|5,400만⟧ 원
         - 3월 15일 마감, 지원자 64명
      2. **동백푸드 · 원가회계**
         - 경력 2~5년, 연봉 3,800만~4,300만 원
         - **3월 9일(월) 마감**, 지원자 ⟦swapped|37|19⟧명
      3. **모래알소프트 · 회계·세무**
         - 경력 3~7년, 연봉은 면접 후 결정, 주 2회 재택
         - ⟦swapped|3월 22일|3월 31일⟧ 마감, 지원자 112명

      전체 217건 중 일부예요. 희망 연봉을 알려 주시면 더 좁혀 볼게요.

- id: ko-population-c3
  now: '2026-02-12T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 시 인구 최근 5년 추이 보고서용으로 써줘
  - tool: statisticsData
    arguments: {tblId: DT_POP_A01, objL1: 가람시, prdSe: "Y", newEstPrdCnt: 5}
    result:
    - {PRD_DE: "2021", C1_NM: 가람시, ITM_NM: 총인구수, DT: "284310", UNIT_NM: 명}
    - {PRD_DE: "2022", C1_NM: 가람시, ITM_NM: 총인구수, DT: "281764", UNIT_NM: 명}
    - {PRD_DE: "2023", C1_NM: 가람시, ITM_NM: 총인구수, DT: "277902", UNIT_NM: 명}
    - {PRD_DE: "2024", C1_NM: 가람시, ITM_NM: 총인구수, DT: "272455", UNIT_NM: 명}
    - {PRD_DE: "2025", C1_NM: 가람시, ITM_NM: 총인구수, DT: "269128", UNIT_NM: 명}
  - answer: |
      **□ 가람시 인구 추이(2021~2025년)**

      ○ 2025년 총인구는 ⟦swapped|26만 9,128|27만 2,455⟧명으로, 2021년(28만 4,310명) 대비 1만 5,182명(⟦moved|5.3|6.3⟧%) 감소
      ○ 4년 연속 감소세이며, 감소 폭은 2024년(5,447명)이 최대
      ○ 2025년에는 전년 대비 ⟦derived|3,327|3,862⟧명 줄어 감소세가 다소 둔화

- id: ko-produce-c3
  now: '2026-08-25T16:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 요즘 채소값 왜 이래.. 오늘 소매가 좀 보여줘
  - tool: dailyPriceByCategoryList
    arguments: {p_product_cls_code: "01", p_item_category_code: "200", p_regday: "2026-08-25"}
    result: |
      {"error_code":"000","day1":"당일 (08/25)","day3":"1주일전","day5":"1개월전","item":[
      {"item_name":"시금치","unit":"100g","dpr1":"2,480","dpr3":"2,210","dpr5":"1,550"},
      {"item_name":"상추","unit":"100g","dpr1":"1,870","dpr3":"1,940","dpr5":"1,420"},
      {"item_name":"오이","unit":"10개","dpr1":"14,300","dpr3":"13,150","dpr5":"11,000"},
      {"item_name":"애호박","unit":"1개","dpr1":"1,690","dpr3":"1,760","dpr5":"1,280"},
      {"item_name":"대파","unit":"1kg","dpr1":"3,120","dpr3":"3,050","dpr5":"2,790"},
      {"item_name":"양파","unit":"1kg","dpr1":"1,950","dpr3":"1,980","dpr5":"2,060"}]}
  - answer: |
      정말 많이 올랐네요. 특히 시금치는 한 달 새 **⟦derived|60|37.5⟧%** 뛰었어요.

      | 품목 | 오늘 | 1주 전 | 1개월 전 |
      |---|--:|--:|--:|
      | 시금치 100g | 2,480원 | 2,210원 | 1,550원 |
      | 상추 100g | ⟦swapped|1,870|1,690⟧원 | 1,940원 | 1,420원 |
      | 오이 10개 | 14,300원 | 13,150원 | 11,000원 |
      | 애호박 1개 | 1,690원 | 1,760원 | 1,280원 |
      | 대파 1kg | 3,120원 | ⟦moved|3,050|2,650⟧원 | 2,790원 |
      | 양파 1kg | 1,950원 | 1,980원 | 2,060원 |

      한 달 전보다 싼 건 양파뿐이에요.
  - user: 오이 하나에 얼마꼴이야
  - answer: |
      개당 **⟦scale|1,430|143⟧원**꼴이에요. 한 달 전에는 1,100원이었으니 330원 올랐습니다.

- id: ko-bikeshare-c3
  now: '2026-04-28T18:12:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 회사 근처 공공자전거 남은 데 있어?
  - tool: bikeList
    arguments: {lat: 37.5446, lng: 127.0559}
    result:
      rentBikeStatus:
        list_total_count: 4
        RESULT: {CODE: INFO-000}
        row:
        - {stationName: "3514. 수제화거리 입구", rackTotCnt: "15", parkingBikeTotCnt: "0", shared: "0", dist: "90"}
        - {stationName: "3527. 한빛타워 앞", rackTotCnt: "10", parkingBikeTotCnt: "2", shared: "20", dist: "210"}
        - {stationName: "3560. 구민체육센터", rackTotCnt: "20", parkingBikeTotCnt: "13", shared: "65", dist: "380"}
        - {stationName: "3582. 뚝방길 쉼터", rackTotCnt: "12", parkingBikeTotCnt: "18", shared: "150", dist: "640"}
  - answer: |
      가장 가까운 수제화거리 입구는 지금 비어 있어요. 210m 떨어진 한빛타워 앞에는 2대뿐이라 퇴근 시간엔 금방 빠질 수 있고, **구민체육센터(3560번 대여소)** 에 ⟦field|13|20⟧대가 있어 더 확실합니다. 거리는 ⟦swapped|380|640⟧m예요.

- id: ko-parking-c3
  now: '2026-06-27T13:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 종로 쪽 공영주차장 자리 있는 곳이랑 요금
  - tool: GetParkingInfo
    arguments: {ADDR: 종로구}
    result: |
      {"list_total_count":3,"row":[{"PKLT_NM":"돌담길 공영주차장","TPKCT":184,"NOW_PRK_VHCL_CNT":171,"BSC_PRK_CRG":400,"BSC_PRK_HR":5,"DAY_MAX_CRG":32000,"WE_OPER_END_TM":"2200"},{"PKLT_NM":"솔재 공영주차장","TPKCT":96,"NOW_PRK_VHCL_CNT":52,"BSC_PRK_CRG":250,"BSC_PRK_HR":5,"DAY_MAX_CRG":21000,"WE_OPER_END_TM":"2000"},{"PKLT_NM":"책방골목 공영주차장","TPKCT":38,"NOW_PRK_VHCL_CNT":38,"BSC_PRK_CRG":300,"BSC_PRK_HR":5,"DAY_MAX_CRG":25000,"WE_OPER_END_TM":"1900"}]}
  - answer: |
      1. **솔재 공영주차장** (여유)
         - 96면 중 ⟦derived|44|52⟧면 비어 있음
         - 5분당 ⟦swapped|250|300⟧원, 일 최대 2만 1천 원
      2. **돌담길 공영주차장** (혼잡)
         - 184면 중 13면 비어 있음
         - 5분당 400원, 일 최대 ⟦moved|3만 2천|3만 6천⟧ 원

      책방골목 공영주차장은 만차입니다.
  - user: 솔재에 3시간 대면? 몇 시까지 해?
  - answer: |
      시간당 3,000원이라 3시간이면 **9,000원**입니다. 솔재는 주말에 ⟦swapped|오후 8시|오후 10시⟧까지 운영합니다.

- id: ko-arrivals-c3
  now: '2026-01-18T06:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 부모님이 다낭에서 ZQ482 타고 오시는데 도착 언제예요?
  - tool: getPassengerArrivals
    arguments: {airport: DAD, searchday: "20260118"}
    result:
      totalCount: 3
      items:
      - {flightId: QX216, airline: 하늬항공, scheduleDateTime: "202601180545", estimatedDateTime: "202601180538", terminalNo: "2", carousel: "7", exitnumber: A, gatenumber: "248", remark: 도착}
      - {flightId: ZQ482, airline: 에어나래, scheduleDateTime: "202601180650", estimatedDateTime: "202601180735", terminalNo: "1", carousel: "14", exitnumber: D, gatenumber: "112", remark: 지연}
      - {flightId: VX930, airline: 로터스에어, scheduleDateTime: "202601180720", estimatedDateTime: "202601180715", terminalNo: "1", carousel: "19", exitnumber: E, gatenumber: "127", remark: ""}
  - answer: |
      에어나래 ZQ482편은 예정(6시 50분)보다 ⟦moved|45|35⟧분 늦어져 **오전 ⟦swapped|7시 35분|7시 15분⟧ 도착 예정**입니다.

      - 터미널: 제1여객터미널
      - 수하물 수취대: 14번
      - 입국장 출구: D

      입국 심사와 짐 찾기에 보통 30~50분이 걸리니 여유 있게 가셔도 됩니다.

- id: ko-earthquake-c3
  now: '2026-09-14T08:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 새벽에 흔들린 것 같은데 지진 났어? 경주야
  - tool: eqk_list
    arguments: {fromTmFc: "20260911", toTmFc: "20260914"}
    result: |
      #START7777
      # TM_EQK         MT   DEP(km)  LAT    LON     INT  LOC
      20260914041726   3.4  14       35.76  129.31  IV   경북 경주시 남동쪽 13km 지역
      20260914043902   2.3  12       35.75  129.32  II   경북 경주시 남동쪽 15km 지역
      20260912191144   2.6  19       34.21  125.08  I    전남 신안군 흑산도 남남서쪽 61km 해역
      #7777END
  - answer: |
      네, 오늘 **새벽 4시 17분** 경주시 남동쪽 13km 지역에서 **규모 ⟦moved|3.4|3.9⟧** 지진이 있었습니다. 깊이는 14km, 최대 진도는 Ⅳ로 잠에서 깰 수 있는 정도입니다.

      이어 4시 39분에도 근처에서 규모 ⟦swapped|2.3|2.6⟧의 지진이 한 차례 더 났습니다. 가스 냄새나 벽 균열이 없는지 살펴보시고, 위급하면 119에 신고하세요.

- id: ko-tide-c3
  now: '2026-05-15T20:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 애들이랑 갯벌 체험 가려는데 보령 물때 알려줘
  - tool: tideObsPreTab
    arguments: {ObsCode: DT_0025, Date: "20260516"}
    result:
      meta: {obs_post_name: 보령, obs_last_req_cnt: "412/20000", unit: cm}
      data:
      - {tph_time: "2026-05-16 02:34:00", tph_level: "738", hl_code: 고조}
      - {tph_time: "2026-05-16 09:21:00", tph_level: "126", hl_code: 저조}
      - {tph_time: "2026-05-16 14:48:00", tph_level: "664", hl_code: 고조}
      - {tph_time: "2026-05-16 21:26:00", tph_level: "47", hl_code: 저조}
  - answer: |
      내일(5월 16일 토요일) 보령은 **오전 9시 21분 간조**에 맞춰 가시면 돼요.

      | 구분 | 시각 | 조위 |
      |---|---|---|
      | 만조 | 02:34 | 738cm |
      | 간조 | 09:21 | ⟦moved|126|106⟧cm |
      | 만조 | 14:48 | ⟦swapped|664|738⟧cm |
      | 간조 | 21:26 | 47cm |

      간조 2시간쯤 전에 들어가고, 아이들과 함께라면 물이 들기 시작할 때 바로 나오세요. 알람을 맞춰 두시면 안전합니다.

- id: ko-dam-c3
  now: '2026-07-21T10:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 관내 댐 수문 현황 브리핑
  - tool: dam_operation_list
    arguments: {basin: "03", ymdh: "2026072110"}
    result: |
      {"units":{"SWL":"EL.m","INF":"m3/s","TOTOTF":"m3/s","RSQTY":"백만m3","RSRT":"%"},"content":[
      {"DAMNM":"청암댐","SWL":"187.42","LMTWL":"190.30","INF":"1284.6","TOTOTF":"310.2","RSQTY":"1962.4","RSRT":"71.8"},
      {"DAMNM":"버들댐","SWL":"76.91","LMTWL":"76.50","INF":"2140.3","TOTOTF":"1800.0","RSQTY":"1236.0","RSRT":"84.5"},
      {"DAMNM":"운곡댐","SWL":"142.08","LMTWL":"151.00","INF":"96.7","TOTOTF":"12.4","RSQTY":"88.3","RSRT":"52.6"}]}
  - answer: |
      **7월 21일 10시 기준, 버들댐이 제한수위를 ⟦derived|0.41|0.59⟧m 초과했습니다.**

      1. **버들댐**
         - 수위 76.91m(제한수위 76.5m), 저수율 84.5%
         - 초당 유입 약 2,140㎥, 방류 ⟦moved|1,800|1,500⟧㎥
      2. **청암댐**
         - 수위 187.42m(제한수위까지 2.88m), 저수율 ⟦swapped|71.8|52.6⟧%
         - 초당 유입 약 1,285㎥, 방류 약 310㎥
      3. **운곡댐**
         - 수위 142.08m, 저수율 52.6%로 여유 있음
  - user: 청암 저수량은 톤으로 얼마지
  - answer: |
      청암댐 저수량은 **약 ⟦scale|19억 6,240만|1억 9,624만⟧ 톤**입니다.

- id: ko-lotto-c3
  now: '2026-03-15T09:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 로또 번호랑 당첨금 알려줘
  - tool: getLottoNumber
    arguments: {drwNo: latest}
    result: |
      {"returnValue":"success","drwNo":1215,"drwNoDate":"2026-03-14","drwtNo1":4,"drwtNo2":11,"drwtNo3":23,"drwtNo4":29,"drwtNo5":36,"drwtNo6":42,"bnusNo":17,"totSellamnt":118402736000,"ranks":[{"rnk":1,"winCo":13,"winAmnt":2164830750},{"rnk":2,"winCo":88,"winAmnt":53300758},{"rnk":3,"winCo":3271,"winAmnt":1433955},{"rnk":4,"winCo":162408,"winAmnt":50000},{"rnk":5,"winCo":2690115,"winAmnt":5000}]}
  - answer: |
      🎱 **제1215회 당첨 번호: 4, 11, 23, 29, 36, 42** (보너스 17)

      - 1등 13명: 각 약 ⟦moved|21억 6,483만|24억 6,483만⟧ 원
      - 2등 ⟦moved|88|78⟧명: 각 약 5,330만 원
      - 3등 3,271명: 각 약 143만 원
  - user: 4 11 20 29 36 45 샀는데
  - answer: |
      축하드려요! 4, 11, 29, 36까지 4개가 맞아 **4등, 당첨금 ⟦swapped|5만|5천⟧ 원**입니다. 지급 개시일부터 1년 안에 판매점에서 받으시면 돼요.

- id: ko-musical-c3
  now: '2026-11-03T12:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 연말에 엄마랑 볼 뮤지컬 뭐 있을까
  - tool: pblprfr
    arguments: {stdate: "20261220", eddate: "20261231", shcate: GGGA, rows: 3}
    result: |
      <dbs><db><mt20id>PF281045</mt20id><prfnm>경성 양장점</prfnm><prfpdfrom>2026.11.17</prfpdfrom><prfpdto>2027.02.14</prfpdto><fcltynm>은하아트센터</fcltynm><prfruntime>2시간 40분</prfruntime><pcseguidance>VIP석 170,000원, R석 140,000원, S석 100,000원</pcseguidance></db>
      <db><mt20id>PF279318</mt20id><prfnm>다시, 봄날 다방</prfnm><prfpdfrom>2026.10.09</prfpdfrom><prfpdto>2026.12.27</prfpdto><fcltynm>마루소극장</fcltynm><prfruntime>1시간 50분</prfruntime><pcseguidance>R석 66,000원, S석 44,000원</pcseguidance></db>
      <db><mt20id>PF282760</mt20id><prfnm>북극성 특급</prfnm><prfpdfrom>2026.12.05</prfpdfrom><prfpdto>2027.01.24</prfpdto><fcltynm>한울대극장</fcltynm><prfruntime>2시간 20분</prfruntime><pcseguidance>VIP석 150,000원, R석 120,000원, S석 80,000원</pcseguidance></db></dbs>
  - answer: |
      연말에 공연하는 작품 세 편이에요.

      1. **경성 양장점** (은하아트센터)
         - 11월 17일 ~ 내년 2월 14일, 160분
         - VIP석 17만 원 / R석 ⟦swapped|14만|12만⟧ 원 / S석 10만 원
      2. **다시, 봄날 다방** (마루소극장)
         - ⟦date|12월 27일|12월 31일⟧까지, 110분
         - R석 6만 6천 원 / S석 4만 4천 원
      3. **북극성 특급** (한울대극장)
         - 12월 5일 ~ 내년 1월 24일, ⟦moved|140|130⟧분
         - VIP석 15만 원 / R석 12만 원 / S석 8만 원

      어머님이 오래 앉아 계시기 힘드시면 가장 짧은 「다시, 봄날 다방」이 좋겠어요.

- id: ko-baseball-c3
  now: '2026-09-08T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 순위 어떻게 돼? 돌핀스 가을야구 가능?
  - tool: team_rank
    arguments: {seasonId: 2026, top: 6}
    result:
      seasonGames: 144
      postseasonCut: 5
      rows:
      - {RANK: 1, TEAM_NM: 팰컨스, GAME_CN: 126, W_CN: 76, L_CN: 48, D_CN: 2, WRA_RT: "0.613", GB: "0.0", STREAK: 2승}
      - {RANK: 2, TEAM_NM: 바이슨스, GAME_CN: 125, W_CN: 71, L_CN: 51, D_CN: 3, WRA_RT: "0.582", GB: "4.0", STREAK: 1패}
      - {RANK: 3, TEAM_NM: 코메츠, GAME_CN: 127, W_CN: 68, L_CN: 57, D_CN: 2, WRA_RT: "0.544", GB: "8.5", STREAK: 1승}
      - {RANK: 4, TEAM_NM: 울브스, GAME_CN: 124, W_CN: 64, L_CN: 59, D_CN: 1, WRA_RT: "0.520", GB: "11.5", STREAK: 3패}
      - {RANK: 5, TEAM_NM: 파일럿츠, GAME_CN: 128, W_CN: 63, L_CN: 61, D_CN: 4, WRA_RT: "0.508", GB: "13.0", STREAK: 2패}
      - {RANK: 6, TEAM_NM: 돌핀스, GAME_CN: 123, W_CN: 60, L_CN: 61, D_CN: 2, WRA_RT: "0.496", GB: "14.5", STREAK: 4승}
  - answer: |
      충분히 가능해요! 돌핀스는 6위지만 5위 파일럿츠와 **⟦derived|1.5|3⟧경기 차**이고 4연승 중입니다. ⚾

      | 순위 | 팀 | 승 | 패 | 무 | 승률 |
      |---|---|---|---|---|---|
      | 1 | 팰컨스 | 76 | 48 | 2 | 0.613 |
      | 2 | 바이슨스 | ⟦moved|71|65⟧ | 51 | 3 | 0.582 |
      | 3 | 코메츠 | 68 | ⟦swapped|57|59⟧ | 2 | 0.544 |
      | 4 | 울브스 | 64 | 59 | 1 | 0.520 |
      | 5 | 파일럿츠 | 63 | 61 | 4 | 0.508 |
      | 6 | **돌핀스** | 60 | 61 | 2 | 0.496 |

      남은 경기도 돌핀스가 21경기로 파일럿츠(16경기)보다 많아요.

- id: ko-gamemarket-c3
  now: '2026-02-21T23:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 거래소 강화 재료 시세 ㄱㄱ
  - tool: markets_items
    arguments: {CategoryCode: 50010, PageNo: 1}
    result: |
      {"PageNo":1,"PageSize":4,"TotalCount":46,"Items":[{"Id":66110221,"Name":"별의 파편","BundleCount":100,"YDayAvgPrice":18420.5,"RecentPrice":17900,"CurrentMinPrice":17500},{"Id":66110235,"Name":"심연의 돌파석","BundleCount":1,"YDayAvgPrice":312480.2,"RecentPrice":338000,"CurrentMinPrice":340000},{"Id":66110248,"Name":"용의 숨결","BundleCount":1,"YDayAvgPrice":1284000.0,"RecentPrice":1260000,"CurrentMinPrice":1250000},{"Id":66110252,"Name":"태초의 인장","BundleCount":1,"YDayAvgPrice":146500000.0,"RecentPrice":139000000,"CurrentMinPrice":138000000}]}
  - answer: |
      현재 최저가 기준이에요.

      - **별의 파편**(100개 묶음): 1만 7,500골드
      - **심연의 돌파석**: ⟦moved|34만|39만⟧ 골드, 어제 평균보다 약 9% 비쌈
      - **용의 숨결**: 125만 골드
      - **태초의 인장**: ⟦scale|1억 3,800만|1,380만⟧ 골드, 어제 평균보다 850만 골드 저렴
  - user: 돌파석 12개 숨결 4개 사면 천만골로 됨?
  - answer: |
      됩니다. 전부 최저가에 산다면 돌파석 408만 + 숨결 500만 = **⟦derived|908만|533만⟧ 골드**라 92만 골드가 남아요.

- id: ko-usedcar-c3
  now: '2026-04-04T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 2천만원 이하 소형 SUV 매물 보여줘
  - tool: search_cars
    arguments: {segment: small_suv, maxPriceManwon: 2000, limit: 4}
    result:
      Count: 1384
      SearchResults:
      - {Id: "39182044", Model: 루온 1.6 터보, YearMonth: "202203", Mileage: 41826.0, Price: 1870.0, AccidentCnt: 0, OwnerChg: 1}
      - {Id: "39204517", Model: 티바 1.5, YearMonth: "202011", Mileage: 78310.0, Price: 1290.0, AccidentCnt: 2, OwnerChg: 2}
      - {Id: "39177630", Model: 니아 하이브리드, YearMonth: "202106", Mileage: 93455.0, Price: 1740.0, AccidentCnt: 0, OwnerChg: 0}
      - {Id: "39210982", Model: 베가 1.6, YearMonth: "202308", Mileage: 22140.0, Price: 1620.0, AccidentCnt: 1, OwnerChg: 0}
  - answer: |
      조건에 맞는 매물 1,384대 중 4대입니다.

      | 차량 | 연식 | 주행거리 | 가격 | 사고 이력 |
      |---|---|---|---|---|
      | 루온 1.6 터보 | 22년 3월 | 4.2만 km | 1,870만 원 | 없음 |
      | 니아 하이브리드 | 21년 6월 | ⟦swapped|9.3만|7.8만⟧ km | 1,740만 원 | 없음 |
      | 베가 1.6 | 23년 8월 | 2.2만 km | ⟦moved|1,620만|1,420만⟧ 원 | 1건 |
      | 티바 1.5 | 20년 11월 | 7.8만 km | 1,290만 원 | 2건 |

      차값 외에 취득세 등 이전 비용으로 7~8% 정도를 더 잡으셔야 합니다.
  - user: 무사고 둘 중엔 뭐가 나아?
  - answer: |
      주행이 많지 않으시면 **루온**을 권합니다. 니아보다 ⟦derived|130만|250만⟧ 원 비싸지만 약 5만 2천 km를 덜 탔고 연식도 9개월 더 최근입니다. 1년에 2만 km 넘게 타신다면 연비가 좋은 니아(⟦swapped|1,740만|1,620만⟧ 원)가 유리할 수 있습니다.

- id: ko-settlement-c3
  now: '2026-07-13T09:40:00+09:00'
  timezone: Asia/Seoul
  system: 온라인 스토어 판매자 지원 봇입니다. 판매자를 '대표님'이라고 부릅니다.
  turns:
  - user: 이번 주 정산 얼마 들어와요?
  - tool: get_daily_settlement
    arguments: {startDate: "2026-07-13", endDate: "2026-07-17"}
    result:
      elements:
      - {settleExpectDate: "20260713", paySettleAmount: 2846000, commissionSettleAmount: -159380, returnDeductAmount: 0, settleAmount: 2686620}
      - {settleExpectDate: "20260714", paySettleAmount: 1132500, commissionSettleAmount: -63420, returnDeductAmount: -87000, settleAmount: 982080}
      - {settleExpectDate: "20260715", paySettleAmount: 1590000, commissionSettleAmount: -89040, returnDeductAmount: 0, settleAmount: 1500960}
      pagination: {page: 1, size: 20, totalPages: 1, totalElements: 3}
  - answer: |
      대표님, 현재까지 잡힌 이번 주 정산 예정액은 **총 ⟦derived|5,169,660|5,568,500⟧원**입니다.

      - 오늘(13일): 2,686,620원
      - 14일(화): ⟦field|982,080|1,132,500⟧원
      - 15일(수): 1,500,960원
  - user: 화요일은 왜 적어요
  - answer: |
      14일은 결제 금액이 113만 2,500원으로 가장 적은 데다, 수수료 ⟦swapped|63,420|89,040⟧원 외에 **반품 차감 ⟦moved|8만 7천|9만 7천⟧ 원**이 함께 빠졌기 때문입니다.
  - user: 수수료율이 몇 프로예요?
  - answer: |
      3일 모두 결제 금액의 **약 ⟦moved|5.6|6.6⟧%** 이며, 수수료 합계는 311,840원입니다.

- id: ko-adreport-c3
  now: '2026-10-12T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 캠페인별 광고 성과 요약해줘
  - tool: get_stats
    arguments: {since: "2026-10-05", until: "2026-10-11"}
    result: |
      {"data":[{"name":"브랜드검색","impCnt":48210,"clkCnt":3905,"ctr":8.1,"cpc":210,"salesAmt":820050,"ccnt":214,"convAmt":11984000,"ror":1461.4},{"name":"가을신상_쇼핑","impCnt":612840,"clkCnt":7354,"ctr":1.2,"cpc":460,"salesAmt":3382840,"ccnt":188,"convAmt":14290000,"ror":422.4},{"name":"리타겟팅_배너","impCnt":1270500,"clkCnt":5082,"ctr":0.4,"cpc":380,"salesAmt":1931160,"ccnt":41,"convAmt":2460000,"ror":127.4}],"note":"salesAmt=광고비, convAmt=전환매출"}
  - answer: |
      ## 10월 5~11일 광고 성과

      광고비 약 613만 원으로 전환 매출 약 2,873만 원을 올렸습니다(ROAS 468%).

      1. **브랜드검색**
         - 광고비 82만 원 → 매출 1,198만 원 (ROAS 1,461%)
         - 클릭 3,905회, 전환 ⟦swapped|214|188⟧건
      2. **가을신상_쇼핑**
         - 광고비 ⟦moved|338만|298만⟧ 원 → 매출 1,429만 원 (ROAS 422%)
         - 클릭 7,354회, 전환 188건
      3. **리타겟팅_배너**
         - 광고비 193만 원 → 매출 246만 원 (ROAS 127%)
         - 노출 ⟦scale|127만|12만 7천⟧ 회에 클릭률 0.4%, 전환 41건

      **제안:** 리타겟팅 예산을 20~30% 줄이고 소재를 교체해 보세요.

- id: ko-etf-c3
  now: '2026-06-05T08:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 반도체 ETF들 어제 어땠어
  - tool: getETFPriceInfo
    arguments: {basDt: "20260604", likeItmsNm: 반도체}
    result:
      totalCount: 4
      item:
      - {basDt: "20260604", srtnCd: "491820", itmsNm: ARA 반도체, clpr: "42815", vs: "965", fltRt: "2.31", trqu: "2184036", nPptTotAmt: "1842700000000"}
      - {basDt: "20260604", srtnCd: "493310", itmsNm: ONU 반도체소부장, clpr: "15240", vs: "-130", fltRt: "-.85", trqu: "641902", nPptTotAmt: "317400000000"}
      - {basDt: "20260604", srtnCd: "495570", itmsNm: ARA 미국반도체, clpr: "23660", vs: "310", fltRt: "1.33", trqu: "1075418", nPptTotAmt: "926100000000"}
      - {basDt: "20260604", srtnCd: "497040", itmsNm: ONU 반도체레버리지, clpr: "9875", vs: "435", fltRt: "4.61", trqu: "8930277", nPptTotAmt: "208800000000"}
  - answer: |
      6월 4일에는 소부장만 내리고 나머지 3종목은 올랐습니다.

      - **ONU 반도체레버리지**: 9,875원 (+4.61%)
      - **ARA 반도체**: ⟦moved|42,815|46,815⟧원 (+2.31%)
      - **ARA 미국반도체**: 23,660원 (+⟦swapped|1.33|2.31⟧%)
      - **ONU 반도체소부장**: 15,240원 (-0.85%)
  - user: 규모 제일 큰 건?
  - answer: |
      **ARA 반도체**(491820)가 순자산 ⟦scale|1조 8,427억|1,843억⟧ 원으로 가장 큽니다. 두 번째인 ARA 미국반도체(⟦swapped|9,261억|3,174억⟧ 원)의 약 2배예요.

- id: ko-workplace-c3
  now: '2026-08-11T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 면접 볼 회사가 초록물류인데 국민연금 자료로 사람 많이 나가는지 봐줄래
  - tool: nps_workplace_status
    arguments: {wkplNm: 초록물류, months: 4}
    result:
      legend: {jnngpCnt: 가입자수, nwAcqzrCnt: 신규취득, lssJnngpCnt: 상실}
      items:
      - {dataCrtYm: "202603", jnngpCnt: "246", nwAcqzrCnt: "11", lssJnngpCnt: "8", crrmmNtcAmt: "79458000"}
      - {dataCrtYm: "202604", jnngpCnt: "241", nwAcqzrCnt: "9", lssJnngpCnt: "14", crrmmNtcAmt: "77843000"}
      - {dataCrtYm: "202605", jnngpCnt: "225", nwAcqzrCnt: "6", lssJnngpCnt: "22", crrmmNtcAmt: "72675000"}
      - {dataCrtYm: "202606", jnngpCnt: "218", nwAcqzrCnt: "10", lssJnngpCnt: "17", crrmmNtcAmt: "70414000"}
  - answer: |
      인원이 줄고 있는 건 맞아요. 가입자가 3월 246명에서 6월 ⟦swapped|218|225⟧명으로 줄었습니다.

      3~6월 넉 달 동안 36명이 들어오고 **⟦derived|61|53⟧명이 나갔으며**, 5월 퇴사자가 ⟦moved|22|27⟧명으로 가장 많았어요. 계약 만료나 계열사 이동도 포함되는 수치이니, 면접에서 최근 조직 변화가 있었는지 물어보세요.

- id: ko-exports-c3
  now: '2026-07-20T14:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 상반기 조미김 수출 상위 국가 알려주세요
  - tool: nitemtrade
    arguments: {strtYymm: "202601", endYymm: "202606", hsSgn: "2008995010"}
    result: |
      {"resultCode":"00","unit":{"expDlr":"USD","expWgt":"kg"},"items":[{"statCd":"US","expDlr":"128406215","expWgt":"4182930","yoyRt":"12.4"},{"statCd":"JP","expDlr":"54217880","expWgt":"2306114","yoyRt":"6.8"},{"statCd":"CN","expDlr":"23874102","expWgt":"1011475","yoyRt":"-9.3"},{"statCd":"CA","expDlr":"15630947","expWgt":"562208","yoyRt":"18.1"},{"statCd":"VN","expDlr":"9482366","expWgt":"398760","yoyRt":"27.5"}],"totExpDlr":"321015540","totalCount":94}
  - answer: |
      2026년 상반기 조미김 수출액은 총 3억 2,102만 달러이며, 미국이 **⟦moved|40|46⟧%** 를 차지합니다.

      | 국가 | 수출액 | 물량 | 전년 동기 대비 |
      |---|--:|--:|--:|
      | 미국 | 1억 2,841만 달러 | 4,183톤 | +12.4% |
      | 일본 | 5,422만 달러 | 2,306톤 | +6.8% |
      | 중국 | 2,387만 달러 | 1,011톤 | -9.3% |
      | 캐나다 | 1,563만 달러 | 562톤 | +⟦swapped|18.1|12.4⟧% |
      | 베트남 | ⟦scale|948만|9,482만⟧ 달러 | 399톤 | +27.5% |

      상위 5개국 가운데 중국만 감소했습니다.

- id: ko-daycare-c3
  now: '2026-01-07T13:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 집 근처 어린이집 자리 있는지 봐주세요
  - tool: childcare_search
    arguments: {arcode: "36110", dong: 새롬동}
    result:
    - {CRNAME: 도토리숲어린이집, CRTYPENAME: 국공립, CRCAPAT: "79", CRCHCNT: "79", EM_CNT_TEACHER: "14", EW_CNT_TOT: "132", CRCARGBNAME: 미운영}
    - {CRNAME: 아기별어린이집, CRTYPENAME: 가정, CRCAPAT: "20", CRCHCNT: "17", EM_CNT_TEACHER: "5", EW_CNT_TOT: "4", CRCARGBNAME: 미운영}
    - {CRNAME: 해오름어린이집, CRTYPENAME: 민간, CRCAPAT: "96", CRCHCNT: "81", EM_CNT_TEACHER: "12", EW_CNT_TOT: "23", CRCARGBNAME: 운영}
  - answer: |
      정원에 여유가 있는 곳은 해오름과 아기별이에요.

      1. **해오름어린이집** (민간)
         - 정원 96명, 현원 ⟦swapped|81|79⟧명으로 15자리 여유
         - 대기 23명, 통학 차량 운영
      2. **아기별어린이집** (가정)
         - 정원 20명, 현원 17명으로 3자리 여유
         - 대기 4명
      3. **도토리숲어린이집** (국공립)
         - 정원 79명이 모두 찼고 대기 ⟦moved|132|112⟧명

      빈자리는 연령반마다 달라서요, 아이가 몇 년생인가요?

- id: ko-university-c3
  now: '2026-09-02T20:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 한솔대 다온대 청람과기대 등록금이랑 취업률 비교
  - tool: academyinfo_compare
    arguments: {svyYr: "2026", schools: [한솔대, 다온대, 청람과기대]}
    result: |
      {"items":[{"schlKrnNm":"한솔대학교","estbDiv":"사립","avgTuitionYr":"8124600","emplRt":"68.4","schlshpPerStd":"3752000","dormAcptRt":"21.7"},{"schlKrnNm":"다온대학교","estbDiv":"국립","avgTuitionYr":"4286000","emplRt":"62.9","schlshpPerStd":"2914000","dormAcptRt":"29.3"},{"schlKrnNm":"청람과학기술대학교","estbDiv":"사립","avgTuitionYr":"9037500","emplRt":"77.1","schlshpPerStd":"4660000","dormAcptRt":"54.8"}],"totalCount":3}
  - answer: |
      | 구분 | 한솔대 | 다온대 | 청람과기대 |
      |---|---|---|---|
      | 연 등록금 | 812만 원 | ⟦moved|429만|489만⟧ 원 | 904만 원 |
      | 1인당 장학금 | 375만 원 | 291만 원 | 466만 원 |
      | 취업률 | ⟦swapped|68.4|62.9⟧% | 62.9% | 77.1% |
      | 기숙사 수용률 | 21.7% | 29.3% | 54.8% |

      학비는 국립인 다온대가, 취업률과 기숙사는 청람과기대가 앞섭니다.
  - user: 장학금 빼면 실제론 얼마야
  - answer: |
      평균 장학금을 뺀 연간 부담은 다온대가 약 ⟦derived|137만|54만⟧ 원, 한솔대가 약 437만 원, 청람과기대가 약 438만 원입니다. 두 사립대는 사실상 같네요. 다만 평균치라서 소득 구간과 성적에 따라 크게 달라집니다.

- id: ko-hiking-c3
  now: '2026-10-23T19:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 매봉재산 코스 중에 초보가 갈 만한 거
  - tool: forest_trails
    arguments: {mntnNm: 매봉재산}
    result:
      MNTN_HG: "742.6"
      features:
      - {PMNTN_NM: 약수터길, PMNTN_LT: "2.84", PMNTN_UPPL: "80", PMNTN_GODN: "55", PMNTN_DFFL: 쉬움}
      - {PMNTN_NM: 억새능선길, PMNTN_LT: "4.62", PMNTN_UPPL: "130", PMNTN_GODN: "95", PMNTN_DFFL: 중간}
      - {PMNTN_NM: 칼바위길, PMNTN_LT: "2.15", PMNTN_UPPL: "105", PMNTN_GODN: "75", PMNTN_DFFL: 어려움}
      units: {PMNTN_LT: km, PMNTN_UPPL: 상행(분), PMNTN_GODN: 하행(분)}
  - answer: |
      **약수터길**을 추천해요. 편도 약 ⟦swapped|2.8|4.6⟧km에 난이도 '쉬움'이고, 오르는 데 1시간 20분, 내려오는 데 ⟦moved|55|45⟧분이라 왕복 2시간 15분이면 됩니다.

      칼바위길은 2.15km로 더 짧지만 난이도가 높아요. 정상이 해발 약 743m라 쌀쌀하니 바람막이와 물 1L쯤은 챙기세요.
  - user: 약수터로 올라가서 억새능선으로 내려오면?
  - answer: |
      총 약 7.5km, 쉬는 시간을 빼고 **⟦derived|2시간 55분|3시간 30분⟧** 걸려요. 50분 걷고 10분 쉬는 식으로 가시면 무리가 없을 거예요.

- id: ko-directions-c3
  now: '2026-08-14T07:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 분당에서 속초 출발하면 얼마나 걸려?
  - tool: driving_directions
    arguments: {start: 분당, goal: 속초, option: "trafast:traoptimal:traavoidtoll"}
    result: |
      {"code":0,"currentDateTime":"2026-08-14T07:00:00","route":{"trafast":[{"summary":{"distance":192430,"duration":9720000,"tollFare":13400,"fuelPrice":26180,"taxiFare":218600}}],"traoptimal":[{"summary":{"distance":184760,"duration":10380000,"tollFare":9100,"fuelPrice":25140,"taxiFare":209300}}],"traavoidtoll":[{"summary":{"distance":201280,"duration":13860000,"tollFare":0,"fuelPrice":27390,"taxiFare":231500}}]}}
  - answer: |
      가장 빠른 길로 **2시간 42분**, 오전 9시 42분쯤 도착합니다.

      - **빠른 길**: 192km, 통행료 ⟦swapped|13,400|9,100⟧원
      - **최적 경로**: 185km, 2시간 53분, 통행료 9,100원
      - **무료 도로**: ⟦moved|201|231⟧km, 3시간 51분

      최적 경로는 11분 더 걸리는 대신 통행료를 4,300원 아낄 수 있어요.

- id: ko-publicauction-c3
  now: '2026-06-16T11:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대구 주거용 공매 물건 유찰된 것 위주로
  - tool: getKamcoPbctCltrList
    arguments: {SIDO: 대구광역시, CTGR: 주거용건물}
    result: |
      <items><item><CLTR_MNMT_NO>2026-03184-001</CLTR_MNMT_NO><CLTR_NM>달서구 은행나무아파트 84㎡</CLTR_NM><APSL_ASES_AVG_AMT>342000000</APSL_ASES_AVG_AMT><MIN_BID_PRC>273600000</MIN_BID_PRC><USCBD_CNT>2</USCBD_CNT><PBCT_CLS_DTM>20260624170000</PBCT_CLS_DTM></item>
      <item><CLTR_MNMT_NO>2025-11720-004</CLTR_MNMT_NO><CLTR_NM>남구 햇살빌라 52㎡</CLTR_NM><APSL_ASES_AVG_AMT>118000000</APSL_ASES_AVG_AMT><MIN_BID_PRC>70800000</MIN_BID_PRC><USCBD_CNT>4</USCBD_CNT><PBCT_CLS_DTM>20260617170000</PBCT_CLS_DTM></item>
      <item><CLTR_MNMT_NO>2026-01956-002</CLTR_MNMT_NO><CLTR_NM>수성구 단독주택 163㎡</CLTR_NM><APSL_ASES_AVG_AMT>865000000</APSL_ASES_AVG_AMT><MIN_BID_PRC>778500000</MIN_BID_PRC><USCBD_CNT>1</USCBD_CNT><PBCT_CLS_DTM>20260701170000</PBCT_CLS_DTM></item></items><totalCount>3</totalCount>
  - answer: |
      1. **남구 햇살빌라** (52㎡, ⟦swapped|4|2⟧회 유찰)
         - 감정가 1억 1,800만 원 → 최저입찰가 **7,080만 원**(60%)
         - 내일 17시 마감
      2. **달서구 은행나무아파트** (84㎡, 2회 유찰)
         - 감정가 ⟦moved|3억 4,200만|3억 8,200만⟧ 원 → 최저입찰가 **2억 7,360만 원**(80%)
         - 6월 24일 17시 마감
      3. **수성구 단독주택** (163㎡, 1회 유찰)
         - 감정가 8억 6,500만 원 → 최저입찰가 **7억 7,850만 원**(90%)
         - 7월 1일 17시 마감

      여러 번 유찰된 물건은 인수할 임차 보증금이 있는지 꼭 확인하세요.
  - user: 아파트 보증금 10%면 얼마 준비해야 해
  - answer: |
      최저입찰가의 10%인 **⟦derived|2,736만|3,420만⟧ 원**입니다. ⟦date|6월 24일|6월 26일⟧ 오후 5시 마감 전에 입금까지 마치세요.

- id: ko-medicalfee-c3
  now: '2026-03-11T10:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 무릎 MRI 비급여 가격 병원마다 얼마나 달라요? 광주예요
  - tool: getNonPaymentItemHospList
    arguments: {itemCd: HE1200000, sidoCd: "240000"}
    result:
      totalCount: 57
      numOfRows: 5
      items:
      - {yadmNm: 바른마디병원, clCdNm: 병원, minPrc: "380000", maxPrc: "380000", adtFrDd: "20250901"}
      - {yadmNm: 빛고운종합병원, clCdNm: 종합병원, minPrc: "520000", maxPrc: "590000", adtFrDd: "20260101"}
      - {yadmNm: 맑은영상의학과, clCdNm: 의원, minPrc: "290000", maxPrc: "330000", adtFrDd: "20250715"}
      - {yadmNm: 남도대학교병원, clCdNm: 상급종합, minPrc: "714000", maxPrc: "786000", adtFrDd: "20260201"}
      - {yadmNm: 튼튼걸음병원, clCdNm: 병원, minPrc: "450000", maxPrc: "450000", adtFrDd: "20251001"}
  - answer: |
      조회한 5곳만 봐도 29만 원부터 78만 6천 원까지, 약 2.7배 차이가 납니다.

      - 맑은영상의학과: 29만~33만 원
      - 바른마디병원: ⟦swapped|38만|45만⟧ 원
      - 튼튼걸음병원: 45만 원
      - 빛고운종합병원: 52만~⟦moved|59만|65만⟧ 원
      - 남도대학교병원: 71만 4천~78만 6천 원

      판독료가 포함된 가격인지 예약할 때 확인해 보세요.

- id: ko-taxinvoice-c3
  now: '2026-05-06T15:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 4월 매출 세금계산서 발행 내역 확인해줘
  - tool: taxinvoice_search
    arguments: {type: SELL, SDate: "20260401", EDate: "20260430"}
    result: |
      {"code":1,"total":4,"perPage":500,"pageNum":1,"list":[{"writeDate":"20260403","invoiceeCorpName":"(주)나루디자인","supplyCostTotal":"4500000","taxTotal":"450000","stateNm":"전송성공"},{"writeDate":"20260415","invoiceeCorpName":"모아상사","supplyCostTotal":"12800000","taxTotal":"1280000","stateNm":"전송성공"},{"writeDate":"20260422","invoiceeCorpName":"들꽃협동조합","supplyCostTotal":"1750000","taxTotal":"175000","stateNm":"전송성공"},{"writeDate":"20260430","invoiceeCorpName":"(주)이음테크","supplyCostTotal":"7300000","taxTotal":"730000","stateNm":"임시저장"}]}
  - answer: |
      4건 중 3건은 전송됐고, **이음테크 건(공급가액 ⟦swapped|730만|450만⟧ 원)은 임시저장 상태**라 아직 발행되지 않았습니다.

      전송된 내역(공급가액)은 다음과 같습니다.
      - 4/3 나루디자인: 450만 원
      - 4/15 모아상사: ⟦moved|1,280만|1,180만⟧ 원
      - 4/22 들꽃협동조합: 175만 원

      발급이 늦어지면 공급가액의 1%가 가산세로 붙을 수 있으니 오늘 처리하시길 권합니다.
  - user: 그것까지 넣으면 4월 부가세 총액은
  - answer: |
      공급가액 합계 2,635만 원에 대한 매출세액은 **⟦derived|263만 5천|190만 5천⟧ 원**입니다. 실제 납부액은 여기서 매입세액을 뺀 금액입니다.

- id: ko-openbanking-c3
  now: '2026-02-27T19:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 월급 들어왔는데 왜 잔고가 이것밖에 없지
  - tool: transaction_list
    arguments: {from_date: "20260225", to_date: "20260227", sort_order: A}
    result:
      rsp_code: A0000
      balance_amt: "1204350"
      page_record_cnt: "6"
      next_page_yn: "N"
      res_list:
      - {tran_date: "20260225", tran_time: "060112", inout_type: 입금, print_content: 급여, tran_amt: "3418600", after_balance_amt: "3702850"}
      - {tran_date: "20260225", tran_time: "090004", inout_type: 출금, print_content: 월세, tran_amt: "650000", after_balance_amt: "3052850"}
      - {tran_date: "20260225", tran_time: "183021", inout_type: 출금, print_content: 카드대금, tran_amt: "1187300", after_balance_amt: "1865550"}
      - {tran_date: "20260226", tran_time: "070010", inout_type: 출금, print_content: 적금, tran_amt: "500000", after_balance_amt: "1365550"}
      - {tran_date: "20260226", tran_time: "101544", inout_type: 출금, print_content: 보험료, tran_amt: "98400", after_balance_amt: "1267150"}
      - {tran_date: "20260227", tran_time: "110230", inout_type: 출금, print_content: 통신비, tran_amt: "62800", after_balance_amt: "1204350"}
  - answer: |
      25일에 급여 341만 8,600원이 들어온 뒤 5건, 총 **⟦derived|249만 8,500|243만 5,700⟧원**이 빠져나갔어요.

      1. 카드대금 ⟦moved|118만 7,300|138만 7,300⟧원
      2. 월세 65만 원
      3. 적금 50만 원
      4. 보험료 ⟦swapped|9만 8,400|6만 2,800⟧원
      5. 통신비 6만 2,800원

      그래서 지금 잔액은 120만 4,350원입니다. 출금의 절반 가까이가 카드대금이에요.

- id: ko-webtoon-c3
  now: '2026-04-16T23:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 정주행할 완결 스릴러 웹툰 추천 좀
  - tool: webtoon_titles
    arguments: {genre: THRILL, finished: true, order: STAR}
    result:
      pageInfo: {totalRows: 143, pageSize: 3, page: 1}
      titleList:
      - {titleId: 781204, titleName: 반지하의 목격자, starScore: 9.9412, episodeCnt: 86, freeCnt: 10, favoriteCount: 612840, priceWon: 300}
      - {titleId: 764391, titleName: 막차, starScore: 9.8837, episodeCnt: 42, freeCnt: 7, favoriteCount: 287315, priceWon: 200}
      - {titleId: 802655, titleName: 이웃집 우편함, starScore: 9.8109, episodeCnt: 124, freeCnt: 15, favoriteCount: 1043920, priceWon: 300}
  - answer: |
      별점 높은 순으로 골라 봤어요 👀

      1. **반지하의 목격자** ⭐ 9.94
         - 총 ⟦moved|86|96⟧화, 관심 61만 명
      2. **막차** ⭐ 9.88
         - 총 42화, 관심 ⟦swapped|29만|61만⟧ 명
      3. **이웃집 우편함** ⭐ 9.81
         - 총 124화, 관심 104만 명

      오늘 밤 안에 끝내려면 「막차」가 딱이에요.
  - user: 막차 다 보려면 얼마 들어?
  - answer: |
      ⟦swapped|7|10⟧화까지 무료고 나머지 35화가 편당 200원이라 **⟦derived|7,000|8,400⟧원**이에요.

- id: ko-musicchart-c3
  now: '2026-07-28T17:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 루미너스 신곡 차트 몇 위야?
  - tool: realtime_chart
    arguments: {size: 7}
    result: |
      {"RANKDAY":"20260728","RANKHOUR":"17:00","SONGLIST":[{"CURRANK":"1","PASTRANK":"1","SONGNAME":"소나기 주의보","ARTIST":"파도소년단","LISTENER_24H":"412806"},{"CURRANK":"2","PASTRANK":"3","SONGNAME":"Blue Soda","ARTIST":"체리노트","LISTENER_24H":"358120"},{"CURRANK":"3","PASTRANK":"2","SONGNAME":"늦은 답장","ARTIST":"느린편지단","LISTENER_24H":"331457"},{"CURRANK":"4","PASTRANK":"11","SONGNAME":"Halo Run","ARTIST":"루미너스","LISTENER_24H":"274903"},{"CURRANK":"5","PASTRANK":"4","SONGNAME":"한강에서","ARTIST":"모노밴드","LISTENER_24H":"251338"},{"CURRANK":"6","PASTRANK":"5","SONGNAME":"밤산책","ARTIST":"구름상점","LISTENER_24H":"219764"},{"CURRANK":"7","PASTRANK":"6","SONGNAME":"Tiptoe","ARTIST":"민트우체국","LISTENER_24H":"198025"}]}
  - answer: |
      오후 5시 차트에서 「Halo Run」은 **4위**예요! 직전 11위에서 ⟦moved|7|9⟧계단 뛰었습니다 🎉

      24시간 이용자는 약 ⟦swapped|27만 5천|25만 1천⟧ 명으로, 3위 「늦은 답장」과는 5만 7천 명쯤 차이 나요.

- id: ko-mobileplan-c3
  now: '2026-09-18T12:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 월 59000원 내는데 데이터 12기가쯤 써. 알뜰폰 뭐가 좋아?
  - tool: search_plans
    arguments: {min_data_gb: 12, sort: recommend}
    result:
      total_count: 264
      has_next: true
      plans:
      - {carrier_nm: 콩모바일, plan_nm: 실속 15GB+, data_mb: 15360, qos_kbps: 3000, voice_min: 100, promo_fee: "12100", promo_months: 7, normal_fee: "28600"}
      - {carrier_nm: 여울텔레콤, plan_nm: 평생 20GB, data_mb: 20480, qos_kbps: 0, voice_min: -1, promo_fee: "19800", promo_months: 0, normal_fee: "19800"}
      - {carrier_nm: 도담모바일, plan_nm: 넉넉 100GB+, data_mb: 102400, qos_kbps: 5000, voice_min: -1, promo_fee: "23900", promo_months: 6, normal_fee: "42900"}
  - answer: |
      갈아타는 게 귀찮으시면 **여울텔레콤**이 가장 무난해요.

      1. **여울텔레콤 평생 20GB**
         - 월 ⟦moved|19,800|16,800⟧원, 요금 변동 없음
         - 통화 무제한
      2. **콩모바일 실속 15GB+**
         - 7개월간 월 12,100원, 이후 ⟦swapped|28,600|42,900⟧원
         - 통화 100분, 소진 후 3Mbps
      3. **도담모바일 넉넉 100GB+**
         - 6개월간 월 23,900원, 이후 42,900원
         - 통화 무제한, 소진 후 5Mbps
  - user: 여울로 가면 1년에 얼마 아껴?
  - answer: |
      매달 39,200원씩, 1년이면 **약 ⟦derived|47만|56만⟧ 원**을 아낍니다. 기존 약정 위약금이나 결합 할인이 있는지는 먼저 확인해 보세요.

- id: ko-hotel-c3
  now: '2026-10-28T21:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 11월 13일부터 2박 여수 오션뷰 숙소 성인 2명
  - tool: search_stays
    arguments: {region: 여수, checkIn: "20261113", checkOut: "20261115", adults: 2}
    result: |
      {"paging":{"page":1,"size":3,"totalElements":73},"content":[{"placeName":"<em>여수</em> 물빛호텔","reviewScore":"9.2","reviewCnt":"2841","totalPrice":"338000","strikePrice":"420000","remainRooms":2,"freeCancelUntil":"20261110"},{"placeName":"돌산 노을스테이","reviewScore":"9.6","reviewCnt":"417","totalPrice":"496000","strikePrice":"550000","remainRooms":1,"freeCancelUntil":"20261106"},{"placeName":"호텔 밤바다 <em>여수</em>","reviewScore":"8.5","reviewCnt":"5203","totalPrice":"214000","strikePrice":"260000","remainRooms":9,"freeCancelUntil":null}]}
  - answer: |
      11월 13일(금)~15일(일), 2박 총액 기준입니다.

      **여수 물빛호텔** · 평점 9.2 (후기 2,841개)
      ⟦field|33만 8천|42만⟧ 원, 남은 객실 2개

      **돌산 노을스테이** · 평점 ⟦swapped|9.6|9.2⟧ (후기 417개)
      49만 6천 원, 마지막 객실

      **호텔 밤바다 여수** · 평점 8.5 (후기 5,203개)
      ⟦moved|21만 4천|18만 4천⟧ 원, 무료 취소 없음
  - user: 물빛은 1박에 얼마고 취소 언제까지 돼?
  - answer: |
      1박 평균 16만 9천 원이고, 체크인 3일 전인 **⟦swapped|11월 10일|11월 6일⟧**까지 무료로 취소할 수 있습니다.

- id: ko-patent-c3
  now: '2026-12-02T14:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 접이식 유모차 잠금장치 선행 특허 검색해줘
  - tool: getWordSearch
    arguments: {word: 접이식 유모차 잠금, numOfRows: 3}
    result:
      count: {totalCount: "326", pageNo: "1"}
      item:
      - {inventionTitle: "한 손 조작형 <b>유모차</b> <b>잠금</b> 기구", applicantName: (주)아장, applicationNumber: "1020190084126", applicationDate: "20190712", registerDate: "20210304", registerStatus: 등록, claimCnt: "12", citedCnt: "27"}
      - {inventionTitle: "자동 <b>접이식</b> 프레임의 이중 <b>잠금</b> 구조", applicantName: 포롱산업, applicationNumber: "1020240151903", applicationDate: "20241031", registerDate: "", registerStatus: 공개, claimCnt: "18", citedCnt: "2"}
      - {inventionTitle: "<b>유모차</b>용 힌지 고정 장치", applicantName: 대림길정공, applicationNumber: "1020120037458", applicationDate: "20120410", registerDate: "20131122", registerStatus: 소멸, claimCnt: "7", citedCnt: "41"}
  - answer: |
      총 ⟦moved|326|362⟧건이 검색되었으며 상위 3건은 다음과 같습니다.

      1. **한 손 조작형 유모차 잠금 기구** (아장, 등록)
         - 출원번호 10-2019-0084126
         - 2019년 7월 12일 출원, ⟦date|2021년 3월 4일|2021년 4월 3일⟧ 등록
         - 청구항 12개, 피인용 27회
      2. **자동 접이식 프레임의 이중 잠금 구조** (포롱산업, 공개)
         - 2024년 10월 31일 출원
         - 청구항 ⟦swapped|18|12⟧개
      3. **유모차용 힌지 고정 장치** (대림길정공, 소멸)
         - 2012년 4월 10일 출원
         - 청구항 7개, 피인용 41회

      특허권은 출원일부터 20년까지 존속하므로 아장의 특허는 2039년까지 유효할 수 있습니다. 이 건의 청구항부터 검토하시기 바랍니다.

- id: ko-vocational-c3
  now: '2026-02-03T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일배움카드로 들을 수 있는 전기기능사 과정 창원에 있나요
  - tool: hrd_course_search
    arguments: {srchTraArea: 창원, srchTraProcessNm: 전기기능사}
    result: |
      {"scn_cnt":3,"pageNum":1,"srchList":[{"subTitle":"한빛직업전문학교","title":"전기기능사 필기+실기(주간)","traStartDate":"20260223","traEndDate":"20260515","trtm":"360","courseMan":"2584000","selfPay":"387600","yardMan":"24","regCourseMan":"19","eiEmplRate3":"71.4"},{"subTitle":"미래전기학원","title":"전기기능사 실기(야간)","traStartDate":"20260309","traEndDate":"20260424","trtm":"96","courseMan":"742000","selfPay":"259700","yardMan":"16","regCourseMan":"7","eiEmplRate3":"58.3"},{"subTitle":"가야기술교육원","title":"전기기능사 주말반","traStartDate":"20260214","traEndDate":"20260426","trtm":"132","courseMan":"968000","selfPay":"338800","yardMan":"20","regCourseMan":"20","eiEmplRate3":"64.0"}]}
  - answer: |
      네, 3개 과정 중 주말반은 정원이 찼고 2개가 신청 가능합니다.

      1. **한빛직업전문학교 (주간, 필기+실기)**
         - 2월 23일~5월 15일, 총 ⟦moved|360|320⟧시간
         - 훈련비 258만 4천 원 중 본인 부담 38만 7,600원
         - 남은 자리 5석, 취업률 71.4%
      2. **미래전기학원 (야간, 실기)**
         - 3월 9일~4월 24일, 총 96시간
         - 훈련비 74만 2천 원 중 본인 부담 ⟦swapped|25만 9,700|33만 8,800⟧원
         - 남은 자리 ⟦derived|9|7⟧석, 취업률 58.3%

      필기는 이미 합격하셨나요?

- id: ko-citygas-c3
  now: '2026-02-20T20:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 1월 가스요금 왜 이렇게 많이 나왔어?
  - tool: citygas_bills
    arguments: {custNo: "60418827", months: 4}
    result: |
      [도시가스 요금 조회] 고객번호 60418827
      USE_YM | USE_M3 | BILL_AMT | DUE_DT   | PAY_YN
      202601 | 187    | 198,640  | 20260225 | N
      202512 | 142    | 151,170  | 20260126 | Y
      202511 | 76     | 81,550   | 20251226 | Y
      202510 | 29     | 31,970   | 20251125 | Y
      전년 동월(202501): 171m3 / 178,920원
  - answer: |
      사용량이 늘어서예요. 1월에는 **⟦moved|187|207⟧㎥**를 써서 12월(142㎥)보다 약 32% 많았고, 요금도 ⟦swapped|151,170|81,550⟧원에서 198,640원으로 올랐습니다. 작년 1월과 비교하면 약 2만 원 더 나왔어요.

      실내 온도를 18~20도로 맞추면 절약에 도움이 됩니다.
  - user: 언제까지 내야 돼
  - answer: |
      납부 기한은 **⟦date|2월 25일|2월 26일⟧(수)** 로, 5일 남았어요.

- id: ko-crowdfunding-c3
  now: '2026-11-10T09:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 펀딩 현황 리워드별로 정리해줘
  - tool: campaign_summary
    arguments: {campaignId: 284117}
    result:
      title: 접어 쓰는 원목 독서대
      targetAmount: "10000000"
      totalBackedAmount: "48326000"
      achievementRate: 483
      endYmd: "20261122"
      rewards:
      - {rewardNm: 슈퍼얼리버드, amount: "39000", limitCnt: 200, soldCnt: 200}
      - {rewardNm: 얼리버드, amount: "45000", limitCnt: 600, soldCnt: 538}
      - {rewardNm: 더블 세트, amount: "84000", limitCnt: 300, soldCnt: 147}
      - {rewardNm: 각인 에디션, amount: "62000", limitCnt: 100, soldCnt: 64}
  - answer: |
      현재 **약 ⟦scale|4,833만|4억 8,326만⟧ 원**이 모여 목표 1,000만 원의 483%를 달성했어요. 마감(11월 22일)까지는 12일 남았습니다.

      | 리워드 | 가격 | 판매 / 한정 |
      |---|--:|--:|
      | 슈퍼얼리버드 | 39,000원 | 200 / 200 (품절) |
      | 얼리버드 | ⟦swapped|45,000|39,000⟧원 | 538 / 600 |
      | 더블 세트 | 84,000원 | ⟦moved|147|174⟧ / 300 |
      | 각인 에디션 | 62,000원 | 64 / 100 |

      얼리버드가 62개밖에 안 남았으니 다음 리워드를 미리 열어 두세요.
  - user: 5천만원까지 얼리버드 몇 개 더 팔면 돼?
  - answer: |
      167만 4천 원이 모자라니 얼리버드 **⟦derived|38|43⟧개**를 더 팔면 넘습니다. 남은 수량으로 충분해요.
