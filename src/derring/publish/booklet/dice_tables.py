"""Weighted entries as a roll of six-sided dice, with exactly the same chances."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from derring.game import Game, Way
from derring.game.words import dice_count
from derring.publish.booklet.markup import Block, instruction, lead_in
from derring.rules import hazards, ways

SIDES = 6


class DiceTable(NamedTuple):
    """The dice are read in order, as digits. A roll in `spare` is rolled again."""

    dice: int
    rolls: list[str]
    spare: str

    def how(self) -> str:
        digits = ", one at a time, and read them as digits" if self.dice > 1 else ""
        again = f" Roll again on {self.spare}." if self.spare else ""
        return f"Roll {dice_count(self.dice)}{digits}.{again}"


def draw_of(game: Game, entries: Sequence[Way], if_closed: str) -> tuple[Block, list[str]]:
    """How to roll for one of a scene's entries, and the roll for each."""
    table = dice_table([way.weight for way in entries])
    gated = any(ways.may_close(way) or hazards.is_barred(game, way) for way in entries)
    return lead_in(instruction(table.how(), if_closed if gated else "")), table.rolls


def dice_table(weights: Sequence[int]) -> DiceTable:
    common = gcd(*weights)
    shares = [weight // common for weight in weights]
    dice = 1
    while SIDES**dice < sum(shares):
        dice += 1
    size = SIDES**dice
    each = size // sum(shares)
    edges = [0, *accumulate(share * each for share in shares)]

    def digits(place: int) -> str:
        return "".join(str(place // SIDES**power % SIDES + 1) for power in reversed(range(dice)))

    def span(start: int, stop: int) -> str:
        return digits(start) if stop == start + 1 else f"{digits(start)}–{digits(stop - 1)}"

    spare = span(edges[-1], size) if edges[-1] < size else ""
    return DiceTable(dice, [span(start, stop) for start, stop in pairwise(edges)], spare)
