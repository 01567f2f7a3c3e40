"""Knowing a PNG that is already as a game keeps it, which spares loading Pillow and compressing it again."""

import struct
import zlib
from typing import NamedTuple

from derring.game.picture import Picture
from derring.pictures import limits

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# By colour type: RGB, a palette, and RGBA.
_CHANNELS = {2: 3, 3: 1, 6: 4}
_LAST_FILTER = 4


class Parts(NamedTuple):
    width: int
    height: int
    channels: int
    palette: bytes
    compressed: bytes


def as_it_is(data: bytes) -> Picture | None:
    """None unless it is plain, whole and small enough."""
    png = parts(data) if len(data) <= limits.KEPT_KILOBYTES * 1000 else None
    if png is None or max(png.width, png.height) > limits.SIDE or not _is_whole(png):
        return None
    return Picture("image/png", png.width, png.height, data)


def parts(data: bytes) -> Parts | None:
    """None unless it is a PNG of 8 bits that isn't interlaced, and holds nothing but its pixels."""
    try:
        (first, header), *body, last = _chunks(data)
        width, height, bits, colours, methods = struct.unpack(">IIBB3s", header)
    except (struct.error, ValueError):
        return None
    if (first, bits, methods, last) != (b"IHDR", 8, bytes(3), (b"IEND", b"")) or colours not in _CHANNELS:
        return None
    palette = b""
    if _CHANNELS[colours] == 1:
        if not body or body[0][0] != b"PLTE" or len(body[0][1]) not in range(3, 3 * 256 + 1, 3):
            return None
        _, palette = body.pop(0)
    if not width or not height or any(kind != b"IDAT" for kind, _ in body):
        return None
    return Parts(width, height, _CHANNELS[colours], palette, b"".join(content for _, content in body))


def _chunks(data: bytes) -> list[tuple[bytes, bytes]]:
    if not data.startswith(_SIGNATURE):
        raise ValueError("It isn't a PNG.")
    chunks, at = [], len(_SIGNATURE)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        content, checksum = struct.unpack_from(f">{length}sI", data, at + 8)
        if zlib.crc32(kind + content) != checksum:
            raise ValueError("A chunk is damaged.")
        chunks.append((kind, content))
        at += length + 12
    return chunks


def _is_whole(png: Parts) -> bool:
    # Each row starts with the number of its filter.
    row, inflater = 1 + png.width * png.channels, zlib.decompressobj()
    try:
        rows = inflater.decompress(png.compressed, row * png.height + 1)
    except zlib.error:
        return False
    ends_there = inflater.eof and not inflater.unused_data and len(rows) == row * png.height
    return ends_there and max(rows[::row]) <= _LAST_FILTER
