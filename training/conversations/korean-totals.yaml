# Model-written and model-labelled.
- id: ko-columbarium-t2
  now: '2026-03-11T10:12:00+09:00'
  timezone: Asia/Seoul
  system: |
    솔마루추모원 상담원입니다. 정중하게 안내합니다. 관리비는 5년 치를 선납하며 각인비는 고인 한 분당 85,000원입니다. 계약 시 예약금을 차감합니다.
  turns:
  - user: 부모님 모시려고 가계약해 둔 자리 확인 부탁드립니다. 탁윤재입니다.
  - tool: get_niche_hold
    arguments: {custNm: 탁윤재}
    result:
      rsltCd: '0000'
      holds:
      - holdNo: NH-40718
        hall: 매화관
        tier: 4
        type: 부부단
        useAmt: 6400000
        mgmtFeeYr: 96000
        rsvAmt: 500000
        useYrs: 30
        extYrs: 15
        expDt: '20260320'
      - {holdNo: NH-40655, hall: 난초관, tier: 7, type: 부부단, useAmt: 4900000, mgmtFeeYr: 84000, rsvAmt: 0, status: CANCELLED}
  - answer: |
      매화관 4단 부부단으로 잡혀 있습니다. 사용료는 640만 원, 연 관리비는 96,000원이며 예약금 ⟦swapped|50만|640만⟧ 원을 납부하셨습니다. 최초 사용 기간은 ⟦swapped|30|15⟧년이고, 이후 15년 연장하실 수 있습니다.
  - user: 두 분 다 각인하면 계약 날 얼마를 준비해야 합니까?
  - answer: |
      사용료 6,400,000원에 관리비 5년 치 480,000원, 두 분 각인비 170,000원을 더하고 예약금 500,000원을 빼면 ⟦derived|6,550,000|6,465,000⟧원입니다. 가계약은 ⟦date|3월 20일|3월 23일⟧까지 유효합니다.

- id: ko-fishing-charter-t2
  now: '2026-05-14T19:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    갯바람호 선상낚시 예약 봇. 장비 대여는 1인 15,000원, 생미끼는 팀당 24,000원. 출항 전날까지 잔금 입금.
  turns:
  - user: 23일 배 뭐 있어요?
  - tool: list_sailings
    arguments: {sailDt: '2026-05-23'}
    result:
      items:
      - schId: 8812
        fish: 참돔
        depTm: '05:30'
        arrTm: '15:00'
        capa: 20
        remain: 7
        fare: {ADT: 110000, YTH: 75000}
      - schId: 8813
        fish: 한치
        depTm: '17:00'
        arrTm: '23:50'
        capa: 18
        remain: 0
        fare: {ADT: 130000, YTH: 90000}
  - answer: |
      5월 23일 토요일은 참돔 배만 자리가 있어요. ⟦swapped|05:30|15:00⟧ 출항, 15:00 입항이고 정원 20명 중 ⟦swapped|7|20⟧자리 남았습니다. 선비는 성인 11만 원, 청소년 7만 5천 원이에요.
  - user: 어른 3 중학생 1, 장비 전부 빌리고 미끼도요. 예약금 보냈는데 잔금 얼마죠
  - tool: find_deposit
    arguments: {schId: 8812}
    result: {dpstNm: 봉재혁, dpstAmt: 100000, matched: true}
  - answer: |
      잔금은 ⟦moved|38만 9천|39만 9천⟧ 원입니다. 성인 세 분과 청소년 한 분 선비에 인원수만큼의 장비 대여료와 미끼값을 더하고, 보내 주신 예약금을 뺐어요. ⟦date|5월 22일|5월 21일⟧까지 입금해 주세요!

- id: ko-hanbok-rental-t2
  now: '2026-04-06T13:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    고운결한복 챗봇이에요. 한 벌당 세탁비 12,000원, 왕복 택배는 주문당 9,000원. 세 벌 이상이면 대여료만 10% 할인.
  turns:
  - user: 혼주 한복 2벌이랑 여아 1벌 택배로 빌리면 다 해서 얼마예요? 4월 25일 예식이에요
  - tool: quote_items
    arguments: {eventDt: '2026-04-25'}
    result:
      rentPrc: {혼주: 240000, 신부: 280000, 하객: 130000, 아동: 60000}
      shipDt: '2026-04-22'
      rtnDt: '2026-04-27'
  - answer: |
      할인과 부대 비용까지 반영해 총 **⟦derived|531,000|495,000⟧원**이에요. 옷은 ⟦date|4월 22일|4월 20일⟧에 보내 드려요.
  - user: 아이 옷 치수 좀 알려줘요. 7호요
  - tool: get_size_chart
    arguments: {cat: 아동}
    result:
      unit: cm
      sizes:
      - {ho: 5, 가슴: 62, 화장: 51, 치마길이: 76, 권장키: 105}
      - {ho: 7, 가슴: 66, 화장: 56, 치마길이: 85, 권장키: 118}
  - answer: |
      7호는 가슴둘레 ⟦swapped|66|56⟧cm, 화장 56cm, 치마 길이 ⟦swapped|85|118⟧cm예요. 키 118cm 안팎인 아이에게 잘 맞아요.

- id: ko-beekeeping-supply-t2
  now: '2026-03-17T08:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    꿀벌마당 양봉자재 주문 담당. 벌통은 개당 화물비 4,000원, 그 밖의 자재는 배송비 없음. 적립금은 전액 사용 가능.
  turns:
  - user: 삼나무 계상 벌통 규격이 어떻게 돼요
  - tool: searchGoods
    arguments: {kwd: 벌통 소초}
    result:
      list:
      - gdsCd: HV-210
        nm: 삼나무 계상
        prc: 47000
        spec: {lenMm: 505, widMm: 415, hgtMm: 530, thkMm: 22}
        stk: 64
      - {gdsCd: HV-110, nm: 삼나무 단상, prc: 31000, stk: 19}
      - {gdsCd: FD-030, nm: 소초광, prc: 2300, stk: 880}
  - answer: |
      삼나무 계상은 길이 ⟦swapped|505|530⟧mm, 폭 415mm, 높이 ⟦swapped|530|415⟧mm이고 판 두께는 22mm입니다. 재고는 64개 있습니다.
  - user: 계상 6개랑 소초광 80장. 적립금 다 쓰고요
  - tool: getPoint
    arguments: {}
    result: {avlPnt: 13400, pndPnt: 2150}
  - answer: |
      - 계상 벌통 6개: 282,000원
      - 소초광 80장: ⟦derived|184,000|138,000⟧원
      - 화물비: 24,000원
      - 적립금: -13,400원

      결제하실 금액은 ⟦moved|476,600|477,600⟧원입니다.

- id: ko-piano-tuning-t2
  now: '2026-06-02T11:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은음 피아노 조율 접수원입니다. 출장비는 방문당 25,000원. 모든 요금은 부가세 10% 별도입니다.
  turns:
  - user: 학원 피아노 지난번 점검 결과 볼 수 있을까요?
  - tool: get_inspection
    arguments: {custId: C7741}
    result:
      inspDt: '2026-05-28'
      pianos:
      - {room: 홀, kind: GRAND, pitchHz: 436, tgtHz: 442, brokenStr: 2, stickyKey: 5, humidPct: 68}
      - {room: 연습실, kind: UPRIGHT, qty: 4, pitchHz: 439, tgtHz: 440, brokenStr: 0}
  - answer: |
      홀의 그랜드는 음높이가 ⟦swapped|436|442⟧Hz로 목표인 442Hz보다 낮았습니다. 끊어진 현이 2개, 뻑뻑한 건반이 ⟦swapped|5|2⟧개였고 습도는 68%였습니다.
  - user: 그랜드랑 업라이트 전부 조율하고 현도 갈아주세요. 하루에 다요. 비용은요?
  - tool: get_rates
    arguments: {}
    result:
      tune: {UPRIGHT: 90000, GRAND: 140000}
      strReplEa: 35000
      regulation: {UPRIGHT: 180000, GRAND: 320000}
  - answer: |
      부가세 포함 ⟦derived|654,500|599,500⟧원입니다. 그랜드 한 대와 업라이트 ⟦count|네|세⟧ 대 조율, 현 두 개 교체, 출장비를 합한 뒤 세금을 붙인 금액입니다.

