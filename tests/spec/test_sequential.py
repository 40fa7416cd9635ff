from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from littlestone import ConceptClass, InputError, TooLarge, ldim, load, sgdim
from littlestone.solvers.backends import BACKENDS, compute
from littlestone.solvers.measures import TREE_MEASURES
from littlestone.spec import families
from littlestone.spec.learning import rules
from littlestone.spec.measures import mistake_games, sequential
from littlestone.spec.trees import Kind, Node, Split, shatters
from littlestone.testing import classes

INTERVALS = dict(enumerate([1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5], start=1)) | {64: 10, 100: 11}
BINARY = {
    **{f"singletons:{n}": 1 for n in (2, 3, 9)},
    **{f"thresholds:{n}": (n + 1).bit_length() - 1 for n in (0, 1, 2, 3, 6, 7, 8, 255)},
    **{f"intervals:{n}": value for n, value in INTERVALS.items()},
    **{f"subsets:{n},{r}": r for n, r in ((1, 0), (3, 3), (9, 2), (14, 5))},
    **{f"parities:{n}": n for n in range(7)},
    **{f"conjunctions:{n}": n + 1 for n in range(2, 8)},
    **{f"halfspaces:{n}": value for n, value in zip((1, 2, 3, 4), (2, 3, 6, 9), strict=True)},
    "warmuth": 3,
    "disjunctions:10,3": 6,
    "rectangles:16": 13,
}
DIMENSIONS = {
    **{name: (value, value) for name, value in BINARY.items()},
    **{f"cube:{n},{k}": (n, n) for n in (0, 1, 2, 4) for k in (2, 3, 5)},
    **{f"cantor:{n}": (1, n) for n in range(1, 7)},
    "constants:1": (0, 0),
    "constants:3": (1, 1),
    "hexagon": (2, 2),
    "polynomials:13,3": (3, 3),
}
ANY_CLASS = st.booleans().flatmap(lambda partial: classes(4, 4, 12, partial))


def measures_of(H):
    return [measure for measure in TREE_MEASURES.values() if not measure.objection(H)]


@pytest.mark.parametrize("name", DIMENSIONS)
def test_the_known_values_of_the_families(name):
    H = load(name)
    assert (ldim(H), sgdim(H)) == DIMENSIONS[name]


@pytest.mark.parametrize("family", families.FAMILIES.values(), ids=lambda family: family.usage)
def test_a_family_is_as_large_as_it_declares(family):
    for n in range(2, 5):
        sizes = (
            (n + 1, 2)[: len(family.parameters)] if family.build is families.polynomials else (n, 2)
        )
        sizes = sizes[: len(family.parameters)]
        H, (hypotheses, points) = family.build(*sizes), family.size(*sizes)
        assert len(H.points) == points
        assert len(H) == hypotheses or (family.build is families.rectangles and len(H) < hypotheses)


def test_the_families_on_bits_are_the_functions_that_they_name():
    points = range(8)
    masks = [(read, wanted) for read in points for wanted in points]
    functions = {
        "parities:3": [lambda x, a=a: (x & a).bit_count() % 2 for a in points],
        "disjunctions:3,2": [lambda x, a=a: int(x & a > 0) for a in range(7)],
        "conjunctions:3": [lambda x, a=a, b=b: int(x & a == b) for a, b in masks],
    }
    assert all(
        load(name) == ConceptClass.from_functions(f, points) for name, f in functions.items()
    )


def test_there_are_as_many_halfspaces_of_five_bits_as_published():
    assert len(families.halfspaces(5)) == 94_572


@pytest.mark.parametrize(
    "name", ["cube:60,2", "halfspaces:6", "subsets:999999,999999", "cantor:99"]
)
def test_a_family_too_large_to_build(name):
    with pytest.raises(TooLarge):
        families.family(name)


@pytest.mark.parametrize("name", ["cube:3", "cube:-1,2", "cube:2.5,2", "warmuth:1", "constants:0"])
def test_a_family_with_wrong_sizes(name):
    with pytest.raises(InputError):
        families.family(name)


def test_shattering_needs_a_perfect_tree_of_different_labels_and_realizable_paths():
    H, fork = ConceptClass(["00", "01", "10"]), Node(Split(0, 0, 1), None, None)
    below = Node(Split(1, 0, 1), None, None)
    assert shatters(H, Kind.LITTLESTONE, fork, 1)
    assert not shatters(H, Kind.GRAPH, fork, 1)
    assert not shatters(H, Kind.LITTLESTONE, Node(Split(0, 0, 0), None, None), 1)
    assert not shatters(H, Kind.LITTLESTONE, Node(Split(0, 0, 1), below, None), 2)
    assert not shatters(H, Kind.LITTLESTONE, Node(Split(0, 0, 1), below, below), 2)


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("rows, value", [([], -1), ([()], 0), (["0"], 0), (["0", "1"], 1)])
def test_the_smallest_classes_on_every_back_end(backend, rows, value):
    for measure in TREE_MEASURES.values():
        assert compute(measure, ConceptClass(rows), backend=backend).value == value


@pytest.mark.parametrize("backend", BACKENDS)
@given(ANY_CLASS)
def test_every_back_end_gives_the_definition_and_a_tree(backend, H):
    for measure in measures_of(H):
        found = compute(measure, H, backend=backend, witness=True)
        assert found.value == measure.definition(H)
        assert shatters(H, measure.tree, found.witness.root, found.value)


@pytest.mark.parametrize("backend", BACKENDS)
@given(ANY_CLASS, st.integers(0, 10**6))
def test_isomorphisms_keep_the_dimensions_and_subclasses_do_not_raise_them(backend, H, seed):
    rng = Random(seed)
    order = rng.sample(range(len(H.points)), len(H.points))
    names = [dict(zip(H.labels, rng.sample(H.labels, len(H.labels)), strict=True)) for _ in order]
    image = ConceptClass([[names[x].get(row[x]) for x in order] for row in H], labels=H.labels)
    part = H.subclass(rng.getrandbits(len(H)))
    for measure in measures_of(H):
        whole, same, less = (compute(measure, C, backend=backend).value for C in (H, image, part))
        assert less <= whole == same


@given(ANY_CLASS)
def test_soa_makes_ldim_mistakes_on_partial_classes_too(H):
    assert mistake_games.soa_mistakes(H) == sequential.ldim(H)


def test_the_mistake_game_sees_a_learner_that_is_worse_than_soa():
    H = families.singletons(4)
    careless = mistake_games.most_mistakes(H, lambda space, x: rules.consistent_labels(H, space, x))
    assert careless(H.everything) == 3 > mistake_games.mistake_game(H) == 1
