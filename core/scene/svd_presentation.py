"""The captions and formulas of the SVD's steps. svd_steps.py says what each step brings into sight."""

from ..derivation.mathml import as_mathml
from ..text.words import Words
from .language.conditions import ALWAYS, DEPENDENT, AtLeast, Case, Condition, Exactly
from .language.notes import note
from .language.scene import Idea

_ZERO = Exactly("rank", 0)
_NO_ELLIPSE = ~AtLeast("rank", 2)
_SHORTEST = r"{\color{fit}<x>^+}"

_STEPS: list[tuple[str, str, dict[str, Condition]]] = [
    ("step_map", r"<guess> \mapsto <A><guess>", {}),
    ("step_columns", "C(<A>)", {"zero": _ZERO}),
    ("step_null", r"N(<A>):\ <A>n = 0", {"step_no_null": ~DEPENDENT}),
    ("step_rows", r"C(<A><T>) \perp N(<A>)", {"zero": _ZERO, "step_all_rows": ~DEPENDENT}),
    ("step_drop", r"<b> = <p> + <e>, \qquad <A><T><e> = 0", {"step_no_drop": Case("fills")}),
    ("step_solutions", "<A><guess> = <p>", {"step_one_solution": ~DEPENDENT}),
    ("step_shortest", f"{_SHORTEST} = <A>^+<b>", {"step_only": ~DEPENDENT}),
    ("step_circle", r"\|<guess>\| = 1", {"no_ellipse": _NO_ELLIPSE}),
    ("step_pair", r"<A>v_1 \perp <A>v_2 \quad ?", {"no_ellipse": _NO_ELLIPSE}),
    ("step_axes", r"<A>v_i = \sigma_i u_i, \qquad <A> = U\Sigma V<T>", {"zero": _ZERO}),
    ("step_terms", rf"{_SHORTEST} = \sum (u_i<T><b> / \sigma_i)\,v_i", {"zero": _ZERO}),
    ("step_ring", r"\kappa = \sigma_1 / \sigma_r", {"no_small": _NO_ELLIPSE}),
    ("step_truncation", r"1/\sigma_r \to 0", {"no_small": _NO_ELLIPSE}),
]
"""In order: the caption, the formula, and other captions for where that one is untrue."""


def svd_presentation(words: Words) -> list[Idea]:
    return [
        Idea(
            number=number,
            captions=[note(words(f"svd.{key}"), when) for key, when in (others | {usual: ALWAYS}).items()],
            formulas=[note(as_mathml([latex], words.notation))],
        )
        for number, (usual, latex, others) in enumerate(_STEPS)
    ]
