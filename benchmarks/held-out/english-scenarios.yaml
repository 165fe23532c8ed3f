# Model-written and model-labelled.

- id: en-libraryloans-h8
  question: "What do I have out from the library, and do I owe anything?"
  data:
    as_of: "2026-09-14"
    checkouts:
      - {title: The Salt Orchard, due: "2026-09-08", renewals_left: 0, fine_accrued: 1.50}
      - {title: Bread at Home, due: "2026-09-22", renewals_left: 2, fine_accrued: 0}
      - {title: Birds of the Coast, due: "2026-09-29", renewals_left: 1, fine_accrued: 0}
    fine_per_day: 0.25
    earlier_fines: 3.20
    balance_usd: 4.70
    borrowing_blocked_at: 10.00
  right:
    - "You have three books out and owe $4.70. The Salt Orchard was due on September 8, so it's six days late and adding 25 cents a day."
    - |
      - *The Salt Orchard*: **overdue** since Sept 8 ($1.50 so far)
      - *Bread at Home*: due Sept 22, 2 renewals left
      - *Birds of the Coast*: due Sept 29, 1 renewal left

      With $3.20 in earlier fines, your balance is **$4.70**.
    - "One of your 3 books is overdue, and you owe just under $5. You can still borrow, since you're $5.30 short of the $10 point where the card is blocked."
  wrong:
    - "You owe $4.70 in all. Please return The Salt Orchard soon; Bread at Home isn't due until ⟦subject|September 29⟧."
    - "You have three books checked out, one of them overdue, and your total balance is ⟦field|$3.20⟧."
    - "The Salt Orchard is 6 days overdue, and the fine is ⟦scale|$2.50⟧ a day. Your balance stands at $4.70."

- id: en-solaroutput-h8
  question: "How did my solar panels do in August?"
  data:
    system_size_kw: 6.4
    months:
      - {month: "2026-07", produced_kwh: 960, exported_kwh: 410}
      - {month: "2026-08", produced_kwh: 864, exported_kwh: 350}
    export_rate_usd_per_kwh: 0.08
    best_day: {date: "2026-08-09", produced_kwh: 36.2}
  right:
    - "Your panels produced 864 kWh in August, 10% less than July's 960 kWh. The best day was August 9, at 36.2 kWh."
    - "You generated 864 kWh, kept 514 kWh at home and sent 350 kWh to the grid. At 8¢ per kWh, those exports earned $28."
    - "August averaged about 28 kWh a day from your 6.4 kW system. Total output was 96 kWh below July, and you exported roughly 41% of it."
  wrong:
    - "August production was 864 kWh, up ⟦direction|10%⟧ on July."
    - "Your system produced ⟦unit|864 MWh⟧ in August, peaking on August 9."
    - "You exported 350 kWh in August, which at $0.08 per kWh earns you ⟦derived|$32⟧."

- id: en-drycleaning-h8
  question: "When's my dry cleaning ready and how much is it?"
  data: |
    Ticket 70418 - Maple Street Cleaners
    Dropped off: October 5, 2026. Ready: October 8, 2026 after 4:00 PM.
    5 shirts, laundered, $3.75 each
    1 two-piece suit, $19.50
    1 wool coat, $24.00
    Total $62.25, unpaid. Garments are held for 45 days.
  right:
    - "It'll be ready Thursday, October 8, after 4 PM, and you'll owe $62.25."
    - |
      Pick up from 4:00 PM on October 8 with ticket 70418.

      | Item | Cost |
      |---|---|
      | 5 shirts | $18.75 |
      | Suit | $19.50 |
      | Wool coat | $24.00 |
      | **Total** | **$62.25** |
    - "The shirts, suit and coat come to about $62. They're ready on Oct 8, three days after drop-off, and the shop holds them for 45 days."
  wrong:
    - "You can collect everything on ⟦date|October 7⟧ after 4 PM. The bill is $62.25."
    - "The total is $62.25, and the suit accounts for ⟦subject|$24.00⟧ of that. Pickup is October 8."
    - "Your order will be ready October 8, with ⟦value|$66.25⟧ due at the counter."

- id: en-meetingrooms-h8
  question: "I need a room for 10 people from 2 to 4 tomorrow. What's free?"
  data:
    slot: {start: "2026-11-10T14:00:00", end: "2026-11-10T16:00:00"}
    currency: GBP
    available:
      - {name: Birch, capacity: 6, floor: 2, hourlyRate: 22}
      - {name: Cedar, capacity: 12, floor: 3, hourlyRate: 38}
      - {name: Atrium, capacity: 24, floor: 1, hourlyRate: 65}
  right:
    - "Cedar is the best fit: it seats 12, is on floor 3 and costs £76 for the two hours."
    - |
      Two rooms are big enough on November 10, 2–4 PM:
      - **Cedar**: 12 seats, £38/hour (£76)
      - **Atrium**: 24 seats, £65/hour (£130)
    - "Birch only holds 6, so it's Cedar or the Atrium. Cedar leaves you 2 spare seats and is £54 cheaper for the slot."
  wrong:
    - "I'd book Cedar, which seats ⟦subject|24⟧ and costs £38 an hour."
    - "Cedar is free from 2 to 4 PM, holds 12 people and costs ⟦unit|£38 per day⟧."
    - "Cedar would be £76 for the meeting, while the larger Atrium would be ⟦derived|£120⟧."

- id: en-tollaccount-h8
  question: "How much did I spend on tolls this week, and what's left on my tag?"
  data: |
    date,plaza,amount_usd,balance_after_usd
    2026-06-08,Harbor Bridge,6.50,41.30
    2026-06-09,North Tunnel,9.25,32.05
    2026-06-11,Harbor Bridge,6.50,25.55
    2026-06-12,Airport Spur,2.75,22.80
  right:
    - "You spent $25.00 on four tolls between June 8 and June 12, leaving $22.80 on the tag."
    - |
      - Harbor Bridge, twice: $13.00
      - North Tunnel: $9.25
      - Airport Spur: $2.75

      That's $25 in total. Your balance is now **$22.80**.
    - "Your tag went from $47.80 to $22.80 this week. Trips averaged $6.25, and the dearest was the North Tunnel on June 9 at $9.25."
  wrong:
    - "Your four tolls added up to ⟦derived|$18.50⟧, and you have $22.80 left."
    - "You spent $25 this week and still have more than ⟦hedge|$25⟧ on your tag."
    - "Your latest toll was ⟦field|$22.80⟧ at the Airport Spur on June 12."

- id: en-giftcard-h8
  question: "Is there anything left on my gift card?"
  data:
    object: gift_card
    last4: "6604"
    currency: usd
    initial_amount_cents: 15000
    balance_cents: 4735
    expires_on: "2027-03-31"
    redemptions:
      - {date: "2026-07-02", amount_cents: 6420}
      - {date: "2026-08-19", amount_cents: 3845}
  right:
    - "Yes, the card ending in 6604 has $47.35 left, good until March 31, 2027."
    - "It started at $150. You spent $64.20 on July 2 and $38.45 on August 19, so $47.35 remains."
    - "You've used $102.65 over two purchases, which leaves about $47, or roughly 32% of the original value."
  wrong:
    - "Good news: there's still ⟦scale|$4,735⟧ on the card ending in 6604."
    - "You have $47.35 to spend before the card expires on ⟦date|March 31, 2028⟧."
    - "Your $150 gift card has a remaining balance of ⟦field|$38.45⟧."

