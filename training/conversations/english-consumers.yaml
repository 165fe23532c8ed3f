# Model-written and model-labelled.

- id: en-shoeorder-h7
  question: "What did I end up paying for my last order?"
  data:
    order_number: "SO-482913"
    placed_at: "2026-04-06T18:22:10Z"
    currency: USD
    line_items:
      - {title: Ridgeline trail shoes, quantity: 1, price: "124.00"}
      - {title: Merino socks, quantity: 3, price: "14.50"}
    discount: {code: SPRING, amount: "16.75"}
    shipping: "6.95"
    tax: "12.06"
    total: "169.76"
  right:
    - "You paid **$169.76** for order SO-482913 on April 6. That includes $6.95 shipping and $12.06 tax, and your SPRING code saved you $16.75."
    - |
      | Item | Amount |
      |---|---|
      | Ridgeline trail shoes | $124.00 |
      | Merino socks (3 × $14.50) | $43.50 |
      | Discount | −$16.75 |
      | Shipping | $6.95 |
      | Tax | $12.06 |
      | **Total** | **$169.76** |
    - "Just under $170. The shoes and socks came to $167.50, your code took 10% off, and shipping and tax added about $19."
  wrong:
    - "Your total was $169.76, including ⟦field|$12.06⟧ for shipping."
    - "The shoes were $124 and the three pairs of socks came to ⟦derived|$45.50⟧. After the discount, shipping and tax, you paid $169.76."
    - "Order SO-482913 came to ⟦value|$196.76⟧, with the $16.75 SPRING discount already applied."

- id: en-hotelstay-h7
  question: "Can you remind me of the details of my Lisbon hotel booking?"
  data:
    confirmation: HX7Q2M
    hotel: Casa do Miradouro
    checkIn: "2026-05-14"
    checkOut: "2026-05-18"
    guests: {adults: 2, children: 0}
    rate: {perNight: 142.00, currency: EUR}
    cityTax: {perPersonPerNight: 4.00, payableAt: property}
    depositPaid: 170.40
    freeCancellationUntil: "2026-05-11"
  right:
    - "You're at Casa do Miradouro from May 14 to 18: four nights for two adults at €142 a night, or €568 for the room. You can cancel for free until May 11."
    - |
      **Casa do Miradouro** (confirmation HX7Q2M)
      - Check-in: Thursday, May 14
      - Check-out: Monday, May 18
      - Room total: €568.00
      - Deposit paid: €170.40
      - Still to pay: €397.60, plus €32 city tax at the hotel
    - "Your 4-night stay costs €600 including city tax. You've already paid a 30% deposit on the room, which leaves €429.60."
  wrong:
    - "You check in on May 14 and leave on May 18. Cancellation is free until ⟦date|May 13⟧."
    - "The room at Casa do Miradouro is ⟦unit|$142⟧ a night for 4 nights, for two adults."
    - "The room comes to €568. After your €170.40 deposit, the room balance is ⟦derived|€387.60⟧."

- id: en-electricbill-h7
  question: "Why is my electric bill so much higher this month?"
  data: |
    bill_month,days,usage_kwh,rate_usd_per_kwh,energy_charge,service_fee,amount_due
    2026-05,31,540,0.16,86.40,12.00,98.40
    2026-06,30,675,0.16,108.00,12.00,120.00
    2026-07,31,945,0.18,170.10,12.00,182.10
  right:
    - "You used 945 kWh in July, 40% more than June's 675, and the rate went from 16¢ to 18¢ per kWh. Together those pushed the bill from $120.00 to $182.10."
    - |
      July's bill is **$62.10** higher than June's:
      - **More usage:** an extra 270 kWh, worth $43.20 at the old rate
      - **Higher rate:** 2 cents more per kWh, which added $18.90

      The $12 service fee didn't change.
    - "Mostly usage. You averaged about 30 kWh a day in July, compared with 22.5 in June. The price per kWh also rose 12.5%."
  wrong:
    - "Your usage jumped to 945 kWh in July from ⟦subject|540 kWh⟧ in June, and the rate went up as well."
    - "July's bill is $182.10. Your usage was ⟦direction|270 kWh⟧ lower than in June, and the rate rose to $0.18."
    - "You used 945 kWh at a new rate of ⟦scale|$1.80⟧ per kWh, plus the usual $12 service fee."

- id: en-creditcard-h7
  question: "How much do I owe on my card and when is it due?"
  data:
    account: {product: Everyday Visa, last4: "7731"}
    statement_balance: 1284.37
    current_balance: 1519.82
    minimum_payment: 38.00
    statement_date: "2026-09-02"
    payment_due_date: "2026-09-27"
    credit_limit: 6000
    available_credit: 4480.18
    purchase_apr: 22.49
  right:
    - "Your statement balance is **$1,284.37**, due **September 27**. The minimum payment is $38."
    - |
      For your Visa ending in 7731:
      - Statement balance: $1,284.37 (due Sep 27)
      - Minimum payment: $38.00
      - Current balance: $1,519.82
      - Available credit: $4,480.18 of $6,000
    - "You owe about $1,520 in all, roughly a quarter of your limit. Of that, $1,284.37 is due on September 27; the other $235.45 was added after the statement closed."
  wrong:
    - "Your statement balance is ⟦field|$1,519.82⟧, and at least $38 is due by September 27."
    - "Pay $1,284.37 by ⟦date|October 27⟧ to avoid interest at 22.49% APR."
    - "Your current balance is $1,519.82, so you still have ⟦hedge|more than $4,500⟧ of credit available."

- id: en-parceltracking-h7
  question: "Where are my two packages?"
  data:
    shipments:
      - {tracking: PX40917736, contents: Desk lamp, status: out_for_delivery, weight_kg: 2.4, eta: "2026-03-10", window: "13:00-15:00", stops_before_you: 14}
      - {tracking: PX40917752, contents: Bookshelf, status: in_transit, weight_kg: 21.5, shipped: "2026-03-07", original_eta: "2026-03-11", eta: "2026-03-13", last_scan: Leeds hub}
    as_of: "2026-03-10T11:05:00Z"
  right:
    - "The desk lamp is out for delivery and should arrive today between 1 and 3 pm. The bookshelf was last scanned in Leeds and is now due March 13, two days later than planned."
    - |
      | Package | Weight | Status | Expected |
      |---|---|---|---|
      | Desk lamp | 2.4 kg | Out for delivery | 10 March, 13:00–15:00 |
      | Bookshelf | 21.5 kg | In transit | 13 March |
    - "The driver has 14 stops to make before delivering your lamp. The bookshelf shipped on March 7 and should follow in 3 days, on Friday."
  wrong:
    - "Your lamp arrives today. The bookshelf is due on March 13, and at ⟦unit|21.5 lb⟧ it's the heavier of the two."
    - "The lamp is 14 stops away. The bookshelf is now expected ⟦direction|2 days⟧ earlier than first estimated, on March 13."
    - "The lamp is out for delivery, with ⟦value|4⟧ stops before yours. Expect it between 13:00 and 15:00."

- id: en-ptobalance-h7
  question: "How much time off do I have left?"
  data:
    employee: Dana Whitlock
    hoursPerDay: 8
    balances:
      - {policy: Vacation, accruedHours: 136, usedHours: 56, scheduledHours: 24, availableHours: 56}
      - {policy: Sick, accruedHours: 48, usedHours: 12, scheduledHours: 0, availableHours: 36}
      - {policy: Personal, accruedHours: 16, usedHours: 0, scheduledHours: 0, availableHours: 16}
    vacationCarryoverCapHours: 40
    yearEnds: "2026-12-31"
  right:
    - "You have 56 hours of vacation (7 days) available, on top of the 3 days you've already scheduled. You also have 36 hours of sick leave and 16 personal hours."
    - |
      - **Vacation:** 7 days
      - **Sick:** 4.5 days
      - **Personal:** 2 days

      Only 5 vacation days carry over after December 31.
    - "You have 108 hours available across all three policies. Since vacation carryover is capped at 40 hours, book at least 16 more hours before the year ends."
  wrong:
    - "You have ⟦unit|56 days⟧ of vacation left, plus 36 hours of sick time."
    - "You have 56 vacation hours and ⟦subject|36⟧ personal hours available."
    - "You've used 56 of your 136 vacation hours, and up to ⟦field|24 hours⟧ can be carried into next year."

- id: en-webtraffic-h7
  question: "How did site traffic do last week compared to the week before?"
  data:
    metric: sessions
    rows:
      - {channel: Organic search, current: 48200, previous: 43800}
      - {channel: Paid search, current: 15300, previous: 18000}
      - {channel: Email, current: 9600, previous: 6400}
      - {channel: Direct, current: 21900, previous: 21800}
    totals: {current: 95000, previous: 90000}
    bounceRate: {current: 0.412, previous: 0.437}
  right:
    - "Sessions rose 5.6% to 95,000. Organic search added the most (+4,400), and email grew fastest, up 50%. Paid search was the only channel to fall, down 15%."
    - |
      | Channel | Last week | Week before | Change |
      |---|---|---|---|
      | Organic search | 48.2K | 43.8K | +10% |
      | Direct | 21.9K | 21.8K | +0.5% |
      | Paid search | 15.3K | 18.0K | −15% |
      | Email | 9.6K | 6.4K | +50% |
    - "A good week: 5,000 more sessions, and the bounce rate improved by 2.5 points to 41.2%. Organic search brought in just over half of all visits."
  wrong:
    - "Total sessions reached 95,000. Paid search grew ⟦direction|15%⟧ and email was up 50%."
    - "Traffic rose from 90K to 95K sessions, with organic search at 48,200 and email at ⟦subject|15,300⟧."
    - "You had 95,000 sessions, up from 90,000, and a bounce rate of ⟦scale|4.12%⟧."

