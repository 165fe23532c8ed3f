- id: en-autoloan-01
  now: '2026-03-10T10:15:00-05:00'
  timezone: America/Chicago
  turns:
  - user: The car is $29,500 and I have $5,500 to put down. 48 or 60 months?
  - tool: quote_loan
    arguments: {principal: 24000, term: 48}
    result: {apr: 6.4, term: 48, pmt: 568.05, fin_charge: 3266.53}
  - tool: quote_loan
    arguments: {principal: 24000, term: 60}
    result: {apr: 6.9, term: 60, pmt: 474.10, fin_charge: 4445.84}
  - answer: |
      You'd be financing $24,000. Over 48 months at 6.4%, the payment is **$⟦swapped|568.05|474.10⟧**. Stretching to five years lowers that by $⟦derived|93.95|83.95⟧ a month, but the rate is half a point higher and you pay about $⟦derived|1,179|1,379⟧ more in interest ($4,446 versus $3,267).

      A common guideline is to keep the payment under 10% of take-home pay.
  - user: What if I find another 3k for the down payment, on the shorter one?
  - answer: |
      With $⟦derived|8,500|9,500⟧ down, the loan shrinks to $21,000. Assuming the same ⟦swapped|6.4|6.9⟧% APR, you'd pay roughly **$⟦derived|497|447⟧ a month**, or $71 less, and save about $408 in interest.
- id: en-cdsavings-02
  now: '2026-05-04T14:00:00-04:00'
  timezone: America/New_York
  system: You are Larkfield Credit Union's assistant. Early withdrawal from a certificate costs 90 days of interest. The minimum deposit is $500.
  turns:
  - user: I have $18,000 sitting in basic savings. What would a year in a CD earn after tax? I'm in the 22% bracket.
  - tool: get_rates
    arguments: {}
    result: |
      product,term_mo,apy
      Basic Savings,,0.60
      Money Market,,3.10
      Certificate,12,4.25
      Certificate,24,3.90
  - answer: |
      The 12-month certificate pays **⟦swapped|4.25|3.90⟧% APY**:

      - Interest before tax: $765.00
      - Federal tax at 22%: $⟦derived|168.30|186.30⟧
      - **You keep: $⟦derived|596.70|569.70⟧**

      Basic Savings would earn only $108 before tax, so the CD pays about seven times as much. Breaking it early costs ⟦moved|90|75⟧ days of interest.
- id: en-travelfx-03
  now: '2026-10-08T19:20:00+09:00'
  timezone: Asia/Tokyo
  turns:
  - user: Hotel wants ¥84,000 for 4 nights, or $588 if I pay in dollars. Which one?
  - tool: fx_rate
    arguments: {base: USD, symbols: [JPY, KRW, EUR]}
    result: {base: USD, rates: {JPY: 150.0, KRW: 1372.4, EUR: 0.912}}
  - tool: card_terms
    arguments: {card: primary}
    result: {last4: '7731', foreign_fee_pct: 1.5, fee_applies_to: non-USD charges, atm_fee: 5}
  - answer: |
      **Pay in yen.** At ¥150 to the dollar the bill comes to $⟦derived|560|650⟧, and your card's ⟦field|1.5|5⟧% foreign fee adds $8.40, for $568.40 in all (about $142 a night). The hotel's dollar price is ⟦direction|$19.60 higher|$19.60 lower⟧.
- id: en-printshop-04
  now: '2026-02-17T11:00:00+00:00'
  timezone: Europe/London
  system: |
    Inkwren Print quoting assistant. Prices exclude 20% VAT. Orders of 100+ garments get 10% off garments, 250+ get 15%. Setup is £25 per ink colour. Quotes last 14 days.
  turns:
  - user: 120 organic tees, two colour print please
  - tool: price_list
    arguments: {category: tops}
    result: [{sku: T-STD, name: Standard tee, unit: 6.2}, {sku: T-ORG, name: Organic tee, unit: 8.5}, {sku: H-01, name: Hoodie, unit: 19}]
  - answer: |
      | Item | Amount |
      |---|---|
      | 120 organic tees × £⟦swapped|8.50|6.20⟧ | £1,020.00 |
      | Volume discount (10%) | −£102.00 |
      | Setup, 2 colours | £50.00 |
      | Subtotal | £968.00 |
      | VAT | £⟦derived|193.60|204.00⟧ |
      | **Total** | **£1,161.60** |

      That's £⟦derived|9.68|9.18⟧ a shirt, all in. The quote holds until ⟦date|3 March|5 March⟧.
  - user: and 250?
  - answer: |
      At 250 the discount goes up to ⟦swapped|15|10⟧%, so the tees come to £1,806.25. With setup and VAT the total is **£⟦derived|2,227.50|2,167.50⟧**, or £8.91 each, which is 77p less per shirt.
- id: en-dinnersplit-05
  now: '2026-06-12T21:45:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: Split this 4 ways with 20% tip on the pre-tax amount. Noor didn't drink so leave her out of the wine.
  - tool: scan_receipt
    arguments: {image: IMG_2291}
    result: |
      OSTERIA VELLUTO  tbl 14
      2 Burrata 32.00
      4 Pasta 104.00
      2 Tiramisu 24.00
      1 Barbera btl 60.00
      Subtotal 220.00
      Tax 10% 22.00
      Total 242.00
  - answer: |
      The tip is $⟦derived|44.00|48.40⟧, bringing the bill to **$286**.

      Food was $160, or $40 a head, and the $⟦swapped|60|32⟧ wine splits three ways at $20. After adding tax and tip:

      - **Noor:** $⟦derived|52|57⟧
      - **The other three:** $⟦derived|78|72⟧ each
- id: en-annualreport-06
  now: '2026-03-02T09:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: How did Corvane Tools do last year?
  - tool: get_filing_table
    arguments: {company: Corvane Tools, table: income}
    result: |
      (in millions, except per share)
      | | 2025 | 2024 | 2023 |
      | Net sales | 4,860 | 4,500 | 4,310 |
      | Gross profit | 1,944 | 1,710 | 1,595 |
      | Operating income | 729 | 585 | 540 |
      | Net income | 510 | 425 | 388 |
      | Diluted EPS | 3.40 | 2.78 | 2.51 |
  - answer: |
      Corvane had a strong 2025. Sales ⟦direction|rose 8%|fell 8%⟧ to **$4.86 ⟦scale|billion|million⟧**, up from $⟦swapped|4.50|4.31⟧ billion the year before. Gross margin widened two percentage points to 40%, and operating income climbed by $144 million to $729 million. Net income grew ⟦derived|20|17⟧% to $510 million, or $3.40 a share.
  - user: So operating margin was 18%?
  - answer: |
      Not quite. It was **⟦derived|15|16⟧%** rather than 18%: $⟦field|729|510⟧ million of operating income on $4,860 million of sales. In 2024 it was 13%.
- id: en-basketball-07
  now: '2026-01-26T08:10:00-06:00'
  timezone: America/Chicago
  turns:
  - user: Who's winning our rec league scoring race?
  - tool: league_leaders
    arguments: {stat: pts}
    result:
    - {player: Dario Fenn, gp: 16, pts: 392, fg3: 48, reb: 70}
    - {player: Malik Orsay, gp: 14, pts: 364, fg3: 24, reb: 118}
    - {player: Theo Brandt, gp: 15, pts: 315, fg3: 31, reb: 92}
  - answer: |
      **Dario Fenn** has 392 points and leads Malik Orsay by ⟦derived|28|38⟧, though he's played two more games. Per game, Orsay is ahead, ⟦derived|26.0|22.8⟧ to 24.5. Theo Brandt trails the leader by 77. Fenn does his damage from deep: his ⟦swapped|48|31⟧ threes are twice as many as Orsay's.
- id: en-lease-08
  now: '2026-08-19T16:30:00-06:00'
  timezone: America/Denver
  turns:
  - user: My lease says the late fee is $50, right? I'm going to pay September rent on the 9th.
  - tool: search_document
    arguments: {doc: lease.pdf, q: late fee}
    result: |
      §3 Rent is $1,840 per month, due on the 1st.
      §4 Rent received after the 5th incurs a late charge of 5% of monthly rent. Returned checks incur a $50 fee.
      §12 Early termination requires 60 days' notice and a fee of two months' rent.
  - answer: |
      No, the $50 is for returned checks. Under §4 the late charge is ⟦moved|5|4⟧% of your rent, which is **$⟦derived|92|82⟧**. Paying on September 9 would cost $1,932 in total; get it in by the ⟦date|5th|7th⟧ and there's no charge.
  - user: What about leaving early?
  - answer: |
      You'd need to give ⟦moved|60|45⟧ days' notice and pay two months' rent, **$⟦derived|3,680|3,864⟧**.
