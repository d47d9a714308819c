"""What ui/worker/worker.js runs: a request as JSON in, and the reply as JSON out."""

import json
import logging
from collections.abc import Iterator

import msgspec

from spanfit.core.course.pages import LANDING
from spanfit.core.course.respond import Host, Request, failure, respond
from spanfit.core.state.cache import Cache
from spanfit.core.state.edits import Edit
from spanfit.core.state.json_values import read
from spanfit.core.tables.limits import MEGABYTE

from ..export import as_html

LARGEST_FILE = 25 * MEGABYTE
"""A table takes several times its file's size, and a phone allows a page a few hundred megabytes."""

_cache = Cache()


def site_host() -> Host:
    return Host(as_html, largest_file=LARGEST_FILE)


def answer(text: str) -> tuple[bytes, bytes | None]:
    """The reply, and the content of its download if it has one. The reply then has only the name of that."""
    asked = json.loads(text)
    try:
        reply = respond(read(asked, Request), site_host(), _cache)
        if "download" not in reply:
            return msgspec.json.encode(reply), None
        name, content = reply["download"]
        return msgspec.json.encode(reply | {"download": (name, "")}), content
    except ModuleNotFoundError:
        raise  # The worker fetches the module, and asks again.
    except MemoryError:
        _cache.results.clear()
        return msgspec.json.encode(failure(asked, "runtime.out_of_memory")), None
    except Exception:
        logging.getLogger("spanfit").exception("A request failed")
        return msgspec.json.encode(failure(asked)), None


def warm_up() -> Iterator[None]:
    """Does ahead, in short steps between requests, what would hold up the first drag or typed term."""
    for opened, edit in [((), None), (("derivation",), None), ((), Edit("terms", "1, t"))]:
        respond(Request("", LANDING.name, edit=edit, opened=opened), site_host(), Cache())
        yield
