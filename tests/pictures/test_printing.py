import pypdfium2
import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from derring import gamefile
from derring.publish.booklet import booklet
from tests.booklet.reading import flat, pages
from tests.pictures.files import BLUE, RED, game_file, halves, is_near, saved, swatch

SIZES = {"tall.png": (200, 1600), "wide.png": (1600, 200), "square.png": (1600, 1600)}
FILES = {name: swatch(size=size) for name, size in SIZES.items()}
SIX = " ".join(["![a](square.png)"] * 6)
INTRO = f"""*Before ![a](tall.png) after.* ![Lost](none.png)

- {SIX}

> ![a](wide.png)

# Head ![a](square.png)

| Who | Face |
| - | - |
| Oda | ![a long description](tall.png) |
"""


def bounds_on_the_page(image):
    bounds, holder = image.get_bounds(), image.container
    while holder:
        bounds, holder = holder.get_matrix().on_rect(*bounds), holder.container
    return bounds


def placed(pdf):
    """Each picture's shape, and whether it lies within its page."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            for each in page.get_objects([FPDF_PAGEOBJ_IMAGE]):
                left, bottom, right, top = bounds_on_the_page(each)
                margin = min(left, bottom, page.get_width() - right, page.get_height() - top)
                yield round((right - left) / (top - bottom), 3), margin > 30


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_no_picture_is_lost_stretched_or_off_its_page(tmp_path, paper):
    game = gamefile.load(game_file(tmp_path, FILES, cover="tall.png", intro=INTRO))
    pdf = booklet(game, paper).pdf
    assert list(placed(pdf)) == [(shape, True) for shape in (0.125, 0.125, *[1] * 6, 8, 1, 0.125)]
    assert "Before after. [Picture: Lost]" in flat(*pages(pdf, 50))


def see_through():
    image = halves().convert("RGBA")
    image.putpixel((0, 0), (0, 0, 0, 0))
    return image


@pytest.mark.parametrize(
    "data",
    [saved(halves()), saved(halves().quantize()), saved(halves(), "JPEG"), saved(see_through())],
    ids=["PNG", "palette", "JPEG", "transparent"],
)
def test_every_kind_of_picture_prints_in_its_colours(tmp_path, data):
    game = gamefile.load(game_file(tmp_path, {"a.png": data}, cover="a.png"))
    with pypdfium2.PdfDocument(booklet(game, only=["cover"]).pdf) as document:
        page = document[0]
        (image,) = page.get_objects([FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = bounds_on_the_page(image)
        drawn, middle = page.render().to_pil().convert("RGB"), page.get_height() - (bottom + top) / 2
        assert is_near(drawn.getpixel((left + 10, middle)), RED)
        assert is_near(drawn.getpixel((right - 10, middle)), BLUE)


def test_the_command_prints_the_cover(tmp_path, derring):
    path = game_file(tmp_path, FILES, cover="wide.png")
    assert derring("print", path, "--only", "cover", "-o", tmp_path / "a.pdf").code == 0
    assert list(placed(tmp_path / "a.pdf")) == [(8, True)]


def test_a_game_without_its_pictures_prints_their_descriptions(tmp_path):
    game = gamefile.load(game_file(tmp_path, FILES, cover="wide.png", intro="![The inn](wide.png)"))
    assert "[Picture: The inn]" in flat(*pages(booklet(game.without_pictures()).pdf))