- id: en-flightoptions-h7
  question: "What flights are there from Denver to Boston on June 12?"
  data:
    date: "2026-06-12"
    currency: USD
    offers:
      - {airline: Summit Air, flight: SM214, departs: "07:15", arrives: "13:10", duration_min: 235, stops: 0, fare: 348, checked_bag: 35}
      - {airline: Bluejay, flight: BJ880, departs: "09:40", arrives: "18:05", duration_min: 385, stops: 1, fare: 219, checked_bag: 45}
      - {airline: Meridian, flight: MD57, departs: "16:30", arrives: "22:35", duration_min: 245, stops: 0, fare: 296, checked_bag: 0}
  right:
    - "There are three. Bluejay is cheapest at $219 but has a stop and takes 6h 25m. The nonstops are Meridian at 4:30 pm for $296 and Summit Air at 7:15 am for $348."
    - |
      | Airline | Departs | Duration | Fare | With one bag |
      |---|---|---|---|---|
      | Summit Air | 7:15 AM | 3h 55m | $348 | $383 |
      | Bluejay | 9:40 AM | 6h 25m | $219 | $264 |
      | Meridian | 4:30 PM | 4h 05m | $296 | $296 |
    - "I'd pick Meridian at $296. If you check a bag it's only $32 more than Bluejay, and the trip is 2 hours 20 minutes shorter."
  wrong:
    - "Summit Air's 7:15 am nonstop costs ⟦subject|$296⟧, while Bluejay's one-stop flight is $219."
    - "Bluejay is the cheapest at $219, which is ⟦derived|$87⟧ less than Meridian's nonstop fare."
    - "Meridian leaves at 4:30 pm, costs $296 and gets you there in ⟦hedge|under 4 hours⟧."

- id: en-mobiledata-h7
  question: "Are we going to run out of data on the family plan?"
  data:
    plan: {name: Family Share, allowance_gb: 40, monthly_usd: 110, overage_usd_per_gb: 10}
    cycle: {start: "2026-08-05", end: "2026-09-04", days_remaining: 9}
    lines:
      - {name: Priya, used_gb: 8.2}
      - {name: Marcus, used_gb: 6.5}
      - {name: Leo, used_gb: 19.7}
    total_used_gb: 34.4
  right:
    - "Quite possibly. You've used 34.4 GB of 40 GB, leaving 5.6 GB for the last 9 days. Extra data costs $10 per GB."
    - |
      You're at 86% of your allowance, and the cycle ends September 4.
      - Leo: 19.7 GB
      - Priya: 8.2 GB
      - Marcus: 6.5 GB
    - "To stay within the plan, keep to about 0.6 GB a day between you. Leo has used nearly 20 GB, about 57% of the family's total."
  wrong:
    - "You have ⟦unit|5.6 MB⟧ left with 9 days to go, and Leo is the heaviest user."
    - "The family has used 34.4 GB so far: Leo 19.7 GB, and Marcus ⟦subject|8.2 GB⟧."
    - "You've used 34.4 of your 40 GB, so there's ⟦derived|6.6 GB⟧ to last until September 4."

- id: en-cardpayout-h7
  question: "How much is my next payout from card sales?"
  data:
    id: po_8Hq2LmZ
    object: payout
    currency: usd
    status: in_transit
    arrival_date: "2026-02-18"
    amount_cents: 392815
    summary: {charge_count: 87, gross_cents: 428500, refunds_cents: 20650, fees_cents: 15035}
    destination: {bank: Cedar Credit Union, last4: "0492"}
  right:
    - "**$3,928.15** is on its way to your Cedar Credit Union account and should land on February 18."
    - |
      - Sales (87 charges): $4,285.00
      - Refunds: −$206.50
      - Fees: −$150.35
      - **Payout: $3,928.15**
    - "About $3,900, arriving Feb 18. Refunds and fees took $356.85 out of $4,285 in sales; fees alone were about 3.5%."
  wrong:
    - "Your next payout is ⟦scale|$392,815⟧ and it arrives on February 18."
    - "You'll receive $3,928.15 after ⟦field|$206.50⟧ in processing fees and some refunds."
    - "The payout covers ⟦value|78⟧ charges and comes to $3,928.15 net."

- id: en-gymmembership-h7
  question: "What would it cost to cancel my gym membership now?"
  data: |
    Member: Tom Ashby. Plan: Peak 12-month, £44.99 per month, started 1 February 2026.
    Payments made: 8. Payments remaining: 4. Minimum term ends 31 January 2027.
    Early cancellation: 50% of the remaining payments plus a £15 admin fee. 30 days' notice is required.
    Alternatively, membership can be frozen for up to 3 months at £7 per month.
  right:
    - "It would cost **£104.98**: half of your 4 remaining payments (£89.98) plus a £15 admin fee. You'd need to give 30 days' notice."
    - "Cancelling costs about £105, against £179.96 if you stay until 31 January 2027. That saves you roughly £75."
    - |
      You have two options:
      1. **Cancel:** £104.98, with 30 days' notice.
      2. **Freeze:** £7 a month for up to 3 months, so £21 at most.
  wrong:
    - "You have 4 payments of £44.99 left. Half of those plus the £15 fee makes ⟦derived|£114.98⟧."
    - "You'd pay 50% of the remaining payments and a ⟦field|£7⟧ admin fee."
    - "Cancelling costs £104.98. Or you could freeze for up to ⟦unit|3 weeks⟧ at £7 a month."

- id: en-mortgage-h7
  question: "Where does my mortgage payment go each month?"
  data:
    loanNumber: "0088412937"
    originalPrincipal: 340000
    currentPrincipal: 301440.00
    interestRate: 4.25
    nextPayment: {dueDate: "2026-07-01", principal: 605.00, interest: 1067.60, escrow: 486.25, total: 2158.85}
    escrowBalance: 2917.50
    maturityDate: "2050-06-01"
  right:
    - "Of your $2,158.85 payment due July 1, $1,067.60 is interest, $605 goes to principal and $486.25 goes into escrow."
    - |
      | Part | Amount | Share |
      |---|---|---|
      | Interest | $1,067.60 | 49% |
      | Principal | $605.00 | 28% |
      | Escrow | $486.25 | 23% |
    - "Nearly half is interest at 4.25%, and $605 reduces the loan. So far you've paid off $38,560 of the original $340K, and the loan matures in June 2050."
  wrong:
    - "Your payment is $2,158.85, of which ⟦field|$1,067.60⟧ goes toward principal and $486.25 to escrow."
    - "About $1,068 a month is interest on your remaining balance of ⟦scale|$30,144⟧."
    - "Principal and interest make up $1,672.60 of each payment, and the loan will be paid off in ⟦date|June 2052⟧."

- id: en-supportqueue-h7
  question: "How did the support team do in October?"
  data: |
    agent,tickets_solved,median_first_reply_min,csat_pct,reopened
    Amara,312,18,96,9
    Jonas,274,42,89,21
    Wei,355,25,93,14
    Carla,189,31,91,6
  right:
    - "The team solved 1,130 tickets. Wei closed the most (355), while Amara had the fastest first reply at 18 minutes and the best CSAT at 96%."
    - |
      - **Wei:** 355 solved, 93% CSAT
      - **Amara:** 312 solved, 96% CSAT
      - **Jonas:** 274 solved, 89% CSAT
      - **Carla:** 189 solved, 91% CSAT

      In total, 50 tickets were reopened.
    - "Satisfaction ranged from 89% to 96%, and about 4.4% of solved tickets were reopened. Jonas may need a hand: his median first reply took 42 minutes and he had 21 reopens."
  wrong:
    - "Wei led with 355 tickets solved and a CSAT of ⟦subject|96%⟧."
    - "The four agents solved ⟦derived|1,230⟧ tickets between them, with Wei on top at 355."
    - "Amara solved 312 tickets, and her median first reply was ⟦direction|24 minutes⟧ slower than Jonas's."

- id: en-carrental-h7
  question: "How much is the SUV for my trip, with insurance?"
  data:
    pickup: {location: Phoenix Airport, date: "2026-11-19"}
    dropoff: {date: "2026-11-24"}
    days: 5
    vehicle: {class: Midsize SUV, daily_rate: 58.00, seats: 5}
    extras:
      - {name: Collision damage waiver, per_day: 21.00, selected: true}
      - {name: Additional driver, per_day: 13.00, selected: false}
    taxes_and_fees: 74.30
    total_usd: 469.30
    security_hold_usd: 200
  right:
    - "It's **$469.30** for November 19–24, including the damage waiver and taxes. There's also a $200 security hold."
    - |
      - SUV: 5 days × $58 = $290
      - Damage waiver: 5 days × $21 = $105
      - Taxes and fees: $74.30

      Total: $469.30
    - "All in, it works out to about $94 a day. Adding a second driver would cost another $65 before tax."
  wrong:
    - "The SUV is $58 a day and the damage waiver adds ⟦subject|$13⟧ a day, for $469.30 in total."
    - "Your five-day rental comes to $469.30, and a ⟦value|$250⟧ security hold will be placed on your card."
    - "The total is $469.30. That's $290 for the car, ⟦derived|$115⟧ for the waiver, and the rest is taxes and fees."

