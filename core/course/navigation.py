"""The way from one page to another."""

from ..scene.controls import Part, group, panel, text
from ..text.words import Words
from .page import Page
from .pages import PAGES, route_of

SECTIONS = {
    "projecting": ("line", "plane"),
    "fitting": ("fit", "compare", "classify", "distance", "data"),
    "computing": ("qr", "stability"),
    "studying": ("practice", "lesson"),
}


def link_to(page: Page, label: str, root: str, look: str = "plain") -> Part:
    return Part(kind="link", name="go", value=page.name, label=label, href=root + route_of(page), look=look)


def every_page(current: Page, words: Words, root: str) -> list[Part]:
    """As a row for wide screens and as a drawer for narrow ones."""

    def link(name: str) -> Part:
        return link_to(
            PAGES[name], words(f"shell.{name}"), root, "current" if name == current.name else "plain"
        )

    sections = [
        group("stack", text(words(f"shell.section_{section}"), "caption"), group("row", *map(link, names)))
        for section, names in SECTIONS.items()
    ]
    return [
        group("row", *sections),
        panel("menu", "pages", words("shell.pages"), *sections) | {"look": "drawer"},
    ]


def next_page(current: Page, words: Words, root: str) -> list[Part]:
    names = list(PAGES)
    return [
        link_to(PAGES[name], words("shell.next", title=words(f"shell.{name}")), root)
        for name in names[names.index(current.name) + 1 :][:1]
    ]
