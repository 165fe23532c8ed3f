# Model-written and model-labelled.
- id: ko-opensource-d3
  now: '2026-03-12T14:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: quillbase/tidepool 이거 관리 잘 되는 프로젝트야? 최신 버전 맥용 용량도 알려줘
  - tool: github_get_repo
    arguments: {owner: quillbase, repo: tidepool}
    result: |
      {"id":482917305,"full_name":"quillbase/tidepool","private":false,"owner":{"login":"quillbase","id":90417723,"type":"Organization"},"description":"Embedded time-series store","created_at":"2022-04-18T06:31:52Z","updated_at":"2026-03-12T03:47:10Z","pushed_at":"2026-03-11T09:22:41Z","size":38214,"stargazers_count":14682,"watchers_count":14682,"language":"Rust","forks_count":731,"mirror_url":null,"archived":false,"open_issues_count":214,"license":{"key":"mit"},"network_count":731,"subscribers_count":96}
  - tool: github_list_releases
    arguments: {owner: quillbase, repo: tidepool, per_page: 2}
    result: |
      [{"id":204418876,"tag_name":"v2.8.0","prerelease":false,"published_at":"2026-03-03T08:14:09Z","assets":[{"id":233901457,"name":"tidepool-aarch64-apple-darwin.tar.gz","size":18412907,"download_count":3127},{"id":233901461,"name":"tidepool-x86_64-linux-gnu.tar.gz","size":22730118,"download_count":9854},{"id":233901466,"name":"tidepool-x86_64-windows.zip","size":20106443,"download_count":1468}],"reactions":{"total_count":58,"+1":31,"hooray":27}},
      {"id":198730214,"tag_name":"v2.7.3","prerelease":false,"published_at":"2026-01-27T11:40:33Z","assets":[{"id":226114082,"name":"tidepool-aarch64-apple-darwin.tar.gz","size":17288350,"download_count":8810},{"id":226114090,"name":"tidepool-x86_64-linux-gnu.tar.gz","size":21502776,"download_count":27319}],"reactions":{"total_count":12,"+1":12,"hooray":0}}]
  - answer: |
      활발하게 관리되고 있습니다. 마지막 푸시가 어제(3월 11일)였어요.

      - 스타 약 1만 4,700개, 포크 ⟦moved|731|831⟧개
      - 열려 있는 이슈와 PR 214건
      - 2022년에 시작했고 MIT 라이선스

      최신 버전은 3월 3일에 나온 **v2.8.0**이고, 애플 실리콘용 압축 파일은 약 **⟦swapped|18.4|22.7⟧MB**입니다.
  - user: 사람들은 어느 OS 걸 제일 많이 받아?
  - answer: |
      리눅스용입니다. 이번 버전은 리눅스 9,854회, 맥 ⟦swapped|3,127|8,810⟧회, 윈도우 1,468회 순이에요. 직전 버전도 리눅스용이 2만 7천여 회로 가장 많았습니다.

- id: ko-payouts-d3
  now: '2026-05-20T10:30:00+09:00'
  timezone: Asia/Seoul
  system: 해외 판매를 하는 소상공인의 정산 도우미입니다. 금액은 계정 통화 그대로 안내합니다.
  turns:
  - user: 해외 결제 잔액이랑 최근 입금 상황 좀 봐주세요
  - tool: retrieve_balance
    arguments: {}
    result: |
      {"object":"balance","available":[{"amount":84215,"currency":"usd","source_types":{"card":84215}}],"connect_reserved":[{"amount":0,"currency":"usd"}],"instant_available":[{"amount":61000,"currency":"usd"}],"livemode":true,"pending":[{"amount":193740,"currency":"usd","source_types":{"card":171290,"bank_account":22450}}]}
  - tool: list_payouts
    arguments: {limit: 4}
    result: |
      {"object":"list","has_more":true,"data":[
      {"id":"po_1Rk7Qa","amount":312680,"arrival_date":1779408000,"created":1779153164,"currency":"usd","failure_code":null,"method":"standard","status":"in_transit"},
      {"id":"po_1Rh2Lm","amount":275455,"arrival_date":1778803200,"created":1778548143,"currency":"usd","failure_code":null,"method":"standard","status":"paid"},
      {"id":"po_1Re9Xc","amount":148920,"arrival_date":1778198400,"created":1777943727,"currency":"usd","failure_code":"invalid_account_number","method":"standard","status":"failed"},
      {"id":"po_1Rb4Td","amount":226105,"arrival_date":1777507200,"created":1777338710,"currency":"usd","failure_code":null,"method":"standard","status":"paid"}]}
  - answer: |
      지금 출금 가능한 잔액은 **842.15달러**, 정산 대기 중인 금액은 **⟦moved|1,937.40|1,637.40⟧달러**입니다.

      송금 중인 3,126.80달러는 5월 22일(금)에 도착할 예정이고, 지난주에는 2,754.55달러가 정상 입금됐습니다.

      ⚠️ 5월 8일 도착 예정이던 ⟦swapped|1,489.20|2,261.05⟧달러는 계좌번호 오류로 실패했습니다. 다시 지급됐는지 거래 내역에서 확인해 보시는 게 좋겠습니다.

- id: ko-weather-d3
  now: '2026-02-05T08:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일부터 일요일까지 삿포로 가는데 날씨 어때
  - tool: geocode
    arguments: {q: Sapporo, limit: 1}
    result:
    - {name: Sapporo, local_names: {ko: 삿포로, en: Sapporo}, lat: 43.0618, lon: 141.3545, country: JP}
  - tool: onecall
    arguments: {lat: 43.0618, lon: 141.3545, units: metric, exclude: "current,minutely,hourly"}
    result: |
      {"timezone":"Asia/Tokyo","timezone_offset":32400,"daily":[
      {"dt":1770343200,"sunrise":1770327912,"sunset":1770364388,"moon_phase":0.65,"temp":{"day":-3.41,"min":-8.17,"max":-2.86,"night":-7.02},"feels_like":{"day":-8.93,"night":-12.4},"pressure":1014,"humidity":78,"wind_speed":4.62,"wind_deg":311,"weather":[{"id":600,"description":"light snow"}],"clouds":84,"pop":0.56,"snow":1.37,"uvi":1.42},
      {"dt":1770429600,"sunrise":1770414241,"sunset":1770450869,"moon_phase":0.68,"temp":{"day":-6.55,"min":-11.24,"max":-5.9,"night":-10.71},"feels_like":{"day":-13.55,"night":-17.71},"pressure":1006,"humidity":91,"wind_speed":9.18,"wind_deg":324,"weather":[{"id":602,"description":"heavy snow"}],"clouds":100,"pop":0.97,"snow":14.8,"uvi":0.61},
      {"dt":1770516000,"sunrise":1770500567,"sunset":1770537351,"moon_phase":0.71,"temp":{"day":-4.8,"min":-13.08,"max":-4.12,"night":-9.33},"feels_like":{"day":-8.2,"night":-12.96},"pressure":1021,"humidity":64,"wind_speed":2.35,"wind_deg":268,"weather":[{"id":801,"description":"few clouds"}],"clouds":19,"pop":0.08,"uvi":1.77}]}
  - answer: |
      토요일에 큰 눈이 예보돼 있어요 ❄️

      | 날짜 | 날씨 | 최저 / 최고 | 눈 올 확률 |
      |---|---|---|---|
      | 6일(금) | 약한 눈 | -8° / -3° | ⟦moved|56|66⟧% |
      | 7일(토) | 폭설 | ⟦swapped|-11|-13⟧° / -6° | 97% |
      | 8일(일) | 구름 조금 | -13° / -4° | 8% |

      그날은 바람도 초속 9m 정도로 불어서 밤 체감온도가 영하 18도 가까이 떨어집니다. 야외 일정은 일요일로 미루세요.
  - user: 도착하는 날 해 몇 시에 져?
  - answer: |
      금요일 일몰은 **오후 ⟦date|4시 53분|5시 23분⟧**이에요. 야경을 보실 거면 30분쯤 먼저 전망대에 올라가 계세요.

- id: ko-youtube-d3
  now: '2026-06-16T21:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 채널 최근 영상들 반응 정리해줘
  - tool: videos_list
    arguments: {part: "snippet,contentDetails,statistics", mine: true, maxResults: 4}
    result: |
      {"kind":"youtube#videoListResponse","etag":"pQ7x_Lw","items":[
      {"id":"aK3v9Qe","snippet":{"publishedAt":"2026-06-13T09:00:14Z","title":"[자취요리 EP.41] 불 안 쓰는 들기름 막국수","categoryId":"26"},"contentDetails":{"duration":"PT8M42S","dimension":"2d"},"statistics":{"viewCount":"23817","likeCount":"1146","favoriteCount":"0","commentCount":"87"}},
      {"id":"Zt6bW1c","snippet":{"publishedAt":"2026-06-10T03:30:02Z","title":"양파 안 울고 써는 법 #shorts","categoryId":"26"},"contentDetails":{"duration":"PT47S","dimension":"2d"},"statistics":{"viewCount":"412950","likeCount":"9832","favoriteCount":"0","commentCount":"204"}},
      {"id":"mP0sH8r","snippet":{"publishedAt":"2026-06-06T09:00:31Z","title":"[자취요리 EP.40] 일주일 밀프렙 한 번에 끝내기","categoryId":"26"},"contentDetails":{"duration":"PT21M5S","dimension":"2d"},"statistics":{"viewCount":"68204","likeCount":"2710","favoriteCount":"0","commentCount":"319"}},
      {"id":"Yd2nF5u","snippet":{"publishedAt":"2026-05-31T11:48:55Z","title":"구독자 Q&A 라이브 다시보기","categoryId":"22"},"contentDetails":{"duration":"PT1H34M18S","dimension":"2d"},"statistics":{"viewCount":"5391","likeCount":"263","favoriteCount":"0","commentCount":"41"}}],"pageInfo":{"totalResults":126,"resultsPerPage":4}}
  - answer: |
      조회수는 **양파 쇼츠**가 압도적이에요. 47초짜리인데 약 41만 3천 회를 찍었고 좋아요도 9,832개입니다.

      긴 영상 중에서는 **밀프렙 편**(21분 5초)이 6만 8천 회로 제일 좋고, 댓글은 ⟦swapped|319|204⟧개로 쇼츠까지 포함해도 가장 많아요. 지난 토요일에 올린 막국수는 ⟦moved|2만 4천|2만 9천⟧ 회 정도, 라이브 다시보기는 5,391회입니다.

- id: ko-album-d3
  now: '2026-09-04T18:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: Paper Harbors 새 EP 수록곡이랑 길이 알려줘. 뭐가 제일 인기야?
  - tool: search_albums
    arguments: {q: "artist:Paper Harbors", limit: 1, market: KR}
    result:
      albums:
        limit: 1
        offset: 0
        total: 7
        items:
        - {id: 4vQm8Zr, album_type: single, name: Low Tide Letters, release_date: "2026-08-21", release_date_precision: day, total_tracks: 5, images: [{height: 640, width: 640}, {height: 300, width: 300}]}
  - tool: get_tracks
    arguments: {album_id: 4vQm8Zr}
    result:
      tracks:
      - {name: Morning Ferry, disc_number: 1, track_number: 1, duration_ms: 192213, explicit: false, popularity: 54, preview_url: null, tempo: 104.02, energy: 0.512}
      - {name: Blue Umbrella, disc_number: 1, track_number: 2, duration_ms: 227146, explicit: false, popularity: 71, preview_url: null, tempo: 121.97, energy: 0.738}
      - {name: Interlude (Rain), disc_number: 1, track_number: 3, duration_ms: 84320, explicit: false, popularity: 38, preview_url: null, tempo: 68.4, energy: 0.114}
      - {name: Postcards, disc_number: 1, track_number: 4, duration_ms: 245080, explicit: true, popularity: 62, preview_url: null, tempo: 96.11, energy: 0.603}
      - {name: Last Train Home, disc_number: 1, track_number: 5, duration_ms: 318400, explicit: false, popularity: 47, preview_url: null, tempo: 76.85, energy: 0.329}
  - answer: |
      8월 21일 발매된 《Low Tide Letters》는 5곡짜리입니다.

      1. Morning Ferry — 3분 12초
      2. **Blue Umbrella** — 3분 47초
      3. Interlude (Rain) — 1분 24초
      4. Postcards — ⟦swapped|4분 5초|5분 18초⟧
      5. Last Train Home — 5분 18초

      가장 인기 있는 건 두 번째 곡으로 인기도가 ⟦moved|71|81⟧점이에요.
  - user: 그거 템포 빨라? 마지막 곡은?
  - answer: |
      블루 엄브렐라는 약 122BPM으로 이 앨범에서 가장 빠르고, 마지막 곡은 ⟦swapped|77|96⟧BPM 정도로 느긋합니다.

- id: ko-driving-d3
  now: '2026-10-09T08:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 집에서 양평 솔뫼수목원까지 차로 얼마나 걸려? 톨비 안 내는 길도 같이
  - tool: search_keyword
    arguments: {query: 양평 솔뫼수목원, size: 2}
    result: |
      {"documents":[{"id":"18830472","place_name":"솔뫼수목원","category_group_code":"AT4","address_name":"경기 양평군 옥천면 용천리 412-7","x":"127.478215","y":"37.541903","distance":""},{"id":"27104958","place_name":"솔뫼수목원 제2주차장","category_group_code":"PK6","address_name":"경기 양평군 옥천면 용천리 398","x":"127.476840","y":"37.540177","distance":""}],"meta":{"is_end":false,"pageable_count":6,"total_count":6}}
  - tool: car_directions
    arguments: {origin: home, destination: "127.478215,37.541903", alternatives: true}
    result: |
      {"trans_id":"0192f7c4","routes":[
      {"result_code":0,"result_msg":"길찾기 성공","summary":{"priority":"RECOMMEND","bound":{"min_x":126.9214,"min_y":37.4802,"max_x":127.4791,"max_y":37.5866},"fare":{"taxi":71800,"toll":3400},"distance":63742,"duration":4692}},
      {"result_code":0,"result_msg":"길찾기 성공","summary":{"priority":"RECOMMEND","avoid":["toll"],"bound":{"min_x":126.9214,"min_y":37.4802,"max_x":127.4791,"max_y":37.5593},"fare":{"taxi":66200,"toll":0},"distance":58117,"duration":5831}}]}
  - answer: |
      추천 경로로 **약 1시간 18분**(63.7km) 걸리고 통행료는 ⟦moved|3,400|3,900⟧원입니다.

      무료 도로로 가면 거리는 ⟦swapped|58.1|63.7⟧km인데 시간은 약 1시간 37분으로 늘어나요. 공휴일이라 추천 경로를 권합니다.

