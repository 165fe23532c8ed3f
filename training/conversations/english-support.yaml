# Model-written and model-labelled.
- id: en-mobilecarrier-c1
  now: '2026-03-17T10:12:00-05:00'
  timezone: America/Chicago
  system: |
    # Wrenline Mobile care policy
    Verify the account PIN before discussing a bill. Data beyond a line's allowance costs $12 per started GB.
    You may credit up to $30 of overage once every 12 months. Plan changes begin with the next billing cycle.
    Autopay from a bank account earns $5 off per line; cards do not qualify. Get a clear yes before changing anything.
  turns:
  - user: "Why is my bill so high this month? Account 7730-1184, PIN 6029."
  - tool: get_account
    arguments: {account: '7730-1184', pin: '6029'}
    result: {"verified": true, "holder": "Marisol Tenney", "next_cycle": "2026-04-09", "last_courtesy_credit": null, "autopay": "pm_81", "payment_methods": {"pm_81": {"type": "mastercard", "last4": "4417"}, "pm_93": {"type": "bank", "last4": "0582"}}, "lines": [{"id": "L1", "user": "Marisol", "plan": {"name": "Everyday", "data_gb": 15, "price": 38}}, {"id": "L2", "user": "Dario", "plan": {"name": "Basic", "data_gb": 6, "price": 27}}, {"id": "L3", "user": "Pia", "plan": {"name": "Mini", "data_gb": 2, "price": 19}}]}
  - tool: get_bill
    arguments: {account: '7730-1184', month: '2026-03'}
    result: {"bill_id": "B-903317", "due": "2026-03-28", "lines": [{"id": "L1", "used_gb": 9.42, "plan": 38, "overage": 0, "device": 24.96}, {"id": "L2", "used_gb": 10.31, "plan": 27, "overage": 60, "device": 0}, {"id": "L3", "used_gb": 1.18, "plan": 19, "overage": 0, "device": 0}], "taxes": 17.63, "total": 186.59}
  - tool: get_bill
    arguments: {account: '7730-1184', month: '2026-02'}
    result: {"bill_id": "B-871206", "status": "paid", "lines": [{"id": "L1", "used_gb": 11.07, "plan": 38, "overage": 0, "device": 24.96}, {"id": "L2", "used_gb": 5.84, "plan": 27, "overage": 0, "device": 0}, {"id": "L3", "used_gb": 1.66, "plan": 19, "overage": 0, "device": 0}], "taxes": 13.41, "total": 122.37}
  - answer: |
      Thanks, Marisol. Your March bill is **$186.59**, which is $64.22 more than February's $⟦moved|122.37|138.37⟧. Nearly all of that comes from one line.

      Dario used ⟦swapped|10.3|9.4⟧ GB on his 6 GB plan. Extra data is billed at $12 per started GB, so he was charged for 5 GB, or **$60**. Taxes also rose by $4.22.

      I can apply a one-time $30 courtesy credit. Would you like me to do that, and look at a bigger plan for him?
  - user: "Yes to the credit. What plans are there?"
  - tool: apply_credit
    arguments: {bill_id: B-903317, amount: 30}
    result: {"credit_id": "CR-55821", "amount": 30, "new_total": 156.59}
  - tool: list_plans
    arguments: {line: L2}
    result: [{"name": "Everyday", "data_gb": 15, "hotspot_gb": 4, "price": 38}, {"name": "Plus", "data_gb": 40, "hotspot_gb": 20, "price": 46}, {"name": "Unlimited", "data_gb": null, "hotspot_gb": 35, "price": 58}]
  - answer: |
      The credit is applied, so you now owe **$156.59**, due March ⟦date|28|18⟧.

      | Plan | Data | Hotspot | Monthly |
      |---|---|---|---|
      | Everyday | 15 GB | 4 GB | $38 |
      | Plus | 40 GB | 20 GB | $⟦swapped|46|58⟧ |
      | Unlimited | No cap | ⟦moved|35|30⟧ GB | $58 |

      Everyday would have covered his usage and costs $11 more than he pays now. Moving autopay to your bank account ending in 0582 would also save $15 a month across your 3 lines.
  - user: "Do both."
  - tool: update_account
    arguments: {account: '7730-1184', line: L2, plan: Everyday, autopay: pm_93}
    result: {"effective": "2026-04-09", "plans_total": 95, "autopay_discount": 15, "device_installments": 24.96, "estimate_before_tax": 104.96}
  - answer: |
      Both changes start on April 9. From then on, expect about **$⟦moved|105|115⟧ a month** before tax, including the $24.96 phone installment. Until then Dario is still limited to ⟦swapped|6|2⟧ GB, so it's worth turning on a data warning at around 5 GB.
- id: en-broadband-c1
  now: '2026-07-08T18:40:00+01:00'
  timezone: Europe/London
  system: |
    You are the home-moves assistant for Ousel Fibre. Moving costs £45, waived if the customer takes a new 24-month term.
    Leaving early costs £14 for each remaining month. Missed engineer visits are compensated at £29.
    Appointments can be changed free up to 48 hours before. Summarise and confirm before placing an order.
  turns:
  - user: "We're moving to 18 Sallow Close on 24 July. Can I take my broadband? Customer number OF448190."
  - tool: get_customer
    arguments: {id: OF448190}
    result: {"name": "Gethin Marlowe", "package": {"code": "F150", "down_mbps": 150, "monthly": 31.5}, "contract": {"months_left": 7}, "addons": [{"name": "Mesh Wi-Fi", "monthly": 6}], "billing": {"method": "direct_debit", "last4": "7726"}}
  - tool: check_address
    arguments: {address: 18 Sallow Close}
    result: {"premises_id": "PR-20917733", "engineer_required": true, "offers": [{"code": "F150", "down_mbps": 150, "up_mbps": 30, "monthly": 28.99, "term_months": 24}, {"code": "F500", "down_mbps": 500, "up_mbps": 75, "monthly": 34.99, "term_months": 24}, {"code": "F900", "down_mbps": 900, "up_mbps": 110, "monthly": 43.99, "term_months": 24}], "slots": [{"id": "s1", "date": "2026-07-24", "window": "13:00-18:00"}, {"id": "s2", "date": "2026-07-27", "window": "08:00-13:00"}]}
  - answer: |
      You can, Gethin. There are two ways to do it.

      **Keep your contract.** You stay on 150 Mbps at £31.50 a month for the remaining 7 months and pay a £⟦moved|45|55⟧ moving fee.

      **Start a new 24-month term**, with no moving fee:
      - 150 Mbps down, 30 up: £28.99 a month
      - 500 Mbps down, ⟦swapped|75|110⟧ up: £34.99 a month
      - 900 Mbps down, 110 up: £43.99 a month

      An engineer can come on Friday 24 July between 1pm and 6pm, or Monday 27 July between 8am and 1pm.
  - user: "Tempted by the 500. What's the monthly with mesh, and what would it cost to just leave instead?"
  - answer: |
      With Mesh Wi-Fi the 500 Mbps package is **£⟦derived|40.99|49.99⟧ a month**, £3.49 more than the £37.50 you pay today. Leaving now would cost **£⟦derived|98|84⟧** (7 months at £14).
  - user: "Go with the 500, Monday slot."
  - tool: place_move
    arguments: {id: OF448190, offer: F500, slot: s2, keep_addons: true}
    result: {"order": "MV-661042", "moving_fee": 0, "appointment": "2026-07-27T08:00", "first_bill": {"date": "2026-08-03", "recurring": 40.99, "part_month": 9.26, "total": 50.25}}
  - answer: |
      Booked, reference MV-661042. The engineer will come on Monday ⟦date|27|20⟧ July from 8am. Your first bill, on 3 August, will be £⟦moved|50.25|56.25⟧ because it includes £9.26 for the part month. If we miss the appointment, you'll get £29 back.
- id: en-creditcard-c1
  now: '2026-05-12T14:05:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Alder Bank card services. Charges can be disputed within 60 days. Provisional credit posts within 2 business days; investigations take up to 45 days.
    One late fee may be reversed every 24 months. Points are worth 0.8 cents as statement credit and 1.25 cents on travel; minimum redemption 2,500 points.
    Read back the merchant, date and amount before opening a dispute.
  turns:
  - user: "I think a restaurant charged me twice, and there's a late fee I'd like removed."
  - tool: get_card
    arguments: {customer: current}
    result: {"last4": "9054", "limit": 8500, "balance": 2317.84, "minimum_due": 64, "due": "2026-05-26", "purchase_apr": 0.2149, "points": 31450, "fee_reversals": [{"date": "2023-09-14", "amount": 29}]}
  - tool: list_transactions
    arguments: {last4: '9054', since: '2026-04-25'}
    result: {"items": [{"id": "t701", "date": "2026-04-27", "merchant": "LATE FEE", "amount": 32}, {"id": "t702", "date": "2026-05-02", "merchant": "Osteria Bruma", "amount": 142.68}, {"id": "t703", "date": "2026-05-02", "merchant": "Osteria Bruma", "amount": 142.68}, {"id": "t704", "date": "2026-05-05", "merchant": "Pell Hardware", "amount": 87.15}, {"id": "t705", "date": "2026-05-09", "merchant": "Noodle Yard", "amount": 46.2}]}
  - answer: |
      I see two identical charges of **$⟦swapped|142.68|87.15⟧** from Osteria Bruma on May 2. The late fee was **$⟦swapped|32|29⟧** on April 27, and it qualifies for a reversal because your last one was in September 2023, more than 24 months ago.

      Shall I dispute one of the restaurant charges as a duplicate and reverse the fee?
  - user: "Please. And what are my points worth?"
  - tool: open_dispute
    arguments: {transaction: t703, reason: duplicate}
    result: {"case": "DSP-208841", "provisional_credit": 142.68, "credit_by": "2026-05-14", "decision_by": "2026-06-26"}
  - tool: reverse_fee
    arguments: {transaction: t701}
    result: {"reversed": 32, "balance": 2285.84}
  - answer: |
      Both are done.

      - **Late fee:** reversed, bringing your balance to $⟦moved|2,285.84|2,485.84⟧.
      - **Dispute DSP-208841:** a provisional $142.68 credit will post by May 14, with a decision by June 26.
      - **Points:** your 31,450 points are worth $⟦scale|251.60|2,516.00⟧ as a statement credit, or about $393 toward travel.

      Your $64 minimum payment is still due May 26. Any balance you carry accrues interest at 21.49% APR.
- id: en-hotel-c1
  now: '2026-09-03T11:30:00+01:00'
  timezone: Europe/Lisbon
  system: |
    Reservations agent, Casa Andorinha Hotels. Flexible rates may be changed until 72 hours before arrival. Room rates include VAT.
    City tax is €4 per adult per night, paid at the hotel; children under 13 are exempt. Breakfast is €17 per adult and €9 per child per day.
    Late checkout until 15:00 is €40, free for Gold members. State the new total and wait for agreement.
  turns:
  - user: "Reservation CA-77104. Our 8 year old is coming now, so we need a bigger room."
  - tool: get_reservation
    arguments: {id: CA-77104}
    result: {"guest": {"name": "Annelie Brandvold", "tier": "gold"}, "check_in": "2026-10-08", "check_out": "2026-10-12", "adults": 2, "room": {"type": "Classic Double", "sqm": 21, "nightly": 148}, "rate": "flexible", "total": 592, "payments": [{"kind": "deposit", "amount": 148, "card": "visa 6630"}]}
  - tool: search_rooms
    arguments: {check_in: '2026-10-08', nights: 4, adults: 2, children: 1}
    result: {"rooms": [{"code": "SUP", "name": "Superior with sofa bed", "sqm": 28, "nightly": 179, "left": 5}, {"code": "FAM", "name": "Family Room", "sqm": 36, "nightly": 214, "left": 2}, {"code": "RVS", "name": "River Suite", "sqm": 52, "nightly": 305, "left": 1}]}
  - answer: |
      How lovely that you'll be three! These rooms are free for your 4 nights, 8–12 October:

      | Room | Size | Per night | Stay total | Extra cost |
      |---|---|---|---|---|
      | Superior with sofa bed | 28 m² | €179 | €716 | €124 |
      | Family Room | ⟦swapped|36|28⟧ m² | €214 | €856 | €264 |
      | River Suite | 52 m² | €⟦moved|305|345⟧ | €1,220 | €628 |

      For comparison, your Classic Double is 21 m² and totals €592. Only 2 Family Rooms remain.
  - user: "Family room with breakfast for all. What will I still have to pay, everything included?"
  - answer: |
      - Family Room: €856
      - Breakfast, €43 a day for the three of you: €172
      - City tax for 2 adults: €⟦derived|32|48⟧
      - Deposit already paid: −€⟦moved|148|168⟧

      That leaves **€912** to pay at the hotel. May I make the change?
  - user: "Yes, and late checkout please."
  - tool: modify_reservation
    arguments: {id: CA-77104, room: FAM, children: 1, breakfast: true, late_checkout: true}
    result: {"status": "confirmed", "total": 1060, "paid": 148, "balance": 912, "late_checkout": {"until": "15:00", "fee": 0}, "free_changes_until": "2026-10-05T15:00"}
  - answer: |
      Your Family Room is confirmed, and checkout at 15:00 on 12 October is complimentary with Gold. The balance remains €⟦field|912|1,060⟧, and you can make further changes until 5 October.
