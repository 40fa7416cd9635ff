"""Hypothesis strategies, so that a lemma becomes a test."""

from typing import TYPE_CHECKING

from littlestone.solvers.clock import lazily
from littlestone.spec.concept_class import ConceptClass

if TYPE_CHECKING:
    from hypothesis import strategies as st
else:
    st = lazily("hypothesis.strategies", extra="testing")


@st.composite
def classes(
    draw: st.DrawFn,
    max_points: int = 4,
    max_labels: int = 3,
    max_hypotheses: int = 12,
    partial: bool = False,
) -> ConceptClass:
    """Non-empty classes with at least one point, and the labels 0, 1, …"""
    points = draw(st.integers(1, max_points))
    labels = range(draw(st.integers(min(2, max_labels), max_labels)))
    cell = st.sampled_from([*labels, None] if partial else labels)
    size = draw(st.integers(1, max_hypotheses))
    rows = draw(st.lists(st.tuples(*[cell] * points), min_size=size, max_size=size))
    return ConceptClass(rows, labels=labels)
