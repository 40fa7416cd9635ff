"""The distinct cells of a table, numbered, so that a row takes a byte for each cell."""

from array import array
from operator import itemgetter

UNSEEN = 255
FIRST_STAND_IN, MOST_STAND_INS = 128, 16


class Spellings(dict[str, int]):
    """Numbers each distinct cell as it is first met."""

    def __init__(self, separator: str) -> None:
        self.separator = separator
        self._of_bytes = bytearray([UNSEEN]) * 256
        self._stand_ins: list[tuple[bytes, bytes]] = []
        self._is_too_varied = False

    def __missing__(self, text: str) -> int:
        number = self[text] = len(self)
        if number >= UNSEEN or len(self._stand_ins) > MOST_STAND_INS:
            self._is_too_varied = True
            return number
        is_simple = text.isascii() and text.strip() and not {'"', self.separator} & {*text}
        if is_simple and len(text) == 1:
            self._of_bytes[ord(text)] = number
        elif is_simple:
            stand_in = FIRST_STAND_IN + len(self._stand_ins)
            self._of_bytes[stand_in] = number
            self._stand_ins.append((text.encode(), bytes([stand_in])))
            self._stand_ins.sort(key=lambda pair: -len(pair[0]))
        return number

    def numbers(self, cells: list[str]) -> "bytes | array[int]":
        numbers = itemgetter(*cells)(self) if len(cells) > 1 else [self[cell] for cell in cells]
        return bytes(numbers) if len(self) <= 256 else array("i", numbers)

    def numbers_in(self, text: str, cells: int) -> bytes | None:
        """The numbers of that many cells, without splitting them; None if any is unfamiliar.

        Each longer spelling is replaced by one byte outside ASCII. If that leaves a single known
        byte between every two separators, then each byte stands for exactly the cell that it was.
        """
        if self._is_too_varied or not text.isascii():
            return None
        line, gap = text.encode(), self.separator.encode()
        for spelling, stand_in in self._stand_ins:
            line = line.replace(spelling, stand_in)
        if gap and len(line) == 4 * cells - 1 and line[::2] == b'"' * (2 * cells):
            line = line[1::2]
        if gap:
            if len(line) != 2 * cells - 1 or line[1::2] != gap * (cells - 1):
                return None
            line = line[::2]
        numbers = line.translate(self._of_bytes)
        return numbers if len(numbers) == cells and UNSEEN not in numbers else None
