"""The app in Streamlit, which serves the files and carries requests from the tab and replies back."""

import logging
import mimetypes
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import msgspec
import streamlit as st
from streamlit import runtime
from streamlit.components.v1 import declare_component

from spanfit.core.course.pages import LANDING, PAGES, route_of
from spanfit.core.course.respond import Host, Reply, Request, respond
from spanfit.core.state.cache import Cache
from spanfit.core.state.saved import read
from spanfit.core.text.words import Words

from .bundle import UI, packed, source
from .export import as_html

_HOST = Host(as_html, {"how_to_serve": " (spanfit --host 0.0.0.0)"})


class _Visitor:
    """A resent request waits here for the first, and gets the same reply."""

    def __init__(self) -> None:
        self._lock, self._cache, self._reply = Lock(), Cache(), Reply()

    def answer(self, asked: dict[str, Any]) -> Reply:
        with self._lock:
            if self._reply.get("id") != asked["id"]:
                try:
                    self._reply = respond(read(asked, Request), _HOST, self._cache)
                except Exception:  # With no reply, the tab would ask for ever.
                    logging.getLogger("spanfit").exception("A request failed")
                    words = Words(Request("", "", language=asked["language"], locale=asked["locale"]).spoken)
                    self._reply = Reply(id=asked["id"], refusal=words("shell.failed"))
            return self._reply


def serve(route: str = "") -> None:
    """`route` is the one that the tab came in by. After that, the tab alone knows which page it shows."""
    st.set_page_config(layout="wide", page_icon=str(UI / "icon.svg"), page_title="Spanfit")
    _, files, component = _served()
    routes = {route_of(page): name for name, page in PAGES.items()}
    entrance = {"files": files, "route": route, "page": route or LANDING.name, "routes": routes}
    asked = component(key="tab", data=entrance, on_post_change=lambda: None).get("post")
    if not asked:
        return
    reply = st.session_state.setdefault("visitor", _Visitor()).answer(asked["request"])
    if "download" in reply:
        name, content = reply["download"]
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        address = runtime.get_instance().media_file_mgr.add(content, kind, "download", name, True)
        reply = reply | {"download": (name, address.lstrip("/"))}
    if "title" in reply:
        st.set_page_config(page_title=f"{reply['title']} · Spanfit")
    component(key="reply", data={"reply": msgspec.json.encode(reply).decode()})


@st.cache_resource(show_spinner=False)
def _served() -> tuple[TemporaryDirectory[str], dict[str, str], Any]:
    """Made once, however many first requests race. Declaring a component lends Streamlit a folder."""
    folder, files = TemporaryDirectory(prefix="spanfit-"), {}
    place = declare_component("files", path=folder.name).name
    for name, content in packed("web", "tab").items():
        file = f"{name}-{zlib.crc32(content):08x}.gz"
        Path(folder.name, file).write_bytes(content)
        files[name] = f"component/{place}/{file}"
    script = source("tab/component.js").replace(
        'import { load } from "../web/loader.js";', source("web/loader.js")
    )
    return folder, files, st.components.v2.component("spanfit", js=script, isolate_styles=False)
