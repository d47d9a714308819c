"""Perpendicular columns: Gram–Schmidt one move at a time, with Q and R filling in beside it."""

import numpy as np

from ..derivation.gram_schmidt import GramSchmidt
from ..derivation.mathml import as_mathml
from ..model.problem import Problem
from ..text.notation import subscript
from ..text.roles import Role
from ..text.words import Words
from .columns import complement_marks, complement_notes
from .controls import Part, toggle
from .parts import Idea, Mark, Note, Picture, Readout, Scene, blank_scene, described, note, number
from .setting import Setting
from .vectors import matrix_table

# Links hold these numbers. Idea 0 is the columns alone, and each column then has its own.
SKEW, SQUARE, SOLVE = 17, 18, 19
_BUILDING = f"!step>={SKEW}"
_LEGIBLE = 7
"""How many times longer or shorter than 1 the columns may be, and still share a picture with the q's."""


def shadow_step(j: int) -> int:
    return 3 * j - 1


def rest_step(j: int) -> int:
    return 3 * j


def unit_step(j: int) -> int:
    return 3 * j + 1


def qr_scene(setting: Setting) -> Scene:
    words, problem = setting.words, setting.problem
    k, steps = len(problem.terms), _steps(words, len(problem.terms))
    sheet = GramSchmidt.of(problem, words, is_whole=True) if problem.is_rational else None
    last = unit_step(k - 1)
    return blank_scene(setting) | {
        "switches": {"idea": str(last)},
        "problems": {"main": described(problem, sheet.short_factors() if sheet else {})},
        "table": matrix_table(setting),
        "controls": [
            Part(kind="stepper", label=words("qr.steps"), when=["!presenting"]),
            Part(kind="action", name="present", label=words("marks.present")),
        ],
        "pictures": [_equations(words, k), _picture(words, problem)],
        "readouts": [
            Readout(
                kind="list",
                role="fit",
                id="coefficients",
                label=words("plane.coefficients"),
                when=["!dependent"],
            ),
            Readout(kind="list", role="fit", label=words("plane.shortest"), when=["dependent"]),
            number("sse", "‖e‖²", "error"),
            number("skewMiss", words("qr.miss"), "guess", f"step={SKEW}"),
            number("squareMiss", words("qr.miss"), "teal", f"step={SQUARE}"),
        ],
        "notes": [
            note(words("plane.all_zero"), "rank=0"),
            *complement_notes(words),
            note(words("qr.dependent"), "dependent", f"step>={last}"),
            *[note(words("qr.centring"), "constant-first", "step>=2", _BUILDING, "!dependent")] * (k > 1),
            *[note(words("qr.try_skew"), f"step={SKEW}", "!presenting")] * (k == 2),
            note(words("qr.try"), "!presenting"),
        ],
        "steps": steps,
    }


