# Model-written and model-labelled.

- id: en-grocery-d4
  question: "What's in my cart, and do I get free delivery yet?"
  data:
    cartId: "c_88140277"
    lineItems:
      - {name: Chicken thighs, qty: 2, unitPriceCents: 849}
      - {name: Oat milk, qty: 3, unitPriceCents: 429}
      - {name: Sourdough loaf, qty: 1, unitPriceCents: 650}
      - {name: Avocados, qty: 5, unitPriceCents: 125}
    subtotalCents: 4260
    deliveryFeeCents: 599
    freeDeliveryMinimumCents: 5000
  right:
    - |
      Not yet. Your subtotal is $42.60 and free delivery starts at $50, so you're $7.40 short. If you check out now you'll pay a $5.99 delivery fee, for $48.59 in all.
    - |
      | Item | Qty | Each | Total |
      |---|--:|--:|--:|
      | Chicken thighs | 2 | $8.49 | $16.98 |
      | Oat milk | 3 | $4.29 | $12.87 |
      | Sourdough loaf | 1 | $6.50 | $6.50 |
      | Avocados | 5 | $1.25 | $6.25 |

      That comes to **$42.60**, which is under the $50 minimum for free delivery.
    - |
      You have 11 items worth about $43. One more pack of chicken thighs ($8.49) would take you to $51.09 and get rid of the roughly $6 delivery fee.
  wrong:
    - "Your subtotal is $42.60, so you need another ⟦derived|$8.40⟧ to reach the $50 free-delivery minimum."
    - "You have 2 packs of chicken thighs at $8.49 each, 3 oat milks at ⟦subject|$6.50⟧ each, a sourdough loaf and 5 avocados."
    - "Not yet. The cart is at $42.60, so a delivery fee of ⟦scale|$599⟧ still applies."

- id: en-flights-d4
  question: "Best way to fly Denver to Boston on October 9? I'll have one checked bag."
  data:
    origin: DEN
    destination: BOS
    offers:
      - {carrier: United, flight: UA1482, departs: "2026-10-09T07:15:00-06:00", arrives: "2026-10-09T13:10:00-04:00", duration: PT3H55M, stops: 0, fare: {amount: "318.00", currency: USD}, checked_bag_fee: 40}
      - {carrier: JetBlue, flight: B6994, departs: "2026-10-09T11:40:00-06:00", arrives: "2026-10-09T17:45:00-04:00", duration: PT4H5M, stops: 0, fare: {amount: "274.00", currency: USD}, checked_bag_fee: 45}
      - {carrier: Delta, flight: DL2207, departs: "2026-10-09T06:00:00-06:00", arrives: "2026-10-09T14:30:00-04:00", duration: PT6H30M, stops: 1, fare: {amount: "229.00", currency: USD}, checked_bag_fee: 35}
  right:
    - |
      I'd take JetBlue. It's nonstop, leaves at 11:40 AM and lands at 5:45 PM, and costs $319 with your bag ($274 + $45). Delta is $55 cheaper all in, but it has a stop and takes six and a half hours.
    - |
      | Airline | Departs | Arrives | Duration | Fare | With bag |
      |---|---|---|---|--:|--:|
      | Delta | 6:00 AM | 2:30 PM | 6h 30m | $229 | $264 |
      | JetBlue | 11:40 AM | 5:45 PM | 4h 05m | $274 | $319 |
      | United | 7:15 AM | 1:10 PM | 3h 55m | $318 | $358 |
    - |
      - **Cheapest:** Delta at $229, plus $35 for the bag (1 stop)
      - **Fastest:** United at just under 4 hours, getting you in at 1:10 PM for $318 before the bag
      - **Best balance:** JetBlue, only 10 minutes slower than United with a fare that's $44 lower
  wrong:
    - "JetBlue's nonstop is $274 and leaves Denver at ⟦subject|7:15 AM⟧, getting into Boston at 5:45 PM."
    - "United is the quickest at 3h 55m. The fare is $318, or ⟦derived|$368⟧ once you add the $40 bag fee."
    - "The cheapest option is Delta at $229, departing at 6:00 AM on ⟦date|October 19⟧ with one stop."

- id: en-weather-d4
  now: "2026-04-16T08:00:00+01:00"
  question: "Which day is best for a bike ride, tomorrow or the weekend?"
  data:
    latitude: 53.96
    longitude: -1.08
    daily_units: {temperature_2m_max: "°C", temperature_2m_min: "°C", precipitation_sum: mm, precipitation_probability_max: "%", wind_speed_10m_max: km/h}
    daily:
      time: ["2026-04-17", "2026-04-18", "2026-04-19"]
      temperature_2m_max: [12.4, 17.8, 14.1]
      temperature_2m_min: [5.2, 7.9, 8.6]
      precipitation_sum: [9.3, 0.0, 2.7]
      precipitation_probability_max: [85, 10, 55]
      wind_speed_10m_max: [38.2, 13.0, 24.5]
  right:
    - |
      Saturday, easily. It should be dry with a high of about 18°C, just a 10% chance of rain and winds no stronger than 13 km/h. Tomorrow looks grim, with around 9 mm of rain and wind up to 38 km/h.
    - |
      - **Fri 17 April:** 5–12°C, 85% chance of rain, windy
      - **Sat 18 April:** 8–18°C, 10% chance of rain, light breeze
      - **Sun 19 April:** 9–14°C, 55% chance of showers (2.7 mm)
    - |
      Go on Saturday, when it reaches 17.8°C (64°F) and the wind tops out at about 8 mph. Sunday would do as a fallback, but it's nearly 4 degrees cooler and the chance of rain is 55%.
  wrong:
    - "Saturday is the one: a high of 18°C, winds up to 13 km/h and a ⟦subject|55%⟧ chance of rain."
    - "Skip Friday, which brings 9.3 mm of rain. Sunday is a bit drier, with a high of ⟦field|8.6°C⟧."
    - "Saturday peaks at 17.8°C, which is ⟦direction|5.4 degrees cooler⟧ than Friday, and it should stay dry."

- id: en-running-d4
  question: "How did my runs go last week?"
  data:
    - {id: 14820931107, name: Easy river loop, start_date_local: "2026-03-03T06:42:00", distance: 6000.0, moving_time: 2160, total_elevation_gain: 34, average_heartrate: 138.4, max_heartrate: 151}
    - {id: 14839002514, name: Tempo, start_date_local: "2026-03-05T18:05:00", distance: 8000.0, moving_time: 2360, total_elevation_gain: 47, average_heartrate: 164.2, max_heartrate: 179}
    - {id: 14861177830, name: Long run, start_date_local: "2026-03-08T08:20:00", distance: 17500.0, moving_time: 6090, total_elevation_gain: 212, average_heartrate: 147.9, max_heartrate: 168}
  right:
    - |
      Solid week: 3 runs, 31.5 km and just under 3 hours on your feet. The highlight was Thursday's tempo, 8 km in 39:20, which is 4:55 per km.
    - |
      | Run | Distance | Time | Pace | Avg HR |
      |---|---|---|---|---|
      | Easy river loop | 6.0 km | 36:00 | 6:00/km | 138 |
      | Tempo | 8.0 km | 39:20 | 4:55/km | 164 |
      | Long run | 17.5 km | 1:41:30 | 5:48/km | 148 |
    - |
      You covered about 19.6 miles with 293 m of climbing. The long run on March 8 made up roughly 56% of the distance, and your heart rate averaged 148 bpm on it, peaking at 168.
  wrong:
    - "Your tempo run was 8 km in 39:20, at an average heart rate of ⟦field|179 bpm⟧."
    - "You ran 6 km, 8 km and 17.5 km, for a weekly total of ⟦derived|33.5 km⟧."
    - "Sunday's long run was 17.5 km with ⟦value|242 m⟧ of climbing, and took about 1 hour 42 minutes."

- id: en-electricity-d4
  question: "Why is my power bill so much higher this month?"
  contract:
    locale: en-US
    subject: [period]
    fields:
      usage_kwh: {kind: number, labels: [usage, used, kWh]}
      energy_charge: {kind: money, unit: USD, labels: [energy charge, energy]}
      service_charge: {kind: money, unit: USD, labels: [service charge, fixed charge]}
      total: {kind: money, unit: USD, labels: [bill, total]}
      due: {kind: date, labels: [due]}
  data:
    account: "4410-2287-09"
    bills:
      - {period: June, usage_kwh: 640, rate_per_kwh: 0.15, energy_charge: 96.00, service_charge: 14.50, total: 110.50, due: "2026-07-21"}
      - {period: July, usage_kwh: 960, rate_per_kwh: 0.18, energy_charge: 172.80, service_charge: 14.50, total: 187.30, due: "2026-08-20"}
  right:
    - |
      You used more, and the price went up. Usage jumped 50%, from 640 kWh in June to 960 kWh in July, and the rate rose from 15¢ to 18¢ per kWh. Together that added $76.80, taking the bill to $187.30.
    - |
      | | June | July |
      |---|--:|--:|
      | Usage | 640 kWh | 960 kWh |
      | Energy charge | $96.00 | $172.80 |
      | Service charge | $14.50 | $14.50 |
      | **Total** | **$110.50** | **$187.30** |

      The July bill is due August 20.
    - |
      July's bill is about 70% higher than June's. The extra 320 kWh would have cost $48 at the old rate, and the 3-cent rate increase accounts for the other $28.80.
  wrong:
    - "Your usage went from 640 kWh to 960 kWh, a ⟦derived|33%⟧ increase, and the bill came to $187.30."
    - "July's bill is $187.30, up from $110.50, and it's due on ⟦date|August 28⟧."
    - "The July total is ⟦field|$172.80⟧, including the $14.50 service charge, because you used 960 kWh."

- id: en-parcel-d4
  now: "2026-11-18T14:20:00-08:00"
  question: "Where's my package?"
  data:
    TrackingNumber: "9400111206217745830126"
    Status: IN_TRANSIT
    WeightLbs: 4.6
    OriginalEta: "2026-11-18"
    CurrentEta: {Date: "2026-11-20", WindowStart: "10:00", WindowEnd: "14:00"}
    Events:
      - {Timestamp: "2026-11-18T05:47:00-08:00", City: Sacramento, Description: Arrived at regional facility}
      - {Timestamp: "2026-11-16T21:12:00-08:00", City: Reno, Description: Weather delay}
      - {Timestamp: "2026-11-13T16:30:00-05:00", City: Columbus, Description: Picked up}
  right:
    - |
      It reached the Sacramento regional facility at 5:47 this morning. Delivery is now expected Friday, November 20, between 10 AM and 2 PM, two days later than planned after a weather delay in Reno.
    - |
      Your package (4.6 lb) is in transit:

      - **Nov 13:** picked up in Columbus
      - **Nov 16:** weather delay in Reno
      - **Nov 18, 5:47 AM:** arrived in Sacramento
      - **Nov 20:** expected delivery
    - |
      It's in Sacramento, 5 days after being picked up. It was originally due today, but the estimate has moved to the 20th, with a four-hour window starting at 10 a.m.
  wrong:
    - "It arrived in Sacramento at 5:47 AM and is now expected on ⟦date|November 21⟧, between 10 AM and 2 PM."
    - "The package was picked up in Columbus on ⟦subject|November 16⟧ and should reach you on November 20."
    - "Your ⟦scale|46 lb⟧ package is in Sacramento and is running two days late."

- id: en-phoneplan-d4
  now: "2026-02-19T19:00:00-05:00"
  question: "Are we going to run out of data this month?"
  data:
    plan: {name: Family Share, shared_data_gb: 40, monthly_price: 135, overage_per_gb: 12}
    cycle: {start: "2026-02-01", end: "2026-02-28", days_left: 9}
    usage_by_line:
      Renee: {data_gb: 7.4, voice_min: 412, texts: 655}
      Marcus: {data_gb: 5.1, voice_min: 238, texts: 190}
      Talia: {data_gb: 20.7, voice_min: 46, texts: 1873}
  right:
    - |
      Probably. You've used 33.2 GB of your 40 GB, which leaves 6.8 GB for the last 9 days. Talia accounts for 20.7 GB of it. Going over costs $12 per GB.
    - |
      You're at 83% of the shared allowance:

      - Talia: 20.7 GB (62% of the usage)
      - Renee: 7.4 GB
      - Marcus: 5.1 GB

      The cycle ends February 28.
    - |
      At this rate, yes. The family has averaged about 1.7 GB a day, and you'd have to drop to roughly 0.75 GB a day to stay within 40 GB. Talia is using about four times as much as Marcus.
  wrong:
    - "You've used 33.2 GB of 40 GB, so there's ⟦derived|7.8 GB⟧ left for the next 9 days."
    - "Talia is the heaviest user at 20.7 GB, followed by Renee at ⟦subject|5.1 GB⟧."
    - "You're at 83% of your 40 GB. If you go over, each extra gigabyte costs ⟦value|$15⟧."

- id: en-recipe-d4
  question: "Can you scale this dal for 6 people?"
  data:
    "@type": Recipe
    name: Coconut Red Lentil Dal
    recipeYield: 4
    prepTime: PT15M
    cookTime: PT35M
    ingredients:
      - {item: red lentils, amount: 300, unit: g}
      - {item: coconut milk, amount: 400, unit: ml}
      - {item: vegetable stock, amount: 700, unit: ml}
      - {item: spinach, amount: 120, unit: g}
      - {item: onions, amount: 2}
    nutritionPerServing: {calories: 486, proteinGrams: 21, fatGrams: 19, fiberGrams: 11}
  right:
    - |
      The recipe serves 4, so multiply everything by 1.5:

      - 450 g red lentils
      - 600 ml coconut milk
      - 1,050 ml vegetable stock
      - 180 g spinach
      - 3 onions
    - |
      For six, use 450 g of lentils instead of 300 g, 600 ml of coconut milk, just over a litre of stock, 180 g of spinach and three onions. Allow about 50 minutes: 15 to prep and 35 to cook.
    - |
      | Ingredient | Serves 4 | Serves 6 |
      |---|---|---|
      | Red lentils | 300 g | 450 g |
      | Coconut milk | 400 ml | 600 ml |
      | Stock | 700 ml | 1.05 L |
      | Spinach | 120 g | 180 g |
      | Onions | 2 | 3 |

      Each serving is still about 490 calories, with 21 g of protein.
  wrong:
    - "For 6 people you'll need 450 g of lentils, ⟦derived|800 ml⟧ of coconut milk and 3 onions."
    - "Scaling doesn't change the nutrition: each serving has 486 calories and ⟦field|11 g⟧ of protein."
    - "Use 450 g of lentils and 180 g of spinach. Prep takes 15 minutes and the recipe's cook time is ⟦value|55 minutes⟧."

