"""The warnings that need no exploring: names never given or mistyped, idle choices and extra talents."""

from collections.abc import Collection, Iterable, Iterator

from derring.analysis.finding import Finding
from derring.analysis.slips import is_thing_slip, is_trait_slip
from derring.game import Choices, Game, Way
from derring.game.words import Words
from derring.gamefile.suggester import Suggester
from derring.rules.effects import EFFECTS, Gain
from derring.rules.heroes import fault_in_name, level_talents
from derring.validation import Path, quoted, walk
from derring.validation.walk import Use

# Where a name is written: the path of its key, and the name.
Mention = tuple[Path, str]

_GIVING = ("has", *(key for key, kind in EFFECTS.items() if issubclass(kind, Gain)))


def find_mentions(game: Game) -> list[Finding]:
    """In a setting a GM can hand out any thing, and if it names no traits, players can pick any."""
    found, uses = [*_extra_talents(game), *_gm_names(game), *_idle_choices(game)], walk.uses(game)
    if game.scenes:
        given, asked = _things(uses)
        things, wanted = {name for _, name in given}, {name for _, name in asked}
        # Where nothing gives the right spelling, the warning is at the place that asks for it.
        found += _mistyped_things(given, things & wanted, wanted.union(game.hidden))
        found += _mistyped_descriptions(game, things | wanted)
        # A slip in `hidden` would show the author's bookkeeping to the players.
        elsewhere = wanted | game.counters.keys()
        asked += [(("hidden",), name) for name in game.hidden if name not in elsewhere]
        found += _never_given(game, asked, things, "thing", _NO_THING)
    if game.heroes or game.traits:
        traits = _named(uses, "trait")
        found += _never_given(game, traits, set(game.trait_names()), "trait", _NO_TRAIT)
        used = {name for _, name in traits} | game.traits.keys()
        found += _mistyped_traits(game, used.intersection(game.trait_names()))
    return found


def find_party_mentions(game: Game, staffed: Game) -> list[Finding]:
    """The warnings for the heroes of `staffed`, who stand in for those of `game`."""
    uses = walk.uses(game)
    traits = {name for _, name in _named(uses, "trait")}.union(game.trait_names())
    _, asked = _things(uses)
    things = {name for _, name in asked}
    return [
        *_extra_talents(staffed),
        *_mistyped_traits(staffed, traits),
        *_mistyped_things(_named(walk.things_carried(staffed), "thing"), things, things.union(game.hidden)),
    ]


_NO_THING = (
    'Nobody can have {name}: no {w.hero} starts with it, and nothing gives it. {add} a "has" or a "gain".'
)
_NO_TRAIT = 'No {w.hero} has the {w.trait} {name}, so it is rated 0 for all. {add} {w.a_hero}\'s "traits".'


def _never_given(
    game: Game, mentions: Iterable[Mention], given: Collection[str], kind: str, message: str
) -> Iterator[Finding]:
    suggester, known, w = Suggester(), sorted(given), Words(game)
    for path, name in mentions:
        if name not in given:
            hint = suggester.hint(name, kind, known)
            add = f"{hint} Otherwise add it to" if hint else "Add it to"
            yield Finding((*path, name), message.format(name=quoted(name), add=add, w=w))


def _mistyped_things(
    given: Iterable[Mention], wanted: Collection[str], meant_as_typed: Collection[str]
) -> Iterator[Finding]:
    """A thing that nothing asks for is flavour, unless it is a slip away from one that is wanted."""
    mentions, suggester, known = dict.fromkeys(given), Suggester(), sorted(wanted)
    for path, name in mentions:
        match = None if name in meant_as_typed else suggester.nearest(name, "thing", known)
        if match and is_thing_slip(name, match) and (path, match) not in mentions:
            message = f"Nothing asks for {quoted(name)}, so it does nothing. Did you mean {quoted(match)}?"
            yield Finding((*path, name), message)


def _mistyped_descriptions(game: Game, in_play: Collection[str]) -> Iterator[Finding]:
    suggester, known = Suggester(), sorted(set(in_play).difference(game.things))
    for name in game.things:
        match = None if name in in_play else suggester.nearest(name, "thing", known)
        if match and is_thing_slip(name, match):
            message = f"Nothing gives {quoted(name)} or asks for it. Did you mean {quoted(match)}?"
            yield Finding(("things", name), message)


def _idle_choices(game: Game) -> Iterator[Finding]:
    for name, scene in game.scenes.items():
        for place, way in enumerate(scene.ways if isinstance(scene.body, Choices) else ()):
            if way == Way(way.text, way.gate, once=way.once):
                message = 'This choice does nothing. Give it a "go" to lead on, or a "reply" or an effect.'
                yield Finding(("scenes", name, "choices", place), message)


def _mistyped_traits(game: Game, wanted: Collection[str]) -> Iterator[Finding]:
    suggester, known, w = Suggester(), sorted(wanted), Words(game)
    for hero in game.heroes:
        for trait in hero.traits:
            match = None if trait in wanted else suggester.nearest(trait, "trait", known)
            if match and match not in hero.traits and is_trait_slip(trait, match):
                yield Finding(
                    ("heroes", hero.name, "traits", trait),
                    f"{hero.name} has the {w.trait} {quoted(trait)}, and is rated 0 in {quoted(match)}. "
                    f"Did you mean {quoted(match)}?",
                )


def _extra_talents(game: Game) -> Iterator[Finding]:
    if not game.rules.uses("levels"):
        return
    w = Words(game)
    for hero in game.heroes:
        if len(hero.talents) > (due := level_talents(hero.level)):
            message = (
                f"{hero.name} has {w.count(len(hero.talents), 'talent')}, and {w.level} {hero.level} "
                f'allows {due}. All of them count. Remove some, or raise the "level".'
            )
            yield Finding(("heroes", hero.name, "talents"), message)


def _gm_names(game: Game) -> Iterator[Finding]:
    for hero in game.heroes:
        if fault := fault_in_name(Words(game), hero.name):
            yield Finding(("heroes", hero.name), fault)


def _named(uses: Iterable[Use], kind: str) -> list[Mention]:
    return [(path, name) for path, its_kind, name in uses if its_kind == kind]


def _things(uses: list[Use]) -> tuple[list[Mention], list[Mention]]:
    """Those that are given, and those that are asked for. A GM sees to a ready-made challenge's needs."""
    things = _named(uses, "thing")
    given = [(path, name) for path, name in things if path[-1] in _GIVING]
    asked = [(path, name) for path, name in things if path[-1] not in _GIVING and path[0] != "challenges"]
    return given, asked
