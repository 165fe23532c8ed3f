# Model-written and model-labelled.
- id: en-weather-d1
  now: '2026-05-14T07:35:00-05:00'
  timezone: America/Chicago
  system: You are a concise voice assistant. The user is in Duluth, Minnesota, and prefers US units.
  turns:
  - user: "do I need a jacket today? and how's the weekend"
  - tool: onecall
    arguments: {lat: 46.78, lon: -92.11, units: imperial, exclude: 'minutely,hourly'}
    result: {"lat": 46.78, "lon": -92.11, "timezone_offset": -18000, "current": {"dt": 1778762040, "sunrise": 1778754852, "sunset": 1778808969, "temp": 43.86, "feels_like": 37.92, "pressure": 1019, "humidity": 78, "dew_point": 37.47, "uvi": 0.61, "clouds": 75, "visibility": 10000, "wind_speed": 11.5, "wind_deg": 60, "weather": [{"id": 803, "description": "broken clouds", "icon": "04d"}]}, "daily": [{"dt": 1778781600, "moon_phase": 0.92, "temp": {"day": 51.3, "min": 40.15, "max": 53.19, "night": 44.6}, "humidity": 61, "wind_speed": 14.07, "wind_gust": 23.8, "pop": 0.05, "uvi": 5.4, "weather": [{"id": 802, "main": "Clouds"}]}, {"dt": 1778868000, "moon_phase": 0.96, "temp": {"day": 56.71, "min": 42.03, "max": 58.84, "night": 48.2}, "humidity": 55, "wind_speed": 9.31, "wind_gust": 16.02, "pop": 0.22, "uvi": 6.1, "weather": [{"id": 804, "main": "Clouds"}]}, {"dt": 1778954400, "moon_phase": 0, "temp": {"day": 47.9, "min": 44.71, "max": 49.28, "night": 45.1}, "humidity": 93, "wind_speed": 19.6, "wind_gust": 34.18, "pop": 0.86, "rain": 12.64, "uvi": 1.8, "weather": [{"id": 501, "main": "Rain"}]}, {"dt": 1779040800, "moon_phase": 0.03, "temp": {"day": 64.4, "min": 41.36, "max": 66.74, "night": 52.5}, "humidity": 42, "wind_speed": 7.2, "wind_gust": 12.9, "pop": 0, "uvi": 7.02, "weather": [{"id": 800, "main": "Clear"}]}]}
  - answer: |
      Yes, take one. It's 44° right now and feels like 38°, and today only gets up to ⟦swapped|53|59⟧°. Saturday looks wet, with an 86% chance of rain, about half an inch in all, and gusts to ⟦moved|34|41⟧ mph. Sunday is the nice one: clear, with a high of 67°.
  - user: "when's sunset tonight, and how cold does tomorrow get"
  - answer: |
      The sun sets at 8:36 PM. Tomorrow's low is ⟦swapped|42|45⟧°, with a high near 59°.
- id: en-flights-d1
  now: '2026-08-20T18:02:00-04:00'
  timezone: America/New_York
  turns:
  - user: "One way Boston to Lisbon on Oct 6, just me. I'll have a checked bag."
  - tool: flight_offers_search
    arguments: {originLocationCode: BOS, destinationLocationCode: LIS, departureDate: '2026-10-06', adults: 1, max: 3}
    result: {"meta": {"count": 3}, "data": [{"id": "1", "source": "GDS", "lastTicketingDate": "2026-08-23", "numberOfBookableSeats": 4, "itineraries": [{"duration": "PT9H25M", "segments": [{"departure": {"iataCode": "BOS", "at": "2026-10-06T21:15:00"}, "arrival": {"iataCode": "PDL", "at": "2026-10-07T06:05:00"}, "carrierCode": "ZA", "number": "226", "aircraft": {"code": "32Q"}, "duration": "PT4H50M"}, {"departure": {"iataCode": "PDL", "at": "2026-10-07T08:25:00"}, "arrival": {"iataCode": "LIS", "terminal": "1", "at": "2026-10-07T11:40:00"}, "carrierCode": "ZA", "number": "128", "aircraft": {"code": "320"}, "duration": "PT2H15M"}]}], "price": {"currency": "USD", "base": "241.00", "grandTotal": "368.40", "additionalServices": [{"amount": "85.00", "type": "CHECKED_BAGS"}]}, "includedCheckedBags": {"quantity": 0}}, {"id": "2", "source": "GDS", "lastTicketingDate": "2026-08-21", "numberOfBookableSeats": 9, "itineraries": [{"duration": "PT6H35M", "segments": [{"departure": {"iataCode": "BOS", "at": "2026-10-06T18:20:00"}, "arrival": {"iataCode": "LIS", "terminal": "1", "at": "2026-10-07T05:55:00"}, "carrierCode": "LQ", "number": "714", "aircraft": {"code": "339"}, "duration": "PT6H35M"}]}], "price": {"currency": "USD", "base": "322.00", "grandTotal": "487.90"}, "includedCheckedBags": {"weight": 23, "weightUnit": "KG"}}, {"id": "3", "source": "GDS", "lastTicketingDate": "2026-08-27", "numberOfBookableSeats": 7, "itineraries": [{"duration": "PT11H10M", "segments": [{"departure": {"iataCode": "BOS", "at": "2026-10-06T17:30:00"}, "arrival": {"iataCode": "DUB", "terminal": "2", "at": "2026-10-07T04:35:00"}, "carrierCode": "KW", "number": "132", "duration": "PT6H5M"}, {"departure": {"iataCode": "DUB", "at": "2026-10-07T06:50:00"}, "arrival": {"iataCode": "LIS", "at": "2026-10-07T09:40:00"}, "carrierCode": "KW", "number": "482", "duration": "PT2H50M"}]}], "price": {"currency": "USD", "base": "355.00", "grandTotal": "541.23"}, "includedCheckedBags": {"quantity": 1}}], "dictionaries": {"carriers": {"ZA": "ACORIANA AIRWAYS", "LQ": "LUSO ATLANTIC", "KW": "KESTREL AIR"}}}
  - tool: itinerary_price_metrics
    arguments: {originIataCode: BOS, destinationIataCode: LIS, departureDate: '2026-10-06', oneWay: true}
    result: {"data": [{"type": "itinerary-price-metric", "currencyCode": "USD", "priceMetrics": [{"amount": "289.14", "quartileRanking": "MINIMUM"}, {"amount": "421.66", "quartileRanking": "FIRST"}, {"amount": "512.07", "quartileRanking": "MEDIUM"}, {"amount": "648.30", "quartileRanking": "THIRD"}, {"amount": "1104.85", "quartileRanking": "MAXIMUM"}]}], "meta": {"count": 1}}
  - answer: |
      Three options for Tuesday, October 6, all landing the next morning:

      | Route | Departs | Arrives | Duration | Fare | Checked bag |
      |---|---|---|---|---|---|
      | Via the Azores (Acoriana) | 9:15 PM | 11:40 AM | 9h 25m | $368.40 | +$85 |
      | Nonstop (Luso Atlantic) | 6:20 PM | 5:55 AM | 6h 35m | $487.90 | 23 kg included |
      | Via Dublin (Kestrel) | 5:30 PM | 9:40 AM | 11h 10m | $⟦moved|541.23|611.23⟧ | Included |

      I'd take the nonstop, since the bag fee eats most of the saving on the cheapest fare. It has to be ticketed by August ⟦swapped|21|27⟧.
- id: en-hotels-d1
  now: '2026-02-09T20:15:00+00:00'
  timezone: Europe/London
  turns:
  - user: "Somewhere central in Ljubljana for 2 adults, 17-20 April, under €500 total please"
  - tool: search_hotels
    arguments: {dest_id: -88114, checkin: '2026-04-17', checkout: '2026-04-20', adults: 2, price_max: 500}
    result: {"primary_count": 64, "unfiltered_count": 412, "result": [{"hotel_id": 2281907, "hotel_name": "Hotel Pri Zmaju - Old Town Boutique", "class": 4, "review_score": 9.1, "review_nr": 1873, "distance_to_cc": "0.25", "min_total_price": 471.6, "currencycode": "EUR", "strikethrough_amount": 524, "is_free_cancellable": 1, "hotel_include_breakfast": 1, "checkin": {"from": "15:00", "until": ""}, "unit_configuration_label": "<b>Double room</b>: 1 bed • 21m²", "latitude": 46.0512, "longitude": 14.5091}, {"hotel_id": 9104432, "hotel_name": "Trnovo Riverside Apartments & Garden", "class": 3, "review_score": 8.7, "review_nr": 406, "distance_to_cc": "1.10", "min_total_price": 318, "currencycode": "EUR", "strikethrough_amount": null, "is_free_cancellable": 1, "hotel_include_breakfast": 0, "checkin": {"from": "16:00", "until": "21:00"}, "unit_configuration_label": "<b>Entire apartment – 38 m²</b>: 2 beds", "urgency_message": "Only 2 left at this price", "latitude": 46.0419, "longitude": 14.5033}, {"hotel_id": 557120, "hotel_name": "B&B Kolodvor 12", "class": 0, "review_score": 7.9, "review_nr": 2951, "distance_to_cc": "0.80", "min_total_price": 254.25, "currencycode": "EUR", "is_free_cancellable": 0, "hotel_include_breakfast": 1, "checkin": {"from": "14:00", "until": "23:00"}, "unit_configuration_label": "<b>Twin room</b>: 2 beds • 16m²", "latitude": 46.0574, "longitude": 14.5118}]}
  - answer: |
      Here are the top three of 64 matches, priced for the whole stay:

      - **Pri Zmaju**, €471.60 with breakfast. Rated 9.1 and just 250 m from the centre.
      - **The riverside apartment in Trnovo**, €318. Rated ⟦swapped|8.7|7.9⟧, with ⟦moved|38|45⟧ m² of space, 1.1 km out.
      - **The Kolodvor B&B**, €254.25. Cheapest, but the only one without free cancellation.
  - user: "What's the small print on the apartment? We land quite late."
  - tool: get_hotel_policies
    arguments: {hotel_id: 9104432}
    result: {"hotel_id": 9104432, "policies": [{"class": "POLICY_CANCELLATION", "content": "Cancel free of charge until 2026-04-12 23:59. After that EUR 106.00 (first night) is charged."}, {"class": "POLICY_LATE_CHECKIN", "content": "Arrivals 21:00-00:30: surcharge EUR 20."}, {"class": "POLICY_HOTEL_PARKING", "content": "Private parking EUR 14/day, max. height 2.1m"}, {"class": "POLICY_PETS", "content": "EUR 12/stay, up to 15kg"}], "excluded_charges": [{"type_id": 22, "name": "City tax", "amount": 3.13, "mode": "per_person_per_night"}], "damage_deposit": {"amount": 150, "refund_days": 7}}
  - answer: |
      Normal check-in ends at 9 pm, but they'll take you until 12:30 am for an extra €⟦swapped|20|14⟧. You can cancel free through 12 April; after that you'd lose the first night (€106). There's also a refundable €150 deposit, and city tax of €3.13 per person per night isn't included.
- id: en-restaurants-d1
  now: '2026-03-06T17:48:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "good noodles I can walk to?"
  - tool: businesses_search
    arguments: {term: noodles, latitude: 45.5162, longitude: -122.6415, limit: 4, open_now: true}
    result: {"businesses": [{"id": "k3Tq9x_Lw", "alias": "menya-kogarashi-portland-2", "name": "Menya Kogarashi Ramen & Izakaya", "review_count": 1284, "rating": 4.6, "price": "$$", "categories": [{"alias": "ramen"}], "location": {"address1": "2731 SE Belmont St", "address2": null, "zip_code": "97214"}, "phone": "+15035550142", "distance": 486.2291, "business_hours": [{"day": 4, "start": "1130", "end": "2200"}]}, {"id": "Zp0aV7mmQ", "name": "Phở Bà Tám", "review_count": 517, "rating": 4.4, "price": "$", "categories": [{"alias": "vietnamese"}], "location": {"address1": "1809 SE Hawthorne Blvd", "zip_code": "97214"}, "phone": "+15035550177", "distance": 803.9174, "business_hours": [{"day": 4, "start": "1000", "end": "2030"}]}, {"id": "u88RbN2cE", "name": "Auntie Qiao's Hand-Pulled Noodle House", "review_count": 93, "rating": 4.8, "price": "$$", "categories": [{"alias": "chinese"}], "location": {"address1": "640 SE Grand Ave", "zip_code": "97214"}, "phone": "+15035550109", "distance": 1452.06, "business_hours": [{"day": 4, "start": "1700", "end": "2100"}]}, {"id": "Hh41sDy0o", "name": "Wok This Block", "review_count": 348, "rating": 3.3, "price": "$", "location": {"address1": "4415 NE Sandy Blvd", "zip_code": "97213"}, "phone": "+15035550163", "distance": 2890.77, "business_hours": [{"day": 4, "start": "1100", "end": "2300"}]}], "total": 57}
  - tool: waitlist_status
    arguments: {business_id: k3Tq9x_Lw}
    result: {"business_id": "k3Tq9x_Lw", "state": "OPEN", "closed_reason": null, "wait_estimates": {"1-2": {"est_wait": 15, "min_wait": 10, "max_wait": 20, "wait_range": "10-20"}, "3-4": {"est_wait": 35, "min_wait": 25, "max_wait": 45, "wait_range": "25-45"}}}
  - answer: |
      **Kogarashi** is my pick: ramen, 0.3 miles away at 2731 SE Belmont, 4.6 stars from nearly 1,300 reviews, open until 10. The wait for a small table is about 15 minutes.

      The pho place on Hawthorne is cheaper and half a mile off (⟦swapped|4.4|4.8⟧ stars, closes at 8:30). If you don't mind walking 0.9 miles, Auntie Qiao's has the best rating, though from only ⟦moved|93|73⟧ reviews.
