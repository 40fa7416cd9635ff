"""Parsed claims and expressions: what they are, what they mean, and how they are written."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cmp_to_key, partial
from typing import Any, TypeAlias

from littlestone.solvers.language import exact
from littlestone.solvers.language.exact import Real, Undefined
from littlestone.solvers.language.terms import Term


@dataclass(frozen=True)
class Constant:
    value: Real
    written: str

    def __str__(self) -> str:
        return self.written


@dataclass(frozen=True)
class Apply:
    """An operator or a function, by its name in the language."""

    name: str
    operands: tuple["Formula", ...]

    def __str__(self) -> str:
        return _written(self)


Formula: TypeAlias = Constant | Term | Apply
Values: TypeAlias = Mapping[Term, Any]
"""Each term's value, or None where it has none."""

TRUE = Constant(True, "true")

RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
SHORT_CIRCUITS = {"and": (False, False), "or": (True, True), "implies": (False, True)}
"""The left operand that settles a connective, and what it then gives."""
OPERATORS: dict[str, Callable[..., Real]] = {
    "+": exact.add,
    "-": exact.subtract,
    "*": exact.multiply,
    "/": exact.divide,
    "^": exact.power,
    "negative": partial(exact.subtract, 0),
}
FUNCTIONS: dict[str, tuple[Callable[..., Real], range]] = {
    "ln": (exact.ln, range(1, 2)),
    "log2": (exact.log2, range(1, 2)),
    "sqrt": (exact.sqrt, range(1, 2)),
    "floor": (exact.floor, range(1, 2)),
    "ceil": (exact.ceil, range(1, 2)),
    "min": (partial(min, key=cmp_to_key(exact.compare)), range(2, 100)),
    "max": (partial(max, key=cmp_to_key(exact.compare)), range(2, 100)),
    "binom": (exact.binom, range(2, 3)),
    "phi": (exact.phi, range(2, 4)),
}
"""Each function, and how many arguments it takes."""


def is_truth(formula: Formula) -> bool:
    """Whether it is true or false, rather than a number."""
    if isinstance(formula, Apply):
        return formula.name in ("not", *SHORT_CIRCUITS, *RELATIONS)
    return formula.measure.is_property if isinstance(formula, Term) else formula is TRUE


def terms_of(*formulas: Formula) -> tuple[Term, ...]:
    """Their terms, each once, in the order written."""
    found: list[Term] = []
    for formula in formulas:
        if isinstance(formula, Term):
            found.append(formula)
        elif isinstance(formula, Apply):
            found += terms_of(*formula.operands)
    return tuple(dict.fromkeys(found))


def evaluate(formula: Formula, values: Values) -> Real:
    """The exact value; a truth is a bool. Raises Undefined where there is none."""
    if isinstance(formula, Constant):
        return formula.value
    if isinstance(formula, Term):
        value: Real | None = values[formula]
        if value is None:
            raise Undefined(f"{formula} doesn't apply")
        return value
    name, (first, *rest) = formula.name, formula.operands
    left = evaluate(first, values)
    if name in SHORT_CIRCUITS:
        settling, result = SHORT_CIRCUITS[name]
        return result if left == settling else bool(evaluate(rest[0], values))
    if name == "not":
        return not left
    operands = [left, *(evaluate(operand, values) for operand in rest)]
    if name in RELATIONS:
        return bool(RELATIONS[name](exact.compare(*operands), 0))
    return (OPERATORS.get(name) or FUNCTIONS[name][0])(*operands)


def truth(formula: Formula, values: Values) -> bool | None:
    """None where the formula is undefined."""
    try:
        return bool(evaluate(formula, values))
    except Undefined:
        return None


def slack(formula: Formula, values: Values) -> Real | None:
    """By how much the tightest inequality that a claim asserts is met; None if it asserts none."""
    if not isinstance(formula, Apply):
        return None
    if formula.name in ("<", "<=", ">", ">="):
        low, high = (evaluate(side, values) for side in formula.operands)
        return exact.subtract(high, low) if "<" in formula.name else exact.subtract(low, high)
    if formula.name == "implies" and evaluate(formula.operands[0], values):
        return slack(formula.operands[1], values)
    if formula.name == "and":
        slacks = [s for part in formula.operands if (s := slack(part, values)) is not None]
        return min(slacks, key=cmp_to_key(exact.compare), default=None)
    return None


_LEVELS = (["implies"], ["or"], ["and"], ["not"], RELATIONS, "+-", "*/", ["negative"], ["^"])
_BINDING = {name: level for level, names in enumerate(_LEVELS) for name in names}


def _written(formula: Apply) -> str:
    name = formula.name
    if name in FUNCTIONS:
        return f"{name}({', '.join(map(str, formula.operands))})"

    def operand(place: int, may_tie: bool) -> str:
        inner = formula.operands[place]
        binding = _BINDING.get(inner.name) if isinstance(inner, Apply) else None
        is_bare = binding is None or binding + may_tie > _BINDING[name]
        return str(inner) if is_bare else f"({inner})"

    if name in ("not", "negative"):
        return f"not {operand(0, True)}" if name == "not" else f"-{operand(0, False)}"
    groups_right = name in ("^", "implies")
    left = operand(0, not groups_right and name not in RELATIONS)
    return f"{left}{name if name in '*/^' else f' {name} '}{operand(1, groups_right)}"
