- id: ko-carinspection-h1
  now: '2026-05-12T09:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 바른차검사 예약 상담원입니다. 아래 기준을 지켜 안내하세요.

    ## 수수료 감면
    - 다자녀 가정(자녀 3명 이상) 15%, 국가유공자 80%, 한부모 가정 80%
    - 감면은 중복되지 않으며 가장 큰 것 하나만 적용합니다.
    ## 지연 과태료
    - 검사 가능 기간 종료 후 30일 이내: 40,000원
    - 31일째부터 3일마다 20,000원 가산, 최고 600,000원
    ## 예약
    - 예약 시각 10분 전까지 도착해야 합니다. 변경은 전날 18시까지 가능합니다.
    - 부적합 판정 시 10일 이내 재검사는 무료입니다.
  turns:
  - user: 제 차 검사 언제까지 받아야 돼요? 토요일에 되는 곳도 알려주세요
  - tool: getVehicleInspInfo
    arguments: {memberId: M40917}
    result: {carNm: 아르떼 1.6, frstRegDt: "20180604", inspKind: 종합검사, inspEndDt: "20260704", lastInspDt: "20240527", lastMileage: "68420"}
  - tool: searchInspSlots
    arguments: {date: "20260516", inspKind: 종합검사}
    result:
      pageNo: 1
      totalCount: 3
      items:
      - {stnNm: 솔내검사소, distKm: "3.4", fee: "56000", firstSlot: "0920", remainCnt: "6"}
      - {stnNm: 가람모터스, distKm: "1.8", fee: "68000", firstSlot: "1140", remainCnt: "2"}
      - {stnNm: 동부정비센터, distKm: "7.1", fee: "62000", firstSlot: "1030", remainCnt: "11"}
  - answer: |
      고객님의 아르떼 1.6은 **⟦date|7월 4일|6월 4일⟧까지** 종합검사를 받으셔야 합니다.

      ### 이번 주 토요일(5/16) 예약 가능한 곳
      | 검사소 | 거리 | 수수료 | 가장 빠른 시간 | 남은 자리 |
      |---|---|---|---|---|
      | 가람모터스 | 1.8km | 68,000원 | 11:40 | 2 |
      | 솔내검사소 | ⟦moved|3.4|2.7⟧km | 56,000원 | 09:20 | 6 |
      | 동부정비센터 | 7.1km | ⟦swapped|62,000|68,000⟧원 | 10:30 | 11 |

      💡 방문 전에 번호판등과 제동등이 켜지는지 확인해 보세요.
  - user: 솔내로 할게요. 애가 셋인데 할인되죠? 그리고 기한 놓치면 얼마예요
  - answer: |
      네, 다자녀 감면 15%가 적용되어 56,000원에서 8,400원을 뺀 **⟦derived|47,600|48,600⟧원**입니다. 첫 타임인 오전 ⟦swapped|9시 20분|10시 30분⟧으로 잡으시면 10분 전까지 도착해 주세요.

      기한을 넘기면 30일까지는 과태료가 4만 원이고, 그 뒤로 3일마다 2만 원씩 늘어 최고 ⟦moved|60만|50만⟧ 원까지 부과됩니다.

- id: ko-passport-h1
  now: '2026-06-16T13:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 여권 재발급 비용이랑 지금 대기 적은 민원실 알려줘
  - tool: passport_fee_table
    arguments: {}
    result: |
      type,target,valid_years,pages,fee_krw
      복수,18세 이상,10,58,52000
      복수,18세 이상,10,26,49000
      복수,8세 이상 18세 미만,5,58,44000
      복수,8세 이상 18세 미만,5,26,41000
      복수,8세 미만,5,58,35000
      복수,8세 미만,5,26,32000
  - tool: civil_office_wait
    arguments: {task: passport}
    result:
      totDt: "20260616131200"
      list:
      - {csoNm: 해솔구청, wtngCnt: "27", expWaitMin: "45", counters: "4", issueDays: "8"}
      - {csoNm: 미르구청, wtngCnt: "9", expWaitMin: "20", counters: "3", issueDays: "10"}
      - {csoNm: 도청 민원실, wtngCnt: "41", expWaitMin: "55", counters: "6", issueDays: "7"}
  - answer: |
      **성인 10년 복수여권** 수수료는 58면이 ⟦moved|52,000|57,000⟧원, 26면이 49,000원이에요.

      **현재 대기 현황** (오후 1시 12분 집계)
      - **미르구청**: 9명 대기, 예상 20분
      - 해솔구청: ⟦swapped|27|41⟧명 대기, 예상 45분
      - 도청 민원실: 41명 대기, 예상 55분

      접수는 미르구청이 가장 빠르지만 발급에는 ⟦field|10|3⟧일이 걸려요. 급하시면 7일 만에 나오는 도청이 낫습니다. 사진은 6개월 이내에 찍은 것으로 준비하세요.
  - user: 나랑 남편은 58면, 11살이랑 5살 애들은 26면으로 하면 총 얼마?
  - answer: |
      네 분 합계는 **⟦moved|177,000|197,000⟧원**입니다.

      - 성인 58면: 52,000원 × 2 = 104,000원
      - 11세 26면: ⟦swapped|41,000|44,000⟧원
      - 5세 26면: 32,000원

      아이들 여권은 유효기간이 5년이라는 점도 참고하세요.

- id: ko-funeral-h1
  now: '2026-02-03T04:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 하늘길 장례 안내 도우미입니다. 차분하고 간결하게 답하고 이모지는 쓰지 않습니다.
    3일장은 빈소와 안치실 모두 2일 요금으로 계산합니다. 음식은 30인분 단위로 주문합니다.
    화장 요금은 관내 주민 120,000원, 관외 1,000,000원입니다.
  turns:
  - user: 아버지가 방금 돌아가셨어요. 근처에 빈소 있는 곳 좀 알려주세요
  - tool: findFuneralHall
    arguments: {sigungu: 은천시, available: Y}
    result:
      resultCode: "00"
      totalCount: 3
      items:
      - {fcltNm: 은천의료원 장례식장, roomArea: "132", roomFeeDay: "480000", morgueFeeDay: "72000", mealPerPerson: "19000", parkCnt: "140"}
      - {fcltNm: 청송원, roomArea: "198", roomFeeDay: "840000", morgueFeeDay: "96000", mealPerPerson: "24000", parkCnt: "260"}
      - {fcltNm: 평안장례문화원, roomArea: "99", roomFeeDay: "360000", morgueFeeDay: "84000", mealPerPerson: "21000", parkCnt: "65"}
  - answer: |
      삼가 고인의 명복을 빕니다. 지금 빈소가 비어 있는 곳은 세 곳입니다.

      1. **은천의료원 장례식장**: 132㎡(약 40평), 빈소 하루 48만 원, 주차 ⟦moved|140|170⟧대
      2. **청송원**: 198㎡(약 60평), 빈소 하루 84만 원, 주차 260대
      3. **평안장례문화원**: 99㎡(약 30평), 빈소 하루 ⟦swapped|36만|48만⟧ 원, 주차 65대

      사망진단서는 여러 곳에 제출해야 하니 7~10부 정도 받아 두시는 것이 좋습니다.
  - user: 의료원으로 하고 3일장, 손님 150명이면 얼마나 들까요. 관내 화장이요
  - answer: |
      확인되는 항목만 합하면 **⟦derived|4,074,000|4,954,000⟧원**입니다.

      | 항목 | 계산 | 금액 |
      |---|---|---|
      | 빈소 | 480,000원 × 2일 | 960,000원 |
      | 안치실 | ⟦swapped|72,000|96,000⟧원 × 2일 | 144,000원 |
      | 음식 | 19,000원 × 150명 | ⟦moved|2,850,000|2,450,000⟧원 |
      | 화장 | 관내 | 120,000원 |

      관, 수의, 제단 장식과 운구 차량 비용은 포함되지 않았습니다.

- id: ko-postpartum-h1
  now: '2026-03-19T20:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 8월 출산 예정인데 우리 동네 산후조리원 2주 가격 비교해줘
  - tool: PostnatalCareList
    arguments: {SIGUN_NM: 다온시, pSize: 10}
    result: |
      {"head":{"list_total_count":4,"RESULT":{"CODE":"INFO-000"},"note":"요금 단위: 만원, 2주 기준"},"row":[
      {"BIZPLC_NM":"품안애","GNRL_ROOM_FEE":"340","SPCL_ROOM_FEE":"430","PWNM_CAPA":"24","NURSE_CNT":"9"},
      {"BIZPLC_NM":"라온맘","GNRL_ROOM_FEE":"295","SPCL_ROOM_FEE":"370","PWNM_CAPA":"18","NURSE_CNT":"5"},
      {"BIZPLC_NM":"드림포레","GNRL_ROOM_FEE":"460","SPCL_ROOM_FEE":"620","PWNM_CAPA":"30","NURSE_CNT":"14"},
      {"BIZPLC_NM":"다온공공산후조리원","GNRL_ROOM_FEE":"185","SPCL_ROOM_FEE":"","PWNM_CAPA":"13","NURSE_CNT":"7"}]}
  - answer: |
      축하드려요! 다온시 조리원 4곳의 2주 요금입니다. 👶

      | 조리원 | 일반실 | 특실 | 산모 정원 | 간호사 |
      |---|---|---|---|---|
      | 다온공공 | 185만 원 | - | 13명 | 7명 |
      | 라온맘 | 295만 원 | ⟦swapped|370만|430만⟧ 원 | 18명 | 5명 |
      | 품안애 | 340만 원 | 430만 원 | ⟦moved|24|28⟧명 | 9명 |
      | 드림포레 | 460만 원 | 620만 원 | 30명 | 14명 |

      민간 3곳의 일반실 평균은 ⟦derived|365만|320만⟧ 원으로, 공공 조리원의 2배 가까이 됩니다. 계약 전에 2~3곳은 직접 둘러보시길 권해요.
  - user: 시에서 지원금 나온다던데
  - tool: searchWelfareService
    arguments: {keyword: 산후조리비, region: 다온시}
    result: {servNm: 다온 산후조리비 지원, sprtCn: "출생아 1인당 80만원 지급(쌍둥이 160만원)", trgter: "출산일 기준 6개월 이상 관내 거주", aplyPrd: "출산일로부터 90일 이내"}
  - answer: |
      맞아요. 아기 한 명당 **80만 원**이 나옵니다. 출산일 기준 6개월 이상 다온시에 살았어야 하고, 출산 후 ⟦moved|90|100⟧일 안에 신청하셔야 해요.

      지원금을 빼면 일반실 실부담은 공공 105만 원, 라온맘 ⟦swapped|215만|260만⟧ 원, 품안애 260만 원, 드림포레 380만 원입니다.
  - user: 품안애 일반실 3주 있으면? 요금은 기간 비례래
  - answer: |
      2주에 340만 원이니 1주는 170만 원, 3주면 **⟦derived|510만|680만⟧ 원**이에요. 지원금 ⟦moved|80만|70만⟧ 원을 받으면 실제로는 430만 원을 부담하시게 됩니다.