- id: en-music-d1
  now: '2026-07-11T11:05:00+10:00'
  timezone: Australia/Sydney
  turns:
  - user: "Who are Paper Harbours and where should I start?"
  - tool: search_artist
    arguments: {q: Paper Harbours, limit: 1}
    result: {"artists": {"items": [{"id": "4xRw71kQpZ", "name": "Paper Harbours", "genres": ["dream pop", "australian indie"], "followers": {"href": null, "total": 284913}, "popularity": 58, "images": [{"height": 640, "width": 640, "url": "https://example.com/i/ab67"}]}], "limit": 1, "offset": 0, "total": 14}}
  - tool: get_artist_top_tracks
    arguments: {id: 4xRw71kQpZ, market: AU}
    result: {"tracks": [{"name": "Saltwater Telephone", "duration_ms": 222413, "popularity": 67, "disc_number": 1, "track_number": 3, "explicit": false, "album": {"name": "Low Tide Radio", "release_date": "2021-09-17", "total_tracks": 11}}, {"name": "Marigold (feat. Ione Tarrant) - Radio Edit", "duration_ms": 178120, "popularity": 63, "disc_number": 1, "track_number": 1, "explicit": false, "album": {"name": "Everything After Dusk", "release_date": "2025-03-07", "total_tracks": 13}}, {"name": "Night Bus to Wollongong", "duration_ms": 367306, "popularity": 55, "disc_number": 1, "track_number": 11, "explicit": true, "album": {"name": "Low Tide Radio", "release_date": "2021-09-17", "total_tracks": 11}}, {"name": "Kites - 2023 Remaster", "duration_ms": 251040, "popularity": 49, "disc_number": 1, "track_number": 2, "explicit": false, "album": {"name": "Demos & Daydreams EP", "release_date": "2018", "total_tracks": 5}}]}
  - answer: |
      They're an Australian dream-pop act with about ⟦moved|285K|325K⟧ followers. Their most popular songs:

      1. Saltwater Telephone (3:42)
      2. Marigold (2:58)
      3. Night Bus to Wollongong (6:07)
      4. Kites (4:11)

      Two of those come from *Low Tide Radio* (2021, ⟦swapped|11|13⟧ tracks), so I'd begin there. Want me to queue it?
- id: en-movies-d1
  now: '2026-01-24T19:10:00-07:00'
  timezone: America/Denver
  turns:
  - user: "Is the Glass Orchard sequel as good as the original? Did it flop?"
  - tool: movie_details
    arguments: {movie_id: 618204}
    result: {"adult": false, "id": 618204, "imdb_id": "tt9917340", "title": "The Glass Orchard", "release_date": "2019-10-11", "runtime": 118, "budget": 24000000, "revenue": 163482911, "popularity": 31.774, "vote_average": 7.812, "vote_count": 6417, "genres": [{"id": 53, "name": "Thriller"}, {"id": 9648, "name": "Mystery"}], "belongs_to_collection": {"id": 880417}, "production_companies": [{"id": 41902, "name": "Northlamp"}], "status": "Released"}
  - tool: movie_details
    arguments: {movie_id: 1043877}
    result: {"adult": false, "id": 1043877, "imdb_id": "tt28804412", "title": "The Glass Orchard: Winter Harvest", "release_date": "2024-11-22", "runtime": 146, "budget": 85000000, "revenue": 97215480, "popularity": 74.209, "vote_average": 6.304, "vote_count": 1952, "genres": [{"id": 53, "name": "Thriller"}, {"id": 28, "name": "Action"}], "belongs_to_collection": {"id": 880417}, "production_companies": [{"id": 41902, "name": "Northlamp"}, {"id": 7731, "name": "Vantor"}], "status": "Released"}
  - answer: |
      Viewers don't think so. The 2019 original averages **7.8/10**, while *Winter Harvest* sits at **⟦moved|6.3|5.4⟧**, and it's a longer sit at 2 h 26 min.

      It probably lost money, too. The first film made $163.5 million on a $24 million budget; the follow-up cost $85 million and took in $⟦swapped|97.2|163.5⟧ million. As a rule of thumb, a film needs around 2.5 times its budget to break even.
- id: en-video-d1
  now: '2026-09-15T10:30:00+01:00'
  timezone: Europe/Dublin
  system: You help creators understand their channel statistics.
  turns:
  - user: "how did my last few uploads do"
  - tool: videos_list
    arguments: {mine: true, part: 'snippet,contentDetails,statistics', maxResults: 4}
    result: {"kind": "videoListResponse", "etag": "q7Lr02x", "nextPageToken": "CAQQAA", "pageInfo": {"totalResults": 137, "resultsPerPage": 4}, "items": [{"id": "aT4k", "snippet": {"publishedAt": "2026-09-12T15:00:08Z", "title": "I Restored a RUSTY Hand Plane (satisfying)", "categoryId": "26"}, "contentDetails": {"duration": "PT18M42S"}, "statistics": {"viewCount": "48217", "likeCount": "3104", "favoriteCount": "0", "commentCount": "226"}}, {"id": "Zb9w", "snippet": {"publishedAt": "2026-09-08T11:30:00Z", "title": "Dovetails, fast #shorts", "categoryId": "26"}, "contentDetails": {"duration": "PT47S"}, "statistics": {"viewCount": "1263590", "likeCount": "58730", "favoriteCount": "0", "commentCount": "811"}}, {"id": "m2Qe", "snippet": {"publishedAt": "2026-09-05T15:00:11Z", "title": "Workshop Q&A + What's Next", "categoryId": "22"}, "contentDetails": {"duration": "PT1H4M9S"}, "statistics": {"viewCount": "9438", "likeCount": "702", "favoriteCount": "0", "commentCount": "349"}}, {"id": "Uy7c", "snippet": {"publishedAt": "2026-08-29T15:00:05Z", "title": "Building an Oak Hall Bench From One Board", "categoryId": "26"}, "contentDetails": {"duration": "PT26M15S"}, "statistics": {"viewCount": "112804", "likeCount": "6591", "favoriteCount": "0", "commentCount": "418"}}]}
  - answer: |
      The dovetail Short took off.

      | Video | Posted | Length | Views | Likes | Comments |
      |---|---|---|---|---|---|
      | Hand plane restoration | 12 Sep | 18:42 | 48.2K | 3,104 | 226 |
      | Dovetail Short | 8 Sep | 0:47 | 1.26M | 58,730 | 811 |
      | Q&A | 5 Sep | 1:04:09 | 9.4K | 702 | ⟦swapped|349|418⟧ |
      | Oak bench | 29 Aug | 26:15 | 112.8K | 6,591 | 418 |

      The restoration has only been up about 3 days, so it's early to judge. Shall I pull the next 10?
  - user: "no. retention on the bench one?"
  - tool: analytics_query
    arguments: {filters: video==Uy7c}
    result: {"columnHeaders": [{"name": "views"}, {"name": "estimatedMinutesWatched"}, {"name": "averageViewDuration"}, {"name": "averageViewPercentage"}, {"name": "subscribersGained"}, {"name": "subscribersLost"}, {"name": "shares"}, {"name": "videosAddedToPlaylists"}, {"name": "cardClickRate"}, {"name": "estimatedRevenue"}, {"name": "cpm"}], "rows": [[112804, 1293486, 688, 43.68, 1457, 62, 930, 2218, 0.0112, 604.317, 9.84]]}
  - answer: |
      People watch 11 min 28 s on average, which is ⟦moved|43.7|51.7⟧% of the video. Anything over 40% is healthy for a long build. It also brought in 1,457 new subscribers.
- id: en-payments-d1
  now: '2026-06-10T14:20:00-04:00'
  timezone: America/New_York
  turns:
  - user: "What's our balance, and did anything fail today?"
  - tool: retrieve_balance
    arguments: {}
    result: {"object": "balance", "livemode": true, "available": [{"amount": 1284650, "currency": "usd", "source_types": {"card": 1190150, "bank_account": 94500}}], "pending": [{"amount": 317822, "currency": "usd", "source_types": {"card": 317822}}], "connect_reserved": [{"amount": 0, "currency": "usd"}]}
  - tool: list_charges
    arguments: {created_gte: 1781064000}
    result: {"object": "list", "has_more": false, "data": [{"id": "ch_3Pq81", "amount": 24900, "amount_refunded": 0, "currency": "usd", "created": 1781111234, "status": "failed", "failure_code": "expired_card", "billing_details": {"name": "Brindlewood Dental Group LLC"}, "outcome": {"risk_score": 12}, "card": {"brand": "visa", "last4": "4417", "exp_month": 5, "exp_year": 2026}}, {"id": "ch_3Pq5c", "amount": 118800, "amount_refunded": 0, "currency": "usd", "created": 1781106123, "status": "succeeded", "failure_code": null, "billing_details": {"name": "Osprey Freight Inc."}, "outcome": {"risk_score": 7}, "card": {"brand": "amex", "last4": "1009", "exp_month": 11, "exp_year": 2028}}, {"id": "ch_3Pq2f", "amount": 7950, "amount_refunded": 0, "currency": "usd", "created": 1781093780, "status": "failed", "failure_code": "insufficient_funds", "billing_details": {"name": "Marisol Etxeberria"}, "outcome": {"risk_score": 34}, "card": {"brand": "mastercard", "last4": "8263", "exp_month": 2, "exp_year": 2029}}]}
  - answer: |
      You have **$12,846.50** available and **$⟦moved|3,178.22|3,718.22⟧** pending.

      Two of today's three charges failed:
      - **Brindlewood Dental**, $249.00 at 1:07 PM. Their Visa ending in 4417 expired in May.
      - **Marisol**, $⟦swapped|79.50|249.00⟧ at 8:16 AM, for insufficient funds. A retry in 3–5 days often goes through.
- id: en-storefront-d1
  now: '2026-11-03T09:12:00-05:00'
  timezone: America/Toronto
  turns:
  - user: "Which orders still need to go out?"
  - tool: admin_graphql
    arguments: {resource: orders, query: 'fulfillment_status:unfulfilled'}
    result: {"data": {"orders": {"edges": [{"node": {"id": "gid://shop/Order/5820193344", "name": "#2417", "createdAt": "2026-10-30T18:22:41Z", "customer": {"displayName": "Noor Halvorsen", "numberOfOrders": "6"}, "totalPriceSet": {"shopMoney": {"amount": "142.38", "currencyCode": "CAD"}}, "totalTax": "16.38", "totalWeight": "1850", "lineItems": [{"title": "Beeswax Pillar - Large / Natural", "quantity": 3, "price": "42.0"}]}}, {"node": {"id": "gid://shop/Order/5820771902", "name": "#2421", "createdAt": "2026-11-01T20:05:10Z", "customer": {"displayName": "Émile Gauvreau", "numberOfOrders": "1"}, "totalPriceSet": {"shopMoney": {"amount": "58.76", "currencyCode": "CAD"}}, "totalTax": "6.76", "totalWeight": "420", "lineItems": [{"title": "Taper Pair - Moss", "quantity": 2, "price": "26.0"}]}}, {"node": {"id": "gid://shop/Order/5821006518", "name": "#2424", "createdAt": "2026-11-02T15:47:33Z", "customer": {"displayName": "The Larch Inn & Spa", "numberOfOrders": "14"}, "totalPriceSet": {"shopMoney": {"amount": "623.76", "currencyCode": "CAD"}}, "totalTax": "71.76", "totalWeight": "7200", "lineItems": [{"title": "Votive Tin - Cedar", "quantity": 48, "price": "11.5"}]}}], "pageInfo": {"hasNextPage": false}}}, "extensions": {"cost": {"requestedQueryCost": 92, "actualQueryCost": 17, "throttleStatus": {"maximumAvailable": 2000.0, "currentlyAvailable": 1983, "restoreRate": 100.0}}}}
  - answer: |
      3 orders are waiting, oldest first:

      - **#2417** for Noor, placed Oct 30: 3 large pillars, $142.38
      - **#2421** for Émile, placed Nov 1: 2 pairs of moss tapers, $⟦swapped|58.76|142.38⟧
      - **#2424** for the inn, placed yesterday: 48 cedar votives, $623.76. This one weighs 7.2 kg.
  - user: "do we have enough for the big one"
  - tool: inventory_levels
    arguments: {sku: VOT-CED}
    result: {"inventory_item_id": 44810927, "unit_cost": "3.85", "levels": [{"location_id": 6610281, "location": "Studio (Guelph)", "on_hand": 31, "damaged": 0, "incoming": 120, "incoming_eta": "2026-11-09", "safety_stock": 10, "updated_at": "2026-11-02T10:47:35-05:00"}, {"location_id": 6610455, "location": "Market Stall Storage", "on_hand": 26, "damaged": 0, "incoming": 0, "safety_stock": 5, "updated_at": "2026-10-31T16:02:11-04:00"}]}
  - answer: |
      Yes, if you pull from both places. The studio has ⟦swapped|31|26⟧, so you'd need 17 of the 26 at the market stall to make 48. Another ⟦moved|120|150⟧ are due at the studio on Nov 9.
