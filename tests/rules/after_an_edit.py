"""Plays, solves, exports and prints a game with whatever `derring` is on the path, and says what it saw."""

import json
import sys
from pathlib import Path

import derring
from derring import odds
from derring.analysis.playtest import playtest
from derring.publish.booklet import booklet
from derring.table import export
from tests.booklet.reading import flat, pages

GAMES = 500


def imports(game, seed):
    table = derring.Table(game, seed=seed)
    while moves := table.moves():
        table.do(moves[0].action)
    _, imported = export.loads(export.dumps("a table", table))
    return imported.state == table.state


def story(game):
    """Of a hero who rerolls whenever they can."""
    table = derring.Table(game, seed=1)
    while moves := table.moves():
        rerolls = [move for move in moves if getattr(move.action, "use", "") == "reroll"]
        table.do((rerolls or moves)[0].action)
    return table.journal()


def main(path):
    game = derring.load(Path(path))
    played = playtest(game, GAMES, seed=1)
    one_challenge = odds.challenge(2, inertia=7, talents=1).win
    seen = {
        "source": derring.__file__,
        "solved": derring.solve(game).best,
        "played": played.victories / GAMES,
        "odds": float(odds.chain(one_challenge, wins=7, cap=4).win),
        "imports": all(imports(game, seed) for seed in range(20)),
        "story": story(game),
        "printed": {
            part: flat(*pages(booklet(game, only=[part]).pdf)) for part in ("rules", "reference", "adventure")
        },
    }
    print(json.dumps(seen))


if __name__ == "__main__":
    main(sys.argv[1])
