# Model-written and model-labelled.

- id: en-maplesyrup-h3
  question: "How did the sugaring season go?"
  data:
    season: 2026
    sugarbushes:
      - {name: Hollow Road, taps: 1200, sap_gal: 21600, sap_sugar_pct: 2.2, syrup_gal: 540}
      - {name: Ledge Lot, taps: 750, sap_gal: 11250, sap_sugar_pct: 1.9, syrup_gal: 245}
    prior_season_syrup_gal: 860
    bulk_price_usd_per_gal: 34
  right:
    - "You made 785 gallons of syrup, 75 fewer than last season. Hollow Road accounted for 540 of them."
    - "Hollow Road ran sweeter, at 2.2% sugar against 1.9% at Ledge Lot, and needed 40 gallons of sap per gallon of syrup."
    - |
      **2026 season**
      - Hollow Road: 1,200 taps, 21,600 gal of sap, 540 gal of syrup
      - Ledge Lot: 750 taps, 11,250 gal of sap, 245 gal of syrup

      At $34 a gallon in bulk, the crop is worth about $26,700.
  wrong:
    - "Ledge Lot's 750 taps gave 11,250 gallons of sap at ⟦subject|2.2%⟧ sugar."
    - "Syrup production was up ⟦direction|75 gallons⟧ on last season's 860."
    - "Across both woods you had ⟦derived|1,850⟧ taps out."

- id: en-dredging-h3
  now: "2026-09-14T08:00:00-04:00"
  question: "Where are we on the channel dredging?"
  data:
    contractNo: DR-26-0417
    targetDepthFt: 14
    completionDate: "2026-10-30"
    unitPriceUsdPerCy: 18.5
    reaches:
      - {reachName: Entrance, plannedCy: 42000, removedCy: 42000, controllingDepthFt: 14.6}
      - {reachName: Turning Basin, plannedCy: 28000, removedCy: 17500, controllingDepthFt: 11.8}
      - {reachName: Inner Harbor, plannedCy: 15000, removedCy: 0, controllingDepthFt: 9.3}
  right:
    - "The contractor has removed 59,500 of 85,000 cubic yards, or 70%. Completion is set for October 30."
    - "The Entrance is finished at 14.6 ft. The Turning Basin has 10,500 cubic yards to go and is still 2.2 ft short of the 14 ft target."
    - "Work on the Inner Harbor hasn't started. Its 15,000 cubic yards will cost $277,500 at $18.50 each."
  wrong:
    - "The Turning Basin is at 11.8 ft, with ⟦field|28,000⟧ cubic yards removed so far."
    - "The job is due to be finished by ⟦date|October 13⟧."
    - "The Entrance's 42,000 cubic yards come to ⟦scale|$7.77 million⟧."

- id: en-falconry-h3
  question: "Are the birds at flying weight today?"
  data: |
    bird,species,weight_g,flying_weight_g,fed_yesterday_g
    Juno,Harris's hawk,968,940,85
    Pip,kestrel,192,195,30
    Sable,lanner falcon,611,605,55
  right:
    - "Juno is 28 g over at 968 g, so I'd rest her. Pip and Sable are both within a few grams of target."
    - |
      | Bird | Today | Flying weight | Difference |
      |---|---|---|---|
      | Juno | 968 g | 940 g | +28 g |
      | Pip | 192 g | 195 g | -3 g |
      | Sable | 611 g | 605 g | +6 g |
    - "Sable weighs 611 g, about 1% above her flying weight, after 55 g of food yesterday."
  wrong:
    - "Pip weighs 192 g, which is ⟦direction|3 g⟧ over flying weight."
    - "Juno had ⟦subject|55 g⟧ of food yesterday and is now 968 g."
    - "Sable's flying weight is ⟦value|650 g⟧."

- id: en-cpap-h3
  now: "2026-03-06T08:15:00-06:00"
  question: "How has my CPAP therapy looked the last few nights?"
  data:
    device: {mode: APAP, min_pressure_cmh2o: 6, max_pressure_cmh2o: 14}
    leak_threshold_lpm: 24
    sessions:
      - {date: "2026-03-02", usage_minutes: 432, ahi: 2.1, leak_lpm: 8}
      - {date: "2026-03-03", usage_minutes: 210, ahi: 6.4, leak_lpm: 31}
      - {date: "2026-03-04", usage_minutes: 405, ahi: 3.0, leak_lpm: 12}
      - {date: "2026-03-05", usage_minutes: 465, ahi: 1.7, leak_lpm: 5}
  right:
    - "Your best night was March 5, with 7 hours 45 minutes of use and an AHI of 1.7."
    - "March 3 stands out: you wore the mask for only 3.5 hours, and the leak hit 31 L/min, above the 24 L/min threshold."
    - "Over the four nights you averaged 6.3 hours of use. AHI ranged from 1.7 to 6.4, with pressure set to 6–14 cmH2O."
  wrong:
    - "On March 4 your AHI was ⟦subject|2.1⟧, with a leak of 12 L/min."
    - "You used the machine for ⟦unit|4 hours 32 minutes⟧ on March 2."
    - "The leak peaked at 31 L/min on ⟦date|March 1⟧."

- id: en-probate-h3
  question: "What will each of us get from Dad's estate?"
  data:
    estate:
      case_number: 26-PR-01182
      assets: {house: 385000, brokerage_account: 112400, checking_account: 9600}
      liabilities: {mortgage: 94000, funeral: 11200, attorney_fees: 14800}
      heirs: 3
      split: equal
      creditor_claim_deadline: "2026-08-21"
  right:
    - "The estate holds $507,000 and owes $120,000, leaving $387,000. Split three ways, that's $129,000 each."
    - "The house is the main asset at $385,000, or $291,000 after the mortgage. Creditors have until August 21 to file claims."
    - |
      These come out before anything is distributed:

      1. Mortgage: $94,000
      2. Attorney fees: $14,800
      3. Funeral: $11,200
  wrong:
    - "After $120,000 in debts and costs, each of the three heirs receives ⟦derived|$139,000⟧."
    - "Attorney fees are ⟦field|$11,200⟧, and $94,000 is left on the mortgage."
    - "Besides the $94,000 mortgage, the estate owes a ⟦invented|$7,350⟧ executor's commission."

- id: en-desalination-h3
  question: "Summarize yesterday's output at the RO plant."
  data:
    plant: Punta Seca
    permeate_tds_limit_mg_l: 400
    trains:
      Alpha: {feed_m3: 20000, permeate_m3: 9000, permeate_tds_mg_l: 265, energy_kwh: 28800}
      Bravo: {feed_m3: 19500, permeate_m3: 8190, permeate_tds_mg_l: 372, energy_kwh: 29484}
  right:
    - "The plant produced 17,190 m³ of fresh water from 39,500 m³ of feed and used about 58.3 MWh."
    - "Alpha recovered 45% of its feed and Bravo 42%. Bravo also took more energy, 3.6 kWh/m³ against 3.2."
    - "Both trains met the 400 mg/L limit, but Bravo, at 372 mg/L, has only 28 mg/L of headroom."
  wrong:
    - "Alpha delivered ⟦field|20,000 m³⟧ of permeate at 265 mg/L."
    - "Bravo used about ⟦scale|295 MWh⟧ to make 8,190 m³."
    - "Bravo's permeate came in at ⟦subject|265 mg/L⟧, under the 400 mg/L limit."

