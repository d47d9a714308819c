"""The switches of a view: what the stage can turn on, or choose among, with no word from Python."""

import re
from typing import Literal, TypedDict, get_args, get_type_hints

from ..model.stability import ANGLES

PACES = ("0.05", "0.1", "0.2", "0.35", "0.5", "0.7", "0.9", "0.97", "1.05", "1.3")
"""Step sizes for descent, as shares of the one at which it diverges."""


Shelf = Literal["slides", "read", "marks", "course", "published", "given"]
Topic = Literal["subspaces", "ellipse", "doubt"]


class Switches(TypedDict, total=False):
    """Links hold these names and values; docs/format.md lists them."""

    squares: bool
    path: bool
    guess: bool
    hidden: bool
    triangle: bool
    bowl: bool
    entries: bool
    descent: bool
    residuals: bool
    terms: bool
    leverage: bool
    original: bool
    rest: bool
    complement: bool
    loss: bool
    lift: bool
    sweep: bool
    errors: bool
    truncated: bool
    settled: bool
    slide: Literal["free", "normal", "plane"]
    second: Literal["heights", "columns", "other"]
    topic: Topic
    shelf: Shelf
    idea: str
    pace: str
    angle: str
    turn: str


ToggleName = Literal[
    "squares",
    "path",
    "guess",
    "hidden",
    "triangle",
    "bowl",
    "entries",
    "descent",
    "residuals",
    "terms",
    "leverage",
    "original",
    "rest",
    "complement",
    "loss",
    "lift",
    "sweep",
    "errors",
    "truncated",
    "settled",
]
ChoiceName = Literal["slide", "second", "topic"]
ScaleName = Literal["pace", "angle"]

_VALUES: dict[str, tuple[bool | str, ...]] = {
    **dict.fromkeys(get_args(ToggleName), (True, False)),
    **{name: get_args(get_type_hints(Switches)[name]) for name in get_args(ChoiceName)},
    "shelf": get_args(Shelf),
    "pace": PACES,
    "angle": tuple(map(str, range(len(ANGLES)))),
}


def is_allowed(name: str, value: bool | str) -> bool:
    """Whether a saved view may give this switch this value."""
    if name == "idea":
        # The number of a step. Each page numbers its own, and shows its last for any beyond that.
        return isinstance(value, str) and value.isascii() and value.isdecimal()
    if name == "turn":
        # In degrees.
        return isinstance(value, str) and bool(re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,2})?", value))
    return value in _VALUES.get(name, ())
