# Model-written and model-labelled.
- id: en-chargebacks-h5
  now: '2026-04-14T10:20:00-04:00'
  timezone: America/New_York
  system: |
    You are the merchant assistant for Quillpay. API amounts are in cents.
    Each dispute carries a $15 fee, refunded if the merchant wins. Accounts whose monthly dispute rate exceeds 0.75% of charges are reviewed.
    Never accept a dispute without the merchant's confirmation.
  turns:
  - user: "Do I have any disputes I need to deal with?"
  - tool: list_disputes
    arguments: {status: needs_response}
    result: '{"object":"list","has_more":false,"data":[{"id":"dp_8Kq2","amount":28450,"currency":"usd","reason":"product_not_received","due_by":"2026-04-17","win_likelihood":0.72},{"id":"dp_3Vn7","amount":6199,"currency":"usd","reason":"fraudulent","due_by":"2026-04-22","win_likelihood":0.18},{"id":"dp_5Tz1","amount":13900,"currency":"usd","reason":"duplicate","due_by":"2026-04-28","win_likelihood":0.55}]}'
  - answer: |
      Yes, 3 disputes need a response, worth **$⟦derived|485.49|423.50⟧** in total, plus $45 in fees.

      | Reason | Amount | Respond by | Chance of winning |
      |---|---|---|---|
      | Product not received | $284.50 | Apr 17 | ⟦swapped|72|55⟧% |
      | Fraudulent | $61.99 | Apr 22 | 18% |
      | Duplicate charge | $⟦moved|139.00|159.00⟧ | Apr 28 | 55% |

      Start with the first one. It's the largest, and it's due in 3 days.
  - user: "Am I close to getting reviewed?"
  - tool: dispute_activity
    arguments: {months: 2}
    result: '{"months":[{"month":"2026-02","charges":1684,"disputes":7,"disputed_amount":81230},{"month":"2026-03","charges":1912,"disputes":12,"disputed_amount":146775}]}'
  - answer: |
      You're under the 0.75% threshold, but getting closer. March had 12 disputes on ⟦swapped|1,912|1,684⟧ charges, a rate of **0.63%**, up from 0.42% in February. The disputed amount also rose, from about $812 to $⟦moved|1,468|1,286⟧.

      At March's volume, ⟦derived|3|2⟧ more disputes would have pushed you over the line.
- id: en-invoice-matching-h5
  now: '2026-05-06T09:05:00+01:00'
  timezone: Europe/London
  system: |
    Accounts payable copilot for Harrowgate Fixtures Ltd. Match each invoice to its purchase order and goods receipt. Price variances up to 2% pass automatically. Pay only for quantities received. VAT is 20%.
  turns:
  - user: "Why is the Denholm invoice on hold?"
  - tool: three_way_match
    arguments: {vendor: Denholm Metals}
    result:
      invoice: DM-55812
      po: PO-20931
      net_invoiced: 6258.00
      lines:
      - {item: Steel bracket, qty_ordered: 800, qty_received: 740, qty_invoiced: 800, po_price: 3.15, invoice_price: 3.15}
      - {item: Shelf rail, qty_ordered: 250, qty_received: 250, qty_invoiced: 250, po_price: 11.40, invoice_price: 12.20}
      - {item: Fixing kit, qty_ordered: 160, qty_received: 160, qty_invoiced: 160, po_price: 4.30, invoice_price: 4.30}
  - answer: |
      Invoice DM-55812 (£6,258 net) fails the match on two lines:

      - **Steel brackets:** billed for 800, but only ⟦moved|740|680⟧ were received. The missing 60 are worth £189.
      - **Shelf rails:** billed at £12.20 each against a PO price of £⟦swapped|11.40|4.30⟧. That's 7% over, or £200 across 250 rails.

      Altogether you've been overbilled by **£⟦derived|389|269⟧** before VAT. The fixing kits are fine.
  - user: "Short-pay it and ask for a credit note. Any early payment discount?"
  - tool: approve_partial
    arguments: {invoice: DM-55812, net: 5869.00, request_credit_note: true}
    result: {status: approved, net: 5869.00, vat: 1173.80, gross: 7042.80, credit_note_requested_gross: 466.80, terms: {discount_pct: 1.5, discount_basis: gross, discount_until: '2026-05-11', due: '2026-05-31'}}
  - answer: |
      Approved for **£7,042.80** (£⟦swapped|5,869.00|6,258.00⟧ plus £1,173.80 VAT), and I've asked Denholm for a £⟦moved|466.80|516.80⟧ credit note.

      There is a 1.5% discount if you pay by 11 May. It saves £105.64 and brings the payment to £⟦derived|6,937.16|7,148.44⟧. Otherwise the approved amount is due on 31 May.
- id: en-espp-h5
  now: '2026-07-02T13:30:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You answer Veltrane employees' questions about the stock purchase plan. Shares are bought at 15% off the lower of the offering-date and purchase-date price. Whole shares only; leftover cash rolls over. Employees may contribute 1% to 12% of base pay. Do not give investment advice.
  turns:
  - user: "how did my espp purchase go this week"
  - tool: get_espp_purchase
    arguments: {period: 2026-H1}
    result: '{"purchaseDate":"2026-06-30","contributions":"5040.00","offeringFmv":"48.00","purchaseFmv":"57.30","purchasePrice":"40.80","shares":123,"carryForward":"21.60","lastPrice":"58.15","contributionRate":0.08,"annualBase":126000}'
  - answer: |
      You bought **123 shares at $40.80** on June 30. That's 15% off the offering-date price of $⟦swapped|48.00|57.30⟧, which was the lower of the two.

      Of the $⟦moved|5,040|5,640⟧ you contributed, $5,018.40 was spent and $21.60 rolls into the next period. At the latest price of $58.15, the shares are worth about $7,152, an unrealized gain of roughly $⟦derived|2,134|1,248⟧ (42.5%) before tax.
  - user: "what if i max it out? i'm paid twice a month"
  - answer: |
      Going from 8% to 12% of your $⟦moved|126,000|116,000⟧ base would look like this:

      | | Now | At the maximum |
      |---|---|---|
      | Per paycheck | $420 | $630 |
      | Per six-month period | $⟦swapped|5,040|7,560⟧ | $7,560 |
      | Per year | $10,080 | $15,120 |

      Your take-home pay would drop by **$⟦derived|210|420⟧ per paycheck**. I haven't changed anything yet.
- id: en-escrow-analysis-h5
  now: '2026-02-09T18:10:00-06:00'
  timezone: America/Chicago
  system: |
    You are the servicing assistant for Larkfield Home Loans. The borrower is authenticated. Escrow shortages are spread over 12 months unless paid in a lump sum. Explain in plain language.
  turns:
  - user: "I have a FIXED rate. Why is my payment going up??"
  - tool: get_escrow_analysis
    arguments: {loan: '7730418'}
    result: |
      ANNUAL ESCROW ACCOUNT DISCLOSURE      EFFECTIVE 04/01/2026
                                 PRIOR         NEW
      PRINCIPAL & INTEREST     1,486.22    1,486.22
      ESCROW DEPOSIT             505.00      598.00
      SHORTAGE SPREAD              0.00       71.50
      TOTAL PAYMENT            1,991.22    2,155.72
      COUNTY TAX (ANNUAL)      4,380.00    4,812.00
      HAZARD INS (ANNUAL)      1,680.00    2,364.00
      SHORTAGE: 858.00
  - answer: |
      Your rate hasn't changed, and principal and interest is still $1,486.22. The increase is all in escrow:

      - Home insurance rose from $1,680 to $⟦moved|2,364|2,634⟧ a year, about 41%.
      - Property tax rose from $⟦swapped|4,380|1,680⟧ to $4,812.

      Together those add $93 a month. The account is also $858 short, which adds $71.50 a month for a year. So from April 1 you'll pay **$2,155.72**, up $⟦derived|164.50|21.50⟧.
  - user: "What if I pay the shortage now? I also got an insurance quote for 1,920."
  - answer: |
      Paying the $⟦moved|858|785⟧ now removes the $71.50 charge and makes your payment **$2,084.22**.

      The $1,920 policy is $444 a year cheaper than your current $⟦swapped|2,364|4,812⟧ premium, or $37 a month. If you do both, your payment should settle at about **$⟦derived|2,047|2,119⟧** once we rerun the analysis. That's only $56 more than you pay today.
