# Model-written and model-labelled.
- id: ko-severance-h5
  now: '2026-06-18T14:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    당신은 다온테크 인사팀 챗봇입니다. 퇴직금은 1일 평균임금 × 30일 × 재직일수 ÷ 365로 계산하며, 퇴직일부터 14일 안에 지급합니다.
  turns:
  - user: 이달 말까지 다니고 그만두면 퇴직금 얼마쯤 나와요?
  - tool: hr.getSeveranceBasis
    arguments: {empNo: E20417, lastWorkDate: '2026-06-30'}
    result: {hireDate: '2021-09-06', serviceDays: 1759, periodDays: 91, wages3m: 12840000, annualBonus: 5200000, bonusIncluded: 1300000, leavePayIncluded: 238000}
  - answer: |
      6월 30일까지 근무하시면 퇴직금은 세전 **약 2,284만 원**입니다.

      - 최근 3개월 임금: ⟦moved|1,284만|1,420만⟧ 원
      - 상여 반영분: 130만 원 (연간 520만 원의 3개월분)
      - 연차수당 반영분: 23만 8천 원
      - 재직일수: ⟦swapped|1,759|91⟧일

      임금 합계 14,378,000원을 91일로 나눈 1일 평균임금 ⟦derived|158,000|159,756⟧원으로 계산했습니다.
  - user: 남은 연차도 돈으로 주죠?
  - tool: hr.getLeaveBalance
    arguments: {empNo: E20417}
    result: {granted: 16, used: 7.5, scheduled: 2, dailyOrdinaryWage: 156800}
  - answer: |
      네. 부여된 16일 중 ⟦swapped|7.5|2⟧일을 쓰셨고 2일은 휴가가 잡혀 있어, **6.5일분 ⟦derived|1,019,200|1,332,800⟧원**이 수당으로 나옵니다. 1일 통상임금 ⟦moved|156,800|172,400⟧원 기준이에요.

      예정된 휴가를 취소하시면 313,600원이 늘어납니다. 퇴직금과 함께 퇴직일부터 14일 안에 지급됩니다.

- id: ko-flexwork-h5
  now: '2026-04-24T18:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이번 달 근무시간 얼마나 남았어? 다음 주에 좀 일찍 가고 싶은데
  - tool: get_flex_summary
    arguments: {month: 2026-04}
    result: {required_min: 10560, worked_min: 8430, paid_leave_min: 480, remaining_workdays: 4, night_min: 210, holiday_min: 0, core_time: '11:00-15:00'}
  - answer: |
      4월 소정근로 176시간 중 **27시간 30분**이 남았어요.

      실제 근무 ⟦moved|140|152⟧시간 30분에 유급휴가 8시간을 더해 148시간 30분이 인정됐습니다. 남은 근무일이 ⟦swapped|4|8⟧일이니 하루 평균 약 ⟦derived|6.9|8.9⟧시간만 채우면 돼요. 코어타임(11시~15시)은 지켜 주세요.
  - user: 우리 팀원들은?
  - tool: list_team_hours
    arguments: {month: 2026-04}
    result:
      unit: hours
      members:
      - {name: 오세린, credited: 171.5, night: 12}
      - {name: 백도현, credited: 144, night: 0}
      - {name: 문가율, credited: 158, night: 5.5}
      - {name: 차민규, credited: 136.5, night: 1}
  - answer: |
      | 팀원 | 인정 시간 | 남은 시간 | 야간 |
      |---|---|---|---|
      | 오세린 | 171.5 | 4.5 | 12 |
      | 문가율 | ⟦swapped|158|144⟧ | 18 | 5.5 |
      | 백도현 | 144 | 32 | 0 |
      | 차민규 | ⟦moved|136.5|121.5⟧ | 39.5 | 1 |

      오세린 님은 남은 나흘을 8시간씩 일하면 소정근로를 **⟦derived|27.5|32.5⟧시간 초과**합니다. 야간 근무도 가장 많으니 업무량을 한번 살펴봐 주세요.

- id: ko-revolving-h5
  now: '2026-03-09T21:12:00+09:00'
  timezone: Asia/Seoul
  system: 너는 누리카드 앱 상담원이다. 리볼빙 문의에는 수수료 부담을 반드시 함께 알린다.
  turns:
  - user: 카드를 많이 썼는데 청구액이 왜 이렇게 적죠
  - tool: inqRevolvingStmt
    arguments: {stlYm: "202603"}
    result: {rspCd: "0000", stlDt: "20260314", prevCarryAmt: "1850000", newUseAmt: "1426000", agreedPayRt: "30", feeRt: "17.40", feeAmt: "24693", billAmt: "1007493"}
  - answer: |
      **리볼빙(약정 결제비율 30%)** 이 적용돼 일부만 청구됐기 때문입니다.

      지난달 이월액 185만 원과 이번 달 이용액 ⟦swapped|142만 6천|185만⟧ 원을 합친 327만 6천 원 가운데 982,800원만 청구됐고, 수수료 24,693원을 더한 **1,007,493원**이 3월 14일 결제 금액입니다.

      나머지 ⟦derived|2,293,200|2,268,507⟧원은 다음 달로 넘어가며 연 ⟦moved|17.4|15.4⟧%의 수수료가 붙습니다.
  - user: 헐 70%로 올리면요?
  - answer: |
      이번 결제 금액은 수수료 포함 **⟦derived|2,317,893|2,293,200⟧원**으로 지금보다 약 131만 원 늘고, 이월액은 982,800원으로 줄어듭니다.

      연 ⟦swapped|17.4|30⟧% 기준 다음 달 수수료는 약 3만 3천 원에서 약 1만 4천 원으로 내려가요. 여유가 되시면 원금 ⟦moved|327만 6천|357만 6천⟧ 원을 전부 갚는 쪽이 가장 유리합니다.

- id: ko-isa-h5
  now: '2026-08-11T12:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: ISA 지금 만기 해지하면 세금 얼마야
  - tool: get_isa_tax_preview
    arguments: {account: main}
    result:
      type: 일반형
      principal: 46000000
      income: {dividend: 3120000, interest: 840000, etf_gain: 2390000, etf_loss: -1150000}
      tax_free_limit: 2000000
      separate_tax_rate: 0.099
      normal_tax_rate: 0.154
  - answer: |
      예상 세금은 **316,800원**입니다.

      | 항목 | 금액 |
      |---|---|
      | 배당 | ⟦moved|312만|352만⟧ 원 |
      | 이자 | 84만 원 |
      | ETF 이익 | ⟦swapped|239만|312만⟧ 원 |
      | ETF 손실 | -115만 원 |
      | 순이익 | 520만 원 |

      순이익에서 비과세 한도 200만 원을 뺀 ⟦derived|320만|435만⟧ 원에만 9.9%가 분리과세됩니다.
  - user: 일반 계좌였으면?
  - answer: |
      일반 계좌는 손실을 빼 주지 않아 이익 635만 원 전체에 ⟦swapped|15.4|9.9⟧%가 붙고, 세금은 977,900원이 됩니다. ISA 덕분에 **약 ⟦derived|66만|48만⟧ 원**을 아끼는 셈이에요.

      원금 ⟦moved|4,600만|4,100만⟧ 원 대비 ISA의 세후 수익은 약 488만 원, 수익률로는 10.6%입니다.

- id: ko-irpcredit-h5
  now: '2026-11-20T09:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    새봄증권 연금 도우미입니다.
    세액공제 한도: 연금저축 600만 원, IRP 합산 900만 원
    공제율: 총급여 5,500만 원 이하 16.5%, 초과 13.2%
  turns:
  - user: 연봉 6800인데 올해 얼마 더 넣어야 공제 다 받아요?
  - tool: fetchPensionContributions
    arguments: {year: 2026}
    result:
      accounts:
      - {kind: PENSION_SAVINGS, paidYtd: 3740000, autoDebit: 340000, remainingDebits: 1}
      - {kind: IRP, paidYtd: 1650000, autoDebit: 150000, remainingDebits: 1}
  - answer: |
      자동이체 말고 **⟦derived|312만|361만⟧ 원**을 더 넣으시면 한도 900만 원이 찹니다.

      - 연금저축: 납입 374만 원 + 남은 자동이체 34만 원 = 408만 원
      - IRP: 납입 ⟦moved|165만|185만⟧ 원 + 남은 자동이체 15만 원 = 180만 원

      총급여 6,800만 원이면 공제율은 ⟦swapped|13.2|16.5⟧%이고, 한도를 채웠을 때 공제액은 118만 8천 원입니다.
  - user: 200만 더 넣을 수 있을 듯. 어디에 넣죠
  - answer: |
      중도 인출이 비교적 자유로운 **연금저축에 192만 원**을 넣어 한도 ⟦swapped|600만|900만⟧ 원을 채우고, 나머지 8만 원은 IRP에 넣으세요.

      그러면 올해 납입액은 788만 원, 공제액은 ⟦derived|1,040,160|1,300,200⟧원입니다. 추가 납입을 안 할 때보다 ⟦moved|26만 4천|29만 4천⟧ 원을 더 돌려받습니다.

