# Model-written and model-labelled.

- id: en-pricematch-h4
  now: "2026-11-18T14:20:00-06:00"
  question: "The vacuum I bought got cheaper. Can I get the difference back?"
  data:
    order: {orderNumber: W4410928, purchasedAt: "2026-11-09T10:12:00-06:00", item: Corvane Glide cordless vacuum, paidCents: 42999, taxRate: 0.08}
    currentPriceCents: 34999
    policy: {adjustmentWindowDays: 14, claimBy: "2026-11-23", refundBusinessDays: {min: 3, max: 5}}
    eligible: true
  right:
    - "Yes. You paid $429.99 and it's now $349.99, so you can get $80 back, or $86.40 including tax. Just claim by November 23."
    - "You bought it 9 days ago, which is inside the 14-day window. The price has dropped about 19%, and the refund takes 3–5 business days."
    - |
      Order W4410928 qualifies for a price adjustment:
      - Paid on Nov 9: $429.99
      - Price today: $349.99
      - **Difference: $80.00**, plus the 8% tax on it

      You have 5 days left to claim.
  wrong:
    - "The vacuum is now $349.99, down from $429.99, so you're owed ⟦derived|$70⟧ before tax."
    - "You're eligible for $80 back before tax, as long as you claim by ⟦date|November 28⟧."
    - "Yes, the adjustment window is ⟦unit|14 weeks⟧ and you bought it on November 9."

- id: en-strollers-h4
  question: "Which travel stroller should I get? I care most about weight."
  data:
    results:
      - {title: Pipwick Air, price: "379.00", weight_lb: 13.2, max_child_lb: 50, rating: {avg: 4.6, count: 1842}}
      - {title: Lumo Fold, price: "249.99", weight_lb: 16.5, max_child_lb: 55, rating: {avg: 4.4, count: 5310}}
      - {title: Tarrow Jet, price: "459.00", weight_lb: 14.1, max_child_lb: 48, rating: {avg: 4.8, count: 627}}
    currency: USD
  right:
    - "Go with the Pipwick Air. At 13.2 lb it's the lightest, 3.3 lb under the Lumo Fold, and it costs $80 less than the Tarrow Jet."
    - |
      | Stroller | Weight | Price | Rating |
      |---|---|---|---|
      | Pipwick Air | 13.2 lb | $379 | 4.6 (1,842 reviews) |
      | Tarrow Jet | 14.1 lb | $459 | 4.8 (627 reviews) |
      | Lumo Fold | 16.5 lb | $249.99 | 4.4 (5,310 reviews) |
    - "The Pipwick Air weighs about 6 kg and carries a child of up to 50 lb. If budget matters, the Lumo Fold is around $250 and has over 5,000 reviews."
  wrong:
    - "The Pipwick Air is the lightest at 13.2 lb. It costs $379 and is rated ⟦subject|4.8⟧ stars."
    - "I'd pick the Pipwick Air, which weighs just ⟦unit|13.2 kg⟧ and costs $379."
    - "The Tarrow Jet weighs 14.1 lb and has the best rating, 4.8, from more than ⟦hedge|700⟧ reviews."

- id: en-autoship-h4
  now: "2026-05-11T09:00:00-07:00"
  question: "What's in my next auto-delivery?"
  data:
    next_delivery: "2026-05-19"
    last_day_to_edit: "2026-05-14"
    frequency_weeks: 4
    items:
      - {name: Softnest diapers, units_per_pack: 120, qty: 2, unit_price: 42.00}
      - {name: Softnest wipes, units_per_pack: 560, qty: 1, unit_price: 18.50}
      - {name: Barrier cream, qty: 1, unit_price: 9.50}
    subtotal: 112.00
    discount_pct: 15
    total: 95.20
  right:
    - "Your May 19 delivery has 2 packs of diapers (240 in all), 560 wipes and a barrier cream. It comes to $95.20 after your 15% discount."
    - |
      Arriving Tuesday, May 19:
      - Diapers × 2: $84.00
      - Wipes: $18.50
      - Barrier cream: $9.50
      - Discount: −$16.80

      **Total: $95.20.** You can make changes until May 14.
    - "Diapers, wipes and cream ship every 4 weeks, and the next box arrives in 8 days. Before the discount, the diapers work out to 35 cents each."
  wrong:
    - "After the 15% discount you'll be charged ⟦field|$112.00⟧ for the May 19 delivery."
    - "Your $95.20 order arrives May 19, and you can edit it until ⟦date|May 17⟧."
    - "You're getting 2 packs of diapers at $42 each, plus wipes for ⟦value|$15.80⟧."

- id: en-bundlesoundbar-h4
  question: "Is the TV and soundbar bundle actually a deal?"
  data: |
    Halden Vista 65" OLED: £1,499 (was £1,799). 120 Hz panel, 4 HDMI ports, 5-year guarantee.
    Halden Beam soundbar: £349 on its own. 380 W, wireless subwoofer included.
    Buy both together for £1,698. Wall mounting is available for £95. Delivery is free on orders over £50.
  right:
    - "Yes. Separately they'd cost £1,848, so the £1,698 bundle saves you £150, about 8%."
    - "The bundle effectively gets you the £349 soundbar for £199. With wall mounting at £95, you'd pay £1,793 altogether."
    - "It's a decent one. The 65-inch TV is already £300 off at £1,499, and adding the 380 W soundbar brings the price to just under £1,700."
  wrong:
    - "The TV is £1,499 and the soundbar £349, so at £1,698 the bundle saves you ⟦derived|£250⟧."
    - "The bundle costs ⟦unit|$1,698⟧ and the TV has a 5-year guarantee."
    - "On its own the TV currently sells for ⟦field|£1,799⟧, while the bundle is £1,698."

- id: en-cartabandonment-h4
  question: "How are our abandoned-cart emails performing?"
  data:
    flow: Abandoned cart
    period: {from: "2026-08-01", to: "2026-08-31"}
    messages:
      - {name: Reminder, delayHours: 1, delivered: 8400, opens: 4032, clicks: 672, orders: 210, revenue: 16380.00}
      - {name: Reviews, delayHours: 24, delivered: 7900, opens: 3002, clicks: 316, orders: 79, revenue: 5846.00}
      - {name: Discount, delayHours: 72, delivered: 7500, opens: 3075, clicks: 525, orders: 165, revenue: 10725.00}
  right:
    - "The flow recovered 454 orders worth $32,951 in August. The Reminder email brought in about half of that revenue."
    - |
      | Email | Open rate | Orders | Revenue |
      |---|---|---|---|
      | Reminder | 48% | 210 | $16,380 |
      | Reviews | 38% | 79 | $5,846 |
      | Discount | 41% | 165 | $10,725 |
    - "Reviews is the weak link, converting 1% of recipients against 2.5% for the Reminder. The Discount email, sent after 3 days, earned $10.7k at an average order of $65."
  wrong:
    - "The Reminder email reached 8,400 people and produced ⟦field|672⟧ orders."
    - "The flow recovered 454 orders in August, worth about ⟦scale|$330k⟧."
    - "The Discount email goes out after 72 hours and earned ⟦subject|$5,846⟧ from 165 orders."

- id: en-seatupgrade-h4
  question: "What would it cost to upgrade my flight to Lisbon?"
  data:
    pnr: KQZ7TM
    segment: {flt: NV218, org: BOS, dst: LIS, dep: "2026-06-12T21:35:00-04:00", durMin: 395}
    currentCabin: {name: Economy, pitchIn: 31}
    offers:
      - {cabin: Premium Economy, cashUsd: 289, miles: 24000, pitchIn: 38, seatsLeft: 6}
      - {cabin: Business, cashUsd: 1140, miles: 65000, pitchIn: 76, seatsLeft: 2}
    milesBalance: 58200
  right:
    - "Premium Economy is $289 or 24,000 miles, and Business is $1,140 or 65,000 miles. With 58,200 miles, you're 6,800 short of Business."
    - "For $289 you'd get 7 more inches of seat pitch on the 6h 35m flight. Business costs $851 more than that and has only 2 seats left."
    - "On your 9:35 PM flight on June 12, Premium Economy for 24k miles would leave you with 34,200. That's about 1.2 cents a mile against the cash price."
  wrong:
    - "Business is $1,140 or 65,000 miles, with ⟦subject|6⟧ seats left."
    - "Premium Economy costs $289 on your June 12 flight, which leaves at ⟦date|9:35 AM⟧."
    - "Your 58,200 miles are ⟦direction|6,800⟧ more than the Business upgrade needs."

- id: en-layover-h4
  question: "Do I have enough time for my connection in Helsinki?"
  data:
    inbound: {flight: FJ332, arrives: "2026-09-03T14:10:00+03:00", gate: "22", onTimeRate: 0.84, avgDelayMin: 12}
    outbound: {flight: FJ071, boardingCloses: "2026-09-03T15:25:00+03:00", departs: "2026-09-03T15:45:00+03:00", gate: "50"}
    transfer: {minConnectMin: 45, walkMin: 14, passportControlWaitMin: 18}
  right:
    - "Yes. You land at 14:10 and leave at 15:45, a layover of 1 hour 35 minutes against a 45-minute minimum."
    - "Allow about 32 minutes for the transfer: 14 to walk from gate 22 to gate 50 and 18 at passport control. Boarding closes at 3:25 pm."
    - "You should be fine. FJ332 is on time 84% of the time with an average delay of 12 minutes, and you have 75 minutes between landing and boarding closing."
  wrong:
    - "You arrive at 14:10, and boarding for FJ071 closes at ⟦field|15:45⟧."
    - "Landing at 14:10 and departing at 15:45 gives you ⟦derived|115 minutes⟧."
    - "The walk is 14 minutes, and your inbound flight is on time more than ⟦hedge|90%⟧ of the time."

