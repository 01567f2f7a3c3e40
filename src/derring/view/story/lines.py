from collections.abc import Sequence
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from derring.game.words import Words
from derring.rules import pools

# The text of "prose" and "choice" is an author's Markdown. All other text is plain.
Kind = Literal[
    "chapter", "scene", "prose", "choice", "challenge", "detail", "round", "approach", "roll", "net", "won",
    "lost", "bittersweet", "change", "note", "undo", "question", "answer",
]  # fmt: skip


class Die(Struct, frozen=True, gc=False):
    face: int
    meaning: pools.Meaning


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the story. A challenge's dice follow its text. `secret` marks what only a GM is shown."""

    kind: Kind
    text: str
    dice: tuple[Die, ...] = ()
    secret: bool = False

    def __str__(self) -> str:
        return " ".join([f"{self.text}:", *(str(die.face) for die in self.dice)]) if self.dice else self.text


def dice(faces: Sequence[int]) -> tuple[Die, ...]:
    return tuple(map(_die, faces))


@cache
def _die(face: int) -> Die:
    return Die(face, pools.meaning(face))


def tally(words: Words, rolled: Sequence[Die]) -> str:
    """`2 successes, 1 failure`."""
    counts = dict.fromkeys(get_args(pools.Meaning), 0)
    for die in rolled:
        counts[die.meaning] += abs(pools.worth(die.face)) or 1
    return ", ".join(words.count(count, meaning) for meaning, count in counts.items() if count)


def verb(heroes: Sequence[int], one: str, many: str = "") -> str:
    """`gains` for one hero and `gain` for several."""
    return one if len(heroes) == 1 else many or one.removesuffix("s")
