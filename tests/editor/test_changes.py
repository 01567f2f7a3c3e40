"""The changes that the editor works out: fixes, new names, and additions in a file's own style."""

import json
import textwrap
from pathlib import Path

import pytest
import yaml

from derring import gamefile
from derring.editor import adding, checking, outline
from derring.editor.placing_pictures import place_picture
from derring.editor.renaming import rename
from derring.errors import DerringError
from derring.gamefile.figures import replaced
from derring.gamefile.files import STARTER
from tests.editor.editing import png

GAME = """\
format: 1
title: inn
heroes: {Wren: {traits: {body: 2}, has: [rope]}}
counters: {coin: {max: 9, start: 2}}
chains:
  hunt: {objective: {reach: inn}, running: true}
  feud:
    objective:
      beat: inn, yard
    running: true
start: &first inn   # the inn
scenes:
  inn:
    text: The inn. Nobody has visited inn.
    challenge: {difficulty: easy, traits: [body], chain: feud}
    win: {go: yard}
    loss: {go: 'INN'}
  yard:
    challenge: {difficulty: easy, traits: [body], chain: feud, advantage: visited inn}
    win: {go: gate}
    loss: {go: *first}
  gate:
    choices:
      - {text: inn, needs: [rope or visited inn, coin >= 1], go: end}
      - text: Leave
        unless: rope, visited inn
        go: "inn"
      - {text: Nap, via: nap, go: end}
  nap: {text: Zzz, go: back}
  end: {text: 'Bye, {Wren}.', ending: victory}
"""
PLAIN = yaml.safe_load(STARTER.read_text(encoding="utf-8"))
STYLES = {
    "starter": STARTER.read_text(encoding="utf-8"),
    "dashes at the margin": yaml.safe_dump(PLAIN, sort_keys=False),
    "four spaces": yaml.safe_dump(PLAIN, sort_keys=False, indent=4),
    "brackets": yaml.safe_dump(PLAIN, sort_keys=False, default_flow_style=None),
    "json": json.dumps(PLAIN, indent=1),
    "indented, with no last line end": textwrap.indent(yaml.safe_dump(PLAIN), "   ").rstrip(),
}


def changed(text, change, *args):
    made = change(gamefile.reads(text), *args)
    after = replaced(text, made.edits)
    if made.select:
        assert after.split("\n")[made.select.line - 1][made.select.column - 1 :].startswith(made.select.text)
    return after


def line_of(text, scene):
    return next(each.line for each in outline.scenes(gamefile.reads(text)) if each.name == scene)


def test_a_new_name_reaches_every_use_and_no_prose():
    after = changed(GAME, rename, "inn", "old mill")
    expected = GAME.replace("inn", "old mill").replace("INN", "old mill")
    for prose in ("title: inn", "# the inn", "The inn. Nobody has visited inn.", "{text: inn,"):
        expected = expected.replace(prose.replace("inn", "old mill"), prose)
    assert after == expected


@pytest.mark.parametrize(
    "name", ["a: b", "it's", '"hi" #1', "x, y", "null", "[😀]", "- 1", "Inn", "a or b", "*"]
)
def test_any_name_is_quoted_as_it_needs(name):
    game = gamefile.loads(changed(GAME, rename, "inn", name))
    assert game.start == game.chains["hunt"].objective.reach == name
    assert list(game.scenes) == [name, "yard", "gate", "nap", "end"]


def test_a_detour_is_renamed_too():
    assert changed(GAME, rename, "nap", "rest") == GAME.replace("nap", "rest")


@pytest.mark.parametrize("path", [STARTER, Path(__file__).parents[2] / "fuzz" / "detours.yaml"])
def test_every_scene_can_be_renamed_and_back(path):
    text = path.read_text(encoding="utf-8")
    for name in gamefile.loads(text).scenes:
        after = changed(text, rename, name, "the bog")
        assert name not in gamefile.loads(after).scenes
        assert changed(after, rename, "the bog", name) == text


def test_a_name_that_would_change_the_game_is_refused():
    with pytest.raises(DerringError, match="already"):
        changed(GAME, rename, "inn", "Yard")
    with pytest.raises(DerringError, match="something else"):
        changed(GAME.replace("go: gate", "go: gate, gain: visited mill"), rename, "inn", "mill")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("go: gate", "go: nowhere"),
        ("text: Leave", "text: Say: the inn"),
        ("difficulty: easy", "dificulty: easy"),
    ],
)
def test_an_error_that_hides_no_use_of_the_name_is_no_bar_to_a_new_one(right, wrong):
    after = changed(GAME.replace(right, wrong), rename, "inn", "mill")
    assert after == changed(GAME, rename, "inn", "mill").replace(right, wrong)


