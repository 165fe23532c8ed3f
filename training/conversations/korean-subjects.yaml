# Model-written and model-labelled.

- id: ko-kimjang-d6
  question: "김장하려고 절임배추 60kg 주문할 건데 어디가 나아?"
  data:
    total: 3
    items:
      - {productNo: 8820417, seller: 해남 땅끝농원, boxKg: 20, salePrice: 42900, deliveryFeePerBox: 0, firstShipDate: "2026-11-16", reviewCount: 5218}
      - {productNo: 8831952, seller: 괴산 산막이농장, boxKg: 20, salePrice: 39500, deliveryFeePerBox: 5000, firstShipDate: "2026-11-09", reviewCount: 1874}
      - {productNo: 8840066, seller: 평창 고랭지마을, boxKg: 10, salePrice: 27800, deliveryFeePerBox: 0, firstShipDate: "2026-11-03", reviewCount: 642}
  right:
    - "해남 땅끝농원이 가장 저렴해요. 20kg 한 상자에 42,900원이고 무료 배송이라 3상자면 128,700원입니다. 괴산은 상자 값은 39,500원으로 싸지만 상자마다 배송비 5,000원이 붙어 총 133,500원이에요."
    - |
      | 판매처 | 필요 수량 | 배송비 포함 합계 | 첫 출고 |
      |---|---|---|---|
      | 해남 땅끝농원 | 3상자 | 128,700원 | 11/16 |
      | 괴산 산막이농장 | 3상자 | 133,500원 | 11/9 |
      | 평창 고랭지마을 | 6상자 | 166,800원 | 11/3 |
    - "일찍 담그실 거면 11월 3일부터 출고하는 평창이 맞는데, kg당 2,780원으로 비싼 편이에요. 해남은 kg당 2,145원이고 후기도 5,200개가 넘습니다."
  wrong:
    - "해남 땅끝농원은 한 상자 42,900원이고 ⟦subject|11월 9일⟧부터 출고합니다."
    - "평창은 10kg에 27,800원이라 60kg을 사면 ⟦derived|83,400원⟧이에요."
    - "괴산 산막이농장은 20kg 한 상자에 ⟦value|35,900원⟧이고 배송비 5,000원은 별도예요."

- id: ko-glasses-d6
  question: "안경 견적 받은 거랑 검안 결과 정리해 줘"
  data:
    refraction:
      measured_on: "2026-04-11"
      right_eye: {sph: -4.25, cyl: -0.75, axis: 170}
      left_eye: {sph: -3.50, cyl: -1.25, axis: 15}
      pd_mm: 63
    frame: {model: 티타늄 라운드, price_krw: 89000, weight_g: 11}
    lens_options:
      - {index: "1.60", pair_price_krw: 55000, edge_thickness_mm: 4.8}
      - {index: "1.67", pair_price_krw: 98000, edge_thickness_mm: 4.1}
      - {index: "1.74", pair_price_krw: 185000, edge_thickness_mm: 3.7}
    pickup_on: "2026-04-15"
  right:
    - "근시 도수는 오른쪽 -4.25, 왼쪽 -3.50으로 오른쪽이 0.75디옵터 더 높아요. 테 89,000원에 굴절률 1.67 렌즈 98,000원을 더하면 187,000원이고, 4월 15일에 찾으실 수 있습니다."
    - |
      테 포함 가격입니다.

      - **1.60 렌즈**: 14만 4천 원, 가장자리 두께 4.8mm
      - **1.67 렌즈**: 18만 7천 원, 4.1mm
      - **1.74 렌즈**: 27만 4천 원, 3.7mm
    - "1.74 렌즈는 1.67보다 8만 7천 원 비싼데 두께는 0.4mm만 얇아져요. 굳이 올리실 필요는 없어 보입니다."
  wrong:
    - "왼쪽 눈은 근시 -3.50, 난시 ⟦subject|-0.75⟧이고 동공 간 거리는 63mm예요."
    - "테 89,000원에 1.60 렌즈 55,000원을 더하면 모두 ⟦derived|154,000원⟧입니다."
    - "티타늄 테는 무게가 11g이고, 완성된 안경은 ⟦date|4월 18일⟧에 찾으시면 돼요."

- id: ko-golf-d6
  now: "2026-05-12T21:00:00+09:00"
  question: "이번 토요일 4명 라운드, 1인당 얼마씩 들어?"
  data:
    playDate: "20260516"
    teeTimes:
      - {ccName: 솔뫼CC, teeOff: "06:42", holes: 18, greenFee: 189000, cartFeeTeam: 100000, caddieFeeTeam: 150000, distKm: 58}
      - {ccName: 레이크힐GC, teeOff: "12:27", holes: 18, greenFee: 235000, cartFeeTeam: 120000, caddieFeeTeam: 160000, distKm: 34}
      - {ccName: 청람밸리, teeOff: "17:15", holes: 18, greenFee: 149000, cartFeeTeam: 90000, caddieFeeTeam: 0, distKm: 81}
  right:
    - "청람밸리가 가장 싸요. 그린피 149,000원에 카트비 9만 원을 넷이 나눈 22,500원을 더해 1인 171,500원입니다. 다만 오후 5시 15분 티오프이고 81km 떨어져 있어요."
    - |
      5월 16일(토) 기준입니다.

      | 골프장 | 티오프 | 그린피 | 카트·캐디(1인) | 1인 합계 |
      |---|---|---|---|---|
      | 솔뫼CC | 06:42 | 189,000 | 62,500 | 251,500 |
      | 레이크힐GC | 12:27 | 235,000 | 70,000 | 305,000 |
      | 청람밸리 | 17:15 | 149,000 | 22,500 | 171,500 |
    - "가까운 곳은 34km 거리의 레이크힐인데 1인당 30만 원이 조금 넘어요. 솔뫼는 25만 원 정도로, 그린피가 레이크힐보다 4만 6천 원 쌉니다."
  wrong:
    - "솔뫼CC는 오전 6시 42분 티오프이고 캐디피는 팀당 ⟦field|10만 원⟧입니다."
    - "레이크힐 그린피는 235,000원으로 솔뫼보다 ⟦direction|46,000원⟧ 저렴해요."
    - "청람밸리는 그린피 149,000원이고 ⟦value|오후 7시 15분⟧에 티오프합니다."

- id: ko-bowling-d6
  question: "어제 볼링 기록 어땠어?"
  data:
    center: 한빛볼링센터
    lane: 14
    games:
      - {game: 1, score: 148, strikes: 2, spares: 4}
      - {game: 2, score: 192, strikes: 5, spares: 3}
      - {game: 3, score: 167, strikes: 3, spares: 4}
    season_avg_before: 156
    personal_best: 214
    charges: {per_game: 5500, shoes: 2000}
  right:
    - "3게임 합계 507점, 평균 169점으로 시즌 평균 156점보다 13점 높았어요. 두 번째 게임이 192점으로 제일 좋았고 스트라이크도 5개 나왔습니다."
    - |
      - 1게임: 148점 (스트라이크 2, 스페어 4)
      - 2게임: 192점 (스트라이크 5, 스페어 3)
      - 3게임: 167점 (스트라이크 3, 스페어 4)

      비용은 게임비 16,500원과 대화료 2,000원을 합쳐 18,500원이에요.
    - "어제 최고 점수는 개인 기록 214점에 22점 모자랐어요. 스트라이크는 모두 10개였습니다."
  wrong:
    - "148점, 192점, 167점을 쳐서 평균은 ⟦derived|174점⟧이에요."
    - "마지막 게임은 167점으로 두 번째 게임보다 ⟦direction|25점⟧ 올랐어요."
    - "어제 가장 잘 친 게임은 ⟦field|214점⟧이었고, 그 게임에서 스트라이크가 5개 나왔어요."

- id: ko-hiking-d6
  question: "운봉산 초보가 갈 만한 코스 알려줘"
  data:
    mntnNm: 운봉산
    mntnHeightM: 874
    courses:
      - {courseNm: 약수터길, lengthM: 3400, upMin: 110, downMin: 80, elevGainM: 465, grade: 쉬움}
      - {courseNm: 칼바위능선, lengthM: 5200, upMin: 185, downMin: 140, elevGainM: 730, grade: 어려움}
      - {courseNm: 용소계곡길, lengthM: 4600, upMin: 145, downMin: 105, elevGainM: 590, grade: 보통}
    lengthBasis: 편도
    entryCutoff: "14:00"
  right:
    - "약수터길을 추천해요. 편도 3.4km로 올라가는 데 1시간 50분, 내려오는 데 1시간 20분이라 왕복 3시간 10분이면 됩니다. 입산은 오후 2시까지예요."
    - |
      | 코스 | 편도 | 왕복 시간 | 상승 고도 |
      |---|---|---|---|
      | 약수터길 | 3.4km | 3시간 10분 | 465m |
      | 용소계곡길 | 4.6km | 4시간 10분 | 590m |
      | 칼바위능선 | 5.2km | 5시간 25분 | 730m |
    - "정상은 해발 874m예요. 칼바위능선은 오르는 데만 3시간 넘게 걸리니 피하시고, 왕복 6.8km인 약수터길로 가세요."
  wrong:
    - "약수터길은 편도 ⟦scale|34km⟧이고 오르는 데 1시간 50분 걸려요."
    - "용소계곡길은 편도 4.6km, 올라가는 데 ⟦unit|1시간 45분⟧ 걸립니다."
    - "운봉산 정상은 해발 ⟦field|730m⟧이고 입산은 오후 2시에 마감돼요."

- id: ko-bikeshare-d6
  now: "2026-09-18T08:12:00+09:00"
  question: "근처에 공공자전거 있어? 내 이용권은 언제까지야?"
  data:
    rentBikeStatus:
      list_total_count: 3
      row:
        - {stationName: 망원역 앞, rackTotCnt: "20", parkingBikeTotCnt: "2", distanceM: 140}
        - {stationName: 구민체육센터, rackTotCnt: "15", parkingBikeTotCnt: "11", distanceM: 380}
        - {stationName: 한강공원 입구, rackTotCnt: "40", parkingBikeTotCnt: "27", distanceM: 920}
    myPass: {type: 정기권, freeMinutesPerRide: 60, expires: "2026-09-30", overFee: {everyMin: 5, won: 200}}
  right:
    - "140m 거리의 망원역 앞에는 2대뿐이라, 380m 떨어진 구민체육센터(11대)가 안전해요. 이용권은 9월 30일까지로 12일 남았습니다."
    - |
      1. 망원역 앞: 2대, 140m
      2. 구민체육센터: 11대, 380m
      3. 한강공원 입구: 27대, 920m

      한 번에 1시간까지 탈 수 있고, 넘기면 5분마다 200원이 붙어요.
    - "주변 대여소 3곳에 모두 40대가 있어요. 정기권은 이달 30일에 끝나고, 기본 시간을 20분 넘기면 800원을 더 내야 해요."
  wrong:
    - "구민체육센터 대여소는 380m 거리이고 지금 자전거가 ⟦field|15대⟧ 남아 있어요."
    - "정기권은 ⟦date|10월 30일⟧까지 쓸 수 있고, 한 번에 60분까지 추가 요금이 없어요."
    - "초과 요금은 5분마다 200원이라 30분을 넘기면 ⟦derived|1,500원⟧이 나와요."

- id: ko-lotto-d6
  question: "이번 회차 로또 당첨금 얼마야? 내 건 됐어?"
  data:
    drwNo: 1231
    drwNoDate: "2026-07-04"
    totSellamnt: 118472635000
    prizes:
      - {rank: 1, winners: 12, amountEach: 2345871250}
      - {rank: 2, winners: 84, amountEach: 55854078}
      - {rank: 3, winners: 3172, amountEach: 1479112}
      - {rank: 4, winners: 158340, amountEach: 50000}
      - {rank: 5, winners: 2641905, amountEach: 5000}
    myTicket: {games: 10, paid: 10000, wins: [{rank: 4, count: 1}, {rank: 5, count: 2}], claimBy: "2027-07-05"}
  right:
    - "1231회 1등은 12명이고 각각 약 23억 4,587만 원을 받아요. 고객님은 4등 1게임, 5등 2게임에 당첨돼 모두 6만 원입니다."
    - |
      | 등수 | 당첨자 | 1인당 당첨금 |
      |---|---|---|
      | 1등 | 12명 | 약 23.5억 원 |
      | 2등 | 84명 | 약 5,585만 원 |
      | 3등 | 3,172명 | 약 148만 원 |
    - "만 원어치 사서 6만 원이 됐으니 5만 원 이득이에요. 2027년 7월 5일까지 찾으시면 됩니다. 이번 회차 판매액은 약 1,185억 원이었어요."
  wrong:
    - "1등은 12명, 당첨금은 1인당 약 ⟦scale|234억 원⟧입니다."
    - "2등은 ⟦subject|3,172명⟧이 나와 각각 약 5,585만 원을 받아요."
    - "4등 1게임과 5등 2게임이 맞아서 받으실 돈은 총 ⟦derived|55,000원⟧이에요."

- id: ko-blooddonation-d6
  now: "2026-03-20T13:00:00+09:00"
  question: "나 헌혈 몇 번 했고 다음은 언제 가능해?"
  data:
    donor:
      counts: {whole_blood: 17, plasma: 6, platelet: 3}
      last: {date: "2026-02-14", type: 전혈, volume_ml: 400, hemoglobin_g_dl: 14.6, alt_iu_l: 22, bp: "118/76"}
      next_eligible: "2026-04-11"
      next_award: {name: 은장, required_count: 30}
  right:
    - "지금까지 전혈 17회, 혈장 6회, 혈소판 3회로 총 26회 하셨어요. 다음 헌혈은 4월 11일부터 가능하니 22일 남았습니다."
    - |
      **마지막 헌혈 (2월 14일)**
      - 전혈 400mL
      - 혈색소 14.6g/dL
      - 혈압 118/76

      그날로부터 8주 뒤인 4월 11일부터 다시 하실 수 있어요.
    - "은장 기준인 30회까지 딱 네 번 남았어요! 약 3주 뒤부터 다시 헌혈할 수 있습니다."
  wrong:
    - "마지막 헌혈은 2월 14일이었고 다음은 ⟦date|4월 14일⟧부터 가능해요."
    - "전혈 17회, 혈장 ⟦field|3회⟧를 하셨고 은장 기준은 30회예요."
    - "지난번에 전혈 400mL를 하셨고, 그때 맥박은 분당 ⟦invented|68회⟧였어요."

- id: ko-airquality-d6
  now: "2026-03-25T15:20:00+09:00"
  question: "지금 미세먼지 어때? 환기해도 돼?"
  data:
    response:
      header: {resultCode: "00"}
      body:
        stationName: 송파구
        items:
          - {dataTime: "2026-03-25 15:00", pm10Value: "74", pm25Value: "41", o3Value: "0.052"}
          - {dataTime: "2026-03-25 12:00", pm10Value: "98", pm25Value: "57", o3Value: "0.044"}
          - {dataTime: "2026-03-25 09:00", pm10Value: "126", pm25Value: "82", o3Value: "0.021"}
        badFrom: {pm10: 81, pm25: 36}
  right:
    - "오후 3시 기준 미세먼지는 74㎍/㎥로 보통이지만 초미세먼지가 41㎍/㎥로 아직 나쁨이에요. 나쁨 기준인 36보다 5 높으니 환기는 짧게만 하세요."
    - |
      | 시각 | PM10 | PM2.5 |
      |---|---|---|
      | 09시 | 126 | 82 |
      | 12시 | 98 | 57 |
      | 15시 | 74 | 41 |

      초미세먼지는 6시간 만에 50% 줄었어요.
    - "미세먼지는 오전 9시보다 52㎍/㎥ 낮아졌어요. 반대로 오존은 0.021ppm에서 0.052ppm으로 올랐습니다."
  wrong:
    - "오후 3시 현재 초미세먼지는 ⟦field|74㎍/㎥⟧로 나쁨 수준이에요."
    - "초미세먼지는 지금 41㎍/㎥로, 정오보다 ⟦direction|16㎍/㎥⟧ 높아졌어요."
    - "현재 미세먼지는 74㎍/㎥, 오존은 ⟦scale|0.52ppm⟧입니다."