- id: en-library-d4
  now: "2026-09-14T11:00:00-04:00"
  question: "Do I have anything overdue at the library?"
  data:
    patron_barcode: "21234005519870"
    fine_per_day: 0.25
    loans:
      - {title: Piranesi, due: "2026-09-08", renewals_left: 0, fine_accrued: 1.50}
      - {title: The Overstory, due: "2026-09-17", renewals_left: 2, fine_accrued: 0}
      - {title: Braiding Sweetgrass, due: "2026-09-29", renewals_left: 1, fine_accrued: 0}
    holds:
      - {title: Orbital, queue_position: 7, queue_length: 43, copies: 12}
  right:
    - |
      Yes, one book. *Piranesi* was due September 8, so it's 6 days late and you owe $1.50. The fine grows by 25 cents a day, and you can't renew it.
    - |
      - **Piranesi**: overdue since Sept 8 ($1.50 so far)
      - **The Overstory**: due Sept 17, 2 renewals left
      - **Braiding Sweetgrass**: due Sept 29, 1 renewal left

      You're also 7th of 43 in line for *Orbital*.
    - |
      Only *Piranesi*, out of your three loans. Return it tomorrow and the fine will be $1.75. *The Overstory* is next, due in three days, but you can renew that one twice.
  wrong:
    - "Piranesi was due on September 8, which makes it ⟦derived|9 days⟧ overdue. The fine is $1.50 so far."
    - "Just Piranesi, with a $1.50 fine. The Overstory isn't due until ⟦subject|September 29⟧."
    - "Piranesi is 6 days late. Your hold on Orbital is moving, and you're now number ⟦field|12⟧ in a queue of 43."

- id: en-vet-d4
  question: "Summarize Biscuit's vet visit for me."
  data:
    patient: {name: Biscuit, species: canine, breed: Beagle, ageYears: 7}
    visitDate: "2026-05-06"
    weights:
      - {date: "2025-11-04", kg: 15.0}
      - {date: "2026-05-06", kg: 13.8}
    targetWeightKg: 12.5
    invoice:
      lines: [{desc: Wellness exam, amt: 68}, {desc: Rabies booster, amt: 32}, {desc: Blood panel, amt: 145}]
      total: 245
      insurerPaid: 116
      ownerPaid: 129
    nextVisit: "2026-11-10"
  right:
    - |
      Biscuit's diet is working. He weighed 13.8 kg on May 6, down 1.2 kg since November, and has 1.3 kg to go to reach his target. The visit cost $245, of which you paid $129.
    - |
      **Weight:** 13.8 kg (about 30 lb), down 8%

      **Charges**
      - Wellness exam: $68
      - Rabies booster: $32
      - Blood panel: $145

      Insurance covered $116. The next visit is November 10.
    - |
      Your 7-year-old beagle has gone from 15 kg to 13.8 kg in about six months; the goal is 12.5 kg. Insurance picked up a little under half of the $245 bill.
  wrong:
    - "Biscuit has ⟦direction|gained 1.2 kg⟧ since November and now weighs 13.8 kg."
    - "The bill was $245, with the blood panel the biggest item at $145. Your share was ⟦field|$116⟧."
    - "He's down to 13.8 kg, against a target of 12.5 kg. His next visit is booked for ⟦date|October 10⟧."

- id: en-cinema-d4
  question: "Showtimes for The Salt Road tonight? It's 2 adults and 1 kid."
  data:
    film: {title: The Salt Road, runtime_min: 128, rating: PG}
    booking_fee_per_ticket: 1.50
    showings:
      - {start: "17:10", format: Standard, screen: 4, seats_left: 62, prices: {adult: 13.00, child: 9.00}}
      - {start: "19:00", format: IMAX, screen: 1, seats_left: 14, prices: {adult: 21.00, child: 16.50}}
      - {start: "20:45", format: Dolby, screen: 7, seats_left: 88, prices: {adult: 17.50, child: 12.00}}
  right:
    - |
      There are three showings: 5:10 PM (standard), 7:00 PM (IMAX) and 8:45 PM (Dolby). The early one is cheapest at $35 for the three of you, or $39.50 with booking fees. The film runs 2 hours 8 minutes.
    - |
      | Time | Format | Adult | Child | Your total before fees |
      |---|---|--:|--:|--:|
      | 5:10 PM | Standard | $13.00 | $9.00 | $35.00 |
      | 7:00 PM | IMAX | $21.00 | $16.50 | $58.50 |
      | 8:45 PM | Dolby | $17.50 | $12.00 | $47.00 |

      Add $1.50 per ticket to book online.
    - |
      If you want IMAX at 7, book soon, since only 14 seats are left. It's $8 more per adult than the standard showing, and at a little over two hours you'd be out after 9.
  wrong:
    - "The 7:00 PM IMAX showing is $21 per adult and $16.50 per child, and has ⟦subject|62 seats⟧ left."
    - "At 8:45 PM, two adults at $17.50 and one child at $12 come to ⟦derived|$49⟧ before fees."
    - "The Salt Road runs ⟦value|1 hour 28 minutes⟧, and the first showing is at 5:10 PM on screen 4."

- id: en-evcharging-d4
  question: "Where should I charge? I want to get to 80%."
  data:
    vehicle: {battery_kwh: 75, soc_pct: 20, est_range_mi: 54}
    stations:
      - {name: Voltway Plaza, distance_mi: 2.3, max_kw: 250, usd_per_kwh: 0.56, stalls: {free: 3, total: 12}}
      - {name: Greenfield Mall, distance_mi: 4.8, max_kw: 150, usd_per_kwh: 0.42, stalls: {free: 5, total: 8}}
      - {name: Civic Garage, distance_mi: 0.9, max_kw: 11, usd_per_kwh: 0.24, stalls: {free: 1, total: 6}}
  right:
    - |
      Going from 20% to 80% takes about 45 kWh. I'd pick Greenfield Mall: it's 4.8 miles away, charges at up to 150 kW and would cost around $19. Voltway Plaza is closer and faster, but you'd pay about $25.
    - |
      | Station | Distance | Speed | Price | Cost for 45 kWh | Free stalls |
      |---|---|---|---|---|---|
      | Civic Garage | 0.9 mi | 11 kW | $0.24/kWh | $10.80 | 1 of 6 |
      | Voltway Plaza | 2.3 mi | 250 kW | $0.56/kWh | $25.20 | 3 of 12 |
      | Greenfield Mall | 4.8 mi | 150 kW | $0.42/kWh | $18.90 | 5 of 8 |
    - |
      With 54 miles of range you can reach any of them. Civic Garage is less than a mile away and only 24¢ per kWh, but at 11 kW you'd be there for about four hours.
  wrong:
    - "Greenfield Mall is 4.8 miles away, has 5 stalls free and charges at up to ⟦subject|250 kW⟧."
    - "Voltway Plaza is 2.3 miles from you and costs $0.56 per kWh. It has ⟦field|12⟧ stalls free right now."
    - "You need about 45 kWh, which at Civic Garage's $0.24 per kWh comes to ⟦scale|$108⟧."

- id: en-creditcard-d4
  now: "2026-06-10T09:15:00-04:00"
  question: "What do I owe on my card, and where did the money go?"
  contract:
    locale: en-US
    timezone: America/New_York
    fields:
      statement_balance: {kind: money, unit: USD, labels: [balance, statement balance, owe]}
      previous_balance: {kind: money, unit: USD, labels: [previous balance, last statement]}
      minimum_due: {kind: money, unit: USD, labels: [minimum, minimum payment]}
      credit_limit: {kind: money, unit: USD, labels: [limit, credit limit]}
      due_date: {kind: date, labels: [due]}
      last4: {kind: id}
  data:
    last4: "6032"
    statement_balance: 2140.00
    previous_balance: 1685.00
    minimum_due: 54.00
    credit_limit: 8000
    purchase_apr_pct: 23.49
    due_date: "2026-06-22"
    spend_by_category: {travel: 856.00, groceries: 512.40, dining: 438.25, other: 333.35}
  right:
    - |
      You owe $2,140 on the card ending in 6032, due June 22 (12 days from now). The minimum is $54, but anything you carry over accrues interest at 23.49% APR. Travel was the big one, at 40% of your spending.
    - |
      **Statement balance: $2,140.00**, up $455 from last time

      - Travel: $856
      - Groceries: $512
      - Dining: $438
      - Everything else: $333
    - |
      The balance is a bit over $2,100, or about 27% of your $8,000 limit. Groceries and dining together came to roughly $950, slightly more than the $856 you spent on travel.
  wrong:
    - "Your balance is $2,140, which is ⟦direction|$455 less⟧ than last statement, and the minimum payment is $54."
    - "You owe $2,140 by June 22. You spent $856 on travel and ⟦field|$512.40⟧ on dining."
    - "Pay at least $54 by ⟦date|July 22⟧, the due date for your $2,140 balance."

- id: en-sleep-d4
  question: "How have I been sleeping the last few nights?"
  data:
    goal_minutes: 480
    sleep:
      - {dateOfSleep: "2026-01-12", minutesAsleep: 432, efficiency: 91, stages: {deep: 78, rem: 102, light: 252}, restingHr: 57}
      - {dateOfSleep: "2026-01-13", minutesAsleep: 345, efficiency: 82, stages: {deep: 41, rem: 66, light: 238}, restingHr: 63}
      - {dateOfSleep: "2026-01-14", minutesAsleep: 483, efficiency: 94, stages: {deep: 95, rem: 118, light: 270}, restingHr: 55}
  right:
    - |
      You averaged 7 hours a night, an hour short of your 8-hour goal. January 13 dragged things down at 5h 45m, but you bounced back the next night with just over 8 hours.
    - |
      | Night | Asleep | Deep | REM | Efficiency |
      |---|---|---|---|---|
      | Mon, Jan 12 | 7h 12m | 78 min | 102 min | 91% |
      | Tue, Jan 13 | 5h 45m | 41 min | 66 min | 82% |
      | Wed, Jan 14 | 8h 3m | 95 min | 118 min | 94% |
    - |
      Mixed. You hit your goal on one night out of three. On the short night you got only 41 minutes of deep sleep and your resting heart rate rose to 63 bpm. By Wednesday it was down to 55, and you got nearly 2 hours of REM.
  wrong:
    - "January 14 was your best night, with 8h 3m asleep and ⟦field|118 minutes⟧ of deep sleep."
    - "Your worst night was ⟦date|January 12⟧, when you slept just 5h 45m at 82% efficiency."
    - "Across the three nights you averaged ⟦derived|7 hours 30 minutes⟧, against a goal of 8 hours."

- id: en-trains-d4
  now: "2026-07-07T16:50:00+01:00"
  question: "Next trains from Bristol to Paddington?"
  data:
    crs: BRI
    locationName: Bristol Temple Meads
    trainServices:
      - {std: "17:00", etd: "17:18", platform: "13", expectedArrival: "18:56", coaches: 9, singleFareGBP: 74.20}
      - {std: "17:30", etd: On time, platform: "15", expectedArrival: "19:06", coaches: 10, singleFareGBP: 74.20}
      - {std: "18:30", etd: On time, platform: "11", expectedArrival: "20:14", coaches: 5, singleFareGBP: 41.70}
  right:
    - |
      The 17:00 is running 18 minutes late, so it should leave platform 13 at 17:18 and get in at 18:56. The 17:30 is on time and arrives only 10 minutes after it. Both cost £74.20.
    - |
      1. **17:00** (expected 17:18), platform 13, arrives 18:56, £74.20
      2. **17:30**, platform 15, arrives 19:06, £74.20
      3. **18:30**, platform 11, arrives 20:14, £41.70
    - |
      Your next train leaves in 28 minutes. If you can wait for the 6:30 pm, you'll save £32.50, though it has only 5 coaches and takes 1 hr 44 min.
  wrong:
    - "The 17:30 is on time from platform ⟦subject|13⟧ and reaches Paddington at 19:06."
    - "The 17:00 is now expected at 17:18, a delay of ⟦derived|28 minutes⟧. A single is £74.20."
    - "The cheapest is the 18:30 at ⟦value|£47.10⟧, arriving at 20:14."

- id: en-hotels-d4
  question: "Find me a hotel in Porto for September 10 to 14."
  data:
    checkin: "2026-09-10"
    checkout: "2026-09-14"
    nights: 4
    currency: EUR
    results:
      - {hotel_name: Casa do Rio, stars: 4, review_score: 9.1, review_nr: 1284, nightly: 168, total: 672, km_to_centre: 0.4, free_cancel_until: "2026-09-07"}
      - {hotel_name: Bolhão Guesthouse, stars: 3, review_score: 8.6, review_nr: 2310, nightly: 104, total: 416, km_to_centre: 0.7, free_cancel_until: null}
      - {hotel_name: Foz Palace, stars: 5, review_score: 9.4, review_nr: 657, nightly: 295, total: 1180, km_to_centre: 5.2, free_cancel_until: "2026-09-03"}
  right:
    - |
      Casa do Rio is my pick: €168 a night (€672 for the 4 nights), rated 9.1 by nearly 1,300 guests, and 400 m from the centre. You can cancel free until September 7.
    - |
      | Hotel | Stars | Score | Per night | Total |
      |---|---|---|--:|--:|
      | Bolhão Guesthouse | 3 | 8.6 | €104 | €416 |
      | Casa do Rio | 4 | 9.1 | €168 | €672 |
      | Foz Palace | 5 | 9.4 | €295 | €1,180 |
    - |
      On a budget, Bolhão Guesthouse saves you €256 over Casa do Rio, though there's no free cancellation. The five-star Foz Palace has the best score (9.4), but it's almost €300 a night and more than 5 km out.
  wrong:
    - "Bolhão Guesthouse is the cheapest at ⟦field|€416⟧ a night, with a review score of 8.6."
    - "Casa do Rio costs €672 for the stay and can be cancelled free until ⟦subject|September 3⟧."
    - "Foz Palace is rated 9.4 across ⟦scale|6,570⟧ reviews and costs €295 a night."

- id: en-pharmacy-d4
  now: "2026-03-16T10:00:00-06:00"
  question: "Which of my prescriptions need refilling?"
  data:
    prescriptions:
      - {rx_number: "7741203", drug: Lisinopril, strength: "10 mg", last_filled: "2026-02-18", days_supply: 30, runs_out: "2026-03-20", refills_remaining: 4, copay: 5.00}
      - {rx_number: "7741219", drug: Atorvastatin, strength: "40 mg", last_filled: "2026-01-26", days_supply: 90, runs_out: "2026-04-26", refills_remaining: 2, copay: 12.00}
      - {rx_number: "7750862", drug: Levothyroxine, strength: "75 mcg", last_filled: "2026-02-23", days_supply: 30, runs_out: "2026-03-25", refills_remaining: 0, copay: 8.50}
  right:
    - |
      Two are due soon. Lisinopril 10 mg runs out on March 20, four days from now, and has 4 refills left. Levothyroxine 75 mcg runs out on March 25 and has none, so you'll need a new prescription.
    - |
      | Medication | Runs out | Refills | Copay |
      |---|---|---|---|
      | Lisinopril 10 mg | Mar 20 | 4 | $5.00 |
      | Levothyroxine 75 mcg | Mar 25 | 0 | $8.50 |
      | Atorvastatin 40 mg | Apr 26 | 2 | $12.00 |
    - |
      Order the lisinopril (Rx 7741203) now, and call your doctor about the levothyroxine, which has 9 days left. The two copays total $13.50. Your 90-day supply of atorvastatin will last almost six more weeks.
  wrong:
    - "Your levothyroxine ⟦scale|75 mg⟧ runs out on March 25 and has no refills left."
    - "Lisinopril runs out first, on March 20. You have ⟦subject|2⟧ refills left on it and the copay is $5."
    - "Atorvastatin 40 mg can wait. You filled it on January 26 and it lasts until ⟦date|May 26⟧."

