"""Text with braces and Markdown, wherever a game has text. It stays text, and the GM's notes stay hidden."""

from pathlib import Path
from random import Random

import derring
from derring import gamefile
from derring.editor import checking
from derring.pages.bookmark import Bookmark
from derring.playable.readers_copy import readers_copy
from derring.rules.braces import Braces
from derring.standalone.reading import Reading
from fuzz.using import as_yaml, play, reload, spelled

_MARKUP, _SECRET = "<script>x</script>", "swordfish"
_WORDS = [
    "{", "}", "silver", "Wren", "rumour", "{silver}", "{Wren}", "{rumour}", "{place}", "{alarm}", "{nobody}",
    " ", "\n", "\n\n", "    ", "\\", "`", "```", "*", "_", "#", "- ", "1. ", "> ", "|", "|-|", "[", "](", ")",
    "![", "<!--", "-->", "&", "&#123;", "<", "WREN", "{0;", "é", "\u202e", "\x1b[2J", "א", "😀", _MARKUP,
]  # fmt: skip
SEEDS = [b"\5\x0b\6\x0b\7|\x08|\x12", b"\x10\5\x10\x0f\6\x0a|\x1e\x08\x1f|\x2a", b"\0\0\3\1\1\x09|\6|\0\2\1"]


def _game(text: str, row: str, name: str) -> str:
    choice = {"text": f"Ask {text}", "once": True, "reply": text, "show": ["letter"], "add": {"silver": 1}}
    inn = {
        "title": text,
        "text": text,
        "gm": _SECRET + text,
        "choices": [choice, {"text": "Go", "go": "end"}],
    }
    return as_yaml(
        title=f"A {text}",
        intro=text,
        heroes={"Wren": {"traits": {"body": 2}}, f"T{name}": {"traits": {"body": 1}}},
        counters={"silver": {"start": 1, "max": 5}, "alarm": {"max": 2}},
        hidden=["alarm"],
        tables={"rumour": [f"Said {row}"], "place": ["here", f"by {{T{name}}}"]},
        handouts={"letter": {"text": f"Dear {text}", "gm": _SECRET}},
        start="inn",
        scenes={"inn": inn, "end": {"text": f"{{T{name}}} {text}", "ending": "victory"}},
    )


def run(data: bytes) -> None:
    text, row, name, *_ = (spelled(each, _WORDS) for each in (data + b"||").split(b"|"))
    written = _game(text, row, name)
    checking.check(Path("game.yaml"), written)
    game = gamefile.reads(written).game
    if game is None:
        return
    assert _SECRET.encode() not in readers_copy(game).to_json()
    # As print has them, where nothing is rolled.
    braces, typed = Braces(game), game.scenes["end"].passages[0].text
    for printed in (braces.at_start(game.title, plain=True), braces.with_names(typed)):
        assert "\x1b" not in printed
    table = derring.Table(game, seed=1)
    for _ in range(2):
        play(table, Random(data), 1)
        page, journal = Reading(table, Bookmark()).page(), table.journal()
        assert _MARKUP not in page
        assert not any(each in page + journal for each in (_SECRET, "\x1b"))
    reload(table)
