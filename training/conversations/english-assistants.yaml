# Model-written and model-labelled.
- id: en-pullrequests-c2
  now: '2026-03-10T09:15:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "what's waiting on my review in fernwork/ledger? I have about an hour"
  - tool: run_command
    arguments: {cmd: "prs list --repo fernwork/ledger --review-requested @me --stat"}
    result: |
      Showing 4 of 4 open pull requests in fernwork/ledger

      ID     TITLE                            AUTHOR     FILES  +      -     CHECKS  OPENED
      #2217  Retry webhook deliveries         mvoss      6      184    37    14/14   about 2 days ago
      #2209  Drop legacy invoice renderer     tkarimi    41     96     2873  14/14   about 5 days ago
      #2198  Multi-currency rounding          jlindqv    23     1142   318   11/14   about 9 days ago
      #2221  Fix typo in refund email         aokafor    1      3      3     14/14   about 4 hours ago
  - answer: |
      You have **4 PRs** waiting. In the order I'd take them:

      1. ✅ **#2221 Fix typo in refund email**: one file, +3/−3.
      2. ✅ **#2217 Retry webhook deliveries**: 6 files, +⟦swapped|184|96⟧/−37, open for 2 days.
      3. ✅ **#2209 Drop legacy invoice renderer**: touches 41 files, but it's mostly deletions (⟦moved|2,873|2,373⟧ lines removed).
      4. ❌ **#2198 Multi-currency rounding**: +1,142/−318 across 23 files, with only 11 of 14 checks passing.

      **Recommendation:** do the first three and leave #2198 until it's green. Review quality tends to drop after about 400 lines anyway, so it deserves its own slot.
  - user: "why is 2198 red"
  - tool: run_command
    arguments: {cmd: "prs checks 2198 --failed"}
    result: |
      X  unit (py3.12)     4m12s   7 failed, 1906 passed
      X  unit (py3.13)     3m48s   9 failed, 1904 passed
      X  typecheck         52s     Found 16 errors in 5 files (checked 388 source files)
  - answer: |
      Three checks fail. The unit suite has 7 failures on Python 3.12 and ⟦swapped|9|7⟧ on 3.13, and the type check reports 16 errors in ⟦field|5|388⟧ files. I'd ask the author to start with the type errors, since that job takes under a minute to rerun.
- id: en-jspackages-c2
  now: '2026-05-19T14:02:00+02:00'
  timezone: Europe/Berlin
  turns:
  - user: "Compare tinydate-fx, chronolite and momentous for a small frontend. Bundle size matters most."
  - tool: weekly_downloads
    arguments: {packages: [tinydate-fx, chronolite, momentous]}
    result: {tinydate-fx: 284113, chronolite: 1937452, momentous: 8410967}
  - tool: bundle_size
    arguments: {packages: [tinydate-fx, chronolite, momentous]}
    result:
      tinydate-fx: "v2.4.1 is 6.8 kB minified, 2.9 kB gzipped, 0 dependencies"
      chronolite: "v5.0.3 is 21.4 kB minified, 7.6 kB gzipped, 1 dependency"
      momentous: "v3.18.0 is 243.5 kB minified, 68.2 kB gzipped, 4 dependencies"
  - tool: repo_health
    arguments: {packages: [tinydate-fx, chronolite, momentous]}
    result: "[RepoHealth(name='tinydate-fx', stars=1320, open_issues=48, last_release=datetime.date(2024, 11, 6)), RepoHealth(name='chronolite', stars=9874, open_issues=112, last_release=datetime.date(2026, 4, 28)), RepoHealth(name='momentous', stars=31206, open_issues=307, last_release=datetime.date(2025, 8, 14))]"
  - answer: |
      ## 📦 Date library comparison

      | | tinydate-fx | chronolite | momentous |
      |---|---|---|---|
      | Version | 2.4.1 | 5.0.3 | 3.18.0 |
      | Gzipped | **2.9 kB** | ⟦field|7.6|21.4⟧ kB | 68.2 kB |
      | Dependencies | 0 | 1 | 4 |
      | Weekly downloads | 284K | 1.9M | ⟦moved|8.4|6.9⟧M |
      | Stars | 1.3K | 9.9K | 31.2K |
      | Open issues | ⟦swapped|48|112⟧ | 112 | 307 |
      | Last release | Nov 2024 | Apr 2026 | Aug 2025 |

      ### 🏆 My pick: chronolite
      tinydate-fx is the smallest, but it hasn't shipped a release in about 18 months. chronolite costs only 4.7 kB more over the wire and had a release three weeks ago. Skip momentous, which is roughly 9× the size of chronolite.
- id: en-containers-c2
  now: '2026-02-04T22:31:00+00:00'
  timezone: Europe/London
  system: "You are a terminal helper on the user's home server. Be brief. Ask before restarting anything."
  turns:
  - user: "fan's been screaming all evening, which container is it"
  - tool: shell
    arguments: {command: "docker stats --no-stream"}
    result: |
      CONTAINER ID   NAME          CPU %     MEM USAGE / LIMIT     MEM %     NET I/O           PIDS
      3fa91c07be22   photo-index   287.41%   3.12GiB / 4GiB        78.00%    41.2MB / 9.87MB   64
      b80d5e6a1f43   mediaserver   18.66%    842.5MiB / 15.5GiB    5.31%     1.9GB / 27.4GB    31
      77c2e9d04a18   postgres      6.03%     391.2MiB / 15.5GiB    2.46%     512MB / 733MB     17
      e1460bb39c5d   dnsfilter     0.42%     58.7MiB / 15.5GiB     0.37%     88.1MB / 96.3MB   9
  - tool: shell
    arguments: {command: "docker logs --tail 2 photo-index"}
    result: |
      2026-02-04 22:29:51 INFO face_scan progress=18400/26500 rate=90/min workers=3
      2026-02-04 22:30:58 INFO face_scan progress=18500/26500 rate=90/min workers=3
  - answer: |
      It's `photo-index`: **⟦moved|287|237⟧% CPU** (nearly 3 cores) and 3.12 GiB of its 4 GiB limit. Next is `mediaserver` at just ⟦swapped|18.7|6.0⟧%.

      It's running a face scan, 18,500 of 26,500 done. At 90 a minute the remaining ⟦derived|8,000|9,000⟧ will take about an hour and a half. Let it finish, or want me to cap it at 1 core?
- id: en-weather-c2
  now: '2026-06-11T18:20:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "Which day is best for a backyard party in Madison, Friday, Saturday or Sunday? Fahrenheit please."
  - tool: get_forecast
    arguments: {city: "Madison, WI", days: 3}
    result: |
      Forecast for Madison, WI

      Date: 2026-06-12
      Conditions: thunderstorms
      High: 31.1°C
      Low: 20.6°C
      Chance of rain: 75%
      Wind: 29 km/h
      ---
      Date: 2026-06-13
      Conditions: partly cloudy
      High: 25.6°C
      Low: 15.0°C
      Chance of rain: 10%
      Wind: 13 km/h
      ---
      Date: 2026-06-14
      Conditions: scattered showers
      High: 22.2°C
      Low: 13.3°C
      Chance of rain: 45%
      Wind: 21 km/h
  - answer: |
      **Saturday is the clear winner.** 🎉

      - ⛈️ **Friday, June 12:** thunderstorms, high of 88°F, ⟦moved|75|60⟧% chance of rain
      - ⛅ **Saturday, June 13:** partly cloudy, high of ⟦swapped|78|72⟧°F, 10% chance of rain, winds around 8 mph
      - 🌦️ **Sunday, June 14:** scattered showers, high of 72°F, 45% chance of rain

      Saturday's low is 59°F, so tell guests to bring a layer if you plan to stay out late.
  - user: "when's sunset that day, and will the sun be strong?"
  - tool: get_sunset
    arguments: {city: "Madison, WI", date: '2026-06-13'}
    result: "8:38 PM"
  - tool: get_uv_max
    arguments: {city: "Madison, WI", date: '2026-06-13'}
    result: "8.4"
  - answer: |
      The sun sets at 8:38 PM on Saturday. The UV index peaks at **⟦moved|8.4|9.6⟧**, which is very high, so put out some SPF 30 or stronger, or start after 4 PM.
- id: en-currency-c2
  now: '2026-09-02T08:45:00+10:00'
  timezone: Australia/Sydney
  turns:
  - user: "I'm setting aside 1,500 AUD for Japan, 800 for Thailand and 600 for Vietnam. What's that in local money?"
  - tool: latest_rates
    arguments: {base: AUD, symbols: "JPY,THB,VND"}
    result: {"content": [{"type": "text", "text": "{\"base\": \"AUD\", \"date\": \"2026-09-01\", \"rates\": {\"JPY\": 98.42, \"THB\": 21.65, \"VND\": 17180.0}}"}], "isError": false}
  - answer: |
      At the September 1 rates:

      | Country | Budget | 1 AUD buys | Local amount |
      |---|---|---|---|
      | 🇯🇵 Japan | A$1,500 | ¥98.42 | **¥147,630** |
      | 🇹🇭 Thailand | A$800 | ฿⟦moved|21.65|24.65⟧ | **฿17,320** |
      | 🇻🇳 Vietnam | A$600 | ₫17,180 | **₫⟦scale|10,308,000|1,030,800⟧** |

      That's A$2,900 altogether. Banks and cards usually take 2–3% on top, so expect slightly less in hand.
  - user: "My card charges 2.5%. How much is that on the lot?"
  - answer: |
      A 2.5% fee on A$2,900 is **A$⟦derived|72.50|57.50⟧**. Japan accounts for A$37.50 of that, Thailand for A$20 and Vietnam for A$15. A no-fee travel card would be worth opening before you go.
- id: en-recipes-c2
  now: '2026-10-21T17:05:00-04:00'
  timezone: America/Toronto
  turns:
  - user: "I have chickpeas and spinach. Dinner ideas under 45 minutes?"
  - tool: search_recipes
    arguments: {ingredients: [chickpeas, spinach], max_minutes: 45}
    result: "[{'id': 70412, 'title': 'Coconut Chickpea Curry', 'readyInMinutes': 35, 'servings': 4, 'calories': 486.3, 'likes': 1273, 'vegan': True}, {'id': 66180, 'title': 'Smoky Chickpeas on Toast', 'readyInMinutes': 20, 'servings': 2, 'calories': 392.8, 'likes': 418, 'vegan': True}, {'id': 81957, 'title': 'Spinach, Feta and Chickpea Bake', 'readyInMinutes': 42, 'servings': 6, 'calories': 541.0, 'likes': 765, 'vegan': False}]"
  - answer: |
      Here are three that fit:

      🍛 **Coconut Chickpea Curry** (vegan)
      35 minutes · serves 4 · about ⟦swapped|486|541⟧ kcal

      🍞 **Smoky Chickpeas on Toast** (vegan)
      ⟦swapped|20|35⟧ minutes · serves 2 · about 393 kcal

      🧀 **Spinach, Feta and Chickpea Bake**
      42 minutes · serves 6 · 541 kcal

      The curry is the crowd favourite with 1,273 likes. Want the full recipe?
  - user: "Yes, the curry, but for six."
  - tool: get_recipe
    arguments: {id: 70412}
    result: |
      # Coconut Chickpea Curry
      _Serves 4_
      * 480 g cooked chickpeas
      * 400 ml coconut milk
      * 200 g spinach
      * 2 onions
      * 4 garlic cloves
      * 2 tbsp curry powder

      Soften the onions for 8 minutes. Add garlic and spice for 1 minute. Pour in chickpeas and coconut milk, simmer 18 minutes, then wilt the spinach.
  - answer: |
      Scaled by 1.5 to serve 6:

      - ⟦derived|720|960⟧ g chickpeas
      - 600 ml coconut milk
      - 300 g spinach
      - 3 onions
      - 6 garlic cloves
      - 3 tbsp curry powder

      1. Soften the onions for 8 minutes.
      2. Stir in the garlic and curry powder for 1 minute.
      3. Add the chickpeas and coconut milk and simmer for ⟦moved|18|14⟧ minutes.
      4. Fold in the spinach until it wilts.