- id: ko-self-storage-t2
  now: '2026-07-08T21:14:00+09:00'
  timezone: Asia/Seoul
  system: |
    빈칸창고 상담봇. 6개월 이상 선납하면 보관료 15% 할인. 보험료는 월 3,500원, 출입카드는 1회 10,000원. 보증금은 없다.
  turns:
  - user: M 사이즈 크기 어때요?
  - tool: list_units
    arguments: {brCd: MP02}
    result:
      units:
      - {sz: S, wCm: 100, dCm: 110, hCm: 210, mthFee: 68000, vac: 3}
      - {sz: M, wCm: 140, dCm: 175, hCm: 220, mthFee: 112000, vac: 5}
      - {sz: L, wCm: 200, dCm: 250, hCm: 220, mthFee: 189000, vac: 0}
  - answer: |
      M은 가로 ⟦swapped|140|175⟧cm × 깊이 175cm × 높이 ⟦swapped|220|140⟧cm예요. 월 112,000원이고 지금 5칸 비어 있어요.
  - user: 8개월 선납이면 보험 카드 포함 얼마? S로 했을 때도 알려줘요
  - answer: |
      M은 총 ⟦moved|799,600|789,600⟧원, S는 총 ⟦derived|500,400|475,900⟧원이에요.

- id: ko-temple-stay-t2
  now: '2026-09-21T15:22:00+09:00'
  timezone: Asia/Seoul
  system: |
    운솔사 템플스테이 안내입니다. 참가비는 1인 1박 기준. 다도 체험은 1인 12,000원, 역 픽업은 차량당 20,000원입니다.
  turns:
  - user: 휴식형 일과가 궁금해요
  - tool: getProgram
    arguments:
      ym: '202610'
    result:
      pgms:
      - pgmId: R1
        nm: 휴식형
        inTm: '15:00'
        dinnerTm: '17:30'
        yebulTm: '18:40'
        sleepTm: '21:00'
        outTm: '11:00'
        fee: {성인: 70000, 중고생: 55000, 초등: 40000}
      - pgmId: E1
        nm: 체험형
        inTm: '14:00'
        fee: {성인: 95000, 중고생: 75000, 초등: 60000}
  - answer: |
      15:00에 입실하시면 저녁 공양이 ⟦swapped|17:30|18:40⟧, 저녁 예불이 18:40에 있고 ⟦swapped|21:00|11:00⟧에 소등합니다. 퇴실은 11:00입니다.
  - user: 어른 둘 초등 하나 2박이요. 다도는 어른만, 픽업도 부탁드려요
  - answer: |
      성인 두 분 2박이 28만 원, 초등학생 2박이 ⟦derived|8만|11만⟧ 원입니다. 여기에 다도 2만 4천 원과 픽업 2만 원을 더해 모두 ⟦derived|40만 4천|38만 4천⟧ 원입니다. 편안한 걸음 되시길 바랍니다.

- id: ko-island-ferry-t2
  now: '2026-08-03T09:02:00+09:00'
  timezone: Asia/Seoul
  system: |
    물마루해운 예매 상담. 터미널 이용료는 1인 편도당 1,500원. 차량 운임은 편도 기준이며 운전자 운임 별도.
  turns:
  - user: 8일 들어가서 10일 나와요. 대인 2 소아 2 일반실, 중형차 싣고 왕복 얼마예요?
  - tool: srchVoyage
    arguments:
      depDt: '20260808'
      rtnDt: '20260810'
    result:
      legs:
      - voyNo: MM301
        dir: OUT
        fare:
          일반: {대인: 34500, 소아: 17200}
          우등: {대인: 46000, 소아: 23000}
        car: {경형: 52000, 중형: 78000}
      - voyNo: MM306
        dir: IN
        fare:
          일반: {대인: 31500, 소아: 15700}
          우등: {대인: 42000, 소아: 21000}
        car: {경형: 52000, 중형: 78000}
  - answer: |
      왕복 총 **⟦moved|365,800|356,800⟧원**입니다. 네 분의 일반실 왕복 운임과 터미널 이용료, 편도 ⟦swapped|78,000|52,000⟧원인 중형차 운임 왕복분이 들어 있습니다.
  - user: 가는 배 몇 시까지 가야 돼요?
  - tool: getVoyageDtl
    arguments: {voyNo: MM301}
    result:
      voyNo: MM301
      carCloseTm: '07:20'
      boardCloseTm: '07:50'
      depTm: '08:10'
      arrTm: '10:45'
      gate: 3
  - answer: |
      차량 선적은 ⟦swapped|7시 20분|7시 50분⟧, 승객 승선은 7시 50분에 마감합니다. 배는 ⟦swapped|8시 10분|10시 45분⟧에 떠나 10시 45분에 닿습니다. 3번 게이트로 오세요.

- id: ko-kimjang-cabbage-t2
  now: '2026-11-16T12:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    해뜰밭 절임배추 고객센터. 발송 전 취소는 상품값을 환불하되 박스당 2,000원을 공제한다. 쓴 쿠폰은 부분 취소 시 유지된다.
  turns:
  - user: 제 주문 내역 좀요
  - tool: ordDetail
    arguments: {ordNo: K26-55120}
    result:
      ordNo: K26-55120
      items:
      - {nm: 절임배추 20kg, qty: 5, unitPrc: 43900}
      - {nm: 김장양념 4kg, qty: 3, unitPrc: 56000}
      gdsAmt: 387500
      dlvAmt: 16000
      cpnAmt: 12000
      payAmt: 391500
      shipDt: '2026-11-26'
      packUnit: BOX
  - answer: |
      절임배추 5박스와 양념 3박스 주문하셨어요. 상품 금액 ⟦swapped|387,500|391,500⟧원, 배송비 16,000원, 쿠폰 할인 ⟦swapped|12,000|16,000⟧원으로 391,500원 결제되었어요.
  - user: 배추 2박스랑 양념 1박스 빼면 얼마 돌려받아요?
  - answer: |
      환불 예정액은 ⟦derived|137,800|141,800⟧원이에요. 나머지는 그대로 ⟦date|11월 26일|11월 28일⟧에 발송돼요.

- id: ko-farm-machinery-t2
  now: '2026-04-13T07:35:00+09:00'
  timezone: Asia/Seoul
  system: |
    들녘군 농기계임대사업소 안내원. 임대료는 일 단위. 운반비는 기계당 왕복 30,000원. 청년농은 임대료의 30% 감면.
  turns:
  - user: 굴착기 제원 알려주소
  - tool: 임대기종조회
    arguments: {지소: 동부}
    result:
      기종:
      - {코드: EX10, 명칭: 소형굴착기, 일임대료: 84000, 중량kg: 1180, 굴착깊이mm: 1800, 전폭mm: 990, 보유: 6, 가용: 2}
      - {코드: CR04, 명칭: 잔가지파쇄기, 일임대료: 36000, 중량kg: 420, 보유: 9, 가용: 4}
  - answer: |
      소형굴착기는 중량 1,180kg, 굴착 깊이 ⟦swapped|1,800|990⟧mm, 전폭 990mm입니다. 보유한 6대 가운데 ⟦swapped|2|6⟧대를 지금 빌리실 수 있습니다.
  - user: 굴착기 3일 파쇄기 2일, 둘 다 실어다 주소. 청년농 등록돼 있고
  - answer: |
      굴착기 252,000원과 파쇄기 72,000원을 합한 임대료 324,000원에서 ⟦moved|30|35⟧%를 감면하면 226,800원입니다. 운반비 60,000원을 더해 ⟦moved|286,800|296,800⟧원을 내시면 됩니다.

