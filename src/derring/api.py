"""The table that programs use: it takes actions and answers in the game's words."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from derring import table
from derring.game import Game
from derring.rules.oracle import Likelihood
from derring.rules.talents import Option
from derring.table import actions, moves
from derring.table.store import Store
from derring.text import one_line
from derring.view import story
from derring.view.journal import journal
from derring.view.recap import Recap, recap
from derring.view.seat import Seat
from derring.view.story.lines import Line
from derring.view.table import TableView, material, table_view
from derring.view.table.chances import ChallengeChances, table_chances
from derring.view.table.hints import Hint, Hinter
from derring.view.table.offers import Offer, offer

Faces = str | Sequence[int] | None


class Move(NamedTuple):
    """Something that players can do now. `hero` is whose move it is, or None for the whole party's."""

    text: str
    action: actions.Action
    hero: str | None = None


class Table(table.Table):
    """Plays a game in memory, until `save` gives it a place in a store.

    Each method that acts returns the lines that it added to the story, as players see them. A refused
    action raises `derring.Refused`, and changes nothing.
    """

    @classmethod
    def open(cls, name: str, data: str | Path | None = None, *, seed: int | str | None = None) -> Self:
        """Resume a table from a store, by default the one that `derring play` uses."""
        return Store(data).open(name, cls, seed)

    def save(self, name: str, data: str | Path | None = None) -> None:
        """From now on, every action is on disk before it returns."""
        Store(data).add(name, self)

    def do(self, action: actions.Action | Mapping[str, object]) -> list[Line]:
        step = self.act(action)
        return story.tell(self, step, Seat(self.state))

    def choose(self, number: int) -> list[Line]:
        return self.do(actions.Choose(number))

    def roll(
        self, hero: str | None = None, *, approach: str = "", trait: str | None = None, faces: Faces = None
    ) -> list[Line]:
        return self.do(actions.Roll(hero, approach, trait, _faces(faces)))

    def roll_all(self, *faces: Faces) -> list[Line]:
        """Roll for everybody who is waiting. Real dice are given for each, in the party's order."""
        return self.do(actions.RollAll(faces=tuple(map(_faces, faces))))

    def decide(self, use: Option, hero: str | None = None, *, faces: Faces = None) -> list[Line]:
        return self.do(actions.Decide(hero, use, faces=_faces(faces)))

    def roll_amount(self, faces: Faces = None) -> list[Line]:
        """Roll the dice that say how much a counter changes."""
        return self.do(actions.RollAmount(_faces(faces)))

    def ask(self, question: str, likelihood: Likelihood = "even", *, faces: Faces = None) -> list[Line]:
        """Ask the oracle a question of yes or no."""
        return self.do(actions.Ask(question, likelihood, _faces(faces)))

    def undo(self) -> list[Line]:
        return self.do(actions.Undo())

    def redo(self) -> list[Line]:
        return self.do(actions.Redo())

    def mend(self, game: Game | str | Path | None = None) -> list[Line]:
        """Carry on with a mended game, or with a file. A stored table knows the file that it came from."""
        from derring import sources
        from derring.table.mending import Mend

        if isinstance(game, Game):
            return self.do(Mend(game))
        return story.tell(self, sources.mend(self, game), Seat(self.state))

    def view(self, *, gm: bool = False) -> TableView:
        return table_view(self, gm=gm)

    def moves(self) -> list[Move]:
        """What the players can do to carry the story on, as a menu. It is empty once an adventure is over."""
        if self.state.is_over and not (self.state.challenges or self.state.owed):
            return []
        seat = Seat(self.state)
        return [_in_a_menu(seat, offer(seat, move)) for move in moves.everything(self.state)]

    def story(self, *, gm: bool = False) -> list[Line]:
        return [line for entry in story.entries(self, gm=gm) for line in entry.lines]

    def journal(self, *, gm: bool = False, story: bool = False) -> str:
        return journal(self, gm=gm, story=story)

    def recap(self, *, gm: bool = False) -> Recap:
        """Where we were, what is open, and the last evening in a few lines."""
        return recap(self, gm=gm)

    def find(self, words: str = "", *, gm: bool = False) -> list[material.ShownView]:
        """The people, places, threads and handouts that hold all these words."""
        return material.find(Seat(self.state, gm), words)

    def chances(self, *, gm: bool = False) -> dict[int, ChallengeChances]:
        """The odds of each open challenge, by its id."""
        return table_chances(Seat(self.state, gm))

    def hints(self, *, gm: bool = False) -> list[Hint]:
        """The best chance of victory after each thing that the party can decide now."""
        Seat(self.state, gm).require_hints()
        self._hinter.follow(self.game)
        return self._hinter.hints(self.state)

    @cached_property
    def _hinter(self) -> Hinter:
        return Hinter(self.game)


def _in_a_menu(seat: Seat, offered: Offer) -> Move:
    """With no page or heading around it, a move's own text must say whose it is, and give its detail."""
    text = one_line(f"{offered.text} ({offered.detail})" if offered.detail else offered.text)
    if offered.hero is None:
        return Move(text, offered.action)
    name = seat.name(offered.hero)
    return Move(f"{name}: {text}", offered.action, name)


def _faces(faces: Faces) -> str | tuple[int, ...] | None:
    return faces if faces is None or isinstance(faces, str) else tuple(faces)
