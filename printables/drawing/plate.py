"""A logo that was drawn for a dark background gets one, wherever it is put on white."""

from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

_PALE, _DARK = 215, 60  # of 255: lost on white, and lost on the plate
_COLOUR = "#17141c"
_MOST_LOST = 0.2  # of the outline


def needs_plate(picture: Image.Image) -> bool:
    """Judged by what borders the see-through parts, since white inside a dark shape shows."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 32))
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5)))
    shades = picture.convert("L").histogram(outline if outline.getbbox() else solid)
    lost_on_white, lost_on_plate = sum(shades[_PALE:]), sum(shades[:_DARK])
    is_see_through = picture.getchannel("A").getextrema() != (255, 255)
    return is_see_through and lost_on_white > max(lost_on_plate, _MOST_LOST * sum(shades))


def for_white(png: bytes) -> bytes:
    picture = Image.open(BytesIO(png)).convert("RGBA")
    if not needs_plate(picture):
        return png
    margin = max(2, min(picture.size) // 8)
    picture = ImageOps.expand(picture, margin)
    plate = Image.new("RGBA", picture.size)
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), margin, _COLOUR)
    Image.alpha_composite(plate, picture).save(plated := BytesIO(), "PNG", compress_level=1)
    return plated.getvalue()