- id: en-invoices-09
  now: '2026-04-20T09:05:00+10:00'
  timezone: Australia/Sydney
  turns:
  - user: How much is overdue?
  - tool: list_invoices
    arguments: {status: overdue, page: 1, per_page: 4}
    result:
      total_count: 23
      has_more: true
      data:
      - {ref: INV-3301, client: Wattle Dental, due_cents: 640000, days_late: 41}
      - {ref: INV-3318, client: Pike Joinery, due_cents: 215000, days_late: 27}
      - {ref: INV-3322, client: Marlo Cafe, due_cents: 85000, days_late: 19}
      - {ref: INV-3340, client: Tern Yoga, due_cents: 60000, days_late: 6}
  - answer: |
      You have **⟦moved|23|26⟧ overdue invoices**. The first four add up to $⟦derived|10,000|9,400⟧, and Wattle Dental accounts for 64% of that with $⟦scale|6,400|64,000⟧, now 41 days late. I haven't loaded the other ⟦derived|19|17⟧, so the full amount will be higher. Shall I fetch them?
- id: en-solar-10
  now: '2026-07-01T12:00:00-07:00'
  timezone: America/Phoenix
  turns:
  - user: Is the solar quote worth it? I pay 16 cents a kWh.
  - tool: get_proposal
    arguments: {id: SP-882}
    result: {panels: 18, panel_w: 400, gross_usd: 19800, rebate_usd: 3000, est_kwh_yr: 12000, warranty_yr: 25}
  - answer: |
      It looks reasonable ☀️ The 18 panels make a ⟦derived|7.2|7.8⟧ kW system at $2.75 per watt. After the rebate you'd pay **$⟦field|16,800|19,800⟧**. If all 12,000 kWh offset power you'd otherwise buy, you save $⟦derived|1,920|2,190⟧ a year, or $160 a month, and break even in just under 9 years, well within the 25-year warranty. Panels typically lose about 0.5% of their output a year.
  - user: Suppose rates go to 20 cents.
  - answer: |
      Then you'd save $⟦derived|2,400|2,600⟧ a year, $480 more, and payback drops to **⟦derived|7|6⟧ years**.
- id: en-mortgage-11
  now: '2026-04-06T13:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: $420k house, 20% down. Compare 15 and 30 year for me.
  - tool: mortgage_options
    arguments: {price: 420000, down_pct: 20}
    result: {loan: 336000, tax_annual: 5400, ins_annual: 1800, options: [{yrs: 30, rate: 6.25, pi: 2068.81, tot_int: 408772}, {yrs: 15, rate: 5.5, pi: 2745.40, tot_int: 158172}]}
  - answer: |
      With $⟦derived|84,000|82,000⟧ down, you'd borrow $336,000.

      | | 30-year | 15-year |
      |---|---|---|
      | Rate | 6.25% | ⟦swapped|5.50|6.25⟧% |
      | Principal and interest | $2,069 | $2,745 |
      | Tax and insurance | $600 | $600 |
      | **Monthly total** | **$⟦derived|2,669|2,519⟧** | **$3,345** |

      The shorter loan costs about $677 more each month but saves roughly **$⟦derived|250,600|205,600⟧** in interest. Budget another 2–5% of the loan for closing costs.
- id: en-adcampaign-12
  now: '2026-06-02T09:30:00+02:00'
  timezone: Europe/Berlin
  turns:
  - user: Which channel did best in May?
  - tool: ads_report
    arguments: {month: 2026-05, currency: EUR}
    result: |
      channel,spend,clicks,conv,revenue
      search,6000,8000,240,27000
      social,4500,12000,120,11250
      video,1500,2500,25,2400
  - answer: |
      Search, comfortably. It took half of your €12,000 budget and delivered ⟦derived|62|72⟧% of the 385 conversions, at €25 apiece against €⟦derived|37.50|32.50⟧ on social and €⟦field|60|96⟧ on video. Social drew 50% more clicks than search, but only 1% of them converted, compared with 3%. Every euro on search brought back €4.50.
  - user: What if I move all the video money into search?
  - answer: |
      If search's cost per conversion holds, that €⟦swapped|1,500|4,500⟧ would buy 60 conversions instead of 25, a net gain of **⟦derived|35|45⟧**. Revenue on that money would go from €2,400 to about €6,750.
- id: en-grocery-13
  now: '2026-09-12T10:00:00-04:00'
  timezone: America/Toronto
  turns:
  - user: cheapest olive oil per litre?
  - tool: search_products
    arguments: {q: olive oil}
    result: [{name: Valdoro, ml: 500, price: 9.49}, {name: Kalina, ml: 750, price: 12.75}, {name: Sierra Tin, ml: 3000, price: 44.97}]
  - answer: |
      The **Sierra Tin** (3 L for $44.97) works out to $⟦derived|14.99|13.99⟧ a litre, versus $⟦field|17.00|12.75⟧ for Kalina and $18.98 for Valdoro. That's about ⟦derived|21|27⟧% cheaper than Valdoro, though oil is best used within 2 to 3 months of opening.
- id: en-payroll-14
  now: '2026-05-15T17:00:00-05:00'
  timezone: America/Chicago
  system: HR helper. Hours over 40 in a week are paid at 1.5 times the base rate. The company matches 401(k) contributions up to 4% of pay.
  turns:
  - user: I worked 50 hours last week so I should gross $1,430. Can you confirm?
  - tool: get_timesheet
    arguments: {week: '2026-05-04'}
    result: {rate: 26.0, hours: {mon: 9, tue: 10, wed: 8.5, thu: 10, fri: 9.5}, status: approved}
  - answer: |
      I can't confirm $1,430, because your approved timesheet shows **⟦derived|47|48⟧ hours**, not 50.

      - Regular: 40 × $26 = $1,040
      - Overtime: 7 × $⟦derived|39|36⟧ = $273
      - **Gross: $⟦derived|1,313|1,222⟧**

      If the three missing hours were left off by mistake, a correction would add $117.
- id: en-cloudbill-15
  now: '2026-08-03T08:00:00+00:00'
  timezone: UTC
  turns:
  - user: Why did the bill jump?
  - tool: cost_by_service
    arguments: {month: 2026-06}
    result: {compute: 8200, storage: 2100, egress: 900, database: 3800}
  - tool: cost_by_service
    arguments: {month: 2026-07}
    result: {compute: 8610, storage: 2190, egress: 3600, database: 3600}
  - answer: |
      **Mostly egress.** July came to $18,000, up ⟦derived|20|17⟧% from $15,000 in June. Egress quadrupled from $⟦swapped|900|2,100⟧ to $3,600, which explains ⟦derived|90|80⟧% of the $3,000 increase and lifts its share of the bill from 6% to 20%. Compute edged up 5%, storage added $90, and the database ⟦direction|fell by $200|rose by $200⟧.
- id: en-election-16
  now: '2026-11-04T07:00:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: Did Okafor get a majority for mayor?
  - tool: race_results
    arguments: {race: Alder Bay mayor}
    result: {registered: 40000, ballots: 25000, precincts: 32/32, prior_turnout_pct: 55.1, candidates: [{n: Ines Okafor, v: 11900}, {n: Paul Reddin, v: 10350}, {n: Wen Sato, v: 2750}]}
  - answer: |
      No. Okafor finished first with ⟦swapped|47.6|41.4⟧% of the vote, 601 votes short of a majority. She beat Reddin by ⟦derived|1,550|1,650⟧ votes, or 6.2 points, while Sato took the remaining 11%. Turnout was 62.5%, ⟦direction|up 7.4|down 7.4⟧ percentage points on last time.
