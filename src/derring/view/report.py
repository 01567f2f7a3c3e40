"""The wording of an adventure's balance and of a playtest, for its author."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from derring.game import Game
from derring.game.words import Words
from derring.rules.braces import title_of
from derring.text import capital, listed
from derring.view.advice import ALWAYS, depends_on, when_best
from derring.view.estimates import give_or_take, too_large, with_margin
from derring.view.percents import chance, percent, points
from derring.view.picks import pick_in_brief, pick_in_full
from derring.view.seldom import SELDOM, byways

if TYPE_CHECKING:
    from derring.analysis.figures import Report
    from derring.analysis.forks import Fork
    from derring.analysis.playtest import Playtest
    from derring.solver import Solution
    from derring.solver.playing.estimate import Estimate

_MOST_ENDINGS = 8
_MOST_FORKS = 5
_MOST_BYWAYS = 3
_MOST_BETTER_LOST = 3
_MOST_COSTLY = 8
# Half of the smallest difference that is shown.
_NOTHING = 0.0005
_SELDOM = 0.005
_MOSTLY = 0.5


class Section(NamedTuple):
    """Prose, then a table if there is a header. Its first `texts` columns are words, the rest figures."""

    title: str
    lines: Sequence[str]
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    texts: int = 1


def best_chance(game: Game, found: "Solution | Estimate | Report") -> list[str]:
    lines = [f"{title_of(game)}: the best chance of victory is {with_margin(found, 2)}."]
    if found.margin:
        lines += too_large(found.large)
    return [*lines, _too_many(game)] if found.at_least and not found.all_talents_counted else lines


def _too_many(game: Game) -> str:
    w = Words(game)
    return f"Some {w.challenges} have too many {w.talents} to count in time, so their odds were measured."


def estimated(game: Game, report: "Report") -> str:
    """What goes with the figures of where games go, if they are estimates."""
    if report.games:
        return f"These are estimates, from {report.games:,} games played. Best play may go another way."
    return (
        f"These are estimates, from a good way to spend {Words(game).talents}. Best play may go another way."
    )


def report_sections(game: Game, report: "Report", *, full: bool = False) -> list[Section]:
    """What an author acts on, which fits a screen and uses no `reached`, and with `full` all the rest."""

    def played(section: Section) -> Section:
        return section._replace(title=f"{section.title} (estimated)") if report.is_estimated else section

    lines = best_chance(game, report)
    if report.margin == 0:
        lines.append("There was no room to work out the rest. --memory allows more.")
    lines.insert(1 if report.margin is None else len(lines), _at_random(report))
    if report.is_estimated:
        lines.append(estimated(game, report))
    sections = [
        Section("", lines),
        played(_endings(report, None if full else _MOST_ENDINGS)),
        played(_forks_that_matter(game, report, None if full else _MOST_FORKS)),
        played(_seldom(game, report, None if full else _MOST_BYWAYS)),
        _better_lost(game, report, None if full else _MOST_BETTER_LOST),
    ]
    if full:
        sections += [
            _advice(game, report),
            _never_best(game, report),
            _idle(game, report),
            played(_losses(game, report)),
            played(_challenges(game, report)),
            played(_chains(game, report)),
            played(_remedies(game, report)),
            played(_scenes(report)),
        ]
    else:
        sections.append(Section("", ["", f"--full has every fork, {Words(game).challenge} and scene."]))
    return [section for section in sections if (section.rows if section.header else section.lines)]


def _at_random(report: "Report") -> str:
    if report.margin is not None and report.random in (0, 1):
        return f"With choices made at random, {'every' if report.random else 'no'} game was won."
    return f"With choices made at random it is {random_chance(report)}."


def random_chance(report: "Report") -> str:
    if report.margin is None:
        return _chance(report.random, 2, not report.all_talents_counted and report.random > 0)
    return (
        share_of_games(report, report.random)
        if report.random in (0, 1)
        else f"about {_chance(report.random, 0)}"
    )


def scene_rows(report: "Report") -> tuple[list[str], Sequence[Sequence[object]]]:
    """For a spreadsheet. Two more columns mark the figures, if they are estimates."""
    won = {challenge.scene: challenge.won for challenge in report.challenges}
    bounds = {challenge.scene for challenge in report.challenges if challenge.at_least}
    header = ["scene", "reached", "visits", "won"]
    rows = [(name, each.reached, each.visits, won.get(name)) for name, each in report.scenes.items()]
    if not report.is_estimated:
        return header, rows
    return [*header, "at_least", "estimated"], [(*row, row[0] in bounds, True) for row in rows]


def playtest_sections(game: Game, test: "Playtest") -> list[Section]:
    """A sample can't show that anything is certain, so it never gives 0% or 100%."""

    def share(games: int) -> str:
        return {0: "none", test.games: "all"}.get(games) or _chance(games / test.games)

    how = "the best choices found" if test.at_least else "the best choices"
    if test.policy == "random":
        how = "random choices"
    which = f", which is {share(test.victories)}" if 0 < test.victories < test.games else ""
    lines = [
        f"{title_of(game)}: {test.victories:,} of {test.games:,} games won with {how}{which}.",
        f"The true chance is likely (95%) to be {_likely(test.low, test.high, 'from ')}.",
    ]
    if test.best is not None and test.margin is not None:
        measured = f"{_chance(test.best, 2, at_least=True)}, {give_or_take(test.margin)}"
        lines += [f"The best chance is {measured}.", *too_large(test.large)]
    elif test.best is not None and test.at_least:
        lines += [f"The best chance is {_chance(test.best, 2, at_least=True)}.", _too_many(game)]
    elif test.best is not None:
        lines.append(f"Solved exactly, it is {_chance(test.best, 2)}.")
    if test.unfinished:
        lines.append(
            f"Left unfinished, as trapped or past {test.cap:,} actions and scenes: {test.unfinished:,}."
        )
    rows = [
        [_end(each.kind, each.scene), f"{each.games:,}", share(each.games), _likely(each.low, each.high)]
        for each in test.endings
    ]
    unseen = f"{listed(test.never_seen)}." if test.never_seen else "None: every scene came up."
    return [
        Section("", lines),
        Section("How games ended", [], ["Ending", "Games", "Share", "Likely range"], rows),
        Section("Scenes never seen", [unseen]),
    ]


