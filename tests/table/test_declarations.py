"""Nothing that an action or an event needs can be forgotten in silence."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import derring
from derring import actions
from derring.game.words import Words
from derring.table.events import AnyEvent
from derring.table.events.base import Event

HALF_MADE_ACTIONS = """

@final
class Unhandled(GmAction, frozen=True):
    called = "a slip"


@final
class Uncalled(GmAction, frozen=True):
    def perform(self, step: PendingStep) -> None:
        step.state.emit(events.Unlisted())
"""
# Each union of events, the module that has it, and the narrator that must then fail.
UNIONS = {
    "ChallengeEvent": ("challenges", "challenges"),
    "ChainEvent": ("party", "chains"),
    "ConsultingEvent": ("consulting", "consulting"),
    "PartyEvent": ("party", "party"),
    "SharedEvent": ("party", "party"),
    "StoryEvent": ("story", "scenes"),
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """What strict mypy says of a copy of derring with every kind of omission in it."""
    folder = tmp_path_factory.mktemp("omissions")
    table = shutil.copytree(Path(derring.__file__).parent, folder / "derring") / "table"
    for union, (module, _) in UNIONS.items():
        file = table / "events" / f"{module}.py"
        untold = f"class Untold{union}(Event, frozen=True):\n    hero: int\n    name: str\n    secret: bool\n"
        text = file.read_text("utf-8").replace(f"\n{union} = ", f"\n{untold}{union} = Untold{union} | ")
        file.write_text(text, "utf-8")
    with (table / "events" / "story.py").open("a", encoding="utf-8") as file:
        file.write("\nclass Unlisted(Event, frozen=True): ...\n")
    file = table / "events" / "__init__.py"
    stray = "from derring.table.events.base import Event\nclass Stray(Event, frozen=True): ...\n"
    file.write_text(file.read_text("utf-8").replace("AnyEvent = (", f"{stray}AnyEvent = (Stray |"), "utf-8")
    with (table / "actions" / "notes.py").open("a", encoding="utf-8") as file:
        file.write(HALF_MADE_ACTIONS)
    mypy = [sys.executable, "-m", "mypy", "--strict", "-m", "derring.view.story"]
    return subprocess.run(mypy, cwd=folder, capture_output=True, text=True).stdout.splitlines()


def said(errors, *parts):
    return any(all(part in line for part in ("error:", *parts)) for line in errors)


def test_mypy_fails_on_an_action_with_no_handler(errors):
    assert said(errors, "Unhandled", "abstract", '"perform"')


def test_mypy_fails_on_an_action_with_no_name_for_its_undoing(errors):
    assert said(errors, "Uncalled", "abstract", '"called"')


def test_mypy_fails_on_an_event_that_is_in_no_union(errors):
    assert said(errors, '"emit"', "Unlisted")


@pytest.mark.parametrize("union", UNIONS)
def test_mypy_fails_on_an_event_with_no_narration(errors, union):
    assert said(errors, f"{UNIONS[union][1]}.py", "assert_never", f"Untold{union}")


def test_mypy_fails_on_an_event_that_no_narrator_is_given(errors):
    assert said(errors, "story", "__init__.py", "assert_never", "Stray")


@pytest.mark.parametrize("kind", actions.KINDS)
def test_every_action_is_final_and_public_and_its_undoing_can_be_worded(kind):
    assert kind.__final__
    assert getattr(actions, kind.__name__) is kind
    assert kind.called.format(words=Words(), whose="Ada’s")


def test_every_event_can_be_stored():
    def kinds_of(base):
        return {kind for child in base.__subclasses__() for kind in kinds_of(child)} or {base}

    assert kinds_of(Event) <= set(get_args(AnyEvent))


@pytest.mark.parametrize(
    "kind", [kind for kind in get_args(AnyEvent) if {"hero", "heroes"} & set(kind.__struct_fields__)]
)
def test_an_event_s_heroes_are_typed_so_that_an_import_checks_them(kind):
    event = kind(**dict.fromkeys(kind.__struct_fields__, 7))
    assert event.heroes_named() == [7]
