# Model-written and model-labelled.

- id: en-subrogation-h6
  question: "Where are we with the recovery on claim AU-55193?"
  data:
    claimNo: AU-55193
    paid: {repairs: 8420.00, rental: 780.00}
    insuredDeductible: 800.00
    demand: {amount: 10000.00, sentOn: "2026-02-09", carrier: Harrowgate Mutual}
    response: {receivedOn: "2026-03-11", liabilityAcceptedPct: 70, offer: 7000.00}
    arbitrationFileBy: "2026-08-14"
  right:
    - "Harrowgate Mutual accepted 70% liability and offered $7,000 against our $10,000 demand, leaving a $3,000 gap. If we want to arbitrate, we have to file by August 14."
    - |
      Our demand breaks down as:
      - Repairs: $8,420
      - Rental: $780
      - Insured's deductible: $800

      That's **$10,000** in total. They replied on March 11 with an offer of **$7,000**.
    - "We paid out $9,200 on this claim. The other carrier took 30 days to answer and is disputing 30% of the fault. On a pro rata split, their offer would return $560 of the insured's deductible."
  wrong:
    - "We demanded $10,000 on February 9, which included ⟦field|$800⟧ for the rental car."
    - "Harrowgate has offered $7,000. The deadline to file for arbitration is ⟦date|September 14⟧."
    - "Between repairs and the rental we paid ⟦derived|$9,400⟧, and they've accepted 70% liability."

- id: en-premiumaudit-h6
  question: "Why did we get an extra bill after the workers' comp audit?"
  data: |
    class_code,description,est_payroll,audited_payroll,rate_per_100,est_premium,audited_premium
    5183,Plumbing,600000,740000,4.50,27000,33300
    8810,Clerical,180000,160000,0.20,360,320
    8742,Outside sales,120000,150000,0.40,480,600
  right:
    - "Mostly because plumbing payroll came in at $740,000, not the $600,000 you estimated. At $4.50 per $100 of payroll, that adds $6,300. After small changes in the other classes, you owe $6,380."
    - |
      | Class | Estimated premium | Audited premium | Change |
      |---|---|---|---|
      | Plumbing | $27,000 | $33,300 | +$6,300 |
      | Clerical | $360 | $320 | −$40 |
      | Outside sales | $480 | $600 | +$120 |
      | **Total** | **$27,840** | **$34,220** | **+$6,380** |
    - "Your total payroll was $1.05M against an estimate of $900K. Nearly all of the overrun was in plumbing, your most expensive class, so the premium rose about 23%."
  wrong:
    - "Plumbing payroll was audited at $740,000, and clerical payroll came in ⟦direction|$20,000⟧ higher than estimated."
    - "Outside sales payroll turned out to be ⟦subject|$160,000⟧, up from the $120,000 estimate."
    - "The audit put your plumbing premium at ⟦value|$35,300⟧, compared with the $27,000 you were first billed."

- id: en-cropindemnity-h6
  question: "Will my corn policy pay out this year?"
  data:
    unit: {crop: corn, acres: 320, aph_bu_ac: 190, coverage_level: 0.8, plan: yield_protection}
    guarantee_bu_ac: 152
    harvested_bu_ac: 127
    projected_price_usd_bu: 4.60
    premium_due_usd: 5440
  right:
    - "Yes. You harvested 127 bushels an acre against a guarantee of 152. That 25-bushel shortfall on 320 acres, at $4.60 a bushel, comes to **$36,800**."
    - "Your 80% coverage on a 190 bu/ac history guarantees 152 bu/ac, and you fell short. Expect $115 an acre, or $31,360 overall once the $5,440 premium is deducted."
    - |
      - Guaranteed production: 48,640 bu
      - Actual production: 40,640 bu
      - Loss: 8,000 bu
      - Estimated payment: $36,800 before premium
  wrong:
    - "Yes. Your policy guarantees ⟦field|190⟧ bushels an acre and you harvested only 127."
    - "The 25 bu/ac shortfall on 320 acres should pay about ⟦scale|$368,000⟧."
    - "You're covered at 80% on ⟦unit|320 hectares⟧ of corn, priced at $4.60 a bushel."

- id: en-cyberquote-h6
  question: "Compare the cyber insurance quotes for me."
  data:
    quotes:
      - {Carrier: Northmere, AnnualPremium: 14200, AggregateLimit: 2000000, Retention: 25000, RansomwareSublimit: 500000, BIWaitingHours: 12}
      - {Carrier: Calloway Specialty, AnnualPremium: 17750, AggregateLimit: 3000000, Retention: 10000, RansomwareSublimit: 1500000, BIWaitingHours: 8}
    ValidUntil: "2026-11-30"
  right:
    - |
      | | Northmere | Calloway Specialty |
      |---|---|---|
      | Premium | $14,200 | $17,750 |
      | Limit | $2M | $3M |
      | Retention | $25K | $10K |
      | Ransomware cap | $500K | $1.5M |
      | Waiting period | 12 hours | 8 hours |
    - "Calloway costs $3,550 more a year (25%), but it triples your ransomware cover and lowers your retention by $15,000. I'd go with it. Both quotes expire November 30."
    - "Northmere is the budget option at under $1,200 a month. The catch is that only $500,000 of its $2 million limit applies to ransomware."
  wrong:
    - "Northmere is $14,200 a year with a ⟦subject|$10,000⟧ retention and a $2M limit."
    - "Calloway covers ransomware up to ⟦field|$3 million⟧ for $17,750 a year."
    - "With Calloway, business interruption cover starts after ⟦unit|8 days⟧, and the retention is $10,000."

- id: en-reinsurancetreaty-h6
  question: "How much of the hailstorm loss do we get back from reinsurers?"
  data:
    units: EUR millions
    event: {name: Hailstorm Ottilie, gross_loss: 47.5, claims: 6250}
    retention: 10
    layers:
      - {layer: first, limit: 15, attaches_at: 10, placed: 1.0, recovery: 15.0}
      - {layer: second, limit: 40, attaches_at: 25, placed: 0.8, recovery: 18.0}
    reinstatement_premium: 2.7
  right:
    - "We recover €33 million of the €47.5 million gross loss: €15 million from the first layer and €18 million from the second. That leaves €14.5 million with us."
    - "Recoveries total €33m, or about 69% of the loss. After the €2.7m reinstatement premium, the net benefit is €30.3m."
    - "The first layer is exhausted. €22.5m of the loss falls in the second, but that layer is only 80% placed, so we keep €4.5m of it on top of our €10m retention."
  wrong:
    - "Ottilie produced 6,250 claims and a gross loss of ⟦scale|€47.5 billion⟧."
    - "The second layer, which is 80% placed, pays ⟦subject|€15 million⟧."
    - "Reinsurers cover ⟦hedge|more than 75%⟧ of the €47.5m loss."

- id: en-amlalert-h6
  question: "Summarize why this account was flagged."
  data:
    alert: {id: TM-88412, rule: structuring, riskScore: 87, escalateAbove: 75}
    customer: {name: Pellam Auto Detailing, expectedMonthlyCashUsd: 12000}
    reportingThresholdUsd: 10000
    cashDeposits:
      - {date: "2026-04-06", usd: 9400, branch: Eastgate}
      - {date: "2026-04-07", usd: 9750, branch: Millrace}
      - {date: "2026-04-09", usd: 9100, branch: Eastgate}
      - {date: "2026-04-10", usd: 9850, branch: Old Town}
  right:
    - "Pellam Auto Detailing made four cash deposits totaling $38,100 between April 6 and April 10, each just under the $10,000 reporting threshold. The risk score of 87 is above the escalation level of 75."
    - |
      **Possible structuring (TM-88412)**
      - 4 deposits at 3 branches
      - Amounts from $9,100 to $9,850, averaging $9,525
      - More than three times the $12,000 in cash expected for a whole month
    - "The business deposited roughly $38K in cash in one working week, $26,100 above its expected monthly volume. The largest deposit was only $150 below the reporting threshold."
  wrong:
    - "Four cash deposits add up to ⟦derived|$37,100⟧, against an expected $12,000 a month."
    - "The largest deposit, $9,850, was made at Old Town on ⟦date|April 12⟧."
    - "The account has a risk score of ⟦field|75⟧ after four deposits just below $10,000."

- id: en-letterofcredit-h6
  now: "2026-07-08T10:00:00+08:00"
  question: "Can we still draw on the LC for the Valparaíso order?"
  data: |
    Documentary credit ref. DC2604471
    Amount: USD 480,000.00, tolerance +/- 5 pct
    Drawn to date: USD 295,000.00
    Latest date of shipment: 20 JUL 2026
    Expiry: 10 AUG 2026 at counters of advising bank
    Documents to be presented within 15 days after shipment
    Discrepancy fee: USD 120.00 per set
  right:
    - "Yes, $185,000 of the $480,000 is still undrawn. You need to ship by 20 July, which is 12 days away, and the credit expires on 10 August."
    - "With the 5% tolerance, the credit can go up to USD 504,000, so you could draw as much as USD 209,000 more. Present documents within 15 days of shipment."
    - "You can. About 61% has been used so far. If the goods leave on the last permitted day, 20 July, the documents are due by 4 August. Each discrepant set costs $120."
  wrong:
    - "Yes, $185,000 remains, as long as you ship by ⟦field|10 August⟧."
    - "You've drawn ⟦value|USD 259,000⟧ so far on a USD 480,000 credit."
    - "Ship by 20 July and present your documents within ⟦value|21 days⟧ of shipment."

