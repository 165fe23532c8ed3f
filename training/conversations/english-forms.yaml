# Model-written and model-labelled: short answers in many notations.

- id: en-form1-1
  now: '2027-03-09T10:15:00-05:00'
  data: {track: {name: Nightcall, duration_ms: 258413, popularity: 78, track_number: 2, tempo: 91.004, loudness: -7.82, time_signature: 4, energy: 0.612, album: {name: OutRun,
        release_date: '2013-02-22', total_tracks: 13}}}
  right:
  - Nightcall runs 4:18.
  - It's track 2 of 13 on OutRun.
  - It has a popularity score of 78/100.
  - It's 91 BPM in 4/4 time.
  - Energy is 61%.
  - The album came out in Feb '13.
  - OutRun turned 14 last month.
  - 'Loudness: −7.8 dB'
  - 'Length: 4m18s'
  wrong:
  - Nightcall runs ⟦value|4:48⟧.
  - It's track ⟦value|5⟧ of 13 on OutRun.
  - It has a popularity score of ⟦value|87⟧/100.
  - It's ⟦value|96⟧ BPM in 4/4 time.
  - Energy is ⟦value|71⟧%.
  - The album came out in Feb ⟦value|'15⟧.
  - OutRun turned ⟦value|12⟧ last month.
  - 'Loudness: ⟦value|−9.8⟧ dB'
  - 'Length: ⟦value|4m38s⟧'
- id: en-form2-1
  now: '2027-03-09T10:15:00-05:00'
  data: {activity: {name: Morning Run, distance: 10012.4, moving_time: 3125, elapsed_time: 3301, total_elevation_gain: 84, average_speed: 3.204, average_heartrate: 152.3,
      max_heartrate: 178, start_date_local: '2027-03-08T06:42:00Z'}}
  right:
  - You ran 10 km in 52:05.
  - Your pace was 5:12/km.
  - Your pace was 8:22 per mile.
  - You averaged 11.5 km/h.
  - You climbed 276 ft.
  - You ran a 10K yesterday morning.
  - You were stopped for about 3 minutes.
  - 'Heart rate: 152 avg / 178 max'
  - You covered 6.2 miles.
  wrong:
  - You ran 10 km in ⟦value|54:05⟧.
  - Your pace was ⟦value|5:42⟧/km.
  - Your pace was ⟦value|8:52⟧ per mile.
  - You averaged ⟦value|12.5⟧ km/h.
  - You climbed ⟦value|376⟧ ft.
  - You ran a ⟦value|15K⟧ yesterday morning.
  - You were stopped for about ⟦value|8⟧ minutes.
  - 'Heart rate: ⟦value|162⟧ avg / 178 max'
  - You covered ⟦value|7.2⟧ miles.
- id: en-form3-1
  now: '2027-03-09T10:15:00-05:00'
  data: {accounts: [{name: Checking, mask: '4821', balances: {available: 1843.22, current: 1968.47}}, {name: Visa, mask: 0093, balances: {current: 1240.5, limit: 5000},
        apr: 24.99, min_payment: 35, due: '2027-03-21'}]}
  right:
  - Checking (••4821) has $1,843.22 available.
  - Your card ending in 0093 is due on the 21st.
  - You're using 25% of your credit limit.
  - You have $3,759.50 in available credit.
  - Interest would be roughly $26 a month.
  - The payment is due in 12 days.
  - The payment is due a week from Sunday.
  - Paying off the Visa would leave $602.72 in checking.
  - About $125 is pending.
  wrong:
  - Checking (••4821) has ⟦value|$1,834.22⟧ available.
  - Your card ending in ⟦value|0039⟧ is due on the 21st.
  - You're using ⟦value|35⟧% of your credit limit.
  - You have ⟦value|$3,795.50⟧ in available credit.
  - Interest would be roughly ⟦value|$36⟧ a month.
  - The payment is due in ⟦value|14⟧ days.
  - The payment is due a week from ⟦value|Friday⟧.
  - Paying off the Visa would leave ⟦value|$620.72⟧ in checking.
  - About ⟦value|$152⟧ is pending.
- id: en-form4-1
  now: '2027-03-09T10:15:00-05:00'
  data: {employee: Ana, annual_salary: 78000, pay_frequency: biweekly, gross: 3000, deductions: {federal: 342.1, social_security: 186, medicare: 43.5, 401k: 180}, net: 2248.4,
    next_pay_date: '2027-03-19'}
  right:
  - Your salary works out to $6,500 a month.
  - That's $37.50 an hour.
  - You get 26 paychecks a year.
  - You put 6% into your 401(k).
  - Taxes total $571.60.
  - You take home about 75 cents of every dollar.
  - You'll contribute $4,680 to your 401(k) over the year.
  - Payday is next Friday, 3/19.
  - FICA comes to $229.50.
  - 'Federal tax: ($342.10)'
  wrong:
  - Your salary works out to ⟦value|$6,800⟧ a month.
  - That's ⟦value|$39.50⟧ an hour.
  - You get ⟦value|24⟧ paychecks a year.
  - You put ⟦value|8⟧% into your 401(k).
  - Taxes total ⟦value|$517.60⟧.
  - You take home about ⟦value|85⟧ cents of every dollar.
  - You'll contribute ⟦value|$4,860⟧ to your 401(k) over the year.
  - Payday is next Friday, ⟦value|3/18⟧.
  - FICA comes to ⟦value|$292.50⟧.
  - 'Federal tax: ⟦value|($324.10)⟧'
- id: en-form5-1
  now: '2027-03-09T10:15:00-05:00'
  data: {tracking: 1Z999, weight: {value: 38, unit: oz}, dimensions: {length: 12, width: 9, height: 4, unit: in}, eta_window: {start: '2027-03-10T13:00:00-05:00', end: '2027-03-10T17:00:00-05:00'},
    shipped_at: '2027-03-05T16:20:00-05:00', attempts: 0}
  right:
  - It weighs 2 lb 6 oz.
  - The box is 12×9×4 in.
  - The box is 12" x 9" x 4".
  - It arrives tomorrow between 1 and 5 PM.
  - 'Delivery: Wed 1–5pm'
  - There's a 4-hour delivery window.
  - It shipped last Friday afternoon.
  - It's been in transit for 4 days.
  - It shipped 2 business days ago.
  wrong:
  - It weighs ⟦value|2 lb 9 oz⟧.
  - The box is ⟦value|12×8×4⟧ in.
  - The box is 12" x ⟦value|7⟧" x 4".
  - It arrives tomorrow between 1 and ⟦value|6⟧ PM.
  - 'Delivery: Wed ⟦value|2–5pm⟧'
  - There's a ⟦value|3⟧-hour delivery window.
  - It shipped last ⟦value|Thursday⟧ afternoon.
  - It's been in transit for ⟦value|6⟧ days.
  - It shipped ⟦value|4⟧ business days ago.
