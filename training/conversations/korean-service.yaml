# Model-written and model-labelled: replies of customer service agents.

- id: ko-service1-1
  now: '2027-03-09T10:15:00-05:00'
  question: 잔액 알려줘
  data: {accounts: [{name: 주거래통장, last4: '4821', balance: 2843000}, {name: 파킹통장, last4: '9034', balance: 12450000, rate_pct: 2.8}], daily_limit: 5000000, transferred_today: 1200000,
    transfer_fee: 500, currency: KRW}
  right:
  - 주거래통장 2,843,000원, 파킹통장 12,450,000원으로 총 **15,293,000원**입니다.
  wrong:
  - 주거래통장 2,843,000원, 파킹통장 12,450,000원으로 총 **⟦value|15,193,000원⟧**입니다.
- id: ko-service2-1
  now: '2027-03-09T10:15:00-05:00'
  question: 주거래에서 김민수한테 30만원 보내줘
  data: {accounts: [{name: 주거래통장, last4: '4821', balance: 2843000}, {name: 파킹통장, last4: '9034', balance: 12450000, rate_pct: 2.8}], daily_limit: 5000000, transferred_today: 1200000,
    transfer_fee: 500, currency: KRW}
  right:
  - 김민수 님께 30만 원을 이체할까요? 수수료 500원을 포함해 300,500원이 출금되며, 이체 후 잔액은 2,542,500원입니다.
  wrong:
  - 김민수 님께 30만 원을 이체할까요? 수수료 500원을 포함해 300,500원이 출금되며, 이체 후 잔액은 ⟦value|2,543,500원⟧입니다.
- id: ko-service3-1
  now: '2027-03-09T10:15:00-05:00'
  question: 오늘 450만원 보낼 수 있어?
  data: {accounts: [{name: 주거래통장, last4: '4821', balance: 2843000}, {name: 파킹통장, last4: '9034', balance: 12450000, rate_pct: 2.8}], daily_limit: 5000000, transferred_today: 1200000,
    transfer_fee: 500, currency: KRW}
  right:
  - 1일 한도 500만 원 중 120만 원을 이미 사용하셔서 오늘은 380만 원까지만 가능합니다. 나머지 70만 원은 내일 이체해 주세요.
  wrong:
  - 1일 한도 500만 원 중 120만 원을 이미 사용하셔서 오늘은 ⟦value|480만 원⟧까지만 가능합니다. 나머지 70만 원은 내일 이체해 주세요.
- id: ko-service4-1
  now: '2027-03-09T10:15:00-05:00'
  question: 파킹통장 이자 얼마나 붙어?
  data: {accounts: [{name: 주거래통장, last4: '4821', balance: 2843000}, {name: 파킹통장, last4: '9034', balance: 12450000, rate_pct: 2.8}], daily_limit: 5000000, transferred_today: 1200000,
    transfer_fee: 500, currency: KRW}
  right:
  - 현재 잔액 기준 연 2.8% 금리로 1년 이자는 세전 약 348,600원, 한 달에 약 29,050원입니다.
  wrong:
  - 현재 잔액 기준 연 2.8% 금리로 1년 이자는 세전 약 ⟦value|384,600원⟧, 한 달에 약 29,050원입니다.
- id: ko-service5-1
  now: '2027-03-09T10:15:00-05:00'
  question: 금요일 오전 편으로 바꿔줘
  data: {reservation: {passengers: 2, flight: KE1105, departure: '2027-03-18T08:10', arrival: '2027-03-18T09:20', fare_per_person: 89000}, alternatives: [{flight: KE1121,
        departure: '2027-03-19T09:45', fare_per_person: 112000, seats: 5}, {flight: KE1189, departure: '2027-03-19T17:20', fare_per_person: 76000, seats: 3}], change_fee_per_person: 5000,
    cancel_fee_per_person: 7000, checkin_close_min: 30}
  right:
  - KE1121편으로 변경하시면 1인당 운임 차액 23,000원과 변경 수수료 5,000원이 발생해, 두 분 합계 **56,000원**입니다. 진행할까요?
  wrong:
  - KE1121편으로 변경하시면 1인당 운임 차액 23,000원과 변경 수수료 5,000원이 발생해, 두 분 합계 **⟦value|51,000원⟧**입니다. 진행할까요?
- id: ko-service6-1
  now: '2027-03-09T10:15:00-05:00'
  question: 취소하면 얼마 돌려받아요?
  data: {reservation: {passengers: 2, flight: KE1105, departure: '2027-03-18T08:10', arrival: '2027-03-18T09:20', fare_per_person: 89000}, alternatives: [{flight: KE1121,
        departure: '2027-03-19T09:45', fare_per_person: 112000, seats: 5}, {flight: KE1189, departure: '2027-03-19T17:20', fare_per_person: 76000, seats: 3}], change_fee_per_person: 5000,
    cancel_fee_per_person: 7000, checkin_close_min: 30}
  right:
  - 결제하신 178,000원에서 취소 수수료 14,000원을 제외한 164,000원이 환불됩니다.
  wrong:
  - 결제하신 178,000원에서 취소 수수료 14,000원을 제외한 ⟦value|171,000원⟧이 환불됩니다.
- id: ko-service7-1
  now: '2027-03-09T10:15:00-05:00'
  question: 몇 시까지 가야 해요?
  data: {reservation: {passengers: 2, flight: KE1105, departure: '2027-03-18T08:10', arrival: '2027-03-18T09:20', fare_per_person: 89000}, alternatives: [{flight: KE1121,
        departure: '2027-03-19T09:45', fare_per_person: 112000, seats: 5}, {flight: KE1189, departure: '2027-03-19T17:20', fare_per_person: 76000, seats: 3}], change_fee_per_person: 5000,
    cancel_fee_per_person: 7000, checkin_close_min: 30}
  right:
  - 탑승 수속은 출발 30분 전인 오전 7시 40분에 마감됩니다.
  wrong:
  - 탑승 수속은 출발 30분 전인 ⟦value|오전 7시 50분⟧에 마감됩니다.
- id: ko-service8-1
  now: '2027-03-09T10:15:00-05:00'
  question: 19일 항공편?
  data: {reservation: {passengers: 2, flight: KE1105, departure: '2027-03-18T08:10', arrival: '2027-03-18T09:20', fare_per_person: 89000}, alternatives: [{flight: KE1121,
        departure: '2027-03-19T09:45', fare_per_person: 112000, seats: 5}, {flight: KE1189, departure: '2027-03-19T17:20', fare_per_person: 76000, seats: 3}], change_fee_per_person: 5000,
    cancel_fee_per_person: 7000, checkin_close_min: 30}
  right:
  - '3월 19일(금)에는 2편이 있습니다.
  
    1. KE1121: 09:45 출발, 112,000원 (잔여 5석)
  
    2. KE1189: 17:20 출발, 76,000원 (잔여 3석)'
  wrong:
  - '3월 19일(금)에는 2편이 있습니다.
  
    1. KE1121: 09:45 출발, 112,000원 (잔여 5석)
  
    2. KE1189: 17:20 출발, ⟦value|89,000원⟧ (잔여 3석)'
- id: ko-service9-1
  now: '2027-03-09T10:15:00-05:00'
  question: 디럭스 예약해줘
  data: {check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: 스탠다드, nightly: 140000, base_guests: 2}, {type: 디럭스, nightly: 185000, base_guests: 2}, {type: 스위트,
        nightly: 320000, base_guests: 4}], breakfast_per_person: 25000, extra_guest_per_night: 30000, free_cancel_days_before: 3}
  right:
  - 디럭스룸 4월 2일~5일, 3박 4일 총 555,000원입니다. 예약해 드릴까요?
  wrong:
  - 디럭스룸 4월 2일~5일, 3박 4일 총 ⟦value|740,000원⟧입니다. 예약해 드릴까요?
- id: ko-service10-1
  now: '2027-03-09T10:15:00-05:00'
  question: 2명 조식 매일 추가하면?
  data: {check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: 스탠다드, nightly: 140000, base_guests: 2}, {type: 디럭스, nightly: 185000, base_guests: 2}, {type: 스위트,
        nightly: 320000, base_guests: 4}], breakfast_per_person: 25000, extra_guest_per_night: 30000, free_cancel_days_before: 3}
  right:
  - 두 분이 3일 모두 조식을 이용하시면 150,000원이 추가됩니다.
  wrong:
  - 두 분이 3일 모두 조식을 이용하시면 ⟦value|75,000원⟧이 추가됩니다.
- id: ko-service11-1
  now: '2027-03-09T10:15:00-05:00'
  question: 무료 취소 언제까지?
  data: {check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: 스탠다드, nightly: 140000, base_guests: 2}, {type: 디럭스, nightly: 185000, base_guests: 2}, {type: 스위트,
        nightly: 320000, base_guests: 4}], breakfast_per_person: 25000, extra_guest_per_night: 30000, free_cancel_days_before: 3}
  right:
  - 체크인 3일 전인 3월 30일까지 무료로 취소하실 수 있습니다.
  wrong:
  - 체크인 3일 전인 ⟦value|3월 31일⟧까지 무료로 취소하실 수 있습니다.
- id: ko-service12-1
  now: '2027-03-09T10:15:00-05:00'
  question: 스탠다드에 3명 묵으면?
  data: {check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: 스탠다드, nightly: 140000, base_guests: 2}, {type: 디럭스, nightly: 185000, base_guests: 2}, {type: 스위트,
        nightly: 320000, base_guests: 4}], breakfast_per_person: 25000, extra_guest_per_night: 30000, free_cancel_days_before: 3}
  right:
  - 스탠다드는 기준 인원이 2명이라 1명 추가 요금이 붙습니다. 1박 170,000원, 3박 총 510,000원입니다.
  wrong:
  - 스탠다드는 기준 인원이 2명이라 1명 추가 요금이 붙습니다. 1박 170,000원, 3박 총 ⟦value|450,000원⟧입니다.
- id: ko-service13-1
  now: '2027-03-09T10:15:00-05:00'
  question: 니트 반품할게요
  data: {order_no: 20270301-5521, delivered: '2027-03-05', items: [{name: 니트, price: 49000, qty: 1}, {name: 양말, price: 4500, qty: 4}, {name: 청바지, price: 69000, qty: 1}],
    coupon: 10000, paid: 126000, return_fee: 3000, return_days: 7}
  right:
  - 니트 49,000원에서 반품 배송비 3,000원을 뺀 46,000원이 환불될 예정입니다.
  wrong:
  - 니트 49,000원에서 반품 배송비 3,000원을 뺀 ⟦value|43,000원⟧이 환불될 예정입니다.
- id: ko-service14-1
  now: '2027-03-09T10:15:00-05:00'
  question: 반품 기한은?
  data: {order_no: 20270301-5521, delivered: '2027-03-05', items: [{name: 니트, price: 49000, qty: 1}, {name: 양말, price: 4500, qty: 4}, {name: 청바지, price: 69000, qty: 1}],
    coupon: 10000, paid: 126000, return_fee: 3000, return_days: 7}
  right:
  - 3월 5일에 받으셨으므로 3월 12일(금)까지 반품 가능합니다. 오늘 기준 3일 남았습니다.
  wrong:
  - 3월 5일에 받으셨으므로 3월 12일(금)까지 반품 가능합니다. 오늘 기준 ⟦value|4일⟧ 남았습니다.
