"""The railway: a track fitted to labelled stations."""

from ..model.terms import Variable, polynomial_terms
from ..text.words import Words
from .blank import table_scene
from .columns import column_picture
from .controls import choice
from .equations import equations_picture, meanings
from .language.conditions import ALWAYS, DEPENDENT, EMPTY, NEVER, PRESENTING, Case, Chosen, Exactly
from .language.marks import Grip, Mark, VectorLetters
from .language.marks.axes import Axes, Cage
from .language.marks.boundary import Drops, LevelLine, Posts, Ramp, Rings, Sides
from .language.marks.points import Meaning, Points
from .language.names import ProblemName, column
from .language.notes import Note, note
from .language.pictures import Picture
from .language.readouts import Amount, Coefficients, FittedSum, Readout, equals
from .language.scene import Heading, Scene
from .meaning import bars_of
from .naming import Naming
from .problems import described
from .setting import TableSetting
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, with_steps
from .table import table_of

_AXES = ("x₁", "x₂")
_SHOWS_OTHER = Chosen({"second": "other"})
_COMPARING = _SHOWS_OTHER & ~PRESENTING


def map_naming(setting: TableSetting) -> Naming:
    return Naming.of(setting, _AXES)


def classify_scene(setting: TableSetting) -> Scene:
    work, words, naming = setting.work, setting.words, map_naming(setting)
    heights = Picture(
        id="heights",
        title=words("classify.heights"),
        space="heights",
        when=Chosen({"second": "heights"}) & ~PRESENTING,
        marks=[
            Cage([*naming.in_formulas, "y"], ground=0),
            Posts("data"),
            Ramp("fit", words("classify.track"), when=~EMPTY),
            Drops("error"),
        ],
    )
    columns = column_picture(words, len(work.rows), 3, has_constant=True) | {
        "when": Chosen({"second": "columns"}) | PRESENTING
    }
    equations = equations_picture(words, 3, meanings(words, "classify")) | {
        "when": ~_SHOWS_OTHER | PRESENTING
    }
    other = _map(words, "other", naming) | {
        "id": "other",
        "title": words("classify.other"),
        "problem": "other",
        "when": _COMPARING,
        "captions": _verdicts(words, "other"),
    }
    labels = [
        Heading(name="y", role="data", kind="sign"),
        Heading(name="y′", role="data", kind="sign", when=_COMPARING),
    ]
    places = [naming.heading(j, Heading(name=name, role="column")) for j, name in enumerate(_AXES)]
    scene = table_scene(setting) | {
        "switches": {"second": "heights", "entries": False},
        "problems": {
            "main": described(setting.problem),
            "other": described(setting.rules.fitting_column(work, 3)),
        },
        "table": table_of(setting, [*places, *labels]),
        "controls": [choice("second", ["heights", "columns", "other"], words, ~PRESENTING)],
        "pictures": [
            _map(words, "main", naming) | {"captions": _verdicts(words, "main")},
            equations,
            heights,
            columns,
            other,
        ],
        "readouts": _readouts(words, naming),
        "hints": [note(words("classify.hint"))],
        "notes": [
            note(words("classify.empty"), EMPTY),
            note(words("classify.comparing"), _COMPARING),
            note(words("classify.dependent_flat"), DEPENDENT & Case("flat")),
            note(words("classify.few"), Case("few")),
            note(words("classify.coincident"), Exactly("rank", 1)),
            note(words("classify.collinear"), DEPENDENT),
            note(words("classify.alike"), Case("constant-target")),
            note(words("classify.flat"), Case("flat")),
            note(words("classify.three"), Case("fills") & ~PRESENTING),
            note(words("classify.misled"), Case("misses") & ~PRESENTING),
            note(words("classify.try"), ~PRESENTING),
        ],
    }
    openings = [[note(words(f"classify.step_{name}"))] for name in ("points", "rows", "columns")]
    closing = [note(words("classify.closing_flat"), Case("flat")), note(words("classify.closing"))]
    return with_steps(scene, words, 3, openings, closing)


def _readouts(words: Words, naming: Naming) -> list[Readout]:
    theta, track, misses = equals("θ"), "{value} = 0", words("classify.misses")
    factors = naming.factors(polynomial_terms([0, 1]))
    answer, compared = AT_ANSWER & ~EMPTY, _COMPARING & ~EMPTY
    return [
        Coefficients(theta, "fit", hook="coefficients", when=answer & (~_SHOWS_OTHER | PRESENTING)),
        FittedSum(track, factors, "fit", when=answer & ~Case("flat")),
        Amount("misses", misses, "error", hook="misses", when=answer),
        Amount("sse", equals("‖e‖²"), "error", when=AT_E & ~EMPTY & ~_SHOWS_OTHER),
        Coefficients(theta, "fit", problem="other", hook="other", when=NEVER),
        FittedSum(track, factors, "fit", problem="other", when=compared & ~Case("flat", "other")),
        Amount("misses", misses, "error", problem="other", when=compared),
    ]


def _verdicts(words: Words, problem: ProblemName) -> list[Note]:
    """When two labellings are compared, each map explains its own track."""
    cases = {
        "alike": Case("constant-target", problem),
        "flat": Case("flat", problem),
        "many": Case("dependent", problem),
        "misled": Case("misses", problem),
        "exact": Case("exact", problem),
        "parted": ALWAYS,
    }
    return [note(words(f"classify.track_{name}"), _COMPARING & ~EMPTY & case) for name, case in cases.items()]


def _map(words: Words, problem: ProblemName, naming: Naming) -> Picture:
    answer = AT_ANSWER & ~EMPTY
    marks: list[Mark] = [Axes(naming.axis(Variable(0)), naming.axis(Variable(1))), Sides(when=answer)]
    if problem == "main":
        marks.append(Meaning([column(1), column(2)], bars_of(VectorLetters("y", "ŷ", "e")), when=AT_COLUMNS))
    grip = Grip("point" if problem == "main" else "other-point", words("classify.station_name"))
    marks += [
        Points("data", grip, has_signs=True),
        LevelLine(0, "fit", words("classify.track"), when=answer),
        LevelLine(1, "data", "ŷ = +1", dashed=True, when=answer),
        LevelLine(-1, "muted", "ŷ = −1", dashed=True, when=answer),
        Rings("error", when=answer),
    ]
    return Picture(
        id="map", title=words("classify.map"), space="rows", hasOneScale=True, addsPoints=True, marks=marks
    )
