# Model-written and model-labelled.
- id: en-upholstery-h3
  now: '2026-03-10T11:15:00-05:00'
  timezone: America/Chicago
  system: |
    You take orders for Tuft & Gimp Upholstery. Look up the job before quoting.

    - A job is labor plus fabric plus any new foam. Sales tax is 6% on fabric and foam only.
    - Patterned fabric needs 20% more yardage than plain, rounded up to a whole yard.
    - Pickup and return together cost $95 within 20 miles.
    - We take a 40% deposit on the total. Work takes 4 to 6 weeks from the day the fabric arrives.
    - Cut fabric cannot be returned. Get a clear yes before ordering it.
  turns:
  - user: "Job U-2087, the sofa. What would the three fabrics I picked come to?"
  - tool: get_job
    arguments: {job_id: U-2087}
    result: '{"job_id": "U-2087", "customer": "Perpetua Lindqvist", "piece": "three-seat sofa", "labor": 1180, "plain_yards": 15, "distance_miles": 12, "foam": {"cushions": 3, "price_each": 85, "selected": false}, "shortlist": [{"name": "Oat Linen", "patterned": false, "per_yard": 46, "double_rubs": 25000}, {"name": "Moss Velvet", "patterned": false, "per_yard": 64, "double_rubs": 100000}, {"name": "Indigo Ikat", "patterned": true, "per_yard": 57, "double_rubs": 40000}]}'
  - answer: |
      Labor is $⟦moved|1,180|1,340⟧ whichever you choose. The fabric works out like this, before tax:

      | Fabric | Per yard | Yards | Cost | Durability |
      |---|---|---|---|---|
      | Oat Linen | $46 | 15 | $690 | 25,000 double rubs |
      | Moss Velvet | $⟦swapped|64|57⟧ | 15 | $960 | 100,000 double rubs |
      | Indigo Ikat | $57 | 18 | $⟦derived|1,026|855⟧ | 40,000 double rubs |

      The ikat needs 3 extra yards so the pattern lines up across the cushions.
  - user: "Velvet, we have dogs. Add new foam and pickup."
  - tool: price_job
    arguments: {job_id: U-2087, fabric: Moss Velvet, foam: true, transport: true}
    result: '{"labor": 1180, "fabric": 960, "foam": 255, "transport": 95, "tax": 72.9, "total": 2562.9, "deposit": 1025.16}'
  - answer: |
      Good choice for dogs: at ⟦swapped|100,000|40,000⟧ double rubs, the velvet is the toughest of the three.

      - Labor: $1,180.00
      - Fabric: $960.00
      - Foam (3 cushions at $85): $255.00
      - Pickup and return: $95.00
      - Tax: $⟦moved|72.90|81.40⟧
      - **Total: $2,562.90**

      The deposit is $⟦field|1,025.16|1,180.00⟧. Cut fabric can't be returned, so shall I go ahead and order it?
  - user: "Yes"
  - tool: confirm_job
    arguments: {job_id: U-2087}
    result: '{"status": "confirmed", "charged": 1025.16, "balance": 1537.74, "fabric_eta": "2026-03-19", "pickup": "2026-03-23"}'
  - answer: |
      It's ordered, and your $1,025.16 deposit has gone through. The velvet should arrive on March 19, and we'll pick up the sofa on Monday, March ⟦date|23|24⟧. Allow 4 to 6 weeks from the fabric's arrival. The remaining **$⟦moved|1,537.74|1,387.74⟧** is all that's left to pay.
- id: en-skydiving-h3
  now: '2026-07-07T14:00:00-07:00'
  timezone: America/Phoenix
  system: |
    # Saguaro Drop Zone booking agent
    Tandem students must be at least 18 and weigh no more than 240 lb. Anyone above 200 lb pays $2 for each pound over.
    Groups of 3 or more get $20 off each jump. Video is $89 per jumper; video with photos is $119.
    The deposit is $50 per jumper and is forfeited on cancellation within 48 hours. We do not jump in winds above 22 mph.
    Confirm the details before booking.
  turns:
  - user: "Three of us want to jump Saturday. What are the options?"
  - tool: list_jumps
    arguments: {date: '2026-07-11'}
    result: {jumps: [{name: Classic, altitude_ft: 10000, freefall_s: 30, price: 199, open_slots: 9}, {name: High, altitude_ft: 13500, freefall_s: 55, price: 249, open_slots: 6}, {name: Extreme, altitude_ft: 18000, freefall_s: 85, price: 369, open_slots: 2}]}
  - answer: |
      On Saturday, July 11, two jumps have room for all three of you:

      - **Classic:** 10,000 ft, about 30 seconds of freefall, $179 each after the group discount
      - **High:** ⟦moved|13,500|15,000⟧ ft, about ⟦swapped|55|85⟧ seconds of freefall, $⟦derived|229|209⟧ each after the discount

      The 18,000 ft Extreme jump has only 2 places left.
  - user: "High. We're 142, 176 and 218 lb. Just one video with photos, for me."
  - tool: quote
    arguments: {jump: High, weights_lb: [142, 176, 218], media: [video_photos]}
    result: {jumps: 747, group_discount: -60, weight_surcharge: 36, media: 119, total: 842, deposit: 150, check_in: '06:30'}
  - answer: |
      You're all under the 240 lb limit. The total is **$842**:

      - 3 High jumps at $⟦swapped|249|199⟧: $747
      - Group discount: -$60
      - Weight surcharge (18 lb over): $⟦moved|36|44⟧
      - Video with photos: $119

      You'd pay $150 now and $⟦derived|692|792⟧ on the day, with check-in at 6:30 am. Want me to book it?
- id: en-hangar-h3
  now: '2026-08-18T09:40:00-05:00'
  timezone: America/Chicago
  system: |
    You assist tenants of Brindle County Airport.
    Hangars: an aircraft needs at least 2 ft of clearance at each wingtip. The security deposit is two months' rent. Paying 12 months in advance earns 5% off the rent. Electricity is a flat $18 a month in T-hangars and $45 in box hangars.
    Tie-downs end on the day a hangar lease begins. Hangar tenants get $0.25 a gallon off fuel.
    Never sign a lease without the tenant's explicit approval.
  turns:
  - user: "Tenant 0448. I'm tired of the hail risk. Any hangars my plane fits in?"
  - tool: get_tenant
    arguments: {id: '0448'}
    result: {name: Osgood Tremaine, aircraft: {type: Cessna 182, wingspan_ft: 36}, tie_down_monthly: 85, fuel_gal_last_12_months: 1240}
  - tool: list_vacancies
    arguments: {}
    result:
      columns: [unit, type, door_ft, sq_ft, monthly_rent]
      rows: [[A7, T-hangar, 39, 940, 265], [C12, T-hangar, 42, 1085, 340], [E3, box, 50, 2250, 690]]
  - answer: |
      With a 36 ft wingspan you need a door at least ⟦derived|40|38⟧ ft wide, which rules out A7 (39 ft). That leaves:

      1. **C12, T-hangar:** 42 ft door, ⟦swapped|1,085|940⟧ sq ft, $340 a month plus $18 for electricity
      2. **E3, box hangar:** 50 ft door, 2,250 sq ft, $⟦moved|690|610⟧ a month plus $45 for electricity
  - user: "How much more per year is C12 than what I pay now, if I prepay?"
  - answer: |
      About **$3,072 more a year**. Prepaid rent is $3,876 (5% off $4,080) and electricity adds $216, for $4,092 in all. Your tie-down, at $⟦moved|85|95⟧ a month, costs $1,020.

      You'd also get the tenant fuel discount. On the ⟦moved|1,240|1,420⟧ gallons you bought over the last year, that's $310, which brings the real difference down to $⟦derived|2,762|3,382⟧.
  - user: "OK, do it from the first of next month."
  - tool: create_lease
    arguments: {tenant: '0448', unit: C12, start: '2026-09-01', prepay: true}
    result: {lease: L-1193, start: '2026-09-01', end: '2027-08-31', invoice: {rent: 3876, deposit: 680, total: 4556, due: '2026-08-28'}}
  - answer: |
      C12, with its ⟦swapped|42|50⟧ ft door, is yours from September 1 through August 31, 2027. The invoice is for **$4,556**: $3,876 in rent and a $⟦field|680|340⟧ security deposit. It's due on August 28. Electricity isn't included in that figure.
- id: en-mushroomfarm-h3
  now: '2026-02-16T07:30:00+00:00'
  timezone: Europe/Dublin
  system: |
    You are the production assistant at Glenmorrow Mushrooms. Biological efficiency (BE) is fresh yield divided by dry substrate weight; our target is 75%. Flag any room where more than 5% of blocks are contaminated. Fruiting rooms should stay below 900 ppm CO2 and between 85% and 95% humidity. Keep answers short.
  turns:
  - user: "How did the January crops finish?"
  - tool: crop_report
    arguments: {month: '2026-01'}
    result: |
      room,species,blocks,contaminated,dry_substrate_kg,yield_kg,price_eur_kg
      1,oyster,600,18,540,486,9.50
      2,shiitake,450,36,420,273,14.00
      3,lions_mane,250,5,230,184,21.00
  - answer: |
      You picked **943 kg** across the three rooms.

      | Crop | Yield | BE | Contaminated |
      |---|---|---|---|
      | Oyster | ⟦moved|486|438⟧ kg | 90% | 18 of 600 (3%) |
      | Shiitake | 273 kg | ⟦derived|65|61⟧% | 36 of 450 (8%) |
      | Lion's mane | 184 kg | 80% | ⟦swapped|5|18⟧ of 250 (2%) |

      Shiitake is the problem: it missed the 75% target and is over the contamination limit.
  - user: "What did that miss cost us? And is anything off in that room now?"
  - tool: room_sensors
    arguments: {}
    result: {room_1: {co2_ppm: 720, rh: 91, temp_c: 16.5}, room_2: {co2_ppm: 1340, rh: 97, temp_c: 18.2}, room_3: {co2_ppm: 810, rh: 88, temp_c: 17.4}}
  - answer: |
      At target, the 420 kg of substrate would have given 315 kg of shiitake. You were 42 kg short, which at €⟦swapped|14|21⟧ a kilo is **€588**.

      Room 2 is out of range on two counts. CO2 is ⟦moved|1,340|1,180⟧ ppm against a limit of 900, and humidity is ⟦field|97|95⟧%. Both suggest too little fresh air, so I'd check the extractor and its filter first.
