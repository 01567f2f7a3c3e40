"""Games that are far too large as written, and exact once what can't matter is left out."""

import json

import pytest

import derring as library
from derring import gamefile, odds
from derring.analysis.hints import Hints
from derring.analysis.playtest import playtest
from derring.analysis.report import report
from derring.analysis.warnings import find_warnings
from derring.solver import explore
from derring.table import actions
from tests.solver.games import CASES, game, solve_exactly
from tests.solver.plain import Plain

QUESTIONS = 30
HELPED, ALONE = (float(odds.challenge(dice, inertia=4).win) for dice in (6, 4))
ROAD = {
    "road": {
        "challenge": {"difficulty": 4, "traits": ["body"], "advantage": ["map"]},
        "win": {"go": "home"},
        "loss": {"go": "lost"},
    },
    "home": {"ending": "victory"},
    "lost": {"ending": "defeat"},
}
# For a question's name: its choice, and the scene that it leads to, if any.
STYLES = {
    "staying": lambda name: ({"once": True, "reply": "Gossip."}, None),
    "via": lambda name: ({"once": True, "via": name}, {"go": "back"}),
    "a flag": lambda name: ({"unless": [name], "gain": [name], "go": name}, {"go": "inn"}),
    "a flag given there": lambda name: ({"unless": [name], "go": name}, {"gain": [name], "go": "inn"}),
    "a visit": lambda name: ({"unless": [f"visited {name}"], "go": name}, {"go": "inn"}),
    "a reply to pick": lambda name: (
        {"once": True, "go": name},
        {"choices": [{"text": "Nod", "go": "inn"}, {"text": "Press her", "once": True}]},
    ),
}


def inn(style, haven=False):
    """Choice 0 sets out, 1 gets the map, and the rest are gossip."""
    choices = [{"text": "Set out", "go": "road"}, {"text": "Ask the way", "once": True, "gain": ["map"]}]
    scenes = {"inn": {"haven": haven, "choices": choices}, **ROAD}
    for name in (f"topic{number}" for number in range(QUESTIONS)):
        choice, scene = STYLES[style](name)
        choices.append({"text": name, **choice})
        scenes |= {name: scene} if scene else {}
    whole = {"format": 1, "title": "Inn", "start": "inn", "scenes": scenes}
    whole["heroes"] = {"Ada": {"traits": {"body": 3, "mind": 2, "spirit": 1}}}
    whole["statuses"] = {"lame": {"kind": "major", "traits": ["body"]}}
    return gamefile.loads(json.dumps(whole))


@pytest.fixture
def however_small(monkeypatch):
    monkeypatch.setattr(explore, "_SMALL_BYTES", 0)
    monkeypatch.setattr(explore, "_WORTH_MERGING", 1)


@pytest.mark.parametrize(("name", "best"), [("talk", 0.48684626192640545), ("party", 0.6976805807969267)])
def test_gossip_and_like_debuffs_are_solved_exactly(derring, name, best):
    found = derring("solve", CASES / "shapes" / f"{name}.yaml", "--json", "--memory", 200).json
    assert (found["best"], found["at_least"]) == (pytest.approx(best, abs=1e-9), False)


