"""The story of scenes and choices, and of what is noted or rolled between them."""

from collections.abc import Iterator
from typing import assert_never

from derring.game import Branch, Go, Random
from derring.rules.braces import as_text
from derring.table.events import story as events
from derring.table.situation import Stop
from derring.text import capital
from derring.view.seat import Seat
from derring.view.story.lines import Line

STOPS: dict[Stop, Line] = {
    "victory": Line("won", "The end: a victory."),
    "bittersweet": Line("bittersweet", "The end: a bittersweet one."),
    "defeat": Line("lost", "The end: a defeat."),
    "dead end": Line("lost", "This is a dead end: there is no way on from here."),
    "ring": Line("lost", "These scenes lead back to each other for ever, so play stops here."),
}


def lines(seat: Seat, event: events.StoryEvent) -> Iterator[Line]:
    words, game = seat.words, seat.state.game
    match event:
        case events.SceneEntered(name):
            scene, entry = game.scenes[name], event.as_read(game)
            if scene.title or not isinstance(scene.body, Branch | Random | Go):
                yield Line("scene", entry.title)
            yield from (Line("prose", text) for text in entry.passages(scene))
        case events.CameBack(_, title):
            yield Line("scene", title)
        case events.AmountRolled(counter, working, typed):
            secret = seat.is_hidden(counter)
            if seat.sees(secret):
                text = f"Rolled for {counter}: {working}{' (typed)' if typed else ''}."
                yield Line("roll", text, secret=secret)
        case events.Shown(name, text):
            yield Line("change", f"You meet {name}." if name in game.people else f"You are shown {name}.")
            if picture := game.exhibits()[name].picture:
                yield Line("prose", f"![{as_text(name)}]({picture})")
            yield Line("prose", text)
        case events.TableRolled(name, text, secret):
            if seat.sees(secret):
                yield Line("roll", f"Rolled on a table: {name}.", secret=secret)
                is_bare = not seat.with_rules and "\n" not in text
                yield Line("prose", f"*{as_text(capital(name))}:* {text}" if is_bare else text, secret=secret)
        case events.Introduced():
            pass  # The intro stands before the story.
        case events.WaitingChanged() | events.Spent() | events.OwedChanged():
            pass  # These only keep the story's place.
        case events.Told(text, secret):
            if seat.sees(secret):
                yield Line("prose", text, secret=secret)
        case events.Chose():
            yield Line("choice", event.as_read(game))
        case events.Stopped(stop):
            if stop in STOPS:
                yield STOPS[stop]
        case events.Jumped():
            yield Line("change", f"{words.The_gm} moves the story on.")
        case events.Noted(_, text, hero, chapter, secret):
            if seat.sees(secret):
                by = "" if hero is None else f"{seat.name(hero)}: "
                yield Line("chapter" if chapter else "note", by + text, secret=secret)
        case events.NoteRevealed(_, text):
            yield Line("note", f"{words.The_gm} reveals: {text}")
        case events.DiceRolled(working, reading, _, hero, typed, secret, label):
            if seat.sees(secret):
                how = reading.rstrip(".") + ("; typed" if typed else "")
                what = f"for {label}: {working}" if label else working
                yield Line("roll", f"{_roller(seat, hero)} rolls {what} ({how}).", secret=secret)
        case events.Configured() | events.Undone() | events.Redone():
            pass  # Settings are no part of the story, and `undoing` tells the other two.
        case _:
            assert_never(event)


def _roller(seat: Seat, hero: int | None) -> str:
    if hero is not None:
        return seat.name(hero)
    return seat.words.The_gm if seat.state.settings.gm else "The table"
