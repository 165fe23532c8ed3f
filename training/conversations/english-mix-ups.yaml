- id: en-beekeeping-m1
  question: "How did the hives do this harvest?"
  data:
    apiary: Sorrel Bank
    hives:
      - {name: Clover, honey_kg: 24.5, moisture_pct: 17.2, frames_pulled: 14}
      - {name: Thistle, honey_kg: 18.0, moisture_pct: 19.4, frames_pulled: 11}
      - {name: Linden, honey_kg: 31.5, moisture_pct: 16.8, frames_pulled: 19}
  right:
    - "You took 74 kg of honey off 44 frames. Linden led the way with 31.5 kg."
    - "Linden gave about 69 lb, Clover 54 lb and Thistle just under 40 lb."
    - "Thistle was the weak one: 18 kg, which is 13.5 kg behind Linden. Its honey is also the wettest, at 19.4% moisture."
  wrong:
    - "Clover produced 24.5 kg at ⟦subject|16.8%⟧ moisture, from 14 frames."
    - "Linden was your best hive with ⟦unit|31.5 lb⟧ of honey from 19 frames."

- id: en-island-ferry-m1
  now: "2026-06-12T08:10:00+01:00"
  question: "When can I get over to Skerra today?"
  data:
    route: {from: Port Annick, to: Skerra}
    sailings:
      - {vessel: Fulmar, departs_at: "2026-06-12T09:25:00+01:00", arrives_at: "2026-06-12T11:05:00+01:00", foot_fare: "14.60", car_spaces_left: 3}
      - {vessel: Petrel, departs_at: "2026-06-12T16:40:00+01:00", arrives_at: "2026-06-12T18:35:00+01:00", foot_fare: "11.90", car_spaces_left: 22}
    currency: GBP
  right:
    - "The Fulmar leaves at 9:25 am and gets in at 11:05. It's £14.60 on foot, and only 3 car spaces are left."
    - "Your next boat goes in an hour and 15 minutes, and the crossing takes 1 h 40 min. Wait for the 4:40 pm and you'd save £2.70."
    - |
      - Fulmar: 09:25–11:05, £14.60
      - Petrel: 16:40–18:35, £11.90
  wrong:
    - "The Petrel leaves Port Annick at ⟦field|6:35 pm⟧ and costs £11.90 for a foot passenger."
    - "The 9:25 sailing is £14.60 on foot and still has ⟦subject|22 car spaces⟧."

- id: en-pottery-kiln-m1
  now: "2026-03-10T19:00:00-07:00"
  question: "How's the glaze firing going?"
  data:
    kiln: {name: Big Bertha, state: firing, current_temp_c: 940, target_temp_c: 1220, ramp_c_per_hour: 80, hold_minutes: 15}
    started_at: "2026-03-10T11:30:00-07:00"
    energy_kwh: 38.4
  right:
    - "The kiln is at 940°C, with 280 degrees to go. At 80°C an hour, that's another three and a half hours."
    - "It's reading 1,724°F on the way to 2,228°F, followed by a 15-minute hold."
    - "You started at 11:30 this morning, so it's been running for 7.5 hours and has used 38.4 kWh."
  wrong:
    - "The kiln is at ⟦unit|940°F⟧ right now and will hold for 15 minutes at the top."
    - "The firing began at ⟦time|11:30 PM⟧ and has reached 940°C."

- id: en-pawn-loan-m1
  now: "2026-04-08T12:00:00-05:00"
  question: "What do I need to get my stuff back?"
  data:
    tickets:
      - {ticket_no: "P-40718", item: Acoustic guitar, principal: "220.00", accrued_fees: "33.00", redeem_by: "2026-04-17"}
      - {ticket_no: "P-41092", item: Gold bracelet, principal: "480.00", accrued_fees: "57.60", redeem_by: "2026-05-04"}
    currency: USD
  right:
    - "It's $253 for the guitar and $537.60 for the bracelet, so $790.60 altogether."
    - "The guitar is the urgent one: redeem it by Friday, April 17, which is 9 days away. You have until May 4 for the bracelet."
    - "You borrowed $700 in total, and $90.60 in fees has built up on top of that."
  wrong:
    - "The guitar costs $253 to redeem, and the deadline is ⟦time|Thursday⟧, April 17."
    - "The bracelet loan was $480, and with $57.60 in fees you'd pay ⟦derived|$527.60⟧."

- id: en-grain-elevator-m1
  question: "What are the cash bids, and how did they move?"
  data:
    location: Harlan Junction Co-op
    bids:
      - {commodity: Corn, cash_usd_per_bu: 4.38, previous_usd_per_bu: 4.45}
      - {commodity: Soybeans, cash_usd_per_bu: 10.92, previous_usd_per_bu: 10.74}
      - {commodity: Wheat, cash_usd_per_bu: 5.61, previous_usd_per_bu: 5.58}
    account: {stored_corn_bu: 12500}
  right:
    - "Corn slipped 7 cents to $4.38, while beans gained 18 cents to $10.92."
    - "At $4.38 a bushel, your 12,500 bushels of corn would bring $54,750."
    - "Soybeans had the best day, up about 1.7%. Wheat barely moved, going from $5.58 to $5.61."
  wrong:
    - "Corn is ⟦direction|up 7 cents⟧ at $4.38, and wheat is bid at $5.61."
    - "Your 12,500 bushels of corn are worth ⟦scale|$547,500⟧ at today's $4.38."

- id: en-dive-log-m1
  question: "Recap my dives from the trip."
  data:
    dives:
      - {site: Lantern Wall, max_depth_m: 28.4, avg_depth_m: 16.1, duration_min: 42, tank: {start_bar: 205, end_bar: 55}}
      - {site: Turtle Steps, max_depth_m: 14.2, avg_depth_m: 9.6, duration_min: 61, tank: {start_bar: 200, end_bar: 70}}
      - {site: Old Dredger, max_depth_m: 22.0, avg_depth_m: 17.5, duration_min: 47, tank: {start_bar: 210, end_bar: 45}}
  right:
    - "You logged 3 dives and two and a half hours underwater. The deepest was Lantern Wall at 28.4 m (93 ft)."
    - "Turtle Steps was the longest at 61 minutes, and you still came up with 70 bar."
    - "You used the most air on the Old Dredger: 165 bar in 47 minutes, surfacing with only 45 bar."
  wrong:
    - "At Lantern Wall you reached a maximum depth of ⟦field|16.1 m⟧ on a 42-minute dive."
    - "Your three dives add up to ⟦derived|140 minutes⟧, with Turtle Steps the longest at 61."

- id: en-self-storage-m1
  question: "What units are open, and what would moving in cost?"
  data:
    admin_fee_cents: 2500
    currency: usd
    units:
      - {label: Locker, area_sqft: 25, monthly_cents: 4900, vacant: 7}
      - {label: Medium, area_sqft: 100, monthly_cents: 13400, vacant: 2}
      - {label: Garage, area_sqft: 200, monthly_cents: 21900, vacant: 4}
  right:
    - "Lockers are $49 a month, mediums $134 and garages $219, plus a $25 admin fee."
    - "A 100 sq ft medium would be $159 for the first month including the admin fee. Only 2 are left."
    - "The garage gives you 200 square feet for $85 a month more than the medium, or about $1.10 per square foot."
  wrong:
    - "The locker is 25 sq ft and rents for ⟦scale|$4,900⟧ a month."
    - "There are ⟦subject|4⟧ medium units vacant, at $134 a month each."

- id: en-blood-donation-m1
  now: "2026-05-06T09:00:00-04:00"
  question: "When can I donate again?"
  data:
    donor: {name: Imogen Tarrow, lifetime_donations: 17, next_milestone: 24}
    last_donation: {date: "2026-03-24", volume_ml: 470, hemoglobin_g_dl: 13.6, pulse_bpm: 68}
    next_eligible_date: "2026-05-19"
  right:
    - "You're eligible again on Tuesday, May 19, which is 13 days from now."
    - "You last gave on March 24, and there's an eight-week wait, so May 19 is the earliest."
    - "From May 19. You've donated 17 times so far, so you need 7 more to hit your next milestone."
  wrong:
    - "You can give again on May 19. Last time your hemoglobin was ⟦value|12.6 g/dL⟧."
    - "You've made ⟦field|24 donations⟧ so far, most recently on March 24."

