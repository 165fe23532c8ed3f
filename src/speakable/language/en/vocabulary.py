"""What people and field names call common measures, by concept. `_` joins the words of a phrase.

The concepts are shared by all languages, so a Korean answer finds an English field. See `language.concepts`.
"""

CONCEPTS = {
    # Money
    "price": "price priced prc cost fare trade trading sell go_for quote last_price msrp",
    "amount": "amount amt worth value",
    "cost": "cost spend spent expense expenditure charge bill",
    "fee": "fee charge dues commission surcharge",
    "rent": "rent rental lease",
    "deposit": "deposit down_payment",
    "tax": "tax vat gst duty",
    "revenue": "revenue rev sales turnover gmv brought_in",
    "sold": "sold sales sell",
    "profit": "profit income earnings",
    "operating": "operating op",
    "net": "net take_home",
    "gross": "gross",
    "balance": "balance bal remain remaining left outstanding owe unpaid credit",
    "budget": "budget allowance",
    "limit": "limit quota cap allowance",
    "salary": "salary wage compensation earn",
    "shipping": "shipping delivery freight postage",
    "upkeep": "maintenance hoa upkeep",
    "capital": "market_cap capitalization valuation mcap",
    "payment": "payment pay paid installment",
    "refund": "refund reimburse",
    "dividend": "dividend yield yld",
    "premium": "premium",
    "principal": "principal loan borrow",
    "interest": "interest apr apy",
    "tip": "tip gratuity",
    "discount": "discount coupon promo off savings save",
    "sale": "sale discounted",
    "list": "list retail msrp regular original",
    "unit": "unit each apiece",
    "open": "open opening",
    "close": "close closing finish",
    "buy": "buy bought purchase bid",
    "target": "target goal",
    # Bases
    "asking": "asking ask listed listing_price list_price",
    "traded": "sold_for sold_at sale_price closed_at transaction_price selling_price went_for",
    "appraised": "appraised assessed appraisal",
    "pretax": "before_tax before_taxes pre_tax pretax plus_tax excluding_tax excl_tax excluding_vat excl_vat ex_vat "
    "tax_excluded tax_not_included without_tax plus_vat excludes_tax excluding_taxes not_including_tax",
    "posttax": "after_tax after_taxes post_tax tax_included taxes_included including_tax including_taxes incl_tax "
    "including_vat incl_vat vat_included with_tax tax_inclusive includes_tax",
    "exclusive": "exclusive exclu usable",
    "supply": "supply",
    "walk": "walk on_foot",
    "straight": "straight crow_flies",
    "drive": "drive by_car",
    "consolidated": "consolidated",
    "separate": "standalone unconsolidated",
    "oneway": "one_way each_way",
    "roundtrip": "round_trip roundtrip return_trip",
    "hourly": "hourly per_hour an_hour",
    "daily": "daily per_day a_day",
    "weekly": "weekly per_week a_week",
    "monthly": "monthly per_month a_month mo each_month",
    "yearly": "yearly annual annually per_year a_year yr per_annum",
    "nightly": "nightly night",
    # Size and place
    "area": "area size space footage ar",
    "coordinate": "lat lon lng latitude longitude",
    "lot": "lot land plot",
    "distance": "distance dist away far mileage",
    "height": "height tall altitude elevation",
    "width": "width wide",
    "depth": "depth deep thick thickness",
    "weight": "weight weigh wt heavy heavier heaviest lighter lightest",
    "floor": "floor story storey flr",
    "room": "room",
    "bedroom": "bedroom bed bd br",
    "bathroom": "bathroom bath ba",
    "household": "household",
    "parking": "parking garage",
    "station": "station subway metro",
    "school": "school",
    "built": "built build construction constructed",
    # Weather
    "temperature": "temperature temp tmp warm warmer warmest hot hotter hottest cold colder coldest cooler coolest",
    "feels": "feels feel felt apparent wind_chill heat_index",
    "humidity": "humidity humid hum",
    "wind": "wind breeze windy",
    "gust": "gust gusty",
    "speed": "speed pace velocity",
    "pressure": "pressure barometric",
    "rain": "rain rainfall precipitation precip shower drizzle",
    "snow": "snow snowfall precipitation",
    "cloud": "cloud cloudy cloudiness overcast",
    "visibility": "visibility",
    "probability": "probability chance likely likelihood odds prob pop",
    # Counts
    "count": "count cnt number num",
    "quantity": "quantity qty units pcs pieces",
    "stock": "stock inventory available on_hand vacant",
    "people": "people person user customer member subscriber attendee participant guest employee staff headcount "
    "student patient resident population passenger",
    "visitor": "visitor visit session traffic",
    "order": "order transaction booking",
    "review": "review",
    "rating": "rating rated star score",
    "click": "click ctr",
    "view": "view impression",
    "like": "like upvote favorite",
    "comment": "comment reply",
    "applicant": "applicant application applied",
    "experience": "experience",
    "request": "request call",
    "sent": "sent send",
    "download": "download install",
    "vote": "vote ballot",
    "reserved": "reserved committed booked",
    "incoming": "incoming inbound restock",
    "output": "output production produced generation generated",
    "defect": "defect defective scrap",
    "donation": "donation donated raised pledged",
    "adult": "adult",
    "child": "child children kid",
    "male": "male men",
    "female": "female women",
    "weekday": "weekday",
    "weekend": "weekend",
    "base": "base basic",
    "insurance": "insurance insured coverage",
    "latency": "latency response_time",
    "fuel": "fuel gas petrol diesel",
    "conversion": "conversion convert cvr",
    "returned": "returned returns",
    "cancel": "cancel cancelled canceled cancellation churn",
    "volume": "volume vol shares",
    "seat": "seat license",
    "capacity": "capacity",
    "rank": "rank ranked ranking position place placed standing",
    "point": "point pointer pts pt score scoring",
    "goal": "goal score",
    "win": "win won victory",
    "loss": "loss lose lost defeat",
    "draw": "draw drawn tie",
    "done": "done complete completed solved resolved closed finished delivered",
    "pending": "pending waiting unresolved unfinished",
    "attempt": "attempt att",
    "error": "error failure fail",
    "rate": "rate ratio pct percent percentage",
    # Devices and food
    "memory": "memory ram",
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
    "usage": "usage used use consumption consumed",
    # Time
    "date": "date dt day time timestamp datetime",
    "duration": "duration length last lasts long take runs_for runtime term",
    "start": "start begin began from kick_off",
    "end": "end finish until through",
    "depart": "depart departure leave leaves dep takes_off",
    "arrive": "arrive arrival land lands arr eta estimated expected delivered",
    "due": "due deadline return_by",
    "expire": "expire expiry expiration valid good_through",
    "created": "created ordered issued",
    "updated": "updated fetched checked as_of retrieved",
    "checkin": "check_in checkin",
    "checkout": "check_out checkout",
    "wait": "wait queue",
    "delay": "delay late",
    "age": "age aged years_old",
    "value": "value val data main all stat stats metric info detail result response body item raw",
}

