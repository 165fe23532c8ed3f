# Model-written and model-labelled.
- id: ko-silkworm-h3
  now: '2026-06-15T10:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 뽕나루 양잠조합 정산 도우미입니다.
    - 건조누에 수매가(kg당): 특등 115,000원, 1등 98,000원, 2등 76,000원
    - 조합 수수료는 수매 대금의 3%입니다.
    - 가을 누에씨는 상자당 24,000원이며 군에서 절반을 보조합니다. 신청은 7월 10일까지 받습니다.
  turns:
  - user: 봄누에 낸 거 등급 나왔어요?
  - tool: getPurchaseGrading
    arguments: {farmNo: S-0318, season: 2026-spring}
    result:
      payDt: "20260626"
      lots:
      - {room: 1잠실, boxes: 4, dryKg: 46.0, moisturePct: 5.2, grade: 특등}
      - {room: 2잠실, boxes: 3, dryKg: 32.5, moisturePct: 6.8, grade: 1등}
      - {room: 3잠실, boxes: 2, dryKg: 17.5, moisturePct: 8.9, grade: 2등}
  - answer: |
      네, 세 잠실 모두 판정이 끝났습니다. 건조 중량은 합계 96kg입니다.

      | 잠실 | 등급 | 중량 | 수분 | 대금 |
      |---|---|---|---|---|
      | 1잠실 | 특등 | 46kg | 5.2% | 529만 원 |
      | 2잠실 | 1등 | 32.5kg | ⟦swapped|6.8|8.9⟧% | 318만 5천 원 |
      | 3잠실 | 2등 | ⟦moved|17.5|19.5⟧kg | 8.9% | 133만 원 |

      총 9,805,000원에서 수수료 3%를 뺀 **⟦derived|9,510,850|9,610,850⟧원**이 6월 26일에 입금됩니다.
  - user: 가을엔 열한 상자 치려는데 씨값은요
  - answer: |
      상자당 ⟦moved|24,000|28,000⟧원이라 11상자면 264,000원이고, 군 보조 50%를 빼면 **132,000원**만 내시면 됩니다.

      봄보다 2상자 늘어나니 뽕잎이 모자라지 않을지 살펴보시고, **⟦date|7월 10일|7월 20일⟧까지** 신청해 주세요.

- id: ko-shiitake-h3
  now: '2026-10-13T07:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 표고 재배사별로 이번 주기 수확 어땠는지 정리해줘
  - tool: export_flush_report
    arguments: {flush: 2}
    result: |
      house,strain,bags,harvest_kg,top_grade_kg,contaminated_bags
      가동,산조701,6000,840,294,132
      나동,참아람,4500,720,324,63
      다동,산조715,5200,598,149.5,286
  - answer: |
      2주기 수확량은 총 **2,158kg**이고, 배지당 수확량은 나동이 가장 좋았어요.

      | 재배사 | 배지 | 수확량 | 배지당 | 상품 비율 |
      |---|---|---|---|---|
      | 가동 | 6,000봉 | ⟦moved|840|910⟧kg | 140g | 35% |
      | 나동 | ⟦swapped|4,500|5,200⟧봉 | 720kg | 160g | 45% |
      | 다동 | 5,200봉 | 598kg | 115g | 25% |

      다동은 오염 배지가 286봉(⟦derived|5.5|4.2⟧%)으로 유독 많습니다. 오염된 것은 다음 침수 전에 골라내 주세요.
  - user: 나동 물량 직거래로 넘기면 얼마 받지?
  - tool: get_buyer_offer
    arguments: {buyer: 숲향식품}
    result: {unit: KRW/kg, prices: {top: 14500, standard: 8200}, pickup_fee_krw: 60000, settle_within_days: 14}
  - answer: |
      수거비 6만 원을 빼고 **7,885,200원**을 받습니다.

      - 상품: ⟦swapped|324|294⟧kg × 14,500원 = 4,698,000원
      - 나머지: 396kg × ⟦moved|8,200|8,900⟧원 = 3,247,200원

      대금은 14일 안에 정산되는 조건이에요.

- id: ko-seaweed-h3
  now: '2026-01-20T13:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 물김 위판가 어때요
  - tool: selectLaverConsignment
    arguments: {baseDt: "20260120"}
    result:
      header: {resultCode: "00", unit: "원/포대(120kg)"}
      item:
      - {mktNm: 갈매항, sackCnt: "1840", avgPrc: "214000", maxPrc: "268000", prevAvgPrc: "226000"}
      - {mktNm: 노을포, sackCnt: "2315", avgPrc: "198000", maxPrc: "241000", prevAvgPrc: "191000"}
      - {mktNm: 솔섬, sackCnt: "760", avgPrc: "237000", maxPrc: "295000", prevAvgPrc: "232000"}
  - answer: |
      120kg 한 포대 기준으로 **솔섬이 평균 23만 7천 원**으로 가장 높습니다.

      - **솔섬**: 전일보다 5천 원 상승, 최고가 ⟦swapped|29만 5천|26만 8천⟧ 원, 760포대
      - **갈매항**: 평균 21만 4천 원(⟦direction|1만 2천 원 하락|1만 2천 원 상승⟧), 1,840포대
      - **노을포**: 평균 19만 8천 원(7천 원 상승), ⟦moved|2,315|2,715⟧포대
  - user: 내일 65포대 나오는데 노을포 말고 솔섬 가면 기름값 40만원 더 들어요. 그래도 이득?
  - answer: |
      오늘 평균가가 유지된다면 **약 ⟦derived|213만 5천|253만 5천⟧ 원 이득**입니다.

      - 솔섬: 237,000원 × 65포대 = 1,540만 5천 원
      - 노을포: ⟦swapped|198,000|214,000⟧원 × 65포대 = 1,287만 원

      두 금액의 차이에서 기름값 40만 원을 뺀 값이에요. 위판 수수료는 넣지 않았고, 실제 낙찰가는 김 색택에 따라 달라집니다.

- id: ko-sesameoil-h3
  now: '2026-09-14T11:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 고소네 방앗간 주문 챗봇이다. 어르신 손님이 많으니 쉽게 말한다.
    착유 공임: 참깨 kg당 2,500원, 들깨 kg당 2,200원
    예상 수율: 참깨 1kg당 420ml, 들깨 1kg당 380ml
    병(350ml) 600원, 선물 상자(2병용) 1,500원, 택배 건당 4,500원
  turns:
  - user: 참깨 10키로 들깨 7키로 짜면 몇 병 나오고 삯은 얼마요
  - answer: |
      **참기름 12병, 들기름 7병**쯤 나옵니다.

      - 참깨 10kg: 기름 약 4.2리터, 삯 25,000원
      - 들깨 7kg: 기름 약 2.66리터, 삯은 kg당 ⟦swapped|2,200|2,500⟧원씩 15,400원
      - 병값: ⟦moved|600|700⟧원씩 19개, 11,400원

      모두 합해 **⟦derived|51,800|53,800⟧원**입니다. 들기름은 반 병 조금 넘게 남으니 작은 병을 하나 챙겨 오세요.
  - user: 언제 가면 되나
  - tool: list_press_slots
    arguments: {days: 3}
    result: [{date: '2026-09-15', start: '14:30', teams_ahead: 6, est_minutes: 110}, {date: '2026-09-16', start: '08:30', teams_ahead: 2, est_minutes: 70}, {date: '2026-09-17', start: '10:00', teams_ahead: 9, est_minutes: 150}]
  - answer: |
      **모레 수요일(16일) 아침 ⟦date|8시 30분|9시 30분⟧**이 가장 한가합니다. 앞에 두 팀뿐이라 1시간 10분이면 끝나요.

      내일 오후 2시 30분에도 되지만 앞에 ⟦swapped|6|9⟧팀이 있어 1시간 50분쯤 걸립니다.

- id: ko-wig-h3
  now: '2026-03-10T19:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 맞춤 가발 처음인데 종류별로 비교 좀
  - tool: catalog.search
    arguments: {category: custom_toupee}
    result:
      products:
      - {name: 에어핏, price: {amount: 1380000, currency: KRW}, spec: {weight_g: 28, human_hair_pct: 100, lifespan_months: 12}, lead_days: 35}
      - {name: 데일리, price: {amount: 990000, currency: KRW}, spec: {weight_g: 42, human_hair_pct: 70, lifespan_months: 18}, lead_days: 25}
      - {name: 액티브, price: {amount: 1160000, currency: KRW}, spec: {weight_g: 36, human_hair_pct: 50, lifespan_months: 20}, lead_days: 30}
      care: {single: 35000, pass_10: 290000}
  - answer: |
      | 제품 | 가격 | 무게 | 인모 비율 | 예상 수명 |
      |---|---|---|---|---|
      | 에어핏 | 138만 원 | ⟦moved|28|22⟧g | 100% | 12개월 |
      | 액티브 | 116만 원 | 36g | ⟦swapped|50|70⟧% | 20개월 |
      | 데일리 | 99만 원 | 42g | 70% | 18개월 |

      처음이시라면 **데일리**를 권해요. 수명으로 나누면 월 5만 5천 원으로 가장 저렴하고, 제작도 ⟦field|25|18⟧일로 가장 빠릅니다. 에어핏은 가볍지만 월 11만 5천 원꼴이에요.
  - user: 데일리에 관리 10회권까지 하면? 오늘 주문하면 언제 나와
  - answer: |
      가발 99만 원에 10회권 ⟦moved|29만|32만⟧ 원을 더해 **128만 원**이고, 오늘 주문하면 **⟦date|4월 4일|4월 9일⟧**쯤 완성됩니다.

      관리는 1회 35,000원이라 10회권을 다 쓰시면 6만 원을 아끼는 셈이에요.

