"""How to play the numbered sections."""

import re
from collections.abc import Iterator

from derring.game import ExtendedSetup
from derring.publish.booklet.dice_tables import SIDES
from derring.publish.booklet.gamebook import Gamebook
from derring.publish.booklet.markup import Block, bullets, paragraph, topic
from derring.publish.booklet.phrases import Phrases
from derring.publish.booklet.record import notes_numbers
from derring.rules import counters, effects, heroes, statuses
from derring.rules.wording import bold, escaped
from derring.text import capital, listed


def how_to_play(book: Gamebook) -> list[Block]:
    game, say, w = book.game, book.say, book.w
    party = listed(escaped(hero.name) for hero in game.heroes)
    extended = any(isinstance(setup, ExtendedSetup) for setup in game.scene_setups())
    kit = f" {w.Extended_challenges} also need the dice for {escaped(game.rules.check)}." if extended else ""
    return [
        topic("How to play"),
        paragraph(
            f"This story runs itself, without {w.a_gm}. You play {party}. Take a pencil, a rubber, the "
            f"record sheet and a handful of six-sided dice.{kit}{_other_dice(book)}"
        ),
        paragraph(
            "The sections are numbered and shuffled, so read only those that you are sent to. Read each from "
            "the top, and do what it says in the order that it says it, however often you have been there."
        ),
        bullets([*_conventions(say), *_bookkeeping(book)]),
        *_remedies(say),
        *_chains(book),
        paragraph(f"When you are ready, turn to {say.link(game.start or '')}."),
    ]


def _conventions(say: Phrases) -> Iterator[str]:
    game, w = say.game, say.w
    yield (
        "Where several ways are marked with a diamond, choose one. Then do what it says, and turn to its "
        "number. A way that begins with a condition is closed unless all of it is true. If every way is "
        "closed, the story stops there."
    )
    stops = f" {counters.where_they_stop()}" if game.counters else ""
    yield (
        "“Gain” and “lose” mean ticking and clearing a box on the record sheet. Nobody has two of "
        f"anything.{stops}"
    )
    if not say.solo:
        yield (
            "“You have” is true if any one of you has it, and an instruction is for all of you unless it "
            f"says who. In {w.a_challenge}, though, each of you is helped or hindered only by your own "
            "things."
        )
    if say.codewords:
        yield "A codeword or a tally is the story’s memory. It means nothing until a section asks for it."
    who = "you" if say.solo else "those who take part"
    yield (
        f"A shaded panel holds {w.a_challenge}, with its numbers worked out for {who}. Use only the "
        f"{w.traits} that it allows, play it to the end, and read on at your result."
    )
    if say.counts_down:
        yield statuses.how_to_keep_count(w)
    if game.chains:
        yield (
            f"{w.A_chain} is running while its box on the record sheet holds a number. Where it says to read "
            "a section and come back, keep a finger in the page, and come back before you turn anywhere else."
        )
    if game.rules.uses("levels"):
        yield heroes.when_a_reader_levels(w)


def _other_dice(book: Gamebook) -> str:
    added = (each for each in effects.of_game(book.game) if isinstance(each, effects.Add))
    amounts = " ".join(amount for each in added for _, amount in each.amounts if isinstance(amount, str))
    sides = sorted({int(each) for each in re.findall(r"[dD](\d+)", amounts)} - {SIDES})
    return f" Some sections ask for {listed(f'a d{each}' for each in sides)}." if sides else ""


def _bookkeeping(book: Gamebook) -> Iterator[str]:
    """Only what this adventure uses."""
    game = book.game
    if any(way.cost for scene in game.scenes.values() for way in scene.ways):
        yield "A way that costs something is closed unless you can pay in full. Take the price off first."
    if book.say.boxes:
        yield "The record sheet’s “boxes to tick” start clear. Once one is ticked, it stays ticked."
    if notes_numbers(game):
        yield (
            "Note a section’s number on the record sheet, after any that are there. When you are sent "
            "to the last number that you noted, cross it out, so that the one before it is the last."
        )
    if book.tables:
        yield (
            "Where the story says to roll on a table, read what you roll in place of the square brackets. "
            "The tables follow the last section, and change only the telling."
        )


def _remedies(say: Phrases) -> list[Block]:
    treated = {name: status.remedies for name, status in say.game.statuses.items() if status.remedies}
    if not treated:
        return []
    return [
        paragraph(
            f"Just before you make a choice, or the first roll of {say.w.a_challenge}, you may use any "
            f"{say.w.remedies} that you have, one after another. {statuses.what_a_remedy_does(say.w)}"
        ),
        bullets(f"Rub out {bold(name)} with {say.things(cures, 'or')}." for name, cures in treated.items()),
    ]


def _chains(book: Gamebook) -> list[Block]:
    found = []
    for name, chain in book.game.chains.items():
        if chain.running:
            found.append(
                f"{bold(capital(name))} is running from the start, with its {book.say.die(name)} at "
                f"{chain.die}."
            )
        if chain.objective.text:
            found.append(
                f"Only {book.w.a_gm} can judge {bold(name)} won. If you have one, and they do, read "
                f"{book.say.link((name, True))}."
            )
    return [paragraph(" ".join(found))] if found else []
