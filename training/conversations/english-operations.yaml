# Model-written and model-labelled.

- id: en-giftregistry-h5
  now: "2026-08-20T19:05:00-04:00"
  question: "How's our registry looking?"
  data:
    registry: {eventDate: "2026-09-12", itemsRequested: 64, itemsPurchased: 40, purchasedValueCents: 318450, remainingValueCents: 226000}
    cashFund: {name: Honeymoon, goalCents: 300000, raisedCents: 187500, contributors: 15}
    completionDiscount: {percentOff: 20, validThrough: "2027-03-12"}
  right:
    - "Guests have bought 40 of your 64 items, worth $3,184.50, so 24 are left. The honeymoon fund is at $1,875 of your $3,000 goal."
    - "With 23 days to go, 62.5% of the list has been purchased. The rest comes to $2,260, or $1,808 if you buy it yourselves with the 20% completion discount."
    - |
      - **Gifts:** 40/64 purchased (nearly $3,200)
      - **Honeymoon fund:** 15 people have given an average of $125 each, and you're $1,125 short of the goal
      - **Completion discount:** 20% off through March 12, 2027
  wrong:
    - "So far 15 guests have put ⟦scale|$18,750⟧ into the honeymoon fund."
    - "40 of 64 gifts have been bought, which leaves ⟦derived|26⟧ still on the list."
    - "Your 20% completion discount is good through ⟦date|March 21, 2027⟧."

- id: en-unitprice-h5
  question: "Which laundry detergent is the best value?"
  data: |
    sku,name,size_fl_oz,loads,price_usd,in_stock
    88120,Brightwell Original,92,64,12.80,Y
    88147,Brightwell Value Jug,154,110,18.70,Y
    90315,Fernleaf Free & Clear,50,40,11.60,Y
    77402,Sudsy Basics,100,60,8.40,N
  right:
    - "Of the ones in stock, the Brightwell Value Jug is cheapest at 17 cents a load ($18.70 for 110 loads). Sudsy Basics would be 14 cents, but it's sold out."
    - |
      | Detergent | Price | Loads | Per load |
      |---|---|---|---|
      | Sudsy Basics (out of stock) | $8.40 | 60 | $0.14 |
      | Brightwell Value Jug | $18.70 | 110 | $0.17 |
      | Brightwell Original | $12.80 | 64 | $0.20 |
      | Fernleaf Free & Clear | $11.60 | 40 | $0.29 |
    - "Get the 154 fl oz Value Jug. It costs $5.90 more than the Original but does 46 more loads."
  wrong:
    - "The Brightwell Value Jug is $18.70 and does ⟦field|154⟧ loads."
    - "If you need unscented, Fernleaf Free & Clear costs ⟦subject|$12.80⟧ for 40 loads."
    - "Brightwell Original is $12.80 for 64 loads, or ⟦derived|$0.24⟧ per load."

- id: en-cashbackportal-h5
  question: "When do I get my cash back and how much is it?"
  data:
    payout: {next_date: "2026-05-15", min_amt: "10.00", method: bank_transfer}
    trips:
      - {store: Alder & Finch, order_amt: "240.00", rate: "6%", cb_amt: "14.40", status: confirmed}
      - {store: Voltmart, order_amt: "899.00", rate: "2%", cb_amt: "17.98", status: confirmed}
      - {store: Staywell Hotels, order_amt: "612.50", rate: "8%", cb_amt: "49.00", status: pending}
    lifetime_cb: "1,146.22"
  right:
    - "You'll be paid $32.38 on May 15: $14.40 from Alder & Finch and $17.98 from Voltmart. Another $49 from Staywell Hotels is still pending."
    - "These three orders earned $81.38 in total, though only about $32 is confirmed. That clears the $10 minimum for the May 15 payout."
    - "Your next payout is on May 15. The biggest reward, 8% of your $612.50 hotel stay, hasn't been confirmed yet. All time, you've earned over $1,100."
  wrong:
    - "Your $899 Voltmart order earned ⟦subject|6%⟧ back, and it will be paid on May 15."
    - "The two confirmed orders add up to ⟦derived|$33.38⟧, with $49 still pending."
    - "The next payout is May 15. You've earned more than ⟦hedge|$1,200⟧ since joining."

- id: en-preorder-h5
  now: "2026-10-06T11:30:00+01:00"
  question: "Any news on my handheld pre-order?"
  data:
    preOrder:
      ref: PO-730518
      product: Kestrel Go 512GB
      price: {amount: 54900, currency: GBP, exponent: 2}
      depositPaid: {amount: 5000, currency: GBP, exponent: 2}
      originalShipDate: "2026-10-13"
      revisedShipDate: "2026-10-27"
      balanceChargeDate: "2026-10-24"
      queue: {position: 1284, firstBatchUnits: 5000}
  right:
    - "It's slipped by two weeks, from 13 October to 27 October. You've paid a £50 deposit, and the remaining £499 will be taken on 24 October."
    - "Your Kestrel Go 512GB now ships in 21 days. You're number 1,284 in the queue, well within the first batch of 5,000."
    - "PO-730518 is due to ship on Tuesday 27 October. The total is still £549, and we'll charge the balance 3 days before dispatch."
  wrong:
    - "Your pre-order now ships on ⟦field|24 October⟧, and you have £499 left to pay."
    - "You've already paid a ⟦scale|£500⟧ deposit towards the £549 price."
    - "Shipping has moved to 27 October, a delay of ⟦unit|14 weeks⟧."

- id: en-buybox-h5
  question: "Why did sales of our garlic press drop?"
  data:
    listing: GP-STEEL-01
    featuredOfferWinPct: {thisWeek: 38, lastWeek: 86}
    unitsSold: {thisWeek: 147, lastWeek: 350}
    offers:
      - {seller: you, itemPrice: 18.99, shipping: 0, feedbackPct: 98, deliveryDays: 2}
      - {seller: KitchenNook, itemPrice: 16.49, shipping: 0, feedbackPct: 95, deliveryDays: 2}
      - {seller: DealHarbor, itemPrice: 13.99, shipping: 5.49, feedbackPct: 89, deliveryDays: 6}
    yourFloorPrice: 15.75
  right:
    - "You're losing the featured offer. Your win rate fell from 86% to 38%, and units dropped 58% to 147. KitchenNook is undercutting you by $2.50."
    - "KitchenNook is selling at $16.49 against your $18.99. You could match them and still be $0.74 above your floor. DealHarbor looks cheaper but comes to $19.48 with shipping."
    - "You sold 203 fewer units than last week as your featured-offer share slid 48 points. Your 98% feedback score is still the best of the three sellers, so price is the likely cause."
  wrong:
    - "KitchenNook is priced ⟦direction|$2.50⟧ above you, and your win rate is now 38%."
    - "You sold 147 units this week, down ⟦derived|42%⟧ from 350."
    - "KitchenNook has the featured offer at ⟦subject|$13.99⟧, versus your $18.99."

- id: en-sizechart-h5
  question: "My chest is 104 cm. What size should I get in this jacket?"
  data: |
    ## Ridgeback Shell: size guide
    | Size | Chest (cm) | Sleeve (cm) | Back length (cm) |
    |---|---|---|---|
    | S | 88-94 | 83 | 70 |
    | M | 95-101 | 85 | 72 |
    | L | 102-108 | 88 | 75 |
    | XL | 109-116 | 91 | 78 |

    Fit feedback from 412 buyers: 71% true to size, 22% runs small, 7% runs large. Free exchanges within 45 days.
  right:
    - "Go for a Large, which fits chests of 102–108 cm. Its sleeves are 88 cm and the back is 75 cm long."
    - "At 104 cm (about 41 inches) you're an L. Of 412 buyers, 71% found it true to size, and you have 45 days to exchange it for free."
    - "Large should fit, with 4 cm to spare at the top of its range. Just over a fifth of buyers say it runs small; the XL starts at 109 cm and has sleeves 3 cm longer."
  wrong:
    - "You're a Large (102–108 cm), which has ⟦subject|85 cm⟧ sleeves."
    - "Take the L. Most buyers say it's true to size, though ⟦field|7%⟧ feel it runs small."
    - "Large is your size at 104 cm, and its back length is ⟦unit|75 inches⟧."

- id: en-delaycompensation-h5
  question: "Am I owed anything for my late flight to Helsinki?"
  data:
    flight: {flightNo: NV482, from: LIS, to: HEL, distKm: 3362, schedArr: "2026-06-14T17:35:00+03:00", actArr: "2026-06-14T21:50:00+03:00", cause: crew_shortage}
    assessment: {eligible: true, thresholdMin: 180, perPaxEur: 400, pax: 3, mealReceiptsEur: 57.60}
    serviceFeePct: 25
    feeAppliesTo: compensation_only
  right:
    - "Yes. NV482 landed 4 hours 15 minutes late, past the 3-hour threshold, so each of the 3 passengers is owed €400. That's €1,200 in all."
    - |
      - Compensation: 3 × €400 = €1,200
      - Our 25% fee: €300
      - Meals: €57.60
      - **You receive: €957.60**
    - "You were due in at 5:35 pm on 14 June and arrived at 9:50 pm. For a flight of roughly 3,400 km that's €400 a person, or €300 each after our fee."
  wrong:
    - "Your flight arrived ⟦derived|5 hours 15 minutes⟧ late, so you can claim €400 each."
    - "Each of the 3 passengers is entitled to ⟦unit|£400⟧."
    - "NV482 was scheduled to land at 17:35 on ⟦date|16 June⟧ but didn't arrive until 21:50."

