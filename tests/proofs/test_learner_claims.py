import math
import subprocess
import sys
from fractions import Fraction

import pytest

from littlestone.proofs.claims import learner_checks as checks
from littlestone.proofs.claims import linear_checks
from littlestone.proofs.claims.learners import CLAIMS
from littlestone.solvers.language.exact import Unsettled, intervals
from littlestone.solvers.smt.linear import linear_class
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.families import family
from littlestone.spec.learning import adversaries, bounds, experts, realizable, rules
from littlestone.spec.learning.hedge import hypotheses

CLAIM = {claim.name: claim for claim in CLAIMS}
ONE = ConceptClass([[0]], labels=[0, 1])
SMALL = [ONE, family("constants:2"), family("thresholds:3"), family("cube:2,2")]
OF_CLASSES = [claim.name for claim in CLAIMS if claim.test and claim.expected == "holds"]


def holds(name, classes=SMALL):
    return all(map(CLAIM[name].test, classes))


@pytest.mark.parametrize("name", OF_CLASSES)
def test_claims_hold_on_small_classes(name):
    assert holds(name, SMALL[:3])


@pytest.mark.parametrize("name", [claim.name for claim in CLAIMS if claim.standalone])
def test_standalone_claims_come_out_as_expected(name):
    assert CLAIM[name].standalone().outcome == CLAIM[name].expected


def test_the_controls_fall_to_their_known_counterexamples():
    assert not holds("expert-cover-strict", [family("constants:2")])
    assert not holds("margin-eager", [ConceptClass([[-1, None], [None, 1]])])
    assert holds("margin-bound", [ConceptClass([[-1, None], [None, 1]])])
    refuted = CLAIM["linear-l1-unit"].standalone()
    assert refuted.counterexample.points == ("(1, 1)", "(1, -1)")
    assert refuted.values == {"γ": 1, "L_γ": 2}


@pytest.mark.parametrize("name", [name for name in OF_CLASSES if "bound" in name or "." in name])
def test_a_hedge_that_never_learns_is_caught(name, monkeypatch):
    monkeypatch.setattr(bounds, "hedge_rate", lambda N, T, m: m.log(1))
    monkeypatch.setattr(bounds, "noise_rate", lambda g, m: m.log(1))
    assert not holds(name)


@pytest.mark.parametrize(
    "name", ["hedge-bound", "flip-experts-bound", "label-experts-bound", "margin-bound"]
)
def test_a_rate_four_times_too_high_is_caught(name, monkeypatch):
    rate = bounds.hedge_rate
    monkeypatch.setattr(bounds, "hedge_rate", lambda N, T, m: 4 * rate(N, T, m))
    assert not holds(name)


@pytest.mark.parametrize("name", ["best-expert", "theorem-3.2"])
def test_an_expert_that_ignores_its_rounds_is_caught(name, monkeypatch):
    monkeypatch.setattr(experts.AgnosticExpert, "after", lambda self, t, x, y: self)
    assert not holds(name)


@pytest.mark.parametrize("name", ["best-expert", "expert-cover"])
def test_an_soa_that_takes_the_shallower_side_is_caught(name, monkeypatch):
    labels = rules.soa_labels
    monkeypatch.setattr(
        rules, "soa_labels", lambda H, space, x, ldim: labels(H, space, x, lambda V: -ldim(V))
    )
    assert not holds(name)


def test_a_margin_learner_that_restricts_on_every_round_is_caught(monkeypatch):
    monkeypatch.setattr(experts.MarginExpert, "after", experts.FlipExpert.after)
    assert not holds("margin-bound", CLAIM["margin-bound"].examples())


def test_an_adversary_that_ignores_the_learner_is_caught(monkeypatch):
    monkeypatch.setattr(adversaries.Opponent, "label", lambda self, prediction: 0)
    assert CLAIM["cover"].standalone().outcome == "refuted"


def test_the_perceptron_bound_is_tight_and_a_stuck_perceptron_is_caught(monkeypatch):
    basis = [[Fraction(i == j) for j in range(4)] for i in range(4)]
    H = linear_class(basis, Fraction(1, 2), "l2")
    assert linear_checks.perceptron_keeps_to(H, 4)
    assert not linear_checks.perceptron_keeps_to(H, 3)
    monkeypatch.setattr(realizable.Perceptron, "update", lambda self, x, y: None)
    assert CLAIM["linear-l2"].standalone().outcome == "refuted"


def test_a_slack_too_small_for_floats_is_settled_in_intervals():
    H = family("constants:2")

    def worst(m):
        """On two equal labels: half a mistake, and then the share of the one that erred."""
        return m.exp(0) / 2 + 1 / (1 + m.exp(bounds.hedge_rate(2, 2, m)))

    def within(nudge):
        return checks.regret_is_within(H, hypotheses(H), 2, lambda m: worst(m) + nudge * m.exp(-60))

    assert within(+1)
    assert not within(-1)
    with pytest.raises(Unsettled):
        within(0)


def test_disagreements_are_the_same_in_floats_and_intervals():
    H, g = family("constants:2"), Fraction(1, 10)
    # The weights are 3 to 1 after one label, so round 2 costs 0.9 · 1/4 + 0.1 · 3/4.
    assert checks.most_disagreements(H, hypotheses(H), 2, g, math) == pytest.approx(0.8)
    around = checks.most_disagreements(H, hypotheses(H), 2, g, intervals(200))
    assert 4 in 5 * around
    assert around.delta < 1e-50


def test_importing_the_rows_loads_no_heavy_library():
    code = "import sys, littlestone.proofs.claims.learners; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "numba", "z3", "mpmath", "sympy"}.intersection(loaded)
