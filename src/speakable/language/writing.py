"""The one display function: a value, written as it may be said."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from types import ModuleType

from speakable.errors import SpeakableError
from speakable.language import symbols
from speakable.language.currencies import is_currency, minor_digits
from speakable.language.locales import table
from speakable.language.words import split
from speakable.values import units
from speakable.values.exact import exact, within_limits
from speakable.values.mention import When
from speakable.values.rounding import WIDE, rounded

Writer = Callable[[object], str]
_Form = Callable[[Decimal], str]

_MOMENT_KINDS = ("date", "datetime", "time")
_CLOCK_UNITS = {"s": (("h", 3600), ("min", 60), ("s", 1)), "min": (("h", 60), ("min", 1))}
_MEASURED_DIGITS = 12  # a fraction with more digits than this came from a division, and nobody says it whole


def display(
    value: object,
    unit: str | None = None,
    *,
    locale: str = "en-US",
    kind: str | None = None,
    basis: str | None = None,
    digits: int | None = None,
    as_of: bool = False,
    timezone: tzinfo | None = None,
    rent: object = None,
) -> str:
    """A value as it may be said: `display(1950000000, "KRW", locale="ko-KR")` is "19억 5,000만 원".

    `basis` is named where it changes the meaning (전용, 도보). `digits` rounds to that many decimals, and the display
    then says so. `as_of` marks a date as the moment of validity. With `rent`, the value is its deposit.
    """
    write = writer(unit, locale, kind=kind, basis=basis, digits=digits, as_of=as_of, timezone=timezone)
    if rent is None:
        return write(value)
    return str(table(locale, "writing").DEPOSIT_AND_RENT.format(write(value), write(rent)))


@lru_cache(maxsize=1024)
def writer(
    unit: str | None = None,
    locale: str = "en-US",
    *,
    kind: str | None = None,
    basis: str | None = None,
    digits: int | None = None,
    as_of: bool = False,
    timezone: tzinfo | None = None,
) -> Writer:
    """`display` with everything but the value settled, for writing many values of one field."""
    style = table(locale, "writing")
    money = units.dimension(unit) == "money" and is_currency(unit or "")
    if kind == "money" and not money and units.dimension(unit) != "money":
        raise SpeakableError(f"money needs an ISO 4217 code such as KRW or USD as its unit, not {unit!r}")
    form = _form(unit, locale, kind, money)
    bases = style.BASES.get(units.dimension(unit), {})
    frame = next((frame for word, frame in bases.items() if word in (basis or "").lower()), None)
    percent = unit == "ratio"

    def write(value: object) -> str:
        if kind in _MOMENT_KINDS or isinstance(value, (date, time, When)):
            text = _moment(_when(value, kind, timezone), locale)
            return style.AS_OF.format(text) if as_of else text
        if isinstance(value, timedelta):
            seconds = Fraction(value // timedelta(microseconds=1), 10**6)
            whole_days = seconds and seconds % 86400 == 0
            return writer("d" if whole_days else "s", locale, digits=digits)(value.days if whole_days else seconds)
        number = _number(value)
        if percent:
            number = number * 100 if isinstance(number, Fraction) else number.scaleb(2, WIDE)
        shown = _shown(number, digits, unit if money else None)
        text = form(shown)
        if shown != number:
            text = style.ABOUT.format(text)
        return frame.format(text) if frame else text

    return write


def _number(value: object) -> Decimal | Fraction:
    if type(value) is not int and isinstance(value, Fraction):
        quotient = WIDE.divide(Decimal(value.numerator), Decimal(value.denominator))
        within_limits(Decimal(1).scaleb(quotient.adjusted(), WIDE))
        return quotient if len(quotient.as_tuple().digits) < 40 and quotient == value else value
    number = exact(value)
    if number is None:
        raise SpeakableError(f"can't display this {type(value).__name__}; give a finite number, a date or a time")
    return number


def _shown(number: Decimal | Fraction, digits: int | None, currency: str | None) -> Decimal:
    """The number itself, unless it was asked to be rounded or can't be said whole."""
    if digits is not None:
        return rounded(number, digits)
    if isinstance(number, Decimal):
        if currency or len(str(number)) <= _MEASURED_DIGITS or number == number.to_integral_value():
            return number
        if len(number.normalize(WIDE).as_tuple().digits) <= _MEASURED_DIGITS:
            return number
    size = WIDE.divide(*map(Decimal, number.as_integer_ratio())).adjusted()
    return rounded(number, max(minor_digits(currency) if currency else 1, 2 - size))


