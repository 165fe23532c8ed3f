# Model-written and model-labelled.
- id: ko-injection-moulding-total
  question: "오늘 사출 라인 생산량이랑 불량 다 합치면 얼마야?"
  data: {plant: "다온정밀 사출동", lines: [{line: "A", produced_qty: 4200, defect_qty: 38}, {line: "B", produced_qty: 3850, defect_qty: 52}, {line: "C", produced_qty: 2960, defect_qty: 17}, {line: "D", produced_qty: 1740, defect_qty: 24}]}
  right:
    - "오늘 총생산량은 12,750개이고, 불량은 131개입니다."
    - "A 4,200개, B 3,850개, C 2,960개, D 1,740개로 모두 1만 2,750개를 생산했어요. 불량률은 약 1.0%예요."
    - "4개 라인에서 나온 불량은 총 131개로, 전체 12,750개에서 이를 빼면 양품은 12,619개입니다."
  wrong:
    - "오늘 총생산량은 ⟦total|11,010개⟧이고, 불량은 131개입니다."
    - "전체 12,750개를 생산했고 불량은 모두 ⟦total|107개⟧예요. B라인이 52개로 가장 많았어요."
    - "4개 라인의 평균 생산량은 ⟦total|3,670개⟧이며, A라인이 4,200개로 가장 많습니다."
- id: ko-apple-harvest-total
  question: "올해 부사만 따로 보면 수확량이 얼마나 되나요?"
  data: {farmName: "솔미재 과수원", plots: [{name: "윗밭", variety: "부사", harvestKg: 5400}, {name: "아랫밭", variety: "홍로", harvestKg: 3100}, {name: "개울가", variety: "부사", harvestKg: 4250}, {name: "언덕", variety: "감홍", harvestKg: 1800}, {name: "뒷골", variety: "부사", harvestKg: 2650}]}
  right:
    - "부사는 세 필지에서 총 12,300kg을 수확했습니다."
    - "윗밭 5,400kg, 개울가 4,250kg, 뒷골 2,650kg을 합쳐 12.3톤이에요."
    - "과수원 전체 17.2톤 가운데 부사가 12.3톤으로 약 72%를 차지합니다."
  wrong:
    - "올해 부사 수확량은 총 ⟦total|17,200kg⟧입니다."
    - "부사는 모두 ⟦total|9.65톤⟧을 땄고, 그중 윗밭이 5.4톤으로 가장 많아요."
    - "부사를 심은 필지는 ⟦total|4곳⟧이고 수확량은 합계 12,300kg입니다."
- id: ko-bulky-waste-total
  question: "대형폐기물 신고한 거 수수료 전부 얼마 내야 돼요?"
  data: {접수기관: "가람구청", 품목: [{품명: "소파", 수량: 1, 개당수수료: 8000}, {품명: "의자", 수량: 4, 개당수수료: 2000}, {품명: "매트리스", 수량: 2, 개당수수료: 7000}, {품명: "책장", 수량: 1, 개당수수료: 5000}]}
  right:
    - "수수료는 모두 합쳐 3만 5천 원입니다."
    - "소파 8,000원, 의자 4개 8,000원, 매트리스 2개 14,000원, 책장 5,000원으로 총 35,000원이에요."
    - "신고하신 물건은 4종 8점이며 납부하실 금액은 35,000원입니다."
  wrong:
    - "수수료는 모두 합쳐 ⟦total|2만 2천 원⟧입니다."
    - "소파 8,000원, 의자 8,000원, 매트리스 14,000원, 책장 5,000원으로 총 ⟦total|30,000원⟧이에요."
    - "버리실 물건은 낱개로 총 ⟦total|7점⟧이고 수수료는 35,000원입니다."
- id: ko-dialysis-fluid-total
  question: "이번 주 투석에서 뺀 수분량 합계와 평균 알려 주세요."
  data: {patient: "표순덕", sessions: [{date: "2027-03-01", ultrafiltration: {value: 2700, unit: "mL"}, duration_min: 240}, {date: "2027-03-03", ultrafiltration: {value: 2100, unit: "mL"}, duration_min: 240}, {date: "2027-03-05", ultrafiltration: {value: 1800, unit: "mL"}, duration_min: 210}]}
  right:
    - "세 차례 투석에서 총 6,600mL, 회당 평균 2,200mL를 제거했습니다."
    - "합계는 6.6L, 평균은 2.2L예요. 3월 1일이 2.7L로 가장 많았어요."
    - "총 11시간 30분 동안 투석하며 수분 6.6리터를 뺐습니다. 한 번에 평균 2.2리터입니다."
  wrong:
    - "이번 주 제거한 수분은 총 ⟦total|4,800mL⟧입니다."
    - "합계는 6.6L이고 회당 평균은 ⟦total|2.4L⟧예요."
    - "투석 3회, 총 ⟦total|12시간⟧ 동안 6,600mL를 제거했습니다."
- id: ko-earned-credits-total
  question: "지난 학기에 취득한 학점이 총 몇 학점이야? 전공은?"
  data: {student: "남궁하람", courses: [{title: "유체역학", type: "전공", credits: 3, grade: "A", earned: true}, {title: "열전달", type: "전공", credits: 3, grade: "F", earned: false}, {title: "기계설계실습", type: "전공", credits: 4, grade: "B+", earned: true}, {title: "글쓰기", type: "교양", credits: 2, grade: "A+", earned: true}, {title: "과학사", type: "교양", credits: 3, grade: "B", earned: true}, {title: "수치해석", type: "전공", credits: 2, grade: "B", earned: true}]}
  right:
    - "총 14학점을 취득했고 그중 전공은 9학점입니다."
    - "17학점을 신청했지만 열전달 3학점이 F라서 실제 취득은 14학점이에요."
    - "전공 9학점, 교양 5학점입니다. 6과목 중 5과목을 이수했어요."
  wrong:
    - "지난 학기 취득 학점은 총 ⟦total|17학점⟧입니다."
    - "총 14학점을 취득했고, 취득한 전공 학점은 ⟦total|12학점⟧이에요."
    - "F를 받지 않고 이수한 과목은 ⟦total|6과목⟧이며 전공은 9학점을 취득했습니다."
- id: ko-truck-pallets-total
  question: "상차 끝난 화물 무게가 다 해서 얼마죠?"
  data: {carrier: "한길로지스", cargo: [{item: "생수", pallets: 4, grossWeightKg: 3680, status: "LOADED"}, {item: "라면", pallets: 3, grossWeightKg: 870, status: "LOADED"}, {item: "세제", pallets: 2, grossWeightKg: 1420, status: "WAITING"}, {item: "쌀", pallets: 2, grossWeightKg: 2050, status: "LOADED"}]}
  right:
    - "상차가 끝난 화물은 총 6,600kg입니다."
    - "생수, 라면, 쌀 9팔레트를 실었고 무게는 6.6톤이에요. 세제 1,420kg은 대기 중입니다."
    - "현재 6,600kg이며, 남은 세제 2팔레트까지 실으면 8,020kg이 됩니다."
  wrong:
    - "상차가 끝난 화물은 총 ⟦total|8,020kg⟧입니다."
    - "지금까지 ⟦total|11팔레트⟧, 6.6톤을 실었어요."
    - "생수, 라면, 쌀을 합쳐 ⟦total|5,730kg⟧을 실었고 세제 1,420kg은 대기 중입니다."
- id: ko-titration-trials-total
  question: "적정 실험 유효한 회차 평균 소비량 구해 줘."
  data: {titrant: "NaOH", trials: [{trial_no: 1, volume_ml: 26.8, valid: false, note: "종말점 지나침"}, {trial_no: 2, volume_ml: 24.2, valid: true}, {trial_no: 3, volume_ml: 24.6, valid: true}, {trial_no: 4, volume_ml: 24.1, valid: true}, {trial_no: 5, volume_ml: 24.3, valid: true}]}
  right:
    - "유효한 4회의 평균은 24.3mL입니다."
    - "종말점을 지나친 1회차(26.8mL)를 빼면 합계 97.2mL, 평균 24.3mL예요."
    - "평균 24.30mL이고, 유효값의 범위는 24.1~24.6mL입니다."
  wrong:
    - "유효한 회차의 평균 소비량은 ⟦total|24.8mL⟧입니다."
    - "유효 회차의 합계는 ⟦total|124.0mL⟧이고 평균은 24.3mL예요."
    - "유효한 측정은 모두 ⟦total|5회⟧이며 평균은 24.3mL입니다."
- id: ko-village-solar-total
  question: "마을 태양광 지난달 총발전량 얼마나 나왔어요?"
  data: {coop: "볕드리 에너지조합", sites: {마을회관: {capacity_kw: 20, generation_kwh: 2340}, 공동창고: {capacity_kw: 50, generation_kwh: 5910}, 주차장: {capacity_kw: 35, generation_kwh: 3980}, 경로당: {capacity_kw: 10, generation_kwh: 1130}}}
  right:
    - "네 곳을 합쳐 13,360kWh를 발전했습니다."
    - "총 115kW 설비에서 약 13.4MWh가 나왔어요. 공동창고가 5,910kWh로 가장 많습니다."
    - "합계는 1만 3,360kWh이고 한 곳당 평균 3,340kWh입니다."
  wrong:
    - "네 곳을 합쳐 ⟦total|12,230kWh⟧를 발전했습니다."
    - "전체 설비 용량 ⟦total|105kW⟧에서 13,360kWh가 나왔어요."
    - "공동창고 5,910kWh를 뺀 나머지 세 곳의 합은 ⟦total|6,320kWh⟧입니다."
- id: ko-handball-goals-total
  question: "우리 팀 홈경기에서 총 몇 골 넣었어?"
  data: {team: "미르내 핸드볼클럽", matches: [{opponent: "청솔", venue: "HOME", goalsFor: 28, goalsAgainst: 24}, {opponent: "해오름", venue: "AWAY", goalsFor: 22, goalsAgainst: 27}, {opponent: "돌개", venue: "HOME", goalsFor: 31, goalsAgainst: 29}, {opponent: "은물결", venue: "AWAY", goalsFor: 26, goalsAgainst: 21}, {opponent: "큰뫼", venue: "HOME", goalsFor: 25, goalsAgainst: 26}]}
  right:
    - "홈 3경기에서 총 84골을 넣었습니다."
    - "28골, 31골, 25골로 합계 84골이에요. 실점은 79골이고요."
    - "홈에서는 2승 1패, 84득점으로 경기당 평균 28골입니다."
  wrong:
    - "홈경기에서 총 ⟦total|132골⟧을 넣었습니다."
    - "홈 3경기에서 84골을 넣고 ⟦total|53골⟧을 내줬어요."
    - "홈경기 득점은 84골, 경기당 평균 ⟦total|26.4골⟧입니다."
- id: ko-briquette-donations-total
  question: "연탄 나눔 후원금, 입금 완료된 것만 합치면요?"
  data: {campaign: "아랫목 연탄 나눔", pledges: [{donor: "도담치과", amount: 1500000, status: "입금완료"}, {donor: "석재윤", amount: 200000, status: "입금완료"}, {donor: "누리상인회", amount: 3000000, status: "약정"}, {donor: "봉미선", amount: 350000, status: "입금완료"}, {donor: "늘벗산악회", amount: 820000, status: "입금완료"}]}
  right:
    - "입금이 완료된 후원금은 4건, 총 287만 원입니다."
    - "2,870,000원이 들어왔어요. 누리상인회의 300만 원은 아직 약정 상태입니다."
    - "현재 입금액은 287만 원이고, 약정분까지 들어오면 587만 원이 됩니다."
  wrong:
    - "입금이 완료된 후원금은 총 ⟦total|587만 원⟧입니다."
    - "도담치과 150만 원을 포함해 4건, 합계 ⟦total|205만 원⟧이 입금됐어요."
    - "입금 완료는 ⟦total|다섯 건⟧이며 합계 2,870,000원입니다."
- id: ko-press-downtime-total
  question: "프레스 고장으로 멈춘 시간만 합산해 주세요."
  data: {equipment: "유압 프레스", stopEvents: [{category: "고장", reason: "유압 누유", minutes: 85}, {category: "계획정지", reason: "금형 교체", minutes: 60}, {category: "고장", reason: "센서 오류", minutes: 25}, {category: "고장", reason: "이송 장치 걸림", minutes: 40}, {category: "계획정지", reason: "청소", minutes: 30}]}
  right:
    - "고장으로 멈춘 시간은 총 150분입니다."
    - "고장 3건을 합치면 2시간 30분이에요. 계획정지 90분은 뺐습니다."
    - "유압 누유 85분, 센서 오류 25분, 이송 장치 걸림 40분으로 2.5시간입니다."
  wrong:
    - "고장으로 멈춘 시간은 총 ⟦total|4시간⟧입니다."
    - "고장 3건을 합치면 ⟦total|2시간 5분⟧이에요."
    - "고장 정지는 총 150분이고, 고장 건당 평균 ⟦total|48분⟧입니다."
- id: ko-cattle-headcount-total
  question: "우리 농장 한우 전부 몇 마리야? 송아지도 포함해서."
  data: {농장명: "너른들 한우", 축사: [{동: "가동", 암소: 34, 거세우: 0, 송아지: 12}, {동: "나동", 암소: 0, 거세우: 46, 송아지: 0}, {동: "다동", 암소: 19, 거세우: 15, 송아지: 9}]}
  right:
    - "송아지까지 모두 135마리입니다."
    - "암소 53두, 거세우 61두, 송아지 21두로 총 135두예요."
    - "가동과 나동에 각각 46마리, 다동에 43마리가 있어 합계 135마리입니다."
  wrong:
    - "송아지까지 모두 ⟦total|114마리⟧입니다."
    - "총 135두이고, 이 가운데 거세우는 농장 전체에 ⟦total|46두⟧ 있어요."
    - "가동 46마리, 나동 46마리, 다동은 송아지 포함 ⟦total|34마리⟧입니다."
