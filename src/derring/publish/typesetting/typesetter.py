"""Typst, with the fonts on this machine and those beside a game."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import msgspec
import typst

from derring.errors import DerringError
from derring.game import Theme
from derring.game.picture import Picture
from derring.publish.typesetting.typefaces import AvailableFonts, copy_as
from derring.text import nearest

_TEMPLATES = Path(__file__).parent.parent
_PICTURE = Path(__file__).with_name("picture.typ")
USUAL_FONT = Theme().font


class Typesetter:
    """Its `theme` has Typst's names for the fonts. `font_names` gives people's names for those."""

    def __init__(
        self, theme: Theme, folder: Path | None, copies: Path, pictures: Mapping[str, Picture]
    ) -> None:
        self._pictures = pictures
        available = AvailableFonts(folder)
        wanted = {theme.font: copies / "theme-body", theme.heading_font: copies / "theme-headings"}
        for name, place in wanted.items():
            copy_as(place.name, available.files(name), place)
        # The game's other fonts stand in for characters that the theme's lack.
        for number, file in enumerate(dict.fromkeys(font.file for font in available.own)):
            shutil.copyfile(file, copies / f"{number}{file.suffix}")
        # Each search goes through every font on the machine, and most games bring none of their own.
        has_copies = any(each.is_file() for each in copies.rglob("*"))
        self._fonts = typst.Fonts(font_paths=[copies]) if has_copies else available.usual
        copied = {Path(font.path).parent: font.family for font in self._fonts.fonts() if font.path}
        found = {name: copied.get(place) or available.built_in(name) for name, place in wanted.items()}
        self.warnings = [_missing(name, available) for name, family in found.items() if not family]
        self.font_names = {USUAL_FONT: USUAL_FONT}
        self.font_names |= {family: name for name, family in found.items() if family}
        self.theme = msgspec.structs.replace(
            theme,
            font=found[theme.font] or USUAL_FONT,
            heading_font=found[theme.heading_font] or USUAL_FONT,
        )

    def run(
        self, template: Path, data: object, format: Literal["pdf", "svg", "png"], ppi: int | None = None
    ) -> list[bytes]:
        """One PDF, or a picture of each page. It can read only templates and the game's pictures."""
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            for each in _TEMPLATES.rglob("*.typ"):
                copy = root / each.relative_to(_TEMPLATES)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(each, copy)
            inputs = {"data": data, "pictures": self._write_pictures(root)}
            try:
                made = typst.compile(
                    root / template.relative_to(_TEMPLATES),
                    root=root,
                    font_paths=self._fonts,
                    sys_inputs={name: msgspec.json.encode(each).decode() for name, each in inputs.items()},
                    format=format,
                    ppi=ppi,
                )
            except typst.TypstError as error:
                raise DerringError(f"Typst couldn't set this: {error.message}.") from error
        return made if isinstance(made, list) else [made]

    def _write_pictures(self, root: Path) -> dict[str, object]:
        listing: dict[str, object] = {}
        for number, (id, picture) in enumerate(self._pictures.items()):
            name = f"{number}.{picture.media_type.removeprefix('image/')}"
            (root / name).write_bytes(picture.data)
            listing[id] = {"file": f"/{name}", "width": picture.width, "height": picture.height}
        return listing

    def png(self, svg: str, pixels_wide: int) -> bytes:
        return self.run(_PICTURE, {"svg": svg, "width": pixels_wide}, "png", ppi=72)[0]


@contextmanager
def typesetter_for(
    theme: Theme, folder: Path | None, pictures: Mapping[str, Picture] | None = None
) -> Iterator[Typesetter]:
    """Typst searches a folder to any depth, and a game may lie in a home folder, so it is given copies."""
    with tempfile.TemporaryDirectory() as copies:
        yield Typesetter(theme, folder, Path(copies), pictures or {})


def _missing(name: str, available: AvailableFonts) -> str:
    match = nearest(name, available.families_like(name))
    guess = f" Did you mean {match}?" if match and match != name else ""
    return (
        f"The font {name} is missing, so {USUAL_FONT} stands in for it. Install it, or put its .ttf or "
        f".otf files beside the game.{guess}"
    )