- id: en-schengendays-h4
  now: "2026-07-20T10:00:00+01:00"
  question: "How many Schengen days do I have left?"
  data:
    rule: {max_days: 90, window_days: 180}
    stays:
      - {country: Spain, entry: "2026-03-02", exit: "2026-03-22", days: 21}
      - {country: Italy, entry: "2026-05-08", exit: "2026-05-19", days: 12}
      - {country: France, entry: "2026-06-10", exit: "2026-07-09", days: 30}
    days_used: 63
    days_remaining: 27
  right:
    - "You have 27 days left, having used 63 of the 90 allowed in the rolling 180-day window."
    - |
      You've used 70% of your allowance:
      - Spain, 2–22 March: 21 days
      - Italy, 8–19 May: 12 days
      - France, 10 June to 9 July: 30 days

      That leaves 27 days.
    - "Just under 4 weeks. Your longest stay was the 30 days in France, which ended 11 days ago."
  wrong:
    - "You have ⟦field|63⟧ days remaining out of 90."
    - "You have 27 days left after the 30-day stay in France that ended on ⟦date|19 July⟧."
    - "Spain used 21 days and Italy ⟦value|14⟧, and you have 27 remaining."

- id: en-resortfolio-h4
  question: "Why is my hotel bill higher than the room rate?"
  data: |
    date,description,amount_usd
    2026-02-13,Room,265.00
    2026-02-13,Resort fee,45.00
    2026-02-13,Valet parking,38.00
    2026-02-14,Room,315.00
    2026-02-14,Resort fee,45.00
    2026-02-14,Valet parking,38.00
    2026-02-14,Pool bar,62.40
    2026-02-15,Taxes,87.10
    2026-02-15,TOTAL,895.50
  right:
    - "The room came to $580 for two nights. The other $315.50 of your $895.50 bill is resort fees, valet, the pool bar and taxes."
    - |
      On top of the room you were charged:
      - Resort fee: $90 ($45 a night)
      - Valet parking: $76 ($38 a night)
      - Pool bar: $62.40
      - Taxes: $87.10
    - "The rate rose $50 on February 14, from $265 to $315, and resort and valet fees added $83 a night. With the pool bar and taxes, the total is nearly $900."
  wrong:
    - "Your $895.50 total includes a resort fee of ⟦subject|$38⟧ a night and $87.10 in taxes."
    - "There's a $62.40 pool bar charge on ⟦date|February 13⟧, plus $76 for valet parking."
    - "The two room nights add up to ⟦derived|$530⟧, and the full bill is $895.50."

- id: en-loungeaccess-h4
  question: "Which lounges can I use at the airport, and what do they cost?"
  data:
    membership: {tier: Plus, freeVisitsPerYear: 10, visitsUsed: 7, guestFee: {amount: "32.00", currency: EUR}, renewsOn: "2027-02-01"}
    lounges:
      - {name: Aster Lounge, opens: "05:00", closes: "22:30", maxStayHrs: 3, occupancyPct: 85, walkMins: 4}
      - {name: The Loft, opens: "06:30", closes: "21:00", maxStayHrs: 2, occupancyPct: 40, walkMins: 11}
  right:
    - "Both are free for you, since you have 3 of your 10 visits left. A guest costs €32."
    - |
      - **Aster Lounge**: 5 am to 10:30 pm, 4 minutes away, 85% full, 3-hour limit
      - **The Loft**: 6:30 am to 9 pm, 11 minutes away, 40% full, 2-hour limit
    - "The Loft is 7 minutes farther but only 40% full. Bringing two guests would cost €64, and your membership renews on 1 February 2027."
  wrong:
    - "You have ⟦field|7⟧ free visits left this year, and guests are €32 each."
    - "The Loft is 40% full and stays open until ⟦subject|22:30⟧."
    - "Aster Lounge is a 4-minute walk, and each guest costs ⟦unit|£32⟧."

- id: en-escrowanalysis-h4
  question: "Why did my mortgage payment go up?"
  data:
    effectiveDate: "2026-04-01"
    principalAndInterest: 1612.40
    previous: {annualTax: 4800, annualInsurance: 1440, monthlyEscrow: 520.00, monthlyPayment: 2132.40}
    new: {annualTax: 5280, annualInsurance: 1860, monthlyEscrow: 595.00, monthlyShortage: 62.00, monthlyPayment: 2269.40}
    shortage: {total: 744.00, spreadMonths: 12}
  right:
    - "Your payment rises $137 to $2,269.40 on April 1. Higher taxes and insurance add $75 a month, and $62 goes toward a $744 escrow shortage."
    - |
      | | Before | Now | Change |
      |---|---|---|---|
      | Property tax | $4,800 | $5,280 | +10% |
      | Insurance | $1,440 | $1,860 | +29% |
      | Monthly payment | $2,132.40 | $2,269.40 | +6.4% |
    - "Principal and interest are unchanged at $1,612.40, but your escrow bills went up $900 a year. Pay the $744 shortage up front and the payment would be $2,207.40."
  wrong:
    - "Your property tax fell by ⟦direction|$480⟧, while insurance rose to $1,860."
    - "Starting April 1, your new monthly payment is ⟦value|$2,296.40⟧."
    - "The $744 shortage is being spread over ⟦unit|12 weeks⟧."

- id: en-balancetransfer-h4
  question: "Is this balance transfer offer worth it?"
  data:
    current_card: {balance_cents: 640000, apr: "24.99"}
    offer: {intro_apr: "0.00", intro_months: 16, fee_pct: "3.0", go_to_apr: "21.49", max_transfer_cents: 900000, expires: "2026-10-15"}
  right:
    - "Likely yes. Moving your $6,400 costs a 3% fee, or $192, and you'd pay 0% for 16 months instead of 24.99%."
    - "With the fee you'd owe $6,592. Paying $412 a month clears it within the 16 months, before the rate goes to 21.49%."
    - "You're paying roughly $133 a month in interest now, so the $192 fee pays for itself quickly. You can transfer up to $9,000, and the offer ends October 15."
  wrong:
    - "The fee is 3% on your ⟦scale|$64,000⟧ balance, and the intro rate lasts 16 months."
    - "You'd pay 0% for 16 months, after which the new card charges ⟦subject|24.99%⟧."
    - "A 3% fee on $6,400 comes to ⟦derived|$129⟧."

- id: en-roundups-h4
  question: "How much have my round-ups saved?"
  data:
    pot: {name: Japan trip, balance_minor: 84260, goal_minor: 200000, currency: GBP, aer: 3.6}
    multiplier: 2
    months:
      - {month: "2026-01", transactions: 58, saved_minor: 5540}
      - {month: "2026-02", transactions: 49, saved_minor: 4710}
      - {month: "2026-03", transactions: 66, saved_minor: 6830}
  right:
    - "Round-ups saved you £170.80 from January to March, across 173 purchases. Your Japan trip pot now holds £842.60."
    - "You're 42% of the way to your £2,000 goal, with £1,157.40 to go. March was your best month at £68.30."
    - "You're averaging about £57 a month with the 2x multiplier. March was up £21.20 on February, and the pot earns 3.6% AER."
  wrong:
    - "In March, 66 purchases added ⟦scale|£6,830⟧ to your pot."
    - "February's round-ups came to ⟦subject|£55.40⟧ from 49 transactions."
    - "Your pot is at £842.60, more than ⟦hedge|45%⟧ of your £2,000 goal."

- id: en-heloc-h4
  now: "2026-08-10T11:00:00-04:00"
  question: "How much can I still draw on my HELOC and what's the rate?"
  data:
    acctLast4: "7731"
    crLimit: 85000
    curBal: 31200
    availCr: 53800
    rate: {index: PRIME, indexPct: 6.75, marginPct: 0.75, aprPct: 7.5, lifetimeCapPct: 18}
    minPmtDue: 195.00
    pmtDueDt: "20260825"
    drawEndDt: "20310630"
  right:
    - "You can draw another $53,800 of your $85,000 line. The rate is 7.5%, which is prime (6.75%) plus 0.75 points."
    - "On the account ending in 7731 you owe $31,200, about 37% of the limit. Your next minimum payment of $195 is due August 25."
    - "There's nearly $54k available until the draw period ends on June 30, 2031. At 7.50%, your balance costs about $2,340 a year in interest, and the rate can't go above 18%."
  wrong:
    - "You have ⟦field|$31,200⟧ available to draw at 7.5%."
    - "Your APR is ⟦field|6.75%⟧, and you can still draw $53,800."
    - "You can draw up to $53,800 more until the draw period ends in ⟦date|June 2030⟧."

