import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pytest import approx

from derring import odds
from derring.game import TERMS

CASES = Path(__file__).parent.parent / "cases"
ODDS = json.loads((CASES / "odds.json").read_text(encoding="utf-8"))
DICE = json.loads((CASES / "dice.json").read_text(encoding="utf-8"))
SCREENS = [
    "challenge --dice 3-4 --talents 0-1 --momentum 1-2",
    "challenge --team 3,4 --talents 1,0 --difficulty 9-11",
    "challenge --dice 200 --talents 1 --difficulty 2",
    "challenge --dice 2-4 --aim 70% --exact",
    "chain --dice 4 --wins 3 --die 2-3 --difficulty 4,5",
    "chain --chance 50%,60% --wins 3",
    "extended --dc 9-11 --open-ended",
    "extended --dc 9-11 --rounds 2-3",
    "extended --ratings 3/2/1,2/2 --aim 50%",
]


@pytest.fixture
def ask(derring):
    return lambda line, *more: derring("odds", *shlex.split(line), *more)


@pytest.fixture
def game(tmp_path):
    def write(text):
        path = tmp_path / "game.yaml"
        path.write_text(f"format: 1\ntitle: Test\n{text}", encoding="utf-8")
        return path

    return write


def column(run, key):
    return [row[key] for row in run.json["rows"]]


def svg_text(path):
    return " ".join(
        each.text or "" for each in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    )


@pytest.mark.parametrize("case", ODDS, ids=lambda case: case["args"])
def test_the_known_odds(derring, case):
    (row,) = derring(*shlex.split(case["args"]), "--json").json["rows"]
    assert {key: row[key] for key in case["row"]} == approx(case["row"], abs=1e-9)


@pytest.mark.parametrize("expression", DICE["read"])
def test_the_known_dice(ask, expression):
    found, expected = ask("dice --json", expression).json, DICE["read"][expression]
    chances = {str(row["total"]): row["chance"] for row in found["rows"]}
    assert found["mean"] == approx(expected["mean"], abs=1e-9)
    assert (found["rows"][0]["total"], found["rows"][-1]["total"]) == (expected["least"], expected["most"])
    assert {total: chances[total] for total in expected["chances"]} == approx(expected["chances"], rel=1e-9)


@pytest.mark.parametrize("expression", DICE["refused"])
def test_dice_that_cannot_be_read_are_refused(ask, expression):
    run = ask("dice --json", expression)
    assert (run.code, run.out) == (1, "") and run.err


def test_no_options_give_the_usual_chart(ask):
    assert re.search(r"\n +3 +88.0% +79.6% +71.5% .* 23.7%\n", ask("challenge").out)
    assert len(ask("challenge --json").json["rows"]) == 60


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("easy,normal,7", [2, 4, 7]),
        ("Easy, HARD,", [2, 6]),
        ("3 - 5,4", [3, 4, 5]),
        ("3–1", [3, 2, 1]),
        ("2..3", [2, 3]),
        ("easy-hard", [2, 4, 6]),
    ],
)
def test_lists_and_ranges_sweep_as_people_type_them(ask, typed, expected):
    assert column(ask("challenge --dice 4 --json --difficulty", typed), "difficulty") == expected


def test_a_teams_commas_are_heroes_and_its_range_sweeps(ask):
    team = "challenge --team 2,3 --difficulty 3 --json --talents"
    assert column(ask(team, "1,0"), "talents") == [[1, 0]]
    assert column(ask(team, "0-1"), "talents") == [[0, 0], [1, 1]]
    assert column(ask(team, "0-1"), "win")[1] == odds.challenge([2, 3], inertia=6, talents=1).win


def test_a_split_team_keeps_the_whole_teams_inertia(ask):
    run = ask("challenge --dice 4 --difficulty normal --split-from 4 --json")
    assert column(run, "win") == [float(odds.challenge(4, inertia=16, momentum=1).win)]


def test_a_difficulty_above_the_limit_is_impossible(ask):
    run = ask("challenge --dice 4 --difficulty 10-11 --json")
    assert (column(run, "impossible"), column(run, "win")[1]) == ([False, True], 0)
    assert "above 10 is impossible" in run.err
    assert "above 10 is impossible" in ask("chain --dice 4 --difficulty 11 --wins 2").out


def test_a_pool_of_sixty_counts_its_talent(ask):
    run = ask("challenge --dice 60 --talents 0-1 --difficulty 10 --json")
    without, with_one = column(run, "win")
    assert without < with_one and column(run, "at_least") == [False, False]


