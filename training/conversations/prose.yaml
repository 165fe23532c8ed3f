# Model-written and model-labelled.

- id: en-kayaks-e1
  data: '## Heron

    A stable day boat. It weighs 22 kg and carries 135 kg. Yours for $849.


    ## Petrel

    Built for open water. It weighs 26 kg and carries 160 kg. Yours for $1,390.


    ## Dipper

    The one for children. It weighs 12 kg and carries 55 kg. Yours for $329.

    '
  right:
  - The weight of the Heron is 22 kg.
  - You can get the Petrel for $1,390.
  - The Dipper carries 55 kg, so it suits your son.
  - It is $849 for the Heron.
  wrong:
  - The weight of the Heron is ⟦subject|26 kg⟧.
  - You can get the Petrel for ⟦subject|$849⟧.
  - The Dipper carries ⟦subject|135 kg⟧, so it suits your son.
  - It is ⟦subject|$329⟧ for the Heron.
- id: en-ferries-e1
  data: 'North pier

    Boats leave every 20 minutes, and the crossing takes 14 minutes. A single is £3.40.


    South pier

    Boats leave every 45 minutes, and the crossing takes 32 minutes. A single is £5.10.

    '
  right:
  - From the south pier the crossing takes 32 minutes.
  - A single from the north pier costs £3.40.
  - At the south pier, boats go every 45 minutes.
  wrong:
  - From the south pier the crossing takes ⟦subject|14 minutes⟧.
  - A single from the north pier costs ⟦subject|£5.10⟧.
  - At the south pier, boats go every ⟦subject|20 minutes⟧.
- id: en-permits-e1
  data: <h2>Residents</h2><p>A permit costs $65 a year and covers 2 vehicles. Apply 14 days ahead.</p><h2>Businesses</h2><p>A permit costs $410 a year and covers 5 vehicles. Apply 30 days ahead.</p><h2>Contractors</h2><p>A permit costs $280 a year and covers 3 vehicles. Apply 7 days ahead.</p>
  right:
  - For residents, the permit is $65 a year.
  - A business permit costs $410.
  - Contractors have to apply 7 days ahead.
  - As a business you can cover 5 vehicles.
  wrong:
  - For residents, the permit is ⟦subject|$280⟧ a year.
  - A business permit costs ⟦subject|$65⟧.
  - Contractors have to apply ⟦subject|30 days⟧ ahead.
  - As a business you can cover ⟦subject|3⟧ vehicles.
- id: en-tea-e1
  data: '**Sencha**

    Steep at 75°C for 90 seconds. A tin holds 80 g.


    **Assam**

    Steep at 98°C for 240 seconds. A tin holds 125 g.


    **Oolong**

    Steep at 88°C for 150 seconds. A tin holds 60 g.

    '
  right:
  - Brew the oolong at 88°C.
  - Assam needs 240 seconds in the pot.
  - There are 80 g in a tin of sencha.
  wrong:
  - Brew the oolong at ⟦subject|75°C⟧.
  - Assam needs ⟦subject|150 seconds⟧ in the pot.
  - There are ⟦subject|125 g⟧ in a tin of sencha.
- id: en-huts-e1
  data: "1. Corrie Hut\n   Sleeps 18 and stands at 1,240 m. The walk in is 7.5 km.\n2. Saddle Hut\n   Sleeps 32 and stands at 1,685 m. The walk in is 12.2 km.\n3. Tarn Hut\n   Sleeps 10 and stands at 940 m. The walk in is 4.8 km.\n"
  right:
  - The walk to Saddle Hut is 12.2 km.
  - Tarn Hut sits at 940 m.
  - Corrie Hut sleeps 18.
  - '**Tarn Hut**

    - Walk in: 4.8 km'
  wrong:
  - The walk to Saddle Hut is ⟦subject|7.5 km⟧.
  - Tarn Hut sits at ⟦subject|1,240 m⟧.
  - Corrie Hut sleeps ⟦subject|32⟧.
  - '**Tarn Hut**

    - Walk in: ⟦subject|12.2 km⟧'
