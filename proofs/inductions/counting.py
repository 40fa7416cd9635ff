"""The sharp form of HMRST Theorem 4.4: 2^s ≤ Σ_{i≤L} C(s, i) (k − 1)^i, with k labels.

Count the paths of an sgdim tree that V realizes. Divide V by the label at the root's point: one
part may keep the dimension of V, and the other k − 1 lose one. That is Pascal's rule for the sum.
"""

import z3
from z3 import And, Exists, ForAll, If, Implies, Not

from littlestone.proofs.inductions import dimensions as sets
from littlestone.proofs.inductions import paths as trees
from littlestone.proofs.inductions import sums
from littlestone.proofs.inductions.dimensions import SETS, L, Number, S, V, e, h, p, total, x, y
from littlestone.proofs.inductions.logic import Fact, Induction, Lemma, Term, for_all
from littlestone.proofs.inductions.paths import T, part, paths, point
from littlestone.proofs.inductions.sums import k, phi_below, two_to_the

rank, ranked = z3.Function("rank", sets.Label, Number), z3.Function("ranked", Number, sets.Label)
among_first = z3.Function("among_first", sets.Space, sets.Point, Number, sets.Space)

k_labels = And(
    k >= 1,
    for_all([y], And(rank(y) >= 0, rank(y) < k, ranked(rank(y)) == y), rank(y)),
    for_all([e], Implies(And(e >= 0, e < k), rank(ranked(e)) == e), ranked(e)),
)
"""The labels are numbered from 0 to k − 1."""


def _paths_of_first(j: Term, n: Term) -> Term:
    return paths(T, among_first(V, point(T), j), n)


def _others_at_most(n: Term, c: Term) -> Term:
    return ForAll(y, Implies(y != p, paths(T, part(y), n) <= c))


def _few(b: Term, n: Term, c: Term) -> Term:
    """A set with L < b realizes at most c paths of length n in any tree."""
    return for_all([T, V], Implies(Not(L(V, b)), paths(T, V, n) <= c), paths(T, V, n))


AMONG_FIRST = Fact(
    "among-first",
    "the h in V whose label at x is one of the first j",
    lambda j: sets.holding(
        among_first(V, x, j), Exists(y, And(sets.gives(h, x, y), rank(y) < j)), x
    ),
)

NEXT_LABEL = Lemma(
    "next-label",
    "one more label adds no more than its own paths",
    lambda j, n: for_all(
        [T, V],
        Implies(
            k_labels,
            _paths_of_first(j + 1, n) <= _paths_of_first(j, n) + paths(T, part(ranked(j)), n),
        ),
        _paths_of_first(j + 1, n),
    ),
    lambda j, n: [SETS(), AMONG_FIRST(j), AMONG_FIRST(j + 1), trees.PATHS_OF_UNION(n)],
)
NO_LABEL = Lemma(
    "no-label",
    "the first 0 labels have no paths",
    lambda n: for_all([T, V], Implies(k_labels, _paths_of_first(0, n) == 0), _paths_of_first(0, n)),
    lambda n: [AMONG_FIRST(0), trees.NO_PATHS(n)],
)
EVERY_LABEL = Lemma(
    "every-label",
    "in a total class, the first k labels have all the paths",
    lambda n: Implies(
        And(total, k_labels), ForAll([T, V], paths(T, V, n) <= _paths_of_first(k, n))
    ),
    lambda n: [AMONG_FIRST(k), trees.PATHS_OF_SUBSET(n)],
)
FIRST_LABELS = Induction(
    "first-labels",
    "if each label but p has at most c paths, then so has each of the first j on average, p aside",
    lambda j, n, c: ForAll(
        [T, V, p],
        Implies(
            And(k_labels, j <= k, _others_at_most(n, c)),
            _paths_of_first(j, n) <= j * c + If(rank(p) < j, paths(T, part(p), n) - c, 0),
        ),
    ),
    lambda j, n, c: [NO_LABEL(n), NEXT_LABEL(j, n)],
)
ALL_LABELS = Lemma(
    "all-labels",
    "if each label but p has at most c paths, then V has at most (k − 1) c more than p",
    lambda n, c: ForAll(
        [T, V, p],
        Implies(
            And(total, k_labels, _others_at_most(n, c)),
            paths(T, V, n) <= paths(T, part(p), n) + (k - 1) * c,
        ),
    ),
    lambda n, c: [EVERY_LABEL(n), FIRST_LABELS(k, n, c)],
)
HEAVY_LABEL = Lemma(
    "heavy-label",
    "if L(V) ≤ b, then at each x there is a p with L(V[x→p]) ≤ b and L(V[x→y]) < b for all y ≠ p",
    lambda b: for_all(
        [T, V],
        Implies(
            Not(L(V, b + 1)),
            Exists(p, And(Not(L(part(p), b + 1)), ForAll(y, Implies(y != p, Not(L(part(y), b)))))),
        ),
        L(V, b + 1),
        point(T),
    ),
    lambda b: [sets.SOA_STEP(b), sets.PART_NO_LARGER(b + 1)],
)
COUNTING_STEP = Lemma(
    "counting-step",
    "from a paths where L ≤ b and c paths where L < b to a + (k − 1) c paths, one level deeper",
    lambda n, b, a, c: Implies(
        And(total, k_labels, _few(b + 1, n, a), _few(b, n, c)), _few(b + 1, n + 1, a + (k - 1) * c)
    ),
    lambda n, b, a, c: [HEAVY_LABEL(b), trees.ONE_CHILD(n), ALL_LABELS(n + 1, c)],
)
NONE_BELOW_ZERO = Lemma(
    "none-below-zero",
    "if L(V) < 0, then V realizes no path",
    lambda n: _few(0, n, 0),
    lambda n: [sets.LDIM(0), trees.NO_PATHS(n)],
)
ONE_EMPTY_PATH = Lemma(
    "one-empty-path",
    "there is only one path of length 0",
    lambda b: _few(b, 0, 1),
    lambda b: [trees.PATHS(0)],
)
FEW_PATHS = Induction(
    "few-paths",
    "if L(V) < b, then V realizes at most Σ_{i<b} C(n, i) (k − 1)^i paths of length n",
    lambda n, b: Implies(And(total, k_labels), _few(b, n, phi_below(n, b))),
    lambda n, b: [
        *(NONE_BELOW_ZERO(n), NONE_BELOW_ZERO(n + 1), sums.PHI(n, 0), sums.PHI(n + 1, 0)),
        *(ONE_EMPTY_PATH(b), sums.PHI_START(b - 1)),
        *(sums.PHI_NATURAL(n, b), sums.PHI_NATURAL(n, b - 1), sums.PHI_PASCAL(b - 1, n)),
        COUNTING_STEP(n, b - 1, phi_below(n, b), phi_below(n, b - 1)),
    ],
    also_at=lambda b: [b - 1],
)
SHARP_BOUND = Lemma(
    "theorem-4.4-sharp",
    "in a total class with k labels, s(V) ≥ n and L(V) ≤ b give 2^n ≤ Σ_{i≤b} C(n, i) (k − 1)^i",
    lambda n, b: ForAll(
        V,
        Implies(
            And(total, k_labels, S(V, n), Not(L(V, b + 1))), two_to_the(n) <= phi_below(n, b + 1)
        ),
    ),
    lambda n, b: [trees.ALL_PATHS(n), FEW_PATHS(n, b + 1)],
)