- id: ko-unemployment-h1
  now: '2026-04-21T10:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 구직급여 안내 챗봇이다. 금액과 일정은 반드시 조회 결과를 근거로 한다.
    [조기재취업수당]
    - 소정급여일수를 절반 이상 남기고 재취업하여 12개월 이상 계속 근무한 경우 지급
    - 지급액은 남은 구직급여의 50%
    [실업인정]
    - 인터넷 신청은 인정일 당일 17시까지 전송
    - 근로 사실은 하루라도 신고해야 함
  turns:
  - user: 저 실업급여 얼마나 남았어요?
  - tool: getBenefitStatus
    arguments: {rcptNo: "2026-0217-5582"}
    result:
      dailyAmt: "66048"
      totalDays: "210"
      paidDays: "36"
      payments:
      - {seq: 1, rcgnDt: "20260303", days: "8", amt: "528384"}
      - {seq: 2, rcgnDt: "20260331", days: "28", amt: "1849344"}
      next: {seq: 3, rcgnDt: "20260428", days: "28"}
  - answer: |
      전체 ⟦moved|210|240⟧일 중 36일분을 받으셔서 **174일분, 약 1,149만 원**이 남아 있습니다.

      - 1차(3월 3일): ⟦swapped|8|28⟧일분 528,384원
      - 2차(3월 31일): 28일분 1,849,344원
      - 지금까지 받은 금액: 2,377,728원

      다음 실업인정일은 일주일 뒤인 **⟦date|4월 28일|4월 30일⟧**이며, 당일 오후 5시까지 전송하셔야 합니다.
  - user: 3차까지 받고 바로 취업하면 조기재취업수당은요?
  - answer: |
      3차까지 받으면 64일분을 쓰고 **⟦derived|146|156⟧일**이 남습니다. 절반인 105일 이상이므로 일수 요건은 충족해요.

      - 남은 급여: 66,048원 × 146일 = 9,643,008원
      - 수당(50%): **⟦moved|4,821,504|5,321,504⟧원**

      새 직장에서 12개월 이상 계속 근무하셔야 받을 수 있습니다.

- id: ko-trafficfine-h1
  now: '2026-07-08T18:22:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 차 과태료 밀린 거 있나 봐줘
  - tool: listUnpaidFines
    arguments: {carNo: 58두3141}
    result:
      cnt: 3
      list:
      - {vltDt: "20260627", place: 새싹초 앞, type: 속도위반, limitSpd: "30", spd: "44", baseAmt: "70000", payAmt: "56000", stage: 사전통지, dueDt: "20260720"}
      - {vltDt: "20260619", place: 중앙시장 입구, type: 주정차위반, baseAmt: "40000", payAmt: "32000", stage: 사전통지, dueDt: "20260713"}
      - {vltDt: "20260402", place: 강변대로, type: 속도위반, limitSpd: "80", spd: "106", baseAmt: "70000", payAmt: "72100", stage: 체납, dueDt: "20260630"}
  - answer: |
      미납 과태료는 **3건, 총 ⟦derived|160,100|180,000⟧원**이에요.

      **1. 새싹초 앞 속도위반 (6/27)**
      - 제한 30km/h 구간에서 ⟦moved|44|49⟧km/h
      - 7월 20일까지 내면 56,000원

      **2. 중앙시장 입구 주정차위반 (6/19)**
      - ⟦swapped|7월 13일|7월 20일⟧까지 내면 32,000원

      **3. 강변대로 속도위반 (4/2)** ⚠️
      - 제한속도를 26km/h 초과
      - 납부 기한이 지나 가산금 2,100원이 붙은 72,100원
  - user: 기한 안에 내면 얼마 아끼는 거야
  - answer: |
      사전통지 중인 두 건은 20% 감경된 금액이라 모두 **⟦moved|22,000|26,000⟧원**을 아낄 수 있어요. 새싹초 건이 14,000원, 주정차 건이 ⟦swapped|8,000|14,000⟧원입니다. 주정차 건은 기한이 5일밖에 안 남았으니 먼저 내세요.

- id: ko-highway-h1
  now: '2026-09-23T07:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 서울에서 광주 내려가는데 몇 시에 출발하는 게 나아?
  - tool: forecastTravelTime
    arguments: {from: 서울TG, to: 광주TG, date: "20260923"}
    result:
      code: SUCCESS
      distKm: "291.4"
      normalMin: "200"
      list:
      - {depHour: "08", travelMin: "265", jamKm: "38"}
      - {depHour: "11", travelMin: "340", jamKm: "74"}
      - {depHour: "15", travelMin: "410", jamKm: "112"}
      - {depHour: "19", travelMin: "375", jamKm: "91"}
      - {depHour: "23", travelMin: "250", jamKm: "26"}
  - answer: |
      **곧바로 준비해 오전 8시에 나가시거나, 아예 밤 11시에 출발**하시는 게 좋습니다. 🚗

      | 출발 | 예상 소요 | 정체 구간 |
      |---|---|---|
      | 오전 8시 | 4시간 25분 | 38km |
      | 오전 11시 | ⟦swapped|5시간 40분|6시간 15분⟧ | 74km |
      | 오후 3시 | 6시간 50분 | ⟦moved|112|128⟧km |
      | 오후 7시 | 6시간 15분 | 91km |
      | 밤 11시 | 4시간 10분 | 26km |

      가장 막히는 오후 3시에는 평소(3시간 20분)보다 ⟦derived|3시간 30분|2시간 30분⟧ 더 걸려요.
  - user: 8시 출발할게. 중간에 기름 싼 휴게소는?
  - tool: restAreaList
    arguments: {route: 서울-광주, direction: 하행}
    result:
    - {svarNm: 솔뫼휴게소, fromStartKm: "62", gasolinePrice: "1,689원", dieselPrice: "1,579원", bestMenu: 소고기국밥, menuPrice: "10500"}
    - {svarNm: 밤고을휴게소, fromStartKm: "128", gasolinePrice: "1,724원", dieselPrice: "1,612원", bestMenu: 알밤돈가스, menuPrice: "12000"}
    - {svarNm: 너른들휴게소, fromStartKm: "197", gasolinePrice: "1,655원", dieselPrice: "1,548원", bestMenu: 콩나물국밥, menuPrice: "8500"}
  - answer: |
      출발 후 ⟦moved|197|167⟧km 지점에 있는 **너른들휴게소**가 가장 쌉니다. 휘발유가 리터당 ⟦swapped|1,655|1,689⟧원, 경유가 1,548원이에요. 제일 비싼 밤고을보다 휘발유가 69원 싸서, 40L를 넣는다면 2,760원 차이가 납니다.

      8시에 나가면 쉬는 시간을 빼고 낮 12시 25분쯤 도착해요. 2시간마다 15분씩은 쉬어 가세요.

- id: ko-housinglottery-h1
  now: '2026-10-15T19:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 물빛마을 센트럴 1순위 경쟁률 어떻게 나왔어?
  - tool: getAPTLttotPblancCmpet
    arguments: {HOUSE_MANAGE_NO: "2026000418"}
    result:
      page: 1
      perPage: 10
      matchCount: 4
      data:
      - {HOUSE_TY: 059.9700A, SUPLY_HSHLDCO: 64, REQ_CNT: "2752", CMPET_RATE: "43.00", LWET_SCORE: "62", AVRG_SCORE: "65.4"}
      - {HOUSE_TY: 074.8800A, SUPLY_HSHLDCO: 40, REQ_CNT: "868", CMPET_RATE: "21.70", LWET_SCORE: "55", AVRG_SCORE: "58.1"}
      - {HOUSE_TY: 084.9500A, SUPLY_HSHLDCO: 120, REQ_CNT: "4416", CMPET_RATE: "36.80", LWET_SCORE: "60", AVRG_SCORE: "63.7"}
      - {HOUSE_TY: 084.7200B, SUPLY_HSHLDCO: 56, REQ_CNT: "784", CMPET_RATE: "14.00", LWET_SCORE: "51", AVRG_SCORE: "54.2"}
  - answer: |
      총 280가구 모집에 ⟦moved|8,820|9,820⟧명이 신청해 **평균 31.5대 1**을 기록했습니다.

      - **59A**: 64가구, 43대 1 (최고 경쟁률)
      - **84A**: 120가구, ⟦swapped|36.8|21.7⟧대 1
      - **74A**: 40가구, 21.7대 1
      - **84B**: ⟦field|56|51⟧가구, 14대 1

      신청자의 절반가량이 84A에 몰렸어요.
  - user: 내 가점이 57점인데 넣었으면 됐을까
  - answer: |
      57점이면 **74A와 84B는 당첨권**이었어요.

      | 타입 | 최저 당첨 가점 | 내 점수와 차이 |
      |---|---|---|
      | 84B | ⟦swapped|51|55⟧점 | +6점 |
      | 74A | 55점 | +2점 |
      | 84A | 60점 | -3점 |
      | 59A | ⟦moved|62|68⟧점 | -5점 |

      다만 74A는 당첨자 평균이 ⟦field|58.1|55.0⟧점이라 여유 있는 편은 아니었습니다.