- id: en-savingsaccount-h7
  question: "How are my savings coming along?"
  data:
    account: High-Yield Savings
    balance: {amount: 18450.62, currency: CAD}
    annual_rate: 0.0335
    previous_annual_rate: 0.036
    rate_changed_on: "2026-08-01"
    interest_ytd: 402.18
    interest_last_month: 50.87
    goal: {name: House deposit, target: 30000}
    auto_transfer_monthly: 500
  right:
    - "You have $18,450.62 saved, about 62% of your $30,000 house deposit goal. You've earned $402.18 in interest this year."
    - "You're roughly $11,550 short of your goal. At $500 a month, you'd get there in about two years even without interest."
    - |
      - Balance: C$18,450.62
      - Rate: 3.35% (down from 3.60% on August 1)
      - Interest last month: C$50.87
  wrong:
    - "Your balance is $18,450.62. On August 1 your rate went up by ⟦direction|0.25 points⟧, to 3.35%."
    - "You've saved about $18,450 and earned ⟦field|$50.87⟧ in interest so far this year."
    - "You're earning 3.35% and have ⟦hedge|over $19,000⟧ put away toward your $30,000 goal."

- id: en-fooddelivery-h7
  question: "Why is my dinner order so expensive, and when does it get here?"
  data:
    restaurant: Lotus Thai
    items:
      - {name: Pad see ew, qty: 2, unit_price: 15.50}
      - {name: Green curry, qty: 1, unit_price: 17.25}
      - {name: Spring rolls, qty: 1, unit_price: 7.75}
    charges: {subtotal: 56.00, delivery_fee: 3.99, service_fee: 8.40, tax: 4.90, tip: 10.00, total: 83.29}
    eta_minutes: 25
    courier_distance_miles: 1.8
  right:
    - "The food was $56, and fees, tax and tip added $27.29, for a total of $83.29. It should arrive in about 25 minutes."
    - |
      On top of $56.00 of food, you paid:
      - Tip: $10.00
      - Service fee (15%): $8.40
      - Tax: $4.90
      - Delivery: $3.99

      Your courier is 1.8 miles away, about 25 minutes out.
    - "About a third of the $83.29 total isn't food. The delivery and service fees alone come to $12.39. Dinner is 25 minutes away."
  wrong:
    - "Your $83.29 total includes a delivery fee of ⟦field|$8.40⟧ and a $10 tip. It'll be there in 25 minutes."
    - "The total was $83.29. Your courier is ⟦unit|1.8 km⟧ away and should arrive in 25 minutes."
    - "The two pad see ew cost $31 and the green curry was ⟦value|$19.25⟧. With everything else added, you paid $83.29."

- id: en-payslip-h7
  question: "Why was my March pay different from February's?"
  data:
    currency: GBP
    payslips:
      - {period: February 2026, basic: 3200.00, overtime: 0, gross: 3200.00, income_tax: 398.40, national_insurance: 172.16, pension: 160.00, net: 2469.44}
      - {period: March 2026, basic: 3200.00, overtime: 360.00, overtime_hours: 12, gross: 3560.00, income_tax: 470.40, national_insurance: 200.96, pension: 160.00, net: 2728.64}
  right:
    - "You were paid £360 for 12 hours of overtime in March. After deductions, your take-home rose by £259.20 to £2,728.64."
    - |
      | | February | March |
      |---|---|---|
      | Gross | £3,200.00 | £3,560.00 |
      | Income tax | £398.40 | £470.40 |
      | National Insurance | £172.16 | £200.96 |
      | Pension | £160.00 | £160.00 |
      | **Net** | **£2,469.44** | **£2,728.64** |
    - "It's overtime, paid at £30 an hour. It also meant £72 more income tax and £28.80 more National Insurance, so you kept 72% of the extra."
  wrong:
    - "Overtime lifted your March gross to £3,560, and you paid ⟦subject|£398.40⟧ in income tax that month."
    - "Thanks to £360 of overtime, your net pay went up by ⟦derived|£295.20⟧."
    - "You earned £360 in overtime in March, and your income tax fell by ⟦direction|£72⟧."

- id: en-salespipeline-h7
  question: "Give me a quick read on the Q3 pipeline."
  data:
    quarter: Q3 2026
    quota: 1500000
    closedWon: {count: 14, amount: 870000}
    openStages:
      - {stage: Discovery, count: 22, amount: 1240000, probability: 0.1}
      - {stage: Proposal, count: 11, amount: 760000, probability: 0.4}
      - {stage: Negotiation, count: 5, amount: 420000, probability: 0.75}
  right:
    - "You've closed $870K, or 58% of the $1.5M quota. There's another $2.42M open across 38 deals."
    - |
      | Stage | Deals | Value | Weighted |
      |---|---|---|---|
      | Discovery | 22 | $1.24M | $124K |
      | Proposal | 11 | $760K | $304K |
      | Negotiation | 5 | $420K | $315K |

      The weighted total is $743K, against a $630K gap to quota.
    - "You're on track, narrowly. Closed deals plus the weighted pipeline come to about $1.61M. The 5 deals in negotiation would cover two-thirds of the gap if they all land."
  wrong:
    - "You've won 14 deals worth $870K, with ⟦scale|$4.2M⟧ more in negotiation."
    - "There are 11 deals at the proposal stage, worth ⟦subject|$420K⟧, and 22 still in discovery."
    - "With $870K closed, the team is at ⟦derived|68%⟧ of its $1.5M quota."

- id: en-dentalvisit-h7
  question: "When is my crown appointment and what will I have to pay?"
  data:
    appointment: {date: "2026-10-20", time: "14:30", duration_minutes: 90, provider: Dr. Okafor}
    estimate: {procedure: Porcelain crown, fee: 1250.00, deductible: 50.00, coverage_percent: 50, insurance_pays: 600.00, patient_pays: 650.00}
    annual_benefit_remaining: 1120.00
    cancellation: {notice_hours: 48, late_fee: 75}
  right:
    - "It's on October 20 at 2:30 pm with Dr. Okafor. Your share is estimated at **$650**, with insurance paying $600 of the $1,250 fee."
    - "You're booked for Tuesday, October 20, from 2:30 to 4:00 pm. Expect to pay $650: the $50 deductible plus half of the remaining $1,200."
    - |
      - **When:** Oct 20, 2:30 PM (about 1.5 hours)
      - **Your cost:** $650
      - **Benefit left afterwards:** $520

      Give 2 days' notice if you need to cancel, or there's a $75 fee.
  wrong:
    - "Your crown appointment is on ⟦date|October 22⟧ at 2:30 pm, and you'll owe about $650."
    - "The crown costs $1,250, and your share is ⟦field|$600⟧ after insurance."
    - "See you on October 20 at 2:30 pm. Please give ⟦unit|48 days⟧' notice to cancel, or a $75 fee applies."

- id: en-warehousestock-h7
  question: "Which products do we need to reorder?"
  data: |
    sku,product,on_hand,reorder_point,daily_sales,lead_time_days,unit_cost_usd
    MG-101,Stoneware mug,84,150,12,10,3.20
    TW-220,Linen tea towel,640,200,16,7,2.10
    CB-315,Oak cutting board,45,60,3,21,11.50
    AP-408,Canvas apron,230,90,5,14,7.80
  right:
    - "Two products: stoneware mugs (84 on hand, reorder point 150) and oak cutting boards (45 on hand, reorder point 60)."
    - |
      | Product | On hand | Days of stock | Lead time |
      |---|---|---|---|
      | Stoneware mug | 84 | 7 | 10 days |
      | Oak cutting board | 45 | 15 | 21 days |

      Both will run out before a new order arrives. Tea towels and aprons are fine.
    - "Mugs are the most urgent: they're 66 units below the reorder point and selling 12 a day. Cutting boards are 15 units under and take three weeks to arrive."
  wrong:
    - "Reorder mugs and cutting boards. You have 84 mugs left, and their lead time is ⟦subject|21 days⟧."
    - "Mugs are down to 84, and cutting boards are sitting ⟦direction|15 units⟧ above their reorder point."
    - "At 12 sales a day, your 84 mugs will last ⟦derived|9 days⟧, so order today."

- id: en-streamingplan-h7
  question: "Is my streaming subscription going up?"
  data:
    current_plan: {name: Standard, price: 13.99, screens: 2}
    price_change: {new_price: 15.99, effective: "2026-06-15", notified: "2026-05-10"}
    alternatives:
      - {name: Basic with ads, price: 7.49, screens: 1}
      - {name: Premium, price: 21.99, screens: 4}
      - {name: Standard annual, price: 159.00, interval: year, screens: 2}
  right:
    - "Yes, Standard goes from $13.99 to $15.99 a month on June 15. That's $24 more a year."
    - "It's rising by $2 a month, about 14%. The $159 annual plan works out to $13.25 a month and would save you $32.88 a year at the new price."
    - |
      Yes, from June 15. Your monthly options will be:
      - Basic with ads: $7.49 (1 screen)
      - Standard: $15.99 (2 screens)
      - Premium: $21.99 (4 screens)
  wrong:
    - "Yes, your price changes to $15.99 a month starting ⟦date|July 15⟧."
    - "Standard is going up to $15.99. You could switch to Standard annual at ⟦unit|$159 a month⟧ and keep your 2 screens."
    - "Your plan rises from $13.99 to $15.99. The cheapest alternative is Basic with ads at ⟦value|$6.49⟧."

- id: en-expensereport-h7
  question: "Has my Chicago expense report been approved?"
  data:
    reportId: ER-20931
    status: partially_approved
    submitted: "2026-03-23"
    lines:
      - {category: Airfare, claimed: 412.60, approved: 412.60}
      - {category: Hotel, claimed: 687.00, approved: 687.00}
      - {category: Meals, claimed: 268.40, approved: 225.00, note: "Capped at $75/day for 3 days"}
      - {category: Taxi, claimed: 94.15, approved: 94.15}
    totalClaimed: 1462.15
    totalApproved: 1418.75
    paymentDate: "2026-04-03"
  right:
    - "Mostly. $1,418.75 of the $1,462.15 you claimed was approved, and it'll be paid on April 3. Meals were cut by $43.40 because of the $75 daily cap."
    - |
      Approved amounts:
      - Airfare: $412.60
      - Hotel: $687.00
      - Meals: $225.00 (you claimed $268.40)
      - Taxi: $94.15
    - "About 97% of it was. Everything except meals went through in full, and you'll get just over $1,400 on April 3."
  wrong:
    - "It was partly approved, and you'll be reimbursed ⟦field|$1,462.15⟧ on April 3."
    - "Everything was approved except ⟦derived|$53.40⟧ of your meals, which were capped at $225."
    - "Your hotel ($687) and airfare (⟦scale|$4,126⟧) were approved in full, but meals were capped at $75 a day."

