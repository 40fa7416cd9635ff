"""A class from whatever names or holds one."""

import os
import re
from typing import Any

from littlestone.readers.grid import read_grid
from littlestone.readers.sources import about, count_lines, is_file, opened
from littlestone.readers.tables import class_of, settled
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.families import family


def load(
    source: Any,
    *,
    header: bool | None = None,
    names: bool | None = None,
    transpose: bool = False,
    margin: Any = None,
    linear: str | None = None,
) -> ConceptClass:
    """The class in a file, on standard input ("-"), of a family, or in a Python object."""
    if isinstance(source, ConceptClass):
        return source
    if not is_file(source):
        return ConceptClass(source)
    if (
        isinstance(source, str)
        and re.fullmatch(r"\s*\w+\s*(:[^/\\]*)?", source)
        and not os.path.exists(source)
    ):
        return family(source)
    with about(source), opened(source) as text:
        return class_of(settled(read_grid(text, count_lines(source)), header, names), transpose)