- id: en-cover-e1
  data: '# Cover levels


    ### Bronze

    We pay up to £750 for lost luggage. You pay an excess of £150.


    ### Silver

    We pay up to £1,500 for lost luggage. You pay an excess of £95.


    ### Gold

    We pay up to £3,000 for lost luggage. You pay an excess of £40.

    '
  right:
  - The excess on Silver is £95.
  - With Gold, lost luggage is covered up to £3,000.
  - Bronze has an excess of £150.
  wrong:
  - The excess on Silver is ⟦subject|£150⟧.
  - With Gold, lost luggage is covered up to ⟦subject|£1,500⟧.
  - Bronze has an excess of ⟦subject|£40⟧.
- id: en-branches-e1
  data: 'Quarterly notes


    Leeds:

    Sales reached £412,000, with 37 new accounts. Complaints fell to 14.


    Cardiff:

    Sales reached £268,000, with 52 new accounts. Complaints rose to 23.

    '
  right:
  - Cardiff opened 52 new accounts.
  - Sales in Leeds were £412,000.
  - There were 14 complaints in Leeds.
  wrong:
  - Cardiff opened ⟦subject|37⟧ new accounts.
  - Sales in Leeds were ⟦subject|£268,000⟧.
  - There were ⟦subject|23⟧ complaints in Leeds.
- id: en-seeds-e1
  data: '## Beetroot

    Sow 2.5 cm deep and 10 cm apart. Ready in 55 days.


    ## Parsnip

    Sow 1.5 cm deep and 15 cm apart. Ready in 120 days.


    ## Radish

    Sow 1 cm deep and 4 cm apart. Ready in 28 days.

    '
  right:
  - Your parsnips will be ready in 120 days.
  - Space the beetroot 10 cm apart.
  - Radishes take 28 days.
  wrong:
  - Your parsnips will be ready in ⟦subject|55 days⟧.
  - Space the beetroot ⟦subject|15 cm⟧ apart.
  - Radishes take ⟦subject|120 days⟧.
- id: en-dayrooms-e1
  data: <div><h4>Atrium</h4>Seats 120 people.<br>Hire is €640 for the day.</div><div><h4>Library</h4>Seats 24 people.<br>Hire is €210 for the day.</div><div><h4>Loft</h4>Seats 45 people.<br>Hire is €355 for the day.</div>
  right:
  - Hire of the Loft is €355 for the day.
  - The Library seats 24 people.
  - A day in the Atrium would be €640.
  wrong:
  - Hire of the Loft is ⟦subject|€210⟧ for the day.
  - The Library seats ⟦subject|45⟧ people.
  - A day in the Atrium would be ⟦subject|€355⟧.
- id: ko-gardens-e1
  data: '## 솔빛정원

    입장료는 9,000원이고 한 바퀴 도는 데 70분쯤 걸린다. 주차는 180대까지 된다.


    ## 물결수목원

    입장료는 13,000원이고 한 바퀴 도는 데 110분쯤 걸린다. 주차는 420대까지 된다.

    '
  right:
  - 물결수목원 입장료는 13,000원입니다.
  - 솔빛정원은 한 바퀴에 70분쯤 걸려요.
  - 솔빛정원 주차장에는 180대까지 댈 수 있습니다.
  wrong:
  - 물결수목원 입장료는 ⟦subject|9,000원⟧입니다.
  - 솔빛정원은 한 바퀴에 ⟦subject|110분⟧쯤 걸려요.
  - 솔빛정원 주차장에는 ⟦subject|420대⟧까지 댈 수 있습니다.
