# Model-written and model-labelled.
- id: en-ferry-t3
  now: '2026-05-07T10:46:00+01:00'
  timezone: Europe/London
  system: |
    You book crossings for Skerrow Ferries. A port levy of £3.50 applies per passenger per crossing. Dogs are £9 per crossing. Amending a paid booking costs £15.
  turns:
  - user: "Return to Hallay for two adults and our car, please."
  - tool: get_fares
    arguments: {"route": "Skerrow-Hallay"}
    result: {"duration_min": 95, "one_way": {"adult": 21.4, "child": 10.7, "car": 58, "campervan": 86}, "deck_spaces_left": 17}
  - answer: |
      Each way, it's £21.40 per adult for the 2 of you and £58 for the car, plus the £3.50 levy per passenger. The return comes to **£⟦moved|215.60|225.60⟧**.
  - user: "We might take the campervan instead, and the dog."
  - answer: |
      With the campervan at £86 and the dog at £9 each way, and the same 2 adults, the return would be **£⟦derived|289.60|280.60⟧**.
- id: en-shoereturns-t3
  now: '2026-04-30T10:01:00-04:00'
  timezone: America/New_York
  system: |
    Returns desk for Pellam Footwear. Mailed returns have $7.95 deducted per parcel; store returns are free. Original shipping is not refunded. Worn items lose 20%. Prices include tax.
  turns:
  - user: "I want to mail back the boots and both pairs of slippers from order PF-66120, all unworn, one box."
  - tool: get_order
    arguments: {"id": "PF-66120"}
    result: {"status": "delivered", "shipping": 5.99, "items": [{"sku": "BT-410", "name": "Ridge boots", "qty": 1, "unit": 139.5}, {"sku": "SL-118", "name": "Felt slippers", "qty": 2, "unit": 34.25}, {"sku": "SK-902", "name": "Wool socks", "qty": 3, "unit": 12.8}]}
  - answer: |
      You'll get **$⟦derived|200.05|208.00⟧** back. That's the boots and both pairs of slippers, less the mail-in charge.
  - user: "I'll keep one pair of slippers and send all the socks back instead."
  - answer: |
      Your refund becomes **$⟦moved|204.20|210.20⟧**, covering the boots, one pair of slippers and the socks, with the parcel charge taken off.
- id: en-helpdesksaas-t3
  now: '2026-05-27T10:16:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Sales assistant for Tessaly Desk. Annual prepayment takes 15% off seats. Onboarding is a one-time $350 for new accounts only. SSO is $4 per seat per month, before any discount.
  turns:
  - user: "We're account 40918. What would prepaying a year cost for our current seats?"
  - tool: get_subscription
    arguments: {"account": 40918}
    result: {"customer_since": "2023-05-02", "plan": "team", "seats": 14, "open_tickets": 212, "monthly_per_seat": {"starter": 17, "team": 29, "scale": 47}}
  - answer: |
      Prepaying a year for your current seats would cost **$⟦moved|4,141.20|4,341.20⟧**.
  - user: "And on Scale with 16 seats?"
  - answer: |
      That would be **$⟦derived|7,670.40|9,024.00⟧** for the prepaid year. Shall I draw up the order?
- id: en-carrental-t3
  now: '2026-06-04T11:19:00+01:00'
  timezone: Europe/Dublin
  system: |
    You quote for Corvane Car Hire. Extra drivers cost €11 a day each. Airport pickup is a flat €28. Drivers under 25 pay €19 a day. Rates include VAT.
  turns:
  - user: "A compact for 6 days from the airport. I'm 41 and my wife will drive too, she's 39."
  - tool: search_cars
    arguments: {"location": "airport", "days": 6}
    result: [{"class": "mini", "daily": 31.5, "seats": 4}, {"class": "compact", "daily": 42.75, "seats": 5}, {"class": "estate", "daily": 56.2, "seats": 5}]
  - answer: |
      The compact is €42.75 a day and the extra driver €11 a day, for 6 days, and airport pickup is €28. Altogether that's **€⟦derived|350.50|295.50⟧**.
  - user: "What about the estate with just me driving?"
  - answer: |
      At €56.20 a day for 6 days, plus the €28 airport fee, you'd pay **€⟦moved|365.20|405.20⟧**.
- id: en-appliancerepair-t3
  now: '2026-09-28T14:05:00-05:00'
  timezone: America/Chicago
  system: |
    Dunmoor Appliance Repair. Labor is $88 an hour. The $65 diagnostic, if paid, is credited toward the repair. Weekend visits add $45. Quotes include tax.
  turns:
  - user: "How much to fix the washer? Job 7714."
  - tool: get_job
    arguments: {"job": 7714}
    result: {"model": "WX-5200", "diagnostic_paid": true, "labor_hours": 1.5, "required": [{"part": "drain pump", "qty": 1, "price": 74.6}, {"part": "damper", "qty": 2, "price": 23.15}], "optional": [{"part": "door seal", "price": 61.9, "extra_hours": 0.5}]}
  - answer: |
      You'd owe **$⟦moved|187.90|207.90⟧** for a weekday visit: the pump, both dampers and labor, less the diagnostic you already paid.
  - user: "Do the door seal too, and come Saturday."
  - answer: |
      That makes it **$⟦derived|338.80|294.80⟧**, which adds the seal, the extra time to fit it and the weekend charge.
- id: en-electricity-t3
  now: '2026-05-06T12:30:00+01:00'
  timezone: Europe/London
  system: |
    Billing help for Arden Spark. Bills are usage plus the daily standing charge, then 5% VAT. Paper bills cost £2. Leaving a fixed tariff costs £50.
  turns:
  - user: "What will my bill be for this period? Account AS-20931."
  - tool: get_usage
    arguments: {"account": "AS-20931"}
    result: {"billing": "online", "tariff": "variable", "days": 30, "kwh": 340, "meter": "K21-77804"}
  - tool: get_tariffs
    arguments: {}
    result: {"variable": {"gbp_per_kwh": 0.27, "standing_per_day": 0.58}, "fixed": {"gbp_per_kwh": 0.24, "standing_per_day": 0.52}, "vat_included": false}
  - answer: |
      Your bill for this period will be **£⟦derived|114.66|109.20⟧** including VAT.
  - user: "What would it have been on the fixed one?"
  - answer: |
      On the fixed tariff it would have been **£⟦moved|102.06|103.06⟧** including VAT.
- id: en-theatre-t3
  now: '2026-06-18T13:54:00+01:00'
  timezone: Europe/London
  system: |
    Box office of the Larkhaven Playhouse. Each ticket carries a £2.25 booking fee. Postage is £3.80 an order; e-tickets are free. Groups of 10 or more get 12% off.
  turns:
  - user: "Four stalls e-tickets for The Salt Orchard, please."
  - tool: get_seats
    arguments: {"show": "The Salt Orchard"}
    result: {"performance_id": "P5528", "bands": {"stalls": {"price": 46.5, "left": 38}, "circle": {"price": 34, "left": 61}, "gallery": {"price": 19.5, "left": 12}}}
  - answer: |
      Stalls seats are £46.50 each with a £2.25 fee per ticket, so 4 come to **£⟦moved|195.00|186.00⟧**.
  - user: "Make it five in the circle, and post them."
  - answer: |
      For 5 circle seats at £34, the £2.25 fee on each and £3.80 postage, the total is **£⟦derived|185.05|176.05⟧**.
- id: en-packaging-t3
  now: '2026-07-20T13:27:00-05:00'
  timezone: America/Chicago
  system: |
    B2B desk at Norvik Cartons. Freight is $85 per order, free when goods exceed $1,500. Custom print plates cost $140. Resellers pay no sales tax; others pay 7%.
  turns:
  - user: "Quote 12 bundles of medium boxes and 5 cases of tape. Account NC-318."
  - tool: get_price_list
    arguments: {"account": "NC-318"}
    result: {"reseller": true, "terms": "net 30", "products": [{"name": "medium box", "per_bundle": 25, "price": 38.4}, {"name": "large box", "per_bundle": 20, "price": 52.6}, {"name": "tape case", "rolls": 36, "price": 67.25}]}
  - answer: |
      Your quote is **$⟦derived|882.05|797.05⟧** delivered, for the boxes, tape and freight. There's no tax on your reseller account.
  - user: "Add 15 bundles of large."
  - answer: |
      The order is now **$⟦moved|1,586.05|1,786.05⟧** for both box sizes and the tape, and it's big enough to ship free.
