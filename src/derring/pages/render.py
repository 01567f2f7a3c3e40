"""HTML from a seat's view of the table. Templates escape whatever they are given."""

from collections.abc import MutableMapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar, NamedTuple

import msgspec
from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined, pass_context
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.runtime import Context
from markupsafe import Markup

from derring.game import Game, limits
from derring.game.words import Words, a, dice_count
from derring.pages import leaves
from derring.pages.direction import isolated
from derring.pages.panels import GROUPS, PANELS
from derring.pages.prose import Prose
from derring.pages.seat_view import STORY_ENTRIES, SeatView
from derring.table import actions
from derring.text import capital, listed, printable
from derring.view.story import Entry
from derring.view.story.lines import Line, tally

# How many entries a phone shows above the dice, besides the one that turned the page.
_RECENT = 4
# Only a published game has this folder. Compiling the templates would take its browser seconds.
_COMPILED = Path(__file__).with_name("compiled")


@lru_cache(32)
def qr_code(link: str) -> Markup:
    import segno

    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _do(action: str | actions.Action = "", /, **fields: object) -> Markup:
    """The attribute that makes a button or a form send this action, or these fields of one."""
    typed = {"type": action} if action else {}
    return Markup('data-do="{}"').format(_json(typed | fields if isinstance(action, str) else action))


def _writer(context: Context) -> Prose:
    """A macro that shows an author's text has to be imported `with context`, to be given the link."""
    writer: Prose = context["prose_under"](context["link"])
    return writer


@pass_context
def _prose(context: Context, text: str) -> Markup:
    return _writer(context).blocks(text)


@pass_context
def _inline(context: Context, text: str) -> Markup:
    return _writer(context).line(text)


@pass_context
def _picture(context: Context, id: str, description: str, kind: str = "picture") -> Markup:
    return _writer(context).picture(id, description, kind)


