- id: en-onlineshop-a01
  now: '2026-03-10T10:15:00-05:00'
  timezone: America/Chicago
  system: |
    You support customers of Fernhollow Outfitters. Look up the order before discussing it and get a clear yes before any change.
    Delivered goods can be exchanged within 45 days for another variant of the same product. The first exchange ships free; later ones cost $7.95.
    Differences go to a saved payment method. Card refunds take 4 to 6 business days. The old item must be posted within 14 days of the exchange.
  turns:
  - user: "The rain shell in FH-720418 is too tight. What do you have in large?"
  - tool: get_order
    arguments: {id: FH-720418}
    result: {id: FH-720418, delivered: '2026-03-02', items: [{sku: RS-3101, name: Rain shell, size: M, color: moss, price: 148.6}, {sku: TP-882, name: Trekking poles, price: 79.25}, {sku: WS-140, name: Wool socks, price: 21.4}], paid: 249.25, card: Visa 6204}
  - tool: list_variants
    arguments: {product: Rain shell, size: L}
    result: [{sku: RS-3102, color: moss, price: 148.6, stock: 0}, {sku: RS-3117, color: navy, price: 156.35, stock: 12}, {sku: RS-3125, color: rust, price: 139.9, stock: 3}, {sku: RS-3140, color: black, price: 162.0, stock: 27}]
  - answer: |
      Moss is sold out in large, but there are 3 other colors. Compared with the $⟦swapped|148.60|79.25⟧ you paid for your shell:

      | Color | Price | Difference |
      |---|---|---|
      | Navy | $156.35 | $⟦derived|7.75|8.75⟧ more |
      | Rust | $139.90 | ⟦direction|$8.70 less|$8.70 more⟧ |
      | Black | $⟦swapped|162.00|156.35⟧ | $13.40 more |

      Only 3 are left in rust. Which would you like?
  - user: "Rust, yes, go ahead. Same card."
  - tool: exchange_item
    arguments: {order: FH-720418, old: RS-3101, new: RS-3125}
    result: {status: requested, balance: -8.7, shipping: 0, rma: R55190}
  - answer: |
      Your large rust shell is reserved. **$⟦moved|8.70|9.70⟧** will go back to your Visa ending in 6204 in 4–6 business days. Please post the medium by **March ⟦date|24|16⟧**, 14 days from today.
- id: en-hotel-a01
  now: '2026-05-04T14:00:00+01:00'
  timezone: Europe/Lisbon
  system: |
    You are the reservations assistant of Casa Albarim. Flexible bookings can be changed free until 48 hours before check-in at 15:00.
    Extra nights are sold at the current rate. City tax is €4 per adult per night, capped at 7 nights, and is paid at the desk.
    Breakfast is €17 per person. Never waive tax, and confirm the price before you amend a booking.
  turns:
  - user: "Booking AL8823. Could we stay on until Tuesday?"
  - tool: get_booking
    arguments: {ref: AL8823}
    result: {room: Garden double, adults: 2, in: '2026-05-21', out: '2026-05-24', nightly: [164, 189, 205], room_total: 558, plan: FLEX}
  - tool: get_rates
    arguments: {room: Garden double, from: '2026-05-24'}
    result: [{night: '2026-05-24', eur: 152, left: 4}, {night: '2026-05-25', eur: 139, left: 6}, {night: '2026-05-26', eur: 144, left: 1}]
  - answer: |
      Yes, your room type is free for both extra nights:

      - Sunday 24 May: €⟦swapped|152|144⟧
      - Monday 25 May: €139

      That adds **€⟦derived|291|435⟧**, taking the room total from €558 to **€849**. City tax for 2 adults over 5 nights will be €⟦derived|40|24⟧, payable at the desk. Shall I extend?
  - user: "Please do"
  - tool: amend_booking
    arguments: {ref: AL8823, out: '2026-05-26'}
    result: {ok: true, nights: 5, room_total: 849, free_change_until: '2026-05-19T15:00:00+01:00'}
  - answer: |
      All set: 21–26 May, €⟦field|849|558⟧ for the room. You can still change it free until 3 pm on ⟦date|19|21⟧ May.
- id: en-carhire-a01
  now: '2026-06-16T09:05:00+01:00'
  timezone: Europe/London
  system: |
    Kestrel Car Hire billing desk. Rentals include 150 miles a day; excess is 22p a mile. Missing fuel is £2.40 a litre plus a £15 service fee.
    Returns have a 29-minute grace period. You may remove the fuel service fee once per customer, but not the fuel itself.
    Disputes above £200 go to a supervisor. Deposits are released within 10 working days.
  turns:
  - user: "I was quoted 184 quid and you've taken nearly 260. Agreement K-40917."
  - tool: get_final_invoice
    arguments: {agreement: K-40917}
    result: {days: 4, day_rate: 46, odo_out: 18240, odo_in: 18985, fuel_short_l: 11, lines: {rental: 184, mileage: 31.9, fuel: 26.4, fuel_svc: 15}, total: 257.3, deposit: 250}
  - answer: |
      The final bill was **£257.30**, which is £⟦derived|73.30|58.30⟧ above your quote. Here's why:

      1. **Mileage, £31.90.** You drove ⟦derived|745|785⟧ miles against an allowance of 600, so 145 miles were charged at 22p.
      2. **Fuel, £⟦field|26.40|31.90⟧.** The tank was 11 litres short, at £2.40 a litre.
      3. **Refuelling fee, £15.**

      I can remove the last one as a one-off if you'd like.
  - user: "Yes take it off."
  - tool: waive_charge
    arguments: {agreement: K-40917, line: fuel_svc}
    result: {refunded: 15, new_total: 242.3}
  - answer: |
      I've refunded £⟦moved|15|18⟧, so the hire now comes to **£⟦field|242.30|257.30⟧**.
- id: en-rail-a01
  now: '2026-02-12T18:20:00+00:00'
  timezone: Europe/London
  system: |
    You handle delay claims for Wolds & Coast Railway. Compensation on a single ticket: 25% for 15–29 minutes late, 50% for 30–59 minutes,
    100% for 60 minutes or more. Use recorded arrival times, not the passenger's estimate. Claims must be made within 28 days.
    Payments reach the bank in 5 working days. Ask before submitting.
  turns:
  - user: "My trains have been awful this month. Can I claim on any?"
  - tool: list_journeys
    arguments: {month: '2026-02'}
    result: [{id: J1, date: '2026-02-03', to: Harwick, fare: 38.4, due: '09:12', arr: '09:53'}, {id: J2, date: '2026-02-05', to: Elmsby, fare: 22.8, due: '17:40', arr: '17:49'}, {id: J3, date: '2026-02-09', to: Norcliffe, fare: 54.1, due: '11:05', arr: '12:18'}, {id: J4, date: '2026-02-11', to: Ashmere, fare: 17.2, due: '08:30', arr: '08:52'}]
  - answer: |
      Three of your four journeys qualify.

      | Date | To | Delay | Fare | You get |
      |---|---|---|---|---|
      | 3 Feb | Harwick | ⟦derived|41|53⟧ min | £38.40 | £19.20 (50%) |
      | 9 Feb | Norcliffe | 73 min | £54.10 | £54.10 (100%) |
      | 11 Feb | Ashmere | 22 min | £⟦swapped|17.20|22.80⟧ | £4.30 (25%) |

      That's **£⟦derived|77.60|73.30⟧** altogether. The Elmsby train was 9 minutes late, short of the 15-minute threshold. Want me to submit them?
  - user: "yes all three"
  - tool: submit_claims
    arguments: {ids: [J1, J3, J4]}
    result: {ref: DR-66120, amount_pence: 7760, pay_by: '2026-02-19'}
  - answer: |
      Submitted as DR-66120. Expect £⟦scale|77.60|776.00⟧ in your account by Thursday ⟦date|19|26⟧ February.
- id: en-insurance-a01
  now: '2026-08-18T11:00:00-04:00'
  timezone: America/New_York
  system: |
    You service auto policies for Larchmont Mutual. Terms last 6 months. Deductible changes take effect at renewal and need explicit consent.
    Financed vehicles may not have a deductible above $1,000. Paying in full earns 5% off; monthly billing adds $3 per installment.
    Don't promise that a claim will be covered.
  turns:
  - user: "Why did my renewal jump, and how do I get it down?"
  - tool: get_policy
    arguments: {policy: LM-209377}
    result: {financed: true, deductible: 500, current: {liability: 410, collision: 295, comp: 95, total: 800}, renewal: {starts: '2026-09-15', liability: 446, collision: 348, comp: 102, total: 896}}
  - tool: quote_deductibles
    arguments: {policy: LM-209377}
    result: [{ded: 750, total: 858}, {ded: 1000, total: 820}, {ded: 2000, total: 744}]
  - answer: |
      Your six-month premium goes ⟦direction|up 12%|down 12%⟧, from $800 to $896. Collision is the main reason, adding $⟦derived|53|48⟧; liability adds $36 and comprehensive $7.

      **Ways to lower it**
      - A $750 deductible: $⟦swapped|858|744⟧
      - A $1,000 deductible (the maximum on a financed car): $820
      - Paying in full takes off another 5%, so that $820 would become **$⟦derived|779|815⟧**

      Keep in mind that a $1,000 deductible means $500 more out of pocket on a claim.
  - user: "Do the 1000 and I'll pay in full."
  - tool: update_renewal
    arguments: {policy: LM-209377, deductible: 1000, billing: full}
    result: {due: 779, due_on: '2026-09-15', discount: 41}
  - answer: |
      Updated. $779 is due on September ⟦date|15|18⟧, which is $⟦derived|117|76⟧ less than the original renewal offer.
- id: en-utility-a01
  now: '2026-02-04T12:30:00+00:00'
  timezone: Europe/London
  system: |
    You work for Brindle Energy. Estimated bills can be reissued from a customer's reading if it is above the last actual reading.
    Ask for a photo when the correction exceeds 1,000 kWh. Prices include VAT. Payment is due 14 days after a bill is issued.
    Offer a payment plan for balances over £300.
  turns:
  - user: "January's bill can't be right, we were away. The meter said 31562 on the 31st."
  - tool: get_bill
    arguments: {period: '2026-01'}
    result: {open: {read: 31280, type: actual}, close: {read: 31890, type: estimate}, kwh: 610, unit_p: 26, standing_p: 54, days: 31, total: 175.34}
  - answer: |
      You're right, it was estimated. We billed **⟦moved|610|680⟧ kWh**, but your reading shows you used only **⟦derived|282|328⟧ kWh**.

      At 26p a unit that's £73.32, plus £16.74 in standing charges (31 days at ⟦field|54|26⟧p), making **£90.06** instead of £175.34. Shall I reissue it?
  - user: "Yes please!"
  - tool: rebill
    arguments: {period: '2026-01', read: 31562}
    result: {total: 90.06, issued: '2026-02-04', due: '2026-02-18'}
  - answer: |
      Done. The new bill is £90.06, due on ⟦date|18|4⟧ February. That's £⟦derived|85.28|102.02⟧ less than before.
- id: en-gym-a01
  now: '2026-04-20T07:45:00-06:00'
  timezone: America/Denver
  system: |
    Ironleaf Fitness member desk. Contracts run 12 months. Ending early costs 40% of the remaining dues, capped at $200.
    Members may freeze for 1 to 3 months a year at $9 a month; a freeze pushes the end date back by the same period.
    Medical freezes are free with a note. Mention a freeze once, and don't pressure anyone.
  turns:
  - user: "I'm away May through July. Cancel or pause?"
  - tool: get_membership
    arguments: {member: 77315}
    result: {plan: Plus, dues: 58, start: '2025-11-01', end: '2026-10-31', payments_left: 6, next_bill: '2026-05-01', freezes_used: 0, visits_90d: 34}
  - answer: |
      If you're coming back, pausing is cheaper.

      - **Freeze:** 3 months × $9 = **$27**, instead of $⟦derived|174|116⟧ in dues.
      - **Cancel:** you have 6 payments of $⟦moved|58|65⟧ left ($348), and the 40% fee comes to **$⟦derived|139.20|208.80⟧**.

      A freeze does extend your contract by 3 months.
  - user: "Freeze it."
  - tool: freeze
    arguments: {member: 77315, from: '2026-05-01', months: 3}
    result: {resumes: '2026-08-01', new_end: '2027-01-31', monthly_fee: 9}
  - answer: |
      You're frozen from May 1, and regular billing resumes ⟦date|August 1|July 1⟧. Your contract now ends January 31, ⟦date|2027|2026⟧. Safe travels! 💪
- id: en-parcel-a01
  now: '2026-09-09T13:10:00+10:00'
  timezone: Australia/Sydney
  system: |
    You are Wattle Post's assistant. Parcels are held at a depot for 10 days. The first redelivery is free; Saturday delivery costs $8.50.
    Lockers accept parcels up to 16 kg. A parcel counts as lost after 7 business days without a scan. Never disclose a driver's details.
  turns:
  - user: "Where's the rest of consignment WP551902? Only one box came."
  - tool: track
    arguments: {consignment: WP551902}
    result: {pieces: [{n: 1, g: 4200, status: delivered, at: '2026-09-07T11:24'}, {n: 2, g: 18600, status: at_depot, depot: Penrith, hold_until: '2026-09-18'}, {n: 3, g: 2750, status: on_van, window: '14:30-16:30', stops_before: 19}]}
  - answer: |
      There are two more boxes:

      - 🚚 **Box 3** (⟦scale|2.75|27.5⟧ kg) is on the van, due between 2:30 and 4:30 pm today, with ⟦moved|19|23⟧ stops before yours.
      - 📦 **Box 2** (⟦swapped|18.6|4.2⟧ kg) is at the Penrith depot until 18 September. It's 2.6 kg over the locker limit, so it needs collecting or redelivering.
  - user: "Bring it Saturday, happy to pay if there's a fee."
  - tool: redeliver
    arguments: {consignment: WP551902, piece: 2, date: '2026-09-12'}
    result: {booked: true, window: '08:00-12:00', fee_cents: 850}
  - answer: |
      Booked for Saturday ⟦date|12|13⟧ September, 8 am to noon. The fee is $⟦moved|8.50|9.50⟧.
- id: en-ticketing-a01
  now: '2026-10-06T16:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Marquee Lane box office. Tickets aren't refundable unless the show is canceled. Upgrades are allowed until 24 hours before the show
    for the difference in face value plus $6 a ticket. Original service fees carry over. Limit 8 tickets per household. Seats are held for 10 minutes.
  turns:
  - user: "Can I move my three Velvet Orchard seats closer? We need to sit together."
  - tool: get_tickets
    arguments: {event: Velvet Orchard}
    result: {date: '2026-10-23', section: Balcony, row: K, qty: 3, face: 62, svc_each: 11.4, paid: 220.2}
  - tool: find_seats
    arguments: {event: Velvet Orchard}
    result: [{section: Mezzanine, row: C, face: 89, adjacent: 5}, {section: Orchestra, row: R, face: 118, adjacent: 3}, {section: Pit, row: A, face: 175, adjacent: 2}]
  - answer: |
      Two sections can seat all three of you on October 23:

      **Mezzanine, row C**: $89 each, or **$⟦derived|99|81⟧** extra in total
      **Orchestra, row R**: $⟦swapped|118|175⟧ each, or **$186** extra in total

      Both totals credit your $⟦moved|62|72⟧ balcony seats and include the $6 per-ticket upgrade fee. The pit has only 2 seats side by side.
  - user: "Mezzanine!"
  - tool: upgrade
    arguments: {section: Mezzanine, qty: 3}
    result: {seats: [C14, C15, C16], charged: 99, card_last4: '3381'}
  - answer: |
      🎟️ You're in row C, seats 14–16. I charged $⟦field|99|89⟧ to the card ending 3381, bringing your total spend to $⟦derived|319.20|309.20⟧.
- id: en-clinic-a01
  now: '2026-03-16T10:00:00-04:00'
  timezone: America/New_York
  system: |
    You schedule for Alder Row Physical Therapy. Changes with under 24 hours' notice cost $45. Patients should arrive 10 minutes early.
    Check authorized visits before booking, and request a new authorization when 3 or fewer remain. Don't give medical advice.
  turns:
  - user: "Need to move Thursday's session to Friday or next week. Also how many do I have left?"
  - tool: get_patient_schedule
    arguments: {patient: P-9046}
    result: {next: {at: '2026-03-19T15:00', with: Okafor}, auth: {approved: 20, used: 13, expires: '2026-04-30'}, copay: 35}
  - tool: find_slots
    arguments: {provider: Okafor}
    result: [{at: '2026-03-20T08:15', min: 45}, {at: '2026-03-23T13:30', min: 45}, {at: '2026-03-25T16:45', min: 45}]
  - answer: |
      There's no charge to move it. Your therapist has:

      - Friday, March 20 at 8:15 AM
      - Monday, March 23 at ⟦swapped|1:30|4:45⟧ PM
      - Wednesday, March 25 at 4:45 PM

      You've used ⟦moved|13|15⟧ of 20 approved visits, leaving **7** through April 30. At $35 each, those would total $⟦derived|245|455⟧ in copays.
  - user: "Monday."
  - tool: reschedule
    arguments: {patient: P-9046, to: '2026-03-23T13:30'}
    result: {confirmed: true, fee: 0}
  - answer: |
      You're booked for Monday, March ⟦date|23|25⟧ at 1:30 PM. Please arrive by 1:20; the session lasts ⟦field|45|35⟧ minutes.