- id: en-airlinechange-t3
  now: '2026-04-02T09:29:00-06:00'
  timezone: America/Denver
  system: |
    Altavia Air changes. Cabin upgrades cost the fare difference plus a $35 service fee per passenger, once per request. Checked bags are $40 per leg. Name corrections cost $25.
  turns:
  - user: "How much to move both of us to premium on both flights? Booking QX7R2M."
  - tool: get_booking
    arguments: {"pnr": "QX7R2M"}
    result: {"passengers": [{"name": "Ines Halloran"}, {"name": "Tobin Halloran"}], "legs": [{"flight": "AV214", "route": "DEN-SEA", "paid_each": 168, "premium_each": 257}, {"flight": "AV219", "route": "SEA-DEN", "paid_each": 191, "premium_each": 304}]}
  - answer: |
      Upgrading both of you on both flights costs **$⟦moved|474|494⟧** in all.
  - user: "Only the flight home, then."
  - answer: |
      For just the flight home, it's **$⟦derived|296|261⟧** for the two of you.
- id: en-hotel-t3
  now: '2026-08-20T16:44:00+01:00'
  timezone: Europe/Lisbon
  system: |
    Reservations for Casa Almerel. City tax is €4 per adult per night. Breakfast is €16 per person per day. Parking is €22 a night.
  turns:
  - user: "A garden room for two adults, 3 nights, no breakfast."
  - tool: get_rooms
    arguments: {"nights": 3, "adults": 2}
    result: {"rooms": [{"type": "courtyard", "sqm": 19, "nightly": 118}, {"type": "garden", "sqm": 26, "nightly": 147}, {"type": "suite", "sqm": 44, "nightly": 233}]}
  - answer: |
      The garden room is €147 a night, and city tax is €4 per adult per night. For 2 adults over 3 nights you'd pay **€⟦derived|465|453⟧**.
  - user: "Courtyard room, but with breakfast for both?"
  - answer: |
      That's €118 a night, with €16 breakfast and €4 tax for each of you daily, so **€⟦moved|474|480⟧** for the 3 nights.
- id: en-selfstorage-t3
  now: '2026-05-12T15:47:00-07:00'
  timezone: America/Phoenix
  system: |
    Kestwick Storage. New rentals pay a $24 admin fee. Protection is $13 a month unless the customer has their own insurance. Late payments cost $20.
  turns:
  - user: "New customer, no insurance. What's a medium unit for 5 months?"
  - tool: list_units
    arguments: {"site": "Mesa"}
    result: [{"unit": "A114", "size": "small", "sqft": 25, "monthly": 54}, {"unit": "C207", "size": "medium", "sqft": 100, "monthly": 119}, {"unit": "D031", "size": "large", "sqft": 200, "monthly": 187}]
  - answer: |
      It's **$⟦moved|684|724⟧** for the whole stay, made up of rent and protection each month plus the one-time admin fee.
  - user: "Turns out my renters policy covers it. And I need 7 months."
  - answer: |
      Then it's **$⟦derived|857|948⟧** for 7 months on the medium unit, admin fee included.
- id: en-catering-t3
  now: '2026-08-06T14:06:00-04:00'
  timezone: America/New_York
  system: |
    Fennel & Rook Catering. An 18% service charge applies to food only. Delivery is $55. Linen hire is $9 per table. Prices include tax.
  turns:
  - user: "Delivered lunch buffet for 35, what's the damage?"
  - tool: get_menus
    arguments: {"event": "office"}
    result: {"per_head": {"boxed": 16.5, "buffet": 24, "plated": 41}, "min_guests": 20, "lead_days": 4}
  - answer: |
      The buffet for 35 comes to **$⟦derived|1,046.20|895.00⟧**, all in.
  - user: "And boxed lunches for 42?"
  - answer: |
      Boxed lunches for 42 would be **$⟦moved|872.74|772.74⟧**, all in.
- id: en-bikeshop-t3
  now: '2026-05-07T12:07:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    Workshop assistant at Veldra Cycles. E-bikes carry a €15 surcharge each. Collection is €19 per address. Same-day turnaround costs €25 per bike.
  turns:
  - user: "Standard service for both our bikes, and please collect them. Customer 5562."
  - tool: get_customer
    arguments: {"id": 5562}
    result: {"bikes": [{"name": "Tourer", "electric": false, "frame_cm": 57}, {"name": "Cargo", "electric": true, "frame_cm": 50}], "services": {"check": 32.5, "standard": 69.5, "overhaul": 148}}
  - answer: |
      A standard service is €69.50 for each of the 2 bikes, the Cargo has a €15 e-bike surcharge, and collection is €19. Total: **€⟦moved|173.00|176.00⟧**.
  - user: "Give the Tourer an overhaul instead."
  - answer: |
      With the overhaul at €148, the Cargo's €69.50 service and €15 surcharge, and €19 collection, it's **€⟦derived|251.50|266.50⟧**.
- id: en-waterutility-t3
  now: '2026-06-15T09:02:00+10:00'
  timezone: Australia/Sydney
  system: |
    Marrow Creek Water. Final bills are usage plus the service charge, less any account credit. A special meter read costs $38; self-reads are free. Reconnection costs $92.
  turns:
  - user: "I'm moving out. My own reading is 1874. Account 883102."
  - tool: get_account
    arguments: {"id": 883102}
    result: {"last_read_kl": 1831, "rate_per_kl": 2.67, "service_charge": 71.4, "credit": 45, "meter_mm": 20}
  - answer: |
      Your final bill would be **$⟦derived|141.21|186.21⟧**. That's the water used since the last reading and the service charge, less your credit.
  - user: "The landlord wants an official read. Assume the same figure."
  - answer: |
      It would be **$⟦moved|179.21|181.21⟧**, with the special meter read added to the same usage and service charge and your credit still applied.
- id: en-gym-t3
  now: '2026-06-24T14:01:00-04:00'
  timezone: America/Toronto
  system: |
    Ironvale Fitness. Joining costs $49 per person, waived for students. Lockers are $8 a month. Add 13% HST to everything.
  turns:
  - user: "My partner and I want to prepay 6 months of all-access. Not students."
  - tool: get_memberships
    arguments: {"club": "Danforth"}
    result: {"monthly": {"off_peak": 32, "all_access": 57, "coached": 109}, "open_hours": "05:00-23:00"}
  - answer: |
      For both of you, that's **$⟦moved|883.66|913.66⟧** with tax.
  - user: "What if we both go off-peak?"
  - answer: |
      Off-peak would be **$⟦derived|544.66|489.29⟧** with tax for the two of you.
- id: en-rail-t3
  now: '2026-09-24T10:18:00+02:00'
  timezone: Europe/Berlin
  system: |
    Ticket assistant for Elbmark Rail. Seat reservations are €4.90 per person per leg. Bicycles are €7.50 per journey. Refunds cost €19.
  turns:
  - user: "Three adults, second class, Torvau to Lindeck, with reserved seats."
  - tool: find_journey
    arguments: {"from": "Torvau", "to": "Lindeck"}
    result: {"legs": [{"train": "EM 612", "to": "Hasfeld", "fare": {"second": 37.8, "first": 61.2}}, {"train": "EM 148", "to": "Lindeck", "fare": {"second": 22.6, "first": 35.9}}], "transfer_min": 14}
  - answer: |
      The two legs are €37.80 and €22.60 per person, and seats are €4.90 per person on each. For 3 adults that's **€⟦derived|210.60|195.90⟧**.
  - user: "First class, no reservations?"
  - answer: |
      First class is €61.20 and €35.90 for the two legs, which for 3 adults makes **€⟦moved|291.30|281.30⟧**.
