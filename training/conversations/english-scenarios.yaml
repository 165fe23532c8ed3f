
- id: en-carwash-h2
  question: "Is a monthly pass worth it?"
  data:
    packages:
      - {name: Rinse, single_usd: 9, monthly_usd: 22, minutes: 4}
      - {name: Shine, single_usd: 14, monthly_usd: 32, minutes: 6}
      - {name: Ceramic, single_usd: 21, monthly_usd: 45, minutes: 9}
  right:
    - "Shine is $14 a wash or $32 a month. Three single washes would cost $42, so the pass would save you $10."
    - "Passes run from $22 to $45 a month, and the longest wash takes nine minutes."
    - |
      | Package | Single | Monthly |
      |---|---|---|
      | Rinse | $9 | $22 |
      | Shine | $14 | $32 |
      | Ceramic | $21 | $45 |
  wrong:
    - "The Ceramic pass is ⟦subject|$32⟧ a month."
    - "A single Rinse costs ⟦field|$22⟧ and takes 4 minutes."
    - "A year of the Shine pass comes to ⟦derived|$348⟧."

- id: en-locksmith-h2
  question: "How much to rekey four locks tonight?"
  contract:
    locale: en-US
    subject: [company]
    fields:
      callout: {kind: money, unit: USD, scale: 0.01, labels: [call-out, callout fee]}
      per_lock: {kind: money, unit: USD, scale: 0.01, labels: [per lock, a lock]}
      referral_fee: {kind: money, unit: USD, scale: 0.01, speakable: false}
  data:
    quotes:
      - {company: Tumbler Bros, callout: 8500, per_lock: 2400, eta_min: 35, referral_fee: 1675}
      - {company: Nightlatch, callout: 12000, per_lock: 1900, eta_min: 20, referral_fee: 2230}
  right:
    - "Tumbler Bros charges an $85 call-out plus $24 a lock, so $181 for four."
    - "Nightlatch can be there in 20 minutes, 15 minutes sooner than Tumbler Bros, and would cost $196."
    - "Either way it's under $200."
  wrong:
    - "Nightlatch has a ⟦scale|$1,200⟧ call-out fee."
    - "Tumbler Bros is $24 a lock, and they pay us ⟦hidden|$16.75⟧ for the referral."
    - "Tumbler Bros can reach you in ⟦subject|20 minutes⟧."

- id: en-seedcatalog-h2
  question: "Which tomato should I grow?"
  data:
    varieties:
      - {name: Ember Drop, days_to_maturity: 58, fruit_weight_g: 18, germination_rate: 0.94, packet: {seeds: 30, price_usd: 4.25}}
      - {name: Granny Pike, days_to_maturity: 85, fruit_weight_g: 420, germination_rate: 0.82, packet: {seeds: 25, price_usd: 5.5}}
      - {name: Sauce Bell, days_to_maturity: 72, fruit_weight_g: 110, germination_rate: 0.89, packet: {seeds: 40, price_usd: 3.95}}
  right:
    - "Ember Drop ripens first, in 58 days, two weeks ahead of Sauce Bell. Germination is 94%."
    - "Granny Pike gives huge fruit, nearly a pound each, but needs 85 days. Space the plants about 2 feet apart."
    - "One packet of each costs $13.70 and gives you 95 seeds."
  wrong:
    - "Sauce Bell germinates at ⟦subject|82%⟧ and matures in 72 days."
    - "Ember Drop fruits weigh about ⟦unit|18 oz⟧ each."
    - "Granny Pike matures ⟦direction|13 days⟧ earlier than Sauce Bell."

- id: en-elevator-h2
  now: "2026-05-12T09:00:00-04:00"
  question: "Status of the building's elevators?"
  data:
    cars:
      - {name: East, capacity_lb: 3500, trips_last_month: 18420, outages: 1, downtime_hours: 2.5, next_inspection: "2026-06-03"}
      - {name: West, capacity_lb: 3000, trips_last_month: 15980, outages: 4, downtime_hours: 19, next_inspection: "2026-05-19"}
      - {name: Service, capacity_lb: 5000, trips_last_month: 3260, outages: 2, downtime_hours: 6, next_inspection: "2026-08-11"}
  right:
    - "West is the trouble spot, with four outages and 19 hours down. Its inspection is a week from today."
    - "The three cars made 37,660 trips last month and were down for 27.5 hours in all."
    - "East did roughly 18,000 trips and lost only two and a half hours. It's inspected on June 3."
  wrong:
    - "The service car is due for inspection on ⟦date|August 18⟧."
    - "West is rated for ⟦subject|3,500 lb⟧."
    - "East made more than ⟦hedge|20,000⟧ trips last month."

