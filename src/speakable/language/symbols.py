"""Signs and unit symbols that every language shares. A display uses the first spelling of a row."""

UNITS = {
    "m2": "m²|m2|m^2|㎡|sqm", "cm2": "cm²|cm2|㎠", "km2": "km²|km2|㎢", "ha": "ha", "ft2": "ft²|ft2", "mi2": "mi²",
    "m": "m", "nm": "nm", "µm": "µm|μm", "mm": "mm|㎜", "cm": "cm|㎝", "km": "km|㎞", "ft": "ft",
    "yd": "yd", "mi": "mi",
    "percent": "%", "pp": "%p|%pt|% p|pp", "bp": "bp|bps", "ms": "ms",
    "kg": "kg|㎏", "µg": "µg|μg|mcg|㎍", "mg": "mg|㎎", "g": "g", "t": "t", "oz": "oz", "lb": "lb|lbs",
    "L": "L|l|ℓ", "mL": "mL|㎖|cc", "m3": "m³|m3|㎥", "gal": "gal", "fl oz": "fl oz|fl. oz",
    "m/s": "m/s|㎧", "km/h": "km/h|㎞/h|km/hr|kph|kmh", "mph": "mph", "kn": "kn|kt|kts",
    "°C": "°C|℃|° C|ºC|˚C", "°F": "°F|℉|° F|ºF|˚F", "°": "°|º|˚",
    "hPa": "hPa|mbar", "Pa": "Pa", "kPa": "kPa", "bar": "bar", "inHg": "inHg", "mmHg": "mmHg",
    "KB": "KB", "MB": "MB", "GB": "GB", "TB": "TB", "PB": "PB",
    "Mbps": "Mbps|Mbit/s", "Kbps": "Kbps|kbit/s|kbits/s|kb/s", "Gbps": "Gbps|Gbit/s",
    "Hz": "Hz", "kHz": "kHz", "MHz": "MHz", "GHz": "GHz", "W": "W|w", "kW": "kW", "MW": "MW", "GW": "GW",
    "Wh": "Wh", "kWh": "kWh", "MWh": "MWh", "GWh": "GWh", "mAh": "mAh", "Ah": "Ah", "kcal": "kcal|㎉", "V": "V",
    "KiB": "KiB", "MiB": "MiB", "GiB": "GiB|Gi", "TiB": "TiB", "MB/s": "MB/s", "GB/s": "GB/s", "psi": "psi", "MJ": "MJ",
    "mg/dL": "mg/dL|㎎/㎗", "g/dL": "g/dL", "g/L": "g/L", "ppm": "ppm", "ppb": "ppb",
    "mg/L": "mg/L", "µg/m3": "µg/m³|μg/m³|µg/m3|μg/m3|ug/m3|㎍/㎥|㎍/m³",
    "km/L": "km/L|㎞/ℓ|km/ℓ|㎞/L", "L/100km": "L/100km|L/100 km", "km/kWh": "km/kWh", "lb-ft": "lb-ft",
    "px": "px", "MP": "MP", "times": "x|×", "USD cent": "¢",
}  # fmt: skip
# Their case tells them from mi, MB/s and GBP.
CASED_UNITS = {"Mi": "MiB", "Mb/s": "Mbps", "Gb/s": "Gbps", "GBp": "GBP penny"}

# Written before the amount.
CURRENCIES = {
    "USD": "$|US$|US $|USD$|U.S.$", "EUR": "€", "GBP": "£", "JPY": "¥|JP¥", "KRW": "₩", "CNY": "CN¥|RMB|元", "INR": "₹",
    "CAD": "CA$|C$|C $|CAD$", "AUD": "A$|AU$|AUD$", "NZD": "NZ$|NZD$", "HKD": "HK$|HK $", "MXN": "MX$|MXN$",
    "BRL": "R$", "TWD": "NT$", "SGD": "S$", "ILS": "₪", "VND": "₫", "PHP": "₱", "THB": "฿", "TRY": "₺", "RUB": "₽",
    "UAH": "₴", "NGN": "₦",
}  # fmt: skip

# What else a sign or a word can be, where no letters say which: a Canadian shop writes $5.
SHARED_SIGNS = {
    "USD": ("CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN"), "JPY": ("CNY",), "NOK": ("DKK",),
    "MXN": ("ARS", "CLP", "COP", "DOP", "PHP", "UYU"), "INR": ("LKR", "NPR", "PKR"), "AED": ("MAD",),
}  # fmt: skip

# Currency codes that are also words or brands (TOP 10, PHP 8). They name a currency only after the amount.
WORDLIKE_CODES = "ALL|AMD|ARM|BAD|BAM|BAN|BOB|COP|CUP|ESP|GEL|MAD|MOP|PEN|PHP|RON|RUB|SIT|SOS|TOP|TRY|USS|XXX"

SIGNS = {1: "+|▲|↑", -1: "-|▼|▽|↓"}

FRACTIONS = {"½": "0.5", "¼": "0.25", "¾": "0.75", "⅓": "0.333", "⅔": "0.667", "⅛": "0.125", "⅜": "0.375", "⅝": "0.625"}