- id: ko-flowers-d6
  question: "어버이날 양가에 꽃바구니 하나씩 보내려는데 얼마야?"
  contract:
    locale: ko-KR
    subject: [title]
    fields:
      price: {kind: money, unit: KRW, labels: [판매가, 가격]}
      listPrice: {kind: money, unit: KRW, labels: [정가]}
      supplyCost: {kind: money, unit: KRW, speakable: false}
  data:
    delivery: {date: "2026-05-08", feePerAddress: 6000, orderBy: "2026-05-06T18:00:00+09:00"}
    goods:
      - {title: 카네이션 바구니, listPrice: 65000, price: 52000, supplyCost: 31400, stems: 20}
      - {title: 작약 바구니, listPrice: 90000, price: 81000, supplyCost: 48700, stems: 12}
      - {title: 용돈 꽃상자, listPrice: 45000, price: 45000, supplyCost: 22300, stems: 8}
  right:
    - "카네이션 바구니가 정가 65,000원에서 20% 할인된 52,000원이에요. 배송비 6,000원씩을 더해 두 곳에 보내면 116,000원입니다."
    - |
      배송비까지 넣은 양가 합계예요.
      - 용돈 꽃상자(8송이): 102,000원
      - 카네이션 바구니(20송이): 116,000원
      - 작약 바구니(12송이): 174,000원
    - "작약 바구니는 9천 원 할인해 8만 1천 원이에요. 5월 8일에 받으시려면 5월 6일 오후 6시까지 주문하세요."
  wrong:
    - "카네이션 바구니는 할인된 판매가가 ⟦field|65,000원⟧이고 20송이가 들어가요."
    - "작약 바구니는 정가 90,000원에서 ⟦derived|15%⟧ 할인된 81,000원입니다."
    - "용돈 꽃상자는 45,000원이고, 주문 마감은 ⟦date|5월 7일⟧ 오후 6시예요."

- id: ko-webtoon-d6
  question: "'달빛 서고' 남은 회차 다 보려면 코인 얼마나 필요해?"
  data:
    series: {title: 달빛 서고, total_episodes: 142, read_episodes: 118, rent_coins: 3, own_coins: 5, rent_hours: 72}
    wallet: {paid_coins: 14, bonus_coins: 8, bonus_expires_at: "2026-08-31"}
    packs:
      - {coins: 50, krw: 5000}
      - {coins: 100, krw: 9500}
      - {coins: 300, krw: 27000}
  right:
    - "남은 건 24화예요. 대여하면 회당 3코인씩 72코인이 필요한데 지금 22코인이 있으니, 5,000원짜리 50코인 팩 하나면 딱 맞습니다."
    - |
      | 방식 | 회당 | 24화 전체 | 부족분 |
      |---|---|---|---|
      | 대여 | 3코인 | 72코인 | 50코인 |
      | 소장 | 5코인 | 120코인 | 98코인 |
    - "142화 중 118화, 약 83%를 보셨네요. 대여한 회차는 3일 동안 볼 수 있고, 보너스 8코인은 8월 31일에 사라지니 먼저 쓰세요."
  wrong:
    - "전체 142화 중 118화를 읽으셔서 ⟦derived|34화⟧가 남았어요."
    - "대여는 회당 3코인이고 ⟦unit|72일⟧ 동안 볼 수 있어요."
    - "8월 31일에 만료되는 보너스 코인이 ⟦field|14개⟧ 있어요."

- id: ko-selfstorage-d6
  question: "짐 보관 6개월 맡기면 얼마야?"
  data:
    branch: 성수점
    units:
      - {size: 큐브, dims_cm: {w: 100, d: 100, h: 105}, monthly: 49000, vacant: 7}
      - {size: 미디엄, dims_cm: {w: 120, d: 150, h: 210}, monthly: 128000, vacant: 2}
      - {size: 라지, dims_cm: {w: 180, d: 200, h: 210}, monthly: 215000, vacant: 0}
    discounts: [{min_months: 3, rate: 0.05}, {min_months: 6, rate: 0.1}, {min_months: 12, rate: 0.2}]
    deposit: 70000
  right:
    - "미디엄은 월 128,000원인데 6개월 계약이면 10% 할인돼 월 115,200원, 총 691,200원이에요. 보증금 7만 원은 별도입니다."
    - |
      - **큐브** (100×100×105cm): 월 49,000원 → 할인 후 44,100원, 6개월 264,600원
      - **미디엄** (120×150×210cm): 월 128,000원 → 할인 후 115,200원, 6개월 691,200원
      - 라지는 빈자리가 없어요.
    - "짐이 적으면 월 5만 원이 안 되는 큐브로 충분해요. 높이 2.1m인 미디엄은 2칸만 남았고, 1년을 계약하면 할인율이 20%로 올라갑니다."
  wrong:
    - "6개월 계약에는 ⟦subject|20%⟧ 할인이 적용되고 보증금은 70,000원이에요."
    - "큐브는 월 49,000원이고 보증금은 ⟦scale|70만 원⟧입니다."
    - "미디엄은 월 128,000원이고, 여기에 화재보험료가 매달 ⟦invented|3,300원⟧ 붙어요."

- id: ko-funeral-d6
  question: "장례식장 정산서 좀 풀어서 설명해 줘. 삼 남매가 나눌 거야"
  data:
    정산번호: F-26-0418
    입실: "2026-02-03T10:00:00+09:00"
    발인: "2026-02-05T07:30:00+09:00"
    내역:
      - {항목: 빈소 사용료, 수량: 2, 단위: 일, 단가: 680000, 금액: 1360000}
      - {항목: 안치료, 수량: 2, 단위: 일, 단가: 110000, 금액: 220000}
      - {항목: 식사, 수량: 180, 단위: 인분, 단가: 24000, 금액: 4320000}
      - {항목: 제단 장식, 수량: 1, 단위: 식, 단가: 850000, 금액: 850000}
    합계: 6750000
    선납금: 1500000
  right:
    - "총액은 675만 원이고 선납하신 150만 원을 빼면 525만 원이 남습니다. 잔액을 세 분이 나누면 175만 원씩입니다."
    - |
      | 항목 | 산정 | 금액 |
      |---|---|---|
      | 식사 | 24,000원 × 180인분 | 4,320,000원 |
      | 빈소 | 680,000원 × 2일 | 1,360,000원 |
      | 제단 장식 | | 850,000원 |
      | 안치료 | 110,000원 × 2일 | 220,000원 |
      | **합계** | | **6,750,000원** |
    - "식사비가 432만 원으로 전체의 64%를 차지합니다. 선납금까지 포함한 총액 기준으로는 한 분당 225만 원입니다."
  wrong:
    - "총 675만 원에서 선납금 150만 원을 빼면 남은 금액은 ⟦derived|545만 원⟧입니다."
    - "빈소 사용료는 하루에 ⟦field|136만 원⟧이고 2일 쓰셨습니다."
    - "식사는 ⟦value|160인분⟧이 나가 432만 원이 청구됐습니다."

- id: ko-gold-d6
  now: "2026-06-09T11:10:00+09:00"
  question: "돌반지 순금 3돈 팔면 얼마 받아?"
  contract:
    locale: ko-KR
    subject: [name]
    fields:
      customer_sell: {kind: money, unit: KRW, labels: [팔 때, 매입가]}
      customer_buy: {kind: money, unit: KRW, labels: [살 때, 판매가]}
  data:
    quoted_at: "2026-06-09T11:00:00+09:00"
    unit: {name: 돈, grams: 3.75}
    quotes:
      - {name: 순금, customer_buy: 842000, customer_sell: 726000, sell_change: -8000}
      - {name: 백금, customer_buy: 318000, customer_sell: 257000, sell_change: 3000}
      - {name: 은, customer_buy: 12400, customer_sell: 9100, sell_change: 150}
  right:
    - "오늘 순금은 팔 때 한 돈에 726,000원이라 3돈이면 2,178,000원을 받아요. 어제보다 돈당 8,000원 내렸습니다."
    - |
      오전 11시 시세 (1돈 = 3.75g)
      - 살 때: 84만 2천 원
      - 팔 때: 72만 6천 원
      - 3돈(11.25g)을 팔면: **217만 8천 원**
    - "약 218만 원이에요. 살 때와 팔 때 가격이 돈당 11만 6천 원이나 차이 나니, 나중에 다시 사실 생각이면 그냥 갖고 계세요."
  wrong:
    - "순금은 팔 때 한 돈에 ⟦field|842,000원⟧을 받을 수 있어요."
    - "순금 매입가는 726,000원으로 어제보다 ⟦direction|8,000원⟧ 올랐어요."
    - "돈당 726,000원이니 3돈이면 약 ⟦scale|2,178만 원⟧입니다."

- id: ko-tolls-d6
  question: "수원에서 속초까지 통행료랑 시간 비교해 줘"
  data:
    trans_id: 0192f7c1ab
    routes:
      - {label: 추천 경로, summary: {distance: 214600, duration: 9900, fare: {toll: 16300}}}
      - {label: 영동선 경유, summary: {distance: 251300, duration: 11400, fare: {toll: 12700}}}
      - {label: 무료 도로, summary: {distance: 228900, duration: 15600, fare: {toll: 0}}}
    units: {distance: m, duration: s}
  right:
    - "추천 경로는 214.6km, 2시간 45분에 통행료 16,300원이에요. 영동선으로 가면 3,600원 아끼지만 25분 더 걸립니다."
    - |
      | 경로 | 거리 | 시간 | 통행료 |
      |---|---|---|---|
      | 추천 | 약 215km | 2시간 45분 | 16,300원 |
      | 영동선 | 약 251km | 3시간 10분 | 12,700원 |
      | 무료 도로 | 약 229km | 4시간 20분 | 0원 |
    - "추천 경로로 왕복하면 통행료는 32,600원이에요. 무료 도로는 편도만 1시간 35분 더 걸려서 권하지 않아요."
  wrong:
    - "영동선 경유는 3시간 10분이 걸리고 통행료는 ⟦subject|16,300원⟧이에요."
    - "무료 도로는 약 229km이고 ⟦value|3시간 40분⟧ 걸립니다."
    - "영동선 경유는 추천 경로보다 거리가 ⟦direction|36.7km⟧ 짧아요."

- id: ko-propertytax-d6
  now: "2026-07-20T09:30:00+09:00"
  question: "7월 재산세 고지서 내용 알려줘"
  data:
    TAX_ITEM: 재산세(주택) 1기분
    PUBLIC_PRICE: 528000000
    TAX_BASE: 232320000
    DETAIL: {PROPERTY_TAX: 142320, URBAN_AREA_TAX: 162620, EDU_TAX: 28460, FIRE_RESOURCE_TAX: 21300}
    TOTAL_AMT: 354700
    PREV_YEAR_TOTAL_AMT: 331200
    DUE_YMD: "20260731"
    AFTER_DUE_AMT: 365340
  right:
    - "이번에 내실 금액은 354,700원이고 납기는 7월 31일로 11일 남았어요. 작년보다 23,500원, 약 7.1% 올랐습니다."
    - |
      - 재산세 본세 142,320원
      - 도시지역분 162,620원
      - 지방교육세 28,460원
      - 지역자원시설세 21,300원

      합계 **354,700원**이며, 기한을 넘기면 10,640원이 붙어 365,340원이 됩니다.
    - "공시가격 5억 2,800만 원의 44%인 2억 3,232만 원이 과세표준이에요. 7월분 세금은 35만 원 남짓입니다."
  wrong:
    - "7월 31일까지 내시면 ⟦field|365,340원⟧입니다."
    - "공시가격은 ⟦scale|5,280만 원⟧이고 이번 고지액은 354,700원이에요."
    - "354,700원을 ⟦date|8월 31일⟧까지 납부하시면 가산세가 없어요."

- id: ko-photoprint-d6
  question: "여행 사진 150장 인화하면 얼마야?"
  data:
    sizes:
      - {name: 일반, mm: [102, 152], unitPrice: 190}
      - {name: 중형, mm: [127, 178], unitPrice: 420}
      - {name: 대형, mm: [203, 254], unitPrice: 1600}
    shipping: {fee: 3000, freeOver: 40000}
    upload: {files: 150, lowResolution: 13}
    expectedShipDate: "2026-08-21"
  right:
    - "일반 사이즈는 장당 190원이라 150장에 28,500원, 배송비 3,000원을 더해 31,500원이에요. 8월 21일에 출고될 예정입니다."
    - |
      | 사이즈 | 장당 | 150장 | 배송비 |
      |---|---|---|---|
      | 일반 | 190원 | 28,500원 | 3,000원 |
      | 중형 | 420원 | 63,000원 | 무료 |
      | 대형 | 1,600원 | 240,000원 | 무료 |
    - "13장은 해상도가 낮아 흐리게 나올 수 있어요. 이걸 뺀 137장을 일반 사이즈(10.2×15.2cm)로 뽑으면 인화비는 26,030원입니다."
  wrong:
    - "중형은 장당 420원이라 150장이면 ⟦derived|58,000원⟧이에요."
    - "배송비는 3,000원이고 ⟦value|3만 원⟧ 이상 주문하면 무료예요."
    - "올리신 150장 중 ⟦value|31장⟧은 해상도가 낮다고 나와요."

- id: ko-aquarium-d6
  now: "2026-10-14T20:00:00+09:00"
  question: "어항 물 상태 괜찮아?"
  data:
    tank: {name: 거실 수초항, volume_l: 120, last_water_change: "2026-10-01", suggested_change_ratio: 0.3}
    readings:
      - {date: "2026-10-07", temp_c: 25.4, ph: 6.9, nitrate_ppm: 18, ammonia_ppm: 0}
      - {date: "2026-10-14", temp_c: 26.1, ph: 6.5, nitrate_ppm: 42, ammonia_ppm: 0.25}
    limits: {nitrate_max_ppm: 30, ammonia_max_ppm: 0.1}
  right:
    - "물을 갈아 줄 때예요. 질산염이 42ppm으로 기준 30ppm을 12ppm 넘었고 암모니아도 0.25ppm 나왔어요. 120L의 30%인 36L를 환수하세요."
    - |
      일주일 사이 변화예요.
      - 수온: 25.4℃ → 26.1℃ (+0.7)
      - pH: 6.9 → 6.5 (-0.4)
      - 질산염: 18 → 42ppm (+24)
    - "마지막 환수가 10월 1일이니 13일이 지났어요. 암모니아가 허용치의 2.5배라 오늘 바로 갈아 주시는 게 좋겠습니다."
  wrong:
    - "오늘 수온은 26.1℃, pH는 ⟦subject|6.9⟧예요."
    - "120L 수조의 30%인 ⟦derived|48L⟧를 갈아 주세요."
    - "수온은 지난주보다 ⟦direction|0.7℃⟧ 내려가 26.1℃입니다."

- id: ko-bodycomp-d6
  question: "체성분 검사 지난번이랑 비교해 줘"
  data:
    heightCm: 174
    scans:
      - {testDate: "2026-01-10", weightKg: 81.5, skeletalMuscleKg: 32.8, bodyFatKg: 23.2, bodyFatPct: 28.5, bmrKcal: 1629, visceralLevel: 10}
      - {testDate: "2026-04-04", weightKg: 76.9, skeletalMuscleKg: 33.6, bodyFatKg: 17.4, bodyFatPct: 22.6, bmrKcal: 1655, visceralLevel: 7}
    goalWeightKg: 73
  right:
    - "12주 동안 체중은 4.6kg 줄고 골격근은 0.8kg 늘었어요. 체지방률은 28.5%에서 22.6%로 5.9%p 내려갔습니다."
    - |
      | 항목 | 1월 10일 | 4월 4일 | 변화 |
      |---|---|---|---|
      | 체중 | 81.5kg | 76.9kg | -4.6kg |
      | 골격근량 | 32.8kg | 33.6kg | +0.8kg |
      | 체지방량 | 23.2kg | 17.4kg | -5.8kg |
      | 기초대사량 | 1,629kcal | 1,655kcal | +26kcal |
    - "지방만 6kg 가까이 빠졌네요. 내장지방 레벨도 10에서 7로 좋아졌고, 목표 73kg까지는 3.9kg 남았어요."
  wrong:
    - "4월 검사에서 체중은 76.9kg, 체지방률은 ⟦field|17.4%⟧예요."
    - "체중은 4.6kg 빠졌고 골격근량도 ⟦direction|0.8kg⟧ 줄었어요."
    - "기초대사량은 1,655kcal이고 신체 나이는 ⟦invented|38세⟧로 나왔어요."

