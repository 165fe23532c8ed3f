# Model-written and model-labelled: replies of customer service agents.

- id: en-service1-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much do I have?
  data: {accounts: [{name: Everyday Checking, last4: '4821', available_balance: 2843.17, current_balance: 2968.42}, {name: High-Yield Savings, last4: '9034', available_balance: 12450.0,
        apy: 4.15}], pending: [{merchant: Shell, amount: 45.25}, {merchant: Target, amount: 80.0}], daily_transfer_limit: 5000, transferred_today: 1200}
  right:
  - You have $2,843.17 in checking and $12,450.00 in savings, for a total of **$15,293.17** available.
  wrong:
  - You have $2,843.17 in checking and $12,450.00 in savings, for a total of **⟦value|$15,193.17⟧** available.
- id: en-service2-1
  now: '2027-03-09T10:15:00-05:00'
  question: Move $750 from savings to checking
  data: {accounts: [{name: Everyday Checking, last4: '4821', available_balance: 2843.17, current_balance: 2968.42}, {name: High-Yield Savings, last4: '9034', available_balance: 12450.0,
        apy: 4.15}], pending: [{merchant: Shell, amount: 45.25}, {merchant: Target, amount: 80.0}], daily_transfer_limit: 5000, transferred_today: 1200}
  right:
  - 'To confirm: I''ll move $750 from High-Yield Savings (••9034) to Everyday Checking (••4821). Afterward, checking will have $3,593.17 available and savings will
    have $11,700.00. Shall I proceed?'
  wrong:
  - 'To confirm: I''ll move $750 from High-Yield Savings (••9034) to Everyday Checking (••4821). Afterward, checking will have ⟦value|$2,093.17⟧ available and savings
    will have $11,700.00. Shall I proceed?'
- id: en-service3-1
  now: '2027-03-09T10:15:00-05:00'
  question: Can I send $4,500 from savings today?
  data: {accounts: [{name: Everyday Checking, last4: '4821', available_balance: 2843.17, current_balance: 2968.42}, {name: High-Yield Savings, last4: '9034', available_balance: 12450.0,
        apy: 4.15}], pending: [{merchant: Shell, amount: 45.25}, {merchant: Target, amount: 80.0}], daily_transfer_limit: 5000, transferred_today: 1200}
  right:
  - Your daily limit is $5,000 and you've already sent $1,200 today, so you can transfer up to $3,800 more. The remaining $700 could go out tomorrow.
  wrong:
  - Your daily limit is $5,000 and you've already sent $1,200 today, so you can transfer up to ⟦value|$4,800⟧ more. The remaining $700 could go out tomorrow.
- id: en-service4-1
  now: '2027-03-09T10:15:00-05:00'
  question: Why are my current and available balance different?
  data: {accounts: [{name: Everyday Checking, last4: '4821', available_balance: 2843.17, current_balance: 2968.42}, {name: High-Yield Savings, last4: '9034', available_balance: 12450.0,
        apy: 4.15}], pending: [{merchant: Shell, amount: 45.25}, {merchant: Target, amount: 80.0}], daily_transfer_limit: 5000, transferred_today: 1200}
  right:
  - 'The $125.25 difference comes from two pending charges: $45.25 at Shell and $80.00 at Target.'
  wrong:
  - 'The ⟦value|$135.25⟧ difference comes from two pending charges: $45.25 at Shell and $80.00 at Target.'
- id: en-service5-1
  now: '2027-03-09T10:15:00-05:00'
  question: Move us to the Friday morning flight
  data: {reservation: {id: HX7Q2P, passengers: [{name: Ana Ruiz}, {name: Leo Ruiz}], flight: {number: UA482, departure: '2027-03-18T08:10', arrival: '2027-03-18T11:35',
        price_per_person: 284}}, alternatives: [{number: UA516, departure: '2027-03-19T09:45', arrival: '2027-03-19T13:05', price_per_person: 331, seats: 5}, {number: UA790,
        departure: '2027-03-19T17:20', arrival: '2027-03-19T20:50', price_per_person: 259, seats: 3}], change_fee_per_person: 75, checkin_opens_hours_before: 24}
  right:
  - Switching to UA516 on March 19 costs $47 more per person, plus a $75 change fee each. Your total for both passengers is **$244**. Would you like me to make the
    change?
  wrong:
  - Switching to UA516 on March 19 costs $47 more per person, plus a $75 change fee each. Your total for both passengers is **⟦value|$169⟧**. Would you like me to make
    the change?
- id: en-service6-1
  now: '2027-03-09T10:15:00-05:00'
  question: What's there on the 19th?
  data: {reservation: {id: HX7Q2P, passengers: [{name: Ana Ruiz}, {name: Leo Ruiz}], flight: {number: UA482, departure: '2027-03-18T08:10', arrival: '2027-03-18T11:35',
        price_per_person: 284}}, alternatives: [{number: UA516, departure: '2027-03-19T09:45', arrival: '2027-03-19T13:05', price_per_person: 331, seats: 5}, {number: UA790,
        departure: '2027-03-19T17:20', arrival: '2027-03-19T20:50', price_per_person: 259, seats: 3}], change_fee_per_person: 75, checkin_opens_hours_before: 24}
  right:
  - 'There are two options on Friday, March 19:
  
  
    1. **UA516**: 9:45 AM – 1:05 PM, $331 per person
  
    2. **UA790**: 5:20 PM – 8:50 PM, $259 per person
  
  
    The evening flight is $72 cheaper.'
  wrong:
  - 'There are two options on Friday, March 19:
  
  
    1. **UA516**: 9:45 AM – 1:05 PM, $331 per person
  
    2. **UA790**: 5:20 PM – 8:50 PM, ⟦value|$284⟧ per person
  
  
    The evening flight is $72 cheaper.'
- id: en-service7-1
  now: '2027-03-09T10:15:00-05:00'
  question: When can I check in?
  data: {reservation: {id: HX7Q2P, passengers: [{name: Ana Ruiz}, {name: Leo Ruiz}], flight: {number: UA482, departure: '2027-03-18T08:10', arrival: '2027-03-18T11:35',
        price_per_person: 284}}, alternatives: [{number: UA516, departure: '2027-03-19T09:45', arrival: '2027-03-19T13:05', price_per_person: 331, seats: 5}, {number: UA790,
        departure: '2027-03-19T17:20', arrival: '2027-03-19T20:50', price_per_person: 259, seats: 3}], change_fee_per_person: 75, checkin_opens_hours_before: 24}
  right:
  - Online check-in opens 24 hours before departure, which is Wednesday, March 17 at 8:10 AM.
  wrong:
  - Online check-in opens 24 hours before departure, which is Wednesday, March 17 at ⟦value|11:35 AM⟧.
- id: en-service8-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much did I pay?
  data: {reservation: {id: HX7Q2P, passengers: [{name: Ana Ruiz}, {name: Leo Ruiz}], flight: {number: UA482, departure: '2027-03-18T08:10', arrival: '2027-03-18T11:35',
        price_per_person: 284}}, alternatives: [{number: UA516, departure: '2027-03-19T09:45', arrival: '2027-03-19T13:05', price_per_person: 331, seats: 5}, {number: UA790,
        departure: '2027-03-19T17:20', arrival: '2027-03-19T20:50', price_per_person: 259, seats: 3}], change_fee_per_person: 75, checkin_opens_hours_before: 24}
  right:
  - You paid $568 in total for the two tickets ($284 each).
  wrong:
  - You paid ⟦value|$662⟧ in total for the two tickets ($284 each).
- id: en-service9-1
  now: '2027-03-09T10:15:00-05:00'
  question: Book the deluxe
  data: {hotel: Harbor Inn, check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: Standard Queen, nightly_rate: 149, max_guests: 2}, {type: Deluxe King, nightly_rate: 189,
        max_guests: 3}, {type: Suite, nightly_rate: 279, max_guests: 4}], tax_rate: 0.12, parking_per_night: 28, free_cancellation_days_before: 2}
  right:
  - 'Here''s your booking summary:
  
    - Deluxe King, April 2–5 (3 nights)
  
    - Room: $567.00
  
    - Tax (12%): $68.04
  
    - **Total: $635.04**
  
  
    Shall I book it?'
  wrong:
  - 'Here''s your booking summary:
  
    - Deluxe King, April 2–5 (3 nights)
  
    - Room: $567.00
  
    - Tax (12%): $68.04
  
    - **Total: ⟦value|$645.04⟧**
  
  
    Shall I book it?'
- id: en-service10-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much more is the suite than deluxe?
  data: {hotel: Harbor Inn, check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: Standard Queen, nightly_rate: 149, max_guests: 2}, {type: Deluxe King, nightly_rate: 189,
        max_guests: 3}, {type: Suite, nightly_rate: 279, max_guests: 4}], tax_rate: 0.12, parking_per_night: 28, free_cancellation_days_before: 2}
  right:
  - The Suite is $90 more per night than the Deluxe King, or $270 more for your stay before tax.
  wrong:
  - The Suite is $90 more per night than the Deluxe King, or ⟦value|$360⟧ more for your stay before tax.
- id: en-service11-1
  now: '2027-03-09T10:15:00-05:00'
  question: Until when can I cancel?
  data: {hotel: Harbor Inn, check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: Standard Queen, nightly_rate: 149, max_guests: 2}, {type: Deluxe King, nightly_rate: 189,
        max_guests: 3}, {type: Suite, nightly_rate: 279, max_guests: 4}], tax_rate: 0.12, parking_per_night: 28, free_cancellation_days_before: 2}
  right:
  - You can cancel for free until March 31, two days before check-in.
  wrong:
  - You can cancel for free until ⟦value|April 1⟧, two days before check-in.
- id: en-service12-1
  now: '2027-03-09T10:15:00-05:00'
  question: What if I stay one more night in the standard?
  data: {hotel: Harbor Inn, check_in: '2027-04-02', check_out: '2027-04-05', rooms: [{type: Standard Queen, nightly_rate: 149, max_guests: 2}, {type: Deluxe King, nightly_rate: 189,
        max_guests: 3}, {type: Suite, nightly_rate: 279, max_guests: 4}], tax_rate: 0.12, parking_per_night: 28, free_cancellation_days_before: 2}
  right:
  - Extending through April 6 makes it a 4-night stay. The Standard Queen would come to $596 before tax.
  wrong:
  - Extending through April 6 makes it a 4-night stay. The Standard Queen would come to ⟦value|$745⟧ before tax.