- id: en-covenant-h6
  question: "Are we in compliance with our loan covenants for Q2?"
  data:
    test_date: "2026-06-30"
    figures_usd_000: {net_debt: 40800, ltm_ebitda: 12000, ltm_interest: 3000, liquidity: 6350}
    tests:
      - {name: net_leverage, actual: 3.4, maximum: 3.5, prior_quarter: 3.1}
      - {name: interest_cover, actual: 4.0, minimum: 3.0, prior_quarter: 4.4}
    min_liquidity_usd_000: 5000
    certificate_due: "2026-08-14"
  right:
    - "Yes, but leverage is tight at 3.4x against a 3.5x cap. Interest cover is 4.0x (minimum 3.0x) and liquidity is $6.35M (minimum $5M)."
    - "You pass everything. With $12 million of EBITDA you could carry $42 million of net debt, and you're at $40.8 million, so there's just $1.2 million of headroom."
    - "All tests were met at June 30, though leverage rose 0.3x in the quarter. Liquidity is $1.35M above the floor. The compliance certificate is due August 14."
  wrong:
    - "You're compliant at 3.4x leverage, with net debt of ⟦scale|$40,800⟧."
    - "Interest cover improved by ⟦direction|0.4x⟧ and now stands at 4.0x."
    - "Yes. Net leverage for Q2 is ⟦field|3.1x⟧, under the 3.5x maximum."

- id: en-capitalcall-h6
  now: "2026-09-03T09:00:00-05:00"
  question: "What do I owe on the new capital call?"
  data:
    fund: Tamarack Growth Partners
    commitment: "2500000.00"
    contributedToDate: "1375000.00"
    notice: {number: 7, dueDate: "2026-09-17", investments: "172500.00", managementFee: "12500.00", fundExpenses: "2500.00"}
    distributionsToDate: "412500.00"
  right:
    - "You owe **$187,500** by September 17: $172,500 for investments, $12,500 in management fees and $2,500 in fund expenses."
    - "Call number 7 is for 7.5% of your $2.5 million commitment and is due in two weeks. Once it's paid, you'll have contributed $1,562,500, with $937,500 still unfunded."
    - "The wire is $187,500, of which $15,000 is fees and expenses. So far you've paid in 55% of your commitment and received $412,500 back."
  wrong:
    - "The total due on September 17, including fees and expenses, is ⟦field|$172,500⟧."
    - "Please wire $187,500 by ⟦date|Friday, September 18⟧, the due date on the notice."
    - "After this $187,500 call, your unfunded commitment will be ⟦derived|$837,500⟧."

- id: en-earnedwage-h6
  now: "2026-03-16T18:20:00-06:00"
  question: "how much of my pay can i get early"
  data: {hours_worked: 46.5, hourly_rate_cents: 2000, earned_cents: 93000, access_limit_pct: 50, already_taken_cents: 12000, available_cents: 34500, instant_fee_cents: 299, standard_fee_cents: 0, standard_business_days: 2, next_payday: "2026-03-20"}
  right:
    - "You can take up to **$345** right now. An instant transfer costs $2.99, or it's free if you can wait 2 business days."
    - "You've earned $930 from 46.5 hours at $20 an hour. You can access half of that, $465, and you've already taken $120, so $345 is left."
    - "Up to $345. Payday is this Friday, March 20, just 4 days away, and anything you take now will come out of that check along with the $120 you already withdrew."
  wrong:
    - "You can get $345 today, with an instant transfer fee of ⟦scale|$29.90⟧."
    - "You have ⟦field|$930⟧ available to withdraw before your March 20 payday."
    - "Based on the ⟦value|48.5⟧ hours you've worked, you have $345 available."

- id: en-intercompany-h6
  question: "Which intercompany balances don't match for May?"
  data: |
    pair;receivable_eur;payable_eur;difference_eur;note
    DE-FR;842300;842300;0;matched
    DE-PL;316900;291400;25500;invoice in transit
    NL-ES;127650;129100;-1450;FX revaluation
    FR-IT;58200;49800;8400;management fee not booked
  right:
    - "Three of the four pairs are out: DE-PL by €25,500, FR-IT by €8,400 and NL-ES by €1,450. DE-FR agrees at €842,300."
    - |
      | Pair | Receivable | Payable | Difference |
      |---|--:|--:|--:|
      | DE-PL | €316,900 | €291,400 | €25,500 |
      | FR-IT | €58,200 | €49,800 | €8,400 |
      | NL-ES | €127,650 | €129,100 | (€1,450) |

      The net difference is €32,450.
    - "Ignoring signs, there's €35,350 to clear. A single invoice in transit between Germany and Poland explains about 72% of that."
  wrong:
    - "FR-IT is off by ⟦subject|€1,450⟧ because a management fee wasn't booked."
    - "The largest mismatch is DE-PL, at ⟦unit|$25,500⟧."
    - "On NL-ES, the payable is ⟦direction|€1,450⟧ lower than the €127,650 receivable."

- id: en-rdcredit-h6
  question: "What's our R&D tax credit estimate?"
  data:
    taxYear: 2025
    qualifiedExpenses: {wages: 1260000, cloudCompute: 145000, contractorsQualified: 195000, total: 1600000}
    contractorsPaid: 300000
    baseAmount: 550000
    creditRate: 0.14
    estimatedCredit: 147000
    priorYearCredit: 105000
  right:
    - "Your 2025 credit is estimated at $147,000, up 40% from $105,000 the year before."
    - "You have $1.6M in qualified expenses. Subtract the $550K base and apply the 14% rate to the remaining $1.05M, and you get **$147K**."
    - "About $147,000, which is $42,000 more than last time. Wages make up nearly 79% of qualified spend. Only 65% of the $300,000 you paid contractors counts."
  wrong:
    - "The estimate is $147,000, based on qualified expenses that include ⟦field|$195,000⟧ of cloud compute."
    - "Your credit grew ⟦derived|29%⟧, from $105,000 to $147,000."
    - "With $1.6 million in qualified expenses, your credit is ⟦hedge|just over $150,000⟧."

- id: en-kycfunnel-h6
  question: "Where are people dropping out of identity verification?"
  data:
    columns: [step, users, median_seconds]
    rows:
      - [started, 18000, 12]
      - [document_uploaded, 13500, 95]
      - [selfie_completed, 12420, 40]
      - [approved, 11160, 150]
    rejections: {blurry_document: 693, face_mismatch: 315, expired_document: 252}
  right:
    - "Document upload is the big leak: 4,500 of the 18,000 who start (25%) never get past it. Another 1,080 leave at the selfie."
    - "Overall, 62% of starters are approved. Of the 1,260 rejected after the selfie, 55% had a blurry document, so better capture guidance should help."
    - |
      1. Started: 18,000
      2. Uploaded a document: 13,500 (75% of the previous step)
      3. Took the selfie: 12,420 (92%)
      4. Approved: 11,160 (about 90%)
  wrong:
    - "Of 18,000 starters, 13,500 upload a document, a step that takes a median of ⟦unit|95 minutes⟧."
    - "Blurry documents caused 693 rejections and face mismatches caused ⟦subject|252⟧."
    - "Only 11,160 of 18,000 get approved, a pass rate of ⟦derived|68%⟧."

- id: en-dealerfloorplan-h6
  question: "Which cars on our floor plan need a curtailment payment?"
  data:
    line: {limit: 1500000, outstanding: 1185000, apr: 8.25}
    curtailment: {after_days: 90, pct_of_principal: 10}
    oldest_units:
      - {stock: U4417, vehicle: Corvane Trek SUV, days: 118, principal: 31400}
      - {stock: U4462, vehicle: Halden Sport sedan, days: 96, principal: 22800}
      - {stock: U4509, vehicle: Brannock pickup, days: 83, principal: 38600}
  right:
    - "Two are past the 90-day mark. The Corvane Trek (118 days) needs $3,140 and the Halden Sport (96 days) needs $2,280, for $5,420 in total."
    - "U4417 and U4462 each need 10% of their principal paid down. The Brannock pickup reaches 90 days in a week, which would add $3,860."
    - "The Corvane and the Halden, which carry $54,200 of principal between them. Your line is 79% used at 8.25% APR, with $315,000 still available."
  wrong:
    - "The Halden Sport has been on the line for ⟦subject|118 days⟧ and needs a $2,280 payment."
    - "The Corvane Trek has $31,400 outstanding, so its curtailment is ⟦scale|$314⟧."
    - "You owe $5,420 in curtailments, and have ⟦derived|$415,000⟧ of room on the $1.5M line."

- id: en-backgroundcheck-h6
  now: "2026-05-13T14:00:00-07:00"
  question: "Will Imara's background check be done before she starts?"
  data:
    candidate: Imara Voss
    start_date: "2026-05-26"
    ordered_at: "2026-05-07T16:12:00Z"
    screenings:
      - {type: identity, status: clear, fee: 6.00}
      - {type: national_criminal, status: clear, fee: 24.00}
      - {type: education, status: clear, fee: 14.50}
      - {type: county_criminal, status: pending, eta: "2026-05-19", fee: 32.00}
      - {type: employment, status: pending, eta: "2026-05-15", fee: 18.50}
  right:
    - "It should be. Three of the five screenings are clear, and the last one is expected on May 19, a week before her May 26 start."
    - |
      Most likely. Two items are still open:
      - **Employment verification:** expected Friday, May 15
      - **County criminal search:** expected Tuesday, May 19

      The full package costs $95.
    - "Yes, if the estimates hold. The check was ordered 6 days ago, the county search needs another 6 days, and she doesn't start for 13 days."
  wrong:
    - "Yes. The county criminal search is expected on ⟦subject|May 15⟧, well before her May 26 start."
    - "So far ⟦derived|four⟧ of her five screenings have come back clear."
    - "Everything should be back by May 19, and she starts on ⟦date|June 26⟧."

