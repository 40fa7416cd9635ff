"""Measures of an unknown class of a fixed shape, as monotone circuits over its members.

A box allows a set of labels at each point. Every version space that a measure looks at is the part
of the class inside a box, so one gate for each box serves every path that leads there.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from math import prod
from typing import NamedTuple, TypeAlias

from littlestone.solvers.sat.formula import Formula, Literal
from littlestone.spec.concept_class import members

LabelSet: TypeAlias = int
"""A mask of labels."""
Box: TypeAlias = tuple[LabelSet, ...]
Cuts: TypeAlias = Callable[[LabelSet], list[tuple[LabelSet, LabelSet]]]
"""The ways in which a question may part the labels still allowed at its point."""


def _two_labels(allowed: LabelSet) -> list[tuple[LabelSet, LabelSet]]:
    return [(1 << y, 1 << other) for y, other in combinations(members(allowed), 2)]


def _one_against_rest(allowed: LabelSet) -> list[tuple[LabelSet, LabelSet]]:
    if allowed.bit_count() <= 2:
        return _two_labels(allowed)
    return [(1 << y, allowed ^ 1 << y) for y in members(allowed)]


def _narrowed(box: Box, x: int, allowed: LabelSet) -> Box:
    return (*box[:x], allowed, *box[x + 1 :])


class ShapeFormula(Formula):
    """`member[f]` is true when the function f is in the class. Gates are made when first needed."""

    def __init__(self, points: int, labels: int) -> None:
        super().__init__()
        self.points, self.labels = points, labels
        self.member = {f: self.variable() for f in product(range(labels), repeat=points)}
        self.every_label = (1 << labels) - 1
        self.whole: Box = (self.every_label,) * points
        self._inhabited = {tuple(1 << y for y in f): a for f, a in self.member.items()}
        self._trees: dict[tuple[Cuts, Box, int], Literal] = {}
        self._sets: dict[tuple[Cuts, int], Literal] = {}
        self._counts: dict[tuple[range, int], Literal] = {}

    def inhabited(self, box: Box) -> Literal:
        """Some member lies in the box."""
        if box not in self._inhabited:
            x = next(x for x, allowed in enumerate(box) if allowed.bit_count() > 1)
            slices = [self.inhabited(_narrowed(box, x, 1 << y)) for y in members(box[x])]
            self._inhabited[box] = self.any_of(slices)
        return self._inhabited[box]

    def shatters_tree(self, cuts: Cuts, box: Box, depth: int) -> Literal:
        """The members in the box shatter a tree of that depth."""
        if depth == 0:
            return self.inhabited(box)
        if (cuts, box, depth) not in self._trees:
            self.check_limits()
            has_room = prod(map(int.bit_count, box)) >> depth
            roots = [
                self.all_of(self.shatters_tree(cuts, _narrowed(box, x, s), depth - 1) for s in cut)
                for x in range(self.points if has_room else 0)
                for cut in cuts(box[x])
            ]
            self._trees[cuts, box, depth] = self.any_of(roots)
        return self._trees[cuts, box, depth]

    def shatters_set(self, cuts: Cuts, size: int) -> Literal:
        """Some set of that many points, with a cut at each, has a member at every corner."""

        def candidates() -> Iterator[Literal]:
            for chosen in combinations(range(self.points), min(size, self.points + 1)):
                for parted in product(cuts(self.every_label), repeat=size):
                    self.check_limits()
                    cut_at = dict(zip(chosen, parted, strict=True))
                    sides = [cut_at.get(x, (self.every_label,)) for x in range(self.points)]
                    yield self.all_of(map(self.inhabited, product(*sides)))

        if (cuts, size) not in self._sets:
            self._sets[cuts, size] = self.any_of(candidates())
        return self._sets[cuts, size]

    def shatters_first_tree(self, cuts: Cuts, depth: int) -> Literal:
        """A tree is shattered whose leftmost path makes the first cut at points 0, 1, 2, …"""
        if depth > self.points or not cuts(self.every_label):
            return -self.true
        (left, right), box, parts = cuts(self.every_label)[0], self.whole, []
        for x in range(depth):
            parts.append(self.shatters_tree(cuts, _narrowed(box, x, right), depth - 1 - x))
            box = _narrowed(box, x, left)
        return self.all_of([*parts, self.inhabited(box)])

    def shatters_first_set(self, cuts: Cuts, size: int) -> Literal:
        """The first points are shattered, with the first cut at each."""
        if size > self.points or not cuts(self.every_label):
            return -self.true
        corners = product(cuts(self.every_label)[0], repeat=size)
        return self.all_of(self.inhabited(corner + self.whole[size:]) for corner in corners)

    def has_members(self, count: int) -> Literal:
        """The class has at least that many members."""
        variables = list(self.member.values())

        def at_least(part: range, count: int) -> Literal:
            if not 0 < count <= len(part):
                return self.true if count <= 0 else -self.true
            if len(part) == 1:
                return variables[part[0]]
            if (part, count) not in self._counts:
                self.check_limits()
                left, right = part[: len(part) // 2], part[len(part) // 2 :]
                shares = range(max(0, count - len(right)), min(count, len(left)) + 1)
                self._counts[part, count] = self.any_of(
                    self.all_of((at_least(left, i), at_least(right, count - i))) for i in shares
                )
            return self._counts[part, count]

        return at_least(range(len(variables)), count)


class Circuit(NamedTuple):
    """A measure that respects isomorphism, by the cuts that it makes and what it shatters."""

    cuts: Cuts
    is_tree: bool

    def at_least(self, formula: ShapeFormula, d: int) -> Literal:
        if self.is_tree:
            return formula.shatters_tree(self.cuts, formula.whole, d)
        return formula.shatters_set(self.cuts, d)

    def anchored(self, formula: ShapeFormula, d: int) -> Literal:
        """`at_least` for d ≥ 1, with the witness moved by an isomorphism to the first d points.

        It says nothing more of the later points, nor of how labels from 2 up are ordered.
        """
        shatters = formula.shatters_first_tree if self.is_tree else formula.shatters_first_set
        return shatters(self.cuts, d)


ldim = Circuit(_two_labels, is_tree=True)
sgdim = Circuit(_one_against_rest, is_tree=True)
vc = natarajan = Circuit(_two_labels, is_tree=False)
graph = Circuit(_one_against_rest, is_tree=False)
