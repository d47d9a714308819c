"""What surrounds every page: navigation, examples, options, undo, sharing and language."""

import ipaddress
from urllib.parse import urlsplit

import segno
from msgspec.structs import replace

from ..scene.blank import blank_scene
from ..scene.controls import in_a_row
from ..scene.language.parts import (
    Action,
    Button,
    Code,
    FilePicker,
    Form,
    FormField,
    Image,
    Menu,
    Part,
    Tab,
    Tabs,
    Text,
)
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state.lesson_work import LESSON_PAGE
from ..state.work import View, W, Work
from ..text.languages import LANGUAGES
from ..text.words import Words
from .alone import undo_buttons
from .navigation import every_page, link_to, next_page
from .page import NoLink, Page
from .pages import PAGES

MAX_QR = 2300
"""Characters. Filling a 720-line projector, such a code has four pixels to each of its squares."""
MAX_SMALL_QR = 600
"""Characters. Inside the menu, such a code has three pixels to each square."""


def surrounded(page: Page[W], setting: Setting[W], link: str | NoLink) -> Scene:
    """`link` is the address of the work."""
    words, home, scene = setting.words, setting.home, page.scene(setting)
    navigation = _navigation(page, setting)
    if page.invites_to and replace(setting.work, view=View()) == page.opening:
        navigation.append(link_to(PAGES[page.invites_to], words(f"{page.invites_to}.offer"), home, "offer"))
    warning = [Text(words(link.reason), "caption")] if isinstance(link, NoLink) else []
    onward = in_a_row(*page.onward(setting), *next_page(page, words, home))
    return scene | {
        "navigation": navigation,
        "toolbar": _toolbar(page, setting, scene, link),
        "controls": [*scene["controls"], *(_to_lesson(setting) if page.can_be_slide else [])],
        "below": [*warning, *scene["below"], onward],
    }


def placeholder(page: Page[W], setting: Setting[W]) -> Scene:
    """What stands for work that cannot be shown yet: the page's title, and the ways to leave it."""
    words = setting.words
    return blank_scene(setting) | {
        "navigation": _navigation(page, setting),
        "toolbar": [Text(words(f"shell.{page.name}"), "title"), *undo_buttons(words)],
    }


def _navigation(page: Page[W], setting: Setting[W]) -> list[Part]:
    return [*every_page(page, setting.words, setting.home), _language_switch(setting.words)]


def _toolbar(page: Page[W], setting: Setting[W], scene: Scene, link: str | NoLink) -> list[Part]:
    words = setting.words
    toolbar = [Text(words(f"shell.{page.name}"), "title"), *scene["toolbar"]]
    examples = [Button("example", words(f"examples.{page.name}_{name}"), name) for name in page.examples]
    if examples:
        toolbar.append(Menu(examples, "examples", words("shell.examples"), "list"))
    if options := page.options(setting):
        toolbar.append(Menu(options, "options", words("shell.options")))
    return [*toolbar, *undo_buttons(words, page.undo_when), _share(page, setting, scene, link)]


def _language_switch(words: Words) -> Part:
    """Each language is offered by its name in itself."""
    others = [language for language in LANGUAGES if language != words.language]
    buttons = [Button("language", Words(language)("shell.language"), language) for language in others]
    if len(buttons) == 1:
        return buttons[0]
    return Menu(buttons, "languages", words("shell.language"), "list")


def _to_lesson(setting: Setting[Work]) -> list[Part]:
    """Among the stage's own controls, so that it is at hand at any step of a presentation."""
    words, slide = setting.words, setting.work.from_slide
    form = Form(
        "add_slide",
        words("lesson.add"),
        [FormField("new_caption", words("lesson.new_caption"))],
        to=LESSON_PAGE,
    )
    menu = Menu([form], "lesson", words("lesson.add_menu"))
    if slide is None:
        return [menu]
    return [Button("put_back", words("lesson.put_back"), slide, "primary", to=LESSON_PAGE), menu]


def _share(page: Page[W], setting: Setting[W], scene: Scene, link: str | NoLink) -> Part:
    words = setting.words
    files = page.saving(setting, scene)
    if scene["pictures"]:
        files += [Action("svg", words("share.svg")), Action("png", words("share.png"))]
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