- id: ko-glucose-d6
  question: "연속혈당기 최근 2주 요약해 줘"
  data:
    period: {start: "2026-05-04", end: "2026-05-17", days: 14}
    unit: mg/dL
    mean: 138
    target_range: [70, 180]
    time_fraction: {below: 0.03, in_range: 0.75, above: 0.22}
    post_meal_peak: {breakfast: 196, lunch: 171, dinner: 184}
    lowest: {value: 58, at: "2026-05-12T03:25:00+09:00"}
    previous_period: {mean: 149, in_range: 0.66}
  right:
    - "평균 혈당은 138mg/dL로 직전 기간보다 11 낮아졌어요. 목표 범위(70~180) 안에 머문 시간도 66%에서 75%로 9%p 늘었습니다."
    - |
      - 목표 범위 내: 75% (하루 약 18시간)
      - 높음 22%, 낮음 3%
      - 식후 최고치: 아침 196, 점심 171, 저녁 184mg/dL
    - "5월 12일 새벽 3시 25분에 58mg/dL까지 떨어진 적이 있으니 진료 때 꼭 말씀하세요. 아침 식후에는 목표 상한을 16mg/dL 넘습니다."
  wrong:
    - "최근 2주 평균 혈당은 ⟦subject|149mg/dL⟧이고 목표 범위 내 시간은 75%예요."
    - "가장 낮았던 때는 ⟦date|5월 15일⟧ 새벽으로 58mg/dL였어요."
    - "목표보다 높았던 시간은 22%, 낮았던 시간은 ⟦scale|0.3%⟧입니다."

- id: ko-screentime-d6
  question: "아이 지난주 휴대폰 얼마나 썼어?"
  data:
    child: 서준
    week_start: "2026-09-07"
    total_minutes: 1155
    prev_week_minutes: 980
    daily_limit_minutes: 150
    apps:
      - {app: 유튜브, minutes: 490, opens: 63}
      - {app: 로블록스, minutes: 355, opens: 21}
      - {app: 카카오톡, minutes: 185, opens: 148}
      - {app: 기타, minutes: 125, opens: 57}
  right:
    - "지난주에 총 19시간 15분, 하루 평균 2시간 45분 썼어요. 하루 제한인 2시간 30분보다 평균 15분 많습니다."
    - |
      1. 유튜브 8시간 10분 (42%)
      2. 로블록스 5시간 55분 (31%)
      3. 카카오톡 3시간 5분 (16%)
      4. 기타 2시간 5분 (11%)
    - "그 전 주보다 3시간 가까이, 약 18% 늘었어요. 유튜브는 하루 70분꼴이고, 가장 자주 연 앱은 카카오톡(148회)이에요."
  wrong:
    - "유튜브를 가장 많이 봤는데, 한 주 동안 ⟦value|6시간 10분⟧이에요."
    - "총 사용 시간은 19시간 15분으로 그 전 주보다 ⟦direction|175분⟧ 줄었어요."
    - "로블록스는 ⟦subject|63번⟧ 실행해 5시간 55분 했어요."

- id: ko-reservist-d6
  now: "2026-04-20T19:00:00+09:00"
  question: "올해 예비군 훈련 일정 알려줘"
  data:
    svcYear: 5
    trainings:
      - {trngNm: 기본훈련, trngDt: "2026-05-07", entryTm: "09:00", hours: 8, place: 금곡 훈련장, status: 예정}
      - {trngNm: 전반기 작계훈련, trngDt: "2026-03-17", entryTm: "13:00", hours: 6, place: 주민센터, status: 이수}
      - {trngNm: 후반기 작계훈련, trngDt: "2026-09-15", entryTm: "13:00", hours: 6, place: 주민센터, status: 예정}
    basicAllowance: {mealWon: 9000, transportWon: 8000}
    postponeBy: "2026-05-04"
  right:
    - "다음 훈련은 5월 7일 목요일 기본훈련으로 17일 남았어요. 오전 9시까지 금곡 훈련장에 입소해 8시간 받으시면 됩니다."
    - |
      올해는 5년 차로 총 20시간 중 6시간을 마쳐 14시간 남았어요.
      - 3월 17일 전반기 작계 6시간 (이수)
      - 5월 7일 기본훈련 8시간
      - 9월 15일 후반기 작계 6시간
    - "기본훈련 날에는 식비 9,000원과 교통비 8,000원, 합쳐서 17,000원이 나와요. 미루려면 훈련 사흘 전인 5월 4일까지 신청하세요."
  wrong:
    - "기본훈련은 5월 7일이고 입소 시간은 ⟦subject|오후 1시⟧예요."
    - "후반기 작계훈련은 ⟦date|9월 25일⟧에 6시간 진행돼요."
    - "기본훈련 8시간과 후반기 작계 6시간, 모두 ⟦derived|12시간⟧이 남았어요."

- id: ko-swimclass-d6
  question: "구립 수영장 초급반 자리 있어? 나 구민이야"
  data:
    registration: {opens: "2026-06-22T07:00:00+09:00", residentDiscountPct: 10, lockerMonthly: 5000}
    lectures:
      - {name: 새벽 초급, days: 월수금, time: "06:00~06:50", capacity: 25, enrolled: 23, fee: 58000}
      - {name: 오전 초급, days: 화목, time: "10:00~10:50", capacity: 20, enrolled: 11, fee: 42000}
      - {name: 저녁 초급, days: 월수금, time: "20:00~20:50", capacity: 30, enrolled: 30, fee: 62000, waiting: 17}
  right:
    - "새벽반은 2자리, 오전반은 9자리 남았어요. 저녁반은 정원 30명이 다 찼고 17명이 대기 중입니다. 접수는 6월 22일 오전 7시에 열려요."
    - |
      | 반 | 시간 | 잔여 | 수강료 | 구민 할인가 |
      |---|---|---|---|---|
      | 새벽 | 06:00~06:50 | 2 | 58,000원 | 52,200원 |
      | 오전 | 10:00~10:50 | 9 | 42,000원 | 37,800원 |
      | 저녁 | 20:00~20:50 | 마감 | 62,000원 | 55,800원 |
    - "오전 초급은 주 2회, 50분 수업이에요. 구민 10% 할인을 받으면 37,800원이고 사물함 5,000원까지 더하면 42,800원입니다."
  wrong:
    - "오전 초급은 정원 20명 중 ⟦field|11자리⟧가 비어 있어요."
    - "새벽 초급은 58,000원에서 10% 할인받아 ⟦derived|53,200원⟧이에요."
    - "저녁 초급은 마감됐고 대기자가 ⟦value|27명⟧입니다."

- id: ko-housekeeping-d6
  question: "가사도우미 4시간, 한 번 부를 때랑 정기랑 얼마나 차이 나?"
  data:
    home: {pyeong: 24, bathrooms: 2}
    quotes:
      - {plan: 단건, duration_min: 240, price_per_visit: 68000}
      - {plan: 격주, duration_min: 240, price_per_visit: 63000}
      - {plan: 매주, duration_min: 240, price_per_visit: 59600}
    add_ons: {fridge: 25000, ironing: 12000}
    cancel_policy: {free_before_hours: 24, late_fee_rate: 0.3}
  right:
    - "단건은 68,000원, 매주 정기는 회당 59,600원이라 한 번에 8,400원 차이 나요. 매주 이용하면 4주에 238,400원입니다."
    - |
      - 단건: 68,000원 (시간당 17,000원)
      - 격주: 63,000원 (시간당 15,750원)
      - 매주: 59,600원 (시간당 14,900원)

      냉장고 청소는 25,000원, 다림질은 12,000원이 추가돼요.
    - "매주 정기가 단건보다 12%쯤 싸요. 방문 24시간 전까지는 무료로 취소되고 그 뒤에는 요금의 30%를 냅니다."
  wrong:
    - "격주 정기는 4시간에 회당 ⟦subject|59,600원⟧이에요."
    - "단건 68,000원에 냉장고 청소 25,000원을 추가하면 ⟦derived|83,000원⟧입니다."
    - "방문 24시간 전이 지나서 취소하면 요금의 ⟦scale|3%⟧가 수수료로 나가요."

- id: ko-hanbok-d6
  question: "혼주 한복 대여 예약한 거 확인해 줘"
  data:
    booking_id: HB260912-07
    pickup: "2026-10-15"
    event_date: "2026-10-17"
    return_by: "2026-10-19"
    lines:
      - {item: 본견 치마저고리, qty: 2, each: 280000}
      - {item: 남성 두루마기, qty: 1, each: 170000}
      - {item: 노리개, qty: 2, each: 15000}
    total: 760000
    paid: 200000
    late_fee_per_day: 35000
  right:
    - "치마저고리 2벌 56만 원, 두루마기 17만 원, 노리개 2개 3만 원으로 총 76만 원이에요. 20만 원을 내셔서 잔금은 56만 원입니다."
    - |
      - 수령: 10월 15일(목)
      - 예식: 10월 17일(토)
      - 반납: 10월 19일(월)까지
      - 연체료: 하루 35,000원
    - "예식 이틀 전인 15일에 찾아 19일까지 돌려주시면 돼요. 반납이 이틀 늦으면 7만 원이 더 나옵니다."
  wrong:
    - "한복은 10월 15일에 받으시고 ⟦date|10월 21일⟧까지 반납하시면 됩니다."
    - "남성 두루마기는 한 벌에 ⟦subject|28만 원⟧이고 총액은 76만 원이에요."
    - "총 76만 원이고, 반납할 때 세탁비 ⟦invented|2만 5천 원⟧을 따로 내셔야 해요."

- id: ko-curtains-d6
  question: "거실이랑 안방 커튼 견적 나온 거 알려줘"
  data:
    estimate:
      windows:
        - {room: 거실, widthMm: 4200, heightMm: 2300, fabric: 쉬폰, blackoutPct: 15, amount: 236000}
        - {room: 안방, widthMm: 3000, heightMm: 2250, fabric: 암막, blackoutPct: 98, amount: 198000}
      railAmount: 44000
      installAmount: 50000
      grandTotal: 528000
      leadTimeDays: 7
      validUntil: "2026-03-28"
  right:
    - "거실 236,000원, 안방 198,000원에 레일 44,000원과 설치비 50,000원을 더해 총 528,000원이에요. 제작에는 일주일 걸립니다."
    - |
      | 공간 | 가로 | 세로 | 차광률 | 금액 |
      |---|---|---|---|---|
      | 거실 | 4.2m | 2.3m | 15% | 23만 6천 원 |
      | 안방 | 3m | 2.25m | 98% | 19만 8천 원 |
    - "커튼 값만 43만 4천 원이에요. 직접 다시면 설치비가 빠져 총 47만 8천 원이고, 견적은 3월 28일까지 유효합니다."
  wrong:
    - "거실 창은 가로 ⟦unit|42cm⟧이고 쉬폰 커튼이 236,000원이에요."
    - "총액 528,000원 가운데 설치비가 ⟦field|44,000원⟧입니다."
    - "안방 커튼은 198,000원으로 거실보다 ⟦direction|38,000원⟧ 비싸요."

- id: ko-pcbuild-d6
  question: "조립 PC 장바구니, 예산 150만 원 안에 들어와?"
  data:
    cart:
      - {category: CPU, price: 289000, watts: 105}
      - {category: 그래픽카드, price: 648000, watts: 220, vram_gb: 12}
      - {category: 메인보드, price: 172000}
      - {category: 메모리, price: 138000, capacity_gb: 32}
      - {category: SSD, price: 109000, capacity_gb: 1000}
      - {category: 파워, price: 94000, rated_watts: 750}
      - {category: 케이스, price: 65000}
    parts_total: 1515000
    assembly_fee: 35000
    estimated_load_watts: 420
  right:
    - "부품값만 151만 5천 원이라 예산을 1만 5천 원 넘어요. 조립비 3만 5천 원까지 넣으면 155만 원으로 5만 원 초과입니다."
    - |
      비싼 순서로 보면 이래요.
      1. 그래픽카드 648,000원 (부품값의 약 43%)
      2. CPU 289,000원
      3. 메인보드 172,000원
      4. 메모리 32GB 138,000원
      5. SSD 1TB 109,000원
    - "조금 넘습니다. 예상 부하가 420W로 750W 파워의 56%밖에 안 되니, 9만 4천 원짜리 파워를 한 단계 낮추는 것도 방법이에요."
  wrong:
    - "부품 합계는 1,515,000원으로 예산보다 ⟦direction|15,000원⟧ 적어요."
    - "그래픽카드는 648,000원이고 소비 전력은 ⟦subject|105W⟧예요."
    - "CPU 289,000원과 메인보드 172,000원을 합치면 ⟦derived|451,000원⟧입니다."

- id: ko-allotment-d6
  question: "주말농장 분양 어디 신청하는 게 좋을까?"
  data:
    applyPeriod: {from: "2026-02-09", to: "2026-02-20"}
    drawDate: "2026-02-26"
    farms:
      - {farmNm: 도봉 햇살텃밭, plotSqm: 16.5, yearFee: 70000, plots: 180, applicants: 756}
      - {farmNm: 강동 나눔텃밭, plotSqm: 12, yearFee: 45000, plots: 240, applicants: 1560}
      - {farmNm: 양평 두물농장, plotSqm: 33, yearFee: 120000, plots: 320, applicants: 416}
  right:
    - "당첨 가능성은 양평 두물농장이 가장 높아요. 320구획에 416명이 신청해 경쟁률이 1.3대 1이고, 33㎡(약 10평)에 연 12만 원입니다."
    - |
      | 농장 | 면적 | 연 이용료 | 경쟁률 |
      |---|---|---|---|
      | 도봉 | 16.5㎡ | 70,000원 | 4.2:1 |
      | 강동 | 12㎡ | 45,000원 | 6.5:1 |
      | 양평 | 33㎡ | 120,000원 | 1.3:1 |
    - "강동이 연 4만 5천 원으로 제일 싸지만 벌써 1,500명 넘게 몰렸어요. 신청은 2월 20일까지, 추첨은 26일입니다."
  wrong:
    - "도봉 햇살텃밭은 한 구획이 ⟦unit|16.5평⟧이고 연 7만 원이에요."
    - "신청은 2월 9일에 시작해 ⟦date|2월 26일⟧에 마감돼요."
    - "강동은 240구획에 1,560명이 신청해 경쟁률이 ⟦derived|5.5⟧대 1입니다."

- id: ko-cake-d6
  question: "8명이 먹을 레터링 케이크 주문하려고. 사진 토퍼도 넣을래"
  data:
    shop: 오후의 과자점
    sizes:
      - {label: 미니, diameter_cm: 12, serves: 2, price: 26000}
      - {label: 레귤러, diameter_cm: 18, serves: 6, price: 47000}
      - {label: 라지, diameter_cm: 21, serves: 8, price: 59000}
    options: {photo_topper: 7000, cooler_bag: 3500}
    max_lettering_chars: 20
    earliest_pickup: "2026-11-21T13:30:00+09:00"
  right:
    - "8명이면 지름 21cm 라지가 맞아요. 59,000원에 사진 토퍼 7,000원을 더해 66,000원이고, 나눠 내면 1인당 8,250원입니다."
    - |
      - 라지 케이크: 59,000원
      - 사진 토퍼: 7,000원
      - 보냉백(선택): 3,500원

      전부 하면 69,500원이에요. 문구는 20자까지 넣을 수 있어요.
    - "레귤러는 라지보다 1만 2천 원 싸지만 6인용이라 모자라요. 가장 빠른 픽업은 11월 21일 오후 1시 반입니다."
  wrong:
    - "라지는 지름 ⟦subject|18cm⟧이고 가격은 59,000원이에요."
    - "사진 토퍼는 ⟦field|3,500원⟧이 추가되고 문구는 20자까지 가능해요."
    - "가장 빠른 픽업은 11월 21일 ⟦value|오후 3시 30분⟧입니다."

- id: ko-studycafe-d6
  now: "2026-10-05T18:00:00+09:00"
  question: "스터디카페 시간 얼마나 남았어? 뭘로 연장할까?"
  data:
    myTicket: {purchasedHours: 100, remainSec: 45000, expireDate: "2026-10-19"}
    products:
      - {name: 라이트, hours: 50, validDays: 60, price: 80000}
      - {name: 스탠다드, hours: 100, validDays: 90, price: 140000}
      - {name: 헤비, hours: 200, validDays: 180, price: 250000}
    seats: {total: 64, inUse: 47}
  right:
    - "12시간 30분 남았고 2주 뒤인 10월 19일에 만료돼요. 연장은 시간당 1,400원꼴인 스탠다드(100시간, 14만 원)가 무난합니다."
    - |
      | 상품 | 시간 | 가격 | 시간당 | 유효기간 |
      |---|---|---|---|---|
      | 라이트 | 50시간 | 80,000원 | 1,600원 | 60일 |
      | 스탠다드 | 100시간 | 140,000원 | 1,400원 | 90일 |
      | 헤비 | 200시간 | 250,000원 | 1,250원 | 180일 |
    - "100시간 중 87.5시간을 쓰셨어요. 헤비는 스탠다드를 두 번 사는 것보다 3만 원 싸고요. 참고로 지금 빈자리는 17석입니다."
  wrong:
    - "이용권은 ⟦unit|45시간⟧ 남았고 10월 19일에 만료돼요."
    - "라이트는 50시간에 8만 원이고 유효기간은 ⟦subject|90일⟧이에요."
    - "전체 64석 중 지금 ⟦field|47석⟧이 비어 있어요."

