# Model-written and model-labelled.
- id: en-airline-t1
  now: '2026-05-14T15:00:00-04:00'
  timezone: America/New_York
  system: |
    You are an agent for Larkspur Air. All passengers on a reservation share a cabin. For cabin changes, charge the new fares minus the fares paid. Checked bags are $35 each per direction in economy and free in business. Confirm before updating.
  turns:
  - user: "Reservation ZK4R8P. How much to put us in business for the whole trip?"
  - tool: get_reservation
    arguments: {"id": "ZK4R8P"}
    result: {"cabin": "economy", "passengers": [{"name": "Odile Farrant"}, {"name": "Casper Farrant"}], "flights": [{"no": "LK212", "direction": "out", "date": "2026-05-27", "price": 143}, {"no": "LK587", "direction": "out", "date": "2026-05-27", "price": 168}, {"no": "LK930", "direction": "return", "date": "2026-06-03", "price": 224}], "bags": 0, "wallet": [{"id": "gift_4410", "balance": 120}, {"id": "card_8826"}]}
  - tool: get_prices
    arguments: {"id": "ZK4R8P"}
    result: {"LK212": {"basic": 88, "economy": 151, "business": 362}, "LK587": {"basic": 97, "economy": 174, "business": 419}, "LK930": {"basic": 132, "economy": 239, "business": 547}}
  - answer: |
      Business fares per passenger are:
      - LK212: $362
      - LK587: $⟦swapped|419|174⟧
      - LK930: $547

      For both of you that's $2,656. You paid $1,070, so the upgrade costs **$⟦derived|1,586|1,686⟧**.
  - user: "Too much. Stay in economy, add 3 bags each way, and use the gift card first."
  - answer: |
      After your $⟦moved|120|150⟧ gift card, **$⟦derived|90|105⟧** would go on your credit card. Do you want me to proceed?
- id: en-aquarium-t1
  now: '2026-03-11T18:20:00-05:00'
  timezone: America/Chicago
  system: |
    Tank-care assistant for Brinewell Aquatics. Reef targets: nitrate under 15 ppm, alkalinity 8 to 11 dKH. Lab tests cost $14 and home visits $60.
  turns:
  - user: "Are my results back? Tank T-775."
  - tool: lab_results
    arguments: {"tank": "T-775"}
    result: [{"date": "2026-02-11", "nitrate": 12, "dkh": 8.9, "calcium": 435, "ph": 8.2}, {"date": "2026-02-25", "nitrate": 20, "dkh": 8.3, "calcium": 420, "ph": 8.1}, {"date": "2026-03-11", "nitrate": 27, "dkh": 7.4, "calcium": 395, "ph": 8.0}]
  - tool: tank
    arguments: {"id": "T-775"}
    result: {"gallons": 90, "livestock": [{"name": "clownfish", "qty": 2}, {"name": "chromis", "qty": 6}, {"name": "goby", "qty": 1}], "last_water_change": "2026-02-08"}
  - answer: |
      They came in today. Nitrate is **⟦swapped|27|20⟧ ppm**, up ⟦derived|35|45⟧% in two weeks and well over the 15 limit. Alkalinity has slipped to 7.4 dKH, below the minimum of 8. Calcium is ⟦moved|395|359⟧ and pH is 8.0.
  - user: "What should I do?"
  - answer: |
      Start with a water change; the last one was on February ⟦date|8|18⟧, more than 4 weeks ago. A 20% change on your 90-gallon tank is ⟦derived|18|22⟧ gallons. Feed your 9 fish lightly in the meantime.
- id: en-movers-t1
  now: '2026-06-09T09:15:00-06:00'
  timezone: America/Denver
  system: |
    Estimator for Tortoise & Sons Moving. Labor is hourly by crew size. Mileage is $1.80 a mile. Stairs are $45 per flight at either end. Deposits are deducted from the amount due on the day.
  turns:
  - user: "What will I owe on moving day? Job J-2264."
  - tool: get_job
    arguments: {"id": "J-2264"}
    result: {"date": "2026-06-20", "crew": "three", "est_hours": 6, "miles": 35, "origin": {"flights": 2}, "destination": {"flights": 1}, "deposit": 150}
  - tool: labor_rates
    arguments: {}
    result: {"weekday": {"two": 118, "three": 157, "four": 196}, "weekend": {"two": 134, "three": 179, "four": 223}}
  - answer: |
      Expect **$⟦derived|1,122|1,272⟧** on the day. June 20 is a Saturday, so your crew is $⟦swapped|179|157⟧ an hour for an estimated 6 hours. Mileage adds $63 and stairs $135, and I've subtracted your $150 deposit.
  - user: "And on the Thursday before?"
  - answer: |
      On Thursday, June ⟦date|18|17⟧, the same job would leave $⟦derived|990|970⟧ due. I'd need to check that a crew is free.