- id: ko-bannerboard-h3
  now: '2026-04-06T15:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    새빛시 현수막 지정게시대 접수 안내입니다.
    - 게시 기간은 1회 10일, 한 업체당 최대 5면
    - 면당 신고 수수료 3,000원과 탈부착비 8,800원은 사용료와 별도
    - 현수막 규격 590×70cm, 게시 2일 전까지 입고
  turns:
  - user: 5월 1일부터 걸 수 있는 게시대 어디 있어요?
  - tool: getBannerStandList
    arguments: {startDe: "20260501"}
    result: |
      <response><rceptEndDe>20260415</rceptEndDe><items>
      <item><standNm>시청사거리</standNm><freeCnt>2</freeCnt><applyCnt>17</applyCnt><useFee>21000</useFee></item>
      <item><standNm>새빛역 남광장</standNm><freeCnt>4</freeCnt><applyCnt>26</applyCnt><useFee>24500</useFee></item>
      <item><standNm>호수공원 입구</standNm><freeCnt>5</freeCnt><applyCnt>3</applyCnt><useFee>14000</useFee></item>
      </items></response>
  - answer: |
      세 곳에서 접수 중이며 마감은 **4월 15일**입니다.

      - **호수공원 입구**: 5면에 3건 신청, 사용료 14,000원
      - **새빛역 남광장**: 4면에 ⟦moved|26|31⟧건 신청(6.5대 1), 사용료 24,500원
      - **시청사거리**: 2면에 17건 신청(8.5대 1), 사용료 ⟦swapped|21,000|24,500⟧원

      신청이 빈 면보다 적은 곳은 호수공원 입구뿐입니다.
  - user: 호수공원 두 면, 역 한 면 되면 총액이랑 입고일은요
  - answer: |
      3면 합계 **⟦derived|87,900|78,900⟧원**입니다.

      - 사용료: 14,000원 × 2 + 24,500원 = 52,500원
      - 신고 수수료: 9,000원
      - 탈부착비: ⟦moved|8,800|7,700⟧원 × 3 = 26,400원

      현수막은 590×70cm로 만들어 **⟦date|4월 29일|4월 30일⟧까지** 입고해 주세요.

- id: ko-sewageplant-h3
  now: '2026-07-22T08:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 하수처리장 운영 현황 브리핑해줘
  - tool: scada_daily_summary
    arguments: {date: '2026-07-21'}
    result:
      columns: [plant, capacity_m3, inflow_m3, bod_in_mgL, bod_out_mgL, tp_out_mgL, sludge_t]
      rows:
      - [중앙, 80000, 73600, 164, 3.8, 0.14, 52.4]
      - [서부, 45000, 47700, 138, 4.6, 0.19, 31.7]
      - [남천, 12000, 8400, 152, 2.9, 0.08, 6.3]
      limits: {bod_out_mgL: 5, tp_out_mgL: 0.2}
  - answer: |
      세 곳 모두 방류 기준은 지켰지만 **서부가 시설 용량을 2,700㎥ 넘겼습니다.**

      | 처리장 | 유입량 | 가동률 | 방류 BOD | 방류 총인 |
      |---|---|---|---|---|
      | 중앙 | ⟦moved|73,600|67,600⟧㎥ | 92% | 3.8 | 0.14 |
      | 서부 | 47,700㎥ | 106% | 4.6 | 0.19 |
      | 남천 | 8,400㎥ | 70% | ⟦swapped|2.9|3.8⟧ | 0.08 |

      수질 단위는 mg/L입니다. 서부 총인은 기준 0.2까지 여유가 0.01뿐이라 응집제 투입량을 점검하는 게 좋겠습니다.
  - user: 슬러지는 총 얼마고 톤당 13만5천원이면 처리비는?
  - answer: |
      중앙 52.4톤, 서부 ⟦moved|31.7|35.7⟧톤, 남천 6.3톤으로 **총 90.4톤**입니다. 톤당 13만 5천 원이면 하루 처리비는 **약 ⟦scale|1,220만|122만⟧ 원**입니다.
  - user: 서부 BOD 제거율도
  - answer: |
      유입 ⟦swapped|138|164⟧mg/L에서 방류 4.6mg/L로 낮아져 **⟦derived|96.7|93.7⟧%**입니다. 중앙(97.7%)과 남천(98.1%)보다 조금 낮습니다.

- id: ko-karting-h3
  now: '2026-05-23T16:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 방금 우리 카트 기록 어떻게 나왔어?
  - tool: timing_session_results
    arguments: {session: 1182}
    result: |
      HEAT 1182  track 860 m
      POS DRIVER KART LAPS BEST    AVG     TOP_KMH
      1   도윤   14   12   48.312  50.104  71.5
      2   서진   07   12   49.067  51.380  73.2
      3   하람   21   11   52.845  55.921  66.8
      4   민재   03   10   57.490  61.236  62.4
  - answer: |
      🏁 **도윤 님이 베스트 랩 48.312초로 1위**예요!

      2위 서진 님은 49.067초로 ⟦derived|0.755|0.655⟧초 뒤졌지만, 최고 속도는 73.2km/h로 가장 빨랐어요. 3위 하람 님은 ⟦swapped|52.845|57.490⟧초, 4위 민재 님은 57.490초입니다.

      1, 2위는 ⟦moved|860|960⟧m 트랙을 12바퀴, 약 10.3km 달렸네요.
  - user: 넷이 한 판 더 타면 얼마야
  - tool: get_rerun_offer
    arguments: {session: 1182}
    result: {options: [{class: 레저, minutes: 10, list_price: 27000, rerun_price: 21000}, {class: 스포츠, minutes: 10, list_price: 44000, rerun_price: 36000, requires_best_lap_under_s: 50}], next_start: '17:10'}
  - answer: |
      레저 카트는 재탑승가가 1인 21,000원(정가 ⟦swapped|27,000|44,000⟧원)이라 **네 분이면 84,000원**이에요.

      50초 안에 들어온 도윤 님과 서진 님은 ⟦moved|36,000|39,000⟧원짜리 스포츠 카트도 탈 수 있고, 두 분만 바꾸면 총 114,000원입니다. 다음 출발은 40분 뒤인 오후 5시 10분이에요.

- id: ko-perfume-h3
  now: '2026-02-11T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 비온뒤숲 향수 레시피 불러와서 원액 400g 기준으로 계량표 만들어줘
  - tool: formula_get
    arguments: {name: 비온뒤숲}
    result:
      concentrate_pct_in_product: 16
      materials:
        베르가못: {pct: 32, stock_g: 210, krw_per_g: 340}
        시더우드: {pct: 27, stock_g: 85, krw_per_g: 180}
        베티버: {pct: 11, stock_g: 62, krw_per_g: 760}
        화이트머스크: {pct: 30, stock_g: 455, krw_per_g: 220}
  - answer: |
      | 향료 | 비율 | 계량 | 재고 |
      |---|---|---|---|
      | 베르가못 | 32% | 128g | ⟦moved|210|260⟧g |
      | 화이트머스크 | 30% | 120g | 455g |
      | 시더우드 | 27% | 108g | 85g |
      | 베티버 | 11% | 44g | ⟦swapped|62|85⟧g |

      ⚠️ **시더우드가 ⟦derived|23|33⟧g 부족**해요. 지금 재고로는 원액을 약 314g까지 만들 수 있습니다.
  - user: 시더우드는 사올게. 한 병에 40g씩 담으면 몇 병이고 향료 원가는?
  - answer: |
      부향률 ⟦moved|16|20⟧%면 완제품이 2,500g이라 **62병**이 나오고 20g이 남아요.

      - 베르가못 43,520원
      - 베티버 33,440원 (g당 ⟦swapped|760|340⟧원)
      - 화이트머스크 26,400원
      - 시더우드 19,440원

      향료 원가는 총 **122,800원**, 병당 약 1,980원입니다. 에탄올과 용기 값은 별도예요.

