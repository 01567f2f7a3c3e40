"""A message or a fix that mends a slip must leave what the author meant."""

from pathlib import Path

import pytest

from derring.editor import checking

GAME = """\
format: 1
title: The Inn
heroes: {Wren: {traits: {body: 2}, has: [lantern, rope, bread and butter, no luck]}}
counters: {pennies: {start: 3, max: 9}}
start: inn
scenes:
  end: {ending: victory}
  inn:
    %s
    choices:
      - {text: Leave, go: end}
      - %s
"""


def problem(choice="{text: Run, go: end}", scene=""):
    (only,) = checking.check(Path("game.yaml"), GAME % (scene, choice)).problems
    return only


@pytest.mark.parametrize(
    ("condition", "word"),
    [
        ("not lantern", "not"),
        ("No lantern", "not"),
        ('"!lantern"', "not"),
        ("Wren has no lantern", "not"),
        ("not pennies >= 3", "not"),
        ("lantern and rope", "and"),
    ],
)
def test_no_fix_drops_a_not_or_an_and(condition, word):
    found = problem(f"{{text: Run, needs: [{condition}], go: end}}")
    assert f'A condition has no "{word}"' in found.message
    assert found.fixes == []


@pytest.mark.parametrize(("typed", "meant"), [("bread and buter", "bread and butter"), ("no luk", "no luck")])
def test_a_name_may_have_those_words(typed, meant):
    found = problem(f"{{text: Run, needs: [{typed}], go: end}}")
    assert [fix.label for fix in found.fixes] == [f"Change to “{meant}”"]


def test_no_fix_makes_a_scene_called_back():
    found = problem("{text: Run, go: back}")
    assert "nowhere to go back to" in found.message
    assert found.fixes == []


@pytest.mark.parametrize(
    "text",
    ["Well, {Wren}: go", "Well, {Wren}", "Well, {Wren}, run", "Well, ask {Wren}, then", "One, two, three"],
)
def test_the_whole_text_is_what_needs_quotes(text):
    assert problem(f"{{text: {text}, go: end}}").message.endswith(f'"{text}"')


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("picture: inn.png", "A picture goes in a text"),
        ("image: inn.png", "A picture goes in a text"),
        ("text: [Pies: hot, Rain]", 'in quotes: "Pies: hot"'),
        ("text: [{Wren}: Hello, Rain]", 'in quotes: "{Wren}: Hello"'),
        ("text: | It rains.", "start the text on the next line"),
        ("add: {{pennies}: 1}", "Remove these"),
    ],
)
def test_a_slip_in_a_scene_is_told_its_cause_and_offered_no_wrong_fix(line, advice):
    found = problem(scene=line)
    assert advice in found.message
    assert found.fixes == []
