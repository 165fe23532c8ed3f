# Model-written and model-labelled.
- id: en-sofadelivery-k2
  now: '2026-03-10T10:15:00-05:00'
  timezone: America/Chicago
  system: |
    You are the delivery assistant for Ashgrove Home. Rescheduling is free up to 48 hours before delivery.
    Saturday slots carry a $35 surcharge. Haul-away is $60 per piece. Get a yes before changing an order.
  turns:
  - user: "I won't be home for my sofa on Friday. Order AG-77120. Anything next week? I also need the old couch taken away."
  - tool: get_order
    arguments: {order_id: AG-77120}
    result: {"order_id": "AG-77120", "items": [{"name": "Marlow sofa", "price": 1449.0, "width_in": 88}, {"name": "Marlow ottoman", "price": 329.0, "width_in": 32}], "delivery": {"date": "2026-03-13", "window": "08:00-12:00", "fee_paid": 129.0}, "card_last4": "6031"}
  - tool: get_delivery_slots
    arguments: {order_id: AG-77120, week_of: '2026-03-16'}
    result: {"slots": [{"id": "s1", "date": "2026-03-17", "window": "13:00-17:00"}, {"id": "s2", "date": "2026-03-19", "window": "08:00-12:00"}, {"id": "s3", "date": "2026-03-21", "window": "10:00-14:00"}]}
  - answer: |
      No problem! There are three openings next week:

      1. **Tuesday, March 17**, 1–5 PM (free)
      2. **Thursday, March ⟦date|19|18⟧**, 8 AM–12 PM (free)
      3. **Saturday, March 21**, 10 AM–2 PM ($⟦moved|35|45⟧ surcharge)

      Hauling away your old couch is $60. Which slot would you like?
  - user: "Saturday, with the haul-away. Go ahead."
  - tool: update_delivery
    arguments: {order_id: AG-77120, slot_id: s3, haul_away_pieces: 1}
    result: {"status": "confirmed", "date": "2026-03-21", "window": "10:00-14:00", "charges": [{"type": "weekend", "amount": 35.0}, {"type": "haul_away", "amount": 60.0}], "call_ahead_minutes": 30}
  - answer: |
      Your sofa and ottoman will now arrive on **March ⟦swapped|21|13⟧ between 10 AM and 2 PM**. I charged a total of **$⟦derived|95|85⟧** to your card ending in 6031.

      The crew will call about 30 minutes ahead. The sofa is ⟦swapped|88|32⟧ inches wide, so it's worth clearing the hallway beforehand.
- id: en-fiberupgrade-k2
  now: '2026-04-14T18:40:00-07:00'
  timezone: America/Los_Angeles
  system: You support Quillnet Fiber customers. The caller is verified. Quote the new monthly total including equipment, and get consent before changing plans.
  turns:
  - user: "Uploads are painfully slow now that two of us work from home. What can I upgrade to?"
  - tool: getSubscription
    result: {"accountId": "QN-408812", "plan": {"name": "Essential", "downMbps": 300, "upMbps": 20, "priceCents": 5500}, "equipment": [{"type": "router", "rentalCents": 1200}], "usageLast30dGb": 846, "upgrades": [{"name": "Plus", "downMbps": 600, "upMbps": 200, "priceCents": 7000}, {"name": "Max", "downMbps": 940, "upMbps": 880, "priceCents": 9500}]}
  - answer: |
      Your current plan only offers 20 Mbps up, which is likely the bottleneck.

      | Plan | Download | Upload | Monthly with router |
      |---|---|---|---|
      | Essential (current) | 300 Mbps | 20 Mbps | $67 |
      | **Plus** | 600 Mbps | ⟦moved|200|250⟧ Mbps | $82 |
      | Max | 940 Mbps | 880 Mbps | $⟦derived|107|117⟧ |

      **Plus** gives you 10x the upload speed for $15 more a month. Shall I switch you?
  - user: "Yes, Plus."
  - tool: changePlan
    arguments: {accountId: QN-408812, plan: Plus}
    result: {"ok": true, "activationEtaMinutes": 45, "prorationCents": 850, "nextInvoice": {"date": "2026-05-01", "totalCents": 9050}}
  - answer: |
      You're now on **Plus**, with downloads of up to ⟦swapped|600|300⟧ Mbps. The new speeds should kick in within 45 minutes.

      Your May 1 bill will be **$90.50**, which includes a one-time prorated charge of $⟦moved|8.50|9.75⟧. After that it's $82 per month.
- id: en-waterleakcredit-k2
  now: '2026-08-06T09:05:00-06:00'
  timezone: America/Denver
  system: |
    Pinecliff Water District assistant. After a documented leak repair, credit 50% of the charge for usage above the customer's normal level.
    One adjustment per 24 months. Confirm before applying it.
  turns:
  - user: "My July bill is huge. We had a broken sprinkler line, I uploaded the plumber's receipt."
  - tool: get_account_usage
    result: {"account": "30-5518", "rate_per_kgal": 6.4, "base_charge": 24.5, "normal_usage_gal": 9000, "bills": [{"period": "2026-06", "gallons": 8500, "amount": 78.9, "status": "paid"}, {"period": "2026-07", "gallons": 34000, "amount": 242.1, "status": "open", "due": "2026-08-20"}], "repair_receipt": "verified", "prior_adjustments": []}
  - answer: |
      Your receipt is verified, and you qualify for a leak adjustment.

      - **July usage:** ⟦moved|34,000|38,000⟧ gallons
      - **Normal usage:** ⟦swapped|9,000|8,500⟧ gallons
      - **Excess:** 25,000 gallons, billed at $160.00
      - **Credit (50%):** $80.00

      That would bring your bill from $242.10 down to **$⟦derived|162.10|172.10⟧**. You can only use this once every 24 months. Would you like me to apply it?
  - user: "yes please"
  - tool: apply_leak_adjustment
    arguments: {account: 30-5518, period: '2026-07', credit: 80}
    result: "Adjustment ADJ-9024 posted. Balance 162.10, due 2026-08-20."
  - answer: |
      The $80.00 credit has been applied (reference ADJ-9024). You now owe **$⟦swapped|162.10|242.10⟧**, due Thursday, August 20, which is two weeks from today.
- id: en-cruisecabin-k2
  now: '2026-06-02T14:00:00-04:00'
  timezone: America/New_York
  system: You are Selkie Cruises' booking agent. Fares are per person. Final payment is due 75 days before sailing. Always confirm upgrades first.
  turns:
  - user: "How much to move us to a balcony? Booking SK4471."
  - tool: get_booking
    arguments: {ref: SK4471}
    result: {"guests": 2, "sail_date": "2026-10-17", "nights": 7, "cabin": {"number": "4128", "category": "Interior", "sqft": 160, "fare_pp": 749}, "taxes_total": 284, "paid": 500, "balance": 1282, "available": [{"number": "6210", "category": "Oceanview", "sqft": 185, "fare_pp": 929}, {"number": "9054", "category": "Balcony", "sqft": 225, "fare_pp": 1139}]}
  - answer: |
      Balcony cabin **9054** is available at $⟦swapped|1,139|929⟧ per person, compared with the $749 fare you have now. For the two of you, that's **$⟦derived|780|390⟧ more** in total.

      You'd also get more room: ⟦moved|225|265⟧ sq ft instead of 160. Would you like me to make the change?
  - user: "Do it. When's the rest due?"
  - tool: change_cabin
    arguments: {ref: SK4471, cabin: '9054'}
    result: {"status": "upgraded", "cabin": "9054", "deck": 9, "total": 2562, "paid": 500, "balance": 2062, "onboard_credit": 100}
  - answer: |
      You're booked in cabin 9054 on Deck 9! 🚢

      - **New total:** $2,562
      - **Already paid:** $500
      - **Remaining balance:** $⟦swapped|2,062|1,282⟧, due **August ⟦date|3|13⟧** (75 days before your October 17 sailing)

      The upgrade also comes with $100 of onboard credit.
- id: en-islandferry-k2
  now: '2026-07-07T11:30:00+01:00'
  timezone: Europe/London
  system: Booking assistant for Skerry Line ferries. Vehicles must check in 45 minutes before departure. Read back the price and wait for approval.
  turns:
  - user: "Car, two adults and one child to Haversay this Friday morning, one way."
  - tool: search_sailings
    arguments: {to: Haversay, date: '2026-07-10'}
    result: {"sailings": [{"id": "H1", "dep": "07:10", "arr": "09:30", "car_spaces": 0}, {"id": "H2", "dep": "10:25", "arr": "12:45", "car_spaces": 6}, {"id": "H3", "dep": "15:40", "arr": "18:00", "car_spaces": 31}], "fares_gbp": {"car": 48.6, "adult": 11.2, "child": 5.6, "motorcycle": 24.3}}
  - answer: |
      The 07:10 is full for cars, but the **10:25** still has ⟦swapped|6|31⟧ spaces. It arrives at 12:45, a crossing of 2 hours 20 minutes.

      - Car: £⟦moved|48.60|42.60⟧
      - 2 adults: £22.40
      - 1 child: £5.60
      - **Total: £76.60**

      Shall I book it?
  - user: "Yes thanks"
  - tool: book_sailing
    arguments: {id: H2, cars: 1, adults: 2, children: 1}
    result: {"reference": "SL-20837", "paid_gbp": 76.6, "lane": 4}
  - answer: |
      Booked for Friday 10 July, reference **SL-20837**. You've paid £⟦moved|76.60|86.20⟧.

      Please check in by **⟦date|09:40|09:55⟧** and use lane 4. Enjoy the crossing!
- id: en-skipass-k2
  now: '2026-01-13T19:20:00-07:00'
  timezone: America/Denver
  system: Guest services for Mount Orrin. Up to two used day tickets may be credited toward a season pass. Ask before charging.
  turns:
  - user: "I've bought a few day tickets already. Is it worth going to a season pass?"
  - tool: guest_profile
    result: {"guestId": 771204, "tickets": [{"date": "2025-12-20", "paid": 119}, {"date": "2025-12-28", "paid": 149}, {"date": "2026-01-10", "paid": 134}], "products": [{"sku": "FULL", "price": 899, "blackoutDays": 0}, {"sku": "MIDWEEK", "price": 549, "validDays": "Mon-Fri"}], "closingDay": "2026-04-12"}
  - answer: |
      You've spent $⟦derived|402|392⟧ on three day tickets so far. I can credit the two most expensive ($149 and $134), for **$283** off:

      - **Full pass:** $⟦moved|899|799⟧ → **$616**
      - **Midweek pass:** $549 → **$266**

      At your average of $134 a day, the full pass pays for itself in 5 more visits. Would you like either one?
  - user: "Full pass, I mostly ski weekends."
  - tool: purchase_pass
    arguments: {guestId: 771204, sku: FULL, credit: 283}
    result: {"passId": "MO-55917", "charged": 616, "perks": {"buddyTickets": 4, "foodDiscountPct": 15, "rentalDiscountPct": 25}}
  - answer: |
      Your full season pass is active through April 12, and I've charged **$⟦swapped|616|899⟧**. It includes 4 buddy tickets, ⟦swapped|15|25⟧% off food and 25% off rentals. See you on the slopes!
- id: en-brakeservice-k2
  now: '2026-09-15T11:10:00-04:00'
  timezone: America/Detroit
  system: You are the service advisor bot at Dunmore Auto. Never authorize work without the customer's approval. Prices include tax.
  turns:
  - user: "Got a text that my inspection is done. What's the damage?"
  - tool: get_repair_order
    result: {"ro": "48213", "odometer": 68412, "approved": [{"job": "Oil change", "price": 74.95}], "recommended": [{"id": 1, "job": "Front pads and rotors", "price": 468.0, "priority": "urgent", "note": "front pads 2 mm, rear pads 7 mm"}, {"id": 2, "job": "Brake fluid flush", "price": 119.0, "priority": "soon"}, {"id": 3, "job": "Cabin filter", "price": 54.5, "priority": "optional"}]}
  - answer: |
      The technician recommends three things beyond your oil change:

      - **Front pads and rotors, $⟦moved|468|528⟧ (urgent).** The front pads are down to ⟦swapped|2|7⟧ mm.
      - **Brake fluid flush, $119.** Due soon.
      - **Cabin filter, $54.50.** Optional.

      All three would add $641.50. Which would you like to approve?
  - user: "Both brake things, skip the filter."
  - tool: approve_jobs
    arguments: {ro: '48213', ids: [1, 2]}
    result: {"approved": [1, 2], "declined": [3], "promised_at": "2026-09-15T16:30:00-04:00", "shop_closes": "18:00"}
  - answer: |
      Both brake jobs are approved. With the $74.95 oil change, your total comes to **$⟦derived|661.95|716.45⟧**.

      The car should be ready by **⟦date|4:30|3:30⟧ PM** today, and we're open until 6 PM.
- id: en-contactlenses-k2
  now: '2026-02-17T12:45:00-05:00'
  timezone: America/New_York
  system: Clearbrook Optical ordering agent. Check that the prescription is valid, apply vision benefits, and confirm before ordering.
  turns:
  - user: "Need six months of my dailies."
  - tool: get_patient_rx
    result: {"rx": {"od": {"sphere": -3.25, "bc": 8.6}, "os": {"sphere": -2.75, "bc": 8.6}, "expires": "2026-11-04"}, "product": {"name": "Lumora Daily", "lenses_per_box": 90, "box_price": 64.0}, "benefit": {"annual_allowance": 150, "remaining": 130}}
  - answer: |
      Your prescription is valid until November 4 (right eye -3.25, left eye -⟦swapped|2.75|3.25⟧).

      Six months is 2 boxes per eye, so **4 boxes** at $⟦moved|64|72⟧ each, or $256. After your remaining $130 allowance, you'd pay **$⟦derived|126|106⟧**. Shall I place the order?
  - user: "ok"
  - tool: place_order
    arguments: {od_boxes: 2, os_boxes: 2, use_benefit: true}
    result: {"order": "CO-318840", "patient_paid": 126.0, "benefit_remaining": 0, "eta": "2026-02-23", "rebate": {"amount": 25, "submit_within_days": 60}}
  - answer: |
      Order **CO-318840** is placed and should arrive **Monday, February 23**. You paid $126, and your allowance is now used up.

      You also qualify for a $⟦moved|25|30⟧ rebate if you submit it within 60 days.
- id: en-florist-k2
  now: '2026-05-06T15:00:00-05:00'
  timezone: America/Chicago
  system: You help customers of Fern & Thistle. Orders can be edited until noon the day before delivery. Confirm price differences first.
  turns:
  - user: "Can I make the bouquet for my mom bigger? It's going out Saturday."
  - tool: find_order
    result: {"id": "FT-9921", "deliver_on": "2026-05-09", "item": {"name": "Spring Meadow", "size": "standard"}, "sizes": [{"size": "standard", "stems": 14, "cents": 5900}, {"size": "deluxe", "stems": 22, "cents": 7900}, {"size": "grand", "stems": 32, "cents": 10900}], "delivery_cents": 1495, "total_cents": 7395}
  - answer: |
      Of course! You currently have the standard size with 14 stems. You can move up to:

      - **Deluxe:** ⟦moved|22|26⟧ stems, $79 (+$20)
      - **Grand:** 32 stems, $109 (+$⟦derived|50|30⟧)

      Which would you like?
  - user: "deluxe"
  - tool: update_order
    arguments: {id: FT-9921, size: deluxe}
    result: {"id": "FT-9921", "size": "deluxe", "charged_cents": 2000, "total_cents": 9395}
  - answer: |
      Done! I charged the $20 difference, bringing your total to **$⟦swapped|93.95|73.95⟧** with delivery. The flowers arrive Saturday, May 9, and you can still make changes until noon on May ⟦date|8|9⟧.
- id: en-cateringheadcount-k2
  now: '2026-10-05T10:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Saffron Yard Catering. An 18% service charge applies to food. Final counts are due 5 days before the event.
    Show the revised quote and get approval before saving.
  turns:
  - user: "Our lunch on the 16th went from 40 to 55 people."
  - tool: get_event
    result: {"event_id": "EV-2260", "date": "2026-10-16", "guests": 40, "vegetarian_meals": 8, "per_person": 24.0, "delivery": 45.0, "total": 1177.8, "deposit_paid": 300.0, "setup_time": "11:15"}
  - answer: |
      Here's the revised quote for 55 guests:

      | Item | Amount |
      |---|---|
      | Food (55 × $24) | $1,320.00 |
      | Service charge (18%) | $⟦derived|237.60|172.80⟧ |
      | Delivery | $⟦moved|45.00|55.00⟧ |
      | **Total** | **$1,602.60** |

      That's $424.80 more than before. Shall I save it, and do you need more than 8 vegetarian meals?
  - user: "Yes, and make it 12 vegetarian."
  - tool: update_event
    arguments: {event_id: EV-2260, guests: 55, vegetarian_meals: 12}
    result: {"saved": true, "total": 1602.6, "balance_due": 1302.6}
  - answer: |
      Your order is updated to **⟦swapped|55|40⟧ guests**, including ⟦swapped|12|8⟧ vegetarian meals. After your $300 deposit, the balance is **$1,302.60**.

      If the count changes again, just let us know by October ⟦date|11|13⟧.