- id: en-cgm-h5
  now: '2026-09-21T08:15:00-04:00'
  timezone: America/New_York
  system: |
    You explain glucose sensor data in the Sennet app. Target range is 70-180 mg/dL. Common goals: more than 70% of time in range and less than 4% below. Never recommend medication changes; refer those to the care team.
  turns:
  - user: "How were my last two weeks compared with the two before?"
  - tool: glucose_summary
    arguments: {days: 14, compare: true}
    result: {unit: mg/dL, current: {mean: 151.6, gmi: 6.94, in_range: 0.742, above: 0.231, below: 0.027, low_events: 5}, previous: {mean: 168.3, gmi: 7.34, in_range: 0.631, above: 0.355, below: 0.014, low_events: 2}}
  - answer: |
      Better overall. You were in range **74%** of the time, up from ⟦moved|63|56⟧%, so you're now meeting the 70% goal. That's about ⟦derived|2.7|1.1⟧ more hours in range each day.

      - Average glucose: 152 mg/dL, down from 168
      - GMI (an estimate of A1C): 6.9%, down from 7.3%
      - Time above range: ⟦swapped|23.1|35.5⟧%

      One thing to watch is that you had 5 lows, compared with 2 before.
  - user: "When were the lows?"
  - tool: list_events
    arguments: {type: low, days: 14}
    result: |
      start,duration_min,nadir_mg_dl
      2026-09-08T03:10,45,62
      2026-09-11T02:35,70,56
      2026-09-13T16:20,20,67
      2026-09-16T03:50,55,59
      2026-09-19T02:15,35,64
  - answer: |
      4 of the 5 started overnight, between 2 and 4 am. The deepest was on September 11, when you dropped to **⟦swapped|56|67⟧ mg/dL** and stayed low for 70 minutes. The only daytime low, on September 13, lasted ⟦moved|20|25⟧ minutes.

      The overnight ones averaged about ⟦derived|51|41⟧ minutes each. Your total time below range (2.7%) is within the 4% goal, but repeated lows during sleep are worth raising with your care team today or tomorrow.
- id: en-cam-reconciliation-h5
  now: '2026-03-18T11:00:00-06:00'
  timezone: America/Denver
  system: |
    You support commercial tenants of Pinyon Square. Common area maintenance (CAM) is shared by rentable area and reconciled yearly. True-up invoices are due in 30 days.
  turns:
  - user: "Suite 140 here. We got a CAM true-up bill and I don't understand it."
  - tool: get_cam_statement
    arguments: {suite: '140', year: 2025}
    result: {suite_sf: 3150, center_sf: 42000, share: 0.075, estimates_paid: 18900, balance_due: 2790, expenses: [{category: Snow and landscaping, budget: 58000, actual: 81400}, {category: Security, budget: 72000, actual: 74600}, {category: Utilities, budget: 49000, actual: 46900}, {category: Repairs, budget: 73000, actual: 86300}]}
  - answer: |
      Your suite is ⟦moved|3,150|3,510⟧ of the center's 42,000 sq ft, so you pay 7.5% of shared costs. Those came to $289,200 in 2025, against a budget of $252,000.

      Your share is $21,690. You paid $18,900 in monthly estimates, which leaves **$2,790**.

      Most of the overrun was snow and landscaping, which cost $⟦swapped|81,400|74,600⟧, or $23,400 over budget. Repairs ran $⟦derived|13,300|14,300⟧ over.
  - user: "Doesn't our lease cap increases?"
  - tool: search_lease
    arguments: {suite: '140', query: CAM cap}
    result: {matches: [{section: '6.4', score: 0.91, text: "Tenant's share of CAM for any year shall not exceed 108% of its share for the prior year. Tenant may contest a statement within ninety (90) days of receipt."}], prior_year_share: 19250}
  - answer: |
      It does, and the bill seems to have missed it. Section 6.4 limits your share to 108% of the prior year's, which was $⟦swapped|19,250|18,900⟧. That caps 2025 at $20,790.

      After the $18,900 you've paid, you should owe **$⟦derived|1,890|1,540⟧** rather than $2,790, a difference of $900. You have ⟦moved|90|75⟧ days from receiving the statement to contest it. Shall I open a dispute?
- id: en-balance-transfer-h5
  now: '2026-01-12T20:45:00-05:00'
  timezone: America/New_York
  system: |
    Virtual assistant for Alder & Finch Bank credit cards. Always state the fee and the rate after the promotion. A transfer plus its fee cannot exceed available credit.
  turns:
  - user: "I've got $6,400 on a store card at 27.99%. What can you offer to move it?"
  - tool: get_transfer_offers
    arguments: {card: '4471'}
    result: '{"creditLimit":11500,"availableCredit":9265.40,"standardApr":21.24,"offers":[{"code":"BT-A","promoApr":0,"months":12,"feePct":3},{"code":"BT-B","promoApr":0,"months":18,"feePct":5}]}'
  - answer: |
      You have two 0% offers, and either fits within your $⟦swapped|9,265.40|11,500.00⟧ of available credit.

      | Length | Fee | Starting balance | Monthly to clear it in time |
      |---|---|---|---|
      | 12 months | 3% ($192) | $6,592 | about $550 |
      | 18 months | 5% ($320) | $6,720 | about $⟦derived|374|356⟧ |

      Anything left afterwards is charged ⟦moved|21.24|18.24⟧% APR. For comparison, the store card is costing you around $149 a month in interest.
  - user: "I can do 400 a month. Go with the longer one."
  - tool: create_transfer
    arguments: {card: '4471', offer: BT-B, amount: 6400}
    result: '{"ref":"BT-902217","status":"PENDING","amount":6400.00,"fee":320.00,"promoEnds":"2027-07-12","availableCredit":2545.40,"postingDays":{"min":5,"max":10}}'
  - answer: |
      I've submitted the $6,400 transfer with a $⟦moved|320|360⟧ fee (reference BT-902217). At $400 a month you'll clear it in **⟦derived|17|16⟧ payments**, before the 0% rate ends on July 12, 2027 and 21.24% applies.

      It takes 5 to 10 days to post, so keep paying the store card until then. Your available credit is now $⟦swapped|2,545.40|9,265.40⟧.
- id: en-dunning-h5
  now: '2026-06-03T09:30:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    You are the revenue analyst inside Loopledger, a subscription billing tool. The account currency is EUR. Be concise.
  turns:
  - user: "How much did we lose to failed payments in May?"
  - tool: recovery_report
    arguments: {month: '2026-05', group_by: decline_code}
    result:
      columns: [decline_code, failed_invoices, failed_eur, recovered_invoices, recovered_eur]
      rows: [[insufficient_funds, 214, 12630, 158, 9410], [expired_card, 97, 6185, 39, 2370], [authentication_required, 68, 4920, 44, 3265], [do_not_honor, 51, 3045, 12, 705]]
  - answer: |
      **€11,030 is still unrecovered.** In May, 430 invoices worth €26,780 failed, and you got back €15,750 of that (⟦derived|59|41⟧%).

      The biggest hole is expired cards: only ⟦swapped|39|44⟧ of 97 were recovered, leaving €3,815. Insufficient funds caused the most failures (⟦moved|214|241⟧), but retries rescued about 74% of them.
  - user: "Would the card updater add-on pay for itself?"
  - tool: estimate_addon
    arguments: {addon: card_updater}
    result: {monthly_fee_eur: 149, per_update_eur: 0.25, expected_updates_per_month: 620, expected_expired_card_recovery_rate: 0.8}
  - answer: |
      Very likely. It would cost about **€304 a month**: a €149 fee plus ⟦moved|620|540⟧ updates at €0.25 each.

      At the expected 80% recovery rate, May's €⟦swapped|6,185|4,920⟧ of expired-card failures would have returned about €4,950, compared with the €2,370 you actually recovered. That's a net gain of roughly **€⟦derived|2,270|4,640⟧ a month**.
- id: en-webhook-failures-h5
  now: '2026-08-11T15:40:00+00:00'
  timezone: UTC
  system: |
    Developer support agent for Hookline. Deliveries time out after 10 seconds and are retried up to 6 times. Ask before replaying events.
  turns:
  - user: "we're missing order events since this morning, what's going on"
  - tool: endpoint_stats
    arguments: {window: 6h}
    result: '{"endpoints":[{"path":"/hooks/orders","deliveries":18420,"ok":14105,"errors":{"timeout":3688,"502":591,"429":36},"latency_ms":{"p50":6840,"p95":10000}},{"path":"/hooks/refunds","deliveries":1276,"ok":1271,"errors":{"502":5},"latency_ms":{"p50":212,"p95":640}}]}'
  - answer: |
      Your `/hooks/orders` handler is too slow. Over the last 6 hours, 4,315 of ⟦moved|18,420|16,420⟧ deliveries failed (**⟦derived|23.4|30.6⟧%**):

      - 3,688 hit the 10-second timeout
      - ⟦swapped|591|36⟧ returned a 502
      - 36 were rate limited with a 429

      Median response time is 6.8 s, versus 212 ms on `/hooks/refunds`, which is healthy at 99.6% success.
  - user: "found it, bad db index. fixed. replay whatever's dead, max 5/sec"
  - tool: replay_events
    arguments: {path: /hooks/orders, state: exhausted, rate_per_second: 5}
    result: '{"job":"rpl_71c9","queued":2730,"by_type":{"order.created":1642,"order.updated":913,"order.cancelled":175},"skipped_still_retrying":1585}'
  - answer: |
      Replay `rpl_71c9` is running with **2,730 events**: 1,642 `order.created`, ⟦moved|913|813⟧ `order.updated` and 175 `order.cancelled`. At 5 per second it should take about ⟦derived|9|46⟧ minutes.

      I skipped ⟦swapped|1,585|1,642⟧ events that are still retrying and will arrive on their own. They may come out of order, so check timestamps before applying updates.