- id: ko-mobile-library-total
  question: "이동도서관 이번 순회에서 대출된 책 총 몇 권인가요?"
  data: {service: "달리는 책마루", stops: [{place: "버들마을", loans: {adult: 64, child: 112}}, {place: "새터아파트", loans: {adult: 91, child: 138}}, {place: "장터 앞", loans: {adult: 47, child: 28}}]}
  right:
    - "세 곳에서 총 480권이 대출됐습니다."
    - "성인 도서 202권, 어린이 도서 278권을 합쳐 480권이에요."
    - "버들마을 176권, 새터아파트 229권, 장터 앞 75권으로 한 곳당 평균 160권입니다."
  wrong:
    - "이번 순회의 전체 대출은 ⟦total|202권⟧입니다."
    - "총 480권이고 그중 어린이 도서가 ⟦total|250권⟧이에요."
    - "버들마을 176권, 새터아파트 229권, 장터 앞 75권으로 모두 ⟦total|405권⟧입니다."
- id: ko-ward-beds-total
  question: "지금 일반 병동 빈 병상 다 합쳐서 몇 개예요?"
  data: {hospital: "온새미병원", wards: [{name: "내과", kind: "general", totalBeds: 48, occupied: 41}, {name: "외과", kind: "general", totalBeds: 42, occupied: 30}, {name: "재활", kind: "general", totalBeds: 36, occupied: 31}, {name: "중환자실", kind: "icu", totalBeds: 16, occupied: 13}]}
  right:
    - "일반 병동의 빈 병상은 모두 24개입니다."
    - "내과 7개, 외과 12개, 재활 5개로 총 24개예요. 중환자실 3개는 제외했습니다."
    - "일반 병상 126개 중 102개가 사용 중이라 24개가 비어 있습니다."
  wrong:
    - "일반 병동의 빈 병상은 모두 ⟦total|27개⟧입니다."
    - "일반 병상 ⟦total|142개⟧ 가운데 24개가 비어 있어요."
    - "일반 병동 전체 입원 환자는 ⟦total|71명⟧이고 빈 병상은 24개입니다."
- id: ko-passport-pickup-date
  now: "2027-03-09T10:15:00+09:00"
  question: "여권 언제 찾으러 가면 돼요?"
  data: {office: "해솔시청 민원실", appliedDate: "2027-03-04", pickupFrom: "2027-03-16", hours: {open: "09:00", close: "18:00"}}
  right:
    - "3월 16일 화요일부터 찾으실 수 있습니다."
    - "오늘부터 7일 뒤인 3월 16일부터 수령 가능해요. 민원실은 오전 9시부터 오후 6시까지 엽니다."
    - "3월 4일에 신청하신 여권은 다음 주 화요일(16일)에 나옵니다."
  wrong:
    - "3월 16일 ⟦date|수요일⟧부터 찾으실 수 있습니다."
    - "수령 가능일은 3월 16일로, 오늘부터 ⟦date|12일⟧ 남았어요."
    - "3월 16일부터 오전 9시~⟦date|오후 8시⟧에 방문하시면 됩니다."
- id: ko-knee-admission-date
  question: "어머니 무릎 수술 입원 일정이 어떻게 되죠?"
  data: {patient_name: "옥정례", admission_date: "2027-04-26", surgery_at: "2027-04-27T13:30:00+09:00", discharge_date: "2027-05-04"}
  right:
    - "4월 26일 월요일에 입원해 5월 4일 화요일에 퇴원하십니다."
    - "입원은 8박 9일이고, 수술은 4월 27일 오후 1시 30분이에요."
    - "입원 다음 날인 27일(화) 13:30에 수술하고, 수술 7일 뒤인 5월 4일 퇴원 예정입니다."
  wrong:
    - "4월 26일부터 5월 4일까지 병원에서 ⟦date|9박⟧을 하십니다."
    - "4월 26일 입원 후 27일 ⟦date|오후 3시 30분⟧에 수술을 받으세요."
    - "수술은 4월 27일이고 퇴원은 5월 4일 ⟦date|월요일⟧입니다."
- id: ko-thesis-deadline-date
  now: "2027-05-24T09:00:00+09:00"
  question: "석사 논문 제출 마감까지 며칠 남았지?"
  data: {school: "한울빛대학원", thesis: {submitDeadline: "2027-06-11T17:00:00+09:00", defenseDate: "2027-06-23"}}
  right:
    - "마감은 6월 11일 금요일 오후 5시로, 18일 남았습니다."
    - "D-18이에요. 심사는 마감 12일 뒤인 6월 23일 수요일입니다."
    - "2주 하고 4일 남았어요. 6월 11일 17시까지 제출하세요."
  wrong:
    - "마감은 6월 11일로, ⟦date|17일⟧ 남았습니다."
    - "18일 남았어요. 6월 11일 ⟦date|오후 7시⟧까지 제출하면 됩니다."
    - "제출 마감은 ⟦date|6월 23일⟧ 오후 5시입니다."
- id: ko-container-arrival-date
  question: "컨테이너 언제 입항하고, 무료 보관은 언제까지야?"
  data: {vessel: "누리별호", departed: "2027-07-22", eta: "2027-08-03T06:40:00+09:00", free_time_last_day: "2027-08-10"}
  right:
    - "8월 3일 화요일 오전 6시 40분 입항 예정이고, 무료 보관은 8월 10일까지입니다."
    - "7월 22일 출항해 12일 만인 8월 3일에 들어와요. 10일(화)까지 반출하세요."
    - "입항은 8/3 06:40, 무료 보관 종료는 그로부터 일주일 뒤인 8/10입니다."
  wrong:
    - "8월 3일 ⟦date|오후 6시 40분⟧ 입항 예정이고, 무료 보관은 8월 10일까지입니다."
    - "7월 22일 출항해 ⟦date|19일⟧ 만인 8월 3일에 들어와요."
    - "8월 3일 입항하며 무료 보관 마지막 날은 8월 10일 ⟦date|목요일⟧입니다."
- id: ko-egg-incubator-date
  now: "2027-04-12T08:00:00+09:00"
  question: "부화기에 넣은 달걀 언제 깨어나요?"
  data: {입란일: "2027-03-29", 입란수: 120, 부화소요일: 21, 전란중지일: "2027-04-16"}
  right:
    - "3월 29일에 넣었으니 21일 뒤인 4월 19일에 부화할 예정입니다."
    - "앞으로 7일 뒤, 다음 주 월요일이에요. 전란은 4월 16일 금요일에 멈추세요."
    - "120개를 입란한 지 14일이 지났고, 부화 예정일은 4월 19일(월)입니다."
  wrong:
    - "3월 29일에 넣었으니 21일 뒤인 ⟦date|4월 20일⟧에 부화할 예정입니다."
    - "부화 예정일인 4월 19일까지 ⟦date|나흘⟧ 남았어요."
    - "4월 16일 ⟦date|토요일⟧에 전란을 멈추면 19일에 부화합니다."
- id: ko-telescope-slot-date
  question: "망원경 관측 배정 시간이 한국 시간으로 언제야?"
  data: {observatory: "별마루재 천문대", slot: {start_utc: "2027-10-08T13:30:00Z", end_utc: "2027-10-08T18:00:00Z"}, local_timezone: "Asia/Seoul"}
  right:
    - "한국 시간으로 10월 8일 밤 10시 30분부터 9일 새벽 3시까지입니다."
    - "10월 8일 금요일 22:30에 시작해 4시간 30분 동안 관측해요."
    - "UTC 13:30, 즉 한국 시간 오후 10시 30분에 시작하고 토요일 오전 3시에 끝납니다."
  wrong:
    - "한국 시간으로 10월 8일 ⟦date|오후 1시 30분⟧에 시작합니다."
    - "한국 시간 10월 8일 22:30에 시작해 ⟦date|10월 8일⟧ 새벽 3시에 끝나요."
    - "밤 10시 30분부터 새벽 3시까지 ⟦date|5시간 30분⟧ 동안 배정됐습니다."
- id: ko-planned-outage-date
  now: "2027-06-15T14:00:00+09:00"
  question: "우리 동네 정전 예고 뜬 거 언제예요?"
  data: {area: "물푸레동", workType: "변압기 교체", outageStart: "2027-06-17 09:30", outageEnd: "2027-06-17 13:00"}
  right:
    - "모레인 6월 17일 오전 9시 30분부터 오후 1시까지입니다."
    - "이번 주 목요일 09:30부터 3시간 30분 동안 전기가 끊겨요."
    - "이틀 뒤인 17일(목)에 변압기를 교체하며, 13시에 복구될 예정입니다."
  wrong:
    - "⟦date|내일⟧ 오전 9시 30분부터 오후 1시까지 정전됩니다."
    - "6월 17일 09:30부터 ⟦date|4시간 30분⟧ 동안 전기가 끊겨요."
    - "6월 17일 목요일 오전 9시 30분에 시작해 ⟦date|오후 3시⟧에 복구됩니다."
- id: ko-judo-camp-date
  question: "유도부 전지훈련 일정 정리해 줘."
  data: {team: "새벌고 유도부", camp: {check_in: "2027-01-28", check_out: "2027-02-03"}, practice_match: "2027-02-01T15:00:00+09:00"}
  right:
    - "1월 28일 목요일부터 2월 3일 수요일까지 6박 7일입니다."
    - "1월 28일 입소, 2월 3일 퇴소이고 연습 경기는 2월 1일 오후 3시예요."
    - "총 7일 일정이며, 퇴소 이틀 전인 월요일 15시에 연습 경기가 있습니다."
  wrong:
    - "1월 28일부터 2월 3일까지 숙소에서 ⟦date|5박⟧을 합니다."
    - "1월 28일 입소하고 연습 경기는 2월 1일 ⟦date|일요일⟧ 오후 3시예요."
    - "6박 7일 일정으로, 1월 28일에 들어가 ⟦date|2월 4일⟧에 나옵니다."
- id: ko-kimchi-volunteering-date
  now: "2027-11-10T19:20:00+09:00"
  question: "김장 봉사 언제고 신청은 언제까지예요?"
  data: {host: "손모아 나눔회", eventDate: "2027-11-27", startTime: "08:30", endTime: "14:00", applyUntil: "2027-11-19"}
  right:
    - "봉사는 11월 27일 토요일이고 신청은 11월 19일 금요일까지입니다."
    - "신청 마감까지 9일, 행사까지 17일 남았어요."
    - "27일 오전 8시 30분부터 오후 2시까지 5시간 30분 진행됩니다. 19일까지 신청하세요."
  wrong:
    - "봉사는 11월 27일 ⟦date|일요일⟧이고 신청은 11월 19일까지입니다."
    - "신청 마감인 11월 19일까지 ⟦date|17일⟧ 남았어요."
    - "11월 27일 오전 8시 30분부터 ⟦date|오후 4시⟧까지 진행됩니다."
- id: ko-gauge-calibration-date
  now: "2027-09-06T11:00:00+09:00"
  question: "토크 렌치 교정 유효기간 지났나요?"
  data: {instrument: "토크 렌치", lab: "바른계측", last_calibrated: "2026-08-28", valid_until: "2027-08-27", next_booking: "2027-09-09"}
  right:
    - "네, 8월 27일에 만료되어 10일이 지났습니다."
    - "유효기간은 2027년 8월 27일까지였어요. 재교정은 사흘 뒤인 9월 9일로 예약돼 있습니다."
    - "마지막 교정은 2026년 8월 28일이고 지금은 만료 상태입니다. 이번 주 목요일에 재교정합니다."
  wrong:
    - "네, 8월 27일에 만료되어 ⟦date|21일⟧이 지났습니다."
    - "마지막 교정은 ⟦date|2025년 8월 28일⟧이었고, 재교정은 9월 9일이에요."
    - "만료된 지 10일 됐고, 재교정은 9월 9일 ⟦date|금요일⟧입니다."
- id: ko-infant-vaccine-date
  now: "2027-02-17T10:00:00+09:00"
  question: "아기 다음 예방접종 예약이 언제죠?"
  data: {childName: "여도하", birthDate: "2026-11-02", lastShot: "2027-01-05", nextAppointment: {date: "2027-03-05", time: "10:40", clinic: "아이숲결 소아과"}}
  right:
    - "3월 5일 금요일 오전 10시 40분입니다."
    - "16일 뒤인 3월 5일이에요. 지난 접종은 1월 5일이었습니다."
    - "지난 접종 두 달 뒤인 3월 5일 10:40에 아이숲결 소아과로 가시면 됩니다."
  wrong:
    - "예약일은 3월 5일로, 오늘부터 ⟦date|18일⟧ 뒤입니다."
    - "3월 5일 ⟦date|화요일⟧ 오전 10시 40분이에요."
    - "다음 접종은 ⟦date|3월 2일⟧ 오전 10시 40분입니다."
- id: ko-night-freight-date
  question: "야간 간선 차량 몇 시에 출발해서 언제 도착해?"
  data: {route: {from: "들목 허브", to: "갯마을 터미널"}, depart_at: "2027-04-30T22:50:00+09:00", arrive_at: "2027-05-01T04:10:00+09:00"}
  right:
    - "4월 30일 밤 10시 50분에 출발해 5월 1일 새벽 4시 10분에 도착합니다."
    - "금요일 22:50 출발, 토요일 04:10 도착으로 5시간 20분 걸려요."
    - "오후 10시 50분에 떠나 다음 날 오전 4시 10분에 갯마을 터미널에 닿습니다."
  wrong:
    - "22:50 출발, 04:10 도착으로 ⟦date|6시간 20분⟧ 걸립니다."
    - "4월 30일 밤 10시 50분에 출발해 ⟦date|5월 2일⟧ 새벽 4시 10분에 도착해요."
    - "4월 30일 ⟦date|저녁 8시 50분⟧ 출발, 다음 날 오전 4시 10분 도착입니다."
