"""What units are called in English. A display uses the first name of a row, or else the shared symbol.

"(s)" marks a name that is read with and without its plural ending.
"""

NAMES = {
    "m2": "m²|square meter(s)|square metre(s)|sq m|sq. m|sq meters", "km2": "km²|square kilometer(s)|sq km",
    "ha": "ha|hectare(s)", "pyeong": "pyeong", "acre": "acre(s)", "mi2": "sq mi|square mile(s)",
    "ft2": "sq ft|sq. ft.|sq. ft|sq.ft.|sq.ft|sq-ft|sqft|sf|square feet|square foot|square-foot|sq feet",
    "m": "m|meter(s)|metre(s)", "nm": "nm|nanometer(s)", "mm": "mm|millimeter(s)|millimetre(s)",
    "cm": "cm|centimeter(s)|centimetre(s)", "km": "km|kms|kilometer(s)|kilometre(s)",
    "in": "inches|inch|in|\"|″|''", "ft": "ft|feet|foot|'", "yd": "yd|yds|yard(s)", "mi": "mile(s)",
    "ratio": "ratio", "percent": "%|percent(s)|per cent|pct|percentage",
    "pp": "percentage point(s)|percentage-point|percent point(s)|% point(s)|ppt", "bp": "bps|basis point(s)",
    "s": "second(s)|sec(s)|s", "ms": "ms|millisecond(s)", "min": "minute(s)|min(s)", "h": "hour(s)|hr(s)|h",
    "d": "day(s)|d|business day(s)|working day(s)|calendar day(s)", "wk": "week(s)|wk(s)", "mo": "month(s)|mo(s)",
    "yr": "year(s)|yr(s)",
    "kg": "kg|kgs|kilogram(s)|kilo(s)", "µg": "µg|microgram(s)", "mg": "mg|milligram(s)", "g": "g|gram(s)",
    "t": "tonne(s)|metric ton(s)|ton(s)", "oz": "oz|ounce(s)", "lb": "lb|pound(s)",
    "L": "L|liter(s)|litre(s)", "mL": "mL|milliliter(s)|millilitre(s)", "m3": "m³|cubic meter(s)|cubic metre(s)",
    "gal": "gal|gallon(s)", "fl oz": "fl oz|fluid ounce(s)",
    "m/s": "m/s|meter(s) per second|metre(s) per second",
    "km/h": "km/h|kilometer(s) per hour|kilometre(s) per hour|kilometers an hour|km per hour",
    "mph": "mph|mile(s) per hour|miles an hour", "kn": "knot(s)",
    "°C": "°C|degree(s) Celsius|degree(s) C|degrees centigrade|° Celsius|Celsius|deg C|C",
    "°F": "°F|degree(s) Fahrenheit|degree(s) F|° Fahrenheit|Fahrenheit|deg F|F", "°": "°|degree(s)|deg",
    "hPa": "hPa|hectopascal(s)|millibar(s)", "B": "byte(s)", "KB": "KB|kilobyte(s)", "MB": "MB|megabyte(s)",
    "GB": "GB|gigabyte(s)|gigs", "TB": "TB|terabyte(s)", "Hz": "Hz|hertz", "W": "W|watt(s)", "kW": "kW|kilowatt(s)",
    "MW": "MW|megawatt(s)", "GW": "GW|gigawatt(s)", "kWh": "kWh|kilowatt-hour(s)|kilowatt hour(s)",
    "TWh": "TWh|terawatt-hour(s)", "km/L": "km/L|km per liter|km per litre|kilometers per liter",
    "dB": "dB|decibel(s)", "mmol/L": "mmol/L", "µmol/L": "µmol/L",
    "kcal": "kcal|calorie(s)|kilocalorie(s)|cal", "V": "V|volt(s)", "px": "px|pixel(s)",
    "hp": "hp|horsepower", "mpg": "mpg|miles per gallon", "bpm": "bpm|beats per minute",
    "MP": "MP|megapixel(s)", "times": "x|fold",
    "USD": "dollar(s)|US dollar(s)|U.S. dollar(s)|bucks", "EUR": "euro(s)", "JPY": "yen", "KRW": "won|Korean won",
    "GBP": "pound(s) sterling|British pound(s)|quid", "CNY": "yuan|renminbi", "CHF": "Swiss franc(s)|franc(s)",
    "CAD": "Canadian dollar(s)", "AUD": "Australian dollar(s)", "HKD": "Hong Kong dollar(s)", "INR": "rupee(s)",
    "SGD": "Singapore dollar(s)", "NZD": "New Zealand dollar(s)", "RUB": "ruble(s)|rouble(s)", "THB": "baht",
    "MXN": "peso(s)", "SEK": "kronor|krona", "NOK": "kroner|krone", "PLN": "zloty(s)|złoty", "AED": "dirham(s)",
    "USD cent": "cent(s)", "GBP penny": "pence|penny",
}  # fmt: skip

# A name's second meaning, which only the data can settle.
ALSO = {"m": "min", "pound": "GBP", "pounds": "GBP", "mb": "hPa", "won": None}

COUNTERS = ""

# Names that count only when joined to digits, and names that don't count in another language's text.
JOINED_ONLY = "in|\"|″|'|''|d|x|ratio"
NOT_BORROWED = 'c|f|s|d|"|won'

LEADS: dict[str, dict[str | None, str]] = {}