- id: ko-acquisitiontax-h5
  now: '2026-05-07T16:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 5억 4천짜리 아파트 전용 84 생애최초로 사는데 취득세 계산해줘
  - tool: 취득세_모의계산
    arguments: {취득가액: 540000000, 전용면적: 84, 생애최초: true}
    result: {세율: 1%, 산출취득세: 5400000, 취득세감면: 2000000, 산출지방교육세: 540000, 지방교육세감면: 200000, 농어촌특별세: 0, 신고기한: 취득일부터 60일}
  - answer: |
      생애최초 감면을 받으면 모두 **⟦derived|374만|394만⟧ 원**입니다.

      | 세목 | 산출액 | 감면 | 납부액 |
      |---|---|---|---|
      | 취득세(1%) | 540만 원 | 200만 원 | 340만 원 |
      | 지방교육세 | ⟦swapped|54만|20만⟧ 원 | 20만 원 | 34만 원 |

      농어촌특별세는 없고, 취득일부터 ⟦moved|60|45⟧일 안에 신고하시면 됩니다.
  - user: 복비랑 등기비까지 다 하면
  - tool: 부대비용_조회
    arguments: {매매가: 540000000}
    result: {중개보수: {상한요율: 0.4%, 금액: 2160000, 부가세: 216000}, 법무사보수: 583000, 채권할인액: 912000, 인지세: 150000, 등기수수료: 18000}
  - answer: |
      세금까지 합쳐 **약 778만 원**, 집값의 1.4% 정도를 따로 준비하세요.

      - 취득세 등: 374만 원
      - 중개보수: ⟦derived|237만 6천|216만⟧ 원 (상한 0.4%, 부가세 포함)
      - 국민주택채권 할인: ⟦swapped|91만 2천|58만 3천⟧ 원
      - 법무사 보수: ⟦moved|58만 3천|66만 3천⟧ 원
      - 인지세·등기 수수료: 16만 8천 원

      채권 할인액은 날마다 조금씩 달라집니다.

- id: ko-vehicletax-h5
  now: '2026-01-19T10:45:00+09:00'
  timezone: Asia/Seoul
  system: 한내시 지방세 안내 챗봇입니다.
  turns:
  - user: 차 두 대 자동차세 연납하면 얼마예요
  - tool: getCarTaxPrepay
    arguments: {taxYear: 2026}
    result: |
      <response><dueDate>2026-02-02</dueDate><items>
      <item><carNm>쏘렌토</carNm><cc>2497</cc><yearTax>649220</yearTax><prepayTax>619520</prepayTax></item>
      <item><carNm>레이</carNm><cc>998</cc><yearTax>103790</yearTax><prepayTax>99050</prepayTax></item>
      </items></response>
  - answer: |
      두 대 합쳐 **718,570원**으로, 나눠 낼 때보다 ⟦derived|34,440|29,700⟧원 적습니다.

      - 쏘렌토(2,497cc): 649,220원 → ⟦swapped|619,520|649,220⟧원
      - 레이(998cc): ⟦moved|103,790|113,790⟧원 → 99,050원

      할인 폭은 약 4.6%이고 납부 기한은 2월 2일입니다.
  - user: 3월에 내면 많이 손해인가요
  - tool: getCarTaxPrepay
    arguments: {taxYear: 2026, month: 3}
    result: |
      <response><dueDate>2026-03-31</dueDate><items>
      <item><carNm>쏘렌토</carNm><prepayTax>624770</prepayTax></item>
      <item><carNm>레이</carNm><prepayTax>99890</prepayTax></item>
      </items></response>
  - answer: |
      차이는 **⟦derived|6,090|5,250⟧원**이라 크지 않습니다. 3월에는 쏘렌토 ⟦swapped|624,770|619,520⟧원, 레이 ⟦moved|99,890|89,890⟧원으로 합계 724,660원이에요.

      그래도 연세액 753,010원보다는 2만 8천 원가량 싸고, 3월 31일까지 내시면 됩니다.

- id: ko-nhiscontinuation-h5
  now: '2026-02-10T11:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 퇴직했더니 건보료가 확 올랐네요. 임의계속가입이 나은가요?
  - tool: compare_premium
    arguments: {memberId: M-77120}
    result:
      regional: {income_part: 148600, property_part: 123900, long_term_care: 35800}
      continuation: {avg_monthly_wage: 4800000, health: 172560, long_term_care: 22670, max_months: 36}
      apply_by: '2026-04-10'
  - answer: |
      네, 임의계속가입이 **월 113,070원** 쌉니다.

      | | 지역가입 | 임의계속 |
      |---|---|---|
      | 건강보험료 | 272,500원 | ⟦moved|172,560|192,560⟧원 |
      | 장기요양보험료 | ⟦swapped|35,800|22,670⟧원 | 22,670원 |
      | 합계 | 308,300원 | 195,230원 |

      최대 36개월 유지할 수 있어 지금 보험료 기준으로 약 ⟦derived|407만|360만⟧ 원을 아낍니다. 4월 10일까지 신청하세요.
  - user: 소득 없어진 거 조정 신청하면 또 달라지죠?
  - tool: simulate_income_adjustment
    arguments: {memberId: M-77120, income: 0}
    result: {income_part: 20160, property_part: 123900, long_term_care: 18930, total: 162990}
  - answer: |
      맞습니다. 조정이 받아들여지면 소득분이 ⟦swapped|148,600|123,900⟧원에서 20,160원으로 내려갑니다. 재산분 123,900원과 장기요양 ⟦moved|18,930|21,930⟧원을 더하면 **월 162,990원**으로, 임의계속보다도 ⟦derived|32,240|9,570⟧원 적어요.

      다만 나중에 소득이 확인되면 정산되니, 올해 수입이 생길 예정인지 따져 보세요.

- id: ko-cgm-h5
  now: '2026-07-13T08:10:00+09:00'
  timezone: Asia/Seoul
  system: 연속혈당측정 앱의 코치입니다. 진단하지 않습니다. 목표 범위는 70~180mg/dL, 범위 내 시간 목표는 70% 이상입니다.
  turns:
  - user: 지난주 혈당 어땠어?
  - tool: cgm_weekly_report
    arguments: {weeks: 2}
    result:
      last_week: {mean_mgdl: 142, in_range: 0.78, above: 0.19, below: 0.03, cv_pct: 31.4, spikes: 9}
      week_before: {mean_mgdl: 156, in_range: 0.67, above: 0.31, below: 0.02, cv_pct: 35.8, spikes: 15}
  - answer: |
      전주보다 좋아졌어요. 목표 범위에 머문 시간이 67%에서 **78%**로 ⟦derived|11|16⟧%p 늘어 목표 70%를 넘겼습니다.

      - 평균 혈당: ⟦swapped|142|156⟧mg/dL (14 감소)
      - 혈당 스파이크: 15회 → 9회
      - 변동계수: ⟦moved|31.4|27.4⟧%

      저혈당 구간은 3%, 하루 약 43분으로 조금 늘었으니 다음 진료 때 말씀해 주세요.
  - user: 뭐 먹었을 때 제일 튀었어
  - tool: cgm_meal_responses
    arguments: {top: 3}
    result: [{meal: 비빔냉면, before: 108, peak: 224, min_to_peak: 55}, {meal: 김밥과 라면, before: 117, peak: 209, min_to_peak: 70}, {meal: 수박, before: 121, peak: 188, min_to_peak: 35}]
  - answer: |
      **비빔냉면**이에요. 식전 108에서 55분 만에 224까지 116mg/dL 올랐습니다.

      그다음은 김밥과 라면(최고 ⟦swapped|209|188⟧, 상승 폭 ⟦derived|92|101⟧), 수박(최고 188, 상승 폭 67)이고, 수박은 ⟦moved|35|45⟧분 만에 정점을 찍어 가장 빨랐어요. 면을 드실 땐 채소와 단백질을 먼저 드셔 보세요.

