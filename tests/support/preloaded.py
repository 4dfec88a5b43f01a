"""Loaded once, by the process from which `forked.py` forks each server."""

import gc
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from jinja2 import BytecodeCache

import facilitator.cli
import facilitator.web.server  # noqa: F401
from facilitator.languages import languages
from facilitator.venue import Venue
from facilitator.web.app import create_app
from facilitator.web.network import Network
from facilitator.words import library, table


class InMemory(BytecodeCache):
    def __init__(self):
        self.compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self.compiled.get(bucket.checksum + bucket.key)

    def dump_bytecode(self, bucket):
        self.compiled[bucket.checksum + bucket.key] = bucket.code


Flask.jinja_options = {"bytecode_cache": InMemory()}
with TemporaryDirectory() as folder, closing(Venue(Path(folder, "event"))) as venue:
    templates = create_app(venue, Network("127.0.0.1", 1, None)).jinja_env
    for name in templates.list_templates():
        templates.get_template(name)
for name in ("dictionary", "senses", "synsets"):
    table.table(name)
library.pack_for("")
languages.cache_clear()  # each server reads its own ANGRYGRAMS_LANGUAGES
gc.freeze()  # or each server walks, and so copies, all of the above
