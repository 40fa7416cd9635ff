"""A tally: for each tuple of values, its orbits, its classes and its least class."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

Rows: TypeAlias = tuple[tuple[int, ...], ...]
"""A specimen, each of its classes as its rows in the cube."""


def smallest_first(rows: Rows) -> tuple[int, Rows]:
    return sum(map(len, rows)), rows


class Count(NamedTuple):
    orbits: int
    classes: int
    least: Rows


class Tally(dict[tuple[Any, ...], Count]):
    """Tallies may be merged in any order, with the same result."""

    def add(self, values: tuple[Any, ...], count: Count) -> None:
        if held := self.get(values):
            least = min(held.least, count.least, key=smallest_first)
            count = Count(held.orbits + count.orbits, held.classes + count.classes, least)
        self[values] = count

    def merge(self, other: "Tally") -> None:
        for values, count in other.items():
            self.add(values, count)

    def in_order(self) -> Iterator[tuple[tuple[Any, ...], Count]]:
        """By least class."""
        return iter(sorted(self.items(), key=lambda item: smallest_first(item[1].least)))

    @property
    def orbits(self) -> int:
        return sum(count.orbits for count in self.values())

    @property
    def classes(self) -> int:
        return sum(count.classes for count in self.values())
