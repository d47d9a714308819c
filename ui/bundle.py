"""The browser code and plotly.js, packed once for each process.

A server would compress the 5 MB of plotly.js again for every visitor, holding up everyone else. Files that
are gzipped already go out as they are, and web/loader.js unpacks them.

Our code stays plain modules, which the browser links and runs. But a notebook has nowhere to serve them from,
so each gets a `blob:` address, against which "./dom.js" means nothing. An import map cannot help, since the
oldest browsers that we support ignore one that is added after the notebook's first module has run. So we list
what each module imports, and the loader writes the addresses in. Every host loads the code in this one way.
"""

import gzip
import json
import posixpath
from functools import cache
from importlib.resources import files
from pathlib import Path

UI = Path(__file__).parent


def packed(entry: str) -> dict[str, bytes]:
    return {"plotly": _plotly(), "modules": modules(entry)}


@cache
def modules(entry: str) -> bytes:
    """`entry` and all that it imports, with the stage's styles and any in its own folder."""
    imports: dict[str, dict[str, str]] = {}
    wanted = [entry]
    while wanted:
        path = wanted.pop()
        if path not in imports:
            imports[path] = _imports(path)
            wanted += imports[path].values()
    sheets = [*sorted((UI / "web/styles").glob("*.css")), *sorted((UI / entry).parent.glob("*.css"))]
    contents = {
        "entry": entry,
        "imports": imports,
        # Neighbours share words, so they compress best side by side.
        "sources": {path: _without_notes(_source(path)) for path in sorted(imports)},
        "styles": "".join(map(_source, sheets)),
    }
    return gzip.compress(json.dumps(contents, ensure_ascii=False).encode(), mtime=0)


@cache
def starter(path: str) -> str:
    """The small module that a host runs itself, with web/loader.js in place of its one import."""
    lines = [line for line in _source(path).splitlines() if not _specifier(line)]
    return _source("web/loader.js") + "\n".join(lines)


def _without_notes(source: str) -> str:
    """Lines that only explain or import types are left blank, so that an error keeps its line number."""
    lines = source.splitlines()
    return "\n".join("" if line.lstrip().startswith(("// ", "/** @import ")) else line for line in lines)


def _imports(path: str) -> dict[str, str]:
    """Each import as it is written, with the path of the module that it means."""
    specifiers = filter(None, map(_specifier, _source(path).splitlines()))
    folder = posixpath.dirname(path)
    return {specifier: posixpath.normpath(posixpath.join(folder, specifier)) for specifier in specifiers}


def _specifier(line: str) -> str | None:
    """The formatter ends every import with a line such as `} from "./dom.js";`."""
    _, found, ending = line.rpartition(' from "')
    return ending.removesuffix('";') if found and ending.endswith('.js";') else None


@cache
def _plotly() -> bytes:
    return gzip.compress(files("plotly").joinpath("package_data/plotly.min.js").read_bytes(), 3, mtime=0)


def _source(path: Path | str) -> str:
    return (UI / path).read_text(encoding="utf-8")
