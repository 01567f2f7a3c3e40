"""A challenge: inertia against momentum, what a net does to them, and who wins."""

from typing import Literal, Self, get_args

from msgspec import Struct

from derring.game import ChallengeKind, Game, Rules
from derring.game.words import Words
from derring.rules import pools
from derring.rules.wording import bullets, chart, defined, steps
from derring.text import capital, listed

SPLIT_MOMENTUM = 1

EXAMPLES: dict[ChallengeKind, str] = {
    "character": "Someone stands in your way, face to face or from afar: a duel, a haggle, a rival’s plot.",
    "environment": "The world stands in your way: a cliff, a flood, a locked vault.",
    "self": "You stand in your own way: fear, temptation, the need for sleep.",
    "society": "The way things are done stands in your way: a law, a custom, a bad name.",
}


def is_possible(difficulty: int, rules: Rules) -> bool:
    """The limit applies to the solo figure."""
    return difficulty <= rules.hardest


def is_setback(net: int) -> bool:
    return net < 0


class Challenge(Struct, frozen=True):
    inertia: int
    momentum: int

    @classmethod
    def opening(cls, difficulty: int, momentum: int, heroes: int, *, split_from: int | None = None) -> Self:
        """`difficulty` and `momentum` are for each hero. `split_from` is the size of the whole team."""
        if split_from is None:
            return cls(difficulty * heroes, momentum * heroes)
        return cls(difficulty * split_from, SPLIT_MOMENTUM * heroes)

    def after(self, net: int) -> Self:
        """A positive net wears inertia down. A setback of any size costs one momentum."""
        if is_setback(net):
            return type(self)(self.inertia, self.momentum - 1)
        return type(self)(self.inertia - net, self.momentum)

    def result(self) -> Literal["win", "loss"] | None:
        """Judged at the end of a round, so that when both run out together the heroes win."""
        if self.inertia <= 0:
            return "win"
        return "loss" if self.momentum <= 0 else None


def beats(w: Words) -> dict[str, str]:
    return {"Observe": "See how things stand", "Approach": "Say what you try", "Roll": f"Throw your {w.pool}"}


def what_a_net_does(w: Words) -> dict[str, str]:
    return {
        "Above 0": f"{w.Inertia} falls by the net",
        "Exactly 0": "Nothing changes",
        "Below 0": f"{w.A_setback}: {w.momentum} falls by\xa01",
    }


def how_a_round_ends(w: Words) -> dict[str, str]:
    return {
        "You win": f"if {w.inertia} is gone",
        "You lose": f"if {w.momentum} is gone and {w.inertia} isn’t",
        "Go again": "if both are left",
    }


def _after_the_roll(w: Words) -> list[str]:
    endings = " ".join(f"**{ending}** {when}." for ending, when in how_a_round_ends(w).items())
    return [
        pools.what_the_net_is(w),
        bullets(*(f"**{net}.** {effect}." for net, effect in what_a_net_does(w).items())),
        f"{w.The_round} ends when all have rolled. {endings}",
    ]


def explained(game: Game, w: Words) -> list[str]:
    rules = game.rules
    kinds = [
        f"**{capital(w.one(kind))}.** {game.examples.get(kind, EXAMPLES[kind])}"
        for kind in get_args(ChallengeKind)
    ]
    return [
        f"When something stands between you and what you want, that is {defined(w.a_challenge)}. There are "
        "four kinds, and the dice treat them all alike.",
        bullets(*kinds),
        f"Two numbers face each other. **{w.Inertia}** is how much there is to overcome, and {w.the_gm} sets "
        f"it by difficulty: {chart(rules.difficulties)}. A number in between will do, but anything above "
        f"{rules.hardest} is impossible, and nobody rolls for it. **{w.Momentum}** is how long you can keep "
        f"trying. It starts at {rules.momentum} every time.",
        f"{w.The_gm} names one {w.trait} or several. Your **{w.pool}** of six-sided dice is "
        f"{pools.how_many_dice(w)}. (Between equal ratings, take the one that gives more dice.) Count it "
        "afresh for every roll.",
        f"Play goes in **{w.rounds}**, each as long or as short as the story needs:",
        steps(*(f"**{beat}.** {what}." for beat, what in beats(w).items())),
        f"On each die, {'; '.join(pools.what_faces_are(w))}.",
        *_after_the_roll(w),
        f"You may flee, which counts as losing, and {w.the_gm} may call {w.a_challenge} off, which counts as "
        "nothing. A written adventure allows neither.",
    ]


def in_brief(w: Words) -> list[str]:
    in_order = listed(beat.lower() for beat in beats(w))
    return [f"{capital(in_order)}. Your **{w.pool}** is {pools.how_many_dice(w)}.", *_after_the_roll(w)]
