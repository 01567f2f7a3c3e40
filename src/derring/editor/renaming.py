"""Renaming a scene wherever it is named, and nowhere in prose."""

import re

import msgspec

from derring import gamefile
from derring.editor import outline
from derring.editor.edits import Change, as_yaml, replacing, rewriting, typed_span
from derring.errors import DerringError
from derring.game import Game
from derring.gamefile import GameFile, values
from derring.gamefile.commas import Commas
from derring.gamefile.conditions import Test
from derring.gamefile.figures import Replacement, replaced
from derring.gamefile.nodes import Scalar, under
from derring.gamefile.shapes import Shape
from derring.text import find, fold, one_line, printable
from derring.validation import quoted, walk

_WORDS_OF_CONDITIONS = re.compile(r"\b(visited|or)\b")


def rename(file: GameFile, old: str, new: str) -> Change:
    new, scenes = one_line(printable(new)), [scene.name for scene in outline.scenes(file)]
    if file.game is None:
        _require_every_use_in_sight(file, old, new)
    if old not in scenes:
        raise DerringError(f"There is no scene called {quoted(old)}.")
    if not new:
        raise DerringError("A scene needs a name.")
    if find(new, scenes) not in (None, old):
        raise DerringError(f"There is a scene called {quoted(new)} already.")
    edits = sorted(_edits(file, old, new))
    after = gamefile.reads(replaced(file.source.text, edits), path=file.path, pictures="skip")
    faulty_lines = {problem.line for problem in file.problems if problem.severity == "error"}
    for problem in after.problems:
        if problem.severity == "error" and problem.line not in faulty_lines:
            raise DerringError(f"That name won't do. {problem.message}")
    if file.game and not _is_only_renamed(file.game, after.sound_game(), old, new):
        raise DerringError("That would change what something else in the game means. Try another name.")
    return Change(edits)


def _require_every_use_in_sight(file: GameFile, old: str, new: str) -> None:
    """With errors, there is no game to compare with the new one, so only plain cases will do."""
    names = [fold(name) for kind in outline.names(file).values() for name in (*kind, new)]
    alike = [name for name in names if fold(old) in name or fold(new) in name]
    is_syntax = fold(new) == values.Special.BACK.value or any(map(_WORDS_OF_CONDITIONS.search, alike))
    if is_syntax or not outline.scenes(file):
        raise DerringError("Mend the errors first, so that no use of the name is missed.")
    # What is left has keys, comments, and whatever an error has kept from being understood.
    letters = list(file.source.text)
    for _, node, _ in outline.values_in(file):
        letters[node.at : node.end] = re.sub(r".", " ", file.source.text[node.at : node.end])
    use = re.compile(rf"(?<!\w){re.escape(fold(old))}(?!\w)")
    for number, line in enumerate("".join(letters).split("\n"), 1):
        if use.search(fold(re.sub(r"(^|\s)#.*", "", line))):
            raise DerringError(
                f"Mend the errors first: line {number} may use the name, and can't be made out."
            )


def _edits(file: GameFile, old: str, new: str) -> set[Replacement]:
    """A set, since aliases lead to one place several times."""
    source, key = file.source, outline.entries(under(file.root, "scenes"))[fold(old)][0]
    edits, commas = {rewriting(source, key, new)}, Commas(source.text, file.root)
    for value in outline.values_in(file):
        text = _renamed(value.shape, value.node.text, old, new)
        if text == value.node.text:
            continue
        if value.among is None:
            edits.add(rewriting(source, value.node, text))
            continue
        # Names with bare commas between them can't all be put in quotes, as those in brackets can.
        pieces = [piece.text for piece in commas.names_in(value.among) if isinstance(piece, Scalar)]
        names = [_renamed(value.shape, piece, old, new) for piece in pieces]
        listing = ", ".join(map(as_yaml, names))
        typed = listing if listing == ", ".join(names) else f"[{listing}]"
        edits.add(replacing(source, *typed_span(source, value.among), typed))
    return edits


def _renamed(shape: Shape, text: str, old: str, new: str) -> str:
    if isinstance(shape, values.Reference) and shape.kind == "scene":
        return new if fold(text) == fold(old) else text
    if isinstance(shape, Test):
        name = r"\s+".join(map(re.escape, old.split()))
        visit = rf"((?:^|\sor\s)\s*visited\s+){name}(?=\s*$|\s+or\s)"
        return re.sub(visit, lambda found: found[1] + new, text, flags=re.IGNORECASE)
    return text


def _compared(fields: dict[str, object]) -> list[tuple[str, object]]:
    """What happens once has a name of its own, which is made from those of scenes."""
    return [(key, value) for key, value in fields.items() if key != "once" or not isinstance(value, str)]


def _is_only_renamed(before: Game, after: Game, old: str, new: str) -> bool:
    def agree(one: object, other: object) -> bool:
        if isinstance(one, dict) and isinstance(other, dict):
            return agree(_compared(one), _compared(other))
        if isinstance(one, list | tuple) and isinstance(other, list | tuple):
            return len(one) == len(other) and all(map(agree, one, other))
        return one == other or (one, other) == (old, new)

    expected = [
        (kind, new if (kind, name) == ("scene", old) else name) for _, kind, name in walk.uses(before)
    ]
    found = [(kind, name) for _, kind, name in walk.uses(after)]
    return found == expected and agree(msgspec.to_builtins(before), msgspec.to_builtins(after))
