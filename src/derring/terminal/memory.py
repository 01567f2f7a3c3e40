"""The notebook of people, places and threads, and the recap."""

import re
from typing import NamedTuple

from derring.table import Refused, actions, inputs
from derring.table.memos import Memo, MemoKind
from derring.terminal import material, reading
from derring.terminal.command_list import Command, CommandList
from derring.terminal.form import Form
from derring.terminal.session import Session
from derring.view.recap import recap
from derring.view.table.material import find as search

commands = CommandList()
gm_commands = CommandList(for_gm=True)

# At the start of a clause the word opens the secret side, so a slip hides too much rather than too little.
_SECRET = re.compile(r"(?:^|[,;:(]|(?<=[.!?]))\s*secret(?:ly)?\b:?|\bsecret:", re.IGNORECASE)
_HIDDEN = re.compile(r"(?:^|,)\s*hidden\s*(?:(?=[,;])|[.!]?$)", re.IGNORECASE)
_NAME = re.compile(
    r"""\s*(?:"([^"]+)"|((?:(?!\(?secret:)[^,;:?])*\??))[\s,;:]*(.*)""", re.DOTALL | re.IGNORECASE
)
_NONE = 'The notebook has nothing of yours yet. "person", "place" and "thread" add to it.'


class Written(NamedTuple):
    text: str
    secret: str
    hidden: bool


def _name_and_rest(typed: str) -> tuple[str, str]:
    """A name ends at a comma, a colon or a question mark, unless it is in quotes."""
    found = _NAME.match(typed)
    assert found is not None
    return found[1] or found[2].strip(), found[3]


def _sides(typed: str) -> Written:
    """`runs the ferry, secret: the reeve's sister`. With nothing after it, `secret` hides the whole."""
    typed, hidden = _HIDDEN.subn("", typed)
    text, *secrets = _SECRET.split(typed, maxsplit=1)
    secret = "".join(secrets).lstrip(" ,.!").rstrip(" ,")
    if "(" not in secret:
        secret = secret.removesuffix(")")
    return Written(text.strip(" ,"), secret, bool(hidden or (secrets and not secret)))


def _add(form: Form, kind: MemoKind) -> None:
    if form.typed:
        name, rest = _name_and_rest(form.typed)
        # `The crypt hidden` lacks only a comma. A thread may well ask where something is hidden.
        if kind != "thread" and name.endswith(" hidden") and not form.typed.startswith('"'):
            name, rest = name.removesuffix(" hidden"), f"hidden, {rest}"
        written = _sides(rest)
    else:
        name = form.ask("What is still open?" if kind == "thread" else "Name:")
        text = form.ask("What do the players know?", "")
        secret = form.ask("Its secret side, if it has one:", "")
        written = Written(text, secret, form.pick("Tell the players now?", {"yes": False, "no": True}, 1))
    form.session.do(actions.Remember(kind, name, *written))


@gm_commands.add("person", about='remember somebody: "person Oda, rows the ferry, secret: a spy"')
def person(form: Form) -> None:
    _add(form, "person")


@gm_commands.add("place", about="remember a place")
def place(form: Form) -> None:
    _add(form, "place")


@gm_commands.add("thread", about="open a thread, to come back to")
def thread(form: Form) -> None:
    _add(form, "thread")


def _aimed_at(form: Form, among: list[Memo], none: str) -> tuple[str, str]:
    """A name, and what was typed after it. Any words that only one of them has will do for its name."""
    names = [each.name for each in among]
    if not form.typed:
        if not names:
            raise Refused(none)
        return form.known("Which?", names), ""
    if whole := reading.meant(form.typed, names):
        return whole, ""
    typed, rest = _name_and_rest(form.typed)
    return reading.meant(typed, names) or material.named_by_part(typed, names) or typed, rest


def _memos(form: Form) -> list[Memo]:
    return list(form.session.state.memos.values())


@gm_commands.add("edit", about="change a person, a place or a thread")
def edit(form: Form) -> None:
    name, rest = _aimed_at(form, _memos(form), _NONE)
    was = form.session.state.memos.get(name)
    if was and not rest:
        new_name = form.ask("Name:", was.name)
        text = form.ask('What do the players know? "-" is for nothing.', was.text)
        secret = form.ask("Its secret side:", was.secret_side)
        action = actions.Rewrite(name, new_name, _unless_dash(text), _unless_dash(secret))
    else:
        text, secret, hidden = _sides(rest)
        if hidden:
            raise Refused('Only a new one can be hidden. For a secret side, put it after "secret:".')
        action = actions.Rewrite(name, text=text or None, secret=secret or None)
    form.session.do(action)


def _unless_dash(answer: str) -> str:
    return "" if answer == "-" else answer


def _set_closed(form: Form, closed: bool) -> None:
    threads = [each for each in _memos(form) if each.kind == "thread" and each.closed != closed]
    name, how = _aimed_at(form, threads, f"No thread is {'open' if closed else 'closed'}.")
    if _SECRET.search(how):
        raise Refused('Players would be told all of that. "edit" changes the secret side.')
    form.session.do(actions.CloseThread(name, how, closed))


@gm_commands.add("close", about="close a thread, and say how it ended")
def close(form: Form) -> None:
    _set_closed(form, True)


@gm_commands.add("reopen", about="open it again")
def reopen(form: Form) -> None:
    _set_closed(form, False)


@gm_commands.add("forget", about="strike one from the notebook")
def forget(form: Form) -> None:
    name, rest = _aimed_at(form, _memos(form), _NONE)
    form.parts = inputs.parts_of(rest)
    form.do(actions.Forget(name))


def keeps_the_notebook(command: Command) -> bool:
    return any(command.run is each.run for each in gm_commands)


def is_for_the_notebook(session: Session, command: object, typed: str) -> bool:
    """At a roll, "place the charge" and "close the gap" are approaches. One with a secret side never is."""
    if _SECRET.search(typed) or _HIDDEN.search(typed):
        return True
    if command in (person, place, thread):
        return command is person or ":" in typed or typed.endswith("?")
    name, rest = _name_and_rest(typed)
    memos = session.state.memos
    return bool(reading.meant(name, memos) or (rest and material.named_by_part(name, memos)))


@commands.add("find", about='search people, places, threads and handouts: "find ferry"')
def find(form: Form) -> None:
    material.list_found(form.session, search(form.session.seat, form.typed), form.typed)


@commands.add("places", about="list the places")
def places(form: Form) -> None:
    material.list_kind(form, "place")


@commands.add("threads", about="list the threads")
def threads(form: Form) -> None:
    material.list_kind(form, "thread")


def show_recap(session: Session) -> bool:
    """False if there is nothing to tell."""
    screen, found = session.screen, recap(session.table, gm=session.gm)
    if found.where:
        screen.show(f"Where we were: {found.where}", "bold")
    for heading, lines in found.sections:
        screen.gap()
        screen.show(heading, "bold")
        for line in lines:
            screen.show(f"(secret) {line}" if line.secret else str(line), lead="  - ")
    screen.gap()
    return bool(found.where or found.sections)


@commands.add("recap", about="hear where we were, what is open, and the last evening")
def recap_now(form: Form) -> None:
    if not show_recap(form.session):
        raise Refused("Nothing has happened yet.")
