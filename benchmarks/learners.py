"""How fast the merged learners are, at long horizons and beside the literal algorithm.

Run: python benchmarks/learners.py [--literal-seconds 60]. Times are CPU seconds, once the kernels
are loaded, and include finding every dimension that the learner needs.
"""

import argparse
import resource
import sys
import time
from typing import Any

from littlestone.api.learn import learn
from littlestone.solvers.learning.run import Run
from littlestone.spec.counting import phi

LONG_GAMES = (
    ("agnostic", "thresholds:31", 100_000),
    ("flip-experts", "thresholds:31", 100_000),
    ("margin", "thresholds:31", 100_000),
    ("agnostic", "thresholds:255", 10_000),
)
COMPARED, ITS_LDIM = "thresholds:31", 5


def timed(source: str, learner: str, rounds: int, **options: Any) -> tuple[Run, float]:
    start = time.process_time()
    run = learn(source, learner, adversary="noisy", rounds=rounds, **options)
    return run, time.process_time() - start


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def long_games() -> None:
    for learner, source, rounds in LONG_GAMES:
        run, seconds = timed(source, learner, rounds)
        print(
            f"{learner} on {source}, {rounds:,} rounds, N = {run.experts:.1e}: {seconds:.1f} s, "
            f"peak {peak_megabytes():.0f} MB, regret {run.regret:.0f}, bound {run.bound:.0f}"
        )


def longest_literal_game(allowed: float) -> tuple[Run, float]:
    """The longest horizon that fits, estimated from the cost of an expert's round so far."""
    run, seconds = timed(COMPARED, "agnostic", 16, backend="spec")
    for share in (0.2, 1.0):
        each, T = seconds / (run.rounds * phi(run.rounds, ITS_LDIM)), run.rounds
        while each * (T + 1) * phi(T + 1, ITS_LDIM) <= share * allowed:
            T += 1
        run, seconds = timed(COMPARED, "agnostic", T, backend="spec")
    return run, seconds


def beside_the_literal_form(allowed: float) -> None:
    literal, slow = longest_literal_game(allowed)
    merged, fast = timed(COMPARED, "agnostic", literal.rounds, backend="engine")
    gap = max(abs(a.loss - b.loss) for a, b in zip(literal.steps(), merged.steps(), strict=True))
    print(
        f"agnostic on {COMPARED}, {literal.rounds} rounds, {literal.experts:,} experts: literal "
        f"{slow:.1f} s, merged {fast:.4f} s, {slow / fast:,.0f} times faster; "
        f"they differ by at most {gap:.0e}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--literal-seconds", type=float, default=60)
    literal_seconds = parser.parse_args().literal_seconds
    timed(COMPARED, "agnostic", 20, backend="engine")
    long_games()
    beside_the_literal_form(literal_seconds)
