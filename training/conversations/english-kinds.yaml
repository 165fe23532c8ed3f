# Model-written and model-labelled.

- id: en-bakery-total
  question: "What does my order for the office breakfast come to?"
  data:
    orderId: "BK-7731"
    currency: USD
    items:
      - {name: "Butter croissant", quantity: 8, unitPrice: 3.75}
      - {name: "Blueberry muffin", quantity: 6, unitPrice: 3.25}
      - {name: "Coffee carafe", quantity: 2, unitPrice: 18.00}
  right:
    - "Your order comes to $85.50: $30.00 for croissants, $19.50 for muffins and $36.00 for coffee."
    - "The 14 pastries cost $49.50, and the two carafes bring it up to $85.50."
    - "You're looking at $85.50 for all 16 items."
  wrong:
    - "Your croissants, muffins and coffee come to ⟦total|$25.00⟧ altogether."
    - "The 8 croissants at $3.75 each make ⟦total|$22.50⟧, and the whole order is $85.50."
    - "That's ⟦total|16 pastries⟧ plus 2 carafes of coffee, for $85.50."

- id: en-expenses-total
  question: "How much of my Denver trip has been approved for reimbursement?"
  data:
    report_name: "Denver client visit"
    currency: USD
    lines:
      - {description: "Airfare", amount: 412.60, status: approved}
      - {description: "Hotel", amount: 538.00, status: approved}
      - {description: "Minibar", amount: 27.50, status: rejected}
      - {description: "Airport taxi", amount: 64.20, status: approved}
      - {description: "Client dinner", amount: 186.35, status: pending}
  right:
    - "So far $1,014.80 has been approved, covering the airfare, hotel and taxi. The $186.35 dinner is still pending."
    - "Three of your five expenses are approved, worth about $1,015."
    - "You claimed $1,228.65 and $1,014.80 of it is approved. If the dinner goes through, you'll get $1,201.15 back."
  wrong:
    - "A total of ⟦total|$1,228.65⟧ has been approved for reimbursement."
    - "Airfare, hotel and taxi add up to ⟦total|$1,041.80⟧; the $27.50 minibar charge was rejected."
    - "Finance has approved ⟦total|4 expenses⟧, totaling $1,014.80."

- id: en-library-date
  now: '2026-05-14T10:20:00-04:00'
  question: "When are my books due?"
  data:
    loans:
      - {title: "The Overstory", checkedOut: "2026-04-28", dueDate: "2026-05-19"}
      - {title: "Piranesi", checkedOut: "2026-04-20", dueDate: "2026-05-11"}
      - {title: "Salt, Fat, Acid, Heat", checkedOut: "2026-05-09", dueDate: "2026-05-30"}
  right:
    - "Piranesi was due on Monday, May 11, so it's 3 days overdue. The Overstory is next, on May 19."
    - "You have 5 days left on The Overstory and 16 on Salt, Fat, Acid, Heat, but Piranesi is already late."
    - "Each loan runs three weeks: Piranesi was due May 11, The Overstory is due Tuesday the 19th, and the cookbook Saturday the 30th."
  wrong:
    - "Piranesi was due May 11 and is now ⟦date|5 days⟧ overdue."
    - "The Overstory needs to be back by ⟦date|May 30⟧."
    - "Salt, Fat, Acid, Heat is due on ⟦date|Friday⟧, May 30."

- id: en-dentist-date
  now: '2026-09-08T15:45:00-07:00'
  question: "When's my crown fitting, and how late can I cancel for free?"
  data:
    appointment:
      procedure: "Crown fitting"
      provider: "Dr. Nakamura"
      startsAt: "2026-09-17T14:30:00-07:00"
      durationMinutes: 75
    freeCancellationHoursBefore: 48
  right:
    - "It's on Thursday, September 17 at 2:30 PM. You can cancel for free until 2:30 PM on Tuesday, September 15."
    - "Your fitting is 9 days from now, from 2:30 to 3:45 PM, and you need to give 48 hours' notice to cancel without a charge."
    - "Dr. Nakamura sees you on Sept 17 for an hour and 15 minutes. Free cancellation closes two days beforehand."
  wrong:
    - "The fitting is on September 17 at 2:30 PM, and free cancellation ends at the same time on ⟦date|September 16⟧."
    - "You're booked from 2:30 PM to ⟦date|3:15 PM⟧ on September 17."
    - "It's on September 17, which is ⟦date|11 days⟧ from today; just give 48 hours' notice if you need to cancel."

- id: en-movers-bound
  question: "Roughly what will the move cost me?"
  data:
    currency: USD
    quotes:
      - {company: "Atlas Brothers", price: 1185, insuredValueMax: 20000}
      - {company: "QuickHaul", price: 940, insuredValueMax: 10000}
      - {company: "Gentle Hands", price: 1460, insuredValueMax: 35000}
  right:
    - "The quotes run from $940 to $1,460, so all three are under $1,500."
    - "Plan on at least $940. Atlas Brothers is just shy of $1,200 and insures up to $20,000."
    - "QuickHaul is the only one below $1,000, while Gentle Hands charges more than $1,400."
  wrong:
    - "Every quote comes in under ⟦bound|$1,400⟧."
    - "Whichever company you choose, you'll pay more than ⟦bound|$1,000⟧."
    - "Prices range from $940 at the cheapest to ⟦bound|$1,185⟧ at the most expensive."

- id: en-gym-echo
  question: "My Plus membership is $39 a month, right? I'm thinking of adding a locker."
  data:
    membership: {plan: "Plus", monthlyFee: 44.00, currency: USD}
    availableAddOns:
      - {name: "Locker", monthlyFee: 12.00}
      - {name: "Towel service", monthlyFee: 7.00}
  right:
    - "It's actually $44 a month, not $39. A locker would take it to $56."
    - "Plus costs $5 more than the $39 you had in mind, and a locker is another $12 a month."
    - "You mentioned $39, but your account shows $44.00 monthly; the locker add-on is $12.00."
  wrong:
    - "Yes, your Plus membership is ⟦echo|$39⟧ a month, and a locker is $12 extra."
    - "With the $12 locker, your monthly bill would be ⟦echo|$51⟧."
    - "That's right, you pay ⟦echo|$39 per month⟧. You could also add towel service for $7."

- id: en-catering-echo
  question: "We have 35 guests and a $900 budget. Which buffet can we afford?"
  data:
    currency: USD
    pricesIncludeTaxAndService: true
    buffets:
      - {name: "Taco bar", price_per_guest: 19.50}
      - {name: "Mediterranean", price_per_guest: 24.00}
      - {name: "Carvery", price_per_guest: 31.00}
  right:
    - "For 35 guests, the taco bar ($682.50) and the Mediterranean ($840) both fit your $900 budget."
    - "The Mediterranean leaves you $60 to spare. The carvery would be $1,085, which is $185 over."
    - "Your $900 works out to about $25.71 a head, so everything but the $31 carvery is within reach."
  wrong:
    - "For your ⟦echo|30 guests⟧, I'd go with the Mediterranean at $24 each."
    - "The taco bar comes to $682.50, comfortably inside your ⟦echo|$950⟧ budget."
    - "The Mediterranean buffet costs ⟦echo|$900⟧ for 35 people."

- id: en-tires-invented
  question: "How much are the all-season tires, and is there anything else I should know?"
  data:
    product: "Roadline All-Season"
    pricePerTire: 128.00
    currency: USD
    unitsInStock: 11
    treadWarrantyMiles: 60000
  right:
    - "They're $128 each, or $512 for a set of four. Installation isn't listed, so ask the shop about it."
    - "Each tire is $128 and has a 60,000-mile tread warranty. As a general rule, rotate them every 5,000 to 7,500 miles."
    - "The price is $128 per tire, with 11 in stock. It's worth getting two or three installation quotes before you buy."
  wrong:
    - "The tires are $128 each, plus ⟦invented|$25⟧ per tire for mounting and balancing."
    - "A set of four costs $512, and it qualifies for a ⟦invented|$70⟧ mail-in rebate."
    - "They're $128 apiece with a 60,000-mile warranty; financing is available at ⟦invented|9.9% APR⟧."

- id: en-aquarium-nested
  question: "What are the ticket prices for adults and kids?"
  data:
    currency: USD
    admission:
      weekday: {adult: 28, child: 17, senior: 23}
      weekend: {adult: 36, child: 22, senior: 30}
  right:
    - "On weekdays it's $28 for adults and $17 for children; on weekends, $36 and $22."
    - "Kids pay $17 during the week or $22 on Saturday and Sunday. Adults pay $28 or $36, respectively."
    - "Two adults and a child would cost $94 on a weekend, versus $73 on a weekday."
  wrong:
    - "Weekend tickets are $36 for adults and ⟦nested|$17⟧ for children."
    - "On a weekday, adults pay ⟦nested|$36⟧ and kids pay $17."
    - "A child's ticket is $17 on weekdays and ⟦nested|$30⟧ on weekends."

- id: en-insurance-nested
  question: "What are my deductibles and copays?"
  data:
    plan_name: "Silver PPO"
    currency: USD
    in_network:
      deductible: {individual: 1500, family: 3200}
      copay: {primary_care: 25, specialist: 55}
    out_of_network:
      deductible: {individual: 4000, family: 8500}
      copay: {primary_care: 70, specialist: 120}
  right:
    - "In network, the deductible is $1,500 for an individual or $3,200 for the family. Copays are $25 for primary care and $55 for a specialist."
    - "A specialist visit costs $55 in network and $120 outside it."
    - "If you go out of network, your individual deductible is $4,000 and a primary care visit is $70."
  wrong:
    - "Your in-network family deductible is ⟦nested|$8,500⟧, and the individual one is $1,500."
    - "Out of network, you'd pay $70 for primary care and ⟦nested|$55⟧ to see a specialist."
    - "The individual in-network deductible is ⟦nested|$3,200⟧, with a $25 primary care copay."

- id: en-electricity-direction
  question: "How does my July bill compare with June's?"
  data:
    statements:
      - {month: "June", usageKwh: 640, amountUsd: 112.00}
      - {month: "July", usageKwh: 800, amountUsd: 145.60}
  right:
    - "Your bill rose by $33.60, from $112.00 to $145.60."
    - "You used 25% more electricity in July, and the bill went up 30%."
    - "June's usage was 160 kWh lower than July's, which is 20% less."
  wrong:
    - "Your July bill was $145.60, down ⟦direction|$33.60⟧ from June."
    - "Usage climbed from 640 to 800 kWh, an increase of ⟦direction|20%⟧."
    - "You used ⟦direction|160 kWh⟧ more in June than in July."

- id: en-software-period
  question: "What would the Team plan cost for us?"
  data:
    workspace: {seats: 7}
    teamPlan:
      currency: USD
      pricePerSeatMonthlyBilling: 15
      pricePerSeatAnnualBilling: 144
  right:
    - "For your 7 seats, it's $105 a month, or $1,008 a year if you pay annually."
    - "Annual billing is $144 per seat, which works out to $12 a month rather than $15."
    - "Paying month to month adds up to $1,260 a year, so going annual saves the team $252."
  wrong:
    - "With annual billing, the Team plan is ⟦period|$144⟧ per seat per month."
    - "On monthly billing, your whole team of 7 would cost ⟦period|$15⟧ a month in total."
    - "Your 7 seats come to ⟦period|$105⟧ per year."
- id: en-timesheet-total
  question: "How many hours did I log this week, and what can I bill?"
  data:
    hourly_rate_usd: 85
    entries:
      - {day: Monday, project: "Harbor redesign", hours: 6.5, billable: true}
      - {day: Tuesday, project: "Harbor redesign", hours: 7, billable: true}
      - {day: Wednesday, project: "Internal training", hours: 4, billable: false}
      - {day: Thursday, project: "Keller audit", hours: 8, billable: true}
      - {day: Friday, project: "Keller audit", hours: 4.5, billable: true}
  right:
    - "You logged 30 hours, of which 26 are billable. At $85 an hour, that's $2,210."
    - "You can bill 13.5 hours to Harbor ($1,147.50) and 12.5 to Keller ($1,062.50)."
    - "You averaged 6 hours a day over five days, and all but Wednesday's 4 hours can be invoiced."
  wrong:
    - "With 26 billable hours, you can invoice ⟦total|$2,550⟧."
    - "The Keller audit took ⟦total|13.5 hours⟧ of your 30-hour week."
    - "Across the five days, you logged an average of ⟦total|6.5 hours⟧ a day."

- id: en-returns-date
  now: '2026-12-28T09:05:00-06:00'
  question: "Can I still send the boots back?"
  data:
    item: "Leather Chelsea boots"
    orderedOn: "2026-12-04"
    deliveredOn: "2026-12-09"
    returnPolicy: "Items may be returned within 30 days after the delivery date."
  right:
    - "Yes, you have until Friday, January 8, 2027, which is 11 days from now."
    - "They arrived 19 days ago, on December 9, so you're still inside the 30-day window."
    - "You can. The clock started at delivery on Dec 9 rather than your Dec 4 order, so the last day is Jan 8."
  wrong:
    - "Yes, the 30-day return window closes on ⟦date|January 3⟧."
    - "The deadline is January 8, so you have ⟦date|19 days⟧ left."
    - "Your boots were delivered on ⟦date|December 4⟧ and are still eligible under the 30-day policy."

- id: en-fundraiser-bound
  question: "How is the playground campaign doing?"
  data:
    campaign: "New playground"
    goalUsd: 25000
    raisedUsd: 18740
    donorCount: 312
    largestGiftUsd: 2450
  right:
    - "You've raised over $18,000 from more than 300 donors."
    - "It's about 75% funded, with less than $6,500 to go."
    - "Roughly $18.7k of the $25k goal is in, including a single gift of nearly $2,500."
  wrong:
    - "The campaign has brought in more than ⟦bound|$19,000⟧ from 312 donors."
    - "You're under ⟦bound|$6,000⟧ away from the $25,000 goal."
    - "At least ⟦bound|350 people⟧ have donated, giving $18,740 between them."

- id: en-courier-bound
  question: "Can my parcel go by Standard, and how long would it take?"
  data:
    parcel: {weight_kg: 11.6, longest_side_cm: 74}
    services:
      - {name: Standard, max_weight_kg: 10, min_days: 3, max_days: 5, price_gbp: 8.95}
      - {name: Heavy, max_weight_kg: 30, min_days: 4, max_days: 7, price_gbp: 16.40}
  right:
    - "No, Standard only takes up to 10 kg and yours is nearly 12 kg. Heavy would get it there in 4–7 days."
    - "It's more than 1.5 kg over the limit, so you'll need Heavy, which costs under £17."
    - "You'll have to use Heavy, good for anything up to 30 kg. Allow at least 4 days and no more than a week."
  wrong:
    - "Your parcel weighs just under ⟦bound|11 kg⟧, which is too much for Standard's 10 kg limit."
    - "You'll need Heavy at £16.40, and it takes at most ⟦bound|5 days⟧."
    - "It's too heavy for Standard, but the Heavy service costs less than ⟦bound|£16⟧ and accepts up to 30 kg."

- id: en-loyalty-echo
  question: "I should have 12,000 points by now. Is that enough for the free night?"
  data:
    member: {tier: Silver, availablePoints: 10850, pendingPoints: 600}
    reward: {name: "Free night", pointsRequired: 11500}
  right:
    - "You have 10,850 points available rather than 12,000, so you're 650 short of a free night."
    - "12,000 would be enough, but even with your 600 pending points you'd only be at 11,450. The reward takes 11,500."
    - "Not quite: your available balance is 1,150 below the 12,000 you expected, and the free night needs 11,500."
  wrong:
    - "Yes, your ⟦echo|12,000 points⟧ cover the 11,500 needed for a free night."
    - "Once the 600 pending points post, your balance will be ⟦echo|12,600 points⟧."
    - "The free night costs ⟦echo|12,000 points⟧, and you have 10,850 available."