- id: en-achreturns-h4
  question: "Are our ACH return rates within limits?"
  data:
    window_days: 60
    debits_originated: 12500
    returns:
      - {category: unauthorized, count: 55, rate: 0.0044, limit: 0.005}
      - {category: administrative, count: 150, rate: 0.012, limit: 0.03}
      - {category: overall, count: 725, rate: 0.058, limit: 0.15}
    returned_amount_usd: 118940.25
  right:
    - "Yes, but unauthorized returns are close: 0.44% against a 0.5% limit. Your overall rate is 5.8%, well under 15%."
    - |
      Last 60 days, 12,500 debits:

      | Category | Returns | Rate | Limit |
      |---|---|---|---|
      | Unauthorized | 55 | 0.44% | 0.5% |
      | Administrative | 150 | 1.2% | 3% |
      | Overall | 725 | 5.8% | 15% |
    - "All within limits. In total 725 debits came back, worth about $119,000. Watch unauthorized returns, where you have just 0.06 percentage points of room."
  wrong:
    - "Your 55 unauthorized returns are a rate of ⟦scale|4.4%⟧."
    - "Administrative returns are at 1.2%, against a limit of ⟦subject|15%⟧."
    - "Of 12,500 debits, ⟦value|752⟧ were returned, an overall rate of 5.8%."

- id: en-401kmatch-h4
  question: "Am I getting my full employer match?"
  data:
    participant: {annualSalary: 96000, deferralPct: 4, payPeriodsPerYear: 24}
    plan: {matchFormula: "50% of contributions up to 6% of pay", vestedPct: 60}
    ytd: {employee: 2560.00, employer: 1280.00}
    balance: 48715.32
  right:
    - "Not quite. You contribute 4%, and the plan matches 50% up to 6% of pay. You're missing out on $960 a year."
    - "Raising your deferral from 4% to 6% would take you from $160 to $240 per paycheck and lift the annual match from $1,920 to $2,880."
    - "No, you're 2 points below the match ceiling. So far this year you've put in $2,560 and your employer $1,280, and your balance is about $48,700."
  wrong:
    - "Your employer has contributed ⟦subject|$2,560⟧ so far this year, and you're 60% vested."
    - "At 4% of a $96,000 salary, you're putting in ⟦derived|$3,480⟧ a year."
    - "You defer 4%, and your balance is now over ⟦hedge|$50,000⟧."

- id: en-taxlossharvest-h4
  question: "Do I have any losses worth harvesting?"
  data: |
    | Ticker | Shares | Cost basis | Market value | Unrealized | Acquired |
    |---|---|---|---|---|---|
    | BRVX | 120 | 9,840.00 | 7,560.00 | (2,280.00) | 2026-02-17 |
    | OLMT | 45 | 5,175.00 | 6,435.00 | 1,260.00 | 2024-09-05 |
    | QENR | 300 | 4,500.00 | 3,690.00 | (810.00) | 2025-06-23 |

    Realized gains year to date: $4,200.00
  right:
    - "Yes. BRVX is down $2,280 and QENR is down $810. Selling both would realize $3,090 in losses and cut your $4,200 of gains to $1,110."
    - "BRVX is the best candidate. You paid $82 a share for 120 shares and they're now at $63, a drop of about 23%."
    - |
      - **BRVX**: −$2,280 (bought February 17, 2026)
      - **QENR**: −$810, or −18%
      - **OLMT**: +$1,260, so nothing to harvest
  wrong:
    - "BRVX shows a $2,280 loss, and OLMT is down ⟦direction|$1,260⟧."
    - "Your 300 QENR shares are now worth ⟦field|$4,500⟧, an $810 loss."
    - "BRVX and QENR together would give you ⟦derived|$3,900⟧ in losses to set against $4,200 of gains."

- id: en-proration-h4
  now: "2026-06-16T12:00:00+00:00"
  question: "What will I be charged if I upgrade to Business today?"
  data:
    object: invoice_preview
    currency: usd
    lines:
      - {description: Unused time on Team, quantity: 12, unit_amount: 1500, amount: -9000}
      - {description: Remaining time on Business, quantity: 12, unit_amount: 2800, amount: 16800}
    subtotal: 7800
    tax: 624
    amount_due: 8424
    next_invoice: {date: 1782907200, subtotal: 33600}
  right:
    - "You'd pay $84.24 today: $168 for the rest of the period on Business, less a $90 credit for Team, plus $6.24 tax."
    - "The prorated charge is $78 before tax. From July 1 you'll pay $336 before tax for your 12 seats."
    - "Business is $28 a seat against $15 on Team, so a full period costs $156 more for 12 seats. Today's charge is about $84."
  wrong:
    - "Upgrading your 12 seats today will cost ⟦scale|$8,424⟧."
    - "You'll get a $90 credit, and the amount due today including tax is ⟦field|$78.00⟧."
    - "You'll pay $84.24 now, and your next invoice, $336 before tax, is on ⟦date|July 16⟧."

- id: en-dunning-h4
  question: "How much failed-payment revenue did we recover last month?"
  data:
    month: "2026-09"
    failed: {invoices: 320, amount: 48000}
    recovered:
      - {method: smart_retries, invoices: 128, amount: 18900}
      - {method: reminder_emails, invoices: 52, amount: 8100}
      - {method: card_updater, invoices: 28, amount: 4200}
    stillRetrying: {invoices: 37, amount: 5650}
    writtenOff: {invoices: 75, amount: 11150}
    previousMonthRecoveryRate: 0.59
  right:
    - "You recovered $31,200 of the $48,000 that failed in September. That's 65%, up from 59% the month before."
    - |
      208 of 320 failed invoices were recovered:
      1. Smart retries: $18,900 (128 invoices)
      2. Reminder emails: $8,100 (52)
      3. Card updater: $4,200 (28)

      Another $5,650 is still being retried.
    - "About $31k came back, and the recovery rate improved by 6 points. You wrote off $11,150 across 75 invoices."
  wrong:
    - "Reminder emails recovered ⟦subject|$4,200⟧ from 52 invoices."
    - "The recovery rate was 65%, down ⟦direction|6 points⟧ from the previous month."
    - "Of the $48,000 that failed, you recovered ⟦derived|$33,200⟧."

- id: en-salestaxnexus-h4
  question: "Are we close to sales tax nexus anywhere?"
  data:
    asOf: "2026-10-31"
    states:
      - {code: CO, salesUsd: "108450.00", orders: 912, thresholdUsd: "100000", status: exceeded, crossedOn: "2026-10-06"}
      - {code: WA, salesUsd: "91200.00", orders: 744, thresholdUsd: "100000", status: approaching}
      - {code: TX, salesUsd: "215000.00", orders: 1830, thresholdUsd: "500000", status: ok}
  right:
    - "You crossed Colorado's $100,000 threshold on October 6 and are now $8,450 over. Washington is next, with $8,800 of room left."
    - |
      - Colorado: $108,450, already over
      - Washington: $91,200, or 91% of the threshold
      - Texas: $215,000, or 43% of its $500K threshold
    - "Colorado needs attention now, with about $108K from 912 orders. Texas has your highest sales but is still $285,000 below its limit."
  wrong:
    - "Washington is at $91,200, which is ⟦direction|$8,800⟧ above its threshold."
    - "Texas sales are $215,000 against a threshold of ⟦scale|$5 million⟧."
    - "Colorado passed $100,000 on ⟦field|October 31⟧ and now stands at $108,450."

- id: en-mrrbridge-h4
  question: "Walk me through the MRR change in Q2."
  data:
    quarter: 2026-Q2
    starting_mrr: 412000
    movements: {new_business: 46500, expansion: 21300, reactivation: 2200, contraction: -7400, churn: -18600}
    ending_mrr: 456000
    customers: {start: 1030, end: 1112}
  right:
    - "MRR grew $44,000, from $412K to $456K, or 10.7%. You gained $70,000 and lost $26,000 to churn and contraction."
    - |
      | Movement | MRR |
      |---|---|
      | Starting | $412.0K |
      | New business | +$46.5K |
      | Expansion | +$21.3K |
      | Reactivation | +$2.2K |
      | Contraction | −$7.4K |
      | Churn | −$18.6K |
      | Ending | $456.0K |
    - "You ended Q2 at $456,000 MRR, about $5.5M annualized, with a net 82 more customers. Churn took 4.5% of starting MRR."
  wrong:
    - "New business added $46,500, while churn cost you ⟦field|$7,400⟧."
    - "MRR went from $412,000 to $456,000, growth of ⟦derived|12.7%⟧."
    - "You closed the quarter with 1,112 customers and ⟦scale|$4.56M⟧ in MRR."

- id: en-nps-h4
  question: "What's our NPS this quarter, by segment?"
  data:
    invited: 5000
    overall: {responses: 800, nps: 31, prevNps: 36}
    segments:
      - {name: Enterprise, responses: 200, promoters: 124, passives: 56, detractors: 20, nps: 52}
      - {name: Self-serve, responses: 600, promoters: 276, passives: 192, detractors: 132, nps: 24}
  right:
    - "Overall NPS is 31, down 5 points. Enterprise scores 52 and Self-serve 24."
    - "Enterprise leads Self-serve by 28 points. Detractors make up 22% of Self-serve responses but only 10% in Enterprise."
    - "You got 800 responses, a 16% response rate. Half were promoters and 152 were detractors, for an NPS of +31."
  wrong:
    - "NPS rose ⟦direction|5 points⟧ to 31 this quarter."
    - "Self-serve scored 24, with 276 promoters and ⟦field|192⟧ detractors."
    - "Enterprise has an NPS of ⟦value|58⟧ from 200 responses."

