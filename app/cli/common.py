"""The options, output and exit statuses that the commands share."""

import json
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, Literal, Protocol

from cyclopts import Parameter

from littlestone.solvers.answers import plain
from littlestone.spec.families import FAMILIES


class Status(IntEnum):
    DONE = 0
    REFUTED = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERNAL_ERROR = 4
    INTERRUPTED = 130


Source = Annotated[
    str,
    Parameter(
        name="CLASS",
        allow_leading_hyphen=True,
        help="A file, - for standard input, or a family: "
        + ", ".join(family.usage for family in FAMILIES.values()),
    ),
]
Json = Annotated[bool, Parameter(name="--json", help="Print JSON.")]
Timeout = Annotated[float | None, Parameter(help="Seconds to allow, compilation aside.")]


@Parameter(name="*", group="Reading a table")
@dataclass(frozen=True, kw_only=True)
class Reading:
    """How to read CLASS: the keyword arguments of `load`."""

    header: Annotated[bool | None, Parameter(negative="--no-header")] = None
    """Whether row 1 names the points. --no-header alone means a bare table."""
    names: Annotated[bool | None, Parameter(negative="--no-names")] = None
    """Whether column 1 names the hypotheses."""
    transpose: bool = False
    """Read hypotheses from columns."""
    margin: str | None = None
    """Read real values: +1 from this margin up, −1 from its negative down, else undefined."""
    linear: Literal["l2", "l1"] | None = None
    """With --margin: the rows are points, and the class is the linear predictors of norm ≤ 1."""


AS_FOUND = Reading()


class Result(Protocol):
    def to_json(self) -> Any: ...


def emit(result: Result, as_json: bool) -> None:
    print(json.dumps(result.to_json(), default=plain) if as_json else result)
