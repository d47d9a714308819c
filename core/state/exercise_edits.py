"""The edits of practice: choosing an exercise, checking a step, and asking for a hint or a worksheet."""

from collections.abc import Callable

from msgspec.structs import replace

from ..text.errors import InputError, excerpt
from ..text.numerals import plain_signs
from .attempt import HINTS, Attempt, given_rows, rules_of
from .edits import Change, Handler
from .saved import read
from .work import EXERCISE_KINDS, Exercise, View, Work, with_new_table

FIRST_EXERCISE = Exercise("fit", 1, 1)
PARAMETERS = ("kind", "seed", "level")


def exercise_of(work: Work) -> Exercise:
    return work.exercise or FIRST_EXERCISE


def _begun(work: Work, chosen: Exercise) -> Change:
    fresh = replace(chosen, answers={}, hints={}, sheet=chosen.sheet * (chosen.kind != "drag"))
    rows = work.rows if chosen.seed is None else given_rows(fresh)
    return Change(replace(with_new_table(work, rows), view=View(), exercise=fresh), replaces_view=True)


def _choose(work: Work, **changes: object) -> Change:
    """Numbers may come as text, from the address or a field."""
    old = new = exercise_of(work)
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
    return Change(work) if new == old else _begun(work, new)


def _arrive(work: Work, value: object) -> Change:
    """The bare address, or that of the exercise in hand, keeps the answers so far."""
    given = {name: text for name, text in read(value or {}, dict[str, str]).items() if name in PARAMETERS}
    if not given:
        return Change(work)
    return _choose(_sheet(work, 0), **{"kind": FIRST_EXERCISE.kind, "level": 1, "seed": 1, **given})


def _check(work: Work, value: object) -> Work:
    name, texts = read(value, tuple[str, tuple[str, ...]])
    return replace(
        work, exercise=replace(exercise_of(work), answers={**exercise_of(work).answers, name: texts})
    )


def _hint(work: Work, value: object) -> Work:
    (name, count), chosen = read(value, tuple[str, int]), exercise_of(work)
    attempt = Attempt(chosen, work)
    is_held = any(attempt.waiting_for(step) for step in attempt.task.steps if step.name == name)
    count = min(count, chosen.hints.get(name, 0) + 1, HINTS - is_held)
    return replace(
        work, exercise=replace(chosen, hints={**chosen.hints, name: max(count, chosen.hints.get(name, 0))})
    )


def _set(name: str) -> Callable[[Work, object], Work]:
    def change(work: Work, value: object) -> Work:
        checked = getattr(read({"kind": "fit", name: value}, Exercise), name)
        return replace(work, exercise=replace(exercise_of(work), **{name: checked}))

    return change


def _sheet(work: Work, value: object) -> Work:
    """A worksheet never opens on its key."""
    return _set("sheet")(work if value else _set("shows_key")(work, False), value)


def checked_exercise(work: Work) -> Work:
    chosen = exercise_of(work)
    is_fixed = chosen.seed is not None and (chosen.kind != "drag" or not work.rows)
    work = replace(with_new_table(work, given_rows(chosen)) if is_fixed else work, exercise=chosen)
    rules_of(chosen).check(replace(work, exercise=None))
    sizes = {step.name: step.height * step.width for step in Attempt(chosen, work).task.steps}
    is_whole = (
        all(sizes.get(name) == len(texts) for name, texts in chosen.answers.items())
        and chosen.hints.keys() <= sizes.keys()
    )
    if not is_whole or (chosen.sheet and (chosen.seed is None or chosen.kind == "drag")):
        raise InputError("saved.bad_field", name="exercise")
    return work


EXERCISE_EDITS: dict[str, Handler] = {
    "start": _arrive,
    "kind": lambda work, value: _choose(work, kind=value or exercise_of(work).kind),
    "level": lambda work, value: _choose(work, level=value),
    "seed": lambda work, value: _choose(work, seed=value),
    "check": _check,
    "hint": _hint,
    "again": lambda work, value: _begun(work, exercise_of(work)),
    "sheet": _sheet,
    "shows_key": _set("shows_key"),
}
