"""What surrounds every page: navigation, examples, options, undo, sharing and language."""

import ipaddress
from urllib.parse import urlsplit

import segno
from msgspec.structs import replace

from ..scene.controls import in_a_row
from ..scene.language.conditions import Chosen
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
from ..state.work import View
from ..text.languages import LANGUAGES
from ..text.words import Words
from . import homework
from .alone import undo_buttons
from .lesson import PAGE as LESSON
from .navigation import every_page, link_to, next_page
from .page import Page
from .pages import LANDING
from .topics import TOPICS

MAX_QR = 2300
"""Characters. Filling a 720-line projector, such a code has four pixels to each of its squares."""
MAX_SMALL_QR = 600
"""Characters. Inside the menu, such a code has three pixels to each square."""


def surrounded(page: Page, setting: Setting, root: str, link: str | None) -> Scene:
    """`root` is the app's address. `link` is None when the work is too large for one."""
    words, scene = setting.words, page.scene(setting)
    is_first_screen = page is LANDING and replace(setting.work, view=View()) == page.example()
    offered = page.examples if page.name in TOPICS else ()
    examples = [Button("example", words(f"examples.{page.name}_{name}"), name) for name in offered]
    options = page.options(setting)
    toolbar = [Text(words(f"shell.{page.name}"), "title"), *scene["toolbar"]]
    if examples:
        toolbar.append(Menu(examples, "examples", words("shell.examples"), "list"))
    if options:
        toolbar.append(Menu(options, "options", words("shell.options")))
    # Slides that are being read have their own.
    toolbar += undo_buttons(words, ~Chosen({"shelf": "read"}) & ~Chosen({"shelf": "course"}))
    toolbar.append(_share(setting, scene, link))
    warning = "share.not_kept" if setting.work.aside.large_file else "share.not_in_address"
    return scene | {
        "navigation": [
            *every_page(page, words, root),
            _language_switch(words),
            *[link_to(LESSON, words("lesson.offer"), root, "offer")] * is_first_screen,
        ],
        "toolbar": toolbar,
        "controls": [*scene["controls"], *(_to_lesson(setting) if page.name in TOPICS else [])],
        "below": [
            *([] if link else [Text(words(warning), "caption")]),
            *scene["below"],
            in_a_row(*homework.offer(page, setting), *next_page(page, words, root)),
        ],
    }


def _language_switch(words: Words) -> Part:
    """Each language is offered by its name in itself."""
    others = [language for language in LANGUAGES if language != words.language]
    buttons = [Button("language", Words(language)("shell.language"), language) for language in others]
    if len(buttons) == 1:
        return buttons[0]
    return Menu(buttons, "languages", words("shell.language"), "list")


def _to_lesson(setting: Setting) -> list[Part]:
    """Among the stage's own controls, so that it is at hand at any step of a presentation."""
    words, slide = setting.words, setting.work.aside.slide
    form = Form(
        "add_slide",
        words("lesson.add"),
        [FormField("new_caption", words("lesson.new_caption"))],
        to=LESSON.name,
    )
    menu = Menu([form], "lesson", words("lesson.add_menu"))
    if slide is None:
        return [menu]
    return [Button("put_back", words("lesson.put_back"), slide, "primary", to=LESSON.name), menu]


def _share(setting: Setting, scene: Scene, link: str | None) -> Part:
    words = setting.words
    files: list[Part] = [
        Text(words("share.large_source"), "notice")
        if setting.work.aside.large_file
        else Button("download", words("lesson.save_json" if "deck" in scene else "share.save"), "json")
    ]
    if "deck" in scene:
        files.append(Button("download", words("lesson.save_html"), "html"))
    if setting.work.page in TOPICS and scene["pictures"]:
        files.append(Button("download", words("share.html"), "html"))
    if scene["pictures"]:
        files += [Action("svg", words("share.svg")), Action("png", words("share.png"))]
    files.append(FilePicker("open", words("share.open")))
    is_open = "share" in setting.opened
    tabs = [
        Tab(_link(words, link) if is_open else [], "link", words("share.link")),
        Tab(files if is_open else [], "files", words("share.files")),
    ]
    return Menu([Tabs(tabs)], "share", words("shell.share"))


def _link(words: Words, link: str | None) -> list[Part]:
    if link is None:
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
