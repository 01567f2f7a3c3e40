"""What a page sends and is sent, besides the table's own actions and views."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast, get_args

import msgspec
from msgspec import Struct

from derring.pages.bookmark import Look
from derring.table import Malformed, actions, inputs, moves
from derring.table.shape_errors import what_is_wrong
from derring.table.table import read_action
from derring.view.story import Entry
from derring.view.table import TableView
from derring.view.table.chances import ChallengeChances, ChanceView

LINK_PATH = "/t/"
# What the odds page can be asked about.
Question = Literal["challenge", "team", "extended", "chain", "dice"]
# An action whose chance can be seen before it is taken.
Draft = actions.StartChallenge | actions.StartExtended | actions.StartReadyMade | actions.Pick
Chances = dict[int, ChallengeChances]


class Sit(actions.Action, frozen=True):
    """A player takes a hero that nobody has, and without `also` leaves any other. A cookie holds the seat."""

    hero: actions.Who
    also: bool = False


class FreeSeat(actions.Action, frozen=True):
    """Part a hero from their player. A player may free only their own seat, and needn't name it."""

    hero: actions.Who | None = None


class WithdrawVote(actions.Action, frozen=True):
    """A player takes back their vote, if they have cast one."""


class RenewLinks(actions.GmAction, frozen=True):
    """Replace the players' link, which frees every seat, and the other two unless `gm` is false."""

    gm: bool = True


class PlayAgain(actions.Action, frozen=True):
    """The reader starts a new table under the same links, and this one is kept.

    Nothing happens if `game` is given and stands for a table that has been left already.
    """

    game: int | None = None


class Prefer(actions.Action, frozen=True):
    """How the reader likes their own page. It changes nothing at the table."""

    odds: bool | None = None
    look: Look | None = None


class Mend(actions.GmAction, frozen=True):
    """Carry on with the table's game file as it is now. It is refused if something in play has gone."""


SeatAction = Sit | FreeSeat | WithdrawVote | RenewLinks | Mend | PlayAgain | Prefer
AnyAction = actions.AnyAction | SeatAction
_SEAT_TAGS = [kind.__struct_config__.tag for kind in get_args(SeatAction)]


class _Typed(Struct, forbid_unknown_fields=True):
    """An item in a list of names that stands for several, as they were typed into a page."""

    typed: actions.Text


def _parted(value: object, in_use: Sequence[str]) -> object:
    if isinstance(value, dict):
        return {name: _parted(each, in_use) for name, each in value.items()}
    if not isinstance(value, list):
        return value
    items: list[object] = []
    for each in value:
        is_typed = isinstance(each, dict) and "typed" in each
        items += inputs.several(msgspec.convert(each, _Typed).typed, in_use) if is_typed else [each]
    return items


def read(body: bytes, in_use: Sequence[str]) -> actions.Action:
    """A name that is `in_use` stays whole in a typed list, commas and all."""
    try:
        # Windows' tools begin a UTF-8 file with a byte order mark.
        fields = msgspec.json.decode(body.decode("utf-8-sig"), type=dict[str, object])
        if fields.get("type") in _SEAT_TAGS:
            return cast(actions.Action, msgspec.convert(fields, SeatAction))
        fields = {name: _parted(each, in_use) for name, each in fields.items()}
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Malformed(f"That isn't an action: {what_is_wrong(error)}.") from error
    return read_action(fields)


class Links(Struct, frozen=True):
    gm: str
    players: str
    reader: str


class Receipt(Struct, frozen=True, omit_defaults=True):
    """The action is on disk. `links` come with their renewal."""

    result: Literal["done", "voted"]
    links: Links | None = None


class Decision(Struct, frozen=True):
    """Something that the party can decide now: the action that does it, and the heroes who vote for it."""

    action: moves.PartyAction
    text: str
    votes: list[int]

    @property
    def is_a_roll(self) -> bool:
        return isinstance(self.action, actions.RollAmount)


class SeatState(TableView, frozen=True):
    """All that a seat may see. Heroes are given by their place in the party, from 0."""

    role: Literal["gm", "player", "reader"]
    hero: Annotated[int | None, msgspec.Meta(description="The first that a player picked.")]
    held: Annotated[tuple[int, ...], msgspec.Meta(description="All of a player's own heroes.")]
    unseated: Annotated[str | None, msgspec.Meta(description="Why a player has lost their seat, if so.")]
    seated: Annotated[list[int], msgspec.Meta(description="The heroes who have a player.")]
    decisions: list[Decision]
    story: Annotated[list[Entry], msgspec.Meta(description="The latest entries. The journal has them all.")]


class Preview(Struct, frozen=True):
    """The party's chance in a challenge not yet started, and at each word of the game's chart."""

    chance: ChanceView | None
    chart: dict[str, ChanceView | None]
