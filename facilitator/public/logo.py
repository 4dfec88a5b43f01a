"""Takes in the organiser's logo. Only its pixels are kept, never the file as it came."""

from io import BytesIO
from typing import TYPE_CHECKING

from facilitator.languages import _
from facilitator.refusal import BadInput, TooLarge

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LIMIT = 5 * 1024**2
_MOST_PIXELS = 50_000_000
_KEPT_SIZE = (900, 450)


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