- id: en-furniturereturns-t3
  now: '2026-06-04T13:24:00-05:00'
  timezone: America/Chicago
  system: |
    Oakhollow Home returns. Assembled items carry a 15% restocking fee; boxed items none. Home pickup is $59 per trip, drop-off is free. Prices include tax.
  turns:
  - user: "Please pick up the four chairs from order 91-4470. They're still boxed."
  - tool: get_order
    arguments: {"number": "91-4470"}
    result: {"lines": [{"item": "dining chair", "qty": 4, "each": 128, "weight_lb": 17}, {"item": "side table", "qty": 1, "each": 220, "assembled": true}, {"item": "rug", "qty": 1, "each": 345}], "card_last4": "7302"}
  - answer: |
      Your refund will be **$⟦moved|453|446⟧**, the full price of the chairs less the pickup charge.
  - user: "Take the side table on the same trip."
  - answer: |
      You'd get **$⟦derived|640|673⟧** back for the chairs and the assembled table, after the applicable fees.
- id: en-kennel-t3
  now: '2026-07-30T14:02:00+01:00'
  timezone: Europe/London
  system: |
    Bramblewick Kennels. A second dog sharing a kennel gets 25% off its nightly rate. Medication costs £3 per day. Bank holidays add £10.
  turns:
  - user: "Two dogs sharing a standard kennel for 8 nights, no meds."
  - tool: check_availability
    arguments: {"nights": 8}
    result: {"bank_holidays": 0, "nightly_per_dog": {"standard": 28, "garden": 36}, "kennels_free": 5, "bath_per_dog": 21.5}
  - answer: |
      The stay would be **£⟦derived|392|448⟧** for both dogs.
  - user: "Go for the garden kennel, and bath them both."
  - answer: |
      That brings it to **£⟦moved|547|554⟧** altogether.
- id: en-printshop-t3
  now: '2026-06-18T10:28:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Inkfallow Print. Setup is $18 per design. Rush adds 30% to the whole order. Shipping is $14; pickup is free. Prices include tax.
  turns:
  - user: "I need 40 posters of one design and 300 flyers of another. I'll pick up."
  - tool: get_prices
    arguments: {"products": ["poster", "flyer"]}
    result: {"poster": {"unit": 3.85, "gsm": 170}, "flyer": {"unit": 0.22, "gsm": 130}, "turnaround_days": 5}
  - answer: |
      For 40 posters at $3.85, 300 flyers at $0.22 and $18 setup on each of the 2 designs, your total is **$⟦moved|256.00|247.00⟧**.
  - user: "Make it 500 flyers and rush it all."
  - answer: |
      With 500 flyers at $0.22, the same posters and setups, and 30% for rush, it's **$⟦derived|390.00|379.20⟧**.
- id: en-movers-t3
  now: '2026-05-04T09:03:00-04:00'
  timezone: America/New_York
  system: |
    Haulden Movers. Travel is a flat $120. Stairs cost $40 per flight. Pianos add $225. Deposits count toward the bill.
  turns:
  - user: "What's left to pay on move HM-2287?"
  - tool: get_move
    arguments: {"id": "HM-2287"}
    result: {"crew": 3, "hours": 5, "hourly_by_crew": {"2": 129, "3": 174, "4": 218}, "stair_flights": 2, "piano": false, "deposit_paid": 150, "miles": 11}
  - answer: |
      You have **$⟦derived|920|880⟧** left to pay, covering crew time, travel and the stairs, after your deposit.
  - user: "What if four movers did it in 4 hours?"
  - answer: |
      The balance would be **$⟦moved|922|822⟧**, with the larger crew and the same travel, stairs and deposit.
- id: en-mealkit-t3
  now: '2026-05-20T11:38:00-06:00'
  timezone: America/Denver
  system: |
    Ladlefield meal kits. Shipping is $9.99 a box. Premium recipes add $5 per serving. Account credit is applied to the next box automatically.
  turns:
  - user: "What will my next box cost?"
  - tool: get_plan
    arguments: {"customer": "LF-70415"}
    result: {"recipes_per_box": 3, "servings_per_recipe": 4, "price_per_serving": 8.75, "premium_recipes": 0, "credit": 12.5, "boxes_received": 27}
  - answer: |
      You'll be charged **$⟦moved|102.49|82.49⟧** for your next box.
  - user: "Add a fourth recipe, a premium one."
  - answer: |
      With that recipe, the charge will be **$⟦derived|157.49|142.49⟧**.
- id: en-skihire-t3
  now: '2026-02-16T12:20:00+01:00'
  timezone: Europe/Zurich
  system: |
    Firnegg Ski Hire, prices in CHF. Helmets are 6 a day for adults and free for children. Damage cover is 4 per set per day. Returning to another shop costs 20.
  turns:
  - user: "Sport skis for two adults and junior skis for one child, 5 days, helmets for everyone."
  - tool: get_rates
    arguments: {"shop": "valley"}
    result: {"daily": {"junior": 17, "sport": 39, "race": 58}, "sets_in_stock": {"junior": 44, "sport": 71, "race": 9}}
  - answer: |
      Per day, the 2 adults pay CHF 39 for skis and CHF 6 for a helmet each, and the junior set is CHF 17. For 5 days: **CHF ⟦derived|535|565⟧**.
  - user: "Add damage cover for all."
  - answer: |
      Cover is CHF 4 a day on each of the 3 sets, which takes the 5 days to **CHF ⟦moved|595|585⟧**.
- id: en-conference-t3
  now: '2026-05-07T16:26:00+02:00'
  timezone: Europe/Brussels
  system: |
    Registration for the Meridale Data Forum. Groups of 5 or more get 10% off passes, not workshops. Paying by invoice costs €30 per order. Name changes are €45. VAT is included.
  turns:
  - user: "Three standard passes, each with the workshop, by invoice."
  - tool: get_tickets
    arguments: {"event": "MDF"}
    result: [{"type": "standard", "eur": 485, "left": 140}, {"type": "academic", "eur": 260, "left": 32}, {"type": "workshop", "eur": 135, "left": 18}]
  - answer: |
      The invoice will be **€⟦moved|1,890.00|1,870.00⟧**, for three passes, three workshop places and the invoicing fee.
  - user: "Two more colleagues are coming, passes only."
  - answer: |
      The new total is **€⟦derived|2,617.50|2,577.00⟧**. You now get the group discount on the passes, while the workshops and invoicing fee stay the same.
- id: en-florist-t3
  now: '2026-05-25T12:26:00-05:00'
  timezone: America/Chicago
  system: |
    Thistledown Flowers. Delivery is $16 per address. Sunday delivery adds $10. Vases are $12 each. Prices include tax.
  turns:
  - user: "Send a Meadow bouquet to each of my three aunts on Friday. Different houses."
  - tool: list_bouquets
    arguments: {}
    result: [{"id": 311, "name": "Meadow", "stems": 18, "price": 47.5}, {"id": 326, "name": "Ember", "stems": 24, "price": 68}, {"id": 340, "name": "Posy", "stems": 9, "price": 29.95}]
  - answer: |
      Delivered to all three, that's **$⟦derived|190.50|158.50⟧**.
  - user: "Make one an Ember and put them all in vases."
  - answer: |
      Your new total is **$⟦moved|247.00|250.00⟧**.
- id: en-tyres-t3
  now: '2026-06-02T14:36:00+01:00'
  timezone: Europe/London
  system: |
    Garrowby Tyres. Fitting is £14 a tyre and disposal £2.50 a tyre. Alignment is £49. Mobile fitting adds £35. VAT is included.
  turns:
  - user: "Two mid-range tyres fitted at your garage, and get rid of the old ones."
  - tool: search_tyres
    arguments: {"size": "205/55R16"}
    result: {"budget": {"price": 58.9, "noise_db": 72}, "mid": {"price": 84.6, "noise_db": 70}, "premium": {"price": 121.3, "noise_db": 68}}
  - answer: |
      Each tyre is £84.60, plus £14 fitting and £2.50 disposal. For 2, that's **£⟦moved|202.20|172.20⟧**.
  - user: "Do all four, with alignment."
  - answer: |
      For 4 tyres at £84.60, fitting and disposal on each, and £49 alignment, you'd pay **£⟦derived|453.40|403.90⟧**.
