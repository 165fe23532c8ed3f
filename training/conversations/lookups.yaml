# Model-written and model-labelled.
- id: en-groceryreorder-j1
  now: '2026-03-09T18:12:00-05:00'
  timezone: America/Chicago
  system: |
    You help shoppers at Larkfield Market. Delivery is $6.95 an order; pickup is free. Groceries are not taxed.
  turns:
  - user: "If I repeat my last order for pickup, what does it cost today?"
  - tool: get_last_order
    arguments: {"customer": "me"}
    result: {"order_id": "LM-582014", "placed": "2026-01-24", "lines": [{"sku": "DA-1042", "qty": 3, "paid_each": 4.19}, {"sku": "PA-2210", "qty": 2, "paid_each": 11.49}, {"sku": "PR-0377", "qty": 6, "paid_each": 1.25}, {"sku": "BK-5108", "qty": 1, "paid_each": 5.79}]}
  - tool: get_shelf_prices
    arguments: {"store": "Elm Street"}
    result: {"products": [{"sku": "BK-5108", "name": "Sourdough loaf", "price": 6.29}, {"sku": "DA-1042", "name": "Oat milk", "price": 4.59}, {"sku": "DA-1077", "name": "Greek yogurt", "price": 5.35}, {"sku": "PA-2210", "name": "Ground coffee", "price": 13.25}, {"sku": "PA-2264", "name": "Olive oil", "price": 14.8}, {"sku": "PR-0377", "name": "Avocado", "price": 1.1}]}
  - answer: |
      Repeating order LM-582014 for pickup costs **$⟦moved|53.16|56.16⟧** at today's prices.
  - user: "How much more is that than I paid in January?"
  - answer: |
      It's $⟦derived|4.32|5.22⟧ more. Only the avocados have come down.
- id: en-pcbassembly-j1
  now: '2026-04-14T09:40:00-07:00'
  timezone: America/Los_Angeles
  system: |
    Sourcing assistant at Quillon Circuits. Quote components only unless asked. The stencil is a one-time $45.
  turns:
  - user: "What's the component cost per board for BOM-7731?"
  - tool: get_bom
    arguments: {"bom": "BOM-7731"}
    result: {"bom": "BOM-7731", "rev": "C", "components": [{"mpn": "QX32F4", "refdes": "U1", "per_board": 1}, {"mpn": "LDR33A", "refdes": "U2-U3", "per_board": 2}, {"mpn": "CC0603X", "refdes": "C1-C14", "per_board": 14}, {"mpn": "USBC16P", "refdes": "J1", "per_board": 1}, {"mpn": "RR0402K", "refdes": "R1-R22", "per_board": 22}]}
  - tool: distributor_pricing
    arguments: {"currency": "USD"}
    result: {"Parts": [{"PartNumber": "CC0603X", "UnitPrice": 0.04, "Stock": 91000}, {"PartNumber": "LDR18A", "UnitPrice": 0.52, "Stock": 3100}, {"PartNumber": "LDR33A", "UnitPrice": 0.58, "Stock": 4420}, {"PartNumber": "QX32F1", "UnitPrice": 3.86, "Stock": 760}, {"PartNumber": "QX32F4", "UnitPrice": 6.73, "Stock": 512}, {"PartNumber": "RR0402K", "UnitPrice": 0.02, "Stock": 240000}, {"PartNumber": "USBC16P", "UnitPrice": 0.94, "Stock": 8800}]}
  - answer: |
      Components for BOM-7731 rev C come to **$⟦derived|9.83|8.31⟧** per board.
  - user: "And for a run of 120 boards, with the stencil?"
  - answer: |
      The run of 120 would be **$⟦moved|1,224.60|1,164.60⟧**, stencil included. Every part is in stock.
- id: en-conferenceroster-j1
  now: '2026-08-20T14:05:00+02:00'
  timezone: Europe/Amsterdam
  system: |
    Registration desk for the Tidewater Data Summit. Listed prices exclude 21% VAT.
  turns:
  - user: "What do we owe for group registration GR-2291, before VAT?"
  - tool: get_group
    arguments: {"ref": "GR-2291"}
    result: {"ref": "GR-2291", "paid": false, "attendees": [{"name": "Ines Duarte", "pass_id": "full"}, {"name": "Tom Achterberg", "pass_id": "day"}, {"name": "Priya Raman", "pass_id": "full_ws"}, {"name": "Olek Nowak", "pass_id": "full"}, {"name": "Mei Tan", "pass_id": "student"}]}
  - tool: list_passes
    arguments: {"event": "tds26"}
    result: [{"id": "online", "eur": 129}, {"id": "student", "eur": 165}, {"id": "day", "eur": 340}, {"id": "full", "eur": 785}, {"id": "full_ws", "eur": 1090}, {"id": "exhibitor", "eur": 1450}]
  - answer: |
      The passes on GR-2291 total **€⟦derived|3,165|2,380⟧** before VAT.
  - user: "Finance needs it with VAT."
  - answer: |
      With VAT, the invoice for GR-2291 will be **€⟦moved|3,829.65|3,919.65⟧**.
- id: en-hotelblock-j1
  now: '2026-05-18T11:30:00+01:00'
  timezone: Europe/London
  system: |
    Reservations agent at the Marram House Hotel. When dates change, all rooms are repriced at the new dates' rates. Rates include breakfast and VAT.
  turns:
  - user: "How much extra to move booking MH4R82 to 17 July? Same rooms, still two nights."
  - tool: retrieve_booking
    arguments: {"confirmation": "MH4R82"}
    result: {"confirmation": "MH4R82", "checkIn": "2026-06-12", "nights": 2, "rooms": [{"roomTypeCode": "DBL", "count": 3, "nightlyRate": 124}, {"roomTypeCode": "FAM", "count": 1, "nightlyRate": 178}, {"roomTypeCode": "SGL", "count": 2, "nightlyRate": 86}]}
  - tool: get_rates
    arguments: {"checkIn": "2026-07-17", "nights": 2}
    result: {"currency": "GBP", "nightly": {"SGL": 97, "TWN": 136, "DBL": 143, "FAM": 209, "STE": 315}}
  - answer: |
      Moving MH4R82 to 17 July adds **£⟦derived|220|110⟧** to the stay.
  - user: "So what would the whole stay be?"
  - answer: |
      £⟦moved|1,664|1,624⟧ for all the rooms over both nights. Would you like me to make the change?
- id: en-libraryacquisitions-j1
  now: '2026-02-17T10:20:00+11:00'
  timezone: Australia/Sydney
  system: |
    You assist the acquisitions team at Wattle Creek Library. Shelf-ready processing is optional, at $2.40 a copy.
  turns:
  - user: "Cost up selection list SL-0348, no processing."
  - tool: get_selection_list
    arguments: {"list": "SL-0348"}
    result: {"list": "SL-0348", "fund": "Adult fiction", "selections": [{"title_id": 880412, "copies": 5}, {"title_id": 880977, "copies": 2}, {"title_id": 881530, "copies": 4}]}
  - tool: supplier_catalogue
    arguments: {"month": "2026-02"}
    result: {"records": [{"id": 880412, "title": "The Salt Orchard", "net_price": "24.70"}, {"id": 880655, "title": "Nightjar Road", "net_price": "21.95"}, {"id": 880977, "title": "A Slow Harbour", "net_price": "38.45"}, {"id": 881204, "title": "Paper Tigers", "net_price": "17.20"}, {"id": 881530, "title": "Ironbark", "net_price": "26.15"}]}
  - answer: |
      List SL-0348 would take $⟦moved|305.00|325.00⟧ from the adult fiction fund.
  - user: "And shelf-ready?"
  - answer: |
      With processing on every copy it's $⟦derived|331.40|312.20⟧.