- id: en-marathon-t1
  now: '2026-10-12T10:00:00+01:00'
  timezone: Europe/Lisbon
  system: |
    Results desk for the Vale Dourado Half Marathon. Medal engraving is €9 and the photo pack €24. Result appeals close 5 days after the race.
  turns:
  - user: "How did bib 2817 do?"
  - tool: result
    arguments: {"bib": 2817}
    result: {"name": "Ines Calloway", "race_date": "2026-10-11", "chip": "1:47:32", "overall": 612, "finishers": 3060, "category": "F40", "category_place": 23, "category_size": 284, "splits_min": [{"km": 5, "elapsed": 25}, {"km": 10, "elapsed": 49}, {"km": 15, "elapsed": 75}, {"km": 20, "elapsed": 102}]}
  - answer: |
      Ines finished yesterday's race in 1:47:32, placing ⟦moved|612|621⟧ out of 3,060, which is the top 20%. In F40 she was 23rd of ⟦moved|284|248⟧. Her quickest 5 km split was the second, at ⟦derived|24|22⟧ minutes.
  - user: "Any photos? And how long to appeal the time?"
  - tool: photos
    arguments: {"bib": 2817}
    result: {"locations": [{"name": "start", "count": 3}, {"name": "bridge", "count": 8}, {"name": "finish", "count": 6}]}
  - answer: |
      There are ⟦derived|17|19⟧ photos, including ⟦swapped|6|8⟧ at the finish, and the pack is €24. Appeals close on Friday, October ⟦date|16|17⟧.
- id: en-homewares-t1
  now: '2026-12-02T13:40:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Support for Nettle & Loom. Returned items are refunded with their 8% sales tax. A $7.50 label fee is deducted once per return. Final-sale items cannot be returned. Exchanges are charged the price difference plus tax, with no label fee.
  turns:
  - user: "From order W-90417 I want to return the kettle, both pillows and the throw."
  - tool: get_order
    arguments: {"id": "W-90417"}
    result: {"items": [{"id": "4471902", "name": "Kettle", "price": 64.5, "qty": 1}, {"id": "8820135", "name": "Linen pillow", "price": 38.25, "qty": 2}, {"id": "3309471", "name": "Wool throw", "price": 89.0, "qty": 1, "final_sale": true}, {"id": "6015528", "name": "Desk lamp", "variant": "steel", "price": 112.0, "qty": 1}], "return_by": "2026-12-19"}
  - tool: get_product
    arguments: {"name": "Desk lamp"}
    result: {"variants": {"steel": {"price": 112.0, "stock": 14}, "brass": {"price": 137.0, "stock": 3}, "walnut": {"price": 154.0, "stock": 0}}}
  - answer: |
      The throw was final sale, so I can't take that one back. For the kettle and both pillows your refund would be **$⟦derived|144.78|152.28⟧**, with tax included and the label fee taken out. Please send them by December ⟦date|19|29⟧.
  - user: "Okay. If I also swap the lamp for brass, where do I net out?"
  - answer: |
      Brass is $⟦swapped|137|154⟧ against the $112 you paid, so the swap costs $27 with tax. Set against the refund, you'd come out **$⟦derived|117.78|119.78⟧** ahead.
- id: en-dairyherd-t1
  now: '2026-04-14T06:15:00+12:00'
  timezone: Pacific/Auckland
  system: |
    Herd assistant for Milkwort Systems. Flag cows with a cell count over 250 thousand. A vet visit is $110 and a milk culture $26 per cow.
  turns:
  - user: "Anything in yesterday's test for the heifer group?"
  - tool: herd_test
    arguments: {"group": "heifers"}
    result: {"date": "2026-04-13", "cows": [{"tag": 318, "litres": 17.2, "scc_k": 94}, {"tag": 327, "litres": 12.6, "scc_k": 486}, {"tag": 341, "litres": 19.4, "scc_k": 71}, {"tag": 356, "litres": 15.8, "scc_k": 273}, {"tag": 362, "litres": 18.5, "scc_k": 128}, {"tag": 379, "litres": 16.1, "scc_k": 205}]}
  - answer: |
      ⟦count|Two|Three⟧ of the six are over the limit: tag 327 at 486,000 and tag 356 at ⟦swapped|273,000|205,000⟧. The group averaged ⟦derived|16.6|17.6⟧ litres, with 341 on top at 19.4.
  - user: "When can the vet come?"
  - tool: vet_slots
    arguments: {}
    result: [{"vet": "Dr Harakin", "date": "2026-04-15", "time": "09:30"}, {"vet": "Dr Olwen", "date": "2026-04-17", "time": "14:00"}]
  - answer: |
      Dr Harakin can come tomorrow, ⟦date|15|16⟧ April, at 9:30, or Dr Olwen on Friday at 2 pm. The visit is $⟦moved|110|130⟧, and cultures are $26 a cow.