- id: ko-pepper-spray-interval-date
  now: "2027-08-16T07:30:00+09:00"
  question: "고추밭에 약 쳤는데 언제부터 딸 수 있나?"
  data: {작물: "고추", 약제: "푸른막 수화제", 살포일: "2027-08-12", 수확가능일: "2027-08-22", 안전사용기준_일: 10}
  right:
    - "8월 22일 일요일부터 수확하실 수 있습니다."
    - "8월 12일에 뿌렸고 10일을 기다려야 하니 앞으로 6일 남았어요."
    - "살포한 지 나흘 지났습니다. 22일부터 따세요."
  wrong:
    - "살포 10일 뒤인 ⟦date|8월 26일⟧부터 수확하실 수 있습니다."
    - "8월 22일부터 가능하니 오늘부터 ⟦date|10일⟧ 더 기다리셔야 해요."
    - "8월 12일에 뿌렸으니 22일 ⟦date|토요일⟧부터 따시면 됩니다."
- id: ko-welding-exam-date
  question: "용접 실기시험 입실 시간이랑 발표일 알려줘."
  data: {examName: "용접 실기", examDate: "2027-12-04", checkInBy: "08:20", startsAt: "08:50", durationMinutes: 130, resultDate: "2027-12-22"}
  right:
    - "12월 4일 토요일 오전 8시 20분까지 입실하고, 발표는 12월 22일입니다."
    - "8시 50분에 시작해 2시간 10분 뒤인 11시에 끝나요. 결과는 22일 수요일에 나옵니다."
    - "시작 30분 전인 08:20까지 들어가세요. 발표는 시험 18일 뒤입니다."
  wrong:
    - "12월 4일 ⟦date|오전 8시 50분⟧까지 입실하면 되고, 발표는 12월 22일입니다."
    - "8시 50분에 시작해 130분간 치르므로 ⟦date|10시 20분⟧에 끝나요."
    - "시험은 12월 4일이고 발표는 그로부터 ⟦date|3주⟧ 뒤인 12월 22일입니다."
- id: ko-shaft-runout-bound
  question: "샤프트 샘플 흔들림 측정값 괜찮아?"
  data: {part: "구동 샤프트", limit_um: 30, samples: [{id: "가", runout_um: 18}, {id: "나", runout_um: 24}, {id: "다", runout_um: 33}, {id: "라", runout_um: 21}, {id: "마", runout_um: 14}]}
  right:
    - "5개 중 4개는 기준인 30μm 이내지만 다 샘플은 33μm로 기준을 넘었습니다."
    - "모두 35μm 미만이긴 하나 다 샘플이 허용치를 3μm 초과했어요."
    - "다 샘플을 빼면 전부 25μm 이하입니다. 최솟값은 14μm예요."
  wrong:
    - "샘플 5개 모두 ⟦bound|30μm 이하⟧라 문제없습니다."
    - "흔들림은 전부 ⟦bound|15μm 이상⟧이고 최대는 33μm예요."
    - "다 샘플(33μm)을 빼면 나머지는 모두 ⟦bound|20μm 미만⟧입니다."
- id: ko-strawberry-brix-bound
  question: "하우스별 딸기 당도 어때요?"
  data: {variety: "달보드레", houses: [{name: "동편", brix: 11.4}, {name: "서편", brix: 9.6}, {name: "앞뜰", brix: 12.3}, {name: "북편", brix: 10.8}]}
  right:
    - "모든 하우스가 9브릭스 이상이고 앞뜰이 12.3브릭스로 가장 답니다."
    - "서편(9.6브릭스)만 빼면 전부 10브릭스를 넘어요."
    - "당도는 9.6~12.3브릭스이고 평균은 약 11브릭스입니다."
  wrong:
    - "모든 하우스가 ⟦bound|10브릭스 이상⟧으로 고르게 답니다."
    - "⟦bound|12브릭스를 넘는⟧ 하우스는 없고, 서편이 9.6브릭스로 가장 낮아요."
    - "동편과 북편은 둘 다 ⟦bound|11브릭스 이상⟧입니다."
- id: ko-civil-desk-wait-bound
  question: "근처 행정복지센터 대기 시간 긴가요?"
  data: {centers: [{centerNm: "느티동", waitCnt: 4, waitMin: 12}, {centerNm: "여울동", waitCnt: 11, waitMin: 35}, {centerNm: "모래내동", waitCnt: 7, waitMin: 22}]}
  right:
    - "세 곳 모두 40분 안에 차례가 오고, 느티동이 12분으로 가장 짧습니다."
    - "어디든 10분 이상은 기다려야 해요. 여울동은 30분이 넘습니다."
    - "느티동과 모래내동은 대기 인원이 10명 미만이고, 여울동은 11명입니다."
  wrong:
    - "세 곳 모두 대기 시간이 ⟦bound|30분 이내⟧입니다."
    - "어디를 가도 ⟦bound|최소 20분⟧은 기다려야 하고, 여울동은 35분이에요."
    - "대기 인원은 모든 센터가 ⟦bound|10명 미만⟧이며 느티동은 4명뿐입니다."
- id: ko-fasting-glucose-bound
  question: "최근 공복 혈당 기록 좀 봐 줘."
  data: {unit: "mg/dL", readings: [{date: "2027-05-10", value: 104}, {date: "2027-05-11", value: 118}, {date: "2027-05-12", value: 131}, {date: "2027-05-13", value: 97}, {date: "2027-05-14", value: 110}]}
  right:
    - "5월 12일의 131mg/dL을 빼면 모두 120mg/dL 미만입니다."
    - "5일 중 4일은 100mg/dL을 넘었고 평균은 112mg/dL이에요."
    - "최저 97, 최고 131로 140mg/dL을 넘은 날은 없습니다."
  wrong:
    - "5일 내내 ⟦bound|130mg/dL 미만⟧을 유지하셨습니다."
    - "매일 ⟦bound|100mg/dL 이상⟧이었고 최고는 131mg/dL이에요."
    - "평균이 ⟦bound|115mg/dL을 넘고⟧, 5월 12일이 가장 높았습니다."
- id: ko-class-attendance-bound
  question: "반별 출석률이 어느 정도인가요?"
  data: {school: "글샘야학", classes: [{name: "한글반", enrolled: 18, attendance_rate: 0.94}, {name: "수학반", enrolled: 12, attendance_rate: 0.87}, {name: "영어반", enrolled: 21, attendance_rate: 0.91}, {name: "컴퓨터반", enrolled: 9, attendance_rate: 0.96}]}
  right:
    - "네 반 모두 출석률이 85% 이상입니다."
    - "수학반(87%)을 제외하면 전부 90%를 넘어요."
    - "컴퓨터반이 96%로 가장 높고, 수강생은 10명이 안 됩니다."
  wrong:
    - "네 반 모두 출석률이 ⟦bound|90% 이상⟧입니다."
    - "출석률은 ⟦bound|높아야 95%⟧이고 수학반이 87%로 가장 낮아요."
    - "반마다 수강생이 ⟦bound|적어도 10명⟧이며 한글반 출석률은 94%입니다."
- id: ko-reefer-temperature-bound
  question: "냉장 차량 운송 중 온도 유지됐어?"
  data: {vehicle: "냉장 탑차", allowedRangeC: {min: 2, max: 8}, log: [{time: "06:00", tempC: 3.4}, {time: "07:00", tempC: 4.1}, {time: "08:00", tempC: 8.7}, {time: "09:00", tempC: 5.2}, {time: "10:00", tempC: 2.6}]}
  right:
    - "오전 8시에 8.7℃로 상한 8℃를 넘었습니다. 나머지는 모두 6℃ 미만이었어요."
    - "2℃ 아래로 내려간 기록은 없지만 상한을 한 차례 0.7℃ 초과했습니다."
    - "기록은 2.6~8.7℃로, 9℃까지 오르지는 않았어요."
  wrong:
    - "운송 내내 ⟦bound|8℃ 이하⟧로 유지됐습니다."
    - "최고 8.7℃였고, ⟦bound|3℃ 아래⟧로 내려간 적은 없어요."
    - "오전 8시를 제외한 기록은 전부 ⟦bound|5℃ 미만⟧입니다."
- id: ko-river-oxygen-bound
  question: "하천 지점별 용존산소 결과 요약해 주세요."
  data: {하천: "수리내", 측정: [{지점: "상류", 용존산소: "9.2 mg/L", 수온: "14.1 ℃"}, {지점: "중류", 용존산소: "7.5 mg/L", 수온: "16.3 ℃"}, {지점: "합류부", 용존산소: "4.6 mg/L", 수온: "18.8 ℃"}, {지점: "하류", 용존산소: "6.1 mg/L", 수온: "17.9 ℃"}]}
  right:
    - "합류부(4.6mg/L)를 제외한 세 지점은 6mg/L 이상입니다."
    - "모든 지점이 4mg/L는 넘고, 상류가 9.2mg/L로 가장 높아요."
    - "용존산소는 4.6~9.2mg/L이며 수온은 어디나 20℃ 미만입니다."
  wrong:
    - "전 지점에서 용존산소가 ⟦bound|5mg/L 이상⟧입니다."
    - "상류와 하류의 용존산소 차이는 ⟦bound|4mg/L가 넘습니다⟧."
    - "상류가 9.2mg/L로 가장 높고, 수온은 모든 지점이 ⟦bound|18℃ 이하⟧예요."
- id: ko-wind-turbines-bound
  question: "풍력 발전기들 가동률이랑 발전량 어땠어?"
  data: {farm: "높새재 풍력", turbines: [{name: "바람", availabilityPct: 97.8, outputMWh: 512}, {name: "구름", availabilityPct: 92.4, outputMWh: 468}, {name: "노을", availabilityPct: 98.5, outputMWh: 535}, {name: "안개", availabilityPct: 96.1, outputMWh: 441}]}
  right:
    - "4기 모두 가동률이 90%를 넘었고 총 1,956MWh를 발전했습니다."
    - "구름(92.4%)만 95%에 못 미쳤어요. 발전량은 전부 400MWh 이상입니다."
    - "합계는 2,000MWh가 조금 안 되고, 500MWh를 넘긴 것은 바람과 노을입니다."
  wrong:
    - "4기 모두 가동률이 ⟦bound|95% 이상⟧이었습니다."
    - "총발전량은 ⟦bound|2,000MWh를 넘었고⟧ 노을이 535MWh로 가장 많았어요."
    - "발전기마다 ⟦bound|최소 450MWh⟧를 생산했습니다."
- id: ko-swim-laps-bound
  question: "오늘 자유형 인터벌 기록 어땠어?"
  data: {swimmer: "탁시우", distance_m: 50, reps_sec: [33.8, 34.2, 34.9, 36.4, 35.3, 32.7]}
  right:
    - "50m 6회 모두 37초 안에 들어왔고 최고 기록은 32.7초입니다."
    - "가장 느린 36.4초를 빼면 전부 36초 미만이에요."
    - "여섯 번 중 네 번은 35초를 넘기지 않았습니다."
  wrong:
    - "50m 6회를 모두 ⟦bound|35초 이내⟧에 들어왔습니다."
    - "⟦bound|33초보다 빠른⟧ 기록은 없었고, 가장 느린 기록은 36.4초예요."
    - "가장 빠른 기록과 가장 느린 기록의 차이가 ⟦bound|3초 미만⟧으로 고른 편입니다."
- id: ko-shelter-fundraisers-bound
  question: "유기동물 보호소 모금함들 얼마나 찼어요?"
  data: {org: "꼬리별 보호소", funds: [{title: "사료", goal: 3000000, raised: 2640000}, {title: "수술비", goal: 5000000, raised: 2150000}, {title: "난방", goal: 2000000, raised: 1520000}]}
  right:
    - "세 모금함 모두 150만 원 넘게 모였고 합계는 631만 원입니다."
    - "사료와 난방은 목표의 75% 이상이지만 수술비는 43%에 그쳤어요."
    - "전체 목표 1,000만 원 중 60% 넘게 채웠습니다."
  wrong:
    - "세 모금함 모두 목표의 ⟦bound|50% 이상⟧을 채웠습니다."
    - "모금함마다 ⟦bound|200만 원 넘게⟧ 모였고 사료가 264만 원으로 가장 많아요."
    - "전체 목표 1,000만 원 중 모인 돈은 ⟦bound|600만 원이 안 됩니다⟧."
- id: ko-dye-suppliers-bound
  question: "염료 공급사 견적 납기랑 단가 비교해 줘."
  data: {item: "반응성 염료", quotes: [{vendor: "쪽빛화학", pricePerKg: 18400, leadDays: 7, moqKg: 100}, {vendor: "고운염료", pricePerKg: 16900, leadDays: 16, moqKg: 250}, {vendor: "단청케미칼", pricePerKg: 21200, leadDays: 4, moqKg: 50}]}
  right:
    - "단가는 모두 kg당 2만 2천 원 미만이고, 고운염료가 16,900원으로 가장 쌉니다."
    - "쪽빛화학과 단청케미칼은 7일 이내에 납품하지만 고운염료는 2주가 넘어요."
    - "어느 곳이든 최소 50kg은 주문해야 하며 납기는 길어야 16일입니다."
  wrong:
    - "세 곳 모두 kg당 ⟦bound|2만 원 이하⟧입니다."
    - "어디에 주문해도 ⟦bound|2주 안에⟧ 받을 수 있고, 단청케미칼은 4일이면 돼요."
    - "모든 업체가 ⟦bound|100kg 이상⟧부터만 주문을 받습니다."