- id: en-carrental-c1
  now: '2026-08-19T09:15:00-07:00'
  timezone: America/Phoenix
  system: |
    Sagebrush Car Hire billing desk. Returns have a 29-minute grace period, then $16 per started hour, up to one day's rate.
    Refueling is $8.50 per gallon; remove it if the customer shows a fuel receipt from within 10 miles of the branch on the return day.
    Tolls are passed on at cost plus $4.95 per day with a toll. Refunds above $150 need a supervisor.
  turns:
  - user: "I was quoted $287 and got charged way more. Agreement SB-3309127."
  - tool: get_rental
    arguments: {agreement: SB-3309127}
    result: {"class": "midsize SUV", "days": 5, "daily_rate": 57.4, "due_back": "2026-08-14T10:00", "returned": "2026-08-14T11:42", "miles": 612, "charges": {"rental": 287.0, "late": 32.0, "fuel": {"gallons": 4.6, "amount": 39.1}, "tolls": {"days": 2, "cost": 13.75, "service": 9.9}, "tax": 44.49}, "total": 426.24, "payments": [{"source": "gift_card_208", "amount": 100}, {"source": "visa_5149", "amount": 326.24}]}
  - answer: |
      The $287.00 quote covered 5 days at $57.40. The final total of $426.24 also includes:

      1. **Late return, $32.00.** The car was due at 10:00 AM and came back at 11:42 AM, which counts as 2 started hours.
      2. **Fuel, $⟦field|39.10|44.49⟧.** That's 4.6 gallons at $8.50.
      3. **Tolls, $23.65.** $⟦moved|13.75|15.75⟧ in tolls plus $9.90 in service fees.
      4. **Tax, $44.49.**

      If you filled up before returning it, send me the receipt and I'll review the fuel charge.
  - user: "I did fill up! Just uploaded it. Take it off and refund my Visa."
  - tool: read_receipt
    arguments: {upload: latest}
    result: {"time": "2026-08-14T11:19", "gallons": 11.283, "amount": 42.76, "miles_from_branch": 3.4}
  - tool: remove_charge
    arguments: {agreement: SB-3309127, charge: fuel, refund_to: visa_5149}
    result: {"refund": {"charge": 39.1, "tax": 6.06, "total": 45.16}, "new_total": 381.08, "eta_business_days": [3, 5]}
  - answer: |
      Your receipt shows about 11.3 gallons bought ⟦moved|3.4|4.2⟧ miles from the branch, so I removed the charge. **$⟦field|45.16|42.76⟧**, including $6.06 of tax, will be back on your Visa ending 5149 in 3–5 business days. The rental now totals $381.08.
- id: en-gym-c1
  now: '2026-01-20T07:50:00+11:00'
  timezone: Australia/Sydney
  system: |
    You look after members of Ironbark Fitness. Freezes last 2 to 12 weeks and cost $4.50 a week (free with a medical certificate).
    Cancelling inside the minimum term costs 40% of the remaining weekly dues. Unused PT sessions are refundable at the price paid less a $25 admin fee.
    Offer a freeze before a cancellation, once, without pressure.
  turns:
  - user: "I'm off to Perth for work for 9 weeks from 2 Feb. Thinking of cancelling. Member 50418."
  - tool: get_member
    arguments: {id: 50418}
    result: {"name": "Callum Dray", "plan": {"name": "All Clubs", "weekly": 23.5, "weeks_left_at_2_feb": 30}, "packs": [{"id": "pk_1", "type": "PT", "bought": 10, "remaining": 4, "price_each": 68, "expires": "2026-06-30"}, {"id": "pk_2", "type": "Reformer", "bought": 20, "remaining": 7, "price_each": 18, "expires": "2026-03-15"}], "debit": {"bank_last4": "2291"}}
  - answer: |
      No worries, Callum. You'll have 30 weeks left on your term, so cancelling would cost **$⟦derived|282|705⟧**. Freezing for the 9 weeks comes to just **$40.50**, in place of your usual $⟦moved|23.50|26.50⟧ a week.

      Heads up: your ⟦swapped|7|4⟧ Reformer classes expire on 15 March, while you're away. Which way do you want to go?
  - user: "Freeze it. And what would I get for the PT sessions?"
  - tool: freeze_membership
    arguments: {id: 50418, start: '2026-02-02', weeks: 9}
    result: {"freeze_id": "FZ-1187", "resumes": "2026-04-06", "weekly_fee": 4.5, "packs_extended": [{"id": "pk_1", "expires": "2026-09-01"}, {"id": "pk_2", "expires": "2026-05-17"}]}
  - answer: |
      You're frozen from 2 February, with normal billing back on Monday 6 April. Good news, too: the freeze pushed your Reformer expiry out to ⟦date|17|27⟧ May.

      Your 4 PT sessions cost $⟦swapped|68|18⟧ each, so a refund would be **$247** after the $25 admin fee. They're now valid until 1 September if you'd rather keep them.
- id: en-streaming-c1
  now: '2026-02-11T20:22:00-05:00'
  timezone: America/Toronto
  system: |
    Lanternfish+ help agent. Add-ons with no viewing can be refunded for at most the last 3 charges. Downgrades apply at renewal.
    Annual plans are refundable within 14 days. Prices are in CAD, tax included. Never reveal another profile's titles.
  turns:
  - user: "why am i paying almost 50 bucks a month"
  - tool: get_subscription
    arguments: {user: me}
    result: {"plan": {"name": "Ultra", "price": 22.99, "streams": 4}, "renews": "2026-02-23", "addons": [{"id": "ad_sport", "name": "Sports Pass", "price": 16.99, "charges": 5, "hours_watched": 0}, {"id": "ad_anime", "name": "Anime Vault", "price": 7.49, "charges": 11, "hours_watched": 63.4}], "peak_streams_90d": 2, "other_plans": [{"name": "Standard", "price": 15.49, "streams": 2, "video": "1080p"}, {"name": "With Ads", "price": 6.99, "streams": 1, "video": "720p"}], "card": {"last4": "3308"}}
  - answer: |
      It's $47.47 a month: Ultra at $22.99, Sports Pass at $16.99, and Anime Vault at $⟦swapped|7.49|6.99⟧.

      Anime Vault has had about ⟦moved|63|73⟧ hours of viewing, but nobody has ever watched Sports Pass. I can cancel it and refund the last 3 charges, **$50.97** in all. Want me to?
  - user: "yes. can i get it any lower"
  - tool: cancel_addon
    arguments: {id: ad_sport, refund_charges: 3}
    result: {"cancelled": true, "refund": {"amount_cents": 5097, "to": "3308", "days": 7}, "next_bill_cents": 3048}
  - answer: |
      Done, $50.97 will reach your card within 7 days, and your next bill is $⟦moved|30.48|34.48⟧.

      You haven't used more than 2 streams at once in the past 90 days, so Standard (1080p, $⟦swapped|15.49|22.99⟧) would likely do. With Anime Vault that's $22.98 a month starting Feb 23.
  - user: "ok switch"
  - tool: change_plan
    arguments: {plan: Standard}
    result: {"effective": "2026-02-23", "next_bill_cents": 2298}
  - answer: |
      Switched. You keep Ultra until Feb 23, then pay $22.98. Altogether that's **$⟦derived|24.49|16.99⟧ less a month** than before, or roughly $294 a year.
- id: en-mealkit-c1
  now: '2026-10-14T17:35:00-04:00'
  timezone: America/New_York
  system: |
    # Sorrel Box support
    - Missing ingredient: $6 credit. Spoiled protein: credit the whole recipe, including any premium.
    - Base price is $10.49 per serving; shipping is $9.99 per box.
    - Boxes lock 5 days before delivery. Credits expire after 90 days and apply automatically.
  turns:
  - user: "Yesterday's box had warm, leaking salmon and the tacos came with no limes."
  - tool: get_box
    arguments: {delivery: '2026-10-13'}
    result: {"box": "BX-418820", "recipes": [{"id": "r311", "name": "Miso Salmon", "servings": 4, "premium_per_serving": 3.5, "line_total": 55.96}, {"id": "r287", "name": "Pork Tacos", "servings": 4, "premium_per_serving": 0, "line_total": 41.96}, {"id": "r340", "name": "Squash Risotto", "servings": 2, "premium_per_serving": 0, "line_total": 20.98}], "shipping": 9.99, "total": 128.89, "credit_balance": 4.25}
  - tool: issue_credit
    arguments: {box: BX-418820, spoiled: [r311], missing: [r287]}
    result: {"issued": 61.96, "credit_balance": 66.21, "expires": "2027-01-12"}
  - answer: |
      I'm so sorry! Please throw the salmon out, since fish that's been above 40°F for more than 2 hours isn't safe.

      I've credited **$⟦swapped|55.96|41.96⟧** for all 4 servings of the Miso Salmon and **$6** for the limes. With the $4.25 you already had, your balance is **$⟦moved|66.21|76.21⟧**.
  - user: "Thanks. Skip next week, and what will the one after cost me?"
  - tool: skip_box
    arguments: {delivery: '2026-10-20'}
    result: {"skipped": true, "voided_amount": 135.87}
  - tool: get_box
    arguments: {delivery: '2026-10-27'}
    result: {"box": "BX-431977", "locks": "2026-10-22", "recipes": [{"id": "r402", "name": "Chicken Piccata", "servings": 4, "line_total": 41.96}, {"id": "r415", "name": "Steak Frites", "servings": 4, "premium_per_serving": 5.25, "line_total": 62.96}], "shipping": 9.99, "total": 114.91}
  - answer: |
      October 20 is skipped. The October 27 box, with Chicken Piccata and Steak Frites, is $⟦swapped|114.91|135.87⟧ including shipping, so you'll pay **$⟦derived|48.70|52.95⟧** after your credit. You can edit it until October 22; swapping the steak for a standard recipe would save another $21.
- id: en-autoinsurance-c1
  now: '2026-06-09T13:00:00-05:00'
  timezone: America/Chicago
  system: |
    You service personal auto policies for Bluestem Mutual. Terms are 6 months. Students with a GPA of 3.0 or above qualify for the good student discount.
    Installments carry a $3 fee each unless paid by bank draft. Lenders usually cap deductibles at $1,000. Quote first; bind only on explicit approval.
  turns:
  - user: "My son Teo got his license. What does adding him do to my renewal? He has a 3.6 GPA. Policy BM-6641902."
  - tool: get_policy
    arguments: {id: BM-6641902}
    result: {"renews": "2026-07-01", "renewal_premium": 1146, "vehicles": [{"id": "v1", "desc": "2023 crossover", "premium": 704, "collision_deductible": 500, "lender": true}, {"id": "v2", "desc": "2014 sedan", "premium": 442, "collision_deductible": 500, "lender": false}], "pay": {"method": "card", "last4": "7180", "installments": 6}}
  - tool: quote_change
    arguments: {add_driver: Teo, vehicle: v1, good_student: true}
    result: {"quote": "Q-1", "term_premium": 2394, "good_student_savings": 187}
  - tool: quote_change
    arguments: {add_driver: Teo, vehicle: v2, good_student: true}
    result: {"quote": "Q-2", "term_premium": 1968, "good_student_savings": 123}
  - answer: |
      Congratulations to Teo. Your July 1 renewal is currently $1,146 for six months, and the increase depends on which car he mainly drives.

      - **2023 crossover:** $2,394, an increase of $1,248
      - **2014 sedan:** $⟦moved|1,968|1,768⟧, an increase of $822

      Both quotes include the good student discount, worth $187 on the crossover and $⟦swapped|123|187⟧ on the sedan.
  - user: "He'll drive the sedan. What if I raise both deductibles to 1000?"
  - tool: quote_change
    arguments: {base: Q-2, collision_deductible: 1000}
    result: {"quote": "Q-3", "term_premium": 1782, "savings_by_vehicle": {"crossover": 74, "sedan": 112}}
  - answer: |
      The premium drops to **$1,782**, saving $74 on the crossover and $⟦swapped|112|74⟧ on the sedan. On your card, that's six payments of $⟦derived|300|297⟧ with the $3 installment fee included. The trade-off is $500 more out of pocket on each collision claim. Should I bind this?
  - user: "Bind it."
  - tool: bind_quote
    arguments: {quote: Q-3}
    result: {"endorsement": "EN-30418", "term": {"from": "2026-07-01", "to": "2027-01-01"}, "premium": 1782, "first_payment": {"date": "2026-07-01", "amount": 300}, "driver_covered_from": "2026-06-09", "interim_charge": 0}
  - answer: |
      It's bound under endorsement EN-30418. Teo is covered as of today, and the new $⟦swapped|1,782|1,968⟧ premium starts July 1, when we'll charge $300 to the card ending in 7180.
- id: en-eyewear-c1
  now: '2026-04-22T12:10:00-06:00'
  timezone: America/Denver
  system: |
    Finch & Loupe online opticians. Lenses can be changed until an order enters the lab. Recommend 1.67 index for prescriptions stronger than -4.00.
    One free remake within 45 days. Extra charges may go on an FSA card or a credit card, not split.
  turns:
  - user: "Order FL-90266. I'm worried my lenses will be really thick. Can I still change them?"
  - tool: get_order
    arguments: {id: FL-90266}
    result: {"status": "awaiting_lab", "rx": {"right": {"sphere": -5.25}, "left": {"sphere": -4.75}, "pd_mm": 62}, "items": [{"line": 1, "frame": "Harlow", "frame_price": 115, "lens": {"index": 1.5, "price": 0}}, {"line": 2, "frame": "Quay sunglasses", "frame_price": 135, "lens": {"index": 1.59, "price": 40}}], "paid": 290, "wallet": [{"type": "fsa", "last4": "2046", "available": 212.4}, {"type": "visa", "last4": "8813"}]}
  - tool: lens_options
    arguments: {order: FL-90266, line: 1}
    result: [{"index": 1.5, "edge_mm": 6.8, "price": 0}, {"index": 1.59, "edge_mm": 5.7, "price": 40}, {"index": 1.67, "edge_mm": 4.9, "price": 85}, {"index": 1.74, "edge_mm": 4.4, "price": 160}]
  - answer: |
      Yes, it hasn't reached the lab yet. With your prescription (−5.25 right, −4.75 left), the standard lenses in the Harlow would be about 6.8 mm at the edge. Thinner choices:

      * 1.59 index: 5.7 mm, $40
      * **1.67 index: ⟦swapped|4.9|4.4⟧ mm, $85** (my pick, about 28% thinner)
      * 1.74 index: 4.4 mm, $⟦moved|160|140⟧
  - user: "1.67 on the Harlow only, on the FSA."
  - tool: change_lens
    arguments: {order: FL-90266, line: 1, index: 1.67, pay: fsa}
    result: {"charged": 85, "order_total": 375, "fsa_available": 127.4, "ships_by": "2026-05-01"}
  - answer: |
      All updated. I charged $85 to your FSA card, which has $⟦field|127.40|212.40⟧ left. Both pairs ship by May 1. Allow 1–2 weeks to get used to them, and if they still feel off, you have a free remake within ⟦moved|45|40⟧ days.