- id: ko-service15-1
  now: '2027-03-09T10:15:00-05:00'
  question: 결제 내역 알려줘
  data: {order_no: 20270301-5521, delivered: '2027-03-05', items: [{name: 니트, price: 49000, qty: 1}, {name: 양말, price: 4500, qty: 4}, {name: 청바지, price: 69000, qty: 1}],
    coupon: 10000, paid: 126000, return_fee: 3000, return_days: 7}
  right:
  - 상품 금액 136,000원에서 쿠폰 1만 원이 할인되어 126,000원이 결제되었습니다.
  wrong:
  - 상품 금액 ⟦value|122,500원⟧에서 쿠폰 1만 원이 할인되어 126,000원이 결제되었습니다.
- id: ko-service16-1
  now: '2027-03-09T10:15:00-05:00'
  question: 양말 두 켤레만 반품하면?
  data: {order_no: 20270301-5521, delivered: '2027-03-05', items: [{name: 니트, price: 49000, qty: 1}, {name: 양말, price: 4500, qty: 4}, {name: 청바지, price: 69000, qty: 1}],
    coupon: 10000, paid: 126000, return_fee: 3000, return_days: 7}
  right:
  - 양말 4켤레 중 2켤레를 반품하시면 9,000원에서 배송비 3,000원을 차감한 6,000원을 돌려받으세요.
  wrong:
  - 양말 4켤레 중 2켤레를 반품하시면 9,000원에서 배송비 3,000원을 차감한 ⟦value|15,000원⟧을 돌려받으세요.
- id: ko-service17-1
  now: '2027-03-09T10:15:00-05:00'
  question: 데이터 얼마 남았어?
  data: {plan: {name: 5G 슬림, monthly_fee: 55000, data_gb: 20}, used_gb: 16.4, plans: [{name: 5G 라이트, monthly_fee: 45000, data_gb: 8}, {name: 5G 무제한, monthly_fee: 80000}],
    contract_discount_pct: 25, device: {monthly: 41000, total_months: 24, paid_months: 15}}
  right:
  - 이번 달 20GB 중 16.4GB(82%)를 사용하셔서 3.6GB 남았습니다.
  wrong:
  - 이번 달 20GB 중 16.4GB(82%)를 사용하셔서 ⟦value|4.6GB⟧ 남았습니다.
- id: ko-service18-1
  now: '2027-03-09T10:15:00-05:00'
  question: 무제한으로 바꾸면?
  data: {plan: {name: 5G 슬림, monthly_fee: 55000, data_gb: 20}, used_gb: 16.4, plans: [{name: 5G 라이트, monthly_fee: 45000, data_gb: 8}, {name: 5G 무제한, monthly_fee: 80000}],
    contract_discount_pct: 25, device: {monthly: 41000, total_months: 24, paid_months: 15}}
  right:
  - 무제한 요금제는 월 80,000원이며, 선택약정 25% 할인 시 60,000원입니다. 지금보다 월 18,750원 더 내시게 됩니다.
  wrong:
  - 무제한 요금제는 월 80,000원이며, 선택약정 25% 할인 시 ⟦value|55,000원⟧입니다. 지금보다 월 18,750원 더 내시게 됩니다.
- id: ko-service19-1
  now: '2027-03-09T10:15:00-05:00'
  question: 할부 얼마 남았어?
  data: {plan: {name: 5G 슬림, monthly_fee: 55000, data_gb: 20}, used_gb: 16.4, plans: [{name: 5G 라이트, monthly_fee: 45000, data_gb: 8}, {name: 5G 무제한, monthly_fee: 80000}],
    contract_discount_pct: 25, device: {monthly: 41000, total_months: 24, paid_months: 15}}
  right:
  - 24개월 중 15개월을 납부하셔서 9개월, 총 369,000원이 남았습니다.
  wrong:
  - 24개월 중 15개월을 납부하셔서 9개월, 총 ⟦value|615,000원⟧이 남았습니다.
- id: ko-service20-1
  now: '2027-03-09T10:15:00-05:00'
  question: 한 달에 얼마 내?
  data: {plan: {name: 5G 슬림, monthly_fee: 55000, data_gb: 20}, used_gb: 16.4, plans: [{name: 5G 라이트, monthly_fee: 45000, data_gb: 8}, {name: 5G 무제한, monthly_fee: 80000}],
    contract_discount_pct: 25, device: {monthly: 41000, total_months: 24, paid_months: 15}}
  right:
  - '- 요금제: 55,000원
  
    - 선택약정 할인: -13,750원
  
    - 단말기 할부금: 41,000원
  
  
    월 납부액은 **82,250원**입니다.'
  wrong:
  - '- 요금제: 55,000원
  
    - 선택약정 할인: -13,750원
  
    - 단말기 할부금: 41,000원
  
  
    월 납부액은 **⟦value|96,000원⟧**입니다.'
- id: ko-service21-1
  now: '2027-03-09T10:15:00-05:00'
  question: 왜 올랐어?
  data: {bills: [{month: 2027-01, general: 98000, electricity: 52300, water: 24100, heating: 112000, total: 286400}, {month: 2027-02, general: 98000, electricity: 48700,
        water: 23500, heating: 143800, total: 314000}], due: '2027-03-25', late_fee_pct: 2}
  right:
  - 2월 관리비는 314,000원으로 전월보다 27,600원 늘었습니다. 난방비가 31,800원 오른 영향이 큽니다.
  wrong:
  - 2월 관리비는 314,000원으로 전월보다 ⟦value|31,800원⟧ 늘었습니다. 난방비가 31,800원 오른 영향이 큽니다.
- id: ko-service22-1
  now: '2027-03-09T10:15:00-05:00'
  question: 제일 큰 항목?
  data: {bills: [{month: 2027-01, general: 98000, electricity: 52300, water: 24100, heating: 112000, total: 286400}, {month: 2027-02, general: 98000, electricity: 48700,
        water: 23500, heating: 143800, total: 314000}], due: '2027-03-25', late_fee_pct: 2}
  right:
  - 난방비가 143,800원으로 전체의 약 46%를 차지합니다.
  wrong:
  - 난방비가 143,800원으로 전체의 약 ⟦value|39%⟧를 차지합니다.
- id: ko-service23-1
  now: '2027-03-09T10:15:00-05:00'
  question: 늦게 내면?
  data: {bills: [{month: 2027-01, general: 98000, electricity: 52300, water: 24100, heating: 112000, total: 286400}, {month: 2027-02, general: 98000, electricity: 48700,
        water: 23500, heating: 143800, total: 314000}], due: '2027-03-25', late_fee_pct: 2}
  right:
  - 3월 25일을 넘기면 연체료 2%(6,280원)가 붙어 320,280원을 내셔야 합니다.
  wrong:
  - 3월 25일을 넘기면 연체료 2%(⟦value|5,728원⟧)가 붙어 320,280원을 내셔야 합니다.
- id: ko-service24-1
  now: '2027-03-09T10:15:00-05:00'
  question: 올해 총 얼마 냈지?
  data: {bills: [{month: 2027-01, general: 98000, electricity: 52300, water: 24100, heating: 112000, total: 286400}, {month: 2027-02, general: 98000, electricity: 48700,
        water: 23500, heating: 143800, total: 314000}], due: '2027-03-25', late_fee_pct: 2}
  right:
  - 1~2월 관리비는 합계 600,400원, 월평균 약 30만 원입니다.
  wrong:
  - 1~2월 관리비는 합계 ⟦value|610,400원⟧, 월평균 약 30만 원입니다.
- id: ko-service25-1
  now: '2027-03-09T10:15:00-05:00'
  question: 정형외과 건 왜 덜 나왔어요?
  data: {claims: [{date: '2027-02-10', hospital: 서울정형외과, amount: 180000, copay_pct: 30, paid: 126000, status: 지급완료}, {date: '2027-03-02', hospital: 연세내과, amount: 85000,
        copay_pct: 20, status: 심사중}], manual_therapy: {limit: 50, used: 12}, monthly_premium: 23400}
  right:
  - 진료비 180,000원 중 자기부담금 30%인 54,000원을 제외하고 126,000원이 지급되었습니다.
  wrong:
  - 진료비 180,000원 중 자기부담금 30%인 ⟦value|36,000원⟧을 제외하고 126,000원이 지급되었습니다.
- id: ko-service26-1
  now: '2027-03-09T10:15:00-05:00'
  question: 내과 건은요?
  data: {claims: [{date: '2027-02-10', hospital: 서울정형외과, amount: 180000, copay_pct: 30, paid: 126000, status: 지급완료}, {date: '2027-03-02', hospital: 연세내과, amount: 85000,
        copay_pct: 20, status: 심사중}], manual_therapy: {limit: 50, used: 12}, monthly_premium: 23400}
  right:
  - 연세내과 건은 심사 중이며, 자기부담금 20%를 제외한 약 68,000원이 지급될 것으로 예상됩니다.
  wrong:
  - 연세내과 건은 심사 중이며, 자기부담금 20%를 제외한 약 ⟦value|59,500원⟧이 지급될 것으로 예상됩니다.
- id: ko-service27-1
  now: '2027-03-09T10:15:00-05:00'
  question: 도수치료 몇 번 남았죠?
  data: {claims: [{date: '2027-02-10', hospital: 서울정형외과, amount: 180000, copay_pct: 30, paid: 126000, status: 지급완료}, {date: '2027-03-02', hospital: 연세내과, amount: 85000,
        copay_pct: 20, status: 심사중}], manual_therapy: {limit: 50, used: 12}, monthly_premium: 23400}
  right:
  - 도수치료는 연 50회 중 12회를 이용하셔서 38회 더 보장받으실 수 있습니다.
  wrong:
  - 도수치료는 연 50회 중 12회를 이용하셔서 ⟦value|48회⟧ 더 보장받으실 수 있습니다.
- id: ko-service28-1
  now: '2027-03-09T10:15:00-05:00'
  question: 1년 보험료는?
  data: {claims: [{date: '2027-02-10', hospital: 서울정형외과, amount: 180000, copay_pct: 30, paid: 126000, status: 지급완료}, {date: '2027-03-02', hospital: 연세내과, amount: 85000,
        copay_pct: 20, status: 심사중}], manual_therapy: {limit: 50, used: 12}, monthly_premium: 23400}
  right:
  - 월 23,400원씩, 연간 280,800원입니다.
  wrong:
  - 월 23,400원씩, 연간 ⟦value|234,000원⟧입니다.
