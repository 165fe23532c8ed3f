"""All that an answer may rest on: tool results, texts, and the user's own words."""

from collections.abc import Mapping
from datetime import datetime, tzinfo
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any

from speakable.checking.index.loading import load
from speakable.checking.index.names import Names
from speakable.checking.index.prose import lay_out_text
from speakable.checking.index.sheet import Column, Sheet, Source
from speakable.checking.index.superseding import Place, supersede
from speakable.checking.reading import Reading
from speakable.checking.report import Report
from speakable.checking.verdicts.notes import distinctive
from speakable.checking.verdicts.secrets import Spellings
from speakable.checking.words import Tags
from speakable.errors import SpeakableError
from speakable.language import locale_of, read
from speakable.values.fact import Fact
from speakable.values.mention import Mention

if TYPE_CHECKING:
    from speakable.context import Schedule
    from speakable.contracts import Contract

_AT_HAND = 8  # the newest results; an older one counts where the answer names one of its records
_TOOLS = 32  # whose newest result stays at hand
_LONG_LISTS = 8  # of those, the ones that are long lists of named records
_LONG = 200  # facts
_OPENING = 10_000  # characters that tell an answer's language
_RECENT = 8  # of the user's numbers, as operands


class Evidence:
    """An index of facts that grows with a conversation. An answer's cost doesn't grow with it."""

    def __init__(self, locale: str | None = None, timezone: str | tzinfo | None = None, strict: bool = False) -> None:
        self.strict = strict
        if isinstance(timezone, str):
            from speakable.context.zones import zone_named

            timezone = zone_named(timezone)
        self.locale, self.zone = locale, timezone
        self.schedules: list[Schedule] = []
        self.names = Names()
        self.spellings = Spellings()
        self.hidden: list[Column] = []
        self.note_tags: Tags = frozenset()
        self.asked: list[Mention] = []
        self.recently_asked: list[Mention] = []
        self.question: str | None = None
        self.users_words = ""
        self._results: dict[Source, int] = {}  # oldest first, each with its number of facts
        self._newest: dict[str, Source] = {}  # by name, oldest first
        self._latest: dict[Any, Place] = {}  # each record's newest row
        self._texts: list[Source] = []

    def add(
        self,
        data: object,
        *,
        contract: "Contract | None" = None,
        name: str = "",
        at: datetime | None = None,
        arguments: Mapping[str, Any] | None = None,
        answer: str = "",
    ) -> int:
        """Take in a tool result or a table, stamped `at`, and return its number of facts.

        Of a large table, only the rows that `answer` names are fetched; its statistics come from the engine.
        """
        at = _aware(at)
        zone = (contract.zone if contract else None) or self.zone or (at.tzinfo if at else None)
        source = Source(name, contract, at, zone)
        load(source, data, answer)
        self._take_notes(source)
        source.call = f"{name}{sorted((arguments or {}).items())}"
        if earlier := self._newest.pop(source.call, None):
            supersede(earlier, source, self._latest)
        self._newest[source.call] = source
        self.names.add(source)
        self.spellings.add(source)
        self.hidden += [column for sheet in source.sheets for column in sheet.hidden]
        self._results[source] = sum(sheet.size * len(sheet.columns) for sheet in source.sheets)
        return self._results[source]

    def _take_notes(self, source: Source) -> None:
        """Learn the words of its bases and caveats. Their numbers may be said too: "부가세 10% 별도"."""
        notes = sorted(_notes(source))
        if counted := list(filter(_has_number, notes)):
            lay_out_text(source, "\n".join(counted))
        if notes:
            self.note_tags = self.note_tags.union(*(part for note in notes for part in distinctive(note)))

    def add_text(self, text: str, *, name: str = "") -> None:
        """Take in a text that holds for the whole conversation, such as the static prompt."""
        source = Source(name, zone=self.zone)
        lay_out_text(source, text)
        self._texts.append(source)

    def hear(self, text: str) -> None:
        """Note the user's words. Their numbers may be repeated in any later answer."""
        mentions = read(text)
        known = {(mention.value, mention.unit, mention.when) for mention in self.asked}
        self.asked += [mention for mention in mentions if (mention.value, mention.unit, mention.when) not in known]
        self.recently_asked = (mentions + self.recently_asked)[:_RECENT]
        self.question = text
        self.users_words += f"\n{text}" if _has_number(text) else ""

    def recall(self, text: str) -> None:
        """Note an answer that was shown, as `Report.verified` gives it. Its numbers may be said again."""
        self.add_text(text)

    def facts(self, value: Decimal) -> list[Fact]:
        """The speakable, current facts that have a value."""
        columns = [column for sheet in self.at_hand() for column in sheet.numbers]
        stored = [
            c.fact(row) for c in columns for row in c.filled if c.at(row) == value and row not in c.sheet.replaced
        ]
        return stored + [Fact(mention.value, mention.unit) for mention in self.asked if mention.value == value]

    def drop_oldest(self) -> int:
        """Forget the oldest result, and return its number of facts."""
        source = next(iter(self._results), None)
        if source is None:
            return 0
        self.names.remove(source)
        self.spellings.remove(source)
        self.hidden = [column for column in self.hidden if column.sheet.source is not source]
        for identity in source.identities:
            if identity in self._latest and self._latest[identity][0].source is source:
                del self._latest[identity]
        if self._newest.get(source.call) is source:
            del self._newest[source.call]
        return self._results.pop(source)

    def at_hand(self) -> list[Sheet]:
        """The sheets that any answer is checked against."""
        of_tools = list(islice(reversed(self._newest.values()), _TOOLS))
        shelved = set(list(filter(self._is_long_list, of_tools))[_LONG_LISTS:])
        kept = [source for source in reversed(of_tools) if source not in shelved]
        sources = dict.fromkeys([*islice(reversed(self._results), _AT_HAND), *kept, *self._texts])
        return [sheet for source in sources for sheet in source.sheets]

    def _is_long_list(self, source: Source) -> bool:
        return self._results[source] > _LONG and any(sheet.parent and sheet.names for sheet in source.sheets)

    def begin(self, now: datetime | None = None) -> Reading:
        """Start on an answer that will arrive in pieces."""
        return Reading(self, self._local(now), self.locale)

    def check(self, answer: str, now: datetime | None = None) -> Report:
        if not isinstance(answer, str):
            raise SpeakableError(
                f"the answer must be text, not {type(answer).__name__}; the order is check(answer, data)"
            )
        reading = Reading(self, self._local(now), locale_of(answer[:_OPENING]))
        return Report(answer, reading.feed(answer), reading.missing())

    def _local(self, now: datetime | None) -> datetime | None:
        now = _aware(now)
        return now.astimezone(self.zone) if now and self.zone else now


def _aware(moment: datetime | None) -> datetime | None:
    if moment is not None and (not isinstance(moment, datetime) or moment.tzinfo is None):
        raise SpeakableError("now must be a datetime with a time zone, such as datetime.now(UTC)")
    return moment


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text))


def _notes(source: Source) -> set[str]:
    fields = source.contract.fields.values() if source.contract else ()
    notes = {note for field in fields for note in (field.basis, field.route_basis, field.caveat) if note}
    for sheet in source.sheets:
        for keys, cells in sheet.cells.items():
            if keys and keys[-1].endswith(("basis", "caveat")):
                notes.update(cell for cell in cells if isinstance(cell, str))
    return notes
