"""Unpacks this system's zip, and plays an event in the app as an organiser would."""

import re
import socket
import subprocess
import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from PIL import Image

from scripts.app import archive
from scripts.app.laptop import Laptop
from scripts.served import Client

_SHEET = """<office:document-content
  xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
  xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><office:body><office:spreadsheet>
<table:table table:name="Guests">{}</table:table>
</office:spreadsheet></office:body></office:document-content>"""
_ROW = (
    '<table:table-row><table:table-cell office:value-type="string" office:string-value="{}"/>'
    "</table:table-row>"
)


def main() -> None:
    with TemporaryDirectory(prefix="app zoë ", ignore_cleanup_errors=True) as folder:
        program = archive.unpack(Path(folder))
        assert "Flask" in Path(folder, "Angrygrams/Licences.txt").read_text("utf-8")
        (home := Path(folder, "home")).mkdir()
        with Laptop(home, [str(program)]) as laptop:
            try:
                _evening(laptop)
            finally:
                print(laptop.log().encode("ascii", "replace").decode())
    print(f"{archive.ZIP.name} played an event.")


def _evening(laptop: Laptop) -> None:
    with socket.create_server(("127.0.0.1", laptop.usual_port)):
        began = time.monotonic()
        host = laptop.double_click()
        _get(host, "/host")
        print(f"First page after {time.monotonic() - began:.1f} s")
    assert host.port != laptop.usual_port
    assert laptop.double_click().port == host.port
    _import(host)
    _play(host)
    _look_at_pages(host)
    _print(host)
    laptop.quit(host)

    again = laptop.double_click()
    assert again.port == host.port and again.standings()[1]["total"] == 10
    _use_as_command(laptop)
    _speak_german(again)
    laptop.quit(again)
    assert "Traceback" not in laptop.log()


def _get(client: Client, path: str, kind: str = "text/html") -> bytes:
    reply = client.call(f"GET {path}")
    assert (reply.status, reply.headers.get_content_type()) == (200, kind), (path, reply.headers)
    return reply.content


def _import(host: Client) -> None:
    """One list for each reader that has compiled code or data of its own."""
    with ZipFile(workbook := BytesIO(), "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", "<manifest/>")
        parts.writestr("content.xml", _SHEET.format("".join(map(_ROW.format, ["Name", "Ann"]))))
    for guests in (
        workbook.getvalue(),
        "Name\nZoë Müller\n".encode("cp1252"),
        b"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Cy Sample\r\nEND:VCARD\r\n",
    ):
        reply = host.call("POST /api/guests", guests)
        assert reply.status == 201 and reply.json["added"] == 1, reply.text


def _play(host: Client) -> None:
    phone = Client(host.port)
    phone.do("POST /api/players", name="Дина", this_phone=True)
    host.do("POST /api/rounds", theme="Things you find in the sea")
    host.do("GET /api/check?word=whale&round=1")
    assert host.score(1, 1, "whale", themed=True)["points"] == 10
    _get(phone, "/me")
    assert b'"sid"' in _get(phone, "/socket.io/?EIO=4&transport=polling", "text/plain")
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/finish")


def _look_at_pages(host: Client) -> None:
    pages = b"".join(_get(host, path) for path in ("/host", "/wall", "/scorer", "/print", "/jam"))
    for ending, kind in {"css": "text/css", "js": "text/javascript"}.items():
        paths = set(re.findall(rf'"(/[\w/.+-]+\.{ending})"', pages.decode()))
        assert paths
        for path in paths:
            _get(host, path, kind)
    for font in re.findall(r"/fonts/[\w.-]+", host.call("GET /static/fonts/fonts.css").text):
        assert host.call(f"GET {font}").status == 200, font


def _print(host: Client) -> None:
    Image.new("RGB", (64, 64), "teal").save(logo := BytesIO(), "JPEG")
    assert host.call("PUT /api/logo", logo.getvalue()).status == 200
    host.do("POST /api/print", players=8)
    kit = ZipFile(BytesIO(host.call("GET /print/angrygrams-kit.zip").content))
    assert any(name.endswith(".pdf") for name in kit.namelist())
    assert _get(host, "/print/letters.png", "image/png").startswith(b"\x89PNG")
    assert _get(host, "/api/export?format=pdf", "application/pdf").startswith(b"%PDF")
    workbook = ZipFile(BytesIO(host.call("GET /api/export?format=xlsx").content))
    assert "Дина" in workbook.read("xl/sharedStrings.xml").decode()


def _speak_german(host: Client) -> None:
    host.do("POST /api/events")
    host.do("PATCH /api/plan", language="de")
    assert host.do("GET /api/check?word=LIEBE")["status"] == "word"
    assert "Runde" in host.call("GET /host").text and b'"messages"' in _get(host, "/scorer")


def _use_as_command(laptop: Laptop) -> None:
    export = [*laptop.app, "export", str(laptop.folder / "event.angrygrams")]
    done = subprocess.run(export, env=laptop.environment, input=b"", capture_output=True)
    assert "Дина".encode() in done.stdout, done
    assert laptop.launch("--version").wait(60) == 0
    assert laptop.launch("export", "missing.angrygrams").wait(60) == 1
    assert "missing.angrygrams" in laptop.problem()


if __name__ == "__main__":
    main()
