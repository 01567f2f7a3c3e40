"""The one-click fix for text that lacks its quotes."""

from pathlib import Path

import pytest

from derring.editor import checking
from derring.gamefile.figures import replaced

GAME = """\
format: 1
title: The Inn
heroes: {Wren: {traits: {body: 2}}}
start: inn
scenes:
  end: {ending: victory}
  inn:
    %s
    go: end
"""


def fixes(text):
    problems = checking.check(Path("game.yaml"), text).problems
    return [fix.edit for problem in problems for fix in problem.fixes if fix.label == "Put it in quotes"]


@pytest.mark.parametrize(
    "mended",
    [
        "text: «A sign says: keep out.»",
        "text: «A sign says:»",
        "title: «Part 2: the inn»  # a note",
        "text: «Cost: two coins, in room #3.»",
        "text: «A sign says: keep out,\n      and means it.\n\n      So there.»",
        "text: «A sign hangs here,\n      and it says: keep out.»",
        "text:\n      «A sign says: keep out.»",
        "text:\n      - Rain.\n      - «A sign says: keep out.»\n      - Wind.",
        "text:\n    - «First: one. Second: two.»\n    - Wind.",
        "text:\n      - text: «A sign says: keep out.»\n        once: true",
        "text: [{text: «A sign says: keep out», once: true}]",
        "text: [{once: true, text: «Ask {Wren}: go»}]",
        "text: [{text: «Rain, wind and hail», once: true}]",
        "text: [{text: «Well, {Wren}: go», once: true}]",
        "text: [{text: «Dance [badly], and bow», once: true}]",
        "text:\n      - «{Wren}: Who goes there?»",
        "text: «{Wren} comes in.»",
        "text: «*Very* dark: it's night.»",
        "text: «Room #3 is locked.»",
    ],
)
def test_text_gains_quotes_and_nothing_else_changes(mended):
    broken = GAME % mended.replace("«", "").replace("»", "")
    after = replaced(broken, fixes(broken)[:1])
    assert after == GAME % mended.replace("«", '"').replace("»", '"')
    assert checking.check(Path("game.yaml"), after).problems == []


def test_quotes_and_backslashes_in_the_text_are_kept():
    broken = GAME % r"""text: "Who's there?" she asks: C:\new"""
    assert replaced(broken, fixes(broken)) == GAME % r"""text: '"Who''s there?" she asks: C:\new'"""


@pytest.mark.parametrize(
    "slip",
    [
        "text: Dark.\n      title: The inn",
        "text: go: end",
        "text: [{text: Dark. once: true}]",
        "gain: [a: b]",
    ],
)
def test_keys_and_lists_are_never_taken_into_the_quotes(slip):
    assert not checking.check(Path("game.yaml"), GAME % slip).sound
    assert fixes(GAME % slip) == []
