"""Guess first: a guess x in every picture, the split of its loss, and gradient descent from it."""

from msgspec.structs import replace

from ..state.switches import PACES
from ..text.words import Words
from .columns import SHOWN
from .controls import toggle
from .language.conditions import DEPENDENT, GUESSING, HIDDEN, Case, Descent, Fact, On
from .language.marks import Grip, Mark, only_when
from .language.marks.axes import Axes, Cage
from .language.marks.loss import Bowl, Contours, Trail
from .language.marks.vectors import GuessPoint, Polygon, RightAngle, Segment, Spot
from .language.names import B, P
from .language.notes import note
from .language.parts import Option, Part
from .language.parts.view import Action, SwitchSlider, Toggle
from .language.pictures import Panel, Picture
from .language.readouts import Amount, Fixed, LossBar, LossPiece, Readout, equals
from .language.scene import Scene

MOST_COLUMNS = 2
"""Beyond this, a guess would leave the plane that is drawn."""
_AT_LOSS = GUESSING & ~HIDDEN & On("loss")


def with_guess(scene: Scene, words: Words, k: int, is_offered: bool = True) -> Scene:
    if not scene["rows"] or not is_offered:
        return scene
    if k > MOST_COLUMNS:
        return scene | {"hints": [note(words("guess.too_many"), Fact("guess-refused")), *scene["hints"]]}
    pictures: list[Panel] = []
    for picture in scene["pictures"]:
        if picture["space"] == "columns":
            pictures.append(picture | {"marks": picture["marks"] + _in_column_space(words)})
        else:
            pictures.append(picture)
    start = Toggle("guess", words("marks.guess"), also={"hidden": True, "triangle": False, "descent": False})
    descend = Toggle(
        "descent", words("marks.loss_and_descent"), also={"guess": True, "hidden": False, "loss": True}
    )
    leave = replace(start, label=words("marks.guessing"), when=GUESSING)
    return scene | {
        "locked": {},
        "switches": {**scene["switches"], "pace": "0.35", "loss": True},
        "pictures": [*pictures, *_loss_pictures(words, k)],
        "teaching": [start, descend, *scene["teaching"]],
        "controls": [leave, *scene["controls"]],
        "tools": _tools(words),
        "readouts": scene["readouts"] + _split(words),
        "hints": [
            note(words("guess.hint"), HIDDEN),
            note(words("guess.hint_descent"), GUESSING & On("descent")),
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
    marks = [
        Trail("guess"),
        Polygon(["guess", P, B], "guess", when=SHOWN),
        Segment(["guess", P], "guess", when=SHOWN),
        RightAngle("guess", P, B, "error", when=SHOWN),
        Segment(["guess", B], "guess", dashed=True),
        GuessPoint("guess", words("guess.point"), Grip("guess", words("guess.point_name"))),
    ]
    return only_when(GUESSING, marks)


def _loss_pictures(words: Words, k: int) -> list[Picture]:
    letters = words.notation
    axes = [*(letters.numbered("guess", j).text for j in range(k)), words("guess.loss")]
    trail, best = Trail("guess"), Spot("x", "fit", letters["xhat"].text)
    guess, grip = letters["guess"].text, Grip("guess-coefficients", words("guess.coefficients_name"))
    contours = Picture(
        id=f"loss{k}",
        title=words("guess.title"),
        space="coefficients",
        marks=[
            Axes(axes[0], axes[1]),
            Contours("muted"),
            trail,
            GuessPoint("guess", guess, grip, when=GUESSING),
            best,
        ],
        when=_AT_LOSS,
    )
    if k == 1:
        return [contours]
    marks = [Cage(axes), Bowl("muted"), trail, GuessPoint("guess", guess, when=GUESSING), best]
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
    revealed = GUESSING & ~HIDDEN
    return [
        Amount("loss", equals(words("guess.loss")), "guess", when=HIDDEN),
        LossBar(words("guess.loss"), [LossPiece("loss", "guess")], when=HIDDEN),
        Fixed(words("guess.identity"), "ink", when=revealed, name="loss"),
        Amount("loss", "{value}", "ink", excess="shortfall", when=revealed),
        Amount("sse", "= {value}", "error", excess="shortfall", when=revealed, name="loss"),
        Amount("shortfall", "+ {value}", "guess", excess="shortfall", when=revealed, name="loss"),
        LossBar(
            words("guess.bar"), [LossPiece("sse", "error"), LossPiece("shortfall", "guess")], when=revealed
        ),
    ]