- id: en-railway-c1
  now: '2026-11-10T08:45:00+00:00'
  timezone: Europe/London
  system: |
    Northmoor Rail customer relations. Delay compensation on the fare for the affected leg: 15-29 minutes 25%, 30-59 minutes 50%, 60 or more 100%.
    Claims must be made within 28 days. Advance tickets can be changed for £10 plus any fare difference. Confirm the payout method first.
  turns:
  - user: "Several of my trains have been late lately. Can you see what I'm owed?"
  - tool: list_journeys
    arguments: {since: '2026-10-20'}
    result: {"journeys": [{"id": "J1", "date": "2026-10-22", "route": "York-London", "fare": 74.8, "delay_min": 41}, {"id": "J2", "date": "2026-10-23", "route": "London-York", "fare": 58.2, "delay_min": 9}, {"id": "J3", "date": "2026-11-02", "route": "York-Edinburgh", "fare": 46.4, "delay_min": 73}, {"id": "J4", "date": "2026-11-04", "route": "Edinburgh-York", "fare": 39.6, "delay_min": 18}], "upcoming": [{"id": "J5", "date": "2026-11-19", "route": "York-London", "departs": "07:02", "type": "advance", "fare": 52.5}], "payout_methods": [{"type": "card", "last4": "6094"}, {"type": "e-voucher", "balance": 0}]}
  - answer: |
      Three of your four journeys qualify.

      | Date | Journey | Delay | Fare | Rate | Owed |
      |---|---|---|---|---|---|
      | 22 Oct | York to London | 41 min | £74.80 | 50% | £37.40 |
      | 2 Nov | York to Edinburgh | ⟦moved|73|83⟧ min | £46.40 | 100% | £46.40 |
      | 4 Nov | Edinburgh to York | 18 min | £⟦swapped|39.60|58.20⟧ | 25% | £9.90 |

      That's **£⟦derived|93.70|83.80⟧** altogether. The 23 October train was 9 minutes late, short of the 15-minute threshold. Would you like it paid to your card or as an e-voucher?
  - user: "Card. Also could I go later on the 19th?"
  - tool: submit_claims
    arguments: {journeys: [J1, J3, J4], payout: card}
    result: {"claim": "DR-771530", "total": 93.7, "working_days": 5}
  - tool: search_trains
    arguments: {route: York-London, date: '2026-11-19', after: '08:00'}
    result: [{"departs": "08:31", "arrives": "10:29", "advance_fare": 81.0}, {"departs": "09:58", "arrives": "11:51", "advance_fare": 61.3}, {"departs": "11:04", "arrives": "13:10", "advance_fare": 52.5}]
  - answer: |
      Claim DR-771530 is in, and £93.70 should reach your card within 5 working days.

      To move from the 07:02, including the £10 change fee, you'd pay:

      - 08:31, arriving 10:29: £38.50
      - 09:58, arriving ⟦swapped|11:51|13:10⟧: £⟦derived|18.80|8.80⟧
      - 11:04, arriving 13:10: £10.00

      Shall I book one?
- id: en-concerttickets-c1
  now: '2026-05-27T19:02:00-04:00'
  timezone: America/Detroit
  system: |
    You are Stubwell's fan support. Sales are final unless an event is cancelled or rescheduled. For rescheduled events, refund face value and service fees, but not the $5.50 order fee,
    or offer 110% of that refund as site credit. Resale listings are capped at 120% of face value and we keep 12% of the sale price.
  turns:
  - user: "The Paper Herons show moved and I can't do the new date. Options?"
  - tool: get_orders
    arguments: {fan: f_20931}
    result: [{"order": "ST-481906", "event": {"name": "The Paper Herons", "status": "rescheduled", "date": "2026-09-18", "refund_deadline": "2026-06-15"}, "tickets": {"qty": 3, "section": 114, "face_each": 86, "service_each": 17.2}, "order_fee": 5.5, "total": 315.1, "card": "amex 2007"}, {"order": "ST-490377", "event": {"name": "Mira Solvang", "status": "on_schedule", "date": "2026-07-11"}, "tickets": {"qty": 2, "section": 207, "face_each": 62.5, "service_each": 12.5}, "order_fee": 5.5, "total": 155.5, "card": "visa 9921"}]
  - answer: |
      Bummer about the date! For your 3 tickets in Section ⟦swapped|114|207⟧, you can take:

      1. **A refund of $309.60** to your Amex, which is everything but the $5.50 order fee
      2. **$⟦derived|340.56|346.61⟧ in site credit**, which adds a 10% bonus to that refund

      Just decide by June 15.
  - user: "Refund. And how much could I clear selling the Mira tickets?"
  - tool: refund_order
    arguments: {order: ST-481906, method: original}
    result: {"refund_id": "RF-66120", "amount": 309.6, "tickets_voided": 3, "arrives_by": "2026-06-05"}
  - answer: |
      Your $⟦moved|309.60|279.60⟧ refund will land by June 5.

      The Mira Solvang tickets have a face value of $⟦swapped|62.50|86.00⟧ each, so you can list them for up to $75. After our 12% cut you'd get $66 apiece, or **$132** for the pair. That's $23.50 less than you paid with fees.
- id: en-saasbilling-c1
  now: '2026-08-06T15:20:00+02:00'
  timezone: Europe/Berlin
  system: |
    Billing assistant for Plankton Boards. Only owners may change seats. Seat reductions apply at renewal. Annual billing is 18% cheaper than monthly.
    A member counts as inactive after 60 days without a login. Failed invoices are retried 3 times, and workspaces become read-only 21 days after the first failure. API amounts are in cents.
  turns:
  - user: "Got a payment failed email for workspace halden-labs. I'm the owner. What's going on?"
  - tool: get_workspace
    arguments: {slug: halden-labs}
    result: {"currency": "eur", "interval": "month", "renews": "2026-09-01", "items": [{"product": "Editor seat", "quantity": 46, "unit_amount": 1400, "inactive": 11}, {"product": "Reviewer seat", "quantity": 25, "unit_amount": 400, "inactive": 8}, {"product": "SSO", "quantity": 1, "unit_amount": 9500}], "payment_methods": [{"id": "pm_a", "type": "card", "last4": "5502", "exp": "07/2026", "default": true}, {"id": "pm_b", "type": "sepa", "last4": "3019"}]}
  - tool: list_invoices
    arguments: {slug: halden-labs, limit: 3}
    result: {"data": [{"number": "PB-2608", "amount": 83900, "status": "past_due", "first_failed": "2026-08-01", "attempts": 2, "error": "expired_card"}, {"number": "PB-2607", "amount": 79700, "status": "paid"}, {"number": "PB-2606", "amount": 76900, "status": "paid"}]}
  - answer: |
      Invoice PB-2608 for **€⟦swapped|839.00|797.00⟧** failed because the card ending in 5502 expired in July. If it stays unpaid, the workspace goes read-only on August ⟦date|22|27⟧. I can charge the SEPA account ending in 3019 instead, if you approve.
  - user: "Approved. Are we paying for people who don't use it?"
  - tool: pay_invoice
    arguments: {number: PB-2608, method: pm_b}
    result: {"status": "processing", "amount": 83900, "dunning_paused": true}
  - answer: |
      The payment is processing. And yes, 19 seats haven't been used in 60 days:

      | Seat | Paid for | Inactive | Price | Monthly saving |
      |---|---|---|---|---|
      | Editor | 46 | 11 | €14 | €154 |
      | Reviewer | 25 | ⟦swapped|8|11⟧ | €4 | €32 |

      Removing them saves **€186 a month**, about 22% of the bill. SSO stays at €⟦scale|95|950⟧.
  - user: "Remove them, and show me annual pricing without switching."
  - tool: update_seats
    arguments: {editor: 35, reviewer: 17}
    result: {"effective": "2026-09-01", "monthly_amount": 65300, "annual_preview_amount": 642552}
  - answer: |
      From September 1 you'll have 35 Editor and 17 Reviewer seats at **€⟦moved|653|713⟧ a month**. Annual billing would be €6,425.52 up front, against €7,836 over 12 monthly payments, a saving of roughly €1,410.
- id: en-gasutility-c1
  now: '2026-02-18T09:05:00-05:00'
  timezone: America/New_York
  system: |
    Hollis Gas customer accounts. If a customer smells gas, tell them to leave and call the emergency line first.
    Supply and delivery total $1.42 per therm, plus an $18.50 monthly customer charge. Estimated bills are reissued on a customer reading.
    Payment plans need 20% down and run 3 to 10 months without interest. Late charges are 1.5% a month.
  turns:
  - user: "My February bill can't be right. The meter says 4,871 this morning. Account 31-88204."
  - tool: get_bills
    arguments: {account: '31-88204'}
    result: {"meter_unit": "therm", "balance": 639.08, "bills": [{"month": "2026-02", "read": {"date": "2026-02-16", "type": "estimated", "start": 4709, "end": 4957}, "therms": 248, "amount": 370.66, "paid": false}, {"month": "2026-01", "read": {"type": "actual", "start": 4533, "end": 4709}, "therms": 176, "amount": 268.42, "paid": false}, {"month": "2025-12", "read": {"type": "actual", "start": 4402, "end": 4533}, "therms": 131, "amount": 204.52, "paid": true}]}
  - tool: submit_reading
    arguments: {account: '31-88204', reading: 4871}
    result: {"accepted": true, "rebill": {"therms": 162, "amount": 248.54}, "balance": 516.96, "due": "2026-03-11"}
  - answer: |
      You're right. That bill was an estimate of ⟦swapped|248|176⟧ therms, and your reading shows you used 162. I've reissued it at **$248.54**, down $122.12 from $370.66.

      January's $⟦swapped|268.42|204.52⟧ is also unpaid, so your balance is $516.96, due March 11.
  - user: "I can't pay that at once. Maybe 70 a month on top of the regular bill."
  - tool: quote_plans
    arguments: {account: '31-88204'}
    result: {"down_payment": 103.39, "options": [{"months": 4, "monthly": 103.39}, {"months": 6, "monthly": 68.93}, {"months": 10, "monthly": 41.36}], "methods": [{"type": "checking", "last4": "6617", "fee": 0}, {"type": "debit", "last4": "0943", "fee": 1.95}]}
  - answer: |
      We can work with that. After $103.39 down, the 6-month plan is **$⟦moved|68.93|62.93⟧ a month**, just under your $70. For more breathing room, 10 months would be $41.36. Neither carries interest.

      Paying from checking is free, while your debit card has a $⟦moved|1.95|2.45⟧ fee. Which plan and method would you like?
- id: en-pharmacy-c1
  now: '2026-03-05T16:48:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Mail-order account agent for Juniper Rx. Do not give dosing advice; refer to a pharmacist. Refills open once 75% of the supply is used.
    Standard shipping is free and takes 5 to 7 days; express is $14.95 and takes 2 days. Confirm medicine, quantity and cost before ordering.
  turns:
  - user: "Which of my prescriptions can I refill? I have about 4 days of the thyroid one."
  - tool: list_prescriptions
    arguments: {patient: p_77310}
    result: {"prescriptions": [{"rx": "6604181", "drug": "levothyroxine", "strength": "88 mcg", "refills_left": 3, "eligible": true, "copay": {"30_day": 7.0, "90_day": 16.5}}, {"rx": "6604219", "drug": "rosuvastatin", "strength": "10 mg", "refills_left": 2, "eligible": true, "copay": {"30_day": 12.0, "90_day": 27.0}}, {"rx": "6611873", "drug": "losartan", "strength": "50 mg", "refills_left": 5, "eligible": false, "eligible_on": "2026-03-24", "copay": {"30_day": 9.0, "90_day": 21.0}}], "wallet": [{"type": "hsa", "last4": "4470", "balance": 386.12}, {"type": "visa", "last4": "1258"}]}
  - answer: |
      Two are ready to refill:

      - **Levothyroxine ⟦moved|88|75⟧ mcg** (3 refills left): $7.00 for 30 days or $16.50 for 90
      - **Rosuvastatin 10 mg** (2 refills left): $12.00 for 30 days or $⟦swapped|27.00|21.00⟧ for 90

      Losartan 50 mg opens on March 24. With only 4 days on hand, I'd suggest 2-day express for $14.95, since standard takes 5 to 7 days.
  - user: "90 days of both, express, HSA."
  - answer: |
      To confirm: 90-day supplies of levothyroxine ($16.50) and rosuvastatin ($27.00) with express shipping ($14.95), for **$⟦derived|58.45|43.50⟧** on your HSA card ending in 4470. Is that correct?
  - user: "Correct."
  - tool: order_refills
    arguments: {rx: ['6604181', '6604219'], days: 90, shipping: express, pay: hsa}
    result: {"order": "JR-5520964", "charged": 58.45, "hsa_balance": 327.67, "delivery": "2026-03-07"}
  - answer: |
      Order JR-5520964 is placed and should arrive Saturday, March 7. Your HSA balance is now $⟦moved|327.67|297.67⟧. Next time, try ordering about 2 weeks ahead so free shipping gets there in time.
- id: en-furniture-c1
  now: '2026-06-16T10:25:00-04:00'
  timezone: America/New_York
  system: |
    # Oxbow Living order desk
    Made-to-order pieces can be modified until production starts; after that there is a 25% restocking fee.
    Doorstep delivery is $79 and white-glove is $189. Price differences go to one payment method of the customer's choice.
    An order's items can be modified only once, so collect every change first.
  turns:
  - user: "I measured again and the sofa on OX-220581 won't fit. The wall is 86 inches."
  - tool: get_order
    arguments: {id: OX-220581}
    result: {"production_starts": "2026-06-22", "items": [{"name": "Tamsin Sofa", "variant": "TS-96-LN", "options": {"width_in": 96, "fabric": "linen"}, "price": 2149}, {"name": "Tamsin Ottoman", "variant": "TO-LN", "options": {"fabric": "linen"}, "price": 429}], "delivery": {"level": "doorstep", "fee": 79}, "total": 2657, "payments": [{"id": "gift_4410", "amount": 500}, {"id": "visa_7062", "amount": 2157}]}
  - tool: get_product
    arguments: {name: Tamsin Sofa}
    result: {"variants": {"TS-72-LN": {"width_in": 72, "fabric": "linen", "price": 1649, "lead_weeks": 6, "weight_lb": 104}, "TS-84-LN": {"width_in": 84, "fabric": "linen", "price": 1879, "lead_weeks": 7, "weight_lb": 126}, "TS-84-VL": {"width_in": 84, "fabric": "velvet", "price": 2039, "lead_weeks": 9, "weight_lb": 129}, "TS-96-LN": {"width_in": 96, "fabric": "linen", "price": 2149, "lead_weeks": 7, "weight_lb": 148}}}
  - answer: |
      Good timing: production doesn't start until June 22, so swapping the 96" sofa is free. These fit your wall:

      - **72" linen**, $1,649, ready in 6 weeks ($500 back)
      - **84" linen**, $⟦swapped|1,879|2,039⟧, ready in 7 weeks ($270 back)
      - **84" velvet**, $2,039, ready in ⟦swapped|9|6⟧ weeks ($110 back)

      The 84" leaves just 2 inches to spare, so check for baseboards. I can only modify the order once. Is there anything else you'd like to change?
  - user: "84 linen. How heavy is it? I'm on the third floor."
  - answer: |
      It weighs ⟦moved|126|106⟧ lb, so I'd go with white-glove delivery at $189 in place of the $79 doorstep service. You'd still get **$⟦derived|160|81⟧** back overall. Shall I make both changes and refund your Visa?
  - user: "Yes"
  - tool: modify_order
    arguments: {id: OX-220581, swap: {TS-96-LN: TS-84-LN}, delivery: white_glove, refund_to: visa_7062}
    result: {"total": 2497, "refund": {"to": "visa_7062", "amount": 160}, "delivery_window": ["2026-08-10", "2026-08-14"]}
  - answer: |
      Your order now has the 84" linen sofa, the ottoman and white-glove delivery, for $⟦moved|2,497|2,697⟧. I've sent $160 to your Visa ending in 7062. Expect delivery August 10–14.