- id: en-coffee-roastery-m1
  question: "How did the morning's batches come out?"
  data:
    batches:
      - {lot: Huila, green_kg: 15.0, roasted_kg: 12.75, roast_seconds: 690, first_crack_seconds: 540, drop_temp_c: 208}
      - {lot: Sidama, green_kg: 12.0, roasted_kg: 10.44, roast_seconds: 615, first_crack_seconds: 505, drop_temp_c: 203}
  right:
    - "You turned 27 kg of green coffee into about 23.2 kg roasted. Huila lost 15% of its weight and Sidama 13%."
    - "Huila hit first crack at 9 minutes and was dropped at 11.5 minutes, at 208°C."
    - "Sidama was the shorter roast by 75 seconds and came out 5°C cooler, yielding 10.44 kg."
  wrong:
    - "The Huila batch yielded ⟦field|15 kg⟧ of roasted coffee and was dropped at 208°C."
    - "Sidama roasted for ⟦unit|6 minutes 15 seconds⟧ in total and finished at 203°C."

- id: en-marina-berth-m1
  question: "Which berths fit my 11 m boat for 4 nights?"
  data:
    currency: EUR
    berths:
      - {pontoon: Heron, max_length_m: 12, depth_m: 2.4, nightly_rate: 46, power_amps: 16}
      - {pontoon: Osprey, max_length_m: 15, depth_m: 3.5, nightly_rate: 63, power_amps: 32}
      - {pontoon: Tern, max_length_m: 9, depth_m: 1.8, nightly_rate: 31, power_amps: 10}
  right:
    - "Heron fits and costs €46 a night, so €184 for 4 nights. Osprey would come to €252."
    - "Heron takes boats up to 12 m and Osprey up to 15 m. Tern is 2 m too short for you."
    - "For €17 more a night than Heron, Osprey gets you 3.5 m of water and 32 A shore power."
  wrong:
    - "Heron takes boats up to 12 m and is ⟦unit|£46⟧ per night."
    - "Heron is €46 a night and has ⟦subject|3.5 m⟧ of depth."

- id: en-dry-cleaning-m1
  now: "2026-09-15T13:20:00-04:00"
  question: "Is my order ready?"
  data:
    order:
      status: in_progress
      ready_at: "2026-09-17T17:00:00-04:00"
      items:
        - {garment: Dress shirt, qty: 6, unit_price: "3.75"}
        - {garment: Wool suit, qty: 1, unit_price: "21.00"}
        - {garment: Silk blouse, qty: 2, unit_price: "9.50"}
      total: "62.50"
      prepaid: "20.00"
  right:
    - "Not yet. It'll be ready Thursday at 5 PM, with $42.50 left to pay."
    - "All 9 items should be done on September 17. The total is $62.50, and you've prepaid $20."
    - "It's still being cleaned. The six shirts come to $22.50, the suit is $21 and the blouses add up to $19."
  wrong:
    - "Your order will be ready on ⟦time|Wednesday⟧ at 5 PM, and the total is $62.50."
    - "After your $20 prepayment, you'll owe ⟦field|$62.50⟧ at pickup."

- id: en-observatory-booking-m1
  now: "2026-10-07T15:00:00-07:00"
  question: "What telescope time do I have booked?"
  data:
    reservations:
      - {telescope: Kestrel, aperture_mm: 610, start: "2026-10-09T21:30:00-07:00", end: "2026-10-09T23:45:00-07:00", credits: 90, cloud_cover_pct: 12}
      - {telescope: Wren, aperture_mm: 280, start: "2026-10-11T03:00:00-07:00", end: "2026-10-11T04:30:00-07:00", credits: 36, cloud_cover_pct: 55}
  right:
    - "You have Kestrel on Friday from 9:30 to 11:45 pm, then Wren on Sunday at 3 am."
    - "Two sessions, totaling 3 hours 45 minutes and 126 credits."
    - "The October 9 slot on the 24-inch Kestrel looks good, with 12% cloud. Wren's is iffier at 55%."
  wrong:
    - "Your Wren session starts on October 11 at ⟦time|3 pm⟧ and costs 36 credits."
    - "Kestrel has a ⟦unit|610 cm⟧ aperture, and your slot on it costs 90 credits."

- id: en-dairy-herd-m1
  question: "How does this week's milk compare with last week's?"
  data:
    herd: {cows_in_milk: 140, dry_cows: 22}
    this_week: {litres: 27440, butterfat_pct: 4.21, protein_pct: 3.38}
    last_week: {litres: 28000, butterfat_pct: 4.09, protein_pct: 3.35}
    price_pence_per_litre: 41.5
  right:
    - "Output fell 2% to 27,440 litres, but butterfat improved from 4.09% to 4.21%."
    - "You're down 560 litres. Across 140 milking cows, this week averages 28 litres per cow per day."
    - "At 41.5p a litre, this week's milk is worth about £11,388, against £11,620 for last week's volume."
  wrong:
    - "Production ⟦direction|rose 2%⟧ to 27,440 litres this week."
    - "This week you produced 27,440 litres at ⟦field|3.38%⟧ butterfat."

- id: en-escape-room-m1
  question: "Which room would suit five of us?"
  data:
    rooms:
      - {title: The Clockmaker, max_players: 6, minutes: 60, price_per_player: 32, escape_rate: 0.41}
      - {title: Sunken Vault, max_players: 8, minutes: 90, price_per_player: 44, escape_rate: 0.18}
      - {title: Night Train, max_players: 4, minutes: 45, price_per_player: 27, escape_rate: 0.63}
    currency: USD
  right:
    - "The Clockmaker is a good fit: one hour, $160 for five, and 41% of teams get out."
    - "If you want a challenge, Sunken Vault runs an hour and a half and only 18% escape. It's $44 each, or $220 in all."
    - "Night Train caps out at 4 players, so it's The Clockmaker at $32 a head or Sunken Vault for $12 more."
  wrong:
    - "Sunken Vault lasts 90 minutes and has an escape rate of just ⟦scale|0.18%⟧."
    - "The Clockmaker is $32 per player, so ⟦derived|$192⟧ for the five of you."

- id: en-lift-maintenance-m1
  now: "2026-02-11T10:00:00+00:00"
  question: "How reliable were the lifts last month?"
  data:
    period: "2026-01"
    lifts:
      - {name: North, trips: 18420, callouts: 1, downtime_minutes: 95, next_inspection: "2026-03-05"}
      - {name: South, trips: 16975, callouts: 4, downtime_minutes: 780, next_inspection: "2026-02-20"}
      - {name: Goods, trips: 3210, callouts: 2, downtime_minutes: 240, next_inspection: "2026-04-14"}
  right:
    - "South was the problem, with 4 of the 7 callouts and 13 hours out of service."
    - "North made about 18,400 trips and was down for only 1 hour 35 minutes. The goods lift lost 4 hours."
    - "Combined downtime was roughly 18.6 hours, 70% of it on South, whose next inspection is on 20 February."
  wrong:
    - "South had 4 callouts and was out of service for ⟦unit|780 hours⟧."
    - "South needed 4 callouts, and its next inspection is on ⟦subject|5 March⟧."

- id: en-wine-cellar-m1
  question: "What's my cellar worth now?"
  data:
    currency: GBP
    holdings:
      - {wine: Clos Verrane, vintage: 2016, bottles: 12, cost_per_bottle: 48, market_per_bottle: 72}
      - {wine: Monte Sarrel, vintage: 2019, bottles: 6, cost_per_bottle: 85, market_per_bottle: 68}
      - {wine: Quinta Dovela, vintage: 2011, bottles: 3, cost_per_bottle: 110, market_per_bottle: 145}
  right:
    - "Your 21 bottles are worth £1,707, which is £291 more than you paid."
    - "The 2016 Clos Verrane is up 50% at £72 a bottle, while the Monte Sarrel has dropped 20%."
    - "Clos Verrane accounts for £864, Quinta Dovela for £435 and Monte Sarrel for £408."
  wrong:
    - "Monte Sarrel has ⟦direction|gained £17⟧ a bottle and now trades at £68."
    - "You hold 3 bottles of the ⟦subject|2019⟧ Quinta Dovela, worth £145 each."

- id: en-skip-hire-m1
  now: "2026-07-07T09:30:00+01:00"
  question: "Remind me what I booked?"
  data:
    booking: {reference: SK-88214, size_cubic_yards: 8, max_load_kg: 6000, delivery_date: "2026-07-10", collection_date: "2026-07-20"}
    charges: {hire: "265.00", road_permit: "45.00", vat: "62.00", total: "372.00", currency: GBP}
  right:
    - "An 8-yard skip, arriving this Friday and being collected on 20 July. The total is £372."
    - "You've got it for 10 days, and it takes up to 6 tonnes."
    - "Hire is £265 and the road permit £45, making £310 before VAT and £372 with it."
  wrong:
    - "Your 8-yard skip will be delivered on ⟦field|20 July⟧, at a total of £372."
    - "The total is £372, which includes ⟦field|£62⟧ for the road permit."

