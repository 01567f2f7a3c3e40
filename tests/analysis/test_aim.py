import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import derring as api
from derring import gamefile
from derring.analysis.tuning import search
from derring.analysis.warnings import find_warnings
from derring.gamefile.figures import replaced
from tests.solver.games import random_text, text

GATES = """
    gate: {challenge: {difficulty: normal, traits: body}, win: {go: wall}, loss: {go: lost}}
    wall: {challenge: {difficulty: hard, traits: body}, win: {go: home}, loss: {go: lost}}"""
SHOP = """
    shop: {choices: [{text: Buy, %s, unless: rope, gain: rope}, {text: On, go: wall}]}
    wall: {random: [{needs: rope, weight: 8, go: home}, {go: home}, {go: lost}]}"""


def applied(source, plan):
    """As any program would do it, from the JSON alone."""
    mark, lines = source[: source.startswith("\ufeff")], source.lstrip("\ufeff").splitlines(keepends=True)
    for edit in sorted(plan, key=lambda edit: -edit["column"]):
        line, at = lines[edit["line"] - 1], edit["column"] - 1
        assert line[at:].startswith(edit["from"])
        lines[edit["line"] - 1] = line[:at] + edit["to"] + line[at + len(edit["from"]) :]
    return mark + "".join(lines)


@pytest.fixture
def aim(derring, tmp_path):
    """The JSON, once its plan has been seen to do what it says."""

    def run(source, chance, *more):
        path = tmp_path / "game.yaml"
        path.write_bytes(source.encode())
        found = derring("solve", path, "--aim", chance, "--json", *more).json
        assert path.read_bytes() == source.encode()
        path.write_bytes(applied(source, found["plan"]).encode())
        assert derring("solve", path, "--json", *more).json["best"] == found["planned"]
        return found

    return run


def changes(found):
    return [(edit["from"], edit["to"]) for edit in found["plan"]]


def best(source):
    return api.solve(api.loads(source)).best


@pytest.mark.parametrize("chance", [70, 90])
def test_the_salt_road_is_tuned_either_way_in_a_few_edits(aim, chance):
    found = aim(gamefile.bundled()["salt-road"].read_text(encoding="utf-8"), f"{chance}%")
    assert found["reached"] is True
    assert abs(found["planned"] - chance / 100) <= 0.02
    assert 1 <= len(found["edits"]) <= 4
    assert {edit["kind"] for edit in found["ranking"]} == {"difficulty", "dc", "price", "start"}


def test_the_text_fits_a_screen_and_names_scene_line_and_edit(derring):
    shown = derring("solve", "salt-road", "--aim", "0.85").out
    assert len(shown.splitlines()) <= 24
    line, before = re.search(r"(\d+) +imposture +difficulty +(\w+) -> tough", shown).groups()
    assert gamefile.read("salt-road").source.line(int(line)).strip() == f"difficulty: {before}"


def test_each_ranked_edit_gives_the_chance_that_it_says(aim):
    source = text(GATES)
    found = aim(source, "95%")
    assert [edit["scenes"] for edit in found["ranking"]] == [["wall"], ["gate"]]
    for edit in found["ranking"]:
        assert not edit["estimated"]
        assert best(applied(source, edit["replacements"])) == pytest.approx(edit["best"], abs=1e-9)
        assert edit["change"] == pytest.approx(edit["best"] - found["best"])


def test_a_game_that_is_near_already_needs_no_edit(aim):
    found = aim(text(GATES), f"{best(text(GATES)) + 0.015:.4f}")
    assert (found["plan"], found["reached"]) == ([], True)


@pytest.mark.parametrize(
    ("typed", "change"),
    [
        ("hard", ("hard", "tough")),
        ("HARD", ("HARD", "tough")),
        ("6", ("6", "tough")),
        ('"hard"', ('"hard"', '"tough"')),
        ("'6'", ("'6'", "'tough'")),
        ("&steep !!str hard", ("hard", "tough")),
        ("\thard", ("hard", "tough")),
        ("&steep # a note\n        hard", ("hard", "tough")),
        (">- # a note\n        hard", ("hard", "tough")),
    ],
)
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_a_value_is_replaced_as_it_is_typed(aim, typed, change, mark, line_end):
    source = text("wall:", "").replace("wall:", "wall:\n    win: {go: home}\n    loss: {go: lost}") + (
        "\n    text: Él 🐉 e\u0301\n    challenge:\n      traits: body\n      difficulty: %s\n"
        "  home: {ending: victory}\n  lost: {ending: defeat}\n"
    )
    wanted = f"{best(source % 'tough'):.4f}"
    saved = mark + (source % typed).replace("\n", line_end)
    assert changes(aim(saved, wanted)) == [change]
    edited = api.tune(gamefile.reads(saved), float(wanted)).apply(saved)
    assert edited == saved.replace(*change)


