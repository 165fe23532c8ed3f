# Model-written and model-labelled.

- id: en-deskorder-s1
  question: "What will the standing desk cost me?"
  data: {list_price: 487.60, discount_pct: 15, delivery_fee: 38.95, balance_on_gift_card: 126.30}
  right:
    - "With 15% off, the desk comes down to $414.46 before delivery."
    - "The sale knocks $73.14 off the $487.60 list price."
    - "At list price, desk and delivery together are $526.55."
    - "If you put the gift card toward the $38.95 delivery fee, you'll still have $87.35 on it."
  wrong:
    - "With 15% off, the desk comes down to ⟦derived|$73.14⟧ before delivery."
    - "The sale knocks ⟦derived|$414.46⟧ off the $487.60 list price."
    - "At list price, desk and delivery together are ⟦derived|$448.65⟧."
    - "If you put the gift card toward the $38.95 delivery fee, you'll still have ⟦derived|$165.25⟧ on it."

- id: en-bakerysales-s1
  question: "How did the bakery do against last month?"
  data: {sales: {thisMonth: 18437, lastMonth: 15862}, daysOpen: 26, staff: 7}
  right:
    - "Sales grew 16.2% on last month."
    - "Going from $15,862 to $18,437 is a rise of 16.2%."
    - "You took about $709.12 per trading day this month."
    - "Monthly sales climbed from $15,862 to $18,437."
  wrong:
    - "Sales grew ⟦derived|116.2%⟧ on last month."
    - "Going from $15,862 to $18,437 is a rise of ⟦derived|14%⟧."
    - "You took about ⟦derived|$2,633.86⟧ per trading day this month."
    - "Monthly sales dropped from ⟦direction|$15,862⟧ to $18,437."

- id: en-safetytraining-s1
  question: "Where are we on fire safety training?"
  data: {assigned: 183, completed: 134, passed_first_try: 97, avg_score_pct: 88.4}
  right:
    - "49 employees haven't completed the course yet."
    - "134 of 183 people have finished, which is 73.2%."
    - "That leaves 26.8% of assigned staff still to finish."
    - "Of those who completed it, 72.4% passed on the first try."
  wrong:
    - "⟦derived|86⟧ employees haven't completed the course yet."
    - "134 of 183 people have finished, which is ⟦field|88.4%⟧."
    - "That leaves ⟦derived|73.2%⟧ of assigned staff still to finish."
    - "Of those who completed it, ⟦derived|53%⟧ passed on the first try."

- id: en-ticketchannels-s1
  question: "Where did this week's tickets come from?"
  data: {tickets_by_channel: {email: 347, chat: 218, phone: 94}, days_covered: 6}
  right:
    - "Email made up 52.7% of all tickets."
    - "Phone accounts for just 14.3% of the week's total."
    - "The desk averaged 109.8 tickets a day."
    - "Chat brought in 124 more tickets than phone."
  wrong:
    - "Email made up ⟦derived|111.2%⟧ of all tickets."
    - "Phone accounts for just ⟦derived|27.1%⟧ of the week's total."
    - "The desk averaged ⟦derived|659⟧ tickets a day."
    - "Chat brought in ⟦derived|312⟧ more tickets than phone."

- id: en-courierdepots-s1
  question: "How punctual were our depots?"
  data: {depots: [{name: Eastgate, parcels: 842, onTime: 791}, {name: Millbrook, parcels: 317, onTime: 226}]}
  right:
    - "Across both depots, 87.7% of parcels arrived on time."
    - "Millbrook failed to deliver 91 parcels on time."
    - "Eastgate's on-time rate was 93.9%."
    - "The average depot handled 579.5 parcels."
  wrong:
    - "Across both depots, ⟦derived|93.9%⟧ of parcels arrived on time."
    - "Millbrook failed to deliver ⟦derived|543⟧ parcels on time."
    - "Eastgate's on-time rate was ⟦derived|26.8%⟧."
    - "The average depot handled ⟦derived|1,159⟧ parcels."

- id: en-officelease-s1
  question: "Break down the office lease for me."
  data: {annual_rent: 57348, desks: 23, employees: 31, parking_per_space_monthly: 86.50, spaces: 7}
  right:
    - "Rent works out to $4,779 a month."
    - "That's $2,493.39 a year for each desk."
    - "Your parking spaces cost $605.50 a month altogether."
    - "Spread over 31 employees, the annual rent is $1,849.94 a head."
  wrong:
    - "Rent works out to ⟦derived|$57,348⟧ a month."
    - "That's ⟦derived|$1,849.94⟧ a year for each desk."
    - "Your parking spaces cost ⟦derived|$1,989.50⟧ a month altogether."
    - "Spread over 31 employees, the annual rent is ⟦derived|$1,777,788⟧ a head."

- id: en-printerquote-s1
  question: "What's the printer quote with tax?"
  data: {Subtotal: 743.80, TaxRatePercent: 7.25, TonerUnitPrice: 64.35, TonerQty: 3, Printers: 2}
  right:
    - "Including tax, the quote is $797.73."
    - "Sales tax at 7.25% adds $53.93."
    - "The toner cartridges come to $193.05 at $64.35 apiece."
    - "Going through one cartridge a month would cost you $772.20 a year."
  wrong:
    - "Including tax, the quote is ⟦derived|$53.93⟧."
    - "Sales tax at 7.25% adds ⟦derived|$797.73⟧."
    - "The toner cartridges come to ⟦derived|$128.70⟧ at $64.35 apiece."
    - "Going through one cartridge a month would cost you ⟦derived|$64.35⟧ a year."

- id: en-cloudstorage-s1
  question: "How much storage have we got left?"
  data: {quota_gb: 1750, used_gb: 1163, users: 37, teams: 6, shared_files_pct: 41.8}
  right:
    - "You have 33.5% of your storage free."
    - "You're using 1,163 of 1,750 GB, or 66.5%."
    - "The average user is storing 31.4 GB."
    - "Split evenly among 6 teams, the quota gives each 291.7 GB."
  wrong:
    - "You have ⟦derived|66.5%⟧ of your storage free."
    - "You're using 1,163 of 1,750 GB, or ⟦field|41.8%⟧."
    - "The average user is storing ⟦derived|193.8⟧ GB."
    - "Split evenly among 6 teams, the quota gives each ⟦derived|10,500⟧ GB."

- id: en-conferencehotel-s1
  question: "How much is the conference hotel?"
  data: {stay: {totalBeforeTax: 1143.80, nights: 4, guests: 3}, occupancyTaxPct: 13.5, corporateDiscountPct: 8}
  right:
    - "Before tax, the room is $285.95 a night."
    - "With occupancy tax and no discount, you'd pay $1,298.21."
    - "The corporate discount brings the pre-tax bill to $1,052.30."
    - "Shared between 3 guests, $1,143.80 is $381.27 each."
  wrong:
    - "Before tax, the room is ⟦derived|$381.27⟧ a night."
    - "With occupancy tax and no discount, you'd pay ⟦derived|$154.41⟧."
    - "The corporate discount brings the pre-tax bill to ⟦derived|$91.50⟧."
    - "Shared between 3 guests, $1,143.80 is ⟦derived|$3,431.40⟧ each."

- id: en-newsletter-s1
  question: "How did the latest newsletter perform?"
  data: {delivered: 6284, opened: 2317, clicked: 409, previous_issue_opened: 1938}
  right:
    - "17.7% of the people who opened it went on to click."
    - "3,967 recipients never opened it."
    - "Opens were up 19.6% on the previous issue."
    - "Compared with last issue's 1,938, that's 19.6% more opens."
  wrong:
    - "⟦derived|6.5%⟧ of the people who opened it went on to click."
    - "⟦derived|5,875⟧ recipients never opened it."
    - "Opens were up ⟦derived|16.4%⟧ on the previous issue."
    - "Compared with last issue's 1,938, that's ⟦derived|119.6%⟧ more opens."

- id: en-fleetmix-s1
  question: "What's in our vehicle fleet?"
  data: {fleet: {vans: 43, cars: 26, trucks: 14}, insurance_per_year: 96732}
  right:
    - "Vans are 51.8% of the fleet."
    - "Insuring the fleet costs $8,061 per month."
    - "Annual insurance averages $1,165.45 per vehicle."
    - "You run 57 vans and trucks combined."
  wrong:
    - "Vans are ⟦derived|107.5%⟧ of the fleet."
    - "Insuring the fleet costs ⟦derived|$96,732⟧ per month."
    - "Annual insurance averages ⟦derived|$96,732⟧ per vehicle."
    - "You run ⟦derived|29⟧ vans and trucks combined."