- id: en-onlineshop-a02
  now: '2026-07-08T15:20:00-04:00'
  timezone: America/New_York
  system: |
    You are the assistant for Copperwren Home. Unshipped orders can be canceled whole or by line. Refunds go to gift cards first, up to the amount
    paid by gift card, and the remainder to the bank card. Gift card refunds are instant; others take up to 8 days.
    Shipping is free from $75, otherwise $9. List what will change and wait for approval.
  turns:
  - user: "Drop the dutch oven and the towels from my open order, keep the rest."
  - tool: get_open_order
    arguments: {}
    result: {id: CW-31876, status: unshipped, lines: [{name: Dutch oven, qty: 1, unit: 124.95}, {name: Linen towel, qty: 4, unit: 11.5}, {name: Chef knife, qty: 1, unit: 68.2}, {name: Pepper mill, qty: 1, unit: 27.8}], total: 266.95, tenders: {gift_card: 60, mastercard: 206.95}}
  - tool: get_gift_card
    arguments: {}
    result: {last4: '9152', balance: 14.35}
  - answer: |
      Here's what I'd remove:
      - Dutch oven: $124.95
      - 4 linen towels at $⟦swapped|11.50|27.80⟧: $46.00

      **Refund: $170.95**
        - $60.00 to your gift card
        - $⟦derived|110.95|146.95⟧ to your Mastercard

      The knife and pepper mill come to $⟦derived|96.00|86.00⟧, so you stay above the $75 free-shipping minimum. OK to proceed?
  - user: "Ok. What will be on the gift card after?"
  - tool: cancel_lines
    arguments: {id: CW-31876, lines: [Dutch oven, Linen towel]}
    result: {refunds: [{to: gift_card, amt: 60}, {to: mastercard, amt: 110.95}], total: 96}
  - answer: |
      Both are canceled, and your gift card now holds **$⟦derived|74.35|45.65⟧** (the $14.35 you had plus $60). Allow up to ⟦moved|8|10⟧ days for the Mastercard refund.
- id: en-subscription-a01
  now: '2026-06-21T09:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Billing support for Quillboard. Seats are $18 a month, or $180 a year on annual billing. Seat reductions apply at the next renewal, without refunds.
    Teams need at least 3 seats. Only owners may change billing. A seat is inactive after 60 days without a login.
  turns:
  - user: "I'm the owner. Are we paying for people who never log in?"
  - tool: get_workspace
    arguments: {}
    result: {seats: 22, cycle: monthly, mrr_cents: 39600, renews: '2026-07-01'}
  - tool: list_inactive
    arguments: {}
    result: [{name: Priya, idle_days: 142}, {name: Tomas, idle_days: 97}, {name: Wen, idle_days: 88}, {name: Callum, idle_days: 64}]
  - answer: |
      Yes, 4 of your 22 seats are inactive: Priya (142 days), Tomas (⟦swapped|97|88⟧), Wen (88) and Callum (64). Removing them would cut your bill from $⟦scale|396|3,960⟧ to $324 a month, saving **$⟦derived|864|720⟧ a year**.
  - user: "Remove all but Callum, he's on leave. And what would annual cost?"
  - tool: remove_seats
    arguments: {names: [Priya, Tomas, Wen]}
    result: {seats: 19, next_invoice_cents: 34200, effective: '2026-07-01'}
  - answer: |
      From July 1 you'll have **⟦moved|19|18⟧ seats** at $342 a month.

      Annual billing would be **$3,420**, against $⟦derived|4,104|4,752⟧ for twelve monthly payments. That saves $684, or about ⟦derived|17|20⟧%.
- id: en-mobile-a01
  now: '2026-08-05T19:00:00-05:00'
  timezone: America/Chicago
  system: |
    You help Pinegate Wireless customers. Data beyond the shared allowance costs $10 per started GB. Once in 12 months you may credit half of an
    overage charge. Plan changes begin with the next cycle. Never read out call logs, and verify the account holder before making changes.
  turns:
  - user: "Bill is way higher than normal. Who used all the data?"
  - tool: get_usage
    arguments: {cycle: '2026-07'}
    result: {holder_verified: true, allowance_gb: 30, lines: [{who: Dana, gb: 6.2}, {who: Marcus, gb: 8.9}, {who: Ellie, gb: 19.4}, {who: Tablet, gb: 0.8}], plan: 115, overage: 60, taxes: 13.72, total: 188.72, credit_eligible: true}
  - answer: |
      Mostly Ellie, with **19.4 GB**, about ⟦derived|55|65⟧% of the family's 35.3 GB. Marcus used ⟦swapped|8.9|6.2⟧ GB, Dana 6.2 GB and the tablet 0.8 GB.

      You went 5.3 GB over your 30 GB allowance, which rounds up to 6 GB and added **$⟦moved|60|53⟧**. I can credit half of that.
  - user: "Do it, and cap her at 12."
  - tool: apply_credit
    arguments: {amount: 30}
    result: {balance: 158.72, due: '2026-08-22'}
  - tool: set_cap
    arguments: {line: Ellie, gb: 12}
    result: {ok: true, warn_at_gb: 9.6}
  - answer: |
      ✅ $30 credited. You now owe $⟦field|158.72|188.72⟧ by August 22.
      ✅ Ellie is capped at 12 GB, with a warning at ⟦swapped|9.6|8.9⟧ GB.
- id: en-hotel-a02
  now: '2026-11-09T08:40:00-06:00'
  timezone: America/Chicago
  system: |
    Guest billing at The Halvorsen. You can reverse duplicate postings and minibar disputes up to $50 without approval.
    Valet is $42 a night. Card reversals take 3 to 5 business days. Anything larger goes to the front office manager, who replies within 48 hours.
  turns:
  - user: "Checked out of 1412 yesterday, two nights. The folio looks off."
  - tool: get_folio
    arguments: {room: 1412}
    result: |
      line,date,item,amount
      1,2026-11-06,Room incl tax,251.16
      2,2026-11-06,Valet,42.00
      3,2026-11-07,Room incl tax,286.35
      4,2026-11-07,Valet,42.00
      5,2026-11-07,Valet,42.00
      6,2026-11-07,Minibar,18.50
      TOTAL,,,682.01
  - answer: |
      I see it: valet was posted twice on November ⟦date|7|6⟧, so you paid $126 for parking rather than $84. The other charges are $251.16 for Friday night, $⟦swapped|286.35|251.16⟧ for Saturday and $18.50 from the minibar. Do those look right?
  - user: "We never touched the minibar either."
  - tool: reverse_lines
    arguments: {room: 1412, lines: [5, 6]}
    result: {reversed: [42.0, 18.5], folio_total: 621.51}
  - answer: |
      Sorry about that. I've reversed both, so **$⟦derived|60.50|102.50⟧** will be back on your card in 3 to 5 business days. The corrected total is $⟦moved|621.51|661.51⟧.
- id: en-carhire-a02
  now: '2026-09-14T10:00:00+02:00'
  timezone: Europe/Madrid
  system: |
    Solvia Rent reservations. Drivers under 25 pay €12 a day, capped at €96 per rental. An additional driver is €8 a day.
    Full cover costs €19 a day and reduces the excess to zero. Changes are free until 24 hours before pickup. Quote the total before changing anything.
  turns:
  - user: "Want to add my brother (23) as a driver on SV7731 and maybe get an automatic."
  - tool: get_reservation
    arguments: {ref: SV7731}
    result: {pickup: '2026-10-02', dropoff: '2026-10-12', days: 10, car: Compact manual, rate: 31, total: 310, excess: 1100}
  - tool: list_cars
    arguments: {ref: SV7731, gearbox: auto}
    result: [{car: Compact, rate: 38.5, bags: 2}, {car: Estate, rate: 47, bags: 4}, {car: SUV, rate: 59.5, bags: 3}]
  - answer: |
      Adding your brother costs **€176**: €80 as an extra driver, plus the young-driver fee, capped at €⟦derived|96|120⟧.

      | Automatic | Per day | 10-day total with him |
      |---|---|---|
      | Compact | €38.50 | €561 |
      | Estate | €⟦swapped|47.00|59.50⟧ | €646 |
      | SUV | €59.50 | €⟦derived|771|595⟧ |

      Keeping the manual would come to €486.
  - user: "Estate, with him."
  - tool: modify_reservation
    arguments: {ref: SV7731, car: Estate, extra_driver_age: 23}
    result: {total: 646, excess: 1350}
  - answer: |
      Confirmed at **€646** for 2–12 October. The estate has a higher excess, €⟦swapped|1,350|1,100⟧; full cover would remove it for €⟦derived|190|228⟧.
- id: en-mealkit-a01
  now: '2026-01-12T20:00:00-05:00'
  timezone: America/New_York
  system: |
    You're Sprig & Ladle's helper. Boxes can be skipped until 5 days before delivery. Credit a spoiled meal at its full serving price and a missing
    ingredient at $4. Credits expire after 90 days and come off the next box. Shipping ($10.99) is never credited.
  turns:
  - user: "The salmon arrived warm and there was no feta for the orzo. Also skip the 19th."
  - tool: get_box
    arguments: {date: '2026-01-12'}
    result: {meals: [{name: Miso salmon, servings: 4, per: 12.49}, {name: Lemon orzo, servings: 4, per: 9.49}, {name: Bean chili, servings: 4, per: 8.99}], charged: 134.87}
  - tool: add_credit
    arguments: {amount: 53.96}
    result: {balance: 53.96, expires: '2026-04-12'}
  - tool: skip_box
    arguments: {date: '2026-01-19'}
    result: {skipped: true, next: {date: '2026-01-26', before_credit: 128.87}}
  - answer: |
      I'm sorry! Please throw the salmon out; chilled fish should stay at 40°F or below.

      I've credited **$53.96**: $49.96 for the salmon (4 × $⟦swapped|12.49|9.49⟧) and $4 for the feta. January 19 is skipped, so your next box comes on January ⟦date|26|28⟧ and will cost **$⟦derived|74.91|80.91⟧** after the credit.
- id: en-insurance-a02
  now: '2026-05-19T13:00:00+01:00'
  timezone: Europe/London
  system: |
    Claims assistant, Tailwell Pet Cover. We deduct non-covered items, then a £120 excess per condition, then a 20% co-payment for pets aged 9 or over.
    The annual limit is £4,000. Food and admin fees aren't covered. Appeals are open for 30 days after a decision.
  turns:
  - user: "Vet bill for Biscuit was over 1,300 and you're paying 912?"
  - tool: get_claim
    arguments: {id: TC-88014}
    result: {pet_age: 10, lines: {surgery: 940, xray: 215, meds: 105, diet_food: 48, admin: 20}, billed: 1328, payable: 912, paid_earlier_this_year: 365, decided: '2026-05-15', status: awaiting_payee}
  - answer: |
      Here's how we reached that figure:

      | | |
      |---|---|
      | Vet's bill | £1,328 |
      | Food and admin fee | −£⟦derived|68|48⟧ |
      | Excess | −£120 |
      | 20% co-payment on the remaining £1,140 | −£⟦derived|228|266⟧ |
      | **We pay** | **£912** |

      The co-payment applies because Biscuit is ⟦field|10|9⟧. Should we pay you or the vet?
  - user: "Me. How much cover is left?"
  - tool: set_payee
    arguments: {id: TC-88014, payee: policyholder}
    result: {pay_date: '2026-05-22', amount: 912}
  - answer: |
      The £912 will be sent on Friday ⟦date|22|15⟧ May. With the £365 paid earlier this year, you have **£⟦derived|2,723|3,088⟧** left of your £4,000 limit.
- id: en-broadband-a01
  now: '2026-03-24T17:30:00+00:00'
  timezone: Europe/Dublin
  system: |
    Support for Lumenreach Fibre. Total outages earn €7.50 per full day after the first 2 days. A missed engineer visit earns €25.
    If the average speed stays under the guaranteed minimum for 30 days, the customer may leave free. Run a line test before booking an engineer.
  turns:
  - user: "We're finally back online. What do I get for the outage and the no-show?"
  - tool: get_fault
    arguments: {account: 5501873}
    result: {down: '2026-03-15T09:00', restored: '2026-03-23T14:00', visits: [{date: '2026-03-18', outcome: missed}, {date: '2026-03-23', outcome: fixed}], monthly: 55}
  - tool: issue_credit
    arguments: {account: 5501873, eur: 70}
    result: {ok: true, next_bill: '2026-04-03'}
  - answer: |
      I've credited **€70**. You were offline for ⟦derived|8|9⟧ full days, and 6 of those qualify at €7.50 (€45), plus €25 for the missed visit on ⟦date|18|23⟧ March. That clears your €55 April bill and leaves €⟦derived|15|25⟧ towards May.
  - user: "Thanks. Is the speed ok now?"
  - tool: line_test
    arguments: {account: 5501873}
    result: {down_kbps: 472300, up_kbps: 48900, ping_ms: 11, plan_mbps: 500, guaranteed_mbps: 250}
  - answer: |
      Yes: about ⟦scale|472|47⟧ Mbps down and 49 Mbps up, roughly 94% of your plan speed and well above the ⟦field|250|500⟧ Mbps guarantee.
- id: en-ferry-a01
  now: '2026-07-13T11:00:00+01:00'
  timezone: Europe/London
  system: |
    Skerry Line bookings. Saver tickets cost £20 to amend plus any fare increase; Flexi tickets pay only the increase. Lower fares aren't refunded.
    Vehicle check-in closes 45 minutes before departure. Vehicles over 2.2 m tall need the high deck. Dogs are £14 each way.
  turns:
  - user: "Can we sail on the 25th instead? SK30982. We're bringing the dog now too."
  - tool: get_booking
    arguments: {ref: SK30982}
    result: {type: Saver, one_way: true, date: '2026-07-24', fare: 168, pax: 4, vehicle_h_cm: 185}
  - tool: sailings
    arguments: {date: '2026-07-25'}
    result: [{dep: '07:10', mins: 155, fare: 159}, {dep: '11:40', mins: 155, fare: 214}, {dep: '17:25', mins: 170, fare: 183}]
  - answer: |
      There are three sailings on Saturday 25 July. Including the £20 amendment fee and £14 for the dog, you'd pay:

      - **07:10**, arriving 09:45: £34
      - **11:40**, arriving 14:15: £⟦derived|80|46⟧
      - **17:25**, arriving ⟦derived|20:15|20:00⟧: £49

      The early one is £9 cheaper than your £⟦swapped|168|183⟧ fare, but I can't refund the difference.
  - user: "Early one"
  - tool: amend
    arguments: {ref: SK30982, dep: '2026-07-25T07:10', dogs: 1}
    result: {charged: 34, lane: 6}
  - answer: |
      Changed, and £⟦swapped|34|49⟧ has been charged. Be checked in at lane 6 by **⟦derived|06:25|06:45⟧**. 🐕
- id: en-bank-a01
  now: '2026-04-09T12:00:00-04:00'
  timezone: America/New_York
  system: |
    You assist Tidewater Grove cardholders. Posted transactions can be disputed for 60 days. Provisional credit arrives within 10 business days.
    Replace the card whenever fraud is reported: standard mail is free, overnight is $25. Never ask for a PIN or a full card number.
  turns:
  - user: "There are charges from ZAPGAMEZ I didn't make."
  - tool: list_transactions
    arguments: {days: 7}
    result: [{id: t1, d: '2026-04-03', m: Corner Grocer, amt: 86.12}, {id: t2, d: '2026-04-05', m: ZAPGAMEZ, amt: 1.99}, {id: t3, d: '2026-04-06', m: ZAPGAMEZ, amt: 149.99}, {id: t4, d: '2026-04-06', m: Fuel Stop, amt: 44.7}, {id: t5, d: '2026-04-07', m: ZAPGAMEZ, amt: 74.5}]
  - answer: |
      I found 3, totaling **$⟦derived|226.48|224.49⟧**: $1.99 on April 5, $149.99 on April 6 and $⟦swapped|74.50|44.70⟧ on April 7. Shall I dispute them and replace your card? Standard mail is free, or overnight is $25.
  - user: "Yes, standard is fine."
  - tool: report_fraud
    arguments: {ids: [t2, t3, t5], shipping: standard}
    result: {case: F-204981, credit_by: '2026-04-23', closed_card: '7740', new_card: '2168', card_eta: '2026-04-16'}
  - answer: |
      Case **F-204981** is open and the card ending 7740 is closed. Your new one should arrive by April ⟦date|16|23⟧, and a provisional credit of $⟦moved|226.48|262.48⟧ will post by April 23.
- id: en-onlineshop-a03
  now: '2026-01-20T11:00:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Voltcrest Electronics returns. The window is 30 days from delivery. Opened items carry a 15% restocking fee unless faulty.
    Customers who choose store credit get a 10% bonus on the refund. Labels are valid for 7 days. Check each order separately; make no exceptions.
  turns:
  - user: "I want to return the monitor (opened), the dock (sealed) and the earbuds. Orders 88120 and 87455."
  - tool: get_order
    arguments: {id: 88120}
    result: {delivered: '2026-01-08', items: [{name: 27-inch monitor, price: 340}, {name: USB-C dock, price: 119}, {name: HDMI cable 2m, price: 14}]}
  - tool: get_order
    arguments: {id: 87455}
    result: {delivered: '2025-12-11', items: [{name: Earbuds, price: 89}, {name: Charger 65W, price: 42}]}
  - answer: |
      ### Eligible (until February 7)
      - **27-inch monitor:** $340 less a $⟦derived|51|34⟧ restocking fee = $289
      - **Dock:** the full $⟦swapped|119|89⟧

      ### Not eligible
      - **Earbuds:** delivered December 11, ⟦derived|40|35⟧ days ago, so past the 30-day window

      You can have **$408** on your card or **$⟦derived|448.80|504.90⟧** in store credit.
  - user: "Credit then."
  - tool: create_return
    arguments: {order: 88120, items: [monitor, dock], method: credit}
    result: {rma: V-5093, base: 408, bonus: 40.8, label_expires: '2026-01-27'}
  - answer: |
      Return V-5093 is set up. Use the label by January ⟦date|27|30⟧, and you'll get $448.80, including the $⟦moved|40.80|48.00⟧ bonus.
- id: en-rail-a02
  now: '2026-10-12T08:00:00-04:00'
  timezone: America/Toronto
  system: |
    Boreal Rail agent. Economy tickets can be exchanged for $15 per passenger plus the fare difference, or refunded at 50%.
    Business tickets change free. All passengers on a booking must move together. Bikes cost $25. Boarding closes 5 minutes before departure.
  turns:
  - user: "Two of us are on the Friday morning train, BR4Q7. Anything after 3 pm?"
  - tool: get_trip
    arguments: {pnr: BR4Q7}
    result: {train: 41, dep: '2026-10-16T08:35', class: Economy, pax: 2, fare_pp: 74}
  - tool: search_trains
    arguments: {date: '2026-10-16', after: '15:00'}
    result: |
      [{'train': 47, 'dep': '15:20', 'arr': '19:48', 'fare_pp': 109, 'seats': 14}, {'train': 53, 'dep': '17:05', 'arr': '21:12', 'fare_pp': 126, 'seats': 1}, {'train': 59, 'dep': '18:50', 'arr': '23:31', 'fare_pp': 82, 'seats': 38}]
  - answer: |
      **Train 47** leaves at 3:20 pm and takes 4 h ⟦derived|28|48⟧ min. At $109 each, switching costs **$100** for the two of you, fees included.

      **Train 59** leaves at 6:50 pm and gets in at ⟦swapped|11:31|9:12⟧ pm. At $82 each, it's only **$⟦derived|46|31⟧** to switch.

      Train 53 has just 1 seat left.
  - user: "And if we just cancel?"
  - answer: |
      You'd get back 50% of the $⟦derived|148|164⟧ you paid, so **$⟦moved|74|84⟧**.
