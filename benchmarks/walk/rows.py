"""A walk on one table of points. A row keeps its weight, and an edit lands on the row that was touched."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from typing import Any

import numpy as np

from scripts.harness import drag, handle, value_of

from .base import Findings, Move, Walk
from .history import History
from .links import link_to, saved_in, scene_of_points
from .painted import shows_gaps

FEWEST, MOST = 3, 8


@dataclass(frozen=True)
class Point:
    identity: int
    t: str
    y: str
    weight: str = "1"


@dataclass(frozen=True)
class Table:
    points: tuple[Point, ...]
    is_weighted: bool

    @property
    def columns(self) -> list[str]:
        return ["t", "y", "weight"] if self.is_weighted else ["t", "y"]

    @property
    def cells(self) -> list[list[str]]:
        return [[getattr(point, column) for column in self.columns] for point in self.points]


def _number(cell: str) -> float:
    return math.pi / int(cell.removeprefix("pi/")) if cell.startswith("pi/") else float(Fraction(cell))


class RowWalk(Walk):
    def start(self) -> None:
        self.serial = count(2)
        points = [Point(next(self.serial), str(t), str(t * t % 7), str(t + 1)) for t in range(1, 6)]
        self.history = History(Table(tuple(points), is_weighted=True))
        self.tab.goto(link_to(self.server.url, scene_of_points(self.history.now.cells)))

    def moves(self) -> list[Move]:
        return [
            self.type,
            self.add,
            self.remove,
            self.switch_weights,
            self.change_rows_with_weights_off,
            self.add_two_at_once,
            self.undo,
            self.redo,
            self.reload,
            self.edit_behind_undo,
            self.edit_behind_undo_of_removal,
            self.edit_a_row_that_undo_takes_away,
        ]

    def type(self) -> None:
        table = self.history.now
        self._type(table, self.chance.randrange(len(table.points)), self.chance.choice(table.columns))

    def add(self) -> None:
        if len(self.history.now.points) < MOST:
            self._add(self._new_text())

    def add_two_at_once(self) -> None:
        """Only Python can read the first row, so the table does not have it yet when the second is typed."""
        if len(self.history.now.points) < MOST:
            with self.before_any_reply():
                self._add(f"pi/{next(self.serial)}")
                self._add(self._new_text())

    def remove(self) -> None:
        table = self.history.now
        if len(table.points) > FEWEST:
            self._remove(table, self.chance.randrange(len(table.points)))

    def switch_weights(self) -> None:
        self.named("button", "shell.options").click()
        self.named("checkbox", "shell.weights").click()
        self.tab.keyboard.press("Escape")
        self.history.change(replace(self.history.now, is_weighted=not self.history.now.is_weighted))

    def change_rows_with_weights_off(self) -> None:
        if self.history.now.is_weighted:
            self.switch_weights()
            self.check()
        for move in self.chance.choice([[self.remove, self.add], [self.add], [self.remove]]):
            move()
            self.check()
        self.switch_weights()

    def undo(self) -> None:
        self.press_undo(self.history)

    def redo(self) -> None:
        self.press_redo(self.history)

    def edit_behind_undo(self, place: int | None = None) -> None:
        """The page still shows the table from before the Undo."""
        seen = self.history.now
        if place is None:
            place = self.chance.randrange(len(seen.points))
        with self.before_any_reply():
            self.undo()
            edit = self.chance.choice(["t", "y", "drag", "remove"])
            if edit in seen.columns:
                self._type(seen, place, edit)
            elif edit == "remove" and len(self.history.now.points) > FEWEST:
                self._remove(seen, place)
            else:
                self._drag(seen, place)

    def edit_behind_undo_of_removal(self) -> None:
        """Every row is about to move down by one."""
        if len(self.history.now.points) > FEWEST:
            self._remove(self.history.now, 0)
            self.check()
            self.edit_behind_undo()

    def edit_a_row_that_undo_takes_away(self) -> None:
        self._add(self._new_text())
        self.check()
        self.edit_behind_undo(len(self.history.now.points) - 1)

    def _new_text(self) -> str:
        """A positive number that no cell has held."""
        return f"{self.chance.randint(0, 8)}.{next(self.serial)}1"

    def _add(self, t: str) -> None:
        point, table = Point(next(self.serial), t, self._new_text()), self.history.now
        first = self.tab.locator(".sf-table tfoot input").first
        first.focus()
        for text in (point.t, point.y):
            self.tab.keyboard.type(text)
            self.tab.keyboard.press("Tab")
        self.history.change(replace(table, points=(*table.points, point)))

    def _type(self, seen: Table, place: int, column: str) -> None:
        text = self._new_text()
        self.cell(place, seen.columns.index(column)).fill(text)
        self.tab.keyboard.press("Enter")
        self._land(seen.points[place], {column: text})

    def _drag(self, seen: Table, place: int) -> None:
        self.tab.locator("h1").scroll_into_view_if_needed()
        drag(self.tab, handle(f"point-{place}"), 0, self.chance.choice([-20, 20]))
        # Where points overlap, the pointer may have taken a neighbour.
        shown = zip(seen.points, seen.cells, self.shown_cells(), strict=True)
        moved = [(point, before, after) for point, before, after in shown if before != after]
        assert len(moved) == 1, f"a drag moved {moved}"
        point, before, after = moved[0]
        cells = zip(seen.columns, before, after, strict=True)
        self._land(point, {column: new for column, old, new in cells if new != old})

    def _remove(self, seen: Table, place: int) -> None:
        self.tab.locator(".sf-table .sf-remove").nth(place).click()
        self._land(seen.points[place], None)

    def _land(self, touched: Point, cells: dict[str, Any] | None) -> None:
        """Give a row new cells, or with None remove it, wherever it now stands."""
        points = list(self.history.now.points)
        identities = [point.identity for point in points]
        if touched.identity not in identities:
            self.expects_refusal = True
            return
        place = identities.index(touched.identity)
        if cells is None:
            del points[place]
        else:
            points[place] = replace(points[place], **cells)
        self.history.change(replace(self.history.now, points=tuple(points)))

    def findings(self) -> Findings:
        table = self.history.now
        values = np.array([[_number(cell) for cell in cells] for cells in table.cells])
        A, b = np.column_stack([np.ones(len(values)), values[:, 0]]), values[:, 1]
        roots = np.sqrt(values[:, 2]) if table.is_weighted else np.ones(len(b))
        x = np.linalg.lstsq(A * roots[:, None], b * roots)[0]
        drawn = [value_of(self.tab, handle(f"point-{i}")) for i in range(len(self.shown_cells()))]
        return {
            "table": (self.shown_cells(), table.cells),
            "link": (saved_in(self.tab.url)["rows"], table.cells),
            "picture": (shows_gaps(self.tab, values[:, 0], b, A @ x), True),
            "handles": (len(drawn) == len(b) and np.allclose(drawn, values[:, :2]), True),
            "fit": (np.allclose(value_of(self.tab, '[data-readout="coefficients"]'), x), True),
            **self.undo_buttons(self.history),
        }
