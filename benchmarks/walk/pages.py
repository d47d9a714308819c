"""A walk from page to page, with edits, Undo, Back, reloads and restarts of the server."""

from dataclasses import replace
from fractions import Fraction
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from scripts.harness import drag, handle, value_of
from scripts.reaching import can_reach, control, open_page, title_of, topic_of
from spanfit.core.course.navigation import SYLLABUS
from spanfit.core.text.words import Words

from .base import Findings, Move, Walk
from .history import History
from .links import saved_in
from .sheets import (
    MATRIX_PAGES,
    Sheet,
    examples_of,
    is_b_out_of_view,
    is_modelled,
    projection,
    sheet_of,
    system_of,
    values_of,
)

_PAGES = (
    "fit",
    "line",
    "plane",
    "compare",
    "classify",
    "distance",
    "data",
    "qr",
    "svd",
    "stability",
    "ridge",
)
_LETTERS = ("algebra", "regression", "statistics")


class PageWalk(Walk):
    """It stops and starts its server, which must therefore be its own."""

    def start(self) -> None:
        self.histories: dict[str, History[Sheet]] = {}
        self.visited, self.place, self.letters = ["fit"], 0, "algebra"
        self.edits: list[Move] = [self.drag, self.type, self.option, self.example]
        self.departures: list[Move] = [self.turn, self.back, self.forward, self.reload]
        self.tab.goto(self.server.url)

    def moves(self) -> list[Move]:
        others = [self.menu, self.undo, self.undo, self.redo, self.present, self.turn, self.translate]
        return [*self.edits, *self.edits, *others, *self.departures]

    def step(self) -> str:
        """Some edits are followed at once by something else, and some are made while the server is down."""
        move = self.chance.choice(self.moves())
        if move not in self.edits:
            move()
            return move.__name__
        name, following = move.__name__, None
        if self.chance.random() < 0.3:
            following = self.chance.choice([self.undo, *self.departures])
        if self.chance.random() < 0.04:
            self.server.__exit__()
            move()
            self.server.__enter__()
            name += " with restart"
        else:
            move()
        if following:
            following()
            name += f" and {following.__name__}"
        return name

    @property
    def _page(self) -> str:
        return self.visited[self.place]

    @property
    def _history(self) -> History[Sheet]:
        if self._page in self.histories:
            return self.histories[self._page]
        return History(replace(sheet_of(examples_of(self._page)[0]), letters=self.letters))

    def _change(self, **changes: Any) -> None:
        history = self.histories[self._page] = self._history
        history.change(replace(history.now, **changes))

    def _shown_rows(self) -> tuple[tuple[str, ...], ...]:
        """The table, with the labels that it shows as buttons."""
        shown = self.shown_cells()
        return tuple(
            (*cells, *old[len(cells) :]) for cells, old in zip(shown, self._history.now.rows, strict=True)
        )

    def drag(self) -> None:
        if is_b_out_of_view(self._page, self._history.now):
            return
        if self._page not in ("data", "svd", "stability"):
            name = "b" if self._page in MATRIX_PAGES else "point-0"
            self.tab.locator("h1").scroll_into_view_if_needed()
            reach = [self.chance.choice([-1, 1]) * self.chance.uniform(8, 30) for _ in range(2)]
            drag(self.tab, handle(name), reach[0], reach[1], release=False)
            held = value_of(self.tab, handle(name))
            self.tab.mouse.up()
            rows = self._shown_rows()
            seen = [cells[-1] for cells in rows] if name == "b" else rows[0][:2]
            assert np.allclose(held, [float(Fraction(cell)) for cell in seen]), "a drag moved on release"
            assert name == "b" or len(rows) > 12 or rows[1:] == self._history.now.rows[1:], (
                "a drag moved another point"
            )
            self._change(rows=rows)

    def type(self) -> None:
        rows = [list(cells) for cells in self._history.now.rows]
        if self._page not in ("data", "stability"):
            i, j = self.chance.randrange(len(rows)), self.chance.randrange(2)
            rows[i][j] = self.chance.choice(
                [f"{self.chance.uniform(-9, 9):.2f}", f"{self.chance.randint(1, 30)}/7"]
            )
            self.cell(i, j).fill(rows[i][j])
            self.tab.keyboard.press(self.chance.choice(["Enter", "Tab"]))
            self._change(rows=tuple(map(tuple, rows)))

    def option(self) -> None:
        if self._page in ("classify", "distance"):
            return
        sheet = self._history.now
        has_terms = self._page in ("fit", "data")
        name = self.chance.choice(["letters", "degree", "intercept"] if has_terms else ["letters"])
        is_in_menu = name == "letters" or self._page == "fit"
        if is_in_menu:
            self.named("button", "shell.options").click()
        field = self.tab.locator(f"[data-control={name}] input")
        if name == "degree":
            field.press("ArrowRight" if sheet.degree < 3 else "Home")
            self._change(degree=sheet.degree % 3 + 1)
        elif name == "letters":
            place = self.chance.choice([i for i, letters in enumerate(_LETTERS) if letters != sheet.letters])
            field.nth(place).click()
            self._change(letters=_LETTERS[place])
            self.letters = _LETTERS[place]
        else:
            field.click()
            self._change(**{name: not getattr(sheet, name)})
        if is_in_menu:
            self.tab.keyboard.press("Escape")

    def example(self) -> None:
        """Another than the one on screen: the same again is a step only if it resets a camera."""
        now, scenes = self._history.now, examples_of(self._page)
        sheets = [replace(sheet_of(scene), letters=now.letters) for scene in scenes]
        places = [
            i
            for i, sheet in enumerate(sheets)
            if (sheet.rows, sheet.table) != (now.rows, now.table) and is_modelled(scenes[i])
        ]
        if not places:
            return
        place = self.chance.choice(places)
        self.named("button", "shell.examples").click()
        self.tab.get_by_role("menuitem").nth(place).click()
        self._change(**vars(sheets[place]))

    def menu(self) -> None:
        openers = self.tab.locator(".sf-toolbar .sf-opener:visible")
        openers.nth(self.chance.randrange(openers.count())).click()
        if self.chance.random() < 0.5:
            self.tab.keyboard.press("Escape")
        else:
            self.tab.locator(".sf-surface").first.click(position={"x": 50, "y": 30})
        assert not self.tab.locator(":popover-open").count(), "a menu stayed open"

    def undo(self) -> None:
        if self._history.past and self.chance.random() < 0.5:
            self.press_undo(self._history)
        else:
            self.tab.keyboard.press("Control+z")
            self._history.undo()

    def redo(self) -> None:
        if self._history.future and self.chance.random() < 0.5:
            self.press_redo(self._history)
        else:
            self.tab.keyboard.press("Control+Shift+z")
            self._history.redo()

    def present(self) -> None:
        if can_reach(control(self.tab, "button", Words(self.language)("marks.present"))):
            self.press("button", "marks.present")
            self._change()
            self.tab.keyboard.press("End")
            self.check()
            self.tab.keyboard.press("Escape")

    def turn(self) -> None:
        page = self.chance.choice([name for name in ("fit", *_PAGES) if name != self._page])
        first = SYLLABUS[topic_of(page)][0]
        if first not in (page, self._page):
            self._open(first)
            self.check()
        self._open(page)

    def _open(self, page: str) -> None:
        open_page(self.tab, page, self.language)
        self.visited[self.place + 1 :] = [page]
        self.place += 1

    def back(self, by: int = -1) -> None:
        # Chromium keeps 50 entries.
        if max(0, len(self.visited) - 40) <= self.place + by < len(self.visited):
            self.place += by
            self.tab.go_back() if by < 0 else self.tab.go_forward()

    def forward(self) -> None:
        self.back(1)

    def translate(self) -> None:
        self.tab.locator("[data-control=language]").click()
        self.language = "zh" if self.language == "en" else "en"

    def findings(self) -> Findings:
        page, sheet, scene = self._page, self._history.now, saved_in(self.tab.url)
        # A page with no work yet takes the letters last shown.
        self.letters = sheet.letters
        route = "/" if page == "fit" else f"/{page}"
        found: Findings = {
            "title": (self.tab.locator("h1").text_content(), title_of(page, self.language)),
            "route": ((urlsplit(self.tab.url).path, scene["page"]), (route, page)),
            "address": (sheet_of(scene), sheet),
            **self.undo_buttons(self._history),
            **self._options(sheet),
        }
        if page not in ("data", "stability"):
            found["table"] = self._shown_rows(), sheet.rows
        if page not in ("stability", "ridge"):
            found |= self._numbers(page, sheet)
        return {f"{name} on {page}": pair for name, pair in found.items()}

    def _options(self, sheet: Sheet) -> Findings:
        found: Findings = {}
        for i, field in enumerate(self.tab.locator("[data-control=letters] input").all()):
            found[_LETTERS[i]] = field.is_checked(), sheet.letters == _LETTERS[i]
        for field in self.tab.locator("[data-control=degree] input").all():
            found["degree"] = int(field.input_value()), sheet.degree
        for field in self.tab.locator("[data-control=intercept] input").all():
            found["intercept"] = field.is_checked(), sheet.intercept
        return found

    def _numbers(self, page: str, sheet: Sheet) -> Findings:
        A, b = system_of(page, sheet)
        shown_x = "[data-quantity=x]" if page == "svd" else '[data-readout="coefficients"]'
        x, p = value_of(self.tab, shown_x), projection(A, b)
        found: Findings = {"readout": (len(x) == A.shape[1] and np.allclose(A @ x, p, atol=1e-6), True)}
        if page not in ("distance", "qr"):
            found["equations"] = np.allclose(value_of(self.tab, "[data-quantity=p]"), p, atol=1e-6), True
        if is_b_out_of_view(page, sheet):
            found["handles of b"] = self.tab.locator(handle("b")).count(), 0
        # The last step of /compare has another picture in place of the points.
        elif page not in ("data", "svd") and not self.tab.locator("[data-space=rests]:visible").count():
            last_point = f"point-{len(b) - 1}", values_of(sheet)[-1, :2]
            name, value = ("b", b) if page in MATRIX_PAGES else last_point
            found["handle"] = np.allclose(value_of(self.tab, handle(name)), value), True
        return found