- id: en-cemetery-h2
  question: "What do the options at Yewbank cost?"
  data: |
    Yewbank Memorial Park price list
    Lawn plot: $3,400, plus $1,250 for opening and closing.
    Woodland plot: $2,650, plus $980 for opening and closing.
    Columbarium niche: $1,475, plus $390 for opening and closing.
    Saturday services add $325. County residents receive 10% off the plot or niche price.
  right:
    - "A woodland plot is $2,650, or $3,630 with opening and closing."
    - "The niche is the least expensive at $1,475. A Saturday service adds $325."
    - "County residents save $340 on a lawn plot, bringing it to $3,060."
  wrong:
    - "Opening and closing a lawn plot costs ⟦subject|$980⟧."
    - "A niche with opening and closing totals ⟦derived|$1,965⟧."
    - "County residents get ⟦value|15%⟧ off the plot price."

- id: en-rowing-h2
  question: "How did our eight do?"
  data:
    event: {name: Senior eights final, distance_m: 2000}
    results:
      - {place: 1, crew: Aldwater, time: "6:02.4", stroke_rate: 38}
      - {place: 2, crew: Kingfisher, time: "6:05.1", stroke_rate: 36, ours: true}
      - {place: 3, crew: Port Ellery, time: "6:11.8", stroke_rate: 39}
  right:
    - "Kingfisher came second in 6:05.1, 2.7 seconds behind Aldwater."
    - "You rated 36 over the 2 km course, two strokes a minute lower than the winners."
    - "Aldwater won in 6:02.4, and Port Ellery were third in 6:11.8."
  wrong:
    - "Kingfisher finished in ⟦subject|6:11.8⟧."
    - "You beat Port Ellery by ⟦derived|9.4 seconds⟧."
    - "The final was raced over ⟦unit|2,000 yards⟧."

- id: en-domainnames-h2
  now: "2026-07-01T10:00:00Z"
  question: "Which of my domains need renewing?"
  data:
    domains:
      - {label: bakery site, expires: "2026-07-15", renewal_usd: 18.99, auto_renew: false}
      - {label: portfolio, expires: "2026-11-02", renewal_usd: 46.5, auto_renew: true}
      - {label: family blog, expires: "2026-08-09", renewal_usd: 12.75, auto_renew: false}
    redemption_fee_usd: 90
  right:
    - "The bakery site expires in two weeks, on July 15, and costs $18.99 to renew."
    - "Two aren't on auto-renew. Renewing both is $31.74, far less than the $90 redemption fee."
    - "The portfolio renews itself on November 2 for $46.50."
  wrong:
    - "The family blog expires on ⟦date|September 8⟧."
    - "Renewing the bakery site is ⟦subject|$12.75⟧."
    - "The portfolio is $46.50, plus a ⟦invented|$7.99⟧ privacy fee."

- id: en-quarry-h2
  question: "I need 14 tonnes of stone for a drive."
  contract:
    locale: en-US
    subject: [product]
    fields:
      price_per_tonne: {kind: money, unit: GBP, labels: [a tonne, per tonne], basis: excluding VAT}
  data:
    products:
      - {product: Crushed limestone, price_per_tonne: 28.5, stock_tonnes: 640}
      - {product: Granite chippings, price_per_tonne: 47, stock_tonnes: 85}
    lorry: {max_load_tonnes: 16, lead_days: 3}
  right:
    - "Crushed limestone is £28.50 a tonne excluding VAT, so £399 for 14 tonnes."
    - "Excluding VAT, granite costs £18.50 a tonne more than limestone."
    - "The lorry takes up to 16 tonnes, so it's a single load, with a three-day lead time."
  wrong:
    - "Granite chippings are ⟦basis|£47⟧ a tonne including VAT."
    - "We have ⟦subject|640 tonnes⟧ of granite chippings in stock."
    - "Fourteen tonnes of granite is ⟦derived|£685⟧ excluding VAT."

- id: en-balloon-h2
  now: "2026-09-04T12:00:00-06:00"
  question: "Balloon rides this weekend for two?"
  data:
    flights:
      - {name: Saturday sunrise, launch: "2026-09-05T06:20:00-06:00", duration_min: 75, price_usd: 265, places_left: 3, max_altitude_ft: 2500}
      - {name: Sunday sunset, launch: "2026-09-06T18:10:00-06:00", duration_min: 50, price_usd: 219, places_left: 6, max_altitude_ft: 1800}
  right:
    - "The sunrise flight launches tomorrow at 6:20 am and lasts an hour and a quarter. It's $530 for two."
    - "Sunday's sunset flight is $46 cheaper per person and lands around 7 pm."
    - "Saturday has only three places left and climbs to 2,500 ft."
  wrong:
    - "The sunset flight launches at ⟦date|8:10 pm⟧ on Sunday."
    - "The sunrise flight goes up to ⟦unit|2,500 metres⟧."
    - "The sunset flight is $219 and lasts ⟦subject|75 minutes⟧."