- id: en-veterinary-invented
  question: "What will Milo's checkup and shots cost?"
  data: |
    **Estimate for Milo (cat)**

    | Service | Price |
    |---|---|
    | Wellness exam | $62 |
    | Rabies vaccine | $28 |
    | FVRCP booster | $34 |

    Bloodwork and microchipping are quoted on request.
  right:
    - "The exam and both shots come to $124. Try to arrive 10 minutes early so Milo can settle."
    - "It's $62 for the exam and another $62 for the vaccines. Keep an eye on him for 24 to 48 hours afterward, as cats can be a bit sleepy."
    - "Expect $124; the estimate gives no price for bloodwork. Leaving his carrier out for 2 or 3 days beforehand can make the trip easier."
  wrong:
    - "The visit comes to $124, and bloodwork is an extra ⟦invented|$95⟧."
    - "The exam is $62, and the shots are $28 and $34. There's also a ⟦invented|$6⟧ medical waste fee."
    - "It's $124 in all, with ⟦invented|10%⟧ off if you pay on the day."

- id: en-savings-invented
  question: "What does the Everyday Saver pay, and are there any fees?"
  data:
    productName: "Everyday Saver"
    apyPercent: 3.85
    monthlyMaintenanceFee: 0
    minimumOpeningDeposit: 100
    currency: USD
    otherFees: null
  right:
    - "It pays 3.85% APY with no monthly fee. A common rule of thumb is to keep 3 to 6 months of expenses in an account like this."
    - "You'd earn 3.85% APY, so the $100 opening deposit would grow to $103.85 over 12 months at that rate."
    - "The APY is 3.85% and the maintenance fee is $0. I can't see other charges, so take five minutes to read the fee schedule."
  wrong:
    - "It pays 3.85% APY with no monthly fee, though outgoing wires cost ⟦invented|$30⟧."
    - "The standard APY is 3.85%, rising to ⟦invented|4.25%⟧ if you set up direct deposit."
    - "You can open it with $100, but closing it early carries a ⟦invented|$25⟧ charge."

- id: en-parking-nested
  question: "What does it cost to park at the airport?"
  data:
    currency: CAD
    lots:
      terminalGarage:
        driveUp: {daily: 38, weekly: 210}
        prebooked: {daily: 31, weekly: 175}
      economyLot:
        driveUp: {daily: 21, weekly: 115}
        prebooked: {daily: 16, weekly: 89}
  right:
    - "The terminal garage is $38 a day if you just drive up, or $31 prebooked. Economy is $21 and $16."
    - "Booked ahead, a week costs $89 in the economy lot and $175 in the garage."
    - "Without a reservation, economy parking runs C$21 daily or C$115 weekly."
  wrong:
    - "If you prebook, the terminal garage is ⟦nested|$38⟧ a day or $175 a week."
    - "A prebooked week in the economy lot costs ⟦nested|$175⟧."
    - "Drive-up daily rates are $38 at the garage and ⟦nested|$16⟧ in economy."

- id: en-newsletter-direction
  question: "Did the latest issue do better than the one before?"
  data:
    previous_issue: {recipients: 8000, open_rate: 0.42, clicks: 520, unsubscribes: 24}
    latest_issue: {recipients: 8400, open_rate: 0.37, clicks: 598, unsubscribes: 18}
  right:
    - "It's mixed: the open rate slipped 5 points to 37%, but clicks rose 15%."
    - "You got 78 more clicks and 6 fewer unsubscribes than last time."
    - "The list grew by 400 readers, or 5%, and unsubscribes fell 25%."
  wrong:
    - "The open rate improved by ⟦direction|5 percentage points⟧, and clicks reached 598."
    - "Clicks went from 520 to 598, a gain of ⟦direction|13%⟧."
    - "It reached 400 more people, but unsubscribes were up ⟦direction|25%⟧."

- id: en-laptops-direction
  question: "How does the Aero compare with the Forge?"
  data:
    products:
      - {model: Aero, priceUsd: 1099, weightKg: 1.2, batteryHours: 18}
      - {model: Forge, priceUsd: 1349, weightKg: 1.65, batteryHours: 12}
  right:
    - "The Aero is $250 cheaper and 450 g lighter."
    - "You'd pay about 23% more for the Forge and get 6 fewer hours of battery."
    - "The Aero lasts 50% longer on a charge, 18 hours against 12, and weighs 0.45 kg less."
  wrong:
    - "The Aero costs ⟦direction|$250⟧ more than the Forge and runs for 18 hours."
    - "At 1.65 kg, the Forge is ⟦direction|450 g⟧ lighter than the Aero."
    - "The Aero is $250 cheaper, and its battery lasts ⟦direction|8 hours⟧ longer."

- id: en-cabin-period
  question: "What's the cabin going to cost each of us?"
  data:
    listing: "Pine Hollow Cabin"
    guests: 6
    nights: 3
    nightlyRate: 240
    subtotal: 720
    lodgingTax: 86.40
    grandTotal: 806.40
    currency: USD
  right:
    - "Split six ways, it's $134.40 each, tax included."
    - "The stay is $806.40 in total, or $44.80 per person per night."
    - "Each of you owes $120 before tax, plus $14.40 in lodging tax."
  wrong:
    - "It comes to ⟦period|$806.40⟧ per person for the 3 nights."
    - "Including tax, each of the 6 of you pays ⟦period|$120⟧."
    - "The cabin is ⟦period|$240⟧ for the entire stay, before $86.40 in tax."

- id: en-florist-period
  now: '2026-04-06T08:40:00+01:00'
  question: "How did the shop do in the first quarter this year?"
  data:
    currency: GBP
    quarters:
      - {year: 2025, quarter: Q1, revenue: 46200, orders: 1050}
      - {year: 2026, quarter: Q1, revenue: 53100, orders: 1180}
  right:
    - "You took £53,100 from 1,180 orders, compared with £46,200 in the same quarter last year."
    - "Revenue averaged £17,700 a month this Q1, up from £15,400 a year earlier."
    - "Q1 2026 brought in £53.1k, with an average order of £45 versus £44 in Q1 2025."
  wrong:
    - "First-quarter revenue this year was ⟦period|£46,200⟧."
    - "The shop averaged ⟦period|£53,100⟧ a month over the quarter, which had 1,180 orders in all."
    - "You made £53,100 this Q1. In the same quarter last year, you handled ⟦period|1,180 orders⟧."
- id: en-warehouse-total
  question: "How many office chairs do we have across our sites?"
  data:
    sku: "CHR-ERGO-BLK"
    unitCostUsd: 92
    locations:
      - {site: Reno, onHand: 140, reserved: 35}
      - {site: Dallas, onHand: 86, reserved: 12}
      - {site: Newark, onHand: 57, reserved: 20}
      - {site: Tampa, onHand: 0, reserved: 0}
  right:
    - "There are 283 on hand. With 67 of those reserved, 216 are free to sell."
    - "Three of the four sites have stock, 283 chairs in all, worth $26,036 at cost."
    - "After reservations, Reno has 105, Dallas 74 and Newark 37."
  wrong:
    - "You have ⟦total|350 chairs⟧ on hand across all sites, 67 of which are reserved."
    - "Of the 283 in stock, ⟦total|47⟧ are reserved across all locations."
    - "All 283 chairs, at $92 each, are worth ⟦total|$19,872⟧."

- id: en-invoices-total
  question: "How much do customers still owe us?"
  data:
    currency: EUR
    invoices:
      - {number: "INV-2041", customer: "Brandt GmbH", amount: 2400, status: overdue}
      - {number: "INV-2042", customer: "Oliva Foods", amount: 875, status: paid}
      - {number: "INV-2043", customer: "Brandt GmbH", amount: 1150, status: open}
      - {number: "INV-2044", customer: "Nordlys", amount: 690, status: overdue}
      - {number: "INV-2045", customer: "Nordlys", amount: 1320, status: void}
  right:
    - "You're owed €4,240 across three invoices, and €3,090 of that is overdue."
    - "Brandt owes €3,550 on two invoices, and Nordlys owes €690."
    - "Leaving out the paid and voided invoices, the balance is €4,240, an average of about €1,413 per unpaid invoice."
  wrong:
    - "Customers still owe ⟦total|€5,560⟧, including €3,090 that's overdue."
    - "Brandt GmbH's two unpaid invoices add up to ⟦total|€3,090⟧."
    - "The outstanding balance is €4,240, and ⟦total|three invoices⟧ are overdue."

- id: en-train-date
  now: '2026-10-02T17:10:00+02:00'
  question: "When does my sleeper leave, and how long is the trip?"
  data:
    bookingRef: "QX7LMP"
    from: "Vienna"
    to: "Hamburg"
    departure: "2026-10-03T20:10:00+02:00"
    arrival: "2026-10-04T08:50:00+02:00"
    boardingOpensMinutesBefore: 25
  right:
    - "It leaves tomorrow, Saturday, at 8:10 PM and takes 12 hours 40 minutes."
    - "You depart Vienna at 20:10 on 3 October and reach Hamburg at 08:50 on Sunday. Boarding opens at 19:45."
    - "Departure is 27 hours from now, and you'll arrive at 8:50 the next morning, October 4."
  wrong:
    - "You leave at 8:10 PM and arrive at 8:50 AM, a journey of ⟦date|11 hours 20 minutes⟧."
    - "The train departs at 20:10 on Saturday and gets into Hamburg at 08:50 on ⟦date|October 3⟧."
    - "Boarding opens at ⟦date|7:55 PM⟧, 25 minutes before departure."

- id: en-domains-date
  now: '2027-02-22T11:30:00+00:00'
  question: "Are any of our domains about to expire?"
  data:
    grace_period_days: 14
    domains:
      - {name: "maplestudio.example", expires_on: "2027-03-04", auto_renew: false}
      - {name: "mapleprints.example", expires_on: "2027-08-22", auto_renew: true}
  right:
    - "Yes, maplestudio.example expires in 10 days, on Thursday, March 4, and auto-renew is off."
    - "The studio domain lapses on 4 March, with a two-week grace period running to 18 March."
    - "The studio one is up on March 4, 2027. The prints domain has another six months, until August 22."
  wrong:
    - "maplestudio.example expires on March 4, just ⟦date|12 days⟧ away."
    - "The studio domain runs out on ⟦date|April 3⟧, and it isn't set to renew automatically."
    - "If you miss the March 4 expiry, the 14-day grace period gives you until ⟦date|March 8⟧."

- id: en-refrigeration-bound
  question: "Did the walk-in cooler stay in range overnight?"
  data:
    unit: "Walk-in cooler"
    allowedRangeF: {min: 33, max: 41}
    readings:
      - {time: "00:00", tempF: 36.4}
      - {time: "02:00", tempF: 37.9}
      - {time: "04:00", tempF: 42.7}
      - {time: "06:00", tempF: 38.2}
  right:
    - "Not quite. It reached almost 43°F at 4 AM, above the 41°F maximum."
    - "Readings ranged from about 36°F to 43°F, and the peak was less than 2 degrees over the limit."
    - "Three of the four readings were below 39°F, but one topped 42°F."
  wrong:
    - "None of the overnight readings was higher than ⟦bound|41°F⟧."
    - "It spiked to over ⟦bound|43°F⟧ at 4 AM before coming back down to 38.2°F."
    - "Every reading was at least ⟦bound|37°F⟧, with a high of 42.7°F."

- id: en-printing-echo
  question: "I ordered 500 flyers and was quoted $140. Can you confirm?"
  data:
    jobId: "PR-5518"
    product: "Gloss flyers"
    quantity: 500
    printCost: 140.00
    shipping: 14.50
    amountCharged: 154.50
    currency: USD
  right:
    - "Yes, 500 flyers at $140. Shipping added $14.50, so you were charged $154.50."
    - "The $140 you were quoted matches the printing, at 28 cents a flyer, but delivery was $14.50 on top."
    - "Your order for 500 is confirmed, though the final charge was $154.50 rather than $140 because of shipping."
  wrong:
    - "Confirmed: 500 flyers, and the total charged, shipping included, was ⟦echo|$140⟧."
    - "That's right, you ordered ⟦echo|5,000 flyers⟧, and the printing cost $140."
    - "You said you were quoted ⟦echo|$154.50⟧, and the order is for 500 flyers."

- id: en-vacation-echo
  question: "I think I have 15 vacation days left. If I take 8 for my trip, what remains?"
  data:
    employee: "Priya Raman"
    vacation: {annual_allowance_days: 22, used_days: 9, remaining_days: 13}
  right:
    - "You have 13 days left, not 15, so taking 8 would leave you with 5."
    - "Your estimate of 15 is 2 days too high, since you've used 9 of your 22. You'd have 5 after the trip."
    - "After the 8-day trip, you'll have used 17 days and have 5 to spare."
  wrong:
    - "Taking 8 days would leave you with ⟦echo|7 days⟧."
    - "Correct, you have ⟦echo|15 days⟧ remaining from your allowance of 22."
    - "You have 13 days left, so the ⟦echo|10 days⟧ you want for your trip will fit."

- id: en-plumber-invented
  question: "What would it cost to have someone fix my leaking faucet?"
  data:
    business: "Reyes Plumbing"
    currency: USD
    calloutFee: 79
    laborPerHour: 110
    estimatedHours: 1
    notes: "Parts are billed separately. Evening and weekend surcharges apply."
  right:
    - "Expect about $189 before parts: a $79 callout plus an hour of labor at $110."
    - "It's $79 for the visit and $110 an hour. Parts are extra, and it never hurts to compare 2 or 3 quotes."
    - "The estimate is $189 plus parts. In the meantime, shut the valve under the sink; many need only a 90-degree turn."
  wrong:
    - "It's $189 for the callout and labor, plus ⟦invented|$35⟧ for the replacement cartridge."
    - "Labor is $110 an hour, with a ⟦invented|50%⟧ surcharge on evenings and weekends."
    - "The callout fee is $79, or ⟦invented|$149⟧ if you need someone on Sunday."

- id: en-roaming-nested
  question: "What will calls and data cost when I'm abroad?"
  data:
    currency: USD
    zones:
      europe:
        callsPerMinute: {outgoing: 0.25, incoming: 0.10}
        dayPass: {price: 6, dataGb: 2}
      asia:
        callsPerMinute: {outgoing: 0.85, incoming: 0.40}
        dayPass: {price: 11, dataGb: 1}
  right:
    - "In Europe, it's 25¢ a minute to make calls and 10¢ to receive them. A day pass there is $6 for 2 GB."
    - "Asia is pricier, at $0.85 a minute outgoing, $0.40 incoming and $11 a day for 1 GB."
    - "Answering a call costs $0.10 per minute in Europe and $0.40 in Asia."
  wrong:
    - "In Asia, outgoing calls are $0.85 a minute and incoming calls are ⟦nested|$0.10⟧."
    - "The Asia day pass costs $11 and includes ⟦nested|2 GB⟧."
    - "Making a call in Europe costs ⟦nested|10 cents⟧ a minute, and the day pass is $6."