- id: en-maplesyrup-h3
  now: '2026-03-24T18:05:00-04:00'
  timezone: America/New_York
  system: |
    You keep the books for Hollow Birch Sugarworks, which buys sap from neighbors.
    Estimate syrup as sap gallons x Brix / 86. Sap is paid by the gallon at the rate on the ticket. When we haul, deduct $0.04 a gallon. Suppliers are paid on Fridays. Any payment run over $2,500 needs Marguerite's approval.
  turns:
  - user: "What came in today and how much syrup should it make?"
  - tool: list_tickets
    arguments: {date: '2026-03-24'}
    result: '[{"ticket": 311, "supplier": "Thibault", "gallons": 1720, "brix": 2.0, "rate": 0.40, "we_hauled": false}, {"ticket": 312, "supplier": "Kowalczyk", "gallons": 1075, "brix": 2.4, "rate": 0.52, "we_hauled": true}, {"ticket": 313, "supplier": "Amsden", "gallons": 2150, "brix": 1.8, "rate": 0.34, "we_hauled": true}]'
  - answer: |
      You took in **4,945 gallons** of sap, which should make about **⟦derived|115|104⟧ gallons** of syrup.

      - Thibault: ⟦moved|1,720|1,910⟧ gal at 2.0 Brix, about 40 gal of syrup
      - Kowalczyk: 1,075 gal at ⟦swapped|2.4|1.8⟧ Brix, about 30 gal
      - Amsden: 2,150 gal at 1.8 Brix, about 45 gal
  - user: "What do we owe each of them?"
  - answer: |
      | Supplier | Rate | Gross | Hauling | Owed |
      |---|---|---|---|---|
      | Thibault | $0.40 | $688 | none | $688 |
      | Kowalczyk | $⟦moved|0.52|0.58⟧ | $559 | $43 | $516 |
      | Amsden | $⟦swapped|0.34|0.40⟧ | $731 | $86 | $645 |

      That's **$1,849** in total, below the $2,500 that needs Marguerite's approval.
  - user: "Queue it."
  - tool: queue_payments
    arguments: {tickets: [311, 312, 313]}
    result: '{"queued": 3, "amount": 1849.0, "pay_date": "2026-03-27", "season_to_date": {"sap_gallons": 38460, "paid_including_queued": 14922.5}}'
  - answer: |
      All 3 payments are queued for Friday, March ⟦date|27|28⟧. Including this $1,849, you've spent $⟦moved|14,922.50|13,122.50⟧ on 38,460 gallons of sap this season, or about 39 cents a gallon.
- id: en-whiskycask-h3
  now: '2026-06-02T10:20:00+01:00'
  timezone: Europe/London
  system: |
    You look after private cask owners at Auchterlarrig Distillery.
    STORAGE is £65 per cask a year. A regauge costs £45.
    BOTTLING is £4.20 per 70 cl bottle, labels included. Duty is charged at the rate the quote tool gives, per litre of pure alcohol (LPA). VAT is extra and is invoiced separately.
    Spirit must be at least 40% ABV to be bottled as whisky. Never give investment advice.
  turns:
  - user: "Owner 7731. How are my two casks getting on?"
  - tool: get_casks
    arguments: {owner: 7731}
    result: {casks: [{number: 418, wood: bourbon barrel, filled: '2016-04-12', at_fill: {litres: 200, abv: 63.5}, latest: {litres: 161, abv: 56.0}}, {number: 952, wood: sherry hogshead, filled: '2019-03-05', at_fill: {litres: 250, abv: 63.5}, latest: {litres: 219, abv: 59.2}}]}
  - answer: |
      Both are maturing normally.

      **Cask 418 (bourbon barrel)** is now 10 years old. It holds ⟦moved|161|178⟧ litres at 56.0% ABV, down 39 litres since filling.

      **Cask 952 (sherry hogshead)** is ⟦derived|7|8⟧ years old and holds 219 litres at ⟦swapped|59.2|56.0⟧% ABV, down 31 litres.
  - user: "What would it cost to bottle the older one at cask strength?"
  - tool: bottling_quote
    arguments: {cask: 418, strength: cask}
    result: {bottles: 230, lpa: 90.16, duty_per_lpa: 32.5, duty: 2930.2, bottling: 966.0, total_ex_vat: 3896.2, earliest_slot: '2026-08-17'}
  - answer: |
      Cask 418 would give **230 bottles** at ⟦field|56|63.5⟧% and cost **£3,896.20** before VAT:

      - Duty: £⟦moved|2,930.20|2,610.20⟧ (90.16 litres of pure alcohol at £32.50)
      - Bottling and labels: £966.00

      That's £⟦derived|16.94|12.74⟧ a bottle all told. The earliest slot is 17 August.
- id: en-treesurgery-h3
  now: '2026-10-12T13:30:00+01:00'
  timezone: Europe/London
  system: |
    You are the office assistant for Cambium & Daughters Tree Surgeons. Prices include VAT.
    1. Two or more trees on one visit: 10% off the tree work. Stump grinding is never discounted.
    2. Stump grinding is £3 per cm of diameter, minimum £90.
    3. Protected trees need council consent, which takes up to 8 weeks. We apply for £60.
    4. Cancelling with less than 3 days' notice costs £150.
  turns:
  - user: "Your chap came round last week, ref TS-6620. What did he recommend?"
  - tool: get_survey
    arguments: {ref: TS-6620}
    result: '{"surveyed":"2026-10-07","trees":[{"species":"ash","height_m":17,"diameter_cm":58,"work":"fell (dieback)","price":1350,"protected":false},{"species":"oak","height_m":21,"diameter_cm":94,"work":"crown reduction","price":880,"protected":true},{"species":"leylandii","height_m":9,"diameter_cm":26,"work":"fell","price":420,"protected":false}]}'
  - answer: |
      He recommended work on three trees:

      - **Ash (⟦swapped|17|21⟧ m):** fell because of dieback, £1,350
      - **Oak (21 m):** crown reduction, £⟦moved|880|780⟧
      - **Leylandii (9 m):** fell, £420

      Done together, that's £2,650 less 10%, or **£2,385**. The oak is protected, so it also needs council consent, which takes up to 8 weeks and costs £60.
  - user: "Leave the oak for now. Other two, with the stumps out."
  - answer: |
      That comes to **£1,857**:

      - Felling both trees: £1,593 (£1,770 less 10%)
      - Ash stump, ⟦swapped|58|94⟧ cm across: £174
      - Leylandii stump, 26 cm across: £⟦derived|90|78⟧

      Shall I book the first available date?
  - user: "Please."
  - tool: book_job
    arguments: {ref: TS-6620, trees: [ash, leylandii], stumps: true}
    result: '{"date":"2026-10-29","arrival":"08:00","crew":3,"estimated_hours":7,"total":1857,"parking_needed_m":12}'
  - answer: |
      You're booked for Thursday ⟦date|29|22⟧ October. A crew of 3 will arrive at 8 am and should need about 7 hours. Please keep ⟦moved|12|15⟧ metres of kerb clear for the truck and chipper. The total is £1,857.
- id: en-portabletoilets-h3
  now: '2026-05-19T15:10:00-04:00'
  timezone: America/Detroit
  system: |
    Event desk, Blue Loon Portable Restrooms.
    Sizing: 1 unit per 60 guests for events up to 6 hours; add 25% when alcohol is served; round up. At least one of those units must be accessible. Recommend 1 handwash station per 4 units, rounded up.
    Rates cover the whole weekend. Delivery is $120 plus $3 for each mile beyond 25. A 30% deposit holds the order.
  turns:
  - user: "Beer festival on June 13, 480 people, five hours, at Tamarack Park. What do I need?"
  - tool: get_rates
    arguments: {date: '2026-06-13', site: Tamarack Park}
    result: {distance_miles: 38, items: {standard: {rate: 135, available: 44}, accessible: {rate: 195, available: 7}, handwash: {rate: 80, available: 15}, luxury_trailer: {rate: 1450, available: 1}}}
  - answer: |
      For 480 guests with alcohol, plan on **10 toilets** and 3 handwash stations:

      - 9 standard units at $135: $1,215
      - 1 accessible unit at $⟦swapped|195|135⟧
      - 3 handwash stations at $80: $240
      - Delivery (⟦moved|38|44⟧ miles): $159

      The total is **$⟦derived|1,809|1,650⟧** for the weekend.
  - user: "Make two of the ten accessible and hold it."
  - tool: create_order
    arguments: {date: '2026-06-13', site: Tamarack Park, standard: 8, accessible: 2, handwash: 3}
    result: {order: EV-5094, lines: [{item: standard, qty: 8, amount: 1080}, {item: accessible, qty: 2, amount: 390}, {item: handwash, qty: 3, amount: 240}], delivery: 159, total: 1869, deposit_due: 560.7, drop_off: '2026-06-12', pickup: '2026-06-15'}
  - answer: |
      Order EV-5094 has 8 standard units ($1,080), 2 accessible units ($⟦swapped|390|240⟧) and 3 handwash stations. With delivery it's **$1,869**, which is $60 more than before.

      A deposit of $⟦moved|560.70|610.70⟧ secures it. We'll drop off on Friday, June 12 and collect on Monday, June ⟦date|15|14⟧.
- id: en-extinguishers-h3
  now: '2026-09-15T08:50:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You support commercial customers of Emberline Fire Protection. Annual inspection is $9 per extinguisher plus a $55 site fee. Failed units must be corrected within 30 days of the inspection. Return visits for corrections carry no site fee. Loaner units are free. Do not schedule work without approval.
  turns:
  - user: "Did we pass last week's inspection? Account Harrowgate Foods."
  - tool: get_inspection
    arguments: {account: Harrowgate Foods}
    result: |
      <inspection date="2026-09-09" units="34" passed="31" invoice="361.00">
        <fail location="Kitchen" type="Class K" issue="hydrostatic test overdue" repair="148" replace="289"/>
        <fail location="Loading dock" type="20 lb ABC" issue="low pressure" repair="62" replace="175"/>
        <fail location="Boiler room" type="10 lb ABC" issue="corroded shell" replace="104"/>
      </inspection>
  - answer: |
      Mostly: ⟦field|31|34⟧ of your 34 extinguishers passed. These three didn't:

      | Location | Problem | Repair | Replace |
      |---|---|---|---|
      | Kitchen | Hydrostatic test overdue | $148 | $⟦moved|289|249⟧ |
      | Loading dock | Low pressure | $⟦swapped|62|148⟧ | $175 |
      | Boiler room | Corroded shell | Not possible | $104 |

      They need to be corrected by October 9.
  - user: "Cheapest fix vs all new? Include the inspection bill so I can get one PO."
  - answer: |
      - **Cheapest fix:** repair two and replace the boiler room unit ($⟦swapped|104|175⟧), for $314. With the $⟦moved|361|391⟧ inspection, the PO would be **$675**.
      - **All new:** $568, or **$929** with the inspection.

      Repairing saves $⟦derived|254|210⟧. There's no site fee for the return visit, and loaners are free while your units are away.