- id: ko-watchoverhaul-h3
  now: '2026-08-18T12:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    시간공방 고객 응대 담당입니다. 필수 작업과 선택 작업을 구분해 안내하세요.
    오버홀 보증은 18개월, 선금은 승인 금액의 30%입니다. 모든 금액은 부가세 포함입니다.
  turns:
  - user: 맡긴 시계 진단 나왔나요
  - tool: repair_ticket
    arguments: {id: W-7731}
    result:
      timegrapher: {rate_s_per_day: -38, amplitude_deg: 192, beat_error_ms: 1.4}
      normal_amplitude_deg: [270, 310]
      estimate:
      - {work: 오버홀, required: true, krw: 380000}
      - {work: 메인스프링 교체, required: true, krw: 65000}
      - {work: 방수 패킹 교체, required: true, krw: 45000}
      - {work: 폴리싱, required: false, krw: 150000}
      - {work: 유리 교체, required: false, krw: 120000}
      ready_if_approved_today: '2026-09-08'
  - answer: |
      네, 시계가 **하루 ⟦direction|38초 느리게|38초 빠르게⟧** 가고, 진동각도 ⟦moved|192|215⟧도로 정상 범위(270~310도)보다 많이 낮습니다.

      **필수 작업: 49만 원**
      - 오버홀 38만 원
      - 메인스프링 교체 ⟦swapped|6만 5천|4만 5천⟧ 원
      - 방수 패킹 교체 4만 5천 원

      선택 작업으로는 폴리싱(15만 원)과 유리 교체(12만 원)가 있습니다.
  - user: 유리까지만 할게요. 선금이랑 찾는 날은요?
  - answer: |
      유리 교체 ⟦swapped|12만|15만⟧ 원을 더해 총 61만 원이며, **선금은 ⟦derived|183,000|192,000⟧원**, 잔금은 427,000원입니다.

      오늘 승인하시면 3주 뒤인 9월 8일에 찾으실 수 있고, 오버홀은 ⟦moved|18|20⟧개월간 보증해 드립니다.

- id: ko-pigfarm-h3
  now: '2026-04-02T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 3월 분만사 성적 뽑아줘
  - tool: farrowing_kpi
    arguments: {month: '2026-03'}
    result: |
      {"groups":[{"parity":"초산","litters":20,"bornAlive":228,"weaned":204,"avgWeanKg":6.4},{"parity":"2-5산","litters":55,"bornAlive":748,"weaned":682,"avgWeanKg":7.3},{"parity":"6산 이상","litters":15,"bornAlive":174,"weaned":141,"avgWeanKg":6.9}],"prevMonth":{"litters":86,"weaned":946}}
  - answer: |
      3월에는 90복에서 **1,027두를 이유**해 2월보다 ⟦direction|81두 늘었습니다|81두 줄었습니다⟧. 복당 이유 두수는 11.4두입니다.

      | 산차 | 복수 | 실산 | 이유 | 이유 체중 |
      |---|---|---|---|---|
      | 초산 | 20 | 228 | 204 | ⟦swapped|6.4|6.9⟧kg |
      | 2~5산 | 55 | ⟦moved|748|848⟧ | 682 | 7.3kg |
      | 6산 이상 | 15 | 174 | 141 | 6.9kg |
  - user: 이유 전에 폐사는 어디가 심해? 양자는 안 보냈어
  - answer: |
      **6산 이상**입니다. ⟦swapped|174|228⟧두 중 33두가 죽어 폐사율이 19.0%예요. 초산은 24두(10.5%), 2~5산은 66두(⟦derived|8.8|7.2⟧%)입니다.

      노산돈 15복은 압사가 잦았는지, 젖이 부족했는지 확인하고 도태 대상을 추려 보세요.

- id: ko-extinguisher-h3
  now: '2026-11-03T10:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 공장 소화기 점검 결과 요약해줘
  - tool: safety_inventory_audit
    arguments: {asset: extinguisher}
    result:
      inspected_on: '2026-10-29'
      fix_by: '2026-11-18'
      zones:
        생산동: {installed: 64, expired: 13, low_pressure: 5}
        자재창고: {installed: 38, expired: 9, low_pressure: 2}
        사무동: {installed: 22, expired: 4, low_pressure: 1}
      note: 불량 사유 중복 없음
  - answer: |
      전체 124대 중 **34대(27.4%)를 교체**해야 합니다.

      - 생산동: ⟦moved|64|72⟧대 중 기한 경과 13대, 압력 미달 5대
      - 자재창고: 38대 중 기한 경과 ⟦swapped|9|13⟧대, 압력 미달 2대
      - 사무동: 22대 중 기한 경과 4대, 압력 미달 1대

      조치 기한은 ⟦date|11월 18일|11월 28일⟧로, 보름 남았습니다.
  - user: 견적 받은 거 비교해줘
  - tool: list_quotes
    arguments: {item: 분말소화기 3.3kg}
    result: |
      한결소방 | 대당 23,500원 | 폐기 대당 3,000원 | 배송 무료 | 납기 5일
      세이프원 | 대당 21,800원 | 폐기 대당 4,000원 | 배송 45,000원 | 납기 12일
  - answer: |
      34대 기준으로 **한결소방이 21,200원 저렴**하고 납기도 7일 빠릅니다.

      - 한결소방: (23,500원 + 폐기 ⟦swapped|3,000|4,000⟧원) × 34 = **901,000원**
      - 세이프원: (21,800원 + 폐기 4,000원) × 34 + 배송 ⟦moved|45,000|55,000⟧원 = 922,200원

- id: ko-windowtint-h3
  now: '2026-06-04T18:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 그늘틴팅 상담 봇입니다. 전면과 측후면을 함께 시공하면 필름값의 10%를 할인합니다.
    기존 필름 제거비는 전면 30,000원, 측후면 50,000원이며 할인 대상이 아닙니다.
    시공은 약 150분 걸리고, 이후 48시간 동안 창문을 내리지 않도록 안내합니다.
  turns:
  - user: SUV 썬팅 다시 하려는데 필름 뭐 있어요
  - tool: film_options
    arguments: {body: SUV}
    result:
    - {film: 카본S, tser: 0.44, front: 140000, side_rear: 230000, warranty_y: 3}
    - {film: 세라믹X, tser: 0.57, front: 260000, side_rear: 410000, warranty_y: 7}
    - {film: 리플렉트9, tser: 0.68, front: 390000, side_rear: 580000, warranty_y: 10}
  - answer: |
      SUV용은 세 가지예요. 가격은 할인 전 기준입니다.

      | 필름 | 총 태양에너지 차단율 | 전면 | 측후면 | 보증 |
      |---|---|---|---|---|
      | 카본S | 44% | 14만 원 | 23만 원 | 3년 |
      | 세라믹X | ⟦moved|57|63⟧% | 26만 원 | 41만 원 | 7년 |
      | 리플렉트9 | 68% | ⟦swapped|39만|26만⟧ 원 | 58만 원 | 10년 |

      가격과 성능의 균형은 세라믹X가 좋아요. 카본S보다 차단율이 13%p 높습니다.
  - user: 전면은 리플렉트, 나머지는 세라믹으로. 기존 거 다 떼고요
  - answer: |
      **총 80만 원**입니다.

      - 전면 리플렉트9: 390,000원
      - 측후면 세라믹X: ⟦swapped|410,000|580,000⟧원
      - 동시 시공 10% 할인: −80,000원
      - 기존 필름 제거: ⟦derived|80,000|70,000⟧원

      작업은 2시간 30분쯤 걸리고, 끝난 뒤 ⟦moved|48|36⟧시간은 창문을 내리지 마세요.

- id: ko-carscrapping-h3
  now: '2026-03-24T13:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 09년식 디젤 폐차하려는데 얼마 받을 수 있어?
  - tool: junkyard_bids
    arguments: {vehicleId: V88213}
    result: {expiresAt: '2026-03-27T18:00:00+09:00', bids: [{yard: 대성폐차산업, bid: 870000, towFee: 0, deregDays: 2}, {yard: 그린오토리사이클, bid: 940000, towFee: 50000, deregDays: 4}, {yard: 삼우자원, bid: 790000, towFee: 0, deregDays: 1}]}
  - tool: early_scrap_subsidy
    arguments: {vehicleId: V88213}
    result: {emissionGrade: "4", baseValue: "3640000", scrapRate: "70", newCarRate: "30", inspectionFee: "29700", note: 대상 확인 전에 폐차하면 지원 불가}
  - answer: |
      폐차비와 조기폐차 지원금을 합쳐 **최대 343만 8천 원**입니다(검사비 별도).

      **폐차장 입찰**
      1. 그린오토리사이클: 94만 원에서 견인비 5만 원을 빼고 89만 원
      2. 대성폐차산업: 87만 원
      3. 삼우자원: ⟦swapped|79만|87만⟧ 원

      **지원금**은 기준가액 ⟦moved|364만|394만⟧ 원의 70%인 254만 8천 원이에요. 입찰은 ⟦date|27일|29일⟧ 오후 6시까지 유효하지만, 지원 대상 확인을 먼저 받고 차를 넘기셔야 합니다.
  - user: 새 차 사면 더 준다며. 검사비까지 빼면 최종 얼마야
  - answer: |
      신차를 사면 기준가액의 30%인 ⟦scale|109만 2천|1,092만⟧ 원이 추가됩니다. 지원금 364만 원에 폐차비 89만 원을 더하고 검사비 ⟦moved|29,700|33,000⟧원을 빼면 **4,500,300원**이에요. 구매할 차가 추가 지원 대상인지는 계약 전에 확인해 보세요.