- id: en-bagfees-h5
  question: "How much will it be to check two bags? One is 26 kg."
  data:
    fare: Saver
    checked_bags:
      first: {online_usd: 35, airport_usd: 45}
      second: {online_usd: 50, airport_usd: 65}
    max_weight_kg: 23
    overweight: {up_to_kg: 32, fee_usd: 100}
    carry_on_max_kg: 8
    online_purchase_closes_hrs_before_dep: 4
  right:
    - "Online it's $35 for the first bag and $50 for the second, plus a $100 overweight fee, for a total of $185. Take 3 kg out of the heavy one and you'd pay only $85."
    - "Two bags cost $85 online or $110 at the airport, so prepaying saves $25. Your 26 kg bag is over the 23 kg limit, which adds $100."
    - "The limit is 23 kg (about 51 lb) per bag, and anything heavier, up to 32 kg, is $100 extra. Buy your bags at least 4 hours before departure to get the online price."
  wrong:
    - "If you pay online, the first bag is $35 and the second is ⟦field|$65⟧."
    - "Your 26 kg bag is ⟦direction|3 kg⟧ under the standard 23 kg limit."
    - "At the airport you'd pay $45 and $65 plus the $100 overweight fee, ⟦derived|$220⟧ altogether."

- id: en-rebooking-h5
  now: "2026-01-22T13:10:00-07:00"
  question: "My flight to Seattle was cancelled. What are my options?"
  data:
    cancelled: {flt: PK210, dep: "2026-01-22T15:00:00-07:00", refundAmt: 284.60}
    alternatives:
      - {flt: PK318, dep: "2026-01-22T18:45:00-07:00", arr: "2026-01-22T20:40:00-08:00", stops: 0, durMin: 175, seatsAvl: 2}
      - {flt: PK774, dep: "2026-01-22T16:20:00-07:00", arr: "2026-01-22T21:05:00-08:00", stops: 1, durMin: 345, seatsAvl: 9}
      - {flt: PK102, dep: "2026-01-23T06:30:00-07:00", arr: "2026-01-23T08:20:00-08:00", stops: 0, durMin: 170, seatsAvl: 31}
    mealVoucherAmt: 24
  right:
    - "The best option is PK318, a nonstop leaving at 6:45 PM and landing at 8:40 PM Seattle time. It has just 2 seats left. You also get a $24 meal voucher."
    - |
      | Flight | Departs | Arrives | Duration | Seats |
      |---|---|---|---|---|
      | PK774 (1 stop) | 4:20 PM today | 9:05 PM | 5h 45m | 9 |
      | PK318 | 6:45 PM today | 8:40 PM | 2h 55m | 2 |
      | PK102 | 6:30 AM tomorrow | 8:20 AM | 2h 50m | 31 |
    - "PK774 leaves first, at 4:20 PM, but gets in 25 minutes after the nonstop PK318. If you'd rather not travel, you can take a $284.60 refund."
  wrong:
    - "I can put you on PK318 at 6:45 PM, which still has ⟦subject|9⟧ seats."
    - "PK102 is a nonstop at 6:30 AM on ⟦date|January 24⟧, arriving at 8:20 AM."
    - "You can rebook with a $24 meal voucher, or take a refund of ⟦value|$248.60⟧."

- id: en-perdiem-h5
  question: "What can I claim for my Chicago trip?"
  data:
    trip: {city: Chicago, start: "2026-04-13", end: "2026-04-16", nights: 3}
    rates: {lodging_cap_per_night: 225, mie_full_day: 88, first_last_day_pct: 75}
    hotel_booked_per_night: 249
    personal_car: {miles: 46, rate_per_mile: 0.70}
  right:
    - "Meals and incidentals come to $308: two full days at $88 and two travel days at $66. Lodging is capped at $225 a night, or $675 for the 3 nights."
    - "Your hotel is $249 a night, $24 over the cap, so $72 of the stay won't be covered. You can also claim $32.20 for 46 miles of driving."
    - |
      For April 13–16:
      - Lodging: $675.00
      - Meals and incidentals: $308.00
      - Mileage at 70¢ a mile: $32.20

      **Total: $1,015.20**
  wrong:
    - "You can claim up to ⟦field|$249⟧ a night for lodging and $88 for each full day of meals."
    - "On the first and last day you get 75% of the $88 rate, which is ⟦derived|$62⟧."
    - "Your ⟦unit|46 km⟧ of driving is reimbursable, along with 3 nights of lodging."

- id: en-visaprocessing-h5
  now: "2026-03-10T09:00:00+00:00"
  question: "Will my visa come back before I travel?"
  data: "Application VX-2291074 was received on 16 February 2026. Biometrics were enrolled on 24 February 2026. Standard processing takes 15 to 25 working days from biometrics; we expect a decision by 31 March 2026. Last month, 92% of applications were decided on time. Intended travel date: 9 April 2026. Fee paid: EUR 135. A priority upgrade (decision in 5 working days) is available for EUR 260."
  right:
    - "It should. A decision is expected by 31 March, 9 days before you travel on 9 April, and 92% of applications were decided on time last month."
    - "You gave biometrics two weeks ago, and standard processing takes 15–25 working days from then. For €260 more you can get a decision in 5 working days."
    - "Your trip is 30 days away and the decision is due within three weeks. Only 8% of cases ran late last month. Upgrading to priority would bring your total fees to €395."
  wrong:
    - "Your biometrics were taken on ⟦field|16 February⟧, and a decision is expected by 31 March."
    - "Probably. If you want to be safe, the priority upgrade costs ⟦field|€135⟧ and takes 5 working days."
    - "A decision is due by 31 March, and over ⟦hedge|95%⟧ of applications were on time last month."

- id: en-awardflight-h5
  question: "Can I get to Tokyo on points?"
  data:
    balance: 96400
    cashFareUsd: {economy: 1180, premium: 2140, business: 4890}
    awards:
      - {cabin: economy, pts: 45000, taxesUsd: 55, seats: 7}
      - {cabin: premium, pts: 80000, taxesUsd: 140, seats: 3}
      - {cabin: business, pts: 120000, taxesUsd: 210, seats: 1}
    buyPoints: {usdPer1000: 28}
  right:
    - "Yes. Your 96,400 points cover economy (45,000 + $55) or premium (80,000 + $140). You're 23,600 short of business."
    - "Premium is 80k points plus $140 for a seat that sells at $2,140, so you'd get 2.5 cents per point and have 16,400 left."
    - "Business takes 120K points and there's only 1 seat. Buying 24,000 points at $28 per thousand would cost $672, plus $210 in taxes, versus nearly $4,900 in cash."
  wrong:
    - "Economy is just ⟦scale|4,500⟧ points plus $55 in taxes."
    - "You can book premium for 80,000 points and ⟦subject|$210⟧ in taxes, with 3 seats open."
    - "After an economy award at 45,000 points, you'd have ⟦derived|41,400⟧ left."

- id: en-tbillladder-h5
  now: "2026-07-07T10:00:00-04:00"
  question: "Summarize my T-bill ladder."
  data:
    positions:
      - {term: 13W, par: "10000", cost: "9897.00", yld: "4.17", matDt: "2026-07-16"}
      - {term: 26W, par: "15000", cost: "14703.00", yld: "4.05", matDt: "2026-10-15"}
      - {term: 52W, par: "25000", cost: "24065.00", yld: "3.90", matDt: "2027-04-15"}
    autoRoll: false
  right:
    - "You hold three bills with a face value of $50,000, bought for $48,665. Held to maturity, they'll earn $1,335."
    - |
      | Bill | Face value | Yield | Matures |
      |---|---|---|---|
      | 13-week | $10,000 | 4.17% | Jul 16, 2026 |
      | 26-week | $15,000 | 4.05% | Oct 15, 2026 |
      | 52-week | $25,000 | 3.90% | Apr 15, 2027 |
    - "Your $10K bill matures in 9 days, earning $103, and it won't roll over automatically. Half the ladder is in the 52-week bill at 3.9%."
  wrong:
    - "The 26-week bill has a $15,000 face value and yields ⟦subject|4.17%⟧."
    - "Your largest bill, $25,000, matures on ⟦date|April 15, 2026⟧."
    - "You paid ⟦field|$15,000⟧ for the 26-week bill, which matures October 15."

- id: en-fraudalert-h5
  now: "2026-02-08T08:15:00-05:00"
  question: "Why is my card locked?"
  data:
    card: {last4: "6023", status: locked, locked_at: "2026-02-08T02:47:00-05:00"}
    flagged:
      - {merchant: QX Digital, amount_minor: 100, at: "2026-02-08T02:31:00-05:00", result: approved}
      - {merchant: Gamevault, amount_minor: 24999, at: "2026-02-08T02:38:00-05:00", result: approved}
      - {merchant: Luxora Watches, amount_minor: 138000, at: "2026-02-08T02:46:00-05:00", result: declined}
    currency: USD
    replacement_eta_business_days: [5, 7]
  right:
    - "We locked the card ending in 6023 at 2:47 AM today after three suspicious charges in 15 minutes. Two went through, totaling $250.99, and a $1,380 attempt was declined."
    - |
      Do you recognize these?
      1. QX Digital, $1.00 at 2:31 AM (approved)
      2. Gamevault, $249.99 at 2:38 AM (approved)
      3. Luxora Watches, $1,380.00 at 2:46 AM (declined)
    - "There was a $1 charge overnight, followed 7 minutes later by one for about $250 at Gamevault. If they weren't yours, a new card can reach you in 5 to 7 business days."
  wrong:
    - "It began with a ⟦scale|$100⟧ charge at QX Digital at 2:31 AM."
    - "Your card ending in ⟦value|6032⟧ was locked after a $1,380 attempt at Luxora Watches."
    - "We locked it after a $249.99 Gamevault charge at ⟦subject|2:31 AM⟧ and a declined $1,380 purchase."