- id: en-form6-1
  now: '2027-03-09T10:15:00-05:00'
  data: {pod: api-7d9, resources: {requests: {cpu: 250m, memory: 512Mi}, limits: {cpu: 1500m, memory: 2Gi}}, usage: {cpu: 1200m, memory: 1843Mi}, restartCount: 2, age: 3d4h,
    ready: 2/3}
  right:
  - The CPU limit is 1.5 cores.
  - It requests 250 millicores.
  - Memory is at 90% of the limit.
  - It's using 1.8 GiB of memory.
  - It has restarted twice.
  - The pod is 76 hours old.
  - Two of three containers are ready.
  - It requests a quarter of a core.
  - CPU is at 80% of its limit.
  wrong:
  - The CPU limit is ⟦value|2.5⟧ cores.
  - It requests ⟦value|350⟧ millicores.
  - Memory is at ⟦value|70⟧% of the limit.
  - It's using ⟦value|1.4⟧ GiB of memory.
  - It has restarted ⟦value|three times⟧.
  - The pod is ⟦value|86⟧ hours old.
  - ⟦value|One⟧ of three containers are ready.
  - CPU is at ⟦value|60⟧% of its limit.
- id: en-form7-1
  now: '2027-03-09T10:15:00-05:00'
  data: {service: checkout, uptime_ratio: 0.99952, window_days: 30, p50_ms: 84, p95_ms: 412, p99_ms: 1840, requests: 1284000, errors: 642, slo: 0.999}
  right:
  - Uptime was 99.95%.
  - That's about 21 minutes of downtime in 30 days.
  - The 99th percentile latency is 1.8s.
  - 'p50/p95/p99: 84/412/1840 ms'
  - About 1 in 2,000 requests failed.
  - The success rate is 99.95%.
  - You're meeting your three-nines SLO.
  - You've used 48% of your error budget.
  - Median latency is 84ms.
  - 5% of requests take longer than 412 ms.
  wrong:
  - Uptime was ⟦value|99.59⟧%.
  - That's about ⟦value|41⟧ minutes of downtime in 30 days.
  - The 99th percentile latency is ⟦value|2.8⟧s.
  - 'p50/p95/p99: 84/⟦value|421⟧/1840 ms'
  - About 1 in ⟦value|200⟧ requests failed.
  - The success rate is ⟦value|99.5⟧%.
  - You've used ⟦value|68⟧% of your error budget.
  - Median latency is ⟦value|94⟧ms.
  - 5% of requests take longer than ⟦value|512⟧ ms.
- id: en-form8-1
  now: '2027-03-09T10:15:00-05:00'
  question: How do I make these? Maybe for 8 people
  data: {title: Pancakes, servings: 4, readyInMinutes: 75, oven_c: 180, ingredients: [{name: flour, amount: 1.5, unit: cups}, {name: milk, amount: 0.75, unit: cup},
      {name: eggs, amount: 2, unit: ''}, {name: butter, amount: 3, unit: tbsp}, {name: salt, amount: 0.25, unit: tsp}], calories_per_serving: 320}
  right:
  - Use 1½ cups of flour.
  - Add 3/4 cup milk.
  - It's ready in an hour and a quarter.
  - Preheat the oven to 180°C (350°F).
  - For 8 people, use 3 cups flour, 1½ cups milk and 4 eggs.
  - Add a quarter teaspoon of salt.
  - The whole batch is 1,280 calories.
  - Serves 4.
  - You need a cup and a half of flour.
  wrong:
  - Use ⟦value|2½⟧ cups of flour.
  - Add ⟦value|1/4⟧ cup milk.
  - It's ready in an hour and ⟦value|a half⟧.
  - Preheat the oven to 180°C (⟦value|450⟧°F).
  - For 8 people, use ⟦value|4⟧ cups flour, 1½ cups milk and 4 eggs.
  - Add a ⟦value|half⟧ teaspoon of salt.
  - The whole batch is ⟦value|1,820⟧ calories.
  - Serves ⟦value|6⟧.
  - You need ⟦value|two cups⟧ of flour.
- id: en-form9-1
  now: '2027-03-09T10:15:00-05:00'
  data: {drug: Amoxicillin, strength_mg: 500, frequency: TID, duration_days: 10, quantity: 30, refills: 0, start: '2027-03-04', bp: {systolic: 128, diastolic: 82},
    temp_c: 38.2, height_cm: 178, weight_kg: 81.6, dob: '1985-07-14'}
  right:
  - Take 500 mg three times a day.
  - That's 1,500 mg per day.
  - Your last dose is on March 13.
  - You're on day 6 of 10.
  - BP was 128/82.
  - Your blood pressure was 128 over 82.
  - Your temperature was 100.8°F.
  - You're 5'10" and 180 lbs.
  - Your BMI is 25.8.
  - The patient is a 41-year-old.
  - Take one every 8 hours.
  - You turn 42 in July.
  wrong:
  - Take 500 mg ⟦value|four⟧ times a day.
  - That's ⟦value|2,000⟧ mg per day.
  - Your last dose is on March ⟦value|16⟧.
  - You're on day ⟦value|8⟧ of 10.
  - BP was ⟦value|138/82⟧.
  - Your blood pressure was 128 over ⟦value|92⟧.
  - Your temperature was ⟦value|101.8⟧°F.
  - You're ⟦value|5'7"⟧ and 180 lbs.
  - Your BMI is ⟦value|28.8⟧.
  - The patient is a ⟦value|43⟧-year-old.
  - You turn ⟦value|43⟧ in July.
