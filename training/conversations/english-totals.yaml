# Model-written and model-labelled.
- id: en-islandferry-t2
  now: '2026-05-12T09:20:00+01:00'
  timezone: Europe/London
  system: |
    You book for Skerrow Isles Ferries. Fares are per passenger and per vehicle on each leg. Harbour dues are £2.40 per passenger per leg. Cancelled legs are refunded, dues included, less £15 per booking.
  turns:
  - user: "Two adults and our car, Aldhaven to Tornay on 5 June, back on the 9th. Morning boats both ways. Book it on my account please."
  - tool: book_crossings
    arguments: {"from": "Aldhaven", "to": "Tornay", "dates": ["2026-06-05", "2026-06-09"], "adults": 2, "vehicle": "car"}
    result: {"ref": "SK-48213", "status": "confirmed", "legs": [{"id": "S11", "departs": "2026-06-05T08:15", "fares": {"adult": 23.5, "child": 12, "car": 74, "camper": 118}}, {"id": "S42", "departs": "2026-06-09T10:40", "fares": {"adult": 19.5, "child": 10, "car": 61, "camper": 97}}]}
  - answer: |
      You're booked under SK-48213.

      - Out, 5 June: 2 adults at £23.50, car £74
      - Back, 9 June: 2 adults at £19.50, car £⟦swapped|61|97⟧
      - Harbour dues: £2.40 each, each way

      **Total: £⟦derived|230.60|225.80⟧**
  - user: "If we end up dropping the return, what do we get back?"
  - answer: |
      You'd get £⟦moved|89.80|85.80⟧ back for cancelling the ⟦date|9|8⟧ June crossing. The outward sailing would stay as it is.
- id: en-kennel-t2
  now: '2026-07-02T14:05:00-06:00'
  timezone: America/Denver
  system: |
    Front desk for Burrow & Bark Lodge. Boarding is per dog per night by size. Giving medication is $4 per dog per night. Each stay has one $18 check-in fee. Deposits count toward the bill.
  turns:
  - user: "What will I owe at pickup for Moss and Pickle? Reservation R-2291."
  - tool: get_reservation
    arguments: {"id": "R-2291"}
    result: {"in": "2026-07-10", "out": "2026-07-16", "deposit_paid": 125, "dogs": [{"name": "Moss", "size": "large", "medication": true}, {"name": "Pickle", "size": "small", "medication": false}], "nightly": {"small": 37, "medium": 44, "large": 53}, "bath": {"small": 22, "medium": 29, "large": 41}}
  - answer: |
      You'll owe **$⟦moved|457|477⟧** at pickup. That covers ⟦count|6|7⟧ nights for both dogs, Moss's medication and the check-in fee, with your $125 deposit taken off.
  - user: "Say we stay away two more nights and they both get a bath?"
  - answer: |
      Two more nights add $188 including medication. The baths are $⟦swapped|41|29⟧ for Moss and $22 for Pickle. That takes the pickup balance to $⟦derived|708|833⟧.
- id: en-selfstorage-t2
  now: '2026-02-18T11:30:00-06:00'
  timezone: America/Chicago
  system: |
    You quote for Latchwell Storage. Prepaying 6 months or more takes 10% off rent only. Protection is required at $13 per unit per month. There is a one-time $27 setup fee per customer.
  turns:
  - user: "Price for a climate controlled 10x10, six months prepaid?"
  - tool: list_units
    arguments: {"site": "Fennick Road"}
    result: {"units": [{"id": "A14", "size": "5x10", "monthly": {"standard": 64, "climate": 86}, "available_from": "2026-02-20"}, {"id": "C07", "size": "10x10", "monthly": {"standard": 112, "climate": 145}, "available_from": "2026-03-02"}, {"id": "D22", "size": "10x20", "monthly": {"standard": 189, "climate": 236}, "available_from": "2026-03-16"}]}
  - answer: |
      Six months prepaid comes to **$⟦derived|888|709.80⟧** all in. Unit C07 is free from March ⟦date|2|16⟧. Want me to hold it?
  - user: "What about that plus a standard 5x10, same term?"
  - answer: |
      Both together would be $⟦moved|1,311.60|1,211.60⟧. That's six months at $145 and $⟦swapped|64|86⟧ with 10% off, protection on each unit, and a single setup fee.
- id: en-marina-t2
  now: '2026-08-04T16:10:00-04:00'
  timezone: America/New_York
  system: |
    Dock office assistant, Quill Point Marina. Dockage is per foot per night. Shore power is per night. A $12 harbor fee applies once per visit. Members get 15% off dockage only.
  turns:
  - user: "Bringing Second Wind in August 14 for three nights, 30 amp. I'm member M-618."
  - tool: get_member
    arguments: {"id": "M-618"}
    result: {"name": "Odile Farrant", "active": true, "boats": [{"name": "Second Wind", "length_ft": 36}, {"name": "Minnow", "length_ft": 22}]}
  - tool: get_slips
    arguments: {"arrival": "2026-08-14"}
    result: {"per_ft": {"inner": 3.25, "outer": 2.5}, "power": {"30A": 14, "50A": 26}, "open": [{"slip": "B9", "basin": "inner"}, {"slip": "F3", "basin": "outer"}]}
  - answer: |
      Inner slip B9 is open. At ⟦swapped|36|22⟧ ft × $3.25 × 3 nights, dockage is $351, less your member discount of $52.65. Add $42 for power and the $12 harbor fee and you're at **$⟦moved|352.35|361.35⟧**.
  - user: "And outside?"
  - answer: |
      Slip F3 in the outer basin works out to $⟦derived|283.50|324.00⟧ for the same visit, leaving August ⟦date|17|18⟧.
- id: en-tentrental-t2
  now: '2026-04-21T10:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You handle orders for Pennant Party Rentals. Item prices are per event. Delivery is a flat $85 and is not taxed. Sales tax is 8% on items. Removed items are refunded with their tax, less a $20 change fee.
  turns:
  - user: "Can you tell me what I paid on order 77140? Lost the receipt."
  - tool: get_order
    arguments: {"id": 77140}
    result: {"event": "2026-05-09", "paid_in_full": true, "lines": [{"sku": "TN2", "item": "frame tent", "qty": 1, "each": 420}, {"sku": "TB6", "item": "round table", "qty": 8, "each": 13.5}, {"sku": "CH1", "item": "folding chair", "qty": 64, "each": 2.75}, {"sku": "HT4", "item": "patio heater", "qty": 3, "each": 68}]}
  - answer: |
      You paid **$⟦derived|1,065.64|1,072.44⟧**, for the tent, 8 tables, ⟦count|64|46⟧ chairs and 3 heaters, plus tax on those and delivery.
  - user: "Forecast is warm. Refund if I drop the heaters and two tables?"
  - answer: |
      Heaters: 3 × $68 = $204
      Tables: 2 × $13.50 = $⟦derived|27|13.50⟧
      Tax returned: $18.48
      Change fee: −$20

      Your refund would be **$⟦moved|229.48|239.48⟧**. Shall I go ahead?
