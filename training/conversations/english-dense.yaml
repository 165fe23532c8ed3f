- id: en-cruise-h1
  now: '2026-04-14T10:30:00-04:00'
  timezone: America/New_York
  system: |
    # Halcyon Wake Cruises guest services policy
    You help guests view, change or cancel reservations. Identify the guest by reservation number and last name. Before any change, list the details and obtain an explicit yes. Make one tool call at a time.

    ## Cancellation of the cruise
    - 90 days or more before sailing: full refund less $75 per guest.
    - 57 to 89 days: 25% of the fare is kept. 29 to 56 days: 50% is kept. 28 days or fewer: the fare is not refunded.
    - Port taxes are always refunded.

    ## Changes
    - Cabin upgrades cost the fare difference per guest, with no change fee. Downgrades cost $60 per cabin.
    - Shore excursions are refunded in full until 72 hours before sailing, and at 40% afterwards.
    - Gratuities are $17.50 per guest per night in every cabin but suites, where they are $21. They are billed on board.

    ## Payment
    At most 2 payment methods per change. Refunds reach the original card in 7 to 10 business days. Do not offer compensation unless the guest complains, and never above $150.
  turns:
  - user: "Hi, reservation HW58213, last name Okonkwo-Reyes. What would it cost to move us to a balcony?"
  - tool: get_reservation
    arguments: {reservation_id: HW58213, last_name: Okonkwo-Reyes}
    result: '{"reservation_id": "HW58213", "sailing": {"ship": "Petrel Dawn", "departs": "2026-06-20", "nights": 7}, "guests": [{"first_name": "Adaeze"}, {"first_name": "Tomas"}], "cabin": {"category": "oceanview", "number": "4118", "fare_per_guest": 1149, "port_tax_per_guest": 186}, "excursions": [{"id": "EX41", "name": "Reef snorkel", "price_per_guest": 94, "guests": 2}, {"id": "EX77", "name": "Rum estate tour", "price_per_guest": 68, "guests": 2}, {"id": "EX90", "name": "Canopy zipline", "price_per_guest": 127, "guests": 2}], "payments": [{"method": "mastercard_3920", "amount": 3248}]}'
  - tool: search_cabins
    arguments: {reservation_id: HW58213, category: balcony}
    result: '[{"cabin": "7204", "type": "forward balcony", "deck": 7, "sq_ft": 198, "fare_per_guest": 1385}, {"cabin": "9136", "type": "midship balcony", "deck": 9, "sq_ft": 214, "fare_per_guest": 1512}, {"cabin": "10302", "type": "aft balcony", "deck": 10, "sq_ft": 262, "fare_per_guest": 1740}]'
  - answer: |
      Thank you, Adaeze. You currently have an oceanview cabin at $⟦moved|1,149|1,279⟧ per guest. These balconies are available on your June 20 sailing:

      1. **Forward balcony (cabin 7204)**
         - Size: 198 sq ft
         - Fare: $1,385 per guest
         - Upgrade for both of you: $472
      2. **Midship balcony (cabin 9136)**
         - Size: ⟦swapped|214|262⟧ sq ft
         - Fare: $1,512 per guest
         - Upgrade for both of you: $⟦derived|726|363⟧
      3. **Aft balcony (cabin 10302)**
         - Size: 262 sq ft
         - Fare: $1,740 per guest
         - Upgrade for both of you: $1,182

      There is no change fee for an upgrade. Which one would you like?
  - user: "Midship. If I drop the zipline, how much would I be out overall?"
  - answer: |
      The canopy zipline was $⟦swapped|127|94⟧ per guest, and it is still fully refundable.

      - Upgrade to the midship balcony: $726
      - Zipline refund: $254
      - **Net additional cost: $⟦moved|472|538⟧**

      Shall I make both changes using your Mastercard ending in 3920? (yes/no)
  - user: "yes. and remind me what tips will be"
  - tool: modify_reservation
    arguments: {reservation_id: HW58213, cabin: '9136', remove_excursions: [EX90], payment: mastercard_3920}
    result: '{"status": "confirmed", "cabin": "9136", "transactions": [{"type": "charge", "amount": 726}, {"type": "refund", "amount": 254}], "total_paid": 3720}'
  - answer: |
      You're now in cabin 9136 on deck 9. I charged $726 and refunded $⟦moved|254|224⟧, which will appear in 7 to 10 business days. Your reservation total is now **$⟦field|3,720|3,248⟧**.

      Gratuities are $⟦swapped|17.50|21⟧ per guest per night, so expect **$245** on your onboard account for the 7 nights.
- id: en-tireshop-h1
  now: '2026-10-06T09:10:00-06:00'
  timezone: America/Denver
  system: |
    You are the online agent for Gritstone Tire & Wheel. Always look the customer up before quoting.

    Pricing rules:
    1. Mounting and balancing is $22 per tire. Disposal is $4.50 per old tire. Alignment is $109, or $79 with 4 new tires.
    2. Sales tax is 8% and applies to tires only, after credits.
    3. Treadwear warranty: when a tire wears out before its rated mileage, credit = price paid x unused miles / rated miles. Tread must be 2/32 in or less and the tires must have been rotated at least every 8,000 miles.
    4. Road hazard cover lasts 36 months and costs $19 per tire.
    5. Orders may be cancelled without charge up to 24 hours before the appointment; later there is a 15% restocking fee.

    Get explicit confirmation before ordering. Transfer to a human for any claim above $900.
  turns:
  - user: "My tires are bald already and they were meant to last way longer. Customer number C-77104."
  - tool: get_customer
    arguments: {customer_id: C-77104}
    result: {name: Wendell Achterberg, vehicle: {model: Corvane Trek, size: 225/60R17}, purchases: [{date: '2023-08-19', tire: Milepost Touring, qty: 4, unit_price: 152.0, rated_miles: 60000, odometer: 21400}], last_inspection: {date: '2026-10-03', odometer: 63400, tread_32nds: 2, rotations_ok: true}}
  - answer: |
      Sorry about that, Wendell. Your tires qualify for the treadwear warranty. They were rated for 60,000 miles and you got ⟦field|42,000|63,400⟧ miles out of them, leaving 30% unused.

      You paid $⟦moved|152|174⟧ per tire, so the credit is $45.60 each, or **$182.40** for the set. Would you like to see replacements?
  - user: "Sure, something that lasts."
  - tool: search_tires
    arguments: {size: 225/60R17}
    result: {results: [{sku: T-5510, name: Milepost Touring II, price: 161.0, warranty: {miles: 65000}, stock: 14}, {sku: T-6032, name: Everhaul LX, price: 188.0, warranty: {miles: 85000}, stock: 8}, {sku: T-7748, name: Sleetline All-Weather, price: 203.0, warranty: {miles: 55000}, stock: 6}]}
  - answer: |
      | Tire | Price each | Set of 4 | Warranty |
      |---|---|---|---|
      | Milepost Touring II | $161 | $644 | ⟦swapped|65,000|55,000⟧ miles |
      | Everhaul LX | $188 | $⟦moved|752|692⟧ | 85,000 miles |
      | Sleetline All-Weather | $⟦swapped|203|161⟧ | $812 | 55,000 miles |

      For longevity I'd choose the **Everhaul LX**. It costs $27 more per tire than the Milepost Touring II and is rated for 20,000 more miles.
  - user: "Everhaul, with alignment. What's the out-the-door number?"
  - tool: calculate
    arguments: {expression: (188 * 4 - 182.40) * 1.08 + 22 * 4 + 4.5 * 4 + 79}
    result: '800.168'
  - answer: |
      Your total would be **$800.17**:

      - Four Everhaul LX tires: $752.00
      - Warranty credit: -$182.40
      - Tax (8% of $569.60): $⟦derived|45.57|60.16⟧
      - Mounting and balancing: $⟦moved|88.00|98.00⟧
      - Disposal: $18.00
      - Alignment: $⟦field|79.00|109.00⟧

      Reply yes and I'll place the order.
