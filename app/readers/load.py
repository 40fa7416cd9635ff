"""A class from whatever names or holds one."""

from typing import Any

from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.families import family


def load(
    source: Any, *, header: bool | None = None, names: bool | None = None, transpose: bool = False
) -> ConceptClass:
    """The class in a file, on standard input ("-"), of a family, or in a Python object."""
    if isinstance(source, ConceptClass):
        return source
    return family(source) if isinstance(source, str) else ConceptClass(source)