def _picture(words: Words, problem: Problem) -> Picture:
    n, k = len(problem.rows), len(problem.terms)
    letters = words.notation
    b, p, names = letters["b"].text, letters["p"].text, [letters.column(j).text for j in range(k)]
    floor = f"span({', '.join(names[:2])})"
    floors = [Mark(kind="span", role="column", label=floor, when=["!dependent", "!rows>=4"] * (k > 2))]
    floors += [Mark(kind="span", role="column", when=["dependent|rows>=4"])] * (k > 2)
    marks = [
        *_sights(problem),
        *floors,
        Mark(kind="firstLine", role="column", when=["step>=1", f"!step>={unit_step(1)}", "rank>=2"]),
        *complement_marks(words),
        Mark(kind="arrow", role="data", end="b", of="b", label=b, faint=True, when=[_BUILDING]),
        Mark(kind="arrow", role="data", end="b", of="b", label=b, when=[f"step>={SKEW}"]),
        *(mark for j in range(k) for mark in _column_marks(words, j, names[j])),
        *_piece_marks(words, k),
        Mark(kind="arrow", role="fit", end="p", of="p", label=p, when=[f"step>={SKEW}"]),
        Mark(kind="arrow", role="error", start="p", end="b", label="e", when=[f"step>={SKEW}|complement"]),
        Mark(kind="rightAngle", role="error", through=["origin", "p", "b"], when=[f"step>={SKEW}"]),
        *(
            Mark(kind="tip", role=role, end=end, handle=handle, name=words("marks.vector_name", name=name))
            for role, end, handle, name in _handles(b, names)
        ),
    ]
    captions = [
        note(words("qr.view_slice"), "rows>=4", "rank>=4"),
        note(words("qr.view_columns"), "rows>=4", "rank=3"),
        note(words("marks.frame"), "rows>=4"),
    ]
    return Picture(
        id=f"vectors{min(n, 4)}",
        title=words("marks.column_space"),
        space="vectors",
        marks=marks,
        controls=[toggle("complement", words)],
        views=[
            Part(kind="action", name=name, label=words(f"marks.view_{name}")) for name in ("edge", "above")
        ]
        * (n > 2),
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
    sums = [f"sum{j}" for j in range(k)]
    is_legible = 1 / _LEGIBLE < float(lengths.max()) < _LEGIBLE
    scaling = "|".join(f"step={unit_step(j)}" for j in range(k))
    # Where the columns dwarf everything else, a step frames only its own vectors and cuts the columns off.
    close = [
        Mark(kind="sight", through=[f"rest{j}", *units[:j]][::-1], when=[f"step={rest_step(j)}", "!gliding"])
        for j in range(1, min(k, 3))
        if not is_legible
    ]
    later = [
        Mark(
            kind="sight",
            through=[columns[0], f"shadow{j}", *columns[: j + 1][::-1]],
            when=[f"step>={shadow_step(j)}", f"!step>={shadow_step(j + 1)}", "rows>=4"],
        )
        for j in range(3, k)
    ]
    return [
        Mark(kind="sight", through=["p", sums[-1], "b"], when=[f"step>={SKEW}|complement", "rank>=4"]),
        Mark(kind="sight", through=[columns[0], "p", "b", "e"], when=["complement", "rank=3", "rows>=4"]),
        *[Mark(kind="sight", through=[*units, "b", "p", *sums], when=[f"step>={SKEW}"])] * (not is_legible),
        Mark(
            kind="sight",
            through=[*columns, "b", "p", *sums, *(f"qsum{j}" for j in range(k))],
            when=[f"step>={SKEW}"],
        ),
        *[Mark(kind="sight", through=units[::-1] if k > 3 else units, when=[scaling, "!complement"])]
        * (not is_legible),
        *close,
        *later,
        Mark(kind="sight", through=[*columns, "b", *units * is_legible, *(f"rest{j}" for j in range(k))]),
    ]


def _column_marks(words: Words, j: int, name: str) -> list[Mark]:
    column, shadow, rest, q = (f"{kind}{j}" for kind in ("column", "shadow", "rest", "q"))
    dropping, keeping, scaling = (f"step={step(j)}" for step in (shadow_step, rest_step, unit_step))
    v, done = f"v{subscript(j + 1)}", [f"step>={unit_step(j)}"]
    marks = [
        Mark(
            kind="arrow", role="column", end=column, of=column, label=name, when=[f"!{done[0]}|step={SKEW}"]
        ),
        Mark(
            kind="arrow",
            role="column",
            end=column,
            of=column,
            label=name,
            faint=True,
            when=[*done, f"!step={SKEW}"],
        ),
        Mark(
            kind="arrow",
            role="teal",
            end=q,
            of=q,
            label=f"q{subscript(j + 1)}",
            was={q: rest},
            when=[scaling],
        ),
        Mark(
            kind="arrow",
            role="teal",
            end=q,
            of=q,
            label=f"q{subscript(j + 1)}",
            when=[*done, f"!{scaling}", f"!step={SKEW}"],
        ),
        *(
            Mark(
                kind="rightAngle", role="teal", through=[f"q{i}", "origin", q], when=[*done, f"!step={SKEW}"]
            )
            for i in range(j)
        ),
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
            when=[dropping],
        ),
        Mark(kind="arrow", role="error", start=shadow, end=column, was={shadow: column}, when=[dropping]),
        Mark(
            kind="rightAngle", role="error", through=["origin", shadow, column], when=[dropping, "!gliding"]
        ),
        Mark(
            kind="segment",
            role="muted",
            through=["origin", shadow, column, rest],
            dashed=True,
            when=[keeping],
        ),
        Mark(
            kind="arrow",
            role="error",
            end=rest,
            label=v,
            was={"origin": shadow, rest: column},
            when=[keeping],
        ),
        Mark(kind="rightAngle", role="error", through=[shadow, "origin", rest], when=[keeping, "!gliding"]),
        Mark(kind="segment", role="error", through=["origin", rest], dashed=True, when=[scaling]),
        *marks,
    ]


def _piece_marks(words: Words, k: int) -> list[Mark]:
    """b dropped on each direction separately, and the pieces carried tip to tail."""
    marks = []
    kinds: list[tuple[str, Role, int]] = [("", "guess", SKEW), ("q", "teal", SQUARE)]
    for prefix, role, step in kinds:
        when, total = [f"step={step}"], f"{prefix}sum{k - 1}"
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
        marks.append(Mark(kind="spot", role=role, end=total, label=words("qr.sum"), when=[*when, "!gliding"]))
    return marks


