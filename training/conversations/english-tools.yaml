- id: en-homegoods-b1
  now: '2026-04-14T13:20:00-04:00'
  timezone: America/New_York
  system: |
    # Tamarack Home support policy
    Identify the customer by email before sharing anything. Delivered items may be returned or exchanged within 40 days.
    An exchange must be for an available variant of the same product. List the details and obtain a "yes" before any change.
    Refunds to store credit are instant; refunds to a card take 3 to 6 business days. Furniture returns carry a $35 pickup fee.
  turns:
  - user: "Hi, odalys.ferrant@example.com. On order TH-5508127 I'd like the bigger dutch oven in the same color, and the blender with a glass jar instead of plastic. Keep the wattage."
  - tool: find_customer
    arguments: {email: odalys.ferrant@example.com}
    result: {"customer_id": "cus_ferrant_208", "name": {"first": "Odalys", "last": "Ferrant"}, "wallet": {"credit_77120": {"type": "store_credit", "balance": 83.0}, "card_40918": {"type": "card", "brand": "visa", "last4": "3371"}}, "orders": ["TH-5508127", "TH-5391004"]}
  - tool: get_order
    arguments: {order_id: TH-5508127}
    result: {"order_id": "TH-5508127", "status": "delivered", "delivered_on": "2026-04-03", "items": [{"name": "Dutch Oven", "product_id": "P3304", "variant_id": "88120431", "price": 118.46, "options": {"size": "4.5 qt", "color": "sage"}}, {"name": "Blender", "product_id": "P7719", "variant_id": "51907722", "price": 164.12, "options": {"jar": "plastic", "power": "900W"}}, {"name": "Cutting Board", "product_id": "P1185", "variant_id": "30446810", "price": 41.9, "options": {"wood": "walnut"}}], "payments": [{"method": "card_40918", "amount": 324.48}]}
  - tool: get_product
    arguments: {product_id: P3304}
    result: {"name": "Dutch Oven", "variants": {"88120431": {"options": {"size": "4.5 qt", "color": "sage"}, "in_stock": true, "price": 118.46}, "88120577": {"options": {"size": "7 qt", "color": "sage"}, "in_stock": true, "price": 147.83}, "88120690": {"options": {"size": "7 qt", "color": "cream"}, "in_stock": true, "price": 141.27}, "88120702": {"options": {"size": "2 qt", "color": "sage"}, "in_stock": false, "price": 79.55}}}
  - tool: get_product
    arguments: {product_id: P7719}
    result: {"name": "Blender", "variants": {"51907722": {"options": {"jar": "plastic", "power": "900W"}, "in_stock": true, "price": 164.12}, "51907845": {"options": {"jar": "glass", "power": "900W"}, "in_stock": true, "price": 176.58}, "51907913": {"options": {"jar": "glass", "power": "1400W"}, "in_stock": true, "price": 209.34}, "51907260": {"options": {"jar": "steel", "power": "900W"}, "in_stock": false, "price": 188.71}}}
  - answer: |
      Thanks, Odalys. Both replacements are in stock:

      1. **Dutch Oven**
         - Current: 4.5 qt, sage ($118.46)
         - New: 7 qt, sage ($⟦swapped|147.83|141.27⟧)
      2. **Blender**
         - Current: plastic jar, 900W ($164.12)
         - New: glass jar, 900W ($⟦swapped|176.58|209.34⟧)

      The total price difference is **$⟦derived|41.83|29.37⟧**. You can pay with your store credit (balance $83.00) or your Visa ending in 3371. Which would you prefer, and do you confirm the exchange?
  - user: "How much credit would I have left?"
  - answer: |
      After covering the $41.83, you'd have **$⟦derived|41.17|53.63⟧** of your $⟦moved|83.00|93.00⟧ store credit remaining.
  - user: "Yes, use the credit. And if I sent the cutting board back, what would I get, and how long do I have?"
  - tool: exchange_items
    arguments: {order_id: TH-5508127, old: ['88120431', '51907722'], new: ['88120577', '51907845'], method: credit_77120}
    result: {"order_id": "TH-5508127", "status": "exchange_requested", "price_difference": 41.83000000000001, "charged_to": "credit_77120"}
  - answer: |
      The exchange is requested and $41.83 was taken from your store credit. Returning the walnut cutting board would refund **$⟦swapped|41.90|118.46⟧**, with no pickup fee since it isn't furniture. Your order arrived on April 3, so the 40-day window runs through **May ⟦date|13|24⟧**.
- id: en-airline-b1
  now: '2026-06-02T09:40:00-06:00'
  timezone: America/Denver
  system: |
    You are an agent for Larkspur Air. Cabin changes apply to every passenger and every segment of a booking; the customer pays the fare difference.
    Free checked bags per passenger: Saver 0, Main 1, First 2. Summit members get 1 more. Each additional bag is $42 for the whole trip.
    At most one voucher and one card may be used per change. Always get confirmation before updating a booking.
  turns:
  - user: "Booking QX7L2M, member id tvarga_61. What would it cost to move us both from Saver to Main?"
  - tool: get_member
    arguments: {id: tvarga_61}
    result: {"name": "Tibor Varga", "tier": "summit", "payment_methods": {"voucher_3918": {"kind": "voucher", "amount": 175}, "voucher_6402": {"kind": "voucher", "amount": 60}, "card_1177": {"kind": "card", "last4": "8846"}}}
  - tool: get_booking
    arguments: {ref: QX7L2M}
    result: {"ref": "QX7L2M", "cabin": "saver", "passengers": [{"name": "Tibor Varga"}, {"name": "Ilka Varga"}], "segments": [{"flight": "LK214", "from": "DEN", "to": "PDX", "date": "2026-06-18", "fare": 112}, {"flight": "LK391", "from": "PDX", "to": "DEN", "date": "2026-06-23", "fare": 97}], "checked_bags": 0, "paid": 418}
  - tool: get_fares
    arguments: {flight: LK214, date: '2026-06-18'}
    result: {"flight": "LK214", "fares": {"saver": 124, "main": 181, "first": 466}, "seats": {"saver": 11, "main": 7, "first": 3}}
  - tool: get_fares
    arguments: {flight: LK391, date: '2026-06-23'}
    result: {"flight": "LK391", "fares": {"saver": 103, "main": 158, "first": 402}, "seats": {"saver": 4, "main": 15, "first": 6}}
  - answer: |
      Main cabin has room on both flights.

      - **LK214, Denver to Portland (June 18):** $181 per person, up from the $⟦field|112|124⟧ you paid
      - **LK391, Portland to Denver (June 23):** $⟦swapped|158|181⟧ per person, up from $97

      The new fare for the two of you is $678. Less the $418 already paid, the upgrade comes to **$⟦derived|260|130⟧**.
  - user: "We'll have 5 bags between us. Put whatever you can on my larger voucher."
  - answer: |
      As a Summit member in Main you get 2 free bags per passenger, so ⟦derived|4|3⟧ are free and one is charged.

      | Item | Amount |
      |---|---|
      | Cabin upgrade | $260 |
      | 1 extra bag | $42 |
      | **Total** | **$302** |
      | Voucher | −$⟦swapped|175|60⟧ |
      | **Card ending 8846** | **$⟦derived|127|85⟧** |

      Shall I proceed?
  - user: "yes"
  - tool: update_booking
    arguments: {ref: QX7L2M, cabin: main, bags: 5, methods: [voucher_3918, card_1177]}
    result: {"ref": "QX7L2M", "cabin": "main", "checked_bags": 5, "paid_bags": 1, "transactions": [{"method": "card_1177", "amount": 418, "date": "2026-05-09"}, {"method": "voucher_3918", "amount": 175, "date": "2026-06-02"}, {"method": "card_1177", "amount": 127, "date": "2026-06-02"}]}
  - answer: |
      You're both in Main now, with 5 checked bags. Today's charge to your card was $⟦swapped|127|418⟧, and your other voucher, worth $⟦moved|60|70⟧, is untouched. Enjoy Portland!
- id: en-airline-b2
  now: '2026-09-08T16:05:00-04:00'
  timezone: America/New_York
  system: |
    Petrel Airways cancellations desk. Flex fares are refunded in full. Standard fares are refunded less $65 per passenger. Light fares refund taxes only.
    Trip protection is never refunded. Refunds reach the original payment method within 7 business days. Do not cancel without explicit consent.
  turns:
  - user: "I broke my ankle and need to scrap all my upcoming trips. What do I get back? Profile is nokoro_884."
  - tool: get_profile
    arguments: {id: nokoro_884}
    result: {"name": "Nneka Okoro", "bookings": ["B4TR9W", "H2MM6C", "Z8KD1P"], "cards": {"cc_5520": {"brand": "amex", "last4": "1009"}}}
  - tool: get_booking
    arguments: {ref: B4TR9W}
    result: {"ref": "B4TR9W", "route": "Boston-Nashville", "departs": "2026-09-19", "fare_type": "flex", "passengers": 1, "charges": {"base": 388.0, "taxes": 58.7, "protection": 0}, "total": 446.7}
  - tool: get_booking
    arguments: {ref: H2MM6C}
    result: {"ref": "H2MM6C", "route": "Boston-San Diego", "departs": "2026-10-02", "fare_type": "standard", "passengers": 3, "charges": {"base": 1041.0, "taxes": 166.8, "protection": 81.0}, "total": 1288.8}
  - tool: get_booking
    arguments: {ref: Z8KD1P}
    result: {"ref": "Z8KD1P", "route": "Boston-Raleigh", "departs": "2026-11-24", "fare_type": "light", "passengers": 1, "charges": {"base": 149.0, "taxes": 41.35, "protection": 0}, "total": 190.35}
  - answer: |
      I'm sorry about your ankle, Nneka. Here is what each booking would return:

      **Nashville, Sept 19 (Flex):** the full $446.70.

      **San Diego, Oct 2 (Standard):** $⟦derived|1,012.80|1,142.80⟧. That's the $1,288.80 you paid, minus $195 in fees for three passengers and $81 of non-refundable trip protection.

      **Raleigh, Nov 24 (Light):** taxes only, which is $⟦swapped|41.35|58.70⟧.

      Cancelling everything refunds **$⟦derived|1,500.85|1,459.50⟧**. Would you like me to cancel all three?
  - user: "I should be walking by late November. Keep Raleigh, cancel the others."
  - tool: cancel_booking
    arguments: {ref: B4TR9W}
    result: {"ref": "B4TR9W", "status": "cancelled", "transactions": [{"method": "cc_5520", "amount": 446.7}, {"method": "cc_5520", "amount": -446.7}]}
  - tool: cancel_booking
    arguments: {ref: H2MM6C}
    result: {"ref": "H2MM6C", "status": "cancelled", "transactions": [{"method": "cc_5520", "amount": 1288.8}, {"method": "cc_5520", "amount": -1012.8}]}
  - answer: |
      Nashville and San Diego are cancelled. A combined **$⟦derived|1,459.50|1,735.50⟧** will be back on your Amex within ⟦moved|7|9⟧ business days. Your Raleigh flight on November ⟦date|24|19⟧ is unchanged. Get well soon!
- id: en-telecom-b1
  now: '2026-03-17T11:30:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You are the care agent for Quillon Mobile. Data over the plan allowance is billed at $12 per started GB. A customer may buy at most 3 GB of top-up per cycle, at $6.50 per GB.
    Plan changes begin with the next cycle. Accounts with 3 or more lines get $15 off the monthly bill. Confirm prices before acting.
  turns:
  - user: "Why was my last bill so high? Account C-77041."
  - tool: get_account
    arguments: {id: C-77041}
    result: {"id": "C-77041", "next_cycle_start": "2026-04-01", "lines": {"L1": {"user": "Marguerite", "plan": "P_PLUS"}, "L2": {"user": "Anselm", "plan": "P_CORE"}, "L3": {"user": "Pia", "plan": "P_MINI"}}}
  - tool: list_plans
    arguments: {}
    result: {"P_MINI": {"name": "Mini", "data_gb": 4, "monthly": 24}, "P_CORE": {"name": "Core", "data_gb": 12, "monthly": 38}, "P_PLUS": {"name": "Plus", "data_gb": 40, "monthly": 57}}
  - tool: get_bill
    arguments: {account: C-77041, period: '2026-02'}
    result: {"period": "2026-02", "lines": {"L1": {"plan_charge": 57, "used_gb": 9.6, "overage": 0}, "L2": {"plan_charge": 38, "used_gb": 10.9, "overage": 0, "intl_calls": 17.4}, "L3": {"plan_charge": 24, "used_gb": 7.3, "overage": 48}}, "multi_line_discount": -15, "total": 169.4}
  - answer: |
      February came to $169.40, while your plans alone cost $⟦derived|104|119⟧ after the multi-line discount. Two things made up the gap:

      - **Data overage on Pia's line: $48.** She used ⟦swapped|7.3|10.9⟧ GB on a 4 GB plan. The extra 3.3 GB is billed as 4 GB at $12 each.
      - **International calls on Anselm's line: $⟦moved|17.40|19.40⟧.**
  - user: "What if Pia goes up to Core and I drop to Core too? I'm Marguerite."
  - answer: |
      That would fit February's usage well. You used ⟦swapped|9.6|7.3⟧ GB, comfortably inside Core's 12 GB.

      Your line would fall by $19 and Pia's would rise by $⟦derived|14|33⟧. Three Core lines at $38, less the $15 discount, make **$⟦derived|99|114⟧ a month**, starting April 1. Want me to schedule it?
  - user: "Yes. And add 2 GB for Pia to get through March."
  - tool: schedule_plan_changes
    arguments: {account: C-77041, changes: {L1: P_CORE, L3: P_CORE}}
    result: {"scheduled": true, "effective": "2026-04-01"}
  - answer: |
      Both plan changes are set for April ⟦date|1|17⟧. The 2 GB top-up for Pia would add **$⟦derived|13.00|24.00⟧** to this month's bill. Please confirm that price and I'll apply it.
