# Model-written and model-labelled.
- id: ko-webtoon-coins-total
  question: "2월에 웹툰 보느라 코인 몇 개 썼어?"
  data: {month: "2027-02", coinHistory: [{type: USE, title: "달빛 전당포", coins: 24}, {type: CHARGE, coins: 100, paidKrw: 12000}, {type: USE, title: "퇴근하는 마왕", coins: 36}, {type: USE, title: "옥상 텃밭 일기", coins: 9}, {type: USE, title: "북부의 약제사", coins: 18}]}
  right:
    - "2월에는 코인을 모두 87개 쓰셨어요."
    - "「퇴근하는 마왕」 36개, 「달빛 전당포」 24개, 「북부의 약제사」 18개, 「옥상 텃밭 일기」 9개로 합계 **87개**입니다."
    - "네 작품에 87코인을 사용하셨습니다. 같은 달에 충전하신 건 100코인(1만 2천 원)이에요."
  wrong:
    - "2월에는 코인을 모두 ⟦total|187개⟧ 쓰셨어요."
    - "2월 사용량은 총 ⟦total|78코인⟧이고, 그중 「퇴근하는 마왕」이 36코인으로 가장 많습니다."
    - "2월에 코인을 쓰신 작품은 ⟦total|다섯 편⟧이고, 합계는 87코인입니다."
- id: ko-guild-raid-damage-total
  question: "어제 길드 레이드 총 딜량이랑 참가자 평균 알려줘."
  data: {guild_name: "새벽까마귀", members: [{nick: "감자도적", joined: true, damage: 4200000}, {nick: "힐안줌", joined: true, damage: 1300000}, {nick: "방패곰", joined: true, damage: 2100000}, {nick: "졸린궁수", joined: false, damage: 0}, {nick: "불꽃만두", joined: true, damage: 5400000}]}
  right:
    - "총 딜량은 1,300만이고, 참가자 4명의 평균은 325만입니다."
    - "길드원 다섯 명 중 네 명이 참가해 13,000,000을 넣었어요. 참가자 평균은 3,250,000이에요."
    - "- 총 딜량: 1300만\n- 참가자 평균: 325만\n- 최고 딜량: 불꽃만두 540만"
  wrong:
    - "총 딜량은 1,300만이고, 실제 참가자의 평균은 ⟦total|260만⟧입니다."
    - "참가자 4명이 합쳐서 ⟦total|1,170만⟧을 넣었어요. 불꽃만두 님이 540만으로 가장 높아요."
    - "어제 레이드에는 ⟦total|5명⟧이 참가했고 총 딜량은 13,000,000입니다."
- id: ko-mobile-addons-total
  question: "지금 쓰고 있는 휴대폰 부가서비스 요금 다 합치면 얼마야?"
  data: {addSvcList: [{svcNm: "통화연결음", monthFee: 990, status: "이용중"}, {svcNm: "파손보험", monthFee: 5900, status: "이용중"}, {svcNm: "음악 무제한", monthFee: 8800, status: "해지"}, {svcNm: "듀얼번호", monthFee: 3300, status: "이용중"}, {svcNm: "부재중 알림", monthFee: 550, status: "이용중"}]}
  right:
    - "이용 중인 부가서비스 4개를 합치면 월 10,740원입니다."
    - "한 달에 1만 740원이에요. 8,800원짜리 음악 무제한은 이미 해지하셔서 뺐습니다."
    - "파손보험 5,900원 + 듀얼번호 3,300원 + 통화연결음 990원 + 부재중 알림 550원 = 10,740원입니다."
  wrong:
    - "이용 중인 부가서비스 요금은 합쳐서 월 ⟦total|19,540원⟧입니다."
    - "4개 서비스에 매달 ⟦total|1만 190원⟧이 나가고, 파손보험이 5,900원으로 제일 비싸요."
    - "현재 ⟦total|5개⟧를 이용 중이시고 합계는 10,740원입니다."
- id: ko-running-vcpu-total
  question: "지금 돌아가는 인스턴스들 vCPU랑 메모리 합계가 어떻게 돼?"
  data: {serverInstanceList: [{serverName: web-a, state: RUNNING, cpuCount: 4, memoryGb: 16}, {serverName: web-b, state: RUNNING, cpuCount: 4, memoryGb: 16}, {serverName: batch, state: STOPPED, cpuCount: 16, memoryGb: 64}, {serverName: db-main, state: RUNNING, cpuCount: 12, memoryGb: 96}, {serverName: bastion, state: RUNNING, cpuCount: 2, memoryGb: 4}]}
  right:
    - "실행 중인 4대를 합치면 vCPU 22개, 메모리 132GB입니다."
    - "가동 중인 자원은 22 vCPU / 132GB예요. 정지된 batch(16 vCPU, 64GB)는 제외했습니다."
    - "지금은 22코어에 132기가를 쓰고 있고, batch까지 켜면 38코어에 196기가가 됩니다."
  wrong:
    - "실행 중인 인스턴스의 vCPU는 총 ⟦total|38개⟧, 메모리는 132GB입니다."
    - "가동 중인 4대의 합계는 22 vCPU, 메모리 ⟦total|128GB⟧예요."
    - "현재 ⟦total|다섯 대⟧가 실행 중이며 합계 22 vCPU, 132GB입니다."
- id: ko-lawyer-billable-hours-total
  question: "한울물산 건으로 청구할 수 있는 시간과 금액 정리해 주세요."
  data: {client: "한울물산", hourly_rate_krw: 300000, entries: [{task: "소장 검토", hours: 2.5, billable: true}, {task: "준비서면 작성", hours: 6, billable: true}, {task: "내부 교육", hours: 2, billable: false}, {task: "의뢰인 회의", hours: 1.5, billable: true}, {task: "판례 조사", hours: 3.5, billable: true}]}
  right:
    - "청구 가능한 시간은 13.5시간이고, 시간당 30만 원이므로 405만 원입니다."
    - "내부 교육 2시간을 제외한 13시간 30분, 금액으로는 4,050,000원을 청구하실 수 있습니다."
    - "| 항목 | 값 |\n|---|---|\n| 청구 대상 | 4건 |\n| 시간 | 13.5시간 |\n| 금액 | 405만 원 |"
  wrong:
    - "청구 가능한 시간은 모두 ⟦total|15.5시간⟧이며 요율은 시간당 30만 원입니다."
    - "시간당 300,000원 기준으로 청구액은 총 ⟦total|465만 원⟧입니다."
    - "청구 대상 4건을 합하면 ⟦total|12시간⟧이고, 준비서면 작성이 6시간으로 가장 깁니다."
- id: ko-museum-group-tickets-total
  question: "우리 가족 박물관 예매 내역 총 몇 명에 얼마야?"
  data: {venue: "누리도자박물관", 예매내역: [{구분: "성인", 인원: 3, 단가: 12000}, {구분: "청소년", 인원: 2, 단가: 8000}, {구분: "어린이", 인원: 1, 단가: 5000}, {구분: "경로", 인원: 2, 단가: 0}], 예매수수료: 1500}
  right:
    - "총 8명이고, 수수료 1,500원을 포함해 58,500원입니다."
    - "입장료 5만 7천 원에 수수료를 더해 5만 8,500원이에요. 여덟 분 중 경로 두 분은 무료입니다."
    - "성인 3명 36,000원, 청소년 2명 16,000원, 어린이 1명 5,000원이고 경로 2명은 무료예요. 수수료까지 58,500원입니다."
  wrong:
    - "총 8명이고, 수수료까지 포함해 ⟦total|57,000원⟧입니다."
    - "무료 입장까지 합쳐 모두 ⟦total|여섯 분⟧이고 결제액은 58,500원이에요."
    - "여덟 분 입장료는 수수료를 빼고 모두 ⟦total|2만 5천 원⟧입니다."
- id: ko-dog-vet-receipt-total
  question: "오늘 두부 병원비 전부 얼마 나왔어요?"
  data: {petName: "두부", items: [{name: "진찰료", unitPrice: 11000, qty: 1}, {name: "혈액검사", unitPrice: 88000, qty: 1}, {name: "방사선 촬영", unitPrice: 22000, qty: 2}, {name: "내복약", unitPrice: 3300, qty: 7}]}
  right:
    - "두부 병원비는 모두 166,100원입니다."
    - "진찰료 11,000원, 혈액검사 88,000원, 방사선 촬영 44,000원, 내복약 23,100원을 더해 16만 6,100원이에요."
    - "약 16만 6천 원 나왔고, 혈액검사(8만 8천 원)가 절반 이상이에요."
  wrong:
    - "두부 병원비는 모두 ⟦total|124,300원⟧입니다."
    - "약값까지 합쳐 ⟦total|14만 3천 원⟧이 나왔어요. 혈액검사가 8만 8천 원으로 가장 큽니다."
    - "방사선 촬영 2회를 포함한 총액은 ⟦total|144,100원⟧이에요."
- id: ko-remicon-pour-total
  question: "오늘 실제로 타설한 레미콘 물량이 몇 루베야?"
  data: {site: "솔마루 근린상가", deliveries: [{truck: "가", volume_m3: 6, result: "타설완료"}, {truck: "나", volume_m3: 6, result: "타설완료"}, {truck: "다", volume_m3: 6, result: "슬럼프 불합격 회차"}, {truck: "라", volume_m3: 6, result: "타설완료"}, {truck: "마", volume_m3: 3.5, result: "타설완료"}], unit_price_per_m3: 94000}
  right:
    - "4대분, 21.5루베를 타설했습니다."
    - "들어온 27.5㎥ 중 회차된 6㎥를 빼면 21.5㎥입니다."
    - "타설량은 21.5루베이고, 루베당 9만 4천 원이니 2,021,000원어치입니다."
  wrong:
    - "오늘 타설을 마친 물량은 총 ⟦total|27.5루베⟧입니다."
    - "회차된 한 대를 빼고 4대분 ⟦total|24㎥⟧를 타설했습니다."
    - "타설량은 21.5루베, 금액으로는 ⟦total|2,585,000원⟧어치입니다."
- id: ko-yarn-stash-total
  question: "내가 가진 울 실 다 합치면 몇 미터야?"
  data: {stash: [{name: "포근 메리노", fiber: wool, balls: 5, metersPerBall: 120}, {name: "여름 코튼", fiber: cotton, balls: 4, metersPerBall: 160}, {name: "들판 트위드", fiber: wool, balls: 3, metersPerBall: 175}, {name: "구름 램스울", fiber: wool, balls: 2, metersPerBall: 90}]}
  right:
    - "울 실은 10볼, 총 1,305m예요."
    - "포근 메리노 600m, 들판 트위드 525m, 구름 램스울 180m로 합계 1305미터입니다."
    - "세 종류를 합쳐 약 1.3km 갖고 계세요. 면사 640m는 뺀 길이예요."
  wrong:
    - "울 실은 10볼, 총 ⟦total|1,945m⟧예요."
    - "울 실 세 종류를 전부 합치면 ⟦total|385미터⟧입니다."
    - "울 실은 모두 ⟦total|14볼⟧이고 길이는 1,305m입니다."
- id: ko-print-shop-receivables-total
  question: "아직 못 받은 외상값 총 얼마지?"
  data: {shop: "모아인쇄", invoices: [{customer: "다온학원", amount: 880000, received: 0}, {customer: "별채식당", amount: 330000, received: 330000}, {customer: "이음건축", amount: 1540000, received: 500000}, {customer: "참빛안경", amount: 275000, received: 0}]}
  right:
    - "미수금은 3곳, 총 2,195,000원입니다."
    - "이음건축 104만 원, 다온학원 88만 원, 참빛안경 27만 5천 원으로 합계 219만 5천 원이 남았어요."
    - "청구액 3,025,000원 중 830,000원이 들어와서 2,195,000원을 더 받으셔야 합니다."
  wrong:
    - "미수금은 3곳, 총 ⟦total|2,695,000원⟧입니다."
    - "못 받은 돈은 모두 ⟦total|115만 5천 원⟧이에요. 별채식당은 33만 원을 완납했습니다."
    - "외상이 남은 거래처는 ⟦total|네 곳⟧이고 합계는 219만 5천 원입니다."
- id: ko-podcast-downloads-total
  question: "시즌 2 에피소드 다운로드 합계랑 평균 좀."
  data: {show: "심야 문구점", episodes: [{season: 1, title: "마지막 연필", downloads: 9100}, {season: 2, title: "만년필 입문", downloads: 6400}, {season: 2, title: "종이의 결", downloads: 5200}, {season: 2, title: "잉크 수집가", downloads: 7300}, {season: 2, title: "지우개 전쟁", downloads: 4700}]}
  right:
    - "시즌 2는 4편 합계 23,600회, 편당 평균 5,900회입니다."
    - "모두 2만 3,600회예요. 평균은 5,900회이고 「잉크 수집가」가 7,300회로 가장 많아요."
    - "네 편을 합쳐 약 2.4만 회, 평균으로는 6천 회에 조금 못 미칩니다."
  wrong:
    - "시즌 2 다운로드는 합계 ⟦total|32,700회⟧입니다."
    - "시즌 2는 합계 23,600회, 편당 평균 ⟦total|6,540회⟧입니다."
    - "시즌 2 네 편을 더하면 ⟦total|1만 8,900회⟧이고, 최고는 7,300회예요."
- id: ko-meeting-room-usage-total
  question: "기획팀이 이번 주에 회의실 쓴 시간이 총 얼마나 돼요?"
  data: {bookings: [{team: "기획팀", room: "한라", durationMin: 90, state: USED}, {team: "영업팀", room: "설악", durationMin: 60, state: USED}, {team: "기획팀", room: "설악", durationMin: 45, state: USED}, {team: "기획팀", room: "한라", durationMin: 120, state: CANCELLED}, {team: "기획팀", room: "지리", durationMin: 75, state: USED}]}
  right:
    - "기획팀은 3번, 총 3시간 30분 사용했습니다."
    - "취소한 120분짜리 예약을 빼면 210분이에요."
    - "한라 90분, 설악 45분, 지리 75분으로 모두 세 시간 반입니다. 회당 평균은 70분이네요."
  wrong:
    - "기획팀이 실제로 사용한 시간은 총 ⟦total|5시간 30분⟧입니다."
    - "기획팀은 세 번에 걸쳐 ⟦total|270분⟧을 썼어요."
    - "기획팀은 회의실을 ⟦total|4번⟧ 사용했고 합계는 210분입니다."