- id: en-salesreps-s1
  question: "How well are the reps closing?"
  data:
    - {rep: Imani, leads: 137, won: 41}
    - {rep: Tobias, leads: 62, won: 9}
    - {rep: Wen, leads: 94, won: 23}
  right:
    - "The team as a whole closed 24.9% of its leads."
    - "Imani landed 56.2% of all the wins."
    - "On average, each rep worked 97.7 leads."
    - "Wen's 23 wins are more than Tobias's 9."
  wrong:
    - "The team as a whole closed ⟦derived|14%⟧ of its leads."
    - "Imani landed ⟦derived|128.1%⟧ of all the wins."
    - "On average, each rep worked ⟦derived|293⟧ leads."
    - "Wen's 23 wins are fewer than Tobias's ⟦direction|9⟧."

- id: en-jacketclearance-s1
  question: "How good is the jacket markdown?"
  data: {was: 189.50, now_price: 127.95, units_sold: 46, units_stocked: 73, margin_pct: 34.2}
  right:
    - "At $127.95, down from $189.50, it's 32.5% off."
    - "Shoppers save $61.55 on every jacket."
    - "You've sold 46 of 73 jackets (63%)."
    - "The jackets sold at the new price brought in $5,885.70."
  wrong:
    - "At $127.95, down from $189.50, it's ⟦derived|67.5%⟧ off."
    - "Shoppers save ⟦derived|$127.95⟧ on every jacket."
    - "You've sold 46 of 73 jackets (⟦field|34.2%⟧)."
    - "The jackets sold at the new price brought in ⟦derived|$9,340.35⟧."

- id: en-adbudget-s1
  question: "How's the ad budget holding up?"
  data: {budgetUsd: 8650, spentUsd: 5273.40, clicks: 3918, signups: 247}
  right:
    - "So far you've burned through 61% of the budget."
    - "There's $3,376.60 left to spend."
    - "Each signup has cost $21.35."
    - "$5,273.40 over 3,918 clicks is $1.35 a click."
  wrong:
    - "So far you've burned through ⟦derived|39%⟧ of the budget."
    - "There's ⟦derived|$13,923.40⟧ left to spend."
    - "Each signup has cost ⟦derived|$1.35⟧."
    - "$5,273.40 over 3,918 clicks is ⟦derived|$20,661,181.20⟧ a click."

- id: en-gymmembers-s1
  question: "Is gym membership growing?"
  data: {members: {january: 914, june: 787}, annual_fee: 623.40, joining_fee: 47}
  right:
    - "No, membership shrank by 13.9% between January and June."
    - "June's 787 members mark a 13.9% drop since January."
    - "The annual fee is equivalent to $51.95 monthly."
    - "The member count slipped from 914 in January to 787 in June."
  wrong:
    - "No, membership shrank by ⟦derived|16.1%⟧ between January and June."
    - "June's 787 members mark an ⟦derived|86.1%⟧ drop since January."
    - "The annual fee is equivalent to ⟦derived|$623.40⟧ monthly."
    - "The member count rose from ⟦direction|914⟧ in January to 787 in June."

- id: en-cateringlunch-s1
  question: "What do I owe for the team lunch?"
  data: {food_total: 862.75, tax_pct: 8.5, deposit_paid: 215, diners: 29, trays: 11}
  right:
    - "The food comes to $936.08 once tax is added."
    - "After your $215 deposit, $647.75 remains before tax."
    - "It's $29.75 per diner, not counting tax."
    - "A tray cost $78.43 on average, pre-tax."
  wrong:
    - "The food comes to ⟦derived|$73.33⟧ once tax is added."
    - "After your $215 deposit, ⟦derived|$1,077.75⟧ remains before tax."
    - "It's ⟦derived|$78.43⟧ per diner, not counting tax."
    - "A tray cost ⟦derived|$862.75⟧ on average, pre-tax."

- id: en-dentalrecalls-s1
  question: "How is the recall campaign going?"
  data: {patientsContacted: 428, patientsBooked: 263, patientsAttended: 191, smsOptInPct: 79.3}
  right:
    - "165 of the patients you contacted still haven't booked."
    - "Bookings stand at 263 out of 428, a rate of 61.4%."
    - "Among patients who booked, 72.6% have attended."
    - "38.6% of those contacted have yet to make an appointment."
  wrong:
    - "⟦derived|237⟧ of the patients you contacted still haven't booked."
    - "Bookings stand at 263 out of 428, a rate of ⟦field|79.3%⟧."
    - "Among patients who booked, ⟦derived|44.6%⟧ have attended."
    - "⟦derived|61.4%⟧ of those contacted have yet to make an appointment."

- id: en-factorylines-s1
  question: "What's our defect rate?"
  data: {lines: {north: {made: 4730, defective: 83}, south: {made: 1284, defective: 67}}}
  right:
    - "Plant-wide, the defect rate is 2.5%."
    - "The south line produced 21.4% of total output."
    - "The two lines had 150 defective units in all."
    - "On the south line, 5.2% of units were defective."
  wrong:
    - "Plant-wide, the defect rate is ⟦derived|7%⟧."
    - "The south line produced ⟦derived|27.1%⟧ of total output."
    - "The two lines had ⟦derived|16⟧ defective units in all."
    - "On the south line, ⟦derived|1.4%⟧ of units were defective."

- id: en-crmlicences-s1
  question: "What would the CRM cost us?"
  data: {price_per_seat_year: 437.40, seats: 17, admins: 3, nonprofit_discount_percent: 35, vat_percent: 21}
  right:
    - "Licensing every seat is $7,435.80 a year at list price."
    - "One seat runs $36.45 a month."
    - "As a nonprofit you'd pay $284.31 per seat per year."
    - "A full-price seat is $529.25 a year, VAT included."
  wrong:
    - "Licensing every seat is ⟦derived|$1,312.20⟧ a year at list price."
    - "One seat runs ⟦derived|$437.40⟧ a month."
    - "As a nonprofit you'd pay ⟦derived|$153.09⟧ per seat per year."
    - "A full-price seat is ⟦derived|$91.85⟧ a year, VAT included."

- id: en-electricbill-s1
  question: "Why is the shop's power bill higher?"
  data: {kwh_current: 2863, kwh_previous: 2247, bill_amount: 529.66, billing_days: 33}
  right:
    - "You used 27.4% more electricity than last period."
    - "Usage jumped by 27.4%, reaching 2,863 kWh."
    - "The $529.66 bill covers 33 days, so that's $16.05 daily."
    - "This period's 2,863 kWh is higher than last period's 2,247 kWh."
  wrong:
    - "You used ⟦derived|21.5%⟧ more electricity than last period."
    - "Usage jumped by ⟦derived|127.4%⟧, reaching 2,863 kWh."
    - "The $529.66 bill covers 33 days, so that's ⟦derived|$17,478.78⟧ daily."
    - "This period's 2,863 kWh is lower than last period's ⟦direction|2,247⟧ kWh."

- id: en-floristorder-s1
  question: "Price up the centerpieces, please."
  data: {centerpiece: {unitPrice: 58.75, quantity: 14}, tables: 17, setupCharge: 136.40, setupDiscountPct: 30}
  right:
    - "The centerpieces you ordered total $822.50."
    - "Setup is only $95.48 after the discount."
    - "3 tables won't have a centerpiece."
    - "The undiscounted setup charge equals $8.02 a table."
  wrong:
    - "The centerpieces you ordered total ⟦derived|$998.75⟧."
    - "Setup is only ⟦derived|$40.92⟧ after the discount."
    - "⟦derived|31⟧ tables won't have a centerpiece."
    - "The undiscounted setup charge equals ⟦derived|$9.74⟧ a table."

- id: en-warehouseslots-s1
  question: "How full is the warehouse?"
  data: {pallet_slots: 2340, occupied: 1877, aisles: 18, pick_accuracy_pct: 97.6}
  right:
    - "The racks are 80.2% full."
    - "1,877 of your 2,340 slots are taken, so occupancy is 80.2%."
    - "With 2,340 slots across 18 aisles, each aisle has 130."
    - "An aisle holds 104.3 pallets on average right now."
  wrong:
    - "The racks are ⟦derived|19.8%⟧ full."
    - "1,877 of your 2,340 slots are taken, so occupancy is ⟦field|97.6%⟧."
    - "With 2,340 slots across 18 aisles, each aisle has ⟦derived|42,120⟧."
    - "An aisle holds ⟦derived|1,877⟧ pallets on average right now."