- id: en-form10-1
  now: '2027-03-09T10:15:00-05:00'
  data: {student: Leo, gpa: 3.67, credits_earned: 87, credits_required: 120, assignments: [{name: Midterm, score: 42, points_possible: 50, weight: 0.3}, {name: Essay,
        score: 18, points_possible: 20, weight: 0.2}, {name: Final, score: null, points_possible: 100, weight: 0.5, due_at: '2027-03-16T03:59:00Z'}], time_zone: America/New_York}
  right:
  - You got 84% on the midterm.
  - You lost 8 points on the midterm.
  - Your GPA is 3.67 on a 4.0 scale.
  - You need 33 more credits.
  - The final is worth half of your grade.
  - The final is due Monday at 11:59 PM.
  - Your current weighted grade is 86.4%.
  - You're nearly three-quarters of the way to graduating.
  wrong:
  - You got ⟦value|88⟧% on the midterm.
  - You lost ⟦value|6⟧ points on the midterm.
  - Your GPA is ⟦value|3.76⟧ on a 4.0 scale.
  - You need ⟦value|43⟧ more credits.
  - The final is worth ⟦value|a third⟧ of your grade.
  - The final is due Monday at ⟦value|10:59⟧ PM.
  - Your current weighted grade is ⟦value|89.4⟧%.
- id: en-form11-1
  now: '2027-03-09T10:15:00-05:00'
  data: {team: Celtics, wins: 44, losses: 19, streak: W5, games_back: 2.5, win_pct: 0.698, last_game: {opponent: Knicks, team_score: 112, opponent_score: 104}, leader: {
      name: Tatum, pts: 31, reb: 9, ast: 6, fgm: 11, fga: 22, fg3m: 4, fg3a: 9, min: '37:24'}}
  right:
  - The Celtics are 44-19 (.698).
  - They've won five straight.
  - They're 2½ games back.
  - They beat the Knicks by 8.
  - Tatum shot 11-of-22.
  - Tatum hit four threes.
  - Tatum went 4-for-9 from three.
  - Tatum had 31/9/6 in 37 minutes.
  - They have 19 games left in the 82-game season.
  - They're 25 games over .500.
  - Tatum was one rebound shy of a double-double.
  wrong:
  - The Celtics are ⟦value|45-19⟧ (.698).
  - They've won ⟦value|six⟧ straight.
  - They're ⟦value|3½⟧ games back.
  - They beat the Knicks by ⟦value|6⟧.
  - Tatum shot ⟦value|12-of-22⟧.
  - Tatum hit ⟦value|six⟧ threes.
  - Tatum went ⟦value|5-for-9⟧ from three.
  - Tatum had 31/⟦value|8⟧/6 in 37 minutes.
  - They have ⟦value|21⟧ games left in the 82-game season.
  - They're ⟦value|22⟧ games over .500.
- id: en-form12-1
  now: '2027-03-09T10:15:00-05:00'
  data: {usage_kwh: 842, prev_usage_kwh: 765, rate_per_kwh: 0.1432, fixed_charge: 12, total: 132.57, period: {start: '2027-02-01', end: '2027-02-28'}, solar_wh_today: 18450,
    peak_hours: '16:00-21:00'}
  right:
  - You pay 14.3¢/kWh.
  - You used about 30 kWh a day.
  - Usage is up 10%.
  - Your panels made 18.5 kWh today.
  - Peak hours are 4–9 PM.
  - The extra usage cost about $11.
  - The billing period was 28 days.
  - Off-peak starts at 9 p.m.
  - Energy charges were $120.57.
  wrong:
  - You pay ⟦value|15.3⟧¢/kWh.
  - You used about ⟦value|35⟧ kWh a day.
  - Usage is up ⟦value|15⟧%.
  - Your panels made ⟦value|19.5⟧ kWh today.
  - Peak hours are ⟦value|5–9⟧ PM.
  - The extra usage cost about ⟦value|$17⟧.
  - The billing period was ⟦value|31⟧ days.
  - Off-peak starts at ⟦value|8⟧ p.m.
  - Energy charges were ⟦value|$125.57⟧.
- id: en-form13-1
  now: '2027-03-09T10:15:00-05:00'
  data: {plan: Plus, data_limit_mb: 20480, data_used_mb: 15872, minutes_used: 342, price_cents: 4500, lines: 3, cycle_end: 1805515200, contract_months: 24, signal_dbm: -97,
    download_bps: 245000000}
  right:
  - You've used 15.5 of your 20 GB.
  - You have 4.5 gigs left.
  - You've talked for 5 h 42 min.
  - It's $45/mo.
  - It's a two-year contract.
  - Download speed is 245 Mbps.
  - That's $15 per line.
  - That's $540/yr.
  - Your cycle ends March 20.
  wrong:
  - You've used ⟦value|17.5⟧ of your 20 GB.
  - You have ⟦value|5.5⟧ gigs left.
  - You've talked for ⟦value|5 h 24 min⟧.
  - It's ⟦value|$54⟧/mo.
  - It's a ⟦value|three⟧-year contract.
  - Download speed is ⟦value|254⟧ Mbps.
  - That's ⟦value|$18⟧ per line.
  - That's ⟦value|$450⟧/yr.
  - Your cycle ends March ⟦value|23⟧.
- id: en-form14-1
  now: '2027-03-09T10:15:00-05:00'
  data: {policy: Auto, premium: 714, term_months: 6, liability: {per_person: 100000, per_accident: 300000, property: 50000}, deductible: 500, coinsurance: 0.2, claim: {
      amount: 3200}, expires: '2027-06-30'}
  right:
  - Your liability limits are 100/300/50.
  - Your limits are $100k/$300k.
  - That's $119 a month.
  - The plan pays 80% after the deductible.
  - You'd pay $1,040 in total.
  - Insurance would pay $2,160.
  - It's an 80/20 split.
  - It expires at the end of June.
  - Annualized, the premium is $1,428.
  wrong:
  - Your liability limits are ⟦value|100/500/50⟧.
  - Your limits are $100k/⟦value|$500k⟧.
  - That's ⟦value|$129⟧ a month.
  - The plan pays ⟦value|70⟧% after the deductible.
  - You'd pay ⟦value|$1,140⟧ in total.
  - Insurance would pay ⟦value|$2,260⟧.
  - It's an ⟦value|70/30⟧ split.
  - It expires at the end of ⟦value|July⟧.
  - Annualized, the premium is ⟦value|$1,482⟧.
