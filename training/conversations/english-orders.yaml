# Model-written and model-labelled.
- id: en-sleepertrain-t1
  now: '2026-05-12T09:20:00+02:00'
  timezone: Europe/Vienna
  system: |
    You book for Nachtfalke Rail. Fares are per person and per leg. Changes cost €14 per passenger plus any fare difference. Bikes cost €9 per leg. Confirm before charging.
  turns:
  - user: "Booking NF-72K4. Could we move up to a sleeper both ways?"
  - tool: get_booking
    arguments: {"ref": "NF-72K4"}
    result: {"passengers": ["Ilka Dorn", "Matti Dorn", "Resi Dorn"], "class": "couchette", "legs": [{"train": "NF 418", "date": "2026-05-22", "departs": "21:35", "fare": 67}, {"train": "NF 419", "date": "2026-05-26", "departs": "20:50", "fare": 74}], "paid": 423, "card": "6108"}
  - tool: get_fares
    arguments: {"ref": "NF-72K4"}
    result: [{"train": "NF 418", "prices": {"seat": 39, "couchette": 71, "sleeper": 118}, "left": {"seat": 44, "couchette": 11, "sleeper": 5}}, {"train": "NF 419", "prices": {"seat": 43, "couchette": 79, "sleeper": 131}, "left": {"seat": 27, "couchette": 8, "sleeper": 4}}]
  - answer: |
      Yes, both trains have room. The upgrade would cost **€⟦derived|366|338⟧** in all.

      - Friday, May 22: €118 per person
      - Tuesday, May 26: €⟦swapped|131|79⟧ per person
      - Less the €423 you already paid
      - Plus a €14 change fee for each of the 3 passengers
  - user: "And if we only upgrade the way home?"
  - answer: |
      With the outbound left as it is, you'd pay €⟦derived|213|231⟧, change fees included. There are ⟦swapped|4|8⟧ sleeper berths left on that train. Shall I charge the card ending in 6108?
- id: en-seedlibrary-t1
  now: '2026-03-04T14:05:00-07:00'
  timezone: America/Denver
  system: |
    You assist members of Tansy Row Seed Library. Members may take 12 packets a season; extra packets cost $1.75. Lots under 70% germination are free and do not count toward the limit.
  turns:
  - user: "What tomatoes do you have? Member 3381."
  - tool: search_seeds
    arguments: {"crop": "tomato"}
    result: [{"lot": "T-204", "name": "Amber Knuckle", "days": 78, "germination": 0.91, "packets": 23}, {"lot": "T-219", "name": "Little Vesper", "days": 58, "germination": 0.86, "packets": 7}, {"lot": "T-231", "name": "Plum Harrow", "days": 72, "germination": 0.64, "packets": 31}, {"lot": "T-240", "name": "Big Orla", "days": 85, "germination": 0.88, "packets": 0}]
  - tool: get_member
    arguments: {"id": 3381}
    result: {"name": "Wen Ashcombe", "taken_this_season": 8, "next_pickup": {"date": "2026-03-05", "from": "15:00", "to": "18:30"}}
  - answer: |
      We have ⟦count|3|4⟧ varieties in stock:

      | Variety | Days to harvest | Germination | Packets |
      |---|---|---|---|
      | Amber Knuckle | 78 | 91% | 23 |
      | Little Vesper | ⟦swapped|58|72⟧ | 86% | 7 |
      | Plum Harrow | 72 | ⟦moved|64|54⟧% | 31 |

      Big Orla is out for now.
  - user: "Which is ready soonest, and how many more can I take?"
  - answer: |
      Little Vesper, in under 60 days. That's 20 days ahead of Amber Knuckle. You have ⟦derived|4|6⟧ packets left in your allowance, and the next pickup is tomorrow, March ⟦date|5|9⟧, from 3 to 6:30 PM.
- id: en-kennels-t1
  now: '2026-07-20T11:00:00-04:00'
  timezone: America/New_York
  system: |
    Front desk for Burdock Hollow Kennels. Boarding is per dog per night. Each dog has a $16 intake fee per stay. Medication is $4 per night for each dog that needs it. Account credit is applied automatically.
  turns:
  - user: "Need both dogs boarded Aug 3 to Aug 9. Last name Quillfeather."
  - tool: find_client
    arguments: {"last_name": "Quillfeather"}
    result: {"id": "C-5092", "credit": 35, "pets": [{"name": "Moss", "species": "dog", "size": "large", "medication": true}, {"name": "Tuppence", "species": "dog", "size": "small", "medication": false}, {"name": "Ink", "species": "cat"}]}
  - tool: availability
    arguments: {"in": "2026-08-03", "out": "2026-08-09"}
    result: {"available": true, "nightly": {"standard": {"small": 37, "medium": 44, "large": 52}, "garden": {"small": 49, "medium": 58, "large": 68}}}
  - answer: |
      We have space for those 6 nights. In standard runs, Moss is $⟦swapped|52|44⟧ a night plus $4 for medication, and Tuppence is $37. Adding $16 intake for each dog and taking off your $35 credit, it comes to **$⟦derived|555|590⟧**.
  - user: "What about garden runs for both?"
  - answer: |
      Garden runs would bring the stay to **$⟦derived|723|743⟧** after your credit. Pickup would still be Sunday, August ⟦date|9|10⟧.