- id: ko-careequipment-h5
  now: '2026-09-03T13:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어머니 복지용구 한도 남았나요? 보행기랑 목욕의자, 안전손잡이 2개 사려고요
  - tool: 복지용구_한도조회
    arguments: {수급자: 정순례}
    result: {등급: 4, 연한도액: 1600000, 사용액: 684000, 본인부담률: 15, 적용종료일: '2027-02-28'}
  - tool: 급여제품_검색
    arguments: {품목: [성인용보행기, 목욕의자, 안전손잡이]}
    result: [{제품: 사뿐 보행기, 급여가: 328000}, {제품: 편안 목욕의자, 급여가: 174000}, {제품: 벽부착 손잡이, 급여가: 46000}]
  - answer: |
      네, 연 한도 160만 원 중 **91만 6천 원**이 남아 모두 사실 수 있습니다.

      | 제품 | 급여가 | 본인부담(15%) |
      |---|---|---|
      | 보행기 | ⟦moved|328,000|368,000⟧원 | 49,200원 |
      | 목욕의자 | ⟦swapped|174,000|328,000⟧원 | 26,100원 |
      | 손잡이 2개 | 92,000원 | 13,800원 |

      실제 내실 돈은 **⟦derived|89,100|82,200⟧원**이고, 구입 후 한도는 32만 2천 원 남습니다.
  - user: 전동침대도 6개월 빌리면요
  - tool: 대여제품_검색
    arguments: {품목: 전동침대}
    result: [{제품: 2모터 침대, 월대여료: 62000}, {제품: 3모터 침대, 월대여료: 76500}]
  - answer: |
      둘 다 남은 한도를 넘습니다. 넘는 금액은 전액 본인 부담이에요.

      - **2모터**: 월 ⟦swapped|62,000|76,500⟧원, 6개월 372,000원 (5만 원 초과)
      - **3모터**: 월 ⟦moved|76,500|84,500⟧원, 6개월 459,000원 (13만 7천 원 초과)

      2모터라면 한도 안 금액의 15%인 48,300원에 초과분을 더해 **⟦derived|98,300|105,800⟧원**을 내시게 됩니다.

- id: ko-partialcancel-h5
  now: '2026-10-06T22:03:00+09:00'
  timezone: Asia/Seoul
  system: |
    모아몰 고객센터 봇. 부분 취소 후 남은 상품 금액이 쿠폰 최소 주문 금액에 못 미치면 쿠폰 할인액을 환불금에서 뺀다.
  turns:
  - user: 어제 주문에서 가디건만 취소하면 얼마 돌려받아요?
  - tool: getOrder
    arguments: {orderId: '2610050088412'}
    result:
      items:
      - {name: 울 가디건, price: 69900, qty: 1}
      - {name: 코튼 셔츠, price: 34500, qty: 2}
      - {name: 골지 양말, price: 4900, qty: 3}
      coupon: {discount: 15000, minOrder: 120000}
      shippingFee: 0
      paid: 138600
  - answer: |
      **⟦derived|54,900|69,900⟧원**이 환불됩니다.

      가디건은 69,900원이지만, 취소하면 셔츠 2장(69,000원)과 양말 3켤레(14,700원)만 남아 주문 금액이 83,700원이 돼요. 쿠폰 조건인 ⟦moved|12만|10만⟧ 원에 못 미쳐 할인받으신 ⟦swapped|15,000|4,900⟧원이 빠집니다.
  - user: 그럼 셔츠 한 장만 빼면요?
  - answer: |
      아쉽게도 남는 금액이 119,100원이라 쿠폰 조건에 딱 ⟦derived|900|1,900⟧원 모자랍니다. 셔츠값 ⟦swapped|34,500|69,900⟧원에서 쿠폰 15,000원을 뺀 **19,500원**만 환불돼요.

      양말은 3켤레를 모두 취소해도 138,900원이 남아 쿠폰이 유지되고, 켤레당 ⟦moved|4,900|5,900⟧원을 그대로 돌려받습니다.

- id: ko-appliancesubscription-h5
  now: '2026-05-23T15:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 워시타워 구독이랑 일시불 중에 뭐가 나아
  - tool: product.getPlans
    arguments: {sku: WT-25E}
    result:
      purchasePrice: 2890000
      careVisitPrice: 65000
      plans:
      - {months: 48, monthly: 82900, careVisits: 4}
      - {months: 60, monthly: 70900, careVisits: 5}
      - {months: 72, monthly: 62900, careVisits: 6}
  - answer: |
      총액으로는 **일시불 289만 원**이 가장 쌉니다.

      | 구독 기간 | 월 요금 | 총 납부액 |
      |---|---|---|
      | 4년 | ⟦moved|82,900|89,900⟧원 | 약 398만 원 |
      | 5년 | ⟦swapped|70,900|62,900⟧원 | 약 425만 원 |
      | 6년 | 62,900원 | 약 453만 원 |

      4년 구독에 포함된 방문 케어 4회(26만 원 상당)를 감안해도 일시불이 약 ⟦derived|83만|109만⟧ 원 저렴해요.
  - user: 제휴카드 쓰면 달라져?
  - tool: promo.getCardBenefits
    arguments: {sku: WT-25E}
    result: {annualFee: 20000, tiers: [{prevMonthSpend: 300000, monthlyOff: 13000}, {prevMonthSpend: 700000, monthlyOff: 17000}, {prevMonthSpend: 1200000, monthlyOff: 23000}]}
  - answer: |
      차이가 많이 줄어요. 4년 구독 기준입니다.

      - 전월 30만 원 이상: 월 13,000원 할인 → 69,900원
      - 전월 70만 원 이상: 월 ⟦swapped|17,000|23,000⟧원 할인 → 65,900원
      - 전월 ⟦moved|120만|100만⟧ 원 이상: 월 23,000원 할인 → 59,900원

      최고 구간을 계속 채우면 4년치 연회비 8만 원을 포함해 총 **⟦derived|2,955,200|2,875,200⟧원**으로 일시불과 비슷해집니다.

- id: ko-pushcampaign-h5
  now: '2026-03-17T09:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 화이트데이 캠페인 채널별 성과 요약해줘
  - tool: run_campaign_report
    arguments: {campaign: whiteday_26}
    result:
      columns: [channel, delivered, clicks, orders, revenue, cost]
      rows:
      - [app_push, 412000, 13184, 791, 34804000, 0]
      - [kakao, 186000, 10788, 917, 47684000, 2790000]
      - [lms, 54000, 1134, 68, 3196000, 1620000]
  - answer: |
      총 65만 2천 건을 보내 **주문 1,776건, 매출 약 8,568만 원**을 올렸습니다.

      | 채널 | 도달 | 클릭률 | 주문 | 매출 |
      |---|---|---|---|---|
      | 카카오 | 18.6만 | 5.8% | ⟦swapped|917|791⟧ | 4,768만 원 |
      | 앱 푸시 | 41.2만 | ⟦derived|3.2|6.0⟧% | 791 | 3,480만 원 |
      | LMS | 5.4만 | 2.1% | 68 | ⟦moved|320만|370만⟧ 원 |

      카카오가 매출의 약 56%를 차지했습니다.
  - user: LMS 끊을까?
  - answer: |
      줄이는 편이 좋겠습니다. LMS는 ⟦swapped|162만|279만⟧ 원을 써서 주문 ⟦moved|68|78⟧건을 얻었으니 주문당 약 2만 3,800원이 들었어요. 카카오는 약 3,040원입니다.

      비용 대비 매출도 LMS는 2.0배, 카카오는 ⟦derived|17.1|12.5⟧배입니다. 같은 예산이면 건당 15원인 카카오로 10만 8천 건을 보낼 수 있으니, 카카오가 닿지 않는 고객에게만 LMS를 남겨 보세요.

- id: ko-riderpayout-h5
  now: '2026-07-22T10:00:00+09:00'
  timezone: Asia/Seoul
  system: 달려요 배달 라이더 지원 봇입니다. 짧고 분명하게 답하세요.
  turns:
  - user: 지난주 정산 왜 이것밖에 안됨
  - tool: rider_weekly_statement
    arguments: {week: 2026-W29}
    result:
      deliveries: 184
      earnings: {base: 625600, distance: 148300, weather: 57000, mission: 40000}
      deductions: {withholding: 28730, employment_ins: 5610, accident_ins: 6170, bike_lease: 168000}
      net: 662390
  - answer: |
      **바이크 리스료 ⟦moved|168,000|148,000⟧원**이 빠진 영향이 큽니다.

      184건 수입은 870,900원입니다.
      - 기본 배달료 625,600원
      - 거리 할증 148,300원
      - 기상 할증 ⟦swapped|57,000|40,000⟧원
      - 미션 40,000원

      리스료와 원천세 28,730원, 고용·산재보험료 11,780원까지 모두 ⟦derived|208,510|196,730⟧원이 공제돼 **662,390원**이 지급됩니다.
  - user: 이번주 미션은 몇개 남음
  - tool: rider_missions
    arguments: {week: 2026-W30}
    result: {completed: 74, ends: '2026-07-26', stackable: false, tiers: [{target: 150, reward: 40000}, {target: 200, reward: 75000}, {target: 260, reward: 130000}]}
  - answer: |
      지금까지 ⟦moved|74|84⟧건 하셨습니다.

      - 150건(4만 원): 76건 남음
      - 200건(⟦swapped|7만 5천|13만⟧ 원): 126건 남음
      - 260건(13만 원): ⟦derived|186|176⟧건 남음

      오늘부터 일요일까지 5일 동안 하루 26건씩 하면 200건을 넘깁니다. 보상은 달성한 최고 단계 하나만 나옵니다.

