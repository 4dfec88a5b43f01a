"""Takes in the organiser's logo. Only its pixels are kept, never the file as it came."""

from io import BytesIO

from facilitator.refusal import BadInput, TooLarge
from printables.wording import _

LIMIT = 5 * 1024**2
_MOST_PIXELS = 50_000_000
_KEPT_SIZE = (900, 450)


def reencode(data: bytes) -> bytes:
    """As a PNG."""
    from PIL import Image, ImageOps  # the server itself never needs Pillow

    too_large = TooLarge("too_large", _("That picture is over the limit of 50 megapixels."))
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as given:
            if given.width * given.height > _MOST_PIXELS:
                raise too_large
            given.draft(None, (max(_KEPT_SIZE),) * 2)
            picture = ImageOps.exif_transpose(given).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput("unreadable_logo", _("That is not a whole PNG or JPEG picture.")) from error
    picture = picture.crop(picture.getbbox())  # without any see-through margin
    picture.thumbnail(_KEPT_SIZE)
    picture.info.clear()
    picture.save(kept := BytesIO(), "PNG", optimize=True)
    return kept.getvalue()