- id: en-observatory-t1
  now: '2026-10-08T16:30:00-07:00'
  timezone: America/Phoenix
  system: |
    You schedule member telescope time at Cinder Mesa Observatory. Sessions cost $22 an hour. Cancellation is free if forecast cloud is above 60%, otherwise $15.
  turns:
  - user: "How do the next few nights look? I'm member M-616."
  - tool: forecast
    arguments: {"nights": 4}
    result: [{"date": "2026-10-08", "cloud_pct": 75, "seeing_arcsec": 2.8, "wind_mph": 19}, {"date": "2026-10-09", "cloud_pct": 35, "seeing_arcsec": 2.1, "wind_mph": 12}, {"date": "2026-10-10", "cloud_pct": 5, "seeing_arcsec": 1.3, "wind_mph": 6}, {"date": "2026-10-11", "cloud_pct": 10, "seeing_arcsec": 1.7, "wind_mph": 14}]
  - tool: get_sessions
    arguments: {"member": "M-616"}
    result: [{"id": "S-8840", "date": "2026-10-08", "start": "21:00", "hours": 3, "scope": "Kestrel"}]
  - answer: |
      Tonight is poor, with ⟦swapped|75|35⟧% cloud and 19 mph wind, so you can cancel your 9 PM session free. Saturday, October ⟦date|10|12⟧ is the best night: 5% cloud and seeing of ⟦moved|1.3|0.9⟧ arcseconds. Sunday is close behind at 10% and 1.7.
  - user: "Move me to Saturday."
  - tool: move_session
    arguments: {"id": "S-8840", "date": "2026-10-10"}
    result: {"id": "S-8907", "start": "20:30", "end": "23:30", "scope": "Kestrel", "fee": 0, "gate_code": "5274"}
  - answer: |
      Done, at no charge. You have Kestrel for ⟦moved|3|7⟧ hours, 8:30 to 11:30 PM. The gate code is ⟦moved|5274|5724⟧.
- id: en-tileshop-t1
  now: '2026-02-10T13:15:00-06:00'
  timezone: America/Chicago
  system: |
    Returns assistant for Marrow & Slate Tile. Unopened goods are refunded at the price paid less 15% restocking. Opened goods are not refundable. Home collection costs $28, taken from the refund. Returns close 45 days after delivery.
  turns:
  - user: "Order 66120. I've got 5 unopened boxes of the hex and 2 unopened bags of grout left over."
  - tool: get_order
    arguments: {"id": 66120}
    result: {"delivered": "2026-01-19", "items": [{"sku": "HX-31", "name": "Sage hex", "qty": 18, "unit": 46.4}, {"sku": "SB-07", "name": "Chalk subway", "qty": 11, "unit": 31.8}, {"sku": "GR-52", "name": "Pewter grout", "qty": 6, "unit": 19.0}, {"sku": "TR-90", "name": "Brass trim", "qty": 4, "unit": 23.6}], "payment": {"brand": "visa", "last4": "7745"}}
  - tool: collection_slots
    arguments: {"order": 66120}
    result: [{"date": "2026-02-11", "window": "08:00-12:00"}, {"date": "2026-02-16", "window": "13:00-17:00"}]
  - answer: |
      If you bring them in, you'll get **$⟦derived|229.50|239.50⟧** back. With home collection it's $201.50. The earliest we can collect is tomorrow, February ⟦date|11|16⟧, between 8 AM and noon.
  - user: "Collect tomorrow, and add 3 unopened trims. Show me the math."
  - answer: |
      Here it is:

      Hex: 5 × $46.40 = $232.00
      Grout: 2 × $19.00 = $38.00
      Trim: 3 × $⟦swapped|23.60|31.80⟧ = $70.80
      Subtotal: $340.80
      Restocking (15%): −$51.12
      Collection: −$28.00
      **Refund: $⟦derived|261.68|289.68⟧**

      Okay to book it?
- id: en-blooddonation-t1
  now: '2026-06-15T08:45:00+10:00'
  timezone: Australia/Brisbane
  system: |
    You book donors for Redgum Blood Service. Whole blood donations must be 84 days apart, and plasma 14 days after any donation. Donor parking is $3; replacement cards cost $6.
  turns:
  - user: "When can I give again? Donor D-40917."
  - tool: donor_history
    arguments: {"id": "D-40917"}
    result: {"lifetime": 27, "recent": [{"date": "2026-05-04", "type": "whole", "hb": 141}, {"date": "2026-03-30", "type": "plasma", "hb": 137}, {"date": "2026-03-09", "type": "plasma", "hb": 144}, {"date": "2025-12-01", "type": "whole", "hb": 132}]}
  - tool: slots
    arguments: {"type": "plasma"}
    result: [{"centre": "Wattle Street", "km": 2.6, "date": "2026-06-16", "times": ["07:40", "12:20"]}, {"centre": "Northbank", "km": 8.9, "date": "2026-06-15", "times": ["16:10"]}]
  - answer: |
      You can give plasma now, and whole blood from ⟦date|27|20⟧ July. Northbank has a 4:10 pm plasma slot today. Wattle Street is closer, at ⟦swapped|2.6|8.9⟧ km, and has 7:40 am and 12:20 pm tomorrow.
  - user: "How many times have I been this year, and how's my haemoglobin?"
  - answer: |
      You've donated ⟦count|3|5⟧ times in 2026, taking your lifetime total to ⟦moved|27|29⟧. Your haemoglobin was above 135 g/L at each of this year's visits, most recently ⟦swapped|141|132⟧ on 4 May.
