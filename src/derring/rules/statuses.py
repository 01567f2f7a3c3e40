"""How statuses come and go: by time, at a haven, by a remedy or by a chain."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from derring.game import Game, Rules, Status, StatusKind, limits
from derring.game.words import Words, a
from derring.rules.party import Cause, Party
from derring.rules.wording import bullets, defined
from derring.text import listed


class Remedy(NamedTuple):
    thing: str
    status: str


def lasts(status: Status) -> int | None:
    """How many challenges it lasts, or None if time doesn't end it."""
    if status.kind == "minor":
        return 1
    return status.lasts if status.kind == "buff" else None


def counts(status: Status) -> range:
    """What a hero's count of it can be. A GM may make one that wears off last longer."""
    return range(limits.LASTS[-1] + 1 if lasts(status) else 2)


def sign(status: Status) -> int:
    """1 if it counts towards advantage, and -1 if towards disadvantage."""
    return 1 if status.kind == "buff" else -1


def haven_cures(status: Status, rules: Rules) -> bool:
    return status.kind in ("minor", "major") or (status.kind == "epic" and rules.havens_cure_epic)


def kinds_cured_at_havens(rules: Rules) -> list[StatusKind]:
    return [kind for kind in rules.status_kinds if haven_cures(Status(kind, ()), rules)]


def lifted_by(game: Game, chain: str) -> list[str]:
    """The epic debuffs that end when this chain is won."""
    return [name for name, status in game.statuses.items() if status.kind == "epic" and status.chain == chain]


def give(party: Party, heroes: Iterable[int], name: str, cause: Cause) -> None:
    """Gaining a status again restarts its count, unless a GM has made that longer."""
    afresh = lasts(party.game.statuses[name]) or 1
    for hero in heroes:
        left = party.status(hero, name) if party.is_prolonged(hero, name) else 0
        party.set_status(hero, name, max(left, afresh), cause)


def cure(party: Party, heroes: Iterable[int], name: str, cause: Cause) -> None:
    for hero in heroes:
        party.set_status(hero, name, 0, cause)


def tick(party: Party, hero: int, caused: Collection[tuple[int, str]]) -> None:
    """The hero has taken part in one more challenge, which doesn't count against the statuses it caused."""
    for name, status in party.game.statuses.items():
        if (count := lasts(status)) and (hero, name) not in caused:
            may_outlast = count > 1 or party.is_prolonged(hero, name)
            left = max(0, party.status(hero, name) - 1) if may_outlast else 0
            party.set_status(hero, name, left, "wore off")


def visit_haven(party: Party, heroes: Iterable[int]) -> None:
    heroes = tuple(heroes)
    for name, status in party.game.statuses.items():
        if haven_cures(status, party.game.rules):
            cure(party, heroes, name, "haven")


def all_remedies(game: Game) -> list[Remedy]:
    return [Remedy(thing, name) for name, status in game.statuses.items() for thing in status.remedies]


def can_use(party: Party, remedy: Remedy, rolling: Iterable[int] = ()) -> bool:
    """Somebody must have the remedy, and somebody the status.

    None works on those who are `rolling`: in a challenge that has had its first roll.
    """
    if not (party.anyone_has(remedy.thing) and party.anyone_has_status(remedy.status)):
        return False
    return not any(party.status(hero, remedy.status) for hero in rolling)


def remedies(party: Party, rolling: Sequence[int] = ()) -> list[Remedy]:
    return [remedy for remedy in all_remedies(party.game) if can_use(party, remedy, rolling)]


def use_remedy(party: Party, remedy: Remedy) -> None:
    """Each hero's copy goes, and the one status leaves every hero."""
    for hero in party.everyone():
        party.use_up(hero, remedy.thing)
    cure(party, party.everyone(), remedy.status, "remedy")


def how_to_keep_count(w: Words) -> str:
    """`give` and `tick`, for a reader with a pencil."""
    return (
        f"When you “mark” {w.a_status}, tick its box or, if it lasts for a number of {w.challenges}, write "
        "that number there. To “count down”, take 1 from each such number, and rub out any that reach 0."
    )


def how_it_ends(w: Words, rules: Rules, status: Status, remedies: Sequence[str], chain: str | None) -> str:
    """`ends after 1 challenge or at a haven`. Its `remedies` and `chain` are as far as they may be named."""
    ways = []
    if count := lasts(status):
        ways.append(f"after {w.count(count, 'challenge')}")
    ways += [f"with {remedy}" for remedy in remedies]
    if status.kind == "epic" and chain:
        ways.append(f"when {chain} is won")
    if rules.uses("havens") and haven_cures(status, rules):
        ways.append(f"at {w.a_haven}")
    return f"ends {listed(ways, 'or')}" if ways else "doesn’t wear off"


def _how_a_kind_ends(w: Words, rules: Rules, kind: StatusKind) -> str:
    remedies = [f"its {w.remedy}"] if kind == "major" else []
    ending = how_it_ends(w, rules, Status(kind, ()), remedies, f"its {w.chain}")
    unless = ", unless it says otherwise" if kind == "buff" else ""
    return f"Each **{w.status_kind(kind)}** {ending}{unless}."


def what_a_remedy_does(w: Words) -> str:
    return f"Using it spends one from everybody who has any, and ends that one {w.debuff} for everybody."


def explained(game: Game, w: Words) -> list[str]:
    time_passing = (
        f"Every {w.challenge} that you take part in counts as time passing, won or lost and whatever "
        f"{w.trait} you used, except the one that gave you {w.the_status}. Gaining it again starts the count "
        "afresh. You never have it twice."
    )
    if game.rules.uses("epic"):
        time_passing += (
            f" Gaining {a(w.status_kind('epic'))} doesn’t start its {w.chain}. If {w.the_chain} is lost, "
            f"{w.the_debuff} stays."
        )
    effect, endings = in_brief(game, w)
    paragraphs = [
        f"{defined(w.A_status)} is something that has happened to you and lingers. {effect}",
        endings,
        time_passing,
    ]
    if "major" in game.rules.status_kinds:
        when = f"can be used between {w.challenges}, or before the first roll of one"
        paragraphs.append(f"{defined(w.A_remedy)} {when}. {what_a_remedy_does(w)}")
    return paragraphs


def in_brief(game: Game, w: Words) -> list[str]:
    return [
        f"On the {w.traits} that it names, {defined(w.a_buff)} counts towards {w.advantage} and "
        f"{defined(w.a_debuff)} towards {w.disadvantage}.",
        bullets(*(_how_a_kind_ends(w, game.rules, kind) for kind in game.rules.status_kinds)),
    ]


def havens_explained(game: Game, w: Words) -> list[str]:
    text = f"{defined(w.A_haven)} is somewhere safe enough to rest and mend."
    if cured := kinds_cured_at_havens(game.rules):
        each = listed(f"each {w.status_kind(kind)}" for kind in cured)
        text += f" On reaching one, everybody is rid of {each}. Other {w.statuses} stay."
    return [text]