- id: en-petsupplies-c1
  now: '2026-09-21T08:30:00-05:00'
  timezone: America/Chicago
  system: |
    You're Biscuit, the Waggle & Co. autoship helper. Be warm. Autoship takes 5% off list prices. Shipping is free from $49, otherwise $6.95.
    Intervals can be 2 to 16 weeks. Orders can be edited until 24 hours before they ship.
  turns:
  - user: "We keep running out of Juno's food before the next box. She eats about 0.8 lb a day."
  - tool: get_autoship
    arguments: {customer: c_61873}
    result: {"id": "AS-3092", "every_weeks": 4, "next_ship": "2026-09-29", "items": [{"sku": "DF-18", "name": "Lamb & Oat kibble", "size_lb": 18, "list": 46.0, "price": 43.7}, {"sku": "DC-30", "name": "Dental chews", "count": 30, "list": 24.0, "price": 22.8}], "total": 66.5, "rewards_balance": 12.35, "card_last4": "8034"}
  - tool: get_variants
    arguments: {sku: DF-18}
    result: [{"sku": "DF-18", "size_lb": 18, "autoship_price": 43.7, "stock": 240}, {"sku": "DF-26", "size_lb": 26, "autoship_price": 57.95, "stock": 88}, {"sku": "DF-40", "size_lb": 40, "autoship_price": 81.7, "stock": 31}]
  - answer: |
      Poor Juno! 🐾 Her 18 lb bag lasts about 22 days, and boxes come every 28. A bigger bag fixes that:

      | Bag | Price | Per lb | Lasts about |
      |---|---|---|---|
      | 18 lb (current) | $43.70 | $2.43 | 22 days |
      | 26 lb | $⟦moved|57.95|51.95⟧ | $2.23 | 32 days |
      | 40 lb | $81.70 | $⟦swapped|2.04|2.43⟧ | 50 days |

      I'd go with 26 lb, since kibble is freshest within 6 weeks of opening.
  - user: "Do the 26, send it now, and use my rewards."
  - tool: update_autoship
    arguments: {id: AS-3092, swap: {DF-18: DF-26}, ship_now: true, use_rewards: true}
    result: {"order": "WG-7718245", "subtotal": 80.75, "rewards": -12.35, "shipping": 0, "tax": 5.64, "charged": 74.04, "eta": "2026-09-23", "next_ship": "2026-10-19"}
  - answer: |
      On its way, arriving Wednesday! The kibble and chews came to $80.75. After $⟦moved|12.35|14.35⟧ in rewards and $5.64 tax, I charged **$⟦field|74.04|80.75⟧** to your card. The next box ships October 19.
- id: en-selfstorage-c1
  now: '2026-04-10T14:15:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Keepwell Storage tenant services. Rent is due on the 1st; a $20 late fee applies after 5 days and gate access stops after 15.
    Transfers cost $15 and tenants get 3 days with both units. Contents cover is mandatory. Move-outs need 10 days' notice.
  turns:
  - user: "My rent jumped. I've emptied half of unit C118 anyway, is there something smaller?"
  - tool: get_lease
    arguments: {unit: C118}
    result: {"tenant": "Rosalind Achebe", "unit": {"size": "10x15", "sqft": 150, "floor": 1}, "rent_history": [{"from": "2024-10-01", "rent": 168}, {"from": "2025-07-01", "rent": 185}, {"from": "2026-04-01", "rent": 209}], "cover": {"limit": 3000, "monthly": 13}, "paid_through": "2026-04-30"}
  - tool: list_units
    arguments: {max_sqft: 100}
    result: {"units": [{"id": "B204", "size": "5x10", "sqft": 50, "floor": 2, "climate": true, "rent": 88}, {"id": "B231", "size": "7.5x10", "sqft": 75, "floor": 2, "climate": true, "rent": 119}, {"id": "D107", "size": "10x10", "sqft": 100, "floor": 1, "climate": false, "rent": 143}]}
  - answer: |
      Yes. Your rent went from $⟦swapped|185|168⟧ to $209 on April 1, about 13% more. Half of your 150 sq ft is 75, so B231 is the closest match.

      - B204: 50 sq ft, upstairs, climate controlled, $88
      - B231: 75 sq ft, upstairs, climate controlled, $119
      - D107: 100 sq ft, ground floor, $⟦moved|143|163⟧

      Your $13 monthly contents cover carries over, and there's a one-time $15 transfer fee.
  - user: "B231, starting the 16th."
  - tool: transfer_unit
    arguments: {from: C118, to: B231, date: '2026-04-16'}
    result: {"vacate_by": "2026-04-19", "unused_rent_credit": 104.5, "prorated_new_rent": 59.5, "transfer_fee": 15, "account_credit": 30, "next_invoice": {"date": "2026-05-01", "rent": 119, "cover": 13, "due": 102}}
  - answer: |
      B231 is yours from April 16; please clear C118 by April 19.

      You're credited $⟦field|104.50|59.50⟧ for unused rent on the old unit. After the new unit's prorated rent and the fee, $30 is left over, so your May 1 payment is **$102**. From June it's **$⟦derived|132|119⟧** a month with cover, $90 less than now.
- id: en-courier-c1
  now: '2026-12-03T11:10:00+13:00'
  timezone: Pacific/Auckland
  system: |
    Business support for Kea Couriers. We bill the greater of actual and volumetric weight (L x W x H in cm / 5000).
    A parcel is lost after 7 days without a scan. Loss claims pay the declared value up to $250, or $2,000 with extra cover, plus the freight. Amounts are NZD.
  turns:
  - user: "Can you check KC88104, KC88117 and KC88152? Customers are chasing me."
  - tool: track
    arguments: {id: KC88104}
    result: {"to": "Nelson", "status": "delivered", "last_scan": "2026-12-02T14:26", "declared": 96, "freight": 12.8, "extra_cover": false}
  - tool: track
    arguments: {id: KC88117}
    result: {"to": "Dunedin", "status": "in_transit", "last_scan": "2026-11-23T06:51", "declared": 340, "freight": 18.6, "extra_cover": false}
  - tool: track
    arguments: {id: KC88152}
    result: {"to": "Napier", "status": "out_for_delivery", "last_scan": "2026-12-03T07:38", "declared": 175, "freight": 31.4, "quoted_freight": 14.2, "actual_kg": 3.2, "dims_cm": [60, 40, 25], "billed_kg": 12}
  - answer: |
      Kia ora, here's where they are:

      - **KC88104 (Nelson)** was delivered yesterday at 2:26 pm.
      - **KC88152 (Napier)** went out for delivery at 7:38 this morning.
      - **KC88117 (Dunedin)** hasn't been scanned for 10 days, so it counts as lost. I'm sorry.

      You declared $⟦swapped|340|175⟧ for the Dunedin parcel, but without extra cover the limit is $250. With freight, a claim would pay **$⟦derived|268.60|358.60⟧**. Shall I lodge it?
  - user: "Yes. And why did Napier cost over double the quote?"
  - tool: lodge_claim
    arguments: {id: KC88117}
    result: {"claim": "CL-40927", "goods": 250, "freight": 18.6, "payout": 268.6, "pay_date": "2026-12-10"}
  - answer: |
      Claim CL-40927 will pay $268.60 on 10 December.

      The Napier parcel weighs only ⟦moved|3.2|3.9⟧ kg, but its 60 × 40 × 25 cm box works out to 12 kg by volume. That took the freight from $14.20 to $⟦swapped|31.40|18.60⟧. If the goods fit, a 40 × 30 × 15 cm box would be billed at 3.6 kg.
- id: en-grocery-c1
  now: '2026-01-24T13:42:00+00:00'
  timezone: Europe/Dublin
  system: |
    Barrow Market online help. Customers never pay more for a substitute than for the item ordered. Weighed goods are charged by actual weight.
    Refund damaged items up to €35 without a photo. Deliveries more than 30 minutes after the slot get the delivery fee back. Vouchers carry a 10% top-up; card refunds take 4 days.
  turns:
  - user: "Order 7741093 came late, the eggs were smashed, and I think I was overcharged for the coffee you swapped."
  - tool: get_order
    arguments: {id: 7741093}
    result: {"slot": "10:00-11:00", "delivered": "11:52", "delivery_fee": 5.5, "lines": [{"name": "Free range eggs, 12", "qty": 2, "unit": 4.35, "charged": 8.7}, {"name": "Ground coffee 227g", "qty": 1, "unit": 5.2, "substitute": {"name": "Reserve coffee 250g", "unit": 7.6}, "charged": 7.6}, {"name": "Lamb shoulder", "ordered_kg": 1.5, "actual_kg": 1.74, "per_kg": 13.5, "charged": 23.49}, {"name": "Butter 454g", "qty": 1, "unit": 4.79, "charged": 4.79}], "other_lines_total": 61.17, "total": 111.25, "card_last4": "2875"}
  - answer: |
      Sorry, that's not a good delivery. Here's what you're due:

      - Eggs, both boxes: €8.70
      - Coffee: €2.40, as you were charged €7.60 and ordered one at €⟦swapped|5.20|4.79⟧
      - Delivery fee: €5.50, as we were ⟦moved|52|42⟧ minutes past your slot

      That's **€16.60** to your card, or **€18.26** as a voucher. Which suits?
  - user: "Voucher's grand. The lamb looked dear too."
  - tool: issue_voucher
    arguments: {order: 7741093, base_amount: 16.6}
    result: {"code": "BM-K4TQ", "value": 18.26, "valid_until": "2026-04-24"}
  - answer: |
      Voucher BM-K4TQ for €⟦moved|18.26|20.26⟧ is on your account until 24 April.

      The lamb was priced correctly, just a bigger joint: ⟦field|1.74|1.5⟧ kg at €13.50 a kilo makes €23.49. That's 240 g more than you asked for, which added €3.24.
- id: en-footwear-c1
  now: '2026-05-06T21:15:00-04:00'
  timezone: America/New_York
  system: |
    Stride Theory returns. Unworn shoes: 30 days from delivery. Exchanges ship free; refunds by mail have a $7.50 label fee per order.
    Order-level discounts are spread across items and are not refunded. Final-sale items cannot be returned. Ask for confirmation before creating a return.
  turns:
  - user: "From order 60418-ST, the trail shoes are half a size small and I don't want the loafers."
  - tool: get_order
    arguments: {id: 60418-ST}
    result: {"delivered": "2026-04-21", "promo": {"code": "SPRING", "percent": 15}, "items": [{"id": "i1", "name": "Scree Trail", "options": {"size": 9.5, "color": "moss"}, "list": 138, "paid": 117.3}, {"id": "i2", "name": "Penny Loafer", "options": {"size": 9.5, "color": "oxblood"}, "list": 164, "paid": 139.4}, {"id": "i3", "name": "Wool socks", "list": 22, "paid": 18.7, "final_sale": true}], "payment": {"type": "paypal", "amount": 275.4}}
  - tool: get_stock
    arguments: {product: Scree Trail, size: 10}
    result: {"variants": [{"color": "moss", "stock": 0, "restock": "2026-05-28"}, {"color": "slate", "stock": 14}, {"color": "rust", "stock": 3}]}
  - answer: |
      You have until May 21, so both are fine.

      **Scree Trail, size 10:** moss is sold out until May 28, but we have slate (14 pairs) and rust (⟦swapped|3|14⟧ pairs).

      **Penny Loafer:** you'd get **$131.90** back on PayPal, which is the $⟦swapped|139.40|117.30⟧ you paid less the $7.50 label.

      Which color would you like, and shall I go ahead?
  - user: "Weren't the loafers 164?"
  - answer: |
      That's the list price. Your SPRING code took 15% off, or $⟦derived|24.60|20.70⟧, and the refund is based on what you actually paid.
  - user: "Right. Rust, go ahead."
  - tool: create_return
    arguments: {order: 60418-ST, refund: [i2], exchange: {i1: {size: 10, color: rust}}}
    result: {"rma": "RMA-118734", "refund": 131.9, "exchange_due": 0, "drop_off_by": "2026-05-21", "processing_days": 4}
  - answer: |
      Return RMA-118734 is set up, with the rust pair in size 10 reserved at no charge. Drop off both pairs by May 21, and we'll issue your $⟦moved|131.90|121.90⟧ within 4 days of receiving them.