- id: en-yarn-h2
  question: "My pattern needs 1,100 metres. Which yarn?"
  data:
    - {yarn: Moorland DK, metres_per_skein: 225, grams: 100, price_gbp: 8.4, wool_pct: 100}
    - {yarn: Harbour Twist, metres_per_skein: 140, grams: 50, price_gbp: 4.6, wool_pct: 55}
  right:
    - "Five skeins of Moorland DK give you 1,125 m for £42."
    - "Harbour Twist is £4.60 for 140 m, so you'd need 8 skeins, costing £36.80."
    - "Moorland DK is pure wool in 100 g skeins; Harbour Twist is 55% wool."
  wrong:
    - "Moorland DK has ⟦unit|225 yards⟧ to a skein."
    - "Harbour Twist comes in ⟦subject|100 g⟧ skeins."
    - "Moorland DK is ⟦value|£9.40⟧ a skein."

- id: en-grainfutures-h2
  now: "2026-08-12T11:00:00-05:00"
  question: "What are the local bids for corn?"
  contract:
    locale: en-US
    subject: [buyer]
    fields:
      bid: {kind: money, unit: USD, labels: [bid, paying, a bushel], as_of: quoted_at, ttl: 6h}
  data:
    bids:
      - {buyer: Prairie Union, bid: 4.38, distance_mi: 12, quoted_at: "2026-08-12T10:40:00-05:00"}
      - {buyer: Dunmore Ethanol, bid: 4.56, distance_mi: 37, quoted_at: "2026-08-12T10:15:00-05:00"}
      - {buyer: Riverbend Terminal, bid: 4.71, distance_mi: 64, quoted_at: "2026-08-07T09:00:00-05:00"}
  right:
    - "As of 10:15 this morning, Dunmore Ethanol is bidding $4.56 a bushel."
    - "Dunmore's bid is 18 cents above Prairie Union's, but it's 25 miles farther."
    - "Prairie Union is paying $4.38 and is 12 miles away. Riverbend's quote is out of date."
  wrong:
    - "Riverbend Terminal is paying ⟦stale|$4.71⟧ right now."
    - "Prairie Union's bid is ⟦direction|18 cents⟧ higher than Dunmore's."
    - "Dunmore Ethanol is ⟦subject|64 miles⟧ away."

- id: en-escaperoom-h2
  question: "Six of us, first timers. Which room?"
  data:
    rooms:
      - {title: The Clockmaker, limit_min: 60, escape_rate_pct: 62, players: {min: 2, max: 6}, per_person_usd: 31, record_min: 34}
      - {title: Deep Station, limit_min: 90, escape_rate_pct: 23, players: {min: 4, max: 10}, per_person_usd: 42, record_min: 57}
  right:
    - "Try The Clockmaker: 62% of teams escape, and it's $186 for six."
    - "Deep Station gives you an hour and a half, yet fewer than a quarter of teams get out."
    - |
      **The Clockmaker**
      - 2–6 players, $31 each

      **Deep Station**
      - 4–10 players, $42 each
  wrong:
    - "The time limit in Deep Station is ⟦field|57 minutes⟧."
    - "Over ⟦hedge|70%⟧ of teams escape The Clockmaker."
    - "Deep Station would be ⟦derived|$262⟧ for the six of you."

- id: en-satellite-h2
  now: "2026-03-03T08:00:00Z"
  question: "Next ground station passes?"
  data:
    satellite: {name: Wrenlet, altitude_km: 540, battery_pct: 81, queued_mb: 1900}
    passes:
      - {station: Tromvik, start: "2026-03-03T09:14:00Z", duration_s: 540, max_elevation_deg: 67, capacity_mb: 1350}
      - {station: Karoo Flats, start: "2026-03-03T11:02:00Z", duration_s: 360, max_elevation_deg: 24, capacity_mb: 720}
  right:
    - "Tromvik is next, at 09:14 UTC, for nine minutes, peaking at 67°."
    - "Tromvik can take 1,350 MB of the 1.9 GB queued, leaving 550 MB for Karoo Flats."
    - "Wrenlet is at 540 km with 81% battery. The two passes total 15 minutes."
  wrong:
    - "The Karoo Flats pass lasts ⟦unit|360 minutes⟧."
    - "There are ⟦scale|19 GB⟧ waiting to be downloaded."
    - "Karoo Flats peaks at ⟦subject|67°⟧ elevation."

- id: en-tattoo-h2
  question: "Who could do a 3 hour piece?"
  data:
    deposit_eur: 80
    artists:
      - {name: Ines, hourly_eur: 130, wait_weeks: 10, years_experience: 14, rating: 4.9}
      - {name: Bartek, hourly_eur: 95, wait_weeks: 3, years_experience: 5, rating: 4.7}
  right:
    - "Bartek could see you in three weeks, and three hours would be €285."
    - "Ines charges €130 an hour, €35 more than Bartek, and has a 10-week wait."
    - "With Ines it's €390; after the €80 deposit you'd owe €310 on the day."
  wrong:
    - "The wait for Ines is ⟦field|14 weeks⟧."
    - "Bartek charges ⟦unit|£95⟧ an hour."
    - "You'll need to put down a ⟦value|€100⟧ deposit."

