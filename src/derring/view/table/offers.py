"""The table's moves as they are offered to a seat. Every menu, vote and hint takes its words from here."""

from typing import NamedTuple

from msgspec.structs import replace

from derring import dice
from derring.game.words import dice_count
from derring.rules import advantage, counters, pools, talents
from derring.rules.statuses import Remedy
from derring.table import Refused, Stale, actions, moves, options
from derring.table.open_challenges import OpenExtended
from derring.text import capital
from derring.view import describe
from derring.view.dice import signed
from derring.view.markdown import without_comments
from derring.view.seat import Seat


class Offer(NamedTuple):
    action: moves.PartyAction | moves.TurnAction
    # The author's Markdown for a choice, and otherwise plain.
    text: str
    # What else a menu must say, unless its heading has.
    detail: str = ""
    # None for the whole party.
    hero: int | None = None


def offer(seat: Seat, move: moves.Decision | moves.Turn) -> Offer:
    if isinstance(move, moves.Turn):
        return Offer(move.action, *_turn_in_words(seat, move), move.hero)
    action = replace(move.action, thing=None) if _is_hidden(seat, move.key) else move.action
    return Offer(action, *_decision_in_words(seat, move))


def decisions(seat: Seat) -> list[Offer]:
    return [offer(seat, each) for each in moves.decisions(seat.state)]


def voted_for(seat: Seat, action: actions.PartyAction) -> Offer:
    """A right guess at a hidden thing's name is refused just as a wrong one is."""
    refusal = Refused("That isn’t one of the things that the party can decide now.")
    try:
        key = action.decision(seat.state)
    except Stale:
        raise
    except Refused:
        raise refusal from None
    if _is_hidden(seat, key) and isinstance(action, actions.UseRemedy) and action.thing:
        raise refusal
    return next(offer(seat, each) for each in moves.decisions(seat.state) if each.key == key)


def _is_hidden(seat: Seat, key: options.DecisionKey) -> bool:
    return isinstance(key, Remedy) and seat.is_hidden(key.thing)


def _decision_in_words(seat: Seat, decision: moves.Decision) -> tuple[str, str]:
    state = seat.state
    match decision.key:
        case int(place):
            return without_comments(options.choice_text(state, place)), describe.cost(price(seat, place))
        case Remedy(thing, status):
            name = seat.words.a_remedy if seat.is_hidden(thing) else thing
            return f"Use {name} to cure {status}", ""
        case tuple(group):
            return f"Send {seat.names(group)}", f"to roll {asks(seat)}"
    if isinstance(decision.action, actions.RollAmount):
        return f"Roll {counters.dice_owed(state)} for {state.owed[0].counter}", ""
    return "Go on", ""


def price(seat: Seat, place: int) -> str:
    """`3 silver`, or nothing for a choice that is free."""
    return counters.price_in_words(seat.state.game, options.way_at(seat.state, place).cost)


def asks(seat: Seat) -> str:
    """The traits that the scene's challenge calls for, while the players have to say who takes it on."""
    body = options.challenge_body(seat.state)
    return describe.traits(seat.state.game, body.setup) if body and seat.state.stop == "participants" else ""


def _turn_in_words(seat: Seat, turn: moves.Turn) -> tuple[str, str]:
    action, hero, challenge = turn
    if isinstance(action, actions.Pass):
        return "Pass", ""
    if isinstance(action, actions.Decide):
        return _use_in_words(seat, action, seat.state.regular(challenge.id).deciding[hero]), ""
    if isinstance(challenge, OpenExtended):
        footing = advantage.footing(seat.state, hero, challenge.setup, action.trait or None)
        notation, _ = check(seat, footing)
        return f"Roll {notation} with {seat.trait(footing.trait)}", ""
    footing = advantage.challenge_footing(seat.state, hero, challenge.setup)
    return f"Roll {dice_count(footing.pool)}", seat.pool(footing)


def _use_in_words(seat: Seat, action: actions.Decide, faces: tuple[int, ...]) -> str:
    words = seat.words
    if action.use == "keep":
        return f"Keep the dice and {words.the_talent}: net {signed(pools.net(faces))}"
    if action.use == "turn":
        net = pools.net(talents.after("turn", faces))
        return f"{capital(talents.what_it_does(words, 'turn'))}: net {signed(net)}"
    return f"Reroll {words.count(len(talents.dice_changed('reroll', faces)), talents.WORKS_ON['reroll'])}"


def check(seat: Seat, footing: advantage.Footing) -> tuple[str, str]:
    """The check's notation with the rating filled in, and the dice that it takes."""
    notation = seat.state.game.rules.check
    try:
        parsed = dice.read_check(notation, footing.check_rating)
        return str(parsed), parsed.wanted
    except dice.DiceError:
        # Rolling it will say what is wrong with this rating.
        return notation, dice_count(0)
