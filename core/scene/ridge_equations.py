"""The equations of a penalised fit. Only ridge has further rows: lasso is no least-squares problem."""

from ..model.penalty import Penalty
from ..model.problem import Problem
from ..text.words import Words
from .language.conditions import WEIGHTED, Case
from .language.equations import Balance, Block, EquationMark, Gloss, Sign, Stacked
from .language.pictures import Equations
from .ridge_steps import AT_LEANING, AT_STACKED


def penalised_equations(words: Words, problem: Problem, penalty: Penalty) -> Equations:
    letters, penalised = words.notation, penalty.penalised(problem)
    columns = [letters.column(j).text for j in range(len(problem.terms))]
    marks: list[EquationMark] = [
        Block("A", letters.matrix.text, "column", columns),
        Block("x", letters["xhat"].text, "fit"),
        Sign("="),
        Block("p", letters["p"].text, "fit"),
        Sign("≈"),
        Block("b", letters["b"].text, "data"),
        Block("e", "e", "error"),
        Block("w", "w", "ink", when=WEIGHTED),
    ]
    if penalty.kind == "ridge" and any(penalised):
        marks += [Stacked(), Gloss("x", words("ridge.is_stacked"), "fit")]
    if any(penalised):
        marks.append(
            Gloss("e", words(f"ridge.why_{penalty.kind}"), "ink", when=AT_LEANING & ~Case("no-penalty"))
        )
    dots = f"{letters.matrix.text}ᵀ{'W' if letters.weighted else ''}e"
    marks.append(Balance(dots, _pull(words, penalty, penalised), when=AT_LEANING))
    return Equations(
        id="equations",
        title=words("equations.title"),
        space="equations",
        marks=marks,
        invisibleWhen=~AT_STACKED,
    )


def _pull(words: Words, penalty: Penalty, penalised: tuple[bool, ...]) -> str:
    """λx̂, with a 0 in the place of a constant that is not penalised."""
    letters = words.notation
    if penalty.kind == "lasso":
        return "λ/2"
    if all(penalised):
        return f"λ{letters['xhat'].text}"
    entries = [letters.coefficient(j).text if is_paid else "0" for j, is_paid in enumerate(penalised)]
    if len(entries) > 4:
        entries = [entries[0], "…", entries[-1]]
    return f"λ({', '.join(entries)})"
