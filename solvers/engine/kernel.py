"""The search: V reaches depth d if some question has two sides that reach d − 1.

It prunes by size (depth d needs 2^d rows), by row weights, by the memo, and by containment: a side
within one that failed fails too.
"""

import numpy as np
from numba import int64

from littlestone.solvers.compiled import FUEL, Array, kernel, must_stop, popcount
from littlestone.solvers.engine import frames, memo, splits
from littlestone.solvers.engine.frames import HAS_SINGLES, HEIGHT, WIDTH
from littlestone.solvers.engine.memo import LOWER, UPPER, WORTH
from littlestone.solvers.engine.words import (
    LOW_HALF,
    WORDS,
    Words,
    at,
    fill,
    inner,
    sort,
    words_of,
)

NO, YES, STOPPED = 0, 1, -1

# The settings. From REPEATS_DUE on, for each depth: the narrowings until repeats are sought again.
TWO_WAY, PARTIAL, REPEATS_DUE = range(3)
SETTINGS = REPEATS_DUE + 64

MEMO_DEPTH = 4
"""Below this depth, searching again is quicker than looking up."""
LEAST_WORTH = 16
"""The work per word of its key that earns a result its place in the memo."""


def scratch_length(height: int, width: int) -> int:
    """The most that one level of the search puts on the stack, apart from a narrowed frame."""
    return 16 * width + 100 * height + 256


@inner
def _narrowed(
    settings: Words,
    frame: Words,
    space: Words,
    counts: Words,
    rows: Words,
    size: int,
    depth: int,
    room: int,
    top: Words,
) -> tuple[Words, Words, Words, int]:
    """The frame, space and counts to go on with, and the words that they take from `top`."""
    two_way, kept = settings[TWO_WAY] != 0, top
    # In a total class any two rows reach depth 1, so a column that splits off one row is no use.
    least = 1 if settings[PARTIAL] else 2
    width, has_singles = splits.list_live(frame, counts, size, least, two_way, kept)
    height = (size + 63) >> 6
    length = frames.frame_length(height, width)
    if length > room:
        return frame, space, counts, 0
    new_counts, new_space = at(top, width), at(top, 2 * width)
    narrowed = at(new_space, height)
    for column in range(width):
        new_counts[column] = counts[kept[column]]
    frames.narrow(frame, space, rows, size, kept, width, narrowed)
    narrowed[HAS_SINGLES] = has_singles
    frames.write_everything(size, new_space)
    due = at(settings, REPEATS_DUE + depth)
    due[0] -= 1
    if two_way and due[0] < 0:
        frames.drop_repeats(narrowed, new_space, new_counts, at(narrowed, length))
        due[0] = 0 if 8 * narrowed[WIDTH] < 7 * width else 8
    return narrowed, new_space, new_counts, 2 * width + height + length


