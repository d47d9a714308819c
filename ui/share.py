"""Keeping and sharing: the link and its QR code, the scene file, the pictures and the HTML file."""

import ipaddress
from html import escape
from urllib.parse import urlsplit

import streamlit as st

from spanfit.core import InputError
from spanfit.core.saved import MAX_BYTES, from_file, to_file, to_token
from spanfit.core.scene.parts import Scene

from .desk import desk_of
from .export import as_html
from .shell import Visit, go_to, page_title, prefer_notation
from .stage import link_query, show_image_buttons
from .text import show_text

MAX_QR = 2300
"""Characters. A denser code cannot be read from a projector."""


def show_share(visit: Visit, scene: Scene | None) -> None:
    words, work = visit.words, visit.work
    link, files = st.tabs([words("share.link"), words("share.files")])
    with link:
        _show_link(visit)
    with files:
        if work.has_large_source:
            show_text(words("share.large_source"), "notice")
        else:
            name = f"spanfit-{work.page}.json"
            st.download_button(
                words("share.save"),
                to_file(work),
                name,
                "application/json",
                on_click="ignore",
                width="stretch",
            )
        if scene:
            title, name = page_title(work.page), f"spanfit-{work.page}.html"
            st.download_button(
                words("share.html"),
                lambda: as_html(scene, title),
                name,
                "text/html",
                on_click="ignore",
                width="stretch",
            )
            show_image_buttons(visit)
        _open_file(visit)


def _show_link(visit: Visit) -> None:
    words = visit.words
    query = link_query(visit.work, to_token(visit.work))
    if query is None:
        show_text(words("share.too_large"), "notice")
        return
    address = st.context.url or ""
    link = address + query
    st.code(link, language=None)
    if _is_local(urlsplit(address).hostname or ""):
        show_text(words("share.local"), "caption")
    if len(link) > MAX_QR:
        show_text(words("share.no_qr"), "caption")
        return
    import segno  # Only this panel needs it.

    image = segno.make(link, error="l").png_data_uri(scale=4)
    st.html(f'<img class="sf-qr" alt="{escape(words("share.qr"))}" src="{image}">')


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.split(".")[-1] == "localhost"
    return address.is_loopback or address.is_unspecified


def _open_file(visit: Visit) -> None:
    # A new key empties the uploader, so that the same file can be opened again.
    key = f"scene-file-{st.session_state.get('scenes-opened', 0)}"
    upload = st.file_uploader(visit.words("share.open"), key=key, max_upload_size=5 * MAX_BYTES // 10**6)
    if upload is None:
        return
    try:
        work = from_file(upload.getvalue())
    except InputError as error:
        show_text(visit.words.say(error.message), "problem")
        return
    st.session_state["scenes-opened"] = st.session_state.get("scenes-opened", 0) + 1
    desk_of(work.page).load(lambda _: work)
    prefer_notation(work)
    go_to(work.page)
