"""A PNG that is already as a game would keep it is kept as it is. Any other goes through Pillow."""

import struct
import subprocess
import sys
import zlib

import pytest

from derring import gamefile
from derring.pictures.kept import faults
from derring.pictures.plain_png import as_it_is
from tests.pictures.files import game_file, halves, kept, saved

PALETTE = (b"PLTE", b"\xff\0\0")
PIXELS = (b"IDAT", zlib.compress(b"\0\0"))


def png(*body, width=1, colours=3):
    chunks = [(b"IHDR", struct.pack(">IIBB3x", width, 1, 8, colours)), *body, (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        for kind, content in chunks
    )


@pytest.mark.parametrize(
    "data", [png(PALETTE, PIXELS), saved(halves(), compress_level=1), saved(halves().convert("RGBA"))]
)
def test_a_plain_png_is_kept_byte_for_byte(tmp_path, data):
    picture = kept(tmp_path, data)
    assert picture.data == data and not list(faults({"0" * 32: picture}))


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


@pytest.mark.parametrize(
    "data",
    [
        png(),
        png(PIXELS),
        png(PALETTE),
        png((b"PLTE", b"\0"), PIXELS),
        png(PALETTE, PIXELS, width=2),
        png(PALETTE, (b"IDAT", zlib.compress(b"\0")), width=0),
        png(PALETTE, (b"IDAT", zlib.compress(bytes(1602))), width=1601),
        png(PALETTE, (b"IDAT", zlib.compress(b"\5\0"))),
        png(PALETTE, (b"IDAT", PIXELS[1][:-1])),
        png(PALETTE, PIXELS).replace(b"\xff\0\0", b"\0\0\xff"),
        *(png(PALETTE, PIXELS)[:end] for end in (8, 20, 33, -12, -1)),
    ],
)
def test_a_faulty_or_large_png_is_not_plain(data):
    assert as_it_is(data) is None


def test_the_bundled_games_load_without_pillow():
    script = (
        "import sys; from derring import gamefile; "
        "assert all(gamefile.load(name).pictures for name in gamefile.bundled()); "
        "assert 'PIL' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_broken_picture_stops_only_what_would_show_it(tmp_path, derring):
    file = game_file(tmp_path, {"a.png": b"no picture"}, cover="a.png")
    assert gamefile.load(file, pictures="skip").cover == ""
    for command in (["check", file], ["print", file, "-o", tmp_path / "out.pdf"]):
        run = derring(*command)
        assert run.code == 1 and "isn't a PNG" in run.out + run.err
