"""Onto a line: one column."""

from msgspec.structs import replace

from ..derivation.steps import Derivation
from ..scene.language.conditions import HIDDEN
from ..scene.language.parts import Part
from ..scene.language.parts.editors import Checkbox
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.vectors import line_scene
from ..scene.working import passage_part, working
from ..state.json_values import read
from ..state.rules import MatrixRules
from ..state.table_work import Row, TableWork
from .page import columns, letter_options
from .table_page import table_page

_FIRST_THIRD_ROW = Row("third", ("1", "2"))


def _set_depth(work: TableWork, value: object) -> TableWork:
    if read(value, bool) == (len(work.rows) == 3):
        return work
    if len(work.rows) == 3:
        third = Row(work.ids[2], work.rows[2])
        return replace(work, rows=work.rows[:2], ids=work.ids[:2], switched_off_row=third)
    third = work.switched_off_row or _FIRST_THIRD_ROW
    return replace(work, rows=(*work.rows, third.cells), ids=(*work.ids, third.id), switched_off_row=None)


def _options(setting: TableSetting) -> list[Part]:
    depth = Checkbox("depth", setting.words("line.in_space"), len(setting.work.rows) == 3)
    return [depth, *letter_options(setting)]


def _scene(setting: TableSetting) -> Scene:
    problem, words, beside = setting.problem, setting.words, []
    if derivation := Derivation.of(problem, words, setting.work.options.decimals):
        beside = [passage_part(derivation.one_column(), words, problem.solve().projection.rank, when=~HIDDEN)]
    return line_scene(setting) | {"below": [working(setting, setting.words("plane.tab"), *beside)]}


PAGE = table_page(
    "line",
    MatrixRules(range(2, 4), range(2, 3)),
    {
        "plain": columns("3 1", "1 3"),
        "obtuse": columns("2 1", "-3 1"),
        "parallel": columns("2 1", "4 2"),
        "perpendicular": columns("2 1", "-1 2"),
        "zero": columns("0 0", "1 3"),
        "space": columns("1 2 1", "2 1 3"),
    },
    _scene,
    _options,
    {"depth": _set_depth},
    practised_as="line",
)
