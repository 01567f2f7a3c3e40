"""Naming a picture in the text, at the likeliest place for where the cursor is."""

from derring.editor import outline
from derring.editor.adding import scene_at
from derring.editor.edits import Change, as_yaml, in_double_quotes, inserting, rewriting, typed_span
from derring.editor.layout import Layout
from derring.editor.outline import entries
from derring.errors import DerringError
from derring.gamefile import GameFile
from derring.gamefile.nodes import Items, Node, Scalar, is_blank, under
from derring.gamefile.shapes import PicturePath, Text

_WITH_A_PICTURE = ("heroes", "people", "handouts")
_DESCRIPTION = "What the picture shows"


def place_picture(file: GameFile, line: int, path: str) -> Change:
    """Under the key or in the text at this line. Failing that, it is for the scene, the hero or the cover."""
    layout = Layout(file)
    assert file.root is not None
    here = [value for value in outline.values_in(file) if _is_on(layout, value.node, line)]
    if named := next((node for shape, node, _ in here if isinstance(shape, PicturePath)), None):
        return _under_its_key(layout, named, path)
    prose = [node for shape, node, _ in here if isinstance(shape, Text) and not shape.one_line]
    if scene := scene_at(file, line):
        text = prose[0] if prose and not _is_a_choice(scene[1], prose[0]) else _first_passage(scene[1])
        if text:
            return _in_text(layout, text, line, path)
        at, new = layout.addition(*scene, {"text": _markdown(path)})
        return inserting(file.source, at, at, new, _DESCRIPTION)
    if prose:
        return _in_text(layout, prose[0], line, path)
    for section in _WITH_A_PICTURE:
        for key, owner in entries(under(file.root, section)).values():
            first, last = (file.source.position(at)[0] for at in (key.at, layout.end_of(key)))
            if first <= line <= last:
                if isinstance(present := under(owner, "picture"), Scalar):
                    return _under_its_key(layout, present, path)
                at, new = layout.addition(key, owner, {"picture": path})
                return inserting(file.source, at, at, new, path)
    if "cover" in entries(file.root):
        raise DerringError(
            "Put the cursor in the scene or the text that the picture is for, and add it again."
        )
    at, new = layout.at_the_top_level(file.root, {"cover": path}, after="title")
    return inserting(file.source, at, at, new, path)


def _is_on(layout: Layout, node: Scalar, line: int) -> bool:
    position = layout.source.position
    return position(node.at)[0] <= line <= position(typed_span(layout.source, node)[1])[0]


def _is_a_choice(scene: Node, text: Scalar) -> bool:
    """A choice's text is on a button."""
    choices = under(scene, "choices")
    return isinstance(choices, Items) and any(under(choice, "text") is text for choice in choices.items)


def _first_passage(scene: Node) -> Scalar | None:
    text = under(scene, "text")
    if isinstance(text, Items) and text.items:
        text = text.items[0]
    text = under(text, "text") or text
    return text if isinstance(text, Scalar) else None


def _under_its_key(layout: Layout, node: Scalar, path: str) -> Change:
    if node.at == node.end:
        return inserting(layout.source, node.at, node.at, f" {as_yaml(path)}", path)
    return Change([rewriting(layout.source, node, path)])


def _markdown(path: str) -> str:
    return f"![{_DESCRIPTION}]({path})"


def _in_text(layout: Layout, node: Scalar, line: int, path: str) -> Change:
    """As a paragraph of its own."""
    source, (at, end) = layout.source, typed_span(layout.source, node)
    first = source.position(at)[0]
    if layout.text.startswith(("|", ">"), at) and not is_blank(node):
        lines = range(first + 1, source.position(end)[0] + 1)
        top = next(source.line(each) for each in lines if source.line(each).strip())
        start = "\n" + top.removesuffix(top.lstrip())
        last = next(
            (each for each in lines if each >= line > first and not source.line(each + 1).strip()), lines[-1]
        )
        place = sum(len(source.line(each)) + 1 for each in range(1, last + 1)) - 1
        gap = "\n" if layout.text[at] == "|" else "\n\n"
        return inserting(source, place, place, gap + start + _markdown(path), _DESCRIPTION)
    text = f"{node.text.strip()}\n\n{_markdown(path)}".lstrip()
    if layout.is_in_brackets(at) or layout.text[end : layout.line_end(end)].strip():
        new = in_double_quotes(text)
    else:
        opening = source.line(first)
        start = "\n" + " " * (len(opening) - len(opening.lstrip("- ")) + layout.step)
        new = "|" + "".join(start + each if each else "\n" for each in text.split("\n"))
    return inserting(source, at, end, f" {new}" if at == end else new, _DESCRIPTION)
