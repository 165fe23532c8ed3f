"""The proxy's own tools: checking an answer, and computing figures from a table. Their docstrings are for a model."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from speakable.contracts import Contract
from speakable.errors import SpeakableError
from speakable.files import load_data
from speakable.guard import CALCULATOR, Guard, mend
from speakable.guard.feedback import feedback

# A server never hears the user.
_QUESTION = "The user's own words, quoted exactly, where the expression uses a number of theirs"


class OwnTools:
    def __init__(self, guard: Guard, folders: Iterable[str], *, replace: bool, strict: bool) -> None:
        self._guard, self._replace, self._strict = guard, replace, strict
        self._folders = [Path(folder).resolve() for folder in folders]
        for folder in self._folders:
            if not folder.is_dir():
                raise SpeakableError(f"--folder {folder}: no such folder; check the path")

    def offered(self) -> dict[str, Callable[..., Any]]:
        tools: dict[str, Callable[..., Any]] = {"speakable_check": self.check}
        tools |= {"speakable_figures": self.figures} if self._folders else {}
        return tools | ({CALCULATOR.name: self.calculate} if self._guard.calculator else {})

    def calculate(self, expression: str, question: Annotated[str | None, _QUESTION] = None) -> dict[str, Any]:
        if question:
            self._guard.turn(question)
        return self._guard.calculate(expression)

    def check(
        self, answer: str, data: str | None = None, contract: str | None = None, question: str | None = None
    ) -> dict[str, Any]:
        """Check every number in a draft answer before you send it, and get it repaired.

        It is checked against this session's tool results, or against `data`, the path of a JSON or table file, with
        `contract`, the path of its contract if it has one. `question` is what the user asked.
        """
        if data is None:
            if question:
                self._guard.turn(question)
            repair = self._guard.repair(answer)
        else:
            from speakable.checking import check
            from speakable.tables import is_table, read_table

            path, rules = self._file(data), Contract.load(self._file(contract)) if contract else None
            source = read_table(path) if is_table(path) else load_data(path)
            against = partial(check, data=source, contract=rules, now=self._guard.now(), question=question)
            repair = mend(answer, partial(against, strict=self._strict), replace=self._replace)
        # Findings stay out: their verdicts would let a model test guesses at a hidden value.
        return {"ok": repair.original.ok, "repaired": repair.text, "feedback": feedback(repair.original)}

    def figures(self, table: str, keys: list[str], where: str | None = None) -> dict[str, Any]:
        """Compute statistics of a table file exactly, ready to say. Use it rather than calculating.

        A key is `rows`, or a statistic and a column: `mean_amount`, `total_amount`, `median_amount`, `p90_amount`,
        `max_amount`, `returned_pct`. `where` is an SQL condition on the rows.
        """
        from speakable.review.recheck import figures

        facts = figures(self._file(table), keys, where=where)
        self._guard.note("figures", facts, {"table": table, "keys": keys, "where": where})
        return facts

    def _file(self, name: str) -> str:
        """The real path of a file inside the folders. One outside gets the same refusal as one that is missing."""
        for folder in self._folders:
            path = (folder / name.replace("\0", "")).resolve()
            if any(path.is_relative_to(allowed) for allowed in self._folders) and path.is_file():
                return str(path)
        raise SpeakableError(f"{name!r} is no file in the folders that this server may read")