- id: en-bank-b1
  now: '2026-05-12T10:10:00-05:00'
  timezone: America/Chicago
  system: |
    You serve customers of Pellbrook Savings Bank. The overdraft fee is $29 per item; agents may reverse up to 2 fees in any 12 months.
    Internal transfers are instant, up to $5,000 a day. Savings accounts under $1,500 pay a $6 monthly fee. Never give investment advice.
  turns:
  - user: "my checking is negative and I don't get why"
  - tool: get_accounts
    arguments: {customer: U-30958}
    result: {"accounts": {"chk_4471": {"type": "checking", "balance": -186.23}, "sav_9026": {"type": "savings", "balance": 1840.55}}, "fee_reversals_last_12m": 0}
  - tool: get_transactions
    arguments: {account: chk_4471, since: '2026-05-07'}
    result: {"opening_balance": 212.4, "transactions": [{"date": "2026-05-08", "desc": "Norvale Auto Insurance", "amount": -231.18}, {"date": "2026-05-08", "desc": "Overdraft fee", "amount": -29}, {"date": "2026-05-09", "desc": "Greenlatch Market", "amount": -63.46}, {"date": "2026-05-09", "desc": "Overdraft fee", "amount": -29}, {"date": "2026-05-11", "desc": "Tunebox", "amount": -16.99}, {"date": "2026-05-11", "desc": "Overdraft fee", "amount": -29}]}
  - answer: |
      You had $212.40 when a $⟦swapped|231.18|63.46⟧ Norvale Auto Insurance payment posted on May 8, which overdrew the account. Two more purchases followed, and each of the three triggered a $29 fee, so **$⟦derived|87|58⟧** of the $186.23 shortfall is fees.

      I can reverse two of them, which would bring your balance to **−$⟦derived|128.23|99.23⟧**. Shall I?
  - user: "Please. Then move 400 over from savings"
  - tool: reverse_fees
    arguments: {account: chk_4471, count: 2}
    result: {"reversed": 58, "balance": -128.23}
  - answer: |
      I've credited back $58. One thing before the transfer: moving $400 would leave $⟦derived|1,440.55|1,654.32⟧ in savings, under the $1,500 minimum, and you'd pay $6 a month. The most you can move without that fee is **$⟦derived|340.55|240.55⟧**. Which amount would you like?
  - user: "do 300"
  - tool: transfer
    arguments: {from: sav_9026, to: chk_4471, amount: 300}
    result: {"status": "posted", "confirmation": "TX-8821340"}
  - answer: |
      Transfer complete (TX-8821340). Your balances are now:

      - Checking: **$⟦derived|171.77|113.77⟧**
      - Savings: **$⟦derived|1,540.55|1,440.55⟧**
- id: en-electronics-b1
  now: '2026-01-21T15:00:00-05:00'
  timezone: America/New_York
  system: |
    Voltmere Electronics returns assistant. The holiday return window is 45 days from delivery. Opened cameras and drones carry a 15% restocking fee; other goods carry none.
    Shipping charges are not refunded. On split payments, refund the gift card first, up to the amount it paid, and the rest to the card.
  turns:
  - user: "Order VM-204871. I want to return the drone, which I opened, and the spare batteries, still sealed."
  - tool: get_order
    arguments: {id: VM-204871}
    result: {"id": "VM-204871", "delivered": "2025-12-22", "items": {"it_1": {"name": "Skylark Mini drone", "category": "drones", "qty": 1, "unit_price": 539.0}, "it_2": {"name": "Spare battery", "category": "accessories", "qty": 2, "unit_price": 47.5}, "it_3": {"name": "microSD card 256GB", "category": "storage", "qty": 1, "unit_price": 28.99}, "it_4": {"name": "Carry case", "category": "accessories", "qty": 1, "unit_price": 36.75}}, "shipping": 9.95, "total": 709.69, "payments": [{"type": "gift_card", "id": "gc_1830", "amount": 150.0}, {"type": "mastercard", "last4": "7712", "amount": 559.69}]}
  - answer: |
      You're within the return window. The refund works out like this:

      - Skylark Mini drone: $539.00 − $⟦derived|80.85|95.10⟧ restocking fee (15%) = $458.15
      - Spare batteries (2): $⟦derived|95.00|47.50⟧

      **Total refund: $553.15**, of which $150.00 goes to your gift card and $⟦derived|403.15|409.69⟧ to your Mastercard. Do you want to go ahead?
  - user: "No use for the case without the drone. Add that and go ahead."
  - tool: create_return
    arguments: {order: VM-204871, items: [it_1, it_2, it_4]}
    result: {"rma": "RMA-61904", "refunds": [{"to": "gc_1830", "amount_cents": 15000}, {"to": "mastercard_7712", "amount_cents": 43990}], "ship_by": "2026-02-05"}
  - answer: |
      Return RMA-61904 is open. With the $⟦swapped|36.75|28.99⟧ case added, you'll receive **$⟦derived|589.90|618.89⟧** in all: $150.00 on the gift card and $⟦scale|439.90|4,399.00⟧ on the Mastercard. Please ship everything by February 5.
- id: en-grocery-b1
  now: '2026-07-09T18:45:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You help Basketwren grocery delivery customers. Refund missing or damaged items at the price charged. If a substitute cost more than the item ordered, refund the difference on request.
    Deliveries more than 30 minutes past the window earn a $5 credit. Refunds over $60 need a supervisor. Taking the refund as wallet credit adds a 10% bonus on the item refund.
  turns:
  - user: "Tonight's order was a mess. No salmon, two of the yogurts burst, and I got some fancy olive oil I never picked. Late, too."
  - tool: get_latest_order
    arguments: {customer: bw_55102}
    result: {"order": "BW-9930418", "window": {"start": "16:00", "end": "17:00"}, "delivered_at": "17:48", "lines": [{"sku": "F210", "name": "Salmon fillet", "qty": 1.5, "unit": "lb", "unit_price": 13.8, "charged": 20.7}, {"sku": "D044", "name": "Greek yogurt", "qty": 6, "unit_price": 1.85, "charged": 11.1}, {"sku": "P871", "name": "Estate olive oil", "qty": 1, "charged": 18.49, "substitute_for": {"name": "House olive oil", "price": 10.99}}, {"sku": "B302", "name": "Sourdough loaf", "qty": 1, "charged": 6.25}], "wallet_balance": 3.2}
  - answer: |
      I'm sorry, that's not how it should arrive. I can refund:

      | Problem | Refund |
      |---|---|
      | Missing salmon (1.5 lb) | $⟦field|20.70|13.80⟧ |
      | 2 damaged yogurts | $⟦derived|3.70|11.10⟧ |
      | Olive oil price difference | $7.50 |
      | **Total** | **$31.90** |

      The driver was also ⟦derived|48|108⟧ minutes past the end of your window, so you get a $5 credit. Would you like the refund on your card, or in your wallet with a 10% bonus?
  - user: "wallet"
  - tool: issue_credit
    arguments: {order: BW-9930418, refund: 31.9, bonus: true, late_credit: true}
    result: {"status": "ok", "entries": [{"type": "refund", "amount": 31.9}, {"type": "bonus", "amount": 3.19}, {"type": "late_credit", "amount": 5.0}]}
  - answer: |
      I added $⟦derived|40.09|35.09⟧ to your wallet, including the $3.19 bonus and the late credit. With the $3.20 that was already there, you have **$⟦derived|43.29|38.29⟧** for your next shop.
- id: en-saas-b1
  now: '2026-06-21T10:00:00+00:00'
  timezone: UTC
  system: |
    Billing assistant for Plotwise. Seats added mid-cycle are prorated by days remaining, today included. Removed seats stop billing at the next renewal.
    Annual billing is 20% cheaper than 12 monthly payments and covers seats and add-ons. Discounts beyond that need the sales team.
  turns:
  - user: "We're hiring. What do 6 more editor seats cost me today, and what's the monthly after that?"
  - tool: get_subscription
    arguments: {workspace: ws_harrowgate}
    result: {"currency": "usd", "interval": "month", "period": {"start": "2026-06-01", "end": "2026-06-30", "days": 30}, "items": {"si_editor": {"name": "Editor seat", "quantity": 14, "unit_amount": 2700}, "si_viewer": {"name": "Viewer seat", "quantity": 25, "unit_amount": 400}, "si_sso": {"name": "SSO add-on", "quantity": 1, "unit_amount": 7500}}, "amounts_in": "cents"}
  - answer: |
      Editor seats are $⟦scale|27|2,700⟧ a month each. With 10 of 30 days left in this cycle, six more cost **$⟦derived|54|162⟧** today.

      From July 1 your invoice would be:
      - 20 editors: $540
      - 25 viewers: $100
      - SSO add-on: $75

      That's **$⟦derived|715|640⟧ per month**, up from $553.
  - user: "Are we even using all those viewers?"
  - tool: seat_activity
    arguments: {workspace: ws_harrowgate, days: 90}
    result: {"editor": {"active": 13, "inactive": 1}, "viewer": {"active": 16, "inactive": 9}}
  - answer: |
      Not all of them: ⟦field|9|16⟧ of the 25 viewers have been inactive for the past 90 days. Dropping them saves $⟦derived|36|64⟧ a month and would take the new bill to $679.
  - user: "And that setup paid annually?"
  - answer: |
      Twelve months at $679 is $8,148. The annual discount takes off $⟦derived|1,629.60|1,716.00⟧, so you would pay **$⟦derived|6,518.40|6,864.00⟧** up front, equal to $543.20 a month. I haven't changed anything yet.
- id: en-pharmacy-b1
  now: '2026-02-16T09:25:00-05:00'
  timezone: America/New_York
  system: |
    You are the refill assistant for Alderwick Pharmacy. Give no medical advice. A refill may be ordered once 75% of the days' supply has passed.
    Home delivery is $4.95, or free when copays total $50 or more. Pickup orders are held for 10 days.
  turns:
  - user: "Can you refill whatever's due and deliver it?"
  - tool: list_prescriptions
    arguments: {patient: PT-118204}
    result: {"prescriptions": {"rx_60412": {"drug": "Lisinopril", "strength": "20 mg", "days_supply": 30, "last_filled": "2026-01-20", "refills_left": 4, "eligible": true, "copay": {"30_day": 8.0, "90_day": 19.0}}, "rx_60977": {"drug": "Rosuvastatin", "strength": "10 mg", "days_supply": 30, "last_filled": "2026-01-22", "refills_left": 5, "eligible": true, "copay": {"30_day": 14.5, "90_day": 36.0}}, "rx_61530": {"drug": "Levothyroxine", "strength": "75 mcg", "days_supply": 90, "last_filled": "2026-01-06", "refills_left": 2, "eligible": false, "eligible_on": "2026-03-15", "copay": {"90_day": 22.0}}}}
  - answer: |
      Two prescriptions are due: lisinopril ⟦swapped|20|10⟧ mg ($8.00) and rosuvastatin 10 mg ($14.50). With $4.95 delivery, the total is **$⟦derived|27.45|22.50⟧**.

      Your levothyroxine can't be refilled until March ⟦date|15|6⟧.
  - user: "Is it cheaper to get three months at a time?"
  - answer: |
      Yes. The 90-day copays are $19.00 for lisinopril and $⟦swapped|36.00|22.00⟧ for rosuvastatin, or **$55.00** together, and that qualifies for free delivery. Three separate monthly deliveries would cost $82.35, so you'd save **$⟦derived|27.35|12.50⟧**. Should I order the 90-day supplies?
  - user: "Yes please. How many refills does the thyroid one have?"
  - answer: |
      Your levothyroxine has ⟦swapped|2|4⟧ refills left, at a $⟦invented|22.00|31.75⟧ copay for each 90-day supply. Before I place the other two, can you confirm your delivery address?
- id: en-ticketing-b1
  now: '2026-08-05T12:15:00-04:00'
  timezone: America/New_York
  system: |
    Box office agent for the Marlowe Street Theatre. Tickets may be exchanged up to 24 hours before curtain for $4 per ticket; members pay no exchange fee.
    If the new seats cost less, the difference is held as account credit for 12 months. Service fees are not refundable and are not charged again on exchanges.
  turns:
  - user: "I have tickets for Saturday the 15th but we can't go. Anything on the Sunday or the following Thursday, all together?"
  - tool: get_patron_order
    arguments: {email: r.dunleavy@example.com}
    result: {"patron": {"name": "Rhoswen Dunleavy", "member": false, "credit": 0}, "order": {"id": "MS-77310", "performance": "2026-08-15T19:30", "section": "Orchestra", "seats": ["F11", "F12", "F13", "F14"], "price_each": 89, "service_fees": 26, "total": 382}}
  - tool: find_seats
    arguments: {dates: ['2026-08-16', '2026-08-20'], quantity: 4}
    result: {"perf_0816": {"starts": "2026-08-16T14:00", "sections": {"Orchestra": {"price": 96, "max_adjacent": 5}, "Mezzanine": {"price": 71, "max_adjacent": 2}}}, "perf_0820": {"starts": "2026-08-20T19:00", "sections": {"Orchestra": {"price": 74, "max_adjacent": 8}, "Mezzanine": {"price": 55, "max_adjacent": 6}}}}
  - answer: |
      There are three ways to seat all four of you together. Each figure includes the $16 exchange fee.

      1. **Sunday, Aug 16 at 2:00 PM, Orchestra** ($96 each): you pay $⟦derived|44|28⟧
      2. **Thursday, Aug 20 at ⟦date|7:00|7:30⟧ PM, Orchestra** ($74 each): you get $44 in credit
      3. **Thursday, Aug 20, Mezzanine** ($⟦swapped|55|71⟧ each): you get $120 in credit
  - user: "Thursday orchestra. My sister wants to come too, what's her seat after the credit? She'd pay the same service fee we did."
  - answer: |
      A fifth Orchestra seat is $74 plus a $⟦derived|6.50|5.20⟧ service fee, so $80.50. After applying your $44 credit, you'd owe **$⟦derived|36.50|30.00⟧**. Shall I book all five?
- id: en-gym-b1
  now: '2026-10-06T08:30:00+01:00'
  timezone: Europe/London
  system: |
    Member services for Ironbark Fitness. Leaving during the minimum term costs 50% of the remaining membership fees; add-ons end free of charge.
    Memberships can be frozen for 1 to 4 months at £7 a month, which pauses add-ons and extends the term. Unused personal training is refunded at the price paid, less a £10 admin fee.
  turns:
  - user: "I'm off to Aberdeen for work for three months. Cancel or freeze?"
  - tool: get_membership
    arguments: {member: IB-40266}
    result: {"plan": {"name": "Peak", "monthly": 46.0, "term_months": 12, "payments_made": 7}, "addons": {"locker": {"monthly": 8.5}, "towels": {"monthly": 4.0}}, "pt_pack": {"sessions": 10, "used": 6, "paid": 340.0}, "next_payment": "2026-11-01"}
  - answer: |
      If you plan to come back, freezing costs much less.

      - **Freeze:** £⟦derived|21|28⟧ for the three months, instead of your usual £58.50 a month with add-ons.
      - **Cancel:** you have ⟦derived|5|7⟧ payments of £46 left, so the early exit fee would be £⟦derived|115|146.25⟧.
  - user: "Freeze from November. Can I cash in the PT sessions as well?"
  - tool: freeze_membership
    arguments: {member: IB-40266, from: '2026-11-01', months: 3}
    result: {"status": "scheduled", "resumes": "2027-02-01", "freeze_fee_monthly": 7.0}
  - answer: |
      Your freeze is booked, and normal billing resumes on ⟦date|1 February|1 January⟧ 2027.

      You have ⟦field|4|6⟧ unused sessions at £34 each. After the £10 admin fee, the refund would be **£⟦derived|126|194⟧**. Say the word and I'll process it.