- id: en-debtpayoff-h5
  question: "Should I go avalanche or snowball?"
  data:
    debts:
      - {name: Store card, bal: 1250, apr: 0.1899, minPmt: 40}
      - {name: Summit Visa, bal: 7800, apr: 0.2649, minPmt: 235}
      - {name: Personal loan, bal: 5400, apr: 0.112, minPmt: 180}
    monthlyBudget: 700
    plans:
      avalanche: {months: 26, totalInterest: 3185, firstDebtClearedMonth: 20}
      snowball: {months: 27, totalInterest: 3940, firstDebtClearedMonth: 5}
  right:
    - "Avalanche saves you $755 in interest ($3,185 vs. $3,940) and finishes a month sooner. Start with the Summit Visa at 26.49%."
    - "You owe $14,450 and your minimums total $455, leaving $245 extra each month. Snowball clears your first debt in 5 months, while avalanche takes 20."
    - "At $700 a month you're debt-free in just over 2 years either way. The Visa is 54% of what you owe and has the highest rate, so I'd pick avalanche."
  wrong:
    - "Avalanche takes 26 months and costs ⟦subject|$3,940⟧ in interest."
    - "Snowball costs ⟦direction|$755⟧ less in interest and takes 27 months."
    - "Leave the $5,400 personal loan for last, since its rate is only ⟦scale|1.12%⟧."

- id: en-rmd-h5
  now: "2026-11-02T10:30:00-06:00"
  question: "How much more do I need to take out of my IRA this year?"
  data:
    tax_year: 2026
    owner_age: 75
    prior_year_end_balance: 492000.00
    life_expectancy_factor: 24.6
    required_distribution: 20000.00
    distributions_ytd:
      - {date: "2026-03-16", gross: 6000.00, type: cash}
      - {date: "2026-08-03", gross: 2500.00, type: charitable}
    deadline: "2026-12-31"
    fed_withholding_pct: 10
    shortfall_penalty_pct: 25
  right:
    - "You need to take another $11,500 by December 31. Your 2026 minimum is $20,000 and you've withdrawn $8,500 so far."
    - "The requirement is $492,000 ÷ 24.6 = $20,000. Withdrawing the last $11,500 would put $10,350 in your pocket after 10% withholding."
    - "You're 42.5% of the way there, counting the $2,500 charitable gift in August. There are 59 days left, and missing the rest could mean a 25% penalty, or $2,875."
  wrong:
    - "Your minimum is $20,000 and you've taken $8,500, so ⟦derived|$12,500⟧ remains."
    - "Take the remaining $11,500 by December 31 to avoid a ⟦field|10%⟧ penalty."
    - "Based on a year-end balance of ⟦scale|$4.92 million⟧, you must withdraw $20,000 in 2026."

- id: en-529plan-h5
  question: "Are we on track with Maya's college fund?"
  data:
    beneficiary: {firstName: Maya, age: 9, enrollmentYear: 2035}
    account: {marketValue: 38640.18, principal: 29500, earnings: 9140.18, monthlyContribution: 300, ytdReturn: -0.021}
    projection: {valueAtEnrollment: 102000, estimatedCost: 150000, monthlyNeededToFullyFund: 640}
  right:
    - "Not quite. The account is projected to reach $102,000 by 2035, or 68% of the estimated $150,000 cost. That leaves a $48,000 gap."
    - "Maya has about $38,600, of which $9,140 is growth. To fully fund college you'd need to go from $300 to $640 a month, an extra $340."
    - "The fund is down 2.1% this year but still about 31% above the $29,500 you've put in. At $3,600 a year, you're on course to cover roughly two-thirds of the cost."
  wrong:
    - "The account is worth $38,640.18 and is up ⟦direction|2.1%⟧ so far this year."
    - "You'd need to contribute ⟦unit|$640 a year⟧ to cover the full $150,000."
    - "You've contributed ⟦field|$38,640⟧ of your own money, and the projection for 2035 is $102,000."

- id: en-margincall-h5
  now: "2026-09-15T09:05:00-04:00"
  question: "I got a margin call. What do I have to do?"
  data:
    acct: {longMktVal: 84000, debitBal: 61500, equity: 22500, maintReqPct: 30, maintReq: 25200, marginRatePct: 11.25}
    call: {amt: 2700, issued: "2026-09-14", due: "2026-09-17T16:00:00-04:00"}
    toCover: {depositCash: 2700, orSellSecurities: 9000}
  right:
    - "Deposit $2,700 or sell $9,000 of securities by 4 PM ET on Thursday, September 17."
    - "Your equity is $22,500, or 26.8% of your $84,000 in holdings. The requirement is 30% ($25,200), so you're $2,700 short."
    - "The call was issued yesterday and is due in two days. Adding $2,700 in cash would cut your loan from $61,500 to $58,800; you're paying 11.25% on it."
  wrong:
    - "To meet the call, sell ⟦field|$2,700⟧ worth of securities by September 17."
    - "You need to deposit $2,700 by 4 PM on ⟦date|September 18⟧."
    - "Your equity of $22,500 is ⟦direction|$2,700⟧ above the $25,200 requirement."

- id: en-merchantadvance-h5
  question: "How much is left on our cash advance?"
  data:
    object: financing_summary
    currency: usd
    advance_amount: 4000000
    fee_amount: 480000
    repaid_amount: 2912000
    remaining_amount: 1568000
    withhold_rate: 0.14
    avg_daily_repayment: 22400
    amounts_in: cents
    paid_out_on: "2026-01-12"
  right:
    - "You have $15,680 left. You've repaid $29,120 of the $44,800 total, which is the $40,000 advance plus a $4,800 fee."
    - "You're 65% paid off. We withhold 14% of sales, about $224 a day, so the rest should take around 70 days."
    - "About $15.7K remains on the $40K advance you received January 12. The flat fee works out to 12% of the advance."
  wrong:
    - "Your remaining balance is ⟦scale|$156,800⟧, repaid at 14% of sales."
    - "You've paid back ⟦field|$15,680⟧ so far on the $40,000 advance."
    - "There's $15,680 to go, and you're repaying about ⟦unit|$224 a week⟧."

- id: en-positivepay-h5
  now: "2026-06-03T09:40:00-05:00"
  question: "Any check exceptions I need to decide today?"
  data: |
    POSITIVE PAY EXCEPTIONS  06/03/2026   ACCT ****4417
    Decision cutoff 13:00 CT. Default action: RETURN. Items presented: 86

    CHECK#  PAYEE               ISSUED     PRESENTED  REASON
    20931   Tolland Paper Co    1,240.00   7,240.00   AMOUNT MISMATCH
    20958   R. Okafor           865.50     865.50     DUPLICATE
    21004   Brandt Electric     --         3,118.75   NO ISSUE RECORD
  right:
    - "Yes, 3 of the 86 checks presented are exceptions, totaling $11,224.25. Decide by 1:00 PM CT or they'll be returned."
    - |
      - **#20931, Tolland Paper:** issued for $1,240 but presented for $7,240, which is $6,000 more
      - **#20958, R. Okafor:** a duplicate for $865.50
      - **#21004, Brandt Electric:** $3,118.75 with no issue record
    - "You have 3 hours and 20 minutes to review three items on the account ending 4417. The other 83 checks raised no exceptions."
  wrong:
    - "Check 20931 to Tolland Paper was issued for ⟦field|$7,240⟧, and the presented amount doesn't match."
    - "There are 3 exceptions, and the cutoff is ⟦date|3:00 PM⟧ CT."
    - "Brandt Electric's check for ⟦value|$3,181.75⟧ has no issue record, and the $865.50 check is a duplicate."

- id: en-estimatedtax-h5
  now: "2026-09-01T12:00:00-07:00"
  question: "What's my next quarterly tax payment?"
  data:
    ytd: {grossIncome: 88400, expenses: 17900, netProfit: 70500}
    federalAnnualTarget: 21600
    installments:
      - {q: Q1, due: "2026-04-15", required: 5400, paid: 5400}
      - {q: Q2, due: "2026-06-15", required: 5400, paid: 4000}
      - {q: Q3, due: "2026-09-15", required: 5400, paid: 0}
      - {q: Q4, due: "2027-01-15", required: 5400, paid: 0}
    taxSavingsBalance: 6150
  right:
    - "Your Q3 payment of $5,400 is due September 15. You also underpaid Q2 by $1,400, so send $6,800 to catch up."
    - "You've paid $9,400 of this year's $21,600, leaving $12,200. The next installment is due in two weeks."
    - "It's $5,400, due in 14 days. Your $6,150 in tax savings covers that with $750 to spare, but it's $650 short if you also make up the Q2 shortfall."
  wrong:
    - "Your next payment is $5,400, due ⟦date|October 15⟧."
    - "With a net profit of ⟦field|$88,400⟧ so far, you owe $5,400 for Q3."
    - "You paid ⟦subject|$5,400⟧ in Q2, and the next payment is due September 15."

- id: en-prepaidcredits-h5
  now: "2026-08-10T15:00:00Z"
  question: "Will our committed credits last through the contract?"
  data:
    contract: {start: "2026-01-01", end: "2026-12-31", creditsPurchased: 120000, usdPerCredit: 2.10, overageUsdPerCredit: 2.80}
    creditsUsed: 84000
    avgDailyBurn30d: 450
    projectedDepletion: "2026-10-29"
    usageByWorkload: {etl: 46200, bi: 25200, adhoc: 12600}
  right:
    - "No. You have 36,000 credits left and are using about 450 a day, so they'll run out in 80 days, around October 29."
    - "You've used 70% of your 120,000 credits. Once they're gone the price goes from $2.10 to $2.80 each, about $1,260 a day at your current pace."
    - "They'll run out about two months early. ETL accounts for 55% of usage (46.2K credits), BI for 30% and ad hoc queries for 15%."
  wrong:
    - "You have ⟦field|84,000⟧ credits remaining, and they should run out on October 29."
    - "Overage credits cost $2.80, which is ⟦derived|25%⟧ more than your $2.10 contract rate."
    - "BI is your second-largest workload at ⟦subject|12,600⟧ credits, behind ETL at 46,200."

