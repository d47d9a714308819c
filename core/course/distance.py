"""Three meanings of "nearest"."""

from ..scene.distance import distance_scene
from ..scene.language.parts.content import Text
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.working import table_beside
from ..state.rules import TableRules
from .page import columns
from .table_page import table_page


def _scene(setting: TableSetting) -> Scene:
    limit = Text(setting.words("distance.limit", limit=setting.rules.rows[-1]), "caption")
    return distance_scene(setting) | {"below": [table_beside(Text(setting.words("distance.story")), limit)]}


PAGE = table_page(
    "distance",
    TableRules(range(61), range(2, 3), is_named=True),
    {
        "plain": columns("1 1.7 2", "1 2 1.6"),
        "stations": columns("1 2 3.5", "2 1.7 3"),
        "outlier": columns("1 2 3 4 5 4", "1 1.6 2 2.7 3.1 5.5"),
        "square": columns("1 3 3 1", "1 1 3 3"),
        "triangle": columns("1 3 2", "1 1 2.73205080756888"),
    },
    _scene,
    practised_as="fit",
)
