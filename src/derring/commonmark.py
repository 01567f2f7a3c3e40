"""The one reading of an author's Markdown, from which everything that shows it is made.

It is CommonMark with tables, but a star that multiplies is a star, a comment is dropped, other HTML is text,
and nothing defines a link, since a definition would show nothing.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

CODE = ("code_inline", "code_block", "fence")
_OPENER = list("<!--")
# An escape, a run of blanks, a run that can be no part of an opener, or any one character.
_PIECE = re.compile(r"\\[\\<]|[ \t]+|[^\\ \t\n<!-]+|.", re.DOTALL)
_MOST_READINGS = 8
_CLOSED_CODE = re.compile(r"(?<![`\\])`[^`\n|]+`(?!`)")
_ALNUM = r"[^\W_]"
_TIMES = re.compile(
    rf"(?<=\d)\*\*(?=\d) | (?<=[\d)%])\*(?=\(|-?\d) | (?<=\d)\*(?={_ALNUM}) | (?<={_ALNUM})\*(?=\d)",
    re.VERBOSE,
)
_BETWEEN_LETTERS = re.compile(rf"(?<={_ALNUM})\*(?={_ALNUM})")
_STAR_BEFORE, _STAR_AFTER = re.compile(rf"\*{_ALNUM}+\Z"), re.compile(rf"{_ALNUM}+\*")
# As far back as a star looks for another in its own word.
_LONGEST_WORD = 40
# From here on are Chinese and Japanese, which have no spaces, so that a star beside a letter is emphasis.
_FIRST_UNSPACED = "\u2e80"
# What may be the end of a picture. Unlike CommonMark, it lets a path have spaces, as people's files do.
_TARGET = re.compile(r"\]\(((?:[^()`\n]|\n(?!\n)|\([^()`\n]*+\))*+)\)")
_TITLE = re.compile(r"""\s(?:"[^"]*"|'[^']*')\Z""")


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 200}).enable("table").disable("reference")
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _times(state: "StateInline", silent: bool) -> bool:
    """The star of `2d6*10` or `STR*DEX` neither starts nor ends emphasis."""
    text, at = state.src, state.pos
    found = _TIMES.match(text, at, state.posMax) or _product_of_names(text, at)
    if not found or max(text[at - 1], text[at + 1]) >= _FIRST_UNSPACED:
        return False
    if not silent:
        state.push("text", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _product_of_names(text: str, at: int) -> re.Match[str] | None:
    """A star between letters, unless it pairs with another in a word of small letters: `un*believ*able`."""
    found = _BETWEEN_LETTERS.match(text, at)
    if not found or (text[at - 1].isupper() and text[at + 1].isupper()):
        return found
    if _STAR_BEFORE.search(text, max(0, at - _LONGEST_WORD), at) or _STAR_AFTER.match(text, at + 1):
        return None
    return found


@lru_cache(1024)
def without_comments(text: str) -> str:
    """The Markdown as it may be handed to anybody: as typed, but for the comments that aren't in code."""
    for _ in range(_MOST_READINGS):
        shorter = _less_comments(text, places_in_code("<!--", text)) if "<!--" in text else text
        if shorter == text:
            return text
        text = shorter.strip("\n")
    # So many comments have put in doubt what is code that the rest go wherever they are.
    return _less_comments(text, None).strip("\n")


@lru_cache(1024)
def places_in_code(sign: str, text: str, *, comments_dropped: bool = False) -> set[int]:
    """Where in the text this sign stands inside code."""
    # Tokens have no positions, so each sign carries its own through the parser.
    marked = re.sub(re.escape(sign), lambda found: f"{sign}{found.start()};", text)
    if comments_dropped:
        marked = without_comments(marked)
    code = "\n".join(token.content for token in _tokens(marked) if token.type in CODE)
    return {int(start) for start in re.findall(rf"{re.escape(sign)}(\d+);", code)}


def _less_comments(text: str, in_code: set[int] | None) -> str:
    """Told what is code, it stops after a comment that may have made what follows look like code or prose."""
    kept: list[str] = []
    at, last_close = 0, text.rfind("-->")
    while piece := _PIECE.match(text, at):
        kept.append(piece[0])
        at = piece.end()
        if kept[-4:] != _OPENER or at - 4 in (in_code or ()):
            continue
        # Spaces or a blank line left in a comment's place could start code, break a line or end a table.
        before = kept[-6:-4]
        gap = before.pop() if before and before[-1][0] in " \t" else ""
        starts_line = before[-1:] in ([], ["\n"])
        if last_close < at - 2 and not starts_line:
            continue
        end = text.index("-->", at - 2) + 3 if last_close >= at - 2 else len(text)
        comment, onward = text[at:end], _past_blanks(text, end)
        del kept[-4:]
        if text[onward : onward + 1] in ("\n", ""):
            if gap:
                kept.pop()
            at = onward + 1 if starts_line else onward
        else:
            at = onward if starts_line or gap else end
        if in_code is not None and re.search("`|~~~", _CLOSED_CODE.sub("", comment)):
            break
    return "".join(kept) + text[at:]


def _past_blanks(text: str, at: int) -> int:
    while text[at : at + 1] in (" ", "\t"):
        at += 1
    return at


def _tokens(text: str) -> Iterator["Token"]:
    for token in parser().parse(text):
        yield token
        yield from token.children or ()


def picture_addresses(text: str) -> list[str]:
    if "![" not in text:
        return []
    return [str(token.attrs["src"]) for token in _tokens(without_comments(text)) if token.type == "image"]


def with_picture_addresses(text: str, new_address: Callable[[str], str]) -> str:
    """The text with each picture's address changed. `new_address` is given the old one as it was typed."""
    if "![" not in text:
        return text
    # Only the parser can tell a picture from a link, code or a comment, so each carries its place through it.
    places = set(picture_addresses(_TARGET.sub(lambda found: f"]({found.start()})", text)))

    def changed(found: re.Match[str]) -> str:
        if str(found.start()) not in places:
            return found[0]
        address = _TITLE.sub("", found[1].strip()).strip()
        if address[:1] + address[-1:] in ("<>", '""', "''"):
            address = address[1:-1]
        return f"]({new_address(address)})"

    return _TARGET.sub(changed, text)
