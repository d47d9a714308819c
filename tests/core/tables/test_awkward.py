"""Made-up tables with the oddities of real ones. awkward/expected.json has the right answers."""

import json
from pathlib import Path

import pytest

from spanfit.cli import main

FOLDER = Path(__file__).with_name("awkward")
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_an_awkward_table_is_fitted_rightly_or_explained(case, capsys):
    status = main(["fit", str(FOLDER / case["file"]), *case["args"], "--json"])
    output, errors = capsys.readouterr()
    if "mentions" in case:
        assert case["mentions"] in errors
    elif case.get("or_refused") and status == 2:
        assert (output, len(errors.splitlines())) == ("", 1)
    else:
        result = json.loads(output)
        assert result["coefficients"] == pytest.approx(case["coefficients"], rel=1e-12)
        assert result["rows_used"] == case["rows_used"]