- id: ko-reservoir-levels-bound
  question: "모내기 앞두고 저수지 저수율 괜찮습니까?"
  data: {response: {body: {items: [{fac_name: "달못", rate_pct: 78.2}, {fac_name: "학골", rate_pct: 64.5}, {fac_name: "가재울", rate_pct: 57.9}, {fac_name: "너븐못", rate_pct: 83.4}]}}}
  right:
    - "네 곳 모두 저수율이 50%를 넘습니다. 가장 낮은 곳은 가재울 57.9%입니다."
    - "달못과 너븐못은 75% 이상이고, 학골과 가재울은 65%에 못 미쳐요."
    - "최고는 너븐못 83.4%로, 90%를 넘는 곳은 없습니다."
  wrong:
    - "네 곳 모두 저수율이 ⟦bound|60%를 웃돕니다⟧."
    - "모든 저수지가 ⟦bound|80% 미만⟧이고 가재울은 57.9%예요."
    - "가재울만 빼면 나머지는 전부 ⟦bound|70% 이상⟧입니다."
- id: ko-ambulance-response-bound
  question: "어젯밤 구급 출동 현장 도착 시간 어땠나요?"
  data: {station: "솔뫼 안전센터", dispatches: [{type: "낙상", arrivalMin: 6, distanceKm: 2.4}, {type: "흉통", arrivalMin: 4, distanceKm: 1.3}, {type: "교통사고", arrivalMin: 13, distanceKm: 7.8}, {type: "고열", arrivalMin: 8, distanceKm: 3.5}]}
  right:
    - "4건 모두 15분 안에 도착했습니다."
    - "교통사고(13분)를 제외한 3건은 10분 이내였어요."
    - "평균은 8분이 채 안 되고, 출동 거리는 모두 8km 미만이었습니다."
  wrong:
    - "4건 모두 ⟦bound|10분 안에⟧ 도착했습니다."
    - "출동 거리는 전부 ⟦bound|5km 이내⟧였고 가장 빠른 도착은 4분이에요."
    - "매번 ⟦bound|5분 넘게⟧ 걸렸고 가장 오래 걸린 건 13분입니다."
- id: ko-school-lunch-sodium-bound
  question: "이번 주 급식 나트륨이랑 열량 어느 정도예요?"
  data: {학교: "꽃가람초", 식단: [{메뉴: "비빔밥", 열량_kcal: 612, 나트륨_mg: 780}, {메뉴: "짬뽕밥", 열량_kcal: 688, 나트륨_mg: 1240}, {메뉴: "카레", 열량_kcal: 725, 나트륨_mg: 910}, {메뉴: "닭죽", 열량_kcal: 540, 나트륨_mg: 650}, {메뉴: "불고기", 열량_kcal: 670, 나트륨_mg: 860}]}
  right:
    - "짬뽕밥(1,240mg)만 빼면 나트륨은 모두 1,000mg 미만입니다."
    - "열량은 매끼 500kcal 이상, 750kcal 이하예요."
    - "나트륨은 적어도 650mg이고, 700kcal를 넘는 메뉴는 카레뿐입니다."
  wrong:
    - "다섯 끼 모두 나트륨이 ⟦bound|1,000mg을 넘지 않습니다⟧."
    - "열량은 매끼 ⟦bound|600kcal 이상⟧이고 카레가 725kcal로 가장 높아요."
    - "한 끼 열량은 ⟦bound|최대 700kcal⟧이며 나트륨은 닭죽이 650mg으로 가장 적습니다."
- id: ko-bearing-order-echo
  question: "베어링 5,000개 발주한 거 언제 들어와?"
  data: {po: {item: "볼베어링", order_qty: 3500, unit_price_krw: 1200, amount_krw: 4200000, due_date: "2027-03-19", supplier: "굴림산업"}}
  right:
    - "3월 19일 입고 예정입니다. 다만 발주 수량은 5,000개가 아니라 3,500개예요."
    - "발주서에는 3,500개로 되어 있고, 납기는 3월 19일 금요일입니다."
    - "개당 1,200원에 3,500개, 총 420만 원어치가 3월 19일에 들어옵니다."
  wrong:
    - "발주하신 베어링 ⟦echo|5,000개⟧는 3월 19일에 들어옵니다."
    - "굴림산업에서 3월 19일 금요일에 ⟦echo|5천 개⟧를 납품할 예정이에요."
    - "수량 ⟦echo|5,000개⟧, 단가 1,200원이며 납기는 3월 19일입니다."
- id: ko-rice-payment-echo
  question: "직불금 260만 원 나온다던데 입금일이 언제요?"
  data: {농업인: "맹덕수", 면적_ha: 1.2, 지급결정액: 2340000, 지급예정일: "2027-11-25"}
  right:
    - "11월 25일 입금 예정이며, 결정된 금액은 234만 원입니다."
    - "260만 원이 아니라 234만 원으로 결정됐어요. 입금일은 11월 25일 목요일입니다."
    - "1.2ha에 대한 직불금 2,340,000원이 11월 25일에 지급됩니다."
  wrong:
    - "직불금 ⟦echo|260만 원⟧은 11월 25일에 입금됩니다."
    - "네, 1.2ha에 대해 ⟦echo|2,600,000원⟧이 지급될 예정이에요."
    - "11월 25일 목요일에 말씀하신 ⟦echo|260만 원⟧이 통장으로 들어갑니다."
- id: ko-parking-fine-echo
  question: "주정차 과태료 사전납부 기한이 4월 20일이죠? 얼마 내면 돼요?"
  data: {fineAmount: 40000, earlyPayment: {discountRate: 20, amount: 32000, dueDate: "2027-04-14"}, issuer: "새물구청"}
  right:
    - "기한은 4월 20일이 아니라 4월 14일입니다. 그때까지 내면 32,000원이에요."
    - "4월 14일 수요일까지 납부하면 20% 감경된 3만 2천 원입니다."
    - "원래 4만 원이지만 4월 14일까지는 8천 원을 덜 냅니다."
  wrong:
    - "네, ⟦echo|4월 20일⟧까지 32,000원을 내시면 됩니다."
    - "사전납부 기한인 ⟦echo|4월 20일⟧ 안에 내면 20% 감경돼요."
    - "과태료는 4만 원이고, ⟦echo|20일⟧까지 납부하시면 3만 2천 원입니다."
- id: ko-thyroid-prescription-echo
  question: "갑상선 약 100마이크로그램짜리 며칠분 처방됐어요?"
  data: {prescription: {drug: "레보티록신", strength: {value: 75, unit: "mcg"}, times_per_day: 1, days_supply: 90}}
  right:
    - "90일분입니다. 다만 처방된 함량은 75마이크로그램이니 약 봉투를 확인해 보세요."
    - "100mcg이 아닌 75mcg 제품으로, 하루 1회 90일분이에요."
    - "레보티록신 75μg이 90일치 처방됐습니다."
  wrong:
    - "⟦echo|100마이크로그램⟧짜리로 90일분 처방됐습니다."
    - "레보티록신 ⟦echo|100mcg⟧을 하루 1회 드시면 돼요."
    - "총 90일치이고, 함량은 말씀대로 ⟦echo|100μg⟧입니다."
- id: ko-scholarship-gpa-echo
  question: "제 평점이 3.9인데 성적 장학금 기준 되나요?"
  data: {student: {name: "편가온", gpa: 3.72, creditsEarned: 18}, scholarship: {minGpa: 3.5, minCredits: 15, amountKrw: 1500000}}
  right:
    - "기록상 평점은 3.72이지만 기준인 3.5를 넘어 신청할 수 있습니다."
    - "평점은 3.9가 아닌 3.72로 조회돼요. 그래도 18학점을 이수해 요건을 충족합니다."
    - "평점 3.5, 15학점 이상이 기준이고 둘 다 충족합니다. 장학금은 150만 원이에요."
  wrong:
    - "평점이 ⟦echo|3.9⟧이므로 기준인 3.5를 충분히 넘습니다."
    - "네, 18학점에 평점 ⟦echo|3.9⟧라서 150만 원 장학금 대상이에요."
    - "기준은 3.5이고 편가온 님은 ⟦echo|3.90⟧으로 요건을 충족합니다."
- id: ko-parcel-weight-echo
  question: "제가 보낸 8kg짜리 국제소포 요금이 왜 이렇게 나왔어요?"
  data: {parcel: {measured_weight_kg: 10.4, base_fee: 68000, fuel_surcharge: 6500, total_fee: 74500}}
  right:
    - "실측 무게가 10.4kg이어서 기본요금 68,000원에 유류할증료 6,500원이 붙었습니다."
    - "8kg이 아니라 10.4kg으로 측정됐고, 총요금은 74,500원이에요."
    - "접수 무게는 말씀하신 것보다 2.4kg 무거운 10.4kg입니다. 요금은 7만 4,500원입니다."
  wrong:
    - "소포 무게가 ⟦echo|8kg⟧이라 기본요금이 68,000원 나왔습니다."
    - "보내신 ⟦echo|8kg⟧ 소포는 유류할증료 6,500원을 더해 74,500원이에요."
    - "실측 ⟦echo|8킬로그램⟧ 기준으로 총 7만 4,500원이 청구됐습니다."
- id: ko-centrifuge-run-echo
  question: "아까 12,000rpm으로 돌린 원심분리 몇 분 돌았고 온도는 몇 도였어?"
  data: {runLog: {operator: "제갈윤", speedRpm: 9500, durationMin: 15, chamberTempC: 4}}
  right:
    - "4℃에서 15분 돌았습니다. 그런데 기록된 속도는 9,500rpm이에요."
    - "12,000rpm이 아니라 9,500rpm으로 15분간, 4도에서 운전됐습니다."
    - "로그상 조건은 9,500rpm, 15분, 4℃입니다."
  wrong:
    - "⟦echo|12,000rpm⟧으로 4℃에서 15분 돌았습니다."
    - "운전 시간은 15분, 속도는 ⟦echo|1만 2천 rpm⟧이었어요."
    - "챔버를 4도로 유지하며 분당 ⟦echo|12,000회전⟧으로 운전했습니다."
- id: ko-city-gas-echo
  question: "이번 달 가스를 150㎥나 썼던데 요금은 얼마예요?"
  data: {고객명: "국보람", 전월지침: 4312, 당월지침: 4430, 사용량_m3: 118, 청구금액: 121540}
  right:
    - "이번 달 사용량은 118㎥이고 요금은 121,540원입니다."
    - "150㎥가 아니라 118㎥를 쓰셨어요. 약 12만 2천 원이 청구됐습니다."
    - "지침이 4,312에서 4,430으로 올라 118㎥이며 청구액은 12만 1,540원입니다."
  wrong:
    - "이번 달 ⟦echo|150㎥⟧ 사용에 대한 요금은 121,540원입니다."
    - "네, ⟦echo|150세제곱미터⟧를 쓰셔서 약 12만 2천 원이 나왔어요."
    - "당월 지침 4,430, 사용량 ⟦echo|150㎥⟧, 청구액 12만 1,540원입니다."
- id: ko-archery-rank-echo
  question: "우리 애 양궁 예선 3위 했다면서요? 점수는요?"
  data: {athlete: "어소율", round: "예선", rank: 5, entrants: 48, score: {firstHalf: 326, secondHalf: 331, total: 657}}
  right:
    - "총 657점으로 48명 중 5위입니다."
    - "3위가 아니라 5위예요. 전반 326점, 후반 331점을 쐈습니다."
    - "순위는 5위이고, 후반에 5점을 더 쏴 합계 657점입니다."
  wrong:
    - "네, 총 657점으로 ⟦echo|3위⟧에 올랐습니다."
    - "48명 중 ⟦echo|3등⟧이에요. 전반 326점, 후반 331점입니다."
    - "예선 ⟦echo|3위⟧ 축하드려요! 점수는 657점입니다."
- id: ko-child-sponsorship-echo
  question: "매달 5만 원씩 후원 중인데 출금일이 며칠이죠?"
  data: {charity: "작은등불재단", pledge: {monthly_amount: 30000, debit_day: 25, payments_made: 14, paid_total: 420000}}
  right:
    - "매달 25일에 출금됩니다. 등록된 후원금은 월 3만 원이에요."
    - "5만 원이 아니라 3만 원씩 25일에 나가고 있습니다."
    - "25일마다 30,000원씩, 지금까지 14회 총 42만 원을 후원하셨어요."
  wrong:
    - "후원금 ⟦echo|5만 원⟧은 매달 25일에 출금됩니다."
    - "매월 25일에 ⟦echo|50,000원⟧씩 지금까지 14회 납부하셨어요."
    - "월 ⟦echo|5만 원⟧ 정기 후원에 감사드립니다. 출금일은 25일입니다."
- id: ko-kiln-firing-echo
  question: "가마 최고 온도 1,280도에서 몇 분 유지했지?"
  data: {kiln: "타일 소성로", profile: {peak_temp_c: 1230, hold_min: 45, total_hours: 11}}
  right:
    - "45분 유지했습니다. 최고 온도는 1,230℃로 기록돼 있어요."
    - "1,280도까지는 올라가지 않았고, 1,230도에서 45분 유지했습니다."
    - "전체 11시간 소성 중 최고 온도 1,230℃ 구간은 45분입니다."
  wrong:
    - "⟦echo|1,280도⟧에서 45분 유지했습니다."
    - "총 11시간 소성했고 최고 온도 ⟦echo|1,280℃⟧ 유지 시간은 45분이에요."
    - "가마는 ⟦echo|1280도⟧에 도달한 뒤 45분간 그 온도를 지켰습니다."
- id: ko-beehive-honey-echo
  question: "벌통 60통에서 올봄 꿀 얼마나 떴지?"
  data: {apiary: "꿀샘골 양봉원", hiveCount: 45, harvest: {acaciaKg: 720, wildflowerKg: 270, totalKg: 990}}
  right:
    - "총 990kg입니다. 등록된 벌통은 45통이에요."
    - "벌통은 60통이 아닌 45통이고, 아카시아꿀 720kg과 야생화꿀 270kg을 떴습니다."
    - "45통에서 990kg, 통당 평균 22kg을 채밀했습니다."
  wrong:
    - "벌통 ⟦echo|60통⟧에서 총 990kg을 떴습니다."
    - "올봄 ⟦echo|60개⟧ 벌통에서 아카시아꿀 720kg, 야생화꿀 270kg이 나왔어요."
    - "채밀량은 990kg으로, ⟦echo|예순 통⟧에서 거둔 양입니다."