- id: en-toolhire-h1
  now: '2026-05-13T08:45:00+01:00'
  timezone: Europe/London
  system: |
    You work on the hire desk of Mattock & Spall Plant Hire. All prices include VAT.

    HIRE PERIODS. Each item is charged by the day, counting the first and the last day. The weekly rate applies instead whenever it is cheaper, for up to 7 days.
    DAMAGE WAIVER. Optional, 12% of the hire charge. It limits liability to £250 per item.
    TRANSPORT. Delivery and collection are £35 each within 15 miles, and £55 each beyond.
    CLEANING. £40 for any item returned caked in concrete or clay.
    BREAKDOWNS. Credit each day lost at that item's day rate, once a fault has been logged. Waiver charges are not credited.
    DEPOSITS. Returned within 3 working days of off-hire, less anything owed.
    Confirm with the customer before you alter a contract. Goodwill above £50 needs the depot manager.
  turns:
  - user: "Contract MS-30418. What am I on for at the moment?"
  - tool: get_contract
    arguments: {id: MS-30418}
    result: {id: MS-30418, start: '2026-05-11', end: '2026-05-13', site: {miles: 9}, waiver: false, lines: [{item: Mini digger, rates: {day: 118, week: 425}, charge: 354}, {item: Plate compactor, rates: {day: 34, week: 96}, charge: 96}, {item: Tracked barrow, rates: {day: 62, week: 215}, charge: 186}], transport: {delivery: 35, collection: 35}, total: 706, deposit: 500}
  - answer: |
      Your hire runs from Monday 11 May to today and comes to **£706**:

      - Mini digger: £354 (3 days at £118)
      - Plate compactor: £96 (weekly rate, as it's cheaper)
      - Tracked barrow: £⟦moved|186|168⟧ (3 days at £⟦swapped|62|34⟧)
      - Delivery and collection: £70

      We're also holding a £⟦field|500|250⟧ deposit.
  - user: "I need everything until Friday. Also the barrow wouldn't start all day Tuesday, I did ring in."
  - tool: get_faults
    arguments: {contract: MS-30418}
    result: [{ref: F-2291, item: Tracked barrow, logged: '2026-05-12T07:52:00', days_lost: 1, status: repaired}]
  - answer: |
      Keeping everything until Friday ⟦date|15|16⟧ May makes it 5 days, so all three items go on the weekly rate:

      | Item | Now | To Friday | Extra |
      |---|---|---|---|
      | Mini digger | £354 | £425 | £⟦moved|71|81⟧ |
      | Plate compactor | £96 | £96 | £0 |
      | Tracked barrow | £186 | £⟦swapped|215|425⟧ | £29 |

      That's £100 more. The barrow fault is logged, so I can credit £62 for the lost day, leaving **£38** extra to pay. Shall I go ahead?
  - user: "Go ahead"
  - tool: amend_contract
    arguments: {id: MS-30418, end: '2026-05-15', credit_fault: F-2291}
    result: {ok: true, hire: 736, transport: 70, credits: 62, total: 744, collection_slot: {date: '2026-05-15', from: '15:00', to: '17:00'}}
  - answer: |
      Done. The new total is **£⟦field|744|736⟧** after the £⟦moved|62|72⟧ credit, and we'll collect on Friday between 3 and 5 pm. Give the machines a hose down first to avoid the £40 cleaning charge.
- id: en-wineclub-h1
  now: '2026-09-09T13:20:00-07:00'
  timezone: America/Los_Angeles
  system: |
    # Role
    Member care agent for the Quillon Ridge wine club. Verify the member by email first.

    # Tiers
    Cellar members get 15% off list and take 6 bottles a shipment. Reserve members get 20% off and take 12.

    # Shipments
    Shipping is $24 for up to 6 bottles and $38 for more. Pending shipments may be edited until 3 days before they ship. We hold shipments when the forecast on the route exceeds 85°F. A member may skip 1 shipment a year.

    # Faulty bottles
    Corked or broken bottles reported within 60 days of delivery are refunded at the price the member paid. Refunds go to the card in 5 business days, or to club credit with a 10% bonus. Shipping is not refunded.

    Prices include tax. State every change and wait for a yes.
  turns:
  - user: "ilse.marchetti@example.com. Two bottles of the Syrah from my last box were corked."
  - tool: get_member
    arguments: {email: ilse.marchetti@example.com}
    result: '{"member_id": "QR-4471", "tier": "Reserve", "credit": 0, "shipments": [{"id": "S-8810", "status": "delivered", "delivered": "2026-08-04", "items": [{"wine": "Bench Syrah", "qty": 4, "list": 55.0, "paid_each": 44.0}, {"wine": "Fogline Chardonnay", "qty": 4, "list": 36.0, "paid_each": 28.8}, {"wine": "Dry Rose", "qty": 4, "list": 26.0, "paid_each": 20.8}], "shipping": 38, "total": 412.4}, {"id": "S-9356", "status": "pending", "ships": "2026-10-13"}]}'
  - answer: |
      I'm sorry about the Syrah, Ilse. That box arrived on August 4, well inside our 60-day window. You paid $⟦swapped|44.00|28.80⟧ a bottle, so you can choose between:

      - **$88.00** back to your card within 5 business days, or
      - **$⟦moved|96.80|105.60⟧** in club credit, which includes a 10% bonus.
  - user: "Credit. What's in the next one, and could I swap the Zinfandel for more Pinot?"
  - tool: issue_credit
    arguments: {member_id: QR-4471, shipment: S-8810, wine: Bench Syrah, qty: 2}
    result: '{"credit_balance": 96.8}'
  - tool: get_shipment
    arguments: {id: S-9356}
    result: '{"id": "S-9356", "ships": "2026-10-13", "items": [{"wine": "Old Vine Zinfandel", "qty": 3, "list": 40.0, "member_price": 32.0}, {"wine": "Saddle Pinot Noir", "qty": 5, "list": 62.0, "member_price": 49.6}, {"wine": "Estate Viognier", "qty": 4, "list": 33.0, "member_price": 26.4}], "subtotal": 449.6, "shipping": 38, "total": 487.6}'
  - answer: |
      The credit is on your account. Your October 13 shipment has:

      - 3 × Old Vine Zinfandel at $32.00
      - 5 × Saddle Pinot Noir at $⟦field|49.60|62.00⟧ (your member price)
      - 4 × Estate Viognier at $⟦swapped|26.40|32.00⟧

      Swapping the Zinfandel for Pinot adds $17.60 a bottle, or **$⟦moved|52.80|58.80⟧** in all, taking the total with shipping from $487.60 to $540.40. Would you like me to make the swap?
  - user: "Yes, and use the credit."
  - tool: edit_shipment
    arguments: {id: S-9356, remove: Old Vine Zinfandel, add: {wine: Saddle Pinot Noir, qty: 3}, apply_credit: true}
    result: '{"ok": true, "total": 540.4, "credit_applied": 96.8, "card_charge": 443.6}'
  - answer: |
      All set: you'll get ⟦swapped|8|4⟧ bottles of Pinot Noir and 4 of Viognier. After your credit, we'll charge **$⟦moved|443.60|403.60⟧** to your card. You can make further edits until October ⟦date|10|12⟧.
- id: en-drivingschool-h1
  now: '2026-03-17T16:05:00+00:00'
  timezone: Europe/London
  system: |
    You answer learners of Clutchwell Driving School.
    Rates: pay-as-you-go lessons are £42 an hour in a manual and £46 in an automatic. Blocks: 10 hours for £395, 20 hours for £760 (manual only).
    Cancelling: free with 48 hours' notice. With less notice, the full lesson is deducted. If the instructor cancels, nothing is deducted.
    Leaving: a part-used block is refunded as the price paid, less the hours deducted at the pay-as-you-go rate, less a £15 admin fee. Blocks expire after 9 months.
    Test day: use of the car is £95 and cannot be paid with block hours.
    Only discuss the account of the learner you have identified. Never predict a test result. Ask before booking or refunding.
  turns:
  - user: "Learner L-20931. How many hours have I got left? Feels like it should be more."
  - tool: get_learner
    arguments: {id: L-20931}
    result: {name: Priyamvada Holt, transmission: manual, block: {hours: 20, paid: 760, bought: '2026-01-12', expires: '2026-10-12'}, usage: {completed: {lessons: 6, hours: 11}, late_cancellations: [{date: '2026-02-24', hours: 2, notice_hours: 19}], instructor_cancellations: [{date: '2026-03-05', hours: 1.5}]}, hours_left: 7}
  - answer: |
      You have **7 hours** left of your 20-hour block. You've driven ⟦moved|11|13⟧ hours over 6 lessons, and another 2 hours were deducted for the lesson on ⟦swapped|24 February|5 March⟧, which you cancelled with ⟦field|19|48⟧ hours' notice. Nothing was taken for the lesson your instructor cancelled.
  - user: "Ugh ok. I'm moving away in April. What would I get back if I left now?"
  - answer: |
      You would get back **£199**:

      | | Amount |
      |---|---|
      | Paid for the block | £⟦swapped|760|395⟧ |
      | 13 hours at £42 | −£⟦moved|546|494⟧ |
      | Admin fee | −£15 |

      Those 7 hours would cost £⟦derived|294|322⟧ at our manual pay-as-you-go rate, so you'd get more value by using them before you move.
  - user: "Fine, what's free next week?"
  - tool: list_slots
    arguments: {learner: L-20931, week_of: '2026-03-23'}
    result: [{start: '2026-03-23T09:30:00', hours: 2}, {start: '2026-03-25T14:00:00', hours: 1.5}, {start: '2026-03-28T11:15:00', hours: 2}]
  - answer: |
      There are three slots:

      - Monday 23 March, 9:30–11:30 am
      - Wednesday 25 March, 2:00–3:30 pm
      - Saturday 28 March, ⟦swapped|11:15|9:30⟧ am–1:15 pm

      Together they'd use ⟦moved|5.5|6.5⟧ hours and leave you with 1.5. Shall I book all three?
- id: en-marina-h1
  now: '2026-06-02T11:00:00-04:00'
  timezone: America/New_York
  system: |
    You are the dock office assistant at Tern Hollow Marina.

    ## Transient dockage
    Charged per foot of overall length per night, with a 30 ft minimum. The rate depends on the dock. Stays of 7 nights or more get 10% off dockage. Shore power is $14 a night for 30 amp and $26 for 50 amp. Pump-out is $10.

    ## Safety
    A slip must be at least 2 ft deeper at low water than the boat's draft. Owners need $500,000 of liability cover on file.

    ## Changes and cancellations
    Changes are free. Cancelling 5 days or more ahead returns the whole deposit; later we keep one night. Check-in is from 1 pm and check-out by 11 am.

    Quote the full price and get agreement before changing a reservation.
  turns:
  - user: "Reservation TH-6620. We've changed boats, now bringing Marigold instead of Sandpiper. Is the slip still OK?"
  - tool: get_reservation
    arguments: {id: TH-6620}
    result: {id: TH-6620, arrive: '2026-07-09', depart: '2026-07-13', boat: Sandpiper, slip: {id: A12, depth_ft: 6.5, rate_per_ft: 2.75}, charges: {dockage: 352, power: 56, total: 408}, deposit_paid: 150, owner_boats: [{name: Sandpiper, loa_ft: 32, draft_ft: 4.0, amps: 30}, {name: Marigold, loa_ft: 41, draft_ft: 5.8, amps: 50}]}
  - tool: find_slips
    arguments: {boat: Marigold, arrive: '2026-07-09'}
    result: [{id: C04, depth_ft: 9.0, max_loa_ft: 45, rate_per_ft: 3.25}, {id: T01, depth_ft: 12.5, max_loa_ft: 70, rate_per_ft: 4.10}]
  - answer: |
      Unfortunately not. Marigold draws ⟦swapped|5.8|4.0⟧ ft and needs 7.8 ft at low water, but A12 has only 6.5 ft. Two slips would work:

      - **C04**: 9 ft deep, $3.25 per foot, so $⟦moved|133.25|146.25⟧ a night for her 41 ft
      - **T01**: 12.5 ft deep, $⟦swapped|4.10|2.75⟧ per foot, so $168.10 a night
  - user: "C04. How much more is that all in? And what if we stayed a full week?"
  - answer: |
      | | 4 nights | 7 nights |
      |---|---|---|
      | Dockage | $533.00 | $932.75 |
      | Weekly discount | n/a | −$93.28 |
      | 50 amp power | $⟦derived|104.00|56.00⟧ | $182.00 |
      | **Total** | **$637.00** | **$1,021.47** |

      The 4-night stay is **$⟦moved|229|259⟧** more than your original $408 booking.
  - user: "Keep it at 4. Please switch it."
  - tool: update_reservation
    arguments: {id: TH-6620, boat: Marigold, slip: C04}
    result: {status: confirmed, total: 637, deposit_paid: 150, balance_due: 487}
  - answer: |
      Marigold is confirmed in C04 from July 9 to July ⟦date|13|16⟧. After your $⟦moved|150|175⟧ deposit, the balance is **$⟦field|487|637⟧**. You can check in from 1 pm.
- id: en-dumpster-h1
  now: '2026-08-25T14:40:00-05:00'
  timezone: America/Chicago
  system: |
    Billing agent for Haulwright Roll-Off. Follow this policy exactly.

    - Base prices: 10-yard $345 (1 ton included), 20-yard $465 (2 tons), 30-yard $585 (3.5 tons). Each includes 7 days.
    - Extra days are $12 each. Weight over the allowance is $80 per ton, prorated, from the landfill scale ticket. A ton is 2,000 lb.
    - Special items: mattress $35, tire $18, refrigerator $65.
    - A blocked pickup costs $125. Days after the customer's requested pickup date are not billable if the delay was ours.
    - Disputes must be opened within 30 days of the invoice. You may refund up to $200 without approval. Refunds take 3-5 business days.
    - Do not waive weight charges. Confirm before refunding.
  turns:
  - user: "Invoice 55-1907 is way more than the price I was told. Explain please."
  - tool: get_invoice
    arguments: {number: 55-1907}
    result: '{"number": "55-1907", "container": "20-yard", "dropped": "2026-08-06", "picked_up": "2026-08-19", "lines": [{"code": "BASE", "amount": 465.0}, {"code": "EXTRA_DAYS", "qty": 6, "amount": 72.0}, {"code": "OVERWEIGHT", "tons": 1.35, "amount": 108.0}, {"code": "MATTRESS", "qty": 2, "amount": 70.0}], "scale_ticket": {"gross_lb": 33900, "tare_lb": 27200, "net_lb": 6700}, "total": 715.0, "paid": true}'
  - answer: |
      Your invoice is $715.00, which is $250.00 above the $⟦swapped|465|585⟧ base price for a 20-yard container. The extras are:

      1. **Weight: $108.00.** Your debris weighed ⟦field|6,700|27,200⟧ lb (3.35 tons), which is 1.35 tons over the allowance.
      2. **Extra days: $⟦moved|72.00|84.00⟧.** The container was on site for 13 days, 6 more than are included.
      3. **Two mattresses: $70.00.**
  - user: "I asked for pickup on the 15th, you guys didn't show. And I doubt there were two mattresses."
  - tool: get_dispatch_log
    arguments: {invoice: 55-1907}
    result: '{"pickup_requested_for": "2026-08-15", "events": [{"date": "2026-08-15", "note": "truck out of service, rescheduled by dispatch"}, {"date": "2026-08-19", "note": "picked up"}], "photo_audit": {"mattresses": 1, "tires": 0}}'
  - answer: |
      You're right on both points. The pickup you requested for August ⟦date|15|13⟧ slipped because of our truck, and the photos show only one mattress.

      I can refund 4 days ($48.00) and one mattress ($⟦swapped|35.00|65.00⟧), for a total of **$⟦moved|83.00|93.00⟧**. Do you want me to proceed?
  - user: "Yes. Would the bigger one have been cheaper in the end?"
  - tool: refund
    arguments: {invoice: 55-1907, amount: 83}
    result: '{"refund_id": "RF-30882", "amount": 83.0, "adjusted_total": 632.0}'
  - answer: |
      The refund is on its way and should arrive in 3-5 business days. Your adjusted total is **$⟦moved|632.00|682.00⟧**.

      Not quite. The 30-yard includes ⟦swapped|3.5|2⟧ tons, so there would have been no weight charge, but its base price is $120 higher. You would have paid ⟦direction|$12 more|$12 less⟧ overall.
- id: en-instrumentrental-h1
  now: '2026-11-10T15:15:00-05:00'
  timezone: America/New_York
  system: |
    You assist families who rent from Pellam Strings & Winds.

    Rent-to-own: 100% of the first 12 months' rent and 60% of later rent counts as purchase credit. Protection plan fees never count. Credit can be used on any instrument of the same family. Paying off in one go earns 20% off the balance remaining after credit.
    Size exchanges are free, and the new rent applies from the next bill. The minimum term is 3 months.
    A late fee of $8 applies 10 days after the due date. Lost bows cost $55; lost cases $70.
    Repairs under the protection plan are free and a loaner is given when they take more than 4 days.
    Authenticate with the account number, handle one family per conversation, and confirm before any charge.
  turns:
  - user: "Account PS-11846. How much credit have the kids built up?"
  - tool: get_account
    arguments: {id: PS-11846}
    result: {holder: Corwin Adeyemi, next_bill: '2026-12-01', rentals: [{student: Maya, instrument: {type: violin, retail: 890}, monthly: {rent: 27, protection: 5}, months_paid: 22}, {student: Felix, instrument: {type: clarinet, retail: 1140}, monthly: {rent: 36, protection: 6}, months_paid: 9}]}
  - answer: |
      **Maya (violin): $486**
      - First 12 months at $27: $324
      - The next 10 months at 60%: $⟦derived|162|270⟧

      **Felix (clarinet): $⟦moved|324|378⟧**
      - 9 months at $⟦swapped|36|27⟧, all of which counts

      Protection plan fees don't earn credit.
  - user: "What would it take to buy the violin outright today?"
  - answer: |
      The violin retails at $⟦swapped|890|1,140⟧. Taking off Maya's $486 credit leaves $404, and the 20% payoff discount saves a further $⟦moved|80.80|88.80⟧. You would pay **$323.20** today. Shall I charge the card on file?
  - user: "Yes do it"
  - tool: buy_out
    arguments: {account: PS-11846, student: Maya}
    result: {charged: 323.2, receipt: R-902214, monthly_bill: {before: 74, after: 42}}
  - answer: |
      The violin is Maya's! I charged $⟦scale|323.20|3,232.00⟧ (receipt R-902214). From December 1 your monthly bill drops by $⟦derived|32|27⟧, to **$42** for Felix's clarinet and its protection plan.
- id: en-heatingoil-h1
  now: '2026-01-20T08:30:00-05:00'
  timezone: America/New_York
  system: |
    You are the customer agent for Birchkettle Fuel, a heating oil dealer.

    Deliveries: the minimum is 100 gallons. Standard delivery is free. Same-day delivery costs $85, and restarting a burner after a run-out costs $60. Tanks are filled to 90% of nominal capacity.
    Pre-buy: prepaid gallons are drawn first at the locked price. Further gallons are billed at the day's rate. Unused gallons become account credit on May 31.
    Discounts: 5 cents a gallon for customers over 65, on gallons billed at the day's rate only. No other discount may be offered.
    Payment: due in 30 days; 1.5% a month after that.
    If a customer smells fumes, tell them to leave the house and call the emergency line. Confirm gallons, price and date before scheduling.
  turns:
  - user: "This is account 408-2217, Mrs. Thibodeaux. How's my tank doing and how much prepaid oil is left?"
  - tool: get_account
    arguments: {account: 408-2217}
    result: {senior: true, tank: {capacity_gal: 300, level_gal: 66, burn_gal_per_day: 5.5}, prebuy: {gallons: 500, locked_price: 3.29}, deliveries: [{date: '2025-10-28', gallons: 172}, {date: '2025-12-16', gallons: 208}]}
  - answer: |
      Your tank has about **⟦moved|66|78⟧ gallons** in it (22% full), which is roughly 12 days at your current usage.

      Of your 500 prepaid gallons, we delivered 172 on October 28 and ⟦swapped|208|172⟧ on December 16, so **⟦derived|120|292⟧ gallons** remain.
  - user: "Fill it up then. What will I owe?"
  - tool: get_delivery_options
    arguments: {account: 408-2217}
    result: {day_rate: 3.74, options: [{type: same_day, date: '2026-01-20', fee: 85}, {type: standard, date: '2026-01-23', fee: 0}]}
  - answer: |
      At today's level, a fill to 270 gallons takes 204 gallons. Your prepaid oil covers 120, and the other ⟦moved|84|96⟧ would be billed at $⟦field|3.69|3.29⟧ a gallon (today's $3.74 less your senior discount).

      That comes to about **$310**, a little more if you burn some before we arrive. Standard delivery is free on Friday, January ⟦swapped|23|20⟧. Shall I book it?
  - user: "Just bring 200 on Friday."
  - tool: schedule_delivery
    arguments: {account: 408-2217, gallons: 200, date: '2026-01-23'}
    result: {ticket: D-71450, gallons: {prebuy: 120, billed: 80}, amount_due: 295.2, due_date: '2026-02-22'}
  - answer: |
      You're booked for 200 gallons on Friday. You'll owe **$⟦moved|295.20|259.20⟧** for the 80 gallons beyond your pre-buy, due by February ⟦date|22|19⟧. Please keep a path to the fill pipe clear of snow.
