"""The measure table: the one place that knows each measure by name."""

from collections.abc import Callable

from littlestone.solvers.measure import (
    Measure,
    Symmetry,
    has_a_point,
    non_empty,
    total,
    two_labels,
    zero_one,
)
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import unknown_name
from littlestone.spec.measures import (
    mistake_games,
    patterns,
    properties,
    regret_games,
    sequential,
    shattering,
    teaching,
)
from littlestone.spec.trees import Kind

FAST = "littlestone.solvers.fast."
CIRCUITS = "littlestone.solvers.sat.circuits:"
MOST_ROUNDS = 2_000


def few_splits(H: ConceptClass) -> bool:
    """Whether trying every split of every version space takes only moments."""
    splits = len(H.points) * len(H.labels) ** 2
    return len(H) <= 12 and splits << len(H) <= 1 << 18


def few_sets(H: ConceptClass) -> bool:
    """Whether trying every set of points takes only moments."""
    return len(H) <= 32 and len(H.points) <= 6 and len(H.labels) ** len(H.points) <= 256


def few_histories(H: ConceptClass, T: int, m: int = 0) -> bool:
    """Whether playing out every sequence of examples takes only moments."""
    moves = 2 * len(H.points) * len(H.labels)
    return T <= 12 and len(H) <= 16 and moves * min(moves**T, (2 * T + m) ** len(H)) <= 50_000


def rounds_from(least: int) -> Callable[[int], str | None]:
    return lambda T: None if least <= T <= MOST_ROUNDS else f"needs {least} ≤ T ≤ {MOST_ROUNDS}"


def sample_fits(T: int, m: int) -> str | None:
    return None if 1 <= m <= T <= MOST_ROUNDS else f"needs 1 ≤ m ≤ T ≤ {MOST_ROUNDS}"