- id: en-clinicnoshows-s1
  question: "How bad are no-shows at our clinics?"
  data: {clinics: [{site: Harbor, booked: 613, missed: 38}, {site: Uptown, booked: 247, missed: 44}]}
  right:
    - "Taken together, the clinics have a 9.5% no-show rate."
    - "Uptown patients missed 17.8% of their appointments."
    - "Harbor takes 71.3% of all bookings."
    - "Uptown missed 44 appointments, more than Harbor's 38."
  wrong:
    - "Taken together, the clinics have a ⟦derived|12%⟧ no-show rate."
    - "Uptown patients missed ⟦derived|15.4%⟧ of their appointments."
    - "Harbor takes ⟦derived|28.7%⟧ of all bookings."
    - "Uptown missed 44 appointments, fewer than Harbor's ⟦direction|38⟧."

- id: en-freelanceinvoice-s1
  question: "What should I bill Marlow Studio?"
  data: {hourly_rate: 87.50, billable_hours: 23, logged_hours: 29, expenses: 314.20, gst_pct: 5}
  right:
    - "Your billable time is worth $2,012.50."
    - "With GST on top, the expenses come to $329.91."
    - "6 of the hours you logged can't be billed."
    - "20.7% of your logged time was non-billable."
  wrong:
    - "Your billable time is worth ⟦derived|$2,537.50⟧."
    - "With GST on top, the expenses come to ⟦derived|$15.71⟧."
    - "⟦derived|52⟧ of the hours you logged can't be billed."
    - "⟦derived|79.3%⟧ of your logged time was non-billable."

- id: en-salaryraise-s1
  question: "What does Noor's raise amount to?"
  data: {salary: {old: 61380, new: 66924}, annualBonus: 4170}
  right:
    - "It's a 9% raise."
    - "Her new gross pay is $5,577 a month, excluding bonus."
    - "New salary plus bonus makes $71,094."
    - "Her pay goes up by 9%, from $61,380 to $66,924."
  wrong:
    - "It's an ⟦derived|8.3%⟧ raise."
    - "Her new gross pay is ⟦derived|$66,924⟧ a month, excluding bonus."
    - "New salary plus bonus makes ⟦derived|$62,754⟧."
    - "Her pay goes up by ⟦derived|109%⟧, from $61,380 to $66,924."

- id: en-cafedrinks-s1
  question: "Which drinks sold today?"
  data: {cups: {latte: 163, americano: 88, tea: 47}, hours_open: 9, baristas: 4}
  right:
    - "Lattes were 54.7% of everything poured."
    - "You sold roughly 18.1 lattes an hour."
    - "Each barista made an average of 74.5 drinks."
    - "88 americanos among 4 baristas is 22 apiece."
  wrong:
    - "Lattes were ⟦derived|120.7%⟧ of everything poured."
    - "You sold roughly ⟦derived|40.8⟧ lattes an hour."
    - "Each barista made an average of ⟦derived|298⟧ drinks."
    - "88 americanos among 4 baristas is ⟦derived|352⟧ apiece."

- id: en-tradeshowbooth-s1
  question: "What's the booth going to cost?"
  data: {BOOTH_FEE: 3465, EARLY_BIRD_PCT: 12, TAX_PCT: 6.5, SHOW_DAYS: 3, STAFF: 5}
  right:
    - "Book early and the booth costs $3,049.20 before tax."
    - "At the standard rate, the after-tax price is $3,690.23."
    - "The standard fee breaks down to $1,155 per show day."
    - "Early booking saves you $415.80."
  wrong:
    - "Book early and the booth costs ⟦derived|$415.80⟧ before tax."
    - "At the standard rate, the after-tax price is ⟦derived|$225.23⟧."
    - "The standard fee breaks down to ⟦derived|$693⟧ per show day."
    - "Early booking saves you ⟦derived|$3,049.20⟧."

- id: en-staffsurvey-s1
  question: "How many people answered the staff survey?"
  data: {invited: 356, responded: 271, left_comment: 118, satisfaction_pct: 68.9, responded_last_year: 233}
  right:
    - "271 of 356 employees replied, for a response rate of 76.1%."
    - "We haven't heard from 85 people."
    - "Responses are 16.3% above last year's count."
    - "Replies went up from 233 last year to 271 this year."
  wrong:
    - "271 of 356 employees replied, for a response rate of ⟦field|68.9%⟧."
    - "We haven't heard from ⟦derived|238⟧ people."
    - "Responses are ⟦derived|14%⟧ above last year's count."
    - "Replies went down from ⟦direction|233⟧ last year to 271 this year."

- id: en-shoereturns-s1
  question: "What's our return rate on footwear?"
  data:
    - {line: Boots, sold: 526, returned: 73}
    - {line: Sandals, sold: 1348, returned: 59}
  right:
    - "Overall, 7% of pairs came back."
    - "Boots have a return rate of 13.9%."
    - "Of the sandals sold, 1,289 pairs were not returned."
    - "Counting boots and sandals together, customers kept 93% of what they bought."
  wrong:
    - "Overall, ⟦derived|13.9%⟧ of pairs came back."
    - "Boots have a return rate of ⟦derived|5.4%⟧."
    - "Of the sandals sold, ⟦derived|1,275⟧ pairs were not returned."
    - "Counting boots and sandals together, customers kept ⟦derived|95.6%⟧ of what they bought."

- id: en-equipmentloan-s1
  question: "Where does the oven loan stand?"
  data: {original_principal: 27400, principal_repaid: 9835, payments_per_year_total: 7462.80, portion_guaranteed_pct: 75}
  right:
    - "You still owe $17,565 in principal."
    - "64.1% of the loan is outstanding."
    - "Your monthly payment is $621.90."
    - "You've paid back $9,835 of $27,400, which makes 35.9%."
  wrong:
    - "You still owe ⟦derived|$37,235⟧ in principal."
    - "⟦derived|35.9%⟧ of the loan is outstanding."
    - "Your monthly payment is ⟦derived|$7,462.80⟧."
    - "You've paid back $9,835 of $27,400, which makes ⟦field|75%⟧."

- id: en-brochureprint-s1
  question: "How much are the brochures?"
  data: {job: {price: 684.50, copies: 1850, boxes: 8}, reorderPrice: 571.25, salesTaxPct: 9.25}
  right:
    - "At $684.50 for 1,850 copies, each brochure costs $0.37."
    - "The first run totals $747.82 with tax."
    - "A reorder is 16.5% cheaper than the first run."
    - "Reordering at $571.25 cuts the $684.50 price by 16.5%."
  wrong:
    - "At $684.50 for 1,850 copies, each brochure costs ⟦derived|$1,266,325⟧."
    - "The first run totals ⟦derived|$63.32⟧ with tax."
    - "A reorder is ⟦derived|83.5%⟧ cheaper than the first run."
    - "Reordering at $571.25 cuts the $684.50 price by ⟦derived|19.8%⟧."

- id: en-hiringsources-s1
  question: "Where are our applicants coming from?"
  data: {applicants: {job_board: 214, referral: 57, careers_page: 126}, open_roles: 7, referrals_interviewed: 34}
  right:
    - "Referrals represent 14.4% of applicants."
    - "You're averaging 56.7 applicants per role."
    - "23 referred candidates haven't been interviewed."
    - "You've interviewed 59.6% of the referrals."
  wrong:
    - "Referrals represent ⟦derived|16.8%⟧ of applicants."
    - "You're averaging ⟦derived|397⟧ applicants per role."
    - "⟦derived|180⟧ referred candidates haven't been interviewed."
    - "You've interviewed ⟦derived|15.9%⟧ of the referrals."

- id: en-uniformorder-s1
  question: "What do the new polo shirts cost?"
  data: {shirt_price: 23.85, shirts: 64, employees: 27, embroidery_flat: 172.60, embroidery_promo_pct: 40}
  right:
    - "The shirts alone are $1,526.40."
    - "The promo drops embroidery to $103.56."
    - "Before the promo, embroidery adds $2.70 to each shirt."
    - "All 64 polos at $23.85 each cost $1,526.40."
  wrong:
    - "The shirts alone are ⟦derived|$643.95⟧."
    - "The promo drops embroidery to ⟦derived|$69.04⟧."
    - "Before the promo, embroidery adds ⟦derived|$6.39⟧ to each shirt."
    - "All 64 polos at $23.85 each cost ⟦derived|$643.95⟧."

- id: en-sitetraffic-s1
  question: "Did site traffic recover?"
  data: {visits: {march: 41276, april: 33891}, bounceRatePct: {march: 47.3, april: 52.8}, aprilOrders: 914}
  right:
    - "Not yet: April visits were down 17.9%."
    - "Traffic fell 17.9% from March's 41,276 visits."
    - "In April, 2.7% of visits ended in an order."
    - "April's 52.8% bounce rate is higher than March's 47.3%."
  wrong:
    - "Not yet: April visits were down ⟦derived|82.1%⟧."
    - "Traffic fell ⟦derived|21.8%⟧ from March's 41,276 visits."
    - "In April, ⟦derived|2.2%⟧ of visits ended in an order."
    - "April's 52.8% bounce rate is lower than March's ⟦direction|47.3%⟧."