- id: ko-classes-e1
  data: '[도예반]

    수강료는 18만 원이며 재료비 35,000원은 따로 낸다. 정원은 12명이다.


    [목공반]

    수강료는 26만 원이며 재료비 80,000원은 따로 낸다. 정원은 8명이다.


    [서예반]

    수강료는 9만 원이며 재료비 15,000원은 따로 낸다. 정원은 20명이다.

    '
  right:
  - 목공반 수강료는 26만 원이에요.
  - 서예반은 재료비가 15,000원 듭니다.
  - 도예반 정원은 12명입니다.
  wrong:
  - 목공반 수강료는 ⟦subject|18만 원⟧이에요.
  - 서예반은 재료비가 ⟦subject|35,000원⟧ 듭니다.
  - 도예반 정원은 ⟦subject|20명⟧입니다.
- id: ko-dryers-e1
  data: <h3>바람결</h3><p>용량은 17kg이고 표준 코스에 95분이 걸립니다. 가격은 119만 원입니다.</p><h3>햇살</h3><p>용량은 21kg이고 표준 코스에 125분이 걸립니다. 가격은 164만 원입니다.</p>
  right:
  - 햇살의 가격은 164만 원입니다.
  - 바람결은 용량이 17kg이에요.
  - 표준 코스는 바람결이 95분 걸립니다.
  wrong:
  - 햇살의 가격은 ⟦subject|119만 원⟧입니다.
  - 바람결은 용량이 ⟦subject|21kg⟧이에요.
  - 표준 코스는 바람결이 ⟦subject|125분⟧ 걸립니다.
- id: ko-grants-e1
  data: "○ 청년\n  월 20만 원을 12개월 동안 지원하며 1,500명을 뽑는다.\n\n○ 신혼부부\n  월 35만 원을 24개월 동안 지원하며 600명을 뽑는다.\n"
  right:
  - 신혼부부는 월 35만 원을 받습니다.
  - 청년 지원 기간은 12개월이에요.
  - 청년은 1,500명을 선발합니다.
  wrong:
  - 신혼부부는 월 ⟦subject|20만 원⟧을 받습니다.
  - 청년 지원 기간은 ⟦subject|24개월⟧이에요.
  - 청년은 ⟦subject|600명⟧을 선발합니다.
- id: ko-trails-e1
  data: "1. 억새길\n   길이 6.4km에 2시간 걸리고, 가장 높은 곳은 520m다.\n2. 폭포길\n   길이 9.1km에 4시간 걸리고, 가장 높은 곳은 860m다.\n3. 호수길\n   길이 3.2km에 1시간 걸리고, 가장 높은 곳은 140m다.\n"
  right:
  - 폭포길의 길이는 9.1km입니다.
  - 억새길은 520m까지 올라가요.
  - '**호수길**

    - 길이: 3.2km'
  wrong:
  - 폭포길의 길이는 ⟦subject|6.4km⟧입니다.
  - 억새길은 ⟦subject|860m⟧까지 올라가요.
  - '**호수길**

    - 길이: ⟦subject|9.1km⟧'
- id: ko-branches-e1
  data: '### 대전점

    9월 매출은 4,820만 원이고 방문객은 3,150명이었다.


    ### 울산점

    9월 매출은 3,660만 원이고 방문객은 2,740명이었다.


    ### 전주점

    9월 매출은 2,910만 원이고 방문객은 1,980명이었다.

    '
  right:
  - 울산점 9월 매출은 3,660만 원입니다.
  - 전주점에는 1,980명이 다녀갔어요.
  - 방문객이 가장 많은 대전점은 3,150명이었습니다.
  wrong:
  - 울산점 9월 매출은 ⟦subject|4,820만 원⟧입니다.
  - 전주점에는 ⟦subject|2,740명⟧이 다녀갔어요.
  - 방문객이 가장 많은 대전점은 ⟦subject|1,980명⟧이었습니다.