- id: en-test-coverage-h5
  now: '2026-10-05T14:12:00+02:00'
  timezone: Europe/Berlin
  system: |
    You are a code review assistant. The merge gate requires 80% line coverage across the files a pull request touches.
  turns:
  - user: "Why is the coverage check red on #2184?"
  - tool: get_check_log
    arguments: {pr: 2184, check: coverage}
    result: |
      Name                     Stmts   Miss  Cover
      --------------------------------------------
      billing/proration.py       186     71    62%
      billing/invoice.py         342     48    86%
      billing/tax_rules.py       124     53    57%
      api/subscriptions.py       208     27    87%
      --------------------------------------------
      TOTAL                      860    199    77%
      FAIL Required test coverage of 80% not reached. Total coverage: 76.86%
      ======== 412 passed, 6 skipped in 94.31s ========
  - answer: |
      No tests failed (⟦moved|412|372⟧ passed, 6 skipped), but coverage is 76.9% and the gate is 80%. You need to cover **⟦derived|27|39⟧ more lines**.

      Two files account for 124 of the 199 missed lines:

      - `billing/proration.py`: 62% covered, 71 missed
      - `billing/tax_rules.py`: ⟦swapped|57|86⟧% covered, 53 missed
  - user: "Pushed some proration tests. Now?"
  - tool: get_check
    arguments: {pr: 2184, check: coverage}
    result: {conclusion: success, totals: {statements: 860, missed: 151, percent: 82.44186}, changed: [{file: billing/proration.py, missed: 23, percent: 87.63441}], tests: {passed: 426, skipped: 6, duration_s: 101.7}}
  - answer: |
      It's green, at **82.4%**. Your 14 new tests covered ⟦derived|48|94⟧ more lines and took `proration.py` from 62% to 88%, with ⟦swapped|23|151⟧ lines still missed in that file. The suite now runs in ⟦moved|102|118⟧ seconds, about 7 longer than before.
- id: en-web-vitals-h5
  now: '2026-05-19T10:00:00+10:00'
  timezone: Australia/Sydney
  system: |
    You are a site performance assistant. "Good" at the 75th percentile means LCP within 2.5 s, INP within 200 ms and CLS within 0.1.
  turns:
  - user: "Which templates fail Core Web Vitals on mobile?"
  - tool: rum_query
    arguments: {device: mobile, days: 28, percentile: 75}
    result: '[{"template":"home","views":412880,"lcp_ms":2140,"inp_ms":164,"cls":0.04},{"template":"product","views":1286400,"lcp_ms":3820,"inp_ms":188,"cls":0.07},{"template":"search","views":538150,"lcp_ms":2310,"inp_ms":344,"cls":0.16},{"template":"checkout","views":96720,"lcp_ms":1760,"inp_ms":132,"cls":0.02}]'
  - answer: |
      Product and search fail, and together they make up ⟦derived|78|55⟧% of views across these templates.

      | Template | Views | LCP | INP | CLS |
      |---|---|---|---|---|
      | Product | 1.29M | **3.8 s** | ⟦swapped|188|164⟧ ms | 0.07 |
      | Search | ⟦moved|538|583⟧K | 2.3 s | **344 ms** | **0.16** |

      I'd fix product first. It has the most traffic and only needs to lose about 1.3 s of LCP.
  - user: "What's slowing it down?"
  - tool: lcp_breakdown
    arguments: {template: product}
    result: {element: img.hero, phases_ms: {ttfb: 710, load_delay: 1290, load_time: 1480, render_delay: 340}, image: {format: png, kb: 864, lazy: true, estimated_avif_kb: 118}}
  - answer: |
      The hero image. It's lazy-loaded, so the browser waits ⟦swapped|1,290|710⟧ ms before requesting it, and then spends 1,480 ms downloading it. Those two phases are about 73% of the 3.8 s.

      1. Remove `loading="lazy"` and preload the image.
      2. Serve AVIF. That shrinks it from ⟦moved|864|684⟧ KB to roughly 118 KB, a saving of ⟦derived|86|14⟧%.

      Server response (710 ms) and rendering (340 ms) can wait.
- id: en-cycle-count-h5
  now: '2026-11-03T06:50:00-05:00'
  timezone: America/Detroit
  system: |
    Inventory control assistant for the Marlow distribution center. Variances worth more than $500 need a recount before they are posted.
  turns:
  - user: "Results from last night's count in aisle 14?"
  - tool: get_cycle_count
    arguments: {aisle: 14}
    result: {bins_counted: 120, bins_matching: 116, variances: [{sku: HD-2210, name: Cordless drill, system: 84, counted: 72, unit_cost: 61.50}, {sku: BT-0934, name: Battery pack, system: 310, counted: 318, unit_cost: 22.75}, {sku: SW-1187, name: Saw blade, system: 545, counted: 520, unit_cost: 6.80}, {sku: GL-4402, name: Work gloves, system: 960, counted: 924, unit_cost: 2.25}]}
  - answer: |
      116 of 120 bins matched (96.7%). The other four net out to a **$⟦derived|807|1,171⟧ shortage**:

      | Item | System | Counted | Difference | Value |
      |---|---|---|---|---|
      | Cordless drill | 84 | 72 | -12 | -$738 |
      | Battery pack | 310 | ⟦swapped|318|520⟧ | +8 | +$182 |
      | Saw blade | 545 | 520 | -25 | -$170 |
      | Work gloves | ⟦moved|960|1,060⟧ | 924 | -36 | -$81 |

      Only the drills need a recount.
  - user: "Teo recounted and found 9 drills behind the pallet. Post everything."
  - tool: post_adjustments
    arguments: {aisle: 14, overrides: {HD-2210: 81}}
    result: {journal: ADJ-66120, lines: 4, net_value: -253.50, month_to_date_shrink: 1412.25, monthly_shrink_budget: 4000}
  - answer: |
      Posted as ADJ-66120. The drills now stand at ⟦swapped|81|72⟧, so they're just 3 short ($184.50), and the net write-off falls to **$⟦moved|253.50|283.50⟧**.

      Shrink so far this month is $1,412.25, or 35% of the $4,000 budget, which leaves $⟦derived|2,587.75|2,334.25⟧.
- id: en-driver-hours-h5
  now: '2026-09-16T13:00:00-05:00'
  timezone: America/Chicago
  system: |
    Dispatch assistant for Redgate Carriers. Drivers may drive 11 hours within a 14-hour duty window, and work 70 hours in 8 days. Plan at 52 mph and allow 1 hour on duty for loading. Driver pay is $0.64 a mile, loaded or empty.
  turns:
  - user: "Who can take load 88213 and deliver today without running out of hours?"
  - tool: get_load
    arguments: {id: 88213}
    result: {origin: 'Joplin, MO', destination: 'Little Rock, AR', loaded_miles: 234, weight_lb: 38600, rate_usd: 865}
  - tool: nearby_drivers
    arguments: {load: 88213}
    result: '{"drivers":[{"name":"Imre Okafor","deadhead_mi":26,"drive_left_min":405,"window_left_min":480,"cycle_left_min":1320},{"name":"Dell Prewitt","deadhead_mi":8,"drive_left_min":210,"window_left_min":375,"cycle_left_min":2040},{"name":"Noor Haldane","deadhead_mi":52,"drive_left_min":540,"window_left_min":600,"cycle_left_min":270}]}'
  - answer: |
      **Imre Okafor** is the only one who can. He's ⟦swapped|26|52⟧ miles from the pickup, so with the 234 loaded miles it's 260 miles, or 5 hours of driving plus 1 for loading. He has 6 h 45 min of drive time and 8 hours of duty window left, which leaves ⟦derived|2|3⟧ hours spare on the window.

      Dell Prewitt is closer but has only ⟦moved|3.5|4.0⟧ hours of driving left. Noor Haldane is down to 4.5 hours on the weekly cycle.
  - user: "Assign Imre. What do we clear on it?"
  - tool: assign_load
    arguments: {load: 88213, driver: Imre Okafor}
    result: {status: dispatched, est_costs: {driver_pay: 166.40, fuel: 148.20, tolls: 12.50, fixed_allocation: 195.00}}
  - answer: |
      Imre is dispatched. You should clear about **$⟦derived|343|538⟧** on the $865 rate, a 40% margin, after $522.10 in costs:

      - Driver pay: $166.40 (260 miles at $0.64)
      - Fuel: $⟦swapped|148.20|166.40⟧
      - Tolls: $12.50
      - Fixed costs: $⟦moved|195.00|175.00⟧

      The load pays $3.33 a mile including the empty leg.
