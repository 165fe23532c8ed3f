- id: ko-beekeeping-m1
  question: "이번 채밀 결과 어땠어?"
  data:
    apiary: 밤골양봉장
    hives:
      - {name: 솔숲통, honey_kg: 18.4, moisture_pct: 18.2, frames: 9}
      - {name: 개울통, honey_kg: 23.1, moisture_pct: 19.6, frames: 10}
      - {name: 언덕통, honey_kg: 12.5, moisture_pct: 21.3, frames: 7}
  right:
    - "이번에 총 54kg을 채밀했어요. 개울통이 23.1kg으로 가장 많았고 언덕통은 12.5kg에 그쳤습니다."
    - "벌통당 평균 채밀량은 18kg입니다. 언덕통은 수분이 21.3%로 높아 농축을 권합니다."
    - "개울통에서 솔숲통보다 4.7kg 더 나왔어요. 수분은 솔숲통이 18.2%로 가장 낮네요."
  wrong:
    - "솔숲통에서는 18.4kg을 채밀했고 수분 함량은 ⟦subject|19.6%⟧입니다."
    - "개울통 23.1kg을 포함해 전체 채밀량은 ⟦derived|56kg⟧이에요."

- id: ko-ferry-m1
  now: "2026-06-11T19:20:00+09:00"
  question: "내일 소랑도 들어가는 배 있어?"
  data:
    route: 해진항-소랑도
    item:
      - {vihicleNm: 물결호, depPlandTime: "202606120740", arrPlandTime: "202606120925", charge: 31500, remainSeat: 46}
      - {vihicleNm: 은빛호, depPlandTime: "202606121410", arrPlandTime: "202606121640", charge: 24800, remainSeat: 118}
  right:
    - "내일은 물결호가 오전 7시 40분, 은빛호가 오후 2시 10분에 출항합니다."
    - "빨리 가시려면 1시간 45분 걸리는 물결호가 좋아요. 운임은 31,500원이고 46석 남았습니다."
    - "6월 12일(금) 은빛호는 오후 4시 40분에 도착해요. 물결호보다 6,700원 저렴합니다."
  wrong:
    - "물결호는 해진항에서 ⟦field|오전 9시 25분⟧에 출발하며 운임은 31,500원입니다."
    - "은빛호 운임은 24,800원이고 잔여 좌석은 ⟦subject|46석⟧이에요."

- id: ko-ricemill-m1
  question: "맡긴 벼 도정 끝났나요?"
  data:
    status: DONE
    lot: {variety: 들향미, paddyKg: "1200", milledKg: "864", branKg: "96"}
    fee: {milling: 108000, packing: 21600}
  right:
    - "네, 벼 1,200kg에서 백미 864kg이 나왔습니다. 도정 수율은 72%예요."
    - "도정료 10만 8천 원과 포장비 2만 1,600원을 합쳐 12만 9,600원을 내시면 됩니다."
    - "맡기신 1.2톤 모두 도정을 마쳤고, 쌀겨도 96kg 나왔어요."
  wrong:
    - "맡기신 벼 ⟦scale|12톤⟧에서 백미 864kg이 나왔습니다."
    - "백미는 864kg이고 포장비는 ⟦field|108,000원⟧입니다."

- id: ko-kiln-m1
  now: "2026-03-17T13:00:00+09:00"
  question: "가마 언제 열 수 있어?"
  data: {kiln: 흙담 전기가마, program: 재벌, curTempC: 940, targetTempC: 1250, holdMin: 25, endAt: "2026-03-17T17:30:00+09:00", openAt: "2026-03-19T10:00:00+09:00", pieces: 38}
  right:
    - "소성은 오늘 오후 5시 30분에 끝나고, 가마는 모레 오전 10시에 여실 수 있어요."
    - "현재 940℃로 목표 온도 1,250℃까지 310도 남았습니다. 도달 후 25분간 유지합니다."
    - "작품 38점은 3월 19일 목요일에 꺼낼 수 있어. 소성 종료까지는 4시간 30분 남았어."
  wrong:
    - "가마는 3월 19일 ⟦time|수요일⟧ 오전 10시에 열 수 있습니다."
    - "현재 가마 온도는 ⟦field|1,250℃⟧이고 작품 38점이 들어 있어요."

- id: ko-fishauction-m1
  question: "오늘 위판 시세 알려줘"
  data:
    위판장: 갈매포
    품목:
      - {어종: 참돔, 위판량_kg: 420, kg당단가: 18500, 전일단가: 17000}
      - {어종: 갈치, 위판량_kg: 1850, kg당단가: 22000, 전일단가: 25000}
      - {어종: 아귀, 위판량_kg: 730, kg당단가: 6400, 전일단가: 6400}
  right:
    - "참돔은 kg당 18,500원으로 어제보다 1,500원 올랐고, 갈치는 22,000원으로 3,000원 내렸습니다."
    - "오늘 위판량은 모두 3톤이며 그중 갈치가 1,850kg으로 약 62%를 차지합니다."
    - "갈치 값이 12% 떨어졌어요. 아귀는 어제와 같은 6,400원입니다."
  wrong:
    - "갈치는 kg당 22,000원으로 전일보다 ⟦direction|12% 올랐습니다⟧."
    - "오늘 참돔은 420kg이 위판됐고 단가는 kg당 ⟦field|17,000원⟧입니다."

- id: ko-hanbok-m1
  now: "2026-10-06T11:00:00+09:00"
  question: "혼주 한복 예약 내역 확인해줘"
  data:
    shop: 고운결
    pickupAt: "2026-10-16 15:00"
    returnBy: "2026-10-19 12:00"
    items: [{name: 치마저고리, rentFee: 280000}, {name: 두루마기, rentFee: 90000}, {name: 노리개, rentFee: 15000}]
    paidAmt: 100000
  right:
    - "10월 16일(금) 오후 3시에 찾으시고 19일(월) 정오까지 반납하시면 됩니다."
    - "대여료는 총 38만 5천 원이에요. 10만 원을 내셔서 잔금은 28만 5천 원입니다."
    - "- 치마저고리: 28만 원\n- 두루마기: 9만 원\n- 노리개: 1만 5천 원"
  wrong:
    - "한복 수령은 10월 16일 ⟦time|오후 5시⟧입니다."
    - "총 38만 5천 원 중 10만 원을 결제하셔서 ⟦derived|27만 5천 원⟧이 남았어요."

- id: ko-columbarium-m1
  question: "봉안당 개인단 가격이 어떻게 되나요?"
  data:
    facility: 하늘뜰추모관
    priceUnit: 만원
    termYears: 15
    rooms: [{name: 목련실, price: 450, vacant: 23}, {name: 국화실, price: 320, vacant: 61}, {name: 매화실, price: 680, vacant: 8}]
    annualMgmtFeeKrw: 55000
  right:
    - "15년 기준 국화실 320만 원, 목련실 450만 원, 매화실 680만 원입니다."
    - "관리비는 연 5만 5천 원으로, 15년이면 82만 5천 원입니다."
    - "매화실은 목련실보다 230만 원 비싸고 8자리만 남아 있습니다."
  wrong:
    - "국화실은 ⟦scale|32만 원⟧이며 61자리가 남아 있습니다."
    - "목련실은 450만 원이고 관리비는 ⟦unit|월 5만 5천 원⟧입니다."

- id: ko-elevator-m1
  now: "2026-08-20T09:30:00+09:00"
  question: "우리 건물 승강기 검사 언제까지야?"
  data:
    buldNm: 누리온타워
    elevators:
      - {elvtrKind: 승객용, liveLoad: "1150 Kg", ratedCap: "15", lastInspDe: "20250903", applcEnDt: "20260909"}
      - {elvtrKind: 화물용, liveLoad: "2500 Kg", lastInspDe: "20251118", applcEnDt: "20261124"}
  right:
    - "승객용은 9월 9일, 화물용은 11월 24일에 검사 유효기간이 끝납니다."
    - "15인승 승객용 승강기는 만료까지 20일 남았어요. 마지막 검사는 2025년 9월 3일이었습니다."
    - "적재하중 2.5톤짜리 화물용은 11월 24일까지라 아직 여유가 있어요."
  wrong:
    - "15인승 승객용 승강기의 유효기간은 ⟦subject|11월 24일⟧까지입니다."
    - "화물용은 11월 24일까지 유효하고 적재하중은 ⟦subject|1,150kg⟧입니다."

