"""A drawing keeps its palette, and nothing else that its file holds."""

import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from derring import gamefile
from derring.pictures.kept import faults
from tests.pictures.files import game_file, kept, saved

PALETTE = (b"PLTE", b"\xff\0\0")
PIXELS = (b"IDAT", zlib.compress(b"\0\0"))


def png(*body):
    chunks = [(b"IHDR", struct.pack(">IIBB3x", 1, 1, 8, 3)), *body, (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        for kind, content in chunks
    )


def test_a_drawing_keeps_its_palette_and_its_colours(tmp_path):
    picture = kept(tmp_path, png(PALETTE, PIXELS))
    with Image.open(BytesIO(picture.data)) as image:
        assert (image.mode, image.convert("RGB").getpixel((0, 0))) == ("P", (255, 0, 0))
    assert not list(faults({"0" * 32: picture}))


def test_a_drawing_that_is_too_heavy_with_its_palette_is_still_made_to_fit(tmp_path):
    rng = random.Random(1)
    noise = Image.frombytes("P", (800, 800), rng.randbytes(800 * 800))
    noise.putpalette(rng.randbytes(768))
    picture = kept(tmp_path, saved(noise))
    assert picture.media_type == "image/jpeg" and not list(faults({"0" * 32: picture}))


@pytest.mark.parametrize(
    "data",
    [
        png(PALETTE, PIXELS) + b"SECRET",
        png(PALETTE, (b"tEXt", b"Author\0SECRET"), PIXELS),
        png(PALETTE, PIXELS, (b"seCr", b"SECRET")),
        png(PALETTE, (b"IDAT", PIXELS[1] + b"SECRET")),
        png(PALETTE, (b"IDAT", zlib.compress(b"\0\0SECRET", level=0))),
    ],
)
def test_whatever_else_a_png_holds_is_dropped(tmp_path, data):
    assert b"SECRET" not in kept(tmp_path, data).data


def test_a_broken_picture_stops_only_what_would_show_it(tmp_path, derring):
    file = game_file(tmp_path, {"a.png": b"no picture"}, cover="a.png")
    assert gamefile.load(file, pictures="skip").cover == ""
    for command in (["check", file], ["print", file, "-o", tmp_path / "out.pdf"]):
        run = derring(*command)
        assert run.code == 1 and "isn't a PNG" in run.out + run.err