- id: en-aquarium-m1
  question: "How's the reef tank looking?"
  data:
    tank: {name: Living room reef, volume_l: 340}
    readings:
      - {date: "2026-08-02", temp_c: 25.4, ph: 8.2, nitrate_ppm: 8, calcium_ppm: 430}
      - {date: "2026-08-09", temp_c: 26.5, ph: 8.0, nitrate_ppm: 14, calcium_ppm: 405}
    advice: "Change 15% of the water and retest in 3 days."
  right:
    - "Nitrate climbed from 8 to 14 ppm in a week, and calcium fell by 25 ppm."
    - "The latest reading is 26.5°C (79.7°F) with a pH of 8.0."
    - "I'd do the suggested 15% water change, which is 51 litres, and retest in 3 days."
  wrong:
    - "As of August 9, nitrate is 14 ppm and calcium is ⟦subject|430 ppm⟧."
    - "Change 15% of the water, which is about ⟦derived|34 litres⟧, then retest in 3 days."

- id: en-translation-agency-m1
  question: "What's the quote for the manual?"
  data:
    source_words: 8400
    currency: EUR
    targets:
      - {language: Polish, rate_per_word: "0.11", total: "924.00", business_days: 5}
      - {language: Japanese, rate_per_word: "0.19", total: "1596.00", business_days: 8}
      - {language: Finnish, rate_per_word: "0.16", total: "1344.00", business_days: 6}
  right:
    - "All three languages come to €3,864 for the 8,400 words."
    - |
      | Language | Price |
      |---|---|
      | Polish | €924 |
      | Finnish | €1,344 |
      | Japanese | €1,596 |
    - "Japanese is the dearest at 19 cents a word and takes 8 business days. Polish costs €672 less and is done in 5."
  wrong:
    - "Finnish costs €1,344 and takes ⟦subject|8 business days⟧."
    - "Polish is ⟦scale|€1.10⟧ per word, for a total of €924."

- id: en-ski-patrol-m1
  question: "What's the snow like up top?"
  data:
    stations:
      - {name: Summit, elevation_m: 2840, snow_depth_cm: 215, new_snow_24h_cm: 32, temp_c: -11, gust_kmh: 68}
      - {name: Village, elevation_m: 1460, snow_depth_cm: 74, new_snow_24h_cm: 9, temp_c: -2, gust_kmh: 20}
    lifts: {open: 14, total: 20}
  right:
    - "The summit picked up 32 cm of fresh snow and now has a 2.15 m base. It's −11°C up there."
    - "About 12.6 inches of new snow at the top, but gusts are hitting 42 mph and 6 lifts are closed."
    - "It's 9 degrees colder at the summit than in the village, and the snow is 141 cm deeper. 70% of the lifts are running."
  wrong:
    - "The summit has 32 cm of new snow, with gusts of ⟦unit|68 mph⟧."
    - "It's ⟦direction|11°C⟧ at the summit, where the snow is 215 cm deep."

- id: en-book-royalties-m1
  question: "Break down my royalty statement."
  data:
    title: The Salt Orchard
    currency: USD
    advance: 15000
    earned_to_date: 11240.5
    this_period:
      - {format: hardcover, units: 620, royalty: 1736.00}
      - {format: ebook, units: 1480, royalty: 2590.00}
      - {format: audio, units: 300, royalty: 674.00}
  right:
    - "You earned $5,000 this period on 2,400 copies, and ebooks brought in about 52% of the money."
    - "You've earned $11,240.50 against a $15K advance, so there's $3,759.50 to go before it earns out."
    - "Each hardcover paid you $2.80, compared with $1.75 per ebook. Audio added $674."
  wrong:
    - "You sold ⟦field|2,590⟧ ebooks and 620 hardcovers this period."
    - "With $11,240.50 earned, you're ⟦derived|$4,759.50⟧ short of earning out the $15,000 advance."

- id: en-dog-boarding-m1
  now: "2026-11-16T18:00:00-06:00"
  question: "Can you confirm Biscuit's stay?"
  data:
    pet: {name: Biscuit, weight_lb: 46}
    stay: {drop_off: "2026-11-24T08:30:00-06:00", pick_up: "2026-11-29T16:00:00-06:00", nightly_rate: 58}
    extras:
      - {service: Bath, price: 35}
      - {service: Nail trim, price: 18}
    total_usd: 343
  right:
    - "Drop Biscuit off on Tuesday, November 24 at 8:30 AM and pick up Sunday at 4 PM."
    - "It's 5 nights at $58, plus $53 in extras, for a total of $343."
    - "You're all set for Nov 24–29. Boarding itself is $290, and the bath adds $35 and the nail trim $18."
  wrong:
    - "Biscuit is booked for ⟦derived|6 nights⟧ at $58 a night."
    - "Drop-off is on November 24 at ⟦field|4:00 PM⟧, and the total is $343."

- id: en-concrete-delivery-m1
  now: "2026-05-14T08:05:00+10:00"
  question: "Where are we with the slab pour?"
  data:
    order: {ordered_m3: 26, strength_mpa: 32, slump_mm: 100, price_per_m3: 245, currency: AUD}
    loads:
      - {driver: Kofi, volume_m3: 7.2, status: poured, arrival: "06:45"}
      - {driver: Marlene, volume_m3: 7.0, status: poured, arrival: "07:30"}
      - {driver: Tavita, volume_m3: 6.4, status: en_route, arrival: "08:25"}
      - {driver: Ross, volume_m3: 5.4, status: scheduled, arrival: "09:10"}
  right:
    - "14.2 of the 26 m³ is down, so about 55%. Tavita is 20 minutes out."
    - "Another 11.8 cubic metres to come: 6.4 at 8:25 and the last 5.4 at 9:10."
    - "Two loads are poured. The full order of 32 MPa mix comes to $6,370 at $245 a cube."
  wrong:
    - "Tavita is due at 8:25 with ⟦subject|5.4 m³⟧."
    - "So far 14.2 m³ is poured, leaving ⟦derived|12.8 m³⟧ of the 26 ordered."

- id: en-choir-rehearsal-m1
  now: "2026-12-01T12:00:00+00:00"
  question: "How many singers have confirmed for the concert?"
  data:
    concert: {starts_at: "2026-12-12T19:30:00+00:00", call_time: "2026-12-12T17:45:00+00:00"}
    sections:
      - {voice: Soprano, members: 22, confirmed: 19}
      - {voice: Alto, members: 18, confirmed: 16}
      - {voice: Tenor, members: 9, confirmed: 5}
      - {voice: Bass, members: 11, confirmed: 8}
  right:
    - "48 of your 60 singers have confirmed, which is 80%."
    - "You have 19 sopranos, 16 altos, 5 tenors and 8 basses."
    - "Twelve people haven't confirmed for Saturday 12 December, including 4 tenors. Call time is 5:45 pm."
  wrong:
    - "So far ⟦field|18 altos⟧ and 8 basses have confirmed."
    - "48 singers have confirmed, and the concert starts at ⟦field|5:45 pm⟧ on 12 December."

- id: en-vending-route-m1
  question: "Which machines need a visit?"
  data:
    machines:
      - {site: Bus Depot, capacity: 320, stock: 48, cash_box_usd: "412.75", days_since_fill: 9}
      - {site: Library, capacity: 240, stock: 156, cash_box_usd: "96.50", days_since_fill: 6}
      - {site: Ice Rink, capacity: 400, stock: 100, cash_box_usd: "538.25", days_since_fill: 12}
  right:
    - "Bus Depot is down to 15% and the Ice Rink to 25%. The Library is fine at 65%."
    - "Bring 272 items for the depot and 300 for the rink. You'll collect $951 from the two."
    - "Start with Bus Depot, which has only 48 items left. The Ice Rink hasn't been filled in 12 days and is holding about $538."
  wrong:
    - "Bus Depot has 48 items left and ⟦subject|$538.25⟧ in its cash box."
    - "The Ice Rink machine is ⟦derived|75%⟧ full, 12 days after its last fill."

- id: en-tattoo-studio-m1
  now: "2026-03-18T11:00:00-04:00"
  question: "What's left on my sleeve?"
  data:
    artist: {name: Odalys Brenn, hourly_rate_usd: 160}
    deposit_held_usd: 200
    upcoming_sessions:
      - {stage: Shading, start: "2026-03-28T13:00:00-04:00", hours: 4.5}
      - {stage: Color, start: "2026-04-23T11:30:00-04:00", hours: 3}
    policy: "Reschedule at least 72 hours ahead to keep your deposit."
  right:
    - "Shading is on Saturday, March 28 at 1 PM, and color follows on April 23 at 11:30 AM."
    - "There are 7.5 hours to go at $160 an hour. That's $1,200, or $1,000 after your deposit."
    - "Next up is shading in 10 days, which should cost $720. If you need to move it, give them 3 days' notice."
  wrong:
    - "Shading is on March 28. You'll need to give ⟦invented|48 hours⟧ of notice to keep your $200 deposit."
    - "Your color session on April 23 is booked for ⟦subject|4.5 hours⟧."