- id: en-employeesurvey-h8
  question: "Summarize the engagement survey for me."
  data:
    invited: 480
    responded: 372
    response_rate: 0.775
    favorable_pct:
      - {topic: Manager support, current: 82, previous: 78}
      - {topic: Workload, current: 54, previous: 61}
      - {topic: Career growth, current: 66, previous: 64}
    comments: 215
  right:
    - "372 of 480 people responded (77.5%). Manager support is strongest at 82% favorable, while workload fell 7 points to 54%."
    - |
      | Topic | Now | Last time | Change |
      |---|---|---|---|
      | Manager support | 82% | 78% | +4 pts |
      | Career growth | 66% | 64% | +2 pts |
      | Workload | 54% | 61% | −7 pts |
    - "More than three quarters of staff took part, leaving 215 comments; 108 didn't respond. Workload is the one worry, down from 61% to 54% favorable."
  wrong:
    - "Manager support reached 82% favorable, and workload improved by ⟦direction|7 points⟧."
    - "With 372 responses in, career growth scored ⟦subject|54%⟧ favorable and manager support 82%."
    - "Over ⟦hedge|80%⟧ of the 480 people invited completed the survey."

- id: en-checkedbaggage-h8
  question: "My suitcase weighs 26 kg. What will it cost to check?"
  data:
    fare: Economy Light
    included_checked_bags: 0
    currency: EUR
    first_bag: {online: 35, airport: 55, max_weight_kg: 23}
    overweight_fee_per_kg: 12
    absolute_max_kg: 32
    cabin_bag_max_kg: 8
  right:
    - "It'll be €71 if you book online: €35 for the bag plus €36 for being 3 kg over the 23 kg limit."
    - "Your fare has no checked bag included. With the overweight charge of €12 per kg, expect €71 online or €91 at the airport."
    - "Move 3 kg into your cabin bag (8 kg max) and you'll pay just €35 online. Leaving it until the airport costs €20 more."
  wrong:
    - "The bag fee is €35 online and covers up to ⟦unit|23 lb⟧, with extra weight charged on top."
    - "Adding the bag online costs ⟦field|€55⟧, before the €36 overweight charge."
    - "You're 3 kg over, so at €12 a kilo the overweight fee is ⟦derived|€48⟧, on top of €35 for the bag."

- id: en-creditscore-h8
  question: "Did my credit score change?"
  data:
    score: 718
    previousScore: 741
    updated: "2026-10-03"
    utilization: 0.38
    previousUtilization: 0.17
    revolvingBalance: 6840
    totalCreditLimit: 18000
    hardInquiries: 2
  right:
    - "Yes, it dropped 23 points, from 741 to 718. Your credit utilization rose from 17% to 38% over the same time."
    - "As of October 3 your score is 718. You're using $6,840 of $18,000 in credit, and there are 2 hard inquiries on file."
    - "It's down to 718. Utilization has more than doubled to 38%; paying off $1,440 would bring that back to 30%."
  wrong:
    - "Your score went up ⟦direction|23 points⟧ and now stands at 718."
    - "Your score is 718, and you're using ⟦scale|3.8%⟧ of your $18,000 credit limit."
    - "It slipped from 741 to ⟦value|708⟧ in the October 3 update."

- id: en-cateringquote-h8
  question: "What's the quote for the team lunch?"
  data:
    event_date: "2026-11-19"
    guests: 45
    menu: {name: Mediterranean buffet, per_person: 18.00}
    drinks_per_person: 4.00
    delivery_fee: 40.00
    service_charge: 99.00
    total_usd: 1129.00
    deposit_due: {amount: 300.00, by: "2026-11-05"}
  right:
    - "Lunch for 45 on November 19 comes to $1,129. A $300 deposit is due by November 5."
    - |
      - Buffet: 45 × $18 = $810
      - Drinks: 45 × $4 = $180
      - Service: $99
      - Delivery: $40

      **Total: $1,129**
    - "It works out to about $25 a head all in. After the $300 deposit, due two weeks before the lunch, you'd have $829 left to pay."
  wrong:
    - "The quote is $1,129 for 45 guests, including a ⟦field|$99⟧ delivery fee."
    - "The total is $1,129, and they need the $300 deposit by ⟦date|November 15⟧."
    - "The buffet is $18 per person, and the whole lunch comes in under ⟦hedge|$1,100⟧ with drinks and fees."

- id: en-runninglog-h8
  question: "How was my running this week?"
  data:
    activities:
      - {name: Easy run, date: "2026-09-08", distance_m: 5200, moving_time_s: 1860, avg_hr: 141}
      - {name: Tempo run, date: "2026-09-10", distance_m: 8000, moving_time_s: 2400, avg_hr: 163}
      - {name: Long run, date: "2026-09-13", distance_m: 14300, moving_time_s: 5340, avg_hr: 149}
    week_distance_m: 27500
    previous_week_distance_m: 25000
  right:
    - "You ran 27.5 km over three runs, 10% more than last week's 25 km."
    - |
      | Run | Distance | Time | Avg HR |
      |---|---|---|---|
      | Easy | 5.2 km | 31 min | 141 |
      | Tempo | 8.0 km | 40 min | 163 |
      | Long | 14.3 km | 89 min | 149 |
    - "Solid week: about 17 miles in 2 hours 40 minutes. Sunday's long run was 14.3 km, just over half the total."
  wrong:
    - "You covered ⟦unit|27.5 miles⟧ in three runs this week."
    - "Your long run was 14.3 km at an average heart rate of ⟦subject|163⟧ bpm."
    - "You logged 27.5 km, which is ⟦direction|2.5 km⟧ less than the week before."

- id: en-printerusage-h8
  question: "Which department printed the most last month?"
  data: |
    department,mono_pages,color_pages,cost_usd
    Legal,12400,600,296.00
    Marketing,3100,4200,398.00
    Finance,6800,350,164.00
  right:
    - "Legal printed the most, 13,000 pages, though Marketing cost the most at $398 because of its 4,200 color pages."
    - |
      1. Legal: 13,000 pages, $296
      2. Marketing: 7,300 pages, $398
      3. Finance: 7,150 pages, $164
    - "Legal, with about 47% of the 27,450 pages printed. The three departments spent $858 altogether."
  wrong:
    - "Legal led with 12,400 black-and-white pages and 600 in color, at a cost of ⟦subject|$398⟧."
    - "Legal printed the most. Marketing ran up the biggest bill, $398, with ⟦scale|42,000⟧ color pages."
    - "Legal was top with 13,000 pages. Printing across all three departments cost ⟦derived|$758⟧."

- id: en-passportrenewal-h8
  question: "Where is my passport renewal at?"
  data: "Application 58-220917 was received on July 14, 2026 and is in process. Service level: expedited, normally 3 to 5 weeks. Estimated dispatch date: August 11, 2026. Fees paid: application $130.00, expedite $60.00, express return delivery $22.05."
  right:
    - "It was received on July 14 and is being processed. It should be sent out around August 11."
    - "It's in process on the expedited track, which takes 3–5 weeks. Dispatch is estimated for August 11, four weeks after it arrived."
    - "Still in process, with dispatch expected Aug 11. You've paid $212.05: $130 for the application, $60 to expedite and $22.05 for delivery."
  wrong:
    - "Your application arrived on July 14, and expedited service normally takes 3 to ⟦unit|5 days⟧."
    - "It's in process, and you paid ⟦field|$130⟧ extra to have it expedited. Dispatch is estimated for August 11."
    - "It should go out on August 11 by express delivery, for which you paid ⟦value|$25.02⟧."

- id: en-homevaluation-h8
  question: "What's my house worth now?"
  data:
    estimate: 487000
    range: {low: 462000, high: 511000}
    estimate_year_ago: 502000
    purchase: {price: 395000, date: "2019-06-21"}
    living_area_sqft: 1840
    currency: USD
  right:
    - "The current estimate is $487,000, within a likely range of $462,000 to $511,000."
    - "About $487K. That's down 3% from a year ago, but still $92,000 more than you paid in 2019."
    - "It's valued at $487,000, or roughly $265 per square foot. That is about 23% above your $395,000 purchase price."
  wrong:
    - "Your home is estimated at $487,000, having gained ⟦direction|$15,000⟧ over the past year."
    - "The estimate is ⟦scale|$4.87 million⟧ for your 1,840 sq ft home."
    - "It's worth about $487,000, which is ⟦derived|$82,000⟧ more than the $395,000 you paid."