- id: ko-brewery-m1
  question: "막걸리 발효 상태 좀 봐줘"
  data:
    tanks:
      - {batch: 햇살탁주, vol_l: 800, abv: 11.4, temp_c: 23.5, day: 6}
      - {batch: 달밤탁주, vol_l: 1200, abv: 14.2, temp_c: 21.0, day: 9}
    target_abv: 15.0
  right:
    - "햇살탁주는 발효 6일째로 11.4도, 달밤탁주는 9일째로 14.2도입니다."
    - "달밤탁주는 목표 도수 15%까지 0.8%p 남았고 품온은 21℃예요."
    - "발효 중인 술은 총 2,000L이고, 햇살탁주 품온이 달밤탁주보다 2.5℃ 높습니다."
  wrong:
    - "햇살탁주는 발효 6일째이며 알코올 도수는 ⟦field|23.5%⟧입니다."
    - "달밤탁주 ⟦unit|1,200mL⟧가 9일째 발효 중이에요."

- id: ko-selfstorage-m1
  question: "짐 보관함 6개월 쓰면 얼마야?"
  data:
    branch: 모아둠 새터점
    units: [{type: 큐브, volumeM3: 1.1, monthly: 49000}, {type: 슬림, volumeM3: 2.4, monthly: 85000}, {type: 라지, volumeM3: 6.3, monthly: 170000}]
    discount: {minMonths: 6, rate: 0.1}
    deposit: 50000
  right:
    - "6개월이면 10% 할인돼 큐브는 264,600원, 슬림은 459,000원입니다. 보증금 5만 원은 별도예요."
    - "라지(6.3㎥)는 월 17만 원인데 할인받으면 월 15만 3천 원이에요."
    - "슬림은 정가로 총 51만 원이고, 장기 할인으로 5만 1천 원을 아낄 수 있습니다."
  wrong:
    - "6개월 이상 계약하시면 ⟦scale|1%⟧ 할인되고 보증금은 5만 원입니다."
    - "슬림은 2.4㎥ 크기로 할인 전 월 ⟦subject|49,000원⟧이에요."

- id: ko-blooddonation-m1
  now: "2026-04-20T10:00:00+09:00"
  question: "나 헌혈 언제 또 할 수 있어?"
  data: {donor: 표시온, counts: {whole: 14, plasma: 9, platelet: 4}, last: {date: "2026-03-12", type: whole, volumeMl: 400, hb: 14.6}, nextEligible: "2026-05-07", nextAwardAt: 30}
  right:
    - "5월 7일 목요일부터 가능해요. 17일 남았습니다."
    - "지금까지 총 27회 헌혈하셨고, 3회만 더 하시면 30회 포상 대상입니다."
    - "3월 12일에 전혈 400mL를 하셔서 8주 뒤인 5월 7일부터 다시 하실 수 있습니다."
  wrong:
    - "다음 헌혈은 5월 7일부터 가능하고, 지금까지 혈장 헌혈은 ⟦field|14회⟧ 하셨어요."
    - "3월 12일에 전혈 ⟦invented|320mL⟧를 헌혈하셨습니다."

- id: ko-observatory-m1
  now: "2026-09-12T15:00:00+09:00"
  question: "오늘 밤 천문대 프로그램 뭐 있어?"
  data:
    date: "2026-09-12"
    programs:
      - {title: 별자리 산책, start: "19:30", end: "20:40", cap: 40, booked: 33, fee: 8000}
      - {title: 심야 성운 관측, start: "22:00", end: "23:30", cap: 20, booked: 18, fee: 15000}
    cloudPct: 15
  right:
    - "저녁 7시 30분에 별자리 산책, 밤 10시에 심야 성운 관측이 있어요."
    - "별자리 산책은 70분 과정으로 8천 원이고 7자리 남았습니다."
    - "구름양이 15%라 관측하기 좋겠어요. 심야 성운 관측은 2자리뿐이고 참가비는 1만 5천 원입니다."
  wrong:
    - "심야 성운 관측은 ⟦time|오전 10시⟧에 시작하고 참가비는 15,000원입니다."
    - "별자리 산책은 8,000원이고 아직 ⟦field|33자리⟧가 남아 있어요."

- id: ko-remicon-m1
  now: "2026-05-13T10:15:00+09:00"
  question: "레미콘 타설 물량 얼마나 들어왔어?"
  data: {site: 새들초 체육관, spec: {strengthMpa: 27, slumpMm: 150}, orderM3: 180, deliveredM3: 126, truckM3: 6, unitPrice: 94000, nextTruck: {departed: "10:02", eta: "10:38"}}
  right:
    - "주문 180㎥ 중 126㎥가 들어와 진행률은 70%입니다."
    - "남은 물량은 54㎥로 믹서트럭 9대분입니다. 다음 차는 10시 38분 도착 예정입니다."
    - "㎥당 9만 4천 원이니 지금까지 반입된 물량은 약 1,184만 원어치예요."
  wrong:
    - "126㎥가 반입됐고 다음 차는 ⟦field|10시 2분⟧에 현장에 도착합니다."
    - "강도 27MPa, 슬럼프 ⟦unit|150cm⟧ 규격으로 126㎥가 들어왔습니다."

- id: ko-webnovel-m1
  question: "지난달 웹소설 정산 얼마야?"
  data:
    works: [{title: 회귀한 약초꾼, paidViews: 84200, royalty: 4126000}, {title: 북부의 서기관, paidViews: 21500, royalty: 1054000}]
    withholdingRate: 3.3
    netPay: 5009060
    prevNetPay: 4410000
  right:
    - "인세 518만 원에서 3.3%를 떼고 5,009,060원이 지급됩니다."
    - "실수령액은 약 501만 원으로 전달보다 60만 원가량 늘었어요."
    - "'회귀한 약초꾼'이 유료 조회 8만 4,200회로 인세의 약 80%를 벌었습니다."
  wrong:
    - "'북부의 서기관'은 유료 조회 21,500회에 인세 ⟦scale|1,054만 원⟧입니다."
    - "실수령액은 5,009,060원으로 전달보다 ⟦direction|599,060원 줄었습니다⟧."

- id: ko-smartfarm-m1
  question: "딸기 하우스 환경 괜찮아?"
  data:
    zones:
      - {zone: 동편, inTp: 24.8, inHd: 68, co2: 620, ec: 1.2}
      - {zone: 서편, inTp: 29.3, inHd: 54, co2: 410, ec: 1.5}
    limit: {maxTp: 27}
    outTp: 12.6
  right:
    - "서편이 29.3℃로 상한 27℃를 2.3℃ 넘었어요. 환기가 필요합니다."
    - "동편은 온도 24.8℃, 습도 68%, CO₂ 620ppm으로 양호합니다."
    - "바깥은 12.6도인데 서편은 29도가 넘어요. 습도도 동편보다 14%p 낮습니다."
  wrong:
    - "서편은 29.3℃에 습도 ⟦subject|68%⟧입니다."
    - "동편 내부 온도는 ⟦field|12.6℃⟧, CO₂ 농도는 620ppm이에요."

- id: ko-pawnshop-m1
  now: "2026-07-06T14:00:00+09:00"
  question: "맡긴 시계 찾으려면 얼마 내야 돼요?"
  data: {item: 손목시계, appraisedAmt: 3500000, loanAmt: 2000000, monthlyRatePct: 1.5, accruedMonths: 3, accruedInterest: 90000, dueDt: "2026-07-15"}
  right:
    - "원금 200만 원과 이자 9만 원을 합쳐 209만 원입니다."
    - "이자는 월 1.5%, 즉 매달 3만 원이에요. 만기는 7월 15일 수요일입니다."
    - "만기까지 9일 남았습니다. 감정가 350만 원인 시계이고 상환액은 2,090,000원입니다."
  wrong:
    - "대출 원금 ⟦field|350만 원⟧에 이자 9만 원을 더해 갚으시면 됩니다."
    - "이율은 ⟦unit|연 1.5%⟧이고 쌓인 이자는 9만 원입니다."

