"""What would spoil a page or a picture: a character with no glyph, or faint colours."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from derring.game import Theme
from derring.publish.typesetting.typesetter import USUAL_FONT, Typesetter
from derring.text import some_of
from derring.view.colours import contrast

# The least contrast that WCAG asks of running text, and of headings.
LEAST_CONTRAST = {"ink": 4.5, "accent": 3.0}
# Looking for any other character takes a run of Typst.
IN_THE_USUAL_FONT = {*map(chr, range(0x100)), *"‘’“”–—…−•"}
# No font has a glyph for a noncharacter.
_NEVER_A_GLYPH = "\U0010ffff"
_MOST_NAMED = 12
_GLYPHS = Path(__file__).with_name("glyphs.typ")


def faint_colours(theme: Theme) -> Iterator[str]:
    for key, least in LEAST_CONTRAST.items():
        colour = getattr(theme, key)
        ratio = contrast(colour, theme.paper)
        if ratio < least:
            yield (
                f"The {key} {colour} is too faint to read on the paper {theme.paper}: their contrast is "
                f"{int(ratio * 10) / 10} to 1, and should be at least {least:g}."
            )


def missing_glyphs(typesetter: Typesetter, text_by_font: dict[str, set[str]]) -> Iterator[str]:
    """Typst borrows a glyph from any font that has it, and otherwise prints a box."""
    nowhere: dict[str, None] = {}
    for font, text in text_by_font.items():
        doubtful = filter(_is_drawn, text - IN_THE_USUAL_FONT if font == USUAL_FONT else text)
        lacking = _lacking(typesetter, font, sorted(doubtful), fallback=False)
        boxes = _lacking(typesetter, font, lacking, fallback=True)
        nowhere |= dict.fromkeys(boxes)
        if borrowed := [character for character in lacking if character not in nowhere]:
            name = typesetter.font_names[font]
            yield f"The font {name} has no glyph for {_named(borrowed)}, so another font stands in there."
    if nowhere:
        yield (
            f"No font here has a glyph for {_named(list(nowhere))}, so an empty box prints instead. Put a "
            "font that covers it beside the game."
        )


def _is_drawn(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not character.isspace() and unicodedata.category(character) not in ("Cf", "Cc") and not is_selector


def _lacking(typesetter: Typesetter, font: str, characters: Sequence[str], fallback: bool) -> list[str]:
    """Typst's own fonts have no files to look into, so each character is drawn, and compared with a box."""
    if not characters:
        return []
    data = {"font": font, "fallback": fallback, "characters": [_NEVER_A_GLYPH, *characters]}
    box, *pictures = typesetter.run(_GLYPHS, data, "svg")
    return [character for character, picture in zip(characters, pictures, strict=True) if picture == box]


def _named(characters: Sequence[str]) -> str:
    return some_of([f"{character} (U+{ord(character):04X})" for character in characters], _MOST_NAMED)