def test_uncounted_talents_are_owned_up_to(ask):
    line = "challenge --dice 200 --talents 1 --difficulty 10"
    assert column(ask(line, "--json"), "at_least") == [True]
    assert re.search(r"at least \d+\.\d%", ask(line).out)


@pytest.mark.parametrize("aim", ["70%", "70", "0.7", "0,7", "7/10", "3%", "100%"])
@pytest.mark.parametrize(
    ("line", "sweep", "key", "chance"),
    [
        ("challenge --dice 3", "--difficulty 1-10", "difficulty", "win"),
        ("chain --dice 4 --wins 6", "--difficulty 1-10", "difficulty", "win"),
        ("extended --ratings 1,2,3", "--dc 1-30", "dc", "win"),
        ("extended --ratings 1,2,3 --open-ended", "--dc 1-30", "dc", "in_time"),
    ],
)
def test_an_aim_finds_the_nearest_chance(ask, line, sweep, key, chance, aim):
    wanted = {"3%": 0.03, "100%": 1}.get(aim, 0.7)
    rows = ask(f"{line} {sweep} --json").json["rows"]
    nearest = min(reversed(rows), key=lambda row: abs(row[chance] - wanted))
    assert column(ask(f"{line} --json --aim", aim), key) == [nearest[key]]


def test_exact_gives_fractions_of_any_length(ask):
    assert "Win: 21/25" in ask("challenge --dice 1 --difficulty 1 --exact").out
    assert column(ask("chain --chance 1/2 --wins 1 --exact --json"), "win_exact") == ["31/32"]
    assert len(column(ask("chain --dice 6 --difficulty 7 --wins 60 --exact --json"), "win_exact")[0]) > 9000
    assert "At least 11: 8.33% (1/12)" in ask("dice 2d6 --at-least 11 --exact").out
    (row,) = ask("extended --ratings 2,2 --dc 11 --exact --json").json["rows"]
    assert sum(Fraction(each["chance_exact"]) for each in row["finish"]) == Fraction(row["win_exact"])


def test_no_chance_is_rounded_to_0_or_100(ask):
    line = "challenge --dice 1 --difficulty 1 --momentum 100"
    assert ">99.9%" in ask(line).out and column(ask(line, "--json"), "win")[0] < 1
    assert "<0.01%" in ask("dice 7d6").out
    assert min(column(ask("dice 500d6 --json"), "chance")) > 0


@pytest.mark.parametrize("line", [*SCREENS, "dice 2d6"])
def test_csv_holds_what_json_does(ask, line):
    rows = list(csv.DictReader(io.StringIO(ask(line, "--csv").out)))
    key = "chance" if line.startswith("dice") else "win"
    assert [float(row[key]) for row in rows] == column(ask(line, "--json"), key)


def test_dice_go_side_by_side_and_an_unquoted_sum_is_one(ask):
    found = ask("dice 2d6 + 3 d12 -4d6kh3 d4 --at-least 4 --at-most 4 --json").json["expressions"]
    assert [each["expression"] for each in found] == ["2d6 + 3", "d12 - 4d6kh3", "d4"]
    assert [found[2][key]["chance"] for key in ("at_least", "at_most", "between")] == [0.25, 1, 0.25]
    assert re.search(r"\n +1 +- +8.33% █", ask("dice 2d6 d12").out)


def test_many_totals_are_grouped_and_none_is_lost(ask):
    lines = re.findall(r"^ *(\d+) to (\d+) .* ([\d.]+)%", ask("dice 100d6").out, re.MULTILINE)
    assert len(lines) < 50 and (lines[0][0], lines[-1][1]) == ("100", "600")
    assert sum(float(line[2]) for line in lines) == approx(100, abs=0.1)
    assert len(re.findall(r"^ *\d+ .*%", ask("dice 100d6 --all").out, re.MULTILINE)) == 501


@pytest.mark.parametrize(
    "line", [*SCREENS, "challenge", "dice 4d6kh3", "dice d4 d6 d8 d10 d12 2d6 3d4 4d3 d9 d7"]
)
@pytest.mark.parametrize("width", [50, 80])
def test_tables_fit_the_terminal(ask, monkeypatch, line, width):
    monkeypatch.setenv("COLUMNS", str(width))
    run = ask(line.replace("--exact", ""))
    assert run.code == 0 and max(map(len, run.out.splitlines())) <= width


def test_bars_are_plain_where_the_terminal_is():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output(
        [sys.executable, "-m", "derring", "odds", "dice", "2d6"], env=env, text=True
    )
    assert "16.67%  ####" in out and "?" not in out


