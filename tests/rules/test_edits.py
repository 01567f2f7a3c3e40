"""A rule's shape is changed in a copy of the source, in `rules` alone, and everything else follows."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

import derring

ROOT = Path(__file__).parents[2]

# The same challenge until its chain is over, so that `derring.odds` can answer for the whole game.
HUNT = """
format: 1
title: The hunt
heroes: {Ada: {traits: {body: 1}, talents: [grit]}}
chains:
  the hunt: {objective: {wins: 7}, die: 4, running: true, win: {go: caught}, loss: {go: gone}}
counters: {coin: {start: 9, max: 9}}
start: trail
scenes:
  trail:
    challenge: {difficulty: 7, traits: body, chain: the hunt}
    win: {go: trail}
    loss: {go: trail}
  caught: {ending: victory}
  gone: {ending: defeat}
"""
# Only a purse that has been halved gets past the toll.
HUNT_WITH_A_TOLL = HUNT.replace(
    "caught: {ending: victory}",
    """caught: {halve: coin, branch: [{needs: coin >= 5, go: gone}, {needs: coin = 4, go: home}, {go: gone}]}
  home: {ending: victory}""",
)
# The purse is full only if it is filled after the dice have taken from it.
HUNT_WITH_A_REWARD = HUNT.replace(
    "caught: {ending: victory}",
    """caught: {add: {coin: -d4}, fill: coin, branch: [{needs: coin = 9, go: home}, {go: gone}]}
  home: {ending: victory}""",
)
HALVE = """class Halve(OnNames, frozen=True):
    about = "Counters that are halved."
    kind = "counter"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name in self.names:
            counters.move_to(party, name, party.counter(name) // 2)

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(f"halve {say.counter(name)}, rounding down") for name in self.names]