- id: en-mealkit-h8
  question: "What's in my next meal kit box and what does it cost?"
  data:
    delivery_date: "2026-10-14"
    skip_by: "2026-10-09"
    servings_per_recipe: 2
    recipes:
      - {name: Miso salmon, minutes: 25, kcal: 610}
      - {name: Mushroom risotto, minutes: 40, kcal: 720}
      - {name: Chicken tacos, minutes: 20, kcal: 680}
    price_per_serving: 10.49
    shipping: 9.99
    total_usd: 72.93
  right:
    - "Miso salmon, mushroom risotto and chicken tacos arrive October 14 for $72.93. You can skip until October 9."
    - "You're getting 3 recipes for 2 people. Six servings at $10.49 make $62.94, and $9.99 shipping brings it to $72.93."
    - |
      Arriving Wednesday, Oct 14 (about $73):
      - Miso salmon: 25 min, 610 kcal
      - Mushroom risotto: 40 min, 720 kcal
      - Chicken tacos: 20 min, 680 kcal
  wrong:
    - "The box costs $72.93 and has salmon, tacos and a risotto that takes ⟦subject|25 minutes⟧."
    - "Your three recipes arrive on ⟦field|October 9⟧, and the total is $72.93."
    - "The October 14 box comes to ⟦value|$79.23⟧, including $9.99 shipping."

- id: en-phonetradein-h8
  question: "How much can I get for my old phone?"
  data:
    device: {model: Nova Pro, storage_gb: 256}
    assessed_condition: good
    offers_usd: {excellent: 340, good: 275, cracked: 90}
    bonus_with_new_purchase: 50
    quote_valid_until: "2026-09-30"
    ship_within_days: 14
  right:
    - "In good condition it's worth $275, or $325 if you buy a new phone as well. The quote holds until September 30."
    - "Your 256 GB Nova Pro is quoted at $275. That's $65 below the excellent-condition price, and it would drop to $90 if it arrived cracked."
    - |
      - Trade-in value: **$275**
      - Bonus with a new purchase: $50
      - Accept by Sept 30 and ship within two weeks
  wrong:
    - "Your phone was rated good, which gets you ⟦subject|$340⟧, plus $50 if you buy a new one."
    - "You'll get $275 as long as you ship it within ⟦unit|14 weeks⟧."
    - "With the $50 bonus on top of the $275 offer, you'd get ⟦derived|$335⟧ toward a new phone."

- id: en-timesheet-h8
  question: "How many hours did I log last week?"
  data: |
    date,client,hours,billable
    2026-10-19,Norwood,7.5,yes
    2026-10-20,Norwood,8.0,yes
    2026-10-21,Pellam,9.25,yes
    2026-10-22,Internal,6.0,no
    2026-10-23,Pellam,7.75,yes
  right:
    - "You logged 38.5 hours from October 19 to 23, and 32.5 of them were billable."
    - |
      | Client | Hours |
      |---|---|
      | Pellam | 17.0 |
      | Norwood | 15.5 |
      | Internal | 6.0 |
      | **Total** | **38.5** |
    - "38.5 hours, an average of 7.7 a day, about 84% billable. Wednesday was your longest day at 9.25 hours."
  wrong:
    - "You logged more than ⟦hedge|40 hours⟧ last week, including 6 hours of internal work."
    - "Of your 38.5 hours, ⟦derived|34.5⟧ were billable."
    - "You logged 38.5 hours. Your longest day was ⟦date|October 22⟧, with 9.25 hours for Pellam."

- id: en-appreviews-h8
  question: "How are our app ratings looking since the release?"
  data:
    ios: {rating: 4.6, rating_before_release: 4.4, new_reviews: 1280, one_star_share: 0.04}
    android: {rating: 3.9, rating_before_release: 4.2, new_reviews: 2150, one_star_share: 0.14}
    released: "2026-08-18"
  right:
    - "Mixed. iOS rose from 4.4 to 4.6 stars, but Android slid from 4.2 to 3.9."
    - "You've had 3,430 reviews since August 18. On Android 14% are one-star, against just 4% on iOS."
    - |
      - **iOS:** 4.6 (up 0.2), 1,280 new reviews
      - **Android:** 3.9 (down 0.3), 2,150 new reviews, about 300 of them one-star
  wrong:
    - "iOS is at 4.6 stars, and Android has climbed ⟦direction|0.3⟧ to 3.9."
    - "iOS holds a 4.6 rating with ⟦subject|2,150⟧ new reviews since the release."
    - "Android is down to 3.9 stars, with ⟦scale|1.4%⟧ of reviews giving one star."

- id: en-heatingoil-h8
  question: "Do I need to order heating oil yet?"
  data:
    tank: {capacity_litres: 1200, level_litres: 288, level_pct: 24}
    avg_daily_use_litres: 9
    reorder_at_pct: 25
    quote: {litres: 800, pence_per_litre: 68.5, total_gbp: 548.00, earliest_delivery: "2026-11-24"}
  right:
    - "Yes. The tank is at 24%, just below the 25% reorder level. Your 288 litres should last about 32 days."
    - "I'd order now. 800 litres at 68.5p a litre is £548, and it can be delivered from November 24."
    - "You have just under 300 litres in a 1,200-litre tank and burn about 63 litres a week, so it's time. The quote is £548."
  wrong:
    - "Yes, you're down to ⟦unit|288 gallons⟧, which is 24% of the tank."
    - "It's time to order. 800 litres at ⟦scale|£68.50⟧ a litre can be with you on November 24."
    - "Your tank has ⟦field|800 litres⟧ left in it, and you use about 9 litres a day."

- id: en-cruisecabins-h8
  question: "What are the cabin options on the June fjords cruise?"
  data:
    departs: "2027-06-12"
    nights: 7
    currency: USD
    cabins:
      - {type: Interior, farePerPerson: 899, sqft: 160, remaining: 31}
      - {type: Ocean view, farePerPerson: 1149, sqft: 185, remaining: 12}
      - {type: Balcony, farePerPerson: 1549, sqft: 220, remaining: 4}
    portFeesPerPerson: 210
  right:
    - "For the 7-night sailing on June 12, fares per person are $899 interior, $1,149 ocean view and $1,549 balcony, plus $210 in port fees."
    - |
      | Cabin | Size | Per person with port fees | Left |
      |---|---|---|---|
      | Interior | 160 sq ft | $1,109 | 31 |
      | Ocean view | 185 sq ft | $1,359 | 12 |
      | Balcony | 220 sq ft | $1,759 | 4 |
    - "Fares start at about $900 each. A balcony is $400 more per person than an ocean view, and only four are left."
  wrong:
    - "Balcony cabins are $1,549 per person, and there are ⟦subject|12⟧ of them left."
    - "The cheapest is an interior cabin at ⟦unit|$899 per night⟧, plus $210 per person in port fees."
    - "The cruise leaves on ⟦date|July 12, 2027⟧, with fares from $899 per person."

- id: en-webinarattendance-h8
  question: "How did yesterday's webinar go?"
  data:
    topic: Year-end close made simple
    registrants: 1240
    attendees: 527
    peak_concurrent: 468
    duration_minutes: 60
    avg_watch_minutes: 41
    demo_requests: 38
    previous_webinar: {registrants: 1105, attendees: 620}
  right:
    - "527 of 1,240 registrants attended (42.5%), and 38 asked for a demo."
    - "Sign-ups were up by 135 on the last webinar, but attendance fell 15%, from 620 to 527."
    - |
      - Attendees: 527, peaking at 468 at once
      - Average watch time: 41 of 60 minutes
      - Demo requests: 38, about 7% of attendees
  wrong:
    - "A total of ⟦field|1,240⟧ people attended, and they watched for 41 minutes on average."
    - "You had 527 attendees, ⟦direction|15%⟧ more than the previous webinar."
    - "The session drew 527 people and brought in ⟦value|83⟧ demo requests."

