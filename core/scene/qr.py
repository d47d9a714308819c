"""Perpendicular columns: Gram–Schmidt one move at a time, with Q and R filling in beside it."""

from ..derivation.gram_schmidt import GramSchmidt
from ..text.notation import subscript
from ..text.roles import Role
from ..text.words import Words
from .columns import complement_notes
from .controls import present
from .language.conditions import (
    ALWAYS,
    DEPENDENT,
    PRESENTING,
    Case,
    Condition,
    Exactly,
    On,
    at_step,
    step_from,
)
from .language.parts import Stepper
from .parts import Mark, Picture, Readout, Scene, blank_scene, note, number
from .problems import described
from .qr_picture import qr_picture
from .qr_steps import BUILDING, SKEW, SOLVE, SQUARE, qr_steps, rest_step, shadow_step, unit_step
from .setting import Setting
from .vectors import matrix_table

_PROJECTED = step_from(SKEW) | On("complement")


def qr_scene(setting: Setting) -> Scene:
    words, problem = setting.words, setting.problem
    k, steps = len(problem.terms), qr_steps(words, len(problem.terms))
    sheet = GramSchmidt.of(problem, words, is_whole=True) if problem.is_rational else None
    last = unit_step(k - 1)
    return blank_scene(setting) | {
        "switches": {"idea": str(last)},
        "problems": {"main": described(problem, sheet.short_factors() if sheet else {})},
        "table": matrix_table(setting),
        "controls": [
            Stepper(words("qr.steps"), when=~PRESENTING),
            present(words),
        ],
        "pictures": [_equations(words, k), qr_picture(words, problem)],
        "readouts": [
            Readout(
                kind="list",
                role="fit",
                id="coefficients",
                label=words("plane.coefficients"),
                when=_PROJECTED & ~DEPENDENT,
            ),
            Readout(kind="list", role="fit", label=words("plane.shortest"), when=_PROJECTED & DEPENDENT),
            number("sse", "‖e‖²", "error", _PROJECTED),
            number("skewMiss", words("qr.miss"), "guess", at_step(SKEW)),
            number("squareMiss", words("qr.miss"), "teal", at_step(SQUARE)),
        ],
        "notes": [
            note(words("plane.all_zero"), Exactly("rank", 0)),
            *complement_notes(words),
            note(words("qr.dependent"), DEPENDENT & step_from(last)),
            *[note(words("qr.centring"), Case("constant-first") & step_from(2) & BUILDING & ~DEPENDENT)]
            * (k > 1),
            *[note(words("qr.try_skew"), at_step(SKEW) & ~PRESENTING)] * (k == 2),
            note(words("qr.try"), ~PRESENTING),
        ],
        "steps": steps,
    }


def _equations(words: Words, k: int) -> Picture:
    letters = words.notation
    columns, units = [letters.column(j).text for j in range(k)], [f"q{subscript(j + 1)}" for j in range(k)]
    skew, square, solve = map(at_step, (SKEW, SQUARE, SOLVE))
    in_R = [[shadow_step(j) if i < j else rest_step(j) or 1 for j in range(k)] for i in range(k)]

    def block(of: str, label: str, role: Role, when: Condition) -> Mark:
        return Mark(kind="block", of=of, label=label, role=role, when=when)

    def onto(names: list[str]) -> list[str]:
        return [words("qr.onto", name=name) for name in names]

    def sign(label: str, when: Condition = ALWAYS) -> Mark:
        return Mark(kind="sign", label=label, when=when)

    def gloss(name: str, of: str, role: Role, when: Condition) -> Mark:
        return Mark(kind="gloss", of=of, role=role, label=words(f"qr.is_{name}"), when=when)

    marks = [
        block("A", letters["A"].text, "column", BUILDING) | {"labels": columns},
        sign("=", BUILDING),
        block("Q", "Q", "teal", BUILDING) | {"labels": units, "arrivals": [list(map(unit_step, range(k)))]},
        block("R", "R", "ink", BUILDING | solve) | {"arrivals": in_R},
        block("pieces", words("qr.pieces"), "guess", skew) | {"labels": onto(columns)},
        block("qpieces", words("qr.pieces"), "teal", square) | {"labels": onto(units)},
        sign("→", skew | square),
        block("sum", words("qr.sum"), "guess", skew),
        block("qsum", words("qr.sum"), "teal", square),
        sign("≠", skew & ~Case("pieces-add-up")),
        sign("=", (skew | square) & (Case("pieces-add-up") | square)),
        block("p", letters["p"].text, "fit", skew | square),
        block("x", letters["xhat"].text, "fit", solve),
        sign("=", solve),
        block("Qtb", f"Qᵀ{letters['b'].text}", "data", solve),
        gloss("A", "A", "column", BUILDING),
        gloss("Q", "Q", "teal", BUILDING),
        gloss("R", "R", "ink", BUILDING | solve),
        gloss("pieces", "pieces", "guess", skew),
        gloss("qpieces", "qpieces", "teal", square),
        gloss("Qtb", "Qtb", "data", solve),
    ]
    return Picture(id="factors", title=words("equations.title"), space="equations", marks=marks)