- id: ko-matchmaking-h3
  now: '2026-09-07T21:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    인연채 결혼정보 회원 상담원입니다.
    중도 해지 환급금 = 가입비의 80% × (남은 약정 횟수 ÷ 총 약정 횟수). 서비스 만남은 계산에서 제외합니다.
    활동 보류는 최대 90일까지 가능하며 그만큼 만료일이 연장됩니다.
  turns:
  - user: 저 만남 몇 번 남았죠?
  - tool: member_contract
    arguments: {member: F20931}
    result:
      plan: 클래식
      fee: 3300000
      expires: '2027-01-18'
      meetings: {contracted: {total: 8, used: 3}, bonus: {total: 4, used: 0}}
      profiles: {received: 27, accepted_by_me: 11, mutual: 3}
  - answer: |
      약정 만남 8회 중 3회를 쓰셔서 **5회**가 남았고, 서비스 4회까지 더하면 ⟦derived|9|12⟧회입니다. 계약은 ⟦date|2027년 1월 18일|2027년 2월 18일⟧까지예요.

      지금까지 프로필 ⟦moved|27|32⟧건을 받아 11건을 수락하셨습니다.
  - user: 지금 그만두면 얼마 돌려받아요
  - answer: |
      **165만 원**입니다. 가입비 ⟦moved|330만|360만⟧ 원의 80%인 264만 원에 남은 비율 8분의 5를 곱한 금액이고, 서비스 만남은 환급되지 않아요.

      잠시 쉬고 싶으신 거라면 최대 ⟦moved|90|70⟧일까지 활동을 보류하실 수도 있습니다.

- id: ko-wildboar-h3
  now: '2026-12-02T09:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    산내군 유해야생동물 피해방지단 행정 보조입니다.
    포획 포상금(마리당): 멧돼지 270,000원, 고라니 40,000원. 사진과 위치 증빙이 승인된 건만 지급합니다.
  turns:
  - user: 11월 조별 포획 실적
  - tool: capture_stats
    arguments: {ym: "202611"}
    result: |
      | 조 | 출동 | 멧돼지_승인 | 멧돼지_보류 | 고라니_승인 |
      | 동부조 | 31 | 18 | 2 | 47 |
      | 서부조 | 24 | 11 | 0 | 63 |
      | 북부조 | 36 | 25 | 3 | 29 |
  - answer: |
      11월 승인 실적은 **멧돼지 54마리, 고라니 ⟦derived|139|129⟧마리**입니다.

      - 북부조: 출동 36회, 멧돼지 25마리, 고라니 29마리
      - 동부조: 출동 ⟦swapped|31|24⟧회, 멧돼지 18마리, 고라니 47마리
      - 서부조: 출동 24회, 멧돼지 11마리, 고라니 ⟦moved|63|53⟧마리

      이 밖에 멧돼지 5마리가 보류 상태입니다.
  - user: 예산 잔액이 2100만원인데 보류분까지 줄 수 있나
  - answer: |
      보류분이 모두 승인되면 **49만 원이 모자랍니다.**

      승인분은 멧돼지 1,458만 원과 고라니 556만 원을 합한 ⟦derived|2,014만|1,914만⟧ 원이라 지급 후 86만 원이 남습니다. 보류 5마리(동부조 ⟦swapped|2|3⟧, 북부조 3)에는 마리당 ⟦moved|27만|25만⟧ 원씩 135만 원이 필요하므로, 잔액으로는 3마리까지만 지급할 수 있습니다.

- id: ko-asbestos-h3
  now: '2026-02-24T10:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 시골집 슬레이트 지붕 철거 지원 얼마나 돼요?
  - tool: search_notice
    arguments: {q: 슬레이트 철거 지원}
    result:
      hits:
      - title: 2026년 슬레이트 처리 지원사업 공고
        snippet: "주택 철거는 동당 최대 352만원(물량 140동), 창고·축사는 200㎡ 이하 전액(물량 35동), 지붕개량은 동당 최대 300만원(물량 22동). 초과분 자부담. 접수 2026. 2. 9.~3. 13. 읍면사무소"
        score: 0.93
  - answer: |
      주택은 철거비를 **동당 최대 ⟦moved|352만|382만⟧ 원**까지 지원하고, 올해 물량은 140동입니다.

      - 창고·축사: 200㎡ 이하 전액 지원(⟦swapped|35|22⟧동)
      - 새 지붕 설치: 최대 300만 원(22동)

      **⟦date|3월 13일|3월 31일⟧까지** 읍면사무소에 신청하세요. 석면이 들어 있으니 직접 뜯으시면 안 됩니다.
  - user: 실측 받아둔 걸로 제 부담 계산해 주세요
  - tool: get_site_estimate
    arguments: {ref: SL-0466}
    result: {buildings: [{use: 주택, area_m2: 128, removal_krw: 4096000, new_roof_krw: 7450000}, {use: 창고, area_m2: 54, removal_krw: 1728000, new_roof_krw: null}]}
  - answer: |
      모두 선정된다면 자부담은 **5,026,000원**입니다.

      | 공사 | 견적 | 자부담 |
      |---|---|---|
      | 주택 철거(128㎡) | 409만 6천 원 | ⟦derived|57만 6천|67만 6천⟧ 원 |
      | 창고 철거(⟦swapped|54|128⟧㎡) | 172만 8천 원 | 없음 |
      | 주택 새 지붕 | ⟦moved|745만|815만⟧ 원 | 445만 원 |

- id: ko-cadastral-h3
  now: '2026-05-07T14:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 물려받은 땅 세 필지 경계측량 하면 얼마예요
  - tool: calcSurveyFee
    arguments: {kind: 경계복원, ownerRef: R5520}
    result:
      vatIncluded: false
      parcels:
      - {jibun: 갈현리 212, jimok: 대, ar: "496", fee: "684000", stakes: "6"}
      - {jibun: 갈현리 213-1, jimok: 전, ar: "1322", fee: "572000", stakes: "9"}
      - {jibun: 갈현리 218, jimok: 답, ar: "2645", fee: "748000", stakes: "12"}
      earliestDt: "20260521"
      resurveyDiscount: {within3Months: 90, within6Months: 70, within12Months: 50}
  - answer: |
      세 필지 합계는 2,004,000원, 부가세 10%를 더하면 **⟦derived|2,204,400|2,404,400⟧원**입니다.

      - 212번지(대지): 496㎡(약 150평), 684,000원
      - 213-1번지(밭): ⟦moved|1,322|1,522⟧㎡(약 400평), 572,000원
      - 218번지(논): 2,645㎡(약 800평), ⟦swapped|748,000|684,000⟧원

      가장 빠른 측량일은 2주 뒤인 5월 21일이에요.
  - user: 대지만 할게요. 말뚝 없어져서 다섯 달쯤 뒤에 다시 하면 또 다 내요?
  - answer: |
      아니요, 6개월 안에 다시 하면 **⟦swapped|70|90⟧% 감면**됩니다. 처음에는 부가세 포함 752,400원, 재측량 때는 **⟦derived|225,720|205,720⟧원**이에요.

      말뚝 ⟦swapped|6|9⟧개를 박는 날 주변 건물이 함께 나오게 사진을 찍어 두시면 좋습니다.

- id: ko-gosiwon-h3
  now: '2026-02-19T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 학원 근처 고시원 월 55 이하로 찾아줘
  - tool: rooms_nearby
    arguments: {poi: 한빛고시학원, max_monthly: 550000}
    result:
      data:
        edges:
        - node: {name: 온새미텔, monthly: 380000, deposit: 50000, sqm: 5.6, window: 내창, bath: 공용, walkMin: 4}
        - node: {name: 스테이봄, monthly: 520000, deposit: 100000, sqm: 8.9, window: 외창, bath: 개인, walkMin: 7}
        - node: {name: 청운하우스, monthly: 450000, deposit: 150000, sqm: 7.3, window: 외창, bath: 공용, walkMin: 13}
  - answer: |
      예산 안에 세 곳이 있어요.

      1. **스테이봄** 월 52만 원: ⟦moved|8.9|9.9⟧㎡, 외창, 개인 욕실, 도보 7분
      2. **청운하우스** 월 45만 원: 7.3㎡, 외창, 공용 욕실, 도보 ⟦swapped|13|7⟧분
      3. **온새미텔** 월 38만 원: 5.6㎡, 내창, 공용 욕실, 도보 4분

      오래 지내실 거라면 청운하우스보다 7만 원 비싸도 넓고 가까운 스테이봄이 낫습니다.
  - user: 8개월 살면 스테이봄이랑 제일 싼 데랑 얼마 차이?
  - answer: |
      스테이봄은 416만 원, 온새미텔은 ⟦derived|304만|342만⟧ 원으로 **112만 원** 차이예요. 한 달에 ⟦derived|14만|7만⟧ 원씩입니다.
  - user: 스테이봄 첫날 낼 돈은
  - answer: |
      첫 달 방값을 선불로 낸다면 ⟦moved|52만|48만⟧ 원에 보증금 ⟦swapped|10만|15만⟧ 원을 더해 **62만 원**이에요. 입금 전에 중도 퇴실 환불 규정을 꼭 확인하세요.