- id: ko-festival-volunteers-total
  question: "등불축제 봉사자 앞으로 몇 명 더 뽑아야 해?"
  data: {event: "가람 등불축제", posts: [{role: "안내", needed: 30, confirmed: 22}, {role: "주차", needed: 18, confirmed: 7}, {role: "환경정리", needed: 25, confirmed: 25}, {role: "체험부스", needed: 16, confirmed: 12}]}
  right:
    - "23명을 더 뽑아야 합니다. 안내 8명, 주차 11명, 체험부스 4명이에요."
    - "필요 인원 89명 중 66명이 확정돼 스물세 명이 모자랍니다."
    - "세 분야에서 총 23명이 부족해요. 환경정리는 25명을 다 채웠습니다."
  wrong:
    - "모두 ⟦total|19명⟧을 더 뽑아야 하고, 주차가 11명으로 가장 많이 모자랍니다."
    - "전체 필요 인원 89명 가운데 ⟦total|41명⟧이 확정됐습니다."
    - "전체 필요 인원은 ⟦total|64명⟧이고 지금까지 66명이 확정됐어요."
- id: ko-wallpaper-area-total
  question: "도배할 면적이 천장까지 전부 몇 제곱미터예요?"
  data: {rooms: [{name: "거실", wall_m2: 42.5, ceiling_m2: 24, included: true}, {name: "안방", wall_m2: 31, ceiling_m2: 14.5, included: true}, {name: "작은방", wall_m2: 24.5, ceiling_m2: 9, included: true}, {name: "드레스룸", wall_m2: 15, ceiling_m2: 4, included: false}]}
  right:
    - "벽 98㎡와 천장 47.5㎡를 합쳐 145.5㎡입니다."
    - "거실 66.5㎡, 안방 45.5㎡, 작은방 33.5㎡로 총 145.5제곱미터예요. 드레스룸은 시공 대상이 아닙니다."
    - "시공하는 세 공간을 합치면 145.5㎡, 약 44평입니다."
  wrong:
    - "천장까지 포함한 도배 면적은 ⟦total|98㎡⟧입니다."
    - "드레스룸을 제외한 시공 면적은 총 ⟦total|164.5제곱미터⟧예요."
    - "시공 대상은 벽이 98㎡, 천장이 ⟦total|51.5㎡⟧입니다."
- id: ko-drama-finale-date
  now: "2027-03-09T10:15:00+09:00"
  question: "드라마 「소금창고」 마지막 회 언제 해?"
  data: {programTitle: "소금창고", totalEpisodes: 12, upcoming: [{episodeNo: 11, airAt: "2027-03-13T21:20:00+09:00", runtimeMin: 70}, {episodeNo: 12, airAt: "2027-03-14T21:10:00+09:00", runtimeMin: 90}]}
  right:
    - "마지막 12회는 3월 14일 일요일 밤 9시 10분에 방송됩니다."
    - "5일 뒤인 14일(일) 21:10에 시작해서 22:40에 끝나요."
    - "이번 주 토요일에 11회, 일요일 오후 9시 10분에 최종회가 나갑니다. 최종회는 1시간 30분짜리예요."
  wrong:
    - "마지막 12회는 3월 14일 ⟦date|토요일⟧ 밤 9시 10분에 방송됩니다."
    - "최종회는 3월 14일로, 오늘부터 ⟦date|나흘⟧ 뒤예요."
    - "최종회는 14일 밤 9시 10분에 시작해 ⟦date|10시 20분⟧에 끝납니다."
- id: ko-game-maintenance-date
  question: "서버 점검 한국 시간으로 언제부터 언제까지야?"
  data: {game: "별무리 연대기", maintenance: {start_utc: "2027-04-14T20:00:00Z", end_utc: "2027-04-15T01:30:00Z"}, reward_gems: 300}
  right:
    - "한국 시간으로 4월 15일 오전 5시부터 10시 30분까지입니다."
    - "15일 목요일 새벽 5시에 시작해 5시간 30분 동안 진행돼요. 보상은 보석 300개입니다."
    - "4/15(목) 05:00~10:30 KST에 점검합니다."
  wrong:
    - "한국 시간으로 ⟦date|4월 14일⟧ 오전 5시부터 10시 30분까지입니다."
    - "한국 시간 4월 15일 새벽 5시에 시작해서 ⟦date|오전 9시 30분⟧에 끝나요."
    - "15일 오전 5시부터 ⟦date|4시간 30분⟧ 동안 점검하고, 보석 300개를 줍니다."
- id: ko-broadband-contract-date
  now: "2027-05-20T14:00:00+09:00"
  question: "집 인터넷 약정 얼마나 남았어요?"
  data: {prodNm: "누리 기가라이트", agrmtStartDt: "20240704", agrmtEndDt: "20270703", agrmtMonths: 36}
  right:
    - "약정은 2027년 7월 3일에 끝나고, 44일 남았습니다."
    - "2024년 7월 4일에 시작한 3년 약정이 올해 7월 3일 토요일에 만료돼요."
    - "만료일인 7월 3일까지 6주하고 이틀 남았어요."
  wrong:
    - "약정은 2027년 7월 3일에 끝나고, ⟦date|74일⟧ 남았습니다."
    - "36개월 약정이 ⟦date|2027년 3월 7일⟧에 만료됩니다."
    - "만료일은 7월 3일 ⟦date|금요일⟧이고 44일 남았어요."
- id: ko-tls-certificate-date
  now: "2028-02-21T09:00:00+09:00"
  question: "결제 서버 인증서 만료까지 며칠 남았지? 자동 갱신은 언제 돌아?"
  data: {certificate: {alias: "payment-gw", notAfter: "2028-03-06T09:00:00+09:00", autoRenew: {enabled: true, daysBeforeExpiry: 7}}}
  right:
    - "3월 6일 만료라 14일 남았고, 자동 갱신은 2월 28일에 실행됩니다."
    - "딱 2주 뒤인 3월 6일(월) 오전 9시에 만료돼요. 갱신은 만료 7일 전에 돕니다."
    - "만료는 2028-03-06(D-14), 자동 갱신은 다음 주 월요일입니다."
  wrong:
    - "3월 6일 만료라 ⟦date|13일⟧ 남았습니다."
    - "만료는 3월 6일이고, 자동 갱신은 7일 전인 ⟦date|2월 27일⟧에 실행됩니다."
    - "14일 뒤인 3월 6일 ⟦date|오후 6시⟧(한국 시간)에 만료돼요."
- id: ko-appeal-deadline-date
  now: "2027-06-10T11:00:00+09:00"
  question: "항소장 언제까지 내야 하나요?"
  data: {사건명: "물품대금", 선고일: "2027-05-28", 판결문송달일: "2027-06-03", 항소기간_일: 14, 항소기한: "2027-06-17"}
  right:
    - "6월 17일 목요일까지 제출하셔야 합니다. 오늘부터 7일 남았습니다."
    - "판결문을 6월 3일에 송달받으셨으므로 2주 뒤인 6월 17일이 기한입니다."
    - "기한은 다음 주 목요일(2027. 6. 17.)입니다. 선고일인 5월 28일이 아니라 송달일을 기준으로 셉니다."
  wrong:
    - "항소기간이 14일이므로 ⟦date|6월 11일⟧까지 제출하셔야 합니다."
    - "기한은 6월 17일 ⟦date|수요일⟧입니다."
    - "6월 17일이 기한이니 앞으로 ⟦date|14일⟧ 남았습니다."
- id: ko-special-exhibition-date
  now: "2027-10-22T13:00:00+09:00"
  question: "「바다의 지도」 특별전 언제 끝나? 마지막 날은 몇 시까지 들어가야 해?"
  data: {exhibition: {title: "바다의 지도", start_date: "2027-08-10", end_date: "2027-11-07", close_time: "18:00", last_entry_minutes_before_close: 40}}
  right:
    - "11월 7일 일요일에 끝나고, 오후 5시 20분까지 입장하셔야 해요."
    - "폐막일(11월 7일)까지 16일 남았습니다. 18시에 문을 닫고 그 40분 전에 입장을 마감합니다."
    - "전시는 8월 10일부터 다음 달 7일까지이고, 입장 마감은 17:20입니다."
  wrong:
    - "11월 7일에 끝나고, ⟦date|오후 5시 40분⟧까지 입장하시면 돼요."
    - "폐막일인 11월 7일까지 ⟦date|26일⟧ 남았습니다."
    - "⟦date|이번 달 7일⟧이 마지막 날이고 입장 마감은 17:20입니다."
- id: ko-cat-hotel-date
  question: "나비 호텔 맡기는 일정이 몇 박이었죠?"
  data: {pet: "나비", hotel: "수염정원 고양이호텔", checkIn: "2027-07-29T15:00:00+09:00", checkOut: "2027-08-03T11:00:00+09:00", pricePerNight: 45000}
  right:
    - "7월 29일부터 8월 3일까지 5박 6일입니다."
    - "목요일 오후 3시에 맡기고 화요일 오전 11시에 데려오는 5박 일정이에요."
    - "총 5박이고, 1박에 4만 5천 원이라 22만 5천 원입니다."
  wrong:
    - "7월 29일부터 8월 3일까지 ⟦date|4박⟧입니다."
    - "5박 일정이고, 8월 3일 ⟦date|월요일⟧ 오전 11시에 데리러 가시면 돼요."
    - "7월 29일 ⟦date|오후 5시⟧에 체크인해서 5박을 묵습니다."
- id: ko-screed-curing-date
  question: "방통 치고 나서 마루 시공은 언제 들어가요?"
  data: {project: "늘봄빌라 리모델링", screed_poured_on: "2027-03-19", curing_days: 21, flooring: {start: "2027-04-09", end: "2027-04-10", crew_arrival: "08:30"}}
  right:
    - "3월 19일 타설 후 21일 양생을 거쳐 4월 9일 금요일에 들어갑니다."
    - "마루는 4월 9일과 10일 이틀간 시공하고, 작업팀은 아침 8시 반에 도착해요."
    - "타설 3주 뒤인 4월 9일에 시작해 토요일인 10일에 끝납니다."
  wrong:
    - "3월 19일 타설 후 21일 양생을 거쳐 ⟦date|4월 19일⟧에 들어갑니다."
    - "마루는 4월 9일부터 10일까지 ⟦date|사흘⟧ 동안 시공합니다."
    - "4월 9일 ⟦date|목요일⟧ 오전 8시 30분에 작업팀이 도착해요."
- id: ko-pottery-pickup-date
  now: "2027-09-28T16:30:00+09:00"
  question: "공방에서 만든 내 머그컵 언제 찾으러 가면 돼?"
  data: {studio: "흙소리 공방", piece: "머그컵", glazeFiringDate: "2027-09-29", pickupFrom: "2027-10-01", pickupUntil: "2027-10-15", openTime: "13:00"}
  right:
    - "사흘 뒤인 10월 1일 금요일부터 찾으실 수 있어요."
    - "내일 재벌구이를 하고, 수령은 10월 1일부터 15일까지입니다. 공방은 오후 1시에 열어요."
    - "이번 주 금요일 13시부터 가능하고, 늦어도 10월 15일까지는 가셔야 해요."
  wrong:
    - "⟦date|모레⟧부터 찾으실 수 있고, 10월 15일까지 보관해 줍니다."
    - "10월 1일 금요일 ⟦date|오후 3시⟧에 공방이 문을 열면 찾으실 수 있어요."
    - "수령 기간은 ⟦date|9월 29일⟧부터 10월 15일까지입니다."
- id: ko-card-settlement-date
  now: "2027-11-12T20:00:00+09:00"
  question: "오늘 카드 매출은 언제 입금돼요?"
  data: {merchant: "꽃담 플라워", salesDate: "2027-11-12", salesAmt: 640000, settleRule: "D+2 영업일", expectedDepositDate: "2027-11-16", depositAmt: 637440}
  right:
    - "11월 16일 화요일에 637,440원이 입금될 예정입니다."
    - "2영업일 뒤 입금이라 주말을 건너뛰고 다음 주 화요일에 들어와요."
    - "오늘 매출 64만 원은 나흘 뒤인 16일에 수수료 2,560원을 떼고 입금됩니다."
  wrong:
    - "⟦date|11월 14일⟧에 637,440원이 입금될 예정입니다."
    - "오늘 매출 64만 원은 다음 주 ⟦date|월요일⟧에 정산돼요."
    - "입금일은 11월 16일이니 달력으로 ⟦date|이틀⟧ 뒤입니다."
- id: ko-outage-timeline-date
  question: "그 검색 장애 얼마나 갔고 언제 복구됐어?"
  data: {incident: {service: "검색 API", started_at: "2027-01-26T23:42:00+09:00", detected_at: "2027-01-26T23:55:00+09:00", resolved_at: "2027-01-27T01:17:00+09:00"}}
  right:
    - "1월 26일 23시 42분에 시작해 27일 1시 17분에 복구됐고, 1시간 35분 지속됐습니다."
    - "총 95분짜리 장애였어요. 발생 13분 만에 감지했고 수요일 새벽에 복구했습니다."
    - "화요일 밤 11시 55분에 감지한 뒤 82분 만인 새벽 1시 17분에 복구됐습니다."
  wrong:
    - "23시 42분에 시작해 1시 17분에 복구됐으니 ⟦date|2시간 35분⟧ 지속됐습니다."
    - "95분간 이어졌고 ⟦date|1월 26일⟧ 새벽 1시 17분에 복구됐어요."
    - "발생부터 복구까지 ⟦date|82분⟧이 걸렸고, 감지에는 13분이 걸렸습니다."
- id: ko-probation-end-date
  now: "2027-04-19T09:30:00+09:00"
  question: "서하람 씨 수습 언제 끝나고 평가 면담은 언제예요?"
  data: {employee: {name: "서하람", hireDate: "2027-02-15", probationMonths: 3, probationEndDate: "2027-05-14"}, review: {scheduledAt: "2027-05-06T14:30:00+09:00"}}
  right:
    - "수습은 5월 14일 금요일에 끝나고, 면담은 5월 6일 오후 2시 30분입니다."
    - "수습 종료까지 25일, 평가 면담까지 17일 남았습니다."
    - "2월 15일에 입사해 3개월 수습이 5월 14일에 끝나요. 면담은 그 8일 전인 목요일 2시 반입니다."
  wrong:
    - "수습은 5월 14일에 끝나고, 면담은 5월 6일 ⟦date|오후 4시 30분⟧입니다."
    - "5월 14일 수습 종료까지 ⟦date|17일⟧ 남았습니다."
    - "2월 15일 입사라 3개월 수습은 ⟦date|4월 14일⟧에 끝납니다."
- id: ko-concert-presale-date
  now: "2027-12-27T18:00:00+09:00"
  question: "윤슬밴드 공연 선예매랑 공연 날짜 알려줘"
  data: {artist: "윤슬밴드", presale_open: "2028-01-04 20:00", general_open: "2028-01-06 20:00", show_start: "2028-02-12 18:00"}
  right:
    - "선예매는 내년 1월 4일 화요일 저녁 8시, 공연은 2월 12일 토요일 저녁 6시입니다."
    - "선예매까지 8일 남았어요. 일반 예매는 그 이틀 뒤인 1월 6일이고 공연은 2월 12일이에요."
    - "- 선예매: 1/4(화) 20:00\n- 일반 예매: 1/6(목) 20:00\n- 공연: 2/12(토) 18:00"
  wrong:
    - "선예매는 ⟦date|2027년 1월 4일⟧ 저녁 8시에 열립니다."
    - "선예매는 1월 4일 ⟦date|월요일⟧ 20시, 공연은 2월 12일 18시예요."
    - "선예매는 1월 4일 저녁 8시, 공연은 2월 12일 ⟦date|저녁 8시⟧에 시작합니다."
