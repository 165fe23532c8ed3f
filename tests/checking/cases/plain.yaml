- id: match-01
  data: {home: {team: Oakvale, goals: 4, shots: 17}, away: {team: Pinebrook, goals: 1, shots: 9}}
  right:
  - Oakvale won 4-1.
  - Pinebrook scored 1 goal from 9 shots.
  - Oakvale had 17 shots, 8 more than Pinebrook.
  - Oakvale scored 4 goals.
  wrong:
  - Oakvale scored ⟦subject|1⟧ goal.
  - Pinebrook scored ⟦subject|4⟧ goals.
  - Pinebrook had ⟦subject|17⟧ shots.
  - Oakvale had ⟦subject|9⟧ shots.
- id: league-01
  data: [{player: Ivo Marsh, points: 412}, {player: Teo Lund, points: 431}, {player: Sam Oddy, points: 377}]
  right:
  - Teo Lund leads Ivo Marsh by 19 points.
  - Ivo Marsh trails Teo Lund by 19 points.
  - Sam Oddy is 35 points behind Ivo Marsh.
  - Ivo Marsh is 35 points ahead of Sam Oddy.
  wrong:
  - Ivo Marsh leads Teo Lund by ⟦direction|19⟧ points.
  - Teo Lund trails Ivo Marsh by ⟦direction|19⟧ points.
  - Sam Oddy is ⟦direction|35⟧ points ahead of Ivo Marsh.
- id: visits-01
  data:
  - {date: "2026-03-09", visits: 186, revenue_usd: 4310.5}
  - {date: "2026-03-10", visits: 204, revenue_usd: 4855.2}
  - {date: "2026-03-11", visits: 171, revenue_usd: 3898.8}
  - {date: "2026-03-12", visits: 193, revenue_usd: 4402.1}
  right:
  - Visits ranged from 171 to 204.
  - Revenue was between $3,898.80 and $4,855.20.
  - Visits peaked on March 10.
  - Revenue was lowest on March 11.
  - The day with the most visits was March 10, at 204.
  - Visits averaged 188.5 a day.
  - Visits rose from 171 on March 11 to 193 on March 12.
  - The highest revenue was $4,855.20.
  wrong:
  - Visits ranged from ⟦value|186⟧ to 204.
  - Visits ranged from 171 to ⟦value|193⟧.
  - Revenue ranged from ⟦value|$4,310.50⟧ to $4,855.20.
  - Visits peaked on ⟦date|March 11⟧.
  - Revenue was lowest on ⟦date|March 12⟧.
  - Revenue was highest on ⟦date|March 9⟧.
  - The highest revenue was ⟦value|$4,402.10⟧.
  - The lowest number of visits was ⟦value|186⟧.
  - Visits averaged ⟦derived|204⟧ a day.
  - The average revenue was ⟦derived|$17,466.60⟧.
- id: visits-02
  data:
  - {날짜: "2026-07-06", 방문자수: 1260, 매출_원: 3410000}
  - {날짜: "2026-07-07", 방문자수: 1485, 매출_원: 3920000}
  - {날짜: "2026-07-08", 방문자수: 1102, 매출_원: 2870000}
  - {날짜: "2026-07-09", 방문자수: 1377, 매출_원: 3650000}
  right:
  - 방문자 수는 1,102명에서 1,485명 사이였습니다.
  - 방문자가 가장 많았던 날은 7월 7일입니다.
  - 매출이 가장 낮은 날은 7월 8일이에요.
  - 7월 9일 매출은 전날보다 78만 원 늘어난 365만 원입니다.
  - 7월 8일 방문자는 전날보다 383명 줄어든 1,102명입니다.
  - 평균 방문자 수는 1,306명입니다.
  wrong:
  - 방문자가 가장 많았던 날은 ⟦date|7월 9일⟧입니다.
  - 매출이 가장 낮은 날은 ⟦date|7월 6일⟧이에요.
  - 매출이 가장 높은 날은 ⟦date|7월 8일⟧입니다.
  - 7월 9일 매출은 전날보다 ⟦direction|78만 원⟧ 줄어든 365만 원입니다.
  - 최고 매출은 ⟦value|365만 원⟧입니다.
  - 평균 방문자 수는 ⟦derived|5,224명⟧입니다.
  - 방문자 수는 ⟦value|1,260⟧~1,485명이었습니다.
