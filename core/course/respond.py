"""The answer to a tab's request. The request holds all that the answer depends on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict
from urllib.parse import urlencode

from msgspec.structs import replace

from ..scene.language.scene import Deck, Scene
from ..scene.setting import Setting
from ..state.cache import CACHE, Cache, UploadNeeded
from ..state.documents import from_document, to_document
from ..state.earlier_tab import current_edit
from ..state.edits import Change, Edit, with_options, with_view
from ..state.json_values import read
from ..state.kept import KEPT, Kept, Offer, kept
from ..state.lesson_work import Slide
from ..state.saved import MAX_LINK, to_file, to_token
from ..state.site import Home, Site
from ..state.work import Record, W, Work
from ..tables.limits import MAX_BYTES
from ..text.errors import InputError
from ..text.languages import language_for
from ..text.notation import Letters
from ..text.words import Message, Words
from .deck import deck_of
from .earlier_place import take_over_place
from .page import Link, NoLink, Page
from .pages import PAGES, apply, checked, route_of
from .shelves import checked_slide
from .slide import edited_slide, slide_scene
from .surround import for_others, surrounded


class Request(Record, frozen=True):
    """ui/tab/wire.js is the other side."""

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
    site: Site | None = None
    """Given on a static site."""
    offered: tuple[str, ...] = ()
    piece: tuple[str, int, bytes] | None = None
    kept: Offer = Offer()
    user_chose_page: bool = False
    """Whether the user came to this page by themselves, and was not sent by an edit on another."""
    slide: Any = None
    """The slide that the edit was made on, if it was. The reply is then only about that slide."""

    @property
    def spoken(self) -> str:
        return language_for(self.language, self.locale)


class Reply(TypedDict, total=False):
    id: str
    wants: tuple[str, int]
    """An upload and an offset. The tab repeats its request with that piece."""
    belongsTo: str
    """The page whose file was opened, if that is another. The tab repeats its edit there."""
    work: dict[str, Any]
    before: dict[str, Any]
    """What the edit was applied to, if the tab had nothing that could be used."""
    isRecalled: bool
    """Whether `before` came from what the browser keeps, and takes the place of the tab's own work."""
    reads: list[str]
    writes: dict[str, str | None]
    """Of what the browser keeps; see core/state/kept.py."""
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
    largest_file: int = MAX_BYTES
    """In bytes, of a user's table."""


def respond(request: Request, host: Host, cache: Cache) -> Reply:
    cache.offered = request.offered
    cache.largest_file = host.largest_file
    if request.piece:
        cache.receive(*request.piece)
    known = Kept(request.kept, request.id)
    cache_before, kept_before = CACHE.set(cache), KEPT.set(known)
    try:
        reply = _respond(request, host) if request.slide is None else _respond_on_slide(request, host)
        return reply | {"reads": sorted(known.reads), "writes": known.writes}
    except UploadNeeded as need:
        return Reply(id=request.id, wants=(need.upload, need.offset))
    finally:
        CACHE.reset(cache_before)
        KEPT.reset(kept_before)


def failure(asked: Mapping[str, Any], key: str = "shell.failed") -> Reply:
    """For a request that `respond` could not answer. With no reply, the tab would ask for ever."""
    words = Words(language_for(asked.get("language", ""), asked.get("locale", "")))
    return Reply(id=asked["id"], refusal=words(key))


