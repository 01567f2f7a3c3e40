"""Making heroes, and marking who is here."""

from collections.abc import Collection
from itertools import pairwise, takewhile

from msgspec.structs import replace

from derring.rules import heroes
from derring.table import Refused, actions, inputs, lookup, options
from derring.terminal import reading
from derring.terminal.command_list import CommandList
from derring.terminal.form import Form
from derring.text import find, listed
from derring.view.plain import plain
from derring.view.table.new_hero import blank_sheet

commands = CommandList()
gm_commands = CommandList(for_gm=True)


def _commas_put_in(part: str, labels: list[str]) -> list[str]:
    """`Bo body 1 mind 3` as `Bo`, `body 1` and `mind 3`, and `Bo 1 3` as `Bo`, `1` and `3`."""
    words = part.split()
    name = list(takewhile(lambda word: not word.isdecimal(), words))
    numbers = words[len(name) :]
    if len(numbers) > 1 and all(map(str.isdecimal, numbers)):
        return [" ".join(name), *numbers] if name else numbers
    parts: list[list[str]] = [[]]
    for word, following in pairwise([*words, ""]):
        starts_a_rating = find(word.removesuffix(":"), labels) and reading.whole(following) is not None
        follows_a_rating = parts[1:] and reading.rated(" ".join(parts[-1]))
        if starts_a_rating or follows_a_rating:
            parts.append([])
        parts[-1].append(word)
    return [" ".join(each) for each in parts if each]


def _put_commas_in(form: Form, labels: list[str]) -> None:
    """After the name, an answer with one number is one rating, even if its trait is `upper body`."""
    typed, form.parts = form.parts, []
    for place, part in enumerate(typed):
        is_one_answer = place > 0 and sum(map(str.isdecimal, part.split())) < 2
        form.parts += [part] if is_one_answer else _commas_put_in(part, labels)


def _typed_ratings(form: Form) -> dict[str, int]:
    """Numbers on their own go to the game's traits in order."""
    known = options.trait_names(form.session.state)
    bare = form.take(reading.whole)
    if len(bare) > len(known):
        raise Refused(f"Numbers on their own are for {listed(known)}, in that order.")
    return dict(zip(known, bare, strict=False)) | dict(form.take(reading.rated))


def _replacing(form: Form, name: str) -> int | None:
    """In an adventure, a player's own hero stands in for one of the game's."""
    state = form.session.state
    known = [hero.name for hero in state.heroes]
    if same := find(name, known):
        return known.index(same)
    if not state.in_adventure:
        return None
    parts: dict[str, int | None] = {
        f"In place of {hero.name}": place
        for place, hero in enumerate(state.heroes)
        if form.session.gm or not state.sheets[place].has_rolled
    }
    parts["Joining the party"] = None
    named = form.named_heroes()
    return named[0] if named else form.pick(f"Where does {name} come in?", parts, 1)


def _share_out(form: Form, replacing: int | None) -> dict[str, int]:
    state, words = form.session.state, form.session.words
    left, traits = options.trait_names(state), {}
    order = list(left)
    asking = Form(form.session)
    for rating in blank_sheet(state, replacing).ratings:
        asides = [plain(state.game.traits.get(trait, "")).rstrip(".") for trait in left]
        trait = asking.pick(
            f"Which {words.trait} is rated {rating}?", {each: each for each in left}, 1, asides
        )
        traits[trait] = rating
        left.remove(trait)
    return {trait: traits[trait] for trait in order if trait in traits}


def _last_parted(talents: list[str], allowed: int, known: Collection[str]) -> list[str]:
    """`lore, riding and cooking` is three talents where three are allowed, and otherwise two."""
    if not talents or find(talents[-1], known):
        return talents
    *others, last = talents
    if others and last.startswith("and "):
        return [*others, last.removeprefix("and ")]
    return [*others, *last.rsplit(" and ", 1)] if len(talents) < allowed else talents