- id: ko-service29-1
  now: '2027-03-09T10:15:00-05:00'
  question: 총 얼마야?
  data: {cart: [{menu: 후라이드, qty: 1, price: 19000}, {menu: 양념치킨, qty: 2, price: 21000}, {menu: 콜라 1.25L, qty: 1, price: 2500}], delivery_fee: 3000, free_delivery_min: 70000,
    coupon: 4000, eta_min: 40}
  right:
  - 후라이드 1마리, 양념치킨 2마리, 콜라 1병으로 63,500원입니다. 배달비 3,000원과 쿠폰 4,000원을 적용하면 최종 62,500원입니다.
  wrong:
  - 후라이드 1마리, 양념치킨 2마리, 콜라 1병으로 63,500원입니다. 배달비 3,000원과 쿠폰 4,000원을 적용하면 최종 ⟦value|66,500원⟧입니다.
- id: ko-service30-1
  now: '2027-03-09T10:15:00-05:00'
  question: 무료배달 돼?
  data: {cart: [{menu: 후라이드, qty: 1, price: 19000}, {menu: 양념치킨, qty: 2, price: 21000}, {menu: 콜라 1.25L, qty: 1, price: 2500}], delivery_fee: 3000, free_delivery_min: 70000,
    coupon: 4000, eta_min: 40}
  right:
  - 6,500원만 더 담으시면 배달비 3,000원이 무료예요.
  wrong:
  - ⟦value|7,500원⟧만 더 담으시면 배달비 3,000원이 무료예요.
- id: ko-service31-1
  now: '2027-03-09T10:15:00-05:00'
  question: 언제 와?
  data: {cart: [{menu: 후라이드, qty: 1, price: 19000}, {menu: 양념치킨, qty: 2, price: 21000}, {menu: 콜라 1.25L, qty: 1, price: 2500}], delivery_fee: 3000, free_delivery_min: 70000,
    coupon: 4000, eta_min: 40}
  right:
  - 지금 주문하시면 약 40분 후인 10시 55분쯤 도착합니다.
  wrong:
  - 지금 주문하시면 약 40분 후인 ⟦value|11시 5분⟧쯤 도착합니다.
- id: ko-service32-1
  now: '2027-03-09T10:15:00-05:00'
  question: 5명이 나누면?
  data: {cart: [{menu: 후라이드, qty: 1, price: 19000}, {menu: 양념치킨, qty: 2, price: 21000}, {menu: 콜라 1.25L, qty: 1, price: 2500}], delivery_fee: 3000, free_delivery_min: 70000,
    coupon: 4000, eta_min: 40}
  right:
  - 최종 금액 62,500원을 5명이 나누면 1인당 12,500원입니다.
  wrong:
  - 최종 금액 62,500원을 5명이 나누면 1인당 ⟦value|13,500원⟧입니다.
- id: ko-service33-1
  now: '2027-03-09T10:15:00-05:00'
  question: 쏘렌토 완전자차로
  data: {pickup: '2027-03-20T10:00', return: '2027-03-23T10:00', cars: [{model: 아반떼, daily: 45000, seats: 5}, {model: 쏘렌토, daily: 78000, seats: 7}, {model: 카니발, daily: 95000,
        seats: 9}], insurance_daily: {일반자차: 12000, 완전자차: 22000}}
  right:
  - 쏘렌토 3일 대여료 234,000원에 완전자차 66,000원을 더해 총 30만 원입니다.
  wrong:
  - 쏘렌토 3일 대여료 234,000원에 완전자차 66,000원을 더해 총 ⟦value|27만 원⟧입니다.
- id: ko-service34-1
  now: '2027-03-09T10:15:00-05:00'
  question: 8명이에요
  data: {pickup: '2027-03-20T10:00', return: '2027-03-23T10:00', cars: [{model: 아반떼, daily: 45000, seats: 5}, {model: 쏘렌토, daily: 78000, seats: 7}, {model: 카니발, daily: 95000,
        seats: 9}], insurance_daily: {일반자차: 12000, 완전자차: 22000}}
  right:
  - 8명이시면 9인승 카니발을 추천드립니다. 하루 95,000원, 총 285,000원입니다.
  wrong:
  - 8명이시면 9인승 카니발을 추천드립니다. 하루 95,000원, 총 ⟦value|380,000원⟧입니다.
- id: ko-service35-1
  now: '2027-03-09T10:15:00-05:00'
  question: 보험 차이?
  data: {pickup: '2027-03-20T10:00', return: '2027-03-23T10:00', cars: [{model: 아반떼, daily: 45000, seats: 5}, {model: 쏘렌토, daily: 78000, seats: 7}, {model: 카니발, daily: 95000,
        seats: 9}], insurance_daily: {일반자차: 12000, 완전자차: 22000}}
  right:
  - 완전자차가 하루 1만 원 더 비싸서, 전체 기간으로는 3만 원 차이입니다.
  wrong:
  - 완전자차가 하루 1만 원 더 비싸서, 전체 기간으로는 ⟦value|4만 원⟧ 차이입니다.
- id: ko-service36-1
  now: '2027-03-09T10:15:00-05:00'
  question: 아반떼로 하루 연장하면?
  data: {pickup: '2027-03-20T10:00', return: '2027-03-23T10:00', cars: [{model: 아반떼, daily: 45000, seats: 5}, {model: 쏘렌토, daily: 78000, seats: 7}, {model: 카니발, daily: 95000,
        seats: 9}], insurance_daily: {일반자차: 12000, 완전자차: 22000}}
  right:
  - 하루 연장하시면 반납은 3월 24일 오전 10시이고, 아반떼 대여료는 총 180,000원이 됩니다.
  wrong:
  - 하루 연장하시면 반납은 3월 24일 오전 10시이고, 아반떼 대여료는 총 ⟦value|135,000원⟧이 됩니다.
- id: ko-service37-1
  now: '2027-03-09T10:15:00-05:00'
  question: 프리미엄이랑 차이?
  data: {current: {plan: 스탠다드, monthly: 13500, next_billing: '2027-03-22'}, plans: [{name: 베이직, monthly: 9500, screens: 1}, {name: 스탠다드, monthly: 13500, annual: 135000,
        screens: 2}, {name: 프리미엄, monthly: 17000, screens: 4}]}
  right:
  - 프리미엄은 월 3,500원 더 비싸고, 동시 시청이 2대에서 4대로 늘어납니다.
  wrong:
  - 프리미엄은 월 ⟦value|4,000원⟧ 더 비싸고, 동시 시청이 2대에서 4대로 늘어납니다.
- id: ko-service38-1
  now: '2027-03-09T10:15:00-05:00'
  question: 연간권이 이득?
  data: {current: {plan: 스탠다드, monthly: 13500, next_billing: '2027-03-22'}, plans: [{name: 베이직, monthly: 9500, screens: 1}, {name: 스탠다드, monthly: 13500, annual: 135000,
        screens: 2}, {name: 프리미엄, monthly: 17000, screens: 4}]}
  right:
  - 월 결제로는 1년에 162,000원이지만 연간권은 135,000원이라 27,000원, 즉 2개월치를 아끼실 수 있어요.
  wrong:
  - 월 결제로는 1년에 162,000원이지만 연간권은 135,000원이라 ⟦value|17,000원⟧, 즉 2개월치를 아끼실 수 있어요.
- id: ko-service39-1
  now: '2027-03-09T10:15:00-05:00'
  question: 해지할래
  data: {current: {plan: 스탠다드, monthly: 13500, next_billing: '2027-03-22'}, plans: [{name: 베이직, monthly: 9500, screens: 1}, {name: 스탠다드, monthly: 13500, annual: 135000,
        screens: 2}, {name: 프리미엄, monthly: 17000, screens: 4}]}
  right:
  - 지금 해지하셔도 3월 21일까지 이용 가능하며, 3월 22일부터는 13,500원이 청구되지 않습니다.
  wrong:
  - 지금 해지하셔도 ⟦value|3월 31일⟧까지 이용 가능하며, 3월 22일부터는 13,500원이 청구되지 않습니다.
- id: ko-service40-1
  now: '2027-03-09T10:15:00-05:00'
  question: 베이직으로 내리면?
  data: {current: {plan: 스탠다드, monthly: 13500, next_billing: '2027-03-22'}, plans: [{name: 베이직, monthly: 9500, screens: 1}, {name: 스탠다드, monthly: 13500, annual: 135000,
        screens: 2}, {name: 프리미엄, monthly: 17000, screens: 4}]}
  right:
  - 베이직으로 바꾸시면 매달 4,000원, 1년이면 48,000원이 절약됩니다.
  wrong:
  - 베이직으로 바꾸시면 매달 4,000원, 1년이면 ⟦value|40,000원⟧이 절약됩니다.
- id: ko-service41-1
  now: '2027-03-09T10:15:00-05:00'
  question: 연차 며칠 남았어?
  data: {annual_leave: {granted: 17, used: 4.5, remaining: 12.5}, history: [{date: '2027-01-15', type: 반차, days: 0.5}, {start: '2027-02-01', end: '2027-02-04', type: 연차,
        days: 4}], overtime: {week_hours: 46, max_week_hours: 52}}
  right:
  - 올해 연차 17일 중 4.5일을 사용하셔서 12.5일 남았습니다.
  wrong:
  - 올해 연차 17일 중 4.5일을 사용하셔서 ⟦value|13.5일⟧ 남았습니다.
- id: ko-service42-1
  now: '2027-03-09T10:15:00-05:00'
  question: 3월 24~26일 연차 내줘
  data: {annual_leave: {granted: 17, used: 4.5, remaining: 12.5}, history: [{date: '2027-01-15', type: 반차, days: 0.5}, {start: '2027-02-01', end: '2027-02-04', type: 연차,
        days: 4}], overtime: {week_hours: 46, max_week_hours: 52}}
  right:
  - 3월 24일(수)부터 26일(금)까지 3일간 연차를 신청할까요? 승인되면 잔여 연차는 9.5일입니다.
  wrong:
  - 3월 24일(수)부터 26일(금)까지 3일간 연차를 신청할까요? 승인되면 잔여 연차는 ⟦value|10.5일⟧입니다.
- id: ko-service43-1
  now: '2027-03-09T10:15:00-05:00'
  question: 더 일해도 돼?
  data: {annual_leave: {granted: 17, used: 4.5, remaining: 12.5}, history: [{date: '2027-01-15', type: 반차, days: 0.5}, {start: '2027-02-01', end: '2027-02-04', type: 연차,
        days: 4}], overtime: {week_hours: 46, max_week_hours: 52}}
  right:
  - 이번 주 46시간 근무하셔서 주 52시간까지 6시간 남았습니다.
  wrong:
  - 이번 주 46시간 근무하셔서 주 52시간까지 ⟦value|8시간⟧ 남았습니다.
- id: ko-service44-1
  now: '2027-03-09T10:15:00-05:00'
  question: 금요일 오후 반차 쓰면?
  data: {annual_leave: {granted: 17, used: 4.5, remaining: 12.5}, history: [{date: '2027-01-15', type: 반차, days: 0.5}, {start: '2027-02-01', end: '2027-02-04', type: 연차,
        days: 4}], overtime: {week_hours: 46, max_week_hours: 52}}
  right:
  - 이번 주 금요일(3월 12일) 오후 반차를 쓰시면 0.5일이 차감되어 12일이 남습니다.
  wrong:
  - 이번 주 금요일(3월 12일) 오후 반차를 쓰시면 0.5일이 차감되어 ⟦value|11.5일⟧이 남습니다.
