# Model-written and model-labelled.

- id: en-gym-d6
  question: "How's my lifting coming along since January?"
  data:
    athleteId: 480213
    weightUnit: lb
    sessionsLogged: 46
    lifts:
      - {exercise: Back Squat, januaryMax: 200, currentMax: 245, lastPrDate: "2026-05-12", workingSets: 118}
      - {exercise: Bench Press, januaryMax: 150, currentMax: 165, lastPrDate: "2026-04-21", workingSets: 132}
      - {exercise: Deadlift, januaryMax: 255, currentMax: 315, lastPrDate: "2026-05-19", workingSets: 64}
      - {exercise: Overhead Press, januaryMax: 105, currentMax: 100, lastPrDate: "2026-01-08", workingSets: 39}
  right:
    - |
      Really well. Your deadlift has climbed 60 lb to 315, and your squat went from 200 to 245 lb, a 22.5% gain. Bench is moving more slowly (+15 lb). Only the overhead press slipped, by 5 lb, and it's also the lift you trained least, with 39 working sets.
    - |
      | Lift | January | Now | Change |
      |---|---|---|---|
      | Squat | 200 lb | 245 lb | +45 |
      | Bench | 150 lb | 165 lb | +15 |
      | Deadlift | 255 lb | 315 lb | +60 |
      | Overhead press | 105 lb | 100 lb | −5 |
    - |
      After 46 sessions, your squat, bench and deadlift add up to **725 lb**, up from 605. The latest PR was the deadlift on May 19: 315 lb, or about 143 kg.
  wrong:
    - "Your squat is up to 245 lb from 200, and your bench now stands at ⟦field|132 lb⟧."
    - "Deadlift leads the way at 315 lb. Your overhead press also improved by ⟦direction|5 lb⟧ since January."
    - "You've logged 46 sessions, and your most recent bench PR of 165 lb came on ⟦date|April 12⟧."

- id: en-carrental-d6
  question: "What can I rent at Denver airport for July 9 to 14?"
  contract:
    locale: en-US
    subject: [model]
    fields:
      daily: {kind: money, unit: USD, labels: [daily rate, per day, a day]}
      fees: {kind: money, unit: USD, labels: [taxes and fees, fees]}
      total: {kind: money, unit: USD, labels: [total, all in]}
      seats: {kind: count, labels: [seats]}
  data:
    pickup: "2026-07-09"
    dropoff: "2026-07-14"
    rental_days: 5
    cars:
      - {model: Nissan Versa, daily: 42.00, fees: 68.40, total: 278.40, seats: 5, mpg: 35}
      - {model: Subaru Outback, daily: 67.00, fees: 96.15, total: 431.15, seats: 5, mpg: 28}
      - {model: Chrysler Pacifica, daily: 94.00, fees: 127.80, total: 597.80, seats: 7, mpg: 22}
  right:
    - |
      For your 5 days, the Nissan Versa is cheapest at $42 a day, or $278.40 with taxes and fees. The Outback costs about $153 more in total, and the seven-seat Pacifica comes to just under $600.
    - |
      - **Versa:** $42/day, $278.40 total, 35 mpg
      - **Outback:** $67/day, $431.15 total, 28 mpg
      - **Pacifica:** $94/day, $597.80 total, 22 mpg
    - |
      If you're heading into the mountains, I'd take the Outback. It's $335 for the rental plus $96.15 in fees, which works out to roughly $86 a day all in. You'd return it July 14.
  wrong:
    - "The Outback is $67 a day, and with fees the total comes to ⟦value|$413.15⟧."
    - "The Versa is $42 a day plus ⟦subject|$96.15⟧ in taxes and fees, and it gets 35 mpg."
    - "The Pacifica totals $597.80 against $278.40 for the Versa, so the minivan costs ⟦derived|$219.40⟧ more."

- id: en-drycleaning-d6
  now: "2026-03-10T09:15:00-04:00"
  question: "Is my dry cleaning ready, and what do I owe?"
  data:
    ticket: "DC-58821"
    status: in_process
    dropped_off: "2026-03-07"
    ready_at: "2026-03-12T17:00:00-04:00"
    garments:
      - {desc: Dress shirt, qty: 6, each_cents: 375}
      - {desc: Wool suit, qty: 1, each_cents: 2150}
      - {desc: Silk blouse, qty: 2, each_cents: 925}
    total_cents: 6250
    prepaid_cents: 2000
  right:
    - |
      Not yet. It should be ready Thursday, March 12 at 5 PM. The order comes to $62.50 and you prepaid $20, so you'll owe **$42.50** at pickup.
    - |
      Ticket DC-58821 is still being processed:

      | Item | Qty | Each | Amount |
      |---|---|---|---|
      | Dress shirts | 6 | $3.75 | $22.50 |
      | Wool suit | 1 | $21.50 | $21.50 |
      | Silk blouses | 2 | $9.25 | $18.50 |
      | **Total** | 9 | | **$62.50** |
    - |
      The 9 items you dropped off on March 7 need two more days. There's $42.50 left to pay.
  wrong:
    - "Your order will be ready on ⟦date|March 11⟧ at 5 PM, and the total is $62.50."
    - "The six shirts are $3.75 each and the wool suit is ⟦scale|$215⟧."
    - "The total is $62.50. After your $20 prepayment, you owe ⟦derived|$44.50⟧."

- id: en-waterbill-d6
  question: "Why is my water bill so high this time?"
  data:
    Account: "00417-2293"
    CurrentBill: {PeriodEnd: "2026-07-31", Gallons: 11200, WaterCharge: 72.80, SewerCharge: 48.50, ServiceFee: 14.00, Total: 135.30, DueDate: "2026-08-24"}
    PreviousBill: {PeriodEnd: "2026-06-30", Gallons: 7000, WaterCharge: 45.50, SewerCharge: 48.50, ServiceFee: 14.00, Total: 108.00}
    NeighborhoodAvgGallons: 8400
    ContinuousFlowDays: 9
  right:
    - |
      You used 11,200 gallons in July, 60% more than June's 7,000. That added $27.30 to the bill, taking it to $135.30. The meter also showed continuous flow on 9 days, which often points to a leak.
    - |
      The whole increase is water use:

      - Water: $45.50 → $72.80
      - Sewer: $48.50 (unchanged)
      - Service fee: $14 (unchanged)

      Your total of $135.30 is due August 24.
    - |
      Usage jumped by 4,200 gallons, so the bill is about 25% higher than last month's $108. You're now 2,800 gallons above the neighborhood average.
  wrong:
    - "You used 11,200 gallons in July, up from ⟦field|8,400 gallons⟧ in June."
    - "The bill rose from $108 to $135.30, an increase of about ⟦derived|35%⟧."
    - "Your $135.30 bill is due August 24. It includes $72.80 for water and a ⟦invented|$19⟧ drought surcharge."

- id: en-aquarium-d6
  question: "Did the water change help my tank?"
  data:
    tank: {name: Living room, volume_l: 120}
    water_change: {date: "2026-02-15", litres: 36}
    tests:
      - {date: "2026-02-14", ph: 6.8, ammonia_ppm: 0.5, nitrate_ppm: 48, temp_c: 25.5}
      - {date: "2026-02-16", ph: 7.1, ammonia_ppm: 0.25, nitrate_ppm: 33, temp_c: 24.9}
    targets: {nitrate_max_ppm: 20, ammonia_max_ppm: 0}
  right:
    - |
      Yes. After you swapped 36 litres (30% of the tank), nitrate fell from 48 to 33 ppm and ammonia halved to 0.25 ppm. Nitrate is still 13 ppm above your target, so I'd do another change soon.
    - |
      | | Feb 14 | Feb 16 |
      |---|---|---|
      | pH | 6.8 | 7.1 |
      | Ammonia (ppm) | 0.5 | 0.25 |
      | Nitrate (ppm) | 48 | 33 |
      | Temperature | 25.5°C | 24.9°C |
    - |
      It helped: nitrate is down about 31%, though not yet to your 20 ppm limit. The pH rose 0.3 to 7.1, and the water is at roughly 77°F.
  wrong:
    - "Nitrate is down to 33 ppm, and ammonia now reads ⟦scale|2.5 ppm⟧."
    - "After the 36-litre change, pH dropped by ⟦direction|0.3⟧ and nitrate fell to 33 ppm."
    - "In the February 16 test, pH was 7.1 and nitrate was ⟦subject|48 ppm⟧."

- id: en-golf-d6
  question: "Sum up my last three rounds."
  data:
    handicap_index: 16.4
    rounds:
      - {course: Heron Point, played: "2026-06-06", par: 72, gross: 91, putts: 36, fairways_hit: 6, avg_drive_yds: 221}
      - {course: Stonebridge, played: "2026-06-13", par: 71, gross: 88, putts: 33, fairways_hit: 8, avg_drive_yds: 228}
      - {course: Willow Bend, played: "2026-06-21", par: 72, gross: 85, putts: 30, fairways_hit: 9, avg_drive_yds: 235}
  right:
    - |
      You improved by three strokes each time out: 91 at Heron Point, 88 at Stonebridge and 85 at Willow Bend. Putting explains it, as you went from 36 putts to 30. Your handicap index is 16.4.
    - |
      | Date | Course | Score | To par | Putts |
      |---|---|---|---|---|
      | June 6 | Heron Point | 91 | +19 | 36 |
      | June 13 | Stonebridge | 88 | +17 | 33 |
      | June 21 | Willow Bend | 85 | +13 | 30 |
    - |
      You averaged 88 with 33 putts a round. Willow Bend was the best of them: 13 over, 9 fairways hit, and drives averaging 235 yards, 14 longer than at Heron Point.
  wrong:
    - "At Stonebridge you shot 88 on a par 71, which is ⟦derived|15⟧ over."
    - "Your best round was the 85 at Willow Bend, where you needed just ⟦subject|33⟧ putts."
    - "You shot 85 on June 21 and averaged ⟦value|253 yards⟧ off the tee."

- id: en-ferry-d6
  question: "Ferries to Skerry Island on Saturday for two adults and a car?"
  data:
    travelDate: "2026-08-15"
    currency: GBP
    sailings:
      - {vessel: MV Fulmar, departs: "07:20", arrives: "08:55", adultFare: 11.40, carFare: 38.00, carSpacesLeft: 14}
      - {vessel: MV Guillemot, departs: "11:45", arrives: "13:05", adultFare: 14.20, carFare: 46.50, carSpacesLeft: 3}
      - {vessel: MV Petrel, departs: "16:30", arrives: "18:10", adultFare: 9.80, carFare: 33.00, carSpacesLeft: 27}
  right:
    - |
      There are three sailings on 15 August. The 16:30 is cheapest at £52.60 for the two of you and the car. The 11:45 is quickest (1 hr 20 min), but costs £74.90 and has only 3 car spaces left.
    - |
      | Departs | Arrives | Adult | Car | Your total |
      |---|---|---|---|---|
      | 07:20 | 08:55 | £11.40 | £38.00 | £60.80 |
      | 11:45 | 13:05 | £14.20 | £46.50 | £74.90 |
      | 16:30 | 18:10 | £9.80 | £33.00 | £52.60 |
    - |
      For a full day on the island, take the Fulmar at 7:20am, which gets in at 8:55. It's £11.40 each plus £38 for the car, and there's still room for 14 cars.
  wrong:
    - "The Guillemot leaves at 11:45 and arrives at ⟦date|13:50⟧, with 3 car spaces left."
    - "On the 16:30 sailing, adults pay £9.80 each and the car is ⟦subject|£38⟧."
    - "The Fulmar is £11.40 per adult and £38 for the car, so two adults and the car come to ⟦derived|£49.40⟧."

- id: en-campsite-d6
  question: "Which sites are open at Pine Hollow for our three nights?"
  data:
    facility: Pine Hollow Campground
    arrival: "2026-09-18"
    nights: 3
    reservation_fee: 8
    available:
      Lakeside: {nightly_rate: 44, max_people: 6, max_vehicle_ft: 28, ft_to_restroom: 450}
      Meadow: {nightly_rate: 32, max_people: 8, max_vehicle_ft: 40, ft_to_restroom: 120}
      Ridge: {nightly_rate: 21, max_people: 4, max_vehicle_ft: 18, ft_to_restroom: 900}
  right:
    - |
      Lakeside, Meadow and Ridge are all open from September 18, at $44, $32 and $21 a night. With the $8 reservation fee, your stay would cost $140, $104 or $71, respectively.
    - |
      1. **Ridge**: $21/night, up to 4 people, but 900 ft from the restroom
      2. **Meadow**: $32/night, up to 8 people, fits a 40-foot RV
      3. **Lakeside**: $44/night, up to 6 people, vehicles to 28 ft
    - |
      I'd book Meadow. It's $12 a night less than Lakeside and only 120 feet from the restrooms. Three nights is $96 before the fee, and you'd check out on September 21.
  wrong:
    - "Lakeside holds up to 6 people and costs ⟦field|$28⟧ a night."
    - "Meadow is $32 a night, so three nights plus the $8 fee is ⟦derived|$114⟧."
    - "Ridge is the cheapest at $21 a night, though there's also a ⟦invented|$15⟧ parking charge."

- id: en-subscriptions-d6
  now: "2026-04-08T19:00:00-07:00"
  question: "What am I spending on streaming, and what should I cancel?"
  data:
    recurring:
      - {merchant: Flixora, monthly_amount: 17.99, previous_amount: 15.49, next_charge: "2026-04-22", hours_watched_30d: 41}
      - {merchant: CineVault, monthly_amount: 12.99, previous_amount: 12.99, next_charge: "2026-04-11", hours_watched_30d: 2}
      - {merchant: SportsPass, monthly_amount: 29.99, previous_amount: 34.99, next_charge: "2026-05-01", hours_watched_30d: 18}
      - {merchant: Toonbox, monthly_amount: 6.99, previous_amount: 6.99, next_charge: "2026-04-27", hours_watched_30d: 23}
  right:
    - |
      You pay $67.96 a month across four services, or about $816 a year. CineVault is the one to drop: you watched it for just 2 hours in the last 30 days, and it bills $12.99 again on April 11.
    - |
      - SportsPass: $29.99 (down $5), 18 hours watched
      - Flixora: $17.99 (up $2.50), 41 hours
      - CineVault: $12.99, 2 hours
      - Toonbox: $6.99, 23 hours
    - |
      Roughly $68 a month. Cancelling CineVault before it renews in three days would save you nearly $156 a year. Flixora is good value at about 44 cents per hour watched.
  wrong:
    - "SportsPass is your priciest at $29.99 a month, and it recently went up by ⟦direction|$5⟧."
    - "Cancel CineVault ($12.99) before its next charge on ⟦date|April 22⟧."
    - "Your four services add up to ⟦derived|$76.96⟧ a month, with Toonbox the cheapest at $6.99."