- id: en-price-adjustment-h5
  now: '2026-11-28T12:25:00-08:00'
  timezone: America/Los_Angeles
  system: |
    You are the Hearth & Hollow store assistant. We refund the difference, with tax, if our price drops within 14 days of purchase. Doorbusters are excluded. Customers may take store credit instead and get 10% extra.
  turns:
  - user: "Everything I bought last week is on sale now. Order HH-640912. Can I get the difference?"
  - tool: compare_order_prices
    arguments: {order: HH-640912}
    result: '{"placed":"2026-11-19","tax_rate":0.085,"items":[{"title":"Enamel Dutch oven","qty":1,"paid":189.00,"current":139.00,"tags":[]},{"title":"Linen napkin set","qty":3,"paid":34.00,"current":24.00,"tags":[]},{"title":"Stand mixer","qty":1,"paid":379.00,"current":259.00,"tags":["doorbuster"]}]}'
  - answer: |
      For most of it, yes. You ordered 9 days ago, inside the 14-day window.

      - **Dutch oven:** $189 down to $⟦moved|139|119⟧, so $50 back
      - **Napkin sets (3):** $34 down to $24 each, so $30 back
      - **Stand mixer:** now $⟦swapped|259|379⟧, but it's a doorbuster and doesn't qualify

      With 8.5% tax, that's **$86.80** to your card, or $⟦derived|95.48|96.80⟧ as store credit. Which would you like?
  - user: "Credit is fine"
  - tool: issue_adjustment
    arguments: {order: HH-640912, method: store_credit}
    result: '{"ok":true,"adjustment":86.80,"bonus":8.68,"wallet":{"before":17.25,"after":112.73}}'
  - answer: |
      Done. I've added $⟦derived|95.48|78.12⟧ in store credit: the $86.80 adjustment plus a bonus of $⟦moved|8.68|9.68⟧. With the $17.25 you already had, your balance is **$⟦swapped|112.73|86.80⟧**.
- id: en-delayed-baggage-h5
  now: '2026-06-22T17:30:00+01:00'
  timezone: Europe/Lisbon
  system: |
    Baggage claims agent for Corvina Air. While a bag is delayed away from home we reimburse toiletries in full and clothing at 50%, up to €400 per passenger. Electronics are not covered. The checked bag fee is refunded for delays over 24 hours.
  turns:
  - user: "My bag finally turned up. I uploaded my receipts, file LISCV20418. What do I get back?"
  - tool: get_bag_file
    arguments: {file: LISCV20418}
    result: |
      <BagFile ref="LISCV20418" status="DELIVERED">
        <FlightArrived>2026-06-18T09:15</FlightArrived>
        <Delivered>2026-06-21T14:15</Delivered>
        <BagFee currency="EUR">45.00</BagFee>
        <Receipt type="toiletries" amount="38.60"/>
        <Receipt type="clothing" amount="164.90"/>
        <Receipt type="clothing" amount="79.50"/>
        <Receipt type="electronics" amount="29.99" note="charger"/>
      </BagFile>
  - answer: |
      I'm sorry you were without it for ⟦derived|77|53⟧ hours. You're due **€205.80**:

      - Toiletries, in full: €⟦swapped|38.60|29.99⟧
      - Clothing, 50% of €244.40: €122.20
      - Bag fee refund: €⟦moved|45.00|55.00⟧

      The €29.99 charger isn't covered, as we exclude electronics.
  - user: "One more receipt, 62 euros for shoes. Add it and pay me."
  - tool: settle_claim
    arguments: {file: LISCV20418, add_receipts: [{type: clothing, amount: 62}]}
    result: {status: approved, expenses_eur: 191.80, bag_fee_eur: 45.00, payout_eur: 236.80, business_days: 7, goodwill_miles: 2500}
  - answer: |
      The shoes add €⟦derived|31|62⟧, bringing your payment to **€236.80**. That's €⟦swapped|191.80|122.20⟧ for expenses, well under the €400 limit, plus the €45 bag fee. It should reach you within 7 business days, and we've added ⟦moved|2,500|3,000⟧ miles to your account as an apology.
- id: en-elite-status-h5
  now: '2026-10-20T19:05:00-04:00'
  timezone: America/Toronto
  system: |
    You help members of Borealis Air's Northstar program. Gold needs 50,000 status miles or 45 segments in a calendar year, plus $6,000 of qualifying spend in either case.
  turns:
  - user: "Am I going to make Gold this year?"
  - tool: get_member_progress
    arguments: {}
    result: {tier: Silver, ytd: {status_miles: 38640, segments: 29, spend: 4875}, redeemable_miles: 91420, booked: [{trip: Vancouver, date: '2026-11-09', status_miles: 4160, segments: 2, spend: 612}, {trip: Halifax, date: '2026-12-22', status_miles: 1600, segments: 2, spend: 348}]}
  - answer: |
      Not quite, with what you have booked.

      | | So far | Booked | Year-end | Gold |
      |---|---|---|---|---|
      | Status miles | ⟦moved|38,640|34,860⟧ | 5,760 | 44,400 | 50,000 |
      | Segments | 29 | 4 | 33 | 45 |
      | Spend | $⟦swapped|4,875|612⟧ | $960 | $5,835 | $6,000 |

      Miles are the easier route. You'd need another **⟦derived|5,600|11,360⟧ status miles and $165** of spend by December 31.
  - user: "Cheapest single trip that gets me there?"
  - tool: search_status_runs
    arguments: {origin: YYZ, before: '2026-12-31'}
    result: '[{"to":"Los Angeles","fare":489,"qualifying_spend":402,"status_miles":4350},{"to":"Dublin","fare":742,"qualifying_spend":518,"status_miles":6540},{"to":"Lisbon","fare":868,"qualifying_spend":655,"status_miles":7130}]'
  - answer: |
      **Dublin, at $⟦swapped|742|518⟧.** It earns 6,540 status miles and $518 of qualifying spend, so you'd finish on ⟦derived|50,940|45,180⟧ miles and $6,353.

      Los Angeles is cheaper at $489 but leaves you 1,250 miles short. Lisbon also works, with ⟦moved|7,130|7,930⟧ miles, but costs $126 more than Dublin.
- id: en-relocation-h5
  now: '2026-04-27T10:40:00-04:00'
  timezone: America/New_York
  system: |
    You are the mobility assistant for Ostrander Labs employees. Unused relocation budget is not paid out. Employees who resign within 24 months of their start date repay what was spent, reduced evenly for each full month worked.
  turns:
  - user: "How much of my relocation budget is left? I need the temp apartment for 12 more nights."
  - tool: get_relocation_case
    arguments: {employee: me}
    result: {budget: 18000, start_date: '2026-04-06', expenses: [{type: movers, amount: 7420, status: paid}, {type: flights, amount: 1136, status: paid}, {type: temp_housing, nights: 30, nightly: 155, amount: 4650, status: paid}, {type: car_shipping, amount: 1294, status: pending}]}
  - answer: |
      You have **$3,500** of your $18,000 left, after:

      - Movers: $⟦moved|7,420|8,240⟧
      - Temporary housing (30 nights): $4,650
      - Car shipping (pending): $⟦swapped|1,294|1,136⟧
      - Flights: $1,136

      Another 12 nights at $155 would cost $1,860, so it fits, with $⟦derived|1,640|2,934⟧ to spare.
  - user: "Extend it. And hypothetically what would I owe if I left after 15 months?"
  - tool: extend_housing
    arguments: {nights: 12}
    result: {confirmed: true, total_nights: 42, added_cost: 1860, committed_total: 16360}
  - answer: |
      Your stay is extended to ⟦moved|42|48⟧ nights in all, which takes your relocation spending to $⟦swapped|16,360|18,000⟧.

      The repayable amount shrinks by about $682 for each month you work. After 15 months, 9 of the 24 would remain, so you'd owe 37.5%, or **$⟦derived|6,135|10,225⟧**.
- id: en-merit-cycle-h5
  now: '2026-02-24T15:15:00-08:00'
  timezone: America/Los_Angeles
  system: |
    Compensation planning assistant for managers. The merit pool is 3.5% of the team's base salaries. Compa-ratio is salary divided by band midpoint; flag anyone below 0.90 after their raise.
  turns:
  - user: "Are my draft raises within budget?"
  - tool: get_merit_worksheet
    arguments: {team: data-platform}
    result: |
      employee,rating,base,midpoint,proposed_pct
      Anouk Ferreira,exceeds,142000,150000,5.0
      Tobias Wren,meets,168000,165000,3.0
      Kiri Malhotra,exceeds,108000,128000,5.5
      Jonas Abara,meets,132000,128000,2.5
  - answer: |
      Not yet. They total $21,380 against a pool of $19,250, so you're **$⟦derived|2,130|1,130⟧ over**.

      | Employee | Base | Raise | Amount |
      |---|---|---|---|
      | Anouk | $142,000 | 5.0% | $7,100 |
      | Tobias | $⟦swapped|168,000|165,000⟧ | 3.0% | $5,040 |
      | Kiri | $108,000 | ⟦moved|5.5|6.5⟧% | $5,940 |
      | Jonas | $132,000 | 2.5% | $3,300 |

      Even after the raise, Kiri's compa-ratio is only 0.89, below the 0.90 flag.
  - user: "Drop Tobias and Jonas to 2% each and give whatever's left to Kiri."
  - tool: update_worksheet
    arguments: {changes: {Tobias Wren: {pct: 2}, Jonas Abara: {pct: 2}, Kiri Malhotra: {use_remainder: true}}}
    result: {saved: true, pool: 19250, allocated: 19250, rows: [{name: Anouk Ferreira, raise: 7100}, {name: Tobias Wren, raise: 3360}, {name: Kiri Malhotra, raise: 6150}, {name: Jonas Abara, raise: 2640}]}
  - answer: |
      Saved, and you're exactly on the $⟦moved|19,250|17,250⟧ pool. Tobias now gets $3,360 and Jonas $⟦swapped|2,640|3,300⟧.

      Most of the savings went to closing the overage, so Kiri gains just $210, for a raise of $6,150 (5.7%) and a new base of $114,150. Reaching a 0.90 compa-ratio would take another $⟦derived|1,050|1,260⟧, which you could request as a market adjustment.