- id: ko-service45-1
  now: '2027-03-09T10:15:00-05:00'
  question: 이번 달 얼마 나가?
  data: {principal: 50000000, balance: 32000000, rate_pct: 4.8, term_months: 60, paid_months: 22, next_payment: {date: '2027-03-25', principal: 842000, interest: 128000},
    prepayment_fee_pct: 0.7}
  right:
  - 3월 25일에 원금 842,000원과 이자 128,000원, 총 97만 원이 출금됩니다.
  wrong:
  - 3월 25일에 원금 842,000원과 이자 128,000원, 총 ⟦value|87만 원⟧이 출금됩니다.
- id: ko-service46-1
  now: '2027-03-09T10:15:00-05:00'
  question: 천만원 갚으면?
  data: {principal: 50000000, balance: 32000000, rate_pct: 4.8, term_months: 60, paid_months: 22, next_payment: {date: '2027-03-25', principal: 842000, interest: 128000},
    prepayment_fee_pct: 0.7}
  right:
  - 1,000만 원을 중도상환하시면 수수료는 7만 원(0.7%)이고, 대출 잔액은 2,200만 원이 됩니다.
  wrong:
  - 1,000만 원을 중도상환하시면 수수료는 ⟦value|70만 원⟧(0.7%)이고, 대출 잔액은 2,200만 원이 됩니다.
- id: ko-service47-1
  now: '2027-03-09T10:15:00-05:00'
  question: 얼마나 갚았어?
  data: {principal: 50000000, balance: 32000000, rate_pct: 4.8, term_months: 60, paid_months: 22, next_payment: {date: '2027-03-25', principal: 842000, interest: 128000},
    prepayment_fee_pct: 0.7}
  right:
  - 5,000만 원 중 1,800만 원(36%)을 상환하셨고, 남은 기간은 3년 2개월입니다.
  wrong:
  - 5,000만 원 중 ⟦value|2,800만 원⟧(36%)을 상환하셨고, 남은 기간은 3년 2개월입니다.
- id: ko-service48-1
  now: '2027-03-09T10:15:00-05:00'
  question: 다 갚으려면?
  data: {principal: 50000000, balance: 32000000, rate_pct: 4.8, term_months: 60, paid_months: 22, next_payment: {date: '2027-03-25', principal: 842000, interest: 128000},
    prepayment_fee_pct: 0.7}
  right:
  - 전액 상환 시 잔액 3,200만 원에 수수료 224,000원을 더해 32,224,000원이 필요합니다.
  wrong:
  - 전액 상환 시 잔액 3,200만 원에 수수료 224,000원을 더해 ⟦value|32,350,000원⟧이 필요합니다.
- id: ko-service49-1
  now: '2027-03-09T10:15:00-05:00'
  question: 삼전 수익?
  data: {cash: 1850000, holdings: [{name: 삼성전자, qty: 50, avg_price: 68000, price: 74500}, {name: 카카오, qty: 20, avg_price: 52000, price: 44200}, {name: 현대차, qty: 5,
        avg_price: 210000, price: 238000}]}
  right:
  - 삼성전자 50주의 평가금액은 3,725,000원이며, 수익은 325,000원(+9.6%)입니다.
  wrong:
  - 삼성전자 50주의 평가금액은 3,725,000원이며, 수익은 ⟦value|352,000원⟧(+9.6%)입니다.
- id: ko-service50-1
  now: '2027-03-09T10:15:00-05:00'
  question: 삼전 10주 사줘
  data: {cash: 1850000, holdings: [{name: 삼성전자, qty: 50, avg_price: 68000, price: 74500}, {name: 카카오, qty: 20, avg_price: 52000, price: 44200}, {name: 현대차, qty: 5,
        avg_price: 210000, price: 238000}]}
  right:
  - 삼성전자 10주를 74,500원에 매수할까요? 주문 금액은 745,000원이고, 매수 후 예수금은 1,105,000원입니다.
  wrong:
  - 삼성전자 10주를 74,500원에 매수할까요? 주문 금액은 745,000원이고, 매수 후 예수금은 ⟦value|1,205,000원⟧입니다.
- id: ko-service51-1
  now: '2027-03-09T10:15:00-05:00'
  question: 현대차 몇 주 살 수 있어?
  data: {cash: 1850000, holdings: [{name: 삼성전자, qty: 50, avg_price: 68000, price: 74500}, {name: 카카오, qty: 20, avg_price: 52000, price: 44200}, {name: 현대차, qty: 5,
        avg_price: 210000, price: 238000}]}
  right:
  - 예수금 185만 원으로 현대차는 최대 7주까지 매수하실 수 있습니다.
  wrong:
  - 예수금 185만 원으로 현대차는 최대 ⟦value|8주⟧까지 매수하실 수 있습니다.
- id: ko-service52-1
  now: '2027-03-09T10:15:00-05:00'
  question: 손해 본 종목?
  data: {cash: 1850000, holdings: [{name: 삼성전자, qty: 50, avg_price: 68000, price: 74500}, {name: 카카오, qty: 20, avg_price: 52000, price: 44200}, {name: 현대차, qty: 5,
        avg_price: 210000, price: 238000}]}
  right:
  - 카카오는 매입가 대비 15% 하락해 156,000원 손실 중입니다.
  wrong:
  - 카카오는 매입가 대비 15% 하락해 ⟦value|165,000원⟧ 손실 중입니다.
- id: ko-service53-1
  now: '2027-03-09T10:15:00-05:00'
  question: 예약 언제죠?
  data: {appointment: {dept: 소화기내과, doctor: 박지훈, at: '2027-03-12T09:30', duration_min: 90}, arrive_before_min: 20, fasting_hours: 8, fees: [{item: 위내시경, price: 80000},
      {item: 수면비, price: 50000}, {item: 복부초음파, price: 95000}], deposit_paid: 30000}
  right:
  - 예약은 3월 12일(금) 오전 9시 30분이며, 9시 10분까지 도착해 주세요.
  wrong:
  - 예약은 3월 12일(금) 오전 9시 30분이며, ⟦value|9시 20분⟧까지 도착해 주세요.
- id: ko-service54-1
  now: '2027-03-09T10:15:00-05:00'
  question: 금식은?
  data: {appointment: {dept: 소화기내과, doctor: 박지훈, at: '2027-03-12T09:30', duration_min: 90}, arrive_before_min: 20, fasting_hours: 8, fees: [{item: 위내시경, price: 80000},
      {item: 수면비, price: 50000}, {item: 복부초음파, price: 95000}], deposit_paid: 30000}
  right:
  - 검사 8시간 전인 당일 새벽 1시 30분부터 금식하셔야 합니다.
  wrong:
  - 검사 8시간 전인 당일 ⟦value|새벽 2시 30분⟧부터 금식하셔야 합니다.
- id: ko-service55-1
  now: '2027-03-09T10:15:00-05:00'
  question: 당일 얼마 내요?
  data: {appointment: {dept: 소화기내과, doctor: 박지훈, at: '2027-03-12T09:30', duration_min: 90}, arrive_before_min: 20, fasting_hours: 8, fees: [{item: 위내시경, price: 80000},
      {item: 수면비, price: 50000}, {item: 복부초음파, price: 95000}], deposit_paid: 30000}
  right:
  - 총 225,000원 중 예약금 3만 원을 제외한 195,000원을 당일 결제하시면 됩니다.
  wrong:
  - 총 225,000원 중 예약금 3만 원을 제외한 ⟦value|205,000원⟧을 당일 결제하시면 됩니다.
- id: ko-service56-1
  now: '2027-03-09T10:15:00-05:00'
  question: 몇 시에 끝나요?
  data: {appointment: {dept: 소화기내과, doctor: 박지훈, at: '2027-03-12T09:30', duration_min: 90}, arrive_before_min: 20, fasting_hours: 8, fees: [{item: 위내시경, price: 80000},
      {item: 수면비, price: 50000}, {item: 복부초음파, price: 95000}], deposit_paid: 30000}
  right:
  - 약 1시간 30분이 걸려 오전 11시쯤 끝날 예정입니다.
  wrong:
  - 약 1시간 30분이 걸려 ⟦value|오전 11시 30분⟧쯤 끝날 예정입니다.
- id: ko-service57-1
  now: '2027-03-09T10:15:00-05:00'
  question: 제일 빠른 거?
  data: {date: '2027-03-13', trains: [{'no': KTX 015, dep: '08:00', arr: '10:42', fare: 59800, first_class: 83700}, {'no': KTX 021, dep: '09:30', arr: '12:05', fare: 59800,
        first_class: 83700}, {'no': ITX 1003, dep: '08:50', arr: '13:35', fare: 42600}], child_discount_pct: 50}
  right:
  - KTX 021이 2시간 35분으로 가장 빠릅니다. 9시 30분에 출발해 12시 5분에 도착합니다.
  wrong:
  - KTX 021이 ⟦value|2시간 42분⟧으로 가장 빠릅니다. 9시 30분에 출발해 12시 5분에 도착합니다.
- id: ko-service58-1
  now: '2027-03-09T10:15:00-05:00'
  question: KTX 어른 둘 아이 하나
  data: {date: '2027-03-13', trains: [{'no': KTX 015, dep: '08:00', arr: '10:42', fare: 59800, first_class: 83700}, {'no': KTX 021, dep: '09:30', arr: '12:05', fare: 59800,
        first_class: 83700}, {'no': ITX 1003, dep: '08:50', arr: '13:35', fare: 42600}], child_discount_pct: 50}
  right:
  - 어른 2명 119,600원, 어린이 1명 29,900원으로 총 149,500원입니다.
  wrong:
  - 어른 2명 119,600원, 어린이 1명 29,900원으로 총 ⟦value|179,400원⟧입니다.
- id: ko-service59-1
  now: '2027-03-09T10:15:00-05:00'
  question: ITX는 어때?
  data: {date: '2027-03-13', trains: [{'no': KTX 015, dep: '08:00', arr: '10:42', fare: 59800, first_class: 83700}, {'no': KTX 021, dep: '09:30', arr: '12:05', fare: 59800,
        first_class: 83700}, {'no': ITX 1003, dep: '08:50', arr: '13:35', fare: 42600}], child_discount_pct: 50}
  right:
  - ITX는 17,200원 저렴하지만 KTX 021보다 2시간 10분 더 걸립니다.
  wrong:
  - ITX는 ⟦value|16,200원⟧ 저렴하지만 KTX 021보다 2시간 10분 더 걸립니다.