- id: en-salon-nested
  question: "How much is a cut or color with a junior versus a senior stylist?"
  data:
    currency: AUD
    price_list:
      junior_stylist:
        cut: {short_hair: 45, long_hair: 60}
        color: {short_hair: 95, long_hair: 130}
      senior_stylist:
        cut: {short_hair: 70, long_hair: 88}
        color: {short_hair: 125, long_hair: 170}
  right:
    - "A junior charges $45 to cut short hair and $60 for long; with a senior, it's $70 and $88."
    - "Coloring long hair is $130 with a junior stylist or $170 with a senior."
    - "For short hair, a cut and color together would be $140 with a junior and $195 with a senior."
  wrong:
    - "A long-hair cut costs $60 with a junior and ⟦nested|$70⟧ with a senior."
    - "Junior stylists color short hair for ⟦nested|$125⟧ and long hair for $130."
    - "With a senior stylist and long hair, you'd pay $88 for the cut and ⟦nested|$130⟧ for color."

- id: en-portfolio-direction
  question: "How have my funds done since I bought them?"
  data:
    currency: USD
    holdings:
      - {fund: "Global Equity", costBasis: 12000, marketValue: 13080}
      - {fund: "Core Bond", costBasis: 5000, marketValue: 4850}
      - {fund: "Real Estate", costBasis: 3000, marketValue: 2670}
  right:
    - "Overall you're up $600, or 3%, on the $20,000 you put in."
    - "Global Equity gained 9%, while Core Bond lost 3% and Real Estate dropped 11%."
    - "The equity fund's $1,080 gain more than offsets the $480 you're down on the other two."
  wrong:
    - "Core Bond has gained ⟦direction|3%⟧ and is now worth $4,850."
    - "Your portfolio stands at $20,600, a loss of ⟦direction|$600⟧."
    - "Global Equity is up $1,080, but Real Estate has fallen by ⟦direction|$150⟧."

- id: en-payroll-period
  question: "What am I earning, and what do I actually take home?"
  data:
    payFrequency: monthly
    annualSalary: 78000
    currentPayslip: {grossPay: 6500, taxWithheld: 1430, retirementContribution: 325, netPay: 4745}
    currency: USD
  right:
    - "You earn $78,000 a year, or $6,500 a month before deductions, and take home $4,745 a month."
    - "Your monthly net pay is $4,745, which would be $56,940 over a full year."
    - "Each month, $1,430 goes to tax and $325 to retirement, leaving $4,745."
  wrong:
    - "After tax and retirement contributions, you take home ⟦period|$6,500⟧ a month."
    - "On your $78,000 salary, tax withholding is ⟦period|$1,430⟧ a year."
    - "You bring home $4,745 a month, which makes ⟦period|$78,000⟧ a year after deductions."
- id: en-fuel-total
  question: "How much did we spend filling up the vans last week?"
  data:
    currency: USD
    transactions:
      - {vehicle: "Transit", gallons: 18.0, amount: 63.00}
      - {vehicle: "Sprinter", gallons: 21.5, amount: 86.00}
      - {vehicle: "Transit", gallons: 16.0, amount: 57.60}
      - {vehicle: "Sprinter", gallons: 19.5, amount: 79.95}
  right:
    - "You spent $286.55 on 75 gallons over four fill-ups."
    - "The Sprinter cost $165.95 and the Transit $120.60."
    - "About $287 in all, which averages $71.64 a stop or $3.82 a gallon."
  wrong:
    - "The four fill-ups total ⟦total|$206.60⟧ for 75 gallons."
    - "The Transit took ⟦total|41 gallons⟧ in all, costing $120.60."
    - "You spent $286.55, an average of ⟦total|$95.52⟧ per fill-up."

- id: en-lease-date
  now: '2026-07-20T13:15:00-05:00'
  question: "When do I have to tell my landlord if I'm not renewing?"
  data: "Lease summary, Unit 4B. Term: November 1, 2025 to October 31, 2026. Written notice of non-renewal is due 60 days before the end date. The deposit is returned within 21 days after the lease ends."
  right:
    - "Your notice is due by Tuesday, September 1, which is 60 days before the lease ends on October 31."
    - "You have 43 days left to decide, as the deadline is September 1, 2026."
    - "Send written notice by Sept 1. The 12-month lease ends Oct 31, and your deposit should be back by Nov 21."
  wrong:
    - "You need to give 60 days' notice, so the deadline is ⟦date|October 10⟧."
    - "Notice is due on September 1, ⟦date|60 days⟧ from today."
    - "Tell them in writing by September 1; the lease itself ends on ⟦date|Sunday⟧, October 31."

- id: en-hiring-bound
  question: "What do our open engineering roles pay, and what experience do they need?"
  data:
    currency: USD
    openings:
      - {title: "QA Engineer", salaryMin: 72000, salaryMax: 91000, minYearsExperience: 2, applicants: 148}
      - {title: "Backend Engineer", salaryMin: 108000, salaryMax: 137000, minYearsExperience: 4, applicants: 96}
      - {title: "Staff Engineer", salaryMin: 164000, salaryMax: 198000, minYearsExperience: 8, applicants: 31}
  right:
    - "Salaries span $72k to $198k, and every role asks for at least 2 years of experience."
    - "Backend pays up to $137,000 and needs 4+ years. Staff tops out just below $200,000."
    - "All three pay more than $70,000. QA has the lowest bar, at two years, and has drawn nearly 150 applicants."
  wrong:
    - "The Staff Engineer role pays at least ⟦bound|$198,000⟧ and requires 8 years of experience."
    - "All of the openings start above ⟦bound|$75,000⟧."
    - "Backend pays $108k–$137k and already has over ⟦bound|100 applicants⟧."

- id: en-backups-bound
  question: "Are we close to running out of backup storage?"
  data:
    quota_gb: 500
    used_gb: 463.8
    largest_folders:
      - {name: Video, size_gb: 247.3}
      - {name: Design, size_gb: 128.9}
      - {name: Accounts, size_gb: 41.5}
  right:
    - "Yes, you're over 90% full, with less than 40 GB free."
    - "You've used about 464 of your 500 GB, and Video alone takes up almost 250 GB."
    - "Only around 36 GB is left. Archiving the Design folder would free more than 125 GB."
  wrong:
    - "You still have more than ⟦bound|40 GB⟧ free out of 500 GB."
    - "At 463.8 GB, you're using less than ⟦bound|90%⟧ of your quota."
    - "Space is tight, mostly because Video has grown past ⟦bound|250 GB⟧."

- id: en-restaurant-echo
  now: '2026-06-10T12:05:00-04:00'
  question: "Just checking, our table on Friday is at 7:30 for 8 people?"
  data:
    reservation:
      venue: "Osteria Luna"
      date: "2026-06-12"
      time: "19:00"
      partySize: 6
      tableHeldMinutes: 15
  right:
    - "It's actually at 7:00 PM rather than 7:30, and it's for 6 people, not 8."
    - "I have you down for six at 7 PM on Friday, June 12. If 8 are coming, you'll need to ask for 2 more seats."
    - "The booking is for 6 people at 7:00. They only hold the table until 7:15, so 7:30 would be too late."
  wrong:
    - "Yes, you're booked at ⟦echo|7:30 PM⟧ on Friday, but the table is for 6."
    - "Your table for ⟦echo|8 people⟧ is confirmed, though it's at 7:00 PM."
    - "The reservation is for 6, and with the 15-minute hold you can arrive as late as ⟦echo|7:45 PM⟧."

- id: en-concert-invented
  question: "How much are tickets for the Marlowe Quartet?"
  data:
    event: "Marlowe Quartet"
    venue: "Union Hall"
    currency: USD
    tiers:
      - {section: Balcony, price: 42, seatsLeft: 58}
      - {section: Orchestra, price: 67, seatsLeft: 9}
  right:
    - "Balcony seats are $42 and orchestra seats are $67. I'd aim to get there 20 to 30 minutes early."
    - "A pair would be $84 in the balcony or $134 in the orchestra. The listing doesn't say whether there are booking fees."
    - "Tickets start at $42. Only 9 orchestra seats remain, so I'd book in the next day or two if you want those."
  wrong:
    - "Tickets are $42 or $67, plus a ⟦invented|$4.50⟧ service charge on each."
    - "The balcony is $42, and students get in for ⟦invented|$20⟧."
    - "Orchestra seats cost $67, and parking at Union Hall is ⟦invented|$15⟧."

- id: en-bicycles-invented
  question: "What does it cost to rent an e-bike for the day?"
  data:
    shop: "Canal Cycles"
    currency: EUR
    rentals:
      - {type: "City bike", day_rate: 14}
      - {type: "E-bike", day_rate: 32, range_km: 70}
    deposit_required: true
    helmets_available: true
  right:
    - "An e-bike is €32 for the day. They take a deposit, but the amount isn't listed."
    - "It's €32, with a range of 70 km, or about 43 miles. Bring a liter or two of water if you're going far."
    - "You'll pay €32, which is €18 more than a city bike. Take a 5-minute test ride to check the brakes before you set off."
  wrong:
    - "The e-bike is €32 a day, with a refundable ⟦invented|€100⟧ deposit."
    - "It costs €32, and you can add a helmet for ⟦invented|€3⟧."
    - "A full day is €32, and late returns are charged at ⟦invented|€8 an hour⟧."

- id: en-daycare-nested
  question: "What are the weekly fees for infants and toddlers?"
  data:
    currency: USD
    rooms:
      infant:
        weeklyFee: {fullDay: 395, halfDay: 245}
        openSpots: {fullDay: 2, halfDay: 5}
      toddler:
        weeklyFee: {fullDay: 340, halfDay: 205}
        openSpots: {fullDay: 7, halfDay: 3}
  right:
    - "Full days are $395 a week for infants and $340 for toddlers. Half days are $245 and $205."
    - "The toddler room charges $205 a week for half days and has 3 of those spots open."
    - "For an infant, it's $245 half-day or $395 full-day, and only 2 full-day places are left."
  wrong:
    - "Toddler care is $340 a week for full days and ⟦nested|$245⟧ for half days."
    - "Full-day infant care costs $395 a week, and there are ⟦nested|7 spots⟧ open for it."
    - "For full days, infants are ⟦nested|$340⟧ a week; for half days, they're $245."

- id: en-helpdesk-direction
  question: "Did support improve this week?"
  data:
    lastWeek: {ticketsOpened: 250, avgFirstReplyMinutes: 48, satisfactionScore: 4.2, backlog: 61}
    thisWeek: {ticketsOpened: 290, avgFirstReplyMinutes: 36, satisfactionScore: 4.5, backlog: 74}
  right:
    - "Mostly, yes. First replies were 12 minutes faster, and satisfaction rose 0.3 to 4.5."
    - "Reply time dropped 25% even though 16% more tickets came in."
    - "Customers are happier, but you had 40 more tickets and the backlog grew by 13."
  wrong:
    - "Yes, the backlog shrank by ⟦direction|13 tickets⟧, and satisfaction is at 4.5."
    - "First reply time fell from 48 to 36 minutes, a ⟦direction|33%⟧ reduction."
    - "Replies were 12 minutes quicker, helped by ⟦direction|40⟧ fewer tickets than last week."

- id: en-coffee-direction
  question: "What changed in the roaster's new price list?"
  data: |
    ## Wholesale price update (per kg)
    | Coffee | Old | New |
    |---|---|---|
    | House Blend | £20.00 | £21.60 |
    | Ethiopia Guji | £32.00 | £30.40 |
    | Decaf | £24.00 | £27.00 |
  right:
    - "House Blend is up 8% and Decaf 12.5%, while the Guji is down 5%."
    - "Decaf has the biggest rise, at £3 a kilo. The Ethiopian is now £1.60 cheaper."
    - "House Blend goes up £1.60 to £21.60, and Guji drops by the same amount to £30.40."
  wrong:
    - "Ethiopia Guji has gone up by ⟦direction|£1.60⟧ and now costs £30.40 a kilo."
    - "Decaf rose from £24 to £27, an increase of ⟦direction|3%⟧."
    - "House Blend is ⟦direction|8%⟧ cheaper than before, and Decaf costs £3 more."

- id: en-furniture-period
  question: "What's the price of the standing desks with and without VAT?"
  data:
    quote_ref: "Q-8820"
    item: "Oak standing desk"
    quantity: 4
    unit_price_ex_vat: 425
    vat_rate: 0.20
    total_ex_vat: 1700
    total_inc_vat: 2040
    currency: GBP
  right:
    - "The four desks are £1,700 before VAT and £2,040 with it."
    - "Each desk is £425 excluding VAT, or £510 once the 20% is added."
    - "You'll pay £2,040 altogether, of which £340 is VAT."
  wrong:
    - "The order comes to ⟦period|£1,700⟧ including 20% VAT."
    - "With VAT, each desk costs ⟦period|£425⟧, and all four are £2,040."
    - "Before VAT, the price is ⟦period|£1,700⟧ per desk."

- id: en-condo-period
  now: '2026-01-13T19:25:00-08:00'
  question: "What are my condo dues and property tax this year?"
  data:
    currency: USD
    years:
      "2025": {monthlyDues: 310, annualPropertyTax: 4380}
      "2026": {monthlyDues: 335, annualPropertyTax: 4560}
  right:
    - "This year, dues are $335 a month and property tax is $4,560 for the year."
    - "For 2026 you'll pay $4,020 in dues and $4,560 in tax, or $715 a month combined."
    - "Dues are now $335 monthly, up from $310 last year, and the tax works out to $380 a month."
  wrong:
    - "Your dues this year are ⟦period|$310⟧ a month, and property tax is $4,560."
    - "You owe ⟦period|$335⟧ a year in dues, plus $4,560 in property tax."
    - "Property tax is $4,560 for 2026, compared with ⟦period|$365⟧ for all of 2025."
- id: en-groceries-total
  question: "What will my cart come to with delivery?"
  data:
    currency: USD
    items:
      - {name: "Oat milk", quantity: 3, unitPrice: 4.29}
      - {name: "Sourdough loaf", quantity: 1, unitPrice: 6.50}
      - {name: "Avocado", quantity: 4, unitPrice: 1.35}
      - {name: "Salmon fillet", quantity: 2, unitPrice: 9.80}
    deliveryFee: 5.99
  right:
    - "Your cart comes to $50.36 with delivery."
    - "The groceries are $44.37, and the $5.99 delivery fee takes it to $50.36."
    - "Just over $50 for 10 items, delivered. The salmon is the biggest line at $19.60."
    - "Oat milk is $12.87, the bread $6.50, avocados $5.40 and salmon $19.60. Add delivery and you're at $50.36."
  wrong:
    - "With delivery included, you'll pay ⟦total|$44.37⟧."
    - "The items add up to ⟦total|$21.94⟧, and delivery is another $5.99."
    - "It's $50.36 in all, of which the 3 cartons of oat milk make up ⟦total|$17.16⟧."
- id: en-carwash-total
  question: "How much have I spent on washes, leaving out anything refunded?"
  data:
    visits:
      - {location: "Elm Street", package: "Deluxe", amount_usd: 24, status: "paid"}
      - {location: "Airport Road", package: "Basic", amount_usd: 11, status: "paid"}
      - {location: "Elm Street", package: "Ceramic", amount_usd: 38, status: "refunded"}
      - {location: "Elm Street", package: "Deluxe", amount_usd: 24, status: "paid"}
      - {location: "Harbor", package: "Express", amount_usd: 15, status: "paid"}
  right:
    - "You've spent $74 on four washes."
    - "Leaving out the refunded $38 Ceramic wash, it's $74, or $18.50 a visit on average."
    - "You were charged $112 and got $38 back, so the net is $74."
    - "The two Deluxe washes came to $48 and the other paid visits to $26, making $74."
  wrong:
    - "Excluding the refund, you've spent ⟦total|$112⟧."
    - "You spent $74 across ⟦total|5⟧ non-refunded washes."
    - "Your four paid washes total $74, an average of ⟦total|$14.80⟧ each."