- id: en-carrepair-d4
  question: "The shop sent an estimate. What do I actually need to do now?"
  data:
    RO_NUMBER: 558214
    VEHICLE: {YEAR: 2018, MAKE: Subaru, MODEL: Outback, ODOMETER_MI: 87412}
    LABOR_RATE_HR: 140
    JOBS:
      - {DESC: Front brake pads and rotors, PRIORITY: URGENT, PARTS: 265, LABOR_HRS: 1.5, LABOR: 210, TOTAL: 475}
      - {DESC: Serpentine belt, PRIORITY: SOON, PARTS: 58, LABOR_HRS: 0.5, LABOR: 70, TOTAL: 128}
      - {DESC: Rear struts, PRIORITY: MONITOR, PARTS: 390, LABOR_HRS: 2.5, LABOR: 350, TOTAL: 740}
    ESTIMATE_TOTAL: 1343
  right:
    - |
      Only the front brakes are urgent. They're $475: $265 in parts plus 1.5 hours of labor at $140 an hour. The other $868 of the $1,343 estimate can wait.
    - |
      - **Now:** front pads and rotors, $475
      - **Soon:** serpentine belt, $128
      - **Keep an eye on:** rear struts, $740

      Doing the brakes and belt together would be $603 and about 2 hours of work.
    - |
      For a 2018 Outback with about 87,000 miles, nothing here is surprising. Do the brakes, and consider the belt, as it's only half an hour of labor. The struts are 55% of the estimate and only need monitoring.
  wrong:
    - "Do the brakes ($475) and the belt ($128) now, for a total of ⟦derived|$593⟧, and hold off on the struts."
    - "The brake job is $475, of which ⟦field|$265⟧ is labor."
    - "The full estimate is $1,343 at a labor rate of ⟦value|$165⟧ an hour, but only the $475 brake job is urgent."

- id: en-tides-d4
  question: "When should we go tidepooling this weekend?"
  data:
    station: {id: "9435380", name: South Beach}
    units: feet
    predictions:
      - {t: "2026-06-13 05:24", v: "-1.8", type: L}
      - {t: "2026-06-13 11:58", v: "6.1", type: H}
      - {t: "2026-06-13 16:47", v: "2.9", type: L}
      - {t: "2026-06-14 06:12", v: "-2.4", type: L}
      - {t: "2026-06-14 12:51", v: "6.5", type: H}
      - {t: "2026-06-14 17:39", v: "3.1", type: L}
  right:
    - |
      Sunday morning is best: the tide drops to −2.4 ft at 6:12 AM. Saturday's low is good too (−1.8 ft), but it's at 5:24 AM.
    - |
      **Saturday, June 13**
      - Low: 5:24 AM, -1.8 ft
      - High: 11:58 AM, 6.1 ft

      **Sunday, June 14**
      - Low: 6:12 AM, -2.4 ft
      - High: 12:51 PM, 6.5 ft

      The afternoon lows are around 3 ft, too high to see much.
    - |
      Go early on June 14. The morning low is 0.6 ft lower than Saturday's and comes 48 minutes later, so you get more to see and a bit more sleep. High tide follows shortly before 1 PM.
  wrong:
    - "The best low is −2.4 ft on Sunday, June 14, at ⟦subject|5:24 AM⟧."
    - "Sunday's 6:12 AM low is ⟦direction|0.6 ft higher⟧ than Saturday morning's −1.8 ft."
    - "On Saturday the tide bottoms out at 5:24 AM, then rises to ⟦value|7.1 ft⟧ at 11:58 AM."

- id: en-skiing-d4
  question: "Which resort has the best conditions today?"
  data:
    resorts:
      eagle-pass: {snow24hCm: 28, baseDepthCm: 185, lifts: {open: 9, total: 14}, runs: {open: 61, total: 88}, summitTempC: -11, dayPassCad: 149}
      mount-corbin: {snow24hCm: 12, baseDepthCm: 240, lifts: {open: 18, total: 20}, runs: {open: 117, total: 130}, summitTempC: -7, dayPassCad: 189}
      larch-valley: {snow24hCm: 3, baseDepthCm: 96, lifts: {open: 5, total: 6}, runs: {open: 24, total: 35}, summitTempC: -2, dayPassCad: 85}
  right:
    - |
      For powder, Eagle Pass: it got 28 cm (about 11 inches) in the last 24 hours. Only 9 of its 14 lifts are running, though, and it's −11°C at the top. A day pass is $149.
    - |
      | Resort | New snow | Base | Runs open | Pass |
      |---|---|---|---|---|
      | Eagle Pass | 28 cm | 185 cm | 61/88 | $149 |
      | Mount Corbin | 12 cm | 240 cm | 117/130 | $189 |
      | Larch Valley | 3 cm | 96 cm | 24/35 | $85 |
    - |
      Mount Corbin is the safest bet, with a 2.4 m base and 90% of its runs open. It costs $40 more than Eagle Pass, which had more than twice as much fresh snow. Larch Valley is cheap at $85, but its base is under a metre.
  wrong:
    - "Eagle Pass has the most fresh snow, 28 cm on a ⟦subject|240 cm⟧ base, and a pass costs $149."
    - "Mount Corbin has 18 of 20 lifts running and ⟦field|130⟧ runs open, with 12 cm of new snow."
    - "Larch Valley is the budget choice at $85, which is ⟦derived|$114⟧ less than Mount Corbin."

- id: en-mortgage-d4
  question: "Compare these mortgage quotes for me."
  contract:
    locale: en-US
    subject: [lender]
    fields:
      loan_amount: {kind: money, unit: USD, labels: [loan, borrowing]}
      monthly_pi: {kind: money, unit: USD, labels: [payment, monthly payment, a month]}
      closing_costs: {kind: money, unit: USD, labels: [closing costs, at closing, upfront]}
      lock_days: {kind: duration, unit: d, labels: [lock, rate lock]}
  data:
    loan_amount: 400000
    quotes:
      - {lender: Northgate Bank, term_years: 30, rate_pct: 6.5, monthly_pi: 2528.27, closing_costs: 4200, lock_days: 45}
      - {lender: Pioneer Credit Union, term_years: 30, rate_pct: 6.25, monthly_pi: 2462.87, closing_costs: 7800, lock_days: 60}
      - {lender: Brightpath, term_years: 15, rate_pct: 5.75, monthly_pi: 3321.64, closing_costs: 5100, lock_days: 30}
  right:
    - |
      Of the two 30-year loans, Pioneer's 6.25% saves you about $65 a month over Northgate's 6.5%, but costs $3,600 more at closing. You'd break even after roughly 55 months.
    - |
      On a $400K loan:

      | Lender | Term | Rate | Monthly | Closing costs |
      |---|---|---|--:|--:|
      | Northgate Bank | 30 yr | 6.50% | $2,528 | $4,200 |
      | Pioneer Credit Union | 30 yr | 6.25% | $2,463 | $7,800 |
      | Brightpath | 15 yr | 5.75% | $3,322 | $5,100 |
    - |
      Brightpath has the lowest rate, 5.75%, but it's a 15-year loan, so the payment is about $3,320, nearly $800 more than Northgate's. Pioneer has the lowest payment and the longest rate lock (60 days).
  wrong:
    - "Pioneer offers 6.25% and a payment of $2,463 a month, with closing costs of ⟦subject|$4,200⟧."
    - "On your ⟦scale|$4 million⟧ loan, Northgate quotes 6.5% over 30 years, or $2,528 a month."
    - "Brightpath's 15-year loan is at ⟦value|5.25%⟧, with a $3,322 payment and a 30-day lock."

- id: en-basketball-d4
  question: "How did the Herons do last night?"
  data:
    game: {date: "2026-02-07", home: Herons, away: Miners, home_score: 108, away_score: 97, attendance: 16482}
    herons_record: {w: 31, l: 20}
    box:
      headers: [PLAYER, MIN, PTS, REB, AST, FGM, FGA]
      rows:
        - [Okafor, 37, 34, 6, 4, 12, 20]
        - [Lindqvist, 33, 19, 14, 2, 8, 13]
        - [Reyes, 35, 16, 3, 11, 5, 15]
  right:
    - |
      They beat the Miners 108–97 at home and are now 31–20. Okafor led the way with 34 points on 12-of-20 shooting, and Lindqvist added 19 points and 14 rebounds.
    - |
      **Herons 108, Miners 97**

      - Okafor: 34 pts, 6 reb, 4 ast (60% from the field)
      - Lindqvist: 19 pts, 14 reb
      - Reyes: 16 pts, 11 ast
    - |
      An 11-point win in front of about 16,500 fans. Okafor, Lindqvist and Reyes combined for 69 points, although Reyes made only a third of his shots.
  wrong:
    - "The Herons won 108–97 behind Okafor's ⟦field|37 points⟧ and Reyes's 11 assists."
    - "The Herons ⟦direction|lost by 11⟧ to the Miners, with Okafor scoring 34."
    - "Okafor scored 34, and Reyes finished with 16 points and ⟦subject|14 rebounds⟧ in a 108–97 win."

- id: en-chess-d4
  question: "How are my chess ratings looking?"
  data:
    username: knightowl
    chess_rapid: {last: {rating: 1486}, best: {rating: 1532, date: "2026-01-24"}, change_30d: 42, record: {win: 212, loss: 168, draw: 20}}
    chess_blitz: {last: {rating: 1271}, best: {rating: 1390, date: "2025-08-09"}, change_30d: -35, record: {win: 540, loss: 566, draw: 44}}
    tactics: {highest: 2104}
  right:
    - |
      Rapid is going well: you're at 1486, up 42 in the last 30 days and only 46 short of your best. Blitz has slipped 35 points to 1271.
    - |
      | | Rating | 30-day change | Peak | W / L / D |
      |---|---|---|---|---|
      | Rapid | 1486 | +42 | 1532 | 212 / 168 / 20 |
      | Blitz | 1271 | −35 | 1390 | 540 / 566 / 44 |
    - |
      You're over 200 points stronger with more time on the clock. You've won 53% of your 400 rapid games, compared with 47% of your 1,150 blitz games. Your tactics rating has peaked just above 2100.
  wrong:
    - "Your rapid rating is 1486, and blitz is ⟦direction|up 35 points⟧ over the last 30 days at 1271."
    - "You're currently rated ⟦field|1532⟧ in rapid, with 212 wins and 168 losses."
    - "Your blitz rating is 1271, down from a peak of 1390 set in ⟦date|October 2025⟧."

- id: en-babylog-d4
  question: "How did Nora's day at daycare go?"
  data:
    child: Nora
    date: "2026-10-13"
    check_in: "08:10"
    check_out: "16:40"
    bottles: [{at: "09:30", oz: 5}, {at: "12:45", oz: 6}, {at: "15:50", oz: 4.5}]
    naps: [{from: "10:05", to: "10:50", minutes: 45}, {from: "13:20", to: "14:55", minutes: 95}]
    diapers: {wet: 4, dirty: 1}
    supplies: {diapers_left: 7}
  right:
    - |
      A good day! Nora had three bottles totaling 15.5 oz and napped twice, for 2 hours 20 minutes altogether. Her last bottle was at 3:50 PM.
    - |
      **Bottles:** 5 oz at 9:30, 6 oz at 12:45, 4.5 oz at 3:50
      **Naps:** 10:05–10:50 (45 min) and 1:20–2:55 (1 hr 35 min)
      **Diapers:** 4 wet, 1 dirty

      She has only 7 diapers left there, so bring more.
    - |
      She was there for eight and a half hours and had 5 diaper changes. Her afternoon nap was the long one, about an hour and a half, and she woke just before 3.
  wrong:
    - "Nora drank ⟦derived|17.5 oz⟧ across three bottles, the last one at 3:50 PM."
    - "She napped for 45 minutes in the morning and 95 minutes in the afternoon, waking from that one at ⟦field|1:20 PM⟧."
    - "Her 9:30 bottle was ⟦subject|6 oz⟧, and she had 4 wet diapers during the day."

- id: en-soiltest-d4
  question: "What does my soil test say about the vegetable bed?"
  data:
    sample: Vegetable bed
    area_sqft: 300
    results:
      - {analyte: pH, value: 5.6, optimal: [6.2, 6.8]}
      - {analyte: Phosphorus, value: 64, unit: ppm, optimal: [25, 50]}
      - {analyte: Potassium, value: 88, unit: ppm, optimal: [120, 200]}
      - {analyte: Organic matter, value: 4.3, unit: "%", optimal: [4, 8]}
    recommendations:
      - {product: Garden lime, lb_per_100_sqft: 7}
      - {product: Sulfate of potash, lb_per_100_sqft: 0.5}
  right:
    - |
      The bed is too acidic (pH 5.6, where you want 6.2–6.8) and low on potassium at 88 ppm. For your 300 sq ft, work in 21 lb of lime and 1.5 lb of sulfate of potash.
    - |
      | Test | Result | Optimal | Verdict |
      |---|---|---|---|
      | pH | 5.6 | 6.2–6.8 | Low |
      | Phosphorus | 64 ppm | 25–50 | High |
      | Potassium | 88 ppm | 120–200 | Low |
      | Organic matter | 4.3% | 4–8% | Fine |
    - |
      Skip any phosphorus fertilizer, since you're already 14 ppm above the top of the range. Potassium is 32 ppm below the minimum. The main job is liming, at 7 pounds per 100 square feet.
  wrong:
    - "Your pH is 5.6, so add lime at 7 lb per 100 sq ft, which is ⟦derived|28 lb⟧ for the whole bed."
    - "Potassium is low at ⟦subject|64 ppm⟧, against an optimal range of 120–200."
    - "The soil is acidic at pH 5.6, but organic matter is fine at ⟦scale|43%⟧."

