"""Rebuilds the results on docs/open-problem.md: the greatest regret(T) / √(ldim · T) found.

python benchmarks/open_problem.py
"""

import random
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import NamedTuple

import littlestone
from littlestone import ConceptClass

PAGE = Path(__file__).parents[1] / "docs" / "open-problem.md"
START = "<!-- Written by: python benchmarks/open_problem.py -->"
END = "<!-- End of what it writes. -->"
LABELS = (2, 3, 4, 6, 8, 16)
ROUNDS = (1, 2, 4, 6, 10)
SHORT, SAMPLES = 6, 12
EXHAUSTED = {2: 4, 3: 3, 4: 2}
"""For k labels: the points up to which every class of ldim 1 or 2 is tried."""


class Candidate(NamedTuple):
    name: str
    H: ConceptClass
    most_rounds: int


def cross(n: int, k: int) -> ConceptClass:
    rows = ([y * (x == at) for x in range(n)] for at in range(n) for y in range(k))
    return ConceptClass(rows, labels=range(k))


def maximal(n: int, k: int, ldim: int, seed: int) -> ConceptClass:
    """Functions in a random order, each kept if ldim allows. Regret grows with the class."""
    functions, rows = list(product(range(k), repeat=n)), []
    random.Random(seed).shuffle(functions)
    for function in functions:
        if littlestone.ldim(ConceptClass([*rows, function])) <= ldim:
            rows.append(function)
    return ConceptClass(rows, labels=range(k))


def candidates(k: int) -> Iterator[Candidate]:
    for n in range(1, 7):
        yield Candidate(f"cross({n})", cross(n, k), max(ROUNDS) if n <= 3 or k <= 3 else SHORT)
    for n, m in ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3)):
        if (n + m) * k <= 32:
            yield Candidate(
                f"cross({n})×cross({m})", littlestone.product(cross(n, k), cross(m, k)), 4
            )
    for n in range(2, k.bit_length()):
        yield Candidate(f"cantor:{n}", littlestone.load(f"cantor:{n}"), 4 if n > 3 else SHORT)
    for n, ldim, seed in product((2, 3, 4), (1, 2), range(SAMPLES)):
        if k**n <= 512 and ldim < n:
            H = maximal(n, k, ldim, seed)
            yield Candidate(f"sample({n}, {ldim}, {seed})", H, SHORT if n * k <= 16 else 4)
    if k in EXHAUSTED:
        points = EXHAUSTED[k]
        for ldim, T in product((1, 2), (2, 4)):
            found = littlestone.extremal(f"regret({T})", f"ldim == {ldim}", points=points, labels=k)
            assert found.value is not None
            yield Candidate(f"sweep({ldim}, {T})", found.example, SHORT)


def best(tried: list[Candidate], T: int) -> tuple[Fraction, Candidate]:
    """The greatest squared ratio, which is exact, and the first class to attain it."""
    scores = [
        (littlestone.regret(one.H, T) ** 2 / (littlestone.ldim(one.H) * T), one)
        for one in tried
        if one.most_rounds >= T
    ]
    return max(scores, key=lambda score: score[0])


def results() -> str:
    lines = [
        "| k | " + " | ".join(f"T = {T}" for T in ROUNDS) + " |",
        "|---" * (len(ROUNDS) + 1) + "|",
    ]
    listed = {}
    for k in LABELS:
        tried = list(candidates(k))
        winners = [best(tried, T) for T in ROUNDS]
        cells = [f"{float(square) ** 0.5:.4f} `{one.name}`" for square, one in winners]
        lines.append(f"| {k} | {' | '.join(cells)} |")
        print(lines[-1], flush=True)
        for _, (name, H, _) in winners:
            if name.startswith(("sample", "sweep")):
                rows = " ".join("".join(f"{y:x}" for y in row) for row in sorted(H))
                listed[k, name] = f"- `{name}` for k = {k} has the rows `{rows}`."
    return "\n".join([*lines, "", *listed.values()]).strip()


if __name__ == "__main__":
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(START)
    after = rest.partition(END)[2]
    PAGE.write_text(f"{before}{START}\n\n{results()}\n\n{END}{after}", encoding="utf-8")