- id: en-concerttickets-h7
  question: "How much would four tickets to the Marlow Sisters be?"
  data:
    event: {name: The Marlow Sisters, venue: Orpheum Hall, date: "2026-09-19", doors: "19:00"}
    sections:
      - {name: Floor, price: 95.00, fee_per_ticket: 14.25, remaining: 6}
      - {name: Mezzanine, price: 70.00, fee_per_ticket: 10.50, remaining: 38}
      - {name: Balcony, price: 45.00, fee_per_ticket: 6.75, remaining: 112}
    max_per_order: 8
  right:
    - "Including fees, four tickets cost $207 in the balcony, $322 in the mezzanine or $437 on the floor."
    - |
      | Section | Each, with fees | Four tickets | Seats left |
      |---|---|---|---|
      | Floor | $109.25 | $437 | 6 |
      | Mezzanine | $80.50 | $322 | 38 |
      | Balcony | $51.75 | $207 | 112 |
    - "Tickets for September 19 start at $45, plus a 15% fee. If you want the floor at $95 each, book soon, as only 6 are left."
  wrong:
    - "Mezzanine seats are $70 plus a $10.50 fee each, so four come to ⟦derived|$290.50⟧."
    - "Four floor tickets are $437 with fees, and there are ⟦subject|38⟧ floor seats left."
    - "The balcony is cheapest at $45 a seat, so you can get all four for ⟦hedge|less than $200⟧ including fees."

- id: en-moneytransfer-h7
  question: "If I send $800 to my mom in Mexico, how much does she get?"
  data:
    source: {currency: USD, amount: 800.00}
    fee: 6.50
    amountConverted: 793.50
    rate: 18.20
    rateYesterday: 18.45
    target: {currency: MXN, amount: 14441.70}
    rateGuaranteedHours: 24
    estimatedDelivery: "2026-04-16"
  right:
    - "She'll receive **14,441.70 pesos**, expected on April 16. That's after a $6.50 fee, at 18.20 pesos to the dollar."
    - |
      - You send: $800.00
      - Fee: $6.50
      - Converted: $793.50 at 18.20
      - She gets: MXN 14,441.70
    - "About 14,440 pesos. The fee is under 1% of what you send. The rate has slipped from 18.45 yesterday to 18.20, and it's locked for 24 hours."
  wrong:
    - "After the $6.50 fee, your mom gets ⟦scale|1,444.17 pesos⟧ on April 16."
    - "She'll get 14,441.70 pesos. The fee is ⟦unit|6.50 pesos⟧, and the rate is guaranteed for 24 hours."
    - "At today's rate of ⟦field|18.45⟧ pesos per dollar, she receives 14,441.70 pesos."

- id: en-carservice-h7
  question: "What did the garage find on my car?"
  data: |
    Inspection report, 2019 hatchback, odometer 61,480 miles.
    Front brake pads at 3 mm (replace now): parts $89, labor $140.
    Rear brake pads at 7 mm: OK.
    Battery tested at 64% health: replacement recommended before winter, $185 installed.
    Oil change completed today: $69. Next oil change due at 66,480 miles.
    Quote valid until October 30, 2026. Prices include tax.
  right:
    - "Your front brake pads are down to 3 mm and need replacing now, for $229. They also recommend a new battery ($185) before winter."
    - |
      - **Done:** oil change, $69
      - **Urgent:** front brake pads, $229 with labor
      - **Soon:** battery (64% health), $185

      Everything together would be **$483**.
    - "There's $414 of recommended work, and the quote is good until October 30. The rear pads are fine at 7 mm, and your next oil change is in 5,000 miles."
  wrong:
    - "The front pads are worn to ⟦subject|7 mm⟧ and need replacing, at $89 for parts and $140 for labor."
    - "The front brakes need doing for $229. Your next oil change is due at ⟦unit|66,480 km⟧."
    - "Your battery tested at ⟦value|46%⟧ health, and a new one would be $185 installed."

- id: en-emailcampaign-h7
  question: "Which subject line won the newsletter test?"
  data:
    campaign: Autumn launch
    send_time: "2026-09-08T09:00:00-04:00"
    variants:
      - {id: A, subject: "New for autumn", delivered: 12000, opens: 3360, clicks: 420, orders: 54, revenue: 4212, unsubscribes: 18}
      - {id: B, subject: "Your early access is here", delivered: 12000, opens: 4200, clicks: 588, orders: 81, revenue: 6075, unsubscribes: 30}
  right:
    - "Version B won, with a 35% open rate against 28% for A. It also brought in $6,075 compared with $4,212."
    - |
      | | A | B |
      |---|---|---|
      | Open rate | 28.0% | 35.0% |
      | Click rate | 3.5% | 4.9% |
      | Orders | 54 | 81 |
      | Unsubscribes | 18 | 30 |

      B is the clear winner.
    - "\"Your early access is here\" got 40% more clicks and 50% more orders, worth an extra $1,863. The only downside was 12 more unsubscribes."
  wrong:
    - "B won with 4,200 opens and 81 orders, and it had ⟦direction|12⟧ fewer unsubscribes than A."
    - "B was the winner, with 588 clicks from 12,000 delivered emails, a click rate of ⟦scale|49%⟧."
    - "Version B came out ahead, generating ⟦field|588⟧ orders and $6,075 in revenue."

- id: en-leaserenewal-h7
  question: "What are my options for renewing my apartment lease?"
  data:
    unit: 4C
    current: {rent: 1850, lease_end: "2026-08-31", deposit_held: 1500}
    offers:
      - {term_months: 12, rent: 1924}
      - {term_months: 18, rent: 1887}
      - {term: month_to_month, rent: 2220}
    respond_by: "2026-07-02"
    parking_monthly: 95
  right:
    - "You can renew for 12 months at $1,924, for 18 months at $1,887, or go month-to-month at $2,220. Let the office know by July 2."
    - |
      Compared with your current $1,850:
      - **18 months:** $1,887 (+$37, or 2%)
      - **12 months:** $1,924 (+$74, or 4%)
      - **Month-to-month:** $2,220 (+$370, or 20%)
    - "Your lease ends August 31. The 18-month term is cheapest, at $1,982 a month including parking, and saves $444 a year over the 12-month rate."
  wrong:
    - "The 12-month renewal is ⟦subject|$1,887⟧ a month, up from $1,850 now."
    - "You can renew from $1,887 a month. You need to respond by ⟦date|July 20⟧."
    - "Going month-to-month would cost $2,220, which is ⟦derived|$470⟧ more than you pay now."

- id: en-loyaltypoints-h7
  question: "How close am I to Gold status?"
  data:
    member: {tier: Silver, since: "2022-03-14"}
    redeemablePoints: 42750
    qualifyingPoints: 31200
    nextTier: {name: Gold, qualifyingPointsRequired: 40000, deadline: "2026-12-31"}
    expiring: {points: 3500, date: "2026-10-31"}
    pointValueUsd: 0.01
  right:
    - "You have 31,200 of the 40,000 qualifying points you need, so you're **8,800** short. You have until December 31."
    - "You're 78% of the way there. Separately, you have 42,750 points to spend, worth $427.50, and 3,500 of them expire on October 31."
    - |
      - Qualifying points: 31,200 / 40,000
      - Still needed: 8,800 by the end of 2026
      - Expiring Oct 31: 3,500 points (worth $35)
  wrong:
    - "You have ⟦field|42,750⟧ qualifying points this year, and Gold takes 40,000."
    - "You need 8,800 more qualifying points. Meanwhile, your 42,750 redeemable points are worth ⟦scale|$4,275⟧."
    - "With 31,200 qualifying points, you're ⟦hedge|fewer than 8,000⟧ points away from Gold."

- id: en-recruiting-h7
  question: "How is hiring going for the product designer role?"
  data:
    job: {title: Senior Product Designer, opened: "2026-01-12", days_open: 46, salary_range: {min: 135000, max: 160000}}
    funnel: {applied: 240, screened: 36, portfolio_review: 18, onsite: 6, offers: 1}
    offer: {candidate: N. Haddad, base: 152000, expires: "2026-03-04"}
    avg_days_to_offer_company: 54
  right:
    - "There's an offer out to N. Haddad at $152,000, which expires March 4. The role has been open 46 days and drew 240 applicants."
    - |
      - 240 applied
      - 36 screened (15%)
      - 18 reached portfolio review
      - 6 came onsite
      - 1 offer is pending
    - "Well. You have an offer out on day 46, while the company average is 54 days. At $152K, it leaves $8K of room below the top of the range."
  wrong:
    - "Of 240 applicants, ⟦field|18⟧ made it to the onsite stage and one has an offer."
    - "An offer of $152K is out, which is ⟦direction|$8,000⟧ above the top of the salary range."
    - "The role opened on January 12, and we've screened 36 of the 240 applicants, or ⟦derived|25%⟧."

