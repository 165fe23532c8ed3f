"""Weights that make the fitting readings likely for right numbers, and unlikely for wrong ones.

Nobody labels which reading is meant, so a claim's probability is the sum over all that fit.
"""

import re
from collections import Counter

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_matrix

from examples import Example
from speakable.checking.readings.reading import WRITE_UP
from speakable.checking.scoring.scorer import tables_for

Weights = dict[str, dict[str, float]]

_CLOSED = ("contrast", "pick")  # these are only among their readings, and have none for something that the data lacks
_RAREST = 6  # times that a feature must be seen
_SHARED_PENALTY, _OWN_PENALTY = 3.0, 22.0  # on the squares of a family's weights, and of one kind's own
_WRITE_UP_PENALTY = 6.0
_CUE_PENALTY = 4.0  # times more for single cue words: they are many, and the likeliest to be one domain's
_SMALLEST = 0.02  # weight that is kept


# What a feature can only speak for, and only against. Left free, a weight learns one data set's accidents.
_FOR = re.compile(
    r"field: (as the|best|all|share|words|kind agrees|has)|record: (named$|named by|singled|reached)|a named field"
    r"|its cue|operands: (farthest|mean|named)|a like pair|the meant value|the pair that|written out|the same "
    r"|(best word|words) in common|it (is named better|is more like|has the |has its company|builds on)|as many items"
    r"|extreme .*it is$|its records are|exact$|worked as|operand: (words|its record)"
    r"|.*by what it|all its values|asked for as|bill: (likelier|no other)|repeat: (words|in an)|unit: as"
    r"|a variant's lead"
)
_AGAINST = re.compile(
    r"field: (unlike the|its noun|qualifier|of an earlier|unnamed|kind differs|another|rank)"
    r"|record: (another|only|an unknown|one of)|against it|a field .* named|another number (is|has a|has its)"
    r"|it lacks|no cue|operands: tried|.*operand (is )?of|scope: .*(ignored|page)|.* is far|extreme .*not$"
    r"|direction: .*opposite|no word in|two steps|stated already|.* that fit|it counts |only one is"
    r"|a level, said|its partner differs|it is said per|no rate |it adds up prices|.* noun is not"
    r"|a fact has|hearsay|bill: (less|another|its oddest)"
    r"|a stored day|a rate of change|its sentence has it twice, |said from now|a day of its"
    r"|field: (a total, said|for one, |it is denied)"
    r"|lookup: (another|a farther|a level)|repeat: (in its|in the same|only|another|with)"
    r"|by a day that|no operand is|a text has it in"
    r"|another record is named|field: its opposite|a trade gains|both gain|no mean"
    r"|unit: (another|unlike)|its (hour|day) is nowhere|money with|a part is over|it moves against"
    r"|its table's scale|it ignores|it compares against"
)


def _sign(table: str, name: str) -> int:
    if table.startswith(("failure", "bill")) or table.endswith(WRITE_UP):
        return 0
    if table.startswith("rival") and not name.startswith(("field", "a named", "best word", "words in")):
        return 0
    return 1 if _FOR.match(name) else -1 if _AGAINST.match(name) else 0


def _penalty(table: str, name: str) -> float:
    is_cue = name.startswith(("cue ", "before ", "after "))
    penalty = _OWN_PENALTY if ":" in table else _WRITE_UP_PENALTY if table.endswith(WRITE_UP) else _SHARED_PENALTY
    return penalty * (0.05 if name == "any" else _CUE_PENALTY if is_cue else 1)


class Design:
    """The examples as a matrix, with a row for each reading."""

    def __init__(self, examples: list[Example]) -> None:
        names: dict[tuple[tuple[str, ...], str], int] = {}
        columns, values, starts, owners, fits = [], [], [0], [], []
        for place, example in enumerate(examples):
            for family, kind, is_fit, features in example.readings:
                tables = tuple(tables_for(family, kind, WRITE_UP in example.features))
                for given in (features, example.features):
                    columns += [names.setdefault((tables, name), len(names)) for name in given]
                    values += given.values()
                starts.append(len(columns))
                owners.append(place)
                fits.append(is_fit)
        self.matrix = csr_matrix((np.array(values), np.array(columns), np.array(starts)), (len(owners), len(names)))
        self.owners, self.fits, self.size = np.array(owners), np.array(fits), len(examples)
        self.is_right = np.array([example.kind in ("right", *_CLOSED) for example in examples])
        self.lacking = np.array([1e-9 if example.kind in _CLOSED else 1.0 for example in examples])
        self._tie(names, Counter(columns))

    def _tie(self, names: dict[tuple[tuple[str, ...], str], int], seen: Counter[int]) -> None:
        """A column's weight is the sum of those that its tables give its feature."""
        self.weights: dict[tuple[str, str], int] = {}
        in_table: Counter[tuple[str, str]] = Counter()
        for (tables, name), column in names.items():
            in_table.update({(table, name): seen[column] for table in tables})
        rows, columns = [], []
        for (tables, name), column in sorted(names.items()):
            for table in (table for table in tables if in_table[table, name] >= _RAREST):
                rows.append(column)
                columns.append(self.weights.setdefault((table, name), len(self.weights)))
        self.ties = csr_matrix((np.ones(len(rows)), (rows, columns)), (len(names), len(self.weights)))
        self.penalties = np.array([_penalty(table, name) for table, name in self.weights])
        self.signs = np.array([_sign(table, name) for table, name in self.weights])

    def masses(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Of each reading; and of each claim's fitting readings, and its others."""
        masses = np.exp(np.minimum(self.matrix @ (self.ties @ weights), 50))
        right = np.bincount(self.owners, masses * self.fits, self.size)
        return masses, right, self.lacking + np.bincount(self.owners, masses * ~self.fits, self.size)

    def scores(self, weights: np.ndarray) -> list[np.ndarray]:
        """Those of each example's readings."""
        return np.split(self.matrix @ (self.ties @ weights), np.searchsorted(self.owners, np.arange(1, self.size)))

    def fit(self, importance: np.ndarray, noise: np.ndarray, steps: int = 250) -> np.ndarray:
        """`noise` is the chance that an example's label is wrong."""
        scale = 1 / np.sqrt(self.penalties + 0.02 * (self.ties.T @ (self.matrix.power(2).T @ importance[self.owners])))

        def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            weights = scaled * scale
            masses, right, wrong = self.masses(weights)
            passes = right / (right + wrong)
            likely = noise + (1 - 2 * noise) * np.where(self.is_right, passes, 1 - passes)
            slope = -importance * (1 - 2 * noise) * np.where(self.is_right, 1, -1) / likely
            by_reading = (slope / (right + wrong))[self.owners] * masses * (self.fits - passes[self.owners])
            gradient = self.ties.T @ (self.matrix.T @ by_reading) + self.penalties * weights
            return -importance @ np.log(likely) + self.penalties @ weights**2 / 2, gradient * scale

        start = np.zeros(len(self.weights))
        bounds = Bounds(np.where(self.signs > 0, 0, -np.inf), np.where(self.signs < 0, 0, np.inf))
        return minimize(loss, start, jac=True, bounds=bounds, method="L-BFGS-B", options={"maxiter": steps}).x * scale

    def named(self, weights: np.ndarray) -> Weights:
        tables: Weights = {}
        for (table, name), column in sorted(self.weights.items()):
            if abs(weights[column]) >= _SMALLEST:
                tables.setdefault(table, {})[name] = round(float(weights[column]), 2)
        return tables
