"""Every key of a game file. This one description both reads files and makes the JSON Schema."""

from typing import get_args

from derring.game import TERMS, ChallengeKind, EndingKind, Part, Rules, limits
from derring.gamefile import values
from derring.gamefile.conditions import Test
from derring.gamefile.records import Key, Named, Record, TextOr
from derring.gamefile.repeats import Repeatable
from derring.gamefile.rolled_tables import RolledOr
from derring.gamefile.shapes import Colour, Flag, ListOf, Name, PicturePath, Text, Whole, Word
from derring.gamefile.values import Free, Reference
from derring.rules.effects import EFFECTS, Effect, OnAmounts
from derring.rules.statuses import kinds_cured_at_havens
from derring.text import listed
from derring.validation.walk import SECTIONS

TEXT, LINE, FLAG, NAME = Text(), Text(one_line=True), Flag(), Name()
THINGS = ListOf(Free("thing"))
CHAINS = ListOf(Reference("chain"))
CONDITIONS = ListOf(Test())
REASONS = ListOf(Test(as_reason=True))
DESTINATION = values.Destination()
SCENE_NAME = Reference("scene")
KINDS = get_args(ChallengeKind)
_COUNT = Whole(limits.COUNTER)
_CURED = listed(kinds_cured_at_havens(Rules()))

_GATE = {
    "needs": Key(CONDITIONS, "It is open only if all of these conditions hold, such as rope or coin >= 2."),
    "unless": Key(CONDITIONS, "It is closed if any of these holds."),
}
_TEXT = {"text": Key(TEXT, "What the players read, in Markdown.")}
_GO = {"go": Key(DESTINATION, "It names the scene that comes next.", "the_next_scene")}
_VIA = {"via": Key(SCENE_NAME, "Play goes to this scene first, and on from it until a go: back.")}
_ONCE = {"once": Key(FLAG, "If true, it closes once it has been taken or shown.")}
_COST = {"cost": Key(Named(Reference("counter"), _COUNT, "coin: 3"), "What must be paid from each counter.")}
_GM = {"gm": Key(TEXT, "Notes for the GM alone, in Markdown.")}
_PICTURE = Key(PicturePath(), "A PNG, JPEG or WebP file in the game file's folder, or below it.")
_HAZARD = {"hazard": Key(ListOf(Reference("hazard")), "The hazards here.", part="hazards")}


def _effect(effect: type[Effect]) -> Key:
    name = Reference(effect.kind) if effect.kind in SECTIONS else Free("thing")
    if not issubclass(effect, OnAmounts):
        return Key(ListOf(name), effect.about, part=effect.part)
    shape = Named(name, values.Amount(), "coin: -1") if effect.is_relative else Named(name, _COUNT, "coin: 0")
    return Key(shape, effect.about, part=effect.part)


def _effects(*, after_challenge: bool = False) -> dict[str, Key]:
    groups = "party or participants" if after_challenge else "or party"
    return {
        **{key: _effect(kind) for key, kind in EFFECTS.items()},
        "to": Key(
            values.Aim(after_challenge=after_challenge),
            f"Whom lose, gain, cure and status reach: heroes' names, {groups}.",
        ),
    }


def _setups(*, in_scene: bool) -> dict[str, Key]:
    shared = {
        "traits": Key(values.Traits(), "It lists the traits that heroes may use, or says any.", "[body]"),
        "advantage": Key(REASONS, "Things or other conditions. Each is a reason for advantage."),
        "disadvantage": Key(REASONS, "Things or other conditions. Each is a reason for disadvantage."),
        "chain": Key(CHAINS, "The chains that it is related to.", part="chains"),
        "participants": Key(
            values.Participants(of_party=in_scene),
            "Heroes' names, or how many the players pick. By default, everyone.",
        ),
    }
    difficulty = values.Charted("difficulties", limits.DIFFICULTY)
    challenge = {
        "difficulty": Key(difficulty, "It is a word from the chart, or the inertia for one hero.", "normal"),
        **shared,
        "kind": Key(Word(*KINDS), "What the heroes are up against. It doesn't change the dice."),
        "split": Key(FLAG, "If true, the participants face the inertia of the whole party."),
    }
    extended = {
        "dc": Key(values.Charted("dcs", limits.DC), "It is a word from the chart, or a number.", "normal"),
        **shared,
        "rounds": Key(Whole(limits.ROUNDS), "How many rounds it should take. By default, 3."),
        "open_ended": Key(FLAG, "If true, rounds go on until the target is met."),
    }
    return {
        "challenge": Key(Record("challenge", challenge), "A challenge, rolled with pools of d6."),
        "extended": Key(
            Record("extended challenge", extended),
            "An extended challenge: checks that add up to a target.",
            part="extended challenges",
        ),
    }


