"""One colour for each idea. Each has a contrast of at least 4.5 on its theme's background."""

from typing import Literal, NamedTuple

Role = Literal["data", "fit", "error", "column", "guess", "ink", "muted", "paper"]


class Colour(NamedTuple):
    light: str
    dark: str


COLOURS: dict[Role, Colour] = {
    "data": Colour("#0b63c5", "#62aefc"),
    "fit": Colour("#087a4b", "#3ecf8e"),
    "error": Colour("#c93c08", "#ff8757"),
    "column": Colour("#7a45c2", "#bd9cf7"),
    "guess": Colour("#966400", "#f5c044"),
    "ink": Colour("#1f2430", "#eef0f4"),
    "muted": Colour("#616977", "#a1a9b8"),
    "paper": Colour("#ffffff", "#11141b"),
}