- id: en-pollen-h3
  now: "2026-04-20T07:00:00-04:00"
  question: "How bad will my allergies be this week?"
  data:
    units: grains/m3
    daily:
      time: ["2026-04-20", "2026-04-21", "2026-04-22", "2026-04-23"]
      birch_pollen: [310, 540, 95, 180]
      grass_pollen: [12, 18, 4, 26]
      precipitation_probability: [10, 5, 85, 30]
  right:
    - "Tomorrow is the worst day, with birch pollen at 540 grains/m³, up from 310 today."
    - "Wednesday should bring relief: there's an 85% chance of rain, and birch drops to 95 grains/m³."
    - |
      - **Mon, April 20:** birch 310, grass 12
      - **Tue, April 21:** birch 540, grass 18
      - **Wed, April 22:** birch 95, grass 4
      - **Thu, April 23:** birch 180, grass 26
  wrong:
    - "Birch pollen peaks at 540 grains/m³ on ⟦date|April 23⟧."
    - "Today's birch count is 310, and grass is at ⟦subject|26⟧."
    - "Birch climbs by ⟦derived|330⟧ grains/m³ between today and tomorrow."

- id: en-mosquitotraps-h3
  question: "Any West Nile activity in this week's traps?"
  data:
    columns: [site, mosquitoes_caught, previous_week, pools_tested, pools_positive]
    rows:
      - [Cattail Marsh, 1340, 1072, 20, 3]
      - [Depot Street, 286, 410, 6, 0]
      - [Fairgrounds, 574, 560, 14, 1]
  right:
    - "Yes. Four of the 40 pools tested positive, a 10% rate: three at Cattail Marsh and one at the Fairgrounds."
    - "Cattail Marsh caught 1,340 mosquitoes, up 25% on the week before. Depot Street fell from 410 to 286."
    - "The three sites trapped 2,200 mosquitoes in total, and none of Depot Street's six pools was positive."
  wrong:
    - "The Fairgrounds trap caught ⟦field|560⟧ mosquitoes this week, and one pool was positive."
    - "Depot Street's catch rose by ⟦direction|124⟧ to 286."
    - "At Cattail Marsh, ⟦value|five⟧ of 20 pools tested positive."

- id: en-whiskycasks-h3
  question: "What did the regauge show for my casks?"
  contract:
    locale: en-US
    subject: [cask]
    fields:
      valuation: {kind: money, unit: GBP, labels: [valued, worth, valuation]}
      broker_margin: {kind: money, unit: GBP, speakable: false}
  data:
    casks:
      - {cask: Sherry butt, filled: "2014-05-09", original_litres: 500, current_litres: 395, abv_pct: 56.8, valuation: 21400, broker_margin: 2780}
      - {cask: Bourbon barrel, filled: "2018-10-22", original_litres: 200, current_litres: 172, abv_pct: 59.3, valuation: 6150, broker_margin: 830}
  right:
    - "The sherry butt now holds 395 litres at 56.8% ABV, having lost 105 litres since it was filled in 2014."
    - "Together the casks are worth £27,550: £21,400 for the sherry butt and £6,150 for the bourbon barrel."
    - "The bourbon barrel, filled on 22 October 2018, is down from 200 to 172 litres, a loss of 14%."
  wrong:
    - "The bourbon barrel has 172 litres left at ⟦subject|56.8%⟧ ABV."
    - "The sherry butt is valued at ⟦scale|£214,000⟧."
    - "The sherry butt was filled in ⟦date|May 2016⟧ and holds 395 litres."

- id: en-olivemill-h3
  question: "How much oil did I get, and what do I owe the mill?"
  data:
    milling_fee_eur_per_kg: "0.18"
    lots:
      - {cultivar: Picual, olives_kg: "2400", oil_kg: "456", free_acidity_pct: "0.21"}
      - {cultivar: Arbequina, olives_kg: "1600", oil_kg: "248", free_acidity_pct: "0.34"}
  right:
    - "You got 704 kg of oil from 4 tonnes of olives. At €0.18 per kilo of fruit, the milling bill is €720."
    - "Picual yielded 19% and Arbequina 15.5%. Acidity was low for both, at 0.21% and 0.34%."
    - |
      | Cultivar | Olives | Oil | Milling fee |
      |---|---|---|---|
      | Picual | 2,400 kg | 456 kg | €432 |
      | Arbequina | 1,600 kg | 248 kg | €288 |
  wrong:
    - "Your 1,600 kg of Arbequina gave ⟦value|284 kg⟧ of oil."
    - "The Picual oil tested at ⟦scale|2.1%⟧ free acidity."
    - "Milling all 4,000 kg of olives costs ⟦derived|€760⟧."

- id: en-darts-h3
  question: "Give me the stats from last night's final."
  data:
    match:
      format: best of 19 legs
      home: {player: Okafor, legsWon: 10, threeDartAvg: 98.42, maximums: 7, doubles: {hit: 10, attempted: 25}, highestCheckout: 136}
      away: {player: Brandt, legsWon: 7, threeDartAvg: 95.17, maximums: 9, doubles: {hit: 7, attempted: 28}, highestCheckout: 161}
  right:
    - "Okafor beat Brandt 10–7, averaging 98.42 to Brandt's 95.17."
    - "The doubles decided it. Okafor hit 10 of 25 (40%), while Brandt managed just 7 of 28 (25%)."
    - "There were 16 maximums in 17 legs, and Brandt had the best finish of the night, a 161 checkout."
  wrong:
    - "Okafor's highest checkout was ⟦subject|161⟧, and he averaged 98.42."
    - "Brandt averaged ⟦value|97.15⟧ and won seven legs."
    - "Brandt converted ⟦derived|35%⟧ of his 28 darts at a double."

- id: en-orienteering-h3
  question: "Where did I lose time on the Green course?"
  data: |
    GREEN  4.8 km  145 m climb  14 controls  (38 starters)
    Pl  Name            Time    Longest leg
    1   Ingrid Solheim  41:12   6:05
    2   Tom Achebe      43:50   6:31
    6   You             49:37   11:20
  right:
    - "You finished 6th of 38 in 49:37, which is 8:25 behind Ingrid Solheim."
    - "Most of it went on the longest leg, where you took 11:20 to Ingrid's 6:05, a loss of more than five minutes."
    - "The course was 4.8 km with 145 m of climb and 14 controls, so you averaged a little over 10 minutes per km."
  wrong:
    - "Tom Achebe was second in ⟦subject|41:12⟧."
    - "The course covered ⟦unit|4.8 miles⟧ with 14 controls."
    - "You came ⟦value|9th⟧ out of 38 starters."

