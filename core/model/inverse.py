"""From a target such as log(y) back to y, to draw a fit in the original scale and to drag b."""

from .problem import Problem
from .terms import (
    CONSTANTS,
    ONE,
    Call,
    Number,
    Power,
    Term,
    Variable,
    columns_in,
    float_values,
    nodes,
    parts_of,
)

_TEN = Number("10", 10.0)
_TWO = Number("2", 2.0)
_UNDONE_BY = {"log": "exp", "exp": "log", "asin": "sin", "acos": "cos", "atan": "tan", "minus": "minus"}


def inverse_of(problem: Problem) -> Term | None:
    """For a target that is a formula, and its last column that no term uses. It must give back these rows."""
    free = set(columns_in(problem.target)) - set(columns_in(*problem.terms))
    if not free or isinstance(problem.target, Variable) or not (undo := inverse(problem.target, max(free))):
        return None
    columns = [problem.floats(j) for j in range(len(problem.columns))]
    y = columns[max(free)]
    columns[max(free)] = float_values(problem.target, columns)
    return None if (float_values(undo, columns) * y < 0).any() else undo


def inverse(target: Term, column: int) -> Term | None:
    """The column's value, as a term of a row that holds the target's value in that column's place.

    None unless the column stands in the target once, inside steps that can be undone. An even power is
    undone by its positive root.
    """
    if list(nodes(target)).count(Variable(column)) != 1:
        return None
    value: Term | None = Variable(column)
    while value and not isinstance(target, Variable):
        place = next(i for i, part in enumerate(parts_of(target)) if column in columns_in(part))
        value = _undone(target, place, value)
        target = parts_of(target)[place]
    return value


def _call(name: str, *arguments: Term) -> Call:
    return Call(name, arguments)


def _root(value: Term, degree: Term) -> Call:
    return _call("^", value, _call("/", ONE, degree))


def _undone(step: Term, place: int, value: Term) -> Term | None:
    """What the part at `place` must be for `step` to have this value."""
    if isinstance(step, Power):
        degree = Number(str(step.exponent), step.exponent)
        if step.exponent % 2:
            return _call("*", _call("/", value, _call("abs", value)), _root(_call("abs", value), degree))
        return _root(value, degree) if step.exponent else None
    if not isinstance(step, Call):
        return None
    other = step.arguments[place - 1]
    match step.name, place:
        case "+", _:
            return _call("-", value, other)
        case "*", _:
            return _call("/", value, other)
        case "-" | "/", 1:
            return _call(step.name, other, value)
        case "-", _:
            return _call("+", value, other)
        case "/", _:
            return _call("*", value, other)
        case "^", 0:
            return _root(value, other)
        case "^", _:
            return (
                _call("log", value)
                if other == CONSTANTS["e"]
                else _call("/", _call("log", value), _call("log", other))
            )
        case "log10" | "log2", _:
            return _call("^", _TEN if step.name == "log10" else _TWO, value)
        case "sqrt", _:
            # The inner root leaves no value where the fit is negative, as no y has such a root.
            return Power(_call("sqrt", value), 4)
    return _call(_UNDONE_BY[step.name], value) if step.name in _UNDONE_BY else None
