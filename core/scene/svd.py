"""The four subspaces and the SVD: what the pseudo-inverse does."""

from typing import get_args

from ..state.switches import Topic
from .blank import table_scene
from .controls import options_of
from .language.conditions import PRESENTING
from .language.parts import Choice
from .language.scene import Scene
from .problems import described
from .setting import TableSetting
from .table import matrix_table


def svd_scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    topics = options_of((topic, words(f"svd.topic_{topic}")) for topic in get_args(Topic))
    return table_scene(setting) | {
        "switches": {"topic": "subspaces"},
        "problems": {"main": described(problem)},
        "table": matrix_table(setting),
        "controls": [Choice("topic", words("svd.topic"), topics, when=~PRESENTING)],
        "pictures": [],
    }