- id: en-movers-d4
  question: "Which moving company is the best deal?"
  data:
    move: {date: "2026-08-15", miles: 18, estimatedHours: 6}
    bids:
      - {company: Ox & Cart, crew: 3, hourlyRate: 165, truckFee: 120, estimate: 1110, deposit: 200, rating: 4.8}
      - {company: QuickHaul, crew: 2, hourlyRate: 125, truckFee: 190, estimate: 940, deposit: 100, rating: 4.1}
      - {company: Sterling Van Lines, crew: 4, hourlyRate: 230, truckFee: 0, estimate: 1380, deposit: 350, rating: 4.6}
  right:
    - |
      QuickHaul is cheapest at $940, but that's with two movers and a 4.1 rating. For $170 more, Ox & Cart sends a crew of three and is rated 4.8, so I'd go with them.
    - |
      Estimates for a 6-hour move on August 15:

      1. **QuickHaul, $940**: $125/hr plus a $190 truck fee
      2. **Ox & Cart, $1,110**: $165/hr plus a $120 truck fee
      3. **Sterling Van Lines, $1,380**: $230/hr, no truck fee
    - |
      Per mover, Ox & Cart is the best value at $55 an hour, against $57.50 for Sterling and $62.50 for QuickHaul. You'd put down $200 and owe the remaining $910 afterwards.
  wrong:
    - "Ox & Cart quotes $1,110 for a crew of 3 and asks for a ⟦field|$120⟧ deposit."
    - "Sterling is the most expensive at $1,380, which is ⟦derived|$540⟧ more than QuickHaul."
    - "QuickHaul comes to $940 at $125 an hour and is rated ⟦subject|4.6⟧."

- id: en-remittance-d4
  question: "I want to send £500 to my mum in India. Who gives the most?"
  data:
    source: GBP
    target: INR
    send_amount: 500
    mid_market_rate: 112.40
    providers:
      - {name: SwiftPenny, fee: 4.00, rate: 112.00, recipient_gets: 55552, delivery_hours: 2}
      - {name: RemitNow, fee: 0, rate: 110.50, recipient_gets: 55250, delivery_hours: 24}
      - {name: Albion Bank, fee: 15.00, rate: 108.00, recipient_gets: 52380, delivery_hours: 72}
  right:
    - |
      SwiftPenny. Even after its £4 fee, your mum gets ₹55,552, which is ₹302 more than with fee-free RemitNow, and it arrives in about 2 hours.
    - |
      | Provider | Fee | Rate | She receives | Arrives in |
      |---|---|---|--:|---|
      | SwiftPenny | £4 | 112.00 | ₹55,552 | 2 hours |
      | RemitNow | £0 | 110.50 | ₹55,250 | 1 day |
      | Albion Bank | £15 | 108.00 | ₹52,380 | 3 days |
    - |
      Both apps turn your £500 into more than ₹55,000. Avoid the bank: it charges £15 and its rate is about 3.9% below the mid-market 112.40, so she'd get nearly ₹3,200 less than with SwiftPenny.
  wrong:
    - "SwiftPenny is best. It charges £4, converts at ⟦field|112.40⟧ and delivers ₹55,552."
    - "With RemitNow there's no fee, and your mum would get ⟦scale|₹5,525⟧ within 24 hours."
    - "Albion Bank pays out ₹52,380, which is ⟦direction|₹2,870 more⟧ than RemitNow, and takes 3 days."

- id: en-parking-d4
  question: "Airport parking for 5 days, what are my options?"
  data:
    airport: MSP
    lots:
      - {lot: Terminal Garage, daily_rate: "$32.00", spaces_available: 214, capacity: 4800, transfer: "4 min walk"}
      - {lot: Value Ramp, daily_rate: "$21.00", spaces_available: 37, capacity: 1500, transfer: "9 min tram"}
      - {lot: Park & Ride, daily_rate: "$13.50", spaces_available: 680, capacity: 2000, transfer: "18 min shuttle"}
    online_booking_discount_pct: 10
  right:
    - |
      For 5 days you'd pay $160 at the Terminal Garage, $105 at the Value Ramp or $67.50 at Park & Ride. Booking online takes 10% off any of them.
    - |
      - **Park & Ride:** $13.50/day, 18-minute shuttle, 680 spaces open
      - **Value Ramp:** $21/day, 9-minute tram, only 37 spaces open
      - **Terminal Garage:** $32/day, 4-minute walk, 214 spaces open
    - |
      The Value Ramp is a good middle ground at $94.50 with the online discount, but it's about 98% full, so reserve now. Park & Ride is $7.50 a day cheaper and the transfer takes twice as long.
  wrong:
    - "The Value Ramp is $21 a day, so 5 days would be ⟦derived|$115⟧ before the 10% online discount."
    - "Park & Ride costs $13.50 a day and has ⟦field|2,000⟧ spaces open right now."
    - "The Terminal Garage is $32 a day and a 4-minute walk. Book online and you get ⟦value|15%⟧ off."

- id: en-wedding-d4
  now: "2026-04-20T20:00:00-04:00"
  question: "Where are we with RSVPs and the catering bill?"
  data:
    event_date: "2026-06-06"
    rsvp_deadline: "2026-05-02"
    guests: {invited: 150, accepted: 96, declined: 21, awaiting: 33}
    meal_choices: {beef: 44, salmon: 35, vegetarian: 17}
    catering: {per_head: 85, deposit_paid: 2500, budget: 11000}
  right:
    - |
      Of your 150 guests, 96 have said yes, 21 have declined and 33 haven't answered. At $85 a head, catering stands at $8,160, or $5,660 after your $2,500 deposit.
    - |
      - **Replied:** 117 of 150 (78%)
      - **Meals:** 44 beef, 35 salmon, 17 vegetarian
      - **RSVP deadline:** May 2, 12 days away
      - **Wedding:** June 6, in 47 days
    - |
      You're within budget either way. If all 33 stragglers accept, you'll have 129 guests and a bill of $10,965, just under your $11,000 limit.
  wrong:
    - "So far 96 guests have accepted and ⟦field|33⟧ have declined, out of 150 invited."
    - "With 96 confirmed at $85 a head, catering comes to ⟦derived|$8,610⟧, inside your $11,000 budget."
    - "You're still waiting on 33 people, who have until ⟦date|May 12⟧ to reply."

- id: en-thermostat-d4
  question: "How much did the heating run this week, and how's the house right now?"
  data:
    - {entity_id: climate.hallway, state: heat, attributes: {current_temperature: 66, target_temperature: 70, unit: "°F", humidity: 38}}
    - {entity_id: sensor.bedroom_temperature, state: "63.5", attributes: {unit_of_measurement: "°F", battery: 82}}
    - {entity_id: sensor.basement_temperature, state: "57.2", attributes: {unit_of_measurement: "°F", battery: 9}}
    - {entity_id: sensor.furnace_runtime_this_week, state: "42.0", attributes: {unit_of_measurement: h}}
    - {entity_id: sensor.furnace_runtime_last_week, state: "35.0", attributes: {unit_of_measurement: h}}
  right:
    - |
      The furnace ran 42 hours this week, up 20% from 35 last week. Right now the hallway is 66°F and heating toward 70°F.
    - |
      **Right now**
      - Hallway: 66°F, 38% humidity (set to 70°F)
      - Bedroom: 63.5°F
      - Basement: 57.2°F, and its sensor battery is down to 9%

      **Furnace:** 42 h, or 7 h more than last week
    - |
      It averaged 6 hours a day, compared with 5 the week before. The hallway is 4 degrees below its target, and the basement is the coldest spot at about 57°F (14°C).
  wrong:
    - "The furnace ran for 42 hours, ⟦direction|down 20%⟧ from last week's 35."
    - "It's currently ⟦field|70°F⟧ in the hallway, 63.5°F in the bedroom and 57.2°F in the basement."
    - "The heating ran 42 hours this week. Also, the bedroom sensor's battery is at ⟦subject|9%⟧."

- id: en-music-d4
  question: "What did I listen to most last year?"
  data:
    year: 2025
    totalMinutes: 38400
    previousYearMinutes: 32000
    distinctArtists: 1127
    topArtists:
      - {rank: 1, name: Big Thief, minutes: 4620, plays: 1094}
      - {rank: 2, name: Khruangbin, minutes: 2880, plays: 702}
      - {rank: 3, name: Little Simz, minutes: 1950, plays: 538}
    topTrack: {title: Simulation Swarm, plays: 163, firstPlayed: "2025-02-11"}
  right:
    - |
      Big Thief, by a distance: 4,620 minutes, or 77 hours. That's about 12% of all your listening in 2025. Your top track was "Simulation Swarm", with 163 plays.
    - |
      1. **Big Thief**: 77 hours, 1,094 plays
      2. **Khruangbin**: 48 hours, 702 plays
      3. **Little Simz**: 32.5 hours, 538 plays

      In total you listened for 38,400 minutes, 20% more than the year before.
    - |
      You streamed 640 hours of music, almost 27 full days, from more than 1,100 artists. Your top three made up about a quarter of it, led by Big Thief.
  wrong:
    - "Big Thief was your top artist, with ⟦field|4,620⟧ plays, ahead of Khruangbin with 702."
    - "You listened for ⟦scale|384,000 minutes⟧ in 2025, across 1,127 artists."
    - "Your top track was Simulation Swarm, which you first played on February 11 and racked up ⟦value|136⟧ plays of."

- id: en-dental-d4
  question: "How much will I pay for the dental work?"
  contract:
    locale: en-US
    subject: [procedure]
    fields:
      fee: {kind: money, unit: USD, labels: [fee, costs, charge]}
      plan_pays: {kind: money, unit: USD, labels: [insurance pays, plan pays, covered]}
      patient_pays: {kind: money, unit: USD, labels: [you pay, your share, out of pocket]}
      annual_max_remaining: {kind: money, unit: USD, labels: [annual maximum, benefit left]}
      code: {kind: id}
  data:
    annual_max_remaining: 1350
    estimate_valid_until: "2026-12-31"
    treatment_plan:
      - {code: D2740, procedure: Crown, tooth: 19, fee: 1280, coverage_pct: 50, plan_pays: 640, patient_pays: 640}
      - {code: D2392, procedure: Filling, tooth: 14, fee: 240, coverage_pct: 80, plan_pays: 192, patient_pays: 48}
      - {code: D1110, procedure: Cleaning, fee: 115, coverage_pct: 100, plan_pays: 115, patient_pays: 0}
  right:
    - |
      You'll pay about $688: $640 for the crown and $48 for the filling. The cleaning is fully covered. Insurance picks up the other $947 of the $1,635 total.
    - |
      | Procedure | Fee | Covered | You pay |
      |---|--:|--:|--:|
      | Crown (tooth 19) | $1,280 | 50% | $640 |
      | Filling (tooth 14) | $240 | 80% | $48 |
      | Cleaning | $115 | 100% | $0 |
      | **Total** | **$1,635** | | **$688** |
    - |
      Just under $700, nearly all of it for the crown, where your plan pays only half. Afterwards you'd have $403 left of the $1,350 still available this year. The estimate is good through December 31.
  wrong:
    - "The filling costs $240 and is 80% covered, so your share is ⟦field|$192⟧."
    - "Your share is $640 for the crown and $48 for the filling, or ⟦derived|$728⟧ altogether."
    - "The crown is $1,280, and your plan covers ⟦subject|80%⟧ of it. The $115 cleaning costs you nothing."

- id: en-grades-d4
  question: "How am I doing in chemistry, and what do I need on the final for a 90?"
  data:
    course: {code: CHEM 112, current_score: 87.5}
    assignment_groups:
      - {name: Homework, group_weight: 20, score: 96}
      - {name: Labs, group_weight: 20, score: 92}
      - {name: Midterms, group_weight: 40, score: 81}
      - {name: Final exam, group_weight: 20, score: null, due_at: "2026-12-15T09:00:00"}
    class_median: 79.4
  right:
    - |
      You're at 87.5%, about 8 points above the class median. With the final worth 20% of the grade, you'd need a perfect 100 on it to finish at 90.
    - |
      | Category | Weight | Your score |
      |---|---|---|
      | Homework | 20% | 96% |
      | Labs | 20% | 92% |
      | Midterms | 40% | 81% |

      That's 87.5% going into the final on December 15 at 9 AM.
    - |
      Homework (96) and labs (92) are strong, but your 81 on the midterms counts twice as much as either. You've banked 70 points toward the course grade, so reaching 90 takes all 20 from the final.
  wrong:
    - "You have 87.5% overall, with 96% on homework and ⟦subject|92%⟧ on the midterms."
    - "Your 87.5% is ⟦direction|8.1 points below⟧ the class median of 79.4%."
    - "The final is on ⟦date|December 5⟧ and counts for 20% of your grade, which is now 87.5%."

- id: en-auction-d4
  now: "2026-08-23T15:00:00Z"
  question: "Am I winning any of my bids?"
  data:
    bids:
      - {itemId: "266718840213", title: Olympus OM-1 body, currentPrice: {value: "142.50", currency: USD}, myMaxBid: 175, bidCount: 17, shipping: 12.00, highBidder: true, endTime: "2026-08-23T18:30:00Z"}
      - {itemId: "305590127744", title: Zuiko 50mm lens, currentPrice: {value: "86.00", currency: USD}, myMaxBid: 80, bidCount: 9, shipping: 7.50, highBidder: false, endTime: "2026-08-25T15:00:00Z"}
      - {itemId: "186402391058", title: Leather camera case, currentPrice: {value: "21.00", currency: USD}, myMaxBid: 30, bidCount: 3, shipping: 5.25, highBidder: true, endTime: "2026-08-28T20:15:00Z"}
  right:
    - |
      You're leading on two of three. The Olympus body is at $142.50 with three and a half hours to go, and the case is at $21. You've been outbid on the lens, which is now $6 above your $80 max.
    - |
      - ✅ **Olympus OM-1:** $142.50 (your max is $175), 17 bids, ends today
      - ❌ **Zuiko 50mm:** $86.00 (your max is $80), ends in 2 days
      - ✅ **Leather case:** $21.00 (your max is $30), ends August 28
    - |
      Yes, the camera and the case. At current prices you'd pay $163.50 for the pair, or $180.75 with shipping. You still have $32.50 of headroom on the camera.
  wrong:
    - "You're the high bidder on the Olympus body, where the current price is ⟦field|$175⟧ after 17 bids."
    - "You've been outbid on the lens, now at $86. That auction ends on ⟦subject|August 28⟧."
    - "If the Olympus closes at $142.50, you'll pay ⟦derived|$164.50⟧ including $12 shipping."