- id: ko-postpartum-care-t2
  now: '2026-02-10T16:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    포근달 산후조리원 상담 실장입니다. 객실료는 주 단위. 쌍둥이는 주당 450,000원 추가, 보호자 식사는 한 끼 11,000원입니다.
  turns:
  - user: 예약한 방 정보 다시 알려주세요
  - tool: get_reservation
    arguments: {mbrNo: 260114}
    result:
      rsvNo: PD-3092
      grade: 디럭스
      areaM2: 33
      floor: 6
      freeMassage: 4
      freeYoga: 8
      paidAmt: 600000
      wkRate: {스탠다드: 1650000, 디럭스: 2100000, 스위트: 2900000}
  - answer: |
      6층 디럭스룸(33㎡)이에요. 무료 마사지 ⟦swapped|4|8⟧회와 산후 요가 ⟦swapped|8|6⟧회가 포함되고, 주당 210만 원입니다.
  - user: 쌍둥이고 3주 있을 거예요. 남편 밥 10끼 넣으면 잔금이요?
  - answer: |
      잔금은 ⟦derived|716만|626만⟧ 원입니다. 3주 객실료와 쌍둥이 추가 요금, 보호자 식사 10끼를 합치고 이미 내신 ⟦moved|60만|70만⟧ 원을 뺀 금액이에요.

- id: ko-marina-berth-t2
  now: '2026-05-04T10:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    푸른닻 마리나 사무국. 계류비는 월 단위, 전기·수도는 월 45,000원, 크레인은 1회 160,000원. 합계에 부가세 10%를 더한다.
  turns:
  - user: 제 배 등록 제원 확인요
  - tool: vessel_info
    arguments: {ownId: Y-0562}
    result:
      vessels:
      - {nm: 새벽별, loaM: 9.8, beamM: 3.3, draftM: 1.9, mastM: 14.2, cls: B, berth: C-17}
      mthFee: {A: 380000, B: 540000, C: 790000}
  - answer: |
      새벽별호는 전장 9.8m, 선폭 ⟦swapped|3.3|1.9⟧m, 흘수 1.9m, 마스트 높이 ⟦swapped|14.2|9.8⟧m로 B등급입니다.
  - user: 전기수도 포함 넉 달 계류하고 크레인 두 번 쓰면 총액만 알려줘요. 선석은 몇 번이죠?
  - answer: |
      부가세 포함 ⟦moved|2,926,000|2,962,000⟧원입니다. 선석은 C-⟦moved|17|27⟧입니다.

- id: ko-offset-printing-t2
  now: '2026-10-07T14:26:00+09:00'
  timezone: Asia/Seoul
  system: |
    또렷인쇄 견적 담당. 판비는 품목당 18,000원. 부가세 10% 별도. 예치금은 세금 포함 금액에서 차감.
  turns:
  - user: 리플릿 1500장 엽서 800장 견적 주세요. 예치금 쓸게요
  - tool: get_unit_price
    arguments:
      items: [리플릿, 엽서]
    result:
      prc:
      - {item: 리플릿, paper: 스노우, unit: 140}
      - {item: 엽서, paper: 랑데부, unit: 95}
      - {item: 포스터, paper: 아트, unit: 620}
  - tool: get_balance
    arguments: {bizId: B3318}
    result: {depositAmt: 57000, lastOrdAmt: 243000}
  - answer: |
      | 항목 | 금액 |
      |---|---|
      | 리플릿 1,500장 | 210,000원 |
      | 엽서 800장 | 76,000원 |
      | 판비 | 36,000원 |
      | 부가세 | 32,200원 |
      | 예치금 차감 | ⟦swapped|57,000|243,000⟧원 |
      | **입금액** | **⟦derived|297,200|265,000⟧원** |
  - user: 엽서 작업 사이즈는요?
  - tool: get_template
    arguments: {item: 엽서}
    result: {trimW: 100, trimH: 148, workW: 104, workH: 152, unit: mm, dpi: 300, gsm: 240}
  - answer: |
      작업 사이즈는 ⟦swapped|104|100⟧×152mm, 재단 후에는 100×148mm입니다. 해상도는 ⟦swapped|300|240⟧dpi로 맞춰 주세요. 용지 평량은 240g입니다.

- id: ko-horse-riding-t2
  now: '2026-04-21T17:48:00+09:00'
  timezone: Asia/Seoul
  system: |
    너른들 승마클럽 프런트. 회원권 중도 해지 시 남은 횟수를 회당 단가로 환불하고, 회원권마다 해지 수수료 20,000원을 뺍니다.
  turns:
  - user: 우리 가족 회원권 몇 번 남았나요
  - tool: list_passes
    arguments: {famId: F218}
    result:
      passes:
      - {holder: 편서율, cls: 유소년, totCnt: 20, usedCnt: 13, remCnt: 7, unitAmt: 48000}
      - {holder: 편도경, cls: 성인, totCnt: 10, usedCnt: 4, remCnt: 6, unitAmt: 72000}
      - {holder: 옥미래, cls: 성인, totCnt: 10, usedCnt: 1, remCnt: 9, unitAmt: 72000}
  - answer: |
      서율 님은 20회 중 ⟦swapped|13|7⟧회를 타서 ⟦swapped|7|20⟧회 남았어요. 도경 님은 6회, 미래 님은 9회 남아 있습니다.
  - user: 서율이랑 도경 것만 해지하면요?
  - answer: |
      ⟦moved|728,000|738,000⟧원을 돌려드려요. 서율 님 7회분과 도경 님 6회분(회당 ⟦swapped|72,000|48,000⟧원)을 더한 뒤 해지 수수료를 각각 뺀 금액이에요.

- id: ko-grave-mowing-t2
  now: '2026-09-01T09:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    선산지기 벌초 대행. 봉분당 요금이며, 진입로가 300m를 넘으면 현장당 40,000원 추가. 재이용 고객은 총액에서 15,000원 할인.
  turns:
  - user: 작년에 맡긴 산소 정보 남아 있죠?
  - tool: getSite
    arguments:
      tel4: '7209'
    result:
      returning: true
      sites:
      - {siteId: G-881, 단분: 3, 합장분: 1, areaPy: 45, pathM: 420, altM: 260}
      price: {단분: 75000, 합장분: 95000}
      nextAvail: '2026-09-12'
  - answer: |
      네, 단분 3기와 합장분 1기로 등록돼 있습니다. 묘역은 ⟦swapped|45|260⟧평, 진입로는 ⟦swapped|420|260⟧m이고 해발 260m 지점입니다.
  - user: 올해도 전부 해주세요. 얼마고 언제 돼요
  - answer: |
      올해 비용은 ⟦derived|34만 5천|30만 5천⟧ 원이고, 가장 빠른 작업일은 ⟦date|9월 12일|9월 19일⟧입니다.

- id: ko-scuba-trip-t2
  now: '2026-07-15T20:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    물빛다이브 예약 도우미. 보트 다이빙은 회당 요금, 나이트록스는 탱크당 8,000원 추가, 장비 대여는 1인 하루 35,000원.
  turns:
  - user: 돌기둥 포인트 내일 컨디션?
  - tool: dive_sites
    arguments: {date: '2026-07-16'}
    result:
      sites:
      - {nm: 돌기둥, maxDepthM: 28, avgDepthM: 17, visM: 12, surfTempC: 24, btmTempC: 19, boatFee: 55000}
      - {nm: 모래언덕, maxDepthM: 14, avgDepthM: 9, visM: 8, surfTempC: 25, btmTempC: 22, boatFee: 45000}
  - answer: |
      최대 수심 28m, 평균 ⟦swapped|17|12⟧m에 시야는 12m 예상돼요. 수온은 표층 24도, 바닥 ⟦swapped|19|24⟧도라 후드 챙기시면 좋아요 🤿
  - user: 3명이 거기 2회씩, 다 나이트록스. 장비는 한 명만 빌려요
  - answer: |
      보트 55,000원 × 3명 × 2회 = 330,000원
      나이트록스 8,000원 × ⟦count|6|4⟧탱크 = 48,000원
      장비 35,000원
      → 합계 ⟦moved|413,000|403,000⟧원이에요.