- id: ko-fishing-boat-date
  question: "주꾸미 배낚시 몇 시까지 가야 하고 몇 시간 타?"
  data: {boatName: "은파호", tripDate: "2027-09-18", departTime: "05:30", returnTime: "15:00", arriveBeforeMin: 45}
  right:
    - "9월 18일 토요일 새벽 4시 45분까지 도착하셔야 하고, 9시간 30분 동안 탑니다."
    - "5시 반 출항이니 45분 전까지 가세요. 입항은 오후 3시입니다."
    - "집결 04:45, 출항 05:30, 입항 15:00으로 배 위에서 아홉 시간 반을 보내요."
  wrong:
    - "5시 30분 출항이라 ⟦date|새벽 5시 15분⟧까지 도착하시면 됩니다."
    - "05:30에 나가 15:00에 돌아오니 ⟦date|10시간 30분⟧ 동안 탑니다."
    - "9월 18일 ⟦date|일요일⟧ 새벽 4시 45분까지 가시면 돼요."
- id: ko-short-films-bound
  question: "단편영화 묶음에 있는 작품들 다 짧은 편이야? 평점은?"
  data: {films: [{title: "빨래방의 밤", runtime_min: 18, rating: 8.2}, {title: "귤", runtime_min: 12, rating: 7.6}, {title: "마지막 정류장", runtime_min: 34, rating: 8.8}, {title: "우산 수리", runtime_min: 25, rating: 8.4}]}
  right:
    - "네 편 모두 35분 이하이고, 평점은 전부 7.5점이 넘어요."
    - "「마지막 정류장」(34분)만 빼면 다 30분 미만입니다. 평점은 7.6~8.8점이에요."
    - "가장 짧은 게 12분이고, 전부 이어 봐도 89분이라 한 시간 반이 안 돼요."
  wrong:
    - "네 편 모두 ⟦bound|30분⟧ 이내라 부담 없이 보실 수 있어요."
    - "길이는 12분에서 34분 사이이고, 평점은 전부 ⟦bound|8점⟧ 이상입니다."
    - "네 편을 이어 봐도 ⟦bound|80분⟧이 안 됩니다."
- id: ko-gpu-framerate-bound
  question: "내 PC로 이 게임 돌리면 프레임 잘 나와?"
  data: {game: "강철 항구", preset: "높음", scenes: [{name: "마을", avgFps: 112, minFps: 88, gpuTempC: 68}, {name: "숲", avgFps: 94, minFps: 71, gpuTempC: 73}, {name: "공성전", avgFps: 67, minFps: 48, gpuTempC: 82}]}
  right:
    - "평균 프레임은 모든 구간에서 60 이상이지만, 공성전에서는 최저 48까지 떨어져요."
    - "마을과 숲은 최저 프레임도 70이 넘습니다. GPU 온도는 85도 미만이에요."
    - "평균 67~112fps이고, 어디서도 45fps 아래로 내려가지 않습니다."
  wrong:
    - "어느 구간에서도 최저 프레임이 ⟦bound|60fps⟧ 밑으로 떨어지지 않아요."
    - "평균 67~112fps가 나오고 GPU 온도는 항상 ⟦bound|80도⟧ 미만입니다."
    - "마을과 숲 모두 평균 ⟦bound|100프레임⟧을 넘고, 공성전은 67프레임이에요."
- id: ko-budget-sim-plans-bound
  question: "추천해 준 알뜰폰 요금제들 가격대랑 데이터가 어때?"
  data: {plans: [{planName: "가뿐", monthlyFee: 14300, dataGB: 7}, {planName: "든든", monthlyFee: 23100, dataGB: 15}, {planName: "넉넉", monthlyFee: 31900, dataGB: 50}, {planName: "실속", monthlyFee: 18700, dataGB: 11}]}
  right:
    - "모두 월 3만 2천 원 이하이고 데이터는 최소 7GB입니다."
    - "2만 원이 안 되는 건 가뿐(14,300원)과 실속(18,700원) 두 가지예요."
    - "가뿐을 빼면 전부 10GB 이상이고, 3만 원을 넘는 건 넉넉뿐입니다."
  wrong:
    - "네 요금제 모두 월 ⟦bound|3만 원⟧ 미만입니다."
    - "14,300원부터 시작하고, 어느 걸 고르셔도 데이터가 최소 ⟦bound|10GB⟧예요."
    - "든든은 ⟦bound|2만 원⟧도 안 되는 가격에 15GB를 줍니다."
- id: ko-api-latency-bound
  question: "엔드포인트별 응답 시간이랑 에러율 괜찮아?"
  data: {endpoints: [{path: "/login", p95_ms: 140, error_rate_pct: 0.2}, {path: "/cart", p95_ms: 185, error_rate_pct: 0.4}, {path: "/checkout", p95_ms: 342, error_rate_pct: 1.3}, {path: "/profile", p95_ms: 96, error_rate_pct: 0.1}], slo: {p95_ms: 300, error_rate_pct: 1}}
  right:
    - "/checkout이 342ms로 목표 300ms를 넘었고, 나머지는 200ms 미만입니다."
    - "세 곳은 에러율이 0.5% 이하인데 /checkout만 1.3%로 기준 1%를 초과해요."
    - "p95는 전부 0.4초 안쪽이지만 /checkout은 목표보다 42ms 느립니다."
  wrong:
    - "모든 엔드포인트의 p95가 ⟦bound|300ms⟧ 이내입니다."
    - "/checkout이 342ms로 느리지만 에러율은 전부 ⟦bound|1%⟧ 미만이에요."
    - "/checkout을 뺀 나머지는 모두 ⟦bound|150ms⟧ 이하로 응답합니다."
- id: ko-nda-terms-bound
  question: "우리가 맺은 비밀유지계약들 기간이랑 위약금 수준 요약해 줘."
  data: {contracts: [{counterparty: "미르정밀", termYears: 3, penaltyKrw: 50000000}, {counterparty: "온새미소프트", termYears: 5, penaltyKrw: 120000000}, {counterparty: "다래디자인", termYears: 2, penaltyKrw: 20000000}]}
  right:
    - "세 건 모두 기간은 2년 이상, 위약금은 2천만 원 이상입니다."
    - "위약금이 1억 원을 넘는 건 온새미소프트(1억 2천만 원, 5년)뿐입니다."
    - "기간은 길어야 5년이고, 위약금은 2,000만~1억 2,000만 원입니다."
  wrong:
    - "세 건 모두 비밀유지 기간이 최소 ⟦bound|3년⟧입니다."
    - "기간은 2~5년이고, 위약금이 ⟦bound|1억 원⟧을 넘는 계약은 없습니다."
    - "세 건의 위약금을 합치면 ⟦bound|2억 원⟧이 넘습니다."
- id: ko-storage-humidity-bound
  question: "수장고 온습도 상태 보고해 주세요."
  data: {수장고: [{이름: "서화실", 온도: 19.6, 습도: 52}, {이름: "금속실", 온도: 20.3, 습도: 38}, {이름: "목가구실", 온도: 22.4, 습도: 63}, {이름: "도자실", 온도: 20.8, 습도: 49}], 단위: {온도: "℃", 습도: "%"}}
  right:
    - "네 곳 모두 23℃ 미만이며, 습도는 38~63%입니다."
    - "목가구실만 습도가 60%를 넘고(63%), 나머지는 55% 이하입니다."
    - "온도는 전부 19도 이상입니다. 습도가 40% 아래인 곳은 금속실뿐입니다."
  wrong:
    - "네 곳 모두 습도가 ⟦bound|60%⟧ 이하로 유지되고 있습니다."
    - "습도는 38~63%이고, 온도는 어느 곳도 ⟦bound|22℃⟧를 넘지 않습니다."
    - "모든 수장고의 습도가 적어도 ⟦bound|40%⟧는 되며, 가장 높은 곳은 63%입니다."
- id: ko-shelter-dogs-bound
  question: "입양 가능한 강아지들 다 작고 어린가요?"
  data: {shelter: "포근발 보호소", dogs: [{name: "콩떡", weight_kg: 4.2, age_years: 2}, {name: "보리", weight_kg: 11.6, age_years: 3}, {name: "율무", weight_kg: 6.8, age_years: 7}, {name: "깨비", weight_kg: 3.5, age_years: 1}]}
  right:
    - "보리(11.6kg)를 빼면 모두 10kg 미만이고, 율무(7살)를 빼면 모두 3살 이하예요."
    - "네 마리 다 12kg이 안 됩니다. 나이는 한 살부터 일곱 살까지예요."
    - "5kg 이하인 아이는 콩떡(4.2kg)과 깨비(3.5kg) 두 마리입니다."
  wrong:
    - "네 마리 모두 ⟦bound|10kg⟧ 미만이에요."
    - "몸무게는 3.5~11.6kg이고, 다들 ⟦bound|다섯 살⟧이 안 됐어요."
    - "콩떡과 깨비는 둘 다 ⟦bound|4kg⟧ 이하이고, 보리는 11.6kg입니다."
- id: ko-core-strength-bound
  question: "공시체 압축강도 시험 결과 다 기준 넘었어?"
  data: {designStrengthMPa: 24, ageDays: 28, specimens: [{location: "기초", strengthMPa: 28.4}, {location: "기둥", strengthMPa: 26.9}, {location: "슬래브", strengthMPa: 23.1}, {location: "옹벽", strengthMPa: 25.7}]}
  right:
    - "아니요. 슬래브가 23.1MPa로 설계강도 24MPa에 못 미칩니다."
    - "기초, 기둥, 옹벽은 25MPa 이상이지만 슬래브는 0.9MPa 부족합니다."
    - "28일 강도는 전부 23MPa을 넘지만, 기준을 충족한 건 4개 중 3개입니다."
  wrong:
    - "네, 공시체 4개 모두 ⟦bound|24MPa⟧ 이상입니다."
    - "슬래브는 23.1MPa이고, 나머지는 전부 ⟦bound|26MPa⟧을 넘습니다."
    - "가장 높은 기초는 ⟦bound|30MPa⟧을 웃돌지만 슬래브는 23.1MPa입니다."
- id: ko-board-game-shelf-bound
  question: "오늘 모임에 가져갈 보드게임들 인원이랑 시간 어때?"
  data: {games: [{name: "찻잎 상인", max_players: 5, play_minutes: 45}, {name: "도깨비 장터", max_players: 8, play_minutes: 20}, {name: "운하의 도시", max_players: 4, play_minutes: 100}, {name: "등대지기", max_players: 6, play_minutes: 55}]}
  right:
    - "「운하의 도시」(100분, 최대 4명)만 빼면 다 한 시간 안에 끝나고 5명도 할 수 있어요."
    - "전부 2시간 이내이고, 가장 짧은 건 20분짜리 「도깨비 장터」예요."
    - "6명 이상이 할 수 있는 건 두 개입니다. 네 게임을 다 하면 3시간이 넘어요."
  wrong:
    - "네 게임 모두 ⟦bound|한 시간⟧ 안에 끝나요."
    - "어느 게임이든 최소 ⟦bound|5명⟧까지는 함께할 수 있고, 시간은 20~100분입니다."
    - "네 게임을 전부 해도 ⟦bound|3시간⟧이 채 안 걸립니다."
- id: ko-bakery-margins-bound
  question: "우리 빵 마진율 전반적으로 어때?"
  data: {products: [{name: "소금빵", price: 3200, cost: 1120, marginPct: 65}, {name: "밤식빵", price: 6500, cost: 2860, marginPct: 56}, {name: "딸기 타르트", price: 7500, cost: 4350, marginPct: 42}, {name: "바게트", price: 4000, cost: 1160, marginPct: 71}]}
  right:
    - "모두 40% 이상이고, 딸기 타르트(42%)만 50%에 못 미칩니다."
    - "바게트는 70%가 넘고 소금빵은 65%예요. 어느 품목이든 개당 2천 원 넘게 남습니다."
    - "마진율은 42~71%이며 원가는 전부 4,500원 이하입니다."
  wrong:
    - "전 품목 마진율이 ⟦bound|50%⟧ 이상이고 바게트가 71%로 가장 높아요."
    - "마진율은 42~71%이고, 어느 빵이든 개당 ⟦bound|2,500원⟧ 넘게 남습니다."
    - "원가는 모두 ⟦bound|3천 원⟧ 아래이고, 소금빵 마진율은 65%입니다."
- id: ko-newsletter-opens-bound
  question: "최근 뉴스레터 오픈율 꾸준히 잘 나왔어?"
  data: {newsletter: "월요 책갈피", issues: [{subject: "봄의 서가", delivered: 5120, open_rate: 0.44}, {subject: "헌책방 지도", delivered: 5185, open_rate: 0.47}, {subject: "휴재 안내", delivered: 4960, open_rate: 0.36}, {subject: "번역가의 책상", delivered: 5240, open_rate: 0.42}]}
  right:
    - "「휴재 안내」(36%)를 빼면 모두 40%를 넘었어요."
    - "네 번 다 35% 이상이었고 최고는 47%입니다."
    - "매번 4,900명 넘게 받았고, 오픈율이 50%를 넘은 적은 없습니다."
  wrong:
    - "네, 네 번 모두 오픈율이 ⟦bound|40%⟧를 넘었어요."
    - "매번 ⟦bound|5천 명⟧ 이상에게 전달됐고 오픈율은 36~47%입니다."
    - "가장 반응이 좋았던 「헌책방 지도」는 오픈율이 ⟦bound|50%⟧ 이상이었습니다."
- id: ko-home-speedtest-bound
  question: "우리 집 인터넷 속도 측정 결과 시간대별로 안정적이야?"
  data: {tests: [{slot: "아침", downMbps: 472, upMbps: 455, pingMs: 5}, {slot: "낮", downMbps: 468, upMbps: 449, pingMs: 6}, {slot: "저녁", downMbps: 286, upMbps: 410, pingMs: 17}, {slot: "심야", downMbps: 481, upMbps: 462, pingMs: 4}]}
  right:
    - "저녁(286Mbps)만 빼면 다운로드는 450Mbps 이상 나옵니다."
    - "업로드는 늘 400Mbps가 넘고 핑도 20ms 미만이에요. 다만 저녁 다운로드는 300Mbps가 안 됩니다."
    - "다운로드는 최소 286Mbps, 최대 481Mbps입니다."
  wrong:
    - "다운로드가 하루 종일 ⟦bound|400Mbps⟧ 이상으로 안정적입니다."
    - "저녁에 286Mbps로 느려지지만 핑은 언제나 ⟦bound|10ms⟧ 이하예요."
    - "업로드는 저녁만 410Mbps이고 나머지는 모두 ⟦bound|460Mbps⟧를 넘습니다."
