"""The font that a theme names is the one on the page, however like another's its name is."""

import re

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

from derring.game import Theme
from derring.publish.booklet import booklet
from derring.publish.map import draw_map
from derring.publish.typesetting import legibility
from derring.publish.typesetting.typesetter import typesetter_for
from tests.booklet.reading import everything

# Each file's names, and its width. Roboto Condensed really does claim the normal one.
CUTS = {
    "Regular": ({"familyName": "Peaks", "styleName": "Regular"}, 5),
    "Condensed": ({"familyName": "Peaks Condensed", "styleName": "Regular"}, 5),
    "Narrow": ({"familyName": "Peaks Narrow", "styleName": "Regular", "typographicFamily": "Peaks"}, 3),
    "Wide": ({"familyName": "Peaks", "styleName": "Wide Medium"}, 7),
}
NAMES = {"Peaks": "Regular", "peaks condensed": "Condensed", "Peaks Narrow": "Narrow", "Peaks Wide": "Wide"}


def font(cut):
    names, width = CUTS[cut]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((300, 700)), pen.lineTo((600, 0)), pen.closePath()
    made = FontBuilder(1000)
    made.setupGlyphOrder([".notdef", "peak"])
    made.setupCharacterMap(dict.fromkeys(range(32, 0x2300), "peak"))
    made.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "peak": pen.glyph()})
    made.setupHorizontalMetrics({".notdef": (500, 0), "peak": (600, 0)})
    made.setupHorizontalHeader(ascent=800, descent=-200)
    made.setupNameTable(names | {"psName": f"Peaks-{cut}"})
    made.setupOS2(usWidthClass=width), made.setupPost()
    return made.font


def write(folder, cuts=CUTS):
    folder.mkdir(parents=True, exist_ok=True)
    for cut in cuts:
        font(cut).save(folder / f"{cut}.ttf")


def embedded(pdf):
    return {cut.decode() for cut in re.findall(rb"\+Peaks-([A-Za-z]+)", pdf)}


def cover(name, folder=None):
    return booklet(everything(theme={"font": name, "heading_font": name}), only=["cover"], folder=folder)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder that Typst takes for one of the machine's."""
    import typst

    real = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda font_paths=(): real(font_paths=[*font_paths, tmp_path / "os"]))
    return tmp_path / "os"


@pytest.mark.parametrize(("name", "cut"), NAMES.items())
def test_an_installed_cut_is_the_one_used(installed, name, cut):
    write(installed)
    printed = cover(name)
    assert (printed.warnings, embedded(printed.pdf)) == ([], {cut})


@pytest.mark.parametrize(("name", "cut"), [*NAMES.items(), ("Narrow.ttf", "Narrow")])
def test_a_cut_beside_the_game_is_the_one_on_its_map(tmp_path, name, cut):
    write(tmp_path / "fonts")
    drawn = draw_map(everything(theme={"font": name, "heading_font": name}), "pdf", folder=tmp_path)
    assert (drawn.warnings, embedded(drawn.content)) == ([], {cut})


def test_one_cut_of_a_collection_is_used(tmp_path):
    collection = TTCollection()
    collection.fonts = [font(cut) for cut in CUTS]
    collection.save(tmp_path / "peaks.ttc")
    assert embedded(cover("Peaks Condensed", tmp_path).pdf) == {"Condensed"}


@pytest.mark.parametrize(("name", "cut"), [("Peaks", "Condensed"), ("Peaks Condensed", "Regular")])
def test_another_cut_never_stands_in_silently(installed, name, cut):
    write(installed, [cut])
    printed = cover(name)
    assert printed.warnings[0].startswith(f"The font {name} is missing")
    assert embedded(printed.pdf) == set()


@pytest.mark.parametrize("kept", [0, 10, 300])
def test_a_damaged_font_is_missing(tmp_path, kept):
    write(tmp_path, ["Regular"])
    file = tmp_path / "Regular.ttf"
    file.write_bytes(file.read_bytes()[:kept])
    assert cover("Peaks", tmp_path).warnings[0].startswith("The font Peaks is missing")


def test_the_usual_font_has_every_character_that_it_is_taken_to_have(monkeypatch):
    known = set(legibility.IN_THE_USUAL_FONT)
    monkeypatch.setattr(legibility, "IN_THE_USUAL_FONT", set())
    with typesetter_for(Theme(), None) as typesetter:
        assert list(legibility.missing_glyphs(typesetter, {Theme().font: known})) == []
