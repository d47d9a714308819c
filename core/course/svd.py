"""The four subspaces and the SVD, for any typed A and b."""

from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.svd import svd_scene
from ..scene.working import working
from .matrix_page import RULES, system_form, type_system
from .page import columns, letter_options
from .table_page import table_page


def _scene(setting: TableSetting) -> Scene:
    words = setting.words
    return svd_scene(setting) | {
        "below": [working(setting, words("plane.tab"), *system_form(words, "plane"))]
    }


PAGE = table_page(
    "svd",
    RULES,
    {
        "plain": columns("1 1", "2 2", "7 3"),
        "tall": columns("1 0 1", "1 1 0", "1 2 3"),
        "lined_up": columns("1 1 1", "2 2 2", "1 2 6"),
        "wide": columns("1 0", "0 1", "1 1", "1 2"),
        "parallel": columns("2 1 1", "2 1.5 0.5", "3 3 2"),
        "equal": columns("1 2 2", "2 1 -2", "3 0 3"),
        "square": columns("1 0 1", "0 1 1", "1 1 2", "3 3 0"),
        "zero": columns("0 0", "0 0", "2 1"),
        "large": columns("1 1 1 1 1 1", "1 1 1 0 0 0", "0 0 0 1 1 1", "-1 0 1 -1 0 1", "1 3 2 2 5 5"),
    },
    _scene,
    letter_options,
    {"system": type_system},
)
