"""What Windows and macOS do differently, as far as it can be shown on any system."""

import mimetypes
import sys
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.refusal import BadInput
from facilitator.storage import files
from facilitator.web.app import create_app


def test_files_keep_their_type_whatever_the_registry_says(tmp_path):
    wanted = {
        "shared/css/base.css": "text/css",
        "wall/wall.js": "text/javascript",
        "icon.svg": "image/svg+xml",
    }
    for name in wanted:
        mimetypes.add_type("text/plain", name[name.index(".") :])
    with closing(Serving(tmp_path / "event")) as serving:
        browser = create_app(serving, Network("127.0.0.1", 1, None)).test_client()
        assert {name: browser.get(f"/static/{name}").mimetype for name in wanted} == wanted


@pytest.mark.parametrize("shared", [r"\\office\party\e.angrygrams", r"\\?\UNC\office\party\e"])
def test_a_network_drive_is_called_that_and_not_damaged(shared):
    with pytest.raises(BadInput, match="network drive") as refusal:
        files.require_local(PureWindowsPath(shared))
    assert "damaged" not in refusal.value.message
    for local in (r"C:\party\e", r"\\?\C:\party\e"):
        files.require_local(PureWindowsPath(local))


def test_a_mac_is_told_to_write_a_backup_right_through(tmp_path, monkeypatch):
    asked = []
    mac = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, request: asked.append(request))
    with closing(Serving(tmp_path / "event")) as serving, monkeypatch.context() as on_a_mac:
        on_a_mac.setattr(sys, "platform", "darwin")
        on_a_mac.setitem(sys.modules, "fcntl", mac)
        serving.real.copy_to(tmp_path / "backup")
    assert asked == [51, 51]  # the file, and its folder