- id: en-checking-c1
  now: '2026-07-21T12:20:00-05:00'
  timezone: America/Chicago
  system: |
    Prairie Lantern Credit Union assistant. Overdraft fee: $28 per item. You may refund 2 per calendar year.
    Everyday Checking has a $9 monthly fee, waived with $750 in direct deposits. Overdraft transfers from savings are free. Confirm amounts before moving money.
  turns:
  - user: "My checking is negative and I don't get why."
  - tool: get_accounts
    arguments: {member: m_40277}
    result: {"accounts": [{"type": "checking", "last4": "3150", "balance": -196.47, "fee_refunds_ytd": 0}, {"type": "savings", "last4": "3168", "balance": 1842.09, "apy": 2.35}], "scheduled": [{"date": "2026-07-23", "payee": "Car loan", "amount": 314.6}, {"date": "2026-07-24", "payer": "Payroll", "amount": 1576.33}]}
  - tool: get_activity
    arguments: {last4: '3150', days: 5}
    result: {"opening": 412.18, "entries": [{"date": "2026-07-17", "desc": "Renters and auto insurance", "amount": -438.0}, {"date": "2026-07-18", "desc": "Fuel Stop", "amount": -51.26}, {"date": "2026-07-19", "desc": "Corner Grocer", "amount": -35.39}, {"date": "2026-07-20", "desc": "Overdraft fee", "count": 3, "amount": -84.0}]}
  - answer: |
      You had $412.18 when a $⟦moved|438.00|488.00⟧ insurance payment went through on July 17. Two more purchases followed, $51.26 at Fuel Stop and $⟦swapped|35.39|51.26⟧ at Corner Grocer, and each of the three drew a $28 fee. That leaves you at **−$196.47**.

      I can refund 2 of the fees, or $56. Also note that your $314.60 car payment comes out on July 23, a day before your paycheck.
  - user: "Refund them. How much do I need to move from savings?"
  - tool: refund_fees
    arguments: {last4: '3150', count: 2}
    result: {"refunded": 56, "balance": -140.47}
  - answer: |
      Refunded. To clear the remaining $140.47 and cover the car payment you need at least **$⟦derived|455.07|511.07⟧**. I'd suggest $500 for a little cushion. Shall I transfer that?
  - user: "Yes, 500."
  - tool: transfer
    arguments: {from: '3168', to: '3150', amount: 500}
    result: {"confirmation": "TR-9081442", "balances": {"checking": 359.53, "savings": 1342.09}}
  - answer: |
      Done. Checking is at $359.53 and savings at $⟦swapped|1,342.09|359.53⟧. You'll have $44.93 after the car payment, and your $⟦moved|1,576.33|1,756.33⟧ paycheck arrives Friday.
- id: en-florist-c1
  now: '2026-05-07T09:20:00-07:00'
  timezone: America/Vancouver
  system: |
    You take care of orders at Marigold Lane Flowers. Changes are accepted until 2 pm the day before delivery. Standard delivery is $14; before-noon delivery is $22.
    Card messages are limited to 180 characters. Members earn 2 points per dollar, and 100 points are worth $5. Prices include tax.
  turns:
  - user: "I ordered flowers for my mom and my grandma for Sunday. Can I make Mom's bigger and get it there before brunch at 12:30?"
  - tool: list_orders
    arguments: {customer: me}
    result: {"points": 640, "orders": [{"id": "ML-3381", "recipient": "Mom", "date": "2026-05-10", "item": {"name": "Peony Cloud", "size": "classic", "stems": 12, "price": 72}, "delivery": 14}, {"id": "ML-3382", "recipient": "Grandma", "date": "2026-05-10", "item": {"name": "Tulip Jar", "size": "classic", "stems": 20, "price": 54}, "delivery": 14}], "card": {"brand": "visa", "last4": "5736"}}
  - tool: get_product
    arguments: {name: Peony Cloud}
    result: {"sizes": {"classic": {"stems": 12, "price": 72}, "lush": {"stems": 18, "price": 98}, "grand": {"stems": 26, "price": 135}}, "before_noon_slots_left": 4}
  - answer: |
      Of course! Your mom's Peony Cloud has 12 stems now. **Lush** has 18 stems for $⟦moved|98|108⟧ ($26 more), and **Grand** has ⟦swapped|26|20⟧ stems for $135 ($63 more).

      Before-noon delivery adds $8, and 4 slots are left. You also have 640 points, so you could redeem 600 for $30 off.
  - user: "Grand, before noon, use the points."
  - tool: update_order
    arguments: {id: ML-3381, size: grand, delivery: before_noon, redeem_points: 600}
    result: {"difference": 71, "points_discount": 30, "charged": 41, "points_earned": 82, "points_balance": 122, "window": "09:00-12:00"}
  - answer: |
      She's going to love it. The Grand bouquet arrives Sunday, May 10, between 9 and noon. I charged **$⟦field|41|71⟧** to your Visa, and you have ⟦moved|122|142⟧ points now. Your grandma's $54 Tulip Jar is unchanged.
- id: en-paylater-c1
  now: '2026-03-25T18:05:00-04:00'
  timezone: America/New_York
  system: |
    Quarterly (pay in 4) support. Installments are every 14 days. One payment per order can be moved by up to 10 days for free.
    A late fee of $8 applies 7 days after a missed payment. Merchant refunds reduce the last installment first.
  turns:
  - user: "what do i owe and when? i don't get paid till april 3"
  - tool: list_plans
    arguments: {user: u_99204}
    result: {"limit": 1200, "plans": [{"id": "pl_1", "merchant": "Voltaic Audio", "total": 259.8, "remaining": [{"due": "2026-03-27", "amount": 64.95}, {"due": "2026-04-10", "amount": 64.95}]}, {"id": "pl_2", "merchant": "Denim Depot", "total": 148.4, "refund_applied": 22.0, "remaining": [{"due": "2026-03-31", "amount": 37.1}, {"due": "2026-04-14", "amount": 37.1}, {"due": "2026-04-28", "amount": 15.1}]}, {"id": "pl_3", "merchant": "Trailhead", "total": 93.0, "remaining": [{"due": "2026-04-06", "amount": 23.25}]}], "debit_last4": "6408"}
  - answer: |
      You owe **$242.45** across 3 orders:

      - Mar 27: Voltaic Audio, $64.95
      - Mar 31: Denim Depot, $37.10
      - Apr 6: Trailhead, $⟦swapped|23.25|37.10⟧
      - Apr 10: Voltaic Audio, $64.95
      - Apr 14: Denim Depot, $37.10
      - Apr 28: Denim Depot, $⟦moved|15.10|18.10⟧ (lower thanks to your $22 refund)

      The first two, **$⟦derived|102.05|125.30⟧** together, land before payday. I can move both to April 3 for free. Want that?
  - user: "yes pls"
  - tool: move_payment
    arguments: {plan: pl_1, to: '2026-04-03'}
    result: {"ok": true, "amount": 64.95, "days_moved": 7, "moves_left": 0}
  - tool: move_payment
    arguments: {plan: pl_2, to: '2026-04-03'}
    result: {"ok": true, "amount": 37.1, "days_moved": 3, "moves_left": 0}
  - answer: |
      Moved! On April 3 we'll take $⟦swapped|64.95|23.25⟧ for Voltaic Audio and $37.10 for Denim Depot from your card ending 6408. Those orders can't be moved again, and a payment that's 7 days late adds an $8 fee.
- id: en-remittance-c1
  now: '2026-08-28T19:30:00+04:00'
  timezone: Asia/Dubai
  system: |
    You help customers of Dhow Transfer. Quotes hold for 30 minutes. The monthly sending limit is AED 20,000 at verification level 2.
    Returned transfers are refunded to the wallet with their fee. Always state the fee, the rate and the amount received before sending.
  turns:
  - user: "My sister in Cebu didn't get the money I sent Monday."
  - tool: list_transfers
    arguments: {limit: 3}
    result: {"wallet_aed": 2518, "transfers": [{"id": "DT-70412", "date": "2026-08-24", "to": "Liezel", "send_aed": 2500, "fee_aed": 18, "receive_php": 38950, "status": "returned", "reason": "account closed"}, {"id": "DT-68830", "date": "2026-08-03", "to": "Nanay", "send_aed": 1800, "fee_aed": 18, "receive_php": 27936, "status": "paid"}, {"id": "DT-66195", "date": "2026-07-25", "to": "Liezel", "send_aed": 1200, "fee_aed": 18, "receive_php": 18564, "status": "paid"}]}
  - tool: get_quotes
    arguments: {send_aed: 2500, country: PH}
    result: [{"method": "bank", "rate": 15.64, "fee_aed": 18, "receive_php": 39100, "eta_hours": 24}, {"method": "mobile_wallet", "rate": 15.61, "fee_aed": 10, "receive_php": 39025, "eta_minutes": 5}, {"method": "cash_pickup", "rate": 15.48, "fee_aed": 25, "receive_php": 38700, "eta_minutes": 15}]
  - answer: |
      Liezel's bank returned the AED ⟦swapped|2,500|1,800⟧ because her account is closed. Your money is safe: AED 2,518, including the fee, is back in your wallet.

      You can resend the same amount in three ways:

      | Method | Fee | Rate | She receives | Time |
      |---|---|---|---|---|
      | Another bank account | AED 18 | 15.64 | ₱39,100 | 24 hours |
      | Mobile wallet | AED 10 | 15.61 | ₱39,025 | 5 minutes |
      | Cash pickup | AED ⟦moved|25|20⟧ | 15.48 | ₱⟦swapped|38,700|38,950⟧ | 15 minutes |
  - user: "Mobile wallet, her saved number. Send it."
  - tool: send_transfer
    arguments: {to: Liezel, method: mobile_wallet, send_aed: 2500, source: wallet}
    result: {"id": "DT-70988", "debited_aed": 2510, "receive_php": 39025, "wallet_aed": 8, "monthly_limit_left_aed": 15700}
  - answer: |
      Sent, reference DT-70988. Liezel should have **₱39,025** in about 5 minutes, which is ₱75 more than Monday's transfer would have paid. AED 8 remains in your wallet, and you can send another AED ⟦moved|15,700|17,500⟧ this month.
- id: en-laptops-c1
  now: '2026-11-17T15:45:00-08:00'
  timezone: America/Los_Angeles
  system: |
    # Corvid Computers sales support
    Pending orders can be reconfigured. We match our own lower price within 14 days of purchase. Education pricing is 8% off and cannot be combined with sales.
    A gift card can pay a difference only if its balance covers all of it. The standard warranty is 1 year.
  turns:
  - user: "Order CV-1190453 hasn't shipped. I want 32GB of RAM instead, at least the same storage."
  - tool: get_order
    arguments: {id: CV-1190453}
    result: {"status": "pending", "placed": "2026-11-12", "items": [{"name": "Rook 14", "sku": "R14-A", "options": {"ram_gb": 16, "ssd": "1TB", "screen": "IPS"}, "price": 1249.0}, {"name": "USB-C Dock", "sku": "DK-2", "price": 159.0}], "wallet": {"gift_2210": {"balance": 140.0}, "mc_8841": {"last4": "8841"}}}
  - tool: get_product
    arguments: {name: Rook 14}
    result: {"variants": {"R14-A": {"ram_gb": 16, "ssd": "1TB", "screen": "IPS", "battery_h": 15, "price": 1249.0, "available": true}, "R14-B": {"ram_gb": 32, "ssd": "512GB", "screen": "IPS", "battery_h": 14, "price": 1319.0, "available": true}, "R14-C": {"ram_gb": 32, "ssd": "1TB", "screen": "IPS", "battery_h": 14, "price": 1419.0, "available": true}, "R14-D": {"ram_gb": 32, "ssd": "2TB", "screen": "OLED", "battery_h": 11, "price": 1729.0, "available": true}}}
  - tool: get_product
    arguments: {name: USB-C Dock}
    result: {"variants": {"DK-2": {"ports": 9, "price": 119.0, "available": true}}}
  - answer: |
      Two 32GB configurations meet that:

      1. **1TB, IPS display**, 14-hour battery: $⟦swapped|1,419|1,319⟧ (+$170)
      2. **2TB, OLED display**, ⟦swapped|11|15⟧-hour battery: $1,729 (+$480)

      I also noticed your dock has dropped from $159 to $119, so I can take $40 off with a price match.
  - user: "First one. Will my gift card cover it?"
  - answer: |
      It will. With the price match, the net difference is **$⟦derived|130|170⟧**, and your gift card holds $140. Reply "yes" to confirm.
  - user: "yes"
  - tool: modify_order
    arguments: {id: CV-1190453, swap: {R14-A: R14-C}, price_match: [DK-2], pay: gift_2210}
    result: {"charged": 130.0, "gift_balance": 10.0, "order_total": 1538.0, "ships": "2026-11-23"}
  - answer: |
      Your Rook 14 now has 32GB of RAM and a 1TB SSD, and ships November 23. The order total is $⟦moved|1,538|1,658⟧, with $10 left on the gift card.
- id: en-dental-c1
  now: '2026-10-27T11:25:00-06:00'
  timezone: America/Denver
  system: |
    Member services for Cottonwood Dental Plan. In network we pay 100% of preventive, 80% of basic and 50% of major care, after a $50 yearly deductible per person (not for preventive).
    The annual maximum is $1,500 per person and resets January 1. Appeals must be filed within 180 days. Estimates are not a guarantee of payment.
  turns:
  - user: "I need a crown. How much of my benefit is left, and what would I pay?"
  - tool: get_claims
    arguments: {member: CD-5521870, year: 2026}
    result: {"deductible_met": true, "plan_paid_ytd": 1139.6, "claims": [{"id": "K1", "date": "2026-02-09", "service": "Exam and cleaning", "allowed": 186, "plan_paid": 186, "member": 0}, {"id": "K2", "date": "2026-04-20", "service": "Two fillings", "allowed": 322, "plan_paid": 217.6, "member": 104.4}, {"id": "K3", "date": "2026-10-13", "service": "Root canal", "allowed": 920, "plan_paid": 736, "member": 184}]}
  - tool: estimate
    arguments: {procedure: crown, network: in}
    result: {"category": "major", "options": [{"material": "porcelain", "office_fee": 1480, "allowed": 1090}, {"material": "metal", "office_fee": 1260, "allowed": 940}]}
  - answer: |
      You have **$360.40** left of your $1,500 maximum. So far we've paid $186 for your cleaning, $⟦field|217.60|104.40⟧ for fillings and $⟦moved|736|836⟧ for the root canal.

      A porcelain crown is $1,090 at the network rate. We'd normally pay half, $545, but your remaining benefit caps that, so you'd owe about **$729.60**.
  - user: "And if I waited until January?"
  - answer: |
      Your maximum and the $50 deductible would both reset. We'd pay $520 toward the porcelain crown and you'd pay **$⟦derived|570|545⟧**, roughly $160 less than this year. A metal crown, at $⟦swapped|940|1,090⟧ in network, would cost you $495.

      Do ask your dentist first. A tooth can crack after a root canal, and crowns are often placed within 4 to 6 weeks.