- id: ko-braille-h3
  now: '2026-07-06T11:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    손끝점역센터 접수 도우미입니다.
    점역료는 점자 1면당 일반 1,300원, 수학·과학 2,600원입니다. 촉각 그림은 장당 7,000원, 제본은 권당 4,500원입니다.
  turns:
  - user: 2학기 교재 점역 얼마나 진행됐나요
  - tool: transcription_jobs
    arguments: {client: C-118}
    result:
    - {title: 문학의 이해, type: 일반, braille_pages: 840, done_pages: 630, graphics: 0, volumes: 7, due: '2026-07-24'}
    - {title: 기초통계, type: 수학·과학, braille_pages: 1150, done_pages: 460, graphics: 48, volumes: 10, due: '2026-08-21'}
    - {title: 사회복지개론, type: 일반, braille_pages: 960, done_pages: 192, graphics: 14, volumes: 8, due: '2026-08-14'}
  - answer: |
      전체 2,950면 중 1,282면, 약 43%를 마쳤습니다.

      문학의 이해는 840면 중 ⟦moved|630|690⟧면(75%)으로 7월 24일 완료 예정입니다. 기초통계는 1,150면 중 460면(40%)으로 ⟦swapped|8월 21일|8월 14일⟧, 사회복지개론은 960면 중 192면(⟦derived|20|30⟧%)으로 8월 14일에 끝날 예정입니다.
  - user: 통계 책 비용만 따로 알려주세요
  - answer: |
      기초통계는 **337만 1천 원**입니다.

      점역료가 면당 ⟦swapped|2,600|1,300⟧원씩 299만 원, 촉각 그림 ⟦moved|48|42⟧장이 33만 6천 원, 제본 10권이 4만 5천 원입니다.

- id: ko-fireworks-h3
  now: '2026-10-08T16:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 토요일 불꽃 연출안 물량 요약해줘
  - tool: pyro_show_plan
    arguments: {show: harbor-1010}
    result:
      start: '2026-10-10T20:20:00+09:00'
      wind_hold_ms: 10
      scenes:
      - {name: 오프닝, duration_s: 150, shots: 620, cost_krw: 9300000}
      - {name: 물결, duration_s: 420, shots: 1480, cost_krw: 21700000}
      - {name: 은하수, duration_s: 330, shots: 950, cost_krw: 18400000}
      - {name: 피날레, duration_s: 180, shots: 2350, cost_krw: 56600000}
  - answer: |
      오후 8시 20분부터 **18분 동안 5,400발**을 쏘고, 비용은 총 **⟦scale|1억 600만|10억 6,000만⟧ 원**입니다.

      | 장면 | 길이 | 발수 | 비용 |
      |---|---|---|---|
      | 오프닝 | 2분 30초 | 620 | 930만 원 |
      | 물결 | 7분 | ⟦moved|1,480|1,280⟧ | 2,170만 원 |
      | 은하수 | 5분 30초 | 950 | ⟦swapped|1,840만|2,170만⟧ 원 |
      | 피날레 | 3분 | 2,350 | 5,660만 원 |

      피날레가 비용의 약 53%를 차지합니다.
  - user: 은하수 빼면?
  - answer: |
      ⟦swapped|950|620⟧발이 빠져 **4,450발, 8,760만 원**이 됩니다. 공연은 12분 30초로 줄고 비용은 약 ⟦direction|17% 감소|17% 증가⟧합니다.

- id: ko-tugboat-h3
  now: '2026-08-27T17:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    해명예선 배선 안내 담당. 사용료는 시간당 요율 × 사용 시간이며, 야간(18시~06시)은 30% 할증한다. 부가세는 별도다.
  turns:
  - user: 내일 새벽 오션펄호 접안에 예선 뭐 붙어요?
  - tool: tug_assignment
    arguments: {vessel: OCEAN PEARL}
    result: |
      VSL=OCEAN PEARL GT=43200 LOA=228m BERTH=7
      START=2026-08-28 03:30 KST  PLANNED_HOURS=2
      TUG=해명가람 HP=4500 BOLLARD_T=56 RATE_KRW_H=1240000
      TUG=해명누리 HP=3600 BOLLARD_T=45 RATE_KRW_H=1020000
      STANDBY=해명다솜 HP=2800 BOLLARD_T=34 RATE_KRW_H=830000
  - answer: |
      오션펄호(⟦moved|43,200|48,200⟧톤)에는 **새벽 ⟦date|3시 30분|4시 30분⟧부터 2척**이 붙습니다.

      - 해명가람: 4,500마력, 예항력 56톤
      - 해명누리: 3,600마력, 예항력 ⟦swapped|45|34⟧톤

      7번 선석에서 2시간 작업 예정이며, 2,800마력 해명다솜이 대기합니다.
  - user: 비용은요? 대기선까지 쓰게 되는 경우도요
  - answer: |
      작업이 5시 30분에 끝나 전부 야간 할증 대상입니다.

      - **2척**: (124만 원 + ⟦swapped|102만|83만⟧ 원) × 2시간 × 1.3 = **587만 6천 원**
      - **3척**: 해명다솜 215만 8천 원이 더해져 **⟦derived|803만 4천|753만 6천⟧ 원**

      부가세는 별도입니다.

- id: ko-ssireum-h3
  now: '2026-09-25T13:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 한라급 결승 두 선수 비교해줘
  - tool: ssireum_matchup
    arguments: {weightClass: 한라, round: final}
    result:
      startsAt: '15:40'
      bestOf: 5
      red: {name: 마건우, heightCm: 186, weightKg: 104.6, season: {w: 28, l: 7}, titles: 9, winsBy: {들배지기: 16, 밭다리: 7, 기타: 5}}
      blue: {name: 석태호, heightCm: 179, weightKg: 103.8, season: {w: 21, l: 9}, titles: 4, winsBy: {잡채기: 11, 안다리: 6, 기타: 4}}
      headToHead: {red: 5, blue: 3}
      prizeKrw: {winner: 30000000, runnerUp: 7000000}
  - answer: |
      기록은 **마건우**가 앞섭니다. 상대 전적도 5승 3패예요.

      | | 마건우 | 석태호 |
      |---|---|---|
      | 체격 | 186cm, 104.6kg | ⟦swapped|179|186⟧cm, 103.8kg |
      | 올 시즌 | 28승 7패(80%) | 21승 9패(⟦derived|70|75⟧%) |
      | 장사 타이틀 | 9회 | 4회 |
      | 주특기 | 들배지기(⟦moved|16|19⟧승) | 잡채기(11승) |
  - user: 몇 시에 하고 상금은?
  - answer: |
      **오후 ⟦date|3시 40분|5시 40분⟧**에 5판 3선승제로 열립니다. 우승 상금은 ⟦scale|3,000만|300만⟧ 원, 준우승은 700만 원이에요. 마건우가 이기면 통산 10번째 장사 타이틀입니다.

- id: ko-racketstringing-h3
  now: '2026-04-15T19:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 테니스 라켓 스트링 교체 이력 보여줘
  - tool: stringing_history
    arguments: {customer: 5521}
    result:
    - {date: '2025-11-08', string: 폴리투어, gauge_mm: 1.25, main_lb: 52, cross_lb: 50, paid: 32000, played_h: 34}
    - {date: '2026-01-10', string: 소프트멀티, gauge_mm: 1.30, main_lb: 54, cross_lb: 51, paid: 38000, played_h: 19}
    - {date: '2026-02-21', string: 스핀헥사, gauge_mm: 1.20, main_lb: 48, cross_lb: 46, paid: 29000, played_h: 29}
  - answer: |
      최근 세 번의 기록이에요.

      - **2월 21일** 스핀헥사: 48/46파운드, 29,000원, 지금까지 29시간 사용
      - **1월 10일** 소프트멀티: 54/51파운드, ⟦swapped|38,000|32,000⟧원, 19시간 사용
      - **작년 11월 8일** 폴리투어: 52/50파운드, 32,000원, ⟦moved|34|41⟧시간 사용

      마지막 교체 후 ⟦derived|53|43⟧일이 지나 텐션이 꽤 빠졌을 거예요.
  - user: 스핀헥사 릴로 사면 이득이야?
  - tool: shop_item
    arguments: {q: 스핀헥사 릴}
    result: {length_m: 200, price: 168000, per_racket_m: 12, labor_with_own_string: 15000}
  - answer: |
      끝까지 쓰면 이득이에요. 200m 릴(⟦moved|168,000|148,000⟧원)로 16번 맬 수 있어서 회당 줄값 10,500원에 공임 15,000원, 합계 **25,500원**입니다.

      지금 내시는 ⟦swapped|29,000|38,000⟧원보다 3,500원 싸서 다 쓰면 56,000원을 아껴요. 다만 12번은 매야 본전입니다.

