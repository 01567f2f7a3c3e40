"""One table's pages. Whatever a page asks for or sends is one plain call here."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from msgspec.structs import replace

from derring.errors import DerringError
from derring.game.picture import Picture
from derring.pages import game_file, panels, protocol, shown_pictures, solo
from derring.pages.calculator import Calculator, WorkOut
from derring.pages.errors import Forbidden, NotFound
from derring.pages.permissions import lead_hero, require_gm
from derring.pages.protocol import LINK_PATH, Chances, Draft, Links, Preview, Question, Receipt
from derring.pages.reader_view import ReaderView, reader_view
from derring.pages.render import Parts, Renderer
from derring.pages.seating import Caller, Seating, Storage, Visitor
from derring.pages.shared_table import Keep, SharedTable
from derring.pages.snapshot import Snapshot
from derring.table import Malformed, StoreError, Table, actions
from derring.view import describe, story
from derring.view.evenings import EVENING_GAP
from derring.view.recap import Recap
from derring.view.seat import Seat
from derring.view.story import retelling
from derring.view.table import material
from derring.view.table.hints import Hint

JOURNAL_PAGE = 500
_GM, _PLAYER, _READER = Visitor(gm=True), Visitor(gm=False), Visitor(gm=False, reader=True)


class Address(Protocol):
    """Where the pages are reached."""

    @property
    def is_shared(self) -> bool: ...

    def links(self, seating: Seating) -> Links: ...

    def invitations(self, seating: Seating) -> list[str]: ...


class TablePages:
    """`announce` is called whenever a page may have something new to show. With no `address`, the game has
    been published, and has only its reader.

    Calls to `act` and `catch_up` must take turns. The rest read a snapshot, and may go on beside them.
    """

    def __init__(
        self,
        table: Table,
        *,
        storage: Storage,
        address: Address | None,
        announce: Callable[[], object],
        work_out: WorkOut,
        keep: Keep,
        file: game_file.GameFile | None = None,
    ) -> None:
        self.game = table.game
        self._address, self._announce, self._work_out = address, announce, work_out
        self._shared, self._renderer = SharedTable(table, storage, keep, file), Renderer(table.game)
        self.now = Snapshot(table, self._shared.seating, self._shared.bookmark)
        self._file, self._opened = file, int(time.time())
        self._file_news: game_file.FileNews | None = None
        # By whether they are the GM's, and whether they are shown: what odds rest on, and those odds.
        self._odds: dict[tuple[bool, bool], tuple[object, Chances]] = {}

    @property
    def name(self) -> str:
        """The table's, which changes when the reader plays again."""
        return self._shared.storage.name

    def act(self, caller: Caller, body: bytes, key: str | None = None) -> Receipt:
        """Whatever has changed is shown to everybody, even if the action is then refused."""
        action = self._read(body)
        try:
            receipt = self._shared.act(caller, action, key)
        finally:
            self._show_changes()
        if self._address and isinstance(action, protocol.RenewLinks):
            return Receipt("done", self._address.links(self.now.seating))
        return receipt

    def _read(self, body: bytes) -> actions.Action:
        state = self.now.state
        return protocol.read(body, describe.shown(state.game, state.things()))

    def catch_up(self) -> None:
        """If the storage can't be read, the next action says why, to somebody who can mend it."""
        with suppress(StoreError):
            self._shared.catch_up()
        self._show_changes()

    def _show_changes(self) -> None:
        table, seating, bookmark = self._shared.table, self._shared.seating, self._shared.bookmark
        if (table.version, seating, bookmark) != (
            self.now.table.version,
            self.now.seating,
            self.now.bookmark,
        ):
            now = Snapshot(table, seating, bookmark)
            if table.game is not self.game:
                self.game, self._renderer, self._file_news = table.game, Renderer(table.game), None
            self.now = now
            self._announce()

    def look_at_the_file(self) -> None:
        """Call this now and then, so that the GM is offered a game file that has changed."""
        now, found = self.now, None
        with suppress(StoreError):
            found = self._file.look(now.table) if self._file else None
        news = now.once(("file", id(found)), lambda: (found, game_file.news(now.table, found)))[1]
        if news != self._file_news and now is self.now:
            self._file_news = news
            self._announce()

    def visit(self, caller: Caller) -> tuple[Snapshot, Visitor]:
        """The table as it stands, and who the caller is there."""
        now = self.now
        return now, now.seating.visitor(caller)

    def table_page(self, caller: Caller) -> str:
        _, visitor = self.visit(caller)
        return self._html(caller, "reader/page" if visitor.reader else "table", parts=self.parts(caller))

    def other_link(self, caller: Caller) -> str:
        """The GM's for the reader, and the reader's for the GM. Neither's page holds the other's secret."""
        now, visitor = self.visit(caller)
        if not visitor.reader:
            require_gm(now.state, visitor)
        return _link(now, _GM if visitor.reader else _READER)

    def parts(self, caller: Caller) -> Parts:
        now, visitor = self.visit(caller)
        chances, is_back = self._chances(now, visitor), self._is_back(now, visitor)
        key = "parts", visitor, self._file_news, is_back, chances is None
        return now.once(key, lambda: self._parts(now, visitor, chances, is_back))

    def _parts(self, now: Snapshot, visitor: Visitor, chances: Chances | None, is_back: bool) -> Parts:
        context = self._context(now, visitor)
        context |= {"chances": chances, "welcome_back": now.recap(visitor.gm) if is_back else None}
        around = now.once(("surroundings", visitor), lambda: self._renderer.surroundings(context))
        regions = around | {"stage": self._renderer.stage(context)}
        if visitor.reader:
            return Parts(regions, *now.once("leaf", lambda: self._renderer.leaf(context)))
        told = now.once(("story", visitor.gm), lambda: self._renderer.story(context["seen"], context["link"]))
        return Parts(regions, *told)

    def _is_back(self, now: Snapshot, visitor: Visitor) -> bool:
        """Nothing has been played yet at this sitting, or this evening."""
        last = now.seen(visitor.gm).last_told
        return last is not None and (last < self._opened or time.time() - last > EVENING_GAP)

    def recap(self, caller: Caller) -> Recap:
        now, visitor = self.visit(caller)
        return now.recap(visitor.gm)

    def find(self, caller: Caller, words: str) -> list[material.ShownView]:
        now, visitor = self.visit(caller)
        return material.find(Seat(now.state, visitor.gm), words)

    def panel(
        self, caller: Caller, name: str, hero: int | None = None, challenge: int | None = None, page: int = 1
    ) -> str:
        now, visitor = self.visit(caller)
        if name not in panels.PANELS:
            raise NotFound("There is no such panel.")
        context = panels.shared_context(now, visitor.gm, hero)
        panel = panels.PANELS[name]
        if panel.who == "reader":
            if not visitor.reader:
                raise Forbidden("That is only on the reader’s page.")
            context["journal"] = lambda story_only=False: self._journal(now, visitor, page, story_only)
        elif panel.solo and visitor.reader and solo.is_free(now.state):
            context |= panels.setting_context(now, gm=False)
        elif panel.who == "gm":
            require_gm(now.state, visitor)
            context |= panels.gm_context(now, challenge, lambda: self.hints(caller))
        return self._renderer.html(f"panels/{name}", **self._context(now, visitor), **context)

    def journal_page(self, caller: Caller, page: int = 1, story_only: bool = False) -> str:
        return self._html(caller, "journal", **self._journal(*self.visit(caller), page, story_only))

    def _journal(self, now: Snapshot, visitor: Visitor, page: int, story_only: bool) -> dict[str, Any]:
        tell = retelling.entries if story_only else story.entries
        entries = list(tell(now.table, gm=visitor.gm))
        pages = max(1, math.ceil(len(entries) / JOURNAL_PAGE))
        page = min(max(page, 1), pages)
        some = entries[(page - 1) * JOURNAL_PAGE : page * JOURNAL_PAGE]
        # Numbered by place, since a gap in the steps would show that the GM had a secret.
        link = _link(now, visitor)
        told = [self._renderer.entry_html(link, at, entry.lines) for at, entry in enumerate(some)]
        return {"told": told, "page": page, "pages": pages, "story_only": story_only}

    def table_to_read(self, caller: Caller, secrets: bool) -> Table:
        """For a journal. Raises `Forbidden` if the caller may not have the secrets that it is to hold."""
        now, visitor = self.visit(caller)
        if secrets:
            require_gm(now.state, visitor)
        return now.table

    def picture(self, caller: Caller, id: str) -> Picture:
        now, visitor = self.visit(caller)
        is_on_offer = visitor.reader and shown_pictures.is_on_offer(self._reader(now).ready_made, id)
        if (visitor.gm or is_on_offer or shown_pictures.is_shown(now, id)) and id in self.game.pictures:
            return self.game.pictures[id]
        raise NotFound("There is no such picture.")

    def odds_page(self, caller: Caller, kind: Question) -> str:
        return self._html(caller, "odds", kind=kind)

    def chart(self, caller: Caller, kind: Question, typed: dict[str, str]) -> str:
        return self._html(caller, "chart", answer=self._work_out(Calculator.answer, kind, typed))

    def state_json(self, caller: Caller) -> bytes:
        now, visitor = self.visit(caller)
        return now.once(("state", visitor), lambda: msgspec.json.encode(now.seen(visitor.gm).state(visitor)))

    def hints(self, caller: Caller) -> list[Hint]:
        now, visitor = self.visit(caller)
        require_gm(now.state, visitor)
        return self._work_out(Calculator.hints, now.state)

    def preview(self, caller: Caller, body: bytes) -> Preview:
        now, visitor = self.visit(caller)
        if not (visitor.reader and solo.is_free(now.state)):
            require_gm(now.state, visitor)
        draft = self._read(body)
        if not isinstance(draft, Draft):
            raise Malformed(f"Only the start of {now.state.words.a_challenge} can be previewed.")
        if visitor.reader and not solo.may_know_chance(now.state, draft):
            return Preview(None, {})
        return self._work_out(Calculator.preview, now.state, draft)

    def chances(self, caller: Caller) -> Chances | None:
        """By the seat's own id for each challenge, or None until `work_out_odds` has been called."""
        return self._chances(*self.visit(caller))

    def work_out_odds(self) -> None:
        """Call this after each change. It is apart from `act`, so that dice never wait for odds."""
        visitors = [_PLAYER, _GM, _READER] if self._address else [_READER]
        for visitor in visitors:
            now = self.now
            if self._chances(now, visitor) is not None:
                continue
            shown, state = now.shows_odds(visitor), now.state.copy()
            state.settings = replace(state.settings, odds=shown)
            try:
                found = self._work_out(Calculator.chances, state, visitor.gm)
            except DerringError:
                found = {}
            has_secrets = any(each.secret for each in state.challenges.values())
            for gm in {visitor.gm} if has_secrets else {each.gm for each in visitors}:
                seen = now.seen(gm)
                self._odds[gm, shown] = seen.odds_inputs, {seen.ids[id]: each for id, each in found.items()}
            self._announce()

    def _chances(self, now: Snapshot, visitor: Visitor) -> Chances | None:
        if not now.state.challenges:
            return {}
        inputs, chances = self._odds.get((visitor.gm, now.shows_odds(visitor)), (None, None))
        return chances if inputs == now.seen(visitor.gm).odds_inputs else None

    def _reader(self, now: Snapshot) -> ReaderView:
        return now.once("reader", lambda: reader_view(now, is_published=self._address is None))

    def _html(self, caller: Caller, template: str, **context: Any) -> str:
        return self._renderer.html(template, **self._context(*self.visit(caller)), **context)

    def _context(self, now: Snapshot, visitor: Visitor) -> dict[str, Any]:
        """What every template may use. A player's holds only what players may see."""
        seen, seating = now.seen(visitor.gm), now.seating
        context = {
            "seen": seen,
            "view": seen.view,
            "title": seen.view.title,
            "heroes": seen.view.heroes,
            "gm": visitor.gm,
            "me": lead_hero(now.state, visitor),
            "mine": visitor.heroes,
            "unseated": visitor.unseated,
            "link": _link(now, visitor),
            "shows_odds": now.shows_odds(visitor),
            "reader": self._reader(now) if visitor.reader else None,
        }
        if visitor.is_host:
            context["to_pick"] = self._renderer.to_pick
            context["file_news"] = self._file_news
        if visitor.is_host and self._address:
            context["table_name"] = self.name
        if visitor.gm and self._address:
            context["invitation"], *context["other_invitations"] = self._address.invitations(seating)
            context["is_shared"] = self._address.is_shared
        return context


def _link(now: Snapshot, visitor: Visitor) -> str:
    return LINK_PATH + now.seating.secret_of(visitor)
