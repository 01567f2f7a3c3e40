"""A picture's path, and a picture dropped on the editor. Neither gets out of the game's folder."""

import os
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from derring import gamefile
from derring.editor import checking, folder
from derring.editor.placing_pictures import place_picture
from derring.errors import DerringError
from derring.gamefile.figures import replaced
from derring.pictures.ids import id_of
from fuzz.using import as_yaml, spelled

_WORDS = [
    "inn.png", "art", "/", "\\", "..", ".", "beside.png", "out", "link.png", "ring", "caf\u00e9.png",
    "cafe\u0301.png", "INN.PNG", "Art", "empty.png", "cut.png", "my map.jpg", "my%20map.jpg", "twin.png",
    "%2e%2e", " ", "(", ")", "<", ">", '"', "#", "?", "_", "C:", "file:", "\0", "%00", "%ff", "\n", "ß", "İ",
    "x" * 300, "字" * 100, "😀", "con", "\u202e", "half.webp", "TWIN.png",
]  # fmt: skip
_MOST_WORDS = 10
SEEDS = [
    b"\0",
    b"\x0d\3\x0b",
    b"\4\2\6",
    b"\2\6",
    b"\7\2\6",
    b"\x08",
    b"\x09",
    b"\1",
    b"\x0e",
    b"\x0f",
    b"\x11",
]


def _picture(colour: str, kind: str = "PNG") -> bytes:
    content = BytesIO()
    Image.new("RGB", (8, 8), colour).save(content, kind)
    return content.getvalue()


_OUTSIDE, _PNG = _picture("red"), _picture("teal")
_FILES = {
    "game.yaml": b"",
    "inn.png": _PNG,
    "art/caf\u00e9.png": _PNG,
    "cafe\u0301.png": _PNG,
    "my map.jpg": _picture("blue", "JPEG"),
    "half.webp": _picture("blue", "WEBP"),
    "twin.png": _PNG,
    "Twin.png": _picture("green"),
    "empty.png": b"",
    "cut.png": _PNG[:50],
}


def _furnish(scratch: Path, rng: Random) -> Path:
    """The game's folder. It lies so deep that no path made of the words climbs out of the scratch folder."""
    home = scratch.joinpath(*"d" * _MOST_WORDS)
    (home / "art").mkdir(parents=True)
    for name, content in _FILES.items():
        (home / name).write_bytes(content)
    for place in (scratch, home.parent):
        (place / "beside.png").write_bytes(_OUTSIDE)
    links = {"out": "..", "link.png": "../beside.png", "ring": "ring"}
    links[rng.choice(["pictures", "Pictures", "other"])] = rng.choice(["..", "art", "inn.png", "gone"])
    for name, target in links.items():
        (home / name).symlink_to(target)
    return home


def _game(path: str, under_a_key: bool) -> str:
    key = {"picture": path} if under_a_key else {}
    scenes = {"inn": {"text": f"An inn.\n\n![The inn]({path})", "ending": "victory"}}
    return as_yaml(
        title="Pictures", heroes={"Wren": {"traits": {"body": 1}, **key}}, start="inn", scenes=scenes
    )


def _files_in(scratch: Path) -> dict[Path, bytes]:
    paths = (Path(place, name) for place, _, names in os.walk(scratch) for name in names)
    return {path: path.read_bytes() for path in paths if not path.is_symlink()}


def _drop(scratch: Path, game: Path, name: str, rng: Random) -> None:
    content = bytearray(rng.choice(list(_FILES.values())))
    if content and rng.random() < 0.5:
        content[rng.randrange(len(content))] = rng.randrange(256)
    before = _files_in(scratch)
    try:
        path = folder.add_picture(game.parent, name, bytes(content))
    except DerringError:
        assert _files_in(scratch) == before
        return
    assert _files_in(scratch) == before | {game.parent / path: content}
    text = _game("inn.png", under_a_key=False)
    change = place_picture(gamefile.reads(text, path=game), rng.randint(1, text.count("\n")), path)
    after = gamefile.reads(replaced(text, change.edits), path=game)
    assert after.problems == () and id_of(bytes(content)) in after.sound_game().pictures


def run(data: bytes) -> None:
    rng, path = Random(data), spelled(data[:_MOST_WORDS], _WORDS)
    with TemporaryDirectory() as made:
        scratch = Path(made).resolve()
        game = _furnish(scratch, rng) / "game.yaml"
        if path.lstrip(' \n\0\u202e<"').startswith(("/", "\\")):
            path = f"{scratch}{path}"
        for under_a_key in (False, True):
            text = _game(path, under_a_key)
            checking.check(game, text)
            file = gamefile.reads(text, path=game)
            assert file.game is None or id_of(_OUTSIDE) not in file.game.pictures
        _drop(scratch, game, path, rng)