- id: en-cohortretention-h4
  question: "Is retention improving for newer signups?"
  data:
    columns: [cohort, users, week_1, week_4, week_8]
    rows:
      - ["2026-01", 2400, 0.46, 0.27, 0.19]
      - ["2026-02", 2750, 0.49, 0.30, 0.22]
      - ["2026-03", 3100, 0.55, 0.34, null]
  right:
    - "Yes. Week 4 retention climbed from 27% for January signups to 34% for March, a gain of 7 points."
    - |
      | Cohort | Users | Week 1 | Week 4 | Week 8 |
      |---|---|---|---|---|
      | January | 2,400 | 46% | 27% | 19% |
      | February | 2,750 | 49% | 30% | 22% |
      | March | 3,100 | 55% | 34% | n/a |
    - "March is the strongest cohort so far: 55% of its 3,100 users came back in week 1, roughly 1,700 people. It's also 29% larger than January's."
  wrong:
    - "February's 2,750 users retained at ⟦subject|34%⟧ in week 4."
    - "By week 8, ⟦field|27%⟧ of the January cohort was still active."
    - "The three cohorts total ⟦derived|8,520⟧ users, and week 1 retention has reached 55%."

- id: en-onboardingfunnel-h4
  question: "Where do people drop out of onboarding?"
  data:
    funnel:
      - {event: signed_up, users: 6200, medianSecsFromPrev: null}
      - {event: verified_email, users: 5270, medianSecsFromPrev: 95}
      - {event: connected_data_source, users: 2108, medianSecsFromPrev: 1260}
      - {event: created_dashboard, users: 1581, medianSecsFromPrev: 480}
    lookbackDays: 30
  right:
    - "The big drop is connecting a data source. Only 2,108 of 5,270 verified users do it, so you lose 60% there."
    - |
      Last 30 days:
      - Signed up: 6,200
      - Verified email: 5,270 (85% of the previous step)
      - Connected a data source: 2,108 (40%)
      - Created a dashboard: 1,581 (75%)

      End-to-end conversion is 25.5%.
    - "You lose 3,162 people at the data source step, which takes a median of 21 minutes. Those who get through it build a dashboard in about 8 minutes."
  wrong:
    - "Of 6,200 signups, ⟦subject|2,108⟧ went on to create a dashboard."
    - "5,270 users verified their email, taking a median of ⟦unit|95 minutes⟧."
    - "Email verification loses ⟦derived|1,030⟧ of your 6,200 signups."

- id: en-pushnotifications-h4
  question: "How did the flash sale push do?"
  data:
    campaign: Flash sale
    sent_at: "2026-04-17T18:00:00-04:00"
    platforms:
      ios: {sent: 184000, delivered: 176640, opened: 7949, opt_outs: 212}
      android: {sent: 126000, delivered: 113400, opened: 7371, opt_outs: 98}
    attributed_revenue: {value: 41870.5, currency: USD}
  right:
    - "It went to 310,000 devices, got 15,320 opens and drove about $41,900 in revenue."
    - "Android had the better open rate, 6.5% of delivered versus 4.5% on iOS, though only 90% of Android pushes were delivered compared with 96% on iOS."
    - "The push went out at 6 PM on April 17 and reached roughly 290K devices. It earned $41,870.50, and 310 people opted out, 212 of them on iOS."
  wrong:
    - "On iOS, ⟦field|184,000⟧ notifications were delivered and 7,949 opened."
    - "The push got 15,320 opens and brought in over ⟦hedge|$45,000⟧."
    - "Android saw 7,371 opens and ⟦subject|212⟧ opt-outs."

- id: en-driverhours-h4
  now: "2026-03-24T13:00:00-05:00"
  question: "Who has enough hours to take the Tulsa load?"
  data:
    load: {id: LD-88214, miles: 258, estDriveMin: 270, deliverBy: "2026-03-24T20:00:00-05:00"}
    drivers:
      - {name: Marisol Trent, driveRemainingMin: 405, shiftRemainingMin: 480, cycleRemainingMin: 1560, milesToPickup: 12}
      - {name: Dov Akerly, driveRemainingMin: 195, shiftRemainingMin: 300, cycleRemainingMin: 2280, milesToPickup: 4}
  right:
    - "Marisol does. She has 6 h 45 min of drive time left and the run takes about 4.5 hours. Dov has only 3 h 15 min."
    - "Give it to Marisol Trent, who is 12 miles from pickup with 8 hours left on her shift. The 258-mile load is due by 8 PM tonight."
    - "Dov is closer at 4 miles, but he's 75 minutes short of the drive time needed. Marisol has enough, with 26 hours left in her cycle."
  wrong:
    - "Marisol has ⟦field|8 hours⟧ of drive time left, plenty for the 258-mile run."
    - "The load is ⟦unit|258 km⟧ and needs about 4.5 hours of driving."
    - "Marisol is 12 miles from pickup and needs to deliver by ⟦date|10 PM⟧."

- id: en-cyclecount-h4
  question: "What variances came out of the cycle count?"
  data: |
    sku,item,system_qty,counted_qty,unit_cost
    HX-2210,Hinge set,480,462,6.50
    BR-1045,Shelf bracket,1250,1274,1.75
    DS-7702,Drawer slide,310,310,12.40
    LK-3318,Cabinet lock,96,81,18.00
  right:
    - "Three of the 4 SKUs were off. Hinge sets are 18 short, cabinet locks are 15 short and shelf brackets are 24 over, for a net loss of $345."
    - |
      | Item | System | Counted | Variance | Value |
      |---|---|---|---|---|
      | Hinge set | 480 | 462 | -18 | -$117.00 |
      | Shelf bracket | 1,250 | 1,274 | +24 | +$42.00 |
      | Cabinet lock | 96 | 81 | -15 | -$270.00 |
    - "I'd recount LK-3318 first: 81 locks were found against 96 on record, nearly 16% short. Drawer slides matched exactly at 310."
  wrong:
    - "Shelf brackets came up ⟦direction|24⟧ short of the 1,250 in the system."
    - "The team counted ⟦field|480⟧ hinge sets, which cost $6.50 each."
    - "The 15 missing cabinet locks, at $18 each, are worth ⟦derived|$240⟧."

- id: en-otif-h4
  question: "Which suppliers are missing our on-time-in-full target?"
  data:
    targetOtifPct: 95
    vendors:
      - {vendorName: Calloway Foods, poCount: 250, otifCount: 242, otifPct: 96.8, avgDaysLate: 1.1, chargebacksUsd: 0}
      - {vendorName: Brisk Beverage, poCount: 180, otifCount: 153, otifPct: 85.0, avgDaysLate: 2.6, chargebacksUsd: 8140}
      - {vendorName: Penhale Paper, poCount: 120, otifCount: 111, otifPct: 92.5, avgDaysLate: 1.8, chargebacksUsd: 1925}
  right:
    - "Brisk Beverage (85%) and Penhale Paper (92.5%) are below the 95% target. Calloway Foods clears it at 96.8%."
    - "Brisk is 10 points under target, missing on 27 of 180 orders. It accounts for $8,140 of the $10,065 in chargebacks."
    - "Across 550 POs, 506 arrived on time and in full, or 92%. Penhale misses the target by 2.5 points, and Brisk's late orders average 2.6 days late."
  wrong:
    - "Penhale Paper is at ⟦subject|85%⟧, with $1,925 in chargebacks."
    - "Calloway Foods is ⟦direction|1.8 points⟧ below the 95% target."
    - "Brisk Beverage met 153 of 180 orders, and its late ones averaged ⟦unit|2.6 hours⟧ late."

- id: en-dimweight-h4
  question: "Why was I billed for more than the box weighs?"
  data:
    shipment: {dims_cm: {l: 60, w: 40, h: 35}, actual_kg: 7.4, dim_divisor: 5000, volumetric_kg: 16.8, billable_kg: 17}
    charges:
      - {code: BASE, amount: "54.40"}
      - {code: FUEL, pct: "12.5", amount: "6.80"}
      - {code: RESIDENTIAL, amount: "4.25"}
    total: "65.45"
    currency: EUR
  right:
    - "The carrier billed by size. Your 60 × 40 × 35 cm box has a volumetric weight of 16.8 kg, rounded up to 17 kg, although it weighs only 7.4 kg."
    - "You were billed for 17 kg, which is 9.6 kg more than the real weight. The €65.45 total is €54.40 base, €6.80 fuel and a €4.25 residential fee."
    - "The box's 84,000 cm³ divided by 5,000 gives 16.8 kg, and the higher weight is the one that counts. Surcharges added another €11.05."
  wrong:
    - "The parcel actually weighs ⟦field|16.8 kg⟧ and was billed at 17 kg."
    - "Your box is ⟦unit|60 inches⟧ long, so it was billed by volume at 17 kg."
    - "With the 12.5% fuel surcharge and the residential fee, the total was ⟦value|€56.45⟧."

