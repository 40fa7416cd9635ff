"""The learning rates, and the bounds that they earn. N is the number of experts.

`m` is `math`, or anything else with its functions, such as interval arithmetic. So a division is
never between two integers.
"""

import math
from fractions import Fraction
from typing import Any

from littlestone.spec.learning.protocol import Real


def hedge_rate(N: int, T: int, m: Any = math) -> Real:
    """η = √(8 ln N / T)."""
    return m.sqrt(8 * m.log(N) / T)


def hedge_bound(N: int, T: int, m: Any = math) -> Real:
    """Hedge's regret at that rate: √((T/2) ln N) (HMRST Lemma 3.1)."""
    return m.sqrt(T * m.log(N) / 2)


def hedge_bound_at_rate(N: int, T: int, eta: float) -> float:
    """Hedge's regret at any η > 0: ln N / η + ηT/8, of which `hedge_bound` is the least value."""
    return math.log(N) / eta + eta * T / 8


def agnostic_bound(L: int, T: int, m: Any = math) -> Real:
    """L + √((T/2) · L · ln(eT/L)), for T ≥ 2L and L ≥ 1 (HMRST Theorem 3.2)."""
    return L + m.sqrt(T * L * m.log(m.e * T / L) / 2)


def noise_rate(g: Fraction, m: Any = math) -> Real:
    """η = ½ ln((1 − g)/g), where each label is flipped with probability at most g."""
    return (m.log(g.denominator - g.numerator) - m.log(g.numerator)) / 2


def noise_bound(N: int, g: Fraction, m: Any = math) -> Real:
    """Expected disagreements with the true h at that rate: ln N / (1 − 2√(g(1 − g)))."""
    # With g = p/q, this form subtracts only integers, so it is accurate near g = 1/2.
    p, q = g.numerator, g.denominator
    root = m.exp(m.log(p * (q - p)) / 2 - m.log(q))
    return m.log(N) * (1 + 2 * root) * m.exp(2 * (m.log(q) - m.log(q - 2 * p)))


def perceptron_bound(squared_radius: Fraction, gamma: Fraction) -> Fraction:
    """R²/γ² updates, on points of length at most R that a unit vector labels with margin γ."""
    return squared_radius / gamma**2