- id: ko-crypto-d3
  now: '2026-04-23T15:32:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 비트 리플 도지 지금 얼마
  - tool: get_ticker
    arguments: {markets: "KRW-BTC,KRW-XRP,KRW-DOGE"}
    result: |
      [{"market":"KRW-BTC","trade_date_kst":"20260423","trade_time_kst":"153148","opening_price":131420000.0,"high_price":134980000.0,"low_price":130875000.0,"trade_price":134250000.0,"prev_closing_price":131420000.0,"change":"RISE","signed_change_price":2830000.0,"signed_change_rate":0.0215340131,"trade_volume":0.00372439,"acc_trade_price_24h":284719305518.4471,"acc_trade_volume_24h":2146.80913344,"highest_52_week_price":171300000.0,"highest_52_week_date":"2025-10-08"},
      {"market":"KRW-XRP","trade_date_kst":"20260423","trade_time_kst":"153151","opening_price":2915.0,"high_price":2944.0,"low_price":2851.0,"trade_price":2874.0,"prev_closing_price":2915.0,"change":"FALL","signed_change_price":-41.0,"signed_change_rate":-0.0140651801,"trade_volume":348.1,"acc_trade_price_24h":391208447260.118,"acc_trade_volume_24h":134992562.77,"highest_52_week_price":4870.0,"highest_52_week_date":"2025-07-19"},
      {"market":"KRW-DOGE","trade_date_kst":"20260423","trade_time_kst":"153150","opening_price":218.0,"high_price":236.0,"low_price":216.0,"trade_price":231.0,"prev_closing_price":218.0,"change":"RISE","signed_change_price":13.0,"signed_change_rate":0.0596330275,"trade_volume":21645.02,"acc_trade_price_24h":97655120934.73,"acc_trade_volume_24h":430198770.6,"highest_52_week_price":412.0,"highest_52_week_date":"2025-09-14"}]
  - answer: |
      오후 3시 31분 기준입니다.

      - 비트코인 **1억 3,425만 원** (▲2.15%)
      - 리플 **2,874원** (▼⟦swapped|1.41|2.15⟧%)
      - 도지코인 **⟦moved|231|261⟧원** (▲5.96%)
  - user: 떨어진 애는 거래 많이 됐어? 고점은 얼마였고
  - answer: |
      리플의 24시간 거래대금은 약 ⟦swapped|3,912억|2,847억⟧ 원으로 셋 중 가장 큽니다. 오늘 고가는 2,944원이고, 52주 최고가는 작년 7월 19일의 4,870원이에요.

- id: ko-payment-d3
  now: '2026-07-14T11:02:00+09:00'
  timezone: Asia/Seoul
  system: 리빙숍 '모노홈' 고객센터 봇. 카드 취소는 영업일 기준 3~5일 뒤 반영된다고 안내할 것.
  turns:
  - user: 주문 MH-88213 두 개 반품했는데 환불이 다 된 건가요?
  - tool: get_payment_by_order
    arguments: {orderId: MH-88213}
    result: |
      {"mId":"monohome01","version":"2022-11-16","orderId":"MH-88213","orderName":"린넨 커튼 외 3건","status":"PARTIAL_CANCELED","requestedAt":"2026-07-02T22:17:40+09:00","approvedAt":"2026-07-02T22:18:26+09:00","card":{"issuerCode":"41","acquirerCode":"41","number":"54****07*","installmentPlanMonths":3,"isInterestFree":true,"approveNo":"30718842","amount":217600},"virtualAccount":null,"easyPay":null,
      "cancels":[{"cancelReason":"러그 단순변심(반품비 6,000원 차감)","canceledAt":"2026-07-08T14:03:11+09:00","cancelAmount":53000,"taxFreeAmount":0,"refundableAmount":164600,"cancelStatus":"DONE"},{"cancelReason":"스탠드 조명 파손","canceledAt":"2026-07-13T16:45:52+09:00","cancelAmount":42900,"taxFreeAmount":0,"refundableAmount":121700,"cancelStatus":"DONE"}],"totalAmount":217600,"balanceAmount":121700,"suppliedAmount":110636,"vat":11064,"taxFreeAmount":0,"failure":null}
  - answer: |
      네, 고객님. 모두 취소 처리되었습니다.

      - **러그**: 7월 8일, 53,000원 환불 (반품비 6,000원 차감 후)
      - **조명**: 7월 13일, ⟦swapped|42,900|53,000⟧원 환불

      처음 결제하신 217,600원 중 남은 금액은 ⟦moved|121,700|131,700⟧원입니다. 어제 취소된 건은 카드사 반영까지 영업일 기준 3~5일이 걸릴 수 있습니다.

- id: ko-gamestore-d3
  now: '2026-06-27T23:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 찜한 게임 중에 세일하는 거 있냐
  - tool: wishlist_appdetails
    arguments: {cc: kr, filters: "basic,price_overview,metacritic"}
    result: |
      {"2184310":{"success":true,"data":{"name":"Ashen Orchard","required_age":0,"dlc":[2290140,2411870],"price_overview":{"currency":"KRW","initial":3400000,"final":1870000,"discount_percent":45,"final_formatted":"₩ 18,700"},"metacritic":{"score":84},"achievements":{"total":52}}},
      "1973620":{"success":true,"data":{"name":"Starlane Truckers II","required_age":0,"price_overview":{"currency":"KRW","initial":5500000,"final":3850000,"discount_percent":30,"final_formatted":"₩ 38,500"},"metacritic":{"score":77},"achievements":{"total":118}}},
      "2650980":{"success":true,"data":{"name":"Moss & Mortar","required_age":0,"price_overview":{"currency":"KRW","initial":1650000,"final":1650000,"discount_percent":0,"final_formatted":"₩ 16,500"},"achievements":{"total":24}}}}
  - answer: |
      찜 목록 3개 중 2개가 할인 중이에요.

      🔥 **애션 오차드**: 34,000원 → **18,700원** (⟦swapped|45|30⟧% 할인)
      🔥 **스타레인 트러커즈**: ⟦moved|55,000|49,000⟧원 → **38,500원** (30% 할인)

      모스 앤 모타르는 정가 16,500원 그대로입니다.
  - user: 첫 번째 거 평 어때
  - tool: appreviews
    arguments: {appid: 2184310, language: all, num_per_page: 2}
    result: |
      {"success":1,"query_summary":{"num_reviews":2,"review_score":8,"review_score_desc":"Very Positive","total_positive":17204,"total_negative":1633,"total_reviews":18837},"reviews":[{"recommendationid":"190447213","author":{"num_games_owned":312,"num_reviews":19,"playtime_forever":4385},"review":"Main story took me 28 hours. Best combat this year.","voted_up":true,"votes_up":461,"votes_funny":7,"weighted_vote_score":"0.913402"},{"recommendationid":"189902654","author":{"num_games_owned":88,"num_reviews":4,"playtime_forever":542},"review":"Drops to 35 fps in the swamp area.","voted_up":false,"votes_up":128,"votes_funny":15,"weighted_vote_score":"0.740118"}],"cursor":"AoJ4"}
  - answer: |
      **매우 긍정적**입니다. 리뷰 18,837개 중 추천이 17,204개이고 메타크리틱은 ⟦swapped|84|77⟧점이에요.

      ⟦moved|73|63⟧시간 플레이한 유저는 전투를 극찬하면서 메인 스토리에 28시간 걸렸다고 했고, 비추천 리뷰에는 늪 지역에서 35프레임까지 떨어진다는 불만이 있습니다.

- id: ko-cycling-d3
  now: '2026-05-25T07:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 지난주 라이딩 기록 보여줘
  - tool: list_athlete_activities
    arguments: {after: 1779030000, per_page: 30}
    result:
    - {resource_state: 2, id: 14580327719, name: Evening Ride, distance: 31482.6, moving_time: 4338, elapsed_time: 4901, total_elevation_gain: 112.0, sport_type: Ride, start_date: "2026-05-19T10:42:17Z", utc_offset: 32400.0, kudos_count: 6, average_speed: 7.257, max_speed: 11.84, average_watts: 141.3, kilojoules: 613.0, average_heartrate: 134.2, max_heartrate: 161.0, pr_count: 0}
    - {resource_state: 2, id: 14601158342, name: 남산 북악 야간, distance: 42906.1, moving_time: 7512, elapsed_time: 9480, total_elevation_gain: 684.0, sport_type: Ride, start_date: "2026-05-21T11:05:40Z", utc_offset: 32400.0, kudos_count: 17, average_speed: 5.712, max_speed: 15.3, average_watts: 168.9, kilojoules: 1268.8, average_heartrate: 151.7, max_heartrate: 184.0, pr_count: 4}
    - {resource_state: 2, id: 14622740985, name: 팔당-양수리 왕복, distance: 88213.9, moving_time: 12790, elapsed_time: 17122, total_elevation_gain: 397.0, sport_type: Ride, start_date: "2026-05-22T22:10:03Z", utc_offset: 32400.0, kudos_count: 23, average_speed: 6.897, max_speed: 13.52, average_watts: 132.5, kilojoules: 1694.7, average_heartrate: 138.9, max_heartrate: 172.0, pr_count: 2}
  - answer: |
      지난주에는 3번 타셨네요 🚴

      | 날짜 | 코스 | 거리 | 이동 시간 | 평속 | 획득 고도 |
      |---|---|---|---|---|---|
      | 5/19(화) | 저녁 라이딩 | 31.5km | 1시간 12분 | 26.1km/h | 112m |
      | 5/21(목) | 남산·북악 | 42.9km | 2시간 5분 | 20.6km/h | ⟦moved|684|584⟧m |
      | 5/23(토) | 양수리 | 88.2km | 3시간 33분 | 24.8km/h | 397m |

      오르막이 가장 많았던 날은 최대 심박이 ⟦swapped|184|172⟧까지 올라갔고 구간 개인 기록도 4개 세우셨어요.

- id: ko-sleep-d3
  now: '2026-01-22T08:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 나 어젯밤 잘 잔 거야? 그 전날이랑 비교해서
  - tool: get_sleep_log
    arguments: {date: "2026-01-22"}
    result: |
      {"sleep":[{"dateOfSleep":"2026-01-22","duration":27000000,"efficiency":93,"startTime":"2026-01-21T23:38:00.000","endTime":"2026-01-22T07:08:00.000","infoCode":0,"isMainSleep":true,"levels":{"summary":{"deep":{"count":4,"minutes":82,"thirtyDayAvgMinutes":64},"light":{"count":27,"minutes":223,"thirtyDayAvgMinutes":218},"rem":{"count":6,"minutes":101,"thirtyDayAvgMinutes":86},"wake":{"count":24,"minutes":44,"thirtyDayAvgMinutes":53}}},"logId":48120937741,"minutesAsleep":406,"minutesAwake":44,"timeInBed":450}]}
  - tool: get_sleep_log
    arguments: {date: "2026-01-21"}
    result: |
      {"sleep":[{"dateOfSleep":"2026-01-21","duration":22260000,"efficiency":86,"startTime":"2026-01-21T00:54:00.000","endTime":"2026-01-21T07:05:00.000","infoCode":0,"isMainSleep":true,"levels":{"summary":{"deep":{"count":2,"minutes":47,"thirtyDayAvgMinutes":65},"light":{"count":31,"minutes":196,"thirtyDayAvgMinutes":219},"rem":{"count":5,"minutes":69,"thirtyDayAvgMinutes":87},"wake":{"count":29,"minutes":59,"thirtyDayAvgMinutes":52}}},"logId":48109552086,"minutesAsleep":312,"minutesAwake":59,"timeInBed":371}]}
  - answer: |
      훨씬 잘 주무셨어요. 밤 11시 38분에 잠자리에 들어 실제로 **6시간 46분**을 잤고, 그 전날은 ⟦moved|5시간 12분|4시간 42분⟧이었습니다.

      깊은 잠은 47분에서 82분으로 늘어 최근 30일 평균(64분)을 넘었고, 어젯밤 렘수면은 ⟦swapped|101|69⟧분이었어요. 수면 효율도 86%에서 93%로 올랐습니다. 성인 권장 수면은 7~9시간이니 조금만 더 일찍 누워 보세요.

- id: ko-cloudcost-d3
  now: '2026-08-04T09:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 7월 클라우드 요금 왜 늘었는지 6월이랑 서비스별로 비교
  - tool: get_cost_and_usage
    arguments: {TimePeriod: {Start: "2026-06-01", End: "2026-08-01"}, Granularity: MONTHLY, GroupBy: SERVICE}
    result: |
      {"ResultsByTime":[{"TimePeriod":{"Start":"2026-06-01","End":"2026-07-01"},"Total":{},"Groups":[
      {"Keys":["Amazon Elastic Compute Cloud - Compute"],"Metrics":{"UnblendedCost":{"Amount":"1842.3071954","Unit":"USD"},"UsageQuantity":{"Amount":"10080.41","Unit":"N/A"}}},
      {"Keys":["Amazon Relational Database Service"],"Metrics":{"UnblendedCost":{"Amount":"926.1140027","Unit":"USD"},"UsageQuantity":{"Amount":"2941.7","Unit":"N/A"}}},
      {"Keys":["Amazon Simple Storage Service"],"Metrics":{"UnblendedCost":{"Amount":"213.8826631","Unit":"USD"},"UsageQuantity":{"Amount":"18420337.2","Unit":"N/A"}}},
      {"Keys":["AmazonCloudWatch"],"Metrics":{"UnblendedCost":{"Amount":"148.0593318","Unit":"USD"},"UsageQuantity":{"Amount":"60214.88","Unit":"N/A"}}}],"Estimated":false},
      {"TimePeriod":{"Start":"2026-07-01","End":"2026-08-01"},"Total":{},"Groups":[
      {"Keys":["Amazon Elastic Compute Cloud - Compute"],"Metrics":{"UnblendedCost":{"Amount":"1903.7260112","Unit":"USD"},"UsageQuantity":{"Amount":"10416.03","Unit":"N/A"}}},
      {"Keys":["Amazon Relational Database Service"],"Metrics":{"UnblendedCost":{"Amount":"957.2483306","Unit":"USD"},"UsageQuantity":{"Amount":"3038.2","Unit":"N/A"}}},
      {"Keys":["Amazon Simple Storage Service"],"Metrics":{"UnblendedCost":{"Amount":"229.4107745","Unit":"USD"},"UsageQuantity":{"Amount":"19877104.9","Unit":"N/A"}}},
      {"Keys":["AmazonCloudWatch"],"Metrics":{"UnblendedCost":{"Amount":"781.9348862","Unit":"USD"},"UsageQuantity":{"Amount":"318551.46","Unit":"N/A"}}}],"Estimated":true}],"ResponseMetadata":{"HTTPStatusCode":200,"HTTPHeaders":{"content-length":"1684"},"RetryAttempts":0}}
  - answer: |
      주된 원인은 **CloudWatch**입니다. 나머지는 소폭 증가에 그쳤습니다.

      | 서비스 | 6월 | 7월(잠정) |
      |---|--:|--:|
      | EC2 | $1,842 | $1,904 |
      | RDS | $926 | $⟦moved|957|1,057⟧ |
      | S3 | $⟦swapped|214|148⟧ | $229 |
      | **CloudWatch** | **$148** | **$782** |

      디버그 로그가 켜진 채 배포된 서비스가 없는지 로그 그룹별 수집량부터 확인해 보세요.