- id: cart-01
  data: [{item: Blanket, unit_price_usd: 24.9, quantity: 3}, {item: Lantern, unit_price_usd: 18.5, quantity: 2}]
  right:
  - The Blanket comes to $74.70 in total.
  - The Blanket is $24.90 each.
  - 3 Blankets cost $74.70.
  - The Lanterns come to $37.
  - Your total is $111.70.
  wrong:
  - The Blanket is ⟦derived|$74.70⟧ each.
  - The Lantern costs ⟦derived|$37⟧ each.
  - The unit price of the Lantern is ⟦derived|$37⟧.
  - Your total is ⟦derived|$43.40⟧.
  - The Blanket is ⟦subject|$18.50⟧ each.
- id: cart-02
  data: [{상품명: 접이식 의자, 단가_원: 27500, 수량: 4}, {상품명: 방수 매트, 단가_원: 16900, 수량: 2}]
  right:
  - 접이식 의자는 4개에 총 110,000원입니다.
  - 접이식 의자는 개당 27,500원입니다.
  - 합계는 143,800원입니다.
  wrong:
  - 접이식 의자는 개당 ⟦derived|110,000원⟧입니다.
  - 방수 매트 단가는 ⟦derived|33,800원⟧입니다.
  - 방수 매트는 개당 ⟦subject|27,500원⟧입니다.
- id: homes-01
  contract: {locale: ko-KR, fields: {price: {kind: money, unit: KRW, basis: null, caveat: null}}}
  data: [{name: 달빛2차, price: 1900000000, area_m2: 84.92}, {name: 한빛마을, price: 1250000000, area_m2: 59.9}]
  right:
  - 달빛2차는 18~20억입니다.
  - 한빛마을은 12억~13억 사이입니다.
  - 한빛마을은 12억대입니다.
  - 한빛마을은 12~13억입니다.
  - 달빛2차는 18억~20억 정도예요.
  - 달빛2차 면적은 80~90㎡입니다.
  - 달빛2차는 19억입니다.
  wrong:
  - 달빛3차는 ⟦subject|19억⟧입니다.
  - 솔내타운은 ⟦subject|19억⟧입니다.
  - 한빛마을은 ⟦subject|19억⟧입니다.
  - 한빛마을은 14억~⟦value|15억⟧입니다.
- id: homes-02
  data: [{name: Birch House, price_usd: 612000, previous_price_usd: 600000}, {name: Cedar Loft, price_usd: 455000, previous_price_usd: 470000}]
  right:
  - Birch House went from $600,000 to $612,000.
  - Birch House is in the $600,000 to $650,000 range.
  - Birch House rose 2%.
  - Cedar Loft fell 3.2% to $455,000.
  - Cedar Loft is down $15,000.
  wrong:
  - Birch House went from $600,000 to ⟦scale|$6,120,000⟧.
  - Birch House fell ⟦direction|2%⟧.
  - Cedar Loft rose ⟦direction|3.2%⟧.
  - Cedar Loft is up ⟦direction|$15,000⟧.
  - Cedar Loft costs ⟦subject|$612,000⟧.
  - Alder Court costs ⟦subject|$612,000⟧.
- id: stock-01
  data: [{종목명: 누리화학, 현재가_원: 184200, 등락률: -3.56, 전일종가_원: 191000}, {종목명: 가람전기, 현재가_원: 73500, 등락률: 2.37, 전일종가_원: 71800}]
  right:
  - 누리화학은 전일 대비 3.56% 하락한 184,200원에 거래 중입니다.
  - 가람전기는 1,700원 오른 73,500원입니다.
  - 가람전기는 2.37% 올라 73,500원입니다.
  wrong:
  - 누리화학은 전일 대비 ⟦direction|3.56%⟧ 상승한 184,200원에 거래 중입니다.
  - 누리화학은 ⟦direction|6,800원⟧ 오른 184,200원입니다.
  - 가람전기는 ⟦direction|1,700원⟧ 내린 73,500원입니다.
  - 가람전기는 2.37% 올라 ⟦field|71,800원⟧입니다.
- id: tents-01
  data: The Ridge tent costs $249 and weighs 1.9 kg. The Summit tent costs $399 and weighs 2.6 kg. Returns take 5-10 business days.
  right:
  - The Ridge tent costs $249.
  - The Summit is $150 more than the Ridge.
  - The Summit tent weighs 2.6 kg.
  - Returns take 5-10 business days.
  wrong:
  - The Ridge tent costs ⟦subject|$399⟧.
  - The Summit tent costs ⟦subject|$249⟧.
  - The Ridge tent weighs ⟦subject|2.6 kg⟧.
  - Returns take 3-⟦value|5 business days⟧.
- id: tents-02
  data: 능선 텐트는 249,000원이고 무게는 1.9kg입니다. 설봉 텐트는 399,000원이고 무게는 2.6kg입니다.
  right:
  - 능선 텐트는 249,000원입니다.
  - 설봉 텐트가 15만 원 더 비쌉니다.
  - 설봉 텐트 무게는 2.6kg이에요.
  wrong:
  - 능선 텐트는 ⟦subject|399,000원⟧입니다.
  - 설봉 텐트 무게는 ⟦subject|1.9kg⟧이에요.