@kernel(
    int64(WORDS, WORDS, WORDS, WORDS, WORDS, WORDS, int64, int64, int64, int64, WORDS),
    no_cpython_wrapper=True,
    no_cfunc_wrapper=True,
)
def _search(
    control: Words,
    settings: Words,
    known: Words,
    tree: Words,
    frame: Words,
    space: Words,
    size: int,
    depth: int,
    node: int,
    room: int,
    top: Words,
) -> int:
    """Whether the space, of at least 2^depth rows, reaches the depth, which is 1 or more.

    After a NO, `top` holds the column counts of the space. `room` is what is left there for frames.
    A `node` other than 0 asks for the tree: the node's two sides go to 2·node and 2·node + 1.
    """
    two_way, total = settings[TWO_WAY] != 0, settings[PARTIAL] == 0
    if depth == 1 and total:
        return YES
    fuel, least = control[FUEL], 1 << (depth - 1)
    counts, width = top, frame[WIDTH]
    if must_stop(control, 20 + frames.count_columns(frame, space, counts) // 2):
        return STOPPED
    if splits.most_even(counts, width, size) < least:
        return NO
    questions = at(top, width)
    asked = splits.list_questions(frame, counts, size, least, two_way, questions)
    if asked == 0 or depth == 1 or (depth == 2 and total and node == 0):
        return YES if asked else NO

    entry = top = at(questions, width)
    if depth >= MEMO_DEPTH or asked > 2:
        rows = top
        frames.list_rows(frame, space, rows)
        entry = top = at(rows, size + 1)
        if depth >= MEMO_DEPTH:
            top = at(entry, memo.describe(rows, size, entry))
            memo.recall(known, entry)
            if depth > entry[UPPER] or (depth <= entry[LOWER] and node == 0):
                return YES if depth <= entry[LOWER] else NO
            if splits.too_light(frame, space, counts, size, depth, top):
                return NO
        control[FUEL] -= size + width * frame[HEIGHT]
        frame, space, counts, used = _narrowed(
            settings, frame, space, counts, rows, size, depth, room, top
        )
        top, room, width = at(top, used), room - max(used - 3 * width, 0), frame[WIDTH]
        asked = splits.list_questions(frame, counts, size, least, two_way, questions)

    failed, sides, side = top, at(top, width), at(top, 2 * width + 2)
    top = at(side, frame[HEIGHT])
    fill(failed, width, 0)
    sort(questions, asked)
    reached = 0
    while asked and reached < 2:
        asked -= 1
        first, reached = questions[asked] & LOW_HALF, 0
        left = splits.list_sides(frame, counts, failed, size, least, two_way, first, sides)
        while reached < 2 <= reached + left:
            # The largest side is the dearest to refute, and need not be if all the others fail.
            left -= 1
            chosen = sides[left]
            if reached == 0:
                chosen, sides[left - 1] = sides[left - 1], chosen
            side_size, column, outside = chosen >> 32, (chosen & LOW_HALF) >> 1, chosen & 1
            frames.write_side(frame, space, column, outside, side)
            child = 2 * node + reached if node else 0
            tree[child] = 2 * (frames.names_of(frame)[column] & LOW_HALF) + outside
            answer = _search(
                control, settings, known, tree, frame, side, side_size, depth - 1, child, room, top
            )
            if answer == STOPPED:
                return STOPPED
            reached += answer
            if answer == NO and asked:
                splits.rule_out_subsets(width, counts, top, size - side_size, two_way, failed)

    if depth >= MEMO_DEPTH:
        if reached == 2:
            entry[LOWER] = max(entry[LOWER], depth)
        else:
            entry[UPPER] = depth - 1
        entry[WORTH] = (fuel - control[FUEL]) // entry[memo.LENGTH]
        if entry[WORTH] >= LEAST_WORTH:
            memo.remember(known, entry)
    return YES if reached == 2 else NO


@kernel()
def deepen(
    control: Array,
    settings: Array,
    known: Array,
    stack: Array,
    room: int,
    frame: Array,
    space: Array,
    bounds: Array,
    tree: Array,
) -> None:
    """Try each depth above bounds[0] up to bounds[1], and keep what is proved there as it goes.

    A `tree` of more than one word receives the deepest tree found. The space is not empty.
    """
    size = 0
    for word in space:
        size += popcount(word)
    while bounds[0] < bounds[1]:
        depth, answer = bounds[0] + 1, NO
        if size >> depth:
            answer = _search(
                words_of(control),
                words_of(settings),
                words_of(known),
                words_of(tree),
                words_of(frame),
                words_of(space),
                size,
                depth,
                int(len(tree) > 1),
                room,
                words_of(stack),
            )
        if answer == STOPPED:
            return
        if answer == YES:
            bounds[0] = depth
        else:
            bounds[1] = depth - 1


@kernel()
def deepen_each(
    control: Array,
    settings: Array,
    known: Array,
    stack: Array,
    room: int,
    frame: Array,
    spaces: Array,
    dimensions: Array,
) -> None:
    """Fill in each dimension that is still −1, for many non-empty one-word spaces.

    Small spaces are seldom far below their counting bound, so this works down from it.
    """
    no_tree = np.empty(1, np.int64)
    for place in range(len(spaces)):
        if dimensions[place] >= 0:
            continue
        size, depth, answer = popcount(spaces[place]), 0, NO
        while size >> depth:
            depth += 1
        while answer == NO:
            depth -= 1
            answer = (
                YES
                if depth == 0
                else _search(
                    words_of(control),
                    words_of(settings),
                    words_of(known),
                    words_of(no_tree),
                    words_of(frame),
                    at(words_of(spaces), place),
                    size,
                    depth,
                    0,
                    room,
                    words_of(stack),
                )
            )
        if answer == STOPPED:
            return
        dimensions[place] = depth
