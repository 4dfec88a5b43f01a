"""Loaded once, by the process from which `forked.py` forks each server."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import facilitator.cli
import facilitator.web.server.listening  # noqa: F401
from facilitator.languages import languages
from facilitator.referee import library, table
from tests.support.in_process import InProcess

with TemporaryDirectory() as folder, InProcess(Path(folder, "event")) as served:
    templates = served.app.jinja_env
    for name in templates.list_templates():
        templates.get_template(name)
for name in ("dictionary", "senses", "synsets"):
    table.table(name)
library.pack_for("")
languages.cache_clear()  # each server reads its own ANGRYGRAMS_LANGUAGES
gc.freeze()  # or each server walks, and so copies, all of the above