- id: en-waterutility-t1
  now: '2026-08-06T10:10:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Billing help for Alder Fork Water District. Usage is billed in tiers, plus a monthly meter charge by size. Late fee: $11. After a repaired leak, all top-tier units may be rebilled at the middle rate.
  turns:
  - user: "We had a leak in July. What's the bill going to be? Account 20-7754."
  - tool: get_usage
    arguments: {"account": "20-7754"}
    result: {"meter": "medium", "months": [{"month": "2026-05", "ccf": 13}, {"month": "2026-06", "ccf": 16}, {"month": "2026-07", "ccf": 34}], "next_due": "2026-08-27"}
  - tool: get_rates
    arguments: {}
    result: {"tiers": [{"up_to_ccf": 8, "rate": 3.15}, {"up_to_ccf": 20, "rate": 4.6}, {"up_to_ccf": null, "rate": 7.25}], "meter_charge": {"small": 18.4, "medium": 26.7, "large": 41.9}}
  - answer: |
      July comes to **$⟦derived|208.60|273.20⟧** for ⟦swapped|34|16⟧ CCF. That's the first 8 at $3.15, the next 12 at $4.60 and the last 14 at $7.25, plus your $26.70 meter charge.
  - user: "It's been repaired. What would the adjustment do?"
  - answer: |
      It would take $37.10 off, leaving $⟦derived|171.50|161.50⟧ to pay by August ⟦date|27|17⟧. Would you like me to file it?
- id: en-chessclub-t1
  now: '2026-04-18T13:00:00+01:00'
  timezone: Europe/Dublin
  system: |
    Tournament desk for the Rookhaven Open. A win is 1 point and a draw 0.5. Entry is €35; blitz side event entry is €8. Players more than 30 minutes late forfeit.
  turns:
  - user: "How's Tiernan Voss doing?"
  - tool: player
    arguments: {"name": "Tiernan Voss"}
    result: {"rating": 1742, "games": [{"round": 1, "opponent": "Edda Marsh", "rating": 1518, "result": "win"}, {"round": 2, "opponent": "Colm Ferrix", "rating": 1966, "result": "draw"}, {"round": 3, "opponent": "Una Pell", "rating": 1803, "result": "win"}, {"round": 4, "opponent": "Jory Salt", "rating": 2041, "result": "loss"}, {"round": 5, "opponent": "Bram Okell", "rating": 1687, "result": "win"}], "rank": 9, "field": 58}
  - answer: |
      Tiernan is on ⟦derived|3.5|4.5⟧ out of 5 and sits 9th of ⟦moved|58|64⟧. His best win came against Una Pell (⟦swapped|1803|1966⟧), rated 61 points above him.
  - user: "Who's next?"
  - tool: pairings
    arguments: {"player": "Tiernan Voss"}
    result: {"round": 6, "start": "2026-04-19T10:00:00+01:00", "board": 7, "colour": "black", "opponent": {"name": "Nessa Thorne", "rating": 1879, "points": 3.5}}
  - answer: |
      He has Black against Nessa Thorne (1879) on board ⟦swapped|7|9⟧, tomorrow, Sunday ⟦date|19|20⟧ April, at 10:00. He needs to be there by 10:30 to avoid a forfeit.
- id: en-catering-t1
  now: '2026-09-14T15:25:00-04:00'
  timezone: America/New_York
  system: |
    You quote for Fennel & Thyme Catering. Menus are per guest. Servers are $140 each. Sales tax of 7% applies to food and servers. Delivery is $55, untaxed. Deposits come off the final balance.
  turns:
  - user: "Event EV-318 is now 46 guests, and we want the plated harvest menu with 3 servers."
  - tool: get_event
    arguments: {"id": "EV-318"}
    result: {"date": "2026-10-03", "guests": 38, "menu": "garden", "style": "buffet", "servers": 2, "delivery": true, "deposit_paid": 450, "headcount_deadline": "2026-09-25"}
  - tool: get_menus
    arguments: {}
    result: {"garden": {"buffet": 27, "plated": 34}, "harvest": {"buffet": 33, "plated": 42}, "coastal": {"buffet": 48, "plated": 59}}
  - answer: |
      Happy to change that. Plated harvest is $42 a guest, so food is $1,932 and servers are $420. Tax adds $⟦derived|164.64|146.64⟧ and delivery $55, for a total of $2,571.64. After your $450 deposit, you'd owe **$⟦derived|2,121.64|2,221.64⟧**.
  - user: "Ouch. Same but buffet?"
  - answer: |
      As a buffet, your remaining balance would be **$⟦derived|1,678.66|1,768.66⟧**. You can still adjust the headcount until Friday, September ⟦date|25|28⟧.
