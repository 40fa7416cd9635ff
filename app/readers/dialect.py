"""What the first lines of a text table show: its separator, its width, and where it starts."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from littlestone.readers.cells import is_word, trimmed, value_of
from littlestone.spec.errors import InputError

SPACES, DIGITS = " ", ""
"""Two separators beside the marks: any run of spaces, and none at all."""
MARKS = "\t;,|"
LABELS_LINE = "# labels:"
"""The first cell of a line above the table that lists Y in order."""
_QUOTED = re.compile(r'"[^"]*"')
_DIGIT_LINE = re.compile(r"[0-9*]+")
_COMMENT = re.compile(r'"?#(\s.*[^\W\d_].*|\s*)')


class Record(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        """How far the row reaches, without the empty cells at its end."""
        reach = len(self.cells)
        while reach and not self.cells[reach - 1].strip():
            reach -= 1
        return reach


def is_comment(line: str) -> bool:
    return _COMMENT.fullmatch(line.strip()) is not None


def separator_of(sample: list[str]) -> str:
    text = "".join(line for line in sample if not is_comment(line))
    lines = [line for line in _QUOTED.sub("q", text).split("\n") if line.strip(MARKS + " \r")]
    # A tab beside a comma only lines the columns up.
    lines = [re.sub(r"(?<=[,;])\t+", "", line) if "\t" in line else line for line in lines]
    if not lines:
        return ","
    for marks, texts in ((MARKS, lines), (SPACES, [line.strip() for line in lines])):
        split = {mark: sum(mark in line for line in texts) for mark in marks}
        likely = [mark for mark in marks if mark in texts[-1] or 2 * split[mark] > len(texts)]
        if likely:
            return max(likely, key=split.__getitem__)
    digits = [line for line in map(str.strip, lines) if _DIGIT_LINE.fullmatch(line)]
    return DIGITS if 2 * len(digits) >= len(lines) and max(map(len, digits)) > 1 else ","


def split(line: str, separator: str, number: int, more: Iterator[tuple[int, str]]) -> list[str]:
    """The cells of a line. A quoted cell may run on into more lines."""
    if separator == DIGITS:
        line = line.strip().strip('"')
        return list(line) if _DIGIT_LINE.fullmatch(line) else [line]
    if '"' not in line:
        return line.split() if separator == SPACES else line.rstrip("\r\n").split(separator)
    if separator == SPACES:
        line = line.strip() + "\n"
    # The reader asks for a line past the last only if it is still inside quotation marks.
    ended: list[bool] = []
    lines = chain([line], (text for _, text in more), iter(lambda: ended.append(True), None))
    try:
        cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        ended.append(True)
    if ended:
        raise InputError(f"line {number} opens a quotation mark that is never closed")
    return cells


@dataclass
class Head:
    """The first rows of the table itself, and what stood above them."""

    rows: list[Record]
    labels: list[str] | None = None
    has_header: bool = False
    """Whether row 1 is known to be a header, as the comment that numpy.savetxt writes is."""


def _is_title(record: Record, width: int, below: set[str], stands_apart: bool) -> bool:
    cells = [trimmed(cell) for cell in record.cells[: record.filled]]
    words = [cell for cell in cells if cell]
    if not is_word(value_of(words[0])) or below.issuperset(words):
        return False
    if len(cells) == 1:
        return width > 1 or (stands_apart and " " in cells[0])
    is_prose = any(" " in word for word in words) and not below.intersection(words)
    return is_prose and len(words) < width - (not stands_apart) and (stands_apart or bool(cells[0]))


def _is_sentence(record: Record, width: int, following: Iterable[Record]) -> bool:
    """A title, where spaces separate cells: words in a number that doesn't fit the table."""
    below = {cell for row in following for cell in row.cells if row.filled == width}
    words = {cell for cell in record.cells if is_word(value_of(cell))}
    return record.filled != width and bool(words) and not words & below


def head_of(sample: list[Record], separator: str) -> Head:
    """Drop the titles, comments and empty rows from above a table."""
    records = [record for record in sample if record.filled]
    comments = [is_comment(" ".join(record.cells[:2])) for record in records]
    widths = Counter(r.filled for r, comment in zip(records, comments, strict=True) if not comment)
    width = max(widths, key=lambda w: (w > 1, widths[w], w), default=0)
    head = Head([])
    for place, record in enumerate(records):
        rest, cells = records[place + 1 :], record.cells[: record.filled]
        marker = 2 if separator == SPACES else 1
        if " ".join(cells[:marker]).strip() == LABELS_LINE:
            head.labels = cells[marker:]
        elif comments[place]:
            names = cells[1:] if separator == SPACES else [cells[0].lstrip()[1:], *cells[1:]]
            if rest and len(set(names)) == len(names) == width > 1 and _is_data(rest[0], separator):
                head.rows, head.has_header = [Record(record.line, names), *rest], True
                break
        elif not rest or not _stands_above(record, rest, width, separator):
            head.rows = records[place:]
            break
    return head


def _is_data(record: Record, separator: str) -> bool:
    cells = record.cells[: record.filled]
    return not any(is_word(value_of(cell)) for cell in cells[1:]) and bool(cells[0].strip())


def _stands_above(record: Record, rest: list[Record], width: int, separator: str) -> bool:
    if record.filled >= width > 1 and separator != SPACES and all(record.cells[1:width]):
        return False
    if separator == SPACES:
        return bool(record.cells[0]) and _is_sentence(record, width, rest)
    below = {trimmed(cell) for row in rest for cell in row.cells if row.filled >= width}
    return _is_title(record, width, below, rest[0].line > record.line + 1)