- id: ko-sorterhub-h5
  now: '2026-09-22T06:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 간밤 허브별 분류 실적 보고용으로 정리
  - tool: query_hub_shift
    arguments: {shift: 2026-09-21-night}
    result: |
      hub,inbound,sorted,missort,downtime_min
      곤지암,864000,842400,1011,18
      옥천,715000,657800,1513,74
      칠곡,392000,388080,349,0
  - answer: |
      입고 197만 1천 박스 중 **약 188만 8천 박스(95.8%)**를 분류했습니다.

      - 곤지암: 처리율 97.5%, 잔류 21,600박스, 오분류 ⟦swapped|1,011|1,513⟧건
      - 옥천: 처리율 92.0%, 잔류 ⟦derived|57,200|47,200⟧박스, 오분류 1,513건
      - 칠곡: 처리율 99.0%, 잔류 3,920박스, 오분류 349건

      옥천은 설비가 ⟦moved|74|94⟧분 멈췄고, 전체 잔류 물량의 69%가 이곳에 몰려 있습니다.
  - user: 옥천 잔류 주간에 털 수 있나
  - tool: get_day_capacity
    arguments: {hub: 옥천}
    result: {lines_available: 3, boxes_per_line_hour: 5200, start: '09:00', window_hours: 5, staff_required: 96, staff_confirmed: 81}
  - answer: |
      설비로는 가능합니다. 라인 3개가 시간당 ⟦moved|5,200|5,800⟧박스씩, 합계 15,600박스를 처리하니 **약 3시간 40분**이면 끝납니다. 9시부터 5시간을 다 돌리면 최대 ⟦derived|7만 8천|2만 6천⟧ 박스까지 소화합니다.

      문제는 인력입니다. 필요한 96명 중 ⟦swapped|81|96⟧명만 확정돼 15명을 더 구해야 합니다.

- id: ko-expirystock-h5
  now: '2026-04-14T09:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 소비기한 안에 못 팔 것 같은 재고 있어?
  - tool: wms.listExpiringLots
    arguments: {withinDays: 30}
    result:
      lots:
      - {item: 그릭요거트, onHand: 2640, daysLeft: 12, avgDailySales: 145, unitCost: 1850}
      - {item: 훈제오리, onHand: 1180, daysLeft: 21, avgDailySales: 38, unitCost: 6400}
      - {item: 착즙주스, onHand: 960, daysLeft: 16, avgDailySales: 72, unitCost: 2300}
  - answer: |
      지금 판매 속도라면 두 품목이 남아 **원가 기준 약 411만 원**을 폐기하게 됩니다.

      | 품목 | 재고 | 남은 기간 | 일 판매 | 예상 잔량 |
      |---|---|---|---|---|
      | 그릭요거트 | ⟦moved|2,640|2,940⟧개 | 12일 | 145개 | 900개 |
      | 훈제오리 | 1,180개 | ⟦swapped|21|16⟧일 | 38개 | ⟦derived|382|572⟧개 |

      착즙주스 960개는 14일이면 다 팔려 괜찮습니다.
  - user: 오리는 땡처리 업체에 넘기면?
  - tool: b2b.getClearanceBid
    arguments: {item: 훈제오리}
    result: {bidder: 알뜰유통, unitBid: 4100, minQty: 300, freight: 90000, disposalCostPerUnit: 250}
  - answer: |
      넘기는 편이 낫습니다. 382개를 개당 ⟦swapped|4,100|6,400⟧원에 팔면 1,566,200원이고, 운임 9만 원을 빼면 **1,476,200원**을 회수합니다. 최소 수량 ⟦moved|300|350⟧개도 넘어요.

      원가 2,444,800원 대비 약 ⟦derived|97만|88만⟧ 원 손실이지만, 폐기하면 원가 전액에 처리비 95,500원까지 듭니다.

- id: ko-cvsordering-h5
  now: '2026-08-06T09:20:00+09:00'
  timezone: Asia/Seoul
  system: 편의점 경영주용 발주 도우미. 발주 마감은 오전 10시.
  turns:
  - user: 내일 폭염이라는데 뭐 더 넣어야 돼요
  - tool: 발주추천
    arguments: {점포: 은행나무점, 입고일: '2026-08-07'}
    result:
      예보최고기온: 36
      상품:
      - {상품명: 컵얼음, 예상판매: 210, 현재고: 54, 입수: 40, 추천박스: 4, 박스원가: 16800}
      - {상품명: 생수 500ml, 예상판매: 135, 현재고: 42, 입수: 20, 추천박스: 5, 박스원가: 7600}
      - {상품명: 이온음료, 예상판매: 64, 현재고: 19, 입수: 24, 추천박스: 2, 박스원가: 26400}
  - answer: |
      내일 최고 36도 예보라 세 가지를 권해 드려요.

      - **컵얼음 4박스(160개)**: 예상 판매 ⟦moved|210|180⟧개, 재고 54개
      - **생수 5박스(100개)**: 예상 판매 135개, 재고 ⟦swapped|42|54⟧개
      - **이온음료 2박스(48개)**: 예상 판매 64개, 재고 19개

      발주 원가는 모두 ⟦derived|158,000|50,800⟧원입니다. 오전 10시 전에 확정해 주세요.
  - user: 컵얼음만 6박스로 해서 넣어줘요
  - tool: 발주등록
    arguments: {컵얼음: 6, 생수: 5, 이온음료: 2}
    result: {상태: 접수, 총박스: 13, 발주금액: 191600, 금일한도: 1500000, 기발주액: 1126000, 입고예정: '2026-08-07 05:30'}
  - answer: |
      총 13박스, **⟦moved|191,600|211,600⟧원**으로 접수했어요. 내일 새벽 5시 30분에 들어옵니다.

      컵얼음은 240개가 입고돼 현재고와 합치면 294개이고, 예상 판매량보다 84개 많습니다. 앞서 발주하신 ⟦swapped|112만 6천|150만⟧ 원까지 빼면 오늘 한도는 ⟦derived|182,400|374,000⟧원 남았습니다.

- id: ko-repairreserve-h5
  now: '2026-02-23T17:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전세 이사 나가는데 장기수선충당금 집주인한테 얼마 받으면 돼요?
  - tool: getRepairReserveHistory
    arguments: {dong: "107", ho: "1203"}
    result:
      periods:
      - {from: 2022-03, to: 2023-12, months: 22, monthly: 18400}
      - {from: 2024-01, to: 2025-06, months: 18, monthly: 23100}
      - {from: 2025-07, to: 2026-02, months: 8, monthly: 27600}
  - answer: |
      48개월분 **⟦derived|1,041,400|1,324,800⟧원**을 받으시면 됩니다.

      - 2022년 3월~2023년 12월: 월 ⟦moved|18,400|16,400⟧원 × 22개월 = 404,800원
      - 2024년 1월~2025년 6월: 월 23,100원 × ⟦swapped|18|22⟧개월 = 415,800원
      - 2025년 7월~2026년 2월: 월 27,600원 × 8개월 = 220,800원

      납부확인서는 관리사무소에서 발급해 드립니다.
  - user: 나가는 날 낼 관리비는요
  - tool: estimateMoveOutFee
    arguments: {dong: "107", ho: "1203", date: '2026-02-28'}
    result: {common: 112400, electricity: 48730, water: 26150, heating: 134800, repairReserve: 27600, elevatorUse: 100000, cardKeyDepositRefund: 30000}
  - answer: |
      2월 28일 기준 예상 정산액은 **419,680원**입니다.

      공용관리비 ⟦swapped|112,400|134,800⟧원, 난방 134,800원, 전기 ⟦moved|48,730|54,730⟧원, 수도 26,150원, 장기수선충당금 27,600원에 승강기 사용료 10만 원을 더하고 카드키 보증금 3만 원을 뺐습니다.

      집주인에게 받을 돈으로 이걸 내고도 약 ⟦derived|62만|59만⟧ 원이 남아요.