- id: en-daycare-c1
  now: '2026-08-11T07:55:00-04:00'
  timezone: America/New_York
  system: |
    Parent accounts assistant for Little Acorns. Tuition is billed weekly. Siblings get 10% off the lower tuition. Pickup after 6:00 pm costs $2 per minute.
    Schedule changes need 14 days' notice. Card payments carry a 2.9% fee; bank payments are free.
  turns:
  - user: "This week's invoice looks higher than usual. Can you break it down?"
  - tool: get_invoice
    arguments: {family: fam_lindqvist, week: '2026-08-10'}
    result: {"id": "LA-26-3312", "children": [{"name": "Elsa", "room": "Toddler", "days": 5, "tuition": 385, "discount": 0}, {"name": "Nils", "room": "Pre-K", "days": 3, "tuition": 230, "discount": 23}], "extras": [{"type": "late_pickup", "date": "2026-08-05", "time": "18:17", "amount": 34}, {"type": "field_trip", "child": "Nils", "amount": 18}], "total": 644, "methods": [{"type": "card", "last4": "2264", "default": true}, {"type": "bank", "last4": "9017"}]}
  - answer: |
      It's $644 this week, compared with your regular $592.

      - Elsa, 5 days: $⟦moved|385|345⟧
      - Nils, 3 days: $207 after the $23 sibling discount
      - Late pickup on August 5 (17 minutes): $⟦swapped|34|18⟧
      - Nils's field trip: $18

      Paying by card would add about $18.68, which you can avoid by using your bank account.
  - user: "Use the bank from now on. What would it be with Nils going more days from September?"
  - tool: set_default_method
    arguments: {family: fam_lindqvist, type: bank}
    result: {"default": {"type": "bank", "last4": "9017"}}
  - tool: get_rates
    arguments: {room: Pre-K, from: '2026-09-01'}
    result: {"schedules": [{"days": 4, "weekly": 285, "openings": 1}, {"days": 5, "weekly": 330, "openings": 3}]}
  - answer: |
      Your bank account ending in 9017 is now the default.

      Four days for Nils is $⟦swapped|285|230⟧, or $256.50 with the discount, making your family's week **$641.50**. Five days is $330, or $297 discounted, for **$⟦derived|682|715⟧**. There's just 1 four-day opening, and I'd need to know by August 18 for a September 1 start.
- id: en-coworking-c1
  now: '2026-02-26T16:10:00+08:00'
  timezone: Asia/Singapore
  system: |
    Community desk for Shophouse Works. Meeting rooms are paid in credits; extra credits are S$12 each, or S$200 for a pack of 20. Monthly credits do not roll over.
    Cancel 24 hours ahead for a full credit refund. Catering needs 2 working days. Prices exclude 9% GST.
  turns:
  - user: "Need a room for 9 people tomorrow, 1 to 5pm. Team is Pangolin Analytics."
  - tool: get_team
    arguments: {name: Pangolin Analytics}
    result: {"id": "tm_482", "credits": {"monthly": 40, "used": 33, "left": 7}, "bookings": [{"id": "bk_71", "room": "Orchid", "date": "2026-02-28", "hours": 2, "credits": 4}], "billing": {"method": "invoice", "next": "2026-03-01"}}
  - tool: search_rooms
    arguments: {date: '2026-02-27', from: '13:00', to: '17:00', people: 9}
    result: [{"room": "Tembusu", "seats": 10, "level": 3, "credits_per_hour": 4, "screen_in": 65}, {"room": "Angsana", "seats": 16, "level": 5, "credits_per_hour": 6, "screen_in": 86}]
  - answer: |
      Two rooms are open for those 4 hours. **Tembusu** seats 10, has a ⟦swapped|65|86⟧" screen and needs 16 credits. **Angsana** seats ⟦moved|16|20⟧ and needs 24.

      You have 7 credits left, so Tembusu means buying 9 more for S$108 before GST.
  - user: "Cancel Saturday's booking and put those credits toward Tembusu."
  - tool: cancel_booking
    arguments: {id: bk_71}
    result: {"credits_refunded": 4, "credits_left": 11}
  - tool: book_room
    arguments: {room: Tembusu, date: '2026-02-27', from: '13:00', to: '17:00'}
    result: {"id": "bk_88", "credits_used": 11, "extra_credits": 5, "charge": {"subtotal": 60, "gst": 5.4, "total": 65.4}}
  - answer: |
      Tembusu on level 3 is yours tomorrow from 1 to 5pm. Cancelling Orchid returned 4 credits, so you only needed 5 extra: **S$⟦field|65.40|60.00⟧** with GST, on your 1 March invoice. Your ⟦field|40|33⟧ monthly credits refresh in March.
- id: en-ferry-c1
  now: '2026-07-02T09:35:00+03:00'
  timezone: Europe/Helsinki
  system: |
    Booking agent for Skerry Line. Amendments cost €15 per booking plus the price difference. Vehicles over 1.9 m high or 5 m long need the large vehicle fare.
    Vehicle check-in closes 60 minutes before departure. Pets cost €19 per crossing and need a pet cabin on night sailings.
  turns:
  - user: "Booking SK4471Q. We're adding a roof box, which makes the car 2.1 m, and bringing the dog."
  - tool: get_booking
    arguments: {ref: SK4471Q}
    result: {"passengers": 4, "legs": [{"id": "out", "departs": "2026-07-17T20:30", "type": "night", "vehicle": {"class": "standard", "fare": 64}, "cabin": {"type": "inside", "fare": 118}}, {"id": "ret", "departs": "2026-07-26T08:15", "type": "day", "vehicle": {"class": "standard", "fare": 52}, "cabin": null}], "passenger_fares": 216, "paid": 450, "card_last4": "7391"}
  - tool: get_prices
    arguments: {leg: out}
    result: {"large_vehicle": 97, "cabins": [{"type": "pet inside", "sqm": 9, "fare": 139, "left": 2}, {"type": "pet sea view", "sqm": 11, "fare": 176, "left": 5}]}
  - tool: get_prices
    arguments: {leg: ret}
    result: {"large_vehicle": 79, "cabins": []}
  - answer: |
      At 2.1 m you're over the 1.9 m limit, so the car moves to the large vehicle fare.

      | Change | Now | New | Extra |
      |---|---|---|---|
      | Vehicle, 17 July | €64 | €97 | €33 |
      | Vehicle, 26 July | €52 | €⟦swapped|79|97⟧ | €27 |
      | Inside cabin to pet inside cabin | €118 | €139 | €21 |
      | Dog, 2 crossings | – | €38 | €38 |
      | Amendment fee | – | €15 | €15 |
      | **To pay** | | | **€⟦derived|134|119⟧** |

      A pet cabin with a sea view is €⟦moved|176|196⟧, or €37 more. Which would you like?
  - user: "Sea view. Charge the same card."
  - tool: amend_booking
    arguments: {ref: SK4471Q, vehicle: large, pets: 1, cabin: pet sea view}
    result: {"charged": 171, "booking_total": 621, "cabin_no": 6214}
  - answer: |
      All done. I charged €⟦derived|171|134⟧, bringing the booking to €621, and you're in cabin 6214. Check in by 19:30 on 17 July and by ⟦date|07:15|07:45⟧ on 26 July.
- id: en-themepark-c1
  now: '2026-06-24T20:10:00-04:00'
  timezone: America/New_York
  system: |
    Guest services, Thunder Hollow Park. Day tickets can be applied at the price paid toward season passes within 7 days of the visit. Children under 3 are free.
    Parking is $30 a day. Passes can be paid in full or in 6 equal monthly payments. Keep it upbeat and confirm before charging.
  turns:
  - user: "We came Saturday and the kids want to go back. Can our tickets count toward passes? Order TH-82217."
  - tool: get_order
    arguments: {id: TH-82217}
    result: {"visit": "2026-06-20", "tickets": [{"type": "adult", "qty": 2, "paid_each": 74}, {"type": "child", "qty": 2, "paid_each": 58}], "parking": 30, "total": 294, "card_last4": "1846"}
  - tool: list_passes
    arguments: {season: 2026}
    result: [{"tier": "Silver", "price": 129, "parking": false, "food_discount": 0.1, "blackout_days": 22}, {"tier": "Gold", "price": 174, "parking": true, "food_discount": 0.15, "blackout_days": 6}, {"tier": "Platinum", "price": 259, "parking": true, "food_discount": 0.25, "blackout_days": 0}]
  - answer: |
      They sure can! Your tickets are worth **$⟦derived|264|294⟧** toward passes if you upgrade by June 27. 🎢

      **Silver, $129 each:** 10% off food, ⟦moved|22|18⟧ blackout days. $252 for all four after your credit.

      **Gold, $174 each:** free parking, ⟦swapped|15|25⟧% off food, 6 blackout days. $432 after credit.

      **Platinum, $259 each:** free parking, 25% off food, no blackouts. $772 after credit.

      Tip: you only need one Gold pass to park free!
  - user: "Smart. One Gold and three Silver, monthly."
  - answer: |
      That's $174 plus $387 for the Silvers, or $561. After your credit it's **$297**, in 6 payments of **$⟦derived|49.50|93.50⟧** on the card ending in 1846. Good to go?
  - user: "Go!"
  - tool: upgrade_tickets
    arguments: {order: TH-82217, passes: {Gold: 1, Silver: 3}, plan: monthly}
    result: {"confirmation": "SP-550193", "charged_today": 49.5, "remaining": 247.5, "next_payment": "2026-07-24", "valid_through": "2026-11-01"}
  - answer: |
      Welcome, passholders! Today's $49.50 went through, and the remaining $⟦moved|247.50|274.50⟧ is spread over 5 payments starting July 24. Your passes are good through November 1.
- id: en-mattress-c1
  now: '2026-03-12T13:15:00-05:00'
  timezone: America/Chicago
  system: |
    Drowse sleep-trial concierge. The trial is 120 nights from delivery, and returns open after 30 nights. Return pickup is $99; the first exchange has no pickup fee.
    Bundled gifts that are kept after a return are deducted at half their list price. You may offer a free topper once per customer.
  turns:
  - user: "The mattress is too firm, my shoulder goes numb. Order DZ-40771."
  - tool: get_order
    arguments: {id: DZ-40771}
    result: {"delivered": "2026-01-26", "nights": 45, "items": [{"name": "Drowse Core", "size": "queen", "firmness": 7.5, "height_in": 11, "paid": 1095}, {"name": "Pillow pair", "gift": true, "list": 130, "paid": 0}], "payments": [{"method": "financing", "paid_so_far": 182.5, "balance": 912.5}]}
  - tool: list_models
    arguments: {size: queen}
    result: [{"name": "Drowse Plush", "firmness": 4, "height_in": 12, "price": 1245}, {"name": "Drowse Hybrid", "firmness": 5.5, "height_in": 13, "price": 1480}, {"name": "Cloud Topper", "height_in": 2.5, "price": 219}]
  - answer: |
      That's no way to sleep. You're 45 nights in with ⟦derived|75|90⟧ to go, so every option is open:

      1. **A free 2.5" topper**, normally $⟦moved|219|249⟧.
      2. **An exchange.** Your Core has a firmness of 7.5. The Plush is a 4 and costs $150 more; the Hybrid is a ⟦swapped|5.5|4⟧ and costs $385 more.
      3. **A return.** You'd be credited $931 after the $99 pickup and $65 for keeping the pillows.

      Side sleepers usually do best between 4 and 6.
  - user: "Let's try the Plush. Add it to the financing."
  - tool: create_exchange
    arguments: {order: DZ-40771, model: Drowse Plush, pay: financing}
    result: {"id": "EX-9046", "difference": 150, "financing": {"balance": 1062.5, "payments_left": 10, "monthly": 106.25, "previous_monthly": 91.25}, "swap": {"date": "2026-03-19", "window": "08:00-12:00"}}
  - answer: |
      We'll bring the Plush and take the Core on Thursday, March 19, between 8 and noon. Your balance is now $⟦swapped|1,062.50|912.50⟧, so your remaining 10 payments go from $91.25 to **$106.25**. Give it 2 to 3 weeks to break in.
- id: en-officesupplies-c1
  now: '2026-09-15T10:40:00-04:00'
  timezone: America/New_York
  system: |
    Trade accounts agent, Quill & Carton. Terms are net 30, with 2% off invoices paid within 10 days. Accounts go on hold when an invoice is 15 days overdue.
    Orders over $1,000 need a PO number. Short shipments are credited at the invoiced price.
  turns:
  - user: "Our order is stuck on hold. Give me a full statement for account QC-2087 and what's in the order."
  - tool: get_statement
    arguments: {account: QC-2087}
    result: {"credit_limit": 7500, "invoices": [{"no": "88310", "issued": "2026-07-27", "due": "2026-08-26", "amount": 1284.5, "days_overdue": 20}, {"no": "88742", "issued": "2026-08-10", "due": "2026-09-09", "amount": 642.18, "days_overdue": 6}, {"no": "89205", "issued": "2026-08-28", "due": "2026-09-27", "amount": 917.73, "days_overdue": 0}, {"no": "89661", "issued": "2026-09-09", "due": "2026-10-09", "amount": 1550.0, "days_overdue": 0}], "credit_memos": [{"no": "CM-412", "amount": 86.4}], "net_balance": 4308.01, "methods": [{"type": "ach", "last4": "5528"}, {"type": "card", "last4": "7703"}]}
  - tool: get_order
    arguments: {account: QC-2087, status: held}
    result: {"order": "SO-51944", "lines": [{"item": "Copy paper, case", "qty": 12, "unit": 43.2, "total": 518.4}, {"item": "Black toner", "qty": 3, "unit": 96.75, "total": 290.25}, {"item": "Shipping labels, box", "qty": 5, "unit": 21.9, "total": 109.5}], "total": 918.15}
  - answer: |
      The hold is caused by invoice 88310, which is 20 days overdue against a 15-day limit.

      ### Statement
      | Invoice | Issued | Due | Amount | Status |
      |---|---|---|---|---|
      | 88310 | Jul 27 | Aug 26 | $1,284.50 | 20 days overdue |
      | 88742 | Aug 10 | Sep 9 | $⟦swapped|642.18|917.73⟧ | 6 days overdue |
      | 89205 | Aug 28 | Sep 27 | $917.73 | Current |
      | 89661 | Sep 9 | Oct 9 | $1,550.00 | Current |
      | CM-412 | | | −$86.40 | Unapplied credit |
      | **Balance** | | | **$⟦moved|4,308.01|4,803.01⟧** | |

      ### Held order SO-51944: $918.15
      - 12 cases of copy paper at $43.20: $518.40
      - 3 black toners at $⟦moved|96.75|86.75⟧: $290.25
      - 5 boxes of labels at $21.90: $109.50

      Paying invoice 89661 by September 19 would also earn 2% off, or $31.
  - user: "Pay both overdue ones and the discount one by ACH, using the credit. Total?"
  - answer: |
      The overdue invoices total $1,926.68, and 89661 is $1,519.00 after the discount. Less the $86.40 credit, the debit is **$⟦derived|3,359.28|3,445.68⟧** from the account ending in 5528. Please confirm.
  - user: "Confirmed."
  - tool: pay_invoices
    arguments: {invoices: ['88310', '88742', '89661'], credits: [CM-412], method: ach}
    result: {"payment": "PY-30771", "amount": 3359.28, "open_balance": 917.73, "hold": false, "order_ships": "2026-09-16"}
  - answer: |
      Payment PY-30771 is submitted and the hold is lifted; your order ships tomorrow. Only invoice 89205 remains, for $⟦swapped|917.73|642.18⟧, due September 27.