def test_columns_count_characters_on_a_line_with_several_edits(aim):
    scenes = GATES.strip().replace("\n   ", ",").replace("gate: {", "gate: {text: Él 🐉 e\u0301, ")
    source = "\ufeff{format: 1, title: T, heroes: {Ada: {traits: {body: 3}}}, start: gate, scenes: {%s, %s}}"
    found = aim(source % (scenes, "home: {ending: victory}, lost: {ending: defeat}"), "97%")
    assert [edit["line"] for edit in found["plan"]] == [1, 1]


def test_the_game_s_own_words_are_used_and_numbers_between_them(aim):
    source = text(GATES.replace("normal", "2"), "rules: {difficulties: {a stroll: 2, hard: 6, grim: 10}}")
    for value, word in [(10, "grim"), (8, "8")]:
        wanted = best(source.replace("difficulty: hard", f"difficulty: {value}"))
        assert changes(aim(source, f"{wanted:.4f}")) == [("hard", word)]


def test_one_edit_changes_every_copy_of_a_ready_made_challenge(aim):
    source = text(
        """gate: {<<: *climb, win: {go: wall}, loss: {go: lost}}
        wall: {challenge: {<<: *setup, traits: mind}, win: {go: home}, loss: {go: lost}}""",
        "challenges: {Climb: &climb {challenge: &setup {difficulty: hard, traits: body}}}",
    )
    found = aim(source, f"{best(source.replace('hard', 'normal')):.4f}")
    assert changes(found) == [("hard", "normal")]
    assert found["edits"][0]["scenes"] == ["gate", "wall"]


@pytest.mark.parametrize(
    ("price", "edits"),
    [
        ("cost: {coin: 4}", [("4", "3")]),
        ("needs: [coin >= 4], add: {coin: -4}", [("coin >= 4", "coin >= 3"), ("-4", "-3")]),
        ("needs: 'Coin>=4', add: {coin: '-4'}", [("'Coin>=4'", "'Coin>=3'"), ("'-4'", "'-3'")]),
    ],
)
def test_a_price_is_changed_wherever_it_is_typed(aim, price, edits):
    # The start is tied to the max, so it is left alone.
    source = text(
        "door: {random: [{add: {coin: -6}, go: shop}]}" + SHOP % price,
        "counters: {coin: {start: &n 9, max: *n}}",
    )
    found = aim(source, "90%")
    assert (changes(found), found["planned"]) == (edits, pytest.approx(0.9))


def test_a_start_goes_as_far_as_it_must_to_matter(aim):
    source = text(SHOP % "needs: [coin > 9]", "counters: {coin: {start: 4, max: 20}}")
    assert changes(aim(source, "90%")) == [("4", "10")]


def test_a_start_that_is_not_typed_is_left_alone(aim, derring, tmp_path):
    found = aim(text(SHOP % "needs: [coin > 0]", "counters: {coin: {max: 20}}"), "90%")
    assert (found["plan"], found["reached"], found["planned"]) == ([], False, 0.5)
    assert "No edit was found" in derring("solve", tmp_path / "game.yaml", "--aim", "90").out


def test_no_way_is_put_out_of_reach_to_hit_the_aim(aim):
    found = aim(text(SHOP % "cost: {coin: 4}", "counters: {coin: {start: 4, max: 20}}"), "50%")
    assert (found["plan"], found["reached"]) == ([], False)


def test_no_challenge_is_made_hopeless_to_hit_the_aim(aim, derring, tmp_path):
    source = text("wall: {extended: {dc: 10, traits: body}, win: {go: home}, loss: {go: lost}}")
    found = aim(source, "1%")
    assert found["reached"] is False
    assert 0.05 <= found["planned"] < 0.12
    (tmp_path / "game.yaml").write_text(source)
    assert "The nearest is" in derring("solve", tmp_path / "game.yaml", "--aim", "1%").out


def test_both_of_two_equal_routes_are_made_harder(aim):
    source = text(
        "fork: {choices: [{text: A, go: gate}, {text: B, go: wall}]}"
        + GATES.replace("go: wall", "go: home").replace("normal", "hard")
    )
    assert changes(aim(source, f"{best(source.replace('hard', 'tough')):.4f}")) == [("hard", "tough")] * 2


def test_a_route_that_nobody_takes_is_made_the_best(aim):
    source = text(
        """fork: {choices: [{text: A, go: gate}, {text: B, go: road}]}
        road: {random: [{weight: 1, go: home}, {go: lost}]}"""
        + GATES.replace("hard", "arduous").replace("normal", "arduous")
    )
    found = aim(source, "70%")
    assert (found["reached"], len(found["edits"])) == (True, 2)


