"""What the student's own answer looks like. Nothing is drawn that a step still asks for."""

from collections.abc import Sequence
from fractions import Fraction

from ..algebra.exact import dot, transpose
from ..practice.penalising import Penalising
from ..practice.shortening import Shortening
from ..state.attempt import Attempt
from ..text.notation import subscript
from ..text.roles import Role
from ..text.words import Words
from .exercise import written_briefly
from .language.conditions import AtLeast
from .language.marks import Mark
from .language.marks.axes import Axes
from .language.marks.boundary import LevelLine
from .language.marks.given import Coordinates, Scatter
from .language.marks.points import Curve, Gaps
from .language.marks.vectors import Arrow, Lean, RightAngle, Span
from .language.names import ORIGIN, B, DrawnName, Numbered, P, VectorName, column, numbered
from .language.notes import note
from .language.pictures import Panel, Picture, Sight
from .language.scene import Scene
from .shortest_picture import with_shortest


def with_attempt(scene: Scene, attempt: Attempt, words: Words) -> Scene:
    if attempt.is_gram_schmidt:
        return _with_rests(scene, attempt, words)
    if isinstance(attempt.task, Shortening):
        return with_shortest(scene, attempt, attempt.task, words)
    if isinstance(attempt.task, Penalising):
        return _with_penalty(scene, attempt, attempt.task.strength, words)
    fit, letters = attempt.fit, words.notation
    their_x, their_p = (attempt.verdicts[name].values if name == attempt.drawn_step else () for name in "xp")
    x = fit.coefficients if attempt.is_settled("x") else their_x
    Ax = tuple(dot(row, their_x) for row in fit.A) if their_x else ()
    single = "_single" if letters.single else ""

    marks: list[Mark] = [Arrow(ORIGIN, B, "data", letters["b"].text)]
    drawn: dict[DrawnName, list[float]] = {}
    if Ax:
        drawn["theirs"] = _floats(Ax)
        drawn["upright"] = _floats([foot + entry for foot, entry in zip(Ax, fit.e, strict=True)])
        marks.append(Lean("theirs", B, "error", words("practice.upright")))
        marks.append(Arrow(ORIGIN, "theirs", "guess", words(f"practice.your_Ax{single}")))
    elif their_p:
        drawn["theirs"] = _floats(their_p)
        marks.append(Arrow(ORIGIN, "theirs", "guess", words("practice.your_p")))
    if drawn:
        marks.append(Arrow("theirs", B, "guess", dashed=True))
    if attempt.is_settled("p"):
        marks.append(Arrow(ORIGIN, P, "fit", letters["p"].text))
    if attempt.is_settled("e"):
        marks += [Arrow(P, B, "error", "e"), RightAngle(ORIGIN, P, B, "error")]

    in_view: list[VectorName] = [*_columns(attempt), B, P]
    if attempt.is_slice:
        in_view = [P, "theirs" if Ax else column(0), B]
    pictures: list[Panel] = [
        *_points(attempt, words, has_x=bool(x)),
        _vectors(attempt, words, [*in_view, *drawn], marks),
    ]
    scene = scene | {"pictures": pictures, "drawn": drawn}
    if x:
        scene["guess"] = _floats(x)
    if Ax:
        miss = tuple(entry - theirs for entry, theirs in zip(fit.b, Ax, strict=True))
        dots = ", ".join(written_briefly(dot(each, miss)) for each in transpose(fit.A))
        scene["notes"] = [
            note(words(f"practice.leans{single}", dots=dots, size=written_briefly(dot(miss, miss))))
        ]
    return scene


def _floats(vector: Sequence[Fraction]) -> list[float]:
    return list(map(float, vector))


def _columns(attempt: Attempt) -> list[Numbered]:
    return numbered("column", len(attempt.problem.terms))


def _vectors(attempt: Attempt, words: Words, in_view: list[VectorName], marks: list[Mark]) -> Picture:
    columns = [
        Arrow(ORIGIN, each, "column", words.notation.column(each.index).text) for each in _columns(attempt)
    ]
    return Picture(
        id=f"vectors{min(len(attempt.work.rows), 4)}",
        title=words("marks.column_space"),
        space="vectors",
        sights=[Sight(in_view)],
        marks=[Span("column"), *columns, *marks],
        captions=[
            note(words("qr.view_columns"), AtLeast("rows", 4) & AtLeast("rank", 3)),
            note(words("marks.frame"), AtLeast("rows", 4)),
        ],
    )


def _points(attempt: Attempt, words: Words, has_x: bool) -> list[Picture]:
    problem = attempt.problem
    if not problem.has_constant:
        return []
    places = list(zip(problem.floats(0).tolist(), problem.floats(1).tolist(), strict=True))
    draw = _line_picture if len(problem.terms) == 2 else _map_picture
    return [draw(attempt, words, places, has_x)]