- id: invoices-01
  data:
    totalCount: 137
    items: [{invoice: INV-310, amount_usd: 5539, due_in_days: 10}, {invoice: INV-311, amount_usd: 820, due_in_days: 24}, {invoice: INV-312, amount_usd: 1265, due_in_days: 31}]
  right:
  - You have 137 invoices in total.
  - 총 137건입니다.
  - Here are the first 3 invoices.
  - These 3 invoices total $7,624.
  - INV-310 is about $5,500, due in 10 days.
  wrong:
  - 총 ⟦value|3건⟧입니다.
  - You have ⟦value|3⟧ invoices in total.
  - All 137 invoices total ⟦derived|$7,624⟧.
  - About ⟦scale|$55,000⟧, due in 10 days.
  - INV-313 is ⟦subject|$820⟧.
- id: account-01
  question: What if I pay $200?
  data: {balance_usd: 1250, credit_usd: 317, fare_usd: 725, monthly_fee_usd: 12}
  right:
  - If you pay the $200, your balance will be $1,050.
  - After the credit, the fare is $408.
  - The fee comes to $144 a year.
  - Try to keep 3 to 6 months of expenses in savings.
  wrong:
  - If you pay the $200, your balance will be ⟦derived|$1,150⟧.
  - Your fee is ⟦value|$17⟧.
  - The fee is ⟦value|$25⟧.
  - There is a late charge of ⟦unsupported|$35⟧.
  - Your balance is ⟦field|$725⟧.
  - Your credit is ⟦value|$517⟧.
  - The fare is ⟦value|$925⟧.
- id: meeting-01
  now: "2026-05-28T09:00:00+09:00"
  data: [{title: 회의, start: "2026-05-28T10:00:00+09:00"}, {title: Dentist, start: "2026-05-29T15:30:00+09:00"}]
  right:
  - 회의는 오늘입니다.
  - 회의는 오늘 오전 10시입니다.
  - The Dentist is tomorrow.
  - The Dentist is tomorrow at 3:30 PM.
  wrong:
  - 회의는 ⟦date|내일⟧입니다.
  - The Dentist is ⟦date|today⟧.
  - The Dentist is at ⟦date|10 AM⟧.
- id: produce-01
  data:
  - {item: Limes, price_usd: 31.5, last_week_price_usd: 28.75, loads: 40}
  - {item: Onions, price_usd: 19.25, last_week_price_usd: 22.0, loads: 65}
  right:
  - Limes cost $31.50 this week.
  - Limes were $28.75 last week.
  - Onions fell from $22 to $19.25.
  - If the price goes up by $2, Limes will cost $33.50.
  wrong:
  - Limes cost ⟦field|$28.75⟧ this week.
  - Onions are now ⟦field|$22⟧.
  - The price of Onions is ⟦field|$22⟧.
  - Limes cost ⟦field|$40⟧.
- id: loan-01
  question: 한결은행 금리가 1%p 오르면?
  data: [{은행명: 한결은행, 금리_pct: 3.85, 전월_금리_pct: 3.6}, {은행명: 새봄은행, 금리_pct: 4.2, 전월_금리_pct: 4.35}]
  right:
  - 1%p 오르면 한결은행 금리는 4.85%가 됩니다.
  - 한결은행 금리는 전월보다 0.25%p 올랐습니다.
  - 새봄은행의 지난달 금리는 4.35%였습니다.
  wrong:
  - 1%p 오르면 한결은행 금리는 ⟦derived|4.95%⟧가 됩니다.
  - 한결은행의 현재 금리는 ⟦field|3.6%⟧입니다.
  - 새봄은행 금리는 ⟦field|4.35%⟧입니다.
  - 새봄은행 금리는 ⟦unit|4.2%p⟧입니다.
  - 한결은행 금리는 전월보다 ⟦direction|0.25%p⟧ 내렸습니다.
- id: films-01
  data:
  - {Year: "2009", Title: Harbour Lights, Role: Nell}
  - {Year: "2012", Title: The Long Thaw, Role: Dr. Iver}
  - {Year: "2017", Title: Paper Kites, Role: Marta}
  right:
  - She played Nell in Harbour Lights (2009).
  - In 2012 she appeared in The Long Thaw, and in 2017 in Paper Kites.
  wrong:
  - She played Nell in Harbour Lights (⟦date|2005⟧).
  - In ⟦date|2017⟧ she appeared in The Long Thaw.
  - She was Marta in Paper Kites in ⟦date|2012⟧.
  - In ⟦date|2014⟧, she played Marta in Paper Kites.
