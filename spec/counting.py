"""The count that the bounds are written in."""

from math import comb


def phi(n: int, d: int, k: int = 1) -> int:
    """Σ_{i≤d} C(n, i) kⁱ: the ways to mark at most d of n places, each with one of k marks."""
    return sum(comb(n, i) * k**i for i in range(min(n, d) + 1))
