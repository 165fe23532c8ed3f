"""What people and field names call common measures, by concept. `_` joins the words of a phrase.

The concepts are shared by all languages, so a Korean answer finds an English field. See `language.concepts`.
"""

CONCEPTS = {
    # Money
    "price": "price priced prc cost fare trade trading sell go_for quote last_price msrp pricing prce prpr untpc",
    "amount": "amount amt worth value amnt",
    "cost": "cost spend spent expense expenditure charge bill cst expenses expns spending outlay opex",
    "fee": "fee charge dues commission surcharge crg",
    "rent": "rent rental lease",
    "deposit": "deposit down_payment",
    "tax": "tax vat gst duty levy txamt",
    "revenue": "revenue rev sales turnover gmv brought_in sls takings proceeds",
    "sold": "sold sales sell ntsl",
    "profit": "profit income earnings prft",
    "operating": "operating op",
    "net": "net take_home bring_home after_deductions",
    "gross": "gross",
    "balance": "balance bal remain remaining left outstanding owe unpaid credit blnc remainder",
    "budget": "budget allowance bdgt bgt",
    "limit": "limit quota cap allowance lmt",
    "salary": "salary wage compensation earn slry paycheck remuneration",
    "shipping": "shipping delivery freight postage",
    "upkeep": "maintenance hoa upkeep",
    "capital": "market_cap capitalization valuation mcap marketcap mktcap",
    "payment": "payment pay paid installment pymt pmt prepayment payout charged",
    "refund": "refund reimburse reimbursement rfnd rebate",
    "dividend": "dividend yield yld dvdn dps",
    "premium": "premium",
    "principal": "principal loan borrow",
    "interest": "interest apr apy",
    "tip": "tip gratuity",
    "discount": "discount coupon promo off savings save dscnt dscount markdown promotion",
    "sale": "sale discounted",
    "list": "list retail msrp regular original",
    "unit": "unit each apiece",
    "open": "open opening oprc opnprc",
    "close": "close closing finish clpr clsprc",
    "buy": "buy bought purchase bid prchs",
    "target": "target goal trgt tgt objective",
    # Bases
    "asking": "asking ask listed listing_price list_price",
    "traded": "sold_for sold_at sale_price closed_at transaction_price selling_price went_for",
    "appraised": "appraised assessed appraisal",
    "pretax": "before_tax before_taxes pre_tax pretax plus_tax excluding_tax excl_tax excluding_vat excl_vat ex_vat "
    "tax_excluded tax_not_included without_tax plus_vat excludes_tax excluding_taxes not_including_tax "
    "ex_tax before_vat without_vat",
    "posttax": "after_tax after_taxes post_tax tax_included taxes_included including_tax including_taxes incl_tax "
    "including_vat incl_vat vat_included with_tax tax_inclusive includes_tax inc_vat inc_tax with_vat",
    "exclusive": "exclusive exclu usable",
    "supply": "supply",
    "walk": "walk on_foot",
    "straight": "straight crow_flies",
    "drive": "drive by_car",
    "consolidated": "consolidated",
    "separate": "standalone unconsolidated",
    "oneway": "one_way each_way",
    "roundtrip": "round_trip roundtrip return_trip",
    "hourly": "hourly per_hour an_hour /_hour",
    "daily": "daily per_day a_day each_day every_day /_day",
    "weekly": "weekly per_week a_week each_week every_week /_week",
    "monthly": "monthly per_month a_month mo each_month every_month /_month",
    "yearly": "yearly annual annualized annualised annually per_year a_year yr per_annum each_year every_year /_year",
    "nightly": "nightly night",
    # Size and place
    "area": "area size space footage ar sqm",
    "coordinate": "lat lon lng latitude longitude",
    "lot": "lot land plot",
    "distance": "distance dist away far mileage dstnc",
    "height": "height tall altitude elevation hgt",
    "width": "width wide wdth",
    "depth": "depth deep thick thickness",
    "weight": "weight weigh wt heavy heavier heaviest lighter lightest wgt wght",
    "floor": "floor story storey flr",
    "room": "room",
    "bedroom": "bedroom bed bd br",
    "bathroom": "bathroom bath ba",
    "household": "household hshld hhld",
    "parking": "parking garage prkg",
    "station": "station subway metro sttn",
    "school": "school",
    "built": "built build construction constructed",
    # Weather
    "temperature": "temperature temp tmp warm warmer warmest hot hotter hottest cold colder coldest cooler coolest "
    "tmpr",
    "feels": "feels feel felt apparent wind_chill heat_index",
    "humidity": "humidity humid hum reh",
    "wind": "wind breeze windy wsd",
    "gust": "gust gusty",
    "speed": "speed pace velocity spd",
    "pressure": "pressure barometric",
    "rain": "rain rainfall precipitation precip shower drizzle pcp",
    "snow": "snow snowfall precipitation",
    "cloud": "cloud cloudy cloudiness overcast",
    "visibility": "visibility",
    "probability": "probability chance likely likelihood odds prob pop",
    # Counts
    "count": "count cnt number num nocs tally",
    "quantity": "quantity qty units pcs pieces qnty qy",
    "stock": "stock inventory available on_hand vacant invntry stk in_stock",
    "people": "people person user customer member subscriber attendee participant guest employee staff headcount "
    "player delegate worker traveler traveller student patient resident population passenger ppl pax",
    "visitor": "visitor visit session traffic vstr footfall",
    "order": "order transaction booking ordr backorder",
    "review": "review",
    "rating": "rating rated star score scr",
    "click": "click ctr",
    "view": "view impression pageview",
    "like": "like upvote favorite",
    "comment": "comment reply cmnt",
    "applicant": "applicant application applied aply aplcnt candidate registrant",
    "experience": "experience career",
    "request": "request call req rqst",
    "sent": "sent send",
    "download": "download install",
    "vote": "vote ballot",
    "reserved": "reserved committed booked reservation rsv rsvt rsrv resv",
    "incoming": "incoming inbound restock",
    "output": "output production produced generation generated prdctn",
    "defect": "defect defective scrap",
    "donation": "donation donated raised pledged donate backer donor",
    "spouse": "spouse husband wife",
    "adult": "adult adlt",
    "child": "child children kid chld",
    "male": "male men",
    "female": "female women",
    "weekday": "weekday",
    "workday": "workday business_day business_days working_day working_days work_day work_days",
    "weekend": "weekend",
    "leftward": "left",
    "rightward": "right",
    "indoor": "indoor indoors inside interior",
    "outdoor": "outdoor outdoors outside exterior",
    "resale": "resale resell",
    "base": "base basic",
    "insurance": "insurance insured coverage insur",
    "latency": "latency response_time",
    "fuel": "fuel gas petrol diesel gasoline",
    "conversion": "conversion convert cvr",
    "returned": "returned returns",
    "cancel": "cancel cancelled canceled cancellation churn cncl rtrcn",
    "volume": "volume vol shares",
    "seat": "seat license",
    "capacity": "capacity cpcty",
    "rank": "rank ranked ranking position place placed standing rnk",
    "point": "point pointer pts pt score scoring pnt",
    "goal": "goal score",
    "win": "win won victory",
    "loss": "loss lose lost defeat",
    "draw": "draw drawn tie",
    "done": "done complete completed solved resolved closed finished delivered cmptn completion cleared elapsed",
    "pending": "pending waiting unresolved unfinished",
    "attempt": "attempt att",
    "error": "error failure fail err",
    "rate": "rate ratio pct percent percentage rt rto pcnt",
    # Devices and food
    "memory": "memory ram mem",
    "storage": "storage ssd disk",
    "battery": "battery",
    "screen": "screen display",
    "calorie": "calorie kcal cal",
    "protein": "protein",
    "fat": "fat",
    "sugar": "sugar",
    "carbohydrate": "carbohydrate carb",
    "sodium": "sodium salt",
    "step": "steps",
    "sleep": "sleep slept",
    "pulse": "heart_rate pulse bpm",
    "usage": "usage used use consumption consumed usg utilization utilisation",
    # Time
    "date": "date dt day time timestamp datetime ymd ymdhms dttm",
    "duration": "duration length last lasts long take runs_for runtime term dur elapsed",
    "start": "start begin began from kick_off strt bgng commence",
    "end": "end finish until through",
    "depart": "depart departure leave leaves dep takes_off dptre etd",
    "arrive": "arrive arrival land lands arr eta estimated expected delivered arvl",
    "due": "due deadline return_by overdue",
    "expire": "expire expiry expiration valid good_through expd",
    "created": "created ordered issued",
    "updated": "updated fetched checked as_of retrieved updt modified mdfcn",
    "checkin": "check_in checkin",
    "checkout": "check_out checkout",
    "wait": "wait queue",
    "delay": "delay late dly lag",
    "age": "age aged years_old",
    "value": "value val data main all stat stats metric info detail result response body item raw",
    # Commerce
    "total": "total tot",
    "subtotal": "subtotal sub_total",
    "cumulative": "cumulative accumulate cum cumul acml accum",
    "customer": "customer client cust shopper",
    "member": "member membership mbr",
    "nonmember": "nonmember non_member",
    "subscriber": "subscriber subs",
    "subscription": "subscription subscribe",
    "seller": "seller vendor merchant",
    "supplier": "supplier vendor",
    "cart": "cart basket",
    "wholesale": "wholesale whsl",
    "retail": "retail rtl",
    "voucher": "voucher gift_card",
    "coupon": "coupon cpn",
    "reward": "reward loyalty cashback",
    "exchange": "exchange exch fx forex",
    "warranty": "warranty guarantee",
    "repair": "repair",
    "replacement": "replace replacement",
    "margin": "margin mrgn",
    "remaining": "remain remaining remainder left rmn rmnd",
    "shortage": "shortage shortfall",
    "soldout": "sold_out out_of_stock soldout stockout",
    "reorder": "reorder replenish replenishment",
    "safety": "safety",
    "threshold": "threshold thresh cutoff",
    "reference": "reference benchmark baseline",
    "normal": "normal usual",
    "estimate": "estimate estimated est consensus expected expect",
    "forecast": "forecast fcst projected projection predict prediction",
    "planned": "planned scheduled sched",
    "actual": "actual actl",
    "adjusted": "adjusted adjustment adj",
    "revised": "revised amended",
    "provisional": "provisional preliminary tentative",
    "confirmed": "confirmed",
    "additional": "additional extra addl addon",
    "fixed": "fixed",
    "variable": "variable floating",
    "domestic": "domestic dmst",
    "foreign": "foreign foreigner overseas abroad international intl frgn",
    "online": "online",
    "offline": "offline",
    # Billing
    "invoice": "invoice billing billed",
    "prepaid": "prepaid prepay prepayment upfront",
    "postpaid": "postpaid",
    "overdue": "overdue past_due arrears delinquent delinquency late_fee",
    "unpaid": "unpaid outstanding owe owed owing",
    "penalty": "penalty late_fee",
    "installment": "installment instalment",
    "settlement": "settlement settle payout stlm stl payable",
    "recurring": "recurring recurrent",
    "renewal": "renew renewal",
    "trial": "trial",
    "overage": "overage excess",
    "waived": "waive waiver exempt exemption",
    "deduction": "deduct deduction ddc",
    "withholding": "withholding withheld",
    "taxable": "taxable",
    "tariff": "tariff customs duty",
    "surcharge": "surcharge",
    "cash": "cash",
    "card": "card",
    "transfer": "transfer remittance remit trsf",
    "withdrawal": "withdraw withdrawal withdrew withdrawn",
    "deposited": "deposit dpst",
    "topup": "top_up topup recharge",
    "compensation": "compensation compensate indemnity",
    "dispute": "dispute chargeback",
    "approved": "approve approval aprv authorized",
    "rejected": "reject rejection denied",
    "contract": "contract ctrt agreement",
    "grace": "grace_period deferral deferred",
    "carryover": "carryover rollover carried_over carry_over",
    # Finance
    "asset": "asset",
    "liability": "liability debt",
    "equity": "equity",
    "receivable": "receivable",
    "payable": "payable",
    "cashflow": "cashflow cash_flow fcf",
    "inflow": "inflow",
    "outflow": "outflow",
    "depreciation": "depreciation amortization amortisation",
    "cogs": "cogs cost_of_goods cost_of_sales",
    "overhead": "overhead sga",
    "capex": "capex",
    "investment": "invest investment invt",
    "loan": "loan lending",
    "mortgage": "mortgage",
    "collateral": "collateral",
    "repayment": "repay repayment repaid payoff",
    "maturity": "maturity mature mtrt",
    "accrued": "accrued accrual accrue",
    "preferential": "preferential",
    "credit": "credit crdt",
    "pension": "pension retirement annuity",
    "contribution": "contribution contribute",
    "subsidy": "subsidy",
    "deductible": "deductible copay copayment out_of_pocket",
    "claim": "claim",
    "allocated": "allocate allocation allotted allotment",
    "executed": "executed execution disbursed disbursement",
    "fiscal": "fiscal fy",
    "quarterly": "quarterly qtr per_quarter each_quarter every_quarter",
    "risk": "risk",
    # Markets and order books
    "bid": "bid bidp",
    "offer": "ask askp offer",
    "spread": "spread",
    "filled": "filled fill ccld cntg",
    "unfilled": "unfilled",
    "holding": "holding held hldg",
    "valuation": "valuation evlu market_value",
    "realized": "realized realised rlzt",
    "unrealized": "unrealized unrealised",
    "pnl": "pnl pfls",
    "roi": "roi yield",
    "eps": "eps earnings_per_share",
    "roe": "roe return_on_equity",
    "nav": "nav net_asset_value",
    "bond": "bond",
    "fund": "fund",
    "volatility": "volatility",
    "leverage": "leverage",
    "liquidation": "liquidation liquidate",
    "turnover": "turnover",
    "institutional": "institutional institution orgn",
    "individual": "individual indv prsn",
    "corporate": "corporate corporation corp",
    "index": "index indices idx",
    "auction": "auction hammer",
    # Marketing
    "advertising": "advertising advertisement advert ad ads",
    "impression": "impression impr",
    "reach": "reach",
    "engagement": "engagement",
    "bounce": "bounce",
    "opened": "opened opens open_rate",
    "unsubscribed": "unsubscribe opt_out",
    "retention": "retention retain",
    "churn": "churn attrition",
    "signup": "signup sign_up signed_up registration register",
    "referral": "referral referred",
    "acquisition": "acquisition acquire acqs",
    "active": "active actv dau mau wau",
    "inactive": "inactive dormant",
    "unique": "unique uniq distinct",
    "new": "new newly",
    "season": "season",
    "running": "running",
    "billable": "billable",
    "session": "session",
    "satisfaction": "satisfaction satisfied csat",
    "complaint": "complaint complain",
    "inquiry": "inquiry enquiry",
    "survey": "survey poll",
    "respondent": "respondent",
    "positive": "positive",
    "negative": "negative",
    # Travel
    "flight": "flight flt",
    "fare": "fare airfare",
    "layover": "layover stopover stops",
    "boarding": "boarding",
    "alighting": "alight alighting",
    "passenger": "passenger pax psgr rider ridership",
    "baggage": "baggage luggage",
    "cabin": "cabin carry_on",
    "ticket": "ticket tkt",
    "admission": "admission admitted entrance",
    "lodging": "lodging accommodation",
    "breakfast": "breakfast",
    "lunch": "lunch",
    "dinner": "dinner supper",
    "meal": "meal",
    "cleaning": "cleaning housekeeping",
    "service": "service svc srvc",
    "occupancy": "occupancy occupied",
    "vacancy": "vacancy vacant",
    "infant": "infant baby toddler",
    "youth": "youth teen teenager adolescent",
    "senior": "senior elderly",
    "toll": "toll",
    "route": "route",
    "headway": "headway interval",
    "congestion": "congestion congested crowded",
    "odometer": "odometer mileage",
    "vehicle": "vehicle vhcl car",
    # Logistics
    "delivery": "delivery deliver delivered dlv dlvr dlvy ship",
    "shipment": "shipment shipped dispatch outbound",
    "received": "receive rcv rcpt",
    "pickup": "pickup pick_up picked_up",
    "packing": "packing packaging packed",
    "parcel": "parcel package pkg",
    "box": "box carton ctn",
    "container": "container teu",
    "cargo": "cargo freight payload",
    "warehouse": "warehouse whse",
    "transit": "transit transport transportation",
    "handling": "handling",
    "leadtime": "lead_time leadtime",
    "backlog": "backlog backorder",
    "damaged": "damage broken",
    "missing": "missing",
    "waste": "waste disposal discarded",
    "inspection": "inspect inspection",
    "ontime": "on_time ontime punctuality",
    "length": "length",
    "diameter": "diameter",
    "cubic": "cubic cbm",
    # Work
    "employee": "employee emp staff headcount worker personnel workforce",
    "hired": "hire hiring recruit recruitment",
    "resigned": "resign resignation leaver",
    "tenure": "tenure seniority years_of_service",
    "worked": "worked working workday",
    "overtime": "overtime ot",
    "vacation": "vacation pto annual_leave paid_leave time_off days_off",
    "sick": "sick sickness",
    "parental": "parental maternity paternity",
    "holiday": "holiday",
    "attendance": "attendance attend",
    "absence": "absence absent absenteeism",
    "bonus": "bonus incentive",
    "allowance": "allowance stipend per_diem",
    "severance": "severance",
    "labor": "labor labour payroll",
    "fulltime": "full_time fulltime fte",
    "parttime": "part_time parttime",
    "temporary": "temporary contractor",
    "remote": "remote telework",
    "training": "training",
    "evaluation": "evaluation assessment evl",
    "task": "task todo",
    "progress": "progress prgrs",
    "achievement": "achievement achieve attainment",
    "priority": "priority",
    # Health
    "patient": "patient",
    "systolic": "systolic sys sbp",
    "diastolic": "diastolic dbp",
    "blood": "blood",
    "glucose": "glucose blood_sugar",
    "fasting": "fasting",
    "cholesterol": "cholesterol chol",
    "triglyceride": "triglyceride",
    "hemoglobin": "hemoglobin haemoglobin hgb",
    "oxygen": "oxygen",
    "saturation": "saturation saturated",
    "respiration": "respiration respiratory breathing breath",
    "bmi": "bmi body_mass_index",
    "muscle": "muscle",
    "resting": "resting",
    "dose": "dose dosage",
    "prescription": "prescription prescribe rx",
    "vaccination": "vaccination vaccine vaccinated immunization",
    "infection": "infection infected",
    "discharge": "discharge",
    "outpatient": "outpatient",
    "inpatient": "inpatient hospitalized hospitalization",
    "surgery": "surgery surgical",
    "consultation": "consultation consult appointment",
    "emergency": "emergency urgent",
    "exercise": "exercise workout",
    "burned": "burn burnt",
    "intake": "intake ate eaten",
    "serving": "serving",
    "fiber": "fiber fibre",
    "alcohol": "alcohol abv",
    # Education
    "student": "student pupil stdnt learner",
    "teacher": "teacher instructor faculty",
    "enrollment": "enrollment enrolment enroll enrol",
    "tuition": "tuition",
    "scholarship": "scholarship",
    "exam": "exam examination test",
    "midterm": "midterm mid_term",
    "final": "final fnl",
    "quiz": "quiz quizzes",
    "assignment": "assignment homework hw",
    "grade": "grade grd",
    "gpa": "gpa grade_point",
    "percentile": "percentile pctl",
    "semester": "semester",
    "course": "course subject",
    "lesson": "lesson lecture",
    "passed": "passed passing pass_rate",
    "failed": "failed failing flunk",
    "graduation": "graduate graduation",
    "dropout": "dropout",
    "correct": "correctly correct_answers",
    "incorrect": "incorrect",
    "question": "question",
    "competition": "competition",
    # Media and books
    "follower": "follower",
    "repost": "repost reshare share_count",
    "post": "post posting",
    "play": "play playback stream",
    "watch": "watch watched viewing viewer viewership",
    "listen": "listen listener",
    "audience": "audience spectator",
    "episode": "episode ep",
    "release": "release launch",
    "published": "publish publication pblcn",
    "page": "page pg",
    "copy": "copy copies",
    "borrowed": "borrowed lent",
    "royalty": "royalty",
    "citation": "citation cited",
    "resolution": "resolution",
    # IT operations
    "uptime": "uptime availability",
    "downtime": "downtime outage",
    "incident": "incident",
    "alert": "alert alarm",
    "severity": "severity",
    "success": "success successful succeed succ",
    "retry": "retry",
    "timeout": "timeout timed_out",
    "throughput": "throughput tps qps rps",
    "processed": "processed processing prcs",
    "bandwidth": "bandwidth",
    "traffic": "traffic",
    "upload": "upload",
    "cpu": "cpu processor",
    "load": "load",
    "connection": "connection conn",
    "concurrent": "concurrent concurrency simultaneous",
    "server": "server host",
    "replica": "replica replication",
    "restart": "restart reboot",
    "deployment": "deploy deployment rollout",
    "backup": "backup",
    "recovery": "recovery restore",
    "bug": "bug",
    "vulnerability": "vulnerability vuln",
    "blocked": "blocked",
    "deleted": "delete deletion removed",
    "duplicate": "duplicate dup",
    "token": "token",
    "input": "input",
    "accuracy": "accuracy accurate",
    "idle": "idle",
    # Sport
    "game": "game match",
    "assist": "assist ast",
    "rebound": "rebound reb",
    "steal": "steal stolen",
    "foul": "foul",
    "shot": "shot shooting",
    "conceded": "concede goals_against points_against",
    "hit": "hit",
    "homerun": "homerun home_run homers",
    "rbi": "rbi runs_batted_in",
    "batting": "batting",
    "strikeout": "strikeout struck_out",
    "streak": "streak consecutive in_a_row",
    "prize": "prize winnings",
    "injury": "injury injured inj",
    # Property
    "building": "building bldg",
    "tenant": "tenant renter lessee",
    "jeonse": "jeonse",
    "presale": "presale",
    "brokerage": "brokerage broker realtor",
    "movein": "move_in movein",
    "renovation": "renovation renovate remodel",
    "basement": "basement underground",
    "utility": "utility",
    # Energy and environment
    "electricity": "electricity electric elec",
    "gas": "gas",
    "water": "water",
    "heating": "heating",
    "cooling": "cooling",
    "energy": "energy",
    "solar": "solar photovoltaic",
    "renewable": "renewable",
    "demand": "demand",
    "peak": "peak high_season",
    "offpeak": "off_peak offpeak off_season low_season",
    "voltage": "voltage",
    "frequency": "frequency freq",
    "efficiency": "efficiency efficient",
    "charging": "charging charger",
    "emission": "emission emit",
    "carbon": "carbon",
    "recycling": "recycle",
    "dust": "dust particulate",
    "ultraviolet": "ultraviolet uv uvi",
    "concentration": "concentration",
    "noise": "noise",
    # Public statistics
    "population": "population ppltn popltn inhabitant",
    "density": "density",
    "birth": "birth born",
    "fertility": "fertility",
    "death": "death died mortality fatality dth",
    "marriage": "marriage married",
    "lifespan": "lifespan life_expectancy",
    "migration": "migration migrant immigration",
    "employment": "employment employed",
    "unemployment": "unemployment unemployed jobless",
    "inflation": "inflation cpi",
    "gdp": "gdp gross_domestic_product",
    "export": "export",
    "import": "import",
    "poverty": "poverty",
    "crime": "crime offense offence",
    "accident": "accident acdnt collision",
    "sample": "sample",
    "sunrise": "sunrise",
    "sunset": "sunset",
    "noshow": "no_show noshow",
    "parts": "parts",
    "extension": "extend extension",
    "announcement": "announce announcement",
    "word": "word",
    "night": "night overnight",
    "initial": "initial init",
    "nation": "national",
    "practical": "practical prac",
}

