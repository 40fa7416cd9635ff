"""The SAT back end against a direct tree encoding, on that yardstick's cases.

    python benchmarks/sat.py --yardsticks FOLDER [--smt]

FOLDER holds `sat.py`, with `CASES` and `shatters(rows, depth)`. Each figure is the CPU time to find
a tree and to rule out a deeper one, on a table whose rows and columns are shuffled.
"""

import argparse
import runpy
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from engine import shuffled

from littlestone.solvers.deepening import TreeFinder, replayed
from littlestone.solvers.sat import known_class as sat
from littlestone.solvers.smt import known_class as smt
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.trees import Kind

Rows = list[tuple[int, ...]]


def by_back_end(find_tree: TreeFinder, rows: Rows, depth: int) -> bool:
    H = ConceptClass(rows)
    tree = find_tree(H, Kind.LITTLESTONE, depth)
    return tree is not None and replayed(H, Kind.LITTLESTONE, tree, depth).depth == depth


def seconds(shatters: Callable[[Rows, int], bool], rows: Rows, ldim: int) -> float:
    start = time.process_time()
    assert shatters(rows, ldim) and not shatters(rows, ldim + 1)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--yardsticks", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--smt", action="store_true", help="time the SMT back end too")
    options = parser.parse_args()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(options.yardsticks))
    yardstick, ratios = runpy.run_path(str(options.yardsticks / "sat.py")), []
    for name, (ldim, table) in yardstick["CASES"].items():
        rows = shuffled(table)
        ours = seconds(partial(by_back_end, sat.find_tree), rows, ldim)
        theirs = seconds(yardstick["shatters"], rows, ldim)
        ratios.append(theirs / ours)
        line = f"{name:14} yardstick {theirs:6.2f} s  sat {ours:.3f} s  {ratios[-1]:5.0f}x"
        if options.smt:
            line += f"  smt {seconds(partial(by_back_end, smt.find_tree), rows, ldim):.2f} s"
        print(line, flush=True)
    print(f"geometric mean {geometric_mean(ratios):.0f}x")


if __name__ == "__main__":
    main()
