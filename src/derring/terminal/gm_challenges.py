"""A GM's commands for setting challenges up and steering them."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from derring.analysis import live
from derring.game import ChallengeKind
from derring.rules import counters, teams
from derring.table import Refused, State, actions, inputs, lookup, options
from derring.table.open_challenges import AnyOpen, OpenExtended
from derring.terminal import reading
from derring.terminal.command_list import CommandList
from derring.terminal.form import Form
from derring.terminal.session import Session
from derring.text import find, nearest, some_of
from derring.view import describe
from derring.view.table import material
from derring.view.table.chances import chance_view

gm_commands = CommandList(for_gm=True)

_MOST_SUGGESTED = 3
# What may follow the chart's word with no comma, besides traits and heroes.
_SHORT_ANSWER = re.compile(
    rf"\b(?:{'|'.join(reading.SECRET)}|split|personal|timed|open[- ]ended|\d{{1,12}} rounds?)\b",
    re.IGNORECASE,
)


def which(form: Form) -> AnyOpen:
    state = form.session.state
    titles = [each.title for each in state.challenges.values()]
    title = form.one_of("Which?", titles, f"No {state.words.challenge} is open.")
    return lookup.challenge(state, title)


def _gear(sign: str, text: str) -> str | None:
    """The thing in `+rope` or `-armour`."""
    thing = text.removeprefix(sign)
    return thing if thing and thing != text and not thing[0].isdecimal() else None


def _title(form: Form, question: str, chart: Mapping[str, int]) -> str:
    """In `Goblins hard body`, typed with no commas, the title ends where the chart's word begins."""
    state = form.session.state
    lookup.heroes(state, ())
    words = form.parts[0].split() if len(form.parts) == 1 else []
    if place := next((place for place, word in enumerate(words) if place and find(word, chart)), None):
        after = " ".join(words[place + 1 :])
        short, rest = _SHORT_ANSWER.findall(after), inputs.tidy(_SHORT_ANSWER.sub("", after))
        answers = reading.heroes_apart(state, rest) if rest and not reading.heroes(state, rest) else [rest]
        if all(not each or reading.traits(state, each) or reading.heroes(state, each) for each in answers):
            form.parts = [" ".join(words[:place]), words[place], *short, *filter(None, answers)]
    return form.text(question)


def _is_ready_made(form: Form) -> bool:
    """Whether the command has only the name of one of the game's own challenges, and perhaps heroes."""
    state = form.session.state
    others = [part for part in form.parts if not reading.heroes(state, part)]
    return len(others) == 1 and bool(reading.meant(others[0], state.game.challenges))


def _basics(form: Form, chart: Mapping[str, int]) -> tuple[dict[str, Any], str | int | None]:
    """What both kinds share, and the difficulty or DC if it was given in advance."""
    state, words = form.session.state, form.session.words
    chains = form.among(state.chain_dice)
    basics: dict[str, Any] = {
        "secret": form.flag(*reading.SECRET),
        "advantage": tuple(form.take(partial(_gear, "+"))),
        "disadvantage": tuple(form.take(partial(_gear, "-"))),
    }
    figures: list[str | int] = [*form.among(chart), *form.take(reading.whole)]
    basics["heroes"] = form.heroes("Who takes part?", "everyone free")
    known = options.trait_names(state)
    traits = [trait for named in form.take(partial(reading.traits, state)) for trait in named]
    for part in form.parts:
        if near := nearest(part, [*known, *chart, *(hero.name for hero in state.heroes), *state.chain_dice]):
            raise Refused(
                f'Did you mean {near}, not "{part}"? A new {words.trait} needs a less similar name.'
            )
    traits += form.traits(f"Which {words.traits}?", "any")
    if state.chain_dice and not form.quick:
        running = {"none": (), **{name: (name,) for name in state.chain_dice}}
        chains = list(form.pick(f"Which {words.chain} does it count toward?", running, 1))
    return basics | {"traits": tuple(traits), "chains": tuple(chains)}, figures[-1] if figures else None


