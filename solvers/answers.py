"""Answers with their standing: a value is exact or a proved interval; a verdict has its scope."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any, NoReturn, Protocol, Self, TypeAlias

from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.display import ShownAsText, text_table

Number: TypeAlias = int | Fraction
"""An exact value. A property's is a bool."""


def plain(value: object) -> Any:
    """A value or a label as JSON holds it: a fraction is a string such as "3/4"."""
    if isinstance(value, Fraction) and value.denominator == 1:
        return int(value)
    return value if value is None or isinstance(value, int | float | str) else str(value)


def shape_json(H: ConceptClass) -> dict[str, int]:
    return {"hypotheses": len(H), "points": len(H.points), "labels": len(H.labels)}


def class_json(H: ConceptClass) -> dict[str, Any]:
    rows = [[plain(label) for label in row] for row in H]
    return {"rows": rows, "labels": [*map(plain, H.labels)], "points": [*map(plain, H.points)]}


class Witness(Protocol):
    """What shows a value, such as a shattered tree or set. `str` gives it by name."""

    def to_json(self) -> Any: ...


@dataclass(frozen=True, repr=False)
class Value(ShownAsText):
    """A measure's value, proved to lie in [lower, upper]. None stands for no known bound."""

    lower: Number | None
    upper: Number | None
    witness: Witness | None = field(default=None, compare=False)
    seconds: float = field(default=0.0, compare=False)
    backend: str = field(default="", compare=False)

    @classmethod
    def exactly(cls, value: Number, witness: Witness | None = None) -> Self:
        return cls(value, value, witness)

    @property
    def value(self) -> Number | None:
        """None while only an interval is known."""
        return self.lower if self.lower == self.upper else None

    def __str__(self) -> str:
        if self.value is not None:
            return str(self.value).lower()
        if self.lower is None:
            return "unknown" if self.upper is None else f"at most {self.upper}"
        return f"at least {self.lower}" if self.upper is None else f"{self.lower} to {self.upper}"

    def to_json(self) -> dict[str, Any]:
        bounds = {"value": self.value, "lower": self.lower, "upper": self.upper}
        fields = {name: plain(bound) for name, bound in bounds.items()}
        fields |= {"seconds": self.seconds, "backend": self.backend}
        return fields | ({} if self.witness is None else {"witness": self.witness.to_json()})


class Outcome(StrEnum):
    HOLDS = "holds"
    REFUTED = "refuted"
    UNDECIDED = "undecided"

    def __bool__(self) -> NoReturn:
        raise TypeError('a verdict is not a Boolean: compare its outcome with "holds"')


class Evidence(StrEnum):
    """How a scope was covered, strongest first."""

    PROVED = "proved for all classes"
    SOLVER = "solver-checked"
    EXHAUSTIVE = "exhaustive"
    SAMPLED = "sampled"


@dataclass(frozen=True)
class Scope:
    """The classes that a verdict speaks of."""

    description: str
    evidence: Evidence
    classes: int | None = None
    orbits: int | None = None
    met_condition: int | None = None

    def __str__(self) -> str:
        return f"{self.description} ({self.evidence})"


@dataclass(frozen=True, repr=False)
class Verdict(ShownAsText):
    """A claim holds on a scope, is refuted by a class, or is undecided."""

    claim: str
    outcome: Outcome
    scope: Scope
    counterexample: ConceptClass | None = None
    values: Mapping[str, object] = field(default_factory=dict)
    """The claim's measures on the counterexample."""
    notes: tuple[str, ...] = ()

    def __bool__(self) -> NoReturn:
        self.outcome.__bool__()

    def __str__(self) -> str:
        lines = [f"{self.outcome}: {self.claim}", f"scope: {self.scope}", *self.notes]
        if self.counterexample is not None:
            lines += [f"counterexample: {self.counterexample.shape}"]
            lines += [text_table(*self.counterexample.grid())]
        if self.values:
            lines += [", ".join(f"{name} = {value}" for name, value in self.values.items())]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        found = self.counterexample
        return {
            "claim": self.claim,
            "verdict": str(self.outcome),
            "scope": str(self.scope),
            "classes": self.scope.classes,
            "orbits": self.scope.orbits,
            "met_condition": self.scope.met_condition,
            "counterexample": None if found is None else class_json(found),
            "values": {name: plain(value) for name, value in self.values.items()},
            "notes": list(self.notes),
        }