- id: ko-flights-d3
  now: '2026-09-15T13:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 11월 5일 인천에서 헬싱키 편도 찾아줘
  - tool: flight_offers_search
    arguments: {originLocationCode: ICN, destinationLocationCode: HEL, departureDate: "2026-11-05", adults: 1, currencyCode: KRW, max: 3}
    result: |
      {"meta":{"count":3},"data":[
      {"id":"1","lastTicketingDate":"2026-09-18","numberOfBookableSeats":4,"itineraries":[{"duration":"PT19H25M","segments":[{"departure":{"iataCode":"ICN","terminal":"1","at":"2026-11-05T00:35:00"},"arrival":{"iataCode":"DOH","at":"2026-11-05T05:10:00"},"carrierCode":"PX","number":"859","aircraft":{"code":"77W"}},{"departure":{"iataCode":"DOH","at":"2026-11-05T07:20:00"},"arrival":{"iataCode":"HEL","at":"2026-11-05T13:00:00"},"carrierCode":"PX","number":"303","aircraft":{"code":"788"}}]}],"price":{"currency":"KRW","base":"462000","grandTotal":"684300"},"includedCheckedBags":{"weight":25,"weightUnit":"KG"}},
      {"id":"2","lastTicketingDate":"2026-09-22","numberOfBookableSeats":9,"itineraries":[{"duration":"PT16H50M","segments":[{"departure":{"iataCode":"ICN","terminal":"1","at":"2026-11-05T11:55:00"},"arrival":{"iataCode":"WAW","at":"2026-11-05T16:50:00"},"carrierCode":"VW","number":"98","aircraft":{"code":"789"}},{"departure":{"iataCode":"WAW","at":"2026-11-05T19:00:00"},"arrival":{"iataCode":"HEL","at":"2026-11-05T21:45:00"},"carrierCode":"VW","number":"471","aircraft":{"code":"E95"}}]}],"price":{"currency":"KRW","base":"530000","grandTotal":"791600"},"includedCheckedBags":{"weight":20,"weightUnit":"KG"}},
      {"id":"3","lastTicketingDate":"2026-09-16","numberOfBookableSeats":2,"itineraries":[{"duration":"PT13H40M","segments":[{"departure":{"iataCode":"ICN","terminal":"1","at":"2026-11-05T23:00:00"},"arrival":{"iataCode":"HEL","at":"2026-11-06T05:40:00"},"carrierCode":"NB","number":"42","aircraft":{"code":"359"}}]}],"price":{"currency":"KRW","base":"874000","grandTotal":"1126900"},"includedCheckedBags":{"weight":23,"weightUnit":"KG"}}],"dictionaries":{"carriers":{"PX":"PEARL AIRWAYS","VW":"VISTULA WINGS","NB":"NORDBLUE"}}}
  - answer: |
      **가장 싼 편** · 펄항공, 도하 경유
      00:35 출발 → 13:00 도착 (19시간 25분) / **684,300원**

      **낮에 출발하는 편** · 비스툴라, 바르샤바 경유
      11:55 출발 → 21:45 도착 (⟦swapped|16시간 50분|19시간 25분⟧) / **791,600원**

      **직항** · 노드블루
      23:00 출발 → 다음 날 05:40 도착 (13시간 40분) / **⟦moved|1,126,900|1,026,900⟧원**

      시각은 모두 현지 기준입니다.
  - user: 직항은 짐 몇 키로까지고 언제까지 끊어야 해?
  - answer: |
      위탁 수하물은 ⟦swapped|23|25⟧kg까지 포함이고, 발권 기한은 내일인 9월 16일입니다. 이 운임으로 남은 자리는 2석이에요.

- id: ko-crowding-d3
  now: '2026-04-04T14:12:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 여의도랑 서울숲 중에 지금 어디가 덜 붐벼?
  - tool: citydata_ppltn
    arguments: {AREA_NM: 여의도한강공원}
    result: |
      {"SeoulRtd.citydata_ppltn":[{"AREA_NM":"여의도한강공원","AREA_CD":"POI105","AREA_CONGEST_LVL":"붐빔","AREA_PPLTN_MIN":"42000","AREA_PPLTN_MAX":"44000","MALE_PPLTN_RATE":"44.6","FEMALE_PPLTN_RATE":"55.4","PPLTN_RATE_10":"9.8","PPLTN_RATE_20":"38.7","PPLTN_RATE_30":"22.1","PPLTN_RATE_40":"12.4","RESNT_PPLTN_RATE":"3.2","PPLTN_TIME":"2026-04-04 13:45","FCST_PPLTN":[{"FCST_TIME":"2026-04-04 16:00","FCST_CONGEST_LVL":"붐빔","FCST_PPLTN_MIN":"52000","FCST_PPLTN_MAX":"54000"},{"FCST_TIME":"2026-04-04 19:00","FCST_CONGEST_LVL":"붐빔","FCST_PPLTN_MIN":"36000","FCST_PPLTN_MAX":"38000"}]}],"RESULT":{"RESULT.CODE":"INFO-000"}}
  - tool: citydata_ppltn
    arguments: {AREA_NM: 서울숲공원}
    result: |
      {"SeoulRtd.citydata_ppltn":[{"AREA_NM":"서울숲공원","AREA_CD":"POI101","AREA_CONGEST_LVL":"약간 붐빔","AREA_PPLTN_MIN":"16000","AREA_PPLTN_MAX":"18000","MALE_PPLTN_RATE":"41.9","FEMALE_PPLTN_RATE":"58.1","PPLTN_RATE_10":"6.3","PPLTN_RATE_20":"27.5","PPLTN_RATE_30":"29.6","PPLTN_RATE_40":"15.2","RESNT_PPLTN_RATE":"11.7","PPLTN_TIME":"2026-04-04 13:45","FCST_PPLTN":[{"FCST_TIME":"2026-04-04 16:00","FCST_CONGEST_LVL":"붐빔","FCST_PPLTN_MIN":"20000","FCST_PPLTN_MAX":"22000"},{"FCST_TIME":"2026-04-04 19:00","FCST_CONGEST_LVL":"보통","FCST_PPLTN_MIN":"8500","FCST_PPLTN_MAX":"9000"}]}],"RESULT":{"RESULT.CODE":"INFO-000"}}
  - answer: |
      **서울숲**이 낫습니다. 오후 1시 45분 기준 1만 6천~1만 8천 명으로 '약간 붐빔'이고, 여의도는 4만 2천~4만 4천 명으로 '붐빔'이에요.

      오후 4시에는 여의도가 최대 ⟦moved|5만 4천|6만 4천⟧ 명, 서울숲도 최대 2만 2천 명까지 늘어날 전망입니다. 저녁 7시쯤이면 서울숲은 많아야 ⟦swapped|9천|3만 8천⟧ 명으로 한결 여유로워져요.

- id: ko-esports-d3
  now: '2026-02-21T01:10:00+09:00'
  timezone: Asia/Seoul
  system: 사용자의 소환사명은 '졸린수달'이다. 친구처럼 반말로 답한다.
  turns:
  - user: 방금 판 내가 못한 거임? 상대 미드랑 비교해봐
  - tool: get_match
    arguments: {matchId: latest, positions: [MIDDLE, BOTTOM]}
    result: |
      {"metadata":{"dataVersion":"2","matchId":"KR_8091447326"},"info":{"gameCreation":1771601469412,"gameDuration":1967,"mapId":11,"queueId":420,"participants":[
      {"riotIdGameName":"졸린수달","championName":"Ahri","teamId":100,"teamPosition":"MIDDLE","champLevel":17,"kills":9,"deaths":4,"assists":11,"totalMinionsKilled":241,"goldEarned":14382,"totalDamageDealtToChampions":31746,"totalDamageTaken":18209,"visionScore":27,"item0":6655,"challenges":{"killParticipation":0.714286,"teamDamagePercentage":0.342117},"win":false},
      {"riotIdGameName":"감자튀김왕","championName":"Jinx","teamId":100,"teamPosition":"BOTTOM","champLevel":14,"kills":3,"deaths":12,"assists":5,"totalMinionsKilled":178,"goldEarned":10127,"totalDamageDealtToChampions":13580,"totalDamageTaken":24471,"visionScore":14,"item0":3031,"challenges":{"killParticipation":0.285714,"teamDamagePercentage":0.146348},"win":false},
      {"riotIdGameName":"새벽라면","championName":"Syndra","teamId":200,"teamPosition":"MIDDLE","champLevel":16,"kills":5,"deaths":7,"assists":13,"totalMinionsKilled":213,"goldEarned":12655,"totalDamageDealtToChampions":24318,"totalDamageTaken":19844,"visionScore":22,"item0":4645,"challenges":{"killParticipation":0.473684,"teamDamagePercentage":0.219803},"win":true}]}}
  - answer: |
      아니, 미드는 네가 이겼어. 32분 47초짜리 판에서 네 아리는 9킬 4데스 11어시에 딜 약 3만 1,700, 신드라는 5킬 7데스에 딜 ⟦moved|2만 4,300|2만 1,300⟧ 정도야. 미니언도 241개 대 213개로 앞섰고 네 킬 관여율은 ⟦swapped|71|47⟧%였어.

      우리 원딜이 12번 죽은 게 컸네.

- id: ko-movies-d3
  now: '2026-11-13T20:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: The Glass Meridian이라는 영화 볼만해? 리메이크도 있다던데
  - tool: search_movie
    arguments: {query: The Glass Meridian}
    result: |
      {"page":1,"results":[{"adult":false,"genre_ids":[878,53],"id":914327,"title":"The Glass Meridian","overview":"A cartographer wakes 40 years after her expedition vanished.","popularity":187.442,"release_date":"2025-10-17","vote_average":6.418,"vote_count":1273},{"adult":false,"genre_ids":[878,18,9648],"id":20871,"title":"The Glass Meridian","overview":"Six surveyors chart a border that keeps moving.","popularity":24.906,"release_date":"1998-03-06","vote_average":7.862,"vote_count":4519}],"total_pages":1,"total_results":2}
  - tool: movie_details
    arguments: {ids: [914327, 20871]}
    result:
    - {id: 914327, belongs_to_collection: null, budget: 120000000, revenue: 94318206, runtime: 141, status: Released, origin_country: [US], production_companies: [{id: 10342, name: Northlamp}]}
    - {id: 20871, belongs_to_collection: null, budget: 18000000, revenue: 76540911, runtime: 112, status: Released, origin_country: [GB], production_companies: [{id: 2268, name: Wrenfield}]}
  - answer: |
      **1998년 원작**을 추천해요. 4,519명이 매긴 평점이 7.9점이고 상영 시간도 ⟦swapped|1시간 52분|2시간 21분⟧으로 부담 없습니다.

      작년에 나온 리메이크는 6.4점에 2시간 21분짜리예요. 제작비 1억 2천만 달러를 들이고도 수익은 약 ⟦moved|9,430만|8,430만⟧ 달러에 그쳤습니다.

- id: ko-foodlabel-d3
  now: '2026-03-29T16:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 직구한 그래놀라 두 개 바코드 찍었어. 다이어트엔 뭐가 나아? 2004417730218, 2009165504472
  - tool: get_product
    arguments: {barcode: "2004417730218"}
    result: |
      {"code":"2004417730218","status":1,"product":{"product_name":"Honey Almond Crunch","brands":"Fernhill","quantity":"500 g","serving_size":"45 g","nova_group":4,"nutriscore_grade":"d","additives_n":2,"completeness":0.7875,"nutriments":{"energy-kcal_100g":468,"energy-kj_100g":1958,"fat_100g":18.2,"saturated-fat_100g":4.6,"carbohydrates_100g":64,"sugars_100g":23.5,"fiber_100g":5.8,"proteins_100g":9.1,"sodium_100g":0.212,"salt_100g":0.53}}}
  - tool: get_product
    arguments: {barcode: "2009165504472"}
    result: |
      {"code":"2009165504472","status":1,"product":{"product_name":"Dark Cocoa Protein Clusters","brands":"Oatwright","quantity":"350 g","serving_size":"40 g","nova_group":3,"nutriscore_grade":"b","additives_n":1,"completeness":0.8875,"nutriments":{"energy-kcal_100g":421,"energy-kj_100g":1761,"fat_100g":14.7,"saturated-fat_100g":3.1,"carbohydrates_100g":45,"sugars_100g":7.4,"fiber_100g":11.3,"proteins_100g":21.6,"sodium_100g":0.318,"salt_100g":0.795}}}
  - answer: |
      **코코아 맛**이 낫습니다. 100g 기준으로 비교하면 이래요.

      | | 허니 아몬드 | 다크 코코아 |
      |---|---|---|
      | 열량 | 468kcal | 421kcal |
      | 당류 | ⟦moved|23.5|28.5⟧g | 7.4g |
      | 단백질 | 9.1g | 21.6g |
      | 식이섬유 | 5.8g | 11.3g |
      | 나트륨 | 212mg | 318mg |

      열량 차이는 크지 않으니 코코아 맛도 봉지에 적힌 1회 분량 ⟦swapped|40|45⟧g은 지켜 주세요.

