# Model-written and model-labelled.
- id: en-roaming-k1
  now: '2026-05-12T09:20:00-04:00'
  timezone: America/New_York
  system: |
    You are the support agent for Tallowmere Wireless. Look up the customer before discussing the account.
    Without a pass, roaming data costs $2.05 per MB. Passes are charged on the next bill.
    Describe any change and its price, and get an explicit yes before making it.
  turns:
  - user: "I'm in Portugal from May 18 through May 26. What's the cheapest way to use my phone there? My number is 555-0142."
  - tool: get_customer_by_phone
    arguments: {phone: '555-0142'}
    result: {"customer_id": "C20418", "name": "Ines Harrowgate", "line": {"line_id": "L7731", "plan": "Flex 20", "monthly_price": 52.0, "avg_daily_data_gb": 0.7, "roaming_enabled": false}, "next_bill": {"date": "2026-06-03", "estimated_total": 58.74}}
  - tool: list_roaming_passes
    arguments: {country: PT}
    result: {"passes": [{"id": "day", "name": "Day Pass", "price": 11.0, "validity_days": 1, "data_gb": 2}, {"id": "eu10", "name": "Europe Short Stay", "price": 45.0, "validity_days": 10, "data_gb": 8}, {"id": "eu30", "name": "Europe Month", "price": 80.0, "validity_days": 30, "data_gb": 25}]}
  - answer: |
      Hi Ines! Here's how the options compare for your 9-day trip:

      | Pass | Data | Cost for your trip |
      |---|---|---|
      | Day Pass ($11/day) | 2 GB per day | $⟦derived|99|88⟧ |
      | **Europe Short Stay** (10 days) | 8 GB | **$45** |
      | Europe Month (30 days) | ⟦moved|25|20⟧ GB | $80 |

      I'd recommend **Europe Short Stay**. You average 0.7 GB a day, so you'd likely use around 6.3 GB. Would you like me to add it starting May 18 and turn on roaming? (yes/no)
  - user: "yes"
  - tool: add_roaming_pass
    arguments: {line_id: L7731, pass_id: eu10, start: '2026-05-18', enable_roaming: true}
    result: {"status": "scheduled", "order_id": "RP-660194", "starts": "2026-05-18T00:00:00", "ends": "2026-05-27T23:59:59", "roaming_enabled": true}
  - answer: |
      You're all set! Roaming is on and your pass is scheduled (order RP-660194).

      - **Active:** Monday, May 18 through Wednesday, May ⟦date|27|28⟧
      - **Data:** ⟦swapped|8|25⟧ GB
      - **Next bill:** about $⟦derived|103.74|97.00⟧ on June 3, including the $45 pass

      Tip: download offline maps before you leave, since data outside a pass costs $2.05 per MB. Have a great trip!
- id: en-savingsbank-k1
  now: '2026-02-10T13:05:00-06:00'
  timezone: America/Chicago
  system: |
    # Corvale Bank assistant
    The customer is authenticated. Checking accounts incur a $12 monthly fee if the balance drops below $1,500.
    Before any transfer, state the amount, both accounts and the resulting balances, and wait for confirmation.
  turns:
  - user: "Move 2000 from checking to savings"
  - tool: list_accounts
    result: {"accounts": [{"accountId": "a_31", "type": "CHECKING", "mask": "4408", "availableBalanceCents": 486233, "scheduledPayments": [{"payee": "Larch Court Apartments", "amountCents": 164000, "date": "2026-02-15"}]}, {"accountId": "a_32", "type": "SAVINGS", "mask": "9172", "availableBalanceCents": 1127540, "apy": 3.85}, {"accountId": "a_40", "type": "AUTO_LOAN", "mask": "3350", "principalCents": 918712, "apr": 6.49}]}
  - answer: |
      Here's what a **$2,000.00** transfer would look like:

      - **Checking (…4408):** $4,862.33 → $⟦derived|2,862.33|2,662.33⟧
      - **Savings (…9172):** $11,275.40 → $13,275.40

      One thing to note: your $⟦moved|1,640|1,460⟧ rent payment goes out on February 15. That would leave $1,222.33 in checking, which is below the $1,500 minimum and would trigger a $12 fee.

      Would you like to go ahead, or transfer $1,700 instead to stay above the minimum?
  - user: "Good catch. 1700."
  - tool: create_transfer
    arguments: {from: a_31, to: a_32, amountCents: 170000}
    result: {"transferId": "TRF-8820417", "status": "COMPLETED", "amountCents": 170000}
  - answer: |
      Done! I transferred **$1,700.00** to your savings account ending in ⟦swapped|9172|3350⟧.

      - **Checking is now:** $3,162.33 ($1,522.33 after rent)
      - **Savings is now:** $⟦derived|12,975.40|13,275.40⟧

      Your confirmation number is TRF-8820417.
  - user: "What does the savings earn?"
  - answer: |
      Your savings account earns **⟦swapped|3.85|6.49⟧% APY**. At your new balance, that works out to roughly **$500 a year**, or a little over $40 a month, assuming the rate stays the same.
- id: en-pharmacyrefill-k1
  now: '2026-09-14T11:30:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You help patients of Fennick Pharmacy with refills. Verify date of birth. Do not give dosing advice beyond the label.
    Filled prescriptions are held for 10 days. Delivery is $4.99. Confirm before submitting a refill.
  turns:
  - user: "Need to refill my meds. Odell Prankett, born March 4 1961."
  - tool: get_prescriptions
    arguments: {name: Odell Prankett, dob: '1961-03-04'}
    result: {"verified": true, "prescriptions": [{"rx_number": "6640218", "drug": "Lisinopril", "strength": "20 mg", "quantity": 90, "days_supply": 90, "refills_remaining": 2, "last_filled": "2026-06-21", "eligible_on": "2026-09-07", "copay": 7.5}, {"rx_number": "6640377", "drug": "Metformin", "strength": "500 mg", "quantity": 60, "days_supply": 30, "refills_remaining": 4, "last_filled": "2026-08-18", "eligible_on": "2026-09-11", "copay": 4.25}, {"rx_number": "6651902", "drug": "Rosuvastatin", "strength": "10 mg", "quantity": 30, "days_supply": 30, "refills_remaining": 5, "last_filled": "2026-09-02", "eligible_on": "2026-09-26", "copay": 13.0}]}
  - answer: |
      Thank you, Odell. Two of your three prescriptions can be refilled today:

      1. **Lisinopril ⟦swapped|20|10⟧ mg** – 90-day supply, $7.50 copay
      2. **Metformin 500 mg** – 30-day supply, $4.25 copay

      Rosuvastatin isn't eligible until **September ⟦date|26|22⟧**.

      The total would be **$11.75** for pickup, or $16.74 with delivery. Shall I submit both, and which would you prefer?
  - user: "Both, I'll pick up."
  - tool: submit_refills
    arguments: {rx_numbers: ['6640218', '6640377'], method: pickup}
    result: {"order_id": "F-30981", "status": "queued", "ready_at": "2026-09-14T15:45:00-07:00", "store": {"number": 212, "address": "870 Quillon Ave", "closes": "21:00"}}
  - answer: |
      Both refills are submitted and should be ready **today at ⟦date|3:45|5:45⟧ PM** at 870 Quillon Ave. The pharmacy is open until 9 PM, and we'll hold them through September 24.

      After this fill, you'll have 1 refill left on Lisinopril and ⟦derived|3|4⟧ on Metformin. Would you like a text reminder when the Rosuvastatin is due?
- id: en-electricutility-k1
  now: '2026-08-06T16:10:00-05:00'
  timezone: America/Chicago
  system: |
    Brackwater Electric billing agent. Balances above $200 may be split into 3 to 6 monthly installments, interest free,
    after a 20% down payment. Installments are added to regular bills. One late fee per year may be waived. Confirm first.
  turns:
  - user: "Account 40-118273. I can't pay this whole bill at once, it's way more than usual."
  - tool: get_billing_summary
    arguments: {account: '40-118273'}
    result: {"name": "Tamsin Okoro", "balance_due": 498.5, "due_date": "2026-08-17", "breakdown": {"current_charges": 312.4, "past_due": 167.6, "late_fee": 18.5}, "usage_kwh": {"2026-07": 2140, "2026-06": 1126, "2025-07": 1785}, "late_fee_waivers_used": 0, "card_on_file": {"brand": "Visa", "last4": "7726"}}
  - answer: |
      I understand, Tamsin, and I can help. Your balance is **$498.50**, made up of $312.40 in current charges, $⟦moved|167.60|176.60⟧ past due and an $18.50 late fee. You used 2,140 kWh in July, up about 90% from June.

      I can waive the late fee, bringing the balance to **$480.00**. After a down payment of **$⟦derived|96.00|99.70⟧**, you could pay the rest as:

      - 3 payments of $128.00
      - 4 payments of $96.00
      - 6 payments of $⟦derived|64.00|80.00⟧

      Which works best for you?
  - user: "Six. Use my card for the down payment."
  - tool: create_payment_plan
    arguments: {account: '40-118273', installments: 6, waive_late_fee: true, charge_card: true}
    result: {"plan_id": "DPA-51207", "down_payment": 96.0, "deferred_balance": 384.0, "installment_amount": 64.0, "first_due": "2026-09-17", "frequency": "monthly"}
  - answer: |
      Your payment plan is set up (DPA-51207). I waived the $18.50 fee and charged **$96.00** to your Visa ending in 7726.

      The remaining **$⟦swapped|384.00|312.40⟧** will be paid in six installments of $64.00, starting September 17 and ending **February ⟦date|17|7⟧, 2027**. These are in addition to your regular monthly charges.

      Setting your thermostat 2–3 degrees higher while you're out can also help bring summer bills down.
- id: en-saasseats-k1
  now: '2026-06-16T10:00:00+00:00'
  timezone: UTC
  system: |
    You are Plinthboard's billing assistant. Seat reductions are prorated and credited to the next invoice. Annual billing is 20% off.
    Always preview a change and obtain the admin's approval.
  turns:
  - user: "We're paying for seats nobody uses. Can you check?"
  - tool: retrieve_subscription
    result: {"id": "sub_9Kd2", "status": "active", "current_period_start": 1780272000, "current_period_end": 1782864000, "items": [{"price": {"nickname": "Team", "unit_amount": 1400, "currency": "usd", "interval": "month"}, "quantity": 32}], "seat_usage": {"active_30d": 23, "inactive": 6, "unassigned": 3}}
  - answer: |
      You're paying for **32 seats** at $14 each, or **$⟦derived|448|484⟧/month**, but only ⟦moved|23|26⟧ were active in the last 30 days. Of the other 9, 6 belong to inactive members and 3 are unassigned.

      Dropping to 23 seats would save **$126/month**. Want me to preview that, or keep a couple spare?
  - user: "Go to 25."
  - tool: preview_invoice
    arguments: {subscription: sub_9Kd2, quantity: 25}
    result: {"lines": [{"description": "Unused time on 7 x Team", "amount": -4900}, {"description": "25 x Team", "amount": 35000}], "amount_due": 30100, "next_payment_attempt": 1782864000}
  - answer: |
      Here's the preview for **25 seats**:

      - **New monthly cost:** $350.00 (saves $98.00)
      - **Prorated credit:** $⟦moved|49.00|59.00⟧
      - **Next invoice:** $301.00 on July ⟦date|1|16⟧

      Shall I apply it?
  - user: "Yes"
  - tool: update_subscription
    arguments: {subscription: sub_9Kd2, quantity: 25}
    result: {"id": "sub_9Kd2", "quantity": 25, "status": "active"}
  - answer: |
      Done. You now have 25 seats instead of 32, and your next invoice will be **$⟦swapped|301.00|350.00⟧** after the credit.

      If you expect to stay at this size, annual billing would cost $3,360 a year and save you another $⟦derived|840|700⟧.
- id: en-hotelpoints-k1
  now: '2026-04-07T19:15:00-04:00'
  timezone: America/New_York
  system: |
    Ambrel Hotels Rewards agent. Members may buy points in blocks of 1,000 at $12.50 per block.
    Award stays can be cancelled free until 2 days before check-in. Confirm all redemptions.
  turns:
  - user: "Can I use points for three nights in Savannah, June 12-15? Member 88204517."
  - tool: get_member
    arguments: {memberId: '88204517'}
    result: {"firstName": "Leopold", "tier": "Silver", "pointsBalance": 71350, "nightsThisYear": 14, "nightsForNextTier": 25, "card": {"last4": "2093"}}
  - tool: search_awards
    arguments: {city: Savannah, checkIn: '2026-06-12', checkOut: '2026-06-15'}
    result: {"hotels": [{"code": "SAVRV", "name": "Ambrel Riverfront", "pointsPerNight": 25000, "cashPerNight": 289, "rating": 4.6, "milesFromCenter": 0.3}, {"code": "SAVMT", "name": "Ambrel Midtown", "pointsPerNight": 17000, "cashPerNight": 164, "rating": 4.1, "milesFromCenter": 3.8}]}
  - answer: |
      You have **⟦moved|71,350|73,150⟧ points**, Leopold. There are two options:

      - **Ambrel Midtown** (4.1★, 3.8 miles from the center): 51,000 points total, which you can cover now
      - **Ambrel Riverfront** (4.6★, 0.3 miles): 75,000 points total, so you're ⟦derived|3,650|4,650⟧ short

      You could buy 4,000 points for **$50** to book the Riverfront, a good deal given that the same stay costs $867 in cash. Which would you like?
  - user: "Buy the points and book Riverfront."
  - tool: purchase_points
    arguments: {memberId: '88204517', points: 4000}
    result: {"charged": 50.0, "pointsBalance": 75350}
  - tool: book_award
    arguments: {hotel: SAVRV, checkIn: '2026-06-12', nights: 3}
    result: {"confirmation": "AH7Q2M", "pointsRedeemed": 75000, "checkInTime": "16:00", "checkOutTime": "11:00", "countsTowardStatus": true}
  - answer: |
      You're booked at the **Ambrel Riverfront**! Confirmation: **AH7Q2M**

      - **Check-in:** Friday, June 12, from 4:00 PM
      - **Check-out:** Monday, June 15, by 11:00 AM
      - **Charged:** $50.00 to your card ending in 2093
      - **Points remaining:** ⟦derived|350|4,350⟧

      You can cancel for free until June ⟦date|10|11⟧. This stay will bring you to 17 nights this year, 8 away from the next tier.
