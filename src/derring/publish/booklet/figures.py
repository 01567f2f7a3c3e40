"""The words and numbers of each figure, which templates/figures.typ draws."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import msgspec

from derring import probability
from derring.errors import TooLarge
from derring.game import AnySetup, Chain, ChallengeSetup, ExtendedSetup, Game, Hero, Objective, limits
from derring.game.words import Words, dice_count
from derring.rules import advantage, chains, challenge, extended, heroes, order, pools
from derring.rules.facts import PlainParty
from derring.rules.party import Party
from derring.text import capital
from derring.view.percents import floored, percent

Figure = dict[str, Any]
# What is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int | None], None]
# Text, or a chance with the text that shows it.
Cell = str | tuple[str, float]

_LENGTHS = (2, 3, 4)
_COLUMNS = 6
_DIE_FACES = 7
_UNKNOWN = "–"
# What the smallest paper surely holds: lines of a chart, and letters in a line of a label and of a caption.
_LINES_ON_ANY_PAGE, _LABEL_LETTERS, _CAPTION_LETTERS = 28, 12, 60
MOST_CHART_WORDS = 30


def quiet(doing: str, done: int, total: int | None) -> None:
    """Progress that nobody is shown."""


def figures(game: Game, progress: Progress = quiet, with_odds: bool = True) -> dict[str, Figure]:
    """By name. A part that the game switches off has no figure."""
    if max(len(game.rules.difficulties), len(game.rules.dcs)) > MOST_CHART_WORDS:
        raise TooLarge(
            f'A printed chart holds at most {MOST_CHART_WORDS} words, and one in "rules" has more.'
        )
    w, party = Words(game), _party(game)
    found = {"faces": _faces(w), "flow": _flow(w)}
    if with_odds:
        found["difficulty"] = _difficulty(party, w, progress)
    if game.rules.uses("chains"):
        found["chain"] = _chain(game, w)
    if with_odds and game.rules.uses("extended challenges"):
        found["targets"] = _targets(party, w, progress)
    return found


def staffed(game: Game) -> Game:
    """A game with no heroes of its own gets a new one."""
    if game.heroes:
        return game
    talents = ("",) * heroes.level_talents(limits.LEVEL[0])
    traits = dict(zip(game.trait_names(), heroes.STARTING_RATINGS, strict=False))
    hero = Hero(f"A new {Words(game).hero}", traits, talents=talents)
    return msgspec.structs.replace(game, heroes=(hero,))


def _party(game: Game) -> Party:
    party = PlainParty(staffed(game))
    order.prepare(party)
    return party


def _faces(w: Words) -> Figure:
    groups = [
        {
            "name": capital(pools.counts_as(w, faces[0])),
            "worth": f"{worth:+} to the net" if worth else "does nothing",
            "meaning": pools.meaning(faces[0]),
            "faces": faces,
        }
        for worth, faces in reversed(pools.faces_by_worth().items())
    ]
    return {"drawing": "faces", "title": "The dice", "caption": "What each face is worth.", "groups": groups}


def _flow(w: Words) -> Figure:
    return {
        "drawing": "flow",
        "title": w.A_round,
        "caption": "From the first look to the last die.",
        "beats": list(challenge.beats(w).items()),
        "then_net": "count the net",
        "nets": list(challenge.what_a_net_does(w).items()),
        "then_end": "when all have rolled",
        "ends": list(challenge.how_a_round_ends(w).items()),
    }


def _chain(game: Game, w: Words) -> Figure:
    """A game with just one chain shows that chain's die."""
    chain = Chain(Objective(), game.rules.chain_die)
    if len(game.chains) == 1:
        (chain,) = game.chains.values()
    start = chain.die
    faces: list[int | None] = list(range(start, chains.LOSING_DIE - 1, -1))
    if len(faces) > _DIE_FACES:
        faces[_DIE_FACES // 2 : -(_DIE_FACES // 2)] = [None]
    losses = chains.losses_to_lose(chain)
    run = "just one loss" if losses == 1 else f"{losses} losses in a row"
    return {
        "drawing": "chain",
        "title": f"The {w.die_of(chain).removeprefix('the ')}",
        "caption": f"It starts at {start}, so {run} will end it.",
        "faces": faces,
        "start": start,
        "lost": chains.LOSING_DIE,
        "down": f"a related loss: {chains.after_a_loss(start, 'it')}",
        "up": f"a related win: {chains.after_a_win(start, 'it', str(start))}",
    }


def _chance(party: Party, setup: AnySetup, group: Sequence[int]) -> Cell:
    try:
        chances = probability.for_party(party, setup, group)
    except TooLarge:
        return _UNKNOWN
    if chances.at_least and chances.win < 1:
        return f"{floored(chances.win)}+", chances.win
    return percent(chances.win), chances.win


def _chart(title: str, caption: str, tables: list[dict[str, Any]]) -> Figure:
    cells = [cell for table in tables for group in table["groups"] for row in group["rows"] for cell in row]
    if any(isinstance(cell, tuple) and cell[0].endswith("+") for cell in cells):
        caption += " A plus means at least."
    if _UNKNOWN in cells:
        caption += " A dash marks odds too large to work out."
    may_be_tall = sum(map(_most_lines, tables)) + len(caption) // _CAPTION_LETTERS > _LINES_ON_ANY_PAGE
    return {"drawing": "chart", "title": title, "caption": caption, "tables": tables, "tall": may_be_tall}


def _most_lines(table: dict[str, Any]) -> int:
    def lines(label: str) -> int:
        return 1 + len(label) // _LABEL_LETTERS

    head = 2 + max(lines(label) for labels in table["head"] for label in labels)
    return head + sum(
        max(lines(group["name"]), sum(lines(row[0]) for row in group["rows"])) for group in table["groups"]
    )


def _difficulty(party: Party, w: Words, progress: Progress) -> Figure:
    game, everyone = party.game, party.everyone()
    names, is_team = game.trait_names(), len(everyone) in limits.TEAM[1:]

    def traits_shown(hero: Hero) -> list[str]:
        """One trait for each of a lone hero's ratings; in a team, the best and the worst."""
        by_rating: dict[int, str] = {}
        for trait in (*hero.traits, *names):
            by_rating.setdefault(heroes.rating(hero, trait), trait)
        ranked = [by_rating[rating] for rating in sorted(by_rating, reverse=True)]
        if len(everyone) == 1 and len(ranked) <= _COLUMNS:
            return ranked
        return list(dict.fromkeys((ranked[0], ranked[-1])))

    def row(group: Sequence[int], trait: str | None, figures: Sequence[int]) -> list[Cell]:
        traits = (trait,) if trait else names
        setups = [ChallengeSetup(difficulty=figure, traits=traits) for figure in figures]
        pool = advantage.challenge_footing(party, group[0], setups[0]).pool
        label = f"{trait}, {dice_count(pool)}" if trait else "each at their best"
        return [label, *(cell(setup, group) for setup in setups)]

    def cell(setup: ChallengeSetup, group: Sequence[int]) -> Cell:
        progress("Working out the chart of odds", next(done), rows * len(chart))
        return _chance(party, setup, group)

    chart, tables, done = list(game.rules.difficulties.items()), [], count()
    rows = sum(len(traits_shown(hero)) for hero in party.heroes) + (1 if is_team else 0)
    for start in range(0, len(chart), _COLUMNS):
        part = chart[start : start + _COLUMNS]
        figures = [figure for _, figure in part]
        groups = [
            {"name": hero.name, "rows": [row((place,), trait, figures) for trait in traits_shown(hero)]}
            for place, hero in enumerate(party.heroes)
        ]
        if is_team:
            groups.append({"name": "Together", "rows": [row(everyone, None, figures)]})
        head = [("", ""), ("", w.Inertia), *((capital(word), str(figure)) for word, figure in part)]
        tables.append({"head": head, "widths": [1] * len(part), "groups": groups})
    alone = ", alone and together" if is_team else ""
    caption = f"The chance to win{alone}, with no {w.advantage} or {w.disadvantage}."
    if game.rules.uses("talents") and any(hero.talents for hero in party.heroes):
        caption += f" {w.Talents} are counted, spent as well as they can be."
    return _chart("Difficulty", caption, tables)


def _targets(party: Party, w: Words, progress: Progress) -> Figure:
    game, everyone = party.game, party.everyone()
    done = count()

    def row(dc: int, rounds: int) -> list[Cell]:
        progress("Working out the chart of targets", next(done), len(game.rules.dcs) * len(_LENGTHS))
        setup = ExtendedSetup(dc=dc, rounds=rounds, any_trait=True)
        targets = (str(extended.target(dc, size, rounds)) for size in limits.TEAM)
        return [str(rounds), *targets, _chance(party, setup, everyone)]

    head = [(w.Dc, ""), (w.Rounds, ""), *((str(size), "") for size in limits.TEAM), ("Chance", "")]
    groups = [
        {"name": f"{capital(word)} {dc}", "rows": [row(dc, rounds) for rounds in _LENGTHS]}
        for word, dc in game.rules.dcs.items()
    ]
    who = f"these {w.count(len(everyone), 'hero')}" if len(everyone) > 1 else party.heroes[0].name
    caption = (
        f"By length, and by how many take part. The chance is of finishing in time, for {who}, using each "
        f"{w.trait} once, best first."
    )
    sizes = len(limits.TEAM)
    table = {"head": head, "widths": [1] * sizes + [1.8], "over": (w.Heroes, sizes), "groups": groups}
    return _chart("Targets", caption, [table])
