"""The dice box, usual rolls and the oracle."""

from derring.rules import oracle
from derring.table import Refused, actions
from derring.terminal import reading
from derring.terminal.command_list import CommandList
from derring.terminal.form import Form
from derring.terminal.session import Session
from derring.text import find, fold, listed, nearest

commands = CommandList()

_LIKELIHOODS: dict[str, oracle.Likelihood] = {each: each for each in oracle.LEAST_FOR_YES} | {"50/50": "even"}


def _table_named(session: Session, typed: str) -> str | None:
    if find(typed, session.state.usual_rolls()):
        return None
    return reading.meant(typed, session.seat.random_tables())


def _without_faces(typed: str) -> tuple[str, str | None]:
    """Real dice follow a colon, before the label or after it."""
    roll, sign, label = typed.partition("#")
    notation, _, faces = roll.partition(":")
    words, colon, last = label.rpartition(":")
    if colon and not faces and reading.is_faces(last):
        label, faces = words, last
    return f"{notation}{sign}{label}".strip(), faces.strip() or None


def is_for_the_box(session: Session, typed: str) -> bool:
    """Whether it is dice, a usual roll or a random table."""
    name = typed.partition("#")[0].partition(":")[0]
    return bool(
        reading.is_dice(typed) or find(name, session.state.usual_rolls()) or _table_named(session, typed)
    )


@commands.add(
    "dice",
    "roll",
    "d",
    about='roll dice, a usual roll or a random table: "dice 2d6 + 1 # the lock", "roll prompt"',
    takes_text=True,
)
def dice(form: Form) -> None:
    session = form.session
    typed = form.typed or form.ask("Which dice? For your own, add the faces after a colon: 2d6 + 1: 4 6")
    if table := _table_named(session, typed):
        session.do(actions.RollTable(table, secret=False))
    else:
        notation, faces = _without_faces(typed)
        session.do(actions.RollDice(dice=notation, faces=faces))


def names_a_roll(typed: str) -> bool:
    """`attack, d20 + 5` or `attack, forget`."""
    dice = typed.partition(",")[2].strip()
    return fold(dice) == "forget" or reading.is_dice(dice)


@commands.add("usual", about='list what can be rolled by name, or name a roll: "usual attack, d20 + 5"')
def usual(form: Form) -> None:
    session = form.session
    if form.typed:
        name, _, dice = form.typed.partition(",")
        dice = dice.strip() or form.ask(f'Which dice is {name}? Or type "forget".')
        session.do(actions.NameRoll(name, "" if fold(dice) == "forget" else dice))
        return
    for name, dice in session.state.usual_rolls().items():
        session.screen.show(dice, lead=f"  {name}: ")
    session.screen.show(f"Random tables: {', '.join(session.seat.random_tables())}.")
    session.screen.show('"roll NAME" rolls one. "usual attack, d20 + 5" names a roll.', "dim")


def _likelihood(typed: str) -> tuple[oracle.Likelihood | None, str]:
    """The likelihood that it starts with, and the rest."""
    pieces = typed.split()
    for count in (2, 1):
        if word := find(" ".join(pieces[:count]).rstrip(":,"), _LIKELIHOODS):
            return _LIKELIHOODS[word], " ".join(pieces[count:])
    return None, typed


def _refuse_a_slip(question: str) -> None:
    """A misspelt likelihood mustn't pass for a part of the question, at even odds."""
    pieces = question.split()
    if any(nearest(" ".join(pieces[:count]), _LIKELIHOODS, 0.75) for count in (1, 2)):
        raise Refused(f"How likely is it? Start with {listed(oracle.LEAST_FOR_YES, 'or')}.")


def is_a_question(typed: str) -> bool:
    return "?" in typed or starts_with_a_likelihood(typed)


def starts_with_a_likelihood(typed: str) -> bool:
    return _likelihood(typed)[0] is not None


@commands.add("ask", about='put a question of yes or no to the oracle: "ask likely Is it locked?"')
def ask(form: Form) -> None:
    likelihood, question = _likelihood(form.typed)
    question = question or form.ask("What do you ask?")
    if not form.typed:
        likelihood = form.pick("How likely is a yes?", {each: each for each in oracle.LEAST_FOR_YES}, 3)
    elif likelihood is None:
        _refuse_a_slip(question)
    words, mark, after = question.rpartition("?")
    faces, secret = None, False
    if mark and form.session.gm and fold(after.strip(", ")) in reading.SECRET:
        question, secret = words + mark, True
    elif mark and reading.is_faces(after):
        question, faces = words + mark, after
    form.session.do(actions.Ask(question, likelihood or "even", faces, secret))