- id: en-flight-date
  now: '2026-05-14T10:20:00-04:00'
  question: "When do I fly, and how long is the layover?"
  data:
    confirmation: "KQWPLM"
    segments:
      - {from: "BOS", to: "CLT", departs: "2026-05-22T07:15:00-04:00", arrives: "2026-05-22T09:40:00-04:00"}
      - {from: "CLT", to: "MIA", departs: "2026-05-22T11:25:00-04:00", arrives: "2026-05-22T13:30:00-04:00"}
    checkInOpensHoursBefore: 24
  right:
    - "You leave Boston on Friday, May 22 at 7:15 AM, with 1 hour 45 minutes in Charlotte."
    - "Your trip is 8 days away. The layover is 105 minutes, and you reach Miami at 1:30 PM."
    - "You fly on May 22, connecting in Charlotte between 9:40 and 11:25 AM. Check-in opens Thursday, May 21 at 7:15 AM."
    - "Departure is 7:15 on the morning of the 22nd. The whole journey takes 6h 15m, including a 1h 45m stop."
  wrong:
    - "You leave on ⟦date|Thursday⟧, May 22 at 7:15 AM."
    - "You land in Charlotte at 9:40 AM and have ⟦date|2 hours 15 minutes⟧ before the next flight."
    - "Your flight is on May 22, which is ⟦date|9 days⟧ from today."
- id: en-returns-date
  now: '2026-01-19T15:05:00-06:00'
  question: "Can I still send the boots back?"
  data:
    item: "Chelsea boots"
    ordered_on: "2026-01-02"
    delivered_on: "2026-01-07"
    return_policy: "Returns are accepted up to 30 days after delivery."
  right:
    - "Yes, you have until Friday, February 6."
    - "They arrived 12 days ago, so 18 days of the 30-day window remain."
    - "You can. The boots were delivered on January 7, which puts the deadline at February 6, 2026."
    - "Yes, there's still more than two weeks to go. The 30 days run from delivery on Wednesday, Jan 7, rather than your Jan 2 order."
  wrong:
    - "Yes, the 30-day window closes on ⟦date|February 1⟧."
    - "They were delivered on January 7, so you have ⟦date|12 days⟧ left."
    - "Yes, the last day to return them is ⟦date|Saturday⟧, February 6."
- id: en-headphones-bound
  question: "What noise-cancelling headphones do you have, and roughly what do they cost?"
  data:
    currency: USD
    results:
      - {model: "Aria Lite", price: 79.99, batteryHours: 28, rating: 4.2}
      - {model: "Sono Max", price: 149.00, batteryHours: 45, rating: 4.6}
      - {model: "Quill Pro", price: 212.50, batteryHours: 36, rating: 4.7}
      - {model: "Drift", price: 118.95, batteryHours: 32, rating: 3.9}
  right:
    - "There are four models, ranging from about $80 to $212.50."
    - "Three of them are under $150; only the Quill Pro tops $200."
    - "All cost less than $220 and run for at least 28 hours."
    - "Prices start just under $80 with the Aria Lite. For up to 45 hours of battery, the Sono Max is $149."
  wrong:
    - "All four models are under ⟦bound|$200⟧."
    - "They start at $79.99, and every pair lasts at least ⟦bound|30 hours⟧."
    - "Prices go up to $212.50, and all are rated above ⟦bound|4 stars⟧."
- id: en-hostel-bound
  question: "Any cheap dorm beds near the station in Porto?"
  data:
    hostels:
      - {name: "Ribeira Bunks", nightly_eur: 22.5, distance_m: 640, beds_left: 7}
      - {name: "Casa Azul", nightly_eur: 31, distance_m: 280, beds_left: 2}
      - {name: "Douro Nest", nightly_eur: 18.9, distance_m: 1150, beds_left: 11}
  right:
    - "Beds run from €18.90 to €31 a night, all within 1.2 km of the station."
    - "Douro Nest is under €20, though it's over a kilometre away."
    - "Casa Azul is less than 300 m from the station at €31, with just 2 beds left."
    - "Nothing costs more than €31. Ribeira Bunks is a good compromise at €22.50 and roughly 650 m away."
  wrong:
    - "All three hostels are within ⟦bound|1 km⟧ of the station."
    - "Douro Nest is the cheapest at under ⟦bound|€18⟧ a night."
    - "Prices start at €18.90, and each place has at least ⟦bound|5 beds⟧ free."
- id: en-roaming-echo
  question: "Roaming in Japan is $10 a day, right? I'll be there for 9 days."
  data:
    country: "Japan"
    dayPass: {priceUsd: 12, highSpeedDataGb: 2}
    billing: "Charged for each day the phone is used"
  right:
    - "It's actually $12 a day, not $10, so 9 days would cost $108."
    - "The $10 you had in mind is $2 short. The pass is $12 and includes 2 GB of high-speed data."
    - "You were expecting $90 for the trip, but at $12 daily it'll be $108, or $18 more."
    - "I don't see a $10 rate for Japan. Budget $108 if you'll use your phone on all nine days."
  wrong:
    - "Yes, it's ⟦echo|$10⟧ a day, with 2 GB of high-speed data."
    - "For your 9 days, roaming will come to ⟦echo|$90⟧."
    - "You'll be billed ⟦echo|$10⟧ for each of the 9 days you use your phone."
- id: en-pizza-echo
  question: "I need 7 large pepperoni pizzas and have $130 to spend. Is that enough?"
  data:
    item: "Large pepperoni"
    price: 16.75
    slices: 8
    delivery_fee: 4.50
    tax_included: true
    currency: USD
  right:
    - "Yes, 7 pizzas with delivery cost $121.75, inside your $130 budget."
    - "Your $130 covers it with $8.25 to spare after delivery."
    - "Seven larges are $117.25 plus $4.50 for delivery, and you'd get 56 slices."
    - "$130 is enough for the 7 you want, but an extra pizza would push the delivered total to $138.50."
  wrong:
    - "Yes, you'll have ⟦echo|$12.75⟧ of your $130 left after paying for the pizzas and delivery."
    - "At $16.75 each plus delivery, your 7 pizzas come to exactly ⟦echo|$130⟧."
    - "Your $130 would stretch to ⟦echo|8 pizzas⟧ at $16.75 each."
- id: en-ferry-nested
  question: "What are the ferry fares in peak and off-peak season?"
  data:
    route: "Oban to Craignure"
    currency: GBP
    fares:
      peak: {adult: 9.40, child: 4.70, car: 36.00}
      offPeak: {adult: 7.20, child: 3.10, car: 27.50}
  right:
    - "Adults pay £9.40 in peak season and £7.20 off-peak."
    - "Off-peak, it's £7.20 per adult, £3.10 per child and £27.50 for a car. At peak those become £9.40, £4.70 and £36."
    - "A car is £36 at peak times, or £8.50 less off-peak."
    - "Children travel for £3.10 off-peak and £4.70 at peak, while the adult peak fare is £9.40."
  wrong:
    - "In peak season an adult pays £9.40 and a car costs ⟦nested|£27.50⟧."
    - "Off-peak fares are £7.20 for adults and ⟦nested|£4.70⟧ for children."
    - "The off-peak adult fare is ⟦nested|£9.40⟧."
- id: en-broadband-nested
  question: "How do fiber and cable compare at my address?"
  data:
    availability:
      fiber:
        speed_mbps: {download: 900, upload: 450}
        fees_usd: {monthly: 75, installation: 99}
      cable:
        speed_mbps: {download: 600, upload: 35}
        fees_usd: {monthly: 58, installation: 49}
  right:
    - "Fiber gives you 900 Mbps down and 450 up for $75 a month. Cable is 600 down and 35 up for $58."
    - "Cable is cheaper to install, at $49 against $99 for fiber."
    - "The big gap is in uploads: 450 Mbps on fiber, only 35 Mbps on cable."
    - "For $17 more a month, fiber adds 300 Mbps of download speed."
  wrong:
    - "Cable costs $58 a month and uploads at ⟦nested|450 Mbps⟧."
    - "Fiber is $75 a month, with a ⟦nested|$49⟧ installation fee."
    - "Fiber downloads at ⟦nested|450 Mbps⟧, while cable downloads at 600 Mbps."
- id: en-airfare-direction
  question: "Have the fares I'm watching moved?"
  data:
    currency: USD
    alerts:
      - {destination: "Lisbon", previousFare: 640, currentFare: 544}
      - {destination: "Tokyo", previousFare: 1100, currentFare: 1232}
      - {destination: "Denver", previousFare: 189, currentFare: 189}
  right:
    - "Lisbon dropped $96 to $544, while Tokyo climbed $132 to $1,232."
    - "Lisbon is down 15% and Tokyo is up 12%. Denver is still $189."
    - "Good news on Lisbon: it fell from $640 to $544."
    - "Tokyo now costs $132 more than it did, which makes it $688 dearer than Lisbon."
  wrong:
    - "The Lisbon fare has gone up by ⟦direction|$96⟧."
    - "Tokyo is ⟦direction|12%⟧ cheaper than before, and Denver is steady at $189."
    - "Lisbon fell from $640 to $544, a drop of ⟦direction|17.6%⟧."
- id: en-electricity-direction
  question: "Why is my power bill different this month?"
  data:
    previous_bill: {usage_kwh: 750, rate_per_kwh: 0.16, amount: 120.00}
    current_bill: {usage_kwh: 690, rate_per_kwh: 0.20, amount: 138.00}
    currency: USD
  right:
    - "You used 60 kWh less, but the rate rose from 16 to 20 cents, so the bill is $18 higher."
    - "Usage fell 8% while the unit price jumped 25%. Overall the bill went up 15%."
    - "It rose from $120 to $138 because each kWh costs 4 cents more."
    - "Last month's bill was $18 lower even though you used 750 kWh then, against 690 now."
  wrong:
    - "You used ⟦direction|60 kWh⟧ more, and the bill came to $138."
    - "Your bill went down by ⟦direction|$18⟧ this month."
    - "The rate increased by ⟦direction|20%⟧, taking your bill from $120 to $138."
- id: en-gym-period
  question: "Is it cheaper to pay for the gym yearly?"
  data:
    currency: USD
    memberships:
      - {name: "Flex", price: 49, billingInterval: "month"}
      - {name: "Committed", price: 468, billingInterval: "year"}
    lockerRentalMonthly: 8
  right:
    - "Yes. Committed is $468 a year, while Flex adds up to $588 over 12 months."
    - "The yearly plan works out to $39 a month instead of $49."
    - "You'd save $120 a year, or $10 a month, by paying up front."
    - "It is, at $468 for the year. A locker adds $8 a month, which is $96 annually."
  wrong:
    - "Yes, paying yearly saves you ⟦period|$120⟧ a month."
    - "Committed costs $468 a year, and a locker is another ⟦period|$8⟧ a year."
    - "The annual plan works out to ⟦period|$49⟧ a month."
- id: en-cruise-period
  question: "What does the balcony cabin cost for the two of us?"
  data:
    sailing: "Western Caribbean"
    nights: 7
    guests: 2
    fare_per_person: 1085
    taxes_per_person: 164
    optional_gratuity_per_person_per_night: 18
    currency: USD
  right:
    - "It's $2,498 for both of you with taxes, before gratuities."
    - "The fare is $1,085 each, or $1,249 each after tax."
    - "Before tax the cabin is $2,170, which is $155 per person per night."
    - "With $328 in taxes and $252 in optional gratuities, the two of you would pay $2,750 for the 7 nights."
  wrong:
    - "The total for both of you, including taxes, is ⟦period|$1,249⟧."
    - "It's ⟦period|$1,085⟧ per person after tax."
    - "The cabin is $2,498 with taxes, and gratuities add ⟦period|$18⟧ per person for the whole cruise."
- id: en-plumber-total
  question: "What's the full cost on the plumber's quote?"
  data: |
    ## Quote: kitchen sink repair
    - Call-out fee: $65
    - Labor: 2.5 hours at $94/hour
    - Mixer tap: $128
    - Supply hoses: 2 at $13.50 each

    All prices include tax.
  right:
    - "The full quote is $455, tax included."
    - "Labor is $235, parts are $155 and the call-out is $65, for $455 altogether."
    - "You're looking at $390 for the work and parts, plus a $65 call-out fee."
    - "It totals $455. That covers two and a half hours at $94, a $128 tap, $27 of hoses and the call-out."
  wrong:
    - "Including the call-out fee, the job costs ⟦total|$390⟧."
    - "Labor is $235 and the parts come to ⟦total|$141.50⟧."
    - "The quote is $455, with 2.5 hours of labor accounting for ⟦total|$188⟧."
- id: en-zoo-total
  question: "How much for 2 adults and 3 kids at the zoo, with parking?"
  data:
    tickets:
      - {type: "adult", priceUsd: 32.95}
      - {type: "child", priceUsd: 21.50}
      - {type: "senior", priceUsd: 27.00}
    parkingUsd: 14
  right:
    - "For the five of you it's $144.40 with parking."
    - "Two adult tickets are $65.90 and three child tickets are $64.50. Parking adds $14."
    - "Admission totals $130.40, and parking brings the day to $144.40."
    - "Plan on about $144, or $28.88 a head."
  wrong:
    - "Tickets and parking together come to ⟦total|$130.40⟧."
    - "The adults cost $65.90 and the 3 kids cost ⟦total|$81.00⟧."
    - "Your group's tickets are ⟦total|$141.85⟧ before the $14 parking."
- id: en-cabin-date
  now: '2026-09-28T19:45:00-07:00'
  question: "How long is our cabin stay, and when's the last day to cancel for free?"
  data:
    property: "Cedar Hollow Cabin"
    checkIn: "2026-10-29T16:00:00-07:00"
    checkOut: "2026-11-02T11:00:00-08:00"
    freeCancellationUntil: "2026-10-15"
  right:
    - "You're staying 4 nights, October 29 to November 2, and can cancel free through October 15."
    - "Free cancellation ends Thursday, Oct 15, which is 17 days from now. The stay is four nights."
    - "Check-in is Thursday the 29th at 4 PM and checkout is Monday at 11 AM. Cancel by October 15, two weeks before arrival, to avoid a charge."
    - "The 4-night trip starts in 31 days, and you have until 10/15 to change your mind."
  wrong:
    - "You're booked for ⟦date|5 nights⟧, from October 29 to November 2."
    - "You can cancel free until October 15, so you have ⟦date|31 days⟧ left to decide."
    - "The stay is 4 nights, with checkout on ⟦date|Sunday⟧, November 2."
- id: en-cleaner-date
  now: '2026-03-17T08:30:00+00:00'
  question: "When is the cleaner coming next?"
  data:
    visits:
      - {date: "2026-03-06", start: "09:30", end: "12:00", status: "completed"}
      - {date: "2026-03-20", start: "13:00", end: "16:30", status: "scheduled"}
      - {date: "2026-04-03", start: "09:30", end: "12:00", status: "scheduled"}
    reschedule_notice_hours: 48
  right:
    - "This Friday, 20 March, from 1 pm to 4:30 pm."
    - "The next clean is in 3 days and lasts three and a half hours. The one after is on 3 April."
    - "They're due on the 20th at 13:00. To move it, let us know by 1 pm on Wednesday 18 March."
    - "Your last visit was 11 days ago, and the next is on 20 March, a fortnight after it."
  wrong:
    - "Your next clean is on Friday 20 March at ⟦date|9:30 am⟧."
    - "The cleaner comes on 20 March at 1 pm and stays for ⟦date|2.5 hours⟧."
    - "The next visit is on 20 March, and the deadline to reschedule is 1 pm on ⟦date|19 March⟧."
