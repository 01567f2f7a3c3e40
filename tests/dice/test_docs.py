import re
from pathlib import Path

import pytest

from derring import dice

PAGE = Path(__file__).parents[2] / "docs" / "dice.md"
TEXT = PAGE.read_text(encoding="utf-8")


def forms(heading, column):
    section = TEXT.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("|")]
    return [form for row in rows for form in re.findall("`(.*?)`", row[column])]


def test_the_first_example_is_what_the_command_prints(derring):
    call, printed = re.search(r"\$ derring (.*?)\n(.*?)```", TEXT, re.DOTALL).groups()
    assert derring(*call.split()).out == printed


@pytest.mark.parametrize("form", forms("Notation", -3))
def test_each_form_listed_rolls_within_its_odds(form):
    assert dice.roll(form).total in dice.distribution(form)


@pytest.mark.parametrize("form", forms("What is refused", 1))
def test_each_form_listed_as_refused_is_refused(form):
    with pytest.raises(dice.DiceError):
        dice.parse(form)
