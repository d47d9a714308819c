import shutil
import subprocess
import sys

from scripts.harness import ROOT


def test_a_half_made_or_copied_environment_is_made_afresh(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    shutil.copytree(ROOT / "scripts", first / "scripts")
    (first / "requirements.txt").write_text("")
    (first / ".venv/bin").mkdir(parents=True)

    def install(folder):
        script = "from scripts.environment import *; install('requirements.txt')"
        script += "; print(shutil.which('pip', path=PROGRAMS))"
        output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)
        return subprocess.check_output([output.splitlines()[-1], "--version"], text=True)

    assert str(first) in install(first)
    shutil.copytree(first, second, symlinks=True)
    assert str(second) in install(second)
