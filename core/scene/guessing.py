"""Guess first: a guess x in every picture, the split of its loss, and gradient descent from it."""

from ..state.work import PACES
from ..text.words import Words
from .columns import SHOWN
from .controls import Option, Part, toggle
from .parts import (
    Mark,
    Picture,
    Readout,
    Scene,
    note,
    number,
)

MOST_COLUMNS = 2
"""Beyond this, a guess would leave the plane that is drawn."""
_AT_LOSS = ["guess", "!hidden", "loss"]


def with_guess(scene: Scene, words: Words, k: int, is_offered: bool = True) -> Scene:
    if not scene["rows"] or not is_offered:
        return scene
    if k > MOST_COLUMNS:
        return scene | {"hints": [note(words("guess.too_many"), "locked:guess"), *scene["hints"]]}
    pictures = [
        picture | {"marks": picture["marks"] + _in_column_space(words)}
        if picture["space"] == "columns"
        else picture
        for picture in scene["pictures"]
    ]
    start = Part(
        kind="toggle",
        name="guess",
        label=words("marks.guess"),
        also={"hidden": True, "triangle": False, "descent": False},
    )
    return scene | {
        "locked": {},
        "switches": {**scene["switches"], "pace": "0.35", "loss": True},
        "pictures": pictures + _loss_pictures(words, k),
        "controls": [start, *scene["controls"]],
        "tools": _tools(words),
        "readouts": scene["readouts"] + _split(words),
        "hints": [
            note(words("guess.hint"), "hidden"),
            note(words("guess.hint_revealed"), "guess"),
            *scene["hints"],
        ],
        "notes": [
            note(words("guess.diverged"), "guess", "motion=diverged"),
            note(words("guess.converged"), "guess", "motion=converged"),
            note(words("guess.stopped"), "guess", "motion=stopped"),
            note(words("guess.narrow"), "guess", "motion=descending", "narrow"),
            note(words("guess.hidden"), "hidden"),
            note(words("guess.revealed"), "guess", "!dependent"),
            *scene["notes"],
        ],
    }


def _in_column_space(words: Words) -> list[Mark]:
    corners = ["guess", "p", "b"]
    marks = [
        Mark(kind="trail", role="guess"),
        Mark(kind="polygon", role="guess", through=corners, when=[SHOWN]),
        Mark(kind="segment", role="guess", through=corners[:2], when=[SHOWN]),
        Mark(kind="rightAngle", role="error", through=corners, when=[SHOWN]),
        Mark(kind="segment", role="guess", through=["guess", "b"], dashed=True),
        Mark(
            kind="guess",
            role="guess",
            label=words("guess.point"),
            handle="guess",
            name=words("guess.point_name"),
        ),
    ]
    return [mark | {"when": ["guess", *mark.get("when", [])]} for mark in marks]


def _loss_pictures(words: Words, k: int) -> list[Picture]:
    letters = words.notation
    axes = [*(letters.numbered("guess", j).text for j in range(k)), words("guess.loss")]
    trail = Mark(kind="trail", role="guess")
    best = Mark(kind="spot", role="fit", end="x", label=letters["xhat"].text)
    guess = Mark(kind="guess", role="guess", label=letters["guess"].text)
    handle = guess | {"handle": "guess-coefficients", "name": words("guess.coefficients_name")}
    contours = Picture(
        id=f"loss{k}",
        title=words("guess.title"),
        space="coefficients",
        marks=[Mark(kind="grid", labels=axes[:2]), Mark(kind="contours", role="muted"), trail, handle, best],
        when=_AT_LOSS,
    )
    if k == 1:
        return [contours]
    marks = [Mark(kind="cage", labels=axes), Mark(kind="bowl", role="muted"), trail, guess, best]
    both = contours | {"controls": [toggle("bowl", words)]}
    return [
        both | {"when": [*_AT_LOSS, "!bowl"]},
        both | {"id": "bowl", "space": "bowl", "marks": marks, "when": [*_AT_LOSS, "bowl"]},
    ]


def _tools(words: Words) -> list[Part]:
    paces = [Option(value=pace, label=f"{float(pace):.0%}") for pace in PACES]
    descent = [
        Part(kind="slider", name="pace", label=words("guess.pace"), options=paces),
        Part(kind="action", name="descend", label=words("guess.descend"), when=["!motion=descending"]),
        Part(kind="action", name="descend", label=words("stage.pause"), when=["motion=descending"]),
        Part(kind="action", name="once", label=words("guess.once")),
    ]
    return [
        *(tool | {"when": ["guess", "!hidden", "descent", *tool.get("when", [])]} for tool in descent),
        toggle("descent", words, "guess", "!hidden"),
        toggle("loss", words, "guess", "!hidden"),
        Part(
            kind="action", name="reveal", label=words("guess.reveal"), also={"hidden": False}, when=["hidden"]
        ),
    ]


def _split(words: Words) -> list[Readout]:
    """While the answer is hidden only the whole loss shows: its parts would say how near the guess is."""
    parts, revealed = [number("sse", "", "error"), number("shortfall", "", "guess")], ["guess", "!hidden"]
    loss = number("loss", words("guess.loss"), "guess", "hidden")
    return [
        loss,
        Readout(kind="bar", label=words("guess.loss"), parts=[loss], when=["hidden"]),
        Readout(kind="text", role="ink", label=words("guess.identity"), when=revealed),
        Readout(kind="number", role="ink", of="loss", label="{value}", when=revealed),
        parts[0] | {"label": "= {value}", "when": revealed},
        parts[1] | {"label": "+ {value}", "when": revealed},
        Readout(kind="bar", label=words("guess.bar"), parts=parts, when=revealed),
    ]