- id: en-hotel-b1
  now: '2026-03-24T17:10:00+01:00'
  timezone: Europe/Vienna
  system: |
    Guest billing assistant, Hotel Weissdorn. You may remove disputed minibar charges up to €40 without approval.
    Gold guests get breakfast free and 25% off parking. Points are earned at 8 per euro of room charges only. Card corrections take 5 working days.
  turns:
  - user: "Checked out of 412 this morning. I'm Gold but I think I paid for breakfast, and I never touched the minibar."
  - tool: get_guest
    arguments: {room: '412', checkout: '2026-03-24'}
    result: {"guest": "Leander Prakash", "tier": "gold", "points": 11250, "stay_points_posted": false, "folio": "F-208814"}
  - tool: get_folio
    arguments: {id: F-208814}
    result: {"currency": "EUR", "charges": {"room": [{"date": "2026-03-21", "amount": 189}, {"date": "2026-03-22", "amount": 154}, {"date": "2026-03-23", "amount": 162}], "breakfast": [{"date": "2026-03-22", "amount": 26}, {"date": "2026-03-24", "amount": 26}], "parking": [{"nights": 3, "rate": 32, "discount": 0, "amount": 96}], "minibar": [{"date": "2026-03-23", "amount": 18.5}]}, "total_paid": 671.5}
  - answer: |
      You're right, Mr Prakash, and I found one more error. You were charged for ⟦derived|2|3⟧ breakfasts (€52) and €18.50 for the minibar, and your Gold discount was never applied to the €96 of parking, which is worth €⟦derived|24|8⟧.

      Altogether we owe you **€⟦derived|94.50|70.50⟧**. May I refund it to the card you paid with?
  - user: "Yes. Do I lose points because of it?"
  - tool: adjust_folio
    arguments: {id: F-208814, amount: -94.5}
    result: {"status": "refunded", "new_total": 577.0}
  - answer: |
      Not at all, since points come only from the room charges of €⟦field|505|577⟧. This stay earns **⟦derived|4,040|4,616⟧ points**, which will lift your balance to 15,290 once they post. Your corrected bill is €577, and the refund should show within 5 working days.
- id: en-apparel-b1
  now: '2026-11-10T14:35:00-06:00'
  timezone: America/Chicago
  system: |
    You are the order assistant of Heddle & Finch. Only unshipped orders can be edited. Shipping is free when merchandise totals $150 or more, otherwise $8.50; recompute it after any edit.
    Prices include tax. Tell the customer the net amount and wait for approval. PayPal refunds take up to 3 days.
  turns:
  - user: "How many versions of the merino crew can I actually get right now? I have one in HF-88213 and might switch to the cheapest medium."
  - tool: get_order
    arguments: {id: HF-88213}
    result: {"id": "HF-88213", "status": "unshipped", "items": [{"name": "Merino Crew", "variant": "v7011", "price": 84.2}, {"name": "Cord Trousers", "variant": "v3380", "price": 72.65}, {"name": "Ribbed Beanie", "variant": "v9104", "price": 23.4}], "shipping": 0, "payment": {"method": "paypal_2291", "amount": 180.25}}
  - tool: get_product
    arguments: {name: Merino Crew}
    result: {"name": "Merino Crew", "variants": {"v7011": {"size": "M", "color": "navy", "available": true, "price": 84.2}, "v7012": {"size": "L", "color": "navy", "available": false, "price": 84.2}, "v7025": {"size": "M", "color": "oat", "available": true, "price": 76.9}, "v7026": {"size": "S", "color": "oat", "available": true, "price": 69.3}, "v7033": {"size": "M", "color": "plum", "available": false, "price": 66.75}, "v7041": {"size": "M", "color": "charcoal", "available": true, "price": 88.15}, "v7042": {"size": "XL", "color": "charcoal", "available": true, "price": 90.6}, "v7050": {"size": "S", "color": "pine", "available": false, "price": 81.0}}}
  - answer: |
      There are **⟦derived|5|8⟧ versions** of the Merino Crew available at the moment. The cheapest medium in stock is oat at **$⟦swapped|76.90|66.75⟧**, which is $⟦derived|7.30|14.90⟧ less than your navy one.
  - user: "Switch to oat, and take the beanie off too."
  - answer: |
      Here's the order after both edits:

      - Merino Crew (M, oat): $76.90
      - Cord Trousers: $⟦swapped|72.65|84.20⟧
      - Merchandise: $149.55

      That is just $⟦derived|0.45|1.45⟧ short of free shipping, so $8.50 would be added and your refund would be **$⟦derived|22.20|30.70⟧**. Do you still want both changes?
  - user: "Ugh. Keep the navy then, just drop the beanie."
  - tool: edit_order
    arguments: {id: HF-88213, remove: [v9104]}
    result: {"id": "HF-88213", "status": "unshipped", "shipping": 0, "transactions": [{"type": "payment", "amount": 180.25}, {"type": "refund", "amount": 23.4, "method": "paypal_2291"}]}
  - answer: |
      The beanie is off. Your order now totals $⟦derived|156.85|149.55⟧ and still ships free, and $⟦moved|23.40|26.40⟧ is on its way back to PayPal.
- id: en-healthplan-b1
  now: '2026-04-28T13:00:00-04:00'
  timezone: America/New_York
  system: |
    Member support for Corvane Health. In network, members pay the allowed amount until the deductible is met, then 20% coinsurance.
    Out-of-network coinsurance is 40%. Appeals must be filed within 180 days. Estimates are never a guarantee of payment.
  turns:
  - user: "I need a knee MRI. What am I looking at out of pocket?"
  - tool: get_benefits
    arguments: {member: CV-7720915}
    result: {"plan": "Silver PPO", "accumulators": {"individual": {"deductible": {"limit": 1750, "met": 1285}, "oop_max": {"limit": 6200, "met": 1410}}, "family": {"deductible": {"limit": 3500, "met": 1920}, "oop_max": {"limit": 12400, "met": 2165}}}}
  - tool: price_procedure
    arguments: {procedure: knee MRI, zip: '27601'}
    result: {"facilities": {"fac_11": {"name": "Oakhollow Imaging", "in_network": true, "allowed": 690, "billed": 1350, "miles": 8.4}, "fac_27": {"name": "St. Brannock Hospital", "in_network": true, "allowed": 1840, "billed": 3900, "miles": 2.1}}}
  - answer: |
      You have **$⟦derived|465|1,580⟧** left on your individual deductible. You'd pay that first, then 20% of the rest.

      | Facility | Allowed amount | Your estimated cost |
      |---|---|---|
      | Oakhollow Imaging (8.4 mi) | $⟦field|690|1,350⟧ | **$510** |
      | St. Brannock Hospital (2.1 mi) | $1,840 | **$⟦derived|740|833⟧** |

      The longer drive would save you $230. These are estimates rather than a guarantee of payment.
  - user: "If I do Oakhollow, then 8 PT visits allowed at $95 each, what's the PT cost me?"
  - answer: |
      The MRI would finish off your deductible, so each visit would be 20% of $95, or $19. Eight visits come to **$⟦derived|152|304⟧**, and the MRI and therapy together to $⟦derived|662|617⟧. That's well short of your $⟦swapped|6,200|12,400⟧ individual out-of-pocket maximum.
- id: en-broadband-b1
  now: '2026-09-15T19:20:00+01:00'
  timezone: Europe/London
  system: |
    You are Fenlight Broadband's assistant. Total loss of service is compensated at £9.20 per day after the first 2 days of each fault. A missed engineer visit earns £28.
    Compensation is credited to the account and carried forward until used. Upgrades start a new 18-month term.
  turns:
  - user: "Internet was down for ages this month and the engineer didn't turn up the first time. What am I owed?"
  - tool: get_faults
    arguments: {account: FL-3390172}
    result: {"faults": [{"id": "FT-801", "type": "total_loss", "reported": "2026-09-02", "fixed": "2026-09-09", "days": 7, "visits": [{"date": "2026-09-05", "outcome": "missed"}, {"date": "2026-09-09", "outcome": "completed"}]}, {"id": "FT-846", "type": "slow_speed", "reported": "2026-09-11", "fixed": "2026-09-14", "days": 3, "visits": []}]}
  - tool: get_account
    arguments: {account: FL-3390172}
    result: {"services": {"fibre": {"name": "Fibre 150", "monthly": 33.5}, "phone": {"name": "Evening calls", "monthly": 6.0}, "mesh": {"name": "Wi-Fi booster", "monthly": 5.0}}, "next_bill": "2026-10-01", "credit": 0}
  - answer: |
      You're owed **£⟦derived|74|92.40⟧**. The outage ran for 7 days, of which 5 qualify at £9.20 a day (£46), and the missed visit on ⟦date|5|9⟧ September adds £28. The later slow-speed fault doesn't qualify, as the line stayed up.
  - user: "Apply it. So what are my next two bills?"
  - tool: apply_credit
    arguments: {account: FL-3390172, amount: 74}
    result: {"ok": true, "credit": 74.0}
  - answer: |
      It's applied. Your normal bill is £⟦derived|44.50|39.50⟧, so there will be nothing to pay on 1 October. The remaining £29.50 rolls over and brings November's bill down to **£⟦derived|15.00|29.50⟧**.
  - user: "Could I drop the booster and the calls package?"
  - answer: |
      You can. The booster is £⟦swapped|5|6⟧ a month and Evening calls £6, so removing both saves £⟦derived|132|72⟧ over a year and leaves just Fibre 150 at £⟦invented|33.50|27.99⟧ a month. Shall I take them off?
- id: en-fooddelivery-b1
  now: '2026-05-22T20:50:00-04:00'
  timezone: America/New_York
  system: |
    Support for Dashpot food delivery. For missing items refund the item, its paid extras and the 8% tax on them. Delivery fees are refunded only when the order is over 45 minutes late.
    Tips can be changed for 2 hours after delivery. Keep replies short.
  turns:
  - user: "one of the two pad see ews and the spring rolls never came"
  - tool: get_order
    arguments: {id: DP-61J40}
    result: {"restaurant": "Lantern & Lime", "items": [{"id": "a1", "name": "Pad See Ew", "qty": 2, "unit_price": 15.5, "extras": [{"name": "Shrimp", "unit_price": 3.5}]}, {"id": "a2", "name": "Spring Rolls", "qty": 1, "unit_price": 7.25, "extras": []}, {"id": "a3", "name": "Green Curry", "qty": 1, "unit_price": 16.75, "extras": []}], "subtotal": 62.0, "tax": 4.96, "delivery_fee": 3.99, "tip": 9.0, "total": 79.95, "promised": "20:15", "delivered": "20:37", "card": {"brand": "visa", "last4": "5530"}}
  - answer: |
      Sorry about that! One Pad See Ew with shrimp is $⟦derived|19.00|15.50⟧ and the spring rolls are $7.25. With $⟦field|2.10|4.96⟧ tax on those, I can refund **$⟦derived|28.35|26.25⟧** to your Visa. OK to send?
  - user: "yes. it was late too, do I get the delivery fee? what did I end up paying"
  - tool: refund
    arguments: {order: DP-61J40, amount: 28.35}
    result: {"refund_id": "rf_90211", "status": "succeeded", "amount": 28.35}
  - answer: |
      Refund sent. The order was ⟦derived|22|37⟧ minutes late, under our 45-minute cutoff, so the $3.99 delivery fee stands. Your final cost is **$⟦derived|51.60|42.60⟧**, including the $9 tip.
- id: en-lending-b1
  now: '2026-07-14T10:45:00-05:00'
  timezone: America/Chicago
  system: |
    You are the loan servicing assistant for Cobalt Ridge Credit Union. Payments are applied to fees, then accrued interest, then principal. There is no prepayment penalty.
    A payment more than 10 days late incurs a $25 fee. Payoff quotes add per-diem interest for each day after today. Debit card payments cost $4.50; ACH is free.
  turns:
  - user: "What would it take to pay off the car on July 24?"
  - tool: get_loans
    arguments: {member: M-551083}
    result: {"loans": {"ln_auto_31": {"type": "auto", "principal": 8412.66, "apr": 6.9, "accrued_interest": 20.67, "per_diem": 1.59, "fees_due": 25.0, "monthly_payment": 362.18}, "ln_pers_08": {"type": "personal", "principal": 2950.4, "apr": 12.5, "accrued_interest": 13.13, "per_diem": 1.01, "fees_due": 0, "monthly_payment": 141.9}}, "payment_methods": {"ach_1": {"bank": "Prairie First", "last4": "2207"}}}
  - answer: |
      Your auto loan payoff for July 24 is **$⟦derived|8,474.23|8,449.23⟧**:

      - Principal: $8,412.66
      - Interest accrued so far: $⟦swapped|20.67|13.13⟧
      - 10 more days at $1.59: $15.90
      - Outstanding late fee: $25.00
  - user: "Too much. Suppose I put $2,000 on the personal loan today instead?"
  - answer: |
      The first $13.13 would clear accrued interest and the other $1,986.87 would go to principal, leaving **$⟦derived|963.53|950.40⟧** on the personal loan. Its rate is ⟦swapped|12.5|6.9⟧%, the higher of your two loans. Paying by ACH is free.
  - user: "Ok do it by ACH."
  - tool: make_payment
    arguments: {loan: ln_pers_08, amount: 2000, method: ach_1}
    result: {"confirmation": "PM-4471902", "applied": {"fees": 0, "interest": 13.13, "principal": 1986.87}, "new_principal": 963.53, "next_due": "2026-08-01"}
  - answer: |
      Payment PM-4471902 has posted. Across both loans you now owe $⟦derived|9,376.19|9,363.06⟧ in principal. The personal loan's next regular payment of $⟦swapped|141.90|362.18⟧ is due August 1.
- id: en-parcel-b1
  now: '2026-02-24T11:05:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Business support for Tern Parcel. We bill the greater of actual and dimensional weight (L x W x H in inches divided by 139), rounded up to the next pound.
    Damage claims pay the lesser of the loss and the declared value, plus the shipping charge. With no declared value, cover is limited to $100. File within 21 days of delivery.
  turns:
  - user: "Two of last week's shipments arrived smashed. The lamp was worth $260 and the mirror $340. What can I claim?"
  - tool: list_shipments
    arguments: {account: TP-20981, week: '2026-02-16'}
    result: {"shipments": {"TN4410": {"contents": "Table lamp", "declared_value": null, "actual_lb": 9, "dims_in": [20, 16, 14], "billed_lb": 33, "charge": 47.8, "delivered": "2026-02-18"}, "TN4411": {"contents": "Wall mirror", "declared_value": 400, "actual_lb": 18, "dims_in": [36, 24, 4], "billed_lb": 25, "charge": 39.15, "delivered": "2026-02-20"}, "TN4412": {"contents": "Bookends", "declared_value": 120, "actual_lb": 11, "dims_in": [10, 8, 8], "billed_lb": 11, "charge": 18.6, "delivered": "2026-02-19"}}}
  - answer: |
      You can claim **$⟦derived|526.95|686.95⟧** in total.

      - **Table lamp (TN4410): $147.80.** No value was declared, so cover stops at $100, plus $47.80 shipping.
      - **Wall mirror (TN4411): $⟦derived|379.15|439.15⟧.** Your $340 loss is within the $400 declared, plus $39.15 shipping.

      The earlier deadline is the lamp's, on March ⟦date|11|13⟧.
  - user: "And why on earth was the lamp billed at 33 pounds?"
  - answer: |
      It was billed on size. The lamp weighed only ⟦swapped|9|18⟧ lb, but its 20 × 16 × 14 in box is ⟦derived|4,480|3,456⟧ cubic inches. Divided by 139 that's 32.2 lb, which rounds up to 33. A snugger box helps, though I'd still leave about 2 inches of padding around anything fragile.