class _Remembered(BytecodeCache):
    """Each game has an environment of its own, and they all have the same templates."""

    _code: ClassVar[dict[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which it walks at each render and import. Ours are all set by then."""
        return {**self.globals, **(d or {})}


def _environment() -> Environment:
    environment = _Environment(
        loader=PackageLoader("derring.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=FileSystemBytecodeCache(str(_COMPILED)) if _COMPILED.is_dir() else _Remembered(),
    )
    environment.filters.update(prose=_prose, inline=_inline, picture=_picture)
    environment.filters.update(qr_code=qr_code, json=_json, capital=capital, listed=listed, a=a)
    environment.globals.update(
        do=_do, tally=tally, dice_count=dice_count, limits=limits, longest_text=actions.LONGEST_TEXT
    )
    environment.globals.update(panels=PANELS, tool_groups=GROUPS)
    return environment


def compile_templates() -> None:
    _COMPILED.mkdir()
    environment = _environment()
    for name in environment.list_templates():
        environment.get_template(name)


class Parts(NamedTuple):
    """The parts of a seat's page that change, by their ids."""

    regions: dict[str, Markup]
    story: dict[str, Markup]
    # The entry with which the story last turned a page.
    turned: str | None

    def changes_from(self, before: "Parts") -> dict[str, object]:
        """What a page that shows `before` has to be sent."""
        return {
            "regions": {id: str(html) for id, html in self.regions.items() if before.regions.get(id) != html},
            "entries": {id: str(html) for id, html in self.story.items() if before.story.get(id) != html},
            "story": list(self.story),
            "turned": self.turned,
        }


class Renderer:
    def __init__(self, game: Game) -> None:
        self._environment = _environment()
        # All that a template is told of the game unasked. It is the same for every seat.
        self._environment.globals.update(w=Words(game), rules=game.rules)
        self._environment.globals["prose_under"] = lru_cache(2)(partial(Prose, game.pictures))
        # How many heroes the GM has to pick for each ready-made challenge.
        wanted = {name: each.setup.participants for name, each in game.challenges.items()}
        self.to_pick = {name: who if isinstance(who, int) else None for name, who in wanted.items()}
        self._parties: dict[object, tuple[object, Markup]] = {}
        self._entry = lru_cache(8 * STORY_ENTRIES)(self.entry_html)

    def html(self, template: str, /, **context: Any) -> Markup:
        page = self._environment.get_template(f"{template}.html").render(context)
        return Markup(isolated(printable(page)))

    def entry_html(self, link: str, step: int, lines: Sequence[Line], recent: bool = False) -> Markup:
        return self.html("entry", link=link, step=step, lines=lines, recent=recent)

    def story(self, seen: SeatView, link: str) -> tuple[dict[str, Markup], str | None]:
        scene, (entries, turned) = seen.view.scene, _to_the_present(seen)
        recent = _news(entries[turned or 0 :], seen.turns)
        if turned is not None:
            recent.append(entries[turned].step)
        story = {
            f"entry{e.step}": self._entry(link, e.step, tuple(e.lines), e.step in recent) for e in entries
        }
        is_first_page = not turned if scene else turned is None
        is_whole = len(seen.story) < STORY_ENTRIES
        opening = self.html("opening", link=link, view=seen.view, whole=is_whole, recent=is_first_page)
        return {"opening": opening} | story, None if turned is None else f"entry{entries[turned].step}"

    def leaf(self, context: dict[str, Any]) -> tuple[dict[str, Markup], str]:
        """The page of the story that a lone reader has open. Free play is all one page."""
        seen, reader, link = context["seen"], context["reader"], context["link"]
        entries, turned = _to_the_present(seen)
        start = (turned or 0) if seen.view.scene else 0
        turning = f"entry{entries[start].step if seen.view.scene else reader.game}"
        is_first_page = start == 0 and len(seen.story) < STORY_ENTRIES
        shown, in_sight = leaves.leaf(entries, seen.turns, start)
        story = {"opening": self.html("reader/opening", first=is_first_page, **context)}
        for entry in shown:
            # The opening presents the heroes, so the lines that bring them to the table are left out.
            lines = entry.lines[reader.first_heroes :] if entry.step == reader.game else entry.lines
            story[f"entry{entry.step}"] = self._entry(link, entry.step, tuple(lines), entry.step in in_sight)
        return story, turning

    def stage(self, context: dict[str, Any]) -> Markup:
        return self.html("reader/stage" if context["reader"] else "stage", **context)

    def surroundings(self, context: dict[str, Any]) -> dict[str, Markup]:
        """The other regions, which show no odds and no news."""
        if context["reader"]:
            return {"bar": self.html("reader/bar", **context)}
        regions = {name: self.html(name, **context) for name in ("bar", "tools")}
        # Sheets are half the work, and most rolls change none of them.
        seen, seat = context["seen"], (context["gm"], context["mine"])
        shown = seen.view.heroes, seen.seated, seen.glossary, seen.view.things, context["link"]
        if seat not in self._parties or self._parties[seat][0] != shown:
            self._parties[seat] = shown, self.html("party", **context)
        return regions | {"party": self._parties[seat][1]}


def _news(entries: Sequence[Entry], turns: frozenset[int]) -> list[int]:
    """An undoing is news only until play goes on: after that it would seem to be about the new dice."""
    return [
        each.step
        for each in entries
        if each.step not in turns and (each is entries[-1] or all(line.kind != "undo" for line in each.lines))
    ][-_RECENT:]


def _to_the_present(seen: SeatView) -> tuple[list[Entry], int | None]:
    """The latest entries, and the place of the one that last turned the page."""
    scene, entries = seen.view.scene, seen.story
    turned = _last_turning(entries, is_free=scene is None)
    if turned is None and scene:
        # So long has gone by in this scene that its text would have scrolled away.
        lines = [Line("scene", scene.title), *(Line("prose", text) for text in scene.text)]
        return [Entry(-1, lines), *entries], 0
    return entries, turned


def _last_turning(entries: Sequence[Entry], is_free: bool) -> int | None:
    kinds = {"scene", "chapter", "won", "bittersweet", "lost"} | ({"challenge"} if is_free else set())
    places = reversed(range(len(entries)))
    return next((at for at in places if any(line.kind in kinds for line in entries[at].lines)), None)


def notice_page(message: str) -> str:
    """For somebody with no link, so it says nothing of the game."""
    return _PLAIN.get_template("notice.html").render(message=message)


_PLAIN = _environment()
