"""How long a user waits: for the first picture, the derivation after a drag, and the next slide."""

import shutil
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from scripts.harness import Server, drag, handle, streamlit_run
from spanfit.core.course.built_in import CHAPTERS, chapter, course
from spanfit.core.state.lesson_work import Lesson

from .report import RUNS, VIEWPORT, Row, exported_course, opening_on_points, row

# Both clocks run in the page, and stop at the frame after the change.
_UNTIL_CHANGED = """([event, selector]) => {
  const text = () => [...document.querySelectorAll(selector)].map((node) => node.textContent).join();
  const before = text();
  let start;
  addEventListener(event, () => (start = performance.now()), {capture: true, once: true});
  window.waited = new Promise((resolve) => {
    const check = () => start && text() && text() !== before
      ? requestAnimationFrame(() => resolve(performance.now() - start)) : requestAnimationFrame(check);
    check();
  });
}"""
# A picture of a new size is drawn a frame late.
_UNTIL_PAINTED = """() => {
  const frame = () => new Promise(requestAnimationFrame);
  window.waited = new Promise((resolve) => addEventListener("keydown", resolve, {capture: true, once: true}))
    .then(({ timeStamp }) => frame().then(frame).then(() => performance.now() - timeStamp));
}"""
UNTIL_PRESENT = """selector => new Promise((resolve) => {
  const check = () => document.querySelector(selector) ? resolve(performance.now()) : setTimeout(check, 5);
  check();
})"""


def first_sight(browser: Browser, url: str, selector: str, script: str = "") -> float:
    """A new context has an empty cache."""
    with browser.new_context(viewport=VIEWPORT) as context:
        page = context.new_page()
        page.add_init_script(script)
        page.goto(url, wait_until="commit")
        return float(page.evaluate(UNTIL_PRESENT, selector))


def _wait(page: Page, event: str, selector: str, act: Callable[[], None]) -> float:
    page.wait_for_timeout(1200)
    page.evaluate(_UNTIL_CHANGED, [event, selector])
    act()
    return float(page.evaluate("window.waited"))


def releases(browser: Browser, url: str) -> list[float]:
    with browser.new_page(viewport=VIEWPORT) as page:
        page.goto(url)
        page.get_by_role("tab", name="Derivation").click()
        page.wait_for_selector(".sf-math")
        # The lowest point and the first formulas are then in sight together.
        page.mouse.wheel(0, 400)
        page.wait_for_timeout(500)
        waits = []
        for _ in range(2 * RUNS + 1):
            drag(page, handle("point-0"), 8, 0, release=False)
            waits.append(_wait(page, "pointerup", ".sf-math", page.mouse.up))
        return waits


def _slider_moves(browser: Browser, url: str) -> list[float]:
    with browser.new_page(viewport=VIEWPORT) as page:
        page.goto(url)
        page.wait_for_selector(".gtitle")
        page.get_by_role("slider").focus()
        return [
            _wait(page, "keyup", ".gtitle", lambda: page.keyboard.press("ArrowRight"))
            for _ in range(2 * RUNS + 1)
        ]


def _next_slides(browser: Browser, url: str, lesson: Lesson) -> list[float]:
    """Of the presses that bring another slide, as against another step of the same."""
    with browser.new_page(viewport=VIEWPORT) as page:
        page.goto(url)
        page.get_by_role("button", name="Present", exact=True).click()
        waits: dict[str | None, float] = {}
        while str(len(lesson.slides) - 1) not in waits:
            page.wait_for_timeout(300)
            page.evaluate(_UNTIL_PAINTED)
            page.keyboard.press("PageDown")
            wait = float(page.evaluate("window.waited"))
            waits.setdefault(page.locator("[data-slide]").get_attribute("data-slide"), wait)
        return [wait for slide, wait in waits.items() if slide != "0"]


def measure(browser: Browser, server: Server) -> list[Row]:
    with TemporaryDirectory() as folder, exported_course() as file:
        # Run from elsewhere, so that it has Streamlit's default settings and not ours.
        script = Path(shutil.copy(Path(__file__).with_name("plain_page.py"), folder))
        with Server(streamlit_run(script), cwd=Path(folder)) as plain:
            release, slider = (
                median(releases(browser, server.url)),
                median(_slider_moves(browser, plain.url)),
            )
            loads = [
                (
                    first_sight(browser, server.url, handle("point-0")),
                    first_sight(browser, plain.url, ".scatterlayer .point"),
                    first_sight(browser, file, handle("point-0"), opening_on_points()),
                )
                for _ in range(RUNS)
            ]
        slides = {
            "the app": (f"{server.url}/lesson", chapter(CHAPTERS[0], "en")),
            "the exported course": (file, course("en")),
        }
        turns = {place: _next_slides(browser, url, lesson) for place, (url, lesson) in slides.items()}
    ours, theirs, from_file = (median(times) for times in zip(*loads, strict=True))
    return [
        row("release until the derivation shows it", "ms", release, slider, "no slower", release <= slider),
        row("the same, against the aim", "ms", release, None, "100", release <= 100),
        row("cold load until a point can be dragged", "ms", ours, theirs, "no slower", ours <= theirs),
        row("the same, in the exported course", "ms", from_file, ours, "≤ 0.5×", from_file <= ours / 2),
        *(
            row(f"the next slide in {place}, {name}", "ms", wait, None, "100", wait <= 100)
            for place, waits in turns.items()
            for name, wait in (("median", median(waits)), ("slowest", max(waits)))
        ),
    ]