- id: ko-scuba-m1
  question: "오늘 다이빙 로그 정리해줘"
  data:
    dives:
      - {point: 형제바위, maxDepthM: 24.6, avgDepthM: 15.2, durationSec: 2280, startBar: 200, endBar: 60}
      - {point: 산호골, maxDepthM: 17.8, avgDepthM: 10.9, durationSec: 2820, startBar: 210, endBar: 75}
    waterTempC: 22
  right:
    - "형제바위는 최대 수심 24.6m로 38분, 산호골은 최대 수심 17.8m로 47분 다이빙하셨어요."
    - "총 잠수 시간은 1시간 25분, 수온은 22℃였습니다."
    - "공기는 형제바위에서 140bar, 산호골에서 135bar를 쓰셨네요."
  wrong:
    - "형제바위의 최대 수심은 ⟦field|15.2m⟧였고 38분 동안 잠수했습니다."
    - "산호골에서는 최대 17.8m까지 내려갔고 ⟦unit|28분 20초⟧ 동안 잠수했어요."

- id: ko-printshop-m1
  question: "소책자 인쇄 견적 비교해줘"
  data:
    pages: 48
    quotes: [{method: 디지털, qty: 200, supplyAmt: 640000, leadDays: 2}, {method: 옵셋, qty: 1000, supplyAmt: 1450000, leadDays: 6}]
    vatRate: 0.1
  right:
    - "부가세 별도로 디지털 200부는 64만 원, 옵셋 1,000부는 145만 원입니다."
    - "부당 단가는 디지털 3,200원, 옵셋 1,450원이에요. 대신 옵셋이 4일 더 걸립니다."
    - "48쪽 책자를 디지털로 찍으면 부가세 포함 70만 4천 원이고 2일이면 나와요."
  wrong:
    - "옵셋 1,000부는 부가세 포함 ⟦derived|1,585,000원⟧입니다."
    - "디지털 인쇄는 공급가 64만 원이고 제작에 ⟦subject|6일⟧ 걸립니다."

- id: ko-hanwoo-m1
  question: "출하한 소 등급 결과 나왔어?"
  data:
    items:
      - {nickname: 누렁이, gradeNm: "1++", liveWeight: 780, carcassWeight: 468, costAmt: 22500}
      - {nickname: 복돌이, gradeNm: "1+", liveWeight: 725, carcassWeight: 430, costAmt: 18900}
    units: {weight: kg, costAmt: 원/kg}
  right:
    - "누렁이는 도체중 468kg에 kg당 22,500원을 받아 1,053만 원입니다."
    - "복돌이는 약 813만 원이고, 누렁이와 합치면 1,865만 7천 원이에요."
    - "누렁이의 지육률은 60%이고 단가는 복돌이보다 kg당 3,600원 높았습니다."
  wrong:
    - "복돌이는 도체중 ⟦field|725kg⟧, 경락 단가는 kg당 18,900원입니다."
    - "누렁이는 도체중 468kg으로 낙찰 금액은 ⟦scale|1억 530만 원⟧입니다."

- id: ko-reservoir-m1
  question: "근처 저수지 물 얼마나 차 있어?"
  data:
    list:
      - {fac_name: 버들저수지, rate: "62.5", normal_rate: "74.0", capacity_m3: 2400000}
      - {fac_name: 학골저수지, rate: "81.0", normal_rate: "77.5", capacity_m3: 900000}
  right:
    - "버들저수지 저수율은 62.5%로 평년보다 11.5%p 낮습니다."
    - "학골저수지는 81% 차 있어 평년(77.5%)보다 넉넉해요."
    - "버들저수지는 총용량 240만㎥ 중 150만㎥가 차 있고, 학골저수지에는 약 73만㎥가 있습니다."
  wrong:
    - "학골저수지는 81%로 평년보다 ⟦direction|3.5%p 낮습니다⟧."
    - "버들저수지의 현재 저수율은 ⟦field|74%⟧이고 총용량은 240만㎥입니다."

- id: ko-pianotuning-m1
  now: "2026-11-03T09:00:00+09:00"
  question: "조율 기사님 언제 오셔?"
  data: {tuner: 봉태린, visitAt: "2026-11-07T14:30:00+09:00", estMin: 100, charges: {tuning: 130000, stringRepair: 45000, travel: 20000}, memo: "지난 방문 때 기준음 436Hz. 이번에 440Hz로 올릴 예정."}
  right:
    - "이번 주 토요일인 11월 7일 오후 2시 반에 오십니다. 작업은 1시간 40분쯤 걸려요."
    - "조율 13만 원, 현 수리 4만 5천 원, 출장비 2만 원으로 총 19만 5천 원입니다."
    - "방문은 4일 뒤이고 오후 4시 10분쯤 끝날 거예요. 기준음은 440Hz로 맞출 예정입니다."
  wrong:
    - "11월 7일 ⟦time|일요일⟧ 오후 2시 30분에 방문하십니다."
    - "조율비는 13만 원이고 출장비는 ⟦field|4만 5천 원⟧입니다."

- id: ko-container-m1
  now: "2026-04-08T16:00:00+09:00"
  question: "수출 컨테이너 스케줄이랑 운임 알려줘"
  data: {vessel: BLUE HERON, pol: 부산, pod: 하이퐁, etd: "2026-04-14", eta: "2026-04-21", cntrQty: 3, freight: {perCntr: 860, cur: USD}, grossKg: 52500, exRate: 1400}
  right:
    - "4월 14일 부산을 출항해 7일 뒤인 4월 21일 하이퐁에 도착합니다."
    - "운임은 대당 860달러, 3대 합계 2,580달러로 약 361만 원입니다."
    - "화물 총중량은 52.5톤으로 컨테이너당 평균 17.5톤이에요."
  wrong:
    - "컨테이너 3대이고 운임은 대당 ⟦unit|860유로⟧입니다."
    - "총 52.5톤 화물이 ⟦field|4월 14일⟧ 하이퐁에 도착할 예정입니다."

- id: ko-templestay-m1
  now: "2026-10-20T20:00:00+09:00"
  question: "템플스테이 일정이랑 비용 다시 알려줘"
  data:
    사찰: 운정사
    입실: "2026-10-24 15:00"
    퇴실: "2026-10-25 11:00"
    인원: {성인: 2, 초등학생: 1}
    인당요금: {성인: 80000, 초등학생: 45000}
    일과: [{이름: 저녁공양, 시각: "17:20"}, {이름: 새벽예불, 시각: "04:30"}]
  right:
    - "10월 24일(토) 오후 3시 입실, 25일(일) 오전 11시 퇴실입니다."
    - "성인 2명 16만 원에 초등학생 4만 5천 원을 더해 20만 5천 원이에요."
    - "저녁공양은 오후 5시 20분, 예불은 새벽 4시 반이니 일찍 주무세요."
  wrong:
    - "저녁공양은 오후 5시 20분, 새벽예불은 ⟦time|오후 4시 30분⟧입니다."
    - "성인 2명과 초등학생 1명의 참가비는 총 ⟦derived|24만 원⟧입니다."

- id: ko-scrapmetal-m1
  question: "고물상에 넘긴 거 정산 내역 보여줘"
  data:
    rows: [{item: 고철, netKg: 640, wonPerKg: 350, amt: 224000}, {item: 구리, netKg: 18, wonPerKg: 11500, amt: 207000}, {item: 알루미늄, netKg: 45, wonPerKg: 1800, amt: 81000}]
    pickupFee: 30000
  right:
    - "매입액 51만 2천 원에서 수거비 3만 원을 빼고 48만 2천 원을 받으십니다."
    - "| 품목 | 금액 |\n|---|---|\n| 고철 | 224,000원 |\n| 구리 | 207,000원 |\n| 알루미늄 | 81,000원 |"
    - "총 703kg을 넘기셨어요. 구리는 18kg뿐이지만 kg당 11,500원이라 금액이 큽니다."
  wrong:
    - "알루미늄 45kg은 kg당 ⟦subject|350원⟧으로 계산됐습니다."
    - "수거비 3만 원을 제하고 받으실 돈은 ⟦derived|54만 2천 원⟧입니다."

- id: ko-archery-m1
  question: "이번 주 국궁 기록 어때?"
  data:
    range: 청학정
    distanceM: 145
    sessions: [{day: 화요일, shots: 45, hits: 18}, {day: 목요일, shots: 30, hits: 15}, {day: 토요일, shots: 45, hits: 27}]
    bowLb: 42
  right:
    - "이번 주에는 120발 중 60발을 맞혀 적중률 50%예요."
    - "토요일이 45발 중 27발로 가장 좋았고, 화요일보다 9발 더 맞히셨습니다."
    - "145m 과녁에서 적중률이 화요일 40%에서 토요일 60%로 올랐네요."
  wrong:
    - "목요일에는 30발을 쏴서 ⟦subject|18발⟧을 맞혔습니다."
    - "장력 ⟦unit|42kg⟧ 활로 145m 과녁을 쏘셨어요."