- id: en-rentcollection-s1
  question: "Have the tenants paid?"
  data: {buildings: [{name: Larch Court, units: 48, paid: 43}, {name: Quay House, units: 19, paid: 11}], autopay_pct: 62.4}
  right:
    - "Portfolio-wide, 80.6% of units have paid."
    - "At Quay House, 8 units haven't paid yet."
    - "Larch Court has 43 of 48 units paid up, or 89.6%."
    - "Rent is still due from 19.4% of all units across the two buildings."
  wrong:
    - "Portfolio-wide, ⟦derived|73.7%⟧ of units have paid."
    - "At Quay House, ⟦derived|11⟧ units haven't paid yet."
    - "Larch Court has 43 of 48 units paid up, or ⟦field|62.4%⟧."
    - "Rent is still due from ⟦derived|42.1%⟧ of all units across the two buildings."

- id: en-pettycash-s1
  question: "What's in petty cash?"
  data: {opening_balance: 418.65, courier_bill: 73.20, top_up: 155, yearly_allowance: 3894}
  right:
    - "After paying the courier, and before any top-up, you have $345.45."
    - "Depositing the $155 top-up takes the opening balance to $573.65."
    - "The allowance gives you $324.50 to spend each month."
    - "The courier bill uses 17.5% of the opening balance."
  wrong:
    - "After paying the courier, and before any top-up, you have ⟦derived|$491.85⟧."
    - "Depositing the $155 top-up takes the opening balance to ⟦derived|$263.65⟧."
    - "The allowance gives you ⟦derived|$3,894⟧ to spend each month."
    - "The courier bill uses ⟦derived|82.5%⟧ of the opening balance."

- id: en-carwash-s1
  question: "How was the car wash's weekend?"
  data: {washes: {basic: 142, deluxe: 79, premium: 33}, deluxePrice: 18.75, takings: 4016.25}
  right:
    - "Premium washes were 13% of the total count."
    - "Deluxe washes earned $1,481.25."
    - "The average wash brought in $15.81."
    - "Basic was the favorite, at 55.9% of washes."
  wrong:
    - "Premium washes were ⟦derived|14.9%⟧ of the total count."
    - "Deluxe washes earned ⟦derived|$2,662.50⟧."
    - "The average wash brought in ⟦derived|$4,016.25⟧."
    - "Basic was the favorite, at ⟦derived|31.1%⟧ of washes."

- id: en-laptoprefresh-s1
  question: "What's the price on the replacement laptops?"
  data: {unit_price: "1,237.40", quantity: 9, docks: 6, edu_discount_pct: 11, tax_pct: 6.25}
  right:
    - "Each laptop is $1,101.29 with the education discount."
    - "Without a discount, one laptop rings up at $1,314.74 after tax."
    - "At list price, the laptops add up to $11,136.60."
    - "The tax on a full-price laptop is $77.34."
  wrong:
    - "Each laptop is ⟦derived|$136.11⟧ with the education discount."
    - "Without a discount, one laptop rings up at ⟦derived|$77.34⟧ after tax."
    - "At list price, the laptops add up to ⟦derived|$7,424.40⟧."
    - "The tax on a full-price laptop is ⟦derived|$1,314.74⟧."

- id: en-vanrental-s1
  question: "How much was the van hire?"
  data: {rental_total: 738.15, days: 7, drivers: 2, miles_allowed: 1150, miles_driven: 823}
  right:
    - "The van cost $105.45 a day."
    - "You covered 823 miles in 7 days, about 117.6 a day."
    - "You left 28.4% of the mileage allowance unused."
    - "You drove 823 miles, less than the 1,150 allowed."
  wrong:
    - "The van cost ⟦derived|$369.08⟧ a day."
    - "You covered 823 miles in 7 days, about ⟦derived|5,761⟧ a day."
    - "You left ⟦derived|71.6%⟧ of the mileage allowance unused."
    - "You drove 823 miles, more than the ⟦direction|1,150⟧ allowed."

- id: en-webinar-s1
  question: "How was webinar turnout?"
  data: {registered: 742, attended: 389, stayedToEnd: 251, pollParticipationPct: 43.7, attendedLastTime: 316}
  right:
    - "Turnout was 52.4%, with 389 of 742 registrants joining."
    - "353 people signed up but didn't show."
    - "Attendance rose 23.1% versus last time."
    - "64.5% of attendees stayed until the end."
  wrong:
    - "Turnout was ⟦field|43.7%⟧, with 389 of 742 registrants joining."
    - "⟦derived|491⟧ people signed up but didn't show."
    - "Attendance rose ⟦derived|123.1%⟧ versus last time."
    - "⟦derived|33.8%⟧ of attendees stayed until the end."

- id: en-flourprice-s1
  question: "How much has flour gone up?"
  data: {per_sack: {before: 27.40, after: 32.15}, sacks_per_order: 36, orders_per_year: 22}
  right:
    - "The supplier raised the price by 17.3%."
    - "One order now costs $1,157.40."
    - "Each sack is $4.75 dearer than before."
    - "A sack costs 17.3% more than it used to."
  wrong:
    - "The supplier raised the price by ⟦derived|14.8%⟧."
    - "One order now costs ⟦derived|$707.30⟧."
    - "Each sack is ⟦derived|$59.55⟧ dearer than before."
    - "A sack costs ⟦derived|117.3%⟧ more than it used to."

- id: en-callcenter-s1
  question: "Are we picking up our calls?"
  data: {shifts: [{shift: day, offered: 1263, answered: 1174}, {shift: night, offered: 348, answered: 241}], agents: 19}
  right:
    - "Over both shifts, the answer rate is 87.8%."
    - "The night shift missed 30.7% of its calls."
    - "Agents answered 74.5 calls each on average."
    - "Of every call offered, day or night, 12.2% went unanswered."
  wrong:
    - "Over both shifts, the answer rate is ⟦derived|69.3%⟧."
    - "The night shift missed ⟦derived|69.3%⟧ of its calls."
    - "Agents answered ⟦derived|1,415⟧ calls each on average."
    - "Of every call offered, day or night, ⟦derived|7%⟧ went unanswered."

- id: en-liabilitycover-s1
  question: "What's the liability policy costing?"
  data: {premium: {annual: 2871.60, taxPercent: 4, bundleDiscountPercent: 14}, locations: 3}
  right:
    - "Before tax, the premium is $239.30 a month."
    - "Bundling would lower the annual premium to $2,469.58."
    - "Tax included, the unbundled policy is $2,986.46 for the year."
    - "Divided among 3 locations, the base premium is $957.20 per site."
  wrong:
    - "Before tax, the premium is ⟦derived|$2,871.60⟧ a month."
    - "Bundling would lower the annual premium to ⟦derived|$402.02⟧."
    - "Tax included, the unbundled policy is ⟦derived|$114.86⟧ for the year."
    - "Divided among 3 locations, the base premium is ⟦derived|$8,614.80⟧ per site."

- id: en-charitygala-s1
  question: "How's the gala fundraising going?"
  data: {goal: 64500, raised: 47318, donors: 212, tables_sold: 31, repeat_donor_pct: 38.2}
  right:
    - "You've raised $47,318 of the $64,500 goal, so you're 73.4% there."
    - "The average donor gave $223.20."
    - "Only 26.6% of the goal remains."
    - "Giving comes to $223.20 per donor."
  wrong:
    - "You've raised $47,318 of the $64,500 goal, so you're ⟦field|38.2%⟧ there."
    - "The average donor gave ⟦derived|$47,318⟧."
    - "Only ⟦derived|73.4%⟧ of the goal remains."
    - "Giving comes to ⟦derived|$1,526.39⟧ per donor."

- id: en-bookshopgenres-s1
  question: "What sold in the bookshop?"
  data: {copies_sold: {fiction: 583, nonfiction: 341, childrens: 197}, fiction_last_month: 649}
  right:
    - "Children's books took 17.6% of copies sold."
    - "Fiction dipped 10.2% from last month."
    - "Fiction sales fell from 649 copies to 583."
    - "Nonfiction's share of all copies was 30.4%."
  wrong:
    - "Children's books took ⟦derived|33.8%⟧ of copies sold."
    - "Fiction dipped ⟦derived|11.3%⟧ from last month."
    - "Fiction sales grew from ⟦direction|649⟧ copies to 583."
    - "Nonfiction's share of all copies was ⟦derived|43.7%⟧."

