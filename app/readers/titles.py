"""Where a text table starts, below its titles and comments."""

import re
from collections import Counter
from dataclasses import dataclass

from littlestone.readers.cells import is_word, trimmed, value_of
from littlestone.readers.dialect import LABELS_LINE, SPACES, Record, is_remark

_DATE_OR_RULE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})[\d: ]*|[-=_~]{3,}"
)


@dataclass
class Head:
    """The first rows of the table itself, and what stood above them."""

    rows: list[Record]
    labels: list[str] | None = None
    has_header: bool = False
    """Whether row 1 is known to be a header, as the comment that numpy.savetxt writes is."""


def _might_be_data(cells: list[str], below: set[str]) -> bool:
    """A row typed with another separator, with a comment after it, or a cell short."""
    text = " ".join(cells).partition(" #")[0]
    if not any(map(str.isalpha, text)):
        return not _DATE_OR_RULE.fullmatch(text.strip())
    _, *rest = text.split()
    return len(rest) > 1 and below.issuperset(rest)


def _is_title(record: Record, rest: list[Record], width: int, separator: str) -> bool:
    """Whether the row is words that are no labels, and doesn't fit the table below it."""
    cells = [trimmed(cell) for cell in record.cells[: record.filled]]
    filled = [cell for cell in cells if cell]
    is_double_spaced = rest[-1].line - rest[0].line >= 2 * (len(rest) - 1) > 0
    stands_apart = rest[0].line > record.line + 1 and not is_double_spaced
    if len(cells) == width and not (stands_apart and " " in cells[0]):
        return False
    words = {cell for cell in filled if is_word(value_of(cell))}
    below = {trimmed(cell) for row in rest if row.filled == width for cell in set(row.cells)}
    if not words or words & below or _might_be_data(cells, below):
        return False
    if separator == SPACES:
        return bool(cells[0])
    if len(cells) == 1 or filled[0].endswith(":"):
        return True
    is_prose = any(" " in word for word in words)
    return is_prose and (stands_apart or (bool(cells[0]) and len(filled) < width - 1))


def _commented_header(record: Record, below: Record, width: int, separator: str) -> list[str]:
    """The names in a comment that heads rows of numbers, as numpy.savetxt writes it."""
    first, *others = record.cells[: record.filled]
    names = others if separator == SPACES else [first.lstrip()[1:], *others]
    is_data = trimmed(below.cells[0]) and not any(
        is_word(value_of(y)) for y in below.cells[1:width]
    )
    return names if is_data and len(set(names)) == len(names) == width > 1 else []


def head_of(sample: list[Record], separator: str) -> Head:
    """Drop the titles, comments and empty rows from above a table."""
    records = [record for record in sample if record.filled]
    widths = Counter(record.filled for record in records if not is_remark(record, separator))
    width = max(widths, key=lambda w: (w > 1, widths[w], w), default=0)
    labels, marker = None, 2 if separator == SPACES else 1
    for place, record in enumerate(records):
        rest = records[place + 1 :]
        if " ".join(record.cells[:marker]).strip() == LABELS_LINE:
            labels = record.cells[marker : record.filled]
        elif is_remark(record, separator):
            if rest and (names := _commented_header(record, rest[0], width, separator)):
                return Head([Record(record.line, names), *rest], labels, has_header=True)
        elif not rest or not _is_title(record, rest, width, separator):
            return Head([record, *rest], labels)
    return Head([])
