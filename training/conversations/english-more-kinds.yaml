# Model-written and model-labelled.
- id: en-podcast-downloads-total
  question: "How many downloads did the season 3 episodes get?"
  data: {show: Kettle Talk, episodes: [{title: Last Orders, season: 2, downloads: 5120}, {title: Salt Roads, season: 3, downloads: 4310}, {title: Night Shift, season: 3, downloads: 3875}, {title: Paper Weirs, season: 3, downloads: 4655}]}
  right:
    - "Season 3 has 12,840 downloads across its three episodes."
    - "Salt Roads got 4,310, Night Shift 3,875 and Paper Weirs 4,655, which makes **12,840**."
    - "About 12.8k in all, or 4,280 per episode on average."
  wrong:
    - "Season 3 has been downloaded ⟦total|17,960⟧ times."
    - "Salt Roads got 4,310, Night Shift 3,875 and Paper Weirs 4,655, for a season total of ⟦total|8,965⟧."
    - "The season 3 episodes averaged ⟦total|4,490⟧ downloads, led by Paper Weirs at 4,655."
- id: en-game-cart-total
  question: "What will my cart cost at checkout?"
  data: {currency: USD, cart: [{title: Moss Knight, price: 24.99}, {title: Orbit Diner, price: 14.50}, {title: Tidewrack, price: 39.99}], savedForLater: [{title: Pocket Forge, price: 9.99}], salesTax: 6.36}
  right:
    - "You'll pay $85.84: $79.48 for the games and $6.36 in tax."
    - "- Moss Knight: $24.99\n- Orbit Diner: $14.50\n- Tidewrack: $39.99\n- Tax: $6.36\n\n**Total: $85.84**"
    - "Just under $86 for the three games, tax included. Pocket Forge ($9.99) is saved for later and won't be charged."
  wrong:
    - "Your cart comes to ⟦total|$95.83⟧, including $6.36 of tax."
    - "- Moss Knight: $24.99\n- Orbit Diner: $14.50\n- Tidewrack: $39.99\n- Tax: $6.36\n\n**Total: ⟦total|$79.48⟧**"
    - "There are ⟦total|four⟧ games in your cart, and checkout will be $85.84."
- id: en-family-data-total
  question: "How much of our shared data have we used?"
  data: {pool_gb: 60, lines: [{user: Oriel, used_gb: 14.2}, {user: Tamsin, used_gb: 21.7}, {user: Bex, used_gb: 8.4}, {user: Tablet, used_gb: 3.1}]}
  right:
    - "You've used 47.4 GB of 60 GB, so 12.6 GB is left."
    - "Across all four lines you're at 79% of the pool. Tamsin has used the most, 21.7 GB."
    - "The three people account for 44.3 GB and the tablet for 3.1 GB, making 47.4 GB."
  wrong:
    - "All your lines together have used ⟦total|44.3 GB⟧ of the 60 GB pool."
    - "With Oriel at 14.2 GB, Tamsin at 21.7 GB, Bex at 8.4 GB and the tablet at 3.1 GB, you have ⟦total|15.7 GB⟧ left."
    - "You've used 47.4 GB across ⟦total|three⟧ lines."
- id: en-running-vms-total
  question: "How many vCPUs and how much memory are running right now?"
  data: {Instances: [{Name: web-a, State: running, VCpus: 4, MemoryGiB: 16}, {Name: web-b, State: running, VCpus: 4, MemoryGiB: 16}, {Name: batch, State: stopped, VCpus: 32, MemoryGiB: 128}, {Name: db, State: running, VCpus: 16, MemoryGiB: 64}, {Name: cache, State: running, VCpus: 2, MemoryGiB: 8}]}
  right:
    - "26 vCPUs and 104 GiB, across 4 running instances."
    - "Four of the five instances are up, with 26 vCPUs between them. The stopped batch machine would add 32 more."
    - "Running memory is 104 GiB, of which db has 64 GiB. The running vCPU count is 26."
  wrong:
    - "You have ⟦total|58⟧ vCPUs running, with 104 GiB of memory."
    - "The running instances have 26 vCPUs and ⟦total|96 GiB⟧ of memory."
    - "⟦total|5⟧ instances are running, for 26 vCPUs and 104 GiB."
- id: en-billable-hours-total
  question: "What can we bill on the Quarrendon matter?"
  data: {matter: Quarrendon lease, rate_per_hour_gbp: 240, entries: [{task: Drafting, hours: 3.5, billable: true}, {task: Client call, hours: 0.8, billable: true}, {task: Filing admin, hours: 1.2, billable: false}, {task: Title review, hours: 2.4, billable: true}]}
  right:
    - "You can bill 6.7 hours at £240, which is £1,608."
    - "Drafting is £840, the call £192 and title review £576: £1,608 altogether."
    - "Of the 7.9 hours logged, 1.2 are non-billable, leaving 6.7 hours to invoice."
  wrong:
    - "There are ⟦total|7.9⟧ billable hours at £240 an hour."
    - "At £240 an hour, the billable time comes to ⟦total|£1,896⟧."
    - "Drafting (3.5 h), the client call (0.8 h) and title review (2.4 h) are worth ⟦total|£1,416⟧ together."
- id: en-museum-group-total
  question: "What does our group booking come to?"
  data: {venue: Harlowick Maritime Museum, currency: EUR, tickets: [{type: adult, qty: 4, unitPrice: 17}, {type: child, qty: 3, unitPrice: 8}, {type: senior, qty: 2, unitPrice: 13}], bookingFee: 3.5}
  right:
    - "It's €121.50 for nine people, including the €3.50 booking fee."
    - "Adults come to €68, children €24 and seniors €26. Add the €3.50 fee and you pay €121.50."
    - "The 9 tickets cost €118, or €121.50 once the fee is added."
  wrong:
    - "Including the €3.50 fee, you pay ⟦total|€118.00⟧."
    - "For 4 adults, 3 children and 2 seniors, the total with the fee is ⟦total|€95.50⟧."
    - "Your ⟦total|seven⟧ tickets come to €121.50 with the fee."
- id: en-vet-spend-total
  question: "How much have I spent at the vet on Biscuit?"
  data: {visits: [{pet: Biscuit, reason: vaccines, paid_usd: 86}, {pet: Marlow, reason: dental, paid_usd: 410}, {pet: Biscuit, reason: ear infection, paid_usd: 132}, {pet: Biscuit, reason: x-ray, paid_usd: 247}]}
  right:
    - "You've spent $465 on Biscuit over three visits."
    - "Vaccines $86 + ear infection $132 + x-ray $247 = $465."
    - "Biscuit's visits average $155, for $465 in all. With Marlow's dental the household total is $875."
  wrong:
    - "Biscuit's care has cost ⟦total|$875⟧ so far."
    - "Biscuit has had ⟦total|4⟧ visits, the dearest being the $247 x-ray."
    - "Biscuit's visits have averaged ⟦total|$218.75⟧ each."
- id: en-floor-tiling-total
  question: "How much floor is being tiled?"
  data: {rooms: [{name: Kitchen, finish: tile, area: {value: 14.5, unit: m2}}, {name: Lounge, finish: oak, area: {value: 22, unit: m2}}, {name: Bathroom, finish: tile, area: {value: 6.2, unit: m2}}, {name: Utility, finish: tile, area: {value: 4.1, unit: m2}}]}
  right:
    - "24.8 m² is being tiled, over three rooms."
    - "The kitchen (14.5 m²), bathroom (6.2 m²) and utility (4.1 m²) add up to 24.8 m²."
    - "Roughly 25 square metres. The 22 m² lounge is getting oak."
  wrong:
    - "The tiled area is ⟦total|46.8 m²⟧."
    - "The kitchen, bathroom and utility come to ⟦total|20.7 m²⟧ of tile."
    - "You're tiling 24.8 m² across ⟦total|four⟧ rooms."
- id: en-yarn-stash-total
  question: "How many metres of DK yarn do I have?"
  data: {stash: [{colour: heather, weight: DK, skeins: 3, metresPerSkein: 220}, {colour: rust, weight: DK, skeins: 2, metresPerSkein: 185}, {colour: cream, weight: aran, skeins: 4, metresPerSkein: 160}]}
  right:
    - "You have 1,030 m of DK in five skeins."
    - "There's 660 m of heather and 370 m of rust, so 1,030 m."
    - "A little over 1,000 metres of DK, plus 640 metres of aran."
  wrong:
    - "You have ⟦total|1,670 m⟧ of DK."
    - "Your 3 heather and 2 rust skeins give you ⟦total|405 m⟧ altogether."
    - "That's 1,030 m of DK, in ⟦total|9⟧ skeins."
- id: en-unpaid-invoices-total
  question: "How much are customers still owing me?"
  data: {currency: USD, invoices: [{number: INV-311, status: paid, amount: 1250}, {number: INV-312, status: overdue, amount: 840}, {number: INV-313, status: open, amount: 2175}, {number: INV-314, status: void, amount: 600}, {number: INV-315, status: overdue, amount: 395}]}
  right:
    - "You're owed $3,410 on three invoices."
    - "$1,235 is overdue and another $2,175 is open, making $3,410."
    - "INV-312 ($840), INV-313 ($2,175) and INV-315 ($395) are unpaid: $3,410 in total."
  wrong:
    - "Customers owe you ⟦total|$4,010⟧."
    - "Counting both open and overdue invoices, ⟦total|$3,015⟧ is outstanding."
    - "You're owed $3,410, and ⟦total|three⟧ invoices are overdue."
- id: en-album-runtime-total
  question: "How long is the standard edition of the album?"
  data: {album: Low Lanterns, tracks: [{title: Ember, duration_s: 215, deluxe_only: false}, {title: Slipway, duration_s: 260, deluxe_only: false}, {title: Fen, duration_s: 305, deluxe_only: false}, {title: Homing, duration_s: 240, deluxe_only: false}, {title: Ember (demo), duration_s: 180, deluxe_only: true}]}
  right:
    - "The standard edition runs 17 minutes over four tracks."
    - "It's 17 minutes long; the deluxe demo takes it to 20."
    - "1,020 seconds, with an average track length of 4:15."
  wrong:
    - "The standard edition runs ⟦total|20 minutes⟧."
    - "It has ⟦total|five⟧ tracks and lasts 17 minutes."
    - "Ember, Slipway, Fen and Homing add up to ⟦total|13 minutes⟧."
- id: en-ranked-kills-total
  question: "How many kills did I average in ranked today?"
  data: {matches: [{mode: ranked, kills: 14, won: true}, {mode: casual, kills: 31, won: true}, {mode: ranked, kills: 9, won: false}, {mode: ranked, kills: 18, won: true}, {mode: ranked, kills: 11, won: false}]}
  right:
    - "You averaged 13 kills over 4 ranked matches."
    - "52 kills in four ranked games, so 13 a game. You won two of them."
    - "Your ranked average was 13, with a high of 18 and a low of 9."
  wrong:
    - "You averaged ⟦total|16.6⟧ kills in ranked, with a best of 18."
    - "You got ⟦total|83⟧ kills across your 4 ranked matches."
    - "You averaged 13 kills and won ⟦total|three⟧ of your ranked games."
