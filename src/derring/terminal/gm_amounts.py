"""A GM's commands for gear, experience, counters and clocks."""

import re

from derring.game import limits
from derring.rules import amounts
from derring.table import Refused, State, actions, lookup
from derring.terminal import reading, sheets
from derring.terminal.command_list import Command, CommandList
from derring.terminal.form import Form
from derring.text import capital, find

gm_commands = CommandList(for_gm=True)

_USUAL_SEGMENTS = 6
_SECRECY = {"secret": True, "hidden": True, "hide": True, "shown": False, "show": False, "reveal": False}
# What may follow a counter's name with no comma.
_LAST_ANSWER = re.compile(
    rf"(.+?) ((?:max |of |to |= ?|[+-])?\d[\d,]*(?: segments)?|{'|'.join(_SECRECY)})", re.IGNORECASE
)


def _with_the_rest(form: Form, thing: str) -> str:
    """The table tells several things from one that has a comma in its name."""
    others, form.parts = form.parts, []
    return ", ".join([thing, *others])


def _is_shared(form: Form, thing: str) -> bool:
    """Whether it is an amount of a counter, which is nobody's in particular."""
    _, noun = amounts.split(thing)
    return not form.parts and bool(amounts.same_noun(noun, form.session.state.game.counters))


@gm_commands.add("give", about='give gear or an amount: "give 50 credits to Ana"')
def give(form: Form) -> None:
    """People "give" advantage, statuses and experience too, and none of those is gear."""
    state, words = form.session.state, form.session.words
    heroes = form.aimed_at(lookup.known_things(state), "to")
    thing = form.text("Give what?")
    if not _is_shared(form, thing):
        heroes = heroes or form.heroes("To whom?")
    experience = words.experience, "experience", *reading.XP
    points = 1 if find(thing, experience) else reading.counted(thing, experience)
    edges = {words.advantage: True, "advantage": True, words.disadvantage: False, "disadvantage": False}
    if points is not None:
        form.do(actions.Reward(points, heroes))
    elif edge := find(thing, edges):
        form.do(actions.AddCondition(edges[edge], ", ".join(form.rest("Why?")), heroes))
    elif find(thing, state.game.statuses):
        form.do(actions.GiveStatus(thing, heroes))
    else:
        form.do(actions.Give(_with_the_rest(form, thing), heroes))


def _says_all(state: State, text: str) -> bool:
    """The "all" of `all credits` is how many, with nobody named. In `all 5 credits` it is everybody."""
    rest = reading.after(text, ["all"])
    return rest is not None and not rest[0].isdecimal() and reading.heroes_apart(state, text)[0] == rest


@gm_commands.add("take", about="take it away")
def take(form: Form) -> None:
    state = form.session.state
    heroes = form.aimed_at(
        [*state.things(), *(part for part in form.parts if _says_all(state, part))], "from"
    )
    if form.parts:
        thing = _with_the_rest(form, form.text(""))
    else:
        thing = form.one_of("Take what?", state.things(), "Nobody has anything.")
        if any(state.amount(hero, thing) > 1 for hero in heroes or state.everyone()):
            thing = f"{form.ask('How many? A number, or all.', 1)} {thing}"
    if not _is_shared(form, thing):
        heroes = heroes or form.heroes("From whom?")
    form.do(actions.Take(thing, heroes))


@gm_commands.add("xp", "{words.experience}", "reward", about='reward the party: "xp 2"', needs="levels")
def reward(form: Form) -> None:
    words = form.session.words
    heroes = form.aimed_at()
    points = form.number(f"How much {words.experience}?")
    form.do(actions.Reward(points, heroes or form.heroes("For whom?")))


def is_unmistakable(state: State, command: Command, rest: str) -> bool:
    """Whether these words hand something over: they open with an amount, or end by saying to or from whom.

    The amount may come after a hero, as in `Bo 50 gold`.
    """
    links = {give: "to", take: "from", reward: "for"}
    link = next((word for run, word in links.items() if command.run is run), None)
    if link is None:
        return False
    thing, _, whom = rest.rpartition(f" {link} ")
    opening = reading.heroes_apart(state, rest)[0]
    return opening[:1].isdecimal() or bool(thing and reading.heroes(state, whom))