def _plain(number: Decimal) -> str:
    """Every digit, grouped, with no trailing zeros and no exponent."""
    if not number:
        return "0"
    text = f"{number:,f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _form(unit: str | None, locale: str, kind: str | None, money: bool) -> _Form:
    style = table(locale, "writing")
    if kind == "rank":
        return lambda number: _rank(_plain(number), style)
    if unit is None:
        return _plain
    if money:
        return _money(unit, locale)
    named = _named("percent" if unit == "ratio" else unit, locale)
    if unit == "m":
        kilometres = _named("km", locale)
        return lambda n: kilometres(n.scaleb(-3, WIDE)) if n >= 1000 and not WIDE.remainder(n, 10) else named(n)
    if unit in _CLOCK_UNITS:
        parts = [(size, _named(code, locale)) for code, size in _CLOCK_UNITS[unit]]
        return lambda n: _in_parts(int(n), parts) if n >= 60 and n == int(n) else named(n)
    return named


def _name(unit: str, locale: str) -> str | None:
    row = table(locale, "units").NAMES.get(unit) or symbols.UNITS.get(unit)
    return split(row)[0] if row else None


def _named(unit: str, locale: str) -> _Form:
    style, known = table(locale, "writing"), _name(unit, locale)
    name = known or unit
    gap = "" if name in split(style.TIGHT_UNITS) else " " if not known and unit.isascii() else style.UNIT_GAP
    one, many = gap + style.SINGULARS.get(name, name.replace("(s)", "")), gap + name.replace("(s)", "s")
    return lambda number: _plain(number) + (one if number == 1 else many)


def _in_parts(count: int, parts: list[tuple[int, _Form]]) -> str:
    said = []
    for size, named in parts:
        part, count = divmod(count, size)
        if part:
            said.append(named(Decimal(part)))
    return " ".join(said)


def _rank(number: str, style: ModuleType) -> str:
    endings = style.RANK_BY_ENDING
    return str((endings.get(number[-2:]) or endings.get(number[-1], style.RANK)).format(number))


def _money(code: str, locale: str) -> _Form:
    style = table(locale, "writing")
    before, after = "", f" {code}"
    if not style.SYMBOL_FIRST:
        name = _name(code, locale)
        after = after if name is None else f" {name}" if " " in name else name
    elif code in symbols.CURRENCIES:
        before, after = split(symbols.CURRENCIES[code])[0], ""
    elif code not in split(symbols.WORDLIKE_CODES):
        before, after = f"{code} ", ""
    groups = [(10**power, word) for power, word in style.MONEY_GROUPS]
    bare = 10 ** style.BARE_MONEY[1] if style.BARE_MONEY and style.BARE_MONEY[0] == code else None

    def form(number: Decimal) -> str:
        whole = rest = abs(int(number))
        decimals = ""
        if whole != number.copy_abs():
            decimals = "." + _plain(number).partition(".")[2].ljust(minor_digits(code), "0")
        said = []
        for size, word in groups:
            if rest >= size:
                said.append(f"{rest // size:,}{word}")
                rest %= size
        if rest or decimals or not said:
            said.append(f"{rest:,}{decimals}{after}")
        elif not bare or whole % bare:
            said.append(after.lstrip())
        return ("-" if number < 0 else "") + before + " ".join(said)

    return form


def _when(value: object, kind: str | None, zone: tzinfo | None) -> When:
    if isinstance(value, When):
        return value
    if isinstance(value, str):
        value = _from_iso(value.strip())
    if isinstance(value, datetime):
        local = value.astimezone(zone) if zone and value.tzinfo else value
        if kind not in ("date", "time"):
            return When(local.year, local.month, local.day, hour=local.hour, minute=local.minute)
        value = local.date() if kind == "date" else local.time()
    if isinstance(value, date):
        return When(value.year, value.month, value.day)
    if isinstance(value, time):
        return When(hour=value.hour, minute=value.minute)
    raise SpeakableError(f"can't display this {type(value).__name__} as a {kind}; give a date, a time or ISO 8601 text")


def _from_iso(text: str) -> object:
    for parse in (date.fromisoformat, datetime.fromisoformat, time.fromisoformat)[: 3 if ":" in text else 2]:
        try:
            return parse(text)
        except ValueError:
            continue
    return text


def _moment(when: When, locale: str) -> str:
    style, names = table(locale, "writing"), table(locale, "moments")
    known = "".join(letter for letter, part in zip("ymd", when[:3], strict=True) if part is not None)
    text: str = style.DATES.get(known, "").format(
        year=when.year,
        month=when.month,
        day=when.day,
        month_name=names.MONTHS[(when.month or 1) - 1],
        nth=_rank(str(when.day), style),
    )
    if when.weekday is not None:
        weekday = names.WEEKDAYS[when.weekday]
        text = style.WITH_WEEKDAY.format(date=text, weekday=weekday) if text else weekday
    if when.hour is not None:
        hour = when.hour % 24
        shape = style.TIME if when.minute else style.ON_THE_HOUR
        half = "" if when.half_day_open else style.HALVES[hour >= 12]
        said_hour = (hour % 12 or 12) if hour else style.MIDNIGHT_HOUR
        clock = shape.format(half=half, hour=said_hour, minute=when.minute or 0).strip()
        text = style.WITH_TIME.format(date=text, time=clock) if text else clock
    if not text:
        raise SpeakableError("can't display a moment that has no date, weekday or hour; resolve it against today first")
    return text