- id: ko-service60-1
  now: '2027-03-09T10:15:00-05:00'
  question: 2명 특실로 바꾸면?
  data: {date: '2027-03-13', trains: [{'no': KTX 015, dep: '08:00', arr: '10:42', fare: 59800, first_class: 83700}, {'no': KTX 021, dep: '09:30', arr: '12:05', fare: 59800,
        first_class: 83700}, {'no': ITX 1003, dep: '08:50', arr: '13:35', fare: 42600}], child_discount_pct: 50}
  right:
  - 특실로 변경하시면 1인당 23,900원, 2명 기준 47,800원이 추가됩니다.
  wrong:
  - 특실로 변경하시면 1인당 23,900원, 2명 기준 ⟦value|23,900원⟧이 추가됩니다.
- id: ko-service61-1
  now: '2027-03-09T10:15:00-05:00'
  question: 7kg 제주로 보내면?
  data: {rates: [{size: 소형, max_kg: 5, price: 5000}, {size: 중형, max_kg: 10, price: 6500}, {size: 대형, max_kg: 20, price: 8500}], jeju_surcharge: 3000, pickup_date: '2027-03-10',
    transit_days: 2, cutoff: '17:00'}
  right:
  - 7kg은 중형(10kg 이하)에 해당하며, 제주 추가 운임 3,000원을 포함해 9,500원입니다.
  wrong:
  - 7kg은 중형(10kg 이하)에 해당하며, 제주 추가 운임 3,000원을 포함해 ⟦value|8,000원⟧입니다.
- id: ko-service62-1
  now: '2027-03-09T10:15:00-05:00'
  question: 소형 2개 대형 1개
  data: {rates: [{size: 소형, max_kg: 5, price: 5000}, {size: 중형, max_kg: 10, price: 6500}, {size: 대형, max_kg: 20, price: 8500}], jeju_surcharge: 3000, pickup_date: '2027-03-10',
    transit_days: 2, cutoff: '17:00'}
  right:
  - 소형 2개와 대형 1개, 총 3박스 요금은 18,500원입니다.
  wrong:
  - 소형 2개와 대형 1개, 총 3박스 요금은 ⟦value|13,500원⟧입니다.
- id: ko-service63-1
  now: '2027-03-09T10:15:00-05:00'
  question: 언제 도착해?
  data: {rates: [{size: 소형, max_kg: 5, price: 5000}, {size: 중형, max_kg: 10, price: 6500}, {size: 대형, max_kg: 20, price: 8500}], jeju_surcharge: 3000, pickup_date: '2027-03-10',
    transit_days: 2, cutoff: '17:00'}
  right:
  - 내일(10일) 수거되면 이틀 뒤인 12일에 도착할 예정입니다.
  wrong:
  - 내일(10일) 수거되면 이틀 뒤인 ⟦value|13일⟧에 도착할 예정입니다.
- id: ko-service64-1
  now: '2027-03-09T10:15:00-05:00'
  question: 접수 마감?
  data: {rates: [{size: 소형, max_kg: 5, price: 5000}, {size: 중형, max_kg: 10, price: 6500}, {size: 대형, max_kg: 20, price: 8500}], jeju_surcharge: 3000, pickup_date: '2027-03-10',
    transit_days: 2, cutoff: '17:00'}
  right:
  - 접수 마감은 오후 5시로, 지금부터 6시간 45분 남았습니다.
  wrong:
  - 접수 마감은 오후 5시로, 지금부터 ⟦value|7시간 45분⟧ 남았습니다.
- id: ko-service65-1
  now: '2027-03-09T10:15:00-05:00'
  question: R석 2장
  data: {title: 뮤지컬 레베카, start: '2027-04-17T19:00', running_min: 170, intermission_min: 20, seats: [{grade: VIP, price: 170000, left: 4}, {grade: R, price: 140000,
        left: 26}, {grade: S, price: 110000, left: 58}], booking_fee: 2000, early_bird_pct: 20}
  right:
  - R석 2매 280,000원에 조기예매 20% 할인을 적용하면 224,000원이고, 예매 수수료 4,000원을 더해 총 228,000원입니다.
  wrong:
  - R석 2매 280,000원에 조기예매 20% 할인을 적용하면 224,000원이고, 예매 수수료 4,000원을 더해 총 ⟦value|226,000원⟧입니다.
- id: ko-service66-1
  now: '2027-03-09T10:15:00-05:00'
  question: 몇 시에 끝나?
  data: {title: 뮤지컬 레베카, start: '2027-04-17T19:00', running_min: 170, intermission_min: 20, seats: [{grade: VIP, price: 170000, left: 4}, {grade: R, price: 140000,
        left: 26}, {grade: S, price: 110000, left: 58}], booking_fee: 2000, early_bird_pct: 20}
  right:
  - 인터미션 20분 포함 2시간 50분 공연으로, 밤 9시 50분에 끝납니다.
  wrong:
  - 인터미션 20분 포함 2시간 50분 공연으로, ⟦value|밤 10시 10분⟧에 끝납니다.
- id: ko-service67-1
  now: '2027-03-09T10:15:00-05:00'
  question: 자리 있어?
  data: {title: 뮤지컬 레베카, start: '2027-04-17T19:00', running_min: 170, intermission_min: 20, seats: [{grade: VIP, price: 170000, left: 4}, {grade: R, price: 140000,
        left: 26}, {grade: S, price: 110000, left: 58}], booking_fee: 2000, early_bird_pct: 20}
  right:
  - 현재 총 88석이 남아 있습니다(VIP 4석, R 26석, S 58석).
  wrong:
  - 현재 총 ⟦value|84석⟧이 남아 있습니다(VIP 4석, R 26석, S 58석).
- id: ko-service68-1
  now: '2027-03-09T10:15:00-05:00'
  question: 할인가 알려줘
  data: {title: 뮤지컬 레베카, start: '2027-04-17T19:00', running_min: 170, intermission_min: 20, seats: [{grade: VIP, price: 170000, left: 4}, {grade: R, price: 140000,
        left: 26}, {grade: S, price: 110000, left: 58}], booking_fee: 2000, early_bird_pct: 20}
  right:
  - '| 등급 | 정가 | 할인가 |
  
    |---|---|---|
  
    | VIP | 170,000원 | 136,000원 |
  
    | R | 140,000원 | 112,000원 |
  
    | S | 110,000원 | 88,000원 |'
  wrong:
  - '| 등급 | 정가 | 할인가 |
  
    |---|---|---|
  
    | VIP | 170,000원 | 136,000원 |
  
    | R | 140,000원 | ⟦value|120,000원⟧ |
  
    | S | 110,000원 | 88,000원 |'
- id: ko-service69-1
  now: '2027-03-09T10:15:00-05:00'
  question: PT 몇 번 남았어요?
  data: {membership: {months: 12, paid: 600000, end: '2027-08-31'}, pt: {total: 20, used: 13, paid: 1100000}, penalty_pct: 10, hold: {max_days: 30, used_days: 10},
    products: [{months: 3, price: 210000}, {months: 6, price: 360000}, {months: 12, price: 600000}]}
  right:
  - PT는 20회 중 7회 남았습니다.
  wrong:
  - PT는 20회 중 ⟦value|13회⟧ 남았습니다.
- id: ko-service70-1
  now: '2027-03-09T10:15:00-05:00'
  question: PT 환불하면?
  data: {membership: {months: 12, paid: 600000, end: '2027-08-31'}, pt: {total: 20, used: 13, paid: 1100000}, penalty_pct: 10, hold: {max_days: 30, used_days: 10},
    products: [{months: 3, price: 210000}, {months: 6, price: 360000}, {months: 12, price: 600000}]}
  right:
  - 남은 7회분 385,000원(회당 55,000원)에서 위약금 110,000원을 뺀 275,000원이 환불됩니다.
  wrong:
  - 남은 7회분 385,000원(회당 55,000원)에서 위약금 110,000원을 뺀 ⟦value|285,000원⟧이 환불됩니다.
- id: ko-service71-1
  now: '2027-03-09T10:15:00-05:00'
  question: 2주 정지해주세요
  data: {membership: {months: 12, paid: 600000, end: '2027-08-31'}, pt: {total: 20, used: 13, paid: 1100000}, penalty_pct: 10, hold: {max_days: 30, used_days: 10},
    products: [{months: 3, price: 210000}, {months: 6, price: 360000}, {months: 12, price: 600000}]}
  right:
  - 14일간 정지하시면 만료일이 8월 31일에서 9월 14일로 연장되고, 정지 가능 일수는 6일 남습니다.
  wrong:
  - 14일간 정지하시면 만료일이 8월 31일에서 ⟦value|9월 10일⟧로 연장되고, 정지 가능 일수는 6일 남습니다.
- id: ko-service72-1
  now: '2027-03-09T10:15:00-05:00'
  question: 뭐가 제일 싸요?
  data: {membership: {months: 12, paid: 600000, end: '2027-08-31'}, pt: {total: 20, used: 13, paid: 1100000}, penalty_pct: 10, hold: {max_days: 30, used_days: 10},
    products: [{months: 3, price: 210000}, {months: 6, price: 360000}, {months: 12, price: 600000}]}
  right:
  - 월 환산 시 3개월권은 7만 원, 6개월권은 6만 원, 12개월권은 5만 원입니다.
  wrong:
  - 월 환산 시 3개월권은 7만 원, 6개월권은 ⟦value|5만 5천 원⟧, 12개월권은 5만 원입니다.
- id: ko-service73-1
  now: '2027-03-09T10:15:00-05:00'
  question: 골드까지 얼마?
  data: {points: 18450, grade: 실버, year_spend: 720000, next_grade: {name: 골드, required_spend: 1000000}, expiring: {points: 2200, date: '2027-03-31'}, earn_pct: 2, cart_total: 64000}
  right:
  - 골드 등급까지 28만 원 남았습니다.
  wrong:
  - 골드 등급까지 ⟦value|38만 원⟧ 남았습니다.
- id: ko-service74-1
  now: '2027-03-09T10:15:00-05:00'
  question: 포인트 다 쓰면?
  data: {points: 18450, grade: 실버, year_spend: 720000, next_grade: {name: 골드, required_spend: 1000000}, expiring: {points: 2200, date: '2027-03-31'}, earn_pct: 2, cart_total: 64000}
  right:
  - 보유하신 18,450P를 모두 사용하시면 결제 금액은 45,550원입니다.
  wrong:
  - 보유하신 18,450P를 모두 사용하시면 결제 금액은 ⟦value|46,550원⟧입니다.
- id: ko-service75-1
  now: '2027-03-09T10:15:00-05:00'
  question: 포인트 안 쓰면 적립은?
  data: {points: 18450, grade: 실버, year_spend: 720000, next_grade: {name: 골드, required_spend: 1000000}, expiring: {points: 2200, date: '2027-03-31'}, earn_pct: 2, cart_total: 64000}
  right:
  - 이번 주문으로 1,280P가 적립되어 총 19,730P가 됩니다.
  wrong:
  - 이번 주문으로 1,280P가 적립되어 총 ⟦value|19,370P⟧가 됩니다.