# Field names, or their last word, that say what a field is for.
NAME_KEYS = "name title nm label ticker symbol product item city model team player"
ID_KEYS = (
    "id ids uuid guid no code cd seq sku zip zipcode postcode phone tel isbn ref key token version revision icon url "
    "img last4 lastfour"
)
PAGING_KEYS = (
    "paging pagination pageinfo resultsperpage page pageno pagesize perpage numofrows offset cursor pagenumber "
    "pagenum startpage pageindex currentpage totalpages cod statuscode resultcode"
)
PAIR_KEYS = "name key label category group attribute property metric field type spec"
VALUE_KEYS = "value val"
UNIT_KEYS = "unit units uom currency currencycode ccy cur curr"
UNIT_STEMS = "unit uom"  # a field that gives units and lacks this gives currencies
AMOUNT_KEYS = "value amount quantity qty"  # what a bare `unit` field is the unit of
VAGUE_KEYS = "left remain remaining outstanding won"  # as often money as a count: seats_left, toll_won
BEARING_KEYS = "deg direction"
CENT_KEYS = "cents"
MICRO_KEYS = "micros"
CAPTION_SCALES = "thousands millions billions"  # "(in millions)" over a table
SEARCH_KEYS = "q query search keyword keywords name id page limit offset sort order cursor size count"  # of arguments
MORE_KEYS = "more next cursor truncated"  # has_more, next_page_token: a list is one page
ZONE_KEYS = "timezone tz zone"
DECIMALS_KEYS = "decimals"
FUNCTION_WORDS = "the a an is are was of in to and for with it"  # a line with one is prose, and no row of names
YEAR_KEYS = "year"
DAY_KEYS = "day"
# The verbs of tools' names.
ACTING_TOOLS = (
    "update set add create book reserve buy purchase sell send transfer pay prepay repay make cancel change move edit "
    "modify apply submit confirm place execute reschedule schedule extend renew refund record log redeem enroll "
    "register issue delete remove exchange return upgrade downgrade switch deposit withdraw charge approve close "
    "freeze pause resume stop start restart enable disable activate assign adjust replace drop merge deploy scale "
    "rerun retry refill mark save insert post"
)
LOOKING_TOOLS = (
    "get list search find lookup look fetch read query check show view retrieve describe preview quote estimate "
    "simulate calculate rate rates history policy info options calc details status quotes departures orderbook"
)
REFUSALS = "error errors failed"  # that open a result, or are a key of it
SCALE_NOTES = "scale multiplier factor divisor exponent cents pence minor"  # in a key or a note
OPPOSED_PARTICLES = "in out"
# Of a field that says how often the amount beside it is due.
PERIOD_KEYS = "interval cycle billing billed frequency per"
PER_KEYS = "per"
NUMBER_KEYS = "number"  # an id after another word: order_number
REQUEST_KEYS = "request"  # an id of the call, and of no record
SPAN_KEY_UNITS = "min s h hr"  # units all the same after a word for something timed: walk_min
JOINED_ENDS = "time date name code rate cost"  # downtime
# Each ending, and what the stem may have in its place.
INFLECTED_ENDS = {"ies": ("y",), "ied": ("y",), "es": ("",), "s": ("",), "ed": ("e", ""), "ing": ("e", "")}
INFLECTED_ENDS["ren"] = ("",)  # children
NOT_INFLECTED = "ss"
YES = "yes y true"
NO = "no n false"
DATE_PARTS = {"year": "year", "month": "month", "day": "day"}
UNIT_NOTE = "unit units in"  # "Unit: thousands of USD" over a table
# Unit words that field names use for something else: temp_min, amount_in, day_2.
TIMED_KEYS = "listen watch parked commute response ride trip cook prep bake travel transit eta run session call play"
PLAIN_UNIT_KEYS = "km kg cm mm ml"  # a field called so is in that unit, where GB may be games behind
LENGTH_KEY_UNITS = "in"  # and after a word for a length: depth_in
NOT_KEY_UNITS = (
    "min in s t d h hr w b v l no second hour year month day week point points pound times x all top try mo won bar deg"
)
KEY_LAST_SYLLABLES: dict[str, str] = {}