- id: ko-brokerage-d3
  now: '2026-07-22T15:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내 계좌 오늘 어때
  - tool: inquire_balance
    arguments: {ACNT_PRDT_CD: "01", INQR_DVSN: "02"}
    result: |
      {"output1":[{"pdno":"418820","prdt_name":"누리반도체","hldg_qty":"35","ord_psbl_qty":"35","pchs_avg_pric":"61200.0000","pchs_amt":"2142000","prpr":"74800","evlu_amt":"2618000","evlu_pfls_amt":"476000","evlu_pfls_rt":"22.22","fltt_rt":"3.17241379","bfdy_cprs_icdc":"2300","loan_amt":"0"},
      {"pdno":"207315","prdt_name":"다솜바이오로직스","hldg_qty":"120","ord_psbl_qty":"120","pchs_avg_pric":"18450.0000","pchs_amt":"2214000","prpr":"15320","evlu_amt":"1838400","evlu_pfls_amt":"-375600","evlu_pfls_rt":"-16.96","fltt_rt":"-1.79487179","bfdy_cprs_icdc":"-280","loan_amt":"0"},
      {"pdno":"093645","prdt_name":"한울금융지주우","hldg_qty":"60","ord_psbl_qty":"60","pchs_avg_pric":"40100.0000","pchs_amt":"2406000","prpr":"43250","evlu_amt":"2595000","evlu_pfls_amt":"189000","evlu_pfls_rt":"7.86","fltt_rt":"0.58139535","bfdy_cprs_icdc":"250","loan_amt":"0"}],
      "output2":[{"dnca_tot_amt":"512730","scts_evlu_amt":"7051400","tot_evlu_amt":"7564130","pchs_amt_smtl_amt":"6762000","evlu_pfls_smtl_amt":"289400","bfdy_tot_asst_evlu_amt":"7502230","asst_icdc_amt":"61900"}],"rt_cd":"0","msg_cd":"KIOK0510","msg1":"조회가 완료되었습니다"}
  - answer: |
      총자산은 약 **756만 원**으로 어제보다 61,900원 늘었습니다. 전체 평가이익은 ⟦moved|289,400|329,400⟧원이에요.

      - 누리반도체: 74,800원 (오늘 +3.17%), 수익률 +22.2%
      - 다솜바이오: 15,320원 (오늘 -1.79%), 수익률 -17.0%
      - 한울금융 우선주: 43,250원 (오늘 +0.58%), 수익률 +⟦swapped|7.9|22.2⟧%
  - user: 물린 거 평단이랑 수량은? 예수금도
  - answer: |
      다솜바이오는 평단 18,450원에 ⟦swapped|120|60⟧주를 갖고 계시고 평가손실은 37만 5,600원입니다. 예수금은 약 51만 원 남아 있어요.

- id: ko-errortracking-d3
  now: '2026-10-20T10:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제 배포 이후로 에러 뭐 올라왔어?
  - tool: list_project_issues
    arguments: {project: shop-web, query: "is:unresolved", sort: freq}
    result: |
      [{"id":"5830217744","shortId":"SHOP-WEB-4KD","title":"TypeError: Cannot read properties of undefined (reading 'couponId')","culprit":"checkout/applyDiscount","level":"error","count":"2847","userCount":913,"numComments":0,"firstSeen":"2026-10-19T08:42:17.204Z","lastSeen":"2026-10-20T01:14:38Z","assignedTo":null},
      {"id":"5830391026","shortId":"SHOP-WEB-4KF","title":"TimeoutError: request exceeded 8000ms","culprit":"search/autocomplete","level":"warning","count":"634","userCount":402,"numComments":2,"firstSeen":"2026-10-19T11:07:55.881Z","lastSeen":"2026-10-20T00:58:02Z","assignedTo":{"type":"team","id":"4471","name":"discovery"}},
      {"id":"5612908853","shortId":"SHOP-WEB-3ZA","title":"ChunkLoadError: Loading chunk 218 failed","culprit":"mypage/orders","level":"error","count":"171","userCount":126,"numComments":5,"firstSeen":"2026-08-03T02:19:40.117Z","lastSeen":"2026-10-19T23:31:49Z","assignedTo":null}]
  - tool: get_release_health
    arguments: {project: shop-web, limit: 2}
    result:
    - {version: "5.14.0", dateReleased: "2026-10-19T08:35:00Z", commitCount: 38, newGroups: 2, totalSessions: 88412, crashFreeSessionRate: 0.97136, crashFreeUserRate: 0.96204}
    - {version: "5.13.2", dateReleased: "2026-10-13T06:10:00Z", commitCount: 11, newGroups: 0, totalSessions: 702655, crashFreeSessionRate: 0.99782, crashFreeUserRate: 0.99513}
  - answer: |
      어제 오후 5시 35분 배포 뒤 새 이슈가 2건 생겼고, 크래시 없는 세션 비율이 99.8%에서 97.1%로 떨어졌습니다.

      1. **결제 쿠폰 적용 오류**: ⟦moved|2,847|2,347⟧회 발생, 사용자 913명. 오후 5시 42분에 처음 잡혔고 담당자가 없습니다.
      2. **검색 자동완성 타임아웃**(8초 초과): 634회, 사용자 ⟦swapped|402|126⟧명.

      청크 로딩 실패(171회)는 8월부터 있던 문제라 이번 배포 때문은 아닙니다.

- id: ko-newsletter-d3
  now: '2026-05-11T11:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 최근 뉴스레터 두 개 성과 보고용으로 정리해 주세요
  - tool: list_campaign_reports
    arguments: {count: 2}
    result:
      total_items: 84
      reports:
      - id: b71f0c
        campaign_title: Family Month Gift Guide
        emails_sent: 24318
        abuse_reports: 3
        unsubscribed: 61
        send_time: "2026-05-05T23:00:00+00:00"
        bounces: {hard_bounces: 42, soft_bounces: 117, syntax_errors: 0}
        opens: {opens_total: 13904, unique_opens: 9277, open_rate: 0.38399768}
        clicks: {clicks_total: 2211, unique_subscriber_clicks: 1406, click_rate: 0.05819777}
        ecommerce: {total_orders: 188, total_revenue: 9846500, currency_code: KRW}
      - id: 9ac4e2
        campaign_title: Spring Clearance Last Call
        emails_sent: 24051
        abuse_reports: 9
        unsubscribed: 134
        send_time: "2026-04-22T09:30:00+00:00"
        bounces: {hard_bounces: 55, soft_bounces: 96, syntax_errors: 0}
        opens: {opens_total: 9630, unique_opens: 7122, open_rate: 0.29799163}
        clicks: {clicks_total: 1187, unique_subscriber_clicks: 815, click_rate: 0.03410042}
        ecommerce: {total_orders: 143, total_revenue: 4217900, currency_code: KRW}
      industry_stats: {open_rate: 0.3251, click_rate: 0.0264, bounce_rate: 0.0071, unsub_rate: 0.0029}
  - answer: |
      ### 뉴스레터 성과

      **가정의 달 선물 가이드** (5월 6일 오전 8시 발송)
      - 발송 24,318건, 오픈율 38.4%, 클릭률 5.8%
      - 주문 ⟦swapped|188|143⟧건, 매출 약 985만 원

      **봄 재고 정리** (4월 22일 오후 6시 30분 발송)
      - 발송 24,051건, 오픈율 29.8%, 클릭률 3.4%
      - 주문 143건, 매출 약 ⟦moved|422만|482만⟧ 원

      업계 평균 오픈율(32.5%)은 선물 가이드만 넘었습니다. 재고 정리 메일은 수신 거부가 134건으로 많았던 점도 짚어 둘 만합니다.

- id: ko-smarthome-d3
  now: '2026-01-14T19:22:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 집 공기 상태랑 빨래 언제 끝나는지
  - tool: get_states
    arguments: {device_class: air_monitor}
    result: |
      [{"entity_id":"sensor.living_room_air","state":"good","attributes":{"temperature":23.4,"humidity":41,"co2_ppm":684,"pm25":9,"tvoc_ppb":112,"battery":87,"linkquality":156},"last_updated":"2026-01-14T10:21:07.418+00:00"},{"entity_id":"sensor.bedroom_air","state":"good","attributes":{"temperature":21.1,"humidity":46,"co2_ppm":812,"pm25":7,"tvoc_ppb":95,"battery":62,"linkquality":98},"last_updated":"2026-01-14T10:20:44.052+00:00"},{"entity_id":"sensor.kids_room_air","state":"poor","attributes":{"temperature":24.8,"humidity":29,"co2_ppm":1473,"pm25":12,"tvoc_ppb":240,"battery":14,"linkquality":71},"last_updated":"2026-01-14T10:21:31.770+00:00"}]
  - tool: get_device_status
    arguments: {device: washer}
    result: |
      {"components":{"main":{"washerOperatingState":{"machineState":{"value":"run"},"washerJobState":{"value":"rinse"},"completionTime":{"value":"2026-01-14T10:56:00Z"}},"remainingTime":{"value":34,"unit":"min"},"progress":{"value":58,"unit":"%"},"washerWaterTemperature":{"value":"40"},"washerRinseCycles":{"value":"3"},"powerConsumption":{"energy":318400,"deltaEnergy":100,"power":0}}}}
  - answer: |
      **아이 방은 환기가 필요해요.** 이산화탄소가 ⟦moved|1,473|1,273⟧ppm이고 습도도 29%로 건조합니다. 거실(23.4도, 684ppm)과 침실(⟦swapped|21.1|24.8⟧도, 812ppm)은 괜찮아요.

      세탁기는 헹굼 중이고 34분 뒤인 저녁 7시 56분에 끝납니다.
  - user: 센서 배터리 갈아야 되는 거 있어?
  - answer: |
      아이 방 센서가 14%라 곧 갈아 주셔야 해요. 침실은 ⟦swapped|62|87⟧%, 거실은 87%로 넉넉합니다.

- id: ko-bestseller-d3
  now: '2026-08-18T12:35:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 요즘 과학책 뭐가 잘 나가? 얇은 걸로 하나 골라줘
  - tool: ItemList
    arguments: {QueryType: Bestseller, CategoryId: 987, MaxResults: 3, Version: "20131101"}
    result: |
      {"version":"20131101","totalResults":1000,"startIndex":1,"itemsPerPage":3,"searchCategoryId":987,"item":[
      {"title":"잠든 뇌는 무엇을 하는가 - 꿈과 기억에 관한 12가지 질문","pubDate":"2026-06-24","itemId":371820455,"priceSales":19800,"priceStandard":22000,"stockStatus":"","mileage":1100,"salesPoint":84215,"customerReviewRank":9,"bestDuration":"과학 1위 5주","bestRank":1,"subInfo":{"itemPage":428,"packing":{"weight":642,"sizeHeight":225,"sizeWidth":152}}},
      {"title":"이끼의 시간 (리커버 특별판)","pubDate":"2026-07-15","itemId":373104982,"priceSales":14400,"priceStandard":16000,"stockStatus":"","mileage":800,"salesPoint":51730,"customerReviewRank":10,"bestRank":2,"subInfo":{"itemPage":196,"packing":{"weight":274,"sizeHeight":188,"sizeWidth":128}}},
      {"title":"처음 읽는 양자 컴퓨터 - 개정 2판","pubDate":"2025-11-03","itemId":358663017,"priceSales":24300,"priceStandard":27000,"stockStatus":"","mileage":1350,"salesPoint":38094,"customerReviewRank":8,"bestRank":3,"subInfo":{"itemPage":352,"packing":{"weight":530,"sizeHeight":215,"sizeWidth":145}}}]}
  - answer: |
      1위는 5주째 정상인 『잠든 뇌는 무엇을 하는가』(19,800원)인데 ⟦swapped|428|352⟧쪽이라 꽤 두껍습니다. 3위 양자 컴퓨터 입문서도 352쪽이고요.

      얇은 책이라면 2위 **『이끼의 시간』**을 권해요. 196쪽에 무게가 ⟦moved|274|234⟧g이라 들고 다니기 좋고, 판매가는 14,400원(적립 800원)입니다.

- id: ko-football-d3
  now: '2026-03-08T08:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 새벽에 한 웨스트미어 경기 어떻게 됐어?
  - tool: fixtures
    arguments: {team: 4417, last: 1}
    result: |
      {"get":"fixtures","errors":[],"results":1,"paging":{"current":1,"total":1},"response":[{"fixture":{"id":1208846,"date":"2026-03-07T17:30:00+00:00","venue":{"id":561,"name":"Harbour Road"},"status":{"short":"FT","elapsed":90,"extra":6}},"league":{"id":39,"season":2025,"round":"Regular Season - 29"},"teams":{"home":{"id":4417,"name":"Westmere United","winner":true},"away":{"id":4452,"name":"Calder City","winner":false}},"goals":{"home":3,"away":1},"score":{"halftime":{"home":0,"away":1},"penalty":{"home":null,"away":null}}}]}
  - tool: fixture_statistics
    arguments: {fixture: 1208846}
    result: |
      {"response":[{"team":{"id":4417,"name":"Westmere United"},"statistics":[{"type":"Shots on Goal","value":8},{"type":"Total Shots","value":14},{"type":"Fouls","value":13},{"type":"Corner Kicks","value":5},{"type":"Ball Possession","value":"42%"},{"type":"Red Cards","value":null},{"type":"Total passes","value":388},{"type":"Passes %","value":"79%"},{"type":"expected_goals","value":"2.37"}]},{"team":{"id":4452,"name":"Calder City"},"statistics":[{"type":"Shots on Goal","value":4},{"type":"Total Shots","value":17},{"type":"Fouls","value":9},{"type":"Corner Kicks","value":11},{"type":"Ball Possession","value":"58%"},{"type":"Red Cards","value":1},{"type":"Total passes","value":541},{"type":"Passes %","value":"87%"},{"type":"expected_goals","value":"1.12"}]}]}
  - answer: |
      웨스트미어가 29라운드 홈경기에서 콜더 시티에 **3-1 역전승**을 거뒀습니다! ⚽

      점유율은 42%로 밀렸지만 슈팅 ⟦swapped|14|17⟧개 중 8개가 골문으로 향했고 기대 득점도 ⟦moved|2.37|2.87⟧로 높았어요. 원정팀은 코너킥을 11개나 얻고도 유효 슈팅이 4개뿐이었고 1명이 퇴장당했습니다.

- id: ko-internetspeed-d3
  now: '2026-09-23T22:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 500메가 요금제인데 느린 것 같아. 유선이랑 와이파이 둘 다 재봐
  - tool: speedtest
    arguments: {interface: eth0, format: json}
    result: |
      {"type":"result","timestamp":"2026-09-23T13:03:41Z","ping":{"jitter":0.412,"latency":3.187,"low":2.904,"high":3.771},"download":{"bandwidth":59137500,"bytes":641208344,"elapsed":10904},"upload":{"bandwidth":57262500,"bytes":498330112,"elapsed":8711},"packetLoss":0,"interface":{"name":"eth0","isVpn":false},"server":{"id":48213,"host":"speed.example.com","port":8080,"location":"Seoul"}}
  - tool: speedtest
    arguments: {interface: wlan0, format: json}
    result: |
      {"type":"result","timestamp":"2026-09-23T13:04:29Z","ping":{"jitter":11.806,"latency":18.942,"low":6.115,"high":74.53},"download":{"bandwidth":8025000,"bytes":109844120,"elapsed":13802},"upload":{"bandwidth":4837500,"bytes":61372904,"elapsed":12690},"packetLoss":2.3411,"interface":{"name":"wlan0","isVpn":false,"frequencyMhz":2437},"server":{"id":48213,"host":"speed.example.com","port":8080,"location":"Seoul"}}
  - answer: |
      회선은 정상이고 **와이파이가 문제**입니다.

      - 유선: 다운로드 473Mbps, 업로드 458Mbps, 지연 3ms
      - 와이파이: 다운로드 ⟦moved|64|78⟧Mbps, 업로드 39Mbps, 지연 ⟦swapped|19|3⟧ms, 패킷 손실 2.3%

      지금 2.4GHz 대역에 붙어 있으니 5GHz 쪽으로 바꿔 보세요.

