"""The built-in course as a deck: one chapter with the way to the others, or all of them for a file."""

from msgspec.structs import replace

from ..scene.language.parts import Part
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Deck
from ..state.homework import Homework
from ..text.words import Words
from .built_in import CHAPTERS, chapter, course
from .chapters import is_done
from .deck import as_deck, lesson_scenes, slide_buttons
from .exercise_slide import PAGE_EDITS
from .shelves import numbered

WHOLE_COURSE = "whole course"
"""The name under which the exported course keeps its reader's place."""


def chapter_deck(current: str, language: str, name: str, homework: Homework | None) -> Deck:
    """`name` is that under which the reader's place is kept."""
    words = Words(language)
    lessons = {each: chapter(each, language) for each in CHAPTERS}
    contents: list[Part] = []
    for each, lesson in lessons.items():
        label = words("lesson.chapter_done", title=lesson.title) if is_done(lesson) else lesson.title
        if each == current:
            contents += [Button("jump", label, 0, "chapter"), *slide_buttons(lesson, words)]
        else:
            contents.append(Button("start", label, {"chapter": each}, "chapter"))
    scenes = lesson_scenes(lessons[current], words, "live", homework, has_points=False)
    deck = as_deck(lessons[current], scenes, contents, name, words)
    deck["pageEdits"] = (*PAGE_EDITS, "start")
    if later := CHAPTERS[CHAPTERS.index(current) + 1 :]:
        deck["sequel"] = {"chapter": later[0]}
    return deck


def whole_course_deck(language: str) -> Deck:
    """It is longer than a lesson may be, so it carries no source to be opened again."""
    words, whole = Words(language), course(language)
    whole = replace(whole, slides=tuple(numbered(whole.slides)))
    slides, first = slide_buttons(whole, words), 0
    contents: list[Part] = []
    for name in CHAPTERS:
        lesson = chapter(name, language)
        after = first + len(lesson.slides)
        contents += [Button("jump", lesson.title, first, "chapter"), *slides[first:after]]
        first = after
    scenes = lesson_scenes(whole, words, "file", None, has_points=False)
    return as_deck(whole, scenes, contents, WHOLE_COURSE, words)