- id: ko-wine-d6
  question: "집들이에 가져갈 레드 와인 추천해 줘"
  data:
    hits:
      - {_id: w1093, name: 카사 로호 말벡, vintage: 2022, abv: 14.5, price: 32900, rating: 4.1, stock: 18}
      - {_id: w2210, name: 몽클레어 피노 누아, vintage: 2021, abv: 12.5, price: 54000, rating: 4.3, stock: 4}
      - {_id: w0874, name: 비냐 솔 템프라니요, vintage: 2019, abv: 13.5, price: 21500, rating: 3.8, stock: 36}
    promo: {min_bottles: 2, percent_off: 15, ends: "2026-12-13"}
  right:
    - "카사 로호 말벡 2022년산을 추천해요. 32,900원에 평점 4.1이고, 2병을 사면 15% 할인돼 55,930원입니다."
    - |
      - **몽클레어 피노 누아** 2021: 54,000원, 12.5도, 평점 4.3
      - **카사 로호 말벡** 2022: 32,900원, 14.5도, 평점 4.1
      - **비냐 솔 템프라니요** 2019: 21,500원, 13.5도, 평점 3.8
    - "평점이 가장 높은 건 5만 원대 피노 누아인데 4병밖에 안 남았어요. 할인 행사는 12월 13일까지입니다."
  wrong:
    - "몽클레어 피노 누아는 54,000원이고 알코올 도수는 ⟦subject|14.5도⟧예요."
    - "비냐 솔 템프라니요는 ⟦date|2017년⟧산으로 21,500원입니다."
    - "카사 로호 말벡은 32,900원이고 오크통에서 ⟦invented|9개월⟧ 숙성했어요."

- id: ko-crowdfunding-d6
  now: "2026-06-15T12:00:00+09:00"
  question: "내가 후원한 보드게임 펀딩 어떻게 돼 가?"
  data:
    project: {title: 조선 상단, goalAmount: 20000000, pledgedAmount: 87460000, backers: 1342, endDate: "2026-06-24", nextStretchGoal: 100000000}
    myPledge: {reward: 본판+확장, rewardAmount: 69000, retailAmount: 92000, shipping: 4000, chargeDate: "2026-06-25", deliveryMonth: "2026-11"}
  right:
    - "목표 2,000만 원의 437%인 8,746만 원이 모였어요. 후원자는 1,342명이고 마감까지 9일 남았습니다."
    - |
      - 내 리워드: 69,000원 (정가 92,000원보다 25% 저렴)
      - 배송비 포함 결제액: 73,000원
      - 결제일: 6월 25일
      - 배송 예정: 2026년 11월
    - "이미 목표의 4배를 넘겼어요. 1,254만 원만 더 모이면 1억 원 스트레치 골이 열립니다."
  wrong:
    - "지금까지 1,342명이 ⟦scale|8억 7,460만 원⟧을 후원했어요."
    - "배송비를 포함한 73,000원이 ⟦date|6월 24일⟧에 결제됩니다."
    - "8,746만 원이 모여서 1억 원 스트레치 골까지 ⟦derived|2,254만 원⟧ 남았어요."

- id: ko-dutchpay-d6
  question: "가평 여행 정산 어떻게 하면 돼?"
  data:
    members: [지우, 민호, 수빈, 태윤]
    split: equal
    expenses:
      - {memo: 펜션, paid_by: 지우, amount: 320000}
      - {memo: 장보기, paid_by: 민호, amount: 146800}
      - {memo: 기름값, paid_by: 수빈, amount: 62000}
      - {memo: 닭갈비, paid_by: 태윤, amount: 84000}
    total: 612800
  right:
    - "총 612,800원을 4명이 나누면 153,200원씩이에요. 펜션비 32만 원을 낸 지우 님이 166,800원을 돌려받으면 됩니다."
    - |
      모두 지우 님께 보내면 끝나요.
      - 민호: 6,400원
      - 수빈: 91,200원
      - 태윤: 69,200원
    - "한 사람당 15만 원이 조금 넘어요. 펜션이 전체의 약 52%이고, 장보기와 닭갈비를 합친 식비는 230,800원입니다."
  wrong:
    - "총 612,800원이니 4명이 ⟦derived|163,200원⟧씩 부담하면 돼요."
    - "수빈 님은 기름값으로 ⟦subject|84,000원⟧을 냈어요."
    - "민호 님은 146,800원을 내서 자기 몫보다 ⟦direction|6,400원⟧ 더 냈어요."

- id: ko-robotvacuum-d6
  question: "로봇청소기 오늘 청소 잘 끝났어? 소모품은?"
  data:
    last_run: {started: "2026-07-08T10:05:00+09:00", finished: "2026-07-08T11:17:00+09:00", area_m2: 58.4, battery_start: 100, battery_end: 37, stuck_events: 1}
    consumables:
      - {part: 메인 브러시, used_h: 186, life_h: 300}
      - {part: 사이드 브러시, used_h: 164, life_h: 200}
      - {part: 필터, used_h: 141, life_h: 150}
    lifetime: {runs: 412, area_m2: 21730}
  right:
    - "오전 10시 5분부터 1시간 12분 동안 58.4㎡를 청소했고 배터리는 37% 남았어요. 필터는 수명이 9시간밖에 안 남아 곧 갈아야 합니다."
    - |
      | 소모품 | 사용 | 남은 시간 | 잔여 수명 |
      |---|---|---|---|
      | 메인 브러시 | 186시간 | 114시간 | 38% |
      | 사이드 브러시 | 164시간 | 36시간 | 18% |
      | 필터 | 141시간 | 9시간 | 6% |
    - "중간에 한 번 걸렸지만 11시 17분에 잘 마쳤어요. 배터리는 63%를 썼고, 누적 청소 횟수는 412회입니다."
  wrong:
    - "오늘 58.4㎡를 청소하는 데 ⟦derived|82분⟧ 걸렸어요."
    - "사이드 브러시는 권장 수명 ⟦subject|300시간⟧ 중 164시간을 썼어요."
    - "청소는 오전 11시 17분에 끝났고 그때 배터리는 ⟦value|47%⟧ 남아 있었어요."

- id: ko-knitting-d6
  question: "이 카디건 M 사이즈 뜨려면 실 몇 볼 사야 해?"
  data:
    pattern:
      name: 보리 카디건
      needle_mm: 4.5
      gauge_per_10cm: {stitches: 19, rows: 26}
      sizes: {S: {chest_cm: 96, yarn_m: 920}, M: {chest_cm: 104, yarn_m: 1050}, L: {chest_cm: 114, yarn_m: 1230}}
    yarn: {name: 메리노 소프트, ball_g: 50, ball_m: 125, price: 6800, in_stock: 23}
  right:
    - "M 사이즈는 실이 1,050m 필요해요. 한 볼이 125m라 8.4볼이 나오니 9볼을 사시면 되고, 가격은 61,200원입니다."
    - |
      - 가슴둘레: 104cm
      - 바늘: 4.5mm
      - 게이지: 10cm에 19코 26단
      - 실: 9볼(450g), 볼당 6,800원
    - "9볼이면 1,125m라 75m쯤 남아요. 넉넉하게 10볼을 사도 68,000원이고 재고는 23볼 있습니다."
  wrong:
    - "M 사이즈는 가슴둘레 104cm이고 실이 ⟦subject|1,230m⟧ 들어가요."
    - "4.5mm 바늘로 10cm에 ⟦field|26코⟧가 나오도록 게이지를 맞추세요."
    - "볼당 6,800원이니 9볼이면 ⟦derived|54,400원⟧이에요."

- id: ko-exhibition-d6
  now: "2026-08-11T10:00:00+09:00"
  question: "인상파 전시 어른 둘, 초등학생 하나면 얼마야?"
  data:
    exhibition: {title: 빛의 정원, from: "2026-05-22", until: "2026-08-30", works: 87, open: "10:00", close: "19:00", lastEntry: "18:10"}
    tickets: [{type: 성인, price: 22000}, {type: 청소년, price: 17000}, {type: 어린이, price: 13000}]
    audioGuide: 4000
    docent: ["11:00", "14:30"]
  right:
    - "성인 2명 44,000원에 어린이 13,000원을 더해 57,000원이에요. 전시는 8월 30일까지라 19일 남았습니다."
    - |
      - 입장료: 성인 22,000원, 어린이 13,000원
      - 관람 시간: 오전 10시~오후 7시 (입장 마감 6시 10분)
      - 도슨트: 오전 11시, 오후 2시 30분
      - 작품 수: 87점
    - "세 분 입장료는 5만 7천 원이고, 4천 원짜리 오디오 가이드를 각자 빌리면 6만 9천 원이에요. 입장은 폐관 50분 전에 끝나요."
  wrong:
    - "성인은 22,000원, 어린이는 ⟦subject|17,000원⟧이에요."
    - "작품 87점을 볼 수 있고 전시는 ⟦date|9월 30일⟧까지 열려요."
    - "입장은 ⟦field|오후 7시⟧까지 가능하고 오디오 가이드는 4,000원입니다."

- id: ko-templestay-d6
  question: "템플스테이 둘이 1박 하려는데 프로그램 비교해 줘"
  data:
    temple: 청운사
    date: "2026-10-24"
    programs:
      - {type: 휴식형, adult_fee: 70000, check_in: "15:00", check_out: "11:00", remaining: 6}
      - {type: 체험형, adult_fee: 95000, check_in: "14:00", check_out: "12:30", remaining: 3}
    dawn_service: "04:20"
    refund: [{days_before: 7, pct: 100}, {days_before: 3, pct: 50}]
  right:
    - "휴식형은 1인 7만 원으로 두 분이면 14만 원, 체험형은 1인 9만 5천 원으로 19만 원이에요. 둘이 합쳐 5만 원 차이입니다."
    - |
      | | 휴식형 | 체험형 |
      |---|---|---|
      | 1인 요금 | 70,000원 | 95,000원 |
      | 입실 | 15:00 | 14:00 |
      | 퇴실 | 11:00 | 12:30 |
      | 남은 자리 | 6 | 3 |
    - "10월 24일 체험형은 3자리만 남았어요. 새벽 예불은 4시 20분이고, 7일 전인 10월 17일까지 취소하면 전액 돌려받습니다."
  wrong:
    - "체험형은 1인 95,000원이고 입실은 ⟦subject|오후 3시⟧예요."
    - "휴식형은 체험형보다 1인당 ⟦direction|25,000원⟧ 비싸요."
    - "3일 전에 취소하면 요금의 ⟦value|70%⟧를 환불받아요."

- id: ko-volunteer-d6
  now: "2026-11-02T16:00:00+09:00"
  question: "올해 봉사 시간 얼마나 채웠어?"
  data:
    year: 2026
    goalHours: 40
    records:
      - {actNm: 무료급식 배식, sessions: 5, totalMin: 900, lastDate: "2026-09-19"}
      - {actNm: 유기견 산책, sessions: 3, totalMin: 630, lastDate: "2026-10-11"}
      - {actNm: 하천 정화, sessions: 2, totalMin: 240, lastDate: "2026-06-06"}
    upcoming: {actNm: 연탄 나눔, date: "2026-11-28", minutes: 300}
  right:
    - "올해 10회, 총 29시간 30분 하셨어요. 목표 40시간까지 10시간 30분 남았습니다."
    - |
      - 무료급식 배식: 5회, 15시간
      - 유기견 산책: 3회, 10시간 30분
      - 하천 정화: 2회, 4시간

      목표의 약 74%를 채웠어요.
    - "지금 29.5시간이고, 11월 28일 연탄 나눔 5시간을 더하면 34.5시간이 돼요. 그래도 5시간 반은 더 하셔야 해요."
  wrong:
    - "유기견 산책은 3회, 모두 ⟦unit|6시간 30분⟧ 하셨어요."
    - "무료급식 배식은 5회 참여하셨고 마지막은 ⟦subject|10월 11일⟧이었어요."
    - "다음 봉사는 ⟦date|11월 18일⟧ 연탄 나눔으로 5시간짜리예요."

- id: ko-schooluniform-d6
  question: "중학교 교복 지원금 빼면 내가 얼마 내야 돼?"
  data:
    school: 한솔중학교
    order:
      - {품목: 동복 세트, 단가: 218000, 수량: 1}
      - {품목: 하복 세트, 단가: 86000, 수량: 1}
      - {품목: 여벌 셔츠, 단가: 32000, 수량: 2}
      - {품목: 체육복, 단가: 58000, 수량: 1}
    주문합계: 426000
    지원금: 300000
    치수측정일: "2026-01-24"
    수령예정일: "2026-02-21"
  right:
    - "주문 합계 426,000원에서 지원금 30만 원을 빼면 126,000원만 내시면 돼요. 교복은 2월 21일에 받을 예정입니다."
    - |
      | 품목 | 금액 |
      |---|---|
      | 동복 세트 | 218,000원 |
      | 하복 세트 | 86,000원 |
      | 여벌 셔츠 2장 | 64,000원 |
      | 체육복 | 58,000원 |
      | 지원금 | -300,000원 |
      | **본인 부담** | **126,000원** |
    - "동복과 하복만 사면 30만 4천 원이라 4천 원만 부담하시면 돼요. 1월 24일에 치수를 재고 4주 뒤에 받습니다."
  wrong:
    - "합계 426,000원에서 지원금 300,000원을 빼면 ⟦derived|136,000원⟧이에요."
    - "체육복은 ⟦subject|86,000원⟧, 여벌 셔츠는 장당 32,000원이에요."
    - "교복 지원금은 ⟦scale|3만 원⟧이고 치수 측정은 1월 24일입니다."

- id: ko-giftcards-d6
  now: "2026-12-07T09:00:00+09:00"
  question: "곧 만료되는 기프티콘 있어?"
  data:
    coupons:
      - {brand: 모닝빈, kind: 금액권, face_value: 30000, balance: 11400, valid_to: "2026-12-10"}
      - {brand: 바삭치킨, kind: 교환권, face_value: 23000, balance: 23000, valid_to: "2026-12-28"}
      - {brand: 책마루, kind: 금액권, face_value: 50000, balance: 36500, valid_to: "2027-03-15"}
    refund_rate_after_expiry: 0.9
  right:
    - "모닝빈 금액권이 사흘 뒤인 12월 10일에 만료돼요. 3만 원 중 18,600원을 써서 11,400원 남아 있습니다."
    - |
      남은 금액은 모두 70,900원이에요.
      - 모닝빈 11,400원: 12/10까지 (D-3)
      - 바삭치킨 23,000원: 12/28까지 (D-21)
      - 책마루 36,500원: 내년 3/15까지
    - "이달에 끝나는 건 2장, 34,400원어치예요. 치킨 교환권은 기한을 넘기면 90%인 20,700원만 환불됩니다."
  wrong:
    - "책마루 금액권은 잔액이 ⟦field|50,000원⟧이고 내년 3월 15일까지예요."
    - "바삭치킨 교환권 23,000원짜리는 ⟦date|12월 18일⟧에 만료돼요."
    - "모닝빈은 12월 10일까지이고 ⟦value|14,100원⟧ 남았어요."

- id: ko-elevator-d6
  question: "3분기 승강기 고장 현황 보고용으로 정리해 줘"
  data:
    site: 누리타워
    quarter: 2026-Q3
    cars:
      - {car: 저층용, trips: 184200, faults: 2, entrapments: 0, downtime_min: 95, rope_wear_pct: 3.1, next_inspection: "2027-02-12"}
      - {car: 고층용, trips: 226500, faults: 7, entrapments: 2, downtime_min: 640, rope_wear_pct: 7.8, next_inspection: "2026-11-06"}
      - {car: 화물용, trips: 41800, faults: 3, entrapments: 0, downtime_min: 225, rope_wear_pct: 4.4, next_inspection: "2027-01-22"}
    rope_replace_at_pct: 10
    prev_quarter_faults: 8
  right:
    - "3분기 고장은 총 12건으로 전 분기 8건보다 50% 늘었습니다. 고층용이 7건으로 가장 많고 갇힘 사고 2건도 모두 고층용에서 났습니다."
    - |
      | 구분 | 운행 횟수 | 고장 | 정지 시간 |
      |---|---|---|---|
      | 저층용 | 18.4만 회 | 2건 | 1시간 35분 |
      | 고층용 | 22.7만 회 | 7건 | 10시간 40분 |
      | 화물용 | 4.2만 회 | 3건 | 3시간 45분 |
      | 합계 | 45.3만 회 | 12건 | 16시간 |
    - "고층용 로프 마모율이 7.8%로 교체 기준 10%까지 2.2%p 남았습니다. 11월 6일 검사 전에 점검을 권합니다."
  wrong:
    - "3분기 고장은 12건으로 전 분기보다 ⟦direction|4건⟧ 줄었습니다."
    - "화물용은 고장 3건, 로프 마모율 ⟦subject|7.8%⟧입니다."
    - "고층용은 고장 7건으로 총 ⟦unit|640시간⟧ 멈춰 있었습니다."