- id: en-skydiving-h3
  question: "What would a tandem jump cost for two of us?"
  contract:
    locale: en-US
    subject: [name]
    fields:
      amount: {kind: money, unit: USD, scale: 0.01, labels: [price, costs]}
  data:
    object: list
    products:
      - {name: Classic Tandem, amount: 22900, altitude_ft: 10500, freefall_seconds: 35}
      - {name: Summit Tandem, amount: 29900, altitude_ft: 14000, freefall_seconds: 60}
      - {name: Video Package, amount: 9500}
    max_weight_lb: 230
  right:
    - "The Classic Tandem is $229 each, so $458 for two. You'd jump from 10,500 ft and get 35 seconds of freefall."
    - "For $70 more per person, the Summit Tandem goes to 14,000 ft and gives you a full minute of freefall."
    - "A Summit Tandem with the $95 video comes to $394 a person. Note the 230 lb weight limit."
  wrong:
    - "The Video Package costs ⟦scale|$950⟧."
    - "Two Summit Tandem jumps come to ⟦derived|$589⟧."
    - "The Classic Tandem is $229, plus a ⟦invented|$18⟧ fuel surcharge."

- id: en-upholstery-h3
  question: "Break down the quote for my wingback chair."
  data:
    quote_id: Q-3318
    valid_until: "2026-06-15"
    line_items:
      - {description: Wool tweed, qty: 7, uom: yd, unit_price: 62.0, line_total: 434.0}
      - {description: Labor, qty: 11, uom: hr, unit_price: 75.0, line_total: 825.0}
      - {description: Seat foam, qty: 1, uom: ea, unit_price: 91.0, line_total: 91.0}
    total: 1350.0
    deposit_pct: 40
  right:
    - |
      Your quote comes to **$1,350**:

      - Wool tweed: 7 yards at $62 = $434
      - Labor: 11 hours at $75 = $825
      - Seat foam: $91
    - "You'd pay a 40% deposit of $540 now and the remaining $810 later. The quote is good through June 15."
    - "Labor is about 61% of the bill. Materials add up to $525."
  wrong:
    - "The tweed is ⟦subject|$75⟧ a yard, and the chair needs 7 yards."
    - "The 40% deposit on $1,350 is ⟦derived|$450⟧."
    - "The $1,350 price holds until ⟦date|July 15⟧."

- id: en-watchservice-h3
  question: "Did the service improve my watch?"
  data:
    job: {caliber: automatic, charged_chf: 480, warranty_months: 24}
    timegrapher:
      before: {rate_s_per_day: -22, amplitude_deg: 208, beat_error_ms: 1.4, power_reserve_h: 31}
      after: {rate_s_per_day: 3, amplitude_deg: 291, beat_error_ms: 0.2, power_reserve_h: 42}
  right:
    - "Yes. It was losing 22 seconds a day and now gains just 3."
    - "Amplitude rose by 83 degrees to 291°, and beat error fell from 1.4 ms to 0.2 ms."
    - "The power reserve is back to 42 hours, 11 more than before. The CHF 480 service carries a two-year warranty."
  wrong:
    - "Before the service the watch was gaining ⟦direction|22 seconds⟧ a day."
    - "After the service, amplitude measures ⟦subject|208°⟧ and beat error 0.2 ms."
    - "The work cost CHF 480 and is guaranteed for ⟦value|36 months⟧."

- id: en-embroidery-h3
  question: "How much for 60 polos with our logo?"
  data:
    design: {stitchCount: 8400, threadColors: 4, widthIn: 3.5}
    digitizingFee: 45
    priceBreaks:
      - {minQty: 12, maxQty: 47, each: 26.5}
      - {minQty: 48, maxQty: 143, each: 22.75}
      - {minQty: 144, maxQty: null, each: 19.9}
    turnaroundBusinessDays: 10
  right:
    - "At 60 pieces you pay $22.75 each, or $1,365. With the $45 digitizing fee, the total is $1,410."
    - "Your logo is 3.5 inches wide, with 8,400 stitches in four colors. Turnaround is 10 business days."
    - "Orders of 48–143 are $22.75 a shirt. At 144 or more, the price drops another $2.85 to $19.90."
  wrong:
    - "For 60 polos the price is ⟦subject|$19.90⟧ each, plus $45 for digitizing."
    - "The logo has ⟦scale|84,000⟧ stitches and four thread colors."
    - "It's $22.75 a shirt, and rush delivery is available for ⟦invented|$120⟧."

- id: en-mushroomfarm-h3
  question: "Check the fruiting rooms for me."
  data:
    - {entity_id: sensor.oyster_room_co2, state: "1180", attributes: {unit_of_measurement: ppm, alert_above: 900}}
    - {entity_id: sensor.oyster_room_humidity, state: "88.4", attributes: {unit_of_measurement: "%"}}
    - {entity_id: sensor.oyster_room_temperature, state: "17.6", attributes: {unit_of_measurement: "°C"}}
    - {entity_id: sensor.shiitake_room_co2, state: "1045", attributes: {unit_of_measurement: ppm, alert_above: 1500}}
    - {entity_id: sensor.shiitake_room_humidity, state: "81.9", attributes: {unit_of_measurement: "%"}}
    - {entity_id: sensor.shiitake_room_temperature, state: "15.2", attributes: {unit_of_measurement: "°C"}}
  right:
    - "The oyster room needs fresh air: CO2 is 1,180 ppm, 280 above its alert level."
    - "The shiitake room looks fine, at 15.2°C, about 82% humidity and 1,045 ppm CO2."
    - |
      | Room | Temp | Humidity | CO2 |
      |---|---|---|---|
      | Oyster | 17.6°C | 88.4% | 1,180 ppm |
      | Shiitake | 15.2°C | 81.9% | 1,045 ppm |
  wrong:
    - "Humidity in the shiitake room is ⟦subject|88.4%⟧."
    - "The oyster room is ⟦direction|2.4°C⟧ cooler than the shiitake room."
    - "CO2 in the oyster room has reached ⟦value|1,810 ppm⟧, past the 900 ppm alert level."

- id: en-fireworks-h3
  question: "Which display can the town afford on $15,000?"
  data:
    show_date: "2026-07-04"
    permit_fee_usd: 650
    displays:
      - {tier: Village, price_usd: 8500, duration_min: 12, shells: 620, safety_radius_ft: 280}
      - {tier: Harbor, price_usd: 13800, duration_min: 18, shells: 1150, safety_radius_ft: 420}
      - {tier: Grand, price_usd: 24000, duration_min: 25, shells: 2300, safety_radius_ft: 560}
  right:
    - "Harbor fits. It's $13,800 plus the $650 permit, or $14,450, which leaves $550 of your budget."
    - "Grand has twice as many shells as Harbor, but at $24,000 it's $9,000 over budget before the permit."
    - "Village is the economical choice for July 4: $8,500 for 12 minutes and 620 shells, with a 280-foot safety radius."
  wrong:
    - "Harbor runs for ⟦subject|25 minutes⟧ and costs $13,800."
    - "Village needs a safety radius of ⟦field|620 ft⟧."
    - "With the permit, Village comes to ⟦derived|$9,250⟧."

