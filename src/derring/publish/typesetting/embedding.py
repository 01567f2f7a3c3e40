"""Pictures as files for Typst.

Typst holds each picture unpacked, and takes longer to compress a PNG again than to set a booklet. But it
copies a PDF's page as it is, and a PDF can hold an opaque PNG's or a JPEG's bytes as they are.
"""

from derring.game.picture import Picture
from derring.pictures import plain_png

_PREDICTED = "/Filter /FlateDecode /DecodeParms << /Predictor 15 /Colors {} /Columns {} >>"


def as_a_file(picture: Picture) -> tuple[str, bytes]:
    """Its suffix and its content."""
    if picture.media_type == "image/jpeg":
        return "pdf", _one_page(picture, "/ColorSpace /DeviceRGB /Filter /DCTDecode", picture.data)
    png = plain_png.parts(picture.data)
    if png is None or png.channels == 4:
        return picture.media_type.removeprefix("image/"), picture.data
    colours = "/DeviceRGB"
    if png.palette:
        colours = f"[/Indexed /DeviceRGB {len(png.palette) // 3 - 1} <{png.palette.hex()}>]"
    coding = f"/ColorSpace {colours} {_PREDICTED.format(png.channels, picture.width)}"
    return "pdf", _one_page(picture, coding, png.compressed)


def _one_page(picture: Picture, coding: str, pixels: bytes) -> bytes:
    width, height = picture.width, picture.height
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 %d %d] /Contents 4 0 R " % (width, height)
        + b"/Resources << /XObject << /Picture 5 0 R >> >> >>",
        _stream("", b"%d 0 0 %d 0 0 cm /Picture Do" % (width, height)),
        _stream(f"/Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 {coding}", pixels),
    ]
    file, places = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        places += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    count = len(objects) + 1
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (count, len(file))
    return file + b"xref\n0 %d\n" % count + places + trailer


def _stream(keys: str, content: bytes) -> bytes:
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (keys.encode(), len(content), content)
