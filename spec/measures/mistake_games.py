"""Mistake bounds on realizable sequences, as the values of games.

A round that leaves V as it is shows a label that all of V gives. A sound learner is right there, so
the games are finite although the sequences are not.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate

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


def halving_mistakes_of_spaces(H: ConceptClass) -> Dimension:
    return most_mistakes(H, lambda space, x: rules.halving_labels(H, space, x))


def halving_mistakes(H: ConceptClass) -> int:
    """Halving's most mistakes over all realizable sequences and all tie-breaks."""
    return halving_mistakes_of_spaces(H)(H.everything)


def consistent_mistakes_of_spaces(H: ConceptClass) -> Dimension:
    # A mistake removes the hypothesis that made it, so one order of the table can put any member
    # of V first at each mistake: the learner may predict any label that is present.
    return most_mistakes(H, lambda space, x: list(H.parts(space, x)))


def consistent_mistakes(H: ConceptClass) -> int:
    """The consistent learner's most mistakes over all realizable sequences and orders of H."""
    return consistent_mistakes_of_spaces(H)(H.everything)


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


def bandit_of_spaces(H: ConceptClass) -> Dimension:
    @cache
    def value(space: VersionSpace) -> int:
        rounds = [
            1 + min(value(space ^ part) for part in parts.values())
            for x in range(len(H.points))
            if len(parts := H.parts(space, x)) > 1
        ]
        return max(rounds, default=0 if space else -1)

    return value


def bandit(H: ConceptClass) -> int:
    """The least mistake bound of a deterministic learner that is told only right or wrong."""
    return bandit_of_spaces(H)(H.everything)


def randomized_round(futures: Iterable[Fraction]) -> Fraction:
    """min over distributions p of max over y of 1 − p(y) + futures[y].

    That is the max over non-empty sets S of (Σ_{y in S} (1 + futures[y]) − 1) / |S|, and the best
    S of each size holds the greatest futures.
    """
    sums = accumulate(1 + future for future in sorted(futures, reverse=True))
    return max((total - 1) / size for size, total in enumerate(sums, start=1))


def rldim_of_spaces(H: ConceptClass) -> Callable[[VersionSpace], Fraction]:
    @cache
    def value(space: VersionSpace) -> Fraction:
        # An S of one label gives the value of a subspace, which is never more than the whole's.
        rounds = [
            randomized_round(map(value, parts.values()))
            for x in range(len(H.points))
            if len(parts := H.parts(space, x)) > 1
        ]
        return max(rounds, default=Fraction(0 if space else -1))

    return value


def rldim(H: ConceptClass) -> Fraction:
    """The least expected number of mistakes of a randomized learner on realizable sequences."""
    return rldim_of_spaces(H)(H.everything)