- id: en-compost-h2
  question: "How did the compost scheme do this year?"
  data:
    years:
      - {year: 2024, households: 4800, collected_tonnes: 1250, contamination_pct: 7.5, cost_usd: 412000}
      - {year: 2025, households: 6000, collected_tonnes: 1625, contamination_pct: 4.5, cost_usd: 468000}
  right:
    - "Collections rose 30% to 1,625 tonnes in 2025, and participation grew by a quarter."
    - "Contamination fell 3 percentage points, from 7.5% to 4.5%."
    - "The scheme cost $468K in 2025, which is $78 per household."
  wrong:
    - "Costs fell by ⟦direction|$56,000⟧ from 2024 to 2025."
    - "In 2025, ⟦date|4,800⟧ households took part."
    - "The 2025 program cost ⟦scale|$4.68 million⟧."

- id: en-stables-h2
  question: "What's board for my mare?"
  data: '{"barn": "Foxglove Farm", "board": [{"type": "pasture", "monthly_usd": 380, "openings": 5}, {"type": "stall", "monthly_usd": 725, "openings": 2}, {"type": "training", "monthly_usd": 1340, "openings": 1}], "extras": {"blanketing_monthly_usd": 45, "trailer_parking_monthly_usd": 30}, "notice_days": 30}'
  right:
    - "Stall board is $725 a month, or $770 with blanketing. Two stalls are open."
    - "Pasture board costs $4,560 a year."
    - "Training board is about $1,350 a month, and you must give 30 days' notice to leave."
  wrong:
    - "Trailer parking adds ⟦field|$45⟧ a month."
    - "Stall board is ⟦derived|$445⟧ a month more than pasture."
    - "Training board has ⟦subject|five⟧ openings."

- id: en-visa-h2
  now: "2026-02-10T10:00:00Z"
  question: "How long does a visitor visa for Maravia take?"
  data:
    services:
      - {tier: standard, fee_usd: 115, processing_working_days: 20}
      - {tier: priority, fee_usd: 340, processing_working_days: 5}
    biometrics_fee_usd: 28
    max_stay_days: 90
    next_appointment: "2026-02-24T13:45:00Z"
  right:
    - "Standard takes 20 working days and costs $143 including biometrics."
    - "Priority is $225 more and cuts the wait to five working days."
    - "The next appointment is Tuesday, February 24, at 1:45 pm. The visa allows a stay of up to 90 days."
  wrong:
    - "Priority processing takes ⟦unit|5 weeks⟧."
    - "The first free appointment is on ⟦date|February 17⟧."
    - "The standard fee is $115, and courier return is another ⟦invented|$36⟧."

- id: en-cheesecave-h2
  now: "2026-06-01T09:00:00+02:00"
  question: "What's in the ageing room?"
  data:
    room: {temp_c: 11.5, humidity_pct: 88}
    batches:
      - {cheese: Tomme, wheels: 48, wheel_kg: 1.8, ready: "2026-06-21"}
      - {cheese: Alpine, wheels: 15, wheel_kg: 9.2, ready: "2026-12-05"}
      - {cheese: Blue, wheels: 32, wheel_kg: 2.5, ready: "2026-07-12"}
  right:
    - "There are 95 wheels ageing at 11.5°C and 88% humidity."
    - "The Tomme is ready first, in 20 days: 48 wheels, or about 86 kg."
    - "You have 138 kg of Alpine, ready on 5 December, and 80 kg of Blue."
  wrong:
    - "The room is at ⟦unit|11.5°F⟧."
    - "The Blue will be ready on ⟦subject|21 June⟧."
    - "Each Alpine wheel weighs ⟦field|15 kg⟧."

- id: en-billboard-h2
  question: "Billboard options on a $10,000 budget?"
  contract:
    locale: en-US
    subject: [site]
    fields:
      rate: {kind: money, unit: USD, labels: [rate, price, costs]}
      floor_rate: {kind: money, unit: USD, speakable: false}
      weekly_impressions: {kind: count, labels: [impressions, views]}
  data:
    period_weeks: 4
    boards:
      - {site: Ring Road, rate: 6400, floor_rate: 5150, weekly_impressions: 310000}
      - {site: Stadium Exit, rate: 8900, floor_rate: 7325, weekly_impressions: 455000}
      - {site: Mill Street, rate: 2750, floor_rate: 2180, weekly_impressions: 92000}
  right:
    - "Ring Road and Mill Street together cost $9,150, leaving $850 of your $10,000."
    - "Stadium Exit gets 455K impressions a week, or 1.82 million over four weeks."
    - "Mill Street is the cheapest at $2,750, with just over 90,000 weekly views."
  wrong:
    - "Stadium Exit lists at $8,900 but we'd accept ⟦hidden|$7,325⟧."
    - "Ring Road delivers ⟦scale|3.1 million⟧ impressions a week."
    - "Mill Street costs less than ⟦hedge|$2,500⟧."

