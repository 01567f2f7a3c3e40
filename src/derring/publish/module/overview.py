"""What a GM reads before the game: its secrets, its party, what to keep track of, and how to use the rest."""

from collections.abc import Iterator

from derring.game import ChallengeBody, Choices, Effects, Hero, Price
from derring.publish.booklet import places
from derring.publish.booklet.markup import Block, bullets, paragraph, topic
from derring.publish.module.phrases import GmPhrases
from derring.publish.module.scenes import boxed, gm_note
from derring.rules import conditions, effects, heroes
from derring.rules.braces import Braces
from derring.rules.conditions import Condition
from derring.rules.mentions import Mention
from derring.rules.wording import bold, escaped
from derring.text import listed, some_of

_MOST_NAMED = 8


def overview(say: GmPhrases, has_heroes: bool) -> list[Block]:
    game, w = say.game, say.w
    found = [
        paragraph(f"This book is for {w.the_gm} alone. The rules in full are in the players’ booklet."),
        *gm_note(say, game.gm),
        *boxed(say.prose.blocks(Braces(game).at_start(game.intro))),
    ]
    if has_heroes:
        found += [topic("The party"), bullets(_hero(say, hero) for hero in game.heroes)]
    if tracked := list(_tracked(say)):
        found += [topic("What to track"), bullets(tracked)]
    return [*found, topic("Using this book"), bullets(_conventions(say, has_heroes))]


def _hero(say: GmPhrases, hero: Hero) -> str:
    w = say.w
    ratings = escaped(", ".join(f"{trait} {rating}" for trait, rating in hero.traits.items()))
    facts = [w.count(heroes.base_dice(hero), "base dice"), ratings]
    if hero.talents and say.game.rules.uses("talents"):
        facts.append(f"{w.talent if len(hero.talents) == 1 else w.talents}: {escaped(listed(hero.talents))}")
    if hero.has:
        facts.append(f"has {say.things(hero.has)}")
    return f"{bold(hero.name)}: {'; '.join(filter(None, facts))}."


def _tracked(say: GmPhrases) -> Iterator[str]:
    """Every counter, and each hidden thing, with the places in which a hidden one matters."""
    game = say.game
    changed: dict[str, list[str]] = {name: [] for name in say.hidden}
    asked: dict[str, list[str]] = {name: [] for name in say.hidden}
    for place, written, asks, prices in _places(say):
        done = [mention for each in written for effect in effects.read(each) for mention in effect.mentions()]
        tested = [mention for each in asks for mention in each.mentions()]
        tested += (Mention("counter", counter) for price in prices for counter, _ in price)
        for found, mentions in ((changed, done), (asked, tested)):
            for each in found.keys() & {what for kind, what in mentions if kind in ("thing", "counter")}:
                found[each].append(place)
    for name in dict.fromkeys([*game.counters, *say.hidden]):
        counter = game.counters.get(name)
        span = f" starts at {counter.start}, and runs from 0 to {counter.max}." if counter else ":"
        where = _in("Changed", changed.get(name, [])) + _in("Matters", asked.get(name, []))
        yield say.thing(name) + (span if counter or where else "") + where


def _places(say: GmPhrases) -> Iterator[tuple[str, list[Effects], list[Condition], list[Price]]]:
    """A reference to each scene, ready-made challenge and chain, with what it does, asks and charges."""
    game = say.game
    for name, scene in game.scenes.items():
        gates = [each.gate for each in scene.passages] + [way.gate for way in scene.ways]
        asks = [each for gate in gates for each in conditions.of_gate(gate)]
        if isinstance(scene.body, ChallengeBody):
            asks += conditions.of_setup(scene.body.setup)
        yield say.scene(name), scene.all_effects, asks, [way.cost for way in scene.ways]
    for name, ready in game.challenges.items():
        asks = list(conditions.of_setup(ready.setup))
        yield say.named("challenge", name), [ready.win.effects, ready.loss.effects], asks, [ready.cost]
    for name, chain in game.chains.items():
        yield say.named("chain", name), [chain.win.effects, chain.loss.effects], [], []


def _in(verb: str, found: list[str]) -> str:
    return f" {verb} in {some_of(found, _MOST_NAMED)}." if found else ""


def _conventions(say: GmPhrases, has_heroes: bool) -> Iterator[str]:
    game, w = say.game, say.w
    yield f"Read boxed text aloud. Notes marked {bold(say.words.Gm)} and the lines in italics are for you."
    if game.start is not None:
        yield (
            f"Start at {say.scene(game.start)}. Run each scene from the top, whenever they enter it. "
            "Diamonds mark what the players may choose."
        )
    choices = (way for each in game.scenes.values() if isinstance(each.body, Choices) for way in each.ways)
    if any(map(places.stays, choices)):
        yield "To “choose again” repeats nothing else in the scene."
    if any(way.via is not None for scene in game.scenes.values() for way in scene.ways):
        yield "Where a way says to “run” a scene first, keep your place, and play on until told to go back."
    if places.visits_asked_about(game):
        yield "Tick the box beside a scene’s name once they have entered it, since the story will ask."
    if say.hidden:
        yield "Players aren’t told of anything marked “hidden”."
    if game.challenges or any(game.scene_setups()):
        who = "this party as it starts" if has_heroes else f"one new {w.hero}"
        spent = f", with {w.talents} spent as well as they can be" if game.rules.uses("talents") else ""
        yield (
            f"The numbers and the chance to win on {w.a_challenge}’s card are for {who}{spent}. A chance "
            f"“with {w.advantage}” or “with {w.disadvantage}” is for when all who roll have it, and “on an "
            "even footing” for when none has either."
        )