- id: ko-tradearea-h1
  now: '2026-08-11T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 분식집 하려는데 후보 상권 세 군데 비교 좀 해줘. 은행나무길, 새터역, 대학로후문
  - tool: TrdarSelngQq
    arguments: {STDR_YYQU_CD: "20261", SVC_INDUTY_CD_NM: 분식전문점}
    result:
      list_total_count: 3
      desc: SELNG_AMT는 분기 합계(원)
      row:
      - {TRDAR_CD_NM: 은행나무길, SELNG_AMT: 486000000, SELNG_CO: 45000, STOR_CO: 9, CLSBIZ_RT: 11.1}
      - {TRDAR_CD_NM: 새터역, SELNG_AMT: 1872000000, SELNG_CO: 195000, STOR_CO: 24, CLSBIZ_RT: 8.3}
      - {TRDAR_CD_NM: 대학로후문, SELNG_AMT: 714000000, SELNG_CO: 85000, STOR_CO: 17, CLSBIZ_RT: 17.6}
  - answer: |
      ## 2026년 1분기 분식점 현황

      | | 은행나무길 | 새터역 | 대학로후문 |
      |---|---|---|---|
      | 분기 매출 | 4억 8,600만 원 | ⟦scale|18억 7,200만|1억 8,720만⟧ 원 | 7억 1,400만 원 |
      | 점포 수 | 9개 | 24개 | ⟦moved|17|14⟧개 |
      | 점포당 월매출 | 1,800만 원 | 2,600만 원 | 1,400만 원 |
      | 건당 결제액 | 10,800원 | 9,600원 | 8,400원 |
      | 폐업률 | ⟦swapped|11.1|17.6⟧% | 8.3% | 17.6% |

      매출과 안정성 모두 **새터역**이 앞섭니다. 다만 임대료를 함께 보셔야 해요.
  - user: 임대료는? 12평 기준으로
  - tool: getRentLevel
    arguments: {floor: 1}
    result:
      unit: 원/평/월
      row:
      - {TRDAR_CD_NM: 은행나무길, RENT: "135000", VACANCY_RT: "6.2"}
      - {TRDAR_CD_NM: 새터역, RENT: "310000", VACANCY_RT: "2.8"}
      - {TRDAR_CD_NM: 대학로후문, RENT: "160000", VACANCY_RT: "12.5"}
  - answer: |
      1층 12평으로 계산한 월세입니다.

      - **은행나무길**: 162만 원 (월매출의 9.0%)
      - **새터역**: ⟦moved|372만|322만⟧ 원 (월매출의 14.3%)
      - **대학로후문**: 192만 원 (월매출의 ⟦swapped|13.7|9.0⟧%)

      임대료 부담은 은행나무길이 가장 가볍습니다. 보통 월세는 매출의 10% 안팎으로 잡는 게 안전하다고 봐요.
  - user: 월세 빼고 나면 새터역이랑 은행나무길 차이 얼마야
  - answer: |
      월매출에서 월세만 빼면 새터역은 2,228만 원, 은행나무길은 ⟦moved|1,638만|1,438만⟧ 원으로 **새터역이 ⟦derived|590만|800만⟧ 원 많습니다.** 재료비와 인건비는 반영하지 않은 값이에요.

- id: ko-powergrid-h1
  now: '2026-08-06T17:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 전력 수급 괜찮아? 정전 걱정돼서
  - tool: getSukub5mToday
    arguments: {}
    result: |
      <response><header><resultCode>00</resultCode></header><body><unit>MW</unit><items>
      <item><baseDatetime>20260806090000</baseDatetime><suppAbility>103200</suppAbility><currPwrTot>81400</currPwrTot><suppReservePwr>21800</suppReservePwr><suppReserveRate>26.78</suppReserveRate></item>
      <item><baseDatetime>20260806130000</baseDatetime><suppAbility>104600</suppAbility><currPwrTot>89700</currPwrTot><suppReservePwr>14900</suppReservePwr><suppReserveRate>16.61</suppReserveRate></item>
      <item><baseDatetime>20260806170000</baseDatetime><suppAbility>104100</suppAbility><currPwrTot>95300</currPwrTot><suppReservePwr>8800</suppReservePwr><suppReserveRate>9.23</suppReserveRate></item>
      </items><notice>예비력 5,500MW 미만 시 준비 단계, 4,500MW 미만 시 관심 단계 발령</notice></body></response>
  - answer: |
      **아직 정상 범위입니다.** 오후 5시 기준으로

      - 전력 수요: ⟦swapped|95,300|89,700⟧MW
      - 공급 능력: 104,100MW
      - 예비력: 8,800MW (예비율 ⟦moved|9.2|11.2⟧%)

      경보 첫 단계인 '준비'는 예비력이 5,500MW 아래로 내려가야 발령되는데, 아직 ⟦derived|3,300|4,300⟧MW 여유가 있어요. 에어컨은 26도 정도로 맞춰 주시면 도움이 됩니다.
  - user: 아침보다 얼마나 늘어난 거야
  - answer: |
      오전 9시 81.4GW에서 오후 5시 95.3GW로 **13.9GW, 약 ⟦moved|17|21⟧% 늘었어요.** 그 사이 예비율은 ⟦swapped|26.8|16.6⟧%에서 9.2%로 떨어졌습니다.

- id: ko-influenza-h1
  now: '2026-12-11T08:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 요즘 독감 많이 도나요? 초등학생 키워요
  - tool: getIliSurveillance
    arguments: {year: 2026, fromWeek: 46, toWeek: 49}
    result:
      unit: 외래환자 1,000명당 의사환자 수
      epidemicThreshold: "8.9"
      weekly:
      - {week: "46", ili: "14.2"}
      - {week: "47", ili: "21.5"}
      - {week: "48", ili: "32.0"}
      - {week: "49", ili: "44.8"}
      byAgeLatest:
      - {age: 1-6세, ili: "58.3", vaccRate: "78.4"}
      - {age: 7-12세, ili: "126.7", vaccRate: "61.2"}
      - {age: 13-18세, ili: "97.4", vaccRate: "43.9"}
      - {age: 65세 이상, ili: "11.6", vaccRate: "80.5"}
  - answer: |
      네, 빠르게 번지고 있고 **특히 초등학생 연령대가 가장 심합니다.**

      49주차 독감 의심 환자는 외래 1,000명당 44.8명으로, 전주(⟦moved|32.0|36.0⟧명)보다 ⟦derived|40|29⟧% 늘었어요. 유행 기준인 8.9명의 약 5배입니다. 7~12세는 ⟦swapped|126.7|97.4⟧명으로 전체의 2.8배 수준이에요.

      **이렇게 해 주세요**
      - 비누로 30초 이상 손 씻기
      - 38도 이상 열이 나면 등교하지 말고 진료받기
  - user: 그 또래는 접종 많이 했나요
  - answer: |
      7~12세 접종률은 **⟦swapped|61.2|43.9⟧%**로, 1~6세(⟦moved|78.4|86.4⟧%)보다 17.2%p 낮습니다. 10명 중 4명 가까이가 아직 맞지 않은 셈이에요. 항체가 생기기까지 2주쯤 걸리니 아직이라면 서두르시는 게 좋겠습니다.

- id: ko-animalshelter-h1
  now: '2026-05-20T12:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 다솜시 동물보호센터의 입양 안내원입니다.
    - 공고 종료 다음 날부터 입양할 수 있습니다.
    - 입양비 지원: 진료·접종·중성화 비용의 60%, 마리당 최대 150,000원. 입양 후 6개월 이내 신청.
    - 방문 상담은 평일 13시~17시, 입양 전 온라인 교육 2시간 필수.
  turns:
  - user: 10kg 안 되는 강아지 입양하고 싶어요
  - tool: abandonmentPublic
    arguments: {upkind: "417000", state: notice, numOfRows: 10}
    result:
      totalCount: 4
      item:
      - {desertionNo: "448310202600211", kindCd: "[개] 푸들", age: 2021(년생), weight: 4.6(Kg), sexCd: F, happenDt: "20260511", noticeEdt: "20260521"}
      - {desertionNo: "448310202600214", kindCd: "[개] 진도견", age: 2023(년생), weight: 16.2(Kg), sexCd: M, happenDt: "20260513", noticeEdt: "20260526"}
      - {desertionNo: "448310202600219", kindCd: "[개] 말티즈", age: 2018(년생), weight: 3.1(Kg), sexCd: M, happenDt: "20260515", noticeEdt: "20260527"}
      - {desertionNo: "448310202600223", kindCd: "[개] 믹스견", age: 2025(년생), weight: 7.8(Kg), sexCd: F, happenDt: "20260518", noticeEdt: "20260528"}
  - answer: |
      공고 중인 4마리 가운데 10kg 미만은 3마리예요. 🐶

      - **푸들** (암컷, 2021년생) · ⟦swapped|4.6|3.1⟧kg · 5월 22일부터 입양 가능
      - **말티즈** (수컷, 2018년생) · 3.1kg · 5월 28일부터 입양 가능
      - **믹스견** (암컷, 2025년생) · ⟦moved|7.8|6.5⟧kg · ⟦date|5월 29일|5월 19일⟧부터 입양 가능

      입양 전에 온라인 교육 2시간을 들으셔야 하고, 상담은 평일 오후 1~5시에 가능합니다.
  - user: 푸들이요! 중성화랑 접종에 32만원 들면 지원은 얼마나 돼요?
  - answer: |
      32만 원의 60%는 19만 2천 원이지만 한도가 있어 **⟦moved|15만|18만⟧ 원**을 지원받고, 본인 부담은 ⟦derived|17만|12만 8천⟧ 원입니다. 영수증을 챙겨 입양 후 6개월 안에 신청해 주세요.

      푸들은 공고가 ⟦swapped|5월 21일|5월 27일⟧에 끝나는데, 그 전에 보호자가 나타나면 입양이 어려울 수 있어요.

