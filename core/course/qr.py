"""Perpendicular columns: Gram–Schmidt and QR."""

from functools import partial

from msgspec.structs import replace

from ..derivation.code.qr import qr_code
from ..derivation.gram_schmidt import GramSchmidt
from ..scene.controls import in_a_row
from ..scene.language.parts.editors import Button, Checkbox
from ..scene.language.scene import Scene
from ..scene.qr import qr_scene
from ..scene.qr_steps import rest_step
from ..scene.setting import TableSetting
from ..scene.working import Method, working
from ..state.json_values import read
from ..state.table_work import Rows, TableWork, with_column, without_column
from ..state.typed_columns import paste_columns, type_columns
from ..state.work import Index, Options, View
from . import svd
from .matrix_page import RULES, system_form
from .page import columns, letter_options
from .table_page import table_page

_METHOD = Method(GramSchmidt, qr_code)


def opened_on(rows: Rows, work: TableWork) -> TableWork:
    """Another page's columns, at the step where the second keeps its rest."""
    view = View(switches={"idea": str(rest_step(1))} if rows and len(rows[0]) > 2 else {})
    return TableWork(PAGE.name, rows, options=Options(letters=work.options.letters), view=view)


def _swap(work: TableWork, value: object) -> TableWork:
    if (j := read(value, Index)) + 2 >= len(work.rows[0]):
        return work
    return replace(work, rows=tuple((*row[:j], row[j + 1], row[j], *row[j + 2 :]) for row in work.rows))


def _set_third(work: TableWork, value: object) -> TableWork:
    is_on = read(value, bool)
    if not _may_have_third(work) or is_on == (len(work.rows[0]) == 4):
        return work
    return with_column(work, 2, ("0", "1", "2")) if is_on else without_column(work, 2)


def _may_have_third(work: TableWork) -> bool:
    return len(work.rows) == 3 and len(work.rows[0]) in (3, 4)


def _scene(setting: TableSetting) -> Scene:
    words, k = setting.words, len(setting.problem.terms)
    names = [words.notation.column(j).text for j in range(k)]
    swaps = [Button("swap", words("qr.swap", first=names[j], second=names[j + 1]), j) for j in range(k - 1)]
    return qr_scene(setting) | {
        "toolbar": [Checkbox("third", words("qr.third"), k == 3)] if _may_have_third(setting.work) else [],
        "below": [
            working(
                setting,
                words("plane.tab"),
                in_a_row(*swaps),
                *system_form(words, "qr"),
                Button("to_svd", words("svd.open")),
                method=_METHOD,
            )
        ],
    }


PAGE = table_page(
    "qr",
    RULES,
    {
        "plain": columns("2 2 0", "0 2 2", "3 0 1"),
        "three": columns("2 1 0", "1 2 0", "1 1 2", "0 2 2"),
        "centring": columns("1 1 1", "0 1 2", "3 0 0"),
        "square": columns("1 2 2", "2 1 -2", "3 0 1"),
        "dependent": columns("2 1 0", "0 1 1", "2 2 1", "1 0 3"),
        "four": columns("1 1 0 1", "1 0 1 1", "0 1 1 1", "1 2 0 3"),
    },
    _scene,
    letter_options,
    {
        "system": partial(type_columns, RULES),
        "paste": partial(paste_columns, RULES),
        "swap": _swap,
        "third": _set_third,
        "to_svd": svd.opened_on,
    },
    practised_as="gram-schmidt",
)
