"""Scenes, chains and ready-made challenges, each with all that a GM needs to run it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from derring.game import (
    AnySetup,
    Branch,
    ChallengeBody,
    Choices,
    Ending,
    Gate,
    Go,
    Passage,
    Price,
    Random,
    Way,
    limits,
)
from derring.publish.booklet import places
from derring.publish.booklet.cards import scene_card
from derring.publish.booklet.chain_steps import ChainSteps
from derring.publish.booklet.dice_tables import draw_of
from derring.publish.booklet.gamebook import leads
from derring.publish.booklet.markup import Block, ending_line, instruction, onward_line, runs, steps, way_line
from derring.publish.module.chances import chance_lines
from derring.publish.module.order import leads_to
from derring.publish.module.phrases import GmPhrases
from derring.rules import chains, conditions, hazards
from derring.rules.braces import Braces
from derring.rules.wording import bold, escaped
from derring.text import capital, fold, listed, some_of
from derring.view import describe

Section = dict[str, Any]

_MOST_NAMED = 6


def section(anchor: int, title: str, body: list[Block], aside: str = "") -> Section:
    return {"anchor": anchor, "title": title, "aside": aside, "body": body, "tick": False}


def boxed(body: list[Block]) -> list[Block]:
    return [{"kind": "boxed", "body": body}] if body else []


def gm_note(say: GmPhrases, text: str) -> list[Block]:
    body = say.prose.blocks(text)
    return [{"kind": "gm-note", "label": say.words.Gm, "body": body}] if body else []


def _small(words: str) -> Block:
    return {"kind": "small", "body": runs(words)}


class Scenes:
    def __init__(self, say: GmPhrases) -> None:
        self.say, self.game, self.prose = say, say.game, say.prose
        self._chains, self._braces = ChainSteps(say), Braces(say.game)
        self._remembered = places.visits_asked_about(say.game)
        self._sources: dict[str, list[str]] = {name: [] for name in say.game.scenes}
        for name in say.game.scenes:
            for to in leads_to(say.game, name):
                if to != name:
                    self._sources[to].append(name)

    def scene(self, name: str) -> Section:
        title = self.say.titles[name]
        aside = "" if fold(title) == fold(name) else name
        made = section(self.say.anchors["scene", name], title, list(self._scene(name)), aside)
        return made | {"tick": name in self._remembered}

    def ready_made(self, name: str) -> Section:
        ready, say = self.game.challenges[name], self.say
        setup = ready.setup
        body = self._aloud(ready.text) + gm_note(say, ready.gm)
        body += self._terms(ready.gate, ready.cost)
        body.append(self._card(setup, None))
        for lead, way in (("If they win:", ready.win), ("If they lose:", ready.loss)):
            if told := self._aloud(way.text) + instruction(*say.effects(way.effects, say.those_in(setup))):
                body.append(way_line("outcome", lead, told, ""))
        texts = ready.text, ready.gm, ready.win.text, ready.loss.text
        return section(say.anchors["challenge", name], capital(name), body + self._tables(texts))

    def trade(self, name: str) -> Section:
        trade, say = self.game.trades[name], self.say
        way = trade.way
        body = self._aloud(way.text) + gm_note(say, trade.gm)
        where = f"Only at {say.w.a_haven}." if trade.haven else ""
        body += self._terms(way.gate, way.cost, where, *say.effects(way.effects)) + self._aloud(way.reply)
        body += self._tables([way.text, trade.gm, way.reply])
        return section(say.anchors["trade", name], capital(name), body)

    def _terms(self, gate: Gate, cost: Price, *more: str) -> list[Block]:
        asked = conditions.gate_as_told(self.say, gate)
        return instruction(f"Only if {asked}." if asked else "", self.say.costs(cost), *more)

    def chain(self, name: str) -> Section:
        chain, say = self.game.chains[name], self.say
        goal = chain.objective
        objective = escaped(describe.objective(self.game, name).rstrip("."))
        if goal.beat:
            objective = f"win at {listed(map(say.scene, goal.beat))}"
        elif goal.reach is not None:
            objective = f"reach {say.scene(goal.reach)}"
        body = self.prose.blocks(chain.text) + instruction(
            "It runs from the start." if chain.running else "",
            f"Its {say.die(name)} starts at {chain.die}, and it is lost at {chains.LOSING_DIE}.",
            f"After a related win, {chains.after_a_win(chain.die, 'it', str(chain.die))}.",
            f"After a related loss, {chains.after_a_loss(chain.die, 'it')}.",
            f"Objective: {objective}.",
            "You judge when that is met." if goal.text else "",
        )
        for lead, won in (("When it is won:", True), ("When it is lost:", False)):
            way = self._chains.outcome(name, won)
            told = self._aloud(way.text) + instruction(*self._chains.ending(name, won))
            body.append(way_line("outcome", lead, told, self._onward(way, "play on")))
        body += self._tables([chain.text, chain.win.text, chain.loss.text])
        return section(say.anchors["chain", name], capital(name), body, chain.kind or "")

    def _scene(self, name: str) -> Iterator[Block]:
        scene, say = self.game.scenes[name], self.say
        yield _small(self._whence(name))
        yield from self._passages(scene.passages)
        yield from gm_note(say, scene.gm)
        texts = [scene.gm, *(each.text for each in scene.passages)]
        yield from self._tables(texts + [text for way in scene.ways for text in (way.text, way.reply)])
        dangers = [f"{say.w.Hazard}: {self._hazard(each)}." for each in scene.hazards]
        if isinstance(scene.body, ChallengeBody):
            # Its card has them.
            dangers = []
        yield from instruction(say.haven() if scene.haven else "", *dangers, *say.effects(scene.effects))
        yield from steps(self._chains.on_reaching(name))
        match scene.body:
            case Choices(choices):
                yield from map(self._choice, choices)
            case Branch(entries):
                for place, way in enumerate(entries):
                    when = self._when(way, "otherwise, if" if place else "if")
                    yield self._entry(way, when or ("Otherwise:" if place else ""))
            case Random(entries):
                yield from self._random(entries)
            case ChallengeBody() as body:
                yield from self._challenge(name, body)
            case Go() as body:
                yield onward_line(self._onward(body.way))
            case Ending() as body:
                yield ending_line(body)

    def _whence(self, name: str) -> str:
        sources = self._sources[name]
        if name == self.game.start:
            return "The story starts here."
        if not sources:
            return "No scene leads here."
        return f"From {some_of(list(map(self.say.scene, sources)), _MOST_NAMED)}"

    def _hazard(self, name: str) -> str:
        return f"{bold(name)} ({escaped(describe.hazard(self.game, name))})"

    def _tables(self, texts: Sequence[str]) -> list[Block]:
        names = dict.fromkeys(name for text in texts for name in self._braces.tables_in(text))
        named = listed(self.say.named("table", name) for name in names)
        return [_small(f"To roll on: {named}")] if named else []

    def _aloud(self, text: str) -> list[Block]:
        return boxed(self.prose.blocks(text))

    def _passages(self, passages: Sequence[Passage]) -> list[Block]:
        """They share a box, in which each that isn't always read says when it is."""
        body: list[Block] = []
        for passage in passages:
            told, when = self.prose.blocks(passage.text), self._when(passage, "if")
            body += [{"kind": "cue", "lead": runs(when), "body": told}] if when and told else told
        return boxed(body)

    def _when(self, gated: Way | Passage, word: str) -> str:
        gate = self.say.gate(gated)
        if gated.once:
            first = "otherwise, once only" if word.startswith("otherwise") else "once only"
            return capital(f"{first}, if {gate}:" if gate else f"{first}:")
        return capital(f"{word} {gate}:") if gate else ""

    def _onward(self, way: Way, otherwise: str = "") -> str:
        """`otherwise` is for a way that names nowhere of its own."""
        own = otherwise if way.go is None else f"go to {self.say.scene(way.go)}"
        if way.back:
            own = "go back to whatever sent them"
        if way.via is None:
            return own
        return f"run {self.say.scene(way.via)}" + (f", then {own}" if own else "")

    def _way(self, way: Way, marker: str, lead: str, said: list[Block], otherwise: str = "") -> Block:
        if deadly := hazards.barring(self.game, way):
            barred = f"The way to {self.say.scene(way.first_scene or '')} is barred by"
            return way_line(
                marker, lead, said + instruction(f"{barred} {listed(map(bold, deadly))}: deadly."), ""
            )
        price, orders = self.say.costs(way.cost), self.say.effects(way.effects)
        if way.reply:
            after = instruction(price) + self._aloud(way.reply) + instruction(*orders)
        else:
            after = instruction(price, *orders)
        if marker == "choice" and after and after[0]["kind"] == "instruction":
            after[0]["body"].insert(0, "–\xa0")
        return way_line(marker, lead, said + after, self._onward(way, otherwise))

    def _choice(self, way: Way) -> Block:
        said = self.prose.choice(way.text)
        return self._way(way, "choice", self._when(way, "only if"), said, "choose again")

    def _entry(self, way: Way, lead: str) -> Block:
        return self._way(way, "branch", lead, self._aloud(way.text))

    def _random(self, entries: Sequence[Way]) -> Iterator[Block]:
        how, rolls = draw_of(self.game, entries, "Roll again for a line that is closed.")
        yield how
        for way, roll in zip(entries, rolls, strict=True):
            yield self._entry(way, f"**On {roll}.** {self._when(way, 'only if')}".strip())

    def _card(self, setup: AnySetup, scene: str | None) -> Block:
        say, game = self.say, self.game
        if setup.participants is None and len(game.heroes) > limits.TEAM[-1]:
            setup = replace(setup, participants=limits.TEAM[-1])
        after = f"count down their {say.w.statuses}" if say.counts_down else ""
        card = scene_card(say, setup, game.scenes[scene].hazards if scene else (), after)
        lines = chance_lines(say, setup, scene)
        if setup.chains:
            lines.append((say.words.Chain, listed(say.named("chain", name) for name in setup.chains)))
        return card | {"lines": [(label, runs(line)) for label, line in lines] + card["lines"]}

    def _challenge(self, name: str, body: ChallengeBody) -> Iterator[Block]:
        setup, say = body.setup, self.say
        yield self._card(setup, name)
        for result, lead in leads(say, body).items():
            way, won = body.outcome(result) or Way(), result != "loss"
            who = say.those_in(setup)
            told = self._aloud(way.text) + instruction(*say.effects(way.effects, who, say.learning(won, who)))
            moves = self._chains.after_challenge(name, setup, way, won)
            onward = self._onward(way, "no way on is written")
            if moves and moves[-1].endswith("instead."):
                onward = f"otherwise {onward}"
            yield way_line("outcome", f"{lead}:", told + steps(moves), onward)