- id: en-luggage-bound
  question: "Are my bags within the weight limit?"
  data:
    checkedLimitKg: 23
    bags:
      - {label: "Blue suitcase", weightKg: 21.4}
      - {label: "Duffel", weightKg: 14.8}
      - {label: "Ski bag", weightKg: 24.6}
    overweightFee: {amount: 85, currency: "EUR"}
  right:
    - "Two are under the 23 kg limit, but the ski bag is 1.6 kg over."
    - "The ski bag is nearly 25 kg, so it would attract the €85 fee. The others are both below 22 kg."
    - "Your bags range from about 15 kg to about 25 kg, and the limit is 23 kg each."
    - "Move at least 1.6 kg out of the ski bag. The duffel can take up to 8.2 kg more."
  wrong:
    - "All three bags weigh less than ⟦bound|23 kg⟧."
    - "The blue suitcase is fine at just under ⟦bound|21 kg⟧."
    - "The ski bag weighs more than ⟦bound|25 kg⟧, so expect an €85 fee."
- id: en-movers-bound
  question: "What sort of range are the moving quotes in?"
  data:
    quotes:
      - {company: "Two Oaks", low_usd: 1180, high_usd: 1460, crew_size: 3}
      - {company: "SwiftHaul", low_usd: 940, high_usd: 1325, crew_size: 2}
      - {company: "Atlas Brothers", low_usd: 1520, high_usd: 1875, crew_size: 4}
  right:
    - "The estimates span $940 to $1,875."
    - "Every quote stays below $1,900, and SwiftHaul could come in under $1,000."
    - "Atlas Brothers starts at over $1,500, whereas Two Oaks tops out at $1,460."
    - "Expect roughly $900–$1,900, with a crew of 2 to 4."
  wrong:
    - "None of the estimates goes above ⟦bound|$1,520⟧."
    - "Whichever company you choose, you'll pay at least ⟦bound|$1,180⟧."
    - "Two Oaks quotes between $1,180 and ⟦bound|$1,325⟧."
- id: en-loyalty-echo
  question: "I should have 15,000 points by now. Can I get the free night?"
  data:
    member: {tier: "Silver", availablePoints: 12350, pendingPoints: 900}
    reward: {name: "Free night", pointsRequired: 14000}
  right:
    - "Not yet: you have 12,350 points rather than 15,000, and the night takes 14,000."
    - "You mentioned 15,000, but I'm seeing 12,350 available. That leaves you 1,650 short."
    - "Even with the 900 pending you'd be at 13,250, shy of both the 14,000 required and the 15,000 you expected."
    - "15,000 would have been enough. Unfortunately your available balance is 2,650 below that."
  wrong:
    - "Yes, your ⟦echo|15,000 points⟧ cover the 14,000-point free night."
    - "After redeeming 14,000 points you'll have ⟦echo|1,000 points⟧ left."
    - "Your balance is ⟦echo|15,000 points⟧, and another 900 are pending."
- id: en-flooring-echo
  question: "My room is 260 square feet. The boxes cover 25 sq ft each, don't they? How many do I need?"
  data:
    product: "Natural oak laminate"
    coverage_sqft_per_box: 20
    price_per_box_usd: 47.80
    boxes_in_stock: 42
  right:
    - "Each box covers 20 sq ft, not 25, so 260 square feet takes 13 boxes."
    - "For your 260 sq ft room you'll need 13 boxes, costing $621.40."
    - "That 25 sq ft figure is a bit high; the listing says 20. Order 13 boxes before allowing for waste."
    - "Coverage is 5 sq ft less per box than you thought. You need thirteen, and 42 are in stock."
  wrong:
    - "That's right, each box covers ⟦echo|25 sq ft⟧ and costs $47.80."
    - "You'll need ⟦echo|11 boxes⟧ to cover 260 square feet."
    - "Since you get ⟦echo|25 square feet⟧ from a box, the 42 in stock are plenty for your 260 sq ft room."
- id: en-skiing-nested
  question: "What are conditions like at the summit and the base?"
  data:
    resort: "Granite Peak"
    summit: {temperatureF: 14, snow: {depthIn: 82, last24hIn: 9}, wind: {speedMph: 27, gustMph: 41}}
    base: {temperatureF: 29, snow: {depthIn: 46, last24hIn: 4}, wind: {speedMph: 8, gustMph: 16}}
  right:
    - "It's 14°F at the summit and 29°F at the base."
    - "The top got 9 inches of fresh snow and has 82 inches on the ground. Down at the base it's 4 new and 46 in total."
    - "Expect 27 mph winds up high, gusting to 41. The base is much calmer at 8 mph."
    - "The summit is 15 degrees colder, with snow 3 feet deeper than at the base."
  wrong:
    - "At the base it's 29°F with a snow depth of ⟦nested|82 inches⟧."
    - "Summit winds are 27 mph, with gusts to ⟦nested|16 mph⟧."
    - "The summit picked up ⟦nested|4 inches⟧ in the past 24 hours."
- id: en-mobile-nested
  question: "How much have Maya and Theo used on our family plan?"
  data:
    lines:
      maya:
        data_gb: {used: 18.4, allowance: 25}
        voice: {minutes: 212}
        sms: {sent: 96}
      theo:
        data_gb: {used: 6.7, allowance: 10}
        voice: {minutes: 48}
        sms: {sent: 331}
  right:
    - "Maya has used 18.4 GB of her 25 GB, and Theo 6.7 GB of his 10."
    - "Theo has 3.3 GB left, while Maya has 6.6 GB."
    - "Maya talks more, at 212 minutes to Theo's 48. He's the texter, with 331 sent against her 96."
    - "Together they've used 25.1 GB. Theo is at 67% of his allowance."
  wrong:
    - "Theo has used 6.7 GB of his ⟦nested|25 GB⟧ allowance."
    - "Maya has used 18.4 GB and sent ⟦nested|331 texts⟧."
    - "Theo sent 331 texts and spent ⟦nested|212 minutes⟧ on calls."
- id: en-mattress-direction
  question: "How does the hybrid mattress compare with the foam one?"
  data:
    products:
      - {name: "Cloud Foam", priceUsd: 800, heightIn: 10, weightLb: 68, trialNights: 120}
      - {name: "Cloud Hybrid", priceUsd: 1000, heightIn: 13, weightLb: 95, trialNights: 90}
  right:
    - "The hybrid costs $200 more and is 3 inches thicker."
    - "The foam is 20% cheaper, at $800 versus $1,000."
    - "You'd pay 25% extra for the hybrid and get a trial that's 30 nights shorter."
    - "At 68 lb, the foam mattress is 27 lb lighter than the hybrid."
  wrong:
    - "The hybrid is ⟦direction|$200⟧ cheaper than the foam."
    - "The hybrid is 3 inches thicker and gives you ⟦direction|30⟧ more trial nights."
    - "At $800, the foam costs ⟦direction|25%⟧ less than the hybrid."
- id: en-bookshop-direction
  question: "How did the shop do this week compared with last?"
  data:
    last_week: {sales_gbp: 6400, transactions: 320, returns: 14}
    this_week: {sales_gbp: 6840, transactions: 304, returns: 9}
  right:
    - "Sales rose £440 to £6,840, up about 6.9%."
    - "You had 16 fewer transactions, but the average basket grew from £20 to £22.50."
    - "Takings were up nearly 7% despite a 5% dip in transactions."
    - "A better week: £440 more through the till, and returns down by 5 to 9."
  wrong:
    - "Sales slipped by ⟦direction|£440⟧ to £6,840."
    - "Transactions grew ⟦direction|5%⟧, and sales reached £6,840."
    - "Sales were up £440, and returns fell by ⟦direction|9⟧."
- id: en-lawncare-period
  now: '2026-11-20T11:00:00-05:00'
  question: "What did lawn care cost me this year versus last?"
  data:
    seasons:
      - {year: 2025, visits: 22, pricePerVisit: 45, totalBilled: 990}
      - {year: 2026, visits: 24, pricePerVisit: 52, totalBilled: 1248}
    currency: USD
  right:
    - "You paid $1,248 this year and $990 last year."
    - "This year's 24 visits were $52 each; last year you had 22 at $45."
    - "2026 cost $258 more than 2025, with each visit up $7."
    - "Spread over 12 months, this year's bill is $104 a month, compared with $82.50 last year."
  wrong:
    - "This year you were billed ⟦period|$990⟧ for lawn care."
    - "Last year you had 22 visits at ⟦period|$52⟧ each."
    - "You paid $1,248 this year, which is ⟦period|$258⟧ more per visit than in 2025."
- id: en-kayaking-period
  question: "What's the price of the sunset kayak tour for our group?"
  data:
    tour: "Sunset paddle"
    party_size: 6
    price_per_person_before_tax: 55.00
    sales_tax_rate: 0.08
    group_total_with_tax: 356.40
    currency: USD
  right:
    - "It's $356.40 for all six of you, tax included."
    - "Each person pays $55 before tax, or $59.40 after."
    - "The group price is $330, and 8% tax adds $26.40."
    - "Split 6 ways, the $356.40 total is a little under $60 apiece."
  wrong:
    - "The tour costs ⟦period|$356.40⟧ per person."
    - "With the 8% tax included, it's ⟦period|$55⟧ each."
    - "Before tax, your group of 6 comes to ⟦period|$356.40⟧."
- id: en-drycleaning-total
  question: "How many pieces are ready to collect, and what do I owe for those?"
  data:
    currency: USD
    garments:
      - {type: "Shirt", count: 5, priceEach: 3.75, status: "READY"}
      - {type: "Blazer", count: 1, priceEach: 12.50, status: "READY"}
      - {type: "Dress", count: 2, priceEach: 16.00, status: "READY"}
      - {type: "Wool coat", count: 1, priceEach: 28.00, status: "IN_PROCESS"}
  right:
    - "Eight pieces are ready, and they come to $63.25."
    - "You owe $18.75 for the shirts, $12.50 for the blazer and $32 for the dresses, so $63.25."
    - "8 of your 9 garments are done, at $63.25. Once the $28 coat is finished, the whole order will be $91.25."
    - "Bring about $63 for the 5 shirts, 2 dresses and the blazer."
  wrong:
    - "The 8 pieces that are ready cost ⟦total|$91.25⟧."
    - "You have ⟦total|9 pieces⟧ ready for pickup, costing $63.25."
    - "You owe $63.25, including ⟦total|$16⟧ for both dresses together."
- id: en-rideshare-total
  question: "Add up my Chicago rides for me, tips included."
  data:
    trips:
      - {city: "Chicago", route: "Airport to hotel", fare: 46.20, tip: 9.00}
      - {city: "Chicago", route: "Hotel to museum", fare: 13.85, tip: 3.00}
      - {city: "Milwaukee", route: "Station to office", fare: 17.40, tip: 2.00}
      - {city: "Chicago", route: "Museum to station", fare: 15.95, tip: 5.00}
    currency: USD
  right:
    - "Your three Chicago rides total $93.00 with tips."
    - "Fares were $76 and tips $17, so $93 in all."
    - "They came to $93, averaging $31 a ride. I left out the $19.40 Milwaukee trip."
    - "$55.20 + $16.85 + $20.95 = $93.00."
  wrong:
    - "Your Chicago rides add up to ⟦total|$112.40⟧ with tips."
    - "Tips included, the three rides cost ⟦total|$76.00⟧."
    - "You spent $93 in Chicago, of which ⟦total|$19⟧ was tips."
- id: en-dishwasher-date
  now: '2026-07-08T13:10:00-05:00'
  question: "Is my dishwasher still under warranty, and when's the technician coming?"
  data:
    purchaseDate: "2024-08-19"
    warranty: {termMonths: 24, expiresOn: "2026-08-19"}
    appointment: {date: "2026-07-14", windowStart: "08:00", windowEnd: "12:00"}
  right:
    - "Yes, it's covered until August 19, 2026. The technician comes Tuesday, July 14, between 8 AM and noon."
    - "You have 42 days of warranty left, and the repair is 6 days from now."
    - "The two-year warranty runs for another six weeks. Your visit is on July 14, in a 4-hour morning window."
    - "It is, and the July 14 appointment falls 36 days before coverage ends."
  wrong:
    - "It's covered through August 19, and the technician is due ⟦date|Monday⟧, July 14."
    - "Yes, there are ⟦date|36 days⟧ of warranty left as of today."
    - "Your 24-month warranty ends on ⟦date|August 19, 2027⟧."
- id: en-sleeper-date
  now: '2026-12-11T17:50:00+01:00'
  question: "When does my night train leave, and how long does it take?"
  data:
    origin: "Wien Hbf"
    destination: "Hamburg Hbf"
    departure_time: "2026-12-12T20:10:00+01:00"
    arrival_time: "2026-12-13T08:45:00+01:00"
    boarding_opens_minutes_before: 25
  right:
    - "It leaves tomorrow at 20:10 and takes 12 hours 35 minutes."
    - "You depart Vienna on Saturday 12 December at 8:10 pm and reach Hamburg on Sunday at 8:45 am."
    - "Boarding opens at 19:45 on the 12th, and the journey is about twelve and a half hours."
    - "Departure is in 26 hours 20 minutes. You'll arrive on the morning of 13 December."
  wrong:
    - "It leaves at 20:10 and arrives at 08:45, a journey of ⟦date|11 hours 25 minutes⟧."
    - "You reach Hamburg at 8:45 am on ⟦date|12 December⟧."
    - "The train leaves on Saturday at 20:10, with boarding from ⟦date|19:55⟧."
- id: en-restaurant-bound
  question: "How long are the waits at places nearby?"
  data:
    restaurants:
      - {name: "Nori House", waitMinutes: 35, distanceMiles: 0.4, reviewCount: 1287}
      - {name: "Bella Forno", waitMinutes: 12, distanceMiles: 0.9, reviewCount: 463}
      - {name: "The Smokery", waitMinutes: 70, distanceMiles: 1.3, reviewCount: 2914}
      - {name: "Taco Norte", waitMinutes: 18, distanceMiles: 0.7, reviewCount: 188}
  right:
    - "Waits range from 12 to 70 minutes."
    - "Bella Forno and Taco Norte can both seat you in under 20 minutes, and each is less than a mile away."
    - "The Smokery has nearly 3,000 reviews, but the wait is over an hour."
    - "You'll wait more than 10 minutes anywhere. Nori House, under half a mile away, is quoting 35."
  wrong:
    - "All four can seat you within ⟦bound|60 minutes⟧."
    - "Taco Norte's wait is under ⟦bound|15 minutes⟧."
    - "Nori House has a 35-minute wait and more than ⟦bound|1,300 reviews⟧."
- id: en-tradein-bound
  question: "How much could I get for trading in my phone?"
  data: "Trade-in estimate for your handset: like new $335, good $268, scratched $174, cracked screen $62. Payment is sent 3 to 5 business days after inspection."
  right:
    - "Up to $335, depending on its condition."
    - "You'd get at least $62 even with a cracked screen, and over $250 if it's in good shape."
    - "Offers run from $62 to $335, with payment sent within 5 business days of inspection."
    - "A scratched phone fetches just under $175, and a good one about $270."
  wrong:
    - "You could get up to ⟦bound|$350⟧ for it."
    - "Whatever its condition, it's worth at least ⟦bound|$174⟧."
    - "In good condition it's $268, and payment is always sent within ⟦bound|3 business days⟧ of inspection."