- id: en-eyeglasses-h8
  question: "What do I owe for my new glasses after insurance?"
  data:
    frames: 189.00
    lenses: 140.00
    anti_glare_coating: 65.00
    subtotal: 394.00
    insurance_paid: 230.00
    patient_owes: 164.00
    ready_on: "2026-09-25"
    warranty_months: 18
  right:
    - "You owe $164. The glasses cost $394 and insurance paid $230."
    - "Frames were $189, lenses $140 and the coating $65. Insurance covered about 58% of that, leaving you **$164** when they're ready on September 25."
    - "Your share is $164.00. The lenses with coating came to $205, and the glasses carry an 18-month warranty."
  wrong:
    - "After insurance you owe ⟦field|$230⟧ of the $394 total."
    - "You'll pay less than ⟦hedge|$150⟧ out of pocket, and they'll be ready September 25."
    - "You owe $164. The $140 lenses and $65 coating together made up ⟦derived|$215⟧ of the bill."

- id: en-fleetfuel-h8
  question: "Give me a rundown of the vans' fuel use for September."
  data: |
    vehicle,driver,miles,gallons,fuel_cost_usd
    Van A,Okafor,2160,120,420.00
    Van B,Lindqvist,1820,130,455.00
    Van C,Reyes,2550,150,525.00
  right:
    - "The three vans drove 6,530 miles on 400 gallons, costing $1,400 at $3.50 a gallon."
    - |
      | Van | Miles | MPG | Cost |
      |---|---|---|---|
      | A | 2,160 | 18 | $420 |
      | B | 1,820 | 14 | $455 |
      | C | 2,550 | 17 | $525 |
    - "Van B is worth a look: it drove 340 fewer miles than Van A but cost $35 more in fuel."
  wrong:
    - "Reyes drove the furthest, 2,550 miles, and used ⟦subject|130 gallons⟧."
    - "The fleet used 400 gallons in September, for a total of ⟦scale|$14,000⟧."
    - "Van B covered 1,820 miles on 130 gallons, or ⟦derived|16 mpg⟧."

- id: en-hsabalance-h8
  question: "How much more can I put in my HSA this year?"
  data:
    tax_year: 2026
    contribution_limit: 4400
    contributions_ytd: {employee: 2250, employer: 600}
    remaining_room: 1550
    cash_balance: 1912.44
    invested_balance: 5308.10
    contribution_deadline: "2027-04-15"
  right:
    - "You can add another $1,550 for 2026, any time up to April 15, 2027."
    - "You've put in $2,250 and your employer $600, so $2,850 of the $4,400 limit is used. That leaves $1,550."
    - "There's $1,550 of room left, about 35% of the limit. The account holds $7,220.54 across cash and investments."
  wrong:
    - "You can still contribute ⟦field|$1,912.44⟧ before you reach the $4,400 limit."
    - "There's $1,550 of room left, and the deadline for contributions is ⟦date|April 5, 2027⟧."
    - "You have ⟦value|$1,650⟧ of room left for 2026."

- id: en-thermostat-h8
  question: "Did the heating run more this week than last?"
  data:
    temperature_scale: F
    setpoints: {home: 69, away: 61, sleep: 64}
    this_week: {heat_runtime_hours: 34, avg_outdoor_temp: 38}
    last_week: {heat_runtime_hours: 25, avg_outdoor_temp: 46}
    filter_life_remaining: 0.2
  right:
    - "Yes: 34 hours against 25 last week, up 36%. It was 8°F colder outside on average."
    - "It ran 9 hours longer, or nearly 5 hours a day in total. Your filter has 20% of its life left, by the way."
    - "It did. Outdoor temperatures fell from 46°F to 38°F, so holding your 69°F home setting and the others took 34 hours of heating."
  wrong:
    - "The heating ran for 34 hours this week, ⟦direction|9 hours⟧ fewer than last week."
    - "Yes, it ran 34 hours, with the outdoor temperature averaging ⟦unit|38°C⟧."
    - "Yes. Runtime rose to 34 hours from 25, with your away setting at ⟦subject|64°F⟧."

- id: en-purchaseorder-h8
  question: "Has everything on the office furniture PO arrived?"
  data:
    PurchaseOrder: PO-20871
    Vendor: Hartwell Contract
    Lines:
      - {Item: Task chair, QtyOrdered: 40, QtyReceived: 28, UnitPrice: 215.00}
      - {Item: Monitor arm, QtyOrdered: 25, QtyReceived: 25, UnitPrice: 84.00}
    TotalAmt: 10700.00
    BackorderETA: "2026-12-04"
  right:
    - "Not yet. All 25 monitor arms are in, but only 28 of the 40 chairs. The other 12 are expected December 4."
    - "PO-20871 totals $10,700. You've received $8,120 worth, with $2,580 in chairs still on backorder."
    - "70% of the chairs have arrived, along with all the monitor arms. Twelve chairs at $215 each are due on Dec 4."
  wrong:
    - "You've received 28 of 40 chairs, so ⟦derived|14⟧ are still to come on December 4."
    - "The ⟦scale|$107,000⟧ order is only partly delivered, with 12 chairs outstanding."
    - "So far ⟦field|40⟧ chairs have been received, along with 25 monitor arms."

- id: en-bikeshare-h8
  question: "Why was my bike ride so expensive?"
  data:
    ride: {started: "2026-07-18T10:05:00", ended: "2026-07-18T11:17:00", minutes: 72, distance_km: 11.4}
    charges:
      unlock: 1.00
      per_minute_rate: 0.25
      time_charge: 18.00
      out_of_station_fee: 5.00
    total: 24.00
    currency: EUR
  right:
    - "The ride lasted 72 minutes at €0.25 a minute, which is €18. Add €1 to unlock and €5 for parking outside a station and you get €24."
    - "You had the bike from 10:05 to 11:17, and time made up three quarters of the €24 charge. Docking at a station would have cut it to €19."
    - "Mostly the length: 1 hour 12 minutes cost €18. There was also a €5 out-of-station fee."
  wrong:
    - "You rode for 72 minutes at ⟦unit|€0.25 per kilometre⟧, and paid a €5 out-of-station fee."
    - "The €24 total includes €18 for time and an unlock fee of ⟦field|€5⟧."
    - "You kept the bike for over ⟦hedge|90 minutes⟧, which brought the time charge to €18."

- id: en-brokerage-h8
  question: "How did my portfolio do today?"
  data:
    positions:
      - {name: Total Market ETF, market_value: 28400.00, day_change: -312.00}
      - {name: Bond Fund, market_value: 11250.00, day_change: 27.00}
      - {name: Clean Energy ETF, market_value: 4350.00, day_change: -115.00}
    total_value: 44000.00
    day_change: -400.00
    day_change_pct: -0.90
  right:
    - "It fell $400, or 0.9%, to $44,000."
    - |
      You're down **$400** today:
      - Total Market ETF: −$312
      - Clean Energy ETF: −$115
      - Bond Fund: +$27
    - "Your two ETFs lost $427 between them, and a $27 gain in bonds softened that a little. The account is worth $44K, down less than 1%."
  wrong:
    - "Your portfolio gained ⟦direction|$400⟧ today and closed at $44,000."
    - "It's down $400, a drop of ⟦scale|9%⟧ on the day."
    - "You lost $400 overall, with the Clean Energy ETF down ⟦subject|$312⟧."

- id: en-lawncare-h8
  question: "What's left on my lawn care plan this year?"
  data: "Green Acre annual plan for a 6,500 sq ft lawn: 7 treatments at $58 each. 5 completed, most recently on August 20, 2026. Remaining visits: fall fertilizer on October 1, 2026 and winterizer on November 12, 2026. Optional aeration is $145."
  right:
    - "Two visits: fall fertilizer on October 1 and winterizer on November 12, at $58 each."
    - "You've had 5 of 7 treatments, so $116 of the $406 plan remains. Aeration is optional at $145."
    - "Fertilizer is next on Oct 1, then the winterizer six weeks later. If you add aeration, the rest of the year will cost $261."
  wrong:
    - "You have two treatments left at $58 each, ⟦derived|$126⟧ in total."
    - "Two visits remain, and you can add aeration for ⟦value|$154⟧."
    - "There are 2 treatments left for your ⟦unit|6,500 square metre⟧ lawn, starting October 1."