- id: ko-storage-e1
  data: '**소형**

    한 달에 49,000원이고 상자 12개가 들어갑니다.


    **중형**

    한 달에 88,000원이고 상자 30개가 들어갑니다.


    **대형**

    한 달에 145,000원이고 상자 64개가 들어갑니다.

    '
  right:
  - 중형은 한 달에 88,000원이에요.
  - 대형에는 상자 64개가 들어갑니다.
  - 짐이 적으면 월 49,000원인 소형으로 충분해요.
  wrong:
  - 중형은 한 달에 ⟦subject|49,000원⟧이에요.
  - 대형에는 상자 ⟦subject|30개⟧가 들어갑니다.
  - 짐이 적으면 월 ⟦subject|88,000원⟧인 소형으로 충분해요.
- id: en-lines-e2
  data: 'Aster: $42 a month, 120 GB.

    Bramble: $58 a month, 300 GB.

    Clover: $27 a month, 40 GB.'
  right:
  - Bramble is $58 a month.
  - You get 40 GB with Clover.
  - The Aster plan comes with 120 GB.
  wrong:
  - Bramble is ⟦subject|$42⟧ a month.
  - You get ⟦subject|120 GB⟧ with Clover.
  - The Aster plan comes with ⟦subject|300 GB⟧.
- id: en-pronouns-e2
  data: The Lark opened in 1987. It has 340 seats and tickets cost £18. The Regent opened in 1954. It has 910 seats and tickets cost £26.
  right:
  - The Regent has 910 seats.
  - Tickets at the Lark cost £18.
  - The Lark has room for 340.
  - A ticket for the Regent is £26.
  wrong:
  - The Regent has ⟦subject|340⟧ seats.
  - Tickets at the Lark cost ⟦subject|£26⟧.
  - The Lark has room for ⟦subject|910⟧.
  - A ticket for the Regent is ⟦subject|£18⟧.
- id: en-paragraphs-e2
  data: 'Norvik is our oldest site. Output last year was 48,200 tonnes. The plant employs 310 people.


    Selby was built later. Output last year was 71,500 tonnes. The plant employs 425 people.'
  right:
  - Selby employs 425 people.
  - Output at Norvik was 48,200 tonnes.
  - Norvik has 310 people on its staff.
  wrong:
  - Selby employs ⟦subject|310⟧ people.
  - Output at Norvik was ⟦subject|71,500 tonnes⟧.
  - Norvik has ⟦subject|425⟧ people on its staff.
- id: en-years-e2
  data: In 2023 revenue was $14.2 million and the margin was 11%. In 2024 revenue was $17.9 million and the margin was 14%.
  right:
  - Revenue for 2024 was $17.9 million.
  - The margin was 11% in 2023.
  - 2023 revenue came to $14.2 million.
  wrong:
  - Revenue for 2024 was ⟦subject|$14.2 million⟧.
  - The margin was ⟦subject|14%⟧ in 2023.
  - 2023 revenue came to ⟦subject|$17.9 million⟧.
- id: en-years2-e2
  data: Visitors numbered 86,000 in 2022, 104,000 in 2023 and 131,000 in 2024.
  right:
  - There were 104,000 visitors in 2023.
  - In 2024 visitors reached 131,000.
  wrong:
  - There were ⟦subject|86,000⟧ visitors in 2023.
  - In 2024 visitors reached ⟦subject|104,000⟧.
- id: en-fields-e2
  data: The flat is let at £1,150 a month, with a deposit of £1,325 and a holding fee of £265.
  right:
  - The deposit is £1,325.
  - You pay a holding fee of £265.
  - Rent is £1,150 a month.
  wrong:
  - The deposit is ⟦subject|£1,150⟧.
  - You pay a holding fee of ⟦subject|£1,325⟧.
  - Rent is ⟦subject|£1,325⟧ a month.
