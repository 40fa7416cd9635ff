"""Counting the paths of an sgdim tree that a set of hypotheses realizes."""

import z3
from z3 import And, Exists, ForAll, If, Implies, Not, Or

from littlestone.proofs.inductions.dimensions import (
    SETS,
    SGDIM,
    Label,
    Number,
    Point,
    S,
    Space,
    U,
    V,
    W,
    agreeing,
    differing,
    h,
    inhabited,
    member,
    within,
    x,
    y,
)
from littlestone.proofs.inductions.logic import Fact, Induction, Lemma, Term, for_all
from littlestone.proofs.inductions.sums import TWO_TO_THE, two_to_the

Tree = z3.DeclareSort("Tree")
"""Endless binary trees with a point and a label at each node, to be cut off at any depth."""
T, A, B = z3.Consts("T A B", Tree)
node = z3.Function("node", Point, Label, Tree, Tree, Tree)
point, label = z3.Function("point", Tree, Point), z3.Function("label", Tree, Label)
left, right = z3.Function("left", Tree, Tree), z3.Function("right", Tree, Tree)
paths = z3.Function("paths", Tree, Space, Number, Number)

_root = node(x, y, A, B)


def part(answer: Term) -> Term:
    """The members of V that give this label at the point at the root of T."""
    return agreeing(V, point(T), answer)


TREES = Fact(
    "trees",
    "a point, a label and two trees make a tree",
    lambda: for_all(
        [x, y, A, B],
        And(point(_root) == x, label(_root) == y, left(_root) == A, right(_root) == B),
        _root,
    ),
)
PATHS = Fact(
    "paths",
    "how many paths of length n from the root of T are realized in V",
    lambda n: And(
        for_all([T, V], paths(T, V, 0) == If(inhabited(V), 1, 0), paths(T, V, 0)),
        for_all(
            [T, V],
            paths(T, V, n + 1)
            == paths(left(T), part(label(T)), n)
            + paths(right(T), differing(V, point(T), label(T)), n),
            paths(T, V, n + 1),
        ),
    ),
)


def _joined(n: Term) -> Term:
    first, second = paths(A, agreeing(V, x, y), n), paths(B, differing(V, x, y), n)
    return for_all([V, x, y, A, B], paths(_root, V, n + 1) == first + second, first, second)


JOINED = Lemma(
    "joined-trees",
    "the paths of two trees under one root add up",
    _joined,
    lambda n: [TREES(), PATHS(n)],
)
ALL_PATHS = Induction(
    "all-paths",
    "if s(V) ≥ n, then V realizes all 2^n paths of some tree",
    lambda n: ForAll(V, Implies(S(V, n), Exists(T, paths(T, V, n) == two_to_the(n)))),
    lambda n: [JOINED(n), PATHS(n), SGDIM(n), TWO_TO_THE(n)],
)
NO_PATHS = Induction(
    "no-paths",
    "the empty set realizes no path",
    lambda n: for_all([T, V], Implies(Not(inhabited(V)), paths(T, V, n) == 0), paths(T, V, n)),
    lambda n: [SETS(), PATHS(n)],
)
PATHS_OF_SUBSET = Induction(
    "paths-of-subset",
    "if V ⊆ W, then V realizes no more paths than W",
    lambda n: ForAll([T, V, W], Implies(within(V, W), paths(T, V, n) <= paths(T, W, n))),
    lambda n: [SETS(), PATHS(n)],
)
PATHS_OF_UNION = Induction(
    "paths-of-union",
    "if U ⊆ V ∪ W, then U realizes no more paths than V and W together",
    lambda n: ForAll(
        [T, U, V, W],
        Implies(
            ForAll(h, Implies(member(h, U), Or(member(h, V), member(h, W)))),
            paths(T, U, n) <= paths(T, V, n) + paths(T, W, n),
        ),
    ),
    lambda n: [SETS(), PATHS(n)],
)
ONE_CHILD = Lemma(
    "one-child",
    "hypotheses that agree at the root's point realize paths through one child alone",
    lambda n: for_all(
        [T, V, y],
        paths(T, part(y), n + 1)
        <= If(y == label(T), paths(left(T), part(y), n), paths(right(T), part(y), n)),
        paths(T, part(y), n + 1),
    ),
    lambda n: [SETS(), PATHS(n), NO_PATHS(n), PATHS_OF_SUBSET(n)],
)
