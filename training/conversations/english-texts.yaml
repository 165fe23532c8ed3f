# Model-written and model-labelled.
- id: en-baking-d2
  now: '2026-03-07T09:12:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Just give me the recipe from this, I can't scroll through her life story https://example.com/brown-butter-rye-babka"
  - tool: fetch
    arguments: {url: 'https://example.com/brown-butter-rye-babka', max_length: 5000}
    result: |
      Contents of https://example.com/brown-butter-rye-babka:
      [Skip to content](#main) | [30-Minute Meals](/30) | [My 2nd cookbook is here!](/book)

      # Brown Butter Rye Babka
      By Marnie Oddleigh · Published Oct 19, 2023 · Updated Jan 8, 2026 · [412 Comments](#comments)
      ★★★★★ 4.87 from 263 votes

      I tested this 11 times. Batch 4 used 200 g of rye and came out like a doorstop, and batch 7...

      Prep Time 40 minutes mins  Cook Time 45 minutes mins  Rise 9 hours hrs 30 minutes mins  Total 10 hours hrs 55 minutes mins
      Servings 12 slices   1x 2x 3x

      ### Dough
      * ▢ 290 g (2 ⅓ cups) bread flour, 12.7% protein
      * ▢ 85 g (¾ cup) dark rye flour
      * ▢ 50 g (¼ cup) sugar
      * ▢ 7 g (2 ¼ tsp) instant yeast
      * ▢ 5 g salt
      * ▢ 120 ml (½ cup) milk, about 105°F
      * ▢ 2 large eggs
      * ▢ 70 g (5 Tbsp) butter, browned
      ### Filling
      * ▢ 130 g (4.6 oz) chocolate, 60-70%
      * ▢ 56 g (4 Tbsp) butter
      * ▢ 25 g (¼ cup) cocoa

      1. Knead on speed 2 for 10 minutes. Chill 8 hours (up to 24).
      2. Roll to 10x16", spread with the melted filling, roll up, split and twist into a 9x5" pan. Proof 90 minutes.
      3. Bake at 350°F (177°C) for 40-45 minutes, until the center reads 190°F. Cool 20 minutes.

      Calories: 278kcal | Carbohydrates: 33g | Protein: 6g | Fat: 14g | Saturated Fat: 8g | Cholesterol: 51mg | Sodium: 182mg | Fiber: 3g | Iron: 2mg

      <error>Content truncated. Call the fetch tool with a start_index of 5000 to get more content.</error>
  - answer: |
      ## Brown Butter Rye Babka (12 slices)

      **Dough**
      - 290 g bread flour
      - ⟦moved|85|95⟧ g rye flour
      - 50 g sugar
      - 7 g instant yeast
      - 5 g salt
      - 120 ml warm milk
      - 2 eggs
      - 70 g browned butter

      **Filling**
      - 130 g dark chocolate
      - ⟦swapped|56|70⟧ g butter
      - 25 g cocoa

      **Method**
      1. Knead the dough for 10 minutes, then refrigerate at least 8 hours.
      2. Roll out to 10 × 16 inches, spread with the melted filling, roll up, split and twist.
      3. Proof in a 9 × 5 loaf pan for 1½ hours.
      4. Bake at 350°F for 40–45 minutes. It's done at 190°F inside.

      If the top darkens early, tent it with foil for the last 15 minutes or so.
- id: en-hiking-d2
  now: '2026-07-16T19:30:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Need a hike near Corvid Pass for Saturday. My dad's coming, he's fine up to about 6 miles but hates steep."
  - tool: web_search
    arguments: {query: moderate day hikes near Corvid Pass, count: 4}
    result: |
      Title: Lake Ysolde via Tarn Creek Trail #1042 - 2,318 Reviews, Map
      Description: Try this <strong>5.4-mile</strong> out-and-back trail. Generally considered a moderately challenging route, it takes an average of 2 h 38 min to complete. Elevation gain 784 ft. 4.7 stars, 6,905 photos.
      URL: https://example.com/trail/10038214

      Title: Mount Gallow Lookout - 3,871 Reviews, Map
      Description: Head out on this <strong>5.8-mile</strong> out-and-back trail to a 1934 fire lookout at 6,212 ft. Challenging, average 4 h 12 min. Elevation gain 2,640 ft. 4.8 stars ...
      URL: https://example.com/trail/10011957

      Title: Old Flume and Bridal Falls Loop - 944 Reviews, Map
      Description: Enjoy this <strong>3.1-mile</strong> loop past a 90 ft waterfall. Easy, average 1 h 19 min. Elevation gain 362 ft. 4.4 stars. Lot holds 25 cars.
      URL: https://example.com/trail/10270663

      Title: 15 Best Hikes off Route 28 (2026 Guide)
      Description: May 3, 2026 — From 1-mile strolls to the 19-mile Enchanter traverse. Day pass $5, annual $30 ...
      URL: https://example.com/blog/route-28
  - tool: trip_reports
    arguments: {trail: Lake Ysolde, limit: 2}
    result: |
      Showing 2 of 486 reports
      **Jul 12, 2026** by mossback_77 (5 likes) - Snow free. 2 small blowdowns at mile 1.8. Lot (40 spaces) was full by 8:45. My watch said 5.6 mi.
      **Jul 5, 2026** by TwoPoles (11 likes) - FR 6310 has potholes for the last 3 miles, fine in a sedan at 15 mph. Bugs 3/10. Lake at 4,120 ft was about 58F.
  - answer: |
      I'd take him to **Lake Ysolde**. It's 5.4 miles round trip with only ⟦swapped|784|362⟧ ft of climbing, and most people finish in a little over 2.5 hours.

      For a shorter day, the waterfall loop is ⟦moved|3.1|3.8⟧ miles and rated easy. Skip the lookout: it fits his distance at 5.8 miles, but it gains 2,640 ft.

      On a July weekend I'd aim to be parked by 8 a.m., with about 2 liters of water each.
- id: en-catering-d2
  now: '2026-05-12T10:05:00+01:00'
  timezone: Europe/London
  system: You are an inbox assistant for Perrin Achterberg, office manager at Lowmoor Studio. Never send mail without approval.
  turns:
  - user: "Where did we land with the caterers for the summer party?"
  - tool: search_emails
    arguments: {query: 'summer party catering newer_than:30d', maxResults: 10}
    result: |
      ID: 196c2f8e41a07b35
      Subject: Re: Re: Summer party 26 June - quote Q-2291
      From: Bex Tolhurst <bex.fennelandfig@example.com>
      Date: Mon, 11 May 2026 16:48:09 +0100

      ID: 196a91d07c55e210
      Subject: Your enquiry #7734
      From: Smokehouse Nine <events.nine@example.com>
      Date: Wed, 6 May 2026 09:14:52 +0100
  - tool: read_email
    arguments: {messageId: 196c2f8e41a07b35}
    result: |
      Subject: Re: Re: Summer party 26 June - quote Q-2291

      Hi Perrin,
      Had a word with chef. If we drop to 4 canapes I can do 31.50pp for your 64, so £2,016.00 + staff £340 = £2,356.00 ex VAT (£2,827.20 inc). 25% deposit holds it, and I'd need that by 19/05. Final numbers 10 days out pls.
      Bex
      Fennel & Fig | Unit 14, Tannery Yard | 020 7946 0381 | Co. no. 09921473

      > On 7 May 2026, at 11:02, Perrin wrote:
      > Any movement on this? We're capped at 3k all in.
      >> On 5 May 2026, at 15:37, Bex wrote:
      >> 6 canapes + 2 bowls at 37.00pp, 3 staff for 5 hrs, total £3,249.60 inc VAT.

      Attachments (1): Q-2291-v2.pdf (application/pdf, 184 KB)
  - tool: read_email
    arguments: {messageId: 196a91d07c55e210}
    result: |
      Subject: Your enquiry #7734

      Hello! Our 3-meat BBQ is £28.75 a head, min 80 covers, plus £250 rig fee. That's £3,060 including VAT at 20%. We need a 4m x 6m pitch and a 16A socket. 50% on booking. Quote valid 21 days.
      -- Voted Top 10 street food 2024 & 2025
  - answer: |
      Nothing is booked in these emails, but Fennel & Fig is now under your £3,000 cap.

      - **Fennel & Fig:** Bex came down yesterday to £⟦swapped|31.50|28.75⟧ a head for 64 by cutting to four canapés. With staff and VAT it's **£2,827.20**.
      - **The barbecue people:** £3,060 including VAT, because they charge for at least ⟦moved|80|70⟧ guests.

      Bex needs a 25% deposit by **19 May** to hold the date. Shall I draft an acceptance?
- id: en-incident-d2
  now: '2026-02-18T09:00:00+00:00'
  timezone: UTC
  turns:
  - user: "I slept through the checkout thing. Catch me up from the incident channel, times in UTC"
  - tool: slack_read_channel
    arguments: {channel: inc-2207-checkout, limit: 50}
    result: |
      Channel: #inc-2207-checkout (C07K41M9Q) - 23 members

      [2026-02-18 02:14:07 UTC] alertbot: [FIRING:2] checkout-api 5xx ratio 0.183 > 0.02 for 5m; p99=8412ms
      [2026-02-18 02:19:44 UTC] Ines Varkey: ack. eu is at 18.3%, us only 2.6%. deploy 4471 went out 02:06
      [2026-02-18 02:27:31 UTC] Dov Marchetti: pgbouncer cl_waiting=612, pool_size went 120 -> 20 in that PR (#9038) :facepalm:
        Reactions: eyes (4), sob (2) | Thread: 7 replies
      [2026-02-18 02:33:02 UTC] Ines Varkey: rolling back to 4468, 0/36 pods
      [2026-02-18 02:51:18 UTC] alertbot: [RESOLVED] checkout-api 5xx ratio 0.001; p99=340ms
      [2026-02-18 03:20:55 UTC] Dov Marchetti: damage: 1,946 failed checkouts (eu 1,702 / us 244), 1,310 retried ok by themselves. 57 double auths, need voiding
      [2026-02-18 07:42:10 UTC] Pell Okonjo (Support): 88 tickets overnight, 31 still open. have voided 49 of the dupes, rest are amex
        Reactions: pray (6)
  - answer: |
      **It's resolved.** The 02:06 deploy shrank the database connection pool from 120 to 20, and checkout started failing.

      - **02:14** Alert fired. Errors hit 18.3% in Europe and ⟦swapped|2.6|18.3⟧% in the US, with p99 latency around 8.4 s.
      - **02:33** Ines started the rollback.
      - **02:51** Alert cleared.

      Dov counted ⟦moved|1,946|1,646⟧ failed checkouts, of which 1,310 went through on retry. There were also 57 double authorizations; Support has voided 49.
  - user: "how buried is support"
  - answer: |
      Not too badly. As of 07:42, Pell reported 88 tickets overnight with ⟦moved|31|38⟧ still open. The 8 duplicate authorizations left to void are all Amex.
- id: en-lease-d2
  now: '2026-08-20T18:45:00-05:00'
  timezone: America/Chicago
  system: Answer questions about the user's uploaded documents. Cite the section. You are not a lawyer.
  turns:
  - user: "I got a job in another state. what does it cost me to break my lease"
  - tool: file_search
    arguments: {queries: [early termination fee, notice to vacate, deposit refund]}
    result: |
      [1] Lease_Unit3C_signed.pdf (page 6 of 19, score 0.8731)
      22. EARLY TERMINATION. Resident may terminate before the end of the Term by (a) giving not less than sixty (60) days' written
      notice, (b) paying a termination fee of $ 2,970.00 and (c) repaying the move-in concession of $ 750.00 described in Addendum 4.
      Absent compliance, a reletting charge of $ 1,262.25 (not to exceed 85% of one month's rent) applies in addition to

      [2] Lease_Unit3C_signed.pdf (page 1 of 19, score 0.7912)
      3. TERM. Begins 03/01/2026, ends 11:59 p.m. 02/28/2027. 4. SECURITY DEPOSIT. $ 900.00, not including animal deposit of $ 350.00.
      6. RENT. $ 1,485.00 per month due on the 1st. After the 3rd a late charge of $ 75.00 plus $ 10.00 per day for up to 15 days

      [3] Lease_Unit3C_signed.pdf (page 11 of 19, score 0.7440)
      41. DEPOSIT RETURN. We will mail your refund, less lawful deductions, no later than 30 days after surrender. A fixed cleaning
      charge of $ 165.00 will be deducted. Unreturned keys $ 45.00 each; gate remote $ 80.00. Form 24-B rev. 10/2023
  - answer: |
      Breaking it costs **$3,720**, plus rent during the notice period. Section 22 requires:

      - 60 days' written notice (rent continues at $1,485 a month)
      - A termination fee of $⟦moved|2,970|2,470⟧
      - Paying back your $750 move-in concession

      Your $⟦swapped|900|350⟧ security deposit should come back within 30 days of moving out, less $165 for cleaning and any other deductions (section 41). It's worth asking whether your new employer covers lease-break costs.
- id: en-git-d2
  now: '2026-04-24T16:10:00+02:00'
  timezone: Europe/Berlin
  system: You are a coding agent with shell access to the user's repository.
  turns:
  - user: "What's on this branch vs main? Wondering if I should split the PR."
  - tool: bash
    arguments: {command: git log --shortstat --format='%h %ad %s' --date=short main..HEAD}
    result: |
      e41b7c9 2026-04-24 fix(export): escape CRLF in csv cells (#1873)

       2 files changed, 19 insertions(+), 4 deletions(-)
      90ad3f2 2026-04-23 chore: regenerate openapi client for v3.12

       47 files changed, 3186 insertions(+), 2754 deletions(-)
      5c28e10 2026-04-22 feat(export): stream rows in batches of 500

       6 files changed, 342 insertions(+), 118 deletions(-)
      b7f6a44 2026-04-20 test(export): add 250k row fixture generator

       3 files changed, 127 insertions(+)
  - tool: bash
    arguments: {command: 'git status -sb; git rev-list --left-right --count main...HEAD'}
    result: "## feat/stream-export...origin/feat/stream-export [ahead 1]\n13\t4\n"
  - answer: |
      There are 4 commits, and yes, I'd split one out. The client regeneration touches ⟦moved|47|57⟧ files (+3,186 / −2,754) and will bury the real change.

      What's left is easy to review: the streaming commit is +⟦swapped|342|127⟧ / −118, along with the fixture generator and today's small CSV fix. You're also 13 commits behind `main`, so rebase first.
- id: en-testing-d2
  now: '2026-01-27T11:32:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "run the tests with coverage and tell me how bad it is"
  - tool: run_terminal_cmd
    arguments: {command: pytest -q --cov=ledgerly --durations=3, is_background: false}
    result: |
      Exit code: 1

      ---------- coverage: platform linux, python 3.12.4-final-0 -----------
      Name                      Stmts   Miss  Cover
      ---------------------------------------------
      ledgerly/api.py             412     29    93%
      ledgerly/fx.py              138     52    62%
      ledgerly/importers/ofx.py   266    157    41%
      ledgerly/models.py          309      6    98%
      ---------------------------------------------
      TOTAL                      1125    244    78%
      FAIL Required test coverage of 80% not reached. Total coverage: 78.31%
      ============================= slowest 3 durations ==============================
      48.12s call     tests/test_api.py::test_bulk_import_10k
      9.77s setup    tests/test_models.py::test_migrate
      3.05s call     tests/test_fx.py::test_refresh
      =========================== short test summary info ============================
      FAILED tests/test_fx.py::test_round_half_even - assert Decimal('10.13') == Decimal('10.12')
      FAILED tests/test_api.py::test_expired_token - assert 500 == 401
      2 failed, 387 passed, 14 skipped, 61 warnings in 134.58s (0:02:14)
  - answer: |
      Not terrible: **2 failed, ⟦moved|387|337⟧ passed**, in about 2¼ minutes.

      - `test_round_half_even` gets 10.13 where it expects 10.12
      - `test_expired_token` returns a 500 instead of a 401

      Coverage is 78.3%, just short of the 80% gate. The OFX importer is the weak spot at ⟦swapped|41|62⟧%, with 157 statements never run. Want me to start on the failures?
- id: en-cluster-d2
  now: '2026-09-15T14:22:00+05:30'
  timezone: Asia/Kolkata
  system: Read-only SRE helper. Suggest changes, never apply them.
  turns:
  - user: "something in the media namespace keeps dying"
  - tool: kubectl
    arguments: {args: get pods -n media}
    result: |
      NAME                           READY   STATUS             RESTARTS         AGE
      thumbnailer-6d8f7c59b4-k2xwp   0/1     CrashLoopBackOff   43 (2m11s ago)   7h52m
      thumbnailer-6d8f7c59b4-zr9mh   1/1     Running            17 (26m ago)     7h52m
      uploader-58c9db77f6-4tnqv      2/2     Running            0                12d
      redis-0                        1/1     Running            3 (9d ago)       64d
  - tool: kubectl
    arguments: {args: top pods -n media}
    result: |
      NAME                           CPU(cores)   MEMORY(bytes)
      thumbnailer-6d8f7c59b4-zr9mh   640m         731Mi
      uploader-58c9db77f6-4tnqv      85m          212Mi
      redis-0                        14m          498Mi
  - tool: kubectl
    arguments: {args: describe pod thumbnailer-6d8f7c59b4-k2xwp -n media}
    result: |
      Containers:
        thumbnailer:
          Image:          registry.example.com/thumbnailer:2.19.0
          Port:           8080/TCP
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Tue, 15 Sep 2026 14:18:55 +0530
            Finished:     Tue, 15 Sep 2026 14:19:49 +0530
          Limits:
            cpu:     1500m
            memory:  768Mi
          Requests:
            cpu:     250m
            memory:  384Mi
          Liveness:  http-get http://:8080/healthz delay=10s timeout=1s period=15s #success=1 #failure=3
  - answer: |
      It's the thumbnailer, and it's running out of memory. The crash-looping replica has restarted ⟦swapped|43|17⟧ times in just under 8 hours, most recently OOM-killed (exit 137) against a 768 MiB limit.

      Its twin is up but close to the edge, at ⟦swapped|731|498⟧ MiB and 0.64 cores. I'd raise the limit to 1.5 GiB as a stopgap, then look at what changed in 2.19.0.
- id: en-budget-d2
  now: '2026-06-02T20:15:00-04:00'
  timezone: America/Toronto
  turns:
  - user: "Go through the May tab of our household sheet. Give me a full table, plan vs actual."
  - tool: read_sheet_values
    arguments: {spreadsheet: Household 2026, range: 'May!A1:F13'}
    result: |
      Successfully read 13 rows from range 'May!A1:F13':
      Row  1: ['Cat', 'Plan', 'Actual', 'Var', 'Apr act', 'YTD']
      Row  2: ['Mtg', '2140', '2140', '0', '2140', '10700']
      Row  3: ['Groc', '950', '1087.42', '-137.42', '921.16', '4902.77']
      Row  4: ['Daycare', '484', '462', '22', '484', '2354']
      Row  5: ['Hydro+gas', '230', '171.88', '58.12', '248.3', '1391.05']
      Row  6: ['Car', '410', '896.35', '-486.35', '377.9', '2466.6']
      Row  7: ['Eat out', '260', '318.7', '-58.7', '204.55', '1277.15']
      Row  8: ['Phone/net', '185', '183.06', '1.94', '183.06', '915.3']
      Row  9: ['Biscuit (vet/food)', '120', '74.19', '45.81', '339', '702.48']
      Row 10: ['Misc', '300', '211.5', '88.5', '412.08', '1530.92']
      Row 11: ['TOTAL', '5079', '5545.1', '-466.1', '5310.05', '26240.27']
      Row 12: ['', '', '', '', '', '']
      Row 13: ['note', 'brakes 5/21 = 512', '', '#REF!', '', '']
  - answer: |
      You spent **$5,545** in May against a plan of $5,079.

      | Category | Plan | Actual | Difference |
      |---|--:|--:|--:|
      | Mortgage | $2,140 | $2,140 | on plan |
      | Groceries | $950 | $1,087 | $137 over |
      | Daycare | $484 | $462 | $22 under |
      | Utilities | $230 | $⟦swapped|172|183⟧ | $58 under |
      | Car | $410 | $896 | $486 over |
      | Restaurants | $260 | $319 | $59 over |
      | Phone and internet | $185 | $183 | $2 under |
      | Pet | $120 | $74 | $46 under |
      | Other | $300 | $⟦moved|212|242⟧ | $89 under |

      The $512 brake job on May 21 more than explains the $466 overrun.
  - user: "are groceries creeping up?"
  - answer: |
      They rose from $⟦moved|921|821⟧ in April to $1,087 in May, and you're at $4,903 for the year. One high month isn't a trend yet, so I'd watch it for another 2 or 3 before changing the plan.
- id: en-video-d2
  now: '2026-10-09T15:40:00+11:00'
  timezone: Australia/Sydney
  turns:
  - user: "The festival portal takes max 2 GB. Compress final_cut.mov and tell me what I lost."
  - tool: shell
    arguments: {cmd: ffprobe -hide_banner final_cut.mov}
    result: |
      Input #0, mov,mp4,m4a,3gp,3g2,mj2, from 'final_cut.mov':
        Metadata:
          minor_version   : 512
          creation_time   : 2026-10-07T22:41:16.000000Z
        Duration: 00:14:32.48, start: 0.000000, bitrate: 186402 kb/s
        Stream #0:0[0x1]: Video: prores (HQ) (apch / 0x68637061), yuv422p10le(tv, bt709), 1920x1080, 184092 kb/s, SAR 1:1 DAR 16:9, 25 fps, 25 tbr, 12800 tbn
        Stream #0:1[0x2]: Audio: pcm_s24le (in24 / 0x34326E69), 48000 Hz, stereo, s32 (24 bit), 2304 kb/s
  - tool: shell
    arguments: {cmd: 'ffmpeg -i final_cut.mov -c:v libx264 -crf 16 -pix_fmt yuv420p -b:a 320k festival.mp4 2>&1 | tail -5; ls -l final_cut.mov festival.mp4'}
    result: |
      frame=21812 fps= 58 q=-1.0 Lsize= 1561204kB time=00:14:32.44 bitrate=14659.3kbits/s speed=2.31x
      [libx264 @ 0x55d1c8] frame I:214   Avg QP:13.62  size:281344
      [libx264 @ 0x55d1c8] frame P:6120  Avg QP:16.48  size:132907
      [libx264 @ 0x55d1c8] frame B:15478 Avg QP:18.91  size: 44612
      [aac @ 0x55d2f0] Qavg: 812.406
      -rw-r--r-- 1 wren staff  1598672896 Oct  9 15:39 festival.mp4
      -rw-r--r-- 1 wren staff 20329002120 Oct  8 09:41 final_cut.mov
  - answer: |
      `festival.mp4` is **⟦moved|1.6|1.9⟧ GB**, down from 20.3 GB, so it fits.

      It's still 1080p at 25 fps and runs the full 14:32. The overall bitrate dropped from 186 Mbps to ⟦moved|14.7|12.7⟧ Mbps, colour went from 10-bit to 8-bit, and the audio is now 320 kbps AAC. You're unlikely to see a difference, but check any dark gradients for banding.
- id: en-forecast-d2
  now: '2026-01-15T16:30:00-07:00'
  timezone: America/Denver
  turns:
  - user: "We're in Alder Flats and drive over Tincup Summit to my sister's. Tomorrow or Saturday?"
  - tool: get_text_forecast
    arguments: {zones: [Z041, Z044]}
    result: |
      FPUS55 KXAF 152214
      ZONE FORECAST PRODUCT
      314 PM MST THU JAN 15 2026

      Z041-161100- ALDER FLATS AND VICINITY BELOW 6500 FEET
      .TONIGHT...CLOUDY. LOWS 18 TO 23. WEST WINDS 5 TO 15 MPH.
      .FRIDAY...SNOW LIKELY. ACCUMULATION 2 TO 4 INCHES. HIGHS AROUND 31. CHANCE OF SNOW 70 PERCENT.
      .SATURDAY...SUNNY. HIGHS AROUND 36. LOWS NEAR 12.
      $$
      Z044-161100- TINCUP SUMMIT ABOVE 9000 FEET
      ...WINTER STORM WARNING IN EFFECT FROM 5 AM TO 11 PM MST FRIDAY...
      .TONIGHT...SNOW AFTER MIDNIGHT. LOWS 6 TO 11. CHANCE OF SNOW 60 PERCENT.
      .FRIDAY...HEAVY SNOW. ACCUMULATION 10 TO 16 INCHES. HIGHS AROUND 17. WINDS 25 TO 35 MPH WITH GUSTS TO 55 MPH. CHANCE OF SNOW 100 PERCENT. WIND CHILL TO 14 BELOW.
      .SATURDAY...PARTLY SUNNY. HIGHS AROUND 22. WINDS 10 TO 20 MPH. CHANCE OF SNOW 20 PERCENT.
      $$
  - answer: |
      **Saturday.** The summit is under a winter storm warning from 5 a.m. to 11 p.m. tomorrow, with 10–16 inches of snow and gusts to ⟦moved|55|45⟧ mph. Don't judge by town, which only gets 2–4 inches.

      On Saturday the pass should be partly sunny with a high near ⟦swapped|22|36⟧°F and a 20% chance of snow. Leaving after 10 a.m. would give the plows time to work.
- id: en-basketball-d2
  now: '2026-02-08T08:20:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "How'd the Herons do last night? And the rookie?"
  - tool: browse
    arguments: {url: 'https://example.com/boxscore/401778213'}
    result: |
      Final · Sat Feb 7 · Att: 16,204
      | | 1 | 2 | 3 | 4 | T |
      |---|---|---|---|---|---|
      | Dunmore Foxes (27-24) | 31 | 26 | 28 | 19 | 104 |
      | Port Avery Herons (33-18) | 24 | 27 | 26 | 34 | 111 |

      **Herons**
      | STARTERS | MIN | FG | 3PT | FT | REB | AST | TO | +/- | PTS |
      |---|---|---|---|---|---|---|---|---|---|
      | K. Obuya G #4 | 38 | 12-22 | 4-9 | 6-7 | 5 | 9 | 3 | +11 | 34 |
      | L. Strandvik C #50 | 33 | 7-11 | 0-0 | 2-5 | 14 | 2 | 1 | +6 | 16 |
      | D. Pettiford F #21 | 35 | 5-14 | 2-7 | 0-0 | 7 | 3 | 2 | -2 | 12 |
      | J. Amadou-Reyes (R) F #8 | 27 | 8-13 | 3-5 | 2-2 | 6 | 1 | 4 | +15 | 21 |
      | T. Wick G #13 | 29 | 3-8 | 1-4 | 2-2 | 2 | 5 | 0 | +3 | 9 |
      | Bench | 78 | 7-19 | 2-8 | 3-4 | 11 | 6 | 3 | | 19 |

      (R) = rookie. Lead changes 12 · Largest lead DUN 13, PAH 9
  - answer: |
      They came back to beat Dunmore **111–104**, taking the fourth quarter 34–19. That puts them at 33–18.

      Amadou-Reyes had a great night: ⟦swapped|21|16⟧ points on 8-of-13 shooting in 27 minutes, though he turned it over four times. Obuya led the way with 34, and the center pulled down ⟦swapped|14|7⟧ rebounds.
- id: en-earnings-d2
  now: '2026-08-06T08:10:00-04:00'
  timezone: America/New_York
  system: You are a research assistant for retail investors. Do not give buy or sell recommendations.
  turns:
  - user: "why is Quillon Devices down premarket"
  - tool: news_search
    arguments: {q: Quillon Devices earnings, freshness: day}
    result: |
      1. Quillon slides as outlook cut overshadows Q2 beat (Marketwire Daily, 47 minutes ago)
         Shares fell 11.4% to $62.18 before the bell. Analysts had expected adj. EPS of $0.79 on revenue of $471.0M ...
      2. Stocks making the biggest moves: Quillon, Harbin Foods, Voltara (2 hours ago)
         ... Harbin Foods gained 6.2% while Voltara lost 3.8% after a $400M convertible offering. Futures were up 0.3% ...
      3. Quillon Devices Reports Second Quarter 2026 Results (16 hours ago) https://example.com/ir/q2-2026
  - tool: fetch_page
    arguments: {url: 'https://example.com/ir/q2-2026'}
    result: |
      **Three Months Ended June 30** (in thousands, except per share; unaudited)

      |  | 2026 |  | 2025 |  | Chg |
      | Sensors | $ | 301,774 | $ | 254,019 | 18.8 | % |
      | Automotive |  | 118,462 |  | 139,880 | (15.3 | )% |
      | Services |  | 63,105 |  | 55,341 | 14.0 | % |
      | Net revenue | $ | 483,341 | $ | 449,240 | 7.6 | % |
      | Gross margin |  | 46.2 | % | 48.9 | % |
      | Non-GAAP diluted EPS(1) | $ | 0.84 | $ | 0.77 |

      The Company now expects full-year revenue of $1.86 billion to $1.90 billion (prior: $1.98 billion to $2.04 billion), citing automotive order delays. It repurchased 612,000 shares for $44.7 million.
  - answer: |
      It cut its full-year outlook. Management now expects revenue of **$1.86–1.90 billion**, down from $1.98–2.04 billion, and the stock is off ⟦swapped|11.4|3.8⟧% at $62.18.

      The quarter itself beat estimates: $483.3 million in revenue and adjusted earnings of 84 cents a share versus the 79 cents expected. The trouble is the car business, where sales fell 15.3% to $⟦swapped|118.5|63.1⟧ million.
- id: en-bridges-d2
  now: '2026-11-03T17:05:00+00:00'
  timezone: Europe/London
  turns:
  - user: "My son needs some facts on the Skarrow Bridge for a school poster. He's 9."
  - tool: wiki_page
    arguments: {title: Skarrow Bridge}
    result: |
      Page: Skarrow Bridge
      Summary: The Skarrow Bridge is a 2,184-metre (7,165 ft) suspension bridge over the Firth of Annet.[1] Its main span of 1,092 m (3,583 ft) was the 5th-longest in the world on opening on 14 September 1968 and is now the 41st.[2][3]

      Coordinates 56°12′41″N 3°48′07″W
      Width 29.5 m (97 ft)
      Height 163 m (535 ft) (north tower); 151 m (495 ft) (south tower)
      Clearance below 47 m (154 ft)
      Construction start 1962; 64 years ago
      Construction cost £21.6 million
      Daily traffic 58,340 (2024)

      == Construction ==
      At its peak the project employed 870 workers. Each of the 2 main cables is 61 cm (24 in) thick and contains 11,984 wires of 4.9 mm.[7] The deck used 36,500 tonnes of steel. It replaced a ferry carrying 1,400 vehicles a day on a 35-minute crossing.[citation needed]

      == See also ==
      Skarrow Rail Bridge (1894), 1,730 m long, 98 m high
  - answer: |
      Here are five good poster facts:

      🌉 It's about **2.2 km** long.

      🗼 The taller tower is **⟦swapped|163|151⟧ metres** high.

      🧵 Each big cable is made of nearly **12,000** thin wires.

      🚗 Around **⟦moved|58,000|68,000⟧** vehicles cross it every day.

      🎂 It opened in **1968**. Before that, people took a 35-minute ferry!
- id: en-jobs-d2
  now: '2026-03-18T12:40:00-07:00'
  timezone: America/Phoenix
  turns:
  - user: "Any data analyst jobs around Tempe paying 80k+? I've got 3 years experience."
  - tool: search_jobs
    arguments: {keywords: data analyst, location: 'Tempe, AZ', radius: 25}
    result: |
      Found 214 jobs (showing 1-5, page 1/43)

      ▸ Data Analyst II — Saguaro Mutual Insurance Co. (3.9★, 1,208 reviews)
        Tempe, AZ 85281 · Hybrid 3d/wk · $82K–$97K (Employer est.) · 2+ yrs · 4d ago · 63 applicants · id 4188207731
      ▸ Sr. Analytics Engineer — Brightkite Logistics (4.2★, 341 reviews)
        Phoenix, AZ 85004 · Remote · $118K–$142K · 6+ yrs · 12d ago · 200+ applicants · id 4179950218
      ▸ Clinical Data Analyst — Mesa Verde Children's Hospital (4.1★, 876 reviews)
        Mesa, AZ 85202 · On-site · $41.50–$48.00/hr · 3+ yrs · 1d ago · 18 applicants · id 4190033465
      ▸ Reporting Analyst — Copperline Credit Union (3.4★, 152 reviews)
        Chandler, AZ 85224 · Hybrid 2d/wk · $61K–$72K · 1+ yrs · 30d+ ago · 147 applicants · id 4150871902
      ▸ BI Analyst (6 mo contract) — Talentry (3.1★, 97 reviews)
        Scottsdale, AZ 85251 · On-site · $34/hr · 2+ yrs · 8d ago · 52 applicants · id 4183316640
  - tool: job_details
    arguments: {id: 4190033465}
    result: |
      Clinical Data Analyst (Req R-026718) | 1.0 FTE, 40 hrs/wk, Day shift | Grade 112
      About us: 324 beds, 4,100 employees, serving families since 1983.
      Requirements: 3+ years SQL; 1 year of healthcare data preferred; EHR certification within 6 months of hire.
      Benefits: 403(b) with 4% match, 23 days PTO, tuition up to $5,250/yr. Closes 04/10/2026.
  - answer: |
      Two of the first five fit both your pay and experience:

      1. **Saguaro Mutual, Data Analyst II:** $82,000–$⟦moved|97,000|107,000⟧, in Tempe, hybrid 3 days a week.
      2. **The children's hospital in Mesa:** $41.50–$48 an hour, on-site. It went up yesterday and has only ⟦swapped|18|63⟧ applicants, so I'd apply there first.

      Brightkite pays more but wants 6+ years. There are 214 listings in all. Want me to go through the next 20?
- id: en-bloodwork-d2
  now: '2026-05-21T19:00:00-04:00'
  timezone: America/New_York
  system: Explain patient documents in plain language. Do not diagnose.
  turns:
  - user: "uploaded my labs. what's flagged?"
  - tool: extract_pdf_text
    arguments: {file: labs_0519.pdf}
    result: |
      --- Page 1/2 ---
      Specimen 139-488-2071-0   Collected 05/19/2026 0742   Fasting: Y   Age 47
      Test                   Current   Flag   Previous (11/04/2025)  Units    Ref Interval
      Glucose 01             94               98                     mg/dL    70-99
      Creatinine 01          0.88             0.91                   mg/dL    0.57-1.00
      ALT (SGPT) 01          23               27                     IU/L     0-32
      Cholesterol, Total 01  226       High   241                    mg/dL    100-199
      Triglycerides 01       132              168                    mg/dL    0-149
      HDL Chol 01            58               52                     mg/dL    >39
      LDL Chol Calc 01       144       High   158                    mg/dL    0-99
      --- Page 2/2 ---
      Hemoglobin A1c 01      5.4              5.6                    %        4.8-5.6
      TSH 01                 2.140            1.870                  uIU/mL   0.450-4.500
      Vit D, 25-OH 01        21.7      Low    26.3                   ng/mL    30.0-100.0
  - answer: |
      Three results are flagged:

      | Test | Now | November | Lab's range |
      |---|---|---|---|
      | Total cholesterol (mg/dL) | 226 | 241 | 100–199 |
      | LDL, the "bad" kind (mg/dL) | ⟦swapped|144|132⟧ | 158 | up to 99 |
      | Vitamin D (ng/mL) | 21.7 | ⟦moved|26.3|29.3⟧ | 30–100 |

      Both cholesterol numbers are improving, while vitamin D has slipped. Ask your doctor whether a supplement makes sense; levels are often rechecked after about 3 months.
  - user: "and my sugar? diabetes runs in the family"
  - answer: |
      Both measures are in range. Fasting glucose is 94 mg/dL and your A1c is 5.4%, down from 5.6%. Glucose was ⟦moved|98|108⟧ last time. For reference, prediabetes starts at an A1c of 5.7%.
- id: en-school-d2
  now: '2026-09-28T07:35:00+10:00'
  timezone: Australia/Brisbane
  system: "Family organiser. Children: Tamsin (Year 5), Joss (Year 2)."
  turns:
  - user: "what do I owe the school and when"
  - tool: mail_get_latest
    arguments: {from: office.wattlebank@example.com}
    result: |
      From: Wattlebank State School
      Sent: Friday, 25 September 2026 2:58 PM
      Subject: Looking ahead to Term 4 (Issue 16)

      Dear families, our fun run raised $14,270, smashing the $12,000 goal! 5B led with 1,106 laps.

      SWIMMING (Prep-Yr 2): 8 lessons from 13/10. $68 per child, pay by 9/10.
      SWIMMING (Yr 3-4): 6 lessons from 15/10. $54, pay by 12/10.
      YR 5 CAMP: Lake Birrin, 4-6 Nov. Total $315. If you paid the $90 deposit in Term 3 the balance is $225, due 16/10.
      YR 6 CANBERRA: final instalment of $380 due 23/10.
      PHOTOS: optional packs from $32, sibling $19. Code 7RK 22P.

      Office 8:00-3:30 | Absences 07 5550 0142
  - tool: mail_search
    arguments: {query: Wattlebank receipt}
    result: |
      2 messages
      - 21/08/2026 "Receipt 558104": Thank you. T. Hallorann 5B, CAMP DEP, $90.00, card x4417
      - 17/07/2026 "Receipt 551962": Thank you. J. Hallorann 2A, MUSEUM EXC, $23.50, card x4417
  - answer: |
      Two payments, **$293** altogether:

      - **Joss's swimming:** $⟦swapped|68|54⟧ by Friday 9 October
      - **Tamsin's camp:** $225 by Friday ⟦swapped|16|23⟧ October (you paid her $90 deposit in August)

      Photo packs are optional and start at $32.
- id: en-running-d2
  now: '2026-04-13T07:50:00+02:00'
  timezone: Europe/Amsterdam
  turns:
  - user: "Recap last week's running"
  - tool: get-recent-activities
    arguments: {after: '2026-04-06'}
    result: |
      🏃 Morning Run (ID: 14120877345) — Tue 07/04/2026
         Distance: 8043.2 m | Moving: 2716 s | Elev: 22 m | Avg HR: 141.3 | Max HR: 156 | Cadence: 84.1 | Kudos: 3
      🏃 6x800 w/ club (ID: 14139402218) — Thu 09/04/2026
         Distance: 10412.7 m | Moving: 3122 s | Elev: 9 m | Avg HR: 158.8 | Max HR: 184 | Cadence: 88.6 | Kudos: 12
      🚴 Commute (ID: 14146619053) — Fri 10/04/2026
         Distance: 13280.0 m | Moving: 2405 s | Elev: 14 m | Avg HR: 108.0 | Max HR: 131 | Kudos: 0
      🏃 Dunes LSD (ID: 14168835790) — Sun 12/04/2026
         Distance: 19265.4 m | Moving: 6843 s | Elev: 187 m | Avg HR: 147.2 | Max HR: 169 | Cadence: 82.9 | Kudos: 21
  - tool: get-athlete-stats
    arguments: {athlete: 60218844}
    result: |
      📈 **Your Stats**
      *Recent runs (4 wks):* Count: 13 | Distance: 141.86 km | Elevation: 702 m | Moving: 13:31:09
      *YTD runs:* Count: 42 | Distance: 438.20 km | Elevation: 2114 m
      *YTD rides:* Count: 19 | Distance: 264.75 km | Biggest ride: 48.10 km
      👟 Default shoes g1877402: 612.4 km
  - answer: |
      Three runs, 37.7 km in total. Nice week!

      - **Tuesday, easy:** 8.0 km in 45:16
      - **Thursday, intervals:** ⟦swapped|10.4|13.3⟧ km in 52 minutes, peaking at 184 bpm
      - **Sunday, long run:** 19.3 km in 1 h 54 min, averaging ⟦swapped|147|159⟧ bpm

      I left out Friday's bike ride. If you're building up, keep the weekly increase to around 10%.
- id: en-database-d2
  now: '2026-07-08T10:26:00+01:00'
  timezone: Europe/Lisbon
  system: You have a psql session on the staging copy. You may create indexes there.
  turns:
  - user: "The customer history page is crawling. See if an index fixes it."
  - tool: psql
    arguments: {sql: 'EXPLAIN (ANALYZE, BUFFERS) SELECT * FROM orders WHERE customer_id = 80417 ORDER BY placed_at DESC LIMIT 50'}
    result: |
      QUERY PLAN
      ------------------------------------------------------------------------------
       Limit  (cost=198442.10..198442.23 rows=50 width=148) (actual time=2871.402..2871.419 rows=50 loops=1)
         ->  Sort  (cost=198442.10..198443.02 rows=368 width=148) (actual time=2871.399..2871.408 rows=50 loops=1)
               Sort Method: top-N heapsort  Memory: 38kB
               ->  Seq Scan on orders  (cost=0.00..198429.88 rows=368 width=148) (actual time=4.118..2870.655 rows=412 loops=1)
                     Filter: (customer_id = 80417)
                     Rows Removed by Filter: 5738906
                     Buffers: shared hit=2208 read=124480
       Planning Time: 0.214 ms
       Execution Time: 2871.530 ms
      (9 rows)
  - tool: psql
    arguments: {sql: 'CREATE INDEX orders_cust_placed ON orders (customer_id, placed_at DESC); EXPLAIN ANALYZE SELECT * FROM orders WHERE customer_id = 80417 ORDER BY placed_at DESC LIMIT 50; SELECT pg_size_pretty(pg_relation_size(''orders_cust_placed'')) idx, pg_size_pretty(pg_relation_size(''orders'')) tbl'}
    result: |
      CREATE INDEX
      Time: 18406.771 ms (00:18.407)
       Limit  (cost=0.43..196.12 rows=50 width=148) (actual time=0.061..1.274 rows=50 loops=1)
         ->  Index Scan using orders_cust_placed on orders  (cost=0.43..1440.70 rows=368 width=148) (actual time=0.059..1.260 rows=50 loops=1)
       Planning Time: 0.388 ms
       Execution Time: 1.342 ms

        idx   |  tbl
      --------+--------
       173 MB | 990 MB
  - answer: |
      It does: the query went from **2.9 seconds to 1.3 ms**.

      Postgres was reading the whole table and discarding ⟦moved|5.7|4.7⟧ million rows to find that customer's 412 orders. The new index took 18 seconds to build on staging and takes up ⟦swapped|173|990⟧ MB. In production, use `CREATE INDEX CONCURRENTLY` so writes aren't blocked.
- id: en-trains-d2
  now: '2026-06-11T21:10:00+02:00'
  timezone: Europe/Vienna
  turns:
  - user: "Trains from Oberlenz to Marbruck tomorrow, I have to be there by noon. Not too early please"
  - tool: browser_snapshot
    arguments: {url: 'https://example.com/fahrplan?von=Oberlenz&nach=Marbruck&d=20260612'}
    result: |
      - heading "Oberlenz Hbf → Marbruck, Fr. 12.06.2026" [level=1] [ref=e12]
      - list [ref=e40]:
        - listitem [ref=e41]: "07:14 – 09:52 | 2h 38min | 0 Umst. | RJ 563 | Gl. 4 | ab 24,90 € | 1. Kl. 49,90 €"
        - listitem [ref=e58]: "08:31 – 11:46 | 3h 15min | 2 Umst. | REX 1708, S 3, R 4412 | Gl. 11 | ab 19,40 €"
        - listitem [ref=e77]: "09:02 – 11:37 | 2h 35min | 0 Umst. | IC 867 | Gl. 6 | ab 38,60 € | 1. Kl. 64,20 € | Hohe Auslastung"
        - listitem [ref=e93]: "10:14 – 12:52 | 2h 38min | 0 Umst. | RJ 567 | Gl. 4 | ab 29,90 € | 1. Kl. 54,90 €"
      - text: "Sitzplatzreservierung 3,50 € · Fahrrad 9,00 €"
      - button "Später" [ref=e110]
  - answer: |
      Take the **9:02**. It's direct, leaves from platform ⟦swapped|6|4⟧ and gets in at 11:37, with fares from €38.60. It's expected to be busy, so the €3.50 seat reservation is worth it.

      The regional connection at 8:31 is cheaper at €⟦swapped|19.40|24.90⟧, but has two changes and arrives at 11:46, which is tight.
- id: en-payslip-d2
  now: '2026-03-31T18:20:00+01:00'
  timezone: Europe/Dublin
  turns:
  - user: "Why's my pay lower this month? Both payslips are in my drive"
  - tool: ocr_document
    arguments: {path: Payslips/2026-02.jpg}
    result: |
      KILBRACK FOODS LTD   Emp No 00418   Period 02   Date 27/02/2026   PRSI Cl A1
      PAYMENTS Hrs Rate Value DEDUCTIONS This Per YTD
      Basic 162.50 21.40 3477.50 PAYE 541.12 952.04
      O/T x1.5 14.00 32.10 449.40 PRSI 164.93 310.99
      USC 76.85 140.22
      Pension 5% 173.88 347.76
      GROSS 3926.90 TOTAL DED 956.78
      NETT PAY 2970.12
      [confidence 0.94]
  - tool: ocr_document
    arguments: {path: Payslips/2026-03.jpg}
    result: |
      KILBRACK FOODS LTD   Emp No 00418   Period 03   Date 31/03/2026   PRSI Cl A1
      PAYMENTS Hrs Rate Value DEDUCTIONS This Per YTD
      Basic 162.50 21.40 3477.50 PAYE 430.18 1382.22
      O/T x1.5 3.00 32.10 96.30 PRSI 150.10 461.09
      USC 66.26 206.48
      Pension 5% 173.88 521.64
      Bike2Work 1/12 87.50 87.50
      GROSS 3573.80 TOTAL DED 907.92
      NETT PAY 2665.88
      [confidence 0.91]
  - answer: |
      Your take-home was €2,665.88, compared with €2,970.12 in February, for two reasons:

      1. **Less overtime.** You were paid for 3 hours (€96.30) this month against ⟦moved|14|17⟧ hours (€449.40) last month.
      2. **The bike scheme started.** That's €⟦swapped|87.50|66.26⟧, the first of 12 instalments.

      Lower tax offset some of it, and your basic pay is unchanged.
- id: en-loadtest-d2
  now: '2026-10-21T13:15:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Write up the two benchmark runs in ./bench for the PR description. Full comparison table please."
  - tool: read_file
    arguments: {path: bench/before.txt}
    result: |
      Running 1m test @ https://staging.example.com/v2/feed
        8 threads and 256 connections
        Thread Stats   Avg      Stdev     Max   +/- Stdev
          Latency    94.27ms   71.80ms   1.42s    88.14%
          Req/Sec   358.11     62.47   590.00     70.32%
        Latency Distribution
           50%   76.44ms
           75%  112.09ms
           90%  171.63ms
           99%  408.92ms
        171204 requests in 1.00m, 1.31GB read
        Socket errors: connect 0, read 12, write 0, timeout 37
        Non-2xx or 3xx responses: 219
      Requests/sec:   2849.61
      Transfer/sec:     22.33MB
  - tool: read_file
    arguments: {path: bench/after.txt}
    result: |
      Running 1m test @ https://staging.example.com/v2/feed
        8 threads and 256 connections
        Thread Stats   Avg      Stdev     Max   +/- Stdev
          Latency    41.85ms   29.36ms 687.20ms   84.71%
          Req/Sec   791.40    104.92     1.13k    68.95%
        Latency Distribution
           50%   33.18ms
           75%   51.70ms
           90%   79.06ms
           99%  163.35ms
        378066 requests in 1.00m, 2.89GB read
        Socket errors: connect 0, read 3, write 0, timeout 0
        Non-2xx or 3xx responses: 46
      Requests/sec:   6293.77
      Transfer/sec:     49.27MB
  - answer: |
      ### Performance

      `/v2/feed` on staging, 60 s per run, 8 threads, 256 connections.

      | Metric | Before | After |
      |---|--:|--:|
      | Throughput | 2,850 req/s | **6,294 req/s** |
      | Mean latency | 94 ms | 42 ms |
      | Median | 76 ms | 33 ms |
      | p75 | 112 ms | 52 ms |
      | p90 | 172 ms | ⟦moved|79|69⟧ ms |
      | p99 | 409 ms | 163 ms |
      | Slowest request | 1,420 ms | 687 ms |
      | Requests served | 171,204 | 378,066 |
      | Error responses | 219 | ⟦swapped|46|219⟧ |
      | Timeouts | 37 | 0 |

      Throughput is about 2.2× what it was.
- id: en-backup-d2
  now: '2026-12-04T08:05:00+01:00'
  timezone: Europe/Stockholm
  turns:
  - user: "did the backups run last night"
  - tool: journal
    arguments: {unit: 'restic-*', since: yesterday}
    result: |
      Dec 04 01:30:02 nas systemd[1]: Starting restic-photos.service...
      Dec 04 01:47:41 nas restic[20714]: Files:         318 new,     6 changed, 94127 unmodified
      Dec 04 01:47:41 nas restic[20714]: Added to the repository: 4.812 GiB (4.790 GiB stored)
      Dec 04 01:47:41 nas restic[20714]: processed 94451 files, 612.338 GiB in 17:36
      Dec 04 01:47:42 nas restic[20714]: snapshot 7be0c41a saved
      Dec 04 02:30:01 nas systemd[1]: Starting restic-docs.service...
      Dec 04 02:32:15 nas restic[21388]: Files:          27 new,    52 changed, 18840 unmodified
      Dec 04 02:32:15 nas restic[21388]: Added to the repository: 96.417 MiB (41.203 MiB stored)
      Dec 04 02:32:15 nas restic[21388]: processed 18919 files, 23.905 GiB in 2:11
      Dec 04 02:32:16 nas restic[21388]: snapshot d93f5a02 saved
      Dec 04 03:30:04 nas restic[22051]: unable to create lock in backend: repository is already locked exclusively by PID 8842 on nas
      Dec 04 03:30:04 nas restic[22051]: lock was created at 2026-12-02 04:10:37 (47h19m27s ago)
      Dec 04 03:30:04 nas systemd[1]: restic-vms.service: Main process exited, code=exited, status=11/n/a
  - answer: |
      Two of the three did.

      ✅ **Photos:** ⟦moved|318|378⟧ new files, 4.8 GiB added, done at 01:47
      ✅ **Documents:** 27 new and ⟦swapped|52|6⟧ changed, in just over 2 minutes
      ❌ **VMs:** failed at 03:30 because the repository is locked

      That lock dates from 2 December and was 47 hours old at the time. Check whether process 8842 is still running before you unlock it.
- id: en-healthplan-d2
  now: '2026-11-09T12:30:00-06:00'
  timezone: America/Chicago
  system: You are the benefits helper for Ostrander Tooling. Use the knowledge base only.
  turns:
  - user: "PPO vs the high deductible one, me + spouse. Just the main differences."
  - tool: kb_retrieve
    arguments: {query: 2027 medical plan comparison employee plus spouse, top_k: 3}
    result: |
      <doc id="ben-2027-004" chunk="3" relevance="0.91">
      Choice PPO 750. Deductible $750 ind / $1,500 fam. OOP max $3,800 / $7,600. PCP $25, specialist $45, urgent care $60, ER $275 then 20%. Rx $10/$35/$70.
      </doc>
      <doc id="ben-2027-004" chunk="4" relevance="0.89">
      Saver HDHP. Deductible $2,200 ind / $4,400 fam. OOP max $4,600 / $9,200. All services 15% after deductible. Company HSA seed $600 EE only, $1,250 all other tiers.
      </doc>
      <doc id="ben-2027-001" chunk="9" relevance="0.84">
      Per-paycheck contributions (26/yr)  EE | EE+SP | EE+CH | FAM
      PPO 84.20 | 196.75 | 162.30 | 271.90
      HDHP 37.60 | 108.40 | 81.15 | 149.55
      Tobacco surcharge 23.00. Enrollment window 11/2-11/20/2026.
      </doc>
  - answer: |
      | For the two of you | PPO | High-deductible |
      |---|---|---|
      | Cost per paycheck | $196.75 | $⟦swapped|108.40|81.15⟧ |
      | Family deductible | $1,500 | $4,400 |
      | Out-of-pocket maximum | $⟦moved|7,600|6,600⟧ | $9,200 |
      | Regular doctor visit | $25 | 15% after deductible |
      | Company HSA money | None listed | $1,250 |

      Enrollment closes November 20.
  - user: "She sees a dermatologist a lot. What's that on the first one?"
  - answer: |
      On the PPO, a dermatologist counts as a specialist, so it's **$⟦swapped|45|60⟧ a visit**. On the other plan you'd pay the full negotiated price until you meet the deductible, then 15%.
- id: en-headphones-d2
  now: '2026-11-27T10:00:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Aurel NC7 or the Kestrel Quiet 2 for long flights?"
  - tool: scrape
    arguments: {url: 'https://example.com/reviews/aurel-nc7', formats: [markdown]}
    result: |
      # Aurel NC7 Wireless Review
      Tested using Methodology v1.8 · Updated Sep 14, 2026 · 96 comments
      ![](https://example.com/img/nc7-1200x675.webp)
      8.4 Travel 7.9 Office 6.8 Sports 7.2 Calls
      **Weight** 0.56 lbs (254 g) **Clamping Force** 0.9 lbs
      **Overall Attenuation** -27.35 dB **Bass** -22.10 dB **Mid** -25.84 dB
      **Continuous Battery Life** 31.5 hrs (advertised 35) **Charge Time** 2.4 hrs
      Bluetooth 5.3 · Latency 212 ms
      [See price: ~~$379.00~~ $279.00]
  - tool: scrape
    arguments: {url: 'https://example.com/reviews/kestrel-quiet-2', formats: [markdown]}
    result: |
      # Kestrel Quiet 2 Review
      Tested using Methodology v1.8 · Updated Jun 2, 2026 · 41 comments
      7.8 Travel 7.6 Office 7.1 Sports 6.4 Calls
      **Weight** 0.68 lbs (308 g) **Clamping Force** 1.3 lbs
      **Overall Attenuation** -21.62 dB **Bass** -14.75 dB **Mid** -20.41 dB
      **Continuous Battery Life** 54.2 hrs (advertised 60) **Charge Time** 1.9 hrs
      Bluetooth 5.4 · Latency 148 ms
      [See price: ~~$249.99~~ $189.99]
  - answer: |
      **The Aurel.** It cuts low-frequency noise, which is where engine rumble sits, by about 22 dB versus 15 dB. It's also lighter (⟦swapped|254|308⟧ g) and clamps less, which matters after 8 or 10 hours.

      The Kestrel wins on price, $190 against $279, and on battery: it lasted ⟦field|54|60⟧ hours in testing. But the Aurel's 31.5 hours will cover any flight.
- id: en-groupchat-d2
  now: '2026-07-27T19:45:00+01:00'
  timezone: Europe/London
  system: The user is Nico.
  turns:
  - user: "60 unread in the cottage chat. do i need to do anything"
  - tool: list_messages
    arguments: {chat: Cottage crew, query: '£ OR Nico OR train', limit: 20}
    result: |
      [27/07/2026, 12:04:18] Fenna: ok barn one is 1,380 for 3 nights, mill one is 1,140 but only 2 bathrooms
      [27/07/2026, 12:31:50] Raf: barn has the hot tub tho. 4.92 on 137 reviews
      [27/07/2026, 13:02:07] POLL: Barn (2 votes) / Mill (4 votes)
      [27/07/2026, 14:15:33] Fenna: BOOKED the mill, 18-21 sept!! 1,140 + 90 cleaning = 205 each. by friday pls
      [27/07/2026, 14:22:41] Fenna: @Nico you're 163 bc I still owe you 42 for the gig
      [27/07/2026, 14:23:09] Fenna: @Raf 235 for you, dog is 30
      [27/07/2026, 16:48:56] Odile: driving from mine at 2ish on the fri, 2 seats left. otherwise train is £47.30 rtn
      [27/07/2026, 17:10:12] Raf: <attached: 00000412-PHOTO.jpg> sent!
  - answer: |
      Yes: **send Fenna £⟦swapped|163|235⟧ by Friday.** It's £205 each, but Fenna knocked off the £42 owed to you for the gig.

      The mill won the vote and is booked for 18–21 September. Odile has 2 seats left in the car, so grab one if you'd rather not pay £⟦moved|47.30|57.30⟧ for the train.
- id: en-bundle-d2
  now: '2026-05-05T15:12:00-03:00'
  timezone: America/Sao_Paulo
  turns:
  - user: "lazy-load the chart page and see if it helped"
  - tool: exec
    arguments: {command: npm run build}
    result: |
      > portal@4.7.2 build
      vite v6.2.1 building for production...
      ✓ 2184 modules transformed.
      dist/index.html                    0.71 kB │ gzip:   0.39 kB
      dist/assets/index-Bq3x9LkA.css    58.24 kB │ gzip:  10.87 kB
      dist/assets/index-D7hT2mPe.js  1,342.66 kB │ gzip: 418.93 kB
      (!) Some chunks are larger than 500 kB after minification.
      ✓ built in 14.62s
  - tool: apply_patch
    arguments: {file: src/routes.tsx, patch: "-import Charts from './Charts'\n+const Charts = lazy(() => import('./Charts'))"}
    result: "Patched src/routes.tsx (1 hunk, offset 12 lines)"
  - tool: exec
    arguments: {command: npm run build}
    result: |
      ✓ 2184 modules transformed.
      dist/index.html                    0.71 kB │ gzip:   0.39 kB
      dist/assets/index-Bq3x9LkA.css    58.24 kB │ gzip:  10.87 kB
      dist/assets/index-Cw81nVzo.js    563.08 kB │ gzip: 176.41 kB
      dist/assets/Charts-E5ra0JuY.js   781.15 kB │ gzip: 243.70 kB
      (!) Some chunks are larger than 500 kB after minification.
      ✓ built in 13.95s
  - answer: |
      It helped a lot. The main bundle dropped from 1.34 MB to **563 kB**, or from 419 kB to **⟦swapped|176|244⟧ kB** gzipped. The chart code is now a separate ⟦moved|781|681⟧ kB chunk that loads only when someone opens that page.

      Vite still warns, since both are over its 500 kB threshold.
- id: en-realestate-d2
  now: '2026-04-18T11:20:00-04:00'
  timezone: America/Detroit
  turns:
  - user: "Anything I should know before the open house? https://example.com/homes/418-larch"
  - tool: read_url
    arguments: {url: 'https://example.com/homes/418-larch'}
    result: |
      Title: 418 Larch St, Millbrook, MI 49099 | MLS #26014872
      URL Source: https://example.com/homes/418-larch
      Markdown Content:
      ![Image 1: 1 of 38](https://example.com/p/1.jpg)
      Price cut: $15K (4/2)
      $334,9003bd2ba1,684sqft
      Est. $2,318/mo · Built in 1952 · 0.27 Acres · $199/sqft · 71 days on site · 2,406 views · 88 saves
      Open house Sun, Apr 19 1:00-3:00 PM

      Charming ranch! Furnace 2021, roof 2004, 100 amp service, 1.5 car garage. Sump pump added 2025.

      Price history
      4/2/2026 Price change $334,900 -4.3%
      3/9/2026 Back on market $349,900
      2/21/2026 Pending $349,900
      2/6/2026 Listed $349,900
      8/14/2019 Sold $212,000

      Nearby sold
      $318,500 3 bd 1,612 sqft 77 Alder Ct
      $362,000 4 bd 1,940 sqft 503 Larch St
      $297,000 3 bd 1,455 sqft 1260 Quince Ave
  - answer: |
      A few things stand out:

      - **A sale fell through.** It went pending February 21 and was back on the market March 9. Ask why.
      - **It's been sitting.** After ⟦moved|71|61⟧ days and a $15,000 cut, it's at $334,900.
      - **The roof is from 2004.** Asphalt shingles typically last 20 to 25 years.
      - **There's a new sump pump,** so look for water marks in the basement.

      The closest match among nearby sales, the one on Alder, went for $⟦swapped|318,500|297,000⟧ and is only slightly smaller. The open house is tomorrow, 1–3 PM.
- id: en-meeting-d2
  now: '2026-09-03T15:05:00-04:00'
  timezone: America/New_York
  turns:
  - user: "What did the customer actually ask for on the Halvard renewal call?"
  - tool: get_transcript
    arguments: {meeting_id: 88213094471}
    result: |
      WEBVTT - Halvard Freight / renewal - 2026-09-03 - 41 min - 4 participants

      112
      00:11:42.310 --> 00:11:55.020
      Greta Sunde (Halvard): so we're paying for 240 seats and I think 185 logged in last quarter, maybe less

      113
      00:11:55.400 --> 00:12:09.870
      Greta Sunde (Halvard): I'd want to go to 200, and keep it at the 38 a seat we have now

      114
      00:12:10.150 --> 00:12:26.600
      Callum Reese (us): list is going to 44 in January. I could probably do 41 on one year, or 39 if you sign for 24 months

      161
      00:23:03.220 --> 00:23:18.940
      Imran Vos (Halvard): and net 60 instead of net 30. also the export was down what, 9 hours in July? we'd want 99.9 in the contract, not 99.5

      204
      00:38:47.000 --> 00:38:54.480
      Greta Sunde (Halvard): get me something by the 11th, our board meets the 17th
  - answer: |
      They had four asks:

      1. Drop from 240 seats to **⟦moved|200|220⟧**, since only about 185 were used last quarter
      2. Hold the price at **$38** a seat
      3. Move to **net 60** payment terms
      4. Raise the uptime commitment to **99.9%**

      Callum floated $⟦swapped|41|39⟧ a seat for a one-year term, with a lower rate for two years. Greta wants a proposal by September 11.
- id: en-smarthome-d2
  now: '2026-01-20T22:40:00-05:00'
  timezone: America/New_York
  system: You are a voice assistant. Keep replies short, with no formatting.
  turns:
  - user: "is the baby's room warm enough"
  - tool: GetLiveContext
    arguments: {}
    result: |
      Live Context: An overview of the areas and the devices in this smart home:
      sensor.nursery_temp: 66.38 °F (humidity 31.2 %, battery 74 %, lqi 148)
      sensor.primary_bed_temp: 69.08 °F (humidity 38.5 %, battery 12 %, lqi 96)
      sensor.living_temp: 71.24 °F (humidity 35.0 %, battery 88 %, lqi 204)
      sensor.garage_temp: 41.9 °F (humidity 57.4 %, battery 53 %, lqi 61)
      climate.hallway: heat, idle, target 70, current 70.5
      weather.home: snowy, 19 °F, wind 11.4 mph
      light.porch: on, brightness 128
  - answer: |
      It's about ⟦swapped|66|71⟧ degrees in the nursery, a little below the 68 to 72 often suggested for babies. The heat is idle because the hallway has already reached its setting of 70. Want me to turn it up?
  - user: "yeah two degrees. anything else I should know"
  - tool: HassClimateSetTemperature
    arguments: {name: hallway, temperature: 72}
    result: "Done. climate.hallway: heat, heating, target 72 (was 70), current 70.5, fan 45 %"
  - answer: |
      It's set to 72 and heating now. The nursery is a bit dry at ⟦moved|31|24⟧ percent humidity, and the sensor in your bedroom is down to ⟦swapped|12|53⟧ percent battery.
- id: en-ads-d2
  now: '2026-06-08T09:30:00+08:00'
  timezone: Asia/Singapore
  turns:
  - user: "Summarise last week's ads export for my boss, campaign by campaign"
  - tool: python
    arguments: {code: "df = pd.read_csv('ads_20260601_20260607.csv'); print(df); print(df[['cost_sgd','conv']].sum())"}
    result: |2
                     campaign    impr  clicks       ctr  cost_sgd  conv        cpa      roas  impr_share  qs
      0     SG_SRCH_Brand_Exact   18422    2291  0.124362    824.76   143   5.767552  9.412088        0.93   9
      1  SG_SRCH_Generic_Desks   96310    3178  0.032998   4131.40    71  58.188732  2.184301        0.41   6
      2     SG_SHOP_AllProducts  241877    3604  0.014900   2667.12    88  30.308182  3.906554        0.57 NaN
      3    SG_DISP_RMKT_Cart30d  402115    1729  0.004300    709.35    26  27.282692  4.330172         NaN NaN
      4    SG_VID_Awareness_15s  655903     918  0.001400   1480.00     4 370.000000  0.271946         NaN NaN

      [5 rows x 10 columns]
      cost_sgd    9812.63
      conv         332.00
      dtype: float64
  - tool: python
    arguments: {code: "print(df[['impr','clicks','cost_sgd']].describe().round(1))"}
    result: |2
                 impr  clicks  cost_sgd
      count       5.0     5.0       5.0
      mean   282925.4  2344.0    1962.5
      std    254848.4  1083.7    1440.3
      min     18422.0   918.0     709.4
      25%     96310.0  1729.0     824.8
      50%    241877.0  2291.0    1480.0
      75%    402115.0  3178.0    2667.1
      max    655903.0  3604.0    4131.4
  - answer: |
      **Ads, 1–7 June:** S$9,813 spent for 332 conversions.

      | Campaign | Spend | Click rate | Conversions | Cost each | Return |
      |---|--:|--:|--:|--:|--:|
      | Brand search | S$825 | 12.4% | 143 | S$5.77 | 9.4× |
      | Cart retargeting | S$709 | 0.43% | 26 | S$27.28 | 4.3× |
      | Shopping | S$2,667 | 1.5% | ⟦swapped|88|71⟧ | S$30.31 | 3.9× |
      | Desk keywords | S$4,131 | ⟦scale|3.3|0.33⟧% | 71 | S$58.19 | 2.2× |
      | Video | S$1,480 | 0.14% | 4 | S$370 | 0.3× |

      Video is the only campaign returning less than it costs, though it's meant for awareness. Shopping has room to grow, as it shows in just 57% of eligible searches.
- id: en-parcel-d2
  now: '2026-12-15T17:25:00-08:00'
  timezone: America/Vancouver
  turns:
  - user: "where's the teapot I ordered from Japan"
  - tool: search_inbox
    arguments: {q: teapot OR kyusu}
    result: |
      1 of 1 | Dec 3 | Hoshizora Ceramics | Order #10482 has shipped
      Tokoname kyusu 320ml x1 ¥12,800 / Yunomi cups x2 ¥4,400 / Shipping ¥3,900 / Total ¥21,100. Tracking EX204418873JP. Usually 7-12 days.
  - tool: track
    arguments: {number: EX204418873JP}
    result: |
      EX204418873JP  1.140 kg  Pieces: 1
      20261203 1612  Posting/Collection              AICHI 479-8799
      20261205 0340  Dispatch from outward office    CHUBU INT
      20261209 1127  Arrival at inward office        VANCOUVER
      20261210 0805  Held for customs review
      20261214 1451  Released. Amount owing CAD 33.09 (GST 7.86, PST 11.01, duty 4.27, handling 9.95)
      20261215 0618  In transit to delivery depot 0417
      Expected delivery: 20261217  Signature: Y  Hold period 15 d
  - answer: |
      It cleared customs yesterday and is on its way to your delivery depot. It's expected **Thursday, December ⟦date|17|19⟧**.

      You'll need to sign for it and pay **$⟦moved|33.09|38.09⟧** in taxes and fees, including a $9.95 handling charge. If you miss the delivery, they'll hold it for 15 days.
- id: en-carmanual-d2
  now: '2026-05-23T08:45:00-05:00'
  timezone: America/Chicago
  system: "Owner's assistant. Vehicle on file: 2024 Norvane Trek 2.5L AWD, 18-inch wheels, no tow package, 31,420 miles."
  turns:
  - user: "Can I pull a 2,100 lb camper with this?"
  - tool: manual_lookup
    arguments: {topic: towing capacity}
    result: |
      ===== p. 287 | 5-14 Driving =====
      Engine Drive Max trailer, braked Max tongue GCWR
      2.0L FWD 1,000 lb (454 kg) 100 lb (45 kg) 5,290 lb
      2.5L AWD 1,650 lb (748 kg) 165 lb (75 kg) 6,280 lb
      2.5L AWD w/ tow pkg 2,700 lb (1,225 kg) 270 lb (122 kg) 7,330 lb
      2.0T AWD 3,500 lb (1,588 kg) 350 lb (159 kg) 8,310 lb
      Trailers over 900 lb (408 kg) require brakes. Do not exceed 60 mph (97 km/h). Do not tow in the first 600 miles (966 km). Reduce weight 10% per 3,280 ft of altitude. See page 412.
  - answer: |
      **No, not as it's equipped.** Your Trek is rated for ⟦swapped|1,650|1,000⟧ lb, so a 2,100 lb camper is over the limit before you pack anything. The same engine with the tow package can pull ⟦swapped|2,700|3,500⟧ lb, so ask a dealer whether it can be retrofitted.
  - user: "ok what if we load the car up and tent instead. tire pressure?"
  - tool: manual_lookup
    arguments: {topic: tire pressure full load}
    result: |
      ===== p. 455 | 9-6 Specifications =====
      Size / Normal load F, R / Full load F, R
      225/65R17 102H  33 psi (230 kPa), 32 psi (220 kPa) / 35 psi (240 kPa), 38 psi (260 kPa)
      235/55R18 100V  35 psi (240 kPa), 33 psi (230 kPa) / 37 psi (255 kPa), 41 psi (280 kPa)
      Spare T155/90D17  60 psi (420 kPa)
      Occupants and cargo must not exceed 925 lb (420 kg). Roof 150 lb (68 kg). Wheel nut torque 80 ft-lb.
  - answer: |
      Fully loaded on your 18-inch wheels, use **37 psi in front and ⟦swapped|41|38⟧ psi in the rear**, measured cold. Keep people and gear under ⟦moved|925|1,025⟧ lb in total, with no more than 150 lb on the roof.
- id: en-conference-d2
  now: '2026-02-24T14:00:00+01:00'
  timezone: Europe/Paris
  turns:
  - user: "I'm a PhD student, not a member. What will GeoSense cost me and when's the paper due?"
  - tool: web_extract
    arguments: {urls: ['https://example.com/geosense26/cfp']}
    result: |
      # 14th Intl. Conference on Geospatial Sensing, Tartu, 7–10 September 2026
      Important dates (23:59 AoE)
      - Abstract registration: ~~6 March~~ **13 March**
      - Full papers (10 pp + 2 refs): ~~13 March~~ **20 March**
      - Posters (4 pp): 24 April
      - Notification: 22 May
      - Camera-ready: 19 June
      In 2025 we accepted 74 of 312 submissions (23.7%).
  - tool: web_extract
    arguments: {urls: ['https://example.com/geosense26/register']}
    result: |
      Category | Early (to 30.06) | Regular | On site
      Member | 520 EUR | 620 EUR | 720 EUR
      Non-member | 640 EUR | 760 EUR | 860 EUR
      Student member | 245 EUR | 310 EUR | 380 EUR
      Student non-member | 295 EUR | 365 EUR | 440 EUR
      Workshop day 85 EUR. Dinner 70 EUR. Student membership is 28 EUR/yr. Prices incl. 24% VAT.
  - answer: |
      You'd pay **€⟦swapped|295|245⟧** if you register by 30 June, or €365 after that. Joining first is slightly cheaper overall: student membership is €28 and brings the early rate down to €245.

      The deadlines were extended. Register your abstract by **13 March** and submit the paper (10 pages plus references) by **⟦swapped|20|13⟧ March**.
- id: en-drives-d2
  now: '2026-08-12T21:30:00+12:00'
  timezone: Pacific/Auckland
  turns:
  - user: "One of my NAS disks is clicking. Which one?"
  - tool: ssh_run
    arguments: {host: nas, command: smartctl -iA /dev/sda}
    result: |
      Serial Number:    ZK41T8QD
      User Capacity:    8,001,563,222,016 bytes [8.00 TB]
      ID# ATTRIBUTE_NAME          FLAG     VALUE WORST THRESH TYPE      RAW_VALUE
        5 Reallocated_Sector_Ct   0x0033   100   100   010    Pre-fail  0
        9 Power_On_Hours          0x0032   079   079   000    Old_age   18733
       12 Power_Cycle_Count       0x0032   100   100   020    Old_age   64
      194 Temperature_Celsius     0x0022   036   047   000    Old_age   36 (Min/Max 17/47)
      197 Current_Pending_Sector  0x0012   100   100   000    Old_age   0
  - tool: ssh_run
    arguments: {host: nas, command: smartctl -iA /dev/sdb}
    result: |
      Serial Number:    ZA19W2LC
      User Capacity:    8,001,563,222,016 bytes [8.00 TB]
      ID# ATTRIBUTE_NAME          FLAG     VALUE WORST THRESH TYPE      RAW_VALUE
        5 Reallocated_Sector_Ct   0x0033   081   081   010    Pre-fail  1496
        9 Power_On_Hours          0x0032   048   048   000    Old_age   46108
       12 Power_Cycle_Count       0x0032   100   100   020    Old_age   151
      194 Temperature_Celsius     0x0022   043   055   000    Old_age   43 (Min/Max 15/55)
      197 Current_Pending_Sector  0x0012   099   099   000    Old_age   72
  - answer: |
      Almost certainly the second one, `sdb` (serial ZA19W2LC). It has **⟦moved|1,496|1,196⟧ reallocated sectors** and 72 more pending, where a healthy disk has none. It's also the older drive, with about 46,000 hours on it.

      The other is clean and sitting at ⟦swapped|36|43⟧°C. Back up tonight, then replace the bad one with a drive of at least 8 TB.
- id: en-survey-d2
  now: '2026-10-14T11:10:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Three takeaways from the pulse survey workbook, for a slide"
  - tool: convert_to_markdown
    arguments: {uri: 'file:///reports/pulse_q3.xlsx'}
    result: |
      ## Summary
      | Unnamed: 0 | Unnamed: 1 | fav_Q3 | fav_Q2 | bench | n |
      | --- | --- | --- | --- | --- | --- |
      | Invited 612 / responded 471 | NaN | 0.7696 | 0.7105 | NaN | NaN |
      | Q1 | My mgr supports me | 0.8641 | 0.8512 | 0.81 | 471.0 |
      | Q2 | Workload is manageable | 0.4829 | 0.6133 | 0.66 | 468.0 |
      | Q3 | I see a career path | 0.5673 | 0.5540 | 0.59 | 453.0 |
      | Q4 | Have the tools I need | 0.7420 | 0.6287 | 0.72 | 469.0 |

      ## Workload by dept
      | dept | fav | n |
      | --- | --- | --- |
      | ENG | 0.5519 | 183 |
      | CUST_SUPP | 0.2857 | 112 |
      | SALES | 0.5208 | 96 |
      | G&A | 0.5584 | 77 |
  - answer: |
      - **Workload is the problem.** Only 48% find it manageable, down from 61% last quarter. In Support it's just ⟦swapped|29|52⟧%.
      - **Tools are much better.** Favorable answers rose from 63% to ⟦moved|74|84⟧%.
      - **Managers remain a strength,** at 86% against a benchmark of 81%.

      *Footer: 471 responses, 77% participation.*
- id: en-calendar-d2
  now: '2026-03-11T17:50:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "what's tomorrow look like"
  - tool: caldav_export
    arguments: {date: '2026-03-12'}
    result: |
      BEGIN:VCALENDAR
      VERSION:2.0
      BEGIN:VEVENT
      DTSTART;TZID=America/Los_Angeles:20260312T083000
      DURATION:PT50M
      SUMMARY:Dr. Ashgrove DDS - crown fitting
      LOCATION:2200 Pell Ave Ste 310
      DESCRIPTION:Arrive 10 min early. Est. patient portion $412. 48h cancellation\, $75 fee
      SEQUENCE:2
      END:VEVENT
      BEGIN:VEVENT
      DTSTART;TZID=America/Los_Angeles:20260312T110000
      DURATION:PT1H30M
      SUMMARY:FY27 roadmap rvw (14 accepted / 3 declined)
      LOCATION:Bldg 2 - Rm 418 (cap 20)
      DTSTAMP:20260302T191244Z
      END:VEVENT
      BEGIN:VEVENT
      DTSTART;TZID=America/Los_Angeles:20260312T151500
      DURATION:PT45M
      SUMMARY:Interview - L5 backend - Sunniva K. (round 2 of 4)
      DESCRIPTION:Meeting ID 842 1190 5573\, req 20931\, scorecard due in 24h
      SEQUENCE:1
      END:VEVENT
      END:VCALENDAR
  - answer: |
      Three things on Thursday:

      - **8:30 AM:** Dentist, for your crown. Arrive 10 minutes early and expect to pay about $⟦moved|412|462⟧.
      - **11:00 AM:** Roadmap review in room 418, for 90 minutes.
      - **3:15 PM:** Interview with Sunniva, for ⟦swapped|45|50⟧ minutes.
- id: en-internet-d2
  now: '2026-09-22T20:55:00+02:00'
  timezone: Africa/Johannesburg
  turns:
  - user: "I pay for 200 Mbps and calls keep freezing. Is it the ISP or my wifi?"
  - tool: router_diagnostics
    arguments: {test: speed}
    result: |
      Speed test (WAN port)
            Server: Karoo Fibre - Midrand (id: 21570)
      Idle Latency:     4.12 ms   (jitter: 0.38ms, low: 3.71ms, high: 4.90ms)
          Download:   196.48 Mbps (data used: 231.7 MB)
            Upload:    98.73 Mbps (data used: 112.4 MB)
       Packet Loss:     0.0%
  - tool: router_diagnostics
    arguments: {test: stations}
    result: |
      HOST             BAND  CH  RSSI     TXRATE     RETRY%  UPTIME
      thandi-laptop    2.4G  6   -78 dBm  28.9 Mb/s  34.6    03:12:44
      lounge-tv        5G    44  -49 dBm  866.7 Mb/s 1.2     71:05:19
      thandi-phone     5G    44  -66 dBm  292.5 Mb/s 7.8     01:40:02
      gate-cam         2.4G  6   -71 dBm  43.3 Mb/s  15.1    402:18:57
      4 stations; channel utilisation 2.4G 81% / 5G 17%; 13 neighbouring APs
  - answer: |
      It's the Wi-Fi. At the router you're getting ⟦moved|196|176⟧ Mbps down and 99 up with no packet loss, so the line is fine.

      Your laptop is on the crowded 2.4 GHz band with a weak signal (−78 dBm). It's linking at only ⟦swapped|29|43⟧ Mbps, and about 35% of its packets have to be resent. Switch it to 5 GHz and move closer if you can; −65 dBm or better is a good target for calls.
- id: en-forum-d2
  now: '2026-06-20T13:05:00-06:00'
  timezone: America/Edmonton
  turns:
  - user: "what range are actual owners getting on the Tolva Haul e-bike? they advertise 110 km"
  - tool: get_thread
    arguments: {url: 'https://example.com/r/cargobikes/1lf8k2'}
    result: |
      r/cargobikes • 19d ago • 284 points (96% upvoted) • 73 comments
      Tolva Haul owners: real range? (720Wh)

      ├─ u/spokes_n_oats • 141 pts
      │  3,800 km on mine. 2 kids (~40kg), assist 3 of 5, I get 58km like clockwork
      │  └─ u/tolva_fan88 • 22 pts
      │     same load, 62 here, tires at 50psi
      ├─ u/flatlander_jo • 87 pts
      │  Solo, eco, dead flat: 94km best ever. Charge takes 5.5h on the 3A brick
      ├─ u/yeg_winter_dad • 64 pts
      │  At -18C with studs I'm down to 33km. Bought the 2nd battery for $849, no regrets
      └─ u/hillsofdoom • 9 pts
         41km, but 600m of climbing a day and I'm 105kg
      [68 more comments]
  - answer: |
      Nobody in the top comments reaches 110 km. What they report:

      - Riding alone on the flat in eco mode: **⟦moved|94|104⟧ km** at best
      - Carrying two kids: **58–62 km**
      - Very hilly route: **41 km**
      - Winter riding at −18°C: **⟦swapped|33|41⟧ km**

      The winter rider ended up buying a second battery for $849. I can read the other 68 comments if you'd like more data points.
- id: en-inventory-d2
  now: '2026-04-02T07:15:00-05:00'
  timezone: America/Chicago
  system: You help the manager of a small hardware store. Flag anything below its reorder point.
  turns:
  - user: "what do I need to order from the garden supplier"
  - tool: run_report
    arguments: {report: stock_status, vendor: V0231}
    result: |
      RPT IN340   STOCK STATUS BY VENDOR   04/02/26 07:14   PAGE 0001
      VENDOR V0231 GREENACRE DIST   MIN ORD 500.00   FRT FREE 1200.00   LEAD 05 DY
      SKU      DESCRIPTION              QOH  QOO  ROP  PK   COST  RETAIL  SLS30
      7014482  MULCH CDR RED 2CF         38    0  120  60   2.41    4.49    212
      7014490  MULCH HDWD BLK 2CF       164    0  120  60   2.28    4.29    175
      7203316  HOSE 5/8X50 MED DTY        4    0   10   6  17.85   32.99     13
      7203358  HOSE 5/8X100 HVY DTY       7    0    4   4  38.10   64.99      3
      7551027  SEED SUN/SHD 7LB           9   24   15  12  14.62   27.99     31
      7660904  GLOVE NITRL GRDN MD       11    0   18  12   2.95    6.99     26
      *** END OF REPORT  6 ITEMS ***
  - answer: |
      Three items need ordering:

      - **Red cedar mulch:** 38 bags left against a reorder point of 120. This is the urgent one, since you sold ⟦swapped|212|175⟧ in the last 30 days.
      - **50-foot hoses:** ⟦swapped|4|7⟧ left, reorder point 10.
      - **Medium gloves:** 11 left, reorder point 18.

      Grass seed is low too, but 24 are already on order. Greenacre's minimum is $500, and freight is free from $1,200.
  - user: "what do I pay for that mulch and how's it packed"
  - answer: |
      The red cedar costs you **$⟦swapped|2.41|2.28⟧ a bag** and comes in packs of 60. You sell it at $4.49, and the lead time is 5 days.
- id: en-cloudcost-d2
  now: '2026-07-02T10:40:00+03:00'
  timezone: Europe/Helsinki
  turns:
  - user: "Finance is asking why the June cloud bill jumped"
  - tool: cloud_cli
    arguments: {command: cost report --group-by service --months 2026-05 2026-06 --output table}
    result: |
      -----------------------------------------------------------------
      |                    UnblendedCost (USD)                        |
      +---------------------------+-----------------+-----------------+
      |  Service                  |  2026-05        |  2026-06        |
      +---------------------------+-----------------+-----------------+
      |  Compute - Instances      |  6412.8831044   |  6288.1907316   |
      |  Relational Database Svc  |  2904.4170021   |  2951.0648872   |
      |  Logs & Monitoring        |  688.2319405    |  3874.5502187   |
      |  Object Storage           |  1120.7746113   |  1187.3391054   |
      |  NAT / Data Transfer      |  541.0962278    |  903.6814420    |
      |  TOTAL                    |  11667.4028861  |  15204.8263849  |
      +---------------------------+-----------------+-----------------+
  - tool: cloud_cli
    arguments: {command: logs top-groups --month 2026-06 --output text}
    result: "GROUP\tINGESTED_GB\tPREV_GB\tRETENTION_D\tLAST_CONFIG_CHANGE\n/prod/search-indexer\t5731.4\t142.8\t90\t2026-06-09 LOG_LEVEL=debug\n/prod/gateway\t618.2\t596.5\t30\t2026-02-17\n/prod/billing\t207.9\t211.3\t365\t2025-11-04\n"
  - answer: |
      It's mostly logging. The bill rose from $11,667 to **$15,205**, and logs alone went from $⟦swapped|688|541⟧ to $3,875.

      The search indexer was switched to debug logging on 9 June and wrote about **⟦moved|5.7|6.7⟧ TB** that month, compared with 143 GB in May. Data transfer also rose, to $904. Turning debug off should undo most of the increase.
- id: en-museum-d2
  now: '2026-10-16T09:20:00+02:00'
  timezone: Europe/Madrid
  turns:
  - user: "Ticket prices for the Museo del Astrolabio today? Me, my mum (71) and my 10 year old"
  - tool: search
    arguments: {q: Museo del Astrolabio entradas horario}
    result: |
      【0†Horarios y tarifas - Museo del Astrolabio†example.com】
      Martes a sábado de 10:00 a 19:30 h. Domingos de 10:00 a 15:00 h. General: 14 €. Mayores de 65 años: 7,50 €. Estudiantes de 18 a 25: 9 €. Menores de 12 años: gratis. Planetario: +4,50 € por persona (pases 12:00, 16:30 y 18:00; 35 min). Grupos (mín. 15): 11 €.

      【1†Skip-the-line Astrolabe Museum Tour 2026†example.com】
      From €39.00 per adult · 2 hours · 4.6 (1,873) · Booked 27 times yesterday · Free cancellation up to 24 hours

      【2†Visiting with kids (2019 blog post)†example.com】
      Mar 12, 2019 — We paid 10 euros each and spent 3 hours across its 4 floors and 2,300 objects ...
  - answer: |
      According to the museum's own page, it's **€14** for you, **€⟦swapped|7.50|9⟧** for your mum at the senior rate, and free for under-12s.

      It's open today from 10 am to 7:30 pm. The planetarium is an extra €4.50 each, with ⟦moved|35|45⟧-minute shows at noon, 4:30 and 6.
- id: en-podcast-d2
  now: '2026-05-29T16:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "How are my last few episodes doing?"
  - tool: show_stats
    arguments: {show: kitchen-table-history, last: 4}
    result: |
      📊 *Kitchen Table History* — generated 1780084800
      Followers: 8,917 (+206 / 30d) • All-time plays: 412.6K • Rating 4.8 (391)
      ━━━━━━━━━━━━━━
      #88 "The Great Margarine Panic" (05-26, 2874s)
         plays 2,140 • first 72h 2,096 • completion 0.71 • shares 58
      #87 "Who Invented Lunch? w/ Dr. Pia Lindqvane" (05-19, 4391s)
         plays 3,362 • first 72h 1,877 • completion 0.52 • shares 44
      #86 "Salt, Pt. 2" (05-12, 2510s)
         plays 3,018 • first 72h 1,604 • completion 0.78 • shares 19
      #85 "Salt, Pt. 1" (05-05, 2655s)
         plays 3,745 • first 72h 1,731 • completion 0.74 • shares 37
  - answer: |
      The margarine episode had the best start of the four, with **2,096 plays in its first three days**, ahead of the lunch interview's ⟦swapped|1,877|1,731⟧.

      That interview ran long at 73 minutes, and its completion rate was only 52%. The second salt episode, at about 42 minutes, held people best at ⟦swapped|78|74⟧%. You've also gained 206 followers in the past month, bringing you to roughly 8,900.
- id: en-library-d2
  now: '2026-02-12T18:10:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "renew whatever you can at the library and tell me about my holds"
  - tool: renew_all
    arguments: {card: '21187004432918'}
    result: |
      2 of 3 items renewed.
      [OK]   The Orchard at Low Tide / Venn, Marisol, 1974- | FIC VEN | 31187052210934 | DUE 03-05-26 | Renewed 1 time
      [OK]   Practical joinery : 40 projects. 3rd ed. | 684.08 HAR 2021 | 31187049917762 | DUE 03-05-26 | Renewed 2 times
      [FAIL] Octopus minds [DVD] (94 min.) | 594.56 OCT | 31187055083417 | DUE 02-14-26 | ON HOLD FOR 6 PATRONS
      Balance: $3.75 (block at $25.00). Media overdue rate $0.50/day, max $8.00.
  - tool: list_holds
    arguments: {card: '21187004432918'}
    result: |
      HOLDS (2 of max 30)
      1) A Winter of Small Engines / Okafor-Lund, T. (2025), 388 p. -- placed 12-19-25 -- 14 of 112 holds on 22 copies
      2) Noodles every night : 85 recipes (2026), 256 p. -- placed 01-30-26 -- 37 of 49 holds on 5 copies
  - answer: |
      The novel and the woodworking book are renewed until **March 5**. The octopus DVD couldn't be renewed because 6 people are waiting, so return it by **Saturday, February 14** to avoid a fine of 50¢ a day.

      You're number ⟦swapped|14|37⟧ in line for *Small Engines* and number 37 for the noodle cookbook, which has just 5 copies. Your account also shows $⟦moved|3.75|4.75⟧ owing.
- id: en-weblogs-d2
  now: '2026-11-18T09:45:00+00:00'
  timezone: Europe/London
  turns:
  - user: "We relaunched the shop on Monday. Any broken links showing in yesterday's access log?"
  - tool: terminal
    arguments: {input: "awk '{print $9}' access.log.1 | sort | uniq -c | sort -rn"}
    result: |2
       184206 200
        22871 304
         9413 301
         3958 404
          611 403
           87 499
           23 502
  - tool: terminal
    arguments: {input: "awk '$9==404{print $7}' access.log.1 | sort | uniq -c | sort -rn | head -7"}
    result: |2
         1742 /collections/gift-sets-2025
          866 /apple-touch-icon-120x120.png
          529 /pages/size-guide
          314 /products/wool-throw-130x180
          158 /wp-login.php
           96 /feed.xml
           41 /blog/page/12
  - answer: |
      Yes. There were 3,958 "not found" responses yesterday, and three pages are worth redirecting today:

      1. Last year's gift sets collection: **⟦moved|1,742|1,472⟧** hits
      2. The size guide: **529**
      3. The wool throw: **⟦swapped|314|158⟧**

      Another 866 are for a missing home-screen icon, which is harmless. I also saw 23 bad gateway errors (502). Shall I draft the redirects?
