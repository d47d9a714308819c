"""The picture of column space, which most pages share."""

from collections.abc import Sequence

from ..text.notation import superscript
from ..text.words import Words
from .controls import Part
from .parts import (
    Mark,
    Picture,
    Readout,
    note,
    number,
)
from .steps import AT_B, AT_E, AT_EQUATION, AT_P, AT_SPAN

SHOWN = "!hidden|triangle"


def column_picture(
    words: Words,
    n: int,
    k: int,
    handles: Sequence[str] = (),
    has_axes: bool = False,
    has_constant: bool = False,
    controls: Sequence[Part] = (),
) -> Picture:
    """`handles` names what can be dragged: "b", and the columns in order."""
    letters = words.notation
    names = [letters.column(j).text for j in range(min(k, 2))]
    spanned = ", ".join(names) + (", …" if k > 2 else "")
    marks = [
        *_axes(words, n, has_axes),
        Mark(kind="span", role="column", label=f"span({spanned})", when=[AT_SPAN, "!slice"]),
        Mark(kind="span", role="column", label=words("marks.slice_label"), when=[AT_SPAN, "slice"]),
        Mark(kind="arrow", role="data", end="b", label=letters["b"].text, when=[AT_B]),
        Mark(kind="arrow", role="fit", end="p", label=letters["p"].text, when=[AT_P, SHOWN]),
        Mark(kind="arrow", role="error", start="p", end="b", label="e", when=[AT_E, SHOWN]),
        *(Mark(kind="arrow", role="column", end=f"column{j}", label=name) for j, name in enumerate(names)),
        Mark(kind="rightAngle", role="error", through=["origin", "p", "b"], when=[AT_E, "!hidden"]),
    ]
    if k == 2:
        for j, (start, end) in enumerate([("origin", "corner"), ("corner", "p")]):
            label = letters.coefficient(j).text + names[j]
            marks.append(
                Mark(
                    kind="arrow",
                    role="fit",
                    start=start,
                    end=end,
                    label=label,
                    dashed=True,
                    when=["path", AT_P, "!hidden"],
                )
            )
    for j, handle in enumerate(handles):
        end, name = (f"column{j - 1}", names[j - 1]) if j else ("b", letters["b"].text)
        tip = Mark(
            kind="tip", role="column" if j else "data", end=end, handle=handle, when=[] if j else [AT_B]
        )
        marks.append(tip | {"name": words("marks.vector_name", name=name)})
        if has_axes and n == 3:
            marks.append(tip | {"kind": "shadow"})
    is_flat = has_axes and n < 3
    space = f"ℝ{superscript(n)}"
    picture = Picture(
        id=f"axes{max(n, 2)}" if has_axes else "columns",
        title=words("marks.column_space", space=space) if n else words("marks.column_space_empty"),
        space="columns",
        marks=marks if n else [],
        controls=controls,
        views=[] if is_flat else _views(words, has_constant),
        captions=[
            note(words("marks.centred"), "camera:columns=centre"),
            note(words("marks.slice"), "slice"),
            *([note(words("marks.frame", space=space))] if n > 3 else []),
        ],
    )
    return picture | {"axes": [0, 1, 2]} if has_axes else picture


def right_angle_readouts(words: Words, k: int) -> list[Readout]:
    letters = words.notation
    labels = {f"dot{j}": f"{letters.column(j).text}·e" for j in range(min(k, 2))}
    if k > 2:
        labels["dots"] = f"‖{letters['A'].text}ᵀe‖"
    return [number(of, label, "column", AT_EQUATION, "!guess", "!empty") for of, label in labels.items()]


def _axes(words: Words, n: int, has_axes: bool) -> list[Mark]:
    if not has_axes:
        return []
    return [
        Mark(kind="tripod", labels=[words("marks.axis", row=row) for row in (1, 2, 3)])
        if n == 3
        else Mark(kind="grid")
    ]


def _views(words: Words, has_constant: bool) -> list[Part]:
    presets = {
        "edge": [],
        "above": [],
        "e": ["!exact", "!hidden"],
        **({"centre": []} if has_constant else {}),
    }
    return [
        Part(kind="action", name=name, label=words(f"marks.view_{name}"), when=when)
        for name, when in presets.items()
    ]