- id: en-commissionclawback-h6
  question: "Why is there a negative line on my commission statement?"
  data: |
    Statement for Dov Arlen, October 2026.
    New business commission earned: $9,840.00.
    Clawback: Wexley Logistics cancelled after 4 months of a 12-month contract (annual value $54,000). Commission originally paid at 10%: $5,400.00. Unearned portion recovered: -$3,600.00.
    Net payable on November 15: $6,240.00. Disputes must be raised within 30 days.
  right:
    - "It's a $3,600 clawback. Wexley Logistics cancelled 4 months into a 12-month contract, so two-thirds of the $5,400 you were paid is being recovered."
    - "Wexley left with 8 months remaining. You keep $1,800 of the original commission, and this month's payout drops from $9,840 to $6,240."
    - "You earned 10% on Wexley's $54K contract, which works out to $450 for each month of the term. The unserved months were deducted, so you'll get $6,240 on November 15. You have 30 days to dispute it."
  wrong:
    - "Wexley Logistics cancelled after 4 months, so ⟦field|$5,400⟧ was clawed back."
    - "After the $3,600 clawback, your net payout is ⟦value|$6,420⟧."
    - "Wexley cancelled with ⟦derived|9 months⟧ left on its 12-month contract."

- id: en-credentialing-h6
  now: "2026-02-17T08:30:00-05:00"
  question: "Which insurers can Dr. Okonjo bill yet?"
  data:
    provider: Dr. Nkem Okonjo
    enrollments:
      - {payer: Bluestem Health, status: approved, submitted: "2025-11-03", effective: "2026-01-15"}
      - {payer: Corvid Care, status: in_review, daysPending: 78, typicalDays: 90, heldClaims: 42, heldUsd: 9870}
      - {payer: Meridale Plan, status: info_requested, daysPending: 64, typicalDays: 60, heldClaims: 19, heldUsd: 4130, respondBy: "2026-02-27"}
  right:
    - "Only Bluestem Health, effective January 15. The other two are holding up 61 claims worth $14,000."
    - |
      - **Bluestem Health:** approved as of Jan 15
      - **Corvid Care:** in review for 78 days (typically 90), $9,870 on hold
      - **Meridale Plan:** needs more information by Feb 27, $4,130 on hold
    - "Just Bluestem for now. Corvid Care should decide in about 12 days. Meridale is already 4 days past its usual turnaround, and you have 10 days left to answer its request."
  wrong:
    - "She can bill Bluestem Health for visits from ⟦field|November 3⟧ onward."
    - "Corvid Care is still reviewing, with ⟦subject|19⟧ claims worth $9,870 on hold."
    - "The two pending payers are holding 61 claims worth ⟦hedge|over $15,000⟧."

- id: en-ediscovery-h6
  now: "2026-06-01T09:00:00-04:00"
  question: "Will we finish document review before the production deadline?"
  data:
    matter: Quillon v. Hartsfield Marine
    docs: {collected: 412000, afterCulling: 96000, reviewed: 60000, responsive: 10800, privileged: 1500}
    team: {reviewers: 12, docsPerReviewerHour: 50, hoursPerDay: 7.5, rateUsdPerHour: 55}
    productionDeadline: "2026-06-19"
  right:
    - "Yes. There are 36,000 documents left and the team gets through 4,500 a day, so you need 8 working days. The deadline is June 19."
    - "Review is 62.5% complete (60,000 of 96,000). The rest should take 720 reviewer-hours and cost about $39,600 at $55 an hour."
    - "You're on track, with 18 calendar days to go. So far 18% of reviewed documents are responsive and 2.5% are privileged."
  wrong:
    - "Your 12 reviewers have covered 60,000 documents and marked ⟦field|10,800⟧ as privileged."
    - "With 36,000 documents left at 4,500 a day, you need ⟦derived|6⟧ more working days."
    - "Culling cut the set from ⟦scale|4.12 million⟧ documents to 96,000."

- id: en-dsar-h6
  now: "2026-10-14T10:15:00+02:00"
  question: "Any privacy requests close to their deadline?"
  data:
    open_requests:
      - {ref: PR-2291, kind: access, received: "2026-09-12", due: "2026-10-12", systems_done: 9, systems_total: 11}
      - {ref: PR-2307, kind: erasure, received: "2026-09-17", due: "2026-10-17", systems_done: 6, systems_total: 14}
      - {ref: PR-2340, kind: access, received: "2026-10-05", due: "2026-11-04", systems_done: 1, systems_total: 11}
    last_quarter: {closed: 125, closed_on_time: 120, avg_days_to_close: 17.4}
  right:
    - "Yes. PR-2291 is already 2 days overdue with 9 of 11 systems done, and PR-2307 is due in 3 days with 8 systems still to go."
    - |
      | Request | Due | Systems done |
      |---|---|---|
      | PR-2291 (access) | 12 Oct, overdue | 9/11 |
      | PR-2307 (erasure) | 17 Oct | 6/14 |
      | PR-2340 (access) | 4 Nov | 1/11 |
    - "Two of the three need attention now; PR-2340 has three weeks left. For context, last quarter you closed 96% on time, in about 17 days on average."
  wrong:
    - "PR-2291 is due ⟦direction|in 2 days⟧ and has 9 of 11 systems complete."
    - "The erasure request, PR-2307, is due on 17 October and has cleared ⟦subject|9⟧ of 14 systems."
    - "PR-2340 came in on 5 October and isn't due until ⟦date|14 November⟧."

- id: en-classactionclaim-h6
  question: "How much will I get from the settlement?"
  data: |
    Notice of Settlement: In re Lumora Smart Scale Litigation
    The defendant will pay $18.5 million. After attorneys' fees of $4.625 million and administration costs of $875,000, the remainder goes to class members. Claimants with proof of purchase receive an estimated $42 per device, up to 3 devices. Claimants without proof receive $15, limited to one device. Claims close on March 9, 2027. The final approval hearing is on April 22, 2027.
    Your claim: 2 devices, receipts verified.
  right:
    - "About $84: an estimated $42 for each of your 2 devices. The final approval hearing is on April 22, 2027."
    - "Because your receipts were verified, you should get around $84 rather than the $15 paid without proof. If you have another device, add it by March 9 to reach the maximum of $126."
    - "Your estimate is $84. It comes out of the $13 million left from the $18.5 million fund after legal fees (25%) and administration costs."
  wrong:
    - "You should get about $84. Claims close on ⟦field|April 22, 2027⟧."
    - "At $42 per device, your 2 devices come to ⟦derived|$126⟧."
    - "Your estimated $84 comes from a settlement fund of ⟦scale|$185 million⟧."

- id: en-trustledger-h6
  question: "What's left in the Farrow client trust account?"
  data:
    matter: Farrow estate dispute
    evergreen_minimum: 5000
    entries:
      - {date: "2026-01-12", memo: Retainer deposit, amount: 15000.00}
      - {date: "2026-02-03", memo: Court filing fee, amount: -435.00}
      - {date: "2026-02-28", memo: February invoice, amount: -6120.00}
      - {date: "2026-03-31", memo: March invoice, amount: -4845.00}
    balance: 3600.00
    unbilled_time: {hours: 6.5, rate: 340}
  right:
    - "The balance is $3,600, which is $1,400 below the $5,000 minimum, so it's time to ask for a top-up."
    - "Of the $15,000 retainer, $11,400 has been used: $10,965 on two invoices and $435 on a filing fee. That leaves $3,600."
    - "$3,600 as of March 31. There are also 6.5 unbilled hours at $340 ($2,210), which would take it down to $1,390."
  wrong:
    - "There's $3,600 left after the March invoice of ⟦subject|$6,120⟧."
    - "The account holds $3,600, ⟦direction|$1,400⟧ above the required minimum."
    - "The $15,000 retainer was deposited on ⟦date|January 21⟧ and $3,600 remains."

- id: en-accessreview-h6
  question: "How is the quarterly access review going?"
  data:
    campaign: {closesOn: "2026-09-25", totalItems: 2400, approved: 1710, revoked: 138, undecided: 552}
    undecidedByDept: {Engineering: 301, Sales: 164, Finance: 87}
    flags: {dormantAccounts: 46, leaversWithAccess: 7, dormantAfterDays: 90}
  right:
    - "It's 77% done: 1,848 of 2,400 items have a decision. The remaining 552 are due by September 25."
    - |
      - **Approved:** 1,710
      - **Revoked:** 138
      - **Undecided:** 552 (Engineering 301, Sales 164, Finance 87)

      Most urgent: 7 people who have left still have access.
    - "Just under a quarter is outstanding, and Engineering holds more than half of that. Reviewers have revoked about 7.5% of what they've looked at, and 46 accounts are flagged as dormant."
  wrong:
    - "552 items are undecided, and ⟦field|46⟧ former employees still have access."
    - "The review is ⟦hedge|over 80%⟧ complete, with 138 entitlements revoked."
    - "Engineering has 301 items left and Finance has ⟦value|78⟧."

