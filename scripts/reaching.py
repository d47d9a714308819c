"""Getting to a control or a page as a user would: through the menus that hold it."""

import time
from typing import Any

from playwright.sync_api import FrameLocator, Locator, Page

from spanfit.core.course.navigation import SYLLABUS
from spanfit.core.text.words import Words

_PATIENCE_SECONDS = 60
# The ids of the menus to open, outermost first, for the match that needs the fewest; or null.
_WAY = """nodes => nodes.flatMap(node => {
  const presented = document.querySelector("[data-presenting]");
  if (presented && !presented.contains(node)) return [];
  const ids = [];
  let shown = node;
  for (let holder = node; holder; holder = holder.parentElement) {
    if (getComputedStyle(holder).display !== "none") continue;
    if (!holder.matches(".sf-menu")) return [];
    shown = holder.previousElementSibling;
    ids.unshift(holder.id);
  }
  return shown.checkVisibility({ visibilityProperty: true }) ? [ids] : [];
}).sort((one, other) => one.length - other.length)[0] ?? null"""


def control(within: Page | FrameLocator | Locator, role: Any, name: str, exact: bool = True) -> Locator:
    """In sight or not."""
    return within.get_by_role(role, name=name, exact=exact, include_hidden=True)


def can_reach(matches: Locator) -> bool:
    return matches.evaluate_all(_WAY) is not None


def reach(within: Page | FrameLocator | Locator, role: Any, name: str, exact: bool = True) -> Locator:
    """Opens any menus that hide the control, and returns it."""
    matches = control(within, role, name, exact)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (menus := matches.evaluate_all(_WAY)) is None:
        if time.monotonic() > deadline:
            raise LookupError(f"no {role} called {name!r} is in sight or in a menu")
        matches.page.wait_for_timeout(50)
    for menu in menus:
        within.locator(f"[popovertarget={menu}]").click()
    return matches.filter(visible=True).first


def topic_of(name: str) -> str:
    return next((topic for topic, names in SYLLABUS.items() if name in names), name)


def title_of(name: str, language: str = "en") -> str:
    return Words(language)(f"shell.{topic_of(name)}")


def open_page(within: Page | FrameLocator, name: str, language: str = "en") -> None:
    """A topic's later pages are reached by the switch on its first."""
    label = Words(language)(f"shell.{name}")
    if topic_of(name) != name and not can_reach(control(within, "link", label)):
        reach(within, "link", title_of(name, language)).click()
        if SYLLABUS[topic_of(name)][0] == name:
            return
    reach(within, "link", label).click()