- id: en-formalwear-h1
  now: '2026-04-28T12:00:00-05:00'
  timezone: America/Chicago
  system: |
    # Ascot Lane rental support
    You can look up orders, exchange items, cancel items and give refund status. Deny anything outside this policy.

    ## Exchanges and cancellations
    Items can be exchanged or cancelled while the order is "pending". The price difference is charged or refunded to the original payment method. Each order can be modified once, so collect every change first. Changes within 10 days of the event carry a $30 rush fee.

    ## Returns
    Rentals are due back 3 days after the event. Late returns cost $20 a day, up to $200. The $12 damage waiver covers stains and small tears, and is not refundable.

    ## Refund timing
    Gift cards: immediately. Credit cards: 5 to 7 business days.
  turns:
  - user: "I'd like a cheaper suit on order #AL90357, not black though."
  - tool: get_order_details
    arguments: {order_id: '#AL90357'}
    result: '{"order_id": "#AL90357", "status": "pending", "event_date": "2026-05-30", "items": [{"name": "Suit", "item_id": "7730412", "price": 184.35, "options": {"color": "midnight", "fabric": "wool", "cut": "peak lapel"}}, {"name": "Shoes", "item_id": "2209185", "price": 38.6, "options": {"color": "black"}}, {"name": "Vest", "item_id": "5518023", "price": 29.45, "options": {"color": "silver"}}, {"name": "Cufflinks", "item_id": "9046671", "price": 11.8}], "damage_waiver": 12.0, "payment_history": [{"type": "payment", "amount": 276.2, "method": "credit_card_8841"}]}'
  - tool: get_product_details
    arguments: {product: Suit}
    result: '{"variants": {"7730588": {"options": {"color": "charcoal", "fabric": "wool"}, "available": true, "price": 162.9}, "7730104": {"options": {"color": "black", "fabric": "blend"}, "available": true, "price": 119.75}, "7730931": {"options": {"color": "tan", "fabric": "linen"}, "available": true, "price": 141.2}, "7730266": {"options": {"color": "navy", "fabric": "blend"}, "available": false, "price": 126.5}, "7730412": {"options": {"color": "midnight", "fabric": "wool"}, "available": true, "price": 184.35}}}'
  - answer: |
      Your midnight wool suit is $184.35. Two cheaper suits are available in other colors:

      1. **Charcoal wool**: $⟦swapped|162.90|126.50⟧ (saves $21.45)
      2. **Tan linen**: $141.20 (saves $⟦moved|43.15|47.15⟧)

      The order can only be modified once, so is there anything else you'd like to change?
  - user: "Tan linen. Drop the vest and the cufflinks too. How much comes back?"
  - answer: |
      Here is the summary:

      - Exchange to the tan linen suit: $43.15
      - Cancel the vest: $⟦swapped|29.45|38.60⟧
      - Cancel the cufflinks: $11.80

      **Total refund: $⟦derived|84.40|72.60⟧** to your card ending in 8841. There's no rush fee, as the event is 32 days away. Do you confirm?
  - user: "Confirmed"
  - tool: modify_order
    arguments: {order_id: '#AL90357', exchange: {'7730412': '7730931'}, cancel: ['5518023', '9046671']}
    result: '{"status": "pending (modified)", "payment_history": [{"type": "payment", "amount": 276.2}, {"type": "refund", "amount": 84.4}]}'
  - answer: |
      Your order is updated, and $84.40 will be back on your card in 5 to 7 business days. The rental now costs **$⟦moved|191.80|211.80⟧**, including the shoes at $⟦swapped|38.60|29.45⟧ and the damage waiver. Please return everything by June ⟦date|2|3⟧.
