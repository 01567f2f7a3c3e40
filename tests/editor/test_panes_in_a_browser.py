"""An author maps, balances, plays and publishes a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.editor.test_panes import GAME

SELECT = """async (words) => {
  const { editor } = await import("/editor/editor.js");
  const anchor = editor.text.indexOf(words);
  editor.view.dispatch({ selection: { anchor, head: anchor + words.length } });
  editor.view.focus();
}"""
INSERT = """async ([before, insert]) => {
  const { editor } = await import("/editor/editor.js");
  editor.view.dispatch({ changes: { from: editor.text.indexOf(before), insert } });
}"""
PATIENCE = 60_000


@pytest.fixture
def page(edit, visit, tmp_path, monkeypatch):
    monkeypatch.setenv("DERRING_DATA", str(tmp_path / "tables.db"))
    (tmp_path / "ford.yaml").write_text(GAME, encoding="utf-8")
    opened = visit(edit("ford.yaml").link)
    opened.set_default_timeout(PATIENCE)
    fresh(opened, "#chances", "#map-pane")
    return opened


def fresh(page, *panes):
    for pane in panes:
        page.wait_for_selector(f"{pane}[data-state=fresh]", state="attached")


def retype(page, old, new):
    page.evaluate(SELECT, old)
    page.keyboard.insert_text(new)


def test_a_game_is_mapped_balanced_and_published(page, tmp_path):
    expect(page.locator(".chip")).to_have_text([re.compile(r"\d+% won")] * 2)
    page.evaluate(SELECT, "Climb")
    expect(page.locator("#map .here")).to_have_attribute("data-scene", "far side")
    page.click("#zoom-fit")
    page.click("#map [data-scene=cliff]")
    expect(page.locator("#map .here")).to_have_attribute("data-scene", "cliff")
    expect(page.locator("#map .here .reach")).to_have_text("100%")
    place = page.locator("#map .here").bounding_box()
    page.evaluate(INSERT, ["      - {text: Turn back", "      - {text: Wait a while, go: home}\n"])
    fresh(page, "#map-pane", "#chances")
    assert page.locator("#map .here").bounding_box() == pytest.approx(place, abs=1)

    retype(page, "go: top", "go: tpo")
    expect(page.locator("#stale")).to_contain_text("Stale", timeout=PATIENCE)
    expect(page.locator("#map [data-scene]")).to_have_count(6)
    retype(page, "go: tpo", "go: top")
    fresh(page, "#chances", "#map-pane")
    expect(page.locator("#stale")).to_be_hidden()

    best = page.locator("#best strong")
    was = best.text_content()
    page.get_by_role("tab", name="Balance").click()
    page.fill("#aim", "15%")
    page.click("text=Suggest edits")
    fresh(page, "#suggestions")
    page.locator("#suggestions td button").first.click()
    fresh(page, "#chances")
    expect(page.locator("#best small")).to_contain_text("Last edit: down")
    assert best.text_content() != was
    page.keyboard.press("Control+z")
    expect(best).to_have_text(was, timeout=PATIENCE)

    fresh(page, "#suggestions")
    retype(page, "go: top", "go: tpo")
    page.locator("#suggestions td button").first.click()
    expect(page.locator("#told")).to_contain_text("The text has changed")
    retype(page, "go: tpo", "go: top")

    page.click("#publish")
    with page.expect_download(timeout=5 * PATIENCE) as download:
        page.click("text=Make the file")
    assert download.value.suggested_filename == "ford.html"
    published = download.value.path().read_text(encoding="utf-8")
    assert "The river is high." in published and "ferryman" not in published


def test_play_from_here_goes_on_across_an_edit(page, tmp_path):
    reader = page.frame_locator("#reader")
    page.evaluate(SELECT, "Climb")
    page.wait_for_selector("#map .here[data-scene='far side']")
    page.click("#play-here")
    page.click("#outset summary:has-text('far side')")
    page.fill("#outset [name=coins]", "4")
    page.keyboard.press("Enter")
    page.wait_for_selector("#outset summary:has-text('coins 4')")
    reader.locator(".frontispiece").wait_for(state="hidden")
    reader.get_by_role("button", name=re.compile("Pay the guide")).click()
    reader.locator("#stage .chance", has_text="%").wait_for()

    retype(page, "  cliff:\n", "  cliff:\n    text: Gulls scream.\n")
    reader.locator("#story", has_text="Gulls scream.").wait_for()
    expect(page.locator("#replayed")).to_contain_text("same choices and dice")
    expect(page.locator("#text .cm-content")).to_be_focused()

    retype(page, "coins: 3", "coins: 5")
    expect(page.locator("#replayed")).to_contain_text("The replay stopped at far side", timeout=PATIENCE)
    retype(page, "coins: 5", "coins: 2")
    reader.locator("#story", has_text="Gulls scream.").wait_for()
    assert not list(tmp_path.rglob("*.db"))


def test_printing_says_how_far_it_has_got(page):
    held = []
    # The PDF is kept back, so that the last stage stays on the page.
    page.route("**/print", lambda route: held.append((route, route.fetch(timeout=5 * PATIENCE))))
    page.click("#print")
    page.click("text=Make the PDF")
    outcome = page.locator("#print-dialog .outcome")
    expect(outcome).to_have_text("Setting the pages…", timeout=5 * PATIENCE)
    expect(outcome.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    with page.expect_download():
        held[0][0].fulfill(response=held[0][1])
    expect(outcome).to_contain_text("ford.pdf")
    expect(outcome.get_by_role("progressbar")).to_have_count(0)


def test_play_starts_with_statuses_and_visited_scenes_that_outlast_an_undo(page):
    retype(page, "start: bank", "statuses:\n  soaked: {kind: major, traits: [body]}\nstart: bank")
    retype(
        page,
        "{text: Climb,",
        "{text: Wave, needs: [visited bank], reply: Nobody sees.}\n      - {text: Climb,",
    )
    retype(page, "  far side:\n", "  far side:\n    text: [A bank., {needs: [soaked], text: You drip.}]\n")
    page.wait_for_selector("#map .here[data-scene='far side']")
    fresh(page, "#map-pane")
    page.click("#play-here")
    page.click("#outset summary:has-text('far side')")
    reader = page.frame_locator("#reader")
    expect(reader.locator("#story")).to_contain_text("A bank.", timeout=PATIENCE)
    expect(reader.locator("#story")).not_to_contain_text("You drip.")
    page.get_by_role("group", name="Statuses").get_by_label("soaked").check()
    reader.locator("#story", has_text="You drip.").wait_for()
    page.get_by_role("group", name="Visited").get_by_label("bank").check()
    page.wait_for_selector("#outset summary:has-text('soaked, visited bank')")
    for _ in range(2):
        reader.get_by_role("button", name=re.compile("Wave")).click()
        expect(reader.locator("#story")).to_contain_text("Nobody sees.")
        reader.get_by_role("button", name=re.compile("Undo|Back")).first.click()
        expect(reader.locator("#story")).not_to_contain_text("Nobody sees.")