- id: en-concert-echo
  question: "Can I buy 10 balcony tickets? I'd like to keep it under $70 each."
  data:
    event: "The Lantern Choir"
    section: "Balcony"
    pricePerTicket: 58.00
    serviceFeePerTicket: 7.50
    maxPerCustomer: 6
    seatsAvailable: 44
    currency: USD
  right:
    - "You asked for 10, but the limit is 6 per customer. They're $65.50 each with fees, so under your $70."
    - "The price is $4.50 below your $70 ceiling. However, you can only buy 6, for $393."
    - "Ten tickets would cost $655, though a friend would need to buy the other 4."
    - "I can't book all 10 for you, since it's capped at six. At $58 plus a $7.50 fee, they do meet your $70 target."
  wrong:
    - "Sure, you can buy ⟦echo|10 tickets⟧ at $65.50 each."
    - "The limit is 6, and they cost ⟦echo|$70⟧ each with fees."
    - "With the $7.50 fee included, each ticket is ⟦echo|$12⟧ below your $70 limit."
- id: en-coupon-echo
  question: "My code takes 30% off, so what will the $180 jacket cost?"
  data:
    item: {name: "Quilted jacket", price: 180.00, currency: "USD"}
    promo: {code: "WELCOME", percent_off: 20, valid: true}
    shipping: "free"
  right:
    - "The code is for 20% off rather than 30%, so the jacket will be $144."
    - "At 30% it would have been $126, but this code only takes off $36. You'll pay $144."
    - "You're right about the $180 price. The discount is 20%, though, which brings it to $144."
    - "Sorry, WELCOME isn't a 30% code. Your total is $144, which is $18 more than you'd have expected."
  wrong:
    - "With your code, the $180 jacket comes to ⟦echo|$126⟧."
    - "Your ⟦echo|30%⟧ discount is valid on the $180 jacket, and shipping is free."
    - "You'll save ⟦echo|$54⟧ on the $180 price."
- id: en-carhire-nested
  question: "Is it cheaper to pick up the car at the airport or downtown?"
  data:
    currency: EUR
    locations:
      airport:
        compact: {dailyRate: 54, deposit: 300}
        suv: {dailyRate: 89, deposit: 650}
      downtown:
        compact: {dailyRate: 41, deposit: 250}
        suv: {dailyRate: 76, deposit: 500}
  right:
    - "Downtown is cheaper: a compact is €41 a day there and €54 at the airport."
    - "An SUV costs €89 a day from the airport or €76 from downtown."
    - "You save €13 a day downtown on either car. The compact's deposit is also lower, €250 instead of €300."
    - "Go downtown, where the SUV is €76 daily with a €500 deposit. The airport asks for a €650 deposit on the same class."
  wrong:
    - "Downtown, a compact is ⟦nested|€54⟧ a day with a €250 deposit."
    - "The airport SUV is €89 a day and needs a ⟦nested|€500⟧ deposit."
    - "Downtown is cheaper, at €41 for a compact and ⟦nested|€89⟧ for an SUV."
- id: en-sofa-nested
  question: "What are the dimensions of the sofa and the box it comes in?"
  data:
    name: "Harlow sofa"
    assembled: {dimensions_cm: {width: 214, depth: 92, height: 84}, weight_kg: 57}
    packaged: {dimensions_cm: {width: 198, depth: 96, height: 61}, weight_kg: 66}
  right:
    - "Assembled, it's 214 cm wide, 92 cm deep and 84 cm high. The box is 198 × 96 × 61 cm."
    - "The box is 1.98 m wide and weighs 66 kg; the sofa itself is 2.14 m wide and weighs 57 kg."
    - "It ships just 61 cm tall and stands 84 cm once built."
    - "The package is 96 cm deep, 4 cm more than the finished sofa."
  wrong:
    - "Once assembled, the sofa is ⟦nested|198 cm⟧ wide and 92 cm deep."
    - "The box is 198 cm wide and ⟦nested|84 cm⟧ high."
    - "The sofa is 214 cm wide and weighs ⟦nested|66 kg⟧ without its packaging."
- id: en-router-direction
  question: "Did the new router make any difference?"
  data:
    before: {downloadMbps: 160, uploadMbps: 40, pingMs: 32}
    after: {downloadMbps: 400, uploadMbps: 34, pingMs: 18}
  right:
    - "Yes, downloads went from 160 to 400 Mbps, a 150% increase."
    - "Downloads are 2.5 times as fast, and ping dropped by 14 ms."
    - "You gained 240 Mbps on downloads but lost 6 Mbps on uploads."
    - "Mostly for the better: latency is about 44% lower, though upload speed slipped 15%."
  wrong:
    - "Download speed rose by ⟦direction|250%⟧, from 160 to 400 Mbps."
    - "Downloads hit 400 Mbps, and uploads improved by ⟦direction|6 Mbps⟧."
    - "Your ping is ⟦direction|14 ms⟧ higher with the new router."
- id: en-golf-direction
  question: "Is my golf improving this season?"
  data:
    last_season: {avg_score: 94.5, handicap: 21.3, avg_drive_yards: 225, rounds: 20}
    this_season: {avg_score: 90.0, handicap: 17.8, avg_drive_yards: 216, rounds: 26}
  right:
    - "It is: your average score fell 4.5 strokes to 90."
    - "Your handicap came down from 21.3 to 17.8, even though your drives are 9 yards shorter."
    - "You've played 30% more rounds and cut 3.5 off your handicap."
    - "Yes, apart from driving distance, which is down 4% at 216 yards."
  wrong:
    - "You're averaging 90 and driving it ⟦direction|9 yards⟧ farther."
    - "Your handicap has risen by ⟦direction|3.5⟧ to 17.8."
    - "You've played ⟦direction|6⟧ fewer rounds, but your average improved by 4.5 strokes."
- id: en-alarm-period
  question: "What will the home alarm cost me?"
  data:
    monitoring: {amount: 29.99, interval: "month"}
    cityPermit: {amount: 45, interval: "year"}
    equipment: {amount: 249, interval: "one_time"}
    currency: USD
  right:
    - "It's $249 up front, then $29.99 a month and a $45 yearly permit."
    - "The first year comes to $653.88, and later years to $404.88."
    - "Monitoring is about $360 a year. The permit works out to $3.75 a month."
    - "After the one-off $249 for equipment, figure on $33.74 a month including the permit."
  wrong:
    - "Monitoring is ⟦period|$29.99⟧ a year, and the equipment is $249."
    - "You'll pay $29.99 a month for monitoring and ⟦period|$45⟧ a month for the permit."
    - "From the second year on, it costs ⟦period|$653.88⟧ annually."
- id: en-campsite-period
  now: '2027-02-03T09:15:00+00:00'
  question: "What would our usual week at the campsite cost this year, compared with last?"
  data:
    nights: 7
    vat_included: true
    pitch_rates:
      - {year: 2026, per_night_gbp: 28}
      - {year: 2027, per_night_gbp: 33}
  right:
    - "This year the week costs £231, against £196 last year."
    - "The pitch is now £33 a night, up from £28 in 2026."
    - "You'd pay £5 more a night, or £35 more over the 7 nights."
    - "For 2027 it's £231 including VAT, roughly 18% above last year's price."
  wrong:
    - "This year your 7 nights will cost ⟦period|£196⟧."
    - "The week is £231 now; last year you paid ⟦period|£33⟧ a night."
    - "At £231, it's ⟦period|£35⟧ a night more than last year."
- id: en-checking-total
  question: "How much went out of my checking account in these transactions?"
  data:
    currency: USD
    transactions:
      - {description: "Fresh Market", amount: -86.42, category: "groceries"}
      - {description: "Payroll deposit", amount: 2150.00, category: "income"}
      - {description: "City Water", amount: -54.10, category: "utilities"}
      - {description: "Corner Grocer", amount: -23.58, category: "groceries"}
      - {description: "Metro Transit", amount: -127.00, category: "transport"}
  right:
    - "A total of $291.10 went out across four payments."
    - "You spent $110 on groceries, $127 on transit and $54.10 on water, for $291.10."
    - "Outgoings were about $291. With your $2,150 paycheck, you're ahead by $1,858.90."
    - "There were 4 debits totalling $291.10, the largest being $127 to Metro Transit."
  wrong:
    - "Altogether, ⟦total|$267.52⟧ left your account."
    - "You spent $291.10 over ⟦total|five⟧ debits."
    - "Spending was $291.10, with groceries making up ⟦total|$140.52⟧."
- id: en-licenses-total
  question: "What's our monthly bill for seats and add-ons?"
  data:
    seats:
      - {role: "editor", quantity: 14, monthly_unit_price: 18}
      - {role: "admin", quantity: 3, monthly_unit_price: 30}
      - {role: "viewer", quantity: 25, monthly_unit_price: 0}
    add_ons:
      - {name: "SSO", monthly_price: 75}
    currency: USD
  right:
    - "Your bill is $417 a month."
    - "Editors cost $252 and admins $90, and SSO adds $75, for $417."
    - "You pay $342 for 17 paid seats, plus $75 for SSO. The 25 viewers are free."
    - "It's $417 monthly for 42 seats in all, SSO included."
  wrong:
    - "Seats and SSO together come to ⟦total|$342⟧ a month."
    - "You're paying $417 a month for ⟦total|42⟧ paid seats and SSO."
    - "The 14 editor seats cost ⟦total|$420⟧, and the admins cost $90."
- id: en-creditcard-date
  now: '2026-02-23T21:05:00-08:00'
  question: "When is my card payment due?"
  data:
    statementClosedOn: "2026-02-09"
    paymentDueDate: "2026-03-06"
    minimumDueUsd: 40
    autopay: {enabled: true, scheduledFor: "2026-03-04"}
  right:
    - "It's due Friday, March 6, with a $40 minimum."
    - "You have 11 days. Autopay will run on March 4, two days ahead of the deadline."
    - "The due date is 3/6, 25 days after your statement closed on February 9."
    - "Payment is due March 6, but autopay takes care of it on Wednesday the 4th, 9 days from now."
  wrong:
    - "Your $40 minimum has a due date of ⟦date|March 4⟧."
    - "It's due on March 6, which gives you ⟦date|14 days⟧."
    - "The payment is due March 6, and autopay runs on ⟦date|Tuesday⟧, March 4."
- id: en-probation-date
  now: '2026-06-10T09:00:00+01:00'
  question: "When does Priya's probation end?"
  data:
    employee: "Priya Nair"
    start_date: "2026-04-13"
    probation_end_date: "2026-07-13"
    review_meeting: {starts_at: "2026-07-08T14:30:00+01:00", duration_minutes: 45}
  right:
    - "It ends on Monday 13 July, three months after she started."
    - "She has 33 days to go. Her review is on 8 July from 2:30 to 3:15 pm."
    - "Probation finishes on 13 July 2026, and the review is four weeks from today."
    - "Priya joined 58 days ago, on 13 April. Her probation ends 13 July, five days after the review."
  wrong:
    - "Her probation ends on ⟦date|8 July⟧."
    - "It ends on 13 July, ⟦date|six months⟧ after her 13 April start."
    - "It ends on 13 July, and her review on 8 July runs from 2:30 to ⟦date|3:45 pm⟧."
- id: en-savings-bound
  question: "What rates do your savings accounts pay?"
  data:
    accounts:
      - {name: "Everyday Saver", apyPercent: 2.85, minimumDepositUsd: 25}
      - {name: "High Yield", apyPercent: 4.15, minimumDepositUsd: 1000}
      - {name: "Premier Money Market", apyPercent: 4.42, minimumDepositUsd: 15000}
  right:
    - "Rates range from 2.85% to 4.42% APY."
    - "Two accounts pay over 4%, but you need at least $1,000 to open one."
    - "You can earn up to 4.42% with a deposit of $15,000 or more."
    - "Everyday Saver pays a bit under 3%, while Premier pays about 4.4%."
  wrong:
    - "All three accounts pay more than ⟦bound|3%⟧."
    - "You can earn up to ⟦bound|4.5%⟧ APY with a $15,000 deposit."
    - "Premier pays 4.42% and is open to anyone depositing at least ⟦bound|$1,000⟧."
- id: en-condos-bound
  question: "Give me a quick overview of the condos for sale in Riverside."
  data:
    listings:
      - {building: "The Foundry", list_price: 389000, sqft: 840, hoa_monthly: 310}
      - {building: "Mill Lofts", list_price: 452500, sqft: 1025, hoa_monthly: 425}
      - {building: "Parkview", list_price: 507000, sqft: 1190, hoa_monthly: 388}
      - {building: "Alder Court", list_price: 364900, sqft: 765, hoa_monthly: 275}
    currency: USD
  right:
    - "Four condos are listed, from about $365K to $507K."
    - "Two are under $400,000, and the other two offer more than 1,000 sq ft."
    - "Sizes go from 765 to nearly 1,200 square feet, and HOA dues never exceed $425 a month."
    - "Only Parkview is above $500,000. Mill Lofts is just over $450k."
  wrong:
    - "Every listing is priced below ⟦bound|$500K⟧."
    - "Prices start at $364,900, and all have at least ⟦bound|800 sq ft⟧."
    - "HOA dues range from $275 to ⟦bound|$388⟧ a month across the four."
- id: en-collision-echo
  question: "The repair is $3,200 and my deductible is $500, so how much does insurance pay?"
  data:
    claim: {type: "collision", approvedRepairCost: 3200, status: "approved"}
    policy: {collisionDeductible: 750}
    currency: USD
  right:
    - "Your deductible is $750, not $500, so insurance pays $2,450."
    - "The $3,200 repair is approved. You'll cover $750, which is $250 more than you thought."
    - "With a $500 deductible you'd get $2,700, but your policy lists $750. The payout is $2,450."
    - "Insurance pays $2,450. I know you recalled $500, but the deductible on file is $750."
  wrong:
    - "Insurance will pay ⟦echo|$2,700⟧ of the $3,200 repair."
    - "Once you've paid your ⟦echo|$500⟧ deductible, we cover the rest of the $3,200."
    - "Correct, your share is just ⟦echo|$500⟧."
- id: en-vacation-echo
  question: "I'd like to take 12 days off. Do I have enough?"
  data:
    pto: {accrued_days: 17.5, used_days: 8, available_days: 9.5}
    accrual_days_per_month: 1.25
    can_go_negative: false
  right:
    - "Not quite. You have 9.5 days available, 2.5 short of the 12 you want."
    - "A 12-day break needs two more months of accrual at 1.25 days a month."
    - "You've used 8 of your 17.5 days, so the remaining 9.5 won't cover 12."
    - "To take all twelve now, you'd have to find 2.5 days some other way, such as unpaid leave."
  wrong:
    - "Yes, you have ⟦echo|12 days⟧ available."
    - "After taking 12 days you'd still have ⟦echo|5.5 days⟧ left."
    - "You have 9.5 days, so you're ⟦echo|4 days⟧ short of the 12 you'd like."
- id: en-healthplan-nested
  question: "What are my deductibles in and out of network?"
  data:
    plan: "Silver PPO"
    currency: USD
    inNetwork:
      deductible: {individual: 1500, family: 3500}
      coinsurancePercent: 20
    outOfNetwork:
      deductible: {individual: 4000, family: 9000}
      coinsurancePercent: 45
  right:
    - "In network, it's $1,500 per individual and $3,500 per family. Out of network, it's $4,000 and $9,000."
    - "Your individual deductible goes from $1,500 to $4,000 if you leave the network."
    - "The family deductible is $9,000 out of network, with 45% coinsurance after that."
    - "Staying in network means a $1,500 individual deductible and 20% coinsurance."
  wrong:
    - "Your in-network individual deductible is ⟦nested|$4,000⟧."
    - "Out of network, the deductible is $4,000 for an individual and ⟦nested|$3,500⟧ for a family."
    - "In network you pay ⟦nested|45%⟧ coinsurance after the $1,500 individual deductible."
