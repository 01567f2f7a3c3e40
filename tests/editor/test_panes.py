"""The panes' answers, which must be those of the commands."""

import base64
import json

import pypdfium2
import pytest

from derring.gamefile.figures import Replacement, replaced
from tests.editor.editing import Editor

GAME = """\
format: 1
title: The Ford
gm: The ferryman lies.
heroes:
  Wren: {traits: {body: 2}, has: [staff]}
counters:
  coins: {start: 1, max: 5}
start: bank
scenes:
  bank:
    text: The river is high.
    choices:
      - {text: Turn back, go: home}
      - {text: Wade in, go: ford}
      - {text: Swing over, needs: [rope], go: home}
  ford:
    challenge: {difficulty: 6, traits: [body]}
    win: {go: far side}
    loss: {go: far side}
  far side:
    choices:
      - {text: Climb, go: cliff}
      - {text: Pay the guide, cost: {coins: 3}, gain: [rope], go: cliff}
  cliff:
    challenge: {difficulty: hard, traits: [body]}
    win: {go: top}
    loss: {go: home}
  top: {ending: victory}
  home: {ending: defeat}
"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("panes")
    (folder / "ford.yaml").write_text(GAME, encoding="utf-8")
    started = Editor(folder, "ford.yaml")
    yield started
    assert "Traceback" not in started.kill()


def asked(editor, path, text=GAME, **more):
    answer = editor.post(path, {"text": text, **more})
    assert answer.is_success, answer.text
    return answer.json()


def test_the_chances_are_those_of_solve(editor, derring, tmp_path):
    (tmp_path / "ford.yaml").write_text(GAME, encoding="utf-8")
    report = json.loads(derring("solve", str(tmp_path / "ford.yaml"), "--report", "--json").out)
    balance = asked(editor, "balance")
    assert {key: figure["value"] for key, figure in balance["chances"].items()} == {
        key: pytest.approx(report[key]) for key in ("best", "random")
    }
    assert [(mark["line"], mark["text"]) for mark in balance["challenges"]] == [
        (line, f"{each['won']:.0%} won") for line, each in zip((17, 25), report["challenges"], strict=True)
    ]
    assert balance["scenes"]["top"]["share"] == pytest.approx(report["best"])


def test_a_plan_does_what_it_says_and_the_change_is_told(editor):
    before = asked(editor, "balance")["chances"]
    plan = asked(editor, "aim", aim="15%")["plan"]
    edits = [Replacement(*each.values()) for edit in plan["edits"] for each in edit]
    after = asked(editor, "balance", replaced(GAME, edits), before=before)
    best = after["chances"]["best"]
    assert best["words"] in plan["lines"][0]
    assert (
        after["changes"]["best"]["words"]
        == f"down {100 * (before['best']['value'] - best['value']):.1f} points"
    )


def test_a_change_from_a_bound_is_only_about_so_much(editor):
    bound = {"value": 0.01, "words": "at least 1.00%", "is_exact": False}
    assert (
        "up about"
        in asked(editor, "balance", before={"best": bound, "random": bound})["changes"]["best"]["words"]
    )


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("aim", {"text": GAME, "aim": "lots"}, "such as 70%"),
        ("map", {"text": "format: 1\ntitle: Bare\n"}, "no scenes"),
        ("balance", {"text": "format: 1\ntitle: Bare\n"}, "no scenes"),
        ("publish", {"text": GAME.replace("go: top", "go: tpo")}, 'Did you mean "top"?'),
        ("play", {"text": GAME, "start": {"seed": "1", "scene": "cave"}}, "no longer a scene"),
    ],
)
def test_a_refusal_names_its_cause(editor, path, body, cause):
    assert cause in editor.post(path, body).json()["message"]


def test_only_the_gms_module_has_the_gms_notes(editor):
    for gm, name in ((False, "ford.pdf"), (True, "ford-gm.pdf")):
        made = asked(editor, "print", gm=gm, paper="a5")
        pages = pypdfium2.PdfDocument(base64.b64decode(made["content"]))
        assert (made["name"], round(pages[0].get_width())) == (name, 420)
        assert any("ferryman lies" in page.get_textpage().get_text_range() for page in pages) == gm


class Trial:
    def __init__(self, editor, text=GAME, moves=(), **start):
        self.editor = editor
        self.begun = asked(editor, "play", text, start={"seed": "7", **start}, moves=list(moves))
        self.regions, self.entries = {}, {}
        self.take(self.begun["reply"])

    def take(self, reply):
        assert reply["status"] == 200, reply["body"]
        self.moves, self.story = reply["moves"], reply["page"]["story"]
        self.regions |= reply["page"]["regions"]
        self.entries |= reply["page"]["entries"]

    def act(self, type, **fields):
        body = {"address": "actions", "body": json.dumps({"type": type, **fields})}
        self.take(self.editor.post(f"play/{self.begun['id']}", body).json())

    def roll_until(self, words):
        while words not in self.regions["stage"]:
            self.act("roll")

    @property
    def told(self):
        return [self.entries[id].split(">", 1)[1] for id in self.story]


@pytest.fixture(scope="module")
def crossed(editor):
    """Its first roll was undone, so its steps aren't numbered as a replay's are."""
    trial = Trial(editor)
    trial.act("choose", number=2)
    trial.act("roll")
    trial.act("undo")
    trial.roll_until("Climb")
    return trial


def test_a_replay_has_the_same_dice_and_finds_a_choice_that_has_moved(editor, crossed):
    again = Trial(editor, GAME.replace("      - {text: Turn back, go: home}\n", ""), crossed.moves)
    assert again.begun["stopped"] is None
    assert len(again.moves) == len(crossed.moves) > 2
    assert again.told[-1] == crossed.told[-1] != Trial(editor, moves=[]).told[-1]


@pytest.mark.parametrize(
    ("old", "new", "stopped"),
    [
        ("Wade in", "Wade across", None),
        ("difficulty: 6", "difficulty: 1", None),
        ("Wade in,", "Wade in, needs: [rope],", 'at bank. The choice "Wade in" is no longer open.'),
        ("Wade in, go: ford", "Wade in, go: cliff", "at cliff. By this point last time, play was at ford."),
    ],
)
def test_a_replay_goes_as_far_as_it_fits(editor, crossed, old, new, stopped):
    again = Trial(editor, GAME.replace(old, new), crossed.moves)
    assert again.begun["stopped"] == (stopped and f"The replay stopped {stopped}")
    assert ("Climb" in again.regions["stage"]) == (stopped is None)


def test_play_starts_anywhere_with_any_things_and_counters(editor):
    plain, equipped = Trial(editor), Trial(editor, things={"rope": True, "staff": False})
    assert plain.begun["things"] == {"rope": False, "staff": True}
    assert equipped.begun["things"] == {"rope": True, "staff": False}
    assert ["Swing over" in each.regions["stage"] for each in (plain, equipped)] == [False, True]
    rich = Trial(editor, scene="far side", counters={"coins": 99})
    assert rich.begun["counters"] == [{"name": "coins", "value": 5, "most": 5}]
    rich.act("choose", number=2)
    assert "rope" in "".join(rich.told)


DETOURS = """\
format: 1
title: The Fair
heroes: {Wren: {traits: {body: 2}}}
start: green
scenes:
  green:
    choices:
      - {text: Look about, once: true, via: alley}
      - {text: Go home, via: crowd, go: home}
  alley: {choices: [{text: Slip out, go: back}]}
  crowd: {random: [{via: dancers, go: thief}]}
  dancers: {choices: [{text: Push past, go: back}]}
  thief: {choices: [{text: Chase him, go: back}]}
  home: {choices: [{text: Sleep, go: bed}]}
  bed: {ending: victory}
"""


@pytest.mark.parametrize(
    ("scene", "back_to", "onward"),
    [
        ("alley", "green", ["Go home"]),
        ("thief", "home", ["Sleep"]),
        ("dancers", "thief", ["Chase him", "Sleep"]),
        ("home", None, ["Victory"]),
    ],
)
def test_play_that_starts_in_a_detour_goes_back_as_if_it_had_come_there(editor, scene, back_to, onward):
    trial = Trial(editor, DETOURS, scene=scene)
    assert trial.begun["back_to"] == back_to
    trial.act("choose", number=1)
    trial.act("undo")
    for words in onward:
        trial.act("choose", number=1)
        assert words in trial.regions["stage"]
