"""People and handouts: what the GM knows of each, and the pages to hand over."""

from derring.game import Game
from derring.publish.booklet.markup import Block, blocks, instruction, picture
from derring.publish.module.phrases import GmPhrases
from derring.publish.module.scenes import Section, boxed, gm_note, section
from derring.rules import effects
from derring.rules.braces import Braces, Slot, as_text, player_of
from derring.text import capital, listed

_BLANK = as_text("_" * 14)


def for_the_gm(say: GmPhrases) -> list[Section]:
    game, braces = say.game, Braces(say.game)
    shown_in, found = _shown_in(say), []
    for name, each in game.exhibits().items():
        is_handout = name in game.handouts
        has_blanks = is_handout and any(slot.kind != "hero" for slot in braces.slots(each.text))
        body = picture(each.picture, name, "portrait") + boxed(say.prose.blocks(each.text))
        body += gm_note(say, each.gm) + instruction(
            f"Shown in {listed(shown_in[name])}." if shown_in[name] else "",
            f"Hand over the players’ copy{say.page('handout', name)}." if is_handout else "",
            "Fill in its blanks first." if has_blanks else "",
        )
        found.append(
            section(say.anchors["exhibit", name], capital(name), body, "handout" if is_handout else "")
        )
    return found


def _shown_in(say: GmPhrases) -> dict[str, list[str]]:
    """For each person and handout, references to whatever shows it."""
    game = say.game
    sources = [(say.scene(name), scene.all_effects) for name, scene in game.scenes.items()]
    for kind, named in (("challenge", game.challenges), ("chain", game.chains)):
        sources += (
            (say.named(kind, name), [each.win.effects, each.loss.effects]) for name, each in named.items()
        )
    sources += ((say.named("trade", name), [each.way.effects]) for name, each in game.trades.items())
    found: dict[str, list[str]] = {name: [] for name in game.exhibits()}
    for source, written in sources:
        for shown in {name for each in written for name in effects.names_in(each, effects.Show)}:
            found[shown].append(source)
    return found


def to_hand_over(say: GmPhrases) -> list[Section]:
    game, braces = say.game, Braces(say.game)
    return [
        section(say.anchors["handout", name], capital(name), _handout(game, braces, name))
        for name in game.handouts
    ]


def _handout(game: Game, braces: Braces, name: str) -> list[Block]:
    """A table's other entries, or a counter's name, could give something away, so each is a blank."""

    def words(slot: Slot) -> str:
        return (
            as_text(player_of(slot, [hero.name for hero in game.heroes])) if slot.kind == "hero" else _BLANK
        )

    handout = game.handouts[name]
    return picture(handout.picture, name, "page") + blocks(braces.worded(handout.text, words))