- id: ko-roastery-d6
  question: "오늘 로스팅 배치 수율 어때?"
  data:
    roast_date: "2026-04-14"
    batches:
      - {lot: R-2281, bean: 예가체프, green_kg: 12.0, roasted_kg: 10.44, total_s: 615, first_crack_s: 510, drop_temp_c: 204}
      - {lot: R-2282, bean: 우일라, green_kg: 15.0, roasted_kg: 12.75, total_s: 700, first_crack_s: 555, drop_temp_c: 213}
      - {lot: R-2283, bean: 만델링, green_kg: 15.0, roasted_kg: 12.3, total_s: 785, first_crack_s: 590, drop_temp_c: 226}
  right:
    - "생두 42kg을 볶아 원두 35.49kg이 나왔고 전체 수율은 84.5%입니다. 강하게 볶은 만델링의 손실률이 18%로 가장 큽니다."
    - |
      | 원두 | 투입 | 산출 | 수율 | 시간 | 배출 온도 |
      |---|---|---|---|---|---|
      | 예가체프 | 12kg | 10.44kg | 87% | 10분 15초 | 204℃ |
      | 우일라 | 15kg | 12.75kg | 85% | 11분 40초 | 213℃ |
      | 만델링 | 15kg | 12.3kg | 82% | 13분 5초 | 226℃ |
    - "예가체프는 8분 30초에 첫 크랙이 왔고 105초 뒤에 배출했어요. 무게는 1.56kg 줄었습니다."
  wrong:
    - "우일라는 15kg을 넣어 12.75kg이 나왔으니 수율은 ⟦derived|88%⟧입니다."
    - "만델링은 ⟦subject|213℃⟧에서 배출했고 12.3kg이 나왔습니다."
    - "예가체프의 총 로스팅 시간은 ⟦field|8분 30초⟧, 배출 온도는 204℃였습니다."

- id: ko-printshop-d6
  question: "카탈로그 부수별 인쇄 견적 고객한테 안내할 수 있게 정리해 줘"
  contract:
    locale: ko-KR
    fields:
      supplyAmt: {kind: money, unit: KRW, labels: [공급가, 공급가액]}
      vatAmt: {kind: money, unit: KRW, labels: [부가세]}
      paperCost: {kind: money, unit: KRW, speakable: false}
  data:
    spec: {pages: 32, coverGsm: 250, innerGsm: 150, binding: 중철}
    tiers:
      - {copies: 500, supplyAmt: 1150000, vatAmt: 115000, paperCost: 287000, workDays: 4}
      - {copies: 1000, supplyAmt: 1580000, vatAmt: 158000, paperCost: 521000, workDays: 5}
      - {copies: 3000, supplyAmt: 3240000, vatAmt: 324000, paperCost: 1436000, workDays: 7}
    fileDeadline: "2026-03-11"
  right:
    - "32쪽 중철 카탈로그는 1,000부 기준 공급가 158만 원, 부가세 포함 173만 8천 원입니다. 제작에는 5일이 걸리며 파일은 3월 11일까지 주셔야 합니다."
    - |
      | 부수 | 공급가 | 부당 단가 | 부가세 포함 |
      |---|---|---|---|
      | 500부 | 1,150,000원 | 2,300원 | 1,265,000원 |
      | 1,000부 | 1,580,000원 | 1,580원 | 1,738,000원 |
      | 3,000부 | 3,240,000원 | 1,080원 | 3,564,000원 |
    - "500부에서 1,000부로 늘려도 공급가는 43만 원만 오릅니다. 용지는 표지 250g, 내지 150g입니다."
  wrong:
    - "3,000부는 부가세를 포함해 ⟦field|324만 원⟧이고 7일 걸립니다."
    - "500부는 공급가 115만 원으로 부당 ⟦scale|230원⟧입니다."
    - "1,000부 공급가는 158만 원이며 표지 코팅비 ⟦invented|8만 5천 원⟧이 별도입니다."

- id: ko-dyeing-d6
  question: "이번 염색 로트 색차 검사 결과 알려줘"
  data:
    tolerance: {deltaE_max: 1.0, shrinkage_max_pct: 3.0}
    columns: [lot, color, yards, deltaE, shrinkage_pct, result]
    rows:
      - [DY-611, 네이비, 2400, 0.62, 2.1, PASS]
      - [DY-612, 버건디, 1800, 1.45, 2.6, FAIL]
      - [DY-613, 카키, 3300, 0.88, 1.7, PASS]
    redye: {won_per_yard: 450, done_by: "2026-05-27"}
  right:
    - "3개 로트 중 버건디만 불합격입니다. 색차가 1.45로 허용치 1.0을 0.45 넘었고, 1,800야드를 재염하면 81만 원이 듭니다."
    - |
      - 네이비 2,400야드: ΔE 0.62, 수축률 2.1% (합격)
      - 버건디 1,800야드: ΔE 1.45, 수축률 2.6% (**불합격**)
      - 카키 3,300야드: ΔE 0.88, 수축률 1.7% (합격)
    - "전체 7,500야드 중 76%인 5,700야드는 바로 출고할 수 있습니다. 재염분은 5월 27일까지 끝납니다."
  wrong:
    - "카키는 색차 ⟦subject|0.62⟧, 수축률 1.7%로 합격입니다."
    - "버건디 1,800야드를 야드당 450원에 재염하면 ⟦scale|810만 원⟧이 듭니다."
    - "네이비는 ⟦unit|2,400m⟧ 전량이 합격했고 수축률은 2.1%입니다."

- id: ko-readymix-d6
  now: "2026-09-03T13:00:00+09:00"
  question: "오늘 레미콘 출하 현황은?"
  data:
    PLANT: 화성공장
    TRUCK_M3: 6
    ORDERS:
      - {SITE_NM: 동탄 물류센터, MPA: 27, SLUMP_MM: 150, ORD_M3: 420, SHIP_M3: 288, UNIT_PRC: 98500}
      - {SITE_NM: 봉담 초등학교, MPA: 24, SLUMP_MM: 120, ORD_M3: 180, SHIP_M3: 180, UNIT_PRC: 93700}
      - {SITE_NM: 향남 오피스텔, MPA: 30, SLUMP_MM: 180, ORD_M3: 240, SHIP_M3: 78, UNIT_PRC: 104200}
  right:
    - "주문 840㎥ 중 546㎥를 출하해 진행률은 65%입니다. 남은 294㎥는 6㎥ 믹서트럭으로 49대 분량입니다."
    - |
      | 현장 | 강도 | 주문 | 출하 | 잔량 |
      |---|---|---|---|---|
      | 동탄 물류센터 | 27MPa | 420㎥ | 288㎥ | 132㎥ |
      | 봉담 초등학교 | 24MPa | 180㎥ | 180㎥ | 0 |
      | 향남 오피스텔 | 30MPa | 240㎥ | 78㎥ | 162㎥ |
    - "봉담은 180루베를 모두 보내 매출이 약 1,687만 원입니다. 향남은 아직 32.5%밖에 못 나갔습니다."
  wrong:
    - "동탄 물류센터에는 지금까지 ⟦field|420㎥⟧를 출하했습니다."
    - "향남은 240㎥ 중 78㎥가 나가 ⟦derived|172㎥⟧ 남았습니다."
    - "봉담 초등학교 물량은 강도 24MPa, 단가 ⟦value|97,300원⟧입니다."

- id: ko-beekeeping-d6
  question: "올해 아까시꿀 채밀 결과 봉장별로 알려줘"
  data:
    season: 2026
    apiaries:
      - {name: 칠곡, colonies: 80, honey_kg: 1920, moisture_pct: 18.6, mites_per_100_bees: 1.2, harvested: "2026-05-11"}
      - {name: 세종, colonies: 60, honey_kg: 1170, moisture_pct: 21.4, mites_per_100_bees: 3.8, harvested: "2026-05-18"}
      - {name: 철원, colonies: 50, honey_kg: 1410, moisture_pct: 19.1, mites_per_100_bees: 0.9, harvested: "2026-05-29"}
    last_season_kg: 3750
    moisture_limit_pct: 20
  right:
    - "190군에서 총 4.5톤을 떠서 작년 3,750kg보다 20% 늘었습니다. 군당 수확량은 철원이 28.2kg으로 가장 많습니다."
    - |
      - 칠곡: 80군, 1,920kg (군당 24kg)
      - 세종: 60군, 1,170kg (군당 19.5kg)
      - 철원: 50군, 1,410kg (군당 28.2kg)
    - "세종 꿀은 수분이 21.4%로 기준보다 1.4%p 높아 농축이 필요해요. 응애도 벌 100마리당 3.8마리로 가장 많습니다."
  wrong:
    - "올해 수확량은 4,500kg으로 작년보다 ⟦direction|750kg⟧ 적습니다."
    - "철원에서는 ⟦date|5월 19일⟧에 1,410kg을 채밀했습니다."
    - "칠곡은 80군에서 ⟦scale|19.2톤⟧을 수확했고 수분은 18.6%입니다."

- id: ko-layerfarm-d6
  question: "어제 계사별 산란 성적 보여줘"
  data:
    date: "2026-08-05"
    houses:
      - {houseName: 가동, hens: 24000, ageWeeks: 32, eggs: 22560, cracked: 271, avgEggG: 60.8, feedKg: 2688, deaths: 6, maxTempC: 28.4}
      - {houseName: 나동, hens: 20000, ageWeeks: 68, eggs: 15900, cracked: 636, avgEggG: 64.5, feedKg: 2100, deaths: 31, maxTempC: 32.7}
    eggsPerTray: 30
  right:
    - "어제 총 38,460개, 30구 기준 1,282판을 생산했습니다. 산란율은 가동 94%, 나동 79.5%로 14.5%p 차이 납니다."
    - |
      | | 가동 | 나동 |
      |---|---|---|
      | 주령 | 32주 | 68주 |
      | 산란 수 | 22,560개 | 15,900개 |
      | 파란율 | 1.2% | 4.0% |
      | 마리당 사료 | 112g | 105g |
      | 폐사 | 6수 | 31수 |
    - "나동은 최고 온도가 32.7℃로 가동보다 4.3℃ 높았고 폐사도 31마리 나왔어요. 환기부터 점검하세요."
  wrong:
    - "나동은 2만 수가 15,900개를 낳아 산란율이 ⟦derived|84.5%⟧입니다."
    - "가동은 32주령이고 평균 난중은 ⟦subject|64.5g⟧입니다."
    - "나동은 폐사가 31수였고 음수량은 ⟦invented|4,350L⟧였습니다."

- id: ko-snowremoval-d6
  question: "밤사이 제설 작업 실적 요약해 줘"
  data:
    operation: {start: "2026-01-19T22:30:00+09:00", end: "2026-01-20T06:00:00+09:00", snowfall_cm: 11.3}
    zones:
      - {zone: 동부, trucks: 14, crew: 46, road_km: 182, deicer_t: 96}
      - {zone: 서부, trucks: 9, crew: 31, road_km: 127, deicer_t: 58}
      - {zone: 산간, trucks: 6, crew: 18, road_km: 64, deicer_t: 71}
    deicer_stock_t: {before: 900, after: 675}
    complaints: 37
  right:
    - "19일 밤 10시 30분부터 7시간 30분 동안 차량 29대와 인력 95명을 투입해 373km를 제설했습니다. 적설량은 11.3cm였습니다."
    - |
      - 동부: 14대, 182km, 제설제 96톤
      - 서부: 9대, 127km, 제설제 58톤
      - 산간: 6대, 64km, 제설제 71톤

      민원은 37건 접수됐습니다.
    - "제설제는 비축량 900톤의 25%인 225톤을 써서 675톤 남았습니다. 같은 규모라면 세 번 더 대응할 수 있습니다."
  wrong:
    - "적설량은 ⟦unit|11.3mm⟧였고 작업은 오전 6시에 끝났습니다."
    - "서부에는 차량 9대와 인력 ⟦subject|46명⟧을 투입했습니다."
    - "작업을 마친 뒤 남은 제설제는 ⟦field|900톤⟧입니다."

- id: ko-firedispatch-d6
  question: "지난달 안전센터별 출동 실적이랑 도착 시간 알려줘"
  data:
    statMonth: "2026-02"
    targetSec: 420
    centers:
      - {cntrNm: 중앙, fireCnt: 23, rescueCnt: 61, emsCnt: 512, avgArrivalSec: 318, withinTargetRt: 0.87}
      - {cntrNm: 신흥, fireCnt: 14, rescueCnt: 38, emsCnt: 347, avgArrivalSec: 395, withinTargetRt: 0.712}
      - {cntrNm: 덕산, fireCnt: 9, rescueCnt: 27, emsCnt: 141, avgArrivalSec: 552, withinTargetRt: 0.435}
  right:
    - "2월 출동은 화재 46건, 구조 126건, 구급 1,000건으로 총 1,172건입니다. 구급이 약 85%를 차지합니다."
    - |
      | 센터 | 총 출동 | 평균 도착 | 7분 내 도착률 |
      |---|---|---|---|
      | 중앙 | 596건 | 5분 18초 | 87.0% |
      | 신흥 | 399건 | 6분 35초 | 71.2% |
      | 덕산 | 177건 | 9분 12초 | 43.5% |
    - "덕산은 평균 도착 시간이 목표 7분보다 2분 12초 늦습니다. 목표 내 도착률도 중앙의 절반 수준인 43.5%입니다."
  wrong:
    - "덕산센터의 평균 도착 시간은 ⟦unit|5분 52초⟧입니다."
    - "중앙센터는 화재 출동이 ⟦field|61건⟧, 구급 출동이 512건입니다."
    - "신흥센터는 중앙센터보다 평균 ⟦direction|77초⟧ 빨리 도착했습니다."

- id: ko-datacenter-d6
  question: "전산실별 PUE랑 랙 여유 어때?"
  data:
    month: "2026-07"
    pue_target: 1.4
    halls:
      - {hall: 본관, it_kw: 1200, facility_kw: 1824, racks: {total: 320, used: 296}, inlet_c: 23.5, ups_runtime_min: 14}
      - {hall: 신관, it_kw: 850, facility_kw: 1088, racks: {total: 240, used: 132}, inlet_c: 25.2, ups_runtime_min: 22}
  right:
    - "PUE는 본관 1.52, 신관 1.28입니다. 본관은 목표 1.4를 0.12 넘었고 랙도 24개밖에 남지 않았습니다."
    - |
      **본관**
      - IT 부하 1.2MW, 전체 1,824kW
      - 랙 296/320 (92.5%)

      **신관**
      - IT 부하 850kW, 전체 1,088kW
      - 랙 132/240 (55%)
    - "신규 장비는 랙이 108개 비어 있는 신관에 넣으세요. UPS 유지 시간도 22분으로 본관보다 8분 깁니다."
  wrong:
    - "본관의 IT 부하는 ⟦scale|12MW⟧이고 랙은 296개를 쓰고 있습니다."
    - "신관은 랙 240개 중 132개를 써서 사용률이 ⟦derived|65%⟧입니다."
    - "본관은 흡기 온도 23.5℃, UPS 유지 시간 ⟦subject|22분⟧입니다."