- id: ko-postpartum-m1
  question: "산후조리원 2주 요금 비교해줘"
  data:
    periodDays: 14
    centers:
      - {name: 포근별, stdFee: 3500000, vipFee: 4800000, nurses: 9, distKm: 1.8}
      - {name: 아이숲, stdFee: 2940000, vipFee: 3900000, nurses: 6, distKm: 4.3}
    voucher: 1000000
  right:
    - "일반실은 포근별 350만 원, 아이숲 294만 원으로 56만 원 차이입니다."
    - "바우처 100만 원을 쓰면 아이숲 일반실은 194만 원이에요."
    - "포근별은 1.8km 거리에 간호사가 9명이고, 일반실이 하루 25만 원꼴입니다."
  wrong:
    - "아이숲은 일반실 294만 원, 특실 ⟦subject|480만 원⟧입니다."
    - "포근별 일반실은 350만 원이고 거리는 ⟦scale|180m⟧예요."

- id: ko-windfarm-m1
  question: "어제 풍력 발전 실적 요약해줘"
  data:
    turbines: [{name: 바람재, genKwh: 28400, windMs: 7.8, downMin: 0}, {name: 구름재, genKwh: 31200, windMs: 8.3, downMin: 0}, {name: 억새봉, genKwh: 12900, windMs: 7.5, downMin: 510}]
    smpWonPerKwh: 120
  right:
    - "어제 총 발전량은 72.5MWh이며 구름재가 31.2MWh로 가장 많았습니다."
    - "억새봉은 8시간 30분 멈춰 있어 12,900kWh에 그쳤어요."
    - "kWh당 120원을 적용하면 어제 매출은 870만 원입니다."
  wrong:
    - "바람재는 풍속 7.8m/s에서 ⟦unit|28.4kWh⟧를 발전했습니다."
    - "억새봉은 ⟦unit|5시간 10분⟧ 동안 정지해 발전량이 12,900kWh였습니다."

- id: ko-optician-m1
  question: "안경 맞춘 내역 알려줘"
  data: {rx: {right: {sph: -3.25, cyl: -0.75}, left: {sph: -4.5, cyl: -1.25}, pdMm: 63}, frame: {price: 128000, weightG: 14}, lens: {index: 1.67, price: 160000}, discountAmt: 28000}
  right:
    - "근시 도수는 오른쪽 -3.25, 왼쪽 -4.50이고 동공 간 거리는 63mm입니다."
    - "테 12만 8천 원과 렌즈 16만 원에서 2만 8천 원을 할인받아 26만 원이에요."
    - "굴절률 1.67 렌즈에 14g짜리 가벼운 테로 맞추셨어요."
  wrong:
    - "왼쪽 눈 근시 도수는 ⟦subject|-3.25⟧, 난시는 -1.25입니다."
    - "안경테 가격은 ⟦field|16만 원⟧이고 무게는 14g입니다."

- id: ko-kimjang-m1
  now: "2026-11-10T12:00:00+09:00"
  question: "절임배추 주문한 거 언제 와?"
  data: {ordDt: "2026-11-02", shipDt: "2026-11-19", dlvDt: "2026-11-20", goods: {nm: 해들녘 절임배추, kgPerBox: 20, boxQty: 4, boxPrc: 43900}, dlvFeePerBox: 4000}
  right:
    - "11월 19일에 발송돼 20일 금요일에 도착합니다."
    - "20kg짜리 4박스, 총 80kg이 열흘 뒤에 와요."
    - "배추값 175,600원에 배송비 16,000원을 더해 191,600원입니다."
  wrong:
    - "절임배추 4박스는 ⟦field|11월 19일⟧에 댁에 도착합니다."
    - "20kg짜리 4박스로 모두 ⟦derived|60kg⟧이에요."

- id: ko-patent-m1
  now: "2026-02-10T10:00:00+09:00"
  question: "연차료 낼 특허 있어?"
  data:
    items:
      - {inventionTitle: 접이식 건조대, annuityYear: 5, claimCount: 7, fee: 176000, dueDate: "2026.02.27"}
      - {inventionTitle: 저소음 환풍기, annuityYear: 8, claimCount: 12, fee: 498000, dueDate: "2026.04.16"}
  right:
    - "접이식 건조대의 5년차 연차료 17만 6천 원을 2월 27일까지 내셔야 합니다."
    - "납부할 특허는 2건, 합계 67만 4천 원입니다. 가장 가까운 기한까지 17일 남았습니다."
    - "저소음 환풍기(청구항 12개)는 4월 16일까지 498,000원을 내시면 돼요."
  wrong:
    - "저소음 환풍기는 ⟦field|12년차⟧ 연차료 498,000원을 내야 합니다."
    - "접이식 건조대 연차료 176,000원의 납부 기한은 ⟦subject|4월 16일⟧입니다."

- id: ko-roastery-m1
  question: "방금 로스팅 프로파일 어땠어?"
  data: {bean: 구지 내추럴, greenG: 5000, roastedG: 4280, chargeC: 195, firstCrackSec: 510, dropSec: 600, dropC: 208}
  right:
    - "8분 30초에 첫 크랙이 왔고 10분에 208℃로 배출했습니다."
    - "생두 5kg이 4.28kg이 돼서 중량 손실률은 14.4%예요."
    - "디벨롭 시간은 90초로 전체의 15%였어요."
  wrong:
    - "배출 온도는 ⟦field|195℃⟧였고 원두는 4,280g 나왔습니다."
    - "생두 5kg을 볶아 무게가 ⟦derived|820g⟧ 줄었습니다."

- id: ko-towing-m1
  now: "2026-06-23T17:45:00+09:00"
  question: "견인된 내 차 찾으려면 얼마야?"
  data: {depot: 샛강 견인보관소, towedAt: "2026-06-23 13:50", storedAt: "2026-06-23 14:15", towFee: 45000, storageFeePer30Min: 700, storageFeeNow: 4900, fineSeparate: 40000, closeTime: "22:00"}
  right:
    - "견인료 45,000원과 보관료 4,900원, 합계 49,900원입니다. 과태료 4만 원은 별도예요."
    - "오후 2시 15분에 입고돼 3시간 30분째 보관 중이고, 30분마다 700원씩 붙습니다."
    - "과태료까지 합치면 89,900원이에요. 보관소는 밤 10시에 닫습니다."
  wrong:
    - "견인료는 45,000원이고 보관료는 ⟦unit|10분⟧당 700원입니다."
    - "차량은 ⟦time|오전 1시 50분⟧에 견인됐고 견인료는 45,000원입니다."

- id: ko-schoolmeal-m1
  now: "2026-09-14T07:30:00+09:00"
  question: "오늘이랑 내일 급식 영양 정보"
  data:
    row:
      - {MLSV_YMD: "20260914", DDISH_NM: 제육덮밥, CAL_INFO: "812.4 Kcal", NTR_INFO: "탄수화물(g) : 112.5 / 단백질(g) : 36.2 / 지방(g) : 23.1"}
      - {MLSV_YMD: "20260915", DDISH_NM: 잔치국수, CAL_INFO: "674.9 Kcal", NTR_INFO: "탄수화물(g) : 104.8 / 단백질(g) : 24.7 / 지방(g) : 16.4"}
  right:
    - "오늘 제육덮밥은 약 812kcal, 내일 잔치국수는 약 675kcal예요."
    - "오늘 급식에는 단백질이 36.2g 들어 있어 내일보다 11.5g 많습니다."
    - "9월 15일(화) 잔치국수는 탄수화물 104.8g, 지방 16.4g입니다."
  wrong:
    - "오늘 제육덮밥은 812.4kcal이고 단백질은 ⟦field|23.1g⟧입니다."
    - "내일 잔치국수는 ⟦subject|812.4kcal⟧, 지방은 16.4g이에요."

