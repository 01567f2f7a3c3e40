"""The story of a challenge of either kind."""

from collections.abc import Iterator
from typing import assert_never

from derring.game.words import dice_count
from derring.rules import talents
from derring.rules.challenge import Challenge, is_setback
from derring.table.events import challenges as events
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended
from derring.text import capital, listed
from derring.view import describe
from derring.view.seat import Seat
from derring.view.story.lines import Line, dice


def _if_typed(typed: bool) -> str:
    return ", typed" if typed else ""


def heading(seat: Seat, challenge: AnyOpen) -> str:
    """`Environment challenge` or `Mixed extended challenge`."""
    if isinstance(challenge, OpenChallenge):
        return capital(describe.kind_of(seat.words, challenge.setup))
    return f"{'Mixed' if challenge.setup.mixed else 'Focused'} {seat.words.extended_challenge}"


def terms(seat: Seat, challenge: AnyOpen) -> str:
    """`Hard; body or spirit; advantage with map`: what it asks for, as far as the seat may know."""
    game, words, setup = seat.state.game, seat.words, challenge.setup
    known = seat.sees_numbers(challenge.id, challenge.secret)
    if isinstance(challenge, OpenChallenge):
        difficulty = describe.difficulty(game, challenge.setup.difficulty) if known else "difficulty unknown"
        parts = [difficulty, describe.traits(game, setup), "split team" if challenge.setup.split else ""]
    else:
        effort = challenge.setup
        parts = [
            describe.dc(game, effort.dc) if known else f"{words.dc} unknown",
            words.count(effort.rounds, "round") + (", open-ended" if effort.open_ended else ""),
            describe.traits_to_check(game, effort),
        ]
    parts += describe.gear(seat.game_as_cast(), setup)
    parts += [f"{name}: {describe.hazard(game, name)}" for name in setup.hazards]
    return capital("; ".join(filter(None, parts)))


def _numbers(seat: Seat, challenge: AnyOpen) -> str:
    words, known = seat.words, seat.sees_numbers(challenge.id, challenge.secret)
    if isinstance(challenge, OpenChallenge):
        inertia = max(0, challenge.inertia) if known else "unknown"
        return f"{words.Inertia} {inertia}, {words.momentum} {max(0, challenge.momentum)}."
    return f"Target {challenge.target if known else 'unknown'}."


def _opened(seat: Seat, challenge: AnyOpen) -> Iterator[Line]:
    title = "" if challenge.scene is not None else f": {challenge.title}"
    if seat.with_rules:
        yield Line("challenge", heading(seat, challenge) + title)
    elif title:
        yield Line("challenge", capital(challenge.title))
    if challenge.text:
        yield Line("prose", challenge.text)
    who = f"For {seat.names(challenge.participants)}. " if len(seat.state.heroes) > 1 else ""
    chains = listed(name for name in challenge.related if seat.sees_chain(name))
    tied = f" It counts toward {chains}." if chains else ""
    text = f"{who}{terms(seat, challenge)}. {_numbers(seat, challenge)}{tied}"
    yield Line("detail", text, secret=seat.gm and seat.is_secret(challenge.id, challenge.secret))


def _corrected(seat: Seat, event: events.NumberCorrected) -> Iterator[Line]:
    challenge, words = event.challenge, seat.words
    secret = seat.is_secret(challenge.id, challenge.secret)
    is_secret_number = secret and event.gives_away
    if seat.sees(is_secret_number):
        names = {
            "inertia": words.inertia, "momentum": words.momentum, "total": "total", "target": "target",
            "round": words.round, "rounds": f"number of {words.rounds}",
        }  # fmt: skip
        text = f"{challenge.title}: {words.the_gm} sets the {names[event.number]} to {event.value}."
        yield Line("change", text, secret=is_secret_number)
    if seat.sees(secret) and event.retargeted and isinstance(challenge, OpenExtended):
        yield Line("change", f"That makes the target {challenge.target}.", secret=secret)


def _secrecy(seat: Seat, challenge: AnyOpen) -> Iterator[Line]:
    if not seat.sees_numbers(challenge.id, challenge.secret):
        return
    if challenge.secret:
        yield Line("change", f"{challenge.title}: how hard it is stays secret.", secret=True)
    else:
        facts = f"{terms(seat, challenge)}. {_numbers(seat, challenge)}"
        yield Line("change", f"{challenge.title} is revealed. {facts}")


def _revealed_afterwards(seat: Seat, challenge: AnyOpen) -> Line:
    if isinstance(challenge, OpenChallenge):
        size = f"Its {seat.words.inertia} was {challenge.full_inertia}"
    else:
        size = f"Its target was {challenge.target}"
    return Line("change", f"{challenge.title} is revealed. {terms(seat, challenge)}. {size}.")


