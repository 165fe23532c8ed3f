"""Units by code, and exact conversion. What people call them is in the language tables."""

from fractions import Fraction
from functools import cache

from speakable.values.exact import Exact

# dimension -> code -> size in the dimension's first unit
_SIZES: dict[str, dict[str, str]] = {
    "area": {
        "m2": "1", "cm2": "1/10000", "km2": "1000000", "ha": "10000", "pyeong": "400/121",
        "ft2": "0.09290304", "acre": "4046.8564224", "mi2": "2589988.110336",
    },
    "distance": {
        "m": "1", "nm": "1e-9", "µm": "1e-6", "mm": "0.001", "cm": "0.01", "km": "1000",
        "in": "0.0254", "ft": "0.3048", "yd": "0.9144", "mi": "1609.344",
    },
    "rate": {"ratio": "1", "percent": "0.01"},
    "rate gap": {"pp": "1", "bp": "0.01"},
    "duration": {"s": "1", "ms": "0.001", "min": "60", "h": "3600", "d": "86400", "wk": "604800"},
    "months": {"mo": "1", "yr": "12"},
    "mass": {
        "kg": "1", "µg": "1e-9", "mg": "1e-6", "g": "0.001", "t": "1000", "oz": "0.028349523125", "lb": "0.45359237",
    },
    "volume": {"L": "1", "mL": "0.001", "m3": "1000", "gal": "3.785411784", "fl oz": "0.0295735295625"},
    "speed": {"m/s": "1", "km/h": "5/18", "mph": "0.44704", "kn": "463/900"},
    "temperature": {"°C": "1", "°F": "5/9", "°": "1"},  # a bare degree takes the scale of what it is compared with
    "pressure": {
        "hPa": "1", "Pa": "0.01", "kPa": "10", "bar": "1000", "inHg": "33.86389", "mmHg": "1.33322387415",
        "psi": "68.94757293",
    },
    "data": {
        "B": "1", "KB": "1e3", "MB": "1e6", "GB": "1e9", "TB": "1e12", "PB": "1e15",
        "KiB": "1024", "MiB": "1048576", "GiB": "1073741824", "TiB": "1099511627776",
    },
    "data rate": {"Mbps": "1", "Kbps": "0.001", "Gbps": "1000", "MB/s": "8", "GB/s": "8000"},
    "concentration": {"mg/dL": "1", "g/dL": "1000", "g/L": "100", "mg/L": "0.1", "µg/m3": "1e-7"},
    "trace": {"ppm": "1", "ppb": "0.001"},
    "fuel economy": {"km/L": "1", "mpg": "1609344000/3785411784"},
    "fuel use": {"L/100km": "1"},
    "electric range": {"km/kWh": "1"},
    "torque": {"lb-ft": "1"},
    "molarity": {"mmol/L": "1", "µmol/L": "0.001"},
    "loudness": {"dB": "1"},
    "pulse": {"bpm": "1"},
    "frequency": {"Hz": "1", "kHz": "1e3", "MHz": "1e6", "GHz": "1e9"},
    "power": {"W": "1", "kW": "1e3", "MW": "1e6", "GW": "1e9", "hp": "745.69987"},
    "energy": {"Wh": "1", "kWh": "1e3", "MWh": "1e6", "GWh": "1e9", "TWh": "1e12", "MJ": "2500/9"},
    "charge": {"mAh": "1", "Ah": "1000"},
    "food energy": {"kcal": "1"},
    "voltage": {"V": "1"},
    "pixels": {"px": "1", "MP": "1e6"},
    "multiple": {"times": "1"},
}  # fmt: skip
_DIMENSIONS = {code: dimension for dimension, sizes in _SIZES.items() for code in sizes}
# Coins that are a hundredth of a currency. Prose rarely says whose cents it means, so they fit each currency listed.
_MINOR = {"USD cent": ("USD", "EUR", "CAD", "AUD", "NZD", "SGD", "HKD"), "GBP penny": ("GBP",)}


def codes(dimension: str | None = None) -> list[str]:
    """The unit codes of one dimension, or of all. Currencies are ISO 4217 codes and are not listed."""
    return list(_SIZES.get(dimension, ()) if dimension else _DIMENSIONS)


def dimension(unit: str | None) -> str | None:
    """What a unit measures: "money" for a currency or its cents, None for a counter (명, seats) or no unit."""
    if unit is None:
        return None
    if unit in _DIMENSIONS:
        return _DIMENSIONS[unit]
    if unit in _MINOR:
        return "money"
    return "money" if len(unit) == 3 and unit.isascii() and unit.isalpha() and unit.isupper() else None


@cache
def factor(source: str, target: str) -> Fraction | None:
    """How many `target` one `source` is, or None where no fixed rate exists (two currencies, kg and m)."""
    if source == target or ("°" in (source, target) and dimension(source) == dimension(target)):
        return Fraction(1)
    if target in _MINOR.get(source, ()):
        return Fraction(1, 100)
    if source in _MINOR.get(target, ()):
        return Fraction(100)
    sizes = _SIZES.get(_DIMENSIONS.get(source, ""), {})
    return Fraction(sizes[source]) / Fraction(sizes[target]) if target in sizes else None


def convert(value: Exact, source: str, target: str, *, gap: bool = False) -> Exact | None:
    """The same quantity in another unit. A `gap` is a difference, to which °F's offset doesn't apply."""
    if source == target:
        return value
    rate = factor(source, target)
    if rate is None:
        return None
    if not gap and (source, target) == ("°F", "°C"):
        return (Fraction(value) - 32) * rate
    if not gap and (source, target) == ("°C", "°F"):
        return Fraction(value) * rate + 32
    return Fraction(value) * rate
