"""From a grid of text to a class."""

from array import array
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from littlestone.readers.cells import is_missing, is_word, trimmed, truth_in, value_of
from littlestone.readers.grid import Grid
from littlestone.readers.layout import Outline
from littlestone.spec import coding
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import InputError

_TOTALS = ("total", "totals", "grand total", "sum")


@dataclass(frozen=True)
class Table:
    """A grid whose header and names are settled."""

    grid: Grid
    columns: tuple[Hashable, ...] | None
    names: tuple[Hashable, ...] | None

    @property
    def spellings(self) -> list[str]:
        """Each distinct cell of the body."""
        grid, has_names = self.grid, self.names is not None
        top = grid.top[has_names:] if self.columns is None else []
        return [*dict.fromkeys([*top, *([] if has_names else grid.side), *grid.spellings])]

    def fault(self, text: str, problem: object) -> InputError:
        place = self.grid.place_of(text, self.columns is not None, self.names is not None)
        return InputError(f"{place}: {problem}")


def _for_the_rule(texts: Iterable[str]) -> dict[str, Hashable]:
    """Truth values count as numbers, and a cell with no value is no sign of a name."""
    values = {text: truth_in(text) for text in texts}
    return {text: value_of(text) if truth is None else truth for text, truth in values.items()}


def settled(grid: Grid, header: bool | None, names: bool | None, real: bool = False) -> Table:
    if header is None and (grid.has_header or grid.is_digits):
        header = grid.has_header
    value = _for_the_rule({*grid.top, *grid.side})
    inner = {0} if real else set(_for_the_rule(grid.spellings).values()) - {""}
    outline = Outline([value[x] for x in grid.top], [value[x] for x in grid.side], inner, real)
    header, names = outline.layout(header, names)
    if header and not grid.side:
        raise InputError("the table is empty: it has a header, and no rows")
    if names and len(grid.top) == 1:
        raise InputError("the table is empty: it has names, and no points")
    columns = tuple(map(value_of, grid.top[names:])) if header else None
    if columns and "" in (headings := [*map(trimmed, grid.top[names:])]):
        raise InputError(
            f"line {grid.lines[0]}, column {headings.index('') + names + 1}: the heading is empty"
        )
    side = grid.side if header else [grid.top[0], *grid.side]
    _refuse_other_rows(grid, header)
    return Table(grid, columns, tuple(map(value_of, side)) if names else None)


def _refuse_other_rows(grid: Grid, header: bool) -> None:
    if grid.side and trimmed(grid.side[-1]).lower().rstrip(":") in _TOTALS:
        if grid.side.count(grid.side[-1]) == 1 and grid.side[-1] not in grid.spellings:
            raise InputError(
                f"line {grid.lines[-1]} looks like a total: delete it, or write "
                f"'{trimmed(grid.side[-1])} with the apostrophe if it is a hypothesis"
            )


def _labels_of(table: Table) -> dict[str, Hashable]:
    """What each spelling stands for."""
    spellings = table.spellings
    label = {text: value_of(text) for text in (*spellings, *(table.grid.labels or ()))}
    if all(
        truth_in(text) is not None or y in (0, 1, "*") or is_missing(text)
        for text, y in label.items()
    ):
        label |= {text: truth for text in label if (truth := truth_in(text)) is not None}
    is_numeric = not any(is_word(y) and y != "" and not is_missing(t) for t, y in label.items())
    padded: dict[Hashable, str] = {}
    for text in spellings:
        cell = trimmed(text)
        if not cell or (is_numeric and is_missing(cell)):
            problem = f"{cell!r} is no label" if cell else "the cell is empty"
            raise table.fault(text, f"{problem}; write * where a hypothesis is undefined")
        if cell.isdigit() and (other := padded.setdefault(label[text], cell)) != cell:
            advice = f"spell them alike if they are one label, or write '{cell} and '{other}"
            raise table.fault(text, f"both {other} and {cell} occur; {advice}")
    return label


def _packed(table: Table, code: Mapping[str, int], kind: str) -> list[bytes]:
    grid, has_names = table.grid, table.names is not None
    codes = [code[text] for text in grid.spellings]
    narrow = bytes(y % 256 for y in codes[:256]).ljust(256)
    rows = [
        row.translate(narrow)
        if kind == "b" and isinstance(row, bytes)
        else array(kind, map(codes.__getitem__, row)).tobytes()
        for row in grid.inner
    ]
    if not has_names:
        first = {text: array(kind, [code[text]]).tobytes() for text in set(grid.side)}
        for place, text in enumerate(grid.side):
            rows[place] = first[text] + rows[place]
    if table.columns is None:
        rows.insert(0, array(kind, [code[text] for text in grid.top[has_names:]]).tobytes())
    return rows


def class_of(table: Table, transpose: bool) -> ConceptClass:
    label = _labels_of(table)
    listed = table.grid.labels and [label[text] for text in table.grid.labels]
    spellings = table.spellings
    [codes], labels = coding.encode([[label[text] for text in spellings]], listed or None)
    kind = coding.typecode(len(labels))
    rows = _packed(table, dict(zip(spellings, array(kind, codes), strict=True)), kind)
    width = len(table.grid.top) - (table.names is not None)
    points, names = table.columns, table.names
    if transpose:
        cells = array(kind, b"".join(rows))
        rows, width = [cells[x::width].tobytes() for x in range(width)], len(rows)
        points, names = names, points
    coding.require_buildable(len(rows), width, "the table")
    return ConceptClass.from_codes(rows, range(width) if points is None else points, labels, names)