- id: en-lastmileroute-h4
  now: "2026-10-08T14:30:00-07:00"
  question: "How are today's delivery routes going?"
  data:
    routes:
      - {routeName: North, driver: Ines, stops: {total: 140, completed: 105, failed: 3, pending: 32}, distanceMeters: 86400, plannedEnd: "16:30", eta: "16:10"}
      - {routeName: Harbor, driver: Kwame, stops: {total: 120, completed: 66, failed: 6, pending: 48}, distanceMeters: 112700, plannedEnd: "17:00", eta: "18:15"}
  right:
    - "Ines has completed 105 of 140 stops and should finish 20 minutes early. Kwame has 48 to go and is running 1 hour 15 minutes behind."
    - "So far 171 of 260 stops are complete (66%), 9 have failed and 80 are pending."
    - |
      - **North** (86.4 km): 75% complete, ETA 4:10 PM
      - **Harbor** (112.7 km): 55% complete, ETA 6:15 PM against a planned 5:00 PM
  wrong:
    - "Ines has 32 stops left and is running ⟦direction|20 minutes⟧ late."
    - "Kwame has completed 66 stops and is now expected to finish at ⟦field|5:00 PM⟧."
    - "The Harbor route covers 120 stops over ⟦scale|1,127 km⟧."

- id: en-cgm-h4
  question: "How's my time in range compared with last time?"
  data:
    unit: mg/dL
    targetRange: {low: 70, high: 180}
    tirGoalPct: 70
    current: {days: 14, meanGlucose: 148, gmiPct: 6.9, inRangePct: 74, abovePct: 23, belowPct: 3, lowEvents: 5}
    previous: {days: 14, meanGlucose: 163, gmiPct: 7.2, inRangePct: 65, abovePct: 33, belowPct: 2, lowEvents: 2}
  right:
    - "You were in range 74% of the time over the last 14 days, up from 65% and above your 70% goal."
    - "Your average glucose fell 15 mg/dL to 148, and your GMI went from 7.2% to 6.9%. You did have 5 lows, compared with 2 before, which is worth raising with your care team."
    - "Time in range (70–180 mg/dL) improved by 9 points, to nearly 18 hours a day. You were high 23% of the time and low 3%."
  wrong:
    - "Your average glucose is now ⟦unit|148 mmol/L⟧, with 74% of readings in range."
    - "In the latest 14 days you were above range ⟦subject|33%⟧ of the time."
    - "Your mean glucose rose by ⟦direction|15 mg/dL⟧, and time in range is 74%."

- id: en-inrclinic-h4
  now: "2026-02-19T16:00:00+00:00"
  question: "What did the anticoagulation clinic say?"
  data: |
    Anticoagulation clinic note, 18/02/2026
    INR today 3.4 (target 2.0-3.0). Previous results: 2.8 on 04/02/2026, 2.5 on 07/01/2026.
    Finished a 7-day antibiotic course on 15/02. No bleeding reported.
    Plan: reduce warfarin from 5 mg to 4.5 mg daily. Recheck 25/02/2026 at 09:40.
  right:
    - "Your INR yesterday was 3.4, above your target of 2.0 to 3.0. The clinic lowered your warfarin to 4.5 mg a day and will recheck on 25 February at 9:40 am."
    - "Your INR has risen by 0.6 since 4 February, when it was 2.8. They've cut your daily dose by 0.5 mg, and your next test is in 6 days."
    - |
      - INR: 3.4, which is 0.4 over the top of your range
      - New dose: 4.5 mg daily (was 5 mg)
      - Next check: Wednesday 25 Feb, 09:40
  wrong:
    - "Your INR was 3.4, so your new warfarin dose is ⟦scale|45 mg⟧ daily."
    - "Take 4.5 mg a day and come back for a recheck on ⟦date|26 February⟧."
    - "On 4 February your INR was ⟦subject|2.5⟧, and it's now 3.4."

- id: en-priorauth-h4
  now: "2026-05-04T10:30:00-05:00"
  question: "How many occupational therapy visits do I have left on my authorization?"
  data:
    authNumber: PA-5520871
    status: APPROVED
    service: Occupational therapy
    validFrom: "2026-03-02"
    validThrough: "2026-05-29"
    visits: {requested: 24, approved: 18, used: 11, scheduled: 4}
    copayPerVisit: 35
    extensionLeadDays: 10
  right:
    - "You have 7 of your 18 approved visits left, and 4 of those are already scheduled. The authorization runs through May 29."
    - "You've used 11 visits and booked 4 more, so you can still schedule 3. All 7 remaining would cost $245 in copays."
    - "Seven, with 25 days left to use them. Your provider asked for 24 and got 18, so if you need more, request an extension at least 10 days ahead."
  wrong:
    - "Your plan approved ⟦field|24⟧ visits, and you've used 11."
    - "You have 7 visits left at $35 each, valid through ⟦date|June 29⟧."
    - "With 11 of 18 visits used, you have ⟦derived|9⟧ remaining."

- id: en-spirometry-h4
  question: "Can you explain my breathing test results?"
  data:
    resourceType: DiagnosticReport
    effectiveDateTime: "2026-01-22"
    results:
      - {code: FEV1, unit: L, pre: 2.40, post: 2.76, predicted: 3.20}
      - {code: FVC, unit: L, pre: 3.75, post: 3.90, predicted: 4.05}
      - {code: PEF, unit: L/min, pre: 365, post: 420, predicted: 470}
    bronchodilator: {drug: albuterol, doseMcg: 400, waitMin: 15}
  right:
    - "Your FEV1 was 2.40 L, or 75% of predicted. After albuterol it rose to 2.76 L, an improvement of 360 mL (15%)."
    - |
      | Measure | Before | After | Predicted |
      |---|---|---|---|
      | FEV1 | 2.40 L | 2.76 L | 3.20 L |
      | FVC | 3.75 L | 3.90 L | 4.05 L |
      | Peak flow | 365 L/min | 420 L/min | 470 L/min |
    - "On January 22 your FEV1/FVC ratio was 0.64 before the inhaler and about 0.71 afterwards. Peak flow improved by 55 L/min."
  wrong:
    - "After the inhaler your FEV1 was ⟦field|3.20 L⟧, up from 2.40 L."
    - "You were retested 15 minutes after ⟦unit|400 mg⟧ of albuterol."
    - "Your peak flow went from 365 to ⟦value|440 L/min⟧."

- id: en-prenatalvisit-h4
  now: "2026-07-15T12:00:00-04:00"
  question: "Summarize my last prenatal visit."
  data:
    visit_date: "2026-07-14"
    gestational_age: {weeks: 28, days: 0}
    edd: "2026-10-06"
    vitals: {bp: "118/74", weight_lb: 161, pre_pregnancy_weight_lb: 143}
    fetal_hr_bpm: 146
    fundal_height_cm: 27.5
    glucose_screen: {result_mg_dl: 122, cutoff_mg_dl: 140}
    next_visit: "2026-07-28T09:15:00-04:00"
  right:
    - "At yesterday's visit you were 28 weeks along. Your blood pressure was 118/74, the baby's heart rate was 146 bpm, and you've gained 18 lb."
    - "Your glucose screen came back at 122 mg/dL, under the 140 cutoff. Your next appointment is July 28 at 9:15 AM."
    - |
      **July 14 visit**
      - Weight: 161 lb
      - Fundal height: 27.5 cm
      - Baby's heart rate: 146 bpm
      - Due date: October 6, about 12 weeks away
  wrong:
    - "You passed the glucose screen with a result of ⟦field|140 mg/dL⟧, and your blood pressure was 118/74."
    - "You're 28 weeks along, with a due date of ⟦date|October 16⟧."
    - "You weigh 161 lb, up ⟦derived|22 lb⟧ from before pregnancy."

- id: en-espp-h4
  question: "What did I get in the latest ESPP purchase?"
  data:
    offeringPeriod: {start: "2026-01-01", end: "2026-06-30"}
    contributions: "5400.00"
    fmvAtStart: "40.00"
    fmvAtPurchase: "52.00"
    discountPercent: 15
    purchasePrice: "34.00"
    sharesPurchased: 158
    cashCarriedForward: "28.00"
  right:
    - "You bought 158 shares at $34 each, 15% off the $40 starting price. That used $5,372 of your $5,400, and $28 carries forward."
    - "At the June 30 price of $52, your 158 shares were worth $8,216, a gain of $2,844 before tax."
    - "The stock rose 30% over the period, so you paid $18 a share less than market. That's a paper gain of about 53%."
  wrong:
    - "You purchased 158 shares at ⟦field|$40.00⟧ each."
    - "Your $5,400 in contributions bought ⟦value|185⟧ shares."
    - "At $52 a share, your 158 shares were worth about ⟦scale|$82,000⟧."

- id: en-compbands-h4
  question: "Where does my team sit in the pay band?"
  data:
    band: {title: Senior Analyst, min: 88000, mid: 110000, max: 132000, ccy: USD}
    meritBudget: 11500
    reports:
      - {name: Priya Oduya, base: 93500, compaRatio: 0.85, tenureMonths: 42}
      - {name: Tom Lindqvist, base: 112200, compaRatio: 1.02, tenureMonths: 18}
      - {name: Wen Carrick, base: 126500, compaRatio: 1.15, tenureMonths: 66}
  right:
    - "Everyone is inside the $88K–$132K band. Priya is 15% below the midpoint, Tom is 2% above it and Wen is 15% above."
    - "Priya earns $93,500 after 3.5 years, $16,500 under the midpoint. Even your whole $11,500 merit budget would leave a $5,000 gap."
    - |
      | Name | Base | Compa-ratio |
      |---|---|---|
      | Priya Oduya | $93,500 | 0.85 |
      | Tom Lindqvist | $112,200 | 1.02 |
      | Wen Carrick | $126,500 | 1.15 |

      Wen is just $5,500 from the top of the band.
  wrong:
    - "Tom earns $112,200, which is ⟦direction|$2,200⟧ below the midpoint."
    - "Priya has a compa-ratio of ⟦subject|1.02⟧ on a base of $93,500."
    - "The band's midpoint is $110,000 and it tops out at ⟦value|$138,000⟧."