@commands.add("{words.hero}", "hero", about="make {words.a_hero} of your own", takes_text=True)
def make(form: Form) -> None:
    session, state, words = form.session, form.session.state, form.session.words
    level_words = [words.level, "level", "lvl"]
    _put_commas_in(form, [*options.trait_names(state), *level_words])
    name = form.text("Name:")
    name = find(name, (hero.name for hero in state.heroes)) or name
    replacing = _replacing(form, name)
    traits = _typed_ratings(form)
    level = next((traits.pop(key) for key in list(traits) if find(key, level_words)), None)
    if level is not None:
        lookup.require_levels(state)
    traits = traits or _share_out(form, replacing)
    talents = [*form.marked(words.talent, "talent"), *form.rest("")] if form.quick else []
    part = options.part(state, replacing)
    allowed = heroes.talents_allowed(state.game, replace(part, level=level or part.level))
    if allowed and not form.quick:
        examples = f", such as {listed(list(state.game.talents)[:3], 'or')}" if state.game.talents else ""
        question = f"Name {words.count(allowed, 'talent')}: anything that {name} is good at{examples}."
        talents = inputs.parts_of(form.ask(question, "knack"))
    talents = _last_parted(talents, allowed, state.game.talents)
    action = actions.MakeHero(name, traits, tuple(talents), level, replacing, stand_in=True)
    if not session.gm and not action.is_fair(state):
        ratings = listed(map(str, blank_sheet(state, replacing).ratings))
        raise Refused(
            f"Share out the ratings {ratings} among {listed(options.trait_names(state))}, before the first "
            f'roll. For anything else, type "{words.gm}" to take that seat.'
        )
    form.do(action)


@commands.add("{words.talent}", "talent", about="name a new {words.talent}", needs="talents", takes_text=True)
def talent(form: Form) -> None:
    state, words = form.session.state, form.session.words
    able = [hero for hero in state.everyone() if heroes.talents_to_name(state.game, state.heroes[hero])]
    if not able:
        more = f" More come with {words.levels}." if state.game.rules.uses("levels") else ""
        raise Refused(f"Nobody has {words.a_talent} to name.{more}")
    hero = form.hero("For whom?", able)
    form.do(actions.LearnTalent(hero, form.text(f"Name {words.the_talent}:")))


def _mark(form: Form, absent: bool) -> None:
    state = form.session.state
    among = [hero for hero in state.everyone() if state.sheets[hero].absent != absent]
    if not among:
        raise Refused("Nobody is here." if absent else "Nobody is away.")
    named = form.named_heroes()
    if form.parts and not named:
        named = (lookup.hero(state, form.text("")),)
    for hero in named or [form.hero("Who?", among)]:
        form.do(actions.MarkAbsent(hero, absent))


@gm_commands.add("absent", about="mark a player as away")
def absent(form: Form) -> None:
    _mark(form, True)


@gm_commands.add("back", about="mark them as back")
def back(form: Form) -> None:
    _mark(form, False)


@gm_commands.add("retire", about='retire {words.a_hero}, until "back"')
def retire(form: Form) -> None:
    state = form.session.state
    active = [hero for hero in state.everyone() if not state.sheets[hero].retired]
    if not active:
        raise Refused("There is nobody to retire.")
    who = form.text("") if form.parts else form.known("Who?", [state.heroes[hero].name for hero in active])
    form.do(actions.Retire(who))


@gm_commands.add("rename", about="give {words.a_hero} another name")
def rename(form: Form) -> None:
    state = form.session.state
    if len(form.parts) == 1:
        old, _, new = form.parts[0].partition(" to ")
        if new and (reading.meant(old, state.memos) or reading.heroes(state, old)):
            form.parts = [old, new]
    first = form.parts[0] if form.parts else ""
    memo = reading.meant(first, state.memos)
    if memo and not reading.heroes(state, first):
        del form.parts[0]
        form.do(actions.Rewrite(memo, form.text("The new name:")))
        return
    lookup.heroes(state, ())
    place = form.hero("Who?", state.everyone())
    form.do(actions.MakeHero(form.text("The new name:"), replacing=place))