- id: en-form15-1
  now: '2027-03-09T10:15:00-05:00'
  data: {flight: BA178, segments: [{from: JFK, to: LHR, dep: '2027-04-02T19:55:00-04:00', arr: '2027-04-03T07:50:00+01:00', duration: PT6H55M}, {from: LHR, to: FCO,
        dep: '2027-04-03T10:05:00+01:00', arr: '2027-04-03T13:40:00+02:00', duration: PT2H35M}], price: {total: '1284.60', currency: USD}, adults: 2, bags: {qty: 1,
      weight_kg: 23}}
  right:
  - You have a 2h 15m layover in London.
  - Total travel time is 11h 45m.
  - It lands at 7:50 AM (+1).
  - It's $642.30 pp.
  - One checked bag up to 23 kg (50 lb) is included.
  - It's 1 stop.
  - Rome is 6 hours ahead of New York.
  - The first leg is just under 7 hours.
  - You leave in about three and a half weeks.
  - Departs 19h55.
  wrong:
  - You have a ⟦value|2h 45m⟧ layover in London.
  - Total travel time is ⟦value|12h 45m⟧.
  - It lands at ⟦value|8:50⟧ AM (+1).
  - It's ⟦value|$624.30⟧ pp.
  - One checked bag up to 23 kg (⟦value|60⟧ lb) is included.
  - It's ⟦value|2 stops⟧.
  - Rome is ⟦value|8⟧ hours ahead of New York.
  - The first leg is just under ⟦value|6⟧ hours.
  - Departs ⟦value|18h55⟧.
- id: en-form16-1
  now: '2027-03-09T10:15:00-05:00'
  data: {hotel: Lutetia, check_in: '2027-05-14', check_out: '2027-05-18', nightly: 212, currency: EUR, taxes: 38.4, rating: 8.9, stars: 4, reviews: 2381, distance_m: 450,
    free_cancel_hours: 48, checkin_time: '15:00', checkout_time: '12:00'}
  right:
  - Your stay is 5 days / 4 nights.
  - The total is €886.40.
  - Cancel free until May 12.
  - Check-out is by noon.
  - It's a 4★ hotel.
  - It has 2.3k+ reviews.
  - It's about a quarter mile away.
  - You stay Fri–Tue, May 14–18.
  - It's EUR 212 a night.
  wrong:
  - Your stay is 5 days / ⟦value|3⟧ nights.
  - The total is ⟦value|€868.40⟧.
  - Cancel free until May ⟦value|13⟧.
  - Check-out is by ⟦value|11am⟧.
  - It's a ⟦value|5⟧★ hotel.
  - It has ⟦value|3.2k+⟧ reviews.
  - It's about a ⟦value|half⟧ mile away.
  - You stay ⟦value|Fri–Mon⟧, May 14–18.
  - It's EUR ⟦value|221⟧ a night.
- id: en-form17-1
  now: '2027-03-09T10:15:00-05:00'
  data: {items: [{name: Socks, qty: 3, unit_price: 799}, {name: Jacket, qty: 1, unit_price: 8900, compare_at: 12900}], currency: usd, subtotal: 11297, tax: 932, shipping: 0,
    total: 12229, free_shipping_threshold: 7500, return_days: 30, delivered: '2027-02-20'}
  right:
  - The jacket is 31% off.
  - The socks are 3 × $7.99 = $23.97.
  - Tax was 8.25%.
  - You can return it until March 22.
  - You have 13 days left to return it.
  - You ordered 4 items.
  - The jacket is ~~$129~~ **$89**.
  - The socks are about eight bucks a pair.
  wrong:
  - The jacket is ⟦value|41⟧% off.
  - The socks are 3 × $7.99 = ⟦value|$24.97⟧.
  - Tax was ⟦value|9.25⟧%.
  - You can return it until March ⟦value|25⟧.
  - You have ⟦value|16⟧ days left to return it.
  - You ordered ⟦value|5⟧ items.
  - The jacket is ~~$129~~ **⟦value|$98⟧**.
  - The socks are about ⟦value|ten⟧ bucks a pair.
- id: en-form18-1
  now: '2027-03-09T10:15:00-05:00'
  data: {bitcoin: {usd: 67234.12, usd_24h_change: -2.3417, usd_market_cap: 1324500000000, ath: 73738}, wallet: {balance_sats: 2450000}, eth: {balance_wei: '1250000000000000000',
      gas_price_wei: '23000000000'}, fee_bps: 25}
  right:
  - BTC is down 2.34% at $67.2K.
  - Market cap is $1.32T.
  - You hold 0.0245 BTC.
  - Your bitcoin is worth about $1,647.
  - You hold 1.25 ETH.
  - Gas is 23 gwei.
  - The fee is 0.25%.
  - It's 8.8% below its all-time high.
  - Bitcoin was around $68,850 yesterday.
  wrong:
  - BTC is down ⟦value|3.34⟧% at $67.2K.
  - Market cap is ⟦value|$1.23T⟧.
  - You hold ⟦value|0.245⟧ BTC.
  - Your bitcoin is worth about ⟦value|$1,947⟧.
  - You hold ⟦value|12.5⟧ ETH.
  - Gas is ⟦value|32⟧ gwei.
  - The fee is ⟦value|2.5⟧%.
  - It's ⟦value|9.8⟧% below its all-time high.
  - Bitcoin was around ⟦value|$78,850⟧ yesterday.
- id: en-form19-1
  now: '2027-03-09T10:15:00-05:00'
  data: {name: Priya, hire_date: '2021-09-13', pto_balance_hours: 92, hours_per_day: 8, accrual_per_period: 6.15, fte: 0.8, notice_days: 14, request: {start: '2027-04-05',
      end: '2027-04-16'}, fiscal_year: 2027}
  right:
  - You have 11.5 days of PTO.
  - Priya has been here 5½ years.
  - Priya has been here 5 years and 5 months.
  - The request covers 10 working days.
  - The request would use 80 hours, leaving 12.
  - You need to give two weeks' notice.
  - You work 80% time.
  - You'd be back on Monday, April 19.
  - Her sixth anniversary is in September.
  wrong:
  - You have ⟦value|12.5⟧ days of PTO.
  - Priya has been here ⟦value|6½⟧ years.
  - Priya has been here 5 years and ⟦value|9⟧ months.
  - The request covers ⟦value|14⟧ working days.
  - The request would use ⟦value|90⟧ hours, leaving 12.
  - You need to give ⟦value|three⟧ weeks' notice.
  - You work ⟦value|60⟧% time.
  - You'd be back on Monday, April ⟦value|20⟧.
  - Her ⟦value|fifth⟧ anniversary is in September.
