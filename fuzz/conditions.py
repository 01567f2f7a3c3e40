"""A condition, among names that look like conditions. Choices, passages and the solver must agree on it."""

from contextlib import suppress
from pathlib import Path
from random import Random

import derring
from derring import gamefile, solver
from derring.editor import checking
from derring.editor.renaming import rename
from derring.errors import DerringError
from fuzz.using import as_yaml, play, reload, spelled

_WORDS = [
    "rope", " or ", "visited ", "inn", "Wren", " has ", "soaked", "mind", " >= ", "2", "silver", "Tam",
    "cellar", "salt", "pepper", "body", " < ", "=", "<=", ">", "0", "1", "-", " ", ", ", " OR ", "VISITED  ",
    "or", "has", "not ", " and ", "≥", "!=", "=>", "1,000", "9" * 30, "٣", "é", "e\u0301", "ß", "İ", "\u00a0",
    "'", '"', "(", "minds", "1.000",
]  # fmt: skip
SEEDS = [
    b"\0\1\2\3|\x0d",
    b"\4\5\6\1\7\x08\x09|\x0d\1\x0e",
    b"\x0a\x10\x09|\2\3",
    b"\x0b\5\0|\4\5\0",
    b"\2\3\1\x0c",
    b"\2\x0d\1\x0e|\x0d\1\x0e",
    b"\2\x0d\1\x0e|\x0d\1\x0e\x17",
    b"\x2d\x08\x09",
    b"\x0a\x08\x2e",
]


def _game(condition: str, name: str, is_a_scene: bool) -> str:
    scene, thing = (name, "lamp") if is_a_scene else ("yard", name)
    choices = [
        {"text": "Met", "needs": [condition], "go": "won"},
        {"text": "Unmet", "unless": [condition], "go": "climb"},
    ]
    climb = {"difficulty": "easy", "traits": ["body"], "advantage": [condition]}
    scenes = {
        "inn": {"status": "soaked", "go": scene},
        scene: {"gain": [thing], "go": "gate"},
        "gate": {"text": ["A gate.", {"text": "It holds.", "needs": [condition]}], "choices": choices},
        "climb": {"challenge": climb, "win": {"go": "cellar"}, "loss": {"go": "cellar"}},
        "cellar": {"ending": "defeat"},
        "won": {"ending": "victory"},
    }
    return as_yaml(
        title="Conditions",
        heroes={"Wren": {"traits": {"body": 3, "mind": 1}, "has": ["rope"]}, "Tam": {"traits": {"mind": 2}}},
        statuses={"soaked": {"kind": "minor", "traits": ["body"]}},
        counters={"silver": {"start": 1, "max": 5}},
        start="inn",
        scenes=scenes,
    )


def run(data: bytes) -> None:
    condition, name = (spelled(each, _WORDS) for each in (data + b"|").split(b"|")[:2])
    text = _game(condition, name or "salt", is_a_scene=len(data) % 2 == 0)
    checking.check(Path("game.yaml"), text)
    file = gamefile.reads(text)
    with suppress(DerringError):
        rename(file, "inn", name)
    if file.game is None or not condition.strip(", \u00a0"):
        return
    table = derring.Table(file.game, seed=1)
    # The name may have taken the place of another scene's.
    if table.state.scene != "gate":
        return
    is_met = "It holds." in table.journal()
    [move] = table.moves()
    table.do(move.action)
    assert (table.state.scene == "won") == is_met == (solver.solve(file.game).best == 1)
    play(table, Random(data), 3)
    reload(table)
