"""Hedge over the rows of a large class, a column at a time."""

import numpy as np

from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.learning.protocol import Distribution


class WeightedRows:
    """Predicts exactly as Hedge does over the hypotheses of a total class."""

    def __init__(self, H: ConceptClass, eta: float) -> None:
        table = np.frombuffer(H.table, H.table.typecode).reshape(len(H), len(H.points))
        self.columns, self.eta = np.ascontiguousarray(table.T), eta
        self.lags = np.zeros(len(H), np.int32)

    def predict(self, x: int) -> Distribution:
        votes = np.bincount(self.columns[x], np.exp(-self.eta * self.lags)).tolist()
        total = sum(votes)
        return {y: vote / total for y, vote in enumerate(votes) if vote}

    def update(self, x: int, y: int) -> None:
        self.lags = self.lags + (self.columns[x] != y)
        self.lags -= self.lags.min()

    @property
    def state(self) -> bytes:
        return self.lags.tobytes()
