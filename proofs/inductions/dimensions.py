"""Classes, the two dimensions, and the first lemmas about them.

No sort is interpreted, so what is proved holds for any points, labels and hypotheses, infinitely
many too. A hypothesis may be undefined at a point unless a statement says `total`.
"""

import z3
from z3 import And, Exists, ForAll, Implies, Not, Or

from littlestone.proofs.inductions.logic import Fact, Induction, Lemma, Term, for_all

Hypothesis, Point, Label, Space = map(z3.DeclareSort, ("Hypothesis", "Point", "Label", "Space"))
Number, Truth = z3.IntSort(), z3.BoolSort()

h, x = z3.Const("h", Hypothesis), z3.Const("x", Point)
y, z, p = z3.Consts("y z p", Label)
U, V, W = z3.Consts("U V W", Space)
e = z3.Int("e")

member = z3.Function("member", Hypothesis, Space, Truth)
gives = z3.Function("gives", Hypothesis, Point, Label, Truth)
agreeing = z3.Function("agreeing", Space, Point, Label, Space)
differing = z3.Function("differing", Space, Point, Label, Space)
L = z3.Function("ldim_reaches", Space, Number, Truth)
S = z3.Function("sgdim_reaches", Space, Number, Truth)

total = ForAll([h, x], Exists(y, gives(h, x, y)))
two_labels = ForAll([y, z, p], Or(y == z, y == p, z == p))


def inhabited(space: Term) -> Term:
    return Exists(h, member(h, space))


def within(space: Term, other: Term) -> Term:
    return ForAll(h, Implies(member(h, space), member(h, other)))


def holding(space: Term, condition: Term, *variables: Term) -> Term:
    """The space holds exactly the members h of V that meet the condition."""
    triggers = [member(h, space), z3.MultiPattern(member(h, V), space)]
    same = member(h, space) == And(member(h, V), condition)
    return ForAll([h, V, *variables], same, patterns=triggers)


SETS = Fact(
    "sets",
    "h has at most one label at x; V[x→y] holds the h in V with h(x) = y, and V[x↛y] the others",
    lambda: And(
        ForAll([h, x, y, z], Implies(And(gives(h, x, y), gives(h, x, z)), y == z)),
        holding(agreeing(V, x, y), gives(h, x, y), x, y),
        holding(differing(V, x, y), Not(gives(h, x, y)), x, y),
    ),
)
LDIM = Fact(
    "ldim",
    "L(V) ≥ 0 if V is not empty; L(V) ≥ d + 1 if some V[x→y] and V[x→z], y ≠ z, have L ≥ d",
    lambda d: And(
        ForAll(V, L(V, 0) == inhabited(V)),
        ForAll(
            V,
            L(V, d + 1)
            == Exists([x, y, z], And(y != z, L(agreeing(V, x, y), d), L(agreeing(V, x, z), d))),
        ),
    ),
)
SGDIM = Fact(
    "sgdim",
    "s(V) ≥ 0 if V is not empty; s(V) ≥ d + 1 if some V[x→y] and V[x↛y] have s ≥ d",
    lambda d: And(
        ForAll(V, S(V, 0) == inhabited(V)),
        ForAll(
            V,
            S(V, d + 1) == Exists([x, y], And(S(agreeing(V, x, y), d), S(differing(V, x, y), d))),
        ),
    ),
)


def _monotone(reaches: Term, definition: Fact) -> Lemma:
    name = definition.name
    return Induction(
        f"{name}-monotone",
        f"if V ⊆ W and {name}(V) ≥ d, then {name}(W) ≥ d",
        lambda d: ForAll([V, W], Implies(And(within(V, W), reaches(V, d)), reaches(W, d))),
        lambda d: [SETS(), definition(d)],
    )


def _downward(reaches: Term, definition: Fact, monotone: Lemma) -> Lemma:
    """What makes "≥" the right sign: depths can't be reached with a gap below them."""
    return Induction(
        f"{definition.name}-downward",
        f"if {definition.name}(V) ≥ d and d ≥ e ≥ 0, then {definition.name}(V) ≥ e",
        lambda d: ForAll([V, e], Implies(And(reaches(V, d), e >= 0, e <= d), reaches(V, e))),
        lambda d: [SETS(), definition(d), monotone(d)],
    )


LDIM_MONOTONE, SGDIM_MONOTONE = _monotone(L, LDIM), _monotone(S, SGDIM)
LDIM_DOWNWARD = _downward(L, LDIM, LDIM_MONOTONE)
SGDIM_DOWNWARD = _downward(S, SGDIM, SGDIM_MONOTONE)

PART_NO_LARGER = Lemma(
    "part-no-larger",
    "if L(V[x→y]) ≥ d, then L(V) ≥ d",
    lambda d: for_all(
        [V, x, y], Implies(L(agreeing(V, x, y), d), L(V, d)), L(agreeing(V, x, y), d)
    ),
    lambda d: [SETS(), LDIM_MONOTONE(d)],
)
SOA_STEP = Lemma(
    "soa-step",
    "if L(V) ≤ d, then at each x at most one label y has L(V[x→y]) ≥ d",
    lambda d: ForAll(
        [V, x, y, z],
        Implies(And(Not(L(V, d + 1)), L(agreeing(V, x, y), d), L(agreeing(V, x, z), d)), y == z),
    ),
    lambda d: [LDIM(d)],
)
LDIM_BELOW_SGDIM = Induction(
    "ldim-below-sgdim",
    "if L(V) ≥ d, then s(V) ≥ d",
    lambda d: ForAll(V, Implies(L(V, d), S(V, d))),
    lambda d: [SETS(), LDIM(d), SGDIM(d), SGDIM_MONOTONE(d)],
)
SGDIM_INHABITED = Lemma(
    "sgdim-inhabited",
    "if s(V) ≥ d, then V is not empty",
    lambda d: for_all([V], Implies(S(V, d), inhabited(V)), S(V, d)),
    lambda d: [SGDIM(0), SGDIM_DOWNWARD(d)],
)
OTHER_LABEL = Lemma(
    "other-label",
    "in a total class with at most two labels, a non-empty V[x↛y] lies in a V[x→z] with z ≠ y",
    lambda: for_all(
        [V, x, y],
        Implies(
            And(total, two_labels, inhabited(differing(V, x, y))),
            Exists(z, And(z != y, within(differing(V, x, y), agreeing(V, x, z)))),
        ),
        differing(V, x, y),
    ),
    lambda: [SETS()],
)
EQUAL_ON_TWO_LABELS = Induction(
    "sgdim-below-ldim-on-two-labels",
    "in a total class with at most two labels, if s(V) ≥ d, then L(V) ≥ d",
    lambda d: Implies(And(total, two_labels), ForAll(V, Implies(S(V, d), L(V, d)))),
    lambda d: [OTHER_LABEL(), LDIM(d), SGDIM(d), LDIM_MONOTONE(d), SGDIM_INHABITED(d)],
)