- id: en-musicschool-t2
  now: '2026-09-01T17:45:00+01:00'
  timezone: Europe/Dublin
  system: |
    Enrolment assistant for Larkhill Music Rooms. Lessons are billed by the term. Registration is €25 per new pupil. Instrument hire is monthly, and the autumn term counts as 4 months. Account credit is applied automatically.
  turns:
  - user: "I want Niamh on 45 minute violin and Oran on 30 minute piano this autumn. Family F-309."
  - tool: get_family
    arguments: {"id": "F-309"}
    result: {"credit": 38, "pupils": [{"name": "Niamh", "new": false}, {"name": "Oran", "new": true}]}
  - tool: get_term
    arguments: {"term": "autumn"}
    result: {"starts": "2026-09-14", "lessons": 12, "per_lesson": {"30min": 21, "45min": 29.5, "60min": 37}, "hire_monthly": {"violin": 16, "cello": 28, "flute": 19}}
  - answer: |
      For the two of them you'd pay €⟦moved|593|563⟧ for the term. Lessons begin on ⟦date|14|21⟧ September.
  - user: "She needs to hire a violin, and let's make hers an hour."
  - answer: |
      That brings it to **€⟦derived|747|699⟧**: twelve lessons each at €37 and €21, four months of violin hire at €⟦swapped|16|19⟧, and Oran's registration, less your €38 credit.
- id: en-skihire-t2
  now: '2026-01-19T08:40:00-07:00'
  timezone: America/Denver
  system: |
    Rental assistant at Tamarack Notch Ski Shop. Gear is priced per day. Damage cover is $3 per set per day. Unused days are refunded for gear only, less $10 per set.
  turns:
  - user: "2 adult performance sets and one junior sport, 4 days from tomorrow, all with cover. Charge my card."
  - tool: create_rental
    arguments: {"start": "2026-01-20", "days": 4, "sets": ["adult/performance", "adult/performance", "junior/sport"], "cover": true}
    result: {"id": "SR-9052", "charged": true, "daily": {"adult": {"sport": 42, "performance": 57, "demo": 76}, "junior": {"sport": 24, "performance": 33}}, "return_by": "2026-01-23T17:00"}
  - answer: |
      All set! The adult sets are $57 a day each, the junior set is $⟦swapped|24|33⟧, and cover adds $9 a day across the three. Over 4 days, that's **$⟦derived|588|561⟧** on your card.
  - user: "What if both adults hand theirs back two days early?"
  - answer: |
      You'd be refunded $⟦moved|208|218⟧, which is two unused days on both sets minus the $⟦moved|10|15⟧ fee on each. Cover isn't refundable.
- id: en-framing-t2
  now: '2026-03-05T13:15:00-05:00'
  timezone: America/Toronto
  system: |
    You quote for Mitre & Moth Framing. Each piece is priced as frame plus glass, with a $14 fitting charge per piece. HST is 13% on everything. Gift cards come off after tax.
  turns:
  - user: "Three medium prints in walnut with UV glass. How much?"
  - tool: get_prices
    arguments: {"size": "medium"}
    result: {"frames": {"pine": 48, "walnut": 92, "gilt": 135}, "glass": {"clear": 17, "uv": 34, "museum": 79}, "ready": {"standard": "2026-03-19", "rush": "2026-03-10"}}
  - answer: |
      It's $⟦moved|474.60|456.60⟧ for all three, tax included. On the standard schedule they'd be ready March ⟦date|19|10⟧.
  - user: "Put museum glass on one of them. I also have gift card GC-4471."
  - tool: get_gift_card
    arguments: {"code": "GC-4471"}
    result: {"issued_value": 100, "balance": 62.5, "expires": null}
  - answer: |
      The two UV pieces are $140 each and the museum one is $185, fitting included. HST adds $60.45, and your card has $⟦swapped|62.50|100⟧ left on it, so you would pay **$⟦derived|462.95|425.45⟧**.
- id: en-seednursery-t2
  now: '2026-10-06T09:55:00+01:00'
  timezone: Europe/London
  system: |
    Order desk for Haverly Fruit Trees. Prices include VAT. Carriage is £16.50 per order plus £2 per tree. Trees that fail to ship are refunded together with their per-tree carriage.
  turns:
  - user: "What was the total for HF-6630?"
  - tool: get_order
    arguments: {"id": "HF-6630"}
    result: {"paid": true, "dispatch": "2026-11-17", "lines": [{"tree": "apple", "form": "bush", "qty": 4}, {"tree": "pear", "form": "espalier", "qty": 2}, {"tree": "plum", "form": "maiden", "qty": 3}], "prices": {"maiden": 21.75, "bush": 32.5, "espalier": 69}}
  - answer: |
      £⟦moved|367.75|387.75⟧ in total, made up of four bush apples, two espalier pears, three maiden plums and carriage on all ⟦count|9|8⟧ trees.
  - user: "I had an email about crop failures. Am I affected?"
  - tool: get_shortages
    arguments: {"order": "HF-6630"}
    result: {"cannot_ship": [{"tree": "pear", "qty": 1}, {"tree": "plum", "qty": 3}], "refund_by": "2026-10-13"}
  - answer: |
      I'm afraid so: we can't send one of the pears or any of the plums. You'll have **£⟦derived|142.25|134.25⟧** back by ⟦date|13|16⟧ October.
- id: en-translation-t2
  now: '2026-06-10T12:00:00+02:00'
  timezone: Europe/Berlin
  system: |
    Quoting assistant for Velden Language Office. Translation is per page by text type. Certification is €18 per document. Postage is €6.50 per order. Express adds 30% to translation only. All prices include VAT.
  turns:
  - user: "I uploaded my papers as job J-815. Certified and posted, please quote the birth certificate and the contract only."
  - tool: get_job
    arguments: {"id": "J-815"}
    result: {"documents": [{"name": "birth certificate", "pages": 2, "type": "civil"}, {"name": "contract", "pages": 7, "type": "legal"}, {"name": "discharge letter", "pages": 3, "type": "medical"}], "per_page": {"civil": 39, "legal": 56, "medical": 63}, "delivery": {"standard": "2026-06-22", "express": "2026-06-15"}}
  - answer: |
      | Item | Amount |
      |---|---|
      | Birth certificate, 2 pages | €78 |
      | Contract, ⟦swapped|7|3⟧ pages | €392 |
      | Certification | €36 |
      | Postage | €6.50 |
      | **Total** | **€⟦moved|512.50|502.50⟧** |
  - user: "And express?"
  - answer: |
      Express is €⟦derived|653.50|666.25⟧, with delivery on ⟦date|15|22⟧ June. The 30% surcharge goes on the translation, and certification and postage stay the same.
