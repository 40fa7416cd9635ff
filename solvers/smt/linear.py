"""Linear predictors of norm at most 1 on rational points, as a partial class."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import z3

from littlestone.solvers.smt.solver import satisfiable
from littlestone.spec.errors import InputError, unknown_name
from littlestone.spec.margins import SIGNS, LinearClass, Vector, inner, require_margin, sign


def _dot(w: Sequence[Any], x: Vector) -> Any:
    return z3.Sum([z3.RealVal(0), *(a * z3.RealVal(b) for a, b in zip(w, x, strict=True) if b)])


def _l1_ball(w: Sequence[Any], points: Sequence[Vector], gamma: Fraction) -> Iterator[Any]:
    sizes = z3.RealVector("size", len(w))
    for weight, size in zip(w, sizes, strict=True):
        yield z3.And(weight <= size, -weight <= size)
    yield z3.Sum([z3.RealVal(0), *sizes]) <= 1


def _l2_ball(w: Sequence[Any], points: Sequence[Vector], gamma: Fraction) -> Iterator[Any]:
    alpha = z3.RealVector("alpha", len(points))
    for i, weight in enumerate(w):
        yield weight == _dot(alpha, [x[i] for x in points])
    for a, x in zip(alpha, points, strict=True):
        yield z3.Implies(a > 0, _dot(w, x) == z3.RealVal(gamma))
        yield z3.Implies(a < 0, _dot(w, x) == z3.RealVal(-gamma))
    yield from _l1_ball([a * z3.RealVal(gamma) for a in alpha], points, gamma)


BALLS = {"l2": _l2_ball, "l1": _l1_ball}


def linear_class(
    points: Sequence[Vector], gamma: Fraction, norm: str, names: Iterable[Hashable] | None = None
) -> LinearClass:
    """A row for each maximal set of labelled points that some w realizes with margin γ."""
    require_margin(gamma)
    if norm not in BALLS:
        raise unknown_name("norm", norm, BALLS)
    if len({len(x) for x in points}) != 1:
        raise InputError("linear predictors need at least one point, and all of the same length")
    w = z3.RealVector("w", len(points[0]))
    solver = z3.SolverFor("QF_LRA")
    solver.add(*BALLS[norm](w, points, gamma))
    gives = {(i, y): z3.Bool(f"gives_{i}_{y}") for i in range(len(points)) for y in SIGNS}
    for (i, y), literal in gives.items():
        solver.add(literal == (y * _dot(w, points[i]) >= z3.RealVal(gamma)))
    rows = []
    while satisfiable(solver):
        while True:
            model = solver.model()
            found = [model.eval(weight, True).as_fraction() for weight in w]
            row = [sign(inner(found, x), gamma) for x in points]
            for s in SIGNS:
                solver.add(z3.Or([v for (i, y), v in gives.items() if row[i] != s * y]))
            if not satisfiable(solver, *(gives[i, y] for i, y in enumerate(row) if y)):
                break
        rows += [row, [y and -y for y in row]]
    H = LinearClass(rows, names, SIGNS)
    H.vectors, H.gamma = points, gamma
    return H
