"""What adapters share on the way to the user: answers that come in several parts, and several answers in one stream."""

from collections.abc import Sequence

from speakable.guard import Guard, Release, Repair


def spread(parts: Sequence[str], shown: str) -> list[str]:
    """The shown text, cut where the model's text was for as long as the two agree, so that citations keep their
    words. The first part that differs takes all the rest."""
    pieces, start = [], 0
    for part in parts[:-1]:
        end = start + len(part) if shown.startswith(part, start) else len(shown)
        pieces.append(shown[start:end])
        start = end
    return [*pieces, shown[start:]] if parts else []


class Relay:
    """The text of a turn's responses, as checked sentences. Each response is one answer, begun on its first text,
    when the tools before it have run."""

    def __init__(self, guard: Guard, between: str = "") -> None:
        self.repair: Repair | None = None  # of the last answer that was closed
        self._guard, self._between = guard, between
        self._release: Release | None = None
        self._lead = ""

    def feed(self, chunk: str | None) -> str:
        if not chunk:
            return ""
        self._release = self._release or self._guard.release()
        return self.led(self._release.feed(chunk))

    def close(self) -> str:
        """The rest of this answer. The next chunk begins another."""
        release, self._release = self._release, None
        if release is None:
            return ""
        text = self.led(release.close())
        self.repair, self._lead = release.repair, self._between
        return text

    def led(self, text: str) -> str:
        """The text, set apart from an earlier answer's."""
        if text:
            text, self._lead = self._lead + text, ""
        return text