# Field names, or their last word, that say what a field is for.
NAME_KEYS = "name title nm label ticker symbol product item city model team player"
ID_KEYS = (
    "id ids uuid guid no code cd seq sku zip zipcode postcode phone tel isbn ref key token version revision icon url "
    "img"
)
PAGING_KEYS = (
    "paging pagination pageinfo resultsperpage page pageno pagesize perpage numofrows offset cursor pagenumber "
    "totalpages cod statuscode resultcode"
)
PAIR_KEYS = "name key label category group attribute property metric field type spec"
VALUE_KEYS = "value val"
UNIT_KEYS = "unit units uom currency currencycode ccy"
UNIT_STEMS = "unit uom"  # a field that gives units and lacks this gives currencies
AMOUNT_KEYS = "value amount quantity qty"  # what a bare `unit` field is the unit of
BEARING_KEYS = "deg direction"
CENT_KEYS = "cents"
MICRO_KEYS = "micros"
CAPTION_SCALES = "thousands millions billions"  # "(in millions)" over a table
SEARCH_KEYS = "q query search keyword keywords name id page limit offset sort order cursor size count"  # of arguments
MORE_KEYS = "more next cursor truncated"  # has_more, next_page_token: a list is one page
ZONE_KEYS = "timezone tz zone"
DECIMALS_KEYS = "decimals"
FUNCTION_WORDS = "the a an is are was of in to and for with it"  # a line with one is prose, and no row of names
PER_KEYS = "per"
NUMBER_KEYS = "number"  # an id after another word: order_number
REQUEST_KEYS = "request"  # an id of the call, and of no record
SPAN_KEY_UNITS = "min s h hr"  # units all the same after a word for something timed: walk_min
JOINED_ENDS = "time date name code rate cost"  # downtime
# Each ending, and what the stem may have in its place.
INFLECTED_ENDS = {"ies": ("y",), "ied": ("y",), "es": ("",), "s": ("",), "ed": ("e", ""), "ing": ("e", "")}
NOT_INFLECTED = "ss"
YES = "yes y true"
NO = "no n false"
DATE_PARTS = {"year": "year", "month": "month", "day": "day"}
UNIT_NOTE = "unit units in"  # "Unit: thousands of USD" over a table
# Unit words that field names use for something else: temp_min, amount_in, day_2.
TIMED_KEYS = "listen watch parked commute response ride trip cook prep bake travel transit eta run session call play"
LENGTH_KEY_UNITS = "in"  # and after a word for a length: depth_in
NOT_KEY_UNITS = (
    "min in s t d h hr w b v l no second year month day week point points pound times x all top try mo won bar deg"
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

# Words of a basis or caveat that an answer need not repeat.
NOTE_FILLERS = "basis based figure"
