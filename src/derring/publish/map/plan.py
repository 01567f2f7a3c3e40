"""What a map shows: a box for each scene and chain, and a link for each way on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from derring.game import (
    Branch,
    ChallengeBody,
    Choices,
    Ending,
    EndingKind,
    ExtendedSetup,
    Game,
    Go,
    Random,
    Way,
)
from derring.game.words import Words, so_many
from derring.publish.direction import isolated
from derring.rules import chains, conditions, hazards
from derring.rules.braces import Braces
from derring.rules.effects import Trigger, names_in
from derring.rules.ways import may_close
from derring.text import listed
from derring.view import describe
from derring.view.percents import percent
from derring.view.plain import plain

if TYPE_CHECKING:
    from derring.analysis.figures import Report

BoxKind = Literal["go", "choices", "branch", "random", "challenge", "extended", "chain"] | EndingKind
LinkKind = Literal["way", "win", "loss", "chain", "via"]
# A scene and a chain may share a name.
BoxId = tuple[Literal["scene", "chain"], str]

_PLAIN_KINDS: dict[type, BoxKind] = {Choices: "choices", Branch: "branch", Random: "random", Go: "go"}


class Box(Struct):
    id: BoxId
    kind: BoxKind
    title: str
    notes: list[str]
    is_start: bool = False
    # With best play: the chance of coming here.
    reached: float | None = None


class Link(Struct):
    source: BoxId
    target: BoxId
    kind: LinkKind
    text: str = ""
    notes: list[str] = []
    # With best play: how many times the mean game goes this way.
    taken: float | None = None
    # The scene that play goes to first.
    via: str | None = None
    # For a way that names no scene to go to. Its target is then its source.
    instead: Literal["stay", "back"] | None = None


def plan(game: Game, report: "Report | None") -> tuple[list[Box], list[Link]]:
    w, braces = Words(game), Braces(game)
    boxes = [_scene_box(game, w, braces, name, report) for name in game.scenes]
    links = [link for name in game.scenes for link in _ways_on(game, braces, name, report)]
    for name, chain in game.chains.items():
        notes = [f"{w.chain}: {describe.objective(game, name, reveal_scenes=True)}"]
        if chain.running:
            notes.append("runs from the start")
        boxes.append(Box(("chain", name), "chain", name, notes))
        links += _chain_exits(game, w, name, report)
    for name, scene in game.scenes.items():
        started = dict.fromkeys(chain for each in scene.all_effects for chain in names_in(each, Trigger))
        links += (Link(("scene", name), ("chain", chain), "chain", "starts") for chain in started)
    return boxes, [*links, *_detours(links)]


def _detours(links: Sequence[Link]) -> list[Link]:
    """One line from a box to each scene that its ways go via."""
    found: dict[tuple[BoxId, str], Link] = {}
    for link in links:
        if link.via is not None:
            detour = found.setdefault((link.source, link.via), Link(link.source, ("scene", link.via), "via"))
            if link.taken is not None:
                detour.taken = (detour.taken or 0) + link.taken
    return list(found.values())


def legend(game: Game) -> tuple[dict[BoxKind, str], dict[LinkKind, str]]:
    w = Words(game)
    boxes: dict[BoxKind, str] = {
        "choices": "The players choose",
        "go": "One way on",
        "branch": "The first open way",
        "random": "Chance decides",
        "challenge": w.Challenge,
        "extended": w.Extended_challenge,
        "chain": w.Chain,
        "victory": "Victory",
        "bittersweet": "Bittersweet",
        "defeat": "Defeat",
    }
    links: dict[LinkKind, str] = {
        "way": "A way on",
        "win": "Won",
        "loss": "Lost",
        "via": "Via: there first, and back",
        "chain": f"{w.A_chain} starts or ends",
    }
    return boxes, links


def _kind(body: object) -> BoxKind:
    match body:
        case Ending():
            return body.kind
        case ChallengeBody(setup):
            return "extended" if isinstance(setup, ExtendedSetup) else "challenge"
    return _PLAIN_KINDS[type(body)]


def _scene_box(game: Game, w: Words, braces: Braces, name: str, report: "Report | None") -> Box:
    scene = game.scenes[name]
    kind = _kind(scene.body)
    notes = [f"({name})"] if scene.title and scene.title != name else []
    if isinstance(scene.body, ChallengeBody):
        setup = scene.body.setup
        if isinstance(setup, ExtendedSetup):
            hardness = describe.dc(game, setup.dc)
        else:
            hardness = describe.difficulty(game, setup.difficulty)
        notes.append(f"{hardness}: {describe.traits(game, setup)}")
        if setup.chains:
            notes.append(f"{w.chain}: {listed(setup.chains)}")
    if isinstance(scene.body, Ending):
        notes.append(kind)
    if scene.haven:
        notes.append(w.haven)
    deadly = hazards.deadly_in(game, name)
    notes += (f"{'deadly ' if each in deadly else ''}{w.hazard}: {each}" for each in scene.hazards)
    notes += (f"reaching it wins {each}" for each in chains.won_at(game, name))
    reached = report.scenes[name].reached if report else None
    title = braces.with_names(scene.title, plain=True) or name
    return Box(("scene", name), kind, title, notes, name == game.start, reached)


def _ways_on(game: Game, braces: Braces, name: str, report: "Report | None") -> Iterator[Link]:
    body, ways = game.scenes[name].body, game.scenes[name].ways
    times, parts = [], []
    if report:
        from derring.probability.numbers import shares

        times = [report.scenes[name].visits] if isinstance(body, Go) else report.scenes[name].ways
        parts = shares(times)
    results = list(body.outcomes) if isinstance(body, ChallengeBody) else []
    for place, way in enumerate(ways):
        link = Link(
            ("scene", name), ("scene", way.go or name), "way", notes=_conditions(game, way), via=way.via
        )
        if way.go is None:
            link.instead = "back" if way.back else "stay"
        if results:
            link.kind = "loss" if results[place] == "loss" else "win"
            link.text = {"win": "won", "loss": "lost"}.get(results[place], f"won {results[place]}")
        elif isinstance(body, Choices):
            link.text = _said(braces, way)
            if hazards.is_barred(game, way):
                link.notes.append("barred")
        elif isinstance(body, Random):
            link.text = _said(braces, way)
            link.notes.append(_chance(ways, place))
        elif isinstance(body, Branch) and len(ways) > 1:
            link.text = (
                f"{place + 1}. {_said(braces, way)}".strip() if link.notes else _otherwise(braces, way)
            )
        if times:
            link.taken = times[place]
        if link.taken and isinstance(body, Choices):
            link.notes.append(_how_often(link.taken))
        elif link.taken and len(ways) > 1 and not _is_fixed(body):
            link.notes.append(percent(parts[place]))
        yield link


def _said(braces: Braces, way: Way) -> str:
    return isolated(plain(braces.with_names(way.text)))


def _otherwise(braces: Braces, way: Way) -> str:
    return f"otherwise: {_said(braces, way)}" if way.text else "otherwise"


def _is_fixed(body: object) -> bool:
    """Whether each entry's chance is the same however the game is played."""
    return isinstance(body, Random) and not any(map(may_close, body.ways))