class Cure("""


class Source:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(Path(derring.__file__).parent, folder / "derring")

    def edit(self, module, old, new):
        file = self.folder / "derring" / "rules" / f"{module}.py"
        text = file.read_text(encoding="utf-8")
        assert text.count(old) == 1
        file.write_text(text.replace(old, new), encoding="utf-8")

    def run(self, *args):
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self.folder, ROOT)))}
        return subprocess.run([sys.executable, *args], cwd=ROOT, env=env, capture_output=True, text=True)

    def stale_sentences(self):
        done = self.run("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/rules/test_sentences.py")
        assert " passed" in done.stdout
        named = [line.partition("Rewrite ")[2] for line in done.stdout.splitlines() if line.startswith("E ")]
        assert bool(done.returncode) == any(named)
        return [name.partition(",")[0] for name in named if name]

    def seen(self, game=HUNT):
        (self.folder / "game.yaml").write_text(game)
        done = self.run("-m", "tests.rules.after_an_edit", self.folder / "game.yaml")
        assert done.returncode == 0, done.stderr
        seen = json.loads(done.stdout)
        assert Path(seen["source"]).is_relative_to(self.folder)
        assert seen["solved"] == approx(seen["odds"], abs=1e-9)
        # Three standard errors of the seeded games.
        assert seen["played"] == approx(seen["solved"], abs=0.067)
        assert seen["imports"]
        return seen


@pytest.fixture
def source(tmp_path):
    return Source(tmp_path)


@pytest.fixture(scope="module")
def usual():
    return derring.solve(derring.loads(HUNT)).best


def test_a_chain_die_with_no_cap(source, usual):
    source.edit("chains", "return min(start, die + 1)", "return die + 1")
    seen = source.seen()
    assert seen["solved"] > usual + 0.1
    for text in seen["printed"].values():
        assert "by 1" in text
        assert "(up to" not in text
    assert source.stale_sentences() == []


def test_a_loss_that_moves_the_chain_die_by_2(source, usual):
    source.edit("chains", "return die - 1", "return die - 2")
    seen = source.seen()
    assert seen["solved"] < usual - 0.1
    printed = seen["printed"]
    assert "If you lost, lower it by 2" in printed["rules"]
    assert "a related loss: lower it by 2" in printed["rules"]
    assert "2 losses in a row will end it" in printed["rules"]
    assert "If you lost, lower it by 2" in printed["reference"]
    assert "lower its chain die by 2" in printed["adventure"]
    assert source.stale_sentences() == []


def test_a_loss_that_takes_back_a_win(source, usual):
    last_line = "    return Standing(die, progress)"
    source.edit("chains", last_line, f"    if not won and progress:\n        progress -= 1\n{last_line}")
    assert source.stale_sentences() == ["derring.rules.chains.after_a_loss"]
    source.edit("chains", 'won=False)}"', 'won=False)} and rub out a win"')
    assert source.stale_sentences() == []
    seen = source.seen()
    assert seen["solved"] < usual - 0.1
    assert all("by 1 and rub out a win" in text for text in seen["printed"].values())


def test_a_6_that_counts_twice(source, usual):
    source.edit("pools", "    if face >= 4:", "    if face == 6:\n        return 2\n    if face >= 4:")
    seen = source.seen()
    assert seen["solved"] > usual + 0.1
    assert "6 is 2 successes; 4 or 5 is a success" in seen["printed"]["rules"]
    assert "+2 to the net" in seen["printed"]["rules"]
    assert "2 successes" in seen["printed"]["reference"]
    assert source.stale_sentences() == []


def test_a_setback_that_costs_its_size(source, usual):
    source.edit("challenge", "self.momentum - 1)", "self.momentum + net)")
    assert source.stale_sentences() == ["derring.rules.challenge.what_a_net_does"]
    source.edit("challenge", "falls by\\xa01", "falls as far")
    assert source.stale_sentences() == []
    seen = source.seen()
    assert seen["solved"] < usual - 0.1
    # In the rule book and in its figure.
    assert seen["printed"]["rules"].count("falls as far") == 2
    assert "falls as far" in seen["printed"]["reference"]
    assert not any("momentum falls by 1" in text for text in seen["printed"].values())


def test_a_talent_that_rerolls_failures(source):
    source.edit("talents", '"reroll": "neutral"', '"reroll": "failure"')
    seen = source.seen()
    for text in (seen["printed"]["rules"], seen["printed"]["reference"], seen["story"]):
        assert "eroll the failures" in text
        assert "eroll the neutrals" not in text
    assert source.stale_sentences() == []


def test_the_effect_in_the_recipe_waits_behind_dice(source, usual):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    fill = re.search(r"class Fill\(.*?(?=```)", page, re.DOTALL)[0]
    source.edit("effects", "class Cure(", f"{fill}\n\nclass Cure(")
    source.edit("effects", '    "cure": Cure,', '    "fill": Fill,\n    "cure": Cure,')
    seen = source.seen(HUNT_WITH_A_REWARD)
    assert seen["solved"] == approx(usual)
    assert "Set coin to 9." in seen["printed"]["adventure"]


def test_a_new_effect_takes_one_class_and_its_key(source, usual):
    source.edit("effects", "class Cure(", HALVE)
    source.edit("effects", '    "cure": Cure,', '    "halve": Halve,\n    "cure": Cure,')
    seen = source.seen(HUNT_WITH_A_TOLL)
    assert seen["solved"] == approx(usual)
    assert "Halve coin, rounding down." in seen["printed"]["adventure"]
    assert "Counters that are halved." in source.run("-m", "derring", "schema").stdout


def test_an_effect_that_starts_from_gain_counts_as_a_way_to_get_a_thing(source):
    source.edit("effects", "class Cure(", "class Find(Gain, frozen=True):\n    pass\n\n\nclass Cure(")
    source.edit("effects", '    "cure": Cure,', '    "find": Find,\n    "cure": Cure,')
    toll = "caught: {find: rope, branch: [{needs: rope, go: home}]}\n  home: {ending: victory}"
    (source.folder / "game.yaml").write_text(HUNT.replace("caught: {ending: victory}", toll))
    assert "has no problems" in source.run("-m", "derring", "check", source.folder / "game.yaml").stdout


def test_the_solver_refuses_a_value_outside_the_rules_own_bounds(source):
    source.edit("chains", "    return Standing(die, progress)", "    return Standing(die + won, progress)")
    (source.folder / "game.yaml").write_text(HUNT)
    done = source.run("-m", "derring", "solve", source.folder / "game.yaml")
    assert done.returncode == 1
    assert "the die of the hunt comes to 5, outside 0 to 4" in " ".join(done.stderr.split())