- id: en-cleaningcontract-s1
  question: "Is the cleaning contract good value?"
  data: {contractPerYear: 16926, visitsPerYear: 104, floors: 3, rivalQuotePerYear: 14388}
  right:
    - "You're paying $1,410.50 every month."
    - "Each visit costs $162.75."
    - "The rival quote would save you 15%."
    - "On a monthly basis, the rival charges $1,199."
  wrong:
    - "You're paying ⟦derived|$16,926⟧ every month."
    - "Each visit costs ⟦derived|$5,642⟧."
    - "The rival quote would save you ⟦derived|85%⟧."
    - "On a monthly basis, the rival charges ⟦derived|$14,388⟧."

- id: en-salonpackage-s1
  question: "What's the bridal package price?"
  data: {package_price: 396.50, promo_percent: 18, tax_percent: 7.5, party_size: 5, stylists: 2}
  right:
    - "After the promo, the client pays $325.13 plus tax."
    - "At full price it's $426.24, tax and all."
    - "The regular price is $79.30 for each person in the party."
    - "That 18% promo is worth $71.37 to her."
  wrong:
    - "After the promo, the client pays ⟦derived|$71.37⟧ plus tax."
    - "At full price it's ⟦derived|$29.74⟧, tax and all."
    - "The regular price is ⟦derived|$198.25⟧ for each person in the party."
    - "That 18% promo is worth ⟦derived|$325.13⟧ to her."

- id: en-expensereports-s1
  question: "Are expense reports in?"
  data: {teams: {sales: {due: 67, filed: 39}, engineering: {due: 24, filed: 22}}, receipts_attached_pct: 83.5}
  right:
    - "Sales has 28 reports still unfiled."
    - "Between the two teams, 67% of reports are in."
    - "Engineering filed 22 of 24, which comes to 91.7%."
    - "The sales team's filing rate is 58.2%."
  wrong:
    - "Sales has ⟦derived|45⟧ reports still unfiled."
    - "Between the two teams, ⟦derived|74.9%⟧ of reports are in."
    - "Engineering filed 22 of 24, which comes to ⟦field|83.5%⟧."
    - "The sales team's filing rate is ⟦derived|42.9%⟧."

- id: en-tilejob-s1
  question: "Cost out the lobby tiling."
  data: {area_sqft: 437, tile_price_per_box: 52.80, boxes: 31, labor_total: 2949.75, installers: 3}
  right:
    - "Tile will run you $1,636.80."
    - "Labor is $2,949.75 for 437 square feet, or $6.75 a square foot."
    - "Installers earn an average of $983.25 on the job."
    - "Per installer, labor is $983.25."
  wrong:
    - "Tile will run you ⟦derived|$158.40⟧."
    - "Labor is $2,949.75 for 437 square feet, or ⟦derived|$1,289,040.75⟧ a square foot."
    - "Installers earn an average of ⟦derived|$2,949.75⟧ on the job."
    - "Per installer, labor is ⟦derived|$95.15⟧."

- id: en-mealkitchurn-s1
  question: "Did cancellations improve?"
  data: {subscribers_at_start: 3874, cancelled: 163, cancelled_prior_month: 219, paused: 288}
  right:
    - "Yes, cancellations dropped 25.6% month over month."
    - "4.2% of starting subscribers cancelled this month."
    - "3,711 of the subscribers you started with didn't cancel."
    - "Cancellations eased from 219 to 163."
  wrong:
    - "Yes, cancellations dropped ⟦derived|34.4%⟧ month over month."
    - "⟦derived|7.4%⟧ of starting subscribers cancelled this month."
    - "⟦derived|3,586⟧ of the subscribers you started with didn't cancel."
    - "Cancellations increased from ⟦direction|219⟧ to 163."

- id: en-parkinggarage-s1
  question: "How busy is the garage?"
  data: {spaces: 465, parked: {permit: 238, hourly: 117, valet: 26}, evChargerUsePct: 58.3}
  right:
    - "Permit holders make up 62.5% of parked cars."
    - "Hourly customers are in 117 of the 465 spaces, i.e. 25.2%."
    - "Permit holders alone fill 51.2% of the spaces."
    - "There are 121 more permit cars than hourly ones."
  wrong:
    - "Permit holders make up ⟦derived|166.4%⟧ of parked cars."
    - "Hourly customers are in 117 of the 465 spaces, i.e. ⟦field|58.3%⟧."
    - "Permit holders alone fill ⟦derived|48.8%⟧ of the spaces."
    - "There are ⟦derived|355⟧ more permit cars than hourly ones."

- id: en-espressomachine-s1
  question: "Should we buy the espresso machine on sale?"
  data: {regular: 3289, sale: 2617, tax_rate_pct: 8.75, service_plan_yearly: 413.40}
  right:
    - "The sale takes 20.4% off the regular price."
    - "You'd hand over $2,845.99 for it on sale, including tax."
    - "The service plan adds $34.45 per month."
    - "Buying during the sale keeps $672 in your pocket before tax."
  wrong:
    - "The sale takes ⟦derived|79.6%⟧ off the regular price."
    - "You'd hand over ⟦derived|$228.99⟧ for it on sale, including tax."
    - "The service plan adds ⟦derived|$413.40⟧ per month."
    - "Buying during the sale keeps ⟦derived|$2,617⟧ in your pocket before tax."

- id: en-drivingschool-s1
  question: "What's our pass rate?"
  data: {instructors: [{name: Petra, tests: 83, passes: 61}, {name: Osei, tests: 37, passes: 19}, {name: Lena, tests: 54, passes: 46}]}
  right:
    - "School-wide, 72.4% of tests were passes."
    - "22 of Petra's tests didn't end in a pass."
    - "The instructors averaged 42 passes each."
    - "Osei's learners passed 51.4% of the time."
  wrong:
    - "School-wide, ⟦derived|85.2%⟧ of tests were passes."
    - "⟦derived|64⟧ of Petra's tests didn't end in a pass."
    - "The instructors averaged ⟦derived|126⟧ passes each."
    - "Osei's learners passed ⟦derived|22.9%⟧ of the time."

- id: en-teamretreat-s1
  question: "What's the retreat cost per person?"
  data: {lodge_total: 6783, attendees: 19, nights: 3, meal_plan_per_person: 142.60, rooms: 11}
  right:
    - "Lodging is $357 per person."
    - "Meals for everyone come to $2,709.40."
    - "The $6,783 lodge bill over 3 nights is $2,261 nightly."
    - "Rooms average $616.64 each for the whole stay."
  wrong:
    - "Lodging is ⟦derived|$616.64⟧ per person."
    - "Meals for everyone come to ⟦derived|$1,568.60⟧."
    - "The $6,783 lodge bill over 3 nights is ⟦derived|$20,349⟧ nightly."
    - "Rooms average ⟦derived|$6,783⟧ each for the whole stay."

- id: en-freightrates-s1
  question: "Have freight costs come down?"
  data: {containerRate: {lastQuarter: 4185, thisQuarter: 3362}, palletsPerContainer: 21, containersBooked: 6}
  right:
    - "Rates are 19.7% lower than last quarter."
    - "This quarter's bookings will cost $20,172."
    - "A $3,362 container carrying 21 pallets means $160.10 per pallet."
    - "The container rate came down from $4,185 to $3,362."
  wrong:
    - "Rates are ⟦derived|24.5%⟧ lower than last quarter."
    - "This quarter's bookings will cost ⟦derived|$70,602⟧."
    - "A $3,362 container carrying 21 pallets means ⟦derived|$70,602⟧ per pallet."
    - "The container rate went up from ⟦direction|$4,185⟧ to $3,362."

- id: en-phoneplan-s1
  question: "How are we doing on the company phone plan?"
  data: {data_pool_gb: 340, data_used_gb: 127.6, yearly_cost: 9418.80, lines: 22, wifi_offload_pct: 71.2}
  right:
    - "You've still got 62.5% of the data pool."
    - "The plan bills at $784.90 a month."
    - "Usage is 127.6 GB out of 340 GB, about 37.5%."
    - "212.4 GB remain in the pool."
  wrong:
    - "You've still got ⟦derived|37.5%⟧ of the data pool."
    - "The plan bills at ⟦derived|$9,418.80⟧ a month."
    - "Usage is 127.6 GB out of 340 GB, about ⟦field|71.2%⟧."
    - "⟦derived|467.6⟧ GB remain in the pool."

