"""What every benchmark shares: the number of runs, the window, and a row of the report."""

from playwright.sync_api import ViewportSize

RUNS = 5
VIEWPORT = ViewportSize(width=1280, height=800)

Row = dict[str, object]


def row(what: str, unit: str, ours: float, baseline: float | None, target: str, met: bool) -> Row:
    return {"what": what, "unit": unit, "ours": ours, "baseline": baseline, "target": target, "met": met}