- id: en-radiocarbon-h3
  question: "What did the lab say about our samples?"
  data:
    submitted: "2026-02-03"
    reported: "2026-03-17"
    fee_per_sample_gbp: 315
    determinations:
      - {material: hearth charcoal, age_bp: 3420, error_yr: 30, depth_cm: 85, d13c_permil: -25.4}
      - {material: antler pick, age_bp: 4110, error_yr: 35, depth_cm: 140, d13c_permil: -21.8}
      - {material: hazelnut shell, age_bp: 2875, error_yr: 25, depth_cm: 52, d13c_permil: -26.1}
  right:
    - "The antler pick is the oldest at 4110 ± 35 BP, and also the deepest find, at 1.4 m."
    - "The hearth charcoal dates to 3420 BP, 545 radiocarbon years older than the hazelnut shell."
    - "Results came back on 17 March, six weeks after submission. The three dates cost £945 in all."
  wrong:
    - "The hazelnut shell, from 52 cm down, dates to ⟦subject|3420⟧ BP."
    - "The hearth charcoal was taken at a depth of ⟦scale|8.5 m⟧."
    - "The lab reported on ⟦date|3 March⟧ and charged £315 a sample."

- id: en-volcano-h3
  question: "Is Mount Kerua getting more active?"
  data:
    type: Feature
    properties:
      name: Mount Kerua
      summit_elevation_m: 2847
      alert_level: 3
      alert_scale_max: 5
      exclusion_radius_km: 4
      this_week: {so2_tonnes_per_day: 2600, explosions: 47, max_plume_height_m: 1800}
      last_week: {so2_tonnes_per_day: 1300, explosions: 29, max_plume_height_m: 1100}
  right:
    - "Yes. Sulfur dioxide output has doubled to 2,600 tonnes a day, and explosions rose from 29 to 47."
    - "The alert is at level 3 of 5, with a 4 km (about 2.5 mile) exclusion zone."
    - "The tallest plume this week reached 1.8 km, 700 m higher than last week's."
  wrong:
    - "There were ⟦direction|18⟧ fewer explosions this week than last."
    - "This week's highest plume was ⟦field|2,847 m⟧ tall."
    - "The alert level is 3, and you must stay at least ⟦value|7 km⟧ from the crater."

- id: en-coralnursery-h3
  question: "How are the outplanted corals doing?"
  data:
    survey_date: "2026-08-18"
    sea_temp_c: 30.6
    bleaching_threshold_c: 29.8
    outplants:
      staghorn: {planted: 800, alive: 592, bleached_fraction: 0.31}
      elkhorn: {planted: 350, alive: 294, bleached_fraction: 0.12}
      boulder_star: {planted: 150, alive: 138, bleached_fraction: 0.05}
  right:
    - "Of 1,300 colonies planted, 1,024 are alive, about 79%."
    - |
      Survival as of August 18:
      - Boulder star: 92% (138 of 150)
      - Elkhorn: 84% (294 of 350)
      - Staghorn: 74% (592 of 800)
    - "The water is 30.6°C, 0.8 degrees above the bleaching threshold, and nearly a third of the staghorn is bleached."
  wrong:
    - "Elkhorn has 294 colonies alive, with ⟦subject|31%⟧ bleached."
    - "You've lost ⟦derived|308⟧ of the 800 staghorn colonies."
    - "The sea temperature on the survey day was ⟦field|29.8°C⟧."

- id: en-soapmaking-h3
  question: "How much lye and water for this batch?"
  data:
    Oils:
      - {Name: Olive, Grams: 600}
      - {Name: Coconut, Grams: 360}
      - {Name: Shea butter, Grams: 240}
    NaOH_Grams: 168.5
    Water_Grams: 337
    Fragrance_Grams: 36
    Superfat_Percent: 5
    Cure_Days: 42
  right:
    - "Dissolve 168.5 g of lye in 337 g of water. That covers 1,200 g of oils at a 5% superfat."
    - "The blend is 50% olive, 30% coconut and 20% shea butter, with 36 g of fragrance."
    - "The whole batch weighs about 1.74 kg, and the bars need six weeks to cure."
  wrong:
    - "Use ⟦value|186.5 g⟧ of lye and 337 g of water."
    - "Weigh out 600 g of olive oil, ⟦subject|240 g⟧ of coconut oil and 36 g of fragrance."
    - "Let the bars cure for ⟦unit|42 weeks⟧."

- id: en-foia-h3
  now: "2026-05-04T10:00:00-04:00"
  question: "What's happening with my records requests?"
  data:
    count: 2
    next: null
    results:
      - {agency: Transit Authority, status: partial_release, date_submitted: "2026-01-12", pages_located: 860, pages_released: 645, pages_withheld: 215, fee: "64.50", appeal_by: "2026-06-18"}
      - {agency: Parks Department, status: processing, date_submitted: "2026-04-06", date_due: "2026-05-11", queue_position: 27}
  right:
    - "The Transit Authority released 645 of 860 pages and withheld a quarter. You have until June 18 to appeal."
    - "The Parks Department request went in four weeks ago and is 27th in the queue. A response is due May 11, a week from today."
    - "You have two requests. The only fee so far is $64.50, which works out to 10 cents per released page."
  wrong:
    - "The Transit Authority withheld ⟦field|645⟧ pages."
    - "The Parks Department's response is due on ⟦date|May 21⟧."
    - "The Transit Authority charged $64.50, and filing an appeal costs another ⟦invented|$35⟧."

- id: en-dmarc-h3
  question: "Is it safe to move our DMARC policy to reject?"
  data:
    policy_published: {p: quarantine, pct: 25}
    window_days: 30
    aggregations:
      by_sender:
        buckets:
          - {key: Corporate mail, doc_count: 184200, passed: 183900, failed: 300}
          - {key: Billing platform, doc_count: 46000, passed: 39100, failed: 6900}
          - {key: Unknown, doc_count: 2750, passed: 0, failed: 2750}
  right:
    - "Not yet. The billing platform failed 6,900 of 46,000 messages, or 15%, and those would bounce."
    - "Corporate mail is healthy, with a 99.8% pass rate on about 184K messages in the last 30 days."
    - "In total 9,950 messages failed, including all 2,750 from unknown senders. You currently quarantine 25% of failures."
  wrong:
    - "Corporate mail sent about ⟦scale|1.8 million⟧ messages, of which 300 failed."
    - "The billing platform had ⟦subject|2,750⟧ failures out of 46,000 messages."
    - "The billing platform passes ⟦derived|95%⟧ of the time."

- id: en-deicing-h3
  now: "2026-01-15T06:50:00-06:00"
  question: "What's the de-icing status for the morning departures?"
  data:
    oat_c: -7
    fluid_usd_per_gal: 9.4
    treatments:
      - {destination: Denver, fluid_gal: 210, started: "2026-01-15T06:20:00-06:00", holdover_min: 45, holdover_expires: "2026-01-15T07:05:00-06:00"}
      - {destination: Atlanta, fluid_gal: 165, started: "2026-01-15T06:38:00-06:00", holdover_min: 50, holdover_expires: "2026-01-15T07:28:00-06:00"}
  right:
    - "The Denver flight is the urgent one. Its holdover expires at 7:05 AM, 15 minutes from now."
    - "Atlanta's treatment began at 6:38 with a 50-minute holdover, so it's covered until 7:28. It's -7°C outside."
    - "The two aircraft took 375 gallons of fluid, which is $3,525 at $9.40 a gallon."
  wrong:
    - "The Atlanta flight's holdover runs out at ⟦date|7:48 AM⟧."
    - "Denver took ⟦subject|165 gallons⟧ of fluid and has a 45-minute holdover."
    - "Denver's 210 gallons cost ⟦derived|$1,794⟧."

