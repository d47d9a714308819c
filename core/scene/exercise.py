"""An exercise's statement, and a card for each step with its verdict and hints."""

from fractions import Fraction
from string import digits
from typing import Any, Literal

from ..algebra.exact import ExactMatrix, transpose
from ..derivation.mathml import as_mathml
from ..derivation.worked import worked_steps
from ..practice.exercises import strength_at
from ..practice.marking import Verdict
from ..practice.tasks import ExerciseStep
from ..state.attempt import HINTS, Attempt
from ..text.languages import DEFAULT_LANGUAGE
from ..text.notation import subscript
from ..text.numerals import cell_text, readable
from ..text.words import Words, catalogue
from .controls import in_a_row
from .language.conditions import ALWAYS, NEVER
from .language.parts import Part
from .language.parts.containers import Group
from .language.parts.content import MathLine, Text
from .language.parts.editors import Button
from .language.parts.teaching import GivenMatrix, StepCard

_LONGEST_FRACTION = 8
"""Characters. A longer number is written as a decimal."""


def written_briefly(value: Fraction) -> str:
    text = cell_text(value)
    return text.replace("-", "−") if len(text) <= _LONGEST_FRACTION else readable(float(value))


def step_label(name: str, words: Words) -> str:
    letters = words.notation
    A = letters.matrix.text
    labels = {
        "AtA": f"{A}ᵀ{A}",
        "Atb": f"{A}ᵀ{letters['b'].text}",
        "x": letters["xhat"].text,
        "p": letters["p"].text,
        "e": "e",
        "N": "N",
        "x0": letters["x"].text + "₀",
        "xplus": letters["x"].text + "⁺",
    }
    return labels.get(name) or name[0] + subscript(int(name[1:]))


def statement(attempt: Attempt, words: Words, **letters: str) -> str:
    """Points and stations are listed in the order of the rows, which is the order of p and e."""
    kind, places = attempt.exercise.kind, []
    for row, target in zip(attempt.work.rows, attempt.fit.b, strict=True):
        place = f"({row[0]}, {row[1]})".replace("-", "−")
        if kind == "railway":
            place = words("practice.station", place=place, label="+1" if target > 0 else "−1")
        places.append(place)
    return words(
        f"practice.ask_{kind}",
        points=words("fit.and").join(places),
        strength=strength_at(attempt.exercise.level),
        **letters,
    )


def givens(attempt: Attempt, words: Words) -> Part:
    return in_a_row(*given_matrices(attempt, words))


def given_matrices(attempt: Attempt, words: Words) -> list[GivenMatrix]:
    """Past level 1, making A from the points is part of the work."""
    fit, letters, is_rational = attempt.fit, words.notation, attempt.problem.is_rational
    is_shown = not attempt.problem.has_constant or attempt.exercise.level == 1

    def written(entry: Fraction) -> str:
        return cell_text(entry).replace("-", "−") if is_rational else readable(float(entry), 10)

    def given(name: Literal["A", "b"], label: str, rows: ExactMatrix, value: Any) -> GivenMatrix:
        if is_rational or attempt.problem.has_constant:
            cells = [list(map(written, row)) for row in rows]
        elif name == "A":
            cells = [[cell.replace("-", "−") for cell in row[:-1]] for row in attempt.work.rows]
        else:
            cells = [[row[-1]] for row in attempt.work.rows]
        return GivenMatrix(name, label, cells, value, when=ALWAYS if is_shown else NEVER)

    floats = attempt.problem.solve().projection
    parts = [given("A", letters.matrix.text, fit.A, floats.A.tolist())]
    if not attempt.is_gram_schmidt:
        parts.append(given("b", letters["b"].text, transpose([fit.b]), floats.b.tolist()))
    return parts


def step_cards(attempt: Attempt, words: Words, key: str) -> Part:
    """`key` names the exercise, for what is typed but not yet checked."""
    is_needed = any(attempt.is_given_up(step.name) for step in attempt.task.steps)
    worked = worked_steps(attempt.problem, words, attempt.task) if is_needed else {}
    cards = []
    for step in attempt.task.steps:
        verdict, count = attempt.verdicts.get(step.name), attempt.exercise.hints.get(step.name, 0)
        typed = attempt.exercise.answers.get(step.name) or ("",) * (step.height * step.width)
        about = _hints_about(attempt, step.name)
        hints: list[Part] = [
            Text(words(f"practice.hint_{about}_{i + 1}"), "caption") for i in range(min(count, HINTS - 1))
        ]
        formulas = worked.get(step.name, []) if count >= HINTS else []
        hints += [MathLine(as_mathml(formula, words.notation)) for formula in formulas]
        cards.append(
            StepCard(
                parts=[*hints, *_hint_button(attempt, step, words)],
                name=step.name,
                label=step_label(step.name, words),
                entries=[typed[i : i + step.width] for i in range(0, len(typed), step.width)],
                verdict=_mark_of(verdict),
                feedback=_feedback(attempt, step, verdict, words) if verdict else "",
                exercise=key,
                is_drawn=step.name == attempt.drawn_step,
            )
        )
    return Group(cards, "steps", name=key)


def _hints_about(attempt: Attempt, step: str) -> str:
    """Steps such as v2 and v3 share their hints, and a kind of exercise may have its own for a step."""
    own = f"{attempt.exercise.kind}_{step}"
    return own if f"practice.hint_{own}_1" in catalogue(DEFAULT_LANGUAGE) else step.rstrip(digits)


def _mark_of(verdict: Verdict | None) -> Literal["right", "wrong", "carried"] | None:
    """A step that is asked about, or blocked by an earlier one, is not judged."""
    if verdict is None or verdict.kind == "asked" or verdict.kind == "blocked":
        return None
    return verdict.kind


def _hint_button(attempt: Attempt, step: ExerciseStep, words: Words) -> list[Part]:
    count = attempt.exercise.hints.get(step.name, 0)
    if attempt.is_settled(step.name):
        return []
    if count == HINTS - 1 and (open_steps := attempt.waiting_for(step)):
        return [Text(words("practice.earlier_first", step=step_label(open_steps[0], words)), "caption")]
    return [
        Button(
            "hint",
            words("practice.worked" if count == HINTS - 1 else "practice.hint"),
            [step.name, count + 1],
        )
    ]


def _feedback(attempt: Attempt, step: ExerciseStep, verdict: Verdict, words: Words) -> str:
    if verdict.question:
        return words.say(verdict.question)
    if verdict.kind == "blocked":
        key = "practice.no_solution" if step.name == "x" else "practice.no_direction"
        return words(key, step=step_label(verdict.slip, words))
    if verdict.kind == "carried":
        return words("practice.carried", step=step_label(verdict.slip, words))
    if verdict.kind == "right":
        return words(
            "practice.right_any" if step.name == "x" and not attempt.fit.is_unique else "practice.right"
        )
    sentences = [words(f"practice.mistake_{name}") for name in verdict.mistakes]
    if step.name == attempt.drawn_step:
        sentences.append(words("practice.see_picture"))
    elif step.name == "p" and not attempt.is_in_view(verdict.values):
        sentences.append(words("practice.out_of_view"))
    return " ".join([words("practice.wrong"), *sentences])
