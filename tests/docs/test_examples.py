"""The manual's examples. Those of dice.md, odds.md and writing.md also have tests beside their subjects'."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from derring import actions, dice
from tests.docs.manual import FENCE, ROOT, blocks, cells, commands, page, section


@pytest.mark.parametrize("name", ["README.md", "docs/maps.md", "docs/printing.md"])
def test_each_shell_command_works_and_writes_the_file_that_it_names(derring, name):
    text = "".join(blocks(name, "sh"))
    if "derring new" not in text:
        derring("new", "my-game.yaml")
    calls = commands(text)
    assert len(calls) == len(text.splitlines()) > 0
    for arguments in calls:
        run = derring(*arguments)
        assert run.code == 0 and "warning" not in run.err.lower(), (arguments, run.err)
    for written in re.findall(r"(?:-o|--figures|writes) (\S+)", text):
        assert Path(written).exists()


def test_the_python_page_gives_what_it_shows():
    results = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert results == (0, page("docs/python.md").count(">>> "))


def python_example(heading):
    found = FENCE.findall(section("docs/python.md", heading))
    (example,) = [text for label, text in found if label == "python"]
    return example


def test_an_adventure_is_solved_from_python():
    names = {}
    exec(python_example("Solving"), names)
    chances = names["hints"].chances(names["table"].state)
    assert max(chances.values()) == pytest.approx(names["derring"].solve(names["game"]).best)


def test_the_python_page_lists_every_action():
    named = cells(page("docs/python.md").split("| For | Actions |")[1].split("\n\n")[0], 1)
    classes = (each for each in vars(actions).values() if isinstance(each, type))
    kinds = {each for each in classes if issubclass(each, actions.Action) and not each.__subclasses__()}
    assert set(named) == {kind.__name__ for kind in kinds}


def test_a_booklet_is_printed_from_python(capsys):
    exec(python_example("Booklets"), {})
    assert Path("reference.pdf").read_bytes().startswith(b"%PDF")
    assert capsys.readouterr().out.startswith("[] ['faces.svg'")


@pytest.fixture
def ford():
    return blocks("docs/game-file.md", "yaml")[0]


def test_a_game_file_is_read_from_python(ford):
    Path("ford.yaml").write_text(ford, encoding="utf-8")
    Path("party.yaml").write_text("heroes: {Zed: {traits: {body: 3}}}", encoding="utf-8")
    example = python_example("Games")
    names = {"text": ford}
    exec(example, names)
    call, shown = re.search(r"^(file\.locate.*?) +# (.*)", example, re.MULTILINE).groups()
    assert str(tuple(eval(call, names))) == shown
    assert [hero.name for hero in names["game"].heroes] == ["Zed"]


def test_the_error_shown_is_the_one_that_check_gives(derring, ford):
    Path("ford.yaml").write_text(ford.replace("go: ford", "go: fjord"), encoding="utf-8")
    call, shown = re.search(r"^\$ derring (.*?)\n(.*?)```", page("docs/checking.md"), re.M | re.S).groups()
    run = derring(*shlex.split(call))
    assert (run.out + run.err).startswith(shown)


def slips():
    table = page("docs/game-file.md").split("| Instead of | Write |")[1].split("\n\n")[0]
    return zip(cells(table, 0), cells(table, 1), strict=True)


@pytest.mark.parametrize(("wrong", "right"), list(slips()))
def test_each_slip_of_yaml_is_an_error_and_its_fix_is_none(derring, wrong, right):
    def check(line):
        place = "theme:\n  " if line.startswith("ink") else "hazards:\n  fog:\n    "
        Path("game.yaml").write_text(f"format: 1\ntitle: A game\n{place}{line}\n", encoding="utf-8")
        return derring("check", "game.yaml").code

    assert (check(wrong), check(right)) == (1, 0)


@pytest.mark.parametrize("call", re.findall("`derring (.*?[0-9].*?)`", page("docs/dice.md")))
def test_each_command_in_the_dice_pages_prose_works(derring, call):
    assert derring(*shlex.split(call)).code == 0


@pytest.mark.parametrize(
    ("notation", "typed", "faces"),
    [
        ("3d6", ["4 6 1", "4,6,1", "461"], [4, 6, 1]),
        ("2d20", ["12 7"], [12, 7]),
        ("d10", ["0"], [10]),
        ("d%", ["00"], [100]),
        ("4dF", ["+ - 0 +", "+-0+", "1 -1 0 1"], [1, -1, 0, 1]),
        ("2d6!", ["6 2 3"], [6, 2, 3]),
    ],
)
def test_real_dice_are_read_as_the_dice_page_says(notation, typed, faces):
    for text in typed:
        assert f"`{text}`" in section("docs/dice.md", "Real dice")
        assert list(dice.read_faces(text, dice.parse(notation))) == faces