- id: ko-dronespray-m1
  question: "드론 방제 작업 결과 알려줘"
  data:
    fields: [{name: 윗배미, areaM2: 12000, sprayL: 9.6, flightMin: 14}, {name: 아랫배미, areaM2: 18000, sprayL: 14.4, flightMin: 22}]
    feePerHa: 110000
  right:
    - "총 3ha에 약제 24L를 뿌렸고 비행 시간은 36분이었습니다."
    - "ha당 11만 원이라 방제비는 33만 원입니다."
    - "윗배미 1.2ha(약 3,630평)는 14분 만에 끝났어요."
  wrong:
    - "아랫배미 ⟦scale|18ha⟧에 약제 14.4L를 살포했습니다."
    - "윗배미는 ⟦unit|12,000평⟧이고 약제는 9.6L 들었습니다."

- id: ko-escaperoom-m1
  question: "4명이 할 방탈출 추천해줘"
  data:
    themes:
      - {name: 사라진 등대지기, limitMin: 75, clearRate: 0.32, pricePp: 26000, slot: "18:20"}
      - {name: 할머니의 다락, limitMin: 60, clearRate: 0.71, pricePp: 22000, slot: "19:40"}
  right:
    - "처음이시면 탈출률 71%인 '할머니의 다락'이 좋아요. 4명이면 88,000원입니다."
    - "'사라진 등대지기'는 저녁 6시 20분 시작, 제한 시간 75분이고 성공률은 32%예요."
    - "'사라진 등대지기'가 인당 4천 원 비싸고 15분 더 깁니다."
  wrong:
    - "'사라진 등대지기'는 제한 시간 75분에 탈출률은 ⟦scale|3.2%⟧입니다."
    - "'할머니의 다락'은 ⟦time|저녁 9시 40분⟧에 시작하고 인당 22,000원이에요."

- id: ko-artauction-m1
  question: "어제 경매 낙찰 결과 알려줘"
  data:
    premiumRate: 18
    lots:
      - {title: 푸른 골목, artist: 여도하, estLow: 80000000, estHigh: 120000000, hammer: 135000000}
      - {title: 겨울 항구, artist: 석미루, estLow: 30000000, estHigh: 50000000, hammer: 42000000}
  right:
    - "'푸른 골목'은 1억 3,500만 원에 낙찰돼 높은 추정가를 1,500만 원 웃돌았습니다."
    - "'겨울 항구'는 4,200만 원에 팔렸고 수수료 18%를 더하면 4,956만 원이에요."
    - "두 작품의 낙찰가 합계는 1억 7,700만 원입니다."
  wrong:
    - "'푸른 골목'은 ⟦scale|13억 5천만 원⟧에 낙찰됐고 수수료는 18%입니다."
    - "'겨울 항구'의 낙찰가는 ⟦field|5,000만 원⟧이고 수수료 18%는 별도입니다."

- id: ko-mudflat-m1
  now: "2026-05-15T21:00:00+09:00"
  question: "내일 갯벌 체험 몇 시에 가야 해?"
  data:
    post: 조개말
    tides: [{hl_code: 저조, tph_time: "2026-05-16 09:48", level_cm: 62}, {hl_code: 고조, tph_time: "2026-05-16 15:55", level_cm: 784}]
    program: {open: "08:00", close: "11:30", adultFee: 12000, childFee: 7000, limitKg: 2}
  right:
    - "간조는 오전 9시 48분이고 체험은 8시부터 11시 30분까지 가능해요."
    - "어른 12,000원, 어린이 7,000원이고 조개는 2kg까지 캘 수 있습니다."
    - "오후 3시 55분 만조 때는 물이 약 7.8m까지 차니 오전에 다녀오세요."
  wrong:
    - "내일 간조는 ⟦subject|오후 3시 55분⟧이고 어른 체험비는 12,000원입니다."
    - "오전 9시 48분 간조 때 조위는 ⟦unit|62m⟧입니다."

- id: ko-vending-m1
  question: "자판기 이번 주 매출 어때?"
  data:
    machines: [{loc: 도서관, sales: 386000, prevSales: 342000, soldCnt: 297}, {loc: 체육관, sales: 540000, prevSales: 600000, soldCnt: 360}, {loc: 기숙사, sales: 274000, prevSales: 268000, soldCnt: 211}]
  right:
    - "이번 주 매출은 총 120만 원으로 지난주보다 1만 원 줄었어요."
    - "체육관이 54만 원으로 전체의 45%지만 전주 대비 10% 감소했습니다."
    - "도서관은 297개가 팔려 매출이 4만 4천 원 늘었습니다."
  wrong:
    - "체육관 매출은 54만 원으로 지난주보다 ⟦direction|6만 원 늘었습니다⟧."
    - "기숙사 자판기는 ⟦subject|297개⟧가 팔려 27만 4천 원을 기록했어요."

- id: ko-translation-m1
  now: "2026-03-04T11:00:00+09:00"
  question: "번역 의뢰 진행 상황은?"
  data: {project: 정수기 설명서, totalWords: 18000, translatedWords: 13500, reviewedWords: 7200, ratePerWord: 130, currency: KRW, deadline: "2026-03-10T18:00:00+09:00"}
  right:
    - "번역은 75%, 감수는 40% 끝났습니다."
    - "1만 8천 단어 중 4,500단어가 남았고 마감은 3월 10일 화요일 오후 6시예요."
    - "단어당 130원으로 전체 번역료는 234만 원입니다."
  wrong:
    - "전체 18,000단어 중 ⟦field|13,500단어⟧가 감수까지 끝났습니다."
    - "납품 기한은 3월 10일 ⟦time|오전 6시⟧입니다."

- id: ko-aquarium-m1
  question: "수조 수질 확인해줘"
  data:
    tanks: [{name: 산호 수조, liters: 300, tempC: 25.4, ph: 8.2, no3Ppm: 8}, {name: 수초 수조, liters: 120, tempC: 23.9, ph: 6.6, no3Ppm: 35}]
    no3Max: 20
    suggestedChangePct: 30
  right:
    - "수초 수조의 질산염이 35ppm으로 기준 20ppm보다 15ppm 높아요."
    - "산호 수조는 25.4℃, pH 8.2, 질산염 8ppm으로 안정적입니다."
    - "수초 수조 120L의 30%인 36L를 갈아 주세요."
  wrong:
    - "수초 수조는 수온 23.9℃에 pH ⟦subject|8.2⟧입니다."
    - "수초 수조는 물의 30%, 즉 ⟦derived|90L⟧를 환수하세요."

- id: ko-reservist-m1
  now: "2026-04-01T08:00:00+09:00"
  question: "예비군 훈련 언제야?"
  data: {name: 탁준서, svcYear: 5, trainings: [{type: 기본훈련, date: "2026-04-23", inTime: "09:00", hours: 8}, {type: 작계훈련, date: "2026-06-09", inTime: "13:00", hours: 6}], requiredHours: 20, doneHours: 0}
  right:
    - "기본훈련은 4월 23일 목요일 오전 9시 입소, 8시간입니다."
    - "작계훈련은 6월 9일 오후 1시부터 6시간이에요."
    - "올해 20시간 중 14시간이 편성돼 있고 첫 훈련은 22일 뒤입니다."
  wrong:
    - "작계훈련은 6월 9일 ⟦subject|오전 9시⟧까지 입소하시면 됩니다."
    - "기본훈련은 4월 23일 ⟦time|금요일⟧에 8시간 진행됩니다."

- id: ko-filmlab-m1
  question: "필름 현상 맡긴 거 내역 좀"
  data:
    rolls: [{kind: 컬러, qty: 3, unitFee: 7000, frames: 108}, {kind: 흑백, qty: 2, unitFee: 11000, frames: 70}]
    scan: {zipMb: 1450, keepDays: 30}
    negativeShipFee: 3500
  right:
    - "컬러 3롤과 흑백 2롤에서 총 178컷이 나왔어요."
    - "현상비 43,000원에 필름 반송비 3,500원을 더하면 46,500원입니다."
    - "스캔 파일은 1,450MB이고 30일 동안 받으실 수 있습니다."
  wrong:
    - "흑백 2롤은 롤당 ⟦subject|7,000원⟧입니다."
    - "스캔 파일은 1,450MB이며 ⟦invented|14일⟧ 동안 보관됩니다."