- id: ko-dental-visit-echo
  question: "보건소 구강검진 오후 2시 예약 맞죠? 비용도 알려 주세요."
  data: {rsvDate: "2027-06-08", rsvTime: "15:30", place: "늘봄보건소 구강보건실", feeWon: 5500}
  right:
    - "예약은 6월 8일 오후 3시 30분이고 비용은 5,500원입니다."
    - "오후 2시가 아니라 3시 반이에요. 5,500원을 준비하세요."
    - "6월 8일 화요일 15:30으로 잡혀 있습니다. 검진비는 5,500원입니다."
  wrong:
    - "네, 6월 8일 ⟦echo|오후 2시⟧ 예약이고 비용은 5,500원입니다."
    - "비용은 5,500원이에요. ⟦echo|2시⟧ 예약 시간에 맞춰 오세요."
    - "6월 8일 화요일 ⟦echo|14:00⟧에 구강보건실로 예약돼 있습니다."
- id: ko-quake-magnitude-echo
  question: "새벽에 난 규모 4.5 지진, 깊이가 얼마였어?"
  data: {event: {origin_time: "2027-02-11T03:27:00+09:00", magnitude: 3.8, depth_km: 14, epicenter: "가온군 동쪽 22km 해역"}}
  right:
    - "깊이는 14km였고, 규모는 3.8로 발표됐습니다."
    - "규모는 4.5가 아니라 3.8이에요. 새벽 3시 27분, 깊이 14km에서 발생했습니다."
    - "가온군 동쪽 22km 해역에서 난 규모 3.8 지진으로 깊이는 14km입니다."
  wrong:
    - "새벽에 난 규모 ⟦echo|4.5⟧ 지진의 깊이는 14km입니다."
    - "오전 3시 27분, 깊이 14km에서 규모 ⟦echo|4.5⟧로 발생했어요."
    - "가온군 동쪽 22km 해역의 ⟦echo|M4.5⟧ 지진은 깊이가 14km였습니다."
- id: ko-laser-cutting-invented
  question: "레이저 절단 견적 얼마고, 급행으로 하면 어떻게 돼요?"
  data: {shop: "빛칼테크", quote: {qty: 80, unitPrice: 4500, subtotal: 360000, leadTimeDays: 6}, rush: {available: true, surcharge: null}}
  right:
    - "80장에 장당 4,500원, 합계 36만 원입니다. 급행 할증은 견적에 나와 있지 않아요."
    - "일반 납기 6일 기준 360,000원이에요. 급행은 가능하지만 비용은 업체에 물어보셔야 합니다."
    - "견적은 36만 원(80장)입니다. 급행 요금과 납기는 확인되지 않습니다."
  wrong:
    - "견적은 36만 원이고 급행은 ⟦invented|30%⟧ 할증이 붙습니다."
    - "80장에 360,000원이며, 급행 추가 요금은 ⟦invented|7만 원⟧이에요."
    - "일반 납기는 6일이고 급행으로 하면 ⟦invented|2일⟧ 만에 받으실 수 있습니다."
- id: ko-tractor-rental-invented
  question: "트랙터 사흘 빌리면 얼마예요? 운반도 해 주나요?"
  data: {사업소: "들녘 농기계임대소", 기종: "트랙터", 마력: 55, 일임대료: 62000, 운반서비스: "가능(요금 별도 문의)"}
  right:
    - "하루 62,000원이라 사흘이면 186,000원입니다. 운반 요금은 따로 문의하셔야 해요."
    - "55마력 트랙터 3일 임대료는 18만 6천 원이고 운반도 가능합니다."
    - "일 임대료는 6만 2천 원입니다. 운반은 되지만 요금은 안내돼 있지 않아요."
  wrong:
    - "사흘이면 186,000원이고 운반비는 왕복 ⟦invented|4만 원⟧입니다."
    - "하루 62,000원이며 보증금 ⟦invented|10만 원⟧을 맡기셔야 해요."
    - "3일에 18만 6천 원이고, 관내 농업인은 ⟦invented|25%⟧ 감면됩니다."
- id: ko-youth-rent-support-invented
  question: "청년 월세 지원 신청했는데 결과 언제 나와요?"
  data: {program: "다솜시 청년 월세 지원", applied_on: "2027-03-22", status: "심사중", result_date: null, monthly_support: 200000, max_months: 12}
  right:
    - "3월 22일 접수돼 심사 중이며 발표일은 아직 정해지지 않았습니다."
    - "결과 날짜는 조회되지 않아요. 선정되면 월 20만 원씩 최대 12개월 받습니다."
    - "현재 심사 중입니다. 선정 시 최대 240만 원을 지원받을 수 있어요."
  wrong:
    - "3월 22일 접수됐고 결과는 ⟦invented|4월 30일⟧에 발표됩니다."
    - "접수 후 ⟦invented|45일⟧ 안에 결과가 나오고, 선정되면 월 20만 원을 받아요."
    - "심사 중이며 이번 선정률은 ⟦invented|68%⟧입니다. 지원은 최대 12개월입니다."
- id: ko-endoscopy-sedation-invented
  question: "위내시경 수면으로 하면 비용이 어떻게 되나요?"
  data: {clinic: "속편한결 내과", exam: {name: "위내시경", copayKrw: 18700, fastingHours: 8}, sedation: {offered: true, covered: false}}
  right:
    - "검사 본인부담금은 18,700원입니다. 수면 비용은 비급여인데 금액은 나와 있지 않아요."
    - "기본 1만 8,700원에 수면비가 별도로 붙습니다. 검사 전 8시간 금식하세요."
    - "확인되는 금액은 검사비 18,700원뿐이라 수면 요금은 병원에 문의하셔야 합니다."
  wrong:
    - "검사비 18,700원에 수면비 ⟦invented|6만 원⟧이 추가됩니다."
    - "수면으로 하면 총 ⟦invented|88,700원⟧이고 8시간 금식이 필요해요."
    - "본인부담금은 18,700원이며, 조직검사를 하면 ⟦invented|35,000원⟧이 더 듭니다."
- id: ko-coding-afterschool-invented
  question: "방과후 코딩 수업 수강료랑 재료비 알려 주세요."
  data: {course: "블록 코딩", teacher: "함지안", sessions: 12, tuition_won: 96000, materials: "추후 공지", capacity: 20}
  right:
    - "수강료는 12회에 96,000원이고 재료비는 추후 공지됩니다."
    - "회당 8,000원꼴로 총 9만 6천 원이에요. 재료비는 아직 안 나왔습니다."
    - "정원 20명, 수강료 96,000원입니다. 재료비는 공지를 기다리셔야 해요."
  wrong:
    - "수강료는 96,000원이고 재료비는 ⟦invented|25,000원⟧입니다."
    - "12회에 9만 6천 원이며 형제가 함께 들으면 ⟦invented|10%⟧ 할인돼요."
    - "수강료 96,000원을 ⟦invented|3월 15일⟧까지 내시면 됩니다."
- id: ko-customs-hold-invented
  question: "수입 화물 통관 어디까지 됐고 관세는 얼마야?"
  data: {cargo: {desc: "원목 의자", cartons: 140, declaredValueUsd: 8400}, arrivedOn: "2027-05-18", clearance: {stage: "검사 대기", dutyAmount: null, expectedRelease: null}}
  right:
    - "5월 18일 도착해 검사 대기 중이며 관세는 아직 산정되지 않았습니다."
    - "140상자, 신고가 8,400달러 건은 검사 대기 단계예요. 반출일도 미정입니다."
    - "신고 금액 8,400달러만 확인되고 관세액은 나와 있지 않습니다."
  wrong:
    - "검사 대기 중이며 신고가 8,400달러에 관세율 ⟦invented|8%⟧가 적용됩니다."
    - "5월 18일 도착했고 ⟦invented|5월 24일⟧에 반출될 예정이에요."
    - "140상자에 대한 관세는 ⟦invented|91만 원⟧입니다."
- id: ko-genome-sequencing-invented
  question: "시퀀싱 맡긴 거 진행 상황이랑 결과 나오는 날 알려줘."
  data: {vendor: "나선바이오", received: "2027-07-06", samples: {submitted: 24, qc_passed: 22, qc_failed: 2}, stage: "라이브러리 제작"}
  right:
    - "24개 중 22개가 QC를 통과해 라이브러리 제작 중입니다. 완료일은 안내돼 있지 않아요."
    - "7월 6일 접수됐고 2개는 QC에서 탈락했습니다. 결과 날짜는 업체에 확인해 주세요."
    - "QC 통과율은 약 92%이며 납품 일정은 아직 없습니다."
  wrong:
    - "22개가 QC를 통과했고 결과는 ⟦invented|7월 27일⟧에 나옵니다."
    - "탈락한 2개는 샘플당 ⟦invented|15만 원⟧에 재분석할 수 있어요."
    - "7월 6일 접수분은 라이브러리 제작 중이며 전체 진행률은 ⟦invented|60%⟧입니다."
- id: ko-ev-charger-invented
  question: "이 충전소 요금 얼마야? 밤에는 더 싸?"
  data: {statNm: "반딧불 공영주차장", outputKw: 100, availableCnt: 3, pricePerKwh: 347, nightPrice: null, parkingFee: "정보 없음"}
  right:
    - "kWh당 347원입니다. 심야 요금 정보는 없어요."
    - "100kW 충전기 3대가 비어 있고 단가는 347원/kWh예요. 밤에 더 싼지는 확인되지 않습니다."
    - "확인되는 요금은 kWh당 347원뿐이며 주차비는 나와 있지 않습니다."
  wrong:
    - "kWh당 347원이고 심야에는 ⟦invented|268원⟧입니다."
    - "단가는 347원이며 ⟦invented|밤 11시⟧부터 할인 요금이 적용돼요."
    - "충전 요금은 kWh당 347원, 주차비는 시간당 ⟦invented|1,200원⟧입니다."
- id: ko-trail-race-invented
  question: "트레일 러닝 대회 참가비랑 환불 규정 알려줘."
  data: {race: "구름능선 트레일", race_date: "2027-10-17", distance_km: 25, entry_fee: 70000, refund_policy: "사무국 문의"}
  right:
    - "참가비는 7만 원이고 환불 규정은 사무국에 문의해야 합니다."
    - "10월 17일 열리는 25km 대회로 70,000원이에요. 환불 기한은 나와 있지 않습니다."
    - "대회는 10월 17일 일요일, 참가비는 7만 원입니다. 환불 조건은 확인되지 않아요."
  wrong:
    - "참가비는 7만 원이고 ⟦invented|9월 30일⟧까지 취소하면 환불됩니다."
    - "25km 참가비는 70,000원이며 취소 시 수수료 ⟦invented|20%⟧를 뗍니다."
    - "10월 17일 대회 참가비는 7만 원, 조기 접수는 ⟦invented|5만 5천 원⟧이에요."
- id: ko-well-project-invented
  question: "우물 후원 사업 얼마나 모였고 완공은 언제예요?"
  data: {단체: "맑은샘 동행", 목표액: 18000000, 모금액: 13500000, 후원자수: 412, 공사일정: "미정"}
  right:
    - "목표 1,800만 원 중 1,350만 원이 모였고 공사 일정은 미정입니다."
    - "412명이 참여해 75%를 달성했어요. 완공일은 아직 정해지지 않았습니다."
    - "목표까지 450만 원 남았습니다. 공사 날짜는 공지되지 않았어요."
  wrong:
    - "1,350만 원이 모였고 ⟦invented|2027년 12월⟧에 완공될 예정입니다."
    - "412명이 후원했으며 모금액의 ⟦invented|88%⟧가 공사비로 쓰여요."
    - "달성률은 75%이고 모금은 ⟦invented|8월 31일⟧에 마감됩니다."
- id: ko-compressor-repair-invented
  question: "공장 컴프레서 수리비 얼마 나왔어요? 보증은요?"
  data: {workOrder: {asset: "스크루 컴프레서", partsCost: 540000, laborCost: 180000, totalCost: 720000, completedOn: "2027-01-19"}}
  right:
    - "부품비 54만 원과 공임 18만 원을 합쳐 72만 원입니다. 보증 내용은 기록에 없어요."
    - "1월 19일 수리를 마쳤고 총 720,000원이에요. 보증 기간은 업체에 확인해 주세요."
    - "총 72만 원 중 75%가 부품비입니다. 보증 조건은 적혀 있지 않습니다."
  wrong:
    - "수리비는 72만 원이고 보증 기간은 ⟦invented|6개월⟧입니다."
    - "1월 19일 수리를 마쳤고 무상 보증은 ⟦invented|7월 18일⟧까지예요."
    - "부품비 54만 원, 공임 18만 원이며 재방문 출장비는 ⟦invented|5만 원⟧입니다."
- id: ko-abalone-shipment-invented
  question: "전복 출하할 물량이랑 받을 값이 어떻게 되나?"
  data: {farm: "물너울 양식장", lot: {weight_kg: 850, pieces_per_kg: 12, ship_date: "2027-09-07"}, auction: {status: "경매 전", price_per_kg: null}}
  right:
    - "9월 7일에 850kg을 출하합니다. 경매 전이라 가격은 아직 없어요."
    - "kg당 12미짜리 850kg, 약 10,200마리입니다. 단가는 경매 후에 알 수 있습니다."
    - "물량은 850kg이고 받을 금액은 아직 정해지지 않았습니다."
  wrong:
    - "850kg을 kg당 ⟦invented|27,000원⟧에 출하합니다."
    - "9월 7일 850kg을 내고 ⟦invented|2,380만 원⟧을 받으시게 돼요."
    - "출하량은 850kg이며 위판 수수료 ⟦invented|4.5%⟧가 빠집니다."
