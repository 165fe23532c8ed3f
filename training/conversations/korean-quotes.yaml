# Model-written and model-labelled.
- id: ko-ferry-t3
  now: '2026-06-19T10:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    물마루페리 예약 상담원입니다. 터미널 이용료는 1인 편도 1,500원, 차량 선적은 편도 118,000원, 반려동물은 편도 9,000원입니다.
  turns:
  - user: 완도에서 제주 왕복, 어른 셋이요. 2등 의자석으로 하면 얼마죠?
  - tool: get_sailings
    arguments: {from: 완도, to: 제주, round_trip: true}
    result: {legs: [{id: MM101, dir: outbound, fares: {floor: 29800, seat_2nd: 36400, cabin: 61000}, seats_left: 84}, {id: MM108, dir: return, fares: {floor: 27500, seat_2nd: 33900, cabin: 58000}, seats_left: 112}]}
  - answer: |
      2등 의자석은 가는 편 36,400원, 오는 편 33,900원이고 터미널 이용료가 편도마다 1인 1,500원입니다. 세 분 왕복은 총 **⟦derived|219,900|215,400⟧원**입니다.
  - user: 차도 한 대 싣고 갔다 올게요
  - answer: |
      그러면 총 ⟦moved|455,900|505,000⟧원입니다. 세 분의 왕복 운임과 터미널 이용료에 왕복 차량 선적비를 더한 금액입니다.

- id: ko-shoereturn-t3
  now: '2026-02-11T17:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    너는 사뿐슈즈 반품 담당이다. 해요체를 쓴다. 단순 변심은 반품 접수당 배송비 6,000원 차감, 불량은 무료. 상자 훼손 시 켤레당 3,000원 차감.
  turns:
  - user: 주문 SP-48213 로퍼랑 양말 전부 반품할게요. 그냥 안 어울려서요. 얼마 돌려받아요?
  - tool: get_order
    arguments: {order_id: SP-48213}
    result: {status: delivered, items: [{name: 페니 로퍼, size: 245, unit_price: 87900, qty: 1}, {name: 골지 양말, unit_price: 4300, qty: 4}, {name: 캔버스화, size: 240, unit_price: 52800, qty: 1}], points_earned: 1579}
  - answer: |
      환불 예정 금액은 ⟦moved|99,100|92,700⟧원이에요. 회수를 접수해 드릴까요?
  - user: 양말은 두 켤레만 보내고 캔버스화도 같이 반품할게요
  - answer: |
      로퍼 87,900원, 캔버스화 52,800원, 양말 4,300원짜리 2켤레에서 반품 배송비를 빼면 ⟦derived|143,300|149,300⟧원을 돌려받으세요.

- id: ko-crmsaas-t3
  now: '2026-02-03T14:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    고객잇다 CRM 영업 상담원. 가격표는 부가세 10% 별도이며 견적은 부가세 포함으로 안내한다. 초기 설정비 150,000원은 필수(과세), 데이터 이관은 요청 시 400,000원.
  turns:
  - user: 팀 플랜 14명 6개월 견적 부탁드립니다.
  - tool: list_plans
    arguments: {currency: KRW}
    result: {plans: {starter: {per_seat_month: 11000, max_contacts: 5000}, team: {per_seat_month: 23000, max_contacts: 50000}, business: {per_seat_month: 39000, max_contacts: 250000}}}
  - answer: |
      견적은 **⟦derived|2,290,200|2,125,200⟧원**입니다. 팀 플랜 전 좌석의 반년 이용료에 초기 설정비와 부가세를 포함했습니다.
  - user: 비즈니스로 올리고 11명으로 줄이면요?
  - answer: |
      변경하신 조건으로는 부가세 포함 ⟦moved|2,996,400|2,949,600⟧원입니다.

- id: ko-campervan-t3
  now: '2026-08-15T13:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    달구름캠핑카 예약 상담원입니다. 청소비는 예약당 45,000원, 자차보험은 필수이며 하루 22,000원입니다. 침구는 선택 시 세트당 12,000원, 지연 반납은 시간당 20,000원입니다.
  turns:
  - user: 4인승 평일 사흘 빌리면 얼마예요
  - tool: search_vehicles
    arguments: {days: 3, day_type: weekday}
    result: {vehicles: [{id: V-21, berths: 4, daily_rate: 178000, km_limit: 300}, {id: V-34, berths: 6, daily_rate: 239000, km_limit: 300}]}
  - answer: |
      4인승은 하루 178,000원, 보험료는 하루 22,000원이고 청소비 45,000원이 한 번 붙습니다. 3일이면 ⟦moved|645,000|615,000⟧원입니다.
  - user: 6인승으로 하고 침구 다섯 세트 넣어 주세요
  - answer: |
      총 ⟦derived|888,000|844,000⟧원입니다. 6인승 사흘 대여료와 보험료, 청소비, 침구 다섯 세트가 들어 있습니다.

- id: ko-boiler-t3
  now: '2026-02-04T17:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    온돌지기 보일러 서비스센터입니다. 출장비 18,000원, 기술료는 교체 부품 하나당 25,000원. 야간 방문은 15,000원 추가.
  turns:
  - user: 기사님이 보고 가셨는데 순환펌프랑 온도센서 갈면 출장비까지 다 해서 얼마래요? 낮에 오시면 돼요
  - tool: 점검결과조회
    arguments: {접수번호: B-77120}
    result: {모델: OD-16K, 사용연수: 8, 보증: 만료, 부품: [{품명: 순환펌프, 단가: 83000}, {품명: 온도센서, 단가: 14500}, {품명: 삼방밸브, 단가: 46000}], 기납부액: 0}
  - answer: |
      수리비는 모두 ⟦derived|165,500|140,500⟧원입니다. 방문 일정을 잡아 드릴까요?
  - user: 삼방밸브도 같이요. 그리고 야간에 와 주세요
  - answer: |
      펌프 83,000원, 센서 14,500원, 밸브 46,000원에 기술료가 25,000원씩 3건이고, 출장비와 야간 할증을 더해 ⟦moved|251,500|213,200⟧원입니다.

- id: ko-citygas-t3
  now: '2026-10-30T09:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    한들도시가스 요금 상담원. 월 기본료 1,250원, 기본료와 사용요금 합계에 부가세 10%. 연체료 2%, 재공급 수수료 2,200원.
  turns:
  - user: 이번 달 요금 미리 알 수 있을까요?
  - tool: read_meter
    arguments: {customer_no: '30419822'}
    result: {contract: heating, usage_m3: 85, last_month_m3: 112, won_per_m3: {cooking: 940, heating: 980, commercial: 1060}, overdue: 0}
  - answer: |
      예상 요금은 ⟦moved|93,005|94,627⟧원입니다. 난방용 단가로 계산한 사용요금에 기본료와 부가세를 합쳤습니다.
  - user: 다음 달에 130루베 쓰면요?
  - answer: |
      그 경우 약 ⟦derived|141,515|135,795⟧원이 청구됩니다.

- id: ko-musical-t3
  now: '2026-04-28T09:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    별무대티켓 상담원입니다. 예매 수수료 장당 2,000원. 배송은 건당 3,700원, 현장 수령 무료. 재관람 할인은 티켓값의 20%.
  turns:
  - user: 뮤지컬 유리등대 R석 네 장 현장 수령이요
  - tool: get_seats
    arguments: {show: 유리등대}
    result: {show_id: 5521, runtime_min: 155, grades: {VIP: {price: 154000, left: 6}, R: {price: 126000, left: 31}, S: {price: 93000, left: 58}}}
  - answer: |
      R석은 장당 126,000원, 예매 수수료는 장당 2,000원이라 4장이면 ⟦derived|512,000|506,000⟧원입니다.
  - user: 두 장은 VIP, 두 장은 S석으로 바꾸고 배송으로 받을게요
  - answer: |
      결제하실 금액은 **⟦moved|505,700|478,700⟧원**입니다. VIP석과 S석 두 장씩에 예매 수수료와 배송비를 더했습니다.

- id: ko-boxwholesale-t3
  now: '2026-03-19T14:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    튼튼포장 도매 상담원. 단가는 부가세 10% 별도. 화물비는 주문당 33,000원(부가세 포함). 로고 인쇄 시 동판비 80,000원 별도.
  turns:
  - user: 3호 박스 600장, 5호 250장 무지로요. 최종 입금액 알려 주세요
  - tool: price_lookup
    arguments: {category: carton}
    result: {rows: [{sku: BX3, mm: 340x250x210, unit: 430, stock: 9200}, {sku: BX4, mm: 410x310x280, unit: 620, stock: 4100}, {sku: BX5, mm: 480x380x340, unit: 880, stock: 1750}]}
  - answer: |
      최종 입금액은 ⟦moved|558,800|505,400⟧원입니다.
  - user: 5호 빼고 4호 400장으로 할게요
  - answer: |
      3호 430원 × 600장, 4호 620원 × 400장에 부가세와 화물비 33,000원을 더하면 ⟦derived|589,600|539,000⟧원입니다.

