"""What lets a site work offline: a service worker that knows its files, and a mark on each page."""

import json
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path

WORKER = "offline.js"
"""It lies at the top of the site, since a service worker can serve only what is below it."""
_SOURCE = Path(__file__).parents[1] / "offline/worker.js"


def with_offline(files: dict[str, bytes], lazy: Collection[str]) -> dict[str, bytes]:
    """The site's files by path, with the pages marked and the worker added. Those in `lazy` are kept last."""
    source = _SOURCE.read_text(encoding="utf-8")
    digests = {path: sha256(content).hexdigest() for path, content in sorted(files.items())}
    version = sha256(json.dumps([digests, source]).encode()).hexdigest()[:16]
    pages = {path: _marked(page, version) for path, page in files.items() if path.endswith("index.html")}
    site = {
        "version": version,
        "pages": [path.removesuffix("index.html") for path in sorted(pages)],
        "assets": {path: digest for path, digest in digests.items() if path.startswith("assets/")},
        "lazy": sorted(lazy),
    }
    return files | pages | {WORKER: f"const SITE = {json.dumps(site)};\n{source}".encode()}


def _marked(page: bytes, version: str) -> bytes:
    """The mark is last, so a page that has it is whole. Some hosts add to pages, so a hash would not do."""
    content, end, rest = page.rpartition(b"</html>")
    return content + f'<data id="sf-version" value="{version}"></data>\n'.encode() + end + rest
