"""Updates per second under the hand, against an empty page that moves one button."""

import math
import time
from statistics import median

from msgspec.structs import replace
from playwright.sync_api import Browser, Page

from scripts.harness import Server, centre_of, handle, route_of, settle
from spanfit.core.course.pages import LANDING
from spanfit.core.state.model_edits import typed_terms

from .report import RUNS, VIEWPORT, Row, exported_course, opening_on_points, row

MOVES = 90
_EMPTY_PAGE = """<button style="position:absolute;left:300px;top:300px"
onpointerdown="this.setPointerCapture(event.pointerId)"
onpointermove="if (event.buttons) this.style.translate = `${event.x - 310}px ${event.y - 310}px`">
+</button>"""
_MANY = route_of(LANDING.example("many"))
_WAVES = route_of(typed_terms(LANDING.example("many"), "1, sin(t), cos(t), exp(t/4)"))
MOST_ROWS = tuple((f"{i / 50 - 4:.2f}", f"{0.012 * i + 2 * math.sin(i * i):.2f}") for i in range(500))
_MOST = route_of(replace(LANDING.example("many"), rows=MOST_ROWS))
_CASES = [
    ("dragging a point on /, 3 points", "/", handle("point-1"), 0.9),
    ("dragging b on /, 3 points", "/", handle("b"), 0.9),
    ("orbiting on /", "/", "[data-picture=columns] .sf-surface", 0.9),
    ("dragging b on /line", "/line", handle("b"), 0.9),
    ("dragging a₂ on /plane", "/plane", handle("a2"), 0.9),
    ("dragging a point on /compare", "/compare", handle("point-1"), 0.9),
    ("dragging a station on /classify", "/classify", handle("point-1"), 0.9),
    ("dragging a station on /distance", "/distance", handle("point-1"), 0.9),
    ("dragging a₂ on /qr", "/qr", handle("a2"), 0.9),
    ("dragging b on /svd", "/svd", handle("b"), 0.9),
    ("sliding λ on /ridge", "/ridge", ".sf-strength > input", 0.9),
    ("dragging b on /ridge", "/ridge", handle("b"), 0.9),
    ("dragging a point in the exported course", None, handle("point-1"), 0.9),
    ("dragging a point on /, 200 points", _MANY, handle("point-100"), 0.9),
    ("the same, with three transcendental terms", _WAVES, handle("point-100"), 0.9),
    ("dragging b on /, 200 points", _MANY, handle("b"), 0.9),
    ("dragging a point on /, 500 points", _MOST, handle("point-250"), 0.8),
]


def circles_from(x: float, y: float) -> list[tuple[float, float]]:
    """Where the pointer goes: twice round a circle, and so back to its start."""
    turns = [4 * math.pi * i / MOVES for i in range(1, MOVES + 1)]
    return [(x + 35 * math.sin(turn), y + 35 * (1 - math.cos(turn))) for turn in turns]


def updates_per_second(page: Page, selector: str) -> float:
    """Each move is sent when the last has been handled, and the clock stops when the last is painted."""
    x, y = centre_of(page, selector)
    page.mouse.move(x, y)
    page.mouse.down()
    start = time.perf_counter()
    for place in circles_from(x, y):
        page.mouse.move(*place)
    page.evaluate("new Promise(requestAnimationFrame)")
    seconds = time.perf_counter() - start
    page.mouse.up()
    return MOVES / seconds


def _beside_empty_page(browser: Browser, url: str, selector: str) -> tuple[float, float]:
    with browser.new_page(viewport=VIEWPORT) as empty, browser.new_page(viewport=VIEWPORT) as page:
        empty.set_content(_EMPTY_PAGE)
        page.add_init_script(opening_on_points())
        page.goto(url)
        page.wait_for_selector(".sf-plot svg")
        ours, baseline = [], []
        for _ in range(RUNS):
            baseline.append(updates_per_second(empty, "button"))
            ours.append(updates_per_second(page, selector))
            settle(page)
    return median(ours), median(baseline)


def measure(browser: Browser, server: Server) -> list[Row]:
    rows = []
    with exported_course() as course:
        for what, route, selector, share in _CASES:
            ours, baseline = _beside_empty_page(browser, server.url + route if route else course, selector)
            rows.append(row(what, "updates/s", ours, baseline, f"≥ {share}×", ours >= share * baseline))
    return rows