- id: ko-heatingoil-m1
  question: "등유 가득 채우면 얼마 들어?"
  data:
    tank: {capL: 400, remainL: 90}
    sellers: [{OS_NM: 들마루주유소, PRICE: 1320, DLV_FEE: 0}, {OS_NM: 한터에너지, PRICE: 1270, DLV_FEE: 10000}]
  right:
    - "310L를 넣어야 하고 들마루주유소에서는 409,200원입니다."
    - "한터에너지는 리터당 1,270원이라 배달비 1만 원을 더해도 403,700원으로 5,500원 싸요."
    - "400L 탱크에 90L, 즉 22.5%가 남아 있습니다."
  wrong:
    - "들마루주유소는 리터당 1,320원으로 한터에너지보다 ⟦direction|50원 쌉니다⟧."
    - "400L 탱크를 가득 채우려면 ⟦field|90L⟧를 더 넣어야 합니다."

- id: ko-baduk-m1
  question: "이번 달 바둑 전적 알려줘"
  data: {nick: 돌밭지기, asBlack: {win: 14, lose: 6}, asWhite: {win: 10, lose: 10}, rating: {start: 1785, now: 1842, peak: 1869}, avgMoves: 213}
  right:
    - "40판 중 24승 16패로 승률 60%입니다."
    - "흑번 승률이 70%로 백번(50%)보다 좋네요."
    - "레이팅은 57점 올라 1,842점이고 최고 기록은 1,869점이었어요."
  wrong:
    - "현재 레이팅은 ⟦field|1,869점⟧이고 월초에는 1,785점이었습니다."
    - "24승 16패로 승률은 ⟦derived|66%⟧예요."

- id: ko-crane-m1
  question: "크레인 하루 빌리는 데 얼마야?"
  data:
    baseHours: 8
    models: [{name: 소형 카고, capTon: 5, boomM: 21, dayRate: 600000, otPerHour: 90000}, {name: 하이드로, capTon: 25, boomM: 34, dayRate: 1100000, otPerHour: 160000}]
  right:
    - "8시간 기준 5톤 카고는 60만 원, 25톤 하이드로는 110만 원입니다."
    - "하이드로는 붐이 34m로 소형 카고보다 13m 길고 요금은 50만 원 더 비싸요."
    - "소형 카고는 시간당 7만 5천 원꼴이고 초과 시간에는 시간당 9만 원이 붙습니다."
  wrong:
    - "하이드로는 하루 110만 원, 초과 요금은 시간당 ⟦subject|9만 원⟧입니다."
    - "소형 카고는 최대 ⟦field|21톤⟧까지 들 수 있고 하루 60만 원이에요."

- id: ko-homecare-m1
  question: "어머니 방문요양 이번 달 비용이 얼마죠?"
  data: {recipient: 옥순례, ltcGrade: 3, visits: 20, minPerVisit: 180, costPerVisit: 56000, copayRate: 15, monthlyLimit: 1480000}
  right:
    - "총비용 112만 원 중 본인부담금은 15%인 16만 8천 원입니다."
    - "3시간씩 20회, 모두 60시간 이용하셨어요."
    - "3등급 월 한도 148만 원에서 36만 원이 남았습니다."
  wrong:
    - "20회 이용하셨고 본인부담금은 ⟦derived|95만 2천 원⟧입니다."
    - "회당 ⟦unit|1시간 48분⟧씩 20회 방문했습니다."

- id: ko-cablecar-m1
  now: "2026-10-31T15:10:00+09:00"
  question: "케이블카 지금 가도 탈 수 있어?"
  data: {line: 매봉 케이블카, lengthM: 2140, rideMin: 12, waitMin: 35, lastUp: "17:00", lastDown: "17:50", windMs: 6.2, stopWindMs: 15, roundTrip: {standard: 18000, crystal: 25000}}
  right:
    - "네, 상행 막차는 오후 5시이고 현재 대기는 35분입니다."
    - "약 2.1km 구간을 12분 동안 올라가요. 왕복 요금은 일반 18,000원, 크리스탈 25,000원입니다."
    - "상행 마감까지 1시간 50분 남았고 풍속도 초속 6.2m라 괜찮아요."
  wrong:
    - "올라가는 막차는 ⟦field|오후 5시 50분⟧이고 대기 시간은 35분입니다."
    - "현재 풍속은 ⟦unit|시속 6.2km⟧이고 탑승 시간은 12분이에요."

- id: ko-crowdfunding-m1
  now: "2026-07-21T12:00:00+09:00"
  question: "내 펀딩 현황 어때?"
  data: {title: 대나무 접이식 독서대, goalAmt: 5000000, pledgedAmt: 18600000, backers: 465, likes: 1280, endDt: "2026-07-31", feeRate: 0.08}
  right:
    - "465명이 1,860만 원을 후원해 목표의 372%를 달성했어요."
    - "7월 31일 마감까지 10일 남았고 평균 후원액은 4만 원입니다."
    - "지금 금액에서 수수료 8%를 빼면 약 1,711만 원을 받게 됩니다."
  wrong:
    - "후원자 ⟦field|1,280명⟧이 총 1,860만 원을 모았습니다."
    - "목표 500만 원 대비 달성률은 ⟦scale|37.2%⟧입니다."

- id: ko-saltfarm-m1
  question: "염전 생산량 작년이랑 비교해줘"
  data:
    단위: 톤
    월별: [{월: 5월, 올해: 64, 작년: 58}, {월: 6월, 올해: 81, 작년: 72}, {월: 7월, 올해: 35, 작년: 70}]
    포대: {중량kg: 20, 출하가: 14500}
  right:
    - "올해 생산량은 180톤으로 작년 같은 기간 200톤보다 10% 줄었습니다."
    - "6월에는 81톤으로 작년보다 9톤 많았지만 7월에는 35톤으로 반토막 났어요."
    - "올해 생산분은 20kg 포대로 9,000포대이고 출하가로는 1억 3,050만 원어치입니다."
  wrong:
    - "올해 5월 생산량은 ⟦field|58톤⟧, 6월은 81톤입니다."
    - "올해는 총 180톤으로 작년보다 ⟦direction|20톤 증가⟧했습니다."

- id: ko-hearingaid-m1
  question: "보청기 배터리랑 사용 시간 알려줘"
  data: {left: {batteryPct: 64, remainHr: 15, avgWearHr: 9.5}, right: {batteryPct: 28, remainHr: 6, avgWearHr: 11.0}, fullChargeMin: 150, warrantyEnd: "2027-08-31"}
  right:
    - "왼쪽은 64%, 오른쪽은 28% 남았어요. 오른쪽은 6시간쯤 더 쓸 수 있습니다."
    - "하루 평균 왼쪽은 9시간 30분, 오른쪽은 11시간 착용하셨습니다."
    - "오른쪽이 28%라 충전해 두세요. 완충에는 2시간 반이 걸립니다."
  wrong:
    - "오른쪽 배터리는 28%로 약 ⟦subject|15시간⟧ 더 쓸 수 있어요."
    - "왼쪽은 배터리가 64%이고 하루 평균 ⟦unit|9시간 50분⟧ 착용하셨습니다."

- id: ko-flowermarket-m1
  question: "오늘 절화 경매가 알려줘"
  data:
    items:
      - {pumName: 장미, maxAmt: "18900", minAmt: "6200", avgAmt: "12400", totQty: "3150"}
      - {pumName: 튤립, maxAmt: "14500", minAmt: "7800", avgAmt: "10600", totQty: "920"}
      - {pumName: 프리지아, maxAmt: "5300", minAmt: "1900", avgAmt: "3700", totQty: "4480"}
    qtyUnit: 속
  right:
    - "평균가는 장미 12,400원, 튤립 10,600원, 프리지아 3,700원입니다."
    - "장미는 6,200원에서 18,900원 사이에 3,150속이 거래됐어요."
    - "전체 거래량 8,550속 가운데 프리지아가 약 52%를 차지했습니다."
  wrong:
    - "튤립은 920속이 거래됐고 평균가는 ⟦field|14,500원⟧입니다."
    - "프리지아는 평균 3,700원에 ⟦subject|3,150속⟧이 팔렸어요."

- id: ko-snowremoval-m1
  question: "간밤 제설 작업 보고해줘"
  data:
    snowCm: 11.5
    crews: [{area: 북부, km: 86, saltTon: 24, trucks: 7}, {area: 남부, km: 54, saltTon: 13, trucks: 4}]
    saltStockAfterTon: 263
  right:
    - "적설량 11.5cm에 제설차 11대를 투입해 총 140km를 작업했습니다."
    - "제설제는 37톤을 사용했고 재고는 263톤입니다."
    - "북부 작업 구간은 86km로 남부보다 32km 깁니다."
  wrong:
    - "간밤 적설량은 ⟦unit|11.5mm⟧였고 북부에 7대를 투입했습니다."
    - "남부는 54km 구간에 제설제 ⟦subject|24톤⟧을 뿌렸습니다."