- id: en-usedcars-d6
  question: "Show me used hatchbacks under $20k."
  contract:
    locale: en-US
    subject: [model]
    fields:
      price: {kind: money, unit: USD, labels: [price, asking, listed at]}
      market_value: {kind: money, unit: USD, labels: [market value, market, worth]}
      owners: {kind: count, labels: [owners]}
      stock_no: {kind: id}
  data:
    results:
      - {stock_no: 55102, model: Honda Fit, year: 2019, price: 15900, market_value: 16750, odometer_mi: 58300, owners: 1}
      - {stock_no: 55347, model: Mazda3, year: 2021, price: 19450, market_value: 18900, odometer_mi: 36120, owners: 2}
      - {stock_no: 54988, model: VW Golf, year: 2018, price: 13200, market_value: 14600, odometer_mi: 81750, owners: 3}
  right:
    - |
      The 2019 Honda Fit looks like the best all-rounder: $15,900, one owner and about 58,000 miles, priced $850 below market. The Golf is cheaper at $13,200 but has nearly 82,000 miles on it.
    - |
      | Car | Price | Mileage | vs. market |
      |---|---|---|---|
      | 2018 VW Golf | $13,200 | 81,750 | $1,400 under |
      | 2019 Honda Fit | $15,900 | 58,300 | $850 under |
      | 2021 Mazda3 | $19,450 | 36,120 | $550 over |
    - |
      Three matches, from $13.2k to $19.45k. The Mazda is the newest and has only 36k miles, but it's $3,550 more than the Fit.
  wrong:
    - "The 2019 Honda Fit is listed at ⟦field|$16,750⟧ and has 58,300 miles."
    - "At $19,450, the Mazda3 is priced ⟦direction|$550⟧ below market value."
    - "The Golf is $13,200, has had 3 owners and shows only ⟦scale|8,175⟧ miles."

- id: en-laptops-d6
  question: "Which of these laptops is best for travel?"
  data:
    products:
      - {sku: "6571043", title: Aero Slim, salePrice: 899.00, regularPrice: 1099.00, specs: {ramGb: 16, ssdGb: 512, weightKg: 1.12, batteryHours: 17}, rating: 4.6, reviewCount: 1284}
      - {sku: "6568820", title: Nimbus Pro, salePrice: 1349.00, regularPrice: 1449.00, specs: {ramGb: 32, ssdGb: 1024, weightKg: 1.58, batteryHours: 13}, rating: 4.7, reviewCount: 562}
      - {sku: "6549917", title: Terra Book, salePrice: 579.00, regularPrice: 579.00, specs: {ramGb: 8, ssdGb: 256, weightKg: 1.41, batteryHours: 10}, rating: 4.1, reviewCount: 3051}
  right:
    - |
      The Aero Slim. It weighs 1.12 kg (about 2.5 lb), runs for 17 hours and is $200 off right now, at $899. Nearly 1,300 reviewers give it an average of 4.6.
    - |
      | | Aero Slim | Nimbus Pro | Terra Book |
      |---|---|---|---|
      | Price | $899 | $1,349 | $579 |
      | Weight | 1.12 kg | 1.58 kg | 1.41 kg |
      | Battery | 17 h | 13 h | 10 h |
      | RAM | 16 GB | 32 GB | 8 GB |
    - |
      Go with the Aero Slim unless you need the Nimbus Pro's 32 GB of RAM. The Nimbus costs $450 more, is 460 g heavier and gives up 4 hours of battery life.
  wrong:
    - "The Aero Slim is $899, weighs 1.12 kg and lasts ⟦subject|13 hours⟧ on a charge."
    - "The Aero Slim is marked down from $1,099 to $899, which is ⟦derived|28%⟧ off."
    - "The Nimbus Pro costs $1,349 and is rated 4.7 across ⟦value|652⟧ reviews."

- id: en-paint-d6
  question: "How much paint do I need for the upstairs?"
  data:
    coats: 2
    coverage_sqft_per_gal: 350
    rooms:
      - {room: Main bedroom, wall_sqft: 420}
      - {room: Nursery, wall_sqft: 280}
      - {room: Hallway, wall_sqft: 210}
    gallons_needed: 5.2
    gallons_to_buy: 6
    price_per_gal: 47.50
    primer: {gallons: 3, price_per_gal: 26.00}
  right:
    - |
      Buy 6 gallons. You have 910 sq ft of wall, and two coats at 350 sq ft per gallon takes 5.2 gallons. At $47.50 each, that's $285.
    - |
      **Shopping list**
      - Paint: 6 gal × $47.50 = $285
      - Primer: 3 gal × $26 = $78
      - **Total: $363**
    - |
      A little over 5 gallons for 2 coats. The main bedroom (420 sq ft) takes 2.4 gallons, the nursery 1.6 and the hallway 1.2. If you buy 6, you'll have 0.8 gallon left for touch-ups.
  wrong:
    - "The main bedroom has 420 sq ft of wall and the nursery has ⟦subject|210 sq ft⟧."
    - "You'll need to buy 6 gallons at $47.50, which comes to ⟦derived|$258⟧."
    - "Each gallon covers about ⟦scale|3,500 sq ft⟧, and you need 5.2 gallons for two coats."

- id: en-glucose-d6
  question: "How was my glucose this week compared with last?"
  data:
    units: mg/dL
    target_range: {low: 70, high: 180}
    this_week: {mean: 142, time_in_range: 0.78, time_above: 0.19, time_below: 0.03, low_events: 4, max: 247, min: 58}
    last_week: {mean: 156, time_in_range: 0.69, time_above: 0.30, time_below: 0.01, low_events: 1, max: 281, min: 66}
  right:
    - |
      Better overall. You were in range 78% of the time, up 9 points, and your average fell from 156 to 142 mg/dL. You did have 4 lows compared with 1 last week, which is worth mentioning to your care team.
    - |
      | | Last week | This week |
      |---|---|---|
      | Average (mg/dL) | 156 | 142 |
      | In range | 69% | 78% |
      | Above range | 30% | 19% |
      | Below range | 1% | 3% |
    - |
      Your average dropped 14 mg/dL, and you spent close to 19 hours a day within 70–180. Readings ran from a low of 58 to a peak of 247.
  wrong:
    - "Your average this week was 142 mg/dL, and your highest reading was ⟦subject|281 mg/dL⟧."
    - "Time in range fell by ⟦direction|9 points⟧ this week, and you had 4 lows."
    - "You were in range 78% of the time this week and below range ⟦scale|0.3%⟧ of the time."

- id: en-airquality-d6
  now: "2026-08-20T08:00:00-07:00"
  question: "Is the smoke going to clear this week?"
  data:
    city: Bend
    current: {aqi: 168, pm25_ugm3: 79.4, pm10_ugm3: 104, category: Unhealthy}
    forecast:
      - {day: "2026-08-21", aqi: 135, wind_mph: 6}
      - {day: "2026-08-22", aqi: 84, wind_mph: 14}
      - {day: "2026-08-23", aqi: 42, wind_mph: 17}
  right:
    - |
      Yes, by the weekend. The AQI is 168 right now, but it's forecast to ease to 135 tomorrow, 84 on Saturday and 42 on Sunday as winds pick up to 17 mph.
    - |
      - **Now:** AQI 168, with PM2.5 at about 79 µg/m³
      - **Fri, Aug 21:** 135
      - **Sat, Aug 22:** 84
      - **Sun, Aug 23:** 42
    - |
      It should. The index is expected to halve by Saturday and be 75% below today's 168 by August 23, so save outdoor plans for then.
  wrong:
    - "The AQI in Bend is ⟦field|104⟧ right now, and should fall to 42 by Sunday."
    - "The AQI is forecast to reach 42 on ⟦date|August 22⟧, down from 168 today."
    - "Tomorrow will still be smoky, with an AQI of ⟦value|153⟧ and winds of only 6 mph."

- id: en-taxrefund-d6
  question: "How was my refund worked out, and when does it arrive?"
  contract:
    locale: en-US
    fields:
      agi: {kind: money, unit: USD, labels: [adjusted gross income, AGI, income]}
      deductions: {kind: money, unit: USD, labels: [deductions]}
      taxable_income: {kind: money, unit: USD, labels: [taxable income]}
      total_tax: {kind: money, unit: USD, labels: [tax, total tax]}
      withheld: {kind: money, unit: USD, labels: [withheld, withholding]}
      refund: {kind: money, unit: USD, labels: [refund]}
      expected_deposit: {kind: date, labels: [deposit, arrive]}
  data:
    tax_year: 2025
    federal: {agi: 74200, deductions: 17400, taxable_income: 56800, total_tax: 7410, withheld: 9125, refund: 1715, expected_deposit: "2026-03-04"}
    state: {total_tax: 3020, withheld: 3290, refund: 270, expected_deposit: "2026-03-18"}
  right:
    - |
      You had $9,125 withheld against a federal tax of $7,410, so you get **$1,715** back, expected March 4. The state refund of $270 should follow two weeks later.
    - |
      Your 2025 federal return:

      | Line | Amount |
      |---|---|
      | Adjusted gross income | $74,200 |
      | Deductions | $17,400 |
      | Taxable income | $56,800 |
      | Tax | $7,410 |
      | Withheld | $9,125 |
      | Refund | $1,715 |
    - |
      You overpaid through withholding, and you're due $1,985 in all, with both parts expected by March 18. Federal tax took about 10% of your $74,200 income.
  wrong:
    - "Your federal refund of $1,715 is expected on ⟦date|March 18⟧."
    - "After $17,400 in deductions, your taxable income was ⟦field|$74,200⟧."
    - "You'll get $1,715 federal and $270 state, for a total of ⟦derived|$2,085⟧."

- id: en-studentloan-d6
  question: "Which student loan should I pay off first?"
  data:
    nextDueDate: "2026-10-15"
    loans:
      - {loanName: Direct Subsidized, originalPrincipal: 14000, currentBalance: 8420.55, interestRate: 3.73, monthlyPayment: 140}
      - {loanName: Direct Unsubsidized, originalPrincipal: 20500, currentBalance: 16180.20, interestRate: 5.28, monthlyPayment: 220}
      - {loanName: Crestline Private, originalPrincipal: 12000, currentBalance: 9600.00, interestRate: 9.5, monthlyPayment: 155}
  right:
    - |
      Start with the Crestline private loan. At 9.5%, its $9,600 balance costs you about $76 a month in interest. Your federal loans are much cheaper, at 5.28% and 3.73%.
    - |
      In payoff order:

      1. Crestline Private: $9,600 at 9.5% ($155/mo)
      2. Direct Unsubsidized: $16,180 at 5.28% ($220/mo)
      3. Direct Subsidized: $8,421 at 3.73% ($140/mo)
    - |
      You owe about $34,200 in total and pay $515 a month, next due October 15. Put anything extra toward Crestline, where you've paid off only 20% of the original $12,000.
  wrong:
    - "Your unsubsidized loan has a current balance of ⟦field|$20,500⟧ at 5.28%."
    - "Pay Crestline first, since it charges 9.5%. The subsidized loan can wait at ⟦value|3.37%⟧."
    - "The payments of $140, $220 and $155 come to ⟦derived|$495⟧ a month."

- id: en-daycare-d6
  question: "Compare the daycares near us for a toddler."
  data:
    providers:
      - {name: Little Acorns, weekly_tuition: 365, registration_fee: 150, children_per_teacher: 4, hours: {open: "07:00", close: "18:00"}, waitlist: 11, miles: 0.8}
      - {name: Bright Harbor, weekly_tuition: 410, registration_fee: 200, children_per_teacher: 3, hours: {open: "06:30", close: "18:30"}, waitlist: 0, miles: 2.6}
      - {name: Sunny Steps, weekly_tuition: 295, registration_fee: 75, children_per_teacher: 6, hours: {open: "08:00", close: "17:30"}, waitlist: 5, miles: 1.9}
  right:
    - |
      Bright Harbor is the only one without a waitlist, and it's open longest, from 6:30 AM to 6:30 PM. It's also the most expensive at $410 a week, $115 more than Sunny Steps. Little Acorns is closest (0.8 miles) but has 11 families waiting.
    - |
      | Daycare | Weekly | Registration | Children per teacher | Waitlist |
      |---|---|---|---|---|
      | Sunny Steps | $295 | $75 | 6 | 5 |
      | Little Acorns | $365 | $150 | 4 | 11 |
      | Bright Harbor | $410 | $200 | 3 | none |
    - |
      Tuition runs $295–$410 a week. Over a full year, Sunny Steps would cost about $15,300 and Bright Harbor about $21,300. Bear in mind Sunny Steps closes at 5:30 PM.
  wrong:
    - "Sunny Steps is cheapest at $295 a week, and it opens at ⟦subject|7:00 AM⟧."
    - "Little Acorns charges $365 a week, which is ⟦direction|$45⟧ more than Bright Harbor."
    - "Bright Harbor is $410 a week, with a ⟦invented|15%⟧ sibling discount."

- id: en-bikeshare-d6
  question: "Where can I grab an e-bike nearby, and what's a 20-minute ride cost?"
  data:
    pricing: {currency: USD, unlock_fee: 1.00, ebike_per_min: 0.28, classic_per_min: 0.15, day_pass: 18.00}
    stations:
      - {station_id: "412", name: Canal Street, distance_m: 140, num_ebikes_available: 0, num_classic_available: 9, num_docks_available: 14}
      - {station_id: "388", name: Union Market, distance_m: 390, num_ebikes_available: 5, num_classic_available: 12, num_docks_available: 7}
      - {station_id: "507", name: Foundry Park, distance_m: 720, num_ebikes_available: 8, num_classic_available: 3, num_docks_available: 16}
  right:
    - |
      Union Market, 390 m away, has 5 e-bikes. A 20-minute ride costs $6.60: $1 to unlock plus 28¢ a minute.
    - |
      - Canal Street (140 m): no e-bikes, 9 classic
      - Union Market (390 m): 5 e-bikes, 12 classic
      - Foundry Park (720 m): 8 e-bikes, 3 classic

      For 20 minutes, expect $6.60 on an e-bike or $4.00 on a classic.
    - |
      The closest station is out of e-bikes, but there are 13 between the other two, the nearer about a quarter mile off. At $0.28 a minute, one ride is far cheaper than the $18 day pass.
  wrong:
    - "Union Market is 390 m away and has ⟦field|7⟧ e-bikes available."
    - "E-bikes are $1 to unlock and ⟦scale|$2.80⟧ a minute. Foundry Park has 8 of them."
    - "With the $1 unlock fee and $0.28 a minute, a 20-minute ride totals ⟦derived|$7.60⟧."

- id: en-takeout-d6
  now: "2026-01-23T19:05:00-06:00"
  question: "Where's my Thai order and why was it so expensive?"
  data:
    order:
      id: "ord_9f31c2"
      placed_at: "2026-01-23T18:38:00-06:00"
      eta: "2026-01-23T19:22:00-06:00"
      courier: {first_name: Dario, distance_miles: 2.3}
      cart: [{item: Pad see ew, quantity: 2, unit_price: 15.50}, {item: Green curry, quantity: 1, unit_price: 17.00}, {item: Spring rolls, quantity: 1, unit_price: 8.00}]
      charges: {subtotal: 56.00, delivery_fee: 4.99, service_fee: 8.40, tax: 4.62, tip: 10.00, total: 84.01}
  right:
    - |
      Dario is 2.3 miles away and should arrive at 7:22 PM, in about 17 minutes. The food was $56; fees, tax and tip added another $28.01.
    - |
      It's due at 7:22 PM. Here's the bill:

      - Food: $56.00
      - Delivery fee: $4.99
      - Service fee: $8.40 (15% of the food)
      - Tax: $4.62
      - Tip: $10.00
      - **Total: $84.01**
    - |
      You ordered at 6:38 and it's on the way. About a third of the $84 total isn't food, including $13.39 in delivery and service fees. The two pad see ew were $31.
  wrong:
    - "Dario is 2.3 miles away, and your food should arrive at ⟦date|7:42 PM⟧."
    - "The food came to $56, with a delivery fee of ⟦field|$8.40⟧ and a $10 tip."
    - "Your total was ⟦value|$89.01⟧, including $4.62 in tax."