- id: en-coworking-t2
  now: '2026-08-20T15:25:00+10:00'
  timezone: Australia/Sydney
  system: |
    Membership assistant for Ropewalk Studios. Desks and lockers are billed monthly. Access fobs are $35 per person, once. Terms of 6 months or more get 5% off desks. Prices include GST.
  turns:
  - user: "Three of us want dedicated desks for four months, plus one locker. Whole cost?"
  - tool: get_plans
    arguments: {"site": "Wharf"}
    result: {"desks": [{"type": "hot", "monthly": 310, "open": 14}, {"type": "dedicated", "monthly": 480, "open": 5}, {"type": "studio", "monthly": 690, "open": 2}], "locker_monthly": 22}
  - answer: |
      The whole four months would cost your team **$⟦derived|5,953|5,883⟧**. We have ⟦swapped|5|14⟧ dedicated desks open right now.
  - user: "Six months instead?"
  - answer: |
      Desks come to $8,640, and the 5% discount takes off $⟦derived|432|288⟧. With $132 for the locker and $105 for fobs, six months is $⟦moved|8,445|8,545⟧.
- id: en-campground-t2
  now: '2026-06-03T19:10:00-07:00'
  timezone: America/Vancouver
  system: |
    Reservations for Heron Spit Campground. Site rates cover two adults; extra adults are $9 each per night. Pets are $4 each per night. There is an $11 booking fee, never refunded. Prices include tax.
  turns:
  - user: "Serviced site July 9 to 14, four adults and a dog."
  - tool: search_sites
    arguments: {"in": "2026-07-09", "out": "2026-07-14"}
    result: {"sites": [{"no": 27, "class": "tent"}, {"no": 43, "class": "serviced"}, {"no": 58, "class": "waterfront"}], "nightly": {"tent": 31, "serviced": 47, "waterfront": 66}}
  - answer: |
      Site ⟦swapped|43|58⟧ is available for **$⟦moved|356|336⟧**. This includes five nights, two extra adults, the dog and the booking fee.
  - user: "The other couple can only come for the first two nights."
  - answer: |
      In that case it's $⟦derived|302|284⟧ for the stay, still checking out July ⟦date|14|15⟧.
- id: en-drycleaner-t2
  now: '2026-11-09T08:15:00-05:00'
  timezone: America/New_York
  system: |
    Assistant for Pressley Lane Cleaners. Pickup and delivery is $7 per ticket. Club members get 20% off cleaning, but not repairs or delivery. Recleaning complaints are refunded at the price paid.
  turns:
  - user: "What's due on ticket 5518?"
  - tool: get_ticket
    arguments: {"id": 5518}
    result: {"club": true, "delivery": true, "items": [{"type": "shirt", "qty": 7}, {"type": "suit", "qty": 2}, {"type": "coat", "qty": 1}], "cleaning": {"shirt": 4.25, "suit": 21.5, "dress": 17, "coat": 28}, "repairs": [{"job": "replace zipper", "price": 19}]}
  - answer: |
      Shirts are $29.75, suits $43 and the coat $⟦swapped|28|17⟧. After 20% off, cleaning is $80.60. The zipper is $19 and delivery $7, making **$⟦derived|106.60|101.40⟧** due.
  - user: "Paid and received. But one suit and three shirts still have marks. Refund those."
  - tool: refund_items
    arguments: {"ticket": 5518, "items": {"suit": 1, "shirt": 3}}
    result: {"status": "approved", "card_last4": "3906", "arrives_by": "2026-11-16"}
  - answer: |
      Sorry about that. I've refunded $⟦moved|27.40|29.40⟧ to your card ending ⟦moved|3906|3960⟧, covering the suit and three shirts at your club price.
- id: en-skiphire-t2
  now: '2026-04-14T07:50:00+01:00'
  timezone: Europe/London
  system: |
    You take bookings for Garrow Skips. Hire includes one week; further weeks are £24 per skip. Skips on the road each need a £58 permit. VAT of 20% applies to everything but permits.
  turns:
  - user: "Two midi skips on the road for three weeks, Culver Street."
  - tool: get_rates
    arguments: {"street": "Culver Street"}
    result: {"zone": "B", "ex_vat": {"A": {"mini": 115, "midi": 165, "builder": 240}, "B": {"mini": 130, "midi": 185, "builder": 265}}, "surcharges_ex_vat": {"mattress": 27, "fridge": 49}, "earliest": {"road": "2026-04-21", "driveway": "2026-04-16"}}
  - answer: |
      That's **£⟦moved|675.20|705.20⟧** with everything included. The earliest we can put them on the road is ⟦date|21|16⟧ April.
  - user: "What about one builder's skip on my drive, same length, with two mattresses in it?"
  - answer: |
      Builder's skip £⟦swapped|265|240⟧, two further weeks £48, mattresses £54. No permit needed. With VAT that comes to £⟦derived|440.40|367.00⟧.
- id: en-divecentre-t2
  now: '2026-02-09T10:30:00+10:00'
  timezone: Australia/Brisbane
  system: |
    Bookings for Blue Wrasse Diving. Trips are per diver. Gear hire is per diver per day. The reef levy is $8.50 per person per day. Cancelled trips are refunded at 75%, with gear and levy refunded in full.
  turns:
  - user: "Can you check the balance on BW-2047?"
  - tool: get_booking
    arguments: {"id": "BW-2047"}
    result: {"divers": ["Ines Calloway", "Teo Marchbank"], "gear_for": ["Teo Marchbank"], "days": [{"date": "2026-02-20", "trip": "outer"}, {"date": "2026-02-21", "trip": "wreck"}], "prices": {"inner": 155, "outer": 228, "wreck": 274, "gear": 45}, "paid": 300}
  - answer: |
      There's **$⟦derived|828|918⟧** left to pay. That's both trips for two divers, Teo's gear and the reef levy for both days, less the $⟦moved|300|350⟧ already paid.
  - user: "Once I've paid that, what would come back if we both cancelled the wreck day?"
  - answer: |
      You'd get 75% of the $548 trip cost, which is $⟦derived|411|137⟧, plus $45 for gear and $17 in levies. Altogether: $⟦moved|473|463⟧.
- id: en-daycare-t2
  now: '2026-08-11T12:40:00-05:00'
  timezone: America/Chicago
  system: |
    Billing assistant at Little Alder Daycare. Tuition is weekly by room. The cheaper child's tuition is discounted 10%. Lunch is $17 per child per week. An annual $65 supply fee per child is added to the September bill.
  turns:
  - user: "What will September cost? Family 4082."
  - tool: get_enrollment
    arguments: {"family": 4082}
    result: {"children": [{"name": "Wren", "room": "toddler", "lunch": true}, {"name": "Silas", "room": "preschool", "lunch": true}], "weekly": {"infant": 365, "toddler": 315, "preschool": 270}, "billing": [{"month": "September", "weeks": 4, "due": "2026-09-03"}, {"month": "October", "weeks": 5, "due": "2026-10-01"}]}
  - answer: |
      September's bill will be $⟦derived|2,498|2,368⟧, due on September ⟦date|3|1⟧.
  - user: "And October, if Silas brings his own lunch?"
  - answer: |
      October would be **$⟦moved|2,875|2,825⟧**. It has ⟦swapped|5|4⟧ billing weeks, each with Wren's tuition, Silas's discounted tuition and one lunch plan.
