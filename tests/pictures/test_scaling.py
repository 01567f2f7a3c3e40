import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from derring import gamefile
from derring.pictures import limits
from derring.pictures.kept import faults
from tests.pictures.files import BLUE, RED, game_file, halves, is_near, kept, pixels, saved, swatch

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def turned():
    exif = Image.Exif()
    exif[0x0112], exif[0x0110] = 6, "SECRET phone"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    return exif


def test_a_phones_photo_comes_out_upright_and_small_with_no_metadata(tmp_path):
    extras = {"exif": turned(), "xmp": b"<SECRET/>", "comment": b"SECRET", "icc_profile": SRGB}
    picture = kept(tmp_path, saved(halves((4032, 3024)), "JPEG", **extras) + b"SECRET film")
    image = pixels(picture)
    assert image.size == (picture.width, picture.height) == (1200, 1600)
    assert is_near(image.getpixel((600, 100)), RED) and is_near(image.getpixel((600, 1500)), BLUE)
    assert not any(mark in picture.data for mark in (b"SECRET", b"Exif", b"ICC_PROFILE"))


@pytest.mark.parametrize("format", ["PNG", "WEBP", "MPO"])
def test_every_format_is_turned_and_stripped(tmp_path, format):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET")
    more = {"save_all": True, "append_images": [halves()]} if format == "MPO" else {}
    picture = kept(tmp_path, saved(halves(), format, exif=turned(), pnginfo=text, icc_profile=SRGB, **more))
    assert is_near(pixels(picture).getpixel((30, 5)), RED) and picture.height == 80
    assert b"SECRET" not in picture.data and not list(faults({"0" * 32: picture}))


def test_a_colour_profile_is_applied_and_a_broken_one_is_ignored(tmp_path):
    swapped = SRGB.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    for profile, colour in ((swapped, BLUE), (b"nonsense", RED)):
        assert is_near(pixels(kept(tmp_path, saved(halves(), icc_profile=profile))).getpixel((5, 5)), colour)


@pytest.mark.parametrize(
    ("image", "format", "colour"),
    [
        (halves().convert("CMYK"), "JPEG", RED),
        (halves().quantize(), "PNG", RED),
        (Image.new("I;16", (9, 9), 0x8080), "PNG", (128,) * 3),
        (Image.new("L", (9, 9), 99), "JPEG", (99,) * 3),
        (Image.new("1", (9, 9), 1), "PNG", (255,) * 3),
        (Image.new("RGB", (9000, 1), RED), "PNG", RED),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, image, format, colour):
    shown = pixels(kept(tmp_path, saved(image, format)))
    assert is_near((shown.convert("RGB") if shown.mode == "P" else shown).getpixel((5, 0)), colour)


@pytest.mark.parametrize(
    ("mode", "clear", "solid", "format", "options"),
    [
        ("RGBA", (0, 0, 0, 0), (*RED, 255), "PNG", {}),
        ("RGBA", (0, 0, 0, 0), (*RED, 255), "WEBP", {}),
        ("LA", (0, 0), (99, 255), "PNG", {}),
        ("P", BLUE, RED, "PNG", {"transparency": 0}),
        ("RGB", BLUE, RED, "PNG", {"transparency": BLUE}),
        ("L", 7, 99, "PNG", {"transparency": 7}),
        ("I;16", 700, 9900, "PNG", {"transparency": 700}),
    ],
)
def test_transparency_survives(tmp_path, mode, clear, solid, format, options):
    image = Image.new(mode, (2, 1), clear)
    image.putpixel((1, 0), solid)
    alpha = pixels(kept(tmp_path, saved(image, format, **options))).getchannel("A")
    assert list(alpha.tobytes()) == [0, 255]


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(tmp_path, format):
    later = [Image.new("RGB", (80, 60), BLUE)]
    image = pixels(kept(tmp_path, saved(halves(), format, save_all=True, append_images=later)))
    assert is_near(image.getpixel((5, 5)), RED) and not getattr(image, "is_animated", False)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_even_noise_is_kept_within_the_limit(tmp_path, mode):
    noise = Image.frombytes(mode, (900, 900), random.Random(1).randbytes(900 * 900 * len(mode)))
    picture = kept(tmp_path, saved(noise))
    assert len(picture.data) <= limits.KEPT_KILOBYTES * 1000 and pixels(picture).mode == mode
    assert not list(faults({"0" * 32: picture}))


def claiming(side):
    header = b"IHDR" + struct.pack(">II", side, side) + swatch()[24:29]
    return swatch()[:12] + header + struct.pack(">I", zlib.crc32(header)) + swatch()[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (claiming(8001), "more than 64 million pixels"),
        (claiming(10_000), "more than 64 million pixels"),
        (claiming(100_000), "more than 64 million pixels"),
        (swatch() + bytes(30 * 10**6), "larger than 30 MB"),
        (b"", "isn't a PNG, JPEG or WebP"),
        (b"<svg/>", "isn't a PNG, JPEG or WebP"),
        (saved(halves(), "GIF"), "isn't a PNG, JPEG or WebP"),
        (saved(halves((800, 600)), "JPEG")[:-999], "cut short"),
        (saved(halves((800, 600)))[:-999], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_an_error_under_a_key_and_a_warning_in_text(tmp_path, derring, data, cause):
    run = derring("check", game_file(tmp_path, {"a.png": data}, cover="a.png"))
    assert run.code == 1 and "game.yaml:3:8" in run.out and cause in " ".join(run.out.split())
    file = gamefile.read(game_file(tmp_path, intro="See ![it](a.png)"))
    ((severity, line, column, message),) = file.problems
    assert (severity, line, column) == ("warning", 3, 19) and cause in message
    assert file.game.pictures == {}


def test_damage_anywhere_is_never_a_traceback(tmp_path):
    dice, loaded = random.Random(2), set()
    for format in ("PNG", "JPEG", "WEBP") * 80:
        data = bytearray(saved(halves(), format, exif=turned(), icc_profile=SRGB))
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.randrange(256)
        game = gamefile.read(game_file(tmp_path, {"a.png": data}, cover="a.png")).game
        assert game is None or not list(faults(game.pictures))
        loaded.add(game is not None)
    assert loaded == {True, False}


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("NUMBER", 2, "of 2 pictures"),
        ("ALL_MEGAPIXELS", 0.003, "for all of"),
        ("ALL_FILES_MEGABYTES", 0.025, "for all of"),
    ],
)
def test_a_game_has_only_so_many_pictures(tmp_path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)
    files = {f"{number}.png": swatch((number, 0, 0)) + bytes(10_000) for number in range(3)}
    file = gamefile.read(game_file(tmp_path, files, intro="![](0.png) ![](1.png) ![](2.png) ![](0.png)"))
    assert len(file.game.pictures) == 2
    assert [cause in problem.message and "2.png" in problem.message for problem in file.problems] == [True]