- id: en-concert-d6
  question: "What would four tickets to The Paper Kites cost?"
  data:
    event: {venue: Orpheum Hall, localDate: "2026-11-14", doors: "19:00", start: "20:15", ticketLimit: 6}
    offers:
      - {section: Floor, faceValue: 95.00, feePerTicket: 21.50, remaining: 38}
      - {section: Mezzanine, faceValue: 72.00, feePerTicket: 16.25, remaining: 104}
      - {section: Balcony, faceValue: 48.00, feePerTicket: 11.75, remaining: 217}
  right:
    - |
      Including fees, four tickets come to $239 in the balcony, $353 in the mezzanine or $466 on the floor. The show is November 14, with doors at 7 PM.
    - |
      | Section | Face value | Fee | Each | For 4 |
      |---|---|---|---|---|
      | Floor | $95 | $21.50 | $116.50 | $466 |
      | Mezzanine | $72 | $16.25 | $88.25 | $353 |
      | Balcony | $48 | $11.75 | $59.75 | $239 |
    - |
      The balcony is just under $60 a head with fees, and 217 seats remain. If you want the floor ($95 before fees), move quickly, as only 38 are left. The music starts at 8:15.
  wrong:
    - "Mezzanine seats are $72 plus a ⟦subject|$11.75⟧ fee each, and 104 are left."
    - "Floor tickets are $116.50 each with fees, so four would be ⟦derived|$446⟧."
    - "The show is on ⟦date|November 4⟧ at 8:15 PM, and balcony seats start at $48 before fees."

- id: en-languageapp-d6
  question: "How's my Spanish practice going this week?"
  data:
    streak_days: 143
    longest_streak_days: 201
    words_learned: 1260
    weekly_xp_goal: 500
    columns: [day, xp, minutes, accuracy]
    rows:
      - [Monday, 85, 14, 0.91]
      - [Tuesday, 40, 7, 0.84]
      - [Wednesday, 120, 22, 0.88]
      - [Thursday, 65, 11, 0.95]
      - [Friday, 100, 16, 0.79]
  right:
    - |
      You've earned 410 XP in five days, so you need 90 more to reach your goal of 500. Wednesday was your biggest day (120 XP), and your streak is at 143 days.
    - |
      - **Time:** 70 minutes, or 14 a day on average
      - **Goal:** 82% complete
      - **Best accuracy:** 95% on Thursday
      - **Vocabulary:** 1,260 words
    - |
      Nicely. Accuracy dipped to 79% on Friday, but you still picked up 100 XP. Another 58 days and you'll match your record streak of 201.
  wrong:
    - "Your current streak is ⟦field|201 days⟧, and you've learned 1,260 words."
    - "On Wednesday you earned 120 XP in 22 minutes with ⟦subject|95%⟧ accuracy."
    - "You're at 410 of 500 XP, with ⟦derived|110⟧ to go."

- id: en-screentime-d6
  question: "How much was Maya on her tablet last week?"
  data:
    child: Maya
    weekStarting: "2026-02-02"
    totalMinutes: 1050
    previousWeekMinutes: 1200
    dailyLimitMinutes: 180
    pickups: 96
    apps: {YouTube Kids: {minutes: 435}, Minecraft: {minutes: 330}, Reading Eggs: {minutes: 165}, Messages: {minutes: 120}}
  right:
    - |
      Maya spent 17.5 hours on it, an average of 2.5 hours a day, which is within her 3-hour limit. That's 12.5% less than the week before.
    - |
      Week of February 2:

      | App | Time |
      |---|---|
      | YouTube Kids | 7 h 15 min |
      | Minecraft | 5 h 30 min |
      | Reading Eggs | 2 h 45 min |
      | Messages | 2 h |
    - |
      1,050 minutes in all, down from 1,200. YouTube Kids took about 41% of that, and Minecraft got twice as much time as Reading Eggs. She picked the tablet up 96 times.
  wrong:
    - "Maya used the tablet for 17.5 hours, up ⟦direction|12.5%⟧ on the previous week."
    - "YouTube Kids led with 435 minutes, and Minecraft took about ⟦derived|3.5 hours⟧."
    - "She spent 330 minutes in Minecraft and ⟦subject|120 minutes⟧ in Reading Eggs."

- id: en-hiking-d6
  question: "Suggest a half-day hike."
  data:
    trails:
      - {name: Cascade Loop, length_km: 8.4, elevation_gain_m: 310, high_point_m: 1240, est_duration_min: 165, avg_rating: 4.5}
      - {name: Eagle Bluff, length_km: 12.9, elevation_gain_m: 780, high_point_m: 1865, est_duration_min: 270, avg_rating: 4.8}
      - {name: Fern Canyon, length_km: 5.2, elevation_gain_m: 95, high_point_m: 640, est_duration_min: 90, avg_rating: 4.2}
  right:
    - |
      Cascade Loop fits nicely: 8.4 km with 310 m of climbing, in about 2 hours 45 minutes. For a tougher outing, Eagle Bluff is almost 13 km and takes 4.5 hours.
    - |
      - **Easy:** Fern Canyon, 5.2 km (3.2 mi), 1.5 hours
      - **Moderate:** Cascade Loop, 8.4 km (5.2 mi), just under 3 hours
      - **Hard:** Eagle Bluff, 12.9 km (8 mi), 4.5 hours
    - |
      Eagle Bluff is the top rated at 4.8. You'll climb 780 m (about 2,560 ft) to a high point of 1,865 m, which is 470 m more ascent than Cascade Loop.
  wrong:
    - "Cascade Loop is 8.4 km long with ⟦field|1,240 m⟧ of elevation gain."
    - "Eagle Bluff is rated 4.8 and covers 12.9 km. Parking at the trailhead costs ⟦invented|$7⟧."
    - "Fern Canyon is an easy ⟦value|6.2 km⟧ walk that takes about 90 minutes."

- id: en-knitting-d6
  question: "How much yarn for the Harbour sweater in a medium?"
  data:
    pattern: {name: Harbour Sweater, needle_mm: 4.5, price_usd: 9}
    sizes:
      - {size: Small, chest_in: 36, yardage: 1050, skeins: 5}
      - {size: Medium, chest_in: 40, yardage: 1230, skeins: 6}
      - {size: Large, chest_in: 44, yardage: 1420, skeins: 7}
    yarn: {name: Moorland Worsted, yards_per_skein: 220, grams_per_skein: 100, price_usd: 13.50, in_stock: 19}
  right:
    - |
      The medium (40-inch chest) needs 1,230 yards. Moorland Worsted has 220 yards per skein, so buy 6 skeins, which will cost $81.
    - |
      - 6 skeins of Moorland Worsted at $13.50 each
      - 4.5 mm needles
      - The pattern, $9

      Yarn and pattern together come to $90.
    - |
      Six 100 g skeins give you 1,320 yards, leaving about 90 spare. If you size up to the large, you'd need 1,420 yards and one more skein. The shop has 19 in stock.
  wrong:
    - "The medium has a 40-inch chest and calls for ⟦subject|1,050 yards⟧."
    - "Get 6 skeins at $13.50. Each one holds ⟦field|100 yards⟧."
    - "You need 1,230 yards, or 6 skeins, knitted on ⟦value|5.5 mm⟧ needles."

- id: en-fuelprices-d6
  question: "Cheapest petrol near me? I need about 40 litres."
  data:
    area_average_unleaded_ppl: 143.9
    forecourts:
      - {brand: Tesco, miles: 2.4, unleaded_ppl: 137.9, diesel_ppl: 144.9}
      - {brand: Shell, miles: 0.6, unleaded_ppl: 146.9, diesel_ppl: 153.9}
      - {brand: Esso, miles: 1.3, unleaded_ppl: 141.7, diesel_ppl: 149.7}
  right:
    - |
      Tesco, at 137.9p a litre. It's 2.4 miles away, and 40 litres will cost £55.16, which is £3.60 less than at Shell.
    - |
      | Station | Distance | Unleaded | 40 litres |
      |---|---|---|---|
      | Tesco | 2.4 mi | 137.9p | £55.16 |
      | Esso | 1.3 mi | 141.7p | £56.68 |
      | Shell | 0.6 mi | 146.9p | £58.76 |
    - |
      Tesco is 6p a litre below the local average of 143.9p. Shell is nearest but charges about £1.47 a litre; Esso is a decent compromise at 141.7p.
  wrong:
    - "Esso is 1.3 miles away and sells unleaded at ⟦field|149.7p⟧."
    - "At 137.9p a litre, 40 litres at Tesco will cost about ⟦scale|£5.52⟧."
    - "Shell, 0.6 miles away, is ⟦direction|3p⟧ a litre cheaper than the area average of 143.9p."

- id: en-selfstorage-d6
  question: "What would a storage unit cost me for six months?"
  contract:
    locale: en-US
    subject: [size]
    fields:
      monthly: {kind: money, unit: USD, labels: [rent, per month, a month]}
      area: {kind: area, unit: ft2, labels: [area, space]}
      vacant: {kind: count, labels: [available, left, vacant]}
      admin_fee: {kind: money, unit: USD, labels: [admin fee]}
      insurance_monthly: {kind: money, unit: USD, labels: [insurance]}
  data:
    admin_fee: 29
    insurance_monthly: 12
    units:
      - {size: Small, area: 25, monthly: 54, vacant: 9}
      - {size: Medium, area: 100, monthly: 138, vacant: 2}
      - {size: Large, area: 200, monthly: 226, vacant: 4}
  right:
    - |
      A medium unit (100 sq ft) is $138 a month, or $150 with insurance. Six months plus the $29 admin fee comes to $929. Only 2 are left.
    - |
      | Unit | Area | Monthly rent | Rent for 6 months |
      |---|---|---|---|
      | Small | 25 sq ft | $54 | $324 |
      | Medium | 100 sq ft | $138 | $828 |
      | Large | 200 sq ft | $226 | $1,356 |

      Add $12 a month for insurance and a one-time $29 fee.
    - |
      Rents start at $54 a month. The large is the best value at $1.13 per square foot, giving you double the space of the medium for $88 more a month.
  wrong:
    - "The small unit is $54 a month, and insurance adds ⟦field|$29⟧ a month."
    - "At $226 a month, six months' rent on the large unit is ⟦derived|$1,256⟧."
    - "The medium gives you 100 sq ft for $138 a month, and ⟦subject|9⟧ are available."

- id: en-passport-d6
  now: "2026-04-14T11:00:00-04:00"
  question: "Will my passport come before my trip on June 20?"
  data:
    application_no: "691204477"
    status: IN_PROCESS
    received_on: "2026-03-24"
    routine: {estimated_delivery: "2026-06-09", processing_weeks: 11, fee_paid_usd: 130}
    expedite_upgrade: {estimated_delivery: "2026-05-05", extra_fee_usd: 60, express_shipping_usd: 22.05}
  right:
    - |
      It should. Delivery is estimated for June 9, which is 11 days before you leave. For more of a cushion, you can pay $60 to expedite and get it around May 5.
    - |
      - Received: March 24 (three weeks ago)
      - Routine delivery: June 9
      - Expedited delivery: May 5, for an extra $60, or $82.05 with express shipping
    - |
      Probably, but routine processing takes 11 weeks and there isn't much slack. Upgrading brings it forward by five weeks, and takes your total fees from $130 to $190.
  wrong:
    - "Your application was received March 24, and routine delivery is estimated for ⟦date|June 19⟧."
    - "You can get it by May 5 if you pay an extra ⟦field|$130⟧ to expedite."
    - "Expediting is $60 and express shipping is $22.05, so both would be ⟦derived|$92.05⟧."

- id: en-splitbill-d6
  question: "Who owes what after the cabin weekend?"
  data:
    group: Cabin weekend
    currency_code: USD
    expenses:
      - {description: Cabin, cost: "780.00", paid_by: Priya}
      - {description: Groceries, cost: "214.00", paid_by: Tom}
      - {description: Gas, cost: "86.00", paid_by: Lena}
      - {description: Kayaks, cost: "120.00", paid_by: Marcus}
    net_balances: {Priya: "480.00", Tom: "-86.00", Lena: "-214.00", Marcus: "-180.00"}
  right:
    - |
      The weekend cost $1,200, or $300 each. Priya covered the $780 cabin, so everyone pays her: Lena $214, Marcus $180 and Tom $86.
    - |
      | Person | Paid | Balance |
      |---|---|---|
      | Priya | $780 | gets back $480 |
      | Tom | $214 | owes $86 |
      | Marcus | $120 | owes $180 |
      | Lena | $86 | owes $214 |
    - |
      Priya is owed $480, since the cabin alone was 65% of the spending. Lena owes the most, having only paid $86 for gas.
  wrong:
    - "Priya is owed $480. Marcus, who paid for the kayaks, owes her ⟦field|$120⟧."
    - "The total was $1,200, which is ⟦derived|$400⟧ each for the four of you."
    - "Priya paid ⟦value|$870⟧ for the cabin and Tom spent $214 on groceries."

- id: en-broadband-d6
  question: "Am I getting the internet speed I pay for?"
  data:
    plan: {name: Fibre Plus, down_mbps: 500, up_mbps: 50, monthly_usd: 70}
    speed_tests:
      - {location: Office, link: ethernet, down_mbps: 472.6, up_mbps: 48.1, ping_ms: 9}
      - {location: Kitchen, link: wifi, down_mbps: 288.3, up_mbps: 41.7, ping_ms: 16}
      - {location: Bedroom, link: wifi, down_mbps: 61.4, up_mbps: 18.9, ping_ms: 37}
  right:
    - |
      On a cable, yes: the office gets about 473 Mbps, roughly 95% of your 500 Mbps plan. Wi-Fi is the weak link, at 288 Mbps in the kitchen and just 61 in the bedroom.
    - |
      | Room | Down (Mbps) | Up (Mbps) | Ping |
      |---|---|---|---|
      | Office | 472.6 | 48.1 | 9 ms |
      | Kitchen | 288.3 | 41.7 | 16 ms |
      | Bedroom | 61.4 | 18.9 | 37 ms |
    - |
      The line you pay $70 a month for is fine, with wired uploads at 48 of the promised 50 Mbps. The bedroom sees only about 12% of your plan's download speed, so try a mesh node there.
  wrong:
    - "The office gets 472.6 Mbps down, but the bedroom manages only ⟦field|18.9 Mbps⟧ for downloads."
    - "You pay $70 a month for a ⟦scale|5 Gbps⟧ plan, and the kitchen gets 288 Mbps."
    - "In the kitchen you get 288 Mbps down with a ping of ⟦subject|37 ms⟧."

- id: en-rooftopsolar-d6
  question: "How did my solar panels do in June?"
  data:
    system_kw: 7.2
    export_rate_usd_per_kwh: 0.08
    months:
      "2026-05": {produced_kwh: 960, self_used_kwh: 410, exported_kwh: 550, imported_kwh: 265}
      "2026-06": {produced_kwh: 1080, self_used_kwh: 605, exported_kwh: 475, imported_kwh: 340}
    best_day: {date: "2026-06-17", kwh: 44.8}
  right:
    - |
      Your panels made 1,080 kWh in June, 12.5% more than in May. You used 605 kWh yourself and exported 475 kWh, earning $38 at 8 cents per kWh.
    - |
      **June**
      - Produced: 1,080 kWh (36 a day)
      - Exported: 475 kWh, down 75 from May
      - Bought from the grid: 340 kWh
      - Best day: June 17, with 44.8 kWh
    - |
      A good month for the 7.2 kW system, at nearly 1.1 MWh. You used 56% of that at home, and sent 135 kWh more to the grid than you drew from it.
  wrong:
    - "June production was 1,080 kWh, of which you exported ⟦subject|550 kWh⟧."
    - "You produced 1,080 kWh in June, and grid imports fell by ⟦direction|75 kWh⟧ from May."
    - "Your best day was ⟦date|June 7⟧, when the panels made 44.8 kWh."

