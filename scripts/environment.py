"""The project's virtual environment, made on first use. Needs only the standard library."""

import os
import shutil
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def install(requirements: str) -> None:
    """Skipped while the requirements are as last installed, so that the app starts with no network."""
    wanted = "".join(path.read_text() for path in sorted(ROOT.glob("requirements*.txt")))
    stamp = FOLDER / f"installed-{requirements}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not PROGRAMS.exists():
        venv.create(FOLDER, with_pip=True)
    print(f"Installing {requirements} into {FOLDER} …", flush=True)
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", ROOT / requirements],
        check=True,
    )
    stamp.write_text(wanted)


def try_apt(*packages: str) -> None:
    """Install Debian packages where that needs no password."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=quiet, stdout=subprocess.DEVNULL, check=False)