- id: en-signage-s1
  question: "What's the total for the storefront sign?"
  data: {quote: {sign: 1876.40, installation: 423.75}, vat_pct: 19, trade_discount_pct: 7}
  right:
    - "Sign and installation total $2,300.15 before VAT."
    - "The sign itself is $2,232.92 inclusive of VAT."
    - "With your trade discount, the sign's net price is $1,745.05."
    - "VAT on the installation is $80.51."
  wrong:
    - "Sign and installation total ⟦derived|$1,452.65⟧ before VAT."
    - "The sign itself is ⟦derived|$356.52⟧ inclusive of VAT."
    - "With your trade discount, the sign's net price is ⟦derived|$131.35⟧."
    - "VAT on the installation is ⟦derived|$504.26⟧."

- id: en-productreviews-s1
  question: "What do our reviews look like?"
  data: {reviews: {positive: 417, neutral: 68, negative: 53}, negative_replied_to: 37, verified_buyer_pct: 91.4}
  right:
    - "77.5% of reviews are positive."
    - "You haven't answered 16 of the negative reviews."
    - "You've replied to 37 of 53 negative reviews; that's 69.8%."
    - "Negative ones amount to 9.9% of all reviews."
  wrong:
    - "⟦derived|9.9%⟧ of reviews are positive."
    - "You haven't answered ⟦derived|31⟧ of the negative reviews."
    - "You've replied to 37 of 53 negative reviews; that's ⟦field|91.4%⟧."
    - "Negative ones amount to ⟦derived|12.7%⟧ of all reviews."

- id: en-orchardharvest-s1
  question: "How did the apple harvest compare?"
  data: {bins_this_year: 1427, bins_last_year: 1168, acres: 34, pickers: 13}
  right:
    - "The crop was 22.2% bigger than last year's."
    - "This year's yield was 42 bins an acre."
    - "You picked 259 extra bins, a 22.2% gain on last year."
    - "At 1,427 bins, this harvest is larger than last year's 1,168."
  wrong:
    - "The crop was ⟦derived|122.2%⟧ bigger than last year's."
    - "This year's yield was ⟦derived|109.8⟧ bins an acre."
    - "You picked 259 extra bins, an ⟦derived|18.1%⟧ gain on last year."
    - "At 1,427 bins, this harvest is smaller than last year's ⟦direction|1,168⟧."

- id: en-couponcodes-s1
  question: "Did people use the coupons?"
  data:
    - {code: WELCOME, sent: 2650, redeemed: 387}
    - {code: COMEBACK, sent: 914, redeemed: 46}
  right:
    - "The combined redemption rate is 12.1%."
    - "85.4% of WELCOME coupons went unused."
    - "COMEBACK was redeemed by 5% of its recipients."
    - "Pooling both codes, 12.1% of coupons got used."
  wrong:
    - "The combined redemption rate is ⟦derived|19.6%⟧."
    - "⟦derived|14.6%⟧ of WELCOME coupons went unused."
    - "COMEBACK was redeemed by ⟦derived|1.7%⟧ of its recipients."
    - "Pooling both codes, ⟦derived|10.9%⟧ of coupons got used."

- id: en-coworking-s1
  question: "What would coworking cost our team?"
  data: {deskPerYear: 4134, people: 6, dayPass: 31.50, passesNeeded: 14, startupDiscountPct: 22}
  right:
    - "A dedicated desk is $344.50 a month."
    - "The day passes you need would total $441."
    - "On the startup rate, a desk costs $3,224.52 a year."
    - "Full-price desks for the whole team come to $24,804 annually."
  wrong:
    - "A dedicated desk is ⟦derived|$4,134⟧ a month."
    - "The day passes you need would total ⟦derived|$189⟧."
    - "On the startup rate, a desk costs ⟦derived|$909.48⟧ a year."
    - "Full-price desks for the whole team come to ⟦derived|$57,876⟧ annually."

- id: en-winecase-s1
  question: "What's the house wine costing us?"
  data: {case_price: 167.40, bottles_per_case: 12, cases_ordered: 7, tax_pct: 10.25}
  right:
    - "At $167.40 for a case of 12, a bottle costs $13.95."
    - "The order is $1,171.80 before tax."
    - "One case, with tax, is $184.56."
    - "Your pre-tax cost per bottle is $13.95."
  wrong:
    - "At $167.40 for a case of 12, a bottle costs ⟦derived|$2,008.80⟧."
    - "The order is ⟦derived|$2,008.80⟧ before tax."
    - "One case, with tax, is ⟦derived|$17.16⟧."
    - "Your pre-tax cost per bottle is ⟦derived|$23.91⟧."

- id: en-stocktake-s1
  question: "How far along is the stocktake?"
  data: {SkusTotal: 3172, SkusCounted: 2049, SkusWithVariance: 137, ScannerUsagePct: 86.1}
  right:
    - "There are 1,123 SKUs nobody has counted yet."
    - "With 2,049 of 3,172 SKUs counted, you're 64.6% done."
    - "Variances turned up in 6.7% of the SKUs counted."
    - "35.4% of the count is still ahead of you."
  wrong:
    - "There are ⟦derived|3,035⟧ SKUs nobody has counted yet."
    - "With 2,049 of 3,172 SKUs counted, you're ⟦field|86.1%⟧ done."
    - "Variances turned up in ⟦derived|4.3%⟧ of the SKUs counted."
    - "⟦derived|64.6%⟧ of the count is still ahead of you."

- id: en-foodtruck-s1
  question: "How did the food truck do over the festival?"
  data: {takings: {friday: 1342.50, saturday: 2187.25, sunday: 1619.75}}
  right:
    - "You averaged $1,716.50 a day."
    - "Sunday was 25.9% below Saturday."
    - "Saturday beat Friday by 62.9%."
    - "Takings jumped from $1,342.50 on Friday to $2,187.25 on Saturday."
  wrong:
    - "You averaged ⟦derived|$5,149.50⟧ a day."
    - "Sunday was ⟦derived|35%⟧ below Saturday."
    - "Saturday beat Friday by ⟦derived|162.9%⟧."
    - "Takings sank from ⟦direction|$1,342.50⟧ on Friday to $2,187.25 on Saturday."

- id: en-daycarefees-s1
  question: "What are the daycare's numbers?"
  data: {tuition_per_year: 13974, sibling_discount_pct: 12.5, enrolled: {infants: 11, toddlers: 23, preschool: 37}}
  right:
    - "Families pay $1,164.50 a month per child at the full rate."
    - "A sibling's discounted tuition is $12,227.25 a year."
    - "Toddlers are 32.4% of enrollment."
    - "Infants and toddlers number 34 in total."
  wrong:
    - "Families pay ⟦derived|$13,974⟧ a month per child at the full rate."
    - "A sibling's discounted tuition is ⟦derived|$1,746.75⟧ a year."
    - "Toddlers are ⟦derived|47.9%⟧ of enrollment."
    - "Infants and toddlers number ⟦derived|12⟧ in total."

- id: en-inspections-s1
  question: "How did our restaurants score on inspection?"
  data: {sites: [{name: Riverside, checks: 86, passed: 81}, {name: Airport, checks: 143, passed: 109}], staffCertifiedPct: 88.7}
  right:
    - "The two sites passed 83% of their checks overall."
    - "Airport cleared 109 of 143 checks for a score of 76.2%."
    - "Airport didn't pass 34 of its checks."
    - "Inspectors ran an average of 114.5 checks per site."
  wrong:
    - "The two sites passed ⟦derived|94.2%⟧ of their checks overall."
    - "Airport cleared 109 of 143 checks for a score of ⟦field|88.7%⟧."
    - "Airport didn't pass ⟦derived|62⟧ of its checks."
    - "Inspectors ran an average of ⟦derived|229⟧ checks per site."

- id: en-translation-s1
  question: "How much is the manual translation?"
  data: {quote_total: 2394.60, pages: 78, languages: 4, tax_pct: 5.5, last_quote: 2071.30}
  right:
    - "For 4 languages, $2,394.60 comes out at $598.65 each."
    - "Add tax and the invoice will read $2,526.30."
    - "That's 15.6% more than the last quote, before tax."
    - "You're being quoted $30.70 a page."
  wrong:
    - "For 4 languages, $2,394.60 comes out at ⟦derived|$9,578.40⟧ each."
    - "Add tax and the invoice will read ⟦derived|$131.70⟧."
    - "That's ⟦derived|13.5%⟧ more than the last quote, before tax."
    - "You're being quoted ⟦derived|$598.65⟧ a page."

- id: en-theaterseats-s1
  question: "How are ticket sales for opening night?"
  data: {capacity: 586, sold: 431, ticket_price: 37.50, sold_last_opening: 368}
  right:
    - "26.5% of the house is still available."
    - "Tickets sold so far have grossed $16,162.50."
    - "Sales are 17.1% ahead of the last opening."
    - "You've sold 431 seats, more than the 368 at the last opening."
  wrong:
    - "⟦derived|73.5%⟧ of the house is still available."
    - "Tickets sold so far have grossed ⟦derived|$21,975⟧."
    - "Sales are ⟦derived|117.1%⟧ ahead of the last opening."
    - "You've sold 431 seats, fewer than the ⟦direction|368⟧ at the last opening."