- id: en-vetplan-j1
  now: '2026-09-03T15:45:00-04:00'
  timezone: America/Toronto
  system: |
    Front desk assistant for Birchmount Animal Clinic. Fees include tax. Be warm and brief.
  turns:
  - user: "What will Biscuit's dental cost?"
  - tool: get_treatment_plan
    arguments: {"patient": "Biscuit"}
    result: {"plan_no": "TP-19044", "weight_kg": 11.6, "procedures": [{"code": "ANE1", "units": 1}, {"code": "DEN2", "units": 1}, {"code": "EXT1", "units": 3}, {"code": "LAB4", "units": 1}]}
  - tool: get_fee_schedule
    arguments: {}
    result: {"ANE1": {"label": "Anaesthesia, small dog", "fee": 215}, "ANE2": {"label": "Anaesthesia, large dog", "fee": 290}, "DEN2": {"label": "Scale and polish", "fee": 264}, "EXT1": {"label": "Simple extraction", "fee": 58}, "EXT2": {"label": "Surgical extraction", "fee": 147}, "LAB4": {"label": "Pre-op bloodwork", "fee": 112}}
  - answer: |
      Biscuit's plan, TP-19044, comes to **$⟦moved|765|756⟧**, covering anaesthesia, the cleaning, the extractions and bloodwork.
  - user: "The vet said the extractions might all turn out to be surgical. Worst case?"
  - answer: |
      If they're all surgical, the total would be **$⟦derived|1,032|854⟧**. We'd call you before going ahead.
- id: en-officecatering-j1
  now: '2026-10-06T08:55:00-06:00'
  timezone: America/Denver
  system: |
    You take orders for Juniper Table Catering. Delivery is $35. Menu prices include tax.
  turns:
  - user: "Total for my cart, delivered?"
  - tool: view_cart
    arguments: {}
    result: {"cart": {"id": "cart_8f31", "line_items": [{"catalog_object_id": "itm_wrap", "quantity": "3"}, {"catalog_object_id": "itm_caesar", "quantity": "2"}, {"catalog_object_id": "itm_coffee", "quantity": "4"}]}}
  - tool: list_catalog
    arguments: {"menu": "lunch"}
    result: {"objects": [{"id": "itm_caesar", "name": "Caesar bowl", "price_money": {"amount": 4250, "currency": "USD"}}, {"id": "itm_coffee", "name": "Coffee box", "price_money": {"amount": 2175, "currency": "USD"}}, {"id": "itm_cookie", "name": "Cookie tray", "price_money": {"amount": 2900, "currency": "USD"}}, {"id": "itm_slider", "name": "Slider platter", "price_money": {"amount": 9400, "currency": "USD"}}, {"id": "itm_wrap", "name": "Wrap platter", "price_money": {"amount": 7825, "currency": "USD"}}]}
  - answer: |
      Your cart comes to **$⟦derived|441.75|406.75⟧** with delivery.
  - user: "Drop the coffee, and I'll collect it myself."
  - answer: |
      Then it's **$⟦moved|319.75|329.75⟧** for the wraps and the Caesar bowls.
- id: en-vmfleet-j1
  now: '2026-07-01T13:10:00+00:00'
  timezone: UTC
  system: |
    FinOps assistant for Ostrel Cloud customers. Instance prices are monthly, in US dollars.
  turns:
  - user: "What would stack stk-4c19 cost a month in the Zurich region?"
  - tool: describe_stack
    arguments: {"StackId": "stk-4c19"}
    result: {"StackId": "stk-4c19", "Region": "dublin", "Groups": [{"Role": "web", "InstanceType": "g2.medium", "DesiredCapacity": 6, "MonthlyRate": 31.4}, {"Role": "worker", "InstanceType": "c3.large", "DesiredCapacity": 4, "MonthlyRate": 68.9}, {"Role": "db", "InstanceType": "r2.xlarge", "DesiredCapacity": 2, "MonthlyRate": 187.25}]}
  - tool: get_price_list
    arguments: {"Region": "zurich"}
    result: {"columns": ["type", "vcpu", "monthly"], "rows": [["c3.large", 4, 81.3], ["c3.xlarge", 8, 162.6], ["g2.small", 1, 18.55], ["g2.medium", 2, 37.1], ["r2.large", 4, 109.8], ["r2.xlarge", 8, 219.6]]}
  - answer: |
      In Zurich, `stk-4c19` would run at **$⟦moved|987.00|957.00⟧** a month.
  - user: "Delta versus Dublin?"
  - answer: |
      Zurich is **$⟦derived|148.50|50.45⟧** a month dearer for the same instances.
- id: en-plantnursery-j1
  now: '2026-03-24T09:15:00+13:00'
  timezone: Pacific/Auckland
  system: |
    Trade desk at Fernhollow Nursery. Expired quotes are repriced from the current list. Prices include GST. Freight is $65.
  turns:
  - user: "My quote Q-3186 has lapsed. How much has it gone up?"
  - tool: fetch_quote
    arguments: {"number": "Q-3186"}
    result: {"number": "Q-3186", "state": "expired", "rows": [{"stock_code": "GRI-PB5", "plants": 40, "quoted": 12.5}, {"stock_code": "CAR-PB3", "plants": 75, "quoted": 6.2}, {"stock_code": "KOW-PB18", "plants": 6, "quoted": 44}]}
  - tool: availability_list
    arguments: {"season": "autumn"}
    result: [{"code": "CAR-PB3", "plant": "Carex", "trade": 6.9, "on_hand": 1200}, {"code": "FLX-PB5", "plant": "Mountain flax", "trade": 10.4, "on_hand": 340}, {"code": "GRI-PB5", "plant": "Griselinia", "trade": 13.8, "on_hand": 610}, {"code": "GRI-PB12", "plant": "Griselinia", "trade": 27.5, "on_hand": 95}, {"code": "KOW-PB18", "plant": "Kowhai", "trade": 48.5, "on_hand": 28}]
  - answer: |
      On the autumn list, the plants on Q-3186 cost $⟦moved|131.50|138.50⟧ more than you were quoted.
  - user: "OK. New total with freight?"
  - answer: |
      The new total is $⟦derived|1,425.50|1,294.00⟧ delivered.
