"""Onto a plane: two columns in space, or any typed A and b."""

from ..scene.controls import in_a_row
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.vectors import plane_scene
from ..scene.working import working
from . import qr, svd
from .matrix_page import RULES, system_form, type_system
from .page import columns, letter_options
from .table_page import table_page


def _scene(setting: TableSetting) -> Scene:
    words = setting.words
    beside = [
        *system_form(words, "plane"),
        in_a_row(Button("to_qr", words("qr.open")), Button("to_svd", words("svd.open"))),
    ]
    return plane_scene(setting) | {"below": [working(setting, words("plane.tab"), *beside)]}


PAGE = table_page(
    "plane",
    RULES,
    {
        "plain": columns("3 0 1", "0 3 1", "5 2 6"),
        "textbook": columns("1 1 1", "0 1 2", "6 0 0"),
        "lined_up": columns("3 0 1", "6 0 2", "5 2 6"),
        "inside": columns("3 0 1", "0 3 1", "6 3 3"),
        "zero": columns("3 0 1", "0 0 0", "5 2 6"),
        "five": columns("1 1 1 1 1", "-2 -1 0 1 2", "1 -1 3 1 4"),
        "three": columns("1 1 1 1 1", "-2 -1 0 1 2", "4 1 0 1 4", "4 -1 2 0 5"),
    },
    _scene,
    letter_options,
    {
        "system": type_system,
        "to_qr": lambda work, value: qr.opened_on(work.rows, work),
        "to_svd": svd.opened_on,
    },
    practised_as="plane",
)