- id: en-videogame-d6
  question: "Which hero am I best with this season?"
  data:
    player: {tag: "mossfox", rankPoints: 2740, nextTierAt: 3000}
    heroStats:
      - {hero: Vesper, matches: 80, wins: 48, kills: 1120, deaths: 640, hoursPlayed: 26.5}
      - {hero: Ironclad, matches: 50, wins: 23, kills: 410, deaths: 455, hoursPlayed: 17.2}
      - {hero: Juno, matches: 25, wins: 17, kills: 190, deaths: 152, hoursPlayed: 8.1}
  right:
    - |
      By win rate it's Juno, at 68%, though that's over only 25 matches. Vesper is your proven pick, with 48 wins in 80 games (60%) and a 1.75 K/D.
    - |
      | Hero | Record | Win rate | K/D |
      |---|---|---|---|
      | Juno | 17–8 | 68% | 1.25 |
      | Vesper | 48–32 | 60% | 1.75 |
      | Ironclad | 23–27 | 46% | 0.90 |
    - |
      Stick with Vesper, where you average 14 kills a match. You've won 88 of 155 overall and sit at 2,740 points, 260 short of the next tier.
  wrong:
    - "You've won 23 of 50 matches on Ironclad, a win rate of ⟦derived|56%⟧."
    - "On Vesper you have ⟦field|640⟧ kills across 80 matches."
    - "Juno has 17 wins from 25 matches in ⟦subject|17.2 hours⟧ of play."

- id: en-airmiles-d6
  question: "Where can my miles take me?"
  data:
    member: {balance: 68400, expiring: {miles: 12500, date: "2026-12-31"}}
    round_trip_awards:
      - {destination: Lisbon, miles: 60000, taxes_usd: 186.40, cash_fare_usd: 1040}
      - {destination: Cancun, miles: 35000, taxes_usd: 98.20, cash_fare_usd: 520}
      - {destination: Tokyo, miles: 85000, taxes_usd: 64.70, cash_fare_usd: 1610}
  right:
    - |
      Your 68,400 miles cover Lisbon (60,000) or Cancun (35,000). You're 16,600 short for Tokyo. Note that 12,500 miles expire on December 31.
    - |
      | Trip | Miles | Taxes | Cash fare |
      |---|---|---|---|
      | Cancun | 35k | $98.20 | $520 |
      | Lisbon | 60k | $186.40 | $1,040 |
      | Tokyo | 85k | $64.70 | $1,610 |
    - |
      I'd go for Lisbon. You'd pay about $186 in taxes instead of a $1,040 fare, saving roughly $854, and still have 8,400 miles left.
  wrong:
    - "You have 68,400 miles, and ⟦scale|125,000⟧ of them expire on December 31."
    - "Cancun costs 35,000 miles plus ⟦subject|$64.70⟧ in taxes."
    - "Tokyo takes 85,000 miles, so with 68,400 you need another ⟦derived|17,600⟧."

- id: en-florist-d6
  now: "2026-05-07T10:20:00-04:00"
  question: "Can I get flowers to my mum by Sunday for under $80?"
  data:
    bouquets:
      - {handle: Spring Tulips, price: 49.00, stems: 20, vase_life_days: 6}
      - {handle: Blush Peonies, price: 78.00, stems: 10, vase_life_days: 5}
      - {handle: Garden Roses, price: 62.00, stems: 18, vase_life_days: 8}
    delivery_slots:
      - {date: "2026-05-09", fee: 12.95}
      - {date: "2026-05-10", fee: 19.95}
    order_cutoff: "2026-05-08T14:00:00-04:00"
  right:
    - |
      Yes. The tulips are $49 for 20 stems, or $68.95 with Sunday delivery. The roses also fit if they arrive Saturday, at $74.95. Order by 2 PM tomorrow.
    - |
      | Bouquet | Price | Delivered May 9 | Delivered May 10 |
      |---|---|---|---|
      | Tulips | $49 | $61.95 | $68.95 |
      | Roses | $62 | $74.95 | $81.95 |
      | Peonies | $78 | $90.95 | $97.95 |
    - |
      I'd send the 18 garden roses ($62), which last about 8 days. Saturday delivery is $12.95, $7 less than Sunday, and keeps you under $80.
  wrong:
    - "The tulips are $49, and delivery on Sunday, May 10 is ⟦subject|$12.95⟧."
    - "The roses are $62 for 18 stems. Just order by 2 PM on ⟦date|May 9⟧."
    - "The peonies are $78 for 10 stems, and you can add a card for ⟦invented|$4.50⟧."

- id: en-savings-d6
  question: "I have $10,000 to put away. What are the rates?"
  contract:
    locale: en-US
    subject: [product]
    fields:
      apy: {kind: rate, unit: ratio, labels: [APY, rate, yield, pays]}
      minimum: {kind: money, unit: USD, labels: [minimum, minimum deposit]}
      penalty_days: {kind: duration, unit: d, labels: [penalty, early withdrawal]}
  data:
    rates_effective: "2026-06-01"
    products:
      - {product: Online Savings, apy: 0.036, minimum: 0, penalty_days: 0}
      - {product: One-Year CD, apy: 0.0425, minimum: 1000, penalty_days: 90}
      - {product: Three-Year CD, apy: 0.039, minimum: 2500, penalty_days: 180}
  right:
    - |
      The one-year CD pays the most, 4.25% APY, which would earn you $425. Online Savings pays 3.6% ($360 a year) and lets you withdraw whenever you like.
    - |
      As of June 1:

      - **Online Savings:** 3.60%, no minimum
      - **One-Year CD:** 4.25%, $1,000 minimum, penalty of 90 days' interest
      - **Three-Year CD:** 3.90%, $2,500 minimum, penalty of 180 days' interest
    - |
      Your $10,000 would grow to $10,425 in the one-year CD, $65 more than in savings. Locking in for longer doesn't help, since the three-year rate is 0.35 points lower.
  wrong:
    - "The Three-Year CD pays ⟦subject|4.25%⟧ and needs at least $2,500."
    - "At 3.6%, your $10,000 would earn about ⟦scale|$3,600⟧ in a year in Online Savings."
    - "The One-Year CD pays 4.25%, with a penalty of ⟦value|60 days⟧ of interest if you withdraw early."

- id: en-cholesterol-d6
  question: "Explain my cholesterol results."
  data:
    resourceType: DiagnosticReport
    effectiveDate: "2026-09-03"
    priorDate: "2026-03-05"
    result:
      - {display: Total cholesterol, value: 208, prior: 236, unit: mg/dL, refHigh: 200}
      - {display: LDL, value: 128, prior: 160, unit: mg/dL, refHigh: 100}
      - {display: HDL, value: 52, prior: 45, unit: mg/dL, refLow: 40}
      - {display: Triglycerides, value: 140, prior: 155, unit: mg/dL, refHigh: 150}
  right:
    - |
      Everything has improved since March. LDL fell 20%, from 160 to 128 mg/dL, though the lab's upper limit is 100. HDL, the good kind, rose to 52, and triglycerides are now in range at 140.
    - |
      | Test (mg/dL) | March 5 | Sept 3 | Reference |
      |---|---|---|---|
      | Total | 236 | 208 | under 200 |
      | LDL | 160 | 128 | under 100 |
      | HDL | 45 | 52 | over 40 |
      | Triglycerides | 155 | 140 | under 150 |
    - |
      Your total cholesterol dropped 28 points in about six months and is now just 8 above the reference limit. Your total-to-HDL ratio is 4.0.
  wrong:
    - "Your LDL is now ⟦field|160 mg/dL⟧, above the limit of 100."
    - "Total cholesterol is down to 208, and HDL fell by ⟦direction|7 mg/dL⟧."
    - "On September 3, your HDL was 52 and your triglycerides were ⟦value|104 mg/dL⟧."

- id: en-stargazing-d6
  question: "When can I see the space station this week?"
  data:
    satellite: ISS
    tz: local
    passes:
      - {date: "2026-10-06", start: "19:42", duration_s: 360, max_elevation_deg: 71, magnitude: -3.8, cloud_cover_pct: 65}
      - {date: "2026-10-07", start: "20:31", duration_s: 150, max_elevation_deg: 24, magnitude: -1.9, cloud_cover_pct: 30}
      - {date: "2026-10-09", start: "18:56", duration_s: 300, max_elevation_deg: 53, magnitude: -3.1, cloud_cover_pct: 10}
  right:
    - |
      Your best chance is Friday, October 9 at 6:56 PM. The station will be visible for 5 minutes and climb to 53°, with only 10% cloud cover forecast.
    - |
      - **Oct 6, 7:42 PM:** 6 minutes, up to 71°, 65% cloud
      - **Oct 7, 8:31 PM:** 2.5 minutes, up to 24°, 30% cloud
      - **Oct 9, 6:56 PM:** 5 minutes, up to 53°, 10% cloud
    - |
      There are three passes. The brightest (magnitude −3.8) runs from 19:42 to 19:48 on October 6, but about two-thirds of the sky may be clouded over.
  wrong:
    - "The clearest pass is on ⟦date|October 8⟧ at 6:56 PM, reaching 53°."
    - "On October 6 the station appears at 7:42 PM and peaks at ⟦field|65°⟧ above the horizon."
    - "The October 7 pass starts at 8:31 PM and lasts ⟦scale|25 minutes⟧."

- id: en-furniture-d6
  question: "Will any of these sofas fit my 84-inch wall?"
  data:
    delivery_fee: 149
    items:
      - {name: Marlow, price: 1299, dimensions_in: {w: 82, d: 37, h: 33}, ships_in_weeks: 6}
      - {name: Oslo, price: 949, dimensions_in: {w: 74, d: 34, h: 31}, ships_in_weeks: 2}
      - {name: Hadley, price: 1680, dimensions_in: {w: 91, d: 40, h: 35}, ships_in_weeks: 9}
  right:
    - |
      Two will. The Marlow is 82 inches wide, leaving 2 inches to spare, and the Oslo is 74. The Hadley is 7 inches too wide.
    - |
      | Sofa | Width | Depth | Price | Ships in |
      |---|---|---|---|---|
      | Oslo | 74" | 34" | $949 | 2 weeks |
      | Marlow | 82" | 37" | $1,299 | 6 weeks |

      Delivery is $149 either way.
    - |
      The Oslo is the comfortable fit, with 10 inches left over. It's $1,098 delivered, $350 less than the Marlow, and ships four weeks sooner.
  wrong:
    - "The Marlow is 82 inches wide and ⟦field|33 inches⟧ deep, and costs $1,299."
    - "The Oslo is $949 and ships in ⟦subject|6 weeks⟧."
    - "With $149 delivery, the $1,299 Marlow comes to ⟦derived|$1,548⟧."

- id: en-tradein-d6
  now: "2026-09-12T13:00:00-05:00"
  question: "What can I get for my old phone?"
  data:
    device: {model: Pixel Pro, storageGB: 256, batteryHealthPct: 86, purchasePrice: 1000}
    quotes:
      - {buyer: SwapCell, amount: 310, payout: cash, paidWithinDays: 5, validUntil: "2026-09-26"}
      - {buyer: GadgetLoop, amount: 275, payout: cash, paidWithinDays: 2, validUntil: "2026-10-12"}
      - {buyer: Carrier, amount: 480, payout: bill credits, creditMonths: 24, validUntil: "2026-09-30"}
  right:
    - |
      The best cash offer is $310 from SwapCell, good for another two weeks. Your carrier offers $480, but as bill credits of $20 a month over 24 months.
    - |
      1. **Carrier:** $480 in credits, valid until September 30
      2. **SwapCell:** $310 cash within 5 days, valid until September 26
      3. **GadgetLoop:** $275 cash within 2 days, valid until October 12
    - |
      Between $275 and $480. SwapCell pays $35 more than GadgetLoop and gets you back 31% of the $1,000 you spent. The carrier adds another $170 if you're happy to stay two years.
  wrong:
    - "SwapCell will pay $310, and the quote holds until ⟦date|October 26⟧."
    - "GadgetLoop offers ⟦field|$256⟧ in cash, paid within 2 days."
    - "The carrier's $480 is spread over 24 months, so you'd see ⟦derived|$40⟧ off each bill."

- id: en-youthsoccer-d6
  question: "Where does my son's team, the Otters, stand?"
  data:
    standings:
      - {pos: 1, team: Falcons, P: 10, W: 8, D: 1, L: 1, GF: 31, GA: 12, Pts: 25}
      - {pos: 2, team: Otters, P: 10, W: 6, D: 3, L: 1, GF: 27, GA: 14, Pts: 21}
      - {pos: 3, team: Comets, P: 10, W: 6, D: 1, L: 3, GF: 22, GA: 17, Pts: 19}
    next_match: {home: Otters, away: Falcons, date: "2026-10-24", kickoff: "10:30"}
  right:
    - |
      The Otters are 2nd with 21 points, 4 behind the Falcons and 2 ahead of the Comets. They host the Falcons on October 24 at 10:30 AM.
    - |
      After 10 games:

      - 6 wins, 3 draws and 1 loss
      - 27 goals scored, 14 conceded (+13)
      - 21 points, against the leaders' 25
    - |
      Second place, and scoring 2.7 goals a game. They've lost only once, and beating the Falcons on Saturday, October 24 would cut the gap to a single point.
  wrong:
    - "The Otters have 21 points and have scored ⟦subject|31⟧ goals in 10 games."
    - "With 21 points, the Otters are ⟦direction|4 points⟧ ahead of the Falcons."
    - "They're 2nd with 6 wins, and play the Falcons on October 24 at ⟦date|11:30 AM⟧."

- id: en-poolcare-d6
  question: "What does my pool need today?"
  data:
    pool_gallons: 18000
    water_temp_f: 83
    readings:
      free_chlorine: {value: 0.8, target: 3.0, unit: ppm}
      ph: {value: 7.9, target: 7.5}
      alkalinity: {value: 110, target: 100, unit: ppm}
    doses:
      - {product: Liquid chlorine, fl_oz: 51, wait_minutes: 30}
      - {product: Muriatic acid, fl_oz: 24, wait_minutes: 60}
  right:
    - |
      Chlorine is low at 0.8 ppm and pH is high at 7.9. Add 24 fl oz of muriatic acid, let it circulate for an hour, then add 51 fl oz of liquid chlorine. Never mix the two.
    - |
      | Reading | Now | Target |
      |---|---|---|
      | Free chlorine | 0.8 ppm | 3.0 ppm |
      | pH | 7.9 | 7.5 |
      | Alkalinity | 110 ppm | 100 ppm |
    - |
      For your 18,000-gallon pool, chlorine needs to come up by 2.2 ppm and pH down by 0.4. Dose them separately, allowing 90 minutes of waiting in total. The water is 83°F.
  wrong:
    - "Your pH is 7.9, so add ⟦subject|51 fl oz⟧ of muriatic acid."
    - "Free chlorine is at ⟦scale|8 ppm⟧ against a target of 3."
    - "Alkalinity is 110 ppm and pH is 7.9. Calcium hardness looks fine at ⟦invented|260 ppm⟧."