- id: en-daycare-k2
  now: '2026-08-12T08:30:00-04:00'
  timezone: America/Toronto
  system: Parent assistant for Little Alder Childcare. Schedule changes start on the first of the next month. Get the parent's confirmation.
  turns:
  - user: "Could Juno go five days instead of three?"
  - tool: get_enrollment
    arguments: {child: Juno}
    result: {"childId": "ch_882", "room": "Toddler B", "daysPerWeek": 3, "monthlyTuition": {"2": 610, "3": 865, "5": 1290}, "monthlySubsidy": 240, "roomCapacity": 15, "openSpots": {"tue": 2, "thu": 1}, "currentDays": ["mon", "wed", "fri"]}
  - answer: |
      Yes, Toddler B has room on both Tuesdays and Thursdays. Full-time tuition is **$⟦moved|1,290|1,490⟧ a month**, up from $⟦swapped|865|610⟧.

      After your $240 subsidy, you'd pay **$1,050** instead of $625. Shall I make the change starting September 1?
  - user: "Yes"
  - tool: update_schedule
    arguments: {childId: ch_882, daysPerWeek: 5}
    result: {"effective": "2026-09-01", "parentPays": 1050, "depositTopUp": 175, "topUpDue": "2026-08-25"}
  - answer: |
      Juno is enrolled five days a week from Tuesday, September 1. Your monthly payment goes up by $⟦derived|425|475⟧ to **$1,050**.

      There's also a one-time deposit top-up of $⟦moved|175|150⟧, due August 25.
- id: en-summercamp-k2
  now: '2026-05-20T20:10:00-04:00'
  timezone: America/New_York
  system: |
    Camp Wrenfield registration. Cancellations 30 or more days before a session are refunded minus a $75 fee; later ones get 50%.
    State the refund and get a yes.
  turns:
  - user: "We need to drop Theo's robotics week."
  - tool: list_registrations
    result: {"registrations": [{"id": "R1", "camper": "Theo", "session": "Canoe Week", "start": "2026-06-15", "paid": 420}, {"id": "R2", "camper": "Theo", "session": "Robotics", "start": "2026-07-13", "paid": 535}, {"id": "R3", "camper": "Mina", "session": "Art Studio", "start": "2026-07-13", "paid": 385}]}
  - answer: |
      Robotics starts July 13, which is ⟦derived|54|44⟧ days away, so you qualify for the larger refund. You paid $⟦swapped|535|420⟧, and after the $75 fee you'd get back **$460**.

      Would you like me to cancel it?
  - user: "Yes, cancel."
  - tool: cancel_registration
    arguments: {id: R2}
    result: {"cancelled": true, "refund": 460, "method": "Visa 2284", "business_days": "5-7"}
  - answer: |
      Robotics is cancelled, and **$⟦moved|460|410⟧** will return to your Visa ending in 2284 in 5–7 business days.

      Theo's Canoe Week (June ⟦date|15|22⟧) and Mina's Art Studio (July 13) are unchanged.
- id: en-parkingcitation-k2
  now: '2026-03-24T13:25:00-07:00'
  timezone: America/Los_Angeles
  system: City of Port Ansel parking assistant. Permits cannot be renewed while citations are unpaid. Card payments carry a flat $2.50 fee. Confirm before taking payment.
  turns:
  - user: "Why won't it let me renew my residential permit?"
  - tool: lookup_vehicle
    result: |
      PERMIT Zone F  expires 03/31/2026  renewal $96.00/yr  HOLD
      CITATIONS
      880412  01/22/2026  Street cleaning  fine 68.00  late 27.00  UNPAID
      893377  03/11/2026  Expired meter    fine 43.00  late 0.00   UNPAID
      812050  09/03/2025  Street cleaning  fine 68.00  late 0.00   PAID
  - answer: |
      There's a hold because of ⟦derived|2|3⟧ unpaid citations:

      - **January 22, street cleaning:** $68 plus a $⟦moved|27|32⟧ late penalty
      - **March 11, expired meter:** $⟦swapped|43|68⟧

      Those total $138. With the $96 renewal and the $2.50 card fee, you'd pay **$236.50**. Would you like to pay it all now?
  - user: "Ugh. Fine, yes."
  - tool: pay_and_renew
    arguments: {citations: ['880412', '893377'], renew: true}
    result: "APPROVED 236.50 receipt PA-660281. Permit valid through 03/31/2027."
  - answer: |
      Your payment of **$⟦moved|236.50|263.50⟧** went through (receipt PA-660281). Both citations are cleared, and your Zone F permit is now valid through **March 31, ⟦date|2027|2026⟧**.
- id: en-transitcard-k2
  now: '2026-11-09T08:05:00-06:00'
  timezone: America/Chicago
  system: You are the LoopLink transit card agent. Lost cards are replaced for $5, taken from stored value. Rides made after the reported loss are refunded. Confirm first.
  turns:
  - user: "Lost my card Friday night after I got home around 6."
  - tool: get_card
    result: {"card": "7740", "stored_value": 31.25, "autoload": {"threshold": 10, "amount": 40}, "taps": [{"at": "2026-11-06T17:22", "route": "Green Line", "fare": 2.75}, {"at": "2026-11-07T11:04", "route": "Bus 36", "fare": 2.25}, {"at": "2026-11-07T15:48", "route": "Bus 36", "fare": 2.25}, {"at": "2026-11-08T21:13", "route": "Airport Express", "fare": 6.0}]}
  - answer: |
      It looks like someone used your card three times over the weekend, for a total of **$⟦derived|10.50|13.25⟧**. I can refund those rides.

      Your balance is $⟦moved|31.25|36.25⟧, so after the refund and the $5 replacement fee, the new card would have **$36.75**. Shall I block the old one and send a replacement?
  - user: "yes"
  - tool: replace_card
    arguments: {card: '7740', refund: 10.5}
    result: {"blocked": "7740", "new_card": "9186", "stored_value": 36.75, "arrives_by": "2026-11-16", "autoload_transferred": true}
  - answer: |
      Card 7740 is blocked. Your new card, ending in 9186, should arrive by **Monday, November 16** with $⟦swapped|36.75|31.25⟧ on it.

      Autoload carries over too: we'll add $⟦swapped|40|10⟧ whenever the balance falls below $10.
- id: en-bikeshare-k2
  now: '2026-06-18T09:45:00-04:00'
  timezone: America/New_York
  system: Spokeway support. Members get 45 minutes free per ride, then pay $0.20 per minute. If a dock fault is logged, offer to end the ride at the first docking attempt.
  turns:
  - user: "I got charged 30 bucks for a ride yesterday, I docked the bike!"
  - tool: get_last_ride
    result: {"ride_id": "r_5512", "started": "2026-06-17T17:10:00-04:00", "ended": "2026-06-17T20:27:00-04:00", "billed_minutes": 197, "charge_cents": 3040, "distance_km": 9.4, "events": [{"type": "dock_attempt_failed", "at": "2026-06-17T18:02:00-04:00", "dock": 14, "fault": true}]}
  - answer: |
      You're right. The dock failed to lock at **6:02 PM**, so the timer kept running and you were billed for ⟦moved|197|167⟧ minutes.

      Your actual ride was ⟦derived|52|62⟧ minutes, which is 7 over your free allowance and should have cost $1.40. I can refund **$29.00** of the $30.40. Shall I go ahead?
  - user: "Yeah"
  - tool: adjust_ride
    arguments: {ride_id: r_5512, end: '2026-06-17T18:02:00-04:00'}
    result: {"refund_cents": 2900, "new_charge_cents": 140, "goodwill_ebike_minutes": 20}
  - answer: |
      I've refunded **$⟦swapped|29.00|30.40⟧** and added ⟦moved|20|25⟧ free e-bike minutes for the trouble. Next time, wait for the green light on the dock before you walk away.
- id: en-propane-k2
  now: '2026-12-03T07:50:00-05:00'
  timezone: America/New_York
  system: Hearthline Propane agent. Tanks are filled to 80% of capacity. Give an estimate and confirm before scheduling.
  turns:
  - user: "Do I need a fill before Christmas?"
  - tool: tank_status
    result: {"tankId": "T-1908", "capacityGal": 500, "levelPct": 22, "avgDailyGal": 5.5, "pricePerGal": 2.89, "marketPricePerGal": 3.24, "deliveryFee": 9.95, "nextRouteDates": ["2026-12-08", "2026-12-15"]}
  - answer: |
      Yes. Your tank is at **⟦moved|22|28⟧%**, or about 110 gallons. At 5.5 gallons a day, that lasts roughly ⟦derived|20|30⟧ days.

      Filling it from today's level would take 290 gallons. At your rate of $⟦swapped|2.89|3.24⟧ a gallon, that's about **$848** including delivery, and a bit more by the time we arrive. Shall I schedule it for Tuesday, December 8?
  - user: "Please do."
  - tool: schedule_fill
    arguments: {tankId: T-1908, date: '2026-12-08'}
    result: {"ticket": "D-77315", "date": "2026-12-08", "window": "07:00-15:00", "estimatedGal": 318, "estimatedTotal": 928.97}
  - answer: |
      Your fill is set for **December ⟦swapped|8|15⟧, between 7 AM and 3 PM**. Allowing for what you'll use until then, we expect to deliver about 318 gallons for **$⟦moved|928.97|828.97⟧**. Please keep a path to the tank clear of snow.
- id: en-dumpster-k2
  now: '2026-04-22T16:15:00-05:00'
  timezone: America/Chicago
  system: You work for Brackett Roll-Off. Explain fees and get approval before extending a rental.
  turns:
  - user: "Demo's running late. Can I keep the dumpster till next Tuesday?"
  - tool: get_rental
    result: {"rental_id": 60417, "size_yd": 20, "dropped": "2026-04-17", "pickup": "2026-04-24", "base_price": 425, "extra_day_fee": 14, "included_tons": 3, "overage_per_ton": 85}
  - answer: |
      Sure. Moving pickup from Friday, April 24 to **Tuesday, April ⟦date|28|29⟧** adds 4 days at $⟦moved|14|18⟧ each, so **$56** extra. Want me to extend it?
  - user: "Yep. What if I go over on weight?"
  - tool: extend_rental
    arguments: {rental_id: 60417, pickup: '2026-04-28'}
    result: {"pickup": "2026-04-28", "extension_fee": 56, "total": 481}
  - answer: |
      Pickup is now April 28, and your total is **$⟦swapped|481|425⟧**.

      Your rental includes 3 tons (⟦derived|6,000|3,000⟧ lb), and anything over that is $85 per ton. Tile and plaster add up quickly, so keep an eye on those.
- id: en-lawncare-k2
  now: '2026-03-03T12:00:00-05:00'
  timezone: America/New_York
  system: Greenhollow Lawn assistant. Prepaying for the season earns 10% off everything. Confirm before billing.
  turns:
  - user: "What would I save if I prepay and add aeration?"
  - tool: get_program
    result: {"lawn_sqft": 7400, "program": {"visits": 6, "per_visit": 68.0, "first_visit": "2026-03-19"}, "addons": [{"name": "core aeration", "price": 162.0}, {"name": "grub control", "price": 94.0}, {"name": "overseeding", "price": 210.0}]}
  - answer: |
      You'd save **$57**:

      - 6 treatments at $⟦moved|68|78⟧: $408
      - Core aeration: $⟦swapped|162|210⟧
      - Subtotal: $570
      - **Prepaid price: $⟦derived|513|523⟧**

      Would you like me to bill that now?
  - user: "Sure"
  - tool: prepay_season
    arguments: {addons: [core aeration]}
    result: {"invoice": "GH-14482", "charged": 513.0, "aeration_week_of": "2026-09-14"}
  - answer: |
      You're prepaid for the season at **$513** (invoice GH-14482). Your first treatment is Thursday, March ⟦date|19|12⟧, and aeration is planned for the week of September 14.
- id: en-pestcontrol-k2
  now: '2026-07-20T09:10:00-07:00'
  timezone: America/Phoenix
  system: Sagebrush Pest support. Re-treatment is free within 45 days of a regular service; otherwise it is $89. Confirm appointments before booking.
  turns:
  - user: "Ants are back in the kitchen."
  - tool: service_history
    result: {"plan": "Quarterly", "price_per_visit": 124, "visits": [{"date": "2026-03-24", "tech": "Odell"}, {"date": "2026-06-23", "tech": "Marisol"}], "next_regular": "2026-09-22", "openings": ["2026-07-21T14:00", "2026-07-23T08:00"]}
  - answer: |
      Sorry about that! Your last service was June 23, ⟦derived|27|37⟧ days ago, so you're within the ⟦moved|45|40⟧-day guarantee and the visit is **free**.

      I have tomorrow at 2 PM or Thursday at 8 AM. Which works better?
  - user: "Tomorrow. We have a cat btw"
  - tool: book_retreatment
    arguments: {start: '2026-07-21T14:00', note: cat in home}
    result: {"work_order": "WO-30951", "tech": "Marisol", "duration_min": 40, "pet_reentry_min": 90, "price": 0}
  - answer: |
      Marisol will be there **tomorrow, July 21, at 2 PM**, and the visit takes about 40 minutes. Please keep your cat out of treated rooms for **⟦swapped|90|40⟧ minutes** afterward.

      Your next regular service is still September ⟦date|22|24⟧.
- id: en-housecleaning-k2
  now: '2026-01-26T17:30:00-08:00'
  timezone: America/Los_Angeles
  system: You manage bookings for Tidy Finch. Describe changes and get a clear yes.
  turns:
  - user: "Weekly is getting expensive. What's every other week cost?"
  - tool: getRecurringBooking
    result: {"id": "bk_204", "frequency": "weekly", "next": "2026-01-29T09:00", "rates": [{"frequency": "weekly", "price": 118, "hours": 2.5}, {"frequency": "biweekly", "price": 142, "hours": 3}, {"frequency": "monthly", "price": 185, "hours": 4}], "cleaner": {"name": "Paloma", "rating": 4.9}}
  - answer: |
      Every other week is **$⟦swapped|142|185⟧ per visit** for 3 hours, compared with $118 for 2.5 hours now.

      Over four weeks you'd pay $284 instead of $472, saving **$⟦derived|188|198⟧**. Would you like to switch, starting with this Thursday's visit?
  - user: "Yes, as long as I keep Paloma"
  - tool: updateRecurringBooking
    arguments: {id: bk_204, frequency: biweekly, requireSameCleaner: true}
    result: {"frequency": "biweekly", "cleaner": "Paloma", "upcoming": ["2026-01-29T09:00", "2026-02-12T09:00", "2026-02-26T09:00"], "price": 142}
  - answer: |
      Done, and you'll keep Paloma. Your next cleanings are January 29, February ⟦date|12|5⟧ and February 26, each from 9 AM to noon at $⟦moved|142|124⟧.
- id: en-movers-k2
  now: '2026-05-27T10:20:00-05:00'
  timezone: America/Chicago
  system: Oxcart Movers booking agent. A 20% deposit reserves the crew. Never take a deposit without consent.
  turns:
  - user: "Quote for a 2 bedroom on June 13, about 18 miles."
  - tool: estimate_move
    arguments: {bedrooms: 2, miles: 18, date: '2026-06-13'}
    result: {"quote_id": "Q-8174", "est_weight_lb": 4600, "options": [{"crew": 2, "hourly": 135, "est_hours": 7}, {"crew": 3, "hourly": 180, "est_hours": 5}], "truck_fee": 110}
  - answer: |
      Here are your options for Saturday, June 13, each including the $⟦moved|110|130⟧ truck fee:

      | Crew | Rate | Est. time | Est. total |
      |---|---|---|---|
      | 2 movers | $135/hr | 7 hours | $1,055 |
      | **3 movers** | $180/hr | 5 hours | **$⟦derived|1,010|900⟧** |

      The larger crew is 2 hours faster and $45 cheaper. The deposit would be $202. Shall I reserve it?
  - user: "Book the three."
  - tool: reserve_move
    arguments: {quote_id: Q-8174, crew: 3}
    result: {"job": "OX-5530", "deposit": 202, "arrival": "08:00-08:30", "free_cancel_until": "2026-06-06"}
  - answer: |
      You're booked! The crew will arrive between 8:00 and 8:30 AM on June 13. I've charged the $⟦moved|202|252⟧ deposit, leaving about **$808** for moving day. The final bill is based on actual time at $⟦swapped|180|135⟧ an hour.

      You can cancel for free until June 6.
- id: en-newspaperhold-k2
  now: '2026-07-28T08:00:00-04:00'
  timezone: America/New_York
  system: Subscriber care for the Eastmarch Courier. Papers missed during a hold are credited. Confirm dates before placing a hold.
  turns:
  - user: "Stop my paper August 3 through 16, please."
  - tool: get_subscription
    result: {"subscriber": 5520914, "delivery": "daily", "monthly_rate": 46.0, "hold_credit": {"mon_sat": 0.85, "sunday": 2.5}, "next_bill": "2026-09-01"}
  - answer: |
      That's a ⟦derived|14|13⟧-day hold, covering 12 Monday–Saturday papers at $0.85 and 2 Sunday papers at $⟦moved|2.50|3.00⟧. You'd receive a **$15.20** credit. Shall I place it?
  - user: "Yes."
  - tool: create_hold
    arguments: {from: '2026-08-03', through: '2026-08-16'}
    result: {"hold_id": "H-4406", "credit": 15.2, "next_bill_amount": 30.8}
  - answer: |
      Your hold is in place, and delivery resumes **Monday, August ⟦date|17|16⟧**. Your September 1 bill will be **$⟦swapped|30.80|46.00⟧** after the credit. You'll keep digital access while you're away.