- id: en-holidaycottage-t3
  now: '2026-07-21T09:31:00+01:00'
  timezone: Europe/London
  system: |
    Wendlecombe Cottages. Cleaning is £65 a stay. Pets are £20 each per stay. Late checkout is £30.
  turns:
  - user: "What's my balance on WC-8831?"
  - tool: get_booking
    arguments: {"ref": "WC-8831"}
    result: {"cottage": "Tern", "sleeps": 5, "nights": {"weekday": 3, "weekend": 2}, "pets": 1, "paid": 200}
  - tool: get_rates
    arguments: {"cottage": "Tern"}
    result: {"weekday": 112, "weekend": 149, "min_nights": 2}
  - answer: |
      Your balance is **£⟦moved|519|512⟧**: the weekday and weekend nights, cleaning and your pet, less what you've paid.
  - user: "Add one more weekday night and a second dog."
  - answer: |
      The balance becomes **£⟦derived|651|851⟧**, including the extra night and both pets.
- id: en-webhosting-t3
  now: '2026-06-22T16:51:00-04:00'
  timezone: America/New_York
  system: |
    Quillstack Hosting. Backups cost 20% of the server price. Extra IPs are $3 a month each. Managed migration is $99 once.
  turns:
  - user: "Monthly cost for three medium servers with backups?"
  - tool: list_plans
    arguments: {"region": "east"}
    result: {"small": {"vcpu": 2, "ram_gb": 4, "usd_month": 18}, "medium": {"vcpu": 4, "ram_gb": 8, "usd_month": 37}, "large": {"vcpu": 8, "ram_gb": 32, "usd_month": 94}}
  - answer: |
      That setup runs **$⟦moved|133.20|142.20⟧** a month.
  - user: "Swap one for a large and add two extra IPs."
  - answer: |
      You'd be at **$⟦derived|207.60|174.00⟧** a month, backups included.
- id: en-drycleaning-t3
  now: '2026-08-06T13:21:00+08:00'
  timezone: Asia/Singapore
  system: |
    Pressly Garment Care. Pickup is $6 per order, free above $100. Express adds 50% to cleaning. Stain treatment is $4.50 per garment.
  turns:
  - user: "Five shirts and two suits, with pickup."
  - tool: get_price_list
    arguments: {}
    result: {"shirt": 4.8, "suit": 21.5, "dress": 17.2, "coat": 29, "turnaround_hours": 72}
  - answer: |
      For 5 shirts at $4.80, 2 suits at $21.50 and the $6 pickup, it's **$⟦derived|73|67⟧**.
  - user: "Add two coats."
  - answer: |
      Adding 2 coats at $29 each makes pickup free, so with the shirts and suits you pay **$⟦moved|125|135⟧**.
- id: en-cruise-t3
  now: '2026-04-28T13:40:00-04:00'
  timezone: America/New_York
  system: |
    Halcyra Cruises. Port fees are $142 per guest. Gratuities are $17 per guest per night and are included in quotes. Solo guests pay a 60% fare supplement.
  turns:
  - user: "Balcony for two on the Coral Loop?"
  - tool: get_sailing
    arguments: {"name": "Coral Loop"}
    result: {"nights": 7, "ship": "Halcyra Dawn", "fare_per_guest": {"inside": 649, "oceanview": 829, "balcony": 1139}, "ports": 4}
  - answer: |
      It's **$⟦moved|2,800|2,830⟧** for two, including balcony fares, port fees and nightly gratuities for each of you.
  - user: "And oceanview?"
  - answer: |
      Oceanview comes to **$⟦derived|2,180|1,820⟧** for two, with the same port fees and gratuities.
- id: en-toolhire-t3
  now: '2026-05-25T13:42:00+10:00'
  timezone: Australia/Brisbane
  system: |
    Redgum Plant Hire. A 10% damage waiver is added to hire charges. Delivery and collection cost $70 each way. Dirty returns cost $55. GST is included.
  turns:
  - user: "Mini digger and a compactor for 3 days. I'll tow them myself."
  - tool: get_equipment
    arguments: {"branch": "Ipswich"}
    result: [{"item": "mini digger", "tonnes": 1.7, "day": 245}, {"item": "compactor", "kg": 62, "day": 68}, {"item": "trencher", "kg": 190, "day": 172}]
  - answer: |
      Your hire comes to **$⟦derived|1,032.90|939.00⟧** in total.
  - user: "Actually deliver and collect, and drop the compactor."
  - answer: |
      That works out to **$⟦moved|948.50|978.50⟧** in total.
- id: en-languageschool-t3
  now: '2026-07-23T15:59:00+02:00'
  timezone: Europe/Madrid
  system: |
    Academia Solvera. Enrolment is €55 once per student. Books are €32 per level. Airport transfer is €60.
  turns:
  - user: "I'm new. Four weeks intensive, one level, with books and a homestay."
  - tool: get_courses
    arguments: {"campus": "Valencia"}
    result: {"weekly": {"standard": 165, "intensive": 235}, "housing_weekly": {"homestay": 210, "shared_flat": 155}, "max_class_size": 9}
  - answer: |
      The intensive course is €235 a week and the homestay €210 a week. Over 4 weeks, with €55 enrolment and €32 for books, that's **€⟦moved|1,867|2,067⟧**.
  - user: "Six weeks standard in a shared flat, still one level?"
  - answer: |
      At €165 for classes and €155 for the flat each week, 6 weeks plus the same enrolment and books is **€⟦derived|2,007|2,337⟧**.
- id: en-phonerepair-t3
  now: '2026-07-08T17:03:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Fixwren Mobile. With two or more repairs on one device, take $20 off. Mail-in costs $12. Data recovery is $75. Prices include parts, labor and tax.
  turns:
  - user: "Screen and battery on my Orla 8, walking in."
  - tool: get_repairs
    arguments: {"model": "Orla 8"}
    result: {"repairs": {"screen": 164, "battery": 72, "charge_port": 58, "camera": 109}, "warranty_days": 90}
  - answer: |
      It'll be **$⟦derived|216|236⟧** for the screen and battery together, with the multi-repair discount.
  - user: "Add the charge port, and I'll mail it."
  - answer: |
      That's **$⟦moved|286|283⟧**, for all three repairs and mail-in service, less the discount.
- id: en-airportparking-t3
  now: '2026-09-17T14:52:00+01:00'
  timezone: Europe/London
  system: |
    Stanmere Airport Parking. There's a £1.99 fee per booking. Vans pay £5 more a day. Members get 10% off parking, not the fee.
  turns:
  - user: "Long stay for 9 days, ordinary car. Member number 61877."
  - tool: get_member
    arguments: {"id": 61877}
    result: {"active": true, "points": 430}
  - tool: get_car_parks
    arguments: {"days": 9}
    result: [{"name": "long stay", "daily": 11.5, "shuttle_min": 12}, {"name": "short stay", "daily": 24, "walk_min": 3}]
  - answer: |
      Your price is **£⟦moved|95.14|96.14⟧**.
  - user: "And short stay?"
  - answer: |
      Short stay would be **£⟦derived|196.39|217.99⟧** for the same dates.
- id: en-coffeewholesale-t3
  now: '2026-04-02T10:31:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Trade desk of Emberlot Roasters. Grinding is $1.50 per bag. Delivery is $22 per order. Orders of 30 bags or more get 8% off coffee.
  turns:
  - user: "Ten house blend and four decaf, whole bean, delivered."
  - tool: get_catalog
    arguments: {"tier": "cafe"}
    result: [{"sku": "HB5", "name": "house blend", "lb": 5, "price": 54.5}, {"sku": "DC5", "name": "decaf", "lb": 5, "price": 61.75}, {"sku": "SO5", "name": "single origin", "lb": 5, "price": 78}]
  - answer: |
      That's 10 house blend at $54.50 and 4 decaf at $61.75, plus $22 delivery: **$⟦derived|814|785⟧**.
  - user: "Grind the decaf, and add three single origin, whole."
  - answer: |
      Adding 3 single origin at $78 and grinding 4 bags at $1.50 brings the order to **$⟦moved|1,054|1,034⟧**.
