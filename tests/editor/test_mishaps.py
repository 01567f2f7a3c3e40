"""Things that go wrong around the editor while it runs."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path
from select import select

import pytest
from playwright.sync_api import expect

from derring.editor.document import Document
from derring.editor.running_editor import RunningEditor
from derring.gamefile.files import STARTER
from tests.editor.test_panes import GAME
from tests.editor.test_writing_in_a_browser import opened, retype, saved


def test_a_worker_that_was_killed_between_jobs_is_replaced():
    editor = RunningEditor(None)
    try:
        first = asyncio.run(editor.work("play", os.getpid))
        [worker] = [each for each in multiprocessing.active_children() if each.pid == first]
        worker.kill()
        worker.join()
        assert asyncio.run(editor.work("play", os.getpid)) != first
    finally:
        editor.close()


def test_a_deleted_file_is_not_called_saved_until_it_is_back(edit, visit, game):
    page = opened(visit, edit(game))
    game.unlink()
    expect(page.locator("#saving")).to_have_text("Not saved")
    retype(page, "Your name", "Ann")
    saved(page)
    assert game.read_bytes() == STARTER.read_bytes().replace(b"Your name", b"Ann")


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc.")
def test_the_first_click_after_the_workers_are_killed_counts(edit, visit, tmp_path):
    (tmp_path / "ford.yaml").write_text(GAME)
    editor = edit("ford.yaml")
    page = opened(visit, editor)
    page.set_default_timeout(60_000)
    page.get_by_role("tab", name="Play").click()
    reader = page.frame_locator("#reader")
    # After an undo, a replay's steps have other numbers than the page's.
    for words in ("Turn back", "Undo", "Wade in"):
        reader.get_by_role("button", name=words).first.click()
    reader.locator("#stage .chance", has_text="%").first.wait_for()
    tasks = Path(f"/proc/{editor.process.pid}/task")
    for pid in " ".join(each.read_text() for each in tasks.glob("*/children")).split():
        if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
            ended = os.pidfd_open(int(pid))
            os.kill(int(pid), signal.SIGKILL)
            select([ended], [], [])
            os.close(ended)
    with page.expect_response(lambda answer: '"replayed":true' in (answer.request.post_data or "")) as sent:
        reader.locator("#stage").get_by_role("button", name="Roll").first.click()
    assert [move["action"]["type"] for move in sent.value.json()["moves"]] == ["choose", "roll"]
    expect(reader.locator("body")).not_to_contain_text("Try that again")


def test_a_kill_in_mid_write_leaves_nothing_beside_the_game_and_its_draft_is_cleared(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text("first")
    dying = """
import os, pathlib
from derring.editor.document import Document
replace = pathlib.Path.replace
pathlib.Path.replace = lambda draft, to: os._exit(9) if to.name == "game.yaml" else replace(draft, to)
document = Document(pathlib.Path("game.yaml"))
document.save("second", document.look(None).version)
"""
    assert subprocess.run([sys.executable, "-c", dying], cwd=tmp_path).returncode == 9
    assert sorted(each.name for each in tmp_path.iterdir()) == [".derring-versions", "game.yaml"]
    [draft] = tmp_path.rglob("*.part")
    os.utime(draft, (0, 0))
    document = Document(game)
    document.save("third", document.look(None).version)
    assert (game.read_text(), draft.exists()) == ("third", False)
