"""The project's virtual environment, made on first use. Needs only the standard library."""

import os
import shlex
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
    # Modules are compiled when first imported, not when installed, so what is compiled must be kept.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    stamp = FOLDER / f"installed-{requirements}"
    wanted += os.fsencode(FOLDER)
    if stamp.exists() and stamp.read_bytes() == wanted and _works("pass"):
        return
    # One that is half made has no pip, and the programs of a copied one still point to the old place.
    if not (_works("import pip.__main__") and _was_made_here()):
        venv.create(FOLDER, clear=True, with_pip=True)
    print(f"Installing {requirements} into {FOLDER} …", flush=True)
    # Compiling every module takes longer than the rest of the install, and most are never imported.
    flags = ["-q", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([PYTHON, "-m", "pip", "install", *flags, "-r", ROOT / requirements], check=True)
    stamp.write_bytes(wanted)


def _was_made_here() -> bool:
    """venv writes the folder's name into `activate`, in UTF-8 on every system, and may quote it."""
    activate = PROGRAMS / "activate"
    if not activate.exists():
        return False
    script = activate.read_text(encoding="utf-8", errors="replace")
    return str(FOLDER) in script or shlex.quote(str(FOLDER)) in script


def _works(code: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-c", code], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def try_apt(*packages: str) -> None:
    """Install Debian packages where that needs no password."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=quiet, stdout=subprocess.DEVNULL, check=False)
