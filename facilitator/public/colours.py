"""Keeps the organiser's accent colour readable, on the dark screens and the light wall."""

import colorsys

# The lightest of the dark grounds and the darkest of the light, as in base.css and wall.css.
DARK_GROUND, LIGHT_GROUND = "#3a2a6b", "#e0d0ff"
_READABLE = 4.5  # WCAG's least contrast for text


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
