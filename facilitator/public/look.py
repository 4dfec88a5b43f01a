"""The organiser's logo, of which only the pixels are kept, and an accent that can be read."""

import colorsys
from io import BytesIO
from typing import TYPE_CHECKING

from facilitator.languages import _
from facilitator.refusal import BadInput, TooLarge

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LIMIT = 5 * 1024**2
_MOST_PIXELS = 50_000_000
_KEPT_SIZE = (900, 450)
# The lightest of the dark grounds and the darkest of the light, as in base.css and wall.css.
DARK_GROUND, LIGHT_GROUND = "#3a2a6b", "#e0d0ff"
_READABLE = 4.5  # WCAG's least contrast for text


def reencode(data: bytes) -> bytes:
    """As a PNG."""
    from PIL import Image, ImageOps  # only the process that does this needs them

    too_large = TooLarge("too_large", _("That picture is over the limit of 50 megapixels."))
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as given:
            if given.width * given.height > _MOST_PIXELS:
                raise too_large
            given.draft(None, (max(_KEPT_SIZE),) * 2)
            picture = _as_rgba(ImageOps.exif_transpose(given))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput("unreadable_logo", _("That is not a whole PNG or JPEG picture.")) from error
    picture = picture.crop(picture.getbbox())  # without any see-through margin
    picture.thumbnail(_KEPT_SIZE)
    picture.info.clear()
    picture.save(kept := BytesIO(), "PNG", optimize=True)
    return kept.getvalue()


def _as_rgba(picture: "Picture") -> "Picture":
    """Pillow would clip 16-bit grey to white, where it should scale it."""
    if picture.mode != "I;16":
        return picture.convert("RGBA")
    deep, clear = picture.convert("I"), picture.info.get("transparency")
    shades = range(2**16)
    scaled = deep.point([shade >> 8 for shade in shades], "L")
    scaled.putalpha(deep.point([255 * (shade != clear) for shade in shades], "L"))
    return scaled.convert("RGBA")


def readable_on(ground: str, colour: str) -> str:
    """The same hue, made as little lighter or darker as it takes."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    step = 0.01 if _luminance(ground) < 0.2 else -0.01
    while contrast(ground, colour) < _READABLE:
        lightness = min(1, max(0, lightness + step))
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        colour = "#" + bytes(round(channel * 255) for channel in channels).hex()
    return colour


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
