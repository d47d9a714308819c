"""The data page's fit: choosing the columns, and the coefficients with their downloads."""

from dataclasses import replace

import streamlit as st

from spanfit.core.downloads import coefficients_csv, rows_csv
from spanfit.core.numerals import cell_text, readable
from spanfit.core.regression import Model, Regression, default_model, exact_rows, regress
from spanfit.core.tables import Table
from spanfit.core.work import SHAPES, Options, Work, free_names

from .own_table import remembered, set_source, source_of
from .shell import Visit, carry
from .text import show_grid, show_text, without_flags
from .widgets import mirror

_DIGITS = 10
_MANY_LABELS = 10
_LONG_WORK = 5000


def model_of(visit: Visit, table: Table) -> Model:
    source, options = source_of(visit.work), visit.work.options
    columns = range(len(table.names))
    if (
        source.target is None
        or source.predictors is None
        or not {source.target, *source.predictors} <= set(columns)
    ):
        return replace(default_model(table), degree=options.degree, intercept=options.intercept)
    return Model(source.predictors, source.target, options.degree, options.intercept, source.positive)


def regression_of(visit: Visit, table: Table, model: Model) -> Regression:
    def fit() -> Regression:
        bar = st.empty()

        def report(share: float) -> None:
            bar.progress(share, visit.words("data.fitting"))

        try:
            return regress(table, model, report if table.row_count > _LONG_WORK else None)
        finally:
            bar.empty()

    return remembered("regression", (table, model), fit)


def show_choices(visit: Visit, table: Table, model: Model | None) -> None:
    words, columns = visit.words, list(range(len(table.names)))
    target, predictors = (model.target, model.predictors) if model else (columns[-1], ())
    positive = model.positive if model else None
    # A widget remembers its choice by the name shown, so another table needs other widgets.
    suffix = hash(table.names)

    def choose(target: int, predictors: tuple[int, ...], positive: str | None) -> None:
        set_source(
            visit,
            target=target,
            predictors=tuple(own for own in predictors if own != target),
            positive=positive,
        )

    def first_label(column: int) -> str | None:
        return next(iter(table.labels(column)), None)

    def take_as_labels(column: int) -> None:
        # A target that the user never chose goes back among the predictors.
        is_default = model is not None and source_of(visit.work).target is None
        choose(column, (*predictors, target) if is_default else predictors, first_label(column))

    def choose_target(column: int) -> None:
        if column in table.numeric_columns:
            choose(column, predictors, None)
        else:
            take_as_labels(column)

    def choose_labels(on: bool) -> None:
        if not on:
            numbers = (own for own in (target, *reversed(predictors)) if own in table.numeric_columns)
            choose(next(numbers, target), predictors, None)
            return
        rows = table.preview(200)
        likely = [
            own
            for own in (*columns, target)
            if len({row[own] for row in rows}) <= min(_MANY_LABELS, len(rows) / 2)
        ]
        take_as_labels(likely[-1] if likely else target)

    name_of = table.names.__getitem__
    st.selectbox(
        words("data.target"),
        columns,
        format_func=name_of,
        **mirror(f"target-{suffix}", target, choose_target),
    )
    widget = mirror(
        f"predictors-{suffix}", list(predictors), lambda own: choose(target, tuple(own), positive)
    )
    st.multiselect(
        words("data.predictors"),
        columns,
        format_func=name_of,
        placeholder=words("data.choose"),
        wrap=True,
        **widget,
    )
    widget = mirror(
        "as-labels",
        positive is not None,
        choose_labels,
    )
    st.toggle(words("data.as_labels"), **widget)
    if positive is not None:
        labels = list(dict.fromkeys([*table.labels(target), positive]))
        widget = mirror(f"positive-{suffix}-{target}", positive, lambda own: choose(target, predictors, own))
        st.selectbox(words("data.positive"), labels, **widget)
        if len(labels) > _MANY_LABELS:
            show_text(words("data.many_labels"), "notice")


def show_coefficients(visit: Visit, table: Table, regression: Regression) -> None:
    words, errors = visit.words, regression.standard_errors
    rows = [
        [
            words.notation.coefficient(j).text,
            name,
            readable(value, _DIGITS),
            "—" if errors is None else readable(errors[j]),
        ]
        for j, (name, value) in enumerate(zip(regression.term_names, regression.coefficients, strict=True))
    ]
    header = [words(f"data.{name}") for name in ("symbol", "term", "coefficient", "standard_error")]
    show_grid(words("data.coefficient"), header, rows)
    for message in regression.notes:
        show_text(without_flags(words.say(message)), "notice")
    with st.container(horizontal=True):
        downloads = {
            "coefficients": lambda: coefficients_csv(regression, words),
            "rows": lambda: rows_csv(table, regression, words),
        }
        for name, make in downloads.items():
            st.download_button(
                words(f"data.download_{name}"), make, f"spanfit-{name}.csv", "text/csv", on_click="ignore"
            )
        _offer_to_drag(visit, table, regression)


def _offer_to_drag(visit: Visit, table: Table, regression: Regression) -> None:
    model = regression.model
    is_railway = (
        model.positive is not None and len(model.predictors) == 2 and model.intercept and model.degree == 1
    )
    if regression.rows_used not in SHAPES["fit"].rows or not (is_railway or len(model.predictors) == 1):
        return
    if st.button(visit.words("data.drag")):
        rows = tuple(tuple(map(cell_text, row)) for row in exact_rows(table, model))
        if is_railway:
            carry(visit, Work("classify", tuple((*row, row[-1]) for row in rows), free_names(len(rows))))
        else:
            carry(visit, Work("fit", rows, options=Options(model.intercept, model.degree)))