- id: ko-pension-t3
  now: '2026-10-18T17:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    솔바람펜션 예약 도우미. 해요체. 기준 인원 초과 시 1인 1박 15,000원, 바비큐 1회 25,000원, 반려견 1박 20,000원.
  turns:
  - user: 다섯 명이 노을채에서 2박 하려고요
  - tool: check_rooms
    arguments: {nights: 2, guests: 5}
    result: {rooms: [{name: 노을채, base_guests: 4, max_guests: 6, nightly: 187000}, {name: 별채, base_guests: 2, max_guests: 3, nightly: 124000}], check_in: '15:00'}
  - answer: |
      총 ⟦derived|404,000|389,000⟧원이에요. 이틀 숙박비에 추가 인원 한 분 요금을 합친 금액이에요.
  - user: 한 명 더 오고 바비큐도 한 번 할게요
  - answer: |
      네, 그러면 모두 ⟦moved|459,000|414,000⟧원이에요. 이대로 예약할까요?

- id: ko-gym-t3
  now: '2026-07-14T10:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    다부짐피트니스 상담원입니다. 신규 가입비 33,000원, 사물함 월 8,000원, 운동복 월 5,000원, 양도 수수료 50,000원.
  turns:
  - user: 처음 등록인데 종일권 6개월에 사물함까지요
  - tool: get_memberships
    arguments: {branch: 망원}
    result: {monthly: {morning: 47000, all_day: 64000, all_day_gx: 82000}, lockers_free: 17}
  - answer: |
      종일권 월 64,000원, 사물함 월 8,000원으로 6개월이고 가입비 33,000원을 더해 ⟦moved|465,000|421,000⟧원입니다.
  - user: 오전권으로 바꾸고 운동복도 넣으면요?
  - answer: |
      ⟦derived|393,000|495,000⟧원입니다. 오전권, 사물함, 운동복의 여섯 달 치와 가입비를 합한 금액입니다.

- id: ko-airchange-t3
  now: '2026-09-16T16:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    새벽항공 상담원입니다. 변경 수수료는 1인 1구간 12,000원이며 운임 차액은 별도입니다. 취소 수수료 1인 1구간 20,000원, 추가 수하물 개당 25,000원.
  turns:
  - user: 예약 KQ7M2P 가는 편만 저녁 비행기로 전원 바꾸면 얼마 더 내요?
  - tool: get_booking
    arguments: {pnr: KQ7M2P}
    result: {passengers: [{name: 도하람}, {name: 도이든}, {name: 석유리}], legs: [{flight: SB211, route: GMP-CJU, fare_paid_each: 68300}, {flight: SB238, route: CJU-GMP, fare_paid_each: 74100}], evening_options: [{flight: SB219, route: GMP-CJU, fare: 81700}]}
  - answer: |
      추가로 결제하실 금액은 총 ⟦derived|76,200|52,200⟧원입니다.
  - user: 오는 편도 다음 날 아침으로 바꾸면 합쳐서요?
  - tool: search_flights
    arguments: {route: CJU-GMP, time: morning}
    result: {flights: [{flight: SB230, departs: '08:25', fare: 79600, seats: 7}]}
  - answer: |
      1인 운임이 가는 편은 68,300원에서 81,700원으로, 오는 편은 74,100원에서 79,600원으로 오르고 구간마다 수수료 12,000원이 붙습니다. 3명 합계 ⟦moved|128,700|145,000⟧원입니다.

- id: ko-laundry-t3
  now: '2026-08-31T15:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    뽀송수거세탁 상담원. 해요체. 수거배송비 주문당 3,500원, 특급은 벌당 2,000원 추가, 얼룩 제거는 벌당 5,000원. 적립금은 자동 차감.
  turns:
  - user: 셔츠 7벌이랑 코트 2벌 맡길게요
  - tool: get_price_list
    arguments: {member: M-20931}
    result: {prices: {shirt: 2400, suit: 9800, coat: 15500, padded: 21000}, member: {credit: 4200, orders: 23}}
  - answer: |
      결제 금액은 ⟦moved|47,100|50,100⟧원이에요. 셔츠와 코트 세탁비에 수거배송비를 더하고 적립금을 뺐어요.
  - user: 셔츠만 특급으로 해 주세요
  - answer: |
      특급으로 바꾸면 최종 ⟦derived|61,100|49,100⟧원이에요.

- id: ko-catering-t3
  now: '2026-05-12T17:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    소담케이터링 견적 담당입니다. 운송비 행사당 70,000원, 서빙 직원 1명 110,000원, 도자기 식기 선택 시 1인 2,500원. 모두 부가세 포함.
  turns:
  - user: 45명 핑거푸드, 서빙 두 분이요
  - tool: get_menus
    arguments: {guests: 45}
    result: {menus: [{name: 핑거푸드, per_head: 23500, dishes: 9}, {name: 한식 뷔페, per_head: 34000, dishes: 16}], min_guests: 30}
  - answer: |
      핑거푸드 1인 23,500원에 45명, 서빙 직원 110,000원씩 2명, 운송비 70,000원으로 총 ⟦derived|1,347,500|1,237,500⟧원입니다.
  - user: 52명으로 늘었어요. 한식 뷔페로 바꿀게요
  - answer: |
      새 견적은 **⟦moved|205만 8천|182만 2천⟧ 원**입니다. 늘어난 인원의 한식 뷔페 식대에 서빙 두 명과 운송비를 포함했습니다.

- id: ko-storage-t3
  now: '2026-10-26T12:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    빈칸창고 상담원. 보관 보험 월 3,000원 필수, 출입카드 발급 11,000원 필수. 6개월 이상 계약 시 보관료만 10% 할인. 픽업은 선택 시 55,000원.
  turns:
  - user: M 사이즈 넉 달 쓰면 총액이요
  - tool: list_units
    arguments: {site: 문래}
    result: {units: [{size: S, m3: 2.1, monthly: 58000}, {size: M, m3: 4.4, monthly: 97000}, {size: L, m3: 8.2, monthly: 163000}], humidity_pct: 45}
  - answer: |
      필수 비용까지 총 ⟦moved|411,000|433,000⟧원입니다.
  - user: 여덟 달이면요?
  - answer: |
      월 97,000원씩 8개월에 10% 할인이 적용되고, 보험 월 3,000원과 카드 발급비 11,000원을 더하면 ⟦derived|733,400|811,000⟧원입니다.

- id: ko-tires-t3
  now: '2026-03-06T14:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    구름타이어 상담원입니다. 장착비 본당 12,000원, 폐타이어 처리 본당 2,000원. 얼라인먼트는 선택 시 44,000원.
  turns:
  - user: 225/55R17 컴포트로 네 짝 교체요
  - tool: search_tires
    arguments: {size: 225/55R17}
    result: {results: [{line: 에코, price: 98000, warranty_km: 50000}, {line: 컴포트, price: 137000, warranty_km: 70000}, {line: 스포츠, price: 184000, warranty_km: 40000}]}
  - answer: |
      총 ⟦derived|604,000|596,000⟧원입니다. 타이어 네 본 값에 장착비와 폐타이어 처리비까지 들어 있습니다.
  - user: 앞에 두 짝만 하고 얼라인먼트 볼게요
  - answer: |
      그렇게 하시면 ⟦moved|346,000|357,000⟧원입니다.

- id: ko-flowers-t3
  now: '2026-01-25T16:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    꽃그늘 주문 상담원. 해요체. 배송비는 배송지당 7,000원, 리본 문구 상품당 3,000원, 새벽 배송 10,000원 추가.
  turns:
  - user: 호접란 세 개를 거래처 세 곳에 하나씩, 리본 달아서 보내려고요
  - tool: catalog
    arguments: {occasion: 개업}
    result: {products: [{name: 호접란, price: 78000, height_cm: 65}, {name: 금전수, price: 63000, height_cm: 80}, {name: 축하 화환, price: 99000, height_cm: 210}]}
  - answer: |
      호접란 78,000원, 리본 3,000원, 배송비 7,000원씩 3곳이라 ⟦moved|264,000|231,000⟧원이에요.
  - user: 금전수 두 개도 리본 달아서 추가요. 이 둘은 다른 한 곳으로 같이 가요
  - answer: |
      모두 ⟦derived|403,000|410,000⟧원이에요. 화분 다섯 개와 리본, 네 곳 배송비를 합쳤어요.