@pytest.mark.parametrize("haven", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_gossip_is_left_out_however_it_is_written(style, haven):
    solution = solve_exactly(inn(style, haven), memory_mb=100)
    assert solution.best == pytest.approx(HELPED)
    assert solution.model.size < 10


def test_the_report_names_idle_choices_and_random_play_is_still_exact(derring):
    found = report(inn("via"))
    assert found.random == pytest.approx((HELPED + ALONE) / 2)
    assert [each.choice for each in found.idle] == list(range(2, 2 + QUESTIONS))
    assert len(found.idle_scenes) == QUESTIONS
    assert "topic1" not in derring("solve", CASES / "shapes" / "talk.yaml", "--report").out
    assert "Choices that change nothing" in derring("solve", CASES / "shapes" / "talk.yaml", "--full").out


def test_hints_cover_idle_choices_and_the_scenes_behind_them():
    adventure = inn("a reply to pick")
    table, hints = library.Table(adventure), Hints(adventure)
    assert hints.chances(table.state) == pytest.approx(
        dict.fromkeys(range(2 + QUESTIONS), HELPED) | {0: ALONE}
    )
    assert hints.best(table.state) == 1
    table.act(actions.Choose(6))
    assert hints.chances(table.state) == pytest.approx({0: HELPED, 1: HELPED})
    table.act(actions.Choose(1))
    assert hints.chances(table.state).keys() == set(range(2 + QUESTIONS)) - {5}


def test_best_play_asks_what_is_left_to_ask_and_then_is_stuck(however_small):
    stuck = game(
        "cell: {choices: [{text: Shout, once: true}, {text: Leave, needs: [key], go: home}]}",
        "things: {key: A key.}",
    )
    assert solve_exactly(stuck).model.idle
    assert [(end.kind, end.games) for end in playtest(stuck, 3, seed=1).endings] == [("dead end", 3)]
    assert [(end.kind, end.best, end.random) for end in report(stuck).endings] == [("dead end", 1, 1)]


def test_check_still_looks_behind_idle_choices(however_small):
    chat = game("""
        inn: {choices: [{text: Go, go: yard}, {text: A, once: true, via: a}]}
        yard: {choices: [{text: Go, go: home}, {text: B, once: true, needs: [visited b], via: b}]}
        a: {go: back}
        b: {go: back}""")
    assert [each.path[1] for each in find_warnings(chat) if "can't be reached" in each.message] == ["b"]


@pytest.mark.parametrize(
    "scenes",
    [
        # Coming back to a haven cures what was caught while staying in it.
        "inn: {haven: true, choices: [{text: Go, needs: [map], go: road}, {text: Ask, once: true, go: inn},"
        " {text: Brawl, once: true, gain: [map], status: [lame]}]}",
        # Gossip opens a question that matters.
        "inn: {choices: [{text: Go, go: road}, {text: Ask, once: true, gain: [hint]},"
        " {text: More, once: true, needs: [hint], gain: [map]}]}",
        # Its only effect is left to dice.
        "inn: {choices: [{text: Go, go: road}, {text: Bet, once: true, add: {coin: 1d2}},"
        " {text: Buy, cost: {coin: 1}, gain: [map]}]}",
    ],
)
def test_a_choice_that_matters_in_a_roundabout_way_is_kept(however_small, scenes):
    rest = "statuses: {lame: {kind: major, traits: [body]}}\ncounters: {coin: {max: 2}}"
    adventure = game(f"{scenes}\nroad: {json.dumps(ROAD['road']).replace(chr(34), '')}", rest)
    assert solve_exactly(adventure).best == pytest.approx(HELPED)


TWO_DEBUFFS = """
    fall: {random: [{status: [lame], go: slip}, {go: slip}]}
    slip: {random: [{status: [sore], go: camp}, {go: camp}]}
    camp: {choices: [{text: Climb, go: climb}, {text: Walk, go: walk}]}
    climb: {challenge: {difficulty: 4, traits: [body], %s}, win: {go: home}, loss: {go: lost}}
    walk: {random: [{weight: 2, go: home}, {go: lost}]}"""
DEBUFFS = "statuses: {lame: {kind: major, traits: [body]}, sore: {kind: major, traits: [body]}}"


@pytest.mark.parametrize(
    ("climb", "kinds"),
    [("", 2), ("advantage: [body >= 3]", 4), ("disadvantage: [lame]", 2)],
)
def test_debuffs_are_merged_just_as_far_as_they_come_to_the_same(however_small, climb, kinds):
    adventure = game(TWO_DEBUFFS % climb, DEBUFFS)
    solution = solve_exactly(adventure)
    assert solution.best == pytest.approx(Plain(adventure).best_values()[0])
    assert [
        len(block.states) for place, block in solution.model.blocks.items() if place.scene == "climb"
    ] == [kinds]


def test_debuffs_stay_apart_if_only_one_may_be_cured(however_small):
    scenes = (TWO_DEBUFFS % "").replace("{text: Walk", "{text: Bind it, cure: [lame]}, {text: Walk")
    adventure = game(scenes, DEBUFFS)
    assert solve_exactly(adventure).best == pytest.approx(Plain(adventure).best_values()[0])


def test_advice_says_that_a_merged_debuff_stands_for_its_like(however_small):
    (fork,) = report(game(TWO_DEBUFFS % "", DEBUFFS)).forks
    assert [[clause.or_the_like for clause in each.when] for each in fork.advice] == [[True], [True]]
    assert {each.pick: each.share for each in fork.advice} == pytest.approx({1: 3 / 4, 0: 1 / 4})