- id: en-people-e2
  data: Amara ran the 10k in 47 minutes, and Josef took 53 minutes. Priya finished in 61 minutes.
  right:
  - Josef ran it in 53 minutes.
  - Priya took 61 minutes.
  - Amara's time was 47 minutes.
  wrong:
  - Josef ran it in ⟦subject|47 minutes⟧.
  - Priya took ⟦subject|53 minutes⟧.
  - Amara's time was ⟦subject|61 minutes⟧.
- id: en-lower-e2
  data: Adult tickets are $24, student tickets are $16 and child tickets are $9.
  right:
  - A student pays $16.
  - For a child it is $9.
  - Adults pay $24.
  wrong:
  - A student pays ⟦subject|$24⟧.
  - For a child it is ⟦subject|$16⟧.
  - Adults pay ⟦subject|$9⟧.
- id: en-reviews-e2
  data:
    Casa Verde: 'Rating: 4.6

      Reviews: Lovely terrace.'
    Blue Door: 'Rating: 4.1

      Reviews: Slow on weekends.'
    Ember: 'Rating: 3.8

      Reviews: Loud.'
  right:
  - Blue Door is rated 4.1.
  - Casa Verde has the best rating, 4.6.
  wrong:
  - Blue Door is rated ⟦subject|4.6⟧.
  - Casa Verde has the best rating, ⟦subject|4.1⟧.
- id: en-mapped-e2
  data:
    Casa Verde: 'Price range: 120.0 - 180.0'
    Blue Door: 'Price range: 75.0 - 110.0'
  right:
  - Blue Door starts at 75.
  - Casa Verde costs between 120 and 180.
  wrong:
  - Blue Door starts at ⟦subject|120⟧.
  - Casa Verde costs between 120 and ⟦subject|110⟧.
- id: en-descr-e2
  data:
  - name: Tern
    description: Runs for 14 hours and charges in 90 minutes.
  - name: Gull
    description: Runs for 22 hours and charges in 150 minutes.
  right:
  - The Gull runs for 22 hours.
  - Charging the Tern takes 90 minutes.
  wrong:
  - The Gull runs for ⟦subject|14 hours⟧.
  - Charging the Tern takes ⟦subject|150 minutes⟧.
- id: en-dates-e2
  data: The deposit is due on 4 March. The balance is due on 18 April, and the trip starts on 2 May.
  right:
  - Pay the balance by 18 April.
  - The trip starts on 2 May.
  - Your deposit is due 4 March.
  wrong:
  - Pay the balance by ⟦subject|4 March⟧.
  - The trip starts on ⟦subject|18 April⟧.
  - Your deposit is due ⟦subject|18 April⟧.
- id: en-hours-e2
  data: The pool opens at 6:30 am and closes at 9 pm. The gym opens at 5:45 am and closes at 11 pm.
  right:
  - The gym closes at 11 pm.
  - The pool opens at 6:30 am.
  - The pool closes at 9 pm.
  wrong:
  - The gym closes at ⟦subject|9 pm⟧.
  - The pool opens at ⟦subject|5:45 am⟧.
  - The pool closes at ⟦subject|6:30 am⟧.
- id: en-chat-e2
  data: 'Dana: I spent $64 on petrol.

    Marco: Groceries were $118, I paid.

    Lena: I put down $200 for the cabin.'
  right:
  - Marco paid $118.
  - Lena paid $200 for the cabin.
  - Dana spent $64.
  wrong:
  - Marco paid ⟦subject|$64⟧.
  - Lena paid ⟦subject|$118⟧ for the cabin.
  - Dana spent ⟦subject|$200⟧.
- id: en-qa-e2
  data: 'How long do refunds take?

    Usually 7 days.


    How long does delivery take?

    Usually 3 days.


    How long is the trial?

    It lasts 21 days.'
  right:
  - Delivery usually takes 3 days.
  - Refunds take 7 days.
  wrong:
  - Delivery usually takes ⟦subject|7 days⟧.
  - Refunds take ⟦subject|21 days⟧.
