"""Parsing, with YAML's complaints put in plain words.

Where text merely lacks its quotes, the line is mended and the file parsed again, so that one run still
finds the other mistakes. A mend keeps the length, and so every place in the file.
"""

import re
from typing import NamedTuple

from yaml.reader import ReaderError

from derring.gamefile import limits
from derring.gamefile.nodes import (
    NOT_A_SPACE,
    PROSE_KEYS,
    SPECIAL_SPACES,
    TOO_DEEP,
    UNCLOSED_QUOTE,
    BadSyntax,
    Fault,
    Node,
    compose,
)
from derring.gamefile.problems import Source, Unreadable, in_quotes, starts_with_a_brace, text_in_braces
from derring.text import fold

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_KEY_AND_VALUE = re.compile(r" *(?:- +)*(?:([^\s:\"'\[{#*][^:]*): +)?(\S.*)")
_QUOTED = re.compile(r""""[^"\n]*"|(?<![^\s\[{,])'[^'\n]*'""")
_SPECIAL_SPACE = re.compile(f"[- ]*(?:[^:]*:)??[{SPECIAL_SPACES}]")
_NAME_IN_BRACES = re.compile(r"\{[^{}\[\]:,\n]{1,200}\}")
# The rest of a value that stands between brackets, with any names in braces that it has.
_REST_OF_VALUE = re.compile(rf"(?:{_NAME_IN_BRACES.pattern}|[^{{}}\[\],\n])*")
_PROSE_IN_BRACES = re.compile(rf"""[{{,] *(?:{"|".join(sorted(PROSE_KEYS))}): +(?=[^\s"'])""")
_CLOSERS = {"{": "}", "[": "]"}

_TWO_KEYS = (
    "A line holds one key. Start a new, indented line for the next, or put it between braces, "
    "as in  win: {go: gate}. If the colon is part of a name, put the name in quotes."
)
_OUT_OF_LINE = (
    "This line doesn't line up with those above it. Keys that belong together start in the same column, "
    "and so do the dashes of a list, each of whose items needs one."
)
_TOO_FAR_IN = (
    "This line is indented further than the one above, so YAML takes it for more of that value. Line it "
    "up with the keys that it belongs with. If it is more text, put the whole text in quotes."
)
_LACKS_COLON = (
    "This line needs a colon and a space after its name, as in  text: Hello. If it carries on the text "
    "above, indent it further."
)
# The complaints that another line's indentation can cause.
MISALIGNED = (_TWO_KEYS, _OUT_OF_LINE, _TOO_FAR_IN, _LACKS_COLON)


class Complaint(NamedTuple):
    at: int
    # None if the file is right and only the parser is too strict.
    message: str | None
    # What to put in place of the characters from `at` on.
    mend: str | None = None


def parse(source: Source) -> tuple[Node | None, list[Fault], set[int]]:
    """The tree if there is one, the faults of writing, and the lines that were mended."""
    text = source.text
    faults: list[Fault] = []
    mended_lines: set[int] = set()
    for _ in range(1 + limits.rereadings(text)):
        try:
            root, more = compose(text, source)
        except Unreadable as fault:
            return None, [*faults, (fault.at, fault.message)], mended_lines
        except (ReaderError, UnicodeEncodeError):
            return None, [_forbidden_character(text)], mended_lines
        except BadSyntax as error:
            at, message, mend = _explain(text, error)
        else:
            return (
                root,
                faults + [f for f in more if source.position(f[0])[0] not in mended_lines],
                mended_lines,
            )
        line, _ = source.position(at)
        if message and line not in mended_lines:
            faults.append((at, message))
            mended_lines.add(line)
        if mend is None or text.startswith(mend, at):
            break
        text = text[:at] + mend + text[at + len(mend) :]
    return None, faults or [(at, "Put a space after this colon.")], mended_lines