- id: ko-drivingschool-h1
  now: '2026-01-07T16:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    # 역할
    한길운전전문학원 상담 봇. 친근한 존댓말을 쓴다.
    # 규정
    1. 수강료는 부가세 포함이며 검정료와 보험료는 별도다.
    2. 검정료: 기능 55,000원, 도로주행 66,000원. 재응시 때도 같은 금액이다.
    3. 보험료 12,000원은 등록 시 1회 낸다.
    4. 수험표 지참 시 수강료만 10% 할인한다(2월 28일까지).
    5. 추가 교육은 시간당 60,500원이며 2시간 단위로 신청한다.
    6. 도로주행 불합격 시 3일이 지나야 재응시할 수 있다.
  turns:
  - user: 면허 따는데 얼마예요?
  - tool: list_courses
    arguments: {}
    result:
      courses:
      - {name: 2종 자동, tuition: 690000, hours: {theory: 3, skill: 4, road: 6}, pass_rate: 0.82, next_start: "2026-01-12"}
      - {name: 1종 보통, tuition: 740000, hours: {theory: 3, skill: 4, road: 6}, pass_rate: 0.71, next_start: "2026-01-15"}
      - {name: 2종 소형, tuition: 420000, hours: {theory: 5, skill: 10, road: 0}, pass_rate: 0.88, next_start: "2026-01-19"}
  - answer: |
      과정별 수강료는 이렇습니다 😊

      - **2종 자동**: 69만 원 / 총 13시간 / 1월 12일 개강
      - **1종 보통**: ⟦moved|74만|82만⟧ 원 / 총 13시간 / 1월 15일 개강
      - **2종 소형**(오토바이): 42만 원 / 총 ⟦derived|15|10⟧시간 / 1월 19일 개강

      검정료와 보험료는 별도예요. 승용차만 모실 거라면 합격률이 ⟦swapped|82|88⟧%인 2종 자동을 추천드려요.
  - user: 2종 자동이요. 수험표 있어요. 다 합치면?
  - answer: |
      한 번에 합격하시면 **총 ⟦derived|754,000|823,000⟧원**이에요.

      - 수강료: 690,000원 − 할인 69,000원 = 621,000원
      - 기능 검정료: ⟦swapped|55,000|66,000⟧원
      - 도로주행 검정료: 66,000원
      - 보험료: ⟦moved|12,000|15,000⟧원
  - user: 도로주행 한번 떨어지고 2시간 더 배우면요ㅠ
  - answer: |
      추가 교육 2시간 ⟦moved|121,000|111,000⟧원에 도로주행 재응시료 ⟦swapped|66,000|55,000⟧원, 합쳐서 187,000원이 더 들어요. 그러면 전체 비용은 **941,000원**입니다. 재응시는 3일이 지나야 가능해요.

- id: ko-councilvote-h1
  now: '2026-11-27T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 본회의 표결 결과 요약해줘
  - tool: getPlenaryVotes
    arguments: {PROC_DT: "2026-11-26"}
    result:
      list_total_count: 3
      row:
      - {BILL_NO: "2219041", BILL_NAME: 공공심야약국 지원법안, PROPOSE_DT: "2026-03-09", MEMBER_TCNT: "298", VOTE_TCNT: "264", YES_TCNT: "251", NO_TCNT: "4", BLANK_TCNT: "9", RESULT: 원안가결}
      - {BILL_NO: "2217786", BILL_NAME: 개인형 이동장치 관리법안, PROPOSE_DT: "2025-12-18", MEMBER_TCNT: "298", VOTE_TCNT: "270", YES_TCNT: "189", NO_TCNT: "58", BLANK_TCNT: "23", RESULT: 수정가결}
      - {BILL_NO: "2220315", BILL_NAME: 빈집세 신설법안, PROPOSE_DT: "2026-05-27", MEMBER_TCNT: "298", VOTE_TCNT: "275", YES_TCNT: "121", NO_TCNT: "137", BLANK_TCNT: "17", RESULT: 부결}
  - answer: |
      11월 26일 본회의에서는 3건 중 2건이 가결되고 1건이 부결됐습니다.

      ✅ **공공심야약국 지원법안**: 재석 264명 중 찬성 ⟦moved|251|231⟧, 반대 4, 기권 9

      ✅ **개인형 이동장치 관리법안**(수정): 재석 270명 중 찬성 189, 반대 58, 기권 ⟦swapped|23|17⟧

      ❌ **빈집세 신설법안**: 재석 275명 중 찬성 ⟦field|121|137⟧, 반대 137, 기권 17
  - user: 빈집세는 몇 표 모자랐던 거야?
  - answer: |
      재석 ⟦swapped|275|264⟧명의 과반인 138표가 필요했으니 **⟦derived|17|27⟧표**가 모자랐습니다. 찬성률은 ⟦moved|44|48⟧%였고, 재적 298명 중 23명은 표결에 참여하지 않았어요. 5월 27일 발의된 지 약 6개월 만의 표결이었습니다.

- id: ko-stargazing-h1
  now: '2026-08-10T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 유성우 12일 밤에 보러 가려는데 어디가 좋아?
  - tool: getAstroEvent
    arguments: {solYear: "2026", solMonth: "08"}
    result: {astroEvent: 페르세우스자리 유성우, bestFrom: "20260812 2300", bestTo: "20260813 0400", zhr: "90", moonIllumPct: "1"}
  - tool: searchDarkSites
    arguments: {date: "20260812", origin: 원주}
    result:
    - {site: 구름재 전망대, altitudeM: "1080", cloudPct: "15", minTemp: "16", driveMin: "95", parking: "45"}
    - {site: 별마루 목장, altitudeM: "760", cloudPct: "40", minTemp: "19", driveMin: "50", parking: "120"}
    - {site: 달여울 호숫가, altitudeM: "210", cloudPct: "65", minTemp: "23", driveMin: "25", parking: "80"}
  - answer: |
      **구름재 전망대**를 추천해요. 🌠 해발 ⟦moved|1,080|1,280⟧m에 예상 구름양이 15%로 가장 적습니다. 차로 ⟦derived|1시간 35분|1시간 55분⟧ 걸려요.

      가까운 곳을 원하시면 별마루 목장(50분)도 있지만 구름이 ⟦swapped|40|65⟧%예요.

      관측은 12일 밤 11시부터 13일 새벽 4시까지가 좋고, 달빛이 거의 없어 이상적인 조건에서는 시간당 최대 90개까지 보입니다. 눈이 어둠에 적응하도록 20분쯤은 휴대폰을 보지 마세요.
  - user: 거기 춥나? 주차는?
  - answer: |
      구름재는 최저 **⟦swapped|16|19⟧도**까지 내려가서 호숫가보다 7도 낮아요. 바람막이와 담요를 챙기세요. 주차는 ⟦moved|45|55⟧대뿐이라 1~2시간 일찍 도착하시는 편이 좋습니다.

- id: ko-propertytax-h1
  now: '2026-07-17T11:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    지방세 납부 안내 도우미입니다. 납부 기한을 넘기면 고지액의 3%가 가산됩니다. 주택분 재산세는 7월과 9월에 같은 금액으로 나뉘어 고지됩니다. 카드 납부 수수료는 없습니다.
  turns:
  - user: 재산세 왜 이렇게 올랐죠
  - tool: getLocalTaxBill
    arguments: {taxItem: 재산세(주택), period: 1기분, years: [2025, 2026]}
    result:
      bills:
      - {taxYr: "2026", pubPrice: "620000000", mainTax: "243000", cityTax: "195300", eduTax: "48600", fireTax: "23100", totAmt: "510000", dueDt: "20260731", paidYn: N}
      - {taxYr: "2025", pubPrice: "550000000", mainTax: "198000", cityTax: "169400", eduTax: "39600", fireTax: "22000", totAmt: "429000", dueDt: "20250731", paidYn: Y}
  - answer: |
      공시가격이 5억 5천만 원에서 **6억 2천만 원으로 ⟦derived|12.7|11.3⟧%** 오른 영향이 큽니다.

      | 7월 고지분 | 2025년 | 2026년 | 증가 |
      |---|---|---|---|
      | 재산세 본세 | 198,000 | 243,000 | 45,000 |
      | 도시지역분 | ⟦moved|169,400|149,400⟧ | 195,300 | 25,900 |
      | 지방교육세 | 39,600 | ⟦swapped|48,600|39,600⟧ | 9,000 |
      | 지역자원시설세 | 22,000 | 23,100 | 1,100 |
      | **합계(원)** | **429,000** | **510,000** | **81,000** |

      납부 기한은 7월 31일로, 2주 남았습니다.
  - user: 9월 것까지 하면 올해 총 얼마고, 이번 거 늦으면 얼마 붙어요?
  - answer: |
      9월에도 ⟦swapped|51만|42만 9천⟧ 원이 고지되므로 올해 합계는 **102만 원**입니다. 작년보다 ⟦moved|16만 2천|19만 2천⟧ 원 많아요.

      7월분을 늦게 내시면 3%인 ⟦scale|15,300|153,000⟧원이 붙어 525,300원이 됩니다.

- id: ko-studycafe-h1
  now: '2026-10-05T08:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이용권 뭐뭐 있어요? 제 남은 시간도요
  - tool: get_passes
    arguments: {branch: 몰입 은행사거리점}
    result:
      my_pass: {name: 50시간권, remain_min: 415, expires: "2026-10-18"}
      products:
      - {name: 50시간권, price: 80000, valid_days: 60}
      - {name: 100시간권, price: 140000, valid_days: 120}
      - {name: 4주 자유석, price: 155000, valid_days: 28}
      - {name: 4주 고정석, price: 198000, valid_days: 28}
      locker_4w: 9000
  - answer: |
      지금 쓰시는 이용권은 **⟦derived|6시간 55분|4시간 15분⟧** 남았고 10월 18일에 만료돼요.

      **시간권**
      - 50시간권: 80,000원 (시간당 1,600원, 60일 유효)
      - 100시간권: 140,000원 (시간당 1,400원, ⟦swapped|120|60⟧일 유효)

      **기간권**
      - 4주 자유석: 155,000원
      - 4주 고정석: ⟦moved|198,000|178,000⟧원
  - user: 주 6일 하루 5시간씩 4주 할 건데 뭐가 이득?
  - answer: |
      4주 동안 총 ⟦derived|120|140⟧시간이라 **4주 자유석**이 유리해요. 100시간권 단가로 치면 168,000원어치인데 자유석은 ⟦swapped|155,000|198,000⟧원이라 13,000원 저렴합니다. 시간당 약 1,290원꼴이에요.

      사물함(4주 ⟦moved|9,000|7,000⟧원)까지 쓰시면 164,000원입니다.