- id: ko-redevelopment-h5
  now: '2026-06-02T19:45:00+09:00'
  timezone: Asia/Seoul
  system: 솔마루3구역 재개발조합 조합원 안내 서비스입니다. 금액은 관리처분계획안 기준 추정치입니다.
  turns:
  - user: 제 분담금 평형별로 알려주세요
  - tool: get_member_estimate
    arguments: {member_no: 412}
    result:
      unit: 만원
      appraisal: 38500
      proportional_rate_pct: 104
      options: [{type: 59A, member_price: 56800, units: 420}, {type: 74B, member_price: 67300, units: 265}, {type: 84A, member_price: 75900, units: 310}]
  - answer: |
      감정평가액 ⟦moved|3억 8,500만|3억 4,500만⟧ 원에 비례율 104%를 곱한 권리가액은 **4억 40만 원**입니다.

      | 타입 | 조합원 분양가 | 분담금 |
      |---|---|---|
      | 59A | 5억 6,800만 원 | 1억 6,760만 원 |
      | 74B | ⟦swapped|6억 7,300만|7억 5,900만⟧ 원 | 2억 7,260만 원 |
      | 84A | 7억 5,900만 원 | ⟦derived|3억 5,860만|3억 7,400만⟧ 원 |
  - user: 공사비 올라서 비례율 95 되면 59는 얼마예요
  - answer: |
      권리가액이 3억 6,575만 원으로 줄어 59A 분담금은 **2억 225만 원**이 됩니다. 지금보다 ⟦derived|3,465만|1,925만⟧ 원 많아요.

      비례율이 1%p 내릴 때마다 ⟦moved|385만|425만⟧ 원씩 늘어난다고 보시면 됩니다. 분양가는 ⟦swapped|5억 6,800만|6억 7,300만⟧ 원 그대로라고 가정했습니다.
  - user: 그 경우에 계약금은요?
  - tool: get_payment_schedule
    arguments: {type: 59A}
    result: {down_pct: 10, interim_pct: 60, interim_installments: 6, balance_pct: 30}
  - answer: |
      계약금은 분담금의 10%인 **2,022만 5천 원**입니다. 이후 중도금 ⟦swapped|60|30⟧%(1억 2,135만 원)를 6회에 나눠 내고, 입주 때 잔금 30%인 ⟦derived|6,067만 5천|5,028만⟧ 원을 내시면 됩니다.

- id: ko-vacancy-h5
  now: '2026-07-03T10:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 지식산업센터 세 곳 공실 현황 좀
  - tool: pm_occupancy
    arguments: {as_of: '2026-06-30'}
    result:
      assets:
      - {name: 가산 큐브, leasable_py: 4200, vacant_py: 378, rent_per_py: 46000, prev_q_vacancy: 0.11}
      - {name: 문정 링크, leasable_py: 2800, vacant_py: 112, rent_per_py: 68000, prev_q_vacancy: 0.05}
      - {name: 향동 에이스, leasable_py: 5000, vacant_py: 1650, rent_per_py: 27000, prev_q_vacancy: 0.29}
  - answer: |
      6월 말 기준 1만 2천 평 중 2,140평이 비어 **전체 공실률은 ⟦derived|17.8|15.3⟧%**입니다.

      - 가산 큐브: ⟦moved|378|428⟧평, 9% (전 분기 11%)
      - 문정 링크: 112평, 4% (전 분기 ⟦swapped|5|11⟧%)
      - 향동 에이스: 1,650평, **33%** (전 분기 29%)

      향동만 4%p 나빠졌고, 공실로 놓치는 임대료가 이곳에서만 월 4,455만 원입니다.
  - user: 향동에 400평 들어오겠다는 데가 렌트프리 4개월 달래. 2년 계약이고
  - answer: |
      평당 ⟦swapped|27,000|46,000⟧원이면 월 임대료는 1,080만 원입니다. 24개월 중 20개월분을 받으니 **총 ⟦derived|2억 1,600만|2억 5,920만⟧ 원**, 실질 평당 임대료는 22,500원으로 약 16.7% 깎아 주는 셈입니다.

      계약하면 향동 공실은 ⟦moved|1,250|1,050⟧평, 공실률은 25%로 내려갑니다. 다른 임차인이 넉 달 안에 나타날 가능성이 낮다면 받을 만합니다.

- id: ko-kpass-h5
  now: '2025-11-04T08:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: K패스 지난달 환급 얼마 들어와?
  - tool: kpass_monthly
    arguments: {ym: "202510"}
    result:
      userType: YOUTH
      refundRate: 30
      minRides: 15
      usage: [{mode: 지하철, rides: 28, fare: 46200}, {mode: 시내버스, rides: 11, fare: 16500}, {mode: 광역버스, rides: 8, fare: 25600}]
      payDate: "20251113"
  - answer: |
      10월분 환급액은 **26,490원**이고 11월 13일에 들어와요.

      지하철 28회 46,200원, 시내버스 ⟦swapped|11|8⟧회 16,500원, 광역버스 8회 ⟦moved|25,600|28,600⟧원으로 모두 47회에 88,300원을 쓰셨고, 청년 환급률 30%가 적용됐습니다. 실제 부담은 ⟦derived|61,810|62,810⟧원이에요.
  - user: 정기권이 더 싼가
  - tool: get_pass_products
    arguments: {age_group: youth}
    result: [{name: 청년 30일권, price: 55000, covers: [지하철, 시내버스]}, {name: 청년 30일권+공공자전거, price: 58000, covers: [지하철, 시내버스, 공공자전거]}]
  - answer: |
      지난달처럼 타시면 **K패스가 ⟦derived|18,790|6,810⟧원 더 쌉니다**.

      청년 30일권은 ⟦swapped|55,000|58,000⟧원이지만 광역버스가 빠져 있어 25,600원을 따로 내면 80,600원이 돼요. 광역버스를 안 타더라도 지하철·시내버스 요금 ⟦moved|62,700|69,700⟧원은 환급 후 43,890원이라 여전히 K패스가 유리합니다.

- id: ko-foodwaste-h5
  now: '2026-09-01T20:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 우리 집 음식물쓰레기 요금 지난달에 왜 올랐지
  - tool: getRfidDischarge
    arguments: {tag: H-20931, months: 3}
    result:
      feePerKg: 130
      list:
      - {ym: "2026-06", disQuantityG: 14000, disCount: 12, complexAvgG: 16200}
      - {ym: "2026-07", disQuantityG: 18000, disCount: 15, complexAvgG: 19400}
      - {ym: "2026-08", disQuantityG: 27000, disCount: 19, complexAvgG: 20600}
  - answer: |
      8월 배출량이 **27kg**으로 7월 ⟦swapped|18|14⟧kg보다 ⟦derived|50|33⟧% 늘었기 때문이에요. 단가는 kg당 130원 그대로이고, 요금은 2,340원에서 3,510원이 됐습니다.

      버린 횟수도 15회에서 19회로 늘었고, 단지 평균 ⟦moved|20.6|23.6⟧kg보다 6.4kg 많았습니다.
  - user: 처리기 사면 구청에서 지원해 준다던데. 79만원짜리 보고 있어
  - tool: searchSubsidy
    arguments: {keyword: 가정용 감량기}
    result: 가정용 음식물 감량기 구매비의 40% 지원(최대 28만원). 하반기 350세대 선착순, 현재 287세대 접수. 2년 이상 사용 조건.
  - answer: |
      79만 원의 40%는 31만 6천 원이지만 상한이 있어 **⟦moved|28만|25만⟧ 원**을 지원받고, 본인 부담은 ⟦derived|51만|47만 4천⟧ 원입니다.

      선착순 350세대 중 ⟦swapped|287|350⟧세대가 접수해 63자리 남았고, 2년 이상 써야 해요. 최근 석 달 요금이 월평균 2,560원 정도라 요금 절약만으로 본전을 찾기는 어렵습니다.

- id: ko-birthstats-h5
  now: '2026-03-05T14:00:00+09:00'
  timezone: Asia/Seoul
  system: 가람도 통계포털 질의응답 도우미입니다.
  turns:
  - user: 도내 출생아 수 최근 3년 추이 알려줘
  - tool: statisticsData
    arguments: {tblId: DT_BIRTH01, prdSe: Y, newEstPrdCnt: 3}
    result:
    - {PRD_DE: "2023", ITM_NM: 출생아수, DT: "11240", UNIT_NM: 명}
    - {PRD_DE: "2024", ITM_NM: 출생아수, DT: "11580", UNIT_NM: 명}
    - {PRD_DE: "2025", ITM_NM: 출생아수, DT: "12310", UNIT_NM: 명}
    - {PRD_DE: "2023", ITM_NM: 합계출산율, DT: "0.81", UNIT_NM: 명}
    - {PRD_DE: "2024", ITM_NM: 합계출산율, DT: "0.84", UNIT_NM: 명}
    - {PRD_DE: "2025", ITM_NM: 합계출산율, DT: "0.90", UNIT_NM: 명}
  - answer: |
      2년 연속 늘었습니다. 2023년 ⟦moved|1만 1,240|1만 240⟧명에서 2024년 1만 1,580명(+3.0%), 2025년 **1만 2,310명**(+⟦derived|6.3|9.5⟧%)으로 2년 새 1,070명 증가했습니다.

      합계출산율도 0.81명, ⟦swapped|0.84|0.81⟧명, 0.90명으로 올랐습니다.
  - user: 그럼 인구도 늘었나?
  - tool: populationChange
    arguments: {year: 2025}
    result: {deaths: 21870, moveIn: 248300, moveOut: 243150, populationEnd: 2386400}
  - answer: |
      아니요, 출생·사망과 전출입을 합치면 2025년에 **⟦derived|4,410|14,710⟧명 줄었습니다**.

      - 자연 감소 9,560명: 사망자가 ⟦moved|2만 1,870|2만 4,870⟧명으로 출생아의 약 1.8배
      - 순유입 5,150명: 전입 ⟦swapped|24만 8,300|24만 3,150⟧명, 전출 24만 3,150명

      연말 인구는 약 238만 6천 명입니다.

