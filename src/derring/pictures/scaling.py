"""A picture's file as a game keeps it: upright, small, in the web's colours, and with nothing but pixels."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

from PIL import Image, ImageCms, ImageMath, ImageOps

from derring.game.picture import MediaType, Picture
from derring.pictures import decoding, limits

_QUALITIES = (85, 70)
_SHRINK = 0.8


def scaled(data: bytes) -> Picture:
    """An animation gives its first frame."""
    with decoding.opened(data) as source:
        is_photo = source.format in ("JPEG", "MPO")
        image = source.copy() if _is_a_bare_drawing(source) else _pixels(source)
    while True:
        for media_type, options in _encodings(image, is_photo):
            file = BytesIO()
            image.save(file, media_type.removeprefix("image/"), **options)
            if file.tell() <= limits.KEPT_KILOBYTES * 1000:
                return Picture(media_type, image.width, image.height, file.getvalue())
        if image.mode == "P":
            image = image.convert("RGB")
        else:
            image = image.resize(_within(image, int(max(image.size) * _SHRINK)), Image.Resampling.LANCZOS)


def _is_a_bare_drawing(source: Image.Image) -> bool:
    """One with a palette, and nothing to scale, turn or drop. With its palette it is smaller and quicker."""
    if source.mode != "P" or max(source.size) > limits.SIDE:
        return False
    source.load()
    return not source.info


def _within(image: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _pixels(source: Image.Image) -> Image.Image:
    size = _within(source, limits.SIDE)
    source.draft(None, size)
    source.load()
    image = _eight_bit(source).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    # The turn comes before the tags are written back, which a camera's odd ones can upset.
    with suppress(*decoding.DAMAGE):
        ImageOps.exif_transpose(image, in_place=True)
    alpha = None
    if image.has_transparency_data:
        alpha, image = image.getchannel("A"), image.convert(image.mode.removesuffix("A"))
    image = _in_srgb(image, source.info.get("icc_profile"))
    if alpha and alpha.getextrema()[0] != 255:
        image.putalpha(alpha)
    image.info = {}
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """In a mode that can be scaled smoothly: grey, RGB or CMYK, with any transparency as a channel."""
    if image.mode == "I;16":
        return _from_sixteen_bit_grey(image)
    if image.mode in ("LA", "RGBA", "CMYK"):
        return image
    mode = "L" if image.mode in ("1", "L") else "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _from_sixteen_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would make all but the darkest greys white."""
    clear = image.info.pop("transparency", None)
    grey = image.point(lambda value: value / 257).convert("L")
    if clear is not None:
        shows = ImageMath.lambda_eval(lambda names: names["grey"] != clear, grey=image.convert("I"))
        grey.putalpha(shows.point(lambda value: value * 255).convert("L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that can't be used is ignored, as a browser ignores it."""
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            converted = ImageCms.profileToProfile(
                image, own, ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
            assert converted is not None
            return converted
    return image if image.mode == "RGB" else image.convert("RGB")


def _encodings(image: Image.Image, is_photo: bool) -> Iterator[tuple[MediaType, dict[str, Any]]]:
    """The best first. A drawing loses nothing if it can be helped, and a PDF holds a JPEG as it is."""
    if not is_photo:
        yield "image/png", {}
    if image.mode == "P":
        return
    for quality in _QUALITIES:
        if image.mode == "RGBA":
            yield "image/webp", {"quality": quality, "method": 2}
        else:
            yield "image/jpeg", {"quality": quality, "optimize": True}