def _forbidden_character(text: str) -> Fault:
    found = _FORBIDDEN.search(text)
    if not found or found[0] == "\0":
        return 0, "This file isn't plain text in UTF-8. If it is a game, save it again with that encoding."
    return found.start(), f"There is an invisible control character here (U+{ord(found[0]):04X}). Delete it."


def _line_at(text: str, at: int) -> tuple[int, str]:
    start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
    return start, text[start : end if end >= 0 else None]


def _explain(text: str, error: BadSyntax) -> Complaint:
    at = min(error.at, len(text))
    start, line = _line_at(text, at)
    if "simple key" in error.context:
        start, line = _line_at(text, error.context_at)
    if "nesting" in error.problem:
        return Complaint(at, TOO_DEEP)
    if line.startswith("```"):
        return Complaint(start, "Lines of ``` aren't part of a game. Remove this one, and any at the end.")
    if text[at : at + 1] == "\t":
        return Complaint(at, "This line is indented with a tab. YAML needs spaces: use two for each step.")
    if special := _SPECIAL_SPACE.match(line[:200]):
        return Complaint(start + special.end() - 1, NOT_A_SPACE)
    if "escape" in error.problem or "hex" in error.problem:
        message = "Between double quotes, a backslash starts a code. Type it twice, or use 'single quotes'."
        return Complaint(text.rfind("\\", 0, at + 1), message, "/")
    if "quoted scalar" in error.context:
        return Complaint(error.context_at, UNCLOSED_QUOTE)
    if error.long_quote_at is not None:
        return Complaint(error.long_quote_at, UNCLOSED_QUOTE)
    if error.problem == "found unexpected ':'":
        if text[at + 1 : at + 2] in ",}":
            return Complaint(at, None, " ")
        return Complaint(at, "Put a space after this colon. If it is part of some text, put that in quotes.")
    if "flow" in error.context or error.brackets:
        return _in_brackets(text, at, error.brackets or [error.context_at])
    if "simple key" in error.context:
        return Complaint(error.context_at, _LACKS_COLON)
    return _in_block(text, at, error.problem)


def _unquoted(text: str) -> str:
    return _QUOTED.sub(lambda found: "x" * len(found[0]), text)


def _in_brackets(text: str, at: int, brackets: list[int]) -> Complaint:
    opening = brackets[-1]
    opener = text[opening : opening + 1]
    closer = _CLOSERS.get(opener, "}")
    if comment := re.search(r"(?<=\s)#[^\s,}\]]+", _unquoted(text[brackets[0] : at])):
        message = (
            f"YAML takes everything from {comment[0][:20]} on for a comment, so it would be lost. "
            'Put the value in quotes, as in  text: "Room #3"  or  ink: "#2b2118"'
        )
        return Complaint(brackets[0] + comment.start(), message, "x")
    here = text[at : at + 1]
    if complaint := _braces_in_brackets(text, at):
        return complaint
    if (not here or "\n" in text[opening:at]) and not _closes(text, opening):
        return Complaint(opening, f"This {opener} is never closed. Add {closer} where it ends.")
    if here == ":":
        message = (
            "YAML takes this colon for the end of a key. If it is part of the text, put the text in quotes. "
            "If a new key starts here, put a comma before that key."
        )
        return Complaint(at, message, None if "\n" in text[opening:at] else ";")
    if here in ("}", "]") and here != closer:
        return Complaint(
            at, f"This {here} doesn't match the {opener} before it. Close that with {closer} first."
        )
    if here == ",":
        return Complaint(at, "There is one comma too many here. Remove it.")
    return Complaint(
        at,
        f"A comma or a {closer} is missing here. If this is part of some text, put the whole text in quotes, "
        "with 'single quotes' around any \"double\" ones.",
    )