- id: en-payroll-t1
  now: '2026-08-28T11:20:00-04:00'
  timezone: America/New_York
  system: |
    Payroll helper at Copperline Bakery. Hours over 40 in a week are paid at 1.5 times the rate. Each night shift earns a flat $18. Advances are deducted from gross pay. Paper checks cost $3.
  turns:
  - user: "What's Dov's pay for last week, before tax?"
  - tool: timesheets
    arguments: {"week": "2026-08-17"}
    result: [{"id": "E-14", "name": "Dov Arlen", "role": "baker", "hours": 46, "night_shifts": 3, "advance": 100}, {"id": "E-22", "name": "Suki Brandt", "role": "lead", "hours": 43, "night_shifts": 1, "advance": 0}, {"id": "E-31", "name": "Milo Fenn", "role": "counter", "hours": 28, "night_shifts": 0, "advance": 0}]
  - tool: pay_rates
    arguments: {}
    result: {"hourly": {"counter": 17.5, "baker": 23.0, "lead": 28.0}, "pay_date": "2026-08-31"}
  - answer: |
      Regular: 40 h × $23 = $920
      Overtime: 6 h × $34.50 = $⟦derived|207|217⟧
      Night shifts: 3 × $18 = $54
      Advance: −$100

      Dov gets **$⟦derived|1,081|1,181⟧** before tax.
  - user: "And the other two?"
  - answer: |
      Suki gets $⟦derived|1,264|1,222⟧ and Milo $490. Everyone is paid on Monday, August ⟦date|31|30⟧.
- id: en-publiclibrary-t1
  now: '2026-01-21T17:05:00-05:00'
  timezone: America/Detroit
  system: |
    Assistant for Quarry Street Library. Overdue items cost $0.30 a day. Borrowing is blocked above $10 in fines. Items with holds cannot be renewed.
  turns:
  - user: "What do I have out? Card 55028."
  - tool: loans
    arguments: {"card": "55028"}
    result: [{"title": "The Glass Heron", "due": "2026-01-14", "holds": 0}, {"title": "Bread for Cowards", "due": "2026-01-22", "holds": 4}, {"title": "A Map of Small Rivers", "due": "2026-02-03", "holds": 0}, {"title": "Owl Hours", "due": "2026-02-06", "holds": 1}]
  - tool: holds
    arguments: {"card": "55028"}
    result: [{"title": "Ninefold Winter", "position": 12, "queue": 47, "copies": 5}, {"title": "Tin Saints", "position": 2, "queue": 19, "copies": 3}]
  - answer: |
      You have ⟦count|4|6⟧ books out. *The Glass Heron* is 7 days late, with a $⟦derived|2.10|2.70⟧ fine so far, well under the $10 block. *Bread for Cowards* is due tomorrow and can't be renewed. The other two are due February 3 and February ⟦date|6|9⟧.
  - user: "And my holds?"
  - answer: |
      You're number 2 of 19 for *Tin Saints*. *Ninefold Winter* will take longer: you're number ⟦moved|12|16⟧ of 47, with ⟦swapped|5|3⟧ copies circulating.
- id: en-marina-t1
  now: '2026-07-01T14:50:00-03:00'
  timezone: America/Halifax
  system: |
    Dock office at Sculpin Cove Marina. Berths are charged per foot per night. Power is per night. There is a $15 harbour fee per stay. HST of 14% applies to the whole bill.
  turns:
  - user: "Bringing Petrel in July 9 for four nights, inner basin, with power."
  - tool: vessel
    arguments: {"name": "Petrel"}
    result: {"length_ft": 36, "beam_ft": 12, "draft_ft": 5.5, "power": "30A"}
  - tool: berths
    arguments: {"from": "2026-07-09", "nights": 4}
    result: {"per_ft": {"inner": 2.25, "outer": 1.75}, "power": {"30A": 11, "50A": 19}, "depth_ft": {"inner": 8, "outer": 13}, "available": true}
  - answer: |
      We have room. At ⟦moved|36|38⟧ feet and $2.25 a foot, the berth is $81 a night, and power is $11. Four nights with the harbour fee make $383, or **$⟦derived|436.62|463.62⟧** with HST.
  - user: "Outer wall instead?"
  - answer: |
      The outer wall would be **$⟦derived|354.54|337.44⟧**, tax in. It has ⟦swapped|13|8⟧ feet of water, and you'd leave on Monday, July ⟦date|13|12⟧.
- id: en-languageapp-t1
  now: '2026-02-17T21:10:00+01:00'
  timezone: Europe/Madrid
  system: |
    Study coach in Parlo Finch. A streak repair costs €1.99 and a mock exam €12. Learners need at least 75% in every skill to unlock the next level.
  turns:
  - user: "Am I close to unlocking the next level?"
  - tool: skills
    arguments: {}
    result: {"reading": {"correct": 44, "total": 50}, "listening": {"correct": 27, "total": 40}, "writing": {"correct": 24, "total": 30}, "speaking": {"correct": 14, "total": 20}}
  - tool: activity
    arguments: {}
    result: {"streak_days": 63, "best_streak": 91, "words_known": 1840, "reviews_due": [{"date": "2026-02-17", "cards": 16}, {"date": "2026-02-18", "cards": 57}, {"date": "2026-02-19", "cards": 33}]}
  - answer: |
      Pretty close! Reading (⟦derived|88|84⟧%) and writing (80%) are already there. Listening is at 67.5% and speaking at ⟦derived|70|60⟧%, and both need at least 75%.
  - user: "What's on my plate, and how's the streak?"
  - answer: |
      Just 16 cards today, then ⟦swapped|57|33⟧ tomorrow. Your streak is ⟦swapped|63|91⟧ days, and you now know more than 1,800 words. Keep going!