- id: en-healthplan-17
  now: '2026-11-09T12:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: I expect about $6,000 in medical bills next year. Which plan costs me less?
  - tool: list_plans
    arguments: {year: 2027}
    result:
    - {plan: Bronze, prem_mo: 140, ded: 4000, coins: 0.3, oop_max: 7500}
    - {plan: Gold, prem_mo: 320, ded: 1000, coins: 0.2, oop_max: 4000}
  - answer: |
      **Gold, by about $⟦derived|440|540⟧.**

      - **Bronze:** $1,680 in premiums + the $⟦field|4,000|7,500⟧ deductible + 30% of the remaining $2,000 ($600) = **$6,280**
      - **Gold:** $⟦derived|3,840|3,200⟧ in premiums + the $1,000 deductible + 20% of the remaining $5,000 ($1,000) = **$5,840**

      In a year with no care at all, Bronze would save you $⟦derived|2,160|2,610⟧.
- id: en-farm-18
  now: '2026-10-28T15:00:00-05:00'
  timezone: America/Chicago
  turns:
  - user: Compare my corn fields, and what's it all worth at $4.40?
  - tool: harvest_summary
    arguments: {crop: corn, year: 2026}
    result: |
      | field | acres | bu | moisture |
      | North | 120 | 25200 | 15.2 |
      | Creek | 80 | 14400 | 16.8 |
      | Home | 50 | 9900 | 15.0 |
  - answer: |
      North led at 210 bushels an acre, 12 ahead of Home and ⟦derived|30|20⟧ ahead of Creek. Across all 250 acres you harvested ⟦derived|49,500|48,500⟧ bushels, averaging 198. At $4.40 that's **$⟦scale|217,800|21,780⟧** before drying, and each 10-cent move in price changes it by $4,950. Creek is the wettest, at ⟦swapped|16.8|15.2⟧%.
- id: en-saasseats-19
  now: '2026-01-14T11:00:00-08:00'
  timezone: America/Los_Angeles
  system: Sales assistant for Plotwise. Annual billing takes 20% off list. Nonprofits get a further 10% off the discounted price. Never promise other discounts.
  turns:
  - user: 35 seats on Team, annual. We're a nonprofit. Your rep said it'd be under $5,000.
  - tool: get_pricing
    arguments: {}
    result: {per_seat_month: {starter: 10, team: 20, business: 32}, currency: USD}
  - answer: |
      I can't confirm a price under $5,000 for Team. At $⟦swapped|20|32⟧ per seat per month, 35 seats list at $8,400 a year. Annual billing brings that to $6,720, and the nonprofit discount takes off another $⟦derived|672|840⟧, leaving **$⟦derived|6,048|5,880⟧**. The rep may have meant Starter, which would be $3,024.
  - user: How many Team seats fit in 5k?
  - answer: |
      **⟦derived|28|29⟧ seats.** Each costs $172.80 a year after discounts, so you'd pay $⟦derived|4,838.40|4,883.40⟧.
- id: en-emergencyfund-20
  now: '2026-02-01T18:00:00+00:00'
  timezone: Europe/Dublin
  turns:
  - user: I take home €3,200, spend about €2,400 and have €4,000 saved. How big should my emergency fund be?
  - answer: |
      The usual advice is 3 to 6 months of spending, so **€7,200 to €⟦derived|14,400|15,400⟧** for you. Your €⟦field|4,000|3,200⟧ covers about 1.7 months.

      You have €800 spare each month, a ⟦derived|25|33⟧% savings rate. Put it all aside and you reach the lower target in 4 months and the upper in ⟦derived|13|18⟧. If you carry card debt at 20% or so, clear that first.
- id: en-segments-21
  now: '2026-07-30T16:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: What's driving growth at Halden Media?
  - tool: segment_revenue
    arguments: {ticker: HLDM, period: Q2}
    result: |
      Three months ended June 30 ($ in millions)
      Segment        2026     2025
      Streaming     540.0    400.0
      Broadcast     456.0    480.0
      Publishing    204.0    200.0
      Total       1,200.0  1,080.0
  - answer: |
      Streaming. It grew ⟦derived|35|26⟧% to $540 million and overtook Broadcast, which ⟦direction|slipped 5%|gained 5%⟧ to $456 million. A year ago Streaming trailed by $80 million; now it leads by $⟦derived|84|94⟧ million and makes up 45% of revenue, up from 37%. Overall, revenue rose 11.1% to $⟦scale|1.2|12⟧ billion.
- id: en-cabintrip-22
  now: '2026-02-23T20:00:00-07:00'
  timezone: America/Denver
  turns:
  - user: Settle up the ski weekend, equal shares. I'm Jo.
  - tool: group_expenses
    arguments: {group: ski}
    result: {members: [Jo, Ravi, Elke, Sam], items: [{what: cabin, by: Jo, amt: 840}, {what: groceries, by: Ravi, amt: 212}, {what: gas, by: Elke, amt: 96}, {what: dinner, by: Ravi, amt: 148}]}
  - answer: |
      The trip cost $1,296, or **$⟦derived|324|342⟧ each**. You paid $840, so you're owed $516, and Ravi, who covered $⟦derived|360|308⟧, is owed $36.

      1. Sam pays you $324
      2. Elke pays you $⟦derived|192|228⟧
      3. Elke pays Ravi $36
  - user: Sam also paid $60 for parking.
  - answer: |
      That adds $15 per person, making each share $⟦derived|339|384⟧. Now Sam sends you $⟦derived|279|264⟧, and Elke sends you $222 and Ravi $21.
- id: en-remittance-23
  now: '2026-03-19T18:00:00+04:00'
  timezone: Asia/Dubai
  turns:
  - user: Sending 2,000 dirhams to Manila, fee included. Best option?
  - tool: transfer_quotes
    arguments: {from: AED, to: PHP}
    result: [{provider: Dunepay, fee: 20, rate: 15.6, eta_h: 1}, {provider: Kabayan Link, fee: 0, rate: 15.3, eta_h: 24}, {provider: Bank wire, fee: 75, rate: 15.2, eta_h: 72}]
  - answer: |
      **Dunepay.** After its AED 20 fee, the remaining AED 1,980 converts at ⟦swapped|15.60|15.30⟧ to **₱⟦derived|30,888|31,200⟧**, arriving in about an hour. Kabayan Link is free but delivers ₱288 less (₱30,600). A bank wire gives just ₱29,260 and takes ⟦derived|3|4⟧ days.
- id: en-trialpaper-24
  now: '2026-09-08T10:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: This paper says the programme cuts falls by 25 percentage points, yes?
  - tool: read_pdf
    arguments: {file: balance_trial.pdf, section: results}
    result: |
      We randomised 1,200 adults (mean age 76.4) equally to balance training or usual care. Over 12 months, 108 participants in the training group and 144 in usual care had at least one fall. Adherence was 81%.
  - answer: |
      It's a 25% *relative* reduction, not 25 points. With 600 people in each group, ⟦swapped|18|24⟧% of those who trained had a fall (108 people), against 24% on usual care (⟦moved|144|164⟧). The absolute gap is **⟦derived|6|8⟧ percentage points**, so about 17 people need to train for a year for one to avoid falling.
- id: en-flooring-25
  now: '2026-05-22T09:00:00-04:00'
  timezone: America/Detroit
  system: Store assistant. Recommend 10% extra for waste. Sales tax is 6% on goods. Delivery is $79, untaxed, and free on orders over $1,500.
  turns:
  - user: Room is 15 by 18 feet. How much for the Harbor Oak, delivered?
  - tool: get_product
    arguments: {name: Harbor Oak}
    result: {sku: LV-2290, sqft_per_box: 22, box_price: 68.0, in_stock: 41, thickness_mm: 6}
  - answer: |
      Your room is 270 sq ft, or ⟦derived|297|287⟧ with waste. At 22 sq ft per box, you'll need **⟦derived|14|13⟧ boxes**.

      - Flooring at $68 a box: $952.00
      - Tax: $⟦derived|57.12|61.86⟧
      - Delivery: $79.00
      - **Total: $1,088.12**

      We have ⟦field|41|22⟧ boxes in stock.
- id: en-helpdesk-26
  now: '2026-04-02T09:00:00+05:30'
  timezone: Asia/Kolkata
  turns:
  - user: One paragraph on March vs February support for my manager.
  - tool: support_metrics
    arguments: {months: [2026-02, 2026-03]}
    result: |
      [{'m': '2026-02', 'tickets': 1600, 'agents': 8, 'frt_s': 2700, 'csat': 0.86}, {'m': '2026-03', 'tickets': 1840, 'agents': 10, 'frt_s': 1800, 'csat': 0.91}]
  - answer: |
      We handled ⟦swapped|1,840|1,600⟧ tickets in March, 15% more than in February. With two additional agents, the load per person nevertheless eased from 200 tickets to ⟦derived|184|230⟧. First response time dropped by a third, from 45 minutes to ⟦moved|30|25⟧, and satisfaction ⟦direction|rose five|fell five⟧ points to 91%.
