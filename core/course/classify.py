"""The railway: least squares on labels."""

from fractions import Fraction

from msgspec.structs import replace

from ..model.cells import read_cell
from ..model.simulated import noise
from ..scene.classify import classify_scene, map_naming
from ..scene.controls import in_a_row
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.working import working
from ..state.rules import LabelRules, free_names
from ..state.table_work import Rows, TableWork, new_ids
from ..text.numerals import cell_text
from . import distance
from .page import columns, name_options, rounded
from .table_page import table_page


def _cluster(seed: int, count: int, x: float, y: float, label: int) -> Rows:
    offsets = zip(noise(seed, count, 0.45), noise(seed + 1, count, 0.45), strict=True)
    return tuple(rounded(x + dx, y + dy, label, 1 if y + dy > 2.5 else -1) for dx, dy in offsets)


def _add_fourth(work: TableWork, value: object) -> TableWork:
    if len(work.rows) != 3:
        return work
    xs, ys = ([Fraction(str(read_cell(row[axis]))) for row in work.rows] for axis in (0, 1))
    size = max(max(xs) - min(xs), max(ys) - min(ys)) or 1
    station = (cell_text(max(xs) + Fraction(size, 2)), cell_text(min(ys)), "-1", "-1")
    rows = (*work.rows, station)
    return replace(
        work, rows=rows, ids=(*work.ids, new_ids(rows, work.ids)[3]), names=free_names(4, work.names)
    )


def _to_distance(work: TableWork, value: object) -> TableWork:
    return TableWork(distance.PAGE.name, tuple(row[:2] for row in work.rows), work.names)


def _scene(setting: TableSetting) -> Scene:
    words = setting.words
    fourth = [Button("add_fourth", words("classify.add_fourth"))] if len(setting.work.rows) == 3 else []
    story = [Text(words(f"classify.{name}")) for name in ("story", "sides", "not_nearest")]
    tabs = working(
        setting, words("classify.tab"), *story, Button("to_distance", words("classify.to_distance"))
    )
    return classify_scene(setting) | {"below": [in_a_row(*fourth), tabs]}


_CLUSTERS = _cluster(1, 6, 1.5, 3, 1) + _cluster(3, 6, 3.6, 2, -1)
PAGE = table_page(
    "classify",
    LabelRules(range(501), range(4, 5), is_named=True),
    {
        "plain": columns("1 1.7 2", "1 2 1.6", "1 1 -1", "1 -1 1"),
        "four": columns("1 1.7 2 2.5", "1 2 1.6 1", "1 1 -1 -1", "1 -1 1 -1"),
        "clusters": _CLUSTERS,
        "far": _CLUSTERS + _cluster(5, 6, 12, -1, -1),
        "xor": columns("1 2 1 2", "1 2 2 1", "1 1 -1 -1", "1 -1 1 -1"),
        "row": columns("1 2 3", "1 1.5 2", "1 1 -1", "1 -1 1"),
    },
    _scene,
    lambda setting: name_options(map_naming(setting)),
    edits={"add_fourth": _add_fourth, "to_distance": _to_distance},
    practised_as="railway",
)