- id: en-retirement-d4
  question: "How's my retirement account doing this year?"
  data:
    as_of: "2026-09-30"
    balance: 184000
    balance_jan_1: 160000
    ytd: {employee_contributions: 9000, employer_match: 3600, investment_gain: 11400}
    holdings:
      - {fund: US Equity Index, value: 110400, ytd_return: 0.094, expense_ratio: 0.0004}
      - {fund: International Equity, value: 46000, ytd_return: 0.061, expense_ratio: 0.0011}
      - {fund: Core Bond, value: 27600, ytd_return: -0.013, expense_ratio: 0.0032}
  right:
    - |
      Your balance was $184,000 on September 30, up $24,000 (15%) since the start of the year. Of that, $12,600 came from contributions, including a $3,600 employer match, and $11,400 from investment gains.
    - |
      | Fund | Value | Share | YTD return |
      |---|--:|--:|--:|
      | US Equity Index | $110,400 | 60% | +9.4% |
      | International Equity | $46,000 | 25% | +6.1% |
      | Core Bond | $27,600 | 15% | −1.3% |
    - |
      Nicely: it's grown from $160K to $184K. You're 85% in stocks, and the US fund has returned over 9% while charging just 0.04%. Bonds are the only laggard, down 1.3%.
  wrong:
    - "US stocks have returned 9.4% this year, international 6.1%, and the bond fund is ⟦direction|up 1.3%⟧."
    - "Your balance is $184,000. You've put in $9,000 this year and your employer added ⟦field|$11,400⟧."
    - "Your largest holding is the US Equity Index at $110,400, with an expense ratio of ⟦scale|0.4%⟧."

- id: en-payroll-d4
  question: "Give me a summary of this pay run before I approve it."
  contract:
    locale: en-US
    subject: [employee]
    fields:
      hourly_rate: {kind: money, unit: USD, labels: [rate, an hour]}
      gross: {kind: money, unit: USD, labels: [gross, gross pay]}
      withheld: {kind: money, unit: USD, labels: [withheld, withholding, taxes]}
      net: {kind: money, unit: USD, labels: [net, take-home]}
      pay_date: {kind: date, labels: [payday, paid on]}
  data:
    pay_date: "2026-05-15"
    approve_by: "2026-05-13"
    checks:
      - {employee: Dana Whitlock, hourly_rate: 32, regular_hours: 80, overtime_hours: 6, gross: 2848, withheld: 655, net: 2193}
      - {employee: Luis Ortega, hourly_rate: 26, regular_hours: 80, overtime_hours: 0, gross: 2080, withheld: 416, net: 1664}
      - {employee: Mei Tan, hourly_rate: 22, regular_hours: 48, overtime_hours: 0, gross: 1056, withheld: 169, net: 887}
    totals: {gross: 5984, withheld: 1240, net: 4744, employer_taxes: 458}
  right:
    - |
      The run covers 3 employees, with $5,984 in gross pay and $4,744 net. Adding $458 of employer taxes, it will cost you $6,442. Approve it by May 13 for payday on May 15.
    - |
      | Employee | Hours | Gross | Withheld | Net |
      |---|--:|--:|--:|--:|
      | Dana Whitlock | 86 | $2,848 | $655 | $2,193 |
      | Luis Ortega | 80 | $2,080 | $416 | $1,664 |
      | Mei Tan | 48 | $1,056 | $169 | $887 |
    - |
      Gross pay is just under $6,000 for 214 hours. The one thing to check is Dana's 6 hours of overtime, which add $288 to her regular $2,560.
  wrong:
    - "Luis worked 80 hours at $26 an hour and takes home ⟦field|$2,080⟧."
    - "Gross pay is $5,984 and employer taxes are $458, so the run costs ⟦derived|$6,542⟧."
    - "Net pay totals $4,744, and employees will be paid on ⟦date|May 13⟧."

- id: en-ci-d4
  question: "Why did the build fail, and why was it so slow?"
  data:
    run_number: 4127
    conclusion: failure
    head_sha: 9f3c2ab
    jobs:
      - {name: lint, conclusion: success, duration_s: 48}
      - {name: unit, conclusion: success, duration_s: 372, baseline_s: 360, tests: {passed: 1864, failed: 0, skipped: 22}}
      - {name: e2e, conclusion: failure, duration_s: 1260, baseline_s: 720, tests: {passed: 143, failed: 7, skipped: 0}, retries: 2}
    coverage: {current_pct: 81.6, base_pct: 83.1}
  right:
    - |
      Run #4127 failed in the e2e job, where 7 of 150 tests failed. That job is also the slow one: it took 21 minutes instead of the usual 12, with 2 retries.
    - |
      - **lint:** passed in 48s
      - **unit:** passed in 6m 12s (1,864 passed, 22 skipped)
      - **e2e:** failed after 21m (143 passed, 7 failed)

      Coverage also fell 1.5 points, to 81.6%.
    - |
      It's all e2e, which ran 75% longer than its baseline and passed only about 95% of its tests. The unit job was within 12 seconds of normal.
  wrong:
    - "The e2e job had ⟦subject|22⟧ failing tests and took 21 minutes."
    - "Seven e2e tests failed. Separately, coverage ⟦direction|rose 1.5 points⟧ to 81.6%."
    - "The e2e job took 21 minutes against a 12-minute baseline, so it was ⟦derived|11 minutes⟧ slower than usual."

- id: en-cloudbill-d4
  question: "What drove the AWS increase in March?"
  data:
    ResultsByTime:
      - TimePeriod: {Start: "2026-02-01", End: "2026-03-01"}
        Groups:
          - {Keys: [EC2], Metrics: {UnblendedCost: {Amount: "18400.12", Unit: USD}}}
          - {Keys: [RDS], Metrics: {UnblendedCost: {Amount: "7250.40", Unit: USD}}}
          - {Keys: [S3], Metrics: {UnblendedCost: {Amount: "3100.08", Unit: USD}}}
      - TimePeriod: {Start: "2026-03-01", End: "2026-04-01"}
        Groups:
          - {Keys: [EC2], Metrics: {UnblendedCost: {Amount: "24840.25", Unit: USD}}}
          - {Keys: [RDS], Metrics: {UnblendedCost: {Amount: "7610.33", Unit: USD}}}
          - {Keys: [S3], Metrics: {UnblendedCost: {Amount: "2790.17", Unit: USD}}}
  right:
    - |
      EC2. It went from $18,400 to $24,840, a 35% jump that accounts for almost the whole increase. RDS added about $360, and S3 fell by about $310.
    - |
      | Service | February | March | Change |
      |---|--:|--:|--:|
      | EC2 | $18,400 | $24,840 | +35% |
      | RDS | $7,250 | $7,610 | +5% |
      | S3 | $3,100 | $2,790 | −10% |
      | **Total** | **$28,751** | **$35,241** | **+22.6%** |
    - |
      The bill rose by roughly $6.5K to $35.2K, and $6.4K of that was compute. EC2 is now about 70% of your spend.
  wrong:
    - "EC2 rose 35% to $24,840, while S3 ⟦direction|grew 10%⟧ to $2,790."
    - "In March you spent $24,840 on EC2, ⟦subject|$7,250⟧ on RDS and $2,790 on S3."
    - "The increase is nearly all EC2, which climbed by ⟦scale|$64,400⟧ from February's $18,400."

- id: en-salespipeline-d4
  question: "Can I still make quota this quarter?"
  data:
    quota: 600000
    closed_won: 385000
    totalSize: 3
    records:
      - {Name: Halden Logistics, Amount: 140000, Probability: 80, StageName: Contract, CloseDate: "2026-06-12"}
      - {Name: Corvid Health, Amount: 220000, Probability: 40, StageName: Proposal, CloseDate: "2026-06-26"}
      - {Name: Tessel Retail, Amount: 65000, Probability: 60, StageName: Negotiation, CloseDate: "2026-06-19"}
  right:
    - |
      Yes. You've closed $385K of your $600K quota, so the gap is $215K. There's $425K still open, worth $239K when weighted by probability.
    - |
      | Deal | Amount | Probability | Weighted | Close |
      |---|--:|--:|--:|---|
      | Halden Logistics | $140K | 80% | $112K | Jun 12 |
      | Tessel Retail | $65K | 60% | $39K | Jun 19 |
      | Corvid Health | $220K | 40% | $88K | Jun 26 |

      You're at 64% of quota today.
    - |
      It hinges on Corvid Health. Halden and Tessel together bring in $205,000, which would leave you $10,000 short. Corvid's $220,000 gets you there on its own, but it's only 40% likely.
  wrong:
    - "You've closed $385K against a $600K quota, leaving ⟦derived|$225K⟧ to go."
    - "Corvid Health is your largest open deal at $220K, with a ⟦subject|60%⟧ chance of closing by June 26."
    - "Halden Logistics, worth ⟦scale|$1.4M⟧, is at the contract stage and should close on June 12."

- id: en-helpdesk-d4
  question: "How did support do last week?"
  data:
    week_starting: "2026-10-05"
    first_reply_target_min: 60
    backlog: {start: 112, end: 148}
    channels:
      - {channel: email, created: 420, solved: 378, median_first_reply_min: 135, csat: 0.86}
      - {channel: chat, created: 310, solved: 314, median_first_reply_min: 2, csat: 0.93}
      - {channel: phone, created: 70, solved: 72, median_first_reply_min: 4, csat: 0.89}
  right:
    - |
      The team received 800 tickets and solved 764, so the backlog grew by 36 to 148. Email is the weak spot, with a median first reply of 2h 15m against a one-hour target.
    - |
      | Channel | New | Solved | First reply | CSAT |
      |---|--:|--:|--:|--:|
      | Email | 420 | 378 | 135 min | 86% |
      | Chat | 310 | 314 | 2 min | 93% |
      | Phone | 70 | 72 | 4 min | 89% |
    - |
      Chat and phone kept up, both replying in under 5 minutes. Email, which is just over half of the volume, fell 42 tickets behind, and its satisfaction score trails chat's by 7 points. The backlog is up 32%.
  wrong:
    - "The backlog ⟦direction|shrank by 36⟧ tickets last week, ending at 148."
    - "The team solved ⟦field|420⟧ email tickets, with a satisfaction score of 86%."
    - "Chat took in 310 tickets, replied in a median of 2 minutes and scored ⟦value|97%⟧ on satisfaction."

- id: en-warehouse-d4
  question: "What do we need to reorder?"
  data:
    warehouse: RNO-2
    items:
      - {sku: BX-1140, desc: Small mailer boxes, on_hand: 1800, allocated: 600, available: 1200, reorder_point: 2000, daily_use: 150, lead_time_days: 10, order_qty: 5000, unit_cost: 0.38}
      - {sku: TP-0275, desc: Packing tape, on_hand: 940, allocated: 40, available: 900, reorder_point: 300, daily_use: 20, lead_time_days: 5, order_qty: 720, unit_cost: 1.65}
      - {sku: LB-0462, desc: Label rolls, on_hand: 110, allocated: 26, available: 84, reorder_point: 100, daily_use: 6, lead_time_days: 7, order_qty: 240, unit_cost: 8.50}
  right:
    - |
      Mailer boxes and label rolls. The boxes are urgent: 1,200 are available, which is 8 days of stock, and the lead time is 10 days. Labels are at 84 rolls, about two weeks' worth.
    - |
      **Order now**
      - BX-1140 mailer boxes: 5,000 at $0.38 = $1,900
      - LB-0462 label rolls: 240 at $8.50 = $2,040

      Total: $3,940. Packing tape is fine, with 45 days of cover.
    - |
      Two of the three items are below their reorder points: boxes by 800 units and labels by 16 rolls. Tape is at 900, three times its threshold.
  wrong:
    - "Reorder the mailer boxes. After allocations, only ⟦field|1,800⟧ are available, against a reorder point of 2,000."
    - "Label rolls are down to 84 available, and their lead time is ⟦subject|10 days⟧."
    - "A standard order of 5,000 mailer boxes at $0.38 each will cost ⟦scale|$19,000⟧."

- id: en-ads-d4
  question: "Which campaign should get more budget?"
  data:
    dateRange: LAST_30_DAYS
    currencyCode: USD
    results:
      - {campaign: {name: Brand Search}, metrics: {impressions: "48000", clicks: "3840", costMicros: "2400000000", conversions: 192, conversionsValue: 16800}}
      - {campaign: {name: Shopping}, metrics: {impressions: "410000", clicks: "6150", costMicros: "5400000000", conversions: 180, conversionsValue: 18900}}
      - {campaign: {name: Display}, metrics: {impressions: "1250000", clicks: "5000", costMicros: "3200000000", conversions: 40, conversionsValue: 2880}}
  right:
    - |
      Brand Search. It turned $2,400 into $16,800, a 7x return, at $12.50 per conversion. I'd take the money from Display, which spent $3,200 and brought back only $2,880.
    - |
      | Campaign | Spend | Conversions | CPA | ROAS |
      |---|--:|--:|--:|--:|
      | Brand Search | $2,400 | 192 | $12.50 | 7.0 |
      | Shopping | $5,400 | 180 | $30.00 | 3.5 |
      | Display | $3,200 | 40 | $80.00 | 0.9 |
    - |
      You spent $11,000 over the last 30 days for 412 conversions. Display got 1.25M impressions but a click-through rate of just 0.4%, versus 8% for Brand Search. Shopping earned the most revenue, at $18.9K.
  wrong:
    - "Shopping spent ⟦scale|$54,000⟧ and produced 180 conversions worth $18,900."
    - "Display spent $3,200 for 40 conversions, which is ⟦derived|$60⟧ per conversion."
    - "Brand Search is the most efficient, with ⟦subject|180⟧ conversions from 3,840 clicks."

- id: en-recruiting-d4
  now: "2026-03-24T09:00:00-07:00"
  question: "Status of the senior backend hire?"
  data:
    job: {req_id: R-2291, title: Senior Backend Engineer, opened_at: "2026-02-02", openings: 2, salary_band: {min: 165000, max: 195000}}
    funnel: {applied: 320, phone_screen: 48, technical: 18, onsite: 6, offer: 2}
    offers:
      - {candidate: Priya Nair, base: 182000, signing_bonus: 15000, status: accepted, start_date: "2026-04-20"}
      - {candidate: Tom Becker, base: 176000, signing_bonus: 10000, status: pending, expires: "2026-03-27"}
  right:
    - |
      One of the two openings is filled. Priya Nair accepted at $182K and starts April 20. Tom Becker's $176K offer is still pending and expires this Friday, March 27.
    - |
      The role has been open for 50 days:

      - 320 applied
      - 48 had a phone screen (15%)
      - 18 did the technical
      - 6 came onsite
      - 2 got offers, and 1 has accepted
    - |
      Priya is in, and Tom has three days left to decide. If he pushes back, there's room: his base is $6,000 below hers and $19,000 under the top of the $165K–$195K band.
  wrong:
    - "Priya accepted a base of $182,000 with a ⟦subject|$10,000⟧ signing bonus, and starts on April 20."
    - "Of 320 applicants, 48 got a phone screen, a pass rate of ⟦derived|25%⟧, and 6 made it onsite."
    - "Tom Becker hasn't answered his $176,000 offer yet. It expires on ⟦date|March 31⟧."

