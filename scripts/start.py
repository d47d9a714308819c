"""`python -m scripts.start`: install what the app needs, then start it. Takes the `spanfit` options."""

import os
import subprocess
import sys
from contextlib import suppress

from .environment import PYTHON, ROOT, install


def become(command: list[str]) -> None:
    """The command takes this process's place, so that whatever ends this one ends the server."""
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows, exec would give the prompt back while the server runs on.
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    install("requirements.txt")
    become([PYTHON, "-m", "spanfit", *sys.argv[1:]])