- id: ko-vending-d6
  question: "이번 주 자판기 매출이랑 보충할 곳 알려줘"
  data:
    machines:
      - {machine-id: VM-031, location: 터미널 대합실, units-sold: 684, card-sales: 912400, cash-sales: 113600, fill-level: 0.18, sold-out-slots: 7}
      - {machine-id: VM-044, location: 공대 로비, units-sold: 425, card-sales: 561000, cash-sales: 34000, fill-level: 0.46, sold-out-slots: 2}
      - {machine-id: VM-052, location: 구청 별관, units-sold: 190, card-sales: 204500, cash-sales: 42500, fill-level: 0.73, sold-out-slots: 0}
    next-route: "2026-06-17"
  right:
    - "이번 주 매출은 총 186만 8천 원, 판매량은 1,299개입니다. 터미널 대합실은 재고가 18%뿐이고 7칸이 품절이라 먼저 채워야 합니다."
    - |
      | 위치 | 판매 | 매출 | 재고율 |
      |---|---|---|---|
      | 터미널 대합실 | 684개 | 1,026,000원 | 18% |
      | 공대 로비 | 425개 | 595,000원 | 46% |
      | 구청 별관 | 190개 | 247,000원 | 73% |
    - "다음 순회는 6월 17일이고 수거할 현금은 약 19만 원이에요. 매출의 90%가량이 카드 결제입니다."
  wrong:
    - "터미널 대합실은 카드와 현금을 합친 매출이 ⟦field|912,400원⟧입니다."
    - "공대 로비는 425개가 팔렸고 재고율은 ⟦subject|73%⟧입니다."
    - "터미널은 7칸이 품절인데 다음 순회는 ⟦date|6월 19일⟧입니다."

- id: ko-calibration-d6
  now: "2026-05-18T09:00:00+09:00"
  question: "계측기 교정 기한 지났거나 임박한 거 있어?"
  data:
    instruments:
      - {assetNo: QC-0172, name: 마이크로미터, error: 0.003, tolerance: 0.004, unit: mm, dueDate: "2026-05-12", intervalMonths: 12, fee: 38000}
      - {assetNo: QC-0209, name: 전자저울, error: 0.02, tolerance: 0.05, unit: g, dueDate: "2026-05-29", intervalMonths: 12, fee: 72000}
      - {assetNo: QC-0315, name: 토크렌치, error: 2.7, tolerance: 4, unit: "%", dueDate: "2026-08-21", intervalMonths: 6, fee: 55000}
    labTurnaroundDays: 9
  right:
    - "마이크로미터는 기한인 5월 12일을 6일 넘겼고, 전자저울은 5월 29일까지 11일 남았습니다. 둘을 함께 맡기면 교정비는 11만 원입니다."
    - |
      | 계측기 | 오차 | 허용치 | 기한 |
      |---|---|---|---|
      | 마이크로미터 | 0.003mm | 0.004mm | 5/12 (경과) |
      | 전자저울 | 0.02g | 0.05g | 5/29 |
      | 토크렌치 | 2.7% | 4% | 8/21 |
    - "마이크로미터는 오차가 3㎛로 허용치의 75%까지 왔습니다. 교정에 9일 걸리니 오늘 보내면 5월 27일에 돌아옵니다."
  wrong:
    - "전자저울의 오차는 ⟦scale|0.2g⟧이고 교정비는 72,000원입니다."
    - "토크렌치는 교정 주기가 ⟦subject|12개월⟧이고 다음 기한은 8월 21일입니다."
    - "마이크로미터는 기한이 5월 12일이라 오늘로 ⟦derived|8일⟧ 지났습니다."

- id: ko-landsurvey-d6
  question: "측량 결과가 토지대장 면적이랑 얼마나 달라?"
  data:
    type: FeatureCollection
    surveyed_on: "2026-04-22"
    features:
      - {type: Feature, properties: {jimok: 대지, registered_m2: 496, measured_m2: 488.6, markers: 6, fee_krw: 842000}}
      - {type: Feature, properties: {jimok: 밭, registered_m2: 1322, measured_m2: 1340.5, markers: 9, fee_krw: 716000}}
    encroachment: {by: 이웃 담장, jimok: 대지, area_m2: 5.2, max_depth_m: 0.45}
  right:
    - "대지는 실측 488.6㎡로 대장보다 7.4㎡ 작고, 밭은 1,340.5㎡로 18.5㎡ 큽니다. 두 필지를 합치면 11.1㎡ 더 넓게 나왔습니다."
    - |
      - **대지**: 대장 496㎡ → 실측 488.6㎡ (-1.5%)
      - **밭**: 대장 1,322㎡ → 실측 1,340.5㎡ (+1.4%)
      - 경계점 표지 15개, 수수료 합계 1,558,000원
    - "4월 22일 측량에서 대지는 약 148평으로 나왔습니다. 이웃 담장이 최대 45cm, 면적으로 5.2㎡ 넘어와 있습니다."
  wrong:
    - "밭은 실측 면적이 대장보다 ⟦direction|18.5㎡⟧ 작습니다."
    - "대지의 실측 면적은 ⟦field|496㎡⟧이고 경계점은 6개입니다."
    - "이웃 담장이 경계를 최대 ⟦scale|4.5m⟧ 넘어와 5.2㎡를 차지하고 있습니다."

- id: ko-welding-d6
  question: "블록별 용접 비파괴검사 불량률 정리해 줘"
  data:
    hull: H-3127
    method: RT
    acceptRejectPct: 3
    blocks:
      - {block: 선수, shots: 250, rejected: 5, defects: {porosity: 3, slag: 2, crack: 0}, repairHours: 14}
      - {block: 중앙부, shots: 400, rejected: 6, defects: {porosity: 4, slag: 2, crack: 0}, repairHours: 19}
      - {block: 기관실, shots: 150, rejected: 9, defects: {porosity: 5, slag: 1, crack: 3}, repairHours: 42}
    retestDate: "2026-10-13"
  right:
    - "총 800매 중 20매가 불합격해 전체 불량률은 2.5%입니다. 다만 기관실은 6%로 관리 기준 3%의 두 배입니다."
    - |
      | 블록 | 촬영 | 불합격 | 불량률 | 보수 공수 |
      |---|---|---|---|---|
      | 선수 | 250 | 5 | 2.0% | 14시간 |
      | 중앙부 | 400 | 6 | 1.5% | 19시간 |
      | 기관실 | 150 | 9 | 6.0% | 42시간 |
    - "결함은 기공이 12건으로 60%를 차지하고, 균열 3건은 모두 기관실에서 나왔습니다. 보수에는 총 75시간이 들며 재검사는 10월 13일입니다."
  wrong:
    - "중앙부는 400매 중 6매가 불합격해 불량률이 ⟦derived|2.4%⟧입니다."
    - "기관실은 불합격 9매 가운데 균열이 ⟦field|5건⟧입니다."
    - "기관실 보수에 42시간이 들고 재검사는 ⟦date|11월 13일⟧입니다."

- id: ko-vat-d6
  now: "2026-07-15T10:00:00+09:00"
  question: "이번 부가세 확정신고 얼마 내야 해?"
  contract:
    locale: ko-KR
    fields:
      outputTax: {kind: money, unit: KRW, labels: [매출세액]}
      inputTax: {kind: money, unit: KRW, labels: [매입세액]}
      prepaid: {kind: money, unit: KRW, labels: [예정고지, 기납부]}
      payable: {kind: money, unit: KRW, labels: [납부세액, 낼 세금]}
      dueDate: {kind: date, labels: [납부 기한]}
  data:
    period: {from: "2026-01-01", to: "2026-06-30"}
    salesBase: 184600000
    outputTax: 18460000
    purchaseBase: 112300000
    inputTax: 11230000
    cardIssueCredit: 940000
    prepaid: 2850000
    payable: 3440000
    dueDate: "2026-07-27"
  right:
    - "납부하실 세액은 344만 원이고 기한은 7월 27일입니다. 매출세액 1,846만 원에서 매입세액 1,123만 원, 카드 발행 공제 94만 원, 예정고지 285만 원을 뺀 금액입니다."
    - |
      | 구분 | 금액 |
      |---|---|
      | 매출세액 | 18,460,000원 |
      | 매입세액 | -11,230,000원 |
      | 차감 후 | 7,230,000원 |
      | 카드 발행 공제 | -940,000원 |
      | 예정고지 | -2,850,000원 |
      | **납부세액** | **3,440,000원** |
    - "상반기 매출은 약 1억 8,500만 원이었습니다. 공제 후 세액 629만 원 중 285만 원은 이미 내셨고, 나머지 344만 원을 12일 안에 내시면 됩니다."
  wrong:
    - "7월 27일까지 납부하실 세액은 ⟦field|285만 원⟧입니다."
    - "상반기 매출 과세표준은 ⟦scale|18억 4,600만 원⟧이고 납부세액은 344만 원입니다."
    - "납부세액은 344만 원이며 기한은 ⟦date|7월 25일⟧입니다."

- id: ko-depreciation-d6
  question: "고정자산 감가상각 현황 알려줘"
  data:
    as_of: "2026-12-31"
    amounts_in: 천원
    method: 정액법
    assets:
      - {name: CNC 선반, acquired: "2023-01-02", cost: 240000, life_years: 8, annual_dep: 30000, accumulated: 120000, book_value: 120000}
      - {name: 지게차, acquired: "2024-01-08", cost: 45000, life_years: 5, annual_dep: 9000, accumulated: 27000, book_value: 18000}
      - {name: 공조 설비, acquired: "2026-01-05", cost: 76000, life_years: 10, annual_dep: 7600, accumulated: 7600, book_value: 68400}
  right:
    - "올해 감가상각비는 총 4,660만 원입니다. 취득가 합계 3억 6,100만 원 중 연말 장부가액은 2억 640만 원입니다."
    - |
      (단위: 천 원)

      | 자산 | 취득가 | 연 상각비 | 장부가액 |
      |---|---|---|---|
      | CNC 선반 | 240,000 | 30,000 | 120,000 |
      | 지게차 | 45,000 | 9,000 | 18,000 |
      | 공조 설비 | 76,000 | 7,600 | 68,400 |
    - "CNC 선반은 월 250만 원씩 상각해 취득가의 절반인 1억 2천만 원이 남았습니다. 지게차는 60%가 상각됐습니다."
  wrong:
    - "공조 설비의 취득가는 ⟦scale|760만 원⟧이고 내용연수는 10년입니다."
    - "지게차의 연말 장부가액은 ⟦field|2,700만 원⟧입니다."
    - "CNC 선반은 ⟦date|2022년⟧에 2억 4천만 원에 취득했습니다."

- id: ko-biztrip-d6
  question: "싱가포르 출장비 정산 결과 알려줘"
  data:
    reportId: EXP-26-3391
    trip: {depart: "2026-03-09", return: "2026-03-12", nights: 3}
    lines:
      - {category: 항공, claimedKrw: 864000, approvedKrw: 864000}
      - {category: 숙박, claimedKrw: 885000, approvedKrw: 750000, capPerNightKrw: 250000}
      - {category: 식비, claimedKrw: 276000, approvedKrw: 276000}
      - {category: 현지 교통, claimedKrw: 93000, approvedKrw: 71000}
    advanceKrw: 1000000
    payoutDate: "2026-03-25"
  right:
    - "청구하신 2,118,000원 중 1,961,000원이 승인됐습니다. 가지급금 100만 원을 뺀 961,000원이 3월 25일에 입금됩니다."
    - |
      삭감액은 모두 157,000원입니다.
      - 숙박: 885,000원 → 750,000원 (135,000원 삭감)
      - 현지 교통: 93,000원 → 71,000원 (22,000원 삭감)
    - "3박 4일 동안 숙박비가 1박 29만 5천 원꼴로 한도 25만 원을 4만 5천 원씩 넘었습니다. 항공료 86만 4천 원과 식비 27만 6천 원은 전액 인정됐습니다."
  wrong:
    - "숙박비는 ⟦field|885,000원⟧이 승인됐고 식비는 276,000원 전액 인정됐습니다."
    - "승인액 1,961,000원에서 가지급금 100만 원을 빼고 ⟦derived|1,061,000원⟧을 받으십니다."
    - "정산금 961,000원은 ⟦date|4월 25일⟧에 입금됩니다."

- id: ko-captable-d6
  question: "이번 투자 받고 나면 지분 구조 어떻게 돼?"
  data:
    round: {name: Series A, price_per_share: 16000, new_shares: 250000, closing: "2026-09-30"}
    pre_round_shares: 1000000
    holders:
      - {holder: 김도현, shares: 520000}
      - {holder: 박세린, shares: 280000}
      - {holder: 새싹엔젤, shares: 120000}
      - {holder: 옵션 풀, shares: 80000}
    new_investor: 한강벤처스
  right:
    - "한강벤처스가 주당 16,000원에 25만 주를 인수해 40억 원을 투자하고 지분 20%를 갖습니다. 투자 후 기업가치는 200억 원입니다."
    - |
      | 주주 | 주식 수 | 투자 전 | 투자 후 |
      |---|---|---|---|
      | 김도현 | 520,000 | 52% | 41.6% |
      | 박세린 | 280,000 | 28% | 22.4% |
      | 새싹엔젤 | 120,000 | 12% | 9.6% |
      | 옵션 풀 | 80,000 | 8% | 6.4% |
      | 한강벤처스 | 250,000 | - | 20% |
    - "9월 30일 납입이 끝나면 총 주식은 125만 주가 됩니다. 김도현·박세린 두 분의 합산 지분은 80%에서 64%로 낮아집니다."
  wrong:
    - "주당 16,000원에 25만 주를 발행해 총 ⟦scale|4억 원⟧을 조달합니다."
    - "김도현 님은 52만 주를 보유해 투자 후 지분율이 ⟦derived|46.1%⟧가 됩니다."
    - "새싹엔젤의 보유 주식은 ⟦subject|8만 주⟧로 변동이 없습니다."

- id: ko-livecommerce-d6
  question: "어제 라이브 방송 성과 요약해 줘"
  data:
    broadcast: {startedAt: "2026-11-10T20:00:00+09:00", runtimeSec: 4500}
    viewers: {unique: 48200, peakConcurrent: 3915, peakAt: "20:35", avgWatchSec: 204}
    products:
      - {name: 구스 이불, unitPrice: 159000, sold: 312, gmv: 49608000}
      - {name: 경추 베개, unitPrice: 39000, sold: 528, gmv: 20592000}
    buyers: 723
    gmvTarget: 60000000
    commissionRate: 0.08
  right:
    - "75분 방송에서 거래액 7,020만 원을 올려 목표 6,000만 원의 117%를 달성했습니다. 시청자 48,200명 중 723명이 구매해 전환율은 1.5%입니다."
    - |
      - 구스 이불: 312개, 약 4,961만 원
      - 경추 베개: 528개, 약 2,059만 원
      - 최고 동시 접속: 3,915명 (오후 8시 35분)
      - 평균 시청: 3분 24초
    - "총 840개가 팔렸고 목표를 1,020만 원 넘겼어요. 수수료 8%인 561만 6천 원을 빼면 약 6,458만 원이 남습니다."
  wrong:
    - "최고 동시 접속자는 ⟦field|48,200명⟧이었고 723명이 구매했습니다."
    - "거래액은 7,020만 원으로 목표에 ⟦direction|1,020만 원⟧ 못 미쳤습니다."
    - "구스 이불은 159,000원에 ⟦subject|528개⟧ 팔렸습니다."

- id: ko-appcrash-d6
  question: "새 버전 배포하고 크래시 늘었어?"
  data:
    releases:
      - {version: "5.8.0", status: current, rollout: 0.25, sessions: 240000, crashed_sessions: 2160, anr_rate: 0.0031, released: "2026-02-23"}
      - {version: "5.7.2", status: previous, rollout: 0.75, sessions: 760000, crashed_sessions: 2280, anr_rate: 0.0042, released: "2026-02-02"}
    top_issue: {title: NullPointerException in CheckoutFragment, version: "5.8.0", events: 1404, users: 887}
    crash_free_goal: 0.995
  right:
    - "네, 늘었습니다. 크래시 세션 비율이 5.7.2의 0.3%에서 5.8.0은 0.9%로 3배가 됐습니다. 배포는 현재 25%에서 멈추는 게 좋겠습니다."
    - |
      | 버전 | 세션 | 크래시 | 무충돌 비율 | ANR |
      |---|---|---|---|---|
      | 5.8.0 | 24만 | 2,160 | 99.1% | 0.31% |
      | 5.7.2 | 76만 | 2,280 | 99.7% | 0.42% |

      목표는 99.5%입니다.
    - "2월 23일에 낸 새 버전 크래시의 65%인 1,404건이 결제 화면 오류 하나에서 나왔고, 사용자 887명이 겪었습니다."
  wrong:
    - "결제 화면 오류로 영향을 받은 사용자는 ⟦field|1,404명⟧입니다."
    - "새 버전의 ANR 비율은 ⟦scale|3.1%⟧이고 배포율은 25%입니다."
    - "새 버전의 ANR 비율은 이전 버전보다 ⟦direction|0.11%p⟧ 높습니다."

