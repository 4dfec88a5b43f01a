# What PyInstaller puts in the app. A folder, since a single file would unpack at every start.
import sys
from importlib.metadata import version
from pathlib import Path

import pymupdf_fonts
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

project = Path(SPECPATH).parent.parent
fonts = ["fontpkg_atkinson_hyperlegible", "fontpkg_lilita_one"]
datas = [(project / "templates", "facilitator/templates"), *copy_metadata("angrygrams")]
for package in ["facilitator", "printables", *fonts]:
    datas += collect_data_files(package)

# A job names its module in a pickle, and compiled modules hide their imports.
hidden = ["engineio.async_drivers.gevent"]
for package in ["facilitator", "printables", "wakepy", "zeroconf"]:
    hidden += collect_submodules(package)

unused = ["tkinter", "readline", "setuptools", "PIL._avif", "PIL._imagingtk"]
unused += [
    f"pymupdf_fonts.{font.stem}"
    for font in Path(pymupdf_fonts.__file__).parent.glob("[A-Z]*.py")
    if font.stem != "FiraGO_Bold"
]

found = Analysis(
    [project / "scripts/app/entry.py"],
    pathex=[str(project)],
    datas=datas,
    hiddenimports=hidden,
    excludes=unused,
    module_collection_mode={"zeroconf": "py"},  # the LGPL asks that it can be replaced
)
linux = sys.platform == "linux"
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name="Angrygrams", console=linux
)
folder = COLLECT(program, found.binaries, found.datas, name="Angrygrams")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Angrygrams.app",
        bundle_identifier="org.angrygrams.app",
        version=version("angrygrams"),
        info_plist={
            "LSUIElement": True,  # it has no window, so no place in the Dock
            "NSLocalNetworkUsageDescription": "Phones and tablets join the game over your Wi-Fi.",
        },
    )