- id: ko-academy-t3
  now: '2026-06-14T12:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    글샘어학원 수납 상담원입니다. 교재비는 과목당 28,000원(1회), 셔틀 월 20,000원. 형제 할인은 수강료의 5%. 납부한 예약금은 차감합니다.
  turns:
  - user: 아이 회화랑 문법 석 달 등록하면 남은 돈이 얼마죠? 외동이고 셔틀은 안 타요
  - tool: 수강상담조회
    arguments: {학생: 변서온}
    result: {학년: 5, 레벨점수: 72, 월수강료: {회화: 185000, 문법: 142000, 독해: 156000}, 예약금: 50000}
  - answer: |
      남은 납부액은 ⟦derived|987,000|1,037,000⟧원입니다.
  - user: 문법은 빼고 셔틀을 태울게요
  - answer: |
      회화 월 185,000원과 셔틀 월 20,000원이 3개월, 교재비 28,000원이고 예약금 50,000원을 빼면 ⟦moved|593,000|651,000⟧원입니다.

- id: ko-pethotel-t3
  now: '2026-08-26T09:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    꼬리잠 애견호텔 상담원. 해요체. 픽업 편도 13,000원, 투약 관리 1박 4,000원, 목욕 마리당 30,000원.
  turns:
  - user: 우리 애 둘 4박 맡기고 왕복 픽업 부탁해요
  - tool: get_pets
    arguments: {owner_id: 8814}
    result: {pets: [{name: 두부, kg: 4.2, class: small}, {name: 보리, kg: 13.5, class: medium}], nightly: {small: 38000, medium: 52000, large: 71000}}
  - answer: |
      총 ⟦moved|386,000|327,000⟧원이에요. 소형견 두부와 중형견 보리의 숙박비에 왕복 픽업비를 더했어요.
  - user: 5박으로 늘리고 보리만 목욕시켜 주세요
  - answer: |
      변경 후 금액은 ⟦derived|506,000|536,000⟧원이에요.

- id: ko-printshop-t3
  now: '2026-02-05T16:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    또렷인쇄 상담원입니다. 제본 권당 2,500원, 표지 코팅 선택 시 권당 700원, 택배 주문당 4,500원, 파일 수정 15,000원.
  turns:
  - user: 흑백 84쪽 자료집 35권 제본해서 택배로요
  - tool: print_rates
    arguments: {paper: A4}
    result: {per_page: {mono: 45, color: 190}, paper_gsm: 80, lead_days: 2}
  - answer: |
      흑백은 쪽당 45원, 제본은 권당 2,500원입니다. 84쪽 35권에 택배비 4,500원을 더해 ⟦derived|224,300|139,300⟧원입니다.
  - user: 50권으로 하고 코팅도 해 주세요
  - answer: |
      총 ⟦moved|353,500|391,300⟧원입니다. 인쇄, 제본, 표지 코팅에 택배비까지 포함입니다.

- id: ko-skirental-t3
  now: '2026-08-21T12:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    눈꽃렌탈 상담원. 헬멧 1인 하루 5,000원, 파손보험 선택 시 1인 하루 3,000원. 사전 예약은 전체 금액에서 15% 할인.
  turns:
  - user: 사전 예약이요. 어른 둘 아이 하나 스키 세트 이틀
  - tool: rental_rates
    arguments: {days: 2}
    result: {daily: {ski: {adult: 27000, child: 19000}, board: {adult: 31000, child: 22000}}, opens: '07:30'}
  - answer: |
      할인 적용가는 ⟦moved|124,100|141,900⟧원입니다.
  - user: 어른 둘은 보드로 바꾸고 헬멧 셋 추가요
  - answer: |
      하루 기준 성인 보드 31,000원 2명, 아동 스키 19,000원 1명, 헬멧 5,000원 3개입니다. 이틀에 15% 할인하면 ⟦derived|163,200|149,600⟧원입니다.

- id: ko-purifier-t3
  now: '2026-07-01T09:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은샘 정수기 해지 상담원입니다. 위약금은 남은 약정 렌탈료의 10%, 철거비 대당 30,000원. 분실 시 분실료 250,000원.
  turns:
  - user: 사무실 정수기 해지하면 얼마 나와요?
  - tool: get_contracts
    arguments: {customer: C-66017}
    result: {contracts: [{place: 사무실, monthly: 38900, months_left: 17, term: 36}, {place: 자택, monthly: 26900, months_left: 9, term: 36}], unpaid: 0}
  - answer: |
      해지 비용은 ⟦derived|96,130|66,130⟧원입니다. 남은 약정에 대한 위약금과 철거비를 합한 금액입니다.
  - user: 집에 있는 것도 같이 해지하면요
  - answer: |
      두 대 모두 해지하시면 ⟦moved|150,340|159,860⟧원입니다.

- id: ko-golf-t3
  now: '2026-03-05T14:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    푸른재CC 예약실입니다. 카트비 팀당 96,000원, 캐디피 팀당 150,000원은 필수입니다. 클럽 대여 1인 40,000원.
  turns:
  - user: 평일 1부 네 명 한 팀 총비용이요
  - tool: tee_times
    arguments: {day_type: weekday}
    result: {slots: [{part: 1, tee: '07:12', green_fee: 143000}, {part: 2, tee: '12:40', green_fee: 168000}], holes: 18}
  - answer: |
      그린피 1인 143,000원에 네 분, 카트비 96,000원과 캐디피 150,000원을 합쳐 ⟦moved|818,000|783,000⟧원입니다.
  - user: 2부로 두 팀, 여덟 명이면요?
  - answer: |
      총 ⟦derived|183만 6천|159만⟧ 원입니다. 여덟 분의 그린피와 두 팀의 카트비, 캐디피를 모두 넣었습니다.

- id: ko-furniturereturn-t3
  now: '2026-05-11T13:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    나뭇결가구 환불 상담원. 변심 반품 회수비는 대형 개당 40,000원, 소형 개당 8,000원. 조립 완료 상품은 상품가 20% 추가 차감.
  turns:
  - user: 의자 네 개 중 세 개 반품이요. 색이 생각과 달라서요. 전부 뜯지도 않았어요
  - tool: order_detail
    arguments: {id: NG-90372}
    result: {lines: [{item: 오크 의자, class: small, qty: 4, price: 89000}, {item: 식탁, class: large, qty: 1, price: 547000}, {item: 협탁, class: small, qty: 2, price: 73000}], delivered_days_ago: 3}
  - answer: |
      환불액은 ⟦derived|24만 3천|25만 9천⟧ 원입니다.
  - user: 식탁도 같이 가져가 주세요
  - answer: |
      의자 89,000원 3개와 식탁 547,000원에서 회수비(의자 개당 8,000원, 식탁 40,000원)를 빼고 ⟦moved|750,000|770,000⟧원을 환불해 드립니다.

- id: ko-charterbus-t3
  now: '2026-08-22T13:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    한길전세버스 상담원입니다. 기사 식대는 1대 하루 30,000원, 숙박 일정은 기사 숙박비 1대 1박 60,000원. 심야 출발은 대당 50,000원 추가. 통행료는 요금에 포함.
  turns:
  - user: 45인승 두 대 속초 당일, 아침 출발이요
  - tool: quote_bus
    arguments: {destination: 속초}
    result: {distance_km: 198, daily_rate: {seats_25: 540000, seats_28_premium: 830000, seats_45: 720000}}
  - answer: |
      총 ⟦moved|1,500,000|1,710,000⟧원입니다. 버스 두 대의 하루 요금과 기사님 식대를 합한 금액입니다.
  - user: 1박 2일로 바뀌었어요
  - answer: |
      1박 2일 견적은 총 ⟦derived|3,120,000|3,000,000⟧원입니다.

- id: ko-phonerepair-t3
  now: '2026-05-27T16:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    고쳐폰 상담원. 해요체. 공임은 기기당 22,000원, 데이터 백업 15,000원. 부품 두 개 이상 동시 교체 시 부품값 10% 할인.
  turns:
  - user: 루나8 두 대 배터리만 갈려고요. 한 대는 기본, 한 대는 프로예요
  - tool: parts_price
    arguments: {series: 루나8}
    result: {base: {battery: 47000, screen: 138000, port: 29000}, pro: {battery: 59000, screen: 214000, port: 34000}, repair_min: 40}
  - answer: |
      배터리는 기본 47,000원, 프로 59,000원이고 부품값은 10% 할인돼요. 공임 22,000원씩을 더하면 ⟦derived|139,400|117,400⟧원이에요.
  - user: 프로는 액정도 갈아 주세요
  - answer: |
      전부 ⟦moved|332,000|384,000⟧원이에요. 배터리 둘과 프로 액정을 할인가로 계산하고 두 대 공임을 더했어요.