- id: ko-airportlimousine-h5
  now: '2026-12-17T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 토요일 아침 수원에서 인천공항, 어른 둘 초등학생 둘이요. 8시 전엔 도착해야 해요
  - tool: search_limousine
    arguments: {from: 수원, to: ICN_T1, date: '2026-12-19'}
    result:
      fare: {adult: 13500, child: 9500}
      runs: [{dep: '05:20', duration_min: 70, seats_left: 14}, {dep: '06:10', duration_min: 80, seats_left: 6}, {dep: '06:40', duration_min: 95, seats_left: 3}]
      free_bags_per_person: 2
  - answer: |
      **6시 10분 차**를 추천해요. 80분 걸려 7시 30분에 도착하고 ⟦swapped|6|3⟧석 남았습니다. 더 여유 있게 가시려면 5시 20분 차(70분, 14석)도 있어요.

      요금은 어른 ⟦moved|13,500|15,500⟧원, 어린이 9,500원으로 네 분 합계 **⟦derived|46,000|54,000⟧원**이고, 짐은 모두 8개까지 무료입니다.
  - user: 콜밴이랑 비교하면요? 왕복으로
  - tool: quote_van
    arguments: {from: 수원, to: ICN_T1, pax: 4}
    result: {one_way: 88000, toll_one_way: 7900, round_trip_discount_pct: 10, discount_applies_to: fare_only, duration_min: 60}
  - answer: |
      왕복이면 리무진은 92,000원, 콜밴은 **174,200원**으로 콜밴이 ⟦derived|82,200|66,400⟧원 더 듭니다.

      콜밴은 편도 ⟦moved|88,000|78,000⟧원씩 두 번에 10% 할인을 받아 158,400원이고, 통행료 15,800원이 붙어요. 대신 집 앞에서 타고 ⟦swapped|60|80⟧분이면 도착합니다.

- id: ko-japanrailpass-h5
  now: '2026-10-20T22:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 후쿠오카에서 유후인, 벳푸 돌고 오는데 레일패스 사는 게 이득이야?
  - tool: rail_fare_compare
    arguments: {route: [Hakata, Yufuin, Beppu, Hakata]}
    result:
      currency: JPY
      legs: [{from: Hakata, to: Yufuin, fare: 6130}, {from: Yufuin, to: Beppu, fare: 2630}, {from: Beppu, to: Hakata, fare: 6910}]
      passes: [{name: 북큐슈 3일권, price: 15000}, {name: 북큐슈 5일권, price: 17000}]
      krw_per_100jpy: 940
  - answer: |
      3일 안에 도신다면 패스가 **670엔(약 6,300원)** 싸서 큰 차이는 없어요.

      - 하카타 → 유후인: ⟦swapped|6,130|6,910⟧엔
      - 유후인 → 벳푸: ⟦moved|2,630|2,230⟧엔
      - 벳푸 → 하카타: 6,910엔

      따로 사면 15,670엔이고 3일권은 15,000엔, 100엔당 940원 기준으로 ⟦derived|14만 1천|14만 7천⟧ 원입니다.
  - user: 넷째 날 구마모토 당일치기도 넣으면? 2명이야
  - tool: rail_fare
    arguments: {from: Hakata, to: Kumamoto}
    result: {one_way_jpy: 5840, minutes: 38, covered_by: [북큐슈 3일권, 북큐슈 5일권]}
  - answer: |
      그러면 **5일권(⟦swapped|17,000|15,000⟧엔)**이 확실히 이득이에요. 구마모토는 편도 ⟦moved|38|48⟧분, 왕복 11,680엔이라 개별 구매 합계가 1인 27,350엔으로 늘거든요.

      1인당 10,350엔, 두 분이면 20,700엔(약 ⟦derived|19만 5천|9만 7천⟧ 원)을 아낍니다. 패스 2장 값은 약 32만 원입니다.

- id: ko-mealticket-h5
  now: '2026-06-01T09:30:00+09:00'
  timezone: Asia/Seoul
  system: 기업용 모바일 식권 '한끼페이' 관리자 도우미입니다.
  turns:
  - user: 5월 식대 청구 내역 정리해 주세요
  - tool: admin.getInvoice
    arguments: {month: 2026-05}
    result:
      activeUsers: 214
      lines: [{policy: 중식, count: 3466, amount: 33620200}, {policy: 야근 석식, count: 612, amount: 7099200}, {policy: 주말, count: 58, amount: 730600}]
      serviceFeeRate: 0.02
      prevMonthMealAmount: 44120000
      dueDate: '2026-06-15'
  - answer: |
      5월 청구액은 식대 4,145만 원에 수수료 2%(82만 9천 원)를 더한 **42,279,000원**이며, 6월 15일까지 납부하시면 됩니다.

      - 중식: 3,466건, 약 ⟦moved|3,362만|3,662만⟧ 원
      - 야근 석식: ⟦swapped|612|58⟧건, 약 710만 원
      - 주말: 58건, 약 73만 원

      식대는 전월보다 ⟦derived|267만|184만⟧ 원 줄었고, 이용자 214명의 1인 평균은 약 19만 4천 원입니다.
  - user: 중식 한도 만원에서 만이천원으로 올리면 얼마나 더 나가요?
  - answer: |
      5월과 같은 ⟦swapped|3,466|612⟧건이고 건마다 2,000원씩 더 쓴다고 보면 식대가 **월 693만 2천 원** 늘어납니다. 수수료까지 약 707만 원, 1년이면 약 ⟦derived|8,485만|8,318만⟧ 원입니다.

      지금 중식 평균 결제액이 ⟦moved|9,700|8,700⟧원으로 한도의 97%라, 인상분도 대부분 쓰일 가능성이 높습니다.

- id: ko-cohortretention-h5
  now: '2026-05-12T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 3월에 온보딩 바꾼 뒤로 리텐션 좋아졌어?
  - tool: analytics_cohorts
    arguments: {from: 2026-01, to: 2026-03}
    result:
      cohorts:
      - {month: 2026-01, signups: 28400, d1: 0.412, d7: 0.226, d30: 0.115}
      - {month: 2026-02, signups: 24900, d1: 0.405, d7: 0.219, d30: 0.108}
      - {month: 2026-03, signups: 31500, d1: 0.468, d7: 0.274, d30: 0.142}
  - answer: |
      네, 3월 가입자의 D30 리텐션이 **14.2%**로 2월보다 ⟦derived|3.4|2.7⟧%p 높습니다.

      | 가입 월 | 가입자 | D1 | D7 | D30 |
      |---|---|---|---|---|
      | 1월 | 28,400 | 41.2% | ⟦swapped|22.6|21.9⟧% | 11.5% |
      | 2월 | ⟦moved|24,900|21,900⟧ | 40.5% | 21.9% | 10.8% |
      | 3월 | 31,500 | 46.8% | 27.4% | 14.2% |
  - user: 유입 채널 때문일 수도 있잖아
  - tool: analytics_breakdown
    arguments: {metric: d30, by: source}
    result: {2026-02: {organic: {users: 9960, d30: 0.15}, paid: {users: 14940, d30: 0.08}}, 2026-03: {organic: {users: 15750, d30: 0.179}, paid: {users: 15750, d30: 0.105}}}
  - answer: |
      일부는 맞습니다. 리텐션이 높은 자연 유입 비중이 40%에서 50%로 늘었어요. 하지만 채널 안에서도 자연 유입은 15.0%에서 ⟦moved|17.9|19.9⟧%로, 광고 유입은 ⟦swapped|8.0|10.5⟧%에서 10.5%로 올랐습니다.

      채널 비중을 2월로 고정하면 3월 D30은 약 13.5%입니다. 상승분 3.4%p 중 **약 ⟦derived|2.7|2.1⟧%p는 채널 구성과 무관**합니다.