- id: ko-tteok-order-t2
  now: '2026-01-19T11:11:00+09:00'
  timezone: Asia/Seoul
  system: |
    달보름떡방 주문 접수. 보자기 포장은 세트당 1,500원, 퀵 배송은 주소 한 곳당 13,000원입니다.
  turns:
  - user: 답례떡 나 세트 구성이 뭐예요?
  - tool: menu_sets
    arguments: {cat: 답례}
    result:
      sets:
      - {cd: 가, prc: 4800, 백설기: 1, 경단: 3, 꿀떡: 0}
      - {cd: 나, prc: 7200, 백설기: 1, 경단: 4, 꿀떡: 6, 약식: 2, wtG: 380, kcal: 860}
      leadDays: 3
  - answer: |
      나 세트에는 백설기 1개, 경단 ⟦swapped|4|6⟧개, 꿀떡 6개, 약식 2개가 들어가요. 중량은 ⟦swapped|380|860⟧g, 가격은 7,200원입니다.
  - user: 나 35개 가 20개요. 보자기는 나 세트만, 회사랑 시댁 두 군데로 보내주세요
  - answer: |
      모두 ⟦derived|426,500|413,500⟧원입니다. 떡 ⟦count|55|45⟧세트 값에 나 세트 보자기 포장비와 두 곳 퀵 배송비를 더했어요.

- id: ko-wine-cellar-t2
  now: '2026-06-18T18:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    고요셀러 와인 보관 서비스. 보관료는 병당 월 요금이며 입고 검수비는 병당 500원(1회). 크레딧은 청구액에서 자동 차감.
  turns:
  - user: 일반 48병, 매그넘 6병 새로 맡기고 12개월 치 내면 청구액이요?
  - tool: get_tariff
    arguments: {}
    result:
      perBtlMth: {HALF: 600, STD: 900, MAGNUM: 1700}
      zone: B2
  - tool: get_account
    arguments: {}
    result: {acctNo: W-1937, credit: 25000, billDt: '2026-06-25'}
  - answer: |
      크레딧 차감 후 ⟦moved|642,800|624,800⟧원이 ⟦date|6월 25일|6월 28일⟧에 청구됩니다.
  - user: 보관 환경은 어때요
  - tool: zone_status
    arguments: {zone: B2}
    result:
      zone: B2
      tempC: {cur: 13.2, min: 12.6, max: 13.9}
      rhPct: {cur: 71, min: 66, max: 74}
      window: 오늘
  - answer: |
      현재 ⟦swapped|13.2|13.9⟧℃, 습도 ⟦swapped|71|66⟧%입니다. 오늘 온도는 12.6~13.9℃, 습도는 66~74% 사이에서 유지됐습니다.

- id: ko-patent-annuity-t2
  now: '2026-02-23T10:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    바른길 특허사무소 연차료 관리 비서. 연차료는 기본료에 청구항당 가산료를 더한다. 대리인 수수료는 건당 44,000원(세금 포함).
  turns:
  - user: 접이식 거치대 건 현황 보고해줘
  - tool: listAnnuity
    arguments: {clientCd: TR09}
    result:
      cases:
      - {ref: P-1184, title: 접이식 거치대, yr: 5, filedClaims: 14, regClaims: 9, indepClaims: 2, drawings: 11, dueDt: '2026-03-16', band: Y4_6}
      - {ref: P-0931, title: 방열 힌지, yr: 8, regClaims: 6, dueDt: '2026-03-27', band: Y7_9}
      feeTbl:
        Y4_6: {base: 36000, perClaim: 20000}
        Y7_9: {base: 90000, perClaim: 34000}
  - answer: |
      5년차 납부 대상입니다. 출원 당시 청구항 ⟦swapped|14|11⟧개 중 9개가 등록됐고, 독립항은 ⟦swapped|2|9⟧개, 도면은 11매입니다. 기한은 3월 16일입니다.
  - user: 두 건 다 내면 수수료까지 얼마야
  - answer: |
      접이식 거치대 연차료가 216,000원, 방열 힌지가 ⟦derived|294,000|210,000⟧원, 대리인 수수료가 88,000원으로 합계 ⟦derived|598,000|554,000⟧원입니다.

- id: ko-aquarium-maintenance-t2
  now: '2026-08-19T13:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    물풀정원 수조 관리 상담. 방문 관리는 수조당 회당 요금, 주차·출장비는 방문당 7,000원. 첫 계약은 30,000원 할인.
  turns:
  - user: 무료 진단한 로비 수조 수질 어땠어요?
  - tool: get_water_test
    arguments: {siteId: D-274}
    result:
      tanks:
      - {loc: 로비, type: 해수, volL: 450, ph: 8.1, dkh: 7.4, no3: 25, ca: 410, mg: 1290}
      - {loc: 원장실, type: 담수, volL: 120, ph: 6.8, no3: 15}
      visitFee: {담수: 42000, 해수: 88000}
      firstContract: true
  - answer: |
      로비 해수조는 pH ⟦swapped|8.1|7.4⟧, 경도 7.4dKH, 질산염 25ppm이었어요. 칼슘은 ⟦swapped|410|1,290⟧ppm, 마그네슘은 1,290ppm입니다.
  - user: 두 수조 같이 월 2회씩 석 달 계약하면요?
  - answer: |
      석 달에 ⟦moved|79만 2천|78만 2천⟧ 원이에요. 총 ⟦count|여섯|여덟⟧ 번 방문 기준으로, 매번 해수조와 담수조 관리비에 출장비가 붙고 첫 계약 할인이 한 번 빠집니다.

- id: ko-coffee-truck-t2
  now: '2026-10-12T09:55:00+09:00'
  timezone: Asia/Seoul
  system: |
    응원한잔 커피차 예약. 출장비 수도권 120,000원, 그 외 220,000원. 현수막은 장당 28,000원. 잔금은 행사 전날까지.
  turns:
  - user: 우리 예약 시간표 알려주세요
  - tool: booking_get
    arguments: {bkId: CT-6614}
    result:
      bkId: CT-6614
      evtDt: '2026-10-22'
      region: 경기 파주
      arriveTm: '10:30'
      openTm: '11:30'
      lastOrdTm: '14:10'
      closeTm: '14:30'
      paid: 200000
      menu: {음료: 4300, 츄러스: 3200, 쿠키: 2500}
  - answer: |
      10월 22일 목요일, 차량이 ⟦swapped|10:30|11:30⟧에 도착해 11:30부터 운영해요. 주문 마감은 ⟦swapped|14:10|14:30⟧, 종료는 14:30입니다.
  - user: 음료 130잔 츄러스 70개 현수막 2장으로 확정. 남은 돈 얼마예요
  - answer: |
      남은 금액은 **⟦derived|759,000|859,000⟧원**이에요. ⟦date|10월 21일|10월 20일⟧까지 보내 주세요.

- id: ko-window-screen-t2
  now: '2026-05-26T15:37:00+09:00'
  timezone: Asia/Seoul
  system: |
    촘촘방충망 견적 상담원. 폐망 수거는 장당 2,000원. 공동구매 단지는 망 가격 합계에서 5% 할인.
  turns:
  - user: 실측 결과 나왔나요? 거실 거요
  - tool: getMeasure
    arguments: {reqNo: 90417}
    result:
      groupBuy: true
      wins:
      - {loc: 거실, cls: 대, wMm: 1150, hMm: 2180, diagMm: 2465, qty: 2}
      - {loc: 방, cls: 중, wMm: 880, hMm: 1320, qty: 3}
      prc:
        미세망: {대: 64000, 중: 44000, 소: 26000}
        알루미늄: {대: 42000, 중: 30000, 소: 18000}
  - answer: |
      거실 창은 폭 ⟦swapped|1,150|2,180⟧mm, 높이 ⟦swapped|2,180|2,465⟧mm, 대각선 2,465mm로 대형 2장입니다.
  - user: 방까지 전부 미세망으로 하고 헌 건 가져가 주세요
  - answer: |
      대형 2장 128,000원 + 중형 3장 132,000원에서 공동구매 할인 ⟦derived|13,000|6,400⟧원을 빼고, 수거비 10,000원을 더하면 ⟦moved|257,000|259,000⟧원입니다.