- id: en-pestcontrol-h1
  now: '2026-07-15T10:00:00-07:00'
  timezone: America/Phoenix
  system: |
    You are the account agent for Saguaro Shield Pest Services.
    Plans run for 12 months and are billed per visit. Re-treatments within 30 days of a visit are free.
    Early cancellation: the customer repays the sign-up discount on that plan, reduced by one twelfth for each full month served. It is waived for a move outside our area with proof.
    Customers with 3 active plans get 10% off each visit; the discount ends when they drop below that.
    A missed appointment costs $45 unless we had 24 hours' notice. You may waive one a year.
    People and pets should keep off treated surfaces for 2 hours. Do not give medical advice.
    Make one retention offer at most, worth no more than $40. Obtain a clear yes before cancelling.
  turns:
  - user: "Account SS-3308. What am I paying you people per year?"
  - tool: get_plans
    arguments: {account: SS-3308}
    result: {bundle_discount_pct: 10, plans: [{name: General pest, started: '2026-03-10', visits_per_year: 4, price: {list: 130, billed: 117}, signup_discount: 90}, {name: Scorpion barrier, started: '2026-03-10', visits_per_year: 6, price: {list: 80, billed: 72}, signup_discount: 60}, {name: Mosquito, started: '2026-03-10', visits_per_year: 8, price: {list: 70, billed: 63}, signup_discount: 75}]}
  - answer: |
      With your 10% bundle discount, it's **$⟦moved|1,404|1,560⟧ a year**:

      | Plan | Visits | Per visit | Per year |
      |---|---|---|---|
      | General pest | 4 | $117 | $468 |
      | Scorpion barrier | ⟦swapped|6|8⟧ | $72 | $432 |
      | Mosquito | 8 | $⟦field|63|70⟧ | $504 |
  - user: "Mosquito thing does nothing. What happens if I cancel only that?"
  - answer: |
      Two things would change:

      - **A one-time charge of $50.** You've served 4 full months, so you'd repay eight twelfths of the $⟦swapped|75|90⟧ sign-up discount.
      - **The bundle discount ends.** General pest goes to $130 a visit and the scorpion barrier to $80.

      Your yearly cost would be $1,000, a saving of **$⟦derived|404|504⟧**. Would you like me to cancel it?
  - user: "yes cancel"
  - tool: cancel_plan
    arguments: {account: SS-3308, plan: Mosquito}
    result: {cancelled: true, fee: 50, upcoming: [{plan: Scorpion barrier, date: '2026-09-08', price: 80}, {plan: General pest, date: '2026-09-14', price: 130}]}
  - answer: |
      The mosquito plan is cancelled and the $⟦moved|50|45⟧ charge has been applied. Your next visits are the scorpion barrier on September ⟦swapped|8|14⟧ ($80) and general pest on September 14 ($130).
- id: en-photolab-h1
  now: '2026-02-18T11:25:00+11:00'
  timezone: Australia/Melbourne
  system: |
    You look after customers of Silverwren Film Lab. Prices are in Australian dollars and include GST.

    Developing per roll: colour $13, black and white $17, slide $22. Scans per roll: standard $7, high resolution $15. Pushing costs $4 per stop.
    Blank rolls: we charge for developing but refund the scan. If the lab damages a roll, refund all charges for that roll and add a $25 voucher.
    Rescans at high resolution cost the difference between the scan prices while we hold the negatives. We hold them for 45 days after completion; posting them back is $11.50.
    Download links last 30 days. Refunds take up to 6 business days.
    Always read the technician's notes before answering, and ask before charging or refunding.
  turns:
  - user: "Order SW-48170: I sent five rolls and only got three lots of scans?"
  - tool: get_order
    arguments: {id: SW-48170}
    result: {completed: '2026-02-16', total: 123, rolls: [{n: 1, type: colour, frames: 37, charges: {dev: 13, scan: 7}}, {n: 2, type: colour, frames: 0, charges: {dev: 13, scan: 7}, note: blank - never advanced in camera}, {n: 3, type: black and white, frames: 24, charges: {dev: 17, scan: 7}}, {n: 4, type: slide, frames: 0, charges: {dev: 22, scan: 15}, note: processor jam - lab fault}, {n: 5, type: colour, frames: 35, charges: {dev: 13, scan: 7}}], handling: 2}
  - answer: |
      I'm sorry, two rolls had no images. Roll 2 was blank, and roll 4 (your slide film) was damaged in our processor.

      I can refund the $⟦swapped|7|15⟧ scan on roll 2 and the full $37 for roll 4, making **$⟦moved|44|49⟧**, and add a $25 voucher. The other rolls gave ⟦derived|96|72⟧ frames between them. Shall I process that?
  - user: "Yes. Then rescan the good ones in high res and post me the negs. Cost?"
  - tool: refund_order
    arguments: {id: SW-48170, amount: 44, voucher: 25}
    result: {refunded: 44, voucher: {code: WREN-K7Q, value: 25, expires: '2027-02-18'}}
  - answer: |
      Your $44 refund is on its way. For the extra work:

      - High-resolution rescans, 3 rolls at $⟦field|8|15⟧: $24.00
      - Postage: $⟦moved|11.50|13.50⟧
      - Total: $35.50

      With your voucher you'd pay just **$10.50**. OK to go ahead?
- id: en-birding-h1
  now: '2026-05-08T19:00:00-04:00'
  timezone: America/New_York
  system: You are a helpful assistant with access to a bird sightings service and maps.
  turns:
  - user: "Where should I go birding tomorrow morning near Ostrander Falls?"
  - tool: nearby_hotspots
    arguments: {place: Ostrander Falls, days_back: 7}
    result: |
      - name: Cattail Bend Preserve
        distance_mi: 6.4
        species_last_7d: 112
        checklists: 58
        gates_open: "06:00"
      - name: Hemlock Spur
        distance_mi: 17.9
        species_last_7d: 87
        checklists: 21
        gates_open: "07:30"
      - name: Millrace Flats
        distance_mi: 11.2
        species_last_7d: 131
        checklists: 74
        gates_open: "05:30"
  - answer: |
      ## Best bet: Millrace Flats
      Birders reported **131 species** there this past week across ⟦swapped|74|58⟧ checklists. It's 11.2 miles away and opens at 5:30 AM.

      ## Alternatives
      - **Cattail Bend Preserve** is closest at ⟦moved|6.4|5.4⟧ miles, with 112 species.
      - **Hemlock Spur** had 87 species but doesn't open until ⟦swapped|7:30|6:00⟧ AM.

      Tip: the first 2–3 hours after sunrise are usually the liveliest.
  - user: "Anything rare at Millrace?"
  - tool: notable_sightings
    arguments: {hotspot: Millrace Flats}
    result: "[{'species': 'Wilson\\'s Phalarope', 'count': 3, 'last_seen': '2026-05-08 07:42', 'reports': 16}, {'species': 'Glossy Ibis', 'count': 14, 'last_seen': '2026-05-06 18:10', 'reports': 9}, {'species': 'Least Bittern', 'count': 1, 'last_seen': '2026-05-03 06:15', 'reports': 2}]"
  - answer: |
      Yes! Three **Wilson's Phalaropes** were seen at 7:42 this morning, and they have ⟦field|16|3⟧ reports, so your odds are good. A flock of ⟦moved|14|17⟧ **Glossy Ibis** was last seen on Wednesday evening. The lone **Least Bittern** hasn't been reported since May ⟦date|3|5⟧.