- id: ko-mealkit-t3
  now: '2026-07-18T11:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    한끼상자 구독 상담원. 배송비 회당 3,000원, 도서산간은 회당 5,000원 추가. 보유 쿠폰은 첫 결제에서 차감.
  turns:
  - user: 2인 박스 주 1회 4주 선결제하면요? 대전이에요
  - tool: subscription_options
    arguments: {user: u_5528}
    result: {boxes: [{serves: 2, price: 32900, recipes: 3}, {serves: 4, price: 57900, recipes: 3}], coupon: {code: HELLO, amount: 7000}}
  - answer: |
      첫 결제 금액은 ⟦moved|136,600|133,500⟧원입니다.
  - user: 4인 박스로 6주는요?
  - answer: |
      4인 박스 57,900원과 배송비 3,000원이 6회이고, 쿠폰 7,000원을 빼면 ⟦derived|358,400|343,400⟧원입니다.

- id: ko-weddinghall-t3
  now: '2026-03-23T11:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    라온뜰웨딩 정산 담당입니다. 대관료 2,800,000원, 생화 장식 선택 시 1,300,000원, 폐백실 선택 시 250,000원. 계약금은 잔금에서 뺍니다.
  turns:
  - user: 어른 180명 어린이 12명이면 잔금이 얼마예요? 옵션은 없어요
  - tool: get_event
    arguments: {contract: W-3108}
    result: {hall: 가든홀, capacity: 260, meal: {adult: 62000, child: 31000}, payments: [{type: deposit, amount: 2000000}]}
  - answer: |
      잔금은 **⟦derived|12,332,000|12,704,000⟧원**입니다. 어른과 어린이 식대에 대관료를 더하고 계약금을 뺀 금액입니다.
  - user: 어른 205명으로 늘리고 생화도 할게요
  - answer: |
      변경 후 잔금은 ⟦moved|15,182,000|13,926,000⟧원입니다.

- id: ko-translation-t3
  now: '2026-05-19T12:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    말다리번역 견적 담당. 공증은 문서당 35,000원, 등기 발송은 건당 4,000원, 긴급은 번역료의 30% 가산. 부가세 포함가.
  turns:
  - user: 올린 서류 둘 다 영어로 번역하고 공증까지요. 직접 찾으러 갈게요
  - tool: analyze_upload
    arguments: {job: J-1942}
    result: {files: [{name: 졸업증명서, pages: 1, words: 142}, {name: 성적증명서, pages: 4, words: 980}], per_page: {en: 24000, ja: 21000, de: 37000}}
  - answer: |
      영어는 장당 24,000원이고 졸업증명서 1장, 성적증명서 4장입니다. 공증 35,000원씩 2건을 더해 ⟦moved|190,000|184,000⟧원입니다.
  - user: 긴급으로 하고 등기로 보내 주세요
  - answer: |
      총 ⟦derived|230,000|251,000⟧원입니다. 번역료에 긴급 할증을 붙이고 공증비와 등기 요금을 더했습니다.

- id: ko-airportparking-t3
  now: '2026-10-21T12:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    날개주차 상담원입니다. 발레 접수비 대당 15,000원 필수, 세차 선택 시 25,000원. 경차는 주차료만 50% 할인.
  turns:
  - user: 중형 세단 실내에 엿새 맡기면요
  - tool: lot_rates
    arguments: {terminal: 1}
    result: {lots: [{type: indoor, per_day: 14000, free: 42}, {type: outdoor, per_day: 8500, free: 130}], shuttle_min: 12}
  - answer: |
      총 ⟦derived|99,000|66,000⟧원입니다. 차량 번호를 알려 주시겠어요?
  - user: 실외로 아흐레 하고 세차도요
  - answer: |
      실외 하루 8,500원씩 9일, 발레 15,000원, 세차 25,000원으로 ⟦moved|116,500|107,400⟧원입니다.

- id: ko-aircleaning-t3
  now: '2026-10-18T13:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    숨결에어컨청소 상담원. 해요체. 출장비 방문당 10,000원, 실외기 세척 대당 30,000원, 항균 코팅 대당 15,000원.
  turns:
  - user: 벽걸이 둘에 스탠드 하나요
  - tool: service_prices
    arguments: {area: 청주}
    result: {types: {wall: {price: 69000, minutes: 60}, stand: {price: 118000, minutes: 100}, ceiling: {price: 142000, minutes: 120}}}
  - answer: |
      ⟦moved|26만 6천|28만 5천⟧ 원이에요. 벽걸이 두 대와 스탠드 한 대 청소비에 출장비가 들어 있어요.
  - user: 셋 다 항균 코팅 해 주세요
  - answer: |
      코팅까지 하시면 ⟦derived|311,000|281,000⟧원이에요.

- id: ko-coworking-t3
  now: '2026-02-05T11:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    모퉁이오피스 상담원입니다. 모든 요금은 부가세 10% 별도. 주차 1대 월 90,000원, 사업자 주소 등록 월 30,000원.
  turns:
  - user: 지정석 3개 넉 달, 부가세 포함해서요
  - tool: desk_availability
    arguments: {branch: 성수}
    result: {products: [{type: hot_desk, monthly: 195000, open: 22}, {type: fixed_desk, monthly: 315000, open: 5}], meeting_hours_included: 10}
  - answer: |
      지정석은 월 315,000원입니다. 3석 4개월에 부가세 10%를 더하면 ⟦derived|4,158,000|2,574,000⟧원입니다.
  - user: 주차 한 대 추가요
  - answer: |
      총 ⟦moved|4,554,000|3,836,000⟧원입니다. 지정석 세 자리와 주차 한 대의 넉 달 요금이며 부가세 포함입니다.

- id: ko-railtour-t3
  now: '2026-03-02T12:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    굽이관광열차 상담원. 발권 수수료 예약당 2,000원, 도시락 개당 11,000원, 자전거 적재 대당 4,000원.
  turns:
  - user: 어른 둘 경로 둘 왕복 얼마예요
  - tool: get_fares
    arguments: {route: 제천-분천}
    result: {train: 4861, one_way: {adult: 18600, senior: 13000, child: 9300}, duration_min: 128}
  - answer: |
      네 분 왕복 총액은 ⟦moved|128,400|125,100⟧원입니다.
  - user: 어린이 한 명 추가하고 도시락 다섯 개요
  - answer: |
      편도 기준 어른 18,600원 2명, 경로 13,000원 2명, 어린이 9,300원 1명입니다. 왕복에 도시락 5개와 발권 수수료까지 ⟦derived|202,000|129,500⟧원입니다.

- id: ko-camerarental-t3
  now: '2026-10-22T10:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    찰칵렌탈 상담원입니다. 퀵 배송 편도 16,000원, 매장 수령 무료. 학생은 대여료 20% 할인. 연체는 시간당 10,000원.
  turns:
  - user: 바디 하나랑 줌렌즈 하나 3일, 퀵으로 받고 퀵으로 반납할게요
  - tool: gear_search
    arguments: {kit: video}
    result: {gear: [{name: 풀프레임 바디, daily: 56000, stock: 4}, {name: 줌렌즈, daily: 29000, stock: 6}, {name: 짐벌, daily: 23000, stock: 2}]}
  - answer: |
      총 ⟦derived|287,000|271,000⟧원입니다. 바디와 렌즈 사흘 대여료에 왕복 퀵 요금을 더했습니다.
  - user: 저 학생이에요. 짐벌도 넣어 주세요
  - answer: |
      학생 할인을 적용한 최종 금액은 ⟦moved|291,200|320,900⟧원입니다.

- id: ko-uniform-t3
  now: '2026-02-10T11:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    한벌단체복 상담원. 자수 벌당 3,500원, 자수 도안비 주문당 20,000원, 개별 포장 벌당 500원. 배송 무료.
  turns:
  - user: 카라티 28벌에 로고 자수요
  - tool: product_quote
    arguments: {category: tops}
    result: {items: [{code: PK-2, name: 카라티, unit: 13800, moq: 10}, {code: HD-7, name: 후드집업, unit: 28600, moq: 10}], lead_days: 9}
  - answer: |
      카라티 13,800원에 자수 3,500원씩 28벌, 도안비 20,000원을 더해 ⟦moved|504,400|520,700⟧원입니다.
  - user: 후드집업 12벌도 같은 자수로 같이 주문할게요
  - answer: |
      합계 ⟦derived|889,600|847,600⟧원입니다. 카라티와 후드집업 모두 자수를 넣었고 도안비는 한 번만 받습니다.

