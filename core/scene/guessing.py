"""Guess first: a guess x in every picture, the split of its loss, and gradient descent from it."""

from ..state.switches import PACES
from ..text.words import Words
from .columns import SHOWN
from .controls import toggle
from .language.conditions import ALWAYS, DEPENDENT, GUESSING, HIDDEN, Case, Descent, Fact, On
from .language.parts import Action, Option, Part, SwitchSlider, Toggle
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
_AT_LOSS = GUESSING & ~HIDDEN & On("loss")


def with_guess(scene: Scene, words: Words, k: int, is_offered: bool = True) -> Scene:
    if not scene["rows"] or not is_offered:
        return scene
    if k > MOST_COLUMNS:
        return scene | {"hints": [note(words("guess.too_many"), Fact("guess-refused")), *scene["hints"]]}
    pictures = [
        picture | {"marks": picture["marks"] + _in_column_space(words)}
        if picture["space"] == "columns"
        else picture
        for picture in scene["pictures"]
    ]
    start = Toggle("guess", words("marks.guess"), also={"hidden": True, "triangle": False, "descent": False})
    return scene | {
        "locked": {},
        "switches": {**scene["switches"], "pace": "0.35", "loss": True},
        "pictures": pictures + _loss_pictures(words, k),
        "controls": [start, *scene["controls"]],
        "tools": _tools(words),
        "readouts": scene["readouts"] + _split(words),
        "hints": [
            note(words("guess.hint"), HIDDEN),
            note(words("guess.hint_revealed"), GUESSING),
            *scene["hints"],
        ],
        "notes": [
            note(words("guess.diverged"), GUESSING & Descent("diverged")),
            note(words("guess.converged"), GUESSING & Descent("converged")),
            note(words("guess.stopped"), GUESSING & Descent("stopped")),
            note(words("guess.narrow"), GUESSING & Descent("descending") & Case("narrow")),
            note(words("guess.hidden"), HIDDEN),
            note(words("guess.revealed"), GUESSING & ~DEPENDENT),
            *scene["notes"],
        ],
    }


def _in_column_space(words: Words) -> list[Mark]:
    corners = ["guess", "p", "b"]
    marks = [
        Mark(kind="trail", role="guess"),
        Mark(kind="polygon", role="guess", through=corners, when=SHOWN),
        Mark(kind="segment", role="guess", through=corners[:2], when=SHOWN),
        Mark(kind="rightAngle", role="error", through=corners, when=SHOWN),
        Mark(kind="segment", role="guess", through=["guess", "b"], dashed=True),
        Mark(
            kind="guess",
            role="guess",
            label=words("guess.point"),
            handle="guess",
            name=words("guess.point_name"),
        ),
    ]
    return [mark | {"when": GUESSING & mark.get("when", ALWAYS)} for mark in marks]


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
        both | {"when": _AT_LOSS & ~On("bowl")},
        both | {"id": "bowl", "space": "bowl", "marks": marks, "when": _AT_LOSS & On("bowl")},
    ]


def _tools(words: Words) -> list[Part]:
    paces = [Option(pace, f"{float(pace):.0%}") for pace in PACES]
    revealed = GUESSING & ~HIDDEN
    walking, is_moving = revealed & On("descent"), Descent("descending")
    return [
        SwitchSlider("pace", words("guess.pace"), paces, when=walking),
        Action("descend", words("guess.descend"), when=walking & ~is_moving),
        Action("descend", words("stage.pause"), when=walking & is_moving),
        Action("once", words("guess.once"), when=walking),
        toggle("descent", words, revealed),
        toggle("loss", words, revealed),
        Action("reveal", words("guess.reveal"), when=HIDDEN),
    ]


def _split(words: Words) -> list[Readout]:
    """While the answer is hidden only the whole loss shows: its parts would say how near the guess is."""
    parts, revealed = [number("sse", "", "error"), number("shortfall", "", "guess")], GUESSING & ~HIDDEN
    loss = number("loss", words("guess.loss"), "guess", HIDDEN)
    return [
        loss,
        Readout(kind="bar", label=words("guess.loss"), parts=[loss], when=HIDDEN),
        Readout(kind="text", role="ink", label=words("guess.identity"), when=revealed),
        Readout(kind="number", role="ink", of="loss", label="{value}", when=revealed),
        parts[0] | {"label": "= {value}", "when": revealed},
        parts[1] | {"label": "+ {value}", "when": revealed},
        Readout(kind="bar", label=words("guess.bar"), parts=parts, when=revealed),
    ]
