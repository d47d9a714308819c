"""A mistake in a scene is told by a type checker. Each test runs one checker once, on a spoilt copy."""

import re
import shutil
import subprocess
import sys

from scripts.check import as_installed
from scripts.harness import ROOT

IMPORTS = """\
from spanfit.core.scene.language import conditions, readouts
from spanfit.core.scene.language.marks import points, vectors
from spanfit.core.scene.language.names import Numbered
"""
MISSPELLINGS = [
    ('points.Curve("fit")', "Curve", "Curv"),
    ('points.Curve("fit", dashed=True)', "dashed", "dashd"),
    ('points.Curve("fit")', '"fit"', '"fat"'),
    ('points.Curve("fit", when=conditions.On("squares"))', "squares", "sqares"),
    ('points.Curve("fit", when=~conditions.Case("dependent"))', "dependent", "dependant"),
    ('vectors.Arrow("origin", "corner", "fit")', "corner", "coner"),
    ('vectors.Arrow("origin", Numbered("column", 0), "fit")', "column", "colum"),
    ('readouts.Amount("sse", "{value}", "error")', "sse", "see"),
]


def output_of(*command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False).stdout


def test_mypy_names_each_misspelt_line_and_no_other():
    right = [line for line, _, _ in MISSPELLINGS]
    wrong = [line.replace(word, slip) for line, word, slip in MISSPELLINGS]
    lines = [*IMPORTS.splitlines(), *right, *wrong]
    settings = ["--config-file", ROOT / "pyproject.toml", "--cache-dir", ROOT / ".mypy_cache"]
    said = output_of(sys.executable, "-m", "mypy", *settings, "-c", "\n".join(lines), cwd=as_installed())
    assert [lines[int(number) - 1] for number in re.findall(r"<string>:(\d+): error", said)] == wrong, said


def test_tsc_names_what_the_browser_has_not_followed(tmp_path):
    shutil.copytree(ROOT / "ui/web", tmp_path / "ui")
    shutil.copy(ROOT / "tsconfig.json", tmp_path)

    def spoil(name, old, new):
        path = tmp_path / "ui" / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    for union, added in {
        "Mark": '{ kind: "undrawn"; when: Condition }',
        "Readout": '{ kind: "unbuilt"; when: Condition; hook: null }',
        "Quantity": '"uncounted"',
        "CaseName": '"undecided"',
    }.items():
        spoil(
            "scene.d.ts",
            f"export type {union} =",
            f"export type {union} = {added} | Old{union};\ntype Old{union} =",
        )
    spoil("marks/rows.js", "mark.shift", "mark.shfit")
    said = output_of(shutil.which("node"), ROOT / "node_modules/typescript/bin/tsc", cwd=tmp_path)
    for file, word in [
        ("marks/index.js", "undrawn"),
        ("panel/readouts.js", "unbuilt"),
        ("maths/quantities.js", "uncounted"),
        ("maths/cases.js", "undecided"),
        ("marks/rows.js", "shfit"),
    ]:
        assert re.search(f"{file}.*error.*'{word}'", said), said