- id: en-water-a01
  now: '2026-06-03T10:30:00-07:00'
  timezone: America/Phoenix
  system: |
    Mesa Verde Springs Water customer care. After a documented repair, a leak adjustment credits 60% of usage above the average of the previous 3 months,
    at $6.50 per thousand gallons. One adjustment every 24 months. Balances above $100 can be split into as many as 6 interest-free payments.
  turns:
  - user: "Irrigation line burst in May. I uploaded the plumber's receipt. Can you do anything about the bill?"
  - tool: get_bills
    arguments: {n: 4}
    result: {repair_doc: verified, last_adjustment: null, bills: [{m: Feb, kgal: 7, usd: 73.5}, {m: Mar, kgal: 8, usd: 80}, {m: Apr, kgal: 12, usd: 106}, {m: May, kgal: 49, usd: 346.5}]}
  - answer: |
      Yes. You used ⟦scale|49,000|4,900⟧ gallons in May against a three-month average of ⟦derived|9,000|12,000⟧. The extra 40,000 gallons cost $260, and I can credit 60% of that, or **$⟦derived|156|104⟧**. Your bill would fall from $346.50 to **$190.50**.
  - user: "Great, and split it in three."
  - tool: adjust_and_split
    arguments: {credit: 156, payments: 3}
    result: {schedule: [{due: '2026-06-20', usd: 63.5}, {due: '2026-07-20', usd: 63.5}, {due: '2026-08-20', usd: 63.5}]}
  - answer: |
      That's 3 payments of **$⟦swapped|63.50|73.50⟧**, starting June 20 and ending ⟦date|August 20|September 20⟧, with no interest.
- id: en-gym-a02
  now: '2026-02-17T12:00:00+11:00'
  timezone: Australia/Melbourne
  system: |
    You look after members at Tern Pilates. Cancelling under 12 hours before class costs $10; a no-show costs $20.
    Packs can be extended once by 21 days for $15. Don't charge a fee when the studio cancelled the class; refund any such fee straight away.
  turns:
  - user: "What are all these little charges? And I won't finish my pack in time."
  - tool: get_account
    arguments: {}
    result: {pack: {size: 20, used: 14, price: 460, expires: '2026-02-24'}, fees: [{id: 1, date: '2026-02-02', why: late_cancel, amt: 10}, {id: 2, date: '2026-02-06', why: no_show, amt: 20}, {id: 3, date: '2026-02-12', why: no_show, amt: 20, class_status: studio_cancelled}]}
  - tool: refund_fee
    arguments: {id: 3}
    result: {refunded: 20}
  - answer: |
      They're a $10 late cancellation on 2 Feb and two $20 no-shows. The one on ⟦date|12|6⟧ Feb was our mistake, as we cancelled that class, so I've refunded it.

      You have ⟦derived|6|8⟧ classes left, worth $⟦derived|138|120⟧ at $23 each. For $15 I can add 21 days.
  - user: "yep extend"
  - tool: extend_pack
    arguments: {}
    result: {expires: '2026-03-17', charged: 15}
  - answer: |
      Your pack now runs until **⟦date|17|24⟧ March**, ⟦derived|4|3⟧ weeks from today. Two classes a week will get you through it comfortably.
- id: en-parcel-a02
  now: '2026-11-18T09:00:00+00:00'
  timezone: Europe/London
  system: |
    Hartline Express import desk. Duty is charged on goods plus freight. VAT is 20% of goods, freight and duty. Our clearance fee is £12.
    Unpaid parcels go back after 21 days. Values can be corrected from a seller's invoice, and charges are then recalculated.
  turns:
  - user: "Why do I owe £141 on a jacket that cost £220? HX90417. Invoice is uploaded."
  - tool: get_customs
    arguments: {id: HX90417}
    result: {declared: 345, freight: 30, duty_rate: 0.12, duty: 45, vat: 84, fee: 12, due: 141, uploaded_invoice: 220, arrived: '2026-11-16'}
  - tool: correct_value
    arguments: {id: HX90417, goods: 220}
    result: {duty: 30, vat: 56, fee: 12, due: 98, return_on: '2026-12-07'}
  - answer: |
      The sender declared it at £⟦moved|345|375⟧, which is £125 more than your invoice. I've corrected it:

      | | Before | Now |
      |---|---|---|
      | Duty (12%) | £45 | £30 |
      | VAT (20%) | £84 | £⟦swapped|56|84⟧ |
      | Clearance | £12 | £12 |
      | **Total** | **£141** | **£98** |

      You save £⟦derived|43|28⟧. Please pay before ⟦date|7|9⟧ December, when it would be sent back.
- id: en-ticketing-a02
  now: '2026-05-27T15:00:00+01:00'
  timezone: Europe/London
  system: |
    You support Larkfield Festival ticket holders. Resale is at face value through our exchange, and the seller pays 8% commission. Booking fees aren't returned.
    Listings close 7 days before gates open. Sellers are paid within 5 working days of a sale. Parking passes can't be resold.
  turns:
  - user: "Two friends dropped out. What do I get if I sell their tickets?"
  - tool: get_order
    arguments: {ref: LF-61022}
    result: {gates: '2026-07-17', items: [{type: Weekend, qty: 5, face: 215, fee_each: 9.5}, {type: Parking, qty: 1, face: 32}], waitlist: 1340, median_hours_to_sell: 6}
  - answer: |
      You'd receive **£⟦derived|395.60|412.80⟧**: two tickets at £215 is £430, less £34.40 commission. The £19 you paid in booking fees on those two isn't returned. With ⟦moved|1,340|1,540⟧ people waiting, tickets typically sell in about 6 hours.
  - user: "List one for now, Jo might still come."
  - tool: list_resale
    arguments: {ref: LF-61022, qty: 1}
    result: {listing: RS-7718, payout: 197.8, closes: '2026-07-10'}
  - answer: |
      One is listed, and you'll get £⟦field|197.80|215.00⟧ when it sells. Jo needs to decide before listings close on ⟦date|10|17⟧ July.
- id: en-dental-a01
  now: '2026-10-20T14:00:00-05:00'
  timezone: America/Chicago
  system: |
    Front desk assistant at Juniper Dental. Estimates aren't guarantees. Insurance maximums reset on January 1.
    Crowns need a $150 deposit, which counts toward the patient's share. Ask for 2 business days' notice of cancellations. Leave clinical questions to the dentist.
  turns:
  - user: "What will my treatment plan cost me?"
  - tool: get_plan
    arguments: {patient: 30418}
    result: {items: [{proc: Filling, tooth: 14, fee: 210, cover: 0.8}, {proc: Filling, tooth: 19, fee: 265, cover: 0.8}, {proc: Crown, tooth: 30, fee: 1280, cover: 0.5, can_wait_months: 4}], annual_max: 1500, used: 890, deductible: 0}
  - answer: |
      The work totals **$1,755**. Insurance would normally pay $380 toward the fillings and $⟦derived|640|1,024⟧ toward the crown, but you have only **$⟦field|610|890⟧** of this year's $1,500 maximum left.

      - **Everything this year:** you pay about $1,145
      - **Fillings now, crown in January:** you pay about $735

      Waiting saves roughly $⟦derived|410|510⟧, and your dentist noted that the crown can wait up to 4 months.
  - user: "Book the crown for early January."
  - tool: book
    arguments: {patient: 30418, proc: Crown, from: '2027-01-02'}
    result: {at: '2027-01-06T09:30', minutes: 90, deposit_due: 150}
  - answer: |
      You're down for Wednesday, January ⟦date|6|2⟧, 9:30 to 11:00 AM. After the $150 deposit, about $⟦derived|490|585⟧ of your share of the crown will remain.
- id: en-streaming-a01
  now: '2026-09-22T21:00:00-04:00'
  timezone: America/New_York
  system: |
    Nightjar TV support. Add-ons renew monthly after a 7-day trial. If an add-on was never watched, refund up to the last 3 charges.
    Otherwise access continues to the end of the paid period, with no refund. Refunds take up to 10 days. Keep replies short.
  turns:
  - user: "why am i paying 40 bucks, i signed up for 14.99"
  - tool: get_subscription
    arguments: {}
    result: {base: 14.99, addons: [{name: Sports, price: 17.99, charges: 5, mins_watched: 0}, {name: Classics, price: 6.99, charges: 8, mins_watched: 1260}], total: 39.97, renews: '2026-10-04'}
  - answer: |
      Two add-ons sit on top of your $14.99 plan: Sports ($17.99) and Classics ($⟦moved|6.99|7.99⟧). You've watched ⟦derived|21|12⟧ hours of Classics but no Sports, so I can cancel Sports and refund 3 of its ⟦swapped|5|8⟧ charges.
  - user: "do that"
  - tool: cancel_addon
    arguments: {name: Sports, refund_charges: 3}
    result: {refund: 53.97, new_total: 21.98}
  - answer: |
      $⟦derived|53.97|89.95⟧ is on its way back, and your October 4 bill will be $⟦field|21.98|39.97⟧.
- id: en-storage-a01
  now: '2026-04-15T10:00:00-05:00'
  timezone: America/Chicago
  system: |
    Lockhaven Self Storage tenant desk. Transfers cost $20 and tenants get 3 days with both units. The new rent starts on the next 1st.
    Protection is $12 a month for $2,000 of cover and is required. Rent more than 5 days late incurs $25. Moving out needs 10 days' notice.
  turns:
  - user: "My unit's half empty. Anything smaller?"
  - tool: get_lease
    arguments: {}
    result: {unit: D212, size: 10x15, rent: 189, climate: true}
  - tool: list_units
    arguments: {max_sqft: 100}
    result: [{unit: B104, size: 10x10, rent: 142, climate: true}, {unit: C310, size: 5x15, rent: 108, climate: true}, {unit: A017, size: 5x10, rent: 71, climate: false}]
  - answer: |
      You have 150 sq ft at $189 a month now. The options:

      | Unit | Area | Rent | Monthly saving |
      |---|---|---|---|
      | B104 | 100 sq ft | $⟦swapped|142|108⟧ | $47 |
      | C310 | ⟦derived|75|85⟧ sq ft | $108 | $81 |
      | A017 (no climate control) | 50 sq ft | $71 | $⟦derived|118|128⟧ |

      C310 is exactly half your current space.
  - user: "C310, moving this Saturday."
  - tool: transfer
    arguments: {to: C310, start: '2026-04-18'}
    result: {fee: 20, vacate_old_by: '2026-04-20', next_bill: {date: '2026-05-01', rent: 108, protection: 12}}
  - answer: |
      C310 is yours from April 18; please empty the old unit by April ⟦date|20|25⟧. The transfer fee is $20, and from May 1 you'll pay $⟦derived|120|128⟧ a month with protection. Over a year you'll save $972 in rent.
- id: en-appliance-a01
  now: '2026-08-11T09:30:00+12:00'
  timezone: Pacific/Auckland
  system: |
    Service desk for Korrin Appliances. Parts and labour are covered for 2 years; motors are covered for 10 years, parts only.
    Outside warranty the call-out is $95 and labour is $30 per 15 minutes. If a repair would exceed half the price of a new model, offer 20% off a replacement.
  turns:
  - user: "Washer shows E21 and won't spin. Is it covered?"
  - tool: get_product
    arguments: {serial: KW8-204417}
    result: {model: 8 kg front loader, bought: '2023-03-09', paid: 1099, current_price: 1249}
  - tool: diagnose
    arguments: {code: E21}
    result: {likely: motor, part_price: 386, labour_min: 75, slots: ['2026-08-13 08:00-12:00', '2026-08-17 12:00-16:00']}
  - answer: |
      Partly. E21 usually means the motor, and that $⟦moved|386|436⟧ part is covered until March ⟦date|2033|2031⟧. Your 2-year labour cover ended in March 2025, so expect about **$245**: the $95 call-out plus $⟦derived|150|120⟧ for 75 minutes' work.

      A technician could come on Thursday 13 August (8 am–noon) or Monday 17 August (noon–4 pm).
  - user: "Thursday. What would a new one have been?"
  - tool: book_repair
    arguments: {slot: '2026-08-13 08:00-12:00'}
    result: {job: J-77302, confirmed: true}
  - answer: |
      Booked as J-77302. A new one is $⟦field|1,249|1,099⟧, so the repair is only about ⟦derived|20|30⟧% of the price.
- id: en-onlineshop-a04
  now: '2026-12-03T13:00:00+00:00'
  timezone: Europe/London
  system: |
    Thimble & Page online bookshop. Gift cards last 24 months. Active cards can be merged, and the merged card takes the latest expiry.
    A card that expired in the last 90 days can be revived for £3, taken from its balance. Older ones can't. Show only the last 4 digits of a code.
  turns:
  - user: "I've added a pile of gift cards to my account. Enough for my basket?"
  - tool: list_gift_cards
    arguments: {}
    result: [{last4: '1184', initial: 50, bal: 22.6, exp: '2027-02-14'}, {last4: '7309', initial: 25, bal: 25, exp: '2026-10-30'}, {last4: '5521', initial: 40, bal: 31.15, exp: '2028-06-01'}, {last4: '0467', initial: 20, bal: 8.4, exp: '2025-12-20'}]
  - tool: get_basket
    arguments: {}
    result: {items: 5, total: 71.45}
  - answer: |
      Almost. Your two active cards hold £22.60 and £⟦field|31.15|40.00⟧, or **£53.75** together, which is £⟦derived|17.70|18.70⟧ short of your £71.45 basket.

      The card ending 7309 expired on 30 October, but I can revive it for £3, adding £⟦derived|22|28⟧. That would cover it. The one with £8.40 is too old, I'm afraid.
  - user: "Revive and merge please"
  - tool: merge_cards
    arguments: {cards: ['1184', '7309', '5521'], revive: true}
    result: {last4: '8846', bal: 75.75, exp: '2028-06-01'}
  - answer: |
      You now have one card with **£75.75**, valid until 1 June ⟦date|2028|2027⟧. You'll have £⟦derived|4.30|7.30⟧ left after checkout. 📚
- id: en-hotel-a03
  now: '2026-02-02T19:00:00+08:00'
  timezone: Asia/Singapore
  system: |
    Orchid Meridian rewards desk. Members earn 10 points per dollar of room spend. Gold needs 30 nights in a calendar year.
    On award stays of 5 nights, the cheapest night is free. Points are sold in blocks of 1,000 at $12. Stays booked through agencies don't earn.
  turns:
  - user: "Do I have enough points for Lombok, 9 to 14 March?"
  - tool: get_member
    arguments: {}
    result: {points: 104300, pending: 0, lifetime: 388150, nights_ytd: 4}
  - tool: award_rates
    arguments: {hotel: Lombok, in: '2026-03-09', out: '2026-03-14'}
    result: {nights: {'03-09': 24000, '03-10': 22000, '03-11': 24000, '03-12': 28000, '03-13': 35000}, cash_total: 1465}
  - answer: |
      Not quite. The 5 nights add up to 133,000 points, and with the cheapest (⟦swapped|22,000|24,000⟧) free you need **111,000**. You have 104,300, so you're ⟦derived|6,700|7,700⟧ short.

      Buying 7,000 points would cost **$⟦derived|84|72⟧**, compared with $1,465 to pay for the stay in cash.
  - user: "Buy them and book."
  - tool: book_award
    arguments: {hotel: Lombok, buy_points: 7000}
    result: {conf: OM442908, charged: 84, redeemed: 111000, balance: 300}
  - answer: |
      Confirmed, OM442908. I redeemed ⟦field|111,000|133,000⟧ points and charged $84, leaving you ⟦scale|300|3,000⟧ points.
- id: en-carhire-a03
  now: '2026-03-27T08:15:00-10:00'
  timezone: Pacific/Honolulu
  system: |
    Reefside Rentals on-road support. Extensions are billed at today's rate, with existing extras continuing. Tax is 18% on everything.
    Up to 3 late hours cost $16 each; after that a full day applies. Rentals can't exceed 28 days. Get approval before charging the card.
  turns:
  - user: "Flight moved. Can I keep the Jeep till Monday, same time?"
  - tool: get_rental
    arguments: {ra: 662017}
    result: {due: '2026-03-28T11:00', booked_rate: 72, today_rate: 86, extras_per_day: {child_seat: 11, waiver: 28}, paid: 654.9}
  - answer: |
      Sure. The 2 extra days would be **$295.00**:

      - Jeep at today's rate of $⟦field|86|72⟧: $172
      - Damage waiver: $56
      - Child seat: $⟦derived|22|11⟧
      - 18% tax: $⟦derived|45|31⟧

      May I charge your card?
  - user: "go for it"
  - tool: extend
    arguments: {ra: 662017, until: '2026-03-30T11:00'}
    result: {charged: 295, rental_total: 949.9}
  - answer: |
      It's now due Monday, March ⟦date|30|28⟧ at 11 AM, and the whole rental comes to $⟦field|949.90|654.90⟧.
- id: en-insurance-a03
  now: '2026-07-21T10:00:00+10:00'
  timezone: Australia/Brisbane
  system: |
    Farway Travel Insurance baggage claims. Items depreciate by 10% of the purchase price per full year, up to 50%. After that a $750 single-item limit applies.
    One $100 excess is taken per claim. Items above $300 need a receipt. Assessment takes up to 10 business days. Call every figure an estimate.
  turns:
  - user: "I've filled in my stolen bag list. What am I likely to get?"
  - tool: get_draft_claim
    arguments: {}
    result: {items: [{name: Camera, cost: 1400, age_y: 2, receipt: true}, {name: Headphones, cost: 380, age_y: 1, receipt: true}, {name: Jacket, cost: 260, age_y: 3, receipt: false}, {name: Backpack, cost: 150, age_y: 7, receipt: false}]}
  - answer: |
      My estimate is **$1,249**.

      | Item | You paid | Depreciation | Payable |
      |---|---|---|---|
      | Camera | $1,400 | 20% | $750 (item limit) |
      | Headphones | $⟦swapped|380|260⟧ | 10% | $342 |
      | Jacket | $260 | 30% | $⟦derived|182|208⟧ |
      | Backpack | $150 | ⟦derived|50|70⟧% | $75 |

      Those add up to $1,349, before the $100 excess.
  - user: "Ouch on the camera. Lodge it."
  - tool: lodge_claim
    arguments: {}
    result: {ref: FW-190553, decision_by: '2026-08-04'}
  - answer: |
      Lodged as FW-190553; you'll hear by ⟦date|4|14⟧ August. The camera's depreciated value is $1,120, so it's worth asking your home insurer about the $⟦derived|370|650⟧ above our limit.