# Everyday words that open a sentence or a label and name no record.
COMMON = (
    "overall additionally meanwhile also finally lastly next first second third today tomorrow yesterday tonight good "
    "great bad news note please sure okay ok thanks sorry well unfortunately currently based according looking expect "
    "here summary option plan home house apartment place product service store shop team game company fund account "
    "invoice quote flight hotel trip meeting event deal property listing phone device model version other another same "
    "new best short quick bottom line key details everything nothing something anything one two three grand final "
    "estimated expected projected standard basic base full current recent upcoming available verdict result results "
    "week month year quarter period season data chart graph report market subtotal free"
)

# Common words that the other tables lack: a capital on one at the start of a sentence or a label makes no name.
PLAIN_WORDS = (
    "ability able abnormal absolute academic accept acceptable access accessible accessory act action activate "
    "activity actually addition address adjust administration administrative admit advantage advice advise affect "
    "afford afternoon again agency agenda agent agree agriculture aid aircraft airline airport album allow alone along "
    "already alternative alternatively amenity amid among analysis analyst analytics analyze animal announce "
    "announcement anonymous answer any anyone anyway apology app apparel apparently appear appliance applicable apply "
    "approach appropriate approximate argument arrange art article artist assembly assess assign assistance assistant "
    "assume assumption attach attachment attention audio audit author authority automatic automatically avoid await "
    "award aware back background bag bake bakery balcony band bank banking bar basically basis beautiful beauty become "
    "beer behavior believe belong benefit besides beverage beyond big bike birthday blank block board boat book bottle "
    "bottleneck branch brand bread break breakdown brief briefly broad browse browser buffer bulk bus business busy "
    "button buyer cable calculate calculation calendar calm camera campus care career careful carrier carry case "
    "catalog category catering cause caution center certain certainly certificate chain chair challenge channel "
    "charity chat cheap check checklist chemistry childcare choose city clarify class clean clearly climate clinic "
    "clinical clock clothing club coach code coffee collect collection college color column combination combine come "
    "comfort comfortable commerce commercial commit commitment committee commodity common communication community "
    "commute comparable comparison compatible compete competitive competitor completely complex compliance "
    "complimentary component comprehensive compute computer concern concert conclusion condition conference confidence "
    "confident configuration configure confirm confirmation conflict congratulations connect consequently conservative "
    "consist consistent constant consultant consumer contact contain content context continue continuous contrast "
    "control convenient conversation conversely cook cool correction correlation council country county courier cover "
    "crash create creative crew crop cross crowd culture currency custom cycle dairy dangerous dark dashboard database "
    "dealer dear debit decade decent decide decision default defense define definitely definition degree dental "
    "department depend describe description design desk despite dessert destination detect determine develop developer "
    "development diagnosis diet different difficult difficulty digital dimension direct direction directly director "
    "disable disclaimer discover discrepancy discuss discussion disease dish distribution district divide division "
    "doctor document documentation domain donor door draft drawback drink driver drug dry dual early easily easy eat "
    "economic economy edit editor education effect effective effectively effort either election electrical electronic "
    "electronics element eligibility eligible elsewhere email employer empty enable encourage endpoint engine engineer "
    "engineering enjoy enough ensure enter entertainment entire environment environmental equipment especially essay "
    "essential essentially evaluate even evening eventually ever everyone everywhere evidence exact excellent except "
    "exception exclude executive exist exit expansion expectation experiment expert explain explanation explore "
    "exposure extend extension external extreme face facility fact factory fair false family fan farm fashion fast "
    "fault feature federal feed feedback festival fetch few field figure file film filter finance financial find "
    "finding fine fire firm fit fitness fix flag flat flavor fleet flexibility flexible flood flow fly focus folder "
    "follow food force forest forget form formal formula fortunately forward frame fraud freeze frequent frequently "
    "fresh friend friendly front frozen fruit fulfillment fully function funnel furniture furthermore future garden "
    "gather gear gender general generate genre gift give glad glass global go government grab gradually grocery ground "
    "group guess guidance guide gym hall hand handle happen happy hard hardware head header headline health healthcare "
    "healthy hear heart heat hello help helpful hence hi hidden hide highlight highway historical historically history "
    "hold honestly hope hopefully hospital hour how huge human ideal identical identify ignore illness image imagine "
    "immediate immediately impact implement implementation importance important importantly impossible incomplete "
    "independent indicate indicator indirect individually indoor industrial industry inform information infrastructure "
    "ingredient initiative insert inside insight installation instant instead instruction insufficient integration "
    "intend interestingly interim interior intermediate internal internet introduce introduction invalid investor "
    "invite involve issue itinerary job join journey keep keyword kind kitchen know knowledge lab label lack landlord "
    "lane language laptop large lately laundry law layer layout leader league learn ledger leg legal leisure lend "
    "lender let letter level library life lifetime lift light lighting likewise limitation lineup link little live "
    "local locate location lock log login logistics look lounge love luckily lucky machine magazine mail mainly "
    "maintain major majority make manage management manager mandatory manual manufacturer manufacturing many map "
    "marginal material math matter maybe measure measurement meat media medical medication medicine medium meet mental "
    "mention menu merchandise merge message method mid middle midnight mild milestone milk mind minimal minor minute "
    "miscellaneous mismatch miss mistake mix mobile mode moderate modern modest modify module momentum money monitor "
    "moreover morning mostly movement movie much museum music name nation national natural naturally nature near "
    "nearby necessary negotiate neighborhood neither network neutral nevertheless newsletter nice nobody nominal "
    "nonetheless noon normally notable notably notice notification notify numerous nurse nutrition object observation "
    "obtain obvious obviously occasionally occupation occur odd office officer official oil onboarding once ongoing "
    "operate operation operational operator opinion opponent opportunity opposite optimal optimize optional ordinary "
    "organic organization organize origin otherwise outcome outdoor outlet outlier outlook outside overnight overview "
    "own owner ownership pain paint pair panel paper parallel parameter parent part partial participate participation "
    "particular particularly partly partner party pass passport password patch path pattern pause peer perfect perform "
    "performance perhaps permanent permission permit personal pet pharmacy phase photo physical physics picture piece "
    "pipeline plain plane player playlist plenty plumbing podcast police policy political pool poor popularity port "
    "portfolio possibility possible possibly potential power practical practice precise precision prefer preference "
    "preparation prepare present presentation press pretty prevent preview primary print printer privacy private "
    "probably problem procedure proceed process procurement produce productivity professional profile profitability "
    "profitable program project promise promote proof proper proposal propose protect protection prove provide "
    "provider province public publisher pull purpose push put qualify quality quickly quiet race rail rainy random "
    "rapid rare rarely rather read reader ready real realistic realize really reasonable recall recap receipt recently "
    "reception recipe recipient refer reflect refresh refundable refuse regarding regardless region regional "
    "regulation relate relationship relative relatively relevant reliability reliable rely remember remind reminder "
    "removal remove repeat repository require reschedule research reserve reset residential resolve resource respond "
    "responsibility restaurant restrict restriction resume retailer retrieve reverse ride road role roll roof roster "
    "rough round routine rule run rural sadly safe salad sandwich scale scan scenario schedule science scope search "
    "seasonal secondary section sector secure security see seek seem segment select selection sender sensor sentiment "
    "separately sequence series serious serve set setting setup several severe shape shareholder sheet shelf ship "
    "shirt shoe show side sign signal signature significant significantly similar similarly simple simply single sit "
    "site situation skill slight slightly slot slow slowly small snack snapshot social society soft software solid "
    "solution solve some someone sometimes somewhat soon sort sound source speak speaker special specialist specific "
    "specifically specification specify speech sport spot spouse spreadsheet stability stable stadium stage stake "
    "stand state statement statistic status steady stick stop strategy street strength stress strict strong structure "
    "studio study style submission submit substantial such sudden sufficient suit suitable suite summarize supervisor "
    "supplement support surface suspend swap swim switch symbol symptom sync system table tablet tag tank tap taxi tea "
    "teach technical technically technician technology television tell template text textbook thank theme theory "
    "therapy therefore thin think thought thus tier tight timeline tiny tire title tolerance too tool topic touch "
    "tough tour tourism tourist tournament toward town toy traditional train transcript translate translation travel "
    "traveler treat treatment trend trigger trouble truck true trust truth turn type ultimately unavailable uncertain "
    "unchanged unclear underlying understand unexpected university unknown unless unlike unlikely unlimited unlock "
    "unread unusual update upon upper urban useful validation variant variety various vegetable vegetarian venue "
    "verification verify via video village virtual visible voice volatile voluntary volunteer voter waitlist wall "
    "wallet want warn warning wash weak weakness wealth wear weather web website wedding welcome welfare wet whatever "
    "wheel whenever wherever whether whichever whole whom why window wine winner wireless wish within woman work "
    "workaround workflow workload workshop workspace world worldwide worry write writer wrong zone"
)

# Words of a basis or caveat that an answer need not repeat.
NOTE_FILLERS = "basis based figure"