- id: en-interchange-h5
  question: "What did we pay in card processing fees in April?"
  data: |
    period,card_type,txn_count,volume_usd,fees_usd
    2026-04,debit,3120,93600.00,842.40
    2026-04,consumer_credit,2480,148800.00,3124.80
    2026-04,corporate,200,57600.00,1728.00
  right:
    - "You paid $5,695.20 on $300,000 of card sales, an effective rate of about 1.9%."
    - |
      | Card type | Volume | Fees | Rate |
      |---|---|---|---|
      | Debit | $93,600 | $842.40 | 0.9% |
      | Consumer credit | $148,800 | $3,124.80 | 2.1% |
      | Corporate | $57,600 | $1,728.00 | 3.0% |
    - "Fees were roughly $5,700 across 5,800 transactions. Corporate cards made up just 200 of those but 30% of the fees."
  wrong:
    - "Debit cost you $842.40 across ⟦subject|2,480⟧ transactions."
    - "April's fees came to ⟦derived|$5,965.20⟧ on $300,000 in volume."
    - "Consumer credit was the largest share, with over ⟦hedge|$150,000⟧ in sales and $3,124.80 in fees."

- id: en-deferredrevenue-h5
  question: "Walk me through the Q2 deferred revenue roll-forward."
  data:
    units: USD thousands
    period: Q2 FY2026
    opening_balance: 4820
    billings: 2650
    revenue_recognized: -2140
    refunds: -70
    closing_balance: 5260
    closing_split: {current: 4471, non_current: 789}
  right:
    - "You opened at $4.82M, billed $2.65M, recognized $2.14M and refunded $70K, closing at $5.26M."
    - "Deferred revenue grew by $440,000, or 9.1%, as billings outpaced recognized revenue by $510,000."
    - "The quarter ended at about $5.3 million. 85% of that ($4.47 million) is current, and the other $789,000 is non-current."
  wrong:
    - "The balance closed at $5.26M after refunds of ⟦scale|$7,000⟧."
    - "Deferred revenue fell ⟦direction|$440K⟧ during the quarter to $5.26M."
    - "You recognized ⟦field|$2.65M⟧ of revenue in Q2, from an opening balance of $4.82M."

- id: en-lateinterest-h5
  now: "2026-05-20T10:00:00+01:00"
  question: "What can I charge Harlow Studios for paying late?"
  data:
    invoice: {number: INV-0387, client: Harlow Studios, total_gbp: 7300.00, issued: "2026-03-06", due: "2026-04-05", days_overdue: 45}
    interest: {base_rate_pct: 4.0, margin_pct: 8.0, daily_gbp: 2.40}
    fixed_recovery_fee_gbp: 70
    reminders_sent: 3
  right:
    - "You can add £108 in interest (45 days at £2.40) and a £70 recovery fee, taking the invoice from £7,300 to £7,478."
    - "Interest runs at 12% a year, the 4% base rate plus 8%. With the fixed fee, they owe an extra £178 as of today."
    - "INV-0387 was due on 5 April and is more than six weeks late despite 3 reminders. Each further week adds £16.80."
  wrong:
    - "The invoice fell due on ⟦field|6 March⟧, and interest is building at £2.40 a day."
    - "You can charge a £70 fee plus interest of ⟦unit|£2.40 a week⟧ on the £7,300."
    - "After 45 days, the interest alone comes to ⟦derived|£118⟧."

- id: en-quotediscount-h5
  question: "Does the Norvane quote need approval?"
  data:
    quote: {id: Q-18842, account: Norvane Foods, seats: 250, listPricePerSeatMonth: 40, discountPct: 22, termMonths: 24, annualNet: 93600, expires: "2026-06-30"}
    approvalMatrix:
      - {role: Account executive, maxDiscountPct: 10}
      - {role: Sales manager, maxDiscountPct: 20}
      - {role: VP Sales, maxDiscountPct: 30}
  right:
    - "Yes, from the VP of Sales. The 22% discount is 2 points over a manager's 20% limit."
    - "It does. You're quoting 250 seats at $31.20 a month instead of $40, which is $93,600 a year and $187,200 over the two-year term."
    - "At 22% off it goes to the VP. Trimming it to 20% would need only your manager and lift the annual value by $2,400 to $96,000. The quote expires June 30."
  wrong:
    - "Yes. A sales manager can only approve up to ⟦subject|10%⟧, and this quote is at 22%."
    - "The VP needs to sign off on this 250-seat deal, worth ⟦unit|$93,600 a month⟧."
    - "The 22% discount takes ⟦derived|$24,600⟧ a year off the list price."

- id: en-featureadoption-h5
  question: "How is Smart Compose adoption going?"
  data:
    feature: smart_compose
    launched: "2026-02-02"
    eligible_users: 48000
    weekly:
      - {week_of: "2026-02-02", active_users: 3840, uses: 9600}
      - {week_of: "2026-02-09", active_users: 6000, uses: 18600}
      - {week_of: "2026-02-16", active_users: 7680, uses: 27648}
      - {week_of: "2026-02-23", active_users: 7200, uses: 28800}
    target_adoption: 0.2
  right:
    - "In the latest week, 7,200 people used it, 15% of the 48,000 eligible. That's 5 points short of the 20% target."
    - "Weekly users doubled from 3,840 at launch to 7,680 in the week of Feb 16, then slipped by 480."
    - "Reach dipped about 6% in the latest week, but engagement keeps climbing: 4 uses per person, up from 2.5 at launch. You need 2,400 more weekly users to hit the target."
  wrong:
    - "Adoption peaked at ⟦subject|7,200⟧ users in the week of February 16."
    - "Active users rose by ⟦direction|480⟧ in the latest week, to 7,200."
    - "The week of February 23 saw ⟦field|28,800⟧ active users out of 48,000 eligible."

- id: en-leadsources-h5
  question: "Which channel gave us the cheapest customers last quarter?"
  data:
    columns: [source, spend_usd, leads, sqls, won]
    rows:
      - [Paid search, 54000, 1350, 216, 36]
      - [Paid social, 31500, 1750, 105, 14]
      - [Events, 72000, 480, 144, 24]
      - [Partner referrals, 18000, 150, 75, 30]
  right:
    - "Partner referrals, at $600 per customer. Paid search cost $1,500, paid social $2,250 and events $3,000."
    - "Partners won 30 deals from just 150 leads, a 20% close rate, on $18K of spend. Paid social had the cheapest leads at $18 each but closed only 14."
    - "You spent $175,500 for 104 customers, about $1,690 each. Referrals delivered 29% of the wins on roughly 10% of the budget."
  wrong:
    - "Partner referrals were cheapest, with ⟦field|75⟧ customers won for $18,000."
    - "Events were the most expensive: ⟦subject|$54,000⟧ for 24 customers."
    - "Paid search won 36 customers for $54,000, or ⟦scale|$150⟧ each."

- id: en-sitesearch-h5
  question: "What are people searching for on our store and not finding?"
  data:
    range: last_30_days
    totalSearches: 212500
    noResultsRate: 0.064
    prevNoResultsRate: 0.049
    avgProcessingTimeMS: 18
    topNoResults:
      - {q: linen duvet, count: 1904}
      - {q: gift card, count: 1310}
      - {q: blackout curtians, count: 586}
  right:
    - "The top misses are \"linen duvet\" (1,904 searches), \"gift card\" (1,310) and a misspelling of blackout curtains (586)."
    - "6.4% of searches returned nothing in the last 30 days, up from 4.9%. That's 13,600 out of 212,500."
    - "The no-results rate rose 1.5 points. Three queries account for 3,800 failed searches, about 28% of the total, led by linen duvet at roughly 1,900."
  wrong:
    - "Of 212,500 searches, ⟦scale|0.64%⟧ came back empty."
    - "\"Gift card\" was searched ⟦value|1,130⟧ times with no results, second to \"linen duvet\" at 1,904."
    - "Speed isn't the issue, as searches average ⟦unit|18 seconds⟧, but 6.4% find nothing."

- id: en-moderationqueue-h5
  now: "2026-04-21T16:00:00Z"
  question: "How bad is the moderation backlog?"
  data:
    queues:
      - {name: spam, pending: 2340, oldest_age_s: 21600, sla_s: 86400}
      - {name: harassment, pending: 415, oldest_age_s: 19800, sla_s: 14400}
      - {name: counterfeit, pending: 845, oldest_age_s: 108000, sla_s: 172800}
    reviewers_online: 12
    reviews_per_reviewer_hour: 50
    auto_actioned_24h: 18760
  right:
    - "There are 3,600 items pending. Only harassment is out of SLA: its oldest report is 5.5 hours old against a 4-hour target."
    - "With 12 reviewers handling 50 an hour each, the current backlog is about 6 hours of work. Spam is 65% of it."
    - |
      - Spam: 2,340 pending, oldest 6 h (SLA 24 h)
      - Harassment: 415 pending, **90 minutes past SLA**
      - Counterfeit: 845 pending, oldest 30 h (SLA 48 h)
  wrong:
    - "Harassment is the urgent one, with ⟦subject|845⟧ reports waiting and a 4-hour SLA."
    - "The counterfeit queue has 845 items, and the oldest has waited ⟦unit|30 days⟧."
    - "3,600 items are pending, though automation handled more than ⟦hedge|20,000⟧ in the last 24 hours."