- id: en-trainfare-h7
  question: "What's the best train from Munich to Vienna on Saturday morning?"
  data: |
    date,train,depart,arrive,duration_min,changes,second_class_eur,first_class_eur
    2026-05-23,RJ 61,07:28,11:32,244,0,49.90,84.90
    2026-05-23,EC 113,08:16,12:58,282,1,29.90,59.90
    2026-05-23,RJ 63,09:30,13:32,242,0,67.50,109.00
  right:
    - "I'd take the direct 07:28, arriving at 11:32, for €49.90. The 08:16 is €20 cheaper, but it has a change and takes 38 minutes longer."
    - |
      Saturday 23 May, second class:
      - **07:28 → 11:32**, direct, €49.90
      - **08:16 → 12:58**, 1 change, €29.90
      - **09:30 → 13:32**, direct, €67.50
    - "Both direct trains take just over 4 hours. The earlier one is better value at €49.90, and first class on it is €35 extra."
  wrong:
    - "The 07:28 is direct and costs ⟦field|€84.90⟧ in second class."
    - "The cheapest is the 08:16 at ⟦unit|£29.90⟧, with one change, arriving at 12:58."
    - "The 09:30 direct train arrives at 13:32 and costs ⟦subject|€49.90⟧ in second class."

- id: en-returnrefund-h7
  question: "Why is my refund less than I paid for the monitor?"
  data:
    rma: RMA-77120
    item: {name: 27-inch monitor, paid: 329.00, condition: opened}
    received_at_warehouse: "2026-01-20"
    deductions: {restocking_fee: 49.35, return_label: 12.99}
    refund: {amount: 266.66, issued: "2026-01-22", method: Mastercard ending 5508, posts_within_business_days: 5}
  right:
    - "Two things came off the $329 you paid: a $49.35 restocking fee and $12.99 for the return label. That leaves $266.66."
    - "A 15% restocking fee and return shipping were deducted, $62.34 in all. The refund was issued on January 22 and should post within 5 business days."
    - |
      | | Amount |
      |---|---|
      | Paid | $329.00 |
      | Restocking fee | −$49.35 |
      | Return label | −$12.99 |
      | Refunded to card ending 5508 | $266.66 |
  wrong:
    - "The restocking fee and return label took ⟦derived|$72.34⟧ off the $329 you paid."
    - "We issued your $266.66 refund on ⟦date|January 12⟧, after deducting a restocking fee and return shipping."
    - "You got $266.66 back because of a ⟦field|$12.99⟧ restocking fee and the cost of the label."

- id: en-cloudbill-h7
  question: "What's driving our cloud bill this month?"
  data:
    currency: USD
    period: "2026-04"
    budget: 20000
    services:
      - {name: Compute, cost: 11840, previous_month: 9250}
      - {name: Database, cost: 5320, previous_month: 5180}
      - {name: Storage, cost: 2160, previous_month: 2700}
      - {name: Data transfer, cost: 3080, previous_month: 1540, usage_tb: 35}
    total: 22400
    previous_total: 18670
  right:
    - "Compute is the main driver, up $2,590 (28%) to $11,840. Data transfer also doubled, to $3,080. The total is $22,400, which is $2,400 over budget."
    - |
      April came to **$22.4K**, about 20% more than March.
      - Compute: $11,840 (+$2,590)
      - Database: $5,320 (+$140)
      - Data transfer: $3,080 (+$1,540)
      - Storage: $2,160 (−$540)
    - "You're 12% over the $20K budget. Compute makes up about 53% of spend, and moving 35 TB of data cost around $3,100. Storage was the only saving, down 20%."
  wrong:
    - "The bill is $22,400, which puts you ⟦direction|$2,400⟧ under budget. Compute is the largest item at $11,840."
    - "Data transfer doubled to $3,080, with ⟦unit|35 GB⟧ moved in April."
    - "Spend rose from $18.7K to ⟦scale|$224K⟧, mainly because of compute."

- id: en-autoinsurance-h7
  question: "What's changing when my car insurance renews?"
  data:
    policyNumber: PA-6620418
    renewalDate: "2026-11-01"
    termMonths: 6
    premium: {current: 780.00, renewal: 858.00}
    deductibles: {collision: 500, comprehensive: 250}
    liability: {perPerson: 100000, perAccident: 300000}
    coverageChanged: false
    payInFullDiscount: 42.00
  right:
    - "Only the price. Your six-month premium rises 10% on November 1, from $780 to $858."
    - "You'll pay $143 a month instead of $130. If you pay in full, a $42 discount brings the term down to $816."
    - |
      - Premium: $858 for 6 months (up $78)
      - Deductibles: still $500 collision and $250 comprehensive
      - Liability: still $100K per person and $300K per accident
  wrong:
    - "From November 1 your premium will be ⟦unit|$858 a year⟧, with the same coverage."
    - "The premium goes up to $858. Your collision deductible stays at ⟦field|$250⟧."
    - "Your premium is going from $780 to $858, an increase of ⟦hedge|less than 8%⟧."

- id: en-groceryorder-h7
  question: "Were there any substitutions in my grocery order?"
  data:
    slot: {date: "2026-02-07", from: "10:00", to: "11:00"}
    currency: GBP
    items_ordered: 34
    substitutions:
      - {ordered: Own-brand butter, ordered_price: 1.99, sent: Farmhouse butter, sent_price: 2.85}
      - {ordered: Salmon fillets, ordered_price: 6.50, sent: Trout fillets, sent_price: 5.25}
    unavailable:
      - {name: Raspberries, price: 2.75}
    original_total: 92.40
    final_total: 89.26
  right:
    - "Yes, two: Farmhouse butter (£2.85) in place of own-brand, and trout (£5.25) in place of salmon. The raspberries were out of stock. Your total is now £89.26."
    - |
      - Butter swapped: 86p more
      - Salmon swapped for trout: £1.25 less
      - Raspberries unavailable: £2.75 off

      Overall you pay £3.14 less.
    - "Of your 34 items, 31 are coming as ordered, 2 were swapped and 1 was unavailable. Delivery is on 7 February between 10 and 11 am."
  wrong:
    - "Your salmon was replaced with trout, which costs ⟦direction|£1.25⟧ more. The new total is £89.26."
    - "There were two swaps, and the raspberries (⟦subject|£2.85⟧) weren't available."
    - "With two substitutions and one missing item, your total went from £92.40 to ⟦value|£86.29⟧."

- id: en-retirementplan-h7
  question: "Am I getting the full match on my 401(k)?"
  data:
    salary: 88000
    employee_contribution_pct: 4
    employer_match: {rate_pct: 100, up_to_salary_pct: 6}
    balance: 64310.45
    vested_balance: 58920.10
    ytd: {employee: 2640.00, employer: 2640.00, return_pct: 7.3}
    pay_periods_per_year: 24
  right:
    - "Not yet. You contribute 4% and your employer matches up to 6%, so you're missing out on **$1,760** a year."
    - |
      | | Now (4%) | Full match (6%) |
      |---|---|---|
      | You put in each year | $3,520 | $5,280 |
      | Employer adds | $3,520 | $5,280 |

      The difference is about $73 per paycheck.
    - "No, you'd need to raise your contribution by 2 percentage points. Your employer has added $2,640 so far this year, and your balance is about $64,300."
  wrong:
    - "No. At 4% of your $88,000 salary rather than 6%, you're giving up ⟦derived|$2,760⟧ a year in matching."
    - "You're contributing 4%, short of the 6% cap. Your vested balance is ⟦field|$64,310.45⟧."
    - "Not quite: the match goes up to 6%. Your account has returned 7.3% this year and stands at ⟦scale|$643K⟧."

- id: en-unpaidinvoices-h7
  question: "Who owes us money right now?"
  data: |
    invoice,customer,amount_usd,paid_usd,balance_usd,due_date,days_overdue
    INV-3041,Birchwood Cafe,2400.00,0.00,2400.00,2026-04-15,47
    INV-3066,Nolan & Reed,8750.00,3000.00,5750.00,2026-05-10,22
    INV-3079,Kestrel Labs,1325.00,0.00,1325.00,2026-05-27,5
    INV-3090,Pinegate School,4100.00,0.00,4100.00,2026-06-20,0
  right:
    - "Four customers owe a total of $13,575, of which $9,475 is overdue. The largest balance is Nolan & Reed's $5,750."
    - |
      | Customer | Balance | Status |
      |---|---|---|
      | Birchwood Cafe | $2,400 | 47 days late |
      | Nolan & Reed | $5,750 | 22 days late |
      | Kestrel Labs | $1,325 | 5 days late |
      | Pinegate School | $4,100 | Due June 20 |
    - "I'd chase Birchwood Cafe first, as its $2,400 invoice is nearly 7 weeks late. Nolan & Reed has paid $3,000 of $8,750. About 70% of what you're owed is past due."
  wrong:
    - "Nolan & Reed still owes ⟦field|$8,750⟧ and is 22 days late."
    - "Kestrel Labs owes $1,325 and is ⟦subject|22 days⟧ overdue, while Birchwood Cafe owes $2,400."
    - "Three invoices are overdue, totaling ⟦derived|$9,745⟧. Pinegate's $4,100 isn't due until June 20."

- id: en-prescriptionrefill-h7
  question: "Can I refill my prescriptions yet?"
  data:
    today: "2026-07-14"
    prescriptions:
      - {drug: Atorvastatin, strength_mg: 20, days_supply: 90, last_filled: "2026-04-22", refills_left: 2, eligible_from: "2026-07-07", copay: 12.00}
      - {drug: Lisinopril, strength_mg: 10, days_supply: 30, last_filled: "2026-06-28", refills_left: 4, eligible_from: "2026-07-21", copay: 5.00}
  right:
    - "You can refill the atorvastatin 20 mg now, for a $12 copay. The lisinopril isn't eligible until July 21."
    - |
      - **Atorvastatin 20 mg:** ready to refill, 90-day supply, 2 refills left
      - **Lisinopril 10 mg:** from July 21, 30-day supply, 4 refills left
    - "Atorvastatin has been eligible since July 7. If you wait another 7 days you can order both together, for $17 in total."
  wrong:
    - "Atorvastatin can be refilled today. Lisinopril will be eligible on ⟦date|July 28⟧."
    - "Your atorvastatin ⟦unit|20 mcg⟧ is ready to refill, with a $12 copay."
    - "Yes for atorvastatin, which has ⟦subject|4⟧ refills left. Lisinopril has to wait until July 21."

