"""A game's trades."""

from typing import final

from derring.rules import trades, ways
from derring.table import lookup
from derring.table.actions.base import GmAction, Name, Whole
from derring.table.errors import Refused
from derring.table.events.party import Traded
from derring.table.play import setups
from derring.table.play.pending import PendingStep


@final
class MakeTrade(GmAction, frozen=True):
    """Buy, sell or swap as the game offers. An exchange of counters can be made several `times` at once."""

    name: Name
    times: Whole = 1
    called = "a trade"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        on_offer = [name for name, each in state.game.trades.items() if ways.is_offered(state, each.way)]
        name = lookup.known(self.name, on_offer, "trade on offer")
        trade = state.game.trades[name]
        lookup.heroes(state, ())
        setups.refuse_while_owed(state)
        if trade.haven and not state.at_haven:
            raise Refused(f"That can be done only at {state.words.a_haven}. Go to one first.")
        setups.refuse_unpaid(state, trade.way.cost)
        most = trades.most_times(state, trade)
        if not 1 <= self.times <= most:
            often = "only once" if most == 1 else f"from 1 to {most:,} times"
            raise Refused(f"That can be done {often} just now.")
        state.emit(Traded(name, self.times))
        again = trades.spares(state, trade.way)
        trades.make(state, trade, self.times)
        state.add_spares(again)