_CHOICE = Record(
    "choice",
    {
        "text": Key(TEXT, "It is what the players pick.", "Open the door"),
        "go": Key(DESTINATION, "It names the scene that comes next. With none, play stays.", usual=True),
        **_VIA,
        **_GATE,
        **_ONCE,
        **_COST,
        "reply": Key(TEXT, "What the players read after they pick it, in Markdown."),
        **_effects(),
    },
)
_ENTRY = {**_GO, **_VIA, **_TEXT, **_GATE, **_ONCE, **_effects()}
_WEIGHT = Key(Whole(limits.WEIGHT), "How likely it is, against the other open entries. By default, 1.")
_OUTCOME = Record("outcome", {**_GO, **_VIA, **_TEXT, **_effects(after_challenge=True)})
_PASSAGES = values.Passages(TextOr(TEXT, Record("passage", {**_TEXT, **_GATE, **_ONCE})), literal=True)

SCENE = Record(
    "scene",
    {
        "text": Key(_PASSAGES, "One passage of Markdown, or several. Each shows if its conditions hold."),
        "title": Key(LINE, "The scene's heading."),
        **_GM,
        "haven": Key(FLAG, f"If true, entering cures {_CURED} debuffs.", part="havens"),
        **_HAZARD,
        **_effects(),
        "choices": Key(ListOf(_CHOICE), "The players pick one of the open choices."),
        "branch": Key(ListOf(Record("entry", _ENTRY)), "Play takes the first open entry."),
        "random": Key(ListOf(Record("entry", {**_ENTRY, "weight": _WEIGHT})), "Chance picks an open entry."),
        **_setups(in_scene=True),
        "go": Key(DESTINATION, "Play goes straight on to this scene."),
        "ending": Key(Word(*get_args(EndingKind)), "The adventure ends here."),
        "win": Key(_OUTCOME, "It says what follows if the challenge is won."),
        "loss": Key(_OUTCOME, "It says what follows if the challenge is lost."),
        "early": Key(_OUTCOME, "What follows an extended challenge won early. By default, the win."),
        "late": Key(_OUTCOME, "What follows an extended challenge won late. By default, the win."),
    },
    one_of=("choices", "branch", "random", "challenge", "extended", "go", "ending"),
)

_HERO = Record(
    "hero",
    {
        "traits": Key(Named(Free("trait"), Whole(limits.RATING), "body: 3"), "Each trait's rating."),
        "level": Key(
            Whole(limits.LEVEL),
            "It sets the base dice and how many talents are due. By default, 1.",
            part="levels",
        ),
        "base_dice": Key(Whole(limits.BASE_DICE), "Overrides the level's base dice."),
        "talents": Key(
            ListOf(Free("talent"), most=limits.TALENTS[-1]), "The hero's talents.", part="talents"
        ),
        "has": Key(THINGS, "The hero's own gear and abilities."),
        **_TEXT,
        "picture": _PICTURE,
    },
)
_HEROES = Key(
    Named(NAME, _HERO, "Mara: {traits: {body: 3}}", most=limits.HEROES[-1], bare=True),
    "It lists the party, in party order.",
)

_STATUS = Record(
    "status",
    {
        "kind": Key(values.Kind(), "It says whether the status helps or harms, and how it ends.", "minor"),
        "traits": Key(ListOf(Free("trait")), "It lists the traits that the status affects.", "[body]"),
        "remedy": Key(THINGS, "Things that cure it. Using one uses it up."),
        "chain": Key(
            ListOf(Reference("chain"), most=1),
            "For an epic debuff, the chain whose win cures it.",
            part="chains",
        ),
        "lasts": Key(values.Lasts(), "For a buff, how many challenges it lasts, or always. By default, 1."),
        **_TEXT,
    },
)

_COUNTER = Record(
    "counter",
    {
        "max": Key(Whole(limits.COUNTER), "It is the most that the counter can hold.", "9"),
        "start": Key(Whole(limits.COUNTER), "Its value at the start. By default, 0."),
        "clock": Key(FLAG, 'If true, it shows as a clock, with as many segments as its "max".'),
    },
)