- id: en-gala-meals-total
  question: "How many dinners should I order for the confirmed guests?"
  data: {event: Lantern Gala, parties: [{host: Okonlea, rsvp: confirmed, adults: 8, children: 2}, {host: Varrick, rsvp: declined, adults: 6, children: 0}, {host: Dunmarrow, rsvp: confirmed, adults: 11, children: 3}, {host: Pellis, rsvp: pending, adults: 4, children: 1}, {host: Ashgrail, rsvp: confirmed, adults: 7, children: 0}]}
  right:
    - "Order 31 dinners: 26 for adults and 5 for children."
    - "Three parties have confirmed, 31 people in all. If Pellis says yes, it'll be 36."
    - "Okonlea has 10, Dunmarrow 14 and Ashgrail 7, so 31."
  wrong:
    - "You need ⟦total|36⟧ dinners for the confirmed guests."
    - "Counting adults and children, ⟦total|26⟧ people are confirmed."
    - "Order 31 dinners, of which ⟦total|6⟧ are for children."
- id: en-rewire-quote-total
  question: "What's the whole rewiring quote without the optional extras?"
  data: {quote: {currency: GBP, vatIncluded: true, labour: 2340, materials: {cable: 415, consumerUnit: 289, sockets: 176}, certificate: 150, optional: {evCharger: 925}}}
  right:
    - "It's £3,370 without the EV charger."
    - "Labour is £2,340, materials £880 and the certificate £150, which totals £3,370."
    - "£3,370 including VAT. The optional £925 charger would bring it to £4,295."
  wrong:
    - "Without the extras, the quote is ⟦total|£4,295⟧."
    - "Labour, materials and the £150 certificate come to ⟦total|£3,220⟧."
    - "The quote is £3,370, of which materials are ⟦total|£704⟧."
- id: en-series-finale-date
  now: "2027-03-09T10:15:00-05:00"
  question: "When is the finale of Glass Orchard?"
  data: {series: Glass Orchard, upcoming: [{episode: 7, airs: "2027-03-11T21:00:00-05:00"}, {episode: 8, finale: true, airs: "2027-03-18T21:00:00-04:00"}]}
  right:
    - "The finale airs Thursday, March 18 at 9 pm."
    - "Episode 8 is 9 days away, on March 18. Episode 7 is this Thursday, the 11th."
    - "It's on 18 March 2027 at 21:00, a week after episode 7."
  wrong:
    - "The finale airs ⟦date|Friday⟧, March 18 at 9 pm."
    - "It's on March 18, ⟦date|10 days⟧ from today."
    - "Episode 8 starts at ⟦date|8 pm⟧ on March 18."
- id: en-battle-pass-date
  now: "2027-05-20T18:00:00Z"
  question: "How long do I have to finish the battle pass?"
  data: {season: 12, endsAt: "2027-06-02T18:00:00Z", tier: 64, maxTier: 100}
  right:
    - "You have 13 days: it ends June 2 at 18:00 UTC."
    - "Season 12 closes on Wednesday 2 June, and you've 36 tiers to go."
    - "Just under two weeks. You're on tier 64 of 100, and the cut-off is 6 pm UTC on June 2."
  wrong:
    - "You have ⟦date|12 days⟧ left to clear 36 tiers."
    - "Season 12 ends on ⟦date|Tuesday⟧, June 2."
    - "The pass closes on June 2 at ⟦date|8 pm⟧ UTC."
- id: en-fibre-install-date
  question: "When is the engineer coming, and when will the line be live?"
  data: {order_placed: "2027-04-06", appointment: {date: "2027-04-19", window_start: "13:00", window_end: "17:00"}, activation_date: "2027-04-22"}
  right:
    - "The engineer comes Monday 19 April between 1 and 5 pm, and the line goes live on the 22nd."
    - "You have a four-hour slot from 13:00 on April 19. Service starts three days later."
    - "Installation is on April 19 and activation on Thursday, April 22, 16 days after you ordered."
  wrong:
    - "The engineer comes on 19 April between ⟦date|3 pm⟧ and 5 pm."
    - "Installation is on April 19, and the line goes live ⟦date|two days⟧ later."
    - "The visit is on Monday 19 April, with activation on ⟦date|Wednesday⟧ 22 April."
- id: en-tls-expiry-date
  now: "2027-07-26T09:00:00Z"
  question: "When does the storefront certificate expire?"
  data: {Certificate: {Name: storefront, NotBefore: "2027-05-15T09:00:00Z", NotAfter: "2027-08-13T09:00:00Z", AutoRenew: false}}
  right:
    - "It expires on August 13, in 18 days, and auto-renew is off."
    - "Renew before 09:00 UTC on Friday 13 August."
    - "This 90-day certificate was issued on May 15 and runs out on 2027-08-13."
  wrong:
    - "It expires on August 13, so you have ⟦date|17 days⟧."
    - "It has been valid since May 15 and expires on ⟦date|August 15⟧."
    - "It runs out on ⟦date|Saturday⟧, August 13 at 09:00 UTC."
- id: en-court-response-date
  question: "When is our response due?"
  data: {case: Brindlecote v. Yarrowmere, served_on: "2027-01-19", response_period: {length: 21, unit: calendar_days, day_of_service_counted: false}, hearing: "2027-03-04T09:30:00"}
  right:
    - "It's due February 9, which is 21 days after service on January 19."
    - "File by Tuesday, February 9, 2027. The hearing is on March 4 at 9:30 am."
    - "The deadline is 9 February, 23 days before the hearing."
  wrong:
    - "You were served on January 19, so the response is due ⟦date|February 10⟧."
    - "File by ⟦date|Monday⟧, February 9; the hearing is on March 4."
    - "The response is due February 9, and the hearing is on ⟦date|April 3⟧ at 9:30 am."
- id: en-textile-exhibition-date
  now: "2027-09-24T11:00:00+01:00"
  question: "Can I still catch the Woven Rivers exhibition?"
  data: {exhibition: Woven Rivers, opens: "2027-06-12", lastDay: "2027-10-10", hours: {open: "10:00", lastEntry: "16:15", close: "17:00"}}
  right:
    - "Yes, it runs until Sunday 10 October."
    - "Its last day is October 10, 16 days from now. Last entry is 4:15 pm."
    - "You have just over two weeks, and it's open from 10 am to 5 pm."
  wrong:
    - "Yes, the last day is ⟦date|Saturday⟧ 10 October."
    - "It closes on October 10, about ⟦date|three weeks⟧ from now."
    - "It runs to October 10, with last entry at ⟦date|4:45 pm⟧."
- id: en-cattery-stay-date
  question: "How long is Pickle at the cattery?"
  data: {pet: Pickle, drop_off: "2027-07-29T09:30:00", pick_up: "2027-08-07T16:00:00", nightly_rate_gbp: 19}
  right:
    - "Nine nights, from 29 July to 7 August."
    - "Drop off on Thursday 29 July at 9:30 am and collect on Saturday 7 August at 4 pm."
    - "Pickle stays 9 nights at £19, which is £171."
  wrong:
    - "Pickle stays ⟦date|10 nights⟧, from 29 July to 7 August."
    - "Drop-off is 29 July and pick-up is ⟦date|Sunday⟧ 7 August."
    - "It's nine nights, and you collect at ⟦date|6 pm⟧ on 7 August."
- id: en-slab-cure-date
  question: "When can we start framing on the slab?"
  data: {pouredOn: "2027-04-27", cureDays: {footTraffic: 2, framing: 7, fullStrength: 28}}
  right:
    - "Framing can start on May 4, seven days after the pour."
    - "Tuesday, May 4. The slab reaches full strength on May 25."
    - "You can walk on it from April 29 and frame from May 4."
  wrong:
    - "Seven days after the April 27 pour is ⟦date|May 3⟧, so start then."
    - "Frame from May 4; the 28-day cure ends on ⟦date|May 27⟧."
    - "You can start on ⟦date|Monday⟧, May 4."
- id: en-kiln-firing-date
  question: "When will my glaze firing be done?"
  data: {kiln: Big Maud, start: "2027-02-12T19:30:00", firing_hours: 9, cooling_hours: 14, cone: 6}
  right:
    - "Firing ends at 4:30 am on February 13, and you can unload at 6:30 pm."
    - "Allow 23 hours from the 7:30 pm start, so it's ready on Saturday at 18:30."
    - "The cone 6 firing starts Friday evening and takes 9 hours, then cools for 14. Unload on 13 February."
  wrong:
    - "The 9-hour firing ends at ⟦date|3:30 am⟧ on February 13."
    - "After 14 hours of cooling, it's ready at 6:30 pm on ⟦date|February 14⟧."
    - "It starts on Friday at 7:30 pm and is ready to unload on ⟦date|Sunday⟧ at 6:30 pm."
- id: en-supplier-overdue-date
  now: "2027-03-08T09:00:00Z"
  question: "How late are we on the Fennimoor Flour bill?"
  data: {Bill: {Vendor: Fennimoor Flour, TxnDate: "2027-01-20", DueDate: "2027-02-19", Balance: 742.8, Currency: GBP}}
  right:
    - "It's 17 days overdue; the £742.80 was due on 19 February."
    - "The bill was dated 20 January on 30-day terms, so it fell due on Friday 19 February."
    - "You're more than two weeks late, with £742.80 outstanding."
  wrong:
    - "It was due on 19 February, so it's ⟦date|19 days⟧ late."
    - "The £742.80 bill is ⟦date|47 days⟧ overdue."
    - "It fell due on ⟦date|20 February⟧ and £742.80 is still unpaid."
- id: en-db-maintenance-date
  question: "When is the database maintenance in my time?"
  data: {window: {start_utc: "2027-11-17T02:00:00Z", end_utc: "2027-11-17T04:30:00Z"}, user: {timezone: America/New_York, utc_offset: "-05:00"}}
  right:
    - "It runs from 9 pm to 11:30 pm Eastern on Tuesday, November 16."
    - "It starts at 02:00 UTC on November 17, which is 9 pm the evening before for you, and lasts 2.5 hours."
    - "Expect a 150-minute window ending at 11:30 pm your time on November 16."
  wrong:
    - "It starts at 9 pm your time on ⟦date|November 17⟧."
    - "It starts at ⟦date|10 pm⟧ Eastern on November 16."
    - "The window opens at 02:00 UTC and lasts ⟦date|4.5 hours⟧."
- id: en-annual-leave-date
  question: "How many working days does my leave take, and when am I back?"
  data: {leave: {firstDay: "2027-06-10", lastDay: "2027-06-18", status: approved}, workWeek: [Mon, Tue, Wed, Thu, Fri], publicHolidays: []}
  right:
    - "It takes 7 working days, and you're back on Monday 21 June."
    - "You're off from Thursday 10 June to Friday 18 June, seven working days."
    - "That's 9 calendar days, 7 of them working days. You return on June 21."
  wrong:
    - "10 to 18 June takes ⟦date|9⟧ working days."
    - "It takes 7 working days, and you're back at work on ⟦date|19 June⟧."
    - "Your leave starts on ⟦date|Wednesday⟧ 10 June and ends on 18 June."
