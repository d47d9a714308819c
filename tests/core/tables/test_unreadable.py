import json

import pytest

from spanfit.cli import main
from spanfit.core.course.pages import apply
from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, to_file
from tests.cases import ask

SKIP = "--skip-unreadable"


@pytest.fixture
def fit(tmp_path, capsys):
    """Run `spanfit fit` on a text, and give its JSON or its refusal."""

    def run(text, *arguments):
        (file := tmp_path / "table.csv").write_text(text, encoding="utf-8")
        status = main(["fit", str(file), "--x", "x", "--y", "y", "--json", *arguments])
        output, errors = capsys.readouterr()
        return errors if status else json.loads(output)

    return run


@pytest.mark.parametrize(
    "row", ["5,13.1*", ":,4", "5,4 kg", "5,inf", "5,2024-01-05", "5," + "long " * 30, "5,4,draft", "5"]
)
def test_the_refusal_names_the_flag_which_skips_and_lists_the_row(fit, row):
    text = f"x,y\n0,6\n{row}\n1,0\n2,0"
    assert "Row 3" in fit(text)
    assert SKIP in fit(text)
    result = fit(text, SKIP)
    assert (result["coefficients"], result["rows_used"], result["rows_skipped"]) == ([5, -3], 3, 1)
    assert [note[:17] for note in result["notes"]] == ["Row 3 was skipped"]


def test_each_skipped_row_is_listed_under_its_own_cause(fit):
    result = fit("x,y,z\n0,6,1\n3,NA,1\n4,:,1\n1,0,2*\n5,5,5,5\n6,7 p,1\n2,0,1", SKIP)
    assert (result["coefficients"], result["rows_skipped"]) == ([5, -3], 4)
    assert result["notes"] == [
        "Row 6 was skipped, because it has a different number of cells from the others.",
        "Row 3 was skipped, because a chosen column has no value there.",
        "2 rows were skipped, because column y cannot be read there: rows 4, 7, which hold “:, 7 p”.",
    ]


def test_a_readable_table_is_fitted_as_without_the_flag(fit):
    text = "x,y,who\n0,$6,Ann\n1,$0,Bo\n3,NA,Cy\n2,$0"
    assert fit(text, SKIP) == fit(text)
    assert fit(text)["coefficients"] == [5, -3]


@pytest.mark.parametrize(
    ("days", "slope"),
    [(["2024-01-01", "soon", "2024-01-03"], 1), (["12.2023", "soon", "01.2024"], 2 / 31)],
)
def test_the_dates_that_remain_are_still_dates(fit, days, slope):
    text = "x,y\n{},0\n{},9\n{},2".format(*days)
    assert SKIP in fit(text)
    assert fit(text, SKIP)["coefficients"] == pytest.approx([0, slope])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("x;y\n1;1,000\n2;:\n3;2,000", "could mean 1000 or 1.000"),
        ("x,y\n01/02/2024,1\nsoon,2\n03/04/2024,3", "day or the month first"),
        ("x,y\n1,5%\n2,:\n3,7", "not in the same unit"),
        ("x,y\n20-,1\nunknown,2\n30-,3", "could be a band"),
        ("x,y\n1,5 kg\n2,6 kg", "holds no number, only “5 kg, 6 kg”"),
    ],
)
def test_what_skipping_cannot_settle_is_still_refused(fit, text, complaint):
    assert complaint in fit(text, SKIP)
    assert SKIP not in fit(text, SKIP)


def test_a_typed_term_leads_to_the_button_and_the_choice_is_saved():
    source = Source(name="t.csv", content=b"x,u,y\n1,0,6\n3,9*,1\n4,1,0\n8,2,0", predictors=(0,), target=2)
    typed = apply(DataWork("data", source=source), Edit("terms", "1, u")).work
    assert "Skip unreadable rows" in json.dumps(ask(typed)["scene"]["below"])
    reopened = from_file(to_file(apply(typed, Edit("skip_unreadable", True)).work))
    assert ask(reopened)["scene"]["problems"]["main"]["answer"]["x"] == [5, -3]