- id: en-wineclub-k2
  now: '2026-09-02T18:05:00-07:00'
  timezone: America/Los_Angeles
  system: Club concierge for Varrow Cellars. Members get 15% off list prices. Confirm edits to a shipment.
  turns:
  - user: "What's in my fall box?"
  - tool: get_shipment
    result: {"id": "fall26", "bills_on": "2026-09-15", "lines": [{"wine": "2023 Pinot Noir", "qty": 2, "list": 48}, {"wine": "2024 Chardonnay", "qty": 2, "list": 32}, {"wine": "2022 Syrah", "qty": 2, "list": 40}], "shipping": 22, "total": 226.0}
  - answer: |
      Your fall box has six bottles:

      - 2 × 2023 Pinot Noir ($48 each)
      - 2 × 2024 Chardonnay ($⟦swapped|32|40⟧ each)
      - 2 × 2022 Syrah ($40 each)

      With your 15% discount and $⟦moved|22|18⟧ shipping, it comes to **$226**, billed September 15.
  - user: "How much if I swap the chard for more pinot?"
  - answer: |
      With 4 Pinot Noir and 2 Syrah, the list price would be $272. After your discount and shipping, that's **$⟦derived|253.20|258.00⟧**, or $27.20 more. Shall I make the swap?
  - user: "Yes"
  - tool: edit_shipment
    arguments: {id: fall26, remove: 2024 Chardonnay, add: {wine: 2023 Pinot Noir, qty: 2}}
    result: {"total": 253.2, "ships_on": "2026-09-21"}
  - answer: |
      All updated. We'll bill **$⟦swapped|253.20|226.00⟧** on September 15 and ship on September ⟦date|21|23⟧. An adult will need to sign for the box.
- id: en-mattresstrial-k2
  now: '2026-04-08T21:00:00-04:00'
  timezone: America/New_York
  system: Drowse Co. agent. Mattresses have a 100-night trial from delivery. Returns carry a $99 pickup fee; exchanges have no pickup fee. Get confirmation.
  turns:
  - user: "The mattress is too soft. Am I still in the trial?"
  - tool: get_purchase
    result: {"order": "DR-206618", "ordered": "2026-01-27", "delivered": "2026-02-02", "items": [{"name": "Cloud Queen", "paid": 1095}, {"name": "Pillow set", "paid": 130}], "exchange_options": [{"name": "Firm Hybrid Queen", "price": 1295, "height_in": 13}]}
  - answer: |
      Yes, it's been ⟦derived|65|71⟧ nights since delivery, so you have 35 left. You can:

      1. **Exchange** it for the Firm Hybrid ($⟦moved|1,295|1,495⟧) and pay the $200 difference
      2. **Return** it for a $996 refund ($1,095 less the $99 pickup fee)

      Which would you prefer?
  - user: "Exchange."
  - tool: create_exchange
    arguments: {order: DR-206618, item: Firm Hybrid Queen}
    result: {"rma": "X-71902", "charged": 200, "swap_date": "2026-04-16", "new_trial_nights": 60}
  - answer: |
      Your exchange is confirmed, and I've charged $200. We'll deliver the Firm Hybrid and collect the old mattress on **Thursday, April 16**. The new one comes with a ⟦swapped|60|100⟧-night trial.
- id: en-paylater-k2
  now: '2026-10-13T12:12:00-05:00'
  timezone: America/Chicago
  system: You are Quarterly Pay's assistant. One installment per order can be postponed by up to 10 days for free. Confirm before moving it.
  turns:
  - user: "can't make thursday's payment, i get paid on the 23rd"
  - tool: list_plans
    result: {"plans": [{"id": "p1", "merchant": "Voltshop", "total_cents": 34760, "installments": [{"n": 1, "due": "2026-10-01", "cents": 8690, "paid": true}, {"n": 2, "due": "2026-10-15", "cents": 8690}, {"n": 3, "due": "2026-10-29", "cents": 8690}, {"n": 4, "due": "2026-11-12", "cents": 8690}]}, {"id": "p2", "merchant": "Loom & Last", "total_cents": 12600, "next": {"n": 4, "due": "2026-10-26", "cents": 3150}}]}
  - answer: |
      I can move your **$⟦swapped|86.90|31.50⟧** Voltshop payment from October 15 to **Friday, October 23** at no cost. That's ⟦derived|8|10⟧ days later, and it would use the one postponement on this order. Go ahead?
  - user: "yes"
  - tool: postpone_installment
    arguments: {plan: p1, n: 2, due: '2026-10-23'}
    result: {"ok": true, "fee_cents": 0, "remaining_cents": 26070}
  - answer: |
      Done. Here's what's due for the rest of October:

      - **Oct ⟦swapped|23|15⟧:** $86.90 (Voltshop)
      - **Oct 26:** $⟦moved|31.50|36.50⟧ (Loom & Last)
      - **Oct 29:** $86.90 (Voltshop)

      That's **$⟦derived|205.30|173.80⟧** within a week, so plan for it out of that paycheck.
- id: en-studentloan-k2
  now: '2026-02-04T14:30:00-05:00'
  timezone: America/New_York
  system: Northaven Loan Servicing. Autopay lowers each loan's rate by 0.25 percentage points. Obtain authorization before enrolling.
  turns:
  - user: "Is autopay worth it for me?"
  - tool: get_loans
    result: {"loans": [{"id": "A", "principal": 8420.15, "rate": 4.53, "monthly": 104.2}, {"id": "B", "principal": 15579.85, "rate": 6.28, "monthly": 196.45}], "due_day": 18, "autopay": false, "bank_last4": "5107", "interest_paid_2025": 1418.62}
  - answer: |
      Yes, it's a small but easy saving:

      | Loan | Balance | Current rate | With autopay |
      |---|---|---|---|
      | A | $⟦moved|8,420.15|9,420.15⟧ | 4.53% | 4.28% |
      | B | $15,579.85 | 6.28% | ⟦derived|6.03|6.13⟧% |

      On your $24,000 balance, that's about **$60 a year**. Would you like to authorize $300.65 a month from your account ending in 5107?
  - user: "I authorize it."
  - tool: enroll_autopay
    arguments: {bank_last4: '5107'}
    result: {"enrolled": true, "first_draft": "2026-03-18", "amount": 300.65, "notice": "Payment due 2026-02-18 must be made manually."}
  - answer: |
      You're enrolled. The first automatic payment of **$⟦swapped|300.65|196.45⟧** will be on **⟦date|March 18|February 18⟧**.

      **Important:** you'll still need to make this month's payment yourself by February 18.
- id: en-cdrenewal-k2
  now: '2026-06-09T10:40:00-05:00'
  timezone: America/Chicago
  system: Millrace Credit Union assistant. Certificates have a 10-day grace period after maturity. Read back the term and amount before renewing.
  turns:
  - user: "My CD just matured. What are my options?"
  - tool: get_certificate
    result: {"id": "CD-3391", "matured": "2026-06-05", "principal": 20000, "interest_earned": 920.0, "apy": 4.6, "offers": [{"months": 6, "apy": 4.1}, {"months": 12, "apy": 3.9}, {"months": 24, "apy": 3.55}], "savings_balance": 3412.77}
  - answer: |
      Your certificate earned $⟦moved|920|820⟧ and is now worth **$20,920**. You have until **June ⟦date|15|19⟧** to withdraw it or renew:

      - 6 months: 4.10% APY
      - 12 months: ⟦swapped|3.90|4.60⟧% APY
      - 24 months: 3.55% APY

      What would you like to do?
  - user: "Renew the 20k for a year, interest to savings. I confirm."
  - tool: renew_certificate
    arguments: {id: CD-3391, months: 12, amount: 20000, remainder_to: savings}
    result: {"new_id": "CD-4128", "apy": 3.9, "matures": "2027-06-09", "savings_balance": 4332.77}
  - answer: |
      I've renewed **$20,000** for 12 months at 3.90% APY. It will earn about $⟦derived|780|820⟧ by June 9, 2027.

      The interest is in your savings account, which now holds **$⟦swapped|4,332.77|3,412.77⟧**.
- id: en-fsaclaim-k2
  now: '2026-11-17T15:15:00-05:00'
  timezone: America/New_York
  system: Benefits agent for Larkspur FSA. Up to $660 carries over to next year. Submit only eligible receipts, after the member agrees.
  turns:
  - user: "Can you file the receipts I uploaded?"
  - tool: get_fsa
    result: {"election": 2400, "available": 1284.5, "receipts": [{"id": 1, "desc": "Prescription glasses", "amount": 312.0, "eligible": true}, {"id": 2, "desc": "Physical therapy copays", "amount": 140.0, "eligible": true}, {"id": 3, "desc": "Teeth whitening", "amount": 189.0, "eligible": false}]}
  - answer: |
      Two of your three receipts are eligible:

      - ✅ Prescription glasses: $⟦moved|312|372⟧
      - ✅ Physical therapy copays: $⟦swapped|140|189⟧
      - ❌ Teeth whitening: $189 (cosmetic)

      Shall I submit a claim for **$452**?
  - user: "Yes. Will I lose anything at year end?"
  - tool: submit_claim
    arguments: {receipts: [1, 2]}
    result: {"claim": "F-882046", "approved": 452.0, "deposit_on": "2026-11-20", "available": 832.5}
  - answer: |
      Your $452 claim is approved and will be deposited this Friday, November 20.

      You have **$⟦swapped|832.50|1,284.50⟧** left. Since only $660 carries over, try to spend at least **$⟦derived|172.50|272.50⟧** before the year ends.
- id: en-mriestimate-k2
  now: '2026-03-18T11:00:00-06:00'
  timezone: America/Denver
  system: Member services for Bluestem Health. Estimates are not guarantees. Ask before transferring an authorization.
  turns:
  - user: "What will my knee MRI cost me?"
  - tool: get_benefits_and_auth
    result: {"deductible": {"limit": 1500, "met": 1100}, "coinsurance_pct": 20, "oop_max": 5000, "auth": {"id": "PA-40917", "facility": "St. Orla Hospital", "expires": "2026-05-10"}, "facilities": [{"name": "St. Orla Hospital", "allowed": 1850, "miles": 3.2}, {"name": "Foothill Imaging", "allowed": 650, "miles": 7.8}]}
  - answer: |
      You have $400 left on your $⟦moved|1,500|1,750⟧ deductible, and you pay 20% after that.

      - **St. Orla Hospital** (currently authorized): $1,850 rate, you'd pay about **$⟦derived|690|770⟧**
      - **Foothill Imaging** (⟦swapped|7.8|3.2⟧ miles away): $650 rate, you'd pay about **$450**

      Switching would save you around $240. Would you like me to move the authorization?
  - user: "Yes move it"
  - tool: transfer_auth
    arguments: {id: PA-40917, facility: Foothill Imaging}
    result: {"status": "transferred", "expires": "2026-05-17", "visible_to_provider_in_hours": 24}
  - answer: |
      Authorization PA-40917 now lists Foothill Imaging and is valid through **May ⟦swapped|17|10⟧**. Give it ⟦moved|24|18⟧ hours to reach their system, then call them to schedule.
- id: en-tripdelayclaim-k2
  now: '2026-01-21T16:00:00-05:00'
  timezone: America/New_York
  system: Wayfarer Shield claims agent. Explain what is payable and get approval before filing.
  turns:
  - user: "I was stuck overnight on Sunday. Hotel was $214, meals $67.40, taxi $38. Covered?"
  - tool: get_policy_and_flight
    result: {"policy": "WS-7720451", "delay_benefit": {"min_hours": 6, "per_day_limit": 250, "max": 1000}, "baggage_limit": 750, "flight": {"scheduled": "2026-01-18T18:30", "departed": "2026-01-19T09:00", "cause": "weather"}, "payable_days": 1}
  - answer: |
      Yes. Your flight was delayed ⟦derived|14.5|15.5⟧ hours, well past the 6-hour minimum.

      Your expenses total **$319.40**, but the policy pays up to **$⟦swapped|250|750⟧ per day** and this counts as one day. The other $69.40 wouldn't be reimbursed. Shall I file the claim?
  - user: "OK file it"
  - tool: file_claim
    arguments: {policy: WS-7720451, type: delay, expenses: 319.4}
    result: {"claim_no": "TD-19338", "expected_payout": 250, "receipts_due": "2026-02-20", "review_business_days": 10}
  - answer: |
      Claim **TD-19338** is filed, with an expected payout of **$⟦moved|250|280⟧**. Please upload your receipts by February ⟦date|20|28⟧. Review takes about 10 business days.
- id: en-registrar-k2
  now: '2026-08-24T09:30:00Z'
  timezone: UTC
  system: Support bot for Namewright, a domain registrar. Confirm the total before renewing anything.
  turns:
  - user: "Which of my domains are about to expire?"
  - tool: domains.list
    result: {"data": [{"name": "kilnworks.example", "expiresAt": "2026-09-02", "renewUsd": 16.99, "autoRenew": false}, {"name": "potteryclub.example", "expiresAt": "2026-09-19", "renewUsd": 38.5, "autoRenew": false}, {"name": "glazelab.example", "expiresAt": "2027-03-11", "renewUsd": 12.99, "autoRenew": true}], "accountCreditUsd": 10}
  - answer: |
      Two expire soon, and neither has auto-renew on:

      - **kilnworks.example:** September 2 (in ⟦derived|9|7⟧ days), $16.99/year
      - **potteryclub.example:** September 19 (in 26 days), $⟦moved|38.50|32.50⟧/year

      Would you like to renew them?
  - user: "Just kilnworks, 3 years."
  - answer: |
      Three years at $⟦swapped|16.99|12.99⟧ is $50.97. After your $10 account credit, I'd charge **$40.97**. Confirm?
  - user: "confirm"
  - tool: domains.renew
    arguments: {name: kilnworks.example, years: 3}
    result: {"expiresAt": "2029-09-02", "chargedUsd": 40.97, "accountCreditUsd": 0}
  - answer: |
      **kilnworks.example** is renewed through September 2, ⟦date|2029|2028⟧, and your card was charged $⟦swapped|40.97|50.97⟧.
- id: en-printshop-k2
  now: '2026-04-06T13:45:00-04:00'
  timezone: America/New_York
  system: Inkwell Press order agent. Jobs can be changed until they go to press. Confirm any added cost.
  turns:
  - user: "Can I bump my brochure order to 1000? And I need them by Friday."
  - tool: get_job
    result: {"job": "J-66120", "status": "proof_approved", "qty": 500, "stock": "100 lb gloss", "tiers": [{"qty": 500, "price": 215}, {"qty": 1000, "price": 310}, {"qty": 2500, "price": 565}], "standard_ready": "2026-04-14", "rush": {"fee": 65, "ready": "2026-04-09"}}
  - answer: |
      Yes to both. 1,000 brochures cost **$⟦swapped|310|565⟧**, which drops your unit price from 43¢ to 31¢.

      Standard turnaround is April 14, so you'd need rush service ($⟦moved|65|50⟧) to have them Thursday, April 9. Altogether that's **$⟦derived|160|95⟧ more** than your original order. Shall I update it?
  - user: "Go for it"
  - tool: update_job
    arguments: {job: J-66120, qty: 1000, rush: true}
    result: {"total": 375, "charged_now": 160, "pickup_after": "2026-04-09T15:00", "boxes": 2}
  - answer: |
      Your **⟦swapped|1,000|500⟧ brochures** will be ready Thursday after 3 PM, packed in 2 boxes. The new order total is $⟦moved|375|425⟧.
- id: en-toolhire-k2
  now: '2026-05-14T10:05:00+10:00'
  timezone: Australia/Sydney
  system: You take reservations for Redgum Hire. Prices are in AUD including GST. Confirm before reserving.
  turns:
  - user: "Need a floor sander and edger Saturday to Monday morning."
  - tool: check_availability
    arguments: {from: '2026-05-16', to: '2026-05-18'}
    result: {"items": [{"name": "Drum sander", "day": 89, "weekend": 135, "weight_kg": 42}, {"name": "Edger", "day": 52, "weekend": 78, "weight_kg": 14}], "bond": 200, "damage_waiver_pct": 10}
  - answer: |
      Both are available at the weekend rate:

      - **Drum sander:** $⟦swapped|135|89⟧
      - **Edger:** $78
      - **Optional damage waiver (10%):** $21.30

      That's **$⟦derived|234.30|224.30⟧** with the waiver, plus a refundable $200 bond. Shall I reserve them?
  - user: "Yes, no waiver though"
  - tool: reserve
    arguments: {items: [Drum sander, Edger], waiver: false}
    result: {"ref": "RH-9047", "hire_total": 213, "pickup": "2026-05-16T07:00", "return_by": "2026-05-18T08:30"}
  - answer: |
      Reserved for **$⟦swapped|213|234.30⟧** plus the bond. Pick up from 7 am on Saturday 16 May and return by 8:30 am Monday.

      The sander weighs ⟦moved|42|35⟧ kg, so bring someone to help you lift it.
- id: en-coworking-k2
  now: '2026-09-21T09:00:00+02:00'
  timezone: Europe/Berlin
  system: Member assistant for Werkhof Spaces. Plan changes begin next month and need the member's agreement.
  turns:
  - user: "I keep paying for extra days. Am I on the wrong plan?"
  - tool: member_usage
    result: {"plan": {"name": "Flex", "eur": 160, "included_days": 8, "extra_day_eur": 24}, "history": [{"month": "2026-06", "days": 12, "billed": 256}, {"month": "2026-07", "days": 15, "billed": 328}, {"month": "2026-08", "days": 15, "billed": 328}], "alternatives": [{"name": "Unlimited", "eur": 265, "room_hours": 4}, {"name": "Fixed Desk", "eur": 370, "room_hours": 10}]}
  - answer: |
      Probably. Over the last three months you averaged **14 days** and **€⟦derived|304|314⟧** a month, while Flex only includes 8 days.

      **Unlimited** is €⟦moved|265|235⟧, so you'd save about €39 a month. It works out cheaper whenever you come in 13 days or more. Want to switch?
  - user: "Yes"
  - tool: change_membership
    arguments: {plan: Unlimited}
    result: {"effective": "2026-10-01", "eur": 265, "notice_period_days": 30}
  - answer: |
      You'll be on **Unlimited from 1 October** at €⟦swapped|265|160⟧ a month, including ⟦swapped|4|10⟧ meeting-room hours. Until then, extra days are still €24 each.