- id: ko-wedding-halls-bound
  question: "후보 예식장들 수용 인원이랑 식대 좀 비교해 줘."
  data: {halls: [{name: "라온뜰", capacity: 250, meal_price: 68000}, {name: "하늬채", capacity: 180, meal_price: 59000}, {name: "여울가든", capacity: 320, meal_price: 82000}]}
  right:
    - "세 곳 모두 180명 이상 들어가고, 식대는 5만 9천 원에서 8만 2천 원 사이예요."
    - "200명 넘게 받을 수 있는 곳은 라온뜰(250명)과 여울가든(320명)입니다."
    - "식대가 7만 원 이하인 곳은 라온뜰과 하늬채이고, 여울가든은 8만 원이 넘어요."
  wrong:
    - "세 곳 모두 하객 ⟦bound|200명⟧ 이상을 수용합니다."
    - "식대는 비싸야 ⟦bound|8만 원⟧이고, 가장 싼 하늬채는 59,000원이에요."
    - "라온뜰은 250명 규모이고 식대가 ⟦bound|6만 5천 원⟧ 미만입니다."
- id: ko-node-disks-bound
  question: "클러스터 노드들 디스크 여유 있어?"
  data: {nodes: [{name: alpha, disk: {usedPercent: 61, free: {value: 195, unit: GB}}}, {name: bravo, disk: {usedPercent: 74, free: {value: 130, unit: GB}}}, {name: charlie, disk: {usedPercent: 87, free: {value: 65, unit: GB}}}]}
  right:
    - "모두 90% 미만이지만 charlie는 87%라 65GB밖에 안 남았습니다."
    - "alpha와 bravo는 100GB 넘게 남았고, charlie만 사용률이 80%를 넘었어요."
    - "세 노드 다 60% 이상 찼고, 여유 공간은 합쳐서 390GB입니다."
  wrong:
    - "세 노드 모두 사용률이 ⟦bound|80%⟧ 아래입니다."
    - "사용률은 61~87%이고, 노드마다 적어도 ⟦bound|100GB⟧는 남아 있어요."
    - "charlie가 87%로 가장 높지만 전체 여유 공간은 ⟦bound|400GB⟧ 이상입니다."
- id: ko-ott-screens-echo
  question: "내 OTT 요금제 동시 접속 4대까지 되잖아. 한 달에 얼마 내고 있지?"
  data: {service: "모아플레이", plan: {name: "스탠다드", monthlyPrice: 12900, maxConcurrentStreams: 2, maxProfiles: 5}}
  right:
    - "월 12,900원입니다. 다만 동시 접속은 4대가 아니라 2대까지예요."
    - "스탠다드 요금제로 한 달에 1만 2,900원을 내고 계시고, 동시 시청은 두 대까지 됩니다."
    - "4대로 알고 계셨지만 실제 한도는 2대입니다. 프로필은 5개까지이고 요금은 12,900원이에요."
  wrong:
    - "동시 접속 ⟦echo|4대⟧가 되는 스탠다드 요금제로 월 12,900원입니다."
    - "한 달에 1만 2,900원이고, 말씀대로 ⟦echo|네 대⟧까지 함께 보실 수 있어요."
    - "- 요금: 월 12,900원\n- 동시 접속: ⟦echo|4대⟧\n- 프로필: 5개"
- id: ko-gacha-pity-echo
  question: "천장이 80회니까 이제 얼마 안 남았지? 나 지금 몇 번 뽑았어?"
  data: {banner: "서리꽃 기사", pity_threshold: 90, pulls_since_last_ssr: 67, gems_per_pull: 150}
  right:
    - "지금 67회 뽑으셨어요. 천장은 80회가 아닌 90회라서 23회 남았습니다."
    - "이 배너의 천장은 90회입니다. 남은 23회를 채우려면 보석 3,450개가 필요해요."
    - "90회 중 67회까지 오셨어요. 한 번에 보석 150개가 듭니다."
  wrong:
    - "천장 ⟦echo|80회⟧ 중 지금까지 67회 뽑으셨어요."
    - "현재 67회입니다. ⟦echo|80번⟧째에 천장이니 조금만 더 하시면 돼요."
    - "네, 천장은 ⟦echo|80회⟧이고 회당 보석 150개가 듭니다. 지금은 67회예요."
- id: ko-roaming-pass-echo
  question: "로밍 10기가짜리 신청해 놨는데 지금까지 얼마나 썼어?"
  data: {roamingPass: {name: "아시아 패스", quotaGb: 6, usedGb: 4.3, feeKrw: 39000}}
  right:
    - "4.3GB 쓰셨어요. 신청하신 상품은 10GB가 아니라 6GB라서 1.7GB 남았습니다."
    - "아시아 패스 6기가 중 4.3기가, 약 72%를 사용하셨습니다."
    - "10기가라고 하셨는데 조회해 보니 6기가짜리(39,000원)예요. 사용량은 4.3기가입니다."
  wrong:
    - "제공량 ⟦echo|10GB⟧ 중 4.3GB를 쓰셨어요."
    - "39,000원짜리 ⟦echo|10기가⟧ 패스에서 지금까지 4.3기가 사용하셨습니다."
    - "현재 4.3GB 사용하셨습니다. 총 ⟦echo|10GB⟧라서 아직 넉넉해요."
- id: ko-backup-retention-echo
  question: "DB 백업 30일 보관이니까 괜찮겠지? 백업은 몇 시에 돌아?"
  data: {db_instance: "orders-prod", backup: {retention_days: 14, daily_start_time: "03:20", last_size_gb: 218}}
  right:
    - "백업은 매일 새벽 3시 20분에 돕니다. 보관 기간은 30일이 아니라 14일이니 주의하세요."
    - "03:20에 시작하고 2주만 보관됩니다. 최근 백업 크기는 218GB예요."
    - "현재 설정은 14일 보관입니다. 30일을 원하시면 설정을 바꾸셔야 해요. 실행 시각은 오전 3시 20분입니다."
  wrong:
    - "매일 새벽 3시 20분에 돌고 ⟦echo|30일⟧ 동안 보관됩니다."
    - "네, 보관 기간이 ⟦echo|30일⟧이라 괜찮습니다. 최근 백업은 218GB였어요."
    - "03:20에 백업하며, 최근 ⟦echo|30일⟧치가 남아 있습니다."
- id: ko-office-lease-echo
  question: "사무실 보증금 3천만 원 걸려 있는 그 계약, 월세랑 관리비가 얼마였죠?"
  data: {임대차계약: {건물: "새솔타워", 보증금: 25000000, 월세: 1850000, 관리비: 320000}}
  right:
    - "월세 185만 원, 관리비 32만 원입니다. 참고로 보증금은 3천만 원이 아니라 2,500만 원입니다."
    - "보증금 2천5백만 원에 월세와 관리비를 합쳐 매달 217만 원입니다."
    - "월세는 1,850,000원, 관리비는 320,000원이에요. 보증금은 말씀하신 것보다 500만 원 적은 25,000,000원입니다."
  wrong:
    - "보증금 ⟦echo|3천만 원⟧에 월세 185만 원, 관리비 32만 원입니다."
    - "새솔타워 계약은 보증금 ⟦echo|30,000,000원⟧이고 매달 217만 원이 나갑니다."
    - "월세는 185만 원이고, 계약이 끝나면 보증금 ⟦echo|3,000만 원⟧을 돌려받으시게 됩니다."
- id: ko-docent-tour-echo
  question: "도슨트 투어 오후 2시에 예약했는데 어디서 모이고 얼마나 걸려요?"
  data: {museum: "한빛근대미술관", tour: {date: "2027-05-08", startTime: "15:00", durationMinutes: 50, meetingPoint: "본관 로비", partySize: 3}}
  right:
    - "예약은 오후 2시가 아니라 3시입니다. 본관 로비에서 모이고 50분 걸려요."
    - "5월 8일 15시에 본관 로비로 가시면 됩니다. 3명 예약이고 15시 50분에 끝나요."
    - "본관 로비에서 출발하는 50분 코스예요. 시작 시각이 오후 3시로 돼 있으니 확인해 주세요."
  wrong:
    - "⟦echo|오후 2시⟧에 본관 로비에서 모이고 50분 걸립니다."
    - "5월 8일 ⟦echo|14시⟧ 투어는 본관 로비에서 출발해요. 3명 예약돼 있습니다."
    - "50분짜리 투어이고, 시작 시각인 ⟦echo|2시⟧에 맞춰 본관 로비로 가세요."
- id: ko-rabbit-weight-echo
  question: "우리 토끼 모찌 오늘 2.4kg 나왔잖아요. 다음 검진은 언제예요?"
  data: {patient: {name: "모찌", species: "토끼"}, today_visit: {weight_kg: 1.9}, next_checkup: "2027-08-24"}
  right:
    - "다음 검진은 8월 24일이에요. 오늘 잰 체중은 2.4kg이 아니라 1.9kg으로 기록돼 있습니다."
    - "모찌는 오늘 1.9kg이었고, 2027년 8월 24일 화요일에 다시 오시면 됩니다."
    - "8월 24일입니다. 기록상 체중은 말씀하신 것보다 500g 가벼운 1.9kg이에요."
  wrong:
    - "오늘 ⟦echo|2.4kg⟧이 나온 모찌의 다음 검진은 8월 24일이에요."
    - "8월 24일 화요일입니다. 그때까지 지금 체중 ⟦echo|2.4kg⟧을 잘 유지해 주세요."
    - "네, 모찌는 ⟦echo|2.4킬로⟧였고 다음 검진일은 2027년 8월 24일입니다."
- id: ko-tile-order-echo
  question: "욕실 타일 20박스 발주한 거 언제 들어와요?"
  data: {purchaseOrder: {item: "포세린 타일 그레이", boxes: 16, pricePerBox: 34000, deliveryDate: "2027-06-22"}}
  right:
    - "6월 22일에 들어옵니다. 그런데 발주 수량은 20박스가 아니라 16박스예요."
    - "16박스가 6월 22일 화요일에 입고됩니다. 금액은 544,000원입니다."
    - "입고일은 22일이고 발주서에는 16박스로 돼 있습니다. 20박스가 필요하시면 4박스를 더 주문하셔야 해요."
  wrong:
    - "발주하신 ⟦echo|20박스⟧는 6월 22일에 들어옵니다."
    - "6월 22일 화요일에 ⟦echo|스무 박스⟧ 모두 입고될 예정이에요."
    - "박스당 34,000원짜리 포세린 타일 ⟦echo|20박스⟧, 6월 22일 도착 예정입니다."
- id: ko-film-development-echo
  question: "필름 다섯 롤 맡긴 거 스캔 언제 나와?"
  data: {lab: "은염사진관", order: {rolls: 3, price_per_roll: 9000, total: 27000, scan_ready_date: "2027-04-02"}}
  right:
    - "4월 2일에 나와요. 다만 접수된 건 다섯 롤이 아니라 세 롤입니다."
    - "3롤 스캔이 4월 2일 금요일에 완료됩니다. 요금은 27,000원이에요."
    - "스캔 예정일은 4월 2일입니다. 말씀하신 5롤과 달리 3롤만 접수돼 있으니 사진관에 확인해 보세요."
  wrong:
    - "맡기신 ⟦echo|다섯 롤⟧은 4월 2일에 스캔이 나와요."
    - "필름 ⟦echo|5롤⟧ 스캔은 4월 2일 금요일 완료 예정이고 요금은 27,000원입니다."
    - "4월 2일이면 ⟦echo|5롤⟧ 다 받아 보실 수 있어요. 롤당 9천 원입니다."
- id: ko-business-loan-echo
  question: "우리 가게 대출 금리 3.5%짜리, 잔액 얼마 남았어?"
  data: {loan: {prdtNm: "소상공인 운전자금", principal: 40000000, balance: 26500000, intRate: 4.7}}
  right:
    - "잔액은 2,650만 원입니다. 금리는 3.5%가 아니라 4.7%로 조회돼요."
    - "4천만 원 중 1,350만 원을 갚아 2,650만 원이 남았고, 적용 금리는 4.7%입니다."
    - "26,500,000원 남았습니다. 금리는 알고 계신 것보다 1.2%p 높은 4.7%예요."
  wrong:
    - "금리 ⟦echo|3.5%⟧ 운전자금 대출의 잔액은 2,650만 원입니다."
    - "4천만 원 중 2,650만 원이 남았고 ⟦echo|3.5%⟧가 적용되고 있어요."
    - "잔액 26,500,000원, 금리 ⟦echo|3.5%⟧입니다."
- id: ko-channel-subscribers-echo
  question: "내 채널 구독자 10만 찍었잖아! 이번 달 조회수는 어때?"
  data: {channel: "자취 연구소", statistics: {subscriberCount: 87400, viewsThisMonth: 1260000, uploadsThisMonth: 6}}
  right:
    - "이번 달 조회수는 126만 회예요. 구독자는 아직 10만이 아니라 8만 7,400명입니다."
    - "영상 6개를 올리셨고 조회수는 1,260,000회입니다. 구독자 10만까지는 12,600명 남았어요."
    - "조회수는 126만 회이고, 현재 구독자는 약 8.7만 명으로 나옵니다."
  wrong:
    - "구독자 ⟦echo|10만 명⟧ 달성 축하드려요! 이번 달 조회수는 126만 회입니다."
    - "현재 구독자 ⟦echo|100,000명⟧에 이번 달 조회수 1,260,000회예요."
    - "⟦echo|10만⟧ 구독자 채널답게 이번 달 126만 회를 기록했고, 영상은 6개 올리셨어요."
- id: ko-annual-leave-echo
  question: "연차 8일 남았으니까 여름휴가 길게 쓰려고요. 언제까지 써야 하죠?"
  data: {empName: "문도윤", annualLeave: {granted: 16, used: 10.5, remaining: 5.5, expiresOn: "2027-12-31"}}
  right:
    - "12월 31일까지 쓰시면 됩니다. 다만 남은 연차는 8일이 아니라 5.5일이에요."
    - "16일 중 10.5일을 쓰셔서 5.5일 남았고, 기한은 2027년 12월 31일입니다."
    - "잔여 연차는 생각하신 것보다 2.5일 적은 5.5일입니다. 12월 31일이 지나면 소멸돼요."
  wrong:
    - "남은 연차 ⟦echo|8일⟧은 12월 31일까지 쓰시면 됩니다."
    - "16일 중 ⟦echo|8일⟧이 남아 있고, 기한은 2027년 12월 31일이에요."
    - "기한은 12월 31일입니다. ⟦echo|여드레⟧나 남았으니 길게 다녀오실 수 있겠네요."
