"""`python -m benchmarks [NAME …]`: each figure beside its baseline, as a Markdown table."""

import argparse
from collections.abc import Callable

from playwright.sync_api import Browser

from scripts.harness import Server, chromium

from . import (
    browsers,
    classroom,
    dragging,
    endurance,
    hand_ins,
    large_table,
    marking,
    matlab,
    moves,
    site,
    solver,
    tex,
    uploads,
    waiting,
    walk,
)
from .report import Row


def _in_browser(measure: Callable[[Browser, Server], list[Row]]) -> Callable[[], list[Row]]:
    def run() -> list[Row]:
        with Server() as server, chromium() as browser:
            return measure(browser, server)

    return run


BENCHMARKS: dict[str, Callable[[], list[Row]]] = {
    "dragging": _in_browser(dragging.measure),
    "moves": _in_browser(moves.measure),
    "waiting": _in_browser(waiting.measure),
    "site": _in_browser(site.measure),
    "browsers": browsers.measure,
    "solver": solver.measure,
    "table": large_table.measure,
    "classroom": classroom.measure,
    "capacity": classroom.measure_capacity,
    "endurance": _in_browser(endurance.measure),
    "uploads": _in_browser(uploads.measure),
    "marking": marking.measure,
    "hand_ins": hand_ins.measure,
    "matlab": matlab.measure,
    "tex": tex.measure,
    "walk": _in_browser(walk.measure),
}


def _figure(value: object) -> str:
    return (
        f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"
        if isinstance(value, float)
        else str(value or 0)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"no benchmark is called {min(unknown)}")
    print("| what | unit | Spanfit | baseline | target | met |\n|---|---|---|---|---|---|")
    for name in names:
        for figure in BENCHMARKS[name]():
            baseline = "" if figure["baseline"] is None else _figure(figure["baseline"])
            cells = [
                figure["what"],
                figure["unit"],
                _figure(figure["ours"]),
                baseline,
                figure["target"],
                "yes" if figure["met"] else "**no**",
            ]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