- id: en-ssorollout-h5
  now: "2026-10-12T09:00:00+02:00"
  question: "Are we ready to enforce passkeys?"
  data:
    enforcementDate: "2026-11-02"
    readinessThresholdPct: 90
    groups:
      Engineering: {users: 320, enrolled: 304}
      Sales: {users: 210, enrolled: 147}
      Support: {users: 150, enrolled: 126}
      Finance: {users: 70, enrolled: 53}
    adminsNotEnrolled: 4
  right:
    - "Not yet. 630 of 750 users (84%) are enrolled, and you need 45 more to reach 90% before November 2."
    - "Engineering is ready at 95%. Support is at 84%, Finance at 76% and Sales at 70%."
    - "Enforcement starts in three weeks and 120 people still haven't enrolled, 63 of them in Sales. I'd chase the 4 admins first."
  wrong:
    - "Sales is furthest behind, with ⟦subject|126⟧ of 210 users enrolled."
    - "Overall enrollment is 84%, which is ⟦direction|6 points⟧ above your 90% threshold."
    - "Enforcement begins on November 2, ⟦date|12 days⟧ from now, and 4 admins haven't enrolled."

- id: en-quotaattainment-h5
  question: "Where's my team against quota?"
  data:
    totalSize: 3
    records:
      - {Name: Dana Whitlock, Quota__c: 400000, ClosedWon__c: 452000, Commit__c: 35000}
      - {Name: Ravi Menon, Quota__c: 350000, ClosedWon__c: 245000, Commit__c: 120000}
      - {Name: Lucia Ferro, Quota__c: 450000, ClosedWon__c: 263000, Commit__c: 90000}
    CurrencyIsoCode: USD
    quarterEnd: "2026-09-30"
  right:
    - "The team has closed $960K of $1.2M, or 80%. Another $245K is in commit, just enough to cover the $240K gap."
    - |
      | Rep | Closed | Quota | Attainment |
      |---|---|---|---|
      | Dana | $452K | $400K | 113% |
      | Ravi | $245K | $350K | 70% |
      | Lucia | $263K | $450K | 58% |
    - "Dana is already $52,000 over. Ravi gets there if his $120,000 commit lands by September 30, but Lucia would still be $97,000 short with hers."
  wrong:
    - "Ravi has closed ⟦subject|$263K⟧ against a $350K quota."
    - "Dana leads with $452,000 closed, ⟦derived|123%⟧ of her quota."
    - "The team has closed $960K toward a combined quota of ⟦scale|$12M⟧."

- id: en-reorderpoint-h5
  now: "2026-03-02T08:00:00-06:00"
  question: "Do I need to reorder the water filter cartridges?"
  data: {sku: WF-220, on_hand: 1480, allocated: 280, on_order: 0, avg_daily_demand: 60, lead_time_days: 18, safety_stock: 300, reorder_point: 1380, moq: 2400, case_pack: 48, unit_cost_usd: 3.15}
  right:
    - "Yes. After allocations you have 1,200 available, 180 below the reorder point of 1,380."
    - "Order today. At 60 a day your available stock lasts 20 days and the lead time is 18. The minimum order of 2,400 units (50 cases) costs $7,560."
    - "You have 1,480 on hand, with 280 already allocated. An order placed today would arrive March 20, when you'd be down to about 120 units, well under your safety stock of 300."
  wrong:
    - "Yes, and order soon, because the supplier's lead time is ⟦unit|18 weeks⟧."
    - "You have 1,200 available, which is below the reorder point of ⟦field|1,480⟧."
    - "The minimum order is 2,400 units at $3.15, or ⟦derived|$7,650⟧."

- id: en-yardtrailers-h5
  now: "2026-07-15T14:00:00-05:00"
  question: "Which trailers in the yard are racking up detention?"
  data:
    freeTimeHrs: 48
    detentionUsdPerStartedDay: 85
    yard: {spots: 60, occupied: 51}
    trailers:
      - {trailerNo: TR-5521, carrier: Bluestem, gateIn: "2026-07-10T14:00:00-05:00", dwellHrs: 120, pallets: 24, accruedUsd: 255}
      - {trailerNo: TR-0874, carrier: Ironwood, gateIn: "2026-07-12T08:00:00-05:00", dwellHrs: 78, pallets: 18, accruedUsd: 170}
      - {trailerNo: TR-3390, carrier: Bluestem, gateIn: "2026-07-13T19:00:00-05:00", dwellHrs: 43, pallets: 26, accruedUsd: 0}
  right:
    - "Two are: TR-5521 has been here 5 days and accrued $255, and TR-0874 is at 78 hours and $170. That's $425 so far."
    - "TR-5521 is 72 hours past free time and TR-0874 is 30 hours past, each at $85 a day. TR-3390 has 5 hours left, so unload its 26 pallets before 7 PM."
    - "The oldest is Bluestem's TR-5521, which came in on July 10 with 24 pallets. The yard is 85% full, with 9 spots open."
  wrong:
    - "Ironwood's TR-0874 has sat for 78 hours and accrued ⟦subject|$255⟧."
    - "Detention is ⟦unit|$85 an hour⟧ after the first 48 hours."
    - "TR-5521 arrived on ⟦date|July 8⟧ and has run up $255."

- id: en-pickwave-h5
  now: "2026-11-30T14:30:00-05:00"
  question: "Will wave 12 finish before the carrier pickup?"
  data:
    wave: {waveNo: 12, releasedAt: "2026-11-30T12:30:00-05:00", orders: 640, linesTotal: 2800, linesPicked: 1680, shortPicks: 21}
    pickersActive: 8
    linesPerPickerHr: 105
    estPickComplete: "2026-11-30T15:50:00-05:00"
    carrierCutoff: "2026-11-30T16:30:00-05:00"
  right:
    - "Yes. Picking should finish at 3:50 PM, 40 minutes ahead of the 4:30 PM cutoff."
    - "Wave 12 is 60% picked, with 1,120 lines to go. Your 8 pickers are doing 840 lines an hour between them, so that's about 80 more minutes."
    - "It's on track. In the 2 hours since release the team has picked 1,680 of 2,800 lines across 640 orders, with 21 short picks to resolve."
  wrong:
    - "Picking should be done by 3:50 PM, with ⟦field|1,680⟧ lines still to pick."
    - "The wave is expected to finish ⟦direction|40 minutes⟧ after the 4:30 PM cutoff."
    - "Yes, your 8 pickers are averaging ⟦value|150⟧ lines an hour each."

- id: en-loadtender-h5
  question: "Which carrier should I give the Memphis to Dallas load to?"
  data:
    lane: {orig: "Memphis, TN", dest: "Dallas, TX", mi: 450, wt_lbs: 38500}
    market_avg_all_in: 1260
    bids:
      - {carrier: Redfern Freight, linehaul: 990, fsc: 180, otd_pct: 88.5, loads_ytd: 26}
      - {carrier: Caddo Lines, linehaul: 1035, fsc: 180, otd_pct: 97.2, loads_ytd: 143}
      - {carrier: Northgate, linehaul: 1190, fsc: 205, otd_pct: 98.1, loads_ytd: 54}
  right:
    - "I'd go with Caddo Lines at $1,215 all-in. It's $45 more than Redfern, but it's on time 97.2% of the time versus 88.5%."
    - |
      | Carrier | All-in | Per mile | On time |
      |---|---|---|---|
      | Redfern Freight | $1,170 | $2.60 | 88.5% |
      | Caddo Lines | $1,215 | $2.70 | 97.2% |
      | Northgate | $1,395 | $3.10 | 98.1% |
    - "Caddo has hauled 143 loads for you this year and is about 3.6% under the $1,260 market average. Northgate is $135 over it."
  wrong:
    - "Caddo Lines is my pick at ⟦field|$1,035⟧ including fuel, with 97.2% on-time delivery."
    - "Redfern is cheapest at $1,170 for this 450-mile, ⟦unit|38,500 kg⟧ load."
    - "Northgate is the most reliable, at over ⟦hedge|99%⟧ on time, but costs $1,395."

- id: en-fleetidling-h5
  question: "How much is idling costing us?"
  data: |
    Idling report, September 2026 (fuel at $3.75/gal, idle burn 0.8 gal/hr, target: idle under 15% of engine time)

    | Depot | Vehicles | Engine hrs | Idle hrs | Idle fuel (gal) |
    |---|---|---|---|---|
    | Akron | 22 | 3,500 | 420 | 336 |
    | Dayton | 18 | 2,800 | 700 | 560 |
    | Toledo | 10 | 1,700 | 280 | 224 |
  right:
    - "Idling burned 1,120 gallons in September, which cost $4,200 at $3.75 a gallon."
    - "Dayton is the problem: it idles 25% of the time and accounts for half of the fleet's 1,400 idle hours. Akron, at 12%, is the only depot under the 15% target."
    - "Each idle hour costs $3, or about $84 per vehicle for the month across your 50 vehicles. Fleet-wide, 17.5% of engine time is spent idling."
  wrong:
    - "Dayton's 18 vehicles idled for ⟦field|560⟧ hours in September."
    - "Toledo wasted ⟦unit|224 liters⟧ of fuel over 280 idle hours."
    - "The fleet burned 1,120 gallons idling, costing ⟦derived|$4,800⟧."

