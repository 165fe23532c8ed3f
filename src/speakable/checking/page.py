"""A report as HTML: self-contained, with no script, and with every text escaped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from speakable.language import locale_of

if TYPE_CHECKING:
    from speakable.checking.report import Finding, Report

# Each verdict has a sign and a kind of underline, so that colour is never the only cue.
_SIGNS = {"ok": "✓", "quoted": "❝", "outside": "○", "wrong": "✗", "unsupported": "?", "stale": "↺", "hidden": "⊘"}
MEANINGS = {
    "ok": "rests on a fact",
    "quoted": "repeats the user's number",
    "outside": "doesn't claim to come from the data",
    "wrong": "contradicts its fact",
    "unsupported": "no fact stands behind it",
    "stale": "no longer current",
    "hidden": "gives away a hidden value",
}

# Every rule is scoped, since a notebook puts the fragment in its own page.
STYLE = """
.speakable{font:16px/1.6 system-ui,sans-serif;color:#1c2330;background:#fff;word-break:keep-all;overflow-wrap:anywhere}
.speakable .card{border:1px solid #d4d9e1;border-radius:8px;padding:.8em 1.1em;margin:0 0 1em;position:relative}
.speakable h1{font-size:1.4em;margin:0 0 .4em}
.speakable h2{font-size:1em;margin:0 0 .4em}
.speakable p,.speakable ul{margin:.4em 0}
.speakable .quiet{color:#555f70;font-weight:400}
.speakable .passed{color:#14622f}
.speakable .failed{color:#a8171d}
.speakable .answer{white-space:pre-wrap;line-height:2}
.speakable .claim{border-radius:4px;padding:.1em .25em;text-decoration:underline 2px;text-underline-offset:.25em}
.speakable .claim::after{content:attr(data-sign);display:inline-block;margin-left:.25em;font-size:.8em;font-weight:700}
.speakable .claim:focus{outline:2px solid #1c2330}
.speakable .ok{color:#14622f;background:#e3f5e8;text-decoration-thickness:1px}
.speakable .quoted{color:#1b4f9c;background:#e5eefc;text-decoration-style:dotted}
.speakable .outside{color:#3a4150;background:#eef0f4;text-decoration:none}
.speakable .wrong{color:#a8171d;background:#fde6e6;text-decoration-style:wavy;font-weight:700}
.speakable .unsupported{color:#734a00;background:#fff1cc;text-decoration-style:dashed}
.speakable .stale{color:#5d2f9e;background:#f0e8fc;text-decoration-style:double}
.speakable .hidden{display:inline;color:#fff;background:#3a4150;text-decoration:none}
.speakable .tip{display:none;position:absolute;z-index:1;left:1em;right:1em;margin-top:2.1em;padding:.5em .8em;
border-radius:6px;color:#fff;background:#1c2330;font-size:.875em;font-weight:400;line-height:1.6;pointer-events:none}
.speakable .claim:hover .tip,.speakable .claim:focus .tip{display:inline-block}
.speakable .claim:hover .tip{z-index:2}
.speakable .tip>span{display:block}
.speakable .tip b{display:inline-block;min-width:5.5em;color:#b9c3d4;font-weight:400}
"""


def fragment(report: Report) -> str:
    """One answer, to be put in another page, such as a notebook."""
    return f'<div class="speakable"><style>{STYLE}</style>{_card(report, "")}</div>'


def page(reports: Report | Iterable[Report]) -> str:
    """A whole page for one answer or many."""
    every = list(reports) if isinstance(reports, Iterable) else [reports]
    counts = Counter[str](finding.verdict for report in every for finding in report.findings)
    legend = " ".join(badge(verdict, f"{counts[verdict]} {verdict}") for verdict in _SIGNS if counts[verdict])
    summary = f"<p>{sum(report.ok for report in every)} of {len(every)} passed. {legend}</p>"
    hint = '<p class="quiet">Point at a number, or tab to it, for its fact.</p>'
    cards = (_card(report, f"Answer {n}: " if len(every) > 1 else "") for n, report in enumerate(every, 1))
    return document("speakable check", summary + hint + "".join(cards))


def document(title: str, body: str, style: str = "") -> str:
    """The shell of every page. `body` is markup; the policy lets nothing run or load, whatever it holds."""
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f'<meta name="viewport" content="width=device-width,initial-scale=1"><title>{as_text(title)}</title>'
        f"<style>body{{max-width:56em;margin:2em auto 8em;padding:0 1em}}{STYLE}{style}</style></head>"
        f'<body class="speakable"><h1>{as_text(title)}</h1>{body}</body></html>\n'
    )


def as_text(value: object) -> str:
    """Markup that shows the value as it is. A lone surrogate, which no file can hold, is spelt out."""
    return escape(str(value)).encode("utf-8", "backslashreplace").decode()


def badge(verdict: str, text: str) -> str:
    """Text in a verdict's colour, with its sign."""
    title = as_text(MEANINGS[verdict])
    return f'<span class="claim {verdict}" data-sign="{_SIGNS[verdict]}" title="{title}">{as_text(text)}</span>'


def marked(report: Report) -> str:
    """The answer with each claim marked, and the notes that it leaves out."""
    answer = "".join(_claim(text, finding) if finding else as_text(text) for text, finding in report.pieces())
    notes = "".join(f"<li>{as_text(note)}</li>" for note in report.missing)
    missing = f'<p class="failed">The answer leaves out:</p><ul>{notes}</ul>' if notes else ""
    return f'<div class="answer" lang="{locale_of(report.answer)}">{answer}</div>{missing}'


def _card(report: Report, label: str) -> str:
    state = '<span class="passed">✓ passed</span>' if report.ok else '<span class="failed">✗ failed</span>'
    held = sum(finding.ok for finding in report.findings)
    count = f'<span class="quiet">{held} of {len(report.findings)} claims hold</span>'
    # Notebooks typeset what stands between two dollar signs, unless told not to.
    heading = f"<h2>{label}{state} {count}</h2>"
    return f'<section class="card tex2jax_ignore mathjax_ignore">{heading}{marked(report)}</section>'


def _claim(text: str, finding: Finding) -> str:
    verdict = finding.verdict
    rows = {"verdict": f"{verdict}{f' ({finding.reason})' if finding.reason else ''}: {MEANINGS[verdict]}"}
    if verdict != "hidden":
        rows |= {"fact": finding.expected or "", "source": finding.path or "", "working": finding.working or ""}
    tip = "".join(f"<span><b>{name}</b> {as_text(value)}</span>" for name, value in rows.items() if value)
    return (
        f'<span class="claim {verdict}" tabindex="0" data-sign="{_SIGNS[verdict]}">'
        f'<span class="tip" role="tooltip">{tip}</span>{as_text(text)}</span>'
    )