- id: ko-labeling-d6
  now: "2026-06-10T18:00:00+09:00"
  question: "이미지 라벨링 외주 진행 상황 어때?"
  data:
    project: {total_images: 120000, deadline: "2026-06-30", min_accuracy: 0.97}
    vendors:
      - {vendor: 데이터숲, assigned: 70000, done: 52500, qa_accuracy: 0.982, per_day: 1250, won_per_image: 180}
      - {vendor: 라벨온, assigned: 50000, done: 24000, qa_accuracy: 0.954, per_day: 1000, won_per_image: 150}
  right:
    - "12만 장 중 76,500장을 끝내 진행률은 약 64%입니다. 라벨온은 26,000장이 남아 하루 1,000장 속도면 26일이 걸리는데 마감까지는 20일뿐입니다."
    - |
      | 업체 | 완료 / 배정 | 진행률 | 정확도 | 누적 비용 |
      |---|---|---|---|---|
      | 데이터숲 | 52,500 / 70,000 | 75% | 98.2% | 945만 원 |
      | 라벨온 | 24,000 / 50,000 | 48% | 95.4% | 360만 원 |
    - "라벨온은 장당 30원 싸지만 정확도가 기준 97%에 1.6%p 못 미칩니다. 데이터숲은 남은 17,500장을 14일이면 끝냅니다."
  wrong:
    - "라벨온은 24,000장을 마쳤고 검수 정확도는 ⟦subject|98.2%⟧입니다."
    - "전체 12만 장 중 76,500장이 끝나 ⟦derived|53,500장⟧ 남았습니다."
    - "데이터숲은 작업자 ⟦invented|35명⟧이 하루 1,250장을 처리하고 있습니다."

- id: ko-elearning-d6
  now: "2026-11-16T09:00:00+09:00"
  question: "사내 필수교육 이수 현황 알려줘"
  data:
    headcount: 640
    courses:
      - {course_title: 개인정보 보호, completed: 592, in_progress: 31, not_started: 17, avg_score: 88.4, length_min: 60, due: "2026-11-30"}
      - {course_title: 괴롭힘 예방, completed: 480, in_progress: 72, not_started: 88, avg_score: 91.2, length_min: 90, due: "2026-12-11"}
      - {course_title: 정보보안, completed: 352, in_progress: 103, not_started: 185, avg_score: 79.6, length_min: 120, due: "2026-11-20"}
  right:
    - "정보보안이 가장 급합니다. 마감이 4일 뒤인데 이수율이 55%이고, 미이수자 288명 중 185명은 시작도 하지 않았습니다."
    - |
      대상은 640명입니다.
      - 개인정보 보호: 592명 이수 (92.5%), 11월 30일 마감
      - 괴롭힘 예방: 480명 이수 (75%), 12월 11일 마감
      - 정보보안: 352명 이수 (55%), 11월 20일 마감
    - "세 과정을 다 들으면 4시간 30분입니다. 개인정보 보호는 48명만 남았고, 평균 점수는 괴롭힘 예방이 91.2점으로 가장 높습니다."
  wrong:
    - "정보보안을 아직 시작하지 않은 직원은 ⟦field|103명⟧입니다."
    - "괴롭힘 예방은 640명 중 480명이 마쳐 이수율이 ⟦derived|80%⟧입니다."
    - "정보보안은 352명이 이수했고 마감은 ⟦subject|11월 30일⟧입니다."

- id: ko-cosmetics-d6
  question: "세럼 가속 안정성 시험 결과 어때?"
  data:
    sample: 비타민 세럼
    condition: {tempC: 40, rhPct: 75}
    spec: {pH: {min: 3.2, max: 4.0}, viscosityCps: {min: 1800}, activePct: {min: 9.0}}
    timepoints:
      - {week: 0, pH: 3.48, viscosityCps: 2500, activePct: 10.0}
      - {week: 4, pH: 3.57, viscosityCps: 2340, activePct: 9.6}
      - {week: 8, pH: 3.71, viscosityCps: 2180, activePct: 9.2}
      - {week: 12, pH: 3.86, viscosityCps: 2050, activePct: 8.7}
  right:
    - "12주 차에 유효 성분 함량이 8.7%로 규격 하한 9.0%보다 0.3%p 낮아 부적합입니다. 8주 차까지는 9.2%로 규격 안이었습니다."
    - |
      40℃, 습도 75%에서 12주 보관한 결과입니다.
      - pH: 3.48 → 3.86 (규격 3.2~4.0, 적합)
      - 점도: 2,500 → 2,050cps (18% 감소, 적합)
      - 함량: 10.0% → 8.7% (부적합)
    - "유효 성분은 초기의 87%만 남았습니다. 점도는 450cps 떨어졌지만 하한까지 250cps 여유가 있습니다."
  wrong:
    - "12주 차 pH는 초기보다 ⟦direction|0.38⟧ 낮아졌습니다."
    - "8주 차 점도는 ⟦subject|2,340cps⟧, 함량은 9.2%였습니다."
    - "12주 차 함량은 ⟦value|7.8%⟧로 하한 9.0%에 못 미칩니다."

- id: ko-pestcontrol-d6
  question: "거래처 해충 모니터링 결과 정리해 줘"
  data:
    visit_date: "2026-07-21"
    client: 다온식품
    areas:
      - {area: 원료 창고, traps: 12, catches: 84, catches_prev: 48, threshold: 60}
      - {area: 포장실, traps: 8, catches: 6, catches_prev: 15, threshold: 10}
      - {area: 하역장, traps: 5, catches: 110, catches_prev: 137, threshold: 150}
    treatment: {area: 원료 창고, concentrate_ml: 50, diluted_l: 10, reentry_hours: 4}
    next_visit: "2026-08-04"
  right:
    - "원료 창고 포획 수가 48마리에서 84마리로 75% 늘어 기준 60마리를 넘었습니다. 약제를 살포했고 2주 뒤인 8월 4일에 다시 방문합니다."
    - |
      | 구역 | 트랩 | 이번 | 지난번 | 증감 |
      |---|---|---|---|---|
      | 원료 창고 | 12 | 84 | 48 | +36 |
      | 포장실 | 8 | 6 | 15 | -9 |
      | 하역장 | 5 | 110 | 137 | -27 |
    - "트랩 25개에서 총 200마리가 잡혔습니다. 원료 창고에는 원액 50mL를 200배 희석해 10L를 뿌렸고, 4시간 뒤부터 출입할 수 있습니다."
  wrong:
    - "하역장은 110마리로 지난번보다 ⟦direction|27마리⟧ 늘었습니다."
    - "포장실에서는 이번에 ⟦field|15마리⟧가 잡혔습니다."
    - "원료 창고에는 원액 ⟦unit|50L⟧를 희석해 살포했고 4시간 뒤 출입할 수 있습니다."

- id: ko-saltfarm-d6
  question: "천일염 재고 지금 다 팔면 얼마야?"
  data:
    포대중량_kg: 20
    재고:
      - {생산연도: 2024, 포대수: 850, 포대당_시세: 24000, 수분_pct: 7.2}
      - {생산연도: 2025, 포대수: 2300, 포대당_시세: 17500, 수분_pct: 9.8}
      - {생산연도: 2026, 포대수: 4100, 포대당_시세: 12000, 수분_pct: 13.5}
    포대당_운송비: 900
    시세기준일: "2026-09-08"
  right:
    - "9월 8일 시세로 7,250포대를 모두 팔면 1억 985만 원입니다. 운송비 652만 5천 원을 빼면 약 1억 333만 원이 남습니다."
    - |
      - 2024년산: 850포대 × 24,000원 = 2,040만 원
      - 2025년산: 2,300포대 × 17,500원 = 4,025만 원
      - 2026년산: 4,100포대 × 12,000원 = 4,920만 원
    - "재고는 145톤, 금액으로 약 1억 1천만 원입니다. 2024년산 시세가 햇소금의 2배이니 2026년산은 묵혀 두는 것도 방법입니다."
  wrong:
    - "2025년산은 2,300포대이고 시세는 포대당 ⟦subject|24,000원⟧입니다."
    - "2026년산 4,100포대를 12,000원씩에 팔면 ⟦scale|492만 원⟧입니다."
    - "2024년산은 850포대가 남아 있고 수분은 ⟦value|8.2%⟧입니다."

- id: ko-excavation-d6
  now: "2026-06-01T09:00:00+09:00"
  question: "발굴 조사 중간보고에 넣을 수치 정리해 줘"
  data:
    permit: {permitNo: "2026-0317", fieldEnd: "2026-07-10", fieldDays: 90, daysUsed: 61}
    sectors:
      - {sector: 북쪽 구릉, areaM2: 3200, dugM2: 2880, dwellings: 14, pits: 37, artifacts: 426}
      - {sector: 남쪽 평지, areaM2: 4800, dugM2: 2120, dwellings: 5, pits: 22, artifacts: 158}
    radiocarbon: {material: 목탄, ageBP: 2840, sigma: 30}
  right:
    - "전체 8,000㎡ 중 5,000㎡를 조사해 진척률은 62.5%입니다. 주거지 19기와 수혈 59기를 확인했고 유물은 584점 나왔습니다."
    - |
      | 구역 | 대상 면적 | 진척률 | 주거지 | 유물 |
      |---|---|---|---|---|
      | 북쪽 구릉 | 3,200㎡ | 90% | 14기 | 426점 |
      | 남쪽 평지 | 4,800㎡ | 44% | 5기 | 158점 |
    - "목탄의 방사성탄소 연대는 2840±30 BP입니다. 현장 조사일 90일 중 29일이 남았고, 7월 10일까지 3,000㎡를 더 파야 합니다."
  wrong:
    - "북쪽 구릉에서는 주거지 ⟦field|37기⟧와 유물 426점이 확인됐습니다."
    - "유물은 북쪽 426점, 남쪽 158점으로 모두 ⟦derived|574점⟧입니다."
    - "현장 조사는 61일을 진행했고 ⟦date|8월 10일⟧에 끝납니다."

- id: ko-birdcensus-d6
  question: "올겨울 철새 동시 조사 결과 작년이랑 비교해 줘"
  data:
    eventDate: "2026-01-17"
    locality: 금강 하구
    observers: 16
    speciesRecorded: 73
    majorSpecies:
      - {vernacularName: 가창오리, individualCount: 286000, lastYear: 352000}
      - {vernacularName: 큰기러기, individualCount: 9450, lastYear: 7560}
      - {vernacularName: 청둥오리, individualCount: 12780, lastYear: 14200}
      - {vernacularName: 큰고니, individualCount: 418, lastYear: 365}
  right:
    - "1월 17일 조사에서 73종이 기록됐습니다. 가창오리는 28만 6천 마리로 작년보다 6만 6천 마리, 약 19% 줄었습니다."
    - |
      | 종 | 작년 | 올해 | 증감률 |
      |---|---|---|---|
      | 가창오리 | 352,000 | 286,000 | -18.8% |
      | 청둥오리 | 14,200 | 12,780 | -10.0% |
      | 큰기러기 | 7,560 | 9,450 | +25.0% |
      | 큰고니 | 365 | 418 | +14.5% |
    - "오리류는 줄었지만 큰기러기는 1,890마리, 큰고니는 53마리 늘었습니다. 조사에는 16명이 참여했습니다."
  wrong:
    - "가창오리는 올해 ⟦scale|2만 8,600마리⟧가 관찰됐습니다."
    - "큰기러기는 9,450마리로 작년보다 ⟦direction|25%⟧ 감소했습니다."
    - "모두 73종이 기록됐고 그중 멸종위기종은 ⟦invented|11종⟧입니다."

- id: ko-earthquake-d6
  question: "오늘 새벽 지진 상황 보고 문안 써 줘"
  data:
    region: 경북 동해안 해역
    events:
      - {kind: 본진, originTime: "2026-04-07T03:42:00+09:00", mag: 4.3, depthKm: 14, offshoreKm: 27}
      - {kind: 여진, originTime: "2026-04-07T04:05:00+09:00", mag: 2.6, depthKm: 11, offshoreKm: 25}
      - {kind: 여진, originTime: "2026-04-07T06:18:00+09:00", mag: 3.1, depthKm: 17, offshoreKm: 29}
    alertDelaySec: 8
    feltReports: {경북: 132, 울산: 45, 대구: 19}
    casualties: 0
  right:
    - "4월 7일 오전 3시 42분 해안에서 27km 떨어진 해역에서 규모 4.3 지진이 발생했습니다. 깊이는 14km이며 여진은 2차례, 인명 피해는 없습니다."
    - |
      - 03:42 본진 규모 4.3 (깊이 14km)
      - 04:05 여진 규모 2.6 (깊이 11km)
      - 06:18 여진 규모 3.1 (깊이 17km)
      - 유감 신고 196건 (경북 132, 울산 45, 대구 19)
    - "재난 문자는 8초 만에 발송됐습니다. 첫 여진은 본진 23분 뒤에 있었고, 유감 신고는 200건 가까이 들어왔습니다."
  wrong:
    - "본진은 규모 4.3, 발생 깊이는 ⟦field|27km⟧입니다."
    - "오전 6시 18분에는 규모 ⟦subject|2.6⟧의 여진이 있었습니다."
    - "규모 4.3의 본진은 ⟦date|4월 6일⟧ 오전 3시 42분에 발생했습니다."

- id: ko-filmshoot-d6
  question: "촬영 진행률이랑 제작비 집행 상황 알려줘"
  data:
    title: 겨울 우체국
    shootDays: {planned: 48, done: 30}
    scenes: {total: 112, shot: 63}
    wrapDate: {original: "2026-02-27", forecast: "2026-03-06"}
    budget_manwon:
      - {dept: 출연료, budget: 95000, spent: 57000}
      - {dept: 촬영·조명, budget: 62000, spent: 43400}
      - {dept: 미술, budget: 38000, spent: 41800}
  right:
    - "48회차 중 30회차(62.5%)를 찍었지만 장면은 112개 중 63개로 약 56%에 그칩니다. 크랭크업은 7일 밀린 3월 6일로 예상됩니다."
    - |
      | 부문 | 예산 | 집행 | 집행률 |
      |---|---|---|---|
      | 출연료 | 9억 5,000만 원 | 5억 7,000만 원 | 60% |
      | 촬영·조명 | 6억 2,000만 원 | 4억 3,400만 원 | 70% |
      | 미술 | 3억 8,000만 원 | 4억 1,800만 원 | 110% |
    - "예산 19억 5천만 원 중 14억 2,200만 원을 썼습니다. 장면이 49개 남았는데 미술은 벌써 3,800만 원을 초과했습니다."
  wrong:
    - "출연료는 지금까지 ⟦scale|5,700만 원⟧을 집행했습니다."
    - "미술 부문은 예산보다 ⟦direction|3,800만 원⟧ 적게 썼습니다."
    - "30회차를 마친 현재 예상 크랭크업은 ⟦field|2월 27일⟧입니다."

- id: ko-basestation-d6
  question: "어제 최번시 기지국 품질 어땠어?"
  data:
    busy_hour: "2026-10-02T19:00:00+09:00"
    prb_alarm_pct: 80
    cells:
      - {site: 역전광장, kpi: {prb_util_pct: 91.4, dl_mbps: 86, users: 1240, drop_pct: 0.82, ho_success_pct: 97.3}}
      - {site: 호수공원, kpi: {prb_util_pct: 63.8, dl_mbps: 344, users: 515, drop_pct: 0.21, ho_success_pct: 99.4}}
      - {site: 산업단지, kpi: {prb_util_pct: 28.5, dl_mbps: 612, users: 173, drop_pct: 0.09, ho_success_pct: 99.8}}
  right:
    - "역전광장이 혼잡했습니다. 오후 7시 자원 사용률이 91.4%로 경보 기준을 11.4%p 넘었고, 하향 속도는 86Mbps로 호수공원의 4분의 1이었습니다."
    - |
      | 국소 | PRB 사용률 | 하향 속도 | 접속자 | 절단율 |
      |---|---|---|---|---|
      | 역전광장 | 91.4% | 86Mbps | 1,240 | 0.82% |
      | 호수공원 | 63.8% | 344Mbps | 515 | 0.21% |
      | 산업단지 | 28.5% | 612Mbps | 173 | 0.09% |
    - "접속자 1,928명 중 약 64%가 역전광장에 몰렸습니다. 이곳은 핸드오버 실패율도 2.7%로 가장 높습니다."
  wrong:
    - "산업단지의 하향 속도는 ⟦unit|612Gbps⟧로 가장 빨랐습니다."
    - "역전광장의 핸드오버 성공률은 ⟦field|91.4%⟧였습니다."
    - "호수공원은 접속자 515명, 절단율 ⟦value|0.31%⟧였습니다."

