"""The app's zip. On macOS only `ditto` keeps a bundle's links, and so its signature."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parent.parent.parent
MAC = sys.platform == "darwin"
SYSTEM = "macOS" if MAC else platform.system()
ZIP = PROJECT / "dist" / f"Angrygrams-{SYSTEM}-{platform.machine().lower()}.zip"
_PROGRAMS = {
    "macOS": "Angrygrams.app/Contents/MacOS/Angrygrams",
    "Windows": "Angrygrams.exe",
    "Linux": "Angrygrams",
}


def pack(folder: Path) -> None:
    ZIP.parent.mkdir(exist_ok=True)
    if MAC:
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, ZIP], check=True)
    else:
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", folder.parent, folder.name)


def unpack(into: Path) -> Path:
    """Gives the program."""
    program = into / "Angrygrams" / _PROGRAMS[SYSTEM]
    if MAC:
        subprocess.run(["ditto", "-x", "-k", ZIP, into], check=True)
    else:
        shutil.unpack_archive(ZIP, into)
        program.chmod(0o755)  # Python ignores the zip's permissions
    return program