def test_a_leap_past_the_aim_is_traded_against_a_step_back(aim):
    assert aim(text(GATES), "59%")["reached"] is True


def test_a_game_that_fills_the_memory_is_tuned_by_playing_and_solved_exactly(aim, monkeypatch):
    monkeypatch.setattr("derring.analysis.tuning.trials._SHARE_KEPT", -1)
    monkeypatch.setattr("derring.solver.playing.estimate._LEARNING", 1000)
    found = aim(text(GATES), "50%")
    assert (found["reached"], found["planned_at_least"]) == (True, False)


@pytest.mark.parametrize(("difficulty", "onward", "chance"), [(10, "win", "20%"), (1, "loss", "85%")])
def test_a_game_that_is_all_but_certain_is_still_tuned(aim, difficulty, onward, chance):
    other, end = ("loss", "lost") if onward == "win" else ("win", "home")
    scenes = [
        f"s{n}: {{challenge: {{difficulty: {difficulty}, traits: body}}, "
        f"{onward}: {{go: s{n + 1}}}, {other}: {{go: {end}}}}}"
        for n in range(4)
    ]
    last = "s4: {go: home}" if onward == "win" else "s4: {go: lost}"
    found = aim(text("\n".join([*scenes, last]), heroes="{Ada: {traits: {body: 1}}}"), chance)
    assert min(found["best"], 1 - found["best"]) < 0.003
    assert found["reached"] is True


def test_the_plan_is_for_the_party_that_stands_in(aim, tmp_path):
    (tmp_path / "party.yaml").write_text("heroes: {Bo: {traits: {body: 0}}}")
    found = aim(text(GATES), "30%", "--party", tmp_path / "party.yaml")
    assert found["best"] < best(text(GATES))
    assert found["reached"] is True


def test_a_slow_game_is_ranked_by_estimates_and_its_plan_is_still_solved(aim, monkeypatch, derring, tmp_path):
    monkeypatch.setattr(search, "_SLOW", 0)
    source = text(GATES)
    found = aim(source, "70%")
    assert found["reached"] is True
    for edit in found["ranking"]:
        assert edit["estimated"]
        assert best(applied(source, edit["replacements"])) == pytest.approx(edit["best"])
    assert "~ is an estimate" in derring("solve", tmp_path / "game.yaml", "--aim", "50%").out


def test_a_game_too_large_to_solve_gets_a_plan_and_no_verdict(derring, monkeypatch, tmp_path):
    monkeypatch.setattr("derring.solver.answer.exactly", lambda *_: None)
    monkeypatch.setattr("derring.solver.playing.estimate._LEARNING", 1000)
    source, path = text(GATES), tmp_path / "game.yaml"
    path.write_text(source)
    found = derring("solve", path, "--aim", "50%", "--json").json
    assert (found["reached"], found["planned_at_least"]) == (None, True)
    assert found["planned_margin"] > 0
    assert found["plan"]
    assert all(edit["estimated"] for edit in found["ranking"])
    solved_anew = best(applied(source, found["plan"]))
    assert solved_anew == pytest.approx(found["planned"], abs=found["planned_margin"])
    assert solved_anew == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--aim", "1"], "Write 1% or 100%"),
        (["--aim", "0"], "above 0%"),
        (["--aim", "most"], "Can't read 'most'"),
        (["--aim", "70", "--report"], "don't go with"),
    ],
)
def test_a_wrong_call_names_its_cause(derring, args, message):
    run = derring("solve", "salt-road", *args)
    assert run.code == 2
    assert message in run.err


def test_the_python_call_takes_a_chance_and_notices_changed_text():
    with pytest.raises(api.DerringError, match=r"such as 0\.7"):
        api.tune("salt-road", 70)
    with pytest.raises(api.DerringError, match="has changed"):
        api.tune(gamefile.reads(text(GATES)), 0.95).apply("\n" + text(GATES))


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(5, 100))
def test_a_plan_does_what_it_promises_in_any_game(seed, percent):
    source, aim = random_text(seed), percent / 100
    tuning = api.tune(gamefile.reads(source), aim)
    before, after = api.loads(source), api.loads(tuning.apply(source))
    assert api.solve(after).best == tuning.planned
    assert abs(tuning.planned - aim) <= abs(tuning.best - aim) + 1e-7
    assert tuning.reached == (abs(tuning.planned - aim) <= 0.02)
    for edit in tuning.ranking[:3]:
        alone = api.loads(replaced(source, edit.replacements))
        assert edit.estimated or api.solve(alone).best == pytest.approx(edit.best, abs=1e-8)

    def out_of_reach(game):
        return {each.path for each in find_warnings(game) if re.search("reached|never open", each.message)}

    assert out_of_reach(after) <= out_of_reach(before)
