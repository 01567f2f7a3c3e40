"""A GM's material, and as much of it as the players have been shown."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from derring.game import AnySetup, ReadyMade, Result
from derring.rules import conditions, counters
from derring.text import fold
from derring.view import describe
from derring.view.markdown import without_comments
from derring.view.plain import plain
from derring.view.seat import Seat

_RESULTS: dict[Result, str] = {"early": "won early", "win": "won", "late": "won late", "loss": "lost"}

# A longer list of ready-made challenges leaves out those that the party can't pay for.
_SHORT_LIST = 16


class ShownView(Struct, frozen=True):
    """A person, a place, a thread or a handout, as players see it."""

    name: str
    kind: Literal["person", "place", "thread", "handout"]
    text: str
    picture: str
    # A thread that is no longer open.
    closed: bool


class ExhibitView(ShownView, frozen=True):
    # The author's notes, or its secret side.
    notes: str
    shown: bool
    # It was added in play, so it can be changed there.
    added: bool


class ReadyView(Struct, frozen=True):
    name: str
    about: str
    text: str
    notes: str
    # Such as "3 silver".
    price: str
    affordable: bool
    # How it has gone each time, and the same in words.
    results: tuple[Result, ...]
    played: str
    # Its conditions hold.
    is_open: bool
    # Whether it is worth a place on the list just now.
    in_sight: bool


class Notes(Struct, frozen=True):
    """The author's `gm` notes for the game, for the present scene, and for each open challenge by its id."""

    game: str
    scene: str
    challenges: dict[int, str]


def _written(seat: Seat, name: str) -> ShownView:
    game, text = seat.state.game, without_comments(seat.state.exhibit_text(name))
    picture = game.exhibits()[name].picture
    return ShownView(name, "person" if name in game.people else "handout", text, picture, closed=False)


def shown(seat: Seat) -> list[ShownView]:
    added = (each for each in seat.state.memos.values() if not each.hidden)
    return [
        *(_written(seat, name) for name in seat.state.shown),
        *(ShownView(each.name, each.kind, without_comments(each.text), "", each.closed) for each in added),
    ]


def exhibits(seat: Seat) -> list[ExhibitView]:
    found = []
    for name, exhibit in seat.state.game.exhibits().items():
        gm, is_shown = seat.description(exhibit.gm, name), name in seat.state.shown
        found.append(ExhibitView(**asdict(_written(seat, name)), notes=gm, shown=is_shown, added=False))
    for memo in seat.state.memos.values():
        seen = ShownView(memo.name, memo.kind, memo.text, "", memo.closed)
        found.append(ExhibitView(**asdict(seen), notes=memo.secret_side, shown=not memo.hidden, added=True))
    return found


def find(seat: Seat, words: str = "") -> list[ShownView]:
    """Those that the seat knows of that hold every word, with any whose name does first."""
    wanted = fold(words).split()

    def holds_all(*texts: str) -> bool:
        whole = fold(" ".join(texts))
        return all(word in whole for word in wanted)

    found = []
    for each in exhibits(seat) if seat.gm else shown(seat):
        secret = each.notes if isinstance(each, ExhibitView) else ""
        if holds_all(each.name, each.kind, plain(each.text), plain(secret)):
            found.append(each)
    return sorted(found, key=lambda each: not holds_all(each.name))


def played(seat: Seat, name: str) -> str:
    """`played twice: lost, then won`, or nothing for a ready-made challenge that has never been ended."""
    results = seat.state.results.get(name, ())
    told = [_RESULTS[each] for each in results]
    if len(told) > 2:
        losses = results.count("loss")
        score = f"won {len(told) - losses:,}, lost {losses:,}"
        return f"played {len(told):,} times: {score}; last time {told[-1]}"
    return f"played{' twice' if told[1:] else ''}: {', then '.join(told)}" if told else ""


def full_price(seat: Seat, ready: ReadyMade) -> str:
    """A GM is told of a price in a hidden counter too."""
    game = replace(seat.state.game, hidden=()) if seat.gm else seat.state.game
    return counters.price_in_words(game, ready.cost)


def _without_plot(setup: AnySetup) -> AnySetup:
    """These can name a hidden thing or a secret chain. The dice show those that count."""
    return replace(setup, advantage=(), disadvantage=(), chains=())


def _is_in_sight(seat: Seat, ready: ReadyMade) -> bool:
    state = seat.state
    is_a_long_list = len(state.game.challenges) > _SHORT_LIST
    return conditions.is_open(state, ready.gate) and (
        counters.can_pay(state, ready.cost) or not is_a_long_list
    )


def ready_made(seat: Seat) -> list[ReadyView]:
    """Somebody who plays with no GM is offered those that aren't secret, without what is hidden."""
    state, game = seat.state, seat.game_as_cast()
    return [
        ReadyView(
            name=name,
            about=describe.setup(game, ready.setup if seat.gm else _without_plot(ready.setup)),
            text=without_comments(state.ready_text(name)),
            notes=seat.description(ready.gm, name) if seat.gm else "",
            price=full_price(seat, ready),
            results=state.results.get(name, ()),
            played=played(seat, name),
            affordable=counters.can_pay(state, ready.cost),
            is_open=conditions.is_open(state, ready.gate),
            in_sight=_is_in_sight(seat, ready),
        )
        for name, ready in game.challenges.items()
        if seat.gm or conditions.is_open(state, ready.gate)
        if seat.sees((name,) in state.secret_challenges)
    ]


def notes(seat: Seat) -> Notes:
    state, game = seat.state, seat.state.game
    ready = {
        id: seat.description(game.challenges[each.title].gm, each.title)
        for id, each in state.challenges.items()
        if each.ready_made
    }
    return Notes(
        game=seat.description(game.gm),
        scene="" if state.scene is None else without_comments(state.scene_notes(state.scene)),
        challenges={id: text for id, text in ready.items() if text},
    )
