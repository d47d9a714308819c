"""Your data: any table, fitted."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from ..model.downloads import coefficients_csv, rows_csv
from ..model.problem import Problem
from ..model.regression import Regression, regress
from ..model.selection import Selection
from ..model.simulated import SIMULATED
from ..model.spelling import as_typed
from ..model.terms import Variable, columns_in, polynomial_terms
from ..scene.blank import blank_scene
from ..scene.controls import in_a_row, side_by_side, stack
from ..scene.data import data_scene
from ..scene.data_penalty import penalty_options
from ..scene.language.parts import Part
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, Field
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..scene.table_controls import coefficients, column_choices, intake, reading
from ..state.cache import remembered
from ..state.choice_edits import CHOICE_EDITS, TYPED_EDITS
from ..state.column_names import with_header
from ..state.data_work import DataWork, simulated_source
from ..state.edits import Change, Handler
from ..state.point_rules import MAX_POINT_TERMS, is_graph
from ..state.rules import free_names, starts_with_constant
from ..state.source import READING_EDITS, selection_of, skips_unreadable, table_of
from ..state.table_work import Rows, TableWork
from ..state.work import Options, Work
from ..tables import Table, can_be_skipped
from ..text.errors import InputError
from ..text.languages import LANGUAGES
from ..text.notation import Notation
from ..text.numerals import cell_text
from ..text.words import Message, Words
from . import classify, compare, fit, ridge
from .page import NoLink, Page, formula_field, letter_options, save_buttons, term_options
from .table_page import TablePage

_regress, _draw, _coefficients = remembered(regress), remembered(data_scene), remembered(coefficients)


def _regression(work: DataWork, words: Words | None = None) -> Regression:
    table = table_of(work, words)
    return _regress(table, selection_of(work, table))


def _shows_leverage(work: DataWork, words: Words) -> bool:
    return bool(work.view.switches.get("leverage")) and not _regression(work, words).penalty


def _if_it_fits(handler: Callable[[DataWork, object], Change[DataWork]]) -> Handler[DataWork]:
    """A mistake in what is typed keeps the last good fit. An unreadable cell is no such mistake."""

    def edit(work: DataWork, value: object) -> Change[DataWork]:
        result = handler(work, value)
        try:
            _regression(result.work)
        except InputError as error:
            if not can_be_skipped(error.message):
                raise
        return result

    return edit


def _page_to_drag_on(regression: Regression) -> TablePage | None:
    problem, other = regression.problem, regression.other
    models = [problem, other] if other else [problem]
    used = set(columns_in(problem.target, *(term for model in models for term in model.terms)))
    is_railway = regression.selection.positive is not None and problem.terms == polynomial_terms([0, 1])
    penalty = regression.selection.penalty
    if is_railway and not other and not penalty and problem.weights is None:
        page = classify.PAGE
    elif (
        used == {0, 1}
        and not regression.groups
        and max(len(model.terms) for model in models) <= MAX_POINT_TERMS
    ):
        page = ridge.PAGE if penalty else fit.PAGE
        if other:
            page = compare.PAGE
    else:
        return None
    if page is ridge.PAGE and not (problem.target == Variable(1) and is_graph(problem)):
        return None
    return page if len(problem.rows) in page.rules.rows else None


def _cells(problem: Problem, columns: list[int]) -> Rows:
    return tuple(zip(*(map(cell_text, problem.exact_columns[j]) for j in columns), strict=True))


def _drag(work: DataWork, value: object) -> Work:
    """`value` is the language on screen, in which a table of ours names its columns."""
    words = Words(value) if isinstance(value, str) and value in LANGUAGES else None
    regression = _regression(work, words)
    if not (page := _page_to_drag_on(regression)):
        return work
    problem, options = regression.problem, work.options
    header = problem.names if table_of(work, words).reading.header else ()
    if page is classify.PAGE:
        # Its two labellings start alike.
        rows = _cells(problem, [0, 1, 2, 2])
        return with_header(TableWork(page.name, rows, free_names(len(rows))), header)
    rows = _cells(problem, [0, 1] if problem.weights is None else [0, 1, problem.weights])
    names = page.rules.names(TableWork(page.name, rows, options=Options(letters=options.letters)))
    is_polynomial = problem.terms == polynomial_terms([0], options.degree, options.intercept)
    if page is not ridge.PAGE:
        options = replace(options, penalty=None, strength="", penalise_constant=False)
    typed = replace(
        options,
        terms="" if is_polynomial else as_typed(problem.terms, names),
        target_formula="" if problem.target == Variable(1) else as_typed([problem.target], names),
        other_terms=as_typed(regression.other.terms, names) if regression.other else "",
    )
    return with_header(TableWork(page.name, rows, options=typed), header)


def _formulas(words: Words, table: Table, chosen: Selection) -> list[Field]:
    """As typed, or as the controls write them. Those of a table of ours follow its language."""
    typed = [chosen.terms, chosen.target_formula, chosen.other_terms]
    with suppress(InputError):
        terms, target, other = chosen.model(table)
        for i, written in enumerate((terms, [target], other)):
            if chosen.aliases or not typed[i]:
                typed[i] = as_typed(written, table.names)
    return [
        formula_field("terms", words("terms.label"), typed[0]),
        formula_field("target_formula", words("terms.target"), typed[1]),
        formula_field("other_terms", words("data.compare_with"), typed[2]),
    ]


def _skip_button(setting: Setting[DataWork], refusal: Message | None = None) -> list[Part]:
    """The way past an unreadable row, or the way back."""
    if skips_unreadable(setting.work):
        return [in_a_row(Button("skip_unreadable", setting.words("data.stop_skipping"), False))]
    if refusal and can_be_skipped(refusal):
        return [in_a_row(Button("skip_unreadable", setting.words("data.skip_unreadable"), True))]
    return []


def _scene(setting: Setting[DataWork]) -> Scene:
    work, words, scene = setting.work, setting.words, blank_scene(setting)
    table = None
    refusal: list[Part] = []
    messages: tuple[Message, ...] = ()
    choices: list[Part] = []
    formulas: list[Field] = []
    results: list[Part] = []
    try:
        table = table_of(work, words)
        chosen = selection_of(work, table)
        *formulas, other = _formulas(words, table, chosen)
        choices = [
            *column_choices(words, table, chosen),
            *term_options(setting),
            replace(other, placeholder="1"),
        ]
        choices.append(Text(words("data.terms_help"), "caption"))
        regression = _regression(work, words)
        messages = regression.notes
        scene = {**scene, **_draw(words, regression, _shows_leverage(work, words))}
        buttons = [
            Button("download", words(f"data.download_{name}"), f"{name}.csv")
            for name in ("coefficients", "rows")
        ]
        if _page_to_drag_on(regression):
            buttons.append(Button("drag", words("data.drag"), words.language))
        results = [*_coefficients(words, regression), *_skip_button(setting), in_a_row(*buttons)]
    except InputError as error:
        refusal = [Text(words.say(error.message), "refusal"), *_skip_button(setting, error.message)]
        messages = (error.message,)
    fitting = side_by_side(stack(*choices), stack(*results))
    heading = [Text(words("data.preview"), "heading")] if table else []
    preview = stack(*heading, *reading(setting, table, messages))
    return scene | {"toolbar": [*formulas, intake(setting)], "below": [*refusal, fitting, preview]}


def _notation(work: DataWork) -> Notation:
    options = work.options
    return Notation(options.letters, starts_with_constant(options), weighted=work.source.weights is not None)


def _options(setting: Setting[DataWork]) -> list[Part]:
    return [*letter_options(setting), *penalty_options(setting.words, setting.work.options)]


def _saving(setting: Setting[DataWork], scene: Scene) -> list[Part]:
    as_json, *as_web_page = save_buttons(setting, scene)
    if setting.work.large_file:
        return [Text(setting.words("share.large_source"), "notice"), *as_web_page]
    return [as_json, *as_web_page]


_EXAMPLES = {
    name: DataWork("data", simulated_source(name), options=Options(degree=table.degree))
    for name, table in SIMULATED.items()
}
PAGE = Page[DataWork](
    name="data",
    opening=next(iter(_EXAMPLES.values())),
    examples=_EXAMPLES,
    # A table that cannot be read or fitted is still shown, with the reason and the controls that mend it.
    checked=lambda work: work,
    edits={
        **READING_EDITS,
        **CHOICE_EDITS,
        **{name: _if_it_fits(edit) for name, edit in TYPED_EDITS.items()},
        "drag": _drag,
    },
    notation=_notation,
    scene=_scene,
    options=_options,
    can_be_slide=True,
    link=lambda work: NoLink("share.not_kept") if work.large_file else work,
    saving=_saving,
    downloads={
        "coefficients.csv": lambda setting: coefficients_csv(
            _regression(setting.work, setting.words), setting.words
        ),
        "rows.csv": lambda setting: rows_csv(
            _regression(setting.work, setting.words),
            setting.words,
            _shows_leverage(setting.work, setting.words),
        ),
    },
)