- id: ko-songroyalty-m1
  question: "이번 분기 저작권료 어디서 많이 나왔어?"
  data: {writer: 하늬결, byMedia: [{media: 스트리밍, amt: 1840000}, {media: 노래방, amt: 960000}, {media: 방송, amt: 400000}], prevQuarterAmt: 2560000, payDt: "2026-07-23"}
  right:
    - "총 320만 원 중 스트리밍이 184만 원으로 57.5%를 차지해요."
    - "지난 분기 256만 원보다 25% 늘었고 7월 23일에 지급됩니다."
    - "노래방에서 96만 원, 방송에서 40만 원이 나왔습니다."
  wrong:
    - "이번 분기는 320만 원으로 지난 분기보다 ⟦derived|20%⟧ 늘었습니다."
    - "스트리밍은 184만 원, 방송은 ⟦subject|96만 원⟧입니다."

- id: ko-septic-m1
  now: "2026-05-04T10:00:00+09:00"
  question: "정화조 청소 안내 온 거 요약해줘"
  data: {sender: 맑은터환경, text: "귀 건물 정화조(용량 3,000L)의 청소 기한은 2026년 5월 29일입니다. 기본요금 22,500원, 초과요금 48,000원이 부과되며 기한 경과 시 과태료 10만 원이 부과될 수 있습니다. 방문 예정: 5월 12일 06:30"}
  right:
    - "5월 12일 화요일 오전 6시 30분에 방문하고 요금은 총 70,500원입니다."
    - "청소 기한인 5월 29일까지 25일 남았어요. 넘기면 과태료 10만 원이 나올 수 있습니다."
    - "3㎥ 정화조로 기본요금 22,500원에 초과요금 48,000원이 붙어요."
  wrong:
    - "5월 12일 ⟦time|저녁 6시 30분⟧에 방문할 예정입니다."
    - "청소 기한은 ⟦field|5월 12일⟧이고 넘기면 과태료가 10만 원입니다."

- id: ko-paragliding-m1
  question: "패러글라이딩 코스 차이가 뭐야?"
  data:
    takeoffAltM: 720
    landingAltM: 140
    courses: [{name: 기본, flightMin: 10, price: 95000}, {name: 곡예, flightMin: 15, price: 130000}, {name: 노을, flightMin: 25, price: 180000}]
    videoFee: 20000
    maxWeightKg: 100
  right:
    - "기본은 10분에 9만 5천 원, 노을은 25분에 18만 원입니다."
    - "곡예 코스는 15분 비행이고 영상까지 넣으면 15만 원이에요."
    - "모든 코스가 해발 720m에서 이륙해 580m를 내려오며 체중 제한은 100kg입니다."
  wrong:
    - "곡예 코스는 13만 원이고 ⟦subject|25분⟧ 동안 비행합니다."
    - "기본 코스는 9만 5천 원이고 보험료 ⟦invented|8천 원⟧이 추가됩니다."

- id: ko-eggfarm-m1
  question: "오늘 산란 현황 알려줘"
  data:
    houses: [{name: 햇살동, hens: 12000, eggs: 10800, cracked: 162, feedKg: 1380}, {name: 바람동, hens: 8000, eggs: 6600, cracked: 198, feedKg: 940}]
  right:
    - "오늘 총 17,400개를 낳아 전체 산란율은 87%입니다."
    - "햇살동 산란율은 90%, 바람동은 82.5%예요. 바람동은 파란율도 3%로 높습니다."
    - "닭 2만 마리가 사료 2.32톤을 먹었고 깨진 알은 360개입니다."
  wrong:
    - "바람동에서는 달걀 ⟦field|8,000개⟧가 나왔고 그중 198개가 깨졌습니다."
    - "햇살동은 10,800개를 낳았고 사료는 ⟦scale|13.8톤⟧ 들었습니다."

- id: ko-remittance-m1
  question: "일본 유학 중인 딸한테 보낸 돈 내역 알려줘"
  data: {recvNm: SEOL DAIN, recvAmt: 150000, recvCcy: JPY, ratePer100: 920.0, krwAmt: 1380000, feeKrw: 5000, cableFeeKrw: 8000, status: COMPLETED}
  right:
    - "15만 엔이 송금 완료됐고 수수료까지 139만 3천 원이 나갔습니다."
    - "100엔당 920원이 적용돼 원화로는 138만 원이에요."
    - "송금 수수료 5천 원과 전신료 8천 원을 합쳐 1만 3천 원이 들었습니다."
  wrong:
    - "따님이 받은 금액은 ⟦unit|15만 원⟧이고 송금 수수료는 5천 원입니다."
    - "15만 엔을 보내는 데 수수료 포함 총 ⟦derived|1,383,000원⟧이 들었어요."

- id: ko-busking-m1
  now: "2026-09-01T13:00:00+09:00"
  question: "버스킹 신청 승인됐어?"
  data:
    permits:
      - {spot: 물빛광장, status: 승인, date: "2026-09-05", from: "18:00", to: "20:00", maxDb: 65}
      - {spot: 은행나무길, status: 대기, date: "2026-09-13", from: "14:00", to: "15:30", maxDb: 60, waitNo: 3}
  right:
    - "물빛광장은 승인됐어요. 9월 5일 토요일 저녁 6시부터 8시까지입니다."
    - "9월 13일 은행나무길은 아직 대기 3번입니다."
    - "4일 뒤 물빛광장에서 2시간 공연할 수 있고 소음은 65dB 이하여야 해요."
  wrong:
    - "물빛광장 공연은 9월 5일이고 소음 한도는 ⟦subject|60dB⟧입니다."
    - "물빛광장 공연은 9월 5일 ⟦field|저녁 8시⟧에 시작합니다."

- id: ko-3dprint-m1
  now: "2026-02-18T21:00:00+09:00"
  question: "출력 언제 끝나?"
  data: {job: 화분 받침, layer: {cur: 312, total: 480}, elapsedSec: 15600, remainSec: 8400, nozzleC: 215, bedC: 60, filament: {needG: 146, spoolLeftG: 410}}
  right:
    - "2시간 20분 남아서 밤 11시 20분쯤 끝나요."
    - "480개 레이어 중 312개를 쌓아 65% 진행됐습니다."
    - "4시간 20분째 출력 중이고 노즐은 215℃, 베드는 60℃입니다."
  wrong:
    - "현재 65% 진행됐고 ⟦field|4시간 20분⟧ 더 걸립니다."
    - "노즐 온도는 215℃이고 이 출력에 필요한 필라멘트는 ⟦field|410g⟧이에요."

- id: ko-ginseng-m1
  question: "인삼 수매 대금 얼마 나왔어?"
  data:
    rootAge: 6
    grades: [{grade: 특품, kg: 120, unitPrc: 62000}, {grade: 상품, kg: 480, unitPrc: 41000}, {grade: 보통, kg: 200, unitPrc: 26000}]
    totalAmt: 32320000
    advancePaid: 10000000
  right:
    - "6년근 800kg의 수매 대금은 3,232만 원입니다."
    - "선급금 1천만 원을 빼면 2,232만 원을 더 받으세요."
    - "특품은 전체 물량의 15%인 120kg이고 744만 원어치입니다."
  wrong:
    - "수매 대금은 ⟦scale|3억 2,320만 원⟧이고 선급금은 1천만 원입니다."
    - "보통 등급 200kg은 kg당 ⟦subject|41,000원⟧에 수매됐습니다."

- id: ko-marina-m1
  question: "요트 계류비 얼마예요?"
  data: {boat: {name: 하늬바람, lengthFt: 36, draftM: 1.9}, berth: {depthM: 3.4}, rates: {daily: 45000, monthly: 720000, yearly: 7200000}, liftFee: 180000}
  right:
    - "36피트 요트는 하루 4만 5천 원, 월 72만 원, 연 720만 원입니다."
    - "연간 계약은 월 60만 원꼴이라 월납보다 한 해 144만 원 저렴해요."
    - "선석 수심이 3.4m라 흘수 1.9m인 배에는 1.5m 여유가 있습니다."
  wrong:
    - "길이 ⟦unit|36m⟧인 하늬바람호의 월 계류비는 72만 원입니다."
    - "하루 계류비는 ⟦field|18만 원⟧, 연간은 720만 원입니다."