- id: ko-observatory-t2
  now: '2026-08-10T16:44:00+09:00'
  timezone: Asia/Seoul
  system: |
    별내림천문대 매표 안내. 예매 취소 수수료는 표 한 장당 1,000원, 망원경 대여는 수수료 없이 전액 환불.
  turns:
  - user: 중학생 표 3장이랑 어른 1장, 망원경 1대만 취소하면 환불 얼마예요?
  - tool: rsvInfo
    arguments: {rsvNo: ST-20931}
    result:
      useDt: '2026-08-13'
      tickets:
      - {cls: 성인, qty: 3, prc: 16000}
      - {cls: 청소년, qty: 7, prc: 11000}
      - {cls: 어린이, qty: 2, prc: 8000}
      rentals:
      - {nm: 망원경, qty: 2, prc: 22000}
      payAmt: 185000
  - answer: |
      ⟦derived|67,000|58,000⟧원이 환불됩니다. 청소년 세 장, 성인 한 장, 망원경 한 대 값에서 표 ⟦count|네|다섯⟧ 장의 취소 수수료를 뺀 금액입니다.
  - user: 그날 하늘은 어때요
  - tool: skyFcst
    arguments: {dt: '2026-08-13'}
    result:
      sunset: '19:27'
      twilightEnd: '21:04'
      cloudPct: 15
      rainPct: 10
      humPct: 72
      tempC: 21
  - answer: |
      구름 ⟦swapped|15|72⟧%, 강수 확률 10%, 습도 72%로 관측하기 좋겠습니다. 해는 19:27에 지고 ⟦swapped|21:04|19:27⟧부터 완전히 어두워집니다.

- id: ko-pottery-kiln-t2
  now: '2026-03-24T14:02:00+09:00'
  timezone: Asia/Seoul
  system: |
    흙손공방 가마 대여 안내. 소성비는 kg당 요금, 유약은 작품당 1,200원. 회원은 소성비 20% 할인.
  turns:
  - user: 전기가마 2호 스펙 알려줘요
  - tool: kiln_list
    arguments: {}
    result:
      kilns:
      - {id: 전기2호, bisqueC: 850, glazeC: 1250, maxC: 1300, fireHr: 11, coolHr: 26, nextLoad: '2026-03-28'}
      - {id: 가스1호, glazeC: 1280, fireHr: 14, coolHr: 36}
      perKg: {초벌: 4000, 산화재벌: 7500, 환원재벌: 12000}
      member: true
  - answer: |
      초벌은 850도, 재벌은 ⟦swapped|1,250|1,300⟧도로 때고 최고 1,300도까지 올라가요. 소성에 11시간, 식히는 데 ⟦swapped|26|11⟧시간 걸려요.
  - user: 14점 9kg인데 초벌, 산화재벌, 유약 다 하면요? 무게는 둘 다 9kg으로 쳐주세요
  - answer: |
      회원가로 ⟦moved|99,600|98,600⟧원이에요. 다음 재임은 ⟦date|3월 28일|3월 29일⟧이에요.

- id: ko-translation-notary-t2
  now: '2026-01-27T10:18:00+09:00'
  timezone: Asia/Seoul
  system: |
    글다리 번역공증 접수 담당. 번역은 쪽당, 공증은 문서당 25,000원, 아포스티유 대행은 문서당 18,000원, 등기 발송은 건당 4,500원.
  turns:
  - user: 올린 성적증명서 분석 됐나요
  - tool: analyze_docs
    arguments: {jobId: J77302}
    result:
      docs:
      - {nm: 성적증명서, pages: 3, words: 742, chars: 2316, tables: 8, seals: 2}
      - {nm: 졸업증명서, pages: 1, words: 64, chars: 205, tables: 0, seals: 1}
      perPage: {EN: 22000, DE: 38000, JA: 24000}
  - answer: |
      네. 성적증명서는 3쪽, ⟦swapped|742|2,316⟧단어, 2,316자이며 표 ⟦swapped|8|2⟧개와 직인 2개가 확인됩니다.
  - user: 두 문서 다 독일어로, 공증 아포스티유 하고 한 번에 등기로요
  - answer: |
      1. 독일어 번역 ⟦count|4|5⟧쪽: 152,000원
      2. 공증 2건: 50,000원
      3. 아포스티유 2건: 36,000원
      4. 등기: 4,500원

      총 ⟦derived|242,500|178,500⟧원입니다.

- id: ko-rice-milling-t2
  now: '2026-10-26T08:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    황금들 정미소 접수. 도정료는 벼 40kg 포대당, 포장지는 장당 700원, 배달은 1회 25,000원. 쌀겨를 두고 가면 벼 포대당 500원 공제.
  turns:
  - user: 우리 벼 검사 결과 어때요
  - tool: 입고검사
    arguments: {농가번호: 3172}
    result:
      로트:
      - {품종: 새들미, 포대수: 36, 수분: 15.2, 제현율: 82.6, 예상도정률: 72.4, 피해립: 1.8}
      도정료: {백미: 4500, 현미: 3500}
  - answer: |
      새들미 36포대, 수분 ⟦swapped|15.2|1.8⟧%에 피해립 1.8%입니다. 제현율은 82.6%, 예상 도정률은 ⟦swapped|72.4|82.6⟧%로 나왔습니다.
  - user: 30포대 백미, 나머지 현미. 포장지 54장 쓰고 배달해줘요. 겨는 다 두고 갈게
  - answer: |
      다 해서 ⟦moved|200,800|201,800⟧원입니다. 백미 30포대와 현미 ⟦count|6|8⟧포대 도정료에 포장지값, 배달비를 보태고 쌀겨값을 빼 드렸습니다.

- id: ko-drone-spraying-t2
  now: '2026-07-20T06:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    하늘방제단 예약 봇. 방제비는 평당 단가, 회차마다 출동비 30,000원. 군 보조금은 총액에서 한 번 차감.
  turns:
  - user: 논 두 필지 다 2번 치면 내 부담 얼마요
  - tool: getParcels
    arguments: {farmId: A-5530}
    result:
      parcels:
      - {pnu: 가-112, crop: 벼, py: 2400}
      - {pnu: 가-118, crop: 벼, py: 1650}
      - {pnu: 나-31, crop: 콩, py: 900}
      perPy: {벼: 35, 콩: 50}
      sbsdAmt: 80000
      firstDt: '2026-07-24'
  - answer: |
      보조금을 뺀 자부담은 ⟦derived|263,500|233,500⟧원입니다. 첫 방제는 ⟦date|7월 24일|7월 27일⟧에 가능합니다.
  - user: 그날 바람 괜찮나
  - tool: getWx
    arguments: {dt: '2026-07-24'}
    result:
      am: {wsAvg: 1.6, wsGust: 2.7, wsLimit: 3.5, tmp: 26, reh: 78, pop: 20}
  - answer: |
      오전 평균 풍속 초속 ⟦swapped|1.6|2.7⟧m, 순간 최대 2.7m로 작업 한계인 3.5m 아래입니다. 습도는 78%, 비 올 확률은 ⟦swapped|20|78⟧%입니다.

- id: ko-rehearsal-studio-t2
  now: '2026-11-05T22:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    울림통 합주실 봇. 친근한 해요체. 녹음은 회당 15,000원, 건반 대여는 시간당 3,000원.
  turns:
  - user: A룸 앰프 출력 어떻게 돼요
  - tool: room_info
    arguments: {}
    result:
      rooms:
      - rm: A
        gtrAmpW: 100
        bassAmpW: 350
        paW: 800
        mics: 4
        maxPpl: 9
        hrRate: {평일: 17000, 주말: 23000}
      - rm: B
        gtrAmpW: 50
        bassAmpW: 200
        paW: 400
        mics: 2
        maxPpl: 5
        hrRate: {평일: 12000, 주말: 16000}
  - answer: |
      기타 앰프 100W, 베이스 앰프 ⟦swapped|350|800⟧W, PA 800W예요. 마이크는 ⟦swapped|4|9⟧개 있고 9명까지 들어가요!
  - user: 평일 2시간 토요일 3시간, 건반은 계속 쓰고 녹음은 토요일만요
  - answer: |
      평일 34,000원, 토요일 ⟦derived|69,000|51,000⟧원, 건반 5시간 15,000원, 녹음 15,000원이라 합치면 ⟦moved|133,000|123,000⟧원이에요 🎸