- id: en-seo-d6
  question: "How are our top search queries performing?"
  data:
    startDate: "2026-04-01"
    endDate: "2026-04-30"
    rows:
      - {keys: [invoice template], clicks: 8400, impressions: 210000, ctr: 0.04, position: 4.7}
      - {keys: [receipt maker], clicks: 3150, impressions: 42000, ctr: 0.075, position: 2.3}
      - {keys: [billing software], clicks: 1140, impressions: 95000, ctr: 0.012, position: 11.6}
  right:
    - |
      "Invoice template" drove the most traffic in April, with 8,400 clicks from 210K impressions. "Receipt maker" has the best CTR at 7.5%, while "billing software" lags at 1.2% from an average position of 11.6.
    - |
      | Query | Clicks | Impressions | CTR | Position |
      |---|---|---|---|---|
      | invoice template | 8,400 | 210,000 | 4.0% | 4.7 |
      | receipt maker | 3,150 | 42,000 | 7.5% | 2.3 |
      | billing software | 1,140 | 95,000 | 1.2% | 11.6 |
    - |
      Together the three earned 12,690 clicks on 347,000 impressions, a blended CTR of about 3.7%. Roughly two-thirds of the clicks came from "invoice template".
  wrong:
    - "\"Billing software\" had 95,000 impressions and a CTR of ⟦scale|12%⟧."
    - "\"Receipt maker\" brought in 3,150 clicks from an average position of ⟦subject|4.7⟧."
    - "\"Invoice template\" led with ⟦value|8,900⟧ clicks at a 4% CTR."

- id: en-mobilecrashes-d6
  question: "Is the new app release more stable?"
  data:
    releases:
      - {label: current, releasedOn: "2026-07-14", sessions: 400000, crashes: 1200, crashFreeSessionsPct: 99.7, coldStartMs: 1380, usersAffected: 860}
      - {label: previous, releasedOn: "2026-06-23", sessions: 1250000, crashes: 10000, crashFreeSessionsPct: 99.2, coldStartMs: 1150, usersAffected: 6240}
    topIssueInCurrent: {title: NullPointerException in CheckoutFragment, events: 540}
  right:
    - |
      Yes. Crash-free sessions rose from 99.2% to 99.7% with the July 14 release. The catch is startup time, which is 230 ms slower at about 1.4 seconds.
    - |
      | | Previous | Current |
      |---|---|---|
      | Sessions | 1.25M | 400K |
      | Crashes | 10,000 | 1,200 |
      | Crash rate | 0.8% | 0.3% |
      | Cold start | 1,150 ms | 1,380 ms |
    - |
      It crashes 3 times per 1,000 sessions, down from 8. One checkout bug accounts for 540 of the 1,200 crashes (45%), so fix that next. So far 860 users have been affected by a crash.
  wrong:
    - "The current release is 99.7% crash-free, and cold start is ⟦direction|230 ms⟧ faster."
    - "The new release has logged ⟦field|860⟧ crashes across 400,000 sessions."
    - "The previous release had 10,000 crashes in ⟦scale|12.5 million⟧ sessions."

- id: en-cdn-d6
  question: "Give me yesterday's CDN numbers by region."
  data:
    success: true
    result:
      north_america: {requests: 48200000, cache_hit_ratio: 0.94, egress_gb: 3100, p95_ttfb_ms: 62, errors_5xx: 9640}
      europe: {requests: 31500000, cache_hit_ratio: 0.91, egress_gb: 2050, p95_ttfb_ms: 74, errors_5xx: 4410}
      asia_pacific: {requests: 12300000, cache_hit_ratio: 0.72, egress_gb: 850, p95_ttfb_ms: 218, errors_5xx: 36900}
  right:
    - |
      We served 92 million requests and 6 TB. North America and Europe were healthy, with hit ratios of 94% and 91%. Asia-Pacific hit cache only 72% of the time, and its p95 TTFB was 218 ms.
    - |
      | Region | Requests | Cache hit | p95 TTFB | 5xx |
      |---|---|---|---|---|
      | North America | 48.2M | 94% | 62 ms | 9,640 |
      | Europe | 31.5M | 91% | 74 ms | 4,410 |
      | Asia-Pacific | 12.3M | 72% | 218 ms | 36,900 |
    - |
      Asia-Pacific needs attention. It carried about 13% of requests but threw 36.9K server errors, a 0.3% error rate, and it was roughly 3.5 times slower than North America at p95.
  wrong:
    - "Europe served ⟦scale|31.5 billion⟧ requests with a 91% cache hit ratio."
    - "North America handled 48.2M requests with a p95 TTFB of ⟦subject|74 ms⟧."
    - "Asia-Pacific's hit ratio was 72%, meaning ⟦derived|38%⟧ of requests missed the cache."

- id: en-expenses-d6
  question: "Anything I should check before approving Nadia's expense report?"
  contract:
    locale: en-US
    subject: [category]
    fields:
      claimed: {kind: money, unit: USD, labels: [claimed, spent]}
      policy_cap: {kind: money, unit: USD, labels: [cap, limit]}
      missing_receipts: {kind: count, labels: [missing receipts]}
      submitted: {kind: date, labels: [submitted]}
  data:
    report: "ER-20931"
    submitted: "2026-03-16"
    nights: 3
    lines:
      - {category: Airfare, claimed: 486.20, policy_cap: 600, missing_receipts: 0}
      - {category: Hotel, claimed: 837.00, policy_cap: 750, missing_receipts: 0}
      - {category: Meals, claimed: 212.45, policy_cap: 300, missing_receipts: 2}
      - {category: Taxis, claimed: 94.35, policy_cap: 150, missing_receipts: 1}
  right:
    - |
      Two things. The hotel came to $837, which is $87 over the cap, and 3 receipts are missing. The rest of the $1,630 claim is within limits.
    - |
      Submitted March 16:

      - Airfare: $486.20 (cap $600)
      - **Hotel: $837.00 (cap $750)**
      - Meals: $212.45 (cap $300), 2 receipts missing
      - Taxis: $94.35 (cap $150), 1 receipt missing
    - |
      Her hotel averaged $279 a night for 3 nights, about 12% above policy. If you reimburse only up to the cap, she'd receive $1,543.
  wrong:
    - "Nadia claimed ⟦field|$600⟧ for airfare and $837 for the hotel."
    - "The hotel came in ⟦direction|$87⟧ under its $750 cap, and meals were $212.45."
    - "The report was submitted on ⟦date|March 6⟧ and includes $94.35 in taxis."

- id: en-vineyard-d6
  question: "Which blocks are ready to pick?"
  data:
    sampled: "2026-09-08"
    blocks:
      - {variety: Chardonnay, acres: 12, brix: 23.4, target_brix: 23.0, ph: 3.35, est_tons: 48, pick_date: "2026-09-10"}
      - {variety: Pinot Noir, acres: 8, brix: 23.1, target_brix: 24.5, ph: 3.42, est_tons: 22, pick_date: "2026-09-17"}
      - {variety: Syrah, acres: 15, brix: 20.8, target_brix: 25.0, ph: 3.21, est_tons: 67.5, pick_date: "2026-10-05"}
  right:
    - |
      Only the Chardonnay. It's at 23.4 Brix, just past its target of 23, and is scheduled for September 10 with about 48 tons expected. The Pinot has 1.4 Brix to go and should follow a week later.
    - |
      | Block | Brix | Target | Est. tons | Pick |
      |---|---|---|---|---|
      | Chardonnay | 23.4 | 23.0 | 48 | Sep 10 |
      | Pinot Noir | 23.1 | 24.5 | 22 | Sep 17 |
      | Syrah | 20.8 | 25.0 | 67.5 | Oct 5 |
    - |
      Start with the 12 acres of Chardonnay, which should yield 4 tons an acre. Syrah is well behind at 20.8 Brix. Overall, expect 137.5 tons from 35 acres.
  wrong:
    - "The Pinot Noir currently reads ⟦field|24.5⟧ Brix, with a pH of 3.42."
    - "The Syrah is at 20.8 Brix and is set to be picked on ⟦date|September 25⟧."
    - "The Chardonnay should give 48 tons from 12 acres, or ⟦derived|6⟧ tons per acre."

- id: en-fishquota-d6
  question: "How much quota have we got left?"
  data:
    VESSEL: Northern Grace
    SEASON_END: "2026-12-31"
    QUOTA:
      - {SPECIES: Cod, ALLOCATED_KG: 42000, LANDED_KG: 37800, AVG_PRICE_EUR_KG: 4.10}
      - {SPECIES: Haddock, ALLOCATED_KG: 65000, LANDED_KG: 39000, AVG_PRICE_EUR_KG: 2.35}
      - {SPECIES: Saithe, ALLOCATED_KG: 28000, LANDED_KG: 9800, AVG_PRICE_EUR_KG: 1.60}
  right:
    - |
      Cod is the tight one: you've landed 37.8 of 42 tonnes, leaving 4.2 t until 31 December. There's plenty of haddock (26 t) and saithe (18.2 t) left.
    - |
      | Species | Allocated (kg) | Landed (kg) | Left (kg) | Used |
      |---|---|---|---|---|
      | Cod | 42,000 | 37,800 | 4,200 | 90% |
      | Haddock | 65,000 | 39,000 | 26,000 | 60% |
      | Saithe | 28,000 | 9,800 | 18,200 | 35% |
    - |
      You have 48,400 kg left of a total 135,000 kg. Most of the value is in haddock, where the remainder is worth about €61,000 at €2.35 a kilo.
  wrong:
    - "You've landed ⟦subject|39,000 kg⟧ of cod against an allocation of 42,000 kg."
    - "Of your 28,000 kg of saithe, you've used ⟦derived|65%⟧ so far."
    - "Your haddock allocation is ⟦scale|650 tonnes⟧, and it has been fetching €2.35 a kilo."

- id: en-forestry-d6
  question: "Summarise the timber cruise."
  data:
    tract: Bear Creek
    stands:
      - {stand: North Slope, species: Douglas fir, area_ha: 24, age_yr: 55, volume_m3: 12480, stumpage_usd_m3: 70}
      - {stand: River Flat, species: Red alder, area_ha: 10, age_yr: 38, volume_m3: 2900, stumpage_usd_m3: 45}
      - {stand: East Bench, species: Hemlock, area_ha: 16, age_yr: 62, volume_m3: 7200, stumpage_usd_m3: 52}
  right:
    - |
      Bear Creek carries 22,580 m³ on 50 hectares. North Slope is the prize, with 12,480 m³ of 55-year-old Douglas fir worth about $874,000 at $70 per cubic metre.
    - |
      | Stand | Area | Volume | Per hectare | Value |
      |---|---|---|---|---|
      | North Slope | 24 ha | 12,480 m³ | 520 m³ | $873,600 |
      | East Bench | 16 ha | 7,200 m³ | 450 m³ | $374,400 |
      | River Flat | 10 ha | 2,900 m³ | 290 m³ | $130,500 |
    - |
      The standing timber is worth roughly $1.38 million. The hemlock on East Bench is the oldest, at 62 years, while the alder makes up only about 13% of the volume.
  wrong:
    - "East Bench holds 7,200 m³ of hemlock that is ⟦field|52 years⟧ old."
    - "River Flat has 2,900 m³ at $45 per cubic metre, worth about ⟦scale|$1.3 million⟧."
    - "North Slope covers 24 ha and carries ⟦value|14,280 m³⟧ of Douglas fir."

- id: en-printshop-d6
  question: "What do I quote the client for the brochure run?"
  data:
    job: {ref: "Q-7714", pages: 16, stock_gsm: 150, valid_until: "2026-02-27"}
    quantityBreaks:
      - {qty: 500, cost: 560, sellPrice: 800, turnaroundDays: 3}
      - {qty: 1000, cost: 845, sellPrice: 1300, turnaroundDays: 4}
      - {qty: 2500, cost: 1425, sellPrice: 2375, turnaroundDays: 7}
    rushSurchargePct: 20
    currency: USD
  right:
    - |
      Quote $800 for 500 copies, $1,300 for 1,000 or $2,375 for 2,500. Rush service adds 20%, and the prices hold until February 27.
    - |
      | Quantity | Price | Per copy | Our margin | Turnaround |
      |---|---|---|---|---|
      | 500 | $800 | $1.60 | 30% | 3 days |
      | 1,000 | $1,300 | $1.30 | 35% | 4 days |
      | 2,500 | $2,375 | $0.95 | 40% | 7 days |
    - |
      I'd lead with 1,000 copies of the 16-page brochure at $1,300 ($1,560 if rushed). It costs us $845, so we make $455 at the standard price.
  wrong:
    - "For 2,500 copies, the client's price is ⟦field|$1,425⟧ with a 7-day turnaround."
    - "500 copies is $800, or ⟦derived|$920⟧ with the 20% rush surcharge."
    - "Quote $1,300 for 1,000 copies, plus a ⟦invented|$65⟧ proofing fee."

- id: en-museum-d6
  question: "How did the exhibitions draw this quarter?"
  data:
    exhibitions:
      - {title: Deep Oceans, days_open: 90, visitors: 54000, forecast: 45000, ticket_revenue: 756000, satisfaction: 4.7}
      - {title: Bauhaus at Home, days_open: 60, visitors: 19200, forecast: 24000, ticket_revenue: 230400, satisfaction: 4.3}
      - {title: Ink and Empire, days_open: 35, visitors: 14700, forecast: 14000, ticket_revenue: 147000, satisfaction: 4.5}
    new_memberships: 1130
    currency: USD
  right:
    - |
      Deep Oceans was the hit, with 54,000 visitors, 20% above forecast. Bauhaus at Home fell 4,800 short of its 24,000 forecast, and Ink and Empire finished 5% ahead.
    - |
      - **Deep Oceans:** 54,000 visitors (600 a day), $756K
      - **Bauhaus at Home:** 19,200 (320 a day), $230K
      - **Ink and Empire:** 14,700 (420 a day), $147K
    - |
      The three shows drew 87,900 visits and about $1.13 million in ticket sales. We also signed up 1,130 new members, and satisfaction ranged from 4.3 to 4.7.
  wrong:
    - "Bauhaus at Home drew 19,200 visitors, beating its forecast by ⟦direction|20%⟧."
    - "Deep Oceans welcomed ⟦field|45,000⟧ visitors over 90 days and took $756,000."
    - "Ink and Empire brought in $147,000 in its ⟦subject|60 days⟧ on view."

- id: en-election-d6
  question: "Give me the mayoral count for the newsroom update."
  data:
    precinctsReporting: 102
    precinctsTotal: 120
    registeredVoters: 160000
    ballotsCounted: 64000
    candidates:
      - {lastName: Okafor, voteCount: 29440, mailVotes: 11200}
      - {lastName: Brennan, voteCount: 26880, mailVotes: 8350}
      - {lastName: Salazar, voteCount: 7680, mailVotes: 2140}
  right:
    - |
      With 102 of 120 precincts reporting, Okafor leads Brennan 46% to 42%, a margin of 2,560 votes. Salazar is third with 12%.
    - |
      **Mayor (85% of precincts in)**
      1. Okafor: 29,440
      2. Brennan: 26,880
      3. Salazar: 7,680
    - |
      Okafor is up by 4 points with 18 precincts still out, helped by an 11,200 to 8,350 edge in mail ballots. The 64,000 ballots counted so far represent 40% of registered voters.
  wrong:
    - "Okafor has 29,440 votes to Brennan's 26,880, a lead of ⟦derived|3,560⟧."
    - "Salazar trails with ⟦field|2,140⟧ votes in total, with 102 precincts reporting."
    - "So far 64,000 ballots have been counted from ⟦value|112⟧ of 120 precincts."