- id: en-evcommute-27
  now: '2026-06-20T11:00:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: I drive 14,000 miles a year at 28 mpg. What would I save with an EV that gets 3.5 mi/kWh?
  - tool: energy_prices
    arguments: {zip: '97405'}
    result: {gas_gal: 4.1, home_kwh: 0.14, dcfc_kwh: 0.48}
  - answer: |
      About **$⟦derived|1,490|1,690⟧ a year** if you charge at home. You burn 500 gallons now, costing $2,050 at $4.10. The EV would use 4,000 kWh, which is $560 at ⟦field|14|48⟧¢ each.
  - user: I'd have to fast charge half the time.
  - answer: |
      Then 2,000 kWh at home costs $280 and the other half costs $⟦derived|960|860⟧, for $1,240 in total. Your saving shrinks to **$⟦derived|810|930⟧ a year**.
- id: en-donors-28
  now: '2026-12-10T14:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: Top donors for the winter appeal, and how close are we?
  - tool: campaign_donors
    arguments: {sort: amount_desc, limit: 3}
    result: {goal: 150000, raised: 96000, donor_count: 412, next_cursor: c_9f2, rows: [{name: Ashby Trust, amt: 20000}, {name: L. Moreau, amt: 10000}, {name: Quill Books, amt: 6000}]}
  - answer: |
      You're ⟦derived|64|68⟧% of the way there, with $54,000 still to raise. Ashby Trust's $20,000 is double L. Moreau's gift, and Quill Books is third at $⟦swapped|6,000|10,000⟧. Together those three supplied 37.5% of the $⟦field|96,000|150,000⟧ raised. The other ⟦derived|409|412⟧ donors gave about $147 on average.
- id: en-grades-29
  now: '2026-12-01T22:00:00-06:00'
  timezone: America/Chicago
  turns:
  - user: What do I need on the final for an A?
  - tool: get_gradebook
    arguments: {course: CHEM 210}
    result: {cutoffs: {A: 90, B: 80}, parts: [{n: homework, w: 0.2, score: 95}, {n: labs, w: 0.2, score: 92}, {n: midterm, w: 0.3, score: 82}, {n: final, w: 0.3, score: null}]}
  - answer: |
      You need **about ⟦derived|93.4|91.4⟧%**. So far you've banked 62 points: 19 from homework, 18.4 from labs and ⟦derived|24.6|26.4⟧ from the midterm. An A takes 90, so the final, worth ⟦swapped|30|20⟧%, has to supply 28. A 60 on it would already secure a B.
  - user: If I get 85?
  - answer: |
      An 85 adds ⟦derived|25.5|27.5⟧ points, so you'd finish at **⟦derived|87.5|88.5⟧**, 2.5 short of an A.
- id: en-bakeryloan-30
  now: '2026-09-15T07:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: Can the bakery afford a $45,000 oven loan?
  - tool: loan_offer
    arguments: {amount: 45000}
    result: {apr: 9.0, months: 36, payment: 1430.99, origination_pct: 2}
  - tool: cash_flow
    arguments: {last_months: 3}
    result: {jun: 3900, jul: 2700, aug: 3300}
  - answer: |
      Probably. The payment is about $1,431 a month for three years, and your cash flow has averaged $⟦derived|3,300|3,600⟧, covering it 2.3 times. Lenders generally look for at least 1.25. Even in July, your weakest month, you'd have had $⟦derived|1,269|1,869⟧ left.

      Borrowing costs about $⟦derived|6,516|7,516⟧ in interest, plus a $⟦scale|900|9,000⟧ origination fee.
- id: en-balancesheet-31
  now: '2026-02-26T10:00:00+00:00'
  timezone: Europe/London
  turns:
  - user: Has Norwick Shipping's debt position improved?
  - tool: get_financials
    arguments: {company: Norwick Shipping}
    result: {unit: GBP millions, FY2025: {cash: 420, debt: 1860, ebitda: 600, interest: 96}, FY2024: {cash: 310, debt: 2110, ebitda: 500, interest: 118}}
  - answer: |
      Yes. Debt fell by £250m to £⟦swapped|1.86|2.11⟧bn while cash grew by £110m, so net debt is down a fifth, from £1.8bn to **£⟦derived|1.44|1.55⟧bn**. With EBITDA up 20%, leverage dropped from 3.6× to ⟦derived|2.4|3.1⟧×. The interest bill was £22m lighter, at £96⟦scale|m|bn⟧.
- id: en-catering-32
  now: '2026-04-11T13:00:00-05:00'
  timezone: America/Chicago
  system: Events assistant. An 18% service charge applies to food and drink. Tax of 8% applies after service. A 25% deposit holds the date.
  turns:
  - user: Buffet and the beer and wine package for 80 guests?
  - tool: get_packages
    arguments: {}
    result: |
      buffet: 42 pp
      plated: 58 pp
      beer_wine: 18 pp
      open_bar: 31 pp
  - answer: |
      ### Estimate for 80 guests
      - Buffet at $⟦swapped|42|58⟧: $3,360
      - Beer and wine at $18: $1,440
      - Service: $864
      - Tax: $⟦derived|453.12|384.00⟧

      **Total: $6,117.12**, with $⟦derived|1,529.28|1,200.00⟧ due as the deposit.
  - user: We need to stay under 5,500.
  - answer: |
      Each guest costs about $76.46 all in, so you could host **⟦derived|71|74⟧ people**. Or keep all 80 and drop the drinks, which brings it to $⟦derived|4,281.98|4,677.12⟧.
- id: en-running-33
  now: '2026-10-01T07:00:00+02:00'
  timezone: Europe/Amsterdam
  turns:
  - user: I ran over 150 km in September, didn't I?
  - tool: monthly_totals
    arguments: {sport: run}
    result: [{month: 2026-07, dist: 96000, runs: 12, moving: 34560}, {month: 2026-08, dist: 120000, runs: 15, moving: 41400}, {month: 2026-09, dist: 138000, runs: 15, moving: 45540}]
  - answer: |
      Close, but no: **⟦moved|138|148⟧ km**, 12 short of 150. It's still ⟦derived|15|18⟧% more than August on the same number of runs, so your average outing grew from 8 km to ⟦derived|9.2|9.8⟧. You also got 15 seconds per km faster, at 5:30. 🏃 Many coaches suggest adding no more than 10% a week.
- id: en-portfolio-34
  now: '2026-06-30T17:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: My target is 60% stocks. How far off am I?
  - tool: get_holdings
    arguments: {account: IRA}
    result: |
      fund,class,value,expense_pct
      US Total Market,stock,104000,0.04
      International,stock,36000,0.08
      Core Bond,bond,50000,0.05
      Cash,cash,10000,0
  - answer: |
      Stocks are $140,000 of your $200,000, or ⟦derived|70|74⟧%, which is 10 points over target. Moving **$⟦derived|20,000|14,000⟧** into bonds would fix it and take Core Bond from $⟦swapped|50,000|36,000⟧ to $70,000.
  - user: If I do nothing and stocks drop 30%?
  - answer: |
      You'd lose $⟦derived|42,000|60,000⟧, or 21% of the account, leaving $⟦derived|158,000|168,000⟧. Rebalanced first, the loss would be $36,000.
- id: en-homeclaim-35
  now: '2026-08-11T10:00:00-05:00'
  timezone: America/Chicago
  turns:
  - user: Hail wrecked my roof, the estimate is $17,500. My deductible's $1,000 so I get $16,500?
  - tool: get_declarations
    arguments: {policy: HO-55120}
    result: |
      Coverage A (dwelling): $320,000. Coverage C (contents): $160,000.
      Deductibles: all other perils $1,000; wind/hail 2% of Coverage A. Roof settled at replacement cost. Report within 60 days.
  - answer: |
      Unfortunately the $1,000 deductible doesn't apply to hail. Yours is 2% of the $⟦field|320,000|160,000⟧ dwelling limit, or **$⟦derived|6,400|3,200⟧**. If the adjuster accepts the estimate, you'd receive about **$⟦derived|11,100|10,100⟧**, which is $5,400 less than you expected. Be sure to report it within 60 days.
