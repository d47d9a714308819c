"""Python in a worker: what it fetches, what it gives back, and the reason that it gives when it cannot."""

import base64
import io
import json

import openpyxl
import pytest

from scripts.harness import Site
from tests.browser.conftest import LAPTOP
from tests.browser.worker import Worker
from tests.cases import attached


@pytest.fixture
def host(worker_folder):
    with Site(worker_folder[0]) as site:
        yield site


@pytest.fixture
def open_worker(browser, worker_folder, host):
    """On plain http, below a path."""
    with browser.new_context() as context:
        addresses, root = [], host.url.replace("127.0.0.1", LAPTOP)
        context.on("request", lambda request: addresses.append(request.url))

        def opened():
            page = context.new_page()
            page.goto(f"{root}/")
            return Worker(page, worker_folder[1].manifest)

        yield opened
    assert all(address.startswith((root, "blob:")) for address in addresses)


def workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("t", "y"), (0, 6), (1, 0), (2, 0)]:
        book.active.append(row)
    book.save(content)
    return {
        "name": "a.xlsx",
        "size": content.tell(),
        "content": base64.b64encode(content.getvalue()).decode(),
    }


def fitted(reply):
    return reply["scene"]["problems"]["main"]["answer"]["x"]


def test_a_visit_from_start_to_stop(open_worker, host, worker_folder):
    def lazy_parts_fetched():
        names = [path.removeprefix("/assets/") for path, _ in host.served]
        return [name.split("-")[0] for name in names if name in worker_folder[1].lazy]

    def downloaded(ending):
        name, address = worker.ask("fit", "download", ending)["download"]
        assert name == f"spanfit-fit.{ending}"
        return worker.page.evaluate("address => fetch(address).then(file => file.text())", address)

    host.headers["Content-Security-Policy"] = "default-src 'self' blob: 'wasm-unsafe-eval'"
    worker = open_worker()
    assert worker.start() == "ready"
    *earlier, last = worker.page.evaluate("progress")
    size = sum(size for path, size in host.served if path.startswith("/assets/"))
    assert last == {"phase": "start", "loaded": size, "total": size}
    assert {step["phase"] for step in earlier} == {"download"}

    assert not worker.ask("fit", "terms", "1, sin t", opened=["derivation"])["refusal"]
    assert "data:image/png" in json.dumps(worker.ask("fit", opened=["share"]))
    assert json.loads(downloaded("json"))["page"] == "fit"
    assert downloaded("html").startswith("<!doctype html>")
    assert not worker.ask("lesson")["refusal"]
    assert "up to 25 MB" in json.dumps(worker.ask("data"))
    assert lazy_parts_fetched() == []

    assert fitted(worker.ask("data", "bring", attached("t,温度\n0,6\n1,0\n2,0", "a.csv"))) == [5, -3]
    assert lazy_parts_fetched() == ["charset_normalizer"]
    assert fitted(worker.ask("data", "bring", workbook())) == [5, -3]
    assert lazy_parts_fetched() == ["charset_normalizer", "python_calamine"]

    refusal = worker.ask("data", "bring", {"name": "a.csv", "size": 26 * 2**20, "upload": "a"})["refusal"]
    assert "installed Spanfit app takes more" in refusal
    assert worker.ask("no such page")["refusal"] == "Spanfit could not do that. Your work is as it was."

    worker.page.evaluate("""() => {
      window.replies = [python.ask({ id: "1", page: "lesson" }).catch(error => error.reason)];
      python.stop();
    }""")
    assert worker.replies() == ["stopped"]
    assert worker.ask("fit") == "stopped"


def test_a_damaged_download_is_told_and_not_taken_from_the_cache(open_worker, host):
    def sending(damage):
        def mishap(handler):
            if "/assets/libraries-" not in handler.path:
                return False
            content = damage((host.folder / "assets" / handler.path.rpartition("/")[2]).read_bytes())
            handler.send_response(200)
            handler.send_header("Cache-Control", "max-age=3600")
            handler.end_headers()
            handler.wfile.write(content)
            return True

        return mishap

    worker = open_worker()
    for damage in (
        lambda content: content[:-100],
        lambda content: content[:5000] + bytes(10) + content[5010:],
        lambda content: b"<p>Please sign in.",
    ):
        host.mishap = sending(damage)
        assert worker.start() == "download"
        assert worker.ask("fit") == "download"
    host.mishap = lambda handler: False
    assert worker.start() == "ready"

    host.mishap = lambda handler: handler.send_error(503) or True
    assert worker.ask("data", "bring", workbook()) == "download"


@pytest.mark.parametrize(
    "policy",
    [
        "worker-src 'none'",
        "script-src 'self' blob:",
        "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
    ],
)
def test_a_policy_that_forbids_python_is_named(open_worker, host, policy):
    host.headers["Content-Security-Policy"] = policy
    assert open_worker().start() == "policy"


@pytest.mark.parametrize("feature", ["Worker", "WebAssembly"])
def test_a_browser_that_lacks_a_feature_is_named_and_fetches_nothing(open_worker, host, feature):
    worker = open_worker()
    worker.page.evaluate("feature => delete window[feature]", feature)
    assert worker.start() == "unsupported"
    assert not [path for path, _ in host.served if "assets" in path]
