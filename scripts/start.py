"""`python -m scripts.start`: install what the app needs, then start it. Takes the `spanfit` options."""

import subprocess
import sys
from contextlib import suppress

from .environment import PYTHON, ROOT, install

if __name__ == "__main__":
    install("requirements.txt")
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.run([PYTHON, "-m", "spanfit", *sys.argv[1:]], cwd=ROOT, check=False).returncode)
