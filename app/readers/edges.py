"""A graph as a list of edges, one to a line."""

import re
from collections.abc import Hashable, Iterable
from functools import cache

from littlestone.readers.cells import value_of
from littlestone.spec.errors import InputError

_HEADERS = ({"source", "target"}, {"from", "to"})


def read_edges(lines: Iterable[str]) -> list[tuple[Hashable, Hashable]]:
    """A vertex alone on a line becomes a loop, which adds no neighbour. Weights are ignored."""
    edges: list[tuple[Hashable, Hashable]] = []
    vertex = cache(lambda word: value_of(word.strip('"')))
    for number, line in enumerate(lines, start=1):
        # networkx writes an edge's attributes after it, in braces.
        words = re.findall(r'"[^"]*"|[^\s,;]+', re.sub(r"\s\{.*|(^|\s)[#%].*", "", line))
        if len(words) > 3 or (len(words) == 3 and isinstance(value_of(words[2]), str)):
            raise InputError(f"line {number}: an edge is two vertices, and at most a weight")
        if len(words) == 1:
            edges.append((vertex(words[0]), vertex(words[0])))
        elif words and (edges or {word.strip('"').lower() for word in words[:2]} not in _HEADERS):
            edges.append((vertex(words[0]), vertex(words[1])))
    if not edges:
        raise InputError("the graph is empty")
    return edges