def _respond(request: Request, host: Host) -> Reply:
    reply, edit = Reply(id=request.id), request.edit
    keeper = PAGES[request.page].keeper
    opening = with_options(PAGES[request.page].opening, letters=request.letters)
    held = work = opening
    try:
        if request.work is not None:
            held = work = checked(from_document(request.work))
        work = keeper.recalled(held, held is opening)
        # Undo changes the work without a word to Python, and the edit may go on to read what is kept.
        keeper.keep(work)
        take_over_place(request.work, work, edit, request.spoken)
        # Whoever has left a slide's page and come back is no longer changing that slide.
        edited = replace(work, from_slide=None) if request.user_chose_page else work
        change, refusal = _applied(edited, request)
    except InputError as error:
        change, refusal = Change(with_view(work, edit.view if edit else None)), error.message
    if edit and edit.name == "open" and change.work.page != request.page:
        # That page's own work may hold what a file must not displace, such as hand-ins.
        kept().writes = {}
        return Reply(id=request.id, belongsTo=change.work.page)
    if work is opening or work is not held:
        reply |= {"before": to_document(work), "isRecalled": work is not held}

    page = PAGES[change.work.page]
    words = Words(request.spoken, page.notation(change.work), host.hints)
    setting = Setting(change.work, words, request.opened, Home(request.root, request.site))
    if edit and edit.name == "download":
        try:
            reply["download"] = _download(page, setting, edit.value, host)
        except InputError as error:
            refusal = error.message
    address = _address(page.link(change.work))
    link = address if isinstance(address, NoLink) else _url(page, address, request, host)
    return reply | {
        "work": to_document(change.work),
        "replacesView": change.replaces_view,
        "refusal": words.say(refusal) if refusal else "",
        "notes": [words.say(note) for note in change.notes],
        "scene": surrounded(page, setting, link),
        "title": words(f"shell.{page.name}"),
        "address": {} if isinstance(address, NoLink) else address,
    }


def _applied(work: Work, request: Request) -> tuple[Change[Work], Message | None]:
    """A refusal leaves the work, and all that the browser keeps, as they were."""
    edit = request.edit
    if edit is None or edit.name == "download":
        return Change(work), None
    writes = dict(kept().writes)
    try:
        change = apply(
            work, current_edit(edit, work), Words(request.spoken), Home(request.root, request.site)
        )
        PAGES[change.work.page].keeper.keep(change.work)
    except InputError as error:
        kept().writes = writes
        return Change(with_view(work, edit.view)), error.message
    return change, None


def _respond_on_slide(request: Request, host: Host) -> Reply:
    words, edit = Words(request.spoken), request.edit or Edit("view")
    try:
        slide = checked_slide(read(request.slide, Slide))
        if slide.scene is None:
            raise InputError("saved.bad_field", name="scene")
        page = PAGES[slide.scene.page]
        words = Words(request.spoken, page.notation(slide.scene), host.hints)
        change = apply(slide.scene, edit)
        scene = slide_scene(edited_slide(slide, change.work), request.spoken, "live")
    except InputError as error:
        return Reply(id=request.id, refusal=words.say(error.message))
    notes = [words.say(note) for note in change.notes]
    return Reply(id=request.id, scene=scene, replacesView=change.replaces_view, refusal="", notes=notes)


def _download(page: Page[W], setting: Setting[W], ending: str, host: Host) -> tuple[str, bytes]:
    """A file's name and its content."""
    if ending == "rescue":
        ending = page.rescued_as(setting.work)
    if ending == "json":
        content = to_file(page.as_shown(setting))
    elif ending == "html":
        content = host.export(deck_of(page.as_shown(setting), setting.words.language))
    else:
        content = page.downloads[ending](setting)
    if ending in ("json", "html"):
        page.keeper.mark_saved(setting.work)
    name = ending if "." in ending else f"{page.name}.{ending}"
    return f"spanfit-{name}", content


def _address(link: Link) -> dict[str, str] | NoLink:
    if not isinstance(link, Work):
        return link
    token = to_token(link)
    return NoLink("share.not_in_address") if len(token) > MAX_LINK else {"scene": token}


def _url(page: Page[W], address: dict[str, str], request: Request, host: Host) -> str:
    language = {"lang": request.spoken} if request.language else {}
    home = Home(for_others(request.root, host.network_address), request.site)
    return f"{home.address_of(route_of(page))}?{urlencode(language | address)}"