def test_a_game_brings_its_own_rules(ask, game):
    path = game(
        "rules: {momentum: 3, difficulties: {so-so: 3, grim: 14}, chain_die: 4, check: 2d6, dcs: {fair: 7}}"
    )
    assert column(ask("challenge --dice 4 --json --game", path), "win") == [
        float(odds.challenge(4, inertia=inertia, momentum=3).win) for inertia in (3, 14)
    ]
    assert column(ask("challenge --dice 4 --difficulty so-so --json --game", path), "difficulty") == [3]
    assert column(ask("chain --chance 50% --wins 1 --json --game", path), "win") == [7 / 8]
    assert column(ask("extended --ratings 1 --rounds 1 --json --game", path), "win") == [21 / 36]


def test_a_part_that_a_game_is_without_has_no_odds(ask, game):
    path = game("rules: {without: [chains, talents, extended challenges]}")
    for line in ("chain --wins 2", "extended", "challenge --talents 1"):
        assert "played without" in ask(line, "--game", path).err
    assert "talent" not in ask("challenge --game", path).out


@pytest.mark.parametrize("line", SCREENS)
def test_a_games_words_reach_every_table_and_chart(ask, game, tmp_path, line):
    terms = {term: f"$z{chr(97 + place % 26)}{'q' * (place // 26)}_$" for place, term in enumerate(TERMS)}
    run = ask(line, "--game", game(f"terms: {json.dumps(terms)}"), "--plot", tmp_path / "odds.svg")
    for shown in (run.out, svg_text(tmp_path / "odds.svg")):
        assert re.search(r"\$z\w_\$", shown)
        assert not re.findall(rf"\b({'|'.join([*TERMS, *TERMS.values()])})\b", shown, re.IGNORECASE)


def test_a_plot_is_a_png_or_an_svg_in_the_games_colours(ask, game, tmp_path):
    assert ask("dice 4d6kh3 --json --plot", tmp_path / "a.PNG").json["least"] == 3
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    ask("dice 2d6 d12 --game", game("theme: {accent: '#1234ab'}"), "--plot", tmp_path / "a.svg")
    assert "#1234ab" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "d12 (mean 6.50)" in svg_text(tmp_path / "a.svg")


def test_a_plot_never_overwrites_the_game(ask, tmp_path):
    path = tmp_path / "game.svg"
    path.write_text("title: Mine")
    assert "won't be overwritten" in ask("challenge --game", path, "--plot", path).err
    assert path.read_text() == "title: Mine"


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("challenge --dice 0", 2, "from 1 to 300"),
        ("challenge --dice ''", 2, "Can't read"),
        ("challenge --dice 1.5", 2, "whole number"),
        ("challenge --dice 1-99999999999", 1, "past the limit"),
        ("challenge --difficulty hrd", 2, "mean hard?"),
        ("challenge --dice 3 --team 3,4", 2, "not both"),
        ("challenge --team 3,4 --talents 1,2,3", 2, "give 2 numbers"),
        ("challenge --team 1,1,1,1,1,1,1", 1, "limit is 6"),
        ("challenge --team 3,4 --exact", 2, "decimals"),
        ("challenge --dice 1-300 --momentum 1-100", 1, "limit is 20,000"),
        ("challenge --dice 1-60 --talents 0-20", 1, "limit is 600,000,000"),
        ("challenge --dice 50 --talents 20 --momentum 100 --exact", 1, "limit"),
        ("challenge --aim 1", 2, "1% or 100%"),
        ("challenge --aim 170%", 2, "0% to 100%"),
        ("challenge --aim 1/0", 2, "0% to 100%"),
        ("challenge --json --csv", 2, "not both"),
        ("challenge --plot odds.jpg", 2, ".png or .svg"),
        ("challenge --dice 1-30 --talents 0-1 --plot odds.png", 1, "limit is 24"),
        ("chain --wins 2 --die 7", 2, "cap of 6"),
        ("chain --wins 2 --chance 50% --dice 3", 2, "no use"),
        ("chain --wins 1-10000", 1, "limit"),
        ("extended --check 2d", 2, "--check"),
        ("extended --ratings 1,x", 2, "Can't read 'x'"),
        ("extended --check d20000 --dc 10000 --rounds 100", 1, "limit"),
        ("dice 10000d1000", 1, "limit"),
    ],
)
def test_a_refusal_names_its_cause(ask, monkeypatch, tmp_path, line, code, cause):
    monkeypatch.chdir(tmp_path)
    run = ask(line)
    assert (run.code, run.out) == (code, "")
    assert cause in " ".join(re.sub("[│|]", "", run.err).split())
