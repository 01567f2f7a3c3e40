"""What YAML drops from a value without a word: all that follows a #, and letters after a backslash."""

import re

from derring.gamefile.nodes import Node, Scalar
from derring.gamefile.problems import in_quotes
from derring.gamefile.reading import Reading
from derring.validation import quoted

_CUT_BY_HASH = re.compile(r"[ \t]+(#\S.*)")
# Comments that are set off by more than one space are meant.
_COMMENT = re.compile(r" (#[ \t]*(\S.*))")
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)*_]*$""")
_CLOSING_QUOTE = re.compile(r"""["'”’»][)*_]*$""")
_ARTICLE_AT_END = re.compile(r"\b(the|an?)$")
_ESCAPE = re.compile(r"\\r\\n|\\.", re.DOTALL)
_INVISIBLE = {f"\\{code}" for code in "_NLPabefrtv0"}
_DRIVE = re.compile(r"\b[A-Z]:$")


def cut_off(node: Node, reading: Reading) -> str | None:
    """What YAML took for a comment after this value, if no space follows its #."""
    if not isinstance(node, Scalar) or not node.plain:
        return None
    found = _CUT_BY_HASH.match(reading.source.text, node.end)
    return found[1].partition(" # ")[0].rstrip() if found else None


def warn_of_lost_text(node: Scalar, reading: Reading, *, is_prose: bool, one_line: bool) -> None:
    _warn_of_codes(node, reading, one_line)
    if "<!--" in node.text.rpartition("-->")[2]:
        reading.warn(
            node, "A comment that starts with <!-- in this text is never closed. Add --> where it ends."
        )
    comment = _COMMENT.match(reading.source.text, node.end) if node.plain else None
    if comment and _carries_on(node.text[-20:], comment[2].rstrip(), is_prose):
        _warn_of_comment(node, comment[1], reading)


def warn_of_lost_name(node: Scalar, reading: Reading) -> None:
    """As in `gain: key #3`."""
    if not node.plain:
        _warn_of_codes(node, reading, one_line=True)
    elif (comment := _COMMENT.match(reading.source.text, node.end)) and comment[2].rstrip().isdigit():
        _warn_of_comment(node, comment[1], reading)


def _carries_on(text: str, comment: str, is_prose: bool) -> bool:
    """Whether a comment reads as the rest of the text, and not as a remark on it.

    Prose is taken to carry on unless it has plainly ended. A title has no stop to end it.
    """
    is_numbered, ends_a_sentence = comment[0].isdigit(), bool(_SENTENCE_END.search(comment))
    if _SENTENCE_END.search(text):
        return is_numbered and ends_a_sentence
    if is_prose and not _CLOSING_QUOTE.search(text):
        return True
    return is_numbered or bool(_ARTICLE_AT_END.search(text)) or (ends_a_sentence and comment[0].islower())


def _warn_of_comment(node: Scalar, comment: str, reading: Reading) -> None:
    reading.warn(
        node,
        f"YAML takes {quoted(comment)} for a comment, so players won't see it. If they should, use quotes: "
        f"{in_quotes(f'{node.text} {comment}')}. If it is a comment, put two spaces before the #.",
    )


def _warn_of_codes(node: Scalar, reading: Reading, one_line: bool) -> None:
    text = reading.source.text
    if not text.startswith('"', node.at):
        return
    for escape in _ESCAPE.finditer(text, node.at, node.end):
        is_in_a_path = _DRIVE.search(text, max(0, escape.start() - 2), escape.start())
        if escape[0] in _INVISIBLE or (escape[0] == "\\n" and (one_line or is_in_a_path)):
            reading.warn(
                Scalar(escape.start(), escape.end(), escape[0], plain=True),
                f"Between double quotes, YAML turns {escape[0]} into a space or another invisible character. "
                "Type the backslash twice, or use 'single quotes'.",
            )
            return