- id: en-utility-b1
  now: '2026-08-11T09:15:00-07:00'
  timezone: America/Phoenix
  system: |
    You assist customers of Mesquite Flats Water. Rates per 1,000 gallons: $3.80 for the first 8,000 gallons, $6.20 above that. The base charge is $21 a month.
    After a repaired leak, we credit 50% of the usage above the customer's 3-month average, at the upper rate. Balances over $150 may be split into up to 4 equal installments.
  turns:
  - user: "My July bill is insane. We had an irrigation leak, it's fixed and I uploaded the receipt."
  - tool: get_billing_history
    arguments: {account: W-604417}
    result: {"bills": {"2026-04": {"gallons": 8000, "amount": 51.4, "status": "paid"}, "2026-05": {"gallons": 9000, "amount": 57.6, "status": "paid"}, "2026-06": {"gallons": 13000, "amount": 82.4, "status": "paid"}, "2026-07": {"gallons": 46000, "amount": 287.0, "status": "open", "due": "2026-08-25"}}, "documents": [{"type": "repair_receipt", "verified": true}]}
  - answer: |
      Your receipt is verified, so you qualify for a leak adjustment. July's use was ⟦scale|46,000|4,600⟧ gallons against an April–June average of ⟦derived|10,000|19,000⟧. Half of the 36,000-gallon excess, at $6.20 per thousand, gives a credit of **$⟦derived|111.60|223.20⟧** and lowers the bill from $287.00 to $175.40.
  - user: "Apply it and split the rest as far as you can."
  - tool: adjust_and_split
    arguments: {account: W-604417, credit: 111.6, installments: 4}
    result: {"balance": 175.4, "schedule": ["2026-08-25", "2026-09-25", "2026-10-25", "2026-11-25"]}
  - answer: |
      Done. You'll make four payments of **$⟦derived|43.85|71.75⟧**, the first on August 25 and the last on ⟦date|November 25|December 25⟧, in addition to your regular monthly bills.
- id: en-cruise-b1
  now: '2026-01-13T14:00:00-05:00'
  timezone: America/New_York
  system: |
    Reservations agent, Halcyon Wake Cruises. Fares are per guest. Gratuities are $17 per guest per night. Drink packages must be bought for every guest aged 21 or over in the cabin.
    Final payment is due 75 days before sailing. Onboard credit cannot be used toward the fare. Quote first, change after approval.
  turns:
  - user: "Reservation HW55190. How much to go from our inside cabin to a balcony?"
  - tool: get_reservation
    arguments: {id: HW55190}
    result: {"sail_date": "2026-06-06", "nights": 7, "category": "IN2", "guests": [{"name": "Corwin Abara", "age": 47, "fare": 799}, {"name": "Lisbet Abara", "age": 45, "fare": 799}, {"name": "Juno Abara", "age": 14, "fare": 349}], "port_fees": 486, "total": 2433, "paid": 750, "onboard_credit": 100, "final_payment_due": "2026-03-23"}
  - tool: get_categories
    arguments: {sailing: '2026-06-06'}
    result: {"OV1": {"name": "Ocean view", "first_two_guests_each": 969, "third_guest": 399, "sq_ft": 182}, "BL3": {"name": "Balcony", "first_two_guests_each": 1219, "third_guest": 459, "sq_ft": 214}, "addons": {"drinks": {"per_guest_per_night": 62}, "wifi": {"per_device_per_night": 18}}}
  - answer: |
      A ⟦swapped|214|182⟧ sq ft balcony cabin is $1,219 each for you and Lisbet and $⟦swapped|459|399⟧ for Juno. That's **$⟦derived|950|840⟧ more** than you're paying now, for a new total of $3,383 with port fees.
  - user: "Add drinks and prepaid gratuities to that. What would be left to pay?"
  - answer: |
      | | |
      |---|---|
      | Balcony fares and port fees | $3,383 |
      | Drinks (2 adults, 7 nights) | $⟦derived|868|1,302⟧ |
      | Gratuities (3 guests, 7 nights) | $⟦derived|357|238⟧ |
      | Total | $4,608 |
      | Paid so far | $750 |
      | **Balance** | **$⟦derived|3,858|3,758⟧** |

      The balance would be due by March 23. Your $100 onboard credit stays available to spend on the ship. Shall I make these changes?
- id: en-autoparts-b1
  now: '2026-03-05T08:50:00-06:00'
  timezone: America/Chicago
  system: |
    Trade counter assistant for Gudgeon Auto Supply. Core deposits are refunded in full when the old part comes back within 60 days. New, unused parts are refunded less 10% if special-ordered, otherwise in full.
    Credits reduce the shop's account balance. Orders that would exceed the credit limit must be prepaid.
  turns:
  - user: "Sending back the alternator core and both caliper cores from INV-30771, plus the radiator, never fitted. What's my credit?"
  - tool: get_invoice
    arguments: {id: INV-30771}
    result: {"date": "2026-02-10", "lines": {"ALT-5520": {"desc": "Reman alternator", "qty": 1, "price": 187.4, "core_each": 45, "special_order": false}, "CAL-218": {"desc": "Reman brake caliper", "qty": 2, "price": 68.9, "core_each": 30, "special_order": false}, "STR-904": {"desc": "Reman starter", "qty": 1, "price": 142.25, "core_each": 38, "special_order": false}, "RAD-771": {"desc": "Radiator", "qty": 1, "price": 224.0, "core_each": 0, "special_order": true}}}
  - tool: get_trade_account
    arguments: {id: shop_vickery}
    result: {"name": "Vickery Motors", "balance": 4318.72, "credit_limit": 5000, "terms": "net 30"}
  - answer: |
      The cores are worth $⟦derived|105|75⟧ ($45 for the alternator and $30 per caliper). The radiator was a special order, so it's credited at $⟦derived|201.60|224.00⟧ after the 10% deduction. **Total credit: $306.60.**

      You still have a $⟦swapped|38|45⟧ starter core out on that invoice, returnable until April 11.
  - user: "Post it. Does that leave room for a $1,100 transmission?"
  - tool: post_credit
    arguments: {account: shop_vickery, amount: 306.6}
    result: {"memo": "CM-11846", "balance": 4012.12}
  - answer: |
      Not quite. Credit memo CM-11846 brings your balance to $⟦field|4,012.12|4,318.72⟧, which leaves $987.88 of your $5,000 limit. You're **$⟦derived|112.12|418.72⟧ short**, so either pay that much down first or prepay the order.
- id: en-petcare-b1
  now: '2026-10-19T15:30:00-04:00'
  timezone: America/New_York
  system: |
    Claims assistant for Burrow & Bell pet insurance. Subtract non-covered lines, then any remaining annual deductible, then apply the pet's reimbursement rate.
    Exam fees and food are not covered. Direct deposits arrive in 2 to 4 business days. Members have 90 days to appeal.
  turns:
  - user: "Biscuit's vet bill was over thirteen hundred and you only paid 748?"
  - tool: get_policy
    arguments: {id: BB-902214}
    result: {"pets": {"pet_1": {"name": "Biscuit", "species": "dog", "reimbursement_rate": 0.8, "deductible": 250, "deductible_remaining": 0, "annual_limit": 10000, "paid_this_year": 748}, "pet_2": {"name": "Mochi", "species": "cat", "reimbursement_rate": 0.9, "deductible": 100, "deductible_remaining": 100, "annual_limit": 5000, "paid_this_year": 0}}}
  - tool: get_claim
    arguments: {id: CL-47730}
    result: {"pet": "pet_1", "lines": [{"item": "Emergency exam", "amount": 135, "covered": false}, {"item": "X-rays", "amount": 340, "covered": true}, {"item": "Endoscopy", "amount": 780, "covered": true}, {"item": "Medication", "amount": 65, "covered": true}, {"item": "Prescription food", "amount": 48, "covered": false}], "invoice_total": 1368, "deductible_applied": 250, "paid": 748}
  - answer: |
      I understand the surprise. Of the $1,368 invoice, $⟦derived|183|135⟧ was for the exam and prescription food, which the policy excludes. That left $1,185 in covered care. Biscuit's $⟦swapped|250|100⟧ annual deductible came off next, and we paid ⟦swapped|80|90⟧% of the remaining $935, which is $748.

      His deductible is now met for the year.
  - user: "He has a follow-up ultrasound for $420, and Mochi needs $310 of bloodwork. What would come back?"
  - answer: |
      Assuming both are approved:

      - **Biscuit:** 80% of $420 = **$336**
      - **Mochi:** $310 less her $100 deductible, at 90% = **$⟦derived|189|279⟧**

      You'd get $525 back and pay $⟦derived|205|115⟧ yourself, plus any exam fees.
- id: en-university-b1
  now: '2026-09-14T12:00:00-04:00'
  timezone: America/New_York
  system: |
    You answer for the Bursar at Wrenfield College. Tuition is $415 per credit. Dropped courses are refunded 100% through September 4, 60% through September 18, and 25% through October 2.
    Course fees are not refunded after September 4. The Founders Grant requires at least 12 credits. Refunds first reduce any balance owed.
  turns:
  - user: "If I drop organic chem today how much do I get back?"
  - tool: get_student_account
    arguments: {id: S2204918}
    result: {"term": "Fall 2026", "courses": {"CHEM241": {"title": "Organic Chemistry", "credits": 4, "fee": 120}, "MATH220": {"title": "Linear Algebra", "credits": 3, "fee": 0}, "HIST115": {"title": "Modern Africa", "credits": 3, "fee": 0}, "BIOL230": {"title": "Genetics", "credits": 3, "fee": 85}, "MUSC105": {"title": "Chamber Choir", "credits": 2, "fee": 30}}, "aid": {"founders_grant": 2200}, "payments": 2900, "balance_due": 1360}
  - answer: |
      Organic Chemistry is 4 credits, or $1,660 in tuition. At today's 60% rate you'd be credited **$⟦derived|996|1,068⟧**; the $120 course fee isn't refundable.

      ⚠️ Dropping it takes you from 15 credits to **⟦derived|11|12⟧**, which would cost you your $⟦field|2,200|2,900⟧ Founders Grant. Please talk to Financial Aid first.
  - user: "Yikes. What about dropping history instead?"
  - answer: |
      That leaves you at exactly 12 credits, so the grant is safe. You'd be credited $⟦derived|747|1,245⟧, cutting your balance from $1,360 to **$⟦derived|613|364⟧**. Drop it by September ⟦date|18|28⟧ to get the 60% rate.
- id: en-rental-b1
  now: '2026-06-09T10:20:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Resident assistant for Quarry Lane Apartments. Deposits are returned within 21 days of move-out, less itemized charges. Carpet is depreciated over 60 months; residents pay only for its remaining life.
    Charges under $50 may be waived once as a courtesy. Anything larger goes to the property manager.
  turns:
  - user: "I moved out of 3C on May 31. How much of my deposit am I getting?"
  - tool: get_moveout_statement
    arguments: {unit: 3C}
    result: {"move_out": "2026-05-31", "deposits": {"security": 1900, "pet": 400}, "charges": [{"id": "c1", "desc": "Bedroom carpet", "replacement_cost": 840, "age_months": 45, "amount": 210}, {"id": "c2", "desc": "Cleaning", "amount": 165}, {"id": "c3", "desc": "Unreturned fob", "amount": 40}, {"id": "c4", "desc": "Final water bill", "amount": 57.32}]}
  - answer: |
      We hold $⟦derived|2,300|1,900⟧ in security and pet deposits. Four charges come out of that: carpet ($⟦field|210|840⟧), cleaning ($165), an unreturned fob ($40) and your final water bill ($57.32). They add up to $⟦derived|472.32|415.00⟧, leaving a refund of **$1,827.68**.
  - user: "I left the fob on the counter! And that carpet was ancient."
  - tool: waive_charge
    arguments: {unit: 3C, charge: c3}
    result: {"waived": true, "charge": "c3"}
  - answer: |
      I've waived the fob, which raises your refund to **$⟦derived|1,867.68|1,787.68⟧**, due to you by June ⟦date|21|30⟧.

      The carpet's age is already factored in. It was 45 months old, so you're paying for only the last ⟦derived|15|25⟧ months of its life, 25% of the $840 replacement. I can send it to the property manager if you'd like to contest it.
- id: en-rideshare-b1
  now: '2026-04-19T09:00:00+10:00'
  timezone: Australia/Sydney
  system: |
    Rider support for Hopwell. If the driven route is more than 20% longer than the estimate and the rider added no stops, reprice to the upfront estimate; tolls actually paid still apply.
    Cancellation fees are refunded when the driver was over 5 minutes behind the promised pickup. Amounts are in AUD.
  turns:
  - user: "Last night's ride cost way more than quoted, and there are cancellation fees from this week I don't think are fair."
  - tool: list_trips
    arguments: {rider: r_88410, days: 7}
    result: {"trips": {"t_501": {"date": "2026-04-18", "status": "completed", "estimate": {"km": 14.0, "fare": 38.2}, "actual": {"km": 18.9, "fare": 51.65}, "tolls": 4.3, "stops_added": 0, "charged": 55.95}, "t_488": {"date": "2026-04-16", "status": "rider_cancelled", "driver_delay_min": 11, "charged": 10.0}, "t_472": {"date": "2026-04-14", "status": "rider_cancelled", "driver_delay_min": 2, "charged": 8.0}}, "payment": {"type": "mastercard", "last4": "0462"}}
  - answer: |
      Last night's driver covered 18.9 km on a 14 km route, ⟦derived|35|26⟧% further than estimated, so I can reprice it to the $38.20 quote plus $4.30 in tolls. That gives you back **$⟦derived|13.45|17.75⟧**.

      I can also refund Thursday's $10 cancellation fee, because that driver was ⟦swapped|11|2⟧ minutes behind. Tuesday's $8 fee stands, as the delay was within our 5-minute allowance.
  - user: "Fine, go ahead."
  - tool: refund_trips
    arguments: {refunds: {t_501: 13.45, t_488: 10.0}}
    result: {"status": "processed", "eta_business_days": 3}
  - answer: |
      A total of **$⟦derived|23.45|31.45⟧** is heading to your Mastercard and should land in 3 business days. The updated receipt for last night shows $⟦derived|42.50|38.20⟧.
