"""When the formula fails: nearly parallel columns in floating point."""

from ..model.problem import Problem
from ..model.stability import TILTED, Plane, plane_of
from ..scene.controls import side_by_side, stack
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, Field
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.stability import stability_scene
from ..state.json_values import read
from ..state.rules import MatrixRules
from ..state.table_work import TableWork, with_new_table
from ..state.typed_matrix import parse_vector
from ..state.work import Options
from ..text.errors import InputError
from ..text.numerals import readable
from .page import columns, letter_options
from .table_page import table_page

_NAME = "stability"


class _Rules(MatrixRules):
    """The table is b alone, or a₁, a₂ and b, where the columns give a plane in place of the usual one."""

    def check(self, work: TableWork) -> None:
        super().check(work)
        _plane(self.problem(work))


_RULES = _Rules(range(3, 4), range(1, 4))


def _plane(problem: Problem) -> Plane:
    given = problem.exact_columns[:-1]
    if not given:
        return TILTED
    if len(given) != 2 or not (plane := plane_of(*given)):
        raise InputError("stability.no_plane")
    return plane


def opened_on(work: TableWork) -> TableWork:
    """Another page's a₁, plane and b. Raises InputError unless A is 3×2 and of rank 2."""
    if len(work.rows) != 3 or len(work.rows[0]) != 3:
        raise InputError("stability.no_plane")
    opened = TableWork(_NAME, work.rows, options=Options(letters=work.options.letters))
    _RULES.check(opened)
    return opened


def _type_target(work: TableWork, value: object) -> TableWork:
    entries = parse_vector(read(value, str), _RULES.notation(work)["b"].text)
    if len(entries) != len(work.rows):
        raise InputError("work.entry_count", count=len(entries), needed=len(work.rows))
    rows = tuple((*row[:-1], entry) for row, entry in zip(work.rows, entries, strict=True))
    return with_new_table(work, rows)


def _scene(setting: TableSetting) -> Scene:
    words, current = setting.words, ", ".join(row[-1] for row in setting.work.rows)
    plane = _plane(setting.problem)
    first = ", ".join(readable(float(entry)) for entry in plane.first)
    field = Field("target", words("stability.target"), current)
    method = stack(
        Text(words("stability.method", first=first)),
        Text(words("stability.ours"), "caption"),
        Button("go", words("stability.to_qr"), "qr"),
    )
    return stability_scene(setting, plane) | {"below": [side_by_side(field, method)]}


PAGE = table_page(
    _NAME,
    _RULES,
    {
        "plain": columns("0.7 5.8 3.4"),
        "inside": columns("1.6 3.7 4.5"),
        "along": columns("3 1.5 3"),
        "over": columns("2 -0.5 5"),
    },
    _scene,
    letter_options,
    {"target": _type_target},
)