- id: en-gamestore-c1
  now: '2026-12-28T22:05:00-06:00'
  timezone: America/Chicago
  system: |
    Pixelbarn support bot. Games are refundable within 14 days if played under 120 minutes. In-game currency is refundable within 48 hours if none is spent.
    Wallet refunds are instant; card refunds take up to 10 days. Family managers can set monthly spending caps from $0 to $200.
  turns:
  - user: "My kid went on a spree with my card. Refund whatever you can."
  - tool: list_purchases
    arguments: {family: fam_3318, days: 14}
    result: {"purchases": [{"id": "p1", "title": "Skyforge Rally", "date": "2026-12-25", "price": 59.99, "minutes_played": 412}, {"id": "p2", "title": "Moss Knight", "date": "2026-12-26", "price": 24.99, "minutes_played": 47}, {"id": "p3", "title": "Tiny Tycoon", "date": "2026-12-27", "price": 17.49, "minutes_played": 0}, {"id": "p4", "title": "5,000 Gems", "date": "2026-12-28", "price": 39.99, "gems_spent": 0}, {"id": "p5", "title": "1,100 Gems", "date": "2026-12-27", "price": 9.99, "gems_spent": 850}], "card_last4": "4092"}
  - answer: |
      Of the $152.45 spent, I can refund **$⟦derived|82.47|92.46⟧**.

      ✅ Moss Knight, $24.99 (played ⟦moved|47|57⟧ minutes)
      ✅ Tiny Tycoon, $⟦swapped|17.49|9.99⟧ (never opened)
      ✅ 5,000 Gems, $39.99 (unspent)
      ❌ Skyforge Rally, $59.99 (nearly 7 hours played, and the limit is 2)
      ❌ 1,100 Gems, $9.99 (850 already spent)

      Card or wallet?
  - user: "Card. And cap him at 15 a month."
  - tool: refund
    arguments: {ids: [p2, p3, p4], to: card}
    result: {"refunded": 82.47, "by": "2027-01-07"}
  - tool: set_cap
    arguments: {family: fam_3318, member: child_1, monthly: 15}
    result: {"cap": 15, "spent_this_month": 69.98, "blocked_until": "2027-01-01"}
  - answer: |
      $82.47 will be back on your card by January 7. The $15 cap is on, and since the purchases he's keeping add up to $⟦moved|69.98|79.98⟧, he can't buy anything more until January 1.
- id: en-homesecurity-c1
  now: '2026-04-29T17:20:00-04:00'
  timezone: America/New_York
  system: |
    Account agent for Nightjar Home Security. Hardware has a 36-month warranty; batteries are not covered. Technician visits are $85, self-install is free.
    Orders of $75 or more ship free. Never disclose alarm codes. Confirm the cart before ordering.
  turns:
  - user: "The panel keeps beeping and one camera's offline."
  - tool: get_devices
    arguments: {site: s_18840}
    result: {"plan": {"name": "Guard", "monthly": 27.99, "cameras_included": 2}, "devices": [{"id": "d1", "name": "Front door sensor", "battery_pct": 78, "online": true}, {"id": "d2", "name": "Garage sensor", "battery_pct": 6, "online": true}, {"id": "d3", "name": "Hall motion", "battery_pct": 14, "online": true}, {"id": "d4", "name": "Driveway camera", "age_months": 22, "online": false, "fault": "power board"}, {"id": "d5", "name": "Porch camera", "age_months": 31, "online": true}], "card_last4": "6650"}
  - tool: get_catalog
    arguments: {for: [d2, d3, d4]}
    result: {"battery_4pack": 12.5, "shipping": 5.95, "cameras": [{"model": "Outdoor 1080p", "retail": 129, "warranty_price": 0}, {"model": "Outdoor 2K floodlight", "retail": 199, "warranty_price": 70}]}
  - answer: |
      The beeping is a low-battery warning: the garage sensor is at 6% and the hall motion detector at ⟦swapped|14|78⟧%. A 4-pack of batteries is $12.50.

      The driveway camera's power board has failed. It's ⟦swapped|22|31⟧ months old, well within the 36-month warranty, so you can have the same 1080p model free or move up to the 2K floodlight for $70 (retail $⟦moved|199|229⟧).
  - user: "Floodlight and batteries. I'll put it up myself. Order it."
  - tool: place_order
    arguments: {items: [Outdoor 2K floodlight, battery_4pack], warranty_for: d4}
    result: {"order": "NJ-730215", "subtotal": 82.5, "shipping": 0, "tax": 5.78, "total": 88.28, "eta": "2026-05-02", "return_old_within_days": 21}
  - answer: |
      Ordered for **$⟦field|88.28|82.50⟧** including tax, with free shipping, arriving Saturday, May 2. Please send the old camera back within ⟦moved|21|25⟧ days. Mount the new one about 8 to 10 feet up for the best view. Your plan stays at $27.99 a month.
- id: en-movers-c1
  now: '2026-07-14T12:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Two Herons Moving, booking changes. Local moves are hourly with a 3-hour minimum and a flat $95 truck fee. Rescheduling is free with 5 days' notice, otherwise $120.
    The deposit counts toward the bill. Basic liability is $0.60 per pound. Final bills may not exceed the estimate by more than 10%.
  turns:
  - user: "Closing slipped, so I have to move job 26-1904 to the first week of August."
  - tool: get_job
    arguments: {id: '26-1904'}
    result: {"date": "2026-07-25", "crew": 3, "hours": 6, "hourly": 189, "extras": [{"name": "Upright piano", "price": 175}], "truck_fee": 95, "estimate": 1404, "deposit": {"amount": 250, "card": "visa 3927"}, "weight_lb": 5200}
  - tool: get_availability
    arguments: {from: '2026-08-01', to: '2026-08-07', crew: 3}
    result: [{"date": "2026-08-01", "start": "08:00", "hourly": 209}, {"date": "2026-08-04", "start": "08:30", "hourly": 159}, {"date": "2026-08-07", "start": "12:00", "hourly": 179}]
  - answer: |
      No charge to reschedule, since you're 11 days out. Here are the openings for your 3-person crew, figured at 6 hours plus the piano and truck:

      - Saturday, Aug 1, 8:00 am: $209/hr, about $1,524
      - Tuesday, Aug 4, 8:30 am: $159/hr, about $⟦derived|1,224|1,049⟧
      - Friday, Aug 7, noon: $⟦swapped|179|189⟧/hr, about $1,344

      Tuesday is $180 under your current $1,404 estimate.
  - user: "Tuesday. What's the worst case I'd owe on the day?"
  - tool: reschedule
    arguments: {id: '26-1904', date: '2026-08-04'}
    result: {"status": "confirmed", "estimate": 1224, "not_to_exceed": 1346.4, "fee": 0}
  - answer: |
      You're set for August 4 at 8:30 am. The bill can't go above $⟦moved|1,346.40|1,446.40⟧, so after your $250 deposit the most you'd owe is **$1,096.40**. If it runs to estimate, it'll be $974. Tips are optional; $30 to $50 per mover is typical.
- id: en-evcharging-c1
  now: '2026-10-19T08:25:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    Driver support for Voltvink. Idle fees are €0.20 per minute, starting 15 minutes after charging ends; refund them if the charger reported a fault.
    Card holds of €45 are released within 7 days. The Plus plan is €8.99 a month and takes €0.14 off each fast-charging kWh.
  turns:
  - user: "Friday's charge cost a fortune. The cable wouldn't unlock and I was stuck there."
  - tool: list_sessions
    arguments: {month: '2026-10'}
    result: {"sessions": [{"id": "cs_1", "date": "2026-10-03", "site": "Utrecht Noord", "type": "fast", "kwh": 38.0, "rate": 0.69, "idle_fee": 0, "total": 26.22}, {"id": "cs_2", "date": "2026-10-10", "site": "Zwolle A28", "type": "fast", "kwh": 44.0, "rate": 0.69, "idle_fee": 0, "total": 30.36}, {"id": "cs_3", "date": "2026-10-16", "site": "Breda West", "type": "fast", "kwh": 51.0, "rate": 0.69, "idle_billed_min": 68, "idle_fee": 13.6, "total": 48.79, "fault": "connector_lock"}], "card_last4": "0274"}
  - tool: refund_idle
    arguments: {session: cs_3}
    result: {"refunded": 13.6, "session_total": 35.19, "business_days": 3}
  - answer: |
      Sorry you were stranded. The Breda West charger did log a lock fault, and you were billed for ⟦moved|68|78⟧ idle minutes. I've refunded the **€13.60**, which takes that session from €48.79 to €35.19 for ⟦swapped|51|44⟧ kWh. Allow 3 business days.
  - user: "Thanks. Is Plus worth it for me?"
  - answer: |
      At your pace, yes. You've fast-charged ⟦derived|133|95⟧ kWh this month, and Plus would cut the rate from €0.69 to €0.55. That's €18.62 saved, or **€9.63** after the €⟦moved|8.99|6.99⟧ fee. It pays for itself from about 65 kWh a month.
- id: en-payroll-c1
  now: '2026-05-13T14:30:00-05:00'
  timezone: America/Chicago
  system: |
    Support for Ledgerbee Payroll employers. Runs can be edited until 5 pm Central 2 business days before payday. Overtime is 1.5 times the hourly rate.
    Off-cycle runs cost $25; same-day deposit costs $60. Our fee is $39 a month plus $6 per employee. Show the changed totals before resubmitting.
  turns:
  - user: "I forgot 6 hours of overtime for Imani on Friday's payroll. Too late?"
  - tool: get_run
    arguments: {payday: '2026-05-15'}
    result: {"id": "run_0515", "status": "submitted", "employees": [{"name": "Imani Castellan", "rate": 26, "hours": 80, "gross": 2080, "net": 1664.42}, {"name": "Boyd Ferris", "rate": 22.5, "hours": 72, "gross": 1620, "net": 1331.07}, {"name": "Suki Ardent", "rate": 31, "hours": 80, "gross": 2480, "net": 1902.85}], "gross": 6180, "employer_tax": 472.77, "debit": 6652.77, "bank_last4": "8120"}
  - tool: preview_edit
    arguments: {run: run_0515, employee: Imani Castellan, overtime_hours: 6}
    result: {"employee": {"overtime_pay": 234, "gross": 2314, "net": 1835.86}, "gross": 6414, "employer_tax": 490.67, "debit": 6904.67}
  - answer: |
      Not too late: you have until 5 pm today. Six hours at $39 (1.5 × her $⟦swapped|26|31⟧ rate) adds $234.

      | | Before | After |
      |---|---|---|
      | Imani's gross | $2,080.00 | $2,314.00 |
      | Imani's take-home | $⟦swapped|1,664.42|1,331.07⟧ | $1,835.86 |
      | Employer taxes | $472.77 | $⟦moved|490.67|540.67⟧ |
      | Total debit | $6,652.77 | $6,904.67 |

      Resubmit with these figures?
  - user: "Yes."
  - tool: resubmit_run
    arguments: {run: run_0515}
    result: {"status": "submitted", "debit": 6904.67, "debit_date": "2026-05-14", "fee": 0}
  - answer: |
      Resubmitted at no charge. We'll debit $6,904.67 tomorrow from the account ending in 8120, which is $⟦derived|251.90|234.00⟧ more than before. All 3 employees will be paid on May 15.
- id: en-studentloan-c1
  now: '2026-01-14T19:45:00-05:00'
  timezone: America/New_York
  system: |
    Borrower assistant for Elmstead Loan Servicing. There is no prepayment penalty. Extra payments go to accrued interest, then principal, on the loan the borrower picks.
    Autopay lowers each rate by 0.25 points. Online payments are limited to $25,000 a day. Do not give tax advice.
  turns:
  - user: "I got a $3,000 bonus. Which loan should it go to?"
  - tool: get_loans
    arguments: {borrower: b_662091}
    result: {"autopay": false, "loans": [{"id": "A", "principal": 2740.16, "accrued": 4.85, "rate": 3.73, "monthly": 58.2}, {"id": "B", "principal": 8915.4, "accrued": 21.37, "rate": 5.05, "monthly": 112.64}, {"id": "C", "principal": 12488.92, "accrued": 43.6, "rate": 7.54, "monthly": 171.35}], "interest_paid_2025": 1573.28, "banks": [{"name": "checking", "last4": "4419"}, {"name": "savings", "last4": "7085"}]}
  - answer: |
      You have about $24,144 in principal across three loans:

      - **Loan A:** $2,740.16 at 3.73%
      - **Loan B:** $⟦moved|8,915.40|9,815.40⟧ at 5.05%
      - **Loan C:** $12,488.92 at ⟦swapped|7.54|5.05⟧%

      Loan C saves the most interest, a little over $220 in the first year. Alternatively, $2,745.01 would clear Loan A entirely and free up $58.20 a month.
  - user: "All to C, from savings. Turn on autopay from checking too."
  - tool: make_payment
    arguments: {loan: C, amount: 3000, bank: '7085'}
    result: {"confirmation": "EL-4408127", "to_interest": 43.6, "to_principal": 2956.4, "new_principal": 9532.52}
  - tool: enroll_autopay
    arguments: {bank: '4419'}
    result: {"first_draft": "2026-02-05", "amount": 342.19, "rates": {"A": 3.48, "B": 4.8, "C": 7.29}}
  - answer: |
      Your payment covered $⟦swapped|43.60|21.37⟧ of interest and $2,956.40 of principal, leaving Loan C at **$9,532.52**.

      Autopay starts February 5 at $⟦moved|342.19|312.19⟧ a month, and your rates drop to 3.48% on A, 4.80% on B and 7.29% on C.