- id: en-captable-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You help founders understand their company records. Use the tools; be concise.
  turns:
  - user: "Who owns what right now, fully diluted?"
  - tool: read_cap_table
    arguments: {company: Loomfield Robotics}
    result: |
      | Holder | Class | Shares |
      |---|---|---|
      | Anouk Verhage | Common | 3,600,000 |
      | Dashiell Obi | Common | 2,400,000 |
      | Kiln Street Ventures | Seed Preferred | 1,200,000 |
      | Option pool | Options | 800,000 |

      Fully diluted: 8,000,000. Seed price per share: $1.25.
  - answer: |
      There are 8 million fully diluted shares:

      | Holder | Shares | Ownership |
      |---|---|---|
      | Anouk Verhage | 3.6M | 45% |
      | Dashiell Obi | ⟦swapped|2.4M|1.2M⟧ | 30% |
      | Kiln Street Ventures | 1.2M | ⟦moved|15|18⟧% |
      | Option pool | 800K | 10% |

      The two founders hold 75% together. At $1.25 a share, Kiln Street invested $⟦scale|1.5 million|15 million⟧.
  - user: "Model a $6M raise at $24M pre."
  - tool: model_round
    arguments: {raise: 6000000, pre_money: 24000000}
    result: '{"price_per_share": 3.0, "new_shares": 2000000, "post_money": 30000000, "ownership": {"Anouk Verhage": 0.36, "Dashiell Obi": 0.24, "Kiln Street Ventures": 0.12, "Option pool": 0.08, "New investors": 0.2}}'
  - answer: |
      The round prices at **$3.00 a share**, ⟦moved|2.4|2.8⟧ times the seed price, for a post-money valuation of $⟦field|30M|24M⟧. New investors get 2 million shares, or 20%.

      - Anouk: 45% → 36%, worth $10.8M
      - Dashiell: 30% → ⟦swapped|24|12⟧%, worth $7.2M

      Investors often ask for a pool top-up before closing, which would dilute you further.
- id: en-diskcleanup-h1
  now: '2026-03-21T10:00:00+01:00'
  timezone: Europe/Berlin
  system: You are a desktop assistant with file system tools. Never delete without permission.
  turns:
  - user: "My laptop says the disk is nearly full. What's eating it?"
  - tool: disk_report
    arguments: {path: /home/renke}
    result: |
      Filesystem  Size  Used  Avail  Use%
      /dev/sda2   480G  456G   24G   95%

      SIZE  FILES   PATH
      148G  312     /home/renke/Videos
      96G   7       /home/renke/vms
      71G   18440   /home/renke/Pictures
      43G   1265    /home/renke/Downloads
      19G   88213   /home/renke/.cache
  - answer: |
      Your disk is 95% full, with only **⟦moved|24|29⟧ GB** free out of 480 GB. The biggest folders:

      1. `Videos`: 148 GB
      2. `vms`: 96 GB in just 7 files
      3. `Pictures`: ⟦swapped|71|43⟧ GB
      4. `Downloads`: 43 GB
      5. `.cache`: 19 GB

      Together they take up ⟦derived|377|358⟧ GB. The cache is safe to clear, and old virtual machines are usually an easy win. Aim to keep 10–15% of the disk free.
  - user: "Clear the cache and show me the VMs"
  - tool: clear_cache
    arguments: {}
    result: 'Removed 88213 files, freed 19G. Available: 43G'
  - tool: list_dir
    arguments: {path: /home/renke/vms, min_size: 1G}
    result: "[{'name': 'legacy-erp.qcow2', 'size_gb': 52.3, 'last_opened': '2024-11-02'}, {'name': 'devbox.qcow2', 'size_gb': 28.1, 'last_opened': '2026-03-19'}, {'name': 'workshop.qcow2', 'size_gb': 15.4, 'last_opened': '2025-06-27'}]"
  - answer: |
      Cache cleared, so you now have 43 GB free.

      | Image | Size | Last opened |
      |---|---|---|
      | legacy-erp | 52.3 GB | Nov 2, 2024 |
      | devbox | ⟦swapped|28.1|15.4⟧ GB | Mar 19, 2026 |
      | workshop | 15.4 GB | Jun ⟦date|27|17⟧, 2025 |

      You used devbox two days ago, so keep that. Deleting the other two would free **⟦moved|67.7|76.7⟧ GB**.
- id: en-shelter-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a data assistant for Harrowgate Animal Rescue with read-only SQL access.
  turns:
  - user: "How did adoptions go in Q2 by species?"
  - tool: run_sql
    arguments: {query: "SELECT species, intakes, adoptions, median_stay_days, fees_usd FROM quarterly WHERE quarter = '2026Q2'"}
    result: |
      columns: ('species', 'intakes', 'adoptions', 'median_stay_days', 'fees_usd')
      [('cat', 340, 289, 18, Decimal('24565.00')), ('dog', 225, 162, 31, Decimal('29970.00')), ('rabbit', 40, 22, 54, Decimal('880.00'))]
  - answer: |
      You placed **473 animals** in Q2 against 605 intakes, an adoption rate of about 78%.

      - **Cats:** 289 adopted of 340 (85%), median stay 18 days
      - **Dogs:** ⟦field|162|225⟧ adopted (72%), median stay ⟦swapped|31|54⟧ days
      - **Rabbits:** 22 adopted of 40 (55%), median stay 54 days

      Adoption fees brought in $⟦moved|55,415|61,415⟧, with dogs contributing the most at $29,970.
  - user: "vs Q1?"
  - tool: run_sql
    arguments: {query: "SELECT species, adoptions, median_stay_days FROM quarterly WHERE quarter = '2026Q1'"}
    result: |
      columns: ('species', 'adoptions', 'median_stay_days')
      [('cat', 204, 23), ('dog', 180, 26), ('rabbit', 16, 61)]
  - answer: |
      Adoptions rose from ⟦moved|400|440⟧ in Q1 to 473, up about 18%. Cats drove it, climbing from ⟦swapped|204|180⟧ to 289. Dog adoptions ⟦direction|fell 10%|rose 10%⟧, and their median stay got 5 days longer, which is worth a closer look.
- id: en-choir-h1
  now: '2026-11-23T09:00:00+00:00'
  timezone: Europe/London
  system: You manage the calendar of a community choir's director.
  turns:
  - user: "What's left before the winter concert?"
  - tool: list_events
    arguments: {calendar: Choir, from: '2026-11-23', to: '2026-12-13'}
    result: '{"items": [{"summary": "Full rehearsal", "start": {"dateTime": "2026-11-25T19:00:00Z"}, "end": {"dateTime": "2026-11-25T21:00:00Z"}, "accepted": 46, "declined": 5}, {"summary": "Tenor and bass sectional", "start": {"dateTime": "2026-12-01T18:30:00Z"}, "end": {"dateTime": "2026-12-01T20:00:00Z"}, "accepted": 17, "declined": 3}, {"summary": "Dress rehearsal", "start": {"dateTime": "2026-12-10T18:00:00Z"}, "end": {"dateTime": "2026-12-10T21:00:00Z"}, "accepted": 52, "declined": 2}, {"summary": "Winter concert", "start": {"dateTime": "2026-12-12T19:30:00Z"}, "end": {"dateTime": "2026-12-12T21:15:00Z"}, "accepted": 55, "declined": 1}]}'
  - answer: |
      The concert is on **Saturday 12 December at 7:30 pm**, ⟦moved|19|22⟧ days from now. Before then you have three rehearsals, 6.5 hours in all:

      - **Wed 25 Nov, 7–9 pm:** full rehearsal (⟦swapped|46|52⟧ coming)
      - **Tue 1 Dec, 6:30–8 pm:** tenors and basses (17 coming)
      - **Thu ⟦date|10|3⟧ Dec, 6–9 pm:** dress rehearsal (52 coming)
  - user: "Squeeze in another 2 hour one the weekend before, whenever most can make it."
  - tool: find_times
    arguments: {duration_min: 120, from: '2026-12-05', to: '2026-12-06'}
    result: |
      invitees: 56
      candidates:
        - {start: 2026-12-05 10:00, free: 38}
        - {start: 2026-12-05 14:30, free: 33}
        - {start: 2026-12-06 15:00, free: 49}
  - tool: create_event
    arguments: {summary: Extra rehearsal, start: '2026-12-06T15:00:00Z', end: '2026-12-06T17:00:00Z'}
    result: Event created. 56 invitations sent.
  - answer: |
      I booked **Sunday 6 December, 3–5 pm**, when ⟦swapped|49|33⟧ of your 56 singers are free. The next best was Saturday at 10 am with ⟦moved|38|42⟧. You now have 8.5 hours of rehearsal before the concert.
- id: en-narrowboat-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a route planning assistant for inland waterways.
  turns:
  - user: "Plan Aldersea Basin to Whitlow Junction for me. We'd like to cruise no more than 7 hours a day."
  - tool: plan_route
    arguments: {from: Aldersea Basin, to: Whitlow Junction}
    result: |
      Route via the Marl Valley Canal
      Leg 1: Aldersea Basin -> Cobbett's Wharf | 12.5 miles | 6 locks | 5 h 40 min
      Leg 2: Cobbett's Wharf -> Fenny Stoke | 7.0 miles | 17 locks | 6 h 35 min
      Leg 3: Fenny Stoke -> Whitlow Junction | 10.5 miles | 4 locks | 4 h 30 min
      Note: Gaunt Hill Tunnel (1,340 yards) is on leg 3. Entry 08:00-14:00 only.
  - answer: |
      It's **30 miles and ⟦moved|27|31⟧ locks**, or 16 hours 45 minutes of cruising, which splits neatly into three days.

      ### Day 1: to Cobbett's Wharf
      12.5 miles and 6 locks, 5 h 40 min.

      ### Day 2: to Fenny Stoke
      Only ⟦swapped|7|10.5⟧ miles, but 17 locks make this the hard day at 6 h 35 min.

      ### Day 3: to Whitlow Junction
      10.5 miles and 4 locks, 4½ hours. You must enter the ⟦scale|1,340|13,400⟧-yard Gaunt Hill Tunnel by 2 pm.

      Allow an extra 30 minutes or so each day for queues and topping up water.
  - user: "Where can we moor at Fenny Stoke?"
  - tool: find_moorings
    arguments: {near: Fenny Stoke}
    result: '[{"name": "Visitor moorings", "fee_gbp": 0, "max_stay_h": 48, "berths": 9, "walk_to_village_m": 650}, {"name": "Stoke Boatyard", "fee_gbp": 18, "electric_gbp": 4, "berths": 5, "walk_to_village_m": 200}]'
  - answer: |
      The **visitor moorings** are free for up to 48 hours, with 9 berths, ⟦swapped|650|200⟧ m from the village. **Stoke Boatyard** charges £⟦moved|18|15⟧, or £22 with electricity, and is 450 m closer.
