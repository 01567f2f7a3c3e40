"""The commands with which anybody looks things up and takes part."""

from derring.rules import book
from derring.table import Refused, actions, lookup
from derring.table.open_challenges import OpenExtended
from derring.terminal import console, material, prose, sheets
from derring.terminal.command_list import CommandList
from derring.terminal.form import Form
from derring.terminal.session import Session
from derring.text import fold, listed
from derring.view import story
from derring.view.story import challenges
from derring.view.story.lines import Line

commands = CommandList()


def recap(session: Session, steps: int = 0) -> None:
    """Where things stand: the scene, each open challenge, and the last few steps if they came after it."""
    screen, view, seat = session.screen, session.view(), session.seat
    if view.scene and not session.staying:
        screen.heading(view.scene.title)
        for text in view.scene.text:
            screen.prose(text)
        if view.scene.stop in story.STOPS:
            screen.tell(session.words, story.STOPS[view.scene.stop])
    for challenge in session.state.challenges.values():
        screen.tell(
            session.words, Line("challenge", f"{challenges.heading(seat, challenge)}: {challenge.title}")
        )
        screen.show(f"{challenges.terms(seat, challenge)}.")
    screen.gap()
    since = max([session.state.visit if view.scene else -1, *session.state.challenges])
    session.tell(steps, lambda entry: entry.step > since)
    session.shown.clear()


@commands.add("look", "l", about="see the scene and the table again")
def look(form: Form) -> None:
    if exhibit := material.looked_for(form.session, form.typed):
        material.look_at(form.session, exhibit)
        return
    known = material.known(form.session)
    if name := material.named_by_part(form.typed, known):
        material.look_at(form.session, known[name])
        return
    recap(form.session)
    sheets.show_world(form.session, form.session.view())


@commands.add("sheet", "s", about="look at {words.a_hero}’s sheet", takes_text=True)
def sheet(form: Form) -> None:
    session = form.session
    state = session.state
    party = [hero for hero in state.everyone() if not state.sheets[hero].retired] or state.everyone()
    wanted = form.named_heroes() or lookup.heroes(state, form.parts or party)
    view = session.view()
    for hero in wanted:
        sheets.show_sheet(session, view.heroes[hero])
    sheets.show_world(session, view)
    session.shown.clear()


def _rules_in_play(session: Session) -> list[str]:
    state, hero = session.state, session.hero
    challenge = None if hero is None else state.challenge_of(hero)
    if hero is None or challenge is None:
        return ["chains" if session.view().chains else "heroes"]
    if isinstance(challenge, OpenExtended):
        return ["extended"]
    if hero in challenge.deciding:
        return ["talents"]
    return ["challenges", *(["teams"] if len(state.present()) > 1 else [])]


@commands.add("rule", "rules", "r", about='read the rule in play, or "rule TOPIC"', takes_text=True)
def rule(form: Form) -> None:
    screen, sections = form.session.screen, book.sections(form.session.table.game)
    keys = {section.key: section.key for section in sections} | {each.title: each.key for each in sections}
    starting = [key for name, key in keys.items() if name.lower().startswith(form.typed.lower())]
    if form.typed:
        wanted = starting[:1] or [keys[lookup.known(form.typed, [each.title for each in sections], "rule")]]
    else:
        wanted = _rules_in_play(form.session)
    for section in sections:
        if section.key in wanted:
            screen.heading(section.title)
            screen.prose(form.session.seat.description(section.text, section.key))
    others = listed((each.title for each in sections if each.key not in wanted), "or")
    screen.show(f'For more, type "rule" and one of these: {others}.', "dim")


@commands.add("hint", about="see the best chance of victory after each choice", needs="scenes")
def hint(form: Form) -> None:
    screen = form.session.screen
    form.session.seat.require_hints()
    form.session.hinter.follow(form.session.table.game)
    with console.progress() as progress:
        hints = form.session.hinter.hints(form.session.state, progress)
    screen.gap()
    screen.show("The chance of victory, with the best play from then on:")
    width = max((len(each.label) for each in hints), default=0)
    for each in hints:
        text = prose.line(each.text) if each.number else each.text
        screen.show(f"{text}  (best)" if each.best else text, lead=f"  {each.label:>{width}}  ")


@commands.add("odds", about='"odds off" and "odds on"', takes_text=True)
def odds(form: Form) -> None:
    shown = form.pick("Show the odds at this table?", {"on": True, "off": False})
    if shown != form.session.state.settings.odds:
        form.do(actions.Configure(odds=shown))
    form.session.screen.show(f"Odds are {'on' if shown else 'off'}.", "dim")


@commands.add("{words.remedy}", "remedy", about="use {words.a_remedy}", needs="statuses")
def remedy(form: Form) -> None:
    words, remedies = form.session.words, form.session.view().remedies
    if not remedies:
        raise Refused(f"No {words.remedy} can be used now. One works before the first roll, or at a choice.")
    named = [each for each in remedies if form.flag(each.status, each.thing or each.status)]
    chosen = named[0] if named else form.pick("Which?", {each.label: each for each in remedies})
    form.do(actions.UseRemedy(chosen.status, chosen.thing))


def _acting(form: Form) -> int | None:
    return next(iter(form.named_heroes()), form.session.hero)


@commands.add("roll all", about="roll for everybody who is waiting")
def roll_all(form: Form) -> None:
    """Real dice follow it, with a comma after each hero's, and a dash for those that the table rolls."""
    session = form.session
    faces = tuple(None if part.strip() == "-" else part for part in form.typed.split(",") if form.typed)
    trait = session.picked_trait()
    session.do(actions.RollAll(hero=None if trait is None else session.hero, trait=trait, faces=faces))
    session.next_hero = None


@commands.add("pass", about="add nothing this time", needs="extended challenges")
def pass_turn(form: Form) -> None:
    form.do(actions.Pass(_acting(form)))


@commands.add(
    "propose",
    about="ask {words.the_gm} for another {words.trait}",
    needs="extended challenges",
    takes_text=True,
)
def propose(form: Form) -> None:
    hero, trait = _acting(form), form.text(f"Which {form.session.words.trait}?")
    form.do(actions.Propose(hero, trait, ", ".join(form.rest("How does it help?"))))


@commands.add("note", "n", about="write in the journal", takes_text=True)
def note(form: Form) -> None:
    text = form.typed or form.ask("Your note:")
    if form.session.gm and fold(text).startswith("secret:"):
        raise Refused('Players would read that. Start with "secret", and not "note", to keep it from them.')
    form.session.do(actions.Note(text=text))