- id: ko-evcharge-t3
  now: '2026-05-14T12:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    번개콕 충전 상담원입니다. 월 회비 4,900원, 점유 수수료 분당 200원, 카드 재발급 5,000원. 부가세 포함.
  turns:
  - user: 이번 달 청구될 금액 알려 줘요
  - tool: monthly_usage
    arguments: {member: EV-4402}
    result: {usage: [{type: fast, kwh: 140, won_per_kwh: 347}, {type: slow, kwh: 210, won_per_kwh: 255}], idle_minutes: 0, sessions: 13}
  - answer: |
      현재까지 청구 예정액은 ⟦derived|107,030|102,130⟧원입니다.
  - user: 급속으로 60kWh 더 충전하면요?
  - answer: |
      급속은 kWh당 347원으로 200kWh, 완속은 255원으로 210kWh가 되고 월 회비를 더해 ⟦moved|127,850|138,220⟧원입니다.

- id: ko-bookreturn-t3
  now: '2026-03-05T14:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    책갈피서점 상담원. 해요체. 변심 반품비 2,800원, 사은품 미반납 시 4,000원 차감. 파본은 반품비 없음.
  turns:
  - user: 문제집 잘못 샀어요. 수학 문제집 전부 반품할게요
  - tool: lookup_order
    arguments: {no: BK-551902}
    result: {books: [{title: 수학 한걸음, paid_each: 16200, qty: 3}, {title: 바다의 문장, paid_each: 14400, qty: 1}, {title: 영단어 씨앗, paid_each: 11700, qty: 2}], gift: null}
  - answer: |
      ⟦moved|45,800|49,600⟧원 환불돼요. 수학 문제집 세 권 값에서 반품비를 뺀 금액이에요.
  - user: 영단어 책도 한 권만 같이 보낼게요
  - answer: |
      그러면 환불액은 ⟦derived|57,500|69,200⟧원이에요.

- id: ko-hanbok-t3
  now: '2026-06-13T09:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    고운깃한복 대여 상담원입니다. 세탁비 벌당 8,000원 필수, 왕복 택배 주문당 12,000원, 기장 수선 벌당 10,000원.
  turns:
  - user: 혼주 한복 두 벌 매장에서 찾을게요
  - tool: 대여가조회
    arguments: {용도: 결혼식}
    result: {대여가: {혼주: 195000, 하객: 88000, 아동: 42000}, 대여일수: 3}
  - answer: |
      혼주 한복은 한 벌 195,000원, 세탁비는 벌당 8,000원이어서 두 벌에 ⟦derived|406,000|192,000⟧원입니다.
  - user: 아동 세 벌 추가하고 택배로 받을게요
  - answer: |
      총 ⟦moved|56만 8천|55만 4천⟧ 원입니다. 혼주복과 아동복 다섯 벌의 대여료, 세탁비, 왕복 택배비를 합쳤습니다.

- id: ko-cloudhost-t3
  now: '2026-05-20T14:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    뭉게호스팅 상담원. 공인 IP 개당 월 4,000원, 백업 서버당 월 7,000원. 부가세 10% 별도이며 포함 금액으로 안내.
  turns:
  - user: m2 서버 5대에 IP 2개면 한 달에 얼마죠
  - tool: instance_types
    arguments: {region: kr-1}
    result: {types: [{name: s1, vcpu: 2, ram_gb: 4, monthly: 31000}, {name: m2, vcpu: 4, ram_gb: 16, monthly: 86000}, {name: l4, vcpu: 8, ram_gb: 32, monthly: 167000}]}
  - answer: |
      부가세 포함 월 ⟦moved|481,800|439,700⟧원입니다.
  - user: 다섯 대 다 백업 켜면요
  - answer: |
      서버 86,000원과 백업 7,000원이 각 5대, IP 4,000원이 2개이고 부가세를 더하면 월 ⟦derived|520,300|489,500⟧원입니다.

- id: ko-waterpark-t3
  now: '2026-04-20T14:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    첨벙랜드 상담원. 해요체. 구명조끼 개당 7,000원, 카바나 130,000원. 제휴카드는 입장권만 30% 할인.
  turns:
  - user: 대인 3 소인 2에 구명조끼 두 개요
  - tool: ticket_prices
    arguments: {pass: all_day}
    result: {all_day: {adult: 59000, child: 46000}, afternoon: {adult: 44000, child: 35000}, child_max_age: 12}
  - answer: |
      종일권 기준 ⟦derived|28만 3천|21만 6천⟧ 원이에요. 다섯 분 입장권에 구명조끼 두 개를 더했어요.
  - user: 제휴카드 있어요!
  - answer: |
      제휴카드로 결제하시면 ⟦moved|202,300|177,300⟧원이에요.

- id: ko-wallpaper-t3
  now: '2026-06-06T15:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    새벽지 도배 상담원입니다. 인건비 1인 하루 230,000원, 폐기물 처리 50,000원 필수. 가구 이동은 요청 시 80,000원.
  turns:
  - user: 실측한 걸로 실크 도배 견적 주세요. 빈집이에요
  - tool: site_survey
    arguments: {id: S-2217}
    result: {area_m2: 59, rolls_needed: 13, crew: 2, days: 1, roll_price: {paper: 24000, silk: 47000}}
  - answer: |
      실크 벽지 47,000원짜리 13롤, 인건비 230,000원씩 2명, 폐기물 처리비 50,000원으로 총 ⟦moved|1,121,000|993,000⟧원입니다.
  - user: 합지로 하면요?
  - answer: |
      합지는 ⟦derived|82만 2천|77만 2천⟧ 원입니다. 벽지값만 달라지고 인건비와 폐기물 처리비는 그대로 들어갑니다.

- id: ko-intlparcel-t3
  now: '2026-07-11T10:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    바다건너특송 상담원. 유류할증료는 운임의 12%, 통관 대행은 접수당 6,000원 필수. 보험은 선택 시 상자당 5,000원.
  turns:
  - user: 접수한 상자 둘 다 캐나다로 보내면요
  - tool: shipment_draft
    arguments: {draft: D-8830}
    result: {boxes: [{id: 1, billable_kg: 7}, {id: 2, billable_kg: 11}], per_kg: {JP: 6500, CA: 14500, DE: 13000}, transit_days: 6}
  - answer: |
      총 배송 요금은 ⟦derived|298,320|267,000⟧원입니다.
  - user: 무거운 것만 보내고 보험 들게요
  - answer: |
      11kg에 kg당 14,500원, 유류할증 12%, 통관 대행 6,000원과 보험 5,000원을 합해 ⟦moved|189,640|213,490⟧원입니다.

- id: ko-photostudio-t3
  now: '2026-10-04T14:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    볕사진관 상담원. 해요체. 기준 인원 초과 1인 20,000원, 헤어메이크업 1인 55,000원, 원본 파일 40,000원.
  turns:
  - user: 가족사진 일곱 명, 원본도 받을래요
  - tool: get_packages
    arguments: {type: family}
    result: {package: {price: 240000, included_people: 4, retouched: 3}, frames: {small: 36000, large: 115000}}
  - answer: |
      총 ⟦moved|340,000|330,000⟧원이에요. 기본 촬영에 추가 인원 세 분과 원본 파일 비용을 더했어요.
  - user: 메이크업 두 명이랑 큰 액자 하나 추가요
  - answer: |
      추가하시면 모두 ⟦derived|565,000|486,000⟧원이에요.

- id: ko-beans-t3
  now: '2026-01-19T17:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    볶는집 원두 납품 담당입니다. 배송비 주문당 5,000원, 분쇄 요청 시 kg당 1,000원. 총 20kg 이상이면 원두값 8% 할인. 부가세 포함가.
  turns:
  - user: 하우스 12kg 디카페인 3kg 홀빈으로요
  - tool: wholesale_list
    arguments: {account: 카페 느린오후}
    result: {beans: [{name: 하우스, per_kg: 26500, roast: 4}, {name: 디카페인, per_kg: 38000, roast: 3}, {name: 게이샤, per_kg: 112000, roast: 2}], last_order_total: 323000}
  - answer: |
      하우스 kg당 26,500원 12kg, 디카페인 38,000원 3kg에 배송비 5,000원을 더해 ⟦derived|437,000|402,500⟧원입니다.
  - user: 하우스를 18로 올릴게요
  - answer: |
      ⟦moved|548,720|593,080⟧원입니다. 대량 주문 기준을 넘어 원두값에 할인이 들어갔고 배송비는 그대로입니다.

