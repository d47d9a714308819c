"""What /lesson shows: the editor, a lesson to read, or a class's marks."""

from urllib.parse import urlencode

from ..scene.blank import blank_scene
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, LinkLook, PageLink
from ..scene.language.parts.teaching import Slides
from ..scene.language.parts.view import Action
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state import library
from ..state.lesson_work import LESSON_PAGE, LessonWork
from ..state.switches import Shelf
from ..text.errors import excerpt
from .chapters import chapter_of
from .course_deck import chapter_deck
from .deck import lesson_deck
from .exercise_slide import progress, standing_line
from .homework import homework_in, is_inspecting
from .homework_menu import homework_menu
from .lesson_editor import slide_cards
from .lesson_list import deleted_lesson, lesson_heading, lessons_menu
from .marks_screen import marks_scene
from .on_paper import paper_parts
from .shelves import name_of_shown, shelf_of, shown_lesson


def lesson_scene(setting: Setting[LessonWork]) -> Scene:
    shelf = shelf_of(setting.work)
    scene = {"slides": _editing, "marks": _marking}.get(shelf, _reading)(setting)
    return scene | {"switches": {"shelf": shelf}, "below": [*_other_lessons(setting), *scene["below"]]}


def _editing(setting: Setting[LessonWork]) -> Scene:
    work, words = setting.work, setting.words
    entry, menu = library.library().entry(work.lesson_id), lessons_menu(words)
    if entry and entry.state == "deleted":
        return blank_scene(setting) | {"toolbar": [menu], "below": deleted_lesson(words, entry)}
    if work.paper:
        return blank_scene(setting) | {"below": paper_parts(work, words)}
    deck = lesson_deck(
        work.lesson, words.language, "preview", name_of_shown(work), homework_in(work, work.lesson)
    )
    toolbar = [menu, *homework_menu(setting)]
    if work.lesson.slides:
        toolbar += [
            _to_shelf("read", words("lesson.read"), setting),
            Action("present_slides", words("marks.present"), "primary"),
        ]
    below = [Slides("waiting"), *lesson_heading(work, words, entry), *slide_cards(work, words, deck)]
    return blank_scene(setting) | {"deck": deck, "toolbar": toolbar, "below": below}


def _marking(setting: Setting[LessonWork]) -> Scene:
    return marks_scene(setting, _way_to_edit(setting))


def _reading(setting: Setting[LessonWork]) -> Scene:
    work, words, lesson = setting.work, setting.words, shown_lesson(setting)
    if not lesson.slides:
        missing = Text(words("lesson.not_published", name=excerpt(work.published)), "notice")
        return blank_scene(setting) | {"below": [missing]}
    homework = homework_in(work, lesson)
    toolbar = [_way_to_edit(setting)]
    if shelf_of(work) == "course":
        deck = chapter_deck(chapter_of(work), words.language, name_of_shown(work), homework)
    else:
        deck = lesson_deck(lesson, words.language, "live", name_of_shown(work), homework)
    if homework and is_inspecting(work):
        toolbar.insert(0, Group([standing_line(deck["report"], homework.name, words)], "standing"))
    elif homework and "report" in deck:
        toolbar.insert(0, progress(deck["report"], homework.name, words, bool(setting.home.enrolled)))
    elif homework and shelf_of(work) != "course":
        toolbar.insert(0, Group([Button("sign_out", words("homework.give_id"))], "standing"))
    return blank_scene(setting) | {"deck": deck, "toolbar": toolbar, "below": [Slides("open")]}


def _way_to_edit(setting: Setting[LessonWork]) -> Part:
    words, label = setting.words, setting.words("lesson.copy")
    if is_inspecting(setting.work):
        return _to_shelf("marks", words("marking.back"), setting)
    match shelf_of(setting.work):
        case "course":
            return Button("copy_course", label, words.language)
        case "given":
            return Button("copy_given", label)
        case "published":
            file = next(each.file for each in setting.home.lessons if each.name == setting.work.published)
            return Button("copy_file", label, file)
    return _to_shelf("slides", words("lesson.edit"), setting)


def _to_shelf(shelf: Shelf, label: str, setting: Setting[LessonWork], look: LinkLook = "plain") -> Part:
    return PageLink("go", label, LESSON_PAGE, setting.home.address_of(LESSON_PAGE), look, {"shelf": shelf})


def _other_lessons(setting: Setting[LessonWork]) -> list[Part]:
    """Those that the site was built with, and the way back to one that came in a link."""
    work, words, home, shelf = setting.work, setting.words, setting.home, shelf_of(setting.work)
    current = {"published": work.published, "course": ""}.get(shelf)

    def link(name: str, title: str) -> Part:
        address = f"{home.address_of(LESSON_PAGE)}?{urlencode({'read': name})}"
        look: LinkLook = "current" if name == current else "plain"
        return PageLink("start", title, {"read": name}, address, look)

    links = [link(each.name, each.title) for each in home.lessons]
    if links:
        links.append(link("", words("course.title")))
    if work.given.slides and shelf != "given":
        title = work.given.title or words("lesson.untitled")
        links.append(_to_shelf("given", words("lesson.back_to", title=title), setting))
    return [Group(links, "row", name="published")] if links else []


def lesson_save_buttons(setting: Setting[LessonWork], scene: Scene) -> list[Part]:
    """They name what they save, which is the lesson in view."""
    words, lesson = setting.words, shown_lesson(setting)
    title = excerpt(lesson.title or words("lesson.untitled"))
    return [Button("download", words(f"lesson.save_{kind}", title=title), kind) for kind in ("json", "html")]