- id: en-factory-36
  now: '2026-03-16T06:30:00+01:00'
  timezone: Europe/Warsaw
  turns:
  - user: Line B had the most rejects last week. Is it our worst line?
  - tool: line_stats
    arguments: {week: 11}
    result: [{line: A, units: 12000, rej: 180, down_min: 95}, {line: B, units: 20000, rej: 240, down_min: 60}, {line: C, units: 6000, rej: 180, down_min: 210}]
  - answer: |
      No, per unit it's your best. B rejected ⟦swapped|240|180⟧ of 20,000, a rate of 1.2%, versus 1.5% on A and ⟦derived|3.0|2.5⟧% on C. Line C made half as many units as A with the same number of rejects, and was down for ⟦derived|3.5|2.1⟧ hours. Bringing it to B's rate would save 108 units a week.
- id: en-importer-37
  now: '2026-01-20T09:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: Landed cost in dollars for 400 of the Porto vases? I sell them at $45.
  - tool: supplier_quote
    arguments: {item: Porto vase, qty: 400}
    result: {unit_eur: 12.5, moq: 200, freight_usd: 770, duty_pct_on_goods: 6, eur_usd: 1.10, lead_days: 35}
  - answer: |
      The goods cost €5,000, which is $⟦derived|5,500|4,545⟧ at 1.10. Add $330 of duty and $⟦moved|770|870⟧ of freight and you land at **$6,600, or $⟦derived|16.50|15.50⟧ a vase**. Selling at $45 leaves $28.50 each, a 63% margin, and you recover the outlay after ⟦derived|147|174⟧ sales.
- id: en-apartments-38
  now: '2026-07-14T19:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: 2 beds in Eastmoor. We make $96k together.
  - tool: search_rentals
    arguments: {area: Eastmoor, beds: 2, page: 1}
    result: {total: 27, pages: 9, results: [{name: The Linden, rent: 2250, sqft: 900, free_months: 0}, {name: Foundry Lofts, rent: 2520, sqft: 1050, free_months: 1}, {name: Cobb House, rent: 2100, sqft: 750, free_months: 0}]}
  - answer: |
      By the 30% rule, your ceiling is around $⟦derived|2,400|2,880⟧ a month. Here are the first 3 of ⟦field|27|9⟧ matches:

      - **Cobb House**: $2,100, the lowest rent but the priciest space at $2.80/sq ft
      - **The Linden**: $2,250 for ⟦swapped|900|750⟧ sq ft ($2.50/sq ft)
      - **Foundry Lofts**: $2,520, but a free month makes it effectively $⟦derived|2,310|2,210⟧ over a 12-month lease

      There are 24 more if you'd like to keep looking.
- id: en-royalties-39
  now: '2026-09-03T15:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: Have I earned out my advance? I've sold 7,200 hardbacks.
  - tool: read_contract
    arguments: {clause: royalties}
    result: |
      6.1 Advance: £18,000. 6.2 Hardback: 10% of the £20 cover price on the first 5,000 copies, 12.5% thereafter. 6.3 Ebook: 25% of net receipts. Agent's commission: 15%.
  - answer: |
      Not on hardbacks alone. The first 5,000 earned £2 each (£10,000) and the next ⟦derived|2,200|2,700⟧ earned £2.50 each (£5,500). That's £15,500 against an advance of £⟦moved|18,000|20,000⟧, so you're **£2,500 short**, or another ⟦derived|1,000|1,250⟧ copies.
- id: en-museum-40
  now: '2026-01-08T10:00:00+13:00'
  timezone: Pacific/Auckland
  turns:
  - user: The draft press release says visits doubled and that 40% came from overseas. OK to send?
  - tool: attendance
    arguments: {years: [2024, 2025]}
    result: {'2024': {visits: 180000, school: 15000, ticket_rev: 2160000}, '2025': {visits: 243000, school: 30000, ticket_rev: 3159000}}
  - answer: |
      I'd change it first. Total visits rose **⟦derived|35|26⟧%**, from 180,000 to 243,000. It was *school* visits that doubled, to ⟦swapped|30,000|15,000⟧. I can't verify the 40% overseas figure, as this report has no data on where visitors live.

      One thing you could add: ticket revenue reached $⟦scale|3.16|31.6⟧ million, or $13 a visit, up from $12.
- id: ko-deposit-01
  now: '2026-03-05T10:00:00+09:00'
  timezone: Asia/Seoul
  system: 누리빛은행 상담 챗봇입니다. 이자소득세는 15.4%입니다.
  turns:
  - user: 3천만 원 1년 예금하면 세후로 얼마 받아요?
  - tool: get_deposit_rates
    arguments: {months: 12}
    result: [{name: 든든예금, rate: 3.2, min: 1000000}, {name: 모바일예금, rate: 3.5, min: 100000}, {name: 파킹통장, rate: 2.0, min: 0}]
  - answer: |
      금리가 가장 높은 **모바일예금(연 ⟦swapped|3.5|3.2⟧%)** 기준입니다.

      - 세전 이자: 105만 원
      - 이자소득세(15.4%): ⟦derived|161,700|147,840⟧원
      - 세후 이자: 888,300원
      - **만기 수령액: ⟦derived|30,888,300|31,050,000⟧원**

      든든예금보다 금리가 0.3%p 높아 세전 9만 원을 더 받으십니다.
  - user: 5천이면요?
  - answer: |
      5,000만 원이면 세전 이자가 ⟦derived|175|165⟧만 원, 세금 269,500원을 뺀 세후 이자는 **⟦derived|1,480,500|1,408,500⟧원**입니다.
- id: ko-mortgage-02
  now: '2026-04-21T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 주담대 3억 30년 원리금균등으로 비교해 줘. 연봉은 6천이야.
  - tool: simulate_loan
    arguments: {principal: 300000000, months: 360}
    result: [{type: 고정, rate: 4.2, monthly: 1467052, total_int: 228138548}, {type: 변동, rate: 3.9, monthly: 1415005, total_int: 209401661}]
  - answer: |
      고정금리(4.2%)는 월 약 ⟦swapped|146만 7천|141만 5천⟧ 원, 변동금리(3.9%)는 월 약 141만 5천 원으로 차이는 **⟦derived|52,047|62,047⟧원**입니다. 금리가 그대로라면 총이자는 변동이 약 ⟦scale|1,874만|187만⟧ 원 적어요.

      고정금리로 하면 1년에 약 1,760만 원, 연봉의 ⟦derived|29|24⟧% 정도를 갚게 됩니다. 보통 소득의 30% 안팎이면 감당할 만하다고 봅니다.
- id: ko-exchange-03
  now: '2026-07-09T11:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 12만 엔 환전하면 얼마예요? 우대 받아서요.
  - tool: get_fx
    arguments: {ccy: JPY}
    result: {unit: 100, base: 920.0, cash_buy: 936.0, cash_sell: 904.0, spread_discount_pct: 80}
  - answer: |
      100엔당 기준 환율은 ⟦field|920|904⟧원, 현찰 살 때는 936원입니다. 차액 16원에 80% 우대를 받으면 적용 환율은 923.2원이고, 12만 엔은 **⟦derived|1,107,840|1,123,200⟧원**이에요. 우대가 없을 때보다 ⟦derived|15,360|19,200⟧원 아끼십니다.
- id: ko-officequote-04
  now: '2026-02-10T15:00:00+09:00'
  timezone: Asia/Seoul
  system: 사무가구 견적 도우미. 단가는 부가세 10% 별도. 합계 500만 원 이상이면 8% 할인. 견적 유효기간은 15일.
  turns:
  - user: 메쉬 의자 20개, 책상 10개 견적 부탁합니다.
  - tool: get_prices
    arguments: {category: 사무용}
    result: |
      품목,단가,재고
      메쉬 의자,185000,64
      책상,230000,18
      서랍장,95000,40
  - answer: |
      | 항목 | 금액 |
      |---|---|
      | 메쉬 의자 20개 × 185,000원 | 3,700,000원 |
      | 책상 10개 × ⟦swapped|230,000|95,000⟧원 | 2,300,000원 |
      | 할인 8% | -480,000원 |
      | 공급가액 | 5,520,000원 |
      | 부가세 | ⟦derived|552,000|600,000⟧원 |
      | **합계** | **⟦derived|6,072,000|6,120,000⟧원** |

      견적은 15일간 유효합니다.
  - user: 의자를 14개로 줄이면요?
  - answer: |
      할인 전 금액이 ⟦derived|489|498⟧만 원이 되어 할인 기준에 11만 원 모자라고, 부가세 포함 5,379,000원입니다. 오히려 **15개**로 하시면 할인이 적용돼 ⟦derived|5,135,900|5,315,900⟧원으로 더 저렴합니다.