- id: en-hiking-c2
  now: '2026-07-17T19:30:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Looking for a hike near Alder Gap tomorrow with my dad. He's fine up to 7 miles but hates big climbs."
  - tool: find_trails
    arguments: {near: Alder Gap, radius_mi: 20}
    result: |
      trails:
      - ascent_ft: 640
        length_mi: 5.2
        name: Heron Lake Loop
        rating: 4.6
        reviews: 812
        typical_time_min: 135
      - ascent_ft: 2380
        length_mi: 6.7
        name: Widow's Knob
        rating: 4.8
        reviews: 1954
        typical_time_min: 250
      - ascent_ft: 910
        length_mi: 6.1
        name: Cinder Creek Falls
        rating: 4.4
        reviews: 377
        typical_time_min: 170
  - tool: trail_conditions
    arguments: {names: [Heron Lake Loop, Cinder Creek Falls]}
    result:
      Heron Lake Loop: "Dry and clear. The 45-space lot usually fills by 9:30 am. Day pass $8."
      Cinder Creek Falls: "Footbridge out at mile 2.3, ford is about 14 inches deep. Parking free, 20 spaces."
  - answer: |
      ## 🥾 Best fit: Heron Lake Loop
      - **Distance:** 5.2 miles with ⟦swapped|640|910⟧ ft of climbing
      - **Time:** about 2 h 15 min
      - **Rating:** 4.6 ⭐ from 812 reviews
      - **Parking:** $8, and the 45 spaces are usually gone by 9:30 am

      ## Why not the others
      - **Cinder Creek Falls** (6.1 mi, 910 ft) has a bridge out at mile 2.3, so you'd wade through about ⟦moved|14|18⟧ inches of water.
      - **Widow's Knob** is rated highest at 4.8, but climbs ⟦field|2,380|1,954⟧ ft.

      Aim to be at the trailhead by 8:30 and carry around 2 liters of water each.
- id: en-inbox-c2
  now: '2026-01-12T08:10:00-05:00'
  timezone: America/New_York
  system: "You help Marisol with her email. Never send without being asked."
  turns:
  - user: "Back from a week off. Anything in my inbox that involves money or a deadline?"
  - tool: unread_by_label
    arguments: {}
    result: {Primary: 38, Updates: 94, Promotions: 211}
  - tool: search_mail
    arguments: {query: "is:unread (due OR invoice OR renew)"}
    result: |
      Found 3 messages.

      ID: 19b7c2e04
      From: billing@example.com (Quillon Design)
      Date: Tue, 6 Jan 2026 10:14:22 -0500
      Subject: Invoice 4471
      Snippet: ...balance of $2,340.00 is due January 16. A late fee of 1.5% per month applies...

      ID: 19b81aa37
      From: renewals@example.com (Boxwood Storage)
      Date: Thu, 8 Jan 2026 06:00:03 -0500
      Subject: Your plan renews soon
      Snippet: ...renews on January 27 at $179.88/year (previously $143.88)...

      ID: 19b8f5d90
      From: events@example.com (Makers Guild)
      Date: Fri, 9 Jan 2026 15:41:50 -0500
      Subject: Booth deposit
      Snippet: ...to hold booth 62 please send the $450 deposit, due January 14. The remaining $825 is payable on site...
  - answer: |
      Welcome back! Of your 343 unread messages, these three need attention:

      🔴 **Makers Guild, due Wednesday, Jan 14.** A $⟦field|450|825⟧ deposit holds booth 62.

      🟠 **Quillon Design, due Friday, Jan ⟦date|16|23⟧.** Invoice 4471 is for $2,340, with a 1.5% monthly late fee.

      🟡 **Boxwood Storage, renews Jan 27.** The price rises from $143.88 to $179.88 a year, up 25%.

      That's **$2,790** to pay this week. I'd do the deposit first.
  - user: "Archive all promos, and tell Quillon I'll pay Thursday."
  - tool: archive_label
    arguments: {label: Promotions}
    result: "OK: 211 threads archived"
  - tool: reply
    arguments: {id: 19b7c2e04, body: "Hi, I'll pay invoice 4471 on Thursday, January 15. Thanks, Marisol"}
    result: "Sent. Message ID 19bb20c11"
  - answer: |
      Done. I archived ⟦swapped|211|94⟧ promotions and told Quillon you'll pay on Thursday, January 15. You still have ⟦moved|38|33⟧ unread in Primary if you'd like to go through those next.
- id: en-calendar-c2
  now: '2026-04-20T08:30:00+01:00'
  timezone: Europe/Dublin
  turns:
  - user: "I feel like I did nothing but meetings last week. Is that true?"
  - tool: calendar_insights
    arguments: {from: '2026-04-13', to: '2026-04-17'}
    result: "{'working_hours': 40, 'meeting_hours_by_day': OrderedDict([('Mon', 4.5), ('Tue', 6.0), ('Wed', 3.0), ('Thu', 7.5), ('Fri', 2.0)]), 'meeting_count': 31, 'recurring': 19, 'by_type_hours': Counter({'project syncs': 9.5, 'one-to-ones': 6.5, 'interviews': 4.0, 'all hands': 3.0}), 'prev_week_meeting_hours': 17.5}"
  - answer: |
      Not far off. You spent **⟦derived|23|21⟧ of your 40 hours** in meetings (about 58%), up from 17.5 the week before.

      **Where the time went**
      - Project syncs: 9.5 h
      - One-to-ones: ⟦swapped|6.5|4⟧ h
      - Interviews: 4 h
      - All hands: 3 h

      Thursday was the worst day at 7.5 hours, and Friday the lightest at 2. Of the 31 meetings, ⟦moved|19|23⟧ were recurring, so that's where I'd start pruning.
  - user: "Block me some focus time on Wednesday, the longest gap you can find."
  - tool: free_slots
    arguments: {date: '2026-04-22'}
    result: ["09:00-09:45 (45 min)", "11:00-12:15 (75 min)", "14:00-16:30 (150 min)"]
  - tool: create_event
    arguments: {title: Focus time, start: '2026-04-22T14:00', end: '2026-04-22T16:30'}
    result: "Event created: https://example.com/cal/e/8kq2"
  - answer: |
      I've blocked **2:00–4:30 pm on Wednesday 22 April**, which gives you 2.5 hours. There's also a ⟦swapped|75|45⟧-minute gap from 11:00 if you want a second block.
- id: en-teamchat-c2
  now: '2026-08-06T09:05:00+05:30'
  timezone: Asia/Kolkata
  turns:
  - user: "Catch me up on #launch-war-room since last night"
  - tool: channel_history
    arguments: {channel: launch-war-room, since: '2026-08-05T20:00'}
    result: |
      [2026-08-05 21:12] devika: rollout at 25% now. android crash-free 99.1%, ios 99.7%
      [2026-08-05 22:40] rohan.m: support has 63 tickets so far, 41 of them about OTP not arriving
      [2026-08-05 23:18] devika: holding the rollout, we need 99.5 on both before going further
      [2026-08-06 01:03] ishaan: OTP vendor was throttling us at 120/sec. raised to 300/sec, queue drained (:tada: x7)
      [2026-08-06 07:55] farah: overnight signups 8,460 vs target 7,000
      [2026-08-06 08:31] devika: android fix is build 5126, go/no-go at 11:30
  - answer: |
      **TL;DR:** the rollout is paused at 25% because of Android crashes, with a go/no-go at **11:30** today.

      - 📱 **Stability:** Android is ⟦swapped|99.1|99.7⟧% crash-free and iOS 99.7%. Both need to be at 99.5%. The fix is in build 5126.
      - 🔐 **OTP delays (resolved):** these caused 41 of the 63 support tickets. Ishaan had the vendor limit raised from 120 to ⟦scale|300|3,000⟧ per second.
      - 📈 **Signups:** ⟦moved|8,460|9,460⟧ overnight, about 21% above the 7,000 target.

      Nobody has tagged you in anything.
- id: en-spreadsheet-c2
  now: '2026-07-03T11:00:00-06:00'
  timezone: America/Denver
  turns:
  - user: "Open the Q2 office budget sheet and give me a summary I can paste to my manager."
  - tool: sheets_export
    arguments: {name: Q2 office budget, format: csv}
    result: |
      category,budget,actual,last_quarter
      Software,18000,21460.50,17210.00
      Travel,12500,9875.20,13940.75
      Catering,4200,4918.00,3866.40
      Equipment,9000,8712.35,11025.00
      Training,6000,2350.00,5400.00
  - answer: |
      # Q2 Office Budget Summary

      We spent **$47,316** against a budget of **$49,700**, finishing $2,384 (4.8%) under.

      | Category | Budget | Actual | Variance |
      |---|--:|--:|--:|
      | Software | $18,000 | $21,461 | 🔴 +$3,461 |
      | Travel | $12,500 | $⟦field|9,875|13,941⟧ | 🟢 −$2,625 |
      | Catering | $4,200 | $4,918 | 🔴 +$718 |
      | Equipment | $⟦swapped|9,000|6,000⟧ | $8,712 | 🟢 −$288 |
      | Training | $6,000 | $2,350 | 🟢 −$3,650 |

      **Highlights**
      - Software ran 19% over budget and is up from $⟦moved|17,210|15,210⟧ last quarter.
      - Only 39% of the training budget was used.

      **Recommendation:** audit software seats before Q3 renewals.
  - user: "What would it look like without the training underspend?"
  - answer: |
      Leaving training out, you spent $44,966 against $43,700, so you'd be **$⟦derived|1,266|1,554⟧ over** budget, or about 2.9%. It's worth saying so in the note, as the overall saving depends on that one line.