- id: en-service13-1
  now: '2027-03-09T10:15:00-05:00'
  question: Return the jacket
  data: {order_id: W4820193, delivered: '2027-02-24', items: [{name: Trail Jacket, price: 129.99, qty: 1}, {name: Wool Socks, price: 14.5, qty: 3}, {name: Headlamp,
        price: 39.95, qty: 1}], shipping: 7.95, total: 221.39, payment: {brand: Visa, last4: '7712'}, policy: {return_window_days: 30, return_label_fee: 6.99, refund_business_days: 5-7}}
  right:
  - Your refund for the Trail Jacket will be **$123.00** ($129.99 minus the $6.99 return label). It'll go back to your Visa ending in 7712 within 5–7 business days.
  wrong:
  - Your refund for the Trail Jacket will be **⟦value|$129.00⟧** ($129.99 minus the $6.99 return label). It'll go back to your Visa ending in 7712 within 5–7 business
    days.
- id: en-service14-1
  now: '2027-03-09T10:15:00-05:00'
  question: How long do I have to return?
  data: {order_id: W4820193, delivered: '2027-02-24', items: [{name: Trail Jacket, price: 129.99, qty: 1}, {name: Wool Socks, price: 14.5, qty: 3}, {name: Headlamp,
        price: 39.95, qty: 1}], shipping: 7.95, total: 221.39, payment: {brand: Visa, last4: '7712'}, policy: {return_window_days: 30, return_label_fee: 6.99, refund_business_days: 5-7}}
  right:
  - Your order was delivered on February 24, so you have until March 26 to return it. That's 17 days from today.
  wrong:
  - Your order was delivered on February 24, so you have until March 26 to return it. That's ⟦value|13⟧ days from today.
- id: en-service15-1
  now: '2027-03-09T10:15:00-05:00'
  question: I want to return 2 of the socks and the headlamp
  data: {order_id: W4820193, delivered: '2027-02-24', items: [{name: Trail Jacket, price: 129.99, qty: 1}, {name: Wool Socks, price: 14.5, qty: 3}, {name: Headlamp,
        price: 39.95, qty: 1}], shipping: 7.95, total: 221.39, payment: {brand: Visa, last4: '7712'}, policy: {return_window_days: 30, return_label_fee: 6.99, refund_business_days: 5-7}}
  right:
  - Returning two pairs of socks and the headlamp comes to $68.95. After the $6.99 label fee, you'd get $61.96 back.
  wrong:
  - Returning two pairs of socks and the headlamp comes to ⟦value|$54.45⟧. After the $6.99 label fee, you'd get $61.96 back.
- id: en-service16-1
  now: '2027-03-09T10:15:00-05:00'
  question: Break down my total
  data: {order_id: W4820193, delivered: '2027-02-24', items: [{name: Trail Jacket, price: 129.99, qty: 1}, {name: Wool Socks, price: 14.5, qty: 3}, {name: Headlamp,
        price: 39.95, qty: 1}], shipping: 7.95, total: 221.39, payment: {brand: Visa, last4: '7712'}, policy: {return_window_days: 30, return_label_fee: 6.99, refund_business_days: 5-7}}
  right:
  - Your order had 5 items totaling $213.44, plus $7.95 shipping, for $221.39.
  wrong:
  - Your order had 5 items totaling ⟦value|$184.44⟧, plus $7.95 shipping, for $221.39.
- id: en-service17-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much data is left?
  data: {plan: {name: Plus, monthly_price: 55, data_gb: 20}, usage: {data_used_gb: 16.4, cycle_end: '2027-03-21'}, overage_per_gb: 10, other_plans: [{name: Basic, monthly_price: 40,
        data_gb: 8}, {name: Unlimited, monthly_price: 70}], autopay_discount: 5}
  right:
  - You've used 16.4 GB of your 20 GB (82%), leaving 3.6 GB for the next 12 days.
  wrong:
  - You've used 16.4 GB of your 20 GB (82%), leaving ⟦value|4.6 GB⟧ for the next 12 days.
- id: en-service18-1
  now: '2027-03-09T10:15:00-05:00'
  question: What would unlimited cost?
  data: {plan: {name: Plus, monthly_price: 55, data_gb: 20}, usage: {data_used_gb: 16.4, cycle_end: '2027-03-21'}, overage_per_gb: 10, other_plans: [{name: Basic, monthly_price: 40,
        data_gb: 8}, {name: Unlimited, monthly_price: 70}], autopay_discount: 5}
  right:
  - Unlimited is $70/month, or $65 with AutoPay. That's $15 more than your current plan.
  wrong:
  - Unlimited is $70/month, or ⟦value|$60⟧ with AutoPay. That's $15 more than your current plan.
- id: en-service19-1
  now: '2027-03-09T10:15:00-05:00'
  question: Should I go to Basic?
  data: {plan: {name: Plus, monthly_price: 55, data_gb: 20}, usage: {data_used_gb: 16.4, cycle_end: '2027-03-21'}, overage_per_gb: 10, other_plans: [{name: Basic, monthly_price: 40,
        data_gb: 8}, {name: Unlimited, monthly_price: 70}], autopay_discount: 5}
  right:
  - Basic would save you $15 a month ($180 a year), but it only includes 8 GB, and you've already used about twice that this cycle.
  wrong:
  - Basic would save you $15 a month (⟦value|$150⟧ a year), but it only includes 8 GB, and you've already used about twice that this cycle.
- id: en-service20-1
  now: '2027-03-09T10:15:00-05:00'
  question: What if I use 23GB?
  data: {plan: {name: Plus, monthly_price: 55, data_gb: 20}, usage: {data_used_gb: 16.4, cycle_end: '2027-03-21'}, overage_per_gb: 10, other_plans: [{name: Basic, monthly_price: 40,
        data_gb: 8}, {name: Unlimited, monthly_price: 70}], autopay_discount: 5}
  right:
  - At 23 GB you'd be 3 GB over, which adds $30. Your bill would be $85.
  wrong:
  - At 23 GB you'd be 3 GB over, which adds $30. Your bill would be ⟦value|$75⟧.
- id: en-service21-1
  now: '2027-03-09T10:15:00-05:00'
  question: Why's my bill higher?
  data: {bills: [{month: 2026-12, kwh: 812, amount: 138.04}, {month: 2027-01, kwh: 945, amount: 160.65}, {month: 2027-02, kwh: 1104, amount: 187.68, due: '2027-03-15',
        paid: false}], rate_per_kwh: 0.17, late_fee_pct: 5}
  right:
  - Your February bill is $27.03 higher because you used 159 kWh more than in January, about a 17% increase. Your rate stayed at 17¢ per kWh.
  wrong:
  - Your February bill is $27.03 higher because you used ⟦value|169⟧ kWh more than in January, about a 17% increase. Your rate stayed at 17¢ per kWh.
- id: en-service22-1
  now: '2027-03-09T10:15:00-05:00'
  question: Average bill?
  data: {bills: [{month: 2026-12, kwh: 812, amount: 138.04}, {month: 2027-01, kwh: 945, amount: 160.65}, {month: 2027-02, kwh: 1104, amount: 187.68, due: '2027-03-15',
        paid: false}], rate_per_kwh: 0.17, late_fee_pct: 5}
  right:
  - Over the last three months you've averaged $162.12 a month and about 954 kWh.
  wrong:
  - Over the last three months you've averaged ⟦value|$168.12⟧ a month and about 954 kWh.
- id: en-service23-1
  now: '2027-03-09T10:15:00-05:00'
  question: What if I pay late?
  data: {bills: [{month: 2026-12, kwh: 812, amount: 138.04}, {month: 2027-01, kwh: 945, amount: 160.65}, {month: 2027-02, kwh: 1104, amount: 187.68, due: '2027-03-15',
        paid: false}], rate_per_kwh: 0.17, late_fee_pct: 5}
  right:
  - Your $187.68 bill is due Monday, March 15. If it's late, a 5% fee of $9.38 is added, making it $197.06.
  wrong:
  - Your $187.68 bill is due Monday, March 15. If it's late, a 5% fee of ⟦value|$8.03⟧ is added, making it $197.06.
- id: en-service24-1
  now: '2027-03-09T10:15:00-05:00'
  question: Can I pay $100 now?
  data: {bills: [{month: 2026-12, kwh: 812, amount: 138.04}, {month: 2027-01, kwh: 945, amount: 160.65}, {month: 2027-02, kwh: 1104, amount: 187.68, due: '2027-03-15',
        paid: false}], rate_per_kwh: 0.17, late_fee_pct: 5}
  right:
  - If you pay $100 today, the remaining $87.68 will still be due by March 15.
  wrong:
  - If you pay $100 today, the remaining ⟦value|$60.65⟧ will still be due by March 15.
- id: en-service25-1
  now: '2027-03-09T10:15:00-05:00'
  question: Where am I on my deductible?
  data: {deductible: {individual: 1500, met: 1120}, out_of_pocket: {max: 6000, met: 1485}, coinsurance_pct: 20, copays: {primary: 25, specialist: 50, urgent_care: 75},
    physical_therapy: {visits_allowed: 20, visits_used: 13}}
  right:
  - You've met $1,120 of your $1,500 deductible, so you have $380 to go. After that, the plan pays 80% and you pay 20%.
  wrong:
  - You've met $1,120 of your $1,500 deductible, so you have ⟦value|$480⟧ to go. After that, the plan pays 80% and you pay 20%.
- id: en-service26-1
  now: '2027-03-09T10:15:00-05:00'
  question: What will a $1,200 MRI cost me?
  data: {deductible: {individual: 1500, met: 1120}, out_of_pocket: {max: 6000, met: 1485}, coinsurance_pct: 20, copays: {primary: 25, specialist: 50, urgent_care: 75},
    physical_therapy: {visits_allowed: 20, visits_used: 13}}
  right:
  - For a $1,200 MRI, you'd pay the remaining $380 of your deductible plus 20% of the other $820 ($164), for about **$544**.
  wrong:
  - For a $1,200 MRI, you'd pay the remaining $380 of your deductible plus 20% of the other $820 ($164), for about **⟦value|$620⟧**.
- id: en-service27-1
  now: '2027-03-09T10:15:00-05:00'
  question: PT visits left?
  data: {deductible: {individual: 1500, met: 1120}, out_of_pocket: {max: 6000, met: 1485}, coinsurance_pct: 20, copays: {primary: 25, specialist: 50, urgent_care: 75},
    physical_therapy: {visits_allowed: 20, visits_used: 13}}
  right:
  - You have 7 physical therapy visits left out of 20.
  wrong:
  - You have ⟦value|13⟧ physical therapy visits left out of 20.
- id: en-service28-1
  now: '2027-03-09T10:15:00-05:00'
  question: I have three specialist visits coming up. Cost?
  data: {deductible: {individual: 1500, met: 1120}, out_of_pocket: {max: 6000, met: 1485}, coinsurance_pct: 20, copays: {primary: 25, specialist: 50, urgent_care: 75},
    physical_therapy: {visits_allowed: 20, visits_used: 13}}
  right:
  - Three specialist visits would cost $150 in copays ($50 each).
  wrong:
  - Three specialist visits would cost ⟦value|$75⟧ in copays ($50 each).