_HAZARD_KEYS = {
    "protection": Key(THINGS, "Any one of these things protects the hero who has it."),
    "deadly": Key(FLAG, "If true, nobody can enter it."),
    **_TEXT,
}

_GOALS = {
    "wins": Key(Whole(limits.WINS), "Win this many related challenges."),
    "beat": Key(ListOf(SCENE_NAME, literal=True), "Win the challenge in each of these scenes."),
    "reach": Key(SCENE_NAME, "Enter this scene."),
}
_CHAIN_OUTCOME = Record(
    "outcome", {"go": Key(DESTINATION, "Play goes to this scene."), **_VIA, **_TEXT, **_effects()}
)
_CHAIN = Record(
    "chain",
    {
        "objective": Key(
            TextOr(TEXT, Record("objective", _GOALS, one_of=tuple(_GOALS))),
            "It says what wins the chain: wins, beat, reach, or text for a GM to judge.",
            "{wins: 3}",
        ),
        "kind": Key(Word("threat", "opportunity"), "Whether the heroes flee it or pursue it."),
        **_TEXT,
        "die": Key(Whole(limits.CHAIN_DIE), "Its die's start and cap. By default, chain_die under rules."),
        "die_name": Key(NAME, "Its own name for its die."),
        "running": Key(FLAG, "If true, it runs from the start, with no trigger."),
        "win": Key(_CHAIN_OUTCOME, "What follows when its objective is met."),
        "loss": Key(_CHAIN_OUTCOME, "What follows when its die falls to 1."),
    },
)

_READY_OUTCOME = Record("outcome", {**_TEXT, **_effects(after_challenge=True)})
_READY_MADE = Record(
    "ready-made challenge",
    {
        **_setups(in_scene=False),
        **_TEXT,
        **_GM,
        **_HAZARD,
        **_GATE,
        **_COST,
        "win": Key(_READY_OUTCOME, "What follows if it is won."),
        "loss": Key(_READY_OUTCOME, "What follows if it is lost."),
    },
    one_of=("challenge", "extended"),
)

_TRADE = Record(
    "trade",
    {
        **_COST,
        **_TEXT,
        **_GM,
        "haven": Key(FLAG, "If true, it can be made only at a haven.", part="havens"),
        **_GATE,
        "reply": Key(TEXT, "What the players read once it is made, in Markdown."),
        **_effects(),
    },
)

_EXHIBIT = {**_TEXT, **_GM, "picture": _PICTURE}
_ROW = Record(
    "entry",
    {
        "text": Key(values.RowText(), "It is the words that stand in for the table's name.", "a wolf"),
        "weight": Key(Whole(limits.WEIGHT), "How likely it is, against the other entries. By default, 1."),
    },
)
_AMENDMENT = Record(
    "section",
    {
        "add": Key(TEXT, "Markdown that follows the section's text."),
        "replace": Key(TEXT, "Markdown that takes the place of the section's text."),
    },
)

_RULES = {
    "momentum": Key(Whole(limits.MOMENTUM), "Momentum for each hero. By default, 2."),
    "advantage_dice": Key(
        Whole(limits.ADVANTAGE_DICE), "What advantage adds to a pool or rating. By default, 2."
    ),
    "difficulties": Key(
        Named(NAME, Whole(limits.DIFFICULTY), "easy: 2, hard: 6"),
        "Each difficulty's inertia for one hero. It replaces the usual chart, and its largest is the limit.",
    ),
    "chain_die": Key(Whole(limits.CHAIN_DIE), "A chain die's start and cap. By default, 6."),
    "havens_cure_epic": Key(FLAG, "If true, a haven cures epic debuffs too."),
    "check": Key(values.Check(), "The roll in an extended challenge. By default, d20 + rating."),
    "dcs": Key(
        Named(NAME, Whole(limits.DC), "easy: 8, hard: 12"), "Each word's DC. It replaces the usual chart."
    ),
    "without": Key(ListOf(Word(*get_args(Part))), "Parts of the rules that this game leaves out."),
}