- id: en-wind-farm-m1
  question: "How did the turbines do yesterday?"
  data:
    turbines:
      - {name: Ridge, energy_kwh: 41200, availability: 0.995, mean_wind_ms: 8.9}
      - {name: Hollow, energy_kwh: 22600, availability: 0.71, mean_wind_ms: 8.1}
      - {name: Cairn, energy_kwh: 38700, availability: 0.98, mean_wind_ms: 8.6}
    site_forecast_kwh: 115000
  right:
    - "The site generated 102.5 MWh, about 11% below the 115 MWh forecast."
    - "Hollow was available only 71% of the time and made 22,600 kWh, versus 41,200 kWh from Ridge."
    - "Ridge led with 41.2 MWh in 8.9 m/s winds, and Cairn was 2.5 MWh behind."
  wrong:
    - "Cairn produced ⟦scale|38.7 GWh⟧ at 98% availability."
    - "Total output was 102.5 MWh, ⟦direction|12.5 MWh above⟧ forecast."

- id: en-cemetery-records-m1
  question: "Can you find the Halvorne family graves?"
  data:
    cemetery: Yewfield
    burials:
      - {name: Edda Halvorne, born: "1898-04-11", died: "1979-09-02", section: C, row: 14, plot: 27}
      - {name: Anselm Halvorne, born: "1894-01-23", died: "1961-06-15", section: C, row: 14, plot: 26}
      - {name: Runa Halvorne, born: "1925-10-30", died: "2008-02-19", section: F, row: 3, plot: 52}
  right:
    - "Anselm and Edda are both in section C, row 14, in plots 26 and 27 respectively."
    - "Anselm died in 1961 aged 67, and Edda in 1979 aged 81."
    - "Runa (1925–2008) is buried apart from the others, in section F, row 3, plot 52."
  wrong:
    - "Edda was born in ⟦subject|1894⟧ and lies in row 14, plot 27."
    - "Runa died on February 19, 2008, at the age of ⟦derived|83⟧."

- id: en-print-shop-m1
  question: "What would the flyers cost?"
  data:
    product: {name: Folded flyer, paper_gsm: 170}
    tiers:
      - {quantity: 500, price: "85.00", turnaround_days: 2}
      - {quantity: 1000, price: "120.00", turnaround_days: 3}
      - {quantity: 2500, price: "225.00", turnaround_days: 5}
    shipping: "12.95"
    currency: USD
  right:
    - "It's $85 for 500 or $120 for 1,000, plus $12.95 shipping."
    - "The 2,500 run is the best value at 9 cents a flyer, compared with 17 cents if you order 500."
    - "Going from 500 to 1,000 only adds $35. You'd pay $132.95 shipped, with a 3-day turnaround."
  wrong:
    - "You can get 1,000 flyers for ⟦subject|$85⟧ on 170 gsm paper."
    - "2,500 flyers cost $225, or ⟦derived|$247.95⟧ with shipping."

- id: en-canal-locks-m1
  question: "How long from Fenny Wharf to Stoke Parva?"
  data:
    legs:
      - {from: Fenny Wharf, to: Oxlade Bridge, miles: 6.5, locks: 4, minutes: 190}
      - {from: Oxlade Bridge, to: Marl Top, miles: 2.0, locks: 11, minutes: 205}
      - {from: Marl Top, to: Stoke Parva, miles: 9.5, locks: 2, minutes: 220}
    notice: "Marl flight closes at 16:00 daily to save water."
  right:
    - "Allow 10 hours 15 minutes for the 18 miles and 17 locks."
    - "The slow bit is Oxlade Bridge to Marl Top: only 2 miles, but 11 locks and nearly 3.5 hours. The flight closes at 4 pm."
    - "You'll reach Oxlade Bridge in 3 h 10 min, and the whole trip is about 29 km."
  wrong:
    - "The route is ⟦unit|18 km⟧ long with 17 locks."
    - "There are 17 locks in all, and the Marl flight closes at ⟦time|6 pm⟧."

- id: en-hearing-aids-m1
  now: "2026-08-20T14:00:00-04:00"
  question: "How are my hearing aids doing?"
  data:
    devices:
      - {side: left, battery_pct: 34, avg_daily_use_hours: 11.5, filter_age_days: 41}
      - {side: right, battery_pct: 62, avg_daily_use_hours: 9.0, filter_age_days: 19}
    filter_change_interval_days: 30
    warranty_expires: "2027-02-28"
  right:
    - "The left one is at 34% battery and the right at 62%."
    - "Your left filter is 41 days old, so it's 11 days overdue for a change. The right one was changed 19 days ago."
    - "You wear the left aid 11.5 hours a day, 2.5 hours more than the right. The warranty runs through February 28, 2027."
  wrong:
    - "Your left aid has ⟦subject|62%⟧ battery, and its filter is 41 days old."
    - "The right aid is at 62%, and your warranty lasts until ⟦time|February 28, 2028⟧."

- id: en-food-bank-m1
  question: "Give me the numbers for the board update."
  data:
    months:
      - {month: September, households: 1250, food_lb: 48200, volunteer_hours: 910, donations_usd: 31400}
      - {month: October, households: 1425, food_lb: 52700, volunteer_hours: 845, donations_usd: 27900}
  right:
    - "We served 1,425 households in October, up 14% from September, and distributed 52,700 lb of food."
    - "Donations fell by $3,500 to $27.9K, and volunteer time dropped 65 hours."
    - "Over the two months we gave out more than 100,000 pounds of food and raised $59,300."
  wrong:
    - "In October we served 1,425 households and distributed ⟦unit|52,700 kg⟧ of food."
    - "Households served rose from 1,250 to 1,425, an increase of ⟦derived|17.5%⟧."

- id: en-piano-tuning-m1
  now: "2026-04-13T09:00:00-07:00"
  question: "What did the tuner find?"
  data:
    visit: {date: "2026-04-10", pitch_before_hz: 434.5, pitch_after_hz: 440, room_humidity_pct: 28}
    invoice:
      lines:
        - {item: Standard tuning, amount: 165}
        - {item: Pitch raise, amount: 70}
        - {item: Key repair, amount: 45}
      total_usd: 280
    notes: "Fixed 3 sticking keys. Keep humidity near 42%. Retune in 6 months."
  right:
    - "The piano was 5.5 Hz flat, so it was brought up to 440 Hz. Three sticking keys were fixed too."
    - "Friday's visit cost $280: $165 for tuning, $70 for the pitch raise and $45 for the keys."
    - "The room is too dry at 28% humidity; aim for about 42%. Have it tuned again in six months."
  wrong:
    - "The tuner measured the room's humidity at ⟦field|42%⟧ and fixed 3 sticking keys."
    - "The bill was $280, including ⟦subject|$45⟧ for the pitch raise."

- id: en-container-demurrage-m1
  now: "2026-06-17T10:00:00+02:00"
  question: "Are we paying demurrage on anything?"
  data:
    currency: EUR
    containers:
      - {cargo: Ceramic tiles, gross_kg: 24300, last_free_day: "2026-06-11", days_over: 6, daily_rate: 95}
      - {cargo: Rattan chairs, gross_kg: 8150, last_free_day: "2026-06-15", days_over: 2, daily_rate: 140}
      - {cargo: Glassware, gross_kg: 13700, last_free_day: "2026-06-22", days_over: 0, daily_rate: 110}
  right:
    - "Yes, €850 so far: €570 on the tiles and €280 on the chairs."
    - "Two containers are overdue, together costing €235 a day. The glassware is free until Monday 22 June."
    - "The 24.3-tonne tile container is 6 days past its free time, at €95 per day."
  wrong:
    - "The chairs are 2 days over, at ⟦subject|€95⟧ a day."
    - "Demurrage stands at ⟦unit|$850⟧ so far, with the tiles 6 days overdue."

- id: en-climbing-gym-m1
  question: "I go about 6 times a month. Is a membership worth it?"
  data:
    passes:
      - {name: Day pass, price_usd: 22, visits: 1}
      - {name: Punch card, price_usd: 185, visits: 10}
      - {name: Monthly membership, price_usd: 89, joining_fee_usd: 49}
    shoe_rental_usd: 5
  right:
    - "Yes. Six day passes cost $132, so the $89 membership saves you $43 a month."
    - "The membership works out to about $14.83 a visit, versus $18.50 on the punch card and $22 at the door."
    - "It is, though your first month will be $138 because of the $49 joining fee."
  wrong:
    - "The membership is $89 a month, plus a joining fee of ⟦value|$59⟧."
    - "Six day passes cost $132, so the membership saves you ⟦derived|$53⟧ a month."