- id: en-screenprint-t2
  now: '2026-05-04T14:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Quotes for Inkfinch Printing. Garments are priced each, printing included. Screen setup is $22 per ink color per order. Size XXL adds $2.50 per garment. Shipping is $19 per order. Nonprofits pay no tax.
  turns:
  - user: "We're a nonprofit. 40 ringspun tees, 6 of them XXL, three colors."
  - tool: get_catalog
    arguments: {"quantity": 40}
    result: {"tees": {"basic": 8.4, "ringspun": 10.65, "organic": 13.2}, "hoodies": {"pullover": 26.5, "zip": 31}, "ships": "2026-05-18"}
  - answer: |
      - 40 tees at $⟦swapped|10.65|13.20⟧: $426
      - XXL upcharge: $15
      - Three screens: $66
      - Shipping: $19

      Your quote is **$⟦derived|526|482⟧**.
  - user: "Add 12 medium zip hoodies, same design."
  - answer: |
      With the hoodies, the order is **$⟦moved|898|878⟧** for all ⟦count|52|58⟧ garments.
- id: en-cemetery-t2
  now: '2026-03-23T11:05:00+00:00'
  timezone: Europe/London
  system: |
    You assist families for Yewbank Memorials. Be gentle. Lettering is charged per character. The cemetery permit is £95 and fixing is £140. Prices include VAT. Payments already made come off the balance.
  turns:
  - user: "Could you tell me what is left to pay on my father's stone? Order YM-371."
  - tool: get_order
    arguments: {"id": "YM-371"}
    result: {"stone": "slate", "characters": 74, "finish": "gilded", "stones": {"limestone": 720, "slate": 965, "granite": 1180}, "per_character": {"cut": 2.6, "painted": 3.2, "gilded": 4.5}, "payments": [{"date": "2026-01-12", "amount": 400}, {"date": "2026-02-16", "amount": 275}]}
  - answer: |
      Of course. The remaining balance is £⟦moved|858|898⟧. This is for the slate, ⟦moved|74|78⟧ gilded characters, the permit and fixing, after your two payments.
  - user: "If we chose painted letters and added 18 more characters?"
  - answer: |
      The inscription would then be ⟦count|92|56⟧ characters at £3.20, or £294.40. With the stone at £965, the permit and fixing at £235 together, and £675 already paid, you would have £⟦derived|819.40|764.20⟧ left to pay.
- id: en-beekeeping-t2
  now: '2026-03-30T09:10:00-04:00'
  timezone: America/New_York
  system: |
    Order assistant for Thistlecomb Apiary. Each nuc carries a refundable $15 box deposit. Queen marking is $6 per colony. Association members get $10 off each colony. No tax on live bees.
  turns:
  - user: "Member 882 here. Three Carniolan nucs with marked queens, please quote."
  - tool: get_stock
    arguments: {"member": 882}
    result: {"member_active": true, "stock": [{"strain": "Italian", "nuc": 185, "package": 142, "pickup": "2026-04-25"}, {"strain": "Carniolan", "nuc": 205, "package": 158, "pickup": "2026-05-09"}]}
  - answer: |
      You'd pay $⟦moved|648|657⟧ up front for the three, with pickup on May ⟦date|9|2⟧.
  - user: "Make it two of those and two Italian packages, all marked."
  - answer: |
      That mix is $⟦derived|708|738⟧: two nucs at $205, two packages at $⟦swapped|142|158⟧, marking on all four and deposits on the nuc boxes, less your member discount on each colony.
- id: en-horselivery-t2
  now: '2026-10-19T16:30:00+01:00'
  timezone: Europe/London
  system: |
    Yard assistant for Coldharbour Livery. Livery is weekly per horse. Arena hire is £12 a session. Holding a horse for the farrier costs £8 on top of the farrier's price. Credits come off the next invoice.
  turns:
  - user: "What will my next invoice be? It's Petra Lockyer."
  - tool: get_account
    arguments: {"name": "Petra Lockyer"}
    result: {"weeks": 4, "horses": [{"name": "Bracken", "plan": "full"}, {"name": "Dottie", "plan": "grass"}], "weekly": {"grass": 42, "part": 108, "full": 167}, "arena_sessions": 5, "credit": 31, "farrier": {"trim": 38, "front_shoes": 64, "full_set": 96}}
  - answer: |
      Four weeks is £668 for Bracken and £168 for Dottie. You've had ⟦count|5|6⟧ arena sessions, adding £60, and there's a £31 credit. So the invoice will be **£⟦moved|865|855⟧**.
  - user: "Add a full set for Bracken and a trim for Dottie. I can't be there so you'd hold both."
  - answer: |
      It would go up to £⟦derived|1,015|1,007⟧, with the £⟦swapped|96|64⟧ full set, the £38 trim and holding for each horse added.
- id: en-palletfreight-t2
  now: '2026-09-15T13:20:00-05:00'
  timezone: America/Chicago
  system: |
    Quote desk for Dunmore Basin Freight. Linehaul is per pallet by class. Fuel surcharge is 18% of linehaul. Liftgate is $55 per stop. Documentation is $14 per shipment.
  turns:
  - user: "Quote draft SH-7719 for me."
  - tool: get_draft
    arguments: {"id": "SH-7719"}
    result: {"stops": [{"city": "Wexley", "pallets": 3, "class": "70", "liftgate": true, "eta": "2026-09-18"}, {"city": "Port Amory", "pallets": 2, "class": "125", "liftgate": true, "eta": "2026-09-21"}], "per_pallet": {"55": 118, "70": 146, "125": 231}}
  - answer: |
      SH-7719 prices at **$⟦derived|1,186|1,024⟧** all-in, with the last delivery on September ⟦date|21|18⟧.
  - user: "Wexley has a dock after all, and they want one more pallet."
  - answer: |
      Revised:
      Linehaul, ⟦count|6|5⟧ pallets: $1,046
      Fuel: $188.28
      Liftgate, Port Amory only: $55
      Docs: $14
      Total: $⟦moved|1,303.28|1,393.28⟧
- id: en-theatre-t2
  now: '2026-11-24T18:00:00+00:00'
  timezone: Europe/London
  system: |
    Box office for the Marlin Playhouse. There is a £1.75 booking fee per ticket. Returns are refunded at face value less £3 per ticket; booking fees are kept.
  turns:
  - user: "How much did I spend on order 30962?"
  - tool: get_order
    arguments: {"id": 30962}
    result: {"shows": [{"title": "The Salt Orchard", "date": "2026-12-04", "area": "stalls", "tickets": 4, "prices": {"stalls": 46, "circle": 38, "gallery": 19}}, {"title": "Mister Pim's Winter", "date": "2026-12-19", "area": "circle", "tickets": 3, "prices": {"stalls": 34, "circle": 27.5, "gallery": 15}}]}
  - answer: |
      You spent £⟦derived|278.75|268.25⟧, on four stalls seats at £46, three circle seats at £⟦swapped|27.50|38⟧ and the booking fee on each ticket.
  - user: "I'd like to return one Salt Orchard seat and all the Mister Pim ones. What's that worth?"
  - answer: |
      Returning those ⟦count|4|5⟧ tickets would give you **£⟦moved|116.50|122.50⟧**. Shall I put it through?
