"""The four subspaces and the SVD, for any typed A and b."""

from collections.abc import Callable

from msgspec.structs import replace

from ..scene.controls import in_a_row
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Scene
from ..scene.setting import TableSetting
from ..scene.svd import svd_scene
from ..scene.svd_working import svd_working
from ..state.edits import Change
from ..state.json_values import read
from ..state.table_work import TableWork, with_new_table
from ..state.work import Options, View
from ..text.errors import InputError
from . import ridge, stability
from .matrix_page import RULES, system_form, type_system
from .page import columns, letter_options
from .table_page import TablePage, table_page

_NAME = "svd"
_WAYS_ON: dict[str, Callable[[TableWork, object], TableWork]] = {
    "to_stability": lambda work, value: stability.opened_on(work),
    "to_ridge": lambda work, value: ridge.opened_on_columns(work, RULES.problem(work)),
}


def opened_on(work: TableWork, value: object) -> TableWork:
    """Another page's A and b."""
    return TableWork(_NAME, work.rows, options=Options(letters=work.options.letters))


def _take_example(work: TableWork, value: object) -> Change[TableWork]:
    """Unlike the Examples menu, it lets a presentation go on from where it is."""
    if (name := read(value, str)) not in PAGE.examples:
        raise InputError("saved.bad_field", name="example")
    view = View(switches=work.view.switches, step=work.view.step)
    return Change(replace(with_new_table(work, PAGE.example(name).rows), view=view), replaces_view=True)


def _ways_on(setting: TableSetting) -> Part:
    """A button for each page that can take this A, and the reason for each that cannot."""
    buttons: list[Part] = []
    reasons: list[Part] = []
    for name, opened in _WAYS_ON.items():
        try:
            opened(setting.work, None)
        except InputError as refusal:
            reasons.append(Text(setting.words.say(refusal.message), "caption", needs_python=True))
        else:
            buttons.append(Button(name, setting.words(f"svd.{name}")))
    return Group([in_a_row(*buttons), *reasons], "stack", name="onward")


def _scene(setting: TableSetting) -> Scene:
    words = setting.words
    beside = [*system_form(words, "plane"), _ways_on(setting)]
    return svd_scene(setting) | {"below": [svd_working(setting, words("plane.tab"), *beside)]}


PAGE: TablePage = table_page(
    _NAME,
    RULES,
    {
        "plain": columns("1 1", "2 2", "7 3"),
        "tall": columns("1 0 1", "1 1 0", "1 2 3"),
        "lined_up": columns("1 1 1", "2 2 2", "1 2 6"),
        "wide": columns("1 0", "0 1", "1 1", "1 2"),
        "parallel": columns("1 1 1", "0.6 1 1.4", "1 3 2"),
        "equal": columns("1 2 2", "2 1 -2", "5 1 1"),
        "square": columns("1 0 1", "0 1 1", "1 1 2", "5 2 1"),
        "zero": columns("0 0", "0 0", "2 1"),
        "large": columns("1 1 1 1 1 1", "1 1 1 0 0 0", "0 0 0 1 1 1", "-1 0 1 -1 0 1", "1 4 1 1 6 5"),
    },
    _scene,
    letter_options,
    {"system": type_system, "take_example": _take_example, **_WAYS_ON},
    practised_as="shortest",
)