- id: ko-restaurants-d3
  now: '2026-12-03T18:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 후쿠오카 숙소 근처에 지금 갈 만한 저녁 식당
  - tool: places_search_nearby
    arguments: {includedTypes: [restaurant], radius: 1500, openNow: true, maxResultCount: 3}
    result: |
      {"places":[{"displayName":{"text":"Motsunabe Kogane","languageCode":"en"},"location":{"latitude":33.589214,"longitude":130.412877},"rating":4.5,"userRatingCount":2318,"utcOffsetMinutes":540,"priceRange":{"startPrice":{"currencyCode":"JPY","units":"3000"},"endPrice":{"currencyCode":"JPY","units":"4000"}},"currentOpeningHours":{"openNow":true,"nextCloseTime":"2026-12-03T14:00:00Z"}},
      {"displayName":{"text":"Ramen Tsukikage Hakata","languageCode":"en"},"location":{"latitude":33.591032,"longitude":130.416405},"rating":4.2,"userRatingCount":5746,"utcOffsetMinutes":540,"priceRange":{"startPrice":{"currencyCode":"JPY","units":"1000"},"endPrice":{"currencyCode":"JPY","units":"2000"}},"currentOpeningHours":{"openNow":true,"nextCloseTime":"2026-12-03T17:00:00Z"}},
      {"displayName":{"text":"Sushi Minatoya","languageCode":"en"},"location":{"latitude":33.594881,"longitude":130.406119},"rating":4.7,"userRatingCount":389,"utcOffsetMinutes":540,"priceRange":{"startPrice":{"currencyCode":"JPY","units":"8000"}},"currentOpeningHours":{"openNow":true,"nextCloseTime":"2026-12-03T12:30:00Z"}}],
      "routingSummaries":[{"legs":[{"duration":"412s","distanceMeters":520}]},{"legs":[{"duration":"178s","distanceMeters":230}]},{"legs":[{"duration":"1019s","distanceMeters":1310}]}]}
  - answer: |
      🍲 **모츠나베 코가네** ★4.5 (리뷰 2,318개) · 도보 7분 · 3,000~4,000엔
      🍜 **라멘 츠키카게** ★⟦swapped|4.2|4.7⟧ (리뷰 5,746개) · 도보 3분 · 1,000~2,000엔
      🍣 **스시 미나토야** ★4.7 (리뷰 389개) · 도보 ⟦moved|17|13⟧분 · 8,000엔부터

      쌀쌀한 저녁이니 모츠나베를 추천해요.
  - user: 곱창전골집 몇 시까지 해? 초밥집은?
  - answer: |
      곱창전골집은 밤 11시까지, 초밥집은 밤 ⟦swapped|9시 30분|11시⟧까지 영업합니다.

- id: ko-localnews-d3
  now: '2026-06-09T08:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 해온시 트램 어떻게 돼가?
  - tool: search_news
    arguments: {query: 해온시 트램, display: 4, sort: sim}
    result: |
      {"lastBuildDate":"Tue, 09 Jun 2026 08:15:02 +0900","total":1937,"start":1,"display":4,"items":[
      {"title":"<b>해온 트램</b> 1호선 공정률 62%&hellip;개통은 8개월 밀려","link":"https://news.example.com/055/0001284417","description":"당초 2027년 4월이던 개통이 같은 해 12월로 늦춰졌다. 1호선은 해온역~신항 14.6㎞에 정거장 21곳으로, 총사업비는 4180억원에서 4935억원으로 늘었으며 국비 60%...","pubDate":"Mon, 08 Jun 2026 17:26:00 +0900"},
      {"title":"<b>트램</b> 2호선 예타 통과, B/C 0.94","link":"https://news.example.com/421/0008310276","description":"...대학로와 산업단지를 잇는 9.2㎞ 구간(정거장 13곳)에 3260억원이 투입된다. 시는 2029년 착공, 하루 2만8000명 이용을 예상하고 있다. 종합평가(AHP)는 0.527로...","pubDate":"Thu, 28 May 2026 11:03:00 +0900"},
      {"title":"&quot;공사 2년에 손님 뚝&quot; 중앙로 상인들 한숨","link":"https://news.example.com/079/0004029913","description":"왕복 6차로가 4차로로 줄면서 점포 340곳 중 47곳이 문을 닫았다. 상인회 조사에서 매출은 평균 31%...","pubDate":"Tue, 19 May 2026 06:00:00 +0900"},
      {"title":"[포토] 모습 드러낸 <b>해온 트램</b>","link":"https://news.example.com/003/0013277450","description":"5모듈 1편성, 길이 35m에 정원 245명. 최고 시속 70㎞로...","pubDate":"Wed, 29 Apr 2026 14:48:00 +0900"}]}
  - answer: |
      **1호선**은 공사가 62% 진행됐지만 개통이 2027년 12월로 8개월 늦어졌습니다. 14.6km에 정거장 ⟦swapped|21|13⟧곳이 들어서고, 사업비는 ⟦moved|4,935억|5,435억⟧ 원으로 불어났어요.

      **2호선**은 예비타당성 조사를 통과해 2029년 착공을 목표로 합니다.
  - user: 새로 통과됐다는 노선 규모는?
  - tool: fetch_article
    arguments: {url: "https://news.example.com/421/0008310276"}
    result: |
      <article id="dic_area">해온 트램 2호선이 신청 19개월 만에 예비타당성 조사를 통과했다.<br><br>대학로와 산업단지를 잇는 9.2㎞ 구간(정거장 13곳)에 3260억원이 투입된다. 국비 1956억원, 시비 1304억원이다. 시는 2029년 착공, 하루 2만8000명 이용을 예상하고 있다.<br><br>버스로 42분 걸리던 이동 시간은 26분으로 줄고 출퇴근 배차 간격은 7분으로...</article><span class="u_cbox_count">83</span>
  - answer: |
      대학로에서 산업단지까지 ⟦swapped|9.2|14.6⟧km, 정거장 13곳입니다. 사업비는 3,260억 원이고 시는 하루 2만 8천 명이 탈 것으로 봅니다.

- id: ko-remodeling-d3
  now: '2026-03-21T10:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 욕실 리모델링 요즘 얼마 하는지 카페 후기 좀 찾아봐
  - tool: search_cafe
    arguments: {query: 욕실 리모델링 비용 후기, size: 4}
    result:
      meta: {total_count: 51882, pageable_count: 800, is_end: false}
      documents:
      - {cafename: 셀프집수리, title: "24평 구축 <b>욕실</b> 덧방 <b>후기</b>", contents: "견적 3군데 받고 중간 가격으로 했어요. 덧방으로 265만원, 공사는 2일. 타일은 300x600이고 젠다이 추가 18만원 포함입니...", url: "https://cafe.example.com/selffix/88412", datetime: "2026-03-09T21:14:07.000+09:00"}
      - {cafename: 동탄살림방, title: "누수 땜에 올철거했어요ㅠ <b>비용</b> 공유", contents: "...철거 70 방수 2회 55 들어가서 총 438만원 나왔네요. 5일 걸렸고 아랫집 도배 35는 별도&hellip; 18년차 아파트라", url: "https://cafe.example.com/dtmom/301775", datetime: "2026-02-24T13:52:40.000+09:00"}
      - {cafename: 내집꾸미기, title: "조적욕조 호텔식 <b>욕실</b> 완성", contents: "600각 포세린에 졸리컷, 매립수전까지 720만원. 기간은 8일이요. 휴젠뜨 42만원짜리 넣었는데 이건 강...", url: "https://cafe.example.com/deco/12904", datetime: "2026-01-30T09:05:18.000+09:00"}
      - {cafename: 셀프집수리, title: "<b>욕실</b> 줄눈만 셀프로", contents: "재료비 3만 2천원에 6시간 걸림. 허리 나갑니...", url: "https://cafe.example.com/selffix/79230", datetime: "2025-08-17T17:31:00.000+09:00"}
  - answer: |
      올해 후기를 보면 공사 방식에 따라 차이가 큽니다.

      - 기존 타일 위에 덧붙인 집: **⟦moved|265만|215만⟧ 원**, 2일
      - 누수로 전부 뜯어낸 집: **438만 원**, ⟦swapped|5|8⟧일 (철거 70만 원, 방수 55만 원 포함)
      - 호텔식으로 꾸민 집: **720만 원**, 8일

      물 새는 곳이 없다면 덧방으로 충분해요. 견적은 2~3곳에서 받아 보세요.

- id: ko-catcare-d3
  now: '2026-04-16T22:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 고양이 스케일링 비용 다들 얼마 냈대?
  - tool: search_kin
    arguments: {query: 고양이 스케일링 비용, display: 3}
    result: |
      <rss version="2.0"><channel><total>7412</total><start>1</start><display>3</display>
      <item><title>5살 코숏 &lt;b&gt;스케일링 비용&lt;/b&gt;</title><link>https://kin.example.com/detail?dirId=80510&amp;docId=481920337</link><description>4.8kg이고 동네 병원에서 피검사 9만원 포함 28만원 냈습니다. 오전 10시에 맡기고 4시에 데려...</description></item>
      <item><title>노묘 발치까지 했는데 적정한가요</title><link>https://kin.example.com/detail?dirId=80510&amp;docId=479355102</link><description>12살 페르시안 3.6kg입니다. 마취 전 검사 22만원, &lt;b&gt;스케일링&lt;/b&gt; 25만원, 발치 4개 32만원 해서 79만원이 나왔는데 약은 7일치...</description></item>
      <item><title>치과 전문 병원 다녀오신 분</title><link>https://kin.example.com/detail?dirId=80511&amp;docId=476018846</link><description>...저희 애(7살 러블)는 치과 방사선 11만원 포함 46만원이었어요. 예약은 3주 기다렸고 1년 6개월마다 하라고...</description></item></channel></rss>
  - answer: |
      질문·답변 글에 나온 사례는 28만 원부터 79만 원까지예요.

      동네 병원에 간 코리안 쇼트헤어는 혈액검사 포함 28만 원, 치과 전문 병원에 간 러시안블루는 방사선 촬영 포함 ⟦moved|46만|52만⟧ 원이었습니다. 가장 많이 나온 건 12살 노묘인데, 이빨 4개를 뽑는 데 32만 원, 마취 전 검사에 ⟦swapped|22만|9만⟧ 원이 들었어요.

- id: ko-encyclopedia-d3
  now: '2026-10-17T15:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 아이 숙제인데 가람산성에 대해 간단히 알려주세요
  - tool: wiki_search
    arguments: {srsearch: 가람산성, srlimit: 2}
    result: |
      {"batchcomplete":"","continue":{"sroffset":2},"query":{"searchinfo":{"totalhits":37},"search":[{"ns":0,"title":"가람산성","pageid":1840327,"size":14822,"wordcount":1306,"snippet":"<span class=\"searchmatch\">가람산성</span>은 해발 486m 가람산에 있는 포곡식 석축 산성이다. 1974년","timestamp":"2026-07-02T04:18:33Z"},{"ns":0,"title":"노루목성","pageid":2217905,"size":4109,"wordcount":372,"snippet":"<span class=\"searchmatch\">가람산성</span>에서 동쪽으로 3km 떨어진 보조 성으로 둘레는 870m, 높이는 3.2m이며 1627년에","timestamp":"2025-12-19T11:40:05Z"}]}}
  - tool: wiki_extract
    arguments: {pageid: 1840327, exchars: 450}
    result: |
      <p><b>가람산성</b>은 해발 486m 가람산에 있는 포곡식 석축 산성이다. 1974년 문화재로 지정되었으며 지정 면적은 412,650㎡이다.<sup>[1]</sup></p><h2>역사</h2><p>673년에 처음 쌓았고 1593년(선조 26)에 고쳐 쌓았다. 1998년부터 2011년까지 7차례 발굴에서 기와 등 유물 2,140여 점이 나왔다.<sup>[2][3]</sup></p><h2>구조</h2><p>외성은 둘레 4,320m, 높이 5.5m이고 내성은 둘레 1,150m, 높이 4m이다. 성문 4곳, 암문 6곳, 우물 12곳이 있었으나 현재는 남문과 우물 3곳만...</p>
  - answer: |
      가람산성은 높이 486m인 가람산에 돌로 쌓은 성이에요.

      - **언제 만들었나요?** 673년에 처음 쌓고 1593년에 고쳐 쌓았어요.
      - **얼마나 큰가요?** 바깥 성의 둘레는 약 4.3km, 안쪽 성의 둘레는 ⟦swapped|1,150|870⟧m예요.
      - **무엇이 나왔나요?** 기와 같은 유물이 ⟦moved|2,140|2,540⟧여 점 발견됐어요.
      - **지금은요?** 성문 4곳 가운데 남문만 남아 있어요.

- id: ko-aptnotice-d3
  now: '2026-05-17T19:30:00+09:00'
  timezone: Asia/Seoul
  system: 입주민 앱 도우미. 사용자는 107동 1203호에 산다.
  turns:
  - user: 단수한다던데 우리 동은 언제야?
  - tool: search_notices
    arguments: {keyword: 단수}
    result: |
      <ul class="board"><li data-no="1482"><a>[공고 제2026-41호] 저수조 청소에 따른 <em>단수</em> 안내</a><span>2026.05.12</span><span>조회 638</span></li><li data-no="1391"><a>급수펌프 교체 긴급 <em>단수</em>(완료)</a><span>2026.01.27</span><span>조회 1,054</span></li></ul><div class="paging">1 / 1</div>
  - tool: read_notice
    arguments: {id: 1482}
    result: |
      <div class="view"><p>상반기 저수조(총 1,400톤) 청소를 아래와 같이 실시합니다.</p><p>○ 101~104동(412세대) : 5. 19.(화) 09:00~15:00<br>○ 105~109동(536세대) : 5. 20.(수) 10:00~17:00<br>○ 상가 및 경로당 : 5. 21.(목) 06:00~08:30</p><p>※ 급수 재개 후 녹물이 나올 수 있으니 5분 이상 흘려보낸 뒤 사용 바랍니다.<br>※ 만 75세 이상 세대에는 생수 2L 6병을 배부하며&nbsp;</p><p>문의: 관리사무소 내선 201 (게시기간 5.12.~5.22.)</p></div>
  - answer: |
      107동은 **⟦swapped|5월 20일(수)|5월 19일(화)⟧ 오전 10시부터 오후 ⟦swapped|5|3⟧시까지** 물이 나오지 않습니다. 저수조 청소 때문이에요.

      쓸 물은 전날 미리 받아 두시고, 다시 나오기 시작하면 5분 이상 흘려보낸 뒤 쓰세요.