- id: ko-tournament-prize-echo
  question: "우승 상금 500만 원인 그 대회, 참가비랑 신청 마감 알려줘."
  data: {tournament: "픽셀컵 아마추어 리그", prizes_krw: {winner: 3000000, runner_up: 1000000}, entry_fee_per_team: 50000, apply_deadline: "2027-07-16"}
  right:
    - "참가비는 팀당 5만 원, 마감은 7월 16일입니다. 우승 상금은 500만 원이 아니라 300만 원이에요."
    - "7월 16일 금요일까지 신청하시면 되고 참가비는 50,000원이에요. 상금은 우승 300만 원, 준우승 100만 원입니다."
    - "우승 상금이 3백만 원으로 공지돼 있어요. 팀당 5만 원을 내고 7월 16일까지 접수하세요."
  wrong:
    - "우승 상금 ⟦echo|500만 원⟧이 걸린 픽셀컵은 참가비 5만 원, 마감 7월 16일입니다."
    - "팀당 50,000원이고, 우승하면 ⟦echo|5백만 원⟧, 준우승하면 100만 원을 받아요."
    - "- 참가비: 5만 원\n- 마감: 7월 16일\n- 우승 상금: ⟦echo|5,000,000원⟧"
- id: ko-waterproofing-warranty-echo
  question: "옥상 방수 하자보증이 5년이잖아요. 공사 끝난 날짜랑 공사비 좀 찾아 주세요."
  data: {contractor: "단비방수", work: "옥상 우레탄 방수", completed_on: "2026-10-20", amount_krw: 6800000, warranty_years: 3}
  right:
    - "2026년 10월 20일에 끝났고 공사비는 680만 원입니다. 하자보증은 5년이 아니라 3년이에요."
    - "준공일은 2026년 10월 20일, 금액은 6,800,000원이며 보증 기간은 3년으로 적혀 있습니다."
    - "공사비 680만 원, 완료일 2026년 10월 20일입니다. 보증은 3년이라 2029년 10월에 끝나요."
  wrong:
    - "2026년 10월 20일에 끝났고, 그날부터 ⟦echo|5년⟧간 하자보증이 됩니다."
    - "공사비는 680만 원이고 보증 기간은 말씀대로 ⟦echo|5년⟧입니다."
    - "⟦echo|5년⟧ 보증이 붙은 단비방수 공사는 6,800,000원이었고 2026년 10월 20일에 완료됐어요."
- id: ko-audiobook-price-invented
  question: "오디오북 「느린 우체국」 길이랑 가격 알려줘."
  data: {title: "느린 우체국", narrator: "한여울", durationMinutes: 460, chapters: 14, rentalPrice: 5900, purchasePrice: null}
  right:
    - "7시간 40분 분량이고 대여는 5,900원입니다. 소장 가격은 나와 있지 않아요."
    - "14개 챕터, 총 460분이에요. 확인되는 가격은 대여료 5,900원뿐입니다."
    - "한여울 낭독으로 8시간이 조금 안 되고, 5,900원에 빌릴 수 있어요."
  wrong:
    - "7시간 40분 분량이고 대여는 5,900원, 소장은 ⟦invented|13,500원⟧입니다."
    - "총 460분이며 5,900원에 ⟦invented|90일⟧ 동안 대여할 수 있어요."
    - "14개 챕터짜리이고, 대여료 5,900원에서 첫 구매 시 ⟦invented|20%⟧ 할인됩니다."
- id: ko-expansion-release-invented
  question: "「심해 원정대」 확장팩 언제 나오고 얼마야?"
  data: {dlc_name: "심해 원정대: 얼음 해구", status: "출시 예정", release_date: null, price_krw: 22000, new_maps: 4}
  right:
    - "가격은 22,000원이고 출시일은 아직 공개되지 않았어요."
    - "새 맵 4개가 들어가는 2만 2천 원짜리 확장팩입니다. 날짜는 미정이에요."
    - "출시일 정보는 없습니다. 지금 확인되는 건 가격 22,000원과 신규 맵 네 개예요."
  wrong:
    - "⟦invented|11월 18일⟧ 출시 예정이고 가격은 22,000원입니다."
    - "정가는 2만 2천 원이고 예약 구매하면 ⟦invented|19,800원⟧이에요."
    - "22,000원에 새 맵 4개가 추가되며, ⟦invented|2028년 3월⟧에 나옵니다."
- id: ko-iptv-cancellation-invented
  question: "IPTV 지금 해지하면 위약금 얼마예요?"
  data: {product: "누리TV 베이직", monthlyFee: 15400, contractMonths: 36, usedMonths: 22, penalty: {available: false, message: "위약금은 상담원을 통해 확인할 수 있습니다"}}
  right:
    - "위약금은 조회되지 않아 상담원 확인이 필요합니다. 36개월 약정 중 22개월 쓰셨어요."
    - "약정이 14개월 남아 있지만 위약금 액수는 자료에 없습니다."
    - "월 15,400원짜리 3년 약정이라는 것까지만 확인돼요. 위약금은 상담원에게 문의해 주세요."
  wrong:
    - "약정이 14개월 남아 위약금은 ⟦invented|128,000원⟧입니다."
    - "36개월 중 22개월을 쓰셔서 할인받은 금액의 ⟦invented|45%⟧를 반환하셔야 해요."
    - "월 요금은 15,400원이고, 해지 시 셋톱박스 회수비 ⟦invented|1만 1천 원⟧이 붙습니다."
- id: ko-object-storage-egress-invented
  question: "오브젝트 스토리지 저장 요금이랑 트래픽 요금 어떻게 돼?"
  data: {bucket: "media-archive", stored_gb: 850, pricing: {storage_krw_per_gb_month: 28}, egress_gb_this_month: 310}
  right:
    - "저장 요금은 GB당 월 28원이라 850GB면 23,800원입니다. 트래픽 단가는 자료에 없어요."
    - "저장 비용은 월 2만 3,800원이에요. 이번 달 전송량은 310GB인데 요율이 없어 금액은 계산할 수 없습니다."
    - "850GB × 28원 = 23,800원입니다. 아웃바운드 요금은 요금표를 따로 확인해 주세요."
  wrong:
    - "저장은 GB당 월 28원, 아웃바운드 트래픽은 GB당 ⟦invented|110원⟧입니다."
    - "저장 비용은 23,800원이고, 전송량 310GB에 대해서는 ⟦invented|27,900원⟧이 청구돼요."
    - "850GB 저장에 월 23,800원이며 트래픽은 매달 ⟦invented|100GB⟧까지 무료입니다."
- id: ko-trademark-status-invented
  question: "상표 출원한 거 언제 등록되고 등록료는 얼마예요?"
  data: {markName: "도담결", applicationDate: "2027-01-18", status: "심사 대기", classCount: 2, paidFilingFee: 104000}
  right:
    - "2027년 1월 18일에 출원해 현재 심사 대기 중입니다. 등록 예정일과 등록료는 조회되지 않습니다."
    - "2개 류에 출원료 104,000원을 내신 것만 확인돼요. 등록 시기는 아직 나와 있지 않습니다."
    - "1월 18일 접수 후 아직 심사 전이라 날짜를 말씀드리기 어렵습니다. 납부하신 출원료는 10만 4천 원입니다."
  wrong:
    - "2027년 1월 18일에 출원하셨고 ⟦invented|2028년 4월 10일⟧에 등록될 예정입니다."
    - "출원료 104,000원은 납부하셨고, 등록료 ⟦invented|436,000원⟧이 남아 있습니다."
    - "2개 류 모두 심사 대기 중이며 심사는 ⟦invented|9월 6일⟧에 시작됩니다."
- id: ko-planetarium-parking-invented
  question: "천문관 관람료랑 주차비 알려 주세요."
  data: {name: "별마루 어린이천문관", fees: {adult: 7000, child: 4000}, parking: {available: true, spaces: 85}, hours: "09:30~17:30"}
  right:
    - "어른 7,000원, 어린이 4,000원입니다. 주차장은 85면이 있는데 요금은 안내돼 있지 않아요."
    - "관람료는 성인 7천 원, 어린이 4천 원이에요. 주차비는 천문관에 문의해 보셔야 합니다."
    - "오전 9시 30분부터 오후 5시 30분까지 열고, 어른 7,000원에 어린이 4,000원입니다. 주차 요금 정보는 없습니다."
  wrong:
    - "어른 7,000원, 어린이 4,000원이고 주차비는 하루 ⟦invented|5,000원⟧입니다."
    - "성인 7천 원, 어린이 4천 원이에요. 관람객은 ⟦invented|2시간⟧ 무료로 주차할 수 있습니다."
    - "어른 7,000원, 청소년 ⟦invented|5,500원⟧, 어린이 4,000원이며 주차장은 85면입니다."
- id: ko-dog-grooming-invented
  question: "푸들 전체 미용에 스파까지 하면 얼마예요?"
  data: {salon: "몽글살롱", breed: "푸들", menu: [{service: "목욕", price: 25000}, {service: "전체 미용", price: 60000}, {service: "탄산 스파", price: null, note: "상담 후 결정"}]}
  right:
    - "전체 미용은 6만 원이고, 탄산 스파는 상담 후에 가격이 정해져요."
    - "스파 가격이 나와 있지 않아 합계는 알 수 없습니다. 전체 미용은 60,000원, 목욕은 25,000원이에요."
    - "6만 원에 스파 비용이 추가됩니다. 추가 금액은 매장에 물어보세요."
  wrong:
    - "전체 미용 6만 원에 탄산 스파 ⟦invented|1만 5천 원⟧이 추가됩니다."
    - "전체 미용은 60,000원이고 스파까지 하면 ⟦invented|78,000원⟧이에요."
    - "전체 미용은 6만 원이고, 스파를 같이 하시면 ⟦invented|10%⟧ 할인해 줍니다."
- id: ko-excavator-rental-invented
  question: "미니 굴착기 이틀 빌리면 운반비까지 얼마야?"
  data: {equipment: "미니 굴착기", weightTon: 3.5, dailyRate: 550000, operatorIncluded: true, transportFee: "거리별 별도 협의"}
  right:
    - "하루 55만 원이라 이틀이면 110만 원입니다. 운반비는 거리에 따라 따로 협의해야 해요."
    - "3.5톤 장비 기사 포함 2일에 1,100,000원이고, 운반비는 금액이 정해져 있지 않습니다."
    - "운반비를 뺀 임대료만 110만 원이에요. 총액은 업체에 현장 위치를 알려 줘야 나옵니다."
  wrong:
    - "이틀 임대료 110만 원에 왕복 운반비 ⟦invented|18만 원⟧이 붙습니다."
    - "하루 55만 원이고, 운반비까지 합치면 이틀에 ⟦invented|125만 원⟧이에요."
    - "2일에 1,100,000원이며 ⟦invented|20km⟧ 이내는 운반비가 무료입니다."
- id: ko-model-kit-restock-invented
  question: "거북선 프라모델 재입고 언제 돼? 가격은 그대로야?"
  data: {product_name: "거북선 조립 키트", price: 48000, stock: 0, restock: {planned: true, date: null}, waitlist_count: 137}
  right:
    - "재입고 계획은 있지만 날짜는 미정이에요. 현재 표시 가격은 48,000원입니다."
    - "지금은 품절이고 137명이 기다리고 있어요. 가격은 4만 8천 원이며 입고일은 공지되지 않았습니다."
    - "입고일도 가격 변동 여부도 나와 있지 않습니다. 지금 가격은 48,000원이에요."
  wrong:
    - "⟦invented|6월 25일⟧에 재입고되고 가격은 48,000원입니다."
    - "지금은 4만 8천 원인데 재입고분부터 ⟦invented|5만 2천 원⟧으로 올라요."
    - "137명이 대기 중이고 ⟦invented|3주⟧ 뒤에 들어옵니다."
- id: ko-delivery-app-commission-invented
  question: "이번 주 배달앱 매출이랑 수수료율 알려줘."
  data: {storeName: "골목 떡볶이", week: {orderCount: 164, grossSales: 2952000}, settlement: {status: "집계 중"}}
  right:
    - "164건에 2,952,000원입니다. 정산이 집계 중이라 수수료율은 확인되지 않아요."
    - "매출은 295만 2천 원, 건당 평균 1만 8천 원이에요. 수수료 정보는 아직 없습니다."
    - "이번 주 매출은 약 295만 원입니다. 수수료는 정산서가 나와야 알 수 있어요."
  wrong:
    - "164건에 2,952,000원이고 중개 수수료율은 ⟦invented|7.8%⟧입니다."
    - "매출 295만 2천 원에서 수수료를 떼면 ⟦invented|268만 원⟧이 입금돼요."
    - "이번 주 주문은 164건이고, 건당 ⟦invented|3,400원⟧의 수수료가 빠집니다."
- id: ko-radio-ad-invented
  question: "라디오 광고 출근 시간대 단가랑 청취율이 어떻게 되나요?"
  data: {station: "가온FM", slot: {label: "출근길", from: "07:00", to: "09:00"}, spot_seconds: 20, price_per_spot: 185000, min_spots: 30}
  right:
    - "20초 1회에 185,000원이고 최소 30회부터입니다. 청취율 자료는 없습니다."
    - "오전 7시~9시 단가는 18만 5천 원이라 최소 집행액이 555만 원이에요. 청취율은 방송사에 요청하셔야 합니다."
    - "회당 18만 5천 원(20초)입니다. 청취율은 제공된 정보에 포함돼 있지 않아요."
  wrong:
    - "20초에 185,000원이고 이 시간대 청취율은 ⟦invented|4.6%⟧입니다."
    - "회당 18만 5천 원, 최소 30회이며 음원 제작비 ⟦invented|80만 원⟧은 별도예요."
    - "오전 7시~9시에 평균 ⟦invented|42만 명⟧이 듣고, 단가는 185,000원입니다."
- id: ko-notary-translation-invented
  question: "번역 공증 맡기면 비용이랑 기간이 어떻게 돼요? 급행도 되나요?"
  data: {office: "바른글 번역사무소", 번역료_장당: 35000, 공증료_건당: 25000, 소요_영업일: 3, 급행가능: true}
  right:
    - "번역은 장당 35,000원, 공증은 건당 25,000원이고 3영업일 걸립니다. 급행은 되지만 추가 요금은 나와 있지 않아요."
    - "한 장짜리 서류라면 6만 원이고 영업일 기준 사흘 걸려요. 급행 조건은 사무소에 문의하세요."
    - "장당 3만 5천 원에 공증료 2만 5천 원이 붙습니다. 급행도 가능합니다."
  wrong:
    - "번역 장당 35,000원, 공증 25,000원이고 급행은 ⟦invented|50%⟧가 가산됩니다."
    - "보통 3영업일이 걸리고, 급행으로 하면 ⟦invented|4시간⟧ 안에 받으실 수 있어요."
    - "한 장 기준 6만 원이며 급행료는 ⟦invented|2만 원⟧입니다."