- id: en-form20-1
  now: '2027-03-09T10:15:00-05:00'
  data: {game: Hades, playtime_forever: 5234, playtime_2weeks: 312, achievements: {unlocked: 37, total: 49}, kills: 1420, deaths: 980, wins: 112, matches: 200, rank_percentile: 96,
    level: 42, xp: 8400, xp_next: 10000}
  right:
  - You've played 87 hours.
  - You played 5.2 hours in the last two weeks.
  - Your K/D is 1.45.
  - You're in the top 4%.
  - Your record is 112W–88L.
  - You need 1,600 XP to reach level 43.
  - You have a dozen achievements left.
  - You're Lv. 42.
  wrong:
  - You've played ⟦value|97⟧ hours.
  - You played ⟦value|6.2⟧ hours in the last two weeks.
  - Your K/D is ⟦value|1.54⟧.
  - You're in the top ⟦value|8⟧%.
  - Your record is ⟦value|112W–98L⟧.
  - You need ⟦value|1,800⟧ XP to reach level 43.
  - You have ⟦value|two dozen⟧ achievements left.
  - You're Lv. ⟦value|24⟧.
- id: en-form21-1
  now: '2027-03-09T10:15:00-05:00'
  data: {make: Honda, model: Civic, year: 2022, odometer_km: 48280, mpg_city: 31, mpg_highway: 40, engine_cc: 1498, cylinders: 4, tank_gal: 12.4, fuel_level: 0.25,
    next_service_km: 50000, zero_to_60_s: 7.5, warranty: {months: 36, miles: 36000}, tire_kpa: 221}
  right:
  - It has about 30k miles on it.
  - It gets 31/40 mpg.
  - It has a 1.5L four-cylinder.
  - You have a quarter tank left.
  - Highway range is about 496 miles.
  - It does 0–60 in 7.5 seconds.
  - The warranty is 3-year/36,000-mile.
  - Tires are at 32 psi.
  - It's a 2022 Civic.
  - Service is due in 1,720 km.
  wrong:
  - It has about ⟦value|40k⟧ miles on it.
  - It gets ⟦value|31/44⟧ mpg.
  - It has a ⟦value|2.5⟧L four-cylinder.
  - You have a ⟦value|half⟧ tank left.
  - Highway range is about ⟦value|596⟧ miles.
  - It does 0–60 in ⟦value|6.5⟧ seconds.
  - The warranty is ⟦value|5⟧-year/36,000-mile.
  - Tires are at ⟦value|36⟧ psi.
  - It's a ⟦value|2020⟧ Civic.
  - Service is due in ⟦value|1,270⟧ km.
- id: en-form22-1
  now: '2027-03-09T10:15:00-05:00'
  data: {city: Boston, main: {temp: 271.48, feels_like: 266.2, humidity: 64, pressure: 1018}, wind: {speed: 5.7, deg: 310}, visibility: 10000, pop: 0.35, sys: {sunrise: 1804590420,
      sunset: 1804632180}, timezone: -18000}
  right:
  - It's 29°F.
  - It's about 2 degrees below zero Celsius.
  - It feels like minus 7°C.
  - Winds are NW at 13 mph.
  - There's a 35% chance of rain.
  - Sunrise was at 6:07 AM.
  - You get 11h 36m of daylight.
  - Pressure is 30.06 inHg.
  - It's in the upper 20s.
  - Visibility is 6 miles.
  wrong:
  - It's ⟦value|39⟧°F.
  - It's about ⟦value|6⟧ degrees below zero Celsius.
  - It feels like ⟦value|minus 12⟧°C.
  - Winds are NW at ⟦value|23⟧ mph.
  - There's a ⟦value|55⟧% chance of rain.
  - Sunrise was at ⟦value|6:37⟧ AM.
  - You get ⟦value|12h 36m⟧ of daylight.
  - Pressure is ⟦value|29.06⟧ inHg.
  - It's in the upper ⟦value|30s⟧.
  - Visibility is ⟦value|9⟧ miles.
- id: en-form23-1
  now: '2027-03-09T10:15:00-05:00'
  data: {events: [{summary: Standup, start: '2027-03-09T10:30:00-05:00', end: '2027-03-09T10:45:00-05:00'}, {summary: Design review, start: '2027-03-09T13:00:00-05:00',
        end: '2027-03-09T14:30:00-05:00', attendees: [a, b, c, me]}, {summary: '1:1 with Sam', start: '2027-03-09T16:00:00-05:00', end: '2027-03-09T16:30:00-05:00',
        recurrence: 'RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU'}]}
  right:
  - Standup starts in 15 minutes.
  - You're free from 10:45 to 1.
  - You have 2h15m of meetings today.
  - The design review is at 10 AM Pacific.
  - Your 1:1 with Sam is at 4.
  - The 1:1 repeats every two weeks.
  - You're done by half past four.
  - There's a 90-minute gap before the 1:1.
  - Design review is at 1 o'clock with three others.
  wrong:
  - Standup starts in ⟦value|25⟧ minutes.
  - You're free from 10:45 to ⟦value|2⟧.
  - You have ⟦value|3h15m⟧ of meetings today.
  - The design review is at ⟦value|11⟧ AM Pacific.
  - Your 1:1 with Sam is at ⟦value|3⟧.
  - The 1:1 repeats every ⟦value|three⟧ weeks.
  - You're done by half past ⟦value|five⟧.
  - There's a ⟦value|60⟧-minute gap before the 1:1.
  - Design review is at ⟦value|2⟧ o'clock with three others.
- id: en-form24-1
  now: '2027-03-09T10:15:00-05:00'
  data: {loan: {principal: 320000, rate: 0.0675, term_months: 360, monthly_payment: 2075.51, home_price: 400000, points: 1, ltv: 0.8}}
  right:
  - It's a 30-year fixed at 6.75%.
  - You're putting 20% down.
  - Total interest is about $427,000.
  - The first month's interest is $1,800.
  - One point costs $3,200.
  - The rate is 6¾%.
  - Only $275.51 of the first payment goes to principal.
  wrong:
  - It's a ⟦value|15⟧-year fixed at 6.75%.
  - You're putting ⟦value|10⟧% down.
  - Total interest is about ⟦value|$472,000⟧.
  - The first month's interest is ⟦value|$1,900⟧.
  - One point costs ⟦value|$4,200⟧.
  - The rate is ⟦value|6¼⟧%.
  - Only ⟦value|$257.51⟧ of the first payment goes to principal.