- id: en-mdmcompliance-h6
  question: "How many of our devices are out of compliance?"
  data: |
    PLATFORM   ENROLLED  COMPLIANT  OS_OUTDATED  NOT_ENCRYPTED
    macOS      640       592        41           7
    Windows    1150      989        118          43
    iOS        480       468        12           0
    Android    230       176        49           5
    (each non-compliant device is counted under one reason; access is blocked after a 14-day grace period)
  right:
    - "275 of your 2,500 devices, or 11%. Outdated operating systems account for 220 and missing encryption for 55."
    - |
      | Platform | Non-compliant | Compliance rate |
      |---|---|---|
      | Windows | 161 | 86.0% |
      | Android | 54 | 76.5% |
      | macOS | 48 | 92.5% |
      | iOS | 12 | 97.5% |
    - "The fleet is 89% compliant. I'd start with the 43 unencrypted Windows machines, since they'll lose access after the 14-day grace period."
  wrong:
    - "275 devices are out of compliance, including ⟦subject|49⟧ Macs on an outdated OS."
    - "Only 989 of 1,150 Windows devices pass, which leaves ⟦derived|171⟧ to fix."
    - "The 275 non-compliant devices get a grace period of ⟦unit|14 hours⟧ before they're blocked."

- id: en-dbtrun-h6
  question: "Why was last night's data build so slow?"
  data:
    run_id: 90417
    elapsed_time: 5220
    usual_elapsed_time: 2700
    time_unit: seconds
    counts: {success: 212, error: 1, skipped: 9}
    slowest:
      - {unique_id: model.shop.fct_orders, execution_time: 2640, usual: 240, rows_affected: 184300000, full_refresh: true}
      - {unique_id: model.shop.fct_sessions, execution_time: 510, usual: 480, rows_affected: 2150000, full_refresh: false}
  right:
    - "`fct_orders` did a full refresh, rebuilding 184.3 million rows in 44 minutes instead of its usual 4. That pushed the run to 87 minutes."
    - "The build took 1h 27m, 42 minutes longer than normal, and 40 of those minutes came from `fct_orders`. Separately, 1 model failed and 9 were skipped."
    - "One model, `fct_orders`, ran 11 times as long as usual and took up about half the run. `fct_sessions` was near normal at 8.5 minutes."
  wrong:
    - "The run took 87 minutes because `fct_orders` rebuilt ⟦scale|18.4 million⟧ rows."
    - "`fct_orders` took 44 minutes, and `fct_sessions` took ⟦unit|510 minutes⟧."
    - "The build ran for ⟦derived|1 hour 47 minutes⟧, compared with the usual 45 minutes."

- id: en-subnetcapacity-h6
  question: "Are any of our subnets about to run out of addresses?"
  data:
    Subnets:
      - {Name: app-a, PrefixLength: 22, UsableIps: 1019, AvailableIpAddressCount: 63, DailyGrowth: 9}
      - {Name: app-b, PrefixLength: 22, UsableIps: 1019, AvailableIpAddressCount: 340, DailyGrowth: 5}
      - {Name: data-a, PrefixLength: 24, UsableIps: 251, AvailableIpAddressCount: 198, DailyGrowth: 0}
  right:
    - "Yes, app-a. It has 63 addresses left and is using 9 more each day, so it will be full in about a week."
    - |
      - **app-a** (/22): 956 of 1,019 used, 94% full
      - **app-b** (/22): 679 of 1,019 used, 67% full
      - **data-a** (/24): 53 of 251 used, 21% full
    - "Only app-a is urgent, with about 6% free. Send new workloads to app-b, whose 340 free addresses would last 68 days at its current growth."
  wrong:
    - "app-a has just 63 addresses free, while data-a has ⟦field|251⟧ free."
    - "At 9 new addresses a day, app-a will run out in ⟦unit|7 weeks⟧."
    - "app-a is 94% full, and app-b has ⟦value|430⟧ addresses available."

- id: en-siemingest-h6
  question: "Are we over our security log ingestion licence?"
  data:
    licence.gb_per_day: 500
    licence.overage_usd_per_gb: 1.80
    yesterday.total_gb: 620
    yesterday.by_source_gb: {firewall: 279, endpoint: 186, dns: 93, identity: 62}
    prior_week_avg.by_source_gb: {firewall: 155, endpoint: 190, dns: 88, identity: 60}
  right:
    - "Yes. You ingested 620 GB yesterday against a 500 GB daily licence. The extra 120 GB costs $216."
    - "You're 24% over. Firewall logs jumped 80%, from 155 GB a day to 279 GB, and now make up 45% of the total."
    - "Yesterday, yes, though the prior week averaged 493 GB a day, just inside the limit. If yesterday's volume continued for 30 days, overage would come to $6,480."
  wrong:
    - "You took in ⟦unit|620 TB⟧ yesterday, with firewall logs making up 45%."
    - "Firewall logs hit 279 GB, and endpoint logs rose ⟦direction|4 GB⟧ from the prior week's average."
    - "You're 120 GB over, which at $1.80 per GB is ⟦derived|$261⟧."

- id: en-influencer-h6
  question: "Which creator performed best in the spring campaign?"
  data:
    creators:
      - {handle: "@marlowcooks", followers: 820000, fee: 12000, views: 1500000, orders: 400, revenue: 26400}
      - {handle: "@tinykitchenjo", followers: 96000, fee: 2500, views: 310000, orders: 250, revenue: 15500}
      - {handle: "@benchandbasil", followers: 340000, fee: 6000, views: 480000, orders: 80, revenue: 4800}
  right:
    - "@tinykitchenjo gave the best return: $15,500 in sales on a $2,500 fee, or 6.2x. @marlowcooks sold the most ($26,400) but returned only 2.2x."
    - |
      | Creator | Views | Orders | Cost per order |
      |---|---|---|---|
      | @tinykitchenjo | 310K | 250 | $10 |
      | @marlowcooks | 1.5M | 400 | $30 |
      | @benchandbasil | 480K | 80 | $75 |
    - "The campaign brought in $46,700 from 730 orders on $20,500 in fees. The standout was @tinykitchenjo, despite having under 100K followers. @benchandbasil's sales fell $1,200 short of the fee."
  wrong:
    - "@marlowcooks had the most reach, with ⟦field|820K⟧ views and 400 orders."
    - "@tinykitchenjo drove 250 orders for a fee of just ⟦subject|$6,000⟧."
    - "Together the three creators generated ⟦hedge|more than $50,000⟧ from 730 orders."

- id: en-paywall-h6
  question: "What happened after we cut the free article limit?"
  data:
    before: {month: "2026-03", freeArticles: 5, paywallHits: 240000, newSubs: 1920, pageviews: 8400000, adRevenueGbp: 71400}
    after: {month: "2026-04", freeArticles: 3, paywallHits: 410000, newSubs: 2870, pageviews: 7560000, adRevenueGbp: 64260}
    monthlyPriceGbp: 9
  right:
    - "Going from 5 free articles to 3 lifted new subscriptions by nearly 50%, from 1,920 to 2,870. Pageviews fell 10% to 7.56 million."
    - "You gained 950 extra subscribers, worth £8,550 a month at £9 each, and lost £7,140 in ad revenue. That puts you £1,410 ahead."
    - "Far more readers hit the wall (410k versus 240k), though conversion dipped from 0.8% to 0.7%. Ad revenue slipped to about £64,300."
  wrong:
    - "New subscriptions reached 2,870, and pageviews grew ⟦direction|10%⟧."
    - "In April, 410,000 paywall hits produced 2,870 subscriptions, a ⟦scale|7%⟧ conversion rate."
    - "With 3 free articles, April's ad revenue was ⟦subject|£71,400⟧."

- id: en-dealregistration-h6
  now: "2026-08-04T11:00:00-07:00"
  question: "Was my deal registration for Ostrander Foods approved, and what's my price?"
  data:
    Name: DR-018834
    Status__c: Approved
    Approved_On__c: "2026-06-01"
    Expires_On__c: "2026-08-30"
    List_Value__c: 145000
    Base_Discount__c: 15
    Registration_Discount__c: 8
    Partner_Price__c: 111650
    Extension_Days_Available__c: 45
  right:
    - "Yes, it was approved on June 1. Your price is $111,650, which is 23% off the $145,000 list."
    - "It's approved and protected for another 26 days, through August 30. Registration adds 8 points to your usual 15% discount, worth an extra $11,600."
    - "Approved. You buy at $111,650, so selling at list would earn you $33,350. If the deal slips, you can request a 45-day extension, to October 14."
  wrong:
    - "It's approved at $111,650, and your protection expires on ⟦date|August 13⟧."
    - "Registering earned you an additional ⟦field|15%⟧ off the $145,000 list price."
    - "Yes. Your partner price is ⟦value|$116,150⟧, valid through August 30."

- id: en-rfpresponse-h6
  now: "2026-11-09T09:30:00-06:00"
  question: "How close are we to finishing the Dunmore County RFP?"
  data:
    due: "2026-11-13T14:00:00-06:00"
    est_contract_value_usd: 2300000
    sections:
      - {title: Technical, questions: 84, approved: 70, weight: 0.45}
      - {title: Security, questions: 120, approved: 66, weight: 0.25}
      - {title: Pricing, questions: 16, approved: 7, weight: 0.30}
  right:
    - "You're 65% there, with 143 of 220 answers approved. It's due Friday, November 13 at 2 pm."
    - |
      77 questions are still open, with 4 days to go:
      - Security: 54 left (25% of the score)
      - Technical: 14 left (45% of the score)
      - Pricing: 9 left (30% of the score)
    - "Technical is in good shape at 83%, but Security is only at 55% and Pricing is under half done. With $2.3M at stake, I'd finish Pricing first."
  wrong:
    - "143 of 220 answers are approved, and the bid is due November 13 at ⟦date|4 pm⟧."
    - "Security has 66 of 120 approved and counts for ⟦subject|45%⟧ of the score."
    - "You still have ⟦derived|87⟧ questions open on this $2.3 million bid."