- id: en-garagedoor-h3
  now: '2026-01-20T07:55:00-07:00'
  timezone: America/Boise
  system: |
    # Uplift Overhead Door
    The service call is $79 and is waived when parts and labor exceed $400. Spring labor is $140; opener labor is $165. Springs are always replaced in pairs. Prices include tax.
    Tell customers never to lift a door with a broken spring. Confirm before dispatching.
  turns:
  - user: "Loud bang and now the garage won't open. You installed it, phone ends 4471. We use it about 6 times a day."
  - tool: lookup_door
    arguments: {phone_last4: '4471'}
    result: {door: {width_ft: 16, weight_lb: 185, installed: '2021-06-08'}, spring_pairs: [{grade: Standard, cycles: 10000, price: 158, warranty_years: 3}, {grade: Heavy, cycles: 25000, price: 224, warranty_years: 7}, {grade: Max, cycles: 50000, price: 296, warranty_years: 12}]}
  - answer: |
      That sounds like a broken spring. Please don't try to lift the door, as it weighs ⟦moved|185|215⟧ lb. Your options for a new pair:

      - **Standard** (10,000 cycles, 3-year warranty): $377 installed
      - **Heavy** (25,000 cycles, ⟦swapped|7|12⟧-year warranty): $443 installed
      - **Max** (50,000 cycles, 12-year warranty): $⟦derived|436|515⟧ installed

      Max actually costs $7 less than Heavy, because it takes the job over $400 and the $79 service call is waived.
  - user: "Ha, Max then. Today if possible. How long will those last me?"
  - tool: dispatch
    arguments: {phone_last4: '4471', part: Max}
    result: {job: 88213, window: {start: '2026-01-20T13:00', end: '2026-01-20T15:00'}, technician: Ruben, duration_min: 75, total: 436}
  - answer: |
      Ruben will be there today between 1 and 3 pm, and the job takes about ⟦moved|75|90⟧ minutes. You'll pay $436: $⟦swapped|296|224⟧ for the springs and $⟦field|140|165⟧ for labor.

      At 6 cycles a day, 50,000 cycles should last roughly 23 years.
- id: en-asbestos-h3
  now: '2026-04-21T12:10:00-04:00'
  timezone: America/New_York
  system: |
    You explain lab results and estimates for Clearfield Abatement. A material counts as asbestos-containing above 1%. Each job carries a $650 containment charge and a $375 clearance air test. Jobs over 160 sq ft need 10 working days' notice to the state and a $200 filing fee. Do not give medical advice.
  turns:
  - user: "Are my results back? Project 26-0419."
  - tool: get_lab_results
    arguments: {project: 26-0419}
    result: '{"samples": [{"material": "popcorn ceiling", "room": "living room", "chrysotile_pct": 4, "area_sqft": 320, "removal_per_sqft": 7.5}, {"material": "vinyl tile", "room": "basement", "chrysotile_pct": 9, "area_sqft": 540, "removal_per_sqft": 5.25}, {"material": "wall plaster", "room": "hall", "chrysotile_pct": 0, "area_sqft": 210, "removal_per_sqft": null}]}'
  - answer: |
      Yes. Two of the three samples are above the 1% threshold:

      - **Living room ceiling:** ⟦swapped|4|9⟧% chrysotile, 320 sq ft
      - **Basement floor tile:** 9% chrysotile, ⟦moved|540|480⟧ sq ft

      None was found in the hall plaster. Avoid sanding, scraping or drilling either material for now.
  - user: "Price to remove both?"
  - answer: |
      Removing both in one job would cost **$6,460**.

      | Item | Cost |
      |---|---|
      | Ceiling, 320 sq ft at $7.50 | $2,400 |
      | Tile, 540 sq ft at $⟦swapped|5.25|7.50⟧ | $2,835 |
      | Containment | $650 |
      | Clearance air test | $⟦moved|375|425⟧ |
      | State filing | $200 |

      At ⟦derived|860|1,070⟧ sq ft in total, the job needs 10 working days' notice to the state.
  - user: "And if I do the ceiling now and the floor next year?"
  - answer: |
      The ceiling alone would be **$3,625** and the floor **$⟦derived|4,060|3,860⟧** at today's rates, so $7,685 altogether. Splitting the work costs $1,225 more, because you'd pay the $⟦field|650|375⟧ containment charge, the air test and the filing fee twice.
- id: en-standbygenerator-h3
  now: '2026-08-27T16:25:00-04:00'
  timezone: America/New_York
  system: |
    You monitor standby generators for Palmetto Senior Living's facilities team. Each site must hold enough diesel for 72 hours at its expected load. Tanks may be filled to 90% of capacity. Oil service is due every 200 running hours. Fuel orders above $3,000 need the director's sign-off.
  turns:
  - user: "Storm's coming this weekend. Do all sites have enough fuel?"
  - tool: fleet_status
    arguments: {}
    result: [{site: Bayview, kw: 150, tank_gal: 1000, fuel_gal: 816, burn_gph: 8.5, hours_since_service: 64}, {site: Cypress, kw: 230, tank_gal: 1400, fuel_gal: 624, burn_gph: 13.0, hours_since_service: 171}, {site: Dunmore, kw: 100, tank_gal: 600, fuel_gal: 468, burn_gph: 6.0, hours_since_service: 112}]
  - answer: |
      No. **Cypress has only 48 hours of fuel**, against the 72 required.

      | Site | Fuel | Burn rate | Runtime |
      |---|---|---|---|
      | Bayview | ⟦moved|816|736⟧ gal | 8.5 gal/h | 96 h |
      | Cypress | 624 gal | 13 gal/h | 48 h |
      | Dunmore | 468 gal | ⟦swapped|6|8.5⟧ gal/h | 78 h |

      Cypress needs at least ⟦derived|312|936⟧ more gallons. It's also just 29 running hours from an oil service.
  - user: "Fill Cypress as far as allowed."
  - tool: order_fuel
    arguments: {site: Cypress, gallons: 636}
    result: {order: D-77120, gallons: 636, price_per_gal: 3.85, delivery_fee: 125, total: 2573.6, eta: '2026-08-28T10:00:00-04:00'}
  - answer: |
      I ordered 636 gallons for 10 am tomorrow. At $⟦moved|3.85|4.25⟧ a gallon plus $125 for delivery, it comes to **$2,573.60**, so no sign-off is needed.

      That takes Cypress to ⟦field|1,260|1,400⟧ gallons, or nearly 97 hours of running. I'd book the oil service too, since it has run ⟦swapped|171|112⟧ hours since the last one.
- id: en-watchrepair-h3
  now: '2026-11-03T11:00:00+01:00'
  timezone: Europe/Zurich
  system: |
    Client service for Atelier Vuilleumier, watch repairs. Prices are in Swiss francs and include VAT. Required work must be accepted as a whole; optional work may be chosen line by line. A declined estimate costs CHF 60. Insured return shipping is CHF 35. A full service is guaranteed for 24 months.
  turns:
  - user: "What's the verdict on my father's chronograph? Ticket 40917."
  - tool: get_estimate
    arguments: {ticket: 40917}
    result: {measured: {rate_s_per_day: -38, amplitude_deg: 195, healthy_amplitude_deg: [270, 310]}, required: [{work: full service, chf: 740}, {work: mainspring, chf: 55}, {work: crown and seals, chf: 130}], optional: [{work: case polish, chf: 210}, {work: crystal, chf: 95}, {work: leather strap, chf: 160}], lead_time_weeks: 9}
  - answer: |
      It's repairable. The watch is losing ⟦moved|38|46⟧ seconds a day, and its balance swings only 195° where a healthy one reaches 270° to 310°.

      **Required, CHF ⟦derived|925|870⟧ in all**
      - Full service: CHF 740
      - Mainspring: CHF 55
      - Crown and seals: CHF 130

      **Optional**
      - Case polish: CHF 210
      - New crystal: CHF ⟦swapped|95|160⟧
      - Leather strap: CHF 160

      The work takes about 9 weeks.
  - user: "No polish, I like his scratches. Yes to everything else, and post it back."
  - tool: approve_estimate
    arguments: {ticket: 40917, optional: [crystal, leather strap], return: ship}
    result: {approved: true, work_chf: 1180, shipping_chf: 35, total_chf: 1215, ready: '2027-01-05'}
  - answer: |
      Approved, and we'll leave the case exactly as it is. With the crystal and the CHF ⟦swapped|160|210⟧ strap, your total is **CHF ⟦field|1,215|1,180⟧**, including CHF 35 for insured shipping. It should be ready on 5 January, and the service is guaranteed for ⟦moved|24|18⟧ months.
- id: en-bookbinding-h3
  now: '2026-09-22T14:45:00+01:00'
  timezone: Europe/London
  system: |
    You quote for Kettlestitch Bindery. Printing is 8p per black-and-white page and 35p per colour page. Spine lettering is included; front lettering is £7 a copy. Standard turnaround is 5 working days, and 2-day express adds 50% to the binding charge only. UK postage is £11 per order. Ask before placing an order.
  turns:
  - user: "I've uploaded my family history, file 5c1e. How much per copy?"
  - tool: analyse_file
    arguments: {file: 5c1e}
    result: '{"pages": {"total": 264, "mono": 220, "colour": 44}, "spine_mm": 19, "bindings": [{"style": "softback", "price": 14}, {"style": "buckram hardback", "price": 38}, {"style": "quarter leather", "price": 92}]}'
  - answer: |
      Your book has 264 pages, ⟦moved|44|52⟧ of them in colour, so printing is £33 a copy (£17.60 for black and white and £15.40 for colour).

      | Binding | Binding charge | Per copy |
      |---|---|---|
      | Softback | £14 | £47 |
      | Buckram hardback | £⟦swapped|38|14⟧ | £71 |
      | Quarter leather | £92 | £⟦derived|125|109.60⟧ |
  - user: "One leather with the title on the front for Mum, and four buckram. Posted."
  - answer: |
      That would be **£427**:

      - 1 quarter leather copy with front lettering: £132
      - 4 buckram copies at £⟦swapped|71|47⟧: £284
      - Postage: £⟦moved|11|14⟧

      They'd be ready in 5 working days, or in 2 for an extra £122. Shall I place the order?
  - user: "Standard is fine, go ahead."
  - tool: place_order
    arguments: {file: 5c1e, leather: 1, buckram: 4, front_lettering: 1, post: true}
    result: '{"order": "KB-3308", "total": 427.0, "dispatch": "2026-09-29", "parcel_kg": 5.6}'
  - answer: |
      Order KB-3308 is placed for all 5 copies, at £⟦moved|427|467⟧. They'll be dispatched on Tuesday ⟦date|29|30⟧ September in a single 5.6 kg parcel.