- id: ko-dutchpay-05
  now: '2026-05-16T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 회식 정산해 줘. 1차는 6명, 2차는 4명, 노래방은 빼고.
  - tool: card_history
    arguments: {date: '2026-05-15'}
    result: [{t: '20:41', store: 돌담갈비, amt: 234000}, {t: '22:30', store: 달빛호프, amt: 86000}, {t: '23:50', store: 별밤노래방, amt: 40000}]
  - answer: |
      1차 돌담갈비는 234,000원이라 1인당 ⟦derived|39,000|36,000⟧원, 2차 달빛호프는 ⟦swapped|86,000|40,000⟧원이라 1인당 21,500원이에요.

      - 1차만 온 2명: 39,000원씩
      - 2차까지 간 4명: **⟦derived|60,500|61,500⟧원**씩

      다 합치면 32만 원입니다. 🍻
- id: ko-earnings-06
  now: '2026-03-18T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 다온정밀 작년 실적 요약해 줘
  - tool: get_income_statement
    arguments: {corp: 다온정밀}
    result: |
      (단위: 백만원)
      | 과목 | 2025 | 2024 |
      | 매출액 | 862,500 | 750,000 |
      | 영업이익 | 69,000 | 45,000 |
      | 당기순이익 | 36,000 | 40,000 |
  - answer: |
      2025년 매출은 **⟦scale|8,625억|862억⟧ 원**으로 전년 7,500억 원보다 15% 늘었습니다. 영업이익은 ⟦derived|53.3|34.8⟧% 증가한 690억 원이고, 영업이익률도 6%에서 8%로 2%p 올랐습니다. 다만 순이익은 360억 원으로 ⟦direction|10% 감소|10% 증가⟧했습니다.
  - user: 기사에선 영업이익이 두 배 됐다던데?
  - answer: |
      재무제표로는 두 배가 아니라 약 ⟦derived|1.5|1.8⟧배입니다. 2024년 ⟦field|450|400⟧억 원에서 240억 원 늘었고, 두 배가 되려면 900억 원이어야 합니다.
- id: ko-baseball-07
  now: '2026-08-25T08:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 홈런왕 경쟁 어떻게 돼 가?
  - tool: get_leaders
    arguments: {stat: HR}
    result: [{name: 강도윤, hr: 36, ab: 432, rbi: 94}, {name: 서지혁, hr: 31, ab: 341, rbi: 101}, {name: 문태오, hr: 18, ab: 396, rbi: 72}]
  - answer: |
      강도윤이 36개로 서지혁에 ⟦derived|5|7⟧개 앞서 있고, 3위 문태오(18개)와는 두 배 차이입니다. 페이스는 서지혁이 더 좋아서 ⟦swapped|11|12⟧타수당 하나, 강도윤은 12타수당 하나꼴이에요. 타점도 서지혁이 101개로 강도윤보다 ⟦direction|7개 많습니다|7개 적습니다⟧.
- id: ko-jeonse-08
  now: '2026-01-12T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 전세 2억 4천이랑 보증금 4천에 월세 85만 원 중 뭐가 나아요? 가진 돈은 4천이에요.
  - tool: jeonse_loan_rate
    arguments: {amount: 200000000}
    result: {rate: 3.9, guarantee_fee_pct: 0.12, max_ltv: 90}
  - answer: |
      **전세가 월 ⟦derived|18|22⟧만 원 덜 듭니다.** 2억 원을 연 3.9%로 빌리면 이자가 연 780만 원, 월 ⟦derived|65|78⟧만 원이고 보증료가 월 2만 원 붙어 67만 원입니다. 월세 ⟦moved|85|95⟧만 원과 비교하면 2년간 432만 원 차이예요.
  - user: 금리가 1%p 오르면요?
  - answer: |
      연 ⟦derived|4.9|5.9⟧%면 보증료 포함 월 약 ⟦derived|83만 7천|87만 3천⟧ 원으로, 월세와의 차이가 1만 3천 원 정도로 줄어듭니다.
- id: ko-orders-09
  now: '2026-06-08T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 미발송 주문 총 얼마야?
  - tool: list_orders
    arguments: {status: 미발송, page: 1, size: 4}
    result: {total: 38, has_next: true, items: [{id: A7712, item: 린넨 커튼, amt: 128000}, {id: A7715, item: 러그, amt: 89000}, {id: A7719, item: 쿠션, amt: 34000}, {id: A7720, item: 식탁보, amt: 29000}]}
  - answer: |
      미발송 주문은 모두 **⟦moved|38|35⟧건**이고, 지금 조회한 4건의 합계는 ⟦derived|28만|26만⟧ 원(건당 평균 7만 원)입니다. 이 중 가장 큰 건은 린넨 커튼 ⟦swapped|128,000|89,000⟧원이에요. 총액은 나머지 34건을 불러와야 알 수 있습니다.
- id: ko-installment-10
  now: '2026-09-01T12:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 월 50만 원씩 1년 적금이면 이자 24만 원 맞죠?
  - tool: get_product
    arguments: {name: 차곡적금}
    result: {rate: 4.0, method: 단리, months: 12, tax_pct: 15.4, max_monthly: 1000000}
  - answer: |
      아쉽지만 24만 원이 아니라 **세전 ⟦derived|13|15⟧만 원**입니다. 첫 달 납입금에는 12개월치, 마지막 납입금에는 1개월치 이자만 붙기 때문이에요. 세금 20,020원을 떼면 ⟦derived|109,980|119,980⟧원이고, 원금 ⟦scale|600만|6,000만⟧ 원과 합쳐 6,109,980원을 받으십니다.
- id: ko-cafesales-11
  now: '2026-05-02T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 4월 지점별 매출 비교해 줘
  - tool: store_sales
    arguments: {month: 2026-04}
    result: |
      store,sales,prev_month,orders
      성수,48000000,40000000,4000
      망원,24000000,25000000,2500
      판교,28000000,26500000,3500
  - answer: |
      전체 매출 1억 원 가운데 성수점이 4,800만 원으로 48%를 차지했습니다. 3월보다 ⟦derived|20|17⟧% 늘어 망원점의 두 배가 됐어요. 판교점은 150만 원 늘어난 ⟦field|2,800|2,650⟧만 원, 망원점은 ⟦direction|4% 줄어든|4% 늘어난⟧ 2,400만 원입니다. 객단가는 성수 12,000원, 망원 ⟦derived|9,600|10,600⟧원, 판교 8,000원 순입니다.
- id: ko-phoneplan-12
  now: '2026-10-13T13:00:00+09:00'
  timezone: Asia/Seoul
  system: 통신사 상담원입니다. 선택약정은 월정액의 25%를 할인하며 약정 기간은 24개월입니다.
  turns:
  - user: 지원금이랑 선택약정 중에 뭐가 이득이에요? 스탠다드 쓸 거예요.
  - tool: get_plans
    arguments: {device: 루미 12}
    result: [{plan: 라이트, fee: 49000, subsidy: 220000}, {plan: 스탠다드, fee: 69000, subsidy: 330000}, {plan: 프리미엄, fee: 95000, subsidy: 480000}]
  - answer: |
      **선택약정이 ⟦derived|84,000|94,000⟧원 유리합니다.** 월 69,000원에서 17,250원씩 할인되어 24개월간 ⟦derived|414,000|441,000⟧원을 아끼는데, 지원금은 ⟦swapped|33|48⟧만 원이거든요. 할인 후 월 요금은 51,750원입니다.
