"""The browser code and plotly.js, packed once for each process.

Streamlit would compress the 5 MB of plotly.js again for every visitor, holding up everyone else. Files
that are gzipped already go out as they are, and web/loader.js unpacks them.
"""

import gzip
import json
import zlib
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from streamlit.components.v1 import declare_component

WEB = Path(__file__).with_name("web")


@cache
def packed() -> dict[str, bytes]:
    sources = {
        path.relative_to(WEB).as_posix(): source(path)
        for path in sorted(WEB.rglob("*.*"))
        if path.suffix in (".js", ".css")
    }
    plotly = files("plotly").joinpath("package_data/plotly.min.js").read_bytes()
    contents = {"plotly": plotly, "modules": json.dumps(sources).encode()}
    return {name: gzip.compress(content, 3, mtime=0) for name, content in contents.items()}


def source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def _written() -> tuple[TemporaryDirectory[str], dict[str, str]]:
    folder = TemporaryDirectory(prefix="spanfit-")
    names = {name: f"{name}-{zlib.crc32(content):08x}.gz" for name, content in packed().items()}
    for name, content in packed().items():
        Path(folder.name, names[name]).write_bytes(content)
    return folder, names


@cache
def served() -> dict[str, str]:
    """Each file's address under the app's root. Declaring a component is how Streamlit is lent a folder."""
    folder, names = _written()
    route = declare_component("files", path=folder.name).name
    return {name: f"component/{route}/{file}" for name, file in names.items()}
