"""A table as the GM or the players see it. Every page and answer is made from one of these."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from derring.pages import votes
from derring.pages.protocol import Decision, SeatState
from derring.pages.seating import Seating, Visitor
from derring.table import Table, moves
from derring.table.open_challenges import OpenExtended
from derring.view import story
from derring.view.glossary import Glossary, glossary
from derring.view.seat import Seat
from derring.view.table import TableView, offers, table_view
from derring.view.table.last_rolls import LastRoll, last_rolls

STORY_ENTRIES = 80
_TURNS = ("roll", "roll_all", "decide", "pass", "propose", "rule")


@dataclass(frozen=True)
class SeatView:
    gm: bool
    view: TableView
    story: list[story.Entry]
    # When the seat was last told of anything since the start. A secret step doesn't move it.
    last_told: int | None
    # The entries that are only somebody's turn in a round.
    turns: frozenset[int]
    # By hero, for those in a challenge.
    last_rolls: dict[int, LastRoll]
    # What this seat calls each open challenge.
    ids: dict[int, int]
    decisions: list[Decision]
    seated: list[int]
    glossary: Glossary
    # What the seat's odds rest on. A secret step leaves the players' as it was, so that nothing flickers.
    odds_inputs: object

    def state(self, visitor: Visitor) -> SeatState:
        return SeatState(
            **asdict(self.view),
            role="gm" if self.gm else "reader" if visitor.reader else "player",
            hero=next(iter(visitor.heroes), None),
            held=visitor.heroes,
            unseated=visitor.unseated,
            seated=self.seated,
            decisions=self.decisions,
            story=self.story,
        )


def seat_view(table: Table, seating: Seating, *, gm: bool) -> SeatView:
    def number(step: int) -> int:
        return step if gm else seating.masked(step)

    def decision(offer: offers.Offer) -> Decision:
        assert isinstance(offer.action, moves.PartyAction)
        visit = None if offer.action.visit is None else number(offer.action.visit)
        return Decision(replace(offer.action, visit=visit), offer.text, votes.voters(seating, offer))

    view, entries = table_view(table, gm=gm), story.entries(table, gm=gm, last=STORY_ENTRIES)
    ids = {id: number(id) for id in table.state.challenges}
    allowed = [each.allowed for each in table.state.challenges.values() if isinstance(each, OpenExtended)]
    view = replace(
        view,
        scene=view.scene and replace(view.scene, visit=number(view.scene.visit)),
        challenges=[replace(each, id=ids[each.id]) for each in view.challenges],
    )
    return SeatView(
        gm=gm,
        view=view,
        story=[story.Entry(number(entry.step), entry.lines) for entry in entries],
        last_told=table.log.steps[entries[-1].step].time if entries and entries[-1].step else None,
        turns=frozenset(number(each.step) for each in entries if table.log.steps[each.step].action in _TURNS),
        last_rolls=last_rolls(table),
        ids=ids,
        decisions=[decision(each) for each in offers.decisions(Seat(table.state))],
        seated=sorted(seating.seats),
        glossary=glossary(Seat(table.state, gm)),
        odds_inputs=(view.heroes, view.challenges, view.settings, allowed, table.state.edition),
    )