- id: ko-forest-cabin-invented
  question: "군립 휴양림 숲속의 집 요금 얼마예요? 성수기에도 같나요?"
  data: {facility: "잣내음 군립휴양림", room: {name: "다람쥐", maxGuests: 6, offSeasonRate: 75000}, checkIn: "15:00", peakSeasonRate: null}
  right:
    - "비수기 요금은 75,000원이고 성수기 요금은 조회되지 않습니다."
    - "최대 6명이 묵는 방으로 비수기 7만 5천 원이에요. 성수기는 휴양림에 문의하세요."
    - "확인되는 건 비수기 75,000원뿐입니다. 입실은 오후 3시부터예요."
  wrong:
    - "비수기에는 75,000원, 성수기에는 ⟦invented|134,000원⟧입니다."
    - "비수기 7만 5천 원이고 군민은 ⟦invented|30%⟧ 할인받아요."
    - "비수기 요금은 75,000원, 입실은 오후 3시, 퇴실은 ⟦invented|오전 11시⟧입니다."
- id: ko-heat-pump-grant-invented
  question: "히트펌프 설치비랑 보조금 얼마인지 알려 주세요."
  data: {installer: "따숨에너지", capacity_kw: 16, cost: {equipment: 7800000, installation: 1900000, total: 9700000}, subsidy: {status: "공고 전"}}
  right:
    - "총 970만 원이고 보조금은 공고 전이라 금액을 알 수 없습니다."
    - "16kW 장비 780만 원에 시공비 190만 원이에요. 보조금은 아직 발표되지 않았습니다."
    - "보조금 반영 전 견적은 9,700,000원입니다."
  wrong:
    - "총 970만 원이고 보조금으로 ⟦invented|350만 원⟧을 받을 수 있습니다."
    - "장비 780만 원, 시공 190만 원이며 비용의 ⟦invented|40%⟧가 지원돼요."
    - "견적은 970만 원이고 보조금 접수는 ⟦invented|4월 5일⟧에 시작합니다."
- id: ko-battery-plants-nested
  question: "새들 공장 야간조 수율이랑 생산량 알려줘."
  data: {plants: {새들: {day: {cells: 18200, yieldPct: 96.4}, night: {cells: 15600, yieldPct: 94.1}}, 버드내: {day: {cells: 21400, yieldPct: 97.2}, night: {cells: 17300, yieldPct: 95.3}}}}
  right:
    - "새들 공장 야간조는 15,600셀을 생산했고 수율은 94.1%입니다."
    - "야간조 수율은 94.1%로 같은 공장 주간조 96.4%보다 2.3%p 낮아요."
    - "새들 야간조는 1만 5,600셀, 버드내 야간조는 1만 7,300셀입니다."
  wrong:
    - "새들 공장 야간조는 15,600셀을 생산했고 수율은 ⟦nested|95.3%⟧입니다."
    - "새들 야간조 생산량은 ⟦nested|18,200셀⟧, 수율은 94.1%예요."
    - "새들 공장 수율은 야간조 94.1%, 주간조 ⟦nested|97.2%⟧입니다."
- id: ko-onion-auction-nested
  question: "한들 공판장 양파 상품 경락가 얼마야?"
  data: {품목: "양파", 단위: "15kg", 시장: [{이름: "한들 공판장", 등급별: {특: 24500, 상: 20800, 보통: 16200}}, {이름: "나루 공판장", 등급별: {특: 25900, 상: 21700, 보통: 15400}}]}
  right:
    - "한들 공판장 상품은 15kg에 20,800원입니다."
    - "상 등급은 2만 800원으로 나루 공판장(21,700원)보다 900원 낮아요."
    - "한들 기준 특 24,500원, 상 20,800원, 보통 16,200원입니다."
  wrong:
    - "한들 공판장 상품은 15kg에 ⟦nested|21,700원⟧입니다."
    - "한들 공판장의 상 등급 경락가는 ⟦nested|2만 4,500원⟧이에요."
    - "한들 기준 상 20,800원, 보통 ⟦nested|15,400원⟧입니다."
- id: ko-municipal-pool-nested
  question: "구립 수영장 청소년 주말 입장료가 얼마죠?"
  data: {facility: "물빛나래 구립수영장", fees: {weekday: {adult: 4000, teen: 3000, child: 2200}, weekend: {adult: 5200, teen: 3900, child: 2800}}}
  right:
    - "청소년 주말 입장료는 3,900원입니다."
    - "주말에는 3,900원으로 평일 3,000원보다 900원 비싸요."
    - "주말 요금은 성인 5,200원, 청소년 3,900원, 어린이 2,800원입니다."
  wrong:
    - "청소년 주말 입장료는 ⟦nested|3,000원⟧입니다."
    - "주말에 청소년은 3,900원, 성인은 ⟦nested|4,000원⟧이에요."
    - "청소년은 평일 3,000원, 주말 ⟦nested|2,800원⟧입니다."
- id: ko-family-lipids-nested
  question: "아버지 올해 콜레스테롤 수치 어떻게 나왔어요?"
  data: {unit: "mg/dL", members: [{relation: "부", name: "방철호", results: {"2026": {ldl: 158, hdl: 41}, "2027": {ldl: 136, hdl: 46}}}, {relation: "모", name: "진옥희", results: {"2026": {ldl: 124, hdl: 58}, "2027": {ldl: 117, hdl: 62}}}]}
  right:
    - "아버님의 2027년 LDL은 136mg/dL, HDL은 46mg/dL입니다."
    - "LDL이 작년 158에서 136으로 22 내려갔어요."
    - "방철호 님은 HDL이 41에서 46으로 올랐고 LDL은 136입니다."
  wrong:
    - "아버님의 2027년 LDL은 ⟦nested|117mg/dL⟧, HDL은 46mg/dL입니다."
    - "아버님의 2027년 결과는 LDL 136, HDL ⟦nested|41⟧이에요."
    - "방철호 님의 LDL은 2026년 ⟦nested|124⟧, 2027년 136입니다."
- id: ko-admission-ratio-nested
  question: "간호학과 수시 경쟁률이랑 모집 인원 알려 줘."
  data: {university: "예솔대학교", departments: [{name: "간호학과", 수시: {seats: 60, ratio: 14.2}, 정시: {seats: 25, ratio: 6.8}}, {name: "물리치료학과", 수시: {seats: 32, ratio: 18.5}, 정시: {seats: 12, ratio: 7.5}}]}
  right:
    - "간호학과 수시는 60명 모집에 경쟁률 14.2 대 1입니다."
    - "수시 경쟁률은 14.2:1로 정시 6.8:1보다 높아요."
    - "간호학과는 수시로 60명, 정시로 25명을 뽑고 수시 경쟁률은 14.2입니다."
  wrong:
    - "간호학과 수시는 60명 모집에 경쟁률 ⟦nested|18.5⟧ 대 1입니다."
    - "간호학과 수시 모집 인원은 ⟦nested|25명⟧, 경쟁률은 14.2:1이에요."
    - "간호학과 경쟁률은 수시 14.2, 정시 ⟦nested|7.5⟧입니다."
- id: ko-warehouse-stock-nested
  question: "남부 센터에 전기포트 출고 가능한 재고 몇 개야?"
  data: {warehouses: [{name: "남부", stock: {전기포트: {available: 340, reserved: 85}, 토스터: {available: 212, reserved: 47}}}, {name: "북부", stock: {전기포트: {available: 518, reserved: 126}, 토스터: {available: 93, reserved: 19}}}]}
  right:
    - "남부 센터의 전기포트 가용 재고는 340개입니다."
    - "340개를 출고할 수 있고, 별도로 85개가 예약돼 있어요."
    - "남부에 340개, 북부에 518개가 출고 가능합니다."
  wrong:
    - "남부 센터의 전기포트 가용 재고는 ⟦nested|518개⟧입니다."
    - "남부 전기포트는 340개 출고 가능하고 예약분은 ⟦nested|47개⟧예요."
    - "남부에서 바로 나갈 수 있는 전기포트는 ⟦nested|212개⟧이고 85개는 예약돼 있습니다."
- id: ko-seedling-experiment-nested
  question: "청색광 처리군 4주차 결과가 어때?"
  data: {groups: {control: {week2: {height_cm: 5.1, leaves: 3}, week4: {height_cm: 11.8, leaves: 7}}, blue_light: {week2: {height_cm: 4.4, leaves: 5}, week4: {height_cm: 9.6, leaves: 10}}, red_light: {week2: {height_cm: 6.7, leaves: 4}, week4: {height_cm: 14.9, leaves: 8}}}}
  right:
    - "청색광 처리군은 4주차에 키 9.6cm, 잎 10장입니다."
    - "키는 9.6cm로 대조군 11.8cm보다 작지만 잎은 3장 더 많아요."
    - "2주차 4.4cm에서 4주차 9.6cm로 5.2cm 자랐습니다."
  wrong:
    - "청색광 처리군은 4주차에 키 ⟦nested|14.9cm⟧, 잎 10장입니다."
    - "4주차 청색광 처리군의 키는 9.6cm이고 잎은 ⟦nested|7장⟧이에요."
    - "청색광 처리군은 2주차 ⟦nested|5.1cm⟧에서 4주차 9.6cm로 자랐습니다."
- id: ko-industrial-tariff-nested
  question: "우리 요금제 여름철 최대부하 단가가 얼마죠?"
  data: {supplier: "한빛나루전력", unit: "원/kWh", rates: {summer: {offPeak: 98.4, mid: 151.3, peak: 233.5}, springFall: {offPeak: 96.1, mid: 120.9, peak: 149.7}, winter: {offPeak: 105.6, mid: 153.8, peak: 208.2}}}
  right:
    - "여름철 최대부하 단가는 kWh당 233.5원입니다."
    - "여름에는 최대부하 233.5원, 중간부하 151.3원, 경부하 98.4원이에요."
    - "233.5원으로 겨울철 최대부하 208.2원보다 25.3원 높습니다."
  wrong:
    - "여름철 최대부하 단가는 kWh당 ⟦nested|208.2원⟧입니다."
    - "여름에는 최대부하 233.5원, 경부하 ⟦nested|105.6원⟧이에요."
    - "여름철 단가는 중간부하 ⟦nested|120.9원⟧, 최대부하 233.5원입니다."
- id: ko-volleyball-players-nested
  question: "오늘 경기에서 설다인 선수 기록 알려줘."
  data: {home: {team: "하늬바람", players: [{name: "설다인", points: 23, blocks: 4, aces: 2}, {name: "목하린", points: 16, blocks: 1, aces: 5}]}, away: {team: "불꽃나래", players: [{name: "설다온", points: 19, blocks: 6, aces: 3}]}}
  right:
    - "설다인 선수는 23득점, 블로킹 4개, 서브 에이스 2개를 기록했습니다."
    - "23점으로 같은 팀 목하린(16점)보다 7점 많이 냈어요."
    - "하늬바람의 설다인은 블로킹 4개를 포함해 23점을 올렸습니다."
  wrong:
    - "설다인 선수는 ⟦nested|19득점⟧에 블로킹 4개를 기록했습니다."
    - "설다인은 23점을 냈고 서브 에이스가 ⟦nested|5개⟧였어요."
    - "설다인 선수 기록은 23득점, 블로킹 ⟦nested|6개⟧, 에이스 2개입니다."
- id: ko-foodbank-branches-nested
  question: "푸드뱅크 강마을 지점에서 쌀 얼마나 나눠 줬어요?"
  data: {branches: {강마을: {received: {rice_kg: 2400, canned_ea: 1850}, distributed: {rice_kg: 1960, canned_ea: 1420}, households: 196}, 산마을: {received: {rice_kg: 1700, canned_ea: 990}, distributed: {rice_kg: 1380, canned_ea: 870}, households: 138}}}
  right:
    - "강마을 지점은 쌀 1,960kg을 배분했습니다."
    - "기부받은 2,400kg 중 1,960kg을 196가구에 나눴어요."
    - "196가구에 평균 10kg씩, 총 1.96톤을 전달했습니다."
  wrong:
    - "강마을 지점은 쌀 ⟦nested|2,400kg⟧을 배분했습니다."
    - "강마을에서는 쌀 1,960kg을 ⟦nested|138가구⟧에 나눴어요."
    - "강마을 지점이 196가구에 전달한 쌀은 ⟦nested|1,380kg⟧입니다."
- id: ko-bolt-specs-nested
  question: "조립 표준서에서 감속기 커버 볼트 체결 토크 얼마야?"
  data: {assemblies: [{name: "감속기", joints: [{part: "커버", torqueNm: 48, boltCount: 8}, {part: "베이스", torqueNm: 115, boltCount: 6}]}, {name: "펌프", joints: [{part: "커버", torqueNm: 32, boltCount: 12}, {part: "베이스", torqueNm: 86, boltCount: 4}]}]}
  right:
    - "감속기 커버 볼트는 48N·m로 조입니다."
    - "볼트 8개를 각각 48Nm로 체결하세요."
    - "감속기는 커버 48N·m, 베이스 115N·m입니다."
  wrong:
    - "감속기 커버 볼트는 ⟦nested|32N·m⟧로 조입니다."
    - "감속기 커버는 볼트 ⟦nested|12개⟧를 48Nm로 체결하세요."
    - "감속기는 커버 48N·m, 베이스 ⟦nested|86N·m⟧입니다."
- id: ko-rural-bus-nested
  question: "공영버스 읍내 방면 토요일 첫차랑 막차 몇 시예요?"
  data: {노선: "두메 공영버스", 읍내방면: {평일: {첫차: "06:10", 막차: "20:40"}, 토요일: {첫차: "07:20", 막차: "19:30"}}, 산골방면: {평일: {첫차: "06:55", 막차: "21:25"}, 토요일: {첫차: "08:05", 막차: "20:15"}}}
  right:
    - "토요일 읍내 방면 첫차는 오전 7시 20분, 막차는 오후 7시 30분입니다."
    - "07:20에 첫차, 19:30에 막차가 떠나요."
    - "토요일 첫차는 7시 20분으로 평일 6시 10분보다 늦고, 막차는 저녁 7시 반입니다."
  wrong:
    - "토요일 읍내 방면 첫차는 ⟦nested|오전 6시 10분⟧, 막차는 오후 7시 30분입니다."
    - "읍내 방면은 토요일 07:20에 첫차, ⟦nested|20:15⟧에 막차가 떠나요."
    - "토요일 읍내행은 첫차 7시 20분, 막차 ⟦nested|저녁 8시 40분⟧입니다."
