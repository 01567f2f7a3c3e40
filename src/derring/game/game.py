from collections.abc import Iterator

import msgspec

from derring.game.picture import Picture
from derring.game.scenes import ChallengeBody, Effects, Gate, Scene
from derring.game.setting import (
    Amendment,
    Chain,
    Counter,
    Exhibit,
    Hazard,
    Hero,
    ReadyMade,
    Row,
    Rules,
    Status,
    Theme,
    Trade,
)
from derring.game.setups import ChallengeKind, Setup
from derring.game.terms import Term
from derring.game.value import Value
from derring.text import capital

STANDARD_TRAITS = ("body", "mind", "spirit")


class Game(Value, frozen=True):
    """A whole game. One with no scenes is a setting for free play."""

    title: str
    author: str = ""
    intro: str = ""
    terms: dict[str, Term] = {}
    theme: Theme = Theme()
    rules: Rules = msgspec.field(default_factory=Rules)
    heroes: tuple[Hero, ...] = ()
    # What the text calls each hero, once others stand in for the game's own.
    parts: tuple[str, ...] = ()
    statuses: dict[str, Status] = {}
    counters: dict[str, Counter] = {}
    hidden: tuple[str, ...] = ()
    hazards: dict[str, Hazard] = {}
    chains: dict[str, Chain] = {}
    start: str | None = None
    scenes: dict[str, Scene] = {}
    # Descriptions, by name.
    traits: dict[str, str] = {}
    talents: dict[str, str] = {}
    havens: dict[str, str] = {}
    examples: dict[ChallengeKind, str] = {}
    challenges: dict[str, ReadyMade] = {}
    things: dict[str, str] = {}
    # For the GM alone.
    gm: str = ""
    people: dict[str, Exhibit] = {}
    handouts: dict[str, Exhibit] = {}
    tables: dict[str, tuple[Row, ...]] = {}
    # A path, as the author wrote it.
    cover: str = ""
    rulebook: dict[str, Amendment] = {}
    # By id. Texts, `cover` and each `picture` name them so, and may name one that isn't here.
    pictures: dict[str, Picture] = {}
    # A new table starts without showing them.
    hide_odds: bool = False
    trades: dict[str, Trade] = {}
    # Dice notation, by name.
    rolls: dict[str, str] = {}

    def without_pictures(self) -> "Game":
        return msgspec.structs.replace(self, pictures={})

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    def scene_title(self, scene: str) -> str:
        """What players see over a scene: its title, or failing that its name."""
        return self.scenes[scene].title or capital(scene)

    def exhibits(self) -> dict[str, Exhibit]:
        return self.people | self.handouts

    def all_effects(self) -> Iterator[Effects]:
        for scene in self.scenes.values():
            yield from scene.all_effects
        for chain in self.chains.values():
            yield from (chain.win.effects, chain.loss.effects)
        for ready in self.challenges.values():
            yield from (ready.win.effects, ready.loss.effects)
        yield from (trade.way.effects for trade in self.trades.values())

    def gates(self) -> Iterator[Gate]:
        for scene in self.scenes.values():
            yield from (passage.gate for passage in scene.passages)
            yield from (way.gate for way in scene.ways)
        yield from (ready.gate for ready in self.challenges.values())
        yield from (trade.way.gate for trade in self.trades.values())

    def scene_setups(self) -> Iterator[Setup]:
        return (scene.body.setup for scene in self.scenes.values() if isinstance(scene.body, ChallengeBody))

    def trait_names(self) -> tuple[str, ...]:
        """The traits that the game describes or its heroes have; failing that, the standard three."""
        names = [*self.traits, *(trait for hero in self.heroes for trait in hero.traits)]
        return tuple(dict.fromkeys(names)) or STANDARD_TRAITS