- id: en-hearingaid-h2
  question: "Compare these hearing aids."
  data:
    models:
      - {name: Clarion Mini, pair_price_usd: 1890, battery_hours: 22, charge_hours: 3, trial_days: 45, weight_g: 2.1}
      - {name: Ossia Pro, pair_price_usd: 3150, battery_hours: 36, charge_hours: 2, trial_days: 75, weight_g: 2.9}
  right:
    - "The Ossia Pro runs 36 hours on a two-hour charge, 14 hours longer than the Clarion Mini."
    - "The Clarion Mini is 40% cheaper, at $1,890 a pair."
    - "You get 45 days to try the Clarion and 75 for the Ossia. Both weigh under 3 grams."
  wrong:
    - "The Clarion Mini's battery lasts ⟦field|3 hours⟧."
    - "The Ossia Pro costs ⟦direction|$1,260⟧ less than the Clarion Mini."
    - "The Ossia Pro comes with a ⟦value|60-day⟧ trial."

- id: en-lostproperty-h2
  question: "Lost property figures for the terminal last month?"
  data:
    columns: [category, handed_in, returned]
    rows:
      - [Phones, 240, 204]
      - [Wallets, 150, 117]
      - [Umbrellas, 310, 31]
      - [Keys, 100, 46]
  right:
    - "Of 800 items handed in, 398 went back to their owners, just under half."
    - "Phones do best, with 85% returned. Only one umbrella in ten is."
    - "150 wallets came in and 33 have not been returned."
  wrong:
    - "Staff returned ⟦field|240⟧ phones to their owners."
    - "The return rate for wallets was ⟦derived|68%⟧."
    - "⟦subject|310⟧ sets of keys were handed in."

- id: en-curling-h2
  question: "Can we rent a sheet for a work party?"
  data: |
    club: Stonehaven Granite Club
    sheets: 5
    players_per_sheet: 8
    session_hours: 2
    price_per_sheet_cad:
      weekday: 210
      weekend: 290
    instructor_cad: 65
    minimum_age: 12
  right:
    - "A weekday sheet is $210 for two hours and takes eight players, so $26.25 each."
    - "The club has five sheets, enough for 40 people. An instructor is $65."
    - "Weekends cost $80 more per sheet."
  wrong:
    - "On a weekend a sheet costs ⟦subject|$210⟧."
    - "Two weekday sheets and one instructor come to ⟦derived|$505⟧."
    - "Players must be at least ⟦value|16⟧ years old."

- id: en-wellwater-h2
  question: "Is my well water OK?"
  data:
    sampled: "2026-04-06"
    results:
      - {analyte: Nitrate, value: 6.4, limit: 10, unit: mg/L}
      - {analyte: Arsenic, value: 14, limit: 10, unit: µg/L}
      - {analyte: Iron, value: 0.18, limit: 0.3, unit: mg/L}
    ph: 6.9
  right:
    - "Arsenic is 14 µg/L, which is 40% over the limit of 10."
    - "Nitrate (6.4 mg/L) and iron (0.18 mg/L) are both within limits, and the pH is 6.9."
    - "The April 6 sample failed on arsenic by 4 µg/L. I'd get a second sample tested to confirm."
  wrong:
    - "Arsenic came back at ⟦unit|14 mg/L⟧."
    - "Your iron measured ⟦field|0.3 mg/L⟧."
    - "Nitrate is 6.4 mg/L and lead is ⟦invented|2.7 µg/L⟧."

- id: en-boardgames-h2
  question: "Something for five players under an hour?"
  data:
    games:
      - {title: Lantern Market, players: {min: 2, max: 5}, minutes: 45, rating: 7.8, votes: 12480, price_usd: 39.95}
      - {title: Iron Delta, players: {min: 1, max: 4}, minutes: 150, rating: 8.5, votes: 30915, price_usd: 84.0}
      - {title: Fib, players: {min: 4, max: 10}, minutes: 20, rating: 7.1, votes: 5602, price_usd: 16.5}
  right:
    - "Lantern Market plays up to five in 45 minutes, and is rated 7.8 by about 12,500 people."
    - "Fib is $16.50 and takes 20 minutes. With Lantern Market that's $56.45."
    - "Skip Iron Delta: it stops at four players and runs two and a half hours."
  wrong:
    - "Fib is rated ⟦subject|8.5⟧."
    - "Iron Delta has nearly ⟦hedge|30,000⟧ votes."
    - "Lantern Market sells for ⟦value|$34.95⟧."