- id: en-heatpump-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a research assistant with web search. Cite your sources.
  turns:
  - user: "Compare a few heat pump water heaters around 65 gallons."
  - tool: web_search
    arguments: {query: 65 gallon heat pump water heater comparison}
    result: |
      [1] Thermavale HX65 review - The 65-gallon HX65 lists at $2,149 and has a UEF of 3.88. We measured 49 dB at one metre. Estimated use is 1,180 kWh a year. 10-year warranty.
      [2] Norrdal Aqua 66 long-term test - At $2,590 it isn't cheap, but its UEF of 4.05 and 42 dB running noise lead the class. It uses about 1,090 kWh a year and is covered for 12 years.
      [3] Budget pick: Caldero Eco 62 - $1,725, UEF 3.35, 55 dB, 1,370 kWh a year, 6-year warranty. For comparison, a standard electric tank uses around 4,600 kWh a year.
  - answer: |
      | Model | Price | Efficiency (UEF) | Noise | Warranty |
      |---|---|---|---|---|
      | Thermavale HX65 [1] | $2,149 | 3.88 | ⟦swapped|49|55⟧ dB | 10 years |
      | Norrdal Aqua 66 [2] | $⟦moved|2,590|2,290⟧ | 4.05 | 42 dB | 12 years |
      | Caldero Eco 62 [3] | $1,725 | ⟦swapped|3.35|3.88⟧ | 55 dB | 6 years |

      The Thermavale is the best balance, at $⟦derived|441|424⟧ less than the Norrdal. If the tank will sit near a bedroom, the quieter Norrdal is worth it.
  - user: "I pay 20 cents a kWh. What would the Thermavale save over a normal tank?"
  - answer: |
      About **$684 a year**.

      - Standard tank: 4,600 kWh × $0.20 = $920
      - Thermavale: ⟦swapped|1,180|1,090⟧ kWh × $0.20 = $236

      That pays back the $2,149 purchase price in roughly ⟦moved|3.1|3.9⟧ years, before installation. Get 2 or 3 installer quotes, since labor varies a lot.
- id: en-genealogy-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You help users research family history using archive search tools.
  turns:
  - user: "Find anything on Ottilie Brandvold, who emigrated around 1900."
  - tool: search_records
    arguments: {name: Ottilie Brandvold}
    result: |
      total_hits: 3
      records:
        - type: baptism
          birth_date: 1881-03-14
          parish: Vestre Lunde
        - type: passenger_list
          ship: Nordhavet
          departed: 1903-04-22
          arrived: 1903-05-06
          age: 22
          cash_declared_usd: 28
        - type: death_certificate
          date: 1957-10-09
          place: Tamarack County
  - answer: |
      I found three records that appear to be hers:

      - **Birth:** March 14, 1881, in Vestre Lunde parish.
      - **Emigration:** She sailed on the *Nordhavet* on April 22, 1903, aged 22, and landed on May ⟦date|6|16⟧ after 14 days at sea. She declared $⟦moved|28|35⟧ in cash.
      - **Death:** October 9, 1957, in Tamarack County, at the age of ⟦derived|76|74⟧.
  - user: "Any census with her family?"
  - tool: get_census_household
    arguments: {name: Ottilie, county: Tamarack, year: 1920}
    result: |
      1920 census, Tamarack County, farm of 160 acres
      name,relation,age
      Halvor Ekness,head,44
      Ottilie Ekness,wife,38
      Signe Ekness,daughter,13
      Arne Ekness,son,10
      Borghild Ekness,daughter,6
  - answer: |
      Yes. In 1920 she appears as Ottilie **Ekness**, 38, on a ⟦moved|160|140⟧-acre farm with her husband Halvor, 44. They had three children at home: Signe (13), Arne (⟦swapped|10|6⟧) and Borghild (6). A marriage record would be the next thing to look for.
- id: en-chess-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a chess coach with access to the user's online game statistics.
  turns:
  - user: "Which of my openings as Black is letting me down?"
  - tool: opening_stats
    arguments: {color: black, period: 6m}
    result: "{'rating': 1486, 'openings': [{'name': 'Caro-Kann', 'games': 80, 'wins': 44, 'draws': 8, 'losses': 28, 'avg_accuracy': 79.4}, {'name': 'Dutch', 'games': 50, 'wins': 16, 'draws': 4, 'losses': 30, 'avg_accuracy': 68.2}, {'name': 'Slav', 'games': 25, 'wins': 12, 'draws': 5, 'losses': 8, 'avg_accuracy': 76.9}]}"
  - answer: |
      It's the **Dutch**. You've lost ⟦field|30|16⟧ of 50 games with it and win only 32% of the time, with an average accuracy of 68.2%.

      By comparison you win ⟦moved|55|62⟧% in the Caro-Kann and 48% in the Slav, where your accuracy is ⟦swapped|76.9|79.4⟧%.

      **Suggestion:** play the Slav against 1.d4 for your next 20 games, and spend 15 minutes reviewing each loss.
  - user: "How do I lose those Dutch games?"
  - tool: loss_breakdown
    arguments: {opening: Dutch}
    result: '{"losses": 30, "by_ending": {"resignation": 15, "timeout": 9, "checkmate": 6}, "median_first_blunder_move": 14, "avg_clock_at_move_20_s": 135}'
  - answer: |
      Half are resignations, ⟦swapped|9|6⟧ are on time and 6 end in checkmate. Your first blunder typically comes on move ⟦moved|14|18⟧, and by move 20 you average only 2 minutes ⟦derived|15|35⟧ seconds on the clock. That suggests you're burning time in unfamiliar positions.
- id: en-kiln-h1
  now: '2026-09-17T08:00:00-07:00'
  timezone: America/Los_Angeles
  system: You assist a pottery studio. You can read kiln controller logs and studio files.
  turns:
  - user: "Last night's glaze load looks underfired. Check the log?"
  - tool: read_file
    arguments: {path: logs/kiln2-latest.txt}
    result: |
      program: cone 6 glaze   target_F: 2232   hold_min: 10
      zone     peak_F   element_amps
      top      2229     15.8
      middle   2218     15.6
      bottom   2141     11.3
      elapsed: 11h 25m   energy_kwh: 74.5   rate_usd_per_kwh: 0.24
      firings_since_element_change: 138
  - answer: |
      The **bottom zone** is the problem. It peaked at ⟦swapped|2,141|2,218⟧°F, which is 91°F short of the 2,232°F target, while the top was within 3°F.

      Its element drew only ⟦moved|11.3|13.1⟧ A, against 15.8 A at the top. After 138 firings, it's probably worn out. I'd put witness cones on each shelf next time to confirm.
  - user: "What did that firing cost, and what would new elements run?"
  - tool: search_supplier
    arguments: {query: kiln 2 elements}
    result: '[{"part": "Single element", "price": 68.5, "lead_days": 4}, {"part": "Full element set", "price": 179.0, "lead_days": 9}, {"part": "Thermocouple", "price": 41.25, "lead_days": 2}]'
  - answer: |
      The firing used ⟦moved|74.5|84.5⟧ kWh, so it cost **$17.88** at 24¢ per kWh.

      A single element is $68.50 and takes ⟦swapped|4|2⟧ days. The full set is $179 and takes 9 days, which is $⟦derived|110.50|120.50⟧ more, but elements of the same age tend to fail close together.
- id: en-dividends-h1
  now: '2026-08-03T12:00:00-04:00'
  timezone: America/New_York
  system: You are a personal finance assistant connected to the user's brokerage. Do not give individual investment advice.
  turns:
  - user: "How much dividend income am I getting a year?"
  - tool: get_dividend_positions
    arguments: {}
    result: '{"positions": [{"symbol": "GLWT", "name": "Glenwater Utilities", "shares": 240, "price": 58.0, "quarterly_dividend": 0.58, "next_pay_date": "2026-09-15"}, {"symbol": "ORCH", "name": "Orchard Row REIT", "shares": 500, "price": 21.6, "quarterly_dividend": 0.35, "next_pay_date": "2026-08-28"}, {"symbol": "PNTX", "name": "Pentex Tools", "shares": 75, "price": 164.0, "quarterly_dividend": 0.82, "next_pay_date": "2026-10-02"}]}'
  - answer: |
      At current payouts you receive **$1,502.80 a year**, or about $125 a month.

      | Holding | Shares | Annual income | Yield |
      |---|---|---|---|
      | Glenwater Utilities | 240 | $⟦moved|556.80|612.80⟧ | 4.0% |
      | Orchard Row REIT | 500 | $700.00 | 6.5% |
      | Pentex Tools | ⟦swapped|75|240⟧ | $246.00 | 2.0% |

      Your next payment is $⟦derived|175|700⟧ from Orchard Row on August 28.
  - user: "Has Orchard Row ever cut?"
  - tool: dividend_history
    arguments: {symbol: ORCH}
    result: |
      year  dividends_per_share  payout_ratio
      2022  1.60                 1.08
      2023  1.20                 0.79
      2024  1.26                 0.81
      2025  1.32                 0.84
  - answer: |
      Yes. In 2023 it cut the annual dividend by ⟦derived|25|40⟧%, from $1.60 to $1.20, after a year in which its payout ratio hit 108%. It has since recovered to $⟦swapped|1.32|1.26⟧ in 2025, with a payout ratio of ⟦moved|84|92⟧%.
- id: en-scuba-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are an assistant that can read the user's dive log.
  turns:
  - user: "Summarize my dives from the Isla Corvina trip."
  - tool: get_dives
    arguments: {trip: Isla Corvina}
    result: |
      dives:
      - site: Cathedral Arch
        max_depth_m: 27.4
        duration_min: 41
        pressure_bar: {start: 205, end: 55}
        water_c: 24
      - site: Turtle Ledge
        max_depth_m: 14.8
        duration_min: 63
        pressure_bar: {start: 200, end: 70}
        water_c: 27
      - site: The Chimney
        max_depth_m: 31.2
        duration_min: 36
        pressure_bar: {start: 210, end: 40}
        water_c: 22
  - answer: |
      You logged 3 dives and **2 hours ⟦derived|20|40⟧ minutes** underwater.

      - 🏛️ **Cathedral Arch:** 27.4 m, 41 min, 150 bar used
      - 🐢 **Turtle Ledge:** ⟦moved|14.8|17.8⟧ m, 63 min, 130 bar used
      - 🕳️ **The Chimney:** 31.2 m, 36 min, 170 bar used

      The Chimney was your deepest and coldest, at ⟦swapped|22|24⟧°C. You surfaced from it with 40 bar, below the 50 bar reserve most divers aim for.
  - user: "Depths in feet please, my buddy's American"
  - answer: |
      Cathedral Arch was about ⟦moved|90|78⟧ ft, Turtle Ledge about 49 ft and The Chimney about ⟦swapped|102|90⟧ ft.
