"""A lesson's exercise where nothing can mark it: in an exported file, and in a handout."""

from ..derivation.mathml import as_mathml
from ..derivation.worked import worked_steps
from ..scene.controls import without_edits
from ..scene.exercise import given_matrices, givens, statement, step_label
from ..scene.language.conditions import ALWAYS
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group, Tab, Tabs
from ..scene.language.parts.content import MathLine, Text
from ..scene.language.parts.teaching import GivenMatrix
from ..scene.language.scene import Scene, SlideFrame
from ..state.attempt import Attempt, question_of
from ..state.homework import Homework, exercise_work
from ..state.lesson_work import Lesson, Slide
from ..state.set_exercise import SetExercise
from ..text.words import Words
from . import practice
from .alone import undo_buttons
from .exercise_slide import as_slide_shows, introduced


def question(
    lesson: Lesson, exercise: SetExercise, homework: Homework | None, words: Words
) -> list[Text | GivenMatrix]:
    """`homework` is None until the reader has said who they are."""
    if homework is None and _varies(exercise):
        return [Text(words("paper.needs_id", kind=words(f"practice.kind_{exercise.kind}")))]
    attempt, words = _attempt(lesson, exercise, homework or Homework(), words.language)
    if dragging := question_of(attempt.exercise):
        return [Text(words(f"practice.drag_{dragging.name}")), Text(words("paper.dragging"))]
    matrices = [matrix for matrix in given_matrices(attempt, words) if matrix.when == ALWAYS]
    return [Text(statement(attempt, words)), *matrices, Text(_to_find(attempt, words))]


def scene_for_file(
    lesson: Lesson, slide: Slide, exercise: SetExercise, frame: SlideFrame, language: str
) -> Scene:
    work = exercise_work(lesson, exercise, Homework())
    attempt, words = _attempt(lesson, exercise, Homework(), language)
    scene, _ = practice.question_scene(work, words, exercise.tag)
    scene = as_slide_shows(scene, slide, words)
    remarks = [Text(words("paper.one_set"), "caption")] if _varies(exercise) else []
    if exercise.kind == "drag":
        below = [Text(words("paper.not_judged"), "caption"), *remarks, *without_edits(scene["below"])]
        scene = scene | {"toolbar": undo_buttons(words)}
    else:
        # The name keeps a tab that was opened on one slide from being open on the next.
        working = Group([_working(attempt, words)], "steps", name=exercise.tag)
        below = [*remarks, Text(statement(attempt, words)), givens(attempt, words), working]
    return introduced(scene | {"below": below}, lesson, exercise, frame, attempt, words)


def _attempt(
    lesson: Lesson, exercise: SetExercise, homework: Homework, language: str
) -> tuple[Attempt, Words]:
    work = exercise_work(lesson, exercise, homework)
    return Attempt(work.exercise, work), Words(language, practice.PAGE.notation(work))


def _varies(exercise: SetExercise) -> bool:
    return exercise.seed is None and not exercise.rows


def _to_find(attempt: Attempt, words: Words) -> str:
    steps = words("fit.and").join(step_label(step.name, words) for step in attempt.task.steps)
    return words("paper.find", steps=steps)


def _working(attempt: Attempt, words: Words) -> Part:
    """A tab for each step, so that one can be looked up without seeing the next."""
    worked = worked_steps(attempt.problem, words, attempt.task)
    asked = [Text(_to_find(attempt, words)), Text(words("paper.choose_step"), "caption")]
    tabs = [Tab(asked, "question", words("paper.question"))]
    for step in attempt.task.steps:
        lines = [MathLine(as_mathml(formula, words.notation)) for formula in worked.get(step.name, [])]
        tabs.append(Tab(lines, step.name, step_label(step.name, words)))
    return Tabs(tabs)