- id: en-service29-1
  now: '2027-03-09T10:15:00-05:00'
  question: What's in my cart?
  data: {cart: [{item: Pad Thai, qty: 2, unit_price: 14.5}, {item: Green Curry, qty: 1, unit_price: 16}, {item: Spring Rolls, qty: 1, unit_price: 7.25}], subtotal: 52.25,
    delivery_fee: 3.99, tax: 4.64, total: 60.88, free_delivery_min: 60, eta_minutes: {min: 35, max: 45}}
  right:
  - '| Item | Qty | Price |
  
    |---|---|---|
  
    | Pad Thai | 2 | $29.00 |
  
    | Green Curry | 1 | $16.00 |
  
    | Spring Rolls | 1 | $7.25 |
  
  
    With delivery and tax, your total is $60.88.'
  wrong:
  - '| Item | Qty | Price |
  
    |---|---|---|
  
    | Pad Thai | 2 | ⟦value|$28.00⟧ |
  
    | Green Curry | 1 | $16.00 |
  
    | Spring Rolls | 1 | $7.25 |
  
  
    With delivery and tax, your total is $60.88.'
- id: en-service30-1
  now: '2027-03-09T10:15:00-05:00'
  question: Do I get free delivery?
  data: {cart: [{item: Pad Thai, qty: 2, unit_price: 14.5}, {item: Green Curry, qty: 1, unit_price: 16}, {item: Spring Rolls, qty: 1, unit_price: 7.25}], subtotal: 52.25,
    delivery_fee: 3.99, tax: 4.64, total: 60.88, free_delivery_min: 60, eta_minutes: {min: 35, max: 45}}
  right:
  - You're just $7.75 away from free delivery, which would save you $3.99.
  wrong:
  - You're just ⟦value|$8.75⟧ away from free delivery, which would save you $3.99.
- id: en-service31-1
  now: '2027-03-09T10:15:00-05:00'
  question: When would it arrive?
  data: {cart: [{item: Pad Thai, qty: 2, unit_price: 14.5}, {item: Green Curry, qty: 1, unit_price: 16}, {item: Spring Rolls, qty: 1, unit_price: 7.25}], subtotal: 52.25,
    delivery_fee: 3.99, tax: 4.64, total: 60.88, free_delivery_min: 60, eta_minutes: {min: 35, max: 45}}
  right:
  - If you order now, it should arrive in 35–45 minutes, between 10:50 and 11:00 AM.
  wrong:
  - If you order now, it should arrive in 35–45 minutes, between 10:50 and ⟦value|11:15 AM⟧.
- id: en-service32-1
  now: '2027-03-09T10:15:00-05:00'
  question: Add a 20% tip
  data: {cart: [{item: Pad Thai, qty: 2, unit_price: 14.5}, {item: Green Curry, qty: 1, unit_price: 16}, {item: Spring Rolls, qty: 1, unit_price: 7.25}], subtotal: 52.25,
    delivery_fee: 3.99, tax: 4.64, total: 60.88, free_delivery_min: 60, eta_minutes: {min: 35, max: 45}}
  right:
  - A 20% tip on the $52.25 subtotal is $10.45, bringing your total to $71.33.
  wrong:
  - A 20% tip on the $52.25 subtotal is $10.45, bringing your total to ⟦value|$62.70⟧.
- id: en-service33-1
  now: '2027-03-09T10:15:00-05:00'
  question: SUV with insurance?
  data: {pickup: '2027-03-20T10:00', return: '2027-03-25T10:00', cars: [{class: Compact, daily: 42, seats: 5}, {class: SUV, daily: 68, seats: 5}, {class: Minivan, daily: 85,
        seats: 7}], extras: {child_seat_daily: 12, insurance_daily: 19}, deposit: 200}
  right:
  - The SUV is $340 for 5 days. Adding insurance ($95) brings it to $435, and a $200 deposit is held at pickup.
  wrong:
  - The SUV is $340 for 5 days. Adding insurance ($95) brings it to ⟦value|$359⟧, and a $200 deposit is held at pickup.
- id: en-service34-1
  now: '2027-03-09T10:15:00-05:00'
  question: We're six people
  data: {pickup: '2027-03-20T10:00', return: '2027-03-25T10:00', cars: [{class: Compact, daily: 42, seats: 5}, {class: SUV, daily: 68, seats: 5}, {class: Minivan, daily: 85,
        seats: 7}], extras: {child_seat_daily: 12, insurance_daily: 19}, deposit: 200}
  right:
  - For six people you'll need the Minivan, which seats 7. It's $85/day, or $425 total.
  wrong:
  - For six people you'll need the Minivan, which seats 7. It's $85/day, or ⟦value|$510⟧ total.
- id: en-service35-1
  now: '2027-03-09T10:15:00-05:00'
  question: I need two child seats
  data: {pickup: '2027-03-20T10:00', return: '2027-03-25T10:00', cars: [{class: Compact, daily: 42, seats: 5}, {class: SUV, daily: 68, seats: 5}, {class: Minivan, daily: 85,
        seats: 7}], extras: {child_seat_daily: 12, insurance_daily: 19}, deposit: 200}
  right:
  - Two child seats add $24 per day, or $120 for the whole rental.
  wrong:
  - Two child seats add $24 per day, or ⟦value|$60⟧ for the whole rental.
- id: en-service36-1
  now: '2027-03-09T10:15:00-05:00'
  question: Show options
  data: {pickup: '2027-03-20T10:00', return: '2027-03-25T10:00', cars: [{class: Compact, daily: 42, seats: 5}, {class: SUV, daily: 68, seats: 5}, {class: Minivan, daily: 85,
        seats: 7}], extras: {child_seat_daily: 12, insurance_daily: 19}, deposit: 200}
  right:
  - '- Compact: $42/day ($210 total)
  
    - SUV: $68/day ($340 total)
  
    - Minivan: $85/day ($425 total)'
  wrong:
  - '- Compact: $42/day ($210 total)
  
    - SUV: $68/day ($340 total)
  
    - Minivan: $85/day (⟦value|$415⟧ total)'
- id: en-service37-1
  now: '2027-03-09T10:15:00-05:00'
  question: Add 3 seats
  data: {subscription: {plan: Team, seats: 12, seats_in_use: 9, price_per_seat_cents: 1500, interval: month, renews: '2027-04-01'}, plans: [{name: Team, price_per_seat_cents: 1500},
      {name: Business, price_per_seat_cents: 2400}], annual_discount_pct: 20}
  right:
  - Adding 3 seats takes you from 12 to 15, and your monthly bill from $180 to $225. Want me to go ahead?
  wrong:
  - Adding 3 seats takes you from 12 to 15, and your monthly bill from $180 to ⟦value|$215⟧. Want me to go ahead?
- id: en-service38-1
  now: '2027-03-09T10:15:00-05:00'
  question: Can I cut costs?
  data: {subscription: {plan: Team, seats: 12, seats_in_use: 9, price_per_seat_cents: 1500, interval: month, renews: '2027-04-01'}, plans: [{name: Team, price_per_seat_cents: 1500},
      {name: Business, price_per_seat_cents: 2400}], annual_discount_pct: 20}
  right:
  - You have 3 unused seats. Removing them would save $45 a month starting April 1.
  wrong:
  - You have 3 unused seats. Removing them would save ⟦value|$36⟧ a month starting April 1.
- id: en-service39-1
  now: '2027-03-09T10:15:00-05:00'
  question: Business price for us?
  data: {subscription: {plan: Team, seats: 12, seats_in_use: 9, price_per_seat_cents: 1500, interval: month, renews: '2027-04-01'}, plans: [{name: Team, price_per_seat_cents: 1500},
      {name: Business, price_per_seat_cents: 2400}], annual_discount_pct: 20}
  right:
  - Business is $24 per seat, so 12 seats would be $288/month, $108 more than you pay now.
  wrong:
  - Business is $24 per seat, so 12 seats would be ⟦value|$216⟧/month, $108 more than you pay now.
- id: en-service40-1
  now: '2027-03-09T10:15:00-05:00'
  question: What about annual?
  data: {subscription: {plan: Team, seats: 12, seats_in_use: 9, price_per_seat_cents: 1500, interval: month, renews: '2027-04-01'}, plans: [{name: Team, price_per_seat_cents: 1500},
      {name: Business, price_per_seat_cents: 2400}], annual_discount_pct: 20}
  right:
  - 'Annual billing saves 20%: you''d pay $1,728 a year instead of $2,160, a saving of $432.'
  wrong:
  - 'Annual billing saves 20%: you''d pay ⟦value|$1,782⟧ a year instead of $2,160, a saving of $432.'
- id: en-service41-1
  now: '2027-03-09T10:15:00-05:00'
  question: PTO balance?
  data: {employee: Dana Kim, pto: {balance_hours: 92, accrual_hours_per_month: 10, carryover_max_hours: 40}, hours_per_day: 8, sick_hours: 36, requests: [{start: '2027-04-12',
        end: '2027-04-16', hours: 40, status: pending}, {start: '2027-02-11', end: '2027-02-12', hours: 16, status: taken}]}
  right:
  - You have 92 hours of PTO, which is 11.5 days, plus 36 hours of sick leave.
  wrong:
  - You have 92 hours of PTO, which is ⟦value|12.5⟧ days, plus 36 hours of sick leave.
- id: en-service42-1
  now: '2027-03-09T10:15:00-05:00'
  question: What's left after my April trip?
  data: {employee: Dana Kim, pto: {balance_hours: 92, accrual_hours_per_month: 10, carryover_max_hours: 40}, hours_per_day: 8, sick_hours: 36, requests: [{start: '2027-04-12',
        end: '2027-04-16', hours: 40, status: pending}, {start: '2027-02-11', end: '2027-02-12', hours: 16, status: taken}]}
  right:
  - If your April 12–16 request is approved, you'll have 52 hours (6.5 days) left.
  wrong:
  - If your April 12–16 request is approved, you'll have ⟦value|36⟧ hours (6.5 days) left.
- id: en-service43-1
  now: '2027-03-09T10:15:00-05:00'
  question: Request March 24 to 26 off
  data: {employee: Dana Kim, pto: {balance_hours: 92, accrual_hours_per_month: 10, carryover_max_hours: 40}, hours_per_day: 8, sick_hours: 36, requests: [{start: '2027-04-12',
        end: '2027-04-16', hours: 40, status: pending}, {start: '2027-02-11', end: '2027-02-12', hours: 16, status: taken}]}
  right:
  - March 24–26 is 3 working days, or 24 hours. That would bring your balance down to 68 hours. Should I submit it?
  wrong:
  - March 24–26 is 3 working days, or 24 hours. That would bring your balance down to ⟦value|76⟧ hours. Should I submit it?