- id: en-radio-slot-date
  now: "2027-10-05T13:20:00+01:00"
  question: "When is my radio interview?"
  data: {station: Wexcombe Sound, guest_call_time: "2027-10-05T15:40:00+01:00", on_air: "2027-10-05T16:05:00+01:00", off_air: "2027-10-05T16:25:00+01:00"}
  right:
    - "You're on air today at 4:05 pm for 20 minutes."
    - "Be there at 3:40 pm, 25 minutes before you go on."
    - "It starts in 2 hours 45 minutes and finishes at 16:25."
  wrong:
    - "You're on at 4:05 pm for ⟦date|45 minutes⟧."
    - "You go on air at 16:05, which is in ⟦date|3 hours 45 minutes⟧."
    - "Your 20-minute interview is ⟦date|tomorrow⟧ at 4:05 pm."
- id: en-puppy-age-date
  now: "2027-05-11T08:30:00-07:00"
  question: "How old is Juno, and when is her booster?"
  data: {name: Juno, dateOfBirth: "2027-02-23", lastDose: "2027-04-27", boosterDue: "2027-05-25"}
  right:
    - "Juno is 11 weeks old, and her booster is due on May 25."
    - "She's 77 days old. The booster is in two weeks, on Tuesday, May 25."
    - "She'll be 13 weeks old at her May 25 booster, four weeks after the last dose."
  wrong:
    - "Juno is ⟦date|12 weeks⟧ old today, with a booster due May 25."
    - "She's 11 weeks old, and the booster is due in ⟦date|four weeks⟧."
    - "Born on February 23, she's due her booster on ⟦date|Thursday⟧, May 25."
- id: en-film-night-bound
  question: "How long are the films on my watchlist?"
  data: {watchlist: [{title: The Tin Meridian, runtimeMin: 104, score: 7.8}, {title: Harbour of Moths, runtimeMin: 127, score: 8.1}, {title: Small Weather, runtimeMin: 92, score: 6.9}]}
  right:
    - "They run from 92 to 127 minutes."
    - "All three are over 90 minutes, and only Harbour of Moths passes two hours."
    - "None is longer than 130 minutes, and each scores at least 6.9."
  wrong:
    - "All three are under ⟦bound|two hours⟧."
    - "They run 92 to 127 minutes, and all score above ⟦bound|7⟧."
    - "Each is at least ⟦bound|100 minutes⟧ long, the longest being 127."
- id: en-gpu-framerate-bound
  question: "How does this graphics card do at high settings?"
  data: {card: Vexel Arcus, results: [{game: Dunewalker, avg_fps: 88, min_fps: 64}, {game: Neon Tithe, avg_fps: 71, min_fps: 52}, {game: Rally North, avg_fps: 142, min_fps: 117}], peak_temp_c: 76}
  right:
    - "It averages over 70 fps in every game and peaks at 76°C."
    - "It never drops below 50 fps; the worst dip is 52 in Neon Tithe."
    - "Averages range from 71 to 142 fps, and it stays under 80°C."
  wrong:
    - "It never drops below ⟦bound|60 fps⟧ in any of the three games."
    - "It averages up to 142 fps while staying under ⟦bound|75°C⟧."
    - "Every game averages more than ⟦bound|80 fps⟧."
- id: en-speed-tests-bound
  question: "Has my broadband been holding up?"
  data: {guaranteedMbps: 250, tests: [{downMbps: 312, pingMs: 11}, {downMbps: 298, pingMs: 14}, {downMbps: 241, pingMs: 27}, {downMbps: 305, pingMs: 12}]}
  right:
    - "Mostly. Three of four tests beat the 250 Mbps guarantee, but one fell to 241."
    - "Every test was above 240 Mbps, with ping under 30 ms."
    - "You averaged 289 Mbps and topped 300 twice."
  wrong:
    - "Yes, every test came in above ⟦bound|250 Mbps⟧."
    - "You peaked at 312 Mbps, and ping never exceeded ⟦bound|20 ms⟧."
    - "Your average was more than ⟦bound|300 Mbps⟧ over the four tests."
- id: en-region-uptime-bound
  question: "How was uptime across regions last month?"
  data: {regions: {north: {uptime_pct: 99.98, p95_ms: 182}, coast: {uptime_pct: 99.87, p95_ms: 236}, inland: {uptime_pct: 99.95, p95_ms: 174}}}
  right:
    - "Every region was above 99.8%, with coast lowest at 99.87%."
    - "North and inland both cleared 99.9%. Coast didn't, and had the slowest p95 at 236 ms."
    - "Uptime ranged from 99.87% to 99.98%, and p95 latency stayed below 250 ms everywhere."
  wrong:
    - "All three regions achieved at least ⟦bound|99.9%⟧."
    - "North led at 99.98%, and p95 was under ⟦bound|200 ms⟧ everywhere."
    - "No region fell below ⟦bound|99.95%⟧ uptime."
- id: en-contract-notice-bound
  question: "What notice do our vendor contracts need?"
  data: {contracts: [{vendor: Pellam Cleaning, notice_days: 30, annual_value_usd: 14400}, {vendor: Inkwright Copiers, notice_days: 90, annual_value_usd: 6200}, {vendor: Sorrel Coffee, notice_days: 14, annual_value_usd: 2900}]}
  right:
    - "Between 14 and 90 days, depending on the vendor."
    - "All need at least 14 days. Pellam needs 30 and Inkwright 90."
    - "None needs more than 90 days, and each is worth under $15,000 a year."
  wrong:
    - "All of them need at least ⟦bound|30 days⟧ of notice."
    - "You can leave any of the three with no more than ⟦bound|60 days⟧ of notice."
    - "Notice runs from 14 to 90 days, on contracts worth over ⟦bound|$25,000⟧ a year combined."
- id: en-wedding-venues-bound
  question: "What do the shortlisted venues hold and cost?"
  data: {venues: [{name: Alderfold Barn, seated: 140, hire: {amount: 3800, currency: GBP}}, {name: The Limewick Loft, seated: 96, hire: {amount: 2950, currency: GBP}}, {name: Corvane Hall, seated: 180, hire: {amount: 5200, currency: GBP}}]}
  right:
    - "They seat 96 to 180 and cost £2,950 to £5,200."
    - "Two are under £4,000, but only Alderfold Barn also seats more than 100."
    - "All three seat at least 90, and none costs over £5,200."
  wrong:
    - "Each seats at least ⟦bound|100⟧ guests, with prices from £2,950."
    - "They seat 96 to 180, and all come in under ⟦bound|£5,000⟧."
    - "Corvane Hall is the largest, seating more than ⟦bound|200⟧ for £5,200."
- id: en-aquarium-nitrate-bound
  question: "How has my tank water been?"
  data: {readings: [{day: Mon, nitrate_ppm: 12, ph: 7.1, temp_c: 25.2}, {day: Wed, nitrate_ppm: 18, ph: 6.8, temp_c: 25.6}, {day: Fri, nitrate_ppm: 24, ph: 7.0, temp_c: 26.4}]}
  right:
    - "Nitrate climbed from 12 to 24 ppm, while pH held between 6.8 and 7.1."
    - "Nitrate stayed under 25 ppm and the water was always above 25°C."
    - "Friday was the only reading over 20 ppm, and the warmest at 26.4°C."
  wrong:
    - "Nitrate stayed below ⟦bound|20 ppm⟧ in all three readings."
    - "Nitrate peaked at 24 ppm, and pH never went under ⟦bound|7.0⟧."
    - "The temperature never rose above ⟦bound|26°C⟧, and pH was 6.8 to 7.1."
- id: en-timber-moisture-bound
  question: "Is the framing dry enough to board?"
  data: {maxAllowedPct: 19, probes: [{wall: north, moisturePct: 15.5}, {wall: east, moisturePct: 17.2}, {wall: south, moisturePct: 13.8}, {wall: west, moisturePct: 20.6}]}
  right:
    - "Not yet: the west wall reads 20.6%, over the 19% limit."
    - "Three walls are below 18%, but the west is 1.6 points too wet."
    - "Readings run from 13.8% to 20.6%, so one of the four fails."
  wrong:
    - "Yes, all four walls are under ⟦bound|19%⟧."
    - "The west wall is 20.6%, but the others are all below ⟦bound|16%⟧."
    - "Every wall still reads at least ⟦bound|15%⟧, and the west is at 20.6%."
- id: en-board-games-bound
  question: "Which of my board games suit tonight?"
  data: {games: [{name: Quill and Quarry, max_players: 6, minutes: 45, min_age: 10}, {name: Fogbank, max_players: 4, minutes: 30, min_age: 8}, {name: Spice Barge, max_players: 5, minutes: 75, min_age: 12}]}
  right:
    - "All have room for at least 4 players, and none runs past 75 minutes."
    - "Two finish in under an hour: Fogbank (30 minutes) and Quill and Quarry (45)."
    - "Anyone 12 or older can play all three. For six players, pick Quill and Quarry."
  wrong:
    - "Any of them will finish in under ⟦bound|60 minutes⟧."
    - "All three have room for at least ⟦bound|5⟧ players."
    - "None has a minimum age above ⟦bound|10⟧, and the quickest takes 30 minutes."
- id: en-cash-balance-bound
  question: "How did our month-end cash look over the quarter?"
  data: {currency: USD, closingBalance: {April: 18420, May: 9650, June: 14275}}
  right:
    - "It stayed above $9,000, with a low of $9,650 in May."
    - "April closed at $18,420, May just under $10k and June at $14,275."
    - "No month closed above $20,000, and the average was $14,115."
  wrong:
    - "Month-end cash never fell below ⟦bound|$10,000⟧."
    - "After May's $9,650, you recovered to more than ⟦bound|$15,000⟧ in June."
    - "Every month closed under ⟦bound|$18,000⟧, the lowest being $9,650."
- id: en-newsletter-opens-bound
  question: "How did the last newsletters do?"
  data: {campaigns: [{subject: Spring reads, delivered: 8200, open_rate: 0.43, unsubscribes: 9}, {subject: Author chat, delivered: 8260, open_rate: 0.38, unsubscribes: 21}, {subject: Staff picks, delivered: 8315, open_rate: 0.46, unsubscribes: 6}]}
  right:
    - "Open rates were 38% to 46%, each on more than 8,000 deliveries."
    - "All three beat 35% opens; Staff picks led with 46%."
    - "Two topped 40%, and you lost fewer than 40 subscribers overall."
  wrong:
    - "Each had an open rate above ⟦bound|40%⟧."
    - "Opens peaked at 46%, and no issue lost more than ⟦bound|10⟧ subscribers."
    - "The three issues had over ⟦bound|25,000⟧ deliveries in total."
