"""Writing, breaking and mending a game in the editor's page."""

from playwright.sync_api import expect

from derring import gamefile
from tests.editor.editing import png
from tests.web.browsing import button, serious_faults


def opened(visit, editor, **options):
    page = visit(editor.link, **options)
    expect(page.locator("#problem-count")).to_have_text("No problems")
    return page


def select(page, words):
    """Selects the first place that has these words, so that typing replaces them."""
    page.evaluate(
        """async (words) => {
            const { view, text } = (await import("/editor/editor.js")).editor;
            const anchor = text.indexOf(words);
            view.dispatch({ selection: { anchor, head: anchor + words.length }, scrollIntoView: true });
            view.focus();
        }""",
        words,
    )


def retype(page, words, typed):
    select(page, words)
    page.keyboard.type(typed)


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def test_a_game_is_started_written_broken_and_mended(edit, visit, tmp_path):
    page = visit(edit().link)
    assert serious_faults(page) == []
    button(page, "Start writing").click()
    count, file = page.locator("#problem-count"), tmp_path / "my-game.yaml"
    expect(count).to_have_text("No problems")

    retype(page, "gain: [rope]", "gain: [😀😀, rope]\nstatus: [😀, soked]")
    expect(page.locator(".cm-lintRange-error")).to_have_text(["😀", "soked"])
    assert serious_faults(page) == []
    button(page, "Change to “soaked”").click()
    retype(page, "[😀, ", "[")
    expect(count).to_have_text("No problems")

    retype(page, "go: causeway", "go: cau")
    expect(page.locator(".cm-completionLabel")).to_have_text(["causeway"])
    retype(page, "go: cau", "go: the cliff")
    button(page, "Make the scene “the cliff”").click()
    expect(page.locator("#scenes")).to_have_value("the cliff")
    page.keyboard.type("A path leads up.")
    expect(count).to_have_text("1 error")
    page.locator(".tools").get_by_label("Add a challenge").click()
    expect(page.locator("#problems")).to_contain_text("causeway")
    expect(page.locator("#problems")).to_have_attribute("data-explored", "true")

    page.locator("#picture").set_input_files(
        {"name": "Cliff top.png", "mimeType": "image/png", "buffer": png()}
    )
    expect(page.locator(".cm-content")).to_contain_text("(pictures/Cliff-top.png)")
    page.locator("#scenes").select_option("wreck")
    page.keyboard.press("F2")
    page.get_by_label("New name").fill("lost: at sea")
    page.keyboard.press("Enter")
    expect(page.locator("#scenes")).to_have_value("lost: at sea")
    saved(page)

    written = gamefile.load(file)
    cliff = written.scenes["the cliff"]
    assert [way.go for way in cliff.ways] == ["light", "lost: at sea"]
    assert "A path leads up." in cliff.passages[0].text
    assert len(written.pictures) == 1
    assert "# Three habits save most trouble:" in file.read_text(encoding="utf-8")


def test_keys_are_completed_and_explained_where_they_stand(edit, visit, game):
    page = opened(visit, edit(game), color_scheme="dark")
    offered = page.locator(".cm-completionLabel")
    retype(page, "go: causeway", "go: causeway\nnee")
    expect(offered).to_have_text(["needs"])
    page.keyboard.type("ds: [rope or visited las")
    expect(offered).to_have_text(["last chance"])
    page.keyboard.type("t chance]")
    retype(page, "kind: minor", "remed")
    expect(offered).to_have_text(["remedy"])
    retype(page, "remed", "kind: minor")
    retype(page, "The keeper is gone", "{Wr")
    expect(offered).to_have_text(["Wren"])
    page.keyboard.type("en} is alone")
    select(page, "once: true")
    expect(page.locator("#explained")).to_contain_text("it closes once it has been taken")
    page.locator(".key", has_text="reply").hover()
    expect(page.locator(".explanation")).to_contain_text("What the players read after they pick it")
    assert serious_faults(page) == []


