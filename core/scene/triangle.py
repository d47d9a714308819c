"""Two models in column space: p₁, p₂, b and their right triangle."""

from ..text.words import Words
from .controls import view
from .language.conditions import (
    ALWAYS,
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
from .parts import Mark, Picture, Readout, note, number

# Links hold these numbers. Idea 0 is the first model alone.
AT_SECOND, AT_GAIN, AT_SQUARES, AT_ANGLE = map(step_from, range(1, 5))
AT_REST = at_step(5) | On("rest")
HAS_REST = NESTED & Exactly("added", 1)


def triangle_picture(words: Words, is_one_column: bool, is_dragged: bool) -> Picture:
    """`is_one_column` speaks of the first model. With more, its line is a slice of its span."""
    b, p = words.notation["b"].text, words.notation["p"].text
    corners = ["p1", "p", "b"]
    marks = [
        Mark(kind="span", role="column", label=words("compare.second_span"), when=AT_SECOND & NESTED),
        Mark(kind="firstLine", role="guess", label=words("compare.first_span"), when=NESTED),
        Mark(kind="polygon", role="data", through=corners, faint=True, when=AT_GAIN),
        Mark(kind="arrow", role="data", end="b", of="b", label=b),
        Mark(kind="arrow", role="guess", end="p1", of="p1", label=f"{p}₁"),
        Mark(kind="arrow", role="fit", end="p", of="p", label=f"{p}₂", when=AT_SECOND),
        Mark(kind="arrow", role="guess", start="p1", end="b", of="e1", label="e₁", offset=-1),
        Mark(kind="arrow", role="error", start="p", end="b", of="e", label="e₂", when=AT_SECOND),
        Mark(
            kind="arrow",
            role="fit",
            start="p1",
            end="p",
            of="gain",
            label=f"{p}₂ − {p}₁",
            offset=0,
            when=AT_GAIN,
        ),
        Mark(
            kind="arrow",
            role="column",
            start="p1",
            end="rest",
            label="r",
            dashed=True,
            when=AT_REST & HAS_REST,
        ),
        Mark(kind="rightAngle", role="guess", through=["origin", "p1", "b"], when=~AT_GAIN),
        Mark(
            kind="rightAngle",
            role="error",
            through=["origin", "p", "b"],
            when=AT_SECOND & ~AT_GAIN,
        ),
        Mark(kind="rightAngle", role="error", through=corners, when=AT_GAIN & NESTED),
        Mark(kind="fitAngle", role="ink", label="φ", when=AT_ANGLE & NESTED),
        Mark(kind="overview", label=words("marks.overview"), labels=[b]),
        Mark(
            kind="magnifier",
            label=words("marks.magnified"),
            labels=[b, f"{p}₂", "e₂"],
            when=AT_SECOND & NESTED,
        ),
    ]
    if is_dragged:
        name = words("marks.vector_name", name=b)
        marks.append(Mark(kind="tip", role="data", end="b", handle="b", name=name, when=NESTED))
    whole = view("whole", words, CloseUp("pair") | CameraAt("pair", "whole"))
    return Picture(
        id="pair",
        title=words("marks.column_space"),
        space="pair",
        marks=[mark | {"when": ~EMPTY & mark.get("when", ALWAYS)} for mark in marks],
        views=[whole, view("edge", words), view("above", words)],
        captions=[
            note(words("marks.stretched"), WEIGHTED),
            note(words("marks.far_off"), CloseUp("pair")),
            *[note(words("compare.slice"), NESTED)] * (not is_one_column),
            note(words("marks.frame"), AtLeast("rows", 4)),
        ],
    )


def squares(words: Words) -> list[Readout]:
    """Pythagoras, or the two sums alone where it does not hold."""
    p = words.notation["p"].text
    e1, gain, e2 = (words.notation.squared(name) for name in ("e₁", f"{p}₂ − {p}₁", "e₂"))
    holds, fails = AT_SQUARES & NESTED & ~EMPTY, ~(AT_SQUARES & NESTED) & ~EMPTY
    return [
        Readout(kind="text", role="ink", label=f"{e1} = {gain} + {e2}:", when=holds),
        Readout(kind="number", role="guess", of="sse", label="{value}", when=holds, problem="first"),
        Readout(kind="number", role="fit", of="gain", label="= {value}", when=holds),
        Readout(kind="number", role="error", of="sse", label="+ {value}", when=holds),
        number("sse", e1, "guess", fails) | {"problem": "first"},
        number("sse", e2, "error", AT_SECOND & fails),
    ]
