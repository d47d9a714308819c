"""What the student's own answer looks like. Nothing is drawn that a step still asks for."""

from collections.abc import Sequence
from fractions import Fraction

from ..algebra.exact import ExactVector, dot, transpose
from ..state.attempt import Attempt
from ..text.notation import subscript
from ..text.numerals import cell_text, readable
from ..text.roles import Role
from ..text.words import Words
from .language.conditions import AtLeast
from .parts import Mark, Picture, Scene, note


def attempt_pictures(attempt: Attempt, words: Words) -> Scene:
    if attempt.is_gram_schmidt:
        return _rests(attempt, words)
    fit, verdicts = attempt.fit, attempt.verdicts
    own_x, own_p = (verdicts[name].values if name == attempt.drawn_step else () for name in "xp")
    x = fit.coefficients if attempt.is_settled("x") else own_x
    Ax = tuple(dot(row, own_x) for row in fit.A) if own_x else ()
    theirs, letters = Ax or own_p, words.notation
    single = "_single" * letters.single
    marks = [Mark(kind="arrow", role="data", end="b", label=letters["b"].text)]
    if theirs:
        marks += [
            *[Mark(kind="lean", role="error", through=["theirs", "b"], label=words("practice.upright"))]
            * bool(Ax),
            Mark(
                kind="arrow",
                role="guess",
                end="theirs",
                label=words(f"practice.your_Ax{single}" if Ax else "practice.your_p"),
            ),
            Mark(kind="arrow", role="guess", start="theirs", end="b", dashed=True),
        ]
    if attempt.is_settled("p"):
        marks.append(Mark(kind="arrow", role="fit", end="p", label=letters["p"].text))
    if attempt.is_settled("e"):
        marks += [
            Mark(kind="arrow", role="error", start="p", end="b", label="e"),
            Mark(kind="rightAngle", role="error", through=["origin", "p", "b"]),
        ]
    own = ["theirs"] * bool(theirs)
    drawn = {"theirs": _floats(theirs)} if theirs else {}
    if Ax:
        drawn["upright"] = _floats([foot + entry for foot, entry in zip(Ax, fit.e, strict=True)])
    through = (
        ["p", *(own if Ax else ["column0"]), "b"]
        if attempt.is_slice
        else [*_columns(attempt), "b", "p", *own]
    )
    pictures = [
        *_points(attempt, words, "fit" if attempt.is_settled("x") else "guess", bool(x)),
        _vectors(attempt, words, [*through, *drawn], marks),
    ]
    scene = Scene(pictures=pictures, drawn=drawn)
    if x:
        scene["guess"] = _floats(x)
    if Ax:
        miss = tuple(entry - own for entry, own in zip(fit.b, Ax, strict=True))
        dots = ", ".join(_written(dot(column, miss)) for column in transpose(fit.A))
        scene["notes"] = [note(words(f"practice.leans{single}", dots=dots, size=_written(dot(miss, miss))))]
    return scene


def _floats(vector: Sequence[Fraction]) -> list[float]:
    return list(map(float, vector))


def _written(value: Fraction) -> str:
    return text.replace("-", "−") if len(text := cell_text(value)) < 9 else readable(float(value))


def _columns(attempt: Attempt) -> list[str]:
    return [f"column{j}" for j in range(len(attempt.problem.terms))]


def _vectors(attempt: Attempt, words: Words, through: list[str], marks: list[Mark]) -> Picture:
    columns = [
        Mark(kind="arrow", role="column", end=name, label=words.notation.column(j).text)
        for j, name in enumerate(_columns(attempt))
    ]
    return Picture(
        id=f"vectors{min(len(attempt.work.rows), 4)}",
        title=words("marks.column_space"),
        space="vectors",
        marks=[Mark(kind="sight", through=through), Mark(kind="span", role="column"), *columns, *marks],
        captions=[
            note(words("qr.view_columns"), AtLeast("rows", 4) & AtLeast("rank", 3)),
            note(words("marks.frame"), AtLeast("rows", 4)),
        ],
    )


def _points(attempt: Attempt, words: Words, role: Role, has_x: bool) -> list[Picture]:
    problem = attempt.problem
    if not problem.has_constant:
        return []
    places = list(zip(problem.floats(0).tolist(), problem.floats(1).tolist(), strict=True))
    if len(problem.terms) == 2:
        own = [
            *[Mark(kind="gaps", role="guess" if role == "guess" else "error", of="guess")]
            * (role == "guess" or attempt.is_settled("e")),
            Mark(kind="curve", role=role, of="guess"),
        ]
        marks = [
            Mark(kind="grid", labels=list(problem.names)),
            *own * has_x,
            Mark(kind="scatter", role="data", size=12, points=places),
        ]
        return [Picture(id="data", title=words("fit.title"), space="rows", marks=marks)]
    looks: list[tuple[int, Role, str]] = [(1, "data", "circle"), (-1, "ink", "square")]
    marks = [
        Mark(kind="grid", labels=["x₁", "x₂"]),
        *[Mark(kind="levelSet", role=role, of="guess", label=words("classify.track"))] * has_x,
        *(
            Mark(
                kind="scatter",
                role=colour,
                shape=shape,
                size=12,
                points=[place for place, label in zip(places, attempt.fit.b, strict=True) if label == sign],
            )
            for sign, colour, shape in looks
        ),
    ]
    return [
        Picture(
            id="map",
            title=words("classify.map"),
            space="rows",
            equal=True,
            marks=marks,
            captions=[note("● +1\u2003■ −1")],
        )
    ]


def _rests(attempt: Attempt, words: Words) -> Scene:
    drawn: dict[str, ExactVector] = {}
    marks = []
    for step in attempt.task.steps:
        j = int(step.name[1:]) - 1
        name, label = f"rest{j}" if step.name[0] == "v" else f"q{j}", step.name[0] + subscript(j + 1)
        if attempt.is_settled(step.name):
            marks.append(
                Mark(kind="arrow", role="error" if step.name[0] == "v" else "teal", end=name, label=label)
            )
            marks += [Mark(kind="rightAngle", role="error", through=["column0", "origin", name])] * bool(j)
        elif step.name == attempt.drawn_step:
            drawn["theirs"] = attempt.verdicts[step.name].values
            marks.append(
                Mark(kind="arrow", role="guess", end="theirs", label=words("practice.your_v", name=label))
            )
    columns = _columns(attempt)
    through = [*columns[:2], *drawn, *columns[2:], *(f"rest{j}" for j in range(len(columns)))]
    scene = Scene(
        pictures=[_vectors(attempt, words, through, marks)],
        drawn={name: _floats(each) for name, each in drawn.items()},
    )
    if attempt.drawn_step:
        j = int(attempt.drawn_step[1:]) - 1
        dots = [dot(column, drawn["theirs"]) for column in transpose(attempt.fit.A)[:j]]
        scene["notes"] = [note(words("practice.not_square", dots=", ".join(map(_written, dots))))] * any(dots)
    return scene
