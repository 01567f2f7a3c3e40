"""A GM's commands for advantage, statuses, hazards, havens and chains."""

from collections.abc import Collection
from typing import Literal

from derring.game import Hazard, Status, StatusKind
from derring.table import Refused, actions, inputs
from derring.terminal import reading
from derring.terminal.command_list import CommandList
from derring.terminal.form import Form
from derring.terminal.gm_challenges import which
from derring.text import find, fold
from derring.view import describe

gm_commands = CommandList(for_gm=True)

_VERDICTS = {"won": True, "win": True, "lost": False, "loss": False, "lose": False}


def _condition(form: Form, advantage: bool) -> None:
    heroes = form.aimed_at() or form.heroes("For whom?")
    form.do(actions.AddCondition(advantage, ", ".join(form.rest("Why?")), heroes))


@gm_commands.add("{words.advantage}", "advantage", about="add {words.advantage}, with a reason")
def advantage(form: Form) -> None:
    _condition(form, True)


@gm_commands.add("{words.disadvantage}", "disadvantage", about="add {words.disadvantage}")
def disadvantage(form: Form) -> None:
    _condition(form, False)


@gm_commands.add("clear", about="take both of those away")
def clear(form: Form) -> None:
    form.do(actions.ClearConditions(form.heroes("For whom?")))


def _new_status(form: Form, name: str) -> Status:
    state, words = form.session.state, form.session.words
    kinds = {words.status_kind(kind): kind for kind in state.game.rules.status_kinds}
    own = {"buff": words.buff, "minor": words.minor, "major": words.major, "epic": words.epic}
    short: dict[str, StatusKind] = {word: kind for kind in kinds.values() for word in (kind, own[kind])}
    given = form.among(short)
    kind = short[given[-1]] if given else form.pick(f"What kind of {words.status} is {name}?", kinds)
    remedies, lasts = form.marked(words.remedy, "remedy"), form.marked("lasts")
    chains = form.among(state.game.chains)
    traits = form.traits(f"Which {words.traits} does it affect?", None)
    if not form.quick and kind == "major":
        remedies = inputs.parts_of(form.ask(f"Its {words.remedy}, if it has one:", ""))
    elif not form.quick and kind == "buff":
        lasts = [form.ask(f"For how many {words.challenges}? A number, or always.", 1)]
    elif not form.quick and kind == "epic" and state.game.chains:
        known_chains = {**{chain: [chain] for chain in state.game.chains}, "none of these": []}
        chains = form.pick(f"Winning which {words.chain} ends it?", known_chains, 1)
    count = reading.whole(lasts[-1]) if lasts else 1
    if count is None and fold(lasts[-1]) != "always":
        raise Refused(f"It lasts a number of {words.challenges}, or always.")
    return Status(kind, tuple(traits), tuple(remedies), chains[-1] if chains else None, count)


@gm_commands.add("{words.status}", "status", about="give {words.a_status}, or make one up", needs="statuses")
def status(form: Form) -> None:
    known = {name: form.session.seat.status(name) for name in form.session.state.game.statuses}
    heroes = form.aimed_at(known)
    name = form.known_or_new(f"Which {form.session.words.status}?", known)
    new = None if find(name, known) else _new_status(form, name)
    form.do(actions.GiveStatus(name, heroes or form.heroes("For whom?"), new))


@gm_commands.add("cure", about="cure {words.a_status}", needs="statuses")
def cure(form: Form) -> None:
    state = form.session.state
    heroes = form.aimed_at(state.game.statuses)
    held = list(
        dict.fromkeys(name for hero in heroes or state.everyone() for name in state.sheets[hero].statuses)
    )
    name = form.one_of("Cure what?", held, f"Nobody {'named ' if heroes else ''}has {state.words.a_status}.")
    form.do(actions.Cure(name, heroes or form.heroes("For whom?")))


