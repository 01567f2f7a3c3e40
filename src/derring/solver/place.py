from typing import Literal, Self

from msgspec import Struct

from derring.rules import order
from derring.rules.party import Change, Onward, Party
from derring.solver.outline import Point


class Place(Struct, frozen=True, order=True, cache_hash=True, gc=False):
    """Where play stands, in or just after a scene.

    That is at its body; passing its door, from which a chain leads `onward`; rolling the dice that are
    `owed` before going `onward`; or stuck, with no way on.
    """

    scene: str
    stage: Literal["body", "passing", "rolling", "stuck"] = "body"
    waiting: tuple[Onward, ...] = ()
    onward: Onward = Onward("")
    owed: tuple[Change, ...] = ()

    @classmethod
    def of(cls, party: Party, onward: Onward | None) -> Self:
        """The next place, for a party that is headed `onward`. It enters at most one scene on the way."""
        if onward is None:
            return cls(party.scene or "", "stuck", party.waiting)
        if not onward.inside and not party.owed:
            onward = order.enter(party, onward.scene)
        if party.owed:
            return cls(party.scene or "", "rolling", party.waiting, onward, party.owed)
        if onward.inside:
            return cls(onward.scene, "body", party.waiting)
        return cls(party.scene or "", "passing", party.waiting, onward)

    @property
    def point(self) -> Point:
        if self.stage in ("passing", "rolling"):
            return Point(*self.onward, self.waiting)
        return Point(self.scene, True, self.waiting)
