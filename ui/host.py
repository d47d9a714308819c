"""The app in Streamlit, which serves the files and carries messages. ui/streamlit is the browser's side."""

import mimetypes
import sys
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import msgspec
import streamlit as st
from streamlit import runtime
from streamlit.components.v1 import declare_component
from streamlit.runtime.runtime_util import get_max_message_size_bytes, get_max_widget_state_size_bytes
from streamlit.runtime.scriptrunner import get_script_run_ctx

from spanfit.core.course.pages import LANDING, PAGES, route_of
from spanfit.core.course.respond import Host
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.words import Words

from .bundle import UI, packed, starter
from .export import as_html
from .quiet import keep_from_calling_out
from .visitors import Visitors


def serve(route: str = "") -> None:
    """`route` is the one that the tab came in by. After that, the tab alone knows which page it shows."""
    keep_from_calling_out()
    st.set_page_config(layout="wide", page_icon=str(UI / "icon.svg"), page_title="Spanfit")
    _, files, component = _served()
    routes = {route_of(page): name for name, page in PAGES.items()}
    entrance: dict[str, object] = {
        "files": files,
        "route": route,
        "page": route or LANDING.name,
        "routes": routes,
        "parameters": ["scene", *(name for page in PAGES.values() for name in page.parameters)],
        "largestMessage": min(get_max_message_size_bytes(), get_max_widget_state_size_bytes()),
        "loading": _in_each_language("shell.loading"),
        "noSuchPage": _in_each_language("shell.no_such_page"),
        "failure": " ".join(_in_each_language("shell.cannot_load").values()),
    }
    asked = component(key="tab", data=entrance, on_post_change=lambda: None).get("post")
    if not asked or not (context := get_script_run_ctx()):
        return
    reply = _visitors().answer(context.session_id, asked["request"])
    if "download" in reply:
        name, content = reply["download"]
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        address = runtime.get_instance().media_file_mgr.add(content, kind, "download", name, True)
        reply = reply | {"download": (name, address.lstrip("/"))}
    if "title" in reply:
        st.set_page_config(page_title=f"{reply['title']} · Spanfit")
    component(key="reply", data={"reply": msgspec.json.encode(reply).decode()})


def _in_each_language(key: str) -> dict[str, str]:
    return {language: Words(language)(key) for language in LANGUAGES}


@st.cache_resource(show_spinner=False)
def _visitors() -> Visitors:
    # A reply takes Python's lock many times, and waits this long each time if another visitor computes.
    sys.setswitchinterval(0.0005)
    is_open = st.get_option("server.address") in ("0.0.0.0", "::")
    address = st.get_option("browser.serverAddress") if is_open else ""
    visitors = Visitors(Host(as_html, {"how_to_serve": " (spanfit --host 0.0.0.0)"}, address))
    Thread(
        target=visitors.keep_sweeping, args=[runtime.get_instance().is_active_session], daemon=True
    ).start()
    return visitors


@st.cache_resource(show_spinner=False)
def _served() -> tuple[TemporaryDirectory[str], dict[str, str], Any]:
    """Made once, however many first requests race. Declaring a component lends Streamlit a folder."""
    folder, files = TemporaryDirectory(prefix="spanfit-"), {}
    place = declare_component("files", path=folder.name).name
    for name, content in packed("streamlit/app.js").items():
        file = f"{name}-{zlib.crc32(content):08x}.gz"
        Path(folder.name, file).write_bytes(content)
        files[name] = f"component/{place}/{file}"
    script = starter("streamlit/component.js")
    return folder, files, st.components.v2.component("spanfit", js=script, isolate_styles=False)
