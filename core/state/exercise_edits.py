"""The edits of practice: choosing an exercise, checking a step, and asking for a hint or a worksheet."""

from msgspec import to_builtins
from msgspec.structs import replace

from ..text.errors import InputError, excerpt
from ..text.numerals import plain_signs
from .attempt import HINTS, Attempt, given_rows
from .edits import Change, Handler
from .exercise_work import EXERCISE_KINDS, FIRST_EXERCISE, Exercise, ExerciseWork
from .json_values import read
from .kept_answers import with_kept_answers
from .table_work import with_new_table
from .work import View

PARAMETERS = ("kind", "seed", "level")


def _begun(work: ExerciseWork, chosen: Exercise) -> Change[ExerciseWork]:
    fresh = replace(chosen, answers={}, hints={}, sheet=0 if chosen.kind == "drag" else chosen.sheet)
    rows = work.rows if chosen.seed is None else given_rows(fresh)
    return Change(replace(with_new_table(work, rows), view=View(), exercise=fresh), replaces_view=True)


def _choose(work: ExerciseWork, **changes: object) -> Change[ExerciseWork]:
    """Numbers may come as text, from the address or a field."""
    old = new = work.exercise
    for name, value in changes.items():
        text = plain_signs(str(value)).strip()
        try:
            checked = read({"kind": old.kind, name: int(text) if text.isdecimal() else text}, Exercise)
        except (InputError, ValueError):
            raise InputError(
                f"practice.bad_{name}", text=excerpt(value), kinds=", ".join(EXERCISE_KINDS)
            ) from None
        new = replace(new, **{name: getattr(checked, name)})
    new = replace(new, seed=1) if new.seed is None else new
    if new == old:
        return Change(work)
    return Change(with_kept_answers(_begun(work, new).work), replaces_view=True)


def _arrive(work: ExerciseWork, value: object) -> Change[ExerciseWork]:
    """The bare address, or that of the exercise in hand, keeps the answers so far."""
    given = {name: text for name, text in read(value or {}, dict[str, str]).items() if name in PARAMETERS}
    if not given:
        return Change(work)
    return _choose(_sheet(work, 0), **{"kind": FIRST_EXERCISE.kind, "level": 1, "seed": 1, **given})


def _check(work: ExerciseWork, value: object) -> ExerciseWork:
    name, texts = read(value, tuple[str, tuple[str, ...]])
    return replace(work, exercise=replace(work.exercise, answers={**work.exercise.answers, name: texts}))


def _hint(work: ExerciseWork, value: object) -> ExerciseWork:
    name, count = read(value, tuple[str, int])
    chosen = work.exercise
    attempt = Attempt(chosen, work)
    is_held = any(attempt.waiting_for(step) for step in attempt.task.steps if step.name == name)
    count = min(count, chosen.hints.get(name, 0) + 1, HINTS - 1 if is_held else HINTS)
    return replace(
        work, exercise=replace(chosen, hints={**chosen.hints, name: max(count, chosen.hints.get(name, 0))})
    )


def _with_field(work: ExerciseWork, name: str, value: object) -> ExerciseWork:
    fields = to_builtins(work.exercise) | {name: value}
    return replace(work, exercise=read(fields, Exercise))


def _sheet(work: ExerciseWork, value: object) -> ExerciseWork:
    """A worksheet never opens on its key."""
    if not value:
        work = _with_field(work, "shows_key", False)
    return _with_field(work, "sheet", value)


EXERCISE_EDITS: dict[str, Handler[ExerciseWork]] = {
    "start": _arrive,
    "kind": lambda work, value: _choose(work, kind=value or work.exercise.kind),
    "level": lambda work, value: _choose(work, level=value),
    "seed": lambda work, value: _choose(work, seed=value),
    "check": _check,
    "hint": _hint,
    "again": lambda work, value: _begun(work, work.exercise),
    "sheet": _sheet,
    "shows_key": lambda work, value: _with_field(work, "shows_key", value),
}