- id: en-form25-1
  now: '2027-03-09T10:15:00-05:00'
  data: {ticker: ACME, price: 142.5, prev_close: 139.8, eps: 5.7, dividend_quarterly: 0.62, shares: 40, cost_basis: 118.25, revenue: 4820000000, revenue_prior: 4150000000,
    fiftyTwoWeekHigh: 161.2, quarter_end: '2026-12-31'}
  right:
  - ACME is up $2.70 (+1.93%).
  - It trades at 25x earnings.
  - The dividend yield is 1.74%.
  - Your gain is $970.
  - Revenue was $4.82bn, up 16% YoY.
  - You'll get $99.20 a year in dividends.
  - In Q4 2026, revenue was $4.8B.
  - The 52-week high is $161.20.
  wrong:
  - ACME is up $2.70 (⟦value|+2.93⟧%).
  - It trades at ⟦value|28⟧x earnings.
  - The dividend yield is ⟦value|2.74⟧%.
  - Your gain is ⟦value|$790⟧.
  - Revenue was ⟦value|$4.28bn⟧, up 16% YoY.
  - You'll get ⟦value|$92.20⟧ a year in dividends.
  - In ⟦value|Q3⟧ 2026, revenue was $4.8B.
  - The 52-week high is ⟦value|$116.20⟧.
- id: en-form26-1
  now: '2027-03-09T10:15:00-05:00'
  data: {campaign: Spring, impressions: 482000, clicks: 9640, conversions: 241, cost_micros: 3856000000, revenue: 15424}
  right:
  - CTR is 2%.
  - CPC is 40 cents.
  - CPM is $8.
  - ROAS is 4:1.
  - Each conversion cost $16.
  - You made $4 for every $1 spent.
  - ROI is 300%.
  - It got nearly half a million impressions.
  wrong:
  - CTR is ⟦value|3⟧%.
  - CPC is ⟦value|50⟧ cents.
  - CPM is ⟦value|$9⟧.
  - ROAS is ⟦value|5⟧:1.
  - Each conversion cost ⟦value|$18⟧.
  - You made ⟦value|$6⟧ for every $1 spent.
  - ROI is ⟦value|350⟧%.
- id: en-form27-1
  now: '2027-03-09T10:15:00-05:00'
  data: {repo: x/y, stargazers_count: 12840, size: 48213, pr: {number: 482, additions: 312, deletions: 87, changed_files: 9, created_at: '2027-03-02T14:00:00Z'}, tests: {
      passed: 418, failed: 3, skipped: 7, time: 184.2}, coverage: 0.874}
  right:
  - 'PR #482 is +312/−87 across 9 files.'
  - The PR is +312/-87.
  - The PR was opened a week ago.
  - All but 3 tests passed, with 7 skipped.
  - The suite ran 428 tests in 3m 4s.
  - The repo has ⭐ 12.8k.
  - The repo is about 47 MB.
  - It's a net 225 lines.
  wrong:
  - PR ⟦value|#428⟧ is +312/−87 across 9 files.
  - The PR is ⟦value|+321⟧/-87.
  - The PR was opened ⟦value|two weeks⟧ ago.
  - All but ⟦value|5⟧ tests passed, with 7 skipped.
  - The suite ran ⟦value|438⟧ tests in 3m 4s.
  - The repo has ⭐ ⟦value|18.2k⟧.
  - The repo is about ⟦value|57⟧ MB.
  - It's a net ⟦value|252⟧ lines.
- id: en-form28-1
  now: '2027-03-09T10:15:00-05:00'
  data: {name: Luigi's, rating: 4.5, price_level: 2, hours: [{day: Friday, open: '1130', close: '0000'}, {day: Saturday, open: '1700', close: '0100'}, {day: Tuesday,
        open: '1130', close: '2200'}], bill: 86.4}
  right:
  - On Friday it's open until midnight.
  - On Saturday it's open 5 PM–1 AM.
  - It opens in 1 hour 15 minutes.
  - A 20% tip is $17.28.
  - Split three ways with a 20% tip, it's $34.56 each.
  - It's rated four and a half stars.
  - It closes at 10 tonight.
  wrong:
  - On Friday it's open until ⟦value|11 PM⟧.
  - On Saturday it's open 5 PM–⟦value|2⟧ AM.
  - It opens in ⟦value|2 hours 15 minutes⟧.
  - A 20% tip is ⟦value|$18.28⟧.
  - Split three ways with a 20% tip, it's ⟦value|$36.56⟧ each.
  - It's rated ⟦value|three and a half⟧ stars.
  - It closes at ⟦value|11⟧ tonight.
- id: en-form29-1
  now: '2027-03-09T10:15:00-05:00'
  data: {listing: {price: 549000, beds: 3, baths: 2.5, sqft: 1830, lot_sqft: 10890, year_built: 1987, hoa_monthly: 85, tax_annual: 6588, floor: 3}}
  right:
  - It's a 3bd/2.5ba.
  - It has 2 full baths and 1 half bath.
  - It's on a quarter-acre lot.
  - That's $300/sqft.
  - It was built in the late 1980s.
  - It's 40 years old.
  - Taxes and HOA add $634 a month.
  - It's priced in the mid-$500s.
  - It's on the 3rd floor.
  wrong:
  - It's a ⟦value|4bd⟧/2.5ba.
  - It has ⟦value|3⟧ full baths and 1 half bath.
  - It's on a ⟦value|half⟧-acre lot.
  - That's ⟦value|$330⟧/sqft.
  - It was built in the late ⟦value|1970s⟧.
  - It's ⟦value|30⟧ years old.
  - Taxes and HOA add ⟦value|$643⟧ a month.
  - It's priced in the mid-⟦value|$600s⟧.
  - It's on the ⟦value|4th⟧ floor.