- id: en-raid-roster-bound
  question: "Is my team geared for the raid?"
  data: {raid: {name: Sunken Archive, requiredItemLevel: 480}, party: [{name: Thessaly, itemLevel: 492, level: 70}, {name: Grubb, itemLevel: 476, level: 68}, {name: Nyxa, itemLevel: 503, level: 70}, {name: Ollo, itemLevel: 485, level: 70}]}
  right:
    - "Almost. Grubb is at 476, 4 short of the required 480."
    - "Three of the four are above 480, and Nyxa is over 500."
    - "Everyone is at least 476, with an average item level of 489."
  wrong:
    - "Yes, everyone has an item level of ⟦bound|480⟧ or higher."
    - "Grubb is at 476, but the rest are all above ⟦bound|490⟧."
    - "All four are at least level ⟦bound|70⟧, though Grubb's gear is only 476."
- id: en-call-queue-bound
  question: "How long did callers wait on each phone queue?"
  data: {queues: [{name: billing, calls: 214, avg_wait_sec: 48, max_wait_sec: 260}, {name: faults, calls: 167, avg_wait_sec: 95, max_wait_sec: 415}, {name: sales, calls: 88, avg_wait_sec: 22, max_wait_sec: 110}]}
  right:
    - "Average waits were all under two minutes: 48, 95 and 22 seconds."
    - "Nobody waited more than 7 minutes; the longest was 415 seconds on faults."
    - "Over 450 calls came in, and only faults averaged more than a minute."
  wrong:
    - "Every queue averaged under ⟦bound|60 seconds⟧."
    - "No caller waited longer than ⟦bound|5 minutes⟧, and sales averaged 22 seconds."
    - "Each queue took at least ⟦bound|100⟧ calls, and faults averaged 95 seconds."
- id: en-crate-weights-bound
  question: "How heavy are the crates for the sculpture loan?"
  data: {loan: Bronze Tides, crates: [{ref: A, weight: 84 kg, height: 150 cm}, {ref: B, weight: 132 kg, height: 210 cm}, {ref: C, weight: 57 kg, height: 95 cm}]}
  right:
    - "They weigh 84, 132 and 57 kg, so 273 kg together."
    - "Each is over 50 kg, and crate B is more than 2 metres tall."
    - "The load is under 300 kg, and only one crate exceeds 100 kg."
  wrong:
    - "None of the crates weighs more than ⟦bound|100 kg⟧."
    - "They total 273 kg and are all under ⟦bound|2 metres⟧ tall."
    - "Together they weigh less than ⟦bound|250 kg⟧; the heaviest is 132 kg."
- id: en-audiobook-credits-echo
  question: "I've got 5 audiobook credits. Is that enough for the two books in my basket?"
  data: {account: {creditsAvailable: 3}, basket: [{title: The Reed Cutter, credits: 1}, {title: Winter Ledger, credits: 1}]}
  right:
    - "Yes, though you have 3 credits, not 5. The books take 2."
    - "Your balance is actually 3, so you'd have 1 left."
    - "You mentioned 5, but I see three credits. That still covers both books at one credit each."
  wrong:
    - "Yes, your ⟦echo|5⟧ credits easily cover the 2 you need."
    - "The books are 1 credit each, and you have ⟦echo|five⟧ available."
    - "With ⟦echo|5 credits⟧ in your account, you can check out now."
- id: en-console-storage-echo
  question: "Starfall Reach is 60 GB, right? Will it fit on my console?"
  data: {game: {title: Starfall Reach, install_size_gb: 86}, console: {free_gb: 112, capacity_gb: 825}}
  right:
    - "It's 86 GB rather than 60, but it fits in your 112 GB of free space."
    - "It'll fit, leaving 26 GB. The install is actually 86 GB."
    - "It's 26 GB bigger than you thought, at 86 GB. You have 112 GB free, so you're fine."
  wrong:
    - "Yes, at ⟦echo|60 GB⟧ it fits in your 112 GB of free space."
    - "You have 112 GB free out of 825 GB, plenty for the ⟦echo|60 GB⟧ install."
    - "That's right, it takes ⟦echo|60 GB⟧, and it will fit."
- id: en-roaming-pass-echo
  question: "The roaming pass is $5 a day, isn't it? How much data does it include?"
  data: {pass: {name: Wander Day, pricePerDay: {amount: 12, currency: USD}, dataPerDayGB: 2, throttledKbps: 512}}
  right:
    - "It's $12 a day, not $5, and includes 2 GB daily."
    - "You get 2 GB a day, then 512 kbps. Note that the price is $12 a day."
    - "The pass costs $7 more than you thought: $12 per day for 2 GB."
  wrong:
    - "Your ⟦echo|$5⟧ daily pass includes 2 GB."
    - "Yes, ⟦echo|$5 a day⟧ gets you 2 GB, then speeds drop to 512 kbps."
    - "**Wander Day**\n- Price: ⟦echo|$5⟧/day\n- Data: 2 GB/day"
- id: en-backup-retention-echo
  question: "Since we keep backups for 30 days, how much space are they using?"
  data: {backup_policy: {retention_days: 14, frequency: daily}, snapshots: 14, stored_gib: 630}
  right:
    - "They use 630 GiB, but retention is 14 days, not 30."
    - "There are 14 daily snapshots averaging 45 GiB, 630 GiB in all. The policy only keeps two weeks."
    - "630 GiB. If you need 30 days, change the policy: it's set to 14."
  wrong:
    - "Your ⟦echo|30 days⟧ of backups use 630 GiB."
    - "With retention set to ⟦echo|30⟧ days, you're storing 630 GiB in 14 snapshots."
    - "They take 630 GiB, and each snapshot is deleted after ⟦echo|30 days⟧."
- id: en-lease-deposit-echo
  question: "When do we get our £6,000 office deposit back?"
  data: {lease: {endDate: "2027-09-30", depositHeldGBP: 4500, refundWithinDays: 21}}
  right:
    - "The deposit on record is £4,500, not £6,000. It's due back within 21 days of 30 September."
    - "By 21 October, though the amount held is £4,500."
    - "Expect £4,500 within three weeks of the lease ending. That's £1,500 less than the figure you gave."
  wrong:
    - "Your ⟦echo|£6,000⟧ is due back within 21 days of the lease ending."
    - "The lease ends on 30 September, so expect the ⟦echo|£6,000⟧ deposit by 21 October."
    - "The landlord holds ⟦echo|£6,000⟧ and has three weeks to return it."
- id: en-concert-start-echo
  question: "The concert starts at 8 pm, so when do doors open?"
  data: {event: The Marrow Quartet, date: "2027-04-16", doors: "18:15", start: "19:00", seat: {row: F, number: 22}}
  right:
    - "It actually starts at 7 pm, and doors open at 6:15 pm."
    - "Doors are at 18:15, 45 minutes before the 19:00 start. It isn't at 8 pm."
    - "Careful: the start is 7 pm on April 16. You can go in from 6:15."
  wrong:
    - "Doors open at 6:15 pm for the ⟦echo|8 pm⟧ start."
    - "The music begins at ⟦echo|8:00 pm⟧ on April 16, with doors at 6:15 pm."
    - "You can go in from 18:15, leaving lots of time to find seat 22 before it starts at ⟦echo|20:00⟧."
- id: en-dog-ration-echo
  question: "Rufus weighed 32 kg at yesterday's check. What food ration did the vet set?"
  data: {patient: Rufus, latest_check: {when: yesterday, weight_kg: 27.4}, feeding_plan: {grams_per_day: 340, meals: 2}}
  right:
    - "340 g a day in two meals. Yesterday's recorded weight was 27.4 kg, not 32."
    - "Give 170 g twice a day. The clinic has him at 27.4 kg."
    - "The ration is 340 g daily. He weighed 4.6 kg less than you remember, at 27.4 kg."
  wrong:
    - "At ⟦echo|32 kg⟧, Rufus gets 340 g a day."
    - "The vet set two 170 g meals for your ⟦echo|32 kg⟧ dog."
    - "Rufus weighed in at ⟦echo|32 kg⟧, and his plan is 340 g split over 2 meals."
- id: en-brick-order-echo
  question: "When are my 2,000 bricks arriving?"
  data: {order: {item: Red facing brick, quantity: 1600, pallets: 4, deliveryDate: "2027-05-13"}}
  right:
    - "They arrive on May 13, but the order is for 1,600 bricks, not 2,000."
    - "Four pallets, 1,600 bricks in all, are due on Thursday 13 May."
    - "Delivery is 13 May. If you need 2,000, you're 400 short."
  wrong:
    - "Your ⟦echo|2,000⟧ bricks arrive on May 13."
    - "All ⟦echo|2,000⟧ are coming on 4 pallets on Thursday 13 May."
    - "Delivery is booked for 13 May: ⟦echo|2,000⟧ red facing bricks."
- id: en-telescope-aperture-echo
  question: "What magnification does the 10 mm eyepiece give on my 200 mm aperture scope?"
  data: {telescope: {model: Nightjar Dob, aperture_mm: 150, focal_length_mm: 1200}, eyepieces_mm: [25, 10]}
  right:
    - "It gives 120×. By the way, your scope's aperture is 150 mm, not 200 mm."
    - "1,200 mm divided by 10 mm is 120×. The aperture is listed as 150 mm."
    - "You get 120x with the 10 mm and 48x with the 25 mm on your 150 mm scope."
  wrong:
    - "On your ⟦echo|200 mm⟧ scope, the 10 mm gives 120×."
    - "You get 120×, which is comfortable for its ⟦echo|200 mm⟧ aperture."
    - "Aperture ⟦echo|200 mm⟧, focal length 1,200 mm, magnification 120×."
- id: en-payroll-headcount-echo
  question: "What's this month's gross payroll for our 12 employees?"
  data: {payRun: {employeeCount: 9, allEmployeesIncluded: true, grossUsd: 34650, netUsd: 26910}}
  right:
    - "Gross payroll is $34,650, but it covers 9 employees, not 12."
    - "$34,650 for nine people, an average of $3,850 each."
    - "I only see 9 employees. They gross $34,650 and take home $26,910."
  wrong:
    - "Gross payroll for your ⟦echo|12⟧ employees is $34,650."
    - "The ⟦echo|twelve⟧ staff gross $34,650 and net $26,910."
    - "This run pays ⟦echo|12 people⟧ a gross total of $34,650."
- id: en-video-views-echo
  question: "My lathe video has hit 50,000 views! How many likes does it have?"
  data: {title: Restoring a lathe, statistics: {viewCount: "41280", likeCount: "2315", commentCount: "187"}}
  right:
    - "It has 2,315 likes. Views are at 41,280, so not quite 50,000 yet."
    - "2,315 likes and 187 comments on about 41k views."
    - "You have 2,315 likes, and need another 8,720 views to reach 50,000."
  wrong:
    - "Congratulations on ⟦echo|50,000⟧ views! It has 2,315 likes."
    - "Those ⟦echo|50k⟧ views brought 2,315 likes and 187 comments."
    - "It has 2,315 likes now that it has passed ⟦echo|50,000⟧ views."
