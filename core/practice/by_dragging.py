"""Questions with no arithmetic. Each judges the dragged table against the one that was given."""

from collections.abc import Callable
from typing import NamedTuple

from ..algebra.projection import Projection, length


class Question(NamedTuple):
    name: str
    kind: str
    """Of the exercise whose table it starts from."""
    rows: str
    is_met: Callable[[Projection, Projection], bool]
    """From the fit as it was given, and as it is."""


def _keeps_p(given: Projection, now: Projection) -> bool:
    """As nearly as a hand can."""
    moved = length(now.b - given.b)
    return (
        bool((given.A == now.A).all())
        and moved > length(given.b) / 10
        and length(now.p - given.p) < moved / 8
    )


def _turns_down(given: Projection, now: Projection) -> bool:
    if given.A.shape != now.A.shape:
        return False
    moved = (given.A != now.A).any(axis=1) | (given.b != now.b)
    return bool(moved.sum() == 1 and now.is_unique and now.coefficients[1] < 0)


QUESTIONS = (
    Question("many", "plane", "3 0 5; 0 3 2; 1 1 6", lambda given, now: not now.is_unique),
    Question("zero", "plane", "3 0 5; 0 3 2; 1 1 6", lambda given, now: not now.sse),
    Question("still", "plane", "3 0 5; 0 3 2; 1 1 6", _keeps_p),
    Question("slope", "fit", "0 2; 1 1; 2 5; 3 2; 4 3", _turns_down),
)
