"""A kit as the print page offers it: each PDF, a picture of its first page, and all in one."""

from dataclasses import dataclass, replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from facilitator.printing.details import Details
from facilitator.printing.order import Kit, Order

WHOLE_KIT = "angrygrams-kit.zip"


@dataclass(frozen=True)
class Bundle:
    kit: Kit
    files: dict[str, bytes]
    order: Order  # less its Wi-Fi password
    details: Details
    to_laptop: bool  # its codes led to the address that the laptop had


def make_bundle(order: Order, details: Details, to_laptop: bool) -> Bundle:
    # Imported here because only the process that renders needs them, never the server.
    import pypdfium2

    from facilitator.printing.kit import make_kit

    kit, archive = make_kit(order), BytesIO()
    files: dict[str, bytes] = {}
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for sheet in kit.sheets:
            zipped.writestr(f"{sheet.name}.pdf", sheet.pdf)
            picture = BytesIO()
            with pypdfium2.PdfDocument(sheet.pdf) as document:
                document[0].render(scale=480 / document[0].get_width()).to_pil().save(
                    picture, "PNG"
                )
            files |= {f"{sheet.name}.pdf": sheet.pdf, f"{sheet.name}.png": picture.getvalue()}
    files[WHOLE_KIT] = archive.getvalue()
    return Bundle(kit, files, replace(order, wifi_password=""), details, to_laptop)