@gm_commands.add("{words.hazard}", "hazard", about="enter {words.a_hazard}, or make one up", needs="hazards")
def hazard(form: Form) -> None:
    game = form.session.state.game
    known = {name: describe.hazard(game, name) for name in game.hazards}
    heroes = form.aimed_at(known)
    name = form.known_or_new(f"Which {form.session.words.hazard}?", known)
    new = None
    if not find(name, known):
        deadly = form.flag("deadly")
        new = Hazard(tuple(form.rest("What gear or ability protects from it, if any?")), deadly)
    form.do(actions.EnterHazard(name, heroes or form.heroes("Who enters it?"), new))


@gm_commands.add("leave", about="leave {words.a_hazard}", needs="hazards")
def leave(form: Form) -> None:
    state = form.session.state
    heroes = form.aimed_at(state.game.hazards)
    entered = list(dict.fromkeys(name for sheet in state.sheets for name in sheet.hazards))
    name = form.one_of("Leave which?", entered, f"Nobody is in {state.words.a_hazard}.")
    form.do(actions.LeaveHazard(name, heroes or form.heroes("Who leaves?")))


@gm_commands.add("{words.haven}", "haven", about="visit {words.a_haven}", needs="havens")
def haven(form: Form) -> None:
    known = dict.fromkeys(form.session.state.game.havens, "")
    heroes = form.aimed_at(known)
    name = form.known_or_new("Where?", known, "")
    fitting = reading.with_words(name, known) if name else []
    name = fitting[0] if len(fitting) == 1 and not find(name, known) else name
    form.do(actions.VisitHaven(name, heroes or form.heroes("Who goes there?")))


@gm_commands.add("{words.chain}", "chain", about="start {words.a_chain}", needs="chains")
def chain(form: Form) -> None:
    state, words = form.session.state, form.session.words
    secret = form.flag(*reading.SECRET)
    waiting = {name: each.kind or "" for name, each in state.game.chains.items() if not state.chain_die(name)}
    name = form.known_or_new(f"Which {words.chain}?", waiting)
    if known := reading.meant(name, state.game.chains):
        form.do(actions.StartChain(known, secret=secret))
        return
    kinds: dict[str, Literal["threat", "opportunity"]] = {"threat": "threat", "opportunity": "opportunity"}
    kind = form.pick("Is it a threat or an opportunity?", kinds, 1)
    die = form.take(lambda part: reading.whole(reading.after(part, ["die"]) or ""))
    goal = form.rest("What is its objective? Say it in words, or give a number of wins.", None)
    wins = [count for part in goal if (count := _wins(part)) is not None]
    objective = ", ".join(part for part in goal if _wins(part) is None)
    form.do(
        actions.StartChain(
            name, objective, wins[-1] if wins else None, kind, die[-1] if die else None, secret=secret
        )
    )


def _wins(text: str) -> int | None:
    return reading.whole(text) if text.isdecimal() else reading.counted(text, ["wins", "win"])


def _tie(form: Form, tied: bool) -> None:
    state = form.session.state
    chain = form.one_of(
        f"Which {state.words.chain}?", list(state.chain_dice), f"No {state.words.chain} is running."
    )
    form.do(actions.Tie(chain, tied, challenge=which(form).id))


@gm_commands.add("tie", about="make {words.a_challenge} count toward {words.a_chain}", needs="chains")
def tie(form: Form) -> None:
    _tie(form, True)


@gm_commands.add("untie", about="stop it counting", needs="chains")
def untie(form: Form) -> None:
    _tie(form, False)


def _verdict_apart(text: str, chains: Collection[str]) -> list[str]:
    """`the flood won` as `the flood` and `won`."""
    name, _, verdict = text.rpartition(" ")
    return [name, verdict] if fold(verdict) in _VERDICTS and reading.meant(name, chains) else [text]


@gm_commands.add("judge", about="declare {words.a_chain} won or lost", needs="chains")
def judge(form: Form) -> None:
    state = form.session.state
    verdicts = {"won": True, "lost": False}
    form.parts = [piece for part in form.parts for piece in _verdict_apart(part, state.chain_dice)]
    given = form.take(lambda part: _VERDICTS.get(fold(part)))
    name = form.one_of("Which?", list(state.chain_dice), f"No {state.words.chain} is running.")
    form.do(actions.Judge(name, given[-1] if given else form.pick("How does it end?", verdicts)))
