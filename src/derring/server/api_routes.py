"""The routes for programs, which the pages use too. Their docstrings go into the OpenAPI description."""

import re
from functools import partial
from typing import Annotated
from urllib.parse import quote

from msgspec import Meta, Struct
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import Response

from derring.pages.errors import TooBusy
from derring.pages.protocol import AnyAction, Chances, Draft, Preview, Receipt, SeatState
from derring.server import streams
from derring.server.guard import as_json
from derring.server.routing import Call, Endpoints
from derring.view.journal import journal as as_markdown
from derring.view.recap import Recap
from derring.view.table.hints import Hint
from derring.view.table.material import ShownView

MOST_STREAMS = 200
_STALLED_SECONDS = 60
_KEY = "idempotency-key"
# A table's pictures never change. No proxy may keep one, since it is only for those with the link.
_FOR_GOOD = "private, max-age=31536000, immutable"

endpoints = Endpoints()


class EventsQuery(Struct):
    html: Annotated[bool, Meta(description="Send `page` events, which hold HTML, instead.")] = False
    after: Annotated[
        str | None, Meta(description="With `html`: end after one event, once the page's `mark` isn't this.")
    ] = None


class NotebookQuery(Struct):
    find: Annotated[str, Meta(description="Only those that hold all these words.")] = ""


class JournalQuery(Struct):
    secrets: Annotated[bool, Meta(description="For the GM: include secrets.")] = False
    story: Annotated[bool, Meta(description="Leave out the dice and the rulings.")] = False


@endpoints.add("state", gives=SeatState)
async def state(call: Call) -> Response:
    """What this seat may see, with the scene even before a hero is picked."""
    await call.live.in_turn(call.pages.catch_up)
    return Response(call.pages.state_json(call.caller), media_type="application/json")


@endpoints.add(
    "actions",
    takes=AnyAction,
    gives=Receipt,
    headers={_KEY: "Any text. An action that is sent again with it counts once."},
)
async def act(call: Call) -> Response:
    """Take an action. It is on disk before the answer comes.

    On the players' link, `sit` or `make_hero` first, and keep the cookie. A player then acts for that hero
    alone, and a party's decision is a vote unless the GM has set `players_choose`.
    """
    body, key = await call.request.body(), call.request.headers.get(_KEY)
    return as_json(await call.live.in_turn(call.pages.act, call.caller, body, key))


@endpoints.add("events", query=EventsQuery, media="text/event-stream")
async def events(call: Call) -> Response:
    """A `state` event, holding what `GET state` gives, at once and whenever that changes.

    A `closed` event ends the stream when its link is renewed.
    """
    _, visitor = call.pages.visit(call.caller)
    if call.live.watching[visitor.is_host] >= MOST_STREAMS:
        raise TooBusy(f"A link can have {MOST_STREAMS} watchers at once.")
    html, after = call.query.html, call.query.after
    news = streams.pages(call, after) if html else streams.states(call)
    stream = streams.follow(call.live, visitor.is_host, news)
    # A page can't see a comment, and has to know that the line is still open.
    ping = partial(ServerSentEvent, "{}", event="ping") if html else None
    return EventSourceResponse(
        streams.first_only(stream) if html and after is not None else stream,
        ping=streams.PING_SECONDS,
        ping_message_factory=ping,
        send_timeout=_STALLED_SECONDS,
    )


@endpoints.add("chances", gives=Chances)
async def chances(call: Call) -> Response:
    """The odds that this seat may see, by challenge. It waits until they are worked out."""
    while (found := call.pages.chances(call.caller)) is None:
        await call.live.changed.wait()
    return as_json(found)


@endpoints.add("preview", takes=Draft, gives=Preview)
async def preview(call: Call) -> Response:
    """For the GM: the party's chance in the challenge that this action would start. Nothing changes."""
    body = await call.request.body()
    return as_json(await call.live.workers.wait_for(call.pages.preview, call.caller, body))


@endpoints.add("hints", gives=list[Hint])
async def hints(call: Call) -> Response:
    """For the GM: the best chance of victory after each thing that the party can decide now."""
    return as_json(await call.live.workers.wait_for(call.pages.hints, call.caller))


@endpoints.add("recap", gives=Recap)
async def recap(call: Call) -> Response:
    """Where we were, what is open, and the last evening in a few lines, as this seat knows them."""
    return as_json(await call.live.read_log(call.pages.recap, call.caller))


@endpoints.add("notebook", query=NotebookQuery, gives=list[ShownView])
async def notebook(call: Call) -> Response:
    """The people, places, threads and handouts that this seat knows of. The GM's have their `notes` too."""
    return as_json(await call.live.read_log(call.pages.find, call.caller, call.query.find))


@endpoints.add("journal.md", query=JournalQuery, media="text/markdown")
async def journal(call: Call) -> Response:
    """The whole story as Markdown."""
    table, query = call.pages.table_to_read(call.caller, call.query.secrets), call.query
    text = await call.live.read_log(partial(as_markdown, table, gm=query.secrets, story=query.story))
    return Response(text, media_type="text/markdown", headers=_as_a_download(call, "md"))


@endpoints.add("journal.pdf", query=JournalQuery, media="application/pdf")
async def journal_as_a_book(call: Call) -> Response:
    """The same as a PDF, in the style of the game's booklet."""
    table, query = call.pages.table_to_read(call.caller, call.query.secrets), call.query

    def set_it() -> bytes:
        from derring.publish.journal import journal_pdf

        return journal_pdf(table, gm=query.secrets, story=query.story, folder=call.live.folder).pdf

    pdf = await call.live.read_log(set_it)
    return Response(pdf, media_type="application/pdf", headers=_as_a_download(call, "pdf"))


def _as_a_download(call: Call, suffix: str) -> dict[str, str]:
    name = "-".join(re.findall(r"\w+", call.pages.name)) or "journal"
    name += "-story" if call.query.story else ""
    name += "-secrets" if call.query.secrets else ""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.{suffix}"}


@endpoints.add("pictures/{id}", gives=None, media="image/*")
async def picture(call: Call) -> Response:
    """A picture, by its id. To a player, one that hasn't been shown is one that doesn't exist."""
    found = await call.live.read_log(call.pages.picture, call.caller, call.request.path_params["id"])
    return Response(found.data, media_type=found.media_type, headers={"Cache-Control": _FOR_GOOD})
