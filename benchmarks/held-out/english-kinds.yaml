# Model-written and model-labelled.
- id: en-bottling-shifts-total
  question: "How many bottles did line 2 fill yesterday?"
  data: {plant: Harnwick Springs, runs: [{line: 2, shift: early, bottles_filled: 18400}, {line: 1, shift: early, bottles_filled: 12150}, {line: 2, shift: late, bottles_filled: 17250}, {line: 2, shift: night, bottles_filled: 9800}]}
  right:
    - "Line 2 filled 45,450 bottles yesterday."
    - "Across its three shifts, line 2 filled 45,450 bottles: 18,400 on the early shift, 17,250 on the late and 9,800 overnight."
    - "The total for line 2 was 45,450, an average of 15,150 per shift. Line 1 added another 12,150."
  wrong:
    - "Line 2 filled ⟦total|57,600⟧ bottles yesterday."
    - "Line 2 ran 18,400 on the early shift, 17,250 on the late and 9,800 overnight, for a total of ⟦total|35,650⟧ bottles."
    - "Line 2 filled 45,450 bottles, which averages ⟦total|14,400⟧ per shift."
- id: en-barley-harvest-total
  question: "What did the barley come to this harvest?"
  data: {farm: Ostlemere Farm, fields: [{name: Long Acre, crop: barley, areaHa: 12, harvestTonnes: 81.6}, {name: Mill Piece, crop: wheat, areaHa: 15, harvestTonnes: 132.0}, {name: Rook Hill, crop: barley, areaHa: 8, harvestTonnes: 49.6}, {name: Far Bottom, crop: barley, areaHa: 5, harvestTonnes: 36.3}]}
  right:
    - "You brought in 167.5 tonnes of barley from 25 hectares."
    - "Barley came to 167.5 t (Long Acre 81.6, Rook Hill 49.6, Far Bottom 36.3), which works out at 6.7 t/ha."
    - "Your three barley fields gave about 168 tonnes between them. The 132 tonnes of wheat from Mill Piece is separate."
  wrong:
    - "You brought in ⟦total|299.5 tonnes⟧ of barley from 25 hectares."
    - "The barley harvest was 167.5 t, taken from ⟦total|40 hectares⟧ in all."
    - "Your ⟦total|four⟧ barley fields gave 167.5 tonnes, with Long Acre the biggest contributor at 81.6."
- id: en-library-fines-total
  question: "How much do I still owe the library?"
  data: {branch: Tollen Green, currency: USD, charges: [{reason: overdue book, amount: 3.75, status: unpaid}, {reason: lost DVD, amount: 18.00, status: waived}, {reason: interlibrary loan, amount: 4.50, status: unpaid}, {reason: replacement card, amount: 2.00, status: paid}, {reason: damaged cover, amount: 6.20, status: unpaid}]}
  right:
    - "You still owe $14.45."
    - "There are three unpaid charges: $3.75 for an overdue book, $4.50 for an interlibrary loan and $6.20 for a damaged cover. That's $14.45 altogether."
    - "Your balance is **$14.45**. The $18 lost-DVD charge was waived and you've already paid the $2 card fee."
  wrong:
    - "You still owe ⟦total|$32.45⟧."
    - "The overdue book ($3.75), interlibrary loan ($4.50) and damaged cover ($6.20) leave you with ⟦total|$16.45⟧ to pay."
    - "You have ⟦total|4⟧ unpaid charges, adding up to $14.45."
- id: en-fluid-intake-total
  question: "What's the fluid intake for bed 6 on this shift?"
  data: {bed: 6, intake: [{route: oral, item: tea, volume: {value: 180, unit: mL}}, {route: oral, item: water, volume: {value: 320, unit: mL}}, {route: IV, item: saline, volume: {value: 750, unit: mL}}, {route: IV, item: antibiotic, volume: {value: 100, unit: mL}}], output: [{type: urine, volume: {value: 900, unit: mL}}]}
  right:
    - "Total intake is 1,350 mL: 500 mL by mouth and 850 mL IV."
    - "Bed 6 has taken in 1.35 L against 900 mL out, so the balance is positive by 450 mL."
    - "Tea 180 mL, water 320 mL, saline 750 mL and the antibiotic 100 mL make 1,350 mL for the shift."
  wrong:
    - "Total intake for bed 6 is ⟦total|1,250 mL⟧, with 900 mL out."
    - "Intake comes to 1,350 mL, and the IV fluids together account for ⟦total|750 mL⟧ of that."
    - "Adding up everything taken in gives ⟦total|2,250 mL⟧, of which 500 mL was oral."
- id: en-degree-credits-total
  question: "How many credits have I earned so far?"
  data: {college: Verrowdale College, creditsRequired: 120, transferCredits: 24, courses: [{title: Statistics, credits: 4, state: PASSED}, {title: Ethics, credits: 3, state: PASSED}, {title: Organic Chemistry, credits: 5, state: WITHDRAWN}, {title: Microeconomics, credits: 3, state: PASSED}, {title: Genetics, credits: 4, state: IN_PROGRESS}]}
  right:
    - "You've earned 34 credits, counting the 24 you transferred in."
    - "Three passed courses give you 10 credits; with 24 transfer credits that's 34 of the 120 you need, leaving 86."
    - "34 so far. Passing Genetics would add 4 and take you to 38."
  wrong:
    - "You've earned ⟦total|43⟧ credits, counting the 24 you transferred in."
    - "Including transfer credit, you have earned ⟦total|10⟧ of the 120 credits required."
    - "The courses you've passed are worth ⟦total|14 credits⟧, on top of 24 transfer credits."
- id: en-pallet-load-total
  question: "What does the load weigh?"
  data: {carrier: Quendle Freight, payload_limit_kg: 7500, lines: [{goods: floor tiles, pallets: 4, kg_per_pallet: 820}, {goods: grout, pallets: 2, kg_per_pallet: 610}, {goods: underlay, pallets: 3, kg_per_pallet: 145}]}
  right:
    - "The load weighs 4,935 kg across 9 pallets."
    - "Tiles are 3,280 kg, grout 1,220 kg and underlay 435 kg, so 4,935 kg in total."
    - "It's roughly 4.9 tonnes, which leaves 2,565 kg spare on the 7,500 kg limit."
  wrong:
    - "The load weighs ⟦total|1,575 kg⟧ across 9 pallets."
    - "All in, it's ⟦total|4,500 kg⟧, comfortably inside the 7,500 kg limit."
    - "You have ⟦total|6⟧ pallets in total, weighing 4,935 kg."
- id: en-titration-mean-total
  question: "What's the mean titre of the accepted runs?"
  data: {experiment: acid-base titration, unit: mL, runs: [{label: rough, titre: 26.10, accepted: false}, {label: A, titre: 24.35, accepted: true}, {label: B, titre: 24.45, accepted: true}, {label: C, titre: 24.25, accepted: true}, {label: D, titre: 25.20, accepted: false}]}
  right:
    - "The mean titre is 24.35 mL."
    - "Averaging the three accepted runs (24.35, 24.45 and 24.25 mL) gives 24.35 mL."
    - "24.35 mL, with a spread of 0.20 mL. I left out the two rejected runs, at 26.10 and 25.20 mL."
  wrong:
    - "The mean titre of the accepted runs is ⟦total|24.87 mL⟧."
    - "Runs A, B and C (24.35, 24.45 and 24.25 mL) average ⟦total|24.40 mL⟧."
    - "There are ⟦total|four⟧ accepted runs, and their mean is 24.35 mL."
- id: en-solar-weekend-total
  question: "How much did my panels generate over the weekend?"
  data: {systemName: Garage roof, days: [{day: Friday, generatedKwh: 21.4, exportedKwh: 9.1}, {day: Saturday, generatedKwh: 26.8, exportedKwh: 14.2}, {day: Sunday, generatedKwh: 17.5, exportedKwh: 6.4}, {day: Monday, generatedKwh: 12.9, exportedKwh: 2.7}]}
  right:
    - "Your panels generated 44.3 kWh over Saturday and Sunday."
    - "Saturday gave 26.8 kWh and Sunday 17.5 kWh, for 44.3 kWh. You exported 20.6 kWh of it."
    - "About 44 kWh for the weekend, and 23.7 kWh of that stayed at home rather than going to the grid."
  wrong:
    - "Your panels generated ⟦total|65.7 kWh⟧ over Saturday and Sunday."
    - "The weekend produced 44.3 kWh, of which you exported ⟦total|32.4 kWh⟧."
    - "Weekend generation totalled ⟦total|20.6 kWh⟧, with Saturday the better day."
- id: en-striker-goals-total
  question: "How many goals has Imre Vasko-Dunn scored in competitive games this season?"
  data: {player: Imre Vasko-Dunn, club: Pellbrook Rovers, by_competition: {league: {apps: 26, goals: 13}, national_cup: {apps: 4, goals: 3}, regional_trophy: {apps: 5, goals: 2}, friendlies: {apps: 3, goals: 6}}}
  right:
    - "He has 18 competitive goals in 35 appearances."
    - "Eighteen: 13 in the league, 3 in the national cup and 2 in the regional trophy."
    - "He's on 18, or 24 if you add the 6 he scored in friendlies."
  wrong:
    - "He has ⟦total|24⟧ competitive goals in 35 appearances."
    - "Across the league, the national cup and the regional trophy he has scored ⟦total|16⟧ times."
    - "Leaving out friendlies, he has 18 goals from ⟦total|38⟧ games."
- id: en-sponsored-walk-total
  question: "How much has our walk raised, including offline gifts and Gift Aid?"
  data: {page: Miles for Marlowick Hospice, currency: GBP, target: 5000, raised: {online: 2840.00, offline: 615.50, giftAid: 532.25}, donors: {online: 94, offline: 17}}
  right:
    - "You've raised £3,987.75 in all, from 111 donors."
    - "£2,840 online, £615.50 offline and £532.25 in Gift Aid make £3,987.75."
    - "You're at nearly £4,000, about 80% of the £5,000 target, with £1,012.25 to go."
  wrong:
    - "Including offline gifts and Gift Aid, you've raised ⟦total|£3,455.50⟧."
    - "The grand total is ⟦total|£3,372.25⟧ towards your £5,000 target."
    - "You've raised £3,987.75 from ⟦total|94⟧ donors, online and offline combined."
- id: en-press-downtime-total
  question: "How much unplanned downtime did the stamping press have this week?"
  data: {asset: stamping press, stops: [{cause: die change, planned: true, duration_min: 90}, {cause: feeder jam, planned: false, duration_min: 35}, {cause: hydraulic leak, planned: false, duration_min: 140}, {cause: lubrication, planned: true, duration_min: 25}, {cause: sensor fault, planned: false, duration_min: 20}]}
  right:
    - "Unplanned downtime was 195 minutes over three stops."
    - "The press lost 3 hours 15 minutes to unplanned stops, mostly the 140-minute hydraulic leak."
    - "195 minutes unplanned (65 per stop on average), plus 115 minutes of planned work."
  wrong:
    - "Unplanned downtime was ⟦total|310 minutes⟧ over three stops."
    - "The feeder jam, hydraulic leak and sensor fault cost ⟦total|175 minutes⟧ between them."
    - "There were 195 minutes of unplanned downtime, averaging ⟦total|39 minutes⟧ per unplanned stop."
- id: en-lambing-tally-total
  question: "How many live lambs have we had so far?"
  data: {holding: Skerrow Fell, groups: [{shed: top, ewesLambed: 48, bornAlive: 83, stillborn: 4}, {shed: middle, ewesLambed: 36, bornAlive: 59, stillborn: 2}, {shed: yard, ewesLambed: 21, bornAlive: 26, stillborn: 3}]}
  right:
    - "168 lambs have been born alive to 105 ewes."
    - "You've had 168 live lambs (83 top shed, 59 middle, 26 yard) and 9 stillbirths."
    - "The count stands at 168, or 1.6 live lambs per ewe."
  wrong:
    - "⟦total|177⟧ lambs have been born alive to 105 ewes."
    - "Across all three sheds, ⟦total|84⟧ ewes have lambed, giving 168 live lambs."
    - "You've had 168 live lambs, with ⟦total|6⟧ stillbirths in total."