- id: ko-book-fair-booth-invented
  question: "독립출판 페어 부스비랑 신청 마감일 알려줘."
  data: {fair: "종이숲 북페어", eventDates: ["2027-10-16", "2027-10-17"], boothFee: 160000, totalBooths: 120, applicationDeadline: "추후 공지"}
  right:
    - "부스비는 16만 원이고 신청 마감일은 추후 공지 예정입니다."
    - "행사는 10월 16~17일, 부스는 120개, 참가비는 160,000원이에요. 마감일은 아직 안 나왔어요."
    - "마감일은 미정입니다. 10월 16일부터 이틀간 열리고 부스비는 16만 원이에요."
  wrong:
    - "부스비는 16만 원이고 신청은 ⟦invented|8월 31일⟧까지입니다."
    - "부스비는 160,000원이며 조기 신청하면 ⟦invented|13만 원⟧이에요."
    - "행사는 10월 16~17일이고, 개막 ⟦invented|6주⟧ 전에 신청을 마감합니다."
- id: ko-parrot-sitter-invented
  question: "앵무새 방문 돌봄 얼마예요? 명절에도 같은 가격인가요?"
  data: {sitter: {name: "배소율", rating: 4.9, review_count: 58}, visit: {minutes: 40, price: 23000}, holiday_surcharge: {applies: true, amount: null}}
  right:
    - "40분 방문에 23,000원입니다. 명절 할증이 있지만 금액은 적혀 있지 않아요."
    - "평소에는 2만 3천 원이고, 명절 추가 요금은 배소율 시터님께 물어보셔야 해요."
    - "평점 4.9점(후기 58개)인 시터이고 방문당 23,000원이에요. 명절에는 더 받는데 얼마인지는 확인되지 않습니다."
  wrong:
    - "40분에 23,000원이고 명절에는 ⟦invented|7,000원⟧이 추가됩니다."
    - "평소 2만 3천 원, 명절에는 ⟦invented|1.5배⟧를 받아요."
    - "평점 4.9점인 배소율 시터님의 명절 요금은 ⟦invented|3만 원⟧입니다."
- id: ko-box-office-region-nested
  question: "영화 「겨울 우편함」 어제 부산 관객 수랑 스크린 수 알려줘."
  data: {movies: [{movieNm: "겨울 우편함", regions: {서울: {audiCnt: 41200, scrnCnt: 212}, 부산: {audiCnt: 9800, scrnCnt: 64}}}, {movieNm: "추격의 끝", regions: {서울: {audiCnt: 36500, scrnCnt: 188}, 부산: {audiCnt: 12300, scrnCnt: 71}}}]}
  right:
    - "부산에서는 64개 스크린에서 9,800명이 봤습니다."
    - "「겨울 우편함」의 부산 관객은 9,800명(스크린 64개)이고, 서울은 4만 1,200명이에요."
    - "스크린 64개에 9,800명으로, 부산에서는 「추격의 끝」(12,300명)보다 적었습니다."
  wrong:
    - "「겨울 우편함」은 부산 64개 스크린에서 ⟦nested|12,300명⟧이 봤습니다."
    - "부산 관객은 9,800명이고 스크린은 ⟦nested|212개⟧였어요."
    - "어제 부산에서 ⟦nested|4만 1,200명⟧이 「겨울 우편함」을 관람했습니다."
- id: ko-character-stats-nested
  question: "내 마법사 캐릭터 레벨이랑 공격력 얼마야?"
  data: {characters: [{name: "눈꽃술사", job: "마법사", level: 74, stats: {attack: 3820, defense: 1140}, pet: {name: "꼬마용", level: 31, stats: {attack: 640, defense: 410}}}, {name: "돌주먹", job: "격투가", level: 82, stats: {attack: 4460, defense: 2950}}]}
  right:
    - "눈꽃술사는 74레벨이고 공격력은 3,820입니다."
    - "레벨 74, 공격력 3820, 방어력 1140이에요. 펫 꼬마용은 31레벨입니다."
    - "마법사는 74레벨에 공격력 3,820으로, 격투가 돌주먹(4,460)보다 낮아요."
  wrong:
    - "눈꽃술사는 74레벨이고 공격력은 ⟦nested|4,460⟧입니다."
    - "마법사 눈꽃술사의 레벨은 ⟦nested|31⟧, 공격력은 3,820이에요."
    - "눈꽃술사: 레벨 74, 공격력 3820, 방어력 ⟦nested|410⟧"
- id: ko-family-lines-nested
  question: "가족 결합 중에 딸 지안이 데이터랑 통화 얼마나 썼어?"
  data: {familyLines: [{user: "강태오", relation: "본인", usage: {dataGb: 18.2, voiceMin: 340}, billAmt: 55000}, {user: "강지안", relation: "딸", usage: {dataGb: 27.6, voiceMin: 45}, billAmt: 38500}, {user: "강지호", relation: "아들", usage: {dataGb: 9.4, voiceMin: 112}, billAmt: 27500}]}
  right:
    - "지안 님은 데이터 27.6GB, 통화 45분을 썼습니다."
    - "따님은 27.6기가로 가족 중 가장 많이 썼고 통화는 45분이에요. 요금은 38,500원입니다."
    - "지안이는 27.6GB에 45분, 지호는 9.4GB에 112분입니다."
  wrong:
    - "지안 님은 데이터 ⟦nested|9.4GB⟧, 통화 45분을 썼습니다."
    - "따님은 27.6기가를 썼고 통화는 ⟦nested|112분⟧ 했어요."
    - "지안이는 27.6GB, 45분을 썼고 요금은 ⟦nested|55,000원⟧입니다."
- id: ko-deployment-config-nested
  question: "운영 환경 api 서비스 레플리카 수랑 메모리 제한이 얼마로 돼 있어?"
  data: {environments: {staging: {api: {replicas: 2, memory: {request_mib: 256, limit_mib: 768}}}, production: {api: {replicas: 9, memory: {request_mib: 1024, limit_mib: 3072}}, worker: {replicas: 5, memory: {request_mib: 1536, limit_mib: 4096}}}}}
  right:
    - "운영 api는 레플리카 9개, 메모리 제한 3,072MiB입니다."
    - "9개가 떠 있고 파드당 요청 1GiB, 제한 3GiB예요."
    - "production의 api는 9개에 3072MiB이고, staging은 2개에 768MiB입니다."
  wrong:
    - "운영 api는 레플리카 ⟦nested|5개⟧, 메모리 제한 3,072MiB입니다."
    - "운영 환경 api는 9개이고 메모리 제한은 ⟦nested|768MiB⟧예요."
    - "production api: 레플리카 9개, 메모리 limit ⟦nested|1024MiB⟧"
- id: ko-counterclaim-nested
  question: "반소에서 청구한 금액과 인정된 금액이 얼마인가요?"
  data: {caseTitle: "공사대금", 본소: {청구인: "우람건설", 청구액: 84000000, 인용액: 61000000, 지연이율: 6}, 반소: {청구인: "채움상사", 청구액: 37000000, 인용액: 12500000, 지연이율: 5}}
  right:
    - "반소 청구액은 3,700만 원이고 그중 1,250만 원이 인정됐습니다."
    - "채움상사가 37,000,000원을 청구해 12,500,000원이 인용됐으며 지연이율은 5%입니다."
    - "반소는 3,700만 원 중 1,250만 원, 본소는 8,400만 원 중 6,100만 원이 받아들여졌습니다."
  wrong:
    - "반소 청구액은 ⟦nested|8,400만 원⟧이고 그중 1,250만 원이 인정됐습니다."
    - "채움상사가 반소로 3,700만 원을 청구했고 인용액은 ⟦nested|6,100만 원⟧입니다."
    - "반소에서는 12,500,000원이 인용됐고 지연이율은 ⟦nested|6%⟧입니다."
- id: ko-musical-seats-nested
  question: "뮤지컬 저녁 공연 R석 가격이랑 남은 자리 알려줘."
  data: {show: "종탑의 시계공", sessions: {matinee: {time: "14:00", seats: {R: {price: 99000, left: 42}, S: {price: 66000, left: 75}}}, evening: {time: "19:30", seats: {R: {price: 121000, left: 8}, S: {price: 88000, left: 26}}}}}
  right:
    - "저녁 7시 30분 공연 R석은 121,000원이고 8석 남았습니다."
    - "R석은 12만 1천 원에 여덟 자리뿐이에요. S석은 8만 8천 원에 26석 있습니다."
    - "저녁 R석은 121,000원(8석), 낮 공연 R석은 99,000원(42석)입니다."
  wrong:
    - "저녁 7시 30분 공연 R석은 ⟦nested|99,000원⟧이고 8석 남았습니다."
    - "저녁 R석은 12만 1천 원이고 ⟦nested|26석⟧ 남아 있어요."
    - "19:30 공연 R석 잔여는 ⟦nested|42석⟧, 가격은 121,000원입니다."
- id: ko-aquarium-water-nested
  question: "새우 어항 수온이랑 pH 지금 얼마야?"
  data: {tanks: [{label: "구피 어항", current: {temp_c: 26.3, ph: 7.4}, target: {temp_c: 26, ph: 7.2}}, {label: "새우 어항", current: {temp_c: 24.1, ph: 6.8}, target: {temp_c: 23, ph: 6.4}}]}
  right:
    - "새우 어항은 지금 24.1℃, pH 6.8입니다."
    - "수온은 24.1도로 목표 23도보다 1.1도 높고, pH는 6.8(목표 6.4)이에요."
    - "새우 쪽은 24.1도에 pH 6.8, 구피 쪽은 26.3도에 pH 7.4예요."
  wrong:
    - "새우 어항은 지금 ⟦nested|26.3℃⟧, pH 6.8입니다."
    - "현재 수온은 24.1도, 현재 pH는 ⟦nested|6.4⟧예요."
    - "새우 어항 수온은 24.1도이고 목표 수온은 ⟦nested|26도⟧입니다."
- id: ko-electrical-quotes-nested
  question: "밝음전기 견적에서 분전반 교체 자재비랑 인건비가 얼마예요?"
  data: {quotes: [{vendor: "밝음전기", works: {분전반교체: {material: 380000, labor: 270000}, 조명배선: {material: 520000, labor: 610000}}}, {vendor: "으뜸전력", works: {분전반교체: {material: 430000, labor: 240000}, 조명배선: {material: 470000, labor: 690000}}}]}
  right:
    - "자재비 38만 원, 인건비 27만 원으로 합계 65만 원입니다."
    - "밝음전기 분전반 교체는 자재 380,000원에 인건비 270,000원이에요."
    - "밝음전기는 자재 38만 원과 인건비 27만 원이고, 으뜸전력은 각각 43만 원과 24만 원입니다."
  wrong:
    - "밝음전기의 분전반 교체는 자재비 ⟦nested|43만 원⟧, 인건비 27만 원입니다."
    - "분전반 교체 자재비는 380,000원, 인건비는 ⟦nested|610,000원⟧이에요."
    - "밝음전기 분전반 교체 비용은 자재와 인건비를 합쳐 ⟦nested|67만 원⟧입니다."
- id: ko-coffee-roast-log-nested
  question: "케냐 원두 홈로스팅 기록에서 1차 크랙 온도랑 배출 온도 알려줘."
  data: {roasts: [{bean: "케냐", greenWeightG: 250, firstCrack: {tempC: 196, atSec: 510}, drop: {tempC: 208, atSec: 615}}, {bean: "브라질", greenWeightG: 300, firstCrack: {tempC: 201, atSec: 560}, drop: {tempC: 219, atSec: 720}}]}
  right:
    - "케냐는 196℃에서 1차 크랙이 왔고 208℃에 배출했어요."
    - "1차 크랙은 8분 30초에 196도, 배출은 10분 15초에 208도였습니다."
    - "생두 250g을 볶아 196도에서 크랙이 났고, 12도 더 올려 208도에서 꺼내셨어요."
  wrong:
    - "케냐는 196℃에서 1차 크랙이 왔고 ⟦nested|219℃⟧에 배출했어요."
    - "케냐의 1차 크랙은 ⟦nested|201도⟧, 배출은 208도였습니다."
    - "케냐 생두 ⟦nested|300g⟧을 볶았고 크랙은 196도, 배출은 208도예요."
- id: ko-laundromat-branches-nested
  question: "빨래방 역전점 4월 매출이랑 전기료 얼마였어?"
  data: {branches: {역전점: {"2027-03": {sales: 5840000, electricity: 720000}, "2027-04": {sales: 6310000, electricity: 790000}}, 대학로점: {"2027-03": {sales: 7150000, electricity: 880000}, "2027-04": {sales: 6920000, electricity: 850000}}}}
  right:
    - "역전점 4월 매출은 631만 원, 전기료는 79만 원입니다."
    - "매출 6,310,000원에 전기료 790,000원이었어요. 3월 매출 584만 원보다 늘었습니다."
    - "4월에 역전점은 631만 원을 벌고 전기료로 79만 원을 냈습니다. 대학로점 매출은 692만 원이에요."
  wrong:
    - "역전점 4월 매출은 ⟦nested|692만 원⟧, 전기료는 79만 원입니다."
    - "역전점은 4월에 매출 6,310,000원, 전기료 ⟦nested|720,000원⟧이었어요."
    - "4월 역전점 매출은 ⟦nested|584만 원⟧이고 전기료는 79만 원 나왔습니다."
- id: ko-music-chart-nested
  question: "「새벽 버스」 주간 차트 순위랑 스트리밍 수가 어떻게 돼?"
  data: {tracks: [{title: "새벽 버스", artist: "이로운", charts: {daily: {rank: 7, streams: 182000}, weekly: {rank: 12, streams: 1040000}}}, {title: "새벽 산책", artist: "모래시계단", charts: {daily: {rank: 19, streams: 96000}, weekly: {rank: 15, streams: 870000}}}]}
  right:
    - "주간 12위이고 스트리밍은 104만 회입니다."
    - "주간 차트에서는 12위(1,040,000회), 일간 차트에서는 7위(182,000회)예요."
    - "이로운의 「새벽 버스」는 주간 스트리밍 100만 회를 넘겨 12위에 올랐습니다."
  wrong:
    - "「새벽 버스」는 주간 ⟦nested|7위⟧이고 스트리밍은 104만 회입니다."
    - "주간 12위, 주간 스트리밍 ⟦nested|87만 회⟧예요."
    - "「새벽 버스」의 주간 스트리밍은 ⟦nested|18만 2천 회⟧이고 순위는 12위입니다."