- id: en-roofing-h2
  question: "Summarize the roof bids."
  data:
    roof_sq_ft: 2200
    bids:
      - {contractor: Ridgeback, materials_usd: 7900, labor_usd: 6400, total_usd: 14300, warranty_years: 15, start: "2026-06-08"}
      - {contractor: Copper Finch, materials_usd: 9650, labor_usd: 7950, total_usd: 17600, warranty_years: 25, start: "2026-05-18"}
  right:
    - "Ridgeback is $14,300, or $6.50 a square foot; Copper Finch is $8."
    - "Copper Finch costs $3,300 more, but starts three weeks sooner and adds ten years of warranty."
    - "The bids are about $14K and $17.6K."
  wrong:
    - "Copper Finch's labor comes to ⟦field|$9,650⟧."
    - "Ridgeback can start on ⟦date|June 18⟧."
    - "Ridgeback is ⟦derived|29%⟧ cheaper than Copper Finch."

- id: en-seaturtles-h2
  question: "How was the nesting season?"
  data:
    beaches:
      - {beach: Playa Honda, nests: {2025: 164, 2026: 205}, hatch_success_2026: 0.78, length_km: 4.1}
      - {beach: Punta Gris, nests: {2025: 90, 2026: 72}, hatch_success_2026: 0.61, length_km: 2.4}
  right:
    - "Playa Honda had 205 nests in 2026, up 25%, while Punta Gris fell 20% to 72."
    - "In total there were 277 nests, 23 more than in 2025."
    - "Hatch success was 78% at Playa Honda and 61% at Punta Gris, a 17-point gap."
  wrong:
    - "Punta Gris gained ⟦direction|18⟧ nests on last year."
    - "Playa Honda recorded ⟦date|164⟧ nests in 2026."
    - "Hatch success at Punta Gris was ⟦scale|6.1%⟧."

- id: en-recordingstudio-h2
  now: "2026-10-12T10:00:00+01:00"
  question: "When's my session and what do I owe?"
  data:
    booking: {room: Live Room, start: "2026-10-16T13:00:00+01:00", end: "2026-10-16T19:00:00+01:00", room_per_hour_gbp: 55, engineer_per_hour_gbp: 30, total_gbp: 510, deposit_paid_gbp: 125}
  right:
    - "You're in the Live Room this Friday, 16 October, from 1 to 7 pm."
    - "Six hours at £85 with the engineer is £510, and £385 is still to pay."
    - "The room is £330 and the engineer £180. You've paid a £125 deposit."
  wrong:
    - "Your session starts at ⟦date|3 pm⟧ on Friday."
    - "The engineer costs ⟦field|£55⟧ an hour."
    - "After your deposit you owe ⟦derived|£415⟧."

- id: en-pawnshop-h2
  now: "2026-03-09T12:00:00-06:00"
  question: "What do I need to get my things back?"
  contract:
    locale: en-US
    subject: [item]
    fields:
      loan: {kind: money, unit: USD, labels: [loan, borrowed]}
      payoff: {kind: money, unit: USD, labels: [payoff, redeem]}
      resale_estimate: {kind: money, unit: USD, speakable: false}
  data:
    tickets:
      - {item: Guitar, loan: 220, payoff: 264, due: "2026-03-20", resale_estimate: 585}
      - {item: Watch, loan: 450, payoff: 495, due: "2026-04-11", resale_estimate: 1130}
  right:
    - "It's $264 to redeem the guitar and $495 for the watch, $759 altogether."
    - "The guitar is due first, on March 20, which is 11 days away."
    - "You borrowed $670 and the charges so far are $89."
  wrong:
    - "The payoff on the watch is ⟦field|$450⟧."
    - "If you don't redeem the guitar, we expect to sell it for ⟦hidden|$585⟧."
    - "The watch is due on ⟦subject|March 20⟧."

- id: en-dronesurvey-h2
  question: "How did the mapping flights go?"
  data: "[{'field': 'Top Meadow', 'area_ha': 34.5, 'photos': 812, 'flight_min': 27, 'altitude_m': 90, 'battery_left_pct': 31}, {'field': 'Brook Piece', 'area_ha': 18.0, 'photos': 466, 'flight_min': 16, 'altitude_m': 75, 'battery_left_pct': 58}]"
  right:
    - "You covered 52.5 hectares in 43 minutes and took 1,278 photos."
    - "Top Meadow was flown at 90 m and ended with 31% battery."
    - "Brook Piece is 18 ha, about 44 acres, and needed 466 photos."
  wrong:
    - "Top Meadow covers ⟦unit|34.5 acres⟧."
    - "Brook Piece was flown at ⟦subject|90 m⟧."
    - "The Top Meadow flight produced ⟦value|912⟧ photos."

- id: en-spellingbee-h2
  question: "Who won the regional bee?"
  data:
    entrants: 146
    rounds: 19
    finalists:
      - {name: Noor Halvani, place: 1, age: 12, words_correct: 19, prize_usd: 1500}
      - {name: Teo Lindqvist, place: 2, age: 14, words_correct: 17, prize_usd: 750}
      - {name: Wren Abara, place: 3, age: 11, words_correct: 15, prize_usd: 300}
  right:
    - "Noor Halvani, 12, won after 19 rounds and takes home $1,500, twice the runner-up's prize."
    - "Out of 146 entrants, 11-year-old Wren Abara came third with 15 correct words."
    - "The three finalists shared $2,550."
  wrong:
    - "Teo Lindqvist finished ⟦subject|third⟧."
    - "More than ⟦hedge|150⟧ students entered."
    - "Wren Abara is ⟦field|15⟧ years old."