- id: ko-localcurrency-h1
  now: '2026-09-18T19:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 지역화폐 '누리페이' 고객센터 AI입니다.

    <policy>
    충전 인센티브: 평소 7%, 명절이 있는 달(2026년 9월 포함) 10%. 충전 즉시 추가 지급.
    인센티브 대상 충전 한도: 월 500,000원. 보유 한도: 1,500,000원.
    충전 취소: 7일 이내 미사용분에 한함.
    잔액 환불: 마지막 충전 후 잔액의 60% 이상 사용 시 가능. 인센티브는 환불 불가.
    연 매출 30억 원 초과 점포에서는 사용 불가.
    </policy>
  turns:
  - user: 이번달 쓴 내역이랑 잔액
  - tool: wallet_summary
    arguments: {month: "202609"}
    result:
      balance: "86700"
      chargedThisMonth: "320000"
      incentiveThisMonth: "32000"
      usage:
      - {ctgry: 학원, cnt: "1", amt: "180000"}
      - {ctgry: 음식점, cnt: "6", amt: "74500"}
      - {ctgry: 전통시장, cnt: "4", amt: "43800"}
      - {ctgry: 약국, cnt: "2", amt: "12600"}
  - answer: |
      현재 잔액은 **⟦moved|86,700|96,700⟧원**이고, 9월에는 13건, 총 310,900원을 쓰셨어요.

      - 학원 180,000원 (1건)
      - 음식점 74,500원 (⟦swapped|6|4⟧건)
      - 전통시장 43,800원 (4건)
      - 약국 12,600원 (2건)

      학원비가 전체의 약 ⟦derived|58|48⟧%를 차지합니다.
  - user: 인센티브 꽉 채워 받으려면 얼마 더 넣어야 함?
  - answer: |
      월 한도 50만 원 중 ⟦moved|32만|28만⟧ 원을 충전하셨으니 **18만 원** 더 넣으시면 됩니다. 이번 달은 인센티브가 ⟦swapped|10|7⟧%라 18,000원이 추가되고, 충전 후 잔액은 ⟦derived|284,700|266,700⟧원이 돼요.

- id: ko-bulksms-h1
  now: '2026-03-24T14:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    메시지 발송 플랫폼 '톡배달'의 운영 도우미.
    건당 단가(부가세 별도): 알림톡 8원, SMS 13원, LMS 35원, MMS 90원. 성공 건만 과금한다.
    부가세는 10%. 광고성 메시지는 21시부터 다음 날 8시까지 보낼 수 없다.
  turns:
  - user: 지난주 발송 통계 보여줘
  - tool: get_send_stats
    arguments: {from: "2026-03-16", to: "2026-03-22"}
    result: |
      {"statusCode":"2000","stats":[{"type":"알림톡","req":"24500","succ":"23520","fail":"980"},{"type":"SMS","req":"6200","succ":"6076","fail":"124"},{"type":"LMS","req":"3000","succ":"2790","fail":"210"}],"creditKrw":"412000"}
  - answer: |
      3월 16~22일에 총 33,700건을 요청해 ⟦derived|32,386|33,386⟧건이 성공했습니다.

      | 유형 | 요청 | 실패 | 성공률 | 비용(부가세 별도) |
      |---|---:|---:|---:|---:|
      | 알림톡 | 24,500 | ⟦moved|980|780⟧ | 96% | 188,160원 |
      | SMS | 6,200 | 124 | ⟦swapped|98|93⟧% | 78,988원 |
      | LMS | 3,000 | 210 | 93% | 97,650원 |

      LMS 실패율이 7%로 높은 편이니 수신 번호를 한번 정리해 보세요.
  - user: 내일 LMS 12000명한테 쏘면 잔액 돼?
  - answer: |
      **부족합니다.** 전부 성공한다고 보면 12,000건 × ⟦swapped|35|13⟧원 = 420,000원이고, 부가세를 더하면 462,000원이에요. 현재 잔액이 ⟦moved|412,000|372,000⟧원이라 **⟦derived|50,000|8,000⟧원**을 더 충전하셔야 합니다.
  - user: 짧게 줄여서 SMS로 보내면
  - answer: |
      SMS는 부가세 포함 **⟦field|171,600|156,000⟧원**이라 충전 없이 보낼 수 있고, 발송 후 240,400원이 남습니다. LMS보다 ⟦moved|290,400|250,400⟧원 절약돼요. 광고라면 밤 9시 전에 보내셔야 합니다.

- id: ko-hanwoo-h1
  now: '2026-09-09T17:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 거세우 등급별 경락가 어떻노
  - tool: cattleAuctPrice
    arguments: {ymd: "20260909", sexCd: 거세}
    result:
      unit: 원/kg
      items:
      - {gradeNm: "1++", auctCnt: "312", auctAmt: "24850", prevAmt: "24310"}
      - {gradeNm: "1+", auctCnt: "247", auctAmt: "21400", prevAmt: "21580"}
      - {gradeNm: "1", auctCnt: "158", auctAmt: "19120", prevAmt: "18870"}
      - {gradeNm: "2", auctCnt: "63", auctAmt: "15300", prevAmt: "15640"}
      numOfRows: 10
      pageNo: 1
  - answer: |
      9월 9일 거세우는 모두 780두가 거래됐습니다. kg당 평균 경락가는 다음과 같습니다.

      - **1++등급** 24,850원 (▲540원), 312두
      - **1+등급** 21,400원 (⟦direction|180원 하락|180원 상승⟧), ⟦moved|247|217⟧두
      - **1등급** ⟦swapped|19,120|15,300⟧원 (▲250원), 158두
      - **2등급** 15,300원 (▼340원), 63두

      1++ 비중은 40%입니다.
  - user: 도체중 460키로 나오면 투뿔하고 원뿔 차이 얼마고
  - answer: |
      오늘 시세로 한 마리에 **약 ⟦moved|159만|189만⟧ 원** 차이 납니다.

      - 1++: 24,850원 × 460kg = 1,143만 1천 원
      - 1+: ⟦swapped|21,400|19,120⟧원 × 460kg = ⟦scale|984만 4천|9,844만⟧ 원

      부산물 값과 도축비, 상장 수수료는 넣지 않은 금액입니다.

- id: ko-greenhouse-h1
  now: '2026-01-14T06:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    딸기 스마트팜 관제 비서. 관리 기준: 야간 최저 6℃ 이상, 습도 90% 이하, 양액 EC 1.0~1.4 dS/m. 난방 등유 단가는 리터당 1,150원.
  turns:
  - user: 밤새 하우스 별일 없었나
  - tool: night_report
    arguments: {date: "2026-01-14"}
    result:
      outTempMin: -11.3
      houses:
      - {name: 가동, tMin: 7.4, rhMax: 86, ec: 1.2, heaterMin: 380, fuelL: 52}
      - {name: 나동, tMin: 3.8, rhMax: 95, ec: 1.3, heaterMin: 145, fuelL: 20, alarm: {code: E07, msg: 온풍기 점화 실패, at: "02:47"}}
      - {name: 다동, tMin: 6.9, rhMax: 88, ec: 1.1, heaterMin: 425, fuelL: 58}
      tankRemainL: 910
  - answer: |
      ⚠️ **나동 온풍기를 바로 확인하셔야 합니다.** 새벽 ⟦date|2시 47분|4시 27분⟧에 점화 실패 경보가 떴고, 온도가 3.8℃까지 내려가 기준보다 2.2℃ 낮았습니다. 습도도 ⟦swapped|95|88⟧%까지 올랐어요.

      가동(최저 7.4℃)과 다동(최저 6.9℃)은 정상입니다. 바깥은 영하 ⟦moved|11.3|13.3⟧도까지 떨어졌습니다.
  - user: 기름은 얼마나 썼고 며칠 버티겠나
  - answer: |
      간밤에 가동 ⟦swapped|52|58⟧L, 나동 20L, 다동 58L로 **총 130L**, 금액으로는 ⟦moved|149,500|169,500⟧원어치를 썼습니다.

      탱크에 910L가 남아 같은 양이면 ⟦derived|7|11⟧일분입니다. 나동 온풍기를 고치면 소비가 늘어나니 2~3일 안에 주문해 두시는 게 좋겠습니다.

- id: ko-tireshop-h1
  now: '2026-11-10T12:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 굴렁쇠타이어 온라인 상담원입니다.
    장착비는 개당 15,000원이고 4개 구매 시 무료입니다. 휠 얼라인먼트는 44,000원입니다.
    11월 행사: 겨울용 4개 구매 시 타이어 값의 8% 할인. 탈거한 타이어 보관은 한 시즌 80,000원입니다.
  turns:
  - user: 225/55R17 윈터 뭐 있어요
  - tool: search_tires
    arguments: {size: 225/55R17, season: winter}
    result:
      total: 3
      goods:
      - {goodsNm: 스노우그립 W7, unitPrc: "142000", stockQty: "12", noiseDb: "71", rvwAvg: "4.5", rvwCnt: "638"}
      - {goodsNm: 아이스가드너, unitPrc: "187500", stockQty: "6", noiseDb: "68", rvwAvg: "4.8", rvwCnt: "291"}
      - {goodsNm: 설원 프로, unitPrc: "109000", stockQty: "3", noiseDb: "73", rvwAvg: "4.1", rvwCnt: "1054"}
  - answer: |
      225/55R17 겨울용은 3종이 있습니다.

      **스노우그립 W7** — 개당 142,000원
      ⭐ 4.5 (후기 ⟦moved|638|738⟧개) · 소음 71dB · 재고 12개

      **아이스가드너** — 개당 187,500원
      ⭐ 4.8 (후기 291개) · 소음 ⟦swapped|68|73⟧dB · 재고 6개

      **설원 프로** — 개당 109,000원
      ⭐ 4.1 (후기 1,054개) · 소음 73dB · 재고 3개

      겨울용은 네 바퀴를 모두 바꾸는 게 안전한데, 설원 프로는 재고가 모자랍니다. 기온이 7도 아래로 내려가면 교체할 때예요.
  - user: 스노우그립 4짝에 얼라인먼트, 보관까지
  - answer: |
      | 항목 | 금액 |
      |---|---|
      | 스노우그립 W7 4개 | 568,000원 |
      | 행사 할인 8% | -⟦moved|45,440|56,800⟧원 |
      | 장착비 | 무료 |
      | 얼라인먼트 | ⟦field|44,000|15,000⟧원 |
      | 보관 | 80,000원 |
      | **합계** | **646,560원** |
  - user: 아이스가드너로 바꾸면 얼마 더 나와요?
  - answer: |
      아이스가드너는 개당 ⟦swapped|187,500|142,000⟧원이라 4개에 750,000원, 할인 후 690,000원입니다. 얼라인먼트와 보관을 더한 총액은 814,000원으로 **⟦derived|167,440|182,000⟧원** 더 나옵니다.

