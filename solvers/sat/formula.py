"""A formula in conjunctive normal form, with the few gadgets that the encodings share.

Certificates pin these formulas clause by clause, so no library's encoder is used.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import TypeAlias

Literal: TypeAlias = int
"""A variable's number, or its negative for "not"."""
Clause: TypeAlias = Sequence[Literal]

MOST_PAIRWISE = 8


class Formula:
    """Clauses over variables that all come from one counter, so that no two groups collide."""

    def __init__(self) -> None:
        self.variables = 0
        self.clauses: list[Clause] = []
        self.true = self.variable()
        self.add(self.true)

    def variable(self) -> Literal:
        self.variables += 1
        return self.variables

    def fresh(self, count: int) -> range:
        self.variables += count
        return range(self.variables - count + 1, self.variables + 1)

    def add(self, *literals: Literal) -> None:
        self.clauses.append(literals)

    def extend(self, clauses: Iterable[Clause]) -> None:
        self.clauses.extend(clauses)

    def at_most_one(self, literals: Sequence[Literal]) -> None:
        if len(literals) <= MOST_PAIRWISE:
            self.extend((-a, -b) for a, b in combinations(literals, 2))
            return
        seen = self.fresh(len(literals))
        self.extend((-a, by_now) for a, by_now in zip(literals, seen, strict=True))
        self.extend((-before, by_now) for before, by_now in pairwise(seen))
        self.extend((-before, -a) for before, a in zip(seen, literals[1:], strict=False))

    def dimacs(self, comments: Iterable[str] = ()) -> Iterator[str]:
        yield from (f"c {comment}" for comment in comments)
        yield f"p cnf {self.variables} {len(self.clauses)}"
        yield from (" ".join(map(str, (*clause, 0))) for clause in self.clauses)
