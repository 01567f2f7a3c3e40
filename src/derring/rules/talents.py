"""What a talent does to a roll, and when one can be spent."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args

from derring.game import Game, Hero
from derring.game.words import Words, a
from derring.rules import pools
from derring.rules.wording import bullets, defined
from derring.text import capital, listed

# Turn one failure into a success, or roll all the neutral dice again.
Use = Literal["turn", "reroll"]
Option = Literal["keep", Use]
USES: tuple[Use, ...] = get_args(Use)
WORKS_ON: dict[Use, pools.Meaning] = {"turn": "failure", "reroll": "neutral"}


def unspent(game: Game, hero: Hero, spent: Collection[str] = ()) -> list[str]:
    """Each works once in a challenge. `spent` are those that the hero has used in this one."""
    if not game.rules.uses("talents"):
        return []
    return [talent for talent in hero.talents if talent not in spent]


def dice_changed(use: Use, faces: Sequence[int]) -> list[int]:
    """The places of the dice that this use changes. With none, a talent can't be spent so."""
    places = [place for place, face in enumerate(faces) if pools.meaning(face) == WORKS_ON[use]]
    return places[:1] if use == "turn" else places


def uses(faces: Sequence[int]) -> list[Use]:
    return [use for use in USES if dice_changed(use, faces)]


def after(use: Use, faces: Sequence[int], rerolled: Sequence[int] = ()) -> tuple[int, ...]:
    """The faces once a talent is spent. `rerolled` are the new faces of a reroll, and they stand."""
    least_success = next(face for face in pools.FACES if pools.meaning(face) == "success")
    new = [least_success] if use == "turn" else rerolled
    changed = dict(zip(dice_changed(use, faces), new, strict=True))
    return tuple(changed.get(place, face) for place, face in enumerate(faces))


def deed(w: Words, use: Use) -> str:
    works_on = WORKS_ON[use]
    return f"turn {a(w.one(works_on))}" if use == "turn" else f"reroll the {w.many(works_on)}"


def what_it_does(w: Words, use: Use) -> str:
    return f"{deed(w, use)} into {w.a_success}" if use == "turn" else deed(w, use)


def how_often(w: Words) -> str:
    return f"You may spend only one in each {w.round}, and each works once in {w.a_challenge}."


def explained(game: Game, w: Words) -> list[str]:
    afterwards = "They are all ready again for the next."
    if game.rules.uses("extended challenges"):
        afterwards += f" They are no help in {w.extended_challenges}."
    return [
        f"{defined(w.A_talent)} can rescue a roll. Once you have seen your dice, you may spend one to do "
        "either of these, and the new faces stand:",
        bullets(*(f"{capital(what_it_does(w, use))}." for use in USES)),
        f"{how_often(w)} {afterwards}",
    ]


def in_brief(w: Words) -> str:
    either = listed((f"to {what_it_does(w, use)}" for use in USES), "or")
    return f"After rolling, spend one {either}. {how_often(w)}"