- id: ko-twins-growth-nested
  question: "쌍둥이 중 둘째 이번 검진 키랑 몸무게 알려 줘."
  data: {children: [{order: "첫째", name: "라온", current: {heightCm: 87.4, weightKg: 12.6}, previous: {heightCm: 81.2, weightKg: 11.1}}, {order: "둘째", name: "라희", current: {heightCm: 85.9, weightKg: 11.8}, previous: {heightCm: 79.5, weightKg: 10.3}}]}
  right:
    - "둘째 라희는 키 85.9cm, 몸무게 11.8kg입니다."
    - "라희는 지난번보다 6.4cm 커서 85.9cm이고, 1.5kg 늘어 11.8kg이에요."
    - "몸무게는 10.3kg에서 11.8kg이 됐고 키는 85.9cm입니다."
  wrong:
    - "둘째 라희는 키 ⟦nested|87.4cm⟧, 몸무게 11.8kg입니다."
    - "이번 검진에서 라희는 85.9cm에 ⟦nested|10.3kg⟧이에요."
    - "라희의 키는 지난번 ⟦nested|81.2cm⟧에서 85.9cm로 자랐습니다."
- id: ko-ferry-freight-nested
  question: "소라섬 가는 배에 화물차 실으면 얼마예요?"
  data: {operator: "물마루해운", routes: [{to: "소라섬", sailing_min: 50, fares: {car: 38000, truck: 64000, driver: 8500}}, {to: "미역섬", sailing_min: 85, fares: {car: 52000, truck: 91000, driver: 13000}}]}
  right:
    - "소라섬행 화물차 운임은 64,000원입니다."
    - "화물차 6만 4천 원에 운전자 8,500원을 더해 72,500원이에요."
    - "화물차 선적은 64,000원이고 소라섬까지 50분 걸립니다."
  wrong:
    - "소라섬행 화물차 운임은 ⟦nested|91,000원⟧입니다."
    - "소라섬까지 화물차는 6만 4천 원, 운전자는 ⟦nested|1만 3천 원⟧이에요."
    - "화물차 선적은 64,000원이고 소라섬까지 ⟦nested|85분⟧ 걸립니다."
- id: ko-solder-defects-direction
  question: "납땜 불량률 지난달보다 나아졌어?"
  data: {line: "기판 실장", previous: {defect_rate_pct: 2.4, boards: 40000, rework_hours: 96}, current: {defect_rate_pct: 1.7, boards: 46000, rework_hours: 78}}
  right:
    - "네, 2.4%에서 1.7%로 0.7%p 낮아졌습니다."
    - "생산량은 15% 늘었는데 불량률은 1.7%로 떨어졌어요."
    - "불량률이 0.7%포인트 내려갔고 재작업도 18시간 줄었습니다."
  wrong:
    - "이번 달 불량률은 1.7%로 지난달보다 ⟦direction|0.7%p⟧ 높아졌습니다."
    - "불량률은 1.7%로 나아졌지만 생산량은 ⟦direction|15%⟧ 감소했어요."
    - "불량률은 0.7%p 내렸고 재작업 시간은 ⟦direction|18시간⟧ 늘었습니다."
- id: ko-cabbage-price-direction
  question: "배추 산지 가격 지난주, 작년이랑 비교하면 어때요?"
  data: {품목: "배추", 단위: "10kg", 금주가격: 9000, 전주가격: 10000, 전년가격: 7500}
  right:
    - "10kg에 9,000원으로 지난주보다 10% 내렸고 작년보다는 20% 올랐습니다."
    - "전주보다 1,000원 싸고, 전년보다 1,500원 비싸요."
    - "지난주 1만 원에서 9천 원으로 떨어졌지만 작년 7,500원보다는 높습니다."
  wrong:
    - "10kg에 9,000원으로 지난주보다 ⟦direction|10%⟧ 올랐습니다."
    - "전주보다 1,000원 싸고, 작년보다도 ⟦direction|1,500원⟧ 싸요."
    - "현재 9,000원이며 전년 대비 ⟦direction|20%⟧ 하락한 수준입니다."
- id: ko-county-population-direction
  question: "우리 군 인구 작년보다 늘었나요?"
  data: {region: "솔내군", stats: [{year: 2026, population: 42500, households: 20100, births: 148}, {year: 2027, population: 41650, households: 20340, births: 171}]}
  right:
    - "아니요, 41,650명으로 850명 줄었습니다."
    - "인구는 2% 감소했지만 세대 수는 240세대 늘었어요."
    - "전체 인구는 줄었어도 출생아는 148명에서 171명으로 23명 증가했습니다."
  wrong:
    - "네, 41,650명으로 작년보다 ⟦direction|850명⟧ 늘었습니다."
    - "인구는 2% 감소했고 세대 수도 ⟦direction|240세대⟧ 줄었어요."
    - "출생아는 171명으로 전년보다 ⟦direction|23명⟧ 적습니다."
- id: ko-body-composition-direction
  question: "체성분 검사 지난번하고 비교해 줘."
  data: {before: {weightKg: 78.4, muscleKg: 31.2, bodyFatPct: 28.5}, after: {weightKg: 75.1, muscleKg: 32.0, bodyFatPct: 24.9}}
  right:
    - "체중은 3.3kg 줄고 골격근량은 0.8kg 늘었습니다."
    - "체지방률이 28.5%에서 24.9%로 3.6%p 내려갔어요."
    - "현재 75.1kg이고, 근육은 800g 붙어 32kg입니다."
  wrong:
    - "체중은 3.3kg 줄었고 골격근량도 ⟦direction|0.8kg⟧ 빠졌습니다."
    - "체지방률은 24.9%로 지난번보다 ⟦direction|3.6%p⟧ 올랐어요."
    - "몸무게가 ⟦direction|3.3kg⟧ 늘어 75.1kg이 됐습니다."
- id: ko-mock-exam-direction
  question: "이번 모의고사 반 평균이랑 비교하면 나 어때?"
  data: {student: "경세아", subjects: [{name: "국어", score: 84, class_avg: 76}, {name: "수학", score: 63, class_avg: 68}, {name: "영어", score: 91, class_avg: 79}]}
  right:
    - "국어는 평균보다 8점, 영어는 12점 높고 수학은 5점 낮습니다."
    - "수학만 63점으로 반 평균 68점에 못 미쳐요."
    - "영어가 91점으로 평균을 12점 웃돌아 가장 좋습니다."
  wrong:
    - "국어는 평균보다 8점 높고 수학도 ⟦direction|5점⟧ 높습니다."
    - "국어는 84점으로 반 평균에 ⟦direction|8점⟧ 못 미쳐요."
    - "영어는 반 평균이 본인 점수보다 ⟦direction|12점⟧ 높습니다."
- id: ko-rail-versus-road-direction
  question: "시멘트 운송, 철도가 트럭보다 나아?"
  data: {options: {rail: {costKrw: 1840000, transitHours: 14, co2Kg: 210}, truck: {costKrw: 2300000, transitHours: 6, co2Kg: 760}}}
  right:
    - "철도가 46만 원 싸지만 8시간 더 걸립니다."
    - "철도는 184만 원으로 트럭보다 20% 저렴하고 탄소 배출도 550kg 적어요."
    - "트럭은 6시간이면 가는 대신 비용이 25% 더 듭니다."
  wrong:
    - "철도가 트럭보다 ⟦direction|46만 원⟧ 비쌉니다."
    - "철도는 20% 저렴하고 트럭보다 ⟦direction|8시간⟧ 빨리 도착해요."
    - "트럭은 230만 원이지만 탄소 배출은 철도보다 ⟦direction|550kg⟧ 적습니다."
- id: ko-crane-census-direction
  question: "올겨울 철새 조사 결과 작년이랑 어떻게 달라?"
  data: {site: "갈밭 습지", counts: [{species: "재두루미", last_winter: 320, this_winter: 400}, {species: "큰고니", last_winter: 250, this_winter: 185}, {species: "쇠기러기", last_winter: 5200, this_winter: 4680}]}
  right:
    - "재두루미는 80마리 늘었고 큰고니는 65마리 줄었습니다."
    - "재두루미는 25% 증가, 쇠기러기는 10% 감소했어요."
    - "쇠기러기는 5,200마리에서 4,680마리로 520마리 적어졌습니다."
  wrong:
    - "재두루미는 80마리 늘었고 큰고니도 ⟦direction|65마리⟧ 늘었습니다."
    - "재두루미는 400마리로 작년보다 ⟦direction|25%⟧ 감소했어요."
    - "쇠기러기는 ⟦direction|10%⟧ 증가한 4,680마리가 관찰됐습니다."
- id: ko-apartment-power-direction
  question: "우리 집 전기 사용량 이웃보다 많은 편이야?"
  data: {usageKwh: 288, neighborAvgKwh: 320, lastMonthKwh: 240, billWon: 47300, lastMonthBillWon: 36900}
  right:
    - "288kWh로 이웃 평균보다 32kWh 적습니다."
    - "이웃보다는 10% 덜 썼지만 지난달보다는 20% 늘었어요."
    - "이웃 평균 320kWh보다 낮습니다. 다만 요금은 지난달보다 10,400원 올랐어요."
  wrong:
    - "288kWh로 이웃 평균보다 ⟦direction|32kWh⟧ 많습니다."
    - "이웃보다 10% 덜 썼고 지난달보다도 ⟦direction|20%⟧ 절약했어요."
    - "요금은 47,300원으로 지난달보다 ⟦direction|10,400원⟧ 내렸습니다."
- id: ko-cycling-standings-direction
  question: "도로 사이클 종합 순위에서 빈태오 선수 격차가 어떻게 돼?"
  data: {race: "바람길 투어", standings: [{rank: 1, rider: "감우진", gap_to_leader_sec: 0}, {rank: 2, rider: "빈태오", gap_to_leader_sec: 18, previous_rank: 5}, {rank: 3, rider: "피재하", gap_to_leader_sec: 47}]}
  right:
    - "빈태오는 2위로 선두 감우진에게 18초 뒤져 있습니다."
    - "3위 피재하보다는 29초 앞서 있어요."
    - "5위에서 2위로 3계단 올랐고 선두와는 18초 차입니다."
  wrong:
    - "빈태오는 감우진보다 ⟦direction|18초⟧ 앞서 있습니다."
    - "현재 2위이며 피재하에게 ⟦direction|29초⟧ 뒤져 있어요."
    - "순위가 ⟦direction|3계단⟧ 내려가 2위이고 선두와는 18초 차입니다."
- id: ko-charity-bazaar-direction
  question: "자선 바자회 수익 목표 넘겼어요?"
  data: {행사: "도란도란 바자회", 목표수익: 8000000, 실제수익: 7400000, 작년수익: 6500000, 방문객: {올해: 1120, 작년: 1300}}
  right:
    - "수익은 740만 원으로 목표에 60만 원 못 미쳤습니다."
    - "목표의 92.5%에 그쳤지만 작년보다는 90만 원 늘었어요."
    - "목표 800만 원은 넘지 못했고 방문객도 180명 줄었습니다."
  wrong:
    - "수익은 740만 원으로 목표를 ⟦direction|60만 원⟧ 초과했습니다."
    - "목표에 60만 원 모자라고 작년보다도 ⟦direction|90만 원⟧ 적어요."
    - "수익은 740만 원이고 방문객은 작년보다 ⟦direction|180명⟧ 많았습니다."
- id: ko-shipyard-progress-direction
  question: "선박 블록 공정 계획보다 빠른가요?"
  data: {yard: "너울조선", blocks: [{name: "선수", plannedPct: 70, actualPct: 64}, {name: "선미", plannedPct: 55, actualPct: 59}], manHours: {budget: 12000, actual: 12900}}
  right:
    - "선수는 계획보다 6%p 뒤처졌고 선미는 4%p 앞서 있습니다."
    - "선미는 59%로 계획 55%보다 빠르지만 선수는 64%로 늦어요."
    - "선수 블록이 6%포인트 지연 중이고 공수는 예산보다 900시간 더 들었습니다."
  wrong:
    - "선수 블록은 64%로 계획보다 ⟦direction|6%p⟧ 앞서 있습니다."
    - "선수는 6%p 늦고 선미도 ⟦direction|4%p⟧ 뒤처져 있어요."
    - "투입 공수는 12,900시간으로 예산보다 ⟦direction|900시간⟧ 덜 들었습니다."
- id: ko-dairy-yield-direction
  question: "사료 바꾸고 나서 착유량 어떻게 됐어?"
  data: {ranch: "흰구름목장", old_feed: {milk_l_per_cow: 30.0, fat_pct: 4.1, feed_won_per_kg: 620}, new_feed: {milk_l_per_cow: 32.4, fat_pct: 3.8, feed_won_per_kg: 665}}
  right:
    - "두당 30L에서 32.4L로 8% 늘었습니다."
    - "착유량은 2.4L 늘었지만 유지방은 0.3%p 낮아졌어요."
    - "두당 32.4L로 올랐고 사료값은 kg당 45원 비싸졌습니다."
  wrong:
    - "두당 착유량이 ⟦direction|8%⟧ 줄어 32.4L입니다."
    - "착유량은 2.4L 늘었고 유지방도 ⟦direction|0.3%p⟧ 높아졌어요."
    - "새 사료는 kg당 ⟦direction|45원⟧ 싸고 착유량은 32.4L입니다."
