"""What a way may have, which depends on whether it is a choice, an entry or some kind of outcome."""

from collections.abc import Iterable, Iterator

from derring.game import Passage, Way
from derring.validation.fault import Fault, Path
from derring.validation.walk import Piece, is_choice


def faults(path: Path, way: Way) -> Iterator[Fault]:
    if way.back and way.go is not None:
        yield Fault(path, "This way leads both on and back.")
    if is_choice(path):
        return
    if path[0] == "trades":
        if way.first_scene is not None or way.back or way.once:
            yield Fault(path, "A trade leads to no scene, and can be made again.")
        return
    if way.cost or way.reply:
        yield Fault(path, "Only a choice has a price or a reply.")
    if path[0] == "challenges":
        if way.first_scene is not None or way.back:
            yield Fault(path, "A ready-made challenge leads to no scene.")
    elif path[0] == "chains" and way.back:
        cause = "A chain can end anywhere, so its outcome has nowhere to go back to."
        yield Fault((*path, "go"), cause, 'Name a scene, or leave "go" out to let the story carry on.')
    elif path[0] == "chains":
        if way.via is not None and way.go is None:
            cause = 'Only a choice can have "via" with no "go".'
            yield Fault((*path, "via"), cause, "Add the scene that comes after.", rests_on=(*path, "go"))
    elif way.go is None and not way.back:
        yield Fault((*path, "go"), "This way leads nowhere.")


def shared_onces(pieces: Iterable[tuple[Path, Piece]]) -> Iterator[Fault]:
    seen = set()
    for path, piece in pieces:
        if isinstance(piece, (Way, Passage)) and piece.once:
            if piece.once in seen:
                yield Fault(path, "Something else that happens once has the same name.")
            seen.add(piece.once)