- id: en-utility-a02
  now: '2026-10-01T16:00:00-05:00'
  timezone: America/Chicago
  system: |
    Prairie Arc Power plan advisor. Customers can switch free in the last 45 days of a contract; earlier it costs $150.
    Compare plans on the last 12 months of usage, base charges included. A switch can be rescinded within 3 business days. Never guarantee savings.
  turns:
  - user: "Contract's almost up. Which plan is cheapest for me?"
  - tool: get_account
    arguments: {}
    result: {ends: '2026-10-31', kwh_12m: 12000, night_share: 0.35, cost_12m: 1812}
  - tool: list_plans
    arguments: {}
    result: [{name: Steady, cents: 13.4, base_mo: 9.95, term: 12}, {name: Long Lock, cents: 14.1, base_mo: 0, term: 24}, {name: Free Nights, cents: 21.5, night_cents: 0, base_mo: 4.95, term: 12}]
  - answer: |
      On your 12,000 kWh a year, **Long Lock** is narrowly the cheapest:

      1. **Long Lock**: 14.1¢/kWh, no base charge, about **$1,692** a year
      2. **Steady**: ⟦swapped|13.4|14.1⟧¢ plus $9.95 a month, about **$⟦derived|1,727|1,608⟧**
      3. **Free Nights**: 21.5¢ by day plus $4.95 a month, about **$1,736**, as only 35% of your use is at night

      Long Lock would be around ⟦direction|$120 less|$120 more⟧ than you paid over the last year, but it ties you in for 24 months.
  - user: "I may move next fall. Steady."
  - tool: switch_plan
    arguments: {plan: Steady}
    result: {start: '2026-11-01', end: '2027-10-31', fee: 0, rescind_by: '2026-10-06'}
  - answer: |
      Steady starts November 1, at an average of roughly $⟦derived|144|173⟧ a month. You can change your mind until October ⟦date|6|16⟧.
- id: en-pharmacy-a01
  now: '2026-05-11T09:00:00-04:00'
  timezone: America/New_York
  system: |
    Bellwort Mail Pharmacy. Refills open when 75% of a supply is used. Prescriptions with no refills need prescriber approval, usually 2 to 3 days.
    Standard shipping is free; express is $14. Never advise on doses: offer the pharmacist, available 8 AM to 10 PM.
  turns:
  - user: "What can I refill today?"
  - tool: list_rx
    arguments: {}
    result: [{drug: Atorvastatin 20 mg, days_left: 9, supply: 90, refills: 2, copay: 12}, {drug: Lisinopril 10 mg, days_left: 16, supply: 90, refills: 0, copay: 7.5}, {drug: Metformin 500 mg, days_left: 58, supply: 90, refills: 3, copay: 9}]
  - answer: |
      - **Atorvastatin 20 mg** is ready to refill. You have ⟦swapped|9|16⟧ days left, and the copay is $12.
      - **Lisinopril ⟦swapped|10|20⟧ mg** has 16 days left but no refills, so I'd need to ask your prescriber.
      - **Metformin 500 mg** is too early, with ⟦field|58|90⟧ days still on hand.
  - user: "Do the first two, express for the statin."
  - tool: order_refills
    arguments: {express: [Atorvastatin], renew: [Lisinopril]}
    result: {charged: 26, eta: '2026-05-13', renewal: sent}
  - answer: |
      The atorvastatin should arrive Wednesday, May ⟦date|13|20⟧. I charged $26 ($12 plus $14 shipping). Your $⟦swapped|7.50|9.00⟧ lisinopril copay hasn't been charged yet; approval usually takes 2–3 days.
- id: en-tolls-a01
  now: '2026-06-09T12:00:00-04:00'
  timezone: America/New_York
  system: |
    BayLink Tolls account help. Trips without a tag read are billed at the plate rate plus a $2.50 fee each. If the driver has a funded account,
    add the plate and convert trips under 60 days old to the tag rate, dropping the fees. Auto top-up adds $30 when the balance falls below $10.
  turns:
  - user: "Got a toll invoice for my new car though I have an account. Please fix it. Invoice 4471902."
  - tool: get_invoice
    arguments: {id: 4471902}
    result: {trips: [{d: '2026-05-18', at: North Bridge, plate: 6.75, tag: 4.5}, {d: '2026-05-22', at: Harbor Tunnel, plate: 9.0, tag: 6.25}, {d: '2026-05-29', at: Route 8 ramp, plate: 2.25, tag: 1.4}], fees: 7.5, total: 25.5}
  - tool: convert_trips
    arguments: {id: 4471902, add_plate: true}
    result: {debited: 12.15, balance_before: 27.8, balance_after: 15.65}
  - answer: |
      Fixed. Your new plate is on the account, and the 3 trips were repriced: North Bridge $4.50, Harbor Tunnel $⟦field|6.25|9.00⟧ and the Route 8 ramp $1.40.

      You paid **$12.15** instead of $25.50, saving $⟦derived|13.35|5.85⟧. Your balance is now $⟦field|15.65|27.80⟧, still above the $10 top-up trigger.
- id: en-furniture-a01
  now: '2026-09-02T11:00:00+01:00'
  timezone: Europe/London
  system: |
    Oakum & Weft aftercare. When an order is over 14 days later than promised, offer 5% off the late items or free cancellation of them.
    A split delivery normally costs £39, waived if we caused the delay. Assembly is £55 an item. Balances are collected 3 days before the final delivery.
  turns:
  - user: "Any news on OW-5528? It was meant to be here on 28 August."
  - tool: get_order
    arguments: {id: OW-5528}
    result: {promised: '2026-08-28', lines: [{item: Corner sofa, price: 1860, ready: '2026-09-25'}, {item: Armchair, price: 540, ready: in_stock}, {item: Side table, price: 165, ready: in_stock}], total: 2565, deposit: 770}
  - answer: |
      I'm sorry, the sofa won't be ready until **25 September**, ⟦derived|4|3⟧ weeks late. You can cancel it free, or keep it with 5% off, which is **£⟦derived|93|128⟧**. Either way, I can send the armchair and table ahead without the usual £39 charge.
  - user: "Keep it, and send the others. What's left to pay?"
  - tool: update_order
    arguments: {id: OW-5528, discount: 93, split: true}
    result: {total: 2472, deliveries: ['2026-09-08', '2026-09-28'], collect_on: '2026-09-25'}
  - answer: |
      The armchair and table come on Tuesday 8 September and the sofa on Monday ⟦date|28|21⟧ September. After your £⟦moved|770|700⟧ deposit, **£⟦derived|1,702|1,795⟧** remains, to be collected on the 25th.
- id: en-fooddelivery-a01
  now: '2026-08-14T21:10:00+05:30'
  timezone: Asia/Kolkata
  system: |
    TiffinDash chat support. Refund missing items with their 5% GST. Orders more than 20 minutes late also get the delivery fee back.
    Refunds up to ₹800 need no photo. Wallet refunds are instant; UPI takes 2 to 4 days. Tips go to the rider and aren't refunded.
  turns:
  - user: "Super late and both naans and the lassi are missing. Refund to wallet."
  - tool: get_last_order
    arguments: {}
    result: {promised: '20:15', delivered: '20:52', items: [{n: Paneer tikka masala, q: 1, p: 340}, {n: Garlic naan, q: 2, p: 75}, {n: Mango lassi, q: 1, p: 110}, {n: Jeera rice, q: 1, p: 180}], gst: 39, delivery: 45, tip: 30, total: 894}
  - tool: refund
    arguments: {inr: 318, to: wallet}
    result: {ok: true, wallet: 382}
  - answer: |
      Sorry, that's a poor dinner experience. 😔 I've added **₹318** to your wallet:

      • 2 garlic naans: ₹150
      • Mango lassi: ₹⟦swapped|110|180⟧
      • GST on those: ₹⟦derived|13|39⟧
      • Delivery fee, as it was ⟦derived|37|52⟧ minutes late: ₹45

      Your wallet balance is ₹382.
- id: en-newspaper-a01
  now: '2026-06-25T08:00:00-05:00'
  timezone: America/Chicago
  system: |
    Subscriber services for The Lakeland Courier. Print holds of 7 days or more earn $1.10 per weekday or Saturday paper and $3.50 per Sunday paper.
    Digital access continues. Readers who mention price may be offered 25% off for 6 months, once every 2 years.
  turns:
  - user: "Stop my paper July 6 through July 19, please. And it's getting awfully expensive."
  - tool: create_hold
    arguments: {from: '2026-07-06', to: '2026-07-19'}
    result: {issues: {mon_sat: 12, sun: 2}, credit: 20.2, resumes: '2026-07-20'}
  - tool: get_rates
    arguments: {}
    result: {current: 52, last_year: 46, offer_eligible: true, alternatives: {weekend: 31, sunday: 22, digital: 15}}
  - answer: |
      Your hold is set, and delivery resumes Monday, July ⟦date|20|19⟧. You'll be credited $20.20 for the 14 papers.

      Your rate has ⟦direction|risen about 13%|fallen about 13%⟧ since last year, from $46 to $52 a month. I can offer $⟦derived|39|27⟧ for the next 6 months, or you could move to weekends only ($31), Sundays only ($22) or digital ($15).
  - user: "I'll take the discount."
  - tool: apply_offer
    arguments: {pct: 25}
    result: {rate: 39, from: '2026-07-01', through: '2026-12-31'}
  - answer: |
      It's applied through December 31, saving you $⟦derived|78|156⟧ in all. The rate goes back to $⟦swapped|52|46⟧ in January.
- id: en-rail-a03
  now: '2026-04-30T17:00:00+01:00'
  timezone: Europe/London
  system: |
    Season ticket desk, Chalkline Trains. A surrendered annual ticket is refunded at its price, less the monthly tickets needed to cover the time used,
    less a £10 fee. Refunds take up to 28 days. Flexi packs give 8 travel days. Surrender can't be undone, so confirm first.
  turns:
  - user: "Going hybrid from tomorrow, 8 days a month in the office. Worth handing in my annual?"
  - tool: get_season
    arguments: {}
    result: {price: 3640, start: '2026-01-01', end: '2026-12-31', months_used: 4, fares: {monthly: 349.5, weekly: 91, flexi: 196, day_return: 28.4}}
  - answer: |
      Yes. Your refund would be **£2,232**: £3,640, less 4 months at £⟦field|349.50|196.00⟧ (£1,398) and the £10 fee.

      For the remaining 8 months:
      - Flexi packs at £196 would total £1,568, leaving you **£⟦derived|664|674⟧ ahead**
      - Day returns at £28.40 would be £⟦derived|227.20|284.00⟧ a month, so Flexi is the better buy
  - user: "Confirmed, surrender it."
  - tool: surrender
    arguments: {}
    result: {refund: 2232, by: '2026-05-28'}
  - answer: |
      Done. £⟦moved|2,232|2,432⟧ will reach you by ⟦date|28|18⟧ May.
- id: en-parcel-a03
  now: '2026-02-23T14:00:00-07:00'
  timezone: America/Denver
  system: |
    Business support at Summit Parcel. We bill the greater of actual and dimensional weight (L × W × H in inches ÷ 139, rounded up).
    Adjustments can be disputed within 30 days. Reverse one if a rescan matches the label. Credits appear on the next weekly invoice.
  turns:
  - user: "We got hit with weight adjustments last week. Check them and reverse anything wrong."
  - tool: list_adjustments
    arguments: {week: '2026-02-16'}
    result: |
      | id | label_lb | billed_lb | dims | extra | rescan_lb |
      |---|---|---|---|---|---|
      | SP101 | 6 | 20 | 18x15x10 | 14.80 | 20 |
      | SP117 | 4 | 31 | 24x16x11 | 27.35 | 4 |
      | SP142 | 9 | 13 | 12x12x12 | 4.60 | 13 |
  - tool: reverse_adjustment
    arguments: {id: SP117}
    result: {credit: 27.35, invoice_date: '2026-02-27'}
  - answer: |
      One of the three was our error. **SP117** was billed at ⟦swapped|31|20⟧ lb but rescanned at 4 lb, so $27.35 will be credited on February 27.

      The other two, $⟦derived|19.40|46.75⟧ together, stand:
      - **SP101:** an 18 × 15 × 10 in box is 2,700 cubic inches, which bills as 20 lb ($14.80)
      - **SP142:** a 12-inch cube bills as ⟦field|13|9⟧ lb ($4.60)
- id: en-clinic-a02
  now: '2026-09-17T11:30:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Patient billing at Cedar Bluff Medical. Paying the whole balance at once earns 10% off balances above $250. Plans run up to 12 months with a $40 minimum payment.
    Don't collect on visits still pending with insurance. Accounts go to collections after 120 days. Don't discuss diagnoses.
  turns:
  - user: "I've had three different statements. What do I really owe?"
  - tool: get_ledger
    arguments: {}
    result: [{dos: '2026-07-02', svc: Office visit, billed: 285, ins_paid: 142, adj: 103, pt: 40}, {dos: '2026-07-15', svc: MRI, billed: 1950, ins_paid: 610, adj: 868, pt: 472}, {dos: '2026-08-04', svc: Labs, billed: 316, ins_paid: 74, adj: 178, pt: 64}, {dos: '2026-09-08', svc: Follow-up, billed: 190, status: pending}]
  - answer: |
      You owe **$576**: $40 for the July 2 visit, $⟦field|472|610⟧ for the MRI and $64 for labs. The September 8 follow-up (billed at $⟦swapped|190|285⟧) is still with your insurer.

      You could settle today for $⟦derived|518.40|566.00⟧ with the 10% discount, or pay as little as $48 a month over 12 months.
  - user: "Six months, starting October 1."
  - tool: create_plan
    arguments: {months: 6, start: '2026-10-01'}
    result: {monthly: 96, last: '2027-03-01', apr: 0}
  - answer: |
      Your plan is $⟦swapped|96|48⟧ a month, interest-free, with the last payment on ⟦date|March 1|April 1⟧, 2027.
- id: en-skiresort-a01
  now: '2026-01-14T18:00:00-07:00'
  timezone: America/Denver
  system: |
    Guest services at Ptarmigan Ridge. Unused lift days are refunded pro rata with a medical note; without one they become credit at 70%.
    Lessons are refundable with 48 hours' notice. Unused rental days are always refunded once the gear is back. Credit lasts 18 months.
  turns:
  - user: "My son broke his wrist on day 2. Clinic note's on file and the skis are back. Can you refund the rest?"
  - tool: get_guest_items
    arguments: {guest: Theo}
    result: {note: true, lift: {days: 5, used: 2, paid: 445}, rental: {days: 5, used: 2, paid: 190, returned: true}, lesson: {at: '2026-01-17T09:00', paid: 165}}
  - answer: |
      I'm sorry about Theo's wrist. I can refund **$⟦derived|546|800⟧**:

      - 3 unused lift days at $89: $267
      - 3 rental days at $⟦derived|38|48⟧: $114
      - Saturday's lesson: $⟦swapped|165|190⟧

      Shall I put it on the original card?
  - user: "Yes thanks"
  - tool: refund_items
    arguments: {guest: Theo}
    result: {amount_cents: 54600, card: '4419', eta_days: 6}
  - answer: |
      $⟦scale|546|5,460⟧ should be on the card ending 4419 in about ⟦moved|6|8⟧ days. I hope he heals quickly.
- id: en-bikeshare-a01
  now: '2026-05-16T10:00:00-04:00'
  timezone: America/Toronto
  system: |
    SpokeCity rider help. Members get 45 minutes a ride on classic bikes, then pay $0.20 a minute. E-bikes are $0.15 a minute from the start.
    If dock logs show a failed lock, end the ride at that time and refund the difference. You may refund up to $100 without review.
  turns:
  - user: "$52 for a ride to work?? I docked it!"
  - tool: get_rides
    arguments: {n: 3}
    result: [{id: r81, type: classic, start: '2026-05-15T08:10', secs: 18300, cost: 52, failed_lock: '08:34'}, {id: r80, type: ebike, start: '2026-05-14T17:42', secs: 1320, cost: 3.3}, {id: r79, type: classic, start: '2026-05-14T08:05', secs: 1560, cost: 0}]
  - tool: correct_ride
    arguments: {id: r81, end: '08:34'}
    result: {cost: 0, refund: 52}
  - answer: |
      You did. The lock failed at ⟦field|8:34|8:10⟧ am, so the timer ran for ⟦derived|5|3⟧ hours 5 minutes. Your real ride was ⟦derived|24|34⟧ minutes, well within your included 45, and I've refunded the full **$52**.
  - user: "And the 3.30?"
  - answer: |
      That one's correct: a ⟦swapped|22|26⟧-minute e-bike ride on Thursday at ⟦field|15|20⟧ cents a minute.
- id: en-optician-a01
  now: '2026-03-05T12:00:00+00:00'
  timezone: Europe/London
  system: |
    Clearwick Contacts support. We can't supply against an expired prescription. Orders of 8 boxes or more get 12% off.
    Delivery is £3.95, or free from £60. Unopened boxes can be returned within 100 days. Orders can be edited until dispatch at 4 pm.
  turns:
  - user: "Would it be cheaper per box to bump up this morning's order?"
  - tool: get_order
    arguments: {latest: true}
    result: {status: picking, lenses_per_box: 30, box_price: 22.5, lines: [{eye: L, pwr: -2.25, boxes: 3}, {eye: R, pwr: -2.75, boxes: 3}], total: 135, rx_expires: '2027-01-19'}
  - answer: |
      Yes. You have 6 boxes at £22.50 (£135). Going to 8 unlocks 12% off, so they drop to **£⟦derived|19.80|20.25⟧ each**, or £158.40. That's just £⟦derived|23.40|45.00⟧ more for another 30 pairs.
  - user: "One more for each eye then."
  - tool: edit_order
    arguments: {L: 4, R: 4}
    result: {total: 158.4, discount: 21.6, eta: '2026-03-07'}
  - answer: |
      Updated to 4 boxes each of −2.25 (left) and −⟦swapped|2.75|2.25⟧ (right). That's ⟦derived|120|240⟧ pairs, arriving Saturday 7 March.