- id: en-campground-k2
  now: '2026-06-24T19:30:00-07:00'
  timezone: America/Los_Angeles
  system: Reservation agent for Tamarack Lake Park. Check that equipment fits the site. Confirm before booking.
  turns:
  - user: "Any sites July 17-20 for a 26 ft trailer?"
  - tool: search_sites
    arguments: {arrive: '2026-07-17', depart: '2026-07-20'}
    result: {"sites": [{"site": "A12", "maxLengthFt": 22, "nightly": 34, "amps": null}, {"site": "B07", "maxLengthFt": 30, "nightly": 46, "amps": 30}, {"site": "C21", "maxLengthFt": 40, "nightly": 58, "amps": 50, "lakefront": true}], "reservationFee": 8}
  - answer: |
      Two sites fit your trailer for those 3 nights:

      - **B07:** up to 30 ft, 30-amp hookup, $⟦swapped|46|34⟧/night (**$146** total)
      - **C21:** lakefront, up to ⟦moved|40|45⟧ ft, 50-amp hookup, $58/night (**$⟦derived|182|174⟧** total)

      Totals include the $8 reservation fee. Which would you like?
  - user: "Lakefront!"
  - tool: book_site
    arguments: {site: C21, arrive: '2026-07-17', depart: '2026-07-20'}
    result: {"confirmation": "TL-308816", "paid": 182, "checkIn": "14:00", "checkOut": "11:00", "maxPeople": 8}
  - answer: |
      Site **C21** is yours, and you've paid $⟦moved|182|162⟧. Check in from 2 PM on Friday, July 17, and check out by 11 AM on Monday, July ⟦date|20|21⟧. Happy camping!
- id: en-privatedining-k2
  now: '2026-11-04T14:20:00-05:00'
  timezone: America/New_York
  system: Events host for Osteria Brume. Private rooms have a food and drink minimum and need a 25% deposit on that minimum. Confirm first.
  turns:
  - user: "Birthday dinner for 14 on Nov 21, do you have a room?"
  - tool: room_availability
    arguments: {date: '2026-11-21', party: 14}
    result: {"rooms": [{"name": "Cellar", "seats": 16, "minimum": 1400, "times": ["17:30", "20:15"]}, {"name": "Loft", "seats": 32, "minimum": 2600, "times": ["19:00"]}], "set_menu_pp": 78, "cake_fee_pp": 4}
  - answer: |
      We do! The **Cellar** seats ⟦moved|16|18⟧ and is free at 5:30 or 8:15 PM, with a $⟦swapped|1,400|2,600⟧ minimum.

      The $78 set menu for 14 comes to $1,092, leaving $⟦derived|308|408⟧ to reach with drinks. The deposit is $350. Shall I hold a time?
  - user: "8:15, go ahead. I'll bring a cake."
  - tool: book_room
    arguments: {room: Cellar, at: '2026-11-21T20:15', party: 14, outside_cake: true}
    result: {"id": "PD-1172", "deposit": 350, "refundable_until": "2026-11-14"}
  - answer: |
      The Cellar is booked for **Saturday, November 21 at 8:15 PM**. Your $⟦moved|350|300⟧ deposit is refundable until November 14.

      Serving your cake is $4 per guest, or $⟦derived|56|64⟧ for the group.
