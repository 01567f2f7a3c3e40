"""Who takes part in a challenge, and what that makes of its inertia and momentum."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from derring.game import ChallengeSetup, Game, Setup, limits
from derring.game.words import Words
from derring.rules import challenge, newcomers
from derring.rules.challenge import Challenge
from derring.rules.party import Party
from derring.rules.wording import bullets


def groups(party: Party, setup: Setup) -> list[tuple[int, ...]]:
    """Each group that may take part, in party order. With more than one, the players pick."""
    present, wanted = tuple(party.present()), setup.participants
    if wanted is None:
        return [present]
    if isinstance(wanted, tuple):
        if named := tuple(hero for hero in present if hero in wanted):
            return [named]
        # Everyone named is absent, so others stand in.
        wanted = len(wanted)
    return list(combinations(present, min(wanted, len(present))))


def nearest_group(party: Party, setup: Setup, sent: Sequence[int], now: Sequence[int]) -> tuple[int, ...]:
    """After somebody has come or gone: the one with most of those `sent`, and then of those in it `now`."""
    return max(groups(party, setup), key=lambda group: (len({*group} & {*sent}), len({*group} & {*now})))


def free(heroes: Iterable[int], under_way: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Those who can take on a challenge, while these groups are in others."""
    busy = {hero for group in under_way for hero in group}
    return tuple(hero for hero in heroes if hero not in busy)


def one_at_a_time(w: Words) -> str:
    return f"Several {w.challenges} can be open at once, with each {w.hero} in no more than one."


def why_not_free(w: Words, name: str, title: str) -> str:
    return f"{name} is busy with {title}, and can be in only one {w.challenge}."


def opening(party: Party, setup: ChallengeSetup, participants: Sequence[int]) -> Challenge:
    """A subset's challenge is personal unless it is split. Absent heroes aren't in the team at all."""
    split_from = len(party.present()) if setup.split else None
    return Challenge.opening(
        setup.difficulty, party.game.rules.momentum, len(participants), split_from=split_from
    )


def _what_they_start_with(game: Game, w: Words) -> str:
    return (
        f"Multiply {w.inertia} by the number of {w.heroes}, and give them {game.rules.momentum} "
        f"{w.momentum} each, to share."
    )


def _what_a_split_team_faces(w: Words) -> str:
    return (
        f"faces the whole team’s {w.inertia}, with {challenge.SPLIT_MOMENTUM} {w.momentum} for each {w.hero} "
        "who is there"
    )


def explained(game: Game, w: Words) -> list[str]:
    together = (
        f"Up to {w.count(limits.TEAM[-1], 'hero')} can face {w.a_challenge} together. "
        f"{_what_they_start_with(game, w)} The limit of {game.rules.hardest} applies before you multiply."
    )
    if game.rules.uses("chains"):
        together += f" They share each {w.chain_die} too."
    return [
        together,
        f"In each {w.round} everybody rolls their own {w.pool}, and each net has its own effect. Nothing is "
        "decided until all have rolled, so the last to roll can still save the day.",
        bullets(
            f"A **personal** {w.challenge}, such as a duel, is meant for only some of you. Count those as "
            "the whole team.",
            f"A **split** team is caught apart by something meant for all. It {_what_a_split_team_faces(w)}.",
        ),
        f"{one_at_a_time(w)} If a player is away, their {w.hero} isn’t counted at all. "
        + newcomers.what_they_inherit(game, w),
    ]


def in_brief(game: Game, w: Words) -> str:
    return f"{_what_they_start_with(game, w)} A split team {_what_a_split_team_faces(w)}."


def from_one_hero(w: Words) -> str:
    """What follows the name of a number that is printed for a lone hero."""
    return f"given for one {w.hero}. Multiply by the size of the team."
