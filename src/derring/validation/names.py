"""Names that are used and never declared, and things that go by the name of something else."""

from collections.abc import Iterable, Iterator

from derring.game import Game
from derring.text import fold
from derring.validation.fault import Fault, quoted
from derring.validation.walk import SECTIONS, Use


def noun_for(kind: str) -> str:
    return "person or handout" if kind == "exhibit" else kind


def undeclared(game: Game, uses: Iterable[Use]) -> Iterator[Fault]:
    declared = {kind: set().union(*(getattr(game, key) for key in keys)) for kind, keys in SECTIONS.items()}
    for path, kind, name in uses:
        if kind in declared and name not in declared[kind]:
            yield Fault(
                path, f"There is no {noun_for(kind)} called {quoted(name)}.", name=name, undeclared=kind
            )


def shared_by_exhibits(game: Game) -> Iterator[Fault]:
    people = set(map(fold, game.people))
    for name in game.handouts:
        if fold(name) in people:
            cause = f'{quoted(name)} is a person too, so "show" could mean either.'
            yield Fault(("handouts",), cause, "Rename one of them.", name)


def clashes(game: Game, uses: Iterable[Use]) -> Iterator[Fault]:
    statuses, counters = set(map(fold, game.statuses)), set(map(fold, game.counters))
    for name in game.hidden:
        if fold(name) in statuses:
            cause = f"{quoted(name)} is a status. Only things and counters can be hidden."
            yield Fault(("hidden",), cause, name=name)
    for path, name in [(path, name) for path, kind, name in uses if kind == "thing"]:
        if fold(name) in statuses:
            kind, how = "status", 'Give a status with "status", and take it away with "cure"'
        elif fold(name) in counters:
            kind, how = "counter", f"Change a counter with  add: {{{name}: 1}}"
        else:
            continue
        cause = f"{quoted(name)} is a {kind}, and a thing can't share its name."
        yield Fault(path, cause, f"Rename one of them. ({how}.)", name)
