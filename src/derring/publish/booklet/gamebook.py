"""An adventure as numbered sections, each of which reads from top to bottom in the order of play."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from derring.game import (
    Branch,
    ChallengeBody,
    Choices,
    Effects,
    Ending,
    ExtendedSetup,
    Game,
    Go,
    Passage,
    Random,
    Result,
    Way,
)
from derring.publish.booklet import markup, places
from derring.publish.booklet.cards import scene_card
from derring.publish.booklet.chain_steps import ChainSteps
from derring.publish.booklet.dice_tables import draw_of
from derring.publish.booklet.markup import Block, instruction, onward_line, picture, runs, way_line
from derring.publish.booklet.phrases import Phrases
from derring.publish.booklet.places import ChoicesOf, Place, Reply, Shown
from derring.publish.booklet.prose import Prose
from derring.publish.booklet.record import notes_numbers
from derring.rules import effects, extended, hazards
from derring.rules.wording import bold
from derring.text import capital, listed
from derring.view import describe

_TIMINGS: dict[Result, str] = {"early": "early", "win": "on time", "late": "late"}
_BACK = "turn to the last number that you noted"
_RETURN = "Now go back to where you were."


class _Outcome(NamedTuple):
    """What follows one result of a challenge. `steps` move the chains."""

    won: bool
    lead: str
    body: list[Block]
    steps: list[str]
    onward: str

    def block(self) -> Block:
        turn = ""
        if self.steps and self.onward:
            turn = "otherwise " if self.steps[-1].endswith("instead.") else "then "
        return way_line("outcome", f"{self.lead}:", self.body + markup.steps(self.steps), turn + self.onward)


def _with_steps_once(wins: list[_Outcome]) -> list[_Outcome]:
    """Early, on time and late share their steps if they also lead to the same place."""
    first = wins[0]
    alike = all((each.steps, each.onward) == (first.steps, first.onward) for each in wins)
    if len(wins) == 1 or not first.steps or not alike:
        return wins
    own = [each._replace(steps=[], onward="") for each in wins if each.body]
    return [*own, first._replace(lead="However you win", body=[])]


def leads(say: Phrases, body: ChallengeBody) -> dict[Result, str]:
    """Early and late have lines of their own only where the author gave them one."""
    setup = body.setup
    found: dict[Result, str] = {"win": f"If {say.you} win"}
    if isinstance(setup, ExtendedSetup):
        wins = extended.possible_wins(setup)
        alike = [_TIMINGS[each] for each in wins if each == "win" or each not in body.outcomes]
        if len(alike) < len(wins):
            found = {each: f"If {say.you} win {_TIMINGS[each]}" for each in wins if each in body.outcomes}
            found["win"] = f"If {say.you} win {listed(alike, 'or')}"
        if "loss" not in body.outcomes and not extended.can_be_lost(say.game, setup):
            return found
    return found | {"loss": f"If {say.you} lose"}


class Gamebook:
    def __init__(self, game: Game) -> None:
        self.game, self.say = game, Phrases(game)
        self.w, self.prose = self.say.w, Prose(self.say)
        self._chains = ChainSteps(self.say)
        self._numbered = [self._section(place, number) for place, number in self.say.numbers.items()]
        self.tables = self.prose.tables()

    def sections(self) -> dict[str, Any]:
        return {"numbered": self._numbered, "tables": self.tables}

    def _section(self, place: Place, number: int) -> dict[str, Any]:
        match place:
            case str():
                title, body = self._title(place), list(self._scene(place))
            case ChoicesOf(scene):
                title, body = self._title(scene), self._choices(scene)
            case Reply(scene, choice):
                title, body = "", self._reply(scene, self.game.scenes[scene].ways[choice])
            case Shown(name):
                title, body = capital(name), self._exhibit(name)
            case (chain, won):
                title, body = capital(chain), self._chain_end(chain, won)
        return {"number": number, "title": title, "body": body}

    def _title(self, scene: str) -> str:
        return self.prose.title(self.game.scenes[scene].title)

    def _scene(self, name: str) -> Iterator[Block]:
        scene = self.game.scenes[name]
        for passage in scene.passages:
            yield from self._passage(passage)
        tick = f"Tick {self.say.box('visit', name)}." if ("visit", name) in self.say.boxes else ""
        yield from instruction(
            tick, self.say.haven() if scene.haven else "", *self.say.effects(scene.effects)
        )
        yield from self._things_gained(scene.effects)
        yield from markup.steps(self._chains.on_reaching(name))
        match scene.body:
            case Choices() if ChoicesOf(name) in self.say.numbers:
                yield onward_line(f"read on at {self.say.link(ChoicesOf(name))}")
            case Choices():
                yield from self._choices(name)
            case Branch(entries):
                yield from self._branch(entries)
            case Random(entries):
                yield from self._random(entries)
            case ChallengeBody() as body:
                yield from self._challenge(name, body)
            case Go() as body:
                yield onward_line(self._turn(body.way))
            case Ending() as body:
                yield markup.ending_line(body)

    def _passage(self, passage: Passage) -> list[Block]:
        told, gate = self.prose.blocks(passage.text), self.say.gate(passage)
        if not gate:
            return told
        body = told + self._run_on(passage.text, instruction(self._tick(passage)))
        return [{"kind": "aside", "lead": runs(f"Read this if {gate}:"), "body": body}]

    def _tick(self, gated: Way | Passage) -> str:
        return f"Tick {self.say.box('once', gated.once)}." if gated.once else ""

    def _things_gained(self, written: Effects) -> list[Block]:
        """A thing is described where it is found, since its description may give something away."""
        gained = describe.shown(self.game, effects.names_in(written, effects.Gain))
        return [
            {"kind": "thing", "name": capital(name), "body": self.prose.blocks(self.game.things[name])}
            for name in gained
            if self.game.things.get(name)
        ]

    def _turn(self, way: Way, choices: Place | None = None) -> str:
        """Where a way sends the reader, as `rules.ways.lead` has it. One that stays leads to `choices`."""
        own = choices if places.stays(way) else way.go
        if way.via is None:
            if way.back:
                return _BACK
            return "" if own is None else f"turn to {self.say.link(own)}"
        first = f"turn\xa0to\xa0{self.say.link(way.via)}"
        return first if own is None else f"note {self.say.link(own)}, and {first}"

    def _choices_of(self, scene: str) -> Place:
        return ChoicesOf(scene) if ChoicesOf(scene) in self.say.numbers else scene

    def _choices(self, scene: str) -> list[Block]:
        found = []
        for place, way in enumerate(self.game.scenes[scene].ways):
            onward = self._turn(way, self._choices_of(scene))
            if Reply(scene, place) in self.say.numbers:
                way, onward = replace(way, effects={}), f"turn to {self.say.link(Reply(scene, place))}"
            elif places.stays(way) and way.via is None:
                onward = "then choose again"
            found.append(self._way(way, onward, "Only if {}", marker="choice"))
        return found

    def _reply(self, scene: str, way: Way) -> list[Block]:
        told = self.prose.blocks(way.reply) + instruction(*self.say.effects(way.effects))
        return [
            *told,
            *self._things_gained(way.effects),
            onward_line(self._turn(way, self._choices_of(scene))),
        ]

    def _exhibit(self, name: str) -> list[Block]:
        exhibit = self.game.exhibits()[name]
        shown = picture(exhibit.picture, name, "portrait" if name in self.game.people else "scene")
        return shown + self.prose.blocks(exhibit.text) + instruction(_RETURN)

    def _run_on(self, text: str, notes: list[Block]) -> list[Block]:
        """Instructions run on in italics, so text that ends in those, or with no stop, needs a break."""
        if notes and re.search(r"[\w)*}]\s*\Z", text):
            notes[0]["body"].insert(0, "–\xa0")
        return notes

    def _way(self, way: Way, onward: str, when: str, marker: str, lead: str = "") -> Block:
        """`when` is how its conditions are worded."""
        said = self.prose.choice(way.text) if marker == "choice" else self.prose.blocks(way.text)
        if deadly := hazards.barring(self.game, way):
            notes, onward = instruction(f"This way is barred by {listed(map(bold, deadly))}: deadly."), ""
        else:
            notes = instruction(self.say.costs(way.cost), self._tick(way), *self.say.effects(way.effects))
            if gate := self.say.gate(way):
                lead = f"{when.format(gate)}:"
        body = said + self._run_on(way.text, notes) + ([] if deadly else self._things_gained(way.effects))
        return way_line(marker, lead, body, onward)

    def _branch(self, entries: Sequence[Way]) -> Iterator[Block]:
        for place, way in enumerate(entries):
            when, otherwise = ("Otherwise, if {}", "Otherwise:") if place else ("If {}", "")
            yield self._way(way, self._turn(way), when, marker="branch", lead=otherwise)

    def _random(self, entries: Sequence[Way]) -> Iterator[Block]:
        how, rolls = draw_of(self.game, entries, "Roll again if you land on a line that is closed to you.")
        yield how
        indent = max(map(len, rolls))
        for way, roll in zip(entries, rolls, strict=True):
            line = self._way(way, self._turn(way), "Only if {}", marker="roll")
            yield line | {"roll": roll, "indent": indent}

    def _challenge(self, name: str, body: ChallengeBody) -> Iterator[Block]:
        whose = "their " if self.say.those_in(body.setup) else ""
        after = f"count down {whose}{self.w.statuses}" if self.say.counts_down else ""
        yield scene_card(self.say, body.setup, self.game.scenes[name].hazards, after)
        outcomes = [self._outcome(name, body, result, lead) for result, lead in leads(self.say, body).items()]
        wins = [each for each in outcomes if each.won]
        for each in [*_with_steps_once(wins), *outcomes[len(wins) :]]:
            yield each.block()

    def _outcome(self, scene: str, body: ChallengeBody, result: Result, lead: str) -> _Outcome:
        setup, won = body.setup, result != "loss"
        who, way = self.say.those_in(setup), body.outcome(result) or Way()
        learned = self.say.learning(won, who)
        said = self.prose.blocks(way.text) + instruction(*self.say.effects(way.effects, who, first=learned))
        steps = self._chains.after_challenge(scene, setup, way, won)
        onward = self._turn(way)
        if not onward:
            steps.append("If nothing has sent you on, the story stops here.")
        return _Outcome(won, lead, said + self._things_gained(way.effects), steps, onward)

    def _chain_end(self, name: str, won: bool) -> list[Block]:
        way = self._chains.outcome(name, won)
        told = self.prose.blocks(way.text) + instruction(*self._chains.ending(name, won))
        told += self._things_gained(way.effects)
        if way.go is None:
            return told + instruction(_RETURN)
        dropped = "cross out all your noted numbers, then " if notes_numbers(self.game) else ""
        return [*told, onward_line(dropped + self._turn(way))]