- id: ko-scholarship-d3
  now: '2026-08-10T13:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이 장학 공고 요약해줘. 나 학점 3.6이고 공대 3학년이야
  - tool: read_pdf
    arguments: {file: 늘푸른재단_선발공고.pdf, pages: "1-2"}
    result: |
      --- page 1/5 ---
      늘푸른장학재단 공고 제2026-7호
      2026년도 하반기(제19기) 장학생 선발
      1. 선발 분야 (총 135명)
      가. 성적우수 : 40명, 1인 300만원, 직전학기 3.8/4.5 이상
      나. 이공계인재 : 25명, 1인 450만원, 3.5 이상, 공학·자연계열
      3~4학년
      다. 희망나눔 : 70명, 1인 200만원, 2.8 이상, 학자금 지원 3구간 이하
      ※ 공통 : 직전학기 12학점 이상 이수
      - 1 -
      --- page 2/5 ---
      2. 접수 : 2026. 8. 17.(월) 09:00 ~ 8. 28.(금) 18:00
      3. 심사 : 서류 70점(성적 40, 자기소개서 30) + 면접 30점
      자기소개서는 2,000자 이내, 첨부는 10MB 이하
      4. 면접 9. 12.(토) / 발표 9. 21.(월) / 지급 10. 2.(금) 예정이며 타 재단에서 150만원 이상 수혜 시 중
      [truncated: 3,812 more characters]
  - answer: |
      **이공계인재** 분야에 지원하실 수 있어요. 직전 학기 학점 3.5 이상인 학생 ⟦swapped|25|40⟧명을 뽑아 **⟦moved|450만|400만⟧ 원**씩 줍니다. 성적우수 분야는 기준이 3.8이라 조금 모자라요.

      접수는 8월 17일부터 **28일 오후 6시**까지이고, 자기소개서는 2,000자 이내입니다. 직전 학기에 12학점 이상 들었는지도 확인하세요.
  - user: 소득 보는 전형은 얼마 줘? 결과는 언제 나오고
  - answer: |
      희망나눔은 학자금 지원 3구간 이하가 대상이고 70명에게 ⟦swapped|200만|300만⟧ 원씩 지급합니다. 합격자 발표는 9월 21일이에요.

- id: ko-recipe-d3
  now: '2026-11-21T16:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 에어프라이어 통삼겹 몇 도에 몇 분?
  - tool: search_blog
    arguments: {query: 에어프라이어 통삼겹 온도 시간, display: 3}
    result:
      total: 194327
      start: 1
      items:
      - {title: "<b>통삼겹</b> 겉바속촉 실패 없는 법", bloggername: 도토리부엌, postdate: "20261004", link: "https://blog.example.com/dotori/224031887", description: "고기 600g 기준이에요. 소금 1작은술 뿌려 30분 재우고 <b>180도</b>에서 20분, 뒤집어서..."}
      - {title: "저온으로 굽는 수육 같은 <b>통삼겹</b>", bloggername: 캠핑하는곰, postdate: "20260712", link: "https://blog.example.com/bear/223918204", description: "1kg을 140도로 70분 돌린 다음 마지막에 220도 6분! 12L 오븐형이라 바스켓형은..."}
      - {title: "<b>에어프라이어</b> 요리 15선", bloggername: 살림노트, postdate: "20250228", link: "https://blog.example.com/note/223774519", description: "...7. 군고구마 200도 35분 8. 치킨윙 190도 16분 9. <b>통삼겹</b>은 4cm 두께로"}
  - tool: fetch_page
    arguments: {url: "https://blog.example.com/dotori/224031887"}
    result: |
      <div class="se-main-container"><p>고기 600g 기준이에요(2~3인분, 마트에서 16,800원).</p><p>소금 1작은술 뿌려 30분 재우고 <b>180도</b>에서 20분, 뒤집어서 15분 더 구워요. 통마늘 10알은 이때 넣기!</p><p>껍질을 위로 두고 200도에서 5분이면 바삭해집니다. 꺼내서 8분 쉬게 한 뒤 썰어 주세요</p></div><span class="like">공감 412</span><span>댓글 57</span>
  - answer: |
      600g 기준으로 이렇게 하세요.

      1. 소금을 뿌려 30분 재웁니다.
      2. **180도에서 20분**, 뒤집어서 **⟦moved|15|12⟧분** 더 굽습니다.
      3. 껍질을 위로 놓고 **⟦swapped|200|220⟧도에서 5분** 마무리합니다.
      4. 8분 두었다가 썹니다.

      수육처럼 부드러운 쪽이 좋다면 1kg을 140도에서 70분 굽는 다른 블로거의 방법도 있어요.

- id: ko-rentsupport-d3
  now: '2026-02-24T09:50:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 다래시 청년 월세 지원 올해 조건이 어떻게 돼요?
  - tool: custom_search
    arguments: {q: 다래시 청년 월세 지원, num: 3}
    result: |
      {"kind":"customsearch#search","queries":{"nextPage":[{"count":3,"startIndex":4}]},"searchInformation":{"searchTime":0.318204,"formattedTotalResults":"24,700"},"items":[
      {"title":"2026년 청년 월세 지원 모집 | 다래시청","link":"https://city.example.com/board/20418","htmlSnippet":"2026. 2. 16. <b>...</b> 19~39세 무주택 1인 가구 1,800명에게 <b>월</b> 25만원씩 최대 12개월. 보증금 8천만원·<b>월세</b> 65만원 이하, 기준 중위소득 150% 이하. 신청 3. 3.~3. 20.&nbsp;..."},
      {"title":"2025 다래시 청년월세 총정리(+탈락 후기)","link":"https://blog.example.com/p/771","htmlSnippet":"2025. 3. 7. <b>...</b> 19~34세 1,200명, <b>월</b> 20만원 10개월 <b>지원</b>. 보증금 5천만원·<b>월세</b> 60만원 이하인데 경쟁률이 4.3대 1이라&nbsp;..."},
      {"title":"신혼부부 전세이자 지원 | 다래시청","link":"https://city.example.com/board/20377","htmlSnippet":"2026. 1. 29. <b>...</b> 혼인 7년 이내 500가구, 대출잔액의 1.5%(연 최대 130만원)를&nbsp;..."}]}
  - answer: |
      시청 공고에 따르면 올해는 ⟦swapped|1,800|1,200⟧명에게 **월 25만 원씩 최대 12개월** 지원합니다.

      - 대상: 19~39세 무주택 1인 가구
      - 주택: 보증금 8,000만 원, 월세 ⟦moved|65만|75만⟧ 원 이하
      - 소득: 기준 중위소득 150% 이하
      - 신청: 3월 3일~20일

      블로그에 보이는 '월 20만 원'은 작년 기준이니 헷갈리지 마세요.

- id: ko-hotdeal-d3
  now: '2026-11-11T12:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 핫딜 게시판에 모니터 올라온 거 있어?
  - tool: scrape_board
    arguments: {board: hotdeal, keyword: 모니터}
    result: |
      <tr><td>604218</td><td class="title">[하루마켓] 뷰렉스 27인치 QHD 180Hz <b>모니터</b> (189,000원/무료) <span class="cmt">74</span></td><td>11:42</td><td class="rec">추천 38</td><td>조회 12,904</td></tr>
      <tr><td>604177</td><td class="title">[몰몰] 오르빗 32인치 4K USB-C 90W <b>모니터</b> 카드할인... (347,500원/5,000원) <span class="cmt">29</span></td><td>09:15</td><td class="rec">추천 16</td><td>조회 8,337</td></tr>
      <tr class="end"><td>603952</td><td class="title"><s>[직구] 15.6인치 휴대용 <b>모니터</b> ($58.9/무료)</s> 품절 <span class="cmt">112</span></td><td>26/11/10</td><td class="rec">추천 51</td><td>조회 23,460</td></tr>
  - answer: |
      살아 있는 딜은 2개예요.

      - **뷰렉스 27인치** QHD 180Hz: 18만 9천 원, 무료 배송 (추천 ⟦swapped|38|51⟧)
      - **오르빗 32인치** 4K: ⟦moved|34만 7,500|31만 7,500⟧원, 배송비 5천 원 (추천 16)

      어제 올라온 휴대용은 품절됐습니다.
  - user: 싼 거 댓글 반응은?
  - tool: get_comments
    arguments: {post: 604218, sort: best, limit: 3}
    result: |
      <li id="c9913027"><b>밤톨</b> 역대가는 7월에 175,000이었음. 그래도 평소 23만 하던 거라 탑승 <i>+21</i> 11:47</li>
      <li id="c9913064"><b>rgb덕후</b> 8개월째 쓰는 중. 밝기 350니트 괜찮고 HDMI로는 144Hz까지만 나옵니다 DP 쓰세... <i>+14</i> 11:55</li>
      <li id="c9913110"><b>모래</b> 무결점은 2만원 추가네요 AS 3년 <i>+6</i> 12:08</li>
  - answer: |
      대체로 살 만하다는 분위기입니다. 평소 23만 원 하던 제품이고, 역대 최저가는 7월의 ⟦moved|17만 5천|15만 5천⟧ 원이었대요. 실사용자 말로는 HDMI 연결 시 144Hz까지만 나오니 DP 케이블을 쓰라고 합니다.

- id: ko-mailbox-d3
  now: '2026-09-08T08:55:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 안 읽은 메일 중에 돈 나가는 것만 추려줘
  - tool: search_messages
    arguments: {q: "is:unread newer_than:7d"}
    result: |
      {"resultSizeEstimate":4,"messages":[
      {"id":"1992a7f3","internalDate":"1788742931000","sizeEstimate":48211,"from":"온새카드","subject":"9월 이용대금 명세서","snippet":"결제하실 금액 1,284,630원 결제일 9월 14일 일시불 976,630원 할부 308,000원(2/6회차) 적립 예정 8,412P 잔여 한도..."},
      {"id":"19925c10","internalDate":"1788633652000","sizeEstimate":19377,"from":"구름드라이브","subject":"연간 요금제가 곧 갱신됩니다","snippet":"2TB 요금제가 9월 19일에 119,000원으로 자동 갱신됩니다(기존 99,000원). 현재 사용량 612GB&#8230;"},
      {"id":"1991e8b4","internalDate":"1788512407000","sizeEstimate":102954,"from":"멋장이몰","subject":"(광고) 가을 신상 최대 70%","snippet":"5만원 이상 구매 시 &lt;7,000원 쿠폰&gt; 단 48시간..."},
      {"id":"19914d62","internalDate":"1788413256000","sizeEstimate":33106,"from":"바른손해보험","subject":"자동차보험 만기 안내","snippet":"9월 27일 만기 예정이며 갱신 보험료는 642,180원(전년 688,900원)입니다. 연 1만km 이하 주행 시 최대 21% 환..."}]}
  - answer: |
      3건입니다. 빠른 순서대로 적었어요.

      | 날짜 | 내용 | 금액 |
      |---|---|--:|
      | 9월 14일 | 카드 대금 | 1,284,630원 |
      | ⟦swapped|9월 19일|9월 27일⟧ | 클라우드 저장소 자동 갱신 | 119,000원 |
      | 9월 27일 | 차 보험 갱신 | ⟦moved|642,180|542,180⟧원 |

      클라우드는 99,000원에서 올랐는데 2TB 중 612GB만 쓰고 계시니 낮은 요금제도 살펴보세요.

- id: ko-teamchat-d3
  now: '2026-10-06T17:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 워크숍 장소 결국 어디로 정해졌지? 채팅 좀 찾아줘
  - tool: search_chat
    arguments: {query: 워크숍, count: 3}
    result: |
      {"ok":true,"messages":{"total":46,"paging":{"count":3,"page":1,"pages":16},"matches":[
      {"channel":{"id":"C04HR","name":"총무"},"username":"hana","ts":"1790925669.004219","reply_count":2,"text":"<!here> *워크숍* 투표 마감! 가평 19표, 강화 11표, 기권 3. 가평으로 갑니다 :tada:"},
      {"channel":{"id":"C04HR","name":"총무"},"username":"hana","ts":"1790647487.118730","text":"*워크숍* 후보 ① 가평 물안개연수원 1박 286만원(최대 40명, 회사에서 80분) ② 강화 노을펜션 1박 214만원(최대 35명, 95분) 바비큐는 인당 2.8만..."},
      {"channel":{"id":"C01GN","name":"잡담"},"username":"doyun","ts":"1790051882.550146","text":"작년 *워크숍* 때 27명이서 고기 18kg 먹은 거 실화냐"}]}}
  - tool: get_thread
    arguments: {channel: C04HR, ts: "1790925669.004219"}
    result: |
      {"ok":true,"has_more":false,"messages":[{"user":"U02HANA","ts":"1790926831.771204","text":"10/29(목)~30(금) 확정, 계약금 60만원 넣었어요. 45인승 버스 9시 30분 출발","reactions":[{"name":"+1","count":14}]},{"user":"U07MINJ","ts":"1791245575.209381","text":"불참자는 10/13까지 <https://forms.example.com/5521|여기>에 적어주세요. 현재 참석 31명"}]}
  - answer: |
      **가평 물안개연수원**입니다. 10월 2일에 마감한 투표에서 ⟦moved|19|22⟧표를 받아 강화(11표)를 이겼어요.

      일정은 10월 29일~30일이고 버스는 9시 30분에 출발합니다. 숙박비는 ⟦swapped|286만|214만⟧ 원이며 계약금 60만 원은 이미 냈대요. 못 가시면 13일까지 폼에 적어야 합니다.