- id: ko-school-uniform-t2
  now: '2026-02-12T12:33:00+09:00'
  timezone: Asia/Seoul
  system: |
    단정학생복 상담. 명찰 자수는 상의 한 벌당 2,500원. 교육청 지원금은 합계에서 차감합니다.
  turns:
  - user: 아이 치수 잰 거 알려주세요. 국하람이요
  - tool: getStudent
    arguments: {stdNm: 국하람}
    result:
      school: 늘솔중
      size: {height: 158, chest: 82, waist: 68, hip: 87, inseam: 71}
      voucherAmt: 300000
      prc: {재킷: 118000, 조끼: 42000, 셔츠: 37000, 바지: 63000, 체육복: 58000}
  - answer: |
      하람 학생은 키 158cm, 가슴 ⟦swapped|82|87⟧cm, 허리 ⟦swapped|68|71⟧cm, 엉덩이 87cm, 다리 안쪽 길이 71cm입니다.
  - user: 재킷 1 셔츠 3 바지 2, 재킷이랑 셔츠에 전부 명찰요. 제가 낼 돈은요?
  - answer: |
      부담하실 금액은 ⟦derived|65,000|57,500⟧원입니다. 옷 여섯 벌과 상의 네 벌의 자수비를 합한 금액에서 지원금 ⟦moved|30만|32만⟧ 원을 차감했습니다.

- id: ko-septic-cleaning-t2
  now: '2026-06-09T09:41:00+09:00'
  timezone: Asia/Seoul
  system: |
    맑은터환경 정화조 청소 접수. 기본 750L까지 22,500원, 초과 100L당 2,100원. 호스 30m 초과 현장은 15,000원 추가.
  turns:
  - user: 우리 건물 정화조 등록 내용 좀
  - tool: fcltyInfo
    arguments: {addrCd: H-20488}
    result:
      fclty: {capL: 4250, persons: 40, hoseM: 45, depthM: 2.4, lastQtyL: 3900, lastDt: '2025-06-24', dueDt: '2026-06-24'}
  - answer: |
      용량 ⟦swapped|4,250|3,900⟧L, ⟦swapped|40|45⟧인용이고 호스는 45m가 필요합니다. 작년 6월 24일에는 3,900L를 수거했습니다.
  - user: 용량만큼 다 푸면 얼마고 언제까지 해야 돼요?
  - answer: |
      전량 수거 시 ⟦moved|111,000|113,000⟧원이며, ⟦date|6월 24일|6월 30일⟧까지 청소하셔야 합니다.

- id: ko-film-lab-t2
  now: '2026-04-15T18:08:00+09:00'
  timezone: Asia/Seoul
  system: |
    은입자현상소 챗봇. 현상비는 롤당, 고해상 스캔은 롤당 4,000원, 증감은 롤당 3,000원, 필름 반송은 건당 3,500원.
  turns:
  - user: 스캔 해상도 얼마나 나와요?
  - tool: lab_menu
    arguments: {}
    result:
      dev: {C41: 6000, BW: 9000, E6: 14000}
      scan:
      - {lv: 기본, longPx: 1818, shortPx: 1228, mb: 2}
      - {lv: 고해상, longPx: 5444, shortPx: 3649, mb: 18, keepDays: 60}
  - answer: |
      고해상은 긴 변 ⟦swapped|5,444|3,649⟧px, 짧은 변 3,649px이고 장당 18MB 정도예요. 파일은 ⟦swapped|60|18⟧일 동안 보관해요.
  - user: 컬러네거 5롤 흑백 2롤 전부 고해상, 흑백 하나만 증감. 반송도요
  - answer: |
      컬러 현상 30,000원, 흑백 현상 18,000원, 스캔 ⟦count|7|6⟧롤 28,000원, 증감 3,000원, 반송 3,500원.
      전부 **⟦derived|82,500|79,000⟧원**이에요.

- id: ko-hospital-caregiver-t2
  now: '2026-12-07T11:27:00+09:00'
  timezone: Asia/Seoul
  system: |
    곁지기 간병 매칭 상담원. 간병비는 일당제, 식대는 하루 9,000원, 중개 수수료는 계약당 33,000원입니다.
  turns:
  - user: 배정된 간병사님 경력이 어떻게 되세요?
  - tool: get_match
    arguments: {caseNo: CG-8126}
    result:
      caregiver: {nm: 갈순임, age: 58, careerYr: 12, cases: 214, reviews: 87, rating: 4.8}
      dayRate: {일반: 130000, 중증: 155000}
      prepaid: 400000
  - answer: |
      갈순임 간병사님은 58세로 경력 12년입니다. 지금까지 ⟦swapped|214|87⟧건을 맡으셨고, 후기 ⟦swapped|87|58⟧개의 평점은 4.8점입니다.
  - user: 수술 후 3일은 중증, 그 뒤 6일은 일반이래요. 더 낼 돈이 얼마죠
  - answer: |
      추가로 내실 금액은 ⟦moved|959,000|969,000⟧원입니다. 중증 3일과 일반 6일 간병비, ⟦count|9|8⟧일 치 식대, 중개 수수료를 합하고 선납금을 제했습니다.

- id: ko-marathon-entry-t2
  now: '2026-09-08T19:19:00+09:00'
  timezone: Asia/Seoul
  system: |
    갈대강 마라톤 사무국. 단체 10명 이상은 참가비 10% 할인. 셔틀은 1인 8,000원이며 할인 대상이 아닙니다.
  turns:
  - user: 풀 4명 하프 9명, 셔틀은 7명 탑니다. 입금액 알려주세요
  - tool: getRaceFee
    arguments: {raceId: GR26}
    result:
      entryFee: {FULL: 70000, HALF: 55000, TEN: 40000}
      payDue: '2026-09-15'
  - answer: |
      풀코스 280,000원과 하프 495,000원을 합치면 775,000원, 단체 할인 후 697,500원입니다. 셔틀 56,000원을 더한 ⟦moved|753,500|743,500⟧원을 ⟦date|9월 15일|9월 18일⟧까지 입금해 주세요.
  - user: 하프 코스 정보도요
  - tool: getCourse
    arguments: {div: HALF}
    result:
      div: HALF
      limitMin: 180
      ascM: 124
      descM: 109
      waterStn: 8
      medStn: 3
      startTm: '08:20'
  - answer: |
      하프는 08:20 출발, 제한 시간 180분입니다. 누적 오르막 ⟦swapped|124|109⟧m, 내리막 109m이고 급수대 ⟦swapped|8|3⟧곳과 의료 부스 3곳이 있습니다.

- id: ko-weekend-farm-t2
  now: '2026-02-25T13:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    두둑주말농장 분양 안내. 퇴비는 포당 5,500원, 농기구 보관함은 가구당 연 20,000원. 재계약자는 구획당 10,000원 할인.
  turns:
  - user: 햇살 구역 자리 남았어요?
  - tool: 구역현황
    arguments: {연도: 2026}
    result:
      구역:
      - {명: 햇살, 전체: 84, 분양: 61, 잔여: 23, 구획평: 5, 수도: 7, 분양가: 135000}
      - {명: 개울, 전체: 40, 분양: 38, 잔여: 2, 구획평: 10, 수도: 4, 분양가: 240000}
      재계약: true
  - answer: |
      네, 햇살 구역은 84구획 중 61구획이 나가고 ⟦swapped|23|61⟧구획 남았어요. 한 구획은 ⟦swapped|5|7⟧평이고 구역 안에 수도가 7곳 있어요.
  - user: 햇살 3구획에 퇴비 8포, 보관함도요
  - answer: |
      합계 ⟦derived|43만 9천|45만 9천⟧ 원이에요. 구획당 ⟦swapped|13만 5천|24만⟧ 원인 분양가에서 재계약 할인을 구획마다 빼고, 퇴비와 보관함 비용을 더했어요.