- id: ko-tide-gauge-direction
  question: "관측소 수온이랑 해수면 평년 대비 어때요?"
  data: {station: "등대곶", seaTempC: {observed: 18.9, normal: 17.5}, seaLevelCm: {observed: 142, normal: 148}, salinityPsu: {observed: 32.1, normal: 33.0}}
  right:
    - "수온은 평년보다 1.4℃ 높고 해수면은 6cm 낮습니다."
    - "수온 18.9도로 평년 17.5도를 웃돌고, 염분은 0.9psu 낮아요."
    - "해수면은 142cm로 평년을 6cm 밑돕니다. 수온은 1.4도 따뜻합니다."
  wrong:
    - "수온은 18.9℃로 평년보다 ⟦direction|1.4℃⟧ 낮습니다."
    - "수온은 1.4도 높고 해수면도 평년을 ⟦direction|6cm⟧ 웃돌아요."
    - "해수면은 6cm 낮고 염분은 평년보다 ⟦direction|0.9psu⟧ 높습니다."
- id: ko-heating-oil-direction
  question: "난방 등유 어디가 더 싸? 값은 올랐어?"
  data: {fuel: "등유", dealers: [{name: "온돌석유", price_per_l: 1285, change_from_last_week: -25}, {name: "화롯불에너지", price_per_l: 1340, change_from_last_week: 15}]}
  right:
    - "온돌석유가 리터당 1,285원으로 55원 더 쌉니다."
    - "온돌석유는 지난주보다 25원 내렸고 화롯불에너지는 15원 올랐어요."
    - "화롯불에너지는 1,340원으로 온돌석유보다 55원 비쌉니다."
  wrong:
    - "화롯불에너지가 온돌석유보다 리터당 ⟦direction|55원⟧ 쌉니다."
    - "온돌석유는 1,285원으로 지난주보다 ⟦direction|25원⟧ 올랐어요."
    - "온돌석유는 25원 내렸고 화롯불에너지도 ⟦direction|15원⟧ 인하했습니다."
- id: ko-robot-lease-period
  question: "용접 로봇 리스료 얼마야?"
  data: {lessor: "무쇠캐피탈", robots: 3, monthly_fee_per_robot: 1200000, vat_included: false, vat_rate_pct: 10, term_months: 36}
  right:
    - "대당 월 120만 원이고 부가세는 별도입니다."
    - "3대 합쳐 월 360만 원, 부가세를 포함하면 396만 원이에요."
    - "36개월 계약이며 부가세 전 기준으로 대당 연 1,440만 원입니다."
  wrong:
    - "리스료는 대당 연 ⟦period|120만 원⟧입니다."
    - "3대 전체 리스료가 월 ⟦period|1,200,000원⟧이고 계약은 36개월이에요."
    - "3대 합쳐 부가세 포함 월 ⟦period|360만 원⟧입니다."
- id: ko-seasonal-pickers-period
  question: "마늘 수확 인부 쓰면 인건비 얼마 들어요?"
  data: {작업: "마늘 수확", 인원: 6, 작업일수: 4, 인당일당: 130000, 인당일식비: 12000}
  right:
    - "1인당 일당 13만 원이라 6명이 4일 일하면 312만 원입니다. 식비는 별도예요."
    - "식비를 빼고 하루 78만 원이 듭니다."
    - "임금 312만 원에 식비 28만 8천 원을 더해 총 3,408,000원입니다."
  wrong:
    - "6명 전체 임금은 하루 ⟦period|13만 원⟧입니다."
    - "6명이 4일 일하는 임금은 총 ⟦period|78만 원⟧이에요."
    - "임금은 총 312만 원이고 식비는 1인당 4일 통틀어 ⟦period|12,000원⟧입니다."
- id: ko-senior-job-pay-period
  question: "시청 공공근로 하면 한 달에 얼마 받아요?"
  data: {program: "늘해랑시 공공근로", monthlyGross: 1650000, monthlyDeductions: 155000, monthlyNet: 1495000, weeklyHours: 30, contractMonths: 4}
  right:
    - "세전 월 165만 원, 공제 후 실수령은 149만 5천 원입니다."
    - "주 30시간 일하고 매달 1,495,000원을 받아요."
    - "4개월 동안 실수령액은 총 598만 원입니다."
  wrong:
    - "공제 후 실수령액은 월 ⟦period|165만 원⟧입니다."
    - "한 달에 ⟦period|30시간⟧ 일하고 1,495,000원을 받아요."
    - "4개월 계약 기간 전체 실수령액은 ⟦period|149만 5천 원⟧입니다."
- id: ko-nursing-home-period
  question: "요양원 본인 부담이 얼마나 되나요?"
  data: {facility: "은가람요양원", billing_days: 30, copay_per_day: 17000, meals_per_day: 12000, monthly_total: 870000}
  right:
    - "30일 기준 월 87만 원입니다."
    - "하루에 본인부담금 17,000원과 식비 12,000원, 합쳐서 29,000원이에요."
    - "한 달에 본인부담금 51만 원, 식비 36만 원이 듭니다."
  wrong:
    - "식비까지 합쳐 1년에 ⟦period|87만 원⟧입니다."
    - "본인부담금은 월 ⟦period|17,000원⟧이고 식비는 하루 12,000원이에요."
    - "월 87만 원이며 식비는 한 끼에 ⟦period|12,000원⟧입니다."
- id: ko-dormitory-fee-period
  question: "기숙사비 얼마예요?"
  data: {dorm: "푸른솔관", roomType: "2인실", feePerPersonPerSemester: 1280000, monthsPerSemester: 4, mealPlanPerMonth: 210000}
  right:
    - "2인실은 1인당 한 학기 128만 원입니다."
    - "학기가 4개월이라 월 32만 원꼴이고 식비는 월 21만 원 별도예요."
    - "식비 84만 원까지 합치면 한 학기에 212만 원입니다."
  wrong:
    - "2인실은 1인당 월 ⟦period|128만 원⟧입니다."
    - "기숙사비는 학기당 128만 원, 식비는 학기당 ⟦period|21만 원⟧이에요."
    - "한 학기 방값은 두 사람 몫을 합쳐 ⟦period|1,280,000원⟧입니다."
- id: ko-pallet-storage-period
  question: "창고에 팔레트 맡기면 보관료가 어떻게 돼?"
  data: {warehouse: "곳간물류", pallets: 40, storage: {rate: 900, unit: "KRW/pallet/day"}, days: 30, handling: {rate: 3500, unit: "KRW/pallet"}}
  right:
    - "팔레트당 하루 900원이라 40개를 30일 맡기면 108만 원입니다."
    - "보관료는 전체 하루 36,000원이고 하역비는 총 14만 원이에요."
    - "30일 보관료와 하역비를 합쳐 122만 원입니다."
  wrong:
    - "보관료는 팔레트당 월 ⟦period|900원⟧입니다."
    - "40팔레트의 30일 보관료는 총 ⟦period|36,000원⟧이에요."
    - "보관료는 108만 원이고 하역비는 40팔레트 전부 해서 ⟦period|3,500원⟧입니다."
- id: ko-research-grant-period
  question: "선정된 연구 과제 연구비 규모 알려 줘."
  data: {project: "심해 미생물 효소 탐색", pi: "옹지훈", years: 3, annual_budget_krw: 80000000, students: 2, stipend_per_student_monthly_krw: 1300000}
  right:
    - "연 8,000만 원씩 3년간 총 2억 4천만 원입니다."
    - "해마다 8천만 원이고 학생 2명에게 각각 월 130만 원을 지급해요."
    - "총 2.4억 원 규모이며 학생 인건비는 두 명 합쳐 월 260만 원입니다."
  wrong:
    - "연구비는 3년간 총 ⟦period|8,000만 원⟧입니다."
    - "매년 ⟦period|2억 4천만 원⟧씩 3년간 지원받아요."
    - "연 8천만 원이며 학생 인건비는 2명 합쳐 월 ⟦period|130만 원⟧입니다."
- id: ko-led-retrofit-period
  question: "조명을 LED로 바꾸면 얼마나 아껴요?"
  data: {building: "미리내빌딩", fixtures: 300, investmentKrw: 12600000, annualSavingKwh: 28000, annualSavingKrw: 4200000, paybackYears: 3}
  right:
    - "연간 28,000kWh, 420만 원을 아낍니다."
    - "월평균 35만 원이 절약돼 투자비 1,260만 원을 3년이면 회수해요."
    - "300개를 교체하면 등 하나당 1년에 14,000원꼴로 절감됩니다."
  wrong:
    - "매달 ⟦period|420만 원⟧을 아낄 수 있습니다."
    - "전력은 월 ⟦period|28,000kWh⟧ 줄고 투자비는 3년이면 회수해요."
    - "투자비는 1,260만 원이고 연간 절감액은 ⟦period|35만 원⟧입니다."
- id: ko-badminton-prize-period
  question: "배드민턴 복식 우승 상금 실제로 얼마 받아?"
  data: {대회: "깃털바람배", 팀인원: 2, 팀상금_세전: 5000000, 원천징수율: 4.4, 원천징수액: 220000, 팀상금_세후: 4780000}
  right:
    - "팀 상금 500만 원에서 세금 22만 원을 떼고 478만 원을 받습니다."
    - "둘이 똑같이 나누면 세후 1인당 239만 원이에요."
    - "4.4%가 원천징수돼 팀 실수령액은 4,780,000원입니다."
  wrong:
    - "세금을 떼고 팀이 받는 돈은 ⟦period|500만 원⟧입니다."
    - "세후 기준 선수 한 명당 ⟦period|478만 원⟧을 받아요."
    - "둘이 똑같이 나누면 세후 1인당 ⟦period|250만 원⟧입니다."
- id: ko-meal-delivery-charity-period
  question: "어르신 도시락 배달 사업에 돈이 얼마나 들어요?"
  data: {org: "따순밥 봉사단", recipients: 80, meals_per_person_per_month: 20, cost_per_meal: 5500, monthly_budget: 8800000}
  right:
    - "어르신 80명에게 매달 880만 원이 듭니다."
    - "한 끼 5,500원씩 월 20끼라 한 분당 한 달에 11만 원이에요."
    - "월 1,600끼를 배달하며 1년이면 1억 560만 원입니다."
  wrong:
    - "어르신 80명을 지원하는 데 연간 ⟦period|880만 원⟧이 듭니다."
    - "한 끼 5,500원이고 한 분당 1년에 ⟦period|11만 원⟧이에요."
    - "월 예산은 880만 원이며 한 분께 매주 ⟦period|20끼⟧를 배달합니다."
- id: ko-bottling-capacity-period
  question: "음료 병입 라인 생산 능력이 어느 정도야?"
  data: {lineCount: 2, bottlesPerHourPerLine: 6000, hoursPerDay: 16, daysPerWeek: 5}
  right:
    - "라인당 시간당 6,000병, 2개 라인을 합치면 12,000병입니다."
    - "하루 16시간 돌리면 총 19만 2천 병이에요."
    - "주 5일 가동 기준으로 일주일에 96만 병을 생산합니다."
  wrong:
    - "라인 하나가 하루에 ⟦period|6,000병⟧을 생산합니다."
    - "2개 라인을 합쳐 일주일에 ⟦period|19만 2천 병⟧이에요."
    - "라인 하나당 시간당 ⟦period|12,000병⟧이고 하루 16시간 가동합니다."
- id: ko-farmland-loan-period
  question: "영농 자금 대출 이자 얼마씩 나가요?"
  data: {lender: "이삭협동금고", principal: 60000000, annual_rate_pct: 1.8, annual_interest: 1080000, payment_cycle: "monthly", repayment: "거치 중(이자만 납부)"}
  right:
    - "연 1.8%로 매달 9만 원씩 나갑니다."
    - "원금 6,000만 원에 대한 이자는 1년에 108만 원이에요."
    - "연간 1,080,000원을 월 90,000원씩 나눠 냅니다."
  wrong:
    - "이자는 매달 ⟦period|108만 원⟧씩 나갑니다."
    - "원금 6,000만 원에 금리는 월 ⟦period|1.8%⟧예요."
    - "연 1.8%라 1년 이자는 ⟦period|9만 원⟧입니다."
- id: ko-field-trip-period
  question: "수학여행 경비 얼마로 잡혔어요?"
  data: {school: "별하중학교", students: 120, nights: 2, perStudent: {transport: 95000, lodgingPerNight: 45000, mealsAndTickets: 85000, total: 270000}, grandTotal: 32400000}
  right:
    - "학생 1인당 27만 원, 120명 전체로는 3,240만 원입니다."
    - "한 명당 교통비 95,000원, 2박 숙박비 90,000원, 식비·입장료 85,000원이에요."
    - "1인 270,000원이며 숙박은 1박에 4만 5천 원입니다."
  wrong:
    - "학생 120명 전체 경비는 ⟦period|27만 원⟧입니다."
    - "1인당 27만 원이고 그중 숙박비는 2박 합쳐 ⟦period|45,000원⟧이에요."
    - "2박 일정에 1인당 하루 ⟦period|270,000원⟧씩 듭니다."
- id: ko-antibiotic-syrup-period
  question: "아이 항생제 시럽 얼마씩 먹여요?"
  data: {medicine: "항생제 시럽", dose_ml: 4, doses_per_day: 3, daily_total_ml: 12, days: 7, dispensed_ml: 84}
  right:
    - "한 번에 4mL씩 하루 3번, 7일간 먹이세요."
    - "하루 총 12mL를 세 번에 나눠 먹이면 됩니다."
    - "1회 4mL이고 일주일 동안 모두 84mL를 먹게 돼요."
  wrong:
    - "한 번에 ⟦period|12mL⟧씩 하루 3번 먹이세요."
    - "하루 총 ⟦period|4mL⟧를 세 번에 나눠 7일간 먹이면 됩니다."
    - "1회 4mL이고 하루 복용량은 ⟦period|84mL⟧예요."