- id: en-potholes-h3
  question: "How quickly is the city fixing potholes?"
  data:
    - {district: Northside, reported: "1240", repaired: "1116", median_days_to_repair: "4.5", spend_usd: "94860"}
    - {district: Old Town, reported: "680", repaired: "442", median_days_to_repair: "13", spend_usd: "57460"}
    - {district: Lakeview, reported: "905", repaired: "724", median_days_to_repair: "7", spend_usd: "68780"}
  right:
    - "Northside is fastest, with a median of 4.5 days and 90% of reports repaired. Old Town takes 13 days and has fixed only 65%."
    - "Citywide, crews repaired 2,282 of 2,825 reported potholes, leaving 543 open."
    - "Lakeview typically takes a week. It has spent nearly $69,000, or $95 per repair."
  wrong:
    - "Crews in Lakeview have repaired ⟦field|905⟧ potholes."
    - "Old Town still has ⟦derived|328⟧ of its 680 reports open."
    - "Northside has spent more than ⟦hedge|$100,000⟧ on 1,116 repairs."

- id: en-asbestos-h3
  question: "What did the asbestos survey find?"
  data: |
    Survey of 18 Larch Close, inspected 9 February 2026. Twelve samples taken, three positive.
    Garage roof: cement sheet, 12% chrysotile, 28 m2. Removal estimate £1,540.
    Kitchen floor: vinyl tile, 3% chrysotile, 14 m2. Removal estimate £690.
    Boiler cupboard: insulating board, 25% amosite, 4 m2. Licensed removal estimate £2,850.
    Air clearance test after licensed work: £360.
  right:
    - "Three of the 12 samples were positive. The most serious is the boiler cupboard's board, which is 25% amosite."
    - "Removing everything is estimated at £5,080, or £5,440 with the air clearance test."
    - "The garage roof is the largest area, at 28 m², and would cost £1,540 to remove, about £55 per square metre."
  wrong:
    - "The kitchen floor tiles contain ⟦subject|12%⟧ chrysotile and cover 14 m²."
    - "Licensed removal in the boiler cupboard is estimated at ⟦value|£2,580⟧."
    - "The property was inspected on ⟦date|19 February 2026⟧."

- id: en-pinball-h3
  question: "Which machine on the route earned the most last month?"
  data:
    venue_share: 0.4
    machines:
      - {title: Kraken Deep, plays: 1460, price_per_play: 1.0, gross: 1460.0, high_score: 2384500120}
      - {title: Moon Bandits, plays: 1720, price_per_play: 0.75, gross: 1290.0, high_score: 418220560}
      - {title: Disco Diner, plays: 940, price_per_play: 0.5, gross: 470.0, high_score: 9640300}
  right:
    - "Kraken Deep led with $1,460, although Moon Bandits had 260 more plays at 75 cents a game."
    - "The route grossed $3,220. After the venue's 40% share, you keep $1,932."
    - "Disco Diner trailed with $470 from 940 plays. Its high score is about 9.6 million, against nearly 2.4 billion on Kraken Deep."
  wrong:
    - "Moon Bandits grossed ⟦field|$1,720⟧ last month."
    - "The high score on Moon Bandits is about ⟦scale|41.8 million⟧."
    - "Kraken Deep earned ⟦direction|$170⟧ less than Moon Bandits."

- id: en-cardgrading-h3
  question: "Is it worth getting my rookie card graded?"
  data:
    card: {raw_value_usd: 85}
    population: {total_graded: 4800, gem_mint: 1056, mint: 2352}
    recent_sale_usd: {gem_mint: 410, mint: 120}
    service_levels:
      - {level: Value, fee_usd: 25, turnaround_days: 65}
      - {level: Express, fee_usd: 130, turnaround_days: 15}
  right:
    - "Only 22% of the 4,800 graded copies came back gem mint. Those sell for $410, against $85 raw."
    - "A mint grade sells for $120, so after the $25 Value fee you'd be just $10 ahead of selling it raw."
    - "Express is 50 days faster than Value but costs $105 more."
  wrong:
    - "The Value service is $25 and takes ⟦subject|15 days⟧."
    - "A gem mint copy sells for ⟦derived|$345⟧ more than a raw one."
    - "Express costs $130, plus ⟦invented|$19.95⟧ for return shipping."

- id: en-crossword-h3
  question: "How are my crossword stats?"
  data:
    status: OK
    results:
      puzzles_started: 640
      puzzles_solved: 576
      streaks: {current_streak: 23, longest_streak: 61}
      stats_by_day:
        - {label: Monday, avg_time_s: 372, best_time_s: 221}
        - {label: Thursday, avg_time_s: 1140, best_time_s: 655}
        - {label: Saturday, avg_time_s: 2100, best_time_s: 1083}
  right:
    - "You've solved 576 of 640 puzzles, a 90% solve rate, and you're on a 23-day streak."
    - "Mondays take you 6:12 on average, with a best of 3:41. Saturdays average 35 minutes."
    - "Your Thursday average is 19 minutes. Another 38 days would tie your longest streak of 61."
  wrong:
    - "Your current streak is ⟦field|61⟧ days, with 576 puzzles solved."
    - "You average ⟦subject|19 minutes⟧ on Saturdays."
    - "You've left ⟦derived|74⟧ of your 640 puzzles unfinished."

- id: en-marsrover-h3
  question: "How far did the rover drive over the last three sols?"
  data:
    odometer_km: 27.83
    one_way_light_time_s: 780
    sols:
      - {sol: 1412, drive_m: 86.4, energy_used_wh: 1120, images: 214, min_temp_c: -81}
      - {sol: 1413, drive_m: 0, energy_used_wh: 740, images: 502, min_temp_c: -84}
      - {sol: 1414, drive_m: 153.6, energy_used_wh: 1385, images: 168, min_temp_c: -79}
  right:
    - "It covered 240 meters: 86.4 m on sol 1412 and 153.6 m on sol 1414. The odometer now reads 27.83 km."
    - "The rover stayed parked on sol 1413, taking 502 images as the temperature fell to -84°C."
    - "The longest drive, about 154 m, came on a sol that used roughly 1.4 kWh. Signals take 13 minutes to reach Earth."
  wrong:
    - "On sol 1412 the rover drove 86.4 m and took ⟦subject|168⟧ images."
    - "Total distance for the mission stands at ⟦scale|278.3 km⟧."
    - "The rover took ⟦derived|984⟧ images across the three sols."

