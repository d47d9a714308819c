"""What the pages that compare two models share: p₁, p₂, b and their right triangle.

The second model is the scene's main problem, and the first is its problem "first".
"""

from ..text.notation import subscript
from ..text.words import Words
from .columns import tips
from .controls import view
from .language.conditions import (
    EMPTY,
    NESTED,
    WEIGHTED,
    AtLeast,
    CameraAt,
    CloseUp,
    Exactly,
    On,
    at_step,
    step_from,
)
from .language.marks import VectorLetters, only_when
from .language.marks.points import Bars
from .language.marks.vectors import Angle, Arrow, FirstLine, Magnifier, Overview, Polygon, RightAngle, Span
from .language.names import ORIGIN, B, E, P
from .language.notes import note
from .language.pictures import Picture
from .language.readouts import Amount, Fixed, Readout, equals
from .meaning import UNLETTERED, bars_of

# Links hold these numbers. Idea 0 is the first model alone.
AT_SECOND, AT_GAIN, AT_SQUARES, AT_ANGLE = map(step_from, range(1, 5))
AT_REST = at_step(5) | On("rest")
HAS_REST = NESTED & Exactly("added", 1)

PAIR_BARS = [
    *bars_of(UNLETTERED),
    Bars("p1", None, "p1", "guess"),
    Bars("e1", "p1", B, "guess"),
    Bars("gain", "p1", P, "fit"),
]


def triangle_picture(words: Words, is_one_column: bool, is_dragged: bool) -> Picture:
    """`is_one_column` speaks of the first model. With more, its line is a slice of its span."""
    b, p = words.notation["b"].text, words.notation["p"].text
    marks = [
        Span("column", words("compare.second_span"), when=AT_SECOND & NESTED),
        FirstLine("p1", "guess", words("compare.first_span"), when=NESTED),
        Polygon(["p1", P, B], "data", faint=True, when=AT_GAIN),
        Arrow(ORIGIN, B, "data", b, stands_for=B),
        Arrow(ORIGIN, "p1", "guess", f"{p}₁", stands_for="p1"),
        Arrow(ORIGIN, P, "fit", f"{p}₂", stands_for=P, when=AT_SECOND),
        Arrow("p1", B, "guess", "e₁", stands_for="e1", label_side="above"),
        Arrow(P, B, "error", "e₂", stands_for=E, when=AT_SECOND),
        Arrow("p1", P, "fit", f"{p}₂ − {p}₁", stands_for="gain", label_side="below", when=AT_GAIN),
        Arrow("p1", "addedRest", "column", "r", dashed=True, when=AT_REST & HAS_REST),
        RightAngle(ORIGIN, "p1", B, "guess", when=~AT_GAIN),
        RightAngle(ORIGIN, P, B, "error", when=AT_SECOND & ~AT_GAIN),
        RightAngle("p1", P, B, "error", when=AT_GAIN & NESTED),
        Angle(P, "p1", B, "ink", "φ", when=AT_ANGLE & NESTED),
        Magnifier(words("marks.magnified"), VectorLetters(b, f"{p}₂", "e₂"), when=AT_SECOND & NESTED),
        Overview(words("marks.overview"), b),
    ]
    if is_dragged:
        marks += only_when(NESTED, tips(words, ["b"]))
    captions = [note(words("marks.stretched"), WEIGHTED), note(words("marks.far_off"), CloseUp("pair"))]
    if not is_one_column:
        captions.append(note(words("compare.slice"), NESTED))
    captions.append(note(words("marks.frame"), AtLeast("rows", 4)))
    whole = view("whole", words, CloseUp("pair") | CameraAt("pair", "whole"))
    return Picture(
        id="pair",
        title=words("marks.column_space"),
        space="pair",
        marks=only_when(~EMPTY, marks),
        views=[whole, view("edge", words), view("above", words)],
        captions=captions,
    )


def r_squared_name(words: Words, model: int, has_constant: bool) -> str:
    key = "compare.r_squared" if has_constant else "compare.r_squared_uncentred"
    return words(key, index=subscript(model))


def squares(words: Words) -> list[Readout]:
    """Pythagoras, or the two sums alone where it does not hold."""
    p = words.notation["p"].text
    e1, gain, e2 = (words.notation.squared(name) for name in ("e₁", f"{p}₂ − {p}₁", "e₂"))
    holds, fails = AT_SQUARES & NESTED & ~EMPTY, ~(AT_SQUARES & NESTED) & ~EMPTY
    return [
        Fixed(f"{e1} = {gain} + {e2}:", "ink", when=holds, name="sse"),
        Amount("sse", "{value}", "guess", problem="first", excess="gain", when=holds, name="sse"),
        Amount("gain", "= {value}", "fit", excess="gain", when=holds, name="sse"),
        Amount("sse", "+ {value}", "error", excess="gain", when=holds, name="sse"),
        Amount("sse", equals(e1), "guess", problem="first", when=fails),
        Amount("sse", equals(e2), "error", when=AT_SECOND & fails),
    ]