- id: en-mealkit-b1
  now: '2026-01-27T17:40:00-05:00'
  timezone: America/New_York
  system: |
    You manage subscriptions for Thyme Crate. Every box ships for $10.99. Premium recipes carry a per-serving surcharge. Changes lock 5 days before delivery.
    Account credit is applied automatically to the next box. You may offer at most $30 in goodwill credit.
  turns:
  - user: "My in-laws are staying next week. What would the box cost for 4 people instead of 2, same recipes?"
  - tool: get_subscription
    arguments: {customer: tc_71166}
    result: {"plan": "2x3", "credit": 18.0, "next_box": {"delivery": "2026-02-04", "recipes": [{"id": "r81", "name": "Miso salmon bowls", "surcharge_per_serving": 0}, {"id": "r94", "name": "Peppercorn sirloin", "surcharge_per_serving": 6.5}, {"id": "r27", "name": "Chickpea tagine", "surcharge_per_serving": 0}]}}
  - tool: get_plans
    arguments: {}
    result: {"2x3": {"people": 2, "meals": 3, "per_serving": 11.49}, "4x2": {"people": 4, "meals": 2, "per_serving": 10.29}, "4x3": {"people": 4, "meals": 3, "per_serving": 9.49}, "4x4": {"people": 4, "meals": 4, "per_serving": 8.99}}
  - answer: |
      For four people the price drops to $⟦swapped|9.49|10.29⟧ a serving:

      - 12 servings: $113.88
      - Sirloin surcharge: $⟦derived|26.00|13.00⟧
      - Shipping: $10.99
      - Your credit: −$18.00

      You'd be charged **$⟦derived|132.87|150.87⟧**.
  - user: "Do it for that week only, but swap the steak for something with no surcharge."
  - tool: update_box
    arguments: {delivery: '2026-02-04', plan: 4x3, replace: {r94: r33}, one_time: true}
    result: {"plan": "4x3", "recipes": ["Miso salmon bowls", "Lemon chicken orzo", "Chickpea tagine"], "surcharges": 0, "locks_on": "2026-01-30"}
  - answer: |
      Lemon chicken orzo is in, and the February 4 box now comes to **$⟦derived|106.87|95.88⟧** after your credit. You can make more changes until Friday, January ⟦date|30|31⟧. After that box you'll go back to two people at $⟦swapped|11.49|8.99⟧ per serving.
- id: en-payroll-b1
  now: '2026-05-18T09:35:00-05:00'
  timezone: America/Chicago
  system: |
    You are the employee help desk for Stavely Logistics payroll. Hours over 40 in a week are paid at 1.5 times the base rate. Night hours earn an extra $1.75 each.
    Underpayments above $100 gross are paid off-cycle within 3 business days; smaller ones go on the next check. Don't give tax advice.
  turns:
  - user: "I think Friday's check was short."
  - tool: get_payslip
    arguments: {employee: E-10482, pay_date: '2026-05-15'}
    result: {"base_rate": 24.0, "earnings": {"regular": {"hours": 78, "amount": 1872.0}, "overtime": {"hours": 2, "amount": 72.0}, "night_differential": {"hours": 0, "amount": 0}}, "gross": 1944.0, "deductions": {"taxes": 369.36, "retirement": 97.2, "medical": 64.0}, "net": 1413.44}
  - tool: get_timesheets
    arguments: {employee: E-10482, period: '2026-04-27/2026-05-10'}
    result: {"weeks": {"2026-04-27": {"hours": 38, "night_hours": 0, "approved": true}, "2026-05-04": {"hours": 47, "night_hours": 16, "approved": true, "note": "amended after payroll cutoff"}}}
  - answer: |
      It was. Your second week was amended after the cutoff, so you were paid for 80 hours but worked ⟦derived|85|87⟧.

      - **Overtime:** you earned 7 hours and were paid for 2. The missing 5 hours at $⟦field|36|24⟧ are $180.
      - **Night differential:** 16 hours at $1.75 is $28.

      You're owed **$⟦derived|208|180⟧** before deductions.
  - user: "Please fix it. What should the gross have been?"
  - tool: create_correction
    arguments: {employee: E-10482, gross: 208}
    result: {"ticket": "PAY-6630", "type": "off_cycle", "pay_date": "2026-05-21"}
  - answer: |
      Your gross should have been **$⟦derived|2,152|1,621.44⟧** rather than $1,944. I've filed PAY-6630, and the difference will be paid separately on Thursday, May ⟦date|21|28⟧.
- id: en-loyalty-b1
  now: '2026-11-17T13:10:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Rewards desk for the Juniper card. Points are worth 1 cent each as statement credit and 1.25 cents toward travel. The minimum redemption is 2,500 points.
    Pending points can't be redeemed. Oldest points are spent first. Confirm before redeeming.
  turns:
  - user: "Could my points cover a $640 flight?"
  - tool: get_rewards
    arguments: {account: jn_302877}
    result: {"points": {"available": 43800, "pending": 3150, "lifetime": 128400}, "expiring": [{"points": 6200, "on": "2026-12-31"}, {"points": 9400, "on": "2027-06-30"}], "cards": {"card_a": {"last4": "9915", "statement_balance": 1276.48, "minimum_due": 35, "due": "2026-12-03"}}}
  - answer: |
      Most of it. Your ⟦field|43,800|128,400⟧ available points are worth **$⟦derived|547.50|438.00⟧** toward travel, so you'd pay the last $92.50 by card. Covering the whole fare takes 51,200 points, and your 3,150 pending ones wouldn't close the gap.
  - user: "I'll wait then. Just cash out the ones expiring this year against my statement."
  - tool: redeem
    arguments: {account: jn_302877, points: 6200, type: statement_credit}
    result: {"status": "complete", "credit_cents": 6200}
  - answer: |
      I redeemed 6,200 points for a **$⟦scale|62|620⟧** credit, which brings your statement balance to $1,214.48. You have ⟦derived|37,600|40,750⟧ points available, and the next ⟦swapped|9,400|6,200⟧ don't expire until June 30, 2027.
- id: en-storage-b1
  now: '2026-09-21T11:45:00-06:00'
  timezone: America/Denver
  system: |
    Assistant for Lockhaven Self Storage. Transfers between units cost $20. On a transfer, the rent difference is prorated for the days left in the month, counting today, on a 30-day basis.
    Protection plans carry over unchanged. Autopay customers get $5 off each month. Tenants have 3 days to empty the old unit.
  turns:
  - user: "My unit's half empty. Do you have anything smaller that's still climate controlled?"
  - tool: get_tenant
    arguments: {phone: '555-0142'}
    result: {"unit": {"id": "B114", "size": "10x15", "sq_ft": 150, "climate": true, "rent": 198}, "protection": {"coverage": 3000, "monthly": 14}, "autopay": true, "paid_through": "2026-09-30"}
  - tool: list_vacancies
    arguments: {site: arvada}
    result: {"A022": {"size": "5x10", "sq_ft": 50, "climate": true, "rent": 87, "floor": 2}, "B131": {"size": "10x10", "sq_ft": 100, "climate": true, "rent": 144, "floor": 1}, "D007": {"size": "10x10", "sq_ft": 100, "climate": false, "rent": 112, "floor": 1}, "A040": {"size": "7.5x10", "sq_ft": 75, "climate": true, "rent": 117, "floor": 2}}
  - answer: |
      We have ⟦derived|three|four⟧ smaller climate-controlled units:

      * B131: 100 sq ft, $⟦swapped|144|112⟧/month (saves $54)
      * A040: 75 sq ft, $117/month (saves $⟦derived|81|111⟧)
      * A022: 50 sq ft, $87/month (saves $111)

      If you're using half of your 150 sq ft, A040 is the closest fit.
  - user: "A040. What do I pay today and going forward?"
  - answer: |
      Nothing today. The last 10 days of September earn you a $⟦derived|27|39⟧ rent credit, so after the $20 transfer fee you're $7 ahead. From October you'd pay **$⟦derived|126|112⟧ a month**, including your $14 protection plan and the $5 autopay discount. Ready to transfer?
- id: en-marketplace-b1
  now: '2026-12-08T10:30:00+00:00'
  timezone: Europe/London
  system: |
    Seller support for Oddment Market. Our fee is 9% of the item price; postage is passed on to the seller in full. Funds are released 3 days after delivery.
    Standard payouts are free and run on Fridays. Instant payouts cost 1.5%. Orders under dispute are held until resolved.
  turns:
  - user: "I've sold £400-odd this month but can only withdraw about half. Where's the rest?"
  - tool: get_seller_ledger
    arguments: {shop: mossandmarl}
    result: {"orders": {"o_7101": {"item": "Stoneware teapot", "price": 68, "postage": 5.2, "net": 67.08, "state": "released"}, "o_7118": {"item": "Dinner plate set", "price": 140, "postage": 9.6, "net": 137.0, "state": "released"}, "o_7133": {"item": "Tall vase", "price": 95, "postage": 7.4, "net": 93.85, "state": "disputed"}, "o_7152": {"item": "Serving bowl", "price": 54, "postage": 5.2, "net": 54.34, "state": "delivered", "releases_on": "2026-12-10"}, "o_7160": {"item": "Espresso cups", "price": 46, "postage": 3.9, "net": 45.76, "state": "in_transit"}}, "bank": {"last4": "6618"}}
  - answer: |
      Your five sales total £403 before fees and postage. **£204.08** is ready to withdraw, and **£⟦derived|193.95|148.19⟧** is still held:

      - Tall vase, £⟦field|93.85|95.00⟧: on hold for a dispute
      - Serving bowl, £54.34: releases on ⟦date|10|11⟧ December
      - Espresso cups, £45.76: still in transit
  - user: "Instant now versus waiting for Friday?"
  - answer: |
      An instant payout today costs £⟦scale|3.06|30.61⟧, so you'd receive £201.02. Friday's payout is free and will include the serving bowl, making it **£⟦derived|258.42|304.18⟧**.
- id: en-travel-b1
  now: '2026-04-07T10:00:00+02:00'
  timezone: Europe/Paris
  system: You are a helpful travel assistant. Use the tools to look things up rather than guessing.
  turns:
  - user: "Find me a well-rated hotel in Ljubljana for May 12 to 16. I'd like to stay under €600 in total."
  - tool: list_hotels
    arguments: {city: Ljubljana}
    result: "Hotel Names: Vila Brezje\nThe Linden Court\nMostek Rooms\nGrand Zmajevka"
  - tool: get_hotel_prices
    arguments: {names: [Vila Brezje, The Linden Court, Mostek Rooms, Grand Zmajevka]}
    result: "{'Vila Brezje': 'Price per night: 138.0 EUR', 'The Linden Court': 'Price per night: 162.0 EUR', 'Mostek Rooms': 'Price per night: 94.0 EUR', 'Grand Zmajevka': 'Price per night: 245.0 EUR'}"
  - tool: get_hotel_ratings
    arguments: {names: [Vila Brezje, The Linden Court, Mostek Rooms, Grand Zmajevka]}
    result: "{'Vila Brezje': 'Rating: 4.6 (812 reviews)\\nQuiet garden, superb breakfast', 'The Linden Court': 'Rating: 4.8 (355 reviews)\\nRight on the river', 'Mostek Rooms': 'Rating: 4.1 (1290 reviews)\\nThin walls', 'Grand Zmajevka': 'Rating: 4.7 (640 reviews)\\nLovely spa'}"
  - answer: |
      ### My pick: Vila Brezje
      It's rated **⟦swapped|4.6|4.8⟧** across 812 reviews, with praise for the garden and breakfast. At €138 a night, your four nights cost **€⟦derived|552|690⟧**.

      ### Also considered
      - **Mostek Rooms** (4.1) is only €376 for the stay, but guests mention thin walls.
      - **The Linden Court** has the best rating, though it would put you €⟦derived|48|62⟧ over budget.
  - user: "Vila Brezje it is. Add a small car for two of the days, what's the whole thing?"
  - tool: get_car_prices
    arguments: {city: Ljubljana, class: compact}
    result: "{'Karst Wheels': 43.0, 'Alpina Rent': 51.5, 'SavaCar': 47.0}"
  - answer: |
      Karst Wheels is the cheapest at €⟦swapped|43|47⟧ per day, so two days add €86. Hotel and car together come to **€⟦derived|638|724⟧**. If you take the motorway, check that the rental includes the e-vignette.
- id: en-restaurants-b1
  now: '2026-02-11T16:30:00-08:00'
  timezone: America/Los_Angeles
  system: You are a dining concierge with access to restaurant listings and reservations.
  turns:
  - user: "Dinner for 6 this Friday around 7, somewhere with vegan options."
  - tool: search_restaurants
    arguments: {diet: vegan, near: downtown}
    result: "['Fig & Ember', 'Casa Nopalito', 'Saffron Stair']"
  - tool: get_average_price
    arguments: {names: [Fig & Ember, Casa Nopalito, Saffron Stair]}
    result: "{'Fig & Ember': 58, 'Casa Nopalito': 31, 'Saffron Stair': 44}"
  - tool: get_rating
    arguments: {names: [Fig & Ember, Casa Nopalito, Saffron Stair]}
    result: "{'Fig & Ember': 4.7, 'Casa Nopalito': 4.3, 'Saffron Stair': 4.5}"
  - tool: get_open_tables
    arguments: {date: '2026-02-13', party: 6}
    result: "{'Fig & Ember': ['17:15', '21:00'], 'Casa Nopalito': ['18:30', '19:45'], 'Saffron Stair': ['19:15']}"
  - answer: |
      **Saffron Stair** fits best, with a table at ⟦date|7:15|7:45⟧ PM.

      | Restaurant | Rating | Per person | Friday tables |
      |---|---|---|---|
      | Saffron Stair | 4.5 | $44 | 7:15 PM |
      | Casa Nopalito | ⟦swapped|4.3|4.7⟧ | $31 | 6:30, 7:45 PM |
      | Fig & Ember | 4.7 | $⟦moved|58|68⟧ | 5:15, 9:00 PM |
  - user: "Book Saffron Stair. I'm treating, so what should I budget?"
  - tool: reserve
    arguments: {name: Saffron Stair, time: '2026-02-13T19:15', party: 6}
    result: "Confirmed, ref SS-4402. Parties of 6+ carry an automatic 20% gratuity. No-show fee $15 per guest. Table held for 10 minutes."
  - answer: |
      You're booked (SS-4402). Six people at the average price is $264, and the automatic 20% gratuity brings it to **$⟦derived|316.80|284.00⟧** before tax. They hold the table for ⟦field|10|15⟧ minutes, and a no-show would cost $90.
- id: en-maps-b1
  now: '2026-07-18T08:10:00-06:00'
  timezone: America/Denver
  system: You are a navigation assistant. The user prefers miles.
  turns:
  - user: "How long to the cabin if we stop at the farm stand and the lake?"
  - tool: directions
    arguments: {origin: home, waypoints: [Tolliver Farm Stand, Lake Ansel], destination: cabin}
    result: '{"status":"OK","legs":[{"to":"Tolliver Farm Stand","distance_m":38600,"duration_s":1920},{"to":"Lake Ansel","distance_m":91700,"duration_s":4260},{"to":"Cabin","distance_m":54700,"duration_s":3300}],"tolls_usd":6.75}'
  - answer: |
      It's **⟦derived|2 hours 38 minutes|1 hour 43 minutes⟧** of driving over about ⟦scale|115|185⟧ miles:

      1. Home → Tolliver Farm Stand: 24 mi, 32 min
      2. Farm stand → Lake Ansel: 57 mi, ⟦swapped|71|55⟧ min
      3. Lake Ansel → cabin: 34 mi, 55 min

      Tolls are $6.75.
  - user: "Leaving at 9, with 20 minutes at the stand and an hour and a half at the lake. When do we get in?"
  - answer: |
      You'd pull up to the farm stand at 9:32, reach the lake at ⟦date|11:03|10:43⟧ and leave it at 12:33, arriving at the cabin at **⟦date|1:28|1:58⟧ PM**. I'd allow an extra 15 minutes or so for weekend traffic.
