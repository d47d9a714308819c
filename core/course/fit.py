"""Fit a line: the landing page."""

from ..model.simulated import noise
from ..scene.controls import Part, button, text
from ..scene.fit import fit_scene
from ..scene.parts import Scene
from ..scene.setting import Setting
from ..scene.working import working
from ..state.rules import TableRules
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS
from ..state.work import Options, Work
from ..text.errors import InputError
from ..text.numerals import cell_text
from . import plane
from .page import Page, columns, letter_options, rounded, term_options

_RULES = TableRules(range(501), range(2, 3), intercept=None)
# F. J. Anscombe, "Graphs in Statistical Analysis", The American Statistician 27 (1973), 17–21.
_ANSCOMBE_X = "10 8 13 9 11 14 6 4 12 7 5"
_ANSCOMBE = (
    (_ANSCOMBE_X, "8.04 6.95 7.58 8.81 8.33 9.96 7.24 4.26 10.84 4.82 5.68"),
    (_ANSCOMBE_X, "9.14 8.14 8.74 8.77 9.26 8.10 6.13 3.10 9.13 7.26 4.74"),
    (_ANSCOMBE_X, "7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73"),
    ("8 8 8 8 8 8 8 19 8 8 8", "6.58 5.76 7.71 8.84 8.47 7.04 5.25 12.50 5.56 7.91 6.89"),
)


def _as_vectors(work: Work, value: object) -> Work:
    if not (system := _RULES.problem(work).in_fractions):
        raise InputError("derivation.too_long")
    A, b = system
    rows = tuple(tuple(map(cell_text, (*row, entry))) for row, entry in zip(A, b, strict=True))
    return Work(plane.PAGE.name, rows, options=Options(letters=work.options.letters))


def _scene(setting: Setting) -> Scene:
    words, problem = setting.words, setting.problem
    vectors = [button("as_vectors", words("fit.as_vectors"))]
    if not (0 < len(problem.rows) <= MAX_ROWS and len(problem.terms) <= MAX_COLUMNS):
        limit = words("fit.too_many_for_vectors", rows=MAX_ROWS, columns=MAX_COLUMNS)
        vectors = [vectors[0] | {"enabled": ["never"]}, text(limit, "caption") | {"name": "guide"}]
    beside: list[Part] = [text(words("fit.table_help")) | {"name": "guide"}, *vectors]
    if any(2 * len(set(columns(*pair)) & set(setting.work.rows)) > 11 for pair in _ANSCOMBE):
        beside.append(text(words("fit.credit"), "caption"))
    return fit_scene(setting) | {"below": [working(setting, words("fit.tab"), *beside)]}


PAGE = Page(
    "fit",
    _RULES,
    {
        "plain": columns("-1 1 2", "0 6 2"),
        "stations": columns("1 2 3.5", "2 1.7 3"),
        "exact": columns("1 2 3", "2 4 6"),
        "outlier": columns("1 2 3 4 5 6 7", "1.2 1.9 3.1 4 4.8 6.1 0.5"),
        "equal": columns("1 1 1", "1 2 6"),
        "many": tuple(
            rounded(i / 20 - 4, 1 + 0.6 * (i / 20 - 4) + e) for i, e in enumerate(noise(7, 200, 1.2))
        ),
        **{f"anscombe{i}": columns(*pair) for i, pair in enumerate(_ANSCOMBE, 1)},
    },
    _scene,
    lambda setting: term_options(setting) + letter_options(setting),
    {"as_vectors": _as_vectors},
)
