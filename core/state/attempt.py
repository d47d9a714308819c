"""An exercise as the student has it: its table, its steps and their verdicts."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from ..algebra.exact import ExactProjection, ExactVector, project_exact, transpose
from ..model.problem import Problem
from ..practice.by_dragging import QUESTIONS, Question
from ..practice.exercises import exercise, strength_at
from ..practice.marking import Verdict, mark
from ..practice.penalising import Penalising
from ..practice.shortening import Shortening
from ..practice.tasks import ExerciseStep, Orthogonalising, Projecting, Task
from ..text.errors import InputError
from .exercise_work import Exercise, ExerciseWork
from .point_rules import PointRules
from .rules import LabelRules, MatrixRules, TableRules, refuse_a_model
from .table_work import Rows, TableWork, with_new_table
from .typed_matrix import MAX_COLUMNS, MAX_ROWS

HINTS = 3
"""The last is the worked step."""
_ROWS = range(1, MAX_ROWS + 1)
_MATRIX = MatrixRules(_ROWS, range(2, MAX_COLUMNS + 2))
_RULES: dict[str, TableRules] = {
    "line": MatrixRules(_ROWS, range(2, 3)),
    "fit": PointRules(_ROWS, range(2, 3)),
    "railway": LabelRules(_ROWS, range(3, 4)),
}


def question_of(chosen: Exercise) -> Question | None:
    return QUESTIONS[(chosen.seed or 0) % len(QUESTIONS)] if chosen.kind == "drag" else None


def rules_of(chosen: Exercise) -> TableRules:
    question = question_of(chosen)
    return _RULES.get(question.kind if question else chosen.kind, _MATRIX)


def given_rows(chosen: Exercise) -> Rows:
    """Of an exercise that has a seed."""
    if question := question_of(chosen):
        return tuple(tuple(row.split()) for row in question.rows.split(";"))
    return tuple(tuple(map(str, row)) for row in exercise(chosen.kind, chosen.level, chosen.seed or 0))


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    work: TableWork

    @cached_property
    def problem(self) -> Problem:
        return rules_of(self.exercise).problem(self.work)

    @property
    def fit(self) -> ExactProjection:
        return self.task.fit

    @property
    def is_gram_schmidt(self) -> bool:
        return self.exercise.kind == "gram-schmidt"

    @cached_property
    def task(self) -> Task:
        if not (fit := self.problem.fit_in_fractions):
            raise InputError("derivation.too_long")
        match self.exercise.kind:
            case "gram-schmidt":
                return Orthogonalising(fit)
            case "ridge":
                return Penalising(fit, strength_at(self.exercise.level))
            case "shortest":
                return Shortening(fit)
        return Projecting(fit, self.problem.has_constant)

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        return mark(self.task, self.exercise.answers)

    def is_right(self, step: str) -> bool:
        return step in self.verdicts and self.verdicts[step].kind == "right"

    def is_given_up(self, step: str) -> bool:
        return self.exercise.hints.get(step, 0) >= HINTS

    @property
    def is_slice(self) -> bool:
        """Whether the columns and b need over three dimensions. The picture is then through p, a₁ and b."""
        return self.fit.rank > 2 and len(self.fit.b) > 3

    @cached_property
    def drawn_step(self) -> str | None:
        """The one whose wrong answer is in the picture."""
        for name, verdict in self.verdicts.items():
            is_drawable = name[0] in "xpv" and verdict.kind in ("wrong", "carried")
            if is_drawable and not self.is_settled(name) and (name != "p" or self.is_in_view(verdict.values)):
                return name
        return None

    def is_in_view(self, vector: ExactVector) -> bool:
        """A picture has three true directions, and a vector with four entries may leave them."""
        fit, columns = self.fit, transpose(self.fit.A)
        shown = (fit.p, columns[0]) if self.is_slice else columns
        return project_exact(transpose((*shown, fit.b, vector)), fit.b).rank <= 3

    def is_settled(self, step: str) -> bool:
        return self.is_right(step) or self.is_given_up(step)

    def waiting_for(self, step: ExerciseStep) -> list[str]:
        """The steps that this one's working would give away."""
        return [name for name in step.uses if not self.is_settled(name)]


def dragged_rows(work: ExerciseWork) -> Rows:
    """The table, if the exercise is answered by dragging and something has been moved. Otherwise no rows."""
    chosen, rows = work.exercise, work.rows
    return rows if chosen.kind == "drag" and rows != given_rows(chosen) else ()


def is_drag_met(attempt: Attempt) -> bool:
    """For an exercise that is answered by dragging."""
    chosen = attempt.exercise
    question, given = question_of(chosen), Attempt(chosen, replace(attempt.work, rows=given_rows(chosen)))
    before, now = (each.problem.solve().projection for each in (given, attempt))
    return question is not None and question.is_met(before, now)


def checked_exercise(work: ExerciseWork) -> ExerciseWork:
    chosen = work.exercise
    is_fixed = chosen.seed is not None and (chosen.kind != "drag" or not work.rows)
    if is_fixed:
        work = with_new_table(work, given_rows(chosen))
    refuse_a_model(work.options)
    rules_of(chosen).check(work)
    sizes = {step.name: step.height * step.width for step in Attempt(chosen, work).task.steps}
    is_whole = (
        all(sizes.get(name) == len(texts) for name, texts in chosen.answers.items())
        and chosen.hints.keys() <= sizes.keys()
    )
    if not is_whole or (chosen.sheet and (chosen.seed is None or chosen.kind == "drag")):
        raise InputError("saved.bad_field", name="exercise")
    return work