- id: ko-travelpolicy-d3
  now: '2026-04-07T14:30:00+09:00'
  timezone: Asia/Seoul
  system: 사내 규정 안내 봇입니다. 최신 개정본만 근거로 삼습니다.
  turns:
  - user: 다음 주 도쿄 출장인데 호텔 한도랑 일비 얼마예요? 과장입니다
  - tool: wiki_cql_search
    arguments: {cql: 'text ~ "해외 출장 숙박비"', limit: 3}
    result:
      start: 0
      size: 3
      totalSize: 18
      searchDuration: 142
      results:
      - {content: {id: "884310217", version: 9}, title: "@@@hl@@@해외 출장@@@endhl@@@ 여비 규정 (2026.1.1. 개정)", lastModified: "2026-01-05T01:22:10.000Z", excerpt: "제12조 팀장 미만 직원의 1박 @@@hl@@@숙박비@@@endhl@@@ 상한은 가 지역(뉴욕·런던) 260달러, 나 지역(도쿄·싱가포르) 190달러, 다 지역 130달러로 한다. 일비는 각각 85달러, 70달러, 50달러이며 팀장 이상은 20%를 가산..."}
      - {content: {id: "884310562", version: 4}, title: 출장 정산 FAQ, lastModified: "2026-02-11T07:45:38.000Z", excerpt: "...품의는 출발 5영업일 전까지, 정산은 귀국 후 14일 이내. 비행 8시간 이상이면 좌석 지정비 10만원까지..."}
      - {content: {id: "512774903", version: 6}, title: "[폐지] 여비 규정 2023", lastModified: "2023-03-02T00:10:51.000Z", excerpt: "@@@hl@@@숙박비@@@endhl@@@ 가 지역 220달러, 나 지역 160달러, 다 지역 110달러, 일비 일괄 55달러..."}
  - answer: |
      도쿄는 '나 지역'이어서 숙박비는 **1박 ⟦swapped|190|160⟧달러**까지, 일비는 **⟦swapped|70|85⟧달러**입니다(여비 규정 제12조, 팀장 미만 기준).

      품의는 출발 5영업일 전까지 올려야 하니 서두르시고, 정산은 귀국 후 14일 안에 마치시면 됩니다.

- id: ko-pressrelease-d3
  now: '2026-07-28T13:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 오늘 나온 1인 가구 조사 보도자료 핵심만 뽑아줘
  - tool: read_feed
    arguments: {url: "https://press.example.com/atom.xml", limit: 2}
    result: |
      <feed><updated>2026-07-28T03:00:00Z</updated><entry><id>tag:press,2026:15872</id><title>2026 새빛도 1인 가구 실태조사 결과</title><published>2026-07-28T03:00:00Z</published><summary type="html"><![CDATA[<p>□ 도내 1인 가구는 48만 7천 가구로 전체의 37.4%를 차지, 2021년(39만 2천 가구, 32.1%)보다 늘었다.</p><p>○ 연령별로는 60세 이상 36.8%, 39세 이하 33.5%, 40~59세 29.7% 순</p><p>○ 월평균 소득은 청년층 268만 원, 중장년층 312만 원, 고령층 147만 원이며 생활비는 각각 171만 원, 184만 원, 109만 원</p><p>○ 어려운 점(복수응답)은 아플 때 대처 44.2%, 균형 잡힌 식사 38.9%, 외로움 23.6%, 주거 불안 17.3%</p><p>□ 조사는 3월 9일~4월 24일 5,200명 대상(95% 신뢰수준 ±1.4%p)... <a>더보기</a></p>]]></summary><link rel="enclosure" length="2841907"/></entry><entry><id>tag:press,2026:15869</id><title>무더위 쉼터 2,316곳 야간 개방</title><published>2026-07-27T00:30:00Z</published><summary>8월 31일까지 21시로 연장하고 예산 14억 원을...</summary></entry></feed>
  - answer: |
      - 새빛도의 1인 가구는 **48만 7천 가구**로 전체의 37.4%입니다. 2021년에는 32.1%였습니다.
      - 60세 이상이 ⟦swapped|36.8|33.5⟧%로 가장 많습니다.
      - 가장 큰 어려움은 '아플 때 대처'(⟦moved|44.2|49.2⟧%), 그다음은 식사(38.9%)입니다.
  - user: 노인들 소득은 젊은 사람에 비해 어때?
  - answer: |
      고령층은 월평균 147만 원으로 청년층(⟦swapped|268만|312만⟧ 원)보다 훨씬 적습니다. 그중 109만 원을 생활비로 씁니다.

- id: ko-reviews-d3
  now: '2026-06-30T20:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이 제습기 후기 어때? 상품번호 7731902
  - tool: get_review_summary
    arguments: {productNo: 7731902}
    result: <div class="score"><strong>4.6</strong>/5 <span>리뷰 3,482건</span> <span>포토 1,207</span></div><ul><li>5점 74%</li><li>4점 17%</li><li>3점 5%</li><li>2점 2%</li><li>1점 2%</li></ul>
  - tool: list_reviews
    arguments: {productNo: 7731902, sort: helpful, size: 3}
    result:
      page: 1
      totalPages: 1161
      contents:
      - {id: 4410927735, score: 5, option: "용량: 16L", helpCount: 214, createDate: "26.06.11.", body: "반지하 9평 삽니다. 습도 82%에서 2시간 만에 <em>55%</em>까지 내려가요.<br>물통 4.5L는 하루 2번 비움. 한 달 전기료는 7천원쯤 더..."}
      - {id: 4398104462, score: 2, option: "용량: 20L", helpCount: 167, createDate: "26.05.29.", body: "아기 방에 두려고 샀는데 앱으로 재보니 <em>소음</em> 52dB 나옵니다. 상세페이지엔 36dB이라면서요? 방 온도도 3도 올라가고..."}
      - {id: 4402551908, score: 4, option: "용량: 20L", helpCount: 93, createDate: "26.06.03.", body: "34평 거실에서 씀. 수건 20장 4시간이면 마름. 전기료 월 1만 1천원 정도 늘었고 무게 15.8kg라 문턱 넘기가..."}
  - answer: |
      리뷰 3,482건 평균 **4.6점**으로 좋은 편입니다.

      👍 반지하에 사는 구매자는 2시간 만에 습도가 82%에서 55%로 내려갔고, 전기료는 월 ⟦swapped|7천|1만 1천⟧ 원쯤 늘었다고 해요.

      👎 아기 방에 두려던 분은 소음이 광고(36dB)와 달리 ⟦moved|52|58⟧dB이었다며 2점을 줬습니다. 큰 모델은 15.8kg이라 옮기기 힘들다는 말도 있어요.

- id: ko-manual-d3
  now: '2026-01-09T21:35:00+09:00'
  timezone: Asia/Seoul
  system: 클린웨이브 식기세척기 고객 지원. 설명서 검색 결과로만 답하세요.
  turns:
  - user: 에코 코스가 원래 이렇게 오래 걸려요? 빨리 되는 건 없나요
  - tool: retrieve_chunks
    arguments: {query: 코스별 소요 시간, top_k: 3}
    result:
    - {score: 0.8714, metadata: {source: DW-1260_manual.pdf, page: 23, chunk: 61}, text: "<table><tr><th>코스</th><th>온도(℃)</th><th>시간(분)</th><th>물(L)</th><th>전력량(kWh)</th></tr><tr><td>표준</td><td>60</td><td>115</td><td>12.5</td><td>1.12</td></tr><tr><td>강력</td><td>75</td><td>148</td><td>16.0</td><td>1.58</td></tr><tr><td>에코</td><td>50</td><td>195</td><td>9.4</td><td>0.76</td></tr><tr><td>급속</td><td>45</td><td>34</td><td>8.2</td><td>0.61</td></tr><tr><td>불"}
    - {score: 0.8032, metadata: {source: DW-1260_manual.pdf, page: 24, chunk: 62}, text: "니다. 급속 코스는 4인분 이하의 가벼운 오염에 적합하며 건조 행정이 없습니다. 추가 건조 선택 시 25분, 고온 살균 선택 시 18분이 늘어나며 급수 온도가 15℃ 미만이면"}
    - {score: 0.6127, metadata: {source: DW-1260_manual.pdf, page: 41, chunk: 108}, text: "정격 220V 60Hz, 소비전력 1,850W, 급수 압력 0.05~0.8MPa, 크기 598×815×"}
  - answer: |
      네, 정상입니다. 에코 코스는 50℃의 낮은 온도로 천천히 씻어서 **3시간 15분**이 걸리고, 대신 물을 ⟦swapped|9.4|8.2⟧L만 씁니다.

      가장 빠른 것은 **급속 코스(⟦moved|34|29⟧분)**인데 4인분 이하의 가벼운 설거지용이고 건조는 되지 않습니다. 평소에는 1시간 55분짜리 표준 코스를 권해 드립니다. (설명서 23~24쪽)

- id: ko-travelinsurance-d3
  now: '2026-08-25T10:20:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 여행 중에 폰 액정 깨지고 비행기도 6시간 지연됐는데 보험 되나요
  - tool: get_certificate
    arguments: {customer: me}
    result: |
      증권번호 2026-TR-0418827 | <b>든든플랜</b> | 보험기간 2026.08.14 07시 ~ 2026.08.22 23시 | 보험료 23,410원
      상해사망 2억 / 해외의료비 5,000만 / 배상책임 3,000만 / 휴대품손해 100만 / 항공기지연 30만 / 수하물지연 50만
  - tool: search_terms
    arguments: {q: 휴대품 항공기 지연, size: 3}
    result: |
      {"took":17,"hits":{"total":{"value":11,"relation":"eq"},"max_score":9.4127,"hits":[{"_id":"sp-14-3","_score":9.4127,"highlight":{"body":["제3조 <em>휴대품</em> 1개당 20만원(이동통신 단말기는 15만원)을 한도로 하며 1사고당 자기부담금 1만원을 공제합니다. 분실은"]}},{"_id":"sp-21-1","_score":8.0653,"highlight":{"body":["<em>항공기</em>가 4시간 이상 <em>지연</em>된 경우 실제 지출한 식사비·숙박비를 가입금액 한도에서","위탁 수하물이 12시간 이상 <em>지연</em> 도착한 경우 120시간 내 구입한"]}},{"_id":"gn-37","_score":3.2218,"highlight":{"body":["청구권은 3년간 행사하지 않으면 소멸하며, 서류 접수 후 3영업일 이내"]}}]}}
  - answer: |
      둘 다 청구하실 수 있습니다.

      **휴대폰 파손**: 수리비를 ⟦moved|15만|18만⟧ 원 한도로 보상하고 자기부담금 1만 원을 뺍니다.

      **비행기 지연**: 6시간이면 기준인 4시간을 넘습니다. 기다리는 동안 실제로 쓴 식비와 숙박비를 ⟦swapped|30만|50만⟧ 원까지 받을 수 있어요.

      수리 영수증과 항공사 지연 확인서를 준비해 3년 안에 청구하세요.

- id: ko-patchnotes-d3
  now: '2026-03-25T18:30:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 패치에서 궁수 너프됨? 점검은 몇 시까지야
  - tool: get_forum_topic
    arguments: {slug: patch-notes-latest}
    result: |
      {"id":30918,"title":"3월 26일(목) 업데이트 안내 (Ver 4.12)","posts_count":287,"views":41263,"like_count":96,"created_at":"2026-03-25T07:00:04.118Z","post_stream":{"posts":[{"id":771204,"post_number":1,"username":"GM별무리","cooked":"<p>점검: 06:00 ~ 11:30 / 다운로드 약 2.3GB</p><h3>궁수</h3><ul><li>관통 화살 피해량 420% → <strong>365%</strong></li><li>후퇴 사격 재사용 12초 → <strong>15초</strong></li><li>기본 치명타 확률 8% → 10%</li></ul><h3>마법사</h3><ul><li>운석 낙하 피해량 510% → <strong>580%</strong></li><li>점멸 재사용 20초 → 18초</li></ul><h3>기사</h3><ul><li>방패 돌진 피해량 240% → 275%, 기절 1.5초 → 1.2초</li></ul><p>점검 보상: 보석 300개, 피로 회복제 5개(4월 2일까지 수령)</p><p>서리 동굴 입장 레벨이 65에서 60으로 낮아지고&hellip;","reads":18442,"score":7310.4}]}}
  - answer: |
      네, 너프 쪽이에요. 관통 화살 피해량이 420%에서 **⟦moved|365|325⟧%**로 깎이고 후퇴 사격 쿨타임은 12초에서 **⟦swapped|15|18⟧초**로 늘어납니다. 그나마 치명타 확률은 10%로 올라요.

      점검은 오전 6시부터 11시 30분까지이고 보상으로 보석 300개를 줍니다.
  - user: 법사는?
  - answer: |
      버프입니다. 운석이 ⟦swapped|510|420⟧%에서 580%로 세지고 점멸 쿨타임도 18초로 줄어요.

- id: ko-jobposting-d3
  now: '2026-05-06T22:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 대전 쪽 회계 경력직 공고 찾아줘. 4년차야
  - tool: web_search
    arguments: {query: 대전 회계 경력 채용, max_results: 3}
    result: |
      {"query":"대전 회계 경력 채용","answer":null,"response_time":1.84,"results":[
      {"title":"(주)미르정밀 재무회계 대리급","url":"https://jobs.example.com/rec/50817742","score":0.88213,"content":"<dt>경력</dt><dd>3~6년</dd><dt>급여</dt><dd>연 4,200~4,800만원</dd> 유성구 테크노2로 | 사원수 186명 | 매출 740억(2025) | 마감 05/15(금) | 지원자 43명 | 복지포인트 연 120만..."},
      {"title":"온결바이오 결산·세무 담당","url":"https://jobs.example.com/rec/50790315","score":0.84107,"content":"경력 4년↑ · 연봉 5,100만원 이상 · 주 2회 재택 · 사원수 72명 · 설립 2017년 · ~05/24(일) · 지원자 28명 ... 상장 준비 경험 우대, 수습 3개월"},
      {"title":"한밭푸드시스템 회계팀장","url":"https://jobs.example.com/rec/50764480","score":0.71952,"content":"<b>경력 10년 이상</b> 연 6,500만원~ 팀원 5명 관리, 사원수 410명, 마감 05/31 조회 2,217..."}]}
  - answer: |
      4년 차에 맞는 곳은 두 군데입니다.

      **미르정밀** (재무회계 대리급)
      연봉 4,200만~4,800만 원, 직원 ⟦swapped|186|410⟧명 규모이고 5월 15일에 마감합니다.

      **온결바이오** (결산·세무)
      연봉 ⟦moved|5,100만|5,600만⟧ 원 이상에 주 2회 재택이 가능하고 5월 24일까지 받습니다.

      한밭푸드는 경력 10년 이상의 팀장 자리라 뺐어요.

