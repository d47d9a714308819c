"""The app as a user's hand and eye meet it."""

from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts import harness
from scripts.harness import handle
from scripts.paint import SHAPES
from scripts.reaching import open_page, reach, title_of
from spanfit.core.course.pages import PAGES
from spanfit.core.text.words import Words

# Two tests may each be starting Python in a browser, on the same two cores.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
PAGE_CALLED = {Words("en")(f"shell.{name}"): name for name in PAGES}
also_on_site = pytest.mark.parametrize("home", ["server", "site"], indirect=True)


class App:
    def __init__(self, page, url):
        self.page, self.url, self._faults, self.sent = page, url, [], []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self._faults.append(error.stack))
        page.on("request", self._watch)
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: self.sent.append(frame)))
        self.note = page.locator(".sf-note")
        self.refusal = page.locator(".sf-messages [role=alert]")
        self.readouts = page.locator(".sf-readouts")
        self.equation = page.locator('[data-readout="coefficients"]')

    def _watch(self, request):
        self.sent.append(request.url)
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != urlsplit(self.url).hostname:
            self._faults.append(f"request to {request.url}")

    def faults(self):
        return self._faults + self.page.locator("[data-testid=stException]").all_inner_texts()

    def go(self, where):
        route = where if isinstance(where, str) else harness.route_of(where)
        self.page.goto(route if "://" in route else self.url + route)
        return self.drawn()

    def drawn(self):
        shown = ".sf-picture:not([hidden]) .sf-plot svg, [data-slide] .sf-stage[data-text-only]"
        self.page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
        self.settle()
        return self

    def settle(self):
        harness.settle(self.page)

    def value(self, name):
        return harness.value_of(self.page, handle(name))

    def place(self, name):
        return np.array(harness.centre_of(self.page, handle(name)))

    def drag(self, name, dx, dy, release=True):
        harness.drag(self.page, handle(name), dx, dy, release)

    def coefficients(self):
        return harness.value_of(self.page, '[data-readout="coefficients"]')

    def quantity(self, name):
        return np.array(harness.value_of(self.page, f'[data-quantity="{name}"]'))

    def painted(self, picture, kind, **style):
        """Each line, area, dot or ring of the given colour or width, as its points."""
        return [
            np.array(shape["points"])
            for shape in self.page.evaluate(SHAPES, picture)
            if shape["kind"] == kind and style.items() <= shape.items()
        ]

    def strokes(self, picture, colour, width):
        return self.painted(picture, "line", colour=colour, width=width)

    def points(self):
        script = "nodes => nodes.map(node => JSON.parse(node.dataset.value))"
        return np.array(self.page.locator('[data-handle^="point-"]').evaluate_all(script))

    def fitted_by_numpy(self, degree=1):
        return np.polynomial.polynomial.polyfit(*self.points().T, degree)

    def click(self, name, role="button"):
        reach(self.page, role, name).click()

    def example(self, name):
        self.open_menu("Examples")
        self.click(name, "menuitem")
        self.settle()

    def open_menu(self, name):
        reach(self.page, "button", name, exact=False).click()

    def open_page(self, name):
        open_page(self.page, name)
        expect(self.page.locator("h1")).to_have_text(title_of(name))
        expect(self.page).to_have_title(f"{Words('en')(f'shell.{name}')} · Spanfit")
        self.drawn()

    def visit_page(self, title):
        self.open_page(PAGE_CALLED[title])

    def labels(self):
        return self.page.locator(".sf-picture:not([hidden]) .sf-labels span").all_inner_texts()

    def is_on_its_dot(self, name):
        """Whether Plotly has painted a marker under the handle's centre."""
        script = """node => {
            const box = node.getBoundingClientRect(), centre = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
            return [...node.closest('.sf-surface').querySelectorAll('path.point')].some(
                path => [-3, 3].every(off => path.isPointInFill(
                    new DOMPoint(centre.x + off, centre.y + off).matrixTransform(path.getScreenCTM().inverse()))));
        }"""
        return self.page.locator(handle(name)).evaluate(script)

    def download(self, name, folder):
        with self.page.expect_download() as waiting:
            self.click(name)
        path = folder / waiting.value.suggested_filename
        waiting.value.save_as(path)
        return path

    def paste(self, label, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.get_by_label(label, exact=True).click()
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")
