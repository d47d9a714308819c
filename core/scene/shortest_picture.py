"""The picture of an exercise on the shortest solution. It is of the space where x lives."""

from fractions import Fraction

from ..algebra.exact import ExactVector, dot, transpose
from ..practice.shortening import Shortening
from ..state.attempt import Attempt, rules_of
from ..state.table_work import TableWork
from ..text.notation import subscript
from ..text.numerals import cell_text
from ..text.words import Words
from .exercise import step_label, written_briefly
from .language.conditions import AtLeast
from .language.marks import Mark
from .language.marks.vectors import Arrow, RightAngle, Span
from .language.names import ORIGIN, B, DrawnName, P, VectorName, numbered
from .language.notes import Note, note
from .language.pictures import Picture, Sight
from .language.scene import Scene
from .problems import model_of


def with_shortest(scene: Scene, attempt: Attempt, task: Shortening, words: Words) -> Scene:
    """The stage is given Aᵀ and one solution. Its span is then the row space, and its p the shortest."""
    fit, wrong = attempt.fit, attempt.drawn_step
    solution = attempt.verdicts["x0"].values if attempt.is_right("x0") else task.particular
    table = TableWork("plane", tuple(tuple(map(cell_text, row)) for row in transpose([*fit.A, solution])))
    rows = numbered("column", len(fit.A))
    marks: list[Mark] = [Span("column", words("practice.row_space"))]
    marks += [Arrow(ORIGIN, row, "column", f"r{subscript(row.index + 1)}") for row in rows]
    drawn: dict[DrawnName, list[float]] = {}
    in_view: list[VectorName] = [*rows, B]
    if wrong:
        drawn["theirs"] = list(map(float, attempt.verdicts[wrong].values))
        marks.append(
            Arrow(ORIGIN, "theirs", "guess", words("practice.your_v", name=step_label(wrong, words)))
        )
        in_view = [*rows, "theirs", B]
    # Beyond three dimensions there is room for one vector beside the row space.
    if attempt.is_settled("x0") and not (wrong and len(solution) > 3):
        marks.append(Arrow(ORIGIN, B, "data", step_label("x0", words)))
        if attempt.is_settled("xplus"):
            marks += [Arrow(P, B, "error", words("practice.null_part")), RightAngle(ORIGIN, P, B, "error")]
    if attempt.is_settled("xplus"):
        marks.append(Arrow(ORIGIN, P, "fit", step_label("xplus", words)))
    picture = Picture(
        id=f"solutions{min(len(solution), 4)}",
        title=words("practice.space_of_x"),
        space="vectors",
        sights=[Sight(in_view)],
        marks=marks,
        captions=[note(words("marks.frame"), AtLeast("rows", 4))],
    )
    return scene | {
        "rows": table.rows,
        "ids": table.ids,
        "problems": {"main": model_of(rules_of(attempt.exercise).problem(table))},
        "pictures": [picture],
        "drawn": drawn,
        "notes": _what_is_amiss(attempt, task, attempt.verdicts[wrong].values, words) if wrong else [],
    }


def _what_is_amiss(attempt: Attempt, task: Shortening, theirs: ExactVector, words: Words) -> list[Note]:
    def listed(numbers: list[Fraction]) -> str:
        return ", ".join(map(written_briefly, numbers))

    reached = [dot(row, theirs) for row in attempt.fit.A]
    if tuple(reached) != attempt.fit.b:
        return [note(words("practice.no_solution_at_all", reached=listed(reached)))]
    return [note(words("practice.off_row_space"))]
