"""Who is looking. Every view and every line of the story asks this what may be shown."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from derring.game import Game, Hero
from derring.game.words import Words
from derring.rules import stock_tables
from derring.rules.advantage import Footing, Reason
from derring.table import Refused, State
from derring.table.open_challenges import Subject
from derring.text import listed
from derring.view import describe
from derring.view.markdown import without_comments


class Seat(Struct, frozen=True):
    state: State
    # A GM sees what has been kept secret. All players see the same.
    gm: bool = False
    # In telling a past step: the heroes' names and chains' runs at the time, and each challenge's subject.
    cast: Sequence[str] = ()
    runs: Mapping[str, int] | None = None
    subjects: Mapping[int, Subject] = {}
    # False for the story that is read afterwards, which leaves out what the rules make of things.
    with_rules: bool = True

    def aside(self, rules: str) -> str:
        return f" ({rules})" if self.with_rules else ""

    @property
    def words(self) -> Words:
        return self.state.words

    def name(self, hero: int) -> str:
        return self.cast[hero] if self.cast else self.state.heroes[hero].name

    def names(self, heroes: Iterable[int]) -> str:
        return listed(map(self.name, heroes))

    def sees(self, secret: bool) -> bool:
        return self.gm or not secret

    def sees_chain(self, name: str, was_secret: bool = False) -> bool:
        return self.sees(was_secret or self.is_secret_chain(name))

    def is_secret_chain(self, name: str) -> bool:
        """Each run has a secrecy of its own, so a later one never rewrites what was told of an earlier."""
        state = self.state
        run = (state.chain_runs if self.runs is None else self.runs).get(name, 0)
        if (name, run) not in state.secret_runs:
            return False
        # What was kept secret before a chain first ran comes out with that run.
        return run > 0 or name not in state.chain_runs or (name, 1) in state.secret_runs

    def sees_numbers(self, challenge: int, was_secret: bool = False) -> bool:
        """Whether the seat may know a challenge's difficulty or DC, or anything that gives it away."""
        return self.sees(self.is_secret(challenge, was_secret))

    def is_secret(self, challenge: int, was_secret: bool = False) -> bool:
        """Making a challenge secret hides what has been told of it too."""
        return was_secret or self.subjects.get(challenge, challenge) in self.state.secret_challenges

    def require_hints(self) -> None:
        """A hint rests on every scene ahead, so it would give away how hard a secret one is."""
        if not self.sees(any(map(self.state.is_secret_scene, self.state.game.scenes))):
            raise Refused(f"While how hard a scene is stays secret, hints are only for {self.words.the_gm}.")

    def random_tables(self) -> list[str]:
        """Those that it may roll on by name. An adventure's own can give its story away."""
        game = self.state.game
        return stock_tables.beside(game.tables if self.gm or not game.scenes else ())

    def is_hidden(self, name: str) -> bool:
        """The author's bookkeeping. Only a GM is told of such a counter, and nobody of such a thing."""
        return name in self.state.game.hidden

    def game_as_cast(self) -> Game:
        """The game with the table's heroes in the place of its own, for whatever names them."""
        heroes = tuple(map(Hero, self.cast)) or tuple(self.state.heroes)
        return replace(self.state.game, heroes=heroes)

    def description(self, text: str, name: str = "") -> str:
        """An author's description of whatever has this name, as it reads now."""
        return without_comments(self.state.description(text, name))

    def status(self, name: str) -> str:
        """What a status is and how it ends, without naming a secret chain."""
        game = self.state.game
        status = game.statuses[name]
        if status.chain is not None and not self.sees_chain(status.chain):
            game = replace(game, statuses={name: replace(status, chain=None)})
        return describe.status(game, name)

    def trait(self, trait: str | None) -> str:
        return f"any other {self.words.trait}" if trait is None else trait

    @property
    def base(self) -> str:
        """Short for base dice, where dice are being counted already."""
        return self.words.base_dice.removesuffix(" dice")

    def pool(self, footing: Footing) -> str:
        """`1 base + 3 body - 2 fevered`."""
        built = f"{footing.base} {self.base} + {self.rating(footing)}".replace("+ -", "- ", 1)
        is_raised = footing.pool != footing.base + footing.check_rating
        return f"{built}, but never under {footing.pool}" if is_raised else built

    def rating(self, footing: Footing) -> str:
        """`3 body + 2 rope`."""
        return f"{footing.rating} {self.trait(footing.trait)}{self._shift(footing)}"

    def _shift(self, footing: Footing) -> str:
        if not footing.reasons:
            return ""
        helping, hindering = (
            listed(dict.fromkeys(self._reason(each) for each in footing.reasons if each.sign == sign))
            for sign in (1, -1)
        )
        if footing.shift:
            winning, losing = (helping, hindering) if footing.shift > 0 else (hindering, helping)
            despite = f", despite {losing}" if losing else ""
            return f" {'+' if footing.shift > 0 else '-'} {abs(footing.shift)} {winning}{despite}"
        return f", with {helping} against {hindering}" if helping and hindering else ""

    def _reason(self, reason: Reason) -> str:
        if reason.name and not (reason.source == "thing" and self.is_hidden(reason.name)):
            return reason.name
        return self.words.advantage if reason.sign > 0 else self.words.disadvantage