- id: trip-01
  data: {fare_usd: 725, credit_usd: 317, bag_usd: 12, refund_usd: -42.5, hotel_eur: 180, tax_pct: 8.25, length_min: 150}
  right:
  - The refund is $42.50.
  - With a bag it comes to $737.
  - The flight takes 2.5 hours.
  wrong:
  - Your fee is ⟦unsupported|$17⟧.
  - The seat costs ⟦unsupported|$30⟧.
  - The upgrade is ⟦unsupported|$290⟧.
  - Insurance is ⟦unsupported|$305⟧.
- id: shares-01
  data:
  - {day: Monday, orders: 186, revenue_usd: 4310.5}
  - {day: Tuesday, orders: 204, revenue_usd: 4855.2}
  - {day: Wednesday, orders: 171, revenue_usd: 3898.8}
  right:
  - Monday made up 33% of total revenue.
  - Tuesday had 36% of all orders.
  wrong:
  - Monday made up ⟦derived|37%⟧ of total revenue.
  - Wednesday made up ⟦derived|33%⟧ of total revenue.
  - Tuesday had ⟦derived|30%⟧ of all orders.
  - Wednesday had ⟦derived|48%⟧ of all orders.
- id: mortgage-01
  data: {principal_usd: 240000, rate_pct: 5.5, term_years: 20}
  right:
  - Your monthly payment is $1,650.93.
  - That comes to about $1,651 a month.
  - The first year's interest is about $13,200.
  wrong:
  - Your monthly payment is ⟦derived|$1,667.44⟧.
  - Your monthly payment is ⟦derived|$1,100⟧.
- id: mortgage-02
  data: {대출금액_원: 200000000, 금리_pct: 4.2, 기간_년: 30}
  right:
  - 월 상환액은 978,034원입니다.
  - 매달 약 97만 8천 원을 갚게 됩니다.
  wrong:
  - 월 상환액은 ⟦derived|987,034원⟧입니다.
- id: bill-01
  data: {total_due_usd: 4372, due_in_days: 10, late_fee_usd: 45}
  right:
  - About $4,400 all in, due in 10 days.
  - $4,372 is due in 10 days.
  wrong:
  - About ⟦scale|$44,000⟧ all in, due in 10 days.
  - The total is ⟦scale|$43,720⟧, due in 10 days.
  - The late fee is ⟦scale|$450⟧, and the bill is due in 10 days.
- id: terms-01
  data: "Service fee: $7. Minimum spend: $30. Gift wrap: $4."
  right:
  - The service fee is $7.
  - You need to spend at least $30.
  - Gift wrap adds $4.
  wrong:
  - The service fee is ⟦subject|$30⟧.
  - The service fee is ⟦subject|$4⟧.
  - The minimum spend is ⟦subject|$7⟧.
  - Gift wrap is ⟦subject|$7⟧.
- id: returns-01
  data:
  - {order: R1, region: east, amount: 120.5, returned: "yes"}
  - {order: R2, region: west, amount: 80.25, returned: "no"}
  - {order: R3, region: east, amount: 95, returned: "no"}
  - {order: R4, region: east, amount: 210.75, returned: "no"}
  - {order: R5, region: west, amount: 64, returned: "yes"}
  - {order: R6, region: north, amount: 150, returned: "no"}
  - {order: R7, region: east, amount: 71.5, returned: "yes"}
  - {order: R8, region: west, amount: 188, returned: "no"}
  right:
  - 평균 122.5, 반품률 37.5%
  - The mean amount is 122.5, and 37.5% were returned.
  - There are 8 orders. The maximum is 210.75, and 37.5% were returned.
  - The return rate is 37.5%.
  - The east region has 50% of the orders.
  - 주문 8건 중 3건이 반품되어 반품률은 37.5%입니다.
  - The east average is 124.4, and overall 37.5% were returned.
  wrong:
  - The mean amount is 122.5, and ⟦derived|42.5%⟧ were returned.
  - 평균 122.5, 반품률 ⟦derived|29.7%⟧
  - The west average is ⟦derived|124.4⟧.
- id: homes-03
  data: [{name: 솔빛3차, price_krw: 940000000, upkeep_krw: 210000}, {name: 가람타운, price_krw: 1460000000, upkeep_krw: 330000}]
  right:
  - 솔빛3차는 9~10억입니다.
  - 가람타운은 14~16억입니다.
  - 가람타운 관리비는 30~35만 원입니다.
  - 솔빛3차는 9억~10억 원 선이에요.
  wrong:
  - 솔빛3차는 11~⟦value|12억⟧입니다.