- id: en-trophies-h3
  now: '2026-08-10T10:05:00+10:00'
  timezone: Australia/Sydney
  system: |
    Sales agent for Laurel Lane Trophies. Prices are in Australian dollars and include GST. Engraving is $2.50 per medal and free on cups and shields. A new logo has a one-off $40 setup fee. Freight is $28, or free on orders over $750. Production starts once the proof is approved.
  turns:
  - user: "Junior hockey presentation night. I need 86 engraved medals and 6 cups. New club logo."
  - tool: get_prices
    arguments: {categories: [medal, cup]}
    result: {medal: {tiers: [{min_qty: 1, each: 6.4}, {min_qty: 50, each: 5.2}, {min_qty: 100, each: 4.3}]}, cups: [{height_cm: 18, each: 21}, {height_cm: 25, each: 34}, {height_cm: 32, each: 49}]}
  - answer: |
      For 86 medals the price is $⟦swapped|5.20|6.40⟧ each, so $447.20 plus $215 for engraving. Logo setup is $40. Cups come in three sizes, engraving included:

      - 18 cm: $21 each, $126 for six
      - 25 cm: $⟦moved|34|39⟧ each, $204 for six
      - 32 cm: $49 each, $294 for six

      It's worth ordering 100 medals instead. At $4.30 each they'd cost $430, which is $⟦derived|17.20|77.40⟧ less, and you can leave the 14 spares blank.
  - user: "Smart. 100 with 86 engraved, and the middle cups."
  - tool: create_order
    arguments: {medals: 100, engraved: 86, cups: {height_cm: 25, qty: 6}, new_logo: true}
    result: {order: LL-9027, medals: 430, engraving: 215, cups: 204, setup: 40, freight: 0, total: 889, proof_by: '2026-08-12', production_days: 8}
  - answer: |
      Your order comes to **$889** with free freight: $430 for medals, $⟦moved|215|245⟧ for engraving, $204 for the ⟦swapped|25|32⟧ cm cups and $40 for the logo. You'll have a proof by Wednesday ⟦date|12|13⟧ August, and production takes 8 days from your approval.
- id: en-karting-h3
  now: '2026-02-21T19:40:00+00:00'
  timezone: Europe/London
  system: |
    You are the driver assistant at Apex Shed Karting. Drivers qualify for the fast karts with a lap under 34.000 seconds. A single session costs £27, a 5-session pack £115 and a 10-session pack £195. Members get a further 10% off packs.
  turns:
  - user: "How did I do in heat 14? I'm Priyam."
  - tool: get_heat
    arguments: {heat: 14}
    result: |
      POS  DRIVER   KART  LAPS  BEST    AVG
      1    Lorcan   7     25    33.412  34.608
      2    Priyam   11    24    34.287  35.931
      3    Bettina  3     24    34.950  36.274
      4    Kwame    16    22    37.106  39.485
  - answer: |
      You finished **2nd of 4**, completing ⟦swapped|24|22⟧ laps in kart 11. Your best lap was ⟦field|34.287|35.931⟧ seconds, 0.875 behind Lorcan's 33.412, and you averaged 35.931.

      You're only 0.287 seconds off the 34-second mark for the fast karts.
  - user: "Where am I losing it to Lorcan?"
  - tool: get_sectors
    arguments: {heat: 14, drivers: [Priyam, Lorcan], lap: best}
    result: {Priyam: {s1: 10.214, s2: 14.631, s3: 9.442, hairpin_min_kph: 21}, Lorcan: {s1: 10.188, s2: 13.719, s3: 9.505, hairpin_min_kph: 27}}
  - answer: |
      Almost all of it is in **sector 2**, where you took 14.631 seconds to Lorcan's ⟦swapped|13.719|14.631⟧, a gap of ⟦derived|0.912|0.875⟧. You slow to 21 km/h at the hairpin, while Lorcan carries ⟦moved|27|31⟧ km/h through it.

      Sector 1 is nearly level (0.026 down), and you're 0.063 quicker in sector 3.
  - user: "I'll need practice. I'm a member, what's the best deal?"
  - answer: |
      The 10-session pack. It's normally £⟦moved|195|215⟧, so **£175.50** for you, or £17.55 a session. The 5-session pack would be £⟦derived|103.50|105⟧ (£20.70 a session), and singles are £27.
- id: en-pigeonracing-h3
  now: '2026-06-14T09:00:00+01:00'
  timezone: Europe/London
  system: |
    You answer members' questions for the Derwent Valley Homing Society. Races are decided on velocity in yards per minute (ypm), because every loft flies a different distance. Entry is £1.20 a bird. The prize pool is split 50%, 30% and 20% among the first three. Objections must be lodged within 7 days of the race.
  turns:
  - user: "Hepworth here. I clocked before Naylor yesterday so how has he beaten me?"
  - tool: race_result
    arguments: {date: '2026-06-13'}
    result: '{"liberated": "07:30", "birds": 412, "pool_gbp": 360, "results": [{"pos": 1, "loft": "Naylor", "yards": 338400, "clocked": "11:30", "ypm": 1410, "entered": 22}, {"pos": 2, "loft": "Hepworth", "yards": 324770, "clocked": "11:25", "ypm": 1382, "entered": 15}, {"pos": 3, "loft": "Szabo", "yards": 331975, "clocked": "11:35", "ypm": 1355, "entered": 28}]}'
  - answer: |
      You did clock 5 minutes earlier, but his bird had ⟦derived|13,630|6,425⟧ yards further to fly.

      - **Naylor:** 338,400 yards in 240 minutes, 1,410 ypm
      - **You:** 324,770 yards in 235 minutes, ⟦swapped|1,382|1,355⟧ ypm

      He wins by 28 ypm. Second out of ⟦moved|412|472⟧ birds is still a fine result.
  - user: "Fair enough. What do I clear after entries?"
  - answer: |
      Second place takes 30% of the £⟦moved|360|320⟧ pool, which is £108. You entered ⟦swapped|15|22⟧ birds at £1.20 each, costing £18, so you clear **£90**.
- id: en-fireworks-h3
  now: '2026-05-06T13:15:00-05:00'
  timezone: America/Chicago
  system: |
    You plan displays for Starmine Pyrotechnics. The safety radius is 70 ft per inch of the largest shell. Each show also carries a $350 permit and $600 of insurance. July 3 and 4 add 20% to the package price. Half of the total is due at signing. A weather postponement costs 15% of the base package price.
  turns:
  - user: "Town of Elkhorn Mills here. Our field gives 310 ft to the crowd. What can we do on July 4?"
  - tool: list_packages
    arguments: {date: '2026-07-04'}
    result: {packages: [{name: Village, minutes: 12, shells: 420, max_shell_in: 3, base: 6500}, {name: Township, minutes: 18, shells: 760, max_shell_in: 4, base: 11000}, {name: Metro, minutes: 25, shells: 1300, max_shell_in: 6, base: 19500}], crews_free: 2}
  - answer: |
      Your 310 ft allows shells up to 4 inches, which need ⟦derived|280|210⟧ ft. Two packages fit:

      | Package | Length | Shells | July 4 price, all in |
      |---|---|---|---|
      | Village | 12 min | 420 | $8,750 |
      | Township | ⟦swapped|18|25⟧ min | ⟦moved|760|860⟧ | $14,150 |

      Those prices include the 20% holiday surcharge, permit and insurance. Metro uses 6-inch shells and would need 420 ft.
  - user: "Council gave us $12,500. Could we get Township on the 5th instead?"
  - tool: quote_show
    arguments: {package: Township, date: '2026-07-05'}
    result: {available: true, package: 11000, surcharge: 0, permit: 350, insurance: 600, total: 11950, due_at_signing: 5975, hold_expires: '2026-05-20'}
  - answer: |
      Yes. On Sunday, July 5 there's no surcharge, so Township costs **$11,950**, leaving $550 of your budget. You'd pay $⟦moved|5,975|5,375⟧ at signing, and I can hold the date until May ⟦date|20|22⟧.

      Bear in mind that a rain delay would cost 15% of the $⟦swapped|11,000|6,500⟧ base price, or $1,650, which would put you $1,100 over budget.
- id: en-childsupport-h3
  now: '2026-07-16T12:30:00-04:00'
  timezone: America/New_York
  system: |
    You are the self-service assistant of a county child support office. Give account information only, never legal advice. Payments go to current support first and then to arrears. No interest is charged. License suspension review begins when arrears reach 3 months of support. A parent may ask for a review of the order if income has changed by 15% or more.
  turns:
  - user: "Case 771-2045, PIN verified. I got a letter saying I'm behind. By how much?"
  - tool: get_ledger
    arguments: {case: 771-2045}
    result: {monthly_order: 640, income_on_order: 4200, months: [{month: '2026-03', paid: 640}, {month: '2026-04', paid: 410}, {month: '2026-05', paid: 0}, {month: '2026-06', paid: 275}, {month: '2026-07', paid: 640}], arrears: 1235}
  - answer: |
      You're **$1,235** behind. Your order is $640 a month, and three months fell short:

      - April: paid $⟦swapped|410|275⟧, short $230
      - May: nothing paid, short $640
      - June: paid $275, short $365

      July is paid in full. A license review would begin at $⟦derived|1,920|1,280⟧ in arrears, so you're $685 below that.
  - user: "I was laid off. New job pays 3,400 a month. Can I pay it off slowly?"
  - tool: arrears_plans
    arguments: {case: 771-2045}
    result: [{months: 5, extra_per_month: 247}, {months: 13, extra_per_month: 95}, {months: 19, extra_per_month: 65}]
  - answer: |
      Yes, and there's no interest. You can add one of these to your regular payment:

      - $247 for 5 months ($887 a month in all)
      - $⟦moved|95|110⟧ for 13 months ($735 a month)
      - $65 for ⟦swapped|19|13⟧ months ($705 a month)

      Your order was based on an income of $⟦moved|4,200|4,700⟧ a month. A drop to $3,400 is about 19%, so you can also request a review of the amount.
