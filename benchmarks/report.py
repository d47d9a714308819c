"""What the benchmarks share: the number of runs, the window, the exported course, the site, and a row."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import ViewportSize

from spanfit.cli import main
from spanfit.core.course.built_in import course
from spanfit.core.course.course_deck import WHOLE_COURSE

RUNS = 5
VIEWPORT = ViewportSize(width=1280, height=800)

Row = dict[str, object]


def opening_on_points() -> str:
    """A script by which the exported course opens on its first picture, as for a reader who left it there."""
    place = next(i for i, slide in enumerate(course("en").slides) if slide.scene)
    return f"localStorage.setItem('spanfit place {WHOLE_COURSE}', {place})"


@contextmanager
def exported_course() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "course.html")
        main(["export", "--course", "--out", str(file)])
        yield file.as_uri()


@contextmanager
def built_site() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        site = Path(folder, "site")
        # The table of figures goes to standard output.
        with redirect_stdout(sys.stderr):
            status = main(["site", "--out", str(site)])
        if status:
            raise SystemExit(status)
        yield site


def row(what: str, unit: str, ours: float, baseline: float | None, target: str, met: bool) -> Row:
    return {"what": what, "unit": unit, "ours": ours, "baseline": baseline, "target": target, "met": met}