- id: en-schoolattendance-d6
  question: "How's attendance across the district's schools?"
  contract:
    locale: en-US
    subject: [school]
    fields:
      enrolled: {kind: count, labels: [students, enrolled, enrollment]}
      attendance: {kind: rate, unit: percent, labels: [attendance]}
      attendance_last_year: {kind: rate, unit: percent, labels: [last year]}
      chronic_absent: {kind: count, labels: [chronically absent]}
  data:
    district_goal_pct: 95
    schools:
      - {school: Linden Elementary, enrolled: 480, attendance: 95.8, attendance_last_year: 94.9, chronic_absent: 36}
      - {school: Carver Middle, enrolled: 650, attendance: 93.4, attendance_last_year: 92.1, chronic_absent: 91}
      - {school: Westgate High, enrolled: 1200, attendance: 89.7, attendance_last_year: 91.5, chronic_absent: 276}
  right:
    - |
      Only Linden meets the 95% goal, at 95.8%. Carver improved 1.3 points to 93.4%, but Westgate slid to 89.7% and has 276 chronically absent students.
    - |
      | School | Attendance | Last year | Chronically absent |
      |---|---|---|---|
      | Linden | 95.8% | 94.9% | 36 (7.5%) |
      | Carver | 93.4% | 92.1% | 91 (14%) |
      | Westgate | 89.7% | 91.5% | 276 (23%) |
    - |
      Of 2,330 students, 403 are chronically absent, about 17%. More than two-thirds of them are at Westgate High, which is 5.3 points short of the district goal.
  wrong:
    - "Westgate High's attendance is 89.7%, up ⟦direction|1.8 points⟧ from last year."
    - "Carver Middle has 650 students, and attendance this year is ⟦field|92.1%⟧."
    - "Linden Elementary is at 95.8%, with ⟦subject|91⟧ students chronically absent."

- id: en-datacenter-d6
  question: "Which hall has room for another 120 kW?"
  data:
    site: FRA-2
    halls:
      - {hall: Aspen, capacity_kw: 800, it_load_kw: 728, racks_free: 6, pue: 1.42, inlet_temp_c: 24.6}
      - {hall: Birch, capacity_kw: 1200, it_load_kw: 900, racks_free: 31, pue: 1.28, inlet_temp_c: 22.1}
      - {hall: Cedar, capacity_kw: 600, it_load_kw: 465, racks_free: 18, pue: 1.35, inlet_temp_c: 23.3}
  right:
    - |
      Birch is the best fit, with 300 kW of headroom and 31 free racks. Cedar could just take it (135 kW spare), but Aspen has only 72 kW left.
    - |
      | Hall | Load | Capacity | Utilisation | PUE |
      |---|---|---|---|---|
      | Aspen | 728 kW | 800 kW | 91% | 1.42 |
      | Birch | 900 kW | 1.2 MW | 75% | 1.28 |
      | Cedar | 465 kW | 600 kW | 77.5% | 1.35 |
    - |
      Put it in Birch. The load would go from 900 to 1,020 kW, or 85% of capacity, and it's the coolest hall, with inlets at about 22°C.
  wrong:
    - "Birch is drawing 900 kW of its ⟦scale|12 MW⟧ capacity."
    - "Cedar is at 465 of 600 kW, which leaves ⟦derived|165 kW⟧ free."
    - "Birch has 31 free racks and a PUE of ⟦subject|1.42⟧."

- id: en-elevators-d6
  now: "2026-06-10T08:30:00-04:00"
  question: "Status of the elevators in our building?"
  data:
    period: "2026-05"
    assets:
      - {assetName: East car, trips: 21400, callouts: 1, downtimeHrs: 2.5, repairCostUsd: 380, inspectionDue: "2026-11-02"}
      - {assetName: West car, trips: 18750, callouts: 5, downtimeHrs: 31, repairCostUsd: 4260, inspectionDue: "2026-06-24"}
      - {assetName: Freight car, trips: 3900, callouts: 2, downtimeHrs: 6.5, repairCostUsd: 1110, inspectionDue: "2026-08-17"}
  right:
    - |
      The West car is the problem. It had 5 callouts and 31 hours of downtime in May, cost $4,260 to repair, and is due for inspection in two weeks, on June 24.
    - |
      - **East:** 21,400 trips, 2.5 hours down, inspection November 2
      - **West:** 18,750 trips, 31 hours down, inspection June 24
      - **Freight:** 3,900 trips, 6.5 hours down, inspection August 17
    - |
      May saw 8 callouts, 40 hours of downtime and $5,750 in repairs. About 74% of that spend went on the West car; the East car needed just $380.
  wrong:
    - "The West car had 5 callouts in May, and its inspection is due ⟦date|July 24⟧."
    - "The freight car was down for 6.5 hours and cost ⟦field|$3,900⟧ in repairs."
    - "The East car made 21,400 trips, with an average wait of ⟦invented|42 seconds⟧."

- id: en-recycling-d6
  question: "What did the sorting plant recover last month?"
  data:
    inbound_tons: 2000
    residue_tons: 360
    landfill_fee_per_ton: 65
    commodities:
      - {material: Cardboard, tons: 920, price_per_ton: 85, prior_price_per_ton: 100}
      - {material: Glass, tons: 480, price_per_ton: 10, prior_price_per_ton: 10}
      - {material: PET, tons: 190, price_per_ton: 320, prior_price_per_ton: 290}
      - {material: Aluminum, tons: 50, price_per_ton: 1540, prior_price_per_ton: 1400}
  right:
    - |
      We recovered 1,640 of 2,000 inbound tons, or 82%. The other 360 tons went to landfill at $65 a ton, costing $23,400.
    - |
      | Material | Tons | Price per ton | Revenue |
      |---|---|---|---|
      | Cardboard | 920 | $85 | $78,200 |
      | Aluminum | 50 | $1,540 | $77,000 |
      | PET | 190 | $320 | $60,800 |
      | Glass | 480 | $10 | $4,800 |
    - |
      Cardboard led by weight at 920 tons, though its price fell 15%. Aluminum rose 10% to $1,540 a ton and earned almost as much from just 50 tons. Total sales were about $221,000.
  wrong:
    - "We baled 920 tons of cardboard, and its price climbed ⟦direction|15%⟧ to $85 a ton."
    - "We recovered ⟦field|320 tons⟧ of PET and 480 tons of glass."
    - "Residue was 360 of the 2,000 inbound tons, a rate of ⟦derived|22%⟧."

- id: en-apiary-d6
  question: "How did each of our bee yards do this season?"
  data:
    wholesale_usd_per_lb: 4.50
    mite_threshold_per_100: 3
    yards:
      - {yard: Clover Hill, hives: 40, honey_lb: 3200, mites_per_100: 1.4, colonies_lost: 2}
      - {yard: Orchard Road, hives: 25, honey_lb: 1550, mites_per_100: 4.8, colonies_lost: 7}
      - {yard: Marsh End, hives: 30, honey_lb: 2100, mites_per_100: 2.2, colonies_lost: 4}
  right:
    - |
      Clover Hill did best, with 3,200 lb from 40 hives, or 80 lb each. Orchard Road averaged 62 lb, lost 7 colonies and needs treating, as its mite count of 4.8 is over your threshold of 3.
    - |
      | Yard | Hives | Honey | Per hive | Losses |
      |---|---|---|---|---|
      | Clover Hill | 40 | 3,200 lb | 80 lb | 2 |
      | Marsh End | 30 | 2,100 lb | 70 lb | 4 |
      | Orchard Road | 25 | 1,550 lb | 62 lb | 7 |
    - |
      You harvested 6,850 lb from 95 hives, worth about $30,800 at $4.50 a pound. You lost 13 colonies, more than half of them at Orchard Road.
  wrong:
    - "Marsh End produced 2,100 lb from 30 hives, with a mite count of ⟦subject|4.8⟧."
    - "Clover Hill's 3,200 lb is worth ⟦scale|$144,000⟧ at $4.50 a pound."
    - "Orchard Road yielded ⟦value|1,750 lb⟧ and lost 7 colonies."

- id: en-coffeeroasting-d6
  question: "Recap this morning's roasts."
  data:
    batches:
      - {batchNo: 3381, coffee: Ethiopia Guji, greenKg: 20, roastedKg: 17.4, roastSeconds: 570, dropTempC: 204, cuppingScore: 88.25}
      - {batchNo: 3382, coffee: Colombia Huila, greenKg: 30, roastedKg: 25.5, roastSeconds: 660, dropTempC: 212, cuppingScore: 85.5}
      - {batchNo: 3383, coffee: Sumatra Gayo, greenKg: 25, roastedKg: 20.5, roastSeconds: 780, dropTempC: 226, cuppingScore: 83.0}
  right:
    - |
      Three batches turned 75 kg of green into 63.4 kg of roasted coffee. The Guji cupped highest at 88.25, and the Sumatra lost the most weight (18%) after a 13-minute roast.
    - |
      | Coffee | In | Out | Loss | Drop temp |
      |---|---|---|---|---|
      | Guji | 20 kg | 17.4 kg | 13% | 204°C |
      | Huila | 30 kg | 25.5 kg | 15% | 212°C |
      | Gayo | 25 kg | 20.5 kg | 18% | 226°C |
    - |
      - Batch 3381, Ethiopia: 9.5 minutes, scored 88.25
      - Batch 3382, Colombia: 11 minutes, scored 85.5
      - Batch 3383, Sumatra: 13 minutes, scored 83
  wrong:
    - "The Colombia Huila went from 30 kg to 25.5 kg, a loss of ⟦derived|12%⟧."
    - "The Ethiopia Guji was dropped at ⟦subject|226°C⟧ and cupped at 88.25."
    - "The Sumatra roast ran 13 minutes and yielded ⟦field|25 kg⟧ of roasted coffee."

- id: en-patents-d6
  now: "2026-02-10T09:00:00+01:00"
  question: "Which patent renewals are coming up?"
  contract:
    subject: [title]
    fields:
      official_fee: {kind: money, unit: EUR, labels: [official fee, renewal fee]}
      agent_fee: {kind: money, unit: EUR, labels: [agent fee]}
      due: {kind: date, labels: [due, deadline]}
      claims: {kind: count, labels: [claims]}
  data:
    late_surcharge_pct: 50
    renewals:
      - {title: Valve seal, due: "2026-02-28", official_fee: 1180, agent_fee: 140, claims: 14}
      - {title: Flow sensor, due: "2026-03-31", official_fee: 845, agent_fee: 120, claims: 22}
      - {title: Pump housing, due: "2026-05-31", official_fee: 1775, agent_fee: 160, claims: 9}
  right:
    - |
      The valve seal patent is first, due in 18 days on 28 February. It costs €1,320 including the agent's fee. The flow sensor follows on 31 March and the pump housing on 31 May.
    - |
      | Patent | Due | Official fee | Agent fee |
      |---|---|---|---|
      | Valve seal | 28 Feb | €1,180 | €140 |
      | Flow sensor | 31 Mar | €845 | €120 |
      | Pump housing | 31 May | €1,775 | €160 |
      | **Total** | | **€3,800** | **€420** |
    - |
      Budget €4,220 for three renewals. Don't let the valve seal slip, as the 50% late surcharge would add €590 to its official fee.
  wrong:
    - "The flow sensor renewal is due on ⟦date|31 May⟧, with an official fee of €845."
    - "The pump housing carries an official fee of ⟦value|€1,575⟧ plus €160 for the agent."
    - "The valve seal costs €1,180 plus a €140 agent fee, so ⟦derived|€1,420⟧ in all."

- id: en-researchgrant-d6
  question: "How much is left on my grant?"
  data:
    award_id: "RG-2291847"
    end_date: "2027-06-30"
    totals: {budget: 450000, spent: 288000, available: 162000}
    categories:
      Personnel: {budget: 260000, spent: 169000}
      Equipment: {budget: 60000, spent: 64500}
      Travel: {budget: 18000, spent: 6300}
      Indirect: {budget: 112000, spent: 48200}
  right:
    - |
      You have $162,000 left of $450,000, to last until June 30, 2027. Equipment is $4,500 overspent, but there's still $91,000 for personnel.
    - |
      | Category | Budget | Spent | Remaining |
      |---|---|---|---|
      | Personnel | $260,000 | $169,000 | $91,000 |
      | Equipment | $60,000 | $64,500 | −$4,500 |
      | Travel | $18,000 | $6,300 | $11,700 |
      | Indirect | $112,000 | $48,200 | $63,800 |
    - |
      You've spent $288K, or 64% of the award. Travel is only 35% used, so it could cover the 7.5% overrun on equipment.
  wrong:
    - "You have ⟦field|$288,000⟧ still available on the $450,000 award."
    - "Equipment spending is $64,500, which is ⟦direction|$4,500⟧ under budget."
    - "There's $162,000 left, and the grant ends on ⟦date|June 30, 2028⟧."

- id: en-officelease-d6
  question: "Give me the rent roll for Harrow Plaza."
  data:
    Building: {Name: Harrow Plaza, RentableSF: 50000, VacantSF: 8000}
    Leases:
      - {Tenant: Corvid Analytics, SF: 20000, RentPSF: 38.00, AnnualRent: 760000, Expires: "2030-03-31", EscalationPct: 3}
      - {Tenant: Bell & Marsh, SF: 14500, RentPSF: 42.00, AnnualRent: 609000, Expires: "2027-01-31", EscalationPct: 2.5}
      - {Tenant: Lumen Dental, SF: 7500, RentPSF: 46.00, AnnualRent: 345000, Expires: "2032-08-31", EscalationPct: 2}
  right:
    - |
      The building is 84% leased and brings in $1.71 million a year. The near-term risk is Bell & Marsh, whose 14,500 sq ft lease ($609,000 a year) ends January 31, 2027.
    - |
      | Tenant | Sq ft | Rent per sq ft | Annual rent | Expires |
      |---|---|---|---|---|
      | Corvid Analytics | 20,000 | $38 | $760,000 | Mar 2030 |
      | Bell & Marsh | 14,500 | $42 | $609,000 | Jan 2027 |
      | Lumen Dental | 7,500 | $46 | $345,000 | Aug 2032 |
    - |
      Three tenants occupy 42,000 sq ft, and 8,000 is vacant. Corvid is the anchor, with 40% of the building, and its next 3% escalation will add $22,800 a year.
  wrong:
    - "Lumen Dental leases 7,500 sq ft at ⟦subject|$42⟧ a square foot."
    - "Corvid Analytics pays ⟦scale|$7.6 million⟧ a year for 20,000 sq ft."
    - "With 8,000 of 50,000 sq ft empty, vacancy stands at ⟦derived|12%⟧."

- id: en-staffsurvey-d6
  question: "What came out of the engagement survey?"
  data:
    closed_on: "2026-10-16"
    teams:
      - {team: Engineering, invited: 220, responded: 187, favorable_pct: 74, favorable_pct_prev: 78, enps: 21}
      - {team: Sales, invited: 120, responded: 84, favorable_pct: 81, favorable_pct_prev: 72, enps: 38}
      - {team: Operations, invited: 160, responded: 129, favorable_pct: 59, favorable_pct_prev: 61, enps: -6}
  right:
    - |
      400 of 500 people responded (80%). Sales jumped 9 points to 81% favorable, Engineering dipped to 74%, and Operations is lowest at 59%, with an eNPS of −6.
    - |
      | Team | Responses | Favorable | Change | eNPS |
      |---|---|---|---|---|
      | Sales | 84 of 120 | 81% | +9 | 38 |
      | Engineering | 187 of 220 | 74% | −4 | 21 |
      | Operations | 129 of 160 | 59% | −2 | −6 |
    - |
      The headline is a 22-point gap in favorability between Sales and Operations. Read the Sales result with some care, since only 70% of that team answered, against 85% in Engineering.
  wrong:
    - "Engineering is 74% favorable, a gain of ⟦direction|4 points⟧ on the last survey."
    - "In Operations, ⟦field|160⟧ people responded and 59% were favorable."
    - "Sales scored 81% favorable, with an eNPS of ⟦value|48⟧."

