"""The licences of everything in the app, as one text."""

import re
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from scripts.app.archive import PROJECT

_LICENCE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b", re.IGNORECASE)
_CODE = (".py", ".pyc")
_WITH_PYTHON = """Depending on the system: OpenSSL (Apache-2.0), SQLite (public domain),
zlib (Zlib), bzip2 (bzip2-1.0.6), liblzma (0BSD), libffi and Expat (MIT), mpdecimal (BSD-2-Clause),
libuuid (BSD-3-Clause), and the compiler's runtime: GCC's (GPL-3.0 with the runtime library
exception) or Microsoft's redistributable one."""


def text() -> str:
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = [path for home in homes for path in Path(home).glob("LICENSE*.txt")]
    notices = sorted((PROJECT / "facilitator").rglob("NOTICE*"))
    sections = [_section(f"Python {sys.version.split()[0]}", python)]
    sections.append(_section("Word data, and the screens' fonts", notices))
    sections.append(_section("Libraries that come with Python", [], _WITH_PYTHON))
    # PyInstaller's loader is part of the app, though its dependencies are not.
    packages = _needed_by("angrygrams", {}) | {"pyinstaller": distribution("pyinstaller")}
    sections += [_package(packages[name]) for name in sorted(packages)]
    return "Angrygrams includes the following, each under its own licence.\n" + "".join(sections)


def _needed_by(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    for needed in map(Requirement, distribution(name).requires or []):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            package = distribution(needed.name)
            if found.setdefault(package.name.lower(), package) is package:
                _needed_by(needed.name, found)
    return found


def _package(package: Distribution) -> str:
    named = [f for f in package.files or [] if _LICENCE.search(str(f)) and f.suffix not in _CODE]
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    title = f"{package.name} {package.version}"
    return _section(title, [Path(file.locate()) for file in named], *stated or [])


def _section(title: str, files: list[Path], *stated: str) -> str:
    texts = [*stated, *(file.read_text("utf-8", "replace") for file in files)]
    if not texts:
        sys.exit(f"Found no licence for {title}.")
    return f"\n{'=' * 79}\n{title}\n{'=' * 79}\n\n" + "\n\n".join(texts) + "\n"
