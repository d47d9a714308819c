"""Finding Chromium, or getting it. SPANFIT_CHROMIUM names a particular one."""

import os
import shutil
import subprocess

from .environment import PYTHON, try_apt

# The headless shell has no window of its own to draw, and runs the tests much faster.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """None leaves the choice to Playwright's own download."""
    return os.environ.get("SPANFIT_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def try_debian_chromium() -> None:
    if not find_chromium():
        try_apt("chromium-headless-shell", "fonts-liberation", "fonts-dejavu-core")


def get_chromium() -> None:
    if not find_chromium():
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)
