"""The size of certificates, and the processor time to write and to check them.

    python benchmarks/certificates.py [CLASS…]

A CLASS is a file or a family. Finding the dimension itself is not counted.
"""

import sys
import tempfile
import time
from pathlib import Path

from littlestone.api.verify import verify
from littlestone.proofs.certificates.document import loads
from littlestone.proofs.certificates.writer import write_certificate
from littlestone.readers.load import load
from littlestone.solvers.backends import compute
from littlestone.solvers.measures import TREE_MEASURES
from littlestone.spec.trees import Kind

FAMILIES = ["intervals:100", "rectangles:10", "subsets:16,4", "halfspaces:4", "polynomials:7,3"]
LINE = "{:20} {:16} {:>9} {:>10} {:>8} {:>8}"


def row(source: str, kind: Kind, path: Path) -> str:
    H = load(source)
    value = compute(TREE_MEASURES[kind], H, witness=True)
    start = time.process_time()
    write_certificate(path, H, {kind: value})
    written = time.process_time()
    result = verify(path)
    checked = time.process_time()
    assert result.valid, result
    [bounds] = loads(path.read_bytes()).bounds
    lemmas = sum(len(edges) for level in bounds.lemmas for edges in level)
    counts = f"{lemmas:,}", f"{path.stat().st_size:,}"
    seconds = f"{written - start:.2f}", f"{checked - written:.2f}"
    return LINE.format(Path(source).name, f"{kind} {result.values[kind]}", *counts, *seconds)


def main(sources: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "certificate.json")
        row("subsets:12,3", Kind.LITTLESTONE, path)  # Loads the kernels.
        print(LINE.format("class", "certified", "lemmas", "bytes", "write s", "check s"))
        for source in sources:
            for kind in Kind:
                print(row(source, kind, path), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or FAMILIES)
