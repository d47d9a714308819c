"""A student's answers to each exercise of /practice, as the browser keeps them."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from ..text.errors import InputError
from .attempt import checked_exercise, dragged_rows
from .exercise_work import Exercise, ExerciseWork, own_table_name
from .json_values import read
from .kept import kept
from .table_work import Rows, with_new_table
from .work import Record


class _Answers(Record, frozen=True):
    version: Literal[1]
    answers: dict[str, tuple[str, ...]]
    hints: dict[str, int]
    rows: Rows
    """Where the answer is dragged, the table as it was left."""


def name_of(work: ExerciseWork) -> str:
    chosen = work.exercise
    number = own_table_name(work.rows) if chosen.seed is None else chosen.seed
    return f"{chosen.kind} {chosen.level} {number}"


def _key(work: ExerciseWork) -> str:
    """ui/web/parts/tally.js clears all that begin like this."""
    return f"spanfit answers {name_of(work)}"


def _text_of(work: ExerciseWork) -> str | None:
    chosen, rows = work.exercise, dragged_rows(work)
    if not (chosen.answers or chosen.hints or rows):
        return None
    answers = _Answers(1, chosen.answers, chosen.hints, rows)
    return msgspec.json.encode(answers).decode()


def with_kept_answers(work: ExerciseWork) -> ExerciseWork:
    """Any that do not fit the exercise are passed over."""
    text = kept().read(_key(work))
    if text is None or text == _text_of(work):
        return work
    try:
        known = msgspec.json.decode(text, type=_Answers)
        fields = msgspec.to_builtins(replace(work.exercise, answers=known.answers, hints=known.hints))
        answered = replace(work, exercise=read(fields, Exercise))
        return checked_exercise(with_new_table(answered, known.rows) if known.rows else answered)
    except (msgspec.DecodeError, InputError):
        return work


def resumed(work: ExerciseWork) -> ExerciseWork:
    """A file may bring answers of its own."""
    return with_kept_answers(work) if _text_of(work) is None else work


def recalled(work: ExerciseWork, is_opening: bool) -> ExerciseWork:
    return with_kept_answers(work) if is_opening or kept().is_news(_key(work)) else work


def keep(work: ExerciseWork) -> None:
    kept().write(_key(work), _text_of(work))
