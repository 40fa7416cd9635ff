"""The sum Σ_{i<b} C(n, i) (k − 1)^i, and the recurrence that it obeys."""

import z3
from z3 import And, Implies

from littlestone.proofs.inductions.dimensions import Number
from littlestone.proofs.inductions.logic import Fact, Induction, Lemma, Term

k = z3.Int("k")
two_to_the = z3.Function("two_to_the", Number, Number)
weight = z3.Function("weight", Number, Number)
choose = z3.Function("choose", Number, Number, Number)
phi_below = z3.Function("phi_below", Number, Number, Number)


def _term(n: Term, i: Term) -> Term:
    return choose(n, i) * weight(i)


TWO_TO_THE = Fact(
    "two-to-the",
    "2^i",
    lambda i: And(two_to_the(0) == 1, two_to_the(i + 1) == 2 * two_to_the(i)),
)
WEIGHT = Fact(
    "weight",
    "(k − 1)^i",
    lambda i: And(weight(0) == 1, weight(i + 1) == (k - 1) * weight(i)),
)
CHOOSE = Fact(
    "choose",
    "C(n, i), by Pascal's rule",
    lambda n, i: And(
        choose(n, 0) == 1,
        choose(0, i + 1) == 0,
        choose(n + 1, i + 1) == choose(n, i + 1) + choose(n, i),
    ),
)
PHI = Fact(
    "phi",
    "Σ_{i<b} C(n, i) (k − 1)^i",
    lambda n, b: And(phi_below(n, 0) == 0, phi_below(n, b + 1) == phi_below(n, b) + _term(n, b)),
)

PHI_START = Induction(
    "phi-start",
    "at n = 0, a sum with any terms is 1",
    lambda b: phi_below(0, b + 1) == 1,
    lambda b: [PHI(0, b), PHI(0, b + 1), CHOOSE(0, b), WEIGHT(b)],
)
TERM_PASCAL = Lemma(
    "term-pascal",
    "the terms obey Pascal's rule, with the factor k − 1",
    lambda n, i: _term(n + 1, i + 1) == _term(n, i + 1) + (k - 1) * _term(n, i),
    lambda n, i: [CHOOSE(n, i), WEIGHT(i)],
)
PHI_PASCAL = Induction(
    "phi-pascal",
    "the sums obey Pascal's rule, with the factor k − 1",
    lambda b, n: phi_below(n + 1, b + 1) == phi_below(n, b + 1) + (k - 1) * phi_below(n, b),
    lambda b, n: [
        *(PHI(rounds, terms) for rounds in (n, n + 1) for terms in (b, b + 1)),
        *(CHOOSE(n, 0), CHOOSE(n + 1, 0), TERM_PASCAL(n, b)),
    ],
)
PHI_NATURAL = Induction(
    "phi-natural",
    "if k ≥ 1, the sum is not negative",
    lambda n, b: Implies(k >= 1, phi_below(n, b) >= 0),
    lambda n, b: [PHI(n, 0), PHI(n + 1, 0), PHI_START(b - 1), PHI_PASCAL(b - 1, n)],
    also_at=lambda b: [b - 1],
)