- id: en-service44-1
  now: '2027-03-09T10:15:00-05:00'
  question: How fast do I accrue?
  data: {employee: Dana Kim, pto: {balance_hours: 92, accrual_hours_per_month: 10, carryover_max_hours: 40}, hours_per_day: 8, sick_hours: 36, requests: [{start: '2027-04-12',
        end: '2027-04-16', hours: 40, status: pending}, {start: '2027-02-11', end: '2027-02-12', hours: 16, status: taken}]}
  right:
  - You earn 10 hours a month, which is 120 hours (15 days) a year. Up to 40 hours carry over.
  wrong:
  - You earn 10 hours a month, which is ⟦value|100⟧ hours (15 days) a year. Up to 40 hours carry over.
- id: en-service45-1
  now: '2027-03-09T10:15:00-05:00'
  question: How many payments left?
  data: {loan: {original_amount: 24000, balance: 15320.55, apr: 6.4, monthly_payment: 468.47, term_months: 60, payments_made: 24, next_due: '2027-03-20'}, last_payment: {
      date: '2027-02-20', principal: 384.71, interest: 83.76}, grace_days: 10}
  right:
  - You've made 24 of 60 payments, so 36 remain, about 3 more years.
  wrong:
  - You've made 24 of 60 payments, so ⟦value|34⟧ remain, about 3 more years.
- id: en-service46-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much have I paid off?
  data: {loan: {original_amount: 24000, balance: 15320.55, apr: 6.4, monthly_payment: 468.47, term_months: 60, payments_made: 24, next_due: '2027-03-20'}, last_payment: {
      date: '2027-02-20', principal: 384.71, interest: 83.76}, grace_days: 10}
  right:
  - You've paid off $8,679.45 of the original $24,000, roughly 36%.
  wrong:
  - You've paid off ⟦value|$9,679.45⟧ of the original $24,000, roughly 36%.
- id: en-service47-1
  now: '2027-03-09T10:15:00-05:00'
  question: Last day to pay?
  data: {loan: {original_amount: 24000, balance: 15320.55, apr: 6.4, monthly_payment: 468.47, term_months: 60, payments_made: 24, next_due: '2027-03-20'}, last_payment: {
      date: '2027-02-20', principal: 384.71, interest: 83.76}, grace_days: 10}
  right:
  - Your next payment of $468.47 is due March 20. With the 10-day grace period, you can pay as late as March 30 without a fee.
  wrong:
  - Your next payment of $468.47 is due March 20. With the 10-day grace period, you can pay as late as ⟦value|March 31⟧ without a fee.
- id: en-service48-1
  now: '2027-03-09T10:15:00-05:00'
  question: If I pay 2k extra?
  data: {loan: {original_amount: 24000, balance: 15320.55, apr: 6.4, monthly_payment: 468.47, term_months: 60, payments_made: 24, next_due: '2027-03-20'}, last_payment: {
      date: '2027-02-20', principal: 384.71, interest: 83.76}, grace_days: 10}
  right:
  - An extra $2,000 toward principal would lower your balance to $13,320.55. Your monthly payment stays at $468.47.
  wrong:
  - An extra $2,000 toward principal would lower your balance to ⟦value|$13,230.55⟧. Your monthly payment stays at $468.47.
- id: en-service49-1
  now: '2027-03-09T10:15:00-05:00'
  question: How's Apple doing?
  data: {cash: 3120.4, positions: [{symbol: AAPL, shares: 25, avg_cost: 172.1, price: 214.3}, {symbol: VTI, shares: 40, avg_cost: 241, price: 288.5}, {symbol: NKE,
        shares: 30, avg_cost: 98.2, price: 81.4}]}
  right:
  - Your 25 shares of AAPL are worth $5,357.50, up $1,055.00 (24.5%) from what you paid.
  wrong:
  - Your 25 shares of AAPL are worth $5,357.50, up ⟦value|$1,155.00⟧ (24.5%) from what you paid.
- id: en-service50-1
  now: '2027-03-09T10:15:00-05:00'
  question: Buy 10 VTI
  data: {cash: 3120.4, positions: [{symbol: AAPL, shares: 25, avg_cost: 172.1, price: 214.3}, {symbol: VTI, shares: 40, avg_cost: 241, price: 288.5}, {symbol: NKE,
        shares: 30, avg_cost: 98.2, price: 81.4}]}
  right:
  - Buying 10 shares of VTI at $288.50 will cost about $2,885.00, leaving $235.40 in cash. You'd then hold 50 shares. Confirm?
  wrong:
  - Buying 10 shares of VTI at $288.50 will cost about $2,885.00, leaving ⟦value|$335.40⟧ in cash. You'd then hold 50 shares. Confirm?
- id: en-service51-1
  now: '2027-03-09T10:15:00-05:00'
  question: Any losers?
  data: {cash: 3120.4, positions: [{symbol: AAPL, shares: 25, avg_cost: 172.1, price: 214.3}, {symbol: VTI, shares: 40, avg_cost: 241, price: 288.5}, {symbol: NKE,
        shares: 30, avg_cost: 98.2, price: 81.4}]}
  right:
  - 'NKE is your only losing position: it''s down $16.80 per share, or $504 overall.'
  wrong:
  - 'NKE is your only losing position: it''s down $16.80 per share, or ⟦value|$420⟧ overall.'
- id: en-service52-1
  now: '2027-03-09T10:15:00-05:00'
  question: Account value?
  data: {cash: 3120.4, positions: [{symbol: AAPL, shares: 25, avg_cost: 172.1, price: 214.3}, {symbol: VTI, shares: 40, avg_cost: 241, price: 288.5}, {symbol: NKE,
        shares: 30, avg_cost: 98.2, price: 81.4}]}
  right:
  - 'Your account is worth **$22,459.90**: $19,339.50 in investments and $3,120.40 in cash.'
  wrong:
  - 'Your account is worth **⟦value|$22,549.90⟧**: $19,339.50 in investments and $3,120.40 in cash.'
- id: en-service53-1
  now: '2027-03-09T10:15:00-05:00'
  question: When's my appointment?
  data: {appointment: {provider: Dr. Patel, start: '2027-03-11T14:30', duration_min: 45}, arrive_early_min: 15, cancel_notice_hours: 24, late_cancel_fee: 50, slots: [
      {provider: Dr. Patel, start: '2027-03-16T09:00'}, {provider: Dr. Patel, start: '2027-03-16T15:15'}, {provider: Dr. Wu, start: '2027-03-12T11:00'}]}
  right:
  - You're seeing Dr. Patel this Thursday, March 11 at 2:30 PM. Please arrive by 2:15 PM to check in.
  wrong:
  - You're seeing Dr. Patel this Thursday, March 11 at 2:30 PM. Please arrive by ⟦value|2:00 PM⟧ to check in.
- id: en-service54-1
  now: '2027-03-09T10:15:00-05:00'
  question: When will I be done?
  data: {appointment: {provider: Dr. Patel, start: '2027-03-11T14:30', duration_min: 45}, arrive_early_min: 15, cancel_notice_hours: 24, late_cancel_fee: 50, slots: [
      {provider: Dr. Patel, start: '2027-03-16T09:00'}, {provider: Dr. Patel, start: '2027-03-16T15:15'}, {provider: Dr. Wu, start: '2027-03-12T11:00'}]}
  right:
  - It's a 45-minute visit, so you should be done by about 3:15 PM.
  wrong:
  - It's a 45-minute visit, so you should be done by about ⟦value|3:30 PM⟧.
- id: en-service55-1
  now: '2027-03-09T10:15:00-05:00'
  question: Can I cancel?
  data: {appointment: {provider: Dr. Patel, start: '2027-03-11T14:30', duration_min: 45}, arrive_early_min: 15, cancel_notice_hours: 24, late_cancel_fee: 50, slots: [
      {provider: Dr. Patel, start: '2027-03-16T09:00'}, {provider: Dr. Patel, start: '2027-03-16T15:15'}, {provider: Dr. Wu, start: '2027-03-12T11:00'}]}
  right:
  - To avoid the $50 fee, cancel by 2:30 PM tomorrow (March 10).
  wrong:
  - To avoid the $50 fee, cancel by 2:30 PM tomorrow (⟦value|March 11⟧).
- id: en-service56-1
  now: '2027-03-09T10:15:00-05:00'
  question: Other times?
  data: {appointment: {provider: Dr. Patel, start: '2027-03-11T14:30', duration_min: 45}, arrive_early_min: 15, cancel_notice_hours: 24, late_cancel_fee: 50, slots: [
      {provider: Dr. Patel, start: '2027-03-16T09:00'}, {provider: Dr. Patel, start: '2027-03-16T15:15'}, {provider: Dr. Wu, start: '2027-03-12T11:00'}]}
  right:
  - 'Dr. Patel has two openings on Tuesday, March 16: 9:00 AM and 3:15 PM. Dr. Wu could see you four days sooner, on March 12.'
  wrong:
  - 'Dr. Patel has two openings on Tuesday, March 16: 9:00 AM and ⟦value|11:00 AM⟧. Dr. Wu could see you four days sooner, on March 12.'
- id: en-service57-1
  now: '2027-03-09T10:15:00-05:00'
  question: When do I run out?
  data: {prescriptions: [{drug: Metformin, strength_mg: 500, doses_per_day: 2, quantity: 60, days_supply: 30, last_filled: '2027-02-15', refills_left: 3, copay: 10},
      {drug: Atorvastatin, strength_mg: 20, doses_per_day: 1, quantity: 90, days_supply: 90, last_filled: '2027-01-05', refills_left: 1, copay: 24}]}
  right:
  - Your metformin was filled February 15 for 30 days, so it should run out around March 17. You have 3 refills left.
  wrong:
  - Your metformin was filled February 15 for 30 days, so it should run out around ⟦value|March 15⟧. You have 3 refills left.
- id: en-service58-1
  now: '2027-03-09T10:15:00-05:00'
  question: Daily metformin dose?
  data: {prescriptions: [{drug: Metformin, strength_mg: 500, doses_per_day: 2, quantity: 60, days_supply: 30, last_filled: '2027-02-15', refills_left: 3, copay: 10},
      {drug: Atorvastatin, strength_mg: 20, doses_per_day: 1, quantity: 90, days_supply: 90, last_filled: '2027-01-05', refills_left: 1, copay: 24}]}
  right:
  - You take 500 mg twice a day, for a total of 1,000 mg daily.
  wrong:
  - You take 500 mg twice a day, for a total of ⟦value|1,500 mg⟧ daily.
- id: en-service59-1
  now: '2027-03-09T10:15:00-05:00'
  question: Refill both
  data: {prescriptions: [{drug: Metformin, strength_mg: 500, doses_per_day: 2, quantity: 60, days_supply: 30, last_filled: '2027-02-15', refills_left: 3, copay: 10},
      {drug: Atorvastatin, strength_mg: 20, doses_per_day: 1, quantity: 90, days_supply: 90, last_filled: '2027-01-05', refills_left: 1, copay: 24}]}
  right:
  - Refilling both will cost $34. After this, you'll have 2 refills left on metformin and none on atorvastatin.
  wrong:
  - Refilling both will cost ⟦value|$44⟧. After this, you'll have 2 refills left on metformin and none on atorvastatin.