- id: en-irrigation-m1
  now: "2026-07-14T20:00:00-07:00"
  question: "What's getting watered tomorrow?"
  data:
    schedule_date: "2026-07-15"
    zones:
      - {name: Almonds, start: "04:30", run_minutes: 150, flow_gpm: 120, soil_moisture_pct: 19}
      - {name: Pistachios, start: "07:15", run_minutes: 90, flow_gpm: 80, soil_moisture_pct: 24}
      - {name: Olives, start: "21:00", run_minutes: 45, flow_gpm: 60, soil_moisture_pct: 31}
  right:
    - "Almonds start at 4:30 am, pistachios at 7:15 am and olives at 9 pm."
    - "The almonds are driest, at 19% soil moisture, and get 2.5 hours of water, or 18,000 gallons."
    - "Three zones will run for a combined 4 hours 45 minutes and use 27,900 gallons."
  wrong:
    - "The olives get 45 minutes starting at ⟦time|9 am⟧."
    - "The almonds start at 4:30 am and run for ⟦unit|1 hour 50 minutes⟧."

- id: en-stamp-auction-m1
  question: "How did my lots sell?"
  data:
    currency: GBP
    seller_commission_pct: 15
    lots:
      - {lot: 212, title: Harbour airmail block, estimate_low: 400, estimate_high: 600, hammer: 820}
      - {lot: 213, title: Inverted lighthouse, estimate_low: 1500, estimate_high: 2000, hammer: 1350}
      - {lot: 214, title: Jubilee cover, estimate_low: 150, estimate_high: 250, hammer: 230}
  right:
    - "Your lots made £2,400 in total. After 15% commission, you'll receive £2,040."
    - "The airmail block did best against its estimate, fetching £820 on a guide of £400–£600."
    - "Lot 213 sold for £1,350, which is £150 under its low estimate. The Jubilee cover made £230."
  wrong:
    - "The inverted lighthouse sold for ⟦field|£1,500⟧, and the airmail block for £820."
    - "The hammer total was £2,400, and the 15% commission takes ⟦derived|£340⟧ of that."

- id: en-daycare-m1
  now: "2026-10-20T17:10:00-04:00"
  question: "How was Juno's day?"
  data:
    child: Juno
    checked_in: "08:12"
    naps:
      - {start: "09:40", end: "10:15"}
      - {start: "13:05", end: "14:30"}
    bottles:
      - {time: "11:00", offered_oz: 6, drank_oz: 5}
      - {time: "15:10", offered_oz: 6, drank_oz: 3.5}
    diaper_changes: 4
  right:
    - "Juno slept 2 hours in all: 35 minutes in the morning and 1 hour 25 minutes after lunch."
    - "Juno drank 8.5 oz of the 12 offered, with the last bottle at 3:10 pm."
    - "Check-in was at 8:12, the long nap ended at 2:30 pm, and there were 4 diaper changes."
  wrong:
    - "Juno went down for the afternoon nap at ⟦field|2:30 pm⟧ and had 4 diaper changes."
    - "At 3:10 pm Juno drank ⟦field|6 oz⟧."

- id: en-scrap-metal-m1
  question: "What did I get for that load?"
  data:
    ticket: "W-20931"
    lines:
      - {material: Bare copper, net_lb: 42, price_per_lb: "3.60", amount: "151.20"}
      - {material: Brass, net_lb: 28, price_per_lb: "2.10", amount: "58.80"}
      - {material: Steel, net_lb: 860, price_per_lb: "0.09", amount: "77.40"}
    payout_usd: "287.40"
  right:
    - "You got $287.40 for 930 lb of scrap."
    - "The 42 lb of copper paid $151.20, about 53% of the payout. Steel only fetches 9 cents a pound."
    - "Roughly $151 for copper, $77 for steel and $59 for brass."
  wrong:
    - "Your 28 lb of brass paid ⟦subject|$3.60⟧ a pound."
    - "The payout was ⟦value|$278.40⟧, including $151.20 for the copper."

- id: en-hot-air-balloon-m1
  now: "2026-09-09T16:00:00-06:00"
  question: "Is our balloon flight still on?"
  data:
    flight: {status: confirmed, meet_at: "2026-09-12T05:45:00-06:00", launch_at: "2026-09-12T06:40:00-06:00", duration_min: 75, max_altitude_ft: 3000}
    wind: {forecast_kt: 5, limit_kt: 9}
    booking: {passengers: 2, price_each_usd: 289, paid_usd: 150}
  right:
    - "Yes! Meet at 5:45 AM on Saturday for a 6:40 launch."
    - "It's on: winds are forecast at 5 knots, well under the 9-knot limit. You'll fly for an hour and a quarter, landing around 7:55."
    - "You're confirmed for September 12. The total for two is $578, with $428 still to pay."
  wrong:
    - "You launch at 6:40 AM on ⟦time|Sunday⟧ and fly for 75 minutes."
    - "The flight lasts 75 minutes and climbs as high as ⟦unit|3,000 meters⟧."

- id: en-podcast-sponsorship-m1
  question: "How did the sponsored episodes perform?"
  data:
    cpm_usd: 25
    episodes:
      - {title: Lost Rivers, downloads: 48200, completion_rate: 0.72, promo_redemptions: 131}
      - {title: Paper Towns Revisited, downloads: 36400, completion_rate: 0.81, promo_redemptions: 164}
      - {title: The Last Toll, downloads: 27400, completion_rate: 0.66, promo_redemptions: 58}
  right:
    - "They drew 112,000 downloads, worth $2,800 at your $25 CPM."
    - "Lost Rivers had the most downloads at 48.2K, but Paper Towns Revisited won on completion (81%) and redemptions (164)."
    - "The promo code was used 353 times. The Last Toll lagged, with just 58 of those."
  wrong:
    - "Lost Rivers got ⟦scale|482K⟧ downloads and 131 redemptions."
    - "The Last Toll had 27,400 downloads and a ⟦subject|72%⟧ completion rate."

- id: en-septic-service-m1
  now: "2026-05-20T10:00:00-04:00"
  question: "Does the tank need pumping?"
  data:
    tank: {capacity_gal: 1250, liquid_depth_in: 48, last_pumped: "2022-05-16"}
    inspection: {sludge_in: 13, scum_in: 5, pump_threshold_pct: 33}
    quote_usd: {pumping: 425, filter_cleaning: 60}
  right:
    - "Yes. Sludge and scum take up 18 of the 48 inches, or 37.5%, which is over the 33% threshold."
    - "It does; it was last done in May 2022, about four years ago. Pumping is $425, or $485 with the filter cleaned."
    - "The inspector found 13 inches of sludge and 5 inches of scum in your 1,250-gallon tank, so it's time."
  wrong:
    - "Your ⟦unit|1,250-liter⟧ tank has 13 inches of sludge and should be pumped."
    - "It was last pumped ⟦derived|three years ago⟧, and pumping now would cost $425."

- id: en-chess-club-m1
  question: "How did our juniors do at the open?"
  data:
    rounds: 7
    players:
      - {name: Tamsin Okoro, wins: 5, draws: 1, losses: 1, rating_before: 1642, rating_after: 1689, place: 3}
      - {name: Lev Marchetti, wins: 2, draws: 2, losses: 3, rating_before: 1715, rating_after: 1683, place: 24}
  right:
    - "Tamsin finished 3rd with 5.5 out of 7 and gained 47 rating points."
    - "Lev had a tough event, placing 24th and dropping 32 points to 1683."
    - "Tamsin won five games to Lev's two, and at 1689 is now rated 6 points higher."
  wrong:
    - "Lev ⟦direction|gained 32 points⟧ and finished 24th."
    - "Tamsin came 3rd and is now rated ⟦field|1642⟧."

- id: en-bakery-wholesale-m1
  now: "2026-02-05T15:00:00+00:00"
  question: "What's on tomorrow's standing order?"
  data:
    delivery: {date: "2026-02-06", window_start: "06:00", window_end: "06:45"}
    amend_by: "2026-02-05T18:00:00+00:00"
    lines:
      - {product: Croissant, qty: 48, unit_price_gbp: 0.95}
      - {product: Sourdough loaf, qty: 14, unit_price_gbp: 3.20}
      - {product: Cinnamon bun, qty: 30, unit_price_gbp: 1.40}
  right:
    - "Four dozen croissants, 14 sourdough loaves and 30 cinnamon buns, arriving between 6:00 and 6:45 am."
    - "Friday's order comes to £132.40. You have 3 hours left to change it, until 6 pm."
    - "Croissants are the biggest line at £45.60 (95p each), followed by sourdough at £44.80 and buns at £42."
  wrong:
    - "You're getting 48 croissants and ⟦subject|30⟧ sourdough loaves."
    - "The 30 cinnamon buns are £1.40 each, so ⟦derived|£52⟧ in total."

