"""Texts, data and contracts made from a fuzzer's bytes. Whole pieces reach deeper than single characters do."""

from collections.abc import Sequence
from typing import Any

PIECES = """
    0 1 2 3 5 10 12 19 24 28 30 59 84.92 100 1,900 2026 9999 0.5 1e9 00 ½ ٣ ² . , - + ~ / : ( ) $ % ' " ` * ** _ | # x ×
    억 만 천 원 여 대 일 월 년 시 분 전 뒤 반 인 세 두 하나 하루
    수백 할 분의 개 명 평 ㎡ 배 위 중 약 이상 오후 오늘 내일 지금은
    입니다. 는 은 보다 에서 평균 합계 차이 가장 래미안 자이 가격 면적 월요일
    one two half dozen point quarter past to and of
    a the in is It's May Friday pm UTC today ago hours days km mm ft dollars million k about over between than from up
    down total average highest per respectively Alpha Beta price rate Pro Day open closed KRX 2026-05-28 14:30 |---|
""".split()  # noqa: SIM905
PIECES += ["\n", "\r", "\x1b[1m", "\u200b", "\u1100\u1161", "\u0301", "İ", "\ud800", "\0"]
NAMES = (
    "name", "price", "area_m2", "rate", "date", "items", "price_raw", "price_display", "price_unit", "가격", "",
    "tz", "speakable",
)  # fmt: skip
SCALARS = (
    None, True, 0, 1, -5, 19, 1900000000, 84.92, 0.136, 1e300, 1e-300, float("nan"), "",
    "Alpha", "Beta", "래미안", "자이",
    "1,900", "2026-05-28", "2026-05-28T14:00+09:00", "0001-01-01T00:00+09:00", "9999-12-31T23:59Z", "KRW", "8 GB",
)  # fmt: skip
FIELD_OPTIONS = {
    "kind": ("money", "area", "distance", "rate", "date", "datetime", "duration", "count", "rank", "number", "id"),
    "unit": ("KRW", "USD", "m2", "km", "ratio", "percent", "min", "명", "°C", "만원", None),
    "scale": (10000, 0.01, 0, "1e400", "minor"),
    "compute": ("price * rate", "sum(items.price) / area_m2", "days(date, items.date)", "price ^ price"),
    "ttl": ("60s", "0s", "99999999wk"),
    "speakable": (True, False),
    "from": (["date", "rate", "price"], ["price"], []),
    **dict.fromkeys(("basis", "caveat", "route_basis"), ("등록가", "listed", None)),
    **dict.fromkeys(("as_of", "numerator", "denominator", "labels", "unit_from"), NAMES),
}


class Choices:
    """Each byte picks one option. Past the end, every pick is the first."""

    def __init__(self, content: bytes) -> None:
        self._bytes = iter(content)

    def pick(self, options: Sequence[Any]) -> Any:
        return options[next(self._bytes, 0) % len(options)]

    def rest(self) -> bytes:
        return bytes(self._bytes)

    def text(self, pieces: Sequence[str] = PIECES, most: int = 24) -> str:
        return "".join(self.pick(pieces) + self.pick(("", " ")) for _ in range(self.pick(range(most))))

    def record(self, depth: int = 0) -> dict[str, Any]:
        return {self.pick(NAMES): self.value(depth + 1) for _ in range(self.pick(range(1, 6)))}

    def value(self, depth: int = 0) -> Any:
        shape = self.pick(range(10 if depth < 3 else 7))
        if shape < 7:
            return self.pick(SCALARS) if shape < 6 else self.text(most=5)
        if shape == 7:
            return self.record(depth)
        return [(self.record if shape == 8 else self.value)(depth + 1) for _ in range(self.pick(range(4)))]

    def contract(self) -> dict[str, Any]:
        fields: dict[str, dict[str, Any]] = {}
        for _ in range(self.pick(range(10))):
            key = self.pick(list(FIELD_OPTIONS))
            chosen = self.pick(FIELD_OPTIONS[key]) if self.pick(range(20)) < 19 else self.value(2)
            fields.setdefault(self.pick(NAMES[:5]), {})[key] = chosen
        return {"locale": self.pick(("ko-KR", "en-US")), "timezone": "Asia/Seoul", "fields": fields}