def _chance(ways: Sequence[Way], place: int) -> str:
    """Closed entries are left out of the draw, so with conditions it lies between two figures."""
    own, others = ways[place], [*ways[:place], *ways[place + 1 :]]
    least = Fraction(own.weight, own.weight + sum(way.weight for way in others))
    most = Fraction(own.weight, own.weight + sum(way.weight for way in others if not may_close(way)))
    span = percent(least) if least == most else f"{percent(least)} to {percent(most)}"
    return f"{span} chance, if open" if may_close(own) else f"{span} chance"


def _chain_exits(game: Game, w: Words, name: str, report: "Report | None") -> Iterator[Link]:
    chain = game.chains[name]
    source: BoxId = "chain", name
    won, lost = (report.chains[name].won, report.chains[name].lost) if report else (None, None)
    for result, way, times in (("won", chain.win, won), ("lost", chain.loss, lost)):
        if way.go is not None:
            notes = [_how_often(times)] if times else []
            yield Link(source, ("scene", way.go), "chain", f"{w.chain} {result}", notes, times, way.via)
        for each in names_in(way.effects, Trigger):
            yield Link(source, ("chain", each), "chain", f"starts if {result}")


def _how_often(times: float) -> str:
    return f"{round(100 * times) or '<1'} per 100 games"


def _conditions(game: Game, way: Way) -> list[str]:
    found = ["once"] if way.once else []
    if way.cost:
        amounts = (f"{so_many(amount, name, 'their')} {name}" for name, amount in way.cost)
        found.append(f"costs {listed(amounts)}")
    needs = [conditions.read(each) for each in way.gate.needs]
    # Among others, an "or" has a line of its own, so that it is plain how far it reaches.
    simple = [each.as_typed(game) for each in needs if len(each.parts()) == 1]
    either = [each.as_typed(game) for each in needs if len(each.parts()) > 1]
    found += (f"needs {each}" for each in (listed(simple), *either) if each)
    unless = [part.as_typed(game) for each in way.gate.unless for part in conditions.read(each).parts()]
    if unless:
        found.append(f"unless {listed(unless, 'or')}")
    return found