- id: ko-internet-t3
  now: '2026-04-14T16:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    이음넷 가입 상담원. 설치비 36,300원(1회), 공유기 선택 시 월 2,200원, 셋톱박스는 TV 가입 시 필수로 월 4,400원. 부가세 포함.
  turns:
  - user: 500메가에 공유기 쓰면 첫 1년 동안 총 얼마 내요?
  - tool: plans_at_address
    arguments: {zip: '34127'}
    result: {internet: [{mbps: 100, monthly: 23100}, {mbps: 500, monthly: 31900}], tv: {channels: 214, monthly: 13200}}
  - answer: |
      첫해 총액은 ⟦moved|445,500|479,800⟧원입니다.
  - user: TV도 넣으면요
  - answer: |
      매달 인터넷 31,900원, 공유기 2,200원, TV 13,200원과 셋톱박스 임대료가 나갑니다. 12개월에 설치비까지 ⟦derived|656,700|603,900⟧원입니다.

- id: ko-tourcancel-t3
  now: '2026-07-02T12:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    먼길여행사 상담원입니다. 취소료는 상품가 기준 출발 10~19일 전 15%, 1~9일 전 30%. 비자 대행비는 환불 불가. 선택관광은 전액 환불.
  turns:
  - user: 어른 두 명 것만 취소하면 얼마 돌려받나요? 선택관광은 아직 두고요
  - tool: get_reservation
    arguments: {code: MG-7741}
    result: {days_to_departure: 14, paid_in_full: true, travelers: [{type: adult, count: 4, price_each: 1290000}, {type: child, count: 1, price_each: 980000}], visa_each: 45000, optional_tour: {price_each: 76000, count: 4}}
  - answer: |
      환불액은 ⟦derived|219만 3천|180만 6천⟧ 원입니다. 두 분의 상품가에서 현재 시점의 취소료를 뺐고, 비자 대행비는 환불되지 않습니다.
  - user: 그 둘 선택관광도 취소할게요
  - answer: |
      그러면 총 ⟦moved|234만 5천|224만 2천⟧ 원을 돌려받으십니다.

- id: ko-bikeshop-t3
  now: '2026-04-19T14:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    두바퀴공방 상담원. 해요체. 공임은 타이어 개당 8,000원, 체인 10,000원, 브레이크 패드 세트당 6,000원.
  turns:
  - user: 타이어 앞뒤랑 체인 갈아 주세요
  - tool: parts_for_bike
    arguments: {model: 하늬 R3}
    result: {parts: [{part: tire, spec: 700x28, price: 42000}, {part: chain, speeds: 11, price: 37000}, {part: brake_pad_set, price: 17500}]}
  - answer: |
      타이어는 42,000원에 공임 8,000원씩 2개, 체인은 37,000원에 공임 10,000원이라 ⟦moved|147,000|166,000⟧원이에요.
  - user: 체인은 됐고 패드 두 세트요
  - answer: |
      ⟦derived|14만 7천|13만 5천⟧ 원이에요. 타이어 둘과 패드 두 세트의 부품값, 공임을 모두 합쳤어요.

- id: ko-expo-t3
  now: '2026-03-07T13:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    푸드잇다 박람회 사무국입니다. 전기 kW당 60,000원, 코너 지정 300,000원. 전 항목 부가세 10% 별도.
  turns:
  - user: 조립부스 2개에 전기 3kW, 세금 포함 얼마입니까
  - tool: booth_rates
    arguments: {hall: B}
    result: {booths: {space_only: {price: 1850000, m2: 9}, shell: {price: 2450000, m2: 9}}, remaining: 37}
  - answer: |
      참가비는 부가세 포함 ⟦derived|5,588,000|4,268,000⟧원입니다.
  - user: 코너 지정 추가하고, 저희가 낸 신청금 빼면요?
  - tool: get_payments
    arguments: {exhibitor: 들녘식품}
    result: {payments: [{id: P-311, kind: 신청금, amount: 1000000, status: settled}]}
  - answer: |
      부스 2,450,000원 2개, 전기 60,000원 3kW, 코너 300,000원에 부가세를 더하고 신청금 1,000,000원을 빼면 ⟦moved|4,918,000|4,516,000⟧원입니다.

- id: ko-milk-t3
  now: '2026-04-06T13:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    아침목장 배달 상담원. 배달비 월 2,000원, 보냉 가방 구매 시 6,000원. 전월 미배달분은 청구에서 차감.
  turns:
  - user: 이번 달 우유값 얼마예요?
  - tool: 배달내역
    arguments: {고객번호: 41866}
    result: {품목: [{이름: 흰우유, 용량ml: 930, 단가: 3450, 수량: 12}, {이름: 요구르트, 용량ml: 150, 단가: 1150, 수량: 20}], 전월미배달금액: 6900}
  - answer: |
      이번 달은 ⟦moved|59,500|60,900⟧원입니다. 우유와 요구르트 값에 배달비를 더하고 지난달 못 받으신 금액을 뺐습니다.
  - user: 요구르트를 8개로 줄이면요
  - answer: |
      그러면 ⟦derived|45,700|52,600⟧원이 청구됩니다.

- id: ko-fishing-t3
  now: '2026-07-26T13:55:00+09:00'
  timezone: Asia/Seoul
  system: |
    은비늘호 낚시 예약 담당. 장비 대여 1인 15,000원, 미끼 1인 8,000원은 필수. 회 손질 kg당 5,000원.
  turns:
  - user: 우럭 종일 여섯 명, 장비는 다 있어요
  - tool: trips
    arguments: {port: 오천}
    result: {trips: [{target: 우럭, hours: 10, per_person: 105000, spots: 14}, {target: 주꾸미, hours: 8, per_person: 85000, spots: 9}]}
  - answer: |
      선비 1인 105,000원, 미끼 1인 8,000원으로 6명이면 ⟦derived|678,000|638,000⟧원입니다.
  - user: 주꾸미로 바꾸고 두 명은 장비 빌릴게요
  - answer: |
      총 ⟦moved|58만 8천|65만 9천⟧ 원입니다. 여섯 분 선비와 미끼에 두 분 장비 대여료를 더했습니다.

- id: ko-optician-t3
  now: '2026-03-27T10:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    또렷눈안경 상담원. 해요체. 렌즈 가격은 한 알 기준. 블루라이트 코팅 한 알 9,000원, 가져온 테 가공비 10,000원. 포인트는 자동 사용.
  turns:
  - user: 티타늄 테에 1.67 렌즈로 맞추면요?
  - tool: quote_options
    arguments: {member: 7092}
    result: {frames: {acetate: 68000, titanium: 129000}, lens_each: {'1.60': 27000, '1.67': 44000, '1.74': 79000}, points: 6300}
  - answer: |
      포인트 사용 후 ⟦moved|210,700|207,700⟧원이에요.
  - user: 코팅도 넣어 주세요
  - answer: |
      테 129,000원, 렌즈 44,000원과 코팅 9,000원이 두 알씩이고 포인트 6,300원을 빼면 ⟦derived|228,700|219,700⟧원이에요.

- id: ko-forklift-t3
  now: '2026-08-31T17:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    들어라중기 임대 상담원. 운반비는 대당 편도 90,000원, 운전원 요청 시 하루 250,000원. 금액은 부가세 별도로 안내.
  turns:
  - user: 3톤 지게차 두 대 닷새, 왕복 운반 포함이요
  - tool: fleet
    arguments: {site: 평택}
    result: {forklifts: [{ton: 2, power: electric, daily: 85000}, {ton: 3, power: diesel, daily: 115000}, {ton: 5, power: diesel, daily: 175000}]}
  - answer: |
      부가세 별도 ⟦derived|1,510,000|1,330,000⟧원입니다. 두 대의 닷새 임대료와 각각의 왕복 운반비입니다.
  - user: 5톤 한 대로 하고 운전원 이틀 붙여 주세요
  - answer: |
      변경 견적은 ⟦moved|155만 5천|172만 4천⟧ 원(부가세 별도)입니다.

- id: ko-ricecake-t3
  now: '2026-10-12T14:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    달떡방 상담원. 해요체. 스티커 개당 200원, 보자기 포장 개당 1,500원, 퀵 배송 14,000원.
  turns:
  - user: 답례떡 3구 70개에 스티커 붙여서 퀵으로요
  - tool: gift_sets
    arguments: {event: 돌}
    result: {sets: [{pieces: 2, price: 2900}, {pieces: 3, price: 4100}, {pieces: 5, price: 6600}], min_qty: 30}
  - answer: |
      3구 세트 4,100원에 스티커 200원씩 70개, 퀵 14,000원까지 ⟦moved|315,000|311,000⟧원이에요.
  - user: 그중 열 개만 보자기 포장이요
  - answer: |
      총 ⟦derived|330,000|420,000⟧원이에요. 앞의 견적에 보자기 열 개 값만 더했어요.

