"""Perpendicular columns: Gram–Schmidt one move at a time, with Q and R filling in beside it."""

from ..derivation.gram_schmidt import GramSchmidt
from ..text.notation import subscript
from ..text.words import Words
from .blank import table_scene
from .columns import complement_notes
from .controls import present
from .language.conditions import (
    DEPENDENT,
    PRESENTING,
    Case,
    Exactly,
    On,
    at_step,
    step_from,
)
from .language.equations import Block, Gloss, Sign
from .language.notes import Note, note
from .language.parts.view import Stepper
from .language.pictures import Equations
from .language.readouts import Amount, Coefficients, equals
from .language.scene import Scene
from .problems import described
from .qr_picture import qr_picture
from .qr_steps import (
    closing_steps,
    qr_steps,
    rest_step,
    shadow_step,
    unit_step,
)
from .setting import TableSetting
from .table import matrix_table


def qr_scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    k = len(problem.terms)
    closing = closing_steps(k)
    working = GramSchmidt.of(problem, words, is_whole=True) if problem.is_rational else None
    projected = step_from(closing.skew) | On("complement")
    return table_scene(setting) | {
        "switches": {"idea": str(unit_step(k - 1))},
        "problems": {"main": described(problem, working.short_factors() if working else {})},
        "table": matrix_table(setting),
        "controls": [
            Stepper(words("qr.steps"), when=~PRESENTING),
        ],
        "teaching": [present(words)],
        "pictures": [_equations(words, k), qr_picture(words, problem)],
        "readouts": [
            Coefficients(
                words("plane.coefficients"), "fit", hook="coefficients", when=projected & ~DEPENDENT
            ),
            Coefficients(words("plane.shortest"), "fit", when=projected & DEPENDENT),
            Amount("sse", equals("‖e‖²"), "error", when=projected),
            Amount("skewMiss", equals(words("qr.miss")), "guess", when=at_step(closing.skew)),
            Amount("squareMiss", equals(words("qr.miss")), "teal", when=at_step(closing.square)),
        ],
        "notes": _notes(words, k),
        "steps": qr_steps(words, k),
    }


def _notes(words: Words, k: int) -> list[Note]:
    skew = closing_steps(k).skew
    notes = [
        note(words("plane.all_zero"), Exactly("rank", 0)),
        *complement_notes(words),
        note(words("qr.dependent"), DEPENDENT & step_from(unit_step(k - 1))),
    ]
    if k > 1:
        is_centring = Case("constant-first") & step_from(shadow_step(1)) & ~step_from(skew) & ~DEPENDENT
        notes.append(note(words("qr.centring"), is_centring))
    if k == 2:
        notes.append(note(words("qr.try_skew"), at_step(skew) & ~PRESENTING))
    return [*notes, note(words("qr.try"), ~PRESENTING)]


def _equations(words: Words, k: int) -> Equations:
    letters, closing = words.notation, closing_steps(k)
    columns, units = [letters.column(j).text for j in range(k)], [f"q{subscript(j + 1)}" for j in range(k)]
    building = ~step_from(closing.skew)
    skew, square, solve = map(at_step, closing)
    in_Q = [[unit_step(j) for j in range(k)]]
    in_R = [[_arrival_in_R(i, j) for j in range(k)] for i in range(k)]

    def onto(names: list[str]) -> list[str]:
        return [words("qr.onto", name=name) for name in names]

    marks = [
        Block("A", letters["A"].text, "column", columns, when=building),
        Sign("=", when=building),
        Block("Q", "Q", "teal", units, arrivals=in_Q, when=building),
        Block("R", "R", "ink", arrivals=in_R, when=building | solve),
        Block("pieces", words("qr.pieces"), "guess", onto(columns), when=skew),
        Block("qpieces", words("qr.pieces"), "teal", onto(units), when=square),
        Sign("→", when=skew | square),
        Block("sum", words("qr.sum"), "guess", when=skew),
        Block("qsum", words("qr.sum"), "teal", when=square),
        Sign("≠", when=skew & ~Case("pieces-add-up")),
        Sign("=", when=(skew & Case("pieces-add-up")) | square),
        Block("p", letters["p"].text, "fit", when=skew | square),
        Block("x", letters["xhat"].text, "fit", when=solve),
        Sign("=", when=solve),
        Block("Qtb", f"Qᵀ{letters['b'].text}", "data", when=solve),
        Gloss("A", words("qr.is_A"), "column", when=building),
        Gloss("Q", words("qr.is_Q"), "teal", when=building),
        Gloss("R", words("qr.is_R"), "ink", when=building | solve),
        Gloss("pieces", words("qr.is_pieces"), "guess", when=skew),
        Gloss("qpieces", words("qr.is_qpieces"), "teal", when=square),
        Gloss("Qtb", words("qr.is_Qtb"), "data", when=solve),
    ]
    return Equations(id="factors", title=words("equations.title"), space="equations", marks=marks)


def _arrival_in_R(i: int, j: int) -> int:
    """Above the diagonal stand a column's shadows, and on it the length of its rest."""
    if i < j:
        return shadow_step(j)
    return rest_step(j) if j > 0 else unit_step(0)
