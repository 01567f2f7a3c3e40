"""The report of a game in which best play buys liniment just when it has failed to win the ham."""

from pathlib import Path

FAIR = str(Path(__file__).parent.parent / "cases" / "goose-fair.yaml")


def test_of_two_things_that_go_together_advice_names_the_one_that_the_choice_needs(derring):
    report = derring("solve", FAIR, "--full").out
    yard = report.partition("\nyard: ")[2].partition("\n\n")[0]
    assert "best with ham" in yard
    assert "liniment" not in yard


def test_an_ending_behind_giving_up_is_not_counted_as_seldom_reached(derring):
    section = derring("solve", FAIR, "--report").out.partition("Seldom reached\n")[2].partition("\n\n")[0]
    assert "1 scene comes up" in section
    assert "baker" in section
