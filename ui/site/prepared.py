"""Python's replies for each page as it opens, worked out when the site is built. prepared.js reads them."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from spanfit.core.course.built_in import CHAPTERS
from spanfit.core.course.pages import PAGES
from spanfit.core.course.respond import Request, respond
from spanfit.core.course.surround import placeholder
from spanfit.core.scene.setting import Setting
from spanfit.core.state.cache import Cache
from spanfit.core.state.edits import Edit
from spanfit.core.state.lesson_work import LESSON_PAGE
from spanfit.core.state.site import Home, Site
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.words import Words

from .assets import Assets
from .entry import site_host

NAMED_LESSON = "read"
"""Begins the names of the files that lessons' own links open."""
# Only the browser knows where the site lies. It writes that in place of these.
_ROOT = "/spanfit-site-root/"
_INDEX = "spanfit-site-index"


def listing(site: Site, assets: Assets) -> dict[str, object]:
    """Adds the files to `assets`, and returns what the browser needs to find them."""
    site = replace(site, index=_INDEX)
    return {
        "scenes": [entry for language in LANGUAGES for entry in _scenes(site, language, assets)],
        "placeholders": {language: _placeholders(site, language) for language in LANGUAGES},
        "refusals": {
            language: {
                "stopped": Words(language)("publish.stopped"),
                "crashed": Words(language)("publish.crashed"),
            }
            for language in LANGUAGES
        },
        "lessons": [replace(each, file=assets.add("lesson", each.file.encode())) for each in site.lessons],
        "marks": {"root": _ROOT, "index": _INDEX},
    }


def _scenes(site: Site, language: str, assets: Assets) -> Iterator[dict[str, object]]:
    def entry(page: str, given: dict[str, str], opened: tuple[str, ...] = ()) -> dict[str, object]:
        edit = Edit("start", given) if given else None
        request = Request("", page, edit=edit, locale=language, opened=opened, root=_ROOT, site=site)
        name = f"{NAMED_LESSON if given else page}-{language}"
        file = assets.add(name, msgspec.json.encode(respond(request, site_host(), Cache())))
        return {"page": page, "language": language, "given": given, "opened": opened, "file": file}

    if site.enrolled is not None:
        yield entry(LESSON_PAGE, {"read": site.lessons[0].name})
        return
    for page in PAGES:
        yield entry(page, {})
        # An exported file has the working, so a browser with no Python gets it too.
        yield entry(page, {}, ("derivation",))
    for name in ["", *(each.name for each in site.lessons)]:
        yield entry(LESSON_PAGE, {"read": name})
    for name in CHAPTERS:
        yield entry(LESSON_PAGE, {"chapter": name})


def _placeholders(site: Site, language: str) -> dict[str, object]:
    words, home = Words(language), Home(_ROOT, site)
    return {
        name: {
            "scene": placeholder(page, Setting(page.opening, words, home=home)),
            "title": words(f"shell.{name}"),
        }
        for name, page in PAGES.items()
    }
