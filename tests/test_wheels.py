"""A first run must find a wheel for everything, since an organiser has no compiler."""

import tomllib

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from tests.support.event_files import PROJECT

LOCKED = tomllib.loads((PROJECT / "uv.lock").read_text("utf-8"))["package"]
# The oldest systems that the README names.
SYSTEMS = {
    ("win32", "AMD64"): ["win_amd64"],
    ("darwin", "arm64"): list(tags.mac_platforms((11, 0), "arm64")),
    ("darwin", "x86_64"): list(tags.mac_platforms((11, 0), "x86_64")),
    ("linux", "x86_64"): [f"manylinux_2_{minor}_x86_64" for minor in range(5, 29)],
}


def needed_by(package, environment):
    for wanted in package.get("dependencies", []):
        if Marker(wanted.get("marker", "python_version > '3'")).evaluate(environment):
            (found,) = (
                one
                for one in LOCKED
                if one["name"] == wanted["name"] and wanted.get("version") in (None, one["version"])
            )
            yield found
            yield from needed_by(found, environment)


@pytest.mark.parametrize("minor", [11, 12, 13, 14])
@pytest.mark.parametrize("system", SYSTEMS, ids="-".join)
def test_everything_that_a_first_run_needs_has_a_wheel(system, minor):
    environment = dict(zip(("sys_platform", "platform_machine"), system, strict=True))
    environment |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], SYSTEMS[system]),
        *tags.compatible_tags((3, minor), platforms=SYSTEMS[system]),
    }

    def has_wheel(package):
        names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
        return any(parse_wheel_filename(name)[3] & usable for name in names)

    (project,) = (package for package in LOCKED if package["name"] == "angrygrams")
    needed = list(needed_by(project, environment))
    assert len(needed) > 20 and {one["name"] for one in needed if not has_wheel(one)} == set()
