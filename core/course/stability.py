"""When the formula fails: nearly parallel columns in floating point."""

from ..scene.controls import side_by_side, stack
from ..scene.language.parts import Button, Field, Text
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.stability import stability_scene
from ..state.json_values import read
from ..state.rules import MatrixRules
from ..state.table_work import TableWork, with_new_table
from ..state.typed_matrix import parse_vector
from .page import columns, letter_options
from .table_page import table_page

_RULES = MatrixRules(range(3, 4), range(1, 2))


def _type_target(work: TableWork, value: object) -> TableWork:
    entries = parse_vector(read(value, str), _RULES.notation(work)["b"].text)
    return with_new_table(work, tuple((entry,) for entry in entries))


def _scene(setting: TableSetting) -> Scene:
    words, current = setting.words, ", ".join(entry for (entry,) in setting.work.rows)
    field = Field("target", words("stability.target"), current)
    method = stack(
        Text(words("stability.method")),
        Text(words("stability.ours"), "caption"),
        Button("go", words("stability.to_qr"), "qr"),
    )
    return stability_scene(setting) | {"below": [side_by_side(field, method)]}


PAGE = table_page(
    "stability",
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
