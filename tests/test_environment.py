import io
import shutil
import subprocess
import sys
import venv

import pytest

from scripts import environment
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


@pytest.mark.parametrize("user", ["张伟", "O'Brien"])
@pytest.mark.parametrize("code_page", ["gbk", "cp1252"])
def test_an_environment_is_kept_under_any_user_name(tmp_path, monkeypatch, user, code_page):
    root = tmp_path / user
    folder = root / ".venv"
    venv.create(folder)
    (folder / "kept").touch()
    (root / "requirements.txt").write_text("# 依赖", encoding="utf-8")
    for name, path in {
        "ROOT": root,
        "FOLDER": folder,
        "PROGRAMS": folder / environment.PROGRAMS.name,
    }.items():
        monkeypatch.setattr(environment, name, path)
    installs = []
    monkeypatch.setattr(environment, "_works", lambda code: True)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: installs.append(command))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "")
    # As on Windows, where a file opened with no encoding is in the ANSI code page.
    monkeypatch.setattr(io, "text_encoding", lambda encoding, *_: encoding or code_page)
    environment.install("requirements.txt")
    environment.install("requirements.txt")
    assert (folder / "kept").exists()
    assert len(installs) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGTERM")
def test_ending_the_starter_ends_the_server():
    server = "import time; print('up', flush=True); time.sleep(20); print('still running')"
    script = f"from scripts.start import become; become({[sys.executable, '-c', server]!r})"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as starter:
        assert starter.stdout.readline() == b"up\n"
        starter.terminate()
        assert starter.stdout.read() == b""
