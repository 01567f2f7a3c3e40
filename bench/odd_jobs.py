"""A town of jobs that can be tried again and again, so that best play lingers for thousands of turns."""

from random import Random
from typing import Any

import yaml

_TRAITS = ("body", "mind", "spirit")


def game_file(jobs: int, wounds: int, seed: int) -> str:
    """Each job wins a thing that helps at one stage of the road, and a loss costs wounds and a thing."""
    rng = Random(seed)

    def any_thing() -> str:
        return f"thing {rng.randrange(jobs)}"

    def challenge(thing: str) -> dict[str, Any]:
        return {"difficulty": rng.choice([4, 6, 8]), "traits": rng.choice(_TRAITS), "advantage": thing}

    choices = [{"text": "Set out", "go": "road 0"}]
    scenes: dict[str, Any] = {
        "town": {"choices": choices},
        "healer": {"branch": [{"needs": f"wounds >= {wounds}", "go": "grave"}, {"go": "town"}]},
        f"road {jobs}": {"ending": "victory"},
        "grave": {"ending": "defeat"},
    }
    for job in range(jobs):
        choices.append({"text": f"Try job {job}", "go": f"job {job}"})
        scenes[f"job {job}"] = {
            "challenge": challenge(any_thing()),
            "win": {"gain": f"thing {job}", "add": {"wounds": -1}, "go": "town"},
            "loss": {"lose": any_thing(), "add": {"wounds": 2}, "go": "healer"},
        }
        scenes[f"road {job}"] = {
            "challenge": challenge(f"thing {job}"),
            "win": {"go": f"road {job + 1}"},
            "loss": {"add": {"wounds": 3}, "go": "healer"},
        }
    game = {
        "format": 1,
        "title": "Odd jobs",
        "heroes": {"Wren": {"traits": {"body": 3, "mind": 2, "spirit": 1}}},
        "counters": {"wounds": {"max": wounds}},
        "start": "town",
        "scenes": scenes,
    }
    return yaml.safe_dump(game, sort_keys=False)