- id: en-dexa-h5
  question: "Can you explain my bone density results?"
  data:
    scanDate: "2026-02-17"
    priorScanDate: "2024-02-09"
    sites:
      - {site: Lumbar spine, bmd_g_cm2: 0.912, tScore: -1.8, changePct: -3.2}
      - {site: Femoral neck, bmd_g_cm2: 0.694, tScore: -2.1, changePct: -1.4}
      - {site: Total hip, bmd_g_cm2: 0.851, tScore: -0.9, changePct: 0.6}
    reference: {normalAtOrAbove: -1.0, osteoporosisAtOrBelow: -2.5}
    tenYearFractureRiskPct: {major: 11, hip: 1.9}
    repeatInMonths: 24
  right:
    - "Your spine (T-score -1.8) and femoral neck (-2.1) show low bone mass, but neither reaches the osteoporosis cutoff of -2.5. Your total hip is normal at -0.9."
    - "Since February 2024, density has fallen 3.2% in your spine and 1.4% at the femoral neck, while the total hip is up 0.6%. A repeat scan is advised in two years."
    - "Your lowest reading is at the femoral neck, 0.694 g/cm². Your 10-year risk is 11% for a major fracture and just under 2% for a hip fracture."
  wrong:
    - "Your lumbar spine T-score is ⟦subject|-2.1⟧, which is above the osteoporosis cutoff of -2.5."
    - "Your spine density has improved by ⟦direction|3.2%⟧ since the 2024 scan."
    - "Your 10-year risk of a hip fracture is ⟦field|11%⟧, and you should rescan in 24 months."

- id: en-hsa-h5
  question: "Am I going to max out my HSA this year?"
  data:
    plan_year: 2026
    coverage: family
    annual_limit: "8750.00"
    ytd: {employee: "3600.00", employer: "1000.00"}
    per_paycheck: "200.00"
    paychecks_remaining: 8
    balances: {cash: "2140.55", invested: "11872.30"}
  right:
    - "Not at this rate. You're at $4,600, and 8 more paychecks of $200 bring you to $6,200, which is $2,550 under the $8,750 limit."
    - "You have $4,150 of room left for 2026. To use it all, raise your contribution from $200 to $518.75 per paycheck."
    - "You've put in $3,600 and your employer $1,000, about 53% of the family limit. The account holds just over $14,000, with $11,872.30 of it invested."
  wrong:
    - "You've contributed $3,600 toward a family limit of ⟦value|$8,570⟧."
    - "With $4,600 in so far, you can still add ⟦derived|$5,150⟧ this year."
    - "You have 8 paychecks left to contribute, and your cash balance is ⟦field|$11,872.30⟧."

- id: en-orutilization-h5
  question: "How well did each service use its OR block time in May?"
  data:
    month: 2026-05
    targetUtilPct: 75
    services:
      - {svc: Orthopedics, blockMin: 19200, usedMin: 16896, cases: 128, avgTurnoverMin: 34, firstCaseOnTimePct: 81}
      - {svc: General surgery, blockMin: 14400, usedMin: 11088, cases: 112, avgTurnoverMin: 28, firstCaseOnTimePct: 74}
      - {svc: ENT, blockMin: 7200, usedMin: 4320, cases: 72, avgTurnoverMin: 21, firstCaseOnTimePct: 92}
  right:
    - "Orthopedics used 88% of its block and general surgery 77%, both above the 75% target. ENT used only 60%."
    - "ENT left 48 of its 120 block hours unused, although it has the fastest turnover (21 minutes) and starts 92% of first cases on time."
    - "Overall utilization was about 79% across 312 cases. Ortho was busiest, with 128 cases averaging 132 minutes each."
  wrong:
    - "ENT used 60% of its block time, ⟦direction|15 points⟧ over the 75% target."
    - "General surgery did 112 cases with an average turnover of ⟦subject|34 minutes⟧."
    - "Orthopedics used ⟦field|81%⟧ of its block time across 128 cases."

- id: en-claimdenials-h5
  question: "What's driving our denials this month?"
  data:
    claims_submitted: 4250
    claims_denied: 374
    prior_month_denial_rate: 0.071
    by_reason:
      - {code: CO-197, desc: No authorization, n: 142, billed: 198800}
      - {code: CO-16, desc: Missing information, n: 131, billed: 58950}
      - {code: CO-29, desc: Late filing, n: 46, billed: 31280}
      - {code: OTHER, desc: All other, n: 55, billed: 24970}
    appeal_overturn_rate: 0.62
  right:
    - "Missing authorizations (CO-197) lead with 142 denials worth $198,800, about 63% of the $314,000 denied."
    - "Your denial rate rose from 7.1% to 8.8%, with 374 of 4,250 claims denied. Authorization and missing-information problems make up 73% of them."
    - |
      1. No authorization: 142 claims, $198.8K
      2. Missing information: 131 claims, about $59K
      3. Late filing: 46 claims, $31.3K

      Appeals are worth filing, since 62% get overturned.
  wrong:
    - "374 of 4,250 claims were denied this month, a rate of ⟦field|7.1%⟧."
    - "Late filing caused 46 denials worth ⟦subject|$58,950⟧."
    - "The top cause is missing authorization, with 142 claims totaling ⟦scale|$1.99M⟧."

- id: en-readmissions-h5
  question: "Did the discharge call program reduce readmissions?"
  data: "Heart failure 30-day readmissions, Marlowe General. Before the program (Jul-Dec 2025): 96 readmissions among 400 discharges. After launch (Jan-Jun 2026): 81 readmissions among 450 discharges. Nurses reached 369 of the 450 patients within 48 hours. Peer benchmark: 19.5%. Average cost per readmission: $14,200. Median length of stay was unchanged at 4.6 days."
  right:
    - "It looks that way. The 30-day readmission rate fell from 24% to 18%, and is now 1.5 points below the 19.5% peer benchmark."
    - "Readmissions went from 96 of 400 discharges to 81 of 450, a 25% relative drop in the rate. Nurses reached 82% of patients within two days."
    - "At the old rate you'd have expected 108 readmissions and you had 81. Those 27 avoided stays, at $14,200 each, are worth about $383,000."
  wrong:
    - "After launch there were ⟦subject|96⟧ readmissions among 450 discharges."
    - "The rate fell from 24% to ⟦derived|16%⟧, against a 19.5% benchmark."
    - "Nurses reached 369 patients within ⟦unit|48 days⟧ of discharge."

- id: en-woundhealing-h5
  now: "2026-06-24T11:00:00+10:00"
  question: "Summarise how Mr Tran's leg ulcer is progressing."
  data:
    assessments:
      - {date: "2026-05-27", len_cm: 5.0, wid_cm: 3.2, area_cm2: 16.0, depth_mm: 4, pain_0_10: 6}
      - {date: "2026-06-10", len_cm: 4.4, wid_cm: 2.5, area_cm2: 11.0, depth_mm: 3, pain_0_10: 5}
      - {date: "2026-06-24", len_cm: 3.6, wid_cm: 2.0, area_cm2: 7.2, depth_mm: 2, pain_0_10: 3}
    goal: {area_reduction_pct: 40, within_weeks: 4}
    compression_mmHg: 35
    next_visit: "2026-07-01"
  right:
    - "It's healing well. The area has shrunk from 16 cm² to 7.2 cm² in four weeks, a 55% reduction against a 40% goal."
    - "Today it measures 3.6 × 2.0 cm and is 2 mm deep. Pain is 3/10, down from 6/10 on 27 May."
    - "The wound is 3.8 cm² smaller than a fortnight ago. He's on 35 mmHg compression, and the next visit is in a week, on 1 July."
  wrong:
    - "The ulcer now covers 7.2 cm² and is ⟦unit|2 cm⟧ deep."
    - "The area is down ⟦derived|45%⟧ since 27 May, from 16 cm² to 7.2 cm²."
    - "Pain has eased to 3/10, and his next visit is on ⟦date|8 July⟧."

- id: en-fmla-h5
  now: "2026-04-08T13:00:00-04:00"
  question: "How much leave do I have left to care for my dad?"
  data:
    caseId: LV-60412
    type: FMLA_INTERMITTENT
    entitlementHours: 480
    usedHours: 136
    pendingHours: 24
    scheduledHoursPerWeek: 40
    scheduledHoursPerDay: 8
    certification: {episodesPerMonth: 3, expiresOn: "2026-05-08"}
    paidSickBalanceHours: 52
  right:
    - "You have 344 of your 480 hours left. If the 24 pending hours are approved, that drops to 320, or 8 weeks."
    - "You've used 17 workdays of your 12-week entitlement and have 43 left. Your certification expires in 30 days, on May 8."
    - "About 72% of your leave is still available. You're certified for 3 episodes a month, and you can apply your 52 hours of paid sick time."
  wrong:
    - "You have ⟦field|136⟧ hours remaining out of 480."
    - "You have 344 hours left, plus ⟦unit|52 days⟧ of paid sick time."
    - "You've used 136 hours. Remember to renew your certification before it expires on ⟦date|May 18⟧."

- id: en-garnishment-h5
  question: "Why was my paycheck smaller this time?"
  data:
    payDate: "2026-03-13"
    frequency: biweekly
    grossCents: 260000
    taxesCents: 52000
    disposableCents: 208000
    garnishment: {orderNo: CV-25-8814, pctOfDisposable: 15, withheldCents: 31200, adminFeeCents: 300, originalDebtCents: 468000, remainingCents: 436800}
    netCents: 176500
    previousNetCents: 208000
  right:
    - "A court-ordered garnishment took $312, plus a $3 admin fee. That's why your net pay was $1,765 instead of $2,080."
    - "Your March 13 check was $315 lower because 15% of your disposable pay now goes toward a $4,680 debt. The remaining $4,368 will take 14 more paychecks."
    - |
      - Gross pay: $2,600.00
      - Taxes: −$520.00
      - Garnishment: −$312.00
      - Admin fee: −$3.00
      - **Net pay: $1,765.00**
  wrong:
    - "A garnishment of $312 was withheld, along with a ⟦scale|$300⟧ admin fee."
    - "We withheld $312 under a court order, and you still owe ⟦field|$4,680⟧."
    - "The order takes ⟦value|25%⟧ of your disposable pay, leaving you $1,765."