- id: en-receivables-d4
  now: "2026-07-15T09:00:00+01:00"
  question: "Who owes us money?"
  contract:
    timezone: Europe/London
    subject: [Contact]
    fields:
      Total: {kind: money, unit: GBP, labels: [invoice total, invoiced]}
      AmountPaid: {kind: money, unit: GBP, labels: [paid]}
      AmountDue: {kind: money, unit: GBP, labels: [owes, outstanding, due]}
      DueDate: {kind: date, labels: [due, due date]}
      InvoiceNumber: {kind: id}
  data:
    Invoices:
      - {InvoiceNumber: INV-3018, Contact: Marlow Interiors, Total: 12600, AmountPaid: 4000, AmountDue: 8600, DueDate: "2026-05-31"}
      - {InvoiceNumber: INV-3054, Contact: Kestrel Foods, Total: 3450, AmountPaid: 0, AmountDue: 3450, DueDate: "2026-07-05"}
      - {InvoiceNumber: INV-3071, Contact: Ashby Dental, Total: 7200, AmountPaid: 1800, AmountDue: 5400, DueDate: "2026-07-31"}
  right:
    - |
      Three customers owe £17,450 between them, and £12,050 of it is overdue. Chase Marlow Interiors first: they've paid £4,000 of a £12,600 invoice, and the rest is 45 days late.
    - |
      | Customer | Invoice | Outstanding | Due | Status |
      |---|---|--:|---|---|
      | Marlow Interiors | INV-3018 | £8,600 | 31 May | 45 days late |
      | Kestrel Foods | INV-3054 | £3,450 | 5 July | 10 days late |
      | Ashby Dental | INV-3071 | £5,400 | 31 July | Not yet due |
    - |
      Marlow's £8.6k is nearly half of what's outstanding. Kestrel hasn't paid any of its £3,450. Ashby has paid a quarter of its invoice and has another 16 days to settle the rest.
  wrong:
    - "Marlow Interiors still owes ⟦field|£12,600⟧ on INV-3018, which was due on 31 May."
    - "Kestrel Foods owes £3,450, due on ⟦date|5 June⟧, and Ashby Dental owes £5,400."
    - "Two invoices are overdue, Marlow's £8,600 and Kestrel's £3,450, for a total of ⟦derived|£11,050⟧."

- id: en-factory-d4
  question: "How did the night shift run?"
  data:
    shift: {name: Night, planned_minutes: 480}
    lines:
      - {line: Filling, target_units: 12000, produced: 11400, rejects: 171, downtime_min: 22, oee: 0.87}
      - {line: Capping, target_units: 12000, produced: 11200, rejects: 56, downtime_min: 31, oee: 0.84}
      - {line: Labeling, target_units: 12000, produced: 9000, rejects: 360, downtime_min: 105, oee: 0.63, top_stop_reason: Web break}
  right:
    - |
      Labeling was the problem. It lost 1 hour 45 minutes, mainly to web breaks, and finished at 9,000 units, 25% under target. Filling and capping both made more than 11,000.
    - |
      | Line | Output | % of target | Reject rate | Downtime | OEE |
      |---|--:|--:|--:|--:|--:|
      | Filling | 11,400 | 95% | 1.5% | 22 min | 87% |
      | Capping | 11,200 | 93% | 0.5% | 31 min | 84% |
      | Labeling | 9,000 | 75% | 4.0% | 105 min | 63% |
    - |
      No line hit its 12,000-unit target during the 8-hour shift. Downtime totaled 158 minutes, about two-thirds of it on labeling, which also produced 360 of the 587 rejects.
  wrong:
    - "Labeling rejected 360 of 9,000 units, a reject rate of ⟦scale|0.4%⟧, and was down for 105 minutes."
    - "Filling made 11,400 units at 87% OEE, with ⟦subject|31 minutes⟧ of downtime."
    - "Capping finished ⟦direction|800 units above⟧ its 12,000 target, with only 56 rejects."

- id: en-trucking-d4
  question: "Who can take a 5-hour run this afternoon?"
  data:
    drivers:
      - {driverName: Alvarez, truck: "T-118", driveRemainingMs: 23400000, milesToday: 248, fuelPercent: 64, milesFromDepot: 12}
      - {driverName: Brandt, truck: "T-204", driveRemainingMs: 8100000, milesToday: 481, fuelPercent: 27, milesFromDepot: 6}
      - {driverName: Cho, truck: "T-131", driveRemainingMs: 32400000, milesToday: 105, fuelPercent: 88, milesFromDepot: 73}
  right:
    - |
      Alvarez is the best fit, with 6.5 hours of drive time left, 64% fuel, and only 12 miles to the depot. Cho has 9 hours but is 73 miles away.
    - |
      | Driver | Truck | Drive time left | Fuel | From depot |
      |---|---|---|---|---|
      | Alvarez | T-118 | 6h 30m | 64% | 12 mi |
      | Cho | T-131 | 9h | 88% | 73 mi |
      | Brandt | T-204 | 2h 15m | 27% | 6 mi |
    - |
      Alvarez could do the 5 hours with about 90 minutes to spare. Brandt is closest but is out of the running: after 481 miles today, he has just over 2 hours left.
  wrong:
    - "Send Alvarez, who is 12 miles out with ⟦subject|9 hours⟧ of drive time remaining."
    - "Cho has 88% fuel and plenty of hours, but is ⟦field|105 miles⟧ from the depot."
    - "Brandt can't take it. He has driven 481 miles and has only ⟦value|3h 15m⟧ left."

- id: en-dairy-d4
  question: "Anything I should worry about in today's milking report?"
  data:
    herd: {cows_milked: 180, total_litres: 5220, yesterday_litres: 5400, fat_pct: 4.21, protein_pct: 3.38, bulk_scc: 185000, scc_penalty_threshold: 250000}
    milk_price_per_litre_eur: 0.48
    alerts:
      - {cow: Clover, tag: 2217, litres_today: 18.0, litres_7d_avg: 30.0, scc: 820000, days_in_milk: 64}
      - {cow: Hazel, tag: 1983, litres_today: 24.5, litres_7d_avg: 27.5, scc: 410000, days_in_milk: 211}
  right:
    - |
      Check Clover (tag 2217) for mastitis. She gave 18 litres, 40% below her usual 30, and her cell count is 820,000. Hazel is down 3 litres, with a count of 410,000.
    - |
      - **Yield:** 5,220 L from 180 cows (29 L each), down 3.3% on yesterday
      - **Solids:** 4.21% fat, 3.38% protein
      - **Bulk SCC:** 185k, under the 250k penalty line
      - **Flagged:** Clover and Hazel
    - |
      The tank is fine, at 65,000 below the penalty threshold, and today's milk is worth about €2,500 at 48c a litre. Two cows were flagged, and Clover's cell count is double Hazel's.
  wrong:
    - "Clover dropped to 18 litres from an average of 30, and her cell count is ⟦scale|82,000⟧."
    - "The herd gave 5,220 litres at ⟦field|3.38%⟧ fat, and the bulk cell count is 185,000."
    - "Output was 5,220 litres, ⟦direction|up 180 litres⟧ on yesterday, with two cows flagged."

- id: en-hospitalbeds-d4
  question: "What's our bed situation this morning?"
  data:
    snapshot: "2026-01-20T07:00:00"
    units:
      - {unit: ICU, staffed_beds: 24, occupied: 23, expected_discharges: 2}
      - {unit: Medical, staffed_beds: 120, occupied: 114, expected_discharges: 17}
      - {unit: Surgical, staffed_beds: 56, occupied: 42, expected_discharges: 9}
    emergency: {awaiting_admission: 13, longest_wait_min: 410}
  right:
    - |
      As of 7 AM, 179 of 200 staffed beds are occupied, leaving 21 free. The ICU has just one. There are 13 patients in the ED waiting for admission, and the longest has waited nearly 7 hours.
    - |
      | Unit | Occupied | Occupancy | Free | Discharges expected |
      |---|---|--:|--:|--:|
      | ICU | 23/24 | 96% | 1 | 2 |
      | Medical | 114/120 | 95% | 6 | 17 |
      | Surgical | 42/56 | 75% | 14 | 9 |
    - |
      Tight, at about 90% occupancy, but 28 discharges are expected today, more than enough for the 13 ED patients. Two-thirds of the open beds are on Surgical.
  wrong:
    - "Medical has 114 of 120 beds occupied and expects ⟦subject|9⟧ discharges today."
    - "Surgical has the most room, with 42 of 56 beds occupied and ⟦derived|16⟧ free."
    - "Thirteen ED patients are waiting for a bed, and the longest wait is ⟦value|4 hours 10 minutes⟧."

- id: en-clinicaltrial-d4
  question: "How is enrollment going?"
  data:
    protocolId: CV-2207
    enrollmentTarget: 400
    enrollmentCloses: "2026-11-30"
    sites:
      - {site: Toronto, screened: 160, randomized: 112, withdrawn: 5, siteTarget: 140, openQueries: 18}
      - {site: Leeds, screened: 125, randomized: 75, withdrawn: 9, siteTarget: 130, openQueries: 47}
      - {site: Adelaide, screened: 95, randomized: 61, withdrawn: 2, siteTarget: 130, openQueries: 11}
  right:
    - |
      You've randomized 248 of 400 participants (62%), so 152 more are needed by November 30. Toronto is furthest along, at 80% of its target, and Adelaide is last at 47%.
    - |
      - **Toronto:** 112 of 140 randomized, 5 withdrawn
      - **Leeds:** 75 of 130 randomized, 9 withdrawn
      - **Adelaide:** 61 of 130 randomized, 2 withdrawn

      Overall, 380 people have been screened and about 65% of them randomized.
    - |
      Adelaide is 69 participants short, but Leeds concerns me more. It has lost 12% of its randomized participants and holds 47 of the 76 open queries.
  wrong:
    - "Toronto leads with ⟦field|160⟧ participants randomized, followed by Leeds with 75 and Adelaide with 61."
    - "The study has 248 of 400 participants, or ⟦derived|68%⟧ of target, with enrollment closing November 30."
    - "You need 152 more participants before enrollment closes on ⟦date|September 30⟧."

- id: en-legalbilling-d4
  question: "What's unbilled on the Fairmont matter, and does the retainer cover it?"
  data:
    matter: {display_number: "00482-Fairmont", trust_balance: 15000.00, last_invoiced: "2026-08-31"}
    unbilled_time:
      - {timekeeper: Helen Voss, role: Partner, hours: 8.5, rate: 620, amount: 5270}
      - {timekeeper: Omar Siddiq, role: Associate, hours: 26.0, rate: 340, amount: 8840}
      - {timekeeper: Jill Park, role: Paralegal, hours: 12.0, rate: 155, amount: 1860}
    unbilled_expenses:
      - {description: Filing fee, amount: 405}
      - {description: Deposition transcript, amount: 1125}
  right:
    - |
      Not quite. There's $15,970 in unbilled time and $1,530 in expenses, $17,500 in all. The retainer holds $15,000, so it falls $2,500 short.
    - |
      Unbilled since August 31:

      | Item | Hours | Rate | Amount |
      |---|--:|--:|--:|
      | Helen Voss | 8.5 | $620 | $5,270 |
      | Omar Siddiq | 26.0 | $340 | $8,840 |
      | Jill Park | 12.0 | $155 | $1,860 |
      | Expenses | | | $1,530 |
      | **Total** | **46.5** | | **$17,500** |
    - |
      Fees alone are almost $16,000 for 46.5 hours, already more than the $15K in trust. Omar's time is the largest piece, about 55% of fees. On top of that are a $1,125 transcript and a $405 filing fee.
  wrong:
    - "Omar has 26 unbilled hours at ⟦subject|$620⟧ an hour, and Jill has 12 at $155."
    - "Unbilled work and expenses total $17,500, so the $15,000 retainer would leave a ⟦direction|$2,500 surplus⟧."
    - "Besides $15,970 in fees, there are two expenses: a $405 filing fee and a ⟦invented|$780⟧ transcript."

- id: en-construction-d4
  question: "Give me a status update on the Elm Street job."
  data:
    project: Elm Street Clinic
    original_contract: 2400000
    approved_change_orders: 180000
    revised_contract: 2580000
    billed_to_date: 1548000
    retainage_held: 77400
    schedule: {baseline_finish: "2026-10-02", forecast_finish: "2026-10-23"}
    trades:
      - {trade: Concrete, budget: 410000, forecast: 447000, pct_complete: 100}
      - {trade: Steel, budget: 520000, forecast: 505000, pct_complete: 90}
      - {trade: Electrical, budget: 295000, forecast: 318000, pct_complete: 35}
  right:
    - |
      The job is running three weeks late, with completion now forecast for October 23. Change orders have added $180K (7.5%), bringing the contract to $2.58M, and 60% of that has been billed.
    - |
      | Trade | Budget | Forecast | Variance | Complete |
      |---|--:|--:|--:|--:|
      | Concrete | $410K | $447K | $37K over | 100% |
      | Steel | $520K | $505K | $15K under | 90% |
      | Electrical | $295K | $318K | $23K over | 35% |

      Net, these trades are $45K over budget.
    - |
      We've billed about $1.55 million, with $77,400 (5%) held as retainage and just over $1 million left to bill. Watch electrical: it's only 35% done and already forecast nearly 8% over.
  wrong:
    - "Steel is 90% complete and forecast at $505K, which is ⟦direction|$15K over⟧ budget."
    - "After $180,000 in change orders, the contract now stands at ⟦field|$2.4 million⟧."
    - "The finish date has slipped from October 2 to ⟦date|November 23⟧, and $1,548,000 has been billed."

- id: en-restaurant-d4
  question: "How did we do on Saturday?"
  data:
    businessDate: 20260516
    netSales: 9600.00
    sameDayLastWeek: 8000.00
    guests: 240
    checks: 96
    tips: 1824.00
    laborCost: 2592.00
    comps: 145.50
    topItems:
      - {name: Short rib, sold: 54, revenue: 1836}
      - {name: Halibut, sold: 38, revenue: 1406}
      - {name: Mushroom risotto, sold: 31, revenue: 744}
  right:
    - |
      Great night: $9,600 in net sales, up 20% on the previous Saturday. You served 240 guests at an average of $40 each, and labor was 27% of sales.
    - |
      **Saturday, May 16**
      - Net sales: $9,600 (+$1,600 vs. last week)
      - 96 checks, averaging $100
      - Tips: $1,824 (19%)
      - Comps: $145.50
      - Best seller: short rib, 54 sold
    - |
      Sales were $9.6K. The short rib brought in $1,836, the halibut $1,406 and the risotto $744, so those three dishes made up a little over 40% of the night.
  wrong:
    - "Net sales were $9,600 from 240 guests, and labor cost ⟦field|$1,824⟧."
    - "You did $9,600 against $8,000 the week before, an increase of ⟦derived|16%⟧."
    - "Short rib led with 54 orders, followed by halibut with ⟦subject|31⟧."