- id: en-campsite-a01
  now: '2026-07-02T09:00:00-07:00'
  timezone: America/Vancouver
  system: |
    Hemlock Shores campground reservations. Nights cancelled 14 or more days before arrival are refunded in full; 3 to 13 days before, at 50%; later, not at all.
    The $9 reservation fee is never refunded. Maximum 6 people a site. Checkout is at 11 am. State the refund before cancelling.
  turns:
  - user: "What would I get back if I cancelled each of my trips?"
  - tool: list_reservations
    arguments: {}
    result: [{id: H210, site: 14, arrive: '2026-07-10', nights: 3, rate: 48, paid: 153}, {id: H377, site: 32, arrive: '2026-08-01', nights: 4, rate: 56, paid: 233}, {id: H402, site: Yurt, arrive: '2026-09-04', nights: 2, rate: 115, paid: 239}]
  - answer: |
      - **Site 14, July 10:** only ⟦derived|8|10⟧ days away, so you'd get half of $144, or **$72**
      - **Site 32, August 1:** **$⟦field|224|233⟧** for the 4 nights
      - **Yurt, September 4:** **$230** for the 2 nights

      The $9 fee on each booking isn't refundable.
  - user: "Cancel July only. How long can I wait on August?"
  - tool: cancel
    arguments: {id: H210}
    result: {refund: 72, retained: 81}
  - answer: |
      July is cancelled, with $⟦field|72|81⟧ coming back. For August, you have until **July ⟦date|18|25⟧** to get all the nights refunded.
- id: en-hosting-a01
  now: '2026-11-02T10:00:00+01:00'
  timezone: Europe/Amsterdam
  system: |
    Nameharbor billing support. Expired domains renew at the normal price for 30 days; after that a €70 redemption fee is added.
    Renewals of 3 years or more get 10% off. Renewals aren't refundable. Prices exclude 21% VAT, which must be shown before charging.
  turns:
  - user: "My pottery site is down, did something lapse?"
  - tool: list_domains
    arguments: {}
    result: [{name: kilnandclay.example, expires: '2026-10-21', yearly: 20, auto: false}, {name: mirasketch.example, expires: '2026-12-14', yearly: 14, auto: true}, {name: glazebook.example, expires: '2027-05-03', yearly: 32, auto: true}]
  - answer: |
      Yes, **kilnandclay.example** expired ⟦derived|12|19⟧ days ago, on 21 October. Renew by 20 November to avoid the €70 redemption fee.

      - 1 year: €⟦swapped|20|14⟧, or €24.20 with VAT
      - 3 years: €54 after the discount, or €⟦derived|65.34|72.60⟧ with VAT
  - user: "Three years."
  - tool: renew
    arguments: {name: kilnandclay.example, years: 3}
    result: {net: 54, vat: 11.34, expires: '2029-10-21', dns_ttl_s: 7200}
  - answer: |
      Renewed until 21 October ⟦date|2029|2028⟧. The site should be back within about ⟦derived|2|12⟧ hours as DNS refreshes.
- id: en-parking-a01
  now: '2026-12-08T20:00:00+00:00'
  timezone: Europe/London
  system: |
    JetBay Airport Parking. Amendments are free until 24 hours before entry; the customer pays any price difference. Unbooked overstays are £30 a day.
    Shuttles run every 12 minutes. Advise arriving 3 hours before long-haul flights. The height limit is 2.1 m.
  turns:
  - user: "We're now back on 30 Dec, not the 27th. JB77410."
  - tool: get_booking
    arguments: {ref: JB77410}
    result: {lot: Long Stay, entry: '2026-12-19T06:00', exit: '2026-12-27T22:00', paid: 94.99}
  - tool: requote
    arguments: {ref: JB77410, exit: '2026-12-30T22:00'}
    result: [{lot: Long Stay, price: 121.49, transfer_min: 15}, {lot: Short Stay, price: 178.99, transfer_min: 4}, {lot: Meet and Greet, price: 204.0, transfer_min: 2}]
  - answer: |
      Adding the 3 days in Long Stay costs **£⟦derived|26.50|36.50⟧**, for a total of £121.49. That beats the £90 you'd pay in overstay charges. Short Stay, ⟦swapped|4|15⟧ minutes from the terminal, would be £84 on top of what you've paid.
  - user: "Stick with long stay."
  - tool: amend
    arguments: {ref: JB77410, exit: '2026-12-30T22:00'}
    result: {ok: true, charged: 26.5}
  - answer: |
      Amended: in at 6 am on ⟦date|19|17⟧ December and out by 10 pm on ⟦date|30|27⟧ December.
- id: en-school-a01
  now: '2026-10-14T15:00:00-04:00'
  timezone: America/New_York
  system: |
    Family support for Minnow Swim School. The highest tuition in a family is paid in full, and each other sibling gets 15% off. Registration is $35 per new child.
    Tuition is billed on the 1st. Each child gets 2 make-up lessons a quarter. Withdrawals need 30 days' notice. Don't overfill classes.
  turns:
  - user: "Can Nico (3) start in November, at the same time as his sister's class?"
  - tool: get_family
    arguments: {}
    result: {students: [{name: Alba, level: Stroke 2, day: Sat, time: '10:00', tuition: 132}]}
  - tool: find_classes
    arguments: {age: 3, day: Sat}
    result: [{id: c1, time: '09:30', cap: 4, enrolled: 2, tuition: 120}, {id: c2, time: '10:00', cap: 4, enrolled: 4, tuition: 120}, {id: c3, time: '10:15', cap: 4, enrolled: 3, tuition: 120}]
  - answer: |
      The 10:00 class is full, but 9:30 has ⟦field|2|4⟧ spots and 10:15 has 1. With the 15% sibling discount, Nico's tuition would be $⟦derived|102|105⟧ instead of $120, making **$234 a month** with Alba's $⟦swapped|132|120⟧.
  - user: "10:15 please"
  - tool: enroll
    arguments: {child: Nico, class: c3}
    result: {first_lesson: '2026-11-07', next_invoice: {date: '2026-11-01', total: 269}}
  - answer: |
      Nico starts Saturday, November ⟦date|7|1⟧ at 10:15! 🐟 Your November 1 invoice will be $⟦field|269|234⟧, including his one-time $35 registration.
- id: en-tripplan-01
  now: '2026-05-06T10:12:00+01:00'
  timezone: Europe/Lisbon
  turns:
  - user: Porto, June 11 to 15. Find me the best rated hotel that never goes over 200 a night.
  - tool: list_hotels
    arguments: {city: Porto}
    result: "Hotel Names: Casa Andorinha\nRibeira Velha Inn\nPalacete Miravento\nO Farol Suites"
  - tool: get_hotel_prices
    arguments: {names: [Casa Andorinha, Ribeira Velha Inn, Palacete Miravento, O Farol Suites]}
    result: |
      {'Casa Andorinha': 'Price range: 115.0 - 170.0 EUR', 'Ribeira Velha Inn': 'Price range: 85.0 - 130.0 EUR', 'Palacete Miravento': 'Price range: 240.0 - 410.0 EUR', 'O Farol Suites': 'Price range: 140.0 - 195.0 EUR'}
  - tool: get_hotel_ratings
    arguments: {names: [Casa Andorinha, Ribeira Velha Inn, O Farol Suites]}
    result: |
      {'Casa Andorinha': 'Rating: 4.7\nReviews (612): Lovely courtyard; steep street outside', 'Ribeira Velha Inn': 'Rating: 4.1\nReviews (1384): Noisy until 2am; unbeatable location', 'O Farol Suites': 'Rating: 4.4\nReviews (297): Big rooms; 25 min by tram from the centre'}
  - answer: |
      I'd book **Casa Andorinha**. It's rated **⟦swapped|4.7|4.4⟧** across 612 reviews and costs €115–€⟦swapped|170|195⟧ a night, so your 4 nights would come to between €460 and €⟦derived|680|850⟧.

      Also within budget:
      - **O Farol Suites**: 4.4 stars, €140–€195. Big rooms, but 25 minutes from the centre by tram.
      - **Ribeira Velha Inn**: 4.1 stars, €⟦swapped|85|115⟧–€130. Great location, though guests mention noise.

      I left out Palacete Miravento, which starts at €240.
  - user: How much would the noisy one save me at the lowest rates?
  - answer: |
      €⟦derived|30|45⟧ a night, or **€120** in all: €⟦derived|340|425⟧ at Ribeira Velha Inn against €460 at Casa Andorinha.

- id: en-maps-01
  now: '2026-03-20T14:05:00-06:00'
  timezone: America/Denver
  system: You are an in-car assistant. Give distances in miles. Suggest a 15-minute break for any drive over 2 hours.
  turns:
  - user: Routes to the cabin? Leaving at 3.
  - tool: directions
    arguments: {to: Cabin, depart: '15:00'}
    result: |
      route 1 | via Canyon Hwy | dist_m=189900 | dur_s=7800 | dur_traffic_s=9900 | toll_usd=0
      route 2 | via Summit Tollway | dist_m=204400 | dur_s=7500 | dur_traffic_s=8280 | toll_usd=11.40
      route 3 | via Old Mill Rd | dist_m=175400 | dur_s=10500 | dur_traffic_s=10800 | toll_usd=0
  - answer: |
      Summit Tollway is quickest: ⟦swapped|127|118⟧ miles and 2 hours 18 minutes in traffic, arriving at 5:18 PM, with $11.40 in tolls. Canyon Highway is free but takes ⟦derived|27|42⟧ minutes longer. Old Mill Road is the shortest at 109 miles, yet it needs a full 3 hours.

      If you take the tollway and add a 15-minute break, you'll be there at about ⟦derived|5:33|5:48⟧ PM.

- id: en-weather-01
  now: '2026-04-16T07:40:00+01:00'
  timezone: Europe/London
  turns:
  - user: which day is best for painting the fence? im in Ludlow
  - tool: forecast
    arguments: {place: Ludlow, days: 5}
    result: |
      date,tmax,tmin,pop,precip_mm,wind_mph,rh
      2026-04-16,12,6,80,7.2,18,88
      2026-04-17,13,5,55,2.6,14,79
      2026-04-18,16,8,10,0,7,58
      2026-04-19,18,9,15,0,9,62
      2026-04-20,14,7,70,5.1,21,84
  - answer: |
      **Saturday ⟦date|18|17⟧ April** ☀️ It should reach ⟦swapped|16|18⟧°C with only a 10% chance of rain and a light 7 mph breeze. Sunday is dry too (18°C, 15% chance), which gives the paint time to cure before about ⟦swapped|5|7⟧ mm of rain on Monday.

      Today and tomorrow bring ⟦derived|9.8|14.9⟧ mm between them, so start late morning and check that the wood has dried. Most fence paints want at least 10°C and 4–6 hours between coats.

- id: en-teamchat-01
  now: '2026-02-10T09:02:00-05:00'
  timezone: America/New_York
  turns:
  - user: Catch me up on the incident channel from last night.
  - tool: read_channel
    arguments: {channel: inc-checkout, since: '2026-02-09T20:00'}
    result: |
      [2026-02-09 21:14] alertbot: FIRING checkout 5xx rate 12.6% (threshold 2%)
      [2026-02-09 21:19] ines.k: on it. started right after deploy 4417
      [2026-02-09 21:37] tobias: db pool is maxed, config dropped it from 120 to 40 conns
      [2026-02-09 21:52] ines.k: rolling back to 4412
      [2026-02-09 22:01] alertbot: RESOLVED checkout 5xx rate 0.3%
      [2026-02-09 22:48] wanjiru: 1,860 failed orders, 1,395 of those retried ok. 73 support tickets so far
      [2026-02-09 23:05] tobias: postmortem Thu 2pm, pls add notes by Wed EOD
  - answer: |
      **Checkout was degraded for ⟦derived|47|38⟧ minutes**, from the alert at 9:14 PM until it cleared at 10:01 PM.

      - **Cause:** deploy 4417 cut the database pool from 120 connections to ⟦moved|40|50⟧. The error rate was 12.6% when the alert fired.
      - **Fix:** Ines started rolling back to 4412 at 9:52 PM, and errors fell to 0.3%.
      - **Impact:**
        - 1,860 orders failed
        - ⟦field|1,395|1,860⟧ (75%) went through on retry, leaving 465
        - 73 support tickets as of last night
      - **Next:** postmortem on Thursday, February ⟦date|12|13⟧ at 2 PM. Notes are due by end of day tomorrow.

- id: en-spreadsheet-01
  now: '2026-04-03T11:20:00-07:00'
  timezone: America/Los_Angeles
  system: You help the finance team with their workbooks. Any line more than 10% over budget needs a written explanation within 5 business days.
  turns:
  - user: Open the Q1 marketing budget and tell me where we overspent.
  - tool: read_range
    arguments: {file: Marketing_FY26.xlsx, range: 'Q1!A1:D6'}
    result: |
      | Line | Budget | Actual | Owner |
      |---|---|---|---|
      | Paid search | 48000 | 55200 | Dele |
      | Events | 30000 | 26450 | Marit |
      | Content | 18000 | 18900 | Sam |
      | Software | 12500 | 14750 | Dele |
      | Swag | 4000 | 2300 | Marit |
  - answer: |
      You spent **$117,600** against a budget of $112,500, which is ⟦direction|4.5% over|4.5% under⟧. Three lines overspent:

      | Line | Budget | Actual | Over by | % |
      |---|--:|--:|--:|--:|
      | Paid search | $48,000 | $55,200 | $7,200 | 15% |
      | Software | $12,500 | $⟦swapped|14,750|18,900⟧ | $2,250 | ⟦derived|18|15.3⟧% |
      | Content | $18,000 | $18,900 | $900 | 5% |

      Paid search and Software are past the 10% threshold, so Dele needs to write an explanation for both. Events and Swag together came in $⟦derived|5,250|3,550⟧ under.
  - user: What if we move 3,000 of the events budget to paid search?
  - answer: |
      Paid search would then have a budget of $⟦derived|51,000|58,200⟧ and be $4,200 over, or about ⟦derived|8.2|7.6⟧%, which is below the threshold. Events would still be $550 under its new $27,000 budget.

- id: en-sql-01
  now: '2026-06-02T15:30:00+02:00'
  timezone: Europe/Berlin
  turns:
  - user: Signup to paid conversion by channel for May please
  - tool: run_sql
    arguments: {query: "SELECT channel, count(*) signups, count(paid_at) paid, sum(first_invoice_cents) rev FROM accounts WHERE signup_month = '2026-05' GROUP BY 1"}
    result: |2
       channel  | signups | paid |   rev
      ----------+---------+------+---------
       organic  |    4250 |  289 | 1127100
       paid_ads |    3600 |  126 |  441000
       referral |     880 |  110 |  506000
       partner  |     420 |   21 |  178500
      (4 rows)
      Time: 184.220 ms
  - answer: |
      Overall, ⟦derived|546|525⟧ of 9,150 May signups converted, or **6.0%**.

      | Channel | Signups | Paid | Conversion | First invoices |
      |---|---|---|---|---|
      | Referral | 880 | ⟦swapped|110|126⟧ | 12.5% | 5,060 |
      | Organic | 4,250 | 289 | 6.8% | ⟦scale|11,271|112,710⟧ |
      | Partner | 420 | 21 | 5.0% | 1,785 |
      | Paid ads | 3,600 | 126 | 3.5% | 4,410 |

      Paid ads brought in ⟦derived|39|46⟧% of signups but just 23% of paying customers. Late-May signups have had little time to convert, so these rates may still rise.

- id: en-annualreport-01
  now: '2026-03-12T13:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: How did Halvern Tools do in 2025?
  - tool: search_filing
    arguments: {company: Halvern Tools, query: consolidated statements of operations}
    result: |
      [p. 54] CONSOLIDATED STATEMENTS OF OPERATIONS (in thousands, except per share)
      Year ended December 31,     2025        2024        2023
      Net sales              1,842,600   1,706,100   1,655,900
      Cost of sales          1,179,300   1,117,500   1,092,900
      Gross profit             663,300     588,600     563,000
      Operating income         221,400     187,700     170,200
      Net income               148,900     156,300     118,400
      Diluted EPS                 3.12        3.21        2.41

      [p. 38] Net income in 2024 included an after-tax gain of $29.5 million on the sale of the Dayton facility.
  - answer: |
      It was a stronger year than the bottom line suggests.

      - **Sales** grew 8.0% to $⟦swapped|1.84|1.71⟧ billion.
      - **Gross margin** widened to 36.0% from 34.5%.
      - **Operating income** rose ⟦derived|18|15⟧% to $221.4 million.
      - **Net income** ⟦direction|fell 4.7%|rose 4.7%⟧ to $148.9 million, and diluted EPS was $3.12 versus $⟦swapped|3.21|2.41⟧ in 2024.

      The 2024 result included a one-off $29.5 million gain from a facility sale. Without it, 2024 net income was $126.8 million, and 2025 would be up about 17%.

- id: en-news-01
  now: '2026-09-17T08:15:00+10:00'
  timezone: Australia/Sydney
  turns:
  - user: What's the latest on the Port Ellery light rail?
  - tool: news_search
    arguments: {q: Port Ellery light rail}
    result: |
      1. Light rail bill climbs again — Ellery Courier, 16 Sep 2026
         The 14.2km line will now cost $2.6 billion, up from the $2.0 billion announced in 2022, the auditor found. Utility relocation accounts for $340 million of the...
      2. Opening pushed to March 2028 — Coast Radio, 15 Sep 2026
         Services were due to begin in June 2027. The minister said 11 of the 17 stops are complete and 68 per cent of track is laid...
      3. Traders offered relief — Harbour Post, 9 Sep 2026
         About 230 businesses on King Parade can claim up to $25,000 each. Applications close 30 October...
  - answer: |
      It's running late and over budget. The auditor now puts the cost at **$⟦field|2.6|2.0⟧ billion**, 30% above the 2022 figure, with $340 ⟦scale|million|billion⟧ of that down to moving utilities (*Ellery Courier*, 16 September).

      The opening has slipped ⟦derived|nine|six⟧ months to March 2028. So far 11 of 17 stops are finished and 68% of the track is down. Around ⟦moved|230|280⟧ King Parade businesses can claim up to $25,000 each if they apply by 30 October.

