"""Each route's index.html. It holds only what start.js needs to fetch the rest, or to say why it cannot."""

import json

from spanfit.core.course.pages import LANDING, PAGES
from spanfit.core.text.languages import DEFAULT_LANGUAGE, LANGUAGES
from spanfit.core.text.words import Words

from ..document import document

_SENTENCES = ("publish.loading", "publish.cut", "publish.from_file", "shell.cannot_load", "stage.retry")
_STYLE = """
body{max-width:1852px;margin:0 auto;padding:0 1.5rem 3rem;overflow-anchor:none}
main>p{margin-top:25vh;text-align:center;opacity:0.7}
main>button{display:block;margin:auto;padding:0.4em 1em;font:inherit}
@media (max-width:760px){body{padding-inline:0.6rem}}
"""


def site_pages(files: dict[str, str], language: str) -> dict[str, bytes]:
    """By path. `files` names the assets that a page starts from, and `language` may be empty."""
    pages = {f"{name}/index.html": site_page(name, name, files, language) for name in PAGES}
    return {"index.html": site_page("", LANDING.name, files, language)} | pages


def site_page(route: str, page: str, files: dict[str, str], language: str, title: str = "") -> bytes:
    languages = list(dict.fromkeys([language or DEFAULT_LANGUAGE, *LANGUAGES]))
    sentences = {each: {key.partition(".")[2]: Words(each)(key) for key in _SENTENCES} for each in languages}
    entry = {"route": route, "page": page, "language": language, "files": files, "sentences": sentences}
    data = json.dumps(entry, ensure_ascii=False).replace("<", "\\u003c")
    body = f'<main></main>\n<script type="application/json" id="entry">{data}</script>'
    title = f"{title or Words(languages[0])(f'shell.{page}')} · Spanfit"
    return document(title, languages, _STYLE, body, "site/start.js")