def _name(form: Form, what: str) -> str:
    """In `doom 6 secret`, typed with no commas, the answers are taken off the end of the name."""
    state = form.session.state
    known = state.game.counters
    name = form.known_or_new(f"Which {what}?", {name: f"{state.counter(name):,}" for name in known})
    while not reading.meant(name, known) and (found := _LAST_ANSWER.fullmatch(name)):
        name = found[1]
        form.parts.insert(0, found[2])
    # Only a counter that is there already can be shown as a number, so `room number` may be a new one.
    rest, _, last = name.rpartition(" ")
    if not reading.meant(name, known) and find(last, ["number"]) and reading.meant(rest, known):
        name = rest
        form.parts.insert(0, last)
    return reading.meant(name, known) or name


def _number(text: str | None) -> int | None:
    return reading.whole((text or "").replace(",", ""))


def _last(numbers: list[int]) -> int | None:
    return numbers[-1] if numbers else None


def _secrecy(form: Form) -> bool | None:
    given = form.among(_SECRECY)
    return _SECRECY[given[-1]] if given else None


def _is_new_secret(form: Form, secret: bool | None) -> bool:
    if secret is not None:
        return secret
    return form.pick("Who sees it?", {"everybody": False, "only you": True}, 1)


def _step(form: Form) -> int | None:
    """A number with a sign moves a counter."""
    return _last(form.take(lambda part: _number(part) if part[0] in "+-" else None))


def _value(form: Form) -> int | None:
    return _last(form.take(lambda part: _number(reading.after(part, ["to"]) or part.removeprefix("="))))


def _require_known(form: Form, name: str) -> str:
    return lookup.known(name, form.session.state.game.counters, "counter")


@gm_commands.add("counter", about='add a counter, or move one: "counter food +2"')
def counter(form: Form) -> None:
    name = _name(form, "counter")
    is_known = name in form.session.state.game.counters
    if is_known and not form.parts:
        form.parts = [form.ask("Move it, as +1 or -1, or type its new value.", "+1")]
    secret, by = _secrecy(form), _step(form)
    if by is not None and secret is None:
        form.do(actions.MoveCounter(_require_known(form, name), by))
    elif by is not None:
        raise Refused("Move it and change who sees it one at a time.")
    elif not is_known:
        most = _last(form.take(lambda part: _number(reading.after(part, ["max", "of"]))))
        start = _value(form)
        start = form.number("Where does it start?", 0) if start is None else start
        form.do(actions.AddCounter(name, start, most, secret=_is_new_secret(form, secret)))
    elif secret is not None:
        form.do(actions.ShowCounter(name, secret))
    elif (value := _value(form)) is not None:
        form.do(actions.Correct("counter", value, name=name))
    elif form.flag("number"):
        form.do(actions.ShowCounter(name, clock=False))
    else:
        raise Refused(f'Type "counter {name} +1", a new value, "hidden" or "shown".')


@gm_commands.add("clock", about='show a counter as a clock, or add one: "clock the alarm 6"')
def clock(form: Form) -> None:
    known = form.session.state.game.counters
    name = _name(form, "clock")
    if (by := _step(form)) is not None:
        form.do(actions.MoveCounter(_require_known(form, name), by))
        return
    secret = _secrecy(form)
    given = form.take(
        lambda part: reading.counted(part, ["segments"]) or _number(reading.after(part, ["of"]))
    )
    segments = _last(given + form.take(reading.whole))
    if segments is None and (
        name not in known or not (known[name].clock or known[name].max in limits.SEGMENTS)
    ):
        segments = form.number("How many segments?", _USUAL_SEGMENTS)
    if name in known:
        form.do(actions.ShowCounter(name, secret, True, segments))
    else:
        form.do(actions.AddCounter(name, 0, segments, clock=True, secret=_is_new_secret(form, secret)))


@gm_commands.add("tick", about="fill a clock’s next segment")
def tick(form: Form) -> None:
    known = form.session.state.game.counters
    if form.parts:
        name = _name(form, "clock")
    else:
        clocks = [name for name, each in known.items() if each.clock]
        name = form.one_of("Which clock?", clocks, 'There is no clock. "clock" adds one.')
    by = _last(form.take(_number))
    form.do(actions.MoveCounter(name, 1 if by is None else by))


@gm_commands.add("counters", "clocks", about="list every counter, even the empty and the hidden")
def list_counters(form: Form) -> None:
    form.finish()
    tallies = form.session.view().tallies
    if not tallies:
        raise Refused('There are no counters. "counter" or "clock" adds one.')
    for each in tallies:
        form.session.screen.show(capital(sheets.tally(each)), lead="  - ")