- id: en-callcenter-h8
  question: "How were the phone lines yesterday?"
  data:
    calls_offered: 1850
    calls_answered: 1702
    calls_abandoned: 148
    avg_wait_seconds: 95
    avg_handle_seconds: 390
    day_before: {calls_offered: 1600, avg_wait_seconds: 62}
  right:
    - "Busy: 1,850 calls came in and 92% were answered. The average wait rose from 62 to 95 seconds."
    - "Volume was up about 16% on the day before. 148 callers hung up (8%), and calls took 6.5 minutes to handle on average."
    - "The team answered 1,702 calls. With 250 more calls coming in than the day before, waits were 33 seconds longer."
  wrong:
    - "You answered 1,702 of 1,850 calls, and the average wait dropped by ⟦direction|33 seconds⟧."
    - "Callers waited an average of ⟦unit|95 minutes⟧, and 148 hung up."
    - "Of 1,850 calls, 148 were abandoned, a rate of ⟦derived|12%⟧."

- id: en-propertytax-h8
  question: "What's my property tax this year and when is it due?"
  data:
    parcel: "14-203-077"
    assessed_value: 312000
    homestead_exemption: 40000
    taxable_value: 272000
    tax_rate: 0.0185
    annual_tax: 5032.00
    prior_year_tax: 4810.00
    installments:
      - {due: "2026-12-10", amount: 2516.00}
      - {due: "2027-04-10", amount: 2516.00}
  right:
    - "It's $5,032, paid in two installments of $2,516 on December 10 and April 10."
    - "Your $312,000 assessment less the $40,000 exemption leaves $272,000, taxed at 1.85%. That's $5,032, with the first half due December 10."
    - "Just over $5,000, which is $222 (4.6%) more than last year. The first $2,516 is due Dec 10, 2026."
  wrong:
    - "You owe $5,032 this year, based on a tax rate of ⟦scale|18.5%⟧."
    - "The bill is $5,032, down ⟦direction|$222⟧ from last year."
    - "Your tax is $5,032, and the first $2,516 is due on ⟦date|December 20⟧."

- id: en-salonbooking-h8
  question: "What did I book at the salon?"
  data:
    start_at: "2026-10-17T13:30:00"
    stylist: Marisol
    services:
      - {name: Cut and finish, duration_minutes: 45, price: 68}
      - {name: Partial highlights, duration_minutes: 90, price: 135}
    deposit_paid: 40
    cancellation_notice_hours: 48
    currency: USD
  right:
    - "A cut ($68) and partial highlights ($135) with Marisol on Saturday, October 17 at 1:30 PM."
    - "You're in at 1:30 PM on Oct 17 for 2 hours 15 minutes. The total is $203, with $163 left after your $40 deposit."
    - "Highlights take 90 minutes and the cut 45, so you should be done by 3:45 PM. Give two days' notice if you need to cancel."
  wrong:
    - "You booked a cut and finish for ⟦subject|$135⟧, along with partial highlights, on October 17."
    - "The two services total $203, so after your $40 deposit you'll pay ⟦derived|$173⟧."
    - "You're seeing Marisol on October 17. The salon needs ⟦value|24 hours⟧ of notice to cancel."

- id: en-crowdfunding-h8
  question: "How's our campaign doing?"
  data:
    goal: 60000
    pledged: 46800
    backers_count: 624
    currency: CAD
    days_left: 9
    deadline: "2026-11-02"
    tiers:
      - {name: Early bird, price: 55, backers: 300}
      - {name: Standard, price: 75, backers: 244}
      - {name: Deluxe, price: 150, backers: 80}
  right:
    - "You've raised $46,800 of $60,000 (78%) from 624 backers, with 9 days left."
    - "You need another CA$13,200 by November 2, about CA$1,470 a day. The average pledge so far is CA$75."
    - |
      | Tier | Backers | Raised (CAD) |
      |---|---|---|
      | Early bird | 300 | $16,500 |
      | Standard | 244 | $18,300 |
      | Deluxe | 80 | $12,000 |
  wrong:
    - "You're more than ⟦hedge|80%⟧ of the way to your $60,000 goal, with 9 days to go."
    - "So far 624 backers have pledged ⟦field|$60,000⟧."
    - "You've raised $46,800, and the Deluxe tier has ⟦subject|244⟧ backers."

- id: en-schoollunch-h8
  question: "Do the kids need more lunch money?"
  data:
    students:
      - {name: Ava, balance: 6.50, meal_price: 3.25, meals_this_month: 14}
      - {name: Theo, balance: 29.50, meal_price: 2.95, meals_this_month: 11}
    low_balance_alert: 10.00
    topup_fee: 1.95
  right:
    - "Ava does: her $6.50 covers just two more lunches. Theo has $29.50, enough for ten."
    - "Ava is $3.50 below the $10 alert level, while Theo is fine at $29.50. Each top-up carries a $1.95 fee."
    - "Top up Ava's account. She's had 14 lunches this month at $3.25 ($45.50) and has $6.50 left."
  wrong:
    - "Ava is running low at $6.50, and her lunches cost ⟦subject|$2.95⟧ each."
    - "Ava has $6.50 and Theo $29.50, so ⟦derived|$35.00⟧ between them."
    - "Ava needs a top-up, but Theo still has ⟦scale|$295⟧."

- id: en-uptime-h8
  question: "Did we meet our uptime target in September?"
  data:
    period: "2026-09"
    target_pct: 99.9
    uptime_pct: 99.85
    downtime_minutes: 65
    incidents:
      - {date: "2026-09-07", cause: Database failover, minutes: 47}
      - {date: "2026-09-23", cause: Expired certificate, minutes: 18}
    avg_response_ms: 284
    previous_avg_response_ms: 320
  right:
    - "No. Uptime was 99.85% against a 99.9% target, with 65 minutes of downtime over two incidents."
    - "You missed it by 0.05 percentage points. The September 7 database failover caused 47 minutes of the outage time, about 72%."
    - "Not quite: the site was down for just over an hour. On the bright side, average response time improved from 320 ms to 284 ms."
  wrong:
    - "No, uptime was 99.85%. The database failover on September 7 lasted ⟦unit|47 hours⟧."
    - "September uptime was ⟦field|99.9%⟧, with 65 minutes of downtime."
    - "You missed the target at 99.85%, and average response time rose by ⟦direction|36 ms⟧."

- id: en-flowerdelivery-h8
  question: "Is Mum's bouquet all set?"
  data:
    status: confirmed
    product: {name: Autumn Glow, stems: 24, price: 42.00}
    extras: [{name: Glass vase, price: 9.50}]
    delivery: {date: "2026-10-22", window: "09:00-13:00", fee: 5.95}
    total: 57.45
    currency: GBP
  right:
    - "Yes, it's confirmed for Thursday 22 October between 9am and 1pm. You paid £57.45."
    - "All set. The 24-stem Autumn Glow and vase came to £51.50, plus £5.95 for delivery on 22 October."
    - "It is: two dozen stems with a £9.50 vase, arriving 22 Oct by 1pm, for a little under £60."
  wrong:
    - "Yes, it will arrive on ⟦date|23 October⟧ between 9am and 1pm."
    - "It's confirmed for 22 October, and the total was ⟦unit|€57.45⟧."
    - "All set. The bouquet was £42 and delivery was ⟦field|£9.50⟧."

