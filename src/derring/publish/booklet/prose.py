"""An author's text with its braces put into words, and the random tables that it sends a reader to."""

from derring.game import Game
from derring.publish.booklet import markup
from derring.publish.booklet.dice_tables import dice_table
from derring.publish.booklet.markup import Block, Runs, runs
from derring.publish.booklet.phrases import Phrases
from derring.publish.direction import alphabetical
from derring.rules.braces import Braces, Slot, as_text, player_of
from derring.rules.wording import Naming, bold, escaped
from derring.text import capital, fold, printable


class Prose:
    """It remembers which tables it has named, since no others should be printed."""

    def __init__(self, say: Naming) -> None:
        self._say, self._braces = say, Braces(say.game)
        self._rolled_on: list[str] = []

    def blocks(self, text: str) -> list[Block]:
        return markup.blocks(self._worded(text))

    def choice(self, text: str) -> list[Block]:
        return markup.choice(self._worded(text))

    def line(self, text: str) -> Runs:
        """For a cell of a table or a card."""
        return [run for block in self.choice(text) if block["kind"] == "paragraph" for run in block["body"]]

    def title(self, text: str) -> str:
        return self._worded(text, plain=True)

    def table(self, name: str) -> list[Block]:
        rows = self._say.game.tables[name]
        if rows[0].dice:
            how, rolls = f"Roll {escaped(rows[0].dice)}.", [escaped(row.totals) for row in rows]
        else:
            dice = dice_table([row.weight for row in rows])
            how, rolls = dice.how(), dice.rolls
        lines = [
            [runs(f"**{roll}**"), self.line(row.text) or runs("*(nothing)*")]
            for row, roll in zip(rows, rolls, strict=True)
        ]
        return [
            markup.lead_in([markup.paragraph(f"{bold(capital(name))}: *{how}*")]),
            {"kind": "table", "body": [[["Roll"], ["Read"]], *lines], "alignments": ["center", ""]},
        ]

    def tables(self) -> list[Block]:
        """Those named so far, and those that they name, in alphabetical order."""
        made: dict[str, list[Block]] = {}
        # Setting one table may add others to the list.
        for name in self._rolled_on:
            made[name] = self.table(name)
        return [block for name in sorted(made, key=alphabetical) for block in made[name]]

    def _worded(self, text: str, plain: bool = False) -> str:
        pieces = self._braces.pieces(text, plain=plain)
        written = []
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=True):
            if isinstance(piece, Slot):
                words = self._words(piece, following if isinstance(following, str) else "")
                written.append(words if plain else as_text(words))
            else:
                written.append(piece)
        return "".join(written)

    def _words(self, slot: Slot, following: str) -> str:
        if slot.kind == "hero":
            return player_of(slot, [hero.name for hero in self._say.game.heroes])
        if slot.kind == "table":
            if slot.name not in self._rolled_on:
                self._rolled_on.append(slot.name)
            return f"[roll on the “{slot.name}” table]"
        if slot.name in self._say.codewords:
            return f"[your tally {self._say.codewords[slot.name]}]"
        # "You have {silver} silver" needn't say the word twice.
        noun = fold(printable(slot.name)).partition(" of ")[0]
        if fold(following).startswith(noun) and following[:1].isspace():
            return "[number]"
        return f"[{self._say.your} {slot.name}]"


def standing_alone(game: Game, text: str) -> list[Block]:
    """Text for players, followed by whatever tables it needs."""
    prose = Prose(Phrases(game))
    return prose.blocks(text) + prose.tables()