- id: en-river-gauge-m1
  now: "2026-03-23T07:00:00-05:00"
  question: "Is the river going to flood?"
  data:
    gauge: Tolliver Bend
    observed: {stage_ft: 16.8, flow_cfs: 21400, stage_24h_ago_ft: 14.3}
    flood_stage_ft: 19
    forecast_crest: {stage_ft: 20.6, time: "2026-03-25T19:00:00-05:00"}
  right:
    - "It's expected to. The river should crest at 20.6 ft on Wednesday around 7 PM, 1.6 ft above flood stage."
    - "Right now it's at 16.8 feet, up 2.5 feet in 24 hours and still 2.2 feet below flood stage."
    - "Likely, yes: the forecast calls for another 3.8 ft of rise over the next 60 hours."
  wrong:
    - "The river is at 16.8 ft and should crest at ⟦field|19 ft⟧ on Wednesday."
    - "The river has ⟦direction|fallen 2.5 ft⟧ since yesterday and stands at 16.8 ft."

- id: en-costume-rental-m1
  now: "2026-11-09T11:00:00-05:00"
  question: "What do we owe for the late costumes?"
  data:
    due_date: "2026-11-05"
    days_late: 4
    deposit_usd: 300
    outstanding:
      - {item: Pirate coat, qty: 3, late_fee_each_per_day: 6, replacement_each: 180}
      - {item: Ball gown, qty: 2, late_fee_each_per_day: 11, replacement_each: 420}
  right:
    - "You owe $160 so far: 4 days at $40 a day."
    - "The three coats have run up $72 and the two gowns $88 since they were due on November 5."
    - "Late fees stand at $160. If that comes out of your $300 deposit, you'd get $140 back."
  wrong:
    - "The costumes are 4 days late, and each ball gown costs ⟦subject|$6⟧ a day."
    - "They were due on ⟦time|Friday⟧, November 5, and you owe $160."

- id: en-sawmill-m1
  question: "Compare the two shifts."
  data:
    shifts:
      - {name: Day, logs_in_m3: 240, lumber_out_m3: 132, stoppage_min: 35, crew: 14}
      - {name: Night, logs_in_m3: 200, lumber_out_m3: 96, stoppage_min: 110, crew: 11}
    target_recovery_pct: 52
  right:
    - "Day shift recovered 55% and night shift 48%, against a 52% target."
    - "Days cut 132 m³ of lumber, 36 m³ more than nights, who lost 1 hour 50 minutes to stoppages."
    - "Together they turned 440 m³ of logs into 228 m³ of lumber, a recovery of 51.8%."
  wrong:
    - "Night shift produced ⟦field|200 m³⟧ of lumber with a crew of 11."
    - "Day shift's recovery was ⟦derived|58%⟧, ahead of the 52% target."

- id: en-passport-courier-m1
  now: "2026-01-13T10:00:00-05:00"
  question: "I fly February 6. Which visa service should I pick?"
  data:
    consular_fee_usd: "140.00"
    services:
      - {tier: Standard, service_fee_usd: "79.00", estimated_return: "2026-02-10"}
      - {tier: Priority, service_fee_usd: "169.00", estimated_return: "2026-01-29"}
      - {tier: Rush, service_fee_usd: "299.00", estimated_return: "2026-01-21"}
  right:
    - "Go with Priority. It should be back on January 29, 8 days before you fly, and costs $309 with the consular fee."
    - "Standard is only $79, but it wouldn't return until February 10, four days too late."
    - "Rush gets your passport back on Wednesday, January 21, but it's $130 more than Priority."
  wrong:
    - "Priority costs $169 and should have your passport back by ⟦subject|January 21⟧."
    - "Rush is $299 plus the $140 consular fee, for a total of ⟦derived|$429⟧."

- id: en-pool-chemistry-m1
  question: "What does the pool need?"
  data:
    pool_volume_gal: 18000
    results:
      - {test: Free chlorine, value: 0.6, unit: ppm, ideal_min: 2, ideal_max: 4}
      - {test: Alkalinity, value: 65, unit: ppm, ideal_min: 80, ideal_max: 120}
      - {test: Calcium hardness, value: 270, unit: ppm, ideal_min: 200, ideal_max: 400}
    treatment: "Add 64 fl oz liquid chlorine and 7 lb baking soda. Run the pump for 6 hours."
  right:
    - "Add half a gallon of liquid chlorine and 7 lb of baking soda, then run the pump for 6 hours."
    - "Chlorine is low at 0.6 ppm; you want 2–4 ppm. Calcium is fine at 270."
    - "Alkalinity is 65 ppm, which is 15 below the minimum, so put in 7 pounds (about 3.2 kg) of baking soda."
  wrong:
    - "Add 64 fl oz of liquid chlorine and ⟦unit|7 oz⟧ of baking soda."
    - "Free chlorine is ⟦scale|6 ppm⟧ and alkalinity is 65 ppm."

- id: en-film-shoot-m1
  now: "2026-08-17T21:00:00-07:00"
  question: "What's on tomorrow's call sheet?"
  data:
    date: "2026-08-18"
    shoot_day: 12
    total_shoot_days: 28
    crew_call: "06:30"
    lunch: "12:30"
    estimated_wrap: "19:00"
    cast:
      - {name: Wilhelmina Roake, makeup: "07:00", on_set: "08:15"}
      - {name: Dario Quell, makeup: "09:45", on_set: "10:20"}
    background_actors: 35
  right:
    - "Tomorrow is day 12 of 28. Crew call is 6:30 AM, and you should wrap around 7 PM."
    - "Wilhelmina is in makeup at 7:00 and on set at 8:15. Dario goes into makeup at 9:45 and is on set at 10:20."
    - "Expect a 12.5-hour day on Tuesday, with 35 extras and lunch at half past twelve."
  wrong:
    - "Crew call is 6:30 AM, and Dario is due in makeup at ⟦field|10:20 AM⟧."
    - "It's day 12 of 28, so there are ⟦derived|14⟧ shoot days left after tomorrow."

- id: en-oyster-farm-m1
  question: "How many oysters are ready to sell?"
  data:
    market_size_mm: 76
    price_each_usd: 0.85
    lines:
      - {name: East Flat, count: 18000, avg_shell_mm: 82, mortality_pct: 6.5}
      - {name: Channel, count: 26500, avg_shell_mm: 61, mortality_pct: 4.0}
      - {name: Nursery, count: 120000, avg_shell_mm: 19, mortality_pct: 12.5}
  right:
    - "Only East Flat averages market size. Its 18,000 oysters would bring $15,300 at 85 cents apiece."
    - "East Flat has 1,500 dozen averaging 82 mm, or about 3.2 inches. Channel still needs another 15 mm."
    - "Of 164,500 oysters on the farm, about 11% are on East Flat, the one line averaging over 76 mm."
  wrong:
    - "East Flat has 18,000 oysters averaging ⟦field|76 mm⟧."
    - "The nursery holds ⟦scale|1.2 million⟧ oysters, but they average only 19 mm."

- id: en-parking-permit-m1
  now: "2026-09-22T09:00:00+01:00"
  question: "When does my resident permit run out?"
  data:
    permit: {zone: K, expires_on: "2026-10-14", co2_g_km: 142, last_paid_gbp: "120.00"}
    renewal_options:
      - {months: 6, price_gbp: "78.00"}
      - {months: 12, price_gbp: "138.00"}
    visitor_vouchers: {used: 27, allowance: 40}
  right:
    - "It expires on Wednesday 14 October, 22 days from now."
    - "On 14 October. A year's renewal is £138, up 15% on the £120 you last paid."
    - "You've got just over three weeks. Renewing is £78 for six months, and you still have 13 visitor vouchers."
  wrong:
    - "It runs out on 14 October, and you have ⟦field|27⟧ visitor vouchers left."
    - "A 12-month renewal is £138, which is ⟦direction|£18 less⟧ than you paid last time."

