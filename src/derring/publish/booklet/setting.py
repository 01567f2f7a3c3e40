"""What a game lists of its own: traits, talents, things, statuses, hazards, havens, chains and challenges."""

from collections.abc import Iterable

from derring.game import Game, Part
from derring.game.words import Words
from derring.publish.booklet.cards import ready_made_card, trades_table
from derring.publish.booklet.markup import Block, topic
from derring.publish.booklet.phrases import Phrases
from derring.publish.booklet.prose import Prose
from derring.rules import effects, teams
from derring.text import capital, printable
from derring.view import describe


def _entries(prose: Prose, entries: Iterable[tuple[str, str, str]]) -> list[Block]:
    """Each has a name, what the rules make of it, and the author's description."""
    return [
        {"kind": "entry", "name": capital(name), "rule": _sentence(rule), "body": prose.blocks(text)}
        for name, rule, text in entries
    ]


def _sentence(words: str) -> str:
    if not words or printable(words).endswith((".", "!", "?")):
        return capital(words)
    return f"{capital(words)}."


def _described(prose: Prose, descriptions: dict[str, str]) -> list[Block]:
    return _entries(prose, ((name, "", text) for name, text in descriptions.items()))


def _things(game: Game) -> dict[str, str]:
    """One that has to be won is described where that happens: in the adventure, or in the GM's module."""
    written = [each for scene in game.scenes.values() for each in scene.all_effects]
    written += (way.effects for ready in game.challenges.values() for way in (ready.win, ready.loss))
    if game.scenes:
        written += (way.effects for chain in game.chains.values() for way in (chain.win, chain.loss))
    found = {name for each in written for name in effects.names_in(each, effects.Gain)}
    found -= {name for hero in game.heroes for name in hero.has}
    return {name: game.things[name] for name in describe.shown(game, game.things) if name not in found}


def _chain_rule(game: Game, name: str) -> str:
    chain = game.chains[name]
    kind = f"{chain.kind}; " if chain.kind else ""
    rule = f"{kind}{describe.die_name(game, name)} {chain.die}"
    # The author's own words say more than a goal with its scenes kept secret.
    if chain.text and not (chain.objective.wins or chain.objective.text):
        return rule
    return f"{rule}. Objective: {describe.objective(game, name)}"


def glossary(game: Game, prose: Prose, things: dict[str, str], chains: Iterable[str] = ()) -> list[Block]:
    """The game's lists, with just these things and chains."""
    w = Words(game)
    statuses = [(name, describe.status(game, name), each.text) for name, each in game.statuses.items()]
    hazards = [(name, describe.hazard(game, name), each.text) for name, each in game.hazards.items()]
    goals = [(name, _chain_rule(game, name), game.chains[name].text) for name in chains]
    lists: list[tuple[Part | None, str, list[Block]]] = [
        (None, w.Traits, _described(prose, game.traits)),
        ("talents", w.Talents, _described(prose, game.talents)),
        (None, "Things", _described(prose, things)),
        ("statuses", w.Statuses, _entries(prose, statuses)),
        ("hazards", w.Hazards, _entries(prose, hazards)),
        ("havens", w.Havens, _described(prose, game.havens)),
        ("chains", w.Chains, _entries(prose, goals)),
    ]
    found = []
    for part, title, entries in lists:
        if entries and (part is None or game.rules.uses(part)):
            found += [topic(title), *entries]
    return found


def _challenges_are_the_plot(game: Game) -> bool:
    """An author who writes notes for a GM means the players to meet each one unwarned."""
    return bool(game.gm) or any(ready.gm for ready in game.challenges.values())


def setting(game: Game) -> list[Block]:
    say = Phrases(game)
    w, prose = say.words, Prose(say)
    found = glossary(game, prose, _things(game), game.chains)
    if game.challenges and not _challenges_are_the_plot(game):
        cards = [ready_made_card(say, prose, name) for name in game.challenges]
        verb = "and targets are" if game.rules.uses("extended challenges") else "is"
        lead = f"{w.Inertia} {verb} {teams.from_one_hero(w)}"
        found.append({"kind": "cards", "title": f"Ready-made {w.challenges}", "lead": lead, "body": cards})
    if game.trades:
        found += [topic("Trades"), trades_table(say, prose)]
    if tables := prose.tables():
        found += [topic("Tables to roll on"), *tables]
    return found
