"""The walk that lists the lemmas of an upper bound. It asks the engine only "is dim(V) ≥ d?"."""

from collections.abc import Iterator

import numpy as np

from littlestone.proofs.certificates.checker import Level, most_lemmas, questions
from littlestone.solvers.clock import check_time
from littlestone.solvers.engine.engine import Engine
from littlestone.spec.concept_class import ConceptClass, VersionSpace
from littlestone.spec.errors import InternalError, TooLarge
from littlestone.spec.trees import Edge, Kind


class _Questions:
    """The questions about a class, laid out so that all their sides are counted in one step."""

    def __init__(self, H: ConceptClass, kind: Kind) -> None:
        asked = questions(H, kind)
        self.sides = [side for question in asked for side in question]
        self.owner = np.repeat(np.arange(len(asked)), [len(question) for question in asked])
        self.bytes = 8 * (len(H) // 64 + 1)
        packed = b"".join(side.to_bytes(self.bytes, "little") for side in self.sides)
        self.words = np.frombuffer(packed, np.uint64).reshape(-1, self.bytes // 8)
        given = {s: Edge(x, y) for x in range(len(H.points)) for y, s in H.sides(x).items()}
        denied = {H.everything ^ s: edge._replace(agrees=False) for s, edge in given.items()}
        edge_of = denied | given
        self.edges = [edge_of[side] for side in self.sides]

    def unsettled(self, space: VersionSpace, leaves: int) -> Iterator[list[int]]:
        """The sides with that many members of the space, by question, where it has two or more."""
        words = np.frombuffer(space.to_bytes(self.bytes, "little"), np.uint64)
        sizes = np.bitwise_count(self.words & words).sum(axis=1, dtype=np.int32)
        large = np.flatnonzero(sizes >= leaves)
        owners = self.owner[large]
        large = large[np.bincount(owners)[owners] > 1]
        groups: dict[int, list[int]] = {}
        large = large[np.argsort(sizes[large], kind="stable")]
        for side, owner in zip(large.tolist(), self.owner[large].tolist(), strict=True):
            groups.setdefault(owner, []).append(side)
        return iter(groups.values())


def lemma_levels(engine: Engine, depth: int) -> list[Level]:
    """The lemmas behind "dim(H) < depth". Raises TooLarge once there are too many to check."""
    H = engine.H
    limit = most_lemmas(H)
    too_many = TooLarge(f"it takes more than {limit:,} lemmas, the limit for a class of this size")
    if not limit:
        raise too_many
    asked, spaces, count = _Questions(H, engine.kind), [H.everything], 1
    levels: list[Level] = []
    while True:
        depth -= 1
        listed: dict[VersionSpace, None] = {}
        level = []
        for space in spaces:
            check_time()
            level.append(list(_settle(engine, asked, space, depth, listed)))
            if count + len(listed) > limit:
                raise too_many
        if not listed:
            return levels
        levels.append(level)
        spaces, count = list(listed), count + len(listed)


def _settle(
    engine: Engine,
    asked: _Questions,
    space: VersionSpace,
    depth: int,
    listed: dict[VersionSpace, None],
) -> Iterator[Edge]:
    """List the smallest parts of dimension below `depth`, until no question leaves two open."""
    for sides in asked.unsettled(space, 2**depth):
        parts = [
            (side, part) for side in sides if (part := space & asked.sides[side]) not in listed
        ]
        wanted = len(parts) - 1
        for side, part in parts:
            if wanted and not engine.reaches(part, depth):
                listed[part] = None
                wanted -= 1
                yield asked.edges[side]
        if wanted > 0:
            raise InternalError(f"the upper bound to be certified for {engine.kind} is false")
