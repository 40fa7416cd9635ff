"""Whole commands, start-up included, with kernels already compiled.

    python benchmarks/commands.py [--yardsticks FOLDER]

Each line gives the least wall time of its runs, and the peak memory. With FOLDER, the census
yardstick in it runs too; that takes 4 GB.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

TINY_CALLS = """
import random, littlestone as ls
rng = random.Random(0)
for _ in range(100_000):
    ls.ldim(ls.ConceptClass([rng.choices((0, 1, 2), k=4) for _ in range(6)]))
"""
COMMANDS = """
--help
dims thresholds:7
dims intervals:100
dims intervals:1..100
dims cantor:3 --backend all
dims thresholds:7 -m regret(10)
tour
check soa-mistake-bound theorem-4.4 theorem-4.4-sharp --points 3 --labels 3
census --points 5 --labels 2 -m ldim
search 'sgdim <= ldim'
search 'sgdim <= ldim + 1'
search 'sgdim <= 2*ldim'
search 'rtd <= vc'
search 'sgdim <= 2' --given 'ldim <= 1' --points 5 --labels 3
search 'ldim(union(H,G)) <= ldim + ldim(G) + 1' --points 4 --labels 2
extremal sgdim --given 'ldim <= 2' --labels 3 --points any
check
""".strip().splitlines()


def run(arguments: list[str]) -> tuple[float, int]:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, *arguments], **quiet).pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), arguments
    return time.perf_counter() - start, usage.ru_maxrss >> 10


def report(title: str, arguments: list[str]) -> None:
    runs = [run(arguments)]
    while len(runs) < 5 and sum(seconds for seconds, _ in runs) < 5:
        runs.append(run(arguments))
    seconds, megabytes = min(runs)
    print(f"{seconds:7.2f} s {megabytes:5} MB  {title}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--yardsticks", type=Path, metavar="FOLDER")
    yardsticks = parser.parse_args().yardsticks
    report("import numpy", ["-c", "import numpy"])
    report("100,000 tiny classes, built and given to ldim", ["-c", TINY_CALLS])
    for command in COMMANDS:
        report(command, ["-m", "littlestone", *shlex.split(command)])
    if yardsticks:
        report("the census yardstick", [str(yardsticks / "census.py"), "5", "2"])


if __name__ == "__main__":
    main()
