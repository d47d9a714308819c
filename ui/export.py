"""A scene or a lesson as one HTML file that needs no server and no network."""

import base64
import gzip
import json
from html import escape

import msgspec

from spanfit.core import InputError
from spanfit.core.scene.language.scene import Deck
from spanfit.core.text.words import Words

from .bundle import modules, source

_STYLE = """
body{margin:0.6rem 1rem;background:#fff;color:#000;--sf-extra:-60px}
body .sf-root{font-family:"Source Sans","Segoe UI",Roboto,Arial,sans-serif}
@media screen and (prefers-color-scheme:dark){body{background:#11141b;color:#fff}}
"""


def as_html(deck: Deck) -> bytes:
    if not deck["scenes"]:
        raise InputError("lesson.no_slides")
    contents = {"modules": modules("web"), "deck": gzip.compress(msgspec.json.encode(deck), mtime=0)}
    urls = {
        name: f"data:application/gzip;base64,{base64.b64encode(content).decode()}"
        for name, content in contents.items()
    }
    language = deck["scenes"][0]["language"]
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(deck["title"])}</title>
<link rel="icon" href="data:,">
<style>{_STYLE}</style>
<main></main>
<script type="module">
{source("web/loader.js")}
const urls = {json.dumps(urls)};
const main = document.querySelector("main");
try {{
const scenes = unpack(urls.deck).then((response) => response.json());
const [{{ open }}, deck] = await Promise.all([loadModules(urls.modules, "web/alone.js"), scenes]);
open(main, deck);
}} catch (error) {{
main.textContent = {json.dumps(Words(language)("shell.cannot_load"))};
throw error;
}}
</script>
</html>
""".encode()
