import pickle

import numpy as np
import pandas as pd
import pytest

from littlestone import ConceptClass, InputError, TooLarge
from littlestone.spec.concept_class import members, space_of


def test_no_rows_and_no_points():
    assert (len(ConceptClass([])), len(ConceptClass([(), ()]))) == (0, 1)


def test_equal_rows_are_one_hypothesis_under_the_first_name():
    H = ConceptClass({"a": "01", "b": "11", "c": "01"})
    assert (H.rows, H.names, H.merged) == ([(0, 1), (1, 1)], ("a", "b"), 1)


def test_labels_are_any_hashable_values_with_numbers_in_order():
    H = ConceptClass([[10, "b"], [9, ("a", 1)], [-1.5, frozenset()]], points="xy")
    assert H.labels[:3] == (-1.5, 9, 10) and len(H.labels) == 6 and H.points == ("x", "y")


def test_given_labels_keep_their_order_and_may_be_unused():
    H = ConceptClass(["01"], labels=[2, 1, 0])
    assert H.labels == (2, 1, 0) and H.subclass(1).labels == (2, 1, 0)


@pytest.mark.parametrize("labels", [2, 128, 129, 300, 40_000])
def test_an_undefined_cell_is_on_no_side_however_wide_the_codes(labels):
    H = ConceptClass([[labels - 1], [None], ["*"]], labels=range(labels))
    assert H.is_partial and H.sides(0) == {labels - 1: 1} and H.rows[1] == (None,)
    assert not ConceptClass([[y] for y in range(labels)]).is_partial


def test_arrays_frames_sets_and_functions_give_one_class():
    H = ConceptClass([[0, 0], [1, 0], [1, 1]])
    assert ConceptClass(np.array(H.rows)) == ConceptClass(pd.DataFrame(H.rows)) == H
    assert ConceptClass([set(), {0}, {0, 1}]) == H
    functions = [lambda x, cut=cut: int(x < cut) for cut in range(3)]
    assert ConceptClass.from_functions(functions, range(2)) == H == pickle.loads(pickle.dumps(H))


@pytest.mark.parametrize(
    "rows, options, cause",
    [
        ([[0, 1], [0]], {}, "row 2 has 1 cell"),
        ([[float("nan")]], {}, "NaN"),
        ([[[0]]], {}, "hashable"),
        ([0, 1], {}, "row of labels"),
        ("intervals:3", {}, "load"),
        ([[0, 1]], {"points": "aa"}, "both named"),
        ([[0, 2]], {"labels": [0, 1]}, "not among the labels"),
        ([[0]], {"names": "ab"}, "2 names"),
    ],
)
def test_bad_tables_are_refused(rows, options, cause):
    with pytest.raises(InputError, match=cause):
        ConceptClass(rows, **options)


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        ConceptClass([[0] * 20_000] * 20_000)


def test_spaces_and_their_members():
    assert members(space_of([0, 9, 70])) == [0, 9, 70] and space_of([]) == 0