- id: en-worksafety-d6
  now: "2026-07-20T07:45:00-05:00"
  question: "Safety stats for the first half, please."
  data:
    trir_target: 2.0
    sites:
      - {site: Tulsa, hours_worked: 400000, recordables: 3, near_misses: 47, lost_days: 12, trir: 1.5, last_recordable: "2026-04-09"}
      - {site: Wichita, hours_worked: 250000, recordables: 5, near_misses: 19, lost_days: 58, trir: 4.0, last_recordable: "2026-06-30"}
      - {site: Omaha, hours_worked: 200000, recordables: 1, near_misses: 26, lost_days: 0, trir: 1.0, last_recordable: "2026-01-22"}
  right:
    - |
      We had 9 recordable injuries in 850,000 hours. Tulsa (TRIR 1.5) and Omaha (1.0) beat the 2.0 target, but Wichita is at double the target, with 5 recordables and 58 lost days.
    - |
      | Site | Recordables | Near misses | Lost days | TRIR |
      |---|---|---|---|---|
      | Tulsa | 3 | 47 | 12 | 1.5 |
      | Wichita | 5 | 19 | 58 | 4.0 |
      | Omaha | 1 | 26 | 0 | 1.0 |
    - |
      Wichita accounts for 58 of our 70 lost days, and its last recordable was only 20 days ago. It also logged just 19 of the 92 near misses, which may mean under-reporting. Omaha has been clear since January 22.
  wrong:
    - "Tulsa had ⟦field|12⟧ recordable injuries in 400,000 hours worked."
    - "Wichita's TRIR is 4.0, and its last recordable was on ⟦date|June 13⟧."
    - "Omaha had 1 recordable and reported ⟦subject|47⟧ near misses."

- id: en-sequencing-d6
  question: "Did the samples pass sequencing QC?"
  data:
    run: "NV-0426"
    thresholds: {min_coverage_x: 30, min_q30_pct: 85}
    samples:
      - {sample: Liver, total_reads: 812000000, q30_pct: 93.1, mean_coverage_x: 36.4, duplicate_frac: 0.082}
      - {sample: Kidney, total_reads: 745000000, q30_pct: 91.7, mean_coverage_x: 32.8, duplicate_frac: 0.097}
      - {sample: Spleen, total_reads: 563000000, q30_pct: 88.2, mean_coverage_x: 21.5, duplicate_frac: 0.214}
  right:
    - |
      Two of the three did. Liver and kidney reached 36.4x and 32.8x, but spleen managed only 21.5x against the 30x minimum, with about 21% duplicates.
    - |
      | Sample | Reads | Q30 | Coverage | Duplicates |
      |---|---|---|---|---|
      | Liver | 812M | 93.1% | 36.4x | 8.2% |
      | Kidney | 745M | 91.7% | 32.8x | 9.7% |
      | Spleen | 563M | 88.2% | 21.5x | 21.4% |
    - |
      The run produced 2.12 billion reads, and every sample cleared the 85% Q30 threshold. Spleen is 8.5x short on coverage and needs a top-up.
  wrong:
    - "Liver passed comfortably, with ⟦scale|81.2 million⟧ reads and 36.4x coverage."
    - "Kidney reached 32.8x, with a Q30 of ⟦subject|88.2%⟧."
    - "Spleen failed at 21.5x, and its mean insert size was only ⟦invented|240 bp⟧."

- id: en-busnetwork-d6
  question: "How are the trunk routes performing?"
  data:
    otp_goal: 0.85
    routes:
      - {route_long_name: Crosstown, weekday_boardings: 14200, boardings_last_year: 12500, on_time: 0.71, headway_min: 10, cost_per_boarding: 3.40}
      - {route_long_name: Airport, weekday_boardings: 5700, boardings_last_year: 6000, on_time: 0.89, headway_min: 20, cost_per_boarding: 6.85}
      - {route_long_name: University, weekday_boardings: 9900, boardings_last_year: 9000, on_time: 0.83, headway_min: 12, cost_per_boarding: 2.95}
  right:
    - |
      Crosstown is busiest, with 14,200 weekday boardings (up 13.6%), but only 71% of its trips are on time. Airport is the only route beating the 85% goal, though its ridership fell 5%.
    - |
      - **Crosstown:** 14,200 boardings, every 10 minutes, $3.40 per boarding
      - **University:** 9,900 boardings, every 12 minutes, $2.95 per boarding
      - **Airport:** 5,700 boardings, every 20 minutes, $6.85 per boarding
    - |
      Combined weekday ridership is 29,800, up 2,300 on last year. University grew 10% and is just 2 points shy of the on-time goal; Crosstown misses it by 14.
  wrong:
    - "The Airport route carries 5,700 riders a weekday, up ⟦direction|5%⟧ on last year."
    - "University runs every 12 minutes and is on time ⟦subject|89%⟧ of the time."
    - "Crosstown grew from 12,500 to 14,200 boardings, a gain of ⟦derived|2,700⟧."

- id: en-baggagehandling-d6
  question: "How did baggage handling go yesterday?"
  data:
    opsDate: "2026-12-21"
    slaFirstBagMin: 20
    terminals:
      - {terminal: North, flights: 142, bagsHandled: 18000, mishandled: 72, avgFirstBagMin: 16, beltStoppages: 2}
      - {terminal: South, flights: 96, bagsHandled: 12500, mishandled: 125, avgFirstBagMin: 27, beltStoppages: 9}
      - {terminal: Satellite, flights: 38, bagsHandled: 4500, mishandled: 9, avgFirstBagMin: 13, beltStoppages: 0}
  right:
    - |
      We handled 35,000 bags on 276 flights and mishandled 206. South struggled, with 9 belt stoppages and first bags averaging 27 minutes, 7 over the SLA.
    - |
      | Terminal | Bags | Mishandled | Rate | First bag |
      |---|---|---|---|---|
      | North | 18,000 | 72 | 0.4% | 16 min |
      | South | 12,500 | 125 | 1.0% | 27 min |
      | Satellite | 4,500 | 9 | 0.2% | 13 min |
    - |
      North and Satellite both met the 20-minute target on December 21. South mishandled 1 bag in every 100 and accounted for about 61% of the day's mishandled bags.
  wrong:
    - "North handled 18,000 bags and mishandled ⟦field|142⟧ of them."
    - "South mishandled 125 of 12,500 bags, a rate of ⟦scale|10%⟧."
    - "Satellite served 38 flights, with first bags arriving in ⟦value|18 minutes⟧ on average."

- id: en-podcast-d6
  question: "How did our latest episodes do?"
  data:
    sponsor_cpm_usd: 25
    collection:
      - {number: 86, title: The Salt Trade, published_at: "2026-03-03", duration_sec: 2880, downloads: 36000, completion_rate: 0.74}
      - {number: 87, title: Lost Lighthouses, published_at: "2026-03-10", duration_sec: 2340, downloads: 48000, completion_rate: 0.82}
      - {number: 88, title: Mapmakers, published_at: "2026-03-17", duration_sec: 3900, downloads: 30000, completion_rate: 0.61}
  right:
    - |
      "Lost Lighthouses" was the standout, with 48,000 downloads and 82% completion. It was also the shortest, at 39 minutes. The 65-minute "Mapmakers" held only 61% of listeners to the end.
    - |
      | Episode | Released | Downloads | Sponsor revenue |
      |---|---|---|---|
      | 86: The Salt Trade | Mar 3 | 36K | $900 |
      | 87: Lost Lighthouses | Mar 10 | 48K | $1,200 |
      | 88: Mapmakers | Mar 17 | 30K | $750 |
    - |
      The three episodes total 114,000 downloads, an average of 38,000. At a $25 CPM, that's $2,850 in sponsorship.
  wrong:
    - "\"The Salt Trade\" got 36,000 downloads and runs ⟦derived|58 minutes⟧."
    - "\"Mapmakers\" came out on ⟦date|March 10⟧ and has 30,000 downloads."
    - "\"Lost Lighthouses\" had 48,000 downloads, and ⟦subject|74%⟧ of listeners finished it."

- id: en-corporatedebt-d6
  question: "What does our debt stack look like?"
  contract:
    locale: en-US
    subject: [instrument]
    fields:
      outstanding: {kind: money, unit: USD, labels: [outstanding, drawn, balance]}
      rate: {kind: rate, unit: percent, labels: [rate, coupon, interest]}
      maturity: {kind: date, labels: [matures, due, maturity]}
      cash: {kind: money, unit: USD, labels: [cash]}
  data:
    cash: 45000000
    ebitda_ltm: 150000000
    debt:
      - {instrument: Senior Notes, outstanding: 250000000, rate: 4.8, maturity: "2031-05-15"}
      - {instrument: Term Loan, outstanding: 140000000, rate: 6.5, maturity: "2028-09-30"}
      - {instrument: Revolver, outstanding: 30000000, rate: 7.0, maturity: "2027-03-31"}
  right:
    - |
      We have $420 million of debt and $45 million in cash, so net debt is $375 million, or 2.5x EBITDA. The first maturity is the $30M revolver in March 2027.
    - |
      | Instrument | Outstanding | Rate | Annual interest | Matures |
      |---|---|---|---|---|
      | Revolver | $30M | 7.0% | $2.1M | Mar 2027 |
      | Term Loan | $140M | 6.5% | $9.1M | Sep 2028 |
      | Senior Notes | $250M | 4.8% | $12.0M | May 2031 |
    - |
      About 60% of it is the Senior Notes, which are also the cheapest at 4.8%. Interest runs to $23.2 million a year, a blended rate of roughly 5.5%.
  wrong:
    - "The Term Loan has ⟦scale|$14 million⟧ outstanding at 6.5%."
    - "The $250M Senior Notes pay 4.8% and mature on ⟦date|May 15, 2030⟧."
    - "Gross debt is $420M; after $45M of cash, net debt is ⟦derived|$385M⟧."

- id: en-captable-d6
  question: "Who owns what after the seed round?"
  data:
    round: {name: Seed, closedOn: "2026-01-29", pricePerShare: 1.50, amountRaised: 3000000}
    fullyDilutedShares: 10000000
    stakeholders:
      - {holder: Ines Duarte, shares: 3800000}
      - {holder: Sam Whitlock, shares: 3000000}
      - {holder: Northbeam Ventures, shares: 2000000}
      - {holder: Option pool, shares: 1200000, granted: 450000}
  right:
    - |
      Ines holds 38% and Sam 30%, so the founders keep 68%. Northbeam got 20% for its $3 million, and the option pool is the remaining 12%.
    - |
      | Holder | Shares | Value at $1.50 |
      |---|---|---|
      | Ines Duarte | 3.8M | $5.7M |
      | Sam Whitlock | 3.0M | $4.5M |
      | Northbeam | 2.0M | $3.0M |
      | Option pool | 1.2M | $1.8M |
    - |
      The round closed January 29 at a $15M post-money valuation, with 10 million shares fully diluted. Ines is the largest holder, and 750,000 options are still available to grant.
  wrong:
    - "Sam Whitlock holds 3 million shares, or ⟦subject|38%⟧ of the company."
    - "Northbeam bought 2,000,000 shares at ⟦scale|$15⟧ each."
    - "The pool has 1.2 million shares, of which ⟦value|540,000⟧ have been granted."

- id: en-chargebacks-d6
  now: "2026-05-04T10:00:00Z"
  question: "Which card disputes need a response?"
  data:
    object: list
    dispute_fee_cents: 1500
    data:
      - {id: dp_81Ka, customer: Harlan Voss, amount_cents: 42900, currency: usd, reason: fraudulent, evidence_due: "2026-05-07", win_probability: 0.22}
      - {id: dp_77Qe, customer: Mei Tanaka, amount_cents: 118000, currency: usd, reason: product_not_received, evidence_due: "2026-05-13", win_probability: 0.76}
      - {id: dp_90Lx, customer: Owen Pratt, amount_cents: 6450, currency: usd, reason: duplicate, evidence_due: "2026-05-20", win_probability: 0.58}
  right:
    - |
      Three are open, totaling $1,673.50. Harlan Voss's $429 fraud claim is due first, on May 7, but Mei Tanaka's $1,180 dispute matters most, and you have a 76% chance of winning it.
    - |
      | Customer | Amount | Evidence due | Win chance |
      |---|---|---|---|
      | Harlan Voss | $429.00 | May 7 | 22% |
      | Mei Tanaka | $1,180.00 | May 13 | 76% |
      | Owen Pratt | $64.50 | May 20 | 58% |
    - |
      You have 3 days to answer Voss and 9 for Tanaka. Pratt's is only $64.50. Each dispute also carries a $15 fee, so $45 in all.
  wrong:
    - "Owen Pratt is disputing ⟦scale|$6,450⟧ as a duplicate, with evidence due May 20."
    - "Evidence for Mei Tanaka's $1,180 dispute is due ⟦date|May 15⟧."
    - "Harlan Voss's $429 claim is due May 7, and your chance of winning is ⟦subject|58%⟧."

- id: en-filmshoot-d6
  question: "Are we on schedule with the shoot?"
  data:
    production: Low Tide
    shoot_days: {completed: 18, scheduled: 30}
    script_pages: {shot: 54, planned_to_date: 63, total: 105}
    scenes: {shot: 71, total: 128}
    spend_usd: {actual_to_date: 1620000, planned_to_date: 1500000, total_budget: 2500000}
    overtime_hours: 26
    wrap_date: "2026-11-20"
  right:
    - |
      Not quite. After 18 of 30 days we've shot 54 pages against a plan of 63, so we're 9 pages behind. Spending is $120,000 over plan too, at $1.62M.
    - |
      - **Days:** 18 of 30 (60%)
      - **Pages:** 54 of 105 (51%)
      - **Scenes:** 71 of 128
      - **Spend:** $1.62M of $2.5M, running 8% over plan
    - |
      We're averaging 3 pages a day. To wrap on November 20, we need to cover the remaining 51 pages in 12 days, or 4.25 a day, with $880,000 left to spend.
  wrong:
    - "We've shot ⟦field|63⟧ of the 105 pages in 18 days."
    - "Spend to date is $1.62M, about ⟦direction|8%⟧ below plan."
    - "We've completed 71 of 128 scenes, leaving ⟦derived|47⟧ to shoot."

- id: en-salon-d6
  question: "How did my stylists do last week?"
  data:
    commission_rate: 0.4
    staff:
      - {first_name: Bianca, appointments: 32, service_sales: 3040, retail_sales: 410, rebook_pct: 72, no_shows: 1}
      - {first_name: Theo, appointments: 41, service_sales: 2460, retail_sales: 135, rebook_pct: 54, no_shows: 5}
      - {first_name: Rosa, appointments: 24, service_sales: 2880, retail_sales: 295, rebook_pct: 83, no_shows: 2}
  right:
    - |
      Bianca led with $3,040 in services, plus $410 in retail. Rosa had the highest average ticket ($120) and rebooked 83% of her clients. Theo was busiest, with 41 appointments, but had 5 no-shows.
    - |
      | Stylist | Appointments | Services | Commission (40%) |
      |---|---|---|---|
      | Bianca | 32 | $3,040 | $1,216 |
      | Rosa | 24 | $2,880 | $1,152 |
      | Theo | 41 | $2,460 | $984 |
    - |
      The team took $8,380 in services and $840 in retail, or $9,220 altogether, across 97 appointments. Theo's 54% rebooking rate is the thing to work on.
  wrong:
    - "Rosa did $2,880 in services and ⟦subject|$410⟧ in retail."
    - "At 40% of $2,460, Theo's commission is ⟦derived|$894⟧."
    - "Bianca had 32 appointments and earned ⟦invented|$560⟧ in tips."

