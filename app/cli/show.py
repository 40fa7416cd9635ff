"""`littlestone show`."""

from littlestone.cli.common import AS_FOUND, Reading, Source, Status
from littlestone.readers.load import load


def show(source: Source, /, *, reading: Reading = AS_FOUND) -> Status:
    """Print a class as a table.

    Example: littlestone show thresholds:3
    """
    print(load(source, **vars(reading)))
    return Status.DONE
