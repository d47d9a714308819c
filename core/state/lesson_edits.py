"""The edits that make a lesson. Each names its slide by an id, which holds when the order changes."""

import zlib
from collections.abc import Callable, Iterable
from typing import Literal

import msgspec
from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .data_work import DataWork
from .documents import as_slide_work, from_document
from .edits import Change, Handler
from .exercise_work import ExerciseWork
from .json_values import read
from .kept import kept
from .lesson_work import MAX_CAPTION, MAX_SLIDES, MAX_TITLE, GoalName, LessonWork, Slide, SlideWork
from .library import holding, on_latest_lesson
from .prediction import with_choices
from .saved import as_saved, check_lesson_size
from .set_exercise import SetExercise
from .work import View


def identified(slides: Iterable[Slide]) -> tuple[Slide, ...]:
    """Each slide that has no id of its own is given one."""
    named: dict[int, Slide] = {}
    for slide in slides:
        while not slide.id or slide.id in named:
            slide = replace(slide, id=zlib.crc32(msgspec.json.encode(slide)))
        named[slide.id] = slide
    if len(named) > MAX_SLIDES:
        raise InputError("lesson.too_many", limit=MAX_SLIDES)
    return tuple(named.values())


def with_slides(work: LessonWork, slides: Iterable[Slide]) -> LessonWork:
    return holding(work, replace(work.lesson, slides=identified(slides)))


def _text(value: object, limit: int = MAX_CAPTION) -> str:
    """Spaces at its end stay, since it is sent while it is still being typed."""
    if len(text := read(value, str)) > limit:
        raise InputError("lesson.too_long", limit=limit)
    return text


def _scene(document: object) -> SlideWork:
    """A slide holds what a file of the work would hold."""
    work = from_document(document)
    if isinstance(work, DataWork) and work.large_file:
        raise InputError("lesson.large_source")
    return as_slide_work(as_saved(work))


def _grown(work: LessonWork, slides: list[Slide], *notes: Message) -> Change[LessonWork]:
    work = with_slides(work, slides)
    check_lesson_size(work)
    return Change(work, notes=notes)


def _appended(work: LessonWork, slide: Slide) -> Change[LessonWork]:
    work = replace(on_latest_lesson(work), view=View(switches={"shelf": "slides"}))
    if slide.exercise and not work.lesson.key:
        work = replace(work, lesson=replace(work.lesson, key=new_key()))
    slides = [*work.lesson.slides, slide]
    title = work.lesson.title or Message("lesson.untitled")
    return _grown(work, slides, Message("lesson.added", {"title": title, "number": len(slides)}))


def new_key() -> str:
    return f"{zlib.crc32(kept().unique.encode()):08x}"


def _add(work: LessonWork, value: object) -> Change[LessonWork]:
    (caption,), scene = read(value, tuple[tuple[str], object])
    return _appended(work, Slide(_scene(scene), _text(caption).strip()))


def _add_exercise(work: LessonWork, value: object) -> Change[LessonWork]:
    way, document = read(value, tuple[Literal["this", "each"], object])
    practised = from_document(document)
    if not isinstance(practised, ExerciseWork):
        raise InputError("saved.bad_field", name="exercise")
    chosen = practised.exercise
    rows = practised.rows if chosen.seed is None else ()
    exercise = SetExercise(chosen.kind, chosen.level, chosen.seed if way == "this" else None, rows)
    return _appended(work, Slide(exercise=exercise))


def _add_text(work: LessonWork, value: object) -> Change[LessonWork]:
    """The value is the id of the slide that it follows, if there is one."""
    slides = list(work.lesson.slides)
    slides.insert(0 if value is None else _place(work, read(value, int)) + 1, Slide())
    return _grown(work, slides)


def _put_back(work: LessonWork, value: object) -> Change[LessonWork]:
    id, scene = read(value, tuple[int, object])
    slides = list(work.lesson.slides)
    for i, slide in enumerate(slides):
        if slide.id == id and slide.scene is not None:
            work_back = _scene(scene)
            # Leaving the presentation to make a change must not cost the slide its steps.
            step = slide.scene.view.step if work_back.view.step is None else work_back.view.step
            until = slide.until if step == slide.scene.view.step else None
            slides[i] = replace(
                slide, scene=replace(work_back, view=replace(work_back.view, step=step)), until=until
            )
            return _grown(work, slides, Message("lesson.replaced", {"number": i + 1}))
    return _grown(
        work, [*slides, Slide(_scene(scene))], Message("lesson.was_gone", {"number": len(slides) + 1})
    )


def _place(work: LessonWork, id: int) -> int:
    for place, slide in enumerate(work.lesson.slides):
        if slide.id == id:
            return place
    raise InputError("lesson.gone")


def on_slide(change: Callable[[Slide, object], list[Slide]]) -> Handler[LessonWork]:
    """The value is a slide's id and what goes with it. `change` says what stands in the slide's place."""

    def edit(work: LessonWork, value: object) -> Change[LessonWork]:
        id, argument = read(value, tuple[int, object])
        slides, i = list(work.lesson.slides), _place(work, id)
        return _grown(work, [*slides[:i], *change(slides[i], argument), *slides[i + 1 :]])

    return edit


def _move(work: LessonWork, value: object) -> LessonWork:
    id, by = read(value, tuple[int, int])
    slides, i = list(work.lesson.slides), _place(work, id)
    slides.insert(max(0, i + by), slides.pop(i))
    return with_slides(work, slides)


def _remove(work: LessonWork, value: object) -> LessonWork:
    id, _ = read(value, tuple[int, object])
    others = [slide for slide in work.lesson.slides if slide.id != id]
    return replace(with_slides(work, others), removed_at=_place(work, id))


def _scene_of(slide: Slide) -> SlideWork:
    if slide.scene is None:
        raise InputError("saved.bad_field", name="scene")
    return slide.scene


def _reopen(work: LessonWork, value: object) -> SlideWork:
    slide = work.lesson.slides[_place(work, read(value, int))]
    scene = _scene_of(slide)
    return replace(scene, view=replace(scene.view, step=None), from_slide=slide.id)


def _set_steps(slide: Slide, value: object) -> list[Slide]:
    scene = _scene_of(slide)
    view = replace(scene.view, step=0 if read(value, bool) else None)
    return [replace(slide, scene=replace(scene, view=view), until=None)]


def _set_goal(slide: Slide, value: object) -> list[Slide]:
    (goal,) = read([value], tuple[GoalName | None])
    return [replace(slide, goal=goal)]


LESSON_EDITS: dict[str, Handler[LessonWork]] = {
    "add_slide": _add,
    "add_exercise": _add_exercise,
    "add_text": _add_text,
    "put_back": _put_back,
    "move": _move,
    "reopen": _reopen,
    "title": lambda work, value: replace(
        work, lesson=replace(work.lesson, title=_text(value, MAX_TITLE).strip())
    ),
    "caption": on_slide(lambda slide, text: [replace(slide, caption=_text(text))]),
    "answer": on_slide(lambda slide, text: [replace(slide, answer=_text(text))]),
    "steps": on_slide(_set_steps),
    "upright": on_slide(lambda slide, is_on: [replace(slide, upright=read(is_on, bool))]),
    "quiet": on_slide(lambda slide, is_on: [replace(slide, quiet=read(is_on, bool))]),
    "goal": on_slide(_set_goal),
    "choices": on_slide(lambda slide, text: [with_choices(slide, _text(text))]),
    "duplicate": on_slide(lambda slide, _: [slide, slide]),
    "remove": _remove,
}
