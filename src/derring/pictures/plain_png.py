"""Knowing a PNG that is already as a game keeps it, which spares loading Pillow and compressing it again."""

import struct
import zlib

from derring.game.picture import Picture
from derring.pictures import limits

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# By colour type: RGB, a palette, and RGBA.
_BYTES_A_PIXEL = {2: 3, 3: 1, 6: 4}
_PALETTE, _LAST_FILTER = 3, 4


def as_it_is(data: bytes) -> Picture | None:
    """None unless it is whole, small enough, of 8 bits, not interlaced, and holds nothing but its pixels."""
    if len(data) > limits.KEPT_KILOBYTES * 1000 or not data.startswith(_SIGNATURE):
        return None
    try:
        return _from_chunks(data, _chunks(data))
    except (struct.error, zlib.error, ValueError):
        return None


def _chunks(data: bytes) -> list[tuple[bytes, bytes]]:
    chunks, at = [], len(_SIGNATURE)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        content, checksum = struct.unpack_from(f">{length}sI", data, at + 8)
        if zlib.crc32(kind + content) != checksum:
            raise ValueError("The chunk is damaged.")
        chunks.append((kind, content))
        at += length + 12
    return chunks


def _from_chunks(data: bytes, chunks: list[tuple[bytes, bytes]]) -> Picture | None:
    (first, header), *body, last = chunks
    width, height, bits, colours, methods = struct.unpack(">IIBB3s", header)
    if (first, bits, methods, last) != (b"IHDR", 8, bytes(3), (b"IEND", b"")):
        return None
    if colours not in _BYTES_A_PIXEL or min(width, height) < 1 or max(width, height) > limits.SIDE:
        return None
    if colours == _PALETTE:
        (kind, palette), *body = body
        if kind != b"PLTE" or len(palette) not in range(3, 3 * 256 + 1, 3):
            return None
    if any(kind != b"IDAT" for kind, _ in body):
        return None
    # Each row starts with the number of its filter.
    row, inflater = 1 + width * _BYTES_A_PIXEL[colours], zlib.decompressobj()
    rows = inflater.decompress(b"".join(content for _, content in body), row * height + 1)
    is_whole = inflater.eof and not inflater.unused_data and len(rows) == row * height
    if not is_whole or max(rows[::row]) > _LAST_FILTER:
        return None
    return Picture("image/png", width, height, data)
