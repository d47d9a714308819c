"""A seeded random walk through the app, against a plain model of what the user should have."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any
from urllib.parse import parse_qs, urlsplit

import numpy as np
from playwright.sync_api import Browser, Locator

from scripts.harness import SLOW_NETWORK, Server, drag, handle, settle, value_of
from spanfit.core.course.pages import PAGES
from spanfit.core.model.simulated import SIMULATED
from spanfit.core.state.saved import from_token
from spanfit.core.text.words import Words

from .report import VIEWPORT, Row, row

STEPS = 2000
_ROUTES = {
    "fit": "",
    **{
        name: name for name in ("line", "plane", "compare", "classify", "distance", "data", "qr", "stability")
    },
}
_MATRICES = ("line", "plane", "qr")
_LETTERS = ("algebra", "regression", "statistics")
_CELLS = """() => [...document.querySelectorAll('.sf-table tbody tr')].map(
    (tr) => [...tr.querySelectorAll('td input')].map((input) => input.value))"""


@dataclass(frozen=True)
class Sheet:
    """What the user has on one page."""

    rows: tuple[tuple[str, ...], ...]
    table: str = ""
    degree: int = 1
    intercept: bool = True
    letters: str = "algebra"


@dataclass
class Pile:
    now: Sheet
    undo: list[Sheet] = field(default_factory=list)
    redo: list[Sheet] = field(default_factory=list)


def _example(page: str, name: str | None = None) -> Sheet:
    work = PAGES[page].example(name)
    return Sheet(work.rows, work.source.example if work.source else "", work.options.degree)


def _is_modelled(page: str, name: str) -> bool:
    """A Sheet knows polynomials in numbers, with no weights."""
    work = PAGES[page].example(name)
    has_groups = bool(work.source and work.source.predictors)
    return not (work.options.terms or has_groups or PAGES[page].rules.notation(work).weighted)


class Walk:
    def __init__(self, browser: Browser, server: Server, seed: int, is_slow: bool) -> None:
        self.chance, self.server = random.Random(seed), server
        self.tab = browser.new_page(viewport=VIEWPORT)
        self.errors: list[str] = []
        self.tab.on("pageerror", lambda error: self.errors.append(str(error)))
        if is_slow:
            self.tab.add_init_script(SLOW_NETWORK)
        self.tab.goto(server.url)
        self.piles: dict[str, Pile] = {}
        self.visited, self.place, self.language, self.letters = ["fit"], 0, "en", "algebra"

    def run(self, steps: int) -> None:
        """Raises AssertionError at the first disagreement."""
        edits = [self.drag, self.type, self.option, self.example]
        others = [self.menu, self.undo, self.undo, self.redo, self.present, self.turn, self.translate]
        moves = [self.turn, self.back, self.forward, self.reload]
        done: list[str] = []
        self._check(done)
        for _ in range(steps):
            step: Callable[[], None] = self.chance.choice([*edits, *edits, *others, *moves])
            # Some edits are followed at once by something else, and some are made while the server is down.
            hurried = (
                [self.chance.choice([self.undo, *moves])]
                if step in edits and self.chance.random() < 0.3
                else []
            )
            is_restart = step in edits and self.chance.random() < 0.04
            if is_restart:
                self.server.__exit__()
            step()
            if is_restart:
                self.server.__enter__()
            for following in hurried:
                following()
            done.append("+".join(each.__name__ for each in (step, *hurried)) + " with restart" * is_restart)
            self._check(done)
        self.tab.close()

    @property
    def _page(self) -> str:
        return self.visited[self.place]

    @property
    def _pile(self) -> Pile:
        return self.piles.get(self._page) or Pile(replace(_example(self._page), letters=self.letters))

    def _change(self, **changes: Any) -> None:
        pile = self._pile
        new = replace(pile.now, **changes)
        self.piles[self._page] = Pile(new, [*pile.undo, pile.now][-100:]) if new != pile.now else pile

    def _named(self, role: Any, key: str) -> Locator:
        return self.tab.get_by_role(role, name=Words(self.language)(key), exact=True)

    def _shown_rows(self) -> tuple[tuple[str, ...], ...]:
        """The table, with the labels that it shows as buttons."""
        shown = self.tab.evaluate(_CELLS)
        return tuple(
            (*cells, *old[len(cells) :]) for cells, old in zip(shown, self._pile.now.rows, strict=True)
        )

    def drag(self) -> None:
        name = "b" if self._page in _MATRICES else {"data": "", "stability": ""}.get(self._page, "point-0")
        if name:
            self.tab.locator("h1").scroll_into_view_if_needed()
            reach = [self.chance.choice([-1, 1]) * self.chance.uniform(8, 30) for _ in range(2)]
            drag(self.tab, handle(name), reach[0], reach[1], release=False)
            held = value_of(self.tab, handle(name))
            self.tab.mouse.up()
            rows = self._shown_rows()
            seen = [cells[-1] for cells in rows] if name == "b" else rows[0][:2]
            assert np.allclose(held, [float(Fraction(cell)) for cell in seen]), "a drag moved on release"
            assert name == "b" or len(rows) > 12 or rows[1:] == self._pile.now.rows[1:], (
                "a drag moved another point"
            )
            self._change(rows=rows)

    def type(self) -> None:
        rows = [list(cells) for cells in self._pile.now.rows]
        if self._page not in ("data", "stability"):
            i, j = self.chance.randrange(len(rows)), self.chance.randrange(2)
            rows[i][j] = self.chance.choice(
                [f"{self.chance.uniform(-9, 9):.2f}", f"{self.chance.randint(1, 30)}/7"]
            )
            self.tab.locator(".sf-table tbody tr").nth(i).locator("td input").nth(j).fill(rows[i][j])
            self.tab.keyboard.press(self.chance.choice(["Enter", "Tab"]))
            self._change(rows=tuple(map(tuple, rows)))

    def option(self) -> None:
        if self._page in ("classify", "distance"):
            return
        sheet = self._pile.now
        name = self.chance.choice(["letters", *["degree", "intercept"] * (self._page in ("fit", "data"))])
        is_in_menu = name == "letters" or self._page == "fit"
        if is_in_menu:
            self._named("button", "shell.options").click()
        control = self.tab.locator(f"[data-control={name}] input")
        if name == "degree":
            control.press("ArrowRight" if sheet.degree < 3 else "Home")
            self._change(degree=sheet.degree % 3 + 1)
        elif name == "letters":
            place = self.chance.choice([i for i, letters in enumerate(_LETTERS) if letters != sheet.letters])
            control.nth(place).click()
            self._change(letters=_LETTERS[place])
        else:
            control.click()
            self._change(**{name: not getattr(sheet, name)})
        if is_in_menu:
            self.tab.keyboard.press("Escape")

    def example(self) -> None:
        """Another than the one on screen: the same again is a step only if it resets a camera."""
        now, page = self._pile.now, self._page
        sheets = {name: replace(_example(page, name), letters=now.letters) for name in PAGES[page].examples}
        name = self.chance.choice(
            [
                name
                for name, sheet in sheets.items()
                if (sheet.rows, sheet.table) != (now.rows, now.table) and _is_modelled(page, name)
            ]
        )
        self._named("button", "shell.examples").click()
        self.tab.get_by_role("menuitem").nth(list(sheets).index(name)).click()
        self._change(**vars(sheets[name]))

    def menu(self) -> None:
        openers = self.tab.locator(".sf-toolbar .sf-opener")
        openers.nth(self.chance.randrange(openers.count())).click()
        if self.chance.random() < 0.5:
            self.tab.keyboard.press("Escape")
        else:
            self.tab.locator(".sf-surface").first.click(position={"x": 50, "y": 30})
        assert not self.tab.locator(":popover-open").count(), "a menu stayed open"

    def undo(self, way: str = "undo") -> None:
        pile = self._pile
        source, other = (pile.undo, pile.redo) if way == "undo" else (pile.redo, pile.undo)
        if source and self.chance.random() < 0.5:
            self._named("button", f"shell.{way}").click()
        else:
            self.tab.keyboard.press("Control+z" if way == "undo" else "Control+Shift+z")
        if source:
            other.append(pile.now)
            pile.now = source.pop()

    def redo(self) -> None:
        self.undo("redo")

    def present(self) -> None:
        if self._named("button", "marks.present").count():
            self._named("button", "marks.present").click()
            self._change()
            self.tab.keyboard.press("End")
            self._check(["present"])
            self.tab.keyboard.press("Escape")

    def turn(self) -> None:
        page = self.chance.choice([name for name in ("fit", *_ROUTES) if name != self._page])
        self.tab.locator("nav a:visible").nth(list(PAGES).index(page)).click()
        self.visited[self.place + 1 :] = [page]
        self.place += 1

    def back(self, by: int = -1) -> None:
        # Chromium keeps 50 entries.
        if max(0, len(self.visited) - 40) <= self.place + by < len(self.visited):
            self.place += by
            self.tab.go_back() if by < 0 else self.tab.go_forward()

    def forward(self) -> None:
        self.back(1)

    def reload(self) -> None:
        self.tab.reload()

    def translate(self) -> None:
        self.tab.locator("[data-control=language]").click()
        self.language = "zh" if self.language == "en" else "en"

    def _check(self, done: list[str]) -> None:
        settle(self.tab)
        page, pile, tab = self._page, self._pile, self.tab
        sheet, address = pile.now, urlsplit(tab.url)
        self.letters = sheet.letters
        work = from_token(parse_qs(address.query)["scene"][0])
        options = work.options
        found: dict[str, tuple[object, object]] = {
            "errors": ([*self.errors, tab.locator(".sf-messages [role=alert]").text_content()], [""]),
            "title": (tab.locator("h1").text_content(), Words(self.language)(f"shell.{page}")),
            "route": ((address.path, work.page), (f"/{_ROUTES[page]}", page)),
            "address": (
                Sheet(
                    work.rows,
                    work.source.example if work.source else "",
                    options.degree,
                    options.intercept,
                    options.letters,
                ),
                sheet,
            ),
            "undo": (
                [tab.locator(f"[data-control={way}]").is_enabled() for way in ("undo", "redo")],
                [bool(pile.undo), bool(pile.redo)],
            ),
        }
        for i, control in enumerate(tab.locator("[data-control=letters] input").all()):
            found[_LETTERS[i]] = control.is_checked(), sheet.letters == _LETTERS[i]
        for name in ("degree", "intercept"):
            for control in tab.locator(f"[data-control={name}] input").all():
                found[name] = (
                    int(control.input_value()) if name == "degree" else control.is_checked(),
                    getattr(sheet, name),
                )
        if page != "stability":
            values = np.array(
                SIMULATED[sheet.table].rows()
                if sheet.table
                else [list(map(Fraction, cells)) for cells in sheet.rows],
                float,
            )
            count = 2 if page == "classify" else values.shape[1] - 1
            columns = [values[:, j] ** power for j in range(count) for power in range(1, sheet.degree + 1)]
            A = np.column_stack(
                [np.ones(len(values))] * (sheet.intercept and page not in _MATRICES) + columns
            )
            scaled, b = A / np.maximum(np.linalg.norm(A, axis=0), 1e-300), values[:, count]
            x = value_of(tab, '[data-readout="coefficients"]')
            p = scaled @ np.linalg.lstsq(scaled, b, rcond=1e-12)[0]
            if page not in ("distance", "qr"):
                found["equations"] = np.allclose(value_of(tab, "[data-quantity=p]"), p, atol=1e-6), True
            found["readout"] = (len(x) == A.shape[1] and np.allclose(A @ x, p, atol=1e-6), True)
        if page not in ("data", "stability"):
            name, value = ("b", b) if page in _MATRICES else (f"point-{len(b) - 1}", values[-1, :2])
            found["picture"] = (np.allclose(value_of(tab, handle(name)), value), True)
            found["table"] = (self._shown_rows(), sheet.rows)
        wrong = {name: pair for name, pair in found.items() if pair[0] != pair[1]}
        assert not wrong, f"on {page}, after {len(done)} steps ending {done[-6:]}: {wrong}"


def measure(browser: Browser, server: Server) -> list[Row]:
    for seed, is_slow in enumerate((False, True)):
        Walk(browser, server, seed, is_slow).run(STEPS // 2)
    return [row("steps of a random walk with no disagreement", "count", STEPS, None, f"{STEPS:,}", True)]