- id: en-host-earnings-h5
  now: '2026-08-03T09:10:00+01:00'
  timezone: Europe/London
  system: |
    You assist holiday-let hosts on Nookstay. Our service fee is 3% of accommodation plus cleaning fees.
  turns:
  - user: "How did my two places do in July?"
  - tool: host_earnings
    arguments: {month: '2026-07'}
    result: '{"currency":"GBP","listings":[{"name":"Harbour Loft","nights_available":31,"nights_booked":28,"stays":8,"accommodation":4116,"cleaning":480,"service_fee":137.88,"payout":4458.12},{"name":"Gorse Cottage","nights_available":31,"nights_booked":19,"stays":4,"accommodation":3648,"cleaning":340,"service_fee":119.64,"payout":3868.36}]}'
  - answer: |
      You earned **£⟦derived|8,326.48|8,584.00⟧** after fees, from 12 stays.

      - **Harbour Loft:** 28 of 31 nights booked (90%) at an average of £147, paying out £⟦moved|4,458.12|4,958.12⟧
      - **Gorse Cottage:** ⟦swapped|19|28⟧ nights booked (61%) at an average of £192, paying out £3,868.36
  - user: "Is the cottage overpriced?"
  - tool: market_comps
    arguments: {listing: Gorse Cottage, month: '2026-07'}
    result: {comparable_listings: 37, nightly_rate: {p25: 149, median: 171, p75: 198}, median_occupancy: 0.81, median_min_stay: 2, your_min_stay: 4}
  - answer: |
      A little. Across ⟦moved|37|43⟧ similar homes, the median rate was £⟦swapped|171|149⟧, so your £192 is about 12% higher. They were also fuller, at 81% occupancy.

      At the median rate and occupancy you'd have sold about 25 nights for £4,275, which is £⟦derived|627|407⟧ more than July's accommodation income. Your 4-night minimum may matter too, since the typical one is 2.
  - user: "Set 175 and a 3 night minimum for what's left of August."
  - tool: update_pricing
    arguments: {listing: Gorse Cottage, nightly: 175, min_stay: 3, until: '2026-08-31'}
    result: {updated_open_nights: 13, booked_nights_unchanged: 16, previous_nightly: 195}
  - answer: |
      Done. The ⟦swapped|13|16⟧ open nights are now £175 instead of £⟦moved|195|215⟧, with a 3-night minimum. If they all sell, that's £2,275, or about £⟦derived|2,207|2,343⟧ after the 3% fee, not counting cleaning. Existing bookings keep their price.
- id: en-sales-tax-nexus-h5
  now: '2026-09-09T11:20:00-06:00'
  timezone: America/Denver
  system: |
    You are the compliance assistant in Levywise. Use the thresholds returned by the tools. You do not give legal advice.
  turns:
  - user: "Any states where we need to register?"
  - tool: nexus_exposure
    arguments: {registered: false, period: ytd}
    result: {through: '2026-08-31', states: [{state: AZ, sales: 112480.55, orders: 934, threshold: 100000, crossed_on: '2026-07-29'}, {state: WA, sales: 87215.10, orders: 702, threshold: 100000}, {state: TX, sales: 241903.00, orders: 2011, threshold: 500000}]}
  - answer: |
      **Arizona, yes.** You crossed its $100,000 threshold on July 29 and had sold $112,481 there by the end of August, across ⟦swapped|934|702⟧ orders.

      Washington is next. At $87,215, you're $⟦derived|12,785|12,481⟧ short of its threshold, and you're averaging about $10,900 a month, so expect to cross in October. Texas is at $⟦moved|241,903|214,903⟧, only 48% of its $500,000 limit.
  - user: "What would it cost to have you handle both AZ and WA?"
  - tool: quote_services
    arguments: {states: [AZ, WA]}
    result: {registration_service_each: 150, state_fees: {AZ: 12, WA: 90}, filing_fee_per_return: 45, returns_per_year: {AZ: 12, WA: 4}}
  - answer: |
      About **$1,122 in the first year**, then $720 a year.

      - Registration is $402: our $⟦moved|150|175⟧ fee for each state, plus state fees of $12 in Arizona and $⟦swapped|90|45⟧ in Washington.
      - Filing is $45 a return. Arizona files monthly and Washington quarterly, so that's ⟦derived|16|24⟧ returns a year.
- id: en-cash-runway-h5
  now: '2026-07-08T08:45:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You are the finance assistant in Keelson, a business bank account for startups. Runway is cash divided by average net burn over the last 3 full months.
  turns:
  - user: "What's our runway? Board meeting tomorrow."
  - tool: get_balances
    arguments: {}
    result: {accounts: [{name: Operating, balance: 386412.77}, {name: Treasury, balance: 2450000.00, apy: 0.041}]}
  - tool: cash_flow
    arguments: {months: 3}
    result: {labels: [Apr, May, Jun], money_in: [118200, 131900, 146500], money_out: [312700, 318400, 351500]}
  - answer: |
      About **⟦derived|14.5|8.7⟧ months**. You have $2.84M in cash ($⟦moved|386|436⟧K operating, $2.45M in treasury), and net burn is averaging $195K a month.

      | Month | In | Out | Net burn |
      |---|---|---|---|
      | April | $118.2K | $312.7K | $194.5K |
      | May | $⟦swapped|131.9|146.5⟧K | $318.4K | $186.5K |
      | June | $146.5K | $351.5K | $205.0K |

      Money coming in grew 24% from April to June, but June was still your highest burn.
  - user: "And if we hire two engineers at 210k each fully loaded?"
  - answer: |
      They'd add $420K a year, or $35K a month, taking burn from $195K to about $230K. On $⟦swapped|2.84|2.45⟧M of cash, runway falls to **⟦derived|12.3|13.3⟧ months**, a little over 2 months less.

      That assumes receipts stay at their three-month average. June's were already higher, at $⟦moved|146.5|164.5⟧K.
- id: en-crash-rate-h5
  now: '2026-03-26T16:00:00+05:30'
  timezone: Asia/Kolkata
  system: |
    Release assistant for the Tiffinbox Android app. A staged rollout may widen only if crash-free sessions are at least 99.5%.
  turns:
  - user: "Can we take 7.12 to 50%?"
  - tool: release_health
    arguments: {hours: 48}
    result: '{"releases":[{"version":"7.12.0","rollout":0.1,"sessions":184300,"crashed_sessions":1622,"users_affected":1190},{"version":"7.11.3","rollout":0.9,"sessions":1652000,"crashed_sessions":3469,"users_affected":2874}]}'
  - answer: |
      No. 7.12.0 is at **99.12%** crash-free, below the 99.5% bar, while 7.11.3 is at 99.79%.

      In the last 48 hours it crashed in 1,622 of ⟦moved|184,300|148,300⟧ sessions and affected ⟦swapped|1,190|2,874⟧ users. That's about ⟦derived|4.2|2.1⟧ times the old version's crash rate, so I'd hold at 10%.
  - user: "One bug or many?"
  - tool: top_issues
    arguments: {version: 7.12.0}
    result: {issues: [{id: AND-4417, title: NullPointerException in AddressPicker, sessions: 1087, new: true}, {id: AND-3902, title: OutOfMemoryError in MenuImageCache, sessions: 268, new: false}, {id: AND-4421, title: IllegalStateException in UpiSheet, sessions: 143, new: true}], other_sessions: 124}
  - answer: |
      Mostly one. **AND-4417**, a new null pointer in the address picker, caused 1,087 of the crashes (67%). Behind it are an existing out-of-memory error with ⟦moved|268|298⟧ and a new UPI sheet crash with ⟦swapped|143|124⟧.

      Fixing AND-4417 alone would leave ⟦derived|535|411⟧ crashed sessions, or about 99.71% crash-free, which clears the bar.
