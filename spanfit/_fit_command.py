"""`spanfit fit`: the fit that the app would show for a file, as a report or as JSON."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace

from spanfit.core import InputError
from spanfit.core.model.penalised_report import penalty_sentence
from spanfit.core.model.penalty import Penalty, read_strength
from spanfit.core.model.regression import Regression, regress
from spanfit.core.model.selection import Selection, default_selection, default_target, target_in, terms_in
from spanfit.core.model.spelling import spelt
from spanfit.core.model.terms import columns_in
from spanfit.core.tables import MAX_BYTES, SEPARATORS, Reading, Table, can_be_skipped, read_table
from spanfit.core.tables.quoting import listing
from spanfit.core.text.column_names import width_of
from spanfit.core.text.numerals import readable
from spanfit.core.text.words import Words

from ._files import contents
from ._flags import WORDS

_DIGITS = 10
_MARK_NAMES = {name: mark for mark, name in SEPARATORS.items()} | {"point": ".", r"\t": "\t"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    helps = WORDS.area("command")
    parser.add_argument("file", metavar="FILE", help=helps["file"])
    parser.add_argument("--x", action="append", default=[], metavar="COL", help=helps["x_column"])
    parser.add_argument("--y", metavar="COL", help=helps["y_column"])
    parser.add_argument("--terms", metavar="LIST", help=helps["terms"])
    parser.add_argument("--weights", metavar="COL", help=helps["weights"])
    parser.add_argument("--degree", type=int, metavar="D", help=helps["degree"])
    parser.add_argument("--no-intercept", action="store_true", help=helps["no_intercept"])
    parser.add_argument("--positive", metavar="LABEL", help=helps["positive"])
    penalties = parser.add_mutually_exclusive_group()
    penalties.add_argument("--ridge", metavar="LAMBDA", help=helps["ridge"])
    penalties.add_argument("--lasso", metavar="LAMBDA", help=helps["lasso"])
    parser.add_argument("--penalise-constant", action="store_true", help=helps["penalise_constant"])
    parser.add_argument("--json", action="store_true", help=helps["json"])

    reading = parser.add_argument_group(helps["reading"])
    reading.add_argument("--sheet", metavar="NAME", help=helps["sheet"])
    reading.add_argument("--encoding", metavar="NAME", help=helps["encoding"])
    reading.add_argument("--separator", type=_mark, metavar="MARK", help=helps["separator"])
    reading.add_argument("--decimal", type=_mark, metavar="MARK", help=helps["decimal"])
    reading.add_argument("--header", action=argparse.BooleanOptionalAction, help=helps["header"])
    reading.add_argument("--skip-rows", type=int, metavar="N", help=helps["skip_rows"])
    reading.add_argument("--missing", action="append", default=[], metavar="VALUE", help=helps["missing"])
    reading.add_argument("--skip-unreadable", action="store_true", help=helps["skip_unreadable"])
    order = reading.add_mutually_exclusive_group()
    order.add_argument("--day-first", action="store_const", const=True, help=helps["day_first"])
    order.add_argument(
        "--month-first", dest="day_first", action="store_const", const=False, help=helps["month_first"]
    )


def run(arguments: argparse.Namespace) -> None:
    """Print the fit. Bad input raises `InputError` before anything is printed."""
    if arguments.terms is not None and (
        arguments.x or arguments.degree is not None or arguments.no_intercept
    ):
        raise InputError("command.terms_alone")
    penalty = _penalty(arguments)
    given = {name: getattr(arguments, name) for name in vars(Reading())}
    reading = replace(Reading(**given), missing=tuple(arguments.missing))
    try:
        table = read_table(contents(arguments.file, MAX_BYTES), reading)
        fit = regress(table, replace(_selection(table, arguments), penalty=penalty))
    except InputError as error:
        if can_be_skipped(error.message):
            raise InputError("command.or_skip", cause=error.message) from None
        raise

    words = WORDS
    notes = [words.say(note) for note in fit.notes]
    if arguments.json:
        print(json.dumps(_fields(fit) | {"notes": notes}, allow_nan=False))
        print(*_heading(fit, words), *notes, sep="\n", file=sys.stderr)
    else:
        print(*_heading(fit, words), "", *_terms(fit, words), "", *_summary(fit, words), *notes, sep="\n")


def _penalty(arguments: argparse.Namespace) -> Penalty | None:
    if arguments.ridge is not None:
        return Penalty("ridge", read_strength(arguments.ridge), arguments.penalise_constant)
    if arguments.lasso is not None:
        return Penalty("lasso", read_strength(arguments.lasso), arguments.penalise_constant)
    if arguments.penalise_constant:
        raise InputError("command.no_penalty")
    return None


def _selection(table: Table, arguments: argparse.Namespace) -> Selection:
    weights = None if arguments.weights is None else table.find(arguments.weights)
    taken = [] if weights is None else [weights]
    target = None
    formula = ""
    try:
        target = None if arguments.y is None else table.find(arguments.y)
    except InputError:
        if arguments.positive is not None or re.fullmatch(r"[^-+*/^()|<>=²³√·×（]*", arguments.y):
            raise
        formula = arguments.y
        target, *others = columns_in(target_in(table, formula))
        taken += others
    if arguments.terms is not None:
        taken += columns_in(*terms_in(table, arguments.terms))
        target = default_target(table, taken, arguments.positive) if target is None else target
        chosen = Selection((), target, positive=arguments.positive, terms=arguments.terms)
    else:
        predictors = [table.find(name) for name in arguments.x]
        chosen = default_selection(table, predictors, target, arguments.positive, taken)
        # Text is taken for groups only where the user has named its column.
        if not predictors:
            for column in set(chosen.predictors) - set(table.numeric_columns):
                table.values(column)
    degree = 1 if arguments.degree is None else arguments.degree
    return replace(
        chosen, degree=degree, intercept=not arguments.no_intercept, weights=weights, target_formula=formula
    )


def _mark(name: str) -> str:
    return _MARK_NAMES.get(name.lower(), name)


def _fields(fit: Regression) -> dict[str, object]:
    solution = fit.solution
    used = fit.problem.fitted_count
    fields: dict[str, object] = {
        "coefficients": (solution.projection.coefficients + 0.0).tolist(),
        "terms": fit.problem.term_names,
        "rank": solution.projection.rank,
        "rows_used": used,
        "rows_skipped": fit.table.row_count + len(fit.table.ragged_rows) - len(fit.problem.rows),
        "sse": solution.sse,
        "r_squared": solution.r_squared,
        "standard_errors": None if solution.standard_errors is None else solution.standard_errors.tolist(),
    }
    if penalty := fit.selection.penalty:
        fields["penalty"] = penalty.kind
        fields["strength"] = float(penalty.strength)
        fields["penalise_constant"] = penalty.on_constant
    return fields if fit.correct is None else fields | {"correct": fit.correct}


def _heading(fit: Regression, words: Words) -> Iterator[str]:
    table = fit.table
    problem = fit.problem
    yield words("command.read_as", phrases="; ".join(map(words.say, table.description)))
    predictors = listing([problem.names[j] for j in columns_in(*problem.terms)] or problem.term_names)
    key = "command.fitted_exactly" if fit.is_exact else "command.fitted_in_floats"
    yield words(
        key,
        target=spelt(problem.target, problem.names),
        predictors=predictors,
        rows=f"{fit.problem.fitted_count:,}",
    )
    if penalty := fit.selection.penalty:
        yield words.say(penalty_sentence(problem, penalty))


def _terms(fit: Regression, words: Words) -> Iterator[str]:
    columns = [
        [words("regression.term"), *fit.problem.term_names],
        [words("regression.coefficient"), *map(_number, fit.solution.projection.coefficients)],
    ]
    if fit.solution.standard_errors is not None:
        columns.append([words("regression.standard_error"), *map(_number, fit.solution.standard_errors)])
    widths = [max(map(width_of, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "   ".join(
            cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()


def _summary(fit: Regression, words: Words) -> Iterator[str]:
    solution = fit.solution
    r_squared = words("command.undefined") if solution.r_squared is None else _number(solution.r_squared)
    yield words("command.quality", sse=_number(solution.sse), r_squared=r_squared)
    condition = "∞" if solution.condition_number == float("inf") else readable(solution.condition_number, 3)
    yield words(
        "command.rank", rank=solution.projection.rank, count=len(fit.problem.term_names), condition=condition
    )
    if fit.correct is not None:
        yield words("command.correct", correct=f"{fit.correct:,}", rows=f"{fit.problem.fitted_count:,}")


def _number(value: float) -> str:
    """In a form that can be pasted into a program."""
    return f"{value + 0.0:.{_DIGITS}g}"
