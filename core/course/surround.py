"""What surrounds every page: navigation, examples, options, undo, sharing and language."""

import ipaddress
from urllib.parse import urlsplit

import segno
from msgspec.structs import replace

from ..scene.controls import Part, button, group, panel, text
from ..scene.parts import Scene
from ..scene.setting import Setting
from ..state.work import View
from ..text.words import LANGUAGES, Words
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
    examples = [button("example", words(f"examples.{page.name}_{name}"), name) for name in offered]
    options = page.options(setting)
    language = next(language for language in LANGUAGES if language != words.language)
    toolbar = [
        text(words(f"shell.{page.name}"), "title"),
        *scene["toolbar"],
        *[panel("menu", "examples", words("shell.examples"), *examples) | {"look": "list"}] * bool(examples),
        *([panel("menu", "options", words("shell.options"), *options)] if options else []),
        # Slides that are being read have their own.
        *(each | {"when": ["!shelf=read", "!shelf=course"]} for each in undo_buttons(words)),
        _share(setting, scene, link),
    ]
    warning = "share.not_kept" if setting.work.aside.large_file else "share.not_in_address"
    return scene | {
        "navigation": [
            *every_page(page, words, root),
            button("language", Words(language)("shell.language"), language),
            *[link_to(LESSON, words("lesson.offer"), root, "offer")] * is_first_screen,
        ],
        "toolbar": toolbar,
        "controls": [*scene["controls"], *(_to_lesson(setting) if page.name in TOPICS else [])],
        "below": [
            *([] if link else [text(words(warning), "caption")]),
            *scene["below"],
            group("row", *homework.offer(page, setting), *next_page(page, words, root)),
        ],
    }


def _to_lesson(setting: Setting) -> list[Part]:
    """Among the stage's own controls, so that it is at hand at any step of a presentation."""
    words, slide = setting.words, setting.work.aside.slide
    caption = Part(kind="field", name="new_caption", label=words("lesson.new_caption"), look="tall")
    form = Part(kind="form", name="add_slide", label=words("lesson.add"), parts=[caption], to=LESSON.name)
    back = button("put_back", words("lesson.put_back"), slide) | {"to": LESSON.name, "look": "primary"}
    return [*[back] * (slide is not None), panel("menu", "lesson", words("lesson.add_menu"), form)]


def _share(setting: Setting, scene: Scene, link: str | None) -> Part:
    words = setting.words
    files = [
        text(words("share.large_source"), "notice")
        if setting.work.aside.large_file
        else button("download", words("lesson.save_json" if "deck" in scene else "share.save"), "json")
    ]
    if "deck" in scene:
        files.append(button("download", words("lesson.save_html"), "html"))
    if setting.work.page in TOPICS and scene["pictures"]:
        files.append(button("download", words("share.html"), "html"))
    if scene["pictures"]:
        files += [Part(kind="action", name=kind, label=words(f"share.{kind}")) for kind in ("svg", "png")]
    files.append(Part(kind="file", name="open", label=words("share.open")))
    is_open = "share" in setting.opened
    tabs = [
        panel("tab", "link", words("share.link"), *(_link(words, link) if is_open else [])),
        panel("tab", "files", words("share.files"), *(files if is_open else [])),
    ]
    return panel("menu", "share", words("shell.share"), Part(kind="tabs", parts=tabs))


def _link(words: Words, link: str | None) -> list[Part]:
    if link is None:
        return [text(words("share.too_large"), "notice")]
    parts = [Part(kind="code", label=words("share.link"), text=link)]
    if _is_local(urlsplit(link).hostname or ""):
        parts.append(text(words("share.local"), "caption"))
    if len(link) > MAX_QR:
        return [*parts, text(words("share.no_qr"), "caption")]
    if len(link) > MAX_SMALL_QR:
        parts.append(text(words("share.dense_qr"), "caption"))
    code = segno.make(link, error="l").png_data_uri(scale=4)
    return [*parts, Part(kind="image", label=words("share.qr"), text=words("share.enlarge_qr"), href=code)]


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