def _braces_in_brackets(text: str, at: int) -> Complaint | None:
    """For `{text: Hello {Wren}}`, where the parser stops at the name, and `[{Wren} waves]`, just after it."""
    line_start, _ = _line_at(text, at)
    before = text[max(line_start, at - 2000) : at]
    if _NAME_IN_BRACES.match(text, at):
        begun = re.search(r"""(?:[\[,]|: |^) *([^\s"'{}\[\],:][^{}\[\],:]*)$""", before)
    else:
        begun = re.search(rf"(?:[\[,]|: |^) *({_NAME_IN_BRACES.pattern} *)$", before)
    rest = _REST_OF_VALUE.match(text, at)
    if not begun or not rest or not rest[0] or before.rstrip().endswith(('"', "'")):
        return None
    start = at - len(begun[1])
    value = text[start : rest.end()].rstrip()
    # Prose goes on past its commas.
    for key in _PROSE_IN_BRACES.finditer(text, at - len(before), at + 1):
        prose = text_in_braces(text, key.end())
        if key.end() + len(prose) > at:
            start, value = key.end(), prose
    cause = "Between braces or square brackets, YAML takes this { for the start of keys with values."
    return Complaint(start, f"{cause} Put the text in quotes: {in_quotes(value)}", "x" * len(value))


def _closes(text: str, opening: int) -> bool:
    depth = 0
    for bracket in re.findall(r"[][{}]", _unquoted(text[opening : opening + 20_000])):
        depth += 1 if bracket in _CLOSERS else -1
        if depth == 0:
            return True
    return False


def _in_block(text: str, at: int, problem: str) -> Complaint:
    start, line = _line_at(text, at)
    here, written = text[at : at + 1], _KEY_AND_VALUE.match(line[:2000])
    key = written[1] if written else None
    if written and start + written.start(2) <= at and (key or line.lstrip().startswith("- ")):
        value = line[written.start(2) :].rstrip()
        if _NAME_IN_BRACES.match(value):
            return Complaint(start + written.start(2), starts_with_a_brace(value), "x" * len(value))
        if (key is None or fold(key) in PROSE_KEYS) and not (value[0] in "{[" and value[-1] in "}]"):
            return _needs_quotes(start + written.start(2), value)
        if here in ("}", "]"):
            return Complaint(at, f"This {here} closes nothing. Remove it.")
        if here == ":":
            return Complaint(at, _TWO_KEYS)
        if here == "-":
            return Complaint(at, "A list with dashes starts on a new line. Or write it as [one, two].")
        return Complaint(at, "YAML can't read this value. If it is text or a name, put all of it in quotes.")
    if here == ":":
        return _carried_on(text, start, line)
    if text[start:at].strip() or "directive" in problem or "cannot start" in problem:
        return Complaint(at, "YAML can't read this. If it is text or a name, put all of it in quotes.")
    if here in ("}", "]"):
        return Complaint(at, f"This {here} closes nothing. Remove it.")
    return Complaint(at, _OUT_OF_LINE)


def _needs_quotes(at: int, value: str) -> Complaint:
    if value.startswith("| "):
        return Complaint(at, "After a |, start the text on the next line, and indent it.", "x" * len(value))
    if value[0] in "\"'":
        cause = "YAML takes the text to end at the second quotation mark"
    elif value[0] in "*&!@`%[]{}>|-?,":
        cause = f"YAML gives a meaning to {value[0]} at the start of a value"
    else:
        cause = "YAML takes a colon in this text for the end of a key"
    return Complaint(at, f"{cause}. Put the whole text in quotes: {in_quotes(value)}", "x" * len(value))


def _carried_on(text: str, start: int, line: str) -> Complaint:
    """A line with a key, which YAML read as more of the value above it."""
    before = start
    above = ""
    while before > 0 and (not above.strip() or above.lstrip().startswith("#")):
        before, above = _line_at(text, before - 1)
    if special := _SPECIAL_SPACE.match(above[:200]):
        return Complaint(before + special.end() - 1, NOT_A_SPACE)
    indent, indent_above = (len(each) - len(each.lstrip(" ")) for each in (line, above))
    if above.strip() and not re.search(r":\s|:$", above) and len(above.split()) <= 4:
        return Complaint(before + indent_above, _LACKS_COLON)
    return Complaint(start + indent, _TOO_FAR_IN)