- id: en-beekeeping-t1
  now: '2026-06-02T07:50:00+01:00'
  timezone: Europe/London
  system: |
    Hive-monitoring assistant for Skepwise. Recommend treatment at 3 or more mites per 100 bees. An inspector visit is £38; replacement sensor batteries are £7.
  turns:
  - user: "Morning report for the orchard apiary please."
  - tool: hives
    arguments: {"apiary": "orchard"}
    result: [{"name": "Clover", "kg": 47.3, "week_gain_kg": 3.8, "mites_per_100": 1.2, "battery": 81}, {"name": "Heather", "kg": 39.6, "week_gain_kg": 1.4, "mites_per_100": 4.3, "battery": 66}, {"name": "Linden", "kg": 52.9, "week_gain_kg": 5.1, "mites_per_100": 0.7, "battery": 14}, {"name": "Sorrel", "kg": 33.5, "week_gain_kg": -2.2, "mites_per_100": 3.6, "battery": 73}]
  - answer: |
      **⟦count|2|3⟧ of your 4 hives need mite treatment:** Heather (4.3 per 100) and Sorrel (⟦swapped|3.6|1.2⟧).

      Linden is heaviest at 52.9 kg, up 5.1 kg this week, though its battery is below 15%. Clover gained 3.8 kg. Sorrel lost ⟦moved|2.2|2.9⟧ kg and deserves a look.
  - user: "Get the inspector out."
  - tool: book_visit
    arguments: {"apiary": "orchard"}
    result: {"ref": "V-2958", "inspector": "Hob Lantry", "date": "2026-06-04", "time": "11:15", "fee": 38}
  - answer: |
      Hob Lantry will come on Thursday ⟦date|4|5⟧ June at 11:15. The visit is £⟦moved|38|48⟧, reference V-2958.
- id: en-skirental-t1
  now: '2026-01-13T17:40:00-07:00'
  timezone: America/Denver
  system: |
    Rentals for Ptarmigan Peak Outfitters. Packages are per person per day. Helmets are $6 a day. The damage waiver is a flat $13 per person. One voucher per order.
  turns:
  - user: "Two adults on sport skis and two kids on basic, 4 days from Jan 17. Helmets for the kids only, waiver for everyone. I have voucher SNOWY."
  - tool: price_list
    arguments: {"start": "2026-01-17"}
    result: {"adult": {"basic": 36, "sport": 47, "demo": 69}, "junior": {"basic": 21, "sport": 29}, "early_pickup": {"date": "2026-01-16", "from": "15:00"}}
  - tool: check_voucher
    arguments: {"code": "SNOWY"}
    result: {"valid": true, "amount": 40, "expires": "2026-02-28"}
  - answer: |
      Your total is **$⟦derived|604|644⟧**, with helmets, waivers and the $40 voucher all counted. You can pick everything up from 3 PM on Friday, January ⟦date|16|15⟧.
  - user: "Break that down?"
  - answer: |
      Sure:
      1. Adult sport: 2 × $47 × 4 days = $376
      2. Junior basic: 2 × $⟦swapped|21|29⟧ × 4 days = $168
      3. Helmets: $48
      4. Waivers: $⟦derived|52|62⟧

      That's $644 before the voucher and $604 after.
  - user: "What if just one of us adults goes demo?"
  - answer: |
      Demo skis are $⟦moved|69|79⟧ a day, which raises the order to $⟦derived|692|780⟧.
- id: en-podcasthosting-t1
  now: '2026-11-03T12:00:00-05:00'
  timezone: America/Toronto
  system: |
    Analytics assistant for Murmurcast. The Indie plan is $17 a month. The ad marketplace requires at least 3 episodes with over 4,000 downloads. Transcripts cost $2 each.
  turns:
  - user: "How did October's episodes do?"
  - tool: episodes
    arguments: {"month": "2026-10"}
    result: [{"no": 61, "title": "Salt Roads", "date": "2026-10-06", "downloads": 4382, "completion": 0.71}, {"no": 62, "title": "The Tin Choir", "date": "2026-10-13", "downloads": 3519, "completion": 0.78}, {"no": 63, "title": "Night Bakers", "date": "2026-10-20", "downloads": 6847, "completion": 0.66}, {"no": 64, "title": "Paper Moons", "date": "2026-10-27", "downloads": 2906, "completion": 0.74}]
  - answer: |
      The four episodes drew ⟦derived|17,654|16,654⟧ downloads between them. "Night Bakers" led with nearly 7,000 but had the lowest completion, 66%. "The Tin Choir" held listeners best, at ⟦swapped|78|71⟧%.
  - user: "Do I qualify for ads?"
  - tool: show_summary
    arguments: {}
    result: {"earlier_episodes": 60, "best_earlier_downloads": 3774, "followers": 9215, "next_release": "2026-11-04"}
  - answer: |
      Not yet. You need at least 3 episodes over 4,000 and you have ⟦count|2|1⟧. The nearest miss is an earlier one at ⟦swapped|3,774|2,906⟧, just 226 short. Your next episode goes out tomorrow, November 4, to roughly ⟦moved|9,200|12,200⟧ followers.
- id: en-islandferry-t1
  now: '2026-06-24T10:30:00+03:00'
  timezone: Europe/Athens
  system: |
    Agent for Glaros Lines. Each leg is priced per passenger. Port tax is €3.50 per passenger per leg. Rebooking: charge the new trip's total minus what was paid, with no extra fee.
  turns:
  - user: "Ref GL-9046. We'd like to go on July 2 instead, with the same seats class."
  - tool: get_trip
    arguments: {"ref": "GL-9046"}
    result: {"passengers": [{"name": "Thea Marlow"}, {"name": "Anton Marlow"}], "class": "lounge", "date": "2026-06-30", "route": ["Kalyra", "Orthos", "Melissi"], "paid": 158}
  - tool: search
    arguments: {"date": "2026-07-02", "from": "Kalyra", "to": "Melissi"}
    result: [{"option": "morning", "legs": [{"ship": "Avra", "dep": "07:25", "arr": "10:05", "fares": {"deck": 32, "lounge": 49, "cabin": 88}}, {"ship": "Nefeli", "dep": "11:10", "arr": "12:45", "fares": {"deck": 24, "lounge": 38, "cabin": 66}}]}, {"option": "afternoon", "legs": [{"ship": "Zefyros", "dep": "14:15", "arr": "17:20", "fares": {"deck": 27, "lounge": 41, "cabin": 79}}, {"ship": "Nefeli", "dep": "18:30", "arr": "20:05", "fares": {"deck": 22, "lounge": 35, "cabin": 61}}]}]
  - answer: |
      There are two ways to go on Thursday, July 2:

      **Morning** (07:25, arriving 12:45): €⟦derived|30|16⟧ more for the two of you.
      **Afternoon** (14:15, arriving 20:05): €8 more.

      Both include port tax and allow for the €⟦moved|158|185⟧ you've paid.
  - user: "Would I get money back on deck in the afternoon?"
  - answer: |
      You would. Deck is €27 and €⟦swapped|22|24⟧ for the two legs, so with port tax the new total is €112 and your refund is **€⟦derived|46|60⟧**.
