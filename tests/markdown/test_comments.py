"""An author's comment reaches nobody, wherever it is written."""

from pathlib import Path

import pytest

import derring as api
from derring import commonmark, gamefile
from derring.view import markdown
from tests.booklet.reading import text_of
from tests.web.serving import Server

GAME = Path(__file__).with_name("commented.yaml")
SHOWN = "2d6*10 gold and 1d4*100"


@pytest.mark.parametrize(
    "comments",
    ["<!" * 500 + "<!-- reeve -->" + "-- reeve -->" * 500, "<!-- ` reeve -->" * 500],
    ids=["nested", "with stray backticks"],
)
def test_hundreds_of_comments_take_only_a_few_readings(comments, monkeypatch):
    readings, read = [], commonmark.places_in_code
    monkeypatch.setattr(
        commonmark, "places_in_code", lambda sign, text: readings.append(text) or read(sign, text)
    )
    assert markdown.without_comments(f"Go {comments} on") == "Go on"
    assert 0 < len(readings) < 10


def test_the_api_hands_out_no_comment():
    table = api.Table(gamefile.load(GAME), gm=True, seed=1)
    given = [table.view(), table.hints()]
    for action in [{"type": "choose", "number": 1}, {"type": "undo"}, {"type": "redo"}]:
        given += [table.do(action), table.view(gm=True)]
    given += [table.do({"type": "start_ready_made", "name": "Ford"}), table.view(), table.story()]
    assert f"{SHOWN} `<!-- mice -->`" in repr(given)
    assert "reeve" not in repr(given) + table.journal(gm=True)
    assert "`<!-- mice -->`" in table.journal()
    assert all(line.text for line in table.story())


def test_the_terminal_shows_no_comment(derring, tmp_path):
    run = derring(
        "play", GAME, "--data", tmp_path / "t.db", input="sheet\nlook\nhint\nrules\n1\nsheet\nquit\n"
    )
    assert f"{SHOWN} <!-- mice -->" in run.out
    assert "Shivering." in run.out
    assert "reeve" not in run.out + run.err


def test_the_booklet_and_the_map_show_no_comment(derring, tmp_path):
    derring("map", GAME, "-o", tmp_path / "map.svg")
    shown = text_of(gamefile.load(GAME)) + (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert SHOWN in shown
    assert "reeve" not in shown


def test_players_are_sent_no_comment(tmp_path):
    server = Server(tmp_path, GAME)
    try:
        player = server.player()
        stream = player.watch()
        sent = [stream.first[1], player.get().text]
        server.gm.do("choose", number=1)
        sent += stream.until("Leave")
        server.gm.do("start_ready_made", name="Ford")
        sent += [player.get(path).text for path in ("", "state", "journal", "journal.md", "panels/rules")]
    finally:
        server.kill()
    assert SHOWN in sent[0]
    assert "reeve" not in "".join(sent)
