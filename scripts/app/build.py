"""Builds the app for this system, as a zip in dist/."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from scripts.app import archive, notices

_MOST_MB = 60


def main() -> None:
    work = archive.PROJECT / "build" / archive.SYSTEM
    shutil.rmtree(work, ignore_errors=True)
    archive.ZIP.unlink(missing_ok=True)  # or a failed build would leave the last one to be tested
    licences = notices.text()
    spec = Path(__file__).with_name("angrygrams.spec")
    places = [f"--workpath={work}", f"--distpath={work / 'made'}"]
    PyInstaller.__main__.run([str(spec), *places, "--log-level=WARN"])
    folder = work / "made/Angrygrams"
    if archive.MAC:  # the bundle has its own copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(work / "made/Angrygrams.app", folder)
    (folder / "Licences.txt").write_text(licences, "utf-8")
    archive.pack(folder)
    size = archive.ZIP.stat().st_size / 1e6
    print(f"{archive.ZIP.name}: {size:.1f} MB")
    if size >= _MOST_MB:
        sys.exit(f"The app should be under {_MOST_MB} MB.")


if __name__ == "__main__":
    main()