- id: en-personalfinance-b1
  now: '2026-04-01T19:00:00+02:00'
  timezone: Europe/Berlin
  system: You are a banking app assistant. You can read the user's transactions and standing orders.
  turns:
  - user: "How much did I spend in March?"
  - tool: get_transactions
    arguments: {month: '2026-03'}
    result: |
      - amount: -1180.0
        date: 2026-03-01
        id: 41
        subject: Rent
      - amount: -86.35
        date: 2026-03-06
        id: 42
        subject: Groceries
      - amount: -64.0
        date: 2026-03-10
        id: 43
        subject: Electricity
      - amount: 45.0
        date: 2026-03-14
        id: 44
        subject: Jorun - concert ticket payback
      - amount: -112.8
        date: 2026-03-19
        id: 45
        subject: Groceries
      - amount: -229.0
        date: 2026-03-23
        id: 46
        subject: Bike repair
      - amount: 2940.0
        date: 2026-03-27
        id: 47
        subject: Salary
  - answer: |
      You spent **€⟦derived|1,672.15|1,717.15⟧** in March, over ⟦derived|5|7⟧ payments. Rent was the largest at €1,180, followed by the bike repair (€229), groceries (€⟦derived|199.15|112.80⟧ across two shops) and electricity (€64).
  - user: "So what was left over? And my rent goes up 4% in May."
  - answer: |
      With your salary and Jorun's €45, you took in €2,985, which left **€⟦derived|1,312.85|1,267.85⟧**.

      The increase adds €47.20 a month, making the new rent **€⟦derived|1,227.20|1,184.00⟧**. If you pay by standing order, remember to update it before May.
- id: en-investing-b1
  now: '2026-08-20T16:30:00-04:00'
  timezone: America/New_York
  system: You are a portfolio assistant. Report facts; do not recommend trades.
  turns:
  - user: "How are my three stocks doing?"
  - tool: get_positions
    arguments: {}
    result: "[Position(symbol='KLVR', shares=40, avg_cost=61.25), Position(symbol='ONTQ', shares=120, avg_cost=18.40), Position(symbol='BRMX', shares=15, avg_cost=212.00)]"
  - tool: get_price
    arguments: {symbol: KLVR}
    result: '78.90'
  - tool: get_price
    arguments: {symbol: ONTQ}
    result: '15.64'
  - tool: get_price
    arguments: {symbol: BRMX}
    result: '230.60'
  - answer: |
      Your holdings are worth **$⟦derived|8,491.80|6,615.00⟧**, a gain of $653.80 on what you paid.

      | Stock | Price | Value | Gain/loss |
      |---|---:|---:|---:|
      | KLVR | $78.90 | $3,156.00 | +$706.00 (+⟦derived|28.8|22.4⟧%) |
      | ONTQ | $⟦field|15.64|18.40⟧ | $1,876.80 | −$331.20 (−15.0%) |
      | BRMX | $230.60 | $3,459.00 | +$279.00 (+8.8%) |
  - user: "What do they pay in dividends?"
  - tool: get_dividends
    arguments: {symbols: [KLVR, ONTQ, BRMX]}
    result: "symbol,dividend_per_share,frequency,next_ex_date\nKLVR,0.42,quarterly,2026-09-11\nONTQ,0,none,\nBRMX,1.35,quarterly,2026-10-02"
  - answer: |
      KLVR pays you $16.80 a quarter and BRMX $⟦derived|20.25|54.00⟧; ONTQ pays nothing. That's **$⟦derived|148.20|37.05⟧ a year** at current rates. The next ex-dividend date is KLVR's, on September ⟦date|11|2⟧.
- id: en-teamchat-b1
  now: '2026-03-12T14:20:00+00:00'
  timezone: Europe/London
  system: You are a workspace assistant with access to the team's chat.
  turns:
  - user: "Work out the headcount for the offsite from the channel."
  - tool: read_channel
    arguments: {channel: offsite}
    result: |
      - sender: Imre
        body: Design is sending 6, two of them vegetarian.
      - sender: Calla
        body: 14 from engineering, 3 vegetarian
      - sender: Dov
        body: Sales will be 9. No dietary needs.
      - sender: Calla
        body: Correction, engineering is 12. Still 3 veggie.
      - sender: Wynne
        body: 4 from ops, 1 vegetarian. Venue quoted £58 a head plus £450 room hire, max 35 people. They need numbers by 20 March.
  - answer: |
      You're at **⟦derived|31|33⟧ people**: 12 from engineering (after Calla's correction), ⟦swapped|9|6⟧ from sales, 6 from design and 4 from ops. ⟦derived|Six|Five⟧ are vegetarian. Wynne says the venue needs final numbers by 20 March.
  - user: "Does that fit in £2,500?"
  - answer: |
      Yes. Catering is £1,798, and with room hire the bill is **£⟦derived|2,248|2,364⟧**, leaving £252 spare. There's space for ⟦derived|4|2⟧ more people before you hit the venue's limit of 35.
- id: en-files-b1
  now: '2026-05-06T21:15:00-04:00'
  timezone: America/Toronto
  system: You help the user manage their cloud drive. Never delete without asking.
  turns:
  - user: "Drive says it's almost full. What's eating the space?"
  - tool: get_quota
    arguments: {}
    result: "used: 47.3 GB\nlimit: 50 GB\ntrash: 1.9 GB"
  - tool: largest_files
    arguments: {limit: 6}
    result: |
      12.4 GB  2024-08-17  /Videos/wedding_raw.mov
       8.7 GB  2023-11-02  /Backups/laptop-2023.zip
       6.1 GB  2024-12-29  /Backups/laptop-2024.zip
       3.2 GB  2025-07-21  /Videos/gaspe_trip.mp4
       900 MB  2022-03-14  /Backups/old-phone.zip
       640 MB  2026-02-08  /Work/brand_assets.psd
  - answer: |
      You've used 47.3 of 50 GB, so only **⟦derived|2.7|4.6⟧ GB** is free. The main culprits:

      - **Backups:** three archives totalling ⟦derived|15.7|14.8⟧ GB
      - **Videos:** `wedding_raw.mov` (⟦moved|12.4|14.2⟧ GB) and `gaspe_trip.mp4` (3.2 GB)
      - **Trash:** 1.9 GB you could reclaim right away
  - user: "Permanently delete the 2023 laptop backup and the phone one, and empty the trash."
  - tool: delete_files
    arguments: {paths: [/Backups/laptop-2023.zip, /Backups/old-phone.zip], permanent: true, empty_trash: true}
    result: "{'deleted': 2, 'trash_items_purged': 214, 'errors': []}"
  - answer: |
      Both backups are gone, along with ⟦moved|214|241⟧ items from the trash. That freed **⟦derived|11.5|9.6⟧ GB**, so you're now using 35.8 GB, or about 72% of your storage.
- id: en-analytics-b1
  now: '2026-07-03T09:30:00-04:00'
  timezone: America/New_York
  system: You are a data analyst with read-only SQL access to the sales warehouse.
  turns:
  - user: "Q2 revenue by region versus Q1, please."
  - tool: run_sql
    arguments: {query: "SELECT region, q1_revenue, q2_revenue, q2_orders FROM regional_summary WHERE year = 2026"}
    result: "[('Northeast', Decimal('412800.00'), Decimal('463900.00'), 3710), ('South', Decimal('298500.00'), Decimal('281200.00'), 2960), ('Midwest', Decimal('187300.00'), Decimal('224800.00'), 1405), ('West', Decimal('521400.00'), Decimal('548100.00'), 4215)]"
  - answer: |
      Q2 revenue was **$⟦scale|1.52|15.2⟧M**, up 6.9% from $1.42M.

      | Region | Q1 | Q2 | Change |
      |---|---|---|---|
      | West | $521.4K | $548.1K | +5.1% |
      | Northeast | $412.8K | $⟦field|463.9|412.8⟧K | +12.4% |
      | South | $298.5K | $281.2K | −5.8% |
      | Midwest | $187.3K | $224.8K | +⟦derived|20.0|16.7⟧% |

      The Midwest grew fastest, but the Northeast added the most dollars ($51.1K).
  - user: "Average order value?"
  - answer: |
      Across all ⟦derived|12,290|10,885⟧ Q2 orders it was **$123.52**. The Midwest leads at $160, then the West at about $130 and the Northeast at about $125. The South trails at $⟦derived|95|101⟧.
- id: en-calendar-b1
  now: '2026-10-13T17:45:00-07:00'
  timezone: America/Los_Angeles
  system: You manage the user's calendar. Working hours are 9:00 to 17:00.
  turns:
  - user: "How bad is tomorrow? I need 90 minutes to write."
  - tool: get_events
    arguments: {day: '2026-10-14'}
    result: |
      - title: Standup
        start_time: 2026-10-14 09:00:00
        end_time: 2026-10-14 09:15:00
        attendees: 8
      - title: Roadmap review
        start_time: 2026-10-14 10:00:00
        end_time: 2026-10-14 11:30:00
        attendees: 12
      - title: Lunch with Ottilie
        start_time: 2026-10-14 12:00:00
        end_time: 2026-10-14 13:00:00
        attendees: 2
      - title: Vendor demo
        start_time: 2026-10-14 14:45:00
        end_time: 2026-10-14 15:30:00
        attendees: 5
      - title: Hiring debrief
        start_time: 2026-10-14 16:00:00
        end_time: 2026-10-14 16:30:00
        attendees: 4
  - answer: |
      It's manageable: ⟦derived|five|six⟧ events taking up ⟦derived|4|3⟧ hours in all, lunch included. The only gap long enough is **1:00 to ⟦date|2:45|3:30⟧ PM**, between lunch with Ottilie and the vendor demo. Want me to block it?
  - user: "Yes, starting at 1:10."
  - tool: create_event
    arguments: {title: Writing, start: '2026-10-14 13:10', minutes: 90}
    result: "Event(id='e_7731', title='Writing', start=datetime.datetime(2026, 10, 14, 13, 10), end=datetime.datetime(2026, 10, 14, 14, 40))"
  - answer: |
      "Writing" is on your calendar from 1:10 to ⟦date|2:40|2:10⟧ PM, which leaves ⟦derived|5|15⟧ minutes before the demo.
- id: en-weather-b1
  now: '2026-05-14T07:30:00+12:00'
  timezone: Pacific/Auckland
  system: You are a friendly outdoors assistant.
  turns:
  - user: "Which day is best for the Kōwhai Ridge walk, Friday to Sunday?"
  - tool: forecast
    arguments: {place: Kōwhai Ridge, days: 3, from: '2026-05-15'}
    result: |
      Fri 15 May: Showers. High 13°C, low 6°C. Rain 70%, 8.5 mm. Wind SW 35 km/h, gusts 60. Sunset 17:12
      Sat 16 May: Fine. High 15°C, low 3°C. Rain 10%, 0 mm. Wind S 12 km/h, gusts 22. Sunset 17:11
      Sun 17 May: Cloudy, late rain. High 17°C, low 9°C. Rain 55%, 4.0 mm. Wind NW 28 km/h, gusts 48. Sunset 17:10
  - tool: track_info
    arguments: {name: Kōwhai Ridge}
    result: "Loop, 14.6 km. Ascent 820 m. Summit 1,145 m. Typical time 5 h 30 min."
  - answer: |
      **Go on Saturday.** ☀️ It should be fine, with a high of ⟦swapped|15|17⟧°C, light 12 km/h winds and just a 10% chance of rain. Friday has gusts to ⟦field|60|35⟧ km/h, and Sunday turns wet late on.

      The loop is 14.6 km with ⟦field|820|1,145⟧ m of climbing and usually takes 5½ hours. Sunset is at 5:11 pm, so aim to start by 9 am. Bring a warm layer for the 3°C morning and around 2 litres of water each.
  - user: "And if I can only do Sunday?"
  - answer: |
      Doable with an early start. Sunday is milder, reaching 17°C, but there's a ⟦swapped|55|70⟧% chance of rain (4 mm) and gusts up to ⟦invented|48|75⟧ km/h, so take care near the ⟦field|1,145|820⟧ m summit.
- id: en-devops-b1
  now: '2026-06-25T03:20:00+00:00'
  timezone: UTC
  system: You are an on-call assistant with read access to the cluster and metrics.
  turns:
  - user: "checkout is paging, what's going on"
  - tool: kubectl
    arguments: {args: get pods -n checkout}
    result: |
      NAME                 READY   STATUS             RESTARTS   AGE
      checkout-6f9c-2xkqp  1/1     Running            0          47m
      checkout-6f9c-7hd4w  0/1     CrashLoopBackOff   9          47m
      checkout-6f9c-b8mzt  1/1     Running            2          47m
      checkout-6f9c-lq5rn  0/1     CrashLoopBackOff   11         47m
      checkout-6f9c-vv31c  1/1     Running            1          47m
  - tool: query_metrics
    arguments: {service: checkout, window: 15m}
    result: '{"requests": 48200, "errors_5xx": 3133, "latency_ms": {"p50": 210, "p95": 1840, "p99": 4620}, "memory_limit_mib": 512, "last_termination": "OOMKilled"}'
  - answer: |
      **⟦derived|2|3⟧ of 5 pods are crash-looping** after being OOM-killed at the 512 MiB limit. There have been ⟦derived|23|20⟧ restarts across the deployment since the pods came up 47 minutes ago.

      Last 15 minutes:
      - 5xx rate: **⟦scale|6.5|0.65⟧%** (3,133 of 48,200 requests)
      - p95 latency: ⟦field|1.84|4.62⟧ s

      I'd roll back first and look for the memory growth afterwards.
  - user: "rolled back. now?"
  - tool: query_metrics
    arguments: {service: checkout, window: 5m}
    result: '{"requests": 16500, "errors_5xx": 33, "latency_ms": {"p50": 88, "p95": 310, "p99": 720}, "memory_limit_mib": 512, "memory_peak_mib": 344, "ready_pods": 5}'
  - answer: |
      Recovered. All 5 pods are ready, errors are down to ⟦scale|0.2|2⟧%, and p95 is ⟦field|310|720⟧ ms. Memory is peaking at 344 MiB, leaving ⟦derived|168|188⟧ MiB of headroom. Give it another 10–15 minutes before resolving the page.
- id: en-cloudcost-b1
  now: '2026-09-02T10:00:00+00:00'
  timezone: UTC
  system: You are a FinOps assistant. Be concise and show where the money goes.
  turns:
  - user: "Why is August's bill higher than July's?"
  - tool: cost_report
    arguments: {group_by: service, months: ['2026-07', '2026-08']}
    result: |
      | Service | July (USD) | August (USD) |
      |---|---|---|
      | Compute | 6,240.18 | 6,410.52 |
      | Database | 2,875.00 | 2,875.00 |
      | Object storage | 1,118.40 | 1,064.90 |
      | Data transfer | 732.66 | 2,291.08 |
      | Logging | 405.12 | 688.30 |
  - answer: |
      The bill rose from $11,371.36 to **$⟦derived|13,329.80|12,641.50⟧**, an increase of 17.2%. Data transfer is most of the story: it more than tripled, adding **$⟦derived|1,558.42|1,958.44⟧**. Logging grew by $283.18 and compute by $170.34, while storage fell $⟦moved|53.50|63.50⟧.
  - user: "Any quick wins?"
  - tool: recommendations
    arguments: {}
    result: '[{"action":"Add a private endpoint for storage traffic","monthly_savings_usd":1320,"effort":"low"},{"action":"Delete 17 unattached volumes","monthly_savings_usd":212,"effort":"low"},{"action":"Cut debug log retention from 90 to 14 days","monthly_savings_usd":245,"effort":"low"},{"action":"Migrate workers to ARM","monthly_savings_usd":940,"effort":"high"}]'
  - answer: |
      Three low-effort changes would save **$⟦derived|1,777|2,717⟧ a month**:

      1. A private endpoint for storage traffic ($1,320)
      2. Keeping debug logs for 14 days instead of 90 ($⟦swapped|245|212⟧)
      3. Deleting ⟦field|17|14⟧ unattached volumes ($212)

      Moving the workers to ARM is worth another $940, but it's a real project.