- id: ko-service76-1
  now: '2027-03-09T10:15:00-05:00'
  question: 소멸 포인트?
  data: {points: 18450, grade: 실버, year_spend: 720000, next_grade: {name: 골드, required_spend: 1000000}, expiring: {points: 2200, date: '2027-03-31'}, earn_pct: 2, cart_total: 64000}
  right:
  - 2,200P가 이달 말(3월 31일) 소멸 예정이며, 소멸 후에는 16,250P가 남습니다.
  wrong:
  - 2,200P가 이달 말(3월 31일) 소멸 예정이며, 소멸 후에는 ⟦value|16,450P⟧가 남습니다.
- id: ko-service77-1
  now: '2027-03-09T10:15:00-05:00'
  question: 월 부담 비교
  data: {listings: [{name: 한빛오피스텔, deposit: 10000000, rent: 750000, maintenance: 120000, area_m2: 33, walk_min: 4}, {name: 청솔빌라, deposit: 30000000, rent: 600000, maintenance: 50000,
        area_m2: 46, walk_min: 12}, {name: 리버뷰, deposit: 20000000, rent: 950000, maintenance: 150000, area_m2: 40, walk_min: 2}]}
  right:
  - 관리비 포함 월 부담은 청솔빌라가 65만 원으로 가장 낮고, 한빛오피스텔은 87만 원, 리버뷰는 110만 원입니다.
  wrong:
  - 관리비 포함 월 부담은 청솔빌라가 65만 원으로 가장 낮고, 한빛오피스텔은 ⟦value|85만 원⟧, 리버뷰는 110만 원입니다.
- id: ko-service78-1
  now: '2027-03-09T10:15:00-05:00'
  question: 청솔 몇 평?
  data: {listings: [{name: 한빛오피스텔, deposit: 10000000, rent: 750000, maintenance: 120000, area_m2: 33, walk_min: 4}, {name: 청솔빌라, deposit: 30000000, rent: 600000, maintenance: 50000,
        area_m2: 46, walk_min: 12}, {name: 리버뷰, deposit: 20000000, rent: 950000, maintenance: 150000, area_m2: 40, walk_min: 2}]}
  right:
  - 청솔빌라는 46㎡(약 14평)로, 보증금 3,000만 원에 월세 60만 원입니다.
  wrong:
  - 청솔빌라는 46㎡(약 ⟦value|16평⟧)로, 보증금 3,000만 원에 월세 60만 원입니다.
- id: ko-service79-1
  now: '2027-03-09T10:15:00-05:00'
  question: 한빛이랑 청솔 비교
  data: {listings: [{name: 한빛오피스텔, deposit: 10000000, rent: 750000, maintenance: 120000, area_m2: 33, walk_min: 4}, {name: 청솔빌라, deposit: 30000000, rent: 600000, maintenance: 50000,
        area_m2: 46, walk_min: 12}, {name: 리버뷰, deposit: 20000000, rent: 950000, maintenance: 150000, area_m2: 40, walk_min: 2}]}
  right:
  - 청솔빌라는 한빛오피스텔보다 보증금이 2,000만 원 높지만, 관리비 포함 매달 22만 원 저렴합니다.
  wrong:
  - 청솔빌라는 한빛오피스텔보다 보증금이 2,000만 원 높지만, 관리비 포함 매달 ⟦value|25만 원⟧ 저렴합니다.
- id: ko-service80-1
  now: '2027-03-09T10:15:00-05:00'
  question: 월세 80 이하
  data: {listings: [{name: 한빛오피스텔, deposit: 10000000, rent: 750000, maintenance: 120000, area_m2: 33, walk_min: 4}, {name: 청솔빌라, deposit: 30000000, rent: 600000, maintenance: 50000,
        area_m2: 46, walk_min: 12}, {name: 리버뷰, deposit: 20000000, rent: 950000, maintenance: 150000, area_m2: 40, walk_min: 2}]}
  right:
  - '월세 80만 원 이하 매물은 2곳입니다.
  
    - 한빛오피스텔: 1,000/75, 역 도보 4분
  
    - 청솔빌라: 3,000/60, 역 도보 12분'
  wrong:
  - '월세 80만 원 이하 매물은 2곳입니다.
  
    - 한빛오피스텔: 1,000/75, 역 도보 4분
  
    - 청솔빌라: 3,000/60, 역 도보 ⟦value|2분⟧'
- id: ko-service81-1
  now: '2027-03-09T10:15:00-05:00'
  question: 둘 다 들으면?
  data: {courses: [{name: 수학, fee: 320000, per_week: 3, minutes: 90}, {name: 영어, fee: 280000, per_week: 2, minutes: 120}], book_fee: 35000, multi_discount_pct: 10,
    attendance: {total: 20, present: 18}, scores: [{month: 1월, math: 72}, {month: 2월, math: 85}]}
  right:
  - 두 과목 합계 60만 원에서 10% 할인되어 54만 원이며, 교재비 포함 575,000원입니다.
  wrong:
  - 두 과목 합계 60만 원에서 10% 할인되어 54만 원이며, 교재비 포함 ⟦value|635,000원⟧입니다.
- id: ko-service82-1
  now: '2027-03-09T10:15:00-05:00'
  question: 수학 수업 시간?
  data: {courses: [{name: 수학, fee: 320000, per_week: 3, minutes: 90}, {name: 영어, fee: 280000, per_week: 2, minutes: 120}], book_fee: 35000, multi_discount_pct: 10,
    attendance: {total: 20, present: 18}, scores: [{month: 1월, math: 72}, {month: 2월, math: 85}]}
  right:
  - 수학은 주 3회 90분씩, 일주일에 총 4시간 30분 수업합니다.
  wrong:
  - 수학은 주 3회 90분씩, 일주일에 총 ⟦value|3시간 30분⟧ 수업합니다.
- id: ko-service83-1
  now: '2027-03-09T10:15:00-05:00'
  question: 출석은요?
  data: {courses: [{name: 수학, fee: 320000, per_week: 3, minutes: 90}, {name: 영어, fee: 280000, per_week: 2, minutes: 120}], book_fee: 35000, multi_discount_pct: 10,
    attendance: {total: 20, present: 18}, scores: [{month: 1월, math: 72}, {month: 2월, math: 85}]}
  right:
  - 20회 중 18회 출석(출석률 90%)했고, 결석은 2회입니다.
  wrong:
  - 20회 중 18회 출석(출석률 ⟦value|80%⟧)했고, 결석은 2회입니다.
- id: ko-service84-1
  now: '2027-03-09T10:15:00-05:00'
  question: 성적은요?
  data: {courses: [{name: 수학, fee: 320000, per_week: 3, minutes: 90}, {name: 영어, fee: 280000, per_week: 2, minutes: 120}], book_fee: 35000, multi_discount_pct: 10,
    attendance: {total: 20, present: 18}, scores: [{month: 1월, math: 72}, {month: 2월, math: 85}]}
  right:
  - 수학 점수가 1월 72점에서 2월 85점으로 13점 올랐습니다.
  wrong:
  - 수학 점수가 1월 72점에서 2월 85점으로 ⟦value|15점⟧ 올랐습니다.
- id: ko-service85-1
  now: '2027-03-09T10:15:00-05:00'
  question: 남은 한도?
  data: {limit: 5000000, used: 1864000, payment_date: '2027-03-14', benefit_threshold: 500000, month_spend: 387500, transactions: [{date: '2027-03-02', merchant: 이마트,
        category: 마트, amount: 112400}, {date: '2027-03-04', merchant: 쿠팡, category: 쇼핑, amount: 198000}, {date: '2027-03-06', merchant: 홈플러스, category: 마트, amount: 63100},
      {date: '2027-03-08', merchant: 스타벅스, category: 카페, amount: 14000}]}
  right:
  - 총 한도 500만 원 중 3,136,000원을 더 사용하실 수 있습니다.
  wrong:
  - 총 한도 500만 원 중 ⟦value|3,316,000원⟧을 더 사용하실 수 있습니다.
- id: ko-service86-1
  now: '2027-03-09T10:15:00-05:00'
  question: 실적 채웠어?
  data: {limit: 5000000, used: 1864000, payment_date: '2027-03-14', benefit_threshold: 500000, month_spend: 387500, transactions: [{date: '2027-03-02', merchant: 이마트,
        category: 마트, amount: 112400}, {date: '2027-03-04', merchant: 쿠팡, category: 쇼핑, amount: 198000}, {date: '2027-03-06', merchant: 홈플러스, category: 마트, amount: 63100},
      {date: '2027-03-08', merchant: 스타벅스, category: 카페, amount: 14000}]}
  right:
  - 이번 달 실적은 387,500원으로, 112,500원을 더 쓰시면 50만 원 기준을 채우십니다.
  wrong:
  - 이번 달 실적은 387,500원으로, ⟦value|122,500원⟧을 더 쓰시면 50만 원 기준을 채우십니다.
- id: ko-service87-1
  now: '2027-03-09T10:15:00-05:00'
  question: 마트 지출?
  data: {limit: 5000000, used: 1864000, payment_date: '2027-03-14', benefit_threshold: 500000, month_spend: 387500, transactions: [{date: '2027-03-02', merchant: 이마트,
        category: 마트, amount: 112400}, {date: '2027-03-04', merchant: 쿠팡, category: 쇼핑, amount: 198000}, {date: '2027-03-06', merchant: 홈플러스, category: 마트, amount: 63100},
      {date: '2027-03-08', merchant: 스타벅스, category: 카페, amount: 14000}]}
  right:
  - 마트에서 2건, 총 175,500원을 사용하셨습니다.
  wrong:
  - 마트에서 2건, 총 ⟦value|189,500원⟧을 사용하셨습니다.
- id: ko-service88-1
  now: '2027-03-09T10:15:00-05:00'
  question: 쿠팡 건 3개월 할부로
  data: {limit: 5000000, used: 1864000, payment_date: '2027-03-14', benefit_threshold: 500000, month_spend: 387500, transactions: [{date: '2027-03-02', merchant: 이마트,
        category: 마트, amount: 112400}, {date: '2027-03-04', merchant: 쿠팡, category: 쇼핑, amount: 198000}, {date: '2027-03-06', merchant: 홈플러스, category: 마트, amount: 63100},
      {date: '2027-03-08', merchant: 스타벅스, category: 카페, amount: 14000}]}
  right:
  - 쿠팡 198,000원 건을 3개월 할부로 전환하시면 월 66,000원씩 청구됩니다(수수료 별도).
  wrong:
  - 쿠팡 198,000원 건을 3개월 할부로 전환하시면 월 ⟦value|99,000원⟧씩 청구됩니다(수수료 별도).
- id: ko-service89-1
  now: '2027-03-09T10:15:00-05:00'
  question: 500달러 환전
  data: {rates: [{currency: USD, unit: 1, base: 1340, buy: 1363.4, preferred: 1342.34}, {currency: JPY, unit: 100, base: 905, buy: 920.8, preferred: 908.16}], daily_limit_usd: 2000}
  right:
  - 500달러는 우대 환율 1,342.34원 적용 시 671,170원입니다. 신청하시겠어요?
  wrong:
  - 500달러는 우대 환율 1,342.34원 적용 시 ⟦value|681,700원⟧입니다. 신청하시겠어요?
