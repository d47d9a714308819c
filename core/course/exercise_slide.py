"""A slide that sets an exercise, as one student has it, and what every slide of their homework offers."""

from functools import lru_cache

import msgspec

from ..scene.controls import in_a_row, stack
from ..scene.exercise import statement, step_label
from ..scene.language.notes import note
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group, Menu
from ..scene.language.parts.content import Code, Prose, Text
from ..scene.language.parts.editors import Button, Form, FormField
from ..scene.language.scene import Report, Scene, SlideFrame
from ..state.attempt import Attempt
from ..state.exercise_work import ExerciseWork
from ..state.hand_in import to_code
from ..state.homework import Homework, StepMark, exercise_work, marks, marks_of, score
from ..state.lesson_work import Lesson, Slide
from ..state.set_exercise import SetExercise, plain_id
from ..state.switches import Switches
from ..text.words import Words
from . import practice
from .quiet import quietened
from .slide_choices import with_panels, with_readouts

HAND_IN_FILE = "hand-in.txt"
PAGE_EDITS = ("sign_in", "only_practise", "resume")
"""Those of these parts that are about the whole lesson."""


def exercise_scene(
    lesson: Lesson,
    slide: Slide,
    exercise: SetExercise,
    homework: Homework,
    frame: SlideFrame,
    language: str,
    has_points: bool,
) -> Scene:
    work = exercise_work(lesson, exercise, homework)
    key = f"{lesson.key} {exercise.tag} {plain_id(homework.student)}"
    scene, words = _question(msgspec.json.encode(work), key, language), _words_for(work, language)
    scene = as_slide_shows(scene, slide, words)
    scoring = [_points_line(marks_of(lesson, exercise, homework), words)] if has_points else []
    again = Button("again", words("practice.again"), clears_drafts=True)
    below = [*scene["below"], *scoring, in_a_row(again)]
    return introduced(scene | {"below": below}, lesson, exercise, frame, Attempt(work.exercise, work), words)


def _points_line(steps: tuple[StepMark, ...], words: Words) -> Part:
    points, most = score([steps])
    sentences = [words("homework.points", points=points, most=most), words("homework.rule")]
    if worked := [step_label(mark.step, words) for mark in steps if mark.is_worked]:
        sentences.append(words("homework.worked", steps=words("fit.and").join(worked)))
    return Text(" ".join(sentences), "caption")


def as_slide_shows(scene: Scene, slide: Slide, words: Words) -> Scene:
    """A dragged exercise keeps its question and its verdict, however quiet the slide."""
    if slide.exercise is None or slide.exercise.kind != "drag":
        return scene
    if slide.panels is not None:
        scene = with_panels(scene, slide.panels)
    if slide.readouts is not None:
        scene = with_readouts(scene, slide.readouts)
    if not slide.quiet:
        return scene
    # The path to p is named by the coefficients, which the slide may not have come to.
    switches: Switches = {**scene["switches"], "path": False}
    return quietened(scene, words) | {"hints": scene["hints"], "notes": scene["notes"], "switches": switches}


def introduced(
    scene: Scene, lesson: Lesson, exercise: SetExercise, frame: SlideFrame, attempt: Attempt, words: Words
) -> Scene:
    """The exercise's scene as a slide."""
    if exercise.kind == "drag":
        return scene | {"slide": frame}
    # The steps stand before the pictures, and so must what introduces them.
    place = words("homework.place", number=lesson.exercises.index(exercise) + 1, count=len(lesson.exercises))
    return scene | {
        "slide": frame,
        "hints": [note(statement(attempt, words))],
        "below": [Text(place, "caption"), Prose(frame["caption"]), *scene["below"]],
    }


def _words_for(work: ExerciseWork, language: str) -> Words:
    return Words(language, practice.PAGE.notation(work))


@lru_cache(maxsize=256)
def _question(encoded: bytes, key: str, language: str) -> Scene:
    work = msgspec.json.decode(encoded, type=ExerciseWork)
    scene, _ = practice.question_scene(work, _words_for(work, language), key)
    return scene


def describe(exercise: SetExercise, words: Words) -> str:
    way = "own" if exercise.rows else "each" if exercise.seed is None else "this"
    kind = words(f"practice.kind_{exercise.kind}")
    return words(f"homework.set_{way}", kind=kind, level=exercise.level, seed=exercise.seed)


def sign_in(words: Words) -> list[Part]:
    """In place of an exercise, until the reader has said who they are."""
    fields = [FormField(name, words(f"homework.{name}"), look="line") for name in ("student", "name")]
    return [
        stack(
            Text(words("homework.who")),
            Form("sign_in", words("homework.begin"), fields),
            Text(words("homework.rule"), "caption"),
            in_a_row(
                Menu([_resumption(words)], "resume", words("homework.have_code")),
                Button("only_practise", words("homework.only_practise")),
            ),
        )
    ]


def _resumption(words: Words) -> Part:
    return Form("resume", words("homework.resume"), [FormField("code", words("homework.paste_code"))])


def report(lesson: Lesson, homework: Homework) -> Report:
    all_marks = marks(lesson, homework)
    points, most = score(all_marks)
    done = sum(all(mark.is_done for mark in steps) for steps in all_marks)
    return Report(
        student=homework.student,
        code=to_code(lesson, homework),
        points=points,
        most=most,
        done=done,
        exercises=len(all_marks),
    )


def standing_line(standing: Report, name: str, words: Words) -> Part:
    who = " ".join([standing["student"], name]).strip()
    return Text(f"{words('homework.progress', **standing)} · {who}", "caption")


def progress(standing: Report, name: str, words: Words, is_enrolled: bool) -> Part:
    """The score so far, and the way to hand in. A student whom a platform has enrolled stays who they are."""
    handing_in = [
        Text(words("scorm.how_to_hand_in" if is_enrolled else "homework.how_to_hand_in")),
        Code(words("homework.code"), standing["code"], hook="hand-in"),
        in_a_row(
            Button("download", words("homework.save"), HAND_IN_FILE),
            *([] if is_enrolled else [Button("sign_out", words("homework.sign_out"))]),
        ),
        _resumption(words),
    ]
    menu = Menu(handing_in, "hand-in", words("homework.hand_in"), "primary", hook="hand-in")
    return Group([standing_line(standing, name, words), menu], "standing")