- id: ko-hanbok-h1
  now: '2026-04-02T15:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    고운결 한복 대여 상담. 기본 대여는 2박 3일이며 연장은 한 벌당 하루 20,000원.
    양가 혼주가 함께 대여하면 대여료 15% 할인. 보증금은 한 벌당 50,000원(반납 후 환급).
    취소: 수령 14일 전까지 전액, 7일 전까지 70%, 그 이후 30% 환불.
  turns:
  - user: 5월 23일 아들 결혼식이에요. 혼주 한복 보여주세요
  - tool: find_hanbok
    arguments: {category: 혼주, event_date: "2026-05-23"}
    result:
      pickup: "2026-05-22"
      return: "2026-05-24"
      items:
      - {code: HJ-204, name: 옥빛 본견, rent: 280000, retail: 950000, fitting_min: 60}
      - {code: HJ-317, name: 하늘 자수, rent: 340000, retail: 1200000, fitting_min: 60}
      - {code: HJ-122, name: 연분홍 물실크, rent: 190000, retail: 560000, fitting_min: 40}
  - answer: |
      아드님 결혼을 축하드립니다. 신랑 어머님은 보통 푸른 계열을 입으세요.

      1. **옥빛 본견**: 대여 28만 원 (구매 시 ⟦moved|95만|85만⟧ 원)
      2. **하늘 자수**: 대여 ⟦swapped|34만|28만⟧ 원 (구매 시 120만 원)
      3. **연분홍 물실크**: 대여 19만 원 (구매 시 56만 원), 신부 어머님께 어울려요

      5월 22일(금)에 받으시고 ⟦date|24일(일)|25일(월)⟧에 반납하시면 됩니다.
  - user: 저는 옥빛, 사돈은 연분홍으로 같이 할게요
  - answer: |
      두 벌 대여료 47만 원에서 양가 할인 15%(70,500원)를 빼면 **399,500원**입니다.

      - 옥빛 본견: 238,000원
      - 연분홍 물실크: ⟦swapped|161,500|238,000⟧원

      보증금 ⟦derived|10만|15만⟧ 원을 합쳐 499,500원을 결제하시고, 보증금은 반납 후 돌려드려요. 수령 ⟦moved|14|10⟧일 전인 5월 8일까지는 전액 환불됩니다.

- id: ko-fishingboat-h1
  now: '2026-10-13T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 토요일 쭈꾸미 배 3명 자리 있는 데 있나
  - tool: searchBoats
    arguments: {date: "20261017", fish: 주꾸미}
    result:
      list:
      - {shipNm: 바다별호, ton: "9.77", maxPsn: "20", rsvPsn: "16", fare: "100000", depTm: "0530", retTm: "1530", rodRent: "10000", avgCatch7d: "142"}
      - {shipNm: 만선스타호, ton: "7.93", maxPsn: "18", rsvPsn: "17", fare: "90000", depTm: "0500", retTm: "1500", rodRent: "10000", avgCatch7d: "168"}
      - {shipNm: 청해호, ton: "6.67", maxPsn: "14", rsvPsn: "7", fare: "85000", depTm: "0600", retTm: "1430", rodRent: "15000", avgCatch7d: "96"}
      legend: {avgCatch7d: 최근 7일 1인 평균 마릿수}
  - answer: |
      10월 17일(토)에 세 분이 탈 수 있는 배는 두 척이에요. 🎣

      - **바다별호**: ⟦derived|4|6⟧자리 남음, 1인 10만 원, 05:30~15:30. 최근 1인 평균 ⟦swapped|142|168⟧마리
      - **청해호**: 7자리 남음, 1인 ⟦moved|8만 5천|7만 5천⟧ 원, 06:00~14:30. 최근 1인 평균 96마리

      조황이 제일 좋은 만선스타호는 1자리뿐입니다. 멀미약은 출항 1시간 전에 드세요.
  - user: 둘은 장비 빌려야 돼. 각각 총 얼마?
  - answer: |
      - 바다별호: 선비 30만 원 + 장비 2만 원 = **32만 원**
      - 청해호: 선비 25만 5천 원 + 장비 ⟦swapped|3만|2만⟧ 원 = **28만 5천 원**

      차이는 ⟦derived|3만 5천|4만 5천⟧ 원인데, 바다별호가 1시간 30분 더 오래 나가고 1인 평균 조과도 ⟦moved|46|56⟧마리 많아서 그쪽을 권해요.

- id: ko-enlistment-h1
  now: '2026-02-26T23:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 6월 입영 기술행정병 지금 경쟁률 알려줘
  - tool: mma_recruit_status
    arguments: {ipyeongYm: "202606"}
    result:
      jeopsuEndDtm: "202603041400"
      totalCount: 4
      item:
      - {teukgiNm: 수송운용, seonbalPcnt: "420", jeopsuPcnt: "1134", prevCutline: "74"}
      - {teukgiNm: 조리, seonbalPcnt: "260", jeopsuPcnt: "338", prevCutline: "52"}
      - {teukgiNm: 네트워크운용, seonbalPcnt: "45", jeopsuPcnt: "306", prevCutline: "88"}
      - {teukgiNm: 의무, seonbalPcnt: "80", jeopsuPcnt: "368", prevCutline: "83"}
  - answer: |
      현재 접수 기준 경쟁률이에요.

      | 특기 | 모집 | 지원 | 경쟁률 | 지난 회차 커트라인 |
      |---|---|---|---|---|
      | 네트워크운용 | 45 | 306 | 6.8:1 | 88점 |
      | 의무 | 80 | ⟦swapped|368|338⟧ | 4.6:1 | 83점 |
      | 수송운용 | ⟦moved|420|480⟧ | 1,134 | 2.7:1 | 74점 |
      | 조리 | 260 | 338 | 1.3:1 | 52점 |

      접수는 **3월 4일 ⟦date|오후 2시|오후 4시⟧**에 마감되고, 막판에 지원자가 더 늘 수 있어요.
  - user: 내 점수는?
  - tool: mma_my_score
    arguments: {teukgiNm: 수송운용}
    result: {license: "45", major: "18", attendance: "5", bonus: "3", bonusMax: "10", bonusRule: "헌혈 1회당 1점"}
  - answer: |
      수송운용 기준 **⟦derived|71|78⟧점**이에요(자격·면허 45, 전공 ⟦moved|18|22⟧, 출결 5, 가산점 3). 지난 커트라인 ⟦swapped|74|83⟧점보다 3점 낮습니다.

      가산점은 최대 10점이라 7점을 더 채울 수 있고, 헌혈은 1회에 1점이에요. 다만 마감이 6일 뒤라 이번 회차에 다 채우기는 어렵습니다.

- id: ko-papersearch-h1
  now: '2026-05-06T14:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 청소년 스마트폰 사용이랑 수면 관련 국내 논문 찾아줘
  - tool: articleSearch
    arguments: {keyword: 청소년 스마트폰 수면, sort: cited, displayCount: 3}
    result:
      total: "214"
      page: "1"
      records:
      - {title: 취침 전 스마트폰 사용과 중학생의 수면, author: 남궁솔, pubYear: "2019", citedCnt: "127", fpage: "45", lpage: "68", abstract: "중학생 1,842명을 조사하였다. 취침 전 1시간 이상 사용 집단의 평균 수면은 6.4시간으로 비사용 집단(7.3시간)보다 짧았다."}
      - {title: 스마트폰 과의존과 주간 졸림의 종단 연구, author: 표지안, pubYear: "2022", citedCnt: "83", fpage: "201", lpage: "229", abstract: "고등학생 2,310명을 3년간 추적하였다. 과의존군은 23.5%였으며 주간 졸림의 오즈비는 2.14였다."}
      - {title: 야간 사용 제한 프로그램의 효과, author: 석다인, pubYear: "2024", citedCnt: "29", fpage: "11", lpage: "32", abstract: "중학생 96명(실험군 48명)에게 8주간 적용한 결과 실험군의 입면 시간이 38분에서 24분으로 줄었다."}
  - answer: |
      검색된 214편 가운데 많이 인용된 3편입니다.

      **1. 남궁솔(2019)** · 피인용 127회
      중학생 ⟦swapped|1,842|2,310⟧명 조사. 자기 전 1시간 이상 쓰는 학생은 평균 6.4시간을 자서, 안 쓰는 학생보다 ⟦derived|54|90⟧분 짧았습니다.

      **2. 표지안(2022)** · 피인용 83회
      고등학생 2,310명을 3년간 추적. 과의존군이 ⟦moved|23.5|28.5⟧%였고 주간 졸림 오즈비는 2.14였습니다.

      **3. 석다인(2024)** · 피인용 29회
      8주간 야간 사용을 제한하자 잠드는 데 걸리는 시간이 14분 줄었습니다.
  - user: 세번째 거 보고서에 넣게 한 문장으로
  - answer: |
      > 석다인(⟦swapped|2024|2022⟧)은 중학생 ⟦moved|96|86⟧명을 대상으로 한 연구에서, 8주간 야간 사용 제한 프로그램에 참여한 실험군의 입면 시간이 38분에서 24분으로 약 ⟦derived|37|58⟧% 단축되었다고 보고하였다.

      실험군이 48명으로 크지 않다는 한계도 함께 적어 주시면 좋습니다.

- id: ko-securityqueue-h1
  now: '2026-07-31T06:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지금 공항인데 출국장 어디가 제일 빨라? 탑승 마감 7시 40분이야
  - tool: getDepartureCongestion
    arguments: {terminalId: P01}
    result:
      occurtime: "20260731060800"
      items:
      - {gateNm: 동편 출국장, waitLength: "412", waitTime: "48", openLanes: "9", walkMin: "2"}
      - {gateNm: 중앙 출국장, waitLength: "535", waitTime: "57", openLanes: "11", walkMin: "4"}
      - {gateNm: 서편 출국장, waitLength: "186", waitTime: "26", openLanes: "8", walkMin: "9"}
  - answer: |
      **서편 출국장으로 가세요.** 걸어서 9분 걸리지만 대기가 ⟦moved|26|21⟧분이라 총 35분이면 통과합니다.

      동편은 ⟦swapped|412|535⟧명이 줄을 서 있어 이동 포함 50분, 중앙은 61분 걸려요. 지금 움직이면 6시 45분쯤 통과해 탑승 마감까지 ⟦derived|55|75⟧분 남습니다.
  - user: 부모님은 9시쯤 오시는데 그땐 어때
  - tool: getPassengerForecast
    arguments: {selectdate: "0"}
    result:
    - {atime: "06_07", depSum: "5840"}
    - {atime: "07_08", depSum: "6320"}
    - {atime: "08_09", depSum: "5110"}
    - {atime: "09_10", depSum: "4380"}
    - {atime: "10_11", depSum: "3650"}
  - answer: |
      지금보다는 한산합니다. 9~10시 예상 출국객은 ⟦swapped|4,380|3,650⟧명으로 현재 시간대(5,840명)보다 ⟦direction|25% 적어요|25% 많아요⟧. 가장 붐비는 때는 7~8시로 ⟦moved|6,320|6,920⟧명입니다. 그래도 성수기이니 출발 3시간 전에는 도착하시는 게 좋아요.