def _equations(words: Words, k: int) -> Picture:
    letters = words.notation
    columns, units = [letters.column(j).text for j in range(k)], [f"q{subscript(j + 1)}" for j in range(k)]
    skew, square, solve = (f"step={step}" for step in (SKEW, SQUARE, SOLVE))
    in_R = [[shadow_step(j) if i < j else rest_step(j) or 1 for j in range(k)] for i in range(k)]

    def block(of: str, label: str, role: Role, when: str) -> Mark:
        return Mark(kind="block", of=of, label=label, role=role, when=[when])

    def sign(label: str, *when: str) -> Mark:
        return Mark(kind="sign", label=label, when=when)

    def gloss(name: str, of: str, role: Role, when: str) -> Mark:
        return Mark(kind="gloss", of=of, role=role, label=words(f"qr.is_{name}"), when=[when])

    marks = [
        block("A", letters["A"].text, "column", _BUILDING) | {"labels": columns},
        sign("=", _BUILDING),
        block("Q", "Q", "teal", _BUILDING) | {"labels": units, "arrivals": [list(map(unit_step, range(k)))]},
        block("R", "R", "ink", f"{_BUILDING}|{solve}") | {"arrivals": in_R},
        block("pieces", words("qr.pieces"), "guess", skew) | {"labels": columns},
        block("qpieces", words("qr.pieces"), "teal", square) | {"labels": units},
        sign("→", f"{skew}|{square}"),
        block("sum", words("qr.sum"), "guess", skew),
        block("qsum", words("qr.sum"), "teal", square),
        sign("≠", skew, "!pieces-add-up"),
        sign("=", f"{skew}|{square}", f"pieces-add-up|{square}"),
        block("p", letters["p"].text, "fit", f"{skew}|{square}"),
        block("x", letters["xhat"].text, "fit", solve),
        sign("=", solve),
        block("Qtb", f"Qᵀ{letters['b'].text}", "data", solve),
        gloss("A", "A", "column", _BUILDING),
        gloss("Q", "Q", "teal", _BUILDING),
        gloss("R", "R", "ink", f"{_BUILDING}|{solve}"),
        gloss("pieces", "pieces", "guess", skew),
        gloss("qpieces", "qpieces", "teal", square),
        gloss("Qtb", "Qtb", "data", solve),
    ]
    return Picture(id="factors", title=words("equations.title"), space="equations", marks=marks)


def _steps(words: Words, k: int) -> list[Idea]:
    def idea(number: int, latex: str, *captions: Note) -> Idea:
        return Idea(
            number=number, captions=list(captions), formulas=[note(as_mathml([latex], words.notation))]
        )

    def caption(key: str, *when: str, j: int = 0) -> Note:
        index = subscript(j + 1)
        return note(
            words(f"qr.step_{key}", name=words.notation.column(j).text, v=f"v{index}", q=f"q{index}"), *when
        )

    ideas = [idea(0, r"<A> = QR \quad ?", caption("columns"))]
    for j in range(k):
        a, gone = f"<a{j + 1}>", caption("no_q", f"spanned:{j}", j=j)
        pieces = [rf"(q_{i + 1}<T>{a})\,q_{i + 1}" for i in range(j)]
        shadow = " + ".join(pieces if j < 4 else [pieces[0], r"\cdots", pieces[-1]])
        if j:
            ideas += [
                idea(
                    shadow_step(j),
                    shadow,
                    caption("shadow_line" if j == 1 else "shadow_plane" if j == 2 else "shadow_span", j=j),
                ),
                idea(
                    rest_step(j),
                    f"v_{j + 1} = {a} - " + shadow.replace("+", "-"),
                    caption("nothing_left", f"spanned:{j}", j=j),
                    caption("rest", j=j),
                ),
            ]
        rest = f"v_{j + 1}" if j else a
        kind = "last" if j == k - 1 else "unit" if j else "first"
        ideas.append(idea(unit_step(j), rf"q_{j + 1} = {rest} \,/\, \|{rest}\|", gone, caption(kind, j=j)))
    return [
        *ideas,
        idea(SKEW, r"<P> = <A>(<A><T><A>)^{-1}<A><T>", caption("lucky", "pieces-add-up"), caption("skew")),
        idea(SQUARE, r"<p> = \sum (q_j<T><b>)\,q_j = QQ<T><b>, \qquad <P> = QQ<T>", caption("square")),
        idea(SOLVE, r"R\,<xhat> = Q<T><b>", caption("solve_singular", "dependent"), caption("solve")),
    ]
