"""The engine against a plain-Python search, on that yardstick's cases; or the frontier.

    python benchmarks/engine.py --yardsticks FOLDER [--data FOLDER]
    python benchmarks/engine.py --frontier

The first folder holds `cases.py` and `dimension.py`, and the second the real tables. Both programs
get the same shuffled table, and one core. Times are CPU times, without reading or compilation.
"""

import argparse
import gc
import random
import resource
import runpy
import time
from pathlib import Path
from statistics import geometric_mean

import littlestone as ls

FRONTIER = ("intervals:512", "subsets:30,6", "halfspaces:5", "polynomials:17,4")
FRONTIER_SECONDS = 600


def shuffled(rows: list[tuple]) -> list[tuple]:
    rng = random.Random(0)
    columns = rng.sample(range(len(rows[0])), len(rows[0]))
    return [tuple(row[x] for x in columns) for row in rng.sample(rows, len(rows))]


def against_the_yardstick(folder: Path, data: Path | None) -> None:
    cases = runpy.run_path(str(folder / "cases.py"))["cases"]
    yardstick, ratios = runpy.run_path(str(folder / "dimension.py"))["dimension"], []
    for name in ("cube:7,2", "cube:4,3"):
        ls.ldim(name, backend="engine")
    for name, measure, answer, table in cases(data):
        rows = shuffled(table)
        H = ls.ConceptClass(rows)
        gc.collect()
        start = time.process_time()
        assert getattr(ls, measure)(H, backend="engine") == answer
        ours, start = time.process_time() - start, time.process_time()
        assert yardstick(rows, graph=measure == "sgdim") == answer
        theirs = time.process_time() - start
        ratios.append(theirs / ours)
        times = f"yardstick {theirs:6.2f} s  engine {ours:.4f} s  {ratios[-1]:5.0f}x"
        print(f"{name:18} {times}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"geometric mean {geometric_mean(ratios):.0f}x, least {min(ratios):.0f}x, {peak} MB")


def frontier() -> None:
    for name in FRONTIER:
        found = ls.dims(name, "ldim", timeout=FRONTIER_SECONDS)["ldim"]
        print(f"{name:18} ldim {found}  {found.seconds:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--yardsticks", type=Path, metavar="FOLDER")
    job.add_argument("--frontier", action="store_true")
    parser.add_argument("--data", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if options.frontier:
        frontier()
    else:
        against_the_yardstick(options.yardsticks, options.data)


if __name__ == "__main__":
    main()