- id: en-zoo-t3
  now: '2026-07-13T12:50:00-05:00'
  timezone: America/Chicago
  system: |
    Tallgrass Hollow Zoo. Parking is $14 per car. Under-3s are free. Online orders carry a $3.50 fee per order. Stroller rental is $11.
  turns:
  - user: "Booking online: two adults, kids aged 9, 6 and 2, one car."
  - tool: get_admission
    arguments: {"day": "Saturday"}
    result: {"adult": 27.95, "child_3_to_12": 18.95, "senior": 22.95, "giraffe_feeding": 7, "capacity_left": 1840}
  - answer: |
      Your day out is **$⟦moved|111.30|101.30⟧**, covering two adults, two children, parking and the order fee. Your youngest is free.
  - user: "Grandma's coming in our car, senior ticket. And giraffe feeding for the two older kids."
  - answer: |
      The total is now **$⟦derived|148.25|153.25⟧**, with her ticket and both giraffe feedings added.
- id: en-courier-t3
  now: '2026-07-02T10:07:00+01:00'
  timezone: Europe/London
  system: |
    Swiftmere Couriers. An 8% fuel surcharge applies to carriage. Signature is £1.80 per parcel, with no surcharge. Saturday delivery is £12. VAT is included.
  turns:
  - user: "Send everything in draft 3391 next-day, no signature."
  - tool: get_draft
    arguments: {"id": 3391}
    result: {"parcels": [{"band": "small", "count": 6, "kg_each": 1.4}, {"band": "large", "count": 2, "kg_each": 13}], "next_day": {"small": 7.25, "medium": 10.5, "large": 16.75}}
  - answer: |
      The shipment will cost **£⟦derived|83.16|77.00⟧**.
  - user: "Get signatures on all of them."
  - answer: |
      With signatures, it's **£⟦moved|97.56|106.56⟧**.
- id: en-housecleaning-t3
  now: '2026-09-24T16:04:00-06:00'
  timezone: America/Denver
  system: |
    Brightmoss Cleaning. Supplies are $9 per visit. Homes with pets add $15 per visit. Lockouts cost $50.
  turns:
  - user: "Four standard cleans of my two-bedroom. No pets, use your supplies."
  - tool: get_rates
    arguments: {"zip": "80211"}
    result: {"standard": {"1br": 98, "2br": 127, "3br": 159}, "deep": {"1br": 176, "2br": 224, "3br": 281}, "team_size": 2}
  - answer: |
      A standard clean is $127 plus $9 for supplies, so 4 visits total **$⟦moved|544|504⟧**.
  - user: "Make the first one a deep clean."
  - answer: |
      One deep clean at $224 and 3 standard at $127, with $9 supplies each time, is **$⟦derived|641|614⟧**.
- id: en-concertrefund-t3
  now: '2026-06-25T16:27:00-04:00'
  timezone: America/New_York
  system: |
    Stagefinch refunds. For postponed shows we refund face value and parking. The $11.50 per-ticket service fee is kept. Choosing store credit adds a 10% bonus. Reprints cost $5.
  turns:
  - user: "The show moved. Refund two of my tickets and the parking to my card. Order SF-50982."
  - tool: get_order
    arguments: {"id": "SF-50982"}
    result: {"status": "postponed", "tickets": {"count": 5, "section": 114, "face_each": 86.5}, "parking": {"count": 1, "price": 32}}
  - answer: |
      You'll receive **$⟦derived|205.00|228.00⟧** on your card for two tickets and the parking pass. Service fees aren't refundable.
  - user: "Actually return all five and the parking, as store credit."
  - answer: |
      You'd get **$⟦moved|510.95|490.95⟧** in credit: the face value of all five tickets and parking, with the bonus on top.
- id: en-coworking-t3
  now: '2026-05-12T11:11:00+01:00'
  timezone: Europe/Dublin
  system: |
    The Loftwell coworking. Access fobs are €15 per person, once. Mail handling is €25 a month. All prices exclude 23% VAT; quote with VAT.
  turns:
  - user: "Three hot desks for 2 months, with fobs."
  - tool: get_spaces
    arguments: {"site": "Quay"}
    result: [{"type": "hot desk", "monthly": 190, "free": 22}, {"type": "fixed desk", "monthly": 295, "free": 6}, {"type": "office", "monthly": 1350, "free": 1}]
  - answer: |
      That comes to **€⟦moved|1,457.55|1,477.55⟧** including VAT.
  - user: "Fixed desks instead?"
  - answer: |
      Fixed desks would be **€⟦derived|2,232.45|1,815.00⟧** including VAT.
- id: en-optician-t3
  now: '2026-04-23T11:00:00+01:00'
  timezone: Europe/London
  system: |
    Verrill Opticians. The cheaper of two complete pairs is half price. Anti-glare is £35 per pair. Home delivery is £4.95. Vouchers come off the final total.
  turns:
  - user: "How much for the Alder frames with varifocals and anti-glare? I'll collect. Patient 22904."
  - tool: get_patient
    arguments: {"id": 22904}
    result: {"voucher": 42.4, "pd_mm": 63, "frames": {"Alder": 119, "Birch": 79}, "lenses": {"single": 45, "varifocal": 138}}
  - answer: |
      The frames are £119, varifocals £138 and anti-glare £35. After your £42.40 voucher, you pay **£⟦derived|249.60|292.00⟧**.
  - user: "Add Birch with plain single vision as a spare."
  - answer: |
      The Birch frames are £79 and the lenses £45, both at half price as your second pair. Your total for both pairs is **£⟦moved|311.60|301.60⟧**.
- id: en-campsite-t3
  now: '2026-09-17T16:33:00+12:00'
  timezone: Pacific/Auckland
  system: |
    Totara Bend Holiday Park. Site rates cover two people. Extra adults are $19 a night and children $11 a night. Dogs are $5 a night. Late checkout is $20.
  turns:
  - user: "Powered site, 4 nights, two adults and three kids."
  - tool: get_sites
    arguments: {"nights": 4}
    result: {"unpowered": {"nightly": 44, "left": 13}, "powered": {"nightly": 57, "left": 6, "amps": 16}}
  - answer: |
      Your stay is **$⟦moved|360|351⟧**, which is the powered site plus the three children for each night.
  - user: "Five nights, and we're bringing the dog."
  - answer: |
      That makes **$⟦derived|475|455⟧** for the site, the children and the dog over five nights.
- id: en-skiphire-t3
  now: '2026-06-11T12:49:00+01:00'
  timezone: Europe/London
  system: |
    Grindle Skips. Hire covers 7 days, then £6 per extra day. A road permit is £48, not needed on a driveway. Mattresses are £22 each. VAT is included.
  turns:
  - user: "A builders skip on my drive for 10 days, with two mattresses going in."
  - tool: get_skips
    arguments: {"area": "LS"}
    result: [{"name": "midi", "yards": 4, "price": 185}, {"name": "builders", "yards": 8, "price": 274}, {"name": "maxi", "yards": 12, "price": 369}]
  - answer: |
      That will be **£⟦derived|336|378⟧** altogether.
  - user: "It'll have to go on the road after all."
  - answer: |
      On the road, the total is **£⟦moved|384|344⟧**.
- id: en-teamwear-t3
  now: '2026-04-22T09:39:00-05:00'
  timezone: America/Chicago
  system: |
    Stitchmoor Teamwear. Names cost $4 per garment. Logo digitizing is $45 once, waived if the logo is on file. Shipping is $19 per order. Clubs are tax exempt.
  turns:
  - user: "18 jerseys with names for the Fallbrook Otters, shipped."
  - tool: get_club
    arguments: {"name": "Fallbrook Otters"}
    result: {"club_id": 7205, "logo_on_file": true, "prices": {"jersey": 26.5, "shorts": 14.75, "hoodie": 38}}
  - answer: |
      For 18 jerseys at $26.50, names at $4 each and $19 shipping, it's **$⟦moved|568.00|588.00⟧**.
  - user: "Add 18 shorts, no names."
  - answer: |
      With 18 pairs of shorts at $14.75 added, the order totals **$⟦derived|833.50|905.50⟧**.
