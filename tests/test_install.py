import os
import re
import shutil
import subprocess

import pytest

from scripts.served import Served
from tests.support.event_files import PROJECT

pytestmark = pytest.mark.process

STATIC = PROJECT / "facilitator/static"
UV = os.environ.get("UV") or shutil.which("uv")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, PROJECT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    copy = folder / "repository"
    unwanted = shutil.ignore_patterns(".git", ".venv", ".tools", "node_modules", ".*_cache")
    shutil.copytree(PROJECT, copy, ignore=unwanted)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git",
        "-c",
        "user.name=Sample",
        "-c",
        "user.email=s@example.org",
        "commit",
        "-m",
        "Copy",
        cwd=copy,
    )
    return f"git+{copy.as_uri()}"


@pytest.mark.skipif(not (UV and shutil.which("git")), reason="needs uv and git: use scripts/test")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_every_page_and_asset(tmp_path, source):
    run(UV, "venv", "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "env", source(tmp_path), cwd=tmp_path)
    assert {p.parent.name for p in tmp_path.glob("env/**/py.typed")} >= {
        "facilitator",
        "printables",
    }
    program = next(tmp_path.glob("env/*/angrygrams*"))
    assets = [
        f"/static/{p.relative_to(STATIC).as_posix()}" for p in STATIC.rglob("*") if p.is_file()
    ]
    fonts = re.findall(r'url\("(.*?)"\)', (STATIC / "fonts/fonts.css").read_text("utf-8"))
    with Served(tmp_path / "event", command=[str(program)]) as served:
        host = served.host
        host.do("POST /api/players", name="Ann", this_phone=True)
        code = host.do("POST /api/jam/tables", length=5)["code"]
        host.do("POST /api/rounds")
        assert host.do("GET /api/check?word=whale&round=1")["fits"]
        host.do("PATCH /api/plan", language="de")
        assert host.do("GET /api/check?word=LIEBE")["status"] == "word"
        assert "Runde" in host.call("GET /host").text
        assert host.do("POST /api/print", sheets=["rules"])["pages"] == 3
        pages = ["/", "/wall", "/me", "/scorer", "/host", "/print", "/jam", f"/jam/{code}"]
        assert served.guest().call("GET /join").status == 200
        assert len(fonts) == 6
        assert [
            path for path in pages + assets + fonts if host.call(f"GET {path}").status != 200
        ] == []