- id: en-filmgear-j1
  now: '2026-06-10T16:25:00-04:00'
  timezone: America/New_York
  system: |
    Rental agent at Halation Camera. The damage waiver is optional and adds 12% to the rental. Quote before tax.
  turns:
  - user: "Price reservation R-90517 for me, no waiver."
  - tool: reservation
    arguments: {"id": "R-90517"}
    result: {"data": {"reservation": {"id": "R-90517", "billableDays": 3, "items": {"edges": [{"node": {"productId": "cam-s35", "quantity": 2}}, {"node": {"productId": "led-600", "quantity": 3}}, {"node": {"productId": "lav-kit", "quantity": 4}}]}}}}
  - tool: rate_card
    arguments: {}
    result: {"data": {"products": [{"id": "cam-ff", "dayRate": 420}, {"id": "cam-s35", "dayRate": 285}, {"id": "gimbal-pro", "dayRate": 110}, {"id": "lav-kit", "dayRate": 32}, {"id": "led-300", "dayRate": 55}, {"id": "led-600", "dayRate": 95}]}}
  - answer: |
      R-90517 is **$⟦derived|2,949|2,565⟧** for the 3 days, before tax.
  - user: "Producer wants the waiver after all."
  - answer: |
      With the waiver, the reservation comes to **$⟦moved|3,302.88|3,502.88⟧** before tax.
- id: en-labreagents-j1
  now: '2026-01-22T12:00:00+01:00'
  timezone: Europe/Berlin
  system: |
    Procurement helper for a university biochemistry lab. All amounts are net, in euros.
  turns:
  - user: "What would requisition 4500871 cost from Novalab instead of our usual supplier?"
  - tool: read_requisition
    arguments: {"req": "4500871"}
    result: {"ReqNo": "4500871", "Items": [{"Pos": 10, "Material": "M-20418", "Text": "Taq polymerase", "OrderQty": 4, "NetPrice": 96.4}, {"Pos": 20, "Material": "M-31160", "Text": "Agarose", "OrderQty": 2, "NetPrice": 143.9}, {"Pos": 30, "Material": "M-11873", "Text": "Filter tips", "OrderQty": 15, "NetPrice": 11.75}]}
  - tool: vendor_conditions
    arguments: {"vendor": "Novalab"}
    result: {"d": {"results": [{"Material": "M-11873", "Price": "9.60"}, {"Material": "M-11902", "Price": "14.30"}, {"Material": "M-20418", "Price": "88.15"}, {"Material": "M-20533", "Price": "212.00"}, {"Material": "M-31160", "Price": "151.20"}]}}
  - answer: |
      From Novalab, requisition 4500871 would be €⟦derived|799.00|869.50⟧ net.
  - user: "So we save how much?"
  - answer: |
      You'd save €⟦moved|50.65|46.65⟧ overall, even though their agarose costs more.
- id: en-carestaffing-j1
  now: '2026-11-12T09:05:00+00:00'
  timezone: Europe/London
  system: |
    You support care-home managers who book agency staff through Alder Staffing. Charge rates are hourly and exclude VAT.
  turns:
  - user: "What will Saturday's rota cost us?"
  - tool: get_rota
    arguments: {"date": "2026-11-14"}
    result: {"rota_id": "ROT-6620", "shifts": [{"worker": "A. Mensah", "grade": "RN", "hours": 12}, {"worker": "J. Pryce", "grade": "HCA", "hours": 7.5}, {"worker": "L. Costa", "grade": "SHCA", "hours": 10}, {"worker": "D. Whitlow", "grade": "HCA", "hours": 6}]}
  - tool: get_charge_rates
    arguments: {"client": "Rosebank"}
    result: {"grades": [{"grade": "DOM", "weekday": 16.1, "weekend": 18.3}, {"grade": "HCA", "weekday": 19.4, "weekend": 22.6}, {"grade": "SHCA", "weekday": 22.8, "weekend": 26.45}, {"grade": "RN", "weekday": 38.5, "weekend": 44.75}, {"grade": "RMN", "weekday": 42, "weekend": 49.2}]}
  - answer: |
      Rota ROT-6620 will cost **£⟦derived|1,106.60|951.90⟧** before VAT.
  - user: "And if our own nurse covers Mensah's shift?"
  - answer: |
      That leaves 13.5 HCA hours at £22.60 and 10 senior hours at £26.45, so **£⟦moved|569.60|596.60⟧** before VAT.
- id: en-tradingcards-j1
  now: '2026-12-02T20:30:00-08:00'
  timezone: America/Los_Angeles
  system: |
    You're the collection assistant in a trading card app. Keep it casual.
  turns:
  - user: "whats my trade binder worth rn"
  - tool: get_binder
    arguments: {"name": "trades"}
    result: {"binder": "b_5527", "cards": {"EMB-041": {"n": 4, "bought_at": 3.2}, "TID-118": {"n": 2, "bought_at": 17.5}, "VLT-007": {"n": 1, "bought_at": 42}, "EMB-203": {"n": 3, "bought_at": 8.75}}}
  - tool: market_prices
    arguments: {"sets": ["EMB", "TID", "VLT"]}
    result: {"usd": {"EMB-041": 5.65, "EMB-042": 0.45, "EMB-203": 7.1, "TID-090": 12.3, "TID-118": 26.4, "VLT-007": 58.99, "VLT-019": 2.15}}
  - answer: |
      Your trade binder is worth about $⟦moved|155.69|135.69⟧ at market right now.
  - user: "am i up or down"
  - answer: |
      Up! You're $⟦derived|39.64|84.24⟧ ahead of what you paid, with EMB-203 the only loser.
- id: en-flightchange-j1
  now: '2026-04-02T07:50:00+08:00'
  timezone: Asia/Singapore
  system: |
    Agent for Merlin Straits Air. A date change costs the fare difference, plus S$40 per passenger unless the booking is Flex.
  turns:
  - user: "Booking K7QD2M. What would we pay to fly out on the 20th and back on the 27th instead?"
  - tool: get_pnr
    arguments: {"locator": "K7QD2M"}
    result: {"locator": "K7QD2M", "brand": "Flex", "passenger_count": 3, "segments": [{"flight": "MS412", "date": "2026-04-13", "fare_per_pax": 218}, {"flight": "MS417", "date": "2026-04-19", "fare_per_pax": 194}]}
  - tool: search_fares
    arguments: {"out": "2026-04-20", "back": "2026-04-27", "brand": "Flex"}
    result: {"offers": [{"flight": "MS410", "date": "2026-04-20", "fare": 231}, {"flight": "MS412", "date": "2026-04-20", "fare": 266}, {"flight": "MS415", "date": "2026-04-27", "fare": 248}, {"flight": "MS417", "date": "2026-04-27", "fare": 223}]}
  - answer: |
      Keeping the same flight numbers, changing K7QD2M costs **S$⟦derived|231|351⟧** for the whole party.
  - user: "Is it cheaper if we go out on MS410?"
  - answer: |
      Yes. With MS410 out and MS417 back, you'd pay **S$⟦moved|126|136⟧** in all.
- id: en-waterbill-j1
  now: '2026-08-05T10:10:00-07:00'
  timezone: America/Phoenix
  system: |
    Billing assistant for Mesa Verde Water District. Each block of use is billed at its own rate.
  turns:
  - user: "What's my July bill going to be?"
  - tool: get_meter_usage
    arguments: {"period": "2026-07"}
    result: {"account": "77-20418", "usage_ccf": 27, "previous_period_ccf": 21}
  - tool: get_tariff
    arguments: {"class": "residential"}
    result: {"service_charge": 18.4, "blocks": [{"up_to_ccf": 8, "rate": 2.35}, {"up_to_ccf": 20, "rate": 3.6}, {"up_to_ccf": 35, "rate": 5.15}, {"up_to_ccf": null, "rate": 7.9}]}
  - answer: |
      For 27 CCF, your July bill will be **$⟦derived|116.45|157.45⟧**, including the service charge.
  - user: "What if I got it down to 18?"
  - answer: |
      At 18 CCF, the bill would be **$⟦moved|73.20|78.20⟧**.
