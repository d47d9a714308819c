import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spanfit.cli import main


@pytest.fixture
def fit(tmp_path, capsys):
    """Run `spanfit fit` on a text, and give its status, output and errors."""

    def run(text, *arguments):
        (file := tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return main(["fit", str(file), *arguments]), *capsys.readouterr()

    return run


def test_files_as_teachers_saved_them(reference, capsys):
    cases = json.loads((reference / "files" / "expected.json").read_text(encoding="utf-8"))
    assert cases
    for case in cases:
        assert main(["fit", str(reference / "files" / case["file"]), *case["args"], "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        assert result["coefficients"] == pytest.approx(case["coefficients"], rel=1e-14)
        assert (result["rows_used"], result.get("correct")) == (case["rows_used"], case.get("correct"))


def test_json_has_exactly_the_agreed_fields(fit):
    status, output, errors = fit("x,y\n1,1\n1,2\n1,6\n2,NA", "--json")
    assert status == 0
    assert json.loads(output) == {
        "coefficients": [1.5, 1.5],
        "terms": ["1", "x"],
        "notes": errors.splitlines()[2:],
        "rank": 1,
        "rows_used": 3,
        "rows_skipped": 1,
        "sse": 14,
        "r_squared": 0,
        "standard_errors": None,
    }
    assert "Row 5 was skipped" in errors


@pytest.mark.parametrize(
    ("text", "arguments", "coefficients"),
    [
        ("y,u,v\n1,0,0\n3,1,0\n4,0,1", "--y Y --x v --x 2", [1, 3, 2]),
        ("1,5\n2,16\n3,33", "--degree 2 --no-intercept", [2, 3]),
        ("0,+1\n1,-1.0", "--positive -1", [-1, 2]),
        ("0;1,000\n1;3,000", "--decimal comma", [1, 2]),
        ("0;1,000\n1;3,000", "--decimal point --separator semicolon", [1000, 2000]),
        ("1/1/2024,0\n1/2/2024,31", "--day-first", [0, 1]),
        ("1/1/2024,0\n1/2/2024,31", "--month-first", [0, 31]),
        ("9,9\n7,7\n0,1\n1,3", "--skip-rows 1 --header", [1, 2]),
    ],
)
def test_options(fit, text, arguments, coefficients):
    assert json.loads(fit(text, "--json", *arguments.split())[1])["coefficients"] == coefficients


def test_the_report(fit):
    _, output, _ = fit("hours,score\n0,6\n1,0\n2,0")
    assert "Fitted score on hours in exact arithmetic" in output
    assert ["hours", "-3", "1.732050808"] in [line.split() for line in output.splitlines()]
    assert "R² 0.75" in output


@pytest.mark.parametrize(
    ("text", "arguments", "complaint"),
    [
        ("x,y\n1,2", "--x z", "no column “z”"),
        ("x,y\n1,2", "--degree 0", "degree"),
        ("x,y\n1,2", "--encoding nonsense", "not a known encoding"),
        ("x,y\n1,2", "--separator :", "separator must be"),
        ('x,y\n1,2\n2,"a\nb"\n3,4', "", "Row 3, column y: “a b”"),
        ("x,y\n1,2 kg\n2,3 kg", "", "Row 2, column y: “2 kg”"),
        ("x\n1\n2", "", "needs one column to predict"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(fit, text, arguments, complaint):
    status, output, errors = fit(text, *arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert complaint in errors


def test_a_missing_file(tmp_path, capsys):
    assert main(["fit", str(tmp_path / "absent.csv")]) == 2
    assert "Cannot read" in capsys.readouterr().err


def test_standard_input_on_an_ascii_terminal_without_streamlit_or_pandas():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "spanfit", "fit", "-"],
        input="时间,成绩\n0,6\n1,0\n2,0".encode(),
        capture_output=True,
        check=True,
        cwd=Path(__file__).resolve().parents[1],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert b"0.75" in result.stdout
    assert not {b"streamlit", b"pandas"} & set(result.stderr.split())


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("x;y\n1;1,234\n2;2,000", "(--decimal point or --decimal comma)"),
        ("x,y\n1/2/2024,1\n3/4/2024,2", "(--day-first or --month-first)"),
    ],
)
def test_a_refusal_names_the_flag_that_mends_it(fit, text, flags):
    assert flags in fit(text)[2]


@pytest.mark.parametrize(
    ("cell", "arguments"),
    [("-999", "--missing=-999"), ("-999.0", "--missing -999 --missing x"), ("***", ""), ("*", "")],
)
def test_codes_for_missing(fit, cell, arguments):
    text = f"day,level\n1,12.4\n2,12.9\n3,{cell}\n4,13.8\n5,14.1\n6,{cell}\n7,15.2\n8,15.4"
    result = json.loads(fit(text, "--json", *arguments.split())[1])
    assert result["coefficients"] == pytest.approx([11.998666666666667, 0.43733333333333335])
    assert not arguments or f"(--missing={cell})" in fit(text)[1]