- id: ko-pronouns-e2
  data: 가람극장은 1998년에 문을 열었다. 좌석은 420석이고 관람료는 35,000원이다. 누리홀은 2011년에 문을 열었다. 좌석은 860석이고 관람료는 52,000원이다.
  right:
  - 누리홀 좌석은 860석입니다.
  - 가람극장 관람료는 35,000원이에요.
  - 누리홀은 관람료가 52,000원입니다.
  wrong:
  - 누리홀 좌석은 ⟦subject|420석⟧입니다.
  - 가람극장 관람료는 ⟦subject|52,000원⟧이에요.
  - 누리홀은 관람료가 ⟦subject|35,000원⟧입니다.
- id: ko-paragraphs-e2
  data: '구미공장은 가장 오래된 곳이다. 지난해 생산량은 4만 8천 톤이었다. 직원은 310명이다.


    아산공장은 나중에 지었다. 지난해 생산량은 7만 1천 톤이었다. 직원은 425명이다.'
  right:
  - 아산공장 직원은 425명입니다.
  - 구미공장의 생산량은 4만 8천 톤이었어요.
  wrong:
  - 아산공장 직원은 ⟦subject|310명⟧입니다.
  - 구미공장의 생산량은 ⟦subject|7만 1천 톤⟧이었어요.
- id: ko-years-e2
  data: 2023년 매출은 142억 원, 영업이익은 16억 원이었다. 2024년 매출은 179억 원, 영업이익은 25억 원이었다.
  right:
  - 2024년 매출은 179억 원입니다.
  - 2023년 영업이익은 16억 원이었습니다.
  - 2024년에는 영업이익이 25억 원이에요.
  wrong:
  - 2024년 매출은 ⟦subject|142억 원⟧입니다.
  - 2023년 영업이익은 ⟦subject|25억 원⟧이었습니다.
  - 2024년에는 영업이익이 ⟦subject|179억 원⟧이에요.
- id: ko-lower-e2
  data: 입장료는 어른 12,000원, 청소년 8,000원, 어린이 5,000원입니다.
  right:
  - 청소년은 8,000원이에요.
  - 어린이 입장료는 5,000원입니다.
  wrong:
  - 청소년은 ⟦subject|12,000원⟧이에요.
  - 어린이 입장료는 ⟦subject|8,000원⟧입니다.
- id: ko-people-e2
  data: 민준은 88점, 서연은 94점을 받았고 지호는 76점이었다.
  right:
  - 서연은 94점입니다.
  - 지호의 점수는 76점이에요.
  wrong:
  - 서연은 ⟦subject|88점⟧입니다.
  - 지호의 점수는 ⟦subject|94점⟧이에요.
- id: ko-fields-e2
  data: 보증금 2,000만 원에 월세 65만 원이고, 관리비는 9만 원, 주차비는 4만 원입니다.
  right:
  - 관리비는 9만 원이에요.
  - 주차비로 4만 원을 냅니다.
  - 월세는 65만 원입니다.
  wrong:
  - 관리비는 ⟦subject|4만 원⟧이에요.
  - 주차비로 ⟦subject|9만 원⟧을 냅니다.
  - 월세는 ⟦subject|9만 원⟧입니다.
- id: ko-dates-e2
  data: 접수는 3월 4일에 마감하고, 면접은 3월 18일, 발표는 4월 2일입니다.
  right:
  - 면접은 3월 18일이에요.
  - 결과 발표는 4월 2일입니다.
  wrong:
  - 면접은 ⟦subject|3월 4일⟧이에요.
  - 결과 발표는 ⟦subject|3월 18일⟧입니다.
- id: ko-descr-e2
  data:
  - title: 한라봉 5kg
    description: 정가 48,000원, 배송비 3,000원
  - title: 레드향 3kg
    description: 정가 39,000원, 배송비 4,500원
  right:
  - 레드향은 정가가 39,000원입니다.
  - 한라봉 배송비는 3,000원이에요.
  wrong:
  - 레드향은 정가가 ⟦subject|48,000원⟧입니다.
  - 한라봉 배송비는 ⟦subject|4,500원⟧이에요.