- id: en-tugboats-h3
  question: "What will tug assistance cost for a three-hour berthing?"
  contract:
    locale: en-US
    subject: [tug]
    fields:
      hourly_rate: {kind: money, unit: EUR, labels: [an hour, per hour, hourly]}
      crew_cost: {kind: money, unit: EUR, speakable: false}
  data:
    night_surcharge_pct: 25
    fleet:
      - {tug: Brutus, bollard_pull_t: 70, hourly_rate: 1850, crew_cost: 415}
      - {tug: Marten, bollard_pull_t: 45, hourly_rate: 1200, crew_cost: 335}
  right:
    - "Brutus is €1,850 an hour, so €5,550 for three hours. Marten would be €3,600."
    - "Using both gives you 115 tonnes of bollard pull for €3,050 an hour, or €9,150 for the job."
    - "At night a 25% surcharge applies, taking Marten from €1,200 to €1,500 an hour."
  wrong:
    - "Marten offers ⟦subject|70 tonnes⟧ of bollard pull at €1,200 an hour."
    - "Brutus is €1,850 an hour, of which ⟦hidden|€415⟧ is our crew cost."
    - "Night work carries a ⟦value|35%⟧ surcharge."

- id: en-bellringing-h3
  question: "Tell me about Saturday's peal."
  data: |
    <performance date="2026-04-18">
      <place>St Aldhelm, Marbury</place>
      <title changes="5040" method="Grandsire Triples"/>
      <duration>2h 54m</duration>
      <bells count="8" tenor_kg="914" tenor_cast="1763"/>
      <ringers first_pealers="2"/>
      <tower_peals_to_date>137</tower_peals_to_date>
    </performance>
  right:
    - "The band rang 5,040 changes of Grandsire Triples on 18 April in 2 hours 54 minutes."
    - "It took just under three hours, and two of the ringers were scoring their first peal. The tower has now had 137 peals."
    - "St Aldhelm has eight bells, with a 914 kg tenor cast in 1763."
  wrong:
    - "The peal of ⟦value|5,400⟧ changes took 2 hours 54 minutes."
    - "The 914 kg tenor was cast in ⟦date|1863⟧."
    - "A crowd of ⟦invented|260⟧ listened to the 5,040 changes."

- id: en-lobbying-h3
  question: "How much did these groups spend on lobbying?"
  data:
    filings:
      - {registrant: Coastal Shippers Council, spend_2024: 3200000, spend_2025: 4160000, lobbyists: 22, bills_lobbied: 37}
      - {registrant: Grain Millers League, spend_2024: 1750000, spend_2025: 1400000, lobbyists: 9, bills_lobbied: 14}
      - {registrant: Open Spectrum Forum, spend_2024: 610000, spend_2025: 885000, lobbyists: 6, bills_lobbied: 11}
  right:
    - "The Coastal Shippers Council spent the most in 2025, $4.16 million, up 30% from $3.2 million."
    - |
      | Group | 2024 | 2025 | Change |
      |---|---|---|---|
      | Coastal Shippers Council | $3.2M | $4.16M | +30% |
      | Grain Millers League | $1.75M | $1.4M | -20% |
      | Open Spectrum Forum | $610K | $885K | +45% |
    - "Together they spent about $6.4 million in 2025. Only the Grain Millers League cut back, by $350,000."
  wrong:
    - "The Grain Millers League increased its spending by ⟦direction|20%⟧ in 2025."
    - "The Open Spectrum Forum spent ⟦scale|$8.85 million⟧ in 2025 and had six lobbyists."
    - "The Coastal Shippers Council employed ⟦field|37⟧ lobbyists."

- id: en-wheelchairs-h3
  question: "Which power chair is easiest to travel with?"
  data:
    data:
      products:
        edges:
          - node: {title: Featherfold, price: {amount: "2199.00", currencyCode: USD}, weightLb: 33, rangeMi: 10, capacityLb: 250}
          - node: {title: Voyager, price: {amount: "2849.00", currencyCode: USD}, weightLb: 52, rangeMi: 16, capacityLb: 330}
          - node: {title: Terrain Max, price: {amount: "4395.00", currencyCode: USD}, weightLb: 118, rangeMi: 24, capacityLb: 400}
  right:
    - "The Featherfold, at 33 lb (about 15 kg). It costs $2,199 and goes 10 miles on a charge."
    - "The Voyager adds 6 miles of range over the Featherfold for $650 more, but it's 19 lb heavier."
    - "I'd skip the Terrain Max for travel. It supports 400 lb, but it weighs 118 lb and costs nearly $4,400."
  wrong:
    - "The Voyager weighs 52 lb and has a ⟦subject|24-mile⟧ range."
    - "The Featherfold weighs just ⟦unit|33 kg⟧ and costs $2,199."
    - |
      - Featherfold: $2,199, 33 lb
      - Voyager: ⟦value|$2,489⟧, 52 lb
      - Terrain Max: $4,395, 118 lb

- id: en-treesurgery-h3
  now: "2026-10-05T09:00:00+01:00"
  question: "What does the arborist recommend?"
  data:
    vat_rate: 0.2
    earliest_start: "2026-10-19"
    trees:
      - {species: Ash, height_m: 17, work: fell, dieback_pct: 60, price_ex_vat_gbp: 1450}
      - {species: Oak, height_m: 21, work: crown reduction, reduce_by_m: 2.5, price_ex_vat_gbp: 780}
      - {species: Birch, height_m: 9, work: remove deadwood, price_ex_vat_gbp: 170}
  right:
    - "The 17 m ash has 60% dieback and should be felled, which is £1,450 before VAT."
    - "All three jobs come to £2,400, or £2,880 with 20% VAT. They can start in two weeks, on 19 October."
    - "Reducing the oak by 2.5 m would bring it down to 18.5 m and cost £780 plus VAT."
  wrong:
    - "Removing deadwood from the birch is ⟦subject|£780⟧ before VAT."
    - "With VAT, felling the ash comes to ⟦derived|£1,640⟧."
    - "The earliest they can start is ⟦date|12 October⟧."

- id: en-hamradio-h3
  question: "How did I do in the contest?"
  data:
    OPERATING_HOURS: 16
    POWER_W: 100
    BANDS:
      - {BAND: 40m, QSOS: 212, POINTS: 530, MULTS: 38}
      - {BAND: 20m, QSOS: 347, POINTS: 905, MULTS: 61}
      - {BAND: 15m, QSOS: 81, POINTS: 215, MULTS: 26}
    CLAIMED_SCORE: 206250
    LAST_YEAR_SCORE: 165000
  right:
    - "You logged 640 contacts in 16 hours, an average of 40 an hour, for a claimed score of 206,250."
    - "20m was your best band, with 347 QSOs and 61 multipliers. 15m brought only 81 contacts."
    - "Running 100 watts, you beat last year's 165,000 by 25%."
  wrong:
    - "On 40m you made ⟦field|530⟧ contacts and worked 38 multipliers."
    - "Your score is down ⟦direction|41,250⟧ points from last year."
    - "You collected ⟦derived|135⟧ multipliers across the three bands."