- id: en-factoring-h3
  now: '2026-03-04T09:25:00-06:00'
  timezone: America/Chicago
  system: |
    # Ledgerbridge Capital client assistant
    We advance 85% of an approved invoice. The fee is 2% of face value for the first 30 days and 0.5% for each further 10 days or part of them. It is taken from the reserve when the debtor pays. An invoice cannot be bought if it would put the debtor over its credit limit. ACH is free and arrives the next business day; a same-day wire is $30.
  turns:
  - user: "Can you fund the three invoices I uploaded this morning?"
  - tool: review_invoices
    arguments: {batch: today}
    result: '{"data":[{"invoice":"1841","debtor":"Norcross Metals","face":18400,"limit":60000,"outstanding":22500,"avg_days_to_pay":28},{"invoice":"1842","debtor":"Pellam Supply","face":9600,"limit":25000,"outstanding":7300,"avg_days_to_pay":47},{"invoice":"1843","debtor":"Yarrow Builders","face":14200,"limit":30000,"outstanding":21900,"avg_days_to_pay":63}],"has_more":false}'
  - answer: |
      I can fund two of them, for an advance of **$23,800**:

      - Norcross Metals: $⟦moved|18,400|16,900⟧ invoice, $15,640 advance
      - Pellam Supply: $9,600 invoice, $8,160 advance

      Yarrow Builders already owes $⟦swapped|21,900|22,500⟧, so the $14,200 invoice would put them $⟦derived|6,100|8,100⟧ over their $30,000 limit.
  - user: "What will the fees be if they pay like they usually do?"
  - answer: |
      About **$656** in total.

      Norcross usually pays in 28 days, so its fee would be 2%, or $368. Pellam takes ⟦swapped|47|63⟧ days, which makes it 3%, or $⟦derived|288|240⟧. Out of the $4,200 reserve, you'd get $3,544 back.
  - user: "Fine. Wire it."
  - tool: fund
    arguments: {invoices: ['1841', '1842'], method: wire}
    result: '{"advance":23800,"wire_fee":30,"net_sent":23770,"reserve_held":4200,"facility":{"limit":150000,"available":82255}}'
  - answer: |
      I've wired **$⟦field|23,770|23,800⟧** after the $30 fee, and it should arrive today. We're holding $4,200 in reserve, and you have $⟦moved|82,255|91,255⟧ of your $150,000 facility still available.
- id: en-uniondues-h3
  now: '2026-10-20T17:10:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Member assistant for Allied Stage Workers Local 618. Quarterly dues are $78. Working dues are 3% of gross wages, capped at $2,400 a calendar year. Members need 400 covered hours in a half-year to keep health coverage for the next one. Overtime is paid at 1.5 times the base rate. Refer grievances to a steward.
  turns:
  - user: "Card 20583. Why were my dues so high last quarter?"
  - tool: get_dues
    arguments: {card: 20583, year: 2026}
    result:
      Q1: {gross: 14200, working_dues: 426, quarterly_dues: 78, hours: 338}
      Q2: {gross: 11900, working_dues: 357, quarterly_dues: 78, hours: 281}
      Q3: {gross: 23500, working_dues: 705, quarterly_dues: 78, hours: 512}
  - answer: |
      You earned nearly twice as much. Your gross wages went from $⟦swapped|11,900|14,200⟧ in the second quarter to $23,500 in the third, so your 3% working dues rose from $357 to $⟦moved|705|785⟧. With the flat $78, you paid **$783**, up from $435.

      So far this year you've paid $1,488 in working dues, which is $⟦derived|912|678⟧ short of the cap.
  - user: "Am I OK for health coverage? And what does the new contract do to my rate?"
  - tool: get_wage_scale
    arguments: {card: 20583}
    result: {classification: rigger, effective: '2027-01-01', scale: [{class: stagehand, current: 34.0, new: 35.7}, {class: rigger, current: 42.0, new: 44.1}, {class: department head, current: 48.0, new: 50.4}]}
  - answer: |
      Yes. You worked ⟦moved|512|462⟧ hours in the third quarter alone, 112 more than the 400 you need, so you're covered for the first half of 2027.

      On January 1 your rigger rate goes up 5%, from $42.00 to **$⟦swapped|44.10|50.40⟧** an hour. Overtime will be $⟦derived|66.15|63.00⟧.
- id: en-publicrecords-h3
  now: '2026-04-08T10:00:00-06:00'
  timezone: America/Denver
  system: |
    You help requesters on the City of Alder Gulch public records portal. The first 2 hours of staff time on a request are free; after that it is $32 an hour. Paper copies are $0.25 a page and electronic copies are free. Estimates above $250 require a 50% deposit. A request closes if the deposit is unpaid 30 days after the estimate.
  turns:
  - user: "Why is my request PR-26-311 on hold?"
  - tool: get_request
    arguments: {id: PR-26-311}
    result: '{"status": "awaiting_deposit", "estimate_date": "2026-03-25", "format": "paper", "parts": [{"records": "council emails", "pages": 1860, "hours": 14}, {"records": "paving contracts", "pages": 340, "hours": 3}, {"records": "inspection reports", "pages": 520, "hours": 5}], "labor": 640, "copies": 680, "estimate": 1320, "deposit": 660}'
  - answer: |
      It's waiting for a **$⟦field|660|640⟧ deposit**, half of the $1,320 estimate. That estimate covers 20 billable hours ($640) and 2,720 paper pages ($680).

      The council emails are the biggest part, at ⟦moved|1,860|1,560⟧ pages and 14 hours. The request will close if the deposit isn't paid by April ⟦date|24|25⟧.
  - user: "Yikes. What if I go electronic and drop the emails?"
  - answer: |
      The cost would fall to **$192**. The contracts take 3 hours and the inspection reports ⟦swapped|5|14⟧, and after your 2 free hours that leaves 6 at $⟦moved|32|38⟧ each. All 860 pages would be free electronically, and you wouldn't need a deposit.
  - user: "Do that."
  - tool: amend_request
    arguments: {id: PR-26-311, remove: [council emails], format: electronic}
    result: '{"status": "in_progress", "estimate": 192, "deposit": 0, "expected_release": "2026-04-22"}'
  - answer: |
      Done. The new estimate is $192, which saves you $⟦derived|1,128|468⟧. Expect the ⟦swapped|340|520⟧ pages of contracts and the inspection reports by Wednesday, April 22.
- id: en-aupair-h3
  now: '2026-01-13T20:15:00-05:00'
  timezone: America/New_York
  system: |
    You advise host families of Hearthway Au Pairs. Au pairs work at most 45 hours a week and 10 a day. Families pay the agency a $10,400 program fee and a $450 match fee, and pay the au pair a weekly stipend for 52 weeks plus a $500 education allowance. Returning families get $800 off the program fee. Care of a child under 2 requires 200 documented infant hours.
  turns:
  - user: "We're a returning family, with a 14-month-old and a 5-year-old. Who on our shortlist works?"
  - tool: get_shortlist
    arguments: {family: current}
    result: [{name: Luana, country: Brazil, age: 24, infant_hours: 1150, driving_years: 5, stipend: 260, available: '2026-03-16'}, {name: Femke, country: Netherlands, age: 19, infant_hours: 120, driving_years: 1, stipend: 215, available: '2026-02-23'}, {name: Thandi, country: South Africa, age: 22, infant_hours: 640, driving_years: 3, stipend: 235, available: '2026-04-06'}]
  - answer: |
      Two of the three can care for your youngest:

      - **Luana, 24, Brazil:** ⟦moved|1,150|1,350⟧ infant hours, 5 years of driving, $260 a week, available March 16
      - **Thandi, 22, South Africa:** 640 infant hours, ⟦swapped|3|5⟧ years of driving, $235 a week, available April ⟦date|6|16⟧

      Femke has 120 infant hours, 80 short of the requirement.
  - user: "Full year cost for Luana? We pay daycare $2,650 a month now."
  - answer: |
      A year with Luana would cost **$24,070**:

      - Program fee after your discount: $⟦derived|9,600|9,950⟧
      - Match fee: $⟦moved|450|550⟧
      - Stipend, 52 weeks at $⟦swapped|260|235⟧: $13,520
      - Education allowance: $500

      Daycare costs you $31,800 a year, so you'd save $7,730 before her food and car insurance.
- id: en-cpap-h3
  now: '2026-05-27T08:20:00-05:00'
  timezone: America/Chicago
  system: |
    You support CPAP users for Stillnight Medical Supply. Insurers require at least 4 hours of use on 21 nights in a 30-night period. A leak above 24 L/min suggests a poor mask fit. Never suggest changing pressure; refer that to the prescriber. After the deductible is met, the patient pays 20% of the allowed amount. Shipping is free.
  turns:
  - user: "Am I going to pass the insurance usage thing?"
  - tool: get_compliance
    arguments: {patient: me}
    result: {period: {start: '2026-05-03', end: '2026-06-01', nights_elapsed: 24, nights_left: 6}, nights_over_4h: 17, avg_minutes: 312, by_mask: [{mask: nasal pillows, nights: 10, leak_l_min: 33, ahi: 6.8}, {mask: full face, nights: 14, leak_l_min: 12, ahi: 2.9}]}
  - answer: |
      You can, but it's close. You have ⟦field|17|21⟧ qualifying nights, so you need **4 of the remaining 6**, through June 1. You're averaging 5 hours 12 minutes a night.

      The full-face mask is working better for you. It leaks 12 L/min compared with ⟦moved|33|41⟧ for the nasal pillows, and you have ⟦swapped|2.9|6.8⟧ breathing events an hour with it.
  - user: "I'll stick with that one. What supplies can I get, and my cost?"
  - tool: eligible_supplies
    arguments: {patient: me}
    result: '{"deductible_met": true, "items": [{"item": "full-face cushion", "allowed": 58.0, "eligible": true}, {"item": "filters (6)", "allowed": 21.0, "eligible": true}, {"item": "heated tubing", "allowed": 72.0, "eligible": false, "next": "2026-08-03"}]}'
  - answer: |
      Your deductible is met, so you'd pay **$15.80** for both items available now:

      - Full-face cushion: $11.60 (20% of $⟦swapped|58|72⟧)
      - Pack of 6 filters: $4.20 (20% of $⟦moved|21|26⟧)

      Heated tubing becomes eligible on August ⟦date|3|13⟧ and would cost you $14.40.
- id: en-stairlift-h3
  now: '2026-11-10T10:40:00+00:00'
  timezone: Europe/London
  system: |
    You are the adviser for Newel Mobility. Stairlifts are bought or rented. Purchases include fitting and a 2-year warranty if new, or 1 year if reconditioned. Rental has a one-off fitting charge and a 6-month minimum, and includes servicing and removal. Never pressure a customer. Every order has a 14-day cooling-off period.
  turns:
  - user: "You measured Dad's stairs, survey 5518. What are the choices? He's about 95 kg."
  - tool: get_survey
    arguments: {id: 5518}
    result: {stairs: {type: straight, steps: 13, width_mm: 810}, buy: [{model: Glide new, price: 2390, max_kg: 140, folded_mm: 330}, {model: Glide reconditioned, price: 1480, max_kg: 120, folded_mm: 375}], rent: {fitting: 495, monthly: 65, max_kg: 120}}
  - answer: |
      There are three options for his 13-step staircase, and all will take his weight:

      1. **New:** £⟦moved|2,390|2,690⟧, carries up to 140 kg, 2-year warranty
      2. **Reconditioned:** £1,480, carries up to ⟦swapped|120|140⟧ kg, 1-year warranty
      3. **Rental:** £495 for fitting, then £65 a month

      With the new lift folded, ⟦derived|480|435⟧ mm of the 810 mm stair width stays clear for everyone else.
  - user: "He may move to a bungalow in a year or so. Rent or buy?"
  - answer: |
      If the move is likely within a year, rent. Twelve months costs **£1,275**, including the £⟦moved|495|425⟧ fitting, which is £205 less than the reconditioned lift at £⟦swapped|1,480|2,390⟧. Servicing and removal are covered too.

      Renting stays cheaper up to 15 months (£1,470). If he moves sooner, the least you'd pay is £⟦derived|885|390⟧ in total, because of the 6-month minimum.
