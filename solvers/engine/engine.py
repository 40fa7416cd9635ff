"""The engine: one object per class, which keeps its memo between questions."""

from littlestone.solvers.answers import Value
from littlestone.solvers.deepening import deepen
from littlestone.spec.concept_class import ConceptClass, VersionSpace
from littlestone.spec.measures.sequential import dimension_by_recursion
from littlestone.spec.trees import Kind, Node, Split, Tree, follow, splits


class Engine:
    """Questions about the version spaces of H. Each raises OutOfTime once the limit passes."""

    def __init__(self, H: ConceptClass, kind: Kind = Kind.LITTLESTONE) -> None:
        self.H, self.kind, self._dimension = H, kind, dimension_by_recursion(H, kind)

    def reaches(self, space: VersionSpace, depth: int) -> bool:
        """Whether the space shatters a tree of that depth."""
        return self._dimension(space) >= depth

    def dimension(self, space: VersionSpace) -> int:
        return self._dimension(space)

    def tree(self, space: VersionSpace, depth: int) -> Tree:
        """A tree of that depth which the space shatters; None at depth 0 or if there is none."""
        split: Split
        for split in splits(self.H, self.kind) if depth else ():
            left, right = (follow(self.H, space, edge) for edge in split.edges)
            if self.reaches(left, depth - 1) and self.reaches(right, depth - 1):
                return Node(split, self.tree(left, depth - 1), self.tree(right, depth - 1))
        return None


def find_tree(H: ConceptClass, kind: Kind, depth: int) -> Tree:
    return Engine(H, kind).tree(H.everything, depth)


def measure(H: ConceptClass, kind: Kind, witness: bool) -> Value:
    return deepen(H, kind, find_tree)
