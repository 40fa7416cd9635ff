"""From "is there a witness of size d?" to the greatest d, or to an interval once time is out."""

import math
from collections.abc import Callable
from contextlib import nullcontext, suppress

from littlestone.solvers import clock
from littlestone.solvers.answers import Value, Witness
from littlestone.spec.errors import OutOfTime

SHARE_FOR_CLIMBING = 0.9


def narrow(
    lower: int, upper: int, find: Callable[[int], Witness | bool | None], witness: Witness | None
) -> Value:
    """`find(d)` gives a witness, or True, if the value is d or more. `witness` is that of `lower`.

    The search climbs. If that stalls, the last of the time goes to the easy refutations at the top.
    """
    left = clock.seconds_left()
    limit = clock.time_limit(SHARE_FOR_CLIMBING * left) if 0 < left < math.inf else nullcontext()
    for climbing, within in ((True, limit), (False, nullcontext())):
        with suppress(OutOfTime), within:
            while lower < upper:
                size = lower + 1 if climbing else upper
                if found := find(size):
                    lower, witness = size, None if found is True else found
                else:
                    upper = size - 1
    return Value(lower, upper, witness)