def _play(report: "Report") -> str:
    return "the solver's play" if report.is_estimated else "best play"


def _likely(low: float, high: float, lead: str = "") -> str:
    if high == 1:
        return f"{_chance(low)} or more"
    return f"{lead}{_chance(low)} to {_chance(high)}" if low else f"{_chance(high)} or less"


def _chance(win: float | None, places: int = 1, at_least: bool = False) -> str:
    return "-" if win is None else chance(win, places, at_least=at_least)


def share_of_games(report: "Report", share: float, places: int = 1) -> str:
    """A sample of games can't show that anything is certain."""
    if report.margin is not None and share in (0, 1):
        return "all seen" if share else "none seen"
    return _chance(share, places)


def _points(difference: float | None) -> str:
    return "-" if difference is None else points(difference)


def _times(times: float) -> str:
    if times >= 1e6:
        return f"{times:.1e}"
    return "<0.01" if 0 < times < _SELDOM else f"{times:,.2f}"


def _end(kind: str, scene: str | None) -> str:
    if scene:
        return f"{scene} ({kind})"
    return "trapped for ever" if kind == "endless" else kind


def _endings(report: "Report", most: int | None) -> Section:
    """Where there are too many, the rarest of each kind share a row."""
    likeliest = sorted(report.endings, key=lambda end: -max(end.best, end.random))
    kinds = dict.fromkeys(end.kind for end in report.endings)
    rare = set(likeliest[most - len(kinds) :]) if most and len(likeliest) > most else set()
    rows = []
    for kind in kinds:
        others = [end for end in report.endings if end.kind == kind and end in rare]
        others = others if len(others) > 1 else []
        for end in report.endings:
            if end.kind == kind and end not in others:
                rows.append(
                    [
                        _end(kind, end.scene),
                        share_of_games(report, end.best),
                        share_of_games(report, end.random),
                    ]
                )
        if others:
            best, random = sum(end.best for end in others), sum(end.random for end in others)
            rows.append(
                [
                    f"{len(others):,} others ({kind})",
                    share_of_games(report, best),
                    share_of_games(report, random),
                ]
            )
    is_stuck = "dead end" in kinds or "endless" in kinds
    lines = ["Play can get stuck. `derring check` shows how."] if is_stuck else []
    return Section("How games end", lines, ["Ending", capital(_play(report)), "Random play"], rows)


