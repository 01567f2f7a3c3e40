"""Everything that a module says, as the data that templates/module.typ sets."""

from collections.abc import Collection
from typing import Any

from derring.game import Game
from derring.publish.booklet.contents import cover
from derring.publish.booklet.figures import Progress, staffed
from derring.publish.booklet.markup import Runs, runs
from derring.publish.booklet.record import record_sheet
from derring.publish.booklet.reference import reference
from derring.publish.booklet.setting import glossary
from derring.publish.booklet.sheets import hero_sheets
from derring.publish.direction import alphabetical
from derring.publish.formats import ModulePart
from derring.publish.module import exhibits
from derring.publish.module.order import story_order
from derring.publish.module.overview import overview
from derring.publish.module.phrases import GmPhrases
from derring.publish.module.scenes import Scenes, Section
from derring.rules.wording import bold
from derring.text import capital


class Contents:
    def __init__(self, game: Game, wanted: Collection[ModulePart], progress: Progress) -> None:
        self._game, self._wanted, self._progress = game, wanted, progress
        self._say = GmPhrases(staffed(game), wanted)
        self._scenes = Scenes(self._say)

    def parts(self) -> dict[str, Any]:
        """Those of the wanted parts that this game has anything for, but for the map."""
        made: dict[str, object] = {part: self._part(part) for part in self._wanted}
        made["index"] = self._index() if "adventure" in self._wanted else None
        return {part: content for part, content in made.items() if content}

    def _part(self, part: ModulePart) -> object:
        game, say = self._game, self._say
        match part:
            case "cover":
                return cover(game) | {"kind": f"For {say.words.the_gm} alone"}
            case "overview":
                return overview(say, has_heroes=bool(game.heroes))
            case "adventure":
                return self._adventure()
            case "people":
                kinds = ["people"] if game.people else []
                kinds += ["handouts"] if game.handouts else []
                return (
                    {"title": capital(" and ".join(kinds)), "sections": exhibits.for_the_gm(say)}
                    if kinds
                    else None
                )
            case "setting":
                return self._setting()
            case "tables":
                return [
                    {"anchor": say.anchors["table", name], "body": say.prose.table(name)}
                    for name in sorted(game.tables, key=alphabetical)
                ]
            case "sheets":
                record = record_sheet(say) | {"noting": False}
                return hero_sheets(game) | {"record": record if game.heroes else None}
            case "reference":
                return reference(game)
            case "handouts":
                return exhibits.to_hand_over(say)
            case "map":
                return None

    def _adventure(self) -> list[Section]:
        names, sections = story_order(self._game), []
        for done, name in enumerate(names):
            self._progress("Working out the scenes", done, len(names))
            sections.append(self._scenes.scene(name))
        return sections

    def _index(self) -> list[Runs]:
        """Whatever an author's own text may send a GM to by name."""
        say, entries = self._say, []
        for kind, name in say.anchors:
            if kind == "scene":
                entries.append((say.titles[name], say.scene(name)))
            elif kind == "challenge":
                entries.append((name, bold(capital(name)) + say.page(kind, name)))
            elif kind == "exhibit":
                what = "handout" if name in self._game.handouts else "person"
                entries.append((name, f"{bold(capital(name))} ({what}){say.page(kind, name)}"))
        return [runs(line) for _, line in sorted(entries, key=lambda entry: alphabetical(entry[0]))]

    def _setting(self) -> dict[str, Any] | None:
        game, w = self._say.game, self._say.words
        chapters = [
            {"title": w.Chains, "sections": list(map(self._scenes.chain, game.chains))},
            {
                "title": f"Ready-made {w.challenges}",
                "sections": list(map(self._scenes.ready_made, game.challenges)),
            },
            {"title": "Trades", "sections": list(map(self._scenes.trade, game.trades))},
        ]
        found = {
            "chapters": [each for each in chapters if each["sections"]],
            "glossary": glossary(game, self._say.prose, game.things),
        }
        return found if any(found.values()) else None
