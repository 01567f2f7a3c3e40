"""Work is counted and never timed, so that every figure repeats exactly."""

from derring.solver.budget import Budget

# A unit is about a microsecond on a quick machine.
SECOND = 1_000_000


class Work:
    def __init__(self, budget: Budget) -> None:
        self.budget, self.done = budget, 0.0

    def asked_the_rules(self) -> None:
        self.done += 12

    def looked_up(self, keys: int) -> None:
        self.done += 30 + keys

    def stepped(self, options: int, links: int, width: int) -> None:
        self.done += 60 + (0.015 * options + 0.05 * links) * (2 + width) / 3
        self.budget.tick()

    def valued(self, positions: int, features: int) -> None:
        self.done += 80 + positions * (0.12 + 0.002 * features)

    def fitted(self, positions: int, features: int, weights: int) -> None:
        self.done += 200 + features + positions * (0.4 + 0.003 * features) + 0.003 * weights
