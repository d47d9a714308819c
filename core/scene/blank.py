"""The scene that every page starts from."""

from typing import cast

from ..model.cells import formula_values
from ..model.terms import Variable
from ..state.switches import Switches
from ..text.plurals import plural_rules
from .language.scene import Scene, View
from .setting import Setting
from .table import table_of


def blank_scene(setting: Setting) -> Scene:
    """What every scene has, and empty defaults for the rest."""
    work, words = setting.work, setting.words
    view = work.view
    return Scene(
        rows=work.rows,
        ids=work.ids,
        names=work.names,
        constants=formula_values(cell for row in work.rows for cell in row),
        view=View(
            cameras=view.cameras, switches=cast(Switches, view.switches), guess=view.guess, step=view.step
        ),
        switches={"entries": True},
        locked={"guess": False, "hidden": False},
        problems={"main": {"terms": [], "target": Variable(0)}},
        table=table_of(setting, [], has_results=False),
        words=words.area("numbers") | words.area("stage"),
        language=words.language,
        plurals=plural_rules(words.language),
        pictures=[],
        controls=[],
        tools=[],
        readouts=[],
        hints=[],
        notes=[],
        steps=[],
        navigation=[],
        toolbar=[],
        below=[],
    )