- id: periods-02
  data:
    homeTeam: {name: Otters}
    awayTeam: {name: Herons}
    homeScore: {current: 5, period1: 3, period2: 0, period3: 2}
    awayScore: {current: 4, period1: 1, period2: 2, period3: 1}
  right:
  - The Herons were slow in the first two periods.
  - The Otters won 5-4, and scored 3 goals in the first period.
  wrong:
  - The Otters won ⟦value|7⟧-4.
  - The Herons scored ⟦field|2⟧ goals in the third period.

- id: stock-12
  data: [{name: Ridge, stock: 12, price_usd: 249}, {name: Summit, stock: 4, price_usd: 399}]
  right:
  - Ridge has twelve in stock.
  - 'Stock 12: Ridge'
  - 'Option 1: Ridge, at $249.'
  wrong:
  - Ridge has ⟦value|one⟧ in stock.
  - 'Stock ⟦value|25⟧: Ridge'

- id: apology-01
  data: {items: [{name: Olive oil, charged: 18.49, ordered_price: 10.99}], note: "I'm sorry for the swap"}
  right:
  - "I'm sorry about that.\n\n| Item | Refund |\n|---|--:|\n| Olive oil, price difference | $7.50 |\n"
  wrong:
  - The olive oil was charged at ⟦scale|$18.49 million⟧.

- id: perunit-01
  question: I need 40 kg, and the workshop runs 6 hours.
  data:
    clays: [{name: Stoneware, usd_per_kg: 3.15}, {name: Porcelain, usd_per_kg: 4.6}]
    studio: {fare_per_person: 129, hourly_rate: 145, firing_s: 45}
  right:
  - Stoneware is $3.15 a kilo, so 40 kg costs $126.
  - The studio's hourly rate is $145, so 6 hours would cost $870.
  wrong:
  - Stoneware is ⟦subject|$4.60⟧ a kilo.
  - Firing takes ⟦unit|45 minutes⟧.

- id: limits-01
  data:
    berth: {name: Gull Point, max_length_ft: 45}
    terms: Claims must be filed within 45 days of the failure.
  right:
  - Gull Point takes boats up to 45 feet.
  - You need to file within 45 days.
  wrong:
  - Gull Point takes boats up to ⟦value|60 feet⟧.
  - You need to file within ⟦value|60 days⟧ of the failure.

- id: pairs-01
  data: [{name: Lisbon, price_usd: 1490}, {name: Azores, price_usd: 3850}, {name: Porto, price_usd: 2120}]
  right:
  - Lisbon and Porto both fit your plans, with prices of $1,490 and $2,120, respectively.
  - They run from $1,490 (Lisbon) to $3,850 (Azores).
  - Azores is $1,730 ahead of Porto.
  - Lisbon과 Porto는 각각 1,490달러, 2,120달러입니다.
  wrong:
  - Lisbon and Porto both fit your plans, with prices of ⟦subject|$3,850⟧ and $2,120, respectively.
  - Porto is ⟦direction|$1,730⟧ ahead of Azores.

- id: currencies-01
  question: 2만 엔이면 얼마예요?
  data:
  - {code: JPY(100), rate: 935.6}
  - {code: EUR, rate: 1502.3}
  right:
  - 엔화는 100엔당 935.6원입니다.
  - 2만 엔은 187,120원입니다.
  - 1엔은 약 9.36원입니다.
  wrong:
  - 엔화는 1엔당 ⟦scale|935.6원⟧입니다.
  - 2만 엔은 ⟦scale|18,712,000원⟧입니다.
  - 유로는 ⟦subject|935.6원⟧입니다.

- id: close-02
  now: '2026-06-15T08:10:00+09:00'
  data: {name: 한울전자, 기준일: '20260612', 종가: 51300}
  right:
  - 한울전자의 6월 12일 종가는 51,300원입니다.
  wrong:
  - 한울전자의 ⟦date|어제⟧ 종가는 51,300원입니다.

- id: invoice-09
  data:
    lines: [{role: Partner, hours: 4.5, rate: 580}, {role: Associate, hours: 11, rate: 310}, {role: Clerk, hours: 6, rate: 125}]
    filing_costs: 415
  right:
  - Fees are $6,770 for 21.5 hours.
  - The partner's rate is $270 an hour above the associate's.
  wrong:
  - Fees are ⟦derived|$6,940⟧ for 21.5 hours.

