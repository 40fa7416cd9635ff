"""What the realizable learners may predict at x with version space V, before ties are broken.

Each rule returns the tied labels in the order of Y. Where no member of V has a label at x, all tie.
"""

from collections.abc import Callable, Sequence

from littlestone.spec.concept_class import ConceptClass, VersionSpace
from littlestone.spec.measures.sequential import Dimension


def _best_labels(
    H: ConceptClass, space: VersionSpace, x: int, score: Callable[[VersionSpace], int]
) -> Sequence[int]:
    scores = {y: score(part) for y, part in H.parts(space, x).items()}
    if not scores:
        return range(len(H.labels))
    best = max(scores.values())
    return [y for y in scores if scores[y] == best]


def soa_labels(H: ConceptClass, space: VersionSpace, x: int, ldim: Dimension) -> Sequence[int]:
    """Littlestone's Standard Optimal Algorithm: the y that maximise L(V[x→y]) (HMRST §2.1)."""
    return _best_labels(H, space, x, ldim)


def halving_labels(H: ConceptClass, space: VersionSpace, x: int) -> Sequence[int]:
    """The labels that most members of V give."""
    return _best_labels(H, space, x, int.bit_count)


def consistent_labels(H: ConceptClass, space: VersionSpace, x: int) -> Sequence[int]:
    """The label of the first member of V."""
    return _best_labels(H, space & -space, x, int.bit_count)
