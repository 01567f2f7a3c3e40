"""The scenes of a written adventure, and the ways between them."""

from typing import Literal

from derring.game import limits
from derring.game.setups import AnySetup, WrittenCondition
from derring.game.value import Value

# "win" is a challenge won, or an extended one won on time.
Result = Literal["early", "win", "late", "loss"]
EndingKind = Literal["victory", "bittersweet", "defeat"]


# What the author wrote under each effect's key, and under `to`. `rules.effects` gives it its meaning.
Effects = dict[str, str | tuple[str | int | tuple[str, int | str], ...]]
# What must be paid from each counter.
Price = tuple[tuple[str, limits.Count], ...]


class Gate(Value, frozen=True, omit_defaults=True):
    needs: tuple[WrittenCondition, ...] = ()
    unless: tuple[WrittenCondition, ...] = ()


class Passage(Value, frozen=True, omit_defaults=True):
    text: str
    gate: Gate = Gate()
    once: str = ""


class Way(Value, frozen=True, omit_defaults=True):
    """A choice, an entry or an outcome.

    It leads to its `go`, or `back` to what is waiting. With neither, a choice stays where it is, and the
    outcome of a chain or of a ready-made challenge leaves the story alone.
    """

    text: str = ""
    gate: Gate = Gate()
    effects: Effects = {}
    go: str | None = None
    weight: limits.Weight = 1
    # If it can be taken only once: a name for having done so, which nothing else in the game has.
    once: str = ""
    cost: Price = ()
    reply: str = ""
    via: str | None = None
    back: bool = False

    @property
    def first_scene(self) -> str | None:
        """The scene that it enters next, if it names one."""
        return self.go if self.via is None else self.via

    @property
    def scenes(self) -> list[str]:
        """Those that it names, in the order in which it enters them."""
        return [scene for scene in (self.via, self.go) if scene is not None]


class Choices(Value, frozen=True, tag="choices"):
    ways: tuple[Way, ...]


class Branch(Value, frozen=True, tag="branch"):
    ways: tuple[Way, ...]


class Random(Value, frozen=True, tag="random"):
    ways: tuple[Way, ...]


class Go(Value, frozen=True, tag="go"):
    # None is `go: back`.
    scene: str | None

    @property
    def way(self) -> Way:
        return Way(go=self.scene, back=self.scene is None)


class Ending(Value, frozen=True, omit_defaults=True, tag="ending"):
    victory: bool
    bittersweet: bool = False

    @property
    def kind(self) -> EndingKind:
        if self.bittersweet:
            return "bittersweet"
        return "victory" if self.victory else "defeat"


class ChallengeBody(Value, frozen=True, tag="challenge"):
    setup: AnySetup
    # Only the outcomes that the author wrote.
    outcomes: dict[Result, Way]

    def outcome(self, result: Result) -> Way | None:
        """Early and late default to the win. An open-ended challenge may have no way on from a loss."""
        return self.outcomes.get(result) or (None if result == "loss" else self.outcomes["win"])


class Scene(Value, frozen=True, omit_defaults=True):
    body: Choices | Branch | Random | Go | Ending | ChallengeBody
    title: str = ""
    passages: tuple[Passage, ...] = ()
    haven: bool = False
    hazards: tuple[str, ...] = ()
    effects: Effects = {}
    gm: str = ""

    @property
    def ways(self) -> tuple[Way, ...]:
        """Every way on that is written in this scene."""
        match self.body:
            case Choices(ways) | Branch(ways) | Random(ways):
                return ways
            case ChallengeBody(_, outcomes):
                return tuple(outcomes.values())
            case Go():
                return (self.body.way,)
            case Ending():
                return ()

    @property
    def all_effects(self) -> list[Effects]:
        """Its own, and those of each of its ways."""
        return [self.effects, *(way.effects for way in self.ways)]