- id: en-dental-t2
  now: '2026-01-27T09:00:00-07:00'
  timezone: America/Phoenix
  system: |
    Estimate assistant for Copperleaf Dental. The patient pays any remaining deductible first; insurance then covers its percentage of the rest. Sedation is $75 per visit and is never covered.
  turns:
  - user: "What's my share for the fillings? Patient 66104."
  - tool: get_plan
    arguments: {"patient": 66104}
    result: {"deductible_remaining": 50, "coverage_pct": {"basic": 80, "major": 50}, "treatment": [{"item": "filling", "class": "basic", "qty": 3, "fee": 195, "visit": "2026-02-05"}, {"item": "crown", "class": "major", "qty": 1, "fee": 1140, "visit": "2026-02-19"}]}
  - answer: |
      Three fillings at $195 come to $585. You pay the $50 deductible first, then insurance covers ⟦swapped|80|50⟧% of the other $535. Your estimated share is **$⟦moved|157|167⟧**.
  - user: "And everything including the crown, with sedation at both visits?"
  - answer: |
      Your estimated out-of-pocket cost for everything is $⟦derived|877|802⟧. The crown appointment is on February ⟦date|19|5⟧.
- id: en-cameragear-t2
  now: '2026-06-24T11:45:00-04:00'
  timezone: America/New_York
  system: |
    Rental desk at Halide House. Rates are daily. The damage waiver is 12% of rental charges. Courier service is $30 each way.
  turns:
  - user: "Two cine bodies and one zoom for three days with the waiver, courier both ways."
  - tool: check_inventory
    arguments: {"category": "video"}
    result: {"items": [{"sku": "B-41", "name": "cine body", "daily": 165, "in_stock": 4}, {"sku": "B-17", "name": "hybrid body", "daily": 90, "in_stock": 7}, {"sku": "L-08", "name": "zoom", "daily": 55, "in_stock": 6}, {"sku": "K-33", "name": "light kit", "daily": 70, "in_stock": 2}]}
  - answer: |
      **$⟦moved|1,353.60|1,326.60⟧** for the package. That's both bodies at $⟦swapped|165|90⟧ a day and the zoom at $55 over three days, plus the waiver and two courier runs.
  - user: "Swap one body for a hybrid, and I'll return it all myself."
  - answer: |
      The daily rate drops to $⟦derived|310|255⟧, so $930 for three days. Waiver is $111.60, one courier run is $30, and the new total is $⟦derived|1,071.60|1,101.60⟧.
- id: en-allotment-t2
  now: '2026-09-22T10:25:00+01:00'
  timezone: Europe/London
  system: |
    You answer for Fallowgate Allotment Society. Rent is yearly per rod. Water is £14 per plot. Membership is £7 per person. Holders over 65 get 25% off rent only. A key deposit of £20 applies to new members.
  turns:
  - user: "What's my renewal? Holder 118."
  - tool: get_holder
    arguments: {"id": 118}
    result: {"name": "Aubrey Quennell", "age": 71, "plots": [{"no": "12A", "rods": 5, "class": "open"}, {"no": "31", "rods": 10, "class": "fenced"}], "per_rod": {"open": 8.4, "fenced": 11.2}, "due": "2026-10-15"}
  - answer: |
      Your renewal for both plots is **£⟦derived|150.50|136.50⟧**, payable by ⟦date|15|5⟧ October.
  - user: "If I give up the small one and my wife joins as a member?"
  - answer: |
      You'd pay £⟦moved|132|122⟧. That is the discounted rent on ⟦swapped|10|5⟧ rods, water for one plot, two memberships and her key deposit.
- id: en-sleepertrain-t2
  now: '2026-04-02T20:15:00+02:00'
  timezone: Europe/Vienna
  system: |
    Sales assistant for Nachtfalke Rail. Fares and berth supplements are per person per leg. Bicycles cost €12 each per leg. Vouchers come off the final amount.
  turns:
  - user: "Three adults, Orlenz to Maribeck on 8 May, back 15 May, couchettes. Two bikes."
  - tool: search_trains
    arguments: {"from": "Orlenz", "to": "Maribeck", "out": "2026-05-08", "back": "2026-05-15"}
    result: {"legs": [{"train": "NF 412", "departs": "2026-05-08T21:35", "fare": 59, "berth": {"couchette": 28, "sleeper": 74}}, {"train": "NF 413", "departs": "2026-05-15T20:50", "fare": 67, "berth": {"couchette": 32, "sleeper": 81}}]}
  - answer: |
      Each person pays €87 out and €⟦derived|99|95⟧ back, couchette included. For three that's €558, and the bikes add €48, giving **€⟦derived|606|582⟧**.
  - user: "Sleepers on the way home instead, and use voucher V-77."
  - tool: get_voucher
    arguments: {"code": "V-77"}
    result: {"balance": 45, "expires": "2026-12-31"}
  - answer: |
      Then it's €⟦moved|708|728⟧ to pay, with couchettes out, sleepers home at €⟦swapped|81|74⟧ extra each, both bikes, and the €45 voucher deducted.
- id: en-firewood-t2
  now: '2026-10-28T15:00:00-04:00'
  timezone: America/New_York
  system: |
    Orders for Knotley Firewood. Wood is sold by the cord. Stacking is $35 per cord. Delivery is free for the first 10 miles and $3 for each further mile, once per order.
  turns:
  - user: "Two cords of kiln dried oak, stacked, at 9 Tansy Hill."
  - tool: quote_inputs
    arguments: {"address": "9 Tansy Hill"}
    result: {"miles": 23, "per_cord": {"oak": {"seasoned": 340, "kiln": 425}, "mixed": {"seasoned": 285, "kiln": 360}}, "next_slots": ["2026-11-04", "2026-11-07"]}
  - answer: |
      That'll be $⟦moved|959|969⟧, delivered and stacked. Our first opening is November ⟦date|4|7⟧.
  - user: "How about one of those and two seasoned mixed, and I stack it myself?"
  - answer: |
      One kiln-dried oak at $425, two seasoned mixed at $⟦swapped|285|340⟧ each, and $39 for the 13 chargeable miles. You're looking at $⟦derived|1,034|1,064⟧.
- id: en-conference-t2
  now: '2026-02-25T13:30:00+01:00'
  timezone: Europe/Amsterdam
  system: |
    Registration desk for the Lowland Soil Science Meeting. Groups of 4 or more get 10% off passes. Dinners and workshops are not discounted. Cancelling costs €40 per person; everything else they paid is refunded.
  turns:
  - user: "What's the invoice total for group G-52?"
  - tool: get_group
    arguments: {"id": "G-52"}
    result: {"attendees": [{"name": "Maren Oudekerk", "pass": "academic", "dinner": true}, {"name": "Ilyas Benhorst", "pass": "academic", "dinner": true}, {"name": "Suvi Tarn", "pass": "student", "dinner": false}, {"name": "Joss Veldkamp", "pass": "student", "dinner": true}, {"name": "Rika Amsel", "pass": "industry", "dinner": false}], "passes": {"student": 180, "academic": 390, "industry": 620}, "dinner": 68, "status": "paid"}
  - answer: |
      The invoice was **€⟦moved|1,788|1,688⟧** and it's fully paid. It covers five passes with the group discount, and ⟦count|3|5⟧ dinners at €68.
  - user: "Ilyas can't come. What do we get back?"
  - answer: |
      Cancelling Ilyas would return €⟦derived|379|418⟧. The remaining ⟦count|4|3⟧ attendees keep their group discount.