- id: en-newsletter-d4
  question: "How did the last two newsletters compare?"
  data:
    reports:
      - {campaign_title: Spring Preview, send_time: "2026-03-10T14:00:00+00:00", delivered: 25000, opens: {unique_opens: 9500, open_rate: 0.38}, clicks: {unique_clicks: 1050, click_rate: 0.042}, unsubscribed: 45, ecommerce: {total_orders: 84, total_revenue: 6300}}
      - {campaign_title: Flash Sale, send_time: "2026-03-24T14:00:00+00:00", delivered: 26000, opens: {unique_opens: 8060, open_rate: 0.31}, clicks: {unique_clicks: 1690, click_rate: 0.065}, unsubscribed: 117, ecommerce: {total_orders: 210, total_revenue: 11340}}
  right:
    - |
      Flash Sale got fewer opens (31% vs. 38%) but more clicks (6.5% vs. 4.2%), and it earned $11,340, 80% more than Spring Preview. The cost was 117 unsubscribes, up from 45.
    - |
      | | Spring Preview (Mar 10) | Flash Sale (Mar 24) |
      |---|--:|--:|
      | Delivered | 25,000 | 26,000 |
      | Open rate | 38% | 31% |
      | Orders | 84 | 210 |
      | Revenue | $6,300 | $11,340 |
      | Average order | $75 | $54 |
    - |
      The sale email, sent two weeks after the preview, drove 2.5 times as many orders and about $5,000 more revenue, even though its open rate was 7 points lower.
  wrong:
    - "Flash Sale had a ⟦subject|38%⟧ open rate and a 6.5% click rate, and brought in $11,340."
    - "Spring Preview reached 25,000 people, had a click rate of ⟦scale|42%⟧ and led to 84 orders."
    - "Flash Sale made $11,340 from 210 orders, but ⟦value|171⟧ people unsubscribed."

- id: en-database-d4
  question: "Which queries are hurting the database most?"
  data:
    columns: [query_name, calls, mean_exec_time_ms, total_exec_time_ms, cache_hit_pct]
    rows:
      - [order_history, 12000, 450.0, 5400000, 71.5]
      - [session_lookup, 2400000, 0.75, 1800000, 99.9]
      - [monthly_report, 40, 18000.0, 720000, 34.2]
    rowCount: 3
    window_hours: 24
  right:
    - |
      `order_history` is the main offender. It ran 12,000 times at 450 ms each, which adds up to 90 minutes of database time in 24 hours. Its cache hit rate is only 71.5%.
    - |
      | Query | Calls | Mean | Total time |
      |---|--:|--:|--:|
      | order_history | 12K | 450 ms | 90 min |
      | session_lookup | 2.4M | 0.75 ms | 30 min |
      | monthly_report | 40 | 18 s | 12 min |
    - |
      Start with `order_history`, which takes about 68% of the time these three use. `monthly_report` is the slowest per call, at 18 seconds, but ran just 40 times. `session_lookup` averages under a millisecond and is fine.
  wrong:
    - "`monthly_report` ran 40 times and averaged ⟦scale|1.8 seconds⟧ per call."
    - "`order_history` averages 450 ms over 12,000 calls, with a cache hit rate of ⟦subject|34.2%⟧."
    - "`session_lookup` takes only 0.75 ms, but with 2.4 million calls it adds up to ⟦derived|50 minutes⟧."

- id: en-windfarm-d4
  question: "How did the wind farm perform in February?"
  data:
    site: Carrick Ridge
    month: "2026-02"
    budget_mwh: 4000
    price_eur_per_mwh: 82
    mean_wind_ms: 8.4
    turbines:
      - {name: North, energy_mwh: 1420, availability_pct: 99.1, downtime_h: 6}
      - {name: Centre, energy_mwh: 1365, availability_pct: 97.9, downtime_h: 14}
      - {name: South, energy_mwh: 915, availability_pct: 67.9, downtime_h: 216, fault: Gearbox bearing}
  right:
    - |
      Carrick Ridge generated 3,700 MWh, 7.5% below its 4,000 MWh budget. The cause was the South turbine, which was out for 9 days with a gearbox bearing fault.
    - |
      - **North:** 1,420 MWh, 99.1% available
      - **Centre:** 1,365 MWh, 97.9% available
      - **South:** 915 MWh, 67.9% available (216 hours down)

      At €82/MWh, revenue was about €303,000.
    - |
      Output was 3.7 GWh on a mean wind speed of 8.4 m/s. The 300 MWh shortfall is worth €24,600. South produced about 500 MWh less than North, so without its fault you'd likely have beaten budget.
  wrong:
    - "The site produced 3,700 MWh, ⟦direction|7.5% above⟧ budget, with winds averaging 8.4 m/s."
    - "Total generation was ⟦scale|37 GWh⟧, and the South turbine lost 216 hours to a gearbox fault."
    - "Centre generated 1,365 MWh at ⟦subject|99.1%⟧ availability, while South managed 915 MWh."

- id: en-procurement-d4
  question: "Compare the laptop bids."
  contract:
    locale: en-US
    subject: [vendor]
    fields:
      unit_price: {kind: money, unit: USD, labels: [each, per laptop, unit price]}
      freight: {kind: money, unit: USD, labels: [freight, shipping]}
      total: {kind: money, unit: USD, labels: [total, all in]}
      lead_time: {kind: duration, unit: d, labels: [lead time, delivery]}
      quantity: {kind: count, labels: [laptops, units]}
      valid_until: {kind: date, labels: [valid until, expires]}
  data:
    rfq: RFQ-26-0413
    quantity: 60
    budget_usd: 72000
    responses:
      - {vendor: Datacore, unit_price: 1150, freight: 600, total: 69600, lead_time: 14, warranty_months: 36, valid_until: "2026-05-08"}
      - {vendor: Nimbus Supply, unit_price: 1085, freight: 1400, total: 66500, lead_time: 42, warranty_months: 12, valid_until: "2026-04-30"}
      - {vendor: Redline IT, unit_price: 1240, freight: 0, total: 74400, lead_time: 7, warranty_months: 24, valid_until: "2026-05-15"}
  right:
    - |
      I'd choose Datacore, at $69,600 for the 60 laptops. Nimbus is $3,100 cheaper, but takes six weeks rather than two and offers a one-year warranty instead of three years. Redline is $2,400 over budget.
    - |
      | Vendor | Each | Freight | Total | Lead time | Warranty |
      |---|--:|--:|--:|---|---|
      | Nimbus Supply | $1,085 | $1,400 | $66,500 | 42 days | 12 months |
      | Datacore | $1,150 | $600 | $69,600 | 14 days | 36 months |
      | Redline IT | $1,240 | $0 | $74,400 | 7 days | 24 months |
    - |
      Two bids fit the $72K budget. Including freight, Nimbus works out to about $1,108 per laptop and Datacore to $1,160. Nimbus's quote expires first, on April 30.
  wrong:
    - "Datacore totals $69,600 with a 36-month warranty, and delivers in ⟦subject|7 days⟧."
    - "Nimbus is the lowest bid at $66,500, which is ⟦derived|$6,500⟧ under the $72,000 budget."
    - "Datacore is quoting $1,150 per laptop, and the offer is valid until ⟦date|May 18⟧."

- id: en-abtest-d4
  question: "Did the checkout experiment work?"
  data:
    experiment: checkout-redesign
    started: "2026-08-03"
    ended: "2026-08-24"
    variants:
      - {key: control, users: 40000, conversions: 1600, rate: 0.04, aov_usd: 62.10}
      - {key: one_page, users: 40200, conversions: 1849, rate: 0.046, aov_usd: 60.80, relative_lift: 0.15, ci95: [0.077, 0.228], p_value: 0.00003}
      - {key: express_pay, users: 39800, conversions: 1632, rate: 0.041, aov_usd: 63.40, relative_lift: 0.025, ci95: [-0.042, 0.097], p_value: 0.47}
  right:
    - |
      Yes, for the one-page version. It converted at 4.6% against 4.0% for control, a 15% lift (95% CI: 7.7% to 22.8%). Express pay's 2.5% lift isn't significant (p = 0.47).
    - |
      | Variant | Users | Conversions | Rate | Avg. order |
      |---|--:|--:|--:|--:|
      | Control | 40,000 | 1,600 | 4.0% | $62.10 |
      | One page | 40,200 | 1,849 | 4.6% | $60.80 |
      | Express pay | 39,800 | 1,632 | 4.1% | $63.40 |
    - |
      Ship one-page checkout. In a three-week test with 120,000 users, it raised conversion by 0.6 percentage points. Average order value dipped $1.30, or about 2%, which the extra orders easily outweigh.
  wrong:
    - "One-page checkout converted at 4.6%, and its average order was ⟦direction|$1.30 higher⟧ than control's $62.10."
    - "Express pay had ⟦subject|1,849⟧ conversions from 39,800 users, which isn't a significant improvement."
    - "One-page checkout won with a 15% lift, in a test that ran from August 3 to ⟦date|August 31⟧."

- id: en-fundraising-d4
  now: "2026-12-17T10:00:00-05:00"
  question: "How's the year-end appeal tracking?"
  data:
    campaign: {goal: 250000, raised: 187500, ends_on: "2026-12-31", raised_same_day_last_year: 150000}
    segments:
      - {segment: Major donors, donors: 15, amount: 105000}
      - {segment: Returning donors, donors: 440, amount: 66000}
      - {segment: New donors, donors: 275, amount: 16500}
    matching_gift: {cap: 40000, used: 28500}
  right:
    - |
      You've raised $187,500, or 75% of the $250,000 goal, with two weeks to go. That's 25% ahead of this point last year.
    - |
      | Segment | Donors | Raised | Average gift |
      |---|--:|--:|--:|
      | Major | 15 | $105,000 | $7,000 |
      | Returning | 440 | $66,000 | $150 |
      | New | 275 | $16,500 | $60 |

      That's 730 donors in total.
    - |
      You need another $62,500 by December 31, about $4,500 a day. There's still $11,500 of the $40K match unclaimed, which would make a good hook for the next email.
  wrong:
    - "The appeal has brought in $187,500 of its $250,000 goal, leaving ⟦derived|$72,500⟧ to raise."
    - "Fifteen major donors gave $105,000, and ⟦subject|440⟧ new donors gave $16,500."
    - "You're at 75% of goal, and ⟦field|$28,500⟧ of the $40,000 match is still available."

- id: en-claims-d4
  now: "2026-04-14T08:30:00-05:00"
  question: "What's open in my claims queue?"
  data:
    adjusterId: ADJ-771
    settlementAuthority: 25000
    claims:
      - {claimNo: HO-260318, insured: Pruitt, cause: Hail, reported: "2026-03-18", estimate: 18400, deductible: 2500, paidToDate: 6000}
      - {claimNo: HO-260402, insured: Yamada, cause: Kitchen fire, reported: "2026-04-02", estimate: 61200, deductible: 1000, paidToDate: 15000}
      - {claimNo: HO-260409, insured: Delgado, cause: Burst pipe, reported: "2026-04-09", estimate: 7350, deductible: 500, paidToDate: 0}
  right:
    - |
      You have three open claims, with estimates totaling $86,950. The Yamada kitchen fire ($61,200) is well over your $25,000 authority and needs sign-off. Pruitt is the oldest, at 27 days.
    - |
      | Insured | Reported | Estimate | Deductible | Paid | Left to pay |
      |---|---|--:|--:|--:|--:|
      | Pruitt | Mar 18 | $18,400 | $2,500 | $6,000 | $9,900 |
      | Yamada | Apr 2 | $61,200 | $1,000 | $15,000 | $45,200 |
      | Delgado | Apr 9 | $7,350 | $500 | $0 | $6,850 |
    - |
      The quick win is Delgado's burst pipe, reported five days ago: $6,850 after the $500 deductible. You've paid out $21,000 so far on the other two.
  wrong:
    - "Pruitt's hail claim is estimated at $18,400, with a ⟦subject|$1,000⟧ deductible and $6,000 paid so far."
    - "The Yamada fire, reported April 2, is estimated at ⟦scale|$612,000⟧, above your $25,000 authority."
    - "Delgado reported a burst pipe on ⟦date|March 9⟧. The estimate is $7,350 and nothing has been paid."

- id: en-sprint-d4
  question: "How has our velocity been, and what should we commit to next?"
  data:
    boardId: 84
    sprints:
      - {name: Sprint 41, endDate: "2026-05-01", committedPoints: 48, completedPoints: 44, bugsOpened: 6}
      - {name: Sprint 42, endDate: "2026-05-15", committedPoints: 52, completedPoints: 39, bugsOpened: 11}
      - {name: Sprint 43, endDate: "2026-05-29", committedPoints: 50, completedPoints: 31, bugsOpened: 17}
    backlogPoints: 228
  right:
    - |
      Velocity has fallen from 44 to 39 to 31 points over the last three sprints. The average is 38, so I wouldn't commit to more than that. New bugs nearly tripled over the same stretch, from 6 to 17.
    - |
      | Sprint | Committed | Completed | Completion |
      |---|--:|--:|--:|
      | 41 | 48 | 44 | 92% |
      | 42 | 52 | 39 | 75% |
      | 43 | 50 | 31 | 62% |
    - |
      You commit to about 50 points and deliver 38 on average. Sprint 43, which ended May 29, missed by 19 points. At the average pace, the 228-point backlog will take 6 sprints.
  wrong:
    - "In Sprint 42 the team completed ⟦field|52⟧ points and opened 11 bugs."
    - "You completed 44, 39 and 31 points, for an average velocity of ⟦derived|41⟧."
    - "Sprint 43 delivered 31 points, ⟦direction|8 more⟧ than Sprint 42."

- id: en-translation-d4
  question: "Are the translations going to be ready for launch?"
  data:
    source_words: 24000
    launch: "2026-09-21"
    languages:
      de: {name: German, translated_words: 24000, approved_words: 21600, rate_per_word_eur: 0.14, eta: "2026-09-11"}
      ja: {name: Japanese, translated_words: 15600, approved_words: 9600, rate_per_word_eur: 0.19, eta: "2026-09-25"}
      pt-BR: {name: Portuguese, translated_words: 20400, approved_words: 18000, rate_per_word_eur: 0.11, eta: "2026-09-16"}
  right:
    - |
      German and Portuguese will be, but Japanese won't. It's 65% translated, with 8,400 words to go, and is expected on September 25, four days after launch.
    - |
      | Language | Translated | Approved | ETA |
      |---|--:|--:|---|
      | German | 100% | 90% | Sep 11 |
      | Portuguese | 85% | 75% | Sep 16 |
      | Japanese | 65% | 40% | Sep 25 |

      Launch is September 21.
    - |
      Two of the three are on track. German has just 2,400 words left to approve, and Portuguese has 3,600 left to translate. Finishing the Japanese translation will cost about €1,600 at €0.19 a word.
  wrong:
    - "Japanese is behind, with ⟦field|9,600⟧ of 24,000 words translated and an ETA of September 25."
    - "Portuguese is 85% translated and due on ⟦subject|September 11⟧, ahead of the September 21 launch."
    - "Japanese is only 65% translated and will land ⟦direction|4 days before⟧ launch."