- id: en-banking-d1
  now: '2026-04-21T08:40:00-07:00'
  timezone: America/Phoenix
  system: You are Penny, a budgeting assistant with read-only access to linked accounts.
  turns:
  - user: "Where do I stand, and when's the card due?"
  - tool: accounts_balance_get
    arguments: {}
    result: {"accounts": [{"account_id": "vz8Kd1", "mask": "0934", "name": "EVERYDAY CHKG", "subtype": "checking", "balances": {"available": 2316.07, "current": 2402.55, "limit": null, "iso_currency_code": "USD"}}, {"account_id": "Lm3Qa7", "mask": "7718", "name": "HY SAV 3.85% APY", "subtype": "savings", "balances": {"available": 14920.63, "current": 14920.63, "limit": null}}, {"account_id": "Rr5Tn2", "mask": "5206", "name": "CASH REWARDS SIGNATURE", "subtype": "credit card", "balances": {"available": 6127.81, "current": 1872.19, "limit": 8000}}], "item": {"institution_id": "ins_10944"}, "request_id": "b7Yw2"}
  - tool: liabilities_get
    arguments: {account_ids: [Rr5Tn2]}
    result: {"liabilities": {"credit": [{"account_id": "Rr5Tn2", "aprs": [{"apr_type": "purchase_apr", "apr_percentage": 22.49, "balance_subject_to_apr": 0}, {"apr_type": "cash_apr", "apr_percentage": 29.99, "balance_subject_to_apr": 0}, {"apr_type": "balance_transfer_apr", "apr_percentage": 18.24, "balance_subject_to_apr": 0}], "is_overdue": false, "last_payment_amount": 1108.4, "last_payment_date": "2026-03-26", "last_statement_issue_date": "2026-04-03", "last_statement_balance": 1394.72, "minimum_payment_amount": 40, "next_payment_due_date": "2026-04-28"}], "mortgage": null, "student": null}}
  - answer: |
      **Your accounts**
      - Checking: $2,316.07 available
      - Savings: $⟦moved|14,920.63|12,920.63⟧
      - Credit card: $1,872.19 owed of an $8,000 limit

      The card is due **Tuesday, April 28**. The minimum is $40, but paying the full statement balance of **$1,394.72** avoids interest at ⟦swapped|22.49|18.24⟧% on your purchases, and checking covers it.
- id: en-stocks-d1
  now: '2026-07-22T16:25:00-04:00'
  timezone: America/New_York
  turns:
  - user: "how'd HLVX and CRDW close"
  - tool: quote
    arguments: {symbols: 'HLVX,CRDW'}
    result: {"quoteResponse": {"result": [{"symbol": "HLVX", "longName": "Halvex Semiconductor Corporation", "marketState": "POST", "regularMarketPrice": 187.34, "regularMarketChange": 11.279999, "regularMarketChangePercent": 6.406906, "regularMarketPreviousClose": 176.06, "regularMarketOpen": 179.5, "regularMarketDayRange": "178.92 - 189.1", "regularMarketVolume": 18402716, "averageDailyVolume3Month": 7315880, "fiftyTwoWeekRange": "98.41 - 193.75", "marketCap": 77183082496, "trailingPE": 41.53881, "forwardPE": 29.8312, "epsTrailingTwelveMonths": 4.51, "priceHint": 2, "gmtOffSetMilliseconds": -14400000}, {"symbol": "CRDW", "longName": "Cordwain Footwear Group, Inc.", "marketState": "POST", "regularMarketPrice": 32.58, "regularMarketChange": -0.7099991, "regularMarketChangePercent": -2.132770, "regularMarketPreviousClose": 33.29, "regularMarketOpen": 33.2, "regularMarketDayRange": "32.31 - 33.44", "regularMarketVolume": 1207433, "averageDailyVolume3Month": 1391025, "fiftyTwoWeekRange": "29.87 - 51.2", "marketCap": 2873556000, "trailingPE": 13.80508, "forwardPE": 12.1117, "epsTrailingTwelveMonths": 2.36, "priceHint": 2, "gmtOffSetMilliseconds": -14400000}], "error": null}}
  - answer: |
      Halvex jumped **6.4%** to **$187.34** on heavy volume (18.4M shares against a typical ⟦moved|7.3|8.9⟧M), leaving it close to its 52-week high of $193.75. The shoemaker slipped 71 cents, or 2.1%, to **$32.58**.
  - user: "which is pricier on earnings?"
  - answer: |
      The chipmaker, by a long way. It trades at 41.5× trailing earnings and 29.8× forward, with a market value of $77.2B. Cordwain, worth about $2.9B, is at ⟦field|13.8|12.1⟧× trailing.
- id: en-crypto-d1
  now: '2026-03-18T22:05:00+08:00'
  timezone: Asia/Singapore
  turns:
  - user: "check my watchlist"
  - tool: coins_markets
    arguments: {vs_currency: usd, ids: 'bitcoin,ethereum,mossbit'}
    result: [{"id": "bitcoin", "symbol": "btc", "current_price": 83412, "market_cap": 1665737640000, "market_cap_rank": 1, "total_volume": 38120449871, "high_24h": 85190, "low_24h": 82644, "price_change_percentage_24h": -1.73418, "circulating_supply": 19970000.0, "max_supply": 21000000.0, "roi": null, "last_updated": "2026-03-18T14:04:31.118Z"}, {"id": "ethereum", "symbol": "eth", "current_price": 2946.18, "market_cap": 355603926000, "market_cap_rank": 2, "total_volume": 17904113520, "high_24h": 3081.4, "low_24h": 2911.07, "price_change_percentage_24h": -3.9172, "circulating_supply": 120700000.0, "max_supply": null, "roi": {"times": 46.21, "currency": "btc"}, "last_updated": "2026-03-18T14:04:28.402Z"}, {"id": "mossbit", "symbol": "moss", "current_price": 0.00421873, "market_cap": 37968570, "market_cap_rank": 684, "total_volume": 5140277, "high_24h": 0.00447, "low_24h": 0.00356, "price_change_percentage_24h": 17.60554, "circulating_supply": 9000000000.0, "max_supply": 25000000000.0, "ath": 0.0611, "ath_change_percentage": -93.09537, "ath_date": "2024-12-04T07:15:22.000Z"}]
  - answer: |
      🔻 **BTC** $83,412 (−1.7% in 24h)
      🔻 **ETH** $2,946 (−⟦swapped|3.9|1.7⟧%)
      🔺 **MOSS** $0.0042 (+17.6%)

      Don't read too much into that last one. Its market cap is only about $⟦scale|38|380⟧ million, and it's still 93% below its December 2024 peak.
- id: en-earthquakes-d1
  now: '2026-10-08T06:50:00-08:00'
  timezone: America/Anchorage
  turns:
  - user: "Something shook the house around 4 this morning. Earthquake?"
  - tool: query_events
    arguments: {latitude: 61.2, longitude: -149.9, maxradiuskm: 200, starttime: '2026-10-07', minmagnitude: 2.5}
    result: {"type": "FeatureCollection", "metadata": {"generated": 1791471004000, "status": 200, "api": "1.14.1", "count": 3}, "features": [{"id": "ak026c91", "properties": {"mag": 3.1, "place": "21 km NW of Willow, Alaska", "time": 1791463639000, "felt": 38, "cdi": 2.7, "mmi": null, "tsunami": 0, "sig": 158, "nst": 44, "rms": 0.52, "gap": 36, "magType": "ml"}, "geometry": {"coordinates": [-150.3122, 61.8804, 44.9]}}, {"id": "ak026c88", "properties": {"mag": 4.7, "place": "18 km NW of Willow, Alaska", "time": 1791461526000, "felt": 1642, "cdi": 4.4, "mmi": 3.918, "alert": "green", "tsunami": 0, "sig": 780, "nst": 121, "rms": 0.71, "gap": 22, "magType": "ml"}, "geometry": {"coordinates": [-150.2791, 61.8617, 52.3]}}, {"id": "ak026b40", "properties": {"mag": 2.6, "place": "33 km S of Whittier, Alaska", "time": 1791415751000, "felt": null, "cdi": null, "tsunami": 0, "sig": 104, "nst": 29, "rms": 0.64, "gap": 71, "magType": "ml"}, "geometry": {"coordinates": [-148.7013, 60.4766, 17.8]}}]}
  - answer: |
      Yes. A **magnitude 4.7** struck at **4:12 AM**, 18 km (11 miles) northwest of Willow and about ⟦swapped|52|45⟧ km deep. So far ⟦moved|1,642|1,942⟧ people have reported feeling it, and it wasn't flagged for a tsunami.

      A smaller 3.1 followed in the same area at 4:47. If another comes, drop, cover and hold on, and call 911 if you smell gas.
- id: en-nutrition-d1
  now: '2026-02-02T12:14:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "lentils vs chickpeas, which is better for protein and iron"
  - tool: foods_search
    arguments: {query: lentils cooked, pageSize: 1}
    result: {"totalHits": 212, "currentPage": 1, "totalPages": 212, "foods": [{"fdcId": 2710381, "description": "Lentils, mature seeds, cooked, boiled, wo/salt", "basis": "100 g", "score": 611.42, "foodNutrients": [{"nutrientId": 1003, "nutrientName": "Protein", "unitName": "G", "value": 9.14}, {"nutrientId": 1004, "nutrientName": "Total lipid (fat)", "unitName": "G", "value": 0.41}, {"nutrientId": 1008, "nutrientName": "Energy", "unitName": "KCAL", "value": 118}, {"nutrientId": 1079, "nutrientName": "Fiber, total dietary", "unitName": "G", "value": 7.8}, {"nutrientId": 1089, "nutrientName": "Iron, Fe", "unitName": "MG", "value": 3.27}, {"nutrientId": 1087, "nutrientName": "Calcium, Ca", "unitName": "MG", "value": 21}]}]}
  - tool: foods_search
    arguments: {query: chickpeas cooked, pageSize: 1}
    result: {"totalHits": 148, "currentPage": 1, "totalPages": 148, "foods": [{"fdcId": 2710455, "description": "Garbanzo beans (bengal gram), cooked, boiled, wo/salt", "basis": "100 g", "score": 574.09, "foodNutrients": [{"nutrientId": 1003, "nutrientName": "Protein", "unitName": "G", "value": 8.72}, {"nutrientId": 1004, "nutrientName": "Total lipid (fat)", "unitName": "G", "value": 2.63}, {"nutrientId": 1008, "nutrientName": "Energy", "unitName": "KCAL", "value": 161}, {"nutrientId": 1079, "nutrientName": "Fiber, total dietary", "unitName": "G", "value": 7.4}, {"nutrientId": 1089, "nutrientName": "Iron, Fe", "unitName": "MG", "value": 2.81}, {"nutrientId": 1087, "nutrientName": "Calcium, Ca", "unitName": "MG", "value": 47}]}]}
  - answer: |
      Lentils, narrowly. Per 100 g cooked they have 9.1 g of protein and ⟦swapped|3.3|2.8⟧ mg of iron, against 8.7 g and 2.8 mg for chickpeas. They're also lighter, at 118 calories versus ⟦moved|161|191⟧.

      For context, adults need roughly 8 to 18 mg of iron a day, and a squeeze of lemon helps you absorb it.
- id: en-chemistry-d1
  now: '2026-05-27T15:00:00+02:00'
  timezone: Europe/Amsterdam
  turns:
  - user: "Pull the computed properties for our three hits and flag any Lipinski problems."
  - tool: compound_properties
    arguments: {cids: [171204418, 171204533, 171209076]}
    result: {"PropertyTable": {"Properties": [{"CID": 171204418, "Title": "fluorophenyl quinazolinamine analog", "MolecularWeight": "352.4", "XLogP": 3.2, "TPSA": 68.3, "Complexity": 471, "Charge": 0, "HBondDonorCount": 1, "HBondAcceptorCount": 6, "RotatableBondCount": 4, "HeavyAtomCount": 26, "ExactMass": "352.16993"}, {"CID": 171204533, "Title": "biphenyl sulfonamide analog", "MolecularWeight": "561.1", "XLogP": 5.8, "TPSA": 104, "Complexity": 912, "Charge": 0, "HBondDonorCount": 2, "HBondAcceptorCount": 7, "RotatableBondCount": 9, "HeavyAtomCount": 39, "ExactMass": "560.16490"}, {"CID": 171209076, "Title": "morpholino indazole carboxamide", "MolecularWeight": "418.5", "XLogP": 1.9, "TPSA": 91.7, "Complexity": 608, "Charge": 0, "HBondDonorCount": 3, "HBondAcceptorCount": 8, "RotatableBondCount": 6, "HeavyAtomCount": 31, "ExactMass": "418.21172"}]}}
  - tool: compound_descriptors_3d
    arguments: {cids: [171204418, 171204533, 171209076]}
    result: {"PropertyTable": {"Properties": [{"CID": 171204418, "Volume3D": 271.6, "FeatureRingCount3D": 4, "ConformerModelRMSD3D": 0.8, "ConformerCount3D": 10}, {"CID": 171204533, "Volume3D": 428.9, "FeatureRingCount3D": 5, "ConformerModelRMSD3D": 1.4, "ConformerCount3D": 10}, {"CID": 171209076, "Volume3D": 322.3, "FeatureRingCount3D": 4, "ConformerModelRMSD3D": 1.0, "ConformerCount3D": 10}]}}
  - answer: |
      | Hit | MW (g/mol) | XLogP | Donors | Acceptors | TPSA (Å²) |
      |---|---|---|---|---|---|
      | Quinazoline | 352.4 | 3.2 | 1 | 6 | 68.3 |
      | Sulfonamide | **561.1** | **5.8** | 2 | 7 | 104 |
      | Indazole | ⟦moved|418.5|481.5⟧ | 1.9 | 3 | 8 | ⟦swapped|91.7|68.3⟧ |

      Only the sulfonamide fails: it is over both the 500 g/mol weight limit and the logP limit of 5.