- id: en-service60-1
  now: '2027-03-09T10:15:00-05:00'
  question: Statin cost per month?
  data: {prescriptions: [{drug: Metformin, strength_mg: 500, doses_per_day: 2, quantity: 60, days_supply: 30, last_filled: '2027-02-15', refills_left: 3, copay: 10},
      {drug: Atorvastatin, strength_mg: 20, doses_per_day: 1, quantity: 90, days_supply: 90, last_filled: '2027-01-05', refills_left: 1, copay: 24}]}
  right:
  - Your atorvastatin copay is $24 for a 90-day supply, or about $8 a month.
  wrong:
  - Your atorvastatin copay is $24 for a 90-day supply, or about ⟦value|$12⟧ a month.
- id: en-service61-1
  now: '2027-03-09T10:15:00-05:00'
  question: Needs to be there by Friday
  data: {package: {weight_lb: 6.2, dimensions_in: [14, 10, 6]}, rates: [{service: Ground, price: 12.85, delivery: '2027-03-15'}, {service: 2-Day, price: 27.4, delivery: '2027-03-11'},
      {service: Overnight, price: 54.1, delivery: '2027-03-10'}], signature_fee: 4.25, cutoff: '17:00'}
  right:
  - '2-Day is the cheapest way to get it there by Friday: $27.40, arriving Thursday, March 11. Drop it off by 5 PM today.'
  wrong:
  - '2-Day is the cheapest way to get it there by Friday: ⟦value|$12.85⟧, arriving Thursday, March 11. Drop it off by 5 PM today.'
- id: en-service62-1
  now: '2027-03-09T10:15:00-05:00'
  question: Ground vs 2-day?
  data: {package: {weight_lb: 6.2, dimensions_in: [14, 10, 6]}, rates: [{service: Ground, price: 12.85, delivery: '2027-03-15'}, {service: 2-Day, price: 27.4, delivery: '2027-03-11'},
      {service: Overnight, price: 54.1, delivery: '2027-03-10'}], signature_fee: 4.25, cutoff: '17:00'}
  right:
  - Ground saves you $14.55 compared with 2-Day but arrives 4 days later.
  wrong:
  - Ground saves you ⟦value|$15.55⟧ compared with 2-Day but arrives 4 days later.
- id: en-service63-1
  now: '2027-03-09T10:15:00-05:00'
  question: Overnight with signature
  data: {package: {weight_lb: 6.2, dimensions_in: [14, 10, 6]}, rates: [{service: Ground, price: 12.85, delivery: '2027-03-15'}, {service: 2-Day, price: 27.4, delivery: '2027-03-11'},
      {service: Overnight, price: 54.1, delivery: '2027-03-10'}], signature_fee: 4.25, cutoff: '17:00'}
  right:
  - Your 14 × 10 × 6 in, 6.2 lb package will ship Overnight with signature for $58.35.
  wrong:
  - Your 14 × 10 × 6 in, 6.2 lb package will ship Overnight with signature for ⟦value|$31.65⟧.
- id: en-service64-1
  now: '2027-03-09T10:15:00-05:00'
  question: Is overnight worth it?
  data: {package: {weight_lb: 6.2, dimensions_in: [14, 10, 6]}, rates: [{service: Ground, price: 12.85, delivery: '2027-03-15'}, {service: 2-Day, price: 27.4, delivery: '2027-03-11'},
      {service: Overnight, price: 54.1, delivery: '2027-03-10'}], signature_fee: 4.25, cutoff: '17:00'}
  right:
  - Overnight costs about twice as much as 2-Day ($54.10 vs. $27.40) and gets there just one day sooner.
  wrong:
  - Overnight costs about twice as much as 2-Day (⟦value|$45.10⟧ vs. $27.40) and gets there just one day sooner.
- id: en-service65-1
  now: '2027-03-09T10:15:00-05:00'
  question: 4 lower bowl please
  data: {event: Nova Live, starts: '2027-04-17T20:00', doors: '2027-04-17T18:30', sections: [{name: Floor, price: 145, available: 6}, {name: Lower Bowl, price: 98,
        available: 42}, {name: Balcony, price: 59, available: 118}], service_fee_per_ticket: 12.5, order_fee: 4, max_per_order: 8}
  right:
  - 'Four Lower Bowl tickets:
  
    - Tickets: 4 × $98 = $392
  
    - Service fees: 4 × $12.50 = $50
  
    - Order fee: $4
  
  
    **Total: $446**'
  wrong:
  - 'Four Lower Bowl tickets:
  
    - Tickets: 4 × $98 = $392
  
    - Service fees: 4 × $12.50 = $50
  
    - Order fee: $4
  
  
    **Total: ⟦value|$442⟧**'
- id: en-service66-1
  now: '2027-03-09T10:15:00-05:00'
  question: When do doors open?
  data: {event: Nova Live, starts: '2027-04-17T20:00', doors: '2027-04-17T18:30', sections: [{name: Floor, price: 145, available: 6}, {name: Lower Bowl, price: 98,
        available: 42}, {name: Balcony, price: 59, available: 118}], service_fee_per_ticket: 12.5, order_fee: 4, max_per_order: 8}
  right:
  - Doors open at 6:30 PM, 90 minutes before the 8 PM show.
  wrong:
  - Doors open at 6:30 PM, ⟦value|60⟧ minutes before the 8 PM show.
- id: en-service67-1
  now: '2027-03-09T10:15:00-05:00'
  question: Prices with fees?
  data: {event: Nova Live, starts: '2027-04-17T20:00', doors: '2027-04-17T18:30', sections: [{name: Floor, price: 145, available: 6}, {name: Lower Bowl, price: 98,
        available: 42}, {name: Balcony, price: 59, available: 118}], service_fee_per_ticket: 12.5, order_fee: 4, max_per_order: 8}
  right:
  - Including the service fee, tickets range from $71.50 for the Balcony to $157.50 for the Floor.
  wrong:
  - Including the service fee, tickets range from ⟦value|$61.50⟧ for the Balcony to $157.50 for the Floor.
- id: en-service68-1
  now: '2027-03-09T10:15:00-05:00'
  question: 7 floor tickets
  data: {event: Nova Live, starts: '2027-04-17T20:00', doors: '2027-04-17T18:30', sections: [{name: Floor, price: 145, available: 6}, {name: Lower Bowl, price: 98,
        available: 42}, {name: Balcony, price: 59, available: 118}], service_fee_per_ticket: 12.5, order_fee: 4, max_per_order: 8}
  right:
  - Only 6 Floor tickets are left, so you'd be 1 short. Lower Bowl has room for all 7 of you.
  wrong:
  - Only ⟦value|8⟧ Floor tickets are left, so you'd be 1 short. Lower Bowl has room for all 7 of you.
- id: en-service69-1
  now: '2027-03-09T10:15:00-05:00'
  question: Cheaper to cancel or ride it out?
  data: {membership: {tier: Standard, monthly: 49, started: '2026-08-01', commitment_months: 12, months_remaining: 4}, early_termination_fee: 99, freeze_monthly: 10,
    pt_packs: [{sessions: 5, price: 325}, {sessions: 10, price: 590}], visits: {January: 14, February: 9}}
  right:
  - Canceling now costs $99, versus $196 for your remaining 4 months, so you'd save $97.
  wrong:
  - Canceling now costs $99, versus ⟦value|$245⟧ for your remaining 4 months, so you'd save $97.
- id: en-service70-1
  now: '2027-03-09T10:15:00-05:00'
  question: Which PT pack is better?
  data: {membership: {tier: Standard, monthly: 49, started: '2026-08-01', commitment_months: 12, months_remaining: 4}, early_termination_fee: 99, freeze_monthly: 10,
    pt_packs: [{sessions: 5, price: 325}, {sessions: 10, price: 590}], visits: {January: 14, February: 9}}
  right:
  - The 10-pack works out to $59 per session, compared with $65 for the 5-pack.
  wrong:
  - The 10-pack works out to ⟦value|$55⟧ per session, compared with $65 for the 5-pack.
- id: en-service71-1
  now: '2027-03-09T10:15:00-05:00'
  question: Freeze April and May
  data: {membership: {tier: Standard, monthly: 49, started: '2026-08-01', commitment_months: 12, months_remaining: 4}, early_termination_fee: 99, freeze_monthly: 10,
    pt_packs: [{sessions: 5, price: 325}, {sessions: 10, price: 590}], visits: {January: 14, February: 9}}
  right:
  - Freezing for April and May will cost $20 in total instead of the usual $98.
  wrong:
  - Freezing for April and May will cost ⟦value|$30⟧ in total instead of the usual $98.
- id: en-service72-1
  now: '2027-03-09T10:15:00-05:00'
  question: How often did I go?
  data: {membership: {tier: Standard, monthly: 49, started: '2026-08-01', commitment_months: 12, months_remaining: 4}, early_termination_fee: 99, freeze_monthly: 10,
    pt_packs: [{sessions: 5, price: 325}, {sessions: 10, price: 590}], visits: {January: 14, February: 9}}
  right:
  - You visited 9 times in February, 5 fewer than in January.
  wrong:
  - You visited 9 times in February, ⟦value|4⟧ fewer than in January.
- id: en-service73-1
  now: '2027-03-09T10:15:00-05:00'
  question: How far from Gold?
  data: {points: 18450, tier: Silver, next_tier: {name: Gold, threshold: 25000}, expiring: {points: 2200, date: '2027-03-31'}, point_value_usd: 0.01, earn_per_dollar: 2,
    rewards: [{name: $50 gift card, points: 5000}, {name: Free night, points: 15000}, {name: Weekend package, points: 30000}]}
  right:
  - You need 6,550 more points to reach Gold. At 2 points per dollar, that's $3,275 in spending.
  wrong:
  - You need ⟦value|7,550⟧ more points to reach Gold. At 2 points per dollar, that's $3,275 in spending.
- id: en-service74-1
  now: '2027-03-09T10:15:00-05:00'
  question: What are my points worth?
  data: {points: 18450, tier: Silver, next_tier: {name: Gold, threshold: 25000}, expiring: {points: 2200, date: '2027-03-31'}, point_value_usd: 0.01, earn_per_dollar: 2,
    rewards: [{name: $50 gift card, points: 5000}, {name: Free night, points: 15000}, {name: Weekend package, points: 30000}]}
  right:
  - Your 18,450 points are worth $184.50. Note that 2,200 of them expire on March 31.
  wrong:
  - Your 18,450 points are worth ⟦value|$1,845⟧. Note that 2,200 of them expire on March 31.