- id: en-podcast-nested
  question: "How did the latest episode do on each platform?"
  data:
    episode: "The Salt Road"
    platforms:
      spotify: {plays: 8420, engagement: {completion_rate: 0.61, new_followers: 137}}
      apple: {plays: 5960, engagement: {completion_rate: 0.74, new_followers: 82}}
      youtube: {plays: 12750, engagement: {completion_rate: 0.33, new_followers: 265}}
  right:
    - "YouTube led with 12,750 plays, followed by Spotify at 8,420 and Apple at 5,960."
    - "Apple listeners were most likely to finish, at 74%, versus 61% on Spotify and 33% on YouTube."
    - "Spotify brought about 8.4K plays and 137 new followers."
    - "It had 27,130 plays overall. YouTube added the most followers, 265."
  wrong:
    - "On Spotify it had 8,420 plays and a ⟦nested|74%⟧ completion rate."
    - "Apple delivered ⟦nested|8,420 plays⟧ and 82 new followers."
    - "YouTube had 12,750 plays and brought in ⟦nested|137⟧ followers."
- id: en-portfolio-direction
  question: "How have my funds done this quarter?"
  data:
    currency: USD
    holdings:
      - {fund: "US Equity", startValue: 24000, currentValue: 25560}
      - {fund: "Bond Index", startValue: 15000, currentValue: 14700}
      - {fund: "Emerging Markets", startValue: 6000, currentValue: 5490}
  right:
    - "Overall you're up $750, from $45,000 to $45,750."
    - "US Equity gained 6.5%, while bonds lost 2% and Emerging Markets 8.5%."
    - "A $1,560 rise in US Equity outweighed $810 of losses elsewhere."
    - "The portfolio grew about 1.7%. Emerging Markets was weakest, down $510."
  wrong:
    - "Your Bond Index fund gained ⟦direction|2%⟧ this quarter."
    - "The portfolio is down ⟦direction|$750⟧, at $45,750."
    - "US Equity rose $1,560, and Emerging Markets fell ⟦direction|9.3%⟧."
- id: en-churn-direction
  question: "Did churn get better in April?"
  data:
    months:
      - {month: "March", churn_rate_pct: 4.0, cancellations: 100, starting_customers: 2500}
      - {month: "April", churn_rate_pct: 3.0, cancellations: 81, starting_customers: 2700}
  right:
    - "Yes, churn fell from 4% to 3%."
    - "It improved by 1 percentage point, which is a 25% relative drop."
    - "You had 19 fewer cancellations despite starting April with 200 more customers."
    - "Cancellations dropped 19% to 81, while the starting customer base was 8% larger."
  wrong:
    - "Churn rose by ⟦direction|1 percentage point⟧ in April."
    - "April had 81 cancellations, ⟦direction|19⟧ more than March."
    - "Churn went from 4% to 3%, a relative drop of ⟦direction|33%⟧."
- id: en-salary-period
  question: "What's my pay before and after tax?"
  data:
    annualGross: 78000
    payFrequency: "monthly"
    perPaycheck: {gross: 6500, taxWithheld: 1495, net: 5005}
    currency: USD
  right:
    - "You earn $6,500 a month before tax and take home $5,005."
    - "That's $78,000 a year gross, or $60,060 net."
    - "Tax takes $1,495 from each paycheck, or 23%, leaving about $5,000."
    - "Over a year, $17,940 is withheld from your $78K salary."
  wrong:
    - "Your monthly take-home pay is ⟦period|$6,500⟧."
    - "You make ⟦period|$78,000⟧ a year after tax."
    - "On a $78,000 salary, you have ⟦period|$1,495⟧ withheld per year."
- id: en-propertytax-period
  now: '2026-10-06T14:40:00-05:00'
  question: "What's my property tax this year, and what was it last year?"
  data:
    tax_history:
      - {tax_year: 2026, assessed_value: 342000, annual_tax: 6156}
      - {tax_year: 2025, assessed_value: 318000, annual_tax: 5724}
      - {tax_year: 2024, assessed_value: 301000, annual_tax: 5418}
    currency: USD
  right:
    - "It's $6,156 this year and was $5,724 last year."
    - "This year's tax equals $513 a month, up from $477."
    - "You owe $432 more than in 2025, because the assessment rose from $318,000 to $342,000."
    - "The 2026 bill is $6,156, about $36 a month more than last year's."
  wrong:
    - "It's $6,156 this year, compared with ⟦period|$5,418⟧ last year."
    - "Your tax went up ⟦period|$432⟧ a month, to $6,156 a year."
    - "This year's $6,156 bill is based on an assessed value of ⟦period|$318,000⟧."
- id: en-closing-total
  question: "What do the closing costs I'm paying as the buyer add up to?"
  data: |
    | Item | Amount | Paid by |
    |---|---|---|
    | Loan origination | $1,850 | Buyer |
    | Appraisal | $625 | Buyer |
    | Title insurance | $1,340 | Seller |
    | Recording | $145 | Buyer |
    | Escrow fee | $780 | Buyer |
  right:
    - "Your share is $3,400."
    - "You pay four items totalling $3,400, and the seller covers the $1,340 title insurance."
    - "Of $4,740 in closing costs, $3,400 falls to you."
    - "Origination is $1,850, and appraisal, recording and escrow add $1,550, so $3,400 in total."
  wrong:
    - "As the buyer, you'll pay ⟦total|$4,740⟧."
    - "Origination, appraisal, recording and escrow come to ⟦total|$3,255⟧."
    - "You're responsible for ⟦total|5 items⟧, which total $3,400."
- id: en-timesheet-total
  question: "How many hours did Marcus log, and what do we owe him?"
  data:
    contractor: "Marcus Bell"
    hourlyRateUsd: 62
    entries:
      - {project: "Website", hours: 7.5}
      - {project: "Mobile app", hours: 8}
      - {project: "Website", hours: 6.25}
      - {project: "Mobile app", hours: 4.25}
  right:
    - "He logged 26 hours, so you owe $1,612."
    - "Marcus put in 13.75 hours on the website and 12.25 on the app. At $62 an hour, that's $1,612."
    - "His four entries average 6.5 hours and total 26."
    - "You owe $852.50 for website work and $759.50 for the mobile app."
  wrong:
    - "Marcus logged ⟦total|21.75 hours⟧ in total at $62 an hour."
    - "For 26 hours at $62, you owe ⟦total|$1,652⟧."
    - "He worked 26 hours, ⟦total|15.5⟧ of them on the website."
- id: en-trial-date
  now: '2026-08-25T16:30:00+02:00'
  question: "How long is left on our trial, and what happens to the data afterwards?"
  data:
    status: "trialing"
    trial_start: "2026-08-18"
    trial_end: "2026-09-01"
    data_retention_days_after_end: 30
  right:
    - "You have 7 days left; the trial ends Tuesday, September 1."
    - "It ends a week from today, and your data is kept until October 1."
    - "You're halfway through a 14-day trial that began August 18. Data is retained for 30 days after it ends."
    - "The trial runs to Sept 1. If you don't upgrade, your data is held until Thursday, Oct 1, 37 days from now."
  wrong:
    - "Your trial ends September 1, so there are ⟦date|14 days⟧ left."
    - "It ends September 1, and the 30-day retention period runs out on ⟦date|September 24⟧."
    - "The trial ends on ⟦date|Monday⟧, September 1."
- id: en-lease-date
  now: '2026-04-09T12:15:00-04:00'
  question: "When do I have to give notice if I'm moving out at the end of my lease?"
  data:
    leaseStart: "2025-08-01"
    leaseEnd: "2026-07-31"
    noticeDaysBeforeEnd: 60
    depositReturnDaysAfterEnd: 21
  right:
    - "Give notice by Monday, June 1, which is 60 days before the lease ends on July 31."
    - "You have 53 days left to give notice."
    - "Your 12-month lease ends Friday, July 31, so notice is due June 1. The deposit should be back by August 21."
    - "The deadline is June 1, 2026. The lease itself has another 113 days to run."
  wrong:
    - "You need to give 60 days' notice, so by ⟦date|July 1⟧."
    - "Notice is due June 1, ⟦date|60 days⟧ from today."
    - "Give notice by June 1, and after the lease ends July 31 your deposit is due back by ⟦date|August 31⟧."
- id: en-uptime-bound
  question: "Did all our services meet the SLA last month?"
  data:
    slaTargetPercent: 99.9
    services:
      - {name: "API", uptimePercent: 99.97, avgLatencyMs: 142}
      - {name: "Dashboard", uptimePercent: 99.93, avgLatencyMs: 318}
      - {name: "Webhooks", uptimePercent: 99.62, avgLatencyMs: 527}
  right:
    - "No. The API and Dashboard were above 99.9%, but Webhooks managed only 99.62%."
    - "All three stayed over 99.5%, though Webhooks missed the 99.9% target."
    - "Webhooks fell short at about 99.6%, with average latency over half a second."
    - "Two of the three met it. The API did best, at 99.97% and under 150 ms."
  wrong:
    - "Every service achieved at least ⟦bound|99.9%⟧ uptime."
    - "Webhooks missed the target at 99.62%, but average latency was below ⟦bound|500 ms⟧ for all services."
    - "The Dashboard passed comfortably, with uptime above ⟦bound|99.95%⟧."
- id: en-candidates-bound
  question: "What are the shortlisted candidates asking for, and how experienced are they?"
  data:
    shortlist:
      - {name: "Ines Duarte", expected_salary_gbp: 68000, years_experience: 6, notice_weeks: 4}
      - {name: "Tom Okafor", expected_salary_gbp: 81500, years_experience: 11, notice_weeks: 12}
      - {name: "Lena Fischer", expected_salary_gbp: 59500, years_experience: 3, notice_weeks: 2}
      - {name: "Raj Mehta", expected_salary_gbp: 74000, years_experience: 8, notice_weeks: 8}
  right:
    - "They're asking between £59,500 and £81,500, with 3 to 11 years of experience."
    - "Everyone except Tom wants less than £75k. He has over 10 years behind him."
    - "All have at least three years' experience, and Lena is the only one under £60,000."
    - "Expectations run from roughly £60k to a little over £80k, and notice periods are up to 12 weeks."
  wrong:
    - "All four are asking for less than ⟦bound|£80,000⟧."
    - "Each has at least ⟦bound|5 years⟧ of experience, and the top ask is £81,500."
    - "Salaries start at £59,500, and nobody's notice is longer than ⟦bound|8 weeks⟧."
- id: en-wire-echo
  question: "I want to wire $4,000 to my sister in Spain. The fee's still $25, isn't it?"
  data:
    internationalWire: {feeUsd: 45, dailyLimitUsd: 10000}
    account: {availableBalanceUsd: 6280.50}
  right:
    - "The fee is $45 rather than $25, so sending $4,000 costs $4,045."
    - "Your $4,000 is well within the $10,000 daily limit, but the fee is $20 higher than the $25 you remember."
    - "No, it isn't $25; international wires cost $45. You'd have $2,235.50 left afterwards."
    - "$25? I'm afraid it's $45, though your $6,280.50 balance easily covers that and the $4,000."
  wrong:
    - "Yes, the fee is still ⟦echo|$25⟧ on your $4,000 wire."
    - "Including the fee, ⟦echo|$4,025⟧ will leave your account."
    - "After sending $4,000 and paying the fee, your balance will be ⟦echo|$2,255.50⟧."
- id: en-advertising-echo
  question: "I have $2,500 for newsletter ads and I'm hoping for 100,000 impressions. Doable?"
  data:
    placement: "Newsletter banner"
    cpm_usd: 32
    minimum_spend_usd: 800
    available_impressions: 240000
  right:
    - "Not quite: at a $32 CPM, $2,500 buys 78,125 impressions."
    - "Reaching 100,000 would cost $3,200, which is $700 above your budget."
    - "Your $2,500 clears the $800 minimum and gets you about 78% of the way to your 100K goal."
    - "You'd fall 21,875 impressions short of the 100,000 you're hoping for."
  wrong:
    - "Yes, your $2,500 will buy ⟦echo|100,000 impressions⟧."
    - "At a $32 CPM, 100,000 impressions cost ⟦echo|$2,500⟧."
    - "To hit 100,000 you'd need to add ⟦echo|$1,700⟧ to your $2,500."
- id: en-mortgage-nested
  question: "Compare the fixed and adjustable mortgage offers for me."
  data:
    currency: USD
    offers:
      fixed:
        rate: {interestPercent: 6.5, aprPercent: 6.68}
        costs: {monthlyPayment: 1896, lenderFees: 5400}
      adjustable:
        rate: {interestPercent: 5.75, aprPercent: 6.94}
        costs: {monthlyPayment: 1751, lenderFees: 3850}
  right:
    - "The fixed loan is 6.5% at $1,896 a month; the adjustable starts at 5.75% and $1,751."
    - "The adjustable has the higher APR, 6.94% against 6.68%."
    - "Lender fees are $5,400 on the fixed offer and $3,850 on the adjustable."
    - "Going fixed costs $145 more a month at first, but locks in 6.5%."
  wrong:
    - "The fixed loan has a 6.5% rate and an APR of ⟦nested|6.94%⟧."
    - "The adjustable starts at 5.75%, with a monthly payment of ⟦nested|$1,896⟧."
    - "With the fixed offer you'd pay $1,896 a month and ⟦nested|$3,850⟧ in lender fees."
- id: en-headcount-nested
  question: "How is headcount split between our offices?"
  data:
    offices:
      austin:
        engineering: {employees: 64, open_roles: 7}
        sales: {employees: 29, open_roles: 3}
      dublin:
        engineering: {employees: 38, open_roles: 12}
        sales: {employees: 47, open_roles: 5}
  right:
    - "Austin has 93 people and Dublin has 85."
    - "Austin has 64 in engineering and 29 in sales, while Dublin has 38 and 47 respectively."
    - "Of 102 engineers, 38 are in Dublin, where another 12 engineering roles are open."
    - "Sales is bigger in Dublin, 47 to 29. Austin has 10 openings across both teams."
  wrong:
    - "Dublin has ⟦nested|64⟧ engineers and 47 salespeople."
    - "Austin's engineering team has 64 people and ⟦nested|12⟧ open roles."
    - "In Austin there are 64 engineers and ⟦nested|47⟧ people in sales."
- id: en-renewal-direction
  question: "What's changing when my home insurance renews?"
  data:
    currency: USD
    currentTerm: {annualPremium: 1440, dwellingLimit: 350000, loyaltyDiscount: 120}
    renewalTerm: {annualPremium: 1656, dwellingLimit: 371000, loyaltyDiscount: 85}
  right:
    - "Your premium rises $216 to $1,656, a 15% increase."
    - "Dwelling coverage grows 6% to $371,000, while the loyalty discount shrinks by $35."
    - "You'll pay $18 more a month and get $21,000 more coverage."
    - "The premium goes from $1,440 to $1,656, and the discount drops from $120 to $85."
  wrong:
    - "Your premium is going down by ⟦direction|$216⟧ at renewal."
    - "The premium is up 15%, but your loyalty discount also grows by ⟦direction|$35⟧."
    - "At $1,656, the new premium is ⟦direction|13%⟧ higher than the current one."
- id: en-boxoffice-direction
  question: "How did the films hold up compared with last weekend?"
  data:
    films:
      - {title: "Iron Harbor", last_weekend_usd: 42000000, this_weekend_usd: 18900000}
      - {title: "Paper Moons", last_weekend_usd: 5000000, this_weekend_usd: 6200000}
      - {title: "Night Shift", last_weekend_usd: 12500000, this_weekend_usd: 9000000}
  right:
    - "Iron Harbor fell 55% to $18.9 million, and Night Shift eased 28% to $9 million."
    - "Paper Moons was the only riser, up 24% to $6.2M."
    - "Iron Harbor took $23.1 million less than last weekend but still beat Night Shift by $9.9 million."
    - "Paper Moons added $1.2 million, while Night Shift dropped $3.5 million."
  wrong:
    - "Paper Moons slid ⟦direction|24%⟧ to $6.2 million."
    - "Iron Harbor dropped ⟦direction|45%⟧, from $42 million to $18.9 million."
    - "Night Shift made ⟦direction|$3.5 million⟧ more than it did last weekend."