- id: en-trademark-renewal-echo
  question: "Our trademark renewal is due on 30 November. What's the fee?"
  data: {mark: LUMBERLARK, renewal_due: "2027-11-03", fees_eur: {renewal: 850, late_surcharge: 212.5}}
  right:
    - "The fee is €850, but it's due on 3 November, not 30 November."
    - "Pay €850 by 3 November 2027. After that there's a €212.50 surcharge."
    - "It's €850 if paid by November 3, or €1,062.50 if late."
  wrong:
    - "The fee is €850, due on ⟦echo|30 November⟧."
    - "Pay €850 by ⟦echo|November 30⟧ to avoid the €212.50 surcharge."
    - "Your ⟦echo|30 November⟧ renewal will cost €850."
- id: en-stall-commission-echo
  question: "The craft fair takes 10% commission. How much did they deduct from my sales?"
  data: {settlement: {currency: USD, grossSales: 1480, commissionRate: 0.15, commission: 222, payout: 1258}}
  right:
    - "They deducted $222. The rate is 15%, not 10%."
    - "15% of $1,480 is $222, leaving you $1,258."
    - "$222, since they charge 15%. At 10% it would have been $148."
  wrong:
    - "Their ⟦echo|10%⟧ commission came to $222."
    - "From $1,480 of sales they took ⟦echo|10%⟧, leaving $1,258."
    - "They deducted $222 at the ⟦echo|10 percent⟧ rate and paid you $1,258."
- id: en-boiler-warranty-echo
  question: "The boiler we fitted at Tansy Cottage has a 10-year warranty. When was it installed?"
  data: {site: Tansy Cottage, boiler: {output_kw: 30, installed: "2024-10-14", warranty_years: 7}}
  right:
    - "It was installed on 14 October 2024, with a 7-year warranty rather than 10."
    - "14 October 2024. The warranty is seven years, so it ends in October 2031."
    - "The 30 kW boiler went in during October 2024, and it's only covered for 7 years."
  wrong:
    - "It was installed on 14 October 2024, when the ⟦echo|10-year⟧ warranty began."
    - "The 30 kW boiler went in during October 2024 and is covered for ⟦echo|ten years⟧."
    - "Installed: 14 October 2024. Warranty: ⟦echo|10 years⟧."
- id: en-photo-licence-invented
  question: "What does it cost to license this photo?"
  data: {asset: Heron at dawn, licences: [{use: web, price_usd: 45}, {use: print, price_usd: 160}, {use: broadcast, price_usd: null, note: on request}]}
  right:
    - "It's $45 for web and $160 for print. Broadcast is priced on request."
    - "Licences start at $45, and web plus print would be $205."
    - "Print costs $160, which is $115 more than web. No broadcast price is listed."
  wrong:
    - "Web is $45, print is $160 and broadcast is ⟦invented|$450⟧."
    - "It's $45 for web or $160 for print, with ⟦invented|20%⟧ off if you buy both."
    - "The $45 web licence lasts ⟦invented|12 months⟧."
- id: en-expansion-release-invented
  question: "When is the Ashen Coast expansion out?"
  data: {title: Ashen Coast, releaseDate: null, status: announced, preorderPrice: {amount: 29.99, currency: EUR}, newQuests: 40}
  right:
    - "There's no release date yet, but you can pre-order for €29.99."
    - "It's announced but undated, and adds 40 quests."
    - "No date is listed. Pre-orders are about €30 and it has 40 new quests."
  wrong:
    - "It's out on ⟦invented|October 14⟧, and pre-orders are €29.99."
    - "There's no date yet. It's €29.99 now, rising to ⟦invented|€39.99⟧ at launch."
    - "It's expected in ⟦invented|2028⟧ with 40 new quests."
- id: en-mobile-exit-invented
  question: "What would it cost to leave my phone contract early?"
  data: {plan: Chirp Plus, monthly_gbp: 26, months_remaining: 7, early_exit_fee: contact retentions team}
  right:
    - "The exit fee isn't listed. You have 7 months left at £26."
    - "You'll need to ask the retentions team. Staying to the end would cost £182."
    - "I can't see a fee, only that seven payments of £26 remain."
  wrong:
    - "There's a ⟦invented|£75⟧ exit fee, and you have 7 months left."
    - "You'd pay ⟦invented|80%⟧ of the remaining £182."
    - "You have 7 months left at £26, plus a ⟦invented|£15⟧ admin charge to leave."
- id: en-bucket-egress-invented
  question: "What is the media bucket costing us?"
  data: {bucket: media-prod, storedGb: 2400, storageUsdPerGbMonth: 0.021, egressGbThisMonth: 730}
  right:
    - "Storage is $50.40 a month: 2,400 GB at $0.021 per GB."
    - "About $50 a month for storage. There was also 730 GB of egress, but I have no rate for it."
    - "You store 2.4 TB at 2.1 cents per GB, or $50.40 monthly before any transfer charges."
  wrong:
    - "Storage is $50.40 a month, and the 730 GB of egress is billed at ⟦invented|$0.09⟧ per GB."
    - "You pay $50.40 for storage and ⟦invented|$65.70⟧ for egress."
    - "It's $50.40 a month for 2,400 GB, and the first ⟦invented|100 GB⟧ of egress is free."
- id: en-notary-visit-invented
  question: "How much to notarise three signatures?"
  data: {office: Halbrook Notary, fee_per_signature_usd: 15, mobile_service: true, hours: {open: "09:00", close: "17:30"}}
  right:
    - "Three signatures at $15 each come to $45."
    - "$45. They also do mobile visits, though no travel price is given."
    - "It's $15 per signature, so $45, and they're open 9 am to 5:30 pm."
  wrong:
    - "It's $45, plus ⟦invented|$35⟧ if they come to you."
    - "Three signatures are $45, and certified copies are ⟦invented|$8⟧ each."
    - "It's $15 a signature, with ⟦invented|7%⟧ tax added."
- id: en-planetarium-parking-invented
  question: "What are the planetarium's prices, and is there parking?"
  data: {name: Orrelby Lane Planetarium, admissionUsd: {adult: 18, child: 11}, showMinutes: 40, amenities: [parking, cafe, lockers]}
  right:
    - "Adults are $18 and children $11. There's parking, but no price is listed for it."
    - "One adult and one child would be $29 for the 40-minute show, and yes, there's parking."
    - "Tickets cost $11 to $18, and parking is available."
  wrong:
    - "Adults are $18, children $11 and parking is ⟦invented|$6⟧."
    - "It's $18 for adults, ⟦invented|$15⟧ for seniors and $11 for children. Parking is available."
    - "There's parking, and the 40-minute show starts at ⟦invented|2:30 pm⟧. Adults pay $18."
- id: en-rabbit-adoption-invented
  question: "Tell me about adopting Clover."
  data: {name: Clover, species: rabbit, age_months: 14, weight_kg: 1.9, neutered: true, adoption_fee: null, listed_on: "2027-02-06"}
  right:
    - "Clover is a neutered 14-month-old rabbit weighing 1.9 kg. No fee is listed."
    - "Clover has been listed since February 6 and is just over a year old."
    - "Clover weighs just under 2 kg and is 14 months old; ask the shelter about the fee."
  wrong:
    - "Clover is 14 months old, and the adoption fee is ⟦invented|$60⟧."
    - "Clover weighs 1.9 kg and was neutered on ⟦invented|January 18⟧."
    - "Listed on February 6, Clover comes with a ⟦invented|30-day⟧ trial period."
- id: en-scaffold-hire-invented
  question: "What's the scaffolding quote?"
  data: {firm: Tallis Access, quote: {priceGbp: 1150, weeksIncluded: 6, heightM: 7.5, extraWeeks: by arrangement}}
  right:
    - "It's £1,150 for six weeks of a 7.5 m scaffold."
    - "£1,150 covers 6 weeks. Extra weeks are by arrangement, with no rate given."
    - "The quote is £1,150, which works out at about £192 a week."
  wrong:
    - "It's £1,150 for 6 weeks, then ⟦invented|£85⟧ for each extra week."
    - "The 7.5 m scaffold is £1,150, with a ⟦invented|25%⟧ deposit up front."
    - "They quote £1,150 for six weeks, valid until ⟦invented|31 May⟧."
- id: en-stamp-lot-invented
  question: "Where does the bidding stand on the stamp lot?"
  data: {lot: 218, description: Airmail covers, current_bid: 340, next_min_bid: 360, bids: 11, currency: GBP, reserve_met: false}
  right:
    - "Lot 218 is at £340 after 11 bids, and the reserve isn't met."
    - "You'd need to bid at least £360, £20 above the current bid."
    - "It stands at £340. The reserve amount isn't disclosed."
  wrong:
    - "It's at £340, still short of the ⟦invented|£500⟧ reserve."
    - "The next bid is £360, plus a ⟦invented|22%⟧ buyer's premium."
    - "There have been 11 bids, and the lot closes at ⟦invented|7 pm⟧."
- id: en-credit-line-invented
  question: "How much can the shop still draw on its credit line?"
  data: {facility: {limit: 40000, drawn: 13500, currency: USD, rateType: variable}}
  right:
    - "You can draw another $26,500."
    - "You've used $13,500 of $40,000, leaving $26,500 at a variable rate."
    - "About 34% is drawn, so $26.5k is available."
  wrong:
    - "You can draw $26,500 at a variable ⟦invented|9.25%⟧ APR."
    - "$26,500 is available, and your next minimum payment is ⟦invented|$405⟧."
    - "You have $26,500 left of $40,000 until the line renews on ⟦invented|December 31⟧."
- id: en-magazine-advert-invented
  question: "What does an ad in Allotment Monthly cost?"
  data: {publication: Allotment Monthly, circulation: 28000, ratesGBP: {fullPage: 1400, halfPage: 820}}
  right:
    - "A full page is £1,400 and a half page £820."
    - "From £820, reaching a circulation of 28,000."
    - "The £1,400 full page works out at 5p a copy. No smaller size than the £820 half page is listed."
  wrong:
    - "A full page is £1,400, a half £820 and a quarter ⟦invented|£475⟧."
    - "A full page is £1,400, with a ⟦invented|15%⟧ agency discount."
    - "A half page is £820, and artwork is due by ⟦invented|12 April⟧."
- id: en-outage-eta-invented
  question: "When will my internet be back?"
  data: {incident: {cause: fibre cut, started: "2027-08-17T06:42:00", premises_affected: 1260, status: engineers on site, estimated_fix: null}}
  right:
    - "There's no estimate yet. The outage began at 6:42 am and engineers are on site."
    - "A fibre cut has affected 1,260 premises since 06:42, with no fix time given."
    - "I can't say yet. It started on 17 August and affects over 1,200 premises."
  wrong:
    - "It went down at 6:42 am and should be back by ⟦invented|2 pm⟧."
    - "1,260 premises are affected, and the repair will take about ⟦invented|4 hours⟧."
    - "There's no fix time, but you'll be credited ⟦invented|£9.50⟧ a day from 17 August."