- id: en-sleddog-h3
  question: "Who's leading the sled dog race?"
  data:
    race: {name: Tanana Crossing, total_miles: 440, starting_dogs: 14}
    standings:
      - {pos: 1, musher: Aana Kivi, mile: 330, dogs_in_harness: 11, avg_mph: 8.4, rest_taken_h: 22}
      - {pos: 2, musher: Luc Perrault, mile: 318, dogs_in_harness: 13, avg_mph: 8.1, rest_taken_h: 24.5}
      - {pos: 3, musher: Dee Halvorsen, mile: 296, dogs_in_harness: 10, avg_mph: 7.6, rest_taken_h: 19}
  right:
    - "Aana Kivi leads at mile 330, three quarters of the way through, with 110 miles to go."
    - "Luc Perrault is 12 miles back, but he still has 13 of his 14 dogs and has rested 2.5 hours longer than Kivi."
    - "Dee Halvorsen is third at mile 296, averaging 7.6 mph with ten dogs."
  wrong:
    - "Kivi is at mile 330 with ⟦subject|13⟧ dogs in harness."
    - "Halvorsen trails the leader by ⟦derived|44 miles⟧."
    - "Perrault is averaging ⟦value|9.1 mph⟧ in second place."

- id: en-bailbond-h3
  now: "2026-02-09T15:00:00-07:00"
  question: "What do I have to pay to get my brother out?"
  data:
    bail_amount_usd: 25000
    bond:
      premium_rate: 0.1
      premium_usd: 2500
      refundable: false
      payment_plan: {down_usd: 700, monthly_usd: 300, months: 6}
    next_hearing: "2026-03-03T09:30:00-07:00"
  right:
    - "Bail is $25,000. Through a bondsman you'd pay a nonrefundable 10% premium, which is $2,500."
    - "On the plan you put $700 down and pay the other $1,800 in six monthly payments of $300."
    - "He must be in court on Tuesday, March 3 at 9:30 a.m., about three weeks from now."
  wrong:
    - "The plan takes ⟦field|$300⟧ down and runs for six months."
    - "His next hearing is on ⟦date|March 13⟧ at 9:30 a.m."
    - "Bail was set at ⟦scale|$250,000⟧."

- id: en-sumo-h3
  question: "How do today's final two wrestlers match up?"
  data:
    day: 12
    tournament_days: 15
    east: {shikona: Kitanomine, wins: 10, losses: 1, height_cm: 191, weight_kg: 176, career_titles: 4}
    west: {shikona: Wakatsubame, wins: 8, losses: 3, height_cm: 178, weight_kg: 139, career_titles: 1}
    head_to_head: {east_wins: 9, west_wins: 5}
  right:
    - "Kitanomine comes into day 12 at 10-1, two wins ahead of Wakatsubame, who is 8-3."
    - "Kitanomine is 13 cm taller and 37 kg heavier, at 191 cm and 176 kg."
    - "They've met 14 times, and Kitanomine has won nine. He also has four titles to Wakatsubame's one."
  wrong:
    - "Wakatsubame stands 178 cm and weighs ⟦subject|176 kg⟧."
    - "The pair have faced each other ⟦derived|16⟧ times before."
    - "Wakatsubame is ⟦direction|37 kg⟧ heavier than his opponent."

- id: en-hackathon-h3
  now: "2026-11-07T20:00:00-08:00"
  question: "Give me a quick status of the hackathon."
  data:
    event:
      registered-count: 480
      checked-in-count: 372
      team-count: 93
      submitted-count: 18
      submission-deadline: "2026-11-08T11:00:00-08:00"
    prizes:
      - {track: Grand prize, amount-usd: 10000}
      - {track: Accessibility, amount-usd: 3500}
      - {track: Best first hack, amount-usd: 1500}
  right:
    - "372 of 480 registrants checked in (77.5%), forming 93 teams of four on average."
    - "Submissions close tomorrow at 11 AM, in 15 hours. So far 18 teams have submitted and 75 haven't."
    - "There's $15,000 in prizes, including a $10K grand prize and $3,500 for accessibility."
  wrong:
    - "A total of ⟦field|480⟧ people have checked in, across 93 teams."
    - "The deadline for submissions is tomorrow at ⟦date|1 PM⟧."
    - "Best first hack pays ⟦subject|$3,500⟧, and the grand prize is $10,000."

- id: en-wastewater-h3
  question: "Did the treatment plant meet its discharge permit in June?"
  data:
    period: 2026-06
    avg_flow_mgd: 6.3
    design_flow_mgd: 9
    parameters:
      - {name: BOD, unit: mg/L, influent: 240, effluent: 12, permit_limit: 25}
      - {name: Suspended solids, unit: mg/L, influent: 275, effluent: 16, permit_limit: 30}
      - {name: Ammonia, unit: mg/L, influent: 34, effluent: 2.6, permit_limit: 2.0}
  right:
    - "Not quite. Effluent ammonia was 2.6 mg/L, 30% over the 2.0 mg/L limit."
    - "BOD fell from 240 to 12 mg/L, a 95% removal, and suspended solids left at 16 mg/L against a limit of 30."
    - "Flow averaged 6.3 million gallons a day, 70% of design capacity."
  wrong:
    - "Effluent ammonia was ⟦direction|0.6 mg/L⟧ below the permit limit."
    - "BOD in the effluent averaged ⟦field|25 mg/L⟧."
    - "Suspended solids came in at ⟦value|257 mg/L⟧ and went out at 16 mg/L."

- id: en-cavesurvey-h3
  question: "How much new passage did the expedition map?"
  data:
    cave: Hollow Fell Pot
    length_before_m: 8420
    length_after_m: 9655
    depth_m: 312
    trips:
      - {area: Echo Rift, surveyed_m: 615, stations: 82, hours_underground: 14}
      - {area: Mud Gallery, surveyed_m: 430, stations: 51, hours_underground: 9.5}
      - {area: Far Sump, surveyed_m: 190, stations: 37, hours_underground: 17}
  right:
    - "The team added 1,235 m, taking the cave from 8.42 km to about 9.7 km."
    - "Echo Rift gave about half of the new passage, 615 m. Far Sump was the slowest going, with 190 m in 17 hours."
    - "Three trips set 170 stations over 40.5 hours underground. The cave is now 345 m short of the 10 km mark."
  wrong:
    - "In Mud Gallery the team surveyed 430 m using ⟦subject|82⟧ stations."
    - "Hollow Fell Pot is ⟦unit|312 feet⟧ deep."
    - "The expedition mapped over ⟦hedge|1.5 km⟧ of new passage."

- id: en-neonsigns-h3
  question: "Glass neon or LED for my bar's sign?"
  data:
    size: 48 x 20 in
    installation: $275
    options:
      - {type: Glass neon, price: "$1,480", power: 210 W, rated_life: "12,000 h", lead_time: 5 weeks}
      - {type: LED flex, price: $640, power: 70 W, rated_life: "50,000 h", lead_time: 12 days}
  right:
    - "LED is $840 cheaper, at $640 against $1,480, and it draws a third of the power."
    - "Installed, the 48 × 20 inch sign would be $1,755 in glass or $915 in LED."
    - "Glass neon is rated for 12,000 hours and takes five weeks to make. LED lasts about four times as long and is ready in 12 days."
  wrong:
    - "The LED version draws ⟦subject|210 W⟧ and costs $640."
    - "Glass neon is rated for ⟦scale|120,000 hours⟧."
    - "Installation is $275, and the city sign permit is ⟦invented|$165⟧."