@pytest.mark.parametrize(
    ("right", "wrong", "name"),
    [
        ('go: "inn"', 'og: "inn"', "mill"),
        ("  nap: {text: Zzz, go: back}", "  nap: {text: Zzz, go: end, go: inn}", "mill"),
        ("  nap:", "  inn:", "mill"),
        ("  nap:", " nap", "mill"),
        ("go: gate", "go: nowhere", "back"),
        ("go: gate", "go: nowhere, gain: visited inn", "mill"),
        ("go: gate", "go: nowhere, gain: visited mill", "mill"),
    ],
)
def test_an_error_that_could_hide_a_use_of_the_name_is_to_be_mended_first(right, wrong, name):
    with pytest.raises(DerringError, match="Mend the errors first"):
        changed(GAME.replace(right, wrong), rename, "inn", name)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("go: gate", "go: gaet"),
        ("unless:", "unles:"),
        ("go: yard", "next: yard"),
        ("victory", "victry"),
        ("difficulty: easy", "difficulty: eazy"),
        ("coin >= 1", "coin => 1"),
        ("coin >= 1", "coim >= 1"),
        ("or visited inn", "or visited innn"),
        ("[rope or", "[ropee or"),
        ("beat: inn, yard", "beat: inn, yaard"),
        ("{Wren}.", "{Wern}."),
    ],
)
def test_did_you_mean_comes_with_its_fix(tmp_path, right, wrong):
    broken = GAME.replace(right, wrong, 1)
    problems = checking.check(tmp_path / "game.yaml", broken).problems
    edits = [fix.edit for problem in problems for fix in problem.fixes if fix.edit]
    assert replaced(broken, edits[:1]) == GAME


def test_a_missing_scene_and_a_missing_way_on_are_offered(tmp_path):
    broken = GAME.replace("go: gate", "go: zzz").replace(", ending: victory", "")
    problems = checking.check(tmp_path / "game.yaml", broken).problems
    offered = [(fix.add, fix.name) for problem in problems for fix in problem.fixes]
    assert offered == [("scene", "zzz"), ("choice", None), ("challenge", None), ("ending", None)]


@pytest.mark.parametrize("style", STYLES)
def test_additions_fit_any_layout(style):
    text = STYLES[style]
    text = changed(text, adding.add_way_on, line_of(text, "shore"), "choice")
    for kind in ("choice", "challenge", "ending"):
        text = changed(text, adding.add_way_on, line_of(text, "wreck"), kind)
        text = changed(text, adding.add_scene, line_of(text, "lamp"), f"{kind}: mine")
        text = changed(text, adding.add_way_on, line_of(text, f"{kind}: mine"), kind)
    game = gamefile.loads(text)
    assert [way.text for way in game.scenes["shore"].ways][1:] == [
        "Search the boat shed",
        "What the players do",
    ]
    assert len(game.scenes) == len(PLAIN["scenes"]) + 6
    assert all(game.scenes[name] == gamefile.load(STARTER).scenes[name] for name in ("lamp", "wreck"))


def test_an_addition_is_indented_as_the_file_is():
    text = (
        "format: 1\ntitle: T\nscenes:\n    a:\n        choices:\n        -   text: On\n\n    # Last\n    b:\n"
    )
    added = "        -   text: What the players do\n            go: a\n"
    assert changed(text, adding.add_way_on, 4, "choice") == text.replace("On\n", f"On\n{added}")
    challenge = changed(text, adding.add_way_on, 9, "challenge")
    assert challenge.startswith(f"{text}        challenge:\n            difficulty: normal\n")


def test_a_setting_gains_its_first_scene():
    game = gamefile.loads(changed(GAME[: GAME.index("chains")], adding.add_way_on, 1, "ending"))
    assert list(game.scenes) == [game.start]


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_finds_a_place_from_any_line(tmp_path, style):
    text, file = STYLES[style], tmp_path / "game.yaml"
    file.touch()
    (tmp_path / "inn.png").write_bytes(png())
    for line in range(1, text.count("\n") + 2, 2):
        read = gamefile.reads(changed(text, place_picture, line, "inn.png"), path=file)
        assert (read.problems, len(read.game.pictures)) == ((), 1), line


def test_a_key_that_is_half_typed_is_marked_where_it_is(tmp_path):
    text = STYLES["starter"].replace("      traits: [mind]", "      adv\n      traits: [mind]")
    line = text.split("\n").index("      adv") + 1
    lines = {problem.line for problem in checking.check(tmp_path / "game.yaml", text).problems}
    assert lines in ({line}, {line + 1})
