"""`python -m scripts.check`: install the tools, then run the linters, the type checkers and every test.

`--lint` leaves out the tests. Any other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .chromium import get_chromium, try_debian_chromium
from .environment import PROGRAMS, PYTHON, ROOT, install, try_apt


def run(program: str, *arguments: str) -> bool:
    print("$", Path(program).name, *arguments, flush=True)
    return (
        subprocess.run([shutil.which(program) or program, *arguments], cwd=ROOT, check=False).returncode == 0
    )


def run_aside(program: str, *arguments: str, cwd: Path = ROOT) -> bool:
    """Prints all at once, at the end, so that programs that run together do not mix their lines."""
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    sys.stdout.buffer.write(f"$ {Path(program).name} {' '.join(arguments)}\n".encode() + done.stdout)
    sys.stdout.buffer.flush()
    return done.returncode == 0


def get_tools() -> None:
    os.environ["PATH"] += os.pathsep + str(PROGRAMS)
    # Debian's packages can arrive while pip works. The other ways to get them need what pip installs.
    with ThreadPoolExecutor() as pool:
        installing = pool.submit(install, "requirements-dev.txt")
        if not shutil.which("npm"):
            try_apt("nodejs", "npm")
        try_debian_chromium()
        installing.result()
    get_node()
    get_chromium()


def get_node() -> None:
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


def lint() -> bool:
    settings = ["--config-file", str(ROOT / "pyproject.toml"), "--cache-dir", str(ROOT / ".mypy_cache")]
    installed = as_installed()
    # mypy takes longest, so the others run beside it.
    with ThreadPoolExecutor(2) as pool:
        checks = [
            pool.submit(run_aside, PYTHON, "-m", "mypy", *settings, ".", cwd=installed),
            pool.submit(run_aside, PYTHON, "-m", "ruff", "check"),
            pool.submit(run_aside, PYTHON, "-m", "ruff", "format", "--check"),
            pool.submit(run_aside, "npx", "--no", "biome", "ci", "--error-on-warnings"),
            pool.submit(run_aside, "lint-imports", "--config", settings[1], "--no-cache", cwd=installed),
            pool.submit(run_aside, PYTHON, "-m", "scripts.scene_types", "--check"),
            pool.submit(run_aside, "npx", "--no", "tsc"),
            # A service worker has other globals than a page.
            pool.submit(run_aside, "npx", "--no", "--", "tsc", "--project", "ui/offline"),
        ]
    return all(check.result() for check in checks)


if __name__ == "__main__":
    get_tools()
    if sys.argv[1:] == ["--lint"]:
        sys.exit(not lint())
    results = [lint(), run(PYTHON, "-m", "pytest", "-q", "-n2", "--dist=worksteal", *sys.argv[1:])]
    sys.exit(not all(results))