- id: ko-hours-e2
  data: 수영장은 오전 6시에 열고 오후 9시에 닫습니다. 헬스장은 오전 5시에 열고 오후 11시에 닫습니다.
  right:
  - 헬스장은 오후 11시에 닫아요.
  - 수영장은 오전 6시에 엽니다.
  wrong:
  - 헬스장은 ⟦subject|오후 9시⟧에 닫아요.
  - 수영장은 ⟦subject|오전 5시⟧에 엽니다.
- id: en-listings-e2
  data:
  - title: Oak desk
    details: 140 cm wide, ships in 9 days, $385
  - title: Steel desk
    details: 120 cm wide, ships in 4 days, $240
  - title: Corner desk
    details: 165 cm wide, ships in 15 days, $510
  right:
  - The steel desk is $240.
  - You would wait 15 days for the corner desk.
  - The oak desk measures 140 cm across.
  wrong:
  - The steel desk is ⟦subject|$385⟧.
  - You would wait ⟦subject|9 days⟧ for the corner desk.
  - The oak desk measures ⟦subject|165 cm⟧ across.
- id: en-notes-e2
  data:
  - client: Halden
    note: Agreed a 12% discount on 400 units.
  - client: Moreau
    note: Agreed a 7% discount on 150 units.
  right:
  - Moreau gets 7% off.
  - Halden is taking 400 units.
  - The discount for Halden is 12%.
  wrong:
  - Moreau gets ⟦subject|12%⟧ off.
  - Halden is taking ⟦subject|150⟧ units.
  - The discount for Halden is ⟦subject|7%⟧.
- id: en-keyed-e2
  data:
    Pike Tours: Leaves at 8:30 and costs 55 euros
    Otter Trips: Leaves at 10:15 and costs 72 euros
  right:
  - Otter Trips charges 72 euros.
  - Pike Tours sets off at 8:30.
  wrong:
  - Otter Trips charges ⟦subject|55 euros⟧.
  - Pike Tours sets off at ⟦subject|10:15⟧.
- id: en-snippets-e2
  data:
    results:
    - title: Mount Kerrin
      snippet: The summit is at 2,140 m, and the climb takes 6 hours.
    - title: Mount Ossory
      snippet: The summit is at 1,760 m, and the climb takes 4 hours.
  right:
  - Mount Ossory is 1,760 m high.
  - Allow 6 hours for Mount Kerrin.
  wrong:
  - Mount Ossory is ⟦subject|2,140 m⟧ high.
  - Allow ⟦subject|4 hours⟧ for Mount Kerrin.
- id: ko-notes-e2
  data:
  - 거래처: 한솔상사
    메모: 단가 4,200원에 800개 납품하기로 함
  - 거래처: 다온유통
    메모: 단가 3,900원에 1,500개 납품하기로 함
  right:
  - 다온유통 단가는 3,900원입니다.
  - 한솔상사에는 800개를 보냅니다.
  wrong:
  - 다온유통 단가는 ⟦subject|4,200원⟧입니다.
  - 한솔상사에는 ⟦subject|1,500개⟧를 보냅니다.
- id: ko-snippets-e2
  data:
    items:
    - title: 별빛캠핑장 후기
      description: 1박에 55,000원이고 서울에서 80분 걸렸어요.
    - title: 솔숲캠핑장 후기
      description: 1박에 42,000원이고 서울에서 130분 걸렸어요.
  right:
  - 솔숲캠핑장은 1박 42,000원입니다.
  - 별빛캠핑장까지는 80분 걸립니다.
  wrong:
  - 솔숲캠핑장은 1박 ⟦subject|55,000원⟧입니다.
  - 별빛캠핑장까지는 ⟦subject|130분⟧ 걸립니다.
