"""Updates per second under the hand, against an empty page that moves one button."""

import math
import time
from statistics import median

from playwright.sync_api import Browser, Page

from scripts.harness import Server, centre_of, handle, route_of, settle
from spanfit.core.course.pages import LANDING
from spanfit.core.state.model_edits import typed_terms

from .report import RUNS, VIEWPORT, Row, row

MOVES = 90
_EMPTY_PAGE = """<button style="position:absolute;left:300px;top:300px"
onpointerdown="this.setPointerCapture(event.pointerId)"
onpointermove="if (event.buttons) this.style.translate = `${event.x - 310}px ${event.y - 310}px`">
+</button>"""
_MANY = route_of(LANDING.example("many"))
_WAVES = route_of(typed_terms(LANDING.example("many"), "1, sin(t), cos(t), exp(t/4)"))
_CASES = [
    ("dragging a point on /, 3 points", "/", handle("point-1"), 0.7),
    ("dragging b on /, 3 points", "/", handle("b"), 0.7),
    ("dragging a₂ on /plane", "/plane", handle("a2"), 0.7),
    ("dragging a station on /classify", "/classify", handle("point-1"), 0.7),
    ("orbiting on /", "/", "[data-picture=columns] .sf-surface", 0.7),
    ("dragging a point on /, 200 points", _MANY, handle("point-100"), 0.5),
    ("dragging b on /, 200 points", _MANY, handle("b"), 0.5),
    ("dragging a point on /, 200 points and three transcendental terms", _WAVES, handle("point-100"), 0.5),
    ("dragging a point on /compare", "/compare", handle("point-1"), 0.7),
]


def updates_per_second(page: Page, selector: str) -> float:
    """Each move is sent when the last has been handled, and the clock stops when the last is painted."""
    x, y = centre_of(page, selector)
    page.mouse.move(x, y)
    page.mouse.down()
    start = time.perf_counter()
    for i in range(1, MOVES + 1):
        turn = 4 * math.pi * i / MOVES
        page.mouse.move(x + 35 * math.sin(turn), y + 35 * (1 - math.cos(turn)))
    page.evaluate("new Promise(requestAnimationFrame)")
    seconds = time.perf_counter() - start
    page.mouse.up()
    return MOVES / seconds


def measure(browser: Browser, server: Server) -> list[Row]:
    rows = []
    for what, route, selector, share in _CASES:
        empty, page = (browser.new_page(viewport=VIEWPORT) for _ in range(2))
        empty.set_content(_EMPTY_PAGE)
        page.goto(server.url + route)
        page.wait_for_selector(".sf-plot svg")
        ours, baseline = [], []
        for _ in range(RUNS):
            baseline.append(updates_per_second(empty, "button"))
            ours.append(updates_per_second(page, selector))
            settle(page)
        is_met = median(ours) >= share * median(baseline)
        rows.append(row(what, "updates/s", median(ours), median(baseline), f"≥ {share}×", is_met))
        page.close()
        empty.close()
    return rows
