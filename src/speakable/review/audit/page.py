"""An audit as a page, with drift plotted against the conversation's age."""

import math
from collections.abc import Iterable, Sequence
from datetime import timedelta

from speakable.checking.page import as_text, document
from speakable.context.block import span
from speakable.review.audit.result import Audit, Statement

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 820, 380, 110, 30, 20, 56
_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440, 2880, 10080)  # minutes between ticks
_STYLE = """
table{border-collapse:collapse;width:100%;font-size:.9em}
th,td{text-align:left;vertical-align:top;padding:.3em .8em .3em 0;border-top:1px solid #e3e7ed;overflow-wrap:break-word}
.rows{overflow-x:auto}
svg{width:100%;height:auto;font-size:13px}
svg text{fill:#555f70}
.grid{stroke:#e3e7ed}
.zero{stroke:#555f70}
.guide{stroke:#5d2f9e;stroke-dasharray:6 5}
.on-time{fill:#14622f}
.off{stroke:#a8171d;stroke-width:3;fill:none}
"""


def page(audit: Audit) -> str:
    state = '<span class="passed">✓ passed</span>' if audit.ok else '<span class="failed">✗ failed</span>'
    lines = "".join(f"<p>{as_text(line)}</p>" for line in (audit.summary, *audit.diagnoses, *audit.notes))
    body = f'<section class="card"><h2>{state}</h2>{lines}</section>'
    if audit.statements:
        body += f'<section class="card"><h2>Drift against conversation age</h2>{_plot(audit.statements)}</section>'
    body += _table(
        "Stated times",
        ("line", "role", "said", "real time", "drift", "age"),
        [
            (
                s.line,
                s.role,
                s.text,
                f"{s.real:%Y-%m-%d %H:%M}",
                f"{'✓' if s.ok else '✗'} {s.drift_in_words}",
                span(s.age),
            )
            for s in audit.statements
        ],
    )
    body += _table(
        "Cache breaks",
        ("line", "where", "was", "became", "kind", "reusable"),
        [(b.line, b.path, b.before or "", b.after or "", b.kind or "", f"{b.reused:.0%}") for b in audit.breaks],
    )
    rows = [(value.place, value.kind, value.text) for value in audit.values]
    return document(
        "speakable audit", body + _table("Live values in the prompt", ("where", "kind", "text"), rows), _STYLE
    )


def _table(title: str, heads: Sequence[str], rows: Sequence[Iterable[object]]) -> str:
    if not rows:
        return ""
    head = "".join(f"<th>{head}</th>" for head in heads)
    cells = "".join("<tr>" + "".join(f"<td>{as_text(cell)}</td>" for cell in row) + "</tr>" for row in rows)
    return f'<section class="card rows"><h2>{title}</h2><table><tr>{head}</tr>{cells}</table></section>'


def _plot(statements: Sequence[Statement]) -> str:
    """A frozen clock lies on the diagonal, a wrong zone on a level line, and a healthy one at zero."""
    points = [(s.age / timedelta(minutes=1), s.drift / timedelta(minutes=1), s) for s in statements]
    ages = _ticks(0, max(age for age, _, _ in points))
    drifts = _ticks(min(0, *(drift for _, drift, _ in points)), max(0, *(drift for _, drift, _ in points)))

    def x(age: float) -> str:
        return f"{_LEFT + age / ages[-1] * (_WIDTH - _LEFT - _RIGHT):.1f}"

    def y(drift: float) -> str:
        return f"{_TOP + (drifts[-1] - drift) / (drifts[-1] - drifts[0]) * (_HEIGHT - _TOP - _BOTTOM):.1f}"

    shapes = []
    for drift in drifts:
        shapes.append(f'<path class="{"grid" if drift else "zero"}" d="M{x(0)} {y(drift)}H{x(ages[-1])}"/>')
        shapes.append(f'<text x="{_LEFT - 12}" y="{y(drift)}" dy="4" text-anchor="end">{_label(drift)}</text>')
    for age in ages:
        shapes.append(f'<path class="grid" d="M{x(age)} {y(drifts[0])}V{_TOP}"/>')
        shapes.append(f'<text x="{x(age)}" y="{_HEIGHT - _BOTTOM + 22}" text-anchor="middle">{_label(age)}</text>')
    reach = min(ages[-1], drifts[-1])
    shapes.append(f'<path class="guide" d="M{x(0)} {y(0)}L{x(reach)} {y(reach)}"/>')
    shapes.append(f'<text x="{x(ages[-1] / 2)}" y="{_HEIGHT - 6}" text-anchor="middle">conversation age</text>')
    shapes.append(
        f'<text transform="translate(14 {_HEIGHT // 2 - 20})rotate(-90)" text-anchor="middle">behind by</text>'
    )
    for at, off, statement in points:
        mark = '<circle class="on-time" r="5"/>' if statement.ok else '<path class="off" d="M-6-6 6 6M-6 6 6-6"/>'
        shapes.append(f'<g transform="translate({x(at)} {y(off)})"><title>{as_text(statement)}</title>{mark}</g>')
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="Drift against conversation age">'
        f"{''.join(shapes)}</svg>"
        '<p class="quiet"><span class="passed">●</span> on time &nbsp; <span class="failed">✕</span> off &nbsp; '
        "The dashed line is a clock frozen at the start. A wrong zone lies on a level line.</p>"
    )


def _ticks(low: float, high: float) -> list[int]:
    """Round numbers of minutes that cover a range, at most about seven."""
    high = max(high, low + 10)
    step = next((step for step in _STEPS if high - low <= 6 * step), math.ceil((high - low) / 6 / 1440) * 1440)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _label(minutes: int) -> str:
    return f"{'−' if minutes < 0 else ''}{span(timedelta(minutes=minutes))}" if minutes else "0"
