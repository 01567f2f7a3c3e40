"""Putting text in the quotes that it lacks. The file can't be parsed there, so this goes by its lines."""

import re

from derring.editor.edits import replacing
from derring.editor.keys import every_key
from derring.gamefile import Problem
from derring.gamefile.figures import Replacement
from derring.gamefile.problems import Source, text_in_braces

_ADVICE = re.compile(r"\b(in|use) quotes\b")
_LEAD = re.compile(r" *(- +)*")
_NAME = re.compile(r"""("[^"]*"|'[^']*'|[^\s"'{\[][^:]*):( +|$)""")
_KEY = rf"(?:{'|'.join(map(re.escape, sorted(every_key())))}):(?:\s+|$)"
_KEY_IN_BRACES = re.compile(rf"[{{,] *{_KEY}")
# After one space, a # is more likely part of the text.
_COMMENT = re.compile(r" {2,}#.*")


def quoting(source: Source, problem: Problem) -> Replacement | None:
    span = _text_at(source, problem.line, problem.column - 1) if _ADVICE.search(problem.message) else None
    if span is None:
        return None
    text = source.text[span[0] : span[1]].rstrip(", \n")
    if not text or re.search(rf"^[ -]*{_KEY}", text, re.MULTILINE):
        return None
    # Only between double quotes has a backslash any meaning.
    typed = "'{}'".format(text.replace("'", "''")) if re.search(r'["\\]', text) else f'"{text}"'
    return replacing(source, span[0], span[0] + len(text), typed)


def _text_at(source: Source, number: int, column: int) -> tuple[int, int] | None:
    line = source.line(number)
    indent = _indent(line)
    keys = [key for key in _KEY_IN_BRACES.finditer(line) if key.start() < column]
    if keys and "{" in line[: keys[-1].end()]:
        text, start = text_in_braces(line, keys[-1].end(), _KEY), _start_of(source, number) + keys[-1].end()
        return None if re.search(rf" {_KEY}", text) else (start, start + len(text))
    name = _NAME.match(line, indent)
    is_an_item = "-" in line[:indent]
    if name and column >= name.end() and (not is_an_item or re.match(_KEY, name[0])):
        return _onward(source, number, name.end(), indent)
    if is_an_item:
        return _onward(source, number, indent, line.rindex("-", 0, indent))
    # It carries on from a line above, or stands under its key.
    for above in range(number - 1, 0, -1):
        line = source.line(above)
        if line.strip() and len(line) - len(line.lstrip()) < indent:
            name = _NAME.match(line, _indent(line))
            if name:
                return _onward(source, above, name.end(), _indent(line))
            return _onward(source, above, _indent(line), _indent(line) - 1)
    return None


def _onward(source: Source, number: int, column: int, margin: int) -> tuple[int, int] | None:
    """From here to the end of the last line that is indented past the margin."""
    start = _start_of(source, number) + column
    lines = re.compile(rf".*(?:\n\s*?^ {{{margin + 1},}}[^\s#].*)*", re.MULTILINE)
    found = lines.match(source.text, start)
    assert found is not None
    text = _COMMENT.split(found[0])[0]
    # Brackets that hold the whole value are a list, unless they only have a name between braces.
    if re.fullmatch(r"\s*(\[.*\]|\{[^{}]*:.*\})\s*", text, re.DOTALL):
        return None
    return start + len(text) - len(text.lstrip()), start + len(text)


def _indent(line: str) -> int:
    """A list's dashes count as indenting."""
    lead = _LEAD.match(line)
    return lead.end() if lead else 0


def _start_of(source: Source, number: int) -> int:
    return sum(len(line) + 1 for line in source.text.split("\n", number - 1)[:-1])