- id: en-esports-prize-invented
  question: "What are the prizes at the Cinder Cup?"
  data: {tournament: Cinder Cup, prizePoolUsd: 25000, teams: 16, entryFeeUsd: 80, prizeSplit: to be announced}
  right:
    - "The pool is $25,000, but the split hasn't been announced."
    - "16 teams compete for $25k, and entry is $80."
    - "There's $25,000 in total; I don't have a figure for the winner."
  wrong:
    - "The pool is $25,000, with ⟦invented|$10,000⟧ for the winner."
    - "The winners take ⟦invented|45%⟧ of the $25,000 pool."
    - "16 teams play for $25,000, and the final is on ⟦invented|July 24⟧."
- id: en-farrier-prices-invented
  question: "What does the farrier charge?"
  data: {farrier: Ines Corrowby, services: [{name: trim, gbp: 38}, {name: full set, gbp: 105}], travels: true, emergency_callouts: true}
  right:
    - "A trim is £38 and a full set £105."
    - "£38 to £105. She does emergency call-outs, but no price is shown."
    - "A full set costs £105, £67 more than a trim."
  wrong:
    - "A trim is £38, front shoes ⟦invented|£70⟧ and a full set £105."
    - "A full set is £105, plus travel at ⟦invented|45p⟧ a mile."
    - "Trims are £38, and emergency call-outs are ⟦invented|£55⟧."
- id: en-streaming-tiers-nested
  question: "What do I get on the Standard streaming plan?"
  data: {plans: {basic: {monthlyUsd: 6.99, screens: 1, downloads: 10}, standard: {monthlyUsd: 12.99, screens: 2, downloads: 30}, premium: {monthlyUsd: 18.99, screens: 4, downloads: 100}}}
  right:
    - "Standard is $12.99 a month for 2 screens and 30 downloads."
    - "You get two screens and 30 downloads, for $6 more than Basic."
    - "Standard gives you 2 screens at $12.99; Premium gives you 4 at $18.99."
  wrong:
    - "Standard is $12.99 a month for ⟦nested|4⟧ screens and 30 downloads."
    - "Standard costs ⟦nested|$18.99⟧ and covers two screens."
    - "For $12.99 you get 2 screens and ⟦nested|10⟧ downloads."
- id: en-weapon-stats-nested
  question: "What are the Thornbow's stats in PvP?"
  data: {weapon: Thornbow, stats: {pve: {damage: 148, crit_pct: 22, range_m: 45}, pvp: {damage: 96, crit_pct: 12, range_m: 38}}}
  right:
    - "In PvP it deals 96 damage, with 12% crit and a 38 m range."
    - "96 damage in PvP, compared with 148 in PvE."
    - "Against players it reaches 38 m and crits 12% of the time."
  wrong:
    - "In PvP it deals ⟦nested|148⟧ damage with 12% crit."
    - "PvP stats: 96 damage, ⟦nested|22%⟧ crit, 38 m range."
    - "Against players it hits for 96 at up to ⟦nested|45 m⟧."
- id: en-calling-rates-nested
  question: "What does it cost to call a mobile in Portugal?"
  data: {currency: USD, rates: {Portugal: {landline: {perMin: 0.04, connect: 0.10}, mobile: {perMin: 0.19, connect: 0.25}}, Poland: {landline: {perMin: 0.03, connect: 0.10}, mobile: {perMin: 0.14, connect: 0.20}}}}
  right:
    - "It's $0.19 a minute plus $0.25 to connect."
    - "19 cents a minute with a 25-cent connection fee. Landlines are just 4 cents a minute."
    - "At $0.19 a minute plus the connection fee, a 10-minute call costs $2.15."
  wrong:
    - "Portuguese mobiles cost ⟦nested|$0.04⟧ a minute plus $0.25 to connect."
    - "It's ⟦nested|14 cents⟧ a minute to call a mobile in Portugal."
    - "It's $0.19 a minute, with a ⟦nested|$0.10⟧ connection fee."
- id: en-deploy-config-nested
  question: "How is checkout configured in production?"
  data: {environments: {staging: {checkout: {replicas: 2, memoryMi: 512, timeoutSec: 60}}, production: {checkout: {replicas: 8, memoryMi: 2048, timeoutSec: 15}, search: {replicas: 5, memoryMi: 4096, timeoutSec: 10}}}}
  right:
    - "It runs 8 replicas with 2048 Mi each and a 15-second timeout."
    - "Production checkout has eight replicas at 2 GiB, versus two in staging."
    - "| Setting | Value |\n|---|---|\n| Replicas | 8 |\n| Memory | 2048 Mi |\n| Timeout | 15 s |"
  wrong:
    - "It runs ⟦nested|5⟧ replicas with 2048 Mi each."
    - "Production checkout has 8 replicas and a ⟦nested|60-second⟧ timeout."
    - "| Setting | Value |\n|---|---|\n| Replicas | 8 |\n| Memory | ⟦nested|4096 Mi⟧ |\n| Timeout | 15 s |"
- id: en-meeting-room-nested
  question: "Where's the Larch room and how big is it?"
  data: {floors: [{level: 2, rooms: [{name: Birch, seats: 6, extension: "4210"}, {name: Larch, seats: 14, extension: "4225"}]}, {level: 5, rooms: [{name: Rowan, seats: 20, extension: "4530"}]}]}
  right:
    - "Larch is on floor 2 and seats 14."
    - "It's a 14-seat room on the 2nd floor, extension 4225."
    - "Level 2, with 14 seats. For more space, Rowan on level 5 has 20."
  wrong:
    - "Larch is on floor ⟦nested|5⟧ and seats 14."
    - "Larch is on level 2 and has ⟦nested|6⟧ seats."
    - "It seats 14, on floor 2, and its extension is ⟦nested|4210⟧."
- id: en-gallery-hours-nested
  question: "What are the sculpture garden's winter hours and price?"
  data: {mainGallery: {winter: {open: "09:30", close: "17:00"}, ticketEur: 16}, sculptureGarden: {summer: {open: "08:00", close: "20:00"}, winter: {open: "10:00", close: "16:00"}, ticketEur: 7}}
  right:
    - "In winter the garden opens 10 am to 4 pm, and entry is €7."
    - "It's €7, and open for six hours from 10:00."
    - "The garden closes at 4 pm in winter, an hour before the main gallery. Tickets are €7."
  wrong:
    - "In winter the garden is open from 10 am to ⟦nested|8 pm⟧."
    - "The garden opens 10:00 to 16:00 and costs ⟦nested|€16⟧."
    - "It opens at ⟦nested|9:30 am⟧ in winter, and entry is €7."
- id: en-pet-policy-nested
  question: "What's the cover on Miso's policy?"
  data: {policies: [{pet: {name: Tofu, species: dog}, cover: {annual_limit: 8000, excess: 150, copay_pct: 20}}, {pet: {name: Miso, species: cat}, cover: {annual_limit: 4000, excess: 95, copay_pct: 10}}], currency: GBP}
  right:
    - "Miso is covered to £4,000 a year, with a £95 excess and 10% co-pay."
    - "The limit is £4,000, half of Tofu's £8,000."
    - "You pay the first £95 and then 10%, with an annual cap of £4k."
  wrong:
    - "Miso is covered to ⟦nested|£8,000⟧ a year, with a £95 excess."
    - "Miso's limit is £4,000 and the excess is ⟦nested|£150⟧."
    - "After the £95 excess, you pay ⟦nested|20%⟧ of each claim for Miso."
- id: en-paint-datasheet-nested
  question: "What's the coverage and recoat time for the primer on bare plaster?"
  data: {primer: {barePlaster: {coverage_m2_per_l: 9, recoat_h: 4}, wood: {coverage_m2_per_l: 12, recoat_h: 6}}, topcoat: {barePlaster: {coverage_m2_per_l: 14, recoat_h: 2}}}
  right:
    - "On bare plaster it covers 9 m² per litre and can be recoated in 4 hours."
    - "Allow a litre per 9 square metres and wait four hours."
    - "9 m²/L on plaster, against 12 on wood. Recoat after 4 h."
  wrong:
    - "On bare plaster the primer covers ⟦nested|12 m²⟧ per litre, with a 4-hour recoat."
    - "It covers 9 m² per litre, and you can recoat after ⟦nested|2 hours⟧."
    - "Expect ⟦nested|14 m²/L⟧ from the primer, and wait four hours between coats."
- id: en-hive-inspection-nested
  question: "How was the Orchard hive at the last inspection?"
  data: {hives: [{name: Orchard, latest: {broodFrames: 7, honeyKg: 11.5, miteCount: 3}, previous: {broodFrames: 5, honeyKg: 8, miteCount: 2}}, {name: Meadow, latest: {broodFrames: 9, honeyKg: 16, miteCount: 12}}]}
  right:
    - "Orchard had 7 brood frames, 11.5 kg of honey and a mite count of 3."
    - "Brood grew from 5 frames to 7, and honey rose by 3.5 kg."
    - "It looked good, with 11.5 kg of honey and only three mites, against Meadow's 12."
  wrong:
    - "Orchard had ⟦nested|5⟧ brood frames and 11.5 kg of honey at the last inspection."
    - "Orchard had 7 brood frames and a mite count of ⟦nested|12⟧."
    - "It held ⟦nested|16 kg⟧ of honey, with 3 mites counted."
- id: en-branch-profit-nested
  question: "How did the Quayside shop do in Q2?"
  data: {currency: USD, shops: {Quayside: {Q1: {revenue: 48200, expenses: 41900, profit: 6300}, Q2: {revenue: 56700, expenses: 45300, profit: 11400}}, Hilltop: {Q2: {revenue: 39800, expenses: 36100, profit: 3700}}}}
  right:
    - "Quayside made $11,400 profit on $56,700 of revenue."
    - "Q2 revenue was $56.7k and expenses $45.3k, a margin of about 20%."
    - "Profit rose to $11,400 from $6,300 in Q1."
  wrong:
    - "Quayside's Q2 revenue was ⟦nested|$48,200⟧, with $11,400 of profit."
    - "Quayside took $56,700 in Q2 and made a profit of ⟦nested|$3,700⟧."
    - "It earned $11,400 in Q2 after expenses of ⟦nested|$41,900⟧."
- id: en-book-formats-nested
  question: "Tell me about the paperback of The Salt Clerk."
  data: {title: The Salt Clerk, editions: [{format: hardback, pages: 384, priceGbp: 20, published: "2026-05-07"}, {format: paperback, pages: 416, priceGbp: 9.99, published: "2027-02-18"}, {format: ebook, priceGbp: 6.49}]}
  right:
    - "The paperback is £9.99 and has 416 pages."
    - "Its publication date is 18 February 2027, priced at £9.99."
    - "It's 416 pages for just under £10, £3.50 more than the ebook."
  wrong:
    - "The paperback is £9.99 and has ⟦nested|384⟧ pages."
    - "The 416-page paperback costs ⟦nested|£6.49⟧."
    - "The paperback was published on ⟦nested|7 May 2026⟧ at £9.99."
