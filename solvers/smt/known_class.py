"""Does a given class shatter a tree of depth d? As a question about bit-vectors.

Nodes are numbered as in a heap: the root is 1, and the children of v are 2v and 2v + 1. A node has
a point, its edges' labels, and a version space with one bit for each hypothesis. A child's space is
its parent's, masked by the edge, and the tree is shattered when no leaf's space is zero.
"""

from collections.abc import Iterator

import z3

from littlestone.solvers import clock
from littlestone.solvers.smt.solver import satisfiable
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import TooLarge
from littlestone.spec.trees import Kind, Node, Split, Tree

MOST_BITS = 20_000_000
"""The limit on nodes × hypotheses × (point, label) pairs."""


def _width(values: int) -> int:
    return max(1, (values - 1).bit_length())


class TreeScript:
    """The question as SMT-LIB, in the logic QF_BV."""

    def __init__(self, H: ConceptClass, kind: Kind, depth: int) -> None:
        self.H, self.kind, self.depth = H, kind, depth
        self.point_bits, self.label_bits = _width(len(H.points)), _width(len(H.labels))
        self.space_bits = max(1, len(H))
        if (len(H) * len(H.points)) << min(depth, 64) > MOST_BITS or depth > 20:
            raise TooLarge(
                f"a tree of depth {depth} over {H.shape} is too large for SMT: use the engine"
            )

    def _point(self, x: int) -> str:
        return f"(_ bv{x} {self.point_bits})"

    def _label(self, y: int) -> str:
        return f"(_ bv{y} {self.label_bits})"

    def _space(self, space: int) -> str:
        return f"#b{space:0{self.space_bits}b}"

    def lines(self) -> Iterator[str]:
        point, label, space = (
            f"(_ BitVec {bits})" for bits in (self.point_bits, self.label_bits, self.space_bits)
        )
        H, nothing = self.H, self._space(0)
        cases = [
            f"(ite (and (= x {self._point(x)}) (= y {self._label(y)})) {self._space(side)} {nothing})"
            for x in range(len(H.points))
            for y, side in H.sides(x).items()
        ]
        yield f"(define-fun side ((x {point}) (y {label})) {space} (bvor {nothing} {nothing} {' '.join(cases)}))"
        yield f"(define-fun space1 () {space} {self._space(H.everything)})"
        for v in range(1, 2**self.depth):
            clock.check_time()
            yield f"(declare-const point{v} {point})"
            yield f"(declare-const label{v} {label})"
            left = f"(side point{v} label{v})"
            right = f"(bvnot {left})"
            if self.kind is Kind.LITTLESTONE:
                yield f"(declare-const other{v} {label})"
                yield f"(assert (bvult label{v} other{v}))"
                right = f"(side point{v} other{v})"
            yield f"(define-fun space{2 * v} () {space} (bvand space{v} {left}))"
            yield f"(define-fun space{2 * v + 1} () {space} (bvand space{v} {right}))"
        for leaf in range(2**self.depth, 2 ** (self.depth + 1)):
            yield f"(assert (distinct space{leaf} {nothing}))"

    def decode(self, values: dict[str, int], v: int = 1) -> Tree:
        if v >= 2**self.depth:
            return None
        other = values.get(f"other{v}", 0) if self.kind is Kind.LITTLESTONE else None
        split = Split(values.get(f"point{v}", 0), values.get(f"label{v}", 0), other)
        return Node(split, self.decode(values, 2 * v), self.decode(values, 2 * v + 1))


def find_tree(H: ConceptClass, kind: Kind, depth: int) -> Tree:
    """A shattered tree of a depth of 1 or more, or None if there is none."""
    script, solver = TreeScript(H, kind, depth), z3.SolverFor("QF_FD")
    solver.from_string("\n".join(script.lines()))
    if not satisfiable(solver):
        return None
    model = solver.model()
    return script.decode({constant.name(): model[constant].as_long() for constant in model})