- id: en-grocery-substitutions-h5
  now: '2026-05-15T16:35:00+12:00'
  timezone: Pacific/Auckland
  system: |
    You are the order helper for Kōwhai Market. If a substitute costs more, the customer pays the original price. If it costs less, they pay the lower price. Delivery is free on orders placed at $150 or more, even if the total later drops.
  turns:
  - user: "Got a text saying my order changed?"
  - tool: get_pick_results
    arguments: {order: KM-318877}
    result: {original_total: 187.40, items_ordered: 34, changes: [{ordered: Free range eggs 12pk, qty: 2, price: 10.50, substitute: Organic eggs 12pk, substitute_price: 13.20}, {ordered: Tasty cheese 1kg, qty: 1, price: 18.90, substitute: Tasty cheese 750g, substitute_price: 15.40}, {ordered: Blueberries 125g, qty: 3, price: 6.50, substitute: null}], slot: '18:00-19:00'}
  - answer: |
      Yes, there are three changes:

      - **Eggs:** your 2 cartons were swapped for organic. They're normally $⟦swapped|13.20|15.40⟧, but you still pay $10.50 each.
      - **Cheese:** a 750 g block replaces the 1 kg, at $15.40 instead of $⟦moved|18.90|20.90⟧.
      - **Blueberries:** out of stock, so $19.50 comes off for the 3 punnets.

      Your new total is **$⟦derived|164.40|177.40⟧**, and delivery is still between 6 and 7 pm.
  - user: "Skip the cheese. Any frozen blueberries?"
  - tool: remove_item
    arguments: {order: KM-318877, item: Tasty cheese 750g}
    result: {removed: true, total: 149.00}
  - tool: search_products
    arguments: {q: frozen blueberries}
    result: [{name: Southfield Blueberries, grams: 500, price: 8.20, in_stock: true}, {name: Value Blueberries, grams: 1000, price: 13.90, in_stock: true}]
  - answer: |
      The cheese is off, so you're at $⟦swapped|149.00|187.40⟧, and delivery stays free. There are two frozen options:

      - Southfield, 500 g: $8.20 ($⟦derived|16.40|4.10⟧ per kg)
      - Value, 1 kg: $⟦moved|13.90|11.90⟧

      The smaller bag already holds more than the 375 g of fresh berries you ordered, and would make your total $157.20. Shall I add it?
- id: en-lease-return-h5
  now: '2026-06-10T12:00:00-04:00'
  timezone: America/New_York
  system: |
    You assist Meridel Auto Finance lessees near the end of their lease. Quote figures before sales tax. The disposition fee is waived if the customer buys the car or leases another from us.
  turns:
  - user: "I think I'm going over my miles. Odometer says 37,400. What will it cost to turn it in?"
  - tool: get_lease
    arguments: {}
    result: '{"TermMonths":36,"MonthsElapsed":32,"MonthlyPayment":"418.00","MileageAllowance":36000,"StartOdometer":0,"ExcessMileRate":"0.25","DispositionFee":"395.00","ResidualValue":"21350.00","PurchaseOptionFee":"300.00"}'
  - answer: |
      You're already 1,400 miles over the 36,000 allowed, with 4 months to go. At your pace of about 1,170 miles a month, you'll finish near 42,075, or 6,075 over.

      At $⟦moved|0.25|0.20⟧ a mile that's roughly $1,519. Add the $⟦swapped|395|300⟧ disposition fee and returning the car would cost about **$⟦derived|1,914|1,124⟧**, on top of your remaining $418 payments.
  - user: "Would buying it be smarter?"
  - tool: estimate_value
    arguments: {odometer: 42075, date: '2026-10-10'}
    result: {trade_in: {low: 20900, mid: 22100, high: 23300}, private_party: 24450}
  - answer: |
      It looks that way. Buying costs **$21,650** (the $⟦moved|21,350|19,350⟧ residual plus a $300 fee), and the car should be worth $20,900 to $⟦swapped|23,300|24,450⟧ as a trade-in.

      At the $22,100 midpoint you'd have $450 in equity and avoid about $1,914 in return charges, putting you around **$⟦derived|2,364|1,464⟧ ahead**. Sales tax on the purchase would eat into that, so check your local rate first.
- id: en-employer-match-h5
  now: '2026-09-02T12:30:00-05:00'
  timezone: America/Chicago
  system: |
    You are the 401(k) assistant for Brackwater Logistics. The company matches 100% of the first 3% of pay and 50% of the next 3%. There are 26 pay periods a year. Provide education, not advice.
  turns:
  - user: "Am I getting the full match?"
  - tool: get_participant
    arguments: {}
    result: {salary: 78000, deferral_pct: 4, balance: {employee: 31884.12, employer: 19420.50}, employer_vested_pct: 60, pay_periods_remaining: 8}
  - answer: |
      Not quite. You contribute 4% of your $⟦moved|78,000|87,000⟧ salary, or $3,120 a year, and the company adds $2,730. At 6% you'd get the full match of $3,510, so you're missing **$⟦derived|780|1,560⟧ a year**.

      Getting there would raise your contribution from $120 to $180 a paycheck. Your own contributions have grown to $⟦swapped|31,884|19,421⟧ so far.
  - user: "Change it to 6. How much could I take with me if I quit today?"
  - tool: set_deferral
    arguments: {pct: 6}
    result: {status: scheduled, effective: '2026-09-11', per_period: {employee: 180.00, employer: 135.00}}
  - answer: |
      You're set to 6% from September 11. Each paycheck you'll put in $180 and the company will add $⟦swapped|135|180⟧.

      If you left today you'd keep **$⟦derived|43,536.42|51,304.62⟧**: all $31,884.12 of your own money, plus ⟦moved|60|75⟧% of the $19,420.50 employer balance. The other $7,768.20 hasn't vested yet.
- id: en-prior-authorization-h5
  now: '2026-04-08T14:50:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Member services agent for Cedarline Health. The member is verified. Cost figures are estimates. Do not give medical advice.
  turns:
  - user: "How many PT visits do I have left on my authorization?"
  - tool: get_authorization
    arguments: {service: physical_therapy}
    result: '{"authNumber":"PA-5520931","status":"approved","period":{"start":"2026-02-16","end":"2026-05-15"},"visits":{"approved":20,"used":13,"scheduled":4},"annualVisitLimit":35,"allowedPerVisit":{"value":112,"currency":"USD"}}'
  - answer: |
      You have **7 visits** left. You've used ⟦moved|13|11⟧ of the 20 approved, and 4 of the remaining ones are already scheduled, so you can book ⟦derived|3|7⟧ more before the authorization ends on May 15.

      If you need more, your therapist can request an extension. Your plan allows up to ⟦swapped|35|20⟧ visits a year.
  - user: "What will those 7 cost me?"
  - tool: get_accumulators
    arguments: {}
    result: {deductible: {limit: 2000, met: 1776}, out_of_pocket: {limit: 5500, met: 1776}, coinsurance: 0.2}
  - answer: |
      About **$⟦derived|336|157⟧** in total. You've met $1,776 of your $⟦swapped|2,000|5,500⟧ deductible, leaving $224.

      - The next 2 visits are at the full $⟦moved|112|128⟧ each, which finishes the deductible.
      - For the other 5, you pay 20%, or $22.40 each.

      The plan would cover the remaining $448.
- id: en-check-hold-h5
  now: '2026-03-03T17:20:00-05:00'
  timezone: America/New_York
  system: |
    You are Pennywhistle Credit Union's chat assistant. You cannot lift holds. The overdraft fee is $29 per item.
  turns:
  - user: "I deposited a big check yesterday and can't use most of it. Why?"
  - tool: get_deposit
    arguments: {latest: true}
    result: {amount: 9850.00, channel: mobile, hold_reason: LARGE_DEPOSIT, releases: [{date: '2026-03-03', amount: 275.00, released: true}, {date: '2026-03-05', amount: 6450.00, released: false}, {date: '2026-03-11', amount: 3125.00, released: false}], account: {ledger: 10692.18, available: 1117.18}}
  - answer: |
      Large checks are released in stages. Of your $9,850 deposit, $275 is available now and $⟦derived|9,575|9,300⟧ is on hold:

      - $⟦moved|6,450|5,450⟧ on Thursday, March 5
      - $3,125 on Wednesday, March 11

      Your balance shows $10,692.18, but what you can spend today is **$⟦swapped|1,117.18|10,692.18⟧**.
  - user: "Will anything bounce before Thursday?"
  - tool: list_scheduled
    arguments: {through: '2026-03-05'}
    result: '{"payments":[{"payee":"Tolliver Property","amount":1375.00,"date":"2026-03-04"},{"payee":"Northgrid Energy","amount":142.66,"date":"2026-03-04"},{"payee":"Visa autopay","amount":310.00,"date":"2026-03-05"}],"savings_available":2260.45}'
  - answer: |
      There's a risk tomorrow. Tolliver Property ($1,375) and Northgrid Energy ($⟦swapped|142.66|310.00⟧) add up to $1,517.66, which is **$⟦derived|400.48|257.82⟧ more than you have available**. That could mean up to $58 in overdraft fees.

      You have $⟦moved|2,260.45|2,620.45⟧ in savings, so moving $425 tonight would cover both. The $310 Visa payment falls on Thursday, when the next $6,450 is released. Want me to make the transfer?
