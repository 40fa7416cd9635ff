"""Mistake bounds on realizable sequences, as the values of games.

A round that leaves V as it is shows a label that all of V gives. A sound learner is right there, so
the games are finite although the sequences are not.
"""

from collections.abc import Callable, Sequence
from functools import cache

from littlestone.spec.concept_class import ConceptClass, VersionSpace
from littlestone.spec.errors import InternalError
from littlestone.spec.learning import rules
from littlestone.spec.measures.sequential import Dimension, ldim_of_spaces


def most_mistakes(
    H: ConceptClass, predictions: Callable[[VersionSpace, int], Sequence[int]]
) -> Dimension:
    """A version-space learner's most mistakes, over all realizable sequences and tie-breaks."""

    @cache
    def mistakes(space: VersionSpace) -> int:
        most = 0 if space else -1
        for x in range(len(H.points)):
            allowed = predictions(space, x)
            for y, part in H.parts(space, x).items():
                may_err = any(prediction != y for prediction in allowed)
                if part != space:
                    most = max(most, may_err + mistakes(part))
                elif may_err:
                    raise InternalError("the learner can be made to err for ever on one example")
        return most

    return mistakes


def soa_mistakes_of_spaces(H: ConceptClass) -> Dimension:
    ldim = ldim_of_spaces(H)
    return most_mistakes(H, lambda space, x: rules.soa_labels(H, space, x, ldim))


def soa_mistakes(H: ConceptClass) -> int:
    """SOA's most mistakes over all realizable sequences and all tie-breaks."""
    return soa_mistakes_of_spaces(H)(H.everything)


def mistake_game_of_spaces(H: ConceptClass) -> Dimension:
    @cache
    def value(space: VersionSpace) -> int:
        # Predicting a label that no member of V gives is never better than one that some do.
        rounds = [
            min(max((guess != y) + value(part) for y, part in parts.items()) for guess in parts)
            for x in range(len(H.points))
            if len(parts := H.parts(space, x)) > 1
        ]
        return max(rounds, default=0 if space else -1)

    return value


def mistake_game(H: ConceptClass) -> int:
    """The least mistake bound of any deterministic learner, found without trees."""
    return mistake_game_of_spaces(H)(H.everything)
