"""The learner that plays the regret game perfectly."""

from littlestone.spec.concept_class import ConceptClass
from littlestone.spec.learning.protocol import Distribution
from littlestone.spec.measures.mistake_games import randomized_round
from littlestone.spec.measures.regret_games import Losses, ValueToGo, loss, plus


class Minimax:
    """p(y) = max(0, 1 + W_{t−1}(c + loss(x, y)) − v), where v is the value of the round at x."""

    def __init__(self, H: ConceptClass, T: int, W: ValueToGo) -> None:
        self.H, self.W, self.rounds_left = H, W, T
        self.losses: Losses = (0,) * len(H)

    def predict(self, x: int) -> Distribution:
        later = max(self.rounds_left - 1, 0)
        labels = range(len(self.H.labels))
        values = [self.W(later, plus(self.losses, loss(self.H, x, y))) for y in labels]
        v = randomized_round(values)
        return {y: 1 + value - v for y, value in enumerate(values) if 1 + value > v}

    def update(self, x: int, y: int) -> None:
        losses = plus(self.losses, loss(self.H, x, y))
        # A loss that all hypotheses share moves every W alike, and so changes no prediction.
        self.losses = plus(losses, (min(losses),) * len(losses), -1)
        self.rounds_left -= 1

    @property
    def state(self) -> Losses:
        return self.losses