- id: ko-parttime-13
  now: '2026-06-15T18:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 제 계약서 보면 주급이 22만 원인 거죠?
  - tool: read_contract
    arguments: {file: 근로계약서.pdf}
    result: |
      제3조 근로시간: 주 4일, 1일 5시간
      제4조 임금: 시급 11,000원. 1주 개근 시 4시간분의 주휴수당을 지급한다.
      제5조 지급일: 매월 10일
  - answer: |
      22만 원은 주 ⟦derived|20|25⟧시간에 대한 기본급만이에요. 개근하면 주휴수당 ⟦derived|44,000|55,000⟧원이 더해져 세전 **264,000원**입니다. 실제 일한 시간으로 나누면 시간당 13,200원인 셈이죠.
  - user: 시급이 500원 오르면요?
  - answer: |
      시급 11,500원에 주휴 포함 24시간이니 주급은 **⟦derived|276,000|274,000⟧원**, 지금보다 ⟦derived|12,000|10,000⟧원 많아집니다.
- id: ko-maintenancefee-14
  now: '2026-02-20T19:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 1월 관리비 왜 이렇게 많이 나왔어?
  - tool: get_bill
    arguments: {month: 2025-12}
    result: {일반: 92000, 난방: 96000, 전기: 54000, 수도: 38000, 합계: 280000}
  - tool: get_bill
    arguments: {month: 2026-01}
    result: {일반: 92000, 난방: 168000, 전기: 57000, 수도: 33000, 합계: 350000}
  - answer: |
      난방비 때문입니다. 관리비가 28만 원에서 35만 원으로 ⟦derived|25|20⟧% 올랐는데, 난방비만 ⟦derived|72,000|70,000⟧원 늘어 168,000원이 됐어요. 전체의 48%입니다. 전기료는 3,000원 올랐고 수도료는 ⟦direction|5,000원 내렸습니다|5,000원 올랐습니다⟧. 설정 온도를 1도 낮추면 난방 에너지를 보통 7%쯤 아낄 수 있어요.
- id: ko-usstock-15
  now: '2026-11-17T08:00:00+09:00'
  timezone: Asia/Seoul
  system: 증권 앱 도우미. 해외주식 양도차익은 연 250만 원 공제 후 22% 과세.
  turns:
  - user: 벨트론 지금 다 팔면 세금 얼마야? 올해 다른 매도는 없어.
  - tool: get_position
    arguments: {symbol: VLTR}
    result: {qty: 50, avg_usd: 120, last_usd: 180, fx_buy: 1300, fx_now: 1400}
  - answer: |
      수수료를 빼고 보면 약 **⟦derived|50만 6천|105만 6천⟧ 원**입니다.

      - 매도 금액: 9,000달러 × ⟦field|1,400|1,300⟧원 = 1,260만 원
      - 매수 금액: 6,000달러 × 1,300원 = 780만 원
      - 차익 ⟦derived|480|420⟧만 원에서 250만 원을 공제한 과세표준: 230만 원

      주가는 50% 올랐지만 환차익까지 더한 원화 수익률은 61.5%예요.
- id: ko-population-16
  now: '2026-02-03T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 해람군 고령화가 10년 새 얼마나 진행됐나요?
  - tool: get_population
    arguments: {region: 해람군, years: [2015, 2025]}
    result: [{year: 2015, total: 60000, age65: 15000, age0_14: 6600}, {year: 2025, total: 51000, age65: 20400, age0_14: 3400}]
  - answer: |
      65세 이상 비율이 25%에서 **⟦derived|40|34⟧%**로 15%p 높아졌습니다. 전체 인구가 9,000명 줄어 ⟦swapped|5만 1천|6만⟧ 명이 되는 사이 고령 인구는 ⟦derived|36|26⟧% 늘었기 때문입니다. 14세 이하는 3,400명으로 거의 반토막이 나, 이제 고령 인구가 어린이의 6배입니다.
- id: ko-gymrefund-17
  now: '2026-07-01T16:00:00+09:00'
  timezone: Asia/Seoul
  system: 헬스장 안내 봇. 중도 해지 시 결제액의 10%를 위약금으로, 이용한 개월 수만큼을 결제액 기준 월할로 공제한다. 환불은 7영업일 이내.
  turns:
  - user: 96만 원 냈고 절반도 안 다녔으니 최소 48만 원은 돌려받죠?
  - tool: get_membership
    arguments: {member: M2041}
    result: {plan: 12개월, list_price: 960000, paid: 840000, start: '2026-02-01', used_months: 5}
  - answer: |
      96만 원은 정가이고, 실제 결제액은 ⟦field|84|96⟧만 원으로 확인됩니다. 월 7만 원씩 5개월 이용분 35만 원과 위약금 ⟦derived|84,000|96,000⟧원을 빼면 환불액은 **⟦derived|406,000|490,000⟧원**으로, 48만 원에는 못 미칩니다. 입금은 7영업일 이내에 됩니다.
- id: ko-delivery-18
  now: '2026-08-06T15:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 치킨 22,000원에 팔고 재료비가 9,500원이야. 앱별로 한 마리에 얼마 남아?
  - tool: platform_fees
    arguments: {}
    result: [{app: 바로와, brokerage_pct: 7, pg_pct: 3, delivery: 3200}, {app: 동네한입, brokerage_pct: 2, pg_pct: 3, delivery: 3800}]
  - answer: |
      **바로와**는 수수료 10%(2,200원)와 배달비 ⟦swapped|3,200|3,800⟧원을 빼고 7,100원, **동네한입**은 수수료 1,100원과 배달비 3,800원을 빼고 ⟦derived|7,600|8,200⟧원이 남습니다. 한 마리에 500원 차이니까 한 달에 600마리를 판다면 ⟦scale|30만|300만⟧ 원이에요.
- id: ko-carloan-19
  now: '2026-03-27T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 차값 3,200만 원에 선수금 1,200만 원. 할부 얼마 나와요?
  - tool: calc_installment
    arguments: {principal: 20000000}
    result: {rate: 5.4, plans: [{n: 36, pmt: 603016, interest: 1708589}, {n: 48, pmt: 464219, interest: 2282492}]}
  - answer: |
      차값의 37.5%를 먼저 내고 2,000만 원을 연 ⟦moved|5.4|4.9⟧%로 빌리는 조건입니다. 36개월은 월 603,016원, 48개월은 월 ⟦swapped|464,219|603,016⟧원이에요. 1년 늘리면 월 부담은 약 ⟦derived|13만 9천|15만 9천⟧ 원 줄지만, 총이자는 171만 원에서 228만 원으로 57만 원가량 늘어납니다.
- id: ko-budget-20
  now: '2026-01-25T21:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 사회초년생이고 실수령 280만 원이에요. 3천만 원 모으려면 어떻게 나눠야 할까요?
  - answer: |
      흔히 쓰는 50·30·20 원칙으로는 필수 지출 140만 원, 여가 ⟦derived|84|74⟧만 원, 저축 56만 원입니다. 이 속도라면 이자를 빼고 ⟦derived|54|45⟧개월이 걸려요.

      저축을 월 100만 원(소득의 약 ⟦derived|36|42⟧%)으로 올리면 **2년 6개월**로 줄어듭니다. 생활비 3~6개월치는 비상금으로 먼저 떼어 두세요.
- id: ko-medicalclaim-21
  now: '2026-04-15T14:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 입원비 급여 본인부담 60만 원, 비급여 150만 원 나왔어요. 보험금 얼마예요?
  - tool: search_terms
    arguments: {q: 입원 자기부담}
    result: |
      제7조 입원의료비는 급여 본인부담금의 80%, 비급여의 70%를 보상한다. 연간 한도는 5천만원이다.
      제21조 보험금 청구권은 3년간 행사하지 않으면 소멸한다.
  - answer: |
      모두 보장 대상이라면 약 **⟦derived|153|168⟧만 원**입니다. 급여는 80%인 48만 원, 비급여는 ⟦field|70|80⟧%인 105만 원이 나와요. 총 210만 원 중 직접 부담하시는 금액은 ⟦derived|57|47⟧만 원이고, 청구는 3년 안에 하시면 됩니다.
