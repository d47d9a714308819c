"""The scene that every page starts from."""

from typing import cast

from ..model.cells import formula_values
from ..model.terms import Variable
from ..state.switches import Switches
from ..state.work import Work
from ..text.plurals import plural_rules
from .language.scene import Scene, TableLayout, View
from .setting import Setting, TableSetting
from .table import table_of


def blank_scene(setting: Setting[Work]) -> Scene:
    """What every scene has, and empty defaults for the rest."""
    work, words = setting.work, setting.words
    view = work.view
    return Scene(
        rows=(),
        ids=(),
        names=(),
        constants={},
        view=View(
            cameras=view.cameras, switches=cast(Switches, view.switches), guess=view.guess, step=view.step
        ),
        switches={"entries": True},
        locked={"guess": False, "hidden": False},
        problems={"main": {"terms": [], "target": Variable(0)}},
        table=TableLayout(headings=[], results=[], named=False, least=0, most=0),
        words=words.area("numbers") | words.area("stage"),
        language=words.language,
        plurals=plural_rules(words.language),
        pictures=[],
        controls=[],
        teaching=[],
        tools=[],
        readouts=[],
        hints=[],
        notes=[],
        steps=[],
        navigation=[],
        toolbar=[],
        below=[],
    )


def table_scene(setting: TableSetting) -> Scene:
    """The blank scene, with the work's rows in it."""
    work = setting.work
    return blank_scene(setting) | {
        "rows": work.rows,
        "ids": work.ids,
        "names": work.names,
        "constants": formula_values(cell for row in work.rows for cell in row),
        "table": table_of(setting, [], has_results=False),
    }