- id: en-podcaststats-h8
  question: "Which of our recent episodes did best?"
  data: |
    episode,published,downloads,avg_completion
    Pricing myths,2026-08-04,18400,0.71
    Hiring your first rep,2026-08-11,23900,0.64
    Listener mailbag,2026-08-18,12700,0.82
  right:
    - "\"Hiring your first rep\" had the most downloads at 23,900, but the mailbag held listeners best, with 82% completion."
    - |
      - Hiring your first rep: 23.9K downloads, 64% completion
      - Pricing myths: 18.4K, 71%
      - Listener mailbag: 12.7K, 82%
    - "The August 11 hiring episode. It beat Pricing myths by 5,500 downloads and made up about 43% of the 55,000 total."
  wrong:
    - "The hiring episode led with ⟦scale|239K⟧ downloads."
    - "\"Hiring your first rep\" did best, with 23,900 downloads and ⟦subject|82%⟧ average completion."
    - "The hiring episode topped the list with over ⟦hedge|25,000⟧ downloads, ahead of Pricing myths at 18,400."

- id: en-plumberestimate-h8
  question: "What did the plumber quote for the water heater?"
  data: |
    Estimate 3317, issued September 3, 2026, valid until October 3, 2026.
    Supply 50-gallon gas water heater: $1,180. Labor: 4 hours at $115 per hour.
    Permit: $85. Haul-away of old unit: $45. Total: $1,770.
    Tank warranty is 9 years; labor warranty is 2 years.
  right:
    - "The quote is $1,770 for a 50-gallon gas heater, installed. It's valid until October 3."
    - |
      - Heater: $1,180
      - Labor (4 h × $115): $460
      - Permit: $85
      - Haul-away: $45
      - **Total: $1,770**
    - "Just under $1,800, of which two thirds is the heater and $590 is labor and fees. The tank has a 9-year warranty."
  wrong:
    - "It's $1,770 in total, including four hours of labor for ⟦derived|$480⟧."
    - "The plumber quoted ⟦value|$1,707⟧, including the $85 permit."
    - "The total is $1,770, and the labor is guaranteed for ⟦field|9 years⟧."

- id: en-skipass-h8
  question: "Is the season pass worth it if I ski 8 days?"
  data:
    currency: CHF
    products:
      - {name: Day ticket, price: 79}
      - {name: Five-day flex, price: 345}
      - {name: Season pass, price: 749, early_price: 599}
    early_price_ends: "2026-10-31"
    season_opens: "2026-12-05"
  right:
    - "At the early price of CHF 599 it beats eight day tickets (CHF 632) by CHF 33. That price ends October 31."
    - "Not quite. A five-day flex plus three day tickets is CHF 582, which is CHF 17 less than even the early season pass."
    - "It's close. The pass is CHF 599 until Oct 31, or about CHF 75 per day for you, against CHF 79 for a day ticket. After that it rises by CHF 150."
  wrong:
    - "Eight day tickets at CHF 79 would cost ⟦derived|CHF 672⟧, against CHF 599 for the early season pass."
    - "The early season pass is CHF 599, which is ⟦direction|CHF 33⟧ more than eight day tickets."
    - "The season pass is CHF 599 if you buy by ⟦date|November 30⟧, and CHF 749 afterwards."

- id: en-commission-h8
  question: "What's my commission for Q3?"
  data:
    quarter: 2026-Q3
    quota: 250000
    bookings: 290000
    attainment: 1.16
    tiers:
      - {band: up to quota, rate: 0.06, payout: 15000}
      - {band: above quota, rate: 0.09, payout: 3600}
    clawback: 850
    net_commission: 17750
    pay_date: "2026-10-30"
  right:
    - "You'll get $17,750 on October 30. You booked $290,000, or 116% of quota."
    - "You earned 6% on the first $250K ($15,000) and 9% on the extra $40K ($3,600). After an $850 clawback, that's $17,750."
    - "Gross commission is $18,600 and net is $17,750, after finishing 16% above quota."
  wrong:
    - "Your commission is $17,750, on bookings of ⟦scale|$2.9 million⟧."
    - "You finished ⟦direction|$40,000⟧ short of your $250,000 quota and will be paid $17,750."
    - "After the $850 clawback, your net commission is ⟦field|$15,000⟧, paid October 30."

- id: en-transitcard-h8
  question: "Would a monthly pass save me money on the metro?"
  data:
    last_month: {rides: 46, fare_per_ride: 2.75, spent: 126.50}
    passes:
      weekly: 32.00
      monthly: 105.00
    stored_value: 14.25
    currency: USD
  right:
    - "Yes. You spent $126.50 on 46 rides last month, so the $105 pass would have saved $21.50."
    - "At $2.75 a ride, the monthly pass pays off from your 39th trip, and you took 46."
    - "It would cut your cost by about 17%, to roughly $2.28 a ride. Four weekly passes would be dearer, at $128."
  wrong:
    - "Yes, the $105 pass would have saved you ⟦derived|$31.50⟧ on last month's $126.50."
    - "Yes. You took ⟦value|64⟧ rides last month at $2.75 each, and the pass is $105."
    - "The monthly pass is $105, and the shorter pass is ⟦unit|$32 a day⟧. You spent $126.50 last month."

- id: en-domainrenewal-h8
  question: "Which of my domains are coming up for renewal?"
  data:
    domains:
      - {domain: fernandfig.com, expires: "2026-11-08", autoRenew: true, renewalPriceUsdPerYear: 17.99}
      - {domain: fernandfig.shop, expires: "2026-11-21", autoRenew: false, renewalPriceUsdPerYear: 38.99}
      - {domain: fernandfig.co, expires: "2027-05-02", autoRenew: true, renewalPriceUsdPerYear: 29.99}
    gracePeriodDays: 18
  right:
    - "Two in November: the .com renews automatically on November 8 for $17.99, and the .shop expires November 21 unless you renew it for $38.99."
    - "Keeping both November domains will cost $56.98. The .co is fine until May 2, 2027."
    - "All three cost about $87 a year. Watch fernandfig.shop: auto-renew is off, and after Nov 21 you only have an 18-day grace period."
  wrong:
    - "The .shop domain isn't set to auto-renew and expires on ⟦subject|November 8⟧. Renewing is $38.99."
    - "Your .com renews on November 8 at ⟦unit|$17.99 a month⟧."
    - "The .com and .shop are both due in November, and renewing the two costs under ⟦hedge|$50⟧."

- id: en-marketplaceseller-h8
  question: "How did my pottery shop do in October?"
  data:
    month: "2026-10"
    visits: 5600
    orders: 84
    conversion_rate: 0.015
    gross_sales: 3276.00
    fees: 311.22
    shipping_labels: 588.00
    net: 2376.78
    previous_month_gross: 2730.00
  right:
    - "You had 84 orders worth $3,276, up 20% on September. After fees and shipping you kept $2,376.78."
    - "5,600 visits turned into 84 orders (1.5%), averaging $39 each."
    - "Sales rose $546 to $3,276. Fees took 9.5% and labels cost $7 an order, leaving about $2,377."
  wrong:
    - "You had 84 orders from 5,600 visits, a ⟦scale|15%⟧ conversion rate."
    - "Sales were $3,276, and you paid ⟦field|$588⟧ in marketplace fees before shipping."
    - "Gross sales fell ⟦direction|20%⟧ from September, to $3,276."

- id: en-campsite-h8
  question: "What are the details of our camping reservation?"
  data:
    campground: Heron Lake
    site: B17
    arrive: "2026-08-14"
    depart: "2026-08-17"
    nightly_fee: 34
    reservation_fee: 8
    total_paid: 110
    max_people: 6
    max_vehicles: 2
    max_trailer_length_ft: 28
  right:
    - "You have site B17 at Heron Lake from August 14 to 17, and you've paid $110."
    - "Three nights at $34 is $102, plus an $8 reservation fee. The site takes up to 6 people and 2 vehicles."
    - "Arrive Friday, Aug 14 and leave Monday, Aug 17. Trailers up to 28 feet fit, and the $110 is fully paid."
  wrong:
    - "Site B17 is yours from August 14 to 17, and it fits a trailer up to ⟦unit|28 metres⟧."
    - "You're staying ⟦derived|four⟧ nights, August 14 to 17, and have paid $110."
    - "You've paid $110 for site B17, which allows up to ⟦field|6⟧ vehicles."

