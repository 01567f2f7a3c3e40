"""A file's fields, as a `Game`.

Faulty values are left out, or something stands in for them, so that the rest can still be validated.
"""

import re
from typing import Any, cast, get_args
from zlib import crc32

from derring.game import (
    Amendment,
    AnySetup,
    Branch,
    Chain,
    ChallengeBody,
    ChallengeSetup,
    Choices,
    Counter,
    Effects,
    Ending,
    Exhibit,
    ExtendedSetup,
    Game,
    Gate,
    Go,
    Hazard,
    Hero,
    Objective,
    Passage,
    Price,
    Random,
    ReadyMade,
    Result,
    Row,
    Rules,
    Scene,
    Status,
    Theme,
    Trade,
    Way,
    limits,
)
from derring.gamefile.values import Special
from derring.rules.conditions import HasThing
from derring.rules.effects import EFFECTS
from derring.text import fold

Values = dict[str, Any]

_NO_GATE = Gate()
_RESULTS = get_args(Result)
_EFFECT_KEYS = frozenset((*EFFECTS, "to"))


class _Onces:
    """Names for what happens once in a scene.

    A table keeps them, so each is made of what the thing says and not of its place, which an edit would move.
    """

    def __init__(self, scene: str) -> None:
        self._scene = scene
        self._used: dict[int, int] = {}

    def name(self, kind: str, values: Values) -> str:
        if not values.get("once"):
            return ""
        words = values.get("text") or f"{values.get('via')} {values.get('go')}"
        # A picture's address changes whenever it is redrawn.
        words = re.sub(r"\]\([^()]*\)", "]", words)
        mark = crc32(fold(f"{kind} {words}").encode())
        self._used[mark] = self._used.get(mark, 0) + 1
        return f"{fold(self._scene)} {mark:08x}-{self._used[mark]}"


def build_game(fields: Values, rules: Rules) -> Game:
    game = _sound(fields)

    def each(section: str) -> list[tuple[str, Any]]:
        return list(game.get(section, {}).items())

    return Game(
        game.get("title", ""),
        **_pick(game, "author", "intro", "cover", "gm", "hidden", "start", "terms", "examples"),
        **_pick(game, "things", "traits", "talents", "havens", "hide_odds", "rolls"),
        theme=Theme(**game.get("theme", {})),
        rules=rules,
        heroes=build_heroes(fields),
        statuses={name: _status(status) for name, status in each("statuses")},
        counters={name: _counter(counter) for name, counter in each("counters")},
        hazards={name: Hazard(**_sound(hazard)) for name, hazard in each("hazards")},
        chains={name: _chain(chain, rules) for name, chain in each("chains")},
        challenges={name: _ready_made(ready) for name, ready in each("challenges")},
        trades={name: _trade(trade) for name, trade in each("trades")},
        scenes={name: _scene(scene, _Onces(name)) for name, scene in each("scenes")},
        people={name: _exhibit(person) for name, person in each("people")},
        handouts={name: _exhibit(handout) for name, handout in each("handouts")},
        tables=_tables(fields),
        rulebook={name: Amendment(**_sound(section)) for name, section in each("rulebook")},
    )


def _sound(values: Values | None) -> Values:
    """The values without the faulty ones, and each of them likewise without its faulty items."""
    sound: Values = {}
    for key, value in (values or {}).items():
        if isinstance(value, dict):
            sound[key] = {name: each for name, each in value.items() if name and each is not None}
        elif isinstance(value, tuple) and None in value:
            sound[key] = tuple(each for each in value if each is not None)
        elif value is not None:
            sound[key] = value
    return sound


def build_rules(rules: Values) -> Rules:
    sound = _sound({key: value for key, value in rules.items() if is_sound(value) and value != {}})
    sound["without"] = tuple(dict.fromkeys(filter(None, rules.get("without") or ())))
    return Rules(**sound)


def is_sound(value: Any) -> bool:
    if isinstance(value, dict):
        return None not in value and None not in value.values()
    return None not in value if isinstance(value, tuple) else value is not None


def build_heroes(game: Values) -> tuple[Hero, ...]:
    """A faulty one keeps its place."""
    return tuple(Hero(name, **_sound(hero)) for name, hero in (game.get("heroes") or {}).items() if name)


def _pick(values: Values, *keys: str) -> Values:
    return {key: values[key] for key in keys if key in values}


def _counter(fields: Values) -> Counter:
    counter = {"max": limits.COUNTER[-1], **_sound(fields)}
    is_clock = counter.pop("clock", False) and fields.get("max") is not None
    return Counter(**counter, clock=counter["max"] if is_clock else None)


def _status(fields: Values) -> Status:
    status = _sound(fields)
    kind = status.get("kind", "epic")
    lasts = status.get("lasts", 1) if kind == "buff" else 1
    return Status(
        kind,
        status.get("traits", ()),
        remedies=status.get("remedy", ()),
        chain=status["chain"][0] if status.get("chain") and kind == "epic" else None,
        lasts=None if lasts == "always" else lasts,
        text=status.get("text", ""),
    )