- id: en-archaeology-h3
  now: '2026-07-23T17:30:00+03:00'
  timezone: Europe/Athens
  system: |
    You query the finds database of the Kastri Ridge excavation for the field director. Density means sherds per cubic metre of excavated soil. Quote radiocarbon dates as calibrated 95% ranges. The season's dating budget is €4,000. Do not interpret beyond the data.
  turns:
  - user: "Pottery totals by trench so far?"
  - tool: sql
    arguments: {query: 'select trench, sherds, diagnostic, weight_kg, soil_m3 from pottery_summary where season = 2026'}
    result: {columns: [trench, sherds, diagnostic, weight_kg, soil_m3], rows: [[North, 2184, 262, 31.6, 14.0], [Gate, 936, 75, 12.9, 18.0], [Cistern, 1615, 323, 44.2, 8.5]], row_count: 3}
  - answer: |
      The season total is **4,735 sherds**, weighing 88.7 kg.

      | Trench | Sherds | Diagnostic | Weight | Sherds per m³ |
      |---|---|---|---|---|
      | North | ⟦moved|2,184|2,418⟧ | 262 | 31.6 kg | 156 |
      | Gate | 936 | 75 | ⟦swapped|12.9|31.6⟧ kg | 52 |
      | Cistern | 1,615 | 323 | 44.2 kg | 190 |

      The Cistern has both the highest density and the largest share of diagnostic pieces, at ⟦derived|20|12⟧%.
  - user: "Any C14 back? Can we afford more?"
  - tool: radiocarbon_status
    arguments: {season: 2026}
    result: '{"results": [{"trench": "Cistern", "material": "olive pit", "cal_bc_95": [1415, 1290]}, {"trench": "North", "material": "charcoal", "cal_bc_95": [1620, 1505]}], "pending": 5, "spent_eur": 2415, "price_eur": {"standard": 345, "express": 560}}'
  - answer: |
      Two dates are back and 5 are pending:

      - Cistern olive pit: 1415–⟦swapped|1290|1505⟧ cal BC
      - North charcoal: 1620–1505 cal BC

      You've spent €⟦moved|2,415|2,145⟧, leaving **€1,585**. That covers 4 more standard dates at €⟦field|345|560⟧ each, or 2 express ones.
- id: en-snowmaking-h3
  now: '2026-11-24T15:00:00-07:00'
  timezone: America/Denver
  system: |
    Operations assistant for the snowmaking crew at Ptarmigan Bowl. Guns run only at a wet-bulb temperature of 27°F or lower. One acre-foot of snow takes 180,000 gallons. The pumps deliver at most 2,000 gallons a minute. Never draw the pond below 1.5 million gallons.
  turns:
  - user: "How much is left to open the three lower trails?"
  - tool: trail_progress
    arguments: {zone: lower}
    result: {unit: acre_ft, trails: [{name: Easy Street, target: 18, made: 15}, {name: Larkspur, target: 26, made: 19}, {name: Mule Deer, target: 34, made: 22}], pond_gal: 4620000}
  - answer: |
      You need **22 more acre-feet**, or 3.96 million gallons of water:

      - Easy Street: 15 of 18 made, 3 to go
      - Larkspur: ⟦swapped|19|22⟧ of 26 made, 7 to go
      - Mule Deer: 22 of ⟦moved|34|38⟧ made, 12 to go

      The pond holds 4.62 million gallons, of which ⟦derived|3.12|2.62⟧ million is usable, so you're 840,000 short without a refill.
  - user: "What do the next nights look like?"
  - tool: wet_bulb_windows
    arguments: {nights: 3}
    result: [{night: '2026-11-24', hours: 9, low_f: 18}, {night: '2026-11-25', hours: 12, low_f: 14}, {night: '2026-11-26', hours: 3, low_f: 25}]
  - answer: |
      You get 24 hours of snowmaking over three nights: 9 tonight, ⟦swapped|12|9⟧ on Wednesday and just 3 on Thursday. Wednesday is coldest, with a wet-bulb low of ⟦moved|14|11⟧°F.

      At full flow that's ⟦scale|2.88|28.8⟧ million gallons, or 16 acre-feet. It would finish Easy Street and Larkspur and leave Mule Deer 6 acre-feet short.
- id: en-wastewater-h3
  now: '2026-10-02T07:45:00-04:00'
  timezone: America/New_York
  system: |
    You assist operators at the Millrace Wastewater Treatment Plant. Monthly average permit limits for effluent: BOD 25 mg/L, TSS 30 mg/L, ammonia 4.0 mg/L, phosphorus 1.0 mg/L. Load in lb/day = flow in MGD x mg/L x 8.34. The discharge report is due on the 15th of the following month. Never submit it yourself.
  turns:
  - user: "Were we in compliance for September?"
  - tool: monthly_averages
    arguments: {month: '2026-09'}
    result: '{"flow_mgd": 3.5, "unit": "mg/L", "influent": {"bod": 220, "tss": 250, "nh3": 31, "tp": 6.4}, "effluent": {"bod": 11, "tss": 15, "nh3": 2.3, "tp": 1.2}}'
  - answer: |
      Not quite. **Phosphorus averaged 1.2 mg/L**, 20% over the limit. The rest passed:

      - BOD: 11 mg/L against a limit of 25 (95% removal)
      - TSS: ⟦swapped|15|11⟧ mg/L against 30 (94% removal)
      - Ammonia: ⟦moved|2.3|2.8⟧ mg/L against 4.0

      At 3.5 MGD, the phosphorus load was about ⟦derived|35|29⟧ lb a day.
  - user: "What happened with phosphorus?"
  - tool: weekly_log
    arguments: {month: '2026-09', fields: [effluent_tp, alum_gpd, notes]}
    result: |
      sample_date | effluent_tp | alum_gpd | notes
      2026-09-02  | 0.7         | 310      |
      2026-09-09  | 0.8         | 305      |
      2026-09-16  | 2.6         | 120      | alum pump 2 diaphragm failed
      2026-09-23  | 1.3         | 240      | pump repaired 09-22
      2026-09-30  | 0.6         | 325      |
  - answer: |
      An alum pump failed. Dosing fell from 305 to ⟦swapped|120|240⟧ gallons a day, and phosphorus spiked to **⟦moved|2.6|2.1⟧ mg/L** on September 16. The pump was repaired on September ⟦date|22|23⟧, and the level was back to 0.6 by month's end.

      Without that one sample, the average would have been 0.85 mg/L. You'll still need to include it in the report due October 15.
- id: en-streetlights-h3
  now: '2026-03-17T09:30:00+13:00'
  timezone: Pacific/Auckland
  system: |
    You support the street lighting contract manager at Totara District Council. The contractor must fix 90% of faults on time each month, measured across the district. Each late repair earns the council a $45 credit. If the target is missed, a further 2% of the monthly fee is deducted. Amounts are in NZ dollars, excluding GST.
  turns:
  - user: "Did the contractor hit target in Feb?"
  - tool: fault_stats
    arguments: {month: '2026-02'}
    result: {wards: {Harbour: {faults: 84, on_time: 79, mean_days: 2.8}, Central: {faults: 112, on_time: 103, mean_days: 3.4}, Rural: {faults: 54, on_time: 33, mean_days: 8.1}}, monthly_fee: 46500}
  - answer: |
      No. They fixed 215 of 250 faults on time, which is **⟦derived|86|82⟧%** against a 90% target.

      - Harbour: 79 of 84 (94%), averaging ⟦swapped|2.8|3.4⟧ days
      - Central: 103 of 112 (92%), averaging 3.4 days
      - Rural: 33 of 54 (61%), averaging ⟦moved|8.1|6.9⟧ days

      Rural accounts for 21 of the 35 late repairs.
  - user: "So what should we pay?"
  - answer: |
      Pay **$43,995** plus GST. From the $⟦moved|46,500|49,800⟧ monthly fee, deduct $1,575 for the 35 late repairs and $⟦derived|930|465⟧ for missing the target.
  - user: "Anything still out that's really old?"
  - tool: open_faults
    arguments: {min_age_days: 14}
    result: '[{"road": "Kereru Rd", "lights": 6, "age_days": 41, "cause": "cable fault", "eta": "2026-03-26"}, {"road": "Wharf St", "lights": 2, "age_days": 19, "cause": "pole struck", "eta": "2026-03-20"}]'
  - answer: |
      Two faults, affecting 8 lights. Kereru Road has had 6 lights out for ⟦moved|41|34⟧ days with a cable fault, due to be fixed on 26 March. Wharf Street has had 2 out for ⟦swapped|19|41⟧ days after a pole was struck, and that repair is due this Friday, 20 March.
- id: en-dredging-h3
  now: '2026-09-28T08:10:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    You are the project controls assistant for the Oosterhaven channel dredging contract. Clean sediment is paid at €8.50 per m³ and contaminated sediment at €46 per m³, on surveyed volumes. We withhold 5% retention. Weather standby is paid at €620 an hour; breakdowns are not paid. The permit window closes on 31 October.
  turns:
  - user: "Where are we after Friday's survey?"
  - tool: survey_volumes
    arguments: {survey: latest}
    result: '{"date":"2026-09-25","sections":[{"name":"Approach","class":"clean","design_m3":64000,"removed_m3":57600},{"name":"Turning basin","class":"clean","design_m3":48000,"removed_m3":26400},{"name":"Old quay","class":"contaminated","design_m3":8000,"removed_m3":2400}],"avg_m3_per_day":1400}'
  - answer: |
      The job is **72% complete**, with 86,400 of 120,000 m³ removed.

      - Approach: 57,600 of 64,000 m³ (90%)
      - Turning basin: ⟦moved|26,400|29,800⟧ of 48,000 m³ (55%)
      - Old quay: 2,400 of 8,000 m³ (⟦swapped|30|55⟧%)

      At 1,400 m³ a day, the remaining 33,600 m³ will take ⟦derived|24|21⟧ working days, which leaves little slack before 31 October.
  - user: "They've claimed 58 hours of standby. Is that right?"
  - tool: downtime_log
    arguments: {claim: latest}
    result: [{date: '2026-09-04', hours: 17, cause: swell}, {date: '2026-09-11', hours: 26, cause: gale}, {date: '2026-09-18', hours: 15, cause: cutter gearbox failure}]
  - answer: |
      Only 43 hours qualify: ⟦swapped|17|15⟧ for swell on 4 September and 26 for the gale on the 11th. The other 15 were a gearbox failure, which isn't payable.

      At €⟦moved|620|680⟧ an hour, approve **€26,660** before retention and reject €⟦derived|9,300|10,540⟧ of the €35,960 claimed.