def _figure(form: Form, question: str, drafts: Mapping[str, live.Draft]) -> str | int:
    """Ask for a difficulty or DC, showing this party's chance at each, for each way of taking it on."""
    state, screen = form.session.state, form.session.screen
    draft = next(iter(drafts.values()))
    chart = live.chart_of(state, draft)
    charts = {way: live.chart(state, each) for way, each in drafts.items()} if state.settings.odds else {}
    screen.show(f"{question} Type a word from the chart, or any number.")
    width = max(map(len, chart))
    for word, figure in chart.items():
        chances = [(way, chance_view(each[word])) for way, each in charts.items()]
        shown = ", ".join(f"{chance.label} {way}" for way, chance in chances if chance)
        screen.show(shown, lead=f"  {word:<{width}} {figure:>3}   ")
    return form.until("", partial(_read_figure, state, draft), find("normal", chart) or next(iter(chart)))


def _read_figure(state: State, draft: live.Draft, answer: str) -> str | int:
    """A number, or a word from the chart or its start. One that the table would refuse is refused here."""
    chart = live.chart_of(state, draft)
    figure: str | int | None = reading.whole(answer)
    if figure is None:
        figure = reading.begun(answer, chart) or lookup.known(answer, chart, "word on the chart")
    live.at(draft, figure).rehearse(state)
    return figure


@gm_commands.add("{words.challenge}", "challenge", "c", about="set up {words.a_challenge}")
def challenge(form: Form) -> None:
    state, words = form.session.state, form.session.words
    chart = state.game.rules.difficulties
    if _is_ready_made(form):
        ready(form)
        return
    title = _title(form, f"What is {words.the_challenge}?", chart)
    kinds = {word: kind for kind in get_args(ChallengeKind) for word in (kind, getattr(words, kind))}
    kind = next((kinds[word] for word in form.among(kinds)), None)
    split, personal = form.flag("split"), form.flag("personal")
    basics, difficulty = _basics(form, chart)
    draft = actions.StartChallenge(title, 1, kind, split, **basics)
    taking_part = basics["heroes"] or state.free(state.present())
    undecided = len(set(taking_part)) < len(state.present()) and not (split or personal)
    if difficulty is None:
        ways = {"personal": draft, "split": replace(draft, split=True)} if undecided else {"to win": draft}
        difficulty = _figure(form, "How hard is it?", ways)
        if undecided:
            asides = ["it is meant for them alone", f"they face the whole team’s {words.inertia}"]
            split = Form(form.session).pick("Which is it?", {"personal": False, "split": True}, 1, asides)
    form.do(replace(draft, difficulty=difficulty, split=split))


@gm_commands.add(
    "{words.extended_challenge}",
    "extended challenge",
    "extended",
    "x",
    about="set up {words.a_extended_challenge}",
    needs="extended challenges",
)
def extended(form: Form) -> None:
    state, words = form.session.state, form.session.words
    if _is_ready_made(form):
        ready(form)
        return
    title = _title(form, "What is the work?", state.game.rules.dcs)
    rounds = form.take(partial(reading.counted, units=[words.rounds, words.round, "rounds", "round", "r"]))
    open_ended = form.flag("open-ended", "open ended", "open")
    form.flag("timed")
    basics, dc = _basics(form, state.game.rules.dcs)
    draft = actions.StartExtended(title, 1, open_ended=open_ended, **basics)
    draft = replace(
        draft, rounds=rounds[-1] if rounds else form.number(f"How many {words.rounds}?", draft.rounds)
    )
    if not form.quick:
        asides = ["short of the target at the end is a loss", "it goes on, and may finish late"]
        draft = replace(
            draft, open_ended=form.pick("Is time up then?", {"timed": False, "open-ended": True}, 1, asides)
        )
    if dc is None:
        way = "to finish in time" if draft.open_ended else "to win"
        dc = _figure(form, f"Which {words.dc}?", {way: replace(draft, open_ended=False)})
    form.do(replace(draft, dc=dc))