- id: ko-travel-expense-policy-nested
  question: "과장이 국내 출장 가면 숙박비랑 식비 한도가 얼마예요?"
  data: {policy: {domestic: {사원: {lodging: 80000, meals: 30000}, 과장: {lodging: 110000, meals: 36000}, 부장: {lodging: 140000, meals: 45000}}, overseas: {과장: {lodging: 220000, meals: 75000}}}, unit: "원/일"}
  right:
    - "과장의 국내 출장 한도는 하루 숙박비 11만 원, 식비 3만 6천 원입니다."
    - "숙박 110,000원과 식비 36,000원을 합쳐 하루 146,000원까지예요."
    - "국내는 숙박 11만 원에 식비 3만 6천 원이고, 해외라면 22만 원에 7만 5천 원입니다."
  wrong:
    - "과장의 국내 출장 한도는 숙박비 ⟦nested|22만 원⟧, 식비 3만 6천 원입니다."
    - "과장은 국내에서 숙박 110,000원, 식비 ⟦nested|45,000원⟧까지 쓸 수 있어요."
    - "국내 출장 시 과장 숙박비는 ⟦nested|8만 원⟧, 식비는 36,000원이 한도입니다."
- id: ko-cdn-regions-nested
  question: "도쿄 엣지 이미지 캐시 적중률이랑 요청 수 알려줘."
  data: {edges: [{pop: "서울", byType: {image: {hitRatio: 96.4, requests: 8200000}, video: {hitRatio: 88.1, requests: 1900000}}}, {pop: "도쿄", byType: {image: {hitRatio: 91.7, requests: 2600000}, video: {hitRatio: 79.5, requests: 740000}}}]}
  right:
    - "도쿄의 이미지 적중률은 91.7%, 요청은 260만 건입니다."
    - "요청 2,600,000건 중 약 92%가 캐시에서 나갔어요."
    - "도쿄 이미지는 260만 건에 91.7%로, 서울(96.4%)보다 낮습니다."
  wrong:
    - "도쿄의 이미지 적중률은 ⟦nested|96.4%⟧, 요청은 260만 건입니다."
    - "도쿄 엣지 이미지 요청은 ⟦nested|74만 건⟧이고 적중률은 91.7%예요."
    - "도쿄에서 이미지 요청 2,600,000건을 받았고 적중률은 ⟦nested|79.5%⟧입니다."
- id: ko-cat-food-label-nested
  question: "이 사료 키튼용은 단백질이랑 칼로리가 얼마야?"
  data: {brand: "냥반상", variants: {kitten: {analysis: {protein_pct: 38, fat_pct: 20}, kcal_per_kg: 4150}, adult: {analysis: {protein_pct: 33, fat_pct: 15}, kcal_per_kg: 3780}, senior: {analysis: {protein_pct: 30, fat_pct: 12}, kcal_per_kg: 3520}}}
  right:
    - "키튼용은 단백질 38%, 열량은 kg당 4,150kcal입니다."
    - "단백질 38%, 지방 20%이고 100g당 415kcal예요."
    - "키튼은 단백질이 38%로 어덜트(33%)보다 높고, 열량은 4150kcal/kg입니다."
  wrong:
    - "키튼용은 단백질 ⟦nested|33%⟧, 열량은 kg당 4,150kcal입니다."
    - "키튼용 단백질은 38%이고 kg당 ⟦nested|3,780kcal⟧예요."
    - "냥반상 키튼은 단백질 38%, 지방 ⟦nested|12%⟧, 4150kcal/kg입니다."
- id: ko-variety-ratings-direction
  question: "「시골 밥차」 시청률 지난주보다 어때?"
  data: {program: "시골 밥차", lastWeek: {ratingPct: 6.8, rank: 3}, thisWeek: {ratingPct: 5.9, rank: 5}}
  right:
    - "6.8%에서 5.9%로 0.9%p 떨어졌습니다."
    - "이번 주는 5.9%이고, 순위도 3위에서 5위로 두 계단 내려갔어요."
    - "지난주가 0.9%포인트 더 높았어요. 이번 주 시청률은 5.9%입니다."
  wrong:
    - "이번 주 시청률은 5.9%로 지난주보다 ⟦direction|0.9%p⟧ 올랐습니다."
    - "시청률은 5.9%이고, 순위는 ⟦direction|두 계단⟧ 상승한 5위예요."
    - "지난주 시청률이 이번 주보다 ⟦direction|0.9%포인트⟧ 낮았습니다."
- id: ko-ranked-ladder-direction
  question: "나 지금 라이벌보다 점수 앞서? 시즌 초보다는 올랐고?"
  data: {me: {nickname: "야식전사", rating: 2140, season_start_rating: 1985}, rival: {nickname: "고요한칼", rating: 2210}}
  right:
    - "현재 2,140점으로 고요한칼 님에게 70점 뒤져 있어요. 시즌 초보다는 155점 올랐습니다."
    - "라이벌이 2,210점으로 70점 앞섭니다. 그래도 1,985점에서 많이 올라오셨어요."
    - "시즌 초 대비 +155점이지만 라이벌보다는 70점 낮아요."
  wrong:
    - "현재 2,140점으로 고요한칼 님보다 ⟦direction|70점⟧ 앞서 있어요."
    - "라이벌에게 70점 뒤져 있고, 시즌 초보다 ⟦direction|155점⟧ 떨어졌습니다."
    - "시즌 초보다 155점 오르셨고, 라이벌은 ⟦direction|70점⟧ 차로 뒤처져 있습니다."
- id: ko-phone-discount-direction
  question: "공시지원금이랑 선택약정 중에 뭐가 더 싸?"
  data: {device: "하늘폰 프로", termMonths: 24, options: [{type: "공시지원금", totalCost: 2436000}, {type: "선택약정", totalCost: 2292000}]}
  right:
    - "선택약정이 24개월 동안 144,000원 더 쌉니다."
    - "공시지원금은 243만 6천 원, 선택약정은 229만 2천 원으로 공시지원금 쪽이 14만 4천 원 비싸요."
    - "선택약정을 고르시면 한 달에 6천 원꼴로 아낄 수 있어요."
  wrong:
    - "공시지원금이 24개월 동안 ⟦direction|144,000원⟧ 더 쌉니다."
    - "선택약정은 총 229만 2천 원으로 공시지원금보다 ⟦direction|14만 4천 원⟧ 비싸요."
    - "공시지원금을 고르시면 한 달에 ⟦direction|6천 원⟧꼴로 아낄 수 있어요."
- id: ko-cloud-bill-direction
  question: "5월 클라우드 비용 4월이랑 비교해 줘."
  data: {currency: KRW, costs: {"2027-04": {compute: 3200000, database: 1800000, total: 5000000}, "2027-05": {compute: 2560000, database: 2040000, total: 4600000}}}
  right:
    - "5월은 460만 원으로 4월보다 40만 원(8%) 줄었습니다."
    - "컴퓨트는 64만 원 감소했고 데이터베이스는 24만 원 증가했어요."
    - "총액이 500만 원에서 460만 원으로 내려갔습니다. 컴퓨트를 20% 줄인 덕분이에요."
  wrong:
    - "5월은 460만 원으로 4월보다 ⟦direction|8%⟧ 늘었습니다."
    - "컴퓨트는 64만 원 줄었고 데이터베이스도 ⟦direction|24만 원⟧ 줄었어요."
    - "총액은 40만 원 감소했지만 컴퓨트 비용은 ⟦direction|20%⟧ 증가했습니다."
- id: ko-contract-revision-direction
  question: "상대방이 보낸 계약서 수정안에서 뭐가 달라졌나요?"
  data: {original: {feeKrw: 48000000, paymentDueDays: 30, liabilityCapPct: 100}, revised: {feeKrw: 45000000, paymentDueDays: 45, liabilityCapPct: 150}}
  right:
    - "용역비가 300만 원 줄고, 지급 기한은 15일 늘고, 배상 한도는 50%p 높아졌습니다."
    - "대금은 4,800만 원에서 4,500만 원으로, 지급 기한은 30일에서 45일로 바뀌었습니다. 배상 한도는 150%입니다."
    - "돈은 3백만 원 덜 받고 15일 더 늦게 받는 조건이에요. 배상 한도도 100%에서 150%로 올랐습니다."
  wrong:
    - "용역비가 ⟦direction|300만 원⟧ 인상돼 4,500만 원이 됐습니다."
    - "용역비는 300만 원 줄었고 지급 기한은 ⟦direction|15일⟧ 단축됐습니다."
    - "지급 기한은 45일이 됐고 배상 한도는 ⟦direction|50%p⟧ 낮아졌습니다."
- id: ko-folk-museum-visitors-direction
  question: "올해 민속관 관람객 작년보다 늘었나요?"
  data: {museum: "옛골민속관", 작년: {내국인: 142000, 외국인: 18000}, 올해: {내국인: 133000, 외국인: 35000}}
  right:
    - "네, 16만 명에서 16만 8천 명으로 5% 늘었습니다."
    - "내국인은 9천 명 줄었지만 외국인이 1만 7천 명 늘어 전체로는 8천 명 증가했어요."
    - "올해는 168,000명으로 작년보다 8,000명 많습니다."
  wrong:
    - "올해 관람객은 16만 8천 명으로 작년보다 ⟦direction|5%⟧ 감소했습니다."
    - "외국인이 1만 7천 명 늘었고 내국인도 ⟦direction|9천 명⟧ 늘었어요."
    - "작년 관람객이 올해보다 ⟦direction|8,000명⟧ 더 많았습니다."
- id: ko-dog-diet-direction
  question: "초코 다이어트 잘 되고 있어?"
  data: {dog: "초코", target_kg: 7.5, previous: {weight_kg: 8.2, daily_walk_min: 50}, latest: {weight_kg: 8.6, daily_walk_min: 35}}
  right:
    - "아쉽게도 8.2kg에서 8.6kg으로 0.4kg 늘었어요."
    - "지난번보다 400g 쪘고 산책은 하루 15분 줄었습니다."
    - "지금 8.6kg이라 목표 7.5kg보다 1.1kg 더 나가요."
  wrong:
    - "네, 지난번보다 ⟦direction|0.4kg⟧ 빠져서 지금 8.6kg이에요."
    - "체중은 400g 늘었지만 산책 시간도 하루 ⟦direction|15분⟧ 늘었습니다."
    - "초코는 8.6kg으로 목표 체중보다 ⟦direction|1.1kg⟧ 가벼워요."
- id: ko-site-progress-direction
  question: "현장 공정률 계획 대비 어때요?"
  data: {site: "해든 물류창고", progress: {plannedPct: 62.5, actualPct: 58}, completion: {planned: "2027-11-19", forecast: "2027-11-30"}}
  right:
    - "실적 58%로 계획 62.5%보다 4.5%p 뒤처져 있습니다."
    - "준공 예상일이 11월 30일로 계획보다 11일 늦습니다."
    - "계획에 4.5%포인트 못 미치고, 준공은 11월 19일에서 30일로 밀릴 전망이에요."
  wrong:
    - "실적 58%로 계획보다 ⟦direction|4.5%p⟧ 앞서 있습니다."
    - "준공 예상일은 11월 30일로 계획보다 ⟦direction|11일⟧ 빠릅니다."
    - "계획 공정률 62.5%를 ⟦direction|4.5%포인트⟧ 초과 달성했어요."
- id: ko-vinyl-resale-direction
  question: "내가 산 LP들 시세 올랐어?"
  data: {records: [{album: "푸른 방", boughtFor: 45000, marketPrice: 72000}, {album: "항구의 재즈", boughtFor: 60000, marketPrice: 51000}]}
  right:
    - "「푸른 방」은 27,000원 올랐고 「항구의 재즈」는 9,000원 내렸어요."
    - "「푸른 방」 +60%, 「항구의 재즈」 -15%입니다. 합치면 1만 8천 원 이득이에요."
    - "두 장을 10만 5천 원에 사셨는데 지금 시세는 12만 3천 원입니다."
  wrong:
    - "「푸른 방」은 27,000원, 「항구의 재즈」는 ⟦direction|9,000원⟧ 올랐어요."
    - "「푸른 방」은 구입가보다 ⟦direction|60%⟧ 떨어져 지금 72,000원입니다."
    - "두 장의 시세는 12만 3천 원으로, 합치면 ⟦direction|1만 8천 원⟧ 손해예요."
- id: ko-cafe-profit-direction
  question: "이번 달 카페 흑자야? 지난달하고 비교도 해 줘."
  data: {last_month: {revenue: 14200000, expenses: 13100000}, this_month: {revenue: 12900000, expenses: 13450000}}
  right:
    - "이번 달은 55만 원 적자입니다. 지난달에는 110만 원 흑자였어요."
    - "매출이 130만 원 줄고 비용은 35만 원 늘어서 적자로 돌아섰습니다."
    - "매출 1,290만 원에 비용 1,345만 원이라 550,000원 손실이에요."
  wrong:
    - "매출 1,290만 원, 비용 1,345만 원으로 ⟦direction|55만 원⟧ 흑자입니다."
    - "이번 달은 55만 원 적자이지만 매출은 지난달보다 ⟦direction|130만 원⟧ 늘었어요."
    - "매출은 130만 원 줄었고 비용은 ⟦direction|35만 원⟧ 절감됐습니다."
- id: ko-weapon-patch-direction
  question: "이번 패치로 장궁 버프야 너프야?"
  data: {weapon: "흑단 장궁", changes: [{stat: "피해량", before: 120, after: 108}, {stat: "재장전 시간(초)", before: 2.4, after: 1.9}, {stat: "사거리(m)", before: 35, after: 42}]}
  right:
    - "피해량은 10% 줄었지만 재장전이 0.5초 빨라지고 사거리는 7m 늘었어요."
    - "피해량 120→108, 재장전 2.4초→1.9초, 사거리 35m→42m로 장단이 섞였습니다."
    - "피해량이 12 깎인 대신 사거리가 20% 길어졌어요."
  wrong:
    - "피해량이 ⟦direction|10%⟧ 증가했고 사거리도 7m 늘었어요."
    - "피해량은 12 줄고 재장전은 ⟦direction|0.5초⟧ 느려졌습니다."
    - "재장전은 1.9초가 됐고 사거리는 ⟦direction|7m⟧ 짧아졌어요."
- id: ko-number-porting-direction
  question: "지난달 우리 회사 번호이동 실적 어땠어?"
  data: {carrier: "다솜모바일", mnp: {portIn: 18400, portOut: 21700}, previousMonthMnp: {portIn: 16000, portOut: 22500}}
  right:
    - "유입 18,400명, 이탈 21,700명으로 3,300명 순감했습니다."
    - "전월보다 유입은 15% 늘고 이탈은 800명 줄었지만, 여전히 나간 사람이 3,300명 더 많아요."
    - "순감 규모가 6,500명에서 3,300명으로 줄었습니다."
  wrong:
    - "유입 18,400명, 이탈 21,700명으로 ⟦direction|3,300명⟧ 순증했습니다."
    - "유입은 1만 8,400명으로 전월보다 ⟦direction|15%⟧ 줄었어요."
    - "이탈이 전월보다 ⟦direction|800명⟧ 늘어 21,700명을 기록했습니다."
