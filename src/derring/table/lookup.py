"""From names as people type them to the table's own spellings."""

from collections.abc import Collection, Iterable, Sequence

from derring.game import Part
from derring.rules import amounts, conditions
from derring.table.errors import Refused, Stale
from derring.table.inputs import given, tidy
from derring.table.open_challenges import AnyOpen
from derring.table.state import State
from derring.text import find, fold, listed, nearest

_MOST_LISTED = 12


def known(name: str, names: Collection[str], what: str) -> str:
    if (found := find(name, names)) is not None:
        return found
    near = nearest(name, names)
    others = f" Try {listed(names, 'or')}." if 0 < len(names) <= _MOST_LISTED else ""
    raise Refused(
        f'There is no {what} called "{tidy(name)}".' + (f" Did you mean {near}?" if near else others)
    )


def hero(state: State, who: str | int) -> int:
    if isinstance(who, str):
        names = state.names()
        return names.index(known(who, names, state.words.hero))
    if who not in state.everyone():
        raise Refused(f"There is no {state.words.hero} in place {who}.")
    return who


def heroes(state: State, who: Sequence[str | int]) -> tuple[int, ...]:
    """In party order. Naming nobody means everyone present."""
    places = tuple(sorted({hero(state, each) for each in who}) if who else state.present())
    if not places:
        raise Refused(f"There is no {state.words.hero} at the table yet.")
    return places


def spelled(state: State, names: Iterable[str], what: str) -> tuple[str, ...]:
    """Traits or things, which need no declaring, spelled as they were first written."""
    if not (names := [given(name, what) for name in names]):
        return ()
    setups = [challenge.setup for challenge in state.challenges.values()]
    seen = [*state.things(), *(trait for each in state.heroes for trait in each.traits)]
    seen += [name for each in setups for name in each.traits]
    asked = (condition for each in setups for condition in conditions.of_setup(each))
    seen += [name for condition in asked for kind, name in condition.mentions() if kind == "thing"]
    spellings = {fold(name): name for name in seen} | state.spellings
    return tuple(dict.fromkeys(spellings.setdefault(fold(name), name) for name in names))


def things(state: State, names: Iterable[str]) -> tuple[str, ...]:
    """One that is being counted goes by its singular and its plural alike."""
    counted = [thing for sheet in state.sheets for thing in sheet.stocks]
    if counted:
        in_use = known_things(state)
        names = [find(name, in_use) or amounts.same_noun(name, counted) or name for name in names]
    found = spelled(state, names, "the thing")
    for name in found:
        if find(name, [*state.game.statuses, *state.game.counters]):
            raise Refused(f'"{name}" is {state.words.a_status} or a counter, so a thing needs another name.')
    return found


def known_things(state: State) -> list[str]:
    """What somebody has, and what the game names."""
    return [*state.things(), *state.spellings.values()]


def traits(state: State, names: Iterable[str]) -> tuple[str, ...]:
    return spelled(state, names, state.words.the_trait)


def running_chain(state: State, name: str) -> str:
    return known(name, list(state.chain_dice), f"running {state.words.chain}")


def challenge(state: State, which: str | int | None, among: Sequence[AnyOpen] = ()) -> AnyOpen:
    """One of those that are open, or else one `among` those given."""
    words, challenges = state.words, list(among or state.challenges.values())
    titles = [each.title for each in challenges]
    if isinstance(which, int):
        by_id = {each.id: each for each in challenges}
        if which not in by_id:
            raise Stale(f"That {words.challenge} is over.")
        return by_id[which]
    if which is not None:
        what = f"secret {words.challenge}" if among else f"open {words.challenge}"
        return challenges[titles.index(known(which, titles, what))]
    if len(challenges) != 1:
        raise Refused(f"Say which: {listed(titles, 'or')}." if titles else f"No {words.challenge} is open.")
    return challenges[0]


def require(state: State, part: Part, called: str) -> None:
    if not state.game.rules.uses(part):
        raise Refused(f"This game is played without {called}.")


def require_levels(state: State) -> None:
    require(state, "levels", f"{state.words.levels} or {state.words.experience}")