- id: ko-water-lab-t2
  now: '2026-05-19T10:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    샘결 수질검사원 접수 담당. 검사비는 시료당, 채수 출장은 1회 50,000원, 합계에 부가세 10% 별도.
  turns:
  - user: 작년 1호 관정 수치 알려주세요
  - tool: prevResult
    arguments: {custNo: 61208}
    result:
      unit: mg/L
      wells:
      - {id: 1호, no3n: 6.4, chloride: 31, hardness: 142, sulfate: 18}
      - {id: 2호, no3n: 8.9, chloride: 44, hardness: 176, sulfate: 27}
  - answer: |
      1호 관정은 질산성 질소 6.4, 염소이온 ⟦swapped|31|18⟧, 경도 ⟦swapped|142|31⟧, 황산이온 18mg/L였습니다.
  - user: 올해는 음용 2개 농업용 1개, 출장 한 번으로요. 얼마고 며칠 걸려요
  - tool: feeTable
    arguments: {}
    result:
      fee: {음용: 267000, 생활: 137000, 농업: 109000}
      tatDays: 14
  - answer: |
      세금 포함 ⟦moved|762,300|763,200⟧원이고, 결과는 ⟦moved|14|12⟧일 뒤에 나옵니다.

- id: ko-expo-booth-t2
  now: '2026-08-25T15:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    한울 리빙페어 참가 사무국. 전기는 kW당 60,000원, 코너 지정은 업체당 300,000원. 부가세 10% 별도, 계약금은 세후 금액에서 차감.
  turns:
  - user: 조립부스 기본 제공 내역이요
  - tool: boothTypes
    arguments: {fairId: HL26}
    result:
      types:
      - {cd: 조립, prc: 2400000, areaM2: 9, spotLight: 4, chairs: 2, badges: 5, invites: 50}
      - {cd: 독립, prc: 1900000, areaM2: 9, badges: 3, invites: 30}
  - answer: |
      부스당 9㎡에 스포트라이트 ⟦swapped|4|2⟧개, 의자 2개, 출입증 ⟦swapped|5|50⟧장, 초청장 50장이 제공됩니다.
  - user: 조립 2부스, 전기 3kW, 코너로요. 잔금 계산해 주세요
  - tool: exhibitorPay
    arguments: {exhId: E-417}
    result:
      paid:
      - {type: 계약금, amt: 1000000, dt: '2026-07-30'}
      balDue: '2026-09-18'
  - answer: |
      부스 480만 원, 전기 18만 원, 코너 30만 원으로 공급가는 528만 원입니다. 부가세 52만 8천 원을 더하고 계약금 100만 원을 빼면 잔금은 ⟦derived|480만 8천|470만 8천⟧ 원이며, 납기는 ⟦date|9월 18일|9월 8일⟧입니다.

- id: ko-knife-sharpening-t2
  now: '2026-06-23T15:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    날선공방 칼갈이 접수. 이 빠짐 수리는 자루당 4,000원, 왕복 택배 7,000원. 업소 회원은 연마비만 10% 할인.
  turns:
  - user: 보낸 회칼 상태 어떻던가요
  - tool: intake_report
    arguments: {boxNo: 5521}
    result:
      bizMember: true
      knives:
      - {kind: 회칼, qty: 2, bladeMm: 270, totalMm: 415, angleNow: 19, angleTgt: 13, chipped: 1}
      - {kind: 식도, qty: 6, bladeMm: 210, chipped: 2}
      grind: {식도: 7000, 회칼: 19000, 가위: 6000}
  - answer: |
      회칼은 날 길이 ⟦swapped|270|415⟧mm, 전체 415mm짜리 두 자루입니다. 날 각도가 19도로 무뎌져 있어 ⟦swapped|13|19⟧도로 잡을 예정이고, 한 자루는 이가 빠졌습니다.
  - user: 식도까지 전부 갈고 이 나간 것도 다 고쳐줘요
  - answer: |
      비용은 ⟦moved|91,000|93,000⟧원입니다. 여덟 자루 연마비에 업소 할인을 적용하고, 이 빠진 ⟦count|세|네⟧ 자루 수리비와 택배비를 얹었습니다.

- id: ko-toy-library-t2
  now: '2026-11-18T10:32:00+09:00'
  timezone: Asia/Seoul
  system: |
    도담 장난감도서관 안내. 연체료는 점당 하루 요금, 부품 분실은 개당 3,000원. 예치금이 있으면 먼저 차감해요.
  turns:
  - user: 오늘 다 반납하면 얼마 내요? 블록 부품 2개 잃어버렸어요
  - tool: loanList
    arguments: {mbrId: T-0945}
    result:
      loans:
      - {nm: 미끄럼틀, sz: 대형, dueDt: '2026-11-12'}
      - {nm: 자석블록, sz: 소형, dueDt: '2026-11-12'}
      - {nm: 소리책, sz: 소형, dueDt: '2026-11-24'}
      lateFee: {대형: 1000, 소형: 300}
      deposit: 5000
  - answer: |
      오늘 반납하시면 예치금을 빼고 ⟦derived|8,800|5,800⟧원이에요. 소리책은 ⟦date|11월 24일|11월 22일⟧까지라 더 갖고 계셔도 돼요.
  - user: 붕붕카 빌릴 수 있어요?
  - tool: toySearch
    arguments: {q: 붕붕카}
    result:
      hits:
      - {nm: 붕붕카, minMonth: 18, maxMonth: 48, maxKg: 25, own: 7, onLoan: 4, avail: 3}
  - answer: |
      네, 7대 중 4대가 대여 중이고 ⟦swapped|3|4⟧대 남아 있어요. ⟦swapped|18|25⟧~48개월 아이용이고 25kg까지 탈 수 있어요.

- id: ko-bus-advertising-t2
  now: '2026-01-13T14:14:00+09:00'
  timezone: Asia/Seoul
  system: |
    달리는광고 매체 영업 도우미. 매체비는 대당 월 요금, 제작·부착비는 대당 1회 90,000원. 금액은 모두 부가세 포함.
  turns:
  - user: 72번 노선 데이터 주세요
  - tool: routeStats
    arguments:
      rte: '72'
    result:
      routes:
      - rte: '72'
        buses: 26
        stops: 58
        lenKm: 41
        headwayMin: 9
        dailyPax: 14300
        grade: A
      - {rte: 72-1, buses: 12, stops: 34, dailyPax: 5100, grade: B}
      mthPrc:
        A: {외부: 620000, 내부: 85000}
        B: {외부: 430000, 내부: 60000}
      promoCredit: 250000
  - answer: |
      72번은 차량 ⟦swapped|26|41⟧대가 정류장 ⟦swapped|58|26⟧곳, 41km 구간을 9분 간격으로 운행합니다. 하루 승객은 14,300명입니다.
  - user: 거기 외부 4대 3개월이요. 프로모션 적용해서
  - answer: |
      매체비 744만 원(월 ⟦swapped|62만|43만⟧ 원 × 4대 × 3개월)에 제작·부착비 36만 원을 더하고 프로모션 25만 원을 빼면 **⟦moved|755만|765만⟧ 원**입니다.