- id: en-3d-printing-m1
  question: "Do I have enough filament for the queue?"
  data:
    spool: {material: PETG, remaining_g: 410, nozzle_temp_c: 240, bed_temp_c: 85}
    queue:
      - {file: bracket, filament_g: 64, print_time_s: 8100}
      - {file: lamp_shade, filament_g: 228, print_time_s: 34200}
      - {file: planter, filament_g: 153, print_time_s: 19800}
  right:
    - "Not quite. The queue needs 445 g and you have 410 g, so you're 35 g short."
    - "You can print the bracket and lamp shade (292 g), but that leaves 118 g and the planter needs 153 g."
    - "No, you'd run out during the planter. The whole queue is 17 hours 15 minutes of printing, 9.5 hours of it for the lamp shade."
  wrong:
    - "The planter needs 153 g and takes ⟦subject|9.5 hours⟧."
    - "The queue needs 445 g, leaving you ⟦derived|45 g⟧ short."

- id: en-horse-livery-m1
  now: "2026-04-27T08:00:00+01:00"
  question: "What's on Pembroke's bill this month?"
  data:
    horse: Pembroke
    invoice:
      due: "2026-05-01"
      currency: GBP
      lines:
        - {description: Full livery, amount: 640}
        - {description: Farrier, amount: 95}
        - {description: Worming, amount: 22.5}
        - {description: Lessons, quantity: 3, amount: 126}
      total: 883.5
    previous_invoice_total: 790
  right:
    - "It's £883.50, due this Friday, 1 May."
    - "Livery is £640, the farrier £95, worming £22.50 and lessons £126."
    - "The bill is £93.50 higher than last time. Extras beyond livery come to £243.50, including three lessons at £42 each."
  wrong:
    - "The total is £883.50, including three lessons at ⟦field|£126⟧ each."
    - "You owe ⟦subject|£790⟧ this month, due on 1 May."

- id: en-museum-loan-m1
  question: "Summarize the works we're borrowing."
  data:
    loan_period: {from: "2026-09-01", to: "2027-01-15"}
    objects:
      - {title: Woman with Quinces, year: 1887, insured_value_eur: 2400000, crate_kg: 86, max_lux: 200}
      - {title: Study of Reeds, year: 1902, insured_value_eur: 350000, crate_kg: 24, max_lux: 50}
      - {title: Bronze Hare, year: 1931, insured_value_eur: 750000, crate_kg: 210, max_lux: 300}
  right:
    - "Three works insured for €3.5 million in total, on loan from 1 September 2026 to 15 January 2027."
    - "Woman with Quinces (1887) is the most valuable at €2.4M, about 69% of the insured total."
    - "The crates weigh 320 kg together, 210 kg of that for Bronze Hare. Study of Reeds must be kept at no more than 50 lux."
  wrong:
    - "Study of Reeds, from 1902, is insured for ⟦scale|€3.5 million⟧."
    - "Study of Reeds travels in a 24 kg crate and can be lit at up to ⟦subject|200 lux⟧."

- id: en-sleeper-train-m1
  now: "2026-10-12T12:00:00+02:00"
  question: "Remind me of my night train details."
  data:
    ticket:
      departure: {station: Velden Nord, time: "2026-10-15T21:52:00+02:00", platform: 6}
      arrival: {station: Porto Lume, time: "2026-10-16T08:37:00+02:00", platform: 11}
      coach: 304
      berth: 42
      price: {amount: "129.90", currency: EUR}
  right:
    - "You leave Velden Nord on Thursday at 9:52 pm from platform 6 and arrive on Friday at 8:37 am."
    - "Coach 304, berth 42. The journey takes 10 hours 45 minutes."
    - "It departs at 21:52 on 15 October, three days from now, and the ticket cost €129.90."
  wrong:
    - "Your train leaves Velden Nord at 21:52 from platform ⟦field|11⟧."
    - "You depart at 21:52 and arrive in Porto Lume at 08:37 on ⟦time|15 October⟧."

- id: en-compost-facility-m1
  question: "Are the windrows hot enough?"
  data:
    requirement: {min_temp_f: 131, days_required: 15}
    windrows:
      - {name: Alder, core_temp_f: 148, days_at_temp: 12, moisture_pct: 54, volume_yd3: 420}
      - {name: Birch, core_temp_f: 124, days_at_temp: 0, moisture_pct: 38, volume_yd3: 380}
      - {name: Cedar, core_temp_f: 139, days_at_temp: 17, moisture_pct: 49, volume_yd3: 450}
  right:
    - "Alder (148°F) and Cedar (139°F) are, but Birch is 7 degrees below the 131°F minimum."
    - "Cedar has met the requirement with 17 days at temperature, and Alder needs 3 more days."
    - "Birch isn't. It's only at 124°F, about 51°C, and it's the driest at 38% moisture."
  wrong:
    - "Alder is at ⟦unit|148°C⟧ and has been at temperature for 12 days."
    - "Cedar is at 139°F and has held temperature for ⟦field|15 days⟧ so far."

- id: en-eyeglasses-m1
  question: "What will my new glasses cost after insurance?"
  data:
    order:
      items:
        - {name: Frame, retail: "210.00", covered: "150.00"}
        - {name: Progressive lenses, retail: "340.00", covered: "245.00"}
        - {name: Anti-glare coating, retail: "90.00", covered: "21.00"}
      patient_pays: "224.00"
      lab_days: {min: 7, max: 10}
    currency: USD
  right:
    - "You'll pay $224. Insurance picks up $416 of the $640 retail price."
    - "Your share is $60 for the frame, $95 for the lenses and $69 for the coating."
    - "Insurance covers 65%, leaving you $224, and the lab needs 7 to 10 days."
  wrong:
    - "You'll pay $224 in total, of which ⟦field|$150⟧ is your share of the frame."
    - "Your cost is $224, and the glasses take ⟦invented|3 weeks⟧ at the lab."

- id: en-snow-plowing-m1
  now: "2026-01-22T06:00:00-06:00"
  question: "How far along are the plows?"
  data:
    routes:
      - {name: Downtown, total_miles: 40, cleared_miles: 36, salt_tons: 11.5, eta_complete: "06:40"}
      - {name: Lakeside, total_miles: 65, cleared_miles: 39, salt_tons: 9.0, eta_complete: "09:15"}
      - {name: Hill District, total_miles: 45, cleared_miles: 15, salt_tons: 6.5, eta_complete: "11:30"}
  right:
    - "Crews have cleared 90 of 150 miles, or 60%, using 27 tons of salt."
    - "Downtown is 90% done and should finish in 40 minutes. Lakeside has 26 miles to go."
    - "Hill District is furthest behind, with a third of its 45 miles cleared and an ETA of 11:30 AM."
  wrong:
    - "Lakeside has ⟦field|39 miles⟧ left to clear and should be done by 9:15."
    - "Hill District has 15 miles cleared and should be finished by ⟦subject|9:15 AM⟧."

- id: en-patent-renewals-m1
  now: "2026-06-01T09:00:00+02:00"
  question: "Which patent renewals are coming up?"
  data:
    renewals:
      - {invention: Folding hinge, country: Germany, due: "2026-06-30", fee: {amount: 680, currency: EUR}}
      - {invention: Valve seal, country: Japan, due: "2026-07-17", fee: {amount: 84500, currency: JPY}}
      - {invention: Drip sensor, country: Switzerland, due: "2026-08-31", fee: {amount: 420, currency: CHF}}
    late_surcharge_pct: 25
  right:
    - "The folding hinge is first: €680, due on 30 June, which is 29 days away."
    - "After the hinge in June, there's ¥84,500 for the valve seal on 17 July and CHF 420 for the drip sensor on 31 August."
    - "Don't miss the German one on 30 June, as the 25% surcharge would take it from €680 to €850."
  wrong:
    - "The drip sensor renewal is ⟦unit|€420⟧, due on 31 August."
    - "The valve seal fee is ¥84,500, and it's due on ⟦time|17 June⟧."

- id: en-bowling-league-m1
  question: "How'd I bowl last night?"
  data:
    bowler: Renny Castellow
    season_average: 172
    games:
      - {game: 1, score: 164, strikes: 3, spares: 4}
      - {game: 2, score: 211, strikes: 6, spares: 3}
      - {game: 3, score: 183, strikes: 4, spares: 5}
  right:
    - "You shot 164, 211 and 183 for a 558 series."
    - "Nice night! You averaged 186, which is 14 pins over your season average."
    - "The second game was your best, a 211 with six strikes. You had 13 strikes overall."
  wrong:
    - "You rolled a ⟦derived|548⟧ series, with a high game of 211."
    - "You averaged ⟦field|172⟧ last night, with a best game of 211."