- id: kayaks-01
  data: |
    The Heron kayak sells for $780 and is 3.4 m long. The Petrel kayak sells for $1,150 and is 4.9 m long.
    Dunlin, our smallest, is new this year. It sells for $560 and carries 95 kg. The Petrel carries 140 kg.
  right:
  - The Heron is 3.4 m long.
  - The Petrel sells for $1,150 and carries 140 kg.
  - The Dunlin is $560.
  - If the price drops by $50, the Heron will be $730.
  wrong:
  - The Heron kayak is ⟦subject|4.9 m⟧ long.
  - The Petrel kayak sells for ⟦subject|$780⟧.
  - The Dunlin carries ⟦subject|140 kg⟧.
  - The Heron costs ⟦subject|$560⟧.

- id: kettles-01
  data: 다온 주전자는 32,000원이고 용량은 1.2L입니다. 누리봄 주전자는 47,000원이고 용량은 1.7L입니다.
  right:
  - 다온은 32,000원입니다.
  - 누리봄은 용량이 1.7L예요.
  wrong:
  - 다온은 ⟦subject|47,000원⟧입니다.
  - 누리봄은 용량이 ⟦subject|1.2L⟧예요.

- id: nursery-01
  data: A maple sapling costs $34. A birch sapling costs $27. A bag of compost costs $8.50.
  right:
  - A maple sapling costs $34, so two come to $68.
  - A birch sapling costs $27, and four come to $108.
  - Compost is $8.50 a bag, which makes two $17.
  - The birch is $27 and six are $162.
  wrong:
  - A maple sapling costs $34, so two come to ⟦derived|$86⟧.
  - A birch sapling costs $27, and four come to ⟦derived|$118⟧.

- id: ferries-02
  data: {routes: [{name: Harbour Loop, fare_usd: 13}, {name: Island Express, fare_usd: 46}]}
  right:
  - The Island Express is $46, so two are $92.
  - The Harbour Loop costs $13, and three cost $39.
  - Harbour Loop is $13; five make $65.
  wrong:
  - The Island Express is $46, so two are ⟦derived|$96⟧.

- id: bakeries-02
  data: 소금빵은 3,800원입니다. 단팥빵은 2,700원입니다.
  right:
  - 소금빵은 3,800원이라서 두 개는 7,600원이에요.
  - 단팥빵은 2,700원이고 세 개에 8,100원입니다.
  wrong:
  - 소금빵은 3,800원이라서 두 개는 ⟦derived|7,800원⟧이에요.

- id: readership-01
  data: {title: The Lantern, top_story_share_pct: 31.46, visits: 52810, ma_7: 1740, ma_28: 1885}
  right:
  - One story drew 31.5% of the visits.
  - The 28-day average is 1,885.
  wrong:
  - One story drew ⟦value|35.1%⟧ of the visits.
  - The 7-day average is ⟦field|1,885⟧.

- id: bicycles-01
  data: [{모델: 바람, 가격: 420000}, {모델: 물결, 가격: 780000}, {모델: 봉우리, 가격: 1350000}]
  right:
  - 70만 원 이하 자전거는 1대예요.
  - 100만 원 이하 모델은 2대입니다.
  - 50만 원 이상인 자전거는 2대예요.
  wrong:
  - 100만 원 이하 모델은 ⟦derived|3대⟧입니다.

- id: admissions-01
  data: {tickets: [{type: adult, price_usd: 23}, {type: student, price_usd: 16}, {type: child, price_usd: 9}]}
  right:
  - Two adults and three students come to $94.
  - Four adults and two children come to $110.
  - For three students and two children, the total is $66.
  wrong:
  - Two adults and three students come to ⟦derived|$97⟧.

- id: lockers-01
  data: {lockers: [{name: Alder, price_usd: 735}, {name: Maple, price_usd: 580}, {name: Cedar, price_usd: 915}]}
  right:
  - "Alder: 735\nMaple: 580"
  - "Cedar: 915\nAlder: 735"
  - Prices range from $580 to $915.
  wrong:
  - "Alder: ⟦subject|580⟧"
  - "Maple: ⟦subject|915⟧"
  - "Cedar: 915\nMaple: ⟦subject|735⟧"
  - Prices range from ⟦value|$735⟧ to $915.
  - Prices range from $580 to ⟦value|$735⟧.

- id: hives-01
  data: [{hive: North, bees: 412}, {hive: South, bees: 358}, {hive: Orchard, bees: 497}, {hive: Creek, bees: 386}]
  right:
  - Bees ranged from 358 to 497.
  - "North: 412\nCreek: 386"
  wrong:
  - Bees ranged from ⟦value|386⟧ to 497.
  - Bees ranged from 358 to ⟦value|412⟧.
  - "North: 412\nCreek: ⟦subject|358⟧"
  - "Orchard: ⟦subject|412⟧"

