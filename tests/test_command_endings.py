"""However the command ends, it ends without a traceback."""

import os
import subprocess
import sys

import pytest

from scripts.harness import ROOT
from spanfit import _fit_command
from spanfit.cli import main
from spanfit.core.state.saved import lesson_file
from tests.hand_ins import LESSON, code

COMMAND = [sys.executable, "-m", "spanfit", "fit", "-"]
TABLE = b"0,6\n1,0\n2,0"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and POSIX descriptors")


def run(**streams):
    done = subprocess.run(COMMAND, cwd=ROOT, stderr=subprocess.PIPE, check=False, **streams)
    return done.returncode, done.stderr.decode()


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    assert run(input=TABLE, stdout=writing) == (1, "")
    os.close(writing)


def test_a_full_disk():
    full = os.open("/dev/full", os.O_WRONLY)
    assert run(input=TABLE, stdout=full) == (
        1,
        "spanfit: Cannot write the output: No space left on device.\n",
    )
    os.close(full)


def test_a_closed_standard_input():
    assert run(preexec_fn=lambda: os.close(0)) == (
        2,
        "spanfit: There is no table here: the file or text is empty.\n",
    )


def test_ctrl_c(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(_fit_command, "run", interrupt)
    assert (main(["fit", "-"]), capsys.readouterr().err) == (130, "")


def test_an_output_that_lacks_some_letters(tmp_path):
    lesson, hand_in = tmp_path / "lesson.json", tmp_path / "s1.txt"
    lesson.write_bytes(lesson_file(LESSON))
    hand_in.write_text(code(entries={}))
    command = [sys.executable, "-m", "spanfit", "mark", lesson, hand_in, "--out", tmp_path / "marks.csv"]
    output = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert rb"a\u1d40a" in output
