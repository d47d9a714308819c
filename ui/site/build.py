"""The whole app as a folder of files for any static host."""

from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from spanfit.core.course.pages import PAGES, route_of
from spanfit.core.state.site import PublishedLesson, Site
from spanfit.core.tables.quoting import one_line
from spanfit.core.text.words import Message

from ..bundle import modules
from .assets import Assets
from .folder import our_files, write_site
from .offline import with_offline
from .pages import site_pages
from .prepared import NAMED_LESSON, listing
from .runtime import PythonFiles, python_files


def build_site(
    lessons: Sequence[PublishedLesson],
    out: Path,
    language: str = "",
    report: Callable[[Message], None] = lambda message: None,
) -> int:
    """Returns the site's size in bytes. With no `language`, it follows each visitor's browser."""
    our_files(out)  # A folder that may not be written is refused before anything is downloaded.
    python = python_files(report)
    report(Message("publish.preparing"))
    assets = Assets()
    opening = {
        "routes": {route_of(page): name for name, page in PAGES.items()},
        "parameters": ["scene", *(name for page in PAGES.values() for name in page.parameters)],
        "listing": listing(Site(lessons=tuple(lessons)), assets),
        "manifest": python.manifest,
    }
    pages = site_pages(first_files("site/app.js", opening, assets), language)
    files = shared_files(python, assets) | pages
    # Offline, Python can work out a named lesson's scenes from its file, so the prepared ones can wait.
    lazy = python.lazy | {name for name in assets.files if name.startswith(NAMED_LESSON)}
    files = with_offline(files, [f"assets/{name}" for name in lazy])
    report(Message("publish.writing", {"folder": one_line(str(out))}))
    write_site(out, files)
    return sum(map(len, files.values()))


def first_files(entry: str, opening: object, assets: Assets) -> dict[str, str]:
    """Adds what a page starts from to `assets`: the module `entry`, and what its `start` is given."""
    return {
        "modules": assets.add_gzipped("modules", modules(entry)),
        "opening": assets.add("opening", msgspec.json.encode(opening)),
    }


def shared_files(python: PythonFiles, assets: Assets) -> dict[str, bytes]:
    """All but the pages, by path."""
    files = {f"assets/{name}": content for name, content in (python.files | assets.files).items()}
    return files | {"NOTICES.txt": python.notices.encode()}