- id: en-geocodingapi-j1
  now: '2026-06-01T09:30:00-04:00'
  timezone: America/New_York
  system: |
    Developer support for Pinmark's geocoding API. Amounts are in USD, with no tax.
  turns:
  - user: "How much do we owe for May?"
  - tool: usage_summary
    arguments: {"month": "2026-05"}
    result: {"object": "usage_summary", "project": "prj_71ka", "total_usage": 684000, "errors": 1932}
  - tool: retrieve_price
    arguments: {"id": "price_geo"}
    result: {"billing_scheme": "tiered", "tiers_mode": "graduated", "unit": "request", "tiers": [{"up_to": 25000, "unit_price": 0}, {"up_to": 250000, "unit_price": 0.004}, {"up_to": 1000000, "unit_price": 0.0025}, {"up_to": "inf", "unit_price": 0.0012}]}
  - answer: |
      May's 684,000 requests come to **$⟦moved|1,985.00|1,895.00⟧**.
  - user: "We expect 1.4 million in June."
  - answer: |
      At that volume, June would be **$⟦derived|3,255.00|1,680.00⟧**.
- id: en-salescommission-j1
  now: '2026-10-02T11:00:00-05:00'
  timezone: America/Chicago
  system: |
    You answer compensation questions for the sales team at Brandt Packaging. Commission bands are marginal and reset each quarter.
  turns:
  - user: "What's my Q3 commission?"
  - tool: get_attainment
    arguments: {"rep": "me", "quarter": "2026-Q3"}
    result: {"closedWon": 263400, "deals": 19, "openPipeline": 118000}
  - tool: get_comp_plan
    arguments: {"plan": "AE-2026"}
    result: {"bands": [{"ceiling": 100000, "ratePct": 3}, {"ceiling": 200000, "ratePct": 5.5}, {"ceiling": 300000, "ratePct": 8}, {"ceiling": null, "ratePct": 11}]}
  - answer: |
      You earned **$⟦moved|13,572|13,872⟧** on $263,400 of closed business.
  - user: "If the $52,000 Harlow deal gets counted in Q3, what's the total?"
  - answer: |
      Your Q3 commission would rise to **$⟦derived|18,194|17,732⟧**.
- id: en-transferduty-j1
  now: '2026-02-26T14:40:00+00:00'
  timezone: Europe/London
  system: |
    Assistant at a conveyancing firm on the Isle of Carrow. Duty applies to each slice of the price. Registration of title is a flat £295.
  turns:
  - user: "How much duty on a house at £468,000?"
  - tool: duty_bands
    arguments: {"use": "main_home"}
    result: [{"upper_limit": 160000, "rate": 0}, {"upper_limit": 300000, "rate": 0.02}, {"upper_limit": 550000, "rate": 0.045}, {"upper_limit": null, "rate": 0.07}]
  - answer: |
      Duty on £468,000 is **£⟦derived|10,360|7,560⟧**.
  - user: "We may have to go to £585,000. Duty and registration together?"
  - answer: |
      At that price, allow **£⟦moved|16,795|16,345⟧** for the two.
- id: en-backupstorage-j1
  now: '2026-09-01T08:20:00+02:00'
  timezone: Europe/Stockholm
  system: |
    Billing bot for Granite Vault backups. Storage pricing is graduated. VAT of 25% is added to invoices.
  turns:
  - user: "August storage charge, ex VAT?"
  - tool: get_pricing
    arguments: {"product": "archive"}
    result: {"currency": "EUR", "pricingInfo": {"unit": "TB-month", "ranges": [{"endAmount": "10", "pricePerUnit": "14.00"}, {"endAmount": "50", "pricePerUnit": "11.20"}, {"endAmount": "200", "pricePerUnit": "8.40"}]}}
  - tool: get_vault_stats
    arguments: {"month": "2026-08"}
    result: {"vault": "nordic-prod", "billable_tb": 73.5, "snapshots": 1488}
  - answer: |
      The first 10 TB are €14.00 each, the next 40 are €11.20 and the remaining 23.5 are €8.40, which makes **€⟦moved|785.40|767.40⟧** before VAT.
  - user: "And what will the invoice say?"
  - answer: |
      The August invoice will be **€⟦derived|981.75|942.48⟧** with VAT.
- id: en-advisoryfee-j1
  now: '2026-01-13T13:35:00-05:00'
  timezone: America/New_York
  system: |
    Client service assistant at Corliss Wealth. The advisory fee is blended across breakpoints. Custody is a separate $180 a year.
  turns:
  - user: "What's the annual advisory fee on my account as it stands?"
  - tool: account_summary
    arguments: {"account": "CW-30877"}
    result: {"account": "CW-30877", "billable_assets": 1340000, "ytd_return_pct": 0.8}
  - tool: fee_schedule
    arguments: {"program": "managed"}
    result: {"breakpoints": [{"assets_to": 500000, "annual_pct": 1.1}, {"assets_to": 1000000, "annual_pct": 0.85}, {"assets_to": 3000000, "annual_pct": 0.6}, {"assets_to": null, "annual_pct": 0.4}]}
  - answer: |
      The advisory fee on CW-30877 is **$⟦derived|11,790|8,040⟧** a year.
  - user: "Say I draw it down to $920,000. Yearly cost with custody?"
  - answer: |
      You'd pay **$⟦moved|9,250|9,520⟧** a year, custody included.
- id: en-auctionpremium-j1
  now: '2026-11-19T17:15:00+00:00'
  timezone: Europe/London
  system: |
    Post-sale assistant at Thorne & Ashby Auctioneers. The buyer's premium is charged on each portion of the hammer price. VAT at 20% applies to the premium only.
  turns:
  - user: "I won lot 214. What's the premium before VAT?"
  - tool: lot_result
    arguments: {"lot": 214}
    result: {"lot": 214, "title": "Walnut longcase clock", "estimate": [18000, 25000], "hammer": 31500}
  - tool: sale_terms
    arguments: {"sale": "Fine Clocks"}
    result: {"buyers_premium": [{"not_exceeding": 5000, "rate": "26%"}, {"not_exceeding": 25000, "rate": "22%"}, {"not_exceeding": null, "rate": "15%"}]}
  - answer: |
      Congratulations. The premium on lot 214 is **£⟦moved|6,675|6,475⟧** before VAT.
  - user: "And everything I owe?"
  - answer: |
      With the hammer price, premium and VAT, you owe **£⟦derived|39,510|45,810⟧**.
- id: en-mileageclaim-j1
  now: '2026-12-15T10:25:00+00:00'
  timezone: Europe/Dublin
  system: |
    Expenses assistant for Kilbrack Surveying. Mileage is paid once a year, each band of distance at its own rate. Tolls are repaid at cost.
  turns:
  - user: "I drove 7,840 km for work this year. What do I get back?"
  - tool: get_policy
    arguments: {"topic": "mileage"}
    result: {"policy": "EXP-4", "bands": [{"max_km": 1500, "eur_per_km": 0.42}, {"max_km": 5500, "eur_per_km": 0.71}, {"max_km": 25000, "eur_per_km": 0.31}]}
  - answer: |
      Your mileage payment is €⟦derived|4,195.40|4,795.40⟧ for the year.
  - user: "Sorry, it was 8,260 km, and I've €94.60 in tolls too."
  - answer: |
      Then the claim comes to €⟦moved|4,420.20|4,456.20⟧ with the tolls.