- id: en-census-d1
  now: '2026-01-13T10:05:00-05:00'
  timezone: America/New_York
  turns:
  - user: "I need a paragraph comparing Alder, Pruitt and Tansy counties on population, income and rent for a board memo."
  - tool: acs_5year
    arguments: {year: 2023, get: 'NAME,B01003_001E,B19013_001E,B19013_001M,B25064_001E,B25077_001E,B01002_001E'}
    result: {"labels": {"B01003_001E": "Total population", "B19013_001E": "Median household income", "B19013_001M": "Margin of error, median household income", "B25064_001E": "Median gross rent", "B25077_001E": "Median home value", "B01002_001E": "Median age"}, "data": [["NAME", "B01003_001E", "B19013_001E", "B19013_001M", "B25064_001E", "B25077_001E", "B01002_001E", "state", "county"], ["Alder County", "214873", "78412", "1630", "1342", "287400", "37.9", "39", "181"], ["Pruitt County", "61295", "56187", "2914", "874", "164900", "43.2", "39", "183"], ["Tansy County", "18046", "49730", "4477", "719", "128300", "47.6", "39", "185"], ["Wexley County", "97512", "66054", "2208", "1015", "203700", "40.4", "39", "187"]]}
  - answer: |
      > Alder County is the largest and most affluent of the three, with about 215,000 residents, a median household income of $78,400 and a median rent of $1,342 a month. Pruitt County (population 61,300) has a median income of $⟦swapped|56,200|66,100⟧ and rent of $874. Tansy, home to just over 18,000 people, is lowest on both measures, at $49,700 and $⟦moved|719|619⟧.

      These are 2023 American Community Survey estimates. The smallest county's income has a wide margin of error (±$4,477), which may deserve a footnote.
- id: en-recalls-d1
  now: '2026-06-29T19:20:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "Looking at a used 2021 Norvane Trailhead. Any recalls? Is it safe?"
  - tool: recalls_by_vehicle
    arguments: {make: Norvane, model: Trailhead, modelYear: 2021}
    result: {"Count": 2, "Message": "Results returned successfully", "results": [{"CampaignNumber": "22V418000", "ReportReceivedDate": "16/06/2022", "Component": "BACK OVER PREVENTION:SENSING SYSTEM:CAMERA", "PotentialUnitsAffected": 88412, "parkIt": false, "Summary": "Certain 2020-2021 vehicles. Rearview image may not display within 2.0 sec, noncompliant with FMVSS No. 111.", "Remedy": "Dealers will update software to v4.12, free of charge. Est. 0.5 hr."}, {"CampaignNumber": "24V093000", "ReportReceivedDate": "21/02/2024", "Component": "FUEL SYSTEM, GASOLINE:DELIVERY:FUEL PUMP", "PotentialUnitsAffected": 143907, "parkIt": false, "Summary": "Certain 2021-2023 vehicles with 2.5L engines. Impeller may deform, causing a stall.", "Remedy": "Dealers will replace the pump, free of charge. Est. 2.5 hr. Customer service 1-800-555-0136."}]}
  - tool: safety_ratings
    arguments: {VehicleId: 15882}
    result: {"Count": 1, "Results": [{"VehicleDescription": "2021 Norvane Trailhead SUV AWD", "OverallRating": "5", "OverallFrontCrashRating": "4", "OverallSideCrashRating": "5", "RolloverRating": "4", "RolloverPossibility": 0.169, "RolloverPossibility2": 0.0, "SidePoleCrashRating": "5", "ComplaintsCount": 237, "RecallsCount": 2, "InvestigationCount": 0, "VehicleId": 15882}]}
  - answer: |
      It crash-tests well: **5 stars overall**, with 4 for frontal impact and a 16.9% rollover risk. Owners have filed ⟦moved|237|187⟧ complaints, and there are **2 recalls**, both fixed free:

      1. **Backup camera** (June 2022, about 88,000 vehicles). The picture can be slow to appear; the software update takes around 30 minutes.
      2. **Fuel pump** (February 2024, about ⟦swapped|144,000|88,000⟧ vehicles). It can stall the 2.5L engine.

      Ask the seller for the 17-character VIN so we can see whether both were done.
- id: en-clinicaltrials-d1
  now: '2026-09-02T13:45:00-04:00'
  timezone: America/Detroit
  turns:
  - user: "My mom is 72 and has knee osteoarthritis. Any studies recruiting near Ann Arbor?"
  - tool: search_studies
    arguments: {cond: knee osteoarthritis, status: RECRUITING, geo: 'distance(42.28,-83.74,50mi)'}
    result: {"totalCount": 3, "studies": [{"protocolSection": {"identificationModule": {"nctId": "NCT09410277", "briefTitle": "Intra-articular KRV-208 Versus Placebo in Moderate Knee OA"}, "designModule": {"phases": ["PHASE3"], "enrollmentInfo": {"count": 540, "type": "ESTIMATED"}}, "eligibilityModule": {"minimumAge": "45 Years", "maximumAge": "80 Years", "criteria": "KL grade 2-3; BMI <=38 kg/m2; no steroid inj. within 90d"}, "outcomes": [{"measure": "WOMAC pain", "timeFrame": "26 weeks"}], "statusModule": {"startDate": "2025-11", "completionDate": "2027-08"}, "nearestSite": {"city": "Ypsilanti", "distMi": 7.3}}}, {"protocolSection": {"identificationModule": {"nctId": "NCT09388164", "briefTitle": "Aquatic Exercise and Gait Retraining in Older Adults (AQUA-STEP)"}, "designModule": {"phases": ["NA"], "enrollmentInfo": {"count": 120, "type": "ESTIMATED"}}, "eligibilityModule": {"minimumAge": "60 Years", "criteria": "Able to walk 400m unaided; attend 2x/wk"}, "outcomes": [{"measure": "6-min walk", "timeFrame": "12 weeks"}], "statusModule": {"startDate": "2026-03", "completionDate": "2027-05"}, "nearestSite": {"city": "Ann Arbor", "distMi": 1.8}}}, {"protocolSection": {"identificationModule": {"nctId": "NCT09452930", "briefTitle": "Cartilage Scaffold Implant Feasibility"}, "designModule": {"phases": ["PHASE1"], "enrollmentInfo": {"count": 24, "type": "ESTIMATED"}}, "eligibilityModule": {"minimumAge": "30 Years", "maximumAge": "65 Years", "criteria": "Defect 1-6 cm2"}, "outcomes": [{"measure": "Adverse events", "timeFrame": "52 weeks"}], "statusModule": {"startDate": "2026-06", "completionDate": "2028-12"}, "nearestSite": {"city": "Detroit", "distMi": 36.4}}}]}
  - answer: |
      At 72, she fits the age range for two of the three.

      **The pool exercise study** (NCT09388164) is under 2 miles away and open to people 60 and over. It measures results at ⟦swapped|12|26⟧ weeks, and she'd need to be able to walk 400 meters on her own.

      **The injection trial** (NCT09410277) is a Phase 3 study in Ypsilanti, enrolling about ⟦moved|540|450⟧ people aged 45–80. She can't have had a steroid shot in the past 90 days, and she might get a placebo.

      The implant study stops at age 65. Her doctor can help with the remaining criteria.
- id: en-crm-d1
  now: '2026-03-23T08:30:00-07:00'
  timezone: America/Los_Angeles
  system: You are a sales assistant. The user's quota for the quarter is $400,000.
  turns:
  - user: "What do I have open that closes this month?"
  - tool: soql_query
    arguments: {q: "SELECT FIELDS(STANDARD) FROM Opportunity WHERE IsClosed = false AND CloseDate = THIS_MONTH"}
    result: {"totalSize": 4, "done": true, "records": [{"attributes": {"type": "Opportunity", "url": "/services/data/v61.0/sobjects/Opportunity/006Qx1"}, "Name": "Fennimore Health Systems - Expansion", "Amount": 128000.0, "ExpectedRevenue": 102400.0, "Probability": 80.0, "StageName": "5 - Negotiation", "CloseDate": "2026-03-27", "Seats__c": 320, "LastActivityInDays": 3, "AgeInDays": 94, "PushCount": 0}, {"Name": "Quillon Logistics | New Biz | FY26", "Amount": 74500.0, "ExpectedRevenue": 44700.0, "Probability": 60.0, "StageName": "4 - Proposal", "CloseDate": "2026-03-31", "Seats__c": 150, "LastActivityInDays": 19, "AgeInDays": 171, "PushCount": 3}, {"Name": "Tarn Valley Credit Union Renewal", "Amount": 36200.0, "ExpectedRevenue": 32580.0, "Probability": 90.0, "StageName": "6 - Signature", "CloseDate": "2026-03-25", "Seats__c": 85, "LastActivityInDays": 4, "AgeInDays": 41, "PushCount": 0}, {"Name": "Bexley & Roe LLP - Pilot", "Amount": 9800.0, "ExpectedRevenue": 2450.0, "Probability": 25.0, "StageName": "2 - Discovery", "CloseDate": "2026-03-30", "Seats__c": 20, "LastActivityInDays": 7, "AgeInDays": 16, "PushCount": 1}]}
  - answer: |
      Four deals, worth **$⟦derived|248.5K|238.7K⟧** in total:

      - **Fennimore**: $128K, 80% likely, closing Mar 27
      - **Quillon**: $74.5K, ⟦swapped|60|90⟧%, Mar 31
      - **Credit union renewal**: $36.2K, 90%, Mar 25
      - **Law firm pilot**: $9.8K, 25%, Mar 30
  - user: "which one should worry me"
  - answer: |
      The logistics deal. It's been open ⟦moved|171|141⟧ days, the close date has slipped 3 times, and nobody has touched it in 19 days. With 150 seats at stake, I'd ask for a 15-minute call today.
- id: en-newsletter-d1
  now: '2026-08-07T09:00:00+01:00'
  timezone: Europe/London
  turns:
  - user: "How did yesterday's email compare with July's?"
  - tool: list_reports
    arguments: {count: 2}
    result: {"reports": [{"id": "42e9c1", "campaign_title": "AUG26_main_v3", "subject_line": "Plum season is here", "emails_sent": 18462, "abuse_reports": 1, "unsubscribed": 37, "send_time": "2026-08-06T08:00:00+00:00", "bounces": {"hard_bounces": 22, "soft_bounces": 71, "syntax_errors": 0}, "opens": {"opens_total": 11208, "unique_opens": 7734, "open_rate": 0.42103544}, "clicks": {"clicks_total": 1390, "unique_subscriber_clicks": 882, "click_rate": 0.04801568}, "ecommerce": {"total_orders": 96, "total_revenue": 4127.5, "currency_code": "GBP"}}, {"id": "b70d3a", "campaign_title": "JUL26_main", "subject_line": "Picnic boxes are back", "emails_sent": 18109, "abuse_reports": 3, "unsubscribed": 58, "send_time": "2026-07-02T08:00:00+00:00", "bounces": {"hard_bounces": 31, "soft_bounces": 64, "syntax_errors": 0}, "opens": {"opens_total": 9873, "unique_opens": 6575, "open_rate": 0.36499389}, "clicks": {"clicks_total": 947, "unique_subscriber_clicks": 559, "click_rate": 0.03103142}, "ecommerce": {"total_orders": 71, "total_revenue": 3384.2, "currency_code": "GBP"}}], "total_items": 44}
  - answer: |
      The plum email is already ahead. It went to 18,462 people; **42.1%** opened it (July: 36.5%) and **4.8%** clicked (July: ⟦moved|3.1|3.8⟧%). It has brought in 96 orders worth £4,127.50, against £3,384.20 for the picnic one, and only ⟦swapped|37|58⟧ people unsubscribed.

      Give it another 48 hours before you treat the figures as final.
- id: en-running-d1
  now: '2026-04-26T18:30:00+02:00'
  timezone: Europe/Stockholm
  turns:
  - user: "recap my running this week"
  - tool: list_athlete_activities
    arguments: {after: 1776636000}
    result: [{"resource_state": 2, "id": 14820771903, "name": "Morning Run", "sport_type": "Run", "start_date_local": "2026-04-21T06:41:10Z", "distance": 8214.6, "moving_time": 2765, "elapsed_time": 2840, "total_elevation_gain": 54.0, "average_speed": 2.971, "max_speed": 3.92, "average_cadence": 83.1, "average_heartrate": 141.3, "max_heartrate": 158.0, "kudos_count": 4, "pr_count": 0}, {"resource_state": 2, "id": 14839120556, "name": "Track intervals 🥵", "sport_type": "Run", "start_date_local": "2026-04-23T18:05:44Z", "distance": 10480.2, "moving_time": 3072, "elapsed_time": 3711, "total_elevation_gain": 12.0, "average_speed": 3.412, "max_speed": 5.31, "average_cadence": 87.4, "average_heartrate": 162.8, "max_heartrate": 186.0, "kudos_count": 11, "pr_count": 2}, {"resource_state": 2, "id": 14847003218, "name": "Commute", "sport_type": "Ride", "start_date_local": "2026-04-24T08:02:00Z", "distance": 12930.0, "moving_time": 2210, "elapsed_time": 2498, "total_elevation_gain": 88.0, "average_speed": 5.851, "average_heartrate": 118.2, "kudos_count": 1}, {"resource_state": 2, "id": 14866418790, "name": "Long one round the lake", "sport_type": "Run", "start_date_local": "2026-04-26T09:15:31Z", "distance": 21607.9, "moving_time": 7447, "elapsed_time": 7802, "total_elevation_gain": 213.0, "average_speed": 2.902, "max_speed": 4.05, "average_cadence": 82.0, "average_heartrate": 148.9, "max_heartrate": 167.0, "kudos_count": 23, "pr_count": 1}]
  - answer: |
      Solid week: **3 runs, ⟦derived|40.3|53.2⟧ km**. 🏃

      - **Tuesday, easy:** 8.2 km in 46:05, average heart rate 141
      - **Thursday, track:** 10.5 km in 51:12, peaking at ⟦swapped|186|167⟧ bpm, with 2 PRs
      - **Today, the lake:** 21.6 km in 2:04:07, with 213 m of climbing

      Try to keep next week's increase to about 10%.
