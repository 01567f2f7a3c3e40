"""Whether the pictures in a store or an export are such as a game file would have given."""

from collections.abc import Iterator, Mapping

from derring.game.picture import Picture
from derring.pictures import limits
from derring.pictures.errors import Unusable
from derring.pictures.ids import is_id

# What Pillow reports of the files that it writes with no metadata.
_HARMLESS = {
    "jfif",
    "jfif_version",
    "jfif_unit",
    "jfif_density",
    "loop",
    "background",
    "timestamp",
    "duration",
}


def faults(pictures: Mapping[str, Picture], decode: bool = True) -> Iterator[str]:
    """A published game has no Pillow to `decode` them with, and hands them only to the browser."""
    if len(pictures) > limits.NUMBER:
        yield f"it has more than {limits.NUMBER} pictures"
    for number, (id, picture) in enumerate(pictures.items(), 1):
        fits = is_id(id) and len(picture.data) <= limits.KEPT_KILOBYTES * 1000
        if not fits or (decode and not _is_as_scaled(picture)):
            yield f"picture {number} is damaged, too large or not a picture"


def _is_as_scaled(picture: Picture) -> bool:
    from derring.pictures.decoding import opened

    try:
        with opened(picture.data) as image:
            if image.size != (picture.width, picture.height) or max(image.size) > limits.SIDE:
                return False
            image.draft(None, (1, 1))
            image.load()
            return (
                f"image/{image.format}".lower() == picture.media_type
                and image.mode in ("P", "RGB", "RGBA")
                and image.info.keys() <= _HARMLESS
                and not getattr(image, "is_animated", False)
            )
    except Unusable:
        return False
