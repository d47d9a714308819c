"""The picture of column space, which most pages share."""

from collections.abc import Sequence

from ..text.words import Words
from .controls import toggle, view
from .language.conditions import (
    ALWAYS,
    EMPTY,
    EXACT,
    GUESSING,
    HIDDEN,
    WEIGHTED,
    AtLeast,
    CameraAt,
    Case,
    CloseUp,
    On,
)
from .language.marks import Grip, Mark, VectorLetters, only_when
from .language.marks.axes import Axes, Tripod
from .language.marks.vectors import (
    Angle,
    Arrow,
    Complement,
    Directions,
    Footing,
    Magnifier,
    Mean,
    Overview,
    Segment,
    Span,
    Tip,
    TipShadow,
    Wall,
)
from .language.names import ORIGIN, B, E, P, column
from .language.notes import Note, note
from .language.parts import Part
from .language.pictures import Picture
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_P, AT_SPAN

SHOWN = ~HIDDEN | On("triangle")
MOST_COLUMNS_DRAWN = 6
_HAS_FEW_ENTRIES = ~AtLeast("rows", 4) & ~WEIGHTED


def column_picture(
    words: Words,
    n: int,
    k: int,
    handles: Sequence[str] = (),
    has_axes: bool = False,
    has_constant: bool | None = None,
    controls: Sequence[Part] = (),
) -> Picture:
    """`handles` names what can be dragged: "b", and the columns in order.
    `has_constant` is None on a page that has no R², where any constant column gives a mean.
    """
    letters, camera = words.notation, f"axes{max(n, 2)}" if has_axes else "columns"
    b, p = letters["b"].text, letters["p"].text
    names = [letters.column(j).text for j in range(min(k, MOST_COLUMNS_DRAWN))]
    mean = "ȳ·1" if has_constant or letters.regression else "b̄·1"
    # In a close-up b, p and e may lie within a few pixels, where their entries would run together.
    offers_entries = _HAS_FEW_ENTRIES & ~CloseUp(camera)
    entries = On("entries") & offers_entries
    marks: list[Mark] = [
        *_axes(words, n, has_axes),
        *_spans(words, k, names),
        Wall("data", when=AT_E & SHOWN),
        Directions(names[:2], "column", words("marks.along"), all_when=~AT_P),
    ]
    if has_constant is not False:
        marks.append(Mean("ink", mean, when=AT_ANSWER & ~HIDDEN))
    if has_constant is not None:
        # The squared cosine of this angle is R². With a constant, its corner is in sight only from near by.
        is_near = CloseUp(camera) | CameraAt(camera, "centre") if has_constant else ALWAYS
        marks.append(Angle(P, "mean", B, "ink", "φ", when=AT_ANSWER & ~GUESSING & is_near))
    marks += [
        Arrow(ORIGIN, B, "data", b, stands_for=B, entries_when=entries),
        Arrow(ORIGIN, P, "fit", p, stands_for=P, entries_when=entries, when=AT_P & SHOWN),
        Arrow(P, B, "error", "e", stands_for=E, entries_when=entries, when=AT_E & SHOWN),
        *(
            Arrow(ORIGIN, column(j), "column", name, stands_for=column(j), entries_when=entries)
            for j, name in enumerate(names)
        ),
        Footing(when=AT_E & ~HIDDEN),
    ]
    if k == 2:
        first, second = (letters.coefficient(j).text + name for j, name in enumerate(names))
        legs = [
            Arrow(ORIGIN, "corner", "fit", first, dashed=True),
            Arrow("corner", P, "fit", second, dashed=True),
        ]
        marks += only_when(On("path") & AT_P & ~HIDDEN, legs)
    for tip in tips(words, handles):
        marks.append(tip)
        if has_axes and n == 3:
            marks.append(TipShadow(tip.vector, tip.role, tip.grip.id))
    marks += [
        Magnifier(
            words("marks.magnified"),
            VectorLetters(b, p, "e"),
            when=AT_E & ~HIDDEN & ~CameraAt(camera, "above"),
        ),
        Overview(words("marks.overview"), b),
    ]
    captions = [
        note(words("marks.stretched"), WEIGHTED),
        note(words("marks.centred"), CameraAt(camera, "centre") & AT_ANSWER),
        note(words("marks.close_up", mean=mean), CloseUp(camera) & AT_ANSWER & ~HIDDEN),
        note(words("marks.far_off"), CloseUp(camera)),
        note(words("marks.slice"), Case("slice") & AT_P),
        note(words("marks.whole_space"), AtLeast("rank", 3) & ~Case("slice") & AT_SPAN),
        note(words("marks.frame"), AtLeast("rows", 4)),
    ]
    if not has_axes:
        captions.append(note(words("marks.arrows"), ~EMPTY))
    return Picture(
        id=camera,
        title=words("marks.column_space"),
        space="columns",
        hasTrueAxes=has_axes,
        marks=only_when(~EMPTY, marks),
        controls=[*controls, toggle("entries", words, offers_entries & ~EMPTY)],
        views=_views(words, camera, has_axes and n < 3, bool(has_constant)),
        captions=captions,
        invisibleWhen=~AT_COLUMNS,
    )


def tips(words: Words, handles: Sequence[str]) -> list[Tip]:
    """`handles` are the ids of b's, and then of the columns' in order."""

    def grip(handle: str, name: str) -> Grip:
        return Grip(handle, words("marks.vector_name", name=name))

    if not handles:
        return []
    letters = words.notation
    columns = [
        Tip(column(j), "column", grip(handle, letters.column(j).text)) for j, handle in enumerate(handles[1:])
    ]
    return [Tip(B, "data", grip(handles[0], letters["b"].text)), *columns]


def complement_marks(words: Words) -> list[Mark]:
    """N(Aᵀ) through the origin, with e moved onto it."""
    marks = [
        Complement("error", f"N({words.notation['A'].text}ᵀ)"),
        Segment([E, B], "muted", dashed=True, faint=True),
        Arrow(ORIGIN, E, "error", "e", when=~EXACT),
    ]
    return only_when(On("complement") & ~HIDDEN, marks)


def complement_notes(words: Words) -> list[Note]:
    return [
        note(words("plane.no_complement"), On("complement") & Case("fills")),
        note(words("plane.complement"), On("complement")),
    ]


def _axes(words: Words, n: int, has_axes: bool) -> list[Mark]:
    if not has_axes:
        return []
    if n == 3:
        return [Tripod([words("marks.axis", row=row) for row in (1, 2, 3)])]
    return [Axes()]


def _spans(words: Words, k: int, names: list[str]) -> list[Mark]:
    """One plane, named for what it is: the whole span, a slice of it, or the span of two columns."""
    listed = names if k <= 3 else [names[0], "…"]
    spans = [
        Span("column", f"span({', '.join(listed)})", when=~AtLeast("rank", 3)),
        Span("column", words("marks.slice_label"), when=Case("slice")),
        Span("column", f"span({', '.join(names[:2])})", when=AtLeast("rank", 3) & ~Case("slice")),
    ]
    return only_when(AT_SPAN, spans)


def _views(words: Words, camera: str, is_flat: bool, has_constant: bool) -> list[Part]:
    views: list[Part] = [view("whole", words, CloseUp(camera) | CameraAt(camera, "whole"))]
    if not is_flat:
        views += [view("edge", words, ~HIDDEN), view("above", words, ~HIDDEN)]
        # The magnifier has taken over from the view of e, which links may still hold.
        views.append(view("e", words, CameraAt(camera, "e") & AT_E))
    if has_constant:
        views.append(view("centre", words, ~HIDDEN))
    return views