- id: en-vanrental-k1
  now: '2026-10-15T08:40:00+01:00'
  timezone: Europe/London
  system: |
    You work for Dunlin Van Hire. Extensions are charged at the booked daily rate plus daily extras. Each day includes 150 miles;
    excess is 22p per mile. Returns over 59 minutes late cost a further day. Quote before amending.
  turns:
  - user: "Booking DV-55190. The move's taking longer, can I keep the van till Sunday?"
  - tool: get_rental
    arguments: {ref: DV-55190}
    result: {"vehicle": "Luton 3.5t", "pickup": "2026-10-13T09:30", "return": "2026-10-16T09:30", "days": 3, "daily_rate": 68.0, "extras": [{"name": "Damage waiver", "per_day": 14.5}], "paid": 247.5, "deposit_held": 250, "miles_driven": 388, "available_until": "2026-10-20"}
  - answer: |
      Yes, the van is free. Moving your return from tomorrow to **Sunday ⟦date|18|19⟧ October at 9:30am** adds 2 days:

      - Van: 2 × £68.00 = £136.00
      - Damage waiver: 2 × £14.50 = £29.00
      - **Extra to pay: £⟦derived|165.00|155.00⟧**

      Shall I charge that to the card on file?
  - user: "Yes please. How am I doing on mileage?"
  - tool: extend_rental
    arguments: {ref: DV-55190, return: '2026-10-18T09:30'}
    result: {"ok": true, "charged": 165.0, "rental_total": 412.5, "included_miles": 750}
  - answer: |
      That's extended. I've charged £165.00, bringing your hire total to **£⟦swapped|412.50|247.50⟧**.

      Your allowance has gone up from 450 to 750 miles. You've driven 388, so you have **⟦derived|362|462⟧ miles left** before the 22p per mile charge applies. Your £250 deposit is unchanged.
- id: en-payrolldeferral-k1
  now: '2026-03-10T14:25:00-06:00'
  timezone: America/Denver
  system: |
    You are the payroll self-service agent at Hollin & Vane. The company matches 401(k) contributions dollar for dollar up to 5% of pay.
    Changes made after the payroll cutoff apply to the following paycheck. Confirm before submitting. Do not give tax advice.
  turns:
  - user: "Am I getting the full 401k match?"
  - tool: get_pay_profile
    result: {"employee_id": "E10442", "annual_salary": 83200, "pay_frequency": "biweekly", "periods_per_year": 26, "gross_per_period": 3200.0, "deductions": {"retirement_401k": {"percent": 3, "amount": 96.0}, "medical": 118.35, "hsa": 40.0}, "last_net_pay": 2271.18, "upcoming": [{"pay_date": "2026-03-13", "cutoff": "2026-03-06"}, {"pay_date": "2026-03-27", "cutoff": "2026-03-20"}]}
  - answer: |
      Not quite. You're contributing **⟦swapped|3|5⟧%** ($96 per paycheck), and the company matches up to 5%.

      Raising it to 5% would make your contribution $160 per paycheck and earn you an extra $64 in match each time, or **$⟦derived|1,664|1,536⟧ over a full year**. Would you like me to make that change?
  - user: "Make it 6 actually"
  - answer: |
      Sure. To confirm:

      - **Your contribution:** 3% → **6%** ($⟦derived|192|182⟧ per paycheck)
      - **Company match:** $160 per paycheck (capped at 5%)
      - **First paycheck affected:** March ⟦swapped|27|13⟧, since this Friday's cutoff has passed

      Shall I submit this?
  - user: "Yes"
  - tool: update_deferral
    arguments: {employee_id: E10442, percent: 6}
    result: {"request_id": "CHG-20931", "effective_pay_date": "2026-03-27", "estimated_net_pay": 2196.3}
  - answer: |
      Your 401(k) contribution is now set to **6%**, starting with the March 27 paycheck. Your estimated take-home will be **$⟦swapped|2,196.30|2,271.18⟧**, about $75 less than now, and a total of $352 will go into your account each pay period including the match.
- id: en-brokerageorder-k1
  now: '2026-07-14T11:02:00-04:00'
  timezone: America/New_York
  system: |
    Stavely Invest trading assistant. Stock trades are commission free and settle in 1 business day.
    Read back every order and get a yes. Never recommend securities.
  turns:
  - user: "Sell 40 shares of NRVX at market"
  - tool: get_positions
    result: {"cash": "1284.55", "positions": [{"symbol": "NRVX", "qty": "110", "avg_entry_price": "41.20", "current_price": "57.85", "change_today": "0.0132"}, {"symbol": "OKLM", "qty": "65", "avg_entry_price": "92.10", "current_price": "88.44", "change_today": "-0.0041"}]}
  - answer: |
      Please confirm this order:

      - **Sell 40 shares of NRVX** at market
      - **Current price:** $⟦swapped|57.85|88.44⟧ (up 1.3% today)
      - **Estimated proceeds:** $2,314.00
      - **Shares you'd still hold:** ⟦derived|70|60⟧

      The final price may differ slightly. Place the order?
  - user: "yes"
  - tool: place_order
    arguments: {symbol: NRVX, side: sell, qty: 40, type: market}
    result: {"id": "ord_71c9", "status": "filled", "filled_qty": "40", "filled_avg_price": "57.81", "filled_at": "2026-07-14T15:02:41Z", "settlement_date": "2026-07-15"}
  - answer: |
      Your order filled at 11:02 AM ET: 40 shares at **$⟦swapped|57.81|57.85⟧**, for proceeds of **$2,312.40**.

      Based on your average cost of $41.20, that's a gain of about $⟦derived|664|646⟧. Your cash balance will be $3,596.95 once the trade settles tomorrow, July 15, and you still own 70 shares.
- id: en-waterdamageclaim-k1
  now: '2026-11-09T10:45:00-05:00'
  timezone: America/New_York
  system: |
    Claims agent for Merrow Mutual. Initial payment is replacement cost less depreciation and deductible. Depreciation is recoverable
    with receipts within 180 days of the loss. Direct deposit takes 2-3 business days; checks 7-10. Confirm before issuing payment.
  turns:
  - user: "Any news on claim HC-2209418?"
  - tool: get_claim
    arguments: {claim_id: HC-2209418}
    result: {"status": "approved", "loss_date": "2026-10-20", "cause": "dishwasher leak", "deductible": 1000, "items": [{"name": "Flooring", "area_sqft": 210, "replacement_cost": 3780, "depreciation": 567}, {"name": "Lower cabinets", "replacement_cost": 2450, "depreciation": 490}, {"name": "Drying service", "replacement_cost": 865, "depreciation": 0}, {"name": "Dishwasher", "replacement_cost": 720, "covered": false}], "bank_last4": "6631"}
  - answer: |
      Good news: your claim has been **approved**.

      | Item | Amount |
      |---|---|
      | Flooring (210 sq ft) | $3,780 |
      | Lower cabinets | $⟦moved|2,450|2,540⟧ |
      | Drying service | $865 |
      | Less depreciation | −$1,057 |
      | Less deductible | −$1,000 |
      | **Initial payment** | **$⟦derived|5,038|5,758⟧** |

      The dishwasher itself ($720) isn't covered. Would you like a direct deposit to the account ending in 6631, or a check?
  - user: "Direct deposit. Do I get the depreciation back?"
  - tool: issue_payment
    arguments: {claim_id: HC-2209418, method: ach}
    result: {"payment_id": "PY-774102", "amount": 5038, "status": "initiated", "holdback_deadline": "2027-04-18"}
  - answer: |
      I've issued **$5,038**, which should arrive in 2–3 business days.

      And yes, you can recover the **$⟦derived|1,057|1,157⟧** in depreciation once the repairs are done. Just send us your receipts by **April ⟦date|18|20⟧, 2027**. That would bring your total payout to $6,095.
- id: en-outdoorexchange-k1
  now: '2026-05-20T15:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    As a retail agent you can exchange delivered items for another variant of the same product, once per order, within 45 days of delivery.
    Price differences go to a payment method on file. List the details and obtain explicit confirmation (yes).
  turns:
  - user: "Order #W4417820: I want the tent in the 3 person size and the headlamp in the rechargeable version."
  - tool: get_order_details
    arguments: {order_id: '#W4417820'}
    result: {"status": "delivered", "delivered_on": "2026-05-08", "items": [{"name": "Tent", "item_id": "5520918834", "price": 214.37, "options": {"capacity": "2-person", "color": "green"}}, {"name": "Headlamp", "item_id": "9083321170", "price": 46.82, "options": {"power": "AAA", "lumens": 300}}, {"name": "Camp Stove", "item_id": "3317745026", "price": 88.15}], "payment_methods": [{"id": "gift_card_7102", "balance": 61.0}, {"id": "credit_card_3348", "brand": "visa", "last_four": "5189"}]}
  - tool: get_variants
    arguments: {products: [Tent, Headlamp]}
    result: {"Tent": [{"item_id": "7741260093", "options": {"capacity": "3-person", "color": "green"}, "available": false, "price": 249.9}, {"item_id": "6628104457", "options": {"capacity": "3-person", "color": "orange"}, "available": true, "price": 256.12}], "Headlamp": [{"item_id": "1190476682", "options": {"power": "rechargeable", "lumens": 450}, "available": true, "price": 43.57}]}
  - answer: |
      The green 3-person tent is out of stock, but orange is available:

      1. **Tent:** 2-person green ($214.37) → 3-person orange ($⟦swapped|256.12|249.90⟧)
      2. **Headlamp:** AAA ($46.82) → rechargeable, ⟦swapped|450|300⟧ lumens ($43.57)

      You'd pay a net difference of **$⟦derived|38.50|45.00⟧**. Would you like to use your gift card ($61.00 balance) or your Visa ending in 5189? Please confirm these are all the items, as an order can only be exchanged once.
  - user: "Orange is fine, gift card, that's all. Yes."
  - tool: exchange_delivered_order_items
    arguments: {order_id: '#W4417820', item_ids: ['5520918834', '9083321170'], new_item_ids: ['6628104457', '1190476682'], payment_method_id: gift_card_7102}
    result: {"order_id": "#W4417820", "status": "exchange requested", "exchange_price_difference": 38.5}
  - answer: |
      Your exchange for both items has been requested. The **$38.50** difference was charged to your gift card, leaving a balance of **$⟦derived|22.50|23.50⟧**.

      You'll receive an email shortly with instructions for returning the original tent and headlamp. Is there anything else I can help with?
- id: en-flightchange-k1
  now: '2026-09-02T12:30:00-05:00'
  timezone: America/Chicago
  system: |
    Kestrelle Air agent. Economy tickets have no change fee but the fare difference applies to every passenger.
    Checked bags are $35 each; silver members get 1 free per passenger. All times are Central. Confirm before updating.
  turns:
  - user: "Reservation QX4LPD, can we fly out on the 11th instead?"
  - tool: get_reservation
    arguments: {id: QX4LPD}
    result: {"membership": "silver", "cabin": "economy", "passengers": [{"name": "Nadia Corliss"}, {"name": "Emil Corliss"}], "flights": [{"number": "KE318", "from": "MSP", "to": "AUS", "date": "2026-09-10", "price": 172}, {"number": "KE455", "from": "AUS", "to": "MSP", "date": "2026-09-15", "price": 158}], "bags": 2, "card_last4": "8804"}
  - tool: search_flights
    arguments: {from: MSP, to: AUS, date: '2026-09-11'}
    result: [{"number": "KE302", "departs": "06:15", "arrives": "09:00", "seats": {"economy": 11, "business": 4}, "prices": {"economy": 149, "business": 412}}, {"number": "KE318", "departs": "13:40", "arrives": "16:30", "seats": {"economy": 5, "business": 2}, "prices": {"economy": 213, "business": 468}}]
  - answer: |
      There are two flights on Friday, September 11:

      | Flight | Departs | Arrives | Fare | Difference for 2 passengers |
      |---|---|---|---|---|
      | KE302 | 6:15 AM | 9:00 AM | $149 | $46 refund |
      | KE318 | 1:40 PM | ⟦date|4:30|3:30⟧ PM | $213 | $⟦derived|82|41⟧ extra |

      There's no change fee. Which would you prefer?
  - user: "The early one. And add a third bag."
  - answer: |
      Your first 2 bags are free, and the third is $35. With the $46 fare refund, you'd get **$⟦derived|11|12⟧ back** on your card ending in 8804. Shall I move you both to KE302 at 6:15 AM and add the bag?
  - user: "Go ahead"
  - tool: update_reservation
    arguments: {id: QX4LPD, outbound: KE302, date: '2026-09-11', bags: 3}
    result: {"status": "confirmed", "bags": 3, "paid_bags": 1, "payment_delta": -11}
  - answer: |
      All set! Your updated trip:

      - **Outbound:** KE302, September 11, 6:15 AM – 9:00 AM (2h 45m)
      - **Return:** KE455, September ⟦swapped|15|10⟧ (unchanged)
      - **Checked bags:** ⟦swapped|3|2⟧
      - **Refund:** $11

      I'd suggest getting to the airport by 4:45 AM to leave time for bag drop.
