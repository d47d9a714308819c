"""The browser code and plotly.js, packed once for each process.

A server would compress the 5 MB of plotly.js again for every visitor, holding up everyone else. Files that
are gzipped already go out as they are, and web/loader.js unpacks them.
"""

import gzip
import json
from functools import cache
from importlib.resources import files
from pathlib import Path

UI = Path(__file__).parent


def packed(*folders: str) -> dict[str, bytes]:
    return {"plotly": _plotly(), "modules": modules(*folders)}


@cache
def modules(*folders: str) -> bytes:
    """The stage is the folder "web". A host adds its own."""
    paths = [path for folder in folders for path in sorted((UI / folder).rglob("*.*"))]
    sources = {
        path.relative_to(UI).as_posix(): source(path) for path in paths if path.suffix in (".js", ".css")
    }
    return gzip.compress(json.dumps(sources).encode(), mtime=0)


@cache
def _plotly() -> bytes:
    return gzip.compress(files("plotly").joinpath("package_data/plotly.min.js").read_bytes(), 3, mtime=0)


def source(path: Path | str) -> str:
    return (UI / path).read_text(encoding="utf-8")