_TABLE = (
    Measure(
        "ldim",
        "Littlestone dimension",
        sequential.ldim,
        accepts=(),
        symmetry=Symmetry.ISOMORPHISM,
        definition_is_quick=few_splits,
        of_spaces=sequential.ldim_of_spaces,
        batch=FAST + "batch:ldim",
        tree=Kind.LITTLESTONE,
        circuit=CIRCUITS + "ldim",
    ),
    Measure(
        "sgdim",
        "sequential graph dimension",
        sequential.sgdim,
        symmetry=Symmetry.ISOMORPHISM,
        definition_is_quick=few_splits,
        of_spaces=sequential.sgdim_of_spaces,
        batch=FAST + "batch:sgdim",
        tree=Kind.GRAPH,
        circuit=CIRCUITS + "sgdim",
    ),
    Measure(
        "vc",
        "Vapnik–Chervonenkis dimension",
        shattering.vc,
        accepts=(two_labels,),
        symmetry=Symmetry.ISOMORPHISM,
        circuit=CIRCUITS + "vc",
        fast=FAST + "shattering:vc",
        definition_is_quick=few_sets,
        batch=FAST + "templates:natarajan",
    ),
    Measure(
        "natarajan",
        "Natarajan dimension",
        shattering.natarajan,
        accepts=(),
        symmetry=Symmetry.ISOMORPHISM,
        circuit=CIRCUITS + "natarajan",
        fast=FAST + "shattering:natarajan",
        definition_is_quick=few_sets,
        batch=FAST + "templates:natarajan",
    ),
    Measure(
        "ds",
        "Daniely–Shalev-Shwartz dimension",
        shattering.ds,
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "pseudo_cubes:ds",
        definition_is_quick=few_sets,
        batch=FAST + "templates:ds",
    ),
    Measure(
        "graph",
        "graph dimension",
        shattering.graph,
        symmetry=Symmetry.ISOMORPHISM,
        circuit=CIRCUITS + "graph",
        fast=FAST + "shattering:graph",
        definition_is_quick=few_sets,
        batch=FAST + "templates:graph",
    ),
    Measure(
        "threshold",
        "threshold dimension",
        patterns.threshold,
        accepts=(total, zero_one),
        symmetry=Symmetry.POINTS,
        fast=FAST + "patterns:threshold",
        definition_is_quick=few_sets,
        batch=FAST + "templates:threshold",
    ),
    Measure(
        "star",
        "star number",
        patterns.star,
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "patterns:star",
        definition_is_quick=few_sets,
        batch=FAST + "templates:star",
    ),
    Measure(
        "teaching",
        "teaching dimension",
        teaching.teaching,
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "teaching:teaching",
        definition_is_quick=few_sets,
        batch=FAST + "templates:teaching",
    ),
    Measure(
        "rtd",
        "recursive teaching dimension",
        teaching.rtd,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=teaching.rtd_of_spaces,
        fast=FAST + "teaching:rtd",
        definition_is_quick=few_sets,
        batch=FAST + "templates:rtd",
    ),
    Measure(
        "rldim",
        "the best expected mistake bound of a randomized learner",
        mistake_games.rldim,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.rldim_of_spaces,
        fast=FAST + "games:rldim",
        definition_is_quick=few_splits,
        batch=FAST + "positions:rldim_of_each",
    ),
    Measure(
        "bandit",
        "the best mistake bound of a learner that is told only right or wrong",
        mistake_games.bandit,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.bandit_of_spaces,
        fast=FAST + "games:bandit",
        definition_is_quick=few_splits,
        batch=FAST + "positions:bandit_of_each",
    ),
    Measure(
        "mistake_game",
        "the best mistake bound of a deterministic learner",
        mistake_games.mistake_game,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.mistake_game_of_spaces,
        fast=FAST + "positions:mistake_game",
        definition_is_quick=few_splits,
        batch=FAST + "positions:mistake_game_of_each",
    ),
    Measure(
        "soa_mistakes",
        "SOA's most mistakes on realizable sequences, over all tie-breaks",
        mistake_games.soa_mistakes,
        accepts=(),
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.soa_mistakes_of_spaces,
        fast=FAST + "positions:soa_mistakes",
        definition_is_quick=few_splits,
        batch=FAST + "positions:soa_mistakes_of_each",
    ),
    Measure(
        "halving_mistakes",
        "Halving's most mistakes on realizable sequences, over all tie-breaks",
        mistake_games.halving_mistakes,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.halving_mistakes_of_spaces,
        fast=FAST + "positions:halving_mistakes",
        definition_is_quick=few_splits,
        batch=FAST + "positions:halving_mistakes_of_each",
    ),
    Measure(
        "consistent_mistakes",
        "the consistent learner's most mistakes, over all orders of the table",
        mistake_games.consistent_mistakes,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.consistent_mistakes_of_spaces,
        fast=FAST + "games:consistent_mistakes",
        definition_is_quick=few_splits,
        batch=FAST + "positions:consistent_mistakes_of_each",
    ),
    Measure(
        "regret",
        "minimax expected regret over T rounds",
        regret_games.regret,
        parameters=("T",),
        accepts=(total, non_empty, has_a_point),
        accepts_arguments=rounds_from(0),
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "regret:regret",
        definition_is_quick=few_histories,
    ),
    Measure(
        "rademacher",
        "sequential Rademacher complexity of the loss class, divided by T",
        regret_games.rademacher,
        parameters=("T",),
        accepts=(total, non_empty, has_a_point),
        accepts_arguments=rounds_from(1),
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "regret:rademacher",
        definition_is_quick=few_histories,
    ),
    Measure(
        "sampling",
        "the worst expected error of a random sample of m out of T adversarial rounds",
        regret_games.sampling,
        parameters=("T", "m"),
        accepts=(total, non_empty, has_a_point),
        accepts_arguments=sample_fits,
        symmetry=Symmetry.ISOMORPHISM,
        fast=FAST + "regret:sampling",
        definition_is_quick=few_histories,
    ),
    Measure(
        "maximum",
        "whether the class meets the Sauer–Shelah–Perles bound",
        properties.maximum,
        accepts=(total, two_labels),
        symmetry=Symmetry.ISOMORPHISM,
        is_property=True,
        fast=FAST + "shattering:maximum",
        definition_is_quick=few_sets,
        batch=FAST + "templates:maximum",
    ),
    Measure(
        "ample",
        "whether the class shatters as many sets as it has hypotheses",
        properties.ample,
        accepts=(total, two_labels),
        symmetry=Symmetry.ISOMORPHISM,
        is_property=True,
        fast=FAST + "shattering:ample",
        definition_is_quick=few_sets,
        batch=FAST + "templates:ample",
    ),
    Measure(
        "intersection_closed",
        "whether the class is closed under pointwise AND",
        properties.intersection_closed,
        accepts=(total, zero_one),
        symmetry=Symmetry.POINTS,
        is_property=True,
        fast=FAST + "closure:intersection_closed",
        batch=FAST + "templates:intersection_closed",
    ),
)

MEASURES = {measure.name: measure for measure in _TABLE}
"""Every measure by name, with those that the user has registered."""
BUILT_IN = frozenset(MEASURES)
TREE_MEASURES = {measure.tree: measure for measure in _TABLE if measure.tree}


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise unknown_name("measure", name, MEASURES)
    return MEASURES[name]