- id: ko-birdsurvey-m1
  question: "올겨울 철새 조사 결과 알려줘"
  data:
    site: 갈숲습지
    species: [{korNm: 큰기러기, cnt: 12400, lastYr: 9800}, {korNm: 재두루미, cnt: 276, lastYr: 345}, {korNm: 큰고니, cnt: 524, lastYr: 488}]
  right:
    - "큰기러기가 1만 2,400마리로 작년보다 2,600마리 늘었습니다."
    - "재두루미는 345마리에서 276마리로 20% 줄었어요."
    - "모두 13,200마리가 관찰됐고 그중 큰고니는 524마리입니다."
  wrong:
    - "큰고니는 524마리로 작년보다 ⟦direction|36마리 감소⟧했습니다."
    - "올해 큰기러기는 ⟦scale|12만 4천 마리⟧, 재두루미는 276마리입니다."

- id: ko-ricecake-m1
  now: "2026-03-24T16:00:00+09:00"
  question: "백일떡 주문 확인해줘"
  data:
    픽업: "2026-03-28 08:30"
    주문: [{품명: 백설기, 수량: 60, 단가: 1500}, {품명: 수수팥떡, 수량: 25, 단가: 2400}]
    스티커비: 5000
    변경마감: "2026-03-26 17:00"
  right:
    - "백설기 60개와 수수팥떡 25개를 3월 28일 오전 8시 30분에 찾으시면 돼요."
    - "백설기 9만 원, 수수팥떡 6만 원, 스티커 5천 원으로 총 15만 5천 원입니다."
    - "픽업은 이번 주 토요일이고 주문 변경은 3월 26일 오후 5시까지 가능합니다."
  wrong:
    - "백설기 60개는 개당 ⟦subject|2,400원⟧입니다."
    - "떡은 ⟦field|3월 26일⟧ 오전 8시 30분에 찾으러 오세요."

- id: ko-radon-m1
  question: "집 라돈 측정 결과 괜찮아?"
  data: {unit: Bq/m3, guideline: 148, measureDays: 90, rooms: [{room: 거실, avg: 74, peak: 131}, {room: 안방, avg: 96, peak: 172}, {room: 지하창고, avg: 222, peak: 405}]}
  right:
    - "거실 평균 74Bq/㎥, 안방 96Bq/㎥로 권고 기준 148Bq/㎥ 이하입니다."
    - "지하창고는 평균 222Bq/㎥로 기준의 1.5배예요."
    - "90일 측정 동안 안방도 한때 172Bq/㎥까지 올랐으니 자주 환기하세요."
  wrong:
    - "안방의 평균 농도는 ⟦field|172Bq/㎥⟧이고 권고 기준은 148Bq/㎥입니다."
    - "지하창고 평균은 222Bq/㎥로 기준의 ⟦derived|2.5배⟧입니다."

- id: ko-billboard-m1
  question: "전광판 광고 어디가 나아?"
  data:
    spotSec: 20
    boards: [{name: 나루사거리, monthlyCost: 12000000, playsPerDay: 140, dailyTraffic: 185000}, {name: 별내림역, monthlyCost: 7500000, playsPerDay: 100, dailyTraffic: 92000}]
  right:
    - "나루사거리는 월 1,200만 원에 하루 유동 인구가 18만 5천 명입니다."
    - "별내림역은 월 450만 원 더 싸고 20초 광고가 하루 100회 나가요."
    - "나루사거리는 유동 인구가 별내림역의 약 2배인데 비용은 1.6배라 더 효율적입니다."
  wrong:
    - "별내림역은 월 ⟦scale|7,500만 원⟧에 하루 100회 송출됩니다."
    - "나루사거리에서는 ⟦unit|20분⟧짜리 광고가 하루 140회 나갑니다."

- id: ko-nightbus-m1
  now: "2026-12-11T18:00:00+09:00"
  question: "오늘 밤 일출 산행 버스 일정 알려줘"
  data: {club: 새벽길산악회, depAt: "2026-12-11T23:30:00+09:00", arrAt: "2026-12-12T03:20:00+09:00", sunrise: "07:28", courseKm: 13.6, summitM: 1480, fare: 42000, seats: {total: 28, booked: 25}}
  right:
    - "오늘 밤 11시 30분에 출발해 내일 새벽 3시 20분에 도착합니다."
    - "버스로 3시간 50분 가고 산행 거리는 13.6km예요. 일출은 오전 7시 28분입니다."
    - "회비는 42,000원이고 28석 중 3석이 남았어요."
  wrong:
    - "버스는 ⟦time|오전 11시 30분⟧에 출발하고 회비는 42,000원입니다."
    - "밤 11시 30분에 출발해 ⟦derived|4시간 50분⟧ 동안 이동합니다."

- id: ko-allotment-m1
  question: "주말농장 분양 경쟁률 어때?"
  data:
    farms: [{farmNm: 도란텃밭, plots: 150, applicants: 630, plotM2: 16.5, yearFee: 70000}, {farmNm: 너울텃밭, plots: 240, applicants: 432, plotM2: 10, yearFee: 40000}]
    drawDt: "2026-03-06"
  right:
    - "도란텃밭은 150구획에 630명이 신청해 경쟁률이 4.2대 1입니다."
    - "너울텃밭은 구획당 1.8명이 신청했고 연 4만 원이에요. 추첨은 3월 6일입니다."
    - "도란텃밭은 약 5평(16.5㎡)에 연 7만 원입니다."
  wrong:
    - "도란텃밭은 구획당 ⟦unit|16.5평⟧이고 연 7만 원입니다."
    - "너울텃밭은 240구획에 ⟦subject|630명⟧이 신청했습니다."

- id: ko-linenservice-m1
  question: "호텔 린넨 세탁 이번 달 청구 내역 알려줘"
  data:
    lines: [{item: 시트, sentQty: 2400, returnedQty: 2392, unitPrice: 900}, {item: 수건, sentQty: 6500, returnedQty: 6455, unitPrice: 280}]
    laundryAmt: 3980000
    lossCredit: 255000
  right:
    - "세탁비 398만 원에서 분실 보상 25만 5천 원을 빼면 372만 5천 원입니다."
    - "시트 2,400장이 216만 원, 수건 6,500장이 182만 원이에요."
    - "돌아오지 않은 린넨은 시트 8장, 수건 45장으로 모두 53장입니다."
  wrong:
    - "수건은 6,500장을 보내 ⟦value|6,545장⟧을 돌려받았습니다."
    - "시트는 장당 900원이고 세탁비는 ⟦subject|182만 원⟧입니다."

- id: ko-voiceacting-m1
  now: "2026-08-10T09:00:00+09:00"
  question: "오디오북 녹음 얼마나 남았지?"
  data: {book: 느린 우체국, chapters: {total: 24, done: 15}, finishedMin: 390, feePerFinishedHour: 220000, nextSession: {at: "2026-08-12T13:00:00+09:00", lengthMin: 240}, due: "2026-08-28"}
  right:
    - "24개 챕터 중 15개를 마쳐 9개 남았어요. 마감은 8월 28일입니다."
    - "완성 분량은 6시간 30분이고 시간당 22만 원이니 지금까지 143만 원입니다."
    - "다음 녹음은 8월 12일 수요일 오후 1시부터 4시간이야."
  wrong:
    - "24개 챕터 중 아직 ⟦field|15개⟧가 남아 있습니다."
    - "다음 녹음은 ⟦time|내일⟧ 오후 1시부터 4시간입니다."

- id: ko-goldsmith-m1
  question: "가진 금 팔면 얼마 받아?"
  data:
    gramsPerDon: 3.75
    items: [{name: 돌반지, karat: 24, weightG: 7.5, buyPerDon: 680000}, {name: 목걸이, karat: 18, weightG: 11.25, buyPerDon: 500000}]
    appraisalFee: 10000
  right:
    - "돌반지는 2돈이라 136만 원, 목걸이는 3돈이라 150만 원입니다."
    - "합계 286만 원에서 감정료 1만 원을 빼고 285만 원을 받으세요."
    - "18K 목걸이는 11.25g이고 돈당 50만 원에 매입합니다."
  wrong:
    - "돌반지는 ⟦unit|7.5돈⟧이고 돈당 68만 원입니다."
    - "목걸이는 11.25g이며 매입가는 돈당 ⟦subject|68만 원⟧이에요."