- id: en-attrition-h5
  question: "Give me last year's turnover by department."
  data: |
    year;department;avg_headcount;voluntary_exits;involuntary_exits;median_tenure_yrs
    2025;Engineering;240;18;6;3.4
    2025;Customer Care;160;44;12;1.3
    2025;Sales;125;20;10;2.1
    2025;Operations;75;7;3;4.8
  right:
    - "Turnover was 20% overall, with 120 exits on an average headcount of 600. Customer Care was highest at 35%, then Sales at 24%, Operations at 13% and Engineering at 10%."
    - "In 2025, 89 people resigned and 31 were let go. Customer Care had 44 of the resignations, nearly half, and its median tenure is only 1.3 years."
    - |
      | Department | Headcount | Exits | Turnover |
      |---|---|---|---|
      | Customer Care | 160 | 56 | 35.0% |
      | Sales | 125 | 30 | 24.0% |
      | Operations | 75 | 10 | 13.3% |
      | Engineering | 240 | 24 | 10.0% |
  wrong:
    - "Engineering had ⟦field|6⟧ voluntary exits on a headcount of 240."
    - "Sales lost 30 of its 125 people, a turnover rate of ⟦derived|28%⟧."
    - "Customer Care had 56 exits and a median tenure of ⟦unit|1.3 months⟧."

- id: en-commuterbenefit-h5
  now: "2026-09-07T08:20:00-04:00"
  question: "Is my commuter election enough for the train pass and parking?"
  data:
    transit: {monthly_election: 250, monthly_cost: 286, balance: 41.5}
    parking: {monthly_election: 120, monthly_cost: 95, balance: 200}
    pretax_cap_each: 340
    est_tax_rate: 0.30
    change_deadline: "2026-09-10"
    change_effective: "2026-10-01"
  right:
    - "Transit is $36 short each month: you set aside $250 and the pass costs $286. Parking is $25 over, and you've built up a $200 balance there."
    - "You elect $370 a month in total against $381 in costs. You have 3 days to make a change that takes effect October 1."
    - "I'd raise transit to $286, well under the $340 cap, and lower parking to $95. At a 30% tax rate, your current elections save you about $111 a month."
  wrong:
    - "Your pass costs $286 and you elect $250. Your transit balance is ⟦subject|$200⟧."
    - "To raise your $250 transit election, submit the change by ⟦field|October 1⟧."
    - "Your parking election is ⟦direction|$25⟧ less than the $95 you spend."

- id: en-refinance-h5
  question: "Is it worth refinancing?"
  data:
    current: {balance: 360000, ratePct: 7.125, monthlyPI: 2490, remainingMonths: 330}
    offers:
      - {product: 30yr fixed, ratePct: 6.0, aprPct: 6.16, monthlyPI: 2158, closingCosts: 5976}
      - {product: 15yr fixed, ratePct: 5.375, aprPct: 5.6, monthlyPI: 2918, closingCosts: 5200}
    homeValue: 500000
    rateLockDays: 45
  right:
    - "If you're staying a while, yes. The 30-year at 6% cuts your payment by $332 a month, so you'd recover the $5,976 in closing costs in 18 months."
    - "The 15-year at 5.375% raises your payment by $428 to $2,918, but you'd be done 12.5 years sooner. The 30-year lowers it to $2,158."
    - "You'd go from 7.125% to 6.0% (6.16% APR), saving nearly $4,000 a year in payments. With $140,000 in equity, your loan-to-value is 72%."
  wrong:
    - "The 30-year has an APR of ⟦field|6.0%⟧ and a payment of $2,158."
    - "The 15-year loan lowers your payment by ⟦direction|$428⟧ a month."
    - "You'd save $332 a month on the 30-year, with closing costs under ⟦hedge|$5,500⟧."

- id: en-sellernet-h5
  question: "What would I walk away with on each offer?"
  data:
    list_price: 625000
    mortgage_payoff: 287400
    commission_pct: 5
    offers:
      - {buyer: Alvarez, price: 640000, financing: conventional, seller_credit: 12000, commission: 32000, other_costs: 6900, net: 301700, close_days: 45}
      - {buyer: Brightpath LLC, price: 615000, financing: cash, seller_credit: 0, commission: 30750, other_costs: 6650, net: 290200, close_days: 14}
  right:
    - "You'd net $301,700 from Alvarez and $290,200 from Brightpath, a difference of $11,500."
    - "Alvarez is $15,000 over list but wants a $12,000 credit and 45 days to close. Brightpath is $10,000 under list, all cash, and closes in two weeks."
    - "After the $287,400 payoff, the 5% commission and other costs, the $640K offer leaves you about $302K and the $615K offer about $290K. The cash deal closes 31 days sooner."
  wrong:
    - "Brightpath's $615,000 cash offer nets you ⟦subject|$301,700⟧."
    - "Alvarez's price is $25,000 higher, but you'd only net ⟦derived|$13,000⟧ more."
    - "On the Alvarez offer you'd pay ⟦scale|$3,200⟧ in commission and net $301,700."

- id: en-leaseup-h5
  question: "How's lease-up going at The Calloway?"
  data:
    property: The Calloway
    unitMix:
      - {type: Studio, total: 40, leased: 34, askRent: 1495, avgSqft: 510}
      - {type: 1BR, total: 100, leased: 68, askRent: 1875, avgSqft: 735}
      - {type: 2BR, total: 60, leased: 24, askRent: 2640, avgSqft: 1080}
    last30Days: {tours: 90, applications: 27, leasesSigned: 18}
    stabilizationPct: 90
    concessionWeeksFree: 6
  right:
    - "You're 63% leased, 126 of 200 units. You need 54 more to stabilize at 90%, about 3 months at the current 18 leases a month."
    - "Studios are 85% leased and one-bedrooms 68%, but two-bedrooms lag at 40%, with 36 still available at $2,640."
    - "In the last 30 days, 90 tours produced 27 applications and 18 leases, so one in five tours converts. You're offering 6 weeks free, and 74 units remain."
  wrong:
    - "Two-bedrooms are slowest, with 24 of 60 leased at ⟦subject|$1,875⟧ a month."
    - "You signed ⟦field|27⟧ leases from 90 tours in the last 30 days."
    - "The building is 63% leased, helped by a concession of ⟦unit|6 months⟧ free."

- id: en-assessmentappeal-h5
  now: "2026-04-30T17:00:00-05:00"
  question: "Should I appeal my home's assessed value?"
  data:
    parcel: {sqft: 2000, assessed2026: 468000, assessed2025: 400000, taxRatePct: 1.9}
    comparables:
      - {addr: Larch Court, salePrice: 410000, sqft: 2050}
      - {addr: Wren Street, salePrice: 399000, sqft: 1900}
      - {addr: Millpond Road, salePrice: 451000, sqft: 2050}
    suggestedValue: 420000
    appealDeadline: "2026-05-15"
    filingFee: 30
  right:
    - "Yes. Your assessment jumped 17% to $468,000, while three comparable homes sold for $399,000 to $451,000. File by May 15."
    - "You're assessed at $234 per square foot and the comps average $210. Getting down to $420,000 would save about $912 a year at your 1.9% rate."
    - "I would. The value is $48,000 above what the sales support, filing costs only $30, and you have 15 days left."
  wrong:
    - "Your assessment rose by ⟦derived|$58,000⟧, from $400,000 to $468,000."
    - "The Wren Street home sold for ⟦subject|$410,000⟧, well below your $468,000 assessment."
    - "Ask for $420,000. It's $30 to file, and the deadline is ⟦date|May 25⟧."

- id: en-floodrisk-h5
  question: "What's the flood risk on this house?"
  data:
    zone: AE
    riskScore: {value: 7, outOf: 10}
    baseFloodElevationFt: 14.0
    lowestFloorElevationFt: 12.5
    floodProbability: {annual: 0.018, over30Years: 0.42}
    distanceToWaterFt: 650
    priorClaims: [{year: 2017, paidUsd: 38200}, {year: 2023, paidUsd: 12650}]
    insuranceQuote: {annualPremiumUsd: 2940, deductibleUsd: 5000, buildingCoverageUsd: 250000}
  right:
    - "It's high, scoring 7 out of 10. There's a 1.8% chance of flooding each year, or 42% over 30 years."
    - "The lowest floor sits 1.5 feet below the base flood elevation, and the house has had two claims totaling $50,850, most recently in 2023."
    - "The house is in zone AE, 650 feet from water. Insurance would run $2,940 a year ($245 a month) for $250K of coverage with a $5,000 deductible."
  wrong:
    - "The lowest floor is ⟦direction|1.5 feet⟧ above the base flood elevation of 14 feet."
    - "It scores 7 out of 10, with an annual flood chance of ⟦scale|18%⟧."
    - "There was a $38,200 claim in ⟦subject|2023⟧, and insurance is $2,940 a year."