- id: en-sport-01
  now: '2026-04-27T19:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: Can Thornbury Vale still win the league?
  - tool: standings
    arguments: {league: Western Counties Premier}
    result: |
      Season: 38 matches; 3 pts win, 1 draw
      Pos Team             P   W  D  L  GF GA Pts
      1   Aldmoor Town     35  23 7  5  71 30 76
      2   Thornbury Vale   34  21 8  5  66 33 71
      3   Kestwick Rovers  35  19 9  7  58 37 66
      4   Saltby United    35  17 8  10 54 44 59
  - answer: |
      Yes, but they need a slip from Aldmoor. Thornbury are second on ⟦swapped|71|66⟧ points, 5 behind with a game in hand. Winning their last 4 would take them to **⟦derived|83|80⟧**, while Aldmoor can reach 85 from their remaining 3. Aldmoor also have the better goal difference, +41 to +⟦derived|33|21⟧.
  - user: how many have they each conceded
  - answer: Thornbury have let in ⟦field|33|66⟧ and Aldmoor ⟦swapped|30|37⟧.

- id: en-recipe-01
  now: '2026-10-10T16:00:00-04:00'
  timezone: America/Toronto
  system: You are a cooking assistant. Scale recipes on request, and remind people that poultry must reach 74°C.
  turns:
  - user: I need my saved chicken and barley bake for 10 people, on the table at 7.
  - tool: get_recipe
    arguments: {title: chicken and barley bake}
    result: |
      title: Chicken & Barley Bake
      serves: 4
      prep: 20 min
      cook: 55 min at 190C
      rest: 10 min
      ingredients:
        - 700 g chicken thighs
        - 240 g pearl barley
        - 600 ml stock
        - 2 leeks
        - 60 g parmesan
      kcal per serving: 585
  - answer: |
      ## Chicken & Barley Bake for 10
      Everything is multiplied by 2.5:

      - 1.75 kg chicken thighs
      - ⟦derived|600|480⟧ g pearl barley
      - 1.5 L stock
      - 5 leeks
      - ⟦derived|150|120⟧ g parmesan

      Split it between two dishes so the timing holds: 20 minutes of prep, ⟦field|55|20⟧ minutes at 190°C and a 10-minute rest. That means starting by **⟦derived|5:35|5:55⟧ PM**. Check that the chicken has reached 74°C before serving.
- id: en-codehost-01
  now: '2026-07-08T10:00:00+00:00'
  timezone: UTC
  turns:
  - user: Compare quillparse, fastleaf and tomlette. Which looks healthiest?
  - tool: repo_info
    arguments: {repo: orrin/quillparse}
    result: "stars: 12840\nforks: 911\nopen_issues: 342\ncontributors: 87\nlast_push: 2025-11-19\nlatest_release: v3.4.1"
  - tool: repo_info
    arguments: {repo: leafworks/fastleaf}
    result: "stars: 6215\nforks: 388\nopen_issues: 54\ncontributors: 132\nlast_push: 2026-07-06\nlatest_release: v1.9.0"
  - tool: repo_info
    arguments: {repo: mbeki/tomlette}
    result: "stars: 1473\nforks: 96\nopen_issues: 19\ncontributors: 8\nlast_push: 2026-06-12\nlatest_release: v0.7.2"
  - answer: |
      **fastleaf** looks healthiest.

      | | quillparse | fastleaf | tomlette |
      |---|---|---|---|
      | ⭐ Stars | 12.8k | 6.2k | 1.5k |
      | Forks | 911 | ⟦swapped|388|96⟧ | 96 |
      | Open issues | ⟦field|342|911⟧ | 54 | 19 |
      | Contributors | 87 | 132 | 8 |
      | Last push | Nov 19, 2025 | Jul 6, 2026 | Jun ⟦date|12|21⟧, 2026 |

      quillparse has about twice as many stars, but nobody has pushed to it in over ⟦derived|7|10⟧ months. tomlette is active, though it's pre-1.0 and depends on just 8 people.

- id: en-health-01
  now: '2026-01-19T08:00:00-06:00'
  timezone: America/Chicago
  system: |
    You are the coach in a fitness app. The user's goals are 8,000 steps a day and 7 hours of sleep. Don't diagnose.
  turns:
  - user: How was last week?
  - tool: daily_summary
    arguments: {from: '2026-01-12', to: '2026-01-18'}
    result: |
      day,steps,sleep_min,rhr
      Mon 01-12,7420,402,61
      Tue 01-13,9105,438,60
      Wed 01-14,5230,355,64
      Thu 01-15,8860,425,61
      Fri 01-16,6715,390,62
      Sat 01-17,13480,492,58
      Sun 01-18,8690,466,59
  - answer: |
      A solid week! 🎉

      **🚶 Steps**
      - 59,500 in total, or **⟦derived|8,500|9,917⟧ a day**
      - You reached 8,000 on ⟦derived|4|5⟧ of 7 days
      - Best day: Saturday, with 13,480

      **😴 Sleep**
      - Average of 7h 4m, just above your goal
      - Shortest night: Wednesday, at ⟦swapped|5h 55m|6h 30m⟧

      **❤️ Resting heart rate** stayed between 58 and ⟦moved|64|69⟧ bpm.
  - user: How far short was I on the days I missed the step goal?
  - answer: |
      Monday was 580 steps short, Wednesday ⟦derived|2,770|3,770⟧ and Friday ⟦swapped|1,285|580⟧. A 10-minute walk is roughly 1,000 steps, so Monday was very close.

- id: en-tripplan-02
  now: '2026-08-07T12:00:00+09:00'
  timezone: Asia/Tokyo
  turns:
  - user: Dinner in Kanazawa this Monday for 3, one vegetarian. Options?
  - tool: restaurant_hours
    arguments: {city: Kanazawa}
    result: |
      {'Yukimi-tei': 'Tue-Sun 17:30-22:00, closed Mon', 'Hasu no Ha': 'Daily 11:30-14:00, 18:00-21:30', 'Kawabe Grill': 'Mon-Sat 17:00-23:00', 'Soba Minori': 'Daily 11:00-16:00'}
  - tool: restaurant_prices
    arguments: {names: [Hasu no Ha, Kawabe Grill]}
    result: |
      {'Hasu no Ha': 4800, 'Kawabe Grill': 3500}  # JPY per person
  - tool: restaurant_ratings
    arguments: {names: [Hasu no Ha, Kawabe Grill]}
    result: |
      {'Hasu no Ha': {'score': 4.6, 'n': 218, 'veg': 'full menu'}, 'Kawabe Grill': {'score': 4.2, 'n': 940, 'veg': '2 dishes'}}
  - answer: |
      Two places are open on the evening of Monday, August ⟦date|10|11⟧:

      1. **Hasu no Ha** (my pick)
         - Rated 4.6 from ⟦swapped|218|940⟧ reviews, with a full vegetarian menu
         - Dinner from 6:00 to ⟦swapped|9:30|11:00⟧ PM
         - ¥4,800 each, so ¥14,400 for the three of you
      2. **Kawabe Grill**
         - Rated 4.2, with only 2 vegetarian dishes
         - Open 5:00 to 11:00 PM
         - ¥3,500 each, so ¥⟦derived|10,500|7,000⟧

      Yukimi-tei is closed on Mondays, and Soba Minori shuts at 4 PM.

- id: en-email-01
  now: '2026-05-19T09:45:00+01:00'
  timezone: Europe/London
  turns:
  - user: Dig out the roofing quotes and tell me which is cheapest all in.
  - tool: search_mail
    arguments: {query: roof quote}
    result: |
      From: office@pennockroofing.example | 11 May 2026 | Quote 2281
      Hi Alys, full re-tile comes to £7,400 plus VAT at 20%, scaffolding included. 10 year guarantee. Valid for 30 days from today.
      ---
      From: dan@slateandsons.example | 13 May 2026 | Re: your roof
      We can do it for £8,150 inc VAT. Scaffold is another £950 inc VAT. Guarantee is 15 yrs. Could start 22 June.
      ---
      From: quotes@topridge.example | 18 May 2026 | Estimate
      Total £9,640 including VAT, scaffolding and skip. 25% deposit. 12-year guarantee.
  - answer: |
      **Pennock is cheapest, at £⟦derived|8,880|8,140⟧** (£7,400 plus 20% VAT, scaffolding included), with a 10-year guarantee. Their quote runs out on ⟦date|10|18⟧ June.

      Slate & Sons come to £9,100 once you add the £950 scaffold. That's only £220 more and gets you a ⟦swapped|15|12⟧-year guarantee. Topridge is the dearest at £9,640, and wants a deposit of £⟦derived|2,410|1,928⟧.
  - user: Draft a one-liner asking Dan to match Pennock.
  - answer: |
      > Hi Dan, I've had another quote for £⟦field|8,880|7,400⟧ including VAT and scaffolding, so if you can match that, I'd be glad to take your ⟦date|22|13⟧ June start date. Thanks, Alys

- id: en-calendar-01
  now: '2026-03-03T17:10:00+01:00'
  timezone: Europe/Amsterdam
  system: Working hours are 09:00 to 17:30. Warn the user when a day has more than 4 hours of meetings.
  turns:
  - user: Have I got 90 minutes free anywhere tomorrow?
  - tool: list_events
    arguments: {date: '2026-03-04'}
    result: |
      - 09:00-09:30 Stand-up (9 attendees)
      - 10:00-11:30 Roadmap review (14 attendees, room 3.12)
      - 12:00-13:00 Lunch meeting w/ Femke
      - 13:15-14:00 Vendor call (4 attendees)
      - 16:00-17:00 Interview, backend role (3 attendees)
  - answer: |
      Yes, you're free from **⟦field|14:00|13:15⟧ to 16:00**, a 2-hour gap between the vendor call and the interview. Be aware that Wednesday already has 5 meetings totalling ⟦derived|4 hours 45 minutes|5 hours 15 minutes⟧, which is over your 4-hour limit.

- id: en-sql-02
  now: '2026-07-01T09:00:00-04:00'
  timezone: America/New_York
  system: You are a BI assistant with read-only warehouse access. The on-time target for carriers is 95%. Contracts go to review below 90%.
  turns:
  - user: June carrier performance?
  - tool: query
    arguments: {sql: "select carrier, shipments, late, avg_cost from carrier_monthly where month='2026-06'"}
    result: |
      [('Bluejay', 12400, 372, Decimal('7.85')), ('Norline', 8200, 656, Decimal('6.40')), ('Parcelo', 3500, 455, Decimal('5.95')), ('Swiftmile', 900, 18, Decimal('14.20'))]
  - answer: |
      Of 25,000 shipments in June, ⟦derived|1,501|1,483⟧ were late, for an on-time rate of **94.0%** against the 95% target.

      - ✅ **Swiftmile:** 98% on time (18 late of 900), $14.20 per shipment
      - ✅ **Bluejay:** 97% (372 of 12,400), $⟦swapped|7.85|6.40⟧
      - ⚠️ **Norline:** 92% (⟦swapped|656|455⟧ of 8,200), $6.40
      - 🔴 **Parcelo:** 87% (455 of 3,500), $5.95

      Parcelo is below the 90% line, so its contract is due for review.
  - user: What would moving all of Parcelo's volume to Bluejay cost?
  - answer: |
      About **$⟦derived|6,650|5,075⟧ more a month**: 3,500 shipments at an extra $1.90 each. If Bluejay held its 3% late rate, you'd see around 105 late deliveries on that volume instead of 455, and overall on-time performance would reach ⟦derived|95.4|96.8⟧%.

- id: en-weather-02
  now: '2026-07-21T06:30:00-07:00'
  timezone: America/Phoenix
  turns:
  - user: Temps right now in Tucson, Flagstaff and Yuma?
  - tool: current_weather
    arguments: {city: Tucson}
    result: {temp_c: 28.0, feels_c: 29.5, rh: 46, wind_ms: 2.1, cond: clear}
  - tool: current_weather
    arguments: {city: Flagstaff}
    result: {temp_c: 13.0, feels_c: 12.2, rh: 68, wind_ms: 1.4, cond: partly cloudy}
  - tool: current_weather
    arguments: {city: Yuma}
    result: {temp_c: 31.0, feels_c: 33.4, rh: 39, wind_ms: 3.6, cond: clear}
  - answer: It's ⟦swapped|82|88⟧°F and clear in Tucson, ⟦moved|55|63⟧°F and partly cloudy in Flagstaff, and already 88°F in Yuma, where it feels like 92°F.

- id: en-docs-01
  now: '2026-09-08T14:00:00-05:00'
  timezone: America/Chicago
  turns:
  - user: Summarize the money terms in our office lease, and when do we have to give notice to renew?
  - tool: read_document
    arguments: {path: Legal/Suite410_Lease.docx}
    result: |
      1. PREMISES. Suite 410, approximately 3,200 rentable square feet.
      2. TERM. Thirty-six (36) months, from July 1, 2024 through June 30, 2027.
      3. BASE RENT. Year 1: $8,000.00 per month. Year 2: $8,240.00 per month. Year 3: $8,487.20 per month.
      4. DEPOSIT. $16,000.00, refundable within forty-five (45) days of surrender.
      5. PARKING. Six (6) spaces at $110.00 each per month.
      6. LATE CHARGE. Five percent (5%) of Base Rent if unpaid after the tenth day of the month.
      14. RENEWAL. One 24-month option at 104% of the final Base Rent, by written notice no later than December 31, 2026.
  - answer: |
      ### What you pay now (Year 3)
      - Base rent: **$⟦swapped|8,487.20|8,240.00⟧** a month, after two 3% annual increases
      - Parking: 6 spaces × $110 = $660
      - **Monthly total: $9,147.20**

      ### Other terms
      - The $16,000 deposit is refundable within ⟦field|45|36⟧ days of handing back the suite.
      - Paying after the 10th costs 5% of base rent, currently $424.36.

      ### Renewal
      Give written notice by **December 31, ⟦date|2026|2027⟧**, which is 114 days away. The 24-month extension would be at about $⟦derived|8,827|8,570⟧ a month in base rent.

- id: en-transit-01
  now: '2026-11-13T17:42:00+01:00'
  timezone: Europe/Vienna
  system: Journey planner. Holders of the Saver Card get 50% off standard fares. Seat reservations are €3 and are never discounted.
  turns:
  - user: Next trains to Obersteinach? I have the saver card and want a seat.
  - tool: departures
    arguments: {to: Obersteinach}
    result: |
      RX 612  dep 17:55  arr 19:47  pl 7   changes 0  std EUR 42.60
      R 2238  dep 18:08  arr 20:41  pl 2   changes 1  std EUR 29.80
      RX 614  dep 18:55  arr 20:49  pl 9   changes 0  std EUR 38.20
  - answer: |
      The **17:55** leaves in 13 minutes from platform ⟦swapped|7|9⟧ and runs direct, arriving at 19:47. With your card and a seat it's **€⟦derived|24.30|22.80⟧**.

      If that's too tight, the 18:55 is also direct, gets in at ⟦swapped|20:49|20:41⟧ and costs €22.10. The 18:08 is cheapest at €17.90, but it takes 2 h 33 min with a change.

- id: en-sport-02
  now: '2026-02-22T09:00:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: did the Herons win last night? who played well
  - tool: box_score
    arguments: {team: Herons, date: '2026-02-21'}
    result: |
      FINAL  Herons 108, Ironmen 101
      Herons   22 24 31 31
      Ironmen  30 27 23 21
      PLAYER        MIN  FG     3P    REB AST PTS
      D. Okafor     38   12-20  4-9   6   7   33
      L. Brandt     34   9-14   0-0   15  2   21
      T. Quesada    36   6-15   3-8   3   11  17
      M. Ferris     27   4-9    2-5   5   1   12
      Herons record: 34-22
  - answer: |
      They did! 🏀 The Herons beat the Ironmen **108–⟦moved|101|94⟧** after trailing by ⟦derived|11|8⟧ at halftime.

      Okafor led the way with 33 points on 12-of-20 shooting (60%), including four threes. Brandt had 21 points and ⟦swapped|15|6⟧ rebounds, and Quesada added 17 points and ⟦field|11|3⟧ assists. They're now 34–22.
- id: en-tripplan-03
  now: '2026-09-01T20:00:00+02:00'
  timezone: Europe/Madrid
  system: Travel concierge. Add the 12 euro booking fee to each car rental quote. Drivers under 25 pay 9 euros a day extra.
  turns:
  - user: I'm 23 and need an automatic in Palma for 6 days.
  - tool: car_prices_per_day
    arguments: {city: Palma}
    result: "{'SolCar': 31, 'Isla Drive': 44, 'Tramuntana Rent': 52, 'GoMar': 27}"
  - tool: car_types
    arguments: {city: Palma}
    result: "{'SolCar': ['manual'], 'Isla Drive': ['manual', 'automatic'], 'Tramuntana Rent': ['automatic'], 'GoMar': ['manual']}"
  - tool: car_company_ratings
    arguments: {names: [Isla Drive, Tramuntana Rent]}
    result: |
      {'Isla Drive': 'Rating: 3.9. Deposit 900 EUR. Waited 50 minutes at the desk.', 'Tramuntana Rent': 'Rating: 4.8. Deposit 400 EUR. Keys in 5 minutes.'}
  - answer: |
      Only two of the four companies have automatics.

      **Isla Drive** (3.9★) is €44 a day. That's €264 for the car, €⟦derived|54|45⟧ in young-driver fees and the €12 booking fee: **€330**.

      **Tramuntana Rent** (⟦swapped|4.8|3.9⟧★) is €52 a day, or **€⟦derived|378|366⟧** with the same extras.

      I'd pay the extra €48 for Tramuntana. Reviews are much better and the deposit is €⟦swapped|400|900⟧, less than half of Isla Drive's.