- id: ko-cpi-h1
  now: '2026-07-03T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 6월 소비자물가 나왔지? 정리해줘
  - tool: kosis_getList
    arguments: {tblId: DT_CPI_M, prdDe: "202506,202606"}
    result: |
      [{"C1_NM":"총지수","PRD_DE":"202506","DT":"116.00","UNIT_NM":"2020=100"},{"C1_NM":"총지수","PRD_DE":"202606","DT":"118.90","UNIT_NM":"2020=100"},
      {"C1_NM":"식료품","PRD_DE":"202506","DT":"125.00","UNIT_NM":"2020=100"},{"C1_NM":"식료품","PRD_DE":"202606","DT":"130.25","UNIT_NM":"2020=100"},
      {"C1_NM":"교통","PRD_DE":"202506","DT":"115.00","UNIT_NM":"2020=100"},{"C1_NM":"교통","PRD_DE":"202606","DT":"113.62","UNIT_NM":"2020=100"},
      {"C1_NM":"음식·숙박","PRD_DE":"202506","DT":"124.00","UNIT_NM":"2020=100"},{"C1_NM":"음식·숙박","PRD_DE":"202606","DT":"128.09","UNIT_NM":"2020=100"}]
  - answer: |
      6월 소비자물가지수는 **⟦swapped|118.90|116.00⟧**(2020년=100)으로 1년 전보다 **2.5%** 올랐습니다.

      ### 부문별 전년 동월 대비
      - 식료품: ⟦moved|4.2|4.9⟧% 상승
      - 음식·숙박: 3.3% 상승
      - 교통: ⟦direction|1.2% 하락|1.2% 상승⟧

      먹거리가 평균보다 많이 올라 체감 물가는 더 높을 수 있어요.
  - user: 연봉이 4200에서 4280 됐는데 실질로는 깎인 건가
  - answer: |
      네, 조금 줄었습니다. 인상률이 약 1.9%로 물가상승률 ⟦swapped|2.5|3.3⟧%보다 0.6%p가량 낮아요. 구매력을 유지하려면 ⟦derived|4,305만|4,385만⟧ 원은 받으셔야 해서, 연 ⟦moved|25만|32만⟧ 원이 모자란 셈입니다.

- id: ko-franchise-h1
  now: '2026-06-23T21:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 치킨 프랜차이즈 꼬꼬마루, 바삭공방, 달구네 정보공개서 비교해줘
  - tool: getBrandFrcsStats
    arguments: {yr: "2025", indutyMlsfcNm: 치킨}
    result:
      amountUnit: 천원
      items:
      - {brandNm: 꼬꼬마루, frcsCnt: 640, newFrcsRgsCnt: 72, ctrtEndCnt: 48, avrgSlsAmt: 456000}
      - {brandNm: 바삭공방, frcsCnt: 215, newFrcsRgsCnt: 94, ctrtEndCnt: 11, avrgSlsAmt: 528000}
      - {brandNm: 달구네, frcsCnt: 380, newFrcsRgsCnt: 19, ctrtEndCnt: 57, avrgSlsAmt: 294000}
  - answer: |
      2025년 기준으로 **성장세와 매출은 바삭공방**, 규모는 꼬꼬마루가 앞섭니다.

      | 브랜드 | 가맹점 | 신규 | 계약 종료 | 연평균 매출 |
      |---|---|---|---|---|
      | 꼬꼬마루 | ⟦moved|640|710⟧개 | 72 | 48 | 4억 5,600만 원 |
      | 바삭공방 | 215개 | ⟦swapped|94|72⟧ | 11 | 5억 2,800만 원 |
      | 달구네 | 380개 | 19 | 57 | ⟦scale|2억 9,400만|2,940만⟧ 원 |

      달구네는 계약 종료가 신규의 3배라 주의가 필요합니다.
  - user: 앞에 두 개 창업비용은?
  - tool: getBrandFntnStats
    arguments: {yr: "2025", brands: [꼬꼬마루, 바삭공방]}
    result:
      amountUnit: 천원
      items:
      - {brandNm: 꼬꼬마루, jngAmt: 11000, eduAmt: 3300, assrncAmt: 5000, etcAmt: 68700, smtnAmt: 88000}
      - {brandNm: 바삭공방, jngAmt: 16500, eduAmt: 4400, assrncAmt: 3000, etcAmt: 95100, smtnAmt: 119000}
  - answer: |
      - **꼬꼬마루: 8,800만 원** (가맹비 1,100만, 교육비 ⟦swapped|330만|440만⟧, 보증금 500만, 기타 6,870만)
      - **바삭공방: 1억 1,900만 원** (가맹비 ⟦moved|1,650만|1,850만⟧, 교육비 440만, 보증금 300만, 기타 9,510만)

      바삭공방이 3,100만 원 더 듭니다. 점포 임차보증금과 권리금은 따로 준비하셔야 해요.
  - user: 순이익률 12% 잡으면 회수까지 얼마나 걸려
  - answer: |
      **꼬꼬마루**는 월매출 3,800만 원에 순이익 456만 원으로 약 ⟦derived|19|14⟧개월, **바삭공방**은 월매출 ⟦swapped|4,400만|3,800만⟧ 원에 순이익 ⟦moved|528만|598만⟧ 원으로 약 23개월 걸립니다.

      평균 매출을 가정한 계산이니, 계약 전에 점주 3명 이상은 직접 만나 보세요.

- id: ko-roadaccident-h1
  now: '2026-04-09T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 구 보행자 사고 다발지역 뽑아줘. 주민회의 자료야
  - tool: getRestFrequentzonePedestrian
    arguments: {searchYearCd: "2025", guGun: 한빛구}
    result:
      resultCode: "00"
      totalCount: 3
      item:
      - {spot_nm: 한빛시장 사거리, occrrnc_cnt: 18, caslt_cnt: 21, dth_dnv_cnt: 2, se_dnv_cnt: 11, sl_dnv_cnt: 8}
      - {spot_nm: 버들역 앞, occrrnc_cnt: 13, caslt_cnt: 15, dth_dnv_cnt: 0, se_dnv_cnt: 6, sl_dnv_cnt: 9}
      - {spot_nm: 노인복지관 삼거리, occrrnc_cnt: 9, caslt_cnt: 10, dth_dnv_cnt: 1, se_dnv_cnt: 7, sl_dnv_cnt: 2}
  - answer: |
      ## 2025년 한빛구 보행자 사고 다발지역
      3곳에서 사고 40건이 발생해 ⟦moved|46|52⟧명이 다치거나 숨졌습니다.

      1. **한빛시장 사거리** 18건: 사망 2명, 중상 11명, 경상 8명
      2. **버들역 앞** ⟦field|13|15⟧건: 사망자 없음, 중상 6명, 경상 9명
      3. **노인복지관 삼거리** 9건: 사망 1명, 중상 ⟦swapped|7|11⟧명, 경상 2명

      복지관 삼거리는 건수는 적어도 사상자의 80%가 중상 이상입니다.
  - user: 구 전체 추이도
  - tool: getRestTrafficAccident
    arguments: {guGun: 한빛구, acc_cl_nm: 보행자사고}
    result: {columns: [std_year, acc_cnt, dth_dnv_cnt, injpsn_cnt], rows: [["2023", 284, 9, 297], ["2024", 250, 6, 263], ["2025", 275, 8, 281]]}
  - answer: |
      보행자 사고는 2023년 ⟦moved|284|314⟧건에서 2024년 250건으로 줄었다가 2025년 275건으로 **다시 10% 늘었습니다.** 사망자도 2024년 ⟦swapped|6|9⟧명에서 지난해 8명으로 증가했어요. 앞의 다발지역 3곳이 지난해 사고의 ⟦derived|14.5|16.7⟧%를 차지합니다.

- id: ko-baduk-h1
  now: '2026-03-12T20:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 청류배 결승 두 기사 전적 좀
  - tool: player_compare
    arguments: {a: 탁재온, b: 여민서}
    result:
      players:
      - {name: 탁재온, dan: 9, rank: 2, rating: 9984, win2025: 63, loss2025: 21, titles: 14}
      - {name: 여민서, dan: 7, rank: 6, rating: 9761, win2025: 56, loss2025: 24, titles: 3}
      h2h: {탁재온: 11, 여민서: 7, last: {date: "2026-01-20", winner: 여민서, moves: 247}}
  - answer: |
      상대 전적은 **탁재온 9단이 11승 7패**로 앞서 있습니다.

      - **탁재온 9단**: 랭킹 2위, 지난해 63승 21패(승률 75%), 통산 우승 ⟦moved|14|17⟧회
      - **여민서 7단**: 랭킹 6위, 지난해 56승 ⟦swapped|24|21⟧패(승률 70%), 통산 우승 3회

      랭킹 점수 차는 ⟦derived|223|323⟧점이지만, 가장 최근인 1월 20일 대국은 여민서 7단이 247수 만에 이겼어요.
  - user: 상금이랑 시간 규정은?
  - tool: tournament_info
    arguments: {name: 청류배}
    result: "제12기 청류배 결승 3번기. 1국 3월 13일 13:00, 2국 3월 15일, 3국 3월 16일. 우승 상금 7,000만 원, 준우승 2,500만 원. 제한시간 각자 90분, 초읽기 40초 5회. 덤 6집 반."
  - answer: |
      우승 상금은 **7,000만 원**, 준우승은 ⟦moved|2,500만|3,000만⟧ 원입니다. 제한시간은 각자 1시간 30분에 40초 초읽기 5회, 덤은 6집 반이에요. 1국은 내일 오후 1시에 시작하고 2국은 ⟦swapped|15일|16일⟧에 열립니다.