- id: en-tuitionbill-h8
  question: "What do I owe for the spring semester?"
  data:
    term: Spring 2027
    credits: 15
    charges: {tuition: 6450, housing: 4200, fees: 585}
    aid: {grant: 3100, scholarship: 1500}
    balance_due: 6635
    due_date: "2027-01-15"
    late_fee: 125
  right:
    - "You owe $6,635 by January 15. Paying late adds $125."
    - "Charges total $11,235, and $4,600 in aid brings that down to **$6,635**."
    - "The balance is $6,635. Tuition is $6,450 for 15 credits ($430 each), housing $4,200 and fees $585; aid covers about 41%."
  wrong:
    - "You owe $6,635 after aid, which includes a scholarship of ⟦subject|$3,100⟧."
    - "Your spring balance is ⟦value|$6,365⟧, due January 15."
    - "Your $3,100 grant and $1,500 scholarship take ⟦derived|$4,500⟧ off the bill, and $6,635 is due."

- id: en-flightcompensation-h8
  question: "What happened with my delay claim?"
  data:
    claim_id: DC-77310
    status: approved
    arrival_delay_minutes: 255
    passengers: 2
    compensation_per_passenger: 400
    meal_expenses: {claimed: 64.80, approved: 50.00}
    total_payout: 850.00
    currency: EUR
    payment_by: "2026-09-18"
  right:
    - "It was approved. You'll receive €850 by September 18: €400 for each of two passengers, plus €50 for meals."
    - "Your flight was 4 hours 15 minutes late, so you get €800 in compensation. They also approved €50 of your €64.80 meal claim."
    - "Approved, for €850 in total. Only €14.80 of your meal expenses was turned down."
  wrong:
    - "Your claim was approved, with €400 per passenger and ⟦field|€64.80⟧ paid for meals."
    - "You'll get €850 by ⟦date|September 8⟧."
    - "Because you arrived more than ⟦hedge|5 hours⟧ late, each passenger gets €400."

- id: en-cloudstorage-h8
  question: "What's using up my storage?"
  data:
    quota_gb: 200
    used_gb: 187.4
    breakdown_gb: {photos: 112.6, backups: 41.3, files: 24.9, mail: 8.6}
    upgrade: {quota_gb: 2000, usd_per_month: 9.99}
  right:
    - "Mostly photos, at 112.6 GB. You've used 187.4 GB of 200 GB, so 12.6 GB is free."
    - |
      You're about 94% full:
      - Photos: 112.6 GB
      - Backups: 41.3 GB
      - Files: 24.9 GB
      - Mail: 8.6 GB
    - "Photos are 60% of what you've stored, and backups another 41 GB or so. The 2 TB plan is $9.99 a month if you'd rather not delete anything."
  wrong:
    - "Photos are the biggest item at ⟦unit|112.6 MB⟧, followed by backups."
    - "Photos take up 112.6 GB, and backups take ⟦subject|24.9 GB⟧."
    - "You've used 187.4 GB of 200 GB, leaving ⟦derived|22.6 GB⟧."

- id: en-sprintreport-h8
  question: "How did the last sprint go?"
  data:
    sprint: {name: Sprint 42, start: "2026-10-05", end: "2026-10-16"}
    points: {committed: 60, completed: 48, carried_over: 12}
    issues_done: 19
    bugs: {opened: 7, closed: 11}
    previous_sprint_completed: 54
  right:
    - "The team finished 48 of 60 committed points (80%) and carried 12 over."
    - "Sprint 42 ended October 16 with 19 issues done. Velocity was 48, down 6 points from the sprint before."
    - "Completed points dipped about 11%, from 54 to 48. You closed 11 bugs and opened 7, so the bug backlog shrank by 4."
  wrong:
    - "The team completed 48 points, up ⟦direction|6⟧ from the previous sprint."
    - "You finished 48 of 60 points and closed ⟦field|7⟧ bugs."
    - "Sprint 42 wrapped up with 48 points completed across ⟦value|29⟧ issues."

- id: en-lifeinsurance-h8
  question: "What quotes did I get for term life?"
  data:
    coverage_amount: 750000
    quotes:
      - {term_years: 10, monthly_premium: 24.50}
      - {term_years: 20, monthly_premium: 38.75}
      - {term_years: 30, monthly_premium: 61.20}
    currency: USD
    expires: "2026-12-01"
  right:
    - "For $750,000 of cover, it's $24.50 a month for 10 years, $38.75 for 20 years or $61.20 for 30 years."
    - |
      | Term | Monthly | Yearly |
      |---|---|---|
      | 10 years | $24.50 | $294.00 |
      | 20 years | $38.75 | $465.00 |
      | 30 years | $61.20 | $734.40 |
    - "The middle option is about $39 a month for $750K over 20 years. Going to 30 years adds $22.45 a month. The quotes expire December 1."
  wrong:
    - "Premiums start at $24.50 a month for ⟦scale|$75,000⟧ of coverage."
    - "The 20-year policy costs ⟦subject|$61.20⟧ a month for $750,000."
    - "The cheapest is the 10-year term, at ⟦unit|$24.50 a year⟧."

- id: en-cinematickets-h8
  question: "What time is our film and what did I pay?"
  data: "Booking K4M9: The Long Tide, Saturday 7 November 2026, 19:40, Screen 5. Running time 128 minutes. 2 adult tickets at £12.50 and 2 child tickets at £8.00. Booking fee £3.00. Total paid £44.00."
  right:
    - "It starts at 7:40pm on Saturday 7 November in Screen 5. You paid £44 for four tickets."
    - "The showing is at 19:40 and runs 2 hours 8 minutes. Adults came to £25, children £16 and the booking fee £3."
    - "7:40pm on 7 Nov. Tickets were £41 before the fee, and the total works out at £11 a head."
  wrong:
    - "The film is at 7:40pm on ⟦date|17 November⟧, and you paid £44."
    - "You paid £44 in all, with child tickets at ⟦subject|£12.50⟧ each. It starts at 19:40."
    - "It starts at 7:40pm. The tickets came to ⟦derived|£39⟧ before the £3 booking fee."

- id: en-stockvesting-h8
  question: "When do my next shares vest and what are they worth?"
  data:
    grant: {units: 2400, vested: 900, unvested: 1500}
    next_vest: {date: "2026-11-15", units: 150}
    share_price_usd: 42.80
    price_at_grant_usd: 53.50
    withholding_rate: 0.22
  right:
    - "150 shares vest on November 15, worth $6,420 at today's $42.80."
    - "On Nov 15 you get 150 shares. After 22% withholding you'd keep 117, worth about $5,008."
    - "The next 150 vest November 15. You're 37.5% vested, and the 1,500 unvested units are worth $64,200, with the price down 20% since your grant."
  wrong:
    - "150 shares vest on November 15, worth about ⟦scale|$64,200⟧ at $42.80 each."
    - "Your next 150 shares vest November 15. At $42.80, the stock is up ⟦direction|20%⟧ since your grant."
    - "You have 150 shares vesting on November 15, and the current share price is ⟦field|$53.50⟧."

- id: en-housecleaning-h8
  question: "How much would regular cleaning cost?"
  data:
    home: {bedrooms: 3, bathrooms: 2}
    plans:
      - {frequency: weekly, price_per_visit: 112, hours: 2.5}
      - {frequency: every other week, price_per_visit: 128, hours: 3}
      - {frequency: monthly, price_per_visit: 155, hours: 3.5}
    first_deep_clean: 240
    next_available: "2026-09-16"
  right:
    - "Per visit it's $112 weekly, $128 every other week or $155 monthly, after a first deep clean at $240."
    - "Over four weeks, weekly cleaning is $448 and every other week is $256. The first opening is September 16."
    - "For your 3-bed, 2-bath home, weekly visits are cheapest per clean at $112 for 2.5 hours, $43 less than a monthly visit."
  wrong:
    - "Cleaning every other week costs ⟦subject|$155⟧ per visit and takes 3 hours."
    - "The weekly plan costs ⟦unit|$112 an hour⟧, after a $240 first deep clean."
    - "Plans start at $112 a visit, and the first deep clean is ⟦value|$210⟧."