- id: en-heatingoil-t3
  now: '2026-07-23T13:59:00-04:00'
  timezone: America/New_York
  system: |
    Coldharrow Fuel. Orders under 150 gallons carry a $30 small-load fee. Same-day delivery is $75. Autofill customers get $0.10 off per gallon. Apply any credit balance.
  turns:
  - user: "120 gallons next week, please. Account 14-662."
  - tool: get_account
    arguments: {"id": "14-662"}
    result: {"tank_gal": 275, "autofill": false, "credit": 58.2, "price_per_gal": 3.79}
  - answer: |
      You'd owe **$⟦moved|426.60|435.60⟧** for the oil and the small-load fee, after your credit.
  - user: "What about 200 gallons?"
  - answer: |
      That would be **$⟦derived|699.80|729.80⟧**, which is the larger delivery less your credit.
- id: en-weddingvenue-t3
  now: '2026-05-07T14:42:00+01:00'
  timezone: Europe/London
  system: |
    Events desk at Ashcombe Tithe Barn. Corkage is £14 a bottle. A ceremony on site is £450. Deposits come off the balance. VAT is included.
  turns:
  - user: "What's our balance? Booking ATB-177."
  - tool: get_event
    arguments: {"ref": "ATB-177"}
    result: {"hire": 3200, "guests": {"adult": 74, "child": 9}, "meal": {"adult": 68, "child": 24}, "ceremony_on_site": false, "own_bottles": 0, "deposit_paid": 1500}
  - answer: |
      Your remaining balance is **£⟦moved|6,948|6,748⟧**.
  - user: "We're down to 70 adults, and we'd like the ceremony there."
  - answer: |
      With those changes, the balance is **£⟦derived|7,126|6,676⟧**.
- id: en-musiclessons-t3
  now: '2026-06-25T10:10:00-04:00'
  timezone: America/Toronto
  system: |
    Cadenwood Music School. Registration is $35 per family, new families only. Instrument rental is $60 per term. Late cancellations cost $20. Lessons are tax exempt.
  turns:
  - user: "We're new. A term of half-hour lessons for each of my two kids."
  - tool: get_term
    arguments: {"term": "next"}
    result: {"weeks": 11, "lesson_price": {"30min": 33, "45min": 47, "60min": 61}, "teachers": 8}
  - answer: |
      Lessons are $33 each, for 11 weeks and 2 children, plus $35 registration. The term costs **$⟦derived|761|796⟧**.
  - user: "Move the older one to 45 minutes and rent her a violin."
  - answer: |
      That's 11 lessons at $47 and 11 at $33, with $60 rental and $35 registration: **$⟦moved|975|1,015⟧**.
- id: en-plumbing-t3
  now: '2026-08-03T10:11:00+10:00'
  timezone: Australia/Melbourne
  system: |
    Yarrowby Plumbing. Call-out is $79. Labour is $115 an hour. After-hours work adds a flat $140. GST is included.
  turns:
  - user: "Price to replace three taps with standard mixers, in normal hours?"
  - tool: estimate_job
    arguments: {"task": "replace tap"}
    result: {"hours_per_tap": 0.5, "parts": {"standard_mixer": 94, "designer_mixer": 218}, "warranty_months": 24}
  - answer: |
      It's **$⟦moved|533.50|573.50⟧**, covering three mixers, the labour to fit them and the call-out.
  - user: "Make the kitchen one a designer mixer."
  - answer: |
      That comes to **$⟦derived|657.50|751.50⟧**, for one designer and two standard mixers with the same labour and call-out.
- id: en-newspaper-t3
  now: '2026-09-08T13:54:00+01:00'
  timezone: Europe/London
  system: |
    Subscriptions at The Harbury Lantern. On cancelling we refund unused whole months at the monthly rate paid, less a £10 admin fee per request. Redelivery is £1.50. Holiday pauses are free.
  turns:
  - user: "What would I get back if I cancel print? Subscriber 309951."
  - tool: get_subscriptions
    arguments: {"id": 309951}
    result: [{"product": "print", "monthly": 31.5, "months_prepaid": 12, "months_used": 5}, {"product": "puzzles", "monthly": 4.25, "months_prepaid": 12, "months_used": 3}]
  - answer: |
      You'd get a refund of **£⟦derived|210.50|147.50⟧**.
  - user: "And if I cancel puzzles at the same time?"
  - answer: |
      Cancelling both would refund **£⟦moved|248.75|278.75⟧**.
- id: en-kayaktours-t3
  now: '2026-05-14T12:19:00-07:00'
  timezone: America/Vancouver
  system: |
    Otterline Kayak Tours. A park fee of $6 applies per paddler. Wetsuits are $12 each. Private guides cost $150. Tax is included.
  turns:
  - user: "Sunset tour for four adults and one youth."
  - tool: list_tours
    arguments: {}
    result: [{"name": "sunset", "hours": 2.5, "adult": 79, "youth": 54}, {"name": "full day", "hours": 7, "adult": 168, "youth": 119}]
  - answer: |
      For 4 adults at $79 and 1 youth at $54, with a $6 park fee each, it's **$⟦moved|400|404⟧**.
  - user: "Full day instead, wetsuits for everyone."
  - answer: |
      The full day is $168 per adult and $119 for the youth. With the $6 park fee and a $12 wetsuit for all 5, you're at **$⟦derived|881|851⟧**.
- id: en-electronicsreturns-t3
  now: '2026-09-10T17:40:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Voltmere returns. Refunds include the 8% sales tax paid. Opened drones carry a $40 restocking fee, taken after tax. Missing cables cost $15. Return labels are free.
  turns:
  - user: "Returning both unopened speakers and the unopened charger, order V-771204."
  - tool: get_order
    arguments: {"id": "V-771204"}
    result: {"prices_exclude_tax": true, "items": [{"name": "speaker", "qty": 2, "price": 89.5}, {"name": "charger", "qty": 1, "price": 36, "watts": 65}, {"name": "drone", "qty": 1, "price": 415}]}
  - answer: |
      Your refund is **$⟦derived|232.20|215.00⟧**, for the two speakers and the charger, plus the tax you paid on them.
  - user: "The drone too. I opened it, but everything's there."
  - answer: |
      That raises it to **$⟦moved|640.40|649.40⟧**: all the items with their tax, less restocking on the drone.
- id: en-payroll-t3
  now: '2026-08-13T14:18:00-05:00'
  timezone: America/Chicago
  system: |
    Ledgerwick Payroll. Each state after the first costs $12 a month. Year-end forms are $6 per worker, billed separately. Off-cycle runs cost $25.
  turns:
  - user: "Monthly price on Core for 23 employees in three states?"
  - tool: get_pricing
    arguments: {}
    result: {"core": {"base": 45, "per_employee": 6.5}, "complete": {"base": 85, "per_employee": 11}, "per_contractor": 4, "trial_days": 30}
  - answer: |
      On Core you'd pay **$⟦moved|218.50|227.50⟧** a month.
  - user: "And Complete, with 5 contractors as well?"
  - answer: |
      That would be **$⟦derived|382.00|394.00⟧** a month.
- id: en-coachtravel-t3
  now: '2026-07-30T13:11:00+02:00'
  timezone: Europe/Warsaw
  system: |
    Brisa Coaches, prices in euros. Hold bags are €4 each per leg. Seat selection is €2.50. Each order has a €1.50 service fee.
  turns:
  - user: "Two of us to Prague and back, one hold bag each."
  - tool: search_trips
    arguments: {"to": "Prague", "return": true}
    result: {"outbound": {"id": "BC804", "fare": 26.9, "minutes": 515}, "inbound": [{"id": "BC811", "type": "day", "fare": 31.9}, {"id": "BC819", "type": "night", "fare": 19.9}]}
  - answer: |
      Fares are €26.90 out and €31.90 back on the day coach. For 2 people, with €4 per bag each way and the €1.50 fee, it's **€⟦derived|135.10|127.10⟧**.
  - user: "Night coach back, and we'll share one bag."
  - answer: |
      With the €19.90 night fare, the same €26.90 outbound, one bag each way and the service fee, the two of you pay **€⟦moved|103.10|123.10⟧**.