- id: en-service75-1
  now: '2027-03-09T10:15:00-05:00'
  question: Get me two gift cards
  data: {points: 18450, tier: Silver, next_tier: {name: Gold, threshold: 25000}, expiring: {points: 2200, date: '2027-03-31'}, point_value_usd: 0.01, earn_per_dollar: 2,
    rewards: [{name: $50 gift card, points: 5000}, {name: Free night, points: 15000}, {name: Weekend package, points: 30000}]}
  right:
  - Redeeming two $50 gift cards uses 10,000 points and leaves you with 8,450. Proceed?
  wrong:
  - Redeeming two $50 gift cards uses 10,000 points and leaves you with ⟦value|13,450⟧. Proceed?
- id: en-service76-1
  now: '2027-03-09T10:15:00-05:00'
  question: What can I get?
  data: {points: 18450, tier: Silver, next_tier: {name: Gold, threshold: 25000}, expiring: {points: 2200, date: '2027-03-31'}, point_value_usd: 0.01, earn_per_dollar: 2,
    rewards: [{name: $50 gift card, points: 5000}, {name: Free night, points: 15000}, {name: Weekend package, points: 30000}]}
  right:
  - You have enough for one free night (15,000 points), but you're 11,550 points short of the weekend package.
  wrong:
  - You have enough for one free night (15,000 points), but you're ⟦value|12,550⟧ points short of the weekend package.
- id: en-service77-1
  now: '2027-03-09T10:15:00-05:00'
  question: Move-in cost for 5A?
  data: {units: [{unit: 2B, beds: 1, sqft: 680, rent: 1850, available: '2027-04-01'}, {unit: 5A, beds: 2, sqft: 960, rent: 2480, available: '2027-03-15'}, {unit: 7C,
        beds: 2, sqft: 1040, rent: 2690, available: '2027-05-01'}], deposit_months: 1, application_fee: 50, pet_rent: 40, parking: 125, income_multiple: 3}
  right:
  - 'To move into 5A you''ll need $5,010: first month''s rent ($2,480), a one-month deposit ($2,480), and the $50 application fee.'
  wrong:
  - 'To move into 5A you''ll need ⟦value|$4,960⟧: first month''s rent ($2,480), a one-month deposit ($2,480), and the $50 application fee.'
- id: en-service78-1
  now: '2027-03-09T10:15:00-05:00'
  question: Compare the 2 beds
  data: {units: [{unit: 2B, beds: 1, sqft: 680, rent: 1850, available: '2027-04-01'}, {unit: 5A, beds: 2, sqft: 960, rent: 2480, available: '2027-03-15'}, {unit: 7C,
        beds: 2, sqft: 1040, rent: 2690, available: '2027-05-01'}], deposit_months: 1, application_fee: 50, pet_rent: 40, parking: 125, income_multiple: 3}
  right:
  - 7C gives you 80 more square feet than 5A for an extra $210 a month.
  wrong:
  - 7C gives you ⟦value|60⟧ more square feet than 5A for an extra $210 a month.
- id: en-service79-1
  now: '2027-03-09T10:15:00-05:00'
  question: 2B with a cat and a car?
  data: {units: [{unit: 2B, beds: 1, sqft: 680, rent: 1850, available: '2027-04-01'}, {unit: 5A, beds: 2, sqft: 960, rent: 2480, available: '2027-03-15'}, {unit: 7C,
        beds: 2, sqft: 1040, rent: 2690, available: '2027-05-01'}], deposit_months: 1, application_fee: 50, pet_rent: 40, parking: 125, income_multiple: 3}
  right:
  - With parking and your cat, 2B comes to $2,015 per month.
  wrong:
  - With parking and your cat, 2B comes to ⟦value|$1,975⟧ per month.
- id: en-service80-1
  now: '2027-03-09T10:15:00-05:00'
  question: Income needed for 2B?
  data: {units: [{unit: 2B, beds: 1, sqft: 680, rent: 1850, available: '2027-04-01'}, {unit: 5A, beds: 2, sqft: 960, rent: 2480, available: '2027-03-15'}, {unit: 7C,
        beds: 2, sqft: 1040, rent: 2690, available: '2027-05-01'}], deposit_months: 1, application_fee: 50, pet_rent: 40, parking: 125, income_multiple: 3}
  right:
  - 'You''d need to earn 3× the rent: $5,550 a month, or $66,600 a year.'
  wrong:
  - 'You''d need to earn 3× the rent: ⟦value|$7,440⟧ a month, or $66,600 a year.'
- id: en-service81-1
  now: '2027-03-09T10:15:00-05:00'
  question: Fastest?
  data: {trains: [{'no': 171, depart: '08:05', arrive: '11:40', fare: 68}, {'no': 2153, depart: '09:00', arrive: '11:55', fare: 142}, {'no': 95, depart: '10:35', arrive: '14:20',
        fare: 54}], date: '2027-03-12', child_discount_pct: 50, senior_discount_pct: 10}
  right:
  - Train 2153 is the fastest at 2 hr 55 min, 40 minutes quicker than Train 171.
  wrong:
  - Train 2153 is the fastest at ⟦value|2 hr 35 min⟧, 40 minutes quicker than Train 171.
- id: en-service82-1
  now: '2027-03-09T10:15:00-05:00'
  question: 2 adults and a child on the 8:05
  data: {trains: [{'no': 171, depart: '08:05', arrive: '11:40', fare: 68}, {'no': 2153, depart: '09:00', arrive: '11:55', fare: 142}, {'no': 95, depart: '10:35', arrive: '14:20',
        fare: 54}], date: '2027-03-12', child_discount_pct: 50, senior_discount_pct: 10}
  right:
  - On Train 171, two adults ($136) and one child ($34) come to $170.
  wrong:
  - On Train 171, two adults ($136) and one child ($34) come to ⟦value|$204⟧.
- id: en-service83-1
  now: '2027-03-09T10:15:00-05:00'
  question: Senior fare on the cheapest?
  data: {trains: [{'no': 171, depart: '08:05', arrive: '11:40', fare: 68}, {'no': 2153, depart: '09:00', arrive: '11:55', fare: 142}, {'no': 95, depart: '10:35', arrive: '14:20',
        fare: 54}], date: '2027-03-12', child_discount_pct: 50, senior_discount_pct: 10}
  right:
  - With the 10% senior discount, the 10:35 AM train is $48.60.
  wrong:
  - With the 10% senior discount, the 10:35 AM train is ⟦value|$44.00⟧.
- id: en-service84-1
  now: '2027-03-09T10:15:00-05:00'
  question: Latest train for a 12:30 meeting?
  data: {trains: [{'no': 171, depart: '08:05', arrive: '11:40', fare: 68}, {'no': 2153, depart: '09:00', arrive: '11:55', fare: 142}, {'no': 95, depart: '10:35', arrive: '14:20',
        fare: 54}], date: '2027-03-12', child_discount_pct: 50, senior_discount_pct: 10}
  right:
  - Take the 9:00 AM train. It arrives at 11:55 AM, giving you 35 minutes before your 12:30 meeting.
  wrong:
  - Take the 9:00 AM train. It arrives at ⟦value|11:40 AM⟧, giving you 35 minutes before your 12:30 meeting.
- id: en-service85-1
  now: '2027-03-09T10:15:00-05:00'
  question: How many credits to go?
  data: {credits_required: 120, credits_earned: 87, gpa: 3.42, current_courses: [{code: BIO 301, credits: 4}, {code: STAT 210, credits: 3}, {code: ENG 250, credits: 3},
      {code: CHEM 220, credits: 4}], full_time_min: 12, tuition_per_credit: 410, drop_deadline: '2027-03-19'}
  right:
  - You've earned 87 credits and are taking 14 now. After this semester you'll have 101, leaving 19 to graduate.
  wrong:
  - You've earned 87 credits and are taking 14 now. After this semester you'll have 101, leaving ⟦value|33⟧ to graduate.
- id: en-service86-1
  now: '2027-03-09T10:15:00-05:00'
  question: Can I drop stats?
  data: {credits_required: 120, credits_earned: 87, gpa: 3.42, current_courses: [{code: BIO 301, credits: 4}, {code: STAT 210, credits: 3}, {code: ENG 250, credits: 3},
      {code: CHEM 220, credits: 4}], full_time_min: 12, tuition_per_credit: 410, drop_deadline: '2027-03-19'}
  right:
  - Dropping STAT 210 would put you at 11 credits, below the 12-credit full-time minimum.
  wrong:
  - Dropping STAT 210 would put you at ⟦value|10⟧ credits, below the 12-credit full-time minimum.
- id: en-service87-1
  now: '2027-03-09T10:15:00-05:00'
  question: Tuition?
  data: {credits_required: 120, credits_earned: 87, gpa: 3.42, current_courses: [{code: BIO 301, credits: 4}, {code: STAT 210, credits: 3}, {code: ENG 250, credits: 3},
      {code: CHEM 220, credits: 4}], full_time_min: 12, tuition_per_credit: 410, drop_deadline: '2027-03-19'}
  right:
  - This semester's tuition is $5,740 (14 credits at $410 each).
  wrong:
  - This semester's tuition is ⟦value|$4,920⟧ (14 credits at $410 each).
- id: en-service88-1
  now: '2027-03-09T10:15:00-05:00'
  question: Drop deadline?
  data: {credits_required: 120, credits_earned: 87, gpa: 3.42, current_courses: [{code: BIO 301, credits: 4}, {code: STAT 210, credits: 3}, {code: ENG 250, credits: 3},
      {code: CHEM 220, credits: 4}], full_time_min: 12, tuition_per_credit: 410, drop_deadline: '2027-03-19'}
  right:
  - The drop deadline is next Friday, March 19, so you have 10 days to decide.
  wrong:
  - The drop deadline is next Friday, March 19, so you have ⟦value|9⟧ days to decide.
- id: en-service89-1
  now: '2027-03-09T10:15:00-05:00'
  question: Available credit?
  data: {credit_limit: 8000, balance: 2364.8, statement_balance: 1912.35, minimum_payment: 40, due: '2027-03-24', transactions: [{date: '2027-03-02', merchant: Whole
          Foods, category: Groceries, amount: 112.4}, {date: '2027-03-04', merchant: Delta, category: Travel, amount: 248}, {date: '2027-03-06', merchant: Kroger, category: Groceries,
        amount: 63.15}, {date: '2027-03-08', merchant: Uber, category: Travel, amount: 28.9}], grocery_cashback_pct: 3}
  right:
  - You have $5,635.20 in available credit. You're using about 30% of your $8,000 limit.
  wrong:
  - You have ⟦value|$6,087.65⟧ in available credit. You're using about 30% of your $8,000 limit.
