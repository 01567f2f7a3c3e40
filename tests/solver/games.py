"""Games for tests: written in a few lines, or made at random."""

import json
from pathlib import Path
from random import Random

from derring import gamefile
from derring.solver.budget import Budget
from derring.solver.explore import beginning, explore
from derring.solver.solution import solve_model

CASES = Path(__file__).parent.parent / "cases"
ANSWERS = json.loads((CASES / "adventures" / "answers.json").read_text(encoding="utf-8"))
ADA = "{Ada: {traits: {body: 3, mind: 2, spirit: 1}}}"
TRAITS, THINGS = ["body", "mind", "spirit"], ["rope", "lamp", "herb"]


def text(scenes, rest="", heroes=ADA):
    """The first scene is the start, and `home` and `lost` are endings if anything leads there."""
    lines = [f"  {line.strip()}" for line in scenes.strip().splitlines()]
    endings = {"home": "victory", "lost": "defeat"}
    lines += [
        f"  {name}: {{ending: {kind}}}" for name, kind in endings.items() if f"go: {name}" in scenes + rest
    ]
    start = lines[0].split(":")[0].strip()
    return f"format: 1\ntitle: Test\nheroes: {heroes}\n{rest}\nstart: {start}\nscenes:\n" + "\n".join(lines)


def game(scenes, rest="", heroes=ADA):
    return gamefile.loads(text(scenes, rest, heroes))


def random_game(seed):
    return gamefile.loads(random_text(seed))