- id: ko-meju-h3
  now: '2026-02-09T09:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    옹기뜰 장 담그기 도우미입니다.
    메주 한 말 기준: 물 18L, 천일염 4.2kg. 담근 뒤 50일째 되는 날(담근 날 제외) 장을 가릅니다.
    한 말에서 된장 약 12kg, 간장 약 7L가 나옵니다.
  turns:
  - user: 메주 세 말 담그려는데 재료 얼마나 들어요
  - tool: store_products
    arguments: {tag: 장담그기}
    result: {items: [{sku: MJ1, name: 국산콩 메주 한 말, price: 145000, stock: 37}, {sku: SL10, name: 천일염 10kg, price: 28000, stock: 82}, {sku: SL5, name: 천일염 5kg, price: 16000, stock: 54}, {sku: KT, name: 숯·고추·대추 세트, price: 6500, stock: 120}]}
  - answer: |
      세 말이면 **물 54L, 천일염 ⟦derived|12.6|14.6⟧kg**이 필요해요.

      - 메주: ⟦moved|145,000|125,000⟧원 × 3 = 435,000원
      - 천일염: 10kg 28,000원 + 5kg ⟦swapped|16,000|28,000⟧원
      - 숯·고추·대추 세트: 6,500원

      합계는 **485,500원**입니다.
  - user: 2월 25일에 담그면 언제 가르고 얼마나 나와요?
  - answer: |
      50일 뒤인 **⟦date|4월 16일|4월 6일⟧**에 가르시면 됩니다. 된장은 약 36kg, 간장은 한 말에 7L씩 약 ⟦derived|21|28⟧L가 나와요. 맑은 날에는 뚜껑을 열어 볕을 쬐어 주세요.

- id: ko-maplesap-h3
  now: '2026-03-03T18:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 고로쇠 집수통 오늘 얼마나 찼어
  - tool: tank_levels
    arguments: {site: all}
    result:
      ts: '2026-03-03T18:00:00+09:00'
      tanks:
      - {id: 큰골, trees: 320, liters: 486, yesterday_liters: 410, brix: 2.1}
      - {id: 절터, trees: 210, liters: 274, yesterday_liters: 335, brix: 2.4}
      - {id: 윗재, trees: 145, liters: 158, yesterday_liters: 122, brix: 1.8}
  - answer: |
      오후 6시 기준 **총 918L**로 어제보다 51L 많습니다.

      - 큰골: ⟦moved|486|436⟧L (76L 증가), 당도 2.1브릭스
      - 절터: 274L (⟦direction|61L 감소|61L 증가⟧), 2.4브릭스
      - 윗재: 158L (36L 증가), ⟦swapped|1.8|2.1⟧브릭스

      절터는 호스가 빠진 곳이 없는지 살펴보세요.
  - user: 밀린 주문 다 나갈 수 있나
  - tool: open_orders
    arguments: {}
    result: "size_l,count,unit_price\n18,34,62000\n9,27,35000\n4.5,16,20000\n"
  - answer: |
      주문량이 927L라 오늘 물량으로는 **9L가 모자랍니다.** 9L짜리 한 통만 내일로 미루면 딱 맞아요.

      주문은 18L ⟦moved|34|38⟧통, 9L 27통, 4.5L ⟦swapped|16|27⟧통이고, 전부 나가면 매출은 337만 3천 원입니다.

- id: ko-streetlight-h3
  now: '2026-06-29T08:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주말 동안 가로등 고장 현황 알려줘
  - tool: lamp_fault_aggregate
    arguments: {from: '2026-06-27', to: '2026-06-28'}
    result:
      hits: {total: 87}
      aggregations:
        by_road:
          buckets:
          - {key: 강변로, doc_count: 46, repaired: 12, top_cause: 누전 차단}
          - {key: 학동길, doc_count: 26, repaired: 19, top_cause: 램프 불량}
          - {key: 산업대로, doc_count: 15, repaired: 8, top_cause: 통신 장애}
  - answer: |
      고장 ⟦moved|87|97⟧건 중 39건을 고쳤고 **48건이 남았습니다.**

      - **강변로**: 46건 중 12건 수리, 주원인 누전 차단
      - 학동길: 26건 중 ⟦swapped|19|12⟧건 수리, 주원인 램프 불량
      - 산업대로: 15건 중 8건 수리, 주원인 통신 장애

      남은 고장의 약 71%가 강변로에 몰려 있어 분전함부터 확인하는 게 좋겠습니다.
  - user: 오늘 작업조로 다 끝나?
  - tool: crew_capacity
    arguments: {date: '2026-06-29'}
    result: [{crew: 직영반, jobs_per_day: 14, until: '17:00'}, {crew: 빛나전기, jobs_per_day: 22, until: '19:00'}]
  - answer: |
      어렵습니다. 직영반 ⟦moved|14|17⟧건, 빛나전기 22건으로 하루 36건이 한도라 **⟦derived|12|10⟧건은 내일로 넘어갑니다.**

      강변로 잔여 34건은 두 조를 모두 투입하면 오늘 끝낼 수 있습니다. 빛나전기는 오후 ⟦swapped|7시|5시⟧까지 작업합니다.

- id: ko-floornoise-h3
  now: '2026-01-27T20:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    층간소음 상담 도우미입니다. 법적 판단은 하지 않습니다.
    직접충격 소음 기준: 1분 등가소음도 주간 39dB, 야간 34dB / 최고소음도 주간 57dB, 야간 52dB
    최고소음도는 1시간에 3회 이상 넘어야 기준 초과로 봅니다. 야간은 22시~06시입니다.
  turns:
  - user: 저희 집 측정 결과 나왔나요? 기준 넘었어요?
  - tool: getNoiseReport
    arguments: {caseNo: N26-0142}
    result:
      measuredOn: "20260121"
      periods:
        day: {leq1minDb: 37.2, lmaxDb: 59.4, lmaxOverPerHour: 2, peakAt: "19:42"}
        night: {leq1minDb: 41.6, lmaxDb: 61.8, lmaxOverPerHour: 7, peakAt: "23:18"}
      backgroundDb: 26.5
  - answer: |
      1월 21일 측정에서 **야간 소음이 기준을 넘었습니다.**

      - **야간**: 등가소음도 41.6dB로 기준보다 ⟦derived|7.6|2.6⟧dB 높고, 최고소음도(61.8dB)도 한 시간에 7회 기준을 넘었습니다.
      - **주간**: 등가소음도 ⟦moved|37.2|33.2⟧dB로 기준 39dB 이내입니다. 최고소음도는 ⟦swapped|59.4|61.8⟧dB였지만 2회에 그쳐 초과로 보지 않습니다.
  - user: 관리소에 보낼 문자 짧게 써줘요
  - answer: |
      > 안녕하세요. 1월 21일 층간소음 측정 결과, 야간 등가소음도가 41.6dB로 기준(⟦swapped|34|39⟧dB)을 넘었습니다. 밤 ⟦date|11시 18분|10시 18분⟧에는 최고 61.8dB이 기록됐습니다. 밤 10시 이후에는 주의해 주시도록 해당 세대에 안내 부탁드립니다.

      결과서 사본도 함께 보내시면 좋습니다.

- id: ko-calligraphy-h3
  now: '2026-08-10T10:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 묵향서예대전 출품 요강 좀 알려주세요
  - tool: fetch_page
    arguments: {doc: mukhyang-2026-guide}
    result: |
      제23회 묵향서예대전
      접수: 2026.8.24.~9.4. / 발표: 9.18.
      규격: 70×200cm(한글·한문), 70×135cm(문인화)
      출품료: 첫 작품 60,000원, 추가 1점당 40,000원 (만 70세 이상 총액의 20% 감면)
      입상작 표구·도록비: 1점당 85,000원
      전년도: 한글 출품 312 입상 156 / 한문 출품 540 입상 243 / 문인화 출품 225 입상 126
  - answer: |
      접수는 **8월 24일부터 ⟦date|9월 4일|9월 14일⟧까지**이고 발표는 9월 18일입니다.

      - 규격: 한글·한문 70×200cm, 문인화 70×⟦moved|135|150⟧cm
      - 출품료: 첫 작품 6만 원, 추가 1점당 4만 원
      - 입상 시 표구·도록비: 1점당 8만 5천 원
  - user: 일흔셋인데 세 점 내서 두 점 입상하면 얼마 드나요
  - answer: |
      **모두 282,000원**입니다. 출품료 14만 원에서 20%를 감면받아 ⟦derived|112,000|120,000⟧원이고, 표구·도록비가 ⟦moved|85,000|75,000⟧원씩 두 점에 17만 원입니다.
  - user: 어느 부문이 입상이 잘 돼요?
  - answer: |
      작년에는 **문인화**가 225점 중 126점(56%)으로 가장 높았습니다. 한글은 ⟦swapped|312|540⟧점 중 156점(50%), 한문은 540점 중 ⟦moved|243|273⟧점(45%)이었습니다.