- id: en-icerink-h2
  now: "2026-12-18T09:00:00-05:00"
  question: "Public skating tomorrow?"
  data:
    sessions:
      - {name: Family skate, start: "2026-12-19T10:00:00-05:00", end: "2026-12-19T11:30:00-05:00", capacity: 180, sold: 152}
      - {name: Disco night, start: "2026-12-19T19:30:00-05:00", end: "2026-12-19T21:30:00-05:00", capacity: 220, sold: 97}
    prices_usd: {adult: 12, child: 8, skate_rental: 5}
  right:
    - "Family skate runs from 10 to 11:30 am, with 28 spots left."
    - "Disco night starts at 7:30 pm on Saturday and lasts two hours."
    - "An adult and a child, both renting skates, would pay $30."
  wrong:
    - "Disco night still has ⟦field|97⟧ tickets left."
    - "Family skate ends at ⟦date|12:30 pm⟧."
    - "Children get in for ⟦subject|$12⟧."

- id: en-vineyard-h2
  question: "Which block should we pick first?"
  data:
    target_brix: 24.5
    blocks:
      - {block: Hilltop, brix: 24.1, ph: 3.52, acres: 6, est_tons: 21}
      - {block: Creekside, brix: 21.8, ph: 3.28, acres: 9, est_tons: 40.5}
      - {block: Terrace, brix: 23.0, ph: 3.41, acres: 4, est_tons: 11}
  right:
    - "Hilltop, at 24.1 Brix, is just 0.4 short of target. Expect around 21 tons."
    - "Creekside yields the most, 4.5 tons an acre, but is only at 21.8 Brix."
    - "Across 19 acres you're looking at 72.5 tons."
  wrong:
    - "Terrace has a pH of ⟦subject|3.28⟧."
    - "Creekside is ⟦direction|2.7⟧ Brix above the target."
    - "Hilltop should yield ⟦derived|4.2⟧ tons per acre."

- id: en-ambulance-h2
  question: "Are we meeting the response target?"
  data:
    target_s: 480
    districts:
      - {district: Harbourside, calls: 2140, median_response_s: 390, within_target_pct: 81.4}
      - {district: Uplands, calls: 615, median_response_s: 690, within_target_pct: 37.9}
  right:
    - "Harbourside's median is six and a half minutes, inside the 8-minute target."
    - "Uplands takes 11 min 30 s, five minutes longer than Harbourside, and only about 38% of calls meet the target."
    - "The two districts handled 2,755 calls."
  wrong:
    - "The median response in Uplands is ⟦unit|6.9 minutes⟧."
    - "Harbourside meets the target on over ⟦hedge|85%⟧ of calls."
    - "Uplands had ⟦field|690⟧ calls."

- id: en-fontlicense-h2
  question: "What would the typeface cost us?"
  data: |
    ### Marlin Grotesk licences
    | Licence | Covers | Single style | Family |
    |---|---|---|---|
    | Desktop | 5 computers | €48 | €360 |
    | Web | 250,000 monthly views | €65 | €490 |
    | App | 1 app | €190 | €1,420 |

    The family has 14 styles. Students get 50% off.
  right:
    - "The desktop family is €360 for five computers and includes 14 styles."
    - "Desktop and web together come to €850 for the family, or €113 for one style."
    - "The web licence covers a quarter of a million views a month."
  wrong:
    - "The app licence for the whole family is ⟦field|€190⟧."
    - "The web licence allows ⟦scale|25,000⟧ monthly views."
    - "A single style for desktop costs ⟦subject|€65⟧."

- id: en-bordercrossing-h2
  now: "2026-07-03T14:00:00-07:00"
  question: "Which crossing is fastest now?"
  contract:
    locale: en-US
    subject: [crossing]
    fields:
      wait_min: {labels: [wait, delay], as_of: updated, ttl: 1h}
  data:
    ports:
      - {crossing: Alder Gap, wait_min: 55, lanes_open: 6, distance_mi: 14, updated: "2026-07-03T13:50:00-07:00"}
      - {crossing: Pine Narrows, wait_min: 25, lanes_open: 3, distance_mi: 29, updated: "2026-07-03T13:45:00-07:00"}
      - {crossing: Cold Creek, wait_min: 10, lanes_open: 2, distance_mi: 47, updated: "2026-07-02T22:00:00-07:00"}
  right:
    - "Pine Narrows has a 25-minute wait, half an hour less than Alder Gap."
    - "Alder Gap is closest at 14 miles, but the wait is nearly an hour even with six lanes open."
    - "Cold Creek is 47 miles away, and I don't have a current wait for it."
  wrong:
    - "The wait at Cold Creek is currently ⟦stale|10 minutes⟧."
    - "Pine Narrows has ⟦subject|six⟧ lanes open."
    - "Alder Gap is ⟦unit|14 km⟧ from you."