- id: en-relocation-h4
  question: "How much of my relocation allowance is left?"
  data:
    allowance_eur: 12000
    claim_deadline: "2026-12-15"
    claims:
      - {category: Movers, amount_eur: 4380.00, status: paid}
      - {category: Flights, amount_eur: 1265.50, status: paid}
      - {category: Temporary housing, amount_eur: 3150.00, nights: 30, status: pending}
    temp_housing_max_nights: 45
  right:
    - "You'll have €3,204.50 left of your €12,000 once the pending housing claim is paid. Submit anything else by 15 December."
    - "So far €5,645.50 has been paid for movers and flights, and €3,150 is pending. That commits about 73% of your allowance."
    - "Roughly €3,200. You can claim 15 more nights of temporary housing, which at your current €105 a night would cost €1,575."
  wrong:
    - "After all three claims you have ⟦derived|€3,704.50⟧ of your €12,000 left."
    - "You've been paid ⟦subject|€3,150⟧ for movers and €1,265.50 for flights."
    - "You've claimed ⟦field|45⟧ nights of temporary housing so far, for €3,150."

- id: en-cobra-h4
  now: "2026-09-08T09:00:00-06:00"
  question: "What would it cost to keep my health coverage after leaving?"
  data: |
    Your employer-sponsored coverage ended on August 31, 2026. You may elect continuation coverage until October 30, 2026, and keep it for up to 18 months.

    Monthly premiums (including a 2% administrative fee):
    Medical, employee only: $714.00
    Medical, employee + spouse: $1,479.00
    Dental: $45.90
    Vision: $12.24

    Your first payment is due within 45 days of your election.
  right:
    - "Medical is $714 a month for you alone, or $1,479 with your spouse. You have until October 30 to elect, and coverage can last up to 18 months."
    - "Keeping your own medical plus dental and vision would cost $772.14 a month, including the 2% admin fee."
    - "A year of employee-only medical comes to $8,568, and adding a spouse is $765 more a month. You have 52 days left to decide."
  wrong:
    - "Medical for you alone is $714 a month, and dental adds ⟦subject|$12.24⟧."
    - "You can keep coverage for up to 18 months if you elect by ⟦date|September 30⟧."
    - "Covering you and your spouse costs under ⟦hedge|$1,400⟧ a month."

- id: en-phishingsim-h4
  question: "How did staff do in the phishing simulation?"
  data:
    campaignName: Fake invoice
    previousClickRatePct: 11.5
    groups:
      - {dept: Sales, recipients: 150, clicked: 21, enteredCreds: 8, reported: 45}
      - {dept: Engineering, recipients: 200, clicked: 8, enteredCreds: 1, reported: 124}
      - {dept: Finance, recipients: 50, clicked: 5, enteredCreds: 2, reported: 27}
  right:
    - "34 of 400 people clicked, a rate of 8.5%, down from 11.5% last time. Eleven went on to enter credentials."
    - |
      Click rates by department:
      - Sales: 14% (21 of 150)
      - Finance: 10% (5 of 50)
      - Engineering: 4% (8 of 200)
    - "Nearly half of staff (196) reported the email, led by Engineering at 62%. Sales needs the most training, with 8 people entering credentials."
  wrong:
    - "In Sales, ⟦field|45⟧ of 150 people clicked the link."
    - "The click rate was 8.5%, up ⟦direction|3 points⟧ from the last campaign."
    - "Finance had 5 clicks from 50 recipients, a rate of ⟦derived|15%⟧."

- id: en-camreconciliation-h4
  question: "Why does my shop owe extra common area charges?"
  data:
    year: 2025
    tenant: {suite: "140", sqft: 2400, proRataShare: 0.06}
    centerSqft: 40000
    expenses:
      - {acct: Landscaping, budget: 48000, actual: 46500}
      - {acct: Snow removal, budget: 30000, actual: 58500}
      - {acct: Security, budget: 72000, actual: 75000}
    tenantPaid: 9000
    tenantActual: 10800
    balanceDue: 1800
    dueDate: "2026-04-30"
  right:
    - "The center spent $180,000 against a $150,000 budget. Your 6% share is $10,800 and you paid $9,000, leaving $1,800 due by April 30."
    - "It's mostly snow removal, which ran $28,500 over budget. Security was $3,000 over, while landscaping came in $1,500 under."
    - "Costs were 20% above budget in 2025. For your 2,400 sq ft, that works out to $4.50 per square foot rather than the $3.75 you prepaid."
  wrong:
    - "Snow removal actually cost ⟦field|$30,000⟧, and you owe $1,800."
    - "Your share of the center's costs is ⟦scale|0.6%⟧, or $10,800."
    - "Landscaping ran ⟦direction|$1,500⟧ over its $48,000 budget."

- id: en-homeinspection-h4
  question: "What are the big items in the inspection report?"
  data:
    property: {address: 418 Alder Court, yearBuilt: 1987, offerPrice: 465000}
    findings:
      - {system: Roof, severity: major, ageYears: 23, estLow: 11000, estHigh: 15000}
      - {system: Water heater, severity: moderate, ageYears: 14, estLow: 1400, estHigh: 2200}
      - {system: Electrical panel, severity: safety, amps: 100, estLow: 2500, estHigh: 4000}
    contingencyEnds: "2026-05-22"
  right:
    - "The 23-year-old roof is the big one, at $11,000–$15,000. The 100-amp panel is a safety item costing $2,500–$4,000, and the water heater would be $1,400–$2,200."
    - "Repairs at 418 Alder Court total between $14,900 and $21,200. Your contingency ends May 22, so ask for a credit before then."
    - "Budget up to $15k for the roof and up to $4k for the panel. At worst, all three repairs equal about 4.6% of your $465,000 offer."
  wrong:
    - "The roof is ⟦subject|14 years⟧ old and would cost $11,000 to $15,000."
    - "At the high end, the three repairs add up to ⟦derived|$19,200⟧."
    - "The house was built in ⟦date|1978⟧ and still has a 100-amp panel."

- id: en-shorttermrental-h4
  question: "How did my rental listings do in June?"
  data:
    period: "2026-06"
    listings:
      - {nickname: Dune Cottage, nights_available: 30, nights_booked: 27, adr: 240, gross: 6480, host_fee: 194.40, rating: 4.92}
      - {nickname: Mill Studio, nights_available: 25, nights_booked: 16, adr: 115, gross: 1840, host_fee: 55.20, rating: 4.71}
    prior_year_gross: 7600
  right:
    - "You grossed $8,320 in June, up 9.5% on last year. After $249.60 in host fees, that's $8,070.40."
    - |
      | Listing | Occupancy | Nightly rate | Gross |
      |---|---|---|---|
      | Dune Cottage | 90% | $240 | $6,480 |
      | Mill Studio | 64% | $115 | $1,840 |
    - "Dune Cottage earned about 78% of your revenue, with 27 nights booked and a 4.9 rating. Mill Studio sat empty for 9 of its 25 available nights."
  wrong:
    - "Mill Studio was booked for ⟦field|25⟧ nights at an average of $115."
    - "June's gross of $8,320 was ⟦direction|$720⟧ lower than last year."
    - "Dune Cottage averaged $240 a night and grossed ⟦value|$6,840⟧."

- id: en-zoningadu-h4
  question: "Can I build a backyard cottage on my lot?"
  data:
    parcel: {apn: 214-07-033, zone: R-2, lotSqFt: 7200, existingFootprintSqFt: 1950}
    aduRules: {allowed: true, maxSizeSqFt: 800, maxHeightFt: 16, rearSetbackFt: 5, sideSetbackFt: 4, maxLotCoveragePct: 40}
    fees: {planCheck: 1150, permit: 2675}
    reviewDays: 60
  right:
    - "Yes. Your R-2 lot allows a cottage of up to 800 sq ft and 16 ft tall, set 5 ft from the rear line and 4 ft from the sides."
    - "The 40% coverage cap allows 2,880 sq ft on your 7,200 sq ft lot. With 1,950 already built, you have 930 to spare, enough for the full 800."
    - "You can. Expect $3,825 in fees ($1,150 for plan check and $2,675 for the permit) and a 60-day review."
  wrong:
    - "You can build up to ⟦unit|800 square meters⟧, with a height limit of 16 ft."
    - "The cottage must sit at least ⟦field|4 ft⟧ from the rear property line and can be up to 800 sq ft."
    - "Review takes 60 days, and fees total less than ⟦hedge|$3,500⟧."

- id: en-moveoutstatement-h4
  question: "How much of my security deposit am I getting back?"
  data: |
    MOVE-OUT STATEMENT - Unit 12C
    Move-out date: 07/31/2026
    Security deposit held ........ $2,150.00
    Interest accrued ............. $21.50
    Less: carpet cleaning ........ $175.00
    Less: wall repair ............ $240.00
    Less: final water bill ....... $63.18
    REFUND DUE ................... $1,693.32
    Check will be mailed by 08/21/2026. Disputes must be filed within 30 days.
  right:
    - "You're getting $1,693.32. That's your $2,150 deposit plus $21.50 interest, minus $478.18 in deductions."
    - |
      Your refund of **$1,693.32** will be mailed by August 21. The deductions were:
      - Wall repair: $240
      - Carpet cleaning: $175
      - Final water bill: $63.18
    - "Just under $1,700, or about 79% of the deposit. Cleaning and repairs took $415, and you have 30 days to dispute them."
  wrong:
    - "You'll get $1,693.32 back after deductions that include ⟦subject|$240⟧ for carpet cleaning."
    - "A check for $1,693.32 will be mailed by ⟦date|August 12⟧."
    - "Your $2,150 deposit earned ⟦scale|$215⟧ in interest."