- id: en-annualreport-02
  now: '2026-05-11T10:00:00+01:00'
  timezone: Europe/London
  system: You are an equity research assistant. Cite page numbers. Flag net debt above 3.0x EBITDA.
  turns:
  - user: Which of Corran Foods' divisions drove growth?
  - tool: report_page
    arguments: {doc: corran-ar-2025, page: 27}
    result: |
      Segment review (£m)
      | | Revenue 2025 | Revenue 2024 | Op. profit 2025 | Op. profit 2024 |
      |---|---|---|---|---|
      | Bakery | 412.0 | 400.0 | 33.0 | 34.8 |
      | Chilled | 287.5 | 250.0 | 31.6 | 24.5 |
      | Ingredients | 141.0 | 150.0 | 9.2 | 12.1 |
      | Group | 840.5 | 800.0 | 73.8 | 71.4 |
  - answer: |
      **Chilled.** Its revenue rose 15% to £⟦swapped|287.5|250.0⟧m, adding £37.5m against a net group increase of £40.5m, and its operating profit went from £24.5m to £31.6m (p. 27).

      Bakery grew 3% to £412.0m, although profit slipped by £⟦derived|1.8|2.9⟧m. Ingredients revenue ⟦direction|shrank 6%|grew 6%⟧ to £141.0m.
  - user: And leverage?
  - tool: report_page
    arguments: {doc: corran-ar-2025, page: 31}
    result: |
      Net debt at year end was £352.0m (2024: £268.0m), following the £71m acquisition of Dunmere Dairies. EBITDA was £110.0m (2024: £103.1m). Our covenant requires leverage below 3.5 times. Net finance costs were £19.4m (2024: £13.7m).
  - answer: |
      🚩 Net debt is **⟦derived|3.2|3.4⟧x EBITDA**, up from 2.6x and above the 3.0x flag level. Debt rose £84m to £352m, following the £⟦moved|71|82⟧m Dunmere purchase (p. 31). The covenant is 3.5x, so at current EBITDA there's room for only £⟦derived|33|53⟧m more.

- id: en-teamchat-02
  now: '2026-06-11T11:20:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: Add up the lunch orders in the thread. Budget is $120.
  - tool: get_thread
    arguments: {channel: design, ts: '1781197200.0041'}
    result: |
      [{'user': 'Noor', 'text': 'falafel bowl pls, 14.50'}, {'user': 'Gabe', 'text': 'lamb wrap (16) and a lemonade (4)'}, {'user': 'Yun', 'text': 'chicken plate 18.25'}, {'user': 'Petra', 'text': 'same as Noor'}, {'user': 'Gabe', 'text': 'actually skip the lemonade'}, {'user': 'Idris', 'text': 'mezze box, 21. btw delivery is 6.99 and they need the order by 11:45'}]
  - answer: |
      The total is **$⟦derived|91.24|95.24⟧** before tax and tip, leaving $28.76 of your budget.

      - Noor: falafel bowl, $14.50
      - Petra: falafel bowl, $⟦swapped|14.50|18.25⟧
      - Gabe: lamb wrap, $16.00 (he dropped the lemonade)
      - Yun: chicken plate, $18.25
      - Idris: mezze box, $21.00
      - Delivery: $6.99

      The order has to be in by 11:45, so you have ⟦derived|25|35⟧ minutes.

- id: en-maps-02
  now: '2026-04-25T20:35:00-04:00'
  timezone: America/New_York
  turns:
  - user: pharmacy I can walk to before it closes?
  - tool: nearby_search
    arguments: {type: pharmacy, mode: walking}
    result: |
      Name: Linden Drug
      Address: 218 Linden Ave
      Distance: 450 m (6 min)
      Today: 9:00 AM – 6:00 PM

      Name: CareWell Pharmacy
      Address: 1140 Court St
      Distance: 1100 m (14 min)
      Today: 8:00 AM – 9:00 PM

      Name: NightOwl Rx
      Address: 67 Depot Sq
      Distance: 2600 m (33 min)
      Today: Open 24 hours
  - answer: |
      **CareWell Pharmacy** at 1140 Court St is a ⟦swapped|14|6⟧-minute walk (1.1 km) and closes at 9 PM. Leave now and you'll have about ⟦derived|11|21⟧ minutes to spare. If you miss it, NightOwl Rx is open 24 hours, ⟦scale|2.6|26⟧ km from you.

- id: en-spreadsheet-02
  now: '2026-12-08T15:45:00-06:00'
  timezone: America/Chicago
  system: |
    Teacher's assistant. Course grade = 30% homework + 30% midterm + 40% final. A is 90 and up, B 80, C 70, D 60.
  turns:
  - user: Work out course grades for the seminar group.
  - tool: read_csv
    arguments: {file: seminar_b.csv}
    result: |
      student,hw,mid,final,absences
      Amara,94,88,92,0
      Bastian,78,71,65,4
      Cleo,85,90,80,1
      Dmitri,60,74,83,2
      Esme,98,84,87,0
  - answer: |
      | Student | Homework | Midterm | Final | Course | Grade |
      |---|---|---|---|---|---|
      | Amara | 94 | 88 | 92 | 91.4 | A |
      | Esme | 98 | ⟦field|84|87⟧ | 87 | 89.4 | B |
      | Cleo | 85 | 90 | 80 | ⟦derived|84.5|85.0⟧ | B |
      | Dmitri | 60 | 74 | ⟦swapped|83|65⟧ | 73.4 | C |
      | Bastian | 78 | 71 | 65 | 70.7 | C |

      The group average is 81.9. Esme is just 0.6 points short of an A.
  - user: Esme's final was regraded to 89. Does that do it?
  - answer: Yes. The 2 extra points are worth ⟦derived|0.8|0.6⟧ overall, which takes her from 89.4 to **⟦derived|90.2|91.4⟧**, an A.

- id: en-websearch-01
  now: '2026-02-04T19:30:00+00:00'
  timezone: Europe/Dublin
  turns:
  - user: What's the real battery life on the Norvik Air 14?
  - tool: web_search
    arguments: {query: Norvik Air 14 battery test}
    result: |
      <result 1> norvik.example/air14 — Up to 20 hours of battery. 68 Wh. Just 1.19 kg. From €1,149.
      <result 2> benchnook.example — ...lasted 14 hours 30 minutes in our web test at 150 nits, and recharged to 80% in 52 minutes...
      <result 3> laptopledger.example — The OLED model managed only 11 hours, against 15 hours for the LCD version. Score: 8/10
      <result 4> forum.example — 3 months in, I get about 7 hrs with Docker running (41 upvotes)
  - answer: |
      Expect **roughly 14 to 15 hours** of light use, rather than the advertised ⟦moved|20|24⟧. BenchNook measured 14.5 hours of browsing, and Laptop Ledger got 15 from the LCD model but only ⟦swapped|11|7⟧ from the OLED. One owner reports about 7 hours with Docker running. Charging to 80% takes ⟦field|52|68⟧ minutes.

- id: en-health-02
  now: '2026-05-25T18:00:00+12:00'
  timezone: Pacific/Auckland
  turns:
  - user: Are my Sunday long runs getting faster? Half marathon is 21 June.
  - tool: list_activities
    arguments: {type: run, tag: long}
    result:
    - {id: 88120, date: '2026-05-03', dist: 12000, moving: 4464, avg_hr: 156, elev: 84}
    - {id: 88391, date: '2026-05-10', dist: 14000, moving: 5124, avg_hr: 154, elev: 120}
    - {id: 88657, date: '2026-05-17', dist: 15000, moving: 5400, avg_hr: 153, elev: 95}
    - {id: 88902, date: '2026-05-24', dist: 17000, moving: 6018, avg_hr: 151, elev: 142}
  - answer: |
      Yes, every week, and at a lower heart rate too.

      - **3 May:** 12 km at 6:12/km, 156 bpm
      - **10 May:** 14 km at 6:06/km, ⟦swapped|154|151⟧ bpm
      - **17 May:** ⟦swapped|15|17⟧ km at 6:00/km, 153 bpm
      - **24 May:** 17 km at 5:54/km, 151 bpm

      That's ⟦direction|18 seconds per km faster|18 seconds per km slower⟧ than where you started. Yesterday's pace over 21.1 km would get you home in about 2 hours 4 minutes. With ⟦derived|27|34⟧ days to go, there's time for a couple more long runs before a 10–14 day taper.

- id: en-codehost-02
  now: '2026-10-15T16:20:00+05:30'
  timezone: Asia/Kolkata
  system: Engineering assistant. PRs need 2 approvals to merge. Flag PRs with more than 500 changed lines or open longer than 14 days.
  turns:
  - user: What's in the review queue for ledger-api?
  - tool: shell
    arguments: {cmd: pr list --repo ledger-api --stats}
    result: |
      #902	Retry webhooks with backoff	anika	+184 -37	approvals:2	ci:pass	opened 2026-10-13
      #897	Migrate to decimal amounts	joss	+1206 -843	approvals:1	ci:pass	opened 2026-10-06
      #871	Drop legacy export	ravi	+12 -410	approvals:0	ci:fail (3)	opened 2026-09-24
      #905	Bump TLS library	depbot	+4 -4	approvals:1	ci:pass	opened 2026-10-15
  - answer: |
      There are 4 open PRs.

      **Ready to merge**
      - #902, webhook retries (+⟦moved|184|148⟧/−37), has both approvals.

      **Need one more approval**
      - #905, the TLS bump, is only 8 lines.
      - #897, decimal amounts, changes ⟦derived|2,049|1,206⟧ lines in total ⚠️, about four times the 500-line limit.

      **Stuck**
      - #871 has been open ⟦derived|21|9⟧ days ⚠️ with no approvals and 3 failing checks.

- id: en-energy-01
  now: '2026-07-02T08:30:00+09:30'
  timezone: Australia/Adelaide
  system: Home energy assistant. The household pays 38c/kWh for imports, earns 6c/kWh for exports and pays a $1.10 daily supply charge.
  turns:
  - user: Estimate June's bill, and why does it feel worse than May?
  - tool: meter_summary
    arguments: {month: 2026-06}
    result: "solar_kwh: 365\nimport_kwh: 480\nexport_kwh: 110\nheating_kwh: 295\npeak_kw: 6.8"
  - tool: meter_summary
    arguments: {month: 2026-05}
    result: "solar_kwh: 470\nimport_kwh: 320\nexport_kwh: 205\nheating_kwh: 140\npeak_kw: 5.3"
  - answer: |
      June should be about **$208.80**:

      - Imports: 480 kWh × 38c = $⟦derived|182.40|121.60⟧
      - Supply: 30 days × $1.10 = $33.00
      - Export credit: ⟦swapped|110|205⟧ kWh × 6c = −$6.60

      May works out to $143.40, so you're up $⟦derived|65.40|60.80⟧. Heating more than doubled, from 140 to 295 kWh, while solar output ⟦direction|dropped 22%|climbed 22%⟧.

- id: en-movies-01
  now: '2026-03-14T16:30:00-04:00'
  timezone: America/Detroit
  turns:
  - user: Movie tonight, 2 adults and 2 kids. We have to be out by 8:30.
  - tool: showtimes
    arguments: {cinema: Alder 6}
    result: |
      {'The Paper Fox': {'cert': 'PG', 'mins': 96, 'times': ['17:15', '18:30', '20:00']}, 'Deep Orbit': {'cert': 'PG-13', 'mins': 148, 'times': ['18:45', '21:30']}, 'Cold Ledger': {'cert': 'R', 'mins': 117, 'times': ['19:10']}}
  - tool: ticket_prices
    arguments: {cinema: Alder 6}
    result: Adult $13.50 / Child $9.25 / Senior $10.00. Online fee $1.50 per ticket. Features begin 15 minutes after the listed time.
  - answer: |
      🦊 **The Paper Fox** (PG, ⟦swapped|96|117⟧ minutes) is the one that fits. The 6:30 show lets out at ⟦derived|8:21|8:06⟧ once you count the 15 minutes before the feature, or there's a 5:15 if you'd like more slack. Tickets come to **$45.50** at the door, or $⟦derived|51.50|47.00⟧ online.
- id: en-news-02
  now: '2026-11-04T07:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: Who won for mayor in Brackenfield? And did the school bond pass?
  - tool: fetch_article
    arguments: {url: 'https://brackenfieldbeacon.example/election-night'}
    result: |
      Osei unseats Tarrant
      Updated 1:12 a.m.
      With all 42 precincts reporting, councilwoman Lena Osei took 18,432 votes to Mayor Bill Tarrant's 16,920. Independent Ruth Calloway, 71, drew 3,048. Turnout was 54 percent, compared with 47 percent four years ago.
      The $85 million school bond won 57.3 percent support but needed 60 percent. A library levy passed with 64.1 percent. Results are to be certified Nov. 17.
  - answer: |
      **Lena Osei won**, beating Mayor Bill Tarrant 18,432 to ⟦moved|16,920|15,290⟧. That's a margin of ⟦derived|1,512|2,512⟧ votes and gives her 48% of the three-way vote. Turnout was up 7 points at 54%.

      **The $85 million school bond failed.** It got ⟦swapped|57.3|64.1⟧% support, 2.7 points short of the 60% it needed. Certification is set for November 17.

- id: en-recipe-02
  now: '2026-01-27T17:15:00+00:00'
  timezone: Europe/London
  system: Meal planner. The user aims for 1,900 kcal and 110 g of protein a day.
  turns:
  - user: What can I have for dinner that gets me to my protein without going over?
  - tool: food_log
    arguments: {date: today}
    result: |
      breakfast: porridge with yoghurt — 410 kcal, P 22
      lunch: tuna baguette — 590 kcal, P 34
      snack: latte, almonds — 280 kcal, P 13
  - tool: search_recipes
    arguments: {meal: dinner}
    result: |
      {'Miso salmon with rice': {'kcal': 680, 'protein': 42, 'mins': 25}, 'Turkey chilli': {'kcal': 540, 'protein': 46, 'mins': 40}, 'Lentil dal': {'kcal': 470, 'protein': 24, 'mins': 35}, 'Prawn stir-fry': {'kcal': 430, 'protein': 33, 'mins': 15}}
  - answer: |
      You've had 1,280 kcal and 69 g of protein, leaving **⟦derived|620|720⟧ kcal** and **41 g**.

      Go for the **turkey chilli**: 540 kcal and ⟦field|46|40⟧ g of protein, ready in 40 minutes. You'd finish on 1,820 kcal and 115 g. The salmon has enough protein too, but would put you ⟦direction|60 kcal over|60 kcal under⟧.
  - user: too slow. the prawns?
  - answer: |
      The stir-fry takes just ⟦swapped|15|25⟧ minutes and has 430 kcal and 33 g of protein. You'd be ⟦derived|8|17⟧ g short with 190 kcal to spare, which 100 g of Greek yoghurt should about cover.

- id: en-sql-03
  now: '2026-08-04T11:00:00+08:00'
  timezone: Asia/Singapore
  turns:
  - user: MRR trend over the last few months, with churn
  - tool: execute_query
    arguments: {sql: SELECT * FROM mrr_bridge_usd ORDER BY month DESC LIMIT 4}
    result: |
      +---------+---------+-------+-----------+---------+---------+
      | month   | opening | new   | expansion | churned | closing |
      +---------+---------+-------+-----------+---------+---------+
      | 2026-07 | 340000  | 19400 | 5200      | 17000   | 347600  |
      | 2026-06 | 325000  | 20100 | 4650      | 9750    | 340000  |
      | 2026-05 | 310000  | 18900 | 3850      | 7750    | 325000  |
      | 2026-04 | 296000  | 16300 | 3620      | 5920    | 310000  |
      +---------+---------+-------+-----------+---------+---------+
  - answer: |
      MRR closed July at **$⟦field|347.6|340.0⟧K**, up 17.4% from $296K at the start of April. That's an annual run rate of about $4.17⟦scale|M|B⟧.

      Growth halved in July, though: you added a net $7,600, against $15,000 in each of May and June. New business held up at $⟦swapped|19.4|20.1⟧K, so the cause is churn, which has climbed every month:

      - April: $5,920 (2.0% of opening MRR)
      - May: $7,750 (2.5%)
      - June: $9,750 (3.0%)
      - July: $17,000 (⟦derived|5.0|4.2⟧%)

      Want me to check whether one or two large accounts explain July?

- id: en-flights-01
  now: '2026-02-17T21:00:00-06:00'
  timezone: America/Chicago
  system: Corporate travel assistant. Trips with airfare over $450 including bags need manager approval. Book at least 14 days ahead.
  turns:
  - user: Minneapolis to Raleigh on March 10, one checked bag.
  - tool: flight_search
    arguments: {from: MSP, to: RDU, date: '2026-03-10'}
    result: |
      Airline: Northwing, Flight: NW418, Dep: 07:05, Arr: 10:45, Stops: 0, Fare: 429, Bag: 35
      Airline: Prairie Air, Flight: PA1172, Dep: 06:10, Arr: 12:30, Stops: 1, Fare: 268, Bag: 40
      Airline: Coastal, Flight: CS903, Dep: 13:20, Arr: 17:05, Stops: 0, Fare: 384, Bag: 0
      Times are local.
  - answer: |
      For Tuesday, March 10, I'd take **Coastal CS903**: nonstop, leaving at 1:20 PM and landing at ⟦swapped|5:05|12:30⟧ PM, for **$384** with the bag included.

      Prairie Air is cheaper at $⟦derived|308|303⟧ with the bag, but leaves at 6:10 AM and has a stop. Northwing's 7:05 AM nonstop comes to $464, which is $14 over the approval limit. Book by **February ⟦date|24|27⟧** to meet the 14-day rule.

- id: en-drive-01
  now: '2026-06-23T13:00:00+02:00'
  timezone: Europe/Stockholm
  system: File assistant. Deleted files stay in the bin for 30 days and count toward the quota until it is emptied.
  turns:
  - user: My drive's nearly full. What's taking the space?
  - tool: storage_report
    arguments: {top: 5}
    result: |
      used 96.4 GB of 100 GB (18,204 files)
      21.5G  laptop-backup-2022.zip   last opened 2023-01-08
      14.2G  wedding_raw.mov          last opened 2026-04-30
      8.7G   vm-image.ova             last opened 2024-03-17
      3.1G   podcast_stems.zip        last opened 2025-12-02
      1.9G   thesis_data.tar          last opened 2022-06-11
  - answer: |
      You have only ⟦derived|3.6|4.6⟧ GB free, and five files take up 49.4 GB. Three of them haven't been opened in over two years:

      1. `laptop-backup-2022.zip`, 21.5 GB
      2. `vm-image.ova`, ⟦swapped|8.7|14.2⟧ GB
      3. `thesis_data.tar`, 1.9 GB

      Removing those would free **⟦derived|32.1|30.2⟧ GB**.
  - user: Delete the first two, keep the thesis.
  - tool: trash_files
    arguments: {names: [laptop-backup-2022.zip, vm-image.ova]}
    result: 2 items moved to bin.
  - answer: Both are in the bin until ⟦date|23|30⟧ July. Once it's emptied, you'll get 30.2 GB back and be using ⟦derived|66.2|64.3⟧ GB.