def _chain(fields: Values, rules: Rules) -> Chain:
    chain = _sound(fields)
    goal = chain.get("objective", "")
    return Chain(
        **_pick(chain, "kind", "text", "die_name", "running"),
        objective=Objective(text=goal) if isinstance(goal, str) else Objective(**_sound(goal)),
        die=chain.get("die", rules.chain_die),
        win=_way(fields.get("win")),
        loss=_way(fields.get("loss")),
    )


def _ready_made(fields: Values) -> ReadyMade:
    ready = _sound(fields)
    return ReadyMade(
        _setup(fields, ready.get("hazard", ())),
        **_pick(ready, "text", "gm"),
        cost=_price(ready),
        gate=_gate(ready),
        win=_way(fields.get("win")),
        loss=_way(fields.get("loss")),
    )


def _trade(fields: Values) -> Trade:
    return Trade(_way(fields), **_pick(_sound(fields), "haven", "gm"))


def _exhibit(exhibit: str | Values) -> Exhibit:
    return Exhibit(exhibit) if isinstance(exhibit, str) else Exhibit(**_sound(exhibit))


def _tables(game: Values) -> dict[str, tuple[Row, ...]]:
    """A faulty entry keeps its place."""
    tables = game.get("tables") or {}
    return {name: tuple(map(_row, rows)) for name, rows in tables.items() if name and rows is not None}


def _row(row: str | Values | None) -> Row:
    return Row(row) if isinstance(row, str) else Row(**{"text": "", **_sound(row)})


def _setup(owner: Values, hazards: tuple[str, ...] = ()) -> AnySetup:
    setup = _sound(owner.get("challenge") or owner.get("extended"))
    setup |= {"chains": setup.pop("chain", ()), "hazards": hazards}
    for key in ("advantage", "disadvantage"):
        setup[key] = tuple(
            each.name if isinstance(each, HasThing) else each.written() for each in setup.get(key, ())
        )
    if setup.get("traits") == "any":
        setup |= {"traits": (), "any_trait": True}
    if "challenge" in owner:
        return ChallengeSetup(**{"difficulty": 1, **setup})
    return ExtendedSetup(**{"dc": 1, **setup})


def _scene(fields: Values, onces: _Onces) -> Scene:
    scene = _sound(fields)
    return Scene(
        _body(fields, onces),
        scene.get("title", ""),
        tuple(_passage(passage, onces) for passage in scene.get("text", ())),
        scene.get("haven", False),
        scene.get("hazard", ()),
        _effects(fields),
        scene.get("gm", ""),
    )


def _passage(passage: str | Values, onces: _Onces) -> Passage:
    if isinstance(passage, str):
        return Passage(passage)
    return Passage(passage["text"] or "", _gate(_sound(passage)), onces.name("passage", passage))


def _body(scene: Values, onces: _Onces) -> Choices | Branch | Random | Go | Ending | ChallengeBody:
    for key, kind in (("choices", Choices), ("branch", Branch), ("random", Random)):
        if key in scene:
            return kind(tuple(_way(way, onces.name("way", way or {})) for way in scene[key] or ()))
    if "challenge" in scene or "extended" in scene:
        outcomes = {cast(Result, key): _way(way) for key, way in scene.items() if key in _RESULTS}
        return ChallengeBody(_setup(scene), outcomes)
    if scene.get("go"):
        return Go(None if scene["go"] is Special.BACK else scene["go"])
    return Ending(scene.get("ending") == "victory", scene.get("ending") == "bittersweet")


def _way(fields: Values | None, once: str = "") -> Way:
    way = _sound(fields)
    back = way.get("go") is Special.BACK
    return Way(
        text=way.get("text", ""),
        weight=way.get("weight", 1),
        reply=way.get("reply", ""),
        via=way.get("via"),
        gate=_gate(way),
        effects=_effects(fields or {}),
        go=None if back else way.get("go"),
        back=back,
        once=once,
        cost=_price(way),
    )


def _price(values: Values) -> Price:
    return tuple(values.get("cost", {}).items())


def _gate(values: Values) -> Gate:
    if "needs" in values or "unless" in values:
        needs = tuple(each.written() for each in values.get("needs", ()))
        unless = tuple(each.written() for each in values.get("unless", ()))
        return Gate(needs, unless)
    return _NO_GATE


def _effects(fields: Values) -> Effects:
    effects: Effects = {}
    for key, value in fields.items():
        if key not in _EFFECT_KEYS or not value:
            continue
        if isinstance(value, dict):
            effects[key] = tuple((name, amount or 0) for name, amount in value.items() if name)
        else:
            effects[key] = (
                value if isinstance(value, str) else tuple(each for each in value if each is not None)
            )
    return effects