- id: en-movers-t2
  now: '2026-07-13T09:35:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Estimator for Ox & Dolly Moving. Labor is per mover per hour. The truck is a flat $120. Each flight of stairs at either address is $25. Special items are extra. Deposits are deducted.
  turns:
  - user: "What's left to pay for move MV-904?"
  - tool: get_move
    arguments: {"id": "MV-904"}
    result: {"date": "2026-07-25", "movers": 3, "hours": 5, "hourly": {"weekday": 48, "weekend": 59}, "flights": {"origin": 2, "destination": 1}, "special": [{"item": "upright piano", "fee": 175}], "deposit_paid": 200}
  - answer: |
      Saturday, July 25 is at the weekend rate, so 3 movers for 5 hours at $⟦swapped|59|48⟧ is $885. Add the truck ($120), stairs ($75) and piano ($175), then subtract your $200 deposit. **Balance: $⟦derived|1,055|1,255⟧**
  - user: "If I do the Monday after and sell the piano?"
  - answer: |
      Moving on Monday, July ⟦date|27|28⟧ without the piano leaves $⟦moved|715|745⟧ to pay.
- id: en-waterlab-t2
  now: '2026-05-19T10:50:00-06:00'
  timezone: America/Denver
  system: |
    Client desk at Clearfork Water Lab. Tests are priced per sample. Each sample needs a $6 bottle kit. Rush adds 50% to the rushed tests only. A $15 report fee applies per order.
  turns:
  - user: "I have three wells. Bacteria and nitrate on all, metals on just the old one."
  - tool: list_tests
    arguments: {"matrix": "well water"}
    result: {"tests": [{"code": "BAC", "name": "bacteria", "price": 32, "days": 2}, {"code": "NO3", "name": "nitrate", "price": 24, "days": 4}, {"code": "MET", "name": "metals", "price": 118, "days": 9}, {"code": "VOC", "name": "solvents", "price": 165, "days": 12}]}
  - answer: |
      The order would run $⟦derived|319|555⟧. That includes bacteria and nitrate on three samples, one metals panel at $⟦swapped|118|165⟧, three bottle kits and the report.
  - user: "Rush the metals and the bacteria."
  - answer: |
      Those tests are $118 and $⟦derived|96|64⟧, so rushing them adds $107. On top of the earlier quote, that makes **$⟦moved|426|416⟧**.
- id: en-potterykiln-t2
  now: '2026-03-11T18:20:00+00:00'
  timezone: Europe/London
  system: |
    Studio assistant for Slipway Ceramics. Each piece is charged by size for each firing. Studio glaze is £1.50 per piece. Non-members pay a £5 handling fee per batch. Prepaid credit is used first.
  turns:
  - user: "What do I owe for batch K-208, bisque and glaze firings with your glaze?"
  - tool: get_batch
    arguments: {"id": "K-208"}
    result: {"member": false, "credit": 12, "pieces": [{"item": "mug", "size": "small", "qty": 8}, {"item": "platter", "size": "large", "qty": 2}], "rates": {"bisque": {"small": 1.8, "medium": 3.4, "large": 6.5}, "glaze": {"small": 2.4, "medium": 4.6, "large": 8.25}}, "ready": "2026-03-24"}
  - answer: |
      You owe **£⟦moved|71.10|74.10⟧**, and everything should be ready on ⟦date|24|26⟧ March.
  - user: "What if the platters only get the bisque, no glaze?"
  - answer: |
      Then it's £⟦derived|51.60|54.60⟧: both firings and glaze for the ⟦count|8|10⟧ mugs, bisque only for the platters, and handling, less your £12 credit.
- id: en-tyreshop-t2
  now: '2026-10-12T08:30:00-04:00'
  timezone: America/Detroit
  system: |
    Service desk for Rimrock Tire. Mounting is $21 per tire and disposal is $4 per old tire. Tax of 6% applies to tires only. Instant rebates come off after tax and need a set of four.
  turns:
  - user: "Four Frostline tires installed, and get rid of my old ones."
  - tool: search_tires
    arguments: {"vehicle": "on file"}
    result: {"tires": [{"model": "Frostline", "each": 162.5, "rebate": 70, "stock": 8}, {"model": "Northpaw", "each": 134, "rebate": 40, "stock": 6}, {"model": "Glacia Pro", "each": 209, "rebate": 90, "stock": 2}], "alignment": 99}
  - answer: |
      Tires: $650
      Tax: $39
      Mounting and disposal: $100
      Rebate: −$⟦swapped|70|90⟧

      Out the door: **$⟦moved|719|739⟧**
  - user: "Northpaws with an alignment, and I keep my old tires?"
  - answer: |
      That option is $⟦derived|711.16|727.16⟧ out the door, for four tires at $⟦swapped|134|209⟧ plus tax, mounting and the $99 alignment, after the $40 rebate.
- id: en-fishingpermit-t2
  now: '2026-05-27T07:15:00+12:00'
  timezone: Pacific/Auckland
  system: |
    Permit desk for Lake Orrin Fishery. Permits are per angler per day. Boats are per day, plus a $25 cleaning fee per hire. A $5 conservation levy applies once per angler.
  turns:
  - user: "Two visiting adults and a junior, three days, with a motor boat on two of the days."
  - tool: get_tariff
    arguments: {"season": "winter"}
    result: {"daily": {"resident": {"adult": 24, "junior": 7}, "visitor": {"adult": 41, "junior": 13}}, "boats": [{"type": "row", "daily": 45, "seats": 2}, {"type": "motor", "daily": 130, "seats": 4}]}
  - answer: |
      Your trip comes to $⟦derived|585|465⟧ altogether. The motor boat seats ⟦swapped|4|2⟧, so you'll all fit.
  - user: "Actually one of the adults lives here. And skip the boat."
  - answer: |
      Per day it's $24 for the resident, $⟦swapped|41|45⟧ for the visiting adult and $13 for the junior. Three days makes $234, and with $15 in levies you'd pay $⟦moved|249|259⟧.