- id: en-freight-reweigh-h5
  now: '2026-10-13T10:05:00-05:00'
  timezone: America/Chicago
  system: |
    You audit less-than-truckload invoices for shippers on Dockwise. Explain every difference between quote and invoice.
  turns:
  - user: "PRO 771-204518 billed way over the quote. Why?"
  - tool: get_shipment_charges
    arguments: {pro: 771-204518}
    result:
      quoted: {weight_lb: 1200, class: 70, linehaul: 486.00, fuel: 136.08, total: 622.08}
      invoiced: {weight_lb: 1465, class: 85, linehaul: 674.00, fuel: 188.72, inspection_fee: 38.00, liftgate: 95.00, total: 995.72}
      fuel_pct: 28
  - answer: |
      The carrier reweighed it at ⟦moved|1,465|1,645⟧ lb instead of 1,200 and moved it from class 70 to 85. The bill went from $622.08 to $995.72, up **$373.64** (⟦derived|60|38⟧%):

      - Higher linehaul: $188.00
      - Extra fuel surcharge, at 28%: $52.64
      - Liftgate, not on the quote: $⟦swapped|95.00|38.00⟧
      - Inspection fee: $38.00
  - user: "The receiver has a dock, there was no liftgate. And our scale ticket says 1,215."
  - tool: file_dispute
    arguments: {pro: 771-204518, items: [liftgate, reweigh], scale_weight_lb: 1215}
    result: {case: D-30871, liftgate: {status: auto_credited, amount: 95.00}, reweigh: {status: under_review, amount: 278.64, historical_win_rate: 0.44}, response_days: 21}
  - answer: |
      The $95 liftgate charge was credited straight away, so the invoice is now **$⟦derived|900.72|717.08⟧**.

      The other $⟦swapped|278.64|188.72⟧ is under review as case D-30871. Your ticket is 250 lb below the carrier's weight, so upload a copy. About ⟦moved|44|54⟧% of these disputes succeed, and you should hear back within 21 days.
- id: en-nps-h5
  now: '2026-07-06T11:30:00+01:00'
  timezone: Europe/Dublin
  system: |
    You are the insights assistant in a customer feedback dashboard. NPS is the percentage of promoters minus the percentage of detractors.
  turns:
  - user: "Give me Q2 NPS by segment."
  - tool: survey_results
    arguments: {quarter: 2026-Q2, by: segment}
    result: {invited: 6250, segments: [{name: Enterprise, promoters: 93, passives: 39, detractors: 18, previous_nps: 46}, {name: Mid-market, promoters: 168, passives: 119, detractors: 63, previous_nps: 33}, {name: Small business, promoters: 205, passives: 150, detractors: 145, previous_nps: 27}]}
  - answer: |
      Overall NPS was **⟦derived|24|31⟧**, from 1,000 responses to ⟦moved|6,250|5,250⟧ invitations (16%).

      | Segment | Responses | Q2 | Q1 | Change |
      |---|---|---|---|---|
      | Enterprise | 150 | 50 | 46 | +4 |
      | Mid-market | 350 | 30 | ⟦swapped|33|27⟧ | -3 |
      | Small business | 500 | 12 | 27 | -15 |

      Small business is the worry: 29% of those respondents are detractors.
  - user: "What are they unhappy about?"
  - tool: comment_themes
    arguments: {segment: Small business, group: detractors}
    result: '{"with_comment":118,"multi_label":true,"themes":{"price_increase":67,"support_wait":41,"mobile_app":22,"missing_integrations":14}}'
  - answer: |
      Mainly price. Of the 145 small-business detractors, ⟦moved|118|131⟧ left a comment, and some raised more than one issue:

      1. Price increase: 67 (⟦derived|57|46⟧% of comments)
      2. Support wait times: 41 (35%)
      3. Mobile app: ⟦swapped|22|14⟧ (19%)
      4. Missing integrations: 14 (12%)
- id: en-unit-turns-h5
  now: '2026-08-17T08:30:00-04:00'
  timezone: America/New_York
  system: |
    Operations assistant for Sablewood Apartments (184 units). Our target is to have a vacated unit ready in 10 days. Count lost rent at monthly rent divided by 30 per day.
  turns:
  - user: "Where are we on make-readies?"
  - tool: list_turns
    arguments: {status: open}
    result: |
      | unit | days_vacant | rent | blocker | spent |
      |------|-------------|------|---------|-------|
      | 3B | 23 | 1650 | flooring backorder | 2140 |
      | 7F | 12 | 1890 | paint | 865 |
      | 11A | 5 | 1440 | final clean | 410 |
  - answer: |
      Three units are open, and two are past the 10-day target.

      - **3B:** 23 days vacant, waiting on flooring, $1,265 in lost rent
      - **7F:** 12 days, waiting on paint, $756 lost
      - **11A:** 5 days, needs a final clean, $240 lost

      That's $⟦derived|2,261|2,021⟧ in lost rent so far. You've also spent $3,415 on the work, including $⟦moved|2,140|2,410⟧ on 3B and $⟦swapped|865|410⟧ on 7F.
  - user: "Can someone else do the floor in 3B sooner?"
  - tool: get_vendor_bids
    arguments: {unit: 3B, trade: flooring}
    result: {sq_ft: 720, bids: [{vendor: Pell Flooring, current: true, per_sq_ft: 3.10, ready_in_days: 18}, {vendor: Quickstep Interiors, current: false, per_sq_ft: 3.75, ready_in_days: 4}]}
  - answer: |
      Quickstep Interiors can finish in 4 days, compared with Pell's ⟦moved|18|21⟧. For 720 sq ft they'd charge $2,700 at $⟦swapped|3.75|3.10⟧ per sq ft, which is $468 more than Pell's $2,232.

      Finishing 14 days sooner is worth $770 in rent, so you'd come out **$⟦derived|302|522⟧ ahead** if a tenant is ready to move in.
- id: en-email-deliverability-h5
  now: '2026-01-21T13:10:00+01:00'
  timezone: Europe/Stockholm
  system: |
    You support senders on Postlark. Sending is throttled when hard bounces exceed 2% of messages sent or complaints exceed 0.3% of messages delivered.
  turns:
  - user: "Why is our account throttled?"
  - tool: sending_stats
    arguments: {days: 7, by: list}
    result: '{"lists":[{"name":"customers","sent":48200,"delivered":47910,"hard_bounces":193,"complaints":24},{"name":"expo-import","sent":11800,"delivered":10150,"hard_bounces":1487,"complaints":71}],"hourly_limit":{"current":2000,"normal":25000}}'
  - answer: |
      Your hard bounce rate this week is **⟦derived|2.8|6.5⟧%** (1,680 of 60,000 emails), over the 2% limit.

      The cause is the `expo-import` list, where ⟦moved|1,487|1,287⟧ of 11,800 addresses bounced (12.6%) and ⟦swapped|71|24⟧ people complained. Your customer list is healthy at 0.4%.

      For now you're limited to 2,000 emails an hour instead of 25,000.
  - user: "Clean that list. How long would Friday's send to both lists take?"
  - tool: clean_list
    arguments: {list: expo-import}
    result: {before: 11800, removed: {bounced: 1487, complained: 71, risky: 942}, after: 9300, other_lists: {customers: 47983}}
  - answer: |
      I removed 2,500 addresses: 1,487 that bounced, 71 that complained and ⟦moved|942|842⟧ that look risky. The list now has ⟦swapped|9,300|11,800⟧.

      With your 47,983 customers, Friday's send is 57,283 emails. That would take about **⟦derived|29|24⟧ hours** while throttled, versus 2.3 at the normal rate. I'd send to customers first.
- id: en-hotel-folio-h5
  now: '2026-12-06T09:25:00+09:00'
  timezone: Asia/Tokyo
  system: |
    You are the guest assistant at Hotel Aoshima Bay. All prices include tax. You may reverse disputed minibar charges up to ¥5,000.
  turns:
  - user: "Checking out of 1208. The bill is higher than the room rate I booked, can you go through it?"
  - tool: get_folio
    arguments: {room: '1208'}
    result: {currency: JPY, charges: [{date: '12-03', item: Room, amount: 28600}, {date: '12-04', item: Room, amount: 28600}, {date: '12-04', item: Teppan dinner, amount: 17380}, {date: '12-05', item: Room, amount: 36300}, {date: '12-05', item: Minibar, amount: 3200}, {date: '12-05', item: Laundry, amount: 2750}], deposit_paid: 28600, balance: 88230}
  - answer: |
      Of course. Your 3 nights come to ¥93,500: two at ¥28,600 and Saturday at ¥⟦moved|36,300|39,300⟧. The rest is ¥⟦derived|23,330|20,580⟧ in extras:

      - Teppan dinner: ¥17,380
      - Minibar: ¥3,200
      - Laundry: ¥⟦swapped|2,750|3,200⟧

      The total is ¥116,830, and after your ¥28,600 deposit, **¥88,230** is due.
  - user: "Never touched the minibar. And should I pay in dollars or yen?"
  - tool: reverse_charge
    arguments: {room: '1208', item: Minibar}
    result: {reversed: 3200, balance: 85030, pay_in_usd: {amount: 589.70, markup_pct: 4.0}, market_rate_jpy_per_usd: 149.96}
  - answer: |
      Sorry about that. I've removed the ¥3,200, so you owe **¥⟦swapped|85,030|88,230⟧**.

      Yen is usually cheaper. Paying in dollars here costs $⟦moved|589.70|529.70⟧, which includes a 4% markup. At the market rate of about ¥150 to the dollar, the bill is roughly $567, so you'd save around $⟦derived|23|34⟧ if your card has no foreign transaction fee.