- id: ko-paragliding-t2
  now: '2026-10-01T12:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    솔개바람 패러글라이딩. 영상은 1인 20,000원, 산악 차량은 팀당 15,000원. 고객 사정 취소 시 취소한 비행·영상 요금의 80%를 환불하며 차량비는 환불하지 않는다.
  turns:
  - user: 예약한 아트 코스는 어떤 거예요?
  - tool: getBooking
    arguments: {bkNo: PG-7730}
    result:
      flyDt: '2026-10-04'
      pax:
      - {course: 아트, cnt: 3, prc: 125000, video: true}
      - {course: 기본, cnt: 2, prc: 95000, video: false}
      art: {takeoffM: 640, landingM: 170, flyMin: 15, totalMin: 70, maxKg: 95}
  - answer: |
      해발 ⟦swapped|640|170⟧m에서 이륙해 170m 착륙장으로 내려오는 곡예 코스예요. 비행은 ⟦swapped|15|70⟧분, 이동까지 합치면 70분 걸리고 체중 95kg까지 타실 수 있어요.
  - user: 아트 2명이랑 기본 1명 못 가게 됐어요. 환불은요?
  - answer: |
      환불액은 ⟦derived|308,000|276,000⟧원이에요. 아트 두 분의 비행·영상 요금과 기본 한 분 요금을 합한 금액의 ⟦moved|80|85⟧%입니다.

- id: ko-document-shredding-t2
  now: '2026-12-15T09:28:00+09:00'
  timezone: Asia/Seoul
  system: |
    싹둑보안 문서 파쇄 상담. 종이는 kg당, 저장매체는 개당 요금. 출장비 70,000원. 폐지 보상은 종이 kg당 40원 차감. 세금 포함가.
  turns:
  - user: 지난번 작업 증명서 내용 알려줘요
  - tool: getCert
    arguments: {corpId: S-2290}
    result:
      certNo: DC-88104
      workDt: '2026-06-12'
      paperKg: 386
      boxes: 27
      hdd: 14
      ssd: 9
      rate: {paperKg: 320, hdd: 6000, ssd: 4500}
  - answer: |
      6월 12일에 문서 ⟦swapped|27|14⟧상자, 386kg을 파쇄했고 HDD 14개와 SSD ⟦swapped|9|27⟧개를 폐기했습니다.
  - user: 이번엔 종이 550kg에 하드 12개. 같은 단가면 얼마? 하드 빼면?
  - answer: |
      하드 포함 ⟦moved|296,000|286,000⟧원, 종이만 하시면 ⟦derived|224,000|246,000⟧원입니다.

- id: ko-herbal-decoction-t2
  now: '2026-04-28T16:36:00+09:00'
  timezone: Asia/Seoul
  system: |
    달임골 건강원 주문 담당. 가공비는 솥당, 파우치는 개당 90원, 택배는 상자당 4,500원입니다.
  turns:
  - user: 맡긴 양파 얼마나 나왔어요
  - tool: batchInfo
    arguments: {custNm: 소병철}
    result:
      batches:
      - {item: 양파, inKg: 64, trimmedKg: 59, pots: 2, pouches: 300, pouchMl: 110, boxes: 6}
      - {item: 칡, inKg: 25, trimmedKg: 22, pots: 1, pouches: 100, pouchMl: 110, boxes: 2}
      potFee: {양파: 35000, 칡: 50000, 배도라지: 45000}
  - answer: |
      양파 64kg을 손질하니 ⟦swapped|59|64⟧kg이 됐고, 110ml 파우치로 ⟦swapped|300|110⟧개, 6상자가 나왔습니다.
  - user: 칡까지 다 택배로 받으면 얼마 부치면 돼요
  - answer: |
      가공비가 양파 두 솥 7만 원에 칡 한 솥 5만 원, 파우치 ⟦count|400|450⟧개가 3만 6천 원, 택배 8상자가 3만 6천 원입니다. 합해서 ⟦derived|19만 2천|15만 7천⟧ 원 보내 주시면 됩니다.

- id: ko-elevator-service-t2
  now: '2026-07-02T10:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    오르내림 승강기 관리 상담. 유지관리비는 대당 월 요금, 원격 감시는 대당 월 12,000원. 연납 시 합계의 5% 할인. 부가세 포함가.
  turns:
  - user: 1호기 점검 수치 보내주세요
  - tool: elvtrList
    arguments: {bldgId: BD-3306}
    result:
      cars:
      - {hogi: 1, kind: 승객, loadKg: 1000, persons: 13, stops: 11, speedMpm: 90, ropeMm: 9.8, ropeMinMm: 9.2}
      - {hogi: 2, kind: 승객, loadKg: 1000, stops: 11}
      - {hogi: 3, kind: 화물, loadKg: 2000, stops: 4}
  - answer: |
      1호기는 적재 1,000kg, ⟦swapped|13|11⟧인승이며 11개 층에 섭니다. 로프 지름은 ⟦swapped|9.8|9.2⟧mm로 교체 기준 9.2mm보다 여유가 있습니다.
  - user: 세 대 다 원격 감시 넣고 1년 연납하면요
  - tool: maintRates
    arguments: {}
    result:
      mth: {승객: 135000, 화물: 170000, 에스컬레이터: 260000}
  - answer: |
      연납 금액은 **⟦moved|5,426,400|5,462,400⟧원**입니다. 승객용 두 대와 화물용 한 대의 관리비 및 원격 감시료 12개월분에 ⟦moved|5|7⟧% 할인을 적용했습니다.

- id: ko-mountain-shelter-t2
  now: '2026-10-14T07:22:00+09:00'
  timezone: Asia/Seoul
  system: |
    구름재 산장 예약 안내. 숙박은 1인 1박 요금, 모포는 1인 1박 2,000원, 짐 운반은 팀당 18,000원입니다.
  turns:
  - user: 4명이 금요일 토요일 2박, 모포랑 짐 운반까지 얼마죠
  - tool: shelterAvail
    arguments: {from: '2026-10-16', nights: 2}
    result:
      days:
      - {dt: '2026-10-16', bedFee: 21000, left: 17}
      - {dt: '2026-10-17', bedFee: 27000, left: 6}
      - {dt: '2026-10-18', bedFee: 16000, left: 39}
  - answer: |
      네 분 숙박비는 금요일 84,000원, 토요일 ⟦derived|108,000|64,000⟧원입니다. 모포 16,000원, 짐 운반 18,000원까지 총 ⟦moved|226,000|236,000⟧원입니다.
  - user: 올라가는 길은 얼마나 걸려요?
  - tool: trailInfo
    arguments: {to: 구름재}
    result:
      trails:
      - {nm: 계곡길, km: 6.7, upMin: 210, downMin: 160, startAltM: 480, endAltM: 1420}
      - {nm: 능선길, km: 9.1, closed: true}
  - answer: |
      계곡길 6.7km는 오를 때 ⟦swapped|210|160⟧분, 내려올 때 160분 걸립니다. 해발 ⟦swapped|480|1,420⟧m에서 시작해 1,420m까지 오릅니다. 능선길은 통제 중입니다.

- id: ko-tent-laundry-t2
  now: '2026-11-24T20:47:00+09:00'
  timezone: Asia/Seoul
  system: |
    보송캠프 텐트 세탁 상담. 발수 코팅은 텐트·타프 한 점당 35,000원, 수거 배송은 주문당 12,000원. 포인트 사용 가능.
  turns:
  - user: 보낸 텐트 검수 끝났어요?
  - tool: inspect_result
    arguments: {ordId: TW-4409}
    result:
      items:
      - {type: 리빙쉘, qty: 1, moldSpots: 12, pinholes: 3, seamPeelCm: 85, wtKg: 17}
      - {type: 타프, qty: 1, moldSpots: 0}
      - {type: 침낭, qty: 3}
      wash: {돔: 65000, 리빙쉘: 115000, 타프: 40000, 침낭: 18000}
      point: 8600
  - answer: |
      네! 리빙쉘에서 곰팡이 ⟦swapped|12|3⟧곳, 작은 구멍 3곳이 나왔고 심테이프가 ⟦swapped|85|17⟧cm 들떠 있어요. 무게는 17kg이에요.
  - user: 보낸 거 다 세탁하고 텐트랑 타프는 코팅, 포인트 전부 써주세요
  - answer: |
      결제 금액은 ⟦derived|282,400|232,400⟧원이에요. 리빙쉘, 타프, 침낭 세 개 세탁비에 코팅 두 점과 수거 배송비를 더하고 포인트 ⟦moved|8,600|6,800⟧원을 뺐어요.
