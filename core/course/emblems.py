"""The small picture of each topic. It is 96 wide and 60 high, and y runs downward."""

from ..scene.language.parts.editors import Stroke
from ..text.roles import Role


def _lines(role: Role, path: str) -> Stroke:
    return Stroke(role, path, "line")


def _dots(role: Role, *points: tuple[int, int]) -> Stroke:
    return Stroke(role, "".join(f"M{x} {y}h0" for x, y in points), "dots")


EMBLEMS = {
    "projection": [
        Stroke("column", "M4 54L26 32H92L70 54Z", "area"),
        _lines("fit", "M22 47L66 42"),
        _lines("error", "M66 42V9"),
        _lines("data", "M22 47L66 9"),
        _dots("data", (66, 9)),
    ],
    "fit": [
        _lines("error", "M22 52V40M52 9V28M76 38V18"),
        _lines("fit", "M6 46L90 13"),
        _dots("data", (22, 52), (52, 9), (76, 38)),
    ],
    "compare": [
        _lines("column", "M6 40L90 22"),
        _lines("fit", "M8 18Q44 82 86 6"),
        _dots("data", (14, 25), (32, 46), (52, 42), (68, 35), (80, 14)),
    ],
    "classify": [
        _lines("fit", "M30 56L66 4"),
        _dots("data", (14, 30), (28, 14), (26, 40), (42, 18)),
        _dots("error", (56, 46), (68, 26), (74, 48), (84, 32)),
    ],
    "distance": [
        _lines("error", "M20 24L30 41M56 48L46 32M52 8L60 23M84 30L76 15"),
        _lines("fit", "M8 54L88 8"),
        _dots("data", (20, 24), (56, 48), (52, 8), (84, 30)),
    ],
    "data": [
        Stroke("column", "M6 10H36V50H6ZM6 20H36M6 30H36M6 40H36M21 10V50", "area"),
        _lines("fit", "M46 48L92 12"),
        _dots("data", (50, 38), (62, 44), (66, 25), (78, 30), (86, 10)),
    ],
    "qr": [
        _lines("column", "M20 52H88M20 52L62 10"),
        _lines("error", "M62 10V52"),
        _lines("fit", "M20 22V52H50M20 44H28V52"),
    ],
    "svd": [
        Stroke("column", "M5 30a16 16 0 1 0 32 0a16 16 0 1 0 -32 0Z", "area"),
        Stroke("column", "M48 45a26 10 -35 1 0 42.6 -30a26 10 -35 1 0 -42.6 30Z", "area"),
        _lines("fit", "M21 30L36 25M69 30L90 15"),
        _lines("error", "M21 30L16 15M69 30L63 22"),
    ],
    "stability": [
        _lines("column", "M8 50L90 36M8 50L88 28"),
        _lines("error", "M56 20L62 6L68 22L74 4L80 18"),
        _dots("data", (40, 22)),
    ],
    "ridge": [
        Stroke("column", "M12 38a18 18 0 1 0 36 0a18 18 0 1 0 -36 0Z", "area"),
        _lines("error", "M45 28C37 16 50 7 64 4S90 4 88 14S53 40 45 28Z"),
        _dots("data", (66, 16)),
        _dots("fit", (45, 28)),
    ],
}