- id: en-courtdocket-h1
  now: '2026-06-10T09:30:00-05:00'
  timezone: America/Chicago
  system: You are a paralegal assistant with docket and billing tools.
  turns:
  - user: "What's coming up in Varga v. Tillbrook Paving?"
  - tool: get_docket
    arguments: {matter: Varga v. Tillbrook Paving}
    result: |
      # Varga v. Tillbrook Paving (No. 25-CV-04412)
      Damages claimed: $385,000. Last offer from defendant: $140,000.

      ## Scheduling order
      - Expert disclosures: June 24, 2026
      - Discovery closes: August 7, 2026
      - Mediation: August 19, 2026, 10:00 AM
      - Dispositive motions: September 4, 2026 (limit 25 pages)
      - Jury trial: December 7, 2026 (est. 4 days)
  - answer: |
      The next deadline is **expert disclosures on June 24**, two weeks from today. After that:

      1. Discovery closes on August ⟦swapped|7|19⟧
      2. Mediation is August 19 at 10 AM
      3. Dispositive motions are due September 4, limited to ⟦moved|25|30⟧ pages
      4. A 4-day jury trial starts December 7

      Going into mediation, the gap between the $385,000 claim and the last offer is $⟦derived|245,000|255,000⟧.
  - user: "How much have we billed so far?"
  - tool: matter_billing
    arguments: {matter: Varga v. Tillbrook Paving}
    result: {timekeepers: [{name: R. Castellane, role: partner, hours: 31.5, rate: 480, amount: 15120}, {name: J. Mbeki, role: associate, hours: 88, rate: 290, amount: 25520}, {name: L. Furst, role: paralegal, hours: 42, rate: 135, amount: 5670}], costs: 3860, budget: 75000}
  - answer: |
      Fees stand at **$46,310** for ⟦moved|161.5|181.5⟧ hours, and costs add $3,860, for a total of $50,170. Mbeki accounts for the most, with 88 hours at $⟦swapped|290|480⟧. That leaves $⟦derived|24,830|28,690⟧ of the $75,000 budget after fees and costs.
- id: en-3dprint-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You help operate a small 3D print farm through slicer and printer tools.
  turns:
  - user: "Slice the bracket at the three usual profiles"
  - tool: slice_model
    arguments: {file: bracket_v4.stl, profiles: [draft, standard, strong]}
    result: "{'draft': {'layer_mm': 0.28, 'infill': 0.15, 'time_s': 4500, 'filament_g': 38.0}, 'standard': {'layer_mm': 0.2, 'infill': 0.25, 'time_s': 7800, 'filament_g': 46.5}, 'strong': {'layer_mm': 0.16, 'infill': 0.6, 'time_s': 13200, 'filament_g': 72.0}}"
  - answer: |
      | Profile | Layer | Infill | Time | Filament |
      |---|---|---|---|---|
      | Draft | 0.28 mm | 15% | 1 h 15 min | 38 g |
      | Standard | 0.20 mm | ⟦swapped|25|15⟧% | 2 h 10 min | ⟦moved|46.5|52.5⟧ g |
      | Strong | 0.16 mm | 60% | 3 h ⟦derived|40|20⟧ min | 72 g |

      If it will carry a load, go with Strong.
  - user: "I need 12 strong ones. Enough black PETG?"
  - tool: list_spools
    arguments: {material: PETG}
    result: |
      spool  color   remaining_g  cost_per_kg
      S14    black   610          26.00
      S22    black   145          26.00
      S31    orange  930          23.50
  - answer: |
      Not quite. Twelve brackets need **864 g**, and your two black spools hold ⟦moved|755|815⟧ g, so you're 109 g short. The orange spool has ⟦swapped|930|610⟧ g and could do the whole batch. Either way, it's 44 hours of printing on one machine.
- id: en-council-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a civic information assistant with access to town meeting records.
  turns:
  - user: "What did the Wexcombe council decide at the last meeting?"
  - tool: get_minutes
    arguments: {body: Wexcombe Town Council, which: latest}
    result: |
      Minutes of 14 April 2026. Eleven members present. 63 members of the public attended.
      Item 4. Replacement of the Tanner Street footbridge, $2.35 million, of which $1.4 million is a state grant. Carried 9-2. Work to begin in September and last 14 months.
      Item 5. Lowering the downtown speed limit from 30 to 20 mph. Carried 6-5. Signage cost $48,000.
      Item 6. Capping short-term rental permits at 120 (currently 174 issued). Failed 4-7.
      Adjourned 10:12 pm.
  - answer: |
      At its April 14 meeting the council took three votes:

      **Passed**
      - **Tanner Street footbridge** (9–2): a $2.35 million replacement. After a $1.4 million state grant, $⟦scale|950,000|95,000⟧ is left to fund. Work starts in September and should take ⟦moved|14|18⟧ months.
      - **Downtown speed limit** (⟦swapped|6–5|9–2⟧): drops from 30 to 20 mph, with $48,000 for signs.

      **Failed**
      - **Short-term rental cap** (4–7): would have limited permits to ⟦field|120|174⟧.
- id: en-stargazing-h1
  now: '2026-10-09T17:00:00-06:00'
  timezone: America/Denver
  system: You are an assistant with maps and astronomy tools.
  turns:
  - user: "Find me a dark place to take the telescope tomorrow night."
  - tool: find_dark_sites
    arguments: {origin: home, date: '2026-10-10'}
    result: '{"moon_illumination_pct": 0, "astronomical_dusk": "20:02", "sites": [{"name": "Juniper Saddle", "bortle": 3, "elevation_ft": 8240, "route": {"distance_mi": 58, "duration_min": 75}, "cloud_pct": 12, "low_f": 29}, {"name": "Antelope Playa", "bortle": 2, "elevation_ft": 5630, "route": {"distance_mi": 112, "duration_min": 130}, "cloud_pct": 45, "low_f": 38}, {"name": "Quarry Overlook", "bortle": 5, "elevation_ft": 6100, "route": {"distance_mi": 19, "duration_min": 28}, "cloud_pct": 20, "low_f": 41}]}'
  - answer: |
      I'd go to **Juniper Saddle**. It has Bortle 3 skies, only ⟦swapped|12|20⟧% cloud, and sits at ⟦moved|8,240|9,240⟧ ft. The drive is 58 miles, about 1 hour 15 minutes.

      Antelope Playa is darker, but it's ⟦derived|55|35⟧ minutes farther and 45% clouded. There's no moonlight, and it's fully dark at 8:02 PM.

      Dress for a low of 29°F, and give your eyes 20–30 minutes to adapt.
  - user: "When do I leave if I want 45 minutes to set up before dark?"
  - answer: |
      Leave by **⟦derived|6:02|6:47⟧ PM**. The ⟦swapped|75|130⟧-minute drive gets you to Juniper Saddle at 7:17, with 45 minutes to spare before full darkness.
- id: en-grants-h1
  now: '2026-02-02T10:00:00+01:00'
  timezone: Europe/Amsterdam
  system: You help a university lab find and track research funding.
  turns:
  - user: "Any open calls for peatland restoration work?"
  - tool: search_calls
    arguments: {query: peatland restoration}
    result: |
      results:
        - funder: Veldkamp Foundation
          max_award_eur: 180000
          duration_months: 24
          deadline: 2026-03-02
          success_rate: 0.22
        - funder: Northern Wetlands Programme
          max_award_eur: 1250000
          duration_months: 48
          deadline: 2026-04-21
          success_rate: 0.09
          cofunding_required: 0.2
        - funder: Sphagnum Trust
          max_award_eur: 35000
          duration_months: 12
          deadline: 2026-02-13
          success_rate: 0.41
  - answer: |
      Three calls are open, in deadline order:

      1. **Sphagnum Trust**: up to €35,000 for one year. It closes on 13 February, in ⟦date|11|15⟧ days, and funds 41% of applicants.
      2. **Veldkamp Foundation**: up to €⟦moved|180,000|210,000⟧ over two years. Due 2 March; ⟦swapped|22|41⟧% success rate.
      3. **Northern Wetlands Programme**: up to €1.25 million over four years. Due 21 April; only 9% succeed, and you need 20% co-funding.
  - user: "Would Veldkamp cover a postdoc for the whole period?"
  - tool: get_salary_costs
    arguments: {}
    result: '{"annual_cost_eur": {"phd": 58400, "postdoc": 81500, "technician": 52700}, "includes_overhead": true}'
  - answer: |
      Yes, just. A postdoc costs €⟦swapped|81,500|58,400⟧ a year including overhead, so two years come to €163,000. That leaves **€⟦moved|17,000|19,000⟧** for fieldwork and travel.
- id: en-modeltraining-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are an ML engineering assistant with access to the experiment tracker.
  turns:
  - user: "how did the overnight sweep go"
  - tool: list_runs
    arguments: {sweep: leaf-classifier}
    result: |
      [Run(name='amber-fog', batch_size=64, epochs=30, val_acc=0.9124, val_loss=0.287, gpu_hours=5.5, state='finished'),
       Run(name='brisk-elm', batch_size=128, epochs=30, val_acc=0.9341, val_loss=0.219, gpu_hours=4.2, state='finished'),
       Run(name='coral-dew', batch_size=256, epochs=11, val_acc=0.8467, val_loss=0.472, gpu_hours=1.3, state='crashed')]
  - answer: |
      **brisk-elm** won, with 93.4% validation accuracy and a loss of ⟦swapped|0.219|0.287⟧ at batch size 128. That's about ⟦moved|2.2|2.8⟧ points better than amber-fog (91.2%).

      coral-dew crashed after ⟦swapped|11|30⟧ epochs. The sweep used 11 GPU-hours in total. I'd rerun the winner with 3 seeds before trusting the gap.
  - user: "why the crash, and what did it all cost"
  - tool: get_logs
    arguments: {run: coral-dew, tail: 2}
    result: |
      step 4290 | loss 0.481
      OutOfMemoryError: tried to allocate 3.12 GiB (GPU 0; 24.00 GiB total; 1.86 GiB free)
  - tool: get_pricing
    arguments: {}
    result: {usd_per_gpu_hour: 1.8}
  - answer: |
      It ran out of memory at step ⟦moved|4,290|4,920⟧: it asked for 3.12 GiB with only ⟦field|1.86|24⟧ GiB free. At $1.80 per GPU-hour the sweep cost **$19.80**, of which $⟦derived|2.34|7.56⟧ went on the crashed run.