- id: ko-kimjang-h1
  now: '2026-11-12T09:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    해들녘 절임배추 주문 도우미입니다.
    • 20kg 한 상자는 배추 8포기 기준이며 양념은 상자당 7kg이 필요합니다.
    • 택배비는 절임배추 상자당 5,000원, 3상자 이상이면 무료입니다. 양념은 배송비가 없습니다.
    • 11월 15일까지 사전 예약하면 절임배추 상자당 4,000원을 할인합니다.
    • 취소는 도착일 3일 전까지만 됩니다.
  turns:
  - user: 24포기 담그려는데 얼마나 시켜야 돼요
  - tool: get_products
    arguments: {}
    result:
      products:
      - {prdNm: 절임배추 20kg, salePrc: "46000"}
      - {prdNm: 절임배추 10kg, salePrc: "27000"}
      - {prdNm: 전라도식 양념 7kg, salePrc: "89000"}
      - {prdNm: 서울식 양념 7kg, salePrc: "78000"}
      slots:
      - {arrDt: "20261120", remainBox: "35"}
      - {arrDt: "20261127", remainBox: "8"}
      - {arrDt: "20261204", remainBox: "120"}
  - answer: |
      24포기면 **20kg 3상자(⟦derived|60|80⟧kg)**에 양념 21kg이 필요해요. 🥬

      절임배추는 상자당 ⟦moved|46,000|52,000⟧원인데 15일까지 예약하시면 42,000원이고, 3상자라 택배비도 없습니다. 양념은 7kg에 전라도식 89,000원, 서울식 ⟦swapped|78,000|89,000⟧원이에요.
  - user: 전라도식으로 양념까지 다 해서 27일 도착이요
  - answer: |
      11월 27일(금) 도착분은 ⟦swapped|8|35⟧상자 남아 있어 주문 가능합니다.

      - 절임배추 3상자: 126,000원 (12,000원 할인)
      - 전라도식 양념 3통: ⟦moved|267,000|237,000⟧원
      - **합계 393,000원**

      취소는 ⟦date|11월 24일|11월 26일⟧까지 가능해요. 받으시면 1~2시간 물기를 빼고 바로 버무리세요.
  - user: 언니랑 반반 내면?
  - answer: |
      한 분당 **⟦derived|196,500|202,500⟧원**이고 배추는 12포기씩이에요. 양념을 서울식으로 바꾸시면 전체가 ⟦moved|33,000|39,000⟧원 줄어 각자 18만 원입니다.

- id: ko-templestay-h1
  now: '2026-10-20T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 다음주 토요일 1박 템플스테이 조용한 데 추천
  - tool: templestay_search
    arguments: {date: "2026-10-31", nights: 1}
    result:
      total_count: 26
      page: 1
      programs:
      - {temple: 운림사, type: 휴식형, adult: "70,000", teen: "50,000", capacity: 12, remain: 5, checkin: "15:00", checkout: "11:00", dawn_service: "04:30"}
      - {temple: 청련암, type: 휴식형, adult: "90,000", teen: "65,000", capacity: 8, remain: 3, checkin: "14:00", checkout: "10:30", dawn_service: "05:00"}
      - {temple: 보월사, type: 체험형, adult: "110,000", teen: "80,000", capacity: 40, remain: 22, checkin: "13:30", checkout: "12:00", dawn_service: "04:00", note: "108배, 염주 만들기 포함"}
  - answer: |
      10월 31일(토)에 조용히 쉬시려면 정원이 적은 휴식형이 좋아요. 🍁

      **청련암** — 정원 8명의 작은 암자
      성인 9만 원, 남은 자리 ⟦swapped|3|5⟧개, 오후 2시 입실

      **운림사** — 정원 ⟦moved|12|15⟧명
      성인 ⟦field|7만|5만⟧ 원, 남은 자리 5개, 오후 3시 입실

      보월사는 108배 등을 하는 40명 규모 체험형이라 다소 북적일 수 있어요.
  - user: 청련암에 어른 둘 중학생 하나. 새벽예불은 몇 시야?
  - answer: |
      성인 2명 18만 원에 청소년 ⟦moved|6만 5천|5만 5천⟧ 원을 더해 **24만 5천 원**이고, 남은 세 자리가 딱 찹니다. 새벽 예불은 **⟦swapped|5시|4시 30분⟧**, 퇴실은 오전 10시 30분이에요.

- id: ko-tradein-h1
  now: '2026-02-19T18:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    You are the assistant of 다시폰, a used-phone buyback service. Always answer in Korean.
    Rules:
    - Quotes are valid for 7 days. Payment is made within 2 business days after inspection.
    - Deductions: battery health under 85% → 30,000 KRW; screen burn-in → 55,000 KRW; cracked back glass → 70,000 KRW.
    - Selling 2 or more devices together adds a bonus of 20,000 KRW per order.
    - Return shipping is 4,000 KRW if the customer declines the final price.
  turns:
  - user: 노바 S24 256기가 팔면 얼마 받아요?
  - tool: get_quote
    arguments: {model: 노바 S24, storage: 256GB}
    result:
      quotes:
      - {grade: A, desc: 흠집 없음, price: 545000, last_month: 580000}
      - {grade: B, desc: 생활 흠집, price: 470000, last_month: 495000}
      - {grade: C, desc: 찍힘 있음, price: 365000, last_month: 380000}
  - answer: |
      노바 S24 256GB의 오늘 매입가입니다.

      - A급(흠집 없음): **54만 5천 원**
      - B급(생활 흠집): **⟦field|47만|49만 5천⟧ 원**
      - C급(찍힘 있음): **⟦moved|36만 5천|32만 5천⟧ 원**

      A급은 한 달 새 ⟦swapped|3만 5천|2만 5천⟧ 원 내렸어요. 견적은 7일간 유효합니다.
  - user: 생활기스 있고 배터리 82%, 잔상 조금 있어요
  - answer: |
      B급 47만 원에서 배터리(85% 미만) 3만 원과 잔상 ⟦swapped|5만 5천|7만⟧ 원이 차감되어 예상 매입가는 **⟦derived|38만 5천|41만 5천⟧ 원**입니다. 최종 금액은 검수 후 확정돼요.
  - user: 노바탭 8도 같이 보낼게요. 깨끗해요
  - tool: get_quote
    arguments: {model: 노바탭 8}
    result:
      quotes:
      - {grade: A, desc: 흠집 없음, price: 212000}
      - {grade: B, desc: 생활 흠집, price: 174000}
  - answer: |
      노바탭 8은 A급 기준 ⟦swapped|212,000|174,000⟧원입니다. 휴대폰 385,000원에 동시 판매 보너스 ⟦moved|20,000|25,000⟧원까지 **총 617,000원**을 받으실 수 있어요. 입금은 검수 후 영업일 2일 이내입니다. 보내시기 전에 계정 로그아웃과 초기화를 꼭 해 주세요.

- id: ko-keywordvolume-h1
  now: '2026-05-28T10:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 양산 팔 건데 키워드 검색량 조사해줘
  - tool: keywordstool
    arguments: {hintKeywords: 양산, showDetail: 1}
    result: |
      {"keywordList":[
      {"relKeyword":"암막양산","monthlyPcQcCnt":8400,"monthlyMobileQcCnt":61600,"productCnt":"154000","compIdx":"높음"},
      {"relKeyword":"초경량양산","monthlyPcQcCnt":3100,"monthlyMobileQcCnt":28900,"productCnt":"48000","compIdx":"높음"},
      {"relKeyword":"남자양산","monthlyPcQcCnt":4700,"monthlyMobileQcCnt":20300,"productCnt":"17500","compIdx":"중간"},
      {"relKeyword":"자수양산","monthlyPcQcCnt":"< 10","monthlyMobileQcCnt":640,"productCnt":"9200","compIdx":"낮음"}]}
  - answer: |
      ### 월간 검색량 (PC+모바일)
      | 키워드 | 검색량 | 상품 수 | 검색 1회당 상품 |
      |---|---|---|---|
      | 암막양산 | ⟦field|70,000|61,600⟧ | 15.4만 | 2.2 |
      | 초경량양산 | 32,000 | ⟦moved|4.8만|5.6만⟧ | 1.5 |
      | 남자양산 | ⟦swapped|25,000|32,000⟧ | 1.75만 | 0.7 |

      **남자양산**이 수요 대비 경쟁이 가장 덜합니다. 자수양산은 모바일 640회, PC 10회 미만이라 뺐어요. 상품명은 50자 이내로 핵심 키워드를 앞에 두세요.
  - user: 남자양산 검색의 3%가 들어오고 그중 4%가 사면? 개당 마진 8500원
  - answer: |
      월 25,000회 검색 → 방문 ⟦moved|750|850⟧명 → 구매 30건으로, 예상 마진은 **월 ⟦scale|25만 5천|255만⟧ 원**입니다. 이 키워드는 검색의 약 ⟦swapped|81|88⟧%가 모바일이니 썸네일을 작은 화면에 맞추세요.

- id: ko-registryfee-h1
  now: '2026-08-25T14:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 5억 4천 아파트 소유권이전 등기 견적 받은 거 비교해줘
  - tool: list_registration_quotes
    arguments: {caseId: R-77120}
    result:
      closingDate: "2026-09-18"
      publicCharges: {acquisitionTax: 5400000, eduTax: 540000, stampTax: 150000, bondDiscount: 862000, filingFee: 18000}
      quotes:
      - {office: 정도법무사, fee: 420000, vat: 42000, travel: 50000, extra: 0, reviews: 312}
      - {office: 새길법무사, fee: 290000, vat: 29000, travel: 80000, extra: 165000, reviews: 87}
      - {office: 온누리합동, fee: 380000, vat: 38000, travel: 0, extra: 55000, reviews: 146}
  - answer: |
      부대비용까지 합치면 **온누리합동이 가장 저렴**합니다.

      | 사무소 | 보수(부가세 포함) | 교통비 | 기타 | 합계 |
      |---|---|---|---|---|
      | 온누리합동 | 418,000 | 0 | 55,000 | **473,000** |
      | 정도법무사 | ⟦field|462,000|420,000⟧ | 50,000 | 0 | 512,000 |
      | 새길법무사 | 319,000 | ⟦swapped|80,000|50,000⟧ | 165,000 | 564,000 |

      새길은 보수가 제일 낮아 보이지만 합계로는 온누리보다 ⟦moved|91,000|71,000⟧원 비쌉니다.
  - user: 온누리로 하면 잔금날 세금까지 얼마 준비해?
  - answer: |
      9월 18일에 **약 ⟦derived|744만|697만⟧ 원**을 준비하시면 됩니다.

      - 취득세 540만 원, 지방교육세 ⟦scale|54만|5만 4천⟧ 원
      - 채권 할인 비용 ⟦moved|86만 2천|76만 2천⟧ 원
      - 인지세 15만 원, 신청 수수료 1만 8천 원
      - 법무사 비용 ⟦swapped|47만 3천|51만 2천⟧ 원

      채권 할인율은 매일 바뀌니 10만 원쯤 여유를 두시고, 이체 한도도 미리 확인하세요.
