"""Onto a line: one column."""

from msgspec.structs import replace

from ..derivation.steps import Derivation
from ..scene.language.conditions import HIDDEN
from ..scene.language.parts import Checkbox, Part
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..scene.vectors import line_scene
from ..scene.working import passage_part, working
from ..state.rules import TableRules
from ..state.saved import read
from ..state.work import Aside, Work
from .page import Page, columns, letter_options


def _set_depth(work: Work, value: object) -> Work:
    if read(value, bool) == (len(work.rows) == 3):
        return work
    if len(work.rows) == 3:
        aside = replace(work.aside, row=work.rows[2], row_id=work.ids[2])
        return replace(work, rows=work.rows[:2], ids=work.ids[:2], aside=aside)
    rows, ids = (*work.rows, work.aside.row or ("1", "2")), (*work.ids, work.aside.row_id)
    return replace(work, rows=rows, ids=ids, aside=Aside(slide=work.aside.slide))


def _options(setting: Setting) -> list[Part]:
    depth = Checkbox("depth", setting.words("line.in_space"), len(setting.work.rows) == 3)
    return [depth, *letter_options(setting)]


def _scene(setting: Setting) -> Scene:
    problem, words, beside = setting.problem, setting.words, []
    if derivation := Derivation.of(problem, words, setting.work.options.decimals):
        beside = [passage_part(derivation.one_column(), words, problem.solve().projection.rank, when=~HIDDEN)]
    return line_scene(setting) | {"below": [working(setting, setting.words("plane.tab"), *beside)]}


PAGE = Page(
    "line",
    TableRules(range(2, 4), range(2, 3)),
    {
        "plain": columns("3 1", "1 3"),
        "obtuse": columns("2 1", "-3 1"),
        "parallel": columns("2 1", "4 2"),
        "perpendicular": columns("2 1", "-1 2"),
        "zero": columns("0 0", "1 3"),
        "space": columns("1 2 1", "2 1 3"),
    },
    _scene,
    _options,
    {"depth": _set_depth},
    practised_as="line",
)
