"""The edits that make a lesson. Each names its slide by an id, which holds when the order changes."""

import zlib
from collections.abc import Callable, Iterable

import msgspec
from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .edits import Change, Handler
from .saved import check_lesson_size, from_document, read
from .work import MAX_CAPTION, MAX_SLIDES, MAX_TITLE, Aside, Lesson, Slide, View, Work


def lesson_of(work: Work) -> Lesson:
    return work.lesson or Lesson()


def with_slides(work: Work, slides: Iterable[Slide]) -> Work:
    """Each slide that has no id of its own is given one."""
    named: dict[int, Slide] = {}
    for slide in slides:
        while not slide.id or slide.id in named:
            slide = replace(slide, id=zlib.crc32(msgspec.json.encode(slide)))
        named[slide.id] = slide
    if len(named) > MAX_SLIDES:
        raise InputError("lesson.too_many", limit=MAX_SLIDES)
    return replace(work, lesson=replace(lesson_of(work), slides=tuple(named.values())))


def _text(value: object, limit: int = MAX_CAPTION) -> str:
    if len(text := read(value, str).strip()) > limit:
        raise InputError("lesson.too_long", limit=limit)
    return text


def _scene(document: object) -> Work:
    work = from_document(document)
    if work.aside.large_file:
        raise InputError("lesson.large_source")
    return replace(work, aside=Aside())


def _grown(work: Work, slides: list[Slide], *notes: Message) -> Change:
    check_lesson_size(work := with_slides(work, slides))
    return Change(work, notes=notes)


def _add(work: Work, value: object) -> Change:
    (caption,), scene = read(value, tuple[tuple[str], object])
    slides = [*lesson_of(work).slides, Slide(_scene(scene), _text(caption))]
    return _grown(work, slides, Message("lesson.added", {"number": len(slides)}))


def _put_back(work: Work, value: object) -> Change:
    id, scene = read(value, tuple[int, object])
    slides = list(lesson_of(work).slides)
    for i, slide in enumerate(slides):
        if slide.id == id:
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


def _place(work: Work, id: int) -> int:
    if (place := next((i for i, slide in enumerate(lesson_of(work).slides) if slide.id == id), None)) is None:
        raise InputError("lesson.gone")
    return place


def _on_slide(change: Callable[[Slide, object], list[Slide]]) -> Handler:
    """The value is a slide's id and what goes with it. `change` says what stands in the slide's place."""

    def edit(work: Work, value: object) -> Change:
        id, argument = read(value, tuple[int, object])
        slides, i = list(lesson_of(work).slides), _place(work, id)
        return _grown(work, [*slides[:i], *change(slides[i], argument), *slides[i + 1 :]])

    return edit


def _move(work: Work, value: object) -> Work:
    id, by = read(value, tuple[int, int])
    slides, i = list(lesson_of(work).slides), _place(work, id)
    slides.insert(max(0, i + by), slides.pop(i))
    return with_slides(work, slides)


def _reopen(work: Work, value: object) -> Work:
    slide = lesson_of(work).slides[_place(work, read(value, int))]
    return replace(slide.scene, view=replace(slide.scene.view, step=None), aside=Aside(slide=slide.id))


def _set_steps(slide: Slide, value: object) -> list[Slide]:
    view: View = replace(slide.scene.view, step=0 if read(value, bool) else None)
    return [replace(slide, scene=replace(slide.scene, view=view), until=None)]


LESSON_EDITS: dict[str, Handler] = {
    "add_slide": _add,
    "put_back": _put_back,
    "move": _move,
    "reopen": _reopen,
    "title": lambda work, value: replace(
        work, lesson=replace(lesson_of(work), title=_text(value, MAX_TITLE))
    ),
    "caption": _on_slide(lambda slide, text: [replace(slide, caption=_text(text))]),
    "answer": _on_slide(lambda slide, text: [replace(slide, answer=_text(text))]),
    "steps": _on_slide(_set_steps),
    "duplicate": _on_slide(lambda slide, _: [slide, slide]),
    "remove": _on_slide(lambda slide, _: []),
}