- id: en-paymentmethods-s1
  question: "How are customers paying?"
  data: {transactions: {card: 1873, cash: 426, wallet: 691}, terminalRentalPerYear: 1069.20, terminals: 4}
  right:
    - "Cash is used in 14.2% of transactions."
    - "Terminal rental sets you back $89.10 each month."
    - "With 4 terminals sharing $1,069.20, each costs $267.30 a year."
    - "Wallet payments outnumber cash by 265."
  wrong:
    - "Cash is used in ⟦derived|16.6%⟧ of transactions."
    - "Terminal rental sets you back ⟦derived|$1,069.20⟧ each month."
    - "With 4 terminals sharing $1,069.20, each costs ⟦derived|$4,276.80⟧ a year."
    - "Wallet payments outnumber cash by ⟦derived|1,117⟧."

- id: en-tirefitting-s1
  question: "What's the bill for the delivery van's tires?"
  data: {tire_price: 148.35, tires: 6, vans: 2, alignment: 119.80, alignment_coupon_pct: 25, tax_pct: 7.75}
  right:
    - "The tires are $890.10 before tax."
    - "Your coupon makes the alignment $89.85."
    - "Each tire costs $159.85 with sales tax."
    - "Paying $89.85 for a $119.80 alignment means you get 25% off."
  wrong:
    - "The tires are ⟦derived|$296.70⟧ before tax."
    - "Your coupon makes the alignment ⟦derived|$29.95⟧."
    - "Each tire costs ⟦derived|$11.50⟧ with sales tax."
    - "Paying $89.85 for a $119.80 alignment means you get ⟦derived|75%⟧ off."

- id: en-benefitsenrollment-s1
  question: "Has everyone enrolled in benefits?"
  data: {eligible: 294, enrolled: 227, chose_family_plan: 86, employer_share_pct: 72}
  right:
    - "Not quite: 67 eligible employees have yet to enroll."
    - "Enrollment is at 77.2% (227 of 294)."
    - "The family plan was picked by 37.9% of enrollees."
    - "Of those enrolled, 141 didn't choose the family plan."
  wrong:
    - "Not quite: ⟦derived|208⟧ eligible employees have yet to enroll."
    - "Enrollment is at ⟦field|72%⟧ (227 of 294)."
    - "The family plan was picked by ⟦derived|29.3%⟧ of enrollees."
    - "Of those enrolled, ⟦derived|208⟧ didn't choose the family plan."

- id: en-apartmentviewings-s1
  question: "Which agent turns viewings into offers?"
  data: {agents: {Rafael: {viewings: 118, offers: 27}, Bea: {viewings: 47, offers: 16}}}
  right:
    - "As an office, you turn 26.1% of all viewings into offers."
    - "Bea gets an offer from 34% of her viewings."
    - "Rafael hosted 71.5% of the viewings."
    - "The two agents drew 21.5 offers apiece on average."
  wrong:
    - "As an office, you turn ⟦derived|28.5%⟧ of all viewings into offers."
    - "Bea gets an offer from ⟦derived|57.4%⟧ of her viewings."
    - "Rafael hosted ⟦derived|39.8%⟧ of the viewings."
    - "The two agents drew ⟦derived|43⟧ offers apiece on average."

- id: en-waterusage-s1
  question: "Did the laundromat's new washers save water?"
  data: {gallons_before: 58340, gallons_after: 43915, washers: 16, dryers: 13}
  right:
    - "Yes, water use is down 24.7%."
    - "The new washers cut consumption by 24.7%."
    - "Each washer now accounts for 2,744.7 gallons."
    - "Consumption declined from 58,340 gallons to 43,915."
  wrong:
    - "Yes, water use is down ⟦derived|32.8%⟧."
    - "The new washers cut consumption by ⟦derived|75.3%⟧."
    - "Each washer now accounts for ⟦derived|3,378.1⟧ gallons."
    - "Consumption climbed from ⟦direction|58,340⟧ gallons to 43,915."

- id: en-legalretainer-s1
  question: "How much of the legal retainer is left?"
  data: {retainer: 12750, billed: 8437.50, hours_billed: 27, matters: 4, partner_time_pct: 22.6}
  right:
    - "Once the $8,437.50 billed is deducted, the retainer holds $4,312.50."
    - "The firm has drawn down 66.2% of it."
    - "$8,437.50 for 27 hours is an hourly rate of $312.50."
    - "They've billed $8,437.50 of the $12,750 retainer, roughly 66.2%."
  wrong:
    - "Once the $8,437.50 billed is deducted, the retainer holds ⟦derived|$21,187.50⟧."
    - "The firm has drawn down ⟦derived|33.8%⟧ of it."
    - "$8,437.50 for 27 hours is an hourly rate of ⟦derived|$227,812.50⟧."
    - "They've billed $8,437.50 of the $12,750 retainer, roughly ⟦field|22.6%⟧."

- id: en-hostingrenewal-s1
  question: "What's the hosting renewal?"
  data: {renewal: {annualPrice: 827.40, loyaltyDiscountPct: 16, taxPct: 8.25}, priorAnnualPrice: 689}
  right:
    - "The renewal is effectively $68.95 monthly before discounts."
    - "Loyalty pricing gets you the year for $695.02."
    - "The list price has risen 20.1% since last time."
    - "Without the discount, your card would be charged $895.66 including tax."
  wrong:
    - "The renewal is effectively ⟦derived|$827.40⟧ monthly before discounts."
    - "Loyalty pricing gets you the year for ⟦derived|$132.38⟧."
    - "The list price has risen ⟦derived|16.7%⟧ since last time."
    - "Without the discount, your card would be charged ⟦derived|$68.26⟧ including tax."

- id: en-vetvisits-s1
  question: "What kinds of patients did the vet practice see?"
  data: {visits: {dogs: 276, cats: 183, rabbits: 29}, vets: 5, exam_fee: 63.50}
  right:
    - "Cats accounted for 37.5% of visits."
    - "A vet saw 97.6 patients on average."
    - "Exam fees for the cats add up to $11,620.50."
    - "Sharing 276 dog visits among 5 vets gives 55.2 per vet."
  wrong:
    - "Cats accounted for ⟦derived|66.3%⟧ of visits."
    - "A vet saw ⟦derived|488⟧ patients on average."
    - "Exam fees for the cats add up to ⟦derived|$17,526⟧."
    - "Sharing 276 dog visits among 5 vets gives ⟦derived|1,380⟧ per vet."

- id: en-invoicecollections-s1
  question: "Are clients paying on time?"
  data: {segments: [{segment: retail, invoices: 392, paid_on_time: 341}, {segment: wholesale, invoices: 127, paid_on_time: 74}]}
  right:
    - "Across all clients, 80% of invoices were paid on time."
    - "53 wholesale invoices weren't paid on time."
    - "Retail clients missed the due date on 13% of invoices."
    - "The company-wide late rate is 20% of invoices."
  wrong:
    - "Across all clients, ⟦derived|58.3%⟧ of invoices were paid on time."
    - "⟦derived|201⟧ wholesale invoices weren't paid on time."
    - "Retail clients missed the due date on ⟦derived|87%⟧ of invoices."
    - "The company-wide late rate is ⟦derived|27.4%⟧ of invoices."

- id: en-overtime-s1
  question: "What happened with overtime?"
  data: {overtime_hours: {may: 317, june: 246}, overtime_rate: 34.65, crew_size: 14}
  right:
    - "Overtime was trimmed by 22.4% in June."
    - "June's overtime cost $8,523.90."
    - "Crew members put in an average of 17.6 extra hours in June."
    - "June's 246 hours were fewer than May's 317."
  wrong:
    - "Overtime was trimmed by ⟦derived|77.6%⟧ in June."
    - "June's overtime cost ⟦derived|$10,984.05⟧."
    - "Crew members put in an average of ⟦derived|246⟧ extra hours in June."
    - "June's 246 hours were more than May's ⟦direction|317⟧."

- id: en-giftbaskets-s1
  question: "How much are the client gift baskets?"
  data: {order_subtotal: 1573.20, baskets: 23, addresses: 17, bulk_discount_pct: 9, tax_pct: 6.75}
  right:
    - "Each basket is $68.40 before any discount."
    - "The bulk discount leaves you with a subtotal of $1,431.61."
    - "Undiscounted and with tax, the order reaches $1,679.39."
    - "Divide $1,573.20 among 17 addresses and you get $92.54 per address."
  wrong:
    - "Each basket is ⟦derived|$92.54⟧ before any discount."
    - "The bulk discount leaves you with a subtotal of ⟦derived|$141.59⟧."
    - "Undiscounted and with tax, the order reaches ⟦derived|$106.19⟧."
    - "Divide $1,573.20 among 17 addresses and you get ⟦derived|$26,744.40⟧ per address."