- id: en-service90-1
  now: '2027-03-09T10:15:00-05:00'
  question: Grocery spend?
  data: {credit_limit: 8000, balance: 2364.8, statement_balance: 1912.35, minimum_payment: 40, due: '2027-03-24', transactions: [{date: '2027-03-02', merchant: Whole
          Foods, category: Groceries, amount: 112.4}, {date: '2027-03-04', merchant: Delta, category: Travel, amount: 248}, {date: '2027-03-06', merchant: Kroger, category: Groceries,
        amount: 63.15}, {date: '2027-03-08', merchant: Uber, category: Travel, amount: 28.9}], grocery_cashback_pct: 3}
  right:
  - You've spent $175.55 on groceries across 2 purchases this month, earning $5.27 in cash back.
  wrong:
  - You've spent ⟦value|$276.90⟧ on groceries across 2 purchases this month, earning $5.27 in cash back.
- id: en-service91-1
  now: '2027-03-09T10:15:00-05:00'
  question: Pay my statement on the due date
  data: {credit_limit: 8000, balance: 2364.8, statement_balance: 1912.35, minimum_payment: 40, due: '2027-03-24', transactions: [{date: '2027-03-02', merchant: Whole
          Foods, category: Groceries, amount: 112.4}, {date: '2027-03-04', merchant: Delta, category: Travel, amount: 248}, {date: '2027-03-06', merchant: Kroger, category: Groceries,
        amount: 63.15}, {date: '2027-03-08', merchant: Uber, category: Travel, amount: 28.9}], grocery_cashback_pct: 3}
  right:
  - I'll schedule your statement balance of $1,912.35 for March 24. The other $452.45 will appear on your next statement.
  wrong:
  - I'll schedule your statement balance of ⟦value|$2,364.80⟧ for March 24. The other $452.45 will appear on your next statement.
- id: en-service92-1
  now: '2027-03-09T10:15:00-05:00'
  question: Biggest purchase?
  data: {credit_limit: 8000, balance: 2364.8, statement_balance: 1912.35, minimum_payment: 40, due: '2027-03-24', transactions: [{date: '2027-03-02', merchant: Whole
          Foods, category: Groceries, amount: 112.4}, {date: '2027-03-04', merchant: Delta, category: Travel, amount: 248}, {date: '2027-03-06', merchant: Kroger, category: Groceries,
        amount: 63.15}, {date: '2027-03-08', merchant: Uber, category: Travel, amount: 28.9}], grocery_cashback_pct: 3}
  right:
  - Your largest purchase was $248.00 at Delta on March 4, more than half of the $452.45 you've charged this month.
  wrong:
  - Your largest purchase was ⟦value|$284.00⟧ at Delta on March 4, more than half of the $452.45 you've charged this month.
- id: en-service93-1
  now: '2027-03-09T10:15:00-05:00'
  question: Send $400 by bank
  data: {rate: {from: USD, to: MXN, value: 17.85}, methods: [{name: Bank transfer, fee: 2.99, days: 3}, {name: Debit card, fee: 6.49, days: 0}], recipient: Maria Lopez,
    monthly_limit: 3000, sent_this_month: 850}
  right:
  - You'll pay $402.99 ($400 plus a $2.99 fee), and Maria will receive **7,140 MXN**. Ready to send?
  wrong:
  - You'll pay $402.99 ($400 plus a $2.99 fee), and Maria will receive **⟦value|7,410⟧ MXN**. Ready to send?
- id: en-service94-1
  now: '2027-03-09T10:15:00-05:00'
  question: Which method?
  data: {rate: {from: USD, to: MXN, value: 17.85}, methods: [{name: Bank transfer, fee: 2.99, days: 3}, {name: Debit card, fee: 6.49, days: 0}], recipient: Maria Lopez,
    monthly_limit: 3000, sent_this_month: 850}
  right:
  - Debit card costs $3.50 more but arrives the same day instead of in 3 days.
  wrong:
  - Debit card costs ⟦value|$4.50⟧ more but arrives the same day instead of in 3 days.
- id: en-service95-1
  now: '2027-03-09T10:15:00-05:00'
  question: She needs 5000 pesos
  data: {rate: {from: USD, to: MXN, value: 17.85}, methods: [{name: Bank transfer, fee: 2.99, days: 3}, {name: Debit card, fee: 6.49, days: 0}], recipient: Maria Lopez,
    monthly_limit: 3000, sent_this_month: 850}
  right:
  - For Maria to get 5,000 pesos, you'd send about $280.11, plus the fee.
  wrong:
  - For Maria to get 5,000 pesos, you'd send about ⟦value|$290.11⟧, plus the fee.
- id: en-service96-1
  now: '2027-03-09T10:15:00-05:00'
  question: If I send 400 how much limit remains?
  data: {rate: {from: USD, to: MXN, value: 17.85}, methods: [{name: Bank transfer, fee: 2.99, days: 3}, {name: Debit card, fee: 6.49, days: 0}], recipient: Maria Lopez,
    monthly_limit: 3000, sent_this_month: 850}
  right:
  - After this $400 transfer, you'll have sent $1,250 this month, with $1,750 of your limit left.
  wrong:
  - After this $400 transfer, you'll have sent $1,250 this month, with ⟦value|$2,150⟧ of your limit left.
- id: en-service97-1
  now: '2027-03-09T10:15:00-05:00'
  question: When's my oil change due?
  data: {vehicle: {year: 2022, model: Honda CR-V, odometer: 43280}, last_oil_change_miles: 39100, oil_interval_miles: 5000, estimate: [{job: Front brakes, parts: 168,
        labor: 140}, {job: Oil change, parts: 45, labor: 30}, {job: Cabin filter, parts: 28, labor: 15}], total: 426, warranty_miles: 60000}
  right:
  - Your next oil change is due at 44,100 miles, about 820 miles from now.
  wrong:
  - Your next oil change is due at 44,100 miles, about ⟦value|920⟧ miles from now.
- id: en-service98-1
  now: '2027-03-09T10:15:00-05:00'
  question: Estimate?
  data: {vehicle: {year: 2022, model: Honda CR-V, odometer: 43280}, last_oil_change_miles: 39100, oil_interval_miles: 5000, estimate: [{job: Front brakes, parts: 168,
        labor: 140}, {job: Oil change, parts: 45, labor: 30}, {job: Cabin filter, parts: 28, labor: 15}], total: 426, warranty_miles: 60000}
  right:
  - '- Front brakes: $308
  
    - Oil change: $75
  
    - Cabin filter: $43
  
  
    That''s $426 altogether.'
  wrong:
  - '- Front brakes: ⟦value|$318⟧
  
    - Oil change: $75
  
    - Cabin filter: $43
  
  
    That''s $426 altogether.'
- id: en-service99-1
  now: '2027-03-09T10:15:00-05:00'
  question: Skip the filter
  data: {vehicle: {year: 2022, model: Honda CR-V, odometer: 43280}, last_oil_change_miles: 39100, oil_interval_miles: 5000, estimate: [{job: Front brakes, parts: 168,
        labor: 140}, {job: Oil change, parts: 45, labor: 30}, {job: Cabin filter, parts: 28, labor: 15}], total: 426, warranty_miles: 60000}
  right:
  - Skipping the cabin filter brings the total down to $383.
  wrong:
  - Skipping the cabin filter brings the total down to ⟦value|$398⟧.
- id: en-service100-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much is labor?
  data: {vehicle: {year: 2022, model: Honda CR-V, odometer: 43280}, last_oil_change_miles: 39100, oil_interval_miles: 5000, estimate: [{job: Front brakes, parts: 168,
        labor: 140}, {job: Oil change, parts: 45, labor: 30}, {job: Cabin filter, parts: 28, labor: 15}], total: 426, warranty_miles: 60000}
  right:
  - Of the $426, $241 is parts and $185 is labor.
  wrong:
  - Of the $426, $241 is parts and ⟦value|$175⟧ is labor.
- id: en-service101-1
  now: '2027-03-09T10:15:00-05:00'
  question: How many are available?
  data: {sku: MUG-12, stock: [{warehouse: Reno, on_hand: 340, reserved: 60}, {warehouse: Dallas, on_hand: 125, reserved: 25}, {warehouse: Newark, on_hand: 0, reserved: 0}],
    case_size: 24, price_tiers: [{min_qty: 1, unit: 4.8}, {min_qty: 100, unit: 4.2}, {min_qty: 500, unit: 3.7}], lead_time_days: 14}
  right:
  - 'We have 380 units available: 280 in Reno and 100 in Dallas. Newark is out of stock.'
  wrong:
  - 'We have ⟦value|465⟧ units available: 280 in Reno and 100 in Dallas. Newark is out of stock.'
- id: en-service102-1
  now: '2027-03-09T10:15:00-05:00'
  question: Quote for 10 cases
  data: {sku: MUG-12, stock: [{warehouse: Reno, on_hand: 340, reserved: 60}, {warehouse: Dallas, on_hand: 125, reserved: 25}, {warehouse: Newark, on_hand: 0, reserved: 0}],
    case_size: 24, price_tiers: [{min_qty: 1, unit: 4.8}, {min_qty: 100, unit: 4.2}, {min_qty: 500, unit: 3.7}], lead_time_days: 14}
  right:
  - 10 cases is 240 mugs, which qualifies for the $4.20 price. Your total is $1,008.
  wrong:
  - 10 cases is 240 mugs, which qualifies for the $4.20 price. Your total is ⟦value|$1,152⟧.
- id: en-service103-1
  now: '2027-03-09T10:15:00-05:00'
  question: I need 500
  data: {sku: MUG-12, stock: [{warehouse: Reno, on_hand: 340, reserved: 60}, {warehouse: Dallas, on_hand: 125, reserved: 25}, {warehouse: Newark, on_hand: 0, reserved: 0}],
    case_size: 24, price_tiers: [{min_qty: 1, unit: 4.8}, {min_qty: 100, unit: 4.2}, {min_qty: 500, unit: 3.7}], lead_time_days: 14}
  right:
  - We can ship 380 now, and the other 120 would follow in about two weeks, around March 23.
  wrong:
  - We can ship 380 now, and the other ⟦value|140⟧ would follow in about two weeks, around March 23.
- id: en-service104-1
  now: '2027-03-09T10:15:00-05:00'
  question: Volume pricing?
  data: {sku: MUG-12, stock: [{warehouse: Reno, on_hand: 340, reserved: 60}, {warehouse: Dallas, on_hand: 125, reserved: 25}, {warehouse: Newark, on_hand: 0, reserved: 0}],
    case_size: 24, price_tiers: [{min_qty: 1, unit: 4.8}, {min_qty: 100, unit: 4.2}, {min_qty: 500, unit: 3.7}], lead_time_days: 14}
  right:
  - Pricing is $4.80 each for 1–99 units, $4.20 for 100–499, and $3.70 for 500 or more.
  wrong:
  - Pricing is $4.80 each for 1–99 units, $4.20 for 100–499, and ⟦value|$3.20⟧ for 500 or more.
