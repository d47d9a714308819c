"""The edits that choose what to fit in a table from a file."""

from msgspec.structs import replace

from ..model.selection import Selection, target_in, terms_in
from ..model.spelling import as_typed
from ..model.terms import ONE, Term, Variable, columns_in
from ..tables import Table
from .data_work import DataWork
from .edits import Change, Handler, set_option, with_options
from .json_values import read
from .model_edits import set_degree, set_strength, with_constant
from .source import refitted, selection_of, table_of
from .work import Index


def _chosen(work: DataWork) -> tuple[Table, Selection]:
    table = table_of(work)
    return table, selection_of(work, table)


def _typed(work: DataWork) -> tuple[Term, ...]:
    table, chosen = _chosen(work)
    return terms_in(table, chosen.terms, chosen.aliases, is_kept=True) if chosen.terms else ()


def _rewritten(work: DataWork, terms: tuple[Term, ...]) -> DataWork:
    """Where terms were typed, a control rewrites their list."""
    return with_options(work, terms=as_typed(terms, table_of(work).names)) if work.options.terms else work


def _without(work: DataWork, column: int | None) -> DataWork:
    return _rewritten(work, tuple(term for term in _typed(work) if column not in columns_in(term)))


def _choose_target(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    target = read(value, Index)
    predictors = tuple(column for column in chosen.predictors if column != target)
    is_text = target not in table.numeric_columns
    # A target that the user never chose goes back among the predictors, as does one with nothing else left.
    is_free = (is_text and work.source.target is None) or not predictors
    if is_free and chosen.target != target and chosen.target in table.numeric_columns and not chosen.terms:
        predictors = tuple(sorted((*predictors, chosen.target)))
    positive = next(iter(table.labels(target)), None) if is_text else None
    plain = with_options(_without(work, target), target_formula="")
    return refitted(plain, predictors=predictors, target=target, positive=positive)


def _choose_predictor(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    column, is_on = read(value, tuple[Index, bool])
    others = tuple(other for other in chosen.predictors if other != column)
    is_on = is_on and column != chosen.target and column < len(table.names)
    work = _rewritten(work, (*_typed(work), Variable(column))) if is_on else _without(work, column)
    predictors = tuple(sorted((*others, column))) if is_on else others
    return refitted(work, predictors=predictors, target=chosen.target, positive=chosen.positive)


def _choose_weights(work: DataWork, value: object) -> Change[DataWork]:
    """A column that was only a predictor by default is one no longer."""
    _, chosen = _chosen(work)
    column = None if value is None else read(value, Index)
    predictors = tuple(other for other in chosen.predictors if other != column or chosen.terms)
    return refitted(
        work, predictors=predictors, target=chosen.target, positive=chosen.positive, weights=column
    )


def _take_as_labels(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    if not read(value, bool):
        return refitted(replace(work, former_positive=chosen.positive), positive=None)
    labels = table.labels(chosen.target)
    positive = work.former_positive if work.former_positive in labels else next(iter(labels), None)
    plain = with_options(work, target_formula="")
    return refitted(plain, predictors=chosen.predictors, target=chosen.target, positive=positive)


def _set_intercept(work: DataWork, value: object) -> Change[DataWork]:
    is_on = read(value, bool)
    typed = _rewritten(work, with_constant(_typed(work), is_on)) if work.options.terms else work
    return refitted(with_options(typed, intercept=is_on))


def _type_terms(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    text = read(value, str).strip()
    terms = terms_in(table, text, chosen.aliases)
    typed = with_options(work, terms=text, intercept=ONE in terms, degree=1)
    predictors = tuple(sorted(set(columns_in(*terms)) - {chosen.target}))
    return refitted(typed, predictors=predictors, target=chosen.target, positive=chosen.positive)


def _type_other_terms(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    text = read(value, str).strip()
    if text:
        terms_in(table, text, chosen.aliases)
    return refitted(with_options(work, other_terms=text))


def _type_target(work: DataWork, value: object) -> Change[DataWork]:
    table, chosen = _chosen(work)
    text = read(value, str).strip()
    target = target_in(table, text, chosen.aliases) if text else Variable(chosen.target)
    if isinstance(target, Variable):
        return _choose_target(work, target.column)
    columns = columns_in(target)
    column = chosen.target if chosen.target in columns else columns[-1]
    predictors = tuple(other for other in chosen.predictors if other != column)
    return refitted(
        with_options(work, target_formula=text), predictors=predictors, target=column, positive=None
    )


CHOICE_EDITS: dict[str, Handler[DataWork]] = {
    "target": _choose_target,
    "predictor": _choose_predictor,
    "weights": _choose_weights,
    "as_labels": _take_as_labels,
    "positive": lambda work, value: refitted(work, positive=read(value, str)),
    "intercept": _set_intercept,
    "degree": lambda work, value: refitted(set_degree(work, value)),
    "penalty": lambda work, value: refitted(set_option("penalty")(work, value)),
    "penalise_constant": lambda work, value: refitted(set_option("penalise_constant")(work, value)),
    "strength": lambda work, value: refitted(set_strength(work, value)),
}
TYPED_EDITS = {
    "terms": _type_terms,
    "target_formula": _type_target,
    "other_terms": _type_other_terms,
}