- id: en-sleep-d1
  now: '2026-10-15T07:20:00-04:00'
  timezone: America/New_York
  turns:
  - user: "I feel wrecked. What does my ring say?"
  - tool: get_sleep
    arguments: {start_date: '2026-10-14', end_date: '2026-10-15'}
    result: {"data": [{"day": "2026-10-14", "type": "long_sleep", "bedtime_start": "2026-10-13T22:48:00-04:00", "bedtime_end": "2026-10-14T06:55:00-04:00", "time_in_bed": 29220, "total_sleep_duration": 26820, "deep_sleep_duration": 5340, "rem_sleep_duration": 6360, "light_sleep_duration": 15120, "awake_time": 2400, "latency": 540, "efficiency": 92, "average_hrv": 54, "lowest_heart_rate": 51, "average_breath": 14.25, "restless_periods": 188}, {"day": "2026-10-15", "type": "long_sleep", "bedtime_start": "2026-10-15T00:37:00-04:00", "bedtime_end": "2026-10-15T06:50:00-04:00", "time_in_bed": 22380, "total_sleep_duration": 18720, "deep_sleep_duration": 2280, "rem_sleep_duration": 3420, "light_sleep_duration": 13020, "awake_time": 3660, "latency": 1380, "efficiency": 84, "average_hrv": 33, "lowest_heart_rate": 60, "average_breath": 15.125, "restless_periods": 261}], "next_token": null}
  - tool: get_daily_readiness
    arguments: {day: '2026-10-15'}
    result: {"data": [{"day": "2026-10-15", "score": 58, "temperature_deviation": 0.31, "temperature_trend_deviation": 0.12, "contributors": {"activity_balance": 79, "body_temperature": 81, "hrv_balance": 62, "previous_night": 44, "recovery_index": 29, "resting_heart_rate": 47, "sleep_balance": 73}}]}
  - answer: |
      It agrees with you. You went to bed at 12:37 AM and slept **5 h 12 min**, down from 7 h 27 min the night before, with only ⟦swapped|38|89⟧ minutes of deep sleep. Your HRV fell from 54 to 33 ms, and your lowest heart rate was 60 rather than 51.

      Readiness is **⟦moved|58|68⟧**, so go easy today. A 20-minute nap could help.
- id: en-directions-d1
  now: '2026-07-03T13:10:00-06:00'
  timezone: America/Denver
  turns:
  - user: "Fastest way to the cabin if I leave now? Would rather skip tolls if it's close."
  - tool: compute_routes
    arguments: {origin: home, destination: cabin, computeAlternativeRoutes: true}
    result: {"routes": [{"description": "Tollway and Canyon Rd", "routeLabels": ["DEFAULT_ROUTE"], "distanceMeters": 151440, "duration": "6540s", "staticDuration": "5710s", "travelAdvisory": {"tollInfo": {"estimatedPrice": [{"currencyCode": "USD", "units": "9", "nanos": 650000000}]}, "fuelConsumptionMicroliters": "12418000"}, "viewport": {"low": {"latitude": 39.2214, "longitude": -106.0031}, "high": {"latitude": 39.7392, "longitude": -104.8127}}}, {"description": "Miner's Pass", "routeLabels": ["DEFAULT_ROUTE_ALTERNATE"], "distanceMeters": 138720, "duration": "7260s", "staticDuration": "6890s", "travelAdvisory": {"fuelConsumptionMicroliters": "11902000"}, "warnings": ["Single lane MP 41-44, 7% grade"]}, {"description": "Reservoir Rd", "routeLabels": ["DEFAULT_ROUTE_ALTERNATE"], "distanceMeters": 180250, "duration": "9120s", "staticDuration": "8800s", "travelAdvisory": {"fuelConsumptionMicroliters": "14377000"}}]}
  - answer: |
      The tollway is fastest at 1 hr 49 min (94 miles, $⟦moved|9.65|7.65⟧ in tolls). Going over the pass is free and only 12 minutes slower, at 2 hr 1 min for ⟦swapped|86|112⟧ miles, so I'd take that. Watch for a single-lane stretch starting at milepost 41.
- id: en-trains-d1
  now: '2026-05-08T16:52:00+02:00'
  timezone: Europe/Berlin
  turns:
  - user: "I'm at Leipzig main station, next trains to Dresden?"
  - tool: stop_departures
    arguments: {stop: '8010205', direction: '8010085', duration: 60}
    result: {"departures": [{"tripId": "1|204817|0|80|8052026", "plannedWhen": "2026-05-08T17:00:00+02:00", "when": "2026-05-08T17:02:00+02:00", "delay": 120, "platform": "21", "plannedPlatform": "21", "direction": "Dresden Hbf", "line": {"name": "RE 50", "fahrtNr": "16523", "product": "regional"}, "arrivalAtDestination": "2026-05-08T18:38:00+02:00", "loadFactor": "very-high", "price": {"amount": 29.4, "currency": "EUR"}}, {"tripId": "1|198342|0|80|8052026", "plannedWhen": "2026-05-08T16:58:00+02:00", "when": "2026-05-08T17:16:00+02:00", "delay": 1080, "platform": "14", "plannedPlatform": "12", "direction": "Dresden Hbf", "line": {"name": "ICE 1651", "fahrtNr": "1651", "product": "nationalExpress"}, "arrivalAtDestination": "2026-05-08T18:24:00+02:00", "loadFactor": "high", "price": {"amount": 38.9, "currency": "EUR"}, "remarks": [{"code": "43", "text": "Wagen 27 fehlt"}]}, {"tripId": "1|199006|0|80|8052026", "plannedWhen": "2026-05-08T17:31:00+02:00", "when": "2026-05-08T17:31:00+02:00", "delay": 0, "platform": "15", "plannedPlatform": "15", "direction": "Dresden Hbf", "line": {"name": "IC 2445", "fahrtNr": "2445", "product": "national"}, "arrivalAtDestination": "2026-05-08T18:44:00+02:00", "loadFactor": "low-to-medium", "price": {"amount": 33.5, "currency": "EUR"}}], "realtimeDataUpdatedAt": 1778251900}
  - answer: |
      Take **ICE 1651**. It's running ⟦moved|18|14⟧ minutes late, now leaving at **17:16 from platform 14** (not 12), but it still gets in first, at 18:24.

      The regional leaves sooner, at 17:02 from platform ⟦swapped|21|15⟧, but it's packed and doesn't arrive until 18:38.
  - user: "prices? I'd like a seat tbh"
  - answer: |
      Then go for the Intercity at 17:31, the quietest of the three. It costs €⟦swapped|33.50|29.40⟧ and arrives at 18:44. The ICE is €38.90 and the regional €29.40.
- id: en-parcel-d1
  now: '2026-12-15T11:25:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Only one box of my desk showed up. Tracking 774918203365"
  - tool: track_associated_shipments
    arguments: {masterTrackingNumber: '774918203365'}
    result: {"transactionId": "624deea6-b709", "output": {"completeTrackResults": [{"trackingNumber": "774918203365", "sequenceNumber": "1", "count": "2", "latestStatusDetail": {"code": "DL", "description": "Delivered"}, "weight": [{"value": "24.6", "unit": "LB"}, {"value": "11.16", "unit": "KG"}], "dimensions": {"length": 31, "width": 14, "height": 9, "units": "IN"}, "scanEvents": [{"date": "2026-12-14T14:38:00-05:00", "eventType": "DL", "city": "ALBANY", "postalCode": "12208"}, {"date": "2026-12-14T06:11:00-05:00", "eventType": "OD", "city": "MENANDS", "postalCode": "12204"}]}, {"trackingNumber": "774918203402", "sequenceNumber": "2", "count": "2", "latestStatusDetail": {"code": "IT", "description": "In transit", "delayDetail": {"type": "WEATHER"}}, "weight": [{"value": "58.2", "unit": "LB"}, {"value": "26.4", "unit": "KG"}], "dimensions": {"length": 63, "width": 32, "height": 4, "units": "IN"}, "estimatedDeliveryTimeWindow": {"begins": "2026-12-17T10:20:00", "ends": "2026-12-17T14:20:00"}, "scanEvents": [{"date": "2026-12-15T04:53:00-05:00", "eventType": "AR", "city": "SYRACUSE", "postalCode": "13211"}, {"date": "2026-12-13T21:07:00-05:00", "eventType": "DP", "city": "TOLEDO", "postalCode": "43612"}]}]}}
  - answer: |
      The desk shipped as 2 boxes, and the other one was held up by weather. It reached Syracuse at 4:53 this morning and is now due **Thursday, December ⟦date|17|24⟧, between 10:20 AM and 2:20 PM**. Its own tracking number is 774918203402.

      It's the heavy one, at about ⟦swapped|58|25⟧ lb and 63 inches long, so you may want a hand getting it inside.
- id: en-auctions-d1
  now: '2026-02-19T19:00:00-08:00'
  timezone: America/Los_Angeles
  turns:
  - user: "find me a used Corvina X20 turntable, max $300 shipped"
  - tool: item_summary_search
    arguments: {q: Corvina X20 turntable, filter: 'price:[..300]'}
    result: {"total": 3, "limit": 50, "offset": 0, "itemSummaries": [{"itemId": "v1|305918274410|0", "title": "Corvina X20 Direct Drive Turntable SERVICED new stylus L@@K", "conditionId": "3000", "buyingOptions": ["FIXED_PRICE", "BEST_OFFER"], "price": {"value": "259.99", "currency": "USD"}, "shippingOptions": [{"shippingCost": {"value": "32.50"}}], "seller": {"username": "hifi_attic77", "feedbackPercentage": "99.8", "feedbackScore": 4126}, "itemLocation": {"postalCode": "554**"}, "watchCount": 18}, {"itemId": "v1|186730042951|0", "title": "VTG Corvina X-20 33/45 RPM works, cracked dust cover", "conditionId": "3000", "buyingOptions": ["AUCTION"], "currentBidPrice": {"value": "142.50", "currency": "USD"}, "bidCount": 13, "itemEndDate": "2026-02-21T02:45:00.000Z", "shippingOptions": [{"shippingCost": {"value": "41.15"}}], "seller": {"username": "estatefinds-nw", "feedbackPercentage": "97.4", "feedbackScore": 612}, "itemLocation": {"postalCode": "982**"}, "watchCount": 44}, {"itemId": "v1|226104887320|0", "title": "Corvina X20 AS IS no tonearm PARTS/REPAIR", "conditionId": "7000", "buyingOptions": ["FIXED_PRICE"], "price": {"value": "69.00", "currency": "USD"}, "shippingOptions": [{"shippingCost": {"value": "28.00"}}], "seller": {"username": "partsbin", "feedbackPercentage": "100.0", "feedbackScore": 87}, "watchCount": 2}]}
  - answer: |
      Two are worth a look:

      **The serviced one** is $259.99 plus $32.50 shipping, so **$292.49**. The seller has 99.8% positive feedback and takes offers; you could try $235.

      **The one with the cracked lid** is at $⟦moved|142.50|124.50⟧ after 13 bids, plus $⟦swapped|41.15|28.00⟧ shipping. It ends tomorrow at 6:45 PM your time, and 44 people are watching.

      Skip the $69 listing, which has no tonearm.
- id: en-games-d1
  now: '2026-06-27T21:15:00+12:00'
  timezone: Pacific/Auckland
  turns:
  - user: "is Hollowmere 2 worth grabbing in the sale? how much did I play the first"
  - tool: app_details
    arguments: {appids: 2918840, cc: nz}
    result: {"2918840": {"success": true, "data": {"name": "Hollowmere II: Ashen Crown", "required_age": 0, "dlc": [3104410, 3188720], "price_overview": {"currency": "NZD", "initial": 6995, "final": 4197, "discount_percent": 40}, "metacritic": {"score": 84}, "pc_requirements": {"minimum": "<li>Memory: 12 GB RAM</li><li>Graphics: 6 GB VRAM</li><li>Storage: 74 GB available space</li>"}, "achievements": {"total": 63}, "release_date": {"date": "14 Oct, 2025"}, "query_summary": {"review_score": 8, "review_score_desc": "Very Positive", "total_positive": 27406, "total_negative": 3387, "total_reviews": 30793}}}}
  - tool: get_owned_games
    arguments: {name_filter: Hollow}
    result: {"response": {"game_count": 2, "games": [{"appid": 1140230, "name": "Hollowmere", "playtime_forever": 5226, "playtime_windows_forever": 4410, "playtime_deck_forever": 816, "rtime_last_played": 1737191400}, {"appid": 880915, "name": "Hollow Rails Tycoon", "playtime_forever": 1384, "playtime_windows_forever": 1384, "playtime_deck_forever": 0, "rtime_last_played": 1690963200}]}}
  - answer: |
      You put **⟦swapped|87|23⟧ hours** into the first one (last played January 2025), so I'd say yes. The sequel is 40% off at **NZ$41.97**, down from $69.95. It has an 84 from critics, and 89% of nearly 31,000 player reviews are positive. Just make sure you have ⟦moved|74|64⟧ GB free.