- id: en-coopfunds-h6
  question: "How much co-op marketing money do we have left to claim?"
  data: |
    <CoopAccount dealer="Birchall Outdoor Power" currency="CAD">
      <EligiblePurchases>920000</EligiblePurchases>
      <AccrualRatePct>2.5</AccrualRatePct>
      <Accrued>23000</Accrued>
      <ClaimsPaid>11400</ClaimsPaid>
      <ClaimsPending>3200</ClaimsPending>
      <ReimbursementPct>50</ReimbursementPct>
      <ForfeitDate>2026-12-31</ForfeitDate>
    </CoopAccount>
  right:
    - "You have C$8,400 left. You accrued C$23,000, of which C$11,400 has been paid and C$3,200 is pending."
    - "$8,400, and it expires December 31. Since ads are reimbursed at 50%, you'd need to spend $16,800 to use it all."
    - "Your $920K of purchases earned 2.5% in co-op funds. Paid and pending claims take up $14,600, leaving a little over a third unclaimed."
  wrong:
    - "You accrued $23,000 and have ⟦derived|$9,400⟧ left after paid and pending claims."
    - "You have ⟦unit|€8,400⟧ left to claim before December 31."
    - "Funds accrue at ⟦scale|25%⟧ of purchases, and you have $3,200 in pending claims."

- id: en-planogram-h6
  question: "What did the shelf scan find in the cereal aisle?"
  data:
    store: 418
    scannedAt: "2026-04-21T07:42:00"
    facings: {planned: 240, correct: 198, empty: 27, wrongProduct: 15}
    targetCompliancePct: 95
    topGaps:
      - {item: Oat Rounds, emptyFacings: 6, backroomUnits: 48, lostSalesPerDay: 62.40}
      - {item: Cocoa Pebblets, emptyFacings: 4, backroomUnits: 0, lostSalesPerDay: 35.10}
  right:
    - "The aisle is 82.5% compliant against a 95% target. Of 240 facings, 27 are empty and 15 hold the wrong product."
    - "The 7:42 am scan found 42 facings to fix. Start with Oat Rounds: 6 are empty, there are 48 units in the back, and the gap costs about $62 a day."
    - "Store 418 is 12.5 points below target. The two biggest gaps are losing $97.50 a day between them, and you need 30 more correct facings to reach 95%."
  wrong:
    - "198 of 240 facings are correct, and ⟦field|15⟧ are empty."
    - "Cocoa Pebblets has 4 empty facings and is losing ⟦subject|$62.40⟧ a day."
    - "Compliance is ⟦hedge|below 80%⟧, well short of the 95% target."

- id: en-shrink-h6
  question: "Which store has the worst shrink?"
  data: |
    store,net_sales,shrink_usd,shrink_pct,prior_year_pct
    Alderbrook,6200000,86800,1.4,1.6
    Canal Street,4500000,139500,3.1,2.2
    Fairmount,8100000,145800,1.8,1.8
    Juniper Hill,3200000,28800,0.9,1.1
  right:
    - "Canal Street, at 3.1% of sales ($139,500), up from 2.2% last year. Fairmount loses more in dollars, $145,800, but that's only 1.8% of its sales."
    - "Canal Street is the only store that got worse, by 0.9 percentage points. Getting back to last year's rate would save $40,500."
    - "Across the four stores, shrink is about $401K on $22M of sales, or 1.8%. Canal Street accounts for roughly 35% of the loss on just 20% of the sales."
  wrong:
    - "Canal Street is worst at 3.1%, a loss of ⟦subject|$145,800⟧."
    - "Canal Street leads at 3.1%, and Alderbrook's rate also went up by ⟦direction|0.2 points⟧."
    - "Canal Street lost $139,500 on sales of ⟦scale|$45 million⟧."

- id: en-drivethru-h6
  question: "How were our drive-thru times yesterday?"
  data:
    goal_total_sec: 210
    dayparts:
      breakfast: {cars: 186, avg_total_sec: 174, avg_window_sec: 52, drive_offs: 2}
      lunch: {cars: 264, avg_total_sec: 285, avg_window_sec: 118, drive_offs: 14}
      dinner: {cars: 210, avg_total_sec: 222, avg_window_sec: 71, drive_offs: 5}
    avg_check: 11.50
  right:
    - "Only breakfast beat the 3:30 goal, at 2:54 per car. Lunch averaged 4:45 and dinner 3:42."
    - "Lunch was the problem: 285 seconds a car, 75 over goal, with almost 2 minutes spent at the window. It had 14 of the day's 21 drive-offs."
    - "You served 660 cars. Dinner missed the goal by just 12 seconds, but lunch ran well over. At an $11.50 average check, drive-offs cost you about $240."
  wrong:
    - "Lunch was slowest, averaging ⟦derived|4 minutes 25 seconds⟧ across 264 cars."
    - "Breakfast averaged 174 seconds, ⟦direction|36 seconds⟧ slower than goal."
    - "Dinner served ⟦value|240⟧ cars at an average of 222 seconds each."

- id: en-menuengineering-h6
  question: "Which mains make us the most money?"
  data:
    period: last 4 weeks
    items:
      - {dish: Short rib, price: 34.00, plateCost: 13.60, sold: 310}
      - {dish: Mushroom risotto, price: 24.00, plateCost: 5.40, sold: 420}
      - {dish: Halibut, price: 38.00, plateCost: 17.10, sold: 140}
    targetFoodCostPct: 32
  right:
    - "The risotto. It clears $18.60 a plate and sold 420, for $7,812 in margin. Short rib made $6,324 and halibut $2,926."
    - |
      | Dish | Margin per plate | Food cost | Sold |
      |---|---|---|---|
      | Mushroom risotto | $18.60 | 22.5% | 420 |
      | Short rib | $20.40 | 40% | 310 |
      | Halibut | $20.90 | 45% | 140 |
    - "Halibut earns the most per plate ($20.90), but risotto outsells it three to one and wins overall. Risotto is also the only dish under your 32% food cost target."
  wrong:
    - "The $34 short rib leaves you a margin of ⟦field|$13.60⟧ per plate."
    - "Risotto is the top earner, with 420 sold and a food cost of ⟦derived|27.5%⟧."
    - "Halibut is priced at $38 but sold only ⟦subject|310⟧ plates."

- id: en-ifta-h6
  question: "What do we owe on this quarter's fuel tax return?"
  data:
    fleet_mpg: 6.5
    due: "2026-07-31"
    jurisdictions:
      - {state: IN, miles: 26000, taxable_gal: 4000, tax_paid_gal: 2500, rate: 0.61, net_tax: 915.00}
      - {state: OH, miles: 19500, taxable_gal: 3000, tax_paid_gal: 3800, rate: 0.47, net_tax: -376.00}
      - {state: MO, miles: 13000, taxable_gal: 2000, tax_paid_gal: 2700, rate: 0.30, net_tax: -210.00}
  right:
    - "You owe **$329** by July 31. That's $915 for Indiana, less credits of $376 from Ohio and $210 from Missouri."
    - "The net is $329. You burned 1,500 more gallons in Indiana than you bought there, taxed at 61 cents a gallon, and $586 in credits offsets most of it."
    - "The fleet ran 58,500 miles on 9,000 gallons (6.5 mpg). After credits, the balance due is $329."
  wrong:
    - "You owe Indiana $915 and you owe Ohio ⟦direction|$376⟧."
    - "You drove ⟦unit|26,000 km⟧ in Indiana, where you owe $915."
    - "Your net payment is ⟦derived|$539⟧ across all three states, due July 31."

- id: en-crewduty-h6
  question: "Can the crew still operate the last leg with this delay?"
  data:
    pairing: K7214
    timesLocal: {report: "09:15", maxDutyEnd: "22:15", schedDep: "18:20", estDep: "19:50", estArr: "21:40"}
    maxDutyMinutes: 780
    blockMinutes: 110
    minRestHours: 10
    reserveCalloutMinutes: 120
  right:
    - "Yes, narrowly. They'd land at 21:40 and time out at 22:15, a 35-minute buffer."
    - "They can. Even with the 90-minute delay, duty comes to 12 hours 25 minutes against a 13-hour limit. The flight has to leave by 20:25 to stay legal."
    - "For now, yes: departure is 7:50 pm and block time is 1h 50m. A reserve crew needs 2 hours' notice, so call them early if it slips again."
  wrong:
    - "Yes. They arrive at 21:40, which leaves ⟦derived|55 minutes⟧ before their 22:15 limit."
    - "The delayed flight now leaves at ⟦field|18:20⟧ and lands at 21:40."
    - "They're within the 13-hour limit, and need at least ⟦value|12 hours⟧ of rest afterwards."

