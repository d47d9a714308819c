"""An HTML page that runs the stage with no Streamlit around it: an exported file, or a page of the site."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from spanfit.core.text.words import Words

from .bundle import UI, starter

# The alert waits a moment, so that it does not flash before the script hides it.
_STYLE = """
body{background:#fff;color:#1f2430}
body,body .sf-root{font-family:"Source Sans","Segoe UI",Roboto,Arial,sans-serif,"Noto Sans CJK SC"}
@media screen and (prefers-color-scheme:dark){html{color-scheme:dark}body{background:#11141b;color:#eef0f4}}
#sf-alert{max-width:36em;margin:25vh auto 1em;line-height:1.5;text-align:center}
#sf-alert{animation:0s 0.5s backwards unseen}
@keyframes unseen{from{visibility:hidden}}
"""


def document(title: str, languages: Sequence[str], style: str, body: str, script: str) -> bytes:
    """`script` is the module that it runs first. If nothing may run, it says so in `languages`."""

    def said(key: str) -> str:
        return escape(" ".join(Words(language)(key) for language in languages))

    return f"""<!doctype html>
<html lang="{languages[0]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:image/svg+xml,{quote((UI / "icon.svg").read_bytes())}">
<style>{_STYLE}{style}</style>
<p id="sf-alert" role="alert"><span>{said("shell.forbidden")}</span>
<noscript>{said("shell.no_scripts")}</noscript></p>
{body}
<script type="module">
{starter(script)}
</script>
</html>
""".encode()