- id: ko-marathon-d3
  now: '2026-08-31T12:05:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 은빛호수 마라톤 접수 언제야? 코스별 정보도 표로
  - tool: brave_web_search
    arguments: {q: 은빛호수 마라톤 접수, count: 2}
    result: |
      {"type":"search","web":{"results":[{"title":"제14회 은빛호수 마라톤 대회요강","url":"https://run.example.com/2026/guide","description":"2026년 11월 8일(일) 개최. <strong>접수</strong>는 9월 3일 14시부터 선착순...","age":"6 days ago","page_age":"2026-08-25T02:11:00"},{"title":"13회 은빛호수 하프 완주 후기 1:52:37","url":"https://blog.example.com/r/4418","description":"작년엔 <strong>접수</strong> 26분 만에 마감. 참가비 45,000원, 16km 지점 오르막 700m에서 페이스 5:50까지...","page_age":"2025-11-11T13:40:00"}]}}
  - tool: scrape
    arguments: {url: "https://run.example.com/2026/guide"}
    result:
      success: true
      metadata: {statusCode: 200, creditsUsed: 1}
      markdown: |
        # 제14회 대회요강
        일시 2026. 11. 8.(일) 07:20 집결<br>접수 9. 3.(목) 14:00 ~ 선착순
        풀(42.195km)은 08:00 출발, 참가비 70,000원, 정원 2,500명, 제한 5시간입니다. 하프(21.0975km)는 08:20 출발, 50,000원, 4,000명, 3시간이며 10km는 08:45 출발, 40,000원, 6,000명, 1시간 30분입니다. 5km 가족런은 09:10 출발, 25,000원, 1,500명, 1시간.
        시상: 풀 1위 150만원, 2위 100만원, 3위 60만원 / 하프 1위 80만원, 2위 50만원, 3위 30만원 / 10km 1위 40만원
        급수대 2.5km마다, 페이스메이커 3:30·4:00·4:30, 티셔츠 85~110호, 주차 1,100면, 셔틀 06:00부터 15분 간격
        환불: 9. 30.까지 100%, 10. 15.까지 50%, 이후 불가. 기념품은 10. 26.부터 순차 발...
  - answer: |
      접수는 **9월 3일(목) 오후 2시**부터 선착순이고 대회는 11월 8일입니다. 작년에는 26분 만에 마감됐다고 해요.

      | 코스 | 출발 | 참가비 | 정원 | 제한 시간 |
      |---|---|---|---|---|
      | 풀 | 8:00 | 7만 원 | ⟦moved|2,500|3,000⟧명 | 5시간 |
      | 하프 | 8:20 | ⟦swapped|5만|4만⟧ 원 | 4,000명 | 3시간 |
      | 10km | 8:45 | 4만 원 | 6,000명 | 90분 |
      | 5km 가족런 | 9:10 | 2만 5천 원 | 1,500명 | 60분 |

      9월 30일까지 취소하면 전액 환불됩니다.

- id: ko-laptopreview-d3
  now: '2026-02-12T23:00:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 이 노트북 비교 영상 결론만 알려줘 https://video.example.com/w/k82Lq
  - tool: get_transcript
    arguments: {id: k82Lq, lang: ko}
    result: |
      <transcript><text start="12.48" dur="5.2">오늘은 에어릿 14랑 노바북 16을 3주 동안 써 보고</text>
      <text start="74.16" dur="6.84">무게는 실측으로 에어릿이 1.08kg 노바북이 1.52kg 어댑터는 둘 다 한 180g</text>
      <text start="203.9" dur="7.12">밝기 200니트로 영상 틀어 놨더니 작은 애가 16시간 20분 큰 애는 11시간 45분 <font color="#CCCCCC">갔고요</font></text>
      <text start="388.02" dur="8.3">4K 10분짜리 내보내기는 노바북 4분 10초 에어릿은 7분 35초 팬 소음은 47 대 38데시벨</text>
      <text start="561.7" dur="6.05">가격은 램 16기가 기준 에어릿 139만 원 노바북 174만 원인데 32기가로 가면 22만 원 더</text>
      <text start="642.33" dur="4.9">[음악] 통학하면 에어릿 편집하면 노바북 저라면 그냥</text></transcript>
  - answer: |
      결론은 **통학용이면 에어릿, 영상 편집용이면 노바북**입니다.

      에어릿은 1.08kg으로 가볍고 배터리가 ⟦swapped|16시간 20분|11시간 45분⟧ 갔으며 139만 원입니다. 노바북은 1.52kg에 ⟦moved|174만|194만⟧ 원이지만, 영상 내보내기를 4분 10초에 끝내 에어릿(7분 35초)보다 훨씬 빨랐어요.
  - user: 배터리 얘기 몇 분쯤 나와?
  - answer: |
      **⟦swapped|3분 23초|6분 28초⟧** 부근입니다. 화면 밝기를 200니트로 맞추고 영상을 계속 재생한 테스트예요.

- id: ko-textmessages-d3
  now: '2026-12-15T09:10:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 어제오늘 온 문자 중에 챙길 거 있나 봐줘
  - tool: list_sms
    arguments: {box: inbox, limit: 5}
    result: |
      Row: 0 _id=8841, thread_id=212, date=1797292040113, read=0, body=[Web발신] [새길택배] 고객님의 상품(감귤 5kg)을 오늘 14~16시 배송 예정입니다. 운송장 6402-****-1187
      Row: 1 _id=8840, thread_id=97, date=1797238925870, read=0, body=[Web발신] <고른이치과> 12/17(목) 15:40 예약되어 있습니다. 변경은 1일 전까지, 주차 2시간 무...
      Row: 2 _id=8839, thread_id=33, date=1797226248402, read=0, body=[Web발신] [한빛가스] 11월분 87,340원(사용량 79㎥)이 잔액 부족으로 미출금. 12/21 재출금 예정, 이후 연체료 2%...
      Row: 3 _id=8838, thread_id=41, date=1797214533266, read=1, body=[Web발신] [온통신] 11월 요금 56,900원 정상 출금. 데이터 18.4GB 사용, 약정 잔여 7개월
      Row: 4 _id=8837, thread_id=305, date=1797210002951, read=0, body=(광고) 연말 안경테 40% + 렌즈 1+1, 12/31까지...
  - answer: |
      챙기실 건 세 가지예요.

      1. **가스비 ⟦swapped|87,340|56,900⟧원**이 잔액 부족으로 안 빠져나갔어요. 12월 21일에 다시 출금되니 그 전에 채워 두세요.
      2. **치과**는 ⟦date|17일|18일⟧ 목요일 오후 3시 40분입니다.
      3. **귤 택배**가 오늘 오후 2시에서 4시 사이에 옵니다.

- id: ko-schoolletter-d3
  now: '2026-04-20T20:15:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 가정통신문 찍은 건데요, 첫째는 5학년 둘째는 2학년이에요. 뭐 챙겨야 해요?
  - tool: ocr_document
    arguments: {image: IMG_4471.jpg}
    result: |
      {"apiVersion":"1.1","confidence":0.9642,"metadata":{"pages":[{"page":1,"width":3024,"height":4032}]},"elements":[
      {"id":0,"category":"heading1","html":"<h1>봄 현장체험학습 안내 (제2026-38호)</h1>"},
      {"id":1,"category":"paragraph","html":"<p>1~2학년: 5월 7일(목) 숲속동물농장, 9:00 출발 14:00 도착, 1인 23,500원(입장료 9,000 차량비 14,500), 도시락 지참</p>"},
      {"id":2,"category":"paragraph","html":"<p>3~4학년: 5월 12일(화) 어린이과학관, 8:50 출발 15:00 도착, 1인 27,000원(입장료 11,000 차량비 16,000), 도시락 지참</p>"},
      {"id":3,"category":"paragraph","html":"<p>5~6학년: 5월 14일(목) 직업체험마을, 8:20 출발 16:30 도착, 1인 46,800원(체험비 21,000 차량비 17,800 중식 8,000)</p>"},
      {"id":4,"category":"paragraph","html":"<p>동의서는 4월 24일(금)까지 제출, 경비는 4월 28일 스쿨뱅킹 인출. 용돈은 5,000원 이내로 하며 멀미약은 출발 30분 전에 가정에</p>"}]}
  - answer: |
      먼저 **동의서를 이번 주 금요일(4월 24일)까지** 보내 주세요.

      - **첫째**: 5월 14일 직업체험마을, ⟦swapped|8시 20분|8시 50분⟧ 출발, 46,800원 (점심 포함)
      - **둘째**: 5월 7일 동물농장, 9시 출발, ⟦swapped|23,500|27,000⟧원 (**도시락 필요**)

      비용은 4월 28일에 스쿨뱅킹에서 빠져나갑니다.
  - user: 통장에 얼마 넣어두면 되죠? 큰애는 몇 시에 와요?
  - answer: |
      둘이 합쳐 **⟦derived|70,300|73,800⟧원**입니다. 큰아이는 오후 4시 30분에 도착해요.

- id: ko-recall-d3
  now: '2026-09-17T11:40:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 볼티오 보조배터리 리콜한다는데 내 거 2만짜리도 해당돼?
  - tool: news_search
    arguments: {q: 볼티오 보조배터리 리콜, count: 2, textDecorations: true}
    result: |
      {"_type":"News","totalEstimatedMatches":143,"value":[{"name":"<b>볼티오</b>, <b>보조배터리</b> 2종 12만여 대 자발적 <b>리콜</b>","url":"https://news.example.com/v/20260916101522","description":"과열 신고 37건이 접수됐으며 이 중 화재가 6건이다. 대상은 1만mAh 제품 8만3400대와 2만mAh 제품 4만1200대로, 회사 점유율은 14%...","datePublished":"2026-09-16T01:15:00.0000000Z","image":{"thumbnail":{"width":700,"height":466}}},{"name":"배터리 화재 5년 새 2.4배","url":"https://news.example.com/v/20260902063011","description":"지난해 612건으로 집계됐고 51%가 충전 중에...","datePublished":"2026-09-01T21:30:00.0000000Z"}]}
  - tool: open_url
    arguments: {url: "https://voltio.example.com/notice/318"}
    result: |
      L12: <h2>자발적 회수 안내</h2>
      L13: VP-10S(10,000mAh): 2025년 3월~8월 제조분, 환불액 24,900원
      L14: VP-20S(20,000mAh): 2025년 6월~11월 제조분, 환불액 39,900원
      L15: VP-05M(5,000mAh)은 대상이 아닙니다.
      L16: 제조 연월은 제품 뒷면에 표기. 접수 2026.09.21~12.31, 평일 09:00~18:00
      L17: 회수 후 7영업일 내 입금되며 교환 선택 시 1만원 쿠폰을 추가로 ... [18 of 46 lines]
  - answer: |
      20,000mAh 모델은 **2025년 6월~⟦swapped|11월|8월⟧ 제조분**이면 해당됩니다. 뒷면의 제조 연월을 확인해 보세요.

      과열 신고가 37건, 그중 화재가 6건 있었으니 대상이면 바로 사용을 멈추셔야 합니다. 9월 21일부터 12월 31일까지 접수하면 ⟦moved|39,900|34,900⟧원을 돌려받을 수 있어요.

- id: ko-exhibition-d3
  now: '2026-07-03T15:25:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 내일 물빛미술관 가려는데 무슨 전시 해?
  - tool: wp_list_posts
    arguments: {categories: 7, per_page: 3}
    result: |
      [{"id":5127,"date":"2026-06-18T10:00:00","author":4,"featured_media":5131,"title":{"rendered":"빛을 접는 사람들 &#8211; 북유럽 유리공예 100년"},"excerpt":{"rendered":"<p>6.20.&#8211;10.11. 본관 1·2전시실. 작가 34명의 작품 162점. 성인 18,000원, 청소년 12,000원. 해설 11시·15시(약 50분) [&hellip;]</p>"}},
      {"id":4983,"date":"2026-04-02T09:30:00","author":4,"featured_media":4990,"title":{"rendered":"골목의 오후: 1970년대 도시 사진"},"excerpt":{"rendered":"<p>4.4.&#8211;7.5. 별관. 흑백사진 88점과 영상 3편. 성인 7,000원, 청소년 4,000원. 누적 관람객 5만 명을 [&hellip;]</p>"}},
      {"id":5204,"date":"2026-07-01T14:12:09","author":9,"featured_media":0,"title":{"rendered":"여름 운영 안내"},"excerpt":{"rendered":"<p>7~8월 평일 10:00&#8211;18:00, 토요일은 21:00까지 연장(입장 마감 1시간 전). 주차 120면, 관람객 2시간 무료 후 10분당 500원 [&hellip;]</p>"}}]
  - answer: |
      두 가지를 볼 수 있어요.

      **북유럽 유리공예전**은 작품 ⟦moved|162|142⟧점이 나오는 큰 전시로 성인 18,000원이고, 오전 11시와 오후 3시에 해설이 있습니다. 별관의 **도시 사진전**은 성인 ⟦swapped|7,000|18,000⟧원인데 7월 5일에 끝나니 이번에 같이 보세요.

      내일은 토요일이라 밤 9시까지 열고, 주차는 2시간 무료입니다.

- id: ko-earnings-d3
  now: '2026-10-29T16:45:00+09:00'
  timezone: Asia/Seoul
  turns:
  - user: 소담식품 실적 나왔지? 기사랑 증권사 반응 요약
  - tool: extract_article
    arguments: {url: "https://biz.example.com/article/2026102938871"}
    result:
      title: 소담식품 3분기 영업익 612억…라면 수출이 끌었다
      published: "입력 2026.10.29 10:12 | 수정 2026.10.29 15:41"
      length: 1874
      content: "<p>소담식품은 3분기 연결 매출이 전년 동기보다 11.4% 늘어난 7843억원, 영업이익은 27.8% 증가한 612억원이라고 29일 밝혔다. 시장 전망치(548억원)를 웃돈다. 순이익은 455억원이다.</p><figure>사진=소담식품</figure><p>면류 매출은 3920억원으로 23.1% 늘었고 냉동식품은 2410억원으로 6.2% 증가했다. 음료는 1513억원으로 4.7% 줄었다. 해외 비중은 34%에서 41%로 높아졌다.</p><p>주가는 5.3% 오른 21만8500원에 마감했다. 회사는 2028년까지 1600억원을 들여...</p><div class='paywall'>월 9,900원에 계속 읽기</div>"
  - tool: search_research
    arguments: {keyword: 소담식품, days: 1}
    result: |
      1) 가온증권 26.10.29 조회 1,842 | <b>소담식품</b>: 국경을 넘은 매운맛 | 매수, 목표가 250,000→290,000원. 27년 예상 PER 13.2배로...
      2) 이룸투자 26.10.29 조회 906 | <b>소담식품</b>: 좋지만 알려진 이야기 | 중립, 목표가 225,000원 유지. 팜유 가격 18% 상승분이 4분기부터...
  - answer: |
      3분기 매출은 **7,843억 원**(+11.4%), 영업이익은 **612억 원**(+27.8%)으로 시장 예상치 ⟦moved|548억|498억⟧ 원을 넘었습니다. 주가는 5.3% 올라 21만 8,500원에 마감했어요.

      증권사 의견은 갈립니다. 가온은 목표가를 29만 원으로 올렸고, 이룸은 원가 부담을 들어 ⟦swapped|22만 5천|25만⟧ 원을 유지했습니다.
  - user: 부진한 사업은 없어?
  - answer: |
      음료가 유일하게 뒷걸음질했습니다. 매출이 ⟦swapped|1,513억|2,410억⟧ 원으로 4.7% 줄었어요. 면류(+23.1%)와 냉동식품(+6.2%)은 모두 늘었습니다.
