"""The picture of Gram–Schmidt: each column drops its shadow, keeps the rest, and is scaled."""

import numpy as np

from ..model.problem import Problem
from ..text.notation import subscript
from ..text.roles import Role
from ..text.words import Words
from .columns import complement_marks, tips
from .controls import toggle, view
from .language.conditions import (
    ALWAYS,
    DEPENDENT,
    GLIDING,
    AtLeast,
    Condition,
    Exactly,
    On,
    any_of,
    at_step,
    step_from,
)
from .language.marks import Mark, only_when
from .language.marks.vectors import Angle, Arrow, FirstLine, RightAngle, Segment, Span, Spot
from .language.names import ORIGIN, B, E, Numbered, P, Point, VectorName, column, numbered
from .language.notes import note
from .language.pictures import Picture, Sight
from .qr_steps import closing_steps, rest_step, shadow_step, unit_step

_LEGIBLE = 7
"""How many times longer or shorter than 1 the columns may be, and still share a picture with the q's."""


def qr_picture(words: Words, problem: Problem) -> Picture:
    n, k = len(problem.rows), len(problem.terms)
    letters, skew = words.notation, closing_steps(k).skew
    b, p, names = letters["b"].text, letters["p"].text, [letters.column(j).text for j in range(k)]
    # With more than two columns, the floor is not always the span of the first two.
    is_floor_named = ~DEPENDENT & ~AtLeast("rows", 4) if k > 2 else ALWAYS
    closing = step_from(skew)
    marks = [
        Span("column", f"span({', '.join(names[:2])})", when=is_floor_named),
        Span("column", when=~is_floor_named),
        FirstLine(ORIGIN, "column", when=step_from(1) & ~step_from(unit_step(1)) & AtLeast("rank", 2)),
        *complement_marks(words),
        Arrow(ORIGIN, B, "data", b, stands_for=B, faint=True, when=~closing),
        Arrow(ORIGIN, B, "data", b, stands_for=B, when=closing),
        *(mark for j in range(k) for mark in _column_marks(words, j, at_step(skew))),
        *_piece_marks(words, k),
        Arrow(ORIGIN, P, "fit", p, stands_for=P, when=closing),
        Arrow(P, B, "error", "e", when=closing | On("complement")),
        RightAngle(ORIGIN, P, B, "error", when=closing),
        *tips(words, ["b", *(f"a{j + 1}" for j in range(k))]),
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
        sights=_sights(problem),
        marks=marks,
        views=[toggle("complement", words), *cameras],
        captions=captions,
    )


def _sights(problem: Problem) -> list[Sight]:
    """What each step's picture must hold. The first that applies counts."""
    k, lengths = len(problem.terms), np.linalg.norm(problem.solve().projection.A, axis=0)
    columns, units = numbered("column", k), numbered("q", k)
    rests, sums = numbered("rest", k), numbered("sum", k)
    is_legible = not lengths.any() or 1 / _LEGIBLE < float(lengths.max()) < _LEGIBLE
    closing = step_from(closing_steps(k).skew)
    sights = [
        Sight([P, sums[-1], B], (closing | On("complement")) & AtLeast("rank", 4)),
        Sight([columns[0], P, B, E], On("complement") & Exactly("rank", 3) & AtLeast("rows", 4)),
    ]
    if is_legible:
        sights.append(Sight([*columns, B, P, *sums, *numbered("qsum", k)], closing))
    else:
        # The columns dwarf the q's or the reverse, so a step frames only its own vectors.
        scaling = any_of(*(at_step(unit_step(j)) for j in range(k)))
        sights.append(Sight([*units, B, P, *sums], closing))
        sights.append(Sight(units[::-1] if k > 3 else units, scaling & ~On("complement")))
        for j in range(1, min(k, 3)):
            sights.append(Sight([*reversed(units[:j]), rests[j]], at_step(rest_step(j)) & ~GLIDING))
    # Only three directions can be seen at once, so each later column gets a view of its own.
    for j in range(3, k):
        is_its_turn = step_from(shadow_step(j)) & ~step_from(shadow_step(j + 1))
        in_view = [columns[0], Numbered("shadow", j), *reversed(columns[: j + 1])]
        sights.append(Sight(in_view, is_its_turn & AtLeast("rows", 4) & ~Exactly("rank", 0)))
    usual: list[VectorName] = [*columns, B]
    if is_legible:
        usual += units
    usual += rests
    if k == 2:
        usual.append(sums[-1])
    return [*sights, Sight(usual)]


def _column_marks(words: Words, j: int, at_skew: Condition) -> list[Mark]:
    a, shadow, rest, q = column(j), Numbered("shadow", j), Numbered("rest", j), Numbered("q", j)
    a_name, v_name, q_name = words.notation.column(j).text, f"v{subscript(j + 1)}", f"q{subscript(j + 1)}"
    dropping, keeping, scaling = (at_step(step(j)) for step in (shadow_step, rest_step, unit_step))
    is_replaced = step_from(unit_step(j)) & ~at_skew
    marks = [
        Arrow(ORIGIN, a, "column", a_name, stands_for=a, when=~is_replaced),
        Arrow(ORIGIN, a, "column", a_name, stands_for=a, faint=True, when=is_replaced),
        Arrow(ORIGIN, q, "teal", q_name, stands_for=q, glides_from=(ORIGIN, rest), when=scaling),
        Arrow(ORIGIN, q, "teal", q_name, stands_for=q, when=is_replaced & ~scaling),
        *(RightAngle(earlier, ORIGIN, q, "teal", when=is_replaced) for earlier in numbered("q", j)),
    ]
    if j == 0:
        return marks
    return [
        Arrow(ORIGIN, shadow, "fit", words("qr.shadow"), glides_from=(ORIGIN, a), when=dropping),
        Arrow(shadow, a, "error", glides_from=(a, a), when=dropping),
        RightAngle(ORIGIN, shadow, a, "error", when=dropping & ~GLIDING),
        Segment([ORIGIN, shadow, a, rest], "muted", dashed=True, when=keeping),
        Arrow(ORIGIN, rest, "error", v_name, glides_from=(shadow, a), when=keeping),
        RightAngle(shadow, ORIGIN, rest, "error", when=keeping & ~GLIDING),
        Segment([ORIGIN, rest], "error", v_name, dashed=True, when=scaling),
        *marks,
    ]


def _piece_marks(words: Words, k: int) -> list[Mark]:
    closing, label = closing_steps(k), words("qr.sum")
    onto_columns = _tip_to_tail(numbered("piece", k), numbered("sum", k), "guess", label)
    if k == 2:
        # The sum misses p by less as this comes to 90°.
        onto_columns.append(Angle(column(0), ORIGIN, column(1), "column", "{value}°", when=~DEPENDENT))
    onto_units = _tip_to_tail(numbered("qpiece", k), numbered("qsum", k), "teal", label)
    return only_when(at_step(closing.skew), onto_columns) + only_when(at_step(closing.square), onto_units)


def _tip_to_tail(pieces: list[Numbered], sums: list[Numbered], role: Role, label: str) -> list[Mark]:
    """b dropped on each direction separately, and the pieces carried tip to tail."""
    marks: list[Mark] = []
    start: Point = ORIGIN
    for piece, end in zip(pieces, sums, strict=True):
        marks.append(Segment([B, piece, ORIGIN], "muted", dashed=True, faint=True))
        marks.append(Arrow(start, end, role, dashed=True, glides_from=(ORIGIN, piece)))
        start = end
    return [*marks, Spot(sums[-1], role, label, when=~GLIDING)]