- id: en-mealprep-t2
  now: '2026-01-08T19:30:00-06:00'
  timezone: America/Chicago
  system: |
    Support for Ladle Street Meals. Meals are priced per serving. Shipping is $9.99 a box. Spoiled meals are refunded at the price paid, and a late box also gets its shipping back.
  turns:
  - user: "What will the next three weekly boxes cost me in all?"
  - tool: get_subscription
    arguments: {"customer": "me"}
    result: {"servings_per_meal": 2, "meals_per_box": {"classic": 3, "premium": 1}, "per_serving": {"veggie": 8.25, "classic": 9.75, "premium": 14.5}, "credit": 20, "last_box": {"id": "BX-6120", "promised": "2026-01-05", "delivered": "2026-01-07"}}
  - answer: |
      They'll cost **$⟦moved|272.47|263.47⟧** in all. Each box has three classic meals and one premium for two people, plus shipping, and I've counted your $⟦moved|20|25⟧ credit once.
  - user: "The last box came warm. The premium and two classics were spoiled."
  - answer: |
      I'm sorry. You're entitled to $⟦derived|77.99|68.00⟧ back on that box, which arrived ⟦count|2|3⟧ days late. Would you like it on your card?
- id: en-billboard-t2
  now: '2026-08-26T14:45:00-04:00'
  timezone: America/New_York
  system: |
    Sales assistant for Tallpost Outdoor. Space is sold per four-week period. Printed faces have a one-time $450 production charge each; digital faces have none. Three or more periods earn 10% off space.
  turns:
  - user: "Price the Mill Road and Depot boards for three periods."
  - tool: list_faces
    arguments: {"market": "Harlow Falls"}
    result: {"faces": [{"id": "HF-12", "site": "Mill Road", "type": "printed", "rate": 1350, "weekly_views": 48000}, {"id": "HF-19", "site": "Depot", "type": "printed", "rate": 980, "weekly_views": 31000}, {"id": "HF-27", "site": "Bypass", "type": "digital", "rate": 2240, "weekly_views": 86000}]}
  - answer: |
      Mill Road at $1,350 and Depot at $⟦swapped|980|2,240⟧ total $6,990 over three periods. The discount removes $699 and production adds $900, for a campaign cost of **$⟦derived|7,191|6,741⟧**.
  - user: "Mill Road and the Bypass, just two periods?"
  - answer: |
      That campaign is $⟦moved|7,630|7,430⟧ and runs for ⟦count|8|6⟧ weeks.
- id: en-winecellar-t2
  now: '2026-11-03T12:10:00+00:00'
  timezone: Europe/London
  system: |
    Account assistant for Undercroft Wine Vaults. Storage is per case per month. Withdrawals cost £3.50 per case plus £18 per delivery. VAT of 20% is added to all charges.
  turns:
  - user: "What's six months' storage on my holdings? Account UV-440."
  - tool: get_holdings
    arguments: {"account": "UV-440"}
    result: {"lots": [{"wine": "Clos Verrane", "format": "standard", "cases": 9}, {"wine": "Quinta do Almez", "format": "standard", "cases": 5}, {"wine": "Maison Aurel", "format": "magnum", "cases": 4}], "monthly": {"half": 0.85, "standard": 1.25, "magnum": 1.9}, "next_delivery": "2026-11-12"}
  - answer: |
      Six months is £⟦derived|180.72|162.00⟧ including VAT, for ⟦count|14|9⟧ standard cases at £1.25 a month and 4 magnum cases at £1.90.
  - user: "And to have all the Almez and two of the magnum cases sent home?"
  - answer: |
      That's ⟦count|7|9⟧ cases at £3.50, so £24.50, plus £18 for the van. After VAT it's **£⟦moved|51|54⟧**.
- id: en-summercamp-t2
  now: '2026-03-02T20:00:00-05:00'
  timezone: America/New_York
  system: |
    Registrar for Camp Kettlewick. Tuition and bus are per child per week. Each child has a one-time $30 health fee. Withdrawn weeks are refunded at 80% of tuition, with the bus refunded in full.
  turns:
  - user: "What do I still owe for the twins? Household 2716."
  - tool: get_household
    arguments: {"id": 2716}
    result: {"campers": [{"name": "Juno", "program": "sailing", "weeks": 3, "bus": true}, {"name": "Ansel", "program": "classic", "weeks": 2, "bus": true}], "weekly": {"classic": 385, "arts": 420, "sailing": 495}, "bus_weekly": 45, "paid": 600, "due": "2026-05-15"}
  - answer: |
      Your remaining balance is **$⟦moved|1,940|2,040⟧**, due May ⟦date|15|1⟧.
  - user: "After I pay, what's the refund if each of them drops one week?"
  - answer: |
      You'd receive $⟦derived|794|776⟧. That's 80% of one sailing week ($⟦swapped|495|420⟧) and one classic week ($385), plus both bus fares for the week in full.
- id: en-recordingstudio-t2
  now: '2026-06-16T16:00:00+01:00'
  timezone: Europe/London
  system: |
    Bookings for Tin Lantern Studios. Rooms are hourly. An engineer is £28 an hour. Mastering is £45 per track. Drum kit hire is £20 per day. Prices include VAT.
  turns:
  - user: "Live room for two days, six hours each, with engineer and drums."
  - tool: get_rooms
    arguments: {"week": "2026-06-29"}
    result: {"rooms": [{"name": "Live", "hourly": 52, "free": ["2026-07-01", "2026-07-02"]}, {"name": "Booth", "hourly": 26, "free": ["2026-06-30", "2026-07-03"]}, {"name": "Mix", "hourly": 38, "free": ["2026-07-03"]}]}
  - answer: |
      The room is £⟦swapped|52|38⟧ an hour and the engineer £28, so 12 hours is £960. Drums for both days add £40. All together, £⟦moved|1,000|1,060⟧.
  - user: "Add four hours in the mix room with the engineer and master three tracks. Grand total?"
  - answer: |
      The grand total is **£⟦derived|1,399|1,287⟧**. The mix room is free on ⟦date|3|2⟧ July.
- id: en-airportparking-t2
  now: '2026-12-07T06:50:00-06:00'
  timezone: America/Chicago
  system: |
    Assistant for Jetty Park. Parking is per vehicle per day. An airport access fee of $4.50 applies per vehicle. Tax is 10% of parking only. Points are worth $0.01 each and come off last.
  turns:
  - user: "Two cars, covered, eight days. Use my points."
  - tool: get_quote_data
    arguments: {"member": "JP-3381"}
    result: {"points": 2350, "lots": [{"type": "open", "daily": 9.5, "shuttle_min": 15}, {"type": "covered", "daily": 14.25, "shuttle_min": 12}, {"type": "valet", "daily": 23, "shuttle_min": 5}]}
  - answer: |
      You'd pay $⟦moved|236.30|226.30⟧ for both cars: eight days each at $14.25, plus tax and two access fees, minus $⟦derived|23.50|235⟧ in points.
  - user: "Just one car then, valet."
  - answer: |
      Valet is $184 for eight days, tax is $18.40 and the access fee is $⟦moved|4.50|5.50⟧. After your points, that leaves **$⟦derived|183.40|206.90⟧**.
