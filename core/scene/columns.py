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
from .language.parts import Part
from .parts import Mark, Note, Picture, note
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_P, AT_SPAN

SHOWN = ~HIDDEN | On("triangle")
MOST_COLUMNS_DRAWN = 6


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
    is_near = ALWAYS if has_constant is False else CloseUp(camera) | CameraAt(camera, "centre")
    marks = [
        *_axes(words, n, has_axes),
        Mark(
            kind="span",
            role="column",
            label=f"span({', '.join(names if k <= 3 else [names[0], '…'])})",
            when=AT_SPAN & ~AtLeast("rank", 3),
        ),
        Mark(kind="span", role="column", label=words("marks.slice_label"), when=AT_SPAN & Case("slice")),
        Mark(
            kind="span",
            role="column",
            label=f"span({', '.join(names[:2])})",
            when=AT_SPAN & AtLeast("rank", 3) & ~Case("slice"),
        ),
        Mark(kind="wall", role="data", when=AT_E & SHOWN),
        Mark(kind="directions", role="column", label=words("marks.along"), labels=names[:2]),
        *[Mark(kind="mean", role="ink", label=mean, when=AT_ANSWER & ~HIDDEN)] * (has_constant is not False),
        *[Mark(kind="fitAngle", role="ink", label="φ", when=AT_ANSWER & ~GUESSING & is_near)]
        * (has_constant is not None),
        Mark(kind="arrow", role="data", end="b", of="b", label=b),
        Mark(kind="arrow", role="fit", end="p", of="p", label=p, when=AT_P & SHOWN),
        Mark(kind="arrow", role="error", start="p", end="b", of="e", label="e", when=AT_E & SHOWN),
        *(
            Mark(kind="arrow", role="column", end=f"column{j}", of=f"column{j}", label=name)
            for j, name in enumerate(names)
        ),
        Mark(kind="footing", role="error", when=AT_E & ~HIDDEN),
    ]
    if k == 2:
        for j, (start, end) in enumerate([("origin", "corner"), ("corner", "p")]):
            label = letters.coefficient(j).text + names[j]
            leg = Mark(kind="arrow", role="fit", start=start, end=end, label=label, dashed=True)
            marks.append(leg | {"when": On("path") & AT_P & ~HIDDEN})
    for j, handle in enumerate(handles):
        end, name = (f"column{j - 1}", names[j - 1]) if j else ("b", b)
        tip = Mark(kind="tip", role="column" if j else "data", end=end, handle=handle)
        marks.append(tip | {"name": words("marks.vector_name", name=name)})
        if has_axes and n == 3:
            marks.append(tip | {"kind": "shadow"})
    marks += [
        Mark(kind="overview", label=words("marks.overview"), labels=[b]),
        Mark(
            kind="magnifier",
            label=words("marks.magnified"),
            labels=[b, p, "e"],
            when=AT_E & ~HIDDEN & ~CameraAt(camera, "above"),
        ),
    ]
    picture = Picture(
        id=camera,
        title=words("marks.column_space"),
        space="columns",
        marks=[mark | {"when": ~EMPTY & mark.get("when", ALWAYS)} for mark in marks],
        controls=[*controls, toggle("entries", words, ~AtLeast("rows", 4) & ~EMPTY & ~WEIGHTED)],
        views=_views(words, camera, has_axes and n < 3, bool(has_constant)),
        captions=[
            note(words("marks.stretched"), WEIGHTED),
            note(words("marks.centred"), CameraAt(camera, "centre") & AT_ANSWER),
            note(words("marks.close_up", mean=mean), CloseUp(camera) & AT_ANSWER & ~HIDDEN),
            note(words("marks.far_off"), CloseUp(camera)),
            note(words("marks.slice"), Case("slice") & AT_P),
            note(words("marks.whole_space"), AtLeast("rank", 3) & ~Case("slice") & AT_SPAN),
            note(words("marks.frame"), AtLeast("rows", 4)),
            *[note(words("marks.arrows"), ~EMPTY)] * (not has_axes),
        ],
        veiled=~AT_COLUMNS,
    )
    return picture | {"axes": [0, 1, 2]} if has_axes else picture


def complement_marks(words: Words) -> list[Mark]:
    """N(Aᵀ) through the origin, with e moved onto it."""
    when = On("complement") & ~HIDDEN
    return [
        Mark(kind="complement", role="error", label=f"N({words.notation['A'].text}ᵀ)", when=when),
        Mark(kind="segment", role="muted", through=["e", "b"], dashed=True, faint=True, when=when),
        Mark(kind="arrow", role="error", end="e", label="e", when=when & ~EXACT),
    ]


def complement_notes(words: Words) -> list[Note]:
    return [
        note(words("plane.no_complement"), On("complement") & Case("fills")),
        note(words("plane.complement"), On("complement")),
    ]


def _axes(words: Words, n: int, has_axes: bool) -> list[Mark]:
    if not has_axes:
        return []
    return [
        Mark(kind="tripod", labels=[words("marks.axis", row=row) for row in (1, 2, 3)])
        if n == 3
        else Mark(kind="grid")
    ]


def _views(words: Words, camera: str, is_flat: bool, has_constant: bool) -> list[Part]:
    views: list[Part] = [view("whole", words, CloseUp(camera) | CameraAt(camera, "whole"))]
    if not is_flat:
        views += [view("edge", words, ~HIDDEN), view("above", words, ~HIDDEN)]
        # The magnifier has taken over from the view of e, which links may still hold.
        views.append(view("e", words, CameraAt(camera, "e") & AT_E))
    if has_constant:
        views.append(view("centre", words, ~HIDDEN))
    return views