- id: en-deicing-h3
  now: '2026-01-27T11:20:00-05:00'
  timezone: America/Toronto
  system: |
    You answer airline station managers' billing questions for Borealis Deicing. Each treatment costs a $425 pad fee plus fluid: Type I at $2.40 a litre and Type IV at $3.60. A repeat treatment caused by our equipment is free; one caused by an airline or traffic delay is billed. You may credit up to $3,000. Never give holdover or airworthiness guidance.
  turns:
  - user: "Break down this morning's charges for Lakehead Air."
  - tool: list_treatments
    arguments: {airline: Lakehead Air, date: '2026-01-27'}
    result: [{id: T1, flight: LK204, start: '06:12', type1_l: 480, type4_l: 150, charge: 2117}, {id: T2, flight: LK318, start: '06:55', type1_l: 720, type4_l: 210, charge: 2909}, {id: T3, flight: LK318, start: '07:48', type1_l: 350, type4_l: 190, charge: 1949}]
  - answer: |
      There were three treatments, totalling **$6,975**:

      | Flight | Time | Type I | Type IV | Charge |
      |---|---|---|---|---|
      | LK204 | 6:12 | 480 L | ⟦swapped|150|210⟧ L | $2,117 |
      | LK318 | 6:55 | ⟦moved|720|640⟧ L | 210 L | $2,909 |
      | LK318 | 7:48 | 350 L | 190 L | $1,949 |

      Each includes the $425 pad fee. LK318 was sprayed a second time ⟦derived|53|43⟧ minutes after the first.
  - user: "That was because your truck died in front of it."
  - tool: get_pad_log
    arguments: {treatment: T3}
    result: {cause: truck 6 hydraulic fault blocked pad exit, responsible: Borealis, blocked_minutes: 34}
  - tool: issue_credit
    arguments: {treatment: T3}
    result: {credit_note: CN-2281, amount: 1949, day_total: 5026, month_to_date: 71480}
  - answer: |
      You're right, and I'm sorry. Our truck blocked the exit for ⟦moved|34|28⟧ minutes, so I've credited the full **$⟦swapped|1,949|2,909⟧** for the repeat treatment. Today's charges are now $⟦field|5,026|6,975⟧, and January stands at $71,480.
- id: en-cardgrading-h3
  now: '2026-06-09T19:00:00-07:00'
  timezone: America/Los_Angeles
  system: |
    # Slabworks card grading support
    Each service level has a maximum declared value per card. Return shipping is $22 an order, plus insurance at 1% of the total declared value. Club members get $3 off each card. Turnaround is in business days from check-in. Never predict a grade.
  turns:
  - user: "I have 12 cards worth about $150 each and one worth $1,800. Cheapest way to grade them? I'm in the club."
  - tool: service_levels
    arguments: {}
    result: '{"levels": [{"name": "Bulk", "fee": 18, "max_value": 200, "min_cards": 10, "days": 65}, {"name": "Regular", "fee": 42, "max_value": 1000, "min_cards": 1, "days": 25}, {"name": "Express", "fee": 125, "max_value": 2500, "min_cards": 1, "days": 10}]}'
  - answer: |
      Send the 12 as Bulk and the big one as Express, since Regular only covers cards up to $1,000.

      - Bulk: 12 at your $15 member price, $180 (about ⟦swapped|65|25⟧ business days)
      - Express: $122 (about 10 business days)
      - Return shipping: $⟦moved|22|28⟧
      - Insurance on $3,600: $36

      As one order, that's **$⟦derived|360|399⟧**.
  - user: "Thanks. Did my March order get grades yet?"
  - tool: get_order
    arguments: {placed: '2026-03'}
    result: {order: 604418, status: graded, ships: '2026-06-12', cards: [{name: Ember Drake holo, grade: 9.5, same_grade_pop: 84, higher_pop: 11}, {name: Tide Oracle, grade: 8, same_grade_pop: 412, higher_pop: 655}, {name: Gilded Fox promo, grade: 10, same_grade_pop: 37, higher_pop: 0}]}
  - answer: |
      Yes, and you got a 10!

      - **Gilded Fox promo: 10**, one of only ⟦moved|37|29⟧ at that grade
      - **Ember Drake holo: 9.5**, with 84 at that grade and just 11 higher
      - **Tide Oracle: ⟦swapped|8|9.5⟧**, with 412 at that grade and ⟦field|655|412⟧ higher

      They ship on Friday, June 12.
- id: en-foundry-h3
  now: '2026-04-29T06:30:00-04:00'
  timezone: America/Indiana/Indianapolis
  system: |
    You assist the melt shop supervisor at Wabash Gray Iron. Class 35 iron needs 3.10 to 3.40% carbon, a pouring temperature of 2,550 to 2,650°F and test bars of at least 35,000 psi. Hold castings from any heat that misses a limit. Remelting costs $0.22 a pound. Only the quality manager releases a hold.
  turns:
  - user: "Anything wrong with night shift's heats?"
  - tool: get_heats
    arguments: {shift: night, date: '2026-04-28'}
    result: {heats: [{id: H611, carbon: 3.24, pour_f: 2605, tensile_psi: 37800, castings: 140, poured_lb: 5880}, {id: H612, carbon: 3.52, pour_f: 2590, tensile_psi: 32400, castings: 125, poured_lb: 5250}, {id: H613, carbon: 3.31, pour_f: 2570, tensile_psi: 36100, castings: 155, poured_lb: 6510}]}
  - answer: |
      Yes, **H612 has to be held**. Its carbon was ⟦swapped|3.52|3.31⟧%, above the 3.40% maximum, and its test bar broke at 32,400 psi, which is ⟦derived|2,600|3,700⟧ short. That affects 125 of the shift's 420 castings.

      H611 (⟦moved|37,800|41,200⟧ psi) and H613 (36,100 psi) met every limit.
  - user: "Hold it. If we scrap them, what's the remelt and can we still ship Friday?"
  - tool: place_hold
    arguments: {heat: H612}
    result: '{"hold": "Q-884", "order": {"customer": "Dunlevy Pump", "qty": 600, "ship": "2026-05-01", "good_on_hand": 510}, "next_open_pour": "2026-04-30T05:00", "pour_to_finished_hours": 20}'
  - answer: |
      The hold is in place. Remelting the ⟦swapped|5,250|5,880⟧ lb would cost **$1,155**.

      Dunlevy Pump needs 600 castings and you have ⟦moved|510|470⟧ good ones, so you're 90 short. If you take tomorrow's 5 am pour, they'd be finished 20 hours later, at 1 am on Friday, May ⟦date|1|2⟧, in time to ship.
- id: en-candlemaking-h3
  now: '2026-10-14T13:00:00-04:00'
  timezone: America/Toronto
  system: |
    You plan production for Tallow & Thyme, a small candle maker. Fragrance is 8% of the wax weight. Candles cure for 14 days before shipping. Wax comes in 10 kg cases. Wholesale is half the retail price. Ask before ordering supplies.
  turns:
  - user: "A shop wants 120 tins, 80 jars and 30 three-wicks in Fir. Have I got the materials?"
  - tool: get_products
    arguments: {scent: Fir}
    result: [{size: tin, wax_g: 100, retail: 16, unit_cost: 3.4}, {size: jar, wax_g: 225, retail: 30, unit_cost: 6.9}, {size: three-wick, wax_g: 450, retail: 54, unit_cost: 12.5}]
  - tool: get_stock
    arguments: {}
    result: {wax_kg: 26.5, wax_case_price: 94, fragrance_g: {Fir: 4100, Fig: 1750, Amber: 2900}, vessels: {tin: 210, jar: 96, three-wick: 42}}
  - answer: |
      You have everything but the wax. The order needs **43.5 kg** (12 for tins, 18 for jars and 13.5 for three-wicks) and you have ⟦moved|26.5|31.5⟧ kg, so you're 17 kg short. Two cases would cover it, for $188.

      Fragrance is fine: you need ⟦scale|3,480|348⟧ g of Fir and have ⟦swapped|4,100|2,900⟧ g. There are enough vessels in all three sizes.
  - user: "What do I make on it? And when must I pour to ship Nov 6?"
  - answer: |
      You'd make **$1,635** on $2,970 of sales, a margin of about 55%.

      | Size | Wholesale | Unit cost | Profit on order |
      |---|---|---|---|
      | Tin | $8 | $⟦moved|3.40|3.90⟧ | $552 |
      | Jar | $15 | $⟦swapped|6.90|12.50⟧ | $648 |
      | Three-wick | $27 | $12.50 | $435 |

      To allow the 14-day cure, finish pouring by October ⟦date|23|26⟧.
- id: en-debate-h3
  now: '2026-02-07T16:20:00-06:00'
  timezone: America/Chicago
  system: |
    You are the tab room assistant for the Prairie Invitational debate tournament. Teams are seeded by wins and then by total speaker points over 6 preliminary rounds. The top 16 break to elimination rounds, where seed 1 meets seed 16, seed 2 meets seed 15 and so on. Entry is $70 a team. Schools owe $25 for each round their judge misses.
  turns:
  - user: "Coach from Westbrook here. Did any of ours break?"
  - tool: standings
    arguments: {school: Westbrook}
    result: '{"field_size": 58, "cutoff": {"seed": 16, "wins": 4, "points": 339.5}, "teams": [{"team": "Amari/Cho", "wins": 5, "losses": 1, "points": 346.2, "seed": 5}, {"team": "Dietz/Farouk", "wins": 4, "losses": 2, "points": 337.8, "seed": 19}, {"team": "Gill/Huang", "wins": 2, "losses": 4, "points": 331.4, "seed": 43}]}'
  - answer: |
      One did. **Amari/Cho** went 5–1 with ⟦swapped|346.2|337.8⟧ speaker points and are seeded 5th of ⟦moved|58|64⟧, so they'll meet the 12th seed.

      Dietz/Farouk went 4–2 and finished 19th, missing the break by just ⟦derived|1.7|2.7⟧ points. Gill/Huang went 2–4 and placed 43rd.
  - user: "So close. What do we still owe?"
  - tool: school_invoice
    arguments: {school: Westbrook}
    result: {lines: [{item: entries, qty: 3, amount: 210}, {item: missed judge rounds, qty: 2, amount: 50}, {item: meal tickets, qty: 8, amount: 96}], total: 356, paid: 210, balance: 146}
  - answer: |
      You owe **$⟦field|146|356⟧**. Your $210 payment covered the 3 entries, which leaves $⟦swapped|50|96⟧ for the 2 rounds your judge missed and $⟦moved|96|84⟧ for 8 meal tickets.