- id: en-laptoppatching-s1
  question: "Are the office machines patched?"
  data: {devices: {managed: 412, patched: 337, restarted: 289}, encryptedPct: 94.2}
  right:
    - "337 of 412 devices have the patch, so coverage is 81.8%."
    - "75 machines remain unpatched."
    - "85.8% of patched devices have been restarted."
    - "The unpatched share is 18.2%."
  wrong:
    - "337 of 412 devices have the patch, so coverage is ⟦field|94.2%⟧."
    - "⟦derived|123⟧ machines remain unpatched."
    - "⟦derived|70.1%⟧ of patched devices have been restarted."
    - "The unpatched share is ⟦derived|81.8%⟧."

- id: en-billboard-s1
  question: "Is the billboard renewal reasonable?"
  data: {yearly_rate_new: 22764, yearly_rate_old: 19380, production_fee: 1265}
  right:
    - "The new rate is $1,897 per month."
    - "They're asking for a 17.5% increase."
    - "With production included, the year costs $24,029."
    - "Until now you've paid the equivalent of $1,615 a month."
  wrong:
    - "The new rate is ⟦derived|$22,764⟧ per month."
    - "They're asking for a ⟦derived|14.9%⟧ increase."
    - "With production included, the year costs ⟦derived|$21,499⟧."
    - "Until now you've paid the equivalent of ⟦derived|$19,380⟧ a month."

- id: en-recycling-s1
  question: "How much of our waste gets recycled?"
  data: {waste_kg: {recycled: 1346, composted: 472, landfill: 883}, landfill_kg_last_quarter: 1059}
  right:
    - "You recycle 49.8% of your waste."
    - "Landfill waste is 16.6% lower than last quarter."
    - "Recycling and compost together diverted 1,818 kg."
    - "Landfill waste shrank from 1,059 kg to 883 kg."
  wrong:
    - "You recycle ⟦derived|99.3%⟧ of your waste."
    - "Landfill waste is ⟦derived|19.9%⟧ lower than last quarter."
    - "Recycling and compost together diverted ⟦derived|874⟧ kg."
    - "Landfill waste swelled from ⟦direction|1,059⟧ kg to 883 kg."

- id: en-photoshoot-s1
  question: "What's the product shoot going to run?"
  data: {dayRate: 1185, shootDays: 3, products: 47, retouchingTotal: 681.50, taxPct: 8.6}
  right:
    - "The photographer's time comes to $3,555."
    - "Retouching is $14.50 per product."
    - "A single day is $1,286.91 when you include tax."
    - "Spreading $681.50 of retouching over 3 days makes it $227.17 a day."
  wrong:
    - "The photographer's time comes to ⟦derived|$55,695⟧."
    - "Retouching is ⟦derived|$227.17⟧ per product."
    - "A single day is ⟦derived|$101.91⟧ when you include tax."
    - "Spreading $681.50 of retouching over 3 days makes it ⟦derived|$2,044.50⟧ a day."

- id: en-trialconversion-s1
  question: "How are the free trials converting?"
  data: {plans: [{plan: Solo, trials: 867, paid: 112}, {plan: Team, trials: 193, paid: 58}], onboarding_done_pct: 46.5}
  right:
    - "All plans considered, 16% of trials convert."
    - "On Team, 58 of 193 trials converted, giving 30.1%."
    - "Solo converts at 12.9%."
    - "Out of every trial started, 16% became paying accounts."
  wrong:
    - "All plans considered, ⟦derived|43%⟧ of trials convert."
    - "On Team, 58 of 193 trials converted, giving ⟦field|46.5%⟧."
    - "Solo converts at ⟦derived|6.7%⟧."
    - "Out of every trial started, ⟦derived|5.5%⟧ became paying accounts."

- id: en-mattresspromo-s1
  question: "What does the mattress promo do to our price?"
  data: {sticker_price: 1149, promo_price: 838, unit_cost: 517.60, financing_cost_per_year: 94.20}
  right:
    - "Customers get 27.1% off the sticker price."
    - "The promo is a $311 saving for the buyer."
    - "After covering the unit cost, you keep $320.40 on a promo sale."
    - "Financing costs $7.85 a month."
  wrong:
    - "Customers get ⟦derived|72.9%⟧ off the sticker price."
    - "The promo is an ⟦derived|$838⟧ saving for the buyer."
    - "After covering the unit cost, you keep ⟦derived|$1,355.60⟧ on a promo sale."
    - "Financing costs ⟦derived|$94.20⟧ a month."

- id: en-bikerepairs-s1
  question: "How's the repair shop doing this week?"
  data: {jobs_booked: 94, jobs_finished: 71, labor_revenue: 3869.50, mechanics: 3, finished_last_week: 58}
  right:
    - "The average finished job earned $54.50 in labor."
    - "Labor revenue per mechanic was $1,289.83."
    - "You finished 22.4% more jobs than last week."
    - "Completed repairs rose from 58 last week to 71."
  wrong:
    - "The average finished job earned ⟦derived|$3,869.50⟧ in labor."
    - "Labor revenue per mechanic was ⟦derived|$54.50⟧."
    - "You finished ⟦derived|18.3%⟧ more jobs than last week."
    - "Completed repairs fell from ⟦direction|58⟧ last week to 71."

- id: en-vendingmachines-s1
  question: "How are the vending machines doing?"
  data: {items_sold: {drinks: 934, snacks: 612, meals: 87}, machines: 7, lease_per_year: 5863.20}
  right:
    - "Snacks are 37.5% of items sold."
    - "Machines sold an average of 133.4 drinks each."
    - "Leasing them costs $488.60 month to month."
    - "The $5,863.20 lease covers 7 machines, so each is $837.60 a year."
  wrong:
    - "Snacks are ⟦derived|65.5%⟧ of items sold."
    - "Machines sold an average of ⟦derived|934⟧ drinks each."
    - "Leasing them costs ⟦derived|$5,863.20⟧ month to month."
    - "The $5,863.20 lease covers 7 machines, so each is ⟦derived|$41,042.40⟧ a year."

- id: en-yogapasses-s1
  question: "What's our class pass worth?"
  data: {pass: {price: 214.50, classes: 13, validWeeks: 8}, studentDiscountPct: 20, taxPct: 4.5}
  right:
    - "Pass holders pay $16.50 a class."
    - "Students can buy the pass for $171.60."
    - "At the register, a regular pass comes to $224.15 with tax."
    - "13 classes for $214.50 is $16.50 per session."
  wrong:
    - "Pass holders pay ⟦derived|$26.81⟧ a class."
    - "Students can buy the pass for ⟦derived|$42.90⟧."
    - "At the register, a regular pass comes to ⟦derived|$9.65⟧ with tax."
    - "13 classes for $214.50 is ⟦derived|$2,788.50⟧ per session."

- id: en-grantspending-s1
  question: "How much of the grant have we spent?"
  data: {award: 86300, spent_to_date: 31742, overhead_rate_pct: 14.5, milestones: {planned: 17, delivered: 7}}
  right:
    - "You have 63.2% of the award left to use."
    - "Spending is $31,742 of $86,300, in other words 36.8%."
    - "10 milestones haven't been delivered."
    - "The unspent balance is $54,558."
  wrong:
    - "You have ⟦derived|36.8%⟧ of the award left to use."
    - "Spending is $31,742 of $86,300, in other words ⟦field|14.5%⟧."
    - "⟦derived|7⟧ milestones haven't been delivered."
    - "The unspent balance is ⟦derived|$118,042⟧."

- id: en-airportshuttle-s1
  question: "Are the shuttles running on time?"
  data: {routes: [{route: Downtown, trips: 428, late: 31}, {route: Convention, trips: 156, late: 37}], late_last_month: 89}
  right:
    - "Network-wide, 11.6% of trips ran late."
    - "On the Convention route, 23.7% of trips were late."
    - "Downtown runs make up 73.3% of all trips."
    - "Late trips, 68 this month against 89 last month, are down 23.6%."
  wrong:
    - "Network-wide, ⟦derived|15.5%⟧ of trips ran late."
    - "On the Convention route, ⟦derived|8.6%⟧ of trips were late."
    - "Downtown runs make up ⟦derived|26.7%⟧ of all trips."
    - "Late trips, 68 this month against 89 last month, are down ⟦derived|76.4%⟧."