def _falls(left: int, by: int) -> str:
    """A team plays its round out, even after a track has run out."""
    return f"falls to {max(0, left)}" if left + by > 0 else "stays at 0"


def _net(seat: Seat, event: events.Netted) -> str:
    words = seat.words
    change = Challenge(0, 0).after(event.net)
    if is_setback(event.net):
        falls = _falls(event.momentum, -change.momentum)
        return f"Net {event.net}, {words.a_setback}: {words.momentum} {falls}."
    if not change.inertia:
        return f"Net {event.net}: nothing gives."
    if seat.sees_numbers(event.challenge, event.secret):
        return f"Net +{event.net}: {words.inertia} {_falls(event.inertia, -change.inertia)}."
    return f"Net +{event.net}: {words.inertia} falls by {-change.inertia}."


def _closed(seat: Seat, event: events.Closed) -> Line:
    words, title = seat.words, capital(event.title)
    if event.result is None:
        return Line("change", f"{title} is called off.")
    rounds = words.count(event.round, "round")
    if event.result != "loss":
        timing = {"early": " early,", "win": " on time,", "late": " late,"}[event.result]
        won = f"{title}: won{timing if event.extended else ''}"
        return Line("won", f"{won} in {rounds}." if seat.with_rules else f"{won.removesuffix(',')}.")
    if not seat.with_rules:
        return Line("lost", f"{title}: {'given up' if event.how == 'fled' else 'lost'}.")
    why = {
        "rolled": f"{words.Momentum} ran out after {rounds}",
        "fled": "It was given up",
        "out of time": f"Time ran out after {rounds}",
        "no trait left": f"Nobody had {words.a_trait} left",
        "hopeless": "Nobody could ever score",
    }
    return Line("lost", f"{title}: lost. {why[event.how]}.")


def lines(seat: Seat, event: events.ChallengeEvent) -> Iterator[Line]:
    words = seat.words
    match event:
        case events.RoundNamed(_, round, among):
            yield Line("round", f"{among}, {words.round} {round}" if among else f"{words.Round} {round}")
        case events.Said(hero, approach):
            yield Line("approach", f"{seat.name(hero)}: “{approach}”")
        case events.Rolled():
            count = dice_count(len(event.faces)) + _if_typed(event.typed)
            yield Line(
                "roll",
                f"{seat.name(event.hero)} rolls {count} ({seat.pool(event.footing)})",
                dice(event.faces),
            )
        case events.Netted():
            yield Line("net", _net(seat, event))
        case events.TalentSpent():
            effect = talents.deed(words, event.use)
            text = f"{seat.name(event.hero)} spends {event.talent} to {effect}{_if_typed(event.typed)}"
            yield Line("roll", text, dice(event.faces))
        case events.Checked():
            how = seat.rating(event.footing) + _if_typed(event.typed)
            yield Line("roll", f"{seat.name(event.hero)} checks ({how}): {event.working}.")
            target = f" of {event.target}" if seat.sees_numbers(event.challenge, event.secret) else ""
            yield Line("net", f"That adds {event.score}, making {event.total}{target}.")
        case events.Passed():
            why = f"has no {words.trait} left, and " if event.no_trait_left else ""
            yield Line("roll", f"{seat.name(event.hero)} {why}passes.")
        case events.Proposed(hero=hero, proposal=proposal):
            reason = f": “{proposal.reason}”" if proposal.reason else "."
            yield Line("approach", f"{seat.name(hero)} asks to use {proposal.trait}{reason}")
        case events.Ruled():
            ruling = "allows" if event.allowed else "refuses"
            yield Line("change", f"{words.The_gm} {ruling} {event.trait} for {seat.name(event.hero)}.")
        case events.Closed():
            yield _closed(seat, event)
        case events.Opened(challenge):
            yield from _opened(seat, challenge)
        case events.Regrouped(challenge):
            who = seat.names(challenge.participants)
            yield Line("change", f"{challenge.title} now falls to {who}. {_numbers(seat, challenge)}")
        case events.NumberCorrected():
            yield from _corrected(seat, event)
        case events.Tied(challenge, chain, secret):
            if seat.sees_chain(chain, secret):
                counts = "now counts" if chain in challenge.related else "no longer counts"
                yield Line("change", f"{challenge.title} {counts} toward {chain}.", secret=secret)
        case events.ChallengeSecrecy(challenge):
            yield from _secrecy(seat, challenge)
        case events.RevealedAfterwards(challenge):
            if seat.sees_numbers(challenge.id):
                yield _revealed_afterwards(seat, challenge)
        case events.RoundBegan():
            pass  # A round is named when somebody acts in it.
        case _:
            assert_never(event)
