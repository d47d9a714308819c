"""The presentation of ridge and lasso, one idea to a step."""

from ..derivation.mathml import as_mathml
from ..model.penalty import Penalty
from ..model.problem import Problem
from ..text.words import Words
from .language.conditions import EMPTY, Case, at_step, step_from
from .language.notes import note
from .language.scene import Idea

# Links hold these numbers. They go on from the plain fit's, 0 to 8, so all that those bring is in sight.
_FIRST = 9
AT_STACKED, AT_LEANING, AT_BUDGET, AT_NEAREST, AT_CHOICE = map(step_from, range(_FIRST + 1, _FIRST + 6))
AT_LAST_STEP = at_step(_FIRST + 5)


def ridge_steps(words: Words, problem: Problem, penalty: Penalty) -> list[Idea]:
    """Where the constant is not penalised, D is I with a 0 in its place."""
    is_whole = all(penalty.penalised(problem))
    identity, paid = ("I", "") if is_whole else ("D", "D")
    if penalty.kind == "ridge":
        norm, power = "", "^2"
        rows = ("step_rows", rf"(<A><T><A> + \lambda {identity})\,<xhat> = <A><T><b>")
        leaning = ("step_lean", rf"<A><T><e> = \lambda {paid}<xhat>")
    else:
        norm, power = "_1", "_1"
        rows = ("step_no_rows", r"<A><xhat> = <p> \approx <b>")
        leaning = ("step_lean_lasso", r"{<a>}_j<T><e> = \pm\lambda/2")
    budget = rf"\|{paid}<x>\|{norm} \le \|{paid}<xhat>\|{norm}"
    ideas = [
        ("step_cost", rf"\|<b> - <A><x>\|<W>^2 + \lambda\|{paid}<x>\|{power}"),
        rows,
        leaning,
        (f"step_budget_{penalty.kind}", budget),
        ("step_nearest", "<p> = <A><xhat>"),
        ("step_choose", ""),
    ]

    def idea(number: int, name: str, latex: str) -> Idea:
        caption = words(f"ridge.{name}")
        if number == _FIRST and not is_whole:
            caption += " " + words("ridge.step_free_constant")
        captions = [note(words("steps.empty"), EMPTY), note(caption)]
        if (name, latex) == leaning:
            captions.insert(1, note(words("ridge.none"), Case("no-penalty")))
        formulas = [note(as_mathml([latex], words.notation))] if latex else []
        return Idea(number=number, captions=captions, formulas=formulas)

    return [idea(number, *each) for number, each in enumerate(ideas, _FIRST)]