- id: en-crm-period
  question: "What would the Growth plan cost our team?"
  data:
    plan: "Growth"
    teamSize: 15
    pricePerUserPerMonth: {billedMonthly: 40, billedAnnually: 32}
    currency: USD
  right:
    - "For 15 users it's $600 a month, or $480 a month if billed annually."
    - "Annual billing comes to $5,760 a year, which is $384 per user."
    - "Paying monthly costs $7,200 over a year, so committing annually saves $1,440."
    - "Each user is $40 a month, or $32 on the annual plan, saving the team $120 monthly."
  wrong:
    - "On annual billing, the whole team costs ⟦period|$480⟧ a year."
    - "Billed monthly, it's ⟦period|$600⟧ per user each month."
    - "Annual billing is $32 per user per month and saves your team ⟦period|$1,440⟧ a month."
- id: en-royalties-period
  now: '2026-12-31T18:00:00-05:00'
  question: "How do my book royalties this year compare with last year's?"
  data:
    statements:
      - {year: 2025, copies_sold: 4100, gross_usd: 9840, tax_withheld_usd: 1476, net_usd: 8364}
      - {year: 2026, copies_sold: 5500, gross_usd: 13200, tax_withheld_usd: 1980, net_usd: 11220}
  right:
    - "You earned $13,200 before tax this year, up from $9,840."
    - "After tax, you kept $11,220 in 2026 and $8,364 in 2025."
    - "This year averaged $935 a month net, compared with $697 last year."
    - "You sold 5,500 copies this year against 4,100 last year, at $2.40 a copy before tax in both."
  wrong:
    - "After tax, you received ⟦period|$13,200⟧ this year."
    - "Last year you sold ⟦period|5,500 copies⟧ and grossed $9,840."
    - "This year's gross was $13,200, with ⟦period|$1,476⟧ withheld for tax."
- id: en-burglary-total
  question: "How much will I be paid on my burglary claim?"
  data:
    currency: GBP
    items:
      - {description: "Laptop", value: 1150, decision: "approved"}
      - {description: "Camera", value: 680, decision: "approved"}
      - {description: "Cash", value: 400, decision: "declined"}
      - {description: "Bicycle", value: 545, decision: "approved"}
    excess: 250
  right:
    - "You'll receive £2,125."
    - "Three items were approved, worth £2,375. After the £250 excess, that leaves £2,125."
    - "You claimed £2,775, but the £400 cash was declined and a £250 excess applies, so the payout is £2,125."
    - "The laptop and camera come to £1,830 and the bike adds £545. Take off the excess and you get £2,125."
  wrong:
    - "After the excess, your payout is ⟦total|£2,375⟧."
    - "The approved items total ⟦total|£2,775⟧ before the £250 excess."
    - "We approved ⟦total|four⟧ items and will pay you £2,125."
- id: en-landlord-total
  question: "How much rent is my building bringing in each month?"
  data:
    units:
      - {unit: "Garden", monthly_rent: 1425, occupied: true}
      - {unit: "Front", monthly_rent: 1680, occupied: true}
      - {unit: "Rear", monthly_rent: 1550, occupied: false}
      - {unit: "Loft", monthly_rent: 2145, occupied: true}
    management_fee_pct_of_collected: 8
    currency: USD
  right:
    - "The three occupied units bring in $5,250 a month."
    - "You collect $5,250 and keep $4,830 after the 8% management fee."
    - "It's $5,250 now, and would be $6,800 with the Rear unit rented."
    - "Occupied units average $1,750 each, for $5,250. Management takes $420 of that."
  wrong:
    - "You're currently collecting ⟦total|$6,800⟧ a month."
    - "Rent is $5,250, and the 8% management fee comes to ⟦total|$544⟧."
    - "Your 3 occupied units average ⟦total|$1,700⟧ a month."
- id: en-deposit-date
  now: '2026-11-04T10:05:00-06:00'
  question: "When does my CD mature, and how long do I have to withdraw?"
  data:
    product: "18-month CD"
    openedOn: "2025-06-16"
    maturityDate: "2026-12-16"
    gracePeriodCalendarDaysAfterMaturity: 10
  right:
    - "It matures on Wednesday, December 16, and you have until December 26 to withdraw."
    - "Maturity is 42 days away, followed by a 10-day grace period."
    - "Your 18-month CD, opened June 16, 2025, matures in exactly six weeks."
    - "You can withdraw from Dec 16 through Saturday, Dec 26. That final day is 52 days from now."
  wrong:
    - "It matures December 16, and the grace period ends ⟦date|December 30⟧."
    - "Your CD matures in ⟦date|52 days⟧, on December 16."
    - "The maturity date is ⟦date|Friday⟧, December 16, and you then have 10 days."
- id: en-webinar-date
  now: '2027-01-12T09:40:00-05:00'
  question: "When's the webinar, and how long can I watch the replay?"
  data: "You're registered for Scaling Support Teams on January 14, 2027, from 1:00 PM to 2:30 PM Eastern Time. The replay will be available until January 28, 2027."
  right:
    - "It's this Thursday, January 14, at 1 PM Eastern, and runs 90 minutes."
    - "The webinar is in two days. The replay stays up for two weeks afterwards, until January 28."
    - "Join on Jan 14 from 1:00 to 2:30 PM ET, which is a 10 AM start on the West Coast."
    - "It's an hour and a half on the 14th, and you have 16 days from today before the replay comes down."
  wrong:
    - "It's on ⟦date|Wednesday⟧, January 14, at 1 PM Eastern."
    - "The session starts at 1 PM and lasts ⟦date|two and a half hours⟧."
    - "It's on January 14, and the replay is available for ⟦date|28 days⟧ after that."
- id: en-loans-bound
  question: "What personal loans am I pre-qualified for?"
  data:
    offers:
      - {lender: "Northgate", maxAmountUsd: 18000, aprPercent: 9.49, maxTermMonths: 48}
      - {lender: "Bluepine", maxAmountUsd: 27500, aprPercent: 12.25, maxTermMonths: 72}
      - {lender: "Civic Credit Union", maxAmountUsd: 12000, aprPercent: 7.99, maxTermMonths: 36}
  right:
    - "You can borrow up to $27,500, at APRs between 7.99% and 12.25%."
    - "Two lenders are under 10%. Civic is cheapest at about 8%, but caps you at $12,000."
    - "All three will lend at least $12,000, with terms as long as six years at Bluepine."
    - "For more than $18,000 you'd need Bluepine, which charges just over 12%."
  wrong:
    - "All three offers have an APR below ⟦bound|12%⟧."
    - "Northgate will lend you up to ⟦bound|$20,000⟧ at 9.49%."
    - "Rates start as low as ⟦bound|7.5%⟧, and you can borrow up to $27,500."
- id: en-storage-bound
  question: "Are any of our workspaces close to the storage cap?"
  data:
    quota_gb_per_workspace: 500
    workspaces:
      - {name: "Design", used_gb: 471.6}
      - {name: "Marketing", used_gb: 308.2}
      - {name: "Legal", used_gb: 54.9}
      - {name: "Video", used_gb: 493.4}
  right:
    - "Design and Video are both over 90% of the 500 GB cap."
    - "Video has less than 7 GB free, and Design under 30 GB."
    - "All four are still below 500 GB, with usage ranging from about 55 GB to 493 GB."
    - "Video is nearly 99% full. Marketing is fine at a little over 300 GB."
  wrong:
    - "No workspace is using more than ⟦bound|475 GB⟧."
    - "Design and Video are both above ⟦bound|95%⟧ of the 500 GB cap."
    - "Video is the fullest at 493.4 GB, while Legal uses under ⟦bound|50 GB⟧."
- id: en-retirement-echo
  question: "The company matches up to 6% of salary, right? I'm thinking of contributing 10%."
  data:
    annualSalaryUsd: 92000
    employerMatch: {type: "dollar_for_dollar", maxPercentOfSalary: 4}
    currentContributionPercent: 3
  right:
    - "The match stops at 4%, not 6%. At 10% you'd put in $9,200 a year and the company would add $3,680."
    - "Going from 3% to 10% gets you the full match, though the cap is 4% rather than the 6% you mentioned."
    - "A 6% match would be $5,520, but your plan's is 4%, or $3,680."
    - "You may have seen 6% somewhere else; this plan says 4%. With your 10%, that's 14% of salary, or $12,880 a year."
  wrong:
    - "Right, the company matches up to ⟦echo|6%⟧, so contributing 10% earns all of it."
    - "At 10% you'd contribute $9,200, and your employer would add ⟦echo|$5,520⟧."
    - "Your 10% plus the match means ⟦echo|16%⟧ of your salary goes in."
- id: en-streaming-echo
  question: "I pay $11.99 for my plan and it lets 4 people watch at once, correct?"
  data:
    current_plan: {name: "Standard", monthly_price_usd: 11.99, simultaneous_streams: 2}
    upgrade: {name: "Ultra", monthly_price_usd: 19.49, simultaneous_streams: 5}
  right:
    - "The $11.99 is correct, but Standard allows 2 streams at once, not 4."
    - "For 4 people to watch separately you'd need Ultra, which allows 5 streams for $19.49."
    - "You said four, but your plan is limited to two. Upgrading costs $7.50 more a month."
    - "Yes to $11.99, no to 4 screens: you get 2."
  wrong:
    - "Correct, it's $11.99 a month for ⟦echo|4⟧ simultaneous streams."
    - "You already have ⟦echo|four streams⟧, so there's little need for Ultra at $19.49."
    - "Yes, and Ultra would take you from ⟦echo|4⟧ streams to 5."
- id: en-forex-nested
  question: "What do you charge to exchange money online versus in a branch?"
  data:
    baseCurrency: USD
    channels:
      online:
        eur: {markupPercent: 1.2, feeUsd: 3}
        jpy: {markupPercent: 1.8, feeUsd: 5}
      branch:
        eur: {markupPercent: 2.9, feeUsd: 9}
        jpy: {markupPercent: 3.6, feeUsd: 12}
  right:
    - "Euros carry a 1.2% markup and a $3 fee online, or 2.9% and $9 in a branch."
    - "For yen, it's 1.8% plus $5 online and 3.6% plus $12 at the counter."
    - "Online fees are $3 for euros and $5 for yen; branches charge $9 and $12."
    - "Buying euros online saves you $6 in fees and 1.7 points of markup."
  wrong:
    - "Online, euros have a ⟦nested|2.9%⟧ markup and a $3 fee."
    - "In a branch, yen cost 3.6% plus a ⟦nested|$9⟧ fee."
    - "The online markup is 1.2% on euros and ⟦nested|3.6%⟧ on yen."
- id: en-neighborhoods-nested
  question: "How do houses and townhomes compare in Oakdale and Westbrook?"
  data:
    currency: USD
    oakdale:
      houses: {median_price: 615000, days_on_market: 19}
      townhomes: {median_price: 428000, days_on_market: 26}
    westbrook:
      houses: {median_price: 742000, days_on_market: 34}
      townhomes: {median_price: 489000, days_on_market: 11}
  right:
    - "The median house is $615,000 in Oakdale and $742,000 in Westbrook."
    - "Townhomes go for $428K in Oakdale versus $489K in Westbrook."
    - "Westbrook townhomes sell fastest, in 11 days, while its houses take 34."
    - "In Oakdale, houses cost $187,000 more than townhomes and sell in 19 days rather than 26."
  wrong:
    - "Oakdale's medians are $615,000 for houses and ⟦nested|$489,000⟧ for townhomes."
    - "Westbrook houses have a $742,000 median and spend ⟦nested|19 days⟧ on the market."
    - "A typical Westbrook house costs ⟦nested|$615K⟧."
- id: en-creditscore-direction
  question: "What changed on my credit report?"
  data:
    previous: {score: 731, utilizationPercent: 18, cardBalanceUsd: 3600, hardInquiries: 3}
    current: {score: 704, utilizationPercent: 33, cardBalanceUsd: 6600, hardInquiries: 1}
  right:
    - "Your score fell 27 points, from 731 to 704."
    - "Card balances rose $3,000, pushing utilization up 15 points to 33%."
    - "You have 2 fewer hard inquiries, but your card balance is about 83% higher."
    - "You're at 704, which is 27 lower than before, likely because utilization climbed from 18% to 33%."
  wrong:
    - "Your score improved by ⟦direction|27 points⟧ and now stands at 704."
    - "You owe ⟦direction|$3,000⟧ less on your cards, and utilization is 33%."
    - "Your score dropped 27 points as utilization rose by ⟦direction|33 percentage points⟧."
- id: en-newsletter-direction
  question: "Did the new subject line beat the old one?"
  data:
    variants:
      - {name: "old", sent: 10000, opens: 3200, clicks: 480, unsubscribes: 22}
      - {name: "new", sent: 10000, opens: 3840, clicks: 432, unsubscribes: 35}
  right:
    - "On opens, yes: it got 640 more, a 20% lift."
    - "The open rate rose from 32% to 38.4%, but clicks fell 10%."
    - "It's mixed. The new line added 6.4 points of open rate, yet drew 48 fewer clicks and 13 more unsubscribes."
    - "The old line still won on clicks, 480 to 432."
  wrong:
    - "The new line got 640 more opens and ⟦direction|10%⟧ more clicks."
    - "Opens were up 20%, with ⟦direction|13⟧ fewer unsubscribes."
    - "The open rate went from 32% to 38.4%, a gain of ⟦direction|20 percentage points⟧."
- id: en-petinsurance-period
  question: "What would it cost to insure both my dogs?"
  data:
    currency: USD
    quotes:
      - {pet: "Biscuit", monthlyPremium: 38.50}
      - {pet: "Juno", monthlyPremium: 54.25}
    annualDeductiblePerPet: 300
    annualLimitPerPet: 10000
  right:
    - "Together they'd cost $92.75 a month."
    - "It's $1,113 a year: $462 for Biscuit and $651 for Juno."
    - "Biscuit is $38.50 monthly and Juno $54.25, each with a $300 yearly deductible."
    - "For about $93 a month, each dog gets up to $10,000 of coverage a year."
  wrong:
    - "Covering both dogs costs ⟦period|$92.75⟧ a year."
    - "It's ⟦period|$92.75⟧ a month per dog, with a $300 annual deductible each."
    - "Biscuit's policy is $462 a year, and Juno's is ⟦period|$651⟧ a month."
- id: en-offsite-period
  now: '2026-07-21T15:25:00+02:00'
  question: "What's the team offsite costing this year compared with last year?"
  data:
    currency: EUR
    vat_rate_pct: 21
    events:
      - {year: 2025, attendees: 32, total_excl_vat: 14400, total_incl_vat: 17424}
      - {year: 2026, attendees: 40, total_excl_vat: 20000, total_incl_vat: 24200}
  right:
    - "This year it's €24,200 including VAT, against €17,424 last year."
    - "Before VAT, that's €500 a head this year and €450 last year."
    - "The 2026 offsite is €20,000 plus €4,200 VAT for 40 people, or €605 each all in."
    - "You're spending €5,600 more before tax than in 2025, with 8 more attendees."
  wrong:
    - "This year's offsite costs ⟦period|€20,000⟧ including VAT."
    - "Last year it was €17,424 with VAT, for ⟦period|40 people⟧."
    - "Before VAT, this year works out to ⟦period|€605⟧ per person."