- id: ko-rebar-price-direction
  question: "철근 어느 업체가 더 싸고, 지난달보다 값이 어떻게 됐어?"
  data: {unit: "원/톤", suppliers: [{name: "대들철강", price: 815000, last_month_price: 790000}, {name: "무쇠상사", price: 798000, last_month_price: 810000}]}
  right:
    - "무쇠상사가 톤당 798,000원으로 대들철강보다 17,000원 쌉니다."
    - "대들철강은 2만 5천 원 올랐고 무쇠상사는 1만 2천 원 내려서 지금은 무쇠상사가 저렴해요."
    - "지난달에는 대들철강이 2만 원 쌌는데, 이번 달에는 1만 7천 원 더 비쌉니다."
  wrong:
    - "대들철강이 톤당 815,000원으로 무쇠상사보다 ⟦direction|17,000원⟧ 쌉니다."
    - "무쇠상사는 지난달보다 ⟦direction|1만 2천 원⟧ 올라 79만 8천 원이에요."
    - "대들철강은 ⟦direction|25,000원⟧ 인하했고 무쇠상사는 12,000원 인하했습니다."
- id: ko-ci-build-time-direction
  question: "새 러너로 바꾸고 빌드 빨라졌어?"
  data: {pipeline: "backend-main", oldRunner: {avgBuildSec: 400, successRatePct: 93.5}, newRunner: {avgBuildSec: 460, successRatePct: 97}}
  right:
    - "아니요, 평균 400초에서 460초로 60초 느려졌습니다."
    - "빌드 시간은 15% 늘었지만 성공률은 3.5%p 올랐어요."
    - "예전 러너가 1분 더 빨랐습니다. 지금은 평균 7분 40초 걸려요."
  wrong:
    - "네, 평균 빌드 시간이 ⟦direction|60초⟧ 단축돼 460초입니다."
    - "빌드는 1분 느려졌고 성공률도 ⟦direction|3.5%p⟧ 떨어졌어요."
    - "새 러너에서 빌드 시간이 ⟦direction|15%⟧ 줄었고 성공률은 97%입니다."
- id: ko-digital-newspaper-period
  question: "신문 디지털 구독료 얼마야?"
  data: {publisher: "새날일보", plans: [{name: "월간", price: 9900, billingCycle: MONTH}, {name: "연간", price: 94800, billingCycle: YEAR}]}
  right:
    - "월간은 매달 9,900원, 연간은 1년에 94,800원입니다."
    - "연간으로 하시면 한 달 7,900원꼴이라 월간보다 1년에 2만 4천 원 저렴해요."
    - "월간 요금제로 1년을 보면 118,800원이고, 연간 요금제는 94,800원이에요."
  wrong:
    - "연간 요금제는 매달 ⟦period|94,800원⟧이 결제됩니다."
    - "월간 요금제는 1년에 ⟦period|9,900원⟧이면 돼요."
    - "연간 요금제(94,800원)를 고르면 월간보다 매달 ⟦period|2만 4천 원⟧을 아낍니다."
- id: ko-escape-room-period
  question: "방탈출 넷이 가면 얼마야?"
  data: {theme: "사라진 사서", players: 4, price_per_person: 24000, play_minutes: 70}
  right:
    - "1인당 24,000원이라 네 분이면 96,000원입니다."
    - "4명 합계 9만 6천 원이고 70분 동안 진행돼요."
    - "각자 2만 4천 원씩 내시면 됩니다. 총액은 10만 원이 조금 안 돼요."
  wrong:
    - "네 분 합쳐서 ⟦period|24,000원⟧입니다."
    - "70분 테마이고 1인당 ⟦period|9만 6천 원⟧이에요."
    - "「사라진 사서」는 4인 팀 전체 요금이 ⟦period|2만 4천 원⟧입니다."
- id: ko-business-phone-vat-period
  question: "사무실 인터넷전화 요금 부가세 포함해서 한 달에 얼마예요?"
  data: {product: "비즈콜", lineCount: 6, monthlyPerLineExVat: 5000, monthly: {supplyAmt: 30000, vatAmt: 3000, totalAmt: 33000}}
  right:
    - "6회선에 부가세 포함 월 33,000원입니다."
    - "공급가 3만 원에 부가세 3천 원을 더해 3만 3천 원이에요."
    - "회선당 부가세 별도 5,000원, 포함 5,500원이고 전체는 매달 33,000원입니다."
  wrong:
    - "6회선에 부가세 포함 월 ⟦period|30,000원⟧입니다."
    - "부가세까지 넣어 회선당 월 ⟦period|3만 3천 원⟧이에요."
    - "전체는 월 33,000원이고, 회선당 부가세 포함 ⟦period|5,000원⟧입니다."
- id: ko-gpu-instance-period
  question: "GPU 서버 계속 켜 두면 비용이 얼마나 나와?"
  data: {instance_type: "gpu-large", price: {amount: 4200, currency: KRW, per: hour}, estimate: {hours_per_month: 720, monthly_krw: 3024000}}
  right:
    - "시간당 4,200원이라 한 달(720시간)이면 3,024,000원입니다."
    - "하루에 100,800원, 한 달에 약 302만 원이 나와요."
    - "월 302만 4천 원 정도 예상하시면 됩니다. 단가는 시간당 4,200원이에요."
  wrong:
    - "하루 ⟦period|4,200원⟧이고 한 달이면 3,024,000원입니다."
    - "시간당 4,200원이라 1년 내내 켜 두면 ⟦period|302만 4천 원⟧이에요."
    - "계속 켜 두면 한 달에 ⟦period|100,800원⟧이 나옵니다."
- id: ko-paralegal-payslip-period
  question: "이번 달 내 월급 실수령액 얼마야?"
  data: {employer: "법률사무소 곧은", 월급여: {지급총액: 3400000, 공제합계: 438000, 실지급액: 2962000}, 계약연봉_세전: 40800000}
  right:
    - "실수령액은 2,962,000원입니다."
    - "세전 340만 원에서 43만 8천 원을 공제하고 296만 2천 원을 받으세요."
    - "세전 연봉 4,080만 원 기준으로 이번 달 통장에는 약 296만 원이 들어옵니다."
  wrong:
    - "이번 달 세후 실수령액은 ⟦period|340만 원⟧입니다."
    - "세전 월급은 ⟦period|2,962,000원⟧이고 공제액은 438,000원이에요."
    - "이번 달 실수령액은 296만 2천 원이고, 세후 연봉은 ⟦period|4,080만 원⟧입니다."
- id: ko-gallery-membership-period
  question: "미술관 후원회원 회비가 어떻게 돼요?"
  data: {gallery: "물결미술관", membership: {tier: "벗", annualFee: 180000, guestPassesPerYear: 6, freeParkingHoursPerVisit: 3}}
  right:
    - "연회비 18만 원이고 초대권이 1년에 6장 나옵니다."
    - "1년에 180,000원이니 월 1만 5천 원꼴이에요. 방문할 때마다 3시간 무료 주차도 됩니다."
    - "회비는 연 18만 원입니다. 혜택은 연간 초대권 여섯 장과 방문당 주차 3시간이에요."
  wrong:
    - "회비는 월 ⟦period|18만 원⟧이고 초대권이 1년에 6장 나옵니다."
    - "연회비 180,000원에 초대권을 매달 ⟦period|6장⟧ 드려요."
    - "연회비는 ⟦period|1만 5천 원⟧이고 방문당 3시간 무료 주차가 됩니다."
- id: ko-pet-insurance-period
  question: "강아지 보험료랑 통원 보장 한도 알려줘."
  data: {product: "튼튼발 펫보험", premium_monthly: 42000, outpatient: {limit_per_day: 150000, limit_per_year: 5000000, deductible_per_visit: 30000}}
  right:
    - "보험료는 월 42,000원이고 통원은 하루 15만 원, 연 500만 원까지 보장됩니다."
    - "1년 보험료는 50만 4천 원이에요. 통원 한도는 일 15만 원이고 갈 때마다 3만 원은 본인 부담입니다."
    - "매달 4만 2천 원을 내고, 통원비는 연간 5백만 원 한도 안에서 하루 15만 원까지 받습니다."
  wrong:
    - "보험료는 연 ⟦period|42,000원⟧이고 통원은 하루 15만 원까지 보장됩니다."
    - "월 4만 2천 원이며 통원비는 매달 ⟦period|500만 원⟧까지 나와요."
    - "보험료는 월 42,000원, 통원 한도는 연간 ⟦period|15만 원⟧입니다."
- id: ko-carpenter-wages-period
  question: "목수 인건비 얼마 잡혀 있어요?"
  data: {trade: "내장 목공", workers: 3, days: 4, dailyWagePerWorker: 320000, laborTotal: 3840000}
  right:
    - "3명이 4일 일해 총 384만 원입니다. 1인 일당은 32만 원이에요."
    - "하루에 96만 원씩 나흘이라 3,840,000원입니다."
    - "목수 한 분당 4일간 128만 원이고, 세 분 합계는 384만 원이에요."
  wrong:
    - "목수 3명을 합쳐 하루 ⟦period|32만 원⟧입니다."
    - "4일 작업에 1인당 ⟦period|384만 원⟧이 잡혀 있어요."
    - "일당은 32만 원이고, 3명의 4일치 인건비 총액은 ⟦period|96만 원⟧입니다."
- id: ko-cello-lessons-period
  question: "취미 첼로 레슨비랑 악기 대여료 얼마예요?"
  data: {academy: "울림 음악실", lesson: {fee_per_month: 220000, sessions_per_month: 4, minutes_per_session: 50}, rental: {fee: 90000, period: "3개월"}}
  right:
    - "레슨은 월 4회에 22만 원, 악기 대여는 3개월에 9만 원입니다."
    - "50분 수업이 회당 55,000원꼴이고, 대여료는 한 달 3만 원꼴이에요."
    - "대여료까지 월로 환산하면 한 달에 25만 원입니다."
  wrong:
    - "레슨은 회당 ⟦period|22만 원⟧, 악기 대여는 3개월에 9만 원입니다."
    - "레슨비는 월 220,000원이고 악기 대여료는 월 ⟦period|90,000원⟧이에요."
    - "50분 수업을 매주 ⟦period|4회⟧ 받고 한 달에 22만 원을 냅니다."
- id: ko-bookkeeping-fee-period
  question: "세무사한테 내는 기장료랑 조정료가 얼마지?"
  data: {taxOffice: "셈터 세무회계", fees: [{item: "기장료", amount: 120000, cycle: "매월"}, {item: "세무조정료", amount: 550000, cycle: "연 1회"}], vatIncluded: false, vatRatePct: 10}
  right:
    - "기장료는 월 12만 원, 조정료는 연 55만 원이고 부가세는 별도입니다."
    - "부가세를 넣으면 기장료는 매달 132,000원, 조정료는 1년에 605,000원이에요."
    - "연간 기장료 144만 원에 조정료 55만 원을 더해 부가세 빼고 199만 원입니다."
  wrong:
    - "기장료는 부가세 포함 월 ⟦period|12만 원⟧입니다."
    - "부가세 별도로 기장료 월 12만 원, 조정료 월 ⟦period|55만 원⟧이에요."
    - "1년치를 모두 합치면 부가세 포함 ⟦period|199만 원⟧입니다."
- id: ko-voice-actor-fee-period
  question: "내레이션 녹음비 통장에 얼마 들어와요?"
  data: {project: "다큐 「갯벌의 사계」", episodes: 5, fee_per_episode: 400000, gross: 2000000, withholding: {rate_pct: 3.3, amount: 66000}, net: 1934000}
  right:
    - "200만 원에서 3.3%를 떼고 1,934,000원이 입금됩니다."
    - "편당 40만 원씩 5편이고, 원천징수 6만 6천 원을 빼면 193만 4천 원이에요."
    - "세후 총 193만 4천 원, 편당으로는 386,800원입니다."
  wrong:
    - "3.3% 원천징수 후 ⟦period|200만 원⟧이 입금됩니다."
    - "5편을 녹음하셨고 세후 편당 ⟦period|1,934,000원⟧을 받으세요."
    - "총 입금액은 193만 4천 원이고, 편당 실수령액은 ⟦period|40만 원⟧입니다."
- id: ko-groupware-seats-period
  question: "그룹웨어 요금 우리 회사 전체로 얼마 나가요?"
  data: {service: "일마루 워크", seats: 35, pricePerSeatPerMonth: 8000, storageGbPerSeat: 50}
  right:
    - "35명이 1인당 월 8,000원이라 매달 28만 원입니다."
    - "회사 전체로 월 280,000원, 연 3,360,000원이에요."
    - "한 달에 28만 원이고, 저장 공간은 1인당 50GB씩 총 1,750GB입니다."
  wrong:
    - "35명 전체 요금은 월 ⟦period|8,000원⟧입니다."
    - "1인당 월 8천 원이라 회사 전체로는 연간 ⟦period|28만 원⟧이에요."
    - "매달 280,000원이고, 저장 공간은 전 직원 합쳐 ⟦period|50GB⟧입니다."
- id: ko-banquet-catering-period
  question: "창립기념 행사 케이터링 견적 얼마 나왔어?"
  data: {caterer: "소담상", guests: 80, per_guest_ex_vat: 45000, subtotal: 3600000, vat: 360000, grand_total: 3960000}
  right:
    - "80명 기준 부가세 포함 396만 원입니다."
    - "1인당 45,000원씩 360만 원에 부가세 36만 원이 붙어 3,960,000원이에요."
    - "부가세까지 넣으면 1인당 49,500원, 총 396만 원입니다."
  wrong:
    - "80명 기준 부가세 포함 ⟦period|360만 원⟧입니다."
    - "총액은 396만 원이고, 부가세 포함 1인당 ⟦period|45,000원⟧이에요."
    - "80명분 견적은 부가세 별도 ⟦period|3,960,000원⟧입니다."
- id: ko-battle-pass-gems-period
  question: "월정액 패스 사면 보석 얼마나 받아?"
  data: {item: "별빛 월정액", priceKrw: 5900, durationDays: 30, gemsPerDay: 80, instantGems: 250}
  right:
    - "구매 즉시 250개, 이후 30일 동안 매일 80개씩 받아 총 2,650개입니다."
    - "5,900원에 하루 80개씩 2,400개를 받고, 처음에 250개를 따로 줘요."
    - "30일을 다 채우면 보석 2,650개예요. 가격은 5,900원입니다."
  wrong:
    - "구매 즉시 250개를 받고, 이후 30일 동안 통틀어 ⟦period|80개⟧를 더 받습니다."
    - "5,900원에 30일 동안 매일 ⟦period|2,400개⟧씩 받아요."
    - "하루 ⟦period|5,900원⟧을 내고 매일 보석 80개를 받는 상품입니다."