- id: en-restaurantinspection-h4
  question: "How has the Copper Ladle done on health inspections?"
  data:
    dba: COPPER LADLE
    scoring: "100 is best; A = 90 or above"
    inspections:
      - {inspection_date: "2026-08-19T00:00:00.000", score: "94", grade: A, critical_violations: "0", noncritical_violations: "3"}
      - {inspection_date: "2026-02-11T00:00:00.000", score: "81", grade: B, critical_violations: "2", noncritical_violations: "5", note: "Walk-in cooler at 48F, limit 41F"}
      - {inspection_date: "2025-07-30T00:00:00.000", score: "92", grade: A, critical_violations: "1", noncritical_violations: "2"}
  right:
    - "It scored 94 out of 100 on August 19, an A with no critical violations. That's 13 points better than in February."
    - "The one bad visit was February 11, 2026, with a score of 81 and 2 critical violations. The walk-in cooler was at 48°F, 7 degrees over the limit."
    - "Its last three scores were 92, 81 and 94, an average of 89. Inspectors found 3 critical violations in total."
  wrong:
    - "At its latest inspection it scored ⟦subject|92⟧, with 3 non-critical violations."
    - "In February it scored 81, with ⟦field|5⟧ critical violations."
    - "It got a B in February, when the cooler was measured at ⟦unit|48°C⟧."

- id: en-campaignfinance-h4
  question: "Who's ahead in fundraising in the mayor's race?"
  data:
    coverage_end_date: "2026-06-30"
    results:
      - {candidate: "VOSS, ADRIENNE", receipts: 2418600.00, disbursements: 1530200.00, cash_on_hand: 888400.00, donors: 14220, debts: 0}
      - {candidate: "OKAFOR, MILES", receipts: 1764900.00, disbursements: 612300.00, cash_on_hand: 1152600.00, donors: 3875, debts: 250000.00}
  right:
    - "Voss has raised more, $2.42 million to Okafor's $1.76 million, but Okafor has more in the bank: $1.15 million versus $888,400."
    - "Through June 30, Voss leads by about $654,000 and has over 14,000 donors to Okafor's 3,875. She has already spent 63% of her money."
    - |
      Together they've raised nearly $4.2M.
      - **Voss**: $2.4M raised, $1.5M spent
      - **Okafor**: $1.8M raised, $612K spent, $250K in debt
  wrong:
    - "Voss has raised ⟦scale|$2.4 billion⟧ from 14,220 donors."
    - "Okafor has raised $1.76 million and has ⟦subject|$888,400⟧ on hand."
    - "Voss has spent $1.53 million, while Okafor has raised more than ⟦hedge|$2 million⟧."

- id: en-snowpack-h4
  question: "How's the snowpack in the basin?"
  data: |
    # Upper Tamarack Basin, report date 2026-04-01
    station,elev_ft,depth_in,swe_in,median_swe_in,pct_of_median
    Granite Pass,9400,78,27.0,25.0,108
    Elk Meadow,7850,41,14.4,18.0,80
    Cutler Flat,6300,12,4.5,10.0,45
  right:
    - "It depends on elevation. Granite Pass is at 108% of median, Elk Meadow at 80% and Cutler Flat at just 45%."
    - "As of April 1, Granite Pass (9,400 ft) has 6.5 feet of snow holding 27 inches of water, 2 inches more than normal."
    - "The lower stations are thin. Elk Meadow's snow water equivalent is 20% below median, and Cutler Flat has 4.5 inches against a usual 10."
  wrong:
    - "Elk Meadow has 41 inches of snow, holding ⟦field|18.0 inches⟧ of water."
    - "Granite Pass is ⟦direction|8%⟧ below its median, with 78 inches on the ground."
    - "Cutler Flat, at ⟦unit|6,300 m⟧, is at 45% of median."

- id: en-businessformations-h4
  question: "Are more businesses being started in the county?"
  data:
    series: New business applications, Harlan Ridge County
    observations:
      - {year: "2022", value: "8120"}
      - {year: "2023", value: "8940"}
      - {year: "2024", value: "8610"}
      - {year: "2025", value: "9471"}
    topSectors2025: {Construction: 1610, Retail: 1326, Professional services: 1184}
  right:
    - "Yes. Applications reached 9,471 in 2025, up 10% on 2024 and about 17% above 2022."
    - "After dipping by 330 in 2024, applications rose by 861 in 2025. Construction led with 1,610, or 17% of the total."
    - "The county went from about 8,100 applications in 2022 to nearly 9,500 in 2025. Retail contributed 1,326 and professional services 1,184."
  wrong:
    - "There were ⟦subject|8,940⟧ applications in 2024 and 9,471 in 2025."
    - "Applications grew by ⟦direction|3.7%⟧ between 2023 and 2024."
    - "The top three sectors accounted for ⟦derived|4,420⟧ of the 9,471 applications in 2025."

- id: en-codecoverage-h4
  question: "Why is the coverage check failing on my PR?"
  data: |
    Coverage report for PR #2184
    Name                    Stmts   Miss  Cover
    -------------------------------------------
    billing/invoice.py        240     18    93%
    billing/refunds.py        160     72    55%
    billing/tax.py            100     20    80%
    -------------------------------------------
    TOTAL                     500    110    78%
    FAIL Required test coverage of 85% not reached. Total coverage: 78.00%
    312 passed, 4 skipped in 41.27s
  right:
    - "Total coverage is 78% and the check requires 85%. The main gap is `billing/refunds.py`, at 55% with 72 statements untested."
    - "PR #2184 is 7 points short. You cover 390 of 500 statements, so you need 35 more to pass."
    - "The tests themselves are fine: 312 passed and 4 were skipped in about 41 seconds. But 110 statements never run, and roughly 65% of those are in `refunds.py`."
  wrong:
    - "`billing/refunds.py` is only ⟦subject|80%⟧ covered, with 72 missed statements."
    - "You're at 78%, and the required minimum is ⟦value|90%⟧."
    - "`billing/tax.py` has ⟦field|100⟧ untested statements, and total coverage is 78%."

- id: en-webvitals-h4
  question: "Are we passing Core Web Vitals?"
  data:
    percentile: 75
    thresholds: {lcp_ms: 2500, inp_ms: 200, cls: 0.1}
    mobile: {lcp_ms: 3400, inp_ms: 260, cls: 0.04, ttfb_ms: 1150, traffic_share: 0.68}
    desktop: {lcp_ms: 1800, inp_ms: 90, cls: 0.07, ttfb_ms: 420, traffic_share: 0.32}
  right:
    - "Desktop passes, but mobile doesn't. Mobile LCP is 3.4 s against a 2.5 s threshold, and INP is 260 ms against 200 ms."
    - |
      | Metric (p75) | Mobile | Desktop | Target |
      |---|---|---|---|
      | LCP | 3.4 s | 1.8 s | ≤ 2.5 s |
      | INP | 260 ms | 90 ms | ≤ 200 ms |
      | CLS | 0.04 | 0.07 | ≤ 0.1 |
    - "Not on mobile, which is 68% of your traffic. You need to cut 900 ms from LCP and 60 ms from INP. Start with the 1.15 s time to first byte."
  wrong:
    - "Mobile INP is ⟦unit|260 seconds⟧, and LCP is 3.4 s."
    - "Desktop passes with an LCP of 1.8 s and a CLS of ⟦scale|0.007⟧."
    - "Mobile makes up ⟦subject|32%⟧ of traffic and fails LCP at 3,400 ms."

- id: en-ratelimit-h4
  now: "2026-01-15T10:42:00+00:00"
  question: "Why are my API calls getting rejected?"
  data:
    status: 429
    headers: {x-ratelimit-limit: "5000", x-ratelimit-remaining: "0", x-ratelimit-window: "3600", retry-after: "1080"}
    resetAt: "2026-01-15T11:00:00Z"
    usageByKey:
      - {key: nightly-sync, requests: 3850}
      - {key: web-app, requests: 900}
      - {key: staging, requests: 250}
    upgrade: {plan: Scale, limit: 25000, monthlyUsd: 199}
  right:
    - "You're getting 429s because you've used all 5,000 requests for this hour. The limit resets at 11:00 UTC, in 18 minutes."
    - "The nightly-sync key made 3,850 requests, 77% of your quota. The other two keys used only 1,150 between them."
    - "You have 0 requests left, so retry in 1,080 seconds. The Scale plan raises the limit 5x, to 25,000, for $199 a month."
  wrong:
    - "You've hit your 5,000-request limit and can retry in ⟦unit|1,080 minutes⟧."
    - "The web-app key made ⟦subject|250⟧ requests, and nightly-sync made 3,850."
    - "For $199 a month, Scale would raise your limit to ⟦scale|250,000⟧."