- id: ko-cafesupply-j1
  now: '2026-03-03T09:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    콩마루 카페 자재몰 발주 도우미입니다. 단가는 부가세 포함이며 배송은 무료입니다.
  turns:
  - user: 지난달 발주 그대로 다시 넣으면 얼마예요?
  - tool: get_purchase_order
    arguments: {month: '2026-02'}
    result: {po_no: PO-260207, items: [{item_cd: BN-01, qty: 8, unit_prc: 24500}, {item_cd: SY-14, qty: 3, unit_prc: 11800}, {item_cd: CP-16, qty: 2, unit_prc: 58000}]}
  - tool: get_price_list
    arguments: {as_of: '2026-03-03'}
    result: {list: [{item_cd: BN-01, item_nm: 하우스 블렌드, prc: 27300}, {item_cd: BN-05, item_nm: 디카페인, prc: 33900}, {item_cd: CP-13, item_nm: 종이컵, prc: 47000}, {item_cd: CP-16, item_nm: 아이스컵, prc: 61500}, {item_cd: SY-14, item_nm: 바닐라 시럽, prc: 12400}]}
  - answer: |
      PO-260207과 같은 구성은 현재 단가로 **⟦derived|378,600|347,400⟧원**입니다.
  - user: 지난달보다 얼마나 오른 거죠
  - answer: |
      ⟦moved|31,200|33,200⟧원 올랐습니다. 원두 인상분이 가장 큽니다.

- id: ko-schooluniform-j1
  now: '2026-02-09T15:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    단정학생복 상담원입니다. 교복 지원금 대상자는 결제액에서 300,000원을 뺍니다.
  turns:
  - user: 예약번호 U-7042 전체 금액 알려주세요. 지원금 빼기 전으로요.
  - tool: 예약조회
    arguments: {예약번호: U-7042}
    result: {예약번호: U-7042, 학교: 솔내중, 품목: [{품번: JK2, 수량: 1}, {품번: SH1, 수량: 3}, {품번: PT4, 수량: 2}, {품번: GY7, 수량: 1}]}
  - tool: 가격표조회
    arguments: {학교: 솔내중}
    result: [{품번: CD3, 품명: 카디건, 판매가: 54000}, {품번: GY7, 품명: 체육복, 판매가: 63000}, {품번: JK2, 품명: 재킷, 판매가: 118000}, {품번: PT4, 품명: 바지, 판매가: 67500}, {품번: SH1, 품명: 셔츠, 판매가: 38500}, {품번: VS5, 품명: 조끼, 판매가: 42000}]
  - answer: |
      예약 U-7042의 전체 금액은 ⟦moved|431,500|413,500⟧원입니다.
  - user: 지원금 대상이에요. 그럼 제가 낼 돈은요?
  - answer: |
      지원금을 빼고 ⟦derived|131,500|64,000⟧원을 결제하시면 됩니다.

- id: ko-healthcheck-j1
  now: '2026-10-13T10:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    한결검진센터 예약 안내 챗봇입니다. 기본 검진은 회사가 부담하고 선택 검사만 본인이 냅니다.
  turns:
  - user: 제가 고른 선택 검사 다 하면 얼마 내요?
  - tool: getReservation
    arguments: {member: self}
    result: {rsvNo: HC-551903, examDate: '2026-10-27', optionCodes: [E210, U105, C330, B018]}
  - tool: getExamFees
    arguments: {year: 2026}
    result: {exams: [{code: B018, name: 비타민D, fee: 18000}, {code: C330, name: 저선량 폐CT, fee: 132000}, {code: E210, name: 대장내시경, fee: 145000}, {code: M402, name: 뇌MRA, fee: 340000}, {code: U105, name: 갑상선 초음파, fee: 56000}, {code: U110, name: 경동맥 초음파, fee: 64000}]}
  - answer: |
      예약 HC-551903의 본인 부담금은 **⟦derived|351,000|359,000⟧원**입니다.
  - user: 폐CT 빼고 뇌MRA 넣으면요?
  - answer: |
      그렇게 바꾸시면 **⟦moved|559,000|589,000⟧원**입니다. 변경해 드릴까요?

- id: ko-bathremodel-j1
  now: '2026-04-21T08:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    인테리어 현장 자재 적산 도우미. 단가는 부가세 10% 별도. 짧게 답한다.
  turns:
  - user: 망원동 욕실 자재비 공급가로 얼마 나와?
  - tool: get_takeoff
    arguments: {site: 망원동 욕실}
    result: {sheet_id: MT-0419, materials: [{mat_id: 3012, uom: box, required: 14}, {mat_id: 3047, uom: box, required: 4}, {mat_id: 5120, uom: can, required: 3}, {mat_id: 7408, uom: ea, required: 1}]}
  - tool: query_unit_costs
    arguments: {vendor: 대성건재}
    result: {columns: [mat_id, name, cost], rows: [[3012, 벽타일, 26800], [3015, 수입 벽타일, 43500], [3047, 바닥타일, 23400], [5120, 타일 접착제, 19700], [5133, 방수액, 36000], [7408, 양변기, 214000]]}
  - answer: |
      MT-0419 자재비는 공급가 ⟦moved|741,900|714,900⟧원입니다.
  - user: 벽타일 수입으로 바꾸고 부가세까지 넣으면
  - answer: |
      부가세 포함 ⟦derived|1,073,270|975,700⟧원입니다.

- id: ko-autorepair-j1
  now: '2026-07-08T13:50:00+09:00'
  timezone: Asia/Seoul
  system: |
    바른카 정비소 상담원입니다. 부품가와 공임은 모두 부가세 포함입니다.
  turns:
  - user: 정비 접수한 거 부품값만 얼마인가요?
  - tool: get_work_order
    arguments: {customer: self}
    result: {workOrder: WO-88216, odometer: 84210, labor: 135000, parts: [{partNo: BP-F220, ea: 1}, {partNo: BD-F310, ea: 2}, {partNo: SP-IR04, ea: 4}]}
  - tool: lookup_parts
    arguments: {model: 세단 가솔린}
    result: {BD-F310: {desc: 앞 디스크, oem: 74800, aftermarket: 56000}, BP-F220: {desc: 앞 패드, oem: 62700, aftermarket: 41500}, BP-R225: {desc: 뒤 패드, oem: 51400, aftermarket: 36000}, SP-IR04: {desc: 점화플러그, oem: 16500, aftermarket: 11900}, WP-0650: {desc: 와이퍼, oem: 13200, aftermarket: 7800}}
  - answer: |
      WO-88216의 부품값은 순정 기준 **⟦derived|278,300|154,000⟧원**입니다.
  - user: 전부 애프터마켓으로 하고 공임까지 하면요?
  - answer: |
      애프터마켓 부품에 공임을 더하면 **⟦moved|336,100|345,100⟧원**입니다.