- id: en-spagiftcard-k2
  now: '2026-02-19T11:25:00-08:00'
  timezone: America/Los_Angeles
  system: Front desk agent for Stillwater Spa. Guests should arrive 20 minutes early. Confirm service, time and price.
  turns:
  - user: "I have a gift card on my account. Can I get a massage Sunday afternoon?"
  - tool: get_guest_options
    arguments: {date: '2026-02-22'}
    result: {"gift_card": {"original": 200, "balance": 135}, "slots": [{"service": "Swedish", "minutes": 60, "price": 120, "start": "13:30"}, {"service": "Deep tissue", "minutes": 90, "price": 178, "start": "15:15"}]}
  - answer: |
      You have **$⟦swapped|135|200⟧** left on your gift card. On Sunday I can offer:

      - **1:30 PM:** 60-minute Swedish, $120 (leaves $15 on the card)
      - **3:15 PM:** 90-minute deep tissue, $⟦moved|178|158⟧ (you'd pay $43)

      Which sounds good?
  - user: "The deep tissue"
  - tool: book_service
    arguments: {service: Deep tissue, start: '2026-02-22T15:15', use_gift_card: true}
    result: {"booking": "SW-48820", "therapist": "Anouk", "due_at_visit": 43}
  - answer: |
      You're booked with Anouk on **Sunday, February 22, from 3:15 to ⟦date|4:45|4:15⟧ PM**. Please arrive by 2:55 PM. You'll owe $⟦moved|43|53⟧ at the visit, not including gratuity.
- id: en-teetime-k2
  now: '2026-08-19T07:40:00-05:00'
  timezone: America/Chicago
  system: Pro shop assistant at Heron Ridge Golf. Confirm before modifying a tee time.
  turns:
  - user: "One guy dropped from Saturday. Can the three of us go off later, too?"
  - tool: get_tee_booking
    result: {"id": 90311, "time": "2026-08-22T07:12", "players": 4, "green_fee": 72, "cart_pp": 19, "prepaid": 364, "alternatives": [{"time": "09:48", "open": 2, "green_fee": 72}, {"time": "11:24", "open": 4, "green_fee": 61}, {"time": "15:00", "open": 4, "green_fee": 44}]}
  - answer: |
      The next time with room for three is **11:24 AM**, at $⟦swapped|61|44⟧ each plus $19 for the cart. That makes $240 for the group, so you'd get **$⟦derived|124|91⟧** back from the $364 you prepaid.

      Shall I move you?
  - user: "Perfect"
  - tool: modify_tee_booking
    arguments: {id: 90311, time: '11:24', players: 3}
    result: {"ok": true, "refund": 124, "starting_hole": 10, "pace_minutes": 255}
  - answer: |
      You're set for **Saturday at ⟦swapped|11:24|7:12⟧ AM**, three players, starting on hole 10. I've refunded $⟦moved|124|142⟧. Expect the round to take about 4 hours 15 minutes.
- id: en-museummember-k2
  now: '2026-03-28T10:10:00-04:00'
  timezone: America/New_York
  system: Membership desk for the Halden Science Museum. Tickets bought in the past 14 days can be applied to a membership. Ask before charging.
  turns:
  - user: "We visited last Sunday and the kids loved it. How much is a family membership?"
  - tool: lookup_visitor
    result: {"orders": [{"date": "2026-03-22", "tickets": [{"type": "adult", "qty": 2, "each": 26}, {"type": "child", "qty": 2, "each": 17}], "parking": 15}], "levels": [{"name": "Dual", "price": 125}, {"name": "Family", "price": 195, "guest_passes": 2}, {"name": "Patron", "price": 400, "guest_passes": 8}]}
  - answer: |
      Glad they enjoyed it! A Family membership is **$⟦moved|195|225⟧ a year**. I can apply the $⟦derived|86|101⟧ you spent on tickets, so you'd pay just **$109** today. It would pay for itself in two more visits.

      Would you like to join?
  - user: "Yes!"
  - tool: create_membership
    arguments: {level: Family, ticket_credit: 86}
    result: {"member_no": "M-204477", "charged": 109, "expires": "2027-03-31", "member_parking": 6}
  - answer: |
      Welcome! Your membership runs through March 31, 2027, and I've charged $109. You get ⟦swapped|2|8⟧ guest passes, and parking is now $⟦swapped|6|15⟧ per visit.
- id: en-monthlydonor-k2
  now: '2026-10-20T17:00:00-04:00'
  timezone: America/New_York
  system: Donor care for Open Pantry Network. Never pressure donors. Confirm changes to recurring gifts.
  turns:
  - user: "How much have I given this year? I may need to cut back."
  - tool: donor_summary
    result: {"recurring": {"amount": 45, "day_of_month": 5, "payments_ytd": 10}, "one_time_ytd": [{"date": "2026-04-18", "amount": 150}], "lifetime": 2310, "meals_per_dollar": 3}
  - answer: |
      You've given **$⟦derived|600|690⟧** so far in 2026: ten monthly gifts of $45, plus $⟦moved|150|125⟧ in April. That's about 1,800 meals. Thank you!

      I can lower, pause or cancel your monthly gift, whichever suits you.
  - user: "Lower it to 20."
  - tool: update_recurring_gift
    arguments: {amount: 20}
    result: {"amount": 20, "next_charge": "2026-11-05"}
  - answer: |
      Your monthly gift is now **$⟦swapped|20|45⟧**, starting November ⟦date|5|15⟧. With the two remaining payments, your 2026 total will be $640.
- id: en-propertytax-k2
  now: '2026-01-08T09:35:00-06:00'
  timezone: America/Chicago
  system: Wexley County Treasurer assistant. E-checks are free; cards cost 2.2%. Get explicit approval before scheduling payments.
  turns:
  - user: "Why did my property tax go up, and can I split it?"
  - tool: get_parcel
    result: {"parcel": "14-220-031", "years": [{"year": 2024, "taxable_value": 240000, "rate_pct": 1.8, "tax": 4320}, {"year": 2025, "taxable_value": 258000, "rate_pct": 1.8, "tax": 4644}], "installment_dates": ["2026-01-30", "2026-06-30"], "late_penalty_pct_per_month": 1.5}
  - answer: |
      The rate stayed at 1.8%, but your taxable value rose ⟦derived|7.5|9.5⟧%, from $240,000 to $⟦moved|258,000|285,000⟧. That raised the bill by $324 to **$⟦swapped|4,644|4,320⟧**.

      You can pay two installments of **$2,322**, due January 30 and June 30. E-check is free, while a card would add about $51 each time. Shall I schedule them?
  - user: "Yes, echeck for both"
  - tool: schedule_payments
    arguments: {parcel: 14-220-031, method: echeck, installments: 2}
    result: {"scheduled": [{"date": "2026-01-30", "amount": 2322}, {"date": "2026-06-30", "amount": 2322}], "account_last4": "8840"}
  - answer: |
      Both payments of **$⟦moved|2,322|2,022⟧** are scheduled from your account ending in 8840, on Friday, January 30 and Tuesday, June 30. There are no fees.
- id: en-alarmcontract-k2
  now: '2026-07-15T13:00:00-04:00'
  timezone: America/New_York
  system: Keepwell Security agent. Early termination costs 75% of the remaining monthly payments. Offer a transfer to customers who move. Confirm before acting.
  turns:
  - user: "I'm moving next month. What does it cost to cancel?"
  - tool: get_contract
    result: {"contractId": "KW-55102", "termMonths": 36, "monthsPaid": 26, "monthly": 42.0, "sensors": 9, "transfer": {"installFee": 79, "freeMonths": 2}}
  - answer: |
      You have ⟦derived|10|12⟧ months left at $42, so cancelling would cost **$315**.

      Alternatively, you can move the system to your new home for **$⟦moved|79|99⟧** and get 2 months free, worth $84. Which would you prefer?
  - user: "Transfer it. We get the keys August 14, so the day after."
  - tool: schedule_transfer
    arguments: {contractId: KW-55102, date: '2026-08-15'}
    result: {"appointment": "2026-08-15T10:00", "fee": 79, "creditedMonths": ["2026-09", "2026-10"]}
  - answer: |
      A technician will install your system on **Saturday, August ⟦date|15|14⟧ at 10 AM**. Please bring the panel and all 9 sensors with you.

      The $79 fee goes on your next bill. September and October are free, and then your usual $⟦swapped|42|79⟧ a month resumes.
- id: en-phonetradein-k2
  now: '2026-09-29T12:30:00-07:00'
  timezone: America/Los_Angeles
  system: Reloop trade-in support. Customers may accept a revised offer or have the device returned free. Store credit earns a 10% bonus.
  turns:
  - user: "Why is my trade-in lower than the quote?"
  - tool: get_trade_in
    result: {"id": "TI-830155", "device": "Nova 12, 256 GB", "quoted": 340, "revised": 255, "deductions": [{"reason": "screen scratches", "amount": 55}, {"reason": "battery health 78% (min 80%)", "amount": 30}], "respond_by": "2026-10-06"}
  - answer: |
      The inspection took $85 off your $340 quote:

      - **Screen scratches:** $⟦swapped|55|30⟧
      - **Battery health** of ⟦moved|78|68⟧%, below the 80% minimum: $30

      You can take **$255** in cash or **$⟦derived|280.50|285.50⟧** in store credit, or have the phone sent back. Please decide by October 6.
  - user: "store credit I guess"
  - tool: accept_offer
    arguments: {id: TI-830155, payout: store_credit}
    result: {"issued": 280.5, "previous_balance": 12.25, "balance": 292.75}
  - answer: |
      I've added $280.50 to your account. With the $⟦moved|12.25|15.25⟧ you already had, your store credit balance is **$⟦swapped|292.75|280.50⟧**.
- id: en-gamerefund-k2
  now: '2026-12-14T20:45:00-05:00'
  timezone: America/New_York
  system: Pixelharbor support. Games are refundable within 14 days of purchase if played under 2 hours. Confirm before refunding.
  turns:
  - user: "refund the two games i got this month pls"
  - tool: purchases
    result: {"items": [{"title": "Ember Tactics", "purchased": "2026-12-05", "price_cents": 3999, "playtime_min": 84}, {"title": "Deep Orchard", "purchased": "2026-12-09", "price_cents": 2499, "playtime_min": 390}], "wallet_cents": 612}
  - answer: |
      Only one of them qualifies:

      - **Ember Tactics ($39.99):** eligible. You bought it ⟦derived|9|11⟧ days ago and played ⟦moved|84|96⟧ minutes.
      - **Deep Orchard ($24.99):** not eligible, since 6.5 hours of playtime is over the 2-hour limit.

      Want me to refund Ember Tactics to your wallet?
  - user: "ya"
  - tool: refund
    arguments: {title: Ember Tactics, to: wallet}
    result: {"refunded_cents": 3999, "wallet_cents": 4611}
  - answer: |
      Done! **$⟦swapped|39.99|24.99⟧** is back in your wallet, for a balance of **$⟦moved|46.11|52.11⟧**.
- id: en-missingtakeout-k2
  now: '2026-05-01T20:20:00-05:00'
  timezone: America/Chicago
  system: Dashplate support. Refund missing items with their tax. Orders more than 20 minutes late also get the delivery fee back. Ask before issuing.
  turns:
  - user: "Food was late and the spring rolls and both iced teas are missing"
  - tool: get_order
    result: {"id": "D-5528104", "promised": "19:25", "delivered": "20:02", "items": [{"name": "Pad see ew", "qty": 2, "unit": 15.5}, {"name": "Spring rolls", "qty": 1, "unit": 7.5}, {"name": "Thai iced tea", "qty": 2, "unit": 4.25}], "tax_rate": 0.08, "delivery_fee": 3.99, "tip": 8.0}
  - answer: |
      I'm sorry! Your order arrived ⟦derived|37|27⟧ minutes late, so I can refund the delivery fee as well:

      - Spring rolls: $⟦moved|7.50|6.50⟧
      - 2 Thai iced teas: $8.50
      - Tax: $1.28
      - Delivery fee: $⟦swapped|3.99|8.00⟧

      That's **$21.27** in total. Shall I send it to your card?
  - user: "yes"
  - tool: issue_refund
    arguments: {id: D-5528104, amount: 21.27}
    result: {"status": "succeeded", "amount": 21.27, "promo": {"value": 5, "expires": "2026-05-31"}}
  - answer: |
      I've refunded **$⟦moved|21.27|24.27⟧** to your card. There's also a $5 credit for your next order, valid through May ⟦date|31|21⟧.
- id: en-ridefare-k2
  now: '2026-06-12T08:15:00-07:00'
  timezone: America/Los_Angeles
  system: Hailo Lane rider support. If the driven route exceeds the estimate by more than 25% without a rider request, offer to restore the upfront fare.
  turns:
  - user: "My airport ride cost way more than the app said."
  - tool: getTrip
    result: {"tripId": "t_9f21", "estimate": {"miles": 14.0, "minutes": 26, "fare": 34.8}, "actual": {"miles": 19.6, "minutes": 41, "fare": 49.15}, "riderAddedStops": 0, "tip": 6.0}
  - answer: |
      The driver covered **⟦swapped|19.6|14⟧ miles**, which is ⟦derived|40|29⟧% more than estimated, and the trip took 15 minutes longer.

      I can reset the fare from $49.15 to the original **$⟦moved|34.80|38.80⟧** and refund $14.35. Would you like that?
  - user: "Yes. Leave the tip."
  - tool: adjustFare
    arguments: {tripId: t_9f21, fare: 34.8}
    result: {"refund": 14.35, "finalTotal": 40.8}
  - answer: |
      **$⟦moved|14.35|17.35⟧** is on its way back to you. Your final total is $⟦swapped|40.80|34.80⟧, including the $6 tip.
- id: en-palletfreight-k2
  now: '2026-02-23T10:00:00-06:00'
  timezone: America/Chicago
  system: You book LTL freight for Crossdock Direct customers. Present all-in prices and book only on approval.
  turns:
  - user: "3 pallets, 620 lb each, Tulsa to Denver, pickup tomorrow. Needs a liftgate."
  - tool: rate_shipment
    arguments: {pallets: 3, total_weight_lb: 1860, pickup: '2026-02-24', liftgate: true}
    result: {"rates": [{"carrier": "Prairie Line", "linehaul": 540, "fuel": 151.2, "liftgate": 75, "transit_days": 3, "on_time_pct": 91}, {"carrier": "Summit Express", "linehaul": 655, "fuel": 183.4, "liftgate": 60, "transit_days": 2, "on_time_pct": 97}]}
  - answer: |
      Two carriers can take the 1,860 lb load:

      | Carrier | All-in price | Delivery | On time |
      |---|---|---|---|
      | Prairie Line | $766.20 | Fri, Feb 27 | ⟦swapped|91|97⟧% |
      | Summit Express | $⟦derived|898.40|838.40⟧ | Thu, Feb 26 | 97% |

      Prairie Line saves $132.20 if you can wait the extra day. Which should I book?
  - user: "Prairie."
  - tool: book_shipment
    arguments: {carrier: Prairie Line}
    result: {"bol": "BOL-7741902", "total": 766.2, "pickup_window": "13:00-16:00", "liability_limit_usd": 3720}
  - answer: |
      Booked for **$766.20** under BOL-7741902. Pickup is tomorrow between 1 and 4 PM, with delivery expected February ⟦date|27|26⟧.

      Carrier liability is capped at $⟦moved|3,720|4,270⟧, so consider extra insurance if the goods are worth more.
- id: en-coffeewholesale-k2
  now: '2026-10-07T06:50:00-07:00'
  timezone: America/Los_Angeles
  system: Wholesale agent for Cinder Roasters. Orders of 60 lb or more ship free; otherwise shipping is $28. Confirm changes to standing orders.
  turns:
  - user: "We keep running out of espresso. Add 15 lb to the weekly order."
  - tool: get_standing_order
    result: {"account": "Juniper Cafe", "lines": [{"sku": "Espresso", "lb": 30, "per_lb": 12.4}, {"sku": "House drip", "lb": 15, "per_lb": 11.0}, {"sku": "Decaf", "lb": 5, "per_lb": 13.2}], "weekly_total": 631.0, "next_delivery": "2026-10-13"}
  - answer: |
      That takes espresso from 30 to **45 lb**, adding $186 at $⟦swapped|12.40|13.20⟧/lb. Your order would reach ⟦derived|65|60⟧ lb, so the $28 shipping charge goes away.

      Your weekly total would go from $⟦moved|631|561⟧ to **$789**. Confirm?
  - user: "Confirmed"
  - tool: update_standing_order
    arguments: {sku: Espresso, lb: 45}
    result: {"weekly_total": 789.0, "shipping": 0, "effective": "2026-10-13"}
  - answer: |
      Starting Tuesday, October 13, you'll receive ⟦swapped|45|30⟧ lb of espresso, 15 lb of house drip and 5 lb of decaf for **$789** a week.
- id: en-drivinglessons-k2
  now: '2026-04-20T16:30:00+01:00'
  timezone: Europe/London
  system: Booking assistant for Clutchwise Driving School. Confirm purchases before taking payment.
  turns:
  - user: "Have I got enough hours left before my test?"
  - tool: get_learner
    result: {"hours_bought": 30, "hours_taken": 26, "instructor_recommended_further_hours": 12, "test": "2026-06-01T10:14", "prices_gbp": {"single_hour": 39, "block_5": 185, "block_10": 350}}
  - answer: |
      Not quite. You have **4 hours** left, and your instructor recommends ⟦moved|12|15⟧ more before your test on 1 June, six weeks from today. That leaves you 8 short.

      - A 5-hour block plus 3 single hours: £⟦derived|302|312⟧
      - A 10-hour block: £350, with 2 hours spare for test day

      Which would you like?
  - user: "10 block"
  - tool: buy_block
    arguments: {hours: 10}
    result: {"paid_gbp": 350, "hours_remaining": 14, "expires": "2026-10-20"}
  - answer: |
      Payment of £⟦swapped|350|185⟧ received. You now have **⟦swapped|14|4⟧ hours** to use by 20 October. Two hours a week would get you through the recommended lessons in time.
- id: en-boatstorage-k2
  now: '2026-09-24T11:45:00-04:00'
  timezone: America/New_York
  system: Gull Point Marina office assistant. Winter services are priced per foot of length. Confirm before booking a haul-out.
  turns:
  - user: "What's winter storage going to run me, with shrink wrap?"
  - tool: get_vessel_rates
    result: {"vessel": {"name": "Second Wind", "loa_ft": 28, "beam_ft": 9.5}, "per_ft": {"outdoor": 48, "indoor": 85, "shrink_wrap": 22}, "engine_winterize": 295, "haul_dates": ["2026-10-15", "2026-10-27"]}
  - answer: |
      For your 28-foot boat:

      - **Outdoor storage** at $⟦swapped|48|85⟧/ft: $1,344
      - **Shrink wrap** at $22/ft: $616
      - **Total: $⟦derived|1,960|1,860⟧**

      Engine winterizing is another $⟦moved|295|345⟧ if you want it. We can haul out on October 15 or 27.
  - user: "All of it, the later date."
  - tool: book_haulout
    arguments: {date: '2026-10-27', services: [outdoor, shrink_wrap, engine_winterize]}
    result: {"work_order": "GP-2218", "total": 2255, "deposit_due": 500, "deposit_by": "2026-10-08"}
  - answer: |
      *Second Wind* comes out on **Tuesday, October ⟦swapped|27|15⟧**. The total is **$2,255**, with a $⟦moved|500|600⟧ deposit due by October 8 and $1,755 remaining after that.
- id: en-recipescale-k2
  now: '2026-11-12T17:10:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Scale my risotto recipe for 10 people."
  - tool: get_recipe
    arguments: {query: risotto}
    result: {"title": "Mushroom risotto", "servings": 4, "cook_minutes": 35, "ingredients": [{"item": "arborio rice", "g": 320}, {"item": "mushrooms", "g": 400}, {"item": "stock", "ml": 1200}, {"item": "parmesan", "g": 60}], "kcal_per_serving": 485}
  - answer: |
      The original serves 4, so I multiplied everything by 2.5:

      - **Arborio rice:** 800 g
      - **Mushrooms:** 1 kg
      - **Stock:** 3 liters
      - **Parmesan:** ⟦derived|150|120⟧ g

      The recipe calls for ⟦moved|35|45⟧ minutes of cooking, but a batch this big will take a little longer. Two wide pans will help.
  - user: "Add whatever I'm missing to the shopping list."
  - tool: add_missing_to_list
    arguments: {recipe: Mushroom risotto, servings: 10}
    result: {"in_pantry": {"arborio rice": "500 g", "parmesan": "200 g"}, "added": [{"item": "arborio rice", "qty": "300 g"}, {"item": "mushrooms", "qty": "1000 g"}, {"item": "stock", "qty": "3000 ml"}], "list_size": 11}
  - answer: |
      I added ⟦swapped|300|500⟧ g of rice, 1 kg of mushrooms and 3 liters of stock. You already have ⟦moved|200|250⟧ g of parmesan, which is plenty. Your list now has 11 items.
- id: en-sleepalarm-k2
  now: '2026-03-05T21:15:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "How have I slept this week?"
  - tool: get_sleep
    result: {"goal_min": 480, "nights": [{"night_of": "2026-03-01", "asleep_min": 432, "score": 81}, {"night_of": "2026-03-02", "asleep_min": 378, "score": 70}, {"night_of": "2026-03-03", "asleep_min": 345, "score": 62}, {"night_of": "2026-03-04", "asleep_min": 405, "score": 76}], "avg_latency_min": 15, "resting_hr": 57}
  - answer: |
      You've averaged **6 h ⟦derived|30|50⟧ min** over the last four nights, an hour and a half short of your 8-hour goal.

      - **Best:** Sunday, 7 h 12 min (score ⟦moved|81|91⟧)
      - **Worst:** Tuesday, 5 h 45 min (score ⟦swapped|62|70⟧)

      An early night would help. Want me to set a reminder?
  - user: "Set my alarm for 6:45 and remind me when to go to bed for a full 8."
  - tool: set_sleep_schedule
    arguments: {alarm: '06:45', bedtime_reminder: '22:30'}
    result: {"ok": true, "previous_alarm": "06:15"}
  - answer: |
      Your alarm is set for **⟦swapped|6:45|6:15⟧ AM**, and I'll remind you at **10:30 PM**. That allows for the ⟦moved|15|12⟧ minutes you usually take to fall asleep.
- id: en-playlist-k2
  now: '2026-06-05T15:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Is my spin warmup playlist under 20 minutes?"
  - tool: get_playlist
    arguments: {name: Spin warmup}
    result: {"tracks": [{"name": "Glass Roads", "duration_ms": 214000, "bpm": 112}, {"name": "Neon Tide", "duration_ms": 252000, "bpm": 118}, {"name": "Slow Comet", "duration_ms": 331000, "bpm": 94}, {"name": "Uphill", "duration_ms": 198000, "bpm": 126}, {"name": "Redline", "duration_ms": 265000, "bpm": 132}], "followers": 37}
  - answer: |
      Not quite. The 5 tracks run **⟦derived|21|23⟧ minutes**.

      I'd cut *Slow Comet*. It's the longest at 5:31 and the slowest at ⟦swapped|94|112⟧ BPM, so it breaks the build-up anyway.
  - user: "Cut it"
  - tool: remove_track
    arguments: {playlist: Spin warmup, track: Slow Comet}
    result: {"total_tracks": 4, "duration_ms": 929000}
  - answer: |
      Removed. You now have **⟦swapped|4|5⟧ tracks** running 15 minutes 29 seconds, climbing steadily from 112 to ⟦moved|132|152⟧ BPM.
- id: en-irrigation-k2
  now: '2026-07-13T19:00:00-06:00'
  timezone: America/Boise
  system: You are a home assistant with access to the garden controller.
  turns:
  - user: "Do I need to water tomorrow?"
  - tool: garden_status
    result: {"zones": [{"name": "Lawn", "moisture_pct": 41, "target_pct": 35, "run_min": 25, "gpm": 8}, {"name": "Vegetables", "moisture_pct": 19, "target_pct": 40, "run_min": 20, "gpm": 2}, {"name": "Roses", "moisture_pct": 33, "target_pct": 30, "run_min": 12, "gpm": 1.5}], "tomorrow": {"high_f": 97, "rain_chance_pct": 5}, "start": "05:30"}
  - answer: |
      Only the **vegetables** need it. They're at ⟦swapped|19|33⟧% moisture against a 40% target, and tomorrow will reach ⟦moved|97|87⟧°F with almost no chance of rain.

      The lawn (41%) and roses (33%) are both above target. Skipping them would save ⟦derived|218|258⟧ gallons.
  - user: "Skip those, and give the veg 10 extra minutes."
  - tool: override_schedule
    arguments: {date: '2026-07-14', skip: [Lawn, Roses], run: {Vegetables: 30}}
    result: {"applied": true, "normal_schedule_resumes": "2026-07-16"}
  - answer: |
      The vegetables will get **⟦swapped|30|20⟧ minutes** tomorrow, from 5:30 to 6:00 AM, using about 60 gallons. The normal schedule resumes on Thursday.
- id: en-babylog-k2
  now: '2026-02-11T15:20:00-05:00'
  timezone: America/New_York
  turns:
  - user: "when did Wren last eat and how much today"
  - tool: get_feeds
    result: {"feeds": [{"time": "02:40", "ml": 90}, {"time": "06:15", "ml": 120}, {"time": "09:30", "ml": 110}, {"time": "12:35", "ml": 130}], "yesterday_total_ml": 760, "wet_diapers": 4}
  - answer: |
      Her last bottle was **⟦swapped|130|110⟧ ml at 12:35 PM**, 2 hours 45 minutes ago. She's had **⟦derived|450|430⟧ ml** over 4 feeds so far today.
  - user: "just gave her 115, log it and remind me in 3 hrs"
  - tool: log_feed
    arguments: {ml: 115, time: '15:20', remind_in_min: 180}
    result: {"saved": true, "today_total_ml": 565, "reminder_id": 3308}
  - answer: |
      Logged. That makes **⟦swapped|565|450⟧ ml** today, compared with ⟦moved|760|860⟧ ml for all of yesterday. I'll remind you at **⟦date|6:20|5:20⟧ PM**.
- id: en-liftinglog-k2
  now: '2026-04-27T06:30:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "How's my squat coming along?"
  - tool: exercise_history
    arguments: {exercise: back_squat}
    result: {"unit": "lb", "sessions": [{"date": "2026-03-30", "weight": 205, "sets": 3, "reps": 5, "rpe": 7}, {"date": "2026-04-13", "weight": 215, "sets": 3, "reps": 5, "rpe": 7.5}, {"date": "2026-04-20", "weight": 225, "sets": 3, "reps": 5, "rpe": 8}], "estimated_1rm": 262, "bodyweight": 174}
  - answer: |
      Nicely! You went from 205 to **225 lb** for 3×5 in three weeks, a gain of about ⟦derived|10|15⟧%. Your estimated one-rep max is **⟦moved|262|292⟧ lb**, around 1.5 times your bodyweight.

      Your last session was RPE ⟦swapped|8|7⟧, so I'd go up just 5 lb today.
  - user: "OK put that in. What plates on a 45 bar?"
  - tool: plan_workout
    arguments: {exercise: back_squat, weight: 230, sets: 3, reps: 5}
    result: {"planned": true, "rest_sec": 180}
  - answer: |
      Today's plan is **3×5 at ⟦swapped|230|225⟧ lb** with 3 minutes of rest. Load ⟦derived|92.5|95⟧ lb per side: two 45s and a 2.5.
- id: en-bookclub-k2
  now: '2026-08-10T21:00:00+01:00'
  timezone: Europe/Dublin
  turns:
  - user: "Will I finish The Salt Archive before book club?"
  - tool: reading_status
    result: {"current": {"title": "The Salt Archive", "pages": 468, "page": 188}, "avg_pages_per_day": 16, "pages_per_hour": 42, "book_club": "2026-08-20T19:30", "year_goal": {"target": 24, "finished": 13}}
  - answer: |
      Not at your current pace. You have **⟦derived|280|320⟧ pages** left and 10 days until 20 August, so you need **28 a day**. You've been averaging ⟦moved|16|20⟧.

      That's only about 40 minutes of reading a night. Shall I set it as your daily goal?
  - user: "Go on so"
  - tool: set_daily_goal
    arguments: {pages: 28}
    result: {"daily_pages": 28, "reminder": "21:30"}
  - answer: |
      Your goal is now **⟦swapped|28|16⟧ pages a day**, with a reminder at 9:30 pm. Finishing will make this book 14 of your ⟦moved|24|30⟧ for the year.
- id: en-timesheet-k2
  now: '2026-05-15T16:40:00-04:00'
  timezone: America/New_York
  system: You are an office assistant at a design consultancy.
  turns:
  - user: "Is my timesheet ready to submit?"
  - tool: get_timesheet
    result: {"week_start": "2026-05-11", "required_hours": 40, "by_day": {"mon": 8, "tue": 8.5, "wed": 4.5, "thu": 8, "fri": 7.5}, "by_project": [{"name": "Atlas", "hours": 21, "billable": true}, {"name": "Birch", "hours": 9.5, "billable": true}, {"name": "Internal", "hours": 6, "billable": false}], "unlogged_events": [{"title": "Birch workshop", "start": "2026-05-13T13:00", "end": "2026-05-13T16:30"}]}
  - answer: |
      Almost. You've logged **⟦derived|36.5|37.5⟧ of 40 hours**. Wednesday has only ⟦swapped|4.5|7.5⟧, and the Birch workshop that afternoon (1:00–4:30 PM) isn't logged. Those 3.5 hours would close the gap exactly.

      Shall I add it and submit?
  - user: "Yes"
  - tool: add_and_submit
    arguments: {project: Birch, date: '2026-05-13', hours: 3.5}
    result: {"status": "submitted", "total": 40, "approver": "Leda Voss"}
  - answer: |
      Submitted to Leda Voss:

      - Atlas: ⟦moved|21|24⟧ h
      - Birch: ⟦swapped|13|9.5⟧ h
      - Internal: 6 h

      That's 34 billable hours, or **85%** of your week.
- id: en-officesupplies-k2
  now: '2026-01-14T10:30:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "What do we need to restock in the supply room?"
  - tool: inventory_report
    result: |
      item,on_hand,par,unit_price
      Copy paper (case),2,8,42.50
      Black toner,1,3,96.00
      Sticky notes (pack),14,10,8.25
      Coffee pods (box),3,7,21.75
      # January budget remaining: 720.00
  - answer: |
      Three items are below par:

      | Item | On hand | To order | Cost |
      |---|---|---|---|
      | Copy paper | 2 | 6 cases | $255 |
      | Black toner | 1 | 2 | $192 |
      | Coffee pods | ⟦swapped|3|14⟧ | 4 boxes | $⟦derived|87|97⟧ |

      The total is **$534**, within your remaining $⟦moved|720|820⟧ budget. Want me to order?
  - user: "Order it"
  - tool: create_po
    arguments: {lines: {paper: 6, toner: 2, coffee: 4}}
    result: {"po": "PO-2026-014", "subtotal": 534.0, "tax": 37.38, "total": 571.38, "delivery": "2026-01-16"}
  - answer: |
      PO-2026-014 is placed for **$⟦swapped|571.38|534.00⟧** including tax and arrives this Friday. You have $⟦derived|148.62|186.00⟧ left for January.
- id: en-hiringloop-k2
  now: '2026-10-26T09:15:00-07:00'
  timezone: America/Los_Angeles
  system: Recruiting assistant with access to the applicant tracker and calendars.
  turns:
  - user: "Where are we on the data analyst role?"
  - tool: get_requisition
    result: {"req": "R-312", "opened": "2026-09-21", "funnel": {"applied": 184, "screened": 23, "take_home": 9, "onsite_ready": 2}, "finalists": [{"name": "Priya Oakhurst", "score": 88, "competing_offer_deadline": "2026-11-03"}, {"name": "Tomas Reinholt", "score": 79}]}
  - answer: |
      The role has been open for five weeks. Of **⟦moved|184|148⟧ applicants**, 23 were screened, 9 did the take-home and 2 are ready for onsites:

      - **Priya Oakhurst** scored 88 and has another offer expiring November 3
      - **Tomas Reinholt** scored ⟦swapped|79|88⟧

      I'd get Priya in this week.
  - user: "Book her loop for Wednesday."
  - tool: schedule_loop
    arguments: {candidate: Priya Oakhurst, date: '2026-10-28'}
    result: {"sessions": [{"type": "SQL", "start": "10:00", "minutes": 60}, {"type": "Case study", "start": "11:15", "minutes": 45}, {"type": "Hiring manager", "start": "13:00", "minutes": 30}], "invites_sent": 4}
  - answer: |
      Priya's loop is booked for **Wednesday, October ⟦date|28|29⟧**:

      - 10:00–11:00 AM: SQL
      - 11:15 AM–12:00 PM: Case study
      - 1:00–1:30 PM: Hiring manager

      That leaves you ⟦derived|6|8⟧ days before her other offer expires.
- id: en-weddingrsvp-k2
  now: '2026-08-03T19:45:00-04:00'
  timezone: America/New_York
  turns:
  - user: "RSVP status?"
  - tool: rsvp_summary
    result: {"wedding": "2026-09-12", "deadline": "2026-08-14", "invited": 142, "accepted": 96, "declined": 17, "pending_households": 13, "meals": {"beef": 44, "salmon": 33, "vegetarian": 19}, "seats_per_table": 8}
  - answer: |
      Of 142 guests, **⟦moved|96|106⟧ have accepted**, 17 have declined and ⟦derived|29|39⟧ haven't replied.

      Meal choices so far are 44 beef, ⟦swapped|33|19⟧ salmon and 19 vegetarian. You need 12 tables now, or 16 if everyone else says yes.
  - user: "Nudge the stragglers"
  - tool: send_reminders
    arguments: {status: pending}
    result: {"emailed_households": 11, "no_email": ["Aunt Rosalind", "The Okafor-Bells"]}
  - answer: |
      I emailed **⟦swapped|11|13⟧ households**, asking them to reply by Friday, August ⟦date|14|21⟧. The other two, Aunt Rosalind and the Okafor-Bells, have no email on file, so they'll need a call.
- id: en-shiftcover-k2
  now: '2026-12-09T14:00:00-05:00'
  timezone: America/New_York
  system: You help a store manager with the rota. Hours above 40 a week are paid at 1.5x.
  turns:
  - user: "Dario's out Saturday. Who can cover?"
  - tool: find_cover
    result: {"shift": {"id": 7714, "date": "2026-12-12", "start": "12:00", "end": "20:00"}, "available": [{"name": "Keiko", "scheduled_hours": 36, "rate": 20.0}, {"name": "Benno", "scheduled_hours": 24, "rate": 18.5}]}
  - answer: |
      Two people are free for the noon–8 PM shift:

      - **Benno** has ⟦moved|24|28⟧ hours this week and would cost **$148**.
      - **Keiko** has 36 hours, so 4 would be overtime, for a cost of **$⟦derived|200|160⟧**.

      Benno is the cheaper option by $52.
  - user: "Give it to Benno"
  - tool: assign_shift
    arguments: {id: 7714, to: Benno}
    result: {"assigned": true, "scheduled_hours": 32, "accept_by": "2026-12-10T14:00"}
  - answer: |
      Benno is on for Saturday, December 12, bringing him to **⟦swapped|32|24⟧ hours**. He has until 2 PM tomorrow to accept.
- id: en-mileagelog-k2
  now: '2026-03-31T17:20:00-06:00'
  timezone: America/Denver
  turns:
  - user: "Any drives I haven't classified?"
  - tool: list_drives
    arguments: {status: unclassified}
    result: {"rate_per_mile": 0.7, "business_miles_month": 412.0, "drives": [{"id": 1, "date": "2026-03-24", "to": "Canyon Rd listing", "miles": 38.4}, {"id": 2, "date": "2026-03-26", "to": "Title office", "miles": 11.6}, {"id": 3, "date": "2026-03-28", "to": "Trailhead", "miles": 27.2}]}
  - answer: |
      Yes, three:

      - **Tue, March 24:** Canyon Rd listing, ⟦moved|38.4|43.4⟧ mi
      - **Thu, March 26:** Title office, ⟦swapped|11.6|27.2⟧ mi
      - **Sat, March 28:** Trailhead, 27.2 mi

      The first two look like business and would add $35 to your deduction.
  - user: "Right, and the last one's personal."
  - tool: classify_drives
    arguments: {business: [1, 2], personal: [3]}
    result: {"updated": 3, "business_miles_month": 462.0, "business_miles_ytd": 1288.5}
  - answer: |
      All classified. March now has **⟦swapped|462|412⟧ business miles**, worth **$⟦derived|323.40|288.40⟧** at 70¢ a mile. You're at 1,288.5 miles for the year.
- id: en-gradebook-k2
  now: '2026-11-18T15:50:00-06:00'
  timezone: America/Chicago
  system: Assistant for a high school chemistry teacher.
  turns:
  - user: "How did period 3 do on the stoichiometry test?"
  - tool: assessment_stats
    result: {"n": 28, "max_points": 50, "mean": 36.5, "median": 38, "high": 48, "low": 21, "below_passing": 7, "hardest": [{"q": 14, "correct": 4, "points": 2}, {"q": 9, "correct": 13, "points": 3}]}
  - answer: |
      The class averaged **36.5 out of 50 (⟦derived|73|76⟧%)**, with a median of ⟦swapped|38|48⟧ and scores ranging from 21 to 48. Seven of the 28 students didn't pass.

      Only 4 got **question 14** right, so it may be worth checking the wording.
  - user: "Yeah it had a typo. Give everyone credit for it."
  - tool: award_full_credit
    arguments: {question: 14}
    result: {"students_changed": 24, "mean": 38.2, "below_passing": 5}
  - answer: |
      I added 2 points for the ⟦moved|24|21⟧ students who missed it. The average is now **⟦swapped|38.2|36.5⟧** (about 76%), and two more students pass, leaving 5 below the line.
- id: en-newsletter-k2
  now: '2026-02-26T11:00:00Z'
  timezone: Europe/London
  turns:
  - user: "How did Tuesday's newsletter do?"
  - tool: campaign_report
    result: {"sent": 8120, "delivered": 8000, "unique_opens": 3360, "unique_clicks": 416, "unsubscribes": 19, "previous": {"open_rate": 0.385, "click_rate": 0.044}, "top_link": {"label": "Spring workshop", "clicks": 231}}
  - answer: |
      Better than the last one:

      - **Open rate:** ⟦derived|42|46⟧%, up from 38.5%
      - **Click rate:** 5.2%, up from 4.4%
      - **Unsubscribes:** ⟦moved|19|23⟧

      The spring workshop link was the most popular, with ⟦swapped|231|416⟧ clicks.
  - user: "Resend to non-openers on Saturday at 9."
  - tool: schedule_resend
    arguments: {segment: non_openers, at: '2026-02-28T09:00:00Z'}
    result: {"status": "scheduled", "recipients": 4640, "monthly_sends_left": 12400}
  - answer: |
      Scheduled for **Saturday 28 February at 9 am** to ⟦moved|4,640|5,240⟧ subscribers. A fresh subject line usually helps. Want me to suggest a few?
- id: en-podcastedit-k2
  now: '2026-09-08T13:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Can you get episode 58 under 45 minutes?"
  - tool: analyze_episode
    arguments: {episode: 58}
    result: {"duration_s": 3060, "loudness_lufs": -21.4, "target_lufs": -16, "removable": {"silences": {"count": 64, "seconds": 150}, "filler_words": {"count": 212, "seconds": 120}, "pre_show_chat": {"seconds": 180}}}
  - answer: |
      Yes. It's 51 minutes now, and I can trim:

      - **⟦swapped|64|212⟧ long silences:** 2.5 minutes
      - **212 filler words:** 2 minutes
      - **Pre-show chat:** 3 minutes

      That brings it to **⟦derived|43.5|44.5⟧ minutes**. It's also a bit quiet at -21.4 LUFS, so I'd normalize it to -16.
  - user: "Do all that and publish Thursday 5am"
  - tool: render_and_schedule
    arguments: {episode: 58, trim: all, lufs: -16, publish: '2026-09-10T05:00'}
    result: {"duration_s": 2610, "size_mb": 41.8, "scheduled": true}
  - answer: |
      Episode 58 goes out **Thursday, September ⟦date|10|11⟧ at 5 AM**. The final cut is 43 minutes 30 seconds and ⟦moved|41.8|48.1⟧ MB.
- id: en-roadtrip-k2
  now: '2026-05-21T20:00:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "Driving to the cabin Saturday. When should I leave to get there by 3, with an hour for lunch?"
  - tool: get_route
    result: {"routes": [{"name": "Interstate", "miles": 336, "minutes": 315, "tolls": 14.6}, {"name": "River road", "miles": 308, "minutes": 380, "tolls": 0}], "vehicle": {"mpg": 28}, "avg_gas_price": 3.25}
  - answer: |
      Leave by **⟦date|8:45|9:45⟧ AM** if you take the interstate. It's ⟦swapped|336|308⟧ miles and 5 hours 15 minutes of driving, with $14.60 in tolls and about $39 in gas.

      The river road is toll-free but takes 65 minutes longer.
  - user: "Interstate. Put it in my calendar with a 15 min cushion."
  - tool: create_event
    arguments: {title: Drive to cabin, start: '2026-05-23T08:30', end: '2026-05-23T14:45'}
    result: {"id": "ev_7720", "reminder_minutes": 30}
  - answer: |
      Added for **Saturday, May 23**, leaving at 8:30 AM and arriving around 2:45 PM. You'll get a reminder ⟦moved|30|25⟧ minutes before. Budget about $⟦derived|54|64⟧ each way for gas and tolls.
- id: en-homebattery-k2
  now: '2026-01-29T16:10:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Storm tonight. How long would the battery last if the power goes?"
  - tool: energy_status
    result: {"battery": {"capacity_kwh": 13.5, "soc_pct": 60, "reserve_pct": 20}, "load_kw": {"whole_home": 1.8, "essentials": 0.45}, "solar_today_kwh": 7.3, "grid_price": 0.31}
  - answer: |
      The battery is at **⟦swapped|60|20⟧%**, or 8.1 kWh. That would last about:

      - **4.5 hours** at your current ⟦moved|1.8|2.2⟧ kW load
      - **⟦derived|18|30⟧ hours** on essentials only

      Topping it up from the grid would cost around $1.67. Want me to do that?
  - user: "Yes and hold it full"
  - tool: set_backup_reserve
    arguments: {reserve_pct: 100, grid_charge: true}
    result: {"reserve_pct": 100, "charge_kw": 3.6, "minutes_to_full": 90}
  - answer: |
      It's charging at ⟦moved|3.6|4.6⟧ kW and should be full by **⟦date|5:40|5:10⟧ PM**, giving you about 30 hours on essentials. Remember to put the reserve back to 20% after the storm.
- id: en-paintproject-k2
  now: '2026-04-11T09:20:00-04:00'
  timezone: America/New_York
  turns:
  - user: "How much paint for the guest room? Measurements are in my notes."
  - tool: search_notes
    arguments: {q: guest room}
    result: "Guest room: 12 x 14 ft, 9 ft ceiling. Door + windows approx 58 sq ft. Colour: Quiet Fern eggshell, covers 350 sq ft/gal, $46.98/gal. Two coats."
  - answer: |
      You'll need **3 gallons**.

      - Wall area: 468 sq ft, or **⟦derived|410|420⟧ sq ft** without the door and windows
      - Two coats: 820 sq ft
      - At ⟦moved|350|400⟧ sq ft per gallon, that's about 2.3 gallons

      Three gallons of Quiet Fern would cost $140.94.
  - user: "Order for pickup, plus a roller kit"
  - tool: store_order
    arguments: {items: [{name: Quiet Fern eggshell, qty: 3}, {name: roller kit, qty: 1}]}
    result: {"order": "W-448021", "lines": [{"name": "paint", "total": 140.94}, {"name": "roller kit", "total": 17.49}], "tax": 9.51, "total": 167.94, "ready": "11:30"}
  - answer: |
      Your order will be ready at **11:30 AM** today. With the $⟦swapped|17.49|9.51⟧ roller kit and tax, the total is **$⟦swapped|167.94|140.94⟧**.
- id: en-esignature-k2
  now: '2026-06-22T10:05:00-04:00'
  timezone: America/New_York
  system: Assistant to a legal operations manager.
  turns:
  - user: "Which contracts are still waiting on signatures?"
  - tool: list_envelopes
    result: {"envelopes": [{"id": "e1", "title": "Norrland MSA", "value": 84000, "sent": "2026-06-04", "expires": "2026-06-24", "signed": 2, "signers": 3}, {"id": "e2", "title": "Pellam renewal", "value": 27500, "sent": "2026-06-17", "expires": "2026-07-17", "signed": 0, "signers": 2}, {"id": "e3", "title": "Ostrow SOW", "value": 12800, "status": "completed"}]}
  - answer: |
      Two are outstanding, worth **$⟦derived|111,500|124,300⟧** together:

      - **Norrland MSA ($84,000):** 2 of 3 have signed. It was sent 18 days ago and **expires Wednesday**.
      - **Pellam renewal ($⟦swapped|27,500|12,800⟧):** neither signer has signed. It expires July 17.
  - user: "Extend Norrland two weeks and send a reminder."
  - tool: update_envelope
    arguments: {id: e1, extend_days: 14, remind: true}
    result: {"ok": true, "reminded": ["Sunniva Dahlgren"], "recipient_views": 3}
  - answer: |
      The $⟦moved|84,000|94,000⟧ Norrland MSA now expires on **July ⟦date|8|6⟧**. I reminded Sunniva Dahlgren, who has opened it 3 times without signing, so a quick call might help.
- id: en-bakesale-k2
  now: '2026-10-14T20:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: "How are volunteer signups for the school fair?"
  - tool: get_signup_sheet
    result: {"event": "Fall Fair", "date": "2026-10-24", "slots": [{"role": "Setup", "needed": 8, "filled": 8}, {"role": "Bake sale", "needed": 6, "filled": 4}, {"role": "Games", "needed": 14, "filled": 9}, {"role": "Cleanup", "needed": 10, "filled": 3}], "parent_list_size": 186}
  - answer: |
      You've filled **24 of ⟦derived|38|36⟧ spots**, with 10 days to go. Setup is covered, and you still need:

      - **Cleanup:** 7 more
      - **Games:** 5 more (⟦swapped|9|4⟧ of 14 filled)
      - **Bake sale:** 2 more
  - user: "Email everyone who hasn't signed up."
  - tool: send_appeal
    arguments: {exclude_signed_up: true}
    result: {"sent": 162, "bounced": 3}
  - answer: |
      I sent the appeal to **⟦moved|162|142⟧ parents**, though 3 emails bounced. If about 9% say yes, you'll fill the remaining 14 spots for Saturday, October ⟦date|24|25⟧.
- id: en-fantasylineup-k2
  now: '2026-10-11T11:15:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Anything I should fix in my lineup?"
  - tool: get_matchup
    result: {"week": 5, "my_projection": 104.6, "opp_projection": 112.3, "flags": [{"player": "D. Marchetti", "pos": "WR", "status": "OUT", "proj": 0}], "bench": [{"player": "T. Okonjo", "pos": "WR", "proj": 11.8, "targets_last_game": 9, "kickoff": "13:00"}, {"player": "L. Farrow", "pos": "WR", "proj": 8.4, "targets_last_game": 5, "kickoff": "16:25"}]}
  - answer: |
      Yes, **Marchetti is out** and you're projected to lose by ⟦derived|7.7|8.7⟧.

      Start **Okonjo** instead. He's projected for ⟦swapped|11.8|8.4⟧ points and had 9 targets last game. His game kicks off at 1 PM, so you have under two hours.
  - user: "swap them"
  - tool: set_lineup
    arguments: {start: T. Okonjo, bench: D. Marchetti}
    result: {"my_projection": 116.4, "win_probability": 0.56}
  - answer: |
      Done. You're now projected to win **⟦swapped|116.4|104.6⟧ to 112.3**, with a ⟦moved|56|66⟧% chance. Good luck!
- id: en-aquarium-k2
  now: '2026-07-25T10:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: "Log nitrate 40, pH 7.2. How's the tank looking?"
  - tool: log_water_test
    arguments: {nitrate_ppm: 40, ph: 7.2}
    result: {"tank_litres": 180, "nitrate_target_max": 25, "previous": {"date": "2026-07-18", "nitrate_ppm": 28, "ph": 7.3}, "last_water_change": "2026-07-07", "conditioner_ml_per_10l": 1}
  - answer: |
      Logged. The pH is steady, but nitrate has climbed from ⟦moved|28|22⟧ to **40 ppm** in a week, above your 25 ppm limit. Your last water change was ⟦derived|18|11⟧ days ago.

      A 50% change (90 litres) should bring it down to about 20 ppm.
  - user: "Will do it now. Log it and remind me in two weeks."
  - tool: log_water_change
    arguments: {litres: 90, remind_in_days: 14}
    result: {"logged": true}
  - answer: |
      I've logged a ⟦swapped|90|180⟧-litre change. Add **9 ml** of conditioner to the new water. Your next reminder is **Saturday ⟦date|8|9⟧ August**.
- id: en-resalelisting-k2
  now: '2026-03-15T14:10:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "Any bites on the camera I'm selling?"
  - tool: get_listing
    result: {"title": "Mirrorless body", "asking": 650, "views": 318, "watchers": 21, "offers": [{"id": "o1", "buyer": "finch22", "amount": 540, "feedback_pct": 100}, {"id": "o2", "buyer": "lenslark", "amount": 600, "feedback_pct": 98.7}], "median_sold": 615, "fee_pct": 12, "label_cost": 14.5}
  - answer: |
      Yes, two offers and ⟦moved|21|26⟧ watchers. The best is **$600** from lenslark, just under the typical sale price of $⟦swapped|615|650⟧.

      After the 12% fee and $14.50 for shipping, you'd keep **$⟦derived|513.50|528.00⟧**. I'd take it.
  - user: "Accept"
  - tool: accept_offer
    arguments: {id: o2}
    result: {"sold": 600, "fee": 72.0, "net": 513.5, "ship_by": "2026-03-18"}
  - answer: |
      Sold for **$⟦swapped|600|540⟧**! Ship it by Wednesday, March 18, and you'll receive $513.50 after the $⟦moved|72|62⟧ fee and the label.
- id: en-kafkalag-k2
  now: '2026-04-15T14:00:00Z'
  timezone: UTC
  system: You are an SRE assistant.
  turns:
  - user: "Why are order emails delayed?"
  - tool: describe_consumer_group
    arguments: {group: order-mailer}
    result: {"members": 2, "partitions": [{"id": 0, "lag": 41200}, {"id": 1, "lag": 38900}, {"id": 2, "lag": 52400}, {"id": 3, "lag": 47500}], "produce_per_s": 340, "consume_per_s": 260}
  - answer: |
      `order-mailer` is **⟦derived|180,000|170,000⟧ messages** behind, with partition 2 the worst at ⟦swapped|52,400|47,500⟧.

      Messages arrive at 340/s but the 2 consumers only handle ⟦moved|260|210⟧/s, so the backlog grows by 80 every second. I'd scale to 4, one per partition.
  - user: "do it"
  - tool: scale_consumers
    arguments: {group: order-mailer, replicas: 4}
    result: {"members": 4, "rebalance_s": 12, "consume_per_s": 540, "produce_per_s": 340}
  - answer: |
      Scaled to 4 consumers, and throughput is now **⟦swapped|540|260⟧ msg/s**. At a net 200 per second, the backlog should clear in about **⟦derived|15|9⟧ minutes**.
- id: en-tlscerts-k2
  now: '2026-07-01T08:00:00Z'
  timezone: UTC
  turns:
  - user: "Any certs expiring in the next 30 days?"
  - tool: list_certificates
    result: |
      NAME          NOT_AFTER    KEY       AUTO_RENEW  FAILED_ATTEMPTS
      api-gateway   2026-07-06   RSA-2048  true        14
      admin-portal  2026-07-23   RSA-4096  false       0
      cdn-edge      2026-09-12   EC-256    true        0
  - answer: |
      Two of the three:

      - **api-gateway** expires July 6, in **5 days**. Auto-renewal has failed ⟦moved|14|11⟧ times.
      - **admin-portal** expires July 23, in ⟦derived|22|23⟧ days, and auto-renewal is off.

      Want me to renew them now?
  - user: "Yes both"
  - tool: renew_certificates
    arguments: {names: [api-gateway, admin-portal]}
    result: [{"name": "api-gateway", "status": "rate_limited", "retry_after_s": 10800}, {"name": "admin-portal", "status": "issued", "not_after": "2026-09-29"}]
  - answer: |
      **admin-portal** is renewed through September ⟦swapped|29|12⟧.

      **api-gateway** was rate limited, so it still expires July 6. We can retry in 3 hours, at **⟦date|11:00|10:00⟧ UTC**.
- id: en-imageregistry-k2
  now: '2026-02-02T10:30:00+01:00'
  timezone: Europe/Amsterdam
  turns:
  - user: "Pushes to the registry are failing with a quota error."
  - tool: registry_usage
    result: {"quotaGb": 500, "usedGb": 498.6, "repos": [{"name": "ml-worker", "sizeGb": 312.4, "untagged": 148, "untaggedGb": 204.0}, {"name": "web", "sizeGb": 121.7, "untagged": 390, "untaggedGb": 66.5}, {"name": "cron", "sizeGb": 64.5, "untagged": 22, "untaggedGb": 8.1}]}
  - answer: |
      You're using **498.6 of 500 GB**, and `ml-worker` alone accounts for ⟦moved|312.4|352.4⟧ GB.

      There are 560 untagged images taking up **⟦derived|278.6|270.5⟧ GB**, including ⟦swapped|204|66.5⟧ GB in `ml-worker`. Shall I prune them?
  - user: "Prune those older than 14 days"
  - tool: prune_untagged
    arguments: {olderThanDays: 14}
    result: {"deleted": 487, "freedGb": 238.6, "usedGb": 260.0}
  - answer: |
      I deleted **⟦swapped|487|560⟧ images** and freed ⟦moved|238.6|208.6⟧ GB. You're now at 260 GB (52% of quota), so pushes should work again. The 73 newer untagged images were kept.
- id: en-flagrollout-k2
  now: '2026-09-16T11:00:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Is new-search safe to ramp?"
  - tool: get_flag_health
    arguments: {key: new-search}
    result: {"rollout_pct": 10, "since": "2026-09-09", "on": {"users": 18400, "error_rate": 0.0021, "p95_ms": 240}, "off": {"users": 165600, "error_rate": 0.0024, "p95_ms": 320}, "guardrail": {"max_error_rate": 0.005}}
  - answer: |
      It looks safe. After a week at 10% (⟦moved|18,400|14,800⟧ users):

      | | Flag on | Flag off |
      |---|---|---|
      | Error rate | ⟦swapped|0.21|0.24⟧% | 0.24% |
      | p95 latency | 240 ms | 320 ms |

      Latency is ⟦derived|25|33⟧% lower, and errors are well under the 0.5% guardrail.
  - user: "Go to 50"
  - tool: update_flag
    arguments: {key: new-search, rollout_pct: 50}
    result: {"version": 17, "rollout_pct": 50, "propagation_s": 30}
  - answer: |
      `new-search` is now at **⟦swapped|50|10⟧%**, which should reach roughly 92,000 users. The change takes about 30 seconds to propagate.
- id: en-rediscache-k2
  now: '2026-05-19T16:20:00Z'
  timezone: UTC
  turns:
  - user: "Cache hit rate seems bad, take a look"
  - tool: redis_info
    result: |
      used_memory_human:3.97G
      maxmemory_human:4.00G
      maxmemory_policy:allkeys-lru
      keyspace_hits:7200000
      keyspace_misses:2800000
      evicted_keys:914233
      connected_clients:146
      db0:keys=2150000,expires=430000
  - answer: |
      Your hit rate is **⟦derived|72|61⟧%**, and memory is the likely cause. Redis is using 3.97 of 4 GB and has evicted about **⟦moved|914,000|714,000⟧ keys**.

      Only 20% of your 2.15 million keys have a TTL, so stale data may be crowding out useful entries.
  - user: "What's using the space?"
  - tool: memory_by_prefix
    result: [{"prefix": "session:", "keys": 1680000, "mb": 2610, "ttl": null}, {"prefix": "product:", "keys": 430000, "mb": 1120, "ttl": 3600}, {"prefix": "misc:", "keys": 40000, "mb": 95, "ttl": null}]
  - answer: |
      Mostly sessions. `session:` has **⟦moved|1.68|1.98⟧ million keys** using ⟦swapped|2,610|1,120⟧ MB, and none of them expire. `product:` uses 1,120 MB with a 1-hour TTL.

      I'd add an expiry to sessions before paying for a bigger instance.
- id: en-bundlesize-k2
  now: '2026-03-12T15:10:00+01:00'
  timezone: Europe/Paris
  turns:
  - user: "Why's the size check failing on my branch?"
  - tool: bundle_report
    result: {"budget_kb": 250, "base_kb": 231, "head_kb": 318, "added": [{"module": "chartkit", "kb": 64}, {"module": "datefmt/locales", "kb": 19}, {"module": "ReportPage.tsx", "kb": 4}]}
  - answer: |
      The main bundle grew from ⟦swapped|231|250⟧ kB to **318 kB**, which is ⟦derived|68|87⟧ kB over budget. Most of the growth comes from:

      - `chartkit`: ⟦moved|64|74⟧ kB
      - `datefmt/locales`: 19 kB

      Lazy-loading the report page should move both out of the main chunk.
  - user: "Try it"
  - tool: apply_patch_and_build
    arguments: {change: lazy-load ReportPage}
    result: "built in 8.42s\nmain.js    232 kB\nreport.js   87 kB\nsize-limit: PASS"
  - answer: |
      That fixed it. The main bundle is down to **⟦swapped|232|318⟧ kB**, 18 kB under budget, and the report page loads separately as an ⟦moved|87|78⟧ kB chunk.
- id: en-loadtest-k2
  now: '2026-11-10T13:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Summarize last night's load test. We need 1,500 rps with p95 under 500ms."
  - tool: get_test_run
    result: {"run": 412, "stages": [{"vus": 200, "rps": 610, "p95_ms": 180, "failed_pct": 0}, {"vus": 400, "rps": 1200, "p95_ms": 390, "failed_pct": 0.1}, {"vus": 800, "rps": 1340, "p95_ms": 2150, "failed_pct": 6.8}], "db_pool": {"size": 50, "max_waiting": 286}}
  - answer: |
      **It missed the target.** The best passing stage reached ⟦swapped|1,200|1,340⟧ rps at a p95 of 390 ms, 20% short of what you need.

      At 800 users, p95 jumped to 2.15 s and ⟦moved|6.8|8.6⟧% of requests failed. Up to 286 requests were waiting on the 50-connection database pool, so I'd start there.
  - user: "I raised the pool and reran. Check 413."
  - tool: get_test_run
    arguments: {run: 413}
    result: {"run": 413, "stages": [{"vus": 800, "rps": 1830, "p95_ms": 440, "failed_pct": 0.2}], "db_pool": {"size": 120, "max_waiting": 9}}
  - answer: |
      Run 413 passes, with **1,830 rps** at a p95 of **⟦swapped|440|390⟧ ms**. That's ⟦derived|22|33⟧% above your throughput target, and failures are down to 0.2%.
- id: en-coverage-k2
  now: '2026-08-27T10:45:00+05:30'
  timezone: Asia/Kolkata
  turns:
  - user: "How far are we from 85% coverage on billing?"
  - tool: run_coverage
    result: |
      Name          Stmts  Miss  Cover
      invoices.py     420    42    90%
      refunds.py      250   130    48%
      tax.py          330    38    88%
      TOTAL          1000   210    79%
      164 passed in 21.7s
  - answer: |
      You're at **79%**, so you need to cover **⟦derived|60|50⟧ more statements**.

      `refunds.py` is the obvious place to start: it's at ⟦swapped|48|88⟧% and has ⟦moved|130|110⟧ of the 210 missed statements.
  - user: "Write tests for it"
  - tool: add_tests_and_run
    arguments: {module: refunds.py}
    result: "refunds.py 250 45 82%\nTOTAL 1000 125 87.5%\n178 passed in 23.9s"
  - answer: |
      I added ⟦derived|14|18⟧ tests, and all 178 pass. `refunds.py` went from 48% to **82%**, bringing the total to **⟦swapped|87.5|79⟧%**.
- id: en-backuprestore-k2
  now: '2026-06-16T14:50:00Z'
  timezone: UTC
  turns:
  - user: "Someone dropped the coupons table at 14:20. What backups do we have?"
  - tool: list_snapshots
    result: {"snapshots": [{"id": "snap-a1", "taken": "2026-06-16T12:00:00Z", "size_gb": 184, "verified": true}, {"id": "snap-9f", "taken": "2026-06-16T06:00:00Z", "size_gb": 183, "verified": true}], "pitr": {"enabled": true, "retention_days": 7}, "est_restore_min": 35}
  - answer: |
      The latest snapshot is from **⟦swapped|12:00|06:00⟧ UTC**, 2 hours 20 minutes before the drop. Better still, point-in-time recovery is on, so I can restore to 14:19 on a separate instance.

      That should take about ⟦moved|35|25⟧ minutes. Shall I start?
  - user: "Go"
  - tool: restore_to_time
    arguments: {target: '2026-06-16T14:19:00Z', instance: shop-recovery}
    result: {"job": "rs-2291", "state": "running", "started": "2026-06-16T14:52:00Z", "est_minutes": 35, "hourly_cost": 1.84}
  - answer: |
      The restore started at 14:52 and should finish around **⟦date|15:27|15:17⟧ UTC**. Production isn't affected.

      The recovery instance costs $1.84 an hour (about $⟦derived|44|54⟧ a day), so delete it once the table is copied back.
- id: en-tokenusage-k2
  now: '2026-04-21T09:00:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Are we going to blow the LLM budget this month?"
  - tool: usage_summary
    result: {"period": {"from": "2026-04-01", "through": "2026-04-20"}, "budget_usd": 3000, "spend_usd": 2460, "by_key": [{"name": "support-bot", "usd": 1476, "input_tokens": 392000000, "cache_hit": 0.08}, {"name": "summarizer", "usd": 738, "input_tokens": 171000000, "cache_hit": 0.61}, {"name": "dev", "usd": 246, "input_tokens": 48000000, "cache_hit": 0.22}]}
  - answer: |
      Yes, at this rate. You've spent **$⟦moved|2,460|2,160⟧** in 20 days, or $123 a day, which projects to **$⟦derived|3,690|3,490⟧** against a $3,000 budget.

      `support-bot` makes up 60% of that, with 392M input tokens and a cache hit rate of just ⟦swapped|8|22⟧%. Caching its system prompt is the best fix.
  - user: "Alert me at 90% of budget."
  - tool: create_alert
    arguments: {threshold_pct: 90}
    result: {"id": "al_31", "threshold_usd": 2700}
  - answer: |
      The alert is set at **$⟦swapped|2,700|3,000⟧**. You're only $240 away, so expect it in about two days.
- id: en-clinicaltrials-k2
  now: '2026-05-05T11:30:00-04:00'
  timezone: America/New_York
  system: Research assistant. Report registry data accurately.
  turns:
  - user: "Find phase 3 trials of velotriptan for migraine."
  - tool: search_trials
    result: {"total": 3, "studies": [{"acronym": "CALM-1", "status": "COMPLETED", "enrollment": 1240, "sites": 64}, {"acronym": "CALM-2", "status": "RECRUITING", "enrollment": 900, "sites": 48, "primaryCompletion": "2027-03"}, {"acronym": "CALM-TEEN", "status": "RECRUITING", "enrollment": 360, "ages": "12-17"}]}
  - answer: |
      I found three, with a combined actual or planned enrollment of ⟦derived|2,500|2,400⟧:

      - **CALM-1:** completed, 1,240 participants at ⟦swapped|64|48⟧ sites
      - **CALM-2:** recruiting 900, with primary completion expected in March 2027
      - **CALM-TEEN:** recruiting ⟦moved|360|420⟧ adolescents aged 12–17
  - user: "Results for the finished one?"
  - tool: get_results
    arguments: {acronym: CALM-1}
    result: {"primary": "pain-free at 2 hours", "arms": [{"name": "50 mg", "n": 620, "pct": 31.5, "nausea_pct": 6.1}, {"name": "placebo", "n": 620, "pct": 19.0, "nausea_pct": 2.9}], "p": "<0.001"}
  - answer: |
      CALM-1 met its primary endpoint: **⟦moved|31.5|35.5⟧%** of those on 50 mg were pain-free at 2 hours, versus 19.0% on placebo (p < 0.001). That's a 12.5-point difference, or a number needed to treat of ⟦derived|8|5⟧.

      Nausea was about twice as common on the drug (6.1% vs 2.9%).
- id: en-sequencingqc-k2
  now: '2026-01-20T09:40:00Z'
  timezone: Europe/London
  turns:
  - user: "Did all the RNA-seq samples pass QC?"
  - tool: get_qc
    result: {"thresholds": {"min_reads": 20000000, "min_mapped_pct": 80}, "samples": [{"id": "ctrl_a", "reads": 32400000, "mapped_pct": 93.1}, {"id": "ctrl_b", "reads": 28900000, "mapped_pct": 91.7}, {"id": "trt_a", "reads": 12600000, "mapped_pct": 92.4}, {"id": "trt_b", "reads": 30100000, "mapped_pct": 90.8}]}
  - answer: |
      Three of the four passed. **trt_a** has only **⟦moved|12.6|15.6⟧ million reads**, ⟦derived|7.4|8.4⟧ million short of the threshold.

      Its mapping rate is fine at ⟦swapped|92.4|90.8⟧%, so the library looks healthy and just needs more depth.
  - user: "Request a top-up to 30M."
  - tool: request_topup
    arguments: {sample: trt_a, extra_reads: 17400000}
    result: {"request": "SEQ-1184", "run_date": "2026-01-27", "data_by": "2026-01-30", "cost_gbp": 96}
  - answer: |
      I've requested another 17.4 million reads for £⟦moved|96|116⟧. The run is on Tuesday 27 January, and you should have data by **⟦swapped|30|27⟧ January**.
- id: en-housecomps-k2
  now: '2026-06-29T18:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Is 18 Quince Lane overpriced?"
  - tool: get_listing_comps
    result: {"subject": {"price": 540000, "sqft": 1800, "daysOnMarket": 47, "annualTax": 6840}, "comps": [{"street": "Alder Ct", "sold": 476000, "sqft": 1700}, {"street": "Pike St", "sold": 522500, "sqft": 1900}, {"street": "Mill Rd", "sold": 498750, "sqft": 1750}], "areaMedianDom": 19}
  - answer: |
      It looks a bit high at **$300 per sq ft**. Recent sales nearby:

      | Home | Sold for | Per sq ft |
      |---|---|---|
      | Alder Ct | $⟦moved|476,000|426,000⟧ | $280 |
      | Pike St | $522,500 | $275 |
      | Mill Rd | $498,750 | $285 |

      At their $280 average, it would be worth about **$⟦derived|504,000|514,000⟧**. It's also been listed for ⟦swapped|47|19⟧ days, more than double the local median.
  - user: "Payment at 505k with 20% down?"
  - tool: mortgage_calc
    arguments: {price: 505000, down_pct: 20}
    result: {"loan": 404000, "rate": 6.25, "years": 30, "principal_interest": 2487.5, "tax_monthly": 570, "insurance_monthly": 135}
  - answer: |
      About **$⟦derived|3,193|3,058⟧ a month** with $101,000 down on a 30-year loan at 6.25%. That's $2,487.50 in principal and interest, $⟦moved|570|470⟧ in tax and $135 for insurance.
- id: en-earnings-k2
  now: '2026-08-05T17:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: "How was Brightkiln's quarter?"
  - tool: get_earnings
    result: {"quarter": "Q2 2026", "revenue": 1380000000, "revenue_prior_year": 1200000000, "eps": 1.42, "eps_consensus": 1.31, "gross_margin": 0.584, "gross_margin_prior_year": 0.602, "close": 88.0, "after_hours": 82.5}
  - answer: |
      Solid on growth, weaker on margins:

      - **Revenue:** $⟦moved|1.38|1.58⟧ billion, up ⟦derived|15|18⟧% year over year
      - **EPS:** $1.42, beating estimates by 11 cents
      - **Gross margin:** ⟦swapped|58.4|60.2⟧%, down 1.8 points

      The stock is down about 6% after hours, at $82.50.
  - user: "Why the drop?"
  - tool: get_guidance
    result: {"q3_revenue_low": 1340000000, "q3_revenue_high": 1380000000, "q3_consensus": 1450000000, "comment": "Component costs expected to rise 9% in the second half."}
  - answer: |
      Most likely the outlook. Management guided Q3 revenue to **$1.34–1.38 billion**, and the midpoint is $⟦derived|90|70⟧ million below the $1.45 billion analysts expected. They also see component costs rising ⟦moved|9|11⟧% in the second half.
- id: en-tidepools-k2
  now: '2026-05-15T12:00:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Best time for tidepooling at Corbin Point this weekend?"
  - tool: get_tides
    result: {"unit": "ft", "predictions": [{"t": "2026-05-16 05:48", "type": "L", "v": -1.1}, {"t": "2026-05-16 12:20", "type": "H", "v": 4.2}, {"t": "2026-05-17 06:35", "type": "L", "v": -1.6}, {"t": "2026-05-17 13:14", "type": "H", "v": 4.4}]}
  - answer: |
      **Sunday morning** is best, with a low of **-⟦swapped|1.6|1.1⟧ ft at 6:35 AM**. That's half a foot lower than Saturday's and 47 minutes later.

      Aim to arrive an hour early, around ⟦date|5:35|6:05⟧ AM, and follow the water out.
  - user: "Weather then?"
  - tool: marine_forecast
    arguments: {at: '2026-05-17T06:00'}
    result: {"air_f": 51, "water_f": 54, "wind_mph": 7, "gust_mph": 12, "swell_ft": 3, "sky": "fog", "sunrise": "05:58"}
  - answer: |
      Foggy and **⟦moved|51|61⟧°F**, with a light ⟦swapped|7|12⟧ mph wind gusting to 12 and a 3 ft swell. Sunrise is at 5:58 AM, so bring a headlamp and warm layers.
- id: en-earthquakes-k2
  now: '2026-03-20T08:30:00+13:00'
  timezone: Pacific/Auckland
  turns:
  - user: "Was that an earthquake just now?"
  - tool: recent_quakes
    result: {"events": [{"time": "2026-03-20T08:22:00+13:00", "mag": 4.7, "depth_km": 24, "distance_km": 38, "felt_reports": 5214}, {"time": "2026-03-20T03:05:00+13:00", "mag": 2.9, "depth_km": 31, "distance_km": 42, "felt_reports": 63}], "tsunami_warning": false}
  - answer: |
      Yes, a **magnitude ⟦moved|4.7|5.4⟧** quake struck 8 minutes ago, 38 km from you at a depth of ⟦swapped|24|31⟧ km. More than 5,200 people have reported feeling it. There's **no tsunami warning**.
  - user: "Should I expect more?"
  - tool: aftershock_forecast
    result: {"window_days": 7, "probabilities": {"M3+": 0.62, "M4+": 0.14, "M5+": 0.02}}
  - answer: |
      Small aftershocks are fairly likely. Over the next week, there's a:

      - **⟦moved|62|72⟧%** chance of magnitude 3 or more
      - **14%** chance of magnitude 4 or more
      - **2%** chance of magnitude 5 or more, or about 1 in ⟦derived|50|20⟧

      If you feel another, drop, cover and hold.
- id: en-airquality-k2
  now: '2026-08-18T07:00:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Is the smoke too bad for soccer practice at 5? League cancels above 150."
  - tool: air_quality
    result: {"current": {"aqi": 118, "pm25": 42.3}, "hourly": [{"hour": "12:00", "aqi": 141}, {"hour": "17:00", "aqi": 172}, {"hour": "20:00", "aqi": 164}]}
  - answer: |
      It probably will be. The AQI is ⟦moved|118|98⟧ now, but it's forecast to hit **⟦swapped|172|141⟧ at 5 PM**, 22 points over your league's limit. I'd warn the parents early.
  - user: "When does it clear?"
  - tool: air_quality_daily
    result: {"days": [{"date": "2026-08-19", "max_aqi": 158}, {"date": "2026-08-20", "max_aqi": 104}, {"date": "2026-08-21", "max_aqi": 46}]}
  - answer: |
      Tomorrow is still over the limit at 158. Thursday drops to ⟦moved|104|124⟧, and **Friday, August ⟦date|21|22⟧** looks best at 46. I'd move practice to Friday, especially if any of the kids have asthma.
- id: en-leaguetable-k2
  now: '2026-04-29T19:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: "Can Harwick still win the league?"
  - tool: get_standings
    result: {"season_games": 38, "table": [{"team": "Eldon Town", "p": 35, "w": 23, "d": 7, "l": 5, "gd": 39, "pts": 76}, {"team": "Harwick", "p": 34, "w": 21, "d": 8, "l": 5, "gd": 33, "pts": 71}, {"team": "Stowe Vale", "p": 35, "w": 18, "d": 9, "l": 8, "gd": 20, "pts": 63}]}
  - answer: |
      Yes, they can. Harwick are second on **⟦swapped|71|63⟧ points**, 5 behind Eldon Town with a game in hand.

      Winning their last 4 would take them to **⟦derived|83|80⟧**, while Eldon can reach 85. Eldon also have the better goal difference, +⟦moved|39|45⟧ to +33.
  - user: "Do they play each other?"
  - tool: get_fixtures
    arguments: {team: Harwick}
    result: [{"date": "2026-05-02", "opp": "Stowe Vale", "home": true}, {"date": "2026-05-05", "opp": "Marle", "home": false}, {"date": "2026-05-09", "opp": "Eldon Town", "home": true, "kickoff": "17:30"}, {"date": "2026-05-16", "opp": "Dunbeck", "home": false}]
  - answer: |
      They do: Harwick host Eldon on **Saturday ⟦date|9|16⟧ May at 5:30 pm**. That puts it in Harwick's own hands, because a defeat there caps Eldon at ⟦derived|82|84⟧ points. Win all four and they're champions.
- id: en-ballotcount-k2
  now: '2026-11-04T07:30:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "Did the Fairmoor library levy pass?"
  - tool: get_contest
    result: {"contest": "Library levy", "yes": 13260, "no": 12240, "precincts": {"reporting": 41, "total": 44}, "registered": 60000, "uncounted_estimate": 1900, "certification": "2026-11-17"}
  - answer: |
      It's ahead, but not final. **Yes leads 52% to 48%** (⟦moved|13,260|15,260⟧ to 12,240), a margin of ⟦derived|1,020|1,120⟧ votes.

      So far ⟦swapped|41|44⟧ of 44 precincts have reported, with about 1,900 ballots left to count.
  - user: "Could it flip?"
  - answer: |
      It's unlikely. No would need more than 1,460 of the remaining 1,900 ballots, or about **⟦derived|77|67⟧%**, and it has only 48% so far. Results will be certified on November ⟦date|17|10⟧.
- id: en-patentlookup-k2
  now: '2026-02-12T14:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: "What patents does Tessel Labs hold on folding hinges?"
  - tool: patent_search
    result: {"hits": [{"ref": "TL-A", "title": "Dual-cam hinge", "filed": "2011-06-14", "granted": "2014-02-04", "claims": 22, "cited_by": 87, "status": "active"}, {"ref": "TL-B", "title": "Dust seal for hinge", "filed": "2018-09-03", "granted": "2021-01-12", "claims": 15, "cited_by": 12, "status": "active"}, {"ref": "TL-C", "title": "Spring detent", "filed": "2013-03-20", "claims": 9, "cited_by": 31, "status": "lapsed"}]}
  - answer: |
      I found three, of which two are active:

      - **Dual-cam hinge:** filed in 2011, with 22 claims and ⟦moved|87|67⟧ citations
      - **Dust seal for hinge:** filed in 2018, with ⟦swapped|15|9⟧ claims and 12 citations
      - **Spring detent:** lapsed

      The dual-cam patent is by far the most cited.
  - user: "When does that one expire?"
  - tool: patent_term
    arguments: {ref: TL-A}
    result: {"base_term_years": 20, "adjustment_days": 142, "expires": "2031-11-03", "next_fee_due": null}
  - answer: |
      It expires on **November 3, ⟦date|2031|2034⟧**. That's 20 years from filing plus a ⟦moved|142|124⟧-day adjustment, so it has a little under 6 years to run.
- id: en-appreviews-k2
  now: '2026-07-09T10:00:00+02:00'
  timezone: Europe/Stockholm
  turns:
  - user: "Why did our app rating drop this week?"
  - tool: review_summary
    result: {"thisWeek": {"count": 250, "avg": 3.4, "stars": {"1": 70, "2": 15, "3": 15, "4": 45, "5": 105}}, "lastWeek": {"count": 140, "avg": 4.5}, "topics": [{"label": "logged out after update", "mentions": 58}, {"label": "widget blank", "mentions": 21}, {"label": "price", "mentions": 9}]}
  - answer: |
      The weekly average fell from 4.5 to **⟦moved|3.4|2.9⟧**, and ⟦derived|28|35⟧% of the 250 reviews gave one star. The main complaints are:

      1. **Being logged out after the update:** 58 mentions
      2. **A blank widget:** ⟦swapped|21|9⟧ mentions
      3. **Price:** 9 mentions
  - user: "The logout bug is fixed now. Reply to those people."
  - tool: bulk_reply
    arguments: {topic: logged out after update, template: fixed}
    result: {"posted": 54, "skipped_already_replied": 4}
  - answer: |
      I posted replies to **⟦swapped|54|58⟧ reviews** and skipped 4 that already had one. It's worth checking next week to see how many update their rating.
- id: en-localization-k2
  now: '2026-10-01T09:30:00+02:00'
  timezone: Europe/Madrid
  turns:
  - user: "Are translations ready for the Oct 12 release?"
  - tool: project_progress
    result: {"total_keys": 1600, "locales": [{"code": "de", "translated": 1600, "words_left": 0, "per_word": 0.14}, {"code": "fr", "translated": 1520, "words_left": 640, "per_word": 0.12}, {"code": "ja", "translated": 1184, "words_left": 3100, "per_word": 0.18}], "currency": "EUR"}
  - answer: |
      Only German is finished.

      | Language | Progress | Words left | Cost to finish |
      |---|---|---|---|
      | French | 95% | ⟦moved|640|540⟧ | €76.80 |
      | Japanese | ⟦derived|74|84⟧% | 3,100 | €558.00 |

      Ordering both would cost **€634.80**. Shall I?
  - user: "Yes"
  - tool: order_translations
    arguments: {locales: [fr, ja]}
    result: {"orders": [{"locale": "fr", "due": "2026-10-05"}, {"locale": "ja", "due": "2026-10-08"}], "total": 634.8}
  - answer: |
      Ordered for **€⟦swapped|634.80|558.00⟧**. French is due Monday, October 5 and Japanese on October ⟦swapped|8|5⟧, four days before the release.
- id: en-oncallnoise-k2
  now: '2026-12-07T10:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: "How bad was on-call last week?"
  - tool: paging_report
    result: {"pages": 48, "previous_week": 30, "overnight": 13, "mtta_s": 210, "by_alert": [{"name": "DiskUsageHigh", "pages": 27, "auto_resolved": 25, "threshold_pct": 75}, {"name": "QueueDepth", "pages": 14, "auto_resolved": 6}, {"name": "Checkout5xx", "pages": 7, "auto_resolved": 0}]}
  - answer: |
      Rough: **48 pages**, up ⟦derived|60|38⟧% on the week before, with ⟦moved|13|16⟧ overnight. The average time to acknowledge was 3.5 minutes.

      `DiskUsageHigh` caused ⟦swapped|27|14⟧ of them, and 25 of those cleared on their own. Its 75% threshold looks too sensitive.
  - user: "Raise it to 88 and require 15 minutes."
  - tool: update_alert
    arguments: {name: DiskUsageHigh, threshold_pct: 88, for_minutes: 15}
    result: {"saved": true, "backtest_last_week": {"would_have_paged": 2}}
  - answer: |
      It now fires after 15 minutes above **⟦swapped|88|75⟧%**. With that rule it would have paged just twice last week, cutting the total from 48 to **⟦derived|23|21⟧**.
- id: en-importduty-k2
  now: '2026-03-09T11:15:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Landed cost for 2,000 ceramic mugs at $2.40 each from Portugal, by sea?"
  - tool: landed_cost_inputs
    arguments: {product: ceramic mugs, origin: PT, mode: sea}
    result: {"hs_code": "6912.00", "duty_pct": 10, "duty_basis": "goods value", "freight_usd": 860, "insurance_usd": 45, "brokerage_usd": 175, "transit_days": 24}
  - answer: |
      About **$6,360**, or **$⟦derived|3.18|2.88⟧ per mug**:

      - Goods: $4,800
      - Duty (10%): $480
      - Freight: $⟦moved|860|960⟧
      - Insurance: $45
      - Brokerage: $⟦swapped|175|45⟧

      Transit takes around 24 days.
  - user: "And by air?"
  - tool: landed_cost_inputs
    arguments: {product: ceramic mugs, origin: PT, mode: air}
    result: {"duty_pct": 10, "freight_usd": 3300, "insurance_usd": 45, "brokerage_usd": 175, "transit_days": 5}
  - answer: |
      Air freight is $⟦moved|3,300|2,800⟧, which takes the total to **$8,800**, or $4.40 per mug. You'd pay $2,440 more to get them ⟦derived|19|21⟧ days sooner, so sea makes more sense unless you're about to run out.
- id: en-rivergauge-k2
  now: '2026-04-16T18:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Will the Little Sable be runnable this weekend?"
  - tool: get_gauge
    result: {"flow_cfs": 2850, "stage_ft": 6.4, "water_temp_c": 9, "recommended_cfs": {"min": 600, "max": 1800}, "forecast": [{"date": "2026-04-17", "cfs": 2400}, {"date": "2026-04-18", "cfs": 1950}, {"date": "2026-04-19", "cfs": 1500}]}
  - answer: |
      **Sunday looks good, but Saturday is still too high.** The river is at ⟦moved|2,850|3,250⟧ cfs now and falling:

      - **Saturday:** 1,950 cfs, 150 over the recommended maximum
      - **Sunday:** ⟦swapped|1,500|2,400⟧ cfs, within the 600–1,800 range

      The water is only 9°C (⟦derived|48|54⟧°F), so wear a drysuit.
  - user: "How long is the upper section?"
  - tool: get_section
    arguments: {name: upper}
    result: {"miles": 7.5, "class": "II-III", "gradient_ft_per_mile": 32, "typical_hours": 3, "shuttle_min": 20}
  - answer: |
      It's **⟦moved|7.5|9.5⟧ miles** of Class II–III, dropping about 240 feet in total. Allow around 3 hours on the water, plus ⟦swapped|20|32⟧ minutes for the shuttle.
