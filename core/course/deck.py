"""Work as scenes that run with no Python: one alone, or a lesson's slides with their captions."""

import zlib
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from ..derivation.captions import as_pieces, as_plain
from ..scene.controls import present
from ..scene.language.conditions import ALWAYS, NEVER, PRESENTING, Fact, requires
from ..scene.language.parts import Action, ActionName, Button, Menu, Part, Text, Toggle
from ..scene.language.pictures import Panel
from ..scene.language.scene import Deck, Scene, SlideFrame
from ..state.exercise_work import ExerciseWork
from ..state.lesson_work import Lesson, LessonWork, Slide
from ..state.switches import ToggleName
from ..state.work import Work
from ..text.errors import InputError
from ..text.words import Words
from .alone import standing_alone, without_menus
from .topics import TOPICS

_CONTENTS_LENGTH = 64


def deck_of(work: Work, language: str) -> Deck:
    if isinstance(work, LessonWork):
        return lesson_deck(work.lesson, language)
    if isinstance(work, ExerciseWork):
        raise InputError("practice.no_export")
    scene, title = standing_alone(TOPICS[work.page], work, language), Words(language)(f"shell.{work.page}")
    return Deck(
        title=title,
        key="",
        navigation=[],
        scenes=[scene | {"toolbar": [Text(title, "title"), *scene["toolbar"]]}],
    )


def lesson_deck(lesson: Lesson, language: str, has_working: bool = True) -> Deck:
    words = Words(language)
    title = lesson.title or words("lesson.untitled")
    encoded = [msgspec.json.encode(replace(slide, id=0)) for slide in lesson.slides]
    contents = [
        Button("jump", f"{i + 1}\u2002{_heading(slide, words)}", i) for i, slide in enumerate(lesson.slides)
    ]
    navigation: list[Part] = [
        Text(title, "heading"),
        Menu(contents, "contents", words("lesson.contents"), "list"),
        present(words),
        Button("restore", words("stage.restore")),
        Button("turn", words("lesson.back"), -1, "back", repeats=True),
        Button("turn", words("lesson.next"), 1, "next", enabled=~Fact("finished"), repeats=True),
    ]
    scenes = [_slide_scene(each, language, has_working) for each in encoded]
    return Deck(
        title=title,
        key=f"{zlib.crc32(b''.join(encoded) + language.encode()):x}",
        navigation=navigation,
        scenes=scenes,
    )


def _heading(slide: Slide, words: Words) -> str:
    line = as_plain(slide.caption) or words(f"shell.{slide.scene.page}")
    return line if len(line) <= _CONTENTS_LENGTH else line[: _CONTENTS_LENGTH - 1] + "…"


@lru_cache(maxsize=128)
def _slide_scene(encoded: bytes, language: str, has_working: bool) -> Scene:
    """In a lesson, a slide's step is a switch, so that it can be read as well as presented."""
    slide = msgspec.json.decode(encoded, type=Slide)
    work, step = slide.scene, slide.scene.view.step
    switches = work.view.switches | ({} if step is None else {"idea": str(step)})
    view = replace(work.view, step=None, switches=switches)
    scene = standing_alone(TOPICS[work.page], replace(work, view=view), language, has_working)
    frame = SlideFrame(
        key=f"{zlib.crc32(encoded + language.encode()):x}",
        caption=as_pieces(slide.caption),
        answer=as_pieces(slide.answer),
        until=_last_step(slide, scene),
    )
    # The caption says what to try, so the page's own suggestions would only compete with it.
    notes = [note for note in scene["notes"] if not (slide.caption and requires(note["when"], ~PRESENTING))]
    pictures = scene["pictures"]
    if step is not None and frame["until"] == step:
        pictures = list(map(_keeping_no_place, pictures))
    # The deck presents and reveals it, and whether it starts with a guess was settled when it was made.
    controls = _without(without_menus(scene["controls"]), "guess")
    return scene | {
        "slide": frame,
        "pictures": pictures,
        "toolbar": without_menus(scene["toolbar"]),
        "controls": controls,
        "tools": _without(scene["tools"], "reveal"),
        "notes": notes,
        "hints": [] if slide.caption else scene["hints"],
    }


def _last_step(slide: Slide, scene: Scene) -> int | None:
    if slide.scene.view.step is None or not scene["steps"]:
        return None
    return scene["steps"][-1]["number"] if slide.until is None else slide.until


def _keeping_no_place(panel: Panel) -> Panel:
    """On a slide of one step, no later step will fill the place that an invisible picture keeps."""
    changed = panel.copy()
    changed["when"] = panel.get("when", ALWAYS) & ~panel.get("invisibleWhen", NEVER)
    return changed


def _without(parts: list[Part], *names: ActionName | ToggleName) -> list[Part]:
    return [part for part in parts if not (isinstance(part, Action | Toggle) and part.name in names)]