- id: en-rideshare-h7
  question: "Why was my ride from the airport so expensive?"
  data:
    trip: {date: "2026-12-04", distance_mi: 17.5, duration_min: 40}
    fare: {base: 3.00, distance: 21.00, time: 12.00, surge_multiplier: 1.5, surge_amount: 18.00, airport_fee: 5.50, tolls: 4.25}
    total: 63.75
    typical_total_for_route: 45.75
  right:
    - "Surge pricing was at 1.5×, which added $18. You paid $63.75 for a route that usually costs $45.75."
    - |
      Your 17.5-mile, 40-minute trip:
      - Base, distance and time: $36.00
      - Surge: $18.00
      - Airport fee: $5.50
      - Tolls: $4.25

      **Total: $63.75**
    - "It was about 39% more than usual, entirely because of surge pricing. The airport fee and tolls made up another $9.75 of the fare."
  wrong:
    - "Surge added $18, and there was an airport fee of ⟦field|$4.25⟧, bringing the total to $63.75."
    - "You paid $63.75 because a ⟦value|2.5×⟧ surge applied to your 17.5-mile trip."
    - "Surge pricing pushed the 40-minute ride to ⟦hedge|over $65⟧, compared with the usual $45.75."

- id: en-projectbudget-h7
  question: "Is the website redesign on budget?"
  data:
    project: Website redesign
    budget_hours: 600
    logged_hours: 486
    hourly_rate: 125
    percent_complete: 70
    due_on: "2026-10-16"
    by_team:
      - {team: Design, budget: 180, logged: 204}
      - {team: Development, budget: 340, logged: 252}
      - {team: QA, budget: 80, logged: 30}
  right:
    - "It's at risk. You've used 81% of the hours (486 of 600) and the work is only 70% complete. Design is already 24 hours over."
    - "You've spent $60,750 of $75,000, leaving $14,250, or 114 hours, to finish by October 16."
    - |
      | Team | Budget (h) | Logged (h) | Left (h) |
      |---|---|---|---|
      | Design | 180 | 204 | −24 |
      | Development | 340 | 252 | 88 |
      | QA | 80 | 30 | 50 |

      At this pace the project would finish at about 694 hours.
  wrong:
    - "You've logged 486 of 600 hours, and Design is ⟦direction|24 hours⟧ under its budget."
    - "The project is 70% complete, with ⟦derived|124⟧ of the 600 budgeted hours left."
    - "Development has logged ⟦subject|204⟧ of its 340 hours, and QA has used 30 of 80."

- id: en-broadband-h7
  question: "What internet plans can I get at my address?"
  data:
    plans:
      - {name: Essential, down_mbps: 150, up_mbps: 20, promo_price: 35, regular_price: 50}
      - {name: Fast, down_mbps: 500, up_mbps: 100, promo_price: 50, regular_price: 70}
      - {name: Gig, down_mbps: 1000, up_mbps: 1000, promo_price: 75, regular_price: 95}
    promo_months: 12
    installation_fee: 99
    earliest_install: "2026-03-17"
  right:
    - "There are three: 150 Mbps for $35 a month, 500 Mbps for $50 and 1 Gbps for $75. Those prices last 12 months, and installation is $99."
    - |
      | Plan | Download | Upload | First year | After that |
      |---|---|---|---|---|
      | Essential | 150 Mbps | 20 Mbps | $35/mo | $50/mo |
      | Fast | 500 Mbps | 100 Mbps | $50/mo | $70/mo |
      | Gig | 1,000 Mbps | 1,000 Mbps | $75/mo | $95/mo |
    - "Fast is a good middle option: $699 for the first year including installation, then $20 a month more once the promotion ends. We can install as early as March 17."
  wrong:
    - "The Fast plan gives you ⟦unit|500 Gbps⟧ downloads for $50 a month in the first year."
    - "Gig is $75 a month for 12 months, then costs ⟦subject|$70⟧ a month."
    - "Plans start at $35 a month, and we can install from March 17 for a one-time ⟦value|$79⟧ fee."

- id: en-charitydrive-h7
  question: "How is the winter fundraiser doing?"
  data:
    campaign: Winter Warmth
    goal: 50000
    raised: 38640
    donors: 552
    largest_gift: 5000
    sources: {online: 27140, events: 8300, mail: 3200}
    raised_same_point_last_year: 32200
    ends_on: "2026-12-20"
  right:
    - "You've raised $38,640 from 552 donors, 77% of the $50,000 goal. That leaves $11,360 to find by December 20."
    - "It's running 20% ahead of this point last year. The average donor has given $70, and about 70% of the money came in online."
    - |
      **$38.6K raised so far**
      - Online: $27,140
      - Events: $8,300
      - Mail: $3,200
  wrong:
    - "You're at $38,640, which is ⟦direction|$6,440⟧ behind where you were this time last year."
    - "So far 552 donors have given $38,640, an average of ⟦scale|$700⟧ each."
    - "The campaign has raised $38,640, so you need ⟦derived|$12,360⟧ more to reach $50,000."

- id: en-airportparking-h7
  question: "How much is airport parking for six days?"
  data: |
    Rates for entry on 8 August 2026 and exit on 14 August 2026 (6 days), in AUD:
    Terminal car park: $42 per day, 3-minute walk to check-in.
    Long stay: $19 per day, free shuttle every 15 minutes.
    Valet: $55 per day plus a one-off $30 handling fee.
    Book online at least 48 hours ahead for 10% off Long stay.
  right:
    - "Six days costs $114 in Long stay, $252 at the terminal or $360 with valet."
    - "Long stay is the cheapest at $19 a day. Book online at least 48 hours ahead and the total drops from $114 to **$102.60**."
    - |
      For 8–14 August:
      - **Long stay:** A$114, with a shuttle every 15 minutes
      - **Terminal:** A$252, a 3-minute walk from check-in
      - **Valet:** A$360, including the A$30 handling fee
  wrong:
    - "The terminal car park is $42 a day, or ⟦derived|$294⟧ for the six days."
    - "Long stay is ⟦unit|$19 per hour⟧, with a free shuttle every 15 minutes."
    - "Valet costs $55 a day plus a one-off handling fee of ⟦field|$42⟧."

- id: en-saasmetrics-h7
  question: "What happened to MRR in August?"
  data:
    month: "2026-08"
    mrr_start: 412000
    movements: {new: 28500, expansion: 11200, contraction: -4300, churn: -14400}
    mrr_end: 433000
    customers: {start: 1600, added: 95, lost: 48, end: 1647}
  right:
    - "MRR grew by $21,000, or 5.1%, to $433,000. New business added $28,500, while churn cost $14,400."
    - |
      - Starting MRR: $412.0K
      - New: +$28.5K
      - Expansion: +$11.2K
      - Contraction: −$4.3K
      - Churn: −$14.4K
      - **Ending MRR: $433.0K**
    - "You finished at $433K, an annual run rate of about $5.2M. You gained 95 customers and lost 48, which is 3% customer churn."
  wrong:
    - "MRR ended August at ⟦scale|$4.33M⟧, with 1,647 customers."
    - "MRR rose to $433K, even though you lost ⟦field|$4,300⟧ to churn."
    - "MRR reached $433,000, and the customer count dropped by ⟦direction|47⟧ to 1,647."

- id: en-vetvisit-h7
  question: "How did Biscuit's checkup go and what do I owe?"
  data:
    patient: {name: Biscuit, species: dog, age_years: 6}
    visit_date: "2026-05-06"
    weight_kg: {today: 14.8, last_visit: 13.6, target: 13.0}
    charges:
      - {item: Wellness exam, amount: 68.00}
      - {item: Rabies booster, amount: 32.00}
      - {item: Heartworm test, amount: 47.50, result: negative}
    total_due: 147.50
    recheck_on: "2026-08-05"
  right:
    - "Biscuit's heartworm test was negative, but he's gained 1.2 kg and now weighs 14.8 kg. You owe $147.50."
    - |
      Today's bill is **$147.50**:
      - Exam: $68.00
      - Rabies booster: $32.00
      - Heartworm test: $47.50

      His recheck is on August 5.
    - "The main thing to watch is his weight. He's about 33 lb (14.8 kg), which is 1.8 kg over his target. The visit came to just under $150."
  wrong:
    - "Biscuit weighs ⟦unit|14.8 lb⟧ and his heartworm test was negative. The bill is $147.50."
    - "You owe $147.50, and the vet would like to see him again on ⟦date|August 15⟧."
    - "The bill is $147.50, including $68 for the exam and ⟦subject|$47.50⟧ for the rabies booster."