- id: en-weather-03
  now: '2026-01-23T15:00:00-07:00'
  timezone: America/Edmonton
  turns:
  - user: Which hill has the best snow for tomorrow?
  - tool: snow_report
    arguments: {region: nearby}
    result: |
      MOUNT ARDEN: 24h 18 cm / 7d 46 cm / base 162 cm. Lifts 9 of 11. Sat: high -9, wind 20 km/h, 10-15 cm expected.
      WOLVERINE BASIN: 24h 27 cm / 7d 58 cm / base 188 cm. Lifts 4 of 12. Sat: high -17, wind 65 km/h, 20-25 cm expected. Upper mountain on wind hold.
      PINE NOTCH: 24h 4 cm / 7d 13 cm / base 94 cm. Lifts 6 of 6. Sat: high -5, wind 10 km/h, trace.
  - answer: |
      Wolverine Basin has the most fresh snow (⟦field|27|58⟧ cm in 24 hours), but only 4 of its 12 lifts are running, and tomorrow brings 65 km/h winds with a high of −17°C.

      **Mount Arden** is the better day out ⛷️ It got 18 cm on a ⟦swapped|162|188⟧ cm base, expects another 10–15 cm, and has 9 of 11 lifts open with a high of −⟦swapped|9|5⟧°C.

- id: en-survey-01
  now: '2026-10-06T10:30:00+01:00'
  timezone: Europe/London
  turns:
  - user: Give me three bullets for a slide from the Q3 customer survey. Last quarter's NPS was 24.
  - tool: python
    arguments: {code: "print(df.nps_group.value_counts()); print(df[cols].describe().loc[['count','mean','std']])"}
    result: |
      nps_group
      promoter     416
      passive      232
      detractor    152
      Name: count, dtype: int64
                 ease   support     value
      count  798.0000  611.0000  790.0000
      mean     4.3120    4.5745    3.4291
      std      0.7712    0.6403    1.1088
  - answer: |
      - **NPS is ⟦derived|33|23⟧, up 9 points on Q2.** Of 800 respondents, 52% are promoters and ⟦swapped|19|29⟧% are detractors.
      - **Support is our strongest area**, averaging 4.6 from ⟦swapped|611|798⟧ ratings, with ease of use close behind at 4.3.
      - **Value for money lags at 3.4**, and it's where opinions differ most.

- id: en-realestate-01
  now: '2026-04-08T18:20:00-07:00'
  timezone: America/Los_Angeles
  system: Rental search assistant. Most landlords here require gross monthly income of 3 times base rent.
  turns:
  - user: One-bedrooms in Fernhill. I have a cat and a car and make 78k.
  - tool: search_listings
    arguments: {area: Fernhill, beds: 1}
    result: |
      ## The Marlow, unit 3C
      $1,950/mo · 680 sq ft · parking $125 · cat $35/mo · available May 1
      ## 88 Juniper St
      $2,050/mo · 745 sq ft · parking included · cats free · available Apr 20
      ## Skyline Lofts 1204
      $2,340/mo · 810 sq ft · parking $175 · cat $50/mo · available now
      ## Birch Court
      $1,725/mo · 590 sq ft · street parking · no pets
  - answer: |
      On $6,500 a month you'd qualify for rent up to about $⟦derived|2,167|2,600⟧. That rules out Skyline Lofts ($2,340), and Birch Court doesn't allow pets.

      **88 Juniper St** is the better of the remaining two: $2,050 all in for ⟦swapped|745|680⟧ sq ft, available April 20. The Marlow looks cheaper at $1,950, but parking and the cat take it to $⟦derived|2,110|2,075⟧, so you'd pay $720 more a year for 65 fewer square feet.

- id: en-teamchat-03
  now: '2026-09-21T09:10:00+02:00'
  timezone: Europe/Paris
  turns:
  - user: What price did we end up agreeing with Veltra?
  - tool: search_messages
    arguments: {query: Veltra}
    result: |
      #deals · Sep 3 · Maëlle: sent Veltra the proposal, 250 seats at €32/seat/month
      #deals · Sep 9 · Hugo: they countered at €24 lol
      DM · Sep 15 · Maëlle: can I go to 27 if they commit to 2 years?
      #wins · Sep 18 · Maëlle: VELTRA SIGNED 🎉 280 seats, €28/seat/month, 24 months, starts Oct 1 (31 reactions)
  - answer: |
      **€⟦swapped|28|27⟧ per seat per month** for ⟦swapped|280|250⟧ seats over 24 months, according to Maëlle's post on September 18. That's 12.5% off the original €32 and is worth €⟦derived|94,080|84,000⟧ a year.

- id: en-encyclopedia-01
  now: '2026-03-29T14:00:00+00:00'
  timezone: UTC
  turns:
  - user: Is the Karsund Bridge longer than the Telde Viaduct? Which is older?
  - tool: wiki_summary
    arguments: {title: Karsund Bridge}
    result: |
      The Karsund Bridge is a suspension bridge with a total length of 1,860 metres and a main span of 940 metres. Construction began in 1968 and it opened on 14 June 1973. Its towers are 152 m tall. It carried 21,500 vehicles a day in 2024.
  - tool: wiki_summary
    arguments: {title: Telde Viaduct}
    result: |
      The Telde Viaduct is a 2,315-metre railway viaduct of 64 masonry arches, built from 1884 and opened in 1891. Up to 1,200 workers were employed. It stands 47 m at its highest and was restored in 2009.
  - answer: |
      No, the **Telde Viaduct** is both longer and older. It runs 2,315 m against the Karsund Bridge's ⟦field|1,860|940⟧ m, a difference of 455 m (about 1,490 ft). It opened in ⟦field|1891|1884⟧, ⟦derived|82|77⟧ years before Karsund did in 1973.
- id: en-tripplan-04
  now: '2026-06-18T19:00:00+02:00'
  timezone: Europe/Ljubljana
  turns:
  - user: Plan Saturday in Velmar for two adults, with the castle, glass museum and caves. Is the city pass worth it?
  - tool: opening_hours
    arguments: {day: Saturday}
    result: "{'Velmar Castle': '09:00-18:00', 'Glass Museum': '10:00-14:00', 'Lisna Caves': 'tours 11:00, 15:00, 17:00 (90 min)'}"
  - tool: admission
    arguments: {city: Velmar}
    result: |
      {'Velmar Castle': {'adult': 16, 'child': 8}, 'Glass Museum': {'adult': 9, 'child': 4}, 'Lisna Caves': {'adult': 24, 'child': 14}, 'City Pass': {'adult': 35, 'note': 'castle and museum free, 25% off caves'}, 'currency': 'EUR'}
  - answer: |
      ## Saturday, ⟦date|20|21⟧ June
      - 🏰 **Morning:** the castle opens at 9:00 (€16 each).
      - 🔮 **Late morning:** Glass Museum (€⟦field|9|4⟧ each). Don't leave it for later, as it closes at ⟦swapped|14:00|18:00⟧.
      - 🦇 **Afternoon:** the 15:00 cave tour (€24 each), finishing at 16:30.

      **Skip the pass.** Separate tickets are €49 each, or €98 for both. The pass is €35 and you'd still pay €18 for the caves, making €⟦derived|106|82⟧ for the two of you.

- id: en-annualreport-03
  now: '2026-04-20T11:00:00-04:00'
  timezone: America/New_York
  system: You help donors evaluate charities. Our guideline is at least 75% of spending on programs and 3 months of reserves.
  turns:
  - user: Is Riverbend Food Network well run?
  - tool: extract_pdf
    arguments: {file: riverbend_annual_2025.pdf, pages: 14-15}
    result: |
      OUR YEAR IN NUMBERS
      5.4 million meals (4.8 million in 2024) 2,150 volunteers 63 partner pantries
      REVENUE Individuals $3,120,000 Grants $2,480,000 Corporate $1,050,000 Total $6,650,000
      EXPENSES Programs $5,184,000 Fundraising $704,000 Administration $512,000 Total $6,400,000
      Unrestricted reserves at December 31: $1,280,000
  - answer: |
      Mostly, yes. It put **⟦derived|81|78⟧%** of its $6.4 million in spending toward programs, comfortably above the 75% guideline, with 11% on fundraising and 8% on administration. Meals served ⟦direction|rose 12.5%|fell 12.5%⟧ to 5.4 million, at about 96 cents of program cost each, and the year ended with a $250,000 surplus.

      The weak spot is reserves: $⟦swapped|1.28|1.05⟧ million covers only ⟦derived|2.4|2.9⟧ months of total spending, short of the 3 we like to see.

- id: en-sport-03
  now: '2026-08-16T18:30:00+02:00'
  timezone: Europe/Brussels
  turns:
  - user: GC after today's stage of the Tour des Collines?
  - tool: race_results
    arguments: {race: Tour des Collines, view: gc}
    result: |
      After stage 5 of 7 (168.4 km, won by Aurel Maes)
      rank;rider;team;time;gap_s;prev
      1;Iker Salaberri;Orbel;19:42:16;0;2
      2;Aurel Maes;Vlam-Tex;19:42:30;14;4
      3;Tom Whitlock;Kestrel;19:43:03;47;1
      4;Nils Ravn;Fjordkraftverk;19:43:51;95;3
      Next: stage 6, ITT, 27.5 km
  - answer: |
      **Iker Salaberri** takes the lead after stage 5 of 7 🚴

      1. Salaberri, 19:42:16
      2. Aurel Maes, at ⟦swapped|14|47⟧ seconds (today's winner)
      3. Tom Whitlock, at 47 seconds (the previous leader)
      4. Nils Ravn, at 1 min ⟦derived|35|55⟧ s

      Next up is a ⟦field|27.5|168.4⟧ km time trial, where Maes needs about half a second per kilometre to draw level.

- id: en-email-02
  now: '2026-08-25T20:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: Anything from the kids' school that I need to pay or sign?
  - tool: search_inbox
    arguments: {from: maplecrest, newer_than: 14d}
    result: |
      [{'id': '7731', 'date': 'Aug 24', 'subject': 'Grade 5 overnight trip', 'body': 'Camp Tamarack is Oct 7-9. The cost is $185, with a $60 deposit and signed form due Sept 4, balance by Sept 25.'}, {'id': '7702', 'date': 'Aug 21', 'subject': 'Low lunch balance', 'body': 'Theo has $7.50 remaining. Lunch is $3.75 per day.'}, {'id': '7655', 'date': 'Aug 18', 'subject': 'Band rentals', 'body': 'Clarinet rental is $22/month for 9 months, or $170 paid up front, by Aug 31.'}]
  - answer: |
      Three things, most urgent first:

      1. **Lunch account:** Theo has $⟦field|7.50|3.75⟧ left, enough for 2 lunches.
      2. **Clarinet, by Monday, Aug 31:** $22 a month for 9 months, or $170 up front, which saves $⟦derived|28|38⟧.
      3. **Camp Tamarack (Oct 7–9):** signed form and $60 deposit by Sept ⟦date|4|25⟧. The remaining $125 is due Sept 25.
  - user: Total if I pay the clarinet up front, the deposit, and add 20 lunches?
  - answer: "**$⟦derived|305|430⟧**: $170 for the clarinet, $60 for the deposit and $⟦derived|75|67.50⟧ for the lunches."

- id: en-maps-03
  now: '2026-05-30T08:00:00+02:00'
  timezone: Europe/Oslo
  system: EV route assistant. The car has a 75 kWh battery and uses 18 kWh per 100 km. Plan to arrive anywhere with at least 10%.
  turns:
  - user: I'm at 80%. Can I reach Fjellvik without charging?
  - tool: route
    arguments: {to: Fjellvik, chargers: true}
    result: |
      Total: 350 km, 5 h 10 min
      Chargers en route:
      * Brustad — km 120 — 50 kW — 4.90 NOK/kWh — 2/2 free
      * Lomsdal — km 225 — 150 kW — 5.60 NOK/kWh — 6/8 free
      * Høgset — km 315 — 250 kW — 6.30 NOK/kWh — 1/12 free
  - answer: |
      Not quite. The 350 km trip needs about ⟦derived|63|54⟧ kWh and you have 60.

      Stop at **Lomsdal**, ⟦swapped|225|315⟧ km in, where 6 of the 8 chargers (150 kW) are free. You'll get there with around 26%. Adding 20 kWh costs **⟦derived|112|126⟧ NOK** and gets you to Fjellvik with roughly 23% left.

- id: en-spreadsheet-03
  now: '2026-03-09T10:00:00-05:00'
  timezone: America/Chicago
  system: Office assistant for a landscaping firm. Hours over 40 in a week are paid at 1.5 times the hourly rate.
  turns:
  - user: Gross pay for last week from the timesheet, please.
  - tool: get_values
    arguments: {sheet: Timesheet, range: 'Week10!A1:G5'}
    result: |
      [['Name', 'Rate', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri'], ['Ramon', '24', '9', '9', '10', '8', '10'], ['Kit', '20', '8', '8', '8', '8', '6'], ['Shay', '22', '8', '9', '8', '9', '8'], ['Lou', '18', '0', '6', '6', '0', '7.5']]
  - answer: |
      Gross payroll for March 2–6 is **$3,233**.

      - **Ramon:** 46 hours at $24, including 6 of overtime → $⟦derived|1,176|1,104⟧
      - **Shay:** 42 hours at $⟦swapped|22|20⟧, including 2 of overtime → $946
      - **Kit:** ⟦derived|38|40⟧ hours at $20 → $760
      - **Lou:** 19.5 hours at $18 → $351
  - user: Kit actually worked 9 on Friday. Fix it.
  - tool: update_cell
    arguments: {sheet: Timesheet, cell: 'Week10!G3', value: 9}
    result: 'Updated 1 cell: G3 (6 -> 9)'
  - answer: Fixed. Kit now has 41 hours, 1 of them overtime, for $⟦derived|830|820⟧. That brings payroll to **$⟦derived|3,303|3,233⟧**.

- id: en-health-03
  now: '2026-11-09T08:20:00+00:00'
  timezone: Europe/London
  system: Health log assistant. The user's GP set a home blood pressure target of under 135/85. Never advise medication changes.
  turns:
  - user: Summarise my BP readings for my appointment.
  - tool: get_readings
    arguments: {metric: blood_pressure, last: 5}
    result: |
      04 Nov 07:31  142/90  pulse 74
      05 Nov 07:45  138/86  pulse 71
      06 Nov 07:28  133/84  pulse 69
      07 Nov 09:02  128/80  pulse 66
      08 Nov 08:50  134/80  pulse 70
      Previous month average: 144/91 (n=22)
  - answer: |
      **Morning readings, 4–8 November**

      Your average was **⟦derived|135|139⟧/84** with a pulse of 70, compared with 144/91 last month. Systolic is ⟦direction|down 9|up 9⟧ points and diastolic is down 7.

      The highest reading was 142/90 on 4 November, and the lowest was 128/80 on ⟦date|7|6⟧ November. The latest 3 of the 5 were under your 135/85 target.

- id: en-codehost-03
  now: '2026-05-21T12:00:00-07:00'
  timezone: America/Los_Angeles
  system: DevOps helper. The plan includes 10,000 CI minutes a month, and extra minutes cost $0.008 each.
  turns:
  - user: Are we going to blow through our CI minutes?
  - tool: ci_usage
    arguments: {org: tidepool}
    result: |
      Period: 2026-05-01..2026-05-20 (20 of 31 days)
      workflow        runs  minutes  failed
      e2e              210     5040      42
      unit-tests       640     1920      19
      docker-build     155      930       6
      lint             650      510      31
  - answer: |
      Yes. You've used **8,400** of 10,000 minutes in 20 days. At ⟦derived|420|271⟧ a day you'll run out around May 24 and finish the month near 13,020, for an overage of about **$⟦scale|24|240⟧**.

      `e2e` is the place to look. It accounts for 60% of usage at 24 minutes a run, and ⟦swapped|42|31⟧ of its 210 runs (20%) failed.

- id: en-library-01
  now: '2026-02-12T16:00:00-08:00'
  timezone: America/Vancouver
  system: Library assistant. Overdue items cost $0.25 a day. Each item can be renewed 2 times unless someone has a hold on it.
  turns:
  - user: Do I have anything overdue, and where am I on my hold?
  - tool: patron_account
    arguments: {card: '20417736'}
    result: |
      LOANS
      The Salt Orchard | due 2026-02-06 | renewals 2 | holds 0
      Bread by Hand | due 2026-02-09 | renewals 0 | holds 3
      Small Engines | due 2026-02-26 | renewals 1 | holds 0
      HOLDS
      A Winter Atlas | position 7 of 38 | copies 4
  - answer: |
      Two books are overdue, with **$⟦derived|2.25|2.75⟧** in fines so far. *The Salt Orchard* is 6 days late and out of renewals. *Bread by Hand* was due February ⟦swapped|9|6⟧ and can't be renewed because 3 people are waiting for it.

      You're number ⟦field|7|4⟧ of 38 in line for *A Winter Atlas*.

- id: en-webanalytics-01
  now: '2026-10-01T09:30:00+01:00'
  timezone: Europe/London
  turns:
  - user: How did the blog do in September vs August?
  - tool: traffic_report
    arguments: {month: 2026-09}
    result: "visitors: 46,200\npageviews: 83,160\nbounce: 0.58\navg_visit_s: 134\nsources: search 27,720; social 6,930; direct 8,050; email 3,500\nsignups: 693"
  - tool: traffic_report
    arguments: {month: 2026-08}
    result: "visitors: 52,500\npageviews: 84,000\nbounce: 0.66\navg_visit_s: 101\nsources: search 25,200; social 16,800; direct 7,400; email 3,100\nsignups: 525"
  - answer: |
      **Fewer visitors, but more engaged ones.**

      | | August | September | Change |
      |---|---|---|---|
      | Visitors | 52,500 | 46,200 | ⟦direction|down 12%|up 12%⟧ |
      | Pageviews | 84,000 | 83,160 | down 1% |
      | Bounce rate | 66% | ⟦swapped|58|66⟧% | down 8 pts |
      | Average visit | 1m 41s | 2m 14s | up 33s |
      | Signups | 525 | 693 | up ⟦derived|32|24⟧% |

      The whole drop came from social, which fell from 16,800 visitors to ⟦field|6,930|8,050⟧. Search grew 10% and now brings in 60% of your traffic, and the signup rate improved from 1.0% to 1.5%.
