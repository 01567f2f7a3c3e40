"""What an undone step was. It names nothing that the step made known, which may be secret again."""

from derring.table import actions
from derring.table.events import AnyEvent, Step, challenges, party, story
from derring.table.events.mending import Mended
from derring.view.plain import plain
from derring.view.seat import Seat


def gist(step: Step, seat: Seat) -> str:
    """Empty if the seat never knew of the step."""
    preliminary = party.ChainMade | challenges.RoundNamed | challenges.Said
    first = next((each for each in step.events if not isinstance(each, preliminary)), step.events[-1])
    if not seat.sees(_is_secret(first, seat) or all(_is_bookkeeping(each, seat) for each in step.events)):
        return ""
    heroes = first.heroes_named()
    whose = f"{seat.name(heroes[0])}’s" if heroes else "a"
    match first:
        case challenges.Rolled(faces=faces) | challenges.Checked(faces=faces) if (
            faces and step.action != "roll_all"
        ):
            return f"{whose} roll of {' '.join(map(str, faces))}."
        case Mended():
            return "the mending of the game."
        case story.Chose():
            return f"the choice “{plain(first.as_read(seat.state.game))}”"
    # An import can give its steps any tag.
    called = actions.CALLED.get(step.action, "a change at the table")
    return called.format(words=seat.words, whose=whose) + "."


def _is_bookkeeping(event: AnyEvent, seat: Seat) -> bool:
    match event:
        case (
            party.ThingChanged(thing=name) | party.StockChanged(thing=name) | party.CounterChanged(name=name)
        ):
            return seat.is_hidden(name)
    return False


def _is_secret(event: AnyEvent, seat: Seat) -> bool:
    """Whether it was secret at the time, or has been made so since."""
    match event:
        case challenges.Checked() | challenges.Netted():
            return False
        case challenges.NumberCorrected(challenge):
            return seat.is_secret(challenge.id, challenge.secret) and event.gives_away
        case challenges.ChallengeSecrecy(challenge):
            return challenge.secret
        case (
            party.ChainDieMoved(name=chain)
            | party.ChainProgressed(name=chain)
            | party.ChainSettled(name=chain)
            | challenges.Tied(chain=chain)
        ):
            return event.secret or seat.is_secret_chain(chain)
    return getattr(event, "secret", False)
