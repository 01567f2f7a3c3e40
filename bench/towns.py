"""A road through towns, written as an author would: questions, a shop, a detour, pictures and GM's notes."""

from pathlib import Path
from random import Random
from typing import Any

import yaml
from PIL import Image

_TRAITS = ("body", "mind", "spirit")
_PROSE = "The road bends past a mill and a row of poplars, and somebody has *lately* mended the bridge. " * 3
_PICTURE = (1200, 800)


def written(folder: Path, towns: int, seed: int = 1) -> Path:
    """The game file. Each town has five scenes, a picture, a person, a handout and a table."""
    rng = Random(seed)
    game: dict[str, Any] = {
        "format": 1,
        "title": f"{towns} towns",
        "gm": "The carter knows more than he says.",
        "heroes": {"Wren": {"traits": {"body": 3, "mind": 2, "spirit": 1}, "talents": ["stubborn"]}},
        "statuses": {"winded": {"kind": "minor", "traits": ["body"]}},
        "counters": {"silver": {"start": 5, "max": 15}, "days": {"start": 3, "max": 3}},
        "start": "square 0",
        "people": {},
        "handouts": {},
        "tables": {},
        "scenes": {},
    }
    for town in range(towns):
        picture = f"town-{town}.jpg"
        Image.frombytes("RGB", (60, 40), rng.randbytes(7200)).resize(_PICTURE).save(folder / picture)
        game["people"][f"Keeper {town}"] = {"text": f"She keeps inn {town}.", "gm": "She owes the carter."}
        game["handouts"][f"letter {town}"] = f"Come to gate {town} at dusk."
        game["tables"][f"rumour {town}"] = [f"Bell {town} rang {times} times." for times in range(2, 8)]
        onward = f"square {town + 1}" if town + 1 < towns else "home"
        game["scenes"] |= _town(town, picture, onward, rng)
    game["scenes"] |= {"home": {"ending": "victory"}, "too late": {"ending": "bittersweet"}}
    path = folder / f"towns-{towns}.yaml"
    path.write_text(yaml.safe_dump(game, sort_keys=False), encoding="utf-8")
    return path


def _town(town: int, picture: str, onward: str, rng: Random) -> dict[str, Any]:
    square, inn, mill, gate, wall = (f"{place} {town}" for place in ("square", "inn", "mill", "gate", "wall"))
    permit = f"permit {town}"

    def challenge(*advantage: str) -> dict[str, Any]:
        return {"difficulty": rng.randint(2, 5), "traits": rng.choice(_TRAITS), "advantage": list(advantage)}

    return {
        square: {
            "text": f"![Town {town}]({picture})\n\n{{Wren}} has {{silver}} silver in town {town}. {_PROSE}",
            "gm": f"Nobody in town {town} will speak of the bell.",
            "choices": [
                {"text": "Go into the inn", "once": True, "via": inn},
                {"text": "Work at the mill", "once": True, "via": mill},
                {"text": "Buy a permit", "cost": {"silver": rng.randint(3, 6)}, "once": True, "gain": permit},
                {"text": "Make for the gate", "go": gate},
            ],
        },
        inn: {
            "text": f"Somebody mutters: {{rumour {town}}} {_PROSE}",
            "show": f"Keeper {town}",
            "choices": [
                {"text": "Ask for news", "once": True, "reply": "She nods.", "show": f"letter {town}"},
                {"text": "Play dice", "once": True, "add": {"silver": "1d6 - 4"}},
                {"text": "Leave", "go": "back"},
            ],
        },
        mill: {
            "text": f"Mill {town} is short of hands. {_PROSE}",
            "challenge": challenge(),
            "win": {"add": {"silver": "1d4"}, "go": "back"},
            "loss": {"status": "winded", "go": "back"},
        },
        gate: {
            "text": [
                f"Gate {town} is guarded. {_PROSE}",
                {"text": "The flour is still on your boots.", "needs": f"visited {mill}"},
            ],
            "challenge": challenge(f"{permit} or silver >= 12"),
            "win": {"add": {"days": 1}, "go": onward},
            "loss": {"add": {"days": -1}, "go": wall},
        },
        wall: {"branch": [{"needs": "days = 0", "go": "too late"}, {"go": onward}]},
    }