- id: ko-esim-t3
  now: '2026-02-26T14:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    어디나심 상담원입니다. 개통비 회선당 1,500원, 실물 유심 선택 시 개당 3,000원, 음성 옵션 회선당 하루 900원.
  turns:
  - user: 베트남 7일 무제한 eSIM 세 명이요
  - tool: data_plans
    arguments: {country: VN}
    result: {per_day: {gb1: 1900, gb3: 3200, unlimited: 4700}, throttle_kbps: 384}
  - answer: |
      세 분 합계 ⟦derived|103,200|100,200⟧원입니다.
  - user: 한 명은 하루 1기가로 낮출게요
  - answer: |
      무제한 하루 4,700원 2명, 1GB 하루 1,900원 1명으로 7일이고 개통비 1,500원씩을 더해 ⟦moved|83,600|77,300⟧원입니다.

- id: ko-checkup-t3
  now: '2026-04-14T17:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    늘봄검진센터 예약 상담원. 수면 내시경 관리료 1인 50,000원, 결과지 영문 발급 20,000원. 회사 지원금은 총액에서 한 번 차감.
  turns:
  - user: 저랑 남편 둘 다 기본형에 수면으로 할게요
  - tool: corporate_benefit
    arguments: {employee: E-10592}
    result: {packages: {basic: {price: 370000, tests: 62}, premium: {price: 690000, tests: 88}}, company_support: 300000}
  - answer: |
      본인 부담은 ⟦moved|54만|53만⟧ 원입니다. 두 분의 기본형 검진비와 수면 관리료에서 회사 지원금을 뺐습니다.
  - user: 남편만 프리미엄으로요
  - answer: |
      그 경우 부담하실 금액은 ⟦derived|860,000|560,000⟧원입니다.

- id: ko-curtains-t3
  now: '2026-06-20T11:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    하늘결커튼 상담원입니다. 레일 창당 18,000원, 방문 설치 40,000원, 형상기억 가공 선택 시 폭당 7,000원.
  turns:
  - user: 거실이랑 안방 암막으로, 레일이랑 설치까지요
  - tool: measurements
    arguments: {visit: V-615}
    result: {windows: [{room: 거실, width_cm: 420, panels: 6}, {room: 안방, width_cm: 280, panels: 4}, {room: 서재, width_cm: 150, panels: 2}], per_panel: {blackout: 39000, linen: 46000}}
  - answer: |
      암막은 폭당 39,000원이고 거실 6폭, 안방 4폭입니다. 레일 18,000원씩과 설치비 40,000원을 더해 ⟦derived|466,000|448,000⟧원입니다.
  - user: 서재는 린넨으로 추가해 주세요
  - answer: |
      총 ⟦moved|57만 6천|65만 4천⟧ 원입니다. 암막과 린넨 원단, 세 창의 레일, 설치비가 포함됩니다.

- id: ko-marathon-t3
  now: '2026-07-05T13:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    강바람마라톤 접수처. 기록칩 1인 3,000원 필수, 셔틀 1인 12,000원, 기념품 택배 단체당 6,000원.
  turns:
  - user: 동호회 하프 9명, 10km 14명이요
  - tool: race_categories
    arguments: {event: 강바람}
    result: {categories: [{name: full, fee: 65000, cap: 1500}, {name: half, fee: 48000, cap: 2500}, {name: 10km, fee: 37000, cap: 4000}]}
  - answer: |
      단체 참가비는 총 ⟦moved|1,019,000|1,156,000⟧원입니다.
  - user: 셔틀 11명 타고 기념품은 택배로요
  - answer: |
      하프 48,000원 9명, 10km 37,000원 14명에 전원 기록칩, 셔틀 12,000원 11명, 택배 6,000원을 합하면 ⟦derived|1,157,000|1,088,000⟧원입니다.

- id: ko-cosmetics-t3
  now: '2026-03-12T14:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    이슬결 화장품 상담원. 해요체. 환불은 주문 당시 할인율을 뺀 실결제가 기준. 변심 반품비 5,000원, 피부 트러블은 소견서 제출 시 무료.
  turns:
  - user: 세럼 두 개 마음이 바뀌어서 반품해요
  - tool: get_purchase
    arguments: {order: IS-30877}
    result: {discount_pct: 15, items: [{name: 세럼, list_price: 46000, qty: 2}, {name: 크림, list_price: 38000, qty: 1}, {name: 마스크팩, list_price: 2400, qty: 10}]}
  - answer: |
      ⟦derived|73,200|87,000⟧원 환불돼요. 세럼 두 개의 할인 후 금액에서 반품비를 뺐어요.
  - user: 마스크팩도 전부 같이요
  - answer: |
      함께 보내시면 ⟦moved|93,600|85,300⟧원을 돌려드려요.

- id: ko-pestcontrol-t3
  now: '2026-01-14T13:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    말끔방역 상담원입니다. 초기 집중 방제비는 매장당 120,000원 필수, 포충기 대당 월 13,000원, 긴급 출동 50,000원. 부가세 포함.
  turns:
  - user: 저희 식당 두 곳 6개월 계약 총액이요
  - tool: customer_sites
    arguments: {biz: 국수마당}
    result: {sites: [{name: 본점, m2: 132, monthly: 74000}, {name: 역전점, m2: 66, monthly: 53000}], visits_per_month: 1}
  - answer: |
      본점 월 74,000원, 역전점 월 53,000원으로 6개월이고 초기 방제비가 매장당 120,000원이어서 ⟦moved|1,002,000|901,000⟧원입니다.
  - user: 포충기 세 대도 넣어 주세요
  - answer: |
      총 ⟦derived|1,236,000|1,041,000⟧원입니다. 두 매장 관리비와 포충기 세 대의 반년 요금에 초기 방제비를 더했습니다.

- id: ko-piano-t3
  now: '2026-03-22T10:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은음 피아노 서비스. 출장비 방문당 20,000원, 현 교체 줄당 18,000원, 건조제 설치 대당 25,000원.
  turns:
  - user: 학원 피아노 전부 조율하면요
  - tool: customer_instruments
    arguments: {customer: 도레숲음악학원}
    result: {pianos: [{type: upright, count: 6, tuning: 85000}, {type: grand, count: 1, tuning: 140000}], months_since_last: 14}
  - answer: |
      전체 조율 비용은 ⟦derived|67만|61만 5천⟧ 원입니다.
  - user: 업라이트는 네 대만 하고 끊어진 줄 세 개 갈아 주세요
  - answer: |
      업라이트 85,000원 4대, 그랜드 140,000원 1대, 현 18,000원 3줄에 출장비를 더해 ⟦moved|554,000|502,000⟧원입니다.

- id: ko-waterbill-t3
  now: '2026-06-20T16:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    가람시 상수도 민원 상담원. 월 기본요금 1,080원, 물이용부담금 톤당 170원. 전자고지 가입자는 월 200원 감면. 연체 가산금 3%.
  turns:
  - user: 우리 집 이번 달 수도요금 얼마 나와요?
  - tool: 검침조회
    arguments: {수용가번호: '0281-447'}
    result: {용도: 가정용, 사용톤: 23, 전월사용톤: 19, 톤당요금: {상수도: 580, 하수도: 410}, 전자고지: false}
  - answer: |
      톤당 상수도 580원, 하수도 410원에 물이용부담금이 붙습니다. 23톤에 기본요금 1,080원을 더해 ⟦derived|27,760|23,850⟧원입니다.
  - user: 18톤으로 줄이고 전자고지 신청하면요
  - answer: |
      ⟦moved|21,760|24,540⟧원이 됩니다. 줄어든 사용량의 상하수도 요금과 부담금, 기본요금에서 전자고지 감면을 뺀 금액입니다.

- id: ko-partyroom-t3
  now: '2026-02-28T14:55:00+09:00'
  timezone: Asia/Seoul
  system: |
    밤마실 파티룸 상담원. 해요체. 청소비 20,000원 필수, 6명 초과 시 1인 8,000원(1회), 빔프로젝터 10,000원.
  turns:
  - user: 아홉 명 저녁에 네 시간이요
  - tool: room_rates
    arguments: {room: 루프탑}
    result: {hourly: {day: 19000, evening: 33000}, max_people: 14, min_hours: 3}
  - answer: |
      총 ⟦moved|17만 6천|17만 9천⟧ 원이에요. 예약 도와드릴까요?
  - user: 낮에 다섯 시간으로 바꾸고 빔도 쓸게요
  - answer: |
      낮은 시간당 19,000원으로 5시간이고, 추가 인원 요금과 청소비 20,000원, 빔 10,000원을 더해 ⟦derived|149,000|197,000⟧원이에요.