- id: en-allotments-t1
  now: '2026-02-23T09:35:00+00:00'
  timezone: Europe/London
  system: |
    You answer for Pennywort Allotment Society. Annual rent is £64 for a full plot and £37 for a half. The key deposit is £12. Offers lapse after 14 days.
  turns:
  - user: "Where am I on the waiting lists? Applicant A-1176."
  - tool: applications
    arguments: {"id": "A-1176"}
    result: [{"site": "Gasworks Lane", "position": 17, "waiting": 83, "vacancies_last_year": 6}, {"site": "Mill Leat", "position": 1, "waiting": 41, "vacancies_last_year": 9}, {"site": "Top Field", "position": 28, "waiting": 52, "vacancies_last_year": 4}]
  - tool: offers
    arguments: {"id": "A-1176"}
    result: [{"site": "Mill Leat", "plot": "22B", "size": "half", "sqm": 118, "offered": "2026-02-19", "tap_distance_m": 15}]
  - answer: |
      Good news: you're top at Mill Leat and have been offered plot 22B, a half plot of ⟦moved|118|128⟧ m². Please reply by ⟦date|5|9⟧ March. Elsewhere you're 17th of 83 at Gasworks Lane and 28th of ⟦swapped|52|41⟧ at Top Field.
  - user: "What would I pay, and is Gasworks worth waiting for?"
  - answer: |
      You'd pay £⟦derived|49|76⟧ up front, rent and key deposit together, so under £50. Gasworks Lane freed only ⟦swapped|6|9⟧ plots last year, and with 16 people ahead of you that suggests more than 2 years' wait.
- id: en-printshop-t1
  now: '2026-04-07T11:45:00-05:00'
  timezone: America/Chicago
  system: |
    Quote assistant for Inkwell Otter Apparel. Price is the garment plus printing for each location, per piece. Screen setup is $24 per color per location, once per order. Rush adds 20% to the whole order.
  turns:
  - user: "60 midweight tees, two colors on the front and one on the back."
  - tool: garments
    arguments: {"type": "tee"}
    result: [{"sku": "TL-1", "weight": "light", "price": 4.35, "stock": 910}, {"sku": "TM-2", "weight": "mid", "price": 5.8, "stock": 344}, {"sku": "TH-3", "weight": "heavy", "price": 8.15, "stock": 52}]
  - tool: print_rates
    arguments: {"qty": 60}
    result: {"per_location": {"one_color": 1.9, "two_color": 2.75, "three_color": 3.55}, "ready": {"standard": "2026-04-21", "rush": "2026-04-13"}}
  - answer: |
      That's **$⟦derived|699|675⟧**, ready April 21. Each shirt works out to $10.45 ($5.80 blank, $⟦swapped|2.75|3.55⟧ front, $1.90 back), and the three screens add $72.
  - user: "I need them sooner. And could I do heavyweight?"
  - answer: |
      Rush gets them to you on Monday, April ⟦date|13|14⟧, for $⟦derived|838.80|828.80⟧ in total. Heavyweight won't work, unfortunately: we have only ⟦moved|52|42⟧ in stock.
- id: en-cibuilds-t1
  now: '2026-09-02T14:20:00+02:00'
  timezone: Europe/Berlin
  system: |
    Build assistant for Forgelark CI. The team plan includes 5,000 minutes a month; extra minutes cost $0.008. Never rerun a deploy job without approval.
  turns:
  - user: "what happened on main today"
  - tool: list_runs
    arguments: {"branch": "main", "date": "2026-09-02"}
    result: [{"id": 7712, "status": "passed", "seconds": 412}, {"id": 7715, "status": "failed", "seconds": 188}, {"id": 7719, "status": "passed", "seconds": 437}, {"id": 7723, "status": "failed", "seconds": 905}, {"id": 7726, "status": "passed", "seconds": 398}]
  - tool: get_run
    arguments: {"id": 7723}
    result: {"tests": {"passed": 1264, "failed": 7, "skipped": 31}, "slowest": {"name": "test_ledger_sync", "seconds": 540}, "error": "timeout"}
  - answer: |
      5 runs, ⟦count|2|3⟧ failed (7715 and 7723), so a 60% pass rate. The latest is green.

      Run 7723 took about 15 minutes and had ⟦swapped|7|31⟧ failing tests against 1,264 passing. `test_ledger_sync` alone ran for ⟦derived|9|12⟧ minutes.
  - user: "did we go over in august"
  - tool: usage
    arguments: {"month": "2026-08"}
    result: {"minutes": 4310, "by_runner": {"linux": 3275, "windows": 690, "macos": 345}}
  - answer: |
      No. August used 4,310 minutes, about ⟦derived|86|92⟧% of the allowance. Linux took ⟦moved|3,275|3,725⟧, Windows 690 and macOS 345.
