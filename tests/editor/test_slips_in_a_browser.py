"""What the page does for an author whose file has a slip in it, or isn't a game."""

from playwright.sync_api import expect

from derring import gamefile
from tests.editor.editing import png
from tests.editor.test_writing_in_a_browser import opened, retype, saved
from tests.web.browsing import button, serious_faults

PATIENCE = 60_000


def test_a_colon_in_text_is_mended_with_a_click_and_bars_no_new_name(edit, visit, game):
    page = opened(visit, edit(game))
    retype(page, "title: The causeway", "title: Part 2: the causeway")
    expect(page.locator("#problem-count")).to_have_text("1 error")
    page.keyboard.press("F2")
    page.get_by_label("New name").fill("stones")
    page.keyboard.press("Enter")
    expect(page.locator("#scenes")).to_have_value("stones")
    button(page, "Put it in quotes").click()
    expect(page.locator("#problem-count")).to_have_text("No problems")
    saved(page)
    assert gamefile.load(game).scenes["stones"].title == "Part 2: the causeway"


def test_print_and_publish_lead_to_each_error(edit, visit, game):
    game.with_name("cut.png").write_bytes(png()[:50])
    page = opened(visit, edit(game))
    retype(page, "author: Your name", "cover: cut.png")
    retype(page, "go: causeway", "go: casueway")
    page.keyboard.press("Escape")
    for tool, words, line in (
        ("print", "is damaged", "cover: cut.png"),
        ("publish", "casueway", "go: casueway"),
    ):
        page.click(f"#{tool}")
        dialog = page.locator(f"#{tool}-dialog")
        dialog.locator(".primary").click()
        expect(dialog.locator(".outcome button")).to_have_count(2, timeout=PATIENCE)
        expect(dialog).not_to_contain_text("game.yaml")
        assert serious_faults(page) == []
        dialog.locator(".outcome button", has_text=words).click()
        expect(page.locator(".cm-content")).to_be_focused()
        number = [each.strip() for each in game.read_text().split("\n")].index(line) + 1
        expect(page.locator(".cm-lineNumbers .cm-activeLineGutter")).to_have_text(str(number))


def test_a_party_file_is_checked_as_one(edit, visit, tmp_path):
    (tmp_path / "party.yaml").write_text("heroes:\n  Ann:\n    traits: {body: 2}\n")
    page = opened(visit, edit("party.yaml"))
    expect(page.locator("#panes")).to_contain_text("A party file", use_inner_text=True)
    expect(page.locator("#publish")).to_be_hidden()
    assert serious_faults(page) == []
    retype(page, "traits", "trats")
    button(page, "Change to “traits”").click()
    expect(page.locator("#problems")).to_have_attribute("data-explored", "true", timeout=PATIENCE)
    expect(page.locator("#problem-count")).to_have_text("No problems")
    retype(page, "heroes:", "format: 1\ntitle: Now a game\nheroes:")
    expect(page.locator("#publish")).to_be_visible()