def random_text(seed):
    """A few scenes that use every part of the rules, and lead to each other at random."""
    rng = Random(seed)
    heroes = ["Ada", "Bo", "Cy"][: rng.choice([1, 1, 2, 3])]
    scenes = [f"s{number}" for number in range(rng.randint(2, 7))]
    statuses = {
        "winded": {"kind": "minor", "traits": ["body"]},
        "fevered": {"kind": "major", "traits": ["body", "mind"], "remedy": ["herb"]},
        "lame": {"kind": "major", "traits": ["body"]},
        "marked": {"kind": "epic", "traits": ["spirit"], "chain": "hunt"},
        "bold": {"kind": "buff", "traits": ["mind", "spirit"], "lasts": rng.choice([1, 2, "always"])},
    }
    chains, adds = ["hunt", "storm"], rng.choice([[1, 2], [-1, 1, 2], [1, "1d2"], [1, "1d3 - 2", "-1d2"]])
    # Play comes to these by `via`, and only from a scene of the story or from one earlier in the list.
    asides = [f"v{number}" for number in range(rng.choice([0, 1, 2, 2]))]

    def some(chance, **keys):
        return {key: value for key, value in keys.items() if rng.random() < chance}

    def one(names):
        return [rng.choice(list(names))]

    def effects(*aims):
        made = some(
            0.2, gain=one(THINGS), lose=one(THINGS), status=one(statuses), add={"coin": rng.choice(adds)}
        )
        made |= some(0.1, cure=one(statuses), trigger=one(chains), set={"coin": rng.randint(0, 3)})
        aimable = made.keys() & {"gain", "lose", "status", "cure"}
        return made | (some(0.3, to=rng.choice([one(heroes), "party", *aims])) if aimable else {})

    def onward(name):
        return rng.choice(
            ["back"] * 5 + ["lost"] if name in asides else [*scenes, *scenes, "last", "last", "lost"]
        )

    def detour(name):
        later = asides[asides.index(name) + 1 :] if name in asides else asides
        return some(0.6 if name in asides else 0.25, via=rng.choice([later[0], *later])) if later else {}

    def way(name, *aims):
        return {"go": onward(name), **detour(name), **effects(*aims)}

    def condition():
        def simple():
            count = f"coin {rng.choice(['>=', '<=', '>', '<', '='])} {rng.randint(1, 2)}"
            held = f"{rng.choice(heroes)} has {rng.choice([*THINGS, *statuses])}"
            visited = f"visited {rng.choice(scenes + asides)}"
            return rng.choice([*THINGS, *statuses, count, count, held, visited, "body >= 3"])

        return [" or ".join(simple() for _ in range(rng.choice([1, 1, 1, 2])))]

    def gate():
        return some(0.2, needs=condition(), unless=condition()) | some(0.15, once=True)

    def choice(name):
        made = {"text": "On", **way(name), **gate(), **some(0.15, cost={"coin": rng.randint(1, 2)})}
        if rng.random() < 0.2:
            del made["go"]
        return made

    def question(name):
        """It may well change nothing."""
        closing = rng.choice([{"once": True}, {"unless": ["asked"], "gain": ["asked"]}])
        trip = rng.choice([{}, {"via": "gossip"}, {"go": name}, detour(name)])
        return {"text": "Ask", **closing, **trip, **some(0.2, needs=rng.choice([["asked"], condition()]))}

    def choices(name, count):
        return [*(choice(name) for _ in range(count)), *(question(name) for _ in range(rng.randint(0, 1)))]

    def challenge(name):
        setup = {"traits": rng.choice([one(TRAITS), rng.sample(TRAITS, 2), "any"])}
        helps = rng.choice([one(THINGS), ["rope or lamp"], condition()])
        setup |= some(0.4, advantage=helps, chain=rng.sample(chains, rng.randint(1, 2)))
        setup |= some(0.1, disadvantage=condition())
        setup |= some(0.3, participants=rng.choice([one(heroes), rng.randint(1, len(heroes))]))
        outcomes = {"win": way(name, "participants"), "loss": way(name, "participants")}
        if rng.random() < 0.75:
            return {"challenge": {"difficulty": rng.randint(2, 6), **setup}, **outcomes}
        if rng.random() < 0.4:
            setup["open_ended"] = True
            outcomes = {"win": way(name), **some(0.5, late=way(name), loss=way(name))}
        return {"extended": {"dc": 12, "rounds": 2, **setup}, **outcomes, **some(0.4, early=way(name))}

    def scene(name):
        count = rng.randint(1, 3)
        entries = [way(name) | gate() for _ in range(count + 1)]
        body = rng.choice(
            [lambda: challenge(name)] * 5
            + [lambda: {"choices": choices(name, count + 1)}] * 4
            + [lambda: {"random": [{"weight": rng.randint(1, 3), **each} for each in entries[1:]]}]
            + [lambda: {"branch": [*(each | {"needs": one(THINGS)} for each in entries[1:]), entries[0]]}]
            + [lambda: {"go": "back" if name in asides else rng.choice(scenes)}]
        )()
        return body | effects() | some(0.15, haven=True, hazard="smoke")

    made = {name: scene(name) for name in scenes + asides} | {"gossip": {"go": "back"}}
    # Victory takes one last try, so that the best chance is seldom just 0 or 1.
    made["last"] = challenge("last") | {"win": {"go": "home"}, "loss": {"go": "lost"}}
    if rng.random() < 0.8:
        made["s0"] = {
            "choices": [
                *({"text": "On", "go": name, **effects()} for name in ("s1", scenes[-1], "last")),
                question("s0"),
            ]
        }

    def chain(name):
        related = [
            scene
            for scene, body in made.items()
            if name in (body.get("challenge") or body.get("extended") or {}).get("chain", [])
        ]
        objectives = [{"wins": rng.randint(1, 2)}, {"reach": rng.choice(scenes)}]
        objectives += [{"beat": related[:2]}] if related else []
        outcomes = {key: some(0.5, go=onward("")) | effects() for key in ("win", "loss")}
        return {"objective": rng.choice(objectives), "die": 3, "running": rng.random() < 0.5, **outcomes}

    sheets = {
        name: {"traits": dict(zip(TRAITS, rng.sample([1, 2, 3], 3), strict=True))}
        | some(0.3, has=one(THINGS), talents=["grit"])
        for name in heroes
    }
    whole = {
        "format": 1,
        "title": f"Game {seed}",
        "heroes": sheets,
        "statuses": statuses,
        "counters": {"coin": {"max": 4, "start": rng.randint(0, 2)}},
        "hazards": {"smoke": {"protection": ["lamp"]}},
        "chains": {name: chain(name) for name in chains},
        "start": "s0",
        "scenes": made
        | {"home": {"ending": "victory"}, "lost": {"ending": rng.choice(["defeat", "bittersweet"])}},
    }
    return json.dumps(whole)


def solve_exactly(game, memory_mb=None):
    """Raises `TooLarge` where `solve` would turn to playing."""
    return solve_model(explore(*beginning(game), Budget(memory_mb)))
