"""Reads PDFs back: their words, their shapes in millimetres, and their QR codes."""

import pypdfium2
import zxingcpp
from PIL import ImageOps

MM = 72 / 25.4


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def text(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def big_letters(page, over=20):
    """Each letter more than `over` mm high, with its box in mm: left, bottom, right, top."""
    chars = page.get_textpage()
    boxes = [(chars.get_text_range(n, 1), chars.get_charbox(n)) for n in range(chars.count_chars())]
    return [(c, [side / MM for side in box]) for c, box in boxes if box[3] - box[1] > over * MM]


def picture(page, per_mm=4):
    return page.render(scale=per_mm / MM, grayscale=True).to_pil().convert("L")


def codes(image):
    """What each QR code says, and its width in pixels."""
    found = zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)
    return {code.text: code.position.top_right.x - code.position.top_left.x for code in found}


def margins(page):
    image = picture(page)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return [side / 4 for side in (left, top, image.width - right, image.height - bottom)]


def cut_lines(page):
    """The places of lines that span the grid: the upright ones, then the level ones."""
    upright, level = [], []
    for shape in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = (side / MM for side in shape.get_bounds())
        if right - left < 1 and top - bottom > 239:
            upright.append((left + right) / 2)
        elif top - bottom < 1 and right - left > 179:
            level.append((bottom + top) / 2)
    return sorted(upright), sorted(level)