def test_changes_from_elsewhere_are_merged_and_a_clash_loses_neither_side(edit, visit, game):
    def change_outside(old, new):
        game.write_bytes(game.read_bytes().replace(old.encode(), new.encode()))

    page = opened(visit, edit(game))
    change_outside("Your name", "Ann")
    expect(page.locator(".cm-content")).to_contain_text("author: Ann")

    # While the page is cut off, both sides change the title, and each changes something else.
    page.context.set_offline(True)
    retype(page, "The Dark Lighthouse", "My Title")
    retype(page, "Look away", "Turn away")
    change_outside("The Dark Lighthouse", "Their Title")
    change_outside("The shore", "The beach")
    page.context.set_offline(False)
    expect(page.locator("#clash-mine")).to_have_text("title: My Title")
    expect(page.locator("#clash-theirs")).to_have_text("title: Their Title")
    assert "Their Title" in game.read_text()
    assert serious_faults(page) == []
    button(page, "Keep mine").click()
    saved(page)
    assert all(words in game.read_text() for words in ("My Title", "Turn away", "The beach"))

    button(page, "Earlier versions").click()
    expect(page.get_by_role("option", name="yours, in a clash")).to_have_count(1)
    theirs = page.get_by_role("option", name="as found on disk").first.get_attribute("value")
    page.get_by_label("Versions", exact=True).select_option(theirs)
    expect(page.locator("ins").first).to_have_text("title: Their Title")
    assert serious_faults(page) == []
    button(page, "Bring this back").click()
    expect(page.locator("#told")).to_contain_text("It is back")
    saved(page)
    assert "Their Title" in game.read_text()


def test_a_clean_merge_is_not_listed_as_a_clash(edit, visit, game):
    page = opened(visit, edit(game))
    page.context.set_offline(True)
    retype(page, "Look away", "Turn away")
    game.write_bytes(game.read_bytes().replace(b"Your name", b"Ann"))
    page.context.set_offline(False)
    saved(page)
    assert all(words in game.read_text() for words in ("author: Ann", "Turn away"))
    button(page, "Earlier versions").click()
    expect(page.locator("#versions select")).to_contain_text("as found on disk")
    expect(page.locator("#versions select")).not_to_contain_text("clash")


def test_a_kill_while_typing_leaves_a_whole_file_and_the_rest_comes_back(edit, visit, game):
    before, first = game.read_text(), edit(game)
    page = opened(visit, first)
    retype(page, "Your name", "Ann")
    saved(page)
    page.keyboard.type(" of the", delay=60)
    first.kill()
    page.keyboard.type(" Isles")
    expect(page.locator("#saving")).to_have_text("Not saved")
    expect(page.locator("#not-saved")).to_contain_text("The editor has stopped")
    name = "Ann of the Isles"
    assert game.read_text() in [before.replace("Your name", name[:typed]) for typed in range(3, 11)]

    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(edit(game, port=first.port).link)
    saved(page)
    assert game.read_text() == before.replace("Your name", name)


def test_a_dropped_picture_reaches_the_scene_under_it_and_another_tab(edit, visit, game):
    editor = edit(game)
    page, other = opened(visit, editor), opened(visit, editor)
    page.locator("#scenes").select_option("shore")
    page.locator(".cm-line", has_text="title: The causeway").evaluate(
        """(line, bytes) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "waves.png"));
            const { x, y } = line.getBoundingClientRect();
            const drop = { dataTransfer, bubbles: true, clientX: x + 9, clientY: y + 9 };
            line.dispatchEvent(new DragEvent("drop", drop));
        }""",
        list(png()),
    )
    other.locator("#scenes").select_option("causeway")
    expect(other.locator(".cm-content")).to_contain_text("(pictures/waves.png)")
    assert "![" in gamefile.load(game).scenes["causeway"].passages[0].text


def test_escape_and_tab_leave_the_text_even_with_words_selected(edit, visit, game):
    page = opened(visit, edit(game))
    select(page, "Your name")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator(".cm-content")).not_to_be_focused()