- id: en-aircraftinspection-h6
  question: "What maintenance is coming due on the turboprop?"
  data:
    airframe: {totalHours: 4862.5, totalCycles: 3910, avgHoursPerDay: 2.5}
    dueList:
      - {task: Phase inspection, dueAtHours: 4900, estCostUsd: 18500, downtimeDays: 5}
      - {task: Propeller overhaul, dueAtHours: 5150, estCostUsd: 24000, downtimeDays: 12}
      - {task: Landing gear inspection, dueAtCycles: 4000, estCostUsd: 9200, downtimeDays: 3}
  right:
    - "The phase inspection is next, in 37.5 flight hours, or about 15 days at your current pace. Budget $18,500 and 5 days on the ground."
    - |
      1. Phase inspection at 4,900 hours: $18,500
      2. Landing gear inspection in 90 cycles: $9,200
      3. Propeller overhaul in 287.5 hours: $24,000

      Total: $51,700.
    - "With the airframe at 4,862.5 hours, the phase inspection is under 40 hours away. The propeller overhaul is the costliest item at $24K, but it's about 115 days off."
  wrong:
    - "The landing gear inspection is due at ⟦unit|4,000 hours⟧ and should cost $9,200."
    - "The phase inspection is due at 4,900 hours and will ground the aircraft for ⟦subject|12 days⟧."
    - "All three jobs together come to ⟦hedge|under $50,000⟧."

- id: en-overbooking-h6
  question: "How oversold are we on Saturday night?"
  data: {stayDate: "2026-10-17", physicalRooms: 260, outOfOrder: 6, reservations: 271, forecastNoShows: 8, forecastLateCancels: 5, adr: 219.00, walkCostPerGuest: 340.00}
  right:
    - "You have 271 reservations for 254 sellable rooms, so you're 17 over. After 13 expected no-shows and cancellations, you'd still be 4 short."
    - "Expect to walk about 4 guests on October 17, costing $1,360 at $340 each. Getting the 6 out-of-order rooms back would solve it."
    - "On paper you're oversold by about 6.7%. The forecast has 258 reservations actually staying, and each walk costs $121 more than your $219 average rate."
  wrong:
    - "You have 271 reservations and expect ⟦field|5⟧ no-shows."
    - "Walking 4 guests at $340 each would cost ⟦derived|$1,630⟧."
    - "You're 17 rooms oversold for Saturday, ⟦date|October 24⟧."

- id: en-slotting-h6
  question: "Is the suggested warehouse re-slot worth doing?"
  data:
    proposal: {skus_to_move: 180, labour_hours: 72, labour_rate_gbp: 17.5}
    current: {avg_pick_path_m: 340, lines_per_hour: 80}
    simulated: {avg_pick_path_m: 255, lines_per_hour: 96}
    daily_lines: 9600
  right:
    - "Yes. Moving 180 SKUs costs £1,260 in labour and saves 20 picker-hours a day, worth £350, so it pays back in under 4 days."
    - "The simulation shortens the average pick path by 25%, from 340 m to 255 m, and lifts productivity 20% to 96 lines an hour."
    - "I'd do it. For a one-off 72 hours of work, your 9,600 daily lines would take 100 hours to pick instead of 120."
  wrong:
    - "The average pick path drops to ⟦unit|255 feet⟧, and the rate rises to 96 lines an hour."
    - "Picking goes from 80 to 96 lines an hour, a ⟦derived|16%⟧ gain."
    - "It means moving 180 SKUs, which takes about ⟦value|27 hours⟧."

- id: en-infusionchairs-h6
  question: "Can we fit a 3-hour infusion in tomorrow?"
  now: "2026-03-10T15:00:00-05:00"
  data:
    date: "2026-03-11"
    chairs: 14
    openHours: 10
    bookedChairHours: 119
    patientsBooked: 45
    nursesOnShift: 5
    openSlots:
      - {chair: 4, start: "08:00", minutes: 90}
      - {chair: 9, start: "13:30", minutes: 210}
      - {chair: 12, start: "15:45", minutes: 135}
  right:
    - "Yes. Chair 9 is free from 1:30 pm for 3.5 hours, so the infusion would finish at 4:30 with 30 minutes to spare."
    - "Only chair 9 at 13:30 is long enough; the other openings are 90 and 135 minutes. March 11 is already 85% booked, at 119 of 140 chair-hours."
    - "You can, in chair 9 at 1:30 pm. That would make 46 patients for the 5 nurses on shift."
  wrong:
    - "Yes, chair 9 has 210 minutes free starting at ⟦subject|3:45 pm⟧."
    - "Chair 9 opens at 1:30 pm for ⟦derived|4.5 hours⟧, which is plenty."
    - "Chair 9 works, though the unit is already ⟦hedge|more than 90%⟧ booked with 45 patients."

- id: en-radiologyturnaround-h6
  question: "Are we meeting our radiology report turnaround targets?"
  data: |
    priority|studies|median_min|target_min|within_target
    Stroke CT|150|14|20|144
    Emergency|2200|48|60|1804
    Inpatient|1600|210|360|1488
    Outpatient|5000|1080|2880|4900
    Goal: 90% of studies within target in every category.
  right:
    - "Everywhere but Emergency, where 82% of reports met the 60-minute target against a goal of 90%. That's 396 late reports."
    - |
      | Priority | Median | Target | On time |
      |---|---|---|---|
      | Stroke CT | 14 min | 20 min | 96% |
      | Emergency | 48 min | 1 h | 82% |
      | Inpatient | 3.5 h | 6 h | 93% |
      | Outpatient | 18 h | 48 h | 98% |
    - "Three of four categories pass. Emergency is 8 points short and needed 176 more on-time reads. Only 6 of 150 stroke CTs were late."
  wrong:
    - "Stroke CTs are read in a median of ⟦field|20 minutes⟧, and 96% are on time."
    - "Emergency is behind at 82%, while outpatient reports take a median of ⟦unit|18 days⟧."
    - "Of 2,200 emergency studies, ⟦derived|296⟧ missed the 60-minute target."

- id: en-sterileprocessing-h6
  question: "When will the ortho trays be ready?"
  now: "2026-05-05T06:50:00-04:00"
  data:
    load: {sterilizer: 3, trays: 8, startedAt: "06:30", tempC: 132, exposureMin: 4, dryMin: 40, cycleEndsAt: "07:30", coolingMin: 45, releaseAt: "08:15"}
    firstCaseNeedingTrays: {room: OR 6, startsAt: "09:00", traysNeeded: 5}
    backlogTrays: 37
  right:
    - "At 8:15 am. The cycle ends at 7:30 and the 8 trays then cool for 45 minutes."
    - "They'll be released in 1 hour 25 minutes, which is 45 minutes ahead of the 9:00 case in OR 6. That case needs 5, leaving 3 spare."
    - "The load went into sterilizer 3 at 06:30 (132°C for 4 minutes, plus 40 minutes of drying) and should be ready at 08:15."
  wrong:
    - "The 8 trays will be cooled and ready to use at ⟦field|7:30 am⟧."
    - "They're running at ⟦unit|132°F⟧ and will be released at 8:15."
    - "The trays are out at 8:15, and OR 6 needs ⟦field|8⟧ of them for its 9:00 case."

- id: en-caregaps-h6
  question: "Which quality measures are we missing for the year-end bonus?"
  data:
    measures:
      - {measure: Breast cancer screening, denominator: 850, numerator: 629, target: 0.78, bonus_usd: 40000}
      - {measure: Blood pressure control, denominator: 1400, numerator: 1022, target: 0.70, bonus_usd: 55000}
      - {measure: Diabetic eye exam, denominator: 600, numerator: 366, target: 0.68, bonus_usd: 30000}
  right:
    - "Two: breast cancer screening (74% against a 78% target) and diabetic eye exams (61% against 68%). Together they put $70,000 at risk."
    - "You need 34 more breast screenings and 42 more eye exams. Blood pressure control is at 73%, so that $55,000 is on track."
    - "Of $125K in possible bonuses, you currently qualify for $55K. Eye exams are furthest behind, 7 points short, with 234 patients still to be seen."
  wrong:
    - "Diabetic eye exams are at 61%, short of the ⟦subject|78%⟧ target."
    - "Blood pressure control is at 73%, ⟦direction|3 points⟧ below its target."
    - "Breast screening is at 74%, which puts a ⟦scale|$400,000⟧ bonus at risk."

- id: en-cardiacrehab-h6
  question: "How am I doing in cardiac rehab?"
  data:
    sessions: {attended: 21, prescribed: 36, perWeek: 3}
    observations:
      - {code: six-minute-walk, baseline: 380, latest: 456, unit: m}
      - {code: resting-heart-rate, baseline: 82, latest: 71, unit: /min}
      - {code: body-weight, baseline: 94.2, latest: 91.0, unit: kg}
    exerciseHeartRateZone: {low: 105, high: 125}
  right:
    - "Really well. You've done 21 of 36 sessions, and your six-minute walk has improved 20%, from 380 to 456 metres."
    - |
      - **Walking distance:** up 76 m
      - **Resting heart rate:** down 11 bpm, to 71
      - **Weight:** down 3.2 kg (about 7 lb)

      Keep your heart rate between 105 and 125 when you exercise.
    - "You're more than halfway through, with 15 sessions left. At 3 a week, you'll finish in 5 weeks."
  wrong:
    - "You've attended 21 sessions and lost ⟦unit|3.2 lb⟧."
    - "Your resting heart rate is now ⟦field|82⟧, and you can walk 456 m in the test."
    - "You have 15 sessions left. Keep your exercise heart rate between 105 and ⟦value|145⟧."