- id: en-vulnscan-d4
  question: "Summarize this week's vulnerability scan for the leadership update."
  data:
    scan: {finished: "2026-06-08T03:12:00Z", hosts_scanned: 475, hosts_total: 500}
    findings:
      critical: {open: 9, last_week: 14, past_sla: 2, sla_days: 7}
      high: {open: 63, last_week: 55, past_sla: 18, sla_days: 30}
      medium: {open: 248, last_week: 271, past_sla: 40, sla_days: 90}
    mean_days_to_remediate: 19.6
  right:
    - |
      Open findings fell from 340 to 320. Criticals are down from 14 to 9, though 2 are past their 7-day deadline, and high-severity findings rose by 8 to 63. The scan reached 95% of hosts.
    - |
      | Severity | Open | Change | Past SLA |
      |---|--:|--:|--:|
      | Critical | 9 | −5 | 2 |
      | High | 63 | +8 | 18 |
      | Medium | 248 | −23 | 40 |

      Fixes take about 20 days on average.
    - |
      - Critical issues dropped 36% week over week.
      - 60 findings are overdue, two-thirds of them medium severity.
      - The June 8 scan missed 25 of our 500 hosts.
  wrong:
    - "Criticals are down to 9, and high-severity findings ⟦direction|fell by 8⟧ to 63."
    - "There are 63 open high-severity findings, ⟦subject|40⟧ of which are past their 30-day SLA."
    - "We scanned 475 of 500 hosts, and the mean time to remediate is ⟦invented|12.3 days⟧."

- id: en-waterplant-d4
  question: "Were we in compliance at the treatment plant yesterday?"
  data:
    date: "2026-07-28"
    flow: {treated_mgd: 14.4, capacity_mgd: 18.0}
    tags:
      - {tag: AIT-301, desc: Filtered turbidity, uom: NTU, avg: 0.08, max: 0.21, limit_high: 0.30}
      - {tag: AIT-410, desc: Free chlorine, uom: mg/L, avg: 1.6, min: 1.1, max: 2.2, limit_low: 0.5, limit_high: 4.0}
      - {tag: AIT-415, desc: pH, avg: 7.7, min: 7.4, max: 7.9, limit_low: 6.5, limit_high: 8.5}
  right:
    - |
      Yes, everything stayed within limits on July 28. Turbidity peaked at 0.21 NTU against a limit of 0.30, chlorine never dropped below 1.1 mg/L, and pH held between 7.4 and 7.9.
    - |
      | Parameter | Average | Peak | Limit |
      |---|---|---|---|
      | Turbidity (NTU) | 0.08 | 0.21 | max 0.30 |
      | Free chlorine (mg/L) | 1.6 | 2.2 | 0.5–4.0 |
      | pH | 7.7 | 7.9 | 6.5–8.5 |
    - |
      No exceedances. The plant treated 14.4 million gallons, 80% of capacity. The turbidity peak reached 70% of its limit, and the lowest chlorine reading was more than double the required 0.5 mg/L.
  wrong:
    - "Yes. Turbidity averaged ⟦scale|0.8 NTU⟧, and chlorine averaged 1.6 mg/L."
    - "Free chlorine averaged ⟦field|2.2 mg/L⟧ and pH averaged 7.7, both within limits."
    - "All readings were compliant, and the plant treated 14.4 MGD, or ⟦derived|90%⟧ of its 18 MGD capacity."

- id: en-oceanfreight-d4
  now: "2026-10-20T09:00:00+02:00"
  question: "Any containers at risk of demurrage?"
  data:
    port: Rotterdam
    demurrage_eur_per_day: 120
    containers:
      - {container_no: MSKU4418207, cargo: Office chairs, gross_kg: 12400, status: DISCHARGED, discharged: "2026-10-09", last_free_day: "2026-10-16", demurrage_accrued_eur: 480}
      - {container_no: TGHU9023351, cargo: Desk frames, gross_kg: 21800, status: DISCHARGED, discharged: "2026-10-15", last_free_day: "2026-10-22", demurrage_accrued_eur: 0}
      - {container_no: CMAU7710946, cargo: Lamps, gross_kg: 6900, status: ON_VESSEL, eta: "2026-11-03", original_eta: "2026-10-28"}
  right:
    - |
      One is already being charged. The office chairs (MSKU4418207) are 4 days past their free time and have run up €480, at €120 a day. The desk frames are free until October 22.
    - |
      - **Office chairs** (12.4 t): free time ended 16 Oct, €480 accrued
      - **Desk frames** (21.8 t): discharged 15 Oct, 2 free days left
      - **Lamps** (6.9 t): still at sea, now due 3 Nov, 6 days late
    - |
      Collect the chairs today; they've been in port for 11 days, and waiting until tomorrow takes the charge to €600. Book a truck for the desk frames by Thursday the 22nd.
  wrong:
    - "The office chairs have accrued €480 so far, and that grows by ⟦value|€150⟧ a day."
    - "The chairs are 4 days over. The last free day for the desk frames is ⟦subject|October 16⟧."
    - "The lamps are still at sea and now due November 3, ⟦direction|6 days earlier⟧ than planned."

- id: en-saas-d4
  question: "Walk me through April's MRR."
  data:
    month: "2026-04"
    currency: usd
    mrr_start: 420000
    movements: {new_business: 31500, expansion: 14700, contraction: -4200, churn: -12600}
    mrr_end: 449400
    customers: {start: 1200, new: 84, churned: 30, end: 1254}
  right:
    - |
      MRR grew 7% in April, from $420,000 to $449,400. You added $46,200 from new and expanding customers and lost $16,800 to churn and downgrades, for a net gain of $29,400.
    - |
      | | MRR |
      |---|--:|
      | Starting | $420.0K |
      | New business | +$31.5K |
      | Expansion | +$14.7K |
      | Contraction | −$4.2K |
      | Churn | −$12.6K |
      | **Ending** | **$449.4K** |
    - |
      You finished just shy of $450K, an annual run rate of about $5.4M, with 1,254 customers. Thirty customers left (2.5%), taking 3% of starting MRR with them, and 84 signed up.
  wrong:
    - "MRR ended April at $449,400. New business added $31,500, and churn cost you ⟦field|$14,700⟧."
    - "MRR rose 7% to ⟦scale|$4.49M⟧, and you now have 1,254 customers."
    - "You won 84 customers and lost 30, a net gain of ⟦derived|64⟧."

- id: en-brewery-d4
  now: "2026-05-12T07:30:00-07:00"
  question: "What's in the fermenters, and what's ready next?"
  data:
    tanks:
      - {vessel: FV1, beer: Trailhead IPA, volumeBbl: 30, brewed: "2026-05-01", og: 1.064, currentSg: 1.013, targetFg: 1.012, tempF: 68, packageOn: "2026-05-19"}
      - {vessel: FV2, beer: Dockside Pils, volumeBbl: 45, brewed: "2026-05-06", og: 1.048, currentSg: 1.026, targetFg: 1.009, tempF: 52, packageOn: "2026-06-16"}
      - {vessel: FV3, beer: Night Shift Stout, volumeBbl: 15, brewed: "2026-04-24", og: 1.072, currentSg: 1.018, targetFg: 1.018, tempF: 34, packageOn: "2026-05-14"}
  right:
    - |
      The stout is next. It has hit its final gravity of 1.018, is chilling at 34°F and gets packaged in two days. The IPA is almost there at 1.013 and follows on May 19.
    - |
      | Tank | Beer | Volume | Gravity | Target | Packaging |
      |---|---|---|---|---|---|
      | FV3 | Night Shift Stout | 15 bbl | 1.018 | 1.018 | May 14 |
      | FV1 | Trailhead IPA | 30 bbl | 1.013 | 1.012 | May 19 |
      | FV2 | Dockside Pils | 45 bbl | 1.026 | 1.009 | June 16 |
    - |
      You have 90 barrels in three tanks, and half of that is pils. It was brewed six days ago, is fermenting at 52°F and won't be packaged for five weeks. The 15 barrels of stout go out first, on Thursday.
  wrong:
    - "The pils is at 52°F with a current gravity of ⟦field|1.048⟧, heading for 1.009."
    - "Next up is the stout, with ⟦subject|30 barrels⟧ to package on May 14."
    - "Trailhead IPA is down to 1.013 and is scheduled for packaging on ⟦date|May 29⟧."

- id: en-conference-d4
  question: "How are ticket sales for the summit?"
  data:
    event: {name: Data Leaders Summit, starts: "2026-11-05", capacity: 800}
    ticket_classes:
      - {name: Early bird, cost: {display: "$349.00", value: 34900}, quantity_total: 200, quantity_sold: 200}
      - {name: Standard, cost: {display: "$499.00", value: 49900}, quantity_total: 520, quantity_sold: 310}
      - {name: VIP, cost: {display: "$950.00", value: 95000}, quantity_total: 80, quantity_sold: 34}
    gross_usd: 256790
    break_even_usd: 280000
  right:
    - |
      You've sold 544 of 800 tickets (68%) for $256,790. That's $23,210 short of break-even, or 47 more standard tickets.
    - |
      | Ticket | Price | Sold | Revenue |
      |---|--:|--:|--:|
      | Early bird | $349 | 200 / 200 | $69,800 |
      | Standard | $499 | 310 / 520 | $154,690 |
      | VIP | $950 | 34 / 80 | $32,300 |
    - |
      Early bird is sold out, and there are 210 standard and 46 VIP tickets left for November 5. Revenue is about $257K, roughly 92% of the $280K you need to break even.
  wrong:
    - "Early bird sold out at 200 tickets, and you've sold ⟦field|520⟧ standard tickets at $499."
    - "Gross sales are $256,790, which puts you ⟦direction|$23,210 above⟧ break-even."
    - "VIP is slow, with 34 of 80 sold at $950 each, for ⟦derived|$34,200⟧."

- id: en-royalties-d4
  question: "Has The Glass Orchard earned out its advance yet? The author's agent is asking."
  data:
    title: The Glass Orchard
    isbn: "9781940000213"
    period_end: "2026-06-30"
    advance: 40000
    earned_prior_periods: 18500
    this_period:
      - {format: Hardcover, net_units: 2400, royalty_per_unit: 2.80, earned: 6720}
      - {format: Ebook, net_units: 3100, royalty_per_unit: 2.10, earned: 6510}
      - {format: Audio, net_units: 900, royalty_per_unit: 3.30, earned: 2970}
    unearned_balance: 5300
    next_statement: "2027-03-31"
  right:
    - |
      Not yet, but it's close. The book earned $16,200 this period, bringing the total to $34,700 against a $40,000 advance. That leaves $5,300 to go.
    - |
      For the period ending June 30:

      - Hardcover: 2,400 copies, $6,720
      - Ebook: 3,100 copies, $6,510
      - Audio: 900 copies, $2,970

      The unearned balance is **$5,300**, and the next statement is due March 31, 2027.
    - |
      It has earned back about 87% of the advance, after selling 6,400 copies this period. Roughly 1,900 more hardcovers at $2.80 each would close the gap.
  wrong:
    - "Not yet. Ebooks sold ⟦subject|2,400⟧ copies and earned $6,510, but $5,300 of the advance is still unearned."
    - "The book earned $16,200 this period on top of $18,500 before, or ⟦derived|$36,700⟧ to date."
    - "There's $5,300 left to earn on the ⟦invented|$55,000⟧ advance."

- id: en-mining-d4
  question: "Summarize the latest drill results."
  data:
    project: Wombat Creek
    cutoff_gpt: 0.5
    intercepts:
      - {HOLE_ID: WC-041, FROM_M: 84.0, TO_M: 102.0, WIDTH_M: 18.0, AU_GPT: 3.4, EOH_M: 210}
      - {HOLE_ID: WC-042, FROM_M: 131.5, TO_M: 136.0, WIDTH_M: 4.5, AU_GPT: 11.2, EOH_M: 265}
      - {HOLE_ID: WC-043, FROM_M: 47.0, TO_M: 73.0, WIDTH_M: 26.0, AU_GPT: 0.9, EOH_M: 175}
    program: {planned_m: 5000, drilled_m: 3250, holes_awaiting_assay: 6}
  right:
    - |
      All three holes hit gold above the 0.5 g/t cut-off. The highest grade was in WC-042, with 4.5 m at 11.2 g/t from 131.5 m. WC-041 returned a broader 18 m at 3.4 g/t.
    - |
      | Hole | Interval | Width | Grade |
      |---|---|--:|--:|
      | WC-041 | 84–102 m | 18.0 m | 3.4 g/t |
      | WC-042 | 131.5–136 m | 4.5 m | 11.2 g/t |
      | WC-043 | 47–73 m | 26.0 m | 0.9 g/t |

      Assays for 6 more holes are pending.
    - |
      On grade times width, WC-041 is the best hole, at about 61 gram-metres against 50 for WC-042. WC-043 is wide but under 1 g/t. The program is 65% complete, with 1,750 m still to drill.
  wrong:
    - "WC-041 returned 18 m at ⟦subject|11.2 g/t⟧ gold, starting at 84 m."
    - "WC-043 cut 26 m at ⟦scale|9 g/t⟧ from 47 m, the widest intercept of the batch."
    - "You've drilled 3,250 m of the planned 5,000 m, and ⟦invented|14⟧ holes are awaiting assays."

- id: en-mltraining-d4
  question: "Which training run came out best?"
  data:
    gpu_hour_usd: 2.50
    runs:
      - {name: amber-sweep, config: {lr: 0.0003, batch_size: 64, epochs: 12}, summary: {"val/accuracy": 0.912, "val/loss": 0.284, gpu_hours: 36}}
      - {name: brisk-sweep, config: {lr: 0.001, batch_size: 128, epochs: 8}, summary: {"val/accuracy": 0.887, "val/loss": 0.351, gpu_hours: 20}}
      - {name: calm-sweep, config: {lr: 0.0001, batch_size: 32, epochs: 20}, summary: {"val/accuracy": 0.918, "val/loss": 0.269, gpu_hours: 72}}
  right:
    - |
      `calm-sweep` scored highest, with 91.8% validation accuracy and a loss of 0.269. But it beat `amber-sweep` by only 0.6 points and used twice the GPU time (72 hours vs. 36).
    - |
      | Run | LR | Batch | Accuracy | Loss | Cost |
      |---|---|--:|--:|--:|--:|
      | calm-sweep | 1e-4 | 32 | 91.8% | 0.269 | $180 |
      | amber-sweep | 3e-4 | 64 | 91.2% | 0.284 | $90 |
      | brisk-sweep | 1e-3 | 128 | 88.7% | 0.351 | $50 |
    - |
      For the money, `amber-sweep`: about 91% accuracy after 12 epochs, 2.5 points better than `brisk-sweep`. The three runs together used 128 GPU hours, or $320.
  wrong:
    - "`calm-sweep` was best, at 91.8% accuracy and a validation loss of ⟦subject|0.284⟧."
    - "`amber-sweep` reached 91.2% in ⟦field|64⟧ epochs, using 36 GPU hours."
    - "`calm-sweep` won, but its 72 GPU hours at $2.50 each cost ⟦derived|$160⟧."
