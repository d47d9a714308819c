"""`python -m scripts.check`: install the tools, then run the linters, the type checkers and every test."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from .chromium import get_chromium
from .environment import PROGRAMS, PYTHON, ROOT, install, try_apt


def run(program: str, *arguments: str, cwd: Path = ROOT) -> bool:
    print("$", Path(program).name, *arguments, flush=True)
    return (
        subprocess.run([shutil.which(program) or program, *arguments], cwd=cwd, check=False).returncode == 0
    )


def get_node() -> None:
    os.environ["PATH"] += os.pathsep + str(PROGRAMS)
    if not shutil.which("npm"):
        try_apt("nodejs", "npm")
    if not shutil.which("npm"):
        run(PYTHON, "-m", "nodeenv", "--python-virtualenv", "--node=lts")
    run("npm", "install", "--no-audit", "--no-fund", "--silent")


def as_installed() -> Path:
    """The source laid out as in the wheel, since checkers cannot follow a package's extended path."""
    folder = ROOT / ".cache" / "typed"
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("spanfit", "scripts", "benchmarks"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("core", "ui", "pages"):
        shutil.copytree(ROOT / name, folder / "spanfit" / name)
    shutil.copy(ROOT / "app.py", folder / "spanfit")
    return folder


if __name__ == "__main__":
    install("requirements-dev.txt")
    get_node()
    get_chromium()
    settings = ["--config-file", str(ROOT / "pyproject.toml"), "--cache-dir", str(ROOT / ".mypy_cache")]
    installed = as_installed()
    results = [
        run(PYTHON, "-m", "ruff", "check"),
        run(PYTHON, "-m", "ruff", "format", "--check"),
        run("npx", "--no", "biome", "ci", "--error-on-warnings"),
        run(PYTHON, "-m", "mypy", *settings, ".", cwd=installed),
        run("lint-imports", "--config", settings[1], "--no-cache", cwd=installed),
        run("npx", "--no", "tsc"),
        run(PYTHON, "-m", "pytest", "-q", "-n2", "--dist=worksteal", *sys.argv[1:]),
    ]
    sys.exit(not all(results))