- id: en-deck-permit-total
  question: "What will the permit for my deck cost in total?"
  data: {municipality: Town of Averlund, required_fees_usd: {application: 85, plan_review: 140, records_surcharge: 12.5}, inspections: {required: 2, fee_each_usd: 60}, optional_fees_usd: {expedited_review: 200}}
  right:
    - "The permit will cost $357.50, including both inspections."
    - |-
      - Application: $85
      - Plan review: $140
      - Records surcharge: $12.50
      - Inspections: 2 × $60 = $120

      **Total: $357.50**
    - "Budget $357.50, or $557.50 if you add the $200 expedited review."
  wrong:
    - "The permit will cost ⟦total|$297.50⟧, including both inspections."
    - |-
      - Application: $85
      - Plan review: $140
      - Records surcharge: $12.50
      - Inspections: 2 × $60 = $120

      **Total: ⟦total|$345.00⟧**
    - "Without expedited review, the required fees and inspections come to ⟦total|$557.50⟧."
- id: en-foodbank-rota-total
  question: "How many hours did the warehouse volunteers put in last week?"
  data: {charity: Brindlecombe Larder, timesheets: [{name: Oda, team: warehouse, hours: 7.5}, {name: Tobiah, team: delivery, hours: 11}, {name: Marisel, team: warehouse, hours: 12}, {name: Kwabe, team: warehouse, hours: 4.5}, {name: Lisbet, team: front desk, hours: 6}, {name: Fenn, team: warehouse, hours: 9}]}
  right:
    - "The four warehouse volunteers gave 33 hours."
    - "33 hours in total: Marisel 12, Fenn 9, Oda 7.5 and Kwabe 4.5."
    - "Warehouse volunteers did 33 of the 50 hours logged, averaging 8.25 hours each."
  wrong:
    - "The four warehouse volunteers gave ⟦total|24 hours⟧."
    - "The warehouse team logged ⟦total|50 hours⟧, led by Marisel with 12."
    - "⟦total|Six⟧ warehouse volunteers put in 33 hours between them."
