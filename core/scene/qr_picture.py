"""The picture of Gram–Schmidt: each column drops its shadow, keeps the rest, and is scaled."""

import numpy as np

from ..model.problem import Problem
from ..text.notation import subscript
from ..text.roles import Role
from ..text.words import Words
from .columns import complement_marks
from .controls import toggle, view
from .language.conditions import ALWAYS, DEPENDENT, GLIDING, AtLeast, Exactly, On, any_of, at_step, step_from
from .parts import Mark, Picture, note
from .qr_steps import BUILDING, SKEW, SQUARE, rest_step, shadow_step, unit_step

_LEGIBLE = 7
"""How many times longer or shorter than 1 the columns may be, and still share a picture with the q's."""


def qr_picture(words: Words, problem: Problem) -> Picture:
    n, k = len(problem.rows), len(problem.terms)
    letters = words.notation
    b, p, names = letters["b"].text, letters["p"].text, [letters.column(j).text for j in range(k)]
    floor = f"span({', '.join(names[:2])})"
    floors = [
        Mark(
            kind="span",
            role="column",
            label=floor,
            when=~DEPENDENT & ~AtLeast("rows", 4) if k > 2 else ALWAYS,
        )
    ]
    floors += [Mark(kind="span", role="column", when=DEPENDENT | AtLeast("rows", 4))] * (k > 2)
    marks = [
        *_sights(problem),
        *floors,
        Mark(
            kind="firstLine", role="column", when=step_from(1) & ~step_from(unit_step(1)) & AtLeast("rank", 2)
        ),
        *complement_marks(words),
        Mark(kind="arrow", role="data", end="b", of="b", label=b, faint=True, when=BUILDING),
        Mark(kind="arrow", role="data", end="b", of="b", label=b, when=step_from(SKEW)),
        *(mark for j in range(k) for mark in _column_marks(words, j, names[j])),
        *_piece_marks(words, k),
        Mark(kind="arrow", role="fit", end="p", of="p", label=p, when=step_from(SKEW)),
        Mark(
            kind="arrow", role="error", start="p", end="b", label="e", when=step_from(SKEW) | On("complement")
        ),
        Mark(kind="rightAngle", role="error", through=["origin", "p", "b"], when=step_from(SKEW)),
        *(
            Mark(kind="tip", role=role, end=end, handle=handle, name=words("marks.vector_name", name=name))
            for role, end, handle, name in _handles(b, names)
        ),
    ]
    cameras = [view("edge", words), view("above", words)] if n > 2 else []
    captions = [
        note(words("qr.view_slice"), AtLeast("rows", 4) & AtLeast("rank", 4)),
        note(words("qr.view_columns"), AtLeast("rows", 4) & Exactly("rank", 3)),
        note(words("marks.frame"), AtLeast("rows", 4)),
    ]
    return Picture(
        id=f"vectors{min(n, 4)}",
        title=words("marks.column_space"),
        space="vectors",
        marks=marks,
        views=[toggle("complement", words), *cameras],
        captions=captions,
    )


def _handles(b: str, names: list[str]) -> list[tuple[Role, str, str, str]]:
    return [
        ("data", "b", "b", b),
        *(("column", f"column{j}", f"a{j + 1}", name) for j, name in enumerate(names)),
    ]