- id: en-conference-t1
  now: '2026-09-08T10:25:00+02:00'
  timezone: Europe/Copenhagen
  system: |
    Registration for the Northlight Data Summit. Groups of 5 or more get 10% off passes, but not workshops. Paying by invoice adds €25 per order. Cancelled attendees are refunded what they paid less €60 each.
  turns:
  - user: "We need 4 full passes and 2 student passes, plus three seats in the streaming workshop. By invoice."
  - tool: passes
    arguments: {}
    result: {"early_until": "2026-09-15", "early": {"full": 480, "day": 210, "student": 140}, "regular": {"full": 590, "day": 260, "student": 175}}
  - tool: workshops
    arguments: {}
    result: [{"id": "W1", "title": "Streaming", "price": 95, "seats": 7}, {"id": "W2", "title": "Privacy", "price": 115, "seats": 22}]
  - answer: |
      Your order comes to **€⟦derived|2,290|2,510⟧** at early rates, which last until 15 September. The passes are €2,200 before the €220 group discount, the workshop seats are €⟦swapped|95|115⟧ each, and invoicing adds €25.
  - user: "Approval may take until October. What then?"
  - answer: |
      At regular rates the same order is €⟦derived|2,749|2,794⟧, or €459 more. Also note that Streaming has just ⟦swapped|7|22⟧ seats left.
- id: en-vendingfleet-t1
  now: '2026-05-05T08:00:00-05:00'
  timezone: America/Chicago
  system: |
    Operations assistant for Snackmoth Vending. Restock machines under 30% full. An unscheduled route stop costs $22 and a repair call $85.
  turns:
  - user: "Which machines need attention?"
  - tool: machines
    arguments: {"route": "north"}
    result: [{"id": "VM-104", "site": "Bus depot", "fill_pct": 18, "week_sales": 412.75, "fault": null}, {"id": "VM-117", "site": "Clinic", "fill_pct": 64, "week_sales": 238.5, "fault": "coin jam"}, {"id": "VM-122", "site": "College", "fill_pct": 26, "week_sales": 587.25, "fault": null}, {"id": "VM-139", "site": "Laundromat", "fill_pct": 81, "week_sales": 96.0, "fault": null}, {"id": "VM-145", "site": "Ice rink", "fill_pct": 9, "week_sales": 351.5, "fault": null}]
  - answer: |
      ⟦count|3|4⟧ machines need restocking:
      • Ice rink: 9% full
      • Bus depot: ⟦swapped|18|64⟧%
      • College: 26%

      The clinic machine also has a coin jam. College sold the most this week, $⟦moved|587.25|578.25⟧, while the laundromat took under $100.
  - user: "When's the next run, and what did the route take overall?"
  - tool: schedule
    arguments: {"route": "north"}
    result: {"last": "2026-04-29", "next": "2026-05-06", "driver": "Anselm Rudd", "start": "06:30"}
  - answer: |
      Anselm heads out tomorrow, May ⟦date|6|7⟧, at 6:30 AM. The route took $⟦derived|1,686|1,866⟧ this week, about 35% of it at the college.
- id: en-carhire-t1
  now: '2026-03-30T12:35:00+01:00'
  timezone: Europe/Dublin
  system: |
    Agent for Bramble Car Hire. Extra drivers are €8 a day each. Child seats are €6 a day, capped at €42 per seat. One-way hires add €70. Amendments are repriced in full, less anything prepaid.
  turns:
  - user: "Booking BR-6619: make it an estate for 9 days, with one extra driver and two child seats."
  - tool: booking
    arguments: {"ref": "BR-6619"}
    result: {"pickup": "2026-04-11", "days": 7, "class": "compact", "one_way": false, "prepaid": 238}
  - tool: rates
    arguments: {"pickup": "2026-04-11"}
    result: {"mini": {"daily": 27, "bags": 1}, "compact": {"daily": 34, "bags": 2}, "estate": {"daily": 51, "bags": 5}, "van": {"daily": 83, "bags": 6}}
  - answer: |
      That leaves **€⟦derived|377|401⟧** to pay, and the car would be due back on Monday ⟦date|20|18⟧ April.
  - user: "How did you get that?"
  - answer: |
      The estate is 9 days at €⟦swapped|51|83⟧, so €459. The extra driver is €72, and both seats hit the cap, making €⟦derived|84|108⟧. That's €615, less the €238 you prepaid.
  - user: "And if I drop it at another branch?"
  - answer: |
      One-way adds €⟦moved|70|90⟧, so your balance becomes €⟦derived|447|437⟧.
