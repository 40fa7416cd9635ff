"""Linear predictors of norm at most 1 on rational points, as a partial class.

A set of labelled points is realizable if some w in the ball has y⟨w, x⟩ ≥ γ on all of them, which
z3 decides in exact linear arithmetic. Every w that it gives is checked again in fractions.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

import z3

from littlestone.solvers.clock import check_time
from littlestone.solvers.smt.solver import satisfiable
from littlestone.spec.counting import phi
from littlestone.spec.errors import InputError, InternalError, unknown_name
from littlestone.spec.learning.protocol import Example
from littlestone.spec.margins import SIGNS, LinearClass, Vector, inner, require_margin, sign

Row: TypeAlias = tuple[int | None, ...]

MOST_POINTS = 200
MOST_ROWS = 5_000
QUICK_ROWS = 150
"""A class with no more rows than this takes a few seconds to build."""


def _dot(w: Sequence[Any], x: Vector) -> Any:
    return z3.Sum([z3.RealVal(0), *(a * z3.RealVal(b) for a, b in zip(w, x, strict=True) if b)])


def _l1_ball(w: Sequence[Any], points: Sequence[Vector], gamma: Fraction) -> Iterator[Any]:
    sizes = z3.RealVector("size", len(w))
    for weight, size in zip(w, sizes, strict=True):
        yield z3.And(weight <= size, -weight <= size)
    yield z3.Sum([z3.RealVal(0), *sizes]) <= 1


def _l2_ball(w: Sequence[Any], points: Sequence[Vector], gamma: Fraction) -> Iterator[Any]:
    """Not the whole ball, but the shortest w for each realizable set: the KKT conditions.

    That w is Σ α_i x_i, with ⟨w, x_i⟩ = γ · sign(α_i) wherever α_i ≠ 0. So ‖w‖² = γ Σ |α_i|.
    """
    alpha = z3.RealVector("alpha", len(points))
    for i, weight in enumerate(w):
        yield weight == _dot(alpha, [x[i] for x in points])
    for a, x in zip(alpha, points, strict=True):
        yield z3.Implies(a > 0, _dot(w, x) == z3.RealVal(gamma))
        yield z3.Implies(a < 0, _dot(w, x) == z3.RealVal(-gamma))
    yield from _l1_ball([a * z3.RealVal(gamma) for a in alpha], points, gamma)


BALLS = {"l2": _l2_ball, "l1": _l1_ball}


class Predictors:
    """{x ↦ ⟨w, x⟩ : ‖w‖ ≤ 1} on some points, with margin γ."""

    def __init__(
        self,
        points: Sequence[Vector],
        gamma: Fraction,
        norm: str,
        names: Iterable[Hashable] | None = None,
    ) -> None:
        require_margin(gamma)
        if norm not in BALLS:
            raise unknown_name("norm", norm, BALLS)
        if len({len(x) for x in points}) != 1:
            raise InputError("linear predictors need at least one point, and all of one length")
        self.points, self.gamma, self.norm = tuple(map(tuple, points)), gamma, norm
        self.names = tuple(range(len(points)) if names is None else names)
        self.w = z3.RealVector("w", len(points[0]))

    def as_class(self, rows: Iterable[Row]) -> LinearClass:
        H = LinearClass(rows, self.names, SIGNS)
        H.vectors, H.gamma = self.points, self.gamma
        return H

    def _solver(self, points: Sequence[Vector]) -> Any:
        solver = z3.SolverFor("QF_LRA")
        solver.add(*BALLS[self.norm](self.w, points, self.gamma))
        return solver

    def _fits(self, x: Vector, y: int) -> Any:
        return y * _dot(self.w, x) >= z3.RealVal(self.gamma)

    def _weights(self, solver: Any) -> Vector:
        model = solver.model()
        w = [Fraction(model.eval(weight, True).as_fraction()) for weight in self.w]
        if (inner(w, w) if self.norm == "l2" else sum(map(abs, w))) > 1:
            raise InternalError("z3's weights lie outside the unit ball")
        return w

    def _row(self, w: Vector) -> Row:
        return tuple(sign(inner(w, x), self.gamma) for x in self.points)

    @property
    def most_rows(self) -> int:
        """Cover's count of the labellings by halfspaces, which is the class as γ falls to 0."""
        return 2 * phi(len(self.points) - 1, len(self.w) - 1)

    def _maximal_rows(self) -> Iterator[Row]:
        solver = self._solver(self.points)
        gives = {(i, y): z3.Bool(f"gives_{i}_{y}") for i in range(len(self.points)) for y in SIGNS}
        for (i, y), literal in gives.items():
            solver.add(literal == self._fits(self.points[i], y))
        while satisfiable(solver):
            # Each row rules out those within it or its opposite, so a second answer is larger.
            while True:
                row = self._row(self._weights(solver))
                for side in SIGNS:
                    solver.add(z3.Or([v for (i, y), v in gives.items() if row[i] != side * y]))
                if not satisfiable(solver, *(gives[i, y] for i, y in enumerate(row) if y)):
                    break
            yield row
            yield tuple(y and -y for y in row)

    def whole_class(self) -> LinearClass:
        """A row for each maximal realizable set of labelled points."""
        rows = set(self._maximal_rows())
        return self.as_class(sorted(rows, key=lambda row: [y or 0 for y in row]))

    def longest_fit(self, stream: Iterable[Example]) -> Row:
        """A row that realizes the longest realizable prefix of the stream."""
        w: Vector = [Fraction(0)] * len(self.w)
        seen: list[tuple[Vector, int]] = []
        asked: list[tuple[Vector, int]] = []
        for i, code in dict.fromkeys(stream):
            if code >= len(SIGNS):
                break
            check_time()
            seen.append((self.points[i], SIGNS[code]))
            # z3 is asked only about the examples that some earlier answer got wrong.
            trial, missed = w, [seen[-1]]
            while missed := [(x, y) for x, y in missed if y * inner(trial, x) < self.gamma]:
                asked.append(min(missed, key=lambda example: example[1] * inner(trial, example[0])))
                solver = self._solver([x for x, _ in asked])
                solver.add(*(self._fits(x, y) for x, y in asked))
                if not satisfiable(solver):
                    return self._row(w)
                trial, missed = self._weights(solver), seen
            w = trial
        return self._row(w)


def linear_class(
    points: Sequence[Vector], gamma: Fraction, norm: str, names: Iterable[Hashable] | None = None
) -> LinearClass:
    """The partial class whose `ldim` is the fat Littlestone dimension of the linear predictors."""
    return Predictors(points, gamma, norm, names).whole_class()
