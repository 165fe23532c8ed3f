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
