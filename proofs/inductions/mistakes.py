"""L is SOA's mistake bound, and no deterministic learner has a better one.

A sequence is realizable in V when restricting V by all of it leaves some hypothesis.
"""

import z3
from z3 import And, Exists, ForAll, If, Implies, Not, Or

from littlestone.proofs.inductions.dimensions import (
    LDIM,
    LDIM_DOWNWARD,
    PART_NO_LARGER,
    L,
    Label,
    Number,
    Point,
    Space,
    Truth,
    V,
    agreeing,
    e,
    inhabited,
    p,
    x,
    y,
)
from littlestone.proofs.inductions.logic import Fact, Induction, Lemma, Term, for_all

State = z3.DeclareSort("State")
state = z3.Const("state", State)
predict = z3.Function("predict", State, Point, Label)
learn = z3.Function("learn", State, Point, Label, State)
"""With `predict`, any deterministic learner: its state may be all that it has seen."""

soa_allows = z3.Function("soa_allows", Space, Point, Label, Truth)
soa_errs = z3.Function("soa_errs", Space, Number, Number, Truth)
forced = z3.Function("forced", Space, Number, Number, Truth)
fooled = z3.Function("fooled", State, Space, Number, Truth)


def _one_fewer(m: Term) -> Term:
    return If(m > 0, m - 1, 0)


def _goes_on(errs: Term, t: Term, m: Term) -> Term:
    """After predicting p at x and being told y, the rest of the m mistakes are made in t rounds."""
    rest = agreeing(V, x, y)
    return Or(And(p == y, errs(rest, t, m)), And(p != y, errs(rest, t, _one_fewer(m))))


def _all_below(d: Term) -> Term:
    return ForAll(y, Not(L(agreeing(V, x, y), d)))


SOA = Fact(
    "soa",
    "SOA may predict at x any label p that maximises L(V[x→p])",
    lambda: ForAll(
        [V, x, p],
        soa_allows(V, x, p)
        == ForAll([y, e], Implies(And(e >= 0, L(agreeing(V, x, y), e)), L(agreeing(V, x, p), e))),
    ),
)
SOA_ERRS = Fact(
    "soa-errs",
    "from V, on some realizable sequence of t rounds and some tie-breaks, SOA errs m times or more",
    lambda t, m: And(
        ForAll(V, soa_errs(V, 0, m) == And(inhabited(V), m == 0)),
        ForAll(
            V,
            soa_errs(V, t + 1, m)
            == Exists([x, p, y], And(soa_allows(V, x, p), _goes_on(soa_errs, t, m))),
        ),
    ),
)
GAME = Fact(
    "mistake-game",
    "in t rounds realizable in V, the adversary can force m mistakes whatever is predicted",
    lambda t, m: And(
        ForAll(V, forced(V, 0, m) == And(inhabited(V), m == 0)),
        ForAll(V, forced(V, t + 1, m) == Exists(x, ForAll(p, Exists(y, _goes_on(forced, t, m))))),
    ),
)
FOOLED = Fact(
    "fooled",
    "from this state, the learner errs on each of some t rounds that are realizable in V",
    lambda t: And(
        ForAll([state, V], fooled(state, V, 0) == inhabited(V)),
        ForAll(
            [state, V],
            fooled(state, V, t + 1)
            == Exists(
                [x, y],
                And(predict(state, x) != y, fooled(learn(state, x, y), agreeing(V, x, y), t)),
            ),
        ),
    ),
)

SOA_AT_MOST = Induction(
    "soa-at-most-ldim",
    "if SOA can make m mistakes in t realizable rounds from V, then L(V) ≥ m",
    lambda t, m: ForAll(V, Implies(soa_errs(V, t, m), L(V, m))),
    lambda t, m: [SOA(), SOA_ERRS(t, m), LDIM(_one_fewer(m)), PART_NO_LARGER(m)],
    also_at=lambda m: [_one_fewer(m)],
)
SOA_TAKES_THE_TOP = Lemma(
    "soa-takes-the-top",
    "if every V[x→y] has L < d, then SOA may predict any p with L(V[x→p]) = d − 1",
    lambda d: for_all(
        [V, x, p],
        Implies(And(_all_below(d), Or(d == 0, L(agreeing(V, x, p), d - 1))), soa_allows(V, x, p)),
        agreeing(V, x, p),
    ),
    lambda d: [SOA(), LDIM_DOWNWARD.everywhere],
)
SOA_PREDICTS = Induction(
    "soa-has-a-prediction",
    "if every V[x→y] has L < d, then some label maximises it",
    lambda d: ForAll([V, x], Implies(_all_below(d), Exists(p, soa_allows(V, x, p)))),
    lambda d: [SOA_TAKES_THE_TOP(d), SOA_TAKES_THE_TOP(d + 1)],
)
SOA_AT_LEAST = Induction(
    "soa-at-least-ldim",
    "if d ≤ L(V) < b, then SOA can make d mistakes in d realizable rounds from V",
    lambda d, b: ForAll(V, Implies(And(L(V, d), Not(L(V, b))), soa_errs(V, d, d))),
    lambda d, b: [LDIM(d), PART_NO_LARGER(b), SOA_PREDICTS(b), SOA_ERRS(d, d), SOA_ERRS(d, d + 1)],
)
EVERY_LEARNER_ERRS = Induction(
    "every-learner-errs",
    "if L(V) ≥ d, every deterministic learner errs on all of some d realizable rounds",
    lambda d: ForAll([state, V], Implies(L(V, d), fooled(state, V, d))),
    lambda d: [LDIM(d), FOOLED(d)],
)
GAME_AT_LEAST = Induction(
    "game-at-least-ldim",
    "if L(V) ≥ d, the adversary can force d mistakes in d rounds",
    lambda d: ForAll(V, Implies(L(V, d), forced(V, d, d))),
    lambda d: [LDIM(d), GAME(d, d), GAME(d, d + 1)],
)
GAME_AT_MOST = Induction(
    "game-at-most-ldim",
    "if the adversary can force m mistakes in t rounds, then L(V) ≥ m",
    lambda t, m: ForAll(V, Implies(forced(V, t, m), L(V, m))),
    lambda t, m: [GAME(t, m), LDIM(_one_fewer(m)), PART_NO_LARGER(m)],
    also_at=lambda m: [_one_fewer(m)],
)
