"""The commands for playing and running a game, typed as they are shown."""

import re
from pathlib import Path

import pytest

from derring import Table
from derring.terminal.screen import Screen
from tests.docs.manual import cells, commands, page, section

PLAYING, RUNNING = "docs/playing.md", "docs/running.md"
GAME = """
format: 1
title: The ferry
heroes: {Ana: {traits: {body: 3}}, Bo: {traits: {body: 2}}, Cy: {traits: {body: 1}}, Di: {traits: {lore: 2}}}
challenges: {The gale: {challenge: {difficulty: easy, traits: body}}}
start: quay
scenes:
  quay: {choices: [{text: Board, go: inn}]}
  inn: {title: The Punctual, choices: [{text: Sleep, go: end}]}
  end: {ending: victory}
"""
DUEL, BARN = "c The duel, hard, body, Ana", "x The barn, normal, body, mind, spirit"
FLOOD, CHILL = "chain the flood, threat, Save the valley", "status chilled, major, body, remedy broth, Cy"
# What must be typed before a command, by its first word, for it to have something to act on.
BEFORE = {
    "flee": [DUEL], "call": [DUEL], "allow": [BARN], "refuse": [BARN], "clear": ["advantage luck, Ana"],
    "take": ["give rope to Ana"], "cure": [CHILL], "leave": ["hazard the storm, oilskin"],
    "tie": [FLOOD, DUEL], "untie": [FLOOD, f"{DUEL}, the flood"], "judge": [FLOOD], "back": ["absent Bo"],
    "set": [DUEL], "hide": [DUEL], "reveal": ["secret A trap."],
}  # fmt: skip
# The answers to the questions that a command on its own asks.
ANSWERS = {
    "disadvantage": ["Ana", "mud"],
    "clear": ["Ana"],
    "note": ["Rain."],
    "secret": ["A trap."],
    "set": ["1", "3"],
}


@pytest.fixture
def problems(monkeypatch):
    shown = []
    monkeypatch.setattr(Screen, "problem", lambda _, message: shown.append(message))
    return shown


@pytest.mark.parametrize("command", cells(section(RUNNING, "The GM's commands"), 1))
def test_each_command_for_a_gm_is_understood_and_changes_the_table(derring, problems, command):
    Path("ferry.yaml").write_text(GAME, encoding="utf-8")
    word = command.split()[0]
    game = {"hero": ["--free"], "jump": ["ferry.yaml", "--gm"]}.get(word, ["ferry.yaml", "--free"])

    def story_after(*typed):
        assert derring("play", *game, "--table", "t", input="".join(f"{line}\n" for line in typed)).code == 0
        return Table.open("t").story(gm=True)

    before = story_after(*BEFORE.get(word, []))
    assert story_after(command, *ANSWERS.get(command, [])) != before
    assert problems == []


@pytest.mark.parametrize("arguments", commands(page(PLAYING) + page(RUNNING)), ids=" ".join)
def test_each_way_to_start_opens_a_table(derring, arguments):
    derring("new", "my-game.yaml")
    assert derring(*arguments, "--table", "first").code == 0
    assert "first" in derring("tables").out


def test_each_command_for_tables_works(derring):
    derring("play", "--table", "old")
    Path("party.yaml").write_text("heroes: {Zed: {traits: {body: 3}}}", encoding="utf-8")
    options = cells(section("docs/tables.md", "Starting and coming back"), 0)
    shown = [f"derring play GAME {option}" for option in options if "--data" not in option]
    shown += cells(section("docs/tables.md", "Journals and exports"), 0)
    assert len(shown) > 5
    for command in shown:
        file = "party.yaml" if "--party" in command else "old.json"
        typed = re.sub("NAME|TABLE", "old", command).replace("GAME", "salt-road").replace("FILE", file)
        typed = typed.replace("--seed N", "--seed 1")
        run = derring(*typed.split()[1:], *["--as", "copy"] * ("import" in command), input="y\n")
        assert run.code == 0, (typed, run.err)
    assert Table.open("copy").story()


def test_empty_lines_alone_play_an_adventure_through(derring):
    assert "yes '' | derring play --seed 1" in page("docs/scripting.md")
    assert "The end: a " in derring("play", "--seed", 1, input="\n" * 1000).out


def test_the_notebooks_examples_work_one_after_another(derring):
    commands = cells(section(RUNNING, "The notebook"), 1)
    out = derring("play", "--free", "--table", "t", input="\n".join(commands)).out
    assert len(commands) > 10 and "\n! " not in out
    assert [each.name for each in Table.open("t").find()] == ["The crypt", "Who rang the bell?"]