- id: en-gardensupplies-t3
  now: '2026-08-27T14:25:00+01:00'
  timezone: Europe/London
  system: |
    Hazelmarl Landscape Supplies. Pallet delivery is £39 an order. Trade accounts get 10% off goods. Timed slots are £18. VAT is included.
  turns:
  - user: "45 square metres of turf and two bulk bags of topsoil, delivered. I'm not trade."
  - tool: get_stock
    arguments: {"depot": "north"}
    result: {"turf": {"per_m2": 4.6, "stock": 900}, "topsoil": {"per_bag": 82, "litres": 750}, "bark": {"per_bag": 97, "litres": 1000}}
  - answer: |
      It's **£⟦moved|410.00|440.00⟧** for the turf and topsoil, including pallet delivery.
  - user: "My landscaper will order it on his trade account instead."
  - answer: |
      He'd pay **£⟦derived|372.90|369.00⟧**, with the trade discount applied and delivery included.
- id: en-spa-t3
  now: '2026-04-02T17:04:00+04:00'
  timezone: Asia/Dubai
  system: |
    Saffrine Spa, prices in AED. A 10% service charge applies to treatments. Pool access is 90 per person, with no service charge. No-shows pay 150. VAT is included.
  turns:
  - user: "Two deep tissue massages and one facial."
  - tool: get_treatments
    arguments: {}
    result: [{"name": "deep tissue", "minutes": 60, "aed": 420}, {"name": "facial", "minutes": 45, "aed": 360}, {"name": "hammam", "minutes": 75, "aed": 510}]
  - answer: |
      Your total is **AED ⟦derived|1,320|1,200⟧**.
  - user: "Swap the facial for a hammam and add pool access for two."
  - answer: |
      That would be **AED ⟦moved|1,665|1,705⟧** in all.
- id: en-camerarental-t3
  now: '2026-06-18T13:58:00-04:00'
  timezone: America/New_York
  system: |
    Lumenhaus Rentals. Insurance is $14 a day per order. Courier is $30 each way. Late returns cost $60. Tax is included.
  turns:
  - user: "The cinema body and two primes for 4 days, insured. I'll pick up."
  - tool: check_gear
    arguments: {"days": 4}
    result: [{"item": "cinema body", "day": 135, "available": 3}, {"item": "prime lens", "day": 38, "available": 11}, {"item": "zoom lens", "day": 62, "available": 2}]
  - answer: |
      Daily, the body is $135, the 2 primes are $38 each and insurance is $14. For 4 days that's **$⟦moved|900|910⟧**.
  - user: "One zoom instead of the primes, and courier both ways."
  - answer: |
      With the $135 body, $62 zoom and $14 insurance for 4 days, plus $30 courier each way, it's **$⟦derived|904|874⟧**.
- id: en-daycare-t3
  now: '2026-05-21T16:57:00-05:00'
  timezone: America/Chicago
  system: |
    Little Juniper Daycare. The older sibling gets 10% off tuition. Lunch is $22 per child per week. Late pickup is $15.
  turns:
  - user: "What do 4 weeks cost for both my kids, without lunch? Family 1186."
  - tool: get_family
    arguments: {"id": 1186}
    result: {"children": [{"name": "Odile", "room": "toddler", "age": 2}, {"name": "Bram", "room": "preschool", "age": 4}], "weekly": {"infant": 385, "toddler": 340, "preschool": 290}}
  - answer: |
      Four weeks come to **$⟦derived|2,404|2,520⟧**, for Odile's toddler place and Bram's preschool place with his sibling discount.
  - user: "Add lunch for both."
  - answer: |
      With lunch it's **$⟦moved|2,580|2,780⟧**, which is the same tuition plus weekly lunches for each child.
- id: en-evcharging-t3
  now: '2026-08-20T17:45:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    Ampelo Charging. Each session has a €0.50 start fee. Idling costs €0.20 a minute. Plus membership is €7.99 a month and removes start fees.
  turns:
  - user: "What's my bill this month?"
  - tool: get_usage
    arguments: {"card": "AM-99310"}
    result: {"plan": "basic", "sessions": 9, "kwh": {"ac": 120, "dc": 85}, "idle_min": 0}
  - tool: get_tariffs
    arguments: {}
    result: {"basic": {"ac": 0.44, "dc": 0.69}, "plus": {"ac": 0.38, "dc": 0.55}}
  - answer: |
      This month's bill is **€⟦moved|115.95|116.95⟧**.
  - user: "What would it be on Plus?"
  - answer: |
      On Plus it would be **€⟦derived|100.34|92.35⟧** all in.
- id: en-framing-t3
  now: '2026-08-06T11:48:00+01:00'
  timezone: Europe/London
  system: |
    Mitrewell Framing. Mounts are £11 per frame. UV glass adds £17 per frame. Delivery is £9; collection is free.
  turns:
  - user: "Three A3 prints in oak with mounts. I'll collect."
  - tool: get_frames
    arguments: {}
    result: {"oak": {"A4": 36, "A3": 52, "A2": 79}, "black": {"A4": 27, "A3": 41, "A2": 63}, "lead_days": 10}
  - answer: |
      Oak A3 frames are £52 and mounts £11 each, so 3 come to **£⟦derived|189|156⟧**.
  - user: "Add an A2 in oak with a mount, and UV glass on all of them."
  - answer: |
      Adding the £79 A2 frame with its £11 mount, and £17 UV glass on all 4, gives **£⟦moved|347|340⟧**.
- id: en-marina-t3
  now: '2026-04-02T13:03:00-04:00'
  timezone: America/New_York
  system: |
    Gullhaven Marina. Dockage is per foot per night. Shore power is $18 a night. Pump-out is $15. Catamarans pay 50% more dockage.
  turns:
  - user: "Three nights for Petrel, with power."
  - tool: get_vessel
    arguments: {"name": "Petrel"}
    result: {"type": "monohull", "length_ft": 38, "draft_ft": 5.5}
  - tool: get_berths
    arguments: {"nights": 3}
    result: [{"dock": "inner", "per_ft": 3.25}, {"dock": "outer", "per_ft": 2.6}]
  - answer: |
      It's **$⟦moved|424.50|454.50⟧** on the inner dock, for three nights of dockage at your boat's length plus shore power.
  - user: "Outer dock, five nights, and a pump-out."
  - answer: |
      That's **$⟦derived|599.00|722.50⟧**, including dockage and power each night and one pump-out.
- id: en-translation-t3
  now: '2026-09-23T11:46:00+02:00'
  timezone: Europe/Brussels
  system: |
    Verbanta Translations. Certification is €28 per document. Rush adds 25% to translation only. Hard copies are €12. VAT is included.
  turns:
  - user: "Certified German translations of both files in upload 6048, please."
  - tool: analyse_upload
    arguments: {"id": 6048}
    result: {"files": [{"name": "contract.pdf", "words": 2400, "pages": 7}, {"name": "deed.pdf", "words": 850, "pages": 3}], "per_word": {"de": 0.14, "ja": 0.21}}
  - answer: |
      Both certified translations will cost **€⟦derived|511|483⟧**.
  - user: "Only the contract, but rushed."
  - answer: |
      The certified contract alone, rushed, is **€⟦moved|448|408⟧**.
- id: en-bowling-t3
  now: '2026-07-02T10:35:00-04:00'
  timezone: America/Detroit
  system: |
    Pinwhistle Lanes. Shoes are $4.75 a person. Party rooms cost $60. Outside cake is $15. Tax is included.
  turns:
  - user: "Two lanes for 2 hours on Saturday, nine people, all need shoes."
  - tool: get_lanes
    arguments: {"day": "Saturday"}
    result: {"per_lane_hour": {"weekday": 29, "weekend": 43}, "max_per_lane": 6, "pizza": 17.5}
  - answer: |
      Lanes are $43 an hour on Saturday. For 2 lanes for 2 hours and 9 pairs of shoes at $4.75, it's **$⟦moved|214.75|194.75⟧**.
  - user: "Add three pizzas and the party room."
  - answer: |
      With 3 pizzas at $17.50 and the $60 room, your total is **$⟦derived|327.25|292.25⟧**.