- id: en-bridgeinventory-h5
  question: "What shape are the bridges in Tamarack County in?"
  data:
    county: Tamarack
    inventory_year: 2025
    counts: {good: 112, fair: 171, poor: 37}
    state_poor_pct: 8.2
    est_repair_cost_musd: 146.5
    busiest_poor:
      - {name: Sable River Bridge, yr_built: 1958, adt: 24300, deck_rating: 4}
      - {name: Quarry Road Overpass, yr_built: 1971, adt: 9850, deck_rating: 3}
  right:
    - "Of the county's 320 bridges, 112 are in good condition, 171 fair and 37 poor. That's 11.6% rated poor, compared with 8.2% statewide."
    - "Only 35% are rated good, and repairs are estimated at $146.5 million. The busiest poor bridge, Sable River, was built in 1958 and carries 24,300 vehicles a day."
    - "More than half are in fair shape and 37 are poor. The two busiest poor bridges together carry over 34,000 vehicles daily."
  wrong:
    - "37 bridges are rated poor, and repairs would cost about ⟦scale|$146.5 billion⟧."
    - "The Quarry Road Overpass, built in ⟦subject|1958⟧, carries 9,850 vehicles a day."
    - "Fewer than ⟦hedge|10%⟧ of the county's 320 bridges are in poor condition."

- id: en-broadbandmap-h5
  question: "How many homes in Pruitt County still lack decent internet?"
  data:
    - [geography, total_locations, served, underserved, unserved, fiber_pct]
    - [Pruitt County, "18400", "13248", "2024", "3128", "34.5"]
    - [Statewide, "2310000", "2079000", "92400", "138600", "52.8"]
  right:
    - "5,152 of the county's 18,400 locations, or 28%: 3,128 are unserved and 2,024 are underserved."
    - "72% of Pruitt County is served, versus 90% statewide. Fiber reaches 34.5% of locations, about 18 points behind the state."
    - "Roughly 3,100 locations are unserved. That's 17%, nearly three times the 6% rate across the state's 2.31 million locations."
  wrong:
    - "Pruitt County has ⟦field|2,024⟧ completely unserved locations out of 18,400."
    - "Fiber is available at ⟦subject|52.8%⟧ of the county's locations, and 3,128 are unserved."
    - "Adding 3,128 unserved and 2,024 underserved gives ⟦derived|5,512⟧ locations."

- id: en-federalawards-h5
  question: "How much federal contract money has Orrin Dynamics received?"
  data:
    recipient: ORRIN DYNAMICS INC
    by_fiscal_year:
      - {fy: 2023, obligated_amount: 184200000.0, award_count: 41}
      - {fy: 2024, obligated_amount: 251600000.0, award_count: 57}
      - {fy: 2025, obligated_amount: 226440000.0, award_count: 49}
    largest_award: {agency: Department of Energy, obligated: 88750000.0, ceiling: 1200000000.0, end_date: "2029-09-30"}
  right:
    - "About $662 million across 147 awards from FY2023 to FY2025."
    - "Obligations rose 37% to $251.6M in FY2024, then fell 10% to $226.4M in FY2025."
    - "It received $226.44 million in fiscal 2025 through 49 awards. Its largest contract, with the Department of Energy, has $88.75 million obligated of a $1.2 billion ceiling and runs through September 2029."
  wrong:
    - "Orrin received $226.4M in FY2025, up ⟦direction|10%⟧ on the year before."
    - "Its largest award has a ceiling of ⟦scale|$1.2 million⟧ and ends in 2029."
    - "In FY2023 the company received $184.2 million across ⟦subject|57⟧ awards."

- id: en-dora-h5
  question: "How did our delivery metrics change from August to September?"
  data:
    team: payments
    "2026-08": {deployments: 50, failedDeployments: 6, leadTimeP50Hours: 40, meanTimeToRestoreMin: 48}
    "2026-09": {deployments: 75, failedDeployments: 3, leadTimeP50Hours: 26, meanTimeToRestoreMin: 95}
  right:
    - "You shipped 50% more often (75 deploys vs. 50) and the failure rate fell from 12% to 4%. Recovery got worse, going from 48 to 95 minutes."
    - |
      | Metric | August | September |
      |---|---|---|
      | Deployments | 50 | 75 |
      | Failed deployments | 6 | 3 |
      | Median lead time | 40 h | 26 h |
      | Time to restore | 48 min | 1 h 35 min |
    - "Median lead time dropped by 14 hours, or 35%, and September averaged 2.5 deploys a day. The one concern is that restoring service takes 47 minutes longer."
  wrong:
    - "Time to restore improved by ⟦direction|47 minutes⟧, and deployments rose to 75."
    - "September had 75 deployments, of which ⟦subject|6⟧ failed."
    - "Median lead time is now ⟦unit|26 days⟧, with a 4% failure rate."

- id: en-containerimage-h5
  question: "Why is our Docker image so big?"
  data: |
    IMAGE: registry.internal/web-api:3.14.2   TOTAL: 1.25GB   previous tag 3.13.0: 840MB
    SIZE     CREATED BY
    520MB    RUN npm install
    365MB    RUN apt-get install build-essential
    210MB    FROM node:22-slim
    148MB    COPY . .
    7MB      RUN npm run build
    efficiency: 71%   wasted: 362MB   avg pull time: 48s
  right:
    - "Two layers make up 885 MB of the 1.25 GB: `npm install` at 520 MB and the build tools at 365 MB."
    - "The image grew by 410 MB since 3.13.0, up about 49%. An estimated 362 MB is wasted space, and pulls average 48 seconds."
    - "Dependencies alone are about 42% of the image. Moving build-essential to a separate stage would save 365 MB, and a .dockerignore should shrink the 148 MB copy step."
  wrong:
    - "The biggest layer is `npm install` at ⟦unit|520 GB⟧."
    - "The base image contributes ⟦subject|148 MB⟧ of the 1.25 GB total."
    - "The image went from 840 MB to 1.25 GB, an increase of ⟦derived|310 MB⟧."

- id: en-serverless-h5
  question: "Which of our functions has the worst cold starts?"
  data:
    window: 7d
    functions:
      - {name: render-pdf, memoryMb: 2048, invocations: 86000, coldStarts: 10320, initP95Ms: 3400, costUsd: 61.42}
      - {name: auth-hook, memoryMb: 256, invocations: 4200000, coldStarts: 12600, initP95Ms: 280, costUsd: 18.9}
      - {name: resize-image, memoryMb: 1024, invocations: 950000, coldStarts: 19000, initP95Ms: 910, costUsd: 74.18}
  right:
    - "render-pdf. 12% of its 86,000 invocations start cold, and p95 init time is 3.4 seconds."
    - "resize-image has the most cold starts, 19,000, but that's only 2% of its calls. auth-hook is fine at 0.3% of 4.2M invocations and 280 ms."
    - "The 2 GB render-pdf function is worst, taking about 3.7 times as long to initialize as resize-image (910 ms). All three together cost $154.50 over the last 7 days."
  wrong:
    - "render-pdf is worst, with a p95 init time of ⟦scale|34 seconds⟧."
    - "render-pdf had ⟦subject|19,000⟧ cold starts in 86,000 invocations."
    - "resize-image initializes in under ⟦hedge|800 ms⟧ at p95 and cost $74.18."

- id: en-totalloss-h5
  now: "2026-12-03T15:45:00-08:00"
  question: "They totaled my car. What's the payout?"
  data:
    claimNumber: AU-7730412
    vehicle: {year: 2021, model: Halden Crest, odometer: 58210}
    repairEstimate: 17200
    settlement: {actualCashValue: 21500, salesTax: 1720, titleFees: 185, deductible: -1000, total: 22405}
    lienPayoff: 13960
    rentalCoveredThrough: "2026-12-10"
  right:
    - "The settlement is $22,405. Your lender gets $13,960 first, which leaves $8,445 for you."
    - |
      - Value of your 2021 Halden Crest: $21,500
      - Sales tax and title fees: $1,905
      - Less your deductible: $1,000
      - **Total: $22,405**

      Your rental is covered through December 10.
    - "Repairs would have cost $17,200, or 80% of the car's value, so it was totaled. You'll receive about $8,400 once the loan is paid off, and you have one more week of rental coverage."
  wrong:
    - "We valued your car at ⟦field|$17,200⟧, and your deductible is $1,000."
    - "After the $13,960 loan payoff, you'll receive ⟦derived|$9,445⟧."
    - "The total settlement is $22,405, and your rental is covered through ⟦date|December 17⟧."

- id: en-replicationlag-h5
  question: "Are the read replicas keeping up?"
  data:
    alert_threshold_s: 30
    replicas:
      - {name: replica-east, replay_lag_s: 0.4, cpu_pct: 38, conns: 112, max_conns: 400}
      - {name: replica-west, replay_lag_s: 2.1, cpu_pct: 55, conns: 164, max_conns: 400}
      - {name: replica-reports, replay_lag_s: 270, cpu_pct: 94, conns: 380, max_conns: 400}
    longest_query: {replica: replica-reports, pid: 48213, runtime_s: 1560}
  right:
    - "Two are, but replica-reports is 4.5 minutes behind, 9 times the 30-second alert threshold. East lags by 400 ms and west by 2.1 seconds."
    - "replica-reports is struggling, with 270 seconds of lag, 94% CPU and only 20 of its 400 connections free. Look at PID 48213, which has been running for 26 minutes."
    - |
      | Replica | Lag | CPU | Connections |
      |---|---|---|---|
      | east | 0.4 s | 38% | 112/400 |
      | west | 2.1 s | 55% | 164/400 |
      | reports | 4 min 30 s | 94% | 380/400 |
  wrong:
    - "replica-reports is ⟦unit|270 ms⟧ behind and running at 94% CPU."
    - "replica-west is healthy, with 2.1 seconds of lag and CPU at ⟦subject|38%⟧."
    - "replica-reports is 270 seconds behind, probably because of a query that has run for over ⟦hedge|30 minutes⟧."