- id: en-cashflow-h8
  question: "What was our cash flow in Q3?"
  data: |
    month,cash_in_usd,cash_out_usd,closing_balance_usd
    2026-07,184000,201000,623000
    2026-08,196000,188000,631000
    2026-09,172000,214000,589000
  right:
    - "You took in $552,000 and spent $603,000, a net outflow of $51,000. Cash ended the quarter at $589,000."
    - |
      - July: −$17K
      - August: +$8K
      - September: −$42K

      Closing balance: **$589K**
    - "Cash fell from $640K to $589K, about 8%. September was the weak month, with $214K going out and only $172K coming in."
  wrong:
    - "Cash grew by ⟦direction|$42,000⟧ in September, ending at $589,000."
    - "You closed the quarter with ⟦scale|$589 million⟧ in cash."
    - "Despite a net outflow of $51,000, you ended September with over ⟦hedge|$600,000⟧."

- id: en-parkingticket-h8
  question: "How much is my parking fine and when do I have to pay?"
  data:
    notice: PN4408172
    issued: "2026-10-06"
    full_charge_gbp: 70
    discounted_charge_gbp: 35
    discount_until: "2026-10-20"
    final_due: "2026-11-03"
    charge_if_late_gbp: 105
  right:
    - "It's £35 if you pay by 20 October, then £70 until 3 November. After that it rises to £105."
    - "The fine is £70, but you get 50% off if you pay within 14 days of the 6 October notice."
    - "Pay by 20 Oct and it's just £35. Missing the final deadline of 3 Nov would triple that."
  wrong:
    - "You can pay the reduced £35 until ⟦date|26 October⟧; after that it's £70."
    - "If you pay by 20 October, the fine is ⟦field|£70⟧."
    - "Paying £35 now rather than the £105 late charge saves you ⟦derived|£80⟧."

- id: en-languageapp-h8
  question: "How's my Spanish practice going?"
  data:
    streak_days: 63
    longest_streak_days: 88
    words_learned: 1140
    this_week: {minutes: 105, lessons: 18, accuracy: 0.87}
    last_week: {minutes: 140, lessons: 23, accuracy: 0.81}
  right:
    - "You're on a 63-day streak and know 1,140 words. Accuracy rose from 81% to 87% this week."
    - "You practiced 105 minutes this week, about 15 a day. That's 25% less than last week, but your accuracy is up 6 points."
    - "Nine weeks in a row! Another 25 days will match your record of 88. You did 18 lessons this week."
  wrong:
    - "You studied for 105 minutes this week, ⟦direction|35 minutes⟧ more than last week."
    - "You've kept your streak going for ⟦unit|63 weeks⟧ and learned 1,140 words."
    - "Your current streak is ⟦field|88 days⟧, and this week's accuracy was 87%."

- id: en-tirequote-h8
  question: "What would four new tires cost me?"
  data:
    options:
      - {model: RoadMate Touring, price_each: 118, warranty_miles: 55000}
      - {model: Alpine AllWeather, price_each: 164, warranty_miles: 70000}
    install_per_tire: 22
    disposal_per_tire: 3
    alignment_optional: 99
    tax_included: false
  right:
    - "Installed, four RoadMates are $572 and four Alpines $756, before tax."
    - "The RoadMate is $118 a tire and the Alpine $164, plus $25 each for fitting and disposal. An alignment is optional at $99."
    - "From $572 before tax. The Alpines cost $184 more for the set and add 15,000 miles of warranty."
  wrong:
    - "The RoadMate Touring is $118 per tire and comes with a ⟦subject|70,000⟧-mile warranty."
    - "Four Alpines at $164 each come to ⟦derived|$646⟧ before installation."
    - "The Alpine is $164 a tire and is warrantied for ⟦scale|7,000⟧ miles."

- id: en-conferencesignup-h8
  question: "How are registrations for the customer summit?"
  data:
    event_date: "2027-03-09"
    capacity: 800
    registered: 612
    ticket_classes:
      - {name: Early bird, sold: 350, price: 299}
      - {name: Standard, sold: 214, price: 449}
      - {name: Complimentary, sold: 48, price: 0}
    gross_revenue_usd: 200736
  right:
    - "612 of 800 places are taken (76.5%), leaving 188 for March 9."
    - "You've sold 564 paid tickets and given out 48 free ones, for just over $200,000 in revenue."
    - |
      - Early bird: 350 at $299 = $104,650
      - Standard: 214 at $449 = $96,086
      - Complimentary: 48

      That's 612 people and $200,736.
  wrong:
    - "You have 612 registrations, so ⟦derived|288⟧ of the 800 places are still open."
    - "612 people have registered, including ⟦subject|350⟧ on standard tickets."
    - "Registrations stand at 612, with revenue of ⟦scale|$2.0M⟧."

- id: en-sleeptracker-h8
  question: "How did I sleep last night?"
  data:
    dateOfSleep: "2026-10-12"
    minutesAsleep: 402
    minutesAwake: 38
    stages: {deep: 66, light: 246, rem: 90}
    score: 78
    averageScore30Days: 83
    restingHeartRate: 57
  right:
    - "You slept 6 hours 42 minutes and scored 78, five points below your 30-day average."
    - "A bit under 7 hours, with 66 minutes of deep sleep and an hour and a half of REM. Your resting heart rate was 57."
    - "Your score was 78 against a usual 83. You were awake for 38 minutes, and about 16% of your sleep was deep."
  wrong:
    - "You got more than ⟦hedge|7 hours⟧ of sleep and scored 78."
    - "Your sleep score was 78, which is ⟦direction|5 points⟧ better than your average."
    - "You scored 78, with ⟦field|90 minutes⟧ of deep sleep."

- id: en-freightquote-h8
  question: "What are my options for shipping the pallets to Denver?"
  data:
    shipment: {pallets: 3, total_weight_lb: 2150, pickup: "2026-11-16"}
    rates:
      - {carrier: Prairie Freight, total_usd: 684.20, transit_days: 4}
      - {carrier: Summit Express, total_usd: 912.75, transit_days: 2}
    liftgate_fee_usd: 75
  right:
    - "Prairie Freight is $684.20 and takes 4 days; Summit Express is $912.75 and takes 2."
    - "For 3 pallets (2,150 lb) picked up November 16, Prairie saves you $228.55 but is two days slower."
    - "The cheaper rate is about $684, or $759.20 with a liftgate. Summit's base rate is roughly a third higher and halves the transit time."
  wrong:
    - "For your ⟦unit|2,150 kg⟧ shipment, Prairie Freight is cheapest at $684.20."
    - "Summit Express gets there in 2 days for ⟦value|$921.75⟧."
    - "Prairie Freight is $684.20, or ⟦derived|$749.20⟧ with the $75 liftgate."

- id: en-hoadues-h8
  question: "Are my HOA dues changing next year?"
  data: "Notice to owners, Willow Court: from January 1, 2027, monthly dues rise from $320 to $344. A one-time roof assessment of $1,250 per unit is due March 1, 2027. The reserve fund holds $418,000. Payments more than 15 days late incur a $35 fee."
  right:
    - "Yes, they go from $320 to $344 a month on January 1. There's also a one-time $1,250 roof assessment due March 1."
    - "Dues rise 7.5%, which is $24 a month or $288 a year."
    - "They are. In 2027 you'll pay $4,128 in dues plus $1,250 for the roof, $5,378 altogether."
  wrong:
    - "Yes, from January 1 your dues will be ⟦unit|$344 a quarter⟧."
    - "Yes. Starting January 1, you'll pay ⟦field|$320⟧ a month, plus a one-time $1,250 roof assessment."
    - "Dues go up to $344, and there's a one-time roof assessment of ⟦scale|$12,500⟧ due March 1."