- id: en-foodbank-t1
  now: '2026-11-19T14:10:00-05:00'
  timezone: America/New_York
  system: |
    Volunteer coordinator for Harvest Latch Food Bank. Each shift needs at least 8 people. Replacement badges cost $5. Drivers are reimbursed $0.40 a mile.
  turns:
  - user: "Where are we short?"
  - tool: shifts
    arguments: {}
    result: [{"date": "2026-11-20", "name": "sorting", "signed_up": 5}, {"date": "2026-11-21", "name": "packing", "signed_up": 14}, {"date": "2026-11-23", "name": "delivery", "signed_up": 6}, {"date": "2026-11-24", "name": "pantry", "signed_up": 11}]
  - answer: |
      Two shifts are below the minimum of 8. Tomorrow's sorting shift has 5 and needs at least ⟦derived|3|4⟧ more. Delivery on Monday, November ⟦date|23|22⟧ has 6. Saturday packing is comfortable with ⟦swapped|14|11⟧.
  - user: "How's the holiday drive going?"
  - tool: drive
    arguments: {}
    result: {"goal_boxes": 750, "packed": 480, "ends": "2026-11-25", "stock": {"turkeys": 315, "stuffing": 820, "yams": 640}, "last_year_boxes": 692}
  - answer: |
      We've packed 480 of 750 boxes (⟦derived|64|74⟧%), leaving 270 to do by Wednesday. Stock stands at ⟦swapped|315|640⟧ turkeys, 820 stuffing and 640 yams. Last year we finished just under 700.
- id: en-cloudstorage-t1
  now: '2026-06-29T16:45:00+00:00'
  timezone: UTC
  system: |
    Billing assistant for Cirrowell. Storage tiers are graduated and apply to the account's combined volume. Egress is $9 per TB after 5 free TB. Credits are applied last.
  turns:
  - user: "Estimate June's invoice."
  - tool: usage
    arguments: {"month": "2026-06"}
    result: {"buckets": [{"name": "media", "tb": 48}, {"name": "backups", "tb": 27}, {"name": "logs", "tb": 7}], "egress_tb": 19, "credit": 75, "invoice_date": "2026-07-01"}
  - tool: pricing
    arguments: {}
    result: {"storage": [{"from_tb": 0, "to_tb": 10, "per_tb": 21}, {"from_tb": 10, "to_tb": 50, "per_tb": 17}, {"from_tb": 50, "to_tb": null, "per_tb": 12}], "archive_per_tb": 4}
  - answer: |
      You're storing 82 TB, which costs $⟦derived|1,274|984⟧ across the three tiers. Egress adds $126 for 14 billable TB. After the $75 credit, the invoice on July 1 should be **$⟦derived|1,325|1,352⟧**.
  - user: "What would I save per month by archiving backups?"
  - answer: |
      About $⟦derived|216|324⟧ a month. All ⟦swapped|27|48⟧ TB would come out of the $12 tier and be billed at $4 instead.
- id: en-apartments-t1
  now: '2026-07-14T11:30:00-05:00'
  timezone: America/Chicago
  system: |
    Leasing assistant for Juniper Yard. The application fee is $55. Pet rent is $30 a month. Applicants need monthly income of at least 3 times the rent.
  turns:
  - user: "Any two-bedrooms under $2,000?"
  - tool: units
    arguments: {}
    result: [{"unit": "214", "beds": 2, "sqft": 890, "rent": 1845, "available": "2026-08-01"}, {"unit": "308", "beds": 1, "sqft": 655, "rent": 1420, "available": "2026-07-15"}, {"unit": "411", "beds": 2, "sqft": 965, "rent": 1970, "available": "2026-08-16"}, {"unit": "602", "beds": 2, "sqft": 1080, "rent": 2310, "available": "2026-07-20"}]
  - answer: |
      Yes, ⟦count|two|three⟧ are under $2,000. Unit 214 is 890 sq ft at $1,845, available August 1. Unit 411 gives you 75 sq ft more for $⟦moved|1,970|1,790⟧ and opens up August ⟦date|16|6⟧.
  - user: "What income do I need for 214? Can I see it tomorrow?"
  - tool: tours
    arguments: {"unit": "214"}
    result: [{"date": "2026-07-15", "times": ["10:00", "13:30", "17:15"]}, {"date": "2026-07-16", "times": ["09:00"]}]
  - answer: |
      You'd need at least $⟦derived|5,535|5,355⟧ a month. And yes, there are 3 tours tomorrow, July 15, at 10:00, 1:30 and 5:15. Applying costs $⟦swapped|55|30⟧.
