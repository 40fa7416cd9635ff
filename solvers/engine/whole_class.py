"""The dimension of a whole class, or the narrowest interval that the time limit allows."""

from contextlib import suppress

import numpy as np

from littlestone.solvers import clock
from littlestone.solvers.answers import Value
from littlestone.solvers.deepening import counting_bound, replayed
from littlestone.solvers.engine.engine import Engine
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import OutOfTime
from littlestone.spec.trees import Kind


def measure(H: ConceptClass, kind: Kind, witness: bool, jobs: int = 1) -> Value:
    if len(H) == 0:
        return Value.exactly(-1)
    engine, bounds = Engine(H, kind), np.array((0, counting_bound(H)), np.int64)
    with suppress(OutOfTime), clock.share(0.6):
        engine.tighten(H.everything, bounds)
    # The depth just above the lower bound is the hardest; the deepest ones may fall quickly.
    with suppress(OutOfTime):
        while bounds[0] < bounds[1]:
            if engine.reaches(H.everything, int(bounds[1])):
                bounds[0] = bounds[1]
            else:
                bounds[1] -= 1
    lower, upper = bounds.tolist()
    if not witness:
        return Value(lower, upper)
    with clock.unlimited():
        return Value(lower, upper, replayed(H, kind, engine.tree(H.everything, lower), lower))