- id: en-hip-ward-stay-date
  question: "How long was Dad in hospital, and when is his follow-up?"
  data: {hospital: St Orrel's, admitted_on: "2027-02-24", discharged_on: "2027-03-03", follow_up: {date: "2027-04-14", time: "14:20", clinic: orthopaedics}}
  right:
    - "He was in for 7 nights, from 24 February to 3 March. The follow-up is on 14 April at 2:20 pm."
    - "He stayed a week and came home on Wednesday 3 March. Orthopaedics will see him six weeks after that, on Wednesday 14 April."
    - "Admitted Feb 24, discharged Mar 3. His follow-up is April 14, 2027 at 14:20."
  wrong:
    - "He was in for ⟦date|9 nights⟧, from 24 February to 3 March."
    - "He came home on 3 March, and his follow-up is on ⟦date|Thursday⟧ 14 April at 2:20 pm."
    - "After 7 nights in hospital, he's due back on 14 April at ⟦date|4:20 pm⟧."
- id: en-thesis-deadline-date
  now: "2027-04-22T09:30:00+01:00"
  question: "How long have I got to submit my thesis?"
  data: {programme: MSc Hydrology, submission: {dueAt: "2027-05-10T12:00:00+01:00", status: NOT_SUBMITTED, extensionRequestsClose: "2027-05-03"}}
  right:
    - "You have 18 days: it's due at noon on Monday 10 May."
    - "The deadline is 10 May at 12:00. If you need an extension, ask by 3 May, which is 11 days from now."
    - "A little over two and a half weeks. Submit by 12 pm on May 10, 2027."
  wrong:
    - "You have ⟦date|12 days⟧ left: it's due at noon on 10 May."
    - "It's due on ⟦date|Friday⟧ 10 May, 18 days from today."
    - "Your thesis must be submitted by ⟦date|3 May⟧ at 12:00."
- id: en-container-voyage-date
  question: "When does my container arrive, and when must I collect it by?"
  data: {vessel: Corvane Meridian, departure: {port: Port Selvane, date: "2027-06-18"}, arrival: {port: Drummock, eta: "2027-07-13"}, last_free_day: "2027-07-19"}
  right:
    - "It's due at Drummock on Tuesday 13 July, and your last free day is Monday 19 July."
    - "The ETA is July 13, 25 days after sailing on June 18. Collect it by July 19."
    - "Expect it on 13 July 2027. Free storage runs out six days later, on the 19th."
  wrong:
    - "The ship leaves on June 18 and arrives on July 13, a voyage of ⟦date|35 days⟧."
    - "It's due on 13 July, and your last free day is ⟦date|Sunday⟧ 19 July."
    - "Your container should reach Drummock on ⟦date|13 June⟧; collect it by 19 July."
- id: en-bin-collection-date
  now: "2027-03-09T10:15:00-05:00"
  question: "When are my next pickups?"
  data: {address: 41 Larkmoor Way, pickups: [{stream: trash, nextDate: "2027-03-11"}, {stream: recycling, nextDate: "2027-03-18"}, {stream: bulky items, nextDate: "2027-04-03"}], setOutBy: "06:30"}
  right:
    - "Trash goes this Thursday, March 11, and recycling on March 18. Have the carts out by 6:30 a.m."
    - "Your trash pickup is in two days, recycling is in nine, and bulky items are on Saturday, April 3."
    - "Trash: Thu 3/11. Recycling: Thu 3/18. Bulky items: Sat 4/3."
  wrong:
    - "Trash is collected ⟦date|tomorrow⟧, so have it out by 6:30 a.m."
    - "Trash is on March 11, and recycling is on ⟦date|Wednesday⟧, March 18."
    - "The bulky item pickup is on April 3, ⟦date|22 days⟧ from now."
- id: en-kiln-firing-date
  question: "When will the kiln be finished and ready to unload?"
  data: {kiln: tunnel annex, product: roof tiles, firing_start: "2027-01-14T19:30:00", firing_end: "2027-01-15T09:00:00", unload_from: "2027-01-16T15:00:00"}
  right:
    - "Firing ends at 9 am on Friday 15 January, and you can unload from 3 pm on Saturday."
    - "The firing runs for 13.5 hours from 7:30 pm on the 14th. After 30 hours of cooling it's ready at 15:00 on 16 January."
    - "Plan to unload on January 16 at 3:00 PM or later."
  wrong:
    - "The firing runs from 7:30 pm to 9 am, which is ⟦date|10.5 hours⟧."
    - "Firing ends at 9 am, and you can unload from 3 pm on ⟦date|15 January⟧."
    - "It will be ready to unload on Saturday 16 January at ⟦date|5 pm⟧."
- id: en-heifer-calving-date
  now: "2027-08-20T07:00:00+12:00"
  question: "When is Clover due to calve?"
  data: {animal: {name: Clover, breed: Jersey}, inseminatedOn: "2026-11-27", expectedCalving: "2027-09-06", moveToSpringerPaddock: "2027-08-23"}
  right:
    - "Clover is due on Monday 6 September, 17 days from now."
    - "She's due on 6 September, 283 days after insemination. Move her to the springer paddock on 23 August."
    - "Calving is expected on 6 Sept. She changes paddock in three days, two weeks before she's due."
  wrong:
    - "Clover is due on 6 September, ⟦date|14 days⟧ from now."
    - "She was inseminated on 27 November and is due on ⟦date|9 June⟧."
    - "She's due on 6 September, so move her to the springer paddock on ⟦date|Saturday⟧ 23 August."
- id: en-telescope-slot-date
  question: "When is our observing slot in local time?"
  data: {observatory: Cerro Valdino, site_utc_offset: "-04:00", slot: {start_utc: "2027-06-05T02:30:00Z", end_utc: "2027-06-05T07:15:00Z"}}
  right:
    - "It starts at 10:30 pm local time on Friday 4 June and ends at 3:15 am on Saturday."
    - "You have 4 hours 45 minutes, beginning at 22:30 local on June 4 (02:30 UTC on June 5)."
    - "The slot is 02:30–07:15 UTC on 5 June, which is 22:30–03:15 at the site."
  wrong:
    - "It starts at 10:30 pm local time on ⟦date|5 June⟧."
    - "Your slot opens at 02:30 UTC, which is ⟦date|6:30 am⟧ at the site."
    - "You're on from 22:30 to 03:15 local time, giving you ⟦date|5.25 hours⟧."
- id: en-planned-outage-date
  now: "2027-10-11T16:40:00+01:00"
  question: "When is the power going off?"
  data: {operator: Wexmoor Networks, plannedOutage: {date: "2027-10-15", from: "08:45", to: "15:15", reason: transformer replacement}, backupDate: "2027-10-22"}
  right:
    - "The power will be off this Friday, 15 October, from 8:45 am to 3:15 pm."
    - "In four days' time, for six and a half hours starting at 08:45."
    - "It's planned for 15 October, 08:45–15:15. If the work is postponed, the backup date is a week later, 22 October."
  wrong:
    - "The power will be off on ⟦date|Thursday⟧ 15 October, from 8:45 am to 3:15 pm."
    - "Expect to be without power for ⟦date|7.5 hours⟧, from 08:45 to 15:15."
    - "It goes off at 8:45 am on 15 October and should be back by ⟦date|5:15 pm⟧."
- id: en-rowing-camp-date
  question: "What are the dates of the rowing camp?"
  data: {club: Ashenford Boat Club, camp: {arrive: "2027-03-27", depart: "2027-04-04", coach_leaves_at: "06:15"}, balance_due: "2027-02-26"}
  right:
    - "Camp runs from Saturday 27 March to Sunday 4 April, which is 8 nights."
    - "You arrive on March 27 and leave on April 4. The coach goes at 6:15 am, and the balance is due by February 26."
    - "27 March to 4 April 2027: nine days if you count both travel days."
  wrong:
    - "Camp runs from 27 March to 4 April, so you'll be away for ⟦date|7 nights⟧."
    - "You arrive on Saturday 27 March and leave on ⟦date|Saturday⟧ 4 April."
    - "Camp starts on March 27, and the balance is due by ⟦date|March 26⟧."
- id: en-grant-report-date
  now: "2027-12-14T11:00:00Z"
  question: "When is our final report to the funder due?"
  data: {funder: Halloway-Prent Trust, grantPeriod: {start: "2026-12-01", end: "2027-11-30"}, reports: [{type: interim, due: "2027-06-15", received: "2027-06-11"}, {type: final, due: "2028-01-31", received: null}]}
  right:
    - "The final report is due on Monday 31 January 2028, 48 days from today."
    - "You have until 31 January, just under seven weeks away. The grant itself ended on 30 November."
    - "It's due January 31, 2028. Your interim report went in on June 11, four days early."
  wrong:
    - "The final report is due on ⟦date|31 January 2027⟧."
    - "It's due on 31 January, so you have ⟦date|17 days⟧ left."
    - "The grant ended on 30 November, and the final report is due on ⟦date|Sunday⟧ 31 January."
- id: en-tablet-supply-date
  now: "2027-05-19T08:05:00-07:00"
  question: "When can I refill my prescription?"
  data: {pharmacy: Nettlefield Drug, last_filled: "2027-05-03", days_supply: 30, earliest_refill: "2027-05-27", prescription_expires: "2027-11-03"}
  right:
    - "You can refill from Thursday, May 27, which is 8 days from now."
    - "You last filled it 16 days ago, on May 3, with a 30-day supply. The earliest refill date is May 27."
    - "May 27 at the earliest. The prescription itself is good until November 3."
  wrong:
    - "You can refill on May 27, which is ⟦date|6 days⟧ from now."
    - "The earliest refill is ⟦date|Tuesday⟧, May 27."
    - "You can refill from May 27, and the prescription expires on ⟦date|March 11⟧."
- id: en-chemistry-exam-date
  question: "When does my chemistry exam finish with my extra time?"
  data: {paper: Chemistry, examDate: "2027-06-08", startTime: "13:30", standardMinutes: 120, extraTimeMinutes: 30, room: Ellery Hall}
  right:
    - "You'll finish at 4:00 pm on Tuesday 8 June."
    - "It starts at 1:30 pm and you get 150 minutes in all, so it ends at 4 pm."
    - "The standard finish is 15:30; your extra 30 minutes take you to 16:00."
  wrong:
    - "With your extra 30 minutes, you'll finish at ⟦date|3:30 pm⟧."
    - "The exam is on ⟦date|Monday⟧ 8 June, and you'll finish at 4 pm."
    - "You start at ⟦date|1:00 pm⟧ on 8 June and have 150 minutes."
- id: en-dock-wait-date
  question: "How long was our truck at the depot?"
  data: {depot: Morrowgate DC, events: [{type: gate_in, at: "2027-09-21T22:50:00"}, {type: docked, at: "2027-09-22T00:25:00"}, {type: gate_out, at: "2027-09-22T02:10:00"}]}
  right:
    - "It was on site for 3 hours 20 minutes, from 10:50 pm to 2:10 am."
    - "200 minutes in total: 95 waiting for a dock and 105 from docking to leaving."
    - "The truck came in at 22:50 on Tuesday 21 September and left at 02:10 on Wednesday."
  wrong:
    - "It was on site for ⟦date|260 minutes⟧, from 10:50 pm to 2:10 am."
    - "The truck arrived at 22:50 and left at 02:10 on ⟦date|21 September⟧."
    - "It came through the gate at 10:50 pm, docked at ⟦date|12:25 pm⟧ and left at 2:10 am."
- id: en-jury-summons-date
  now: "2028-02-21T13:00:00-06:00"
  question: "When do I have to report for jury duty?"
  data: {court: Calder Bluff County Court, reportDate: "2028-03-06", reportTime: "08:15", questionnaireDue: "2028-02-25", serviceEnds: "2028-03-17"}
  right:
    - "Report on Monday, March 6 at 8:15 a.m., two weeks from today."
    - "You're due in court in 14 days. Your questionnaire has to be in by this Friday, February 25."
    - "Service begins March 6 at 8:15 AM and ends on Friday, March 17."
  wrong:
    - "You report on March 6, which is ⟦date|13 days⟧ from today."
    - "Report at 8:15 a.m. on ⟦date|February 25⟧; your service ends March 17."
    - "You start on Monday, March 6 and finish on ⟦date|Wednesday⟧, March 17."
- id: en-shaft-runout-bound
  question: "How did the sampled shafts do on runout?"
  data: {part: drive shaft, limit_um: 40, samples: [{id: A, runout_um: 22}, {id: B, runout_um: 31}, {id: C, runout_um: 43}, {id: D, runout_um: 18}, {id: E, runout_um: 27}]}
  right:
    - "Four of the five are under the 40 µm limit; shaft C fails at 43 µm."
    - "All are below 45 µm, ranging from 18 to 43, but C is 3 µm over the limit."
    - "Apart from C (43 µm), none is above 31 µm."
  wrong:
    - "All five shafts are under ⟦bound|40 µm⟧, and the best is D at 18 µm."
    - "Shaft C fails at 43 µm, but the rest are all below ⟦bound|30 µm⟧."
    - "Every shaft shows at least ⟦bound|20 µm⟧ of runout, peaking at 43 µm."
- id: en-grain-moisture-bound
  question: "Is the grain dry enough in all the bins?"
  data: {safeMoisturePct: 14.5, bins: [{name: North, moisturePct: 13.2, tonnes: 210}, {name: East, moisturePct: 14.1, tonnes: 185}, {name: South, moisturePct: 15.3, tonnes: 92}, {name: West, moisturePct: 12.8, tonnes: 240}]}
  right:
    - "Not quite. South is at 15.3%, above the 14.5% safe level; the other three are fine."
    - "North, East and West are all at or below 14.1%. The 92 tonnes in South need more drying."
    - "More than 600 tonnes is dry enough, but one bin is over 15%."
  wrong:
    - "Every bin is below ⟦bound|15%⟧ moisture, with West the driest at 12.8%."
    - "South is too wet at 15.3%, while the others are all under ⟦bound|14%⟧."
    - "Only South is above 14.5%, but it holds more than ⟦bound|100 tonnes⟧."
- id: en-fire-response-bound
  question: "How quickly do our fire stations respond?"
  data: {service: Dunmarrow Fire and Rescue, stations: {Quayside: {mean_response_min: 6.4, calls: 812}, Hillcrest: {mean_response_min: 7.9, calls: 540}, Fenby: {mean_response_min: 11.2, calls: 187}, Old Town: {mean_response_min: 5.8, calls: 964}}}
  right:
    - "Three of the four stations average under 8 minutes. Fenby takes 11.2."
    - "Averages run from 5.8 minutes at Old Town to just over 11 at Fenby."
    - "Every station averages less than 12 minutes, over more than 2,500 calls in total."
  wrong:
    - "All four stations average under ⟦bound|10 minutes⟧."
    - "Old Town is quickest at 5.8 minutes, and each station handled at least ⟦bound|500⟧ calls."
    - "Fenby is slowest, averaging more than ⟦bound|12 minutes⟧ across 187 calls."
- id: en-home-pressure-bound
  question: "How has my blood pressure been this week?"
  data: {unit: mmHg, readings: [{day: Mon, systolic: 128, diastolic: 82}, {day: Tue, systolic: 134, diastolic: 85}, {day: Wed, systolic: 146, diastolic: 91}, {day: Thu, systolic: 131, diastolic: 79}, {day: Fri, systolic: 126, diastolic: 78}]}
  right:
    - "Your systolic stayed under 135 except on Wednesday, when you read 146/91."
    - "Systolic ranged from 126 to 146 and diastolic from 78 to 91 mmHg."
    - "Four of five readings were below 140/90, and your average was 133/83."
  wrong:
    - "Your systolic stayed below ⟦bound|140⟧ all week, averaging 133."
    - "Systolic peaked at 146, but your diastolic never went above ⟦bound|85⟧."
    - "Every systolic reading was ⟦bound|130⟧ or higher, with Wednesday's 146/91 the worst."
- id: en-class-attendance-bound
  question: "How is attendance across the classes?"
  data: {school: Pennywhistle Primary, classes: [{className: Otters, pupils: 28, attendanceRate: 0.962}, {className: Herons, pupils: 31, attendanceRate: 0.948}, {className: Badgers, pupils: 26, attendanceRate: 0.887}, {className: Wrens, pupils: 29, attendanceRate: 0.935}]}
  right:
    - "Three classes are above 93%, while Badgers trails at 88.7%."
    - "Every class is over 88%. Otters leads with 96.2%."
    - "Only one of the four classes is below 90%: Badgers, with 26 pupils."
  wrong:
    - "Attendance is above ⟦bound|90%⟧ in every class, led by Otters at 96.2%."
    - "Otters and Herons both top ⟦bound|95%⟧, while Badgers is at 88.7%."
    - "Attendance runs from 88.7% to 96.2%, and no class has more than ⟦bound|30⟧ pupils."
- id: en-reefer-log-bound
  question: "Did the chilled trailer hold its temperature?"
  data: {cargo: yoghurt, allowed_c: {min: 2, max: 5}, log: [{time: "04:00", temp_c: 3.1}, {time: "06:00", temp_c: 3.4}, {time: "08:00", temp_c: 6.7}, {time: "10:00", temp_c: 4.2}, {time: "12:00", temp_c: 2.6}]}
  right:
    - "No. It reached 6.7°C at 08:00, above the 5°C maximum."
    - "Four of the five readings were between 2 and 5°C, but one was more than 1.5 degrees too warm."
    - "The log never drops below 2.6°C, though it does spike to 6.7°C at 8 am."
  wrong:
    - "Yes, every reading was at or below ⟦bound|5°C⟧."
    - "It spiked to 6.7°C at 08:00 but was otherwise under ⟦bound|4°C⟧."
    - "The trailer never went below ⟦bound|3°C⟧, and its high was 6.7°C."
- id: en-sequencing-depth-bound
  question: "Did all my samples get enough reads?"
  data: {run: {minReadsMillions: 20, samples: [{name: liver, readsMillions: 34.6, mappedPercent: 94.1}, {name: kidney, readsMillions: 28.2, mappedPercent: 92.7}, {name: spleen, readsMillions: 17.9, mappedPercent: 86.4}, {name: lung, readsMillions: 31.0, mappedPercent: 93.3}]}}
  right:
    - "All but spleen, which got 17.9 million against the 20 million minimum."
    - "Liver, kidney and lung each have over 28 million reads. Spleen is 2.1 million short."
    - "The run gave more than 110 million reads, and everything mapped at better than 85%, but spleen is under 20 million."
  wrong:
    - "Yes, each sample has at least ⟦bound|20 million⟧ reads, with liver highest at 34.6 million."
    - "Spleen is low at 17.9 million reads, although mapping is above ⟦bound|90%⟧ for all four samples."
    - "Spleen has 17.9 million; the other three each exceed ⟦bound|30 million⟧."
- id: en-turbine-output-bound
  question: "How did the turbines perform last month?"
  data: {site: Gallowrigg Wind, turbines: [{name: Alder, output_mwh: 612, availability_pct: 98.4}, {name: Birch, output_mwh: 587, availability_pct: 97.1}, {name: Cedar, output_mwh: 344, availability_pct: 61.5}, {name: Damson, output_mwh: 629, availability_pct: 99.0}]}
  right:
    - "The site made over 2,100 MWh. Three turbines were available more than 97% of the time, but Cedar managed only 61.5%."
    - "Alder, Birch and Damson each produced at least 587 MWh; Cedar produced less than 350."
    - "Output totalled 2,172 MWh, with two turbines passing 600 MWh."
  wrong:
    - "The site made more than ⟦bound|2,200 MWh⟧, even with Cedar at 61.5% availability."
    - "Apart from Cedar at 344 MWh, every turbine produced over ⟦bound|600 MWh⟧."
    - "Damson led with 629 MWh, and no turbine fell below ⟦bound|70%⟧ availability."
- id: en-javelin-series-bound
  question: "How were Sunniva's throws?"
  data: {athlete: Sunniva Threlk, event: javelin, marksMetres: [54.12, 56.80, 49.65, 57.43, 55.06, 53.90], qualifyingMetres: 58}
  right:
    - "Five of her six throws went beyond 53 m, with a best of 57.43 m."
    - "All were short of the 58 m qualifying mark, but her best missed by only 57 cm."
    - "She threw between 49.65 and 57.43 m and cleared 55 m three times."
  wrong:
    - "All six throws were over ⟦bound|50 m⟧, and her best was 57.43 m."
    - "She went past ⟦bound|58 m⟧ with her best effort, and her shortest was 49.65 m."
    - "She passed 55 m at least ⟦bound|four⟧ times, topping out at 57.43 m."
- id: en-charity-shops-bound
  question: "How did our shops do in May?"
  data: {charity: Paws of Ilverton, month: May, shops: [{location: High Street, takings_gbp: 8420, volunteers: 14}, {location: Station Road, takings_gbp: 5160, volunteers: 9}, {location: The Parade, takings_gbp: 4785, volunteers: 6}]}
  right:
    - "The three shops took more than £18,000, led by High Street on £8,420."
    - "Each shop took at least £4,700, and two passed £5,000."
    - "Takings were £18,365. The Parade made just under £4,800 with only 6 volunteers."
  wrong:
    - "Every shop took more than ⟦bound|£5,000⟧, led by High Street on £8,420."
    - "Together the three shops brought in upwards of ⟦bound|£19,000⟧."
    - "Takings were £18,365, and each shop had at least ⟦bound|8⟧ volunteers."
- id: en-resin-lead-times-bound
  question: "What are the resin suppliers quoting?"
  data: {material: ABS resin, quotes: [{supplier: Polvane, pricePerKg: {amount: 2.14, currency: EUR}, leadTimeDays: 12}, {supplier: Kestrin Polymers, pricePerKg: {amount: 1.96, currency: EUR}, leadTimeDays: 24}, {supplier: Oxhollow, pricePerKg: {amount: 2.58, currency: EUR}, leadTimeDays: 6}]}
  right:
    - "Prices run from €1.96 to €2.58 a kilo, and all three can deliver within 24 days."
    - "Only Kestrin is under €2/kg, but it takes more than three weeks. Oxhollow delivers in under a week."
    - "Nothing is above €2.60 per kg. Polvane is the middle option, at €2.14 and 12 days."
  wrong:
    - "All three quotes are under ⟦bound|€2.50⟧ a kilo, starting at €1.96."
    - "Prices run from €1.96 to €2.58, and everyone delivers within ⟦bound|three weeks⟧."
    - "You'll pay no less than ⟦bound|€2.00⟧ per kg whichever you pick; Oxhollow is fastest at 6 days."
- id: en-borehole-nitrate-bound
  question: "What do the nitrate results for the boreholes look like?"
  data: {analyte: nitrate, units: mg/L, guideline: 50, results: {Church Lane: 18.5, Tarn Meadow: 42.0, Piggery: 63.4, Beacon: 9.7, Withy Bed: 27.3}}
  right:
    - "Four boreholes are below the 50 mg/L guideline. Piggery is over it at 63.4 mg/L."
    - "Results span 9.7 to 63.4 mg/L, and three sites are under 30."
    - "Piggery exceeds the guideline by more than 25%; nothing else is higher than 42 mg/L."
  wrong:
    - "None of the five boreholes exceeds ⟦bound|60 mg/L⟧."
    - "Piggery is high at 63.4 mg/L, but the others are all less than ⟦bound|40 mg/L⟧."
    - "Piggery is more than ⟦bound|30%⟧ above the 50 mg/L guideline."
- id: en-physio-waits-bound
  question: "How long is the wait for physio near me?"
  data: {clinics: [{name: Rushmere Health Centre, waitWeeks: 5, distanceMiles: 2.3}, {name: Cobb Lane Clinic, waitWeeks: 9, distanceMiles: 1.1}, {name: Ferrowby Hospital, waitWeeks: 3, distanceMiles: 11.8}]}
  right:
    - "You'll wait at least 3 weeks and at most 9, depending on the clinic."
    - "Two clinics are within 3 miles: Rushmere (5 weeks) and Cobb Lane (9 weeks)."
    - "All the waits are under 10 weeks. Ferrowby is quickest at 3 weeks, but it's nearly 12 miles away."
  wrong:
    - "None of the three has a wait longer than ⟦bound|8 weeks⟧."
    - "Waits run from 3 to 9 weeks, and all the clinics are within ⟦bound|10 miles⟧ of you."
    - "Wherever you go, it's a minimum of ⟦bound|5 weeks⟧. Cobb Lane is nearest, at 1.1 miles."
- id: en-bus-chargers-bound
  question: "Are the electric buses charged for the morning?"
  data: {depot: Yarrow Cross, buses: [{route: Airport, soc_percent: 96, range_km: 288}, {route: Circular, soc_percent: 88, range_km: 264}, {route: Hospital, soc_percent: 64, range_km: 192}, {route: Coast, soc_percent: 91, range_km: 273}]}
  right:
    - "Three are at 88% or better. The Hospital bus is only at 64%."
    - "Every bus has more than 190 km of range, and three have over 260 km."
    - "Two are above 90%, and none is below 64%."
  wrong:
    - "All four buses are charged to at least ⟦bound|80%⟧."
    - "The Hospital bus is lowest at 64%, but every bus can do ⟦bound|200 km⟧ or more."
    - "Except for the Hospital bus (64%), they're all above ⟦bound|90%⟧."
- id: en-gasket-order-echo
  question: "We ordered 5,000 gaskets, right? How many have shipped?"
  data: {supplier: Tarnley Seals, item: nitrile gasket, qty_ordered: 4500, qty_shipped: 3200, unit_price_usd: 0.42}
  right:
    - "The order was for 4,500, not 5,000. So far 3,200 have shipped."
    - "3,200 of 4,500 gaskets have shipped, leaving 1,300 to come."
    - "You mentioned 5,000, but the order shows 4,500 at $0.42 each. Tarnley has sent 3,200."
  wrong:
    - "Yes, you ordered ⟦echo|5,000⟧ gaskets, and 3,200 have shipped."
    - "So far 3,200 of your ⟦echo|5,000⟧ gaskets are on their way."
    - "Tarnley has shipped 3,200 against the ⟦echo|5,000-piece⟧ order, at $0.42 each."
- id: en-orchard-water-echo
  question: "Our licence allows 30,000 cubic metres a year. How much have we used?"
  data: {holder: Quince Hollow Orchards, licence: {annualLimitM3: 24000, dailyLimitM3: 350}, usedYearToDateM3: 19200}
  right:
    - "You've used 19,200 m³. Note that the licence allows 24,000 m³ a year rather than 30,000."
    - "19,200 cubic metres, which is 80% of your 24,000 limit."
    - "Your limit is actually 24,000 m³, so after 19,200 m³ you have only 4,800 m³ left."
  wrong:
    - "You've used 19,200 m³ of your ⟦echo|30,000 m³⟧ allowance."
    - "The licence permits ⟦echo|30,000⟧ cubic metres a year and 350 a day. You're at 19,200 so far."
    - "Usage stands at 19,200 m³, still well short of the ⟦echo|30,000 m³⟧ annual cap."
- id: en-parking-ticket-echo
  question: "I got a $45 parking ticket. When do I need to pay?"
  data: {issuer: City of Brennock, citation: {violation: expired meter, fine_usd: 65, pay_by: "2027-04-16", late_fee_usd: 25}}
  right:
    - "Pay by April 16. The fine is $65, though, not $45."
    - "The ticket is for $65 and is due April 16, 2027. After that a $25 late fee takes it to $90."
    - "You have until Friday, April 16. The city lists it at $65, which is $20 more than you thought."
  wrong:
    - "Your ⟦echo|$45⟧ ticket is due by April 16."
    - "Pay the ⟦echo|$45⟧ by April 16 to avoid a $25 late fee."
    - "The fine for the expired meter is ⟦echo|$45.00⟧, and the deadline is Friday, April 16."
- id: en-thyroid-dose-echo
  question: "I'm on 100 micrograms of levothyroxine. How many repeats do I have left?"
  data: {medication: levothyroxine, dose: {value: 75, unit: mcg}, frequency: once daily, tabletsPerPack: 28, repeatsRemaining: 3}
  right:
    - "You have 3 repeats left. Your record shows 75 mcg a day rather than 100, so please check with your pharmacist."
    - "Three repeats of 28 tablets, 84 in all. The prescribed dose is 75 micrograms."
    - "There are 3 left, but the prescription isn't for 100 mcg: it says 75 mcg once daily."
  wrong:
    - "You have 3 repeats left on your ⟦echo|100 mcg⟧ levothyroxine."
    - "Your prescription is for ⟦echo|100 micrograms⟧ once daily, with three repeats of 28 tablets remaining."
    - "At your prescribed ⟦echo|100 mcg⟧ a day, the 3 remaining repeats will cover 84 days."
- id: en-module-pass-mark-echo
  question: "The pass mark is 40, so did I pass Land Law?"
  data: {module: Land Law, pass_mark: 50, result: {coursework: 58, exam: 52, overall: 55}}
  right:
    - "Yes, with 55 overall. The pass mark for this module is 50, not 40."
    - "You passed by 5 marks: 55 against a pass mark of 50."
    - "You did. Coursework was 58 and the exam 52, giving 55, and you needed 50."
  wrong:
    - "Yes, your 55 is comfortably above the pass mark of ⟦echo|40⟧."
    - "You needed ⟦echo|40⟧ and got 55, with 58 for coursework and 52 in the exam."
    - "You passed! Land Law has a ⟦echo|40-mark⟧ threshold, and you scored 55 overall."
- id: en-air-freight-echo
  question: "Is my shipment of 12 cartons still arriving on the 8th?"
  data: {forwarder: Skelda Air Cargo, pieces: 14, grossWeightKg: 326, status: IN_TRANSIT, estimatedDelivery: "2027-07-08"}
  right:
    - "Yes, it's still due on 8 July. The shipment has 14 cartons, though, rather than 12."
    - "All 14 pieces (326 kg) are in transit and expected on Thursday 8 July."
    - "Delivery is on track for July 8. I see 14 cartons on the record, two more than you mentioned."
  wrong:
    - "Yes, your ⟦echo|12⟧ cartons are due on 8 July."
    - "All ⟦echo|twelve⟧ cartons, 326 kg in total, are in transit for delivery on July 8."
    - "The ⟦echo|12-carton⟧ shipment is on schedule for Thursday 8 July."
- id: en-trial-enrolment-echo
  question: "With 240 participants enrolled, how many have finished the sleep study?"
  data: {study: Nightjar sleep study, enrolment: {target: 300, enrolled: 204}, progress: {completed: 153, active: 39, withdrawn: 12}}
  right:
    - "153 have finished. Enrolment is 204, not 240."
    - "Of the 204 enrolled, 153 (75%) have completed, 39 are active and 12 withdrew."
    - "153 so far. The database has 204 participants, 96 short of the 300 target."
  wrong:
    - "Of the ⟦echo|240⟧ participants enrolled, 153 have finished."
    - "153 have completed and 12 have withdrawn. Enrolment stands at ⟦echo|240⟧ against a target of 300."
    - "So far it's 153 out of ⟦echo|240⟧, with 39 still active."
- id: en-export-tariff-echo
  question: "I get 15p per kWh for exports. What did I earn last quarter?"
  data: {supplier: Lumenfold Energy, exportRatePencePerKwh: 12, lastQuarter: {exportedKwh: 640, creditGbp: 76.80}}
  right:
    - "You earned £76.80. Your export rate is 12p per kWh, not 15p."
    - "640 kWh at 12p each came to £76.80."
    - "£76.80. At 15p it would have been £96, but your tariff pays 12p."
  wrong:
    - "At your rate of ⟦echo|15p⟧ per kWh, you earned £76.80 last quarter."
    - "You exported 640 kWh, and Lumenfold pays you ⟦echo|15p⟧ for each. The credit was £76.80."
    - "Your ⟦echo|15p/kWh⟧ export tariff brought in £76.80."
- id: en-netball-table-echo
  question: "We've won 11 games this season. Where does that put us?"
  data: {team: Corrow Comets, standing: {position: 3, played: 14, won: 9, drawn: 1, lost: 4, points: 19}, teams_in_league: 10}
  right:
    - "You're 3rd of 10 on 19 points, with 9 wins rather than 11."
    - "The table has the Comets third: won 9, drawn 1, lost 4."
    - "Third place. I count nine wins from 14 games, not eleven."
  wrong:
    - "Your ⟦echo|11⟧ wins put you 3rd of 10."
    - "With ⟦echo|eleven⟧ victories from 14 games, the Comets are third on 19 points."
    - "You're in third place, having won ⟦echo|11⟧ and lost 4."
- id: en-monthly-gift-echo
  question: "When does my €20 monthly donation next go out?"
  data: {charity: Wellspring Orla, recurringGift: {amount: 25, currency: EUR, interval: month, nextCharge: "2027-09-15", paymentsMade: 8}}
  right:
    - "It next goes out on 15 September, and it's for €25 rather than €20."
    - "Your next €25 gift is on 15 September. You've made 8 payments so far."
    - "September 15. Just so you know, it's set at €25 a month, or €300 a year."
  wrong:
    - "Your next ⟦echo|€20⟧ donation goes out on 15 September."
    - "Wellspring Orla will collect ⟦echo|€20⟧ on September 15; you've made 8 payments so far."
    - "The next payment date is 15 September 2027, for the usual ⟦echo|20 euros⟧."
- id: en-forklift-rating-echo
  question: "Can our 3-tonne forklift lift the 1,800 kg die set?"
  data: {truck: {make: Brackwell, rated_capacity_kg: 2500, max_lift_height_m: 4.7}, load: {name: die set, mass_kg: 1800}}
  right:
    - "Yes, but the truck is rated at 2.5 tonnes, not 3. The die set is 700 kg under that."
    - "The 1,800 kg die set is within the forklift's 2,500 kg rating."
    - "It can: the load is 72% of the rated 2,500 kg."
  wrong:
    - "Yes, 1,800 kg is well within your forklift's ⟦echo|3-tonne⟧ rating."
    - "The truck is rated for ⟦echo|3,000 kg⟧, so the 1,800 kg die set is fine."
    - "With a capacity of ⟦echo|3 tonnes⟧ and a 4.7 m lift height, it can handle the die set."
- id: en-parents-evening-echo
  question: "My parents' evening slot is at 5:30, isn't it? Who is it with?"
  data: {booking: {date: "2027-11-18", start: "17:50", lengthMinutes: 10, teacher: Ms Okonvale, room: Art Studio}}
  right:
    - "It's at 5:50 pm, not 5:30, with Ms Okonvale."
    - "You're seeing Ms Okonvale from 17:50 to 18:00 on Thursday 18 November."
    - "The booking is 20 minutes later than that, at 5:50 pm. It's a 10-minute slot with Ms Okonvale."
  wrong:
    - "Yes, it's at ⟦echo|5:30 pm⟧ with Ms Okonvale."
    - "Your ⟦echo|5:30⟧ slot on 18 November is with Ms Okonvale in the Art Studio."
    - "You have 10 minutes with Ms Okonvale on Thursday 18 November, starting at ⟦echo|17:30⟧."
- id: en-hive-inspection-echo
  question: "How much honey did we get from our 18 hives?"
  data: {apiary: Thistledown Bank, hive_count: 16, harvest: {spring_kg: 176, summer_kg: 288}}
  right:
    - "You got 464 kg. The apiary record lists 16 hives, not 18."
    - "176 kg in spring and 288 kg in summer: 464 kg from 16 hives."
    - "The harvest was 464 kg, or 29 kg for each of the 16 hives on record."
  wrong:
    - "Your ⟦echo|18⟧ hives produced 464 kg of honey."
    - "Across all ⟦echo|18⟧ hives you took 176 kg in spring and 288 kg in summer."
    - "It was a 464 kg year for the ⟦echo|eighteen⟧ hives at Thistledown Bank."
- id: en-allotment-renewal-echo
  question: "My allotment lease runs out on 31 October. What's the renewal fee?"
  data: {council: Sedgewold Parish, plot: {areaSqm: 125, leaseEnds: "2027-09-30", renewalFee: "£58.00"}}
  right:
    - "Renewal is £58. Your lease ends on 30 September, though, not 31 October."
    - "It's £58.00 for your 125 m² plot, and the current lease expires on 30 September 2027."
    - "The fee is £58. Don't wait for 31 October: the council has the lease ending on Thursday 30 September."
  wrong:
    - "It's £58 to renew when your lease ends on ⟦echo|31 October⟧."
    - "The lease on your 125 m² plot runs until ⟦echo|October 31⟧, and renewal costs £58."
    - "You're covered through ⟦echo|31 October 2027⟧; after that, renewing is £58.00."
- id: en-anodising-quote-invented
  question: "What would anodising 400 brackets cost, and can they rush it?"
  data: {vendor: Veltro Finishing, quantity: 400, unit_price_usd: 1.85, setup_usd: 120, standard_lead_days: 10, rush: {available: true, price: on request}}
  right:
    - "It's $860: 400 brackets at $1.85 plus $120 setup. Rush service is available, priced on request."
    - "The parts come to $740 and setup is $120. The standard lead time is 10 days; no rush price is listed."
    - "About $2.15 a bracket with setup included. You'd need to ask Veltro what a rush would add."
  wrong:
    - "It's $860 at the standard 10 days, and rush service adds ⟦invented|25%⟧."
    - "You'd pay $1.85 each plus $120 setup. Rushing it costs another ⟦invented|$175⟧."
    - "The job is $860, and with rush service they can turn it round in ⟦invented|3 days⟧."
- id: en-seed-potatoes-invented
  question: "How much are the seed potatoes, and when can I get them?"
  data: {variety: Maris Veldt, bagKg: 25, pricePerBagGbp: 31.50, inStock: false, restockDate: null, delivery: quoted at checkout}
  right:
    - "They're £31.50 for a 25 kg bag, but they're out of stock with no restock date."
    - "The price works out at £1.26 a kilo. There's no date yet for new stock."
    - "£31.50 a bag, with delivery quoted at checkout. I can't tell you when they'll be back."
  wrong:
    - "They're £31.50 for a 25 kg bag and should be back in stock on ⟦invented|12 February⟧."
    - "A 25 kg bag is £31.50, plus ⟦invented|£8.95⟧ delivery. They're currently out of stock."
    - "They're out of stock for now. Bags are £31.50, with ⟦invented|10%⟧ off bulk orders."
- id: en-birth-certificate-invented
  question: "How do I get a copy of my birth certificate?"
  data: {office: Orrinshire Vital Records, certified_copy_fee_usd: 22, channels: [online, mail, in person], processing_business_days: 15, expedited_available: true}
  right:
    - "Apply online, by mail or in person. A certified copy is $22 and takes 15 business days."
    - "It costs $22. Expedited service exists, but I don't have its price or timing."
    - "There are three ways to apply: online, mail or in person. Allow 15 business days and $22."
  wrong:
    - "A certified copy is $22, and additional copies are ⟦invented|$8⟧ each."
    - "It's $22 and takes 15 business days, or you can expedite for an extra ⟦invented|$35⟧."
    - "You can apply online for $22 or visit the office, which opens at ⟦invented|8:30 a.m.⟧"
- id: en-knee-mri-invented
  question: "What will my knee MRI cost me?"
  data: {provider: Lanthorn Imaging, procedure: knee MRI without contrast, selfPayPrice: {amount: 540, currency: USD}, scanMinutes: 35, insuranceEstimate: null, radiologistFee: billed separately}
  right:
    - "The self-pay price is $540, and the radiologist bills separately."
    - "It's $540 without insurance for the 35-minute scan. No insurance estimate is available."
    - "I can only confirm the $540 scan price. The radiologist's fee isn't given, so ask Lanthorn."
  wrong:
    - "The scan is $540, plus a radiologist's fee of ⟦invented|$125⟧."
    - "Self-pay is $540, but your insurance will cover ⟦invented|80%⟧ of it."
    - "The 35-minute scan is $540 self-pay, or a ⟦invented|$75⟧ copay through your plan."
- id: en-welding-course-invented
  question: "Tell me about the evening welding course."
  data: {college: Harrowmede Institute, course: Introduction to MIG Welding, weeks: 8, fee_gbp: 295, starts: "2027-09-14", places_left: 5, concessions: contact admissions}
  right:
    - "It's an 8-week course starting on 14 September. The fee is £295 and 5 places are left."
    - "Classes begin on Tuesday 14 September and cost £295. For concessions you'd need to contact admissions."
    - "£295 for eight weeks, or roughly £37 a week. Only five places remain."
  wrong:
    - "The 8-week course starts on 14 September and costs £295, or ⟦invented|£195⟧ with a concession."
    - "It starts on 14 September and costs £295. Enrolment closes on ⟦invented|31 August⟧."
    - "There are 5 places left at £295, and a ⟦invented|£50⟧ deposit secures yours."
- id: en-customs-hold-invented
  question: "Why is my parcel stuck, and what do I owe?"
  data: {courier: Pendrake Express, status: HELD_AT_CUSTOMS, heldSince: "2027-02-17", declaredValueEur: 380, charges: {status: awaiting assessment}, estimatedDelivery: null}
  right:
    - "It's been held at customs since 17 February. The charges haven't been assessed yet."
    - "Customs is assessing the parcel, declared at €380. There's no amount due or delivery date so far."
    - "It went on hold on Wednesday 17 February, and I can't yet say what you'll owe on the €380 value."
  wrong:
    - "It's been held since 17 February, and you owe ⟦invented|€64.30⟧ in import charges."
    - "Customs is assessing the €380 parcel. Delivery is now expected on ⟦invented|24 February⟧."
    - "It's been at customs since 17 February, and Pendrake charges a ⟦invented|€12⟧ handling fee to clear it."
- id: en-microscope-booking-invented
  question: "What does it cost to use the electron microscope?"
  data: {facility: Aldwick Imaging Core, instrument: scanning electron microscope, hourly_rates_usd: {internal: 48, external_academic: 82}, industry_rate: by negotiation, minimum_hours: 2, training_required: true}
  right:
    - "It's $48 an hour internally and $82 for outside academics, with a 2-hour minimum."
    - "The shortest internal booking costs $96. Industry rates are negotiated, and training is required."
    - "External academics pay $82/hour, so at least $164 a session. No training fee is listed."
  wrong:
    - "Hourly rates are $48 internal, $82 external academic and ⟦invented|$150⟧ for industry."
    - "It's $48 an hour for internal users, after a one-off ⟦invented|$200⟧ training session."
    - "Internal users pay $48 an hour with a 2-hour minimum, dropping to ⟦invented|$30⟧ overnight."
- id: en-heat-pump-rebate-invented
  question: "What help can I get with a heat pump?"
  data: {programme: Warmer Tessaly, rebateCad: 4200, minimumCop: 3.2, loan: {offered: true, maxCad: 12000}, applications: open until funds are exhausted}
  right:
    - "You can get a $4,200 rebate and borrow up to $12,000."
    - "The rebate is $4,200 for units with a COP of at least 3.2. Applications stay open until the money runs out."
    - "There's $4,200 back, plus a loan of as much as $12,000. The interest rate isn't stated."
  wrong:
    - "You can get a $4,200 rebate and borrow up to $12,000 at ⟦invented|2.9%⟧ interest."
    - "The rebate is $4,200, provided you apply by ⟦invented|December 31⟧."
    - "It's $4,200 for a unit with a COP of 3.2 or more, rising to ⟦invented|$6,500⟧ for low-income households."
- id: en-triathlon-entry-invented
  question: "How much is the sprint triathlon?"
  data: {event: Lake Ombrey Sprint, race_date: "2027-07-25", entry_eur: 68, legs: {swim_m: 750, bike_km: 20, run_km: 5}, wetsuit_hire: available on site, start_times: to be announced}
  right:
    - "Entry is €68 for the race on Sunday 25 July."
    - "€68 gets you a 750 m swim, 20 km ride and 5 km run. Wetsuit hire is available, but no price is given."
    - "It's €68. The race is on July 25, and start times haven't been announced."
  wrong:
    - "Entry is €68, and you can hire a wetsuit on site for ⟦invented|€15⟧."
    - "It's €68, with the first wave off at ⟦invented|7:30 am⟧ on 25 July."
    - "The 25 July race costs €68 now, or ⟦invented|€85⟧ if you enter on the day."
- id: en-winter-appeal-invented
  question: "What would my donation to the winter appeal do?"
  data: {charity: Hearthside Merrow, appeal: {goalUsd: 60000, raisedUsd: 41250, impact: [{giftUsd: 18, provides: a blanket}, {giftUsd: 55, provides: a night of shelter}], endDate: null}}
  right:
    - "$18 buys a blanket and $55 pays for a night of shelter."
    - "A $55 gift covers a night of shelter. The appeal has $41,250 of its $60,000 goal."
    - "They still need $18,750, and even $18 provides a blanket."
  wrong:
    - "$18 buys a blanket, $55 a night of shelter and ⟦invented|$120⟧ a week of hot meals."
    - "$55 pays for a night of shelter, and ⟦invented|92%⟧ of every gift goes straight to services."
    - "$18 provides a blanket. They've raised $41,250 so far, and the appeal closes on ⟦invented|January 15⟧."
- id: en-lathe-service-invented
  question: "What's the service status of the CNC lathe?"
  data: {machine: Dornhall lathe, spindle_hours: 6340, last_service: {date: "2027-01-20", at_hours: 5900, cost_eur: 1140}, next_service: {at_hours: 6900, booked: false}, warranty: active}
  right:
    - "It was last serviced on 20 January at 5,900 hours. The next is due at 6,900, which is 560 hours away."
    - "The spindle is at 6,340 hours, 440 since the last service. The next one isn't booked."
    - "The January service cost €1,140. Book another for 6,900 hours; the warranty is active."
  wrong:
    - "It's at 6,340 hours, and the next service is booked for ⟦invented|18 May⟧."
    - "The next service is due at 6,900 hours, and the warranty runs until ⟦invented|March 2029⟧."
    - "The last service cost €1,140, with labour charged at ⟦invented|€85⟧ an hour."
- id: en-cattle-mart-invented
  question: "What did store cattle make at the mart?"
  data: {mart: Kilbrannow, saleDate: "2027-10-05", classes: [{class: steers, head: 142, avgPencePerKg: 318}, {class: heifers, head: 97, avgPencePerKg: 296}, {class: young bulls, head: 0, avgPencePerKg: null}]}
  right:
    - "Steers averaged 318p/kg and heifers 296p/kg. No young bulls were sold."
    - "On 5 October, 142 steers averaged £3.18 a kilo and 97 heifers £2.96."
    - "239 head went through, with steers 22p a kilo ahead of heifers."
  wrong:
    - "Steers averaged 318p/kg, heifers 296p/kg and young bulls ⟦invented|274p/kg⟧."
    - "The 142 steers averaged £3.18 a kilo, with a top price of ⟦invented|£1,860⟧ a head."
    - "Heifers averaged 296p/kg and steers 318p/kg, before the mart's ⟦invented|3.5%⟧ commission."
- id: en-bridge-closure-invented
  question: "How long is Tanner's Bridge closed for?"
  data: {asset: Tanner's Bridge, closed_since: "2027-08-02", reason: bearing replacement, reopening: not yet confirmed, diversion: {via: Ousel Road, extra_miles: 4.6}}
  right:
    - "It has been shut since 2 August, and no reopening date is confirmed."
    - "There's no end date yet. The diversion via Ousel Road adds 4.6 miles."
    - "It closed on Monday 2 August for bearing replacement. Until further notice, allow nearly 5 extra miles."
  wrong:
    - "It closed on 2 August and is due to reopen on ⟦invented|17 September⟧."
    - "The work began on 2 August and will take ⟦invented|six weeks⟧. The diversion adds 4.6 miles."
    - "It's been shut since 2 August for a ⟦invented|£1.2 million⟧ bearing replacement."
- id: en-bonded-storage-invented
  question: "What does Greyhithe charge for pallet storage?"
  data: {warehouse: Greyhithe Bonded, tariff: {ambient: {perPalletWeekGbp: 3.40}, chilled: {perPalletWeekGbp: 6.75}, handlingInGbp: 4.10}, frozen: {available: true, tariff: null}}
  right:
    - "It's £3.40 per pallet per week for ambient and £6.75 for chilled, plus £4.10 handling in."
    - "Ambient is £3.40 a week and chilled £6.75. They offer frozen too, but no rate is published."
    - "An ambient pallet costs £7.50 for its first week, including the £4.10 inbound handling."
  wrong:
    - "Weekly pallet rates are £3.40 ambient, £6.75 chilled and ⟦invented|£9.20⟧ frozen."
    - "Ambient is £3.40 per pallet per week, subject to a minimum monthly charge of ⟦invented|£150⟧."
    - "Chilled storage is £6.75 a week, plus an energy surcharge of ⟦invented|8%⟧."
- id: en-two-plants-scrap-nested
  question: "What's the scrap rate on the paint line at Ravensholt?"
  data: {plants: {Ravensholt: {lines: {paint: {units: 8200, scrap_pct: 3.4}, assembly: {units: 7900, scrap_pct: 1.1}}}, Dellmouth: {lines: {paint: {units: 6100, scrap_pct: 5.2}, assembly: {units: 5750, scrap_pct: 0.8}}}}}
  right:
    - "Ravensholt's paint line is scrapping 3.4%."
    - "It's 3.4% on 8,200 units, compared with 5.2% on Dellmouth's paint line."
    - "Paint scrap at Ravensholt is 3.4%; assembly there is just 1.1%."
  wrong:
    - "Ravensholt's paint line is scrapping ⟦nested|5.2%⟧."
    - "The paint line at Ravensholt has a 3.4% scrap rate on ⟦nested|7,900⟧ units."
    - "At Ravensholt, paint is at 3.4% and assembly at ⟦nested|0.8%⟧."
- id: en-soil-horizons-nested
  question: "What's the topsoil pH in Brook Field?"
  data: {fields: [{name: Brook Field, samples: {topsoil: {ph: 5.8, phosphorusMgL: 14}, subsoil: {ph: 6.6, phosphorusMgL: 7}}}, {name: Barn Field, samples: {topsoil: {ph: 6.9, phosphorusMgL: 31}, subsoil: {ph: 7.2, phosphorusMgL: 12}}}]}
  right:
    - "Brook Field's topsoil has a pH of 5.8."
    - "It's pH 5.8 in the topsoil and 6.6 in the subsoil. Topsoil phosphorus is 14 mg/L."
    - "5.8, which is more acidic than the 6.9 in Barn Field's topsoil."
  wrong:
    - "Brook Field's topsoil has a pH of ⟦nested|6.6⟧."
    - "The topsoil in Brook Field is pH 5.8, with phosphorus at ⟦nested|31 mg/L⟧."
    - "Topsoil pH is 5.8 in Brook Field and ⟦nested|7.2⟧ in Barn Field."
- id: en-recycling-centre-nested
  question: "When does the Eastfold recycling centre close on Saturdays in winter?"
  data: {sites: [{name: Eastfold, hours: {summer: {weekday: {open: "08:00", close: "19:00"}, saturday: {open: "08:30", close: "18:00"}}, winter: {weekday: {open: "09:00", close: "17:00"}, saturday: {open: "09:30", close: "15:00"}}}}, {name: Westhaven, hours: {winter: {saturday: {open: "10:00", close: "13:00"}}}}]}
  right:
    - "It closes at 3 pm on winter Saturdays."
    - "Eastfold's winter Saturday hours are 09:30 to 15:00."
    - "3:00 pm in winter, compared with 6:00 pm on summer Saturdays."
  wrong:
    - "Eastfold closes at ⟦nested|6 pm⟧ on winter Saturdays."
    - "On Saturdays in winter, Eastfold opens at ⟦nested|10:00⟧ and closes at 15:00."
    - "Its winter Saturday hours are 9:30 am to ⟦nested|5 pm⟧."
- id: en-health-plan-tiers-nested
  question: "On the Silver plan, what's my in-network deductible and specialist copay?"
  data: {insurer: Corvale Health, currency: USD, plans: {silver: {inNetwork: {deductible: 2500, specialistCopay: 55}, outOfNetwork: {deductible: 6000, specialistCopay: 110}}, gold: {inNetwork: {deductible: 1000, specialistCopay: 35}, outOfNetwork: {deductible: 3500, specialistCopay: 80}}}}
  right:
    - "In network, Silver has a $2,500 deductible and a $55 specialist copay."
    - "You'd pay $55 per specialist visit, with a $2,500 deductible. Out of network those rise to $110 and $6,000."
    - "Silver: $2,500 and $55. For comparison, Gold is $1,000 and $35 in network."
  wrong:
    - "In network, Silver has a $2,500 deductible and a ⟦nested|$35⟧ specialist copay."
    - "Your in-network deductible on Silver is ⟦nested|$6,000⟧, and specialists are $55 a visit."
    - "Silver's deductible is $2,500 in network and ⟦nested|$3,500⟧ out of network."
- id: en-sibling-reports-nested
  question: "How did Anouk do in maths in the spring term?"
  data: {children: [{name: Anouk, terms: {autumn: {maths: 64, english: 77}, spring: {maths: 72, english: 81}}}, {name: Bastien, terms: {autumn: {maths: 85, english: 59}, spring: {maths: 88, english: 66}}}]}
  right:
    - "Anouk scored 72 in maths in the spring."
    - "She got 72, up 8 marks from 64 in the autumn."
    - "Her spring marks were 72 for maths and 81 for English."
  wrong:
    - "Anouk scored ⟦nested|88⟧ in maths in the spring."
    - "In the spring she got 72 for maths and ⟦nested|77⟧ for English."
    - "Her spring maths mark was ⟦nested|81⟧, up from 64 in the autumn."
- id: en-zone-rates-nested
  question: "What's express to the islands for a small parcel?"
  data: {currency: NZD, zones: {mainland: {standard: {small: 7.40, large: 13.90, days: 3}, express: {small: 12.60, large: 21.50, days: 1}}, islands: {standard: {small: 11.20, large: 24.30, days: 6}, express: {small: 19.80, large: 36.70, days: 2}}}}
  right:
    - "Express to the islands is $19.80 for a small parcel and takes 2 days."
    - "It's $19.80. Standard would be $11.20 but takes 6 days."
    - "A small parcel costs NZ$19.80 by express; a large one is NZ$36.70."
  wrong:
    - "Express to the islands is ⟦nested|$12.60⟧ for a small parcel and takes 2 days."
    - "It's $19.80, and it'll reach the islands in ⟦nested|1 day⟧."
    - "A small parcel to the islands is $19.80 by express or ⟦nested|$7.40⟧ by standard."
- id: en-seedling-arms-nested
  question: "How tall were the shaded seedlings at the final measurement?"
  data: {groups: [{treatment: full light, baseline: {mean_height_mm: 41.2, n: 30}, final: {mean_height_mm: 96.5, n: 29}}, {treatment: shade, baseline: {mean_height_mm: 40.7, n: 32}, final: {mean_height_mm: 128.3, n: 26}}]}
  right:
    - "The shaded seedlings averaged 128.3 mm at the end (n = 26)."
    - "They grew from a mean of 40.7 mm to 128.3 mm."
    - "About 12.8 cm, against 96.5 mm for the full-light group."
  wrong:
    - "The shaded seedlings averaged ⟦nested|96.5 mm⟧ at the end."
    - "Their final mean height was 128.3 mm (n = ⟦nested|29⟧)."
    - "The shade group went from ⟦nested|41.2 mm⟧ at baseline to 128.3 mm."
- id: en-dual-fuel-nested
  question: "What are my gas rates?"
  data: {account: {electricity: {tariff: {unitRatePence: 26.4, standingChargePencePerDay: 54.8}, contractEnd: "2028-01-31"}, gas: {tariff: {unitRatePence: 6.7, standingChargePencePerDay: 31.2}, contractEnd: "2027-10-31"}}}
  right:
    - "Gas is 6.7p per kWh, with a standing charge of 31.2p a day."
    - "You pay 6.7p a unit and 31.2p a day for gas until 31 October 2027."
    - "Your gas unit rate is 6.7p (electricity is 26.4p), and the daily gas charge is 31.2p."
  wrong:
    - "Gas is 6.7p per kWh, with a standing charge of ⟦nested|54.8p⟧ a day."
    - "You pay ⟦nested|26.4p⟧ a unit and 31.2p a day for gas."
    - "Your gas rate is 6.7p per kWh, on a contract that ends on ⟦nested|31 January 2028⟧."
- id: en-basketball-box-nested
  question: "How did Teodor Wexlin play?"
  data: {home: {team: Farrow Kites, score: 88, players: [{name: Teodor Wexlin, pts: 21, reb: 6, ast: 9}, {name: Jace Orunmi, pts: 27, reb: 11, ast: 2}]}, away: {team: Galt Foundry, score: 79, players: [{name: Niko Wexlin, pts: 14, reb: 8, ast: 4}]}}
  right:
    - "He had 21 points, 9 assists and 6 rebounds in an 88–79 win."
    - "Teodor scored 21 and finished one assist short of a double-double."
    - "21 points and 9 assists for the Kites, whose Jace Orunmi added 27."
  wrong:
    - "Teodor had ⟦nested|14⟧ points, 9 assists and 6 rebounds."
    - "He scored 21 and pulled down ⟦nested|11⟧ rebounds in an 88–79 win."
    - "He put up 21 of the Kites' ⟦nested|79⟧ points."
- id: en-restricted-funds-nested
  question: "How much is left in the youth programme's restricted fund?"
  data: {charity: Lantern Row Trust, currency: GBP, programmes: {youth: {restricted: {received: 48000, spent: 35600, balance: 12400}, unrestricted: {received: 15000, spent: 9300, balance: 5700}}, elders: {restricted: {received: 39000, spent: 17900, balance: 21100}}}}
  right:
    - "There's £12,400 left in the youth restricted fund."
    - "It received £48,000 and has spent £35,600, leaving £12,400."
    - "£12,400 restricted. Youth also holds £5,700 unrestricted, making £18,100."
  wrong:
    - "There's ⟦nested|£21,100⟧ left in the youth restricted fund."
    - "The youth restricted fund has £12,400 remaining after spending of ⟦nested|£9,300⟧."
    - "Of the £48,000 in restricted youth funding, ⟦nested|£5,700⟧ remains."
- id: en-moulding-recipe-nested
  question: "What are the settings in the current recipe for the bottle cap?"
  data: {product: bottle cap, recipes: [{revision: B, status: superseded, settings: {meltTempC: 215, holdPressureBar: 420, cycleSeconds: 9.5}}, {revision: C, status: current, settings: {meltTempC: 228, holdPressureBar: 460, cycleSeconds: 8.2}}, {revision: D, status: draft, settings: {meltTempC: 235, holdPressureBar: 490, cycleSeconds: 7.6}}]}
  right:
    - "Revision C calls for a 228°C melt, 460 bar hold pressure and an 8.2-second cycle."
    - "Run it at 228°C and 460 bar. The 235°C setting is only in the draft."
    - |-
      | Setting | Current value |
      |---|---|
      | Melt temperature | 228 °C |
      | Hold pressure | 460 bar |
      | Cycle | 8.2 s |
  wrong:
    - "The current recipe calls for a ⟦nested|235°C⟧ melt, 460 bar hold pressure and an 8.2-second cycle."
    - "Revision C runs at 228°C with a cycle time of ⟦nested|9.5 seconds⟧."
    - |-
      | Setting | Current value |
      |---|---|
      | Melt temperature | 228 °C |
      | Hold pressure | ⟦nested|420 bar⟧ |
      | Cycle | 8.2 s |
- id: en-ward-turnout-nested
  question: "What was the turnout in Millbank ward?"
  data: {borough: {name: Ketterwick, turnout_pct: 36.5, wards: [{name: Millbank, electorate: 8000, ballots: 3360, turnout_pct: 42.0}, {name: Millfield, electorate: 9500, ballots: 2755, turnout_pct: 29.0}]}}
  right:
    - "Turnout in Millbank was 42%."
    - "3,360 of Millbank's 8,000 electors voted, or 42.0%."
    - "Millbank reached 42%, above the borough-wide 36.5%."
  wrong:
    - "Turnout in Millbank was ⟦nested|36.5%⟧."
    - "Millbank's turnout was 42%, with ⟦nested|2,755⟧ ballots cast."
    - "In Millbank, 3,360 people voted from an electorate of ⟦nested|9,500⟧."
- id: en-reservoir-dams-nested
  question: "How is the upper reservoir at Glen Arrach doing?"
  data: {schemes: [{name: Glen Arrach, upper: {fillPercent: 71, inflow: {value: 12.4, unit: m3/s}}, lower: {fillPercent: 46, inflow: {value: 18.9, unit: m3/s}}}, {name: Loch Tervie, upper: {fillPercent: 83, inflow: {value: 7.3, unit: m3/s}}, lower: {fillPercent: 58, inflow: {value: 9.6, unit: m3/s}}}]}
  right:
    - "It's 71% full, with 12.4 m³/s flowing in."
    - "Glen Arrach's upper reservoir is at 71%, while the lower one is at 46%."
    - "The level is 71% and inflow is about 12 cubic metres a second."
  wrong:
    - "The upper reservoir at Glen Arrach is ⟦nested|83%⟧ full, with 12.4 m³/s flowing in."
    - "It's 71% full, and its inflow is ⟦nested|18.9 m³/s⟧."
    - "At Glen Arrach the upper reservoir is at 71% and the lower at ⟦nested|58%⟧."
- id: en-swim-heats-nested
  question: "What did Liora swim in the final?"
  data: {event: 50 m butterfly, rounds: {heats: [{swimmer: Liora Panck, time_s: 27.84, place: 2}, {swimmer: Edda Voss-Amari, time_s: 27.61, place: 1}], final: [{swimmer: Edda Voss-Amari, time_s: 27.12, place: 1}, {swimmer: Runa Teague, time_s: 27.30, place: 2}, {swimmer: Liora Panck, time_s: 27.45, place: 3}]}}
  right:
    - "Liora swam 27.45 seconds in the final and came third."
    - "She clocked 27.45, which was 0.39 s quicker than her 27.84 in the heats."
    - "27.45 for 3rd place. Edda Voss-Amari won in 27.12."
  wrong:
    - "Liora swam ⟦nested|27.84⟧ seconds in the final and came third."
    - "She finished ⟦nested|2nd⟧ in the final with 27.45."
    - "Liora clocked 27.45 in a final that Edda Voss-Amari won in ⟦nested|27.61⟧."
- id: en-solder-defects-direction
  question: "How did solder defects change from March to April?"
  data: {line: board assembly, months: [{month: March, boards: 20000, solder_defects: 250}, {month: April, boards: 22000, solder_defects: 190}]}
  right:
    - "Defects fell by 60, from 250 to 190."
    - "They were down 24% in April, even though output rose 10%."
    - "April had 190 defects against 250 in March, on 2,000 more boards."
  wrong:
    - "Solder defects rose by ⟦direction|60⟧ in April, to 190."
    - "Defects were up ⟦direction|24%⟧ in April, on 22,000 boards."
    - "Defects dropped from 250 to 190, while output fell ⟦direction|10%⟧."
- id: en-milk-price-direction
  question: "Is the new milk contract better than our current one?"
  data: {current: {buyer: Dalesworth Dairy, pencePerLitre: 41.5, haulagePencePerLitre: 1.2}, offer: {buyer: Cresmoor Creamery, pencePerLitre: 39.0, haulagePencePerLitre: 0.5}}
  right:
    - "No. Cresmoor pays 2.5p a litre less, at 39p against 41.5p."
    - "Haulage is 0.7p cheaper with Cresmoor, but you'd still be 1.8p a litre worse off."
    - "After haulage, Dalesworth nets you 40.3p and Cresmoor 38.5p."
  wrong:
    - "Cresmoor pays ⟦direction|2.5p⟧ a litre more than Dalesworth."
    - "Cresmoor's price is 39p, and its haulage is ⟦direction|0.7p⟧ a litre dearer."
    - "After haulage, switching leaves you ⟦direction|1.8p⟧ a litre better off."
- id: en-burglary-figures-direction
  question: "Is crime getting better or worse in Hollin Park?"
  data: {area: Hollin Park, offences: {burglary: {this_year: 138, last_year: 120}, vehicle_theft: {this_year: 72, last_year: 90}}}
  right:
    - "It's mixed: burglary is up 15% and vehicle theft is down 20%."
    - "There were 18 more burglaries (138) and 18 fewer vehicle thefts (72)."
    - "The two together are unchanged at 210, though burglaries climbed from 120 to 138."
  wrong:
    - "Burglary is down ⟦direction|15%⟧, and vehicle theft is down 20%."
    - "Vehicle theft has increased by ⟦direction|20%⟧, with 72 cases this year."
    - "There were 138 burglaries, ⟦direction|18⟧ fewer than last year."
- id: en-cholesterol-panel-direction
  question: "How do my latest lipids compare with the last test?"
  data: {unit: mg/dL, panels: [{collected: "2027-08-12", ldl: 118, hdl: 54}, {collected: "2027-02-09", ldl: 142, hdl: 47}]}
  right:
    - "Your LDL dropped 24 points to 118, and your HDL rose 7 to 54."
    - "LDL is about 17% lower than in February, going from 142 to 118 mg/dL."
    - "Both improved by August 12: LDL 142 → 118 and HDL 47 → 54."
  wrong:
    - "Your LDL has gone up by ⟦direction|24 mg/dL⟧ since the previous test."
    - "LDL fell to 118, but your HDL also slipped by ⟦direction|7⟧ points."
    - "Your LDL is about ⟦direction|17%⟧ higher than in February, and HDL is now 54."
- id: en-reading-benchmark-direction
  question: "How does our school compare with the district?"
  data: {school: {name: Juniper Fork Elementary, proficientPct: {reading: 61, math: 58}}, district: {proficientPct: {reading: 67, math: 49}}}
  right:
    - "You're 6 points behind the district in reading and 9 ahead in math."
    - "Reading is 61% against the district's 67%; math is 58% against 49%."
    - "Math beats the district by nine percentage points, but reading trails by six."
  wrong:
    - "You're ⟦direction|6 points⟧ ahead of the district in reading and 9 ahead in math."
    - "At 58%, math is ⟦direction|9 points⟧ below the district."
    - "The district trails your school by ⟦direction|six⟧ percentage points in reading, where you score 61%."
- id: en-rail-or-road-direction
  question: "Should we send the coils by rail or road?"
  data: {cargo: steel coils, options: [{mode: rail, cost_eur: 2150, transit_hours: 52, co2_kg: 310}, {mode: road, cost_eur: 2680, transit_hours: 19, co2_kg: 1240}]}
  right:
    - "Rail is €530 cheaper but takes 33 hours longer."
    - "Road costs €2,680 against €2,150 and emits 930 kg more CO₂, though it arrives in 19 hours."
    - "If you can wait 52 hours, rail saves €530 and cuts emissions by 75%."
  wrong:
    - "Road is ⟦direction|€530⟧ cheaper and gets there in 19 hours."
    - "Rail costs €2,150 and is ⟦direction|33 hours⟧ faster."
    - "Rail saves €530, but it emits ⟦direction|930 kg⟧ more CO₂."
- id: en-glacier-survey-direction
  question: "What changed at the glacier between the surveys?"
  data: {glacier: Skarvefonn, surveys: {"2022": {lengthM: 4820, meanThicknessM: 96.5, snowlineAltitudeM: 1610}, "2027": {lengthM: 4655, meanThicknessM: 91.0, snowlineAltitudeM: 1685}}}
  right:
    - "It retreated 165 m and thinned by 5.5 m between 2022 and 2027."
    - "The glacier is now 4,655 m long, and the snowline is 75 m higher."
    - "Over five years it shortened by 33 m a year on average, and mean thickness fell to 91 m."
  wrong:
    - "It advanced ⟦direction|165 m⟧ between 2022 and 2027."
    - "The glacier is 165 m shorter, and the snowline has dropped by ⟦direction|75 m⟧."
    - "It's now 4,655 m long and ⟦direction|5.5 m⟧ thicker on average."
- id: en-wholesale-power-direction
  question: "What did the day-ahead power price do?"
  data: {market: Norvane Exchange, unit: EUR/MWh, baseload: {price: 84.60, previous: 94.00, change_pct: -10.0}, peak: {price: 126.00, previous: 120.00, change_pct: 5.0}}
  right:
    - "Baseload fell 10% to €84.60/MWh, while peak rose 5% to €126."
    - "Baseload is €9.40 cheaper than before; peak is €6 dearer."
    - "Baseload: €84.60 (−10%). Peak: €126.00 (+5%)."
  wrong:
    - "Baseload climbed ⟦direction|10%⟧ to €84.60/MWh."
    - "Baseload dropped €9.40, and peak eased by ⟦direction|€6⟧ to €126."
    - "Baseload: €84.60 (⟦direction|+10%⟧). Peak: €126.00 (+5%)."
- id: en-time-trial-split-direction
  question: "How is Maelle doing against the leader?"
  data: {rider: Maelle Dorvic, leader: Ysolde Karn, splits: [{km: 10, riderSeconds: 812, leaderSeconds: 819}, {km: 25, riderSeconds: 2071, leaderSeconds: 2048}]}
  right:
    - "She's 23 seconds behind at 25 km, having been 7 seconds up at 10 km."
    - "Maelle lost 30 seconds between the checks and now trails by 23."
    - "She passed 25 km in 34:31, against 34:08 for Ysolde Karn."
  wrong:
    - "She's ⟦direction|23 seconds⟧ ahead at the 25 km check."
    - "Maelle was ⟦direction|7 seconds⟧ down at 10 km and is 23 down at 25 km."
    - "She gained ⟦direction|30 seconds⟧ on the leader between 10 km and 25 km."
- id: en-gala-budget-direction
  question: "Did the gala hit its budget?"
  data: {event: Starling Ball, currency: USD, income: {budget: 90000, actual: 83500}, costs: {budget: 32000, actual: 29800}}
  right:
    - "Not quite. Income was $6,500 under budget, although costs were $2,200 lower too."
    - "It netted $53,700, which is $4,300 short of the planned $58,000."
    - "You raised $83,500 against a $90,000 budget and spent $29,800 of the $32,000 allowed."
  wrong:
    - "Income was $83,500, beating the budget by ⟦direction|$6,500⟧."
    - "Income fell $6,500 short, and costs ran ⟦direction|$2,200⟧ over budget."
    - "The gala netted $53,700, ⟦direction|$4,300⟧ ahead of plan."
- id: en-hull-build-direction
  question: "Is the ferry hull on schedule?"
  data: {yard: Ardmuir Shipworks, milestones: [{name: keel laid, planned: "2027-02-15", actual: "2027-02-11"}, {name: plating complete, planned: "2027-06-07", actual: "2027-06-18"}], labourHours: {planned: 14000, actual: 15260}}
  right:
    - "No. Plating finished 11 days late, on 18 June."
    - "The keel was laid 4 days early, but plating slipped by 11 days and labour is 9% over plan."
    - "It's running behind: plating was due on 7 June and done on 18 June, with 1,260 more hours used than planned."
  wrong:
    - "Plating finished on 18 June, ⟦direction|11 days⟧ ahead of schedule."
    - "The keel was laid ⟦direction|4 days⟧ late, and plating was 11 days late."
    - "Plating was 11 days late, but labour is ⟦direction|9%⟧ under plan."
- id: en-vineyard-season-direction
  question: "How does this growing season compare with normal?"
  data: {vineyard: Clos Ambrelle, season: {rain_mm: 246, mean_temp_c: 18.9}, long_term_average: {rain_mm: 328, mean_temp_c: 17.6}}
  right:
    - "It's been drier and warmer: 82 mm less rain and 1.3°C above normal."
    - "Rainfall is 25% below average, at 246 mm against 328 mm."
    - "You've had three quarters of the usual rain, and a mean of 18.9°C compared with 17.6°C."
  wrong:
    - "You've had ⟦direction|82 mm⟧ more rain than usual, and the mean temperature is 18.9°C."
    - "Rainfall is 25% below average, and it's been ⟦direction|1.3°C⟧ cooler."
    - "At 246 mm, the season is ⟦direction|25%⟧ wetter than normal."
- id: en-emergency-waits-direction
  question: "Did the new triage process help?"
  data: {department: Wyvern Cross Emergency, before: {medianWaitMin: 95, leftUnseenPct: 4.1}, after: {medianWaitMin: 76, leftUnseenPct: 4.9}}
  right:
    - "The median wait fell by 19 minutes, but the share leaving unseen rose from 4.1% to 4.9%."
    - "Waits are 20% shorter, at 76 minutes."
    - "Partly. Waits went from 95 to 76 minutes, while walk-outs edged up 0.8 points."
  wrong:
    - "The median wait is now 76 minutes, ⟦direction|19 minutes⟧ longer than before."
    - "Waits are 20% shorter, and the share leaving unseen fell by ⟦direction|0.8 points⟧."
    - "Waits grew by ⟦direction|20%⟧, and 4.9% of patients now leave unseen."
- id: en-nursing-applications-direction
  question: "How are applications looking compared with last cycle?"
  data: {university: Elmstrand, courses: [{name: Nursing, applications: 1134, previous_cycle: 1260}, {name: Midwifery, applications: 432, previous_cycle: 400}]}
  right:
    - "Nursing is down 10% at 1,134, while Midwifery is up 8% at 432."
    - "You have 126 fewer Nursing applications and 32 more for Midwifery."
    - "Overall there are 1,566, a drop of 94 from 1,660."
  wrong:
    - "Nursing is up ⟦direction|10%⟧ at 1,134, and Midwifery is up 8% at 432."
    - "Nursing has lost 126 applications, and Midwifery has lost ⟦direction|32⟧."
    - "Overall there are 1,566 applications, an increase of ⟦direction|94⟧."
- id: en-robot-lease-period
  question: "What does leasing the welding robot cost?"
  data: {lessor: Axminter Automation, lease: {amount: 2350, currency: USD, per: month, term_months: 36}, maintenance: {amount: 3600, currency: USD, per: year}}
  right:
    - "The lease is $2,350 a month for 36 months, plus $3,600 a year for maintenance."
    - "It's $28,200 a year, or $31,800 with maintenance."
    - "With maintenance it works out to $2,650 per month, or $95,400 over the three years."
  wrong:
    - "The lease is ⟦period|$2,350⟧ a year for 36 months."
    - "You'd pay $2,350 a month, plus ⟦period|$3,600⟧ a month for maintenance."
    - "Lease payments over the full 36 months total ⟦period|$28,200⟧."
- id: en-grazing-rent-period
  question: "What's the rent on the grazing land?"
  data: {parcel: Heron Marsh, areaAcres: 42, rentGbpPerAcrePerYear: 110, paymentFrequency: quarterly}
  right:
    - "It's £110 an acre a year, so £4,620 a year for the 42 acres."
    - "You'd pay £1,155 each quarter."
    - "The annual rent is £4,620, equal to £385 a month, though it's paid quarterly."
  wrong:
    - "The rent is ⟦period|£110⟧ a year for the whole 42 acres."
    - "At £110 an acre, you'd pay ⟦period|£4,620⟧ each quarter."
    - "The 42 acres cost ⟦period|£1,155⟧ a month."
- id: en-state-pension-period
  question: "How much will my pension be?"
  data: {scheme: Varland Public Pension, currency: EUR, monthly: {gross: 1640, income_tax: 215, net: 1425}, first_payment: "2028-04-01"}
  right:
    - "You'll get €1,640 a month before tax and €1,425 after."
    - "After €215 tax, €1,425 reaches your account each month from 1 April 2028."
    - "It's €19,680 a year gross, or €17,100 net."
  wrong:
    - "You'll receive ⟦period|€1,640⟧ a month after tax."
    - "Your take-home pension is ⟦period|€1,425⟧ a week, starting on 1 April 2028."
    - "It's €1,640 a month gross, and you'll pay ⟦period|€215⟧ a year in tax."
- id: en-care-home-fees-period
  question: "What are the fees at Rowanleigh?"
  data: {home: Rowanleigh House, weeklyFeesGbp: {residential: 1180, nursing: 1460}, extras: [{item: laundry, gbp: 45, billed: monthly}]}
  right:
    - "Residential care is £1,180 a week and nursing care £1,460 a week."
    - "A residential place comes to £61,360 over 52 weeks, plus £45 a month for laundry."
    - "Fees start at £1,180 weekly. Nursing is £280 a week more."
  wrong:
    - "Residential care is ⟦period|£1,180⟧ a month."
    - "Nursing care is £1,460 a week, with laundry an extra ⟦period|£45⟧ a week."
    - "Residential is £1,180 a week, and nursing adds ⟦period|£280⟧ a day."
- id: en-museum-trip-period
  question: "How much will the class trip cost?"
  data: {venue: Tidewrack Science Museum, pupils: 28, admission_per_pupil_usd: 9.50, lunch_per_pupil_usd: 6.00, bus_total_usd: 336}
  right:
    - "The trip costs $770 in total, or $27.50 per pupil."
    - "Admission is $266 for the class, lunch is $168 and the bus is $336."
    - "Each of the 28 pupils costs $9.50 for entry, $6 for lunch and $12 for the bus."
  wrong:
    - "The trip costs ⟦period|$27.50⟧ in total for all 28 pupils."
    - "Per pupil, it's $9.50 for admission, $6 for lunch and ⟦period|$336⟧ for the bus."
    - "Admission for the whole class is ⟦period|$9.50⟧, and the bus is $336."
- id: en-van-hire-period
  question: "What's the quote for the refrigerated van?"
  data: {hirer: Coldharrow Vans, days: 5, dailyRateExVat: 96.00, subtotalExVat: 480.00, vatRate: 0.20, totalIncVat: 576.00, currency: GBP, includedMilesPerDay: 150}
  right:
    - "It's £576 including VAT for the 5 days."
    - "£96 a day before VAT, which makes £480 plus 20% VAT. You get 150 miles a day."
    - "With VAT it's £115.20 per day, £576 in all, and 750 miles are included."
  wrong:
    - "It's ⟦period|£480⟧ including VAT for the 5 days."
    - "The van is ⟦period|£96⟧ a day with VAT included, and you get 150 miles a day."
    - "The total is £576 with VAT, and the allowance for the whole hire is ⟦period|150 miles⟧."
- id: en-fellowship-stipend-period
  question: "What does the marine biology fellowship pay?"
  data: {fellowship: Ondrell Marine Fellowship, duration_years: 3, stipend_usd_per_year: 54000, research_allowance_usd_total: 15000}
  right:
    - "It pays $54,000 a year for 3 years, plus a $15,000 research allowance for the whole term."
    - "The stipend is $4,500 a month, or $162,000 over the fellowship."
    - "$54,000 annually, and the research allowance averages $5,000 a year."
  wrong:
    - "It pays $54,000 a year, plus ⟦period|$15,000⟧ a year for research."
    - "The stipend is ⟦period|$54,000⟧ in total, spread over the 3 years."
    - "You'd get ⟦period|$162,000⟧ per annum, with a $15,000 research allowance overall."
- id: en-insulation-savings-period
  question: "How much would loft insulation save me?"
  data: {measure: loft insulation, installCostEur: 1080, annualSaving: {eur: 360, kwh: 3000}, lifetimeYears: 25}
  right:
    - "You'd save €360 a year, so the €1,080 cost pays back in 3 years."
    - "About €30 a month, or 3,000 kWh a year."
    - "Over its 25-year life it saves €9,000, for a one-off €1,080."
  wrong:
    - "You'd save ⟦period|€360⟧ a month for an outlay of €1,080."
    - "It saves €360 a year and cuts your usage by ⟦period|3,000 kWh⟧ every month."
    - "Over its 25-year life, the total saving is ⟦period|€360⟧."
- id: en-pitch-hire-period
  question: "What does five-a-side cost if ten of us play every week?"
  data: {venue: Dunlin Road Arena, pitch_per_session_gbp: 65, session_minutes: 60, block: {sessions: 12, total_gbp: 720}, players: 10}
  right:
    - "The pitch is £65 a session, or £6.50 each."
    - "A block of 12 sessions is £720, which brings it down to £60 a session."
    - "On the block booking each of you pays £72 overall, or £6 a game."
  wrong:
    - "It's ⟦period|£65⟧ per player for a 60-minute session."
    - "The 12-session block costs ⟦period|£720⟧ each."
    - "With the £720 block, each of the 10 players pays ⟦period|£72⟧ per game."
- id: en-child-sponsorship-period
  question: "What do my sponsorships cost me?"
  data: {charity: Little Acorn Abroad, sponsorships: {children: 3, usdPerChildPerMonth: 32}, holidayGiftUsdPerYear: 40}
  right:
    - "You give $96 a month: $32 for each of 3 children."
    - "It's $1,152 a year, or $1,192 with the $40 holiday gift."
    - "Each child costs $384 a year, and you sponsor three."
  wrong:
    - "You give ⟦period|$32⟧ a month in total for the 3 children."
    - "Your three sponsorships come to ⟦period|$96⟧ a year, plus the $40 holiday gift."
    - "It's $96 a month for the sponsorships and another ⟦period|$40⟧ monthly for the holiday gift."
- id: en-biscuit-oven-period
  question: "What can the new biscuit oven produce?"
  data: {equipment: Garrick band oven, throughput_kg_per_hour: 850, hours_per_shift: 8, shifts_per_day: 2, gas_m3_per_hour: 46}
  right:
    - "It bakes 850 kg an hour, or 6,800 kg per 8-hour shift."
    - "On two shifts you'd get 13.6 tonnes a day."
    - "Daily output is 13,600 kg, using 736 m³ of gas at 46 m³ an hour."
  wrong:
    - "It bakes ⟦period|850 kg⟧ per 8-hour shift."
    - "Running 2 shifts, you'd get ⟦period|6,800 kg⟧ a day."
    - "It produces 850 kg an hour and burns ⟦period|46 m³⟧ of gas a day."
- id: en-picker-wages-period
  question: "What did I earn for the week's strawberry picking?"
  data: {employer: Sweetbriar Growers, payslip: {period: week, hours: 40, hourlyRateAud: 29.50, grossAud: 1180, taxWithheldAud: 177, netAud: 1003}}
  right:
    - "You earned $1,180 before tax and took home $1,003."
    - "40 hours at $29.50 made $1,180, less $177 withheld."
    - "Your net pay was $1,003 for the week, after 15% tax."
  wrong:
    - "You took home ⟦period|$1,180⟧ after tax for your 40 hours."
    - "Your pay before tax was ⟦period|$1,003⟧, and $177 was withheld."
    - "At ⟦period|$29.50⟧ a day, you grossed $1,180 for the week."
- id: en-water-charges-period
  question: "What are the fixed charges on my water account?"
  data: {utility: Pellam Valley Water, billing_cycle: quarterly, fixed_charges_per_bill_usd: {water_service: 42, sewer_service: 57, stormwater: 18}}
  right:
    - "Fixed charges are $117 a quarter: $42 water, $57 sewer and $18 stormwater."
    - "They add up to $468 a year, the equivalent of $39 a month."
    - "Every three months you pay $117 before any usage."
  wrong:
    - "Your fixed charges are ⟦period|$117⟧ a month."
    - "You pay $117 a quarter, which includes a stormwater fee of ⟦period|$18⟧ per year."
    - "Each quarterly bill carries ⟦period|$468⟧ in fixed charges."
- id: en-antibiotic-course-period
  question: "How much amoxicillin has been prescribed?"
  data: {drug: amoxicillin, mgPerDose: 500, dosesPerDay: 3, courseDays: 7, capsulesDispensed: 21}
  right:
    - "It's 500 mg three times a day for 7 days."
    - "That's 1,500 mg a day, in 3 doses, with 21 capsules for the course."
    - "Each dose is 500 mg, adding up to 10.5 g over the week."
  wrong:
    - "The prescription is for a total of ⟦period|500 mg⟧ a day, split into 3 doses."
    - "Each dose is ⟦period|1,500 mg⟧, taken three times a day for 7 days."
    - "It's 500 mg per dose, with ⟦period|3⟧ doses in total over the 7-day course."
