"""The way from one page to another."""

from ..scene.controls import in_a_row, stack
from ..scene.language.parts import LinkLook, Menu, PageLink, Part, Text
from ..state.site import Home
from ..state.work import W
from ..text.words import Words
from .page import Page
from .pages import PAGES, route_of

SECTIONS = {
    "projecting": ("line", "plane"),
    "fitting": ("fit", "compare", "classify", "distance", "data"),
    "computing": ("qr", "stability"),
    "studying": ("practice", "lesson"),
}


def link_to(page: Page[W], label: str, home: Home, look: LinkLook = "plain") -> Part:
    return PageLink("go", label, page.name, home.address_of(route_of(page)), look)


def every_page(current: Page[W], words: Words, home: Home) -> list[Part]:
    """As a row for wide screens and as a drawer for narrow ones."""

    def link(name: str) -> Part:
        return link_to(
            PAGES[name], words(f"shell.{name}"), home, "current" if name == current.name else "plain"
        )

    sections = [
        stack(Text(words(f"shell.section_{section}"), "caption"), in_a_row(*map(link, names)))
        for section, names in SECTIONS.items()
    ]
    return [
        in_a_row(*sections),
        Menu(sections, "pages", words("shell.pages"), "drawer"),
    ]


def next_page(current: Page[W], words: Words, home: Home) -> list[Part]:
    names = list(PAGES)
    if current.name == names[-1]:
        return []
    name = names[names.index(current.name) + 1]
    return [link_to(PAGES[name], words("shell.next", title=words(f"shell.{name}")), home)]