def _line_picture(attempt: Attempt, words: Words, places: Coordinates, has_x: bool) -> Picture:
    names = attempt.problem.names
    marks: list[Mark] = [Axes(names[0], names[1])]
    if attempt.is_settled("x"):
        if attempt.is_settled("e"):
            marks.append(Gaps("Ax", "error"))
        marks.append(Curve("fit", of="guess"))
    elif has_x:
        marks += [Gaps("Ax", "guess"), Curve("guess", of="guess")]
    marks.append(Scatter(places, "data", size=12))
    return Picture(id="data", title=words("fit.title"), space="rows", marks=marks)


def _map_picture(attempt: Attempt, words: Words, places: Coordinates, has_x: bool) -> Picture:
    def labelled(sign: int) -> Coordinates:
        return [place for place, label in zip(places, attempt.fit.b, strict=True) if label == sign]

    marks: list[Mark] = [Axes("x₁", "x₂")]
    if has_x:
        role: Role = "fit" if attempt.is_settled("x") else "guess"
        marks.append(LevelLine(0, role, words("classify.track"), of="guess"))
    marks += [Scatter(labelled(1), "data", size=12), Scatter(labelled(-1), "ink", size=12, shape="square")]
    return Picture(
        id="map",
        title=words("classify.map"),
        space="rows",
        hasOneScale=True,
        marks=marks,
        captions=[note("● +1\u2003■ −1")],
    )


def _with_penalty(scene: Scene, attempt: Attempt, strength: int, words: Words) -> Scene:
    """e must lean, and by just so much that Aᵀe = λx̂."""
    fit, letters = attempt.fit, words.notation
    marks: list[Mark] = [Arrow(ORIGIN, B, "data", letters["b"].text)]
    drawn: dict[DrawnName, list[float]] = {}
    notes = []
    if step := attempt.drawn_step:
        entered = attempt.verdicts[step].values
        theirs = tuple(dot(row, entered) for row in fit.A) if step == "x" else entered
        drawn["theirs"] = _floats(theirs)
        label = words("practice.your_Ax" if step == "x" else "practice.your_p")
        marks += [Arrow(ORIGIN, "theirs", "guess", label), Arrow("theirs", B, "guess", dashed=True)]
        if step == "x":
            miss = tuple(entry - fitted for entry, fitted in zip(fit.b, theirs, strict=True))
            dots = ", ".join(written_briefly(dot(each, miss)) for each in transpose(fit.A))
            pulls = ", ".join(written_briefly(strength * entry) for entry in entered)
            notes.append(note(words("practice.unbalanced", dots=dots, pulls=pulls)))
    if attempt.is_settled("p"):
        drawn["penalised"] = _floats(fit.p)
        marks.append(Arrow(ORIGIN, "penalised", "fit", letters["p"].text))
    if attempt.is_settled("p") and attempt.is_settled("e"):
        marks.append(Arrow("penalised", B, "error", "e"))
    picture = _vectors(attempt, words, [*_columns(attempt), B, *drawn], marks)
    return scene | {"pictures": [picture], "drawn": drawn, "notes": notes}


def _with_rests(scene: Scene, attempt: Attempt, words: Words) -> Scene:
    """Gram–Schmidt, whose steps are named v1, q1, v2 and so on."""
    drawn: dict[DrawnName, list[float]] = {}
    marks: list[Mark] = []
    notes = []
    for step in attempt.task.steps:
        letter, j = step.name[0], int(step.name[1:]) - 1
        vector, label = Numbered("rest" if letter == "v" else "q", j), letter + subscript(j + 1)
        if attempt.is_settled(step.name):
            marks.append(Arrow(ORIGIN, vector, "error" if letter == "v" else "teal", label))
            if j > 0:
                marks.append(RightAngle(column(0), ORIGIN, vector, "error"))
        elif step.name == attempt.drawn_step:
            theirs = attempt.verdicts[step.name].values
            drawn["theirs"] = _floats(theirs)
            marks.append(Arrow(ORIGIN, "theirs", "guess", words("practice.your_v", name=label)))
            dots = [dot(earlier, theirs) for earlier in transpose(attempt.fit.A)[:j]]
            if any(dots):
                notes.append(note(words("practice.not_square", dots=", ".join(map(written_briefly, dots)))))
    columns = _columns(attempt)
    in_view: list[VectorName] = [*columns[:2], *drawn, *columns[2:], *numbered("rest", len(columns))]
    return scene | {"pictures": [_vectors(attempt, words, in_view, marks)], "drawn": drawn, "notes": notes}
