"""What surrounds every page: navigation, examples, options, undo, teaching and sharing."""

import ipaddress
from urllib.parse import urlsplit

import segno

from ..scene.blank import blank_scene
from ..scene.controls import in_a_row
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group, Menu, Tab, Tabs
from ..scene.language.parts.content import Code, Image, Text
from ..scene.language.parts.editors import Button, FilePicker, Form, FormField
from ..scene.language.parts.view import Choice, Toggle
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state.lesson_work import LESSON_PAGE
from ..state.work import W, Work
from ..text.words import Words
from .alone import undo_buttons
from .figures import figure_saver
from .navigation import navigation, next_page, shows_course, title_and_switch
from .packaged import packaged
from .page import NoLink, Page
from .teaching import with_teach_menu

MAX_QR = 2300
"""Characters. Filling a 720-line projector, such a code has four pixels to each of its squares."""
MAX_SMALL_QR = 600
"""Characters. Inside the menu, such a code has three pixels to each square."""


def surrounded(page: Page[W], setting: Setting[W], link: str | NoLink) -> Scene:
    """`link` is the address of the work."""
    words, home, scene = setting.words, setting.home, page.scene(setting)
    if home.enrolled is not None:
        return packaged(scene, setting)
    title, switch = title_and_switch(page, words, home, shows_course(setting.work))
    undo, redo = undo_buttons(words, page.undo_when)
    # In the toolbar they fold away on a phone, and leave the sentence its whole width.
    picture_choices = [part for part in scene["controls"] if _chooses_a_picture(part)]
    scene["controls"] = [part for part in scene["controls"] if not _chooses_a_picture(part)]
    standing = [part for part in scene["toolbar"] if isinstance(part, Group) and part.look == "standing"]
    foldable = [part for part in scene["toolbar"] if part not in standing]
    scene["toolbar"] = [*foldable, *picture_choices, *_choices(page, setting), undo, redo]
    scene = with_teach_menu(scene, words, [_to_lesson(words)] if page.can_be_slide else [])
    folded = Menu(
        [*scene["toolbar"], _share(page, setting, scene, link)], "more", words("shell.more"), "folded"
    )
    warning = [Text(words(link.reason), "caption")] if isinstance(link, NoLink) else []
    onward = in_a_row(*page.onward(setting), *next_page(page, words, home))
    return scene | {
        "navigation": navigation(page, setting),
        "toolbar": [title, *switch, *standing, undo, folded],
        "controls": [*scene["controls"], *(_put_back(setting) if page.can_be_slide else [])],
        "below": [*warning, *scene["below"], onward],
    }


def placeholder(page: Page[W], setting: Setting[W]) -> Scene:
    """What stands for work that cannot be shown yet: the page's title, and the ways to leave it."""
    if setting.home.enrolled is not None:
        return packaged(blank_scene(setting), setting)
    words = setting.words
    title, switch = title_and_switch(page, words, setting.home)
    undo, redo = undo_buttons(words)
    return blank_scene(setting) | {
        "navigation": navigation(page, setting),
        "toolbar": [title, *switch, undo, Menu([undo, redo], "more", words("shell.more"), "folded")],
    }


def _chooses_a_picture(part: Part) -> bool:
    return isinstance(part, Choice | Toggle) and part.name in ("second", "rest")


def _choices(page: Page[W], setting: Setting[W]) -> list[Part]:
    words = setting.words
    menus: list[Part] = []
    examples = [Button("example", words(f"examples.{page.name}_{name}"), name) for name in page.examples]
    if examples:
        menus.append(Menu(examples, "examples", words("shell.examples"), "list"))
    if options := page.options(setting):
        menus.append(Menu(options, "options", words("shell.options")))
    return menus


def _to_lesson(words: Words) -> Part:
    caption = FormField("new_caption", words("lesson.new_caption"))
    form = Form("add_slide", words("lesson.add"), [caption], to=LESSON_PAGE)
    return Menu([form], "lesson", words("lesson.add_menu"))


def _put_back(setting: Setting[Work]) -> list[Part]:
    """For a slide that has been reopened on its page."""
    slide = setting.work.from_slide
    if slide is None:
        return []
    return [Button("put_back", setting.words("lesson.put_back"), slide, "primary", to=LESSON_PAGE)]


def _share(page: Page[W], setting: Setting[W], scene: Scene, link: str | NoLink) -> Part:
    words = setting.words
    files = page.saving(setting, scene)
    if scene["pictures"]:
        files.append(figure_saver(words))
    files.append(FilePicker("open", words("share.open")))
    is_open = "share" in setting.opened
    tabs = [
        Tab(_link(words, link) if is_open else [], "link", words("share.link")),
        Tab(files if is_open else [], "files", words("share.files")),
    ]
    return Menu([Tabs(tabs)], "share", words("shell.share"))


def _link(words: Words, link: str | NoLink) -> list[Part]:
    if isinstance(link, NoLink):
        return [Text(words("share.too_large"), "notice")]
    parts: list[Part] = [Code(words("share.link"), link)]
    if _is_local(urlsplit(link).hostname or ""):
        parts.append(Text(words("share.local"), "caption"))
    if len(link) > MAX_QR:
        return [*parts, Text(words("share.no_qr"), "caption")]
    if len(link) > MAX_SMALL_QR:
        parts.append(Text(words("share.dense_qr"), "caption"))
    code = segno.make(link, error="l").png_data_uri(scale=4)
    return [*parts, Image(words("share.qr"), code, words("share.enlarge_qr"))]


def for_others(root: str, network_address: str) -> str:
    """A link made at the lecturer's own computer must work on a phone."""
    host = urlsplit(root).hostname or ""
    if not network_address or not _is_local(host):
        return root
    return root.replace(f"[{host}]" if ":" in host else host, network_address, 1)


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.split(".")[-1] == "localhost"
    return address.is_loopback or address.is_unspecified
