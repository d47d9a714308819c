"""The built-in examples of each page. The first is what the page opens on."""

from collections.abc import Iterable
from functools import cache

from .source import EXAMPLES as TABLES
from .source import Source, noise
from .work import SHAPES, Options, Page, Rows, Work, free_names

# F. J. Anscombe, "Graphs in Statistical Analysis", The American Statistician 27 (1973), 17–21.
_ANSCOMBE_X = "10 8 13 9 11 14 6 4 12 7 5"
_ANSCOMBE = (
    (_ANSCOMBE_X, "8.04 6.95 7.58 8.81 8.33 9.96 7.24 4.26 10.84 4.82 5.68"),
    (_ANSCOMBE_X, "9.14 8.14 8.74 8.77 9.26 8.10 6.13 3.10 9.13 7.26 4.74"),
    (_ANSCOMBE_X, "7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73"),
    ("8 8 8 8 8 8 8 19 8 8 8", "6.58 5.76 7.71 8.84 8.47 7.04 5.25 12.50 5.56 7.91 6.89"),
)


def _columns(*columns: str) -> Rows:
    return tuple(zip(*(column.split() for column in columns), strict=True))


def _rounded(points: Iterable[Iterable[float]]) -> Rows:
    return tuple(tuple(f"{round(value, 2) + 0:g}" for value in point) for point in points)


def _cluster(seed: int, count: int, x: float, y: float, label: int) -> Rows:
    offsets = zip(noise(seed, count, 0.45), noise(seed + 1, count, 0.45), strict=True)
    return _rounded((x + dx, y + dy, label, 1 if y + dy > 2.5 else -1) for dx, dy in offsets)


def _tables(page: Page) -> dict[str, Rows]:
    clusters = _cluster(1, 6, 1.5, 3, 1) + _cluster(3, 6, 3.6, 2, -1)
    return {
        "line": {
            "plain": _columns("3 1", "1 3"),
            "obtuse": _columns("2 1", "-3 1"),
            "parallel": _columns("2 1", "4 2"),
            "perpendicular": _columns("2 1", "-1 2"),
            "zero": _columns("0 0", "1 3"),
            "space": _columns("1 2 1", "2 1 3"),
        },
        "plane": {
            "plain": _columns("3 0 1", "0 3 1", "5 2 6"),
            "textbook": _columns("1 1 1", "0 1 2", "6 0 0"),
            "lined_up": _columns("3 0 1", "6 0 2", "5 2 6"),
            "inside": _columns("3 0 1", "0 3 1", "6 3 3"),
            "zero": _columns("3 0 1", "0 0 0", "5 2 6"),
            "five": _columns("1 1 1 1 1", "-2 -1 0 1 2", "1 -1 3 1 4"),
            "three": _columns("1 1 1 1 1", "-2 -1 0 1 2", "4 1 0 1 4", "4 -1 2 0 5"),
        },
        "fit": {
            "plain": _columns("-1 1 2", "0 6 2"),
            "stations": _columns("1 2 3.5", "2 1.7 3"),
            "exact": _columns("1 2 3", "2 4 6"),
            "outlier": _columns("1 2 3 4 5 6 7", "1.2 1.9 3.1 4 4.8 6.1 0.5"),
            "equal": _columns("1 1 1", "1 2 6"),
            "many": _rounded(
                (i / 20 - 4, 1 + 0.6 * (i / 20 - 4) + e) for i, e in enumerate(noise(7, 200, 1.2))
            ),
            **{f"anscombe{i}": _columns(*columns) for i, columns in enumerate(_ANSCOMBE, 1)},
        },
        "classify": {
            "plain": _columns("1 1.7 2", "1 2 1.6", "1 1 -1", "1 -1 1"),
            "four": _columns("1 1.7 2 2.5", "1 2 1.6 1", "1 1 -1 -1", "1 -1 1 -1"),
            "clusters": clusters,
            "far": clusters + _cluster(5, 6, 12, -1, -1),
            "xor": _columns("1 2 1 2", "1 2 2 1", "1 1 -1 -1", "1 -1 1 -1"),
            "row": _columns("1 2 3", "1 1.5 2", "1 1 -1", "1 -1 1"),
        },
        "distance": {
            "plain": _columns("1 1.7 2", "1 2 1.6"),
            "stations": _columns("1 2 3.5", "2 1.7 3"),
            "outlier": _columns("1 2 3 4 5 4", "1 1.6 2 2.7 3.1 5.5"),
            "square": _columns("1 3 3 1", "1 1 3 3"),
            "triangle": _columns("1 3 2", "1 1 2.73205080756888"),
        },
        "stability": {
            "plain": _columns("0.7 5.8 3.4"),
            "inside": _columns("1.6 3.7 4.9"),
            "along": _columns("3 1.5 3"),
            "over": _columns("2 -0.5 5"),
        },
    }[page]


@cache
def examples(page: Page) -> dict[str, Work]:
    if page == "data":
        return {
            name: Work(page, options=Options(degree=table.degree), source=Source(name))
            for name, table in TABLES.items()
        }
    is_named = SHAPES[page].is_named
    return {
        name: Work(page, rows, free_names(len(rows) if is_named else 0))
        for name, rows in _tables(page).items()
    }


def first_example(page: Page) -> Work:
    return next(iter(examples(page).values()))