- id: en-realestate-d1
  now: '2026-04-09T12:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "3+ bed houses in Millbrook Heights under 450k"
  - tool: property_search
    arguments: {location: Millbrook Heights, bedsMin: 3, maxPrice: 450000}
    result: {"totalResultCount": 4, "resultsPerPage": 41, "totalPages": 1, "props": [{"zpid": "30418827", "address": "118 Juniper Hollow Ln", "price": 424900, "bedrooms": 4, "bathrooms": 2.5, "livingArea": 2184, "lotAreaValue": 0.31, "lotAreaUnit": "acres", "yearBuilt": 1998, "daysOnMarket": 6, "estimate": 431200, "rentEstimate": 2650, "priceChange": null, "latitude": 40.31877, "longitude": -76.01244}, {"zpid": "30422190", "address": "2407 W Carver Ave", "price": 349000, "bedrooms": 3, "bathrooms": 1.5, "livingArea": 1512, "lotAreaValue": 7405, "lotAreaUnit": "sqft", "yearBuilt": 1956, "daysOnMarket": 58, "estimate": 338700, "rentEstimate": 2100, "priceChange": -16000, "latitude": 40.32591, "longitude": -76.03018}, {"zpid": "81107346", "address": "9 Old Quaker Ct", "price": 447500, "bedrooms": 4, "bathrooms": 3, "livingArea": 2460, "lotAreaValue": 0.22, "lotAreaUnit": "acres", "yearBuilt": 2014, "daysOnMarket": 21, "estimate": 452900, "rentEstimate": 2875, "priceChange": null, "latitude": 40.30962, "longitude": -75.99871}, {"zpid": "30409953", "address": "763 Sycamore St", "price": 385000, "bedrooms": 3, "bathrooms": 2, "livingArea": 1790, "lotAreaValue": 0.48, "lotAreaUnit": "acres", "yearBuilt": 1977, "daysOnMarket": 13, "estimate": 390400, "rentEstimate": 2300, "priceChange": null, "latitude": 40.33104, "longitude": -76.00755}]}
  - tool: market_summary
    arguments: {location: Millbrook Heights}
    result: {"regionId": 274190, "asOf": "2026-03-31", "medianSalePrice": 402750, "medianPpsf": 208.4, "yoyChange": 0.0372, "medianDaysToPending": 17, "saleToListRatio": 0.991, "forSaleInventory": 23, "pctListingsPriceCut": 0.217}
  - answer: |
      There are 4 on the market, cheapest first:

      ### 2407 W Carver: $349,000
      3 bed · 1.5 bath · 1,512 sq ft · built 1956 · listed 58 days

      ### 763 Sycamore: $385,000
      3 bed · 2 bath · ⟦swapped|1,790|2,184⟧ sq ft · built 1977 · listed 13 days

      ### 118 Juniper Hollow: $424,900
      4 bed · 2.5 bath · 2,184 sq ft · built 1998 · listed 6 days

      ### 9 Old Quaker: $447,500
      4 bed · 3 bath · 2,460 sq ft · built 2014 · listed ⟦moved|21|27⟧ days
  - user: "any room to negotiate on the oldest house? and which has the biggest yard"
  - answer: |
      Probably. It has already been cut by $16,000, and its estimated value is $⟦swapped|338,700|390,400⟧, still below the asking price. Sycamore has the most land, at 0.48 acres.
- id: en-jobs-d1
  now: '2026-01-20T08:45:00+00:00'
  timezone: Europe/London
  turns:
  - user: "Any new data analyst jobs in Leeds? I'm on £38k now."
  - tool: job_search
    arguments: {what: data analyst, where: Leeds, max_days_old: 7, results_per_page: 3}
    result: {"__CLASS__": "API::Response::JobSearchResults", "count": 46, "mean": 41386.52, "results": [{"id": "5093318274", "title": "Senior Data Analyst (Hybrid)", "company": {"display_name": "Wharfedale Building Society"}, "salary_min": 48000, "salary_max": 55000, "salary_is_predicted": "0", "created": "2026-01-19T10:14:52Z", "description": "2 days/wk in office, 28 days hol + BH, 9% employer pension. 4+ yrs SQL…", "latitude": 53.7974, "longitude": -1.5438}, {"id": "5091877310", "title": "BI Analyst - 12m FTC", "company": {"display_name": "Aire & Calder Housing Association Ltd"}, "salary_min": 39500, "salary_max": 43200, "salary_is_predicted": "0", "created": "2026-01-16T16:40:03Z", "description": "35hr week, 30 days leave. Supporting 14,000 homes…", "latitude": 53.7891, "longitude": -1.5312}, {"id": "5090442168", "title": "Product Analyst", "company": {"display_name": "Pikelet Games"}, "salary_min": 44718.36, "salary_max": 44718.36, "salary_is_predicted": "1", "created": "2026-01-14T09:02:27Z", "description": "Join a team of 60 making puzzle games for 3m players…", "latitude": 53.8008, "longitude": -1.5491}]}
  - answer: |
      46 were posted in the past week, averaging about £41,400. The first three all beat your £38k:

      * **Senior analyst at the building society**: £48–⟦moved|55|62⟧k, 2 office days a week, ⟦swapped|28|30⟧ days' holiday and a 9% pension.
      * **BI analyst at the housing association**: £39.5–43.2k for a 35-hour week, but it's a 12-month contract.
      * **Product analyst at Pikelet**: roughly £45k, though that's the site's estimate.

      Shall I show 10 more?
- id: en-remittance-d1
  now: '2026-08-11T10:10:00-07:00'
  timezone: America/Vancouver
  turns:
  - user: "I want to send 1500 CAD to my sister in Manila. Cheapest way to pay?"
  - tool: create_quote
    arguments: {sourceCurrency: CAD, targetCurrency: PHP, sourceAmount: 1500}
    result: {"id": "8f1c-44be", "profile": 20448173, "rate": 41.8264, "rateType": "FIXED", "createdTime": "2026-08-11T17:10:02Z", "rateExpirationTime": "2026-08-13T17:10:02Z", "paymentOptions": [{"payIn": "BANK_TRANSFER", "fee": {"service": 9.42, "payIn": 0.0, "discount": 0, "total": 9.42}, "feePercentage": 0.0063, "sourceAmount": 1500.0, "targetAmount": 62345.6, "estimatedDelivery": "2026-08-13T19:00:00Z"}, {"payIn": "DEBIT", "fee": {"service": 9.42, "payIn": 14.85, "discount": 0, "total": 24.27}, "feePercentage": 0.0162, "sourceAmount": 1500.0, "targetAmount": 61724.47, "estimatedDelivery": "2026-08-11T17:40:00Z"}, {"payIn": "CREDIT", "fee": {"service": 9.42, "payIn": 39.3, "discount": 0, "total": 48.72}, "feePercentage": 0.0325, "sourceAmount": 1500.0, "targetAmount": 60701.82, "estimatedDelivery": "2026-08-11T17:40:00Z"}], "notices": []}
  - answer: |
      A bank transfer is cheapest. At today's rate of ₱41.83 per dollar:

      | Pay by | Fee | She gets | Arrives |
      |---|---|---|---|
      | Bank transfer | $9.42 | ₱62,346 | Thursday |
      | Debit card | $⟦field|24.27|14.85⟧ | ₱61,724 | In about 30 min |
      | Credit card | $48.72 | ₱⟦swapped|60,702|61,724⟧ | In about 30 min |

      The rate is locked for 48 hours.
- id: en-tides-d1
  now: '2026-06-15T19:30:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Taking the kids tidepooling tomorrow or Wednesday. When's best?"
  - tool: datagetter
    arguments: {product: predictions, station: '9435912', begin_date: '20260616', end_date: '20260618', interval: hilo, units: english, time_zone: lst_ldt}
    result: {"predictions": [{"t": "2026-06-16 00:41", "v": "9.412", "type": "H"}, {"t": "2026-06-16 07:52", "v": "-2.631", "type": "L"}, {"t": "2026-06-16 14:37", "v": "6.804", "type": "H"}, {"t": "2026-06-16 19:29", "v": "3.017", "type": "L"}, {"t": "2026-06-17 01:33", "v": "9.088", "type": "H"}, {"t": "2026-06-17 08:41", "v": "-2.215", "type": "L"}, {"t": "2026-06-17 15:26", "v": "6.951", "type": "H"}, {"t": "2026-06-17 20:28", "v": "2.874", "type": "L"}, {"t": "2026-06-18 02:27", "v": "8.440", "type": "H"}, {"t": "2026-06-18 09:30", "v": "-1.573", "type": "L"}]}
  - tool: buoy_latest
    arguments: {station: '46297'}
    result: {"station": "46297", "obs": "2026 06 16 02 10", "WDIR": "330 degT", "WSPD": "6.2 m/s", "GST": "8.1 m/s", "WVHT": "1.2 m", "DPD": "9 sec", "PRES": "1018.4 hPa", "ATMP": "13.6 degC", "WTMP": "11.1 degC", "VIS": "MM"}
  - answer: |
      Both mornings are excellent. Tomorrow's low is the better one, **−2.6 ft at 7:52 AM**. Wednesday's is ⟦swapped|−2.2|−1.6⟧ ft at 8:41, if you'd like more sleep.

      Get there about 45 minutes early. Waves are running around 4 ft and the water is only ⟦moved|52|59⟧°F, so bring boots.
- id: en-airquality-d1
  now: '2026-11-19T06:30:00+05:30'
  timezone: Asia/Kolkata
  turns:
  - user: "Can I do my walk outside this morning?"
  - tool: city_feed
    arguments: {city: pune}
    result: {"status": "ok", "data": {"aqi": 168, "idx": 12477, "city": {"geo": [18.5301, 73.8496], "name": "Shivajinagar, Pune"}, "dominentpol": "pm25", "iaqi": {"co": {"v": 9.4}, "h": {"v": 71.5}, "no2": {"v": 23.8}, "o3": {"v": 6.1}, "p": {"v": 1014.2}, "pm10": {"v": 94}, "pm25": {"v": 168}, "t": {"v": 15.8}, "w": {"v": 0.5}}, "time": {"s": "2026-11-19 06:00:00", "tz": "+05:30"}, "forecast": {"daily": {"pm25": [{"avg": 159, "day": "2026-11-19", "max": 176, "min": 138}, {"avg": 147, "day": "2026-11-20", "max": 162, "min": 121}, {"avg": 112, "day": "2026-11-21", "max": 134, "min": 89}, {"avg": 86, "day": "2026-11-22", "max": 103, "min": 68}]}}}}
  - answer: |
      I'd stay in. The AQI was **⟦moved|168|198⟧** at 6 am, mostly from PM2.5, and anything above 150 counts as unhealthy. It's 16°C with almost no wind to clear it. Things should improve by the weekend, averaging ⟦swapped|112|147⟧ on Saturday and 86 on Sunday.