- id: en-stabilitystudy-h6
  question: "Is batch 24K07 still within spec on stability?"
  data: |
    Batch 24K07, long-term storage at 25 C / 60% RH
    Specification: assay 95.0-105.0%; total impurities NMT 1.0%; dissolution NLT 80%
    month,assay_pct,impurities_pct,dissolution_pct
    0,100.4,0.12,97
    6,99.5,0.28,95
    12,98.6,0.45,93
    18,97.7,0.63,90
    Next pull: month 24, 2026-11-16
  right:
    - "Yes. At 18 months, assay is 97.7% (spec 95.0–105.0%), impurities are 0.63% (limit 1.0%) and dissolution is 90% (minimum 80%)."
    - "It is. Assay has dropped 2.7 points since release, a steady 0.9 every 6 months, which points to about 96.8% at the 24-month pull on 16 November."
    - "All results pass. Watch impurities, though: they've risen more than fivefold from 0.12% and are now 0.37 points under the limit."
  wrong:
    - "Yes. At 18 months the assay is ⟦subject|98.6%⟧ and dissolution is 90%."
    - "Total impurities are ⟦scale|0.063%⟧ at 18 months, against a 1.0% limit."
    - "The batch passes at 18 months, and the next pull is on ⟦date|16 December 2026⟧."

- id: en-financialaid-h6
  question: "What will I actually have to pay next year?"
  data:
    awardYear: 2027-28
    costOfAttendance: {tuitionAndFees: 38400, housingAndFood: 14200, booksAndOther: 2900}
    awards:
      - {name: Founders Scholarship, type: gift, amount: 18000, minGpa: 3.0}
      - {name: Need-based grant, type: gift, amount: 9500}
      - {name: Subsidized loan, type: loan, amount: 3500}
      - {name: Unsubsidized loan, type: loan, amount: 2000}
    acceptBy: "2027-05-01"
  right:
    - "Your net price is **$28,000**: $55,500 in costs minus $27,500 in gift aid. Taking both loans lowers what you need up front to $22,500."
    - |
      | | Amount |
      |---|---|
      | Tuition and fees | $38,400 |
      | Housing and food | $14,200 |
      | Books and other | $2,900 |
      | Scholarship and grant | −$27,500 |
      | Loans | −$5,500 |
      | **Left to cover** | **$22,500** |
    - "Gift aid covers almost half your costs, leaving $28,000 before loans. Accept by May 1, and keep a 3.0 GPA to hold on to the $18,000 scholarship."
  wrong:
    - "You've been offered ⟦derived|$33,000⟧ in gift aid that you don't have to repay, against $55,500 in costs."
    - "Your net price is $28,000, and you can borrow ⟦subject|$2,000⟧ through the subsidized loan."
    - "You'll need $22,500 after loans. The scholarship requires a ⟦value|3.5⟧ GPA."

- id: en-transfercredit-h6
  question: "How many of my community college credits transferred?"
  data:
    evaluation:
      credits_submitted: 58
      accepted: {general_education: 30, major: 12, elective: 6}
      denied: [{reason: grade below C, credits: 4}, {reason: remedial, credits: 6}]
    degree_credits_required: 120
    tuition_per_credit: 465
    appeal_window_days: 21
  right:
    - "48 of your 58 credits transferred: 30 in general education, 12 in your major and 6 as electives."
    - "All but 10. You lost 6 remedial credits and 4 for a grade below C, and you have 21 days to appeal. You're 40% of the way to the 120 you need."
    - "About 83% came across, which saves you $22,320 at $465 a credit. You have 72 credits left to graduate."
  wrong:
    - "Good news: ⟦field|58⟧ credits were accepted, including 12 toward your major."
    - "With 48 credits accepted, you need ⟦derived|62⟧ more to reach 120."
    - "10 credits were denied, and you have ⟦unit|21 weeks⟧ to appeal."

- id: en-changeorder-h6
  question: "Where does the contract stand with all the change orders?"
  data:
    original_contract_sum: 4200000
    change_orders:
      - {number: CO-01, title: Rock excavation, amount: 86500, days: 9, status: approved}
      - {number: CO-02, title: Lobby finish substitution, amount: -23500, days: 0, status: approved}
      - {number: CO-03, title: Added generator, amount: 142000, days: 14, status: pending}
    owner_contingency: 210000
    original_completion: "2027-04-09"
  right:
    - "The contract is now $4,263,000, up a net $63,000 (1.5%). Approving the $142,000 generator would take it to $4,405,000."
    - "Rock excavation added $86,500 and 9 days, moving completion to April 18, while the lobby substitution saved $23,500. The pending generator would add another two weeks."
    - "You're at about $4.26M, with $147,000 of the $210,000 contingency left. If CO-03 is approved, only $5,000 will remain."
  wrong:
    - "Rock excavation added $86,500, and the lobby substitution added ⟦direction|$23,500⟧."
    - "The pending generator would cost $142,000 and add ⟦subject|9 days⟧."
    - "Approved changes bring the $4.2M contract to ⟦derived|$4,310,000⟧."

- id: en-retainage-h6
  question: "How much will we be paid on this pay application?"
  data: |
    APPLICATION FOR PAYMENT No. 6 - Tolland Drywall - period to 08/31/2026
    Subcontract sum ................ 640,000.00
    Completed and stored to date ... 448,000.00
    Retainage (10%) ................  44,800.00
    Earned less retainage .......... 403,200.00
    Less previous payments ......... 324,000.00
    CURRENT PAYMENT DUE ............  79,200.00
    Expected payment date: 10/15/2026
  right:
    - "You should receive **$79,200** on October 15. That's $403,200 earned after retainage, less the $324,000 already paid."
    - "You billed $88,000 of new work this period, and 10% ($8,800) is held back, so the check is $79,200. Total retainage is now $44,800."
    - "Application No. 6 pays $79,200, 45 days after the period ended. You're 70% complete, with $192,000 of work left on the $640K subcontract."
  wrong:
    - "The payment due is ⟦value|$72,900⟧, expected on October 15."
    - "You'll get $79,200, and have previously been paid ⟦field|$403,200⟧."
    - "You're ⟦hedge|over three-quarters⟧ of the way through the subcontract, with $44,800 held in retainage."

- id: en-submittals-h6
  now: "2026-02-24T07:45:00-08:00"
  question: "Which submittals could hold up the schedule?"
  data:
    - {id: SUB-114, item: Switchgear, ballInCourt: Engineer, reviewDue: "2026-02-16", leadTimeWeeks: 32, floatDays: 3, revision: 2}
    - {id: SUB-131, item: Curtain wall, ballInCourt: Architect, reviewDue: "2026-03-02", leadTimeWeeks: 18, floatDays: 21, revision: 1}
    - {id: SUB-140, item: Door hardware, ballInCourt: Subcontractor, reviewDue: "2026-03-10", leadTimeWeeks: 8, floatDays: 60, revision: 0}
  right:
    - "The switchgear (SUB-114). The engineer's review is 8 days late, the lead time is 32 weeks, and you have only 3 days of float."
    - |
      - 🔴 **Switchgear:** review was due Feb 16, 3 days of float
      - 🟡 **Curtain wall:** review due Mar 2, 18-week lead time, 3 weeks of float
      - 🟢 **Door hardware:** review due Mar 10, 60 days of float
    - "Just one of the three is critical: revision 2 of the switchgear, which takes over 7 months to arrive. The curtain wall review is due in 6 days."
  wrong:
    - "Switchgear is the risk, with a lead time of ⟦unit|32 days⟧ and only 3 days of float."
    - "The switchgear review was due February 16 and is now ⟦derived|12 days⟧ late."
    - "The curtain wall review is due ⟦subject|March 10⟧, and it has 21 days of float."

- id: en-curtailment-h6
  question: "How much did grid curtailment cost the solar plant last month?"
  data:
    plant: {name: Mesa Larga, capacityMW: 150}
    energyMWh: {available: 42000, delivered: 36960, curtailed: 5040}
    curtailedByReasonMWh: {congestion: 3600, negativePrices: 1440}
    ppaPriceUsdPerMWh: 35
    compensatedReasons: [negativePrices]
    priorMonthCurtailedPct: 7.5
  right:
    - "The net cost was $126,000. Of 5,040 MWh curtailed, the 1,440 MWh due to negative prices is compensated, but the 3,600 MWh lost to congestion isn't."
    - "You lost 12% of available output, up from 7.5% the month before. At $35/MWh that's $176,400, of which $50,400 will be reimbursed."
    - "Mesa Larga delivered about 37 GWh of a possible 42 GWh. Congestion caused around 71% of the shortfall and cost $126K."
  wrong:
    - "The plant had ⟦scale|5,040 GWh⟧ curtailed, or 12% of available output."
    - "Curtailment fell ⟦direction|4.5 points⟧ from the previous month, to 12%."
    - "Congestion accounted for ⟦subject|1,440 MWh⟧ of the 5,040 MWh curtailed."