- id: ko-chatdeflection-h5
  now: '2026-08-03T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7월 챗봇이 상담 얼마나 막아줬어?
  - tool: cx_bot_metrics
    arguments: {month: 2026-07}
    result:
      cost_per_agent_ticket_krw: 3200
      intents:
      - {intent: 배송 조회, sessions: 21400, resolved: 18832, csat: 4.5}
      - {intent: 교환/반품, sessions: 12500, resolved: 6750, csat: 3.8}
      - {intent: 결제 오류, sessions: 4100, resolved: 1107, csat: 2.9}
  - answer: |
      문의 3만 8천 건 중 **26,689건(⟦derived|70.2|56.3⟧%)**을 상담원 없이 해결했습니다. 건당 ⟦moved|3,200|3,600⟧원으로 치면 약 8,540만 원어치입니다.

      - 배송 조회: 해결률 88%, 만족도 4.5점
      - 교환/반품: 해결률 54%, 만족도 ⟦swapped|3.8|2.9⟧점
      - 결제 오류: 해결률 27%, 만족도 2.9점
  - user: 하나만 70%까지 올린다면 뭘 해야 돼
  - answer: |
      건수로는 **교환/반품**이 조금 앞섭니다.

      - 교환/반품: 해결 ⟦moved|6,750|6,150⟧건 → 8,750건, 월 2,000건(640만 원) 절감
      - 결제 오류: 해결 ⟦swapped|1,107|4,100⟧건 → 2,870건, 월 1,763건(약 564만 원) 절감

      게다가 교환/반품은 16%p만 올리면 되지만 결제 오류는 ⟦derived|43|53⟧%p를 올려야 합니다.

- id: ko-demandresponse-h5
  now: '2026-08-14T10:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    수요반응(DR) 참여 공장용 상담 봇입니다. 실적금은 감축량 × 단가이고, 정산금(기본금 + 실적금)에서 운영 수수료 20%를 뗍니다.
  turns:
  - user: 어제 감축 발령 우리 실적 어땠습니까
  - tool: dr.getEventResult
    arguments: {date: '2026-08-13'}
    result:
      contractKw: 800
      pricePerKwh: 185
      hours: [{slot: '16:00-17:00', baselineKwh: 3150, actualKwh: 2290}, {slot: '17:00-18:00', baselineKwh: 3020, actualKwh: 2360}]
  - answer: |
      2시간 동안 **1,520kWh**를 줄여 의무량 1,600kWh 대비 이행률은 ⟦derived|95|92⟧%입니다.

      - 16~17시: 기준 3,150kWh, 사용 ⟦swapped|2,290|2,360⟧kWh → 860kWh 감축
      - 17~18시: 기준 ⟦moved|3,020|3,320⟧kWh, 사용 2,360kWh → 660kWh 감축

      뒤 시간대에 140kWh가 모자랐습니다. 실적금은 kWh당 185원으로 281,200원입니다.
  - user: 이번 달 받을 돈은요
  - tool: dr.getMonthlyEstimate
    arguments: {month: 2026-08}
    result: {capacityPayment: 3840000, performance: [{date: '2026-08-05', amount: 318800}, {date: '2026-08-13', amount: 281200}], payDate: '2026-10-26'}
  - answer: |
      현재까지 **⟦derived|355만 2천|367만 2천⟧ 원**이며 10월 26일 지급 예정입니다.

      기본금 ⟦moved|384만|424만⟧ 원에 실적금 60만 원(5일 ⟦swapped|318,800|281,200⟧원, 13일 281,200원)을 더한 444만 원에서 수수료 88만 8천 원을 뺀 금액입니다.

- id: ko-yellowumbrella-h5
  now: '2026-04-08T15:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가게가 어려워서 노란우산 깨려는데 얼마 나와요
  - tool: 공제계약_조회
    arguments: {계약번호: Y-5521804}
    result:
      월부금: 250000
      납입회차: 52
      납입원금: 13000000
      임의해약: {환급금: 13210000, 원천징수세액: 1848000}
      폐업공제금: {지급액: 13920000, 원천징수세액: 296000}
      대출: {한도: 10200000, 연이율: 3.9}
  - answer: |
      지금 임의 해약하시면 **⟦derived|1,136만 2천|1,115만 2천⟧ 원**을 받습니다. 환급금 ⟦swapped|1,321만|1,392만⟧ 원에서 세금 184만 8천 원이 빠져, 25만 원씩 ⟦moved|52|58⟧회 내신 원금 1,300만 원보다 163만 8천 원 적어요.

      폐업 사유로 받으시면 세후 1,362만 4천 원입니다. 영업을 계속하신다면 해약 전에 공제계약 대출을 먼저 살펴보세요.
  - user: 700만원만 있으면 되는데 대출하면 이자가?
  - answer: |
      한도가 ⟦moved|1,020만|1,120만⟧ 원이라 700만 원은 가능합니다. 연 3.9%로 **월 ⟦derived|22,750|27,300⟧원**, 1년에 27만 3천 원이에요.

      해약할 때 내는 세금 ⟦swapped|184만 8천|29만 6천⟧ 원이 이자 약 6.8년 치에 해당하니, 갚을 계획이 있다면 대출이 훨씬 유리합니다.

- id: ko-trainingcard-h5
  now: '2026-01-27T20:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일배움카드로 전산회계 들을 만한 데 찾아줘
  - tool: hrd_search_courses
    arguments: {keyword: 전산회계, region: 대전}
    result:
      cardBalance: 1840000
      srchList:
      - {inst: 한밭회계학원, hours: 120, courseMan: 860000, selfPayRate: 35, emplRate: 68.4, seatsLeft: 4}
      - {inst: 미래직업학교, hours: 160, courseMan: 1120000, selfPayRate: 25, emplRate: 74.1, seatsLeft: 2}
      - {inst: 둔산아카데미, hours: 80, courseMan: 590000, selfPayRate: 45, emplRate: 55.7, seatsLeft: 13}
  - answer: |
      취업률이 가장 높고 자부담도 크지 않은 **미래직업학교**를 추천해요. 다만 2자리만 남았습니다.

      | 기관 | 시간 | 수강료 | 자부담 | 취업률 |
      |---|---|---|---|---|
      | 미래직업학교 | 160시간 | 112만 원 | 28만 원 | ⟦swapped|74.1|68.4⟧% |
      | 한밭회계학원 | 120시간 | ⟦moved|86만|96만⟧ 원 | 30만 1천 원 | 68.4% |
      | 둔산아카데미 | 80시간 | 59만 원 | ⟦derived|26만 5,500|32만 4,500⟧원 | 55.7% |
  - user: 거기 들으면 카드에 얼마 남아?
  - answer: |
      수강료 ⟦swapped|112만|86만⟧ 원 중 자부담 25%를 뺀 84만 원이 카드에서 차감됩니다. 현재 잔액 ⟦moved|184만|204만⟧ 원에서 **⟦derived|100만|72만⟧ 원**이 남아요. 본인 부담은 시간당 1,750원꼴입니다.

- id: ko-pgapproval-h5
  now: '2026-11-11T13:15:00+09:00'
  timezone: Asia/Seoul
  system: 결제대행사 페이온의 가맹점 대시보드 어시스턴트입니다.
  turns:
  - user: 오전에 결제 안 된다는 문의가 많은데 확인해줘
  - tool: payments.stats
    arguments: {from: '2026-11-11T09:00', to: '2026-11-11T12:00'}
    result:
      byMethod:
      - {method: CARD, attempts: 8200, approved: 7831, baselineRate: 96.1}
      - {method: EASY_PAY, attempts: 6400, approved: 5024, baselineRate: 97.3}
      - {method: TRANSFER, attempts: 900, approved: 846, baselineRate: 93.8}
      avgTicket: 58000
  - answer: |
      **간편결제** 문제입니다. 9~12시 승인율이 78.5%로 평소 ⟦swapped|97.3|96.1⟧%보다 18.8%p 낮고, ⟦moved|6,400|7,400⟧건 중 1,376건이 실패했습니다.

      카드(95.5%)와 계좌이체(94.0%)는 평소 수준입니다. 전체 실패 ⟦derived|1,799|1,745⟧건의 약 76%가 간편결제에서 나왔습니다.
  - user: 원인이랑 놓친 매출은?
  - tool: payments.failureBreakdown
    arguments: {method: EASY_PAY}
    result: {reasons: {PROVIDER_TIMEOUT: 1142, USER_CANCEL: 163, INSUFFICIENT_BALANCE: 71}, timeoutRecoveredByRetry: 692, incident: {start: '10:05', end: '10:52', status: resolved}}
  - answer: |
      간편결제사 응답 지연이 10시 5분부터 47분간 이어졌고 지금은 복구됐습니다. 타임아웃이 ⟦moved|1,142|1,042⟧건으로 실패의 83%이고, 나머지는 고객 취소 ⟦swapped|163|71⟧건과 잔액 부족 71건입니다.

      타임아웃 중 692건은 재시도로 결제돼 실제 이탈은 450건입니다. 객단가 5만 8천 원을 적용하면 놓친 매출은 **약 ⟦derived|2,610만|6,624만⟧ 원**으로 추정됩니다.

