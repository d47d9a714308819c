"""Work as a deck of scenes: one alone, or a lesson's slides."""

import zlib

from ..prose.captions import as_plain
from ..scene.controls import present
from ..scene.language.conditions import Fact
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Deck, Scene
from ..state.exercise_work import ExerciseWork
from ..state.homework import Homework
from ..state.lesson_work import Lesson, LessonWork, Slide
from ..state.saved import to_file, to_token
from ..state.set_exercise import plain_id
from ..state.work import Work
from ..text.errors import InputError
from ..text.words import Words
from .alone import standing_alone
from .exercise_slide import PAGE_EDITS, exercise_scene, report, sign_in
from .exercise_unmarked import question, scene_for_file
from .slide import Use, encoded, slide_scene
from .topics import TOPICS

_CONTENTS_LENGTH = 64


def deck_of(work: Work, language: str) -> Deck:
    if isinstance(work, LessonWork):
        return lesson_deck(work.lesson, language, "file", _name_of(work)) | {"source": to_token(work)}
    if isinstance(work, ExerciseWork):
        raise InputError("practice.no_export")
    scene, title = standing_alone(TOPICS[work.page], work, language), Words(language)(f"shell.{work.page}")
    return Deck(
        title=title,
        name="",
        key="",
        navigation=[],
        scenes=[scene | {"toolbar": [Text(title, "title"), *scene["toolbar"]]}],
    )


def _name_of(work: LessonWork) -> str:
    return f"file {zlib.crc32(to_file(work)):x}"


def lesson_deck(
    lesson: Lesson, language: str, use: Use, name: str = "", homework: Homework | None = None
) -> Deck:
    """`homework` is the reader's, once they have said who they are."""
    words = Words(language)
    scenes = lesson_scenes(lesson, words, use, homework, has_points=True)
    deck = as_deck(lesson, scenes, slide_buttons(lesson, words), name, words)
    if lesson.exercises and use != "file":
        deck["pageEdits"] = PAGE_EDITS
    if homework and homework.student:
        deck |= {"reader": plain_id(homework.student), "report": report(lesson, homework)}
    return deck


def as_deck(lesson: Lesson, scenes: list[Scene], contents: list[Part], name: str, words: Words) -> Deck:
    """The scenes with the ways from one to another. The reader's place is kept under `name`."""
    title = lesson.title or words("lesson.untitled")
    navigation: list[Part] = [
        Text(title, "heading"),
        Menu(contents, "contents", words("lesson.contents"), "list"),
        present(words),
        Button("turn", words("lesson.back"), -1, "back", repeats=True),
        Button("turn", words("lesson.next"), 1, "next", enabled=~Fact("finished"), repeats=True),
    ]
    key = zlib.crc32(b"".join(map(encoded, lesson.slides)) + words.language.encode())
    return Deck(title=title, name=name, key=f"{key:x}", navigation=navigation, scenes=scenes)


def slide_buttons(lesson: Lesson, words: Words) -> list[Part]:
    return [
        Button("jump", f"{i + 1}\u2002{_heading(slide, words)}", i) for i, slide in enumerate(lesson.slides)
    ]


def lesson_scenes(
    lesson: Lesson, words: Words, use: Use, homework: Homework | None, *, has_points: bool
) -> list[Scene]:
    def scene_of(slide: Slide) -> Scene:
        scene = slide_scene(slide, words.language, use)
        if slide.exercise is None:
            return scene
        frame = scene["slide"] | {"exercise": slide.exercise.tag}
        frame["question"] = question(lesson, slide.exercise, Homework() if use == "file" else homework, words)
        if use == "file":
            return scene_for_file(lesson, slide, slide.exercise, frame, words.language)
        if homework is None:
            return scene | {"slide": frame, "below": sign_in(words)}
        return exercise_scene(lesson, slide, slide.exercise, homework, frame, words.language, has_points)

    return list(map(scene_of, lesson.slides))


def _heading(slide: Slide, words: Words) -> str:
    line = as_plain(slide.caption)
    if not line and slide.scene:
        line = words(f"shell.{slide.scene.page}")
    if not line and slide.exercise:
        line = words("homework.exercise", kind=words(f"practice.kind_{slide.exercise.kind}"))
    return line if len(line) <= _CONTENTS_LENGTH else line[: _CONTENTS_LENGTH - 1] + "…"
