"""An adventure's chances, and the edits that would bring them near an aim."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from derring import gamefile
from derring.editor.routing import Call, Routes
from derring.game import ChallengeBody, ExtendedSetup
from derring.gamefile.figures import Replacement
from derring.view.estimates import with_margin
from derring.view.percents import chance, points

if TYPE_CHECKING:
    from derring.analysis.figures import ChallengeFigures, Report
    from derring.view.report import Section

routes = Routes()
_SAME = 1e-9


class Figure(Struct):
    value: float
    words: str
    is_exact: bool


class Chances(Struct):
    best: Figure
    random: Figure


class Weigh(Struct):
    text: str
    # As they were before the last edit.
    before: Chances | None = None


class Change(Struct):
    words: str
    direction: int


class Reach(Struct):
    share: float
    words: str


class Mark(Struct):
    line: int
    text: str
    title: str


class Shown(Struct):
    """A section of a command's answer. `edits` has the edit that each row stands for, if any."""

    title: str
    lines: list[str]
    header: list[str]
    rows: list[list[str]]
    texts: int
    edits: list[list[Replacement]]


class Balance(Struct):
    chances: Chances
    changes: dict[str, Change]
    # Why the figures are bounds or estimates, if they are.
    notes: list[str]
    is_estimated: bool
    scenes: dict[str, Reach]
    challenges: list[Mark]
    sections: list[Shown]


class Aim(Struct):
    text: str
    aim: str


class Suggestions(Struct):
    plan: Shown
    single: Shown


@routes.post("balance", Weigh)
async def balance(call: Call) -> object:
    return await call.editor.work("balance", _balance, call.body, call.editor.path)


@routes.post("aim", Aim)
async def aim(call: Call) -> object:
    return await call.editor.work("aim", _suggestions, call.body, call.editor.path)


def _balance(asked: Weigh, path: Path) -> Balance:
    from derring.analysis.report import report
    from derring.view import report as wording

    file = gamefile.reads(asked.text, path=path, pictures="skip")
    game = file.sound_game()
    found = report(game)
    now = Chances(
        Figure(found.best, with_margin(found, 2), not (found.at_least or found.margin)),
        Figure(found.random, wording.random_chance(found), not found.is_estimated),
    )
    changes = {}
    if before := asked.before:
        changes = {"best": _change(before.best, now.best), "random": _change(before.random, now.random)}
    notes = wording.best_chance(game, found)[1:]
    if found.is_estimated:
        notes.append(wording.estimated(game, found))
    scenes = {
        name: Reach(scene.reached, _share(found, scene.reached, "~")) for name, scene in found.scenes.items()
    }
    marks = [_mark(file, found, each) for each in found.challenges]
    _, *sections = wording.report_sections(game, found, full=True)
    return Balance(
        now,
        changes,
        notes,
        found.is_estimated,
        scenes,
        list(filter(None, marks)),
        list(map(_shown, sections)),
    )


def _change(before: Figure, now: Figure) -> Change:
    by = now.value - before.value
    if abs(by) < _SAME:
        return Change("no change", 0)
    about = "" if before.is_exact and now.is_exact else "about "
    way = "up" if by > 0 else "down"
    return Change(f"{way} {about}{points(abs(by))} points", 1 if by > 0 else -1)


def _share(found: "Report", value: float, about: str) -> str:
    from derring.view.report import share_of_games

    share = share_of_games(found, value, 0)
    return about + share.lstrip("<>") if found.is_estimated and "%" in share else share


def _mark(file: gamefile.GameFile, found: "Report", figures: "ChallengeFigures") -> Mark | None:
    """Its chance in best play or, where that never comes to it, in random play."""

    def words(won: float) -> str:
        if figures.at_least:
            return chance(won, at_least=True)
        return _share(found, won, "about ")

    if figures.won is not None:
        text = f"{words(figures.won)} won"
    elif figures.won_at_random is not None:
        text = f"{words(figures.won_at_random)} won in random play"
    else:
        return None
    plays = {"best play": figures.won, "random play": figures.won_at_random}
    title = " ".join(f"Won in {play}: {words(won)}." for play, won in plays.items() if won is not None)
    body = file.sound_game().scenes[figures.scene].body
    is_extended = isinstance(body, ChallengeBody) and isinstance(body.setup, ExtendedSetup)
    line, _ = file.locate("scenes", figures.scene, "extended" if is_extended else "challenge")
    return Mark(line, text, title)


def _shown(section: "Section", edits: list[list[Replacement]] | None = None) -> Shown:
    title, lines, header, rows, texts = section
    return Shown(title, list(lines), list(header), [list(row) for row in rows], texts, edits or [])


def _suggestions(asked: Aim, path: Path) -> Suggestions:
    from derring.analysis.tuning import tune
    from derring.sweeps import aims
    from derring.view.tuning import ranked, tuning_sections

    file = gamefile.reads(asked.text, path=path, pictures="skip")
    tuning = tune(file, float(aims.read(asked.aim) or 0))
    _, plan, single = tuning_sections(file.sound_game(), tuning)
    return Suggestions(
        _shown(plan, [edit.replacements for edit in tuning.edits]),
        _shown(single, [edit.replacements for edit in ranked(tuning)]),
    )