- id: en-backups-d6
  now: "2026-08-04T08:00:00Z"
  question: "Did last night's backups run OK?"
  data:
    Repository: {CapacityTB: 40, UsedTB: 34}
    Jobs:
      - {Name: File server, Result: Success, TransferredGB: 186, DurationMin: 47, RestorePoints: 30, LastSuccess: "2026-08-04"}
      - {Name: Mail, Result: Success, TransferredGB: 412, DurationMin: 135, RestorePoints: 14, LastSuccess: "2026-08-04"}
      - {Name: ERP, Result: Failed, TransferredGB: 0, DurationMin: 6, RestorePoints: 21, LastSuccess: "2026-08-01"}
  right:
    - |
      Two of three did. The ERP job failed after 6 minutes and hasn't succeeded since August 1, three days ago. The repository is also 85% full.
    - |
      - **File server:** OK, 186 GB in 47 minutes
      - **Mail:** OK, 412 GB in 2 h 15 min
      - **ERP:** failed, though 21 restore points remain

      Storage: 34 of 40 TB used.
    - |
      File server and Mail went through, moving about 600 GB between them. Please rerun ERP, and keep an eye on space, since only 6 TB is free.
  wrong:
    - "The ERP job failed after 6 minutes; its last good backup was on ⟦date|August 3⟧."
    - "Mail transferred ⟦scale|412 TB⟧ in 135 minutes."
    - "The file server job moved 186 GB in ⟦field|30 minutes⟧."

- id: en-permits-d6
  question: "How is the permit office doing against its review targets?"
  data:
    quarter: "2026-Q2"
    permit_types:
      - {type: Residential, received: 340, issued: 306, median_review_days: 18, target_days: 21, fees_collected: 428400}
      - {type: Commercial, received: 85, issued: 51, median_review_days: 64, target_days: 45, fees_collected: 612000}
      - {type: Signage, received: 75, issued: 72, median_review_days: 7, target_days: 10, fees_collected: 14400}
  right:
    - |
      Residential and signage reviews both beat their targets by 3 days. Commercial is the exception, with a median of 64 days against a 45-day target, and only 51 permits issued on 85 applications.
    - |
      | Type | Received | Issued | Median review | Target |
      |---|---|---|---|---|
      | Residential | 340 | 306 | 18 days | 21 days |
      | Commercial | 85 | 51 | 64 days | 45 days |
      | Signage | 75 | 72 | 7 days | 10 days |
    - |
      The office received 500 applications, issued 429 permits and collected about $1.05 million. Commercial brings in 58% of the fees but runs 19 days over target.
  wrong:
    - "Commercial reviews take a median of ⟦field|45 days⟧, and 51 permits were issued."
    - "Residential reviews take 18 days, which is ⟦direction|3 days⟧ slower than the target."
    - "The office issued 306 residential permits and collected ⟦value|$482,400⟧ on them."

- id: en-firedept-d6
  question: "Response times by station for September?"
  data:
    standard_sec: 360
    stations:
      - {station: Downtown, incidents: 620, ems: 465, fires: 31, avg_response_sec: 270, within_standard_pct: 93}
      - {station: Hillcrest, incidents: 280, ems: 196, fires: 22, avg_response_sec: 420, within_standard_pct: 64}
      - {station: Riverside, incidents: 400, ems: 314, fires: 17, avg_response_sec: 330, within_standard_pct: 85}
  right:
    - |
      Downtown averaged 4.5 minutes and Riverside 5.5, both inside the 6-minute standard. Hillcrest averaged 7 minutes and met the standard on only 64% of calls.
    - |
      | Station | Incidents | Average response | Within standard |
      |---|---|---|---|
      | Downtown | 620 | 4 min 30 s | 93% |
      | Riverside | 400 | 5 min 30 s | 85% |
      | Hillcrest | 280 | 7 min | 64% |
    - |
      Crews ran 1,300 incidents, 75% of them medical, along with 70 fires. Hillcrest is the outlier, at 60 seconds over the standard on average.
  wrong:
    - "Downtown responded to ⟦field|465⟧ incidents in total, with 93% inside the standard."
    - "Riverside averaged 330 seconds, or ⟦derived|3.5 minutes⟧."
    - "Hillcrest handled 280 incidents, including ⟦subject|31⟧ fires."

- id: en-grainbids-d6
  question: "What's the elevator bidding, and what's my stored grain worth?"
  data:
    bids:
      - {commodity: Corn, futures: 4.62, basis: -0.32, cash: 4.30, change: 0.06, stored_bu: 25000}
      - {commodity: Soybeans, futures: 11.15, basis: -0.55, cash: 10.60, change: -0.14, stored_bu: 8000}
      - {commodity: Wheat, futures: 5.90, basis: -0.45, cash: 5.45, change: 0.02, stored_bu: 4000}
    storage_usd_per_bu_month: 0.05
  right:
    - |
      Cash corn is $4.30, up 6 cents, and beans are $10.60, down 14. With wheat at $5.45, your stored grain is worth $214,100 today.
    - |
      | Crop | Cash bid | Basis | Bushels | Value |
      |---|---|---|---|---|
      | Corn | $4.30 | −$0.32 | 25,000 | $107,500 |
      | Soybeans | $10.60 | −$0.55 | 8,000 | $84,800 |
      | Wheat | $5.45 | −$0.45 | 4,000 | $21,800 |
    - |
      Corn is bid 32 cents under the $4.62 futures and makes up about half your inventory's value. Holding all 37,000 bushels costs $1,850 a month at 5 cents a bushel.
  wrong:
    - "Soybeans are bid at $10.60, up ⟦direction|14 cents⟧ on the day."
    - "The cash bid for wheat is ⟦field|$5.90⟧, and you have 4,000 bushels stored."
    - "Your 25,000 bushels of corn are worth ⟦derived|$117,500⟧ at $4.30."

- id: en-apparelreturns-d6
  question: "Which products are getting returned most?"
  data:
    processingCostPerReturn: 8.50
    edges:
      - node: {title: Wide-Leg Jeans, unitsSold: 2400, unitsReturned: 720, refundedUsd: 64080, topReason: too long, topReasonShare: 0.55}
      - node: {title: Merino Crew, unitsSold: 3100, unitsReturned: 248, refundedUsd: 18600, topReason: color, topReasonShare: 0.25}
      - node: {title: Wrap Dress, unitsSold: 1500, unitsReturned: 330, refundedUsd: 39600, topReason: too small, topReasonShare: 0.40}
  right:
    - |
      The Wide-Leg Jeans, by a distance: 720 of 2,400 came back (30%), and 55% of those returns were for being too long. The Wrap Dress is next at 22%.
    - |
      1. **Wide-Leg Jeans:** 30% returned, $64,080 refunded
      2. **Wrap Dress:** 22% returned, $39,600 refunded
      3. **Merino Crew:** 8% returned, $18,600 refunded
    - |
      Across 7,000 units sold, 1,298 were returned, or about 18.5%. That cost roughly $122K in refunds and another $11,000 or so in processing, at $8.50 a return.
  wrong:
    - "The Merino Crew had 248 returns on 3,100 sold, a rate of ⟦derived|12%⟧."
    - "We refunded ⟦subject|$18,600⟧ on 330 Wrap Dress returns."
    - "The jeans had 720 returns, costing ⟦scale|$640,800⟧ in refunds."

- id: en-moderation-d6
  question: "What's the state of the moderation queues?"
  data:
    sla_hours: 24
    moderators_on_shift: 14
    queues:
      spam: {pending: 4200, reviewed_today: 9600, removed_today: 8160, oldest_hours: 9, appeals_open: 37}
      harassment: {pending: 1350, reviewed_today: 900, removed_today: 378, oldest_hours: 41, appeals_open: 112}
      copyright: {pending: 260, reviewed_today: 150, removed_today: 96, oldest_hours: 19, appeals_open: 28}
  right:
    - |
      There are 5,810 items pending. Spam is the largest queue (4,200), but harassment is the concern: its oldest report has waited 41 hours, 17 past the SLA.
    - |
      | Queue | Pending | Reviewed today | Removal rate | Oldest |
      |---|---|---|---|---|
      | Spam | 4,200 | 9,600 | 85% | 9 h |
      | Harassment | 1,350 | 900 | 42% | 41 h |
      | Copyright | 260 | 150 | 64% | 19 h |
    - |
      The team has reviewed 10,650 items today, with 14 moderators on shift. I'd move some onto harassment, which also holds 112 of the 177 open appeals.
  wrong:
    - "The harassment queue has ⟦field|900⟧ items pending, the oldest for 41 hours."
    - "Copyright has 260 pending, and its oldest item is ⟦subject|9 hours⟧ old."
    - "Moderators reviewed 9,600 spam reports today and removed ⟦value|8,610⟧."

- id: en-snowplowing-d6
  question: "Where are we on storm cleanup?"
  data:
    storm: {snowfall_in: 11.5, ended: "2026-01-14T04:00:00-06:00"}
    salt_tons: {start: 2600, remaining: 1820, cost_per_ton: 90}
    districts:
      - {district: Northside, lane_miles: 320, cleared_miles: 288, plows: 12, est_done: "13:00"}
      - {district: Central, lane_miles: 180, cleared_miles: 180, plows: 8, est_done: null}
      - {district: Southside, lane_miles: 300, cleared_miles: 192, plows: 9, est_done: "19:30"}
  right:
    - |
      We've cleared 660 of 800 lane miles (82.5%) after 11.5 inches of snow. Central is done, Northside should finish by 1 PM and Southside by 7:30 PM.
    - |
      - **Central:** all 180 lane miles cleared
      - **Northside:** 90% done, 32 miles left
      - **Southside:** 64% done, 108 miles left

      Salt on hand: 1,820 tons.
    - |
      There are 140 lane miles to go, mostly in Southside, so I'd send Central's 8 plows there. We've spread 780 tons of salt, costing $70,200.
  wrong:
    - "Southside has cleared 192 of 300 lane miles and should be done by ⟦date|5:30 PM⟧."
    - "We started with 2,600 tons of salt and have used ⟦field|1,820 tons⟧."
    - "Northside has 12 plows out and has cleared 288 of 320 lane miles, or ⟦derived|80%⟧."

- id: en-compliancetraining-d6
  now: "2026-09-21T09:00:00+01:00"
  question: "Who still has to finish mandatory training?"
  contract:
    subject: [course]
    fields:
      assigned: {kind: count, labels: [assigned, enrolled]}
      completed: {kind: count, labels: [completed, finished]}
      avg_score: {kind: rate, unit: percent, labels: [average score, score]}
      deadline: {kind: date, labels: [deadline, due]}
  data:
    courses:
      - {course: Data Protection, assigned: 640, completed: 592, avg_score: 88, length_min: 45, deadline: "2026-09-30"}
      - {course: Anti-Bribery, assigned: 250, completed: 170, avg_score: 91, length_min: 30, deadline: "2026-10-15"}
      - {course: Manual Handling, assigned: 120, completed: 54, avg_score: 79, length_min: 75, deadline: "2026-11-06"}
  right:
    - |
      Data Protection is the most urgent: 48 people have yet to finish, and it's due in 9 days. Another 80 need to do Anti-Bribery by 15 October, and 66 need Manual Handling by 6 November.
    - |
      | Course | Completed | Rate | Deadline |
      |---|---|---|---|
      | Data Protection | 592 of 640 | 92.5% | 30 Sept |
      | Anti-Bribery | 170 of 250 | 68% | 15 Oct |
      | Manual Handling | 54 of 120 | 45% | 6 Nov |
    - |
      There are 194 assignments outstanding, so overall completion is about 81%. Manual Handling lags most; it's the longest course (75 minutes) and has the lowest average score, 79%.
  wrong:
    - "So far 170 of 250 people have finished Anti-Bribery, which is due on ⟦date|15 November⟧."
    - "Manual Handling has a completion rate of ⟦field|79%⟧, with 120 people assigned."
    - "With 592 of 640 done, ⟦derived|58⟧ people still need to take Data Protection."

- id: en-foodbank-d6
  question: "How did our pantries do in October?"
  data:
    lbs_per_meal: 1.2
    sites:
      - {site_name: St. Anne's, households: 840, households_prev_month: 750, lbs_distributed: 37800, volunteer_hrs: 410, days_of_stock: 6}
      - {site_name: Eastside Hub, households: 1260, households_prev_month: 1200, lbs_distributed: 50400, volunteer_hrs: 655, days_of_stock: 15}
      - {site_name: Mobile Pantry, households: 360, households_prev_month: 400, lbs_distributed: 10800, volunteer_hrs: 135, days_of_stock: 11}
  right:
    - |
      We served 2,460 households, 110 more than in September, and gave out 99,000 lb of food, enough for 82,500 meals. St. Anne's is down to 6 days of stock.
    - |
      | Site | Households | Change | Pounds | Volunteer hours |
      |---|---|---|---|---|
      | Eastside Hub | 1,260 | +5% | 50,400 | 655 |
      | St. Anne's | 840 | +12% | 37,800 | 410 |
      | Mobile Pantry | 360 | −10% | 10,800 | 135 |
    - |
      Demand grew fastest at St. Anne's, which added 90 households and gave each about 45 lb. Eastside handled just over half of all the food, and volunteers put in 1,200 hours in total.
  wrong:
    - "The Mobile Pantry reached 360 households, a ⟦direction|10%⟧ increase on September."
    - "Eastside Hub distributed ⟦scale|504,000 lb⟧ to 1,260 households."
    - "St. Anne's served 840 households and has ⟦subject|15 days⟧ of stock left."

- id: en-machining-d6
  question: "Did the first article pass inspection?"
  data:
    part_no: "BRK-2210"
    lot_size: 250
    units: mm
    features:
      - {feature: Bore diameter, nominal: 25.000, tol: 0.020, actual: 25.034, result: FAIL, cpk: 0.81}
      - {feature: Overall length, nominal: 118.500, tol: 0.100, actual: 118.460, result: PASS, cpk: 1.72}
      - {feature: Slot width, nominal: 8.000, tol: 0.050, actual: 8.015, result: PASS, cpk: 1.45}
  right:
    - |
      No. The bore measured 25.034 mm against 25.000 ±0.020, so it's 0.014 mm over the upper limit. Length and slot width both passed. I'd hold the lot of 250.
    - |
      | Feature | Nominal | Actual | Deviation | Result |
      |---|---|---|---|---|
      | Bore diameter | 25.000 | 25.034 | +0.034 | Fail |
      | Overall length | 118.500 | 118.460 | −0.040 | Pass |
      | Slot width | 8.000 | 8.015 | +0.015 | Pass |
    - |
      Two of three features passed. The bore is 34 microns oversize and its Cpk is only 0.81, compared with 1.72 for length and 1.45 for the slot.
  wrong:
    - "The bore measured 25.034 mm, which is ⟦scale|0.34 mm⟧ above nominal."
    - "Overall length passed at 118.46 mm, ⟦direction|0.04 mm⟧ longer than nominal."
    - "The slot measured 8.015 mm, with a Cpk of ⟦subject|1.72⟧."
