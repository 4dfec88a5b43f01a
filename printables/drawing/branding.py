"""What makes a sheet one event's own. Its logo is embedded once, however often it is drawn."""

from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from printables.drawing.page import ANCHOR, INK, Align, Page
from printables.drawing.plate import needs_plate


@dataclass(frozen=True)
class Branding:
    title: str = ""
    logo: bytes = field(default=b"", repr=False)  # a PNG
    date: str = ""  # as it is to be printed


UNBRANDED = Branding()


def draw_logo(
    page: Page, png: bytes, box: tuple[float, float, float, float], align: Align = "centre"
) -> None:
    """As large as fits `box`: x, y, width and height."""
    name, picture, pale = _read(png)
    canvas, (x, y, room, headroom) = page.canvas, box
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, 1, 1)
        canvas.drawImage(ImageReader(picture), 0, 0, 1, 1, mask="auto")
        canvas.endForm()
    pad = headroom * 0.08 if pale else 0
    scale = min((room - 2 * pad) / picture.width, (headroom - 2 * pad) / picture.height)
    width, height = picture.width * scale, picture.height * scale
    x += pad + ANCHOR[align] * (room - 2 * pad - width)
    y += (headroom - height) / 2
    if pale:
        page.box(x - pad, y - pad, width + 2 * pad, height + 2 * pad, radius=pad, fill=INK)
    with page.moved(x, y + height):
        canvas.scale(width, height)
        canvas.doForm(name)


@lru_cache(maxsize=1)
def _read(png: bytes) -> tuple[str, Image.Image, bool]:
    """Its name in the PDF, its pixels, and whether it was made for a dark background."""
    picture = Image.open(BytesIO(png)).convert("RGBA")
    return f"logo{sha256(png).hexdigest()[:12]}", picture, needs_plate(picture)