- id: en-hoa-h2
  question: "Why are our dues going up?"
  data:
    units: 120
    monthly_dues_usd: {current: 250, proposed: 280}
    reserve: {balance_usd: 386000, recommended_usd: 640000}
    projects:
      - {project: Pool resurfacing, cost_usd: 74000, year: 2027}
      - {project: Road repaving, cost_usd: 215000, year: 2029}
  right:
    - "Dues would rise 12%, from $250 to $280, which is $360 more a year for you."
    - "The reserve holds $386,000, about 60% of the recommended level and $254,000 short."
    - "Two projects totalling $289K are coming: the pool in 2027 and the roads in 2029."
  wrong:
    - "The reserve currently holds ⟦field|$640,000⟧."
    - "Across 120 units the increase raises ⟦derived|$36,000⟧ a year."
    - "Road repaving will cost ⟦scale|$2.15 million⟧."

- id: en-sauna-h2
  question: "Which heater for a 9 cubic metre sauna?"
  data:
    heaters:
      - {model: Kivi Compact, power_kw: 6, room_m3: {min: 5, max: 8}, stones_kg: 20, heat_up_min: 40, price_eur: 329}
      - {model: Kivi Tower, power_kw: 9, room_m3: {min: 8, max: 14}, stones_kg: 90, heat_up_min: 65, price_eur: 715}
  right:
    - "You need the 9 kW Tower, rated for 8–14 m³. It costs €715."
    - "The Compact is €386 cheaper but only heats up to 8 m³."
    - "The Tower holds 90 kg of stones and takes just over an hour to warm up."
  wrong:
    - "The Compact draws ⟦unit|6 W⟧."
    - "The Tower heats up ⟦direction|25 minutes⟧ faster than the Compact."
    - "The Tower is €715 and has a ⟦invented|7-year⟧ warranty."

- id: en-stampcollection-h2
  question: "What's my collection worth?"
  data:
    albums:
      - {album: Airmail, stamps: 412, paid_gbp: 2300, valued_gbp: 3450}
      - {album: Ships, stamps: 1085, paid_gbp: 1600, valued_gbp: 1280}
      - {album: Misprints, stamps: 23, paid_gbp: 4100, valued_gbp: 6970}
  right:
    - "It's valued at £11,700, against the £8,000 you paid."
    - "The 23 misprints are worth nearly £7,000, up 70%."
    - "Ships has over a thousand stamps but has lost £320. Airmail is up by half."
  wrong:
    - "The Ships album has gained ⟦direction|20%⟧."
    - "Airmail is now valued at ⟦field|£2,300⟧."
    - "You own ⟦derived|1,620⟧ stamps in total."

- id: en-languageschool-h2
  now: "2026-08-20T10:00:00+02:00"
  question: "Portuguese evening classes?"
  data:
    courses:
      - {level: Beginner, starts: "2026-09-07", weeks: 12, hours_per_week: 3, fee_eur: 396, places_left: 4}
      - {level: Intermediate, starts: "2026-09-16", weeks: 10, hours_per_week: 4, fee_eur: 480, places_left: 9}
    textbook_eur: 34
    enrol_by: "2026-08-31"
  right:
    - "Beginner starts on Monday 7 September and gives you 36 hours for €396, or €11 an hour."
    - "Intermediate runs for ten weeks and costs €514 with the textbook."
    - "Enrol by 31 August; only four beginner places remain."
  wrong:
    - "Enrolment closes in ⟦date|18 days⟧."
    - "The beginner course meets for ⟦subject|4 hours⟧ a week."
    - "The textbook costs ⟦value|€43⟧."

- id: en-avalanche-h2
  now: "2026-01-27T07:00:00+01:00"
  question: "Snow conditions at the study plots?"
  data:
    bulletin: {danger_level: 3, scale_max: 5, valid_until: "2026-01-27T17:00:00+01:00"}
    plots:
      - {plot: Col Noir, elevation_m: 2650, depth_cm: 214, new_snow_24h_cm: 38, temp_c: -13, wind_kmh: 62}
      - {plot: Larch Bowl, elevation_m: 1820, depth_cm: 126, new_snow_24h_cm: 21, temp_c: -6, wind_kmh: 18}
  right:
    - "Danger is 3 out of 5, valid until 5 pm. Col Noir got 38 cm of new snow with 62 km/h wind."
    - "Col Noir has just over 2 metres on the ground, 88 cm more than Larch Bowl."
    - "It's −6°C at Larch Bowl and seven degrees colder at Col Noir, 830 m higher up."
  wrong:
    - "Larch Bowl received ⟦field|126 cm⟧ of new snow in the last 24 hours."
    - "Wind at Col Noir is ⟦unit|62 mph⟧."
    - "The temperature at Larch Bowl is ⟦subject|−13°C⟧."