- id: ko-service90-1
  now: '2027-03-09T10:15:00-05:00'
  question: 5만엔은?
  data: {rates: [{currency: USD, unit: 1, base: 1340, buy: 1363.4, preferred: 1342.34}, {currency: JPY, unit: 100, base: 905, buy: 920.8, preferred: 908.16}], daily_limit_usd: 2000}
  right:
  - 5만 엔은 100엔당 908.16원으로 454,080원입니다.
  wrong:
  - 5만 엔은 100엔당 908.16원으로 ⟦value|452,500원⟧입니다.
- id: ko-service91-1
  now: '2027-03-09T10:15:00-05:00'
  question: 1000달러면 우대로 얼마 아껴?
  data: {rates: [{currency: USD, unit: 1, base: 1340, buy: 1363.4, preferred: 1342.34}, {currency: JPY, unit: 100, base: 905, buy: 920.8, preferred: 908.16}], daily_limit_usd: 2000}
  right:
  - 우대를 받으시면 달러당 21.06원, 1,000달러 기준 21,060원을 아끼실 수 있습니다.
  wrong:
  - 우대를 받으시면 달러당 21.06원, 1,000달러 기준 ⟦value|23,400원⟧을 아끼실 수 있습니다.
- id: ko-service92-1
  now: '2027-03-09T10:15:00-05:00'
  question: 100만원이면 몇 달러?
  data: {rates: [{currency: USD, unit: 1, base: 1340, buy: 1363.4, preferred: 1342.34}, {currency: JPY, unit: 100, base: 905, buy: 920.8, preferred: 908.16}], daily_limit_usd: 2000}
  right:
  - 100만 원으로 약 745달러를 환전하실 수 있습니다.
  wrong:
  - 100만 원으로 약 ⟦value|754달러⟧를 환전하실 수 있습니다.
- id: ko-service93-1
  now: '2027-03-09T10:15:00-05:00'
  question: 오일 언제 갈아?
  data: {odometer_km: 43280, last_oil_km: 35000, oil_interval_km: 10000, estimate: [{job: 브레이크 패드, parts: 88000, labor: 40000}, {job: 엔진오일, parts: 65000, labor: 20000},
      {job: 에어컨 필터, parts: 18000, labor: 5000}], total: 236000, warranty_km: 60000}
  right:
  - 다음 교환 시기는 45,000km로, 약 1,720km 남았습니다.
  wrong:
  - 다음 교환 시기는 45,000km로, 약 ⟦value|2,720km⟧ 남았습니다.
- id: ko-service94-1
  now: '2027-03-09T10:15:00-05:00'
  question: 견적 내역?
  data: {odometer_km: 43280, last_oil_km: 35000, oil_interval_km: 10000, estimate: [{job: 브레이크 패드, parts: 88000, labor: 40000}, {job: 엔진오일, parts: 65000, labor: 20000},
      {job: 에어컨 필터, parts: 18000, labor: 5000}], total: 236000, warranty_km: 60000}
  right:
  - 부품비 171,000원, 공임 65,000원으로 총 236,000원입니다.
  wrong:
  - 부품비 171,000원, 공임 ⟦value|60,000원⟧으로 총 236,000원입니다.
- id: ko-service95-1
  now: '2027-03-09T10:15:00-05:00'
  question: 필터는 빼주세요
  data: {odometer_km: 43280, last_oil_km: 35000, oil_interval_km: 10000, estimate: [{job: 브레이크 패드, parts: 88000, labor: 40000}, {job: 엔진오일, parts: 65000, labor: 20000},
      {job: 에어컨 필터, parts: 18000, labor: 5000}], total: 236000, warranty_km: 60000}
  right:
  - 에어컨 필터(23,000원)를 빼면 213,000원입니다.
  wrong:
  - 에어컨 필터(23,000원)를 빼면 ⟦value|218,000원⟧입니다.
- id: ko-service96-1
  now: '2027-03-09T10:15:00-05:00'
  question: 보증 남았어?
  data: {odometer_km: 43280, last_oil_km: 35000, oil_interval_km: 10000, estimate: [{job: 브레이크 패드, parts: 88000, labor: 40000}, {job: 엔진오일, parts: 65000, labor: 20000},
      {job: 에어컨 필터, parts: 18000, labor: 5000}], total: 236000, warranty_km: 60000}
  right:
  - 보증은 6만 km까지이며, 현재 43,280km라 16,720km 여유가 있습니다.
  wrong:
  - 보증은 6만 km까지이며, 현재 43,280km라 ⟦value|17,720km⟧ 여유가 있습니다.
- id: ko-service97-1
  now: '2027-03-09T10:15:00-05:00'
  question: 급여 명세 알려줘
  data: {month: 2027-02, pay: {기본급: 3200000, 식대: 200000, 연장수당: 276000}, deductions: {국민연금: 156420, 건강보험: 123220, 고용보험: 31280, 소득세: 124500, 지방소득세: 12450}, net: 3228130,
    prev_net: 3010400, overtime_hours: 12}
  right:
  - 지급 총액 3,676,000원에서 447,870원이 공제되어 실수령액은 3,228,130원입니다.
  wrong:
  - 지급 총액 3,676,000원에서 ⟦value|474,870원⟧이 공제되어 실수령액은 3,228,130원입니다.
- id: ko-service98-1
  now: '2027-03-09T10:15:00-05:00'
  question: 지난달이랑 비교
  data: {month: 2027-02, pay: {기본급: 3200000, 식대: 200000, 연장수당: 276000}, deductions: {국민연금: 156420, 건강보험: 123220, 고용보험: 31280, 소득세: 124500, 지방소득세: 12450}, net: 3228130,
    prev_net: 3010400, overtime_hours: 12}
  right:
  - 지난달보다 217,730원 더 받으셨습니다.
  wrong:
  - 지난달보다 ⟦value|276,000원⟧ 더 받으셨습니다.
- id: ko-service99-1
  now: '2027-03-09T10:15:00-05:00'
  question: 연장수당?
  data: {month: 2027-02, pay: {기본급: 3200000, 식대: 200000, 연장수당: 276000}, deductions: {국민연금: 156420, 건강보험: 123220, 고용보험: 31280, 소득세: 124500, 지방소득세: 12450}, net: 3228130,
    prev_net: 3010400, overtime_hours: 12}
  right:
  - 연장근로 12시간에 대해 시간당 23,000원씩 276,000원이 지급되었습니다.
  wrong:
  - 연장근로 12시간에 대해 시간당 ⟦value|25,000원⟧씩 276,000원이 지급되었습니다.
- id: ko-service100-1
  now: '2027-03-09T10:15:00-05:00'
  question: 세금 얼마 뗐어?
  data: {month: 2027-02, pay: {기본급: 3200000, 식대: 200000, 연장수당: 276000}, deductions: {국민연금: 156420, 건강보험: 123220, 고용보험: 31280, 소득세: 124500, 지방소득세: 12450}, net: 3228130,
    prev_net: 3010400, overtime_hours: 12}
  right:
  - 세금은 소득세와 지방소득세를 합쳐 136,950원이고, 보험료는 310,920원입니다.
  wrong:
  - 세금은 소득세와 지방소득세를 합쳐 ⟦value|139,650원⟧이고, 보험료는 310,920원입니다.
- id: ko-service101-1
  now: '2027-03-09T10:15:00-05:00'
  question: 내 금리?
  data: {product: 행복적금, monthly: 500000, term_months: 24, paid_count: 14, balance: 7000000, base_rate: 3.2, bonus: [{name: 급여이체, rate: 0.3, met: true}, {name: 카드실적,
        rate: 0.2, met: false}], maturity: '2028-01-10', expected_interest: 437500, tax_pct: 15.4}
  right:
  - 기본 3.2%에 급여이체 우대 0.3%p가 더해져 현재 연 3.5%입니다. 카드 실적까지 채우시면 최고 3.7%입니다.
  wrong:
  - 기본 3.2%에 급여이체 우대 0.3%p가 더해져 현재 연 ⟦value|3.7%⟧입니다. 카드 실적까지 채우시면 최고 3.7%입니다.
- id: ko-service102-1
  now: '2027-03-09T10:15:00-05:00'
  question: 얼마 더 넣어야 돼?
  data: {product: 행복적금, monthly: 500000, term_months: 24, paid_count: 14, balance: 7000000, base_rate: 3.2, bonus: [{name: 급여이체, rate: 0.3, met: true}, {name: 카드실적,
        rate: 0.2, met: false}], maturity: '2028-01-10', expected_interest: 437500, tax_pct: 15.4}
  right:
  - 앞으로 10회, 총 500만 원을 더 납입하시면 됩니다.
  wrong:
  - 앞으로 10회, 총 ⟦value|600만 원⟧을 더 납입하시면 됩니다.
- id: ko-service103-1
  now: '2027-03-09T10:15:00-05:00'
  question: 만기 세후 수령액?
  data: {product: 행복적금, monthly: 500000, term_months: 24, paid_count: 14, balance: 7000000, base_rate: 3.2, bonus: [{name: 급여이체, rate: 0.3, met: true}, {name: 카드실적,
        rate: 0.2, met: false}], maturity: '2028-01-10', expected_interest: 437500, tax_pct: 15.4}
  right:
  - 만기 시 원금 1,200만 원과 세후 이자 370,125원을 합쳐 12,370,125원을 받으십니다.
  wrong:
  - 만기 시 원금 1,200만 원과 세후 이자 370,125원을 합쳐 ⟦value|12,437,500원⟧을 받으십니다.
- id: ko-service104-1
  now: '2027-03-09T10:15:00-05:00'
  question: 만기 언제?
  data: {product: 행복적금, monthly: 500000, term_months: 24, paid_count: 14, balance: 7000000, base_rate: 3.2, bonus: [{name: 급여이체, rate: 0.3, met: true}, {name: 카드실적,
        rate: 0.2, met: false}], maturity: '2028-01-10', expected_interest: 437500, tax_pct: 15.4}
  right:
  - 만기일은 2028년 1월 10일로 약 10개월 남았습니다.
  wrong:
  - 만기일은 2028년 1월 10일로 약 ⟦value|8개월⟧ 남았습니다.
- id: ko-service105-1
  now: '2027-03-09T10:15:00-05:00'
  question: 주차비?
  data: {car: 12가3456, entered: '2027-03-09T07:45:00-05:00', rate: {base_min: 30, base_fee: 2000, unit_min: 10, unit_fee: 500, daily_max: 25000}, current_fee: 8000,
    discounts: [{name: 경차, pct: 50}], monthly_pass: 150000, floors: [{floor: B1, free: 3}, {floor: B2, free: 27}]}
  right:
  - 오전 7시 45분에 입차해 2시간 30분 주차하셨고, 현재 요금은 8,000원입니다.
  wrong:
  - 오전 7시 45분에 입차해 ⟦value|3시간 30분⟧ 주차하셨고, 현재 요금은 8,000원입니다.