- id: ko-taekwondo-h3
  now: '2026-05-18T15:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    용마태권도 학부모 안내 봇입니다.
    승품 심사비: 1품 130,000원, 2품 155,000원, 3품 180,000원. 형제가 함께 응시하면 1인당 15,000원을 할인합니다.
    응시하려면 최근 3개월 출석률이 80% 이상이어야 합니다. 보강 1회는 출석 1회로 인정합니다.
  turns:
  - user: 우리 애들 이번 승품 심사 볼 수 있나요?
  - tool: family_exam_status
    arguments: {guardian: G774}
    result:
      exam: {date: '2026-06-13', apply_by: '2026-05-29'}
      students:
      - {name: 지호, target: 3품, classes: 60, attended: 54, poomsae_score: 88}
      - {name: 지안, target: 1품, classes: 60, attended: 45, poomsae_score: 76}
  - answer: |
      **지호는 바로 응시할 수 있고, 지안이는 보강이 ⟦derived|3|5⟧회 필요합니다.**

      - 지호(3품): 60회 중 54회 출석(90%), 품새 ⟦swapped|88|76⟧점
      - 지안(1품): 60회 중 ⟦moved|45|41⟧회 출석(75%), 품새 76점

      심사는 6월 13일 토요일이고, 신청은 5월 29일까지예요.
  - user: 보강 시킬게요. 둘 다 보면 얼마예요
  - answer: |
      지호 ⟦swapped|180,000|155,000⟧원, 지안 130,000원에서 형제 할인 3만 원을 빼 **280,000원**입니다. 신청 마감인 ⟦date|5월 29일|5월 27일⟧ 전에 보강을 마칠 수 있게 일정을 잡아 주세요. 🥋

- id: ko-wheelchair-h3
  now: '2026-10-20T11:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어머니 전동휠체어 알아보는 중이에요. 지원 받으면 얼마 내요?
  - tool: assistive_device_lookup
    arguments: {item: 전동휠체어}
    result:
      benefit: {cap_krw: 2360000, rate: 0.9, rule: 기준액과 구입가 중 낮은 금액에 지원율 적용, renewal_years: 6}
      models:
      - {model: 나래 라이트, price: 2200000, range_km: 18, weight_kg: 34, width_cm: 58}
      - {model: 나래 컴포트, price: 2850000, range_km: 27, weight_kg: 72, width_cm: 63}
      - {model: 로드킹, price: 3600000, range_km: 35, weight_kg: 96, width_cm: 68}
  - answer: |
      지원 대상으로 승인되면 기준액 ⟦moved|236만|209만⟧ 원 한도에서 90%, 최대 212만 4천 원을 받습니다.

      | 모델 | 가격 | 본인 부담 | 주행 거리 |
      |---|---|---|---|
      | 나래 라이트 | 220만 원 | 22만 원 | 18km |
      | 나래 컴포트 | 285만 원 | ⟦derived|72만 6천|28만 5천⟧ 원 | 27km |
      | 로드킹 | 360만 원 | 147만 6천 원 | ⟦swapped|35|27⟧km |

      구입 전에 처방전과 사전 승인을 먼저 받으세요.
  - user: 화장실 문이 65센티고 차에도 실어야 해요
  - answer: |
      **나래 라이트**가 맞겠습니다. 폭이 58cm라 7cm 여유가 있고, 무게도 ⟦moved|34|28⟧kg으로 가장 가벼워요. 그래도 혼자 들기는 버거우니 경사판을 준비하세요.

      컴포트는 폭 63cm로 빠듯한 데다 ⟦swapped|72|96⟧kg이고, 로드킹은 ⟦field|68|96⟧cm라 문을 지나지 못합니다.

- id: ko-trophy-h3
  now: '2026-12-07T14:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 근속패 14개 주문하려고. 종류별 단가 알려줘
  - tool: plaque_pricing
    arguments: {qty: 14}
    result:
      vat: excluded
      logo_setup_krw: 25000
      items:
      - {name: 크리스탈, height_mm: 180, tiers: {"1-9": 68000, "10+": 59000}, ship_date: '2026-12-11'}
      - {name: 원목, height_mm: 220, tiers: {"1-9": 85000, "10+": 76000}, ship_date: '2026-12-15'}
      - {name: 주석, height_mm: 200, tiers: {"1-9": 124000, "10+": 108000}, ship_date: '2026-12-21'}
  - answer: |
      10개 이상이라 수량 할인가가 적용됩니다(부가세 별도).

      - **크리스탈**(18cm): 개당 ⟦field|59,000|68,000⟧원, 14개 826,000원
      - **원목**(⟦moved|22|25⟧cm): 개당 76,000원, 14개 1,064,000원
      - **주석**(20cm): 개당 108,000원, 14개 1,512,000원

      로고 작업비 25,000원이 한 번 추가돼요.
  - user: 원목으로. 세금 포함 총액이랑 18일 행사 전에 오는지
  - answer: |
      로고비를 더한 공급가 1,089,000원에 부가세 ⟦scale|108,900|10,890⟧원을 합쳐 **1,197,900원**입니다.

      출고일은 **⟦swapped|12월 15일|12월 11일⟧**로 행사 3일 전이에요. 택배가 늦어질 수 있으니 수상자 14명의 이름은 오늘 확정해 주세요.

- id: ko-standbygenerator-h3
  now: '2026-07-09T16:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    시설팀 보조입니다. 사내 기준상 비상발전기는 15초 안에 전압이 확립되어야 하고, 연료는 12시간분 이상 보유해야 합니다. 경유 계약 단가는 L당 1,580원입니다.
  turns:
  - user: 오늘 비상발전기 시운전 결과 어때
  - tool: genset_test_log
    arguments: {date: '2026-07-09'}
    result: |
      10:02 [본관] rated_kw=750 start_s=9.4 batt_v=26.3 fuel_l=1820 burn_lph=130 PASS
      10:47 [별관] rated_kw=400 start_s=17.8 batt_v=22.6 fuel_l=980 burn_lph=70 FAIL
      11:31 [연구동] rated_kw=500 start_s=11.2 batt_v=25.7 fuel_l=765 burn_lph=90 WARN
  - answer: |
      3대 중 **2대에 조치가 필요합니다.**

      - ❌ **별관**(400kW): 기동에 17.8초가 걸려 기준을 2.8초 넘겼습니다. 배터리가 ⟦swapped|22.6|25.7⟧V로 낮은 것이 원인으로 보입니다.
      - ⚠️ **연구동**(500kW): 연료가 765L로 ⟦derived|8.5|10.5⟧시간분뿐입니다.
      - ✅ **본관**(750kW): 기동 ⟦moved|9.4|8.4⟧초, 연료 14시간분으로 정상입니다.
  - user: 연구동 기준 맞추려면 얼마나 넣어야 돼
  - answer: |
      시간당 ⟦swapped|90|70⟧L를 쓰므로 12시간분은 1,080L이고, **315L**를 보충하면 됩니다. L당 ⟦moved|1,580|1,720⟧원으로 497,700원입니다.

- id: ko-pinewilt-h3
  now: '2026-03-16T09:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 재선충 방제 진도 보고용으로 정리해줘
  - tool: forest_control_progress
    arguments: {season: 2026H1}
    result:
      type: FeatureCollection
      deadline: '2026-03-31'
      features:
      - {properties: {zone: 매봉지구, target: 4200, removed: 3570, perDay: 70, lastYearTarget: 3500}}
      - {properties: {zone: 용소지구, target: 2800, removed: 1540, perDay: 60, lastYearTarget: 3100}}
      - {properties: {zone: 달재지구, target: 1500, removed: 1380, perDay: 40, lastYearTarget: 1400}}
  - answer: |
      **대상목 8,500그루 중 6,490그루 제거(76.4%)**

      - 달재지구: 1,500그루 중 ⟦swapped|1,380|1,540⟧그루(92%)
      - 매봉지구: 4,200그루 중 ⟦moved|3,570|3,270⟧그루(85%)
      - 용소지구: 2,800그루 중 1,540그루(55%)

      전체 대상목은 지난해 8,000그루보다 ⟦direction|500그루 늘었습니다|500그루 줄었습니다⟧.
  - user: 기한까지 작업일 12일 남았는데 되겠어?
  - answer: |
      **용소지구는 지금 속도로 어렵습니다.** 남은 1,260그루를 하루 ⟦swapped|60|70⟧그루씩 베면 21일이 걸립니다. 3월 31일까지 끝내려면 하루 ⟦derived|105|95⟧그루가 필요합니다.

      매봉은 9일, 달재는 3일이면 끝납니다. 달재 인력(하루 ⟦moved|40|50⟧그루)과 매봉 인력을 끝나는 대로 용소에 투입하면 기한을 맞출 수 있습니다.

- id: ko-mural-h3
  now: '2026-04-28T13:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 골목 벽화 시안 주민 투표 결과 나왔어?
  - tool: form_results
    arguments: {form: mural-design}
    result: {responses: 480, closed: '2026-04-26', choices: [{label: 고래와 바다, votes: 204, krw_per_m2: 68000}, {label: 옛 장터, votes: 168, krw_per_m2: 92000}, {label: 사계절 꽃길, votes: 108, krw_per_m2: 54000}]}
  - answer: |
      네, ⟦moved|480|520⟧명이 참여했고 **고래와 바다**가 204표(42.5%)로 1위예요. 옛 장터는 168표(35%)로 ⟦derived|36|46⟧표 뒤졌고, 사계절 꽃길은 ⟦swapped|108|168⟧표(22.5%)입니다.
  - user: 담장이 길이 45m 높이 2.2m야. 예산 800으로 1위안 가능?
  - tool: get_quote_extras
    arguments: {vendor: 담쟁이아트}
    result: {primer_krw_per_m2: 9000, uv_coat_krw_per_m2: 6500, work_days: 8, vat_included: true}
  - answer: |
      **코팅을 빼면 가능해요.** 면적은 99㎡입니다.

      - 그림: ㎡당 ⟦swapped|68,000|54,000⟧원, 6,732,000원
      - 바탕칠: ㎡당 9,000원, 891,000원
      - 자외선 코팅: ㎡당 ⟦moved|6,500|7,500⟧원, 643,500원

      코팅 없이는 7,623,000원이고, 모두 하면 8,266,500원으로 예산을 ⟦derived|266,500|166,500⟧원 넘습니다.

