"""A log's check as one page: the rates by verdict and reason, and each failing answer beside its evidence."""

from speakable.checking.page import MEANINGS, as_text, badge, document, marked
from speakable.language import locale_of
from speakable.review.survey.result import Failure, Survey

_SHOWN = 1_000  # failing answers; a browser is slow on more
_QUESTION_CHARACTERS = 600
_STYLE = """
body{max-width:84em}
table{border-collapse:collapse}
th,td{text-align:left;vertical-align:top;padding:.3em 1em .3em 0;border-top:1px solid #e3e7ed}
th{font-weight:400;color:#555f70;border:0}
.tally td:nth-child(-n+3){white-space:nowrap}
.tally :is(td,th):is(:nth-child(2),:nth-child(3)){text-align:right;font-variant-numeric:tabular-nums}
.reason td{border:0;padding-block:0;color:#555f70}
.reason td:first-child{padding-left:1.5em}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(26em,100%),1fr));gap:0 2em}
.pair>div{min-width:0;position:relative}
.speakable h3{font-size:.8em;color:#555f70;margin:.8em 0 .2em}
.faults{font-size:.9em;padding-left:1.2em}
.question{white-space:pre-wrap}
summary{cursor:pointer;font:.85em/1.8 ui-monospace,monospace}
pre{font:.8em/1.5 ui-monospace,monospace;white-space:pre-wrap;background:#f4f6f9;border-radius:6px;padding:.6em .8em;
margin:.2em 0 .6em;max-height:22em;overflow:auto}
"""


def page(survey: Survey) -> str:
    state = '<span class="passed">✓</span>' if survey.ok else '<span class="failed">✗</span>'
    total = survey.verdicts.total()
    rows = "".join(
        f'<tr class="{"reason" if reason else ""}"><td>{reason or badge(verdict, verdict)}</td><td>{count:,}</td>'
        f"<td>{count / total:.1%}</td><td>{'' if reason else MEANINGS[verdict]}</td></tr>"
        for verdict, reason, count in survey.tally()
    )
    body = (
        f'<section class="card"><h2>{state} {survey.headline}</h2>'
        f'<p class="quiet">{survey.with_claims:,} of the answers state a number or a date.</p>'
        f'<table class="tally"><tr><th>verdict</th><th>claims</th><th>share</th><th></th></tr>{rows}</table></section>'
    )
    if survey.bad_lines:
        lines = "".join(f"<li>line {bad.line}: {as_text(bad.cause)}</li>" for bad in survey.bad_lines[:_SHOWN])
        body += f'<section class="card"><h2>Lines not checked: {len(survey.bad_lines):,}</h2><ul>{lines}</ul></section>'
    if len(survey.failed) > _SHOWN:
        body += f"<p>The first {_SHOWN:,} failing answers follow; <code>--json</code> lists all.</p>"
    return document("speakable check", body + "".join(map(_card, survey.failed[:_SHOWN])), _STYLE)


def _card(failure: Failure) -> str:
    place = f"line {failure.line}" + ("" if failure.index is None else f", message {failure.index}")
    title = place if failure.id is None else f'{as_text(failure.id)} <span class="quiet">{place}</span>'
    asked = failure.question[:_QUESTION_CHARACTERS] + "…" * (len(failure.question) > _QUESTION_CHARACTERS)
    question = f'<h3>Question</h3><div class="question" lang="{locale_of(asked)}">{as_text(asked)}</div>'
    sources = "".join(
        f"<details{' open' * (not n)}><summary>{as_text(name)}</summary><pre>{as_text(text)}</pre></details>"
        for n, (name, text) in enumerate(failure.sources)
    )
    return (
        f'<section class="card"><h2>{title}</h2><div class="pair">'
        f"<div>{question if asked else ''}<h3>Answer</h3>{marked(failure.report)}</div>"
        f"<div>{_faults(failure)}<h3>Evidence</h3>{sources or 'No prompt or tool result came before it.'}</div>"
        "</div></section>"
    )


def _faults(failure: Failure) -> str:
    items = ""
    for finding in failure.report.failures:
        words: list[str | None] = [f"{finding.verdict} ({finding.reason})" if finding.reason else finding.verdict]
        if finding.verdict != "hidden":
            words += [finding.expected and f"the fact is {finding.expected}", finding.path, finding.working]
        items += f"<li>{badge(finding.verdict, finding.text)} {as_text(' · '.join(filter(None, words)))}</li>"
    return f'<h3>What failed</h3><ul class="faults">{items}</ul>' if items else ""