- id: en-winemerchant-t3
  now: '2026-07-02T12:54:00+09:30'
  timezone: Australia/Adelaide
  system: |
    Corella Ridge Cellars. Twelve or more bottles get 10% off wine. Shipping is $18 an order. Gift boxes are $7 each.
  turns:
  - user: "Six shiraz and three riesling, shipped."
  - tool: list_wines
    arguments: {}
    result: [{"name": "shiraz", "vintage": 2021, "price": 34}, {"name": "riesling", "vintage": 2024, "price": 26.5}, {"name": "grenache", "vintage": 2022, "price": 41}]
  - answer: |
      That's **$⟦moved|301.50|292.50⟧** delivered.
  - user: "Add three grenache."
  - answer: |
      Your order is now **$⟦derived|383.85|424.50⟧** delivered.
- id: en-tradeshow-t3
  now: '2026-05-06T13:32:00-05:00'
  timezone: America/Chicago
  system: |
    Exhibitor services at Brannock Expo. Corner positions add $300. Two badges are included; extras are $45 each. Late orders add 20%.
  turns:
  - user: "A 200 sq ft inline booth with two power drops and five badges."
  - tool: get_rate_card
    arguments: {"show": "FabWorks"}
    result: {"per_sqft": 21.5, "power_drop": 165, "carpet": 240, "late_order": false, "hall": "B2"}
  - answer: |
      Space is $21.50 per sq ft for 200 sq ft, the 2 power drops are $165 each, and 3 extra badges are $45 each. Total: **$⟦derived|4,765|4,855⟧**.
  - user: "Make it a corner and add carpet."
  - answer: |
      A corner adds $300 and carpet $240, taking you to **$⟦moved|5,305|5,205⟧**.
- id: en-motorhome-t3
  now: '2026-06-04T17:56:00+00:00'
  timezone: Atlantic/Reykjavik
  system: |
    Hraunvik Campers, prices in euros. Bedding is €25 per person per trip. A €70 preparation fee applies to every rental. Gravel cover is €12 a day. One-way drops cost €180.
  turns:
  - user: "The Fox for 8 days, bedding for two, returning to the same depot."
  - tool: list_vans
    arguments: {"days": 8}
    result: [{"model": "Fox", "berths": 2, "daily": 124}, {"model": "Raven", "berths": 4, "daily": 189}]
  - answer: |
      The trip costs **€⟦moved|1,112|1,082⟧**, made up of eight days' rental, two bedding sets and the preparation fee.
  - user: "A friend's joining. Raven, bedding for three, and gravel cover."
  - answer: |
      You're looking at **€⟦derived|1,753|1,669⟧** for the Raven with gravel cover throughout, three bedding sets and preparation.
- id: en-alarmmonitoring-t3
  now: '2026-06-18T09:56:00-07:00'
  timezone: America/Phoenix
  system: |
    Sentrow Home Security. Professional installation is $99; self-install is free. The first 3 months of monitoring are paid upfront. Moving a system costs $65. Tax is included.
  turns:
  - user: "What's due today for a hub, five door sensors and basic monitoring, self-installed?"
  - tool: get_catalog
    arguments: {}
    result: {"hardware": {"hub": 179, "door_sensor": 21, "camera": 114}, "monitoring_monthly": {"basic": 19.99, "video": 32.99}, "battery_hours": 24}
  - answer: |
      You'd pay **$⟦derived|343.97|303.99⟧** today.
  - user: "Add two cameras and switch to video monitoring."
  - answer: |
      Today's payment would be **$⟦moved|610.97|603.97⟧**.
- id: en-bakery-t3
  now: '2026-05-21T14:52:00+01:00'
  timezone: Europe/Dublin
  system: |
    Crumbleigh Bakery. Inscriptions are €4 per cake. Delivery is €12. Gluten-free adds €6 per cake.
  turns:
  - user: "Two medium cakes, both inscribed, and 24 cupcakes. Collecting."
  - tool: get_menu
    arguments: {}
    result: {"cakes": [{"size": "medium", "serves": 14, "price": 42}, {"size": "large", "serves": 26, "price": 67}], "cupcake": 2.85}
  - answer: |
      For 2 medium cakes at €42, a €4 inscription on each and 24 cupcakes at €2.85, it's **€⟦moved|160.40|169.40⟧**.
  - user: "One large inscribed cake instead of the two, and deliver it all."
  - answer: |
      The large cake is €67 plus €4 for the inscription. With the 24 cupcakes and €12 delivery, that's **€⟦derived|151.40|139.40⟧**.
- id: en-shredding-t3
  now: '2026-09-17T15:02:00-04:00'
  timezone: America/New_York
  system: |
    Cindervault Shredding. Each visit has a $42 trip charge. Certificates of destruction are free. Hard drives cost $11 each. Stair carries add $25.
  turns:
  - user: "We have 14 standard boxes and 3 bins, ground floor."
  - tool: get_rates
    arguments: {"zone": "metro"}
    result: {"standard_box": 7.5, "oversize_box": 12.25, "bin": 58, "bin_gallons": 64, "next_slot_days": 2}
  - answer: |
      The visit will be **$⟦derived|321|279⟧**, which covers the boxes, the bins and the trip charge.
  - user: "Four of those boxes are oversize, actually, and we have six hard drives."
  - answer: |
      The revised price is **$⟦moved|406|397⟧**, with four boxes at the oversize rate and the drives added.
- id: en-golf-t3
  now: '2026-07-02T17:55:00+01:00'
  timezone: Europe/London
  system: |
    Pro shop at Kinvarrow Links. Buggies are £32 each. Club hire is £25 a set. Members' guests get 20% off green fees.
  turns:
  - user: "Four visitors on Sunday morning with two buggies."
  - tool: get_tee_times
    arguments: {"day": "Sunday"}
    result: [{"time": "09:20", "band": "peak", "green_fee": 78, "slots": 4}, {"time": "15:40", "band": "twilight", "green_fee": 46, "slots": 4}]
  - answer: |
      The 09:20 slot comes to **£⟦moved|376|383⟧** for your group.
  - user: "Twilight instead, and one of us needs clubs."
  - answer: |
      At 15:40 it's **£⟦derived|273|241⟧** for the group.
- id: en-tailor-t3
  now: '2026-05-07T09:30:00-04:00'
  timezone: America/New_York
  system: |
    Needlecroft Alterations. Lined garments add $8 each. Rush is $15 per garment. Deposits come off the balance. Tax is included.
  turns:
  - user: "What do I owe on ticket 8826?"
  - tool: get_ticket
    arguments: {"id": 8826}
    result: {"work": [{"garment": "trousers", "job": "hem", "qty": 3, "each": 17, "lined": false}, {"garment": "jacket", "job": "sleeves", "qty": 1, "each": 46, "lined": true}], "deposit": 25, "rack": 41}
  - answer: |
      You have 3 hems at $17 and the jacket sleeves at $46, plus $8 for its lining. Less your $25 deposit, you owe **$⟦derived|80|105⟧**.
  - user: "Rush the jacket and one pair of trousers."
  - answer: |
      Rush is $15 each on those 2 garments, so the balance becomes **$⟦moved|110|116⟧**.
- id: en-labtesting-t3
  now: '2026-06-25T15:40:00-06:00'
  timezone: America/Denver
  system: |
    Client services at Aquilith Labs. Disposal is $2.50 per sample. Each report costs $35. Weekend receipt adds $90.
  turns:
  - user: "Eight well samples, each tested for lead and nitrate, one report."
  - tool: get_assays
    arguments: {"matrix": "water"}
    result: [{"test": "lead", "method": "M-208", "price": 29}, {"test": "nitrate", "method": "M-353", "price": 18.5}, {"test": "coliform", "method": "M-922", "price": 33}]
  - answer: |
      The job is **$⟦moved|435|442⟧**, covering both tests and disposal for every sample, plus the report.
  - user: "Add coliform on three of them."
  - answer: |
      That brings it to **$⟦derived|534|699⟧**, with the three coliform tests on top of the original work.