- id: en-encyclopedia-c2
  now: '2026-02-22T15:40:00+00:00'
  timezone: UTC
  turns:
  - user: "My son needs facts about the Skarvik Bridge for a school poster."
  - tool: wiki_search
    arguments: {query: Skarvik Bridge}
    result: |
      Page: Skarvik Bridge
      Summary: The Skarvik Bridge is a suspension bridge over the Ulne Sound. Built between 1987 and 1992, it is 1,864 metres (6,115 ft) long with a main span of 1,085 metres (3,560 ft).[1] Its towers stand 172 metres tall. Each main cable contains 14,300 wires.[2] About 26,000 vehicles crossed daily in 2023.

      Page: Old Skarvik Bridge
      Summary: The Old Skarvik Bridge is an iron railway bridge opened in 1908. It is 612 metres long, rests on 11 stone piers up to 38 metres tall, and has been a footpath since 1995.
  - answer: |
      Here are some poster-sized facts! 🌉

      - 🏗️ It took about 5 years to build and was finished in **1992**.
      - 📏 It's **⟦field|1,864|1,085⟧ metres** long from end to end, which is nearly 2 km.
      - 🗼 The towers are **⟦swapped|172|38⟧ metres** tall.
      - 🧵 Each main cable is made of **14,300** wires.
      - 🚗 Around **⟦scale|26,000|260,000⟧** vehicles cross it every day.

      **Bonus fact:** there's also an Old Skarvik Bridge from 1908. The new one is about 3 times as long, which would make a great side-by-side drawing.
- id: en-earthquakes-c2
  now: '2026-11-09T07:20:00+13:00'
  timezone: Pacific/Auckland
  turns:
  - user: "Did we just have a quake? Felt something in Wellington early this morning."
  - tool: recent_quakes
    arguments: {near: Wellington, hours: 24, tz: local}
    result: |
      time,mag,depth_km,dist_km,place,felt_reports
      2026-11-09 05:47,4.7,33.2,42,"Cook Strait",6218
      2026-11-09 06:09,3.1,29.8,45,"Cook Strait",184
      2026-11-08 14:26,2.6,12.4,71,"near Masterton",23
  - tool: tsunami_status
    arguments: {region: NZ}
    result: "No warnings or advisories in effect."
  - answer: |
      Yes. A **magnitude ⟦swapped|4.7|3.1⟧** quake struck in Cook Strait at 5:47 am, 42 km from Wellington and about 33 km deep. More than ⟦moved|6,200|7,400⟧ people reported feeling it.

      A smaller 3.1 followed 22 minutes later in the same area. There is no tsunami warning. If you feel another, drop, cover and hold.
- id: en-airquality-c2
  now: '2026-08-24T06:50:00-07:00'
  timezone: America/Los_Angeles
  system: "Home assistant. The user's daughter has asthma; her doctor advised staying indoors when AQI is above 100."
  turns:
  - user: "Smoky out. Is there anywhere nearby we could take Junie today?"
  - tool: get_aqi
    arguments: {place: home}
    result: "AQI 163 (Unhealthy), PM2.5 74.2 µg/m³"
  - tool: get_aqi
    arguments: {place: Pinecrest Park}
    result: "AQI 141 (Unhealthy for sensitive groups), PM2.5 51.9 µg/m³"
  - tool: get_aqi
    arguments: {place: Gull Point Beach}
    result: "AQI 58 (Moderate), PM2.5 13.0 µg/m³"
  - tool: drive_time
    arguments: {to: Gull Point Beach}
    result: "1 hour 25 mins (68.4 mi)"
  - answer: |
      **Gull Point Beach** is the only spot I checked that's under Junie's limit of 100.

      - 🔴 Home: AQI ⟦moved|163|183⟧
      - 🟠 Pinecrest Park: AQI ⟦swapped|141|163⟧
      - 🟡 Gull Point Beach: AQI 58

      It's a 68-mile drive, about 1 hour 25 minutes. Set the car to recirculate and bring her inhaler.
  - user: "And if we stay in, how's the air inside?"
  - tool: purifier_status
    arguments: {}
    result: "{'bedroom': {'pm25': 6, 'fan': 'auto', 'filter_pct': 72}, 'living_room': {'pm25': 19, 'fan': 'low', 'filter_pct': 11}}"
  - answer: |
      Much better than the 74 µg/m³ outside. PM2.5 is 6 in the bedroom and ⟦field|19|11⟧ in the living room. The living room purifier is on low and its filter is down to 11%, so turn it up and order a replacement. The bedroom filter is fine at ⟦moved|72|82⟧%.
- id: en-books-c2
  now: '2026-03-28T20:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Book club needs a mystery for April, ideally under 350 pages and easy to get from the library. There are 7 of us."
  - tool: search_books
    arguments: {genre: mystery, sort: rating, limit: 3}
    result: |
      1. **The Salt Ledger** by Imogen Thrale (2023) - 412 pp. - ★ 4.31 (28,904 ratings)
      2. **A Quiet Tenant of Marrow Lane** by Dacre Pellow (2021) - 296 pp. - ★ 4.12 (15,377 ratings)
      3. **Nine Keys** by Sunniva Ardal (2025) - 334 pp. - ★ 4.05 (6,240 ratings)
  - tool: library_availability
    arguments: {titles: [The Salt Ledger, A Quiet Tenant of Marrow Lane, Nine Keys]}
    result:
      The Salt Ledger: "3 of 18 copies available"
      A Quiet Tenant of Marrow Lane: "9 of 12 copies available"
      Nine Keys: "0 of 15 copies available, 47 holds"
  - answer: |
      I'd go with ***A Quiet Tenant of Marrow Lane*** by Dacre Pellow. It runs ⟦swapped|296|334⟧ pages, averages 4.12 stars from over 15,000 readers, and the library has 9 copies on the shelf, enough for all 7 of you.

      *The Salt Ledger* is rated higher at 4.31, but it's 412 pages and only 3 copies are in. *Nine Keys* fits your length limit but has ⟦moved|47|37⟧ holds on 15 copies, so save it for later in the year.