- id: en-form30-1
  now: '2027-03-09T10:15:00-05:00'
  data: {movie: Dune, runtime: 166, vote_average: 8.154, budget: 190000000, revenue: 714000000, showtime: '19:30', episode: {season_number: 2, episode_number: 7}}
  right:
  - It runs 2h 46m.
  - It'll end around 10:16 PM.
  - It made nearly 4× its budget.
  - You're on S2E7.
  - You're on Season 2, Episode 7.
  - It's rated 8.2/10.
  wrong:
  - It runs ⟦value|2h 26m⟧.
  - It'll end around ⟦value|10:46⟧ PM.
  - It made nearly ⟦value|6⟧× its budget.
  - You're on ⟦value|S2E9⟧.
  - You're on Season 2, Episode ⟦value|9⟧.
  - It's rated ⟦value|8.6⟧/10.
- id: en-form31-1
  now: '2027-03-09T10:15:00-05:00'
  question: How long is the drive? I need to be there by 5 PM
  data: {route: {distanceMeters: 182400, duration: 7860s, staticDuration: 6900s, toll: {currencyCode: USD, units: '12', nanos: 750000000}}}
  right:
  - The drive is 113 miles.
  - It takes 2 hr 11 min.
  - Traffic adds 16 minutes.
  - Tolls are $12.75.
  - Leave now and you'll arrive around 12:26 PM.
  - To arrive by 5 PM, leave by 2:49 PM.
  wrong:
  - The drive is ⟦value|131⟧ miles.
  - It takes ⟦value|2 hr 31 min⟧.
  - Traffic adds ⟦value|26⟧ minutes.
  - Tolls are ⟦value|$12.25⟧.
  - Leave now and you'll arrive around ⟦value|12:56⟧ PM.
  - To arrive by 5 PM, leave by ⟦value|3:19⟧ PM.
- id: en-form32-1
  now: '2027-03-09T10:15:00-05:00'
  data: {invoice: INV-204, amount_due: 4800, terms: 2/10 net 30, issued: '2027-01-25', due: '2027-02-24', late_fee_pct_monthly: 1.5, hours: 32, rate: 150}
  right:
  - It's 13 days overdue.
  - It's almost two weeks late.
  - The late fee is $72 a month.
  - That's 32 hrs @ $150/hr.
  - Terms are Net 30.
  - That's 18% a year.
  wrong:
  - It's ⟦value|15⟧ days overdue.
  - It's almost ⟦value|three⟧ weeks late.
  - The late fee is ⟦value|$82⟧ a month.
  - That's 32 hrs @ ⟦value|$160⟧/hr.
  - Terms are Net ⟦value|45⟧.
  - That's ⟦value|24⟧% a year.
- id: en-form33-1
  now: '2027-03-09T10:15:00-05:00'
  data: {sleep: {total_sleep_duration: 26640, deep: 5100, rem: 6300, efficiency: 91, bedtime_start: '2027-03-08T23:12:00-05:00', bedtime_end: '2027-03-09T07:20:00-05:00'},
    steps: 8432, goal: 10000}
  right:
  - You slept 7h 24m.
  - You slept nearly seven and a half hours.
  - Deep sleep was 19% of the night.
  - You went to bed at 11:12 last night.
  - You're 1,568 steps short of your 10k goal.
  - You were in bed for 8:08.
  wrong:
  - You slept ⟦value|7h 42m⟧.
  - You slept nearly ⟦value|eight and a half⟧ hours.
  - Deep sleep was ⟦value|29⟧% of the night.
  - You went to bed at ⟦value|11:42⟧ last night.
  - You're ⟦value|1,658⟧ steps short of your 10k goal.
  - You were in bed for ⟦value|8:38⟧.
- id: en-form34-1
  now: '2027-03-09T10:15:00-05:00'
  data: {exercise: Bench, sets: [{reps: 8, weight_lb: 185}, {reps: 8, weight_lb: 185}, {reps: 8, weight_lb: 185}], rest_s: 90}
  right:
  - You did 3x8 at 185.
  - Total volume was 4,440 lb.
  - You rested 1:30 between sets.
  - That's 24 reps.
  - You rested a minute and a half.
  wrong:
  - You did ⟦value|3x10⟧ at 185.
  - Total volume was ⟦value|4,040⟧ lb.
  - You rested ⟦value|2:30⟧ between sets.
  - That's ⟦value|28⟧ reps.
- id: en-form35-1
  now: '2027-03-09T10:15:00-05:00'
  data: {job: {schedule: 30 2 * * 1-5, timezone: UTC, retention_hours: 168, timeout: 1h30m, size_bytes: 5368709120, ttl: 86400}}
  right:
  - It runs at 2:30 AM UTC on weekdays.
  - Backups are kept for a week.
  - It times out after 90 minutes.
  - The backup is 5 GB.
  - The TTL is 24 hours.
  - It runs five days a week.
  wrong:
  - It runs at ⟦value|3:30⟧ AM UTC on weekdays.
  - Backups are kept for ⟦value|two weeks⟧.
  - It times out after ⟦value|60⟧ minutes.
  - The backup is ⟦value|6⟧ GB.
  - The TTL is ⟦value|12⟧ hours.
  - It runs ⟦value|six⟧ days a week.
- id: en-form36-1
  now: '2027-03-09T10:15:00-05:00'
  data: {poll: {'yes': 612, 'no': 306, undecided: 102, n: 1020, moe: 0.031, p_value: 4.0e-05, ci: [0.57, 0.63]}}
  right: [Six in ten said yes., Yes leads by 30 points., Yes leads 2-to-1., The margin of error is ±3.1 points., The result is significant (p < 0.001)., The 95% CI
      is 57–63%., p = 4e-5, p = 4 × 10⁻⁵]
  wrong:
  - ⟦value|Eight⟧ in ten said yes.
  - Yes leads by ⟦value|20⟧ points.
  - Yes leads ⟦value|3⟧-to-1.
  - The margin of error is ±⟦value|4.1⟧ points.
  - The 95% CI is ⟦value|52⟧–63%.
  - p = ⟦value|4e-3⟧
  - p = ⟦value|4 × 10⁻³⟧
