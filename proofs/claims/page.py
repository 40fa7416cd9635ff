"""A report as a Markdown page."""

import re

from littlestone.proofs.claims.report import Checked, Report
from littlestone.solvers.answers import Outcome

PREFACE = """\
# The catalogue of claims

Rebuild this page with `littlestone check --markdown > docs/claims.md`. Each standing is computed
from the evidence of that run.

L is `ldim`, s is `sgdim`, k the number of labels, T the rounds, and Φ(T, d) = Σ_{i≤d} C(T, i).
A shape n×k has n points and k labels. HMRST and BPS are [the sources](sources.md); † marks a form
or constant derived for this project.

| Standing | Meaning |
|---|---|
| proved for all classes | z3 discharged every step of [an induction](inductions.md). |
| solver-checked | SAT, or [counting leaves](exact-bound.md), cleared the whole scope. |
| exhaustive | It was evaluated on every class of the scope, one for each orbit. |
| sampled | It was evaluated on the classes named, and on no others. |
"""


def _escaped(text: str) -> str:
    return re.sub(r"([|*_<\[])", r"\\\1", text)


def _row(checked: Checked) -> str:
    claim, evidence = checked.claim, "<br>".join(map(_escaped, checked.evidence))
    cells = [f"`{claim.name}`", *map(_escaped, (claim.statement, claim.source, checked.headline))]
    return f"| {' | '.join([*cells, evidence])} |"


def markdown(report: Report) -> str:
    lines = [PREFACE]
    for expected, title in (Outcome.HOLDS, "Claims that hold"), (Outcome.REFUTED, "Controls"):
        lines += [
            f"## {title}\n",
            "| Name | Statement | Source | Standing | Evidence |",
            "|---" * 5 + "|",
        ]
        lines += [_row(checked) for checked in report.claims if checked.claim.expected is expected]
        lines += [""]
    return "\n".join(lines).rstrip()