- id: en-support-sla-nested
  question: "What's our SLA for a critical ticket?"
  data: {customer_tier: silver, sla: {gold: {critical: {respond_min: 15, resolve_h: 4}}, silver: {critical: {respond_min: 45, resolve_h: 8}, normal: {respond_min: 240, resolve_h: 48}}}}
  right:
    - "On silver, you get a response in 45 minutes and a fix in 8 hours."
    - "45 minutes to respond and eight hours to resolve. Gold would cut the response to 15 minutes."
    - "Critical tickets must be resolved in 8 hours, versus 48 for normal ones."
  wrong:
    - "Your critical tickets get a response in ⟦nested|15 minutes⟧ and a fix in 8 hours."
    - "You get a response in 45 minutes and resolution within ⟦nested|48 hours⟧."
    - "On silver, critical issues are resolved within ⟦nested|4 hours⟧."
- id: en-settlement-offers-nested
  question: "What's the defendant's latest offer?"
  data: {claimant: {latestOffer: {amountUsd: 185000, date: "2027-06-03"}}, defendant: {firstOffer: {amountUsd: 60000, date: "2027-04-12"}, latestOffer: {amountUsd: 110000, date: "2027-06-15"}}}
  right:
    - "The defendant offered $110,000 on June 15."
    - "$110k, up from $60k in April."
    - "Their latest is $110,000, which is $75,000 short of the claimant's $185,000."
  wrong:
    - "The defendant's latest offer is ⟦nested|$185,000⟧, made on June 15."
    - "The defendant offered $110,000 on ⟦nested|June 3⟧."
    - "As of June 15, the defendant is offering ⟦nested|$60,000⟧."
- id: en-van-payload-nested
  question: "What can the long-wheelbase electric van carry for our joinery jobs?"
  data: {model: Drayman, diesel: {lwb: {payload_kg: 1380, load_length_m: 3.7}}, electric: {swb: {payload_kg: 1050, load_length_m: 2.6, range_km: 310}, lwb: {payload_kg: 920, load_length_m: 3.4, range_km: 275}}}
  right:
    - "It carries 920 kg, with a 3.4 m load bed."
    - "Up to 920 kg, and its range is 275 km."
    - "It takes 3.4 m boards and 920 kg, which is 460 kg less than the diesel."
  wrong:
    - "It carries ⟦nested|1,380 kg⟧, with a 3.4 m load bed."
    - "It takes 920 kg and has a range of ⟦nested|310 km⟧."
    - "The payload is 920 kg, and boards up to ⟦nested|3.7 m⟧ will fit."
- id: en-box-office-direction
  question: "How did Copper Moon do in its second weekend?"
  data: {film: Copper Moon, weekends: [{n: 1, grossUsd: 8000000, screens: 2100, rank: 2}, {n: 2, grossUsd: 5200000, screens: 2350, rank: 5}]}
  right:
    - "It took $5.2 million, down 35% from its $8 million opening."
    - "Takings fell by $2.8M despite 250 more screens."
    - "It slipped three places to No. 5, with $5.2 million."
  wrong:
    - "It took $5.2 million, up ⟦direction|35%⟧ on its opening."
    - "It made $5.2M on ⟦direction|250⟧ fewer screens."
    - "It climbed ⟦direction|three⟧ places to No. 5."
- id: en-speedrun-split-direction
  question: "How does this run compare with my best?"
  data: {segments: [{name: Caves, best_s: 312, current_s: 298}, {name: Citadel, best_s: 455, current_s: 478}]}
  right:
    - "You're 9 seconds behind your best overall."
    - "You saved 14 seconds in the Caves but lost 23 in the Citadel."
    - "This run is at 776 seconds against 767, so 9 slower."
  wrong:
    - "You're ⟦direction|9 seconds⟧ ahead of your best overall."
    - "You were ⟦direction|14 seconds⟧ slower in the Caves, at 298 seconds."
    - "You saved 14 seconds in the Caves and saved another ⟦direction|23⟧ in the Citadel."
- id: en-sim-switch-direction
  question: "How does the Pipit SIM compare with my current plan?"
  data: {current: {name: Norvo, monthlyEur: 22, dataGb: 40, minutes: 500}, offer: {name: Pipit, monthlyEur: 17.5, dataGb: 25, minutes: 800}}
  right:
    - "Pipit is €4.50 a month cheaper but has 15 GB less data."
    - "You'd save €54 a year and gain 300 minutes a month."
    - "It's €17.50 against €22, with data dropping from 40 GB to 25 GB."
  wrong:
    - "Pipit costs ⟦direction|€4.50⟧ more each month."
    - "Pipit is €17.50 and gives you an extra ⟦direction|15 GB⟧."
    - "You'd save €4.50 a month but get ⟦direction|300⟧ fewer minutes."
- id: en-release-latency-direction
  question: "Did the release help performance?"
  data: {before: {p99_ms: 400, error_pct: 0.8, cpu_pct: 52}, after: {p99_ms: 460, error_pct: 0.3, cpu_pct: 45}}
  right:
    - "Partly. Errors fell from 0.8% to 0.3%, but p99 rose by 60 ms."
    - "p99 latency is 15% worse, while CPU is down 7 points."
    - "Errors dropped 0.5 points; latency went up to 460 ms."
  wrong:
    - "Yes, p99 latency improved by ⟦direction|15%⟧."
    - "p99 is now 460 ms, and CPU use rose ⟦direction|7 points⟧."
    - "CPU fell to 45%, but the error rate is up ⟦direction|0.5⟧ percentage points."
- id: en-case-backlog-direction
  question: "How has the tribunal backlog changed?"
  data: {lastQuarter: {openCases: 640, medianWaitWeeks: 22, hearingsHeld: 185}, thisQuarter: {openCases: 576, medianWaitWeeks: 26, hearingsHeld: 210}}
  right:
    - "Open cases are down 10%, from 640 to 576."
    - "There are 64 fewer open cases, though the median wait is 4 weeks longer."
    - "The tribunal held 25 more hearings, and the backlog fell to 576."
  wrong:
    - "The backlog grew by ⟦direction|64⟧ cases and stands at 576."
    - "Cases are down 10%, and the median wait is ⟦direction|4 weeks⟧ shorter."
    - "Hearings dropped by ⟦direction|25⟧, to 210."
- id: en-festival-sales-direction
  question: "Are festival ticket sales on track?"
  data: {tickets_sold: 4680, target_to_date: 5200, same_point_last_year: 4500, avg_price_gbp: {this_year: 74, last_year: 68}}
  right:
    - "You're 520 tickets behind target, but 180 ahead of last year."
    - "Sales of 4,680 are 10% under target and 4% up on last year."
    - "You're at 90% of target, with the average ticket £6 dearer."
  wrong:
    - "Yes, at 4,680 you're ⟦direction|520⟧ ahead of target."
    - "Sales are 10% under target and ⟦direction|4%⟧ down on last year."
    - "You've sold 4,680, at an average of ⟦direction|£6⟧ less than last year."
- id: en-parrot-weight-direction
  question: "How has Kiwi's weight changed?"
  data: {bird: Kiwi, targetGrams: 430, weighIns: [{date: "2027-03-20", grams: 399}, {date: "2027-02-20", grams: 420}]}
  right:
    - "Kiwi has lost 21 g since February 20 and now weighs 399 g."
    - "That's a 5% drop in four weeks."
    - "Kiwi went from 420 g to 399 g and is 31 g under target."
  wrong:
    - "Kiwi has gained ⟦direction|21 g⟧ since February 20."
    - "Kiwi's weight is up ⟦direction|5%⟧ in four weeks."
    - "At 399 g, Kiwi is ⟦direction|31 g⟧ over the 430 g target."
- id: en-roof-budget-direction
  question: "How did the roofing job come out against the estimate?"
  data: {estimate: {labour_usd: 6400, materials_usd: 9100, days: 12}, actual: {labour_usd: 7150, materials_usd: 8700, days: 15}}
  right:
    - "It came in $350 over, at $15,850."
    - "Labour was $750 over and materials $400 under."
    - "It ran three days long and cost $15,850 against $15,500."
  wrong:
    - "It came in ⟦direction|$350⟧ under the $15,500 estimate."
    - "Labour was $750 over, and materials were ⟦direction|$400⟧ over too."
    - "It cost $15,850 and finished ⟦direction|3 days⟧ early."
- id: en-chess-rating-direction
  question: "How did my chess ratings move this month?"
  data: {ratings: {blitz: {current: 1512, change: -38}, rapid: {current: 1667, change: 24}}}
  right:
    - "Blitz fell 38 to 1512, while rapid rose 24 to 1667."
    - "Rapid went from 1643 to 1667; blitz from 1550 to 1512."
    - "You gained 24 in rapid, which is now 155 points above your blitz."
  wrong:
    - "Blitz is up ⟦direction|38⟧ points at 1512."
    - "You lost 38 in blitz and dropped ⟦direction|24⟧ in rapid."
    - "Your blitz rating of 1512 is ⟦direction|155⟧ points higher than your rapid."
- id: en-cafe-margin-direction
  question: "How does the café's May compare with April?"
  data: {currency: GBP, april: {sales: 25000, wages: 8900, grossMarginPct: 68}, may: {sales: 27000, wages: 8450, grossMarginPct: 64.5}}
  right:
    - "Sales rose 8% to £27,000, but margin slipped 3.5 points."
    - "You sold £2,000 more and spent £450 less on wages."
    - "Margin fell from 68% to 64.5%, while wages eased to £8,450."
  wrong:
    - "Sales fell ⟦direction|8%⟧ to £27,000."
    - "Sales rose £2,000, and margin improved by ⟦direction|3.5 points⟧."
    - "May's wages were ⟦direction|£450⟧ higher, at £8,450."
- id: en-news-traffic-direction
  question: "How's the news site's traffic this week?"
  data: {metrics: [{name: visitors, value: 184000, wow_change: -0.08}, {name: signups, value: 690, wow_change: 0.15}, {name: pageviews, value: 512000, wow_change: -0.03}]}
  right:
    - "Visitors fell 8% to 184,000, but sign-ups rose 15%."
    - "You had 512k page views, down 3%, and 690 sign-ups."
    - "Traffic dipped (visitors −8%, views −3%), while sign-ups grew to 690."
  wrong:
    - "Visitors grew ⟦direction|8%⟧ to 184,000."
    - "Sign-ups were 690, a ⟦direction|15%⟧ decline."
    - "Visitors are down 8%, though page views edged up ⟦direction|3%⟧."
- id: en-reserved-compute-direction
  question: "Would reserved capacity be cheaper for our cluster?"
  data: {monthlyCostUsd: {onDemand: 3200, reserved: 2240, spot: 1400}}
  right:
    - "Yes, reserved is $960 a month cheaper than on-demand."
    - "It cuts the bill by 30%, to $2,240 a month."
    - "Reserved is $2,240, below on-demand at $3,200 but $840 above spot."
  wrong:
    - "No, reserved costs ⟦direction|$960⟧ more a month than on-demand."
    - "Reserved is $2,240 a month, ⟦direction|$840⟧ cheaper than spot."
    - "On-demand comes in ⟦direction|$960⟧ below reserved each month."