def _sights(problem: Problem) -> list[Mark]:
    """What each step's picture must hold. The first that applies counts."""
    k, lengths = len(problem.terms), np.linalg.norm(problem.solve().projection.A, axis=0)
    columns, units = ([f"{name}{j}" for j in range(k)] for name in ("column", "q"))
    sums, rests = ([f"{name}{j}" for j in range(k)] for name in ("sum", "rest"))
    is_legible = not lengths.any() or 1 / _LEGIBLE < float(lengths.max()) < _LEGIBLE
    scaling = any_of(*(at_step(unit_step(j)) for j in range(k)))
    # Where the columns dwarf everything else, a step frames only its own vectors and cuts the columns off.
    close = [
        Mark(kind="sight", through=[f"rest{j}", *units[:j]][::-1], when=at_step(rest_step(j)) & ~GLIDING)
        for j in range(1, min(k, 3))
        if not is_legible
    ]
    later = [
        Mark(
            kind="sight",
            through=[columns[0], f"shadow{j}", *columns[: j + 1][::-1]],
            when=step_from(shadow_step(j))
            & ~step_from(shadow_step(j + 1))
            & AtLeast("rows", 4)
            & ~Exactly("rank", 0),
        )
        for j in range(3, k)
    ]
    return [
        Mark(
            kind="sight",
            through=["p", sums[-1], "b"],
            when=(step_from(SKEW) | On("complement")) & AtLeast("rank", 4),
        ),
        Mark(
            kind="sight",
            through=[columns[0], "p", "b", "e"],
            when=On("complement") & Exactly("rank", 3) & AtLeast("rows", 4),
        ),
        *[Mark(kind="sight", through=[*units, "b", "p", *sums], when=step_from(SKEW))] * (not is_legible),
        Mark(
            kind="sight",
            through=[*columns, "b", "p", *sums, *(f"qsum{j}" for j in range(k))],
            when=step_from(SKEW),
        ),
        *[Mark(kind="sight", through=units[::-1] if k > 3 else units, when=scaling & ~On("complement"))]
        * (not is_legible),
        *close,
        *later,
        Mark(kind="sight", through=[*columns, "b", *units * is_legible, *rests, *sums[-1:] * (k == 2)]),
    ]


def _column_marks(words: Words, j: int, name: str) -> list[Mark]:
    column, shadow, rest, q = (f"{kind}{j}" for kind in ("column", "shadow", "rest", "q"))
    dropping, keeping, scaling = (at_step(step(j)) for step in (shadow_step, rest_step, unit_step))
    v, done = f"v{subscript(j + 1)}", step_from(unit_step(j))
    after = done & ~at_step(SKEW)
    given = Mark(kind="arrow", role="column", end=column, of=column, label=name)
    unit = Mark(kind="arrow", role="teal", end=q, of=q, label=f"q{subscript(j + 1)}")
    marks = [
        given | {"when": ~done | at_step(SKEW)},
        given | {"faint": True, "when": after},
        unit | {"was": {q: rest}, "when": scaling},
        unit | {"when": after & ~scaling},
        *(Mark(kind="rightAngle", role="teal", through=[f"q{i}", "origin", q], when=after) for i in range(j)),
    ]
    if not j:
        return marks
    return [
        Mark(
            kind="arrow",
            role="fit",
            end=shadow,
            label=words("qr.shadow"),
            was={shadow: column},
            when=dropping,
        ),
        Mark(kind="arrow", role="error", start=shadow, end=column, was={shadow: column}, when=dropping),
        Mark(kind="rightAngle", role="error", through=["origin", shadow, column], when=dropping & ~GLIDING),
        Mark(
            kind="segment",
            role="muted",
            through=["origin", shadow, column, rest],
            dashed=True,
            when=keeping,
        ),
        Mark(
            kind="arrow",
            role="error",
            end=rest,
            label=v,
            was={"origin": shadow, rest: column},
            when=keeping,
        ),
        Mark(kind="rightAngle", role="error", through=[shadow, "origin", rest], when=keeping & ~GLIDING),
        Mark(kind="segment", role="error", through=["origin", rest], label=v, dashed=True, when=scaling),
        *marks,
    ]


def _piece_marks(words: Words, k: int) -> list[Mark]:
    """b dropped on each direction separately, and the pieces carried tip to tail."""
    marks = []
    kinds: list[tuple[str, Role, int]] = [("", "guess", SKEW), ("q", "teal", SQUARE)]
    for prefix, role, step in kinds:
        when, total = at_step(step), f"{prefix}sum{k - 1}"
        for j in range(k):
            piece, end, start = (
                f"{prefix}piece{j}",
                f"{prefix}sum{j}",
                f"{prefix}sum{j - 1}" if j else "origin",
            )
            marks += [
                Mark(
                    kind="segment",
                    role="muted",
                    through=["b", piece, "origin"],
                    dashed=True,
                    faint=True,
                    when=when,
                ),
                Mark(
                    kind="arrow",
                    role=role,
                    start=start,
                    end=end,
                    dashed=True,
                    was={start: "origin", end: piece},
                    when=when,
                ),
            ]
        marks.append(Mark(kind="spot", role=role, end=total, label=words("qr.sum"), when=when & ~GLIDING))
    return marks
