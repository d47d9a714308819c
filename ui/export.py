"""A scene or a lesson as one HTML file that needs no server and no network."""

import base64
import gzip
from html import escape

import msgspec

from spanfit.core import InputError
from spanfit.core.scene.language.scene import Deck
from spanfit.core.state.saved import SOURCE_TAG
from spanfit.core.text.words import Words

from .bundle import modules
from .document import document

_STYLE = "body{margin:0.6rem 1rem;--sf-extra:-60px}"


def as_html(deck: Deck) -> bytes:
    if not deck["scenes"]:
        raise InputError("lesson.no_slides")
    code = base64.b64encode(modules("web/alone.js")).decode()
    scenes = base64.b64encode(gzip.compress(msgspec.json.encode(_with_words_once(deck)), mtime=0)).decode()
    language = deck["scenes"][0]["language"]
    body = f"""<main data-failure="{escape(Words(language)("shell.cannot_load"))}"></main>
<script type="application/gzip" id="modules">{code}</script>
<script type="application/gzip" id="deck">{scenes}</script>"""
    if "source" in deck:
        body += f"\n{SOURCE_TAG}{deck['source']}</script>"
    return document(deck["title"], [language], _STYLE, body, "web/unpack-file.js")


def _with_words_once(deck: Deck) -> Deck:
    """Later scenes hold only the words that differ from the first one's. web/alone.js puts the rest back."""
    first, *later = deck["scenes"]
    scenes = [first]
    for scene in later:
        different = {key: text for key, text in scene["words"].items() if first["words"].get(key) != text}
        scenes.append(scene | {"words": different})
    return deck | {"scenes": scenes, "source": ""}
