"""Perpendicular columns: Gram–Schmidt and QR."""

from functools import partial

from msgspec.structs import replace

from ..derivation.code import qr_in_matlab, qr_in_numpy
from ..derivation.gram_schmidt import GramSchmidt
from ..scene.controls import in_a_row
from ..scene.language.parts import Button, Checkbox
from ..scene.language.scene import Scene
from ..scene.qr import qr_scene
from ..scene.qr_steps import rest_step
from ..scene.setting import Setting
from ..scene.working import Method, working
from ..state.saved import read
from ..state.typed_columns import paste_columns, type_columns
from ..state.work import Index, Options, Rows, View, Work
from .matrix_page import RULES, system_form
from .page import Page, columns, letter_options

_METHOD = Method(GramSchmidt, qr_in_numpy, qr_in_matlab)


def opened_on(rows: Rows, work: Work) -> Work:
    """Another page's columns, at the step where the second keeps its rest."""
    view = View(switches={"idea": str(rest_step(1))} if rows and len(rows[0]) > 2 else {})
    return Work(PAGE.name, rows, options=Options(letters=work.options.letters), view=view)


def _swap(work: Work, value: object) -> Work:
    if (j := read(value, Index)) + 2 >= len(work.rows[0]):
        return work
    return replace(work, rows=tuple((*row[:j], row[j + 1], row[j], *row[j + 2 :]) for row in work.rows))


def _set_third(work: Work, value: object) -> Work:
    if not _may_have_third(work):
        return work
    third = tuple(row[2] for row in work.rows) if len(work.rows[0]) > 3 else work.aside.row or ("0", "1", "2")
    is_on = read(value, bool)
    rows = tuple((*row[:2], *[entry] * is_on, row[-1]) for row, entry in zip(work.rows, third, strict=True))
    return replace(work, rows=rows, aside=replace(work.aside, row=() if is_on else third))


def _may_have_third(work: Work) -> bool:
    return len(work.rows) == 3 and len(work.rows[0]) in (3, 4) and len(work.aside.row) in (0, 3)


def _scene(setting: Setting) -> Scene:
    words, k = setting.words, len(setting.problem.terms)
    names = [words.notation.column(j).text for j in range(k)]
    swaps = [Button("swap", words("qr.swap", first=names[j], second=names[j + 1]), j) for j in range(k - 1)]
    return qr_scene(setting) | {
        "toolbar": [Checkbox("third", words("qr.third"), k == 3)] * _may_have_third(setting.work),
        "below": [
            working(
                setting,
                words("plane.tab"),
                in_a_row(*swaps),
                *system_form(words, "qr"),
                method=_METHOD,
            )
        ],
    }


PAGE = Page(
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
    },
    practised_as="gram-schmidt",
)
