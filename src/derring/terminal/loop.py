"""The terminal's main loop: show what is new, ask, and act."""

from derring.errors import DerringError
from derring.game import Game
from derring.sources import Watch
from derring.table import Refused, StoreError, Table
from derring.terminal import commands, memory, narration, player, prompts, reading
from derring.terminal.form import Cancelled
from derring.terminal.menus import Prompt
from derring.terminal.screen import NotAScript, Screen
from derring.terminal.session import Session
from derring.text import find, fold
from derring.view.table.hints import Hinter

_RECAP_STEPS = 3


def run(screen: Screen, table: Table) -> None:
    session = Session(screen, table, Hinter(table.game), table.version)
    # A change from before this sitting has been offered already.
    watch = Watch(since=table)
    known: Game | str | None = None
    try:
        _greet(session)
        while True:
            if table.refresh():
                session.catch_up()
            was, known = known, watch.look(table)
            if isinstance(known, Game) and known is not was:
                screen.show('The game file has changed. "mend" carries on with it.', "yellow")
            _ask(session, prompts.show(session))
    except (EOFError, KeyboardInterrupt):
        screen.gap()


def _greet(session: Session) -> None:
    screen, view, words = session.screen, session.view(), session.words
    is_new = session.table.log.standing[-1].action in ("begin", "configure") and session.table.version <= 2
    screen.heading(view.title.upper())
    if is_new and view.intro:
        screen.prose(view.intro)
    own = f'"{words.hero}" makes your own {words.hero}, ' if is_new else ""
    screen.show(f'Every step is saved. {own}"help" lists the commands, and "quit" leaves.', "dim")
    screen.gap()
    if is_new:
        session.tell(None)
    else:
        memory.show_recap(session)
        player.recap(session, _RECAP_STEPS)
        if view.gm and view.gm.notes.game:
            # In full, they would push the recap off the screen.
            session.has_read_notes = True
            screen.show('"notes" repeats the author’s notes on this game.', "dim")


def _ask(session: Session, prompt: Prompt) -> None:
    """Take lines until one of them does something. A refused one is asked again."""
    screen = session.screen
    while True:
        typed, before = screen.ask(prompt.default), session.table.version
        try:
            _answer(session, prompt, typed)
        except Cancelled:
            screen.show("Nothing was changed.", "dim")
        except DerringError as error:
            # A script's later lines would answer the wrong questions, so it stops.
            if isinstance(error, StoreError | NotAScript) and not screen.is_live:
                raise
            screen.problem(str(error))
            if session.table.version == before:
                continue
        session.just_acted = session.table.version != before
        return


def _answer(session: Session, prompt: Prompt, typed: str) -> None:
    typed = commands.without_its_stop(session, typed)
    if addressed := _addressed(session, typed):
        _let_go_next(session, prompt, *addressed)
    elif not prompt.takes_words and not session.state.challenges and commands.is_prose(session, typed):
        narration.write(session, typed, is_doubtful=commands.starts_like_one(session, typed))
    elif not (typed and commands.run(session, typed, among_words=prompt.takes_words)):
        prompt.answer(typed)


def _addressed(session: Session, typed: str) -> tuple[int, str] | None:
    """The hero, and any answer for them, in `Bo`, `Bo 4 6 1`, `Bo rolls` or `Bo: I charge`."""
    if not session.state.challenges or typed.isdecimal():
        return None
    for place, hero in enumerate(session.state.heroes):
        if find(typed, [hero.name]):
            return place, ""
        if rest := reading.after(typed, [hero.name]):
            is_roll = fold(rest) in reading.ROLL or reading.is_faces(
                reading.after(rest, reading.ROLL) or rest
            )
            if is_roll or fold(typed).startswith(f"{fold(hero.name)}:"):
                return place, rest
    return None


def _let_go_next(session: Session, prompt: Prompt, hero: int, answer: str) -> None:
    challenge = session.state.challenge_of(hero)
    if challenge is None or hero not in challenge.waiting:
        raise Refused(f"{session.seat.name(hero)} has nothing to roll just now.")
    if session.state.is_deciding(hero) and answer:
        raise Refused(f"{session.seat.name(hero)} has rolled, and must decide on {session.words.a_talent}.")
    session.next_hero = hero
    if answer:
        try:
            (prompt if hero == session.hero else prompts.show(session)).answer(answer)
        except Refused as refusal:
            # The question may now be another hero's, so it is put afresh.
            session.screen.problem(str(refusal))