- id: ko-culturecenter-j1
  now: '2026-08-11T11:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    늘봄문화센터 수강 안내 담당이에요. 해요체로 답해요. 다자녀 회원은 수강료를 20% 감면해요.
  turns:
  - user: 우리 가족 여름학기 강좌 그대로 가을에도 들으면 얼마 더 내요? 감면은 없어요.
  - tool: family_enrollments
    arguments: {term: summer}
    result: {receipt: EN-30562, enrollments: [{member: 김서윤, lecture_id: L204, paid: 96000}, {member: 김도현, lecture_id: L311, paid: 132000}, {member: 박지은, lecture_id: L118, paid: 105000}]}
  - tool: list_lectures
    arguments: {term: fall}
    result: {total_count: 5, content: [{id: L102, title: 수채화, tuition: 88000}, {id: L118, title: 필라테스, tuition: 117000}, {id: L204, title: 유아 발레, tuition: 104000}, {id: L290, title: 바둑, tuition: 79000}, {id: L311, title: 로봇 코딩, tuition: 149000}]}
  - answer: |
      여름학기 접수 건(EN-30562)보다 ⟦moved|37,000|34,000⟧원 더 내시게 돼요.
  - user: 다음 주에 다자녀 등록이 되는데, 그러면 가을 수강료 합계는요?
  - answer: |
      감면을 받으면 세 강좌 합계가 ⟦derived|296,000|266,400⟧원이에요.

- id: ko-laundry-j1
  now: '2026-04-06T19:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    뽀송세탁 앱 상담원입니다. 수거·배송비는 주문당 3,500원이고 매장에 직접 맡기고 찾으면 없습니다.
  turns:
  - user: 어제 수거해 간 겨울옷 배송비까지 얼마 나와요?
  - tool: get_pickup
    arguments: {date: '2026-04-05'}
    result: {code: OK, data: {orderNo: W2604-118, inspected: {PAD_L: 2, COAT: 3, KNIT: 5}}}
  - tool: get_service_prices
    arguments: {}
    result: {code: OK, data: [{key: SHIRT, label: 셔츠, won: 2400}, {key: KNIT, label: 니트, won: 5300}, {key: COAT, label: 코트, won: 14500}, {key: PAD_S, label: 숏패딩, won: 16800}, {key: PAD_L, label: 롱패딩, won: 23900}]}
  - answer: |
      주문 W2604-118은 수거·배송비 포함 ⟦derived|121,300|107,100⟧원입니다.
  - user: 니트는 세탁하지 말고 그냥 돌려주세요. 그럼 얼마죠?
  - answer: |
      롱패딩 23,900원씩 2벌, 코트 14,500원씩 3벌에 수거·배송비 3,500원을 더해 ⟦moved|94,800|90,800⟧원입니다.

- id: ko-skincarebox-j1
  now: '2026-05-25T21:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    결고운 화장품 정기배송 상담원입니다. 정기배송은 결제일의 판매가로 청구되고 배송비는 없습니다.
  turns:
  - user: 6월부터 가격 바뀐다는 문자 받았는데 제 정기배송은 얼마나 차이 나요?
  - tool: subscription_detail
    arguments: {status: active}
    result: {subscription_id: SUB-41877, products: [{variant_code: P00BK, quantity: 2, current_price: '18900'}, {variant_code: P00DM, quantity: 1, current_price: '36000'}, {variant_code: P00FA, quantity: 10, current_price: '1900'}]}
  - tool: scheduled_prices
    arguments: {effective: '2026-06-01'}
    result: {variants: [{variant_code: P00AC, name: 클렌징폼, price: '13500'}, {variant_code: P00BK, name: 토너, price: '21500'}, {variant_code: P00DM, name: 세럼, price: '34500'}, {variant_code: P00EH, name: 선크림, price: '22800'}, {variant_code: P00FA, name: 마스크팩, price: '2300'}]}
  - answer: |
      정기배송 SUB-41877은 회당 **⟦derived|7,700|10,700⟧원** 오릅니다. 토너와 마스크팩은 오르고 세럼은 내립니다.
  - user: 그럼 6월 결제 금액은요?
  - answer: |
      6월에는 **⟦moved|100,500|105,500⟧원**이 결제됩니다.

- id: ko-seafoodmarket-j1
  now: '2026-11-05T05:40:00+09:00'
  timezone: Asia/Seoul
  system: |
    새벽바다 수산 도매 주문 봇. 당일 kg 시세로 정산하며 면세. 활어차 운송비는 건당 40,000원.
  turns:
  - user: 오늘 우리 가게 주문 물건값 얼마야
  - tool: todays_order
    arguments: {buyer: 포구횟집}
    result: {slip: F-1105-27, lines: [{species: FL01, kg: 12.5}, {species: RF02, kg: 8}, {species: AB10, kg: 3.5}]}
  - tool: market_quotes
    arguments: {date: '2026-11-05'}
    result: {quotes: [{species: AB10, name: 전복, today_per_kg: 38000, yesterday_per_kg: 36000}, {species: FL01, name: 광어, today_per_kg: 23400, yesterday_per_kg: 21800}, {species: RF02, name: 우럭, today_per_kg: 17600, yesterday_per_kg: 18100}, {species: SB03, name: 참돔, today_per_kg: 26500, yesterday_per_kg: 26000}, {species: YT05, name: 방어, today_per_kg: 31000, yesterday_per_kg: 28500}]}
  - answer: |
      전표 F-1105-27 물건값은 오늘 시세로 ⟦moved|566,300|586,300⟧원입니다. 운송비는 별도입니다.
  - user: 어제 샀으면 얼마 덜 들었어?
  - answer: |
      어제 시세였다면 ⟦derived|23,000|27,000⟧원 덜 들었습니다.

- id: ko-gamecrafting-j1
  now: '2026-01-17T23:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    온라인 게임 '별무리 연대기'의 제작 도우미. 친근한 반말로 답한다.
  turns:
  - user: 서리 장궁 재료 거래소에서 다 사면 몇 골드야?
  - tool: get_recipe
    arguments: {name: 서리 장궁}
    result: {RecipeId: 9204, CraftFee: 2500, Reagents: [{ItemId: 66110, Amount: 24}, {ItemId: 66342, Amount: 6}, {ItemId: 67005, Amount: 2}]}
  - tool: exchange_prices
    arguments: {category: 재료}
    result: {Items: [{Id: 66110, Name: 은빛 목재, CurrentMinPrice: 135}, {Id: 66111, Name: 단단한 목재, CurrentMinPrice: 48}, {Id: 66342, Name: 서리 결정, CurrentMinPrice: 870}, {Id: 66343, Name: 화염 결정, CurrentMinPrice: 1120}, {Id: 67005, Name: 용의 힘줄, CurrentMinPrice: 4390}]}
  - answer: |
      지금 최저가로 다 사면 ⟦moved|17,240|16,640⟧골드야.
  - user: 제작비까지 해서 3개 만들면?
  - answer: |
      3개면 매번 드는 제작비까지 ⟦derived|59,220|54,220⟧골드 들어.