- id: en-marketplace-c1
  now: '2026-11-04T09:50:00+00:00'
  timezone: Europe/London
  system: |
    Seller support for Thimble Market. Commission is 6.5% of sales. Payment processing is 3% plus 20p per order. Funds for untracked orders are held for 14 days.
    Payouts run weekly; instant payout costs 1%. Top Seller needs a 4.8 rating, 95% on-time dispatch and 90% of messages answered within a day.
  turns:
  - user: "I sold £1,240 last week but my payout was nowhere near that."
  - tool: get_payout
    arguments: {shop: fernandflax, id: latest}
    result: {"id": "po_77281", "orders": 31, "sales": 1240.0, "deductions": {"commission": 80.6, "processing": 43.4, "ads": 57.25, "refunds": 38.0}, "held": [{"order": "T-9012", "amount": 124.0, "release": "2026-11-10"}, {"order": "T-9047", "amount": 86.5, "release": "2026-11-13"}], "paid": 810.25, "bank_last4": "3364"}
  - answer: |
      Your 31 orders paid out **£810.25**. Here's where the rest went.

      **Deducted, £219.25**
      - Commission: £80.60
      - Payment processing: £⟦field|43.40|57.25⟧
      - Ads: £57.25
      - Refunds: £38.00

      **Held for lack of tracking, £210.50**
      - T-9012: £124.00, released 10 November
      - T-9047: £⟦swapped|86.50|124.00⟧, released 13 November
  - user: "T-9012 was tracked, it's ZX4471902GB. Also why did I lose my Top Seller badge?"
  - tool: add_tracking
    arguments: {order: T-9012, tracking: ZX4471902GB}
    result: {"released": 124.0, "next_payout": "2026-11-09"}
  - tool: get_metrics
    arguments: {shop: fernandflax}
    result: {"rating": 4.91, "dispatch": {"on_time": 172, "orders": 186, "rate": 0.9247}, "message_rate": 0.97, "next_review": "2026-12-01"}
  - answer: |
      That released £124.00, which will be in your 9 November payout.

      The badge came down to dispatch: ⟦moved|172|152⟧ of 186 orders went out on time, or 92.5%, and you need 95%. Your 4.91 rating and ⟦field|97|90⟧% reply rate are both comfortably there. The next review is on 1 December; adding 1 or 2 days to your stated processing time usually helps.
- id: en-campground-c1
  now: '2026-06-29T15:05:00-06:00'
  timezone: America/Boise
  system: |
    Reservations for Lodgepole Camps. Site changes cost $10. Cancellations 8 or more days ahead lose only the $9 booking fee; later ones also lose the first night.
    Up to 6 people per site. A second vehicle is $8 a night. Check-in is at 2 pm and checkout at 11 am.
  turns:
  - user: "We bought a 27 ft trailer and I doubt it fits the site on LC-58120."
  - tool: get_reservation
    arguments: {id: LC-58120}
    result: {"arrive": "2026-07-16", "nights": 3, "site": {"id": "A14", "max_length_ft": 20, "hookups": "none", "nightly": 32}, "booking_fee": 9, "paid": 105, "wallet": [{"type": "camp_credit", "balance": 24}, {"type": "visa", "last4": "6183"}]}
  - tool: search_sites
    arguments: {arrive: '2026-07-16', nights: 3, min_length_ft: 27}
    result: [{"id": "B07", "max_length_ft": 30, "amps": 30, "sewer": false, "pull_through": false, "nightly": 47, "lake_ft": 250}, {"id": "C22", "max_length_ft": 45, "amps": 50, "sewer": true, "pull_through": true, "nightly": 63, "lake_ft": 900}]
  - answer: |
      You're right, A14 only takes 20 ft. Two sites would work for July 16–19.

      B07 is a back-in for rigs up to 30 ft, with 30-amp power, ⟦swapped|250|900⟧ ft from the lake, at $47 a night. C22 is a pull-through up to ⟦moved|45|40⟧ ft, with 50-amp power and sewer, at $63 a night.

      With the $10 change fee, you'd owe $55 more for B07 or $103 for C22.
  - user: "I'm not backing that thing in. C22, and my brother's driving up for two of the nights. Use the credit."
  - tool: change_site
    arguments: {id: LC-58120, site: C22, extra_vehicle_nights: 2, use_credit: true}
    result: {"site_difference": 93, "change_fee": 10, "extra_vehicle": 16, "credit_used": 24, "card_charged": 95}
  - answer: |
      Wise call! C22 is yours. Your brother's car added $16, making $119; your $⟦moved|24|28⟧ credit covered part and **$⟦derived|95|79⟧** went on the Visa. See you July 16, any time after 2 pm.
- id: en-jewelry-c1
  now: '2026-02-03T11:15:00+05:30'
  timezone: Asia/Kolkata
  system: |
    Client care for Nilaya Jewels. Exchanges are accepted within 15 days at full invoice value; engraved pieces are excluded. The first resizing is free, later ones ₹750.
    Prices include 3% GST. No-cost EMI over 3 or 6 months is offered on card payments above ₹10,000. Confirm before raising an exchange.
  turns:
  - user: "I'd like to exchange the bangle from invoice NJ-26-0418 for a heavier one in the same design."
  - tool: get_invoice
    arguments: {id: NJ-26-0418}
    result: {"date": "2026-01-27", "items": [{"name": "Kaveri Bangle", "purity": "22K", "grams": 8.2, "price": 124600, "engraved": false}, {"name": "Mira Ring", "purity": "18K", "grams": 2.9, "price": 41850, "engraved": true}], "total": 166450, "wallet": {"gift_card": 7500, "card_last4": "9342"}}
  - tool: get_variants
    arguments: {design: Kaveri Bangle}
    result: [{"sku": "KB-10", "purity": "22K", "grams": 10.4, "price": 157900, "dispatch_days": 2}, {"sku": "KB-12", "purity": "22K", "grams": 12.6, "price": 191200, "dispatch_days": 9}]
  - answer: |
      Certainly. Your 8.2 g bangle carries its full value of ₹1,24,600 until 11 February. There are two heavier 22K versions:

      - **10.4 g** at ₹⟦moved|1,57,900|1,75,900⟧, dispatched in 2 days. You would pay ₹33,300.
      - **12.6 g** at ₹1,91,200, dispatched in ⟦swapped|9|2⟧ days. You would pay ₹66,600.
  - user: "The 10.4. Use my gift card and put the rest on 6 month EMI."
  - answer: |
      After your ₹⟦scale|7,500|750⟧ gift card, ₹25,800 remains, which is **₹⟦derived|4,300|5,550⟧ a month** for 6 months on the card ending 9342. May I proceed?
  - user: "Please do."
  - tool: raise_exchange
    arguments: {invoice: NJ-26-0418, sku: KB-10, gift_card: 7500, emi_months: 6}
    result: {"id": "EXC-2291", "card_amount": 25800, "emi": 4300, "pickup": {"date": "2026-02-05", "window": "10:00-13:00"}, "insured_value": 124600}
  - answer: |
      Exchange EXC-2291 is raised. Our courier will collect your current bangle on 5 February between 10 am and 1 pm, insured for ₹⟦swapped|1,24,600|41,850⟧. Kindly keep the hallmark certificate in the box.
- id: en-autoparts-c1
  now: '2026-08-24T16:35:00-05:00'
  timezone: America/Chicago
  system: |
    Gasket Bros. parts counter. New parts are returnable for 60 days. Core deposits are refunded when the old part is back within 45 days of purchase.
    If our fitment guide was wrong, return shipping is free and the replacement gets 10% off; otherwise a label is $11. Keep answers short.
  turns:
  - user: "Rotors on order GB-774120 are too small, your site said they'd fit. And where's my core refund for the alternator?"
  - tool: get_order
    arguments: {id: GB-774120}
    result: {"date": "2026-08-06", "items": [{"part": "RT-296", "name": "Front rotor", "diameter_mm": 296, "qty": 2, "each": 54.8, "fitment_error": true}, {"part": "AL-130", "name": "Alternator", "amps": 130, "qty": 1, "each": 187.99, "core": {"deposit": 55, "status": "not_received"}}, {"part": "CP-41", "name": "Caliper", "qty": 1, "each": 73.49, "core": {"deposit": 35, "status": "refunded", "on": "2026-08-18"}}], "card_last4": "2518"}
  - tool: find_parts
    arguments: {order: GB-774120, type: front rotor}
    result: [{"part": "RT-320", "diameter_mm": 320, "style": "plain", "each": 66.0, "warranty_months": 12}, {"part": "RT-320C", "diameter_mm": 320, "style": "coated", "each": 79.0, "warranty_months": 24}]
  - answer: |
      Our mistake. We sent 296 mm and you need ⟦moved|320|345⟧ mm. With 10% off, a plain pair is $118.80 and a coated pair is $142.20. Your old pair credits $109.60.

      We haven't received the alternator core. Get it to us by September 20 for the $⟦swapped|55|35⟧. The caliper core was refunded August 18.
  - user: "Coated. Can the core go in the same box?"
  - tool: create_exchange
    arguments: {order: GB-774120, return: RT-296, new: RT-320C, qty: 2, include_core: AL-130}
    result: {"rma": "R-30982", "charged": 32.6, "label_fee": 0, "label_max_lb": 70, "eta": "2026-08-27"}
  - answer: |
      Yep, the free label covers up to 70 lb. Charged $⟦derived|32.60|48.40⟧ to your card. New rotors arrive Thursday with a ⟦swapped|24|12⟧-month warranty.
- id: en-parking-c1
  now: '2026-03-30T08:10:00-04:00'
  timezone: America/Toronto
  system: |
    Monthly parker support for Curbstone Garages. Each permit may list 2 plates, with one car inside at a time. Replacement fobs are $25.
    Daily charges caused by a plate misread are refundable for 30 days. Permit changes start on the 1st. Prices include tax.
  turns:
  - user: "I have a monthly permit but got billed daily rates last week. I did just get new plates, and I updated them in the app."
  - tool: get_parker
    arguments: {id: pk_20466}
    result: {"permit": {"garage": "King West", "type": "unreserved", "monthly": 265}, "plates": ["DKRW 408"], "charges": [{"id": "c1", "date": "2026-03-23", "garage": "King West", "minutes": 545, "amount": 28, "plate_read": "DKRW 4O8"}, {"id": "c2", "date": "2026-03-25", "garage": "King West", "minutes": 190, "amount": 17.5, "plate_read": "DKRW 4O8"}, {"id": "c3", "date": "2026-03-28", "garage": "Harbourfront", "minutes": 150, "amount": 21, "plate_read": "DKRW 408"}], "card_last4": "7745"}
  - answer: |
      The King West camera read the zero in your plate as a letter O. That caused charges of $28.00 on March 23 and $⟦swapped|17.50|21.00⟧ on March 25, so I can refund **$45.50**.

      The $21.00 on March 28 was for 2.5 hours at Harbourfront, which your permit doesn't cover.
  - user: "OK, refund those. I'm at Harbourfront about 4 times a month. Is there a permit for both?"
  - tool: refund_charges
    arguments: {ids: [c1, c2], fix_plate_alias: true}
    result: {"refunded": 45.5, "business_days": 5}
  - tool: list_permits
    arguments: {id: pk_20466}
    result: [{"type": "reserved", "garages": 1, "monthly": 355}, {"type": "downtown roaming", "garages": 7, "includes": ["King West", "Harbourfront"], "monthly": 319}]
  - answer: |
      The $45.50 will be back within 5 business days, and the misread is fixed.

      Downtown Roaming covers 7 garages, including both, for $⟦swapped|319|355⟧ a month. That's $54 more than your $⟦moved|265|245⟧ permit, while four visits like Saturday's would cost $84, so you'd save about $30. Switch from April 1?
  - user: "Yes please."
  - tool: change_permit
    arguments: {id: pk_20466, type: downtown roaming}
    result: {"starts": "2026-04-01", "first_charge": 319, "card_last4": "7745"}
  - answer: |
      You're switched. We'll charge $⟦moved|319|349⟧ to the card ending in 7745 on Wednesday, April 1.
- id: en-appliancewarranty-c1
  now: '2026-09-29T10:55:00-04:00'
  timezone: America/New_York
  system: |
    Claims agent for Hearthguard appliance plans. Each claim has a $75 service fee, not charged again for the same fault within 90 days.
    After 3 failed repairs, or when a repair exceeds 60% of the replacement value, offer a replacement or a cash settlement. Food spoilage is covered up to $200 per claim.
  turns:
  - user: "The fridge died AGAIN. I lost about $260 of groceries. Plan HG-3350981."
  - tool: get_plan
    arguments: {id: HG-3350981}
    result: {"appliances": [{"type": "refrigerator", "cu_ft": 25.5, "width_in": 36, "purchase_price": 1899, "replacement_value": 1640, "cash_settlement": 1394, "repairs": [{"date": "2026-03-11", "fault": "not cooling", "cost": 212}, {"date": "2026-06-02", "fault": "not cooling", "cost": 348}, {"date": "2026-08-17", "fault": "not cooling", "cost": 605}]}, {"type": "dishwasher", "purchase_price": 749, "replacement_value": 680, "repairs": []}], "methods": [{"type": "bank", "last4": "1172"}, {"type": "visa", "last4": "5809"}]}
  - tool: list_replacements
    arguments: {plan: HG-3350981, type: refrigerator}
    result: [{"model": "Norvik F25", "cu_ft": 25.2, "width_in": 36, "kwh_year": 640, "upgrade_cost": 0, "delivery": "2026-10-02"}, {"model": "Norvik F28", "cu_ft": 27.8, "width_in": 36, "kwh_year": 715, "upgrade_cost": 285, "delivery": "2026-10-08"}]
  - answer: |
      I'm sorry. After 3 repairs for the same fault, we won't ask you to try another. There's no service fee either, since the last visit was 43 days ago. You can choose:

      - **Norvik F25**, 25.2 cu ft, at no cost, delivered October 2
      - **Norvik F28**, ⟦swapped|27.8|25.5⟧ cu ft, for $⟦moved|285|235⟧, delivered October 8
      - **A cash settlement** of $⟦field|1,394|1,640⟧

      I can also reimburse $200 of your $260 in groceries, which is the plan's limit.
  - user: "The free one, soonest. Grocery money to my bank."
  - tool: settle_claim
    arguments: {plan: HG-3350981, model: Norvik F25, spoilage: 200, payout: bank}
    result: {"claim": "HC-902214", "delivery": {"date": "2026-10-02", "window": "12:00-16:00", "haul_away": true}, "spoilage": {"amount": 200, "arrives": "2026-10-01"}}
  - answer: |
      Your new refrigerator comes Friday, October 2, between noon and 4 pm, and the crew will take the old one. The $⟦field|200|260⟧ reaches your account ending in 1172 on October 1. Let the fridge cool for about 4 hours before loading it, and set it to 37°F.