- id: en-realestate-b1
  now: '2026-03-28T11:00:00-04:00'
  timezone: America/New_York
  system: You help buyers search home listings and estimate costs.
  turns:
  - user: "3-beds in Millbrook Heights under 450k?"
  - tool: search_listings
    arguments: {area: Millbrook Heights, beds: 3, max_price: 450000}
    result: '{"count":3,"results":[{"address":"18 Tansy Ct","price":419000,"sqft":1680,"baths":2,"built":1994,"hoa_monthly":85,"tax_annual":5160,"days_listed":12},{"address":"702 Orchard Row","price":389500,"sqft":1425,"baths":1.5,"built":1968,"hoa_monthly":0,"tax_annual":4380,"days_listed":58},{"address":"55 Heron Way","price":447000,"sqft":1990,"baths":2.5,"built":2011,"hoa_monthly":210,"tax_annual":6240,"days_listed":4}]}'
  - answer: |
      I found three:

      **702 Orchard Row: $389,500**
      1,425 sq ft, 1.5 baths, no HOA. It has sat for ⟦swapped|58|12⟧ days, so there may be room to negotiate.

      **18 Tansy Ct: $419,000**
      ⟦moved|1,680|1,860⟧ sq ft, 2 baths, $85/month HOA.

      **55 Heron Way: $447,000**
      1,990 sq ft, 2.5 baths, built in 2011. It's the best value by area at $⟦derived|225|249⟧ per sq ft, though the HOA is $210 a month.
  - user: "Monthly on Tansy with 20% down?"
  - tool: mortgage_quote
    arguments: {price: 419000, down_pct: 20, years: 30}
    result: "loan_amount: 335200\nrate: 6.25%\nprincipal_and_interest: 2063.88\ninsurance_monthly_est: 120"
  - answer: |
      With $⟦derived|83,800|77,900⟧ down and a 30-year loan at 6.25%, expect **$⟦derived|2,698.88|2,613.88⟧ a month**. That's $2,063.88 in principal and interest, $⟦derived|430|520⟧ in property tax, $120 for insurance and the $85 HOA. Closing costs typically run another 2–5% of the loan.
  - user: "How do taxes and HOA compare on the other two?"
  - answer: |
      - **702 Orchard Row:** $⟦invented|4,380|3,150⟧ a year in tax and no HOA, so $365 a month.
      - **55 Heron Way:** $6,240 in tax plus the HOA, so $⟦derived|730|520⟧ a month.

      Tansy sits between them at $⟦derived|515|430⟧.
- id: en-nutrition-b1
  now: '2026-01-15T13:05:00+00:00'
  timezone: Europe/Dublin
  system: You are a food-logging assistant. The user's daily targets are 2,100 kcal and 130 g protein.
  turns:
  - user: "Log lunch: 150 g chicken breast, 200 g cooked rice, 50 g avocado."
  - tool: lookup_food
    arguments: {q: chicken breast}
    result: "per 100 g: 164 kcal, protein 30 g, carbs 0 g, fat 4 g"
  - tool: lookup_food
    arguments: {q: cooked rice}
    result: "per 100 g: 128 kcal, protein 2.5 g, carbs 28 g, fat 0.3 g"
  - tool: lookup_food
    arguments: {q: avocado}
    result: "per 100 g: 162 kcal, protein 2 g, carbs 8 g, fat 15 g"
  - tool: log_meal
    arguments: {meal: lunch, grams: {chicken breast: 150, cooked rice: 200, avocado: 50}}
    result: "Logged. Earlier today: breakfast 445 kcal, 22 g protein; snack 190 kcal, 6 g protein."
  - answer: |
      Logged! Lunch was **⟦derived|583|454⟧ kcal** with 51 g of protein.

      - Chicken: ⟦field|246|164⟧ kcal, 45 g protein
      - Rice: 256 kcal, ⟦field|5|56⟧ g protein
      - Avocado: 81 kcal, 1 g protein
  - user: "What's left for dinner?"
  - answer: |
      You've had 1,218 kcal so far, so you have **⟦derived|882|1,072⟧ kcal** to play with and **⟦derived|51|79⟧ g of protein** still to get. Fish with lentils would take you most of the way.
- id: en-fitness-b1
  now: '2026-09-28T07:00:00+02:00'
  timezone: Europe/Amsterdam
  system: You are a running coach with access to the athlete's watch data.
  turns:
  - user: "Recap last week for me"
  - tool: list_activities
    arguments: {from: '2026-09-21', to: '2026-09-27'}
    result: "[{'day': 'Tue', 'type': 'run', 'km': 8.0, 'moving_min': 44, 'avg_hr': 146}, {'day': 'Wed', 'type': 'ride', 'km': 26.5, 'moving_min': 68, 'avg_hr': 124}, {'day': 'Thu', 'type': 'run', 'km': 10.0, 'moving_min': 49, 'avg_hr': 163}, {'day': 'Sat', 'type': 'run', 'km': 5.4, 'moving_min': 33, 'avg_hr': 135}, {'day': 'Sun', 'type': 'run', 'km': 18.0, 'moving_min': 108, 'avg_hr': 149}]"
  - tool: weekly_total
    arguments: {week_of: '2026-09-14', type: run}
    result: "36.0 km"
  - answer: |
      Solid week! You ran **⟦derived|41.4|67.9⟧ km** over ⟦derived|four|five⟧ runs and added a 26.5 km ride. Thursday's 10 km was the sharpest effort, at 49 minutes and an average heart rate of ⟦swapped|163|149⟧ bpm.

      Running volume was up 15% on the week before. A common guideline is no more than 10% a week, so I'd hold steady now.
  - user: "If I held Sunday's pace for a half marathon, 21.1 km?"
  - answer: |
      Sunday's 18 km took ⟦swapped|108|68⟧ minutes, exactly 6 minutes per km. At that pace you'd finish in about **⟦derived|127|116⟧ minutes**, and it's only ⟦derived|3.1|4.1⟧ km further than you've just run.
- id: en-email-b1
  now: '2026-02-19T08:40:00-05:00'
  timezone: America/New_York
  system: You are an email assistant for a small design studio.
  turns:
  - user: "Go through my inbox and tell me which bills I still have to pay."
  - tool: search_email
    arguments: {query: invoice OR payment, days: 21}
    result: |
      - from: billing@inkwellpress.example
        date: 2026-02-03
        subject: Invoice 2291
        body: Your brochure run comes to $1,460.00, due February 24. Take 2% off if paid by February 20.
      - from: accounts@northdesk.example
        date: 2026-02-05
        subject: February coworking invoice
        body: Amount due $725.00 by February 15.
      - from: accounts@northdesk.example
        date: 2026-02-13
        subject: Payment received
        body: Thanks! We received your $725.00.
      - from: yusra@halabiphoto.example
        date: 2026-02-16
        subject: Final invoice, product shoot
        body: The shoot was $2,200 in total. Less your $800 deposit, the balance is due March 2.
  - answer: |
      Two bills are open, for **$⟦derived|2,860|3,585⟧** together:

      1. **Inkwell Press**: $1,460, due February ⟦date|24|15⟧. Pay by tomorrow and the 2% discount saves you $29.20.
      2. **Yusra (product shoot)**: $⟦field|1,400|2,200⟧ remaining, due March 2.

      Northdesk has already confirmed your $725 coworking payment.
  - user: "Draft a note to our bookkeeper to pay both today."
  - answer: |
      Here's a draft:

      > Hi,
      >
      > Could you send two payments today? Inkwell Press invoice 2291 is $⟦derived|1,430.80|1,168.00⟧ with the early-payment discount, and Yusra's balance is $1,400.00 after our $⟦moved|800|900⟧ deposit. That's $2,830.80 in all.
      >
      > Thanks!
- id: en-crm-b1
  now: '2026-06-11T15:00:00-05:00'
  timezone: America/Chicago
  system: You are a sales assistant connected to the CRM.
  turns:
  - user: "Am I going to make quota this quarter?"
  - tool: get_quota
    arguments: {rep: me}
    result: '{"quarter":"Q2","quota":300000,"closed_won":186500}'
  - tool: list_open_deals
    arguments: {rep: me}
    result: |
      Account,Amount,Probability,Stage,CloseDate
      Brightmoor Dental,48000,80,Contract,2026-06-18
      Ketteridge Freight,72000,50,Proposal,2026-06-26
      Solano Labs,25000,60,Proposal,2026-06-29
      Uplands School District,110000,30,Discovery,2026-08-14
  - answer: |
      It's within reach, but not yet likely. You've closed $186,500, or ⟦derived|62|68⟧% of quota, which leaves **$113,500** to go.

      Three deals worth $⟦derived|145,000|255,000⟧ are due to close in June. Weighted by probability they come to $89,400, so the forecast has you $⟦derived|24,100|34,100⟧ short.
  - user: "Which do I absolutely need?"
  - answer: |
      Ketteridge Freight and Brightmoor Dental. Together they're $120K, which clears quota by $⟦derived|6,500|31,500⟧. Solano's $25K can't replace either one. Brightmoor is already at contract stage, so I'd spend your time on Ketteridge, which sits at ⟦swapped|50|60⟧% with a June ⟦date|26|18⟧ close date.
- id: en-inventory-b1
  now: '2026-10-01T06:50:00+01:00'
  timezone: Europe/London
  system: You are a stock assistant for a coffee-shop supplier's warehouse.
  turns:
  - user: "Can we fill an order for 9,000 of the 12oz cups today?"
  - tool: stock_by_site
    arguments: {sku: CUP-12}
    result: |
      sku: CUP-12
      units_per_case: 500
      sites:
        Leeds: {cases_on_hand: 14, cases_reserved: 5}
        Bristol: {cases_on_hand: 8, cases_reserved: 2}
      inbound:
        - {po: PO-7714, cases: 40, eta: 2026-10-06, site: Leeds}
  - answer: |
      Not in full. The order needs 18 cases and only **⟦derived|15|22⟧** are unreserved: 9 in Leeds and ⟦field|6|8⟧ in Bristol. That's 7,500 cups, leaving you ⟦scale|1,500|150⟧ short until PO-7714 arrives on 6 October.
  - user: "Ship what we have and backorder the rest. What's free after the PO lands?"
  - tool: allocate
    arguments: {sku: CUP-12, ship_cases: 15, backorder_cases: 3}
    result: "OK: SO-22058 allocated 15 cases, 3 on backorder against PO-7714"
  - answer: |
      SO-22058 is allocated. Once the ⟦moved|40|48⟧ inbound cases arrive and the 3 backordered ones go out, you'll have **37 cases** free, which is ⟦derived|18,500|20,000⟧ cups.
- id: en-research-b1
  now: '2026-04-22T12:00:00+00:00'
  timezone: UTC
  system: You are a research assistant with web search. Cite your sources.
  turns:
  - user: "How is Port Averley's bike share doing since the expansion?"
  - tool: web_search
    arguments: {q: Port Averley bike share ridership 2025}
    result: |
      [1] Averley Courier, "Record year for Spoke" - Riders took 2.34 million trips in 2025, up from 1.8 million in 2024. The network grew from 140 to 205 stations. E-bikes are 35% of the 2,600-bike fleet but carried 58% of trips.
      [2] City transport annual report - Spoke cost $9.6 million to operate in 2025. Fares brought in $5.1 million and sponsorship $2.1 million; the city paid the remainder.
      [3] Wheel Notes blog - The annual pass rose to $132 in January 2026 from $120.
  - answer: |
      Ridership is growing strongly.

      - **Trips** rose ⟦derived|30|23⟧% to 2.34 million in 2025 [1].
      - **Stations:** ⟦derived|65|75⟧ were added, for a total of 205 [1].
      - **E-bikes** handle ⟦field|58|35⟧% of all rides, well above their share of the fleet [1].
      - **Prices:** the annual pass went up 10% this January, to $132 [3].
  - user: "Does it pay for itself?"
  - answer: |
      Not entirely. Fares and sponsorship brought in $7.2 million against $9.6 ⟦scale|million|billion⟧ in operating costs, covering ⟦derived|75|53⟧%. The city made up the other $⟦derived|2.4|4.5⟧ million, which is roughly $1.03 per trip [1][2].
- id: en-smarthome-b1
  now: '2026-01-09T20:10:00-05:00'
  timezone: America/Detroit
  system: You are a home assistant. Replies are read aloud, so keep them conversational.
  turns:
  - user: "Why is it cold upstairs?"
  - tool: get_state
    arguments: {entity: climate.upstairs}
    result: "<state climate.upstairs=heat; current_temperature=63, target_temperature=70, humidity=34>"
  - tool: get_state
    arguments: {entity: climate.downstairs}
    result: "<state climate.downstairs=heat; current_temperature=69, target_temperature=69, humidity=41>"
  - tool: get_state
    arguments: {entity: binary_sensor.guest_room_window}
    result: "<state binary_sensor.guest_room_window=open; since=2026-01-09T17:25:00-05:00>"
  - answer: |
      The guest room window has been open since ⟦date|5:25|7:25⟧ this evening. It's ⟦swapped|63|69⟧ degrees upstairs, ⟦derived|seven|six⟧ below where the thermostat is set, so closing that should help.
  - user: "Oops. What's the heat cost today?"
  - tool: get_energy
    arguments: {period: today}
    result: "{'heat_pump_wh': 42500, 'water_heater_wh': 9800, 'other_wh': 11200, 'price_per_kwh': 0.18, 'heat_pump_daily_avg_wh': 34000}"
  - answer: |
      The heat pump has used ⟦scale|42.5|425⟧ kilowatt-hours, which is $⟦derived|7.65|11.43⟧ at 18 cents each. That's 25 percent more than on an average day.
- id: en-recruiting-b1
  now: '2026-08-25T10:15:00+01:00'
  timezone: Europe/London
  system: You are a recruiting operations assistant with access to the applicant tracking system.
  turns:
  - user: "Where are we on the backend engineer role?"
  - tool: get_funnel
    arguments: {job: backend-engineer}
    result: "opened: 2026-07-14\napplied: 240\nscreened: 36\ntechnical: 15\nonsite: 6\noffers: 2\naccepted: 0\nsalary_band_gbp: [72000, 88000]"
  - tool: list_offers
    arguments: {job: backend-engineer}
    result: '[{"candidate":"Thandeka Moyo","base":84000,"sign_on":0,"status":"pending","expires":"2026-08-28"},{"candidate":"Emeric Sandor","base":80000,"sign_on":4000,"status":"declined","competing_base":92000}]'
  - answer: |
      The role has been open for ⟦derived|six|eight⟧ weeks. Of 240 applicants, 36 were screened (15%), 15 did the technical and ⟦field|6|15⟧ came onsite.

      **Offers**
      - Thandeka Moyo: £⟦swapped|84,000|80,000⟧, pending until this Friday, 28 August
      - Emeric Sandor: declined, with a competing offer £⟦derived|12,000|8,000⟧ above our base

      If Thandeka negotiates, you have £4,000 of room within the band.
  - user: "What did we offer Emeric all in, and how many fell out at the technical?"
  - answer: |
      Emeric's first-year package was £⟦derived|84,000|88,000⟧, including a £⟦invented|4,000|7,500⟧ sign-on bonus. At the technical stage, ⟦derived|9|21⟧ of the 15 candidates went no further.