def _forks_that_matter(game: Game, report: "Report", most: int | None) -> Section:
    def weight(fork: "Fork") -> float:
        return round((fork.stake_playing_on or 0) * min(report.scenes[fork.scene].visits, 1), 9)

    rows = [
        [
            fork.scene,
            _best_pick(game, fork),
            _points(fork.stake_playing_on),
            _times(report.scenes[fork.scene].visits),
        ]
        for fork in sorted(report.forks, key=weight, reverse=True)[:most]
        if weight(fork) >= _NOTHING
    ]
    about = (
        "The worst choice here, short of giving up, costs this many points of the chance of victory. Hint at "
        "the best one in the text, or bring the others nearer to it."
    )
    header = ["Fork", "Seems best" if report.is_estimated else "Best choice", "At stake", "Visits"]
    return Section("The forks that matter most", [about], header, rows, texts=2)


def _best_pick(game: Game, fork: "Fork") -> str:
    picks = {each.pick for each in fork.advice}
    if len(picks) > 1:
        return depends_on(game, fork.advice)
    if picks:
        pick, is_always = picks.pop(), all(each.right > ALWAYS for each in fork.advice)
    else:
        pick, share = max(((each.pick, each.best_in or 0) for each in fork.options), key=lambda each: each[1])
        if share <= _MOSTLY:
            return "it varies"
        is_always = share > ALWAYS
    return f"{'' if is_always else 'most often '}{pick_in_brief(game, fork.scene, pick)}"


def _seldom(game: Game, report: "Report", most: int | None) -> Section:
    found, lines = byways(game, report), []
    count = sum(len(byway.scenes) for byway in found)
    for byway in found[:most]:
        first, *rest = byway.scenes
        names = [first, f"{len(rest):,} more"] if most and len(rest) > 1 else byway.scenes
        lines.append(f"  {listed(names)}: {byway.cure}")
    scenes = "1 scene comes" if count == 1 else f"{count:,} scenes come"
    about = f"In {_play(report)}, {scenes} up less than once in {1 / SELDOM:.0f} games."
    return Section("Seldom reached", [f"{about} To change that:", *lines] if lines else [])


def _idle(game: Game, report: "Report") -> Section:
    rows = [[each.scene, pick_in_full(game, each.scene, each.choice)] for each in report.idle]
    about = "These have no bearing on how the game ends, so best play passes them by."
    return Section("Choices that change nothing", [about], ["Scene", "Choice"], rows, texts=2)


def _advice(game: Game, report: "Report") -> Section:
    order = {name: number for number, name in enumerate(game.scenes)}
    lines = []
    for fork in sorted(report.forks, key=lambda fork: order[fork.scene]):
        aside = " (best play never comes here)" if not (report.is_estimated or fork.reached) else ""
        lines += ["", f"{fork.scene}: {_stake(game, fork)}{aside}"]
        options = [option for option in fork.options if option.chance is not None]
        if fork.stake is not None:
            options.sort(key=lambda option: -(option.chance or 0))
        labels = [
            _chance(option.chance, at_least=True)
            if option.at_least
            else share_of_games(report, option.chance or 0)
            for option in options
        ]
        width = max(6, *map(len, labels))
        advice = fork.advice if fork.stake and fork.stake >= _NOTHING else []
        for option, label in zip(options, labels, strict=True):
            lines.append(f"  {label:<{width}}  {pick_in_full(game, fork.scene, option.pick)}")
            lines += [f"{'':10}-> {when_best(game, each)}" for each in advice if each.pick == option.pick]
    about = "Beside each choice is the chance of victory by it, on average over the times that it is open."
    title = (
        "The best choice at each fork" if report.margin is None else "The choices at each fork (estimated)"
    )
    return Section(title, [about, *lines] if lines else [])