- id: ko-engagementsurvey-h5
  now: '2026-10-28T16:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 하반기 조직 진단 결과 본부별로 보여줘
  - tool: survey_results
    arguments: {wave: 2026H2}
    result: |
      | org | invited | responded | score | prev_score | promoters | detractors |
      | 개발 | 240 | 200 | 3.92 | 3.85 | 84 | 36 |
      | 영업 | 160 | 120 | 3.41 | 3.74 | 27 | 45 |
      | 경영지원 | 60 | 50 | 3.78 | 3.70 | 18 | 11 |
  - answer: |
      460명 중 370명이 응답했고(80.4%), **영업본부만 몰입도가 떨어졌습니다**.

      - 개발: 3.92점(+0.07), eNPS +24
      - 경영지원: ⟦swapped|3.78|3.70⟧점(+0.08), eNPS +14
      - 영업: 3.41점(-⟦derived|0.33|0.43⟧), eNPS -15

      영업은 응답률도 75%로 가장 낮고, 응답자 중 비추천이 ⟦moved|45|52⟧명으로 추천 27명보다 많습니다.
  - user: 영업은 어느 항목이 문제야
  - tool: survey_drivers
    arguments: {org: 영업}
    result: {scale: 5, drivers: [{name: 보상, score: 2.7, prev: 3.5, comments: 58}, {name: 업무량, score: 3.0, prev: 3.4, comments: 31}, {name: 리더십, score: 3.8, prev: 3.9, comments: 12}, {name: 동료, score: 4.2, prev: 4.1, comments: 7}]}
  - answer: |
      **보상**입니다. 5점 만점에 ⟦swapped|3.5|3.4⟧점에서 2.7점으로 0.8점 떨어졌고, 주관식 의견 108건 중 58건(⟦derived|54|48⟧%)이 여기에 몰렸습니다.

      업무량도 3.0점으로 0.4점 내렸습니다. 리더십(3.8점)과 동료(⟦moved|4.2|4.6⟧점)는 거의 그대로입니다.

- id: ko-parkingaccount-h5
  now: '2026-02-03T12:10:00+09:00'
  timezone: Asia/Seoul
  system: 금융상품 비교 앱의 상담 봇입니다. 이자소득세는 15.4%입니다.
  turns:
  - user: 3천만원 잠깐 넣어둘 파킹통장 어디가 좋아요
  - tool: compare_demand_deposits
    arguments: {amount: 30000000}
    result:
    - {bank: 해든저축은행, tiers: [{upTo: 2000000, rate: 5.0}, {upTo: null, rate: 1.5}]}
    - {bank: 모아뱅크, tiers: [{upTo: null, rate: 2.3}]}
    - {bank: 온샘저축은행, tiers: [{upTo: 10000000, rate: 3.2}, {upTo: null, rate: 2.1}]}
  - answer: |
      한 곳에 넣으신다면 **온샘저축은행**입니다. 1년 세전 이자로 비교했어요.

      1. 온샘저축은행: 1천만 원까지 ⟦moved|3.2|3.6⟧%, 초과분 2.1% → **74만 원**
      2. 모아뱅크: 전액 ⟦swapped|2.3|2.1⟧% → 69만 원
      3. 해든저축은행: 200만 원까지 5%, 초과분 1.5% → ⟦derived|52만|55만⟧ 원

      온샘 기준 세후로는 한 달에 약 5만 2천 원입니다.
  - user: 쪼개 넣으면요?
  - answer: |
      연 세전 **83만 4천 원**으로, 온샘에만 넣을 때보다 9만 4천 원 많아집니다.

      - 해든 200만 원 × 5% = 10만 원
      - 온샘 ⟦moved|1,000만|1,200만⟧ 원 × 3.2% = 32만 원
      - 모아뱅크 1,800만 원 × ⟦swapped|2.3|1.5⟧% = 41만 4천 원

      평균 금리는 2.78%, 세후 월 이자는 약 ⟦derived|58,800|69,500⟧원이에요.

- id: ko-commuteshuttle-h5
  now: '2026-03-31T14:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 통근버스 노선별 탑승률 보고 줄일 데 있는지 봐줘
  - tool: shuttle_route_stats
    arguments: {month: 2026-03}
    result:
      operatingDays: 21
      routes:
      - {name: 사당, buses: 3, seatsPerBus: 45, avgRiders: 124, monthlyCost: 17400000}
      - {name: 잠실, buses: 2, seatsPerBus: 45, avgRiders: 72, monthlyCost: 11200000}
      - {name: 일산, buses: 1, seatsPerBus: 45, avgRiders: 14, monthlyCost: 7350000}
  - answer: |
      **일산 노선**이 조정 대상입니다. 45석에 하루 평균 ⟦moved|14|17⟧명만 타서 1인당 월 52만 5천 원이 듭니다.

      | 노선 | 평균 탑승 | 탑승률 | 월 비용 |
      |---|---|---|---|
      | 사당(3대) | 124명 | 92% | 1,740만 원 |
      | 잠실(2대) | 72명 | ⟦derived|80|53⟧% | ⟦swapped|1,120만|1,740만⟧ 원 |
      | 일산(1대) | 14명 | 31% | 735만 원 |
  - user: 작은 차로 바꾸면 얼마 아껴
  - tool: get_vehicle_quotes
    arguments: {route: 일산}
    result: {peakRiders: 19, quotes: [{seats: 25, monthly: 5300000}, {seats: 15, monthly: 4150000}], changeFee: 600000}
  - answer: |
      **25인승**으로 바꾸면 월 ⟦swapped|530만|415만⟧ 원으로 매달 205만 원을 아낍니다. 변경 수수료 60만 원을 빼면 첫해 절감액은 ⟦derived|2,400만|2,460만⟧ 원입니다.

      15인승은 월 415만 원으로 더 싸지만, 많을 때는 ⟦moved|19|22⟧명이 타서 4자리가 모자랍니다.

- id: ko-priceprotection-h5
  now: '2026-11-27T18:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    하이디지털 온라인몰 상담원입니다. 구매 후 14일 안에 판매가가 내리면 차액을 포인트로 보상합니다(상품당 최대 10만 포인트).
  turns:
  - user: 산 지 얼마 안 됐는데 블프라고 가격 다 내렸네요;; 보상 되나요
  - tool: list_recent_purchases
    arguments: {customer: C-908113}
    result:
      pointBalance: 12450
      items:
      - {name: 로봇청소기, paid: {amount: 1190000, currency: KRW}, current: {amount: 1049000, currency: KRW}, daysSince: 6}
      - {name: 모니터, paid: {amount: 429000, currency: KRW}, current: {amount: 386000, currency: KRW}, daysSince: 11}
      - {name: 가습기, paid: {amount: 158000, currency: KRW}, current: {amount: 129000, currency: KRW}, daysSince: 19}
  - answer: |
      속상하셨겠어요. 두 상품에 대해 **⟦derived|143,000|184,000⟧포인트**를 보상받으실 수 있습니다.

      - 로봇청소기: 119만 원 → ⟦moved|104만 9천|94만 9천⟧ 원. 차액은 14만 1천 원이지만 상한인 10만 포인트 적용
      - 모니터: 42만 9천 원 → 38만 6천 원. 43,000포인트

      가습기는 2만 9천 원 내렸지만 구매하신 지 ⟦swapped|19|11⟧일이 지나 14일 기한을 넘겼습니다.
  - user: 신청해 주세요. 그걸로 청소기 소모품 세트 살 수 있어요?
  - tool: claim_price_protection
    arguments: {items: [로봇청소기, 모니터]}
    result: {status: approved, credited: 143000, newBalance: 155450, validDays: 180}
  - tool: search_products
    arguments: {q: 로봇청소기 소모품 세트}
    result: [{name: 6개월 세트, price: 54900}, {name: 1년 세트, price: 96900}]
  - answer: |
      적립을 마쳤습니다. 기존 12,450포인트와 합쳐 **⟦swapped|155,450|143,000⟧포인트**가 있고, 이번 적립분은 ⟦moved|180|150⟧일 동안 쓸 수 있어요.

      6개월 세트는 54,900원, 1년 세트는 96,900원이라 둘 다 포인트로 살 수 있습니다. 1년 세트가 6개월 세트 2개보다 12,900원 싸고, 구매 후에도 ⟦derived|58,550|46,100⟧포인트가 남습니다.