- id: ko-service106-1
  now: '2027-03-09T10:15:00-05:00'
  question: 경차인데요
  data: {car: 12가3456, entered: '2027-03-09T07:45:00-05:00', rate: {base_min: 30, base_fee: 2000, unit_min: 10, unit_fee: 500, daily_max: 25000}, current_fee: 8000,
    discounts: [{name: 경차, pct: 50}], monthly_pass: 150000, floors: [{floor: B1, free: 3}, {floor: B2, free: 27}]}
  right:
  - 경차 50% 할인을 적용하면 4,000원입니다.
  wrong:
  - 경차 50% 할인을 적용하면 ⟦value|5,000원⟧입니다.
- id: ko-service107-1
  now: '2027-03-09T10:15:00-05:00'
  question: 요금 체계?
  data: {car: 12가3456, entered: '2027-03-09T07:45:00-05:00', rate: {base_min: 30, base_fee: 2000, unit_min: 10, unit_fee: 500, daily_max: 25000}, current_fee: 8000,
    discounts: [{name: 경차, pct: 50}], monthly_pass: 150000, floors: [{floor: B1, free: 3}, {floor: B2, free: 27}]}
  right:
  - 기본 30분 2,000원, 이후 10분당 500원(시간당 3,000원)이며 하루 최대 25,000원입니다.
  wrong:
  - 기본 30분 2,000원, 이후 10분당 500원(시간당 ⟦value|3,500원⟧)이며 하루 최대 25,000원입니다.
- id: ko-service108-1
  now: '2027-03-09T10:15:00-05:00'
  question: 자리 있어요?
  data: {car: 12가3456, entered: '2027-03-09T07:45:00-05:00', rate: {base_min: 30, base_fee: 2000, unit_min: 10, unit_fee: 500, daily_max: 25000}, current_fee: 8000,
    discounts: [{name: 경차, pct: 50}], monthly_pass: 150000, floors: [{floor: B1, free: 3}, {floor: B2, free: 27}]}
  right:
  - 빈자리는 지하 1층 3대, 지하 2층 27대로 총 30대입니다.
  wrong:
  - 빈자리는 지하 1층 3대, 지하 2층 27대로 총 ⟦value|33대⟧입니다.
- id: ko-service109-1
  now: '2027-03-09T10:15:00-05:00'
  question: 어제 매출?
  data: {sales: [{date: '2027-03-06', orders: 142, revenue: 2840000}, {date: '2027-03-07', orders: 125, revenue: 2500000}, {date: '2027-03-08', orders: 80, revenue: 1480000}],
    month_to_date: 15600000, month_target: 60000000, fee_pct: 3}
  right:
  - 어제 매출은 148만 원(80건)으로, 전날보다 102만 원(약 41%) 줄었습니다.
  wrong:
  - 어제 매출은 148만 원(80건)으로, 전날보다 ⟦value|136만 원⟧(약 41%) 줄었습니다.
- id: ko-service110-1
  now: '2027-03-09T10:15:00-05:00'
  question: 주말 매출?
  data: {sales: [{date: '2027-03-06', orders: 142, revenue: 2840000}, {date: '2027-03-07', orders: 125, revenue: 2500000}, {date: '2027-03-08', orders: 80, revenue: 1480000}],
    month_to_date: 15600000, month_target: 60000000, fee_pct: 3}
  right:
  - 주말 이틀간 267건, 총 534만 원이며 객단가는 2만 원입니다.
  wrong:
  - 주말 이틀간 267건, 총 ⟦value|682만 원⟧이며 객단가는 2만 원입니다.
- id: ko-service111-1
  now: '2027-03-09T10:15:00-05:00'
  question: 목표 달성률?
  data: {sales: [{date: '2027-03-06', orders: 142, revenue: 2840000}, {date: '2027-03-07', orders: 125, revenue: 2500000}, {date: '2027-03-08', orders: 80, revenue: 1480000}],
    month_to_date: 15600000, month_target: 60000000, fee_pct: 3}
  right:
  - 목표 6,000만 원의 26%를 달성했고, 4,440만 원이 남았습니다.
  wrong:
  - 목표 6,000만 원의 ⟦value|36%⟧를 달성했고, 4,440만 원이 남았습니다.
- id: ko-service112-1
  now: '2027-03-09T10:15:00-05:00'
  question: 어제 정산금?
  data: {sales: [{date: '2027-03-06', orders: 142, revenue: 2840000}, {date: '2027-03-07', orders: 125, revenue: 2500000}, {date: '2027-03-08', orders: 80, revenue: 1480000}],
    month_to_date: 15600000, month_target: 60000000, fee_pct: 3}
  right:
  - 어제 매출에서 수수료 3%(44,400원)를 제외한 1,435,600원이 정산됩니다.
  wrong:
  - 어제 매출에서 수수료 3%(44,400원)를 제외한 ⟦value|1,445,600원⟧이 정산됩니다.
- id: ko-service113-1
  now: '2027-03-09T10:15:00-05:00'
  question: 약정 얼마 남았어요?
  data: {product: 정수기, monthly: 32900, start: '2025-06-15', mandatory_months: 36, used_months: 20, penalty_pct_of_remaining: 10, removal_fee: 30000, card_discount: 13000,
    filter: {last: '2026-12-20', cycle_months: 4}}
  right:
  - 의무 사용 기간 3년 중 20개월을 쓰셔서 16개월 남았습니다.
  wrong:
  - 의무 사용 기간 3년 중 20개월을 쓰셔서 ⟦value|14개월⟧ 남았습니다.
- id: ko-service114-1
  now: '2027-03-09T10:15:00-05:00'
  question: 해지 비용은?
  data: {product: 정수기, monthly: 32900, start: '2025-06-15', mandatory_months: 36, used_months: 20, penalty_pct_of_remaining: 10, removal_fee: 30000, card_discount: 13000,
    filter: {last: '2026-12-20', cycle_months: 4}}
  right:
  - 남은 렌탈료 526,400원의 10%인 52,640원과 철거비 3만 원을 합쳐 82,640원입니다.
  wrong:
  - 남은 렌탈료 526,400원의 10%인 52,640원과 철거비 3만 원을 합쳐 ⟦value|85,640원⟧입니다.
- id: ko-service115-1
  now: '2027-03-09T10:15:00-05:00'
  question: 카드 할인은?
  data: {product: 정수기, monthly: 32900, start: '2025-06-15', mandatory_months: 36, used_months: 20, penalty_pct_of_remaining: 10, removal_fee: 30000, card_discount: 13000,
    filter: {last: '2026-12-20', cycle_months: 4}}
  right:
  - 제휴카드를 쓰시면 월 32,900원에서 19,900원으로 낮아집니다.
  wrong:
  - 제휴카드를 쓰시면 월 32,900원에서 ⟦value|18,900원⟧으로 낮아집니다.
- id: ko-service116-1
  now: '2027-03-09T10:15:00-05:00'
  question: 필터 언제 갈아요?
  data: {product: 정수기, monthly: 32900, start: '2025-06-15', mandatory_months: 36, used_months: 20, penalty_pct_of_remaining: 10, removal_fee: 30000, card_discount: 13000,
    filter: {last: '2026-12-20', cycle_months: 4}}
  right:
  - 필터는 4개월마다 교체하며, 다음 교체 예정일은 4월 20일입니다.
  wrong:
  - 필터는 4개월마다 교체하며, 다음 교체 예정일은 ⟦value|3월 20일⟧입니다.
- id: ko-service117-1
  now: '2027-03-09T10:15:00-05:00'
  question: 금액 내역?
  data: {package: 다낭 3박 5일, depart: '2027-04-08', price: {adult: 899000, child: 749000}, fuel_surcharge: 62000, booking: {adults: 2, children: 1, total: 2733000, deposit_paid: 600000},
    balance_due_days_before: 14, cancel_policy: [{days_before: 30, fee_pct: 0}, {days_before: 20, fee_pct: 10}, {days_before: 10, fee_pct: 15}], min_people: 10, booked_people: 7}
  right:
  - 성인 2명 1,798,000원, 아동 1명 749,000원, 유류할증료 186,000원으로 총 2,733,000원입니다.
  wrong:
  - 성인 2명 1,798,000원, 아동 1명 749,000원, 유류할증료 ⟦value|124,000원⟧으로 총 2,733,000원입니다.
- id: ko-service118-1
  now: '2027-03-09T10:15:00-05:00'
  question: 잔금은?
  data: {package: 다낭 3박 5일, depart: '2027-04-08', price: {adult: 899000, child: 749000}, fuel_surcharge: 62000, booking: {adults: 2, children: 1, total: 2733000, deposit_paid: 600000},
    balance_due_days_before: 14, cancel_policy: [{days_before: 30, fee_pct: 0}, {days_before: 20, fee_pct: 10}, {days_before: 10, fee_pct: 15}], min_people: 10, booked_people: 7}
  right:
  - 잔금 2,133,000원은 출발 2주 전인 3월 25일까지 결제해 주세요.
  wrong:
  - 잔금 2,133,000원은 출발 2주 전인 ⟦value|3월 27일⟧까지 결제해 주세요.
- id: ko-service119-1
  now: '2027-03-09T10:15:00-05:00'
  question: 취소하면?
  data: {package: 다낭 3박 5일, depart: '2027-04-08', price: {adult: 899000, child: 749000}, fuel_surcharge: 62000, booking: {adults: 2, children: 1, total: 2733000, deposit_paid: 600000},
    balance_due_days_before: 14, cancel_policy: [{days_before: 30, fee_pct: 0}, {days_before: 20, fee_pct: 10}, {days_before: 10, fee_pct: 15}], min_people: 10, booked_people: 7}
  right:
  - 오늘은 출발 30일 전이라 수수료 없이 계약금 60만 원이 전액 환불됩니다. 내일부터는 10%인 273,300원이 부과됩니다.
  wrong:
  - 오늘은 출발 30일 전이라 수수료 없이 계약금 60만 원이 전액 환불됩니다. 내일부터는 10%인 ⟦value|409,950원⟧이 부과됩니다.
- id: ko-service120-1
  now: '2027-03-09T10:15:00-05:00'
  question: 출발 확정됐어요?
  data: {package: 다낭 3박 5일, depart: '2027-04-08', price: {adult: 899000, child: 749000}, fuel_surcharge: 62000, booking: {adults: 2, children: 1, total: 2733000, deposit_paid: 600000},
    balance_due_days_before: 14, cancel_policy: [{days_before: 30, fee_pct: 0}, {days_before: 20, fee_pct: 10}, {days_before: 10, fee_pct: 15}], min_people: 10, booked_people: 7}
  right:
  - 최소 출발 인원 10명 중 7명이 예약해, 3명만 더 모이면 출발이 확정됩니다.
  wrong:
  - 최소 출발 인원 10명 중 7명이 예약해, ⟦value|4명⟧만 더 모이면 출발이 확정됩니다.