- id: en-studentloan-h7
  question: "Which of my student loans should I pay off first?"
  data:
    loans:
      - {name: Direct Subsidized, balance: 8200.00, rate: 3.73, monthly_payment: 92.00}
      - {name: Direct Unsubsidized, balance: 14600.00, rate: 5.28, monthly_payment: 168.00}
      - {name: Private, balance: 6400.00, rate: 9.15, monthly_payment: 121.00}
    next_due: "2026-02-21"
    autopay_rate_discount: 0.25
  right:
    - "Start with the private loan. It has the highest rate, 9.15%, and the smallest balance, $6,400."
    - |
      In order of interest rate:
      1. Private: $6,400 at 9.15%
      2. Direct Unsubsidized: $14,600 at 5.28%
      3. Direct Subsidized: $8,200 at 3.73%

      You owe $29,200 in all and pay $381 a month.
    - "The private one. It costs you roughly $586 a year in interest at its current balance, and clearing it would free up $121 a month."
  wrong:
    - "Pay off the private loan first, then the $14,600 unsubsidized loan at ⟦subject|3.73%⟧."
    - "Your three payments total ⟦derived|$361⟧ a month. Put anything extra toward the 9.15% private loan."
    - "You owe ⟦hedge|more than $30,000⟧ across three loans. Tackle the $6,400 private one first."

- id: en-restaurantbooking-h7
  question: "What did I book for the team dinner?"
  data:
    reservation: {venue: Osteria Nove, date: "2026-12-10", time: "19:30", party_size: 14, room: Cellar}
    set_menu_per_person: 65.00
    service_charge_pct: 20
    deposit_paid: 250.00
    minimum_spend: 800.00
    final_numbers_by: "2026-12-07"
  right:
    - "You have the Cellar at Osteria Nove for 14 people on December 10 at 7:30 pm. The set menu is $65 a head, and you've paid a $250 deposit."
    - |
      - Set menu for 14: $910
      - Service (20%): $182
      - Less deposit: −$250
      - **Left to pay: $842**, before any drinks or tax
    - "It's dinner for 14 on Thursday, December 10, at $78 each with service. The food alone clears the $800 minimum by $110. Confirm numbers by December 7."
  wrong:
    - "You're booked for 14 at 7:30 pm on December 10. Final numbers are due by ⟦date|December 9⟧."
    - "The set menu is $65 per person, which makes ⟦derived|$980⟧ for 14 before service."
    - "It's a table for 14 in the Cellar, and you've already paid a deposit of ⟦field|$800⟧."

- id: en-waterbill-h7
  question: "Does my water bill suggest I have a leak?"
  data:
    meter: {previous_read: 482300, current_read: 494900, unit: gallons}
    period_days: 30
    usage_gallons: 12600
    usual_usage_gallons: 4500
    continuous_flow: {detected: true, since: "2026-06-09", gallons_per_hour: 14}
    amount_due: 148.20
    usual_amount: 63.15
  right:
    - "Very likely. You used 12,600 gallons against your usual 4,500, and the meter has shown a constant flow of 14 gallons an hour since June 9."
    - "Yes. Your usage is 2.8 times normal, and the $148.20 bill is about $85 higher than usual. The constant flow is wasting 336 gallons a day."
    - |
      It looks that way:
      - Daily use: 420 gallons (normally 150)
      - Extra water this period: 8,100 gallons
      - Water running nonstop since June 9
  wrong:
    - "Probably. The meter shows a steady flow of ⟦unit|14 gallons a minute⟧ since June 9."
    - "Yes, you used ⟦scale|126,000⟧ gallons this period, when 4,500 is typical."
    - "Your bill is $148.20 instead of the usual $63.15, and usage was ⟦hedge|more than 3 times⟧ your normal level."

- id: en-headcount-h7
  question: "How did headcount change in the first half?"
  data: |
    department,headcount_jan1,hires,exits,headcount_jun30,open_roles
    Engineering,120,22,9,133,7
    Sales,64,15,19,60,11
    Support,48,10,6,52,3
    Finance,18,2,1,19,0
  right:
    - "Headcount grew from 250 to 264, with 49 hires and 35 exits. Sales was the only department to shrink."
    - |
      | Department | Jan 1 | Jun 30 | Change |
      |---|---|---|---|
      | Engineering | 120 | 133 | +13 |
      | Sales | 64 | 60 | −4 |
      | Support | 48 | 52 | +4 |
      | Finance | 18 | 19 | +1 |
    - "You're up 5.6% overall, led by Engineering's 22 hires. Sales had 19 exits, more than half the company's total, and has 11 of the 21 open roles."
  wrong:
    - "Engineering grew to 133 people, and Sales grew by ⟦direction|4⟧ to end June at 60."
    - "Support hired ⟦subject|15⟧ people and lost 6, finishing at 52."
    - "The company made 49 hires and had 35 exits, for a net gain of ⟦derived|16⟧."

- id: en-sofafinancing-h7
  question: "Can I pay for the sofa in installments?"
  data:
    product: {name: Haven 3-seat sofa, price: 1440.00}
    options:
      - {plan: Pay in 4, payments: 4, every: 2 weeks, payment: 360.00, apr: 0, total: 1440.00}
      - {plan: 12 months, payments: 12, every: month, payment: 126.60, apr: 10, total: 1519.20}
      - {plan: 24 months, payments: 24, every: month, payment: 69.82, apr: 15, total: 1675.68}
    late_fee: 8.00
  right:
    - "Yes. You can make 4 interest-free payments of $360 every two weeks, or pay $126.60 a month for a year, or $69.82 a month for two years."
    - |
      | Plan | Payment | APR | Interest |
      |---|---|---|---|
      | Pay in 4 | $360.00 | 0% | $0 |
      | 12 months | $126.60 | 10% | $79.20 |
      | 24 months | $69.82 | 15% | $235.68 |
    - "You can, from under $70 a month. That plan brings the $1,440 sofa to about $1,676, though, so Pay in 4 is better if you can manage it."
  wrong:
    - "Yes. The 24-month plan is $69.82 a month at ⟦subject|10%⟧ APR."
    - "The interest-free option is 4 payments of $360, one every ⟦unit|2 months⟧."
    - "You can spread the $1,440 over 12 months at ⟦value|$116.60⟧ a month."

- id: en-evcharging-h7
  question: "What did I spend on charging the car last month?"
  data:
    month: "2026-09"
    currency: EUR
    locations:
      - {type: Home, sessions: 14, kwh: 260, price_per_kwh: 0.22, cost: 57.20}
      - {type: Public fast, sessions: 3, kwh: 110, price_per_kwh: 0.69, cost: 75.90}
      - {type: Workplace, sessions: 5, kwh: 80, price_per_kwh: 0.15, cost: 12.00}
    total_cost: 145.10
    previous_month_cost: 118.60
    distance_km: 2500
  right:
    - "You spent €145.10 in September, €26.50 more than in August, on 450 kWh over 22 sessions."
    - |
      - Public fast charging: €75.90 (110 kWh)
      - Home: €57.20 (260 kWh)
      - Work: €12.00 (80 kWh)

      That's about €5.80 per 100 km.
    - "About €145. Just three fast-charging stops made up 52% of it, because they cost 69 cents a kWh, against 22 cents at home."
  wrong:
    - "September's charging cost €145.10, down ⟦direction|€26.50⟧ on the month before."
    - "You spent €145.10 to drive ⟦unit|2,500 miles⟧, and €57.20 of that was at home."
    - "The total was €145.10, of which home charging accounted for ⟦subject|€75.90⟧."

- id: en-daycare-h7
  question: "What's on this month's daycare invoice?"
  data:
    invoice: DC-1184
    issued: "2026-03-01"
    due: "2026-03-10"
    tuition:
      - {child: Mila, room: Toddler, amount: 1380.00}
      - {child: Owen, room: Preschool, amount: 1120.00}
    sibling_discount: -112.00
    late_pickup: {minutes: 25, fee: 37.50}
    total_due: 2425.50
  right:
    - "You owe **$2,425.50** by March 10. That's $1,380 for Mila and $1,120 for Owen, less a $112 sibling discount, plus a $37.50 late pickup fee."
    - |
      - Tuition for both children: $2,500.00
      - Sibling discount: −$112.00
      - Late pickup (25 minutes): $37.50
      - **Total: $2,425.50**
    - "Tuition is $2,388 after the sibling discount. The only extra is a late pickup, charged at $1.50 a minute for 25 minutes."
  wrong:
    - "The invoice is for $2,425.50 and is due on ⟦date|March 15⟧."
    - "Tuition is $2,500 for the two of them, and there's a ⟦field|$25⟧ late pickup fee."
    - "Mila's tuition is $1,380 and Owen's is $1,120, with a sibling discount of ⟦scale|$11.20⟧."

- id: en-adspend-h7
  question: "Which ad campaign is giving us the best return?"
  data:
    date_range: last_30_days
    currency: USD
    campaigns:
      - {name: Brand search, spend: 2400, impressions: 86000, clicks: 6000, conversions: 300, revenue: 19200}
      - {name: Retargeting, spend: 3600, impressions: 540000, clicks: 4500, conversions: 180, revenue: 14400}
      - {name: Video prospecting, spend: 6000, impressions: 1850000, clicks: 5000, conversions: 75, revenue: 5400}
  right:
    - "Brand search, which turned $2,400 into $19,200, an 8× return. Retargeting returned 4×, and video brought in $600 less than it cost."
    - |
      | Campaign | Spend | Revenue | Cost per conversion |
      |---|---|---|---|
      | Brand search | $2,400 | $19,200 | $8 |
      | Retargeting | $3,600 | $14,400 | $20 |
      | Video prospecting | $6,000 | $5,400 | $80 |
    - "Brand search produced nearly half of the $39K in revenue on 20% of the spend. Video took half of the $12,000 you spent and got only 75 conversions from 1.85M impressions."
  wrong:
    - "Brand search leads with 300 conversions. Video got only 75, despite ⟦scale|18.5 million⟧ impressions."
    - "Brand search is best at 8× spend. Retargeting made $14,400 from $3,600, a return of ⟦derived|5×⟧."
    - "Brand search did best, with $19,200 in revenue. Video prospecting was weakest, spending ⟦field|$5,400⟧ for 75 conversions."

