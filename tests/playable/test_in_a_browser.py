"""A published file in a real browser. Each start of Python takes seconds, so each test goes a long way."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.playable.publishing import publish
from tests.web.browsing import LAPTOP, PHONE, button, serious_faults, spills

NEXT = "#stage :is([data-primary], button.option)"
FORK = """
format: 1
title: The Fork
heroes: {Ada: {traits: {body: 2}}}
start: road
scenes:
  road: {text: A road., choices: [{text: Walk, go: bridge}]}
  bridge: {text: An old bridge., choices: [{text: Cross, go: fork}]}
  fork: {text: Two ways., choices: [{text: Left, go: sea}, {text: Right, go: hill}]}
  sea: {text: The sea., ending: victory}
  hill: {text: The hill., ending: defeat}
"""


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    return page


def answered(frame):
    frame.wait_for_selector("[aria-busy]", state="detached")


def tap(frame, target, by_key=False):
    frame.evaluate("document.body.removeAttribute('data-settling')")
    target.press("Enter") if by_key else target.click()
    answered(frame)


def choose(page, name):
    tap(page, button(page, name, exact=True))


def play_to_an_ending(frame, by_key=False):
    """Takes the best use of a talent, and otherwise the first thing on offer, as Enter does in a terminal.

    Gives whether any odds were shown."""
    saw_odds = False
    for _ in range(400):
        if frame.locator("#ending").count():
            return saw_odds
        frame.locator(".chance", has_text="…").wait_for(state="detached")
        best = frame.locator("[data-key=uses] .option", has_text=", best")
        tap(frame, best if best.count() else frame.locator(NEXT).first, by_key)
        assert frame.inner_text("#toast") == ""
        saw_odds = saw_odds or "%" in frame.inner_text("#stage")
    pytest.fail("It never ends.")


def download(frame, name="Download your save"):
    with getattr(frame, "page", frame).expect_download() as saved:
        button(frame, name).click()
    return saved.value.path()


def load(page, file):
    with page.expect_file_chooser() as chooser:
        button(page, "Load a save").click()
    chooser.value.set_files(file)


def shows(page, text):
    page.locator("#story").get_by_text(text).wait_for()


@pytest.mark.parametrize(
    ("game", "size", "by_key"), [("salt-road", PHONE, False), ("stealing-agnes", LAPTOP, True)]
)
def test_from_disk_it_tells_the_story_that_the_terminal_does(published, reader, derring, game, size, by_key):
    page = opened(reader(size), f"{published(game).as_uri()}#seed=7")
    assert (serious_faults(page), spills(page)) == ([], False)
    assert play_to_an_ending(page, by_key)
    assert serious_faults(page) == []
    button(page, "Credits").click()
    page.get_by_text("Python 3.14").first.click()
    assert (serious_faults(page), spills(page)) == ([], False)
    page.keyboard.press("Escape")

    choose(page, "Settings")
    assert derring("tables", "import", download(page)).code == 0
    (imported,) = derring("tables", "--json").json["tables"]
    assert derring("play", game, "--table", "typed", "--seed", 7, input="\n" * 400).code == 0
    assert derring("tables", "journal", imported["name"]).out == derring("tables", "journal", "typed").out


def test_in_another_sites_frame_it_plays_and_saves(published, reader, in_a_frame):
    page = opened(reader(PHONE), in_a_frame(published("stealing-agnes")))
    assert play_to_an_ending(page.frames[1])
    assert page.frames[1].inner_text("#line") == ""
    page.reload()
    page.frames[1].wait_for_selector("#ending")


def test_with_storage_refused_it_plays_and_says_that_it_cannot_save(published, reader, in_a_frame):
    address = in_a_frame(published("salt-road"), 'sandbox="allow-scripts allow-downloads"')
    frame = opened(reader(), address).frames[1]
    assert play_to_an_ending(frame, by_key=True)
    assert "can’t save" in frame.inner_text("#line")
    assert serious_faults(frame) == []
    assert len(json.loads(Path(download(frame, "Download a save")).read_bytes())["steps"]) > 5


@pytest.fixture
def fork(tmp_path):
    def publishing(text=FORK):
        (tmp_path / "fork.yaml").write_text(text)
        return publish(tmp_path / "fork.yaml", tmp_path / "fork.html").as_uri()

    return publishing


def test_a_game_outlasts_a_reload_another_tab_and_a_new_version(reader, fork):
    context = reader()
    first = context.new_page()
    first.goto(fork(), wait_until="commit")
    # Long before Python has started.
    button(first, "Walk").click()
    shows(first, "An old bridge.")

    second = opened(context, first.url)
    shows(second, "An old bridge.")
    choose(second, "Cross")
    # The first tab hasn't been looked at since, so its button is out of date.
    first.evaluate("document.querySelector('button.option').click()")
    shows(first, "Two ways.")
    answered(first)
    choose(first, "Left")
    choose(first, "Play again")
    choose(first, "Walk")
    second.close()

    fork(FORK.replace("An old bridge.", "A new bridge.").replace("Two ways.", "Three ways."))
    first.reload(wait_until="commit")
    button(first, "Settings").click()
    first.get_by_role("switch").wait_for()
    first.keyboard.press("Escape")
    shows(first, "An old bridge.")
    choose(first, "Cross")
    shows(first, "Two ways.")
    choose(first, "Right")
    expect(first.locator("#ending")).to_contain_text("2 of 2 endings found")
    choose(first, "Start again in this one")
    choose(first, "Walk")
    shows(first, "A new bridge.")
    expect(first.locator("#line")).to_be_empty()


def test_it_takes_an_export_of_its_own_game_and_refuses_anything_else(reader, fork, derring, tmp_path):
    page = opened(reader(), fork())
    for game, name in ((tmp_path / "fork.yaml", "fork"), ("salt-road", "other")):
        derring("play", game, "--table", name, input="1\n1\n")
        derring("tables", "export", name, "-o", tmp_path / f"{name}.json")
    export = (tmp_path / "fork.json").read_text(encoding="utf-8")
    (tmp_path / "changed.json").write_text(export.replace("The hill", "<img src=x>"), encoding="utf-8")

    choose(page, "Settings")
    refusals = {
        "other.json": "is a save of The Salt Road",
        "changed.json": "damaged",
        "fork.yaml": "isn't an export",
    }
    for file, message in refusals.items():
        load(page, tmp_path / file)
        expect(page.locator("#panel-trouble")).to_contain_text(message)
    load(page, tmp_path / "fork.json")
    shows(page, "Two ways.")
    choose(page, "Left")
    shows(page, "The sea.")


def test_its_policy_forbids_any_request(published, browser):
    page = opened(browser, published("salt-road").as_uri())
    blocked = page.evaluate(
        """new Promise((tell) => {
            addEventListener("securitypolicyviolation", (event) => tell(event.effectiveDirective));
            fetch(location.href).catch(() => {});
        })"""
    )
    page.close()
    assert blocked == "connect-src"


def test_a_setting_is_free_play_for_one(published, reader):
    page = opened(reader(PHONE), published("night-shift").as_uri())
    choose(page, "Ready-made")
    tap(page, button(page.locator("#panel"), "Start").first)
    expect(page.locator("#stage")).to_contain_text("%", timeout=90_000)
    tap(page, page.locator(NEXT).first)
    assert (page.inner_text("#toast"), serious_faults(page)) == ("", [])


def test_a_team_too_large_to_count_has_its_odds(reader, fork):
    """They need parts of NumPy that no smaller team does."""
    heroes = {
        f"Hero {n}": {"level": 7, "traits": {"body": n % 3}, "talents": ["a", "b", "c"]} for n in range(6)
    }
    door = {
        "challenge": {"difficulty": "arduous", "traits": ["body"]},
        "win": {"go": "in"},
        "loss": {"go": "in"},
    }
    scenes = {"door": door, "in": {"ending": "victory"}}
    game = {"format": 1, "title": "A crowd", "heroes": heroes, "start": "door", "scenes": scenes}
    page = opened(reader(), fork(json.dumps(game)))
    expect(page.locator(".chance")).to_contain_text("at least", timeout=90_000)


def test_an_opening_that_chance_decides_is_each_reader_s_own(reader, tmp_path):
    doors = range(2000)
    game = {
        "format": 1,
        "title": "Doors",
        "heroes": {"Ada": {"traits": {"body": 2}}},
        "start": "hall",
        "scenes": {
            "hall": {"random": [{"text": f"Door {door} opens.", "go": "room"} for door in doors]},
            "room": {"choices": [{"text": "Go in", "go": "end"}]},
            "end": {"ending": "victory"},
        },
    }
    (tmp_path / "doors.yaml").write_text(json.dumps(game))
    file = publish(tmp_path / "doors.yaml", tmp_path / "doors.html")
    seen = set()
    # Three readers find the same door one time in four million.
    for _ in range(3):
        page = opened(reader(), file.as_uri())
        door = page.locator("#story").get_by_text("opens.")
        door.wait_for(state="visible")
        seen.add(door.inner_text())
        if len(seen) > 1:
            break
    assert len(seen) > 1
    choose(page, "Go in")
    expect(page.locator("#ending")).to_be_visible()
