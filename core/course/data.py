"""Your data: any table, fitted."""

from ..model.downloads import coefficients_csv, rows_csv
from ..model.regression import Regression, regress
from ..model.simulated import SIMULATED
from ..scene.controls import Part, button, group, text
from ..scene.data import data_scene
from ..scene.parts import Scene, blank_scene
from ..scene.setting import Setting
from ..scene.table_controls import coefficients, column_choices, intake, reading
from ..state.cache import remembered
from ..state.rules import TableRules, free_names
from ..state.source import SOURCE_EDITS, selection_of, table_of
from ..state.work import Options, Source, Work
from ..text.errors import InputError
from ..text.numerals import cell_text
from ..text.words import Message, Words
from . import classify, fit
from .page import Page, letter_options, term_options

_regress, _draw = remembered(regress), remembered(data_scene)


def _regression(work: Work, words: Words | None = None) -> Regression:
    table = table_of(work, words)
    return _regress(table, selection_of(work, table))


def _page_to_drag_on(regression: Regression) -> Page | None:
    chosen = regression.selection
    is_railway = (
        len(chosen.predictors) == 2 and len(regression.term_names) == 3 and chosen.positive is not None
    )
    page = classify.PAGE if is_railway else fit.PAGE if len(chosen.predictors) == 1 else None
    return page if page and len(regression.problem.rows) in page.rules.rows else None


def _drag(work: Work, value: object) -> Work:
    regression = _regression(work)
    if not (page := _page_to_drag_on(regression)):
        return work
    rows = tuple(zip(*(map(cell_text, column) for column in regression.problem.exact_columns), strict=True))
    if page.rules.has_labels:
        return Work(page.name, tuple((*row, row[-1]) for row in rows), free_names(len(rows)))
    return Work(page.name, rows, options=work.options)


def _scene(setting: Setting) -> Scene:
    work, words, scene = setting.work, setting.words, blank_scene(setting)
    table, refusal = None, []
    messages: tuple[Message, ...] = ()
    choices: list[Part] = []
    results: list[Part] = []
    try:
        table = table_of(work, words)
        choices = column_choices(words, table, selection_of(work, table)) + term_options(setting)
        regression = _regression(work, words)
        messages = regression.notes
        scene |= _draw(words, regression)
        buttons = [
            button("download", words(f"data.download_{name}"), f"{name}.csv")
            for name in ("coefficients", "rows")
        ]
        if _page_to_drag_on(regression):
            buttons.append(button("drag", words("data.drag")))
        results = [*coefficients(words, regression), group("row", *buttons)]
    except InputError as error:
        refusal, messages = [text(words.say(error.message), "refusal")], (error.message,)
    fitting = group("columns", group("stack", *choices), group("stack", *results))
    preview = group(
        "stack", *[text(words("data.preview"), "heading")] * bool(table), *reading(setting, table, messages)
    )
    return scene | {"toolbar": [intake(setting)], "below": [*refusal, fitting, preview]}


PAGE = Page(
    "data",
    TableRules(range(1), range(1, 2), intercept=None, has_source=True),
    {
        name: Work("data", (), options=Options(degree=table.degree), source=Source(name))
        for name, table in SIMULATED.items()
    },
    _scene,
    letter_options,
    SOURCE_EDITS | {"drag": _drag},
    {
        "coefficients.csv": lambda setting: coefficients_csv(
            _regression(setting.work, setting.words), setting.words
        ),
        "rows.csv": lambda setting: rows_csv(_regression(setting.work, setting.words), setting.words),
    },
)