- id: en-campground-t1
  now: '2026-05-28T19:10:00-07:00'
  timezone: America/Vancouver
  system: |
    Reservations for Loon Hollow Campground. Site rates cover 2 adults; extra adults are $12 each per night. There is a $9 booking fee per site. Nights dropped from a booking are refunded in full, including extra adults; booking fees are not.
  turns:
  - user: "Two serviced lakeside sites, June 12 to 15, three adults on each."
  - tool: find_sites
    arguments: {"in": "2026-06-12", "out": "2026-06-15"}
    result: {"rates": {"forest": {"tent": 31, "serviced": 43}, "lakeside": {"tent": 39, "serviced": 56}}, "open": [{"site": "L14", "area": "lakeside", "type": "serviced"}, {"site": "L17", "area": "lakeside", "type": "serviced"}, {"site": "F22", "area": "forest", "type": "tent"}]}
  - answer: |
      L14 and L17 are both open. At $⟦swapped|56|43⟧ a night plus $12 for the third adult, over 3 nights, with a $9 booking fee per site, the two sites come to $⟦derived|426|417⟧.
  - user: "Book it."
  - tool: book
    arguments: {"sites": ["L14", "L17"], "in": "2026-06-12", "out": "2026-06-15", "adults_per_site": 3}
    result: {"ref": "LH-30551", "status": "paid", "check_in": "14:00", "check_out": "11:00"}
  - answer: |
      You're booked under LH-30551, and I've charged $⟦derived|426|462⟧. Check-in opens at 2 PM on Friday, June ⟦date|12|11⟧.
  - user: "If we all left a day early, what comes back?"
  - answer: |
      You'd get $⟦derived|136|112⟧ back and check out by 11 AM on Sunday, June ⟦date|14|13⟧.
- id: en-schoollunch-t1
  now: '2026-10-20T07:30:00-04:00'
  timezone: America/New_York
  system: |
    Parent assistant for Maple Tarn school meals. Lunch costs $3.40. Card top-ups carry a $1.95 fee; bank top-ups are free. Warn when a balance is under $10.
  turns:
  - user: "How are the kids' balances?"
  - tool: family
    arguments: {"id": "F-2280"}
    result: {"students": [{"name": "Juno", "grade": 4, "balance": 6.15}, {"name": "Ezra", "grade": 7, "balance": 28.7}]}
  - tool: purchases
    arguments: {"family": "F-2280", "from": "2026-10-12"}
    result: {"Juno": [{"date": "2026-10-13", "item": "lunch", "amount": 3.4}, {"date": "2026-10-15", "item": "lunch", "amount": 3.4}], "Ezra": [{"date": "2026-10-13", "item": "cookie", "amount": 1.25}, {"date": "2026-10-14", "item": "lunch", "amount": 3.4}, {"date": "2026-10-16", "item": "cookie", "amount": 1.25}, {"date": "2026-10-19", "item": "cookie", "amount": 1.25}, {"date": "2026-10-19", "item": "smoothie", "amount": 2.6}]}
  - answer: |
      Juno is under $10, with $⟦swapped|6.15|2.60⟧ left. That covers lunch today but not another tomorrow. Ezra is fine at $⟦moved|28.70|27.80⟧.
  - user: "Is Ezra buying snacks again?"
  - answer: |
      A few. Since October 12 he's bought ⟦count|3|4⟧ cookies at $1.25 and one $2.60 smoothie, $⟦derived|6.35|7.35⟧ altogether. The smoothie was yesterday, October ⟦date|19|16⟧.
- id: en-translation-t1
  now: '2026-03-23T10:00:00+01:00'
  timezone: Europe/Amsterdam
  system: |
    Project desk at Lingwright. Rates are per word and per language. Repeated words are billed at half rate. Certification costs €32 per language. VAT of 21% is added to everything.
  turns:
  - user: "Quote for the manual in German and Japanese, both certified?"
  - tool: analyse
    arguments: {"project": "P-4471"}
    result: {"files": [{"name": "manual.docx", "new_words": 3400, "repeated_words": 800}, {"name": "leaflet.docx", "new_words": 650, "repeated_words": 90}]}
  - tool: rates
    arguments: {"source": "en"}
    result: {"de": {"per_word": 0.14, "delivery": "2026-03-27"}, "fr": {"per_word": 0.13, "delivery": "2026-03-26"}, "ja": {"per_word": 0.19, "delivery": "2026-04-01"}}
  - answer: |
      | Item | Amount |
      |---|---|
      | German | €532.00 |
      | Japanese | €⟦derived|722.00|798.00⟧ |
      | Certification | €64.00 |
      | VAT | €276.78 |
      | **Total** | **€1,594.78** |

      This covers ⟦moved|3,400|4,300⟧ new words and 800 repeats at half rate.
  - user: "Just German, no certification."
  - answer: |
      Then it's €⟦derived|643.72|634.72⟧ including VAT, delivered this Friday, ⟦date|27|26⟧ March.