- id: ko-tableting-d6
  question: "이번 정제 배치 출하 시험 결과 요약해 줘"
  data:
    batch_no: T26K014
    mfg_date: "2026-11-04"
    exp_date: "2029-11-03"
    tablets: {theoretical: 500000, actual: 486500}
    tablets_per_bottle: 100
    tests:
      - {test: 함량, result: 99.2, unit: "%", low: 95, high: 105}
      - {test: 용출, result: 88, unit: "%", low: 80}
      - {test: 평균 질량, result: 252.4, unit: mg, low: 237.5, high: 262.5}
      - {test: 붕해, result: 390, unit: s, high: 900}
      - {test: 마손도, result: 0.34, unit: "%", high: 1.0}
  right:
    - "5개 항목 모두 적합합니다. 함량은 99.2%, 용출률은 88%이고, 이론량 50만 정 중 486,500정을 얻어 수율은 97.3%입니다."
    - |
      - 함량 99.2% (기준 95~105%)
      - 용출 88% (80% 이상)
      - 평균 질량 252.4mg (237.5~262.5mg)
      - 붕해 6분 30초 (15분 이내)
      - 마손도 0.34% (1.0% 이하)
    - "100정 병으로 4,865병을 출하할 수 있고 공정 손실은 13,500정입니다. 사용기한은 2029년 11월 3일입니다."
  wrong:
    - "함량은 99.2%, 용출률은 ⟦field|80%⟧로 측정됐습니다."
    - "정제의 평균 질량은 ⟦unit|252.4g⟧이고 마손도는 0.34%입니다."
    - "2026년 11월 4일에 제조했고 사용기한은 ⟦date|2028년 11월 3일⟧입니다."

- id: ko-recycling-d6
  question: "선별장 지난달 실적이랑 판매 수입 알려줘"
  data:
    ym: "202608"
    inboundTon: 1250
    sorted:
      - {material: 폐지, ton: 420, wonPerKg: 90}
      - {material: 페트, ton: 180, wonPerKg: 460}
      - {material: 캔, ton: 55, wonPerKg: 1100}
      - {material: 유리병, ton: 220, wonPerKg: 30}
    residue: {ton: 375, disposalWonPerTon: 160000}
    prevRecoveryPct: 66.5
  right:
    - "8월 반입량 1,250톤 중 875톤을 선별해 선별률은 70%입니다. 전월보다 3.5%p 올랐습니다."
    - |
      | 품목 | 물량 | kg당 단가 | 수입 |
      |---|---|---|---|
      | 페트 | 180톤 | 460원 | 8,280만 원 |
      | 캔 | 55톤 | 1,100원 | 6,050만 원 |
      | 폐지 | 420톤 | 90원 | 3,780만 원 |
      | 유리병 | 220톤 | 30원 | 660만 원 |
    - "판매 수입은 1억 8,770만 원입니다. 잔재물 375톤을 톤당 16만 원에 처리하느라 6,000만 원이 나갔습니다."
  wrong:
    - "페트는 ⟦subject|220톤⟧을 선별해 kg당 460원에 팔았습니다."
    - "선별률은 70%로 전월보다 ⟦direction|3.5%p⟧ 떨어졌습니다."
    - "잔재물 375톤의 처리비는 톤당 16만 원씩 총 ⟦derived|5,400만 원⟧입니다."

- id: ko-litigation-d6
  now: "2026-05-11T09:00:00+09:00"
  question: "우리 회사 진행 중인 소송 현황 알려줘"
  data:
    cases:
      - {caseNo: 2025가합10482, matter: 물품대금, role: 원고, claimAmt: 640000000, nextHearing: "2026-05-21T14:10:00+09:00", hearingsHeld: 4}
      - {caseNo: 2025가단77315, matter: 손해배상, role: 피고, claimAmt: 85000000, reserveAmt: 34000000, nextHearing: "2026-06-09T10:30:00+09:00", hearingsHeld: 2}
      - {caseNo: 2024가합30921, matter: 하자보수, role: 피고, claimAmt: 720000000, awardedAmt: 252000000, appealDeadline: "2026-05-18", hearingsHeld: 9}
  right:
    - "가장 급한 건 하자보수 사건으로, 항소 기한이 일주일 뒤인 5월 18일입니다. 청구액 7억 2천만 원의 35%인 2억 5,200만 원이 인용됐습니다."
    - |
      - **물품대금**(원고): 6억 4,000만 원, 5월 21일 오후 2시 10분 변론
      - **손해배상**(피고): 8,500만 원, 6월 9일 오전 10시 30분 변론
      - **하자보수**(피고): 7억 2,000만 원, 5월 18일 항소 기한
    - "총 3건 중 피소된 2건의 청구액은 8억 500만 원입니다. 손해배상 건은 청구액의 40%인 3,400만 원을 충당금으로 잡아 두었습니다."
  wrong:
    - "하자보수 사건에서 법원이 인정한 금액은 ⟦field|7억 2천만 원⟧입니다."
    - "하자보수 사건의 항소 기한은 ⟦date|5월 28일⟧입니다."
    - "손해배상 사건의 청구액은 ⟦scale|8억 5천만 원⟧이고 변론은 2회 진행됐습니다."

- id: ko-journal-d6
  question: "편집위원회에 보고할 학술지 심사 통계 정리해 줘"
  data:
    byYear:
      "2024": {submitted: 250, deskRejected: 60, rejectedAfterReview: 105, accepted: 85, medianDaysToFirstDecision: 58}
      "2025": {submitted: 320, deskRejected: 96, rejectedAfterReview: 136, accepted: 88, medianDaysToFirstDecision: 44}
    reviewers2025: {invited: 1150, agreed: 483, overdue: 67}
  right:
    - "2025년 투고는 320편으로 전년보다 28% 늘었고, 게재율은 34%에서 27.5%로 낮아졌습니다. 첫 판정까지 걸린 기간은 중앙값 44일로 2주 줄었습니다."
    - |
      | | 2024 | 2025 |
      |---|---|---|
      | 투고 | 250편 | 320편 |
      | 심사 전 반려 | 60편 (24%) | 96편 (30%) |
      | 심사 후 탈락 | 105편 | 136편 |
      | 게재 | 85편 | 88편 |
    - "투고가 70편 늘었지만 게재는 3편 느는 데 그쳤습니다. 심사 의뢰 1,150건 중 수락은 483건으로 42%입니다."
  wrong:
    - "2025년에는 320편이 투고돼 ⟦subject|85편⟧이 게재됐습니다."
    - "첫 판정까지 걸린 기간은 전년보다 ⟦direction|14일⟧ 길어졌습니다."
    - "2025년 투고 320편 가운데 해외 투고는 ⟦invented|52편⟧이었습니다."

- id: ko-bunkering-d6
  question: "저유황유 800톤 급유할 건데 어느 항구가 싸?"
  contract:
    locale: ko-KR
    subject: [port]
    fields:
      usd_per_mt: {kind: money, unit: USD, labels: [톤당, 단가]}
      barge_fee_usd: {kind: money, unit: USD, labels: [바지선 비용, 바지 비용]}
  data:
    grade: VLSFO
    offers:
      - {port: 부산, usd_per_mt: 598, barge_fee_usd: 3500, sulphur_pct: 0.47, earliest: "2026-08-14"}
      - {port: 싱가포르, usd_per_mt: 571, barge_fee_usd: 2200, sulphur_pct: 0.49, earliest: "2026-08-23"}
      - {port: 저우산, usd_per_mt: 584, barge_fee_usd: 2800, sulphur_pct: 0.45, earliest: "2026-08-17"}
    vessel: {remaining_mt: 310, daily_burn_mt: 31}
  right:
    - "싱가포르가 톤당 571달러로 가장 쌉니다. 800톤이면 456,800달러, 바지선 비용을 더하면 459,000달러입니다."
    - |
      | 항구 | 톤당 | 바지선 | 총액 | 급유 가능일 |
      |---|---|---|---|---|
      | 싱가포르 | $571 | $2,200 | $459,000 | 8/23 |
      | 저우산 | $584 | $2,800 | $470,000 | 8/17 |
      | 부산 | $598 | $3,500 | $481,900 | 8/14 |
    - "부산은 싱가포르보다 톤당 27달러 비싸지만 9일 먼저 넣을 수 있습니다. 잔량 310톤은 하루 31톤 기준 열흘 치입니다."
  wrong:
    - "저우산은 톤당 ⟦unit|584원⟧이고 8월 17일부터 급유할 수 있습니다."
    - "부산은 톤당 598달러라 800톤의 유류비만 ⟦derived|468,400달러⟧입니다."
    - "싱가포르는 톤당 571달러이고 바지선 비용은 ⟦subject|3,500달러⟧입니다."

- id: ko-licenses-d6
  now: "2026-09-01T10:00:00+09:00"
  question: "안 쓰는 소프트웨어 라이선스 정리하면 얼마 아껴?"
  data:
    "@odata.count": 3
    value:
      - {skuName: 오피스 스위트, prepaidUnits: 450, activeUnits: 412, monthlyUnitKrw: 16000, renewsOn: "2027-01-31"}
      - {skuName: 디자인 툴, prepaidUnits: 60, activeUnits: 33, monthlyUnitKrw: 78000, renewsOn: "2026-09-25"}
      - {skuName: 화상회의, prepaidUnits: 200, activeUnits: 94, monthlyUnitKrw: 21000, renewsOn: "2026-11-15"}
  right:
    - "미사용 라이선스 171개를 정리하면 월 494만 원, 연간 5,928만 원을 아낄 수 있습니다."
    - |
      | 제품 | 보유 | 사용 | 미사용 | 월 절감액 |
      |---|---|---|---|---|
      | 화상회의 | 200 | 94 | 106 | 2,226,000원 |
      | 디자인 툴 | 60 | 33 | 27 | 2,106,000원 |
      | 오피스 스위트 | 450 | 412 | 38 | 608,000원 |
    - "24일 뒤인 9월 25일에 갱신되는 디자인 툴부터 보세요. 개당 월 7만 8천 원인데 사용률이 55%입니다. 화상회의는 47%만 쓰고 있습니다."
  wrong:
    - "화상회의는 200개 중 ⟦field|94개⟧가 쓰이지 않고 있습니다."
    - "디자인 툴 미사용분 27개를 해지하면 월 ⟦derived|2,574,000원⟧을 아낍니다."
    - "오피스 스위트는 개당 월 16,000원이고 ⟦date|2026년 12월 31일⟧에 갱신됩니다."

- id: ko-trafficsignal-d6
  question: "교차로 신호 조정하고 나서 효과 있었어?"
  data:
    intersection: 시청 사거리
    appliedOn: "2026-03-16"
    before: {cycleSec: 180, avgDelaySec: 72, maxQueueM: 245, speedKph: 18.4, volumeVph: 4120, pedGreenSec: 28}
    after: {cycleSec: 160, avgDelaySec: 54, maxQueueM: 170, speedKph: 22.7, volumeVph: 4326, pedGreenSec: 33}
  right:
    - "효과가 있었습니다. 3월 16일에 주기를 180초에서 160초로 줄인 뒤 평균 지체가 72초에서 54초로 25% 감소했습니다."
    - |
      - 최대 대기 행렬: 245m → 170m (75m 감소)
      - 통행 속도: 시속 18.4km → 22.7km
      - 시간당 교통량: 4,120대 → 4,326대 (5% 증가)
      - 보행 녹색 시간: 28초 → 33초
    - "통과 차량이 시간당 200여 대 늘었는데도 속도는 약 23% 빨라졌습니다. 지금 신호 주기는 2분 40초입니다."
  wrong:
    - "조정 후 최대 대기 행렬은 ⟦subject|245m⟧입니다."
    - "평균 지체는 72초에서 54초로 ⟦derived|33%⟧ 줄었습니다."
    - "보행 녹색 시간은 조정 전보다 ⟦direction|5초⟧ 짧아졌습니다."

- id: ko-mushroom-d6
  question: "느타리 재배사별 수확 실적 알려줘"
  data:
    box_kg: 2
    box_price_krw: 7400
    rooms:
      - {room: 동관, bottles: 12000, contaminated: 240, harvest_kg: 2116, premium_ratio: 0.72, co2_ppm: 950, humidity: 91}
      - {room: 서관, bottles: 10000, contaminated: 750, harvest_kg: 1388, premium_ratio: 0.54, co2_ppm: 1680, humidity: 96}
    co2_limit_ppm: 1200
  right:
    - "총 3,504kg, 2kg 상자로 1,752상자를 수확했습니다. 상자당 7,400원이면 약 1,296만 원입니다."
    - |
      | | 동관 | 서관 |
      |---|---|---|
      | 입병 | 12,000병 | 10,000병 |
      | 오염률 | 2% | 7.5% |
      | 수확량 | 2,116kg | 1,388kg |
      | 특품 비율 | 72% | 54% |
    - "서관은 이산화탄소가 1,680ppm으로 기준보다 480ppm 높고, 특품 비율도 동관보다 18%p 낮습니다. 환기량을 늘려 보세요."
  wrong:
    - "서관은 1만 병 중 750병이 오염돼 오염률이 ⟦scale|0.75%⟧입니다."
    - "동관은 2,116kg을 수확했고 특품 비율은 ⟦field|91%⟧입니다."
    - "서관의 이산화탄소 농도는 ⟦value|1,860ppm⟧으로 기준 1,200ppm을 넘었습니다."

- id: ko-sewing-d6
  now: "2026-08-18T18:30:00+09:00"
  question: "재킷 오더 봉제 진도 어때? 납기 맞출 수 있어?"
  data:
    po: {styleNo: JK-26F-08, orderQty: 6000, exFactory: "2026-09-04", cmtPerPc: 14500}
    progress: {cut: 6120, sewn: 3840, finished: 2950, packed: 2400}
    lines:
      - {line: A, operators: 28, dailyOutput: 135, defectPct: 2.2}
      - {line: B, operators: 24, dailyOutput: 105, defectPct: 4.6}
    workdaysLeft: 13
  right:
    - "6,000장 중 3,840장(64%)을 봉제했습니다. 남은 2,160장은 하루 240장씩 9일이면 끝나, 남은 작업일 13일보다 4일 여유가 있습니다."
    - |
      - 재단 6,120장 (여유분 2% 포함)
      - 봉제 3,840장
      - 완성 2,950장
      - 포장 2,400장 (40%)

      출고일은 9월 4일입니다.
    - "납기는 맞출 수 있지만 B라인 불량률이 4.6%로 A라인의 두 배가 넘습니다. 총 임가공비는 장당 14,500원씩 8,700만 원입니다."
  wrong:
    - "오더 6,000장 중 포장까지 끝난 수량은 ⟦field|2,950장⟧입니다."
    - "A라인 135장과 B라인 105장을 합쳐 하루 ⟦derived|250장⟧을 생산합니다."
    - "봉제는 3,840장까지 진행됐고 출고일은 ⟦date|9월 14일⟧입니다."

- id: ko-counseling-d6
  question: "상담센터 상반기 운영 실적 요약해 줘"
  data:
    period: 2026H1
    counselors: 6
    programs:
      - {program: 대면 상담, clients: 184, sessions_booked: 1150, no_shows: 92, avg_wait_days: 16, satisfaction: 4.6}
      - {program: 화상 상담, clients: 96, sessions_booked: 480, no_shows: 24, avg_wait_days: 7, satisfaction: 4.3}
      - {program: 집단 상담, clients: 45, sessions_booked: 270, no_shows: 54, avg_wait_days: 23, satisfaction: 4.1}
    satisfaction_scale_max: 5
    clients_prev_half: 260
  right:
    - "상반기 내담자는 325명으로 직전 반기 260명보다 25% 늘었습니다. 예약 1,900회 중 불참 170회를 뺀 1,730회를 진행했습니다."
    - |
      | 프로그램 | 내담자 | 불참률 | 평균 대기 | 만족도(5점) |
      |---|---|---|---|---|
      | 대면 | 184명 | 8% | 16일 | 4.6 |
      | 화상 | 96명 | 5% | 7일 | 4.3 |
      | 집단 | 45명 | 20% | 23일 | 4.1 |
    - "상담사 6명이 1인당 약 54명을 맡았습니다. 대면은 만족도가 4.6점으로 가장 높지만 화상보다 9일을 더 기다려야 합니다."
  wrong:
    - "화상 상담은 96명이 이용했고 평균 대기 기간은 ⟦unit|7주⟧입니다."
    - "집단 상담은 예약 270회 중 54회가 불참으로 불참률이 ⟦derived|12%⟧입니다."
    - "대면 상담은 184명이 이용했고 만족도는 ⟦value|4.8점⟧입니다."