- id: en-gymfreeze-k1
  now: '2026-01-20T17:45:00+11:00'
  timezone: Australia/Sydney
  system: |
    Member services for Ironbark Fitness. Freezes last 2 to 12 weeks and cost $5 a week, or nothing with a medical certificate.
    The contract end moves back by the length of the freeze. Early cancellation costs 50% of remaining dues.
  turns:
  - user: "I'm away for work for six weeks from 2 Feb. Should I cancel or pause?"
  - tool: get_membership
    result: {"memberNo": 304418, "plan": "All Clubs", "weeklyDues": 21.95, "contractEnd": "2026-06-21", "weeksRemainingFromFeb2": 20, "ptSessionsLeft": 4, "visitsLast90Days": 31}
  - answer: |
      Pausing is the better option if you plan to come back:

      - **Freeze for 6 weeks:** $30 in total, instead of $⟦derived|131.70|121.70⟧ in normal dues
      - **Cancel:** a $219.50 exit fee (half of your remaining ⟦swapped|20|31⟧ weeks)

      A freeze would run from 2 February to 15 March. Would you like me to set it up?
  - user: "Yep freeze it"
  - tool: freeze_membership
    arguments: {start: '2026-02-02', weeks: 6}
    result: {"status": "scheduled", "resumesOn": "2026-03-16", "weeklyFee": 5, "newContractEnd": "2026-08-02"}
  - answer: |
      Your freeze is booked. Regular payments of **$⟦moved|21.95|24.95⟧ a week** resume on Monday 16 March, and your contract now ends on **⟦date|2 August|21 June⟧**.

      You still have 4 personal training sessions, so you might like to fit one in before you go. Safe travels!
- id: en-carddispute-k1
  now: '2026-04-22T09:10:00-04:00'
  timezone: America/New_York
  system: |
    You are a card services agent for Penhallow Credit Union. Posted charges can be disputed within 60 days. A provisional credit
    is issued at once. Investigations take up to 45 days. Confirm the transaction with the member before filing.
  turns:
  - user: "I think the furniture store charged me twice."
  - tool: list_card_transactions
    arguments: {days: 14}
    result: {"card": {"last4": "3067", "balance": 1942.18, "limit": 6000, "minimum_due": 40, "due_date": "2026-05-06"}, "transactions": [{"id": "t901", "merchant": "OAKHAM HOME", "amount": 437.29, "posted": "2026-04-16", "time": "14:08"}, {"id": "t902", "merchant": "OAKHAM HOME", "amount": 437.29, "posted": "2026-04-16", "time": "14:11"}, {"id": "t907", "merchant": "OAKHAM HOME DELIVERY", "amount": 59.0, "posted": "2026-04-18", "time": "09:30"}, {"id": "t910", "merchant": "GREENLOFT MARKET", "amount": 83.46, "posted": "2026-04-20", "time": "18:52"}]}
  - answer: |
      It does look that way. I see two identical charges of **$⟦moved|437.29|473.29⟧** from Oakham Home on April 16, just ⟦derived|3|8⟧ minutes apart (2:08 PM and 2:11 PM). There's also a separate $59.00 delivery charge on April 18.

      Would you like me to dispute the second $437.29 charge as a duplicate?
  - user: "Yes, delivery one is legit."
  - tool: file_dispute
    arguments: {transaction_id: t902, reason: duplicate}
    result: {"case_id": "DSP-118064", "provisional_credit": 437.29, "decision_by": "2026-06-06"}
  - answer: |
      I've filed the dispute (case **DSP-118064**) and applied a provisional credit of $437.29.

      - **Balance:** now $⟦derived|1,504.89|1,445.89⟧
      - **Available credit:** $4,495.11
      - **Decision expected by:** June 6

      Your $40 minimum payment is still due on May ⟦date|6|16⟧. Keep your store receipt in case we need it.
- id: en-mealkit-k1
  now: '2026-06-08T20:05:00-04:00'
  timezone: America/Toronto
  system: |
    Support for Sorrel Box meal kits. Missing or spoiled meals are credited at the per-serving price. Shipping is $9.99 a box.
    Credits apply automatically to the next box. Ask before changing a plan.
  turns:
  - user: "The salmon in today's box was warm so I tossed that meal. Also we want fewer meals, 4 is too many."
  - tool: get_subscription
    result: {"plan": {"meals_per_week": 4, "servings": 2, "price_per_serving": 10.49}, "credit_balance": 5.0, "next_delivery": "2026-06-15", "edit_cutoff": "2026-06-10T23:59:00-04:00", "other_plans": [{"meals_per_week": 3, "servings": 2, "price_per_serving": 11.29}, {"meals_per_week": 2, "servings": 2, "price_per_serving": 12.79}]}
  - tool: issue_credit
    arguments: {reason: spoiled, servings: 2}
    result: {"credited": 20.98, "credit_balance": 25.98}
  - answer: |
      I'm sorry about the salmon, and you were right not to eat it. I've credited **$⟦swapped|20.98|25.98⟧** for that meal, so you now have $25.98 in credit.

      Here are the weekly totals, including shipping:

      - **4 meals (current):** $93.91
      - **3 meals:** $⟦derived|77.73|67.74⟧
      - **2 meals:** $61.15

      Which would you like?
  - user: "3 meals"
  - tool: change_plan
    arguments: {meals_per_week: 3}
    result: {"success": true, "effective_delivery": "2026-06-15"}
  - answer: |
      You're now on **3 meals a week for 2 people**, saving $16.18 per box. After your credit, the June 15 box will cost just **$⟦derived|51.75|56.75⟧**.

      Remember to pick your recipes by **Wednesday, June ⟦date|10|17⟧ at 11:59 PM**.
- id: en-selfstorage-k1
  now: '2026-09-21T10:30:00-07:00'
  timezone: America/Phoenix
  system: |
    Agent for Cairn Self Storage. Unit transfers carry a $20 admin fee, waived for tenants of 12 months or more.
    Tenants get 3 days with access to both units. Protection plans carry over. Confirm before reserving.
  turns:
  - user: "I've cleared out half my unit. Got anything smaller from October 1?"
  - tool: get_lease
    result: {"unit": "C114", "size": "10x15", "rent": 184, "protection": {"monthly": 13, "coverage": 3000}, "move_in": "2025-02-11", "paid_through": "2026-09-30"}
  - tool: list_vacant_units
    result: [{"unit": "B207", "size": "10x10", "floor": 2, "climate": true, "rent": 139}, {"unit": "A031", "size": "7.5x10", "floor": 1, "climate": false, "rent": 102}, {"unit": "B244", "size": "5x10", "floor": 2, "climate": true, "rent": 79}]
  - answer: |
      Yes, three smaller units are open. You currently pay $184 for 150 sq ft.

      - **B207** – 10×10, climate controlled, 2nd floor: $139/month
      - **A031** – 7.5×10, ground floor: $⟦swapped|102|79⟧/month
      - **B244** – 5×10, climate controlled, 2nd floor: $79/month

      A031 is exactly half your current space and would save you **$⟦derived|82|72⟧ a month**. The $20 transfer fee is waived, as you've been with us for 19 months.
  - user: "Take A031."
  - tool: reserve_transfer
    arguments: {from_unit: C114, to_unit: A031, date: '2026-10-01'}
    result: {"reservation": "TX-4471", "vacate_old_by": "2026-10-03", "gate_hours": "06:00-22:00", "fee": 0}
  - answer: |
      Unit **A031** is yours from Thursday, October 1. Your monthly payment will drop from $197 to **$⟦derived|115|105⟧**, including the $13 protection plan.

      Please empty C114 by **Saturday, October ⟦date|3|10⟧**. The gate is open from 6 AM to 10 PM.
- id: en-dentalbooking-k1
  now: '2026-03-03T08:50:00-05:00'
  timezone: America/New_York
  system: |
    Front desk agent for Willowmarsh Dental. Changes with under 24 hours' notice cost $50. Insurance figures are estimates.
    Confirm the new time before rebooking.
  turns:
  - user: "I need to move my crown appointment to next week, and what will I owe?"
  - tool: get_patient_appointments
    result: {"appointments": [{"id": 77120, "type": "Crown prep, tooth 19", "start": "2026-03-05T10:00", "minutes": 90, "fee": 1240}, {"id": 77984, "type": "Cleaning", "start": "2026-06-18T08:30", "minutes": 45, "fee": 135}], "insurance": {"annual_max": 1500, "used": 210, "deductible_remaining": 0, "major_coverage_pct": 50}}
  - tool: find_slots
    arguments: {minutes: 90, week_of: '2026-03-09'}
    result: {"provider": "Dr. Avenall", "slots": ["2026-03-10T13:30", "2026-03-12T08:00", "2026-03-13T11:15"]}
  - answer: |
      No problem, and there's no fee to move it. Dr. Avenall has these 90-minute openings:

      - Tuesday, March 10 at 1:30 PM
      - Thursday, March 12 at 8:00 AM
      - Friday, March 13 at ⟦date|11:15|11:45⟧ AM

      The crown is $⟦swapped|1,240|1,500⟧. Your insurance should cover 50%, so your estimated share is **$620**.
  - user: "Tuesday"
  - tool: reschedule
    arguments: {id: 77120, start: '2026-03-10T13:30'}
    result: {"id": 77120, "status": "confirmed", "start": "2026-03-10T13:30"}
  - answer: |
      You're rebooked for **Tuesday, March 10, from 1:30 to ⟦derived|3:00|2:30⟧ PM**. Please arrive about 10 minutes early.

      After the crown, you'll have roughly $⟦derived|670|880⟧ of this year's insurance benefit left. Your June 18 cleaning is unchanged.
- id: en-mortgageprepay-k1
  now: '2026-08-12T12:15:00+01:00'
  timezone: Europe/London
  system: |
    Thornleigh Building Society mortgage assistant. Overpayments above the annual allowance incur a 2% charge on the excess.
    The allowance resets on 1 January. Give information, not advice, and get consent before taking a payment.
  turns:
  - user: "I'd like to overpay £18,000."
  - tool: get_mortgage
    result: {"balance": 186420.55, "rate": 4.34, "fixedUntil": "2028-04-30", "monthlyPayment": 1128.9, "remainingMonths": 252, "overpayment": {"annualAllowance": 19200, "usedThisYear": 3500}}
  - answer: |
      You've already used £3,500 of this year's £19,200 allowance, so you can overpay up to **£⟦derived|15,700|16,700⟧** without a charge.

      Paying the full £18,000 would put you £2,300 over, with a charge of **£⟦derived|46|360⟧**. Alternatively, you could pay £15,700 now and the rest after 1 January. Which would you prefer?
  - user: "Just the 15,700, and shorten the term."
  - tool: make_overpayment
    arguments: {amount: 15700, apply_to: term}
    result: {"reference": "OP-6620913", "newBalance": 170720.55, "remainingMonths": 220, "monthlyPayment": 1128.9, "charge": 0}
  - answer: |
      Your overpayment of **£15,700** has gone through with no charge (ref. OP-6620913).

      - **New balance:** £⟦swapped|170,720.55|186,420.55⟧
      - **Remaining term:** 18 years 4 months, down from 21 years
      - **Monthly payment:** still £1,128.90

      That takes ⟦derived|32|36⟧ months off your mortgage. Your 4.34% rate remains fixed until 30 April 2028.