- id: en-riverlevels-t1
  now: '2026-11-17T06:40:00+00:00'
  timezone: Europe/London
  system: |
    You report river conditions for Teal Reach Rowing Club. Novices may row when flow is under 45 m³/s, seniors under 80. Boat hire is £6 an outing; a late return costs £10.
  turns:
  - user: "Can the novices go out today?"
  - tool: gauge
    arguments: {"station": "Teal Weir"}
    result: {"flow_m3s": 62.4, "level_m": 1.87, "water_c": 8.3, "yesterday": {"flow_m3s": 78.0, "level_m": 2.14}}
  - tool: flow_forecast
    arguments: {"station": "Teal Weir"}
    result: [{"date": "2026-11-18", "flow": 53}, {"date": "2026-11-19", "flow": 47}, {"date": "2026-11-20", "flow": 41}, {"date": "2026-11-21", "flow": 36}, {"date": "2026-11-22", "flow": 58}]
  - answer: |
      No, seniors only. Flow is ⟦swapped|62.4|78.0⟧ m³/s and novices need it under 45. It has fallen ⟦derived|20|30⟧% since yesterday, and the level is down 27 cm to 1.87 m.
  - user: "When, then?"
  - answer: |
      ⟦count|2|3⟧ of the next 5 days look rowable for them: Friday ⟦date|20|19⟧ November (41 m³/s) and Saturday (⟦moved|36|32⟧). By Sunday it's back up to 58. The water is below 10°C, so have them dress for it.
- id: en-selfstorage-t1
  now: '2026-08-18T12:15:00-05:00'
  timezone: America/Chicago
  system: |
    Assistant for Cubbyhole Storage. Protection is required and billed monthly. New rentals have a $27 admin fee. Prepaying 6 months takes 10% off rent only.
  turns:
  - user: "What would a climate-controlled medium cost if I prepay six months? About $4,000 worth of stuff."
  - tool: units
    arguments: {"site": "Eastgate"}
    result: [{"size": "small", "sqft": 25, "monthly": {"standard": 54, "climate": 72}, "free": 9}, {"size": "medium", "sqft": 100, "monthly": {"standard": 109, "climate": 145}, "free": 2}, {"size": "large", "sqft": 200, "monthly": {"standard": 188, "climate": 236}, "free": 5}]
  - tool: protection_plans
    arguments: {}
    result: [{"cover": 2000, "monthly": 11}, {"cover": 5000, "monthly": 17}, {"cover": 10000, "monthly": 29}]
  - answer: |
      You'd pay $⟦derived|912|999⟧ up front. That's six months at $145 less 10%, the $5,000 protection plan at $⟦swapped|17|11⟧ a month, and the $27 admin fee. Only 2 of these units are free.
  - user: "And without climate control?"
  - answer: |
      $⟦derived|717.60|771.60⟧, which saves you $194.40. It's the same ⟦swapped|100|200⟧ sq ft.
- id: en-recruiting-t1
  now: '2026-01-27T09:05:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Hiring assistant in Talentmoor. Background checks cost $48 each and job boosts $95 a week. Candidates need an average score of at least 3.5 to reach an onsite.
  turns:
  - user: "Status on the data engineer role?"
  - tool: pipeline
    arguments: {"req": "R-882"}
    result: {"opened": "2026-01-05", "applied": 160, "screened": 24, "interviewed": [{"name": "Priya Oakhart", "scores": [4, 5, 4, 4], "ask": 158000}, {"name": "Lev Sandoral", "scores": [3, 3, 4, 2], "ask": 142000}, {"name": "Mina Corvell", "scores": [4, 4, 3, 4], "ask": 171000}], "band": {"min": 135000, "max": 165000}}
  - answer: |
      It's been open 22 days. Of 160 applicants, 24 were screened (⟦derived|15|18⟧%) and 3 interviewed. Priya averages 4.25 and Mina ⟦derived|3.75|3.95⟧, so both clear the bar; Lev, at 3.0, doesn't.
  - user: "Are those two in band, and when are they coming in?"
  - tool: onsites
    arguments: {"req": "R-882"}
    result: [{"name": "Priya Oakhart", "start": "2026-01-28T10:00:00-08:00"}, {"name": "Mina Corvell", "start": "2026-02-02T13:30:00-08:00"}]
  - answer: |
      Priya is, at $⟦swapped|158|142⟧k, and she's in tomorrow at 10 AM. Mina wants $171k, which is $⟦derived|6,000|16,000⟧ over the top of the band. Her onsite is Monday, February ⟦date|2|3⟧ at 1:30 PM.
- id: en-theatre-t1
  now: '2026-11-25T16:00:00+00:00'
  timezone: Europe/London
  system: |
    Box office for the Halcyon Playhouse. Exchanges cost £2.50 a ticket plus any price difference. Returns are credited at face value less £4 a ticket. Gift balances can be used on exchanges.
  turns:
  - user: "Order HP-5531. Can I swap my Winter Orchard tickets to the stalls on the 12th? Use my gift balance."
  - tool: get_order
    arguments: {"id": "HP-5531"}
    result: {"gift_balance": 15, "bookings": [{"show": "The Winter Orchard", "date": "2026-12-09", "area": "circle", "seats": ["C11", "C12", "C13", "C14"], "each": 34}, {"show": "Mister Pell", "date": "2027-01-15", "area": "balcony", "seats": ["F7", "F8", "F9"], "each": 23}]}
  - tool: performances
    arguments: {"show": "The Winter Orchard", "date": "2026-12-12"}
    result: [{"time": "14:30", "prices": {"balcony": 21, "circle": 37, "stalls": 46}}, {"time": "19:30", "prices": {"balcony": 28, "circle": 44, "stalls": 57}}]
  - answer: |
      Of course. For your ⟦count|4|3⟧ seats on Saturday 12 December, you'd pay **£⟦derived|43|58⟧** for the 2:30 matinee or **£87** for the evening, after exchange fees and your £15 gift balance.
  - user: "Matinee, I think. And if I return two of the Mister Pell ones?"
  - answer: |
      Those were £⟦swapped|23|34⟧ each, so after the £4 fee on each you'd be credited £⟦derived|38|42⟧. You'd keep one seat for ⟦date|15|16⟧ January. Shall I do both?