def _stake(game: Game, fork: "Fork") -> str:
    stake = fork.stake_playing_on
    if stake is None:
        return f"too many {Words(game).talents} to rank these"
    but = ", short of giving up" if any(option.gives_up for option in fork.options) else ""
    return f"{'little or nothing' if stake < _NOTHING else f'{points(stake)} points'} at stake{but}"


def _never_best(game: Game, report: "Report") -> Section:
    rows = [
        [each.scene, pick_in_full(game, each.scene, each.choice), _points(each.behind)]
        for each in report.never_best
    ]
    about = "Behind is how many points each falls short of the best choice, where it comes closest."
    return Section("Choices that are never best", [about], ["Fork", "Choice", "Behind"], rows, texts=2)


def _better_lost(game: Game, report: "Report", most: int | None) -> Section:
    w = Words(game)
    costs = sorted((each.cost, each.scene) for each in report.challenges if each.cost)
    rows = [[scene, _points(-cost)] for cost, scene in costs[:most] if cost < -_NOTHING]
    about = "Losing these leaves a better chance of victory than winning, which is seldom meant."
    return Section(f"{w.Challenges} that are better lost", [about], [w.Challenge, "Points gained"], rows)


def _losses(game: Game, report: "Report") -> Section:
    w, ranked = Words(game), sorted(report.challenges, key=lambda each: -(each.toll or 0))
    costly = [each for each in ranked[:_MOST_COSTLY] if each.toll and each.toll >= _NOTHING]
    about = f"The points of the chance of victory that {_play(report)} loses in each {w.challenge}"
    header, rows = [w.Challenge, "Points lost"], [[each.scene, _points(each.toll)] for each in costly]
    if report.margin is None:
        about += ", and the share of all games whose last hope goes there"
        header.append("Last hope")
        rows = [[*row, _chance(each.fatal)] for row, each in zip(rows, costly, strict=True)]
    return Section("Where games are lost", [f"{about}."], header, rows)


def _challenges(game: Game, report: "Report") -> Section:
    w = Words(game)
    rows = [
        [
            each.scene,
            _times(each.faced),
            _chance(each.won, at_least=each.at_least),
            _chance(each.won_at_random, at_least=each.at_least),
            _points(each.cost),
        ]
        for each in report.challenges
        if each.faced >= _SELDOM
    ]
    about = (
        f"Times a game that each is faced under {_play(report)}, how often it is then won, and the points of "
        "the chance of victory that lie between winning and losing it."
    )
    return Section(
        w.Challenges, [about], [w.Challenge, "Faced", "Won", "Won in random play", "At stake"], rows
    )


def _chains(game: Game, report: "Report") -> Section:
    w = Words(game)
    rows = [[name, _times(each.won), _times(each.lost)] for name, each in report.chains.items()]
    return Section(f"{w.Chains} in {_play(report)}", [], [w.Chain, "Times won", "Times lost"], rows)


def _remedies(game: Game, report: "Report") -> Section:
    w = Words(game)
    rows = [[use.scene, f"{use.thing} for {use.status}", _times(use.times)] for use in report.remedies]
    return Section(f"{w.Remedies} in {_play(report)}", [], ["Scene", w.Remedy, "Times a game"], rows, texts=2)


def _scenes(report: "Report") -> Section:
    seen = {name: each for name, each in report.scenes.items() if each.reached >= _SELDOM}
    rows = [[name, share_of_games(report, each.reached), _times(each.visits)] for name, each in seen.items()]
    never = [name for name, each in report.scenes.items() if not each.reached]
    seldom = [name for name, each in report.scenes.items() if each.reached and name not in seen]
    unseen = "Not reached in that play" if report.is_estimated else "Never reached"
    groups = {unseen: never, f"Reached in under {percent(_SELDOM, 1)} of games": seldom}
    lines = [f"{how}: {listed(names)}." for how, names in groups.items() if names]
    return Section(f"Scenes in {_play(report)}", lines, ["Scene", "Reached", "Times a game"], rows)