- id: en-gascylinders-h3
  now: '2026-08-04T09:15:00-05:00'
  timezone: America/Chicago
  system: |
    Account agent for Redbud Industrial Gas. Cylinders are rented by the day, full or empty. An annual lease of $135 per cylinder replaces daily rent, except for acetylene, which cannot be leased. Each delivery carries a $38 fee and a $14 hazmat charge. Pickups of empties are free. Confirm before changing an account.
  turns:
  - user: "Account 55190. Why's my July bill so big when I barely bought gas?"
  - tool: get_invoice
    arguments: {account: 55190, month: '2026-07'}
    result: '{"days": 31, "rent": [{"gas": "argon", "cylinders": 8, "daily": 0.75, "amount": 186.0, "idle_over_90d": 3}, {"gas": "oxygen", "cylinders": 5, "daily": 0.6, "amount": 93.0, "idle_over_90d": 2}, {"gas": "acetylene", "cylinders": 2, "daily": 0.9, "amount": 55.8, "idle_over_90d": 0}], "gas": 148.0, "delivery": 38, "hazmat": 14, "total": 534.8}'
  - answer: |
      Most of it is cylinder rent, which made up **$334.80** of the $534.80:

      - 8 argon at $0.75 a day: $186.00
      - 5 oxygen at $⟦swapped|0.60|0.90⟧ a day: $93.00
      - 2 acetylene at $0.90 a day: $55.80

      The gas itself was $⟦moved|148|168⟧, and delivery and hazmat added $52. You also have ⟦derived|5|7⟧ cylinders that have sat idle for over 90 days.
  - user: "If I send those back and lease what I can, what's a year cost?"
  - answer: |
      About **$1,737 a year**, compared with $3,942 in rent now.

      You'd lease 5 argon and 3 oxygen cylinders at $⟦moved|135|115⟧ each, or $1,080. The ⟦swapped|2|5⟧ acetylene cylinders stay on daily rent, at $657 a year. That saves you $⟦derived|2,205|2,862⟧. Shall I set it up?
  - user: "Yep"
  - tool: update_account
    arguments: {account: 55190, return: {argon: 3, oxygen: 2}, lease: {argon: 5, oxygen: 3}}
    result: '{"pickup": "2026-08-06", "lease_start": "2026-08-07", "lease_invoice": 1080, "cylinders_after": 10}'
  - answer: |
      All set. We'll collect the 5 idle cylinders free of charge on Thursday, August ⟦date|6|7⟧, leaving you with 10. The leases start the next day, and you'll be invoiced $⟦moved|1,080|1,215⟧.
- id: en-lobbying-h3
  now: '2026-08-12T14:30:00-04:00'
  timezone: America/New_York
  system: |
    You help reporters search a state's lobbying disclosures. Report only what was filed, and do not imply wrongdoing. Late filings are fined $50 a day, up to $2,500. Mention when a figure comes from an amended filing.
  turns:
  - user: "Who spent the most lobbying on the data center bill in the first half?"
  - tool: search_filings
    arguments: {subject: data center bill, period: 2026-H1}
    result: {total_spend: 3200000, filers: 27, top: [{client: Corvid Cloud, spend: 1240000, prior_year: 775000, lobbyists: 14, amended: false}, {client: Tri-River Power, spend: 860000, prior_year: 910000, lobbyists: 9, amended: true}, {client: Clean Aquifer Alliance, spend: 295000, prior_year: 118000, lobbyists: 4, amended: false}]}
  - answer: |
      **Corvid Cloud**, at $1.24 million, up ⟦derived|60|38⟧% on the same period last year. Next were Tri-River Power at $⟦field|860,000|910,000⟧ (from an amended filing) and the Clean Aquifer Alliance at $⟦moved|295,000|345,000⟧.

      Together they account for about 75% of the $3.2 million reported by 27 filers.
  - user: "What changed in the amendment?"
  - tool: filing_history
    arguments: {client: Tri-River Power, period: 2026-H1}
    result: '{"due": "2026-07-15", "versions": [{"v": 1, "filed": "2026-07-27", "compensation": 540000, "advertising": 85000, "events": 25000, "total": 650000}, {"v": 2, "filed": "2026-08-06", "compensation": 540000, "advertising": 295000, "events": 25000, "total": 860000}], "late_fine": 600}'
  - answer: |
      Only advertising. The August 6 amendment raised it from $⟦moved|85,000|105,000⟧ to $295,000, adding **$210,000** to an original total of $⟦swapped|650,000|860,000⟧. Compensation ($540,000) and events ($25,000) didn't change.

      The original was filed on July ⟦date|27|25⟧, 12 days late, and drew a $600 fine.
- id: en-hamradio-h3
  now: '2026-06-29T18:00:00-04:00'
  timezone: America/New_York
  system: |
    You analyze contest logs for the Ridgeline Amateur Radio Club. Voice contacts score 1 point; CW and digital contacts score 2. Contact points are multiplied by 2 for low power, and bonuses are added afterwards. Duplicates score nothing and are already removed from summaries.
  turns:
  - user: "What's our score from the weekend?"
  - tool: log_summary
    arguments: {event: summer-2026}
    result: '{"power": "low", "contacts": {"cw": 486, "voice": 712, "digital": 238}, "dupes_removed": 31, "bonus": 950, "last_year": {"contacts": 1284, "score": 4620}}'
  - answer: |
      Your claimed score is **5,270**, up 650 from last year's ⟦moved|4,620|4,120⟧.

      - CW: 486 contacts, 972 points
      - Voice: 712 contacts, 712 points
      - Digital: ⟦swapped|238|486⟧ contacts, 476 points

      That's 2,160 points from ⟦derived|1,436|1,467⟧ valid contacts, doubled to 4,320 for low power, plus 950 in bonuses.
  - user: "Which bands carried us?"
  - tool: band_breakdown
    arguments: {event: summer-2026}
    result: {80m: {qsos: 174, best_hour: 41}, 40m: {qsos: 598, best_hour: 87}, 20m: {qsos: 521, best_hour: 104}, 15m: {qsos: 143, best_hour: 36}}
  - answer: |
      **40 meters** led with ⟦moved|598|658⟧ contacts, followed by 20 meters with 521. Between them they made up 78% of the log. The best single hour was on 20 meters, with ⟦swapped|104|87⟧ contacts.

      You added 174 on 80 meters and 143 on 15 meters.
- id: en-olivemill-h3
  now: '2026-11-12T16:45:00-08:00'
  timezone: America/Los_Angeles
  system: |
    You are the grower liaison at Dos Piedras Olive Mill. Milling is $475 per ton of fruit, with a 1-ton minimum per lot. Extra virgin oil must have free acidity of 0.5% or less under our standard. Bottling is $1.85 per 500 ml bottle; count 7.5 bottles to the gallon. Tank storage is free for 30 days. Confirm before scheduling bottling.
  turns:
  - user: "Grower 212. How did my lots turn out?"
  - tool: get_lots
    arguments: {grower: 212}
    result: {lots: [{variety: Arbequina, milled: '2026-11-05', tons: 3.2, oil_gal: 128, acidity_pct: 0.18}, {variety: Frantoio, milled: '2026-11-06', tons: 2.0, oil_gal: 72, acidity_pct: 0.26}, {variety: Mission, milled: '2026-11-09', tons: 0.8, oil_gal: 24, acidity_pct: 0.71}]}
  - answer: |
      You got **224 gallons** from 6 tons of fruit.

      | Variety | Fruit | Oil | Gallons per ton | Acidity |
      |---|---|---|---|---|
      | Arbequina | 3.2 tons | ⟦moved|128|142⟧ gal | 40 | 0.18% |
      | Frantoio | 2.0 tons | 72 gal | 36 | ⟦swapped|0.26|0.18⟧% |
      | Mission | 0.8 tons | 24 gal | 30 | 0.71% |

      The Mission is over the 0.5% limit, so it can't be labeled extra virgin. Milling comes to $⟦derived|2,945|2,850⟧, since that lot is billed at the 1-ton minimum.
  - user: "Quote me for bottling the two good ones."
  - tool: bottling_quote
    arguments: {grower: 212, lots: [Arbequina, Frantoio]}
    result: '{"lines": [{"lot": "Arbequina", "bottles": 960, "cost": 1776.0}, {"lot": "Frantoio", "bottles": 540, "cost": 999.0}], "total": 2775.0, "first_slot": "2026-12-02"}'
  - answer: |
      It would be **$2,775** for 1,500 bottles: 960 of Arbequina ($⟦moved|1,776|1,576⟧) and ⟦swapped|540|960⟧ of Frantoio ($999).

      The first slot is December ⟦date|2|4⟧, while both lots are still in free storage. Shall I reserve it?
- id: en-rodeo-h3
  now: '2026-07-19T21:30:00-06:00'
  timezone: America/Denver
  system: |
    You are the secretary's assistant for the Bitter Creek Rodeo. In barrel racing, each tipped barrel adds 5 seconds. The purse is entry fees plus added money, less 6% for the association, and pays four places at 40%, 30%, 20% and 10%. Each dollar won is one point in the circuit standings; the top 12 go to the finals. Unpaid stall fees come out of winnings.
  turns:
  - user: "This is Josie Tallchief. Where'd I end up in the barrels, and did I get a check?"
  - tool: event_results
    arguments: {event: barrel racing}
    result: '{"entries": 40, "entry_fee": 125, "added_money": 2500, "purse": 7050, "placings": [{"place": 1, "rider": "Marlo Vance", "time": 17.21, "won": 2820}, {"place": 2, "rider": "Josie Tallchief", "time": 17.38, "won": 2115}, {"place": 3, "rider": "Dee Arriaga", "time": 17.56, "won": 1410}, {"place": 4, "rider": "Shay Boudreau", "time": 17.74, "won": 705}]}'
  - answer: |
      You placed **2nd of 40** with a ⟦swapped|17.38|17.56⟧-second run, just 0.17 behind Marlo Vance. That pays **$2,115**, which is 30% of the $⟦moved|7,050|7,650⟧ purse.
  - user: "Does that get me in the top 12? And I still owe for stalls."
  - tool: get_contestant
    arguments: {name: Josie Tallchief}
    result: {standings: {rank: 11, previous_rank: 15, points: 9840}, nearby: [{rank: 10, points: 10465}, {rank: 12, points: 9515}, {rank: 13, points: 9120}], rodeos_left: 5, stalls: {nights: 3, per_night: 35, owed: 105}}
  - answer: |
      It does. You've climbed from 15th to **11th** with ⟦moved|9,840|8,940⟧ points. You're ⟦derived|720|325⟧ ahead of 13th place and 625 behind 10th, with 5 rodeos left.

      Stalls were 3 nights at $35, so after that $105 comes out, your check will be **$⟦field|2,010|2,115⟧**.