- id: en-dental-t1
  now: '2026-02-05T09:50:00-07:00'
  timezone: America/Phoenix
  system: |
    Treatment coordinator for Saguaro Bend Dental. The patient pays the remaining deductible first, and insurance covers its percentage of the rest. Nitrous is $65 a visit and is not covered. Missed visits cost $40.
  turns:
  - user: "What will the fillings cost me? Patient P-3096."
  - tool: treatment_plan
    arguments: {"id": "P-3096"}
    result: {"items": [{"tooth": 14, "work": "filling", "class": "basic", "fee": 185}, {"tooth": 19, "work": "filling", "class": "basic", "fee": 240}, {"tooth": 30, "work": "crown", "class": "major", "fee": 1160}], "next_visit": "2026-02-12T14:00:00-07:00"}
  - tool: benefits
    arguments: {"id": "P-3096"}
    result: {"coverage_pct": {"preventive": 100, "basic": 80, "major": 50}, "deductible_left": 75, "annual_max_left": 1380}
  - answer: |
      Your share is **$⟦derived|145|85⟧**. The two fillings total $425; you pay the $75 deductible, and insurance covers ⟦swapped|80|50⟧% of the remaining $350.
  - user: "And if I do the crown at the same visit, with nitrous?"
  - answer: |
      With the deductible applied to the fillings, everything together would cost you **$⟦derived|790|725⟧**. That stays within the $⟦moved|1,380|1,830⟧ of benefits you have left. You're booked for Thursday, February 12 at 2 PM.
- id: en-bikeshare-t1
  now: '2026-09-17T08:10:00+02:00'
  timezone: Europe/Paris
  system: |
    Assistant for Velopie bike share. Members ride free for 45 minutes, then pay €2 per started half hour. A lost key costs €11.
  turns:
  - user: "Any e-bikes near me?"
  - tool: nearby
    arguments: {}
    result: [{"station": "Place Orme", "metres": 140, "classic": 9, "electric": []}, {"station": "Quai Sureau", "metres": 320, "classic": 4, "electric": [{"id": "E-771", "charge": 86}, {"id": "E-208", "charge": 37}, {"id": "E-954", "charge": 62}]}, {"station": "Halle Brune", "metres": 610, "classic": 13, "electric": [{"id": "E-433", "charge": 98}]}]
  - answer: |
      Quai Sureau, ⟦swapped|320|140⟧ m away, has ⟦count|3|4⟧. Take E-771, which is at 86%. Place Orme is nearer but has only classic bikes.
  - user: "Why was I charged yesterday?"
  - tool: rides
    arguments: {}
    result: [{"date": "2026-09-15", "minutes": 22, "km": 4.7, "charge": 0}, {"date": "2026-09-16", "minutes": 68, "km": 12.3, "charge": 2}, {"date": "2026-09-16", "minutes": 17, "km": 3.4, "charge": 0}]
  - answer: |
      One of your two rides on September ⟦date|16|15⟧ lasted ⟦moved|68|78⟧ minutes, which is 23 past the free 45. That's one started half hour, so €2.
- id: en-musicschool-t1
  now: '2026-08-24T15:30:00+01:00'
  timezone: Europe/London
  system: |
    Enrolment for Linnet School of Music. Lessons are billed by the term. The sibling with the cheaper tuition gets 15% off it. Registration is £20 per child. Instrument hire is per term.
  turns:
  - user: "Autumn term please: Bea wants 45-minute cello with a hired cello, and Otto 30-minute piano."
  - tool: term
    arguments: {"name": "autumn"}
    result: {"starts": "2026-09-07", "lessons": 12, "pay_by": "2026-09-01"}
  - tool: fees
    arguments: {}
    result: {"per_lesson": {"30min": 19, "45min": 27, "60min": 35}, "hire": {"violin": 33, "cello": 58, "flute": 41}}
  - answer: |
      Bea's 12 lessons at £27 are £324, and her cello is £⟦swapped|58|33⟧. Otto's are £19 each, or £⟦derived|193.80|183.80⟧ for the term with the sibling discount. With registration for both, the total is **£615.80**.
  - user: "What if Bea does the full hour?"
  - answer: |
      The family total would be £⟦derived|711.80|731.80⟧, payable by ⟦date|1|7⟧ September.
