"""The answer to a tab's request. The request holds all that the answer depends on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict
from urllib.parse import urlencode

from msgspec.structs import replace

from ..scene.language.scene import Deck, Scene
from ..scene.setting import Setting
from ..state.cache import CACHE, Cache, UploadNeeded
from ..state.earlier_tab import current_edit
from ..state.edits import Change, Edit, with_view
from ..state.saved import MAX_LINK, from_document, to_document, to_file, to_token
from ..state.work import Record, Work
from ..text.errors import InputError
from ..text.languages import language_for
from ..text.notation import Letters
from ..text.words import Words
from .deck import deck_of
from .lesson import shown_lesson
from .page import Link
from .pages import PAGES, apply, checked, route_of
from .surround import for_others, surrounded


class Request(Record, frozen=True):
    """ui/tab/tab.js is the other side."""

    id: str
    page: str
    work: Any = None
    """None until the page is first changed."""
    edit: Edit | None = None
    letters: Letters = "algebra"
    """The letters of the page before, which a page with no work takes."""
    language: str = ""
    """The user's choice, if any."""
    locale: str = ""
    opened: tuple[str, ...] = ()
    root: str = "/"
    offered: tuple[str, ...] = ()
    piece: tuple[str, int, bytes] | None = None

    @property
    def spoken(self) -> str:
        return language_for(self.language, self.locale)


class Reply(TypedDict, total=False):
    id: str
    wants: tuple[str, int]
    """An upload and an offset. The tab repeats its request with that piece."""
    work: dict[str, Any]
    before: dict[str, Any]
    """What the edit was applied to, if the tab had nothing that could be used."""
    replacesView: bool
    refusal: str
    notes: list[str]
    scene: Scene
    title: str
    address: dict[str, str]
    """The parameters that lead to this work, or none if it is too large."""
    download: tuple[str, Any]
    """A name and its bytes, which the host exchanges for an address."""


@dataclass(frozen=True)
class Host:
    export: Callable[[Deck], bytes]
    """As one HTML file."""
    hints: Mapping[str, str] = field(default_factory=dict)
    network_address: str = ""
    """By which others reach this computer, if they can."""


def respond(request: Request, host: Host, cache: Cache) -> Reply:
    cache.offered = request.offered
    if request.piece:
        cache.receive(*request.piece)
    before = CACHE.set(cache)
    try:
        return _respond(request, host)
    except UploadNeeded as need:
        return Reply(id=request.id, wants=(need.upload, need.offset))
    finally:
        CACHE.reset(before)


def _respond(request: Request, host: Host) -> Reply:
    reply, edit, example = Reply(id=request.id), request.edit, PAGES[request.page].example()
    opening = replace(example, options=replace(example.options, letters=request.letters))
    change, work, refusal = Change(opening), opening, None
    try:
        work = opening if request.work is None else checked(from_document(request.work))
        change = apply(work, current_edit(edit, work)) if edit and edit.name != "download" else Change(work)
    except InputError as error:
        change, refusal = Change(with_view(work, edit and edit.view)), error.message
    if work is opening:
        reply["before"] = to_document(opening)
    page = PAGES[change.work.page]
    words = Words(request.spoken, page.rules.notation(change.work), host.hints)
    setting, title = Setting(change.work, page.rules, words, request.opened), words(f"shell.{page.name}")
    address = _address(page.link(change.work))
    query = urlencode({"lang": request.spoken} | address if request.language else address)
    if edit and edit.name == "download":
        shown = replace(work, lesson=work.lesson and shown_lesson(work, request.spoken))
        files = {
            "json": lambda _: to_file(shown),
            "html": lambda _: host.export(deck_of(shown, request.spoken)),
            **page.downloads,
        }
        name = edit.value if "." in edit.value else f"{page.name}.{edit.value}"
        try:
            reply["download"] = f"spanfit-{name}", files[edit.value](setting)
        except InputError as error:
            refusal = error.message
    return reply | {
        "work": to_document(change.work),
        "replacesView": change.replaces_view,
        "refusal": words.say(refusal) if refusal else "",
        "notes": [words.say(note) for note in change.notes],
        "scene": surrounded(
            page,
            setting,
            request.root,
            f"{for_others(request.root, host.network_address)}{route_of(page)}?{query}" if address else None,
        ),
        "title": title,
        "address": address,
    }


def _address(link: Link) -> dict[str, str]:
    if not isinstance(link, Work):
        return link
    token = to_token(link)
    return {} if len(token) > MAX_LINK or link.aside.large_file else {"scene": token}
