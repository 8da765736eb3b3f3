"""Pictures for a venue to show."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Paint = Callable[[float, float], tuple[int, int, int, int]]


def png_chunk(body: bytes) -> bytes:
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def png(width: int, height: int, rows: bytes, depth: int = 8, kind: int = 6) -> bytes:
    heading = b"IHDR" + struct.pack(">IIBB3x", width, height, depth, kind)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        map(png_chunk, (heading, b"IDAT" + zlib.compress(rows), b"IEND")))


def write_png(path: Path, paint: Paint, width: int = 16, height: int = 12) -> Path:
    """`paint` gives red, green, blue and alpha at a point, from 0 to 1 each way."""
    rows = b"".join(b"\0" + b"".join(bytes(paint(x / width, y / height)) for x in range(width))
                    for y in range(height))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png(width, height, rows))
    return path


def read_shot(path: Path) -> Callable[[float, float], tuple[int, ...]]:
    """The colour at a point of a screenshot, whose rows have no filter."""
    data, at, packed = path.read_bytes(), 8, b""
    width, height = struct.unpack_from(">II", data, 16)
    while at < len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    rows = zlib.decompress(packed)

    def colour(x: float, y: float) -> tuple[int, ...]:
        row = int(y * height) * (3 * width + 1)
        assert rows[row] == 0
        return tuple(rows[row + 1 + 3 * int(x * width):][:3])
    return colour


def jpeg(width: int, height: int, markers: bytes = b"") -> bytes:
    """A grey one, whose blocks take two bits each. `markers` stand before the picture."""
    def segment(kind: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, kind, len(body) + 2) + body

    one_code = b"\1" + bytes(16)
    return b"".join((b"\xFF\xD8", markers, segment(0xDB, b"\0" + b"\1" * 64),
                     segment(0xC0, struct.pack(">BHH4B", 8, height, width, 1, 1, 0x11, 0)),
                     segment(0xC4, b"\0" + one_code + b"\x10" + one_code),
                     segment(0xDA, b"\1\1\0\0\x3F\0"),
                     bytes((width // 8 + 1) * (height // 8 + 1) // 4 + 1), b"\xFF\xD9"))