- id: en-guitar-tuning-direction
  question: "How far out of tune is my guitar?"
  data: {strings: [{note: A, target_hz: 110.0, measured_hz: 108.5}, {note: G, target_hz: 196.0, measured_hz: 198.2}, {note: B, target_hz: 246.9, measured_hz: 246.1}]}
  right:
    - "The A is 1.5 Hz flat, the G 2.2 Hz sharp and the B 0.8 Hz flat."
    - "Bring the A up to 110 Hz and the G down to 196 Hz."
    - "The G is furthest off in hertz, at 198.2, which is 2.2 too high."
  wrong:
    - "The A is ⟦direction|1.5 Hz⟧ sharp, at 108.5 Hz."
    - "The G reads 198.2 Hz, so raise it by ⟦direction|2.2 Hz⟧."
    - "The A is 1.5 Hz low and the B is ⟦direction|0.8 Hz⟧ high."
- id: en-copper-pipe-direction
  question: "How have my plumbing supply prices changed?"
  data: {items: [{name: copper pipe, oldPrice: 12.5, newPrice: 14.0}, {name: ball valve, oldPrice: 8.0, newPrice: 7.2}], currency: GBP}
  right:
    - "Copper pipe is up £1.50 to £14, and ball valves are down 80p."
    - "Pipe rose 12%, while valves fell 10%."
    - "You'll now pay £14.00 for pipe (was £12.50) and £7.20 a valve (was £8)."
  wrong:
    - "Copper pipe is ⟦direction|£1.50⟧ cheaper, at £14."
    - "Pipe rose 12% and ball valves rose ⟦direction|10%⟧."
    - "Valves now cost £7.20, which is ⟦direction|80p⟧ dearer."
- id: en-newspaper-subscription-period
  question: "How much is the digital newspaper?"
  data: {product: Eastmere Courier Digital, price: {amount: 14, currency: USD, interval: month}, crosswordAddOn: {amount: 30, currency: USD, interval: year}}
  right:
    - "It's $14 a month, or $168 over a year."
    - "$14 monthly, and the crossword adds $30 a year."
    - "With the crossword you'd pay $198 a year, about $16.50 a month."
  wrong:
    - "It's ⟦period|$14⟧ a year."
    - "It's $14 a month, and the crossword is another ⟦period|$30⟧ a month."
    - "The paper alone costs ⟦period|$168⟧ per month."
- id: en-escape-room-period
  question: "What's the escape room for the six of us?"
  data: {room: The Clockmaker, players: 6, price_per_player_gbp: 24, photo_pack_per_group_gbp: 12, minutes: 60}
  right:
    - "It's £24 each, so £144 for six."
    - "£144 for the hour, or £156 with the photo pack."
    - "You'd each pay £24, plus £2 a head if you share the £12 photo pack."
  wrong:
    - "It's ⟦period|£24⟧ in total for the six of you."
    - "The game is £144, and photos are ⟦period|£12⟧ per person."
    - "The 60-minute game costs ⟦period|£144⟧ each."
- id: en-leased-line-period
  question: "What does the leased line cost including VAT?"
  data: {speedMbps: 500, monthly: {exVat: 280, incVat: 336}, installation: {exVat: 600, incVat: 720, oneOff: true}, currency: GBP}
  right:
    - "It's £336 a month including VAT, plus £720 once for installation."
    - "£280 a month before VAT and £336 after."
    - "With VAT, the rental is £4,032 a year, and the first year is £4,752 with installation."
  wrong:
    - "It's ⟦period|£280⟧ a month including VAT."
    - "Including VAT, it's £336 a month and ⟦period|£600⟧ for installation."
    - "The 500 Mbps line costs ⟦period|£336⟧ a year with VAT."
- id: en-gpu-rental-period
  question: "What does our GPU node cost to run?"
  data: {node: trainer, gpus: 4, usd_per_gpu_hour: 2.5, disk_usd_per_month: 90}
  right:
    - "It's $10 an hour for the four GPUs, or $240 a day."
    - "Each GPU is $2.50 an hour, and the disk is $90 a month."
    - "Running non-stop, the GPUs cost $1,680 a week."
  wrong:
    - "All four GPUs together cost ⟦period|$2.50⟧ an hour."
    - "Running non-stop, the GPUs cost ⟦period|$240⟧ a month."
    - "The GPUs are $10 an hour, and the disk is ⟦period|$90⟧ a day."
- id: en-paralegal-pay-period
  question: "What would I earn in the paralegal job?"
  data: {offer: {grossAnnual: 54000, grossMonthly: 4500, estimatedNetMonthly: 3480, transitAllowanceAnnual: 900, currency: USD}}
  right:
    - "$54,000 a year before tax, or about $3,480 a month take-home."
    - "You'd gross $4,500 a month, with a $900 yearly transit allowance."
    - "After tax it's roughly $41,760 a year."
  wrong:
    - "You'd take home ⟦period|$4,500⟧ a month after tax."
    - "It pays $54,000 a year, plus ⟦period|$900⟧ a month for transit."
    - "Your pay is ⟦period|$3,480⟧ a month before tax."
- id: en-conference-catering-period
  question: "What's the catering for our two-day conference?"
  data: {delegates: 80, days: 2, catering_eur_per_person_per_day: 35, room_hire_eur_per_day: 650}
  right:
    - "Catering is €5,600: 80 people at €35 for 2 days."
    - "It's €2,800 a day, or €70 a head for the whole event."
    - "Food is €5,600 and the room €1,300, so €6,900 overall."
  wrong:
    - "Catering for both days comes to ⟦period|€2,800⟧."
    - "It's ⟦period|€35⟧ per delegate for the whole two days."
    - "Catering is €5,600, and the room is ⟦period|€650⟧ for the entire event."
- id: en-dog-walker-period
  question: "What am I paying the dog walker?"
  data: {dog: Waffles, walksPerWeek: 3, pricePerWalkUsd: 22, minutesPerWalk: 45}
  right:
    - "$22 a walk, which is $66 a week."
    - "You pay $66 weekly for three 45-minute walks."
    - "It's $66 a week, for 135 minutes of walking."
  wrong:
    - "You pay ⟦period|$22⟧ a week for three walks."
    - "It comes to ⟦period|$66⟧ a month."
    - "It's $22 a walk, and Waffles goes out ⟦period|3⟧ times a day."
- id: en-digger-hire-period
  question: "How much is the mini digger?"
  data: {machine: Mini digger, rates: [{per: day, gbp: 95}, {per: week, gbp: 310}], damageWaiver: {per: day, gbp: 14}, delivery: {per: each_way, gbp: 40}}
  right:
    - "It's £95 a day or £310 a week."
    - "A week is £310, plus £80 for delivery and collection."
    - "One day with the £14 waiver is £109, and transport is £40 each way."
  wrong:
    - "The digger is ⟦period|£95⟧ a week."
    - "It's £310 a week, plus ⟦period|£40⟧ for the round trip."
    - "Hire is £310 a week, and the damage waiver is ⟦period|£14⟧ for the week."
- id: en-makerspace-dues-period
  question: "What does the woodworking club cost?"
  data: {club: Shavings Guild, dues: {amount_cad: 135, billed: quarterly}, locker: {amount_cad: 8, billed: monthly}, laser_hours_included_per_month: 5}
  right:
    - "Dues are $135 a quarter, which is $45 a month."
    - "It's $540 a year, and a locker is $8 a month."
    - "You pay $135 every three months and get 5 laser hours a month."
  wrong:
    - "Dues are ⟦period|$135⟧ a month."
    - "It's $540 a year, and a locker adds ⟦period|$8⟧ a year."
    - "For $135 a quarter you get ⟦period|5⟧ laser hours every week."
- id: en-florist-profit-period
  question: "What did the flower shop make last year?"
  data: {annualAccounts: {revenue: 216000, profitBeforeTax: 42000, tax: 7980, profitAfterTax: 34020}, currency: GBP}
  right:
    - "It made £42,000 before tax and £34,020 after."
    - "You kept £34,020 from £216,000 of sales, after £7,980 in tax."
    - "After-tax profit averaged £2,835 a month."
  wrong:
    - "It made ⟦period|£42,000⟧ after tax."
    - "Pre-tax profit was ⟦period|£34,020⟧ on revenue of £216,000."
    - "Sales were ⟦period|£216,000⟧ a month, and the year's tax was £7,980."
- id: en-helpdesk-seats-period
  question: "What are we paying for the helpdesk software?"
  data: {subscription: {seats: 15, unit_amount_cents: 1800, currency: usd, unit: seat, interval: month}}
  right:
    - "$18 per seat per month, so $270 a month."
    - "Your 15 seats cost $3,240 a year."
    - "It's $270 monthly, or $216 per seat each year."
  wrong:
    - "You pay ⟦period|$18⟧ a month for the whole team of 15."
    - "The 15 seats cost ⟦period|$270⟧ a year."
    - "Each seat costs ⟦period|$270⟧ a month."
- id: en-song-royalties-period
  question: "What did the band earn in royalties?"
  data: {statement: {period: quarter, bandTotalUsd: 3720, members: 4, perMemberUsd: 930, streams: 1240000}}
  right:
    - "The band earned $3,720 for the quarter, or $930 each."
    - "1.24 million streams brought in $3,720 this quarter."
    - "It averages $1,240 a month for the band, or $310 per member."
  wrong:
    - "Each of the four members earned ⟦period|$3,720⟧."
    - "The band earned ⟦period|$3,720⟧ a month."
    - "The whole band made ⟦period|$930⟧ this quarter from 1.24 million streams."
- id: en-game-server-period
  question: "What are the price and limits of the rented game server?"
  data: {plan: Bastion, slots: 20, priceEurPerMonth: 11.5, trafficTbPerMonth: 3, backupsPerDay: 4}
  right:
    - "It's €11.50 a month for 20 slots and 3 TB of monthly traffic."
    - "You'd pay €138 a year, with four backups a day."
    - "€11.50 monthly covers all 20 players, with 28 backups a week."
  wrong:
    - "It's ⟦period|€11.50⟧ per player each month, with 20 slots."
    - "For €11.50 a month you get ⟦period|3 TB⟧ of traffic a day."
    - "It has 20 slots and takes ⟦period|4⟧ backups a week."
- id: en-archive-storage-period
  question: "What does off-site storage of our case files cost?"
  data: {boxes_stored: 320, fee_per_box_per_month_usd: 0.65, retrieval_fee_per_box_usd: 9, insurance_per_year_usd: 180}
  right:
    - "320 boxes at $0.65 come to $208 a month."
    - "Storage is $2,496 a year, or $2,676 with insurance."
    - "It's 65 cents a box monthly, plus $9 for each box you retrieve."
  wrong:
    - "Storing all 320 boxes costs ⟦period|$208⟧ a year."
    - "Storage is $208 a month and insurance ⟦period|$180⟧ a month."
    - "Each box costs ⟦period|$0.65⟧ a year, and retrieval is $9 a box."
