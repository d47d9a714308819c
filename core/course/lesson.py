"""The page of lessons, where they are written and read."""

from functools import partial
from urllib.parse import urlencode

from msgspec.structs import replace

from ..scene.blank import blank_scene
from ..scene.language.conditions import Chosen
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, LinkLook, PageLink
from ..scene.language.parts.teaching import Slides
from ..scene.language.parts.view import Action
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state import library
from ..state.edits import Change
from ..state.json_values import read
from ..state.lesson_edits import LESSON_EDITS, on_slide
from ..state.lesson_work import FIRST_LESSON, LESSON_PAGE, LessonWork, Slide
from ..state.library_edits import LIBRARY_EDITS, added
from ..state.rules import refuse_a_model
from ..state.saved import lesson_from_file
from ..state.switches import Shelf
from ..state.work import View
from ..text.errors import InputError, excerpt
from ..text.languages import LANGUAGES
from ..text.notation import Notation
from ..text.words import Words
from .built_in import chapter
from .chapters import chapter_of, in_chapter, last_chapter
from .course_deck import chapter_deck
from .deck import lesson_deck
from .exercise_slide import HAND_IN_FILE, progress, standing_line
from .homework import HOMEWORK_EDITS, as_student, hand_in_file, homework_in, is_inspecting
from .homework_menu import homework_menu
from .lesson_editor import slide_cards
from .lesson_list import deleted_lesson, lesson_heading, lessons_menu
from .marks_edits import MARKS_EDITS, MARKS_FILE, marks_file
from .marks_screen import marks_scene
from .on_paper import PAPER_EDITS, paper_parts
from .page import Keeper, Link, Page
from .shelves import checked_lesson, name_of_shown, shelf_of, shown_lesson
from .slide import slide_choices

_OPENING = LessonWork(LESSON_PAGE, lesson_id=FIRST_LESSON)


def _checked(work: LessonWork) -> LessonWork:
    refuse_a_model(work.options)
    if not is_inspecting(work):
        work = replace(work, inspected="")
    return replace(work, lesson=checked_lesson(work.lesson), given=checked_lesson(work.given))


def _start(work: LessonWork, value: object) -> LessonWork | Change[LessonWork]:
    """No address clears the user's own slides. `read` names a site's lesson or, if empty, the course."""
    work, given = _with_student(work, value), read(value or {}, dict[str, str])
    if "read" not in given and "chapter" not in given:
        return work
    name = given.get("read", "")
    if not name:
        work = in_chapter(work, given.get("chapter") or last_chapter())
    view = View(switches={"shelf": "published" if name else "course"})
    return Change(replace(work, published=name, view=view), replaces_view=True)


def _with_student(work: LessonWork, value: object) -> LessonWork:
    student = read(value or {}, dict[str, str]).get("student")
    return as_student(work, student) if student else work


def _link(work: LessonWork) -> Link:
    match shelf_of(work):
        case "published":
            return {"read": work.published}
        case "course":
            return {"chapter": chapter_of(work)}
        case "given":
            return replace(work, lesson=work.given)
    return work if work.lesson.slides else {}


def _from_link(linked: LessonWork) -> LessonWork:
    """It is opened for reading, beside the user's own lessons."""
    view = View(switches={"shelf": "given" if linked.lesson.slides else "slides"})
    return replace(library.on_latest_lesson(_OPENING), given=linked.lesson, view=view)


def _from_file(opened: LessonWork) -> LessonWork:
    return added(_OPENING, opened.lesson).work


def _copy_course(work: LessonWork, value: object) -> Change[LessonWork]:
    if (language := read(value, str)) not in LANGUAGES:
        raise InputError("saved.bad_field", name="language")
    return added(work, chapter(chapter_of(work), language))


def _see_as(work: LessonWork, value: object) -> Change[LessonWork]:
    (student,) = read(value, tuple[str])
    return Change(
        replace(as_student(work, student), view=View(switches={"shelf": "read"})), replaces_view=True
    )


def _choose(name: str, slide: Slide, value: object) -> list[Slide]:
    """Ticks or clears one of the slide's panels or readouts."""
    changed, is_on = read(value, tuple[str, bool])
    panels, readouts = slide_choices(slide, Words())
    offered = panels if name == "panels" else readouts
    shown = tuple(each for each, _, is_shown in offered if (is_on if each == changed else is_shown))
    return [replace(slide, **{name: shown})]


def _scene(setting: Setting[LessonWork]) -> Scene:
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


def _save_buttons(setting: Setting[LessonWork], scene: Scene) -> list[Part]:
    """They name what they save, which is the lesson in view."""
    words, lesson = setting.words, shown_lesson(setting)
    title = excerpt(lesson.title or words("lesson.untitled"))
    return [Button("download", words(f"lesson.save_{kind}", title=title), kind) for kind in ("json", "html")]


def _mark_saved(work: LessonWork) -> None:
    if shelf_of(work) in ("slides", "read", "marks"):
        library.mark_saved(work)


PAGE = Page[LessonWork](
    name=LESSON_PAGE,
    opening=_OPENING,
    checked=_checked,
    edits={
        **LESSON_EDITS,
        **LIBRARY_EDITS,
        **PAPER_EDITS,
        **{f"show_{name}": on_slide(partial(_choose, name)) for name in ("panels", "readouts")},
        "copy_course": _copy_course,
        "copy_given": lambda work, value: added(work, work.given),
        "copy_file": lambda work, value: added(work, lesson_from_file(read(value, str).encode())),
        "start": _start,
        "beside_link": _with_student,
        "see_as": _see_as,
    },
    shown_edits=HOMEWORK_EDITS | MARKS_EDITS,
    keeper=Keeper(library.recalled, library.keep, _from_link, _from_file, _mark_saved),
    notation=lambda work: Notation(work.options.letters),
    scene=_scene,
    # Slides that are being read have their own.
    undo_when=Chosen({"shelf": "slides"}) | Chosen({"shelf": "marks"}),
    parameters=("read", "chapter", "student"),
    link=_link,
    saving=_save_buttons,
    downloads={HAND_IN_FILE: hand_in_file, MARKS_FILE: marks_file},
    rescued_as=lambda work: HAND_IN_FILE if work.student and shelf_of(work) != "slides" else "json",
    as_shown=lambda setting: replace(setting.work, lesson=shown_lesson(setting)),
)
