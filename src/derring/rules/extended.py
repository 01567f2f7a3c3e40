"""Extended challenges: every check adds to one total, which has to meet a target."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from derring.errors import TooLarge
from derring.game import ExtendedSetup, Game, Hero, Result
from derring.game.words import Words
from derring.rules import advantage
from derring.rules.party import Party
from derring.rules.wording import bullets, chart, defined, escaped

Why = Literal["rolled", "out of time", "no trait left", "hopeless"]


class Standing(NamedTuple):
    total: int
    target: int
    round: int
    # Each participant's `traits_left`.
    traits: Mapping[int, Sequence[str | None]]
    has_begun: bool
    round_is_over: bool
    checked_this_round: bool


def target(dc: int, participants: int, rounds: int) -> int:
    return dc * participants * rounds


def score(check: int) -> int:
    """A check below 0 adds 0, so rolling is never worse than not rolling."""
    return max(0, check)


def shares_of(total: int, so_far: dict[int, int]) -> dict[int, int]:
    """By hero, for a total that a GM has set. They keep their proportions, or else are even."""
    weights = so_far if any(so_far.values()) else dict.fromkeys(so_far, 1)
    shares, left, weight_left = {}, total, sum(weights.values())
    for hero, weight in weights.items():
        if weight and (share := round(left * weight / weight_left)):
            shares[hero] = share
            left -= share
        weight_left -= weight
    return shares


def is_met(total: int, target: int) -> bool:
    return total >= target


def timing(met_in: int, rounds: int) -> Result:
    """The result of meeting the target in that round. Late is still a win."""
    if met_in == rounds:
        return "win"
    return "early" if met_in < rounds else "late"


def is_out_of_time(rounds_played: int, rounds: int, open_ended: bool) -> bool:
    return not open_ended and rounds_played >= rounds


def is_hopeless(highest_checks: Iterable[int]) -> bool:
    """An open-ended challenge is lost once none of the checks still to be had can score."""
    return not any(map(score, highest_checks))


def traits_left(
    hero: Hero, setup: ExtendedSetup, used: Collection[str | None] = (), allowed: Sequence[str] = ()
) -> list[str | None]:
    """The traits that the hero may roll: any that a GM has `allowed`, and then the challenge's own.

    Where any trait will do there is always another, rated 0: the None at the end, which is never used up.
    Nor is the one trait of a focused challenge. With none left, the hero passes.
    """
    if not setup.mixed:
        return list(setup.traits)
    own: Sequence[str | None] = (*hero.traits, None) if setup.any_trait else setup.traits
    return [trait for trait in dict.fromkeys((*allowed, *own)) if trait is None or trait not in used]


def is_used_up(trait: str | None, setup: ExtendedSetup) -> bool:
    """Whether a hero who has rolled this trait can't roll it again."""
    return setup.mixed and trait is not None


def verdict(party: Party, setup: ExtendedSetup, now: Standing, has_gm: bool) -> tuple[Result, Why] | None:
    """None while it goes on."""
    if is_met(now.total, now.target):
        return timing(now.round, setup.rounds), "rolled"
    if now.round_is_over and is_out_of_time(now.round, setup.rounds, setup.open_ended):
        return "loss", "out of time"
    if not any(now.traits.values()):
        # A GM gets one round in which to allow another trait.
        may_allow = has_gm and (now.checked_this_round or not now.round_is_over)
        return None if may_allow else ("loss", "no trait left")
    if setup.open_ended and now.has_begun and is_hopeless(_highest_checks(party, setup, now)):
        return "loss", "hopeless"
    return None


def _highest_check(game: Game, rating: int) -> int:
    # Imported late, for the sake of every command that reads no dice.
    from derring import dice

    return dice.read_check(game.rules.check, rating).most


def _highest_checks(party: Party, setup: ExtendedSetup, now: Standing) -> Iterable[int]:
    for hero, traits in now.traits.items():
        for trait in traits:
            rating = advantage.footing(party, hero, setup, trait).check_rating
            yield _highest_check(party.game, rating)


def possible_wins(setup: ExtendedSetup) -> list[Result]:
    """The timings with which it can be won, earliest first."""
    rounds = range(1, setup.rounds + 2)
    played = (each for each in rounds if not is_out_of_time(each - 1, setup.rounds, setup.open_ended))
    return list(dict.fromkeys(timing(each, setup.rounds) for each in played))


def can_be_lost(game: Game, setup: ExtendedSetup) -> bool:
    """An open-ended challenge whose traits never run out is lost only if a check may be unable to score."""
    if not setup.open_ended or (setup.mixed and not setup.any_trait):
        return True
    ratings = {0, *(rating for hero in game.heroes for rating in hero.traits.values())}
    shifted = {rating + advantage.shift(game, balance) for rating in ratings for balance in (-1, 0, 1)}
    try:
        return any(is_hopeless([_highest_check(game, each)]) for each in sorted(shifted))
    except TooLarge:
        return True


def what_the_target_is(w: Words) -> str:
    return f"The **target** is {w.dc} × {w.heroes} × {w.rounds}."


def _what_a_check_is(game: Game, w: Words) -> str:
    return (
        f"In each {w.round}, each of you picks {w.a_trait} and adds one **check** to the total: "
        f"{escaped(game.rules.check)}. {w.Advantage} adds {advantage.shift(game, 1)} to the rating, and "
        f"{w.disadvantage} takes {-advantage.shift(game, -1)} away."
    )


_WINNING = "You win the moment the total reaches the target."


def _running_out_of_time(w: Words) -> str:
    return f"If you are short of the target after the last {w.round}, you lose."


def _each_trait_once(w: Words) -> str:
    return f"With a list of {w.traits}, each of you may use each of them once."


def explained(game: Game, w: Words) -> list[str]:
    dcs = game.rules.dcs
    example = ExtendedSetup(dc=sorted(dcs.values())[len(dcs) // 2])
    helpers = max(2, len(game.heroes))
    return [
        "Some work is too big for one roll, and is no fight: digging a well, say, or nursing a ship through "
        f"a gale. That is {defined(w.a_extended_challenge)}. {w.The_gm} says who takes part, how many "
        f"{w.rounds} it should take (usually {example.rounds}) and its **{w.dc}**: {chart(dcs)}.",
        f"{what_the_target_is(w)} At {w.dc} {example.dc}, {w.count(helpers, 'hero')} with "
        f"{w.count(example.rounds, 'round')} need {target(example.dc, helpers, example.rounds)}.",
        f"{_what_a_check_is(game, w)} Say how you help before you roll. A check below 0 adds nothing, and "
        f"you may always pass. {_WINNING} That is **early**, **on time** or **late**, by {w.the_round} in "
        "which it happens.",
        bullets(
            f"**Timed.** {_running_out_of_time(w)}",
            "**Open-ended.** You carry on until you get there, and lose only if nobody can score any more.",
            f"**Focused.** Everybody uses the same {w.trait} every time.",
            f"**Mixed.** {_each_trait_once(w)} With none left you pass, and when nobody has one left you "
            f"lose. You may argue for {w.a_trait} that isn’t listed; {w.the_gm} decides, and being refused "
            f"costs nothing. Where any {w.trait} is allowed, you can always find another, rated 0.",
        ),
        f"For every other rule, the whole effort counts as one {w.challenge}, and late is still a win.",
    ]


def in_brief(game: Game, w: Words) -> str:
    return (
        f"{_what_a_check_is(game, w)} {_each_trait_once(w)} {_WINNING} {_running_out_of_time(w)} An "
        "open-ended one goes on."
    )
