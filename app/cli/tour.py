"""`littlestone tour`."""

from functools import partial

from littlestone.api import tour as api
from littlestone.cli.common import Status


def tour() -> Status:
    """See the main job in one screen: back ends agree, two theorems hold, a false lemma falls.

    Example: littlestone tour
    """
    went_well = api.tour(partial(print, flush=True)).went_as_expected
    return Status.DONE if went_well else Status.REFUTED