- id: en-warehouse-t1
  now: '2026-01-08T07:20:00-06:00'
  timezone: America/Chicago
  system: |
    Inventory assistant at Grommet Bay Supply. Reorder when available stock (on hand minus reserved) is below the reorder point. Expediting a purchase order costs $140.
  turns:
  - user: "What's low in fasteners?"
  - tool: stock
    arguments: {"category": "fasteners"}
    result: [{"sku": "FB-210", "name": "Hex bolts", "on_hand": 1450, "reserved": 620, "reorder_at": 1000}, {"sku": "FW-335", "name": "Washers", "on_hand": 8700, "reserved": 1150, "reorder_at": 3000}, {"sku": "FA-480", "name": "Anchors", "on_hand": 390, "reserved": 275, "reorder_at": 250}, {"sku": "FR-512", "name": "Rivets", "on_hand": 2240, "reserved": 0, "reorder_at": 1500}]
  - tool: open_pos
    arguments: {}
    result: [{"po": "PO-7741", "sku": "FB-210", "qty": 2500, "eta": "2026-01-09"}, {"po": "PO-7768", "sku": "FA-480", "qty": 600, "eta": "2026-01-22", "expedited_eta": "2026-01-14"}]
  - answer: |
      | Item | On hand | Reserved | Available | Reorder at |
      |---|---|---|---|---|
      | Hex bolts | 1,450 | 620 | ⟦derived|830|930⟧ | 1,000 |
      | Anchors | 390 | ⟦swapped|275|620⟧ | 115 | 250 |

      The other 2 lines are fine.
  - user: "Anything inbound?"
  - answer: |
      ⟦swapped|2,500|1,500⟧ bolts arrive tomorrow. The 600 anchors aren't due until January 22, but for $140 you could have them ⟦derived|8|6⟧ days sooner, on Wednesday, January 14.
- id: en-florist-t1
  now: '2026-05-19T13:05:00-04:00'
  timezone: America/New_York
  system: |
    Wedding desk at Yarrow & Vine. Delivery and setup cost $90 per venue. Sales tax is 6% on flowers only. Changes are free until 21 days before the event.
  turns:
  - user: "Order WD-408. Go up to 11 centerpieces and make them lush. What's left to pay?"
  - tool: order
    arguments: {"id": "WD-408"}
    result: {"date": "2026-06-27", "venues": ["St Orrin Chapel", "Foxglove Barn"], "lines": [{"item": "bridal bouquet", "tier": "lush", "qty": 1}, {"item": "boutonniere", "tier": "classic", "qty": 5}, {"item": "centerpiece", "tier": "classic", "qty": 8}], "paid": 500}
  - tool: prices
    arguments: {}
    result: {"bridal bouquet": {"classic": 155, "lush": 215}, "boutonniere": {"classic": 16, "lush": 23}, "centerpiece": {"classic": 68, "lush": 105}}
  - answer: |
      You'd have **$⟦derived|1,217|1,127⟧** left to pay.

      - Centerpieces: $1,155
      - Bouquet: $⟦swapped|215|155⟧
      - Boutonnieres: $80
      - Tax: $87
      - Setup at two venues: $180
      - Already paid: −$500
  - user: "What about 11 classic? And how long can I think about it?"
  - answer: |
      With classic centerpieces the balance drops to $⟦derived|785.58|758.58⟧. You can make changes free until June ⟦date|6|13⟧.
- id: en-airquality-t1
  now: '2026-08-12T07:00:00-06:00'
  timezone: America/Boise
  system: |
    You advise coaches in the Elk Prairie school district. Outdoor practice needs an AQI under 100. Gym rental is $45 an hour; cancelling a bus costs $80.
  turns:
  - user: "Can we practice outside today?"
  - tool: aqi_forecast
    arguments: {}
    result: {"2026-08-12": {"morning": 112, "afternoon": 158, "evening": 134}, "2026-08-13": {"morning": 84, "afternoon": 121, "evening": 96}, "2026-08-14": {"morning": 52, "afternoon": 67, "evening": 59}}
  - answer: |
      No. The AQI stays above 100 all day, peaking at ⟦swapped|158|134⟧ this afternoon. Tomorrow works in the morning (⟦moved|84|74⟧) or, narrowly, the evening (96). Friday, August 14 stays under 70 throughout.
  - user: "Find me a gym for two hours today."
  - tool: gyms
    arguments: {"date": "2026-08-12"}
    result: [{"name": "Larch Middle", "free": "15:00-17:00", "capacity": 60}, {"name": "Tamarack High", "free": "18:00-19:00", "capacity": 140}]
  - answer: |
      Larch Middle is free from 3 to 5 PM and holds ⟦swapped|60|140⟧. Two hours would be $⟦derived|90|125⟧. Tamarack High has only one hour open.
- id: en-currencyexchange-t1
  now: '2026-10-27T10:40:00+00:00'
  timezone: Europe/London
  system: |
    Travel money assistant for Farthing Exchange. Rates are foreign units per pound. Commission is £3 per currency. Home delivery is £6.50 per order; collection is free.
  turns:
  - user: "I'd like 900 euros and 57,000 yen delivered. I'm a member."
  - tool: rates
    arguments: {}
    result: {"EUR": {"standard": 1.1, "member": 1.125}, "JPY": {"standard": 185, "member": 190}, "USD": {"standard": 1.26, "member": 1.29}}
  - tool: delivery
    arguments: {}
    result: {"order_by": "15:00", "arrives": "2026-10-28", "max_gbp": 2500}
  - answer: |
      At member rates, the euros cost £800 (at 1.125) and the yen £300 (at ⟦swapped|190|185⟧). With commission on each and delivery, you'll pay **£⟦derived|1,112.50|1,109.50⟧**. Order by 3 pm and it arrives tomorrow.
  - user: "Add 516 dollars, and I'll collect instead."
  - answer: |
      That makes it **£⟦derived|1,509|1,515.50⟧** for all three currencies, with the dollars at ⟦moved|1.29|1.39⟧.