_THEME = {
    "font": Key(NAME, "The font for text."),
    "heading_font": Key(NAME, "The font for headings."),
    "ink": Key(Colour(), "The colour of text, in quotes."),
    "paper": Key(Colour(), "The colour of the page, in quotes."),
    "accent": Key(Colour(), "The colour of headings and highlights, in quotes."),
}
_TERMS = {term: Key(values.Renaming(), f'The word for "{term}", or [one, many].') for term in TERMS}
_EXAMPLES = {kind: Key(TEXT, f"An example of a {kind} challenge.") for kind in KINDS}


def _descriptions(name: Name) -> Named:
    return Named(name, TEXT, "name: What it is.", bare=True)


GAME = Record(
    "game file",
    {
        "format": Key(values.Format(), "It is the version of the file format.", str(values.FORMAT)),
        "title": Key(LINE, "It is the game's name.", "The Salt Road"),
        "author": Key(LINE, "Who wrote it."),
        "intro": Key(TEXT, "What the players read first, in Markdown."),
        "cover": _PICTURE,
        "hide_odds": Key(FLAG, "If true, play starts with the odds hidden. Players can still show them."),
        **_GM,
        "terms": Key(Record("list of terms", _TERMS), "The game's own words for those of the rules."),
        "theme": Key(Record("theme", _THEME), "Fonts and colours."),
        "rules": Key(Record("set of rules", _RULES), "Changes to the rules."),
        "rulebook": Key(
            values.Rulebook(values.Section(), _AMENDMENT, "havens: {add: Inns count too.}"),
            "The game's own text for sections of the rules.",
        ),
        "heroes": _HEROES,
        "things": Key(_descriptions(Free("thing")), "What each thing is."),
        "traits": Key(_descriptions(Free("trait")), "What each trait means."),
        "talents": Key(_descriptions(Free("talent")), "What each talent means.", part="talents"),
        "havens": Key(_descriptions(NAME), "Places where heroes recover.", part="havens"),
        "examples": Key(Record("list of examples", _EXAMPLES), "An example of each kind of challenge."),
        "statuses": Key(
            Named(NAME, _STATUS, "winded: {kind: minor, traits: [body]}", bare=True),
            "Buffs and debuffs.",
            part="statuses",
        ),
        "counters": Key(Named(NAME, _COUNTER, "coin: {max: 9}", bare=True), "Numbers that the party shares."),
        "hidden": Key(ListOf(values.ThingOrCounter()), "Things and counters that players never see."),
        "hazards": Key(
            Named(NAME, Record("hazard", _HAZARD_KEYS), "storm: {protection: [cloak]}", bare=True),
            "Dangers that give disadvantage to the unprotected.",
            part="hazards",
        ),
        "chains": Key(
            Named(NAME, _CHAIN, "the hunt: {objective: {wins: 3}}", bare=True),
            "Threats and opportunities that span several challenges.",
            part="chains",
        ),
        "challenges": Key(
            Repeatable(NAME, _READY_MADE, "Ambush: {challenge: {difficulty: hard, traits: body}}", bare=True),
            "Ready-made challenges, which a GM starts in one step.",
        ),
        "trades": Key(
            Repeatable(NAME, _TRADE, "Sell salt: {cost: {salt: 1}, add: {coin: 35}}", bare=True),
            "Things to buy, sell or swap, with no challenge.",
        ),
        "people": Key(
            Named(NAME, TextOr(TEXT, Record("person", _EXHIBIT)), "Oda: {text: The ferrywoman.}", bare=True),
            "People, whom the players see once they are shown.",
        ),
        "handouts": Key(
            Named(NAME, TextOr(TEXT, Record("handout", _EXHIBIT)), "the letter: {text: Come.}", bare=True),
            "Letters, maps and the like, which the players see once they are shown.",
        ),
        "tables": Key(
            Named(
                NAME,
                RolledOr(values.RowText(), ListOf(TextOr(values.RowText(), _ROW), literal=True)),
                "weather: [rain, fog]",
                bare=True,
            ),
            "Random tables. In any text, a table's name in braces is a roll on it.",
        ),
        "rolls": Key(
            Named(NAME, TEXT, "damage: 2d6 + 1"), "Dice that anybody at the table can roll by name."
        ),
        "start": Key(SCENE_NAME, "It names the first scene."),
        "scenes": Key(
            Named(NAME, SCENE, "gate: {text: The end., ending: victory}", bare=True),
            "The written adventure. A file with no scenes is a setting for free play.",
        ),
    },
)

PARTY = Record("party file", {"heroes": _HEROES._replace(example="{Mara: {traits: {body: 3}}}")})