def _about(session: Session, name: str) -> str:
    ready = session.state.game.challenges[name]
    about = describe.setup(session.seat.game_as_cast(), replace(ready.setup, chains=()))
    is_affordable = counters.can_pay(session.state, ready.cost)
    cost = describe.cost(material.full_price(session.seat, ready), is_affordable)
    return "; ".join(filter(None, [about, cost, material.played(session.seat, name)]))


def _pick_ready(form: Form, names: list[str]) -> str:
    state = form.session.state
    if not names:
        raise Refused(f"No ready-made {state.words.challenge} is open just now.")
    asides = [_about(form.session, name) for name in names]
    if len(names) == 1 < len(state.game.challenges) and not form.quick:
        return form.known("Which?", names, asides)
    return form.pick("Which?", {name: name for name in names}, None, asides)


@gm_commands.add("ready", about="start a ready-made {words.challenge}", needs="ready-made challenges")
def ready(form: Form) -> None:
    state = form.session.state
    known = state.game.challenges
    lists_all = form.flag("all")
    secret = form.flag(*reading.SECRET)
    heroes, chains = form.aimed_at(known), tuple(form.among(state.chain_dice))
    views = material.ready_made(form.session.seat)
    is_open = [each.name for each in views if each.is_open]
    in_sight = is_open if lists_all else [each.name for each in views if each.in_sight]
    if typed := ", ".join(form.parts):
        form.parts.clear()
        what = f"ready-made {state.words.challenge}"
        name = reading.listed_name(typed, in_sight) or reading.meant(typed, known)
        if name is None:
            fitting = reading.with_words(typed, in_sight) or reading.with_words(typed, is_open)
            if not fitting and reading.with_words(typed, known):
                instead = f" Try {some_of(in_sight, _MOST_SUGGESTED)}." if in_sight else ""
                raise Refused(f"That isn’t open just now.{instead}")
            name = _pick_ready(form, fitting or [lookup.known(typed, known, what)])
    else:
        if len(in_sight) < len(is_open):
            more = len(is_open) - len(in_sight)
            form.session.screen.show(f'"ready all" lists {more} more that you can’t pay for.', "dim")
        name = _pick_ready(form, in_sight or is_open)
    groups = teams.groups(state, known[name].setup)
    if not heroes and len(groups) > 1:
        heroes = form.heroes(f"It is for {state.words.count(len(groups[0]), 'hero')}. Who?", None)
    form.do(actions.StartReadyMade(name, heroes=heroes, chains=chains, secret=secret))


@gm_commands.add("flee", "give up", about="give {words.a_challenge} up, which is a loss")
def flee(form: Form) -> None:
    form.do(actions.Flee(challenge=which(form).id))


@gm_commands.add("call off", about="end {words.a_challenge} with no winner")
def call_off(form: Form) -> None:
    form.do(actions.CallOff(challenge=which(form).id))


def _rule(form: Form, allowed: bool) -> None:
    session = form.session
    hero = next(iter(form.aimed_at()), session.hero)
    challenge = None if hero is None else session.state.challenge_of(hero)
    if hero is None or not isinstance(challenge, OpenExtended):
        raise Refused(f"That is only for a mixed {session.words.extended_challenge}.")
    proposed = hero in challenge.proposals and not form.parts
    question = f"Which {session.words.trait}, for {session.seat.name(hero)}?"
    form.do(actions.Rule(hero, allowed, None if proposed else form.text(question)))


@gm_commands.add("allow", about='allow {words.a_trait}: "allow lore for Ana"', needs="extended challenges")
def allow(form: Form) -> None:
    _rule(form, True)


@gm_commands.add("refuse", about="refuse {words.a_trait} for this {words.round}", needs="extended challenges")
def refuse(form: Form) -> None:
    _rule(form, False)