- id: ferries-07
  now: "2026-04-06T08:10:00+00:00"
  data:
    sailings:
    - {boat: Petrel, date: "2026-04-14", departure_time: "09:20", arrival_time: "11:05", fares: {foot: 18.5, car: 74}}
    - {boat: Gannet, date: "2026-04-15", departure_time: "13:45", arrival_time: "15:40", fares: {foot: 21.5, car: 86}}
  right:
  - Petrel departs at 9:20 AM and arrives at 11:05 AM.
  - Gannet arrives at 3:40 PM, having departed at 1:45 PM.
  - "Gannet\n- Departure: 13:45\n- Arrival: 15:40"
  - On Petrel, foot is $18.50 and a car is $74.
  - A car is $74 on Petrel and $86 on Gannet.
  - Gannet departs on April 15 at 1:45 PM.
  wrong:
  - Petrel departs at ⟦field|11:05 AM⟧.
  - Gannet arrives at ⟦field|1:45 PM⟧.
  - "Gannet\n- Departure: ⟦field|15:40⟧"
  - A car is $74 on Petrel and ⟦unit|€86⟧ on Gannet.
  - Gannet departs on ⟦time|April 15 at 1:15 PM⟧.

- id: cabins-07
  now: "2026-08-03T09:00:00-04:00"
  data: {pickup_date: "2026-08-12", return_date: "2026-08-21", deposit_due_date: "2026-08-07"}
  right:
  - Your pickup is 9 days away.
  - The return is 18 days away.
  - The deposit is due in 4 days.
  wrong:
  - Your pickup is ⟦derived|18 days⟧ away.
  - The return is ⟦derived|9 days⟧ away.
  - The deposit is due in ⟦derived|9 days⟧.

- id: pianos-07
  data: {items: [{name: 소리샘, price: 1280}, {name: 울림, price: 940}, {name: 가락, price: 1675}]}
  right:
  - 소리샘은 1,280만 원, 울림은 940만 원입니다.
  - 울림은 940만 원이고 가락은 1,675만 원이에요.
  wrong:
  - 울림은 940만 원이고 가락은 ⟦scale|1,675억 원⟧이에요.
  - 소리샘은 1,280만 원, 울림은 ⟦scale|940억 원⟧입니다.
  - 가락은 1,675만 원이고 소리샘은 ⟦unit|1,280달러⟧예요.

- id: harvests-07
  data: [{weight: 12}, {weight: 31}, {weight: 19}, {weight: 50}]
  right:
  - The mean weight is 28.
  - The mean weight is 28, the maximum is 50, and the minimum is 12.
  wrong:
  - The mean weight is ⟦derived|38⟧.
  - The mean weight is ⟦derived|43⟧.

- id: vouchers-07
  data: {vouchers: {used: 37, limit: 50}, lessons: {total: 32, completed: 19}}
  right:
  - You have 13 vouchers left.
  - You have used 37 vouchers, so 13 remain.
  - You have completed 19 lessons, with 13 remaining.
  - 수업은 19회를 완료했고 13회가 남았습니다.
  - 아직 13개가 남아 있어요.
  wrong:
  - You have ⟦field|37⟧ vouchers left.
  - There are ⟦field|19⟧ lessons remaining.
  - 수업은 ⟦field|19회⟧가 남았습니다.
  - 아직 ⟦field|37개⟧가 남아 있어요.
- id: allowance-01
  data: {credits: {used: 23, allowance: 60}}
  right:
  - You have 37 credits left.
  - You have used 23 credits of your 60.
  wrong:
  - You have ⟦field|23⟧ credits left.
  - Only ⟦field|23⟧ credits remain.

- id: notice-01
  data: {notice_days: 90, warranty_days: 730, lead_time_weeks: 26, refund_days: 21}
  right:
  - The notice period is 3 months.
  - The warranty lasts two years.
  - The lead time is about 6 months.
  - 보증 기간은 2년입니다.
  wrong:
  - The notice period is ⟦unit|2 months⟧.
  - The warranty lasts ⟦unit|3 years⟧.
  - You can get a refund for ⟦unit|1 month⟧.
- id: notice-02
  data: {term_months: 3, fee_usd: 40}
  right:
  - The term is 90 days.
  wrong:
  - The term is ⟦unit|60 days⟧.
- id: notice-03
  data: "Returns are accepted for 60 days after delivery."
  right:
  - Returns are accepted for two months after delivery.
  wrong:
  - Returns are accepted for ⟦unit|three months⟧ after delivery.
- id: credit-line-01
  data: {limit: 150000, outstanding: 118500, last_draw: 3140}
  right:
  - Of your $150,000 limit, $31,500 is still available.
  wrong:
  - Your last draw was ⟦scale|$31,400⟧.