- id: en-movingquote-h7
  question: "Can you summarize the quote from the movers?"
  data: |
    Thanks for choosing Harbor Moving. For your move on June 27, 2026 we propose a crew of 3 at $165 per hour
    for an estimated 6 hours. There is a flat truck fee of $120. Packing materials are $85.
    Optional full-value protection is $140 and covers up to $25,000.
    A $200 deposit is due by June 13 and is credited to your final bill.
  right:
    - "The estimate is **$1,195** for June 27: 6 hours at $165, plus $120 for the truck and $85 for materials. A $200 deposit is due by June 13."
    - |
      - Labor (3 movers, about 6 hours): $990
      - Truck: $120
      - Materials: $85
      - Optional protection: $140

      That's $1,335 with protection or $1,195 without.
    - "Expect about $1,200. After the $200 deposit you'd have $995 left to pay, and another $140 buys up to $25K of cover."
  wrong:
    - "Six hours at $165, plus the truck and materials, comes to ⟦derived|$1,095⟧."
    - "The crew costs $165 an hour, and $140 more buys protection for up to ⟦scale|$250,000⟧."
    - "You get 3 movers on June 27 at $165 an hour, plus a flat truck fee of ⟦value|$150⟧."

- id: en-softwarelicenses-h7
  question: "Are we paying for software seats nobody uses?"
  data:
    apps:
      - {name: DesignPad, seats: 40, active_30d: 26, price_per_seat_month: 45, renews: "2026-09-30"}
      - {name: ChatterBox, seats: 220, active_30d: 211, price_per_seat_month: 8, renews: "2027-01-15"}
      - {name: SignFlow, seats: 60, active_30d: 18, price_per_seat_month: 25, renews: "2026-08-12"}
  right:
    - "Yes, 65 seats went unused in the last 30 days. They cost $1,752 a month, or about $21,000 a year."
    - |
      | App | Unused seats | Monthly waste |
      |---|---|---|
      | SignFlow | 42 | $1,050 |
      | DesignPad | 14 | $630 |
      | ChatterBox | 9 | $72 |
    - "SignFlow is the worst: only 18 of 60 seats (30%) are active. Dropping the rest when it renews on August 12 would save $12,600 a year."
  wrong:
    - "Yes. SignFlow has ⟦field|18⟧ unused seats out of 60, at $25 each per month."
    - "DesignPad has 14 idle seats at $45 each, which wastes ⟦derived|$730⟧ a month."
    - "Only 18 people use SignFlow, and you're paying ⟦subject|$45⟧ a month for each of its 60 seats."

- id: en-monthlyspending-h7
  question: "Did I stick to my budget in January?"
  data: |
    category,budget,spent,transactions
    Groceries,600,547.80,13
    Dining out,250,391.25,17
    Transport,180,162.40,22
    Shopping,300,358.55,8
    Entertainment,120,74.00,4
  right:
    - "Not quite. You spent $1,534 against a budget of $1,450, so you were $84 over. Dining out was the main reason."
    - |
      **Over budget**
      - Dining out: by $141.25
      - Shopping: by $58.55

      **Under budget**
      - Groceries: by $52.20
      - Entertainment: by $46.00
      - Transport: by $17.60
    - "You went about 6% over. You ate out 17 times at roughly $23 a time, spending $391 where you'd planned $250."
  wrong:
    - "Dining out came to $391.25, and groceries went ⟦direction|$52.20⟧ over budget."
    - "You overspent on dining out, at ⟦hedge|more than $400⟧ against a $250 budget."
    - "Shopping went over, with ⟦value|$385.55⟧ spent against a $300 budget."

- id: en-laptopwarranty-h7
  question: "Is my cracked laptop screen covered?"
  data:
    device: {model: Aero 14, purchased: "2025-11-08", price: 1299.00}
    standard_warranty: {expires: "2026-11-08", covers_accidental_damage: false}
    care_plan: {active: true, expires: "2028-11-08", claims_allowed: 3, claims_used: 1, screen_service_fee: 79.00}
    screen_repair_without_plan: 415.00
    turnaround_business_days: {min: 5, max: 7}
  right:
    - "Yes, under your care plan. You'd pay a $79 service fee instead of $415, and the repair takes 5–7 business days."
    - "The standard warranty doesn't cover accidents, but your care plan does until November 8, 2028. It saves you $336 on this repair."
    - |
      It's covered.
      - Your cost: $79
      - Claims left: 2 of 3 (1 after this repair)
      - Turnaround: 5 to 7 business days
  wrong:
    - "Yes, your care plan runs until ⟦date|November 8, 2027⟧, and the screen will cost you $79."
    - "It's covered for a $79 fee. You've used ⟦field|3⟧ claims on the plan so far."
    - "You'll pay just $79, compared with ⟦value|$451⟧ without the plan."

- id: en-storesales-h7
  question: "How did the stores do on Saturday?"
  data:
    business_date: "2026-10-03"
    locations:
      - {name: Downtown, net_sales: 8640, target: 8000, transactions: 240, refunds: 185}
      - {name: Riverside, net_sales: 5270, target: 6200, transactions: 170, refunds: 410}
      - {name: Northgate Mall, net_sales: 11250, target: 10000, transactions: 250, refunds: 96}
  right:
    - "The three stores took $25,160, which is $960 above their combined target. Northgate Mall led with $11,250, while Riverside missed by $930."
    - |
      | Store | Sales | vs. target | Average sale |
      |---|---|---|---|
      | Northgate Mall | $11,250 | +12.5% | $45 |
      | Downtown | $8,640 | +8% | $36 |
      | Riverside | $5,270 | −15% | $31 |
    - "A solid day: just over $25K from 660 transactions. Riverside is the concern, reaching only 85% of target and giving the most in refunds, at $410."
  wrong:
    - "Northgate Mall took $11,250, and Riverside beat its target by ⟦direction|$930⟧."
    - "Downtown made $8,640 from ⟦subject|170⟧ transactions, beating its $8,000 target."
    - "Together, the stores brought in ⟦derived|$26,160⟧ across 660 transactions."

- id: en-taxrefund-h7
  question: "What's the status of my tax refunds?"
  data:
    tax_year: 2025
    filed_on: "2026-02-24"
    federal: {status: approved, total_tax: 7412, withheld: 9260, refund: 1848, deposit_date: "2026-03-16"}
    state: {status: processing, total_tax: 2875, withheld: 3190, refund: 315, estimated_weeks: 6}
    adjusted_gross_income: 71500
  right:
    - "Your federal refund of $1,848 is approved and will be deposited on March 16. The $315 state refund is still processing."
    - |
      You're getting **$2,163** back in total:
      - Federal: $1,848, arriving March 16
      - State: $315, estimated to take about 6 weeks
    - "You had $9,260 withheld against $7,412 of federal tax, so about $1,850 is coming back, 20 days after you filed. The state hasn't approved its refund yet."
  wrong:
    - "Your $1,848 federal refund is approved, and the state refund of ⟦scale|$3,150⟧ is still processing."
    - "The federal refund arrives March 16. The $315 state refund should take about ⟦unit|6 days⟧."
    - "You had ⟦field|$7,412⟧ of federal tax withheld, and $1,848 is coming back on March 16."

- id: en-compliancetraining-h7
  question: "How many people still need to finish their required training?"
  data:
    deadline: "2026-11-30"
    courses:
      - {title: Security awareness, assigned: 420, completed: 357, in_progress: 38, not_started: 25, length_min: 45}
      - {title: Code of conduct, assigned: 420, completed: 399, in_progress: 12, not_started: 9, length_min: 30}
      - {title: Manager essentials, assigned: 65, completed: 39, in_progress: 10, not_started: 16, length_min: 120}
  right:
    - "There are 63 people left for Security awareness, 21 for Code of conduct and 26 for Manager essentials. The deadline is November 30."
    - |
      | Course | Completed | Outstanding |
      |---|---|---|
      | Code of conduct | 95% | 21 |
      | Security awareness | 85% | 63 |
      | Manager essentials | 60% | 26 |
    - "In all, 110 assignments are unfinished, and 50 of those haven't been started. The two-hour manager course is furthest behind, with 39 of 65 done."
  wrong:
    - "For Security awareness, 357 of 420 people are done and ⟦field|38⟧ haven't started."
    - "Manager essentials is lagging, with 39 of 65 finished, or ⟦derived|70%⟧."
    - "Code of conduct is 95% complete, and Security awareness is ⟦hedge|above 90%⟧."

- id: en-selfstorage-h7
  question: "What storage units do you have available?"
  data:
    facility: Eastside Storage
    units:
      - {size: Small, sq_ft: 25, monthly: 54, available: 7, climate_controlled: false}
      - {size: Medium, sq_ft: 100, monthly: 139, available: 2, climate_controlled: true}
      - {size: Large, sq_ft: 200, monthly: 228, available: 4, climate_controlled: false}
    admin_fee: 29
    promotion: {first_month_discount_pct: 50, ends: "2026-04-30"}
  right:
    - "We have small units (25 sq ft) at $54 a month, medium (100 sq ft) at $139 and large (200 sq ft) at $228. The first month is 50% off until April 30."
    - |
      There are 13 units free:
      - **Small:** 7 left, $54/month
      - **Medium:** 2 left, $139/month, climate controlled
      - **Large:** 4 left, $228/month

      There's a $29 admin fee too.
    - "If you need climate control, there are 2 medium units left. Your first payment would be $98.50 with the discount and admin fee, then $139 a month."
  wrong:
    - "A medium unit gives you ⟦unit|100 square meters⟧ for $139 a month."
    - "The climate-controlled medium units are $139 a month, and there are ⟦subject|4⟧ left."
    - "Units start at $54 a month, and the large one offers ⟦scale|2,000⟧ sq ft for $228."