- id: en-invoices-d1
  now: '2026-05-19T09:20:00+10:00'
  timezone: Australia/Brisbane
  turns:
  - user: "Who's overdue?"
  - tool: get_invoices
    arguments: {where: 'Type=="ACCREC" AND AmountDue>0'}
    result: {"Status": "OK", "pagination": {"page": 1, "pageSize": 100, "itemCount": 4}, "Invoices": [{"InvoiceNumber": "INV-0871", "Contact": {"Name": "Moreton Bay Physiotherapy Pty Ltd"}, "DateString": "2026-03-03T00:00:00", "DueDateString": "2026-04-02T00:00:00", "SubTotal": 5400.0, "TotalTax": 540.0, "Total": 5940.0, "AmountPaid": 2000.0, "AmountDue": 3940.0, "CurrencyRate": 1.0, "UpdatedDateUTC": "/Date(1776650400000+0000)/"}, {"InvoiceNumber": "INV-0894", "Contact": {"Name": "K & J Dunstable T/A Sunny Crust Bakery"}, "DateString": "2026-04-14T00:00:00", "DueDateString": "2026-04-28T00:00:00", "SubTotal": 785.0, "TotalTax": 78.5, "Total": 863.5, "AmountPaid": 0.0, "AmountDue": 863.5, "CurrencyRate": 1.0}, {"InvoiceNumber": "INV-0902", "Contact": {"Name": "Ironbark Architects"}, "DateString": "2026-04-28T00:00:00", "DueDateString": "2026-05-12T00:00:00", "SubTotal": 2150.0, "TotalTax": 215.0, "Total": 2365.0, "AmountPaid": 0.0, "AmountDue": 2365.0, "CurrencyRate": 1.0}, {"InvoiceNumber": "INV-0915", "Contact": {"Name": "Redcliffe Surf Supplies"}, "DateString": "2026-05-15T00:00:00", "DueDateString": "2026-05-29T00:00:00", "SubTotal": 1320.0, "TotalTax": 132.0, "Total": 1452.0, "AmountPaid": 0.0, "AmountDue": 1452.0, "CurrencyRate": 1.0}]}
  - answer: |
      Three clients, owing **$7,168.50** between them:

      - The physio clinic: $⟦field|3,940|5,940⟧ still outstanding since 2 April (they've paid $2,000)
      - Sunny Crust: $863.50, due 28 April
      - Ironbark: $⟦swapped|2,365|1,452⟧, due 12 May
  - user: "draft a nudge for the bakery"
  - answer: |
      > Hi there,
      >
      > Just a friendly reminder that invoice INV-0894, issued on 14 April for $⟦moved|863.50|683.50⟧ (including $78.50 GST), was due on 28 April. Could you arrange payment within the next 7 days? If it's already on its way, please ignore this note.
      >
      > Many thanks
- id: en-analytics-d1
  now: '2026-10-05T09:05:00+02:00'
  timezone: Europe/Madrid
  turns:
  - user: "Where did September's traffic come from, and what converts?"
  - tool: run_report
    arguments: {dateRanges: [{startDate: '2026-09-01', endDate: '2026-09-30'}], dimensions: [sessionDefaultChannelGroup]}
    result: {"metricHeaders": [{"name": "sessions"}, {"name": "totalUsers"}, {"name": "bounceRate"}, {"name": "averageSessionDuration", "type": "TYPE_SECONDS"}, {"name": "sessionKeyEventRate"}, {"name": "screenPageViews"}], "rows": [{"dimensionValues": [{"value": "Organic Search"}], "metricValues": [{"value": "41877"}, {"value": "33012"}, {"value": "0.41820569"}, {"value": "154.2871"}, {"value": "0.02139599"}, {"value": "108440"}]}, {"dimensionValues": [{"value": "Direct"}], "metricValues": [{"value": "17304"}, {"value": "12950"}, {"value": "0.47133611"}, {"value": "131.904"}, {"value": "0.02912621"}, {"value": "39718"}]}, {"dimensionValues": [{"value": "Organic Social"}], "metricValues": [{"value": "9621"}, {"value": "8874"}, {"value": "0.72310571"}, {"value": "38.1163"}, {"value": "0.00436545"}, {"value": "13206"}]}, {"dimensionValues": [{"value": "Email"}], "metricValues": [{"value": "4388"}, {"value": "2761"}, {"value": "0.28896992"}, {"value": "247.0391"}, {"value": "0.06722881"}, {"value": "17995"}]}], "rowCount": 4, "metadata": {"currencyCode": "EUR"}}
  - answer: |
      **Search brings the volume; email converts.**

      Search delivered about 41,900 sessions and converted 2.1% of them. Direct came next with ⟦moved|17,300|19,700⟧, converting at 2.9%. Email was the smallest channel (4,388 sessions) but converted at **6.7%**, with visits averaging 4m 7s.

      Social is the weak spot: ⟦swapped|72|47⟧% of its 9,600 sessions bounced, and the average visit lasted 38 seconds.
- id: en-ads-d1
  now: '2026-03-09T10:00:00-05:00'
  timezone: America/Chicago
  system: You manage paid social for Fernhill Coffee Gear. The target cost per purchase is $25. Budgets are given by the API in cents.
  turns:
  - user: "last week's campaigns - anything to kill?"
  - tool: get_insights
    arguments: {level: campaign, date_preset: last_week_mon_sun}
    result: {"data": [{"campaign_id": "120214408871", "campaign_name": "US_RTG_CartAbandon_14d", "spend": "612.40", "impressions": "38214", "reach": "7960", "frequency": "4.800754", "clicks": "902", "ctr": "2.360391", "actions": [{"action_type": "add_to_cart", "value": "131"}, {"action_type": "purchase", "value": "47"}], "cost_per_purchase": "13.029787", "purchase_roas": [{"value": "5.214402"}], "daily_budget": "9000"}, {"campaign_id": "120214409130", "campaign_name": "US_PROS_LAL2pct_Grinder", "spend": "1388.75", "impressions": "142906", "reach": "98411", "frequency": "1.452134", "clicks": "1715", "ctr": "1.200090", "actions": [{"action_type": "add_to_cart", "value": "204"}, {"action_type": "purchase", "value": "59"}], "cost_per_purchase": "23.538136", "purchase_roas": [{"value": "2.907311"}], "daily_budget": "20000"}, {"campaign_id": "120214411562", "campaign_name": "US_PROS_Broad_Reels_KettleVid", "spend": "834.12", "impressions": "201377", "reach": "166020", "frequency": "1.212968", "clicks": "1108", "ctr": "0.550212", "actions": [{"action_type": "add_to_cart", "value": "52"}, {"action_type": "purchase", "value": "11"}], "cost_per_purchase": "75.829091", "purchase_roas": [{"value": "0.781440"}], "daily_budget": "12000"}], "paging": {"cursors": {"after": "MgZDZD"}}}
  - answer: |
      Kill the kettle video. It spent $834 for 11 purchases, or **$75.83 each** against your $25 target, and returned 78 cents on the dollar.

      The other two are fine. Cart retargeting got ⟦swapped|47|59⟧ sales at $13.03 each (5.2x ROAS), and the grinder lookalike came in at $⟦moved|23.54|19.54⟧ (2.9x).
  - user: "ok pause it and put the grinder at 260 a day"
  - tool: batch_update_campaigns
    arguments: {updates: [{id: '120214411562', status: PAUSED}, {id: '120214409130', daily_budget: 26000}]}
    result: [{"code": 200, "body": {"id": "120214411562", "status": "PAUSED", "daily_budget": "12000", "budget_remaining": "8341"}}, {"code": 200, "body": {"id": "120214409130", "status": "ACTIVE", "daily_budget": "26000", "budget_remaining": "19877", "updated_time": "2026-03-09T10:02:14-0500"}}]
  - answer: |
      Done. The kettle video is paused, and the grinder campaign went from $⟦swapped|200|120⟧ to $260 a day. Let it settle for 3 or 4 days before changing it again.
- id: en-concerts-d1
  now: '2026-02-26T17:35:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Is Juno Vasquez-Lind playing anywhere near Philly this spring?"
  - tool: discovery_events
    arguments: {keyword: Juno Vasquez-Lind, city: Philadelphia, radius: 120}
    result: {"_embedded": {"events": [{"id": "vv1AeZ7k", "name": "Juno Vasquez-Lind: The Afterglow Tour", "distance": 1.84, "units": "MILES", "dates": {"start": {"localDate": "2026-04-18", "localTime": "20:00:00"}, "status": {"code": "onsale"}}, "priceRanges": [{"type": "standard", "min": 59.5, "max": 189.5}], "ticketLimit": {"info": "There is an overall 6 ticket limit"}, "_embedded": {"venues": [{"name": "The Foundry Hall presented by Keystone Mutual", "city": {"name": "Philadelphia"}, "postalCode": "19123", "parkingDetail": "Lot B $30, opens 2hrs prior", "upcomingEvents": {"_total": 71}}]}, "images": [{"ratio": "16_9", "width": 1024, "height": 576}]}, {"id": "G5vYZ9x1", "name": "Juno Vasquez-Lind w/ Tall Ferns", "distance": 89.62, "units": "MILES", "dates": {"start": {"localDate": "2026-04-21", "localTime": "19:30:00"}, "status": {"code": "offsale"}}, "sales": {"public": {"startDateTime": "2026-03-06T15:00:00Z"}}, "priceRanges": [{"type": "standard", "min": 45.0, "max": 125.0}], "ticketLimit": {"info": "4 per household"}, "_embedded": {"venues": [{"name": "Harborlight Theatre", "city": {"name": "Baltimore"}, "postalCode": "21202", "parkingDetail": "Garage $18", "upcomingEvents": {"_total": 39}}]}, "images": [{"ratio": "3_2", "width": 640, "height": 427}]}]}, "page": {"size": 20, "totalElements": 2, "totalPages": 1, "number": 0}}
  - answer: |
      Yes! There's a show right in town at Foundry Hall on **Saturday, April 18 at 8 PM**. Tickets are on sale now from $59.50 to $⟦moved|189.50|159.50⟧, up to 6 per order.

      Baltimore, about 90 miles away, follows on April 21. That one starts lower, at $⟦swapped|45|59.50⟧, but doesn't go on sale until March 6 at 10 AM.
- id: en-basketball-d1
  now: '2026-01-17T08:10:00-06:00'
  timezone: America/Chicago
  turns:
  - user: "Missed the Herons game last night, what happened?"
  - tool: game_summary
    arguments: {event: '401829114'}
    result: {"header": {"date": "2026-01-17T01:00Z", "status": {"period": 4, "displayClock": "0.0", "detail": "Final"}, "attendance": 16842, "competitors": [{"homeAway": "home", "team": "Gulfport Herons", "score": "112", "winner": true, "linescores": [24, 26, 27, 35], "record": "26-15"}, {"homeAway": "away", "team": "Tulsa Wranglers", "score": "107", "winner": false, "linescores": [31, 29, 25, 22], "record": "22-20"}]}, "boxscore": {"labels": ["MIN", "FG", "3PT", "FT", "REB", "AST", "TO", "+/-", "PTS"], "athletes": [{"team": "GUL", "displayName": "Dashiell Okonkwo-Reyes", "jersey": "7", "stats": ["38", "12-22", "5-9", "7-8", "4", "8", "3", "+9", "36"]}, {"team": "GUL", "displayName": "Mattias Brandvold", "jersey": "41", "stats": ["34", "8-13", "0-0", "3-6", "15", "2", "1", "+6", "19"]}, {"team": "GUL", "displayName": "Cy Thibodeaux Jr.", "jersey": "12", "starter": false, "stats": ["22", "5-10", "4-7", "0-0", "3", "1", "0", "+11", "14"]}, {"team": "TUL", "displayName": "Renard Pell", "jersey": "3", "stats": ["39", "11-25", "2-8", "5-5", "6", "10", "5", "-4", "29"]}]}}
  - tool: team_standing
    arguments: {team: GUL}
    result: {"team": {"id": "34", "abbreviation": "GUL"}, "stats": [{"name": "playoffSeed", "value": 4.0}, {"name": "winPercent", "value": 0.6341463, "displayValue": ".634"}, {"name": "gamesBehind", "value": 5.5}, {"name": "streak", "value": 3.0, "displayValue": "W3"}, {"name": "avgPointsFor", "value": 114.6}, {"name": "avgPointsAgainst", "value": 110.9}, {"name": "Last Ten Games", "displayValue": "7-3"}]}
  - answer: |
      They came back to beat Tulsa **112–107**, taking the fourth quarter 35–22.

      Okonkwo-Reyes led the way with 36 points and 8 assists, hitting 5 of 9 from deep. Brandvold added ⟦swapped|19|14⟧ points and 15 boards, and Pell had ⟦moved|29|25⟧ for the visitors. The Herons are now 26–15 and have won 3 straight.
- id: en-recipes-d1
  now: '2026-09-09T17:15:00-04:00'
  timezone: America/New_York
  turns:
  - user: "I've got chicken thighs and 45 minutes. Ideas?"
  - tool: complex_search
    arguments: {includeIngredients: chicken thighs, maxReadyTime: 45, number: 3}
    result: {"results": [{"id": 716902, "title": "Easy Sheet-Pan Harissa Chicken with Chickpeas", "readyInMinutes": 40, "servings": 4, "aggregateLikes": 1893, "healthScore": 46, "pricePerServing": 287.41, "nutrients": [{"name": "Calories", "amount": 541.87}, {"name": "Protein", "amount": 38.2, "unit": "g"}]}, {"id": 640318, "title": "The BEST Sticky Honey Garlic Thighs", "readyInMinutes": 25, "servings": 4, "aggregateLikes": 5210, "healthScore": 14, "pricePerServing": 193.06, "nutrients": [{"name": "Calories", "amount": 428.33}, {"name": "Protein", "amount": 33.9, "unit": "g"}]}, {"id": 1095774, "title": "Oyakodon (Japanese Chicken and Egg Rice Bowl)", "readyInMinutes": 30, "servings": 2, "aggregateLikes": 644, "healthScore": 27, "pricePerServing": 241.9, "nutrients": [{"name": "Calories", "amount": 663.05}, {"name": "Protein", "amount": 41.6, "unit": "g"}]}], "offset": 0, "number": 3, "totalResults": 118}
  - answer: |
      1. **Harissa tray bake**: 40 minutes, serves 4, about 540 calories
      2. **Honey garlic**: ⟦swapped|25|30⟧ minutes, serves 4, about 430 calories, and the crowd favorite
      3. **Japanese rice bowl**: 30 minutes, serves 2, about 660 calories
  - user: "second one"
  - tool: recipe_information
    arguments: {id: 640318}
    result: {"id": 640318, "extendedIngredients": [{"id": 1055062, "name": "boneless chicken thighs", "amount": 1.5, "unit": "lbs", "metric": {"amount": 680.389, "unitShort": "g"}}, {"id": 19296, "name": "honey", "amount": 0.33333334, "unit": "cup", "metric": {"amount": 113.0, "unitShort": "g"}}, {"id": 16124, "name": "soy sauce", "amount": 3.0, "unit": "Tbsps", "metric": {"amount": 44.4, "unitShort": "ml"}}, {"id": 11215, "name": "garlic", "amount": 6.0, "unit": "cloves"}, {"id": 1022053, "name": "rice vinegar", "amount": 2.0, "unit": "tsps", "metric": {"amount": 9.9, "unitShort": "ml"}}], "steps": [{"number": 1, "step": "Sear over med-high, 5min per side."}, {"number": 2, "step": "Add garlic, cook 30sec."}, {"number": 3, "step": "Add remaining ingredients; simmer 8min until glossy and 165F inside."}], "weightPerServing": {"amount": 214, "unit": "g"}}
  - answer: |
      You'll need 1½ lb boneless thighs, ⅓ cup honey, 3 tbsp soy sauce, 6 garlic cloves and 2 tsp rice vinegar.

      Sear the chicken for 5 minutes a side, add the garlic for 30 seconds, then pour in the rest and simmer for ⟦moved|8|10⟧ minutes, until it's glossy and 165°F inside.
- id: en-filings-d1
  now: '2026-03-12T14:00:00-04:00'
  timezone: America/New_York
  turns:
  - user: "Give me Tessaly Robotics' revenue and net income trend from their annual reports."
  - tool: company_concept
    arguments: {cik: '0001938814', tag: Revenues}
    result: {"cik": 1938814, "taxonomy": "us-gaap", "tag": "Revenues", "entityName": "TESSALY ROBOTICS, INC.", "units": {"USD": [{"start": "2023-01-01", "end": "2023-12-31", "val": 684213000, "accn": "0001938814-24-000011", "fy": 2023, "fp": "FY", "form": "10-K", "filed": "2024-02-27"}, {"start": "2024-01-01", "end": "2024-12-31", "val": 912870000, "accn": "0001938814-25-000009", "fy": 2024, "fp": "FY", "form": "10-K", "filed": "2025-02-25"}, {"start": "2025-07-01", "end": "2025-09-30", "val": 318442000, "accn": "0001938814-25-000047", "fy": 2025, "fp": "Q3", "form": "10-Q", "filed": "2025-11-04"}, {"start": "2025-01-01", "end": "2025-12-31", "val": 1243906000, "accn": "0001938814-26-000008", "fy": 2025, "fp": "FY", "form": "10-K", "filed": "2026-02-24"}]}}
  - tool: company_concept
    arguments: {cik: '0001938814', tag: NetIncomeLoss}
    result: {"cik": 1938814, "tag": "NetIncomeLoss", "units": {"USD": [{"end": "2023-12-31", "val": -127554000, "fy": 2023, "fp": "FY", "form": "10-K", "frame": "CY2023"}, {"end": "2024-12-31", "val": -41308000, "fy": 2024, "fp": "FY", "form": "10-K", "frame": "CY2024"}, {"end": "2025-09-30", "val": 19671000, "fy": 2025, "fp": "Q3", "form": "10-Q", "frame": "CY2025Q3"}, {"end": "2025-12-31", "val": 58926000, "fy": 2025, "fp": "FY", "form": "10-K", "frame": "CY2025"}]}}
  - answer: |
      Tessaly turned profitable last year, as revenue grew 36%.

      - **2023:** revenue of $684.2M, net loss of $127.6M
      - **2024:** revenue of $⟦moved|912.9|812.9⟧M, net loss of $41.3M
      - **2025:** revenue of $1.24B, net income of $⟦swapped|58.9|19.7⟧M

      The latest figures come from the 10-K filed on February 24.
- id: en-colleges-d1
  now: '2026-10-24T11:30:00-05:00'
  timezone: America/Chicago
  turns:
  - user: "My son's choosing between Northern Prairie State and St. Odile. We're in-state. How do they compare?"
  - tool: scorecard_schools
    arguments: {id: '488102,488757'}
    result: {"metadata": {"page": 0, "total": 2, "per_page": 20}, "results": [{"id": 488102, "school.name": "Northern Prairie State University-Main Campus", "school.ownership": 1, "school.locale": 13, "latest.student.size": 17426, "latest.admissions.admission_rate.overall": 0.8137, "latest.admissions.sat_scores.average.overall": 1148, "latest.cost.tuition.in_state": 10890, "latest.cost.tuition.out_of_state": 26340, "latest.cost.avg_net_price.overall": 16712, "latest.completion.rate_suppressed.overall": 0.6194, "latest.student.retention_rate.four_year.full_time": 0.7921, "latest.aid.pell_grant_rate": 0.2876, "latest.aid.median_debt.completers.overall": 21500, "latest.earnings.10_yrs_after_entry.median": 54318}, {"id": 488757, "school.name": "College of Saint Odile", "school.ownership": 2, "school.locale": 32, "latest.student.size": 2093, "latest.admissions.admission_rate.overall": 0.5742, "latest.admissions.sat_scores.average.overall": 1271, "latest.cost.tuition.in_state": 48650, "latest.cost.tuition.out_of_state": 48650, "latest.cost.avg_net_price.overall": 27904, "latest.completion.rate_suppressed.overall": 0.7816, "latest.student.retention_rate.four_year.full_time": 0.8833, "latest.aid.pell_grant_rate": 0.1902, "latest.aid.median_debt.completers.overall": 26000, "latest.earnings.10_yrs_after_entry.median": 63877}]}
  - answer: |
      | | Northern Prairie | St. Odile |
      |---|---|---|
      | Students | 17,426 | 2,093 |
      | Acceptance rate | 81% | 57% |
      | Tuition | $10,890 | $48,650 |
      | Average net price | $16,712 | $⟦moved|27,904|23,904⟧ |
      | Graduation rate | ⟦swapped|62|78⟧% | 78% |
      | Median earnings 10 years after entry | $54,318 | $63,877 |

      Focus on net price rather than tuition: after aid, the private college costs about $11,200 more a year.
- id: en-bikeshare-d1
  now: '2026-07-16T08:12:00-04:00'
  timezone: America/Montreal
  turns:
  - user: "any ebikes near me, and will I be able to dock at work?"
  - tool: nearby_station_status
    arguments: {near: current}
    result: {"last_updated": 1784203905, "ttl": 10, "version": "2.3", "data": {"stations": [{"station_id": "412", "name": "Parc des Érables (Marquette / Laurier)", "dist_m": 118, "capacity": 23, "num_bikes_available": 5, "num_ebikes_available": 0, "num_bikes_disabled": 2, "num_docks_available": 16, "is_renting": 1}, {"station_id": "287", "name": "Bibliothèque du Plateau", "dist_m": 342, "capacity": 31, "num_bikes_available": 12, "num_ebikes_available": 4, "num_bikes_disabled": 1, "num_docks_available": 18, "is_renting": 1}]}}
  - tool: nearby_station_status
    arguments: {near: work}
    result: {"last_updated": 1784203905, "ttl": 10, "version": "2.3", "data": {"stations": [{"station_id": "65", "name": "Hôtel de Ville (sud)", "dist_m": 47, "capacity": 39, "num_bikes_available": 37, "num_ebikes_available": 9, "num_bikes_disabled": 0, "num_docks_available": 2, "is_returning": 1}, {"station_id": "71", "name": "Vieux-Marché / de la Commune", "dist_m": 263, "capacity": 45, "num_bikes_available": 28, "num_ebikes_available": 6, "num_bikes_disabled": 3, "num_docks_available": 14, "is_returning": 1}]}}
  - answer: |
      None at the park, but the library has **4 e-bikes**, about ⟦moved|340|270⟧ m from you. City Hall is down to 2 free docks, so aim for the old market instead: it has ⟦swapped|14|18⟧ open and is 260 m from the office.
- id: en-helpdesk-d1
  now: '2026-08-24T09:00:00+01:00'
  timezone: Europe/Lisbon
  turns:
  - user: "Write me a short standup note on last week's support numbers."
  - tool: team_performance
    arguments: {from: '2026-08-17', to: '2026-08-23'}
    result: {"account_id": 9041772, "tickets": {"created": 684, "solved": 651, "reopened": 29, "backlog_end": 143, "one_touch_ratio": 0.6129}, "reply_time_in_minutes": {"median": {"calendar": 212, "business": 47}, "p90": {"calendar": 1034, "business": 188}}, "satisfaction": {"offered": 602, "good": 171, "bad": 15, "score": 0.91935}, "by_group": [{"group_id": 360011, "name": "T1 - Billing & Accounts", "created": 297, "solved": 301, "sla_breaches": 4, "csat": 0.9487}, {"group_id": 360014, "name": "T1 - Mobile App", "created": 268, "solved": 229, "sla_breaches": 22, "csat": 0.8732}, {"group_id": 360020, "name": "T2 - Integrations/API", "created": 119, "solved": 121, "sla_breaches": 7, "csat": 0.9459}], "next_page": null}
  - tool: search_tickets
    arguments: {query: 'type:problem status<solved'}
    result: {"count": 2, "results": [{"id": 58213, "subject": "Android 7.4.1 login loop", "priority": "urgent", "group_id": 360014, "incident_count": 83, "created_at": "2026-08-19T07:44:10Z"}, {"id": 57960, "subject": "VAT missing on PDF receipts", "priority": "normal", "group_id": 360011, "incident_count": 12, "created_at": "2026-08-11T13:20:51Z"}]}
  - answer: |
      **Support, 17–23 August**
      - 684 tickets in, 651 solved, ⟦moved|143|113⟧ in the backlog
      - Median first reply: 47 minutes (business hours)
      - CSAT 92% overall, but 87% for mobile, which also had 22 SLA breaches
      - Main issue: the Android login loop (#58213), with ⟦swapped|83|12⟧ linked tickets since Wednesday
- id: en-asteroids-d1
  now: '2026-12-02T20:00:00+00:00'
  timezone: UTC
  system: You are a friendly science explainer for school students.
  turns:
  - user: "i saw a video saying an asteroid is coming this week. is it true??"
  - tool: neo_feed
    arguments: {start_date: '2026-12-03', end_date: '2026-12-06'}
    result: {"element_count": 2, "near_earth_objects": {"2026-12-04": [{"id": "54519027", "name": "(2026 WQ14)", "absolute_magnitude_h": 26.9, "estimated_diameter": {"meters": {"estimated_diameter_min": 11.0803882, "estimated_diameter_max": 24.7765013}}, "is_potentially_hazardous_asteroid": false, "close_approach_data": [{"close_approach_date_full": "2026-Dec-04 03:18", "relative_velocity": {"kilometers_per_second": "8.4127", "kilometers_per_hour": "30285.72"}, "miss_distance": {"astronomical": "0.005627", "lunar": "2.19", "kilometers": "841836.2"}}]}], "2026-12-06": [{"id": "3840771", "name": "(2019 KT88)", "absolute_magnitude_h": 20.4, "estimated_diameter": {"meters": {"estimated_diameter_min": 221.0828104, "estimated_diameter_max": 494.3561926}}, "is_potentially_hazardous_asteroid": true, "close_approach_data": [{"close_approach_date_full": "2026-Dec-06 17:52", "relative_velocity": {"kilometers_per_second": "19.0654", "kilometers_per_hour": "68635.44"}, "miss_distance": {"astronomical": "0.041370", "lunar": "16.10", "kilometers": "6188840.5"}}]}]}}
  - answer: |
      Two are passing by, and **both will miss us**!

      The video probably meant the big one on December 6. It's between 220 and 490 metres wide, but it stays ⟦moved|6.2|4.8⟧ million km away, about 16 times as far as the Moon.

      The little one, only 11 to 25 metres across, zips past on Friday at ⟦swapped|8.4|19.1⟧ km per second. Even that will be about 842,000 km from Earth.
- id: en-electriccar-d1
  now: '2026-01-29T21:40:00-05:00'
  timezone: America/New_York
  turns:
  - user: "Is the car charging? I have a 190 mile drive tomorrow."
  - tool: vehicle_data
    arguments: {endpoints: 'charge_state;climate_state;vehicle_state'}
    result: {"response": {"id": 1492931337, "state": "online", "charge_state": {"charging_state": "Charging", "battery_level": 46, "usable_battery_level": 45, "battery_range": 139.84, "est_battery_range": 108.27, "charge_limit_soc": 80, "charge_limit_soc_max": 100, "charge_limit_soc_min": 50, "charge_energy_added": 6.83, "charge_miles_added_rated": 27.5, "charge_rate": 29.6, "charger_actual_current": 32, "charger_voltage": 238, "charger_power": 8, "minutes_to_full_charge": 215, "time_to_full_charge": 3.58}, "climate_state": {"inside_temp": 1.4, "outside_temp": -6.5, "driver_temp_setting": 21.0}, "vehicle_state": {"odometer": 31872.604, "car_version": "2025.44.3", "locked": true, "tpms_pressure_fl": 2.875, "tpms_pressure_fr": 2.9, "tpms_pressure_rl": 2.425, "tpms_pressure_rr": 2.85, "tpms_rcp_rear_value": 2.9, "tpms_soft_warning_rl": true}}}
  - answer: |
      Yes. It's at **⟦moved|46|56⟧%** (140 miles of rated range) and will reach your 80% limit in 3 hours 35 minutes. It's 20°F out and cold can cut range by a quarter, so for 190 miles I'd raise the limit to 100%.

      Also, the rear left tire is low, at ⟦swapped|35|41⟧ psi instead of the recommended 42.
- id: en-campgrounds-d1
  now: '2026-06-04T12:25:00-07:00'
  timezone: America/Los_Angeles
  turns:
  - user: "Anything at Cinder Lake for the nights of July 10 and 11? We have a 24 ft trailer."
  - tool: campground_availability
    arguments: {facility_id: 251806, start_date: '2026-07-10', nights: 2}
    result: {"count": 4, "campsites": {"90114": {"site": "007", "loop": "LAKESHORE", "campsite_type": "STANDARD NONELECTRIC", "max_num_people": 6, "max_vehicle_length": 20, "rate": 28, "availabilities": {"2026-07-10T00:00:00Z": "Available", "2026-07-11T00:00:00Z": "Available"}}, "90131": {"site": "023", "loop": "PONDEROSA", "campsite_type": "RV ELECTRIC 30AMP", "max_num_people": 8, "max_vehicle_length": 35, "rate": 42, "availabilities": {"2026-07-10T00:00:00Z": "Available", "2026-07-11T00:00:00Z": "Available"}}, "90148": {"site": "041", "loop": "MEADOW", "campsite_type": "STANDARD NONELECTRIC", "max_num_people": 6, "max_vehicle_length": 27, "rate": 26, "availabilities": {"2026-07-10T00:00:00Z": "Available", "2026-07-11T00:00:00Z": "Available"}}, "90152": {"site": "045", "loop": "MEADOW", "campsite_type": "RV ELECTRIC 50AMP", "max_num_people": 8, "max_vehicle_length": 40, "rate": 48, "availabilities": {"2026-07-10T00:00:00Z": "Available", "2026-07-11T00:00:00Z": "Reserved"}}}}
  - tool: get_facility
    arguments: {facility_id: 251806}
    result: {"FacilityID": "251806", "FacilityName": "CINDER LAKE CG", "FacilityDescription": "<p>52 sites at an elev. of 5,840 ft, 17 mi east of town. Check-in 1400, check-out 1100.</p>", "FacilityUseFeeDescription": "Reservation fee $8.00; extra vehicle $10/nt", "StayLimit": "14 days", "FacilityLatitude": 43.7219, "FacilityLongitude": -121.2664, "LastUpdatedDate": "2026-05-12"}
  - answer: |
      Two sites are free both nights and fit your 24-footer:

      - **Site 23**, Ponderosa loop: $⟦swapped|42|48⟧ a night, 30-amp hookup, takes up to 35 ft
      - **Site 41**, Meadow loop: $26 a night, no power, takes up to 27 ft

      The lakeshore spot is open too, but tops out at 20 ft. There's an $8 booking fee, and check-in starts at 2 PM. You'll be at about ⟦moved|5,800|6,800⟧ ft, so pack for chilly nights.