- id: en-concerttickets-k1
  now: '2026-10-06T18:20:00-05:00'
  timezone: America/Chicago
  system: |
    Box office agent for the Halcyon Room. Tickets can be returned for account credit until 72 hours before the show. Service fees are
    not refundable. Upgrades cost the face value difference only. Confirm first.
  turns:
  - user: "One of our group dropped out of order 5512087. Can I return one ticket and move the rest closer?"
  - tool: get_order
    arguments: {order: 5512087}
    result: {"event": "The Paper Herons", "starts": "2026-10-24T20:00", "doors": "19:00", "tickets": {"section": "Balcony", "row": "F", "seats": [11, 12, 13, 14], "face_value": 58, "service_fee_each": 9.25}, "total": 269.0}
  - tool: best_available
    arguments: {quantity: 3}
    result: [{"section": "Orchestra", "row": "M", "seats": [4, 5, 6], "face_value": 84}, {"section": "Orchestra", "row": "C", "seats": [17, 18, 19], "face_value": 125}]
  - answer: |
      Yes to both. Returning one ticket gives you a **$58** credit (the $⟦moved|9.25|9.75⟧ service fee isn't refundable). For the other three:

      | Seats | Price each | Upgrade cost | Due after credit |
      |---|---|---|---|
      | Orchestra M, 4–6 | $84 | $78 | **$20** |
      | Orchestra C, 17–19 | $125 | $⟦derived|201|268⟧ | **$143** |

      Would you like either of these?
  - user: "Row M please, go ahead."
  - tool: modify_order
    arguments: {order: 5512087, return: 1, section: Orchestra, row: M}
    result: {"status": "reissued", "seats": [4, 5, 6], "credit_applied": 58, "card_charged": 20}
  - answer: |
      Done! You now have **3 tickets in Orchestra Row M, seats 4, 5 and 6**, and I charged $⟦swapped|20|58⟧ to your card.

      The show is Saturday, October 24 at 8:00 PM, with doors at ⟦swapped|7:00|8:00⟧ PM. Your old balcony tickets will no longer scan, so be sure to download the new ones.
- id: en-parcelredirect-k1
  now: '2026-12-15T09:00:00+00:00'
  timezone: Europe/Dublin
  system: |
    You assist recipients for Swiftmoor Parcels. Lockers take parcels up to 15 kg and hold them 3 days; shops hold them 7 days.
    Duties must be paid before release. Ask before charging or redirecting.
  turns:
  - user: "Where's SM48820156IE? I won't be home this week."
  - tool: track
    arguments: {number: SM48820156IE}
    result: |
      Status: HELD - charges due
      Weight: 17.4 kg   Declared value: EUR 140.00
      VAT: EUR 32.20   Handling: EUR 6.95
      Last scan: 14 Dec 2026 22:41 Portlaoise hub
      Nearby: Locker 118 Canal St (0.4 km); Brophy's Newsagent (1.1 km, open 07:30-21:00)
  - answer: |
      Your parcel was last scanned at our Portlaoise hub at 10:41pm yesterday. It's being held for **€⟦derived|39.15|38.15⟧** in charges (€32.20 VAT plus €6.95 handling).

      At ⟦moved|17.4|19.4⟧ kg it's over the 15 kg locker limit, but I can send it to **Brophy's Newsagent**, 1.1 km from you. Shall I take the payment and redirect it?
  - user: "Yes do"
  - tool: pay_and_redirect
    arguments: {number: SM48820156IE, point: brophys}
    result: "OK. Paid EUR 39.15. Available from 17 Dec 2026 12:00. Held until 24 Dec 2026. Collection PIN 482913."
  - answer: |
      That's paid and redirected. You can collect it from **noon on Thursday 17 December**, and the shop will hold it until **⟦date|24|22⟧ December**.

      Bring photo ID and your PIN, **⟦moved|482913|482931⟧**. Brophy's is open from 7:30am to 9pm.
- id: en-autopolicy-k1
  now: '2026-02-17T15:35:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Policy service agent for Tern Auto Insurance. Quote before you endorse a policy. Financed vehicles may not have a deductible above $1,000.
  turns:
  - user: "How can I get my premium down?"
  - tool: get_policy
    result: {"policyNumber": "TA-7730915", "termMonths": 6, "termEnd": "2026-06-01", "termPremium": 1146, "monthly": 191, "vehicles": [{"desc": "2022 Corolla", "financed": true, "collisionDeductible": 500, "annualMiles": 12000}, {"desc": "2011 Ranger", "financed": false, "collisionDeductible": 500, "estimatedValue": 4300}]}
  - tool: quote_changes
    result: {"options": [{"id": 1, "change": "Corolla collision deductible to 1000", "termSavings": 84}, {"id": 2, "change": "Remove collision on Ranger", "termSavings": 162}, {"id": 3, "change": "Paperless", "termSavings": 18}]}
  - answer: |
      You currently pay **$191/month** ($1,146 per 6-month term). Here are three ways to lower it:

      1. **Raise the Corolla's deductible** from $500 to $1,000: saves $⟦swapped|84|162⟧ per term
      2. **Drop collision on the 2011 Ranger:** saves $162, but you'd be covering damage to a truck worth about $4,300 yourself
      3. **Go paperless:** saves $18

      All three together would save $264 per term, or about ⟦derived|23|33⟧%.
  - user: "Do 1 and 3, starting tomorrow."
  - tool: endorse_policy
    arguments: {options: [1, 3], effective: '2026-02-18'}
    result: {"endorsementId": "EN-04", "effective": "2026-02-18T00:01", "termPremium": 1044, "monthly": 174}
  - answer: |
      Both changes take effect at 12:01 AM on February 18. Your payment drops to **$⟦moved|174|164⟧/month**, a saving of $17 a month or $102 per full term.

      The Corolla's collision deductible will be $1,000, while the Ranger's stays at $⟦swapped|500|1,000⟧. It's a good idea to set aside the extra $500 in case of a claim.
- id: en-tollaccount-k1
  now: '2026-07-27T13:10:00-04:00'
  timezone: America/New_York
  system: |
    Agent for BayLink Tolls. First-time violations may be converted to the tag rate with fees dismissed if the plate is added to a funded account.
    Get approval before charging a card.
  turns:
  - user: "I got violation notices for my new car but I have an account!"
  - tool: lookup_account
    result: {"account": 60418822, "balance": 8.4, "auto_replenish": false, "card_last4": "1175", "violations": [{"date": "2026-07-06", "plaza": "Harbor Bridge", "mail_toll": 7.5, "tag_toll": 4.75, "fee": 25}, {"date": "2026-07-09", "plaza": "Harbor Bridge", "mail_toll": 7.5, "tag_toll": 4.75, "fee": 25}, {"date": "2026-07-12", "plaza": "Route 9 Tunnel", "mail_toll": 10.0, "tag_toll": 6.25, "fee": 25}], "prior_dismissals": 0}
  - answer: |
      Your new plate wasn't on the account, which led to ⟦derived|3|4⟧ violations between July 6 and July 12 totaling **$100.00**.

      Since this is your first time, I can dismiss the $75 in fees and rebill the trips at the tag rate, which comes to **$⟦derived|15.75|14.25⟧**. Your balance is only $8.40, so you'd need to top up first. How much would you like to add from your card ending in 1175?
  - user: "Add 40 and fix it"
  - tool: resolve_violations
    arguments: {account: 60418822, top_up: 40, add_plate: true}
    result: {"converted": 3, "tolls_posted": 15.75, "fees_dismissed": 75, "balance": 32.65}
  - answer: |
      All three violations are cleared and your new plate is on the account. After the $40.00 top-up and $15.75 in tolls, your balance is **$⟦moved|32.65|36.25⟧**. You saved $84.25 overall.

      That balance covers 6 more Harbor Bridge crossings at $⟦swapped|4.75|6.25⟧ each. Would you like to turn on auto-replenish?
- id: en-coursedrop-k1
  now: '2026-09-09T11:00:00-04:00'
  timezone: America/Detroit
  system: |
    Registrar assistant, Aldermoor College. Tuition is $415 per credit. Drops are refunded 100% through September 4, 75% through September 18,
    and 0% after. Full-time status requires 12 credits. Warn about consequences and confirm.
  turns:
  - user: "I want to drop organic chem."
  - tool: get_enrollment
    result: {"term": "Fall 2026", "courses": [{"code": "CHEM 241", "title": "Organic Chemistry", "credits": 4}, {"code": "STAT 210", "credits": 3}, {"code": "BIOL 230", "credits": 4}, {"code": "HIST 118", "credits": 3}, {"code": "MUSC 105", "credits": 2}], "balance_due": 1890, "payment_due": "2026-09-30", "gpa": 3.42}
  - answer: |
      Dropping **CHEM 241** would take you from 16 credits to **⟦derived|12|13⟧**, so you'd still be full-time, but with no room to drop anything else.

      You'd get a 75% refund: **$⟦derived|1,245|1,660⟧** of the $1,660 tuition. That rate applies through September 18, so you have 9 more days if you'd like to talk to your advisor first. Drop it now?
  - user: "Yes drop it"
  - tool: drop_course
    arguments: {code: CHEM 241}
    result: {"dropped": true, "refund_to_account": 1245, "transcript_mark": null}
  - answer: |
      CHEM 241 has been dropped and won't appear on your transcript. You're now enrolled in 4 courses for 12 credits.

      The refund reduces your balance from $1,890 to **$⟦derived|645|655⟧**, due September ⟦swapped|30|18⟧.
- id: en-streamingbundle-k1
  now: '2026-11-18T21:30:00-06:00'
  timezone: America/Chicago
  system: |
    You are Lumora's subscription agent. Make at most one retention offer. Cancellations and downgrades take effect at the end of the paid period.
  turns:
  - user: "This has gotten too expensive. What am I even paying for?"
  - tool: get_subscription
    result: {"plan": {"name": "Premium", "priceCents": 2299, "streams": 4, "resolution": "4K"}, "addOns": [{"name": "Sports", "priceCents": 1099, "lastWatched": "2026-06-14"}, {"name": "Cinema Classics", "priceCents": 499, "lastWatched": "2026-11-15"}], "renewsOn": "2026-12-02", "peakConcurrentStreams": 2, "alternatives": [{"name": "Standard", "priceCents": 1549, "streams": 2, "resolution": "1080p"}, {"name": "Basic with ads", "priceCents": 799, "streams": 1, "resolution": "720p"}]}
  - answer: |
      You're paying **$38.97 a month** before tax:

      - Premium plan: $22.99
      - Sports: $⟦moved|10.99|11.99⟧ (last watched about 5 months ago)
      - Cinema Classics: $4.99

      You've never used more than 2 streams at once, so Standard ($⟦swapped|15.49|7.99⟧) would work if you don't mind 1080p instead of 4K. Switching and removing Sports would bring you to **$20.48**. Want me to do that?
  - user: "ok do it"
  - tool: update_subscription
    arguments: {plan: Standard, remove: [Sports]}
    result: {"scheduled": true, "effectiveOn": "2026-12-02", "nextChargeCents": 2048}
  - answer: |
      Done. Starting **December 2**, you'll pay $20.48 a month for Standard and Cinema Classics. That's $⟦derived|18.49|17.49⟧ less each month, or about **$222 a year**.

      You'll keep Premium and Sports for the next two weeks.
- id: en-leaserenewal-k1
  now: '2026-05-05T10:20:00-06:00'
  timezone: America/Denver
  system: |
    Resident assistant for Juniper Flats. You can send renewal offers for signature but cannot negotiate rent. Move-out needs 60 days' notice.
  turns:
  - user: "What are my renewal options for 4C?"
  - tool: get_renewal_offers
    arguments: {unit: 4C}
    result: {"current": {"rent": 1750, "parking": 85, "pet_rent": 35, "lease_end": "2026-07-31", "deposit": 900}, "offers": [{"months": 6, "rent": 1925}, {"months": 12, "rent": 1820}, {"months": 15, "rent": 1795}], "month_to_month": 2140, "offer_expires": "2026-05-29"}
  - answer: |
      Your lease ends July 31, and your current rent is $1,750. Here are your options:

      | Term | Rent | Increase |
      |---|---|---|
      | 15 months | $1,795 | $45 (2.6%) |
      | 12 months | $1,820 | $70 (⟦derived|4|7⟧%) |
      | 6 months | $⟦moved|1,925|1,950⟧ | $175 (10%) |
      | Month-to-month | $2,140 | $390 (22.3%) |

      Parking ($85) and pet rent ($35) are extra. These offers expire on **May 29**.
  - user: "Send me the 15 month one, and drop the parking, I sold my car."
  - tool: send_renewal
    arguments: {unit: 4C, months: 15, parking: false}
    result: {"envelope": "ENV-30277", "start": "2026-08-01", "end": "2027-10-31", "rent": 1795, "pet_rent": 35}
  - answer: |
      I've emailed the renewal for **August 1, 2026 through October 31, ⟦date|2027|2028⟧**. Without parking, your monthly total will be **$⟦derived|1,830|1,915⟧**, which is actually $40 less than you pay today.

      Please sign by May 29 to lock in the rate.
- id: en-remittance-k1
  now: '2026-06-24T07:45:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Agent for Corriente money transfers. Show the rate, fee and amount received before sending. Transfers can be cancelled within 30 minutes.
  turns:
  - user: "Send $450 to my mom like last time"
  - tool: get_quote
    arguments: {recipient: mom, amount_usd: 450}
    result: {"recipient": {"name": "Luz Almendral", "bank_last4": "7240"}, "rate": 57.42, "currency": "PHP", "receive_amount": 25839.0, "options": [{"speed": "express", "fee": 4.99, "eta": "minutes"}, {"speed": "economy", "fee": 0.99, "eta": "2026-06-29"}], "last_transfer": {"date": "2026-05-23", "amount_usd": 450, "rate": 56.8, "speed": "express"}, "monthly_limit": 3000, "sent_this_month": 600}
  - answer: |
      Here's your transfer to **Luz Almendral** (account ending 7240):

      - **You send:** $450.00 + $4.99 express fee = **$454.99**
      - **Rate:** 1 USD = ⟦swapped|57.42|56.80⟧ PHP
      - **She receives:** ₱25,839, which is ₱⟦derived|279|297⟧ more than last time

      Economy would save you $4 but wouldn't arrive until Monday, June 29. Send it express?
  - user: "Yes express"
  - tool: send_transfer
    arguments: {amount_usd: 450, speed: express}
    result: {"reference": "CT90417736", "status": "processing", "created_at": "2026-06-24T14:46:00Z", "total_charged": 454.99}
  - answer: |
      Sent! **₱⟦moved|25,839|25,389⟧** should reach your mom within minutes. Your reference is CT90417736.

      You can cancel until 8:16 AM, and you have $⟦derived|1,950|2,400⟧ of your $3,000 monthly limit left.
- id: en-laptoprepair-k1
  now: '2026-04-14T14:00:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    Service desk for Norvik Computers. Batteries under 80% health are replaced free in warranty. Accidental damage is chargeable.
    The €35 diagnostic fee is deducted from an approved repair. Prices include VAT.
  turns:
  - user: "Any update on repair R-88213?"
  - tool: get_repair
    arguments: {id: R-88213}
    result: {"device": "Norvik Air 14", "warranty_until": "2026-11-03", "diagnostic_paid": 35, "findings": [{"part": "display", "cause": "impact", "parts": 219, "labour": 60}, {"part": "battery", "health_pct": 74, "cycles": 612, "list_price": 129, "covered": true}], "status": "awaiting_approval", "turnaround_business_days": 4}
  - answer: |
      The diagnosis is complete, and we found two issues:

      - **Cracked display:** not covered, as it's impact damage. The repair is €279 (€⟦swapped|219|129⟧ parts + €60 labour).
      - **Worn battery:** at ⟦moved|74|78⟧% health after 612 cycles, it qualifies for a **free** replacement.

      With your €35 diagnostic fee deducted, you'd pay **€244**. Would you like to approve the repair?
  - user: "Approved."
  - tool: approve_repair
    arguments: {id: R-88213}
    result: {"status": "in_repair", "due_on_collection": 244, "estimated_ready": "2026-04-20", "repair_guarantee_days": 90}
  - answer: |
      Thanks, the repair is underway. Your laptop should be ready on **Monday ⟦date|20|18⟧ April**, with €244 due on collection.

      The work is guaranteed for 90 days, and your original warranty still runs until 3 November.
- id: en-groceryorder-k1
  now: '2026-01-23T16:20:00-05:00'
  timezone: America/New_York
  system: |
    Marlow Market delivery assistant. Delivery is free on subtotals of $75 or more, otherwise $6.95. Confirm edits with the shopper.
  turns:
  - user: "Got a text that something's out of stock for tomorrow?"
  - tool: get_order
    result: {"order_id": "G-771046", "window": {"start": "2026-01-24T10:00", "end": "2026-01-24T12:00"}, "editable_until": "2026-01-23T23:00", "item_count": 17, "subtotal_including_unavailable": 82.36, "unavailable": [{"name": "Olive oil 750 ml", "qty": 1, "unit_price": 12.49, "substitutes": [{"name": "Olive oil 500 ml", "unit_price": 8.99}, {"name": "Organic olive oil 1 L", "unit_price": 17.29}]}]}
  - answer: |
      Yes, the **750 ml olive oil** ($12.49) is unavailable. You have three options:

      - **500 ml bottle** for $8.99 → subtotal $78.86
      - **Organic 1 L bottle** for $⟦moved|17.29|16.29⟧ → subtotal $87.16
      - **Remove it** → subtotal $⟦derived|69.87|70.87⟧, which falls under $75 and adds a $6.95 delivery fee

      What would you like to do?
  - user: "Small bottle, and add 2 dozen eggs"
  - tool: edit_order
    arguments: {substitute: Olive oil 500 ml, add: [{name: Large eggs 12 ct, qty: 2}]}
    result: {"added": [{"name": "Large eggs 12 ct", "qty": 2, "unit_price": 3.79}], "subtotal": 86.44, "delivery_fee": 0, "tax": 1.12, "total": 87.56}
  - answer: |
      I swapped in the 500 ml olive oil and added 2 cartons of eggs at $3.79 each. Your new total is **$⟦swapped|87.56|86.44⟧** including tax, with free delivery.

      It arrives tomorrow between **10 AM and noon**, and you can make changes until ⟦date|11|10⟧ PM tonight.
- id: en-leaverequest-k1
  now: '2026-06-02T09:30:00+01:00'
  timezone: Europe/London
  system: |
    HR assistant at Pellam Group. Staff work Monday to Friday. Bank holidays do not use leave. Up to 5 days carry over into next year.
    Confirm before submitting a request.
  turns:
  - user: "Book me off 24 August to 4 September."
  - tool: get_leave_balance
    result: {"year": 2026, "entitlement": 26, "carried_in": 2, "taken": 8.5, "booked": 3, "available": 16.5, "approver": "Gwen Astley", "bank_holidays": ["2026-08-31", "2026-12-25", "2026-12-28"]}
  - answer: |
      That period would use **⟦derived|9|10⟧ days** of leave, since Monday 31 August is a bank holiday. You have ⟦moved|16.5|15.5⟧ days available, so you'd be left with **7.5**.

      Shall I send the request to Gwen Astley?
  - user: "Please"
  - tool: submit_leave
    arguments: {from: '2026-08-24', to: '2026-09-04'}
    result: {"request_id": 40917, "days": 9, "status": "pending", "teammates_off": [{"name": "Ravi", "from": "2026-08-26", "to": "2026-08-28"}]}
  - answer: |
      Request #40917 is with Gwen for approval. You'd be back at work on **Monday ⟦date|7|8⟧ September**. Ravi is also off 26–28 August, so it may be worth agreeing cover.

      Only 5 days carry over, so try to use at least ⟦derived|2.5|3.5⟧ more before the end of the year.
- id: en-evcharging-k1
  now: '2026-03-19T18:05:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Voltway driver support. Idle fees are $0.40 per minute after a 10-minute grace period, and may be refunded if the charger reported a fault.
    Voltway Plus costs $6.99 a month and takes 25% off energy. Ask before enrolling anyone.
  turns:
  - user: "Why was yesterday's charge $41? The cable wouldn't unlock."
  - tool: get_sessions
    result: {"latest": {"id": "S-204871", "date": "2026-03-18", "energy_kwh": 52.5, "rate_per_kwh": 0.48, "energy_cost": 25.2, "idle_minutes": 49, "idle_fee": 15.6, "total": 40.8, "peak_kw": 142, "faults": ["E31 connector lock"]}, "last_30_days": {"sessions": 6, "energy_kwh": 275, "energy_cost": 132.0}}
  - answer: |
      Your $40.80 session was **$25.20** for ⟦moved|52.5|55.2⟧ kWh of energy, plus a **$15.60** idle fee for ⟦derived|39|49⟧ billable minutes after the grace period.

      The charger did log a connector lock fault, so that wasn't your doing. Shall I refund the idle fee?
  - user: "Yes. Is Plus worth it for me?"
  - tool: refund
    arguments: {session: S-204871, amount: 15.6}
    result: {"refund_id": "RF-66302", "amount": 15.6, "eta_business_days": [3, 5]}
  - answer: |
      I've refunded **$⟦swapped|15.60|25.20⟧**, which you should see in 3–5 business days.

      Plus looks worthwhile for you. You spent $132 on energy over 6 sessions in the last 30 days. At $0.36/kWh instead of $0.48, you'd have saved $33, or about **$⟦derived|26|29⟧ a month** after the $6.99 fee. Would you like to sign up?
- id: en-petboarding-k1
  now: '2026-11-03T12:40:00-05:00'
  timezone: America/New_York
  system: |
    Booking agent for Barkhollow Lodge. A second dog sharing a suite is 50% off. A 25% deposit is due at booking and is refundable
    until 7 days before arrival. Vaccines must be current for the whole stay.
  turns:
  - user: "Can you take Miso and Tank Nov 25 to 29?"
  - tool: check_availability
    arguments: {from: '2026-11-25', to: '2026-11-29', pets: [Miso, Tank]}
    result: {"suites_left": 2, "nightly_rate": 64, "pets": [{"name": "Miso", "weight_lb": 28, "bordetella_expires": "2027-03-12"}, {"name": "Tank", "weight_lb": 71, "bordetella_expires": "2026-11-20"}], "extras": {"bath": 30, "group_play_per_day": 12}}
  - answer: |
      We can! There are 2 suites left. Sharing one, it's $64 a night for the first dog and $32 for the second, so **$⟦derived|384|480⟧** for 4 nights, with a $96 deposit today.

      Tank's Bordetella vaccine expires on **November ⟦date|20|12⟧**, so he'll need a booster before the stay. Shall I book it?
  - user: "Yes, and a bath for Tank."
  - tool: create_booking
    arguments: {from: '2026-11-25', to: '2026-11-29', extras: [{pet: Tank, type: bath}]}
    result: {"booking": "BH-9052", "total": 414, "deposit_charged": 103.5, "drop_off": "07:00-11:00", "pick_up_by": "17:00"}
  - answer: |
      Miso and Tank are booked (BH-9052). With the $30 bath, the total is **$414**, so the deposit came to $⟦moved|103.50|105.30⟧.

      - **Drop-off:** Wednesday, November 25, 7–11 AM
      - **Pick-up:** Sunday, November 29, by 5 PM
      - **Balance due:** $⟦derived|310.50|318.00⟧

      The deposit is refundable until November 18.
- id: en-calendarshuffle-k1
  now: '2026-04-28T08:15:00-04:00'
  timezone: America/New_York
  turns:
  - user: "What's tomorrow look like? I need two hours to write."
  - tool: calendar_list_events
    arguments: {date: '2026-04-29'}
    result: {"items": [{"id": "e1", "summary": "Standup", "start": {"dateTime": "2026-04-29T09:30:00-04:00"}, "end": {"dateTime": "2026-04-29T09:45:00-04:00"}, "attendeeCount": 8}, {"id": "e2", "summary": "Roadmap review", "start": {"dateTime": "2026-04-29T11:00:00-04:00"}, "end": {"dateTime": "2026-04-29T12:30:00-04:00"}, "attendeeCount": 12}, {"id": "e3", "summary": "1:1 Joaquim", "start": {"dateTime": "2026-04-29T14:00:00-04:00"}, "end": {"dateTime": "2026-04-29T14:30:00-04:00"}, "attendeeCount": 2}, {"id": "e4", "summary": "Vendor demo", "start": {"dateTime": "2026-04-29T16:00:00-04:00"}, "end": {"dateTime": "2026-04-29T17:00:00-04:00"}, "attendeeCount": 5}]}
  - answer: |
      You have 4 meetings tomorrow, totaling 3 hours ⟦derived|15|45⟧ minutes:

      - **9:30–9:45** Standup
      - **11:00–12:30** Roadmap review
      - **2:00–2:30** 1:1 with Joaquim
      - **4:00–⟦moved|5:00|5:30⟧** Vendor demo

      Your longest gaps are 90 minutes. If we move Joaquim to 3:30, you'd have a clear stretch after lunch. Want me to do that and block 1:15–3:15?
  - user: "Perfect"
  - tool: calendar_update_event
    arguments: {id: e3, start: '2026-04-29T15:30:00-04:00'}
    result: {"id": "e3", "start": "2026-04-29T15:30:00-04:00", "end": "2026-04-29T16:00:00-04:00", "notified": 1}
  - tool: calendar_create_event
    arguments: {summary: Writing, start: '2026-04-29T13:15:00-04:00', minutes: 120}
    result: {"id": "e9", "start": "2026-04-29T13:15:00-04:00", "end": "2026-04-29T15:15:00-04:00"}
  - answer: |
      Done. **Writing** is blocked from 1:15 to 3:15 PM, and your 1:1 is now at **⟦swapped|3:30|2:00⟧ PM** (Joaquim has been notified).

      That leaves ⟦derived|45|30⟧ minutes for lunch after the roadmap review and a 15-minute break before the 1:1.
- id: en-inboxtriage-k1
  now: '2026-02-23T08:05:00+01:00'
  timezone: Europe/Berlin
  turns:
  - user: "Anything urgent in my inbox?"
  - tool: mail_search
    arguments: {query: 'is:unread'}
    result: {"total": 47, "by_category": {"primary": 3, "newsletters": 29, "notifications": 15}, "primary": [{"from": "Henrike Stolz", "received": "2026-02-20T17:42", "snippet": "Invoice 2026-0183 for EUR 4,165.00 is still open. Could you approve it by Tuesday 24 Feb so we keep the 2% early payment discount?"}, {"from": "Osric Bell", "received": "2026-02-22T11:03", "snippet": "Venue can hold the room for 60 people until 27 Feb. We have 52 RSVPs so far. Catering is 38 per head."}, {"from": "IT Service", "received": "2026-02-23T06:00", "snippet": "Your password expires in 12 days."}]}
  - answer: |
      Of your 47 unread emails, three need action:

      1. **Henrike** needs invoice 2026-0183 (€⟦moved|4,165|4,615⟧) approved **by tomorrow** to keep a 2% discount, worth about €83.
      2. **Osric** says the venue will hold the room until Friday, 27 February. There are ⟦swapped|52|60⟧ RSVPs so far.
      3. **IT** says your password expires in 12 days (7 March).

      The other 44 are newsletters and notifications.
  - user: "Archive the newsletters and tell Osric to confirm, with catering for 55."
  - tool: mail_archive
    arguments: {category: newsletters}
    result: {"archived": 29}
  - tool: mail_reply
    arguments: {to: Osric Bell, body: "Please confirm the room, with catering for 55."}
    result: {"sent": true}
  - answer: |
      I archived ⟦swapped|29|15⟧ newsletters and asked Osric to confirm the room with catering for 55. At €38 a head, that comes to **€⟦derived|2,090|1,976⟧**.

      Henrike's invoice is still waiting on you. Want me to pull it up?
- id: en-drivecleanup-k1
  now: '2026-07-03T15:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "My cloud drive says it's almost full. What can go?"
  - tool: drive_usage
    result: {"quotaBytes": 100000000000, "usedBytes": 96400000000, "largest": [{"name": "laptop-backup-2023.zip", "size": 21700000000, "lastOpened": "2023-11-02"}, {"name": "wedding-raw.mov", "size": 14200000000, "lastOpened": "2026-05-30"}, {"name": "wedding-raw (1).mov", "size": 14200000000, "duplicateOf": "wedding-raw.mov"}, {"name": "podcast-stems.zip", "size": 860000000, "lastOpened": "2025-08-19"}], "trash": {"files": 312, "size": 3100000000}}
  - answer: |
      You're using **96.4 GB of 100 GB**. The best candidates are:

      | Item | Size | Why |
      |---|---|---|
      | laptop-backup-2023.zip | ⟦moved|21.7|27.1⟧ GB | Not opened since November 2023 |
      | wedding-raw (1).mov | 14.2 GB | Duplicate |
      | Trash (312 files) | 3.1 GB | Already deleted |

      Removing all three would free up **⟦derived|39|36⟧ GB**. Should I go ahead?
  - user: "Keep the backup, delete the other two."
  - tool: drive_delete
    arguments: {files: ['wedding-raw (1).mov'], emptyTrash: true}
    result: {"deletedFiles": 313, "freedBytes": 17300000000}
  - answer: |
      I deleted the duplicate video and emptied the trash, freeing **⟦swapped|17.3|14.2⟧ GB**. You're now at 79.1 GB, with about ⟦derived|21|24⟧ GB free.

      If you move the backup to an external drive later, you'd drop to around 57% full.
- id: en-runtraining-k1
  now: '2026-09-28T07:30:00+01:00'
  timezone: Europe/London
  turns:
  - user: "How was my running last week?"
  - tool: list_activities
    arguments: {after: '2026-09-21'}
    result: {"activities": [{"name": "Easy", "date": "2026-09-22", "distance": 6200, "moving_time": 2232, "average_heartrate": 138}, {"name": "Tempo", "date": "2026-09-24", "distance": 8000, "moving_time": 2480, "average_heartrate": 164}, {"name": "Long run", "date": "2026-09-27", "distance": 16400, "moving_time": 5986, "average_heartrate": 147}], "previous_week_distance": 27800, "goal": {"race": "Half marathon", "date": "2026-10-18", "target": "1:58:00"}}
  - answer: |
      A solid week: **30.6 km** over 3 runs, up ⟦derived|10|15⟧% on the week before.

      | Run | Distance | Pace | Avg HR |
      |---|---|---|---|
      | Tue easy | 6.2 km | 6:00/km | 138 |
      | Thu tempo | 8.0 km | 5:10/km | ⟦swapped|164|147⟧ |
      | Sun long | ⟦moved|16.4|14.6⟧ km | 6:05/km | 147 |

      Your half marathon is 20 days away, so this is a good week for one last long run of 18–19 km before tapering.
  - user: "Add 18k for Sunday at 8. What pace do I need on race day?"
  - tool: schedule_workout
    arguments: {date: '2026-10-04', time: '08:00', distance: 18000}
    result: {"id": 55102, "scheduled": "2026-10-04T08:00", "estimated_duration_s": 6570}
  - answer: |
      Your 18 km run is on for **Sunday ⟦date|4|5⟧ October at 8:00**. Allow about 1 hour 50 minutes.

      To finish in 1:58:00, you'll need to average about **⟦derived|5:35|5:55⟧/km**. Your tempo run was comfortably quicker than that, which is encouraging.
- id: en-householdbudget-k1
  now: '2026-08-21T19:00:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "How's the August budget holding up?"
  - tool: get_budget_month
    arguments: {month: '2026-08'}
    result: {"categories": [{"name": "Groceries", "budgeted": 700, "spent": 512.84}, {"name": "Dining out", "budgeted": 220, "spent": 287.15}, {"name": "Gas", "budgeted": 160, "spent": 94.3}, {"name": "Clothing", "budgeted": 150, "spent": 22.0}], "income": 5840, "age_of_money_days": 34}
  - answer: |
      Mostly on track, with 10 days to go. You've spent **$916.29** of $1,230.

      - ✅ **Groceries:** $187.16 left
      - ⚠️ **Dining out:** $⟦derived|67.15|87.15⟧ over
      - ✅ **Gas:** $65.70 left
      - ✅ **Clothing:** $128.00 left

      You've only spent $⟦moved|22|32⟧ on clothing, so that's the easiest place to cover the overspend from.
  - user: "Move 100 from clothing to dining."
  - tool: move_money
    arguments: {from: Clothing, to: Dining out, amount: 100}
    result: {"ok": true}
  - answer: |
      Moved. **Dining out** now has a $320 budget with **$⟦derived|32.85|42.85⟧** left, and **Clothing** is down to $50 with $28 left.

      For groceries, aim for under $19 a day through the end of the month.
- id: en-railtrip-k1
  now: '2026-05-27T20:10:00+02:00'
  timezone: Europe/Vienna
  turns:
  - user: "Trains Vienna to Ljubljana on June 6 for two, morning please."
  - tool: search_journeys
    arguments: {from: Wien Hbf, to: Ljubljana, date: '2026-06-06', adults: 2}
    result: {"journeys": [{"id": "j1", "dep": "06:24", "arr": "12:32", "duration": "PT6H8M", "changes": 1, "farePerPerson": 34.9}, {"id": "j2", "dep": "07:58", "arr": "13:53", "duration": "PT5H55M", "changes": 0, "farePerPerson": 44.9}, {"id": "j3", "dep": "10:24", "arr": "16:49", "duration": "PT6H25M", "changes": 2, "farePerPerson": 29.9}], "seatReservation": 3.5, "currency": "EUR"}
  - answer: |
      There are three morning options on Saturday, June 6:

      - **06:24 → 12:32** (6h 08m, 1 change): €34.90 each
      - **07:58 → 13:53** (5h 55m, direct): €⟦swapped|44.90|34.90⟧ each
      - **10:24 → ⟦moved|16:49|16:19⟧** (6h 25m, 2 changes): €29.90 each

      I'd take the direct train. It's only €30 more for the two of you than the cheapest one, with no connections to miss.
  - user: "Book the direct with seats."
  - tool: book_journey
    arguments: {id: j2, adults: 2, seats: true}
    result: {"bookingCode": "7714 0932", "train": "EC 151", "coach": 264, "seats": [45, 46], "platform": "7", "total": 96.8}
  - answer: |
      Booked! You're on **EC 151**, leaving Wien Hbf at 07:58 from platform 7, in coach ⟦moved|264|246⟧, seats 45 and 46.

      The total was **€96.80**: €89.80 for tickets and €⟦derived|7.00|3.50⟧ for the two seat reservations. Want me to add it to your calendar?
- id: en-expensereport-k1
  now: '2026-10-19T09:40:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You help employees file expenses. Meals are capped at $75 per day. Mileage is paid at $0.70 a mile. Receipts are required above $25.
  turns:
  - user: "Put together my report for the Denver trip. I also drove 46 miles round trip to the airport."
  - tool: list_unreported_expenses
    result: [{"date": "2026-10-12", "type": "airfare", "amount": 348.2, "receipt": true}, {"date": "2026-10-14", "type": "hotel", "nights": 2, "amount": 462.76, "receipt": true}, {"date": "2026-10-12", "type": "meal", "amount": 41.5, "receipt": true}, {"date": "2026-10-13", "type": "meal", "amount": 92.3, "receipt": true}, {"date": "2026-10-14", "type": "taxi", "amount": 23.8, "receipt": false}]
  - answer: |
      Here's the draft for October 12–14:

      | Expense | Reimbursable |
      |---|---|
      | Airfare | $348.20 |
      | Hotel (2 nights) | $⟦moved|462.76|426.76⟧ |
      | Meals | $116.50 |
      | Taxi | $23.80 |
      | Mileage (46 mi) | $⟦derived|32.20|34.50⟧ |
      | **Total** | **$983.46** |

      Your October 13 meal was $92.30, so $17.30 is over the daily cap and excluded. The taxi doesn't need a receipt, as it's under $25. Submit?
  - user: "Submit."
  - tool: submit_report
    arguments: {title: Denver, miles: 46}
    result: {"report": "EXP-12876", "lines": 6, "reimbursable": 983.46, "approver": "Corinne Vask", "payout_if_approved_by": {"2026-10-22": "2026-10-30"}}
  - answer: |
      Report **EXP-12876** is submitted for **$983.46**. If Corinne approves it by Thursday, October 22, you'll be paid on October ⟦swapped|30|22⟧.
- id: en-thermostat-k1
  now: '2026-12-18T21:15:00-05:00'
  timezone: America/New_York
  turns:
  - user: "We leave tomorrow at 9 and get back on the 27th around 6pm. Is the house ready?"
  - tool: get_home_state
    result: {"thermostat": {"current_f": 69, "heat_setpoint_f": 70, "humidity": 34}, "water_heater_f": 125, "sensors": [{"name": "Basement leak", "battery": 11}, {"name": "Front door lock", "battery": 78, "locked": true}, {"name": "Garage door", "battery": 54, "open": false}], "forecast_low_f": {"value": 14, "date": "2026-12-22"}}
  - answer: |
      Almost. The front door is locked and the garage is closed, but the **basement leak sensor is at ⟦swapped|11|54⟧% battery**, so I'd replace that tonight.

      The heat is set to 70°F. With a low of ⟦moved|14|19⟧°F forecast for Tuesday, I'd suggest 58°F while you're away to protect the pipes, then warming up 3 hours before you're home. Sound good?
  - user: "Make it 60."
  - tool: set_vacation
    arguments: {start: '2026-12-19T09:00', end: '2026-12-27T15:00', heat_f: 60}
    result: {"active_from": "2026-12-19T09:00", "active_until": "2026-12-27T15:00", "heat_f": 60, "est_savings_usd": 21.4}
  - answer: |
      Vacation mode is set. The house will hold at **⟦swapped|60|58⟧°F** from 9 AM tomorrow and start heating back to 70°F at **3 PM on Sunday, December 27**. That should save about $21 over the ⟦derived|8|10⟧ days.
- id: en-freelanceinvoice-k1
  now: '2026-04-01T10:00:00+13:00'
  timezone: Pacific/Auckland
  turns:
  - user: "Draft the March invoice for Kowhai Labs."
  - tool: get_time_entries
    arguments: {client: Kowhai Labs, month: '2026-03'}
    result: {"rate": 120, "gst_rate": 0.15, "terms_days": 14, "projects": [{"name": "Website redesign", "seconds": 95400, "billable": true}, {"name": "Brand guide", "seconds": 32400, "billable": true}, {"name": "Pitch meeting", "seconds": 5400, "billable": false}], "open_invoices": [{"number": "INV-0141", "amount": 1932, "due": "2026-03-16"}]}
  - answer: |
      Here's the draft at $120/hour:

      - Website redesign: ⟦moved|26.5|28.5⟧ h, $3,180
      - Brand guide: 9 h, $1,080
      - GST (15%): $639
      - **Total: $⟦derived|4,899|4,799⟧**

      I left out 1.5 non-billable hours for the pitch meeting. Also, INV-0141 ($1,932) is now 16 days overdue. Want me to mention it when I send this?
  - user: "Yes, send it with a polite nudge."
  - tool: send_invoice
    arguments: {client: Kowhai Labs, include_reminder: INV-0141}
    result: {"number": "INV-0146", "total": 4899, "due": "2026-04-15", "status": "sent"}
  - answer: |
      **INV-0146** has been sent for $4,899, due ⟦date|15|16⟧ April, along with a friendly reminder. Kowhai Labs now owes you **$⟦derived|6,831|6,731⟧** across the two invoices.
- id: en-foodlog-k1
  now: '2026-01-14T18:30:00-08:00'
  timezone: America/Vancouver
  turns:
  - user: "How much room do I have for dinner?"
  - tool: get_diary
    result: {"goals": {"kcal": 2100, "protein_g": 130}, "meals": [{"name": "breakfast", "kcal": 410, "protein_g": 24}, {"name": "lunch", "kcal": 685, "protein_g": 38}, {"name": "snack", "kcal": 230, "protein_g": 7}], "water_ml": 1400, "streak_days": 13}
  - answer: |
      You have **⟦derived|775|875⟧ calories** left today (1,325 of 2,100 eaten). You're at 69 g of protein, so **61 g** short of your ⟦moved|130|140⟧ g goal. Chicken, fish or tofu would help close the gap.
  - user: "Log 200g chicken breast and 150g rice"
  - tool: log_food
    arguments: {meal: dinner, items: [{food: chicken breast cooked, grams: 200}, {food: white rice cooked, grams: 150}]}
    result: {"logged": [{"food": "Chicken breast", "kcal": 330, "protein_g": 62}, {"food": "White rice", "kcal": 195, "protein_g": 4}], "streak_days": 14}
  - answer: |
      Logged! Dinner comes to **525 calories** and 66 g of protein.

      - **Calories:** 1,850 / 2,100 (250 left)
      - **Protein:** ⟦derived|135|131⟧ g / 130 g ✅

      That also makes it a ⟦swapped|14|13⟧-day streak. 🎉
- id: en-splitcosts-k1
  now: '2026-07-20T11:20:00-06:00'
  timezone: America/Edmonton
  turns:
  - user: "Who owes what from the cabin weekend?"
  - tool: get_group
    arguments: {name: Cabin}
    result: {"members": ["You", "Petra", "Anselm", "Yuki"], "split": "equal", "expenses": [{"description": "Cabin", "cost": "840.00", "paid_by": "You"}, {"description": "Groceries", "cost": "213.60", "paid_by": "Petra"}, {"description": "Canoe rental", "cost": "110.00", "paid_by": "Anselm"}, {"description": "Gas", "cost": "76.40", "paid_by": "You"}]}
  - answer: |
      The weekend cost **$1,240** in total, or **$310 each**. You paid $916.40, so you're owed $⟦derived|606.40|616.40⟧:

      - **Yuki** owes you $310.00
      - **Anselm** owes you $200.00
      - **Petra** owes you $⟦derived|96.40|86.40⟧
  - user: "Yuki sent me 250. Record that and remind the others."
  - tool: record_payment
    arguments: {from: Yuki, to: You, amount: '250.00'}
    result: {"id": 3391804, "success": true}
  - tool: send_reminders
    arguments: {to: [Petra, Anselm]}
    result: {"sent": 2}
  - answer: |
      I recorded Yuki's $250 payment, which leaves **$⟦derived|60|50⟧** on their share, and sent reminders to Petra and Anselm. You're still owed **$356.40** altogether.
- id: en-salespipeline-k1
  now: '2026-06-18T16:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Where am I against quota this quarter?"
  - tool: crm_query
    arguments: {owner: me, period: 2026-Q2}
    result: {"quota": 400000, "closedWon": 286500, "open": [{"Name": "Brightwater Clinics", "Amount": 72000, "Probability": 80, "CloseDate": "2026-06-24"}, {"Name": "Fallow Logistics", "Amount": 54000, "Probability": 50, "CloseDate": "2026-06-29"}, {"Name": "Tessel Foods", "Amount": 18500, "Probability": 20, "CloseDate": "2026-06-30"}]}
  - answer: |
      You've closed **$286.5K of $400K (⟦derived|72|76⟧%)**, leaving $113.5K with 12 days to go.

      - **Brightwater Clinics:** $72K, 80%, closing June 24
      - **Fallow Logistics:** $54K, ⟦swapped|50|20⟧%, closing June 29
      - **Tessel Foods:** $18.5K, 20%, closing June 30

      You need both Brightwater and Fallow to hit quota.
  - user: "Brightwater just signed at 68k. Mark it won."
  - tool: crm_update
    arguments: {Name: Brightwater Clinics, StageName: Closed Won, Amount: 68000}
    result: {"success": true, "errors": []}
  - answer: |
      Congratulations! Brightwater is marked **Closed Won at $⟦swapped|68,000|72,000⟧**. You're now at $354,500, or 89% of quota, with **$⟦derived|45,500|41,500⟧** to go.

      Fallow would get you there, and you could discount it by up to $8,500 and still make your number.
- id: en-libraryloans-k1
  now: '2026-03-25T17:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Do I have library books due? Renew whatever you can."
  - tool: list_loans
    result: {"fine_per_day": 0.25, "loans": [{"title": "The Salt Orchard", "due": "2026-03-21", "holds": 3}, {"title": "Bread by Hand", "due": "2026-03-27", "holds": 0}, {"title": "A Field Guide to Moths", "due": "2026-03-30", "holds": 0}], "my_holds": [{"title": "Winter Ledger", "position": 7, "copies": 2}]}
  - tool: renew_all
    result: {"renewed": [{"title": "Bread by Hand", "due": "2026-04-17", "renewals_left": 1}, {"title": "A Field Guide to Moths", "due": "2026-04-20", "renewals_left": 2}], "failed": [{"title": "The Salt Orchard", "reason": "on hold"}]}
  - answer: |
      I renewed 2 of your 3 books:

      - *Bread by Hand* is now due **April ⟦swapped|17|20⟧**
      - *A Field Guide to Moths* is now due **April 20**

      *The Salt Orchard* can't be renewed because 3 people are waiting for it. It's ⟦derived|4|5⟧ days overdue, so the fine is $1.00 so far.
  - user: "I can drop it off Saturday. And my hold?"
  - answer: |
      If you return it on Saturday, March 28, the fine will be **$⟦derived|1.75|1.50⟧**.

      You're **number ⟦moved|7|6⟧** in line for *Winter Ledger*, and the library has 2 copies.
- id: en-meetingzones-k1
  now: '2026-11-10T09:00:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Find 45 minutes this week with Maren in Oslo and Theo in Boston."
  - tool: find_meeting_times
    arguments: {attendees: [Maren, Theo], duration: PT45M}
    result: {"suggestions": [{"startUtc": "2026-11-11T16:00:00Z", "confidence": 100}, {"startUtc": "2026-11-12T15:30:00Z", "confidence": 100}], "attendees": [{"name": "Maren", "timeZone": "Europe/Oslo"}, {"name": "Theo", "timeZone": "America/New_York"}]}
  - answer: |
      Two slots work for everyone:

      | Day | You | Theo | Maren |
      |---|---|---|---|
      | Wed, Nov 11 | 8:00 AM | 11:00 AM | ⟦derived|5:00|6:00⟧ PM |
      | Thu, Nov 12 | ⟦derived|7:30|8:30⟧ AM | 10:30 AM | 4:30 PM |

      Thursday is a bit earlier for you but kinder to Maren. Which should I book?
  - user: "Thursday, weekly for four weeks."
  - tool: create_event
    arguments: {startUtc: '2026-11-12T15:30:00Z', duration: PT45M, recurrence: 'FREQ=WEEKLY;COUNT=4'}
    result: {"id": "AAMk71", "occurrences": ["2026-11-12", "2026-11-19", "2026-11-26", "2026-12-03"], "conflicts": [{"date": "2026-11-26", "with": "Thanksgiving"}]}
  - answer: |
      Invites are out for **Thursdays, 7:30–8:15 AM PT**, from November 12 through December ⟦date|3|10⟧.

      The third one, on November 26, falls on Thanksgiving. Want me to move or skip it?
- id: en-flashcards-k1
  now: '2026-05-14T07:50:00+09:00'
  timezone: Asia/Tokyo
  turns:
  - user: "I'm behind on my flashcards. How bad is it?"
  - tool: deck_stats
    result: {"decks": [{"name": "Kanji", "due": 214, "new_per_day": 20, "retention": 0.81}, {"name": "Vocabulary", "due": 168, "new_per_day": 15, "retention": 0.89}, {"name": "Grammar", "due": 38, "new_per_day": 5, "retention": 0.93}], "avg_seconds_per_card": 9, "last_review": "2026-05-08"}
  - answer: |
      It's manageable. After 6 days away, you have **⟦derived|420|410⟧ cards due**: 214 Kanji, 168 Vocabulary and 38 Grammar. At your usual 9 seconds a card, that's just over an hour.

      I'd pause new cards and start with Kanji, where your retention is lowest (⟦swapped|81|89⟧%).
  - user: "Pause them and spread the backlog over 5 days"
  - tool: reschedule_backlog
    arguments: {days: 5, pause_new: true}
    result: {"rescheduled": 420, "per_day": 84, "new_cards_resume": "2026-05-19"}
  - answer: |
      Done. You'll get **⟦moved|84|94⟧ backlog cards a day** (about 13 minutes) on top of regular reviews. Your usual 40 new cards a day will resume on Tuesday, May ⟦date|19|18⟧.
- id: en-apilatency-k1
  now: '2026-08-04T14:50:00+00:00'
  timezone: UTC
  turns:
  - user: "Checkout is slow, what's going on?"
  - tool: query_metrics
    arguments: {service: checkout, step: 15m}
    result: {"series": [{"t": "14:00", "p50_ms": 84, "p95_ms": 310, "error_rate": 0.002, "rps": 412}, {"t": "14:15", "p50_ms": 88, "p95_ms": 325, "error_rate": 0.002, "rps": 420}, {"t": "14:30", "p50_ms": 190, "p95_ms": 1480, "error_rate": 0.027, "rps": 417}, {"t": "14:45", "p50_ms": 204, "p95_ms": 1620, "error_rate": 0.034, "rps": 409}], "slo_p95_ms": 500}
  - tool: list_deploys
    arguments: {service: checkout}
    result: [{"version": "v2.41.0", "at": "2026-08-04T14:22:00Z", "note": "db pool 50 -> 20"}, {"version": "v2.40.3", "at": "2026-08-03T09:10:00Z", "note": "copy changes"}]
  - answer: |
      The likely cause is **v2.41.0**, deployed at ⟦date|14:22|14:32⟧ UTC, which cut the DB pool from 50 to 20 connections.

      - **p95 latency:** 325 ms → **1.62 s** (about 5×, against a 500 ms SLO)
      - **Error rate:** 0.2% → **⟦moved|3.4|4.3⟧%**
      - **Traffic:** flat at roughly 410–420 rps

      I recommend rolling back to v2.40.3. Want me to proceed?
  - user: "roll back"
  - tool: rollback
    arguments: {service: checkout, to: v2.40.3}
    result: {"status": "complete", "pods_ready": "12/12", "took_s": 94, "now": {"p50_ms": 86, "p95_ms": 338, "error_rate": 0.003}}
  - answer: |
      The rollback finished in 94 seconds, and all 12 pods are ready. p95 is back to **⟦swapped|338|310⟧ ms** and errors are down to 0.3%.

      I'd keep an eye on it for the next 15–20 minutes before closing the incident.
- id: en-sqlrevenue-k1
  now: '2026-04-06T10:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Q1 revenue by channel vs last year"
  - tool: run_sql
    arguments: {query: "select channel, orders, revenue, revenue_prior_year from quarterly_sales where quarter = '2026-Q1'"}
    result: {"columns": ["channel", "orders", "revenue", "revenue_prior_year"], "rows": [["web", 18420, 1289400.5, 1121200.0], ["app", 11075, 642350.0, 458800.25], ["wholesale", 312, 517920.0, 575500.0]], "elapsed_ms": 284}
  - answer: |
      Q1 revenue was **$2.45M**, up 13.6% year over year.

      | Channel | Q1 2026 | Q1 2025 | Change |
      |---|---|---|---|
      | Web | $1.29M | $1.12M | +15% |
      | App | $⟦moved|642|624⟧K | $459K | +40% |
      | Wholesale | $518K | $576K | −⟦derived|10|14⟧% |

      The app added the most in dollar terms, about $184K.
  - user: "AOV?"
  - answer: |
      Average order value by channel:

      - **Web:** $70 (18,420 orders)
      - **App:** $⟦derived|58|64⟧ (11,075 orders)
      - **Wholesale:** $1,660 (⟦swapped|312|284⟧ orders)

      App orders are about $12 smaller than web orders, so bundles or a free-shipping threshold might be worth testing there.
- id: en-pullrequests-k1
  now: '2026-02-12T11:00:00+00:00'
  timezone: UTC
  turns:
  - user: "Which PRs are ready to merge?"
  - tool: list_pull_requests
    arguments: {repo: quillet/core, state: open}
    result: {"required_approvals": 2, "items": [{"number": 1482, "title": "Cache parsed templates", "additions": 214, "deletions": 37, "changed_files": 6, "approvals": 2, "checks": {"passed": 18, "failed": 0}, "created_at": "2026-02-09T08:14:00Z"}, {"number": 1477, "title": "Drop legacy loader", "additions": 12, "deletions": 940, "changed_files": 23, "approvals": 1, "checks": {"passed": 18, "failed": 0}, "created_at": "2026-02-05T16:40:00Z"}, {"number": 1439, "title": "Async renderer", "additions": 1806, "deletions": 422, "changed_files": 41, "approvals": 2, "checks": {"passed": 15, "failed": 3}, "created_at": "2026-01-15T10:02:00Z"}]}
  - answer: |
      Only one of the 3 open PRs is ready:

      - ✅ **#1482 Cache parsed templates** (+214/−37): 2 approvals, all 18 checks passing
      - ⏳ **#1477 Drop legacy loader** (+12/−⟦swapped|940|422⟧): needs 1 more approval
      - ❌ **#1439 Async renderer**: ⟦moved|3|2⟧ of 18 checks failing, and open for 4 weeks
  - user: "Squash merge the first."
  - tool: merge_pull_request
    arguments: {number: 1482, method: squash}
    result: {"merged": true, "sha": "9f3c2ab", "commits_squashed": 5, "closed_issues": [1391], "now_conflicting": [{"number": 1439, "files": 2}]}
  - answer: |
      Merged #1482 as `9f3c2ab`, squashing ⟦swapped|5|6⟧ commits and closing issue #1391.

      That leaves 2 open PRs. #⟦swapped|1439|1477⟧ now has conflicts in 2 files and will need a rebase.
- id: en-cloudspend-k1
  now: '2026-10-02T09:15:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Why did the cloud bill jump in September?"
  - tool: get_cost_by_service
    result: {"unit": "USD", "2026-08": {"compute": 6120.44, "database": 2890.1, "storage": 1104.72, "network": 688.3}, "2026-09": {"compute": 8342.9, "database": 2911.55, "storage": 1187.05, "network": 702.18}}
  - tool: list_idle_resources
    result: [{"id": "gpu-dev-1", "hourly": 1.52, "avg_cpu_pct": 0.8, "launched": "2026-08-31"}, {"id": "gpu-dev-2", "hourly": 1.52, "avg_cpu_pct": 1.1, "launched": "2026-08-31"}, {"id": "vol-old-logs", "size_gb": 800, "monthly": 64}]
  - answer: |
      September came to **$13,144**, up $2,340 (⟦derived|22|18⟧%) from August. Compute accounts for nearly all of it, rising from $6,120 to $⟦moved|8,343|8,433⟧.

      Two GPU instances launched on August 31 have been sitting at around 1% CPU. At $1.52/hour each, they cost about **$2,190** for the month. There's also an idle 800 GB volume at $64/month.
  - user: "Stop both GPUs, leave the volume."
  - tool: stop_instances
    arguments: {ids: [gpu-dev-1, gpu-dev-2]}
    result: {"stopped": ["gpu-dev-1", "gpu-dev-2"], "attached_disk_monthly_each": 16}
  - answer: |
      Both instances are stopped, which saves about **$⟦derived|73|36⟧ a day**. Their disks are preserved and still cost $32 a month in total.

      Want me to set a budget alert at, say, $11,500 so this gets caught sooner?
- id: en-papersearch-k1
  now: '2026-03-12T13:00:00+01:00'
  timezone: Europe/Paris
  turns:
  - user: "Find trials on walking after meals and blood glucose."
  - tool: search_papers
    arguments: {query: post-meal walking glucose randomized, limit: 3}
    result: {"total": 146, "data": [{"authors": "Verhane et al.", "year": 2021, "citationCount": 318, "abstract": "In 64 adults with type 2 diabetes, a 15-minute walk after each meal lowered postprandial glucose by 17% (95% CI 11-23) over 2 weeks."}, {"authors": "Okabe and Lisle", "year": 2023, "citationCount": 87, "abstract": "We randomized 212 adults with prediabetes. After 24 weeks HbA1c fell 0.3 percentage points relative to control (p=0.004). Adherence was 71%."}, {"authors": "Marchetto et al.", "year": 2025, "citationCount": 9, "abstract": "Among 28 healthy students, 5-minute walks did not significantly change peak glucose (p=0.21)."}]}
  - answer: |
      Here are the top 3 of 146 results:

      1. **Verhane et al. (2021)**, n = 64: 15-minute walks lowered post-meal glucose by **⟦swapped|17|23⟧%** in type 2 diabetes.
      2. **Okabe & Lisle (2023)**, n = ⟦moved|212|221⟧: HbA1c fell 0.3 points over 24 weeks in prediabetes (p = 0.004).
      3. **Marchetto et al. (2025)**, n = 28: no significant effect from 5-minute walks in healthy students.
  - user: "Which is strongest?"
  - answer: |
      **Okabe & Lisle.** It has more than three times as many participants as Verhane and ran for ⟦moved|24|26⟧ weeks rather than 2. The main caveat is adherence, at 71%.

      Verhane is cited more often (⟦swapped|318|146⟧ vs. 87), but it has also had two more years to collect citations.
- id: en-ciflakes-k1
  now: '2026-06-11T15:25:00+02:00'
  timezone: Europe/Stockholm
  turns:
  - user: "Why did the build fail?"
  - tool: get_job_log
    arguments: {run: 9047}
    result: |
      collected 1284 items
      FAILED tests/test_export.py::test_large_csv - Timeout >30.0s
      FAILED tests/test_tax.py::test_rounding - assert 19.98 == 19.99 (line 88)
      ===== 2 failed, 1265 passed, 17 skipped in 412.37s =====
      coverage: 86.4% (minimum 85%)
      history (last 50 runs): test_large_csv failed 7, test_rounding failed 0
  - answer: |
      Two of the 1,284 tests failed (⟦moved|1,265|1,256⟧ passed, 17 skipped):

      - **`test_rounding`** got 19.98 instead of 19.99 at line 88. It hadn't failed in the last 50 runs, so this is probably a real regression.
      - **`test_large_csv`** hit the 30-second timeout. It fails about ⟦derived|14|7⟧% of the time, so it's likely flaky.

      Coverage is fine at 86.4%.
  - user: "Pushed a fix, rerun it"
  - tool: rerun_workflow
    result: {"run": 9051, "conclusion": "success", "passed": 1267, "skipped": 17, "duration_s": 388, "coverage": 86.5, "slowest": {"test_large_csv": 27.8}}
  - answer: |
      Run 9051 is green: **⟦swapped|1,267|1,265⟧ passed** in 6m 28s.

      `test_large_csv` took 27.8 s, only ⟦derived|2.2|3.2⟧ s under the limit. I'd raise its timeout to 60 s or shrink the fixture.
- id: en-abtest-k1
  now: '2026-09-17T10:30:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Is the one-page signup test done?"
  - tool: get_experiment
    arguments: {key: one-page-signup}
    result: {"startedAt": "2026-09-03", "variants": [{"key": "control", "allocation": 50, "users": 24000, "conversions": 1008, "day7Retention": 0.412}, {"key": "one_page", "allocation": 50, "users": 24200, "conversions": 1162, "day7Retention": 0.405}], "pValue": 0.0015, "retentionPValue": 0.74, "requiredUsersPerVariant": 21000}
  - answer: |
      Yes. After 14 days, both variants are past the required 21,000 users, and **one-page signup wins**:

      - **Control:** 4.2% (1,008 of 24,000)
      - **One-page:** ⟦derived|4.8|5.2⟧% (⟦moved|1,162|1,126⟧ of 24,200)

      That's a relative lift of about 14% (p = 0.0015). Day-7 retention is essentially unchanged, at 41.2% vs. 40.5%.
  - user: "Roll it to 90 and keep a holdout"
  - tool: update_flag
    arguments: {key: one-page-signup, allocation: {one_page: 90, control: 10}}
    result: {"version": 8, "allocation": {"one_page": 90, "control": 10}, "reviewOn": "2026-10-15"}
  - answer: |
      One-page signup is now live for **90%** of users, up from 50%, with a ⟦moved|10|20⟧% holdout. The review is set for October 15, ⟦derived|four|three⟧ weeks from today.
- id: en-clusterscale-k1
  now: '2026-01-29T22:10:00+00:00'
  timezone: UTC
  turns:
  - user: "ingest workers keep restarting"
  - tool: kubectl
    arguments: {command: get pods -l app=ingest with usage}
    result: |
      NAME           READY  STATUS     RESTARTS  AGE  MEMORY
      ingest-7d-a1   1/1    Running    4         9h   488Mi
      ingest-7d-b2   0/1    OOMKilled  11        9h   512Mi
      ingest-7d-c3   1/1    Running    6         9h   497Mi
      limits: cpu=500m memory=512Mi
      queue depth: 48210 messages
  - answer: |
      They're running out of memory. The 3 pods have restarted **⟦derived|21|19⟧ times** in 9 hours, and even the two that are running sit at 488Mi and ⟦moved|497|479⟧Mi against a 512Mi limit. About 48K messages are queued.

      I suggest doubling the limit to 1Gi and scaling to 5 replicas until the queue drains. Apply?
  - user: "apply"
  - tool: patch_deployment
    arguments: {name: ingest, memory: 1Gi, replicas: 5}
    result: {"readyReplicas": 5, "restarts": 0, "peakMemoryMi": 702, "queueDepth": 45600, "netDrainPerMinute": 1900}
  - answer: |
      All 5 replicas are up with no restarts, and memory is peaking at ⟦swapped|702|512⟧Mi (69% of the new limit).

      The queue is down to 45,600 and draining at 1,900 messages a minute, so it should clear in about **⟦derived|24|42⟧ minutes**.
- id: en-errortracker-k1
  now: '2026-05-08T09:00:00+00:00'
  timezone: UTC
  turns:
  - user: "Top crashes since the 5.8 release?"
  - tool: list_issues
    arguments: {release: 5.8.0}
    result: {"crashFreeUsers": 0.9871, "previousCrashFreeUsers": 0.9962, "issues": [{"shortId": "APP-3F1", "title": "NullPointerException in CartAdapter", "count": "4812", "userCount": 1936, "firstSeen": 1777982400}, {"shortId": "APP-2B7", "title": "OutOfMemoryError in ImageCache", "count": "903", "userCount": 611, "firstSeen": 1773144000}, {"shortId": "APP-3F4", "title": "Timeout in SyncWorker", "count": "285", "userCount": 74, "firstSeen": 1778068800}], "rolloutPercent": 40}
  - answer: |
      Crash-free users fell from 99.62% to **⟦moved|98.71|97.81⟧%** with this release.

      | Issue | Events | Users | First seen |
      |---|---|---|---|
      | CartAdapter null pointer | 4,812 | 1,936 | May ⟦date|5|3⟧ |
      | ImageCache out of memory | 903 | ⟦swapped|611|74⟧ | March 10 |
      | SyncWorker timeout | 285 | 74 | May 6 |

      The cart crash makes up 80% of these events. I'd halt the rollout until it's fixed.
  - user: "Halt it and file a ticket."
  - tool: halt_rollout
    arguments: {release: 5.8.0, create_ticket_for: APP-3F1}
    result: {"status": "halted", "rolloutPercent": 40, "ticket": "MOB-2217", "priority": "P1"}
  - answer: |
      The rollout is halted at **40%**, so the other ⟦derived|60|50⟧% of users won't get 5.8.0. I filed **MOB-2217** as a P1 for the cart crash, which has affected about ⟦swapped|1,900|4,800⟧ users so far.
- id: en-modeltraining-k1
  now: '2026-07-22T16:45:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "How did the sweep go?"
  - tool: list_runs
    arguments: {sweep: intent-clf}
    result: [{"name": "amber-1", "config": {"lr": 0.0001, "batch_size": 32, "epochs": 10}, "summary": {"val_f1": 0.8712, "val_loss": 0.391, "best_epoch": 10, "runtime_s": 5460}}, {"name": "brisk-2", "config": {"lr": 0.0003, "batch_size": 64, "epochs": 10}, "summary": {"val_f1": 0.8947, "val_loss": 0.334, "best_epoch": 7, "runtime_s": 4080}}, {"name": "coral-3", "config": {"lr": 0.001, "batch_size": 64, "epochs": 10}, "summary": {"val_f1": 0.8235, "val_loss": 0.528, "best_epoch": 3, "runtime_s": 4020}}]
  - answer: |
      **brisk-2** is the best of the three, with a validation F1 of **⟦swapped|0.895|0.871⟧** (lr 3e-4, batch size 64). It peaked at epoch 7 and ran for ⟦derived|68|48⟧ minutes.

      amber-1 reached 0.871 and was still improving at epoch 10. coral-3 peaked early at 0.82, so 1e-3 is probably too high.
  - user: "Evaluate it on test and compare with prod."
  - tool: evaluate
    arguments: {run: brisk-2, split: test, baseline: production}
    result: {"examples": 5200, "candidate": {"f1": 0.889, "latency_ms": 23}, "baseline": {"f1": 0.862, "latency_ms": 19}, "worst_class": {"name": "cancel_order", "f1": 0.74, "support": 118}}
  - answer: |
      On 5,200 test examples, brisk-2 scores **0.889 F1 vs. 0.862** for production, a gain of ⟦derived|2.7|3.7⟧ points. It's 4 ms slower (23 vs. 19 ms).

      The weakest class is `cancel_order`, at 0.74 on ⟦moved|118|181⟧ examples, so I'd look through those errors before promoting it.
- id: en-dependencyaudit-k1
  now: '2026-11-24T11:30:00+00:00'
  timezone: Europe/Lisbon
  turns:
  - user: "Run a dependency audit"
  - tool: audit
    result: {"dependencies": 843, "vulnerabilities": {"critical": 1, "high": 2, "moderate": 6, "low": 4}, "top": [{"name": "yamlish", "installed": "3.2.1", "fixed": "3.2.4", "cvss": 9.8, "breaking": false}, {"name": "tarpack", "installed": "6.0.2", "fixed": "6.1.0", "cvss": 7.5, "breaking": false}, {"name": "routelet", "installed": "4.9.0", "fixed": "5.0.1", "cvss": 8.1, "breaking": true}]}
  - answer: |
      The audit found **⟦derived|13|12⟧ vulnerabilities** across 843 dependencies: 1 critical, 2 high, 6 moderate and 4 low.

      - `yamlish` 3.2.1 → 3.2.4 (CVSS 9.8)
      - `routelet` 4.9.0 → 5.0.1 (CVSS ⟦swapped|8.1|7.5⟧, **breaking**)
      - `tarpack` 6.0.2 → 6.1.0 (CVSS 7.5)

      Shall I apply the non-breaking fixes?
  - user: "y"
  - tool: audit_fix
    arguments: {breaking: false}
    result: {"packagesChanged": 14, "remaining": {"critical": 0, "high": 1, "moderate": 2, "low": 0}, "tests": {"passed": 506, "failed": 0}}
  - answer: |
      I updated 14 packages, which fixed **⟦derived|10|11⟧ of the 13** vulnerabilities, including the critical one. All ⟦moved|506|560⟧ tests pass.

      Three remain: 2 moderate, plus the high-severity `routelet` issue, which needs the upgrade to v5. I'd do that in a separate PR.
- id: en-slowquery-k1
  now: '2026-03-31T10:05:00+05:30'
  timezone: Asia/Kolkata
  turns:
  - user: "The order history page takes forever. Can you look at the query?"
  - tool: explain_analyze
    arguments: {query: "select * from orders where customer_id = 5521 order by created_at desc limit 20"}
    result: |
      Limit (actual time=2841.2..2841.3 rows=20 loops=1)
        -> Sort (Sort Key: created_at DESC, Memory: 41kB)
          -> Seq Scan on orders (actual time=0.9..2839.7 rows=143 loops=1)
               Filter: (customer_id = 5521)
               Rows Removed by Filter: 8412657
      Planning Time: 0.21 ms
      Execution Time: 2841.6 ms
  - answer: |
      The query takes **⟦moved|2.8|3.8⟧ seconds** because it scans the whole table, reading about 8.4 million rows to find the ⟦swapped|143|41⟧ that match.

      An index on `(customer_id, created_at DESC)` would let it fetch the latest 20 directly. I can build it concurrently so writes aren't blocked. Go ahead?
  - user: "Go"
  - tool: create_index
    arguments: {table: orders, columns: [customer_id, created_at desc], concurrently: true}
    result: {"build_seconds": 197, "size_mb": 253, "table_size_mb": 3120, "execution_ms_after": 1.4}
  - answer: |
      The index is built, and the query now runs in **1.4 ms**, roughly ⟦derived|2,000|200⟧× faster. The build took a little over 3 minutes, and the index uses ⟦moved|253|235⟧ MB, about 8% of the table's size.
- id: en-sitetraffic-k1
  now: '2026-08-10T09:20:00+02:00'
  timezone: Europe/Madrid
  turns:
  - user: "How did the site do last week?"
  - tool: run_report
    arguments: {range: '2026-08-03/2026-08-09', compare: previous}
    result: {"rows": [{"channel": "Organic Search", "sessions": "14280", "previous": "16800", "signups": "257"}, {"channel": "Direct", "sessions": "6115", "previous": "5990", "signups": "141"}, {"channel": "Email", "sessions": "2405", "previous": "1210", "signups": "132"}], "avgSessionSeconds": 154, "bounceRate": 0.463}
  - answer: |
      You had **22,800 sessions** from August 3–9, down 5% on the previous week, and **⟦derived|530|520⟧ signups**.

      - **Organic search:** 14,280 (−⟦derived|15|18⟧%)
      - **Direct:** 6,115 (+2%)
      - **Email:** 2,405 (nearly doubled), with the best conversion rate at 5.5%

      The average session lasted 2m 34s, and the bounce rate was 46%.
  - user: "What happened to organic?"
  - tool: search_console_pages
    arguments: {sort: click_change}
    result: [{"page": "Invoice template guide", "clicks": 1920, "prevClicks": 3870, "position": 6.8, "prevPosition": 2.4}, {"page": "Pricing", "clicks": 1104, "prevClicks": 1190, "position": 3.1, "prevPosition": 3.0}]
  - answer: |
      It's mostly one page. The **invoice template guide** slipped from position 2.4 to ⟦swapped|6.8|3.1⟧, and its clicks halved from 3,870 to 1,920. Those ⟦derived|1,950|1,850⟧ lost clicks equal about three-quarters of the 2,520-session drop.

      I'd check whether the page changed recently and who now holds the top 3 spots.
- id: en-sprintplanning-k1
  now: '2026-10-13T09:45:00+02:00'
  timezone: Europe/Warsaw
  turns:
  - user: "Are we going to finish the sprint?"
  - tool: get_sprint
    result: {"name": "Sprint 42", "endDate": "2026-10-16", "committedPoints": 47, "donePoints": 26, "avgPointsPerDay": 4, "workingDaysLeft": 4, "open": [{"key": "PAY-611", "points": 8, "status": "Blocked", "blockedSince": "2026-10-07"}, {"key": "PAY-618", "points": 5, "status": "In Review"}, {"key": "PAY-620", "points": 5, "status": "In Progress"}, {"key": "PAY-624", "points": 3, "status": "To Do"}]}
  - answer: |
      Probably not all of it. You've completed **26 of 47 points** (55%), leaving ⟦derived|21|19⟧ with 4 working days to go. At your usual pace, you'd finish about 16.

      The main risk is **PAY-611** (⟦swapped|8|5⟧ points), which has been blocked for 6 days. Moving it out would make the rest achievable.
  - user: "Move it to the next sprint"
  - tool: move_issue
    arguments: {key: PAY-611, sprint: next}
    result: {"moved": true, "sprint": {"name": "Sprint 43", "startDate": "2026-10-19", "plannedPoints": 30}}
  - answer: |
      PAY-611 is now in Sprint 43, which starts Monday, October ⟦date|19|20⟧ and has 30 points planned.

      Sprint 42 is down to 39 points, with **⟦derived|13|16⟧ remaining** across 3 tickets, so Friday looks realistic.
- id: en-censusresearch-k1
  now: '2026-02-04T14:00:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "Get me population and housing figures for Harlow County for a grant application."
  - tool: web_search
    arguments: {query: Harlow County population housing income}
    result: {"results": [{"title": "County profile 2025", "snippet": "Harlow County had 184,300 residents in 2025, up from 171,900 in 2020. Median household income is $58,400, and 14.2% live in poverty (state: 11.6%)."}, {"title": "Housing needs study", "snippet": "Median rent reached $1,265 in 2025, versus $920 in 2020. Of 26,500 renter households, 48% are cost-burdened. The county is short about 5,700 affordable units."}]}
  - answer: |
      Here are the key figures for Harlow County:

      - **Population:** ⟦swapped|184,300|171,900⟧ in 2025, up 7.2% since 2020
      - **Median household income:** $58,400
      - **Poverty rate:** 14.2%, compared with ⟦moved|11.6|12.6⟧% statewide
      - **Median rent:** $1,265, up from $920 five years earlier
      - **Affordable housing shortfall:** about 5,700 units
  - user: "Make it two punchy sentences."
  - answer: |
      > Since 2020, Harlow County has added 12,400 residents while median rent has climbed ⟦derived|37.5|27.5⟧%. Today nearly half of its renter households, some ⟦derived|12,700|14,700⟧ in all, are cost-burdened, and the county is short roughly 5,700 affordable homes.