- id: en-sheepshearing-t2
  now: '2026-05-06T06:45:00+01:00'
  timezone: Europe/London
  system: |
    Bookings for Fellside Shearing. Work is priced per head. Set-up is £40 per site. Foot trimming is £1.80 per head. VAT of 20% is added to the whole bill.
  turns:
  - user: "How much to shear my lot? Holding is Garth End."
  - tool: get_flock
    arguments: {"holding": "Garth End"}
    result: {"sites": [{"name": "Home field", "ewes": 85, "rams": 3}, {"name": "Top pasture", "ewes": 55, "rams": 1}], "per_head": {"ewe": 2.1, "ram": 5.5, "alpaca": 24}, "next_visit": "2026-05-28"}
  - answer: |
      It would be £⟦derived|475.20|427.20⟧ including VAT for all ⟦count|144|140⟧ sheep.
  - user: "I'll bring them all down to the home field. Do the rams' feet too."
  - answer: |
      Ewes: 140 × £2.10 = £294. Rams: 4 × £⟦swapped|5.50|24⟧ = £22. Feet are £7.20 and one set-up is £40. With VAT on top, **£⟦moved|435.84|447.84⟧**.
- id: en-mountainhuts-t2
  now: '2026-07-21T17:05:00+02:00'
  timezone: Europe/Zurich
  system: |
    You book huts for the Val Serein Trail. Beds and half board are per person per night. Visitor tax is CHF 3 per person per night. Club members get CHF 12 off each night. Cancelled nights are refunded less CHF 10 per person.
  turns:
  - user: "Three of us, one's a club member. Dorm with half board at Grauhorn on 11 August and Lac Noiret on the 12th."
  - tool: get_huts
    arguments: {"dates": ["2026-08-11", "2026-08-12"]}
    result: {"huts": [{"name": "Grauhorn", "beds": {"dorm": 39, "room": 62}, "half_board": 46}, {"name": "Lac Noiret", "beds": {"dorm": 44, "room": 71}, "half_board": 52}, {"name": "Piz Alvra", "beds": {"dorm": 35, "room": 58}, "half_board": 43}]}
  - answer: |
      It comes to **CHF ⟦derived|537|489⟧** for the group. This is dorm beds at CHF 39 and CHF ⟦swapped|44|35⟧, half board at both huts and visitor tax, less the discount for your one member.
  - user: "If we pay and then the two non-members skip the second hut?"
  - answer: |
      They'd get CHF ⟦moved|178|168⟧ back between them for the night of ⟦date|12|11⟧ August.
- id: en-archivecopies-t2
  now: '2026-09-09T11:15:00+01:00'
  timezone: Europe/London
  system: |
    Enquiries assistant for Wendmouth Record Office. Scans are charged per page by size. Retrieval is £6 per volume. A publication licence is £35 per image. Research time is £17 per half hour.
  turns:
  - user: "Cost of the scans in my basket, B-1907?"
  - tool: get_basket
    arguments: {"id": "B-1907"}
    result: {"volumes": [{"ref": "PR/14", "title": "Parish register", "pages": 22, "size": "standard"}, {"ref": "TM/3", "title": "Tithe atlas", "pages": 3, "size": "oversize"}, {"ref": "QS/88", "title": "Court book", "pages": 9, "size": "standard"}], "per_page": {"standard": 1.35, "large": 4.2, "oversize": 12.5}, "ready": "2026-09-30"}
  - answer: |
      There are ⟦count|31|34⟧ standard pages (£41.85) and 3 oversize pages (£37.50), and retrieving the three volumes costs £18. The basket totals £⟦moved|97.35|95.35⟧.
  - user: "Drop the court book, but add licences for two images and an hour of research."
  - answer: |
      The revised cost is **£⟦derived|183.20|166.20⟧**, consisting of the ⟦swapped|22|9⟧ register pages, the atlas pages, two retrievals, two licences and the hour of research.
- id: en-officeplants-t2
  now: '2026-04-08T10:10:00+08:00'
  timezone: Asia/Singapore
  system: |
    Account assistant for Fernery Office Greens. Plants are leased monthly by size. Installation is S$8 per plant, once. Care visits are a flat S$60 a month. GST of 9% applies to everything.
  turns:
  - user: "What would proposal P-63 cost over six months?"
  - tool: get_proposal
    arguments: {"id": "P-63"}
    result: {"areas": [{"name": "Lobby", "plants": {"tall": 4, "desk": 2}}, {"name": "Open office", "plants": {"floor": 5, "desk": 10}}], "monthly": {"desk": 6.5, "floor": 18, "tall": 32}, "install_date": "2026-04-22"}
  - answer: |
      Over six months, the proposal costs S$⟦moved|2,511.36|2,611.36⟧ with GST. It includes ⟦count|21|19⟧ plants.
  - user: "Lobby only?"
  - answer: |
      Lobby plants lease for S$⟦derived|141|128⟧ a month, or S$201 with care visits. Six months is S$1,206, and installation adds S$48. Including GST: **S$⟦derived|1,366.86|1,314.54⟧**.
- id: en-fencingclub-t2
  now: '2026-08-31T18:35:00-04:00'
  timezone: America/New_York
  system: |
    Tournament desk for the Greyhaven Fencing Open. Registration is $30 per fencer, plus a fee for each event. Late entries add $15 per fencer. Scratched events are refunded at half the event fee.
  turns:
  - user: "What does our club owe? Code RVF."
  - tool: get_entries
    arguments: {"club": "RVF"}
    result: {"fencers": [{"name": "Tamsin Orlo", "class": "senior", "events": ["foil", "epee"], "late": false}, {"name": "Davit Kerrow", "class": "junior", "events": ["sabre"], "late": true}, {"name": "Lio Banner", "class": "junior", "events": ["foil", "sabre"], "late": true}], "event_fee": {"youth": 28, "junior": 42, "senior": 55}, "paid": 110}
  - answer: |
      Your club owes $⟦moved|246|254⟧. That's three registrations, ⟦count|5|4⟧ event entries and two late fees, less the $110 you've paid.
  - user: "Once that's settled, what comes back if Tamsin scratches epee and Lio scratches both?"
  - answer: |
      Tamsin's event is $⟦swapped|55|42⟧ and Lio's two are $84 together. Half of that is refundable, so you'd get **$⟦derived|69.50|139.00⟧**.
- id: en-chimneysweep-t2
  now: '2026-09-28T09:05:00-04:00'
  timezone: America/New_York
  system: |
    Scheduling for Sootwright Chimney Care. Sweeps are priced per flue by type. Camera inspection is $45 per flue. The trip charge is $39 per address. Referral credits come off the total.
  turns:
  - user: "Sweep everything at both my properties, with the camera. Customer 5307."
  - tool: get_customer
    arguments: {"id": 5307}
    result: {"referral_credit": 25, "properties": [{"address": "14 Orrery Lane", "flues": ["fireplace", "wood_stove"]}, {"address": "2 Teal Pond Road", "flues": ["pellet"]}], "sweep": {"gas": 110, "fireplace": 169, "wood_stove": 194, "pellet": 215}}
  - answer: |
      For both properties it's **$⟦derived|766|727⟧**, which covers sweeping and inspecting all ⟦count|3|4⟧ flues and a trip to each address, less your referral credit.
  - user: "Just Orrery Lane for now, no camera."
  - answer: |
      The fireplace is $169, the wood stove is $⟦swapped|194|215⟧ and the trip is $39. Take off your $25 credit and it's **$⟦moved|377|367⟧**.
