"""A scene as one HTML file that needs no server and no network."""

import base64
import json
from html import escape

from spanfit.core.scene.parts import Scene

from .bundle import packed, source

_STYLE = """
body{margin:0.6rem 1rem;background:#fff;color:#000;--sf-extra:-120px}
@media (prefers-color-scheme:dark){body{background:#11141b;color:#fff}}
"""


def as_html(scene: Scene, title: str) -> bytes:
    urls = {
        name: f"data:application/gzip;base64,{base64.b64encode(content).decode()}"
        for name, content in packed("web").items()
    }
    without_undo = {name: text for name, text in scene["words"].items() if name != "key_undo"}
    # With no "<" in it, a name cannot close the script element.
    data = json.dumps(scene | {"words": without_undo}).replace("<", r"\u003c")
    return f"""<!doctype html>
<html lang="{scene["language"]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}</style>
<main></main>
<script type="module">
{source("web/loader.js")}
const [{{ Stage }}, plotly] = await Promise.all(load({json.dumps(urls)}, "web/stage.js"));
new Stage(document.querySelector("main"), {data}, () => {{}}, plotly);
</script>
</html>
""".encode()