- id: ko-softwarelicense-j1
  now: '2026-12-07T14:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    사내 IT 자산 관리 도우미입니다. 라이선스 금액은 연 단위 공급가로 안내합니다.
  turns:
  - user: 디자인팀 라이선스 계약, 내년 단가로 갱신하면 올해보다 얼마 늘어나나요?
  - tool: get_contract
    arguments: {team: 디자인}
    result: {contractId: LC-2026-031, entitlements: [{skuId: DRAW-PRO, seats: 9, contractedPrice: 684000}, {skuId: PROTO-ORG, seats: 14, contractedPrice: 258000}, {skuId: FONT-ALL, seats: 5, contractedPrice: 330000}]}
  - tool: reseller_pricebook
    arguments: {year: 2027}
    result: {value: [{skuId: CAD-LT, listPrice: 720000}, {skuId: DRAW-PRO, listPrice: 759000}, {skuId: DRAW-STD, listPrice: 412000}, {skuId: FONT-ALL, listPrice: 330000}, {skuId: PROTO-ORG, listPrice: 294000}]}
  - answer: |
      계약 LC-2026-031을 같은 좌석 수로 갱신하면 **⟦derived|1,179,000|111,000⟧원** 늘어납니다.
  - user: 품의서에 쓸 갱신 총액도요.
  - answer: |
      갱신 총액은 공급가 **⟦moved|12,597,000|12,237,000⟧원**입니다.

- id: ko-bulkywaste-j1
  now: '2026-02-23T16:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    가람구청 대형폐기물 배출 신고 안내 챗봇입니다.
  turns:
  - user: 신고해 둔 거 수수료가 전부 얼마죠?
  - tool: getDischargeReport
    arguments: {applicant: self}
    result: {RCEPT_NO: D-0223-064, STTUS: 결제대기, LIST: [{PRDLST_CD: A07, QY: 2}, {PRDLST_CD: B12, QY: 1}, {PRDLST_CD: C03, QY: 4}, {PRDLST_CD: C09, QY: 1}]}
  - tool: getFeeTable
    arguments: {category: 가구}
    result: {response: {body: {items: [{PRDLST_CD: A07, NM: 장롱 한 쪽, FEE: 15000}, {PRDLST_CD: B11, NM: 싱글 매트리스, FEE: 8000}, {PRDLST_CD: B12, NM: 더블 매트리스, FEE: 13000}, {PRDLST_CD: C03, NM: 의자, FEE: 2500}, {PRDLST_CD: C09, NM: 식탁, FEE: 6500}, {PRDLST_CD: D01, NM: 책장, FEE: 7000}]}}}
  - answer: |
      접수번호 D-0223-064의 수수료는 모두 ⟦moved|59,500|57,500⟧원입니다.
  - user: 책장 두 개도 추가하면요?
  - answer: |
      책장까지 합하면 ⟦derived|73,500|66,500⟧원입니다. 결제 후 배출해 주세요.

- id: ko-ricecake-j1
  now: '2026-09-14T10:00:00+09:00'
  timezone: Asia/Seoul
  system: |
    소담떡방 주문 상담원이에요. 보자기 포장은 선택이고 상자당 4,000원이에요.
  turns:
  - user: 장바구니에 담은 추석 선물 다 해서 얼마예요?
  - tool: cart_get
    arguments: {}
    result: {cartNo: C-77310, goods: [{goodsNo: 1021, boxCnt: 6}, {goodsNo: 1054, boxCnt: 3}, {goodsNo: 1088, boxCnt: 2}]}
  - tool: goods_search
    arguments: {tag: 추석}
    result: [{goodsNo: 1021, goodsNm: 오색 송편, salePrice: 28500}, {goodsNo: 1033, goodsNm: 모시 송편, salePrice: 31000}, {goodsNo: 1054, goodsNm: 영양찰떡, salePrice: 36800}, {goodsNo: 1070, goodsNm: 약과, salePrice: 19500}, {goodsNo: 1088, goodsNm: 한과 세트, salePrice: 57000}]
  - answer: |
      담아 두신 상품은 모두 **⟦derived|395,400|338,400⟧원**이에요.
  - user: 전부 보자기로 싸 주시면요?
  - answer: |
      11상자 모두 보자기로 포장하면 **⟦moved|439,400|394,400⟧원**이에요.

- id: ko-musicalseats-j1
  now: '2026-06-16T12:25:00+09:00'
  timezone: Asia/Seoul
  system: |
    온무대 티켓 상담원입니다. 관람일을 바꾸면 좌석 등급별 차액을 받고, 변경 수수료는 예매 건당 2,000원입니다.
  turns:
  - user: 단체 예매 T8830412를 토요일 공연으로 옮기면 티켓 차액이 얼마예요?
  - tool: booking_info
    arguments: {booking_no: T8830412}
    result: {booking_no: T8830412, play_date: '2026-07-08', tickets: [{grade_id: G1, grade: VIP, count: 2, paid_each: 140000}, {grade_id: G2, grade: R, count: 5, paid_each: 112000}, {grade_id: G3, grade: S, count: 4, paid_each: 83000}]}
  - tool: seat_prices
    arguments: {play_date: '2026-07-11'}
    result: {grades: [{grade_id: G0, price: 175000, remain: 3}, {grade_id: G1, price: 165000, remain: 18}, {grade_id: G2, price: 131000, remain: 46}, {grade_id: G3, price: 97000, remain: 71}, {grade_id: G4, price: 68000, remain: 120}]}
  - answer: |
      예매 T8830412를 7월 11일로 옮기시면 티켓 차액은 ⟦moved|201,000|211,000⟧원입니다.
  - user: 수수료까지 하면요?
  - answer: |
      변경 수수료를 포함해 ⟦derived|203,000|223,000⟧원을 추가로 결제하시면 됩니다.

- id: ko-electricity-j1
  now: '2026-09-02T18:10:00+09:00'
  timezone: Asia/Seoul
  system: |
    누리전력 요금 상담원입니다. 전력량 요금은 구간별 누진제이고, 청구액은 기본요금과 전력량 요금의 합에 부가세 10%를 더한 금액입니다.
  turns:
  - user: 8월 전력량 요금만 얼마 나왔어요?
  - tool: get_usage
    arguments: {month: '2026-08'}
    result: {custNo: 0418-2276, usageKwh: 465, lastYearKwh: 412}
  - tool: get_rate_table
    arguments: {contract: 주택용}
    result: {baseCharge: 4200, steps: [{maxKwh: 200, wonPerKwh: 118}, {maxKwh: 400, wonPerKwh: 212}, {maxKwh: null, wonPerKwh: 304}]}
  - answer: |
      8월에 465kWh를 쓰셔서 전력량 요금은 **⟦derived|85,760|141,360⟧원**입니다.
  - user: 실제 청구액은요?
  - answer: |
      기본요금과 부가세를 포함해 **⟦moved|98,956|96,256⟧원**입니다.

- id: ko-bulksms-j1
  now: '2026-05-04T09:45:00+09:00'
  timezone: Asia/Seoul
  system: |
    톡배달 문자 발송 서비스 상담원. 월 발송량의 각 구간에 그 구간 단가를 적용한다. 단가는 부가세 10% 별도.
  turns:
  - user: 4월 문자 요금 공급가로 얼마예요?
  - tool: send_statistics
    arguments: {month: '2026-04'}
    result: {type: SMS, billable_count: 86400, failed_count: 1210}
  - tool: pricing
    arguments: {type: SMS}
    result: {tiers: [{to: 10000, unit: 13}, {to: 50000, unit: 10.5}, {to: 200000, unit: 8.5}, {to: null, unit: 7.8}]}
  - answer: |
      4월 과금 대상 86,400건의 요금은 공급가 ⟦moved|859,400|895,400⟧원입니다.
  - user: 5월엔 23만 건 보낼 건데 부가세 포함하면요?
  - answer: |
      23만 건이면 부가세 포함 ⟦derived|2,264,900|1,973,400⟧원입니다.