- id: en-service105-1
  now: '2027-03-09T10:15:00-05:00'
  question: Explain my paycheck
  data: {pay_date: '2027-03-05', frequency: biweekly, hourly_rate: 28, regular_hours: 80, overtime_hours: 6, overtime_multiplier: 1.5, gross: 2492, deductions: {federal_tax: 249.2,
      state_tax: 99.68, fica: 190.64, health: 85, retirement_401k: 124.6}, net: 1742.88}
  right:
  - Your gross pay was $2,492.00. After $749.12 in taxes and deductions, you took home $1,742.88.
  wrong:
  - Your gross pay was $2,492.00. After ⟦value|$794.12⟧ in taxes and deductions, you took home $1,742.88.
- id: en-service106-1
  now: '2027-03-09T10:15:00-05:00'
  question: Did I get overtime?
  data: {pay_date: '2027-03-05', frequency: biweekly, hourly_rate: 28, regular_hours: 80, overtime_hours: 6, overtime_multiplier: 1.5, gross: 2492, deductions: {federal_tax: 249.2,
      state_tax: 99.68, fica: 190.64, health: 85, retirement_401k: 124.6}, net: 1742.88}
  right:
  - Yes, you were paid for 6 overtime hours at $42/hour, a total of $252.
  wrong:
  - Yes, you were paid for 6 overtime hours at $42/hour, a total of ⟦value|$168⟧.
- id: en-service107-1
  now: '2027-03-09T10:15:00-05:00'
  question: Next payday?
  data: {pay_date: '2027-03-05', frequency: biweekly, hourly_rate: 28, regular_hours: 80, overtime_hours: 6, overtime_multiplier: 1.5, gross: 2492, deductions: {federal_tax: 249.2,
      state_tax: 99.68, fica: 190.64, health: 85, retirement_401k: 124.6}, net: 1742.88}
  right:
  - You're paid every two weeks, so your next payday is Friday, March 19.
  wrong:
  - You're paid every two weeks, so your next payday is Friday, ⟦value|March 12⟧.
- id: en-service108-1
  now: '2027-03-09T10:15:00-05:00'
  question: 401k?
  data: {pay_date: '2027-03-05', frequency: biweekly, hourly_rate: 28, regular_hours: 80, overtime_hours: 6, overtime_multiplier: 1.5, gross: 2492, deductions: {federal_tax: 249.2,
      state_tax: 99.68, fica: 190.64, health: 85, retirement_401k: 124.6}, net: 1742.88}
  right:
  - You contributed $124.60 to your 401(k), which is 5% of your gross pay.
  wrong:
  - You contributed $124.60 to your 401(k), which is ⟦value|6%⟧ of your gross pay.
- id: en-service109-1
  now: '2027-03-09T10:15:00-05:00'
  question: Saturday weather?
  data: {city: Denver, forecast: [{date: '2027-03-12', high_f: 58, low_f: 34, precip_prob: 0.1, snow_in: 0}, {date: '2027-03-13', high_f: 41, low_f: 25, precip_prob: 0.8,
        snow_in: 3.5}, {date: '2027-03-14', high_f: 36, low_f: 18, precip_prob: 0.6, snow_in: 1.5}]}
  right:
  - Saturday will be 17 degrees colder than Friday, with a high of 41°F and an 80% chance of snow.
  wrong:
  - Saturday will be ⟦value|12⟧ degrees colder than Friday, with a high of 41°F and an 80% chance of snow.
- id: en-service110-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much snow?
  data: {city: Denver, forecast: [{date: '2027-03-12', high_f: 58, low_f: 34, precip_prob: 0.1, snow_in: 0}, {date: '2027-03-13', high_f: 41, low_f: 25, precip_prob: 0.8,
        snow_in: 3.5}, {date: '2027-03-14', high_f: 36, low_f: 18, precip_prob: 0.6, snow_in: 1.5}]}
  right:
  - Expect about 5 inches of snow over the weekend, most of it on Saturday.
  wrong:
  - Expect about ⟦value|6⟧ inches of snow over the weekend, most of it on Saturday.
- id: en-service111-1
  now: '2027-03-09T10:15:00-05:00'
  question: Best day to hike?
  data: {city: Denver, forecast: [{date: '2027-03-12', high_f: 58, low_f: 34, precip_prob: 0.1, snow_in: 0}, {date: '2027-03-13', high_f: 41, low_f: 25, precip_prob: 0.8,
        snow_in: 3.5}, {date: '2027-03-14', high_f: 36, low_f: 18, precip_prob: 0.6, snow_in: 1.5}]}
  right:
  - Friday is your best bet, with highs in the upper 50s and only a 10% chance of precipitation.
  wrong:
  - Friday is your best bet, with highs in the upper 50s and only a ⟦value|60%⟧ chance of precipitation.
- id: en-service112-1
  now: '2027-03-09T10:15:00-05:00'
  question: Coldest in Celsius?
  data: {city: Denver, forecast: [{date: '2027-03-12', high_f: 58, low_f: 34, precip_prob: 0.1, snow_in: 0}, {date: '2027-03-13', high_f: 41, low_f: 25, precip_prob: 0.8,
        snow_in: 3.5}, {date: '2027-03-14', high_f: 36, low_f: 18, precip_prob: 0.6, snow_in: 1.5}]}
  right:
  - Sunday's low is 18°F (about -8°C), so bundle up.
  wrong:
  - Sunday's low is 18°F (about ⟦value|-18°C⟧), so bundle up.
- id: en-service113-1
  now: '2027-03-09T10:15:00-05:00'
  question: Budget left?
  data: {campaigns: [{name: Spring Sale, budget: 3000, spend: 2160, clicks: 5400, conversions: 135, revenue: 8640}, {name: Retargeting, budget: 1500, spend: 900, clicks: 1800,
        conversions: 90, revenue: 5400}, {name: Brand, budget: 1000, spend: 980, clicks: 3500, conversions: 28, revenue: 1470}]}
  right:
  - You've spent $4,040 of your $5,500 total budget, leaving $1,460.
  wrong:
  - You've spent $4,040 of your $5,500 total budget, leaving ⟦value|$1,560⟧.
- id: en-service114-1
  now: '2027-03-09T10:15:00-05:00'
  question: Which is most efficient?
  data: {campaigns: [{name: Spring Sale, budget: 3000, spend: 2160, clicks: 5400, conversions: 135, revenue: 8640}, {name: Retargeting, budget: 1500, spend: 900, clicks: 1800,
        conversions: 90, revenue: 5400}, {name: Brand, budget: 1000, spend: 980, clicks: 3500, conversions: 28, revenue: 1470}]}
  right:
  - Retargeting is the most efficient at $10 per conversion, versus $16 for Spring Sale and $35 for Brand.
  wrong:
  - Retargeting is the most efficient at $10 per conversion, versus $16 for Spring Sale and ⟦value|$28⟧ for Brand.
- id: en-service115-1
  now: '2027-03-09T10:15:00-05:00'
  question: Spring Sale ROI?
  data: {campaigns: [{name: Spring Sale, budget: 3000, spend: 2160, clicks: 5400, conversions: 135, revenue: 8640}, {name: Retargeting, budget: 1500, spend: 900, clicks: 1800,
        conversions: 90, revenue: 5400}, {name: Brand, budget: 1000, spend: 980, clicks: 3500, conversions: 28, revenue: 1470}]}
  right:
  - Spring Sale brought in $8,640 on $2,160 of spend, a 4x return, with a 2.5% conversion rate.
  wrong:
  - Spring Sale brought in $8,640 on $2,160 of spend, a ⟦value|6x⟧ return, with a 2.5% conversion rate.
- id: en-service116-1
  now: '2027-03-09T10:15:00-05:00'
  question: Shift $500 of budget from retargeting to brand
  data: {campaigns: [{name: Spring Sale, budget: 3000, spend: 2160, clicks: 5400, conversions: 135, revenue: 8640}, {name: Retargeting, budget: 1500, spend: 900, clicks: 1800,
        conversions: 90, revenue: 5400}, {name: Brand, budget: 1000, spend: 980, clicks: 3500, conversions: 28, revenue: 1470}]}
  right:
  - I'll move $500 from Retargeting to Brand. The new budgets will be $1,000 for Retargeting and $1,500 for Brand. OK?
  wrong:
  - I'll move $500 from Retargeting to Brand. The new budgets will be $1,000 for Retargeting and ⟦value|$1,480⟧ for Brand. OK?
- id: en-service117-1
  now: '2027-03-09T10:15:00-05:00'
  question: How much will I get?
  data: {claim: CL-88213, filed: '2027-02-22', items: [{item: Flooring, claimed: 4200, approved: 3800}, {item: Drywall, claimed: 1650, approved: 1650}, {item: Sofa,
        claimed: 1200, approved: 720}], deductible: 1000, advance_paid: 1500, decision_date: '2027-03-04', appeal_window_days: 60}
  right:
  - We approved $6,170. After your $1,000 deductible and the $1,500 advance, your remaining payment is **$3,670**.
  wrong:
  - We approved $6,170. After your $1,000 deductible and the $1,500 advance, your remaining payment is **⟦value|$4,670⟧**.
- id: en-service118-1
  now: '2027-03-09T10:15:00-05:00'
  question: What got cut?
  data: {claim: CL-88213, filed: '2027-02-22', items: [{item: Flooring, claimed: 4200, approved: 3800}, {item: Drywall, claimed: 1650, approved: 1650}, {item: Sofa,
        claimed: 1200, approved: 720}], deductible: 1000, advance_paid: 1500, decision_date: '2027-03-04', appeal_window_days: 60}
  right:
  - 'The approved amount is $880 less than you claimed: $400 less for flooring and $480 less for the sofa.'
  wrong:
  - 'The approved amount is ⟦value|$780⟧ less than you claimed: $400 less for flooring and $480 less for the sofa.'
- id: en-service119-1
  now: '2027-03-09T10:15:00-05:00'
  question: Appeal deadline?
  data: {claim: CL-88213, filed: '2027-02-22', items: [{item: Flooring, claimed: 4200, approved: 3800}, {item: Drywall, claimed: 1650, approved: 1650}, {item: Sofa,
        claimed: 1200, approved: 720}], deductible: 1000, advance_paid: 1500, decision_date: '2027-03-04', appeal_window_days: 60}
  right:
  - You have 60 days from the March 4 decision to appeal, so the deadline is May 3.
  wrong:
  - You have 60 days from the March 4 decision to appeal, so the deadline is ⟦value|May 4⟧.
- id: en-service120-1
  now: '2027-03-09T10:15:00-05:00'
  question: Was everything covered?
  data: {claim: CL-88213, filed: '2027-02-22', items: [{item: Flooring, claimed: 4200, approved: 3800}, {item: Drywall, claimed: 1650, approved: 1650}, {item: Sofa,
        claimed: 1200, approved: 720}], deductible: 1000, advance_paid: 1500, decision_date: '2027-03-04', appeal_window_days: 60}
  right:
  - Two of your three items were partially approved. The drywall was covered in full at $1,650.
  wrong:
  - Two of your three items were partially approved. The drywall was covered in full at ⟦value|$1,560⟧.
