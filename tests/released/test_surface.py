"""What programs may rely on. A release may add to these lists, but never take from them."""

import inspect
import json
import re
from pathlib import Path

import pytest

from spanfit import core
from spanfit.cli import main
from spanfit.core.state.saved import from_token, to_file
from tests.cases import as_version_1

FIELDS = "A b coefficients p e rank null_space"
DERIVED = "is_unique sse has_intercept r_squared angle pseudo_inverse projector"
LINKS = (Path(__file__).with_name("fixtures") / "version-1-links.jsonl").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("project", "A b"),
        ("project_exact", "A b"),
        ("true_frame", "fit"),
        ("Projection", FIELDS),
        ("ExactProjection", FIELDS),
        ("Frame", "axes is_slice"),
    ],
)
def test_arguments_keep_their_names_and_order(name, arguments):
    assert name in core.__all__
    parameters = list(inspect.signature(getattr(core, name)).parameters.values())
    released, added = parameters[: len(arguments.split())], parameters[len(arguments.split()) :]
    assert [parameter.name for parameter in released] == arguments.split()
    assert all(parameter.default is not parameter.empty for parameter in added)


@pytest.mark.parametrize("solver", ["project", "project_exact"])
def test_results_keep_their_fields(solver):
    fit = getattr(core, solver)(A=[[1, 0], [1, 1], [1, 2]], b=[6, 0, 0])
    assert not [name for name in f"{FIELDS} {DERIVED}".split() if not hasattr(fit, name)]
    assert [*fit.coefficients, fit.sse, fit.r_squared] == pytest.approx([5, -3, 6, 0.75])


def test_bad_input_is_a_value_error_that_names_its_cause():
    assert "InputError" in core.__all__
    with pytest.raises(ValueError, match="2 rows but b has 1") as caught:
        core.project([[1], [2]], [1])
    assert type(caught.value) is core.InputError


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ([], "port host no-browser"),
        (
            ["fit"],
            "x y degree no-intercept positive json sheet encoding separator decimal header no-header"
            " skip-rows day-first month-first",
        ),
    ],
)
def test_the_command_keeps_its_flags(capsys, command, flags):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert set(flags.split()) <= set(re.findall(r"--([a-z-]+)", capsys.readouterr().out))


def test_the_command_keeps_its_statuses_and_json(tmp_path, capsys):
    (file := tmp_path / "table.csv").write_text("x,y\n0,1\n1,1\n2,0")
    assert main(["fit", str(file), "--json", "--positive", "1"]) == 0
    fields = "coefficients rank rows_used rows_skipped sse r_squared standard_errors correct"
    assert set(fields.split()) <= json.loads(capsys.readouterr().out).keys()
    assert main(["fit", str(file), "--x", "z"]) == 2
    with pytest.raises(SystemExit, match="2"):
        main(["fit", "--unheard-of"])


@pytest.mark.parametrize("case", [*map(json.loads, LINKS.splitlines())], ids=lambda case: case["link"][-6:])
def test_version_1_links_open_whole(case):
    assert as_version_1(json.loads(to_file(from_token(case["link"])))) == case["opens_as"]
