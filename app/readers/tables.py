"""From a grid of text to a class."""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice

from littlestone.readers.cells import exact, is_missing, is_word, trimmed, truth_in, value_of
from littlestone.readers.grid import Grid
from littlestone.readers.layout import Outline
from littlestone.solvers.files import TOTAL_WORDS
from littlestone.spec import coding
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import InputError
from littlestone.spec.margins import SIGNS, sign


@dataclass(frozen=True)
class Table:
    """A grid whose header and names are settled."""

    grid: Grid
    columns: tuple[Hashable, ...] | None
    names: tuple[Hashable, ...] | None

    @cached_property
    def spellings(self) -> list[str]:
        """Each distinct cell of the body."""
        grid, has_names = self.grid, self.names is not None
        top = grid.top[has_names:] if self.columns is None else []
        return [*dict.fromkeys([*top, *([] if has_names else grid.side), *grid.spellings])]

    def body(self) -> Iterator[list[str]]:
        rows = islice(self.grid.rows(), self.columns is not None, None)
        return (row[self.names is not None :] for row in rows)

    def fault(self, text: str, problem: object) -> InputError:
        """The error for a spelling, at the place where it first occurs."""
        rows = zip(self.grid.lines[self.columns is not None :], self.body(), strict=True)
        line, row = next((line, row) for line, row in rows if text in row)
        column = row.index(text) + 1 + (self.names is not None)
        return InputError(f"line {line}, column {column}: {problem}")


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
    last = grid.side[-1] if grid.side else ""
    is_alone = grid.side.count(last) == 1 and last not in grid.spellings
    if is_alone and trimmed(last).lower().rstrip(":") in TOTAL_WORDS:
        raise InputError(
            f"line {grid.lines[-1]} looks like a total: delete it, or write "
            f"'{trimmed(last)} with the apostrophe if it is a hypothesis"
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


def numbers_of(table: Table) -> dict[str, Fraction]:
    """The real number that each spelling stands for."""
    numbers = {}
    for text in table.spellings:
        try:
            numbers[text] = exact(text)
        except InputError as error:
            raise table.fault(text, error if text.strip() else "the cell is empty") from None
    return numbers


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


def class_of(table: Table, transpose: bool, gamma: Fraction | None = None) -> ConceptClass:
    """The class of a table of labels or, given a margin, of real numbers."""
    spellings = table.spellings
    if gamma is None:
        label = _labels_of(table)
        listed = [label[text] for text in table.grid.labels] if table.grid.labels else None
    else:
        label = {text: sign(number, gamma) for text, number in numbers_of(table).items()}
        listed = [*SIGNS]
    [codes], labels = coding.encode([[label[text] for text in spellings]], listed)
    kind = coding.typecode(len(labels))
    rows = _packed(table, dict(zip(spellings, array(kind, codes), strict=True)), kind)
    width = len(table.grid.top) - (table.names is not None)
    points, names = table.columns, table.names
    if transpose:
        cells = array(kind, b"".join(rows))
        rows, width = [cells[x::width].tobytes() for x in range(width)], len(rows)
        points, names = names, points
    coding.require_buildable(len(rows), width, "the table")
    points = tuple(range(width)) if points is None else points
    return ConceptClass.from_codes(rows, points, labels, names)