- id: en-aquarium-h1
  now: '2026-04-19T18:00:00+01:00'
  timezone: Europe/London
  system: You are a home assistant with access to the user's notes and spreadsheets.
  turns:
  - user: "Look at my tank log. Is it cycled yet?"
  - tool: read_sheet
    arguments: {name: Tank log}
    result: |
      Tank: 180 litres, started 2026-03-22
      date,ammonia_ppm,nitrite_ppm,nitrate_ppm,ph
      2026-03-29,3.0,0.25,5,7.6
      2026-04-05,1.5,2.0,10,7.5
      2026-04-12,0.25,4.0,25,7.4
      2026-04-19,0,0.5,60,7.2
  - answer: |
      **Almost.** Four weeks in, ammonia has reached zero, but nitrite is still ⟦swapped|0.5|2.0⟧ ppm, down from its peak of 4 ppm on ⟦date|12|5⟧ April. Nitrate has climbed to ⟦moved|60|50⟧ ppm, which shows the bacteria are working.

      Wait until ammonia and nitrite both read 0 for 3 days running before you add fish.
  - user: "How much water do I change to get nitrate to 20? My tap has none."
  - answer: |
      Change two thirds of it: **⟦moved|120|100⟧ litres** of your ⟦scale|180|1,800⟧. That takes nitrate from 60 ppm to 20. Dechlorinate the new water and match the temperature to within 1–2°C.
- id: en-fieldservice-h1
  now: '2026-09-22T07:30:00-04:00'
  timezone: America/New_York
  system: You are a scheduling assistant for a piano technician, with calendar and maps tools.
  turns:
  - user: "Run me through today"
  - tool: get_day
    arguments: {date: '2026-09-22'}
    result: [{client: Halloran, start: '09:00', end: '10:30', job: tuning, fee: 165}, {client: St. Brendan's Hall, start: '11:30', end: '14:00', job: tuning and voicing, fee: 340}, {client: Nakagawa, start: '14:20', end: '16:20', job: pitch raise, fee: 235}]
  - tool: route_matrix
    arguments: {stops: [Home, Halloran, St. Brendan's Hall, Nakagawa, Home]}
    result: |
      Home -> Halloran: 8.6 mi, 19 mins
      Halloran -> St. Brendan's Hall: 14.1 mi, 26 mins
      St. Brendan's Hall -> Nakagawa: 21.7 mi, 38 mins
      Nakagawa -> Home: 12.4 mi, 24 mins
  - answer: |
      You have three jobs worth **$⟦moved|740|810⟧**, with 56.8 miles of driving.

      - **9:00, Halloran:** tuning, $165. Leave home by 8:41.
      - **11:30, St. Brendan's Hall:** tuning and voicing, $340. It's a ⟦swapped|26|19⟧-minute drive from Halloran.
      - **2:20, Nakagawa:** pitch raise, $235.

      ⚠️ The drive to Nakagawa takes 38 minutes and you have a 20-minute gap, so you'd be **⟦derived|18|8⟧ minutes late**.
  - user: "Push Nakagawa to 2:45 and tell them"
  - tool: move_event
    arguments: {client: Nakagawa, start: '14:45', notify: true}
    result: '{"start": "14:45", "end": "16:45", "notified": true}'
  - answer: |
      Done, and they've been told. Nakagawa now runs from 2:45 to ⟦field|4:45|4:20⟧ PM, which gives you 7 minutes of slack. With the ⟦swapped|24|38⟧-minute drive back, you should be home at 5:09.
- id: en-excavation-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You answer questions from the finds database of an archaeological dig.
  turns:
  - user: "Which trench has produced the most pottery?"
  - tool: query
    arguments: {sql: 'select trench, area_m2, sherds, weight_g, coins from finds_summary'}
    result: |2
       trench | area_m2 | sherds | weight_g | coins
      --------+---------+--------+----------+-------
       North  |      48 |   1272 |    18450 |     7
       Gate   |      20 |    860 |     9320 |    23
       Well   |      12 |    318 |    11760 |     4
      (3 rows)
  - answer: |
      The **North trench**, with ⟦moved|1,272|1,472⟧ sherds weighing 18.45 kg. That's about 52% of the site's 2,450 sherds.

      It's also the largest trench, though. By density the **Gate** leads, at 43 sherds per m² against ⟦derived|26.5|36.5⟧ for North, and it produced ⟦swapped|23|7⟧ of the 34 coins.
  - user: "The Well weight looks odd for so few sherds."
  - answer: |
      It does stand out. The Well's ⟦swapped|318|860⟧ sherds weigh ⟦scale|11.76|117.6⟧ kg, an average of about 37 g each, compared with 14.5 g in North and ⟦moved|10.8|12.8⟧ g at the Gate. That would fit vessels dropped in whole and never trampled, but check the entries for a typo too.
- id: en-subtitles-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a post-production assistant with tools for subtitle files.
  turns:
  - user: "QC the subs for the three episodes."
  - tool: qc_subtitles
    arguments: {folder: saltmarsh_s1}
    result: '{"limits": {"max_cps": 17, "max_line_chars": 42}, "files": [{"file": "pilot.srt", "cues": 640, "too_fast": 32, "long_lines": 11, "overlaps": 0, "offset_ms": 0}, {"file": "low_tide.srt", "cues": 588, "too_fast": 19, "long_lines": 26, "overlaps": 4, "offset_ms": 0}, {"file": "the_wreck.srt", "cues": 715, "too_fast": 86, "long_lines": 8, "overlaps": 13, "offset_ms": 1400}]}'
  - answer: |
      I checked ⟦moved|1,943|1,743⟧ cues. **The Wreck** needs the most work: it's out of sync by ⟦scale|1.4|14⟧ seconds, and 12% of its cues exceed 17 characters per second.

      | Episode | Too fast | Long lines | Overlaps |
      |---|---|---|---|
      | Pilot | 32 | 11 | 0 |
      | Low Tide | 19 | ⟦swapped|26|8⟧ | 4 |
      | The Wreck | 86 | 8 | 13 |
  - user: "Autofix what you can"
  - tool: autofix
    arguments: {folder: saltmarsh_s1}
    result: |
      offset corrected: the_wreck.srt
      overlaps: fixed 17 of 17
      long lines: fixed 45 of 45
      too fast: fixed 94 of 137 (remaining: pilot 9, low_tide 5, the_wreck 29)
  - answer: |
      The sync is corrected, along with all 17 overlaps and all ⟦moved|45|54⟧ long lines. I also fixed 94 of the fast cues. The remaining **⟦derived|43|34⟧** need shortening by hand, and ⟦swapped|29|9⟧ of those are in The Wreck.
- id: en-coffeeroaster-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a purchasing assistant for a small coffee roastery.
  turns:
  - user: "Pull the prices out of the importer's offer sheet."
  - tool: read_pdf
    arguments: {path: inbox/offer_sheet.pdf}
    result: |
      ## Spot offers (USD, ex warehouse)

      | Lot | Score | Bag (lb) | Bags left | Price/lb |
      |---|---|---|---|---|
      | Finca Almendro | 86.5 | 152 | 18 | 5.40 |
      | Kibale Ridge | 88.0 | 132 | 7 | 7.15 |
      | Serra Baixa | 83.25 | 130 | 64 | 3.90 |

      Freight is $285 per pallet (up to 10 bags). Orders of 8 bags or more get 3% off the coffee.
  - answer: |
      Three lots are on offer:

      - **Serra Baixa**: $3.90/lb, or $507.00 a bag. Scores 83.25.
      - **Finca Almendro**: $⟦moved|5.40|4.90⟧/lb, or $820.80 a bag. Scores 86.5.
      - **Kibale Ridge**: $7.15/lb, or $943.80 a bag. Scores 88, and only ⟦swapped|7|18⟧ bags are left.

      Freight is $285 a pallet, and you get ⟦field|3|8⟧% off from 8 bags.
  - user: "Price 5 Serra and 3 Almendro, delivered."
  - answer: |
      **$5,132.48 delivered**, for 1,106 lb of coffee.

      | Line | Amount |
      |---|---|
      | 5 bags Serra Baixa | $2,535.00 |
      | 3 bags Finca Almendro | $⟦derived|2,462.40|2,831.40⟧ |
      | 3% discount | −$149.92 |
      | Freight | $⟦moved|285.00|325.00⟧ |

      That's about $4.64 a pound green. Remember that beans typically lose 15–18% of their weight in roasting.
- id: en-lighthouse-h1
  now: '2026-04-14T10:30:00+00:00'
  timezone: UTC
  system: You are a general assistant with web search.
  turns:
  - user: "Which of the lighthouses on the Skerrow coast can you climb, and which is tallest?"
  - tool: search
    arguments: {q: Skerrow coast lighthouses open to climb height}
    result: '[{"title": "Gannet Head Light", "snippet": "Built in 1858, the 41-metre tower has 203 steps and is open April to October. Adults £9.50, children £4.", "url": "https://example.org/gannet"}, {"title": "Mewstone Lighthouse", "snippet": "At 49 metres the tallest on the coast, Mewstone (1872) stands 6 miles offshore and is closed to visitors.", "url": "https://example.org/mewstone"}, {"title": "Visit Carrick Point", "snippet": "Climb 118 steps up this 26-metre light, first lit in 1794. Open all year. Adults £7, children £3.50. Minimum height 1.1 m.", "url": "https://example.org/carrick"}]'
  - answer: |
      The tallest is **Mewstone** at ⟦moved|49|56⟧ metres, but it's 6 miles offshore and closed to visitors. You can climb these two:

      - **Gannet Head** (1858): 41 m and ⟦swapped|203|118⟧ steps, open April to October. £9.50 for adults and £4 for children.
      - **Carrick Point** (⟦swapped|1794|1872⟧): 26 m and 118 steps, open all year. £7 for adults and £3.50 for children, who must be at least 1.1 m tall.
  - user: "Cost for 2 adults and 3 kids at both?"
  - answer: |
      Gannet Head would be £⟦moved|31|35⟧ and Carrick Point £24.50, so **£55.50** for both. You'd climb ⟦derived|321|311⟧ steps in all, so plan a lunch in between!
