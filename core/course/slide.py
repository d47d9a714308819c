"""One slide as a scene: its text, and what it shows of its page."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from ..prose.captions import as_pieces
from ..scene.blank import blank_scene
from ..scene.language.conditions import ALWAYS, NEVER, PRESENTING, Fact, requires
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.parts.editors import Button
from ..scene.language.parts.view import Action, Choice, Toggle
from ..scene.language.pictures import Panel
from ..scene.language.scene import Scene, SlideFrame
from ..scene.setting import Setting
from ..state.documents import as_slide_work
from ..state.lesson_work import LESSON_PAGE, LessonWork, Slide, SlideWork
from ..state.work import Work
from ..text.notation import Notation
from ..text.words import Words
from .alone import standing_alone, staying_on_page, undo_buttons, without_menus
from .quiet import quietened
from .slide_choices import Offer, offered_panels, offered_readouts, with_panels, with_readouts
from .slide_drags import offered_drags, with_drags
from .topics import TOPICS

Use = Literal["live", "file", "preview"]
"""With Python at hand; in an exported file; or in the editor, which leaves out the table and the working."""


class Choices(NamedTuple):
    panels: list[Offer]
    readouts: list[Offer]
    drags: list[Offer]


def slide_scene(slide: Slide, language: str, use: Use) -> Scene:
    return _scene(encoded(slide), language, use)


def slide_choices(slide: Slide, words: Words) -> Choices:
    """What the slide's scene could show, and what of that it does."""
    return _choices(encoded(slide), words.language, words.notation)


@lru_cache(maxsize=256)
def _choices(content: bytes, language: str, notation: Notation) -> Choices:
    """The editor asks about every slide after each edit."""
    slide, words = msgspec.json.decode(content, type=Slide), Words(language, notation)
    whole = slide_scene(replace(slide, panels=None, readouts=None), language, "preview")
    with_every_handle = slide_scene(replace(slide, drags=None), language, "preview")
    return Choices(
        offered_panels(whole, slide.panels, words),
        offered_readouts(whole, slide.readouts),
        offered_drags(with_every_handle, slide.drags, words),
    )


def with_tick(field: str, slide: Slide, ticked: str, is_on: bool) -> Slide:
    """Ticks or clears one offer in a field of `Choices`, and leaves the others as they are."""
    offered = getattr(slide_choices(slide, Words()), field)
    shown = tuple(each for each, _, is_shown in offered if (is_on if each == ticked else is_shown))
    return replace(slide, **{field: shown})


def edited_slide(slide: Slide, work: Work) -> Slide:
    """After a reader's edit. It goes through the same steps, even if the edit brought a view of its own."""
    step = slide.scene.view.step if slide.scene else None
    return replace(slide, scene=as_slide_work(replace(work, view=replace(work.view, step=step))))


def encoded(slide: Slide) -> bytes:
    """The same for slides that look the same."""
    return msgspec.json.encode(replace(slide, id=0))


@lru_cache(maxsize=256)
def _scene(content: bytes, language: str, use: Use) -> Scene:
    slide = msgspec.json.decode(content, type=Slide)
    frame = SlideFrame(
        key=f"{zlib.crc32(content + language.encode()):x}",
        caption=as_pieces(slide.caption),
        answer=as_pieces(slide.answer),
        until=None,
    )
    if slide.choices:
        frame["choices"] = list(map(as_pieces, slide.choices))
    if slide.right:
        frame["right"] = slide.right
    if slide.goal and slide.scene:
        frame["goal"] = slide.goal
    if slide.drags is not None:
        frame["drags"] = slide.drags
    if slide.upright:
        frame["upright"] = True
    if use != "file":
        frame["source"] = msgspec.json.decode(content)
    if slide.scene is None:
        return blank_scene(Setting(LessonWork(LESSON_PAGE), Words(language))) | {"slide": frame}

    scene, step = _page_scene(slide.scene, language, use, slide.quiet), slide.scene.view.step
    if step is not None and scene["steps"]:
        frame["until"] = scene["steps"][-1]["number"] if slide.until is None else slide.until
    if step is not None and frame["until"] == step:
        scene["pictures"] = list(map(_keeping_no_place, scene["pictures"]))
    if slide.caption or slide.drags is not None:
        # The page's own suggestions would compete with the caption, or ask for a drag that is not allowed.
        scene["notes"] = [note for note in scene["notes"] if not requires(note["when"], ~PRESENTING)]
        scene["hints"] = []
    # The deck presents and reveals it, and whether it starts with a guess was settled when it was made.
    settled = ["guess", "reveal"]
    if slide.panels is not None:
        scene = with_panels(scene, slide.panels)
        settled += ["second", "rest", "loss"]
    if slide.readouts is not None:
        scene = with_readouts(scene, slide.readouts)
    if slide.drags is not None:
        scene = with_drags(scene, slide.drags)
    if slide.quiet:
        scene = quietened(scene, Words(language))
        settled += ["descent", "loss"]
    return scene | {
        "slide": frame,
        "controls": _without(scene["controls"], settled),
        "tools": _without(scene["tools"], settled),
    }


def _page_scene(work: SlideWork, language: str, use: Use, is_quiet: bool) -> Scene:
    """In a lesson, a slide's step is a switch, so that it can be read as well as presented."""
    page, step = TOPICS[work.page], work.view.step
    switches = work.view.switches | ({} if step is None else {"idea": str(step)})
    work = replace(work, view=replace(work.view, step=None, switches=switches))
    if use == "file":
        scene = standing_alone(page, work, language)
        return scene | {"toolbar": _toolbar(Words(language)), "controls": without_menus(scene["controls"])}

    words = Words(language, page.notation(work))
    setting = Setting(work, words, ("derivation",) if use == "live" and not is_quiet else ())
    scene = page.scene(setting)
    options = staying_on_page([*scene["toolbar"], *page.options(setting)])
    menus = [Menu(options, "options", words("shell.options"))] if options and not is_quiet else []
    return scene | {
        "teaching": [],
        "toolbar": _toolbar(words, *menus),
        # A presentation covers the toolbar.
        "controls": [
            *staying_on_page(scene["controls"]),
            *(replace(menu, when=Fact("full-screen")) for menu in menus),
        ],
        "below": staying_on_page(scene["below"]) if use == "live" else [],
    }


def _toolbar(words: Words, *menus: Part) -> list[Part]:
    """On a phone all but Undo folds away."""
    undo, redo = undo_buttons(words)
    restore = Button("restore", words("stage.restore"))
    return [undo, Menu([*menus, undo, redo, restore], "more", words("shell.more"), "folded")]


def _keeping_no_place(panel: Panel) -> Panel:
    """On a slide of one step, no later step will fill the place that an invisible picture keeps."""
    changed = panel.copy()
    changed["when"] = panel.get("when", ALWAYS) & ~panel.get("invisibleWhen", NEVER)
    return changed


def _without(parts: list[Part], names: Sequence[str]) -> list[Part]:
    return [part for part in parts if not (isinstance(part, Action | Choice | Toggle) and part.name in names)]
