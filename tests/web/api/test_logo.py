import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from facilitator.public.look import reencode
from printables.drawing.plate import needs_plate

GREY, DARK, CLEAR = (128, 128, 128, 255), (32, 32, 32, 255), None


def png(depth, kind, row, **chunks):
    """Three pixels in a row, in forms that Pillow cannot write."""
    head = struct.pack(">IIBBBBB", 3, 1, depth, kind, 0, 0, 0)
    parts = {"IHDR": head, **chunks, "IDAT": zlib.compress(b"\0" + row), "IEND": b""}
    named = ((name.encode() + data, len(data)) for name, data in parts.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", size) + data + struct.pack(">I", zlib.crc32(data)) for data, size in named
    )


def deep(*values):
    return struct.pack(f">{len(values)}H", *values)


def saved(picture, kind="PNG"):
    picture.save(file := BytesIO(), kind)
    return file.getvalue()


MID, LOW, FULL = 0x8040, 0x2010, 0xFFFF
PALETTE = bytes([128] * 3 + [9] * 3 + [32] * 3)
KINDS = {
    "16-bit grey": (png(16, 0, deep(MID, LOW, LOW)), DARK),
    "16-bit grey, one clear": (png(16, 0, deep(MID, FULL, LOW), tRNS=deep(FULL)), CLEAR),
    "16-bit grey and alpha": (png(16, 4, deep(MID, FULL, 0, 0, LOW, FULL)), CLEAR),
    "16-bit RGB": (png(16, 2, deep(*[MID] * 3, *[LOW] * 6)), DARK),
    "16-bit RGB, one clear": (
        png(16, 2, deep(*[MID] * 3, *[FULL] * 3, *[LOW] * 3), tRNS=deep(*[FULL] * 3)),
        CLEAR,
    ),
    "16-bit RGBA": (png(16, 6, deep(*[MID] * 3, FULL, *[0] * 4, *[LOW] * 3, FULL)), CLEAR),
    "grey and alpha": (png(8, 4, bytes([128, 255, 0, 0, 32, 255])), CLEAR),
    "palette, one clear": (png(8, 3, bytes([0, 1, 2]), PLTE=PALETTE, tRNS=b"\xff\0"), CLEAR),
}


@pytest.mark.parametrize(("data", "middle"), KINDS.values(), ids=KINDS)
def test_every_kind_of_png_keeps_its_shades(data, middle):
    kept = Image.open(BytesIO(reencode(data)))
    pixels = [kept.getpixel((x, 0)) for x in range(3)]
    assert [pixel if pixel[3] else CLEAR for pixel in pixels] == [GREY, middle, DARK]


def test_a_cmyk_jpeg_keeps_its_colour():
    kept = reencode(saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG"))
    assert Image.open(BytesIO(kept)).getpixel((4, 4)) == pytest.approx((255, 0, 0, 255), abs=3)


def mark(disc, bar, ground=None):
    picture = Image.new("RGBA", (300, 100), ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, 99, 99), disc)
    pen.ellipse((30, 30, 69, 69), "white")
    pen.rectangle((120, 40, 299, 60), bar)
    return picture


@pytest.mark.parametrize(
    ("logo", "plated"),
    [
        (mark("white", "white"), True),
        (mark("red", "white"), True),
        (mark("navy", "navy"), False),
        (mark("white", "black"), False),
        (mark("navy", "navy", ground="white"), False),
    ],
)
def test_only_a_logo_that_white_would_swallow_gets_a_plate(logo, plated):
    assert needs_plate(logo) is plated


def test_a_white_logo_is_served_on_its_plate(host):
    host.call("PUT /api/logo", saved(mark("white", "white")))
    shown = Image.open(BytesIO(host.call("GET /logo.png").content))
    on_white = Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown).convert("L")
    assert on_white.getpixel((250, 20)) < 40 and on_white.getpixel((250, 62)) == 255
