"""The measure table: the one place that knows each measure by name."""

from littlestone.solvers.measure import Measure, Symmetry
from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.errors import unknown_name
from littlestone.spec.measures import mistake_games, sequential
from littlestone.spec.trees import Kind


def few_splits(H: ConceptClass) -> bool:
    """Whether trying every split of every version space takes only moments."""
    splits = len(H.points) * len(H.labels) ** 2
    return len(H) <= 12 and splits << len(H) <= 1 << 18


_TABLE = (
    Measure(
        "ldim",
        "Littlestone dimension",
        sequential.ldim,
        accepts=(),
        symmetry=Symmetry.ISOMORPHISM,
        definition_is_quick=few_splits,
        of_spaces=sequential.ldim_of_spaces,
        tree=Kind.LITTLESTONE,
    ),
    Measure(
        "sgdim",
        "sequential graph dimension",
        sequential.sgdim,
        symmetry=Symmetry.ISOMORPHISM,
        definition_is_quick=few_splits,
        of_spaces=sequential.sgdim_of_spaces,
        tree=Kind.GRAPH,
    ),
    Measure(
        "soa_mistakes",
        "SOA's most mistakes on realizable sequences, over all tie-breaks",
        mistake_games.soa_mistakes,
        accepts=(),
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.soa_mistakes_of_spaces,
    ),
    Measure(
        "mistake_game",
        "the best mistake bound of a deterministic learner",
        mistake_games.mistake_game,
        symmetry=Symmetry.ISOMORPHISM,
        of_spaces=mistake_games.mistake_game_of_spaces,
    ),
)

MEASURES = {measure.name: measure for measure in _TABLE}


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise unknown_name("measure", name, MEASURES)
    return MEASURES[name]
