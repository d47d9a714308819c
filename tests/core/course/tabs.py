"""Tabs of one browser, which treat its storage as ui/tab/keeping.js does."""

from itertools import count

import msgspec

from spanfit.core.course.respond import Host, Request, respond
from spanfit.core.state.cache import Cache
from spanfit.core.state.documents import from_document
from spanfit.core.state.edits import Edit
from spanfit.core.state.kept import Offer
from spanfit.ui.export import as_html
from tests.cases import parts_of

_SERIAL = count()


class Tab:
    def __init__(self, storage=None, page="lesson", work=None, language="en"):
        self.storage = {} if storage is None else storage
        self.page, self.document, self.language = page, work, language
        self.seen, self.id = {}, f"tab-{next(_SERIAL)}"

    def ask(self, name=None, value=None, **fields):
        news = tuple(key for key, text in self.storage.items() if self.seen.get(key) != text)
        offer = Offer(dict(self.storage), news, "2026-03-01 14:05", self.id)
        edit = name and Edit(name, value)
        request = Request(
            f"r{next(_SERIAL)}", self.page, self.document, edit, language=self.language, kept=offer, **fields
        )
        reply = respond(request, Host(as_html), Cache())
        for key, text in reply["writes"].items():
            if text is None:
                del self.storage[key]
            else:
                self.storage[key] = text
        self.seen |= {key: self.storage.get(key) for key in reply["reads"]}
        if "scene" in reply:
            self.scene = msgspec.json.decode(msgspec.json.encode(reply["scene"]))
        if "work" in reply:
            self.document, self.page = reply["work"], reply["work"]["page"]
        return reply

    def do(self, name=None, value=None, **fields):
        assert not self.ask(name, value, **fields).get("refusal")
        return self

    @property
    def work(self):
        return from_document(self.document)

    def parts(self, name=None):
        shown = parts_of([*self.scene["toolbar"], *self.scene["controls"], *self.scene["below"]])
        return [part for part in shown if name in (None, part.get("name"))]

    @property
    def text(self):
        return " ".join(part["text"] for part in self.parts() if part["kind"] == "text")