- id: en-propane-delivery-m1
  now: "2026-12-08T09:00:00-05:00"
  question: "Do I need to order propane?"
  data:
    tank: {capacity_gal: 500, level_pct: 28, max_fill_pct: 80, reorder_at_pct: 20}
    usage_gal_per_day: 5
    price_per_gal: "2.85"
    next_route_date: "2026-12-14"
  right:
    - "Soon. You're at 28%, or 140 gallons, and will hit the reorder level in about 8 days."
    - "Filling to 80% today would take 260 gallons, which is $741 at $2.85 a gallon."
    - "I'd book the truck for Monday, December 14. At 5 gallons a day, you'll have about 110 gallons left by then."
  wrong:
    - "You have ⟦unit|28 gallons⟧ left in your 500-gallon tank."
    - "Propane is ⟦value|$2.58⟧ a gallon, and the next delivery run is December 14."

- id: en-bird-survey-m1
  question: "How does this winter's estuary count compare?"
  data:
    site: Marram Estuary
    observers: 16
    counts:
      - {species: Dunlin, this_winter: 3400, last_winter: 4250}
      - {species: Curlew, this_winter: 276, last_winter: 240}
      - {species: Avocet, this_winter: 118, last_winter: 59}
  right:
    - "Dunlin fell 20% to 3,400, while curlew rose 15% to 276."
    - "Avocets doubled, from 59 to 118."
    - "The 16 observers counted 3,794 birds, 755 fewer than last winter."
  wrong:
    - "Dunlin dropped from 4,250 to 3,400, a fall of ⟦derived|25%⟧."
    - "This winter's count found ⟦field|240⟧ curlew and 118 avocets."

- id: en-laundromat-m1
  now: "2026-03-07T10:20:00-08:00"
  question: "When is my laundry done?"
  data:
    card_balance_cents: 675
    active_cycles:
      - {machine: Washer 7, remaining_s: 720, paid_cents: 450}
      - {machine: Dryer 15, remaining_s: 2100, paid_cents: 275}
    closes_at: "22:00"
  right:
    - "The washer has 12 minutes left and the dryer has 35."
    - "Washer 7 finishes at 10:32 and dryer 15 at 10:55."
    - "Everything will be done in 35 minutes. You paid $7.25 for these cycles and have $6.75 left on your card."
  wrong:
    - "Your dryer has ⟦unit|21 minutes⟧ left, and your card balance is $6.75."
    - "The washer is done in 12 minutes, and you have ⟦scale|$67.50⟧ on your card."

- id: en-jewelry-appraisal-m1
  question: "What did the appraisal say?"
  data:
    pieces:
      - {item: Sapphire ring, stone_carats: 1.85, metal_grams: 4.6, replacement_usd: 7800, resale_usd: 3100}
      - {item: Diamond pendant, stone_carats: 0.72, metal_grams: 3.1, replacement_usd: 4200, resale_usd: 1900}
    appraisal_fee_usd: 175
  right:
    - "Insure the two pieces for $12,000: $7,800 for the ring and $4,200 for the pendant."
    - "If you sold both, you could expect about $5,000, roughly 42% of replacement value."
    - "The ring has a 1.85-carat sapphire and would resell for $3,100, which is $1,200 more than the pendant."
  wrong:
    - "The 1.85-carat sapphire ring would resell for about ⟦field|$7,800⟧."
    - "The pendant's diamond is ⟦field|3.1 carats⟧, and the piece would cost $4,200 to replace."

- id: en-driving-school-m1
  now: "2026-05-11T17:00:00+01:00"
  question: "How many lessons have I got left before my test?"
  data:
    package: {hours_bought: 30, hours_used: 23, price_gbp: 1080}
    next_lesson: {start: "2026-05-13T16:15:00+01:00", minutes: 90}
    practical_test: {start: "2026-06-02T08:57:00+01:00", centre: Ashcombe}
    last_mock: {minor_faults: 9, serious_faults: 1}
  right:
    - "You have 7 of your 30 hours left, and your test is on Tuesday 2 June at 8:57 am."
    - "Your next lesson is on Wednesday at 4:15 pm. It's an hour and a half, which will leave you 5.5 hours."
    - "Seven hours, worth £252 at your package rate of £36 an hour. The test is 22 days away."
  wrong:
    - "You've got 7 hours left, and your next lesson is ⟦time|tomorrow⟧ at 4:15 pm."
    - "You have ⟦field|23 hours⟧ remaining before your test on 2 June."

- id: en-cheese-cave-m1
  now: "2026-07-01T09:00:00+02:00"
  question: "What's ready soon in the cave?"
  data:
    cave: {temp_c: 11.5, humidity_pct: 92}
    batches:
      - {cheese: Tomme, wheels: 36, avg_wheel_kg: 1.75, ready_on: "2026-07-09", price_eur_per_kg: 24}
      - {cheese: Alpine, wheels: 12, avg_wheel_kg: 8.5, ready_on: "2026-11-20", price_eur_per_kg: 33}
      - {cheese: Blue, wheels: 20, avg_wheel_kg: 2.2, ready_on: "2026-07-24", price_eur_per_kg: 29}
  right:
    - "The 36 wheels of Tomme are ready in 8 days, followed by 20 wheels of Blue on 24 July."
    - "Tomme comes first: about 63 kg, worth €1,512 at €24 a kilo."
    - "You'll have 56 wheels, around 107 kg, ready this month. The Alpine needs until 20 November."
  wrong:
    - "The Blue is ready on 24 July and sells for ⟦subject|€33⟧ a kilo."
    - "The 36 Tomme wheels, averaging ⟦scale|17.5 kg⟧ each, are ready on 9 July."

- id: en-billboard-m1
  question: "Which billboard is the best deal?"
  data:
    campaign_weeks: 4
    boards:
      - {site: Ring Road, weekly_impressions: 310000, weekly_rate_usd: 1550, install_usd: 600}
      - {site: Stadium Gate, weekly_impressions: 125000, weekly_rate_usd: 1000, install_usd: 450}
      - {site: Airport Spur, weekly_impressions: 420000, weekly_rate_usd: 2940, install_usd: 850}
  right:
    - "Ring Road, at $5 per thousand impressions before installation. Airport Spur is $7 and Stadium Gate $8."
    - "Four weeks on Ring Road costs $6,800 including installation and delivers 1.24 million impressions."
    - "Airport Spur has the biggest reach at 420K a week, but it costs $1,390 more per week than Ring Road."
  wrong:
    - "Ring Road gets 310,000 impressions a week and costs ⟦unit|$1,550 a month⟧."
    - "Stadium Gate is $1,000 a week, plus ⟦subject|$600⟧ for installation."

- id: en-pest-control-m1
  now: "2026-08-05T14:00:00-05:00"
  question: "Is the treatment working at the warehouse?"
  data:
    inspections:
      - {date: "2026-07-07", traps_checked: 32, mice_caught: 25}
      - {date: "2026-07-21", traps_checked: 32, mice_caught: 14}
      - {date: "2026-08-04", traps_checked: 30, mice_caught: 5}
    next_visit: "2026-08-18"
    technician_note: "Sealed 6 gaps. Dock door still has a 12 mm gap."
  right:
    - "Yes, catches fell from 25 on July 7 to 5 yesterday, an 80% drop."
    - "It is: 44 mice caught in total, with fewer at each visit. The next check is Tuesday, August 18."
    - "Catches are down to five. The technician sealed 6 gaps, but the dock door still has one of 12 mm, about half an inch."
  wrong:
    - "Yesterday's inspection found ⟦subject|14 mice⟧ in 30 traps."
    - "The technician sealed 6 gaps, but there's still a ⟦unit|12 cm⟧ gap at the dock door."

- id: en-crane-hire-m1
  question: "Which crane can lift our 3.2 tonne chiller at 20 m?"
  data:
    radius_m: 20
    minimum_hire_hours: 8
    currency: GBP
    cranes:
      - {model: City Compact, capacity_at_radius_kg: 2600, boom_m: 31, hourly_rate: 95, mobilisation: 280}
      - {model: Roadmaster, capacity_at_radius_kg: 4700, boom_m: 48, hourly_rate: 135, mobilisation: 420}
      - {model: Goliath, capacity_at_radius_kg: 9100, boom_m: 60, hourly_rate: 210, mobilisation: 750}
  right:
    - "The Roadmaster lifts 4.7 tonnes at 20 m, giving you 1.5 tonnes to spare."
    - "Go for the Roadmaster: £135 an hour for the 8-hour minimum plus £420 mobilisation makes £1,500."
    - "The City Compact falls 600 kg short. The Goliath manages 9.1 t, but a minimum hire would cost £2,430 with mobilisation."
  wrong:
    - "The Roadmaster can lift ⟦scale|47 tonnes⟧ at that radius and costs £135 an hour."
    - "The Roadmaster is £135 an hour, with a minimum hire of ⟦invented|4 hours⟧."
