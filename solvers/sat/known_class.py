"""Does a given class shatter a tree of depth d? As a formula for a SAT solver."""

from littlestone.solvers import clock
from littlestone.solvers.sat.formula import Formula
from littlestone.solvers.sat.solver import Model, Solver
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.trees import Kind, Node, Tree, follow, splits


class TreeFormula(Formula):
    """Nodes are numbered as in a heap, and each chooses one split."""

    def __init__(self, H: ConceptClass, kind: Kind, depth: int) -> None:
        super().__init__()
        self.splits = splits(H, kind)
        self.asks = {v: self.fresh(len(self.splits)) for v in range(1, 2**depth)}
        sides = [[follow(H, H.everything, edge) for edge in split.edges] for split in self.splits]
        alive = {v: self.fresh(len(H)) for v in range(1, 2 ** (depth + 1))}
        for v, asks in self.asks.items():
            clock.check_time()
            self.at_most_one(asks)
            for turn in (0, 1):
                for h, below in enumerate(alive[2 * v + turn]):
                    self.add(-below, alive[v][h])
                    fits = (a for a, s in zip(asks, sides, strict=True) if s[turn] >> h & 1)
                    self.add(-below, *fits)
        self.extend(alive[leaf] for leaf in range(2**depth, 2 ** (depth + 1)))

    def decode(self, model: Model, v: int = 1) -> Tree:
        if v not in self.asks:
            return None
        split = next(s for s, a in zip(self.splits, self.asks[v], strict=True) if a in model)
        return Node(split, self.decode(model, 2 * v), self.decode(model, 2 * v + 1))


def find_tree(H: ConceptClass, kind: Kind, depth: int) -> Tree:
    """A shattered tree of a depth of 1 or more, or None if there is none."""
    formula = TreeFormula(H, kind, depth)
    model = Solver(formula).solve()
    return None if model is None else formula.decode(model)