- id: en-shift-adherence-h5
  now: '2026-02-12T09:00:00+08:00'
  timezone: Asia/Manila
  system: |
    Workforce assistant for a support center. Adherence is minutes in the scheduled activity divided by minutes scheduled. The target is 90%.
  turns:
  - user: "How was Team Narra's adherence yesterday?"
  - tool: adherence_report
    arguments: {team: Narra, date: '2026-02-11'}
    result: '{"agents":[{"name":"Liwayway","scheduled_min":480,"adherent_min":456,"contacts":62},{"name":"Benjo","scheduled_min":480,"adherent_min":384,"contacts":41},{"name":"Carmi","scheduled_min":360,"adherent_min":333,"contacts":47},{"name":"Dante","scheduled_min":480,"adherent_min":423,"contacts":55}]}'
  - answer: |
      The team came in at **88.7%**, just under the 90% target, and handled ⟦derived|205|158⟧ contacts.

      | Agent | Adherence | Minutes off schedule | Contacts |
      |---|---|---|---|
      | Liwayway | 95.0% | 24 | ⟦moved|62|68⟧ |
      | Carmi | 92.5% | 27 | 47 |
      | Dante | 88.1% | 57 | ⟦swapped|55|41⟧ |
      | Benjo | 80.0% | 96 | 41 |
  - user: "What happened with Benjo?"
  - tool: list_exceptions
    arguments: {agent: Benjo, date: '2026-02-11'}
    result: {exceptions: [{type: system_outage, seconds: 3840, ticket: IT-9034, excusable: true}, {type: late_from_lunch, seconds: 1080, excusable: false}, {type: call_overran_break, seconds: 840, excusable: false}]}
  - answer: |
      Most of it wasn't his fault. A system outage (IT-9034) accounts for ⟦moved|64|74⟧ of the 96 minutes. He was also ⟦swapped|18|14⟧ minutes late from lunch, and a call ran 14 minutes into his break.

      If you credit the outage as adherent time, Benjo rises to ⟦derived|93.3|96.3⟧% and the team to 92.2%, both above target.
- id: en-api-quota-h5
  now: '2026-06-21T08:00:00+00:00'
  timezone: UTC
  system: |
    You are the billing assistant for Verifeye, an address and identity API. Billing runs by calendar month. Upgrades apply to the whole current month.
  turns:
  - user: "Got an 80% usage warning. Are we going to blow through the plan?"
  - tool: get_usage
    arguments: {}
    result: {plan: {name: Growth, monthly_usd: 499, included_requests: 2000000, overage_per_1000: 0.45}, days_elapsed: 20, days_in_period: 30, requests: 1684000, by_key: {prod-web: 1022000, prod-batch: 431000, staging: 231000}}
  - answer: |
      Yes, in about 4 days. You've used 1.68M of your 2M requests (84%) in 20 days, or ⟦moved|84,200|74,200⟧ a day.

      At that pace you'll end June at 2.53M. The extra 526,000 requests, at $0.45 per 1,000, would add about **$⟦derived|237|1,137⟧** to your $499 plan.

      Your staging key has made ⟦swapped|231,000|431,000⟧ requests, 14% of the total, which seems high.
  - user: "Upgrade or just shut off staging?"
  - tool: list_plans
    arguments: {}
    result: '[{"name":"Starter","monthly_usd":149,"included_requests":400000},{"name":"Growth","monthly_usd":499,"included_requests":2000000},{"name":"Scale","monthly_usd":899,"included_requests":5000000}]'
  - answer: |
      Shut off staging and stay on Growth. Your June bill would be roughly:

      - **Staging off today:** $⟦derived|684|632⟧, after avoiding about 115,500 requests
      - **No change:** $736
      - **Scale, with ⟦moved|5|6⟧M requests included:** $⟦swapped|899|149⟧

      Scale only starts to save money above roughly 2.9M requests a month.
- id: en-tuition-assistance-h5
  now: '2026-08-25T16:45:00-04:00'
  timezone: America/New_York
  system: |
    HR assistant for Calloway Medical Group. Tuition assistance pays 100% of tuition for an A or B and 50% for a C, up to $5,250 per calendar year. Books and fees are not covered.
  turns:
  - user: "My summer grades are in. What will I get back?"
  - tool: get_education_claims
    arguments: {year: 2026}
    result: {paid: [{term: Spring, amount: 1980}], submitted: [{course: Health Informatics, credits: 3, tuition: 1485, fees: 120, grade: A}, {course: Biostatistics, credits: 4, tuition: 1860, fees: 165, grade: C}]}
  - answer: |
      You should get **$2,415**:

      - Health Informatics (A): the full $⟦swapped|1,485|1,980⟧
      - Biostatistics (C): 50% of $⟦moved|1,860|1,680⟧, or $930

      The $285 in fees isn't covered. Counting the $1,980 paid in spring, you'll have used $4,395 of this year's $5,250, leaving $⟦derived|855|2,835⟧.
  - user: "I was going to take one more this fall. Would spring be better?"
  - tool: search_partner_courses
    arguments: {program: Health Administration, next_required: true}
    result: {course: Healthcare Finance, credits: 3, sections: [{term: Fall 2026, tuition: 1485, fees: 120}, {term: Spring 2027, tuition: 1560, fees: 135}]}
  - answer: |
      For this one course, yes, assuming you get an A or B.

      In the fall, Healthcare Finance is $1,485 plus $120 in fees, and only $855 would be reimbursed, so you'd pay **$⟦derived|750|630⟧**. In spring, tuition rises to $⟦moved|1,560|1,760⟧, but your allowance resets and you'd pay only the **$⟦swapped|135|165⟧** in fees.

      The catch is that this year's $855 would go unused, and you'd have $3,690 left for the rest of 2027.
- id: en-autoship-h5
  now: '2026-03-29T10:15:00-07:00'
  timezone: America/Los_Angeles
  system: |
    You manage recurring deliveries for Bramblebox. Deliveries with 5 or more different products get 15% off; smaller ones get 5%. Quote prices before tax. Shipping is free.
  turns:
  - user: "Why is my April box more expensive when I took something out?"
  - tool: get_deliveries
    arguments: {months: ['2026-03', '2026-04']}
    result: '{"previous":{"products":5,"subtotal":146.00,"discount":21.90,"total":124.10},"next":{"ships":"2026-04-06","lines":[{"name":"Diapers size 4","price":52.00,"previous_price":48.00},{"name":"Coffee beans","price":36.00,"previous_price":36.00},{"name":"Laundry pods","price":29.00,"previous_price":29.00},{"name":"Baby wipes","price":24.00,"previous_price":24.00}],"skipped":[{"name":"Dish soap","price":9.00}],"subtotal":141.00,"discount":7.05,"total":133.95}}'
  - answer: |
      Skipping the $9 dish soap left you with 4 products, so your discount fell from 15% to 5%. You're saving $7.05 instead of $⟦moved|21.90|24.90⟧. Diapers also went up, from $48 to $⟦swapped|52|36⟧.

      That makes April $133.95, or $9.85 more than March. If you put the soap back, the total would drop to **$⟦derived|127.50|119.85⟧**.
  - user: "I have too much soap. Anything cheaper to add?"
  - tool: suggest_addons
    arguments: {max_price: 9}
    result: {items: [{name: Kitchen sponges, pack: 6, price: 4.00, rating: 4.6}, {name: Lip balm, pack: 2, price: 5.00, rating: 4.4}, {name: Sandwich bags, pack: 90, price: 6.40, rating: 4.8}]}
  - answer: |
      Any of these restores the 15% discount:

      | Add | Price | New box total |
      |---|---|---|
      | Kitchen sponges (6) | $4.00 | $123.25 |
      | Lip balm (2) | $⟦swapped|5.00|6.40⟧ | $124.10 |
      | Sandwich bags (⟦moved|90|75⟧) | $6.40 | $125.29 |

      The sponges would save you $⟦derived|10.70|14.70⟧ compared with the box as it is.
  - user: "Sponges"
  - tool: add_to_delivery
    arguments: {item: Kitchen sponges}
    result: {products: 5, subtotal: 145.00, discount: 21.75, total: 123.25, ships: '2026-04-06'}
  - answer: |
      Added. Your box ships on April 6 and comes to **$123.25** before tax, which is $⟦moved|145.00|165.00⟧ less a $⟦swapped|21.75|7.05⟧ discount. That's $⟦derived|0.85|1.85⟧ less than you paid in March.