- id: en-transformerload-h6
  question: "Did any transformers overload during the heat wave?"
  data:
    assets:
      - {ASSET_ID: TX-2081, RATED_KVA: 500, PEAK_KVA: 590, HRS_OVER: 6.5, TOP_OIL_C: 104, CUSTOMERS: 112}
      - {ASSET_ID: TX-2144, RATED_KVA: 750, PEAK_KVA: 690, HRS_OVER: 0, TOP_OIL_C: 83, CUSTOMERS: 168}
      - {ASSET_ID: TX-2203, RATED_KVA: 300, PEAK_KVA: 318, HRS_OVER: 1.5, TOP_OIL_C: 91, CUSTOMERS: 64}
    OIL_ALARM_C: 95
  right:
    - "Two did. TX-2081 peaked at 118% of its rating and was overloaded for 6.5 hours; TX-2203 reached 106% and was over for 90 minutes."
    - "TX-2081 is the concern: it ran 90 kVA above its 500 kVA rating, and its oil hit 104°C, 9 degrees past the alarm. It serves 112 customers."
    - "Yes, TX-2081 and TX-2203, which serve 176 customers between them. TX-2144 stayed within limits at 92% load."
  wrong:
    - "TX-2203 peaked at 318 kVA, with an oil temperature of ⟦field|95°C⟧."
    - "TX-2081 hit 590 kVA and was overloaded for ⟦unit|6.5 days⟧."
    - "TX-2081 peaked ⟦derived|28%⟧ above its 500 kVA rating."

- id: en-oilwell-h6
  question: "Give me the morning production summary for the Sable lease."
  data: |
    well,oil_bbl,oil_prev_day_bbl,gas_mcf,water_bbl,downtime_hr,comment
    Sable 1H,412,420,760,618,0,
    Sable 2H,188,376,350,290,12,pump tripped
    Sable 3H,530,524,1040,470,0,
  right:
    - "The lease made 1,130 barrels of oil, down 190 from the day before. Sable 2H lost half its output after a pump trip shut it in for 12 hours."
    - |
      **Sable lease**
      - Oil: 1,130 bbl (−14%)
      - Gas: 2,150 Mcf
      - Water: 1,378 bbl
      - Best well: 3H, at 530 bbl
    - "1H (412 bbl) and 3H (530 bbl) were steady, while 2H fell from 376 to 188 bbl. Water cut on 1H is 60%."
  wrong:
    - "Sable 1H produced ⟦field|618⟧ barrels of oil and 760 Mcf of gas."
    - "Sable 3H made 530 barrels, down ⟦direction|6⟧ from the previous day."
    - "Total oil was ⟦derived|1,230⟧ barrels, with 2H down for 12 hours."

- id: en-bomcost-h6
  question: "Why did the unit cost go up in revision C?"
  data:
    assembly: Smart valve controller
    unitCost: {revB: 41.20, revC: 45.32}
    changes:
      - {part: Microcontroller, qty: 1, oldEach: 3.80, newEach: 6.90}
      - {part: Sealed connector, qty: 4, oldEach: 0.55, newEach: 0.98}
      - {part: Enclosure, qty: 1, oldEach: 7.40, newEach: 6.70}
    annualVolume: 25000
    sellPrice: 103.00
  right:
    - "Cost rose $4.12 (10%) to $45.32. The microcontroller added $3.10 and the four connectors added $1.72, partly offset by a $0.70 saving on the enclosure."
    - "Mainly the microcontroller, which went from $3.80 to $6.90. At 25,000 units a year, the revision costs an extra $103,000."
    - "Pricier electronics and connectors (43 cents more apiece). At your $103 selling price, gross margin falls from 60% to 56%."
  wrong:
    - "Revision C costs $45.32, partly because the enclosure went up ⟦direction|$0.70⟧."
    - "The new microcontroller costs ⟦subject|$6.70⟧, up from $3.80."
    - "The $4.12 increase adds about ⟦scale|$1.03 million⟧ a year at 25,000 units."

- id: en-torqueaudit-h6
  question: "How did station 40 do on the torque audit?"
  data:
    station: 40
    spec_nm: {min: 42.0, nominal: 45.0, max: 48.0}
    samples_nm: [44.6, 45.2, 46.1, 48.7, 45.4, 47.0]
    units_on_hold: 85
    tool: {cycles_since_cal: 262000, cal_interval_cycles: 250000, last_cal: "2026-01-19"}
  right:
    - "It failed. One of six samples read 48.7 Nm, 0.7 over the 48 Nm maximum, and 85 units are on hold."
    - "Readings ran from 44.6 to 48.7 Nm and averaged about 46.2, above the 45 Nm nominal. The tool is 12,000 cycles overdue for calibration."
    - "Five samples were inside the 42–48 Nm window and one was high. The tool has done 262K cycles since its January 19 calibration, against a 250K interval."
  wrong:
    - "One sample came in high at ⟦unit|48.7 ft-lb⟧, so 85 units are on hold."
    - "Of the six samples, ⟦derived|two⟧ exceeded the 48 Nm limit."
    - "The station failed with a 48.7 Nm reading. Its tool was last calibrated on ⟦date|June 19⟧."

- id: en-broilerflock-h6
  question: "How's the flock in house 2 doing?"
  data:
    house: 2
    ageDays: 28
    processAtDays: 42
    birds: {placed: 24000, mortality: 600, live: 23400}
    avgWeightG: {actual: 1520, standard: 1600}
    feedConversion: {actual: 1.46, standard: 1.39}
    waterLitres: {yesterday: 5850, dayBefore: 6500}
  right:
    - "They're a bit light: 1.52 kg at day 28, 5% under the 1.6 kg standard. Mortality is 2.5%, leaving 23,400 birds."
    - "Check the drinker lines, because water use dropped 10% yesterday to 5,850 litres. Feed conversion is also worse than standard, at 1.46 versus 1.39."
    - "With two weeks until processing, the birds are 80 g behind target. You've lost 600 of the 24,000 placed, and they're drinking about 250 ml each a day."
  wrong:
    - "At 28 days the birds average 1,520 g, ⟦direction|80 g⟧ above standard."
    - "You've lost 600 of 24,000 birds, a mortality rate of ⟦scale|0.25%⟧."
    - "The flock's feed conversion is ⟦field|1.39⟧, with 23,400 birds alive."

- id: en-snapbenefit-h6
  now: "2026-07-21T12:00:00-05:00"
  question: "Why are my food benefits going down?"
  data: |
    NOTICE OF CHANGE. Household size: 3. Your monthly benefit will change from $512 to $416 starting August 1, 2026, because your reported gross monthly earnings rose from $1,650 to $2,050. Benefits are loaded on the 7th of each month. Your current card balance is $83.27. You may request a hearing within 90 days of this notice. Your certification period ends January 31, 2027.
  right:
    - "Your monthly earnings went up by $400, so your benefit drops by $96, from $512 to $416, starting August 1."
    - "It's because your reported income is now $2,050 a month. Your first $416 deposit arrives on August 7, and you have $83.27 on your card until then."
    - "Higher earnings reduced the benefit for your household of 3 by about 19%. If the income figure is wrong, you can ask for a hearing within 90 days of the notice."
  wrong:
    - "Your earnings rose to $2,050, so your benefit will be ⟦value|$461⟧ a month."
    - "Your benefit drops to $416, and you're certified through ⟦date|January 31, 2028⟧."
    - "Your benefit is going down by ⟦hedge|more than $100⟧ a month from August 1."

- id: en-tenantscreening-h6
  question: "Does the applicant for unit 3B meet our criteria?"
  data:
    unit: {label: 3B, monthlyRent: 1850}
    criteria: {minIncomeToRent: 3, minCreditScore: 650, maxLatePayments24mo: 2}
    applicant: {verifiedAnnualIncome: 71040, creditScore: 688, latePayments24mo: 1, monthlyDebtPayments: 540, monthsAtEmployer: 30}
  right:
    - "Yes. Income is $5,920 a month, 3.2 times the $1,850 rent, and the credit score of 688 clears your 650 minimum."
    - |
      | Check | Required | Applicant |
      |---|---|---|
      | Annual income | $66,600 | $71,040 |
      | Credit score | 650+ | 688 |
      | Late payments in 24 months | 2 or fewer | 1 |
    - "They pass on every count. Rent would take about 31% of their income, they pay $540 a month on other debts, and they've been with their employer for two and a half years."
  wrong:
    - "Yes. They earn ⟦unit|$71,040 a month⟧ and have a 688 credit score."
    - "They qualify, with a credit score of 688 and ⟦field|2⟧ late payments on record."
    - "Their income is ⟦derived|3.8 times⟧ the $1,850 rent, so they qualify."

- id: en-siptrunk-h6
  question: "Customers say they got busy signals on Monday. What happened?"
  data:
    trunk: {channels: 120, price_per_channel_month: 14}
    date: "2026-09-14"
    hourly:
      - {hour: "09:00", attempts: 1450, blocked: 0, peak_demand_channels: 104}
      - {hour: "10:00", attempts: 2000, blocked: 260, peak_demand_channels: 146}
      - {hour: "11:00", attempts: 1750, blocked: 105, peak_demand_channels: 131}
    quality: {mos: 4.3, jitter_ms: 11, packet_loss_ratio: 0.002}
  right:
    - "You ran out of lines. Demand peaked at 146 channels in the 10 am hour and you only have 120. In all, 365 calls were blocked."
    - "The trunk rejected 13% of calls in the 10:00 hour and 6% in the 11:00 hour. Adding 26 channels would cover that peak for $364 a month."
    - "It was capacity: about 7% of the 5,200 attempts on September 14 were blocked. Call quality was fine, with a MOS of 4.3, 11 ms of jitter and 0.2% packet loss."
  wrong:
    - "In the 10 am hour, ⟦subject|105⟧ of 2,000 calls were blocked."
    - "All 120 channels were full, and packet loss was ⟦scale|2%⟧."
    - "Demand peaked at 146 channels, ⟦derived|36⟧ more than the 120 you have."