- id: en-coding-b1
  now: '2026-03-19T16:40:00+01:00'
  timezone: Europe/Stockholm
  system: You are a coding agent working in the user's repository.
  turns:
  - user: "Run the tests and tell me where we stand."
  - tool: shell
    arguments: {cmd: pytest -q --cov=ledger}
    result: |
      FAILED tests/test_rounding.py::test_half_even
      FAILED tests/test_rounding.py::test_negative_amounts
      FAILED tests/test_rounding.py::test_zero_decimal_currency
      FAILED tests/test_export.py::test_csv_header
      Name                Stmts   Miss  Cover
      ledger/core.py        420     21    95%
      ledger/export.py      150     57    62%
      ledger/rounding.py     80     13    84%
      TOTAL                 650     91    86%
      4 failed, 187 passed, 6 skipped in 23.41s
  - answer: |
      **4 tests fail**, ⟦moved|187|167⟧ pass and 6 are skipped. ⟦derived|Three|Two⟧ of the failures are in `test_rounding.py`, so they probably share a cause.

      Coverage is 86% overall. `export.py` is the weak spot at ⟦swapped|62|84⟧%, with 57 of the 91 uncovered statements.
  - user: "I pushed a fix, try again"
  - tool: shell
    arguments: {cmd: git pull --stat && pytest -q}
    result: |
      ledger/rounding.py     | 14 +++++++++-----
      tests/test_rounding.py | 22 ++++++++++++++++++++++
      2 files changed, 31 insertions(+), 5 deletions(-)
      FAILED tests/test_export.py::test_csv_header
      1 failed, 192 passed, 6 skipped in 19.87s
  - answer: |
      Your fix (⟦field|31|22⟧ lines added, 5 removed) cleared all the rounding failures. Now ⟦field|192|187⟧ tests pass, in about 20 seconds, and only `test_csv_header` is still red.
- id: en-shopping-b1
  now: '2026-11-28T09:20:00-05:00'
  timezone: America/New_York
  system: You are a shopping assistant that compares prices across stores.
  turns:
  - user: "Cheapest place for the Aurel Q5 headphones, delivered?"
  - tool: compare_offers
    arguments: {product: Aurel Q5}
    result: |
      ## Aurel Q5 (list price $279.00)
      1. **SoundShed** - $214.99, shipping $12.95, arrives Dec 4, 30-day returns
      2. **Pennant Deals** - $219.00, free shipping, arrives Dec 9, 14-day returns
      3. **Hi-Fi Harbor** - $239.00, free shipping, code TAKE10 for 10% off, arrives Dec 2, 60-day returns
  - answer: |
      **Hi-Fi Harbor** wins once you enter code TAKE10: **$⟦derived|215.10|229.00⟧** delivered, $63.90 below list. It also arrives first (December ⟦date|2|4⟧) and gives you 60 days to return.

      Pennant Deals is next at $219.00. SoundShed looks cheapest on the sticker, but shipping pushes it to $⟦derived|227.94|214.99⟧.
  - user: "Two pairs from there, with 6% tax?"
  - answer: |
      Two pairs are $430.20, assuming the code applies to both. Tax adds $⟦derived|25.81|28.68⟧, for a total of **$⟦derived|456.01|506.68⟧**.
- id: en-transit-b1
  now: '2026-05-27T07:52:00+02:00'
  timezone: Europe/Copenhagen
  system: You are a public transport journey planner.
  turns:
  - user: "I need to be at Nordvang Campus by 9. Options?"
  - tool: plan_journey
    arguments: {from: Elmegade, to: Nordvang Campus, arrive_by: '09:00'}
    result: |
      itineraries:
      - depart: '08:04'
        arrive: '08:43'
        legs: [{mode: walk, min: 5}, {mode: metro, line: M2, min: 17}, {mode: wait, min: 4}, {mode: bus, line: 41, min: 13}]
        fare_dkk: 36
      - depart: '08:01'
        arrive: '08:55'
        legs: [{mode: walk, min: 2}, {mode: bus, line: 18, min: 44}, {mode: walk, min: 8}]
        fare_dkk: 28
  - answer: |
      **Fastest:** leave at 08:04, take the M2 and change to bus 41. It takes ⟦derived|39|35⟧ minutes and gets you there at 08:43, for 36 kr.

      **No changes:** leave at 08:01 for bus 18, arriving ⟦date|08:55|08:45⟧. It's 8 kr cheaper, but involves ⟦derived|10|8⟧ minutes of walking in total and leaves only 5 to spare.
  - user: "I'll be doing the metro route there and back 16 days a month. Is a pass worth it?"
  - tool: get_passes
    arguments: {from: Elmegade, to: Nordvang Campus}
    result: "30-day pass: 810 DKK. 7-day pass: 295 DKK."
  - answer: |
      Yes. Your 32 single trips would cost ⟦derived|1,152|896⟧ kr, against ⟦swapped|810|295⟧ kr for the 30-day pass, so you'd save **342 kr** a month. It pays off from your 12th day of travel.
- id: en-marketing-b1
  now: '2026-02-02T11:00:00-08:00'
  timezone: America/Los_Angeles
  system: You are a marketing analyst with access to the ad accounts.
  turns:
  - user: "How did January's campaigns do?"
  - tool: ads_report
    arguments: {month: '2026-01'}
    result: '[{"campaign":"Brand search","cost_micros":1840000000,"clicks":4600,"conversions":230,"revenue_usd":14720},{"campaign":"Retargeting","cost_micros":2700000000,"clicks":3375,"conversions":108,"revenue_usd":8100},{"campaign":"Video prospecting","cost_micros":4160000000,"clicks":5200,"conversions":52,"revenue_usd":3328}]'
  - answer: |
      You spent **$⟦scale|8,700|87,000⟧** and brought in $26,148 from ⟦derived|390|338⟧ conversions.

      | Campaign | Spend | Cost per conversion | ROAS |
      |---|---|---|---|
      | Brand search | $1,840 | $8 | 8.0x |
      | Retargeting | $2,700 | $⟦derived|25|75⟧ | 3.0x |
      | Video prospecting | $4,160 | $80 | 0.8x |

      Video took 48% of the budget and didn't earn it back.
  - user: "What if I move half the video money to retargeting?"
  - answer: |
      You'd be shifting $⟦derived|2,080|1,350⟧. At January's rates, video would lose 26 conversions and retargeting would gain about 83, a net gain of roughly **⟦derived|57|109⟧**. Retargeting audiences saturate quickly, so try it for 2 weeks before committing.
- id: en-projects-b1
  now: '2026-07-21T09:10:00+05:30'
  timezone: Asia/Kolkata
  system: You are a project assistant connected to the issue tracker.
  turns:
  - user: "Sprint status for standup, please"
  - tool: get_sprint
    arguments: {board: mobile}
    result: |
      Sprint 34 (ends 2026-07-24)
      MOB-411 | Offline sync        | In Progress | 8 pts | Kavya
      MOB-415 | Login crash         | Done        | 3 pts | Rohit
      MOB-418 | Dark mode polish    | Done        | 5 pts | Meher
      MOB-420 | Push opt-in screen  | In Review   | 3 pts | Rohit
      MOB-423 | Payment retry       | Blocked     | 13 pts | Kavya
      MOB-427 | Update translations | Done        | 2 pts | Meher
      MOB-430 | Tablet layout       | To Do       | 6 pts | Kavya
  - answer: |
      **Sprint 34 ends on Friday.** Three of seven issues are done, which is ⟦derived|10|13⟧ of 40 points (25%).

      - 🚧 **Blocked:** Payment retry (⟦swapped|13|8⟧ pts)
      - 👀 **In review:** Push opt-in screen (3 pts)
      - ⚖️ **Load:** Kavya holds ⟦derived|27|21⟧ of the 30 open points, while Meher has nothing left
  - user: "Give tablet layout to Meher and push payment retry to next sprint."
  - tool: update_issues
    arguments: {MOB-430: {assignee: Meher}, MOB-423: {sprint: 35}}
    result: "2 issues updated"
  - answer: |
      Both are updated. The sprint now has ⟦derived|17|11⟧ points open: 8 with Kavya, 6 with Meher and 3 with Rohit. Completion rises to ⟦derived|37|48⟧% of the smaller scope.
- id: en-contracts-b1
  now: '2026-09-09T14:30:00-04:00'
  timezone: America/New_York
  system: You answer questions about the company's vendor contracts. You are not a lawyer.
  turns:
  - user: "When can we get out of the Sudsworth cleaning contract, and what does it cost if we miss the window?"
  - tool: search_documents
    arguments: {q: Sudsworth term renewal termination fees}
    result: |
      ### Sudsworth_MSA.pdf, page 3
      4.1 The Initial Term ends on December 31, 2026 and renews for twelve (12) months unless either party gives notice on or before November 1, 2026.
      4.2 The Monthly Fee of $4,250 increases by four percent (4%) on renewal.
      ### Sudsworth_MSA.pdf, page 6
      9.3 Client may terminate early on thirty (30) days' notice by paying three (3) months of the then-current Monthly Fee.
      9.4 Late payments bear interest at 1.5% per month.
  - answer: |
      Give notice by **November ⟦date|1|30⟧, 2026**, which is 53 days from today, and the contract ends on December 31 at no cost (section 4.1).

      If you miss it, it renews for 12 months at $⟦derived|4,420|4,313.75⟧ a month, or $53,040 for the year. Leaving during that renewal takes 30 days' notice and a fee of **$⟦derived|13,260|12,750⟧** (section 9.3).
  - user: "We're a month late on one invoice. What's the damage?"
  - answer: |
      Section 9.4 sets late interest at ⟦invented|1.5|2.5⟧% a month. On the current $4,250 fee that's $⟦derived|63.75|66.30⟧, so you'd owe **$4,313.75**.
- id: en-agriculture-b1
  now: '2026-07-29T06:15:00-05:00'
  timezone: America/Chicago
  system: You are a farm operations assistant with access to field sensors and grain bids.
  turns:
  - user: "Which fields need water?"
  - tool: soil_status
    arguments: {}
    result: |2
                 field  acres  moisture_pct  refill_at_pct  deficit_in
      0    North Pivot    128          21.5           24.0        1.25
      1    Creek Bottom    74          31.2           24.0        0.00
      2    Home Quarter   152          22.8           24.0        0.75
      3    East Eighty     80          26.4           24.0        0.30
  - answer: |
      Two fields are below the 24% refill point, ⟦derived|280|360⟧ acres in all. Start with **North Pivot**, which is down to ⟦swapped|21.5|22.8⟧% and needs 1.25 inches. **Home Quarter** needs ⟦swapped|0.75|0.30⟧ inches. East Eighty is still 2.4 points above the line, so check it again in a couple of days.
  - user: "Also, best place to sell 5,000 bushels of corn?"
  - tool: cash_bids
    arguments: {crop: corn}
    result: "[{'buyer': 'Prairie Co-op', 'bid_usd_bu': 4.31, 'haul_cents_bu': 6}, {'buyer': 'Redfork Ethanol', 'bid_usd_bu': 4.52, 'haul_cents_bu': 17}, {'buyer': 'River Terminal', 'bid_usd_bu': 4.58, 'haul_cents_bu': 29}]"
  - answer: |
      Redfork Ethanol nets the most: $4.35 a bushel after ⟦swapped|17|29⟧ cents of hauling, or **$⟦derived|21,750|22,600⟧** for the lot. That beats River Terminal by $300 and the co-op by $⟦derived|500|1,050⟧.
- id: en-evcharging-b1
  now: '2026-03-07T12:25:00+01:00'
  timezone: Europe/Oslo
  system: You are an in-car assistant for an electric vehicle. Keep it brief.
  turns:
  - user: "Will I make it to the hytte without charging?"
  - tool: vehicle_status
    arguments: {}
    result: '{"soc_pct":40,"usable_kwh":75,"range_km":150,"outside_c":-8}'
  - tool: route
    arguments: {to: hytte}
    result: '{"distance_km":212,"chargers":[{"name":"Brennmoen","at_km":90,"kw":150,"nok_per_kwh":5.4,"free":3,"stalls":8},{"name":"Tverrlia","at_km":141,"kw":50,"nok_per_kwh":4.6,"free":1,"stalls":2}]}'
  - answer: |
      No. You have 150 km of range for a 212 km drive, so you're ⟦derived|62|71⟧ km short. Stop at Brennmoen, ⟦swapped|90|141⟧ km ahead: it charges at 150 kW and has ⟦field|3|8⟧ stalls free. Tverrlia is cheaper, but you'd reach it with just 9 km to spare.
  - user: "Cost to charge to 80 at Brennmoen?"
  - tool: predict_arrival
    arguments: {charger: Brennmoen, target_soc: 80}
    result: '{"arrival_soc_pct":16,"charge_time_s":1620}'
  - answer: |
      You'll arrive with 16%, so reaching 80% takes ⟦derived|48|30⟧ kWh. That's **⟦derived|259.20|220.80⟧ kroner** and about ⟦scale|27|16⟧ minutes.
- id: en-expenses-b1
  now: '2026-06-30T16:00:00-04:00'
  timezone: America/New_York
  system: You prepare expense reports from the user's receipts folder.
  turns:
  - user: "Total up my Denver trip and flag anything over policy."
  - tool: read_file
    arguments: {path: receipts/denver.csv}
    result: |
      date,category,vendor,usd
      2026-06-22,air,Larkspur Air,438.60
      2026-06-22,meal,Juniper Grill,52.40
      2026-06-23,meal,Daybreak Cafe,18.75
      2026-06-23,meal,Ox & Anvil,84.10
      2026-06-24,taxi,Mile Cab,46.30
      2026-06-24,hotel,The Corliss (2 nights),458.00
  - tool: read_file
    arguments: {path: policy/travel.md}
    result: "# Travel\n- Meals: up to **$80 per day**\n- Hotels: up to **$240 per night**\n- Mileage: $0.66 per mile\n- Submit within 30 days of return"
  - answer: |
      Your six receipts total **$⟦derived|1,098.15|1,051.85⟧**.

      One flag: meals on June ⟦date|23|22⟧ came to $102.85, which is **$⟦derived|22.85|4.10⟧ over** the daily cap. The hotel is fine at $229 a night. That makes $1,075.30 reimbursable.
  - user: "I also drove to the airport, 19 miles each way."
  - answer: |
      That's 38 miles at $0.66, so I'd add $⟦derived|25.08|12.54⟧, bringing your claim to **$⟦derived|1,100.38|1,123.23⟧**. Submit it by July 24.