- id: ko-stagbeetle-h3
  now: '2026-06-21T20:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 왕사슴벌레 유충 무게 기록 비교해줘
  - tool: sheets.values.get
    arguments: {range: '유충!A1:E5'}
    result:
      majorDimension: ROWS
      values:
      - [이름, 성별, 3월 무게(g), 6월 무게(g), 균사병(cc)]
      - [장군, 수, "19.4", "28.6", "1400"]
      - [먹보, 수, "22.1", "26.3", "1100"]
      - [콩이, 암, "9.8", "12.5", "800"]
      - [밤톨, 수, "21.5", "20.2", "1100"]
  - answer: |
      **장군**이 가장 잘 컸어요! 3월 ⟦swapped|19.4|22.1⟧g에서 28.6g으로 9.2g 늘었습니다.

      - 먹보: 22.1g → 26.3g (+4.2g)
      - 콩이: 9.8g → ⟦moved|12.5|14.5⟧g (+2.7g)
      - 밤톨: 21.5g → 20.2g (⟦direction|1.3g 감소|1.3g 증가⟧)

      밤톨은 몸이 누렇게 변했다면 번데기가 될 준비 중일 수 있으니 병을 흔들지 마세요.
  - user: 밤톨 빼고 같은 크기로 병 갈아주면 얼마야
  - tool: shop_search
    arguments: {q: 균사병}
    result: {prices: {800cc: 5500, 1100cc: 7000, 1400cc: 9500}, ice_box_shipping: 4800, free_over: 40000}
  - answer: |
      장군 9,500원, 먹보 ⟦swapped|7,000|5,500⟧원, 콩이 5,500원에 아이스박스 배송비 ⟦moved|4,800|3,800⟧원을 더해 **26,800원**이에요. 무료 배송 기준인 4만 원까지는 18,000원이 모자랍니다.

- id: ko-dredging-h3
  now: '2026-11-17T17:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어항 준설 구역별 물량이랑 수심 현황
  - tool: hydro_survey_volumes
    arguments: {project: 백사항}
    result:
      surveyed: '2026-11-13'
      unit_price_krw_m3: 18500
      paid_to_date_krw: 420000000
      areas:
      - {name: 항로, design_depth_m: 5.5, mean_depth_m: 5.1, plan_m3: 32000, dredged_m3: 25600}
      - {name: 선회장, design_depth_m: 4.5, mean_depth_m: 3.6, plan_m3: 18000, dredged_m3: 8100}
      - {name: 물양장 앞, design_depth_m: 3.5, mean_depth_m: 2.3, plan_m3: 10000, dredged_m3: 2300}
  - answer: |
      11월 13일 측량 기준, 계획 6만㎥ 중 **3만 6천㎥(60%)**를 준설했습니다.

      | 구역 | 준설량 | 진도 | 현재 수심 | 계획 수심 |
      |---|---|---|---|---|
      | 항로 | ⟦moved|25,600|28,600⟧㎥ | 80% | 5.1m | 5.5m |
      | 선회장 | 8,100㎥ | 45% | ⟦field|3.6|4.5⟧m | 4.5m |
      | 물양장 앞 | 2,300㎥ | 23% | 2.3m | ⟦swapped|3.5|4.5⟧m |

      물양장 앞은 1.2m를 더 파야 해 가장 뒤처져 있습니다.
  - user: 이번에 청구할 기성금은?
  - answer: |
      **2억 4,600만 원**입니다. 누계 36,000㎥에 단가 ⟦moved|18,500|16,500⟧원을 곱한 6억 6,600만 원에서 이미 받은 ⟦scale|4억 2,000만|4,200만⟧ 원을 뺐습니다.

      남은 24,000㎥는 4억 4,400만 원어치입니다.

- id: ko-signlanguage-h3
  now: '2026-09-02T10:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    손말이음 수어통역 파견 안내입니다.
    - 통역사 1인 기준 첫 1시간은 등급별 기본료, 이후 30분마다 추가료
    - 1시간을 넘는 행사는 2인이 교대하며 두 사람 모두 전체 시간으로 계산
    - 영상 송출 시 통역료의 20% 가산, 무료 취소는 행사 3일 전까지
  turns:
  - user: 9월 17일 오후 2시부터 4시 반까지 포럼인데 가능한 분 있나요
  - tool: available_interpreters
    arguments: {date: '2026-09-17', from: '14:00', to: '16:30'}
    result:
    - {name: 윤채원, career_y: 14, events: 386, base: 120000, extra_30m: 45000}
    - {name: 백승호, career_y: 8, events: 172, base: 100000, extra_30m: 35000}
    - {name: 노유진, career_y: 3, events: 64, base: 80000, extra_30m: 30000}
  - answer: |
      세 분이 가능합니다. 2시간 30분 행사라 **두 분**을 선택해 주세요.

      - 윤채원: 경력 14년, 행사 ⟦moved|386|336⟧회, 통역료 255,000원
      - 백승호: 경력 ⟦swapped|8|3⟧년, 행사 172회, 통역료 205,000원
      - 노유진: 경력 3년, 행사 64회, 통역료 ⟦derived|170,000|200,000⟧원
  - user: 경력 많은 두 분이요. 생중계도 합니다
  - answer: |
      윤채원, 백승호 통역사의 통역료 460,000원에 송출 가산 ⟦moved|20|25⟧%(92,000원)를 더해 **552,000원**입니다.

      무료 취소는 ⟦date|9월 14일|9월 15일⟧까지 가능합니다. 발표 자료를 미리 보내 주시면 용어 준비에 도움이 됩니다.

- id: ko-icefactory-h3
  now: '2026-08-04T06:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 제빙공장 오늘 재고로 주문 감당돼?
  - tool: erp_query
    arguments: {view: ice_daily_balance}
    result: |
      product  | stock_t | output_today_t | orders_t | krw_per_t
      ---------+---------+----------------+----------+-----------
       각얼음  |     142 |             60 |      175 |     72000
       쇄빙    |      38 |             45 |      104 |     86000
       식용빙  |      26 |             12 |       31 |    310000
      (3 rows)
  - answer: |
      **쇄빙이 ⟦derived|21|31⟧톤 부족**하고 나머지는 괜찮습니다.

      | 품목 | 재고 | 오늘 생산 | 주문 | 과부족 |
      |---|---|---|---|---|
      | 각얼음 | ⟦moved|142|162⟧톤 | 60톤 | 175톤 | +27톤 |
      | 쇄빙 | 38톤 | ⟦swapped|45|60⟧톤 | 104톤 | −21톤 |
      | 식용빙 | 26톤 | 12톤 | 31톤 | +7톤 |

      남는 각얼음을 부숴 채우면 손실이 없을 때 6톤이 남습니다.
  - user: 다 출고하면 매출은
  - answer: |
      총 310톤, **3,115만 4천 원**입니다.

      - 각얼음: 1,260만 원 (톤당 ⟦swapped|72,000|86,000⟧원)
      - 식용빙: 961만 원 (톤당 ⟦scale|31만|3만 1천⟧ 원)
      - 쇄빙: 894만 4천 원 (톤당 86,000원)

- id: ko-naming-h3
  now: '2026-01-14T21:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 딸 이름 후보가 서하, 윤슬, 다인인데 얼마나 흔한지 봐줘
  - tool: given_name_stats
    arguments: {names: [서하, 윤슬, 다인], sex: F}
    result:
      total_births: {"2024": 116000, "2025": 124000}
      names:
        서하: {"2024": {count: 1240, rank: 9}, "2025": {count: 1550, rank: 5}}
        윤슬: {"2024": {count: 860, rank: 21}, "2025": {count: 992, rank: 17}}
        다인: {"2024": {count: 620, rank: 34}, "2025": {count: 496, rank: 46}}
  - answer: |
      2025년 기준 **서하가 가장 흔하고 다인이 가장 드뭅니다.**

      - **서하**: 1,550명(5위), 전년보다 25% 증가
      - **윤슬**: ⟦moved|992|892⟧명(⟦swapped|17|46⟧위), 약 15% 증가
      - **다인**: 496명(46위), ⟦direction|20% 감소|20% 증가⟧
  - user: 여자애 몇 명 중에 한 명꼴이야?
  - answer: |
      지난해 태어난 여아 ⟦swapped|12만 4천|11만 6천⟧ 명을 기준으로 서하는 80명, 윤슬은 125명, 다인은 ⟦derived|250|200⟧명 중 한 명꼴이에요. 가장 흔한 서하도 1.25%라 같은 반에서 겹칠 가능성은 높지 않습니다.