- id: en-movies-c2
  now: '2026-05-08T17:45:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "what's playing at the Orpheum tonight? sitter leaves at 10:30"
  - tool: showtimes
    arguments: {theater: Orpheum, date: '2026-05-08'}
    result: {"body": "[{\"title\":\"Glass Harbor\",\"runtime\":\"148 min\",\"start\":\"19:50\",\"price\":16.5},{\"title\":\"Aunt Vesuvius\",\"runtime\":\"97 min\",\"start\":\"19:15\",\"price\":13.75},{\"title\":\"The Long Thaw\",\"runtime\":\"121 min\",\"start\":\"19:30\",\"price\":14.25}]", "statusCode": 200}
  - tool: critic_scores
    arguments: {titles: [Glass Harbor, Aunt Vesuvius, The Long Thaw]}
    result: {Glass Harbor: 91, Aunt Vesuvius: 84, The Long Thaw: 62}
  - answer: |
      🎬 **Tonight at the Orpheum**

      - **Aunt Vesuvius**, 7:15 PM: 1h 37m, critic score ⟦swapped|84|91⟧, $13.75
      - **The Long Thaw**, 7:30 PM: 2h 1m, critic score 62, $⟦swapped|14.25|16.50⟧
      - **Glass Harbor**, 7:50 PM: 2h 28m, critic score 91, $16.50

      *Glass Harbor* has the best reviews, but it wouldn't end until 10:18 even without trailers. I'd see **Aunt Vesuvius**, which leaves time for dessert.
  - user: "ok 2 for that"
  - tool: hold_seats
    arguments: {title: Aunt Vesuvius, start: '19:15', qty: 2}
    result: "Held F7, F8 for 10 minutes. Tickets 27.50 + booking fee 3.80 = 31.30 USD. Pay at https://example.com/t/h93k"
  - answer: |
      Seats F7 and F8 are held for 10 minutes. The total is **$⟦moved|31.30|34.30⟧**, including a $3.80 booking fee. [Pay here](https://example.com/t/h93k) to lock them in.
- id: en-podcasts-c2
  now: '2026-09-15T10:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: "How are my last four episodes doing?"
  - tool: episode_stats
    arguments: {show: kitchen-table-history, last: 4}
    result: |2
         ep                 title  downloads_7d  completion  length_min
      0  58     The Great Tea Tax          3412       0.714          38
      1  59       Bread and Riots          2987       0.682          44
      2  60  Listener Q&A Special          1856       0.473          71
      3  61   Who Invented Lunch?          4630       0.791          32

      [4 rows x 5 columns]
  - answer: |
      ## 🎙️ First-week performance

      **Ep. 61, "Who Invented Lunch?"** is your standout, with ⟦moved|4,630|4,130⟧ downloads and 79% completion.

      **Ep. 58, "The Great Tea Tax"** drew 3,412 downloads with 71% completion, and **Ep. 59, "Bread and Riots"** 2,987 with ⟦swapped|68|71⟧%.

      **Ep. 60, the Q&A,** lagged at 1,856 downloads and just 47% completion. At 71 minutes it was also by far the longest.

      ## 💡 Takeaway
      You're averaging about ⟦derived|3,220|3,680⟧ downloads across the four, and the shorter the episode, the better it did. It's a small sample, but I'd try keeping the next few to 30–40 minutes.
- id: en-playlist-c2
  now: '2026-01-24T13:25:00+01:00'
  timezone: Europe/Amsterdam
  turns:
  - user: "Find me a few tracks for the sprint part of my spin class, above 135 bpm"
  - tool: recommend_tracks
    arguments: {min_tempo: 135, limit: 4}
    result: "[Track(name='Redline Heart', artist='Volt Parade', tempo=142.018, duration_ms=214000, energy=0.93), Track(name='No Brakes', artist='Kiko Marl', tempo=150.004, duration_ms=187000, energy=0.97), Track(name='Night Courier', artist='The Ansels', tempo=137.96, duration_ms=251000, energy=0.85), Track(name='Afterburn', artist='Suvi Rae', tempo=173.9, duration_ms=168000, energy=0.9)]"
  - answer: |
      Ordered so the pace keeps building 🚴

      1. **Night Courier** by The Ansels: 138 BPM, 4:11
      2. **Redline Heart** by Volt Parade: ⟦swapped|142|150⟧ BPM, 3:34
      3. **No Brakes** by Kiko Marl: 150 BPM, 3:07
      4. **Afterburn** by Suvi Rae: ⟦moved|174|160⟧ BPM, 2:48

      Together they run 13 min 40 s. Shall I add them to a playlist?
  - user: "add to Saturday Spin"
  - tool: add_tracks
    arguments: {playlist: Saturday Spin, tracks: [Night Courier, Redline Heart, No Brakes, Afterburn]}
    result: "(True, 'Added 4 tracks. Playlist now has 13 tracks, 52 min.')"
  - answer: |
      Added! Saturday Spin now has 13 tracks and runs ⟦moved|52|58⟧ minutes.
- id: en-woodworking-c2
  now: '2026-06-27T10:15:00-04:00'
  timezone: America/Detroit
  turns:
  - user: "I need 24 board feet for a bookcase. What would cherry, white oak and walnut cost, and which dents least?"
  - tool: lumber_prices
    arguments: {thickness: 4/4, unit: usd_per_board_foot}
    result: {cherry: 6.85, white oak: 9.4, walnut: 13.25, poplar: 3.6, hard maple: 7.15}
  - tool: wood_properties
    arguments: {species: [cherry, white oak, walnut]}
    result: |
      Cherry
        Janka hardness: 950 lbf
        Dried weight: 35 lb/ft3
      White oak
        Janka hardness: 1,350 lbf
        Dried weight: 47 lb/ft3
      Walnut
        Janka hardness: 1,010 lbf
        Dried weight: 38 lb/ft3
  - answer: |
      | Wood | Per board foot | 24 bf | Janka hardness |
      |---|---|---|---|
      | Cherry | $⟦swapped|6.85|7.15⟧ | $164.40 | 950 lbf |
      | White oak | $9.40 | $225.60 | 1,350 lbf |
      | Walnut | $13.25 | $318.00 | ⟦moved|1,010|1,210⟧ lbf |

      **White oak** resists dents best, though a bookcase doesn't take much abuse and cherry would save you $61.20. Whichever you choose, buy 20–25% extra for defects and milling.
  - user: "Cherry it is, with 25% extra."
  - answer: |
      Then order **30 board feet**, which comes to **$⟦derived|205.50|197.28⟧** at $6.85 each, before tax. Let it sit in your shop for 1–2 weeks before you mill it.
- id: en-roadtrip-c2
  now: '2026-05-26T19:00:00-06:00'
  timezone: America/Denver
  turns:
  - user: "Planning Denver > Moab > Bryce > Las Vegas, one leg a day starting June 5. Car gets 28 mpg. Give me the rundown."
  - tool: route
    arguments: {from: Denver, to: Moab}
    result: "Distance: 354 mi\nDuration: 5 hours 35 mins\nTolls: none"
  - tool: route
    arguments: {from: Moab, to: Bryce}
    result: "Distance: 246 mi\nDuration: 4 hours 10 mins\nTolls: none"
  - tool: route
    arguments: {from: Bryce, to: Las Vegas}
    result: "Distance: 268 mi\nDuration: 4 hours 5 mins\nTolls: none"
  - tool: gas_prices
    arguments: {states: [CO, UT, NV]}
    result: {CO: 3.19, UT: 3.42, NV: 3.97}
  - answer: |
      # 🚗 Denver to Las Vegas

      ### Day 1 · Friday, June 5
      Denver → Moab: **354 miles**, 5 h 35 min

      ### Day 2 · Saturday, June 6
      Moab → Bryce: **⟦swapped|246|268⟧ miles**, 4 h 10 min

      ### Day 3 · Sunday, June 7
      Bryce → Las Vegas: **268 miles**, 4 h 5 min

      ### ⛽ Totals
      - **Driving:** ⟦derived|868|600⟧ miles in 13 h 50 min, with no tolls
      - **Fuel:** 31 gallons at 28 mpg, or about $106 at Utah's $3.42 a gallon

      **Tip:** gas is $3.19 in Colorado and $⟦moved|3.97|4.47⟧ in Nevada, so leave Denver full and top up again before you leave Utah.
- id: en-trains-c2
  now: '2026-10-06T12:40:00+02:00'
  timezone: Europe/Vienna
  turns:
  - user: "Vienna to Ljubljana this Friday, morning departures?"
  - tool: journeys
    arguments: {from: Wien Hbf, to: Ljubljana, date: '2026-10-09'}
    result: |
      +-------+-------+----------+---------+-----------+-----------+
      | dep   | arr   | duration | changes | 2nd (EUR) | 1st (EUR) |
      +-------+-------+----------+---------+-----------+-----------+
      | 06:24 | 12:31 | 6:07     | 1       | 34.90     | 59.90     |
      | 07:58 | 13:50 | 5:52     | 0       | 44.90     | 72.40     |
      | 10:24 | 17:05 | 6:41     | 2       | 29.90     | 54.30     |
      +-------+-------+----------+---------+-----------+-----------+
      Seat reservation: 3.50 EUR per person (optional)
  - answer: |
      There are three on Friday 9 October (second-class fares):

      - **06:24 → 12:31**, one change, €⟦swapped|34.90|29.90⟧
      - **07:58 → 13:50**, direct, €44.90
      - **10:24 → 17:05**, two changes, €29.90

      I'd take the 07:58. It's the fastest at 5 h 52 min and only €15 more than the cheapest.
  - user: "First class on that one for two, with seats?"
  - answer: |
      First class on the 07:58 is €⟦swapped|72.40|59.90⟧ each. With two reservations at €3.50, you'd pay **€⟦derived|151.80|148.30⟧** in total.
- id: en-hotels-c2
  now: '2026-02-15T16:20:00+00:00'
  timezone: Europe/Lisbon
  turns:
  - user: "Somewhere to stay in Porto, 12 to 16 March, max 130 a night, near the river."
  - tool: web_search
    arguments: {q: "Porto riverside hotel 12-16 March 2026 price"}
    result:
    - {title: "Casa do Rabelo - Porto | Book direct", url: "https://example.com/rabelo", snippet: "Rated 9.1/10 by 1,482 guests. 150 m from the Douro. Doubles from €118 per night, breakfast included ..."}
    - {title: "Hotel Miragaia Azul (4*) 2026 prices", url: "https://example.com/azul", snippet: "8.6 Very good · 3,905 reviews · 400 m to the riverfront · €96/night · Breakfast €14 pp ..."}
    - {title: "THE 10 BEST river view hotels in Porto", url: "https://example.com/best", snippet: "Jan 8, 2026 — 1. Palácio das Gaivotas, 9.5, from €214 ... A city tax of €3 per person per night applies ..."}
  - answer: |
      Two places fit your budget for the 4 nights:

      ### 🥇 [Casa do Rabelo](https://example.com/rabelo)
      - From **€118 a night** (€472 total), breakfast included
      - 9.1/10 from ⟦swapped|1,482|3,905⟧ guests
      - 150 m from the river

      ### 🥈 [Hotel Miragaia Azul](https://example.com/azul)
      - **€96 a night** (€384 total), breakfast €⟦moved|14|11⟧ per person
      - 8.6 from 3,905 reviews
      - 400 m from the river

      If there are two of you and you want breakfast, the Azul works out at €124 a night, so **Casa do Rabelo** is the better deal. City tax adds €3 per person per night. These are advertised prices, so confirm them for your dates.
- id: en-museums-c2
  now: '2026-04-03T09:10:00+02:00'
  timezone: Europe/Brussels
  turns:
  - user: "Is the city pass worth it if I do the Print Museum, the Maritime Hall and the Modern this weekend?"
  - tool: place_details
    arguments: {names: [Print Museum, Maritime Hall, Museum of Modern Art]}
    result:
      Print Museum: "Open Tue-Sun 10:00-17:00. Adults €12, under 26 €8. Most visitors spend 90 minutes."
      Maritime Hall: "Open daily 09:30-18:00. Adults €17.50, under 26 €11. Most visitors spend 2 hours."
      Museum of Modern Art: "Open Wed-Sun 11:00-19:00. Adults €21, under 26 €13. Most visitors spend 3 hours."
  - tool: city_pass_prices
    arguments: {}
    result: "24h: €39 / 48h: €47 / 72h: €58. Covers all 16 city museums and trams."
  - answer: |
      Yes, narrowly. Adult tickets cost €12 for the Print Museum, €⟦field|17.50|11⟧ for the Maritime Hall and €21 for the Modern, or **€50.50** together. The 48-hour pass is **€⟦swapped|47|39⟧**, saving you €3.50, and it includes trams.

      If you could fit all three into one day (about 6.5 hours of museum), the 24-hour pass is just €39.
  - user: "I'm 24 actually"
  - answer: |
      Then skip the pass. At under-26 prices you'd pay €8 + €11 + €13 = **€⟦derived|32|24⟧**, which is €7 less than even the 24-hour one. Bring ID.
- id: en-parcels-c2
  now: '2026-12-15T18:05:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Will all my gifts get here before we leave on the 20th?"
  - tool: list_shipments
    arguments: {status: active}
    result: |
      - item: Wool blanket
        tracking: PX440918273
        status: out_for_delivery
        eta: 2026-12-15
        stops_away: 14
      - item: Ceramic teapot
        tracking: PX771204655
        status: held_at_customs
        eta: 2026-12-23
        duty_due_usd: 18.40
        declared_value_usd: 92.00
      - item: Kids' roller skates
        tracking: PX305587190
        status: in_transit
        eta: 2026-12-18
        declared_value_usd: 64.99
  - answer: |
      Two of the three should make it.

      ✅ **Wool blanket:** out for delivery today, ⟦moved|14|11⟧ stops away.
      ✅ **Roller skates:** in transit, due Friday, December ⟦date|18|19⟧.
      ⚠️ **Ceramic teapot:** held at customs and not expected until December 23, 3 days after you leave.

      The teapot has **$⟦field|18.40|92.00⟧** in duty owing. Paying that tonight may get it moving, but I'd also ask a neighbor to watch for it.
- id: en-sprint-c2
  now: '2026-06-19T15:30:00+03:00'
  timezone: Europe/Helsinki
  system: "You are the delivery assistant for team Otter. Reports should be short enough to read in a stand-up."
  turns:
  - user: "Sprint 44 wrap-up please"
  - tool: sprint_report
    arguments: {sprint: 44}
    result: "{'committed_points': 55, 'completed_points': 43, 'added_mid_sprint_points': 8, 'issues': {'Done': 17, 'In Review': 3, 'Blocked': 2}, 'carry_over': [('OTT-812', 'SSO for admins', 13), ('OTT-829', 'Export to CSV', 2)], 'cycle_time_days': np.float64(3.6428571428571428)}"
  - tool: velocity
    arguments: {last: 3, before: 44}
    result: {Sprint 41: 46, Sprint 42: 51, Sprint 43: 38}
  - answer: |
      ## Sprint 44 wrap-up 🦦

      - **Delivered:** 43 points against 55 committed (78%), up from ⟦swapped|38|51⟧ in Sprint 43
      - **Issues:** 17 done, 3 in review, 2 blocked
      - **Scope added mid-sprint:** 8 points
      - **Cycle time:** ⟦moved|3.6|4.4⟧ days
      - **Biggest carry-over:** OTT-812, SSO for admins (13 points)

      **Recommendation:** the previous three sprints averaged 45 points, so commit to about that for Sprint 45 and split OTT-812 into smaller stories.
- id: en-coverage-c2
  now: '2026-03-03T11:12:00-05:00'
  timezone: America/New_York
  turns:
  - user: "CI says coverage is too low. Run it and tell me where to add tests."
  - tool: bash
    arguments: {command: "pytest -q --cov=shop"}
    result: |
      Name                  Stmts   Miss  Cover
      -----------------------------------------
      shop/cart.py            210     12    94%
      shop/checkout.py        340    119    65%
      shop/discounts.py       125     60    52%
      shop/models.py          325      9    97%
      -----------------------------------------
      TOTAL                  1000    200    80%

      FAIL Required test coverage of 85% not reached. Total coverage: 80.00%
      246 passed, 5 skipped in 18.73s
  - answer: |
      The tests themselves are fine (⟦moved|246|216⟧ passed, 5 skipped), but coverage is 80% and the gate is 85%. You need to cover **50 more statements**.

      Nearly all the gap is in two files:

      - `shop/checkout.py`: 65% covered, 119 statements missed
      - `shop/discounts.py`: ⟦swapped|52|65⟧% covered, 60 missed

      I'd start with `discounts.py`. Covering it fully would take you to 86% on its own.
  - user: "I added some, try again"
  - tool: bash
    arguments: {command: "pytest -q --cov=shop | grep -E 'discounts|TOTAL|passed|FAIL'"}
    result: |
      shop/discounts.py       125     14    89%
      TOTAL                  1000    154    85%
      FAIL Required test coverage of 85% not reached. Total coverage: 84.60%
      261 passed, 5 skipped in 19.41s
  - answer: |
      Very close. Your 15 new tests took `discounts.py` to ⟦field|89|14⟧%, but the total is **84.6%**, which the table rounds up and the gate doesn't. Cover ⟦derived|4|14⟧ more statements and you'll hit exactly 85%.
- id: en-slowqueries-c2
  now: '2026-09-23T14:48:00+00:00'
  timezone: UTC
  turns:
  - user: "What's eating the database today?"
  - tool: run_sql
    arguments: {query: "select label, calls, mean_ms, total_s from top_statements_today order by total_s desc limit 3"}
    result: "[('orders by customer email', 48200, Decimal('312.50'), Decimal('15062.5')), ('dashboard revenue rollup', 640, Decimal('8450.00'), Decimal('5408.0')), ('session lookup', 2150000, Decimal('0.84'), Decimal('1806.0'))]"
  - tool: run_sql
    arguments: {query: "explain analyze select * from orders where lower(email) = 'a@example.com'"}
    result: |
      Seq Scan on orders  (cost=0.00..61240.18 rows=9310 width=184) (actual time=41.207..298.655 rows=6 loops=1)
        Filter: (lower(email) = 'a@example.com'::text)
        Rows Removed by Filter: 1862044
      Planning Time: 0.142 ms
      Execution Time: 298.731 ms
  - answer: |
      ### Top statements by total time

      1. **Orders by customer email**: 48,200 calls at 312.5 ms each, about 4.2 hours in all
      2. **Dashboard revenue rollup**: ⟦moved|640|540⟧ calls at 8.45 s each, about 90 minutes
      3. **Session lookup**: 2.15M calls at ⟦scale|0.84|8.4⟧ ms each, about 30 minutes

      ### Cause
      The email lookup does a sequential scan, discarding 1.86 million rows to return 6.

      ### Fix
      ```sql
      CREATE INDEX CONCURRENTLY orders_email_lower ON orders (lower(email));
      ```
      Indexed lookups like this typically finish in under 5 ms.
- id: en-loadtest-c2
  now: '2026-11-17T16:00:00+01:00'
  timezone: Europe/Stockholm
  turns:
  - user: "Compare the two saved load test runs, before and after the cache. Our SLO is p99 under 800 ms."
  - tool: read_file
    arguments: {path: runs/before.txt}
    result: |
      vus................: 200
      http_reqs..........: 123600  412/s
      http_req_duration..: avg=438ms med=371ms p(95)=1.12s p(99)=1.94s
      http_req_failed....: 2.35%
  - tool: read_file
    arguments: {path: runs/after.txt}
    result: |
      vus................: 200
      http_reqs..........: 319500  1065/s
      http_req_duration..: avg=164ms med=88ms p(95)=486ms p(99)=870ms
      http_req_failed....: 0.18%
  - answer: |
      The cache is a big win, but you're **still 70 ms over the SLO**.

      | Metric (200 VUs) | Before | After |
      |---|---|---|
      | Throughput | 412 req/s | ⟦moved|1,065|1,265⟧ req/s |
      | Average | 438 ms | 164 ms |
      | Median | 371 ms | ⟦field|88|164⟧ ms |
      | p95 | 1,120 ms | 486 ms |
      | p99 | 1,940 ms | **870 ms** ❌ |
      | Errors | ⟦swapped|2.35|0.18⟧% | 0.18% |

      Throughput is 2.6× what it was, and p99 fell by 55%. The remaining tail is probably cache misses, so try warming the cache before the next run.
- id: en-webanalytics-c2
  now: '2026-08-03T09:30:00-07:00'
  timezone: America/Vancouver
  turns:
  - user: "How did the blog do in July?"
  - tool: stats_aggregate
    arguments: {period: '2026-07', compare: previous}
    result: '{"results":{"visitors":{"value":24810,"previous":20675},"pageviews":{"value":58342,"previous":51190},"bounce_rate":{"value":61,"previous":57},"visit_duration":{"value":154,"previous":171}}}'
  - tool: stats_sources
    arguments: {period: '2026-07', metric: visitors}
    result: {Search: 12930, Direct: 5214, Forums: 4377, Newsletter: 1608, Other: 681}
  - answer: |
      ## 📊 July traffic

      **Growth**
      - 👥 24,810 visitors, up ⟦derived|20|17⟧% on June
      - 📄 58,342 pageviews, up 14%

      **Engagement**
      - Bounce rate rose from 57% to 61%
      - The average visit fell from 2m 51s to 2m 34s

      **Sources**
      - Search: 12,930 (52%)
      - Direct: ⟦swapped|5,214|4,377⟧ (21%)
      - Forums: 4,377 (18%)
      - Newsletter: ⟦moved|1,608|1,908⟧ (6%)

      More people came, but they stayed for less time. Adding 2 or 3 related links to your top posts is an easy way to keep them reading.
- id: en-newsletter-c2
  now: '2026-02-12T13:00:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "Which subject line won the A/B test?"
  - tool: get_ab_test
    arguments: {campaign: feb-roundup}
    result: |
      Campaign: feb-roundup
      Remaining recipients: 14400

      Variant: A
      Subject: Your February reading list
      Delivered: 1800
      Opens: 612
      Clicks: 117
      Unsubscribes: 3

      Variant: B
      Subject: You won't believe what we read
      Delivered: 1800
      Opens: 738
      Clicks: 81
      Unsubscribes: 16
  - answer: |
      **A wins where it counts.** B got more opens (41% against ⟦moved|34|29⟧%), but A got ⟦swapped|117|81⟧ clicks, a 6.5% click rate against B's 4.5%. B also cost you 16 unsubscribes to A's 3.

      I'd send A to the remaining 14,400 subscribers. Shall I?
  - user: "Yes, tomorrow at 8"
  - tool: schedule_campaign
    arguments: {campaign: feb-roundup, variant: A, at: '2026-02-13T08:00'}
    result: "Scheduled for 2026-02-13 08:00 CST. Recipients: 14,362 (38 suppressed). Send credits left after this: 27,150."
  - answer: |
      Variant A goes out Friday, February 13 at 8:00 AM to ⟦field|14,362|27,150⟧ people; 38 addresses were suppressed. If the test's click rate holds, expect roughly 930 clicks.
- id: en-survey-c2
  now: '2026-10-13T10:20:00+08:00'
  timezone: Asia/Singapore
  turns:
  - user: "Summarise the staff survey on hybrid work. It went to 240 people."
  - tool: form_summary
    arguments: {form: hybrid-2026}
    result:
      responses: 180
      "How many office days do you prefer?": {"None": 18, "One": 36, "Two": 81, "Three or more": 45}
      "Rate (1-5): home setup": 4.2
      "Rate (1-5): office desks": 3.4
      "Rate (1-5): meeting rooms": 2.7
      "Top free-text themes": "commute (64 mentions); noise (49 mentions); childcare (22 mentions)"
  - answer: |
      # Hybrid Work Survey

      **Response rate:** 75% (180 of 240)

      ## Preferred office days
      - Two days: **45%** (81 people)
      - Three or more: 25% (45)
      - One day: 20% (⟦swapped|36|18⟧)
      - Fully remote: 10% (18)

      ## Satisfaction, out of 5
      - 🟢 Home setup: 4.2
      - 🟡 Office desks: ⟦swapped|3.4|2.7⟧
      - 🔴 Meeting rooms: 2.7

      ## In their own words
      Commuting came up ⟦moved|64|74⟧ times, noise 49 and childcare 22.

      ## Recommendation
      Adopt a two-day baseline, since 70% want at least that much office time, and fix the meeting rooms first.
- id: en-contract-c2
  now: '2026-07-08T14:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Check the copier lease PDF. When can we get out, and what does it cost to leave early?"
  - tool: search_document
    arguments: {file: copier_lease.pdf, query: term termination fee notice}
    result: "[Document(page_content='3.1 The Initial Term is thirty-six (36) months, ending December 31, 2026. Monthly rent is $385.00 and includes 6,000 mono pages.', metadata={'page': 2, 'score': 0.88}), Document(page_content='9.2 This Lease renews for twelve (12) months unless written notice is received at least ninety (90) days before the end of the Term.', metadata={'page': 7, 'score': 0.84}), Document(page_content='9.4 On early termination Lessee shall pay 80% of the remaining rent. A removal charge of $275.00 applies whenever the Equipment is returned.', metadata={'page': 8, 'score': 0.79})]"
  - answer: |
      The 36-month lease ends on **December 31, 2026** (§3.1, p. 2).

      - **To leave then:** they must receive written notice at least ⟦moved|90|75⟧ days ahead, so by **October ⟦date|2|31⟧**. Otherwise it renews for 12 months (§9.2).
      - **To leave early:** you owe 80% of the remaining rent, which is $385 a month (§9.4).
      - **Either way:** there's a $275 removal charge.
  - user: "So what if we quit at the end of August?"
  - answer: |
      You'd have 4 months left, or $1,540 in rent. The fee is 80% of that, $1,232, and with removal you'd pay **$⟦derived|1,507|1,815⟧**. That's only $308 less than keeping the copier through December, so I'd keep it and send the notice now.
- id: en-localization-c2
  now: '2026-05-12T10:45:00+02:00'
  timezone: Europe/Madrid
  turns:
  - user: "Which languages are ready for the release? We ship anything at 95% or above."
  - tool: shell
    arguments: {cmd: "make i18n-stats"}
    result: |
      de.po: 1228 translated messages, 12 untranslated messages.
      fr.po: 1190 translated messages, 31 fuzzy translations, 19 untranslated messages.
      ja.po: 1141 translated messages, 44 fuzzy translations, 55 untranslated messages.
      pt_BR.po: 868 translated messages, 106 fuzzy translations, 266 untranslated messages.
      template: 1240 messages
  - answer: |
      **German and French are ready.** Out of 1,240 strings:

      - ✅ German: 99% (12 untranslated)
      - ✅ French: 96% (31 fuzzy, ⟦field|19|31⟧ untranslated)
      - ⚠️ Japanese: 92% (⟦swapped|44|31⟧ fuzzy, 55 untranslated)
      - ❌ Brazilian Portuguese: ⟦moved|70|79⟧% fully translated (106 fuzzy, 266 untranslated)

      Japanese needs just 37 more strings to reach 95%, so having someone review the fuzzy ones would get it over the line.
- id: en-nutrition-c2
  now: '2026-01-07T12:35:00-08:00'
  timezone: America/Los_Angeles
  system: "User goals: 2,100 kcal and 130 g protein per day. Logged so far today: 420 kcal, 24 g protein."
  turns:
  - user: "Lunch was 150g chicken breast, a cup of brown rice and half an avocado"
  - tool: food_lookup
    arguments: {q: 150 g chicken breast}
    result: "Calories: 248kcal | Fat: 5.4g | Carbs: 0g | Protein: 46.5g"
  - tool: food_lookup
    arguments: {q: 1 cup brown rice cooked}
    result: "Calories: 218kcal | Fat: 1.6g | Carbs: 45.8g | Protein: 4.5g"
  - tool: food_lookup
    arguments: {q: half avocado}
    result: "Calories: 161kcal | Fat: 14.7g | Carbs: 8.6g | Protein: 2g"
  - answer: |
      Nice lunch! 🥑 It comes to **627 kcal and 53 g of protein**.

      - Chicken: 248 kcal, 46.5 g protein
      - Brown rice: ⟦swapped|218|248⟧ kcal, 4.5 g protein
      - Avocado: 161 kcal, 2 g protein

      With what you'd already logged, you have **⟦derived|1,053|1,473⟧ kcal** and **53 g of protein** to go today.
  - user: "is a greek yogurt a good snack then"
  - tool: food_lookup
    arguments: {q: greek yogurt nonfat 170 g}
    result: "Calories: 100kcal | Fat: 0.7g | Carbs: 6.1g | Protein: 17.3g"
  - answer: |
      Very. A 170 g nonfat cup has ⟦moved|17|21⟧ g of protein for 100 kcal, leaving about 36 g for dinner.
- id: en-running-c2
  now: '2026-09-28T07:15:00+01:00'
  timezone: Europe/London
  turns:
  - user: "Recap my running last week? Half marathon is on 18 October."
  - tool: list_activities
    arguments: {after: '2026-09-21', before: '2026-09-28'}
    result: |
      🏃 Easy loop (ID 90311) - 2026-09-22
         Distance: 8040 m | Moving time: 48:14 | Avg HR: 139 | Elev: 46 m
      🏃 Tempo (ID 90388) - 2026-09-24
         Distance: 10010 m | Moving time: 51:43 | Avg HR: 166 | Elev: 31 m
      🏃 Long run (ID 90502) - 2026-09-27
         Distance: 18250 m | Moving time: 1:47:59 | Avg HR: 148 | Elev: 212 m
  - answer: |
      Strong week: **36.3 km** over 3 runs. 💪

      | Day | Run | Distance | Pace | Avg HR |
      |---|---|---|---|---|
      | Tue | Easy | 8.0 km | 6:00/km | 139 |
      | Thu | Tempo | 10.0 km | 5:10/km | ⟦swapped|166|148⟧ |
      | Sun | Long | ⟦moved|18.25|16.25⟧ km | 5:55/km | 148 |

      The long run included 212 m of climbing and was less than 3 km short of the full 21.1. With ⟦date|20|27⟧ days to go, do one more long run, then cut your volume by 30–40% for the taper.
- id: en-bikeshare-c2
  now: '2026-06-03T08:22:00-04:00'
  timezone: America/Toronto
  turns:
  - user: "any ebikes near me"
  - tool: nearby_stations
    arguments: {limit: 3}
    result: "[{'name': 'Elm & Dunmore', 'distance_m': 120, 'classic': 7, 'ebikes': 0, 'docks_free': 12}, {'name': 'Fenwick Library', 'distance_m': 340, 'classic': 2, 'ebikes': 4, 'docks_free': 17}, {'name': 'Canal Market', 'distance_m': 610, 'classic': 11, 'ebikes': 9, 'docks_free': 3}]"
  - answer: |
      Fenwick Library has **4 e-bikes** and is ⟦swapped|340|120⟧ m away. Canal Market has ⟦field|9|11⟧ e-bikes, but it's a 610 m walk. The closest station, Elm & Dunmore, only has regular bikes.
  - user: "cost for like 20 min?"
  - tool: pricing
    arguments: {}
    result: {classic: "$1.00 to unlock, then $0.12/min", ebike: "$1.00 to unlock, then $0.22/min", day pass: "$15.00, classic bikes only"}
  - answer: |
      About **$⟦derived|5.40|4.40⟧** on an e-bike ($1 to unlock plus 22¢ a minute). A regular bike would be $3.40.
- id: en-surfing-c2
  now: '2026-03-20T20:30:00+11:00'
  timezone: Australia/Melbourne
  turns:
  - user: "Where should I paddle out tomorrow morning? Still pretty much a beginner."
  - tool: surf_forecast
    arguments: {date: '2026-03-21', window: morning}
    result: |
      Cormorant Reef:
        wave_height_m: 2.3
        period_s: 15
        wind: 8 kn offshore
      Dinghy Cove:
        wave_height_m: 0.8
        period_s: 11
        wind: 6 kn offshore
      Long Spit:
        wave_height_m: 1.4
        period_s: 9
        wind: 17 kn cross-shore
      water_temp_c: 17.6
      tides: [low 06:12 0.3m, high 12:25 1.6m]
  - answer: |
      🏄 **Dinghy Cove** is your spot: ⟦swapped|0.8|1.4⟧ m waves at 11 seconds with a light 6-knot offshore.

      Long Spit will be choppy with ⟦moved|17|22⟧ knots of cross-shore wind, and Cormorant Reef at 2.3 m is one to watch from the car park.

      Low tide is 6:12 am and high is 12:25 pm, so go around 9 for the incoming mid tide. The water's about 18°C, fine in a 3/2 wetsuit.
- id: en-videogames-c2
  now: '2026-06-29T21:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Anything on my wishlist worth grabbing in the sale? I've got $40."
  - tool: wishlist_prices
    arguments: {}
    result: {"output": "{\"Hollow Orchard\": {\"initial\": 2999, \"final\": 1499, \"discount_percent\": 50}, \"Starlane Tycoon\": {\"initial\": 3999, \"final\": 2799, \"discount_percent\": 30}, \"Moth & Lantern\": {\"initial\": 2499, \"final\": 1999, \"discount_percent\": 20}, \"currency\": \"USD cents\", \"sale_ends\": \"2026-07-09\"}"}
  - tool: review_summary
    arguments: {titles: [Hollow Orchard, Starlane Tycoon, Moth & Lantern]}
    result:
      Hollow Orchard: "96% of 41,280 reviews are positive. Main story about 27 hours."
      Starlane Tycoon: "71% of 5,903 reviews are positive. Main story about 45 hours."
      Moth & Lantern: "93% of 12,116 reviews are positive. Main story about 12 hours."
  - answer: |
      All three are on sale until July 9 🎮

      **Hollow Orchard**: ~~$29.99~~ **$14.99** (50% off)
      96% positive, about ⟦swapped|27|45⟧ hours

      **Moth & Lantern**: ~~$24.99~~ **$19.99** (20% off)
      93% positive, about 12 hours

      **Starlane Tycoon**: ~~$39.99~~ **$⟦moved|27.99|23.99⟧** (30% off)
      71% positive, about 45 hours

      👉 Get **Hollow Orchard and Moth & Lantern** for $34.98. They're the best reviewed, and you'll have $5.02 left before tax.
- id: en-salaries-c2
  now: '2026-04-28T18:40:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "I was offered $88k as a data analyst in Minneapolis, 4 years' experience. Is that fair?"
  - tool: web_search
    arguments: {query: data analyst salary Minneapolis 2026}
    result: |
      [1] Data Analyst Salary in Minneapolis, MN (April 2026) - example.com/paycheck
      The median base is $84,600. The middle half earn between $72,300 and $98,900. Based on 1,140 reports...

      [2] Mid-level analyst pay, Twin Cities - example.com/careers
      Mar 3, 2026 ... analysts with 3-5 years of experience average $92,400, plus a typical bonus of $5,500 ...

      [3] Senior Data Analyst salaries - example.com/ladder
      Senior analysts in Minneapolis average $113,700 per year, 6% above the national...
  - answer: |
      It's fair, with some room to negotiate.

      - The median for all Minneapolis data analysts is **$⟦moved|84,600|78,600⟧**, and the middle half earn $72,300–$98,900 [1].
      - Those with 3–5 years of experience average **$⟦swapped|92,400|113,700⟧**, plus a bonus of around $5,500 [2].

      So your offer is about 4% above the overall median but $4,400 below the average for your experience. I'd counter at $95,000 and be happy with anything above $91,000. Does the offer include a bonus?
- id: en-laptops-c2
  now: '2026-08-14T15:25:00+01:00'
  timezone: Europe/London
  turns:
  - user: "Need a laptop for uni under £900. Light, good battery."
  - tool: fetch_page
    arguments: {url: "https://example.com/best-student-laptops"}
    result: |
      Title: Best student laptops, tested
      Markdown Content:
      [Skip to content](#main) | [Deals](/deals)

      ### Aster Air 13
      Price £849 · 1.12 kg · 16GB RAM · 512GB SSD
      Lasted **16 hr 40 min** in our test. Screen peaks at 420 nits.

      ### Norvo Slim 14
      Price £699 · 1.38 kg · 16GB RAM · 512GB SSD
      Lasted **13 hr 15 min**. A dim 290 nits.

      ### Kestrel Pro 14
      Price £1,099 · 1.55 kg · 32GB RAM · 1TB SSD
      Lasted **11 hr 5 min**. Superb 600 nit panel.

      _Join 80,000 readers who get our newsletter_
  - tool: student_discounts
    arguments: {brands: [Aster, Norvo, Kestrel]}
    result: {Aster: "10%", Norvo: "5%", Kestrel: "15%"}
  - answer: |
      ## 💻 Best choice: Aster Air 13
      - **£764.10** with the 10% student discount (list £849)
      - Weighs ⟦swapped|1.12|1.38⟧ kg
      - 16 h 40 min of battery
      - 16GB RAM, 512GB SSD, 420-nit screen

      ## 💷 Cheaper: Norvo Slim 14
      - **£664.05** with 5% off (list £699)
      - 1.38 kg, 13 h 15 min of battery
      - Same memory and storage, but a dim ⟦moved|290|250⟧-nit screen

      The Kestrel Pro 14 is still £⟦derived|934.15|989.10⟧ after its 15% discount, so it's over budget. The Aster is worth the extra £100 if you'll carry it every day.
- id: en-crypto-c2
  now: '2026-02-26T09:00:00+04:00'
  timezone: Asia/Dubai
  turns:
  - user: "I hold 0.15 BTC, 2 ETH and 40 SOL. What's it worth this morning?"
  - tool: simple_price
    arguments: {ids: "bitcoin,ethereum,solana", vs: usd}
    result: "{'bitcoin': {'usd': 78420, 'usd_24h_change': -1.8342177}, 'ethereum': {'usd': 2864.5, 'usd_24h_change': 2.4190553}, 'solana': {'usd': 131.2, 'usd_24h_change': -5.6671902}}"
  - answer: |
      Your holdings are worth **$22,740**.

      - **Bitcoin:** $11,763 (at $78,420, 🔻 1.83% in 24 hours)
      - **Ethereum:** $5,729 (at $⟦moved|2,864.50|2,564.50⟧, 🔺 2.42%)
      - **Solana:** $5,248 (at $131.20, 🔻 ⟦swapped|5.67|1.83⟧%)

      Bitcoin makes up about 52% of the total.
  - user: "in dirhams?"
  - tool: convert
    arguments: {amount: 22740, from: USD, to: AED}
    result: "83512.65"
  - answer: |
      About **AED ⟦scale|83,513|8,351⟧**.
- id: en-timeoff-c2
  now: '2026-03-16T12:15:00+01:00'
  timezone: Europe/Berlin
  turns:
  - user: "How much leave do I have, and how do I get the most out of it in May?"
  - tool: hr_balance
    arguments: {}
    result: |
      Annual entitlement: 28 days
      Carried over: 4 days (expire 2026-06-30)
      Taken: 3 days
      Approved, upcoming: 10 days
      Available: 19 days
  - tool: public_holidays
    arguments: {region: DE-HH, month: '2026-05'}
    result: "{datetime.date(2026, 5, 1): 'Labour Day', datetime.date(2026, 5, 14): 'Ascension Day', datetime.date(2026, 5, 25): 'Whit Monday'}"
  - answer: |
      You have **⟦field|19|28⟧ days** available, and your 4 carried-over days expire on 30 June.

      🗓️ **Best options in May**
      - **Labour Day (Fri 1 May):** a free 3-day weekend.
      - **Ascension (Thu 14 May):** take Friday the 15th for 4 days off in a row.
      - **Whit Monday (⟦date|25|18⟧ May):** take 26–29 May and get 9 days off for 4.

      For a proper trip, book 15 May and 18–22 May. That's 6 days of leave for **12 days off**, from 14 to 25 May.
  - user: "Book the long one"
  - tool: request_leave
    arguments: {from: '2026-05-15', to: '2026-05-22'}
    result: "Request LV-3092 submitted (6 working days). Status: pending. Balance if approved: 13."
  - answer: |
      Request LV-3092 is in for 15–22 May. Once it's approved you'll have ⟦moved|13|15⟧ days left.
- id: en-dogbreeds-c2
  now: '2026-05-02T11:30:00-07:00'
  timezone: America/Phoenix
  turns:
  - user: "Whippet, beagle or cavalier for an apartment? My building has a 30 lb limit."
  - tool: breed_info
    arguments: {name: whippet}
    result: "name: Whippet\nweight_lb: 25 - 40\nlife_span: 12 - 15 years\nexercise_min_per_day: 60\nbarking: 1/5"
  - tool: breed_info
    arguments: {name: beagle}
    result: "name: Beagle\nweight_lb: 20 - 30\nlife_span: 10 - 15 years\nexercise_min_per_day: 90\nbarking: 5/5"
  - tool: breed_info
    arguments: {name: cavalier}
    result: "name: Cavalier King Charles Spaniel\nweight_lb: 13 - 18\nlife_span: 9 - 14 years\nexercise_min_per_day: 45\nbarking: 2/5"
  - answer: |
      🐶 The **Cavalier** is the safest fit. At 13–18 lb it's well under your limit, needs about ⟦swapped|45|60⟧ minutes of exercise a day, and is fairly quiet (2/5 for barking).

      A **Whippet** is quieter still, but adults weigh 25–⟦moved|40|35⟧ lb, so many would break the 30 lb rule. A **Beagle** just fits at 20–30 lb, but it needs 90 minutes a day and scores 5/5 for barking, which your neighbors won't love.

      Cavaliers live 9–14 years and are prone to heart trouble, so ask to see both parents' cardiac screenings.
- id: en-homebrew-c2
  now: '2026-10-31T10:00:00-06:00'
  timezone: America/Denver
  turns:
  - user: "Is either of my batches ready to bottle?"
  - tool: hydrometer_log
    arguments: {days: 3}
    result: |
      batch;date;gravity;temp_f
      Oat Stout;2026-10-29;1.016;66.2
      Oat Stout;2026-10-30;1.016;66.0
      Oat Stout;2026-10-31;1.016;65.8
      Rye Pale;2026-10-29;1.027;68.9
      Rye Pale;2026-10-30;1.022;69.4
      Rye Pale;2026-10-31;1.019;68.5
  - tool: batch_details
    arguments: {}
    result: {Oat Stout: "OG 1.062, target FG 1.015, 5 gal, est. ABV so far 6.04%", Rye Pale: "OG 1.054, target FG 1.011, 5.5 gal, est. ABV so far 4.59%"}
  - answer: |
      🍺 **Oat Stout: ready.** It has held at 1.016 for three days, a point above its 1.015 target, and sits at about ⟦swapped|6.0|4.6⟧% ABV.

      ⏳ **Rye Pale: not yet.** It has dropped from 1.027 to 1.019 since Thursday and is heading for ⟦swapped|1.011|1.015⟧. Its temperature is fine at 68.5°F. Give it another 4 or 5 days, since bottling now risks burst bottles.
  - user: "How much priming sugar for the stout?"
  - tool: priming_calculator
    arguments: {gallons: 5, temp_f: 66, co2_volumes: 2.1}
    result: {corn sugar (g): 99.6, table sugar (g): 90.6, dry malt extract (g): 133.3}
  - answer: |
      For 5 gallons at 2.1 volumes of CO₂, use **⟦moved|91|111⟧ g of table sugar** or about 100 g of corn sugar. Boil it in a cup of water first, and give the bottles 2–3 weeks.
- id: en-guitar-c2
  now: '2026-07-26T19:45:00-03:00'
  timezone: America/Halifax
  turns:
  - user: "How's my guitar practice going this month?"
  - tool: practice_summary
    arguments: {month: '2026-07'}
    result: "PracticeSummary(days_practiced=21, streak=9, minutes=defaultdict(<class 'int'>, {'songs': 385, 'scales': 190, 'chord changes': 110, 'ear training': 35}), tempos={'Harbour Waltz': {'start': 72, 'now': 96, 'goal': 108}, 'Copper Road': {'start': 80, 'now': 88, 'goal': 132}})"
  - answer: |
      Really well! 🎸 You've played on 21 of 26 days, for **12 hours** in total, and you're on a 9-day streak.

      **Time spent**
      - Songs: 385 min
      - Scales: ⟦swapped|190|110⟧ min
      - Chord changes: 110 min
      - Ear training: 35 min

      **Tempo**
      - *Harbour Waltz*: 72 → ⟦moved|96|86⟧ BPM, with a goal of 108
      - *Copper Road*: 80 → 88 BPM, with a goal of 132

      *Copper Road* is moving slowly. Try looping its hardest 4 bars and raising the metronome 2 BPM at a time.
- id: en-flashcards-c2
  now: '2026-11-03T21:00:00+09:00'
  timezone: Asia/Tokyo
  turns:
  - user: "I skipped my flashcards for a week. How bad is it?"
  - tool: deck_stats
    arguments: {}
    result: |
      Deck                 Due   New/day   Retention   Sec/card
      Anatomy              312   20        81.4%       9
      Pharmacology         468   25        73.9%       12
      Biochemistry          95   10        90.2%       7
  - answer: |
      It's recoverable. You have **⟦derived|875|780⟧ cards** due, or about 2.5 hours at your usual speed.

      - **Pharmacology:** 468 due, 74% retention
      - **Anatomy:** 312 due, ⟦swapped|81|90⟧% retention
      - **Biochemistry:** 95 due, 90% retention

      Pause new cards (currently 55 a day) and clear 175 of the backlog daily, and you'll be through it in 5 days. Start with Pharmacology.
  - user: "ok pause them. just do biochem tonight, how long?"
  - tool: set_new_limit
    arguments: {decks: all, per_day: 0}
    result: "None"
  - answer: |
      I've set new cards to 0 on all three decks. Biochemistry's ⟦moved|95|85⟧ cards at 7 seconds each should take about 11 minutes.
- id: en-videoencoding-c2
  now: '2026-04-09T16:35:00-04:00'
  timezone: America/New_York
  turns:
  - user: "demo.mov is too big to upload, the limit is 250 MB. Can you shrink it?"
  - tool: shell
    arguments: {cmd: "ffprobe -hide_banner demo.mov; du -h --si demo.mov"}
    result: |
      Input #0, mov,mp4,m4a,3gp,3g2,mj2, from 'demo.mov':
        Duration: 00:08:20.00, start: 0.000000, bitrate: 22400 kb/s
        Stream #0:0: Video: h264 (High), yuv420p, 3840x2160, 22144 kb/s, 60 fps
        Stream #0:1: Audio: aac (LC), 48000 Hz, stereo, 256 kb/s
      1.4G	demo.mov
  - tool: shell
    arguments: {cmd: "ffmpeg -i demo.mov -vf scale=1920:1080 -r 30 -crf 23 -b:a 128k demo.mp4 2>&1 | tail -1; du -h --si demo.mp4"}
    result: |
      frame=15000 fps=114 q=-1.0 Lsize=  177734KiB time=00:08:20.00 bitrate=2912.0kbits/s speed=3.8x
      182M	demo.mp4
  - answer: |
      Done. `demo.mp4` is **⟦moved|182|152⟧ MB**, down 87% from 1.4 GB and well under the 250 MB limit.

      - Resolution: 3840×2160 → 1920×1080
      - Frame rate: 60 → 30 fps
      - Bitrate: 22.4 → ⟦scale|2.9|29⟧ Mb/s
      - Audio: 256 → 128 kb/s

      It still runs the full 8:20, and your original is untouched.
- id: en-cloudbill-c2
  now: '2026-10-02T09:20:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Why did the cloud bill jump in September?"
  - tool: cost_by_service
    arguments: {month: '2026-08'}
    result: {Compute: 4210.44, Database: 1875.1, Storage: 692.35, NAT gateway: 318.2, Logging: 240.91}
  - tool: cost_by_service
    arguments: {month: '2026-09'}
    result: {Compute: 4388.02, Database: 1862.75, Storage: 731.6, NAT gateway: 1546.88, Logging: 905.75}
  - tool: cost_anomalies
    arguments: {month: '2026-09'}
    result:
    - "NAT gateway: since 2026-09-11, 27.3 TB of extra traffic from subnet batch-b to object storage."
    - "Logging: since 2026-09-17, ingestion up from 16 GB/day to 112 GB/day (service checkout, level DEBUG)."
  - answer: |
      ## ☁️ September: $9,435, up $2,098 (29%)

      | Service | August | September | Change |
      |---|--:|--:|--:|
      | Compute | $4,210 | $⟦swapped|4,388|4,210⟧ | +$178 |
      | Database | $1,875 | $1,863 | −$12 |
      | **NAT gateway** | $318 | $1,547 | **+$1,229** |
      | **Logging** | $241 | $906 | **+$665** |
      | Storage | $692 | $732 | +$39 |

      Two things explain 90% of the increase:

      1. **NAT traffic.** Since September ⟦date|11|17⟧, `batch-b` has sent an extra 27.3 TB to object storage through the gateway.
      2. **Debug logging.** `checkout` pushed ingestion from 16 to ⟦moved|112|132⟧ GB a day.

      ✅ **Next step:** add a private storage endpoint and set the log level back to INFO.
- id: en-githistory-c2
  now: '2026-01-30T17:10:00+01:00'
  timezone: Europe/Paris
  turns:
  - user: "Write a little thank-you blurb with stats for the 3.2 release notes"
  - tool: git
    arguments: {args: "shortlog -sn v3.1.0..HEAD"}
    result: |2
          87	Maelle Drouin
          54	Tomasz Wielgo
          29	depbot
          16	Priya Nandakel
           3	Osric Vane
  - tool: git
    arguments: {args: "diff --shortstat v3.1.0..HEAD"}
    result: " 214 files changed, 9631 insertions(+), 12408 deletions(-)"
  - answer: |
      > ### 💜 Thank you
      > Version 3.2 brings **189 commits** across ⟦moved|214|244⟧ files. We added 9,631 lines and removed ⟦field|12,408|9,631⟧, so the codebase is 2,777 lines lighter.
      >
      > Thanks to Maelle Drouin (87 commits), Tomasz Wielgo (54), Priya Nandakel (⟦swapped|16|29⟧) and Osric Vane (3).
  - user: "don't count the bot in the total"
  - answer: |
      Without depbot's 29, the first line becomes: "Version 3.2 brings **⟦derived|160|157⟧ commits** from 4 contributors."
- id: en-meetingnotes-c2
  now: '2026-09-10T15:05:00-04:00'
  timezone: America/New_York
  turns:
  - user: "I missed the offsite planning call. What got decided?"
  - tool: get_transcript
    arguments: {meeting: Offsite planning}
    result: |
      00:02:14 Lenore: So we're at 46 confirmed and the budget is still thirty thousand.
      00:05:40 Basil: Birch Lodge came back at 21,800 all in. Harbor House is 26,500, and it only sleeps 44.
      00:11:03 Lenore: Okay, Birch Lodge. November 12 and 13.
      00:14:27 Wen: The coach is 2,400 round trip, and the facilitator wants 3,500.
      00:19:52 Basil: They need a 25 percent deposit by September 18, I'll handle that.
      00:23:31 Lenore: Wen, dietary form out by the 25th please. That's it.
  - answer: |
      **Decision:** the offsite is at Birch Lodge on November 12–13, with ⟦moved|46|52⟧ people confirmed. Harbor House cost more and was too small.

      **Budget**
      - Birch Lodge: $⟦swapped|21,800|26,500⟧
      - Facilitator: $3,500
      - Coach: $2,400
      - Total: $27,700, leaving $2,300 of the $30,000

      **Action items**
      - [ ] Basil: pay the 25% deposit ($5,450) by September ⟦date|18|25⟧
      - [ ] Wen: send the dietary form by September 25

      Nothing was assigned to you.
- id: en-camping-c2
  now: '2026-07-21T12:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Any sites left at Loon Hollow for July 31 to August 2? We have a 24 ft trailer."
  - tool: campsite_search
    arguments: {park: Loon Hollow, arrive: '2026-07-31', nights: 2}
    result: |
      <sites park="Loon Hollow" reservation_fee="7.25">
        <site no="18" max_length_ft="20" power="none" nightly="26.00" to_lake_ft="150"/>
        <site no="43" max_length_ft="32" power="30A" nightly="38.00" to_lake_ft="450"/>
        <site no="77" max_length_ft="45" power="50A" nightly="49.00" to_lake_ft="1300"/>
      </sites>
  - answer: |
      Three are open, and two will take your trailer: 🏕️

      - **Site 43:** fits up to ⟦swapped|32|45⟧ ft, 30-amp power, 450 ft from the lake, $38 a night
      - **Site 77:** fits up to 45 ft, 50-amp power, about a quarter mile from the lake, $⟦moved|49|54⟧ a night

      Site 18 is closest to the water but tops out at 20 ft. I'd take **43**, which is $83.25 for both nights with the $7.25 reservation fee.
  - user: "Book 43."
  - tool: reserve_site
    arguments: {site: 43, arrive: '2026-07-31', nights: 2}
    result: "Confirmation: LH-660184\nCharged: $83.25\nCheck-in: 3:00 PM\nCheck-out: 11:00 AM\nFree cancellation until: 2026-07-28\nVehicle entry: $9/day, pay at gate"
  - answer: |
      You're booked! Confirmation **LH-660184**, $83.25 charged. Check in from 3 PM on Friday, July 31, and be out by 11 AM on Sunday. You can cancel for free until July ⟦date|28|30⟧, and there's a $9 daily vehicle fee at the gate.
- id: en-basketball-c2
  now: '2026-02-08T08:30:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "Did the Herons win last night?"
  - tool: box_score
    arguments: {team: Herons, date: '2026-02-07'}
    result: |
      FINAL  Herons 104, Foundry 97
      Q: 22-31, 25-24, 30-21, 27-21

      HERONS        MIN  PTS  REB  AST  FG     3P
      D. Okonjo     37   31   6    4    11-19  5-9
      L. Brandvold  34   22   14   2    9-15   0-1
      T. Quill      35   17   3    12   6-13   3-6
  - answer: |
      They did, **104–97** over the Foundry, after trailing by 8 at the half. 🏀

      Okonjo led the way with ⟦moved|31|27⟧ points, hitting 5 of 9 from three. Brandvold had 22 points and ⟦swapped|14|6⟧ rebounds, and Quill added 17 points and 12 assists. The game turned in a 30–21 third quarter.
  - user: "where does that put them"
  - tool: standings
    arguments: {conference: North}
    result: ["1. Comets 35-15", "2. Herons 32-18", "3. Foundry 31-20", "4. Pilots 27-23"]
  - answer: |
      Second in the North at ⟦swapped|32|35⟧–18. They're 3 games behind the Comets and 1.5 ahead of the Foundry.
- id: en-kubernetes-c2
  now: '2026-12-02T03:14:00+00:00'
  timezone: UTC
  system: "On-call helper with read-only cluster access. Lead with the likely cause."
  turns:
  - user: "got paged for thumbnailer, what's up"
  - tool: kubectl
    arguments: {args: "get pods -n media"}
    result: |
      NAME                     READY   STATUS             RESTARTS        AGE
      thumbnailer-6d9f-kq2xw   0/1     CrashLoopBackOff   13 (2m ago)     58m
      thumbnailer-6d9f-zt8mb   1/1     Running            8 (6m ago)      58m
      uploader-77c4-h5rnd      1/1     Running            0               12d
  - tool: kubectl
    arguments: {args: "describe pod thumbnailer-6d9f-kq2xw -n media"}
    result: |
      Image:          example.com/thumbnailer:1.9.0
      Last State:     Terminated
        Reason:       OOMKilled
        Exit Code:    137
      Limits:
        cpu:     500m
        memory:  512Mi
      Requests:
        cpu:     250m
        memory:  384Mi
  - tool: queue_depth
    arguments: {}
    result: {thumbnails: 7342, uploads: 26, transcodes: 415}
  - answer: |
      **It's running out of memory.** Pod `kq2xw` was OOM-killed (exit 137) at its ⟦field|512|384⟧Mi limit and has restarted 13 times. Pod `zt8mb` is up for now but has restarted 8 times.

      Both pods are 58 minutes old, so I suspect a deploy of 1.9.0. The thumbnails queue has backed up to ⟦swapped|7,342|415⟧ jobs.

      I'd roll back with `kubectl rollout undo deploy/thumbnailer -n media`. If you can't, raise the limit to 1Gi for the night.
- id: en-restaurants-c2
  now: '2026-03-13T16:50:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Thai food near the office for 5 people tonight, around 7"
  - tool: places_search
    arguments: {query: thai, near: work}
    result: |
      Name: Baan Lamai
      Rating: 4.7 (863)
      Distance: 0.6 mi
      Typical spend: $32 per person

      Name: Soi Nine
      Rating: 4.5 (2,114)
      Distance: 0.2 mi
      Typical spend: $24 per person

      Name: Golden Mortar
      Rating: 4.1 (390)
      Distance: 1.1 mi
      Typical spend: $19 per person
  - tool: table_availability
    arguments: {party: 5, around: '19:00'}
    result: {Baan Lamai: "nothing before 9:15 PM", Soi Nine: "6:45 PM, 7:30 PM", Golden Mortar: "walk-ins only"}
  - answer: |
      🍜 **Soi Nine** is the best bet. It's 0.2 miles away, rated ⟦swapped|4.5|4.7⟧ from about 2,100 reviews, and has tables at 6:45 and 7:30. Expect about $24 a head.

      Baan Lamai (4.7) has nothing before 9:15, and Golden Mortar (4.1) doesn't take bookings. Which time would you like?
  - user: "7:30"
  - tool: book_table
    arguments: {place: Soi Nine, party: 5, time: '19:30'}
    result: "{'ok': True, 'code': 'SN4821', 'grace_minutes': 15, 'note': '18% gratuity added for parties of 5+'}"
  - answer: |
      Booked for 5 at 7:30 PM, code **SN4821**. They'll hold the table for 15 minutes, and they add ⟦moved|18|20⟧% gratuity for a group your size.
  - user: "Bill came to 148.50 including that. Split?"
  - answer: |
      That's **$⟦derived|29.70|35.05⟧ each** for the five of you.
- id: en-jigsaws-c2
  now: '2026-11-22T14:00:00+00:00'
  timezone: Europe/London
  turns:
  - user: "Find a jigsaw for Mum. Her puzzle board is 70 x 50 cm."
  - tool: shop_search
    arguments: {q: jigsaw puzzle adult}
    result: |
      | Product | Pieces | Finished size | Price | Stock |
      |---|---|---|---|---|
      | Harbour at Dusk | 1000 | 68 x 48 cm | £16.99 | 23 |
      | The Map Room | 1500 | 84 x 59 cm | £22.50 | 8 |
      | Winter Hedgerow | 500 | 49 x 36 cm | £11.49 | 4 |

      Delivery £3.95, free over £25.
  - answer: |
      🧩 Two of these fit her board:

      - **Harbour at Dusk:** 1,000 pieces, 68 × 48 cm, £⟦swapped|16.99|22.50⟧
      - **Winter Hedgerow:** 500 pieces, 49 × 36 cm, £11.49 (only 4 left)

      The Map Room is too big at ⟦moved|84|76⟧ × 59 cm. Buying both of the others comes to **£28.48**, which clears the £25 threshold and saves the £3.95 delivery.