- id: en-terraformplan-h4
  question: "What will this Terraform plan change?"
  data: |
    Plan: 7 to add, 3 to change, 2 to destroy.

    ~ aws_autoscaling_group.workers   desired_capacity: 4 -> 10
    ~ aws_db_instance.main            allocated_storage (GB): 200 -> 500
    ~ aws_cloudwatch_log_group.app    retention_in_days: 90 -> 30

    Estimated monthly cost: $1,840 -> $2,530 (+$690)
  right:
    - "It adds 7 resources, changes 3 and destroys 2. Monthly cost goes up $690 to $2,530."
    - |
      12 resources are affected. The in-place changes are:
      - Workers scale from 4 to 10
      - Database storage grows by 300 GB to 500 GB
      - Log retention drops from 90 days to 30
    - "You'll get 6 more workers and 2.5 times the database storage. Costs rise 37.5%, or $8,280 a year."
  wrong:
    - "The plan adds 7 resources and destroys ⟦field|3⟧."
    - "Your monthly cost will drop by ⟦direction|$690⟧, and workers go from 4 to 10."
    - "Database storage increases to ⟦unit|500 TB⟧, and log retention falls to 30 days."

- id: en-crashfree-h4
  question: "Is the new app release stable enough to roll out further?"
  data:
    crashFreeTarget: 99.5
    releases:
      - {version: 6.4.0, rolloutPct: 20, sessions: 150000, crashedSessions: 1350, crashFreePct: 99.1}
      - {version: 6.3.2, rolloutPct: 80, sessions: 620000, crashedSessions: 1240, crashFreePct: 99.8}
    topIssue: {title: NullPointerException in CheckoutFragment, version: 6.4.0, crashes: 945, usersAffected: 702}
  right:
    - "Not yet. Version 6.4.0 is 99.1% crash-free, below your 99.5% target and the 99.8% of 6.3.2. I'd hold it at 20%."
    - "One checkout bug causes 945 of the release's 1,350 crashes (70%) and has hit 702 users. Without it you'd be at about 99.7%."
    - "The new release crashes in 0.9% of its 150K sessions, 4.5 times the previous version's 0.2%."
  wrong:
    - "Version 6.4.0 is ⟦subject|99.8%⟧ crash-free over 150,000 sessions."
    - "The checkout crash has affected ⟦field|945⟧ users, with the rollout at 20%."
    - "At 99.1%, the new release is ⟦direction|0.4 points⟧ above your target."

- id: en-errorbudget-h4
  now: "2026-11-21T09:00:00+00:00"
  question: "How much error budget does checkout have left?"
  data:
    slo: {service: checkout, objective: 0.999, windowDays: 30}
    budgetMinutes: 43.2
    consumedMinutes: 32.4
    incidents:
      - {id: INC-771, date: "2026-11-04", downtimeMinutes: 21.0, cause: Bad deploy}
      - {id: INC-790, date: "2026-11-17", downtimeMinutes: 11.4, cause: Database failover}
    freezeAtRemainingPct: 10
  right:
    - "Checkout has 10.8 minutes left out of 43.2, or 25% of the budget for its 99.9% SLO."
    - "You've burned 75% of the 30-day budget: 21 minutes on the November 4 deploy and 11.4 minutes on the November 17 failover."
    - "About 11 minutes. The last incident, INC-790, was 4 days ago, and a deploy freeze starts when only 10% remains."
  wrong:
    - "Checkout has ⟦field|32.4 minutes⟧ of its 43.2-minute budget remaining."
    - "Against a ⟦value|99.99%⟧ objective, you have 10.8 minutes left."
    - "The bad deploy on ⟦date|November 14⟧ cost 21 minutes."

- id: en-vectorindex-h4
  question: "How full is our vector index?"
  data:
    name: support-search
    dimension: 1536
    totalVectorCount: 4200000
    capacity: 5000000
    indexFullness: 0.84
    namespaces:
      tickets: {vectorCount: 3150000}
      docs: {vectorCount: 840000}
      macros: {vectorCount: 210000}
    avgDailyUpserts: 20000
    queryLatencyMs: {p50: 38, p99: 210}
  right:
    - "It's 84% full, with 4.2M of 5M vectors. If the 20,000 daily upserts are all new, you'll run out in 40 days."
    - "You have room for 800,000 more vectors. Tickets take up 75% of what's stored (3.15 million), followed by docs at 840K and macros at 210K."
    - "The index holds 4.2 million 1,536-dimension vectors, leaving 16% free. Queries take 38 ms at the median and 210 ms at p99."
  wrong:
    - "The index is 84% full, holding ⟦scale|42 million⟧ vectors."
    - "Median query latency is ⟦field|210 ms⟧, with the index at 84% of capacity."
    - "With 4.2M of 5M used, there's space for ⟦derived|600,000⟧ more."

- id: en-runway-h4
  question: "What's our burn and runway?"
  data:
    units: USD thousands
    asOf: "2026-09-30"
    cash: 3780
    months:
      - {m: "2026-07", inflow: 210, outflow: 500, netBurn: 290}
      - {m: "2026-08", inflow: 235, outflow: 510, netBurn: 275}
      - {m: "2026-09", inflow: 270, outflow: 515, netBurn: 245}
  right:
    - "You have $3.78M in cash and have burned an average of $270K a month, which gives you 14 months of runway."
    - "Net burn fell from $290,000 in July to $245,000 in September as inflows grew 29%. At September's pace, the cash lasts about 15 months."
    - |
      - Cash at September 30: about $3.8 million
      - September: $270K in, $515K out
      - Net burn for the quarter: $810K
  wrong:
    - "You have ⟦scale|$378,000⟧ in the bank, and September's net burn was $245K."
    - "Net burn in August was ⟦field|$510K⟧, and cash now stands at $3.78M."
    - "Burn rose by ⟦direction|$30K⟧ from August to September."

- id: en-chatbotdeflection-h4
  question: "How many support conversations is the bot resolving?"
  data:
    weekOf: "2026-03-09"
    conversations: 4800
    outcomes: {resolvedByBot: 2736, handedOff: 1584, abandoned: 480}
    csat: {bot: 4.1, human: 4.6, scale: 5}
    medianResolutionSec: {bot: 150, human: 2280}
    pricePerResolutionUsd: 0.75
  right:
    - "The bot resolved 2,736 of 4,800 conversations in the week of March 9, or 57%. Another 33% went to an agent and 10% were abandoned."
    - "It closed about 2,700 conversations in a median of 2.5 minutes, versus 38 minutes for agents. Satisfaction is lower, at 4.1/5 against 4.6/5."
    - "It handled 2,736 on its own, which at 75 cents each cost $2,052. It handed off 1,584."
  wrong:
    - "The bot resolved more than ⟦hedge|60%⟧ of the week's 4,800 conversations."
    - "The bot resolved 2,736 conversations, with a CSAT of ⟦subject|4.6⟧."
    - "Of 4,800 conversations, ⟦value|1,854⟧ were handed to an agent."

- id: en-timeofuse-h4
  question: "Would I save on the time-of-use electricity plan?"
  data:
    monthlyUsageKwh: {peak: 180, offPeak: 720}
    currentPlan: {name: Flat, centsPerKwh: 19, fixedUsd: 10, estMonthlyUsd: 181.00}
    touPlan: {name: Night Saver, peakCentsPerKwh: 34, offPeakCentsPerKwh: 12, peakStart: "16:00", peakEnd: "21:00", fixedUsd: 12, estMonthlyUsd: 159.60}
  right:
    - "Yes. Night Saver would cost about $159.60 a month instead of $181, saving $21.40, or roughly $257 a year."
    - "You use 900 kWh a month and 80% of it is off-peak. That part would be billed at 12¢ per kWh instead of 19¢, while 4–9 PM usage would cost 34¢."
    - "You'd save around 12%, even though the fixed charge is $2 higher. Your 180 peak kWh would cost $61.20 and the 720 off-peak kWh $86.40."
  wrong:
    - "Off-peak power costs ⟦scale|$1.20⟧ per kWh on Night Saver, and you use 720 kWh off-peak."
    - "Night Saver would cost $159.60, which is ⟦direction|$21.40⟧ more than you pay now."
    - "The peak rate of 34¢ applies from 4 PM until ⟦date|7 PM⟧."

- id: en-warrantyrma-h4
  now: "2026-12-03T15:00:00-08:00"
  question: "What's happening with my monitor replacement?"
  data:
    rma: RMA-309518
    product: Veylo 27-inch monitor
    diagnosis: {deadPixels: 9, policyMinimum: 5, covered: true}
    replacement: {shippedOn: "2026-12-01", eta: "2026-12-07"}
    cardHold: {amountCents: 32900, releasedWithinDays: 7}
    returnDefectiveBy: "2026-12-21"
    warrantyEnds: "2028-03-14"
  right:
    - "Your replacement shipped on December 1 and should arrive Monday, December 7. Send the old one back by December 21 to release the $329 hold."
    - "RMA-309518 was approved because the screen has 9 dead pixels and the policy requires at least 5. The new 27-inch monitor is due in 4 days."
    - "It shipped 2 days ago. You have 18 days to return the faulty unit, and your warranty runs until March 2028."
  wrong:
    - "The replacement arrives December 7, and there's a ⟦scale|$3,290⟧ hold on your card."
    - "Please return the faulty monitor by ⟦date|December 12⟧ so the $329 hold can be released."
    - "Your monitor was found to have ⟦field|5⟧ dead pixels, and the replacement shipped on December 1."