- id: en-museumloans-t1
  now: '2026-04-02T11:15:00+02:00'
  timezone: Europe/Brussels
  system: |
    Registrar's assistant at the Verlinden Museum. Outgoing loans carry a €250 administration fee, and extensions €90. Display humidity must stay between 45% and 55%.
  turns:
  - user: "What's out on loan?"
  - tool: loans
    arguments: {}
    result: [{"object": "Woman with Quinces", "borrower": "Halle Morane", "insured": 420000, "due": "2026-04-03"}, {"object": "Silver astrolabe", "borrower": "Kestner House", "insured": 185000, "due": "2026-06-30"}, {"object": "Harbour at Dusk", "borrower": "Halle Morane", "insured": 610000, "due": "2026-05-17"}]
  - answer: |
      Three objects are with ⟦count|2|3⟧ borrowers, insured for just over €1.2 million in total. *Woman with Quinces* is due back tomorrow, *Harbour at Dusk* (€⟦swapped|610,000|420,000⟧) on 17 May, and the astrolabe on ⟦date|30|13⟧ June.
  - user: "Has Halle Morane kept to the humidity terms?"
  - tool: climate
    arguments: {"borrower": "Halle Morane"}
    result: [{"date": "2026-03-28", "rh": 51}, {"date": "2026-03-29", "rh": 58}, {"date": "2026-03-30", "rh": 62}, {"date": "2026-03-31", "rh": 54}, {"date": "2026-04-01", "rh": 49}]
  - answer: |
      Not entirely. It exceeded 55% on ⟦count|2|4⟧ of the last 5 days, peaking at ⟦moved|62|67⟧% on Monday 30 March. Yesterday it was back to 49%.
- id: en-scubadiving-t1
  now: '2026-12-07T09:00:00+12:00'
  timezone: Pacific/Fiji
  system: |
    Bookings for Blue Tamarin Divers, priced in FJD. Trips are per diver. Gear hire is $38 per diver per day. The marine park levy is $15 per diver, once per booking. If we cancel for weather, that day's trip and gear are refunded.
  turns:
  - user: "Three of us want the reef trip on the 9th and the shark trip on the 10th. Two need gear both days."
  - tool: trips
    arguments: {"from": "2026-12-09"}
    result: [{"date": "2026-12-09", "name": "reef", "price": {"diver": 210, "snorkeller": 85}, "places": 6}, {"date": "2026-12-10", "name": "shark", "price": {"diver": 345}, "places": 4}, {"date": "2026-12-11", "name": "wreck", "price": {"diver": 265}, "places": 8}]
  - tool: guest
    arguments: {}
    result: {"name": "Rafe Oduya", "credit": 60, "logged_dives": 47}
  - answer: |
      Bula, Rafe! For all three of you it's **$⟦derived|1,802|1,726⟧**, covering both trips, gear and levies, less your $60 credit. The shark trip has only ⟦swapped|4|8⟧ places, so I'd book soon.
  - user: "If weather cancels the shark day, what do we get back?"
  - answer: |
      You'd get $⟦derived|1,111|1,035⟧: three places at $345 plus two sets of gear at $38. Or you could switch to the wreck on Friday ⟦date|11|12⟧ December, at $⟦swapped|265|210⟧ each.
- id: en-newsletter-t1
  now: '2026-03-19T15:55:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Campaign assistant for Postwren. The plan costs $39 a month for up to 10,000 contacts, then $8 per extra thousand. Call a test winner only with at least 1,000 deliveries per variant.
  turns:
  - user: "Who won the subject line test?"
  - tool: ab_test
    arguments: {"id": "C-512"}
    result: {"sent": "2026-03-18", "variants": [{"name": "A", "delivered": 1250, "opens": 425, "clicks": 55, "unsubscribes": 4}, {"name": "B", "delivered": 1250, "opens": 525, "clicks": 88, "unsubscribes": 9}]}
  - answer: |
      B won yesterday's test, with a ⟦derived|42|48⟧% open rate to A's 34%. It also drew ⟦swapped|88|55⟧ clicks, 60% more than A. Each version lost fewer than 10 subscribers.
  - user: "Send B to everyone else tomorrow morning."
  - tool: schedule
    arguments: {"id": "C-512", "variant": "B"}
    result: {"send_at": "2026-03-20T08:00:00-07:00", "recipients": 6870, "suppressed": 143, "total_contacts": 9513}
  - answer: |
      It's set for 8 AM on Friday, March ⟦date|20|21⟧, going to ⟦moved|6,870|6,780⟧ people, with 143 suppressed addresses skipped. You're ⟦derived|487|587⟧ contacts below your plan limit.
