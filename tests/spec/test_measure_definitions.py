"""The definitions that take a short cut, against the long way round."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

import pytest
import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from littlestone.spec.concept_class import ConceptClass, members
from littlestone.spec.families import family
from littlestone.spec.learning import rules
from littlestone.spec.measures import mistake_games, regret_games, shattering, teaching
from littlestone.testing import classes

TINY = classes(max_points=2, max_labels=3, max_hypotheses=5)


def by_linear_program(futures, labels):
    """min over distributions p on all the labels of max over y of 1 − p(y) + futures[y]."""
    p, value, program = z3.RealVector("p", labels), z3.Real("value"), z3.Optimize()
    program.add(z3.Sum(p) == 1, *(share >= 0 for share in p))
    program.add(*(value >= 1 - p[y] + z3.RealVal(str(f)) for y, f in futures.items()))
    program.minimize(value)
    assert program.check() == z3.sat
    return program.model()[value].as_fraction()


@given(st.lists(st.fractions(-3, 3, max_denominator=12), min_size=1, max_size=5))
def test_a_round_is_its_linear_program_and_its_closed_form(futures):
    sets = (S for size in range(len(futures)) for S in combinations(futures, size + 1))
    closed_form = max((sum(1 + future for future in S) - 1) / len(S) for S in sets)
    solved = by_linear_program(dict(enumerate(futures)), len(futures))
    assert mistake_games.randomized_round(futures) == closed_form == solved


@settings(max_examples=12)
@given(TINY, st.integers(1, 2))
def test_regret_is_the_value_of_the_linear_programs(H, T):
    labels = range(len(H.labels))

    @cache
    def W(t, c):
        if t == 0:
            return Fraction(-min(c))
        return max(
            by_linear_program({y: W(t - 1, after(c, x, y)) for y in labels}, len(labels))
            for x in range(len(H.points))
        )

    def after(c, x, y):
        return tuple(c[h] + (H.code(h, x) != y) for h in range(len(H)))

    assert regret_games.regret(H, T) == W(T, (0,) * len(H))


@settings(max_examples=15)
@given(classes(max_points=3, max_labels=3, max_hypotheses=7))
def test_rldim_is_the_value_of_the_linear_programs(H):
    @cache
    def value(space):
        splits = [parts for x in range(len(H.points)) if len(parts := H.parts(space, x)) > 1]
        games = ({y: value(part) for y, part in parts.items()} for parts in splits)
        return max((by_linear_program(game, len(H.labels)) for game in games), default=0)

    assert mistake_games.rldim(H) == value(H.everything)


@settings(max_examples=25)
@given(classes(max_points=4, max_labels=3, max_hypotheses=5))
def test_consistent_mistakes_is_the_worst_over_all_orders_of_the_table(H):
    def in_order(rows):
        G = ConceptClass(rows, labels=H.labels)
        worst = mistake_games.most_mistakes(G, lambda V, x: rules.consistent_labels(G, V, x))
        return worst(G.everything)

    assert mistake_games.consistent_mistakes(H) == max(map(in_order, permutations(H.rows)))


@given(classes(max_points=4, max_labels=3, max_hypotheses=7))
def test_rtd_is_the_worst_over_all_subclasses(H):
    spaces = range(1, H.everything + 1)
    easiest = (min(teaching.teaching_size(H, h, V) for h in members(V)) for V in spaces)
    assert teaching.rtd(H) == max(easiest)


@given(classes(max_points=3, max_labels=3, max_hypotheses=8))
def test_peeling_finds_a_pseudo_cube_whenever_some_subset_is_one(H):
    def is_pseudo_cube(rows):
        def differences(p, q):
            return [x for x in S if p[x] != q[x]]

        return all(any(differences(p, q) == [x] for q in rows) for p in rows for x in S)

    S = tuple(range(len(H.points)))
    subsets = (H.subclass(V).rows for V in range(1, H.everything + 1))
    assert shattering.ds_shatters(H, S) == any(map(is_pseudo_cube, subsets))


def trees(H, T):
    """Each tree of depth T, as a map from the coin tosses so far to an example."""
    nodes = [path for depth in range(T) for path in product((0, 1), repeat=depth)]
    examples = list(product(range(len(H.points)), range(len(H.labels))))
    for chosen in product(examples, repeat=len(nodes)):
        yield dict(zip(nodes, chosen, strict=True))


def losses_along(H, tree, path):
    examples = [tree[path[:t]] for t in range(len(path))]
    return [[int(H.code(h, x) != y) for x, y in examples] for h in range(len(H))]


GAMES = [("hexagon", 1), ("cantor:2", 2), ("thresholds:2", 2), ("constants:2", 3)]


@pytest.mark.parametrize(("name", "T"), GAMES)
def test_rademacher_is_the_supremum_over_trees(name, T):
    H, paths = family(name), list(product((0, 1), repeat=T))

    def best_sum(tree, path):
        rows = losses_along(H, tree, path)
        return max(sum((2 * bit - 1) * row[t] for t, bit in enumerate(path)) for row in rows)

    best = max(sum(best_sum(tree, path) for path in paths) for tree in trees(H, T))
    assert regret_games.rademacher(H, T) == Fraction(best, T * len(paths))


@pytest.mark.parametrize(("name", "T"), GAMES)
def test_sampling_is_the_supremum_over_adversaries(name, T):
    H = family(name)

    def error(tree, kept):
        return max(
            abs(Fraction(sum(map(min, row, kept)), sum(kept)) - Fraction(sum(row), T))
            for row in losses_along(H, tree, kept)
        )

    for m in range(1, T + 1):
        samples = [path for path in product((0, 1), repeat=T) if sum(path) == m]
        best = max(sum(error(tree, kept) for kept in samples) for tree in trees(H, T))
        assert regret_games.sampling(H, T, m) == best / len(samples)
