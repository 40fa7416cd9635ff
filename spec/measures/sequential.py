"""The Littlestone and sequential graph dimensions, each by its trees and by recursion.

HMRST is Hanneke, Moran, Raman, Subedi and Tewari, "Multiclass Online Learning and Uniform
Convergence", COLT 2023.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from littlestone.spec.concept_class import ConceptClass, VersionSpace
from littlestone.spec.trees import Kind, Node, Path, Split, Tree, follow, realizers, splits

Dimension: TypeAlias = Callable[[VersionSpace], int]
"""A dimension as a function of the version spaces of one class."""


def realizable_tree(H: ConceptClass, questions: list[Split], depth: int) -> Tree:
    """A tree of that depth, at least 1, whose every path is realizable; None if there is none."""

    def below(path: Path) -> tuple[bool, Tree]:
        if not realizers(H, path):
            return False, None
        if len(path) == depth:
            return True, None
        for split in questions:
            (left_ok, left), (right_ok, right) = (below((*path, edge)) for edge in split.edges)
            if left_ok and right_ok:
                return True, Node(split, left, right)
        return False, None

    return below(())[1]


def shattered_tree(H: ConceptClass, kind: Kind, depth: int) -> Tree:
    return realizable_tree(H, splits(H, kind), depth)


def dimension_by_trees(H: ConceptClass, kind: Kind) -> int:
    """The greatest depth of a shattered tree (HMRST §2 and Definition 4.2)."""
    if len(H) == 0:
        return -1
    depth = 0
    while shattered_tree(H, kind, depth + 1) is not None:
        depth += 1
    return depth


def dimension_by_recursion(H: ConceptClass, kind: Kind) -> Dimension:
    """The greatest 1 + min over the two sides, among splits that leave both sides non-empty."""
    questions = [[follow(H, H.everything, edge) for edge in ask.edges] for ask in splits(H, kind)]

    @cache
    def dimension(space: VersionSpace) -> int:
        if not space:
            return -1
        depths = [
            1 + min(dimension(space & left), dimension(space & right))
            for left, right in questions
            if space & left and space & right
        ]
        return max(depths, default=0)

    return dimension


def ldim_of_spaces(H: ConceptClass) -> Dimension:
    return dimension_by_recursion(H, Kind.LITTLESTONE)


def sgdim_of_spaces(H: ConceptClass) -> Dimension:
    return dimension_by_recursion(H, Kind.GRAPH)


def ldim(H: ConceptClass) -> int:
    """The Littlestone dimension."""
    return ldim_of_spaces(H)(H.everything)


def sgdim(H: ConceptClass) -> int:
    """The sequential graph dimension: the Littlestone dimension of the loss class."""
    return sgdim_of_spaces(H)(H.everything)