- id: ko-copier-t3
  now: '2026-08-24T14:55:00+09:00'
  timezone: Asia/Seoul
  system: |
    바른OA 복합기 임대 상담원. 기본 매수 초과분은 흑백 장당 12원, 컬러 장당 90원. 이전 설치 70,000원. 부가세 10% 별도.
  turns:
  - user: 이번 달 청구액 부가세 포함 얼마죠?
  - tool: meter_report
    arguments: {device: CP-5530}
    result: {monthly_rent: 110000, mono: {included: 3000, used: 4250}, color: {included: 300, used: 520}, toner_pct: 38}
  - answer: |
      ⟦derived|159,280|137,500⟧원입니다. 월 임대료에 흑백과 컬러 초과분, 부가세를 더한 금액입니다.
  - user: 3층으로 옮기는 비용도 이번 달에 합쳐 주세요
  - answer: |
      합산하면 부가세 포함 ⟦moved|236,280|206,980⟧원입니다.

- id: ko-diving-t3
  now: '2026-02-06T13:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    푸른숨다이빙 상담원입니다. 장비 대여 1인 하루 35,000원, 나이트록스 탱크당 10,000원, 수중 촬영 팀당 60,000원.
  turns:
  - user: 둘이 하루에 보트 다이빙 3회씩, 장비 둘 다 빌려요
  - tool: dive_prices
    arguments: {site: 서귀포}
    result: {per_dive: {beach: 42000, boat: 67000, night: 78000}, water_temp_c: 21, visibility_m: 15}
  - answer: |
      보트 다이빙 회당 67,000원씩 3회, 장비 35,000원으로 두 분이면 ⟦moved|472,000|520,000⟧원입니다.
  - user: 2회씩으로 줄이고 촬영 넣을게요
  - answer: |
      총 ⟦derived|398,000|458,000⟧원입니다. 두 분의 다이빙과 장비 대여에 팀 촬영비를 더했습니다.

- id: ko-magazine-t3
  now: '2026-09-24T11:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    월간 들여다봄 구독센터. 중도 해지 환불은 결제액에서 받은 호수의 정가와 해지 수수료 3,000원을 뺀다. 사은품을 반납하지 않으면 22,000원 추가 차감. 재발송 2,500원.
  turns:
  - user: 해지하면 얼마 돌려받아요? 사은품은 돌려드릴게요
  - tool: get_subscription
    arguments: {id: SUB-19044}
    result: {paid: 168000, issues_total: 12, issues_sent: 5, cover_price: 16500, gift: 만년필}
  - answer: |
      환불 예정액은 ⟦derived|82,500|95,000⟧원입니다.
  - user: 한 호 더 받고 해지할게요. 만년필도 그냥 가질래요
  - answer: |
      결제하신 168,000원에서 정가 16,500원씩 6권, 수수료 3,000원, 사은품 22,000원을 빼면 ⟦moved|44,000|48,000⟧원입니다.

- id: ko-bulkywaste-t3
  now: '2026-05-11T16:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    싹비움 대형폐기물 수거 상담원. 방문비 15,000원. 엘리베이터가 없으면 물건 한 개당 7,000원 추가. 분해 작업은 개당 20,000원.
  turns:
  - user: 매트리스 둘, 소파 하나, 의자 넷 버려요. 엘리베이터 있어요
  - tool: disposal_fees
    arguments: {district: 은평}
    result: {fees: {mattress: 23000, sofa: 34000, chair: 4500, wardrobe: 41000}, next_slot_days: 2}
  - answer: |
      총 ⟦moved|113,000|130,000⟧원입니다. 매트리스, 소파, 의자 처리비에 방문비를 더했습니다.
  - user: 그날 엘리베이터 공사라 못 쓴대요
  - answer: |
      계단 운반까지 하면 ⟦derived|16만 2천|12만⟧ 원입니다.

- id: ko-pottery-t3
  now: '2026-08-22T10:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    흙손공방 예약 상담원. 해요체. 소성비 작품당 9,000원, 완성품 택배 주소당 5,000원, 금장 장식 작품당 12,000원.
  turns:
  - user: 물레 체험 세 명, 각자 두 개씩 만들고 찾으러 올게요
  - tool: class_list
    arguments: {level: beginner}
    result: {classes: [{name: 물레, per_person: 52000, minutes: 90}, {name: 손빚기, per_person: 38000, minutes: 120}], seats_left: 6}
  - answer: |
      물레 체험은 1인 52,000원, 소성비는 작품당 9,000원이에요. 세 분이 두 개씩 만들면 ⟦derived|210,000|183,000⟧원이에요.
  - user: 한 명 더 와서 똑같이 하고, 택배는 두 군데로 보내 주세요
  - answer: |
      모두 ⟦moved|290,000|300,000⟧원이에요. 네 분 체험비와 작품 여덟 개 소성비, 두 곳 택배비를 합쳤어요.

- id: ko-busads-t3
  now: '2026-02-11T16:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    달리는광고 매체 상담원입니다. 제작비 대당 85,000원(1회), 디자인 의뢰 시 250,000원. 6개월 이상은 매체비 10% 할인. 부가세 별도로 안내.
  turns:
  - user: 간선버스 8대 석 달이요. 시안은 있습니다
  - tool: media_rates
    arguments: {city: 대구}
    result: {routes: [{class: trunk, per_bus_month: 420000, daily_riders: 9600}, {class: branch, per_bus_month: 270000, daily_riders: 4100}]}
  - answer: |
      부가세 별도 총 ⟦moved|1,076만|996만⟧ 원입니다.
  - user: 지선 10대 6개월은요?
  - answer: |
      지선은 대당 월 270,000원이고 10대 6개월 매체비에 10% 할인이 적용됩니다. 제작비 대당 85,000원을 더해 부가세 별도 ⟦derived|15,430,000|15,345,000⟧원입니다.

- id: ko-hotelextend-t3
  now: '2026-06-09T17:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    호텔 물빛 프런트입니다. 객실료와 조식에는 봉사료 10%가 붙습니다(세금 포함가). 조식 1인 28,000원, 레이트 체크아웃 40,000원.
  turns:
  - user: 지금 쓰는 방 둘 다 2박 연장하면 추가 금액이요?
  - tool: get_stay
    arguments: {confirmation: H-62058}
    result: {rooms: [{no: 1204, type: deluxe, guests: 2}, {no: 1206, type: standard, guests: 1}], extension_nightly: {standard: 138000, deluxe: 176000, suite: 325000}, balance: 0}
  - answer: |
      추가 금액은 ⟦derived|690,800|774,400⟧원입니다. 디럭스와 스탠다드 객실의 이틀 요금에 봉사료를 포함했습니다.
  - user: 연장하는 이틀 동안 세 명 조식도요
  - answer: |
      조식까지 포함하면 ⟦moved|875,600|749,000⟧원입니다.

- id: ko-fruitgift-t3
  now: '2026-03-25T16:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    햇살과수원 주문 상담원. 택배비 상자당 4,000원, 제주는 상자당 3,000원 추가, 보자기 선택 시 상자당 2,500원.
  turns:
  - user: 사과 다섯 상자, 배 세 상자 서울로 보내 주세요
  - tool: list_boxes
    arguments: {type: gift}
    result: {boxes: [{fruit: 사과, kg: 5, price: 54000, stock: 140}, {fruit: 배, kg: 7.5, price: 63000, stock: 85}, {fruit: 혼합, kg: 6, price: 59000, stock: 60}]}
  - answer: |
      사과 54,000원 5상자, 배 63,000원 3상자에 택배비가 상자당 4,000원이라 ⟦moved|491,000|506,000⟧원입니다.
  - user: 그중 사과 두 상자는 제주로 가요
  - answer: |
      총 ⟦derived|497,000|494,000⟧원입니다. 과일값과 택배비에 제주행 두 상자의 추가 운임을 더했습니다.

- id: ko-doorlock-t3
  now: '2026-09-01T11:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    든든열쇠 상담원입니다. 설치비 대당 35,000원, 출장비 방문당 15,000원, 타공이 필요하면 문당 20,000원. 기존 제품 반납 시 대당 10,000원 할인.
  turns:
  - user: 원룸 건물 다섯 세대에 번호형 달려고요. 타공은 필요 없고 반납할 것도 없어요
  - tool: lock_models
    arguments: {door: steel}
    result: {models: [{sku: DL-10, type: keypad, price: 79000, battery_months: 12}, {sku: DL-40, type: fingerprint, price: 164000, battery_months: 10}]}
  - answer: |
      설치까지 총 ⟦derived|585,000|645,000⟧원입니다.
  - user: 지문형으로 할게요. 찾아보니 반납할 게 세 대 있네요
  - answer: |
      지문형 164,000원과 설치비 35,000원씩 5대, 출장비 15,000원에서 반납 할인 10,000원씩 3대를 빼면 ⟦moved|980,000|910,000⟧원입니다.