- id: en-form37-1
  now: '2027-03-09T10:15:00-05:00'
  data: {match: {home: Arsenal, away: Spurs, score: {home: 2, away: 0}, goals: [{player: Saka, minute: 45, extra: 2}, {player: Rice, minute: 78}], possession_home: 58,
      odds_home_decimal: 2.5}}
  right:
  - Spurs lost 2-0.
  - Arsenal won two-nil.
  - Saka scored at 45+2'.
  - Rice scored in the 78th minute.
  - Spurs had 42% possession.
  - The odds imply a 40% chance.
  - Arsenal were +150.
  - Rice scored 12 minutes from time.
  wrong:
  - Spurs lost ⟦value|3-0⟧.
  - Arsenal won ⟦value|three⟧-nil.
  - Saka scored at ⟦value|45+4⟧'.
  - Rice scored in the ⟦value|68th⟧ minute.
  - Spurs had ⟦value|48⟧% possession.
  - The odds imply a ⟦value|50⟧% chance.
  - Arsenal were ⟦value|+250⟧.
  - Rice scored ⟦value|22⟧ minutes from time.
- id: en-form38-1
  now: '2027-03-09T10:15:00-05:00'
  data: {book: {title: Emma, pages: 474, current_page: 190, due: '2027-03-12', renewals_used: 1, max_renewals: 3, fine_per_day: 0.25, hold_position: 4}}
  right:
  - You're 40% through.
  - It's due this Friday.
  - You can renew twice more.
  - There are 3 people ahead of you.
  - The fine is 25 cents a day.
  - To finish in 3 days, read about 95 pages a day.
  wrong:
  - You're ⟦value|50⟧% through.
  - It's due this ⟦value|Thursday⟧.
  - You can renew ⟦value|three times⟧ more.
  - There are ⟦value|5⟧ people ahead of you.
  - The fine is ⟦value|50⟧ cents a day.
  - To finish in 3 days, read about ⟦value|75⟧ pages a day.
- id: en-form39-1
  now: '2027-03-09T10:15:00-05:00'
  data: {ev: {battery_level: 62, capacity_kwh: 75, charge_limit: 80, charger_kw: 11, time_to_full_charge: 1.25, range_mi: 192.4}}
  right:
  - You have about 46.5 kWh in the battery.
  - It needs 13.5 kWh to hit 80%.
  - It'll finish in 1 hr 15 min.
  - It'll be done around 11:30 AM.
  - Full range would be about 310 miles.
  wrong:
  - You have about ⟦value|56.5⟧ kWh in the battery.
  - It needs ⟦value|15.5⟧ kWh to hit 80%.
  - It'll finish in ⟦value|1 hr 25 min⟧.
  - It'll be done around ⟦value|12:30⟧ AM.
  - Full range would be about ⟦value|350⟧ miles.
- id: en-form40-1
  now: '2027-03-09T10:15:00-05:00'
  data: {plans: [{name: Basic, monthly: 10, annual: 100, seats: 5, storage_gb: 100}, {name: Pro, monthly: 25, annual: 240, seats: 20, storage_gb: 2000}]}
  right:
  - Pro is $20/month billed annually.
  - Paying annually for Pro saves $60 (20%).
  - Basic annual gives you two months free.
  - Pro has 2 TB, 20x the storage.
  - Basic annual works out to $8.33/mo.
  - Pro costs 2.5 times as much.
  wrong:
  - Pro is ⟦value|$22⟧/month billed annually.
  - Paying annually for Pro saves ⟦value|$70⟧ (20%).
  - Basic annual gives you ⟦value|three⟧ months free.
  - Pro has ⟦value|3⟧ TB, 20x the storage.
  - Basic annual works out to ⟦value|$8.93⟧/mo.
  - Pro costs ⟦value|3.5⟧ times as much.
- id: en-form41-1
  now: '2027-03-09T10:15:00-05:00'
  data: {model: m1, input_tokens: 1250000, output_tokens: 84000, input_cost_per_token: 3.0e-06, output_cost_per_token: 1.5e-05, context_window: 131072}
  right:
  - Input costs $3 per million tokens.
  - Output is $15/1M tokens.
  - The total cost is $5.01.
  - It has a 128K context window.
  - You used 1.25M input tokens.
  wrong:
  - Input costs ⟦value|$4⟧ per million tokens.
  - Output is ⟦value|$18⟧/1M tokens.
  - The total cost is ⟦value|$5.91⟧.
  - It has a ⟦value|256K⟧ context window.
  - You used ⟦value|1.52M⟧ input tokens.
- id: en-form42-1
  now: '2027-03-09T10:15:00-05:00'
  data: {pet: Milo, birth_date: '2026-10-27', weight_kg: 6.4, dose_mg_per_kg: 5, gestational_age_days: 171, last_vaccine: '2027-02-16', booster_interval_weeks: 4}
  right:
  - Milo is 19 weeks old.
  - The dose is 32 mg.
  - The booster is due March 16.
  - You're 24 weeks and 3 days along.
  - Milo is 4 months old.
  wrong:
  - Milo is ⟦value|15⟧ weeks old.
  - The dose is ⟦value|42⟧ mg.
  - The booster is due March ⟦value|23⟧.
  - You're ⟦value|26⟧ weeks and 3 days along.
  - Milo is ⟦value|6⟧ months old.
- id: en-changes-1
  now: '2027-03-09T10:15:00-05:00'
  question: Move my haircut to March 18 at 4:30 PM, please.
  data: {service: Haircut, start_time: '2027-03-16 14:00', price_usd: 42}
  right:
  - The new start time will be March 18 at 4:30 PM.
  - 'Requested time: March 18 at 4:30 PM. Shall I confirm?'
  - I will move the start to March 18 at 4:30 PM.
  wrong:
  - The new start time will be ⟦value|March 19 at 4:30 PM⟧.
  - The price is still ⟦value|$52⟧.
- id: en-changes-2
  now: '2027-03-09T10:15:00-05:00'
  question: Change the monthly transfer to $275 and set the daily limit to $1,200.
  data: {transfer: {amount_usd: 240, frequency: monthly}, daily_limit_usd: 800}
  right:
  - The new transfer amount is $275.
  - Your new daily limit will be $1,200.
  - 'Daily limit: $1,200 (now $800).'
  - 'Transfer amount: $275 a month, once you confirm.'
  wrong:
  - The new transfer amount is ⟦value|$295⟧.
  - Your new daily limit will be ⟦value|$1,300⟧.
- id: en-changes-3
  now: '2027-03-09T10:15:00-05:00'
  question: Can you update the check-out to April 12 and change the guests to 3?
  data: {booking: {check_in: '2027-04-06', check_out: '2027-04-10', guests: 2}}
  right:
  - Your new check-out date is April 12.
  - The requested check-out is April 12, for 3 guests.
  wrong:
  - Your new check-out date is ⟦value|April 15⟧.
