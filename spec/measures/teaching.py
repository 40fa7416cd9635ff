"""How many examples it takes to single out a hypothesis."""

from collections.abc import Callable
from functools import cache
from itertools import count

from littlestone.spec.concept_class import ConceptClass, VersionSpace, members
from littlestone.spec.measures.shattering import Points, sets_of_size


def teaches(H: ConceptClass, S: Points, h: int, space: VersionSpace) -> bool:
    """Whether h is the only member of V that has h's labels on S."""
    for x in S:
        space = H.restrict(space, x, H.code(h, x))
    return space == 1 << h


def teaching_size(H: ConceptClass, h: int, space: VersionSpace) -> int:
    """TD(h, V): the fewest points that tell h from the rest of V."""
    return next(n for n in count() if any(teaches(H, S, h, space) for S in sets_of_size(H, n)))


def teaching(H: ConceptClass) -> int:
    """The teaching dimension: max_h TD(h, H)."""
    return max((teaching_size(H, h, H.everything) for h in range(len(H))), default=-1)


def rtd_of_spaces(H: ConceptClass) -> Callable[[VersionSpace], int]:
    @cache
    def rtd(space: VersionSpace) -> int:
        if not space:
            return -1
        # A subset that holds the easiest hypothesis has a minimum no greater than the whole has.
        fewest, easiest = min((teaching_size(H, h, space), h) for h in members(space))
        return max(fewest, rtd(space ^ 1 << easiest))

    return rtd


def rtd(H: ConceptClass) -> int:
    """The recursive teaching dimension: the max over non-empty V ⊆ H of min_h TD(h, V)."""
    return rtd_of_spaces(H)(H.everything)