- id: ko-bookroyalty-j1
  now: '2026-07-20T15:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    글숲출판 저자 정산 도우미입니다. 인세는 판매 부수 구간마다 해당 구간의 권당 금액으로 계산하고, 지급할 때 선인세를 뺍니다.
  turns:
  - user: 제 책 지금까지 발생한 인세가 얼마인가요?
  - tool: 판매집계
    arguments: {도서: 느린 부엌}
    result: {도서: 느린 부엌, 순판매부수: 11650, 증정부수: 180}
  - tool: 계약조건
    arguments: {도서: 느린 부엌}
    result: {선인세: 2000000, 인세구간: [{상한부수: 3000, 권당인세: 1360}, {상한부수: 10000, 권당인세: 1700}, {상한부수: null, 권당인세: 2040}]}
  - answer: |
      순판매 11,650부에 대한 인세는 **⟦derived|19,346,000|18,785,000⟧원**입니다.
  - user: 선인세 빼면 세전으로 얼마 받아요?
  - answer: |
      선인세를 뺀 세전 지급액은 **⟦moved|17,346,000|17,846,000⟧원**입니다.

- id: ko-portdemurrage-j1
  now: '2026-03-18T11:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    해온터미널 컨테이너 보관료 안내 담당입니다. 보관 일차별로 해당 구간의 일 요금을 합산합니다. 반출 작업료는 대당 55,000원입니다.
  turns:
  - user: 40피트 한 대를 17일 동안 두면 보관료가 얼마입니까?
  - tool: storage_tariff
    arguments: {size: 40FT}
    result: {currency: KRW, periods: [{through_day: 5, per_day: 0}, {through_day: 10, per_day: 18000}, {through_day: 20, per_day: 33000}, {through_day: null, per_day: 52000}]}
  - answer: |
      처음 5일은 무료이고, 다음 5일은 하루 18,000원, 나머지 7일은 하루 33,000원이어서 보관료는 ⟦moved|321,000|312,000⟧원입니다.
  - user: 통관이 늦어져 24일이 되면 반출 작업료까지 얼마죠?
  - answer: |
      24일 보관 시 반출 작업료 포함 ⟦derived|683,000|631,000⟧원입니다.

- id: ko-translation-j1
  now: '2026-10-22T13:15:00+09:00'
  timezone: Asia/Seoul
  system: |
    말다리번역 견적 담당이에요. 단어 수 구간을 넘는 분량에만 다음 단가를 적용해요. 편집비는 선택 시 건당 80,000원, 가격은 모두 부가세 포함이에요.
  turns:
  - user: 올린 매뉴얼 영한 번역 견적 주세요.
  - tool: analyze_document
    arguments: {file: manual_en.docx}
    result: {pages: 58, word_count: 14280, images: 37}
  - tool: get_word_rates
    arguments: {pair: en-ko}
    result: {brackets: [{limit: 2000, rate: 140}, {limit: 10000, rate: 115}, {limit: 30000, rate: 95}]}
  - answer: |
      14,280단어 기준 번역료는 ⟦moved|1,606,600|1,536,600⟧원이에요.
  - user: 부록 빼면 9,400단어예요. 편집도 같이 해 주시면요?
  - answer: |
      편집비까지 ⟦derived|1,211,000|1,161,000⟧원이에요.

- id: ko-fulfillment-j1
  now: '2026-12-01T10:30:00+09:00'
  timezone: Asia/Seoul
  system: |
    척척물류 풀필먼트 정산 도우미입니다. 출고비는 구간별로 나눠 계산합니다. 금액은 공급가로 안내합니다.
  turns:
  - user: 11월 출고비랑 시스템 이용료 합쳐서 얼마예요?
  - tool: getContractRates
    arguments: {sellerId: S-2093}
    result: {monthlySystemFee: 99000, outboundSlabs: [{minQty: 1, maxQty: 500, feePerOrder: 1250}, {minQty: 501, maxQty: 2000, feePerOrder: 1080}, {minQty: 2001, maxQty: 10000, feePerOrder: 890}]}
  - tool: getMonthlyVolume
    arguments: {sellerId: S-2093, months: ['2026-10', '2026-11']}
    result: [{month: '2026-10', shipped: 1740}, {month: '2026-11', shipped: 3165}]
  - answer: |
      11월 출고 3,165건의 출고비와 시스템 이용료는 합계 **⟦derived|3,380,850|3,281,850⟧원**입니다.
  - user: 10월은 같은 기준으로 얼마였죠?
  - answer: |
      10월은 **⟦moved|2,063,200|2,243,200⟧원**이었습니다.

- id: ko-legalfee-j1
  now: '2026-01-28T16:05:00+09:00'
  timezone: Asia/Seoul
  system: |
    법률사무소 다온의 의뢰인 안내 도우미입니다. 성공보수는 회수액을 구간별로 나눠 요율을 적용하며 부가세 10%는 별도입니다.
  turns:
  - user: 공사대금 사건 성공보수가 얼마가 되나요?
  - tool: get_matter
    arguments: {matter: M-25-0772}
    result: {matter: M-25-0772, claimed_amount: 210000000, recovered_amount: 164000000, status: 종결}
  - tool: get_fee_agreement
    arguments: {matter: M-25-0772}
    result: {success_fee: [{cap: 50000000, percent: 9}, {cap: 100000000, percent: 6}, {cap: 300000000, percent: 3.5}]}
  - answer: |
      회수액 1억 6,400만 원에 대한 성공보수는 부가세 별도 ⟦derived|9,740,000|11,350,000⟧원입니다.
  - user: 부가세 포함해서 입금할 금액은요?
  - answer: |
      입금하실 금액은 ⟦moved|10,714,000|10,174,000⟧원입니다.

- id: ko-districtheating-j1
  now: '2026-02-05T20:20:00+09:00'
  timezone: Asia/Seoul
  system: |
    햇살마을 관리사무소 난방비 안내 챗봇이에요. 사용 요금은 누진 구간별로 계산하고 기본요금을 더해요. 요금표는 부가세 포함이에요.
  turns:
  - user: 1월 난방비 얼마 나와요?
  - tool: read_heat_meter
    arguments: {period: '2026-01'}
    result: {unit: Mcal, prev_reading: 18420, curr_reading: 19790, used: 1370}
  - tool: heat_tariff
    arguments: {season: winter}
    result: {basic_fee: 5600, usage_rates: [{le: 500, krw: 92.4}, {le: 1000, krw: 108.6}, {le: null, krw: 131}]}
  - answer: |
      1월에는 1,370Mcal를 쓰셔서 기본요금 포함 ⟦moved|154,570|160,570⟧원이에요.
  - user: 950까지 줄이면 얼마나 아껴요?
  - answer: |
      950Mcal로 줄이시면 ⟦derived|53,900|55,020⟧원을 아낄 수 있어요.