- id: funds-09
  data: [{name: 채권형, rtn1y: 3.1}, {name: 신흥국형, rtn1y: -4.2}]
  right:
  - 신흥국형은 4.2% 내렸습니다.
  - 채권형은 3.1% 올랐습니다.
  wrong:
  - 신흥국형은 ⟦direction|4.2%⟧ 올랐습니다.
- id: tickets-09
  data: {received: 3000, closed: 2535}
  right:
  - Over 80% of the 3,000 tickets received are closed.
  wrong:
  - ⟦hedge|Over 90%⟧ of the 3,000 tickets received are closed.
- id: camping-09
  data: [{item: 랜턴, price: 45000, stock: 200}, {item: 침낭, price: 79000, stock: 130}]
  right:
  - 랜턴은 200개가 있지만, 7만 9천 원짜리 침낭은 130개뿐이에요.
  wrong:
  - 랜턴은 200개가 있지만, ⟦subject|4만 5천 원⟧짜리 침낭은 130개뿐이에요.
- id: notice-04
  data: {납부기한: "20270610", 잔여일수: 14, 단가_원kg: 3600}
  right:
  - 6월 10일까지 납부하세요.
  - 잔여일수는 2주입니다.
  - 단가는 kg당 3,600원입니다.
  wrong:
  - ⟦date|6월 11일⟧까지 납부하세요.
  - 잔여일수는 ⟦unit|14주⟧입니다.
- id: requests-09
  data: [{type: 환불, received: 46, avgDays: 6.4}, {type: 처리 보류, received: 26, avgDays: 5.1}]
  right:
  - "환불: 46건 접수, 처리 평균 6.4일"
  wrong:
  - "환불: 46건 접수, 처리 평균 ⟦subject|5.1일⟧"
- id: branches-09
  data: "지점,5월매출(원),6월매출(원)\n강릉점,41000000,47150000\n속초점,36500000,33580000\n"
  right:
  - 강릉점의 6월 매출은 4,715만 원으로 15% 늘었습니다.
  wrong:
  - 속초점의 6월 매출은 ⟦field|3,650만 원⟧입니다.
- id: branches-10
  data: "team,2027-01_usd,2027-02_usd\nDesign,42100,48300\nSupport,25700,26500\n"
  right:
  - Design spent $48,300 in February.
  wrong:
  - Design spent ⟦subject|$26,500⟧ in February.
- id: branches-11
  data: "Harlow,4210,4830\nBirch,2570,2650\n"
  right:
  - Harlow went from 4,210 to 4,830.
  wrong:
  - Harlow went from 4,210 to ⟦value|4,930⟧.
- id: spend-09
  data: {currency: USD, teams: [{name: Design, cost: 11840, previous_month: 9250}, {name: Support, cost: 5320, previous_month: 5180}]}
  right:
  - "Design: $11,840 (+$2,590)"
  wrong:
  - "Design: $11,840 (⟦derived|+$2,950⟧)"
- id: checkup-09
  data: {weight_kg: {today: 24.8, last_visit: 23.1}, total_due: 147.5}
  right:
  - She has gained 1.7 kg and now weighs 24.8 kg.
  wrong:
  - She has gained ⟦derived|2.7 kg⟧ and now weighs 24.8 kg.
- id: stay-09
  data: {checkIn: "2027-05-14", checkOut: "2027-05-18", rate: {perNight: 142, currency: EUR}, freeCancellationUntil: "2027-05-11"}
  right:
  - You are booked from May 14 to 18, at €142 a night.
  wrong:
  - You are booked from May 14 to ⟦date|19⟧.
  - The room is ⟦unit|$142⟧ a night.
- id: plans-09
  data: [{name: Basic, price: 7.49, screens: 1}, {name: Premium, price: 21.99, screens: 4}]
  right:
  - The cheapest is Basic at $7.49.
  wrong:
  - The cheapest is Basic at ⟦value|$6.49⟧.
- id: pitch-09
  data: {price: 45000, powerLimitW: 600}
  right:
  - 전기는 600W까지 쓸 수 있어요.
  wrong:
  - 전기는 ⟦unit|600kW⟧까지 쓸 수 있어요.
- id: loans-09
  data: [{bank: 다온은행, rate_pct: 4.35, preferential_rate_pct: 0.4}, {bank: 미르뱅크, rate_pct: 4.62, preferential_rate_pct: 0.7}]
  right:
  - 우대금리 0.4%p를 모두 받으시면 다온은행 금리는 연 3.95%가 됩니다.
  wrong:
  - 우대금리 0.4%p를 모두 받으시면 다온은행 금리는 연 ⟦derived|3.85%⟧가 됩니다.