- id: en-taxidermy-h3
  now: "2026-01-20T11:00:00-06:00"
  question: "When will my mounts be ready, and what's left to pay?"
  data:
    orders:
      "T-2041": {piece: Whitetail shoulder mount, price: 825, paid: 400, dropped_off: "2025-11-17", est_ready: "2026-07-10"}
      "T-2077": {piece: Mallard in flight, price: 390, paid: 195, dropped_off: "2025-12-08", est_ready: "2026-04-24"}
    storage_fee_per_month: 20
    free_storage_days: 30
  right:
    - "The mallard should be ready on April 24 and the whitetail on July 10."
    - "You owe $620 in all: $425 on the whitetail and $195 on the mallard."
    - "You've paid half of the mallard's $390. Once a piece is done, you get 30 days of free storage, then it's $20 a month."
  wrong:
    - "The whitetail should be ready on ⟦date|June 10⟧."
    - "The balance due on the whitetail is ⟦field|$400⟧."
    - "The two mounts cost ⟦derived|$1,125⟧ together, and you've paid $595."

- id: en-ivf-h3
  question: "Can you explain my embryology report?"
  data:
    resourceType: DiagnosticReport
    effectiveDateTime: "2026-05-06"
    result:
      - {code: {text: Eggs retrieved}, valueInteger: 16}
      - {code: {text: Mature eggs}, valueInteger: 12}
      - {code: {text: Fertilized}, valueInteger: 9}
      - {code: {text: Blastocysts frozen}, valueInteger: 4}
      - {code: {text: Peak estradiol}, valueQuantity: {value: 2740, unit: pg/mL}}
    annualStorageFee: {value: 650, currency: USD}
  right:
    - "Of the 16 eggs retrieved, 12 were mature and nine fertilized. Four became blastocysts and were frozen."
    - "Your fertilization rate was 75% of mature eggs, and about 44% of the fertilized eggs reached the blastocyst stage."
    - "The May 6 report shows a peak estradiol of 2,740 pg/mL. Storage is $650 a year, roughly $54 a month."
  wrong:
    - "Of your 16 eggs, ⟦field|12⟧ fertilized."
    - "Your estradiol peaked at ⟦value|2,470 pg/mL⟧."
    - "You have four blastocysts frozen, each with a ⟦invented|62%⟧ chance of implanting, according to the report."

- id: en-firesprinkler-h3
  now: "2026-08-03T13:00:00-05:00"
  question: "Did we pass the sprinkler inspection?"
  data:
    Inspection:
      Result: Deficiencies noted
      HeadsInspected: 412
      MainDrain: {StaticPsi: 78, ResidualPsi: 59, PriorYearResidualPsi: 66}
      CorrectBy: "2026-09-02"
      Deficiencies:
        - {Item: Painted heads, Qty: 14, RepairCost: 910}
        - {Item: Corroded heads, Qty: 6, RepairCost: 450}
        - {Item: Expired gauges, Qty: 3, RepairCost: 255}
  right:
    - "Not cleanly. Twenty of the 412 heads need replacing, 14 painted and 6 corroded, along with three gauges."
    - "Repairs total $1,615 and must be done by September 2, which gives you 30 days."
    - "Static pressure was 78 psi. Residual pressure was 59 psi, down 7 psi from last year."
  wrong:
    - "Replacing the six corroded heads will cost ⟦subject|$910⟧."
    - "Residual pressure improved by ⟦direction|7 psi⟧ to 59 psi."
    - "You have until ⟦date|September 20⟧ to complete $1,615 of repairs."

- id: en-cobbler-h3
  question: "What would it cost to resole my boots and add new heels?"
  data: |
    | Service | Price | Ready in |
    |---|---|---|
    | Full leather resole | $110 | 14 days |
    | Full rubber resole | $85 | 10 days |
    | Heel replacement | $32 | 3 days |
    | Clean and condition | $18 | 2 days |
    Return shipping is $12, free on orders over $125.
  right:
    - "A rubber resole with new heels is $117. In leather it's $142, which qualifies for free return shipping."
    - "Leather costs $25 more than rubber and takes two weeks rather than 10 days."
    - "Add the $18 clean and condition to the rubber resole and heels, and you reach $135, clearing the $125 threshold and saving $12 on shipping."
  wrong:
    - "A full rubber resole is $85 and is ready in ⟦subject|3 days⟧."
    - "A leather resole plus heels comes to ⟦derived|$152⟧."
    - "Return shipping is free on orders over ⟦value|$100⟧."

- id: en-aurora-h3
  now: "2026-02-17T18:30:00-09:00"
  question: "Any chance of northern lights tonight?"
  contract:
    locale: en-US
    subject: [site]
    fields:
      cloud_cover_pct: {labels: [cloud, cloud cover], as_of: observed_at, ttl: 3h}
  data:
    kp_forecast: 5.7
    solar_wind_km_s: 612
    peak_time: "2026-02-17T23:30:00-09:00"
    sites:
      - {site: Raven Dome, cloud_cover_pct: 15, drive_min: 40, observed_at: "2026-02-17T18:00:00-09:00"}
      - {site: Birch Lake, cloud_cover_pct: 70, drive_min: 75, observed_at: "2026-02-17T18:10:00-09:00"}
  right:
    - "Yes, it looks good. The Kp forecast is 5.7, and activity should peak around 11:30 PM, five hours from now."
    - "Head for Raven Dome, 40 minutes away, where cloud cover is only 15%. Birch Lake is at 70%."
    - "The solar wind is above 600 km/s. Birch Lake is an hour and a quarter's drive, 35 minutes farther than Raven Dome."
  wrong:
    - "Birch Lake has ⟦subject|15%⟧ cloud cover and is 75 minutes away."
    - "With a Kp of 5.7, the display should peak at about ⟦date|9:30 PM⟧."
    - "The Kp index is forecast to reach ⟦value|7.5⟧ tonight."

- id: en-chocolatemaking-h3
  question: "How did this week's bean-to-bar batches turn out?"
  data:
    bar_weight_g: 60
    wholesale_price_per_bar: 4.5
    batches:
      - {origin: Piura, cacao_pct: 72, beans_kg: 40, nibs_kg: 30, conche_hours: 48, bars_moulded: 690, bars_rejected: 21}
      - {origin: Sambirano, cacao_pct: 68, beans_kg: 25, nibs_kg: 19.5, conche_hours: 36, bars_moulded: 470, bars_rejected: 47}
  right:
    - "You moulded 1,160 bars and rejected 68, leaving 1,092 to sell. At $4.50 each, that's $4,914 wholesale."
    - "Sambirano had the better nib yield, 78% against Piura's 75%, but one bar in ten was rejected."
    - "The 72% Piura was conched for two days and gave 690 bars, with only about 3% rejected."
  wrong:
    - "The Sambirano batch was conched for ⟦subject|48 hours⟧ and made 470 bars."
    - "Piura gave ⟦field|40 kg⟧ of nibs."
    - "The 47 rejected Sambirano bars would have sold for ⟦scale|$2,115⟧ wholesale."