- id: en-solarpanels-t1
  now: '2026-07-09T20:15:00+09:30'
  timezone: Australia/Adelaide
  system: |
    Monitoring assistant for Sunwattle. Exports earn 6 cents per kWh. A technician call-out is $129, waived under warranty. Flag any string below 80% of expected output.
  turns:
  - user: "How did the system go this week?"
  - tool: production
    arguments: {"days": 4}
    result: [{"date": "2026-07-06", "kwh": 18.4, "exported": 7.2}, {"date": "2026-07-07", "kwh": 9.7, "exported": 1.1}, {"date": "2026-07-08", "kwh": 21.3, "exported": 10.6}, {"date": "2026-07-09", "kwh": 16.8, "exported": 6.1}]
  - tool: system
    arguments: {}
    result: {"warranty_until": "2029-03-14", "strings": [{"name": "north", "panels": 10, "pct_expected": 97}, {"name": "west", "panels": 8, "pct_expected": 68}]}
  - answer: |
      You've generated ⟦derived|66.2|62.6⟧ kWh since Monday and exported 25 kWh, worth $1.50. Yesterday was the best day at ⟦swapped|21.3|18.4⟧ kWh, today gave 16.8, and Tuesday was under 10.
  - user: "Anything wrong?"
  - answer: |
      The west string (8 of your 18 panels) is at just ⟦moved|68|58⟧% of expected, against 97% on the north. Your warranty runs until 14 March ⟦date|2029|2028⟧, so the $129 call-out would be waived.
- id: en-freight-t1
  now: '2026-04-29T08:30:00-05:00'
  timezone: America/Chicago
  system: |
    Quoting for Oxbow Freight. Linehaul is per pallet by freight class. The fuel surcharge is 18% of linehaul. Liftgate is $65 per shipment and carries no fuel surcharge.
  turns:
  - user: "Quote draft Q-7308 please, economy. Receiver has no dock."
  - tool: get_draft
    arguments: {"id": "Q-7308"}
    result: {"lane": "Harlow Junction to Pike Ferry", "goods": [{"desc": "floor mats", "class": "70", "pallets": 3, "lb": 2460}, {"desc": "lamp shades", "class": "125", "pallets": 2, "lb": 580}], "account_credit": 0}
  - tool: lane_rates
    arguments: {"id": "Q-7308"}
    result: {"economy": {"per_pallet": {"55": 96, "70": 114, "125": 179}, "delivery": "2026-05-06"}, "priority": {"per_pallet": {"55": 133, "70": 158, "125": 238}, "delivery": "2026-05-01"}}
  - answer: |
      Economy quote: **$⟦derived|891|902.70⟧**
      Linehaul $700 (3 × $114 + 2 × $⟦swapped|179|238⟧), fuel $126, liftgate $65.
      5 pallets, 3,040 lb, delivering May 6.
  - user: "Priority?"
  - answer: |
      Priority is **$⟦derived|1,186|1,121⟧** all in, delivering Friday, May ⟦date|1|4⟧.
- id: en-genealogy-t1
  now: '2026-09-21T15:45:00+01:00'
  timezone: Europe/London
  system: |
    Search assistant for the Wexcombe Record Office. Scans cost £4.50 and certified copies £16. Original registers must be ordered at least 2 days ahead.
  turns:
  - user: "Anything on the Thrupp family of Nether Askwell?"
  - tool: search
    arguments: {"surname": "Thrupp", "parish": "Nether Askwell"}
    result: [{"ref": "PR/114", "type": "baptism", "name": "Josiah Thrupp", "year": 1823}, {"ref": "PR/152", "type": "marriage", "name": "Josiah Thrupp", "spouse": "Keziah Moule", "year": 1847}, {"ref": "PR/167", "type": "baptism", "name": "Ada Thrupp", "year": 1849}, {"ref": "PR/168", "type": "baptism", "name": "Eli Thrupp", "year": 1854}, {"ref": "PR/290", "type": "burial", "name": "Josiah Thrupp", "year": 1891}]
  - answer: |
      I found 5 entries, ⟦count|3|2⟧ of them baptisms. Josiah was baptised in 1823, married Keziah Moule in ⟦swapped|1847|1854⟧ and was buried in 1891, some ⟦derived|68|78⟧ years after his baptism. Ada (1849) and Eli (1854) may be their children.
  - user: "Can I see the originals tomorrow?"
  - tool: reading_room
    arguments: {}
    result: [{"date": "2026-09-22", "desks": 6}, {"date": "2026-09-24", "desks": 4}, {"date": "2026-09-25", "desks": 11}]
  - answer: |
      I'm afraid not, as they need at least 2 days' notice. The first opening after that is Thursday ⟦date|24|23⟧ September, with ⟦swapped|4|11⟧ desks free. Scans of all five would be £22.50 if you'd rather not wait.