- id: ko-gamemetrics-22
  now: '2026-09-21T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 튜토리얼 A/B 테스트 결과 어때?
  - tool: experiment_result
    arguments: {id: tut_v2}
    result: |
      {'A': {'users': 20000, 'd7': 3600, 'payers': 400, 'rev': 9000000}, 'B': {'users': 20000, 'd7': 4500, 'payers': 480, 'rev': 9600000}}
  - answer: |
      B안이 낫습니다. 7일 잔존율이 22.5%로 A안(18%)을 ⟦derived|4.5|5.5⟧%p 앞서고, 결제자도 80명 많은 ⟦swapped|480|400⟧명입니다. 다만 결제자 1인당 매출은 22,500원에서 2만 원으로 낮아져, 전체 매출은 ⟦direction|6.7% 증가|6.7% 감소⟧에 그쳤습니다.
  - user: 신규 30만 명한테 적용하면?
  - answer: |
      유저당 매출이 450원에서 480원으로 30원 오르니, 같은 효과가 유지되면 **⟦scale|900만|9,000만⟧ 원**을 더 법니다. 7일 뒤 남는 유저는 ⟦derived|13,500|15,300⟧명 늘어납니다.
- id: ko-directbuy-23
  now: '2026-11-27T23:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 320달러짜리 코트 직구하면 국내가 62만 원보다 싸?
  - tool: import_estimate
    arguments: {category: 의류, origin: US}
    result: {usd_krw: 1375, duty_pct: 13, vat_pct: 10, forwarding_krw: 21000, note: 배송대행비는 과세가격 제외로 가정}
  - answer: |
      네, 약 ⟦derived|5만 2천|7만 2천⟧ 원 쌉니다.

      - 상품가: 320달러 × 1,375원 = 440,000원
      - 관세 ⟦field|13|10⟧%: 57,200원
      - 부가세(관세 포함 금액의 10%): ⟦derived|49,720|44,000⟧원
      - 배송대행: 21,000원
      - **합계: 567,920원**
- id: ko-citybudget-24
  now: '2026-01-19T10:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 올해 시 예산에서 복지가 절반 넘는다던데 맞나요?
  - tool: get_budget
    arguments: {city: 온새시}
    result: |
      (단위: 억원)
      분야 | 2026 | 2025
      사회복지 | 5,250 | 4,800
      교통 | 1,800 | 2,000
      환경 | 1,450 | 1,300
      기타 | 4,000 | 3,900
      합계 | 12,500 | 12,000
  - answer: |
      절반은 아니고 **⟦derived|42|46⟧%**입니다. 총예산 ⟦scale|1조 2,500억|1,250억⟧ 원 중 5,250억 원으로, 비중은 작년보다 2%p 커졌습니다. 전체 증가분 500억 원 가운데 ⟦derived|450|550⟧억 원이 복지 몫이고, 교통 예산은 10% 줄어든 ⟦swapped|1,800|2,000⟧억 원입니다.
- id: ko-grouptrip-25
  now: '2026-10-05T12:00:00+07:00'
  timezone: Asia/Bangkok
  turns:
  - user: 방콕 경비 셋이 나누면 원화로 얼마씩이야? 숙소는 내가 냈어.
  - tool: trip_ledger
    arguments: {trip: 방콕}
    result: {ccy: THB, krw_per_unit: 41.5, items: {숙소: 10800, 식비: 6300, 투어: 4500, 교통: 2400}}
  - answer: |
      총 24,000밧이고 1밧에 41.5원으로 환산하면 996,000원, **1인당 ⟦derived|332,000|323,000⟧원**이에요. 숙소비가 ⟦swapped|10,800|6,300⟧밧(448,200원)으로 전체의 45%라서, 이것만 내셨다면 ⟦derived|116,200|126,200⟧원을 돌려받으시면 됩니다.
- id: ko-petfood-26
  now: '2026-06-23T20:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 강아지가 하루 150g 먹는데 어느 용량이 이득이야?
  - tool: product_options
    arguments: {name: 바른끼 연어}
    result: [{g: 1500, price: 24000}, {g: 6000, price: 78000}, {g: 12000, price: 138000}]
  - answer: |
      kg당 가격은 1.5kg짜리가 16,000원, 6kg짜리가 ⟦derived|13,000|12,000⟧원, 12kg짜리가 11,500원입니다. 하지만 12kg은 다 먹는 데 ⟦derived|80|60⟧일이 걸리고, 사료는 개봉 후 4~6주 안에 먹이는 게 좋아요. 40일이면 끝나는 **6kg(⟦swapped|78,000|138,000⟧원)**을 추천합니다. 하루 1,950원꼴이에요. 🐶
- id: ko-admission-27
  now: '2026-09-12T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가람대 수시 경쟁률 높은 학과 알려줘
  - tool: list_departments
    arguments: {univ: 가람대, sort: ratio, limit: 3}
    result: {total: 46, rows: [{dept: 약학, seats: 15, apps: 630, prev_ratio: 38.5}, {dept: 간호, seats: 40, apps: 840, prev_ratio: 23.0}, {dept: 심리, seats: 20, apps: 350, prev_ratio: 14.2}]}
  - answer: |
      전체 ⟦moved|46|42⟧개 학과 중 상위 3곳입니다. 약학과가 15명 모집에 630명이 몰려 **⟦field|42|38.5⟧대 1**로 가장 높고, 간호학과(21대 1)의 두 배입니다. 지원자 수는 간호학과가 약학과보다 ⟦derived|210|190⟧명 많지만 경쟁률은 작년 23대 1보다 낮아졌어요. 심리학과는 14.2대 1에서 17.5대 1로 올랐습니다.
- id: ko-freelance-28
  now: '2026-05-11T17:00:00+09:00'
  timezone: Asia/Seoul
  system: 번역 플랫폼 정산 도우미. 플랫폼 수수료 10%를 뺀 금액에서 3.3%를 원천징수한다.
  turns:
  - user: 이번 달 얼마 들어와요?
  - tool: completed_jobs
    arguments: {month: 2026-05}
    result: [{job: 사용설명서, words: 12000, rate: 100}, {job: 계약서, words: 4000, rate: 150}, {job: 보도자료, words: 2500, rate: 80}]
  - answer: |
      사용설명서 120만 원, 계약서 ⟦derived|60|40⟧만 원, 보도자료 20만 원으로 총 200만 원입니다. 수수료 20만 원과 원천징수 ⟦derived|59,400|66,000⟧원을 빼면 **1,740,600원**이 입금됩니다.
  - user: 다음 달엔 단가 20% 올려도 일감 그대로겠죠?
  - answer: |
      일감이 유지될지는 제가 확인할 수 없습니다. 분량이 같다면 총액은 ⟦derived|240|220⟧만 원, 실수령은 ⟦derived|2,088,720|2,160,000⟧원이 되고, 분량이 약 17% 줄면 지금과 비슷해집니다.
- id: ko-logistics-29
  now: '2026-07-06T09:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 2분기 택배사별로 비교 좀
  - tool: carrier_report
    arguments: {quarter: 2026Q2}
    result: |
      carrier,boxes,cost,late
      한결택배,30000,81000000,900
      빠름로지스,10000,31000000,120
  - answer: |
      물량의 ⟦derived|75|70⟧%를 맡은 한결택배가 박스당 2,700원으로 빠름로지스보다 ⟦direction|400원 쌉니다|400원 비쌉니다⟧. 대신 지연율은 3%로 빠름로지스(1.2%)의 2.5배예요. 전량을 빠름로지스로 옮기면 분기 비용이 ⟦scale|1억 1,200만|1,120만⟧ 원에서 1,200만 원 늘고, 지연은 약 ⟦derived|540|780⟧건 줄어듭니다.
- id: ko-pension-30
  now: '2026-12-14T13:00:00+09:00'
  timezone: Asia/Seoul
  system: 연금 상담 봇. 연금저축과 IRP 합산 세액공제 한도는 연 900만 원(연금저축만은 600만 원). 공제율은 총급여 5,500만 원 이하 16.5%, 초과 13.2%.
  turns:
  - user: 연봉 6,200인데 한도 채우면 148만 5천 원 돌려받는 거 맞죠?
  - tool: get_contributions
    arguments: {year: 2026}
    result: {연금저축: 4800000, IRP: 1200000}
  - answer: |
      148만 5천 원은 총급여 5,500만 원 이하일 때의 금액입니다. 고객님은 공제율이 ⟦swapped|13.2|16.5⟧%라 최대 **⟦derived|118만 8천|128만 8천⟧ 원**이에요.

      올해 연금저축 480만 원, IRP 120만 원으로 600만 원을 넣으셔서 현재 공제액은 79만 2천 원입니다. 연말까지 IRP에 ⟦derived|300|420⟧만 원을 더 넣으면 39만 6천 원이 늘어납니다.
