"""Finding Chromium, or getting it. SPANFIT_CHROMIUM names a particular one."""

import os
import shutil
import subprocess
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """None leaves the choice to Playwright's own download."""
    return os.environ.get("SPANFIT_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def get_chromium() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = [
            "apt-get",
            "install",
            "-qq",
            "--no-install-recommends",
            "chromium",
            "fonts-liberation",
            "fonts-dejavu-core",
        ]
        for command in (["apt-get", "update", "-qq"], install):
            subprocess.run(
                command,
                env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
                stdout=subprocess.DEVNULL,
                check=False,
            )
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
