"""`spanfit fit`: the fit that the app would show for a file, as a report or as JSON."""

import argparse
import io
import json
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.model.regression import Regression, regress
from spanfit.core.model.selection import default_selection
from spanfit.core.tables import MAX_BYTES, SEPARATORS, Reading, read_table
from spanfit.core.tables.limits import check_size
from spanfit.core.tables.quoting import listing, one_line
from spanfit.core.text.numerals import readable
from spanfit.core.text.words import Words

from ._flags import WORDS

_DIGITS = 10
_MARK_NAMES = {name: mark for mark, name in SEPARATORS.items()} | {"point": ".", r"\t": "\t"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    helps = WORDS.area("command")
    parser.add_argument("file", metavar="FILE", help=helps["file"])
    parser.add_argument("--x", action="append", default=[], metavar="COL", help=helps["x_column"])
    parser.add_argument("--y", metavar="COL", help=helps["y_column"])
    parser.add_argument("--degree", type=int, default=1, metavar="D", help=helps["degree"])
    parser.add_argument("--no-intercept", action="store_true", help=helps["no_intercept"])
    parser.add_argument("--positive", metavar="LABEL", help=helps["positive"])
    parser.add_argument("--json", action="store_true", help=helps["json"])

    reading = parser.add_argument_group(helps["reading"])
    reading.add_argument("--sheet", metavar="NAME", help=helps["sheet"])
    reading.add_argument("--encoding", metavar="NAME", help=helps["encoding"])
    reading.add_argument("--separator", type=_mark, metavar="MARK", help=helps["separator"])
    reading.add_argument("--decimal", type=_mark, metavar="MARK", help=helps["decimal"])
    reading.add_argument("--header", action=argparse.BooleanOptionalAction, help=helps["header"])
    reading.add_argument("--skip-rows", type=int, metavar="N", help=helps["skip_rows"])
    reading.add_argument("--missing", action="append", default=[], metavar="VALUE", help=helps["missing"])
    order = reading.add_mutually_exclusive_group()
    order.add_argument("--day-first", action="store_const", const=True, help=helps["day_first"])
    order.add_argument(
        "--month-first", dest="day_first", action="store_const", const=False, help=helps["month_first"]
    )


def run(arguments: argparse.Namespace) -> None:
    """Print the fit. Bad input raises `InputError` before anything is printed."""
    given = {name: getattr(arguments, name) for name in vars(Reading())}
    reading = replace(Reading(**given), missing=tuple(arguments.missing))
    table = read_table(_contents(arguments.file), reading)
    target = None if arguments.y is None else table.find(arguments.y)
    chosen = default_selection(table, [table.find(name) for name in arguments.x], target, arguments.positive)
    fit = regress(table, replace(chosen, degree=arguments.degree, intercept=not arguments.no_intercept))

    words = WORDS
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal may lack a header's letters.
    notes = [words.say(note) for note in fit.notes]
    if arguments.json:
        print(json.dumps(_fields(fit), allow_nan=False))
        print(*_heading(fit, words), *notes, sep="\n", file=sys.stderr)
    else:
        print(*_heading(fit, words), "", *_terms(fit, words), "", *_summary(fit, words), *notes, sep="\n")


def _mark(name: str) -> str:
    return _MARK_NAMES.get(name.lower(), name)


def _contents(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        check_size(Path(name).stat().st_size)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)  # A pipe does not tell its size.
    except OSError as error:
        raise InputError("command.unreadable", file=one_line(name), cause=error.strerror) from None


def _fields(fit: Regression) -> dict[str, object]:
    solution, used = fit.solution, len(fit.problem.rows)
    fields: dict[str, object] = {
        "coefficients": (solution.projection.coefficients + 0.0).tolist(),
        "rank": solution.projection.rank,
        "rows_used": used,
        "rows_skipped": fit.table.row_count - used,
        "sse": solution.sse,
        "r_squared": solution.r_squared,
        "standard_errors": None if solution.standard_errors is None else solution.standard_errors.tolist(),
    }
    return fields if fit.correct is None else fields | {"correct": fit.correct}


def _heading(fit: Regression, words: Words) -> Iterator[str]:
    table = fit.table
    yield words("command.read_as", phrases="; ".join(map(words.say, table.description)))
    predictors = listing([table.names[j] for j in fit.selection.predictors])
    key = "command.fitted_exactly" if fit.solution.exact else "command.fitted_in_floats"
    yield words(
        key,
        target=table.names[fit.selection.target],
        predictors=predictors,
        rows=f"{len(fit.problem.rows):,}",
    )


def _terms(fit: Regression, words: Words) -> Iterator[str]:
    columns = [
        [words("regression.term"), *fit.term_names],
        [words("regression.coefficient"), *map(_number, fit.solution.projection.coefficients)],
    ]
    if fit.solution.standard_errors is not None:
        columns.append([words("regression.standard_error"), *map(_number, fit.solution.standard_errors)])
    widths = [max(map(_width, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "   ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()


def _summary(fit: Regression, words: Words) -> Iterator[str]:
    solution = fit.solution
    r_squared = words("command.undefined") if solution.r_squared is None else _number(solution.r_squared)
    yield words("command.quality", sse=_number(solution.sse), r_squared=r_squared)
    condition = "∞" if solution.condition_number == float("inf") else readable(solution.condition_number, 3)
    yield words("command.rank", rank=solution.projection.rank, count=len(fit.term_names), condition=condition)
    if fit.correct is not None:
        yield words("command.correct", correct=f"{fit.correct:,}", rows=f"{len(fit.problem.rows):,}")


def _number(value: float) -> str:
    """In a form that can be pasted into a program."""
    return f"{value + 0.0:.{_DIGITS}g}"


def _width(text: str) -> int:
    """A Chinese character takes two places in a terminal."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
