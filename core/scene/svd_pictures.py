"""The two pictures of the SVD's page: ℝᵏ, where x lives, and ℝⁿ, where b does."""

from collections.abc import Sequence

from ..model.problem import Problem
from ..text.notation import superscript
from ..text.words import Words
from .columns import tips
from .controls import view
from .language.conditions import DEPENDENT, EMPTY, Exactly, Fact
from .language.marks import Grip, Mark, only_when
from .language.marks.axes import Axes, NumberLine, Tripod
from .language.marks.subspaces import InputTip, NearestSolution, Parallel, Solutions, Subspace, SubspaceCorner
from .language.marks.vectors import Arrow, GuessPoint, RightAngle
from .language.names import ORIGIN, B, E, P, column
from .language.notes import Note, note
from .language.parts import Part
from .language.pictures import Picture
from .svd_doubt import doubt_of_b_captions, doubt_of_b_marks, doubt_of_x_captions, doubt_of_x_marks
from .svd_ellipse import circle_captions, circle_marks, ellipse_captions, ellipse_marks
from .svd_steps import (
    AT_COLUMN_SPACE,
    AT_DROP,
    AT_NULL_SPACE,
    AT_ROW_SPACE,
    AT_SHORTEST,
    AT_SOLUTIONS,
    SUBSPACES,
)

_SOLVES = Fact("x-solves")


def svd_pictures(words: Words, problem: Problem) -> list[Picture]:
    n, k = len(problem.rows), len(problem.terms)
    return [_domain(words, n, k), _codomain(words, n, k)]


def _domain(words: Words, n: int, k: int) -> Picture:
    x = words.notation["guess"].text
    axis_names = [f"{x}{index}" for index in "₁₂₃"]
    marks = [
        *_axes(k, axis_names),
        *only_when(SUBSPACES, _domain_marks(words, k)),
        *circle_marks(words),
        *doubt_of_x_marks(words),
    ]
    return Picture(
        id=f"domain{k}",
        title=words("spaces.lives_in", name=x, space=_space(k)),
        kind="coefficients",
        space="domain",
        marks=only_when(~EMPTY, marks),
        views=_views(words, k),
        captions=[
            *_captions(words, "domain", k, min(n, k)),
            *circle_captions(words),
            *doubt_of_x_captions(words),
        ],
    )


def _codomain(words: Words, n: int, k: int) -> Picture:
    axis_names = [words("marks.axis", row=row) for row in (1, 2, 3)]
    marks = [
        *_axes(n, axis_names),
        *only_when(SUBSPACES, _codomain_marks(words, n)),
        *only_when(~SUBSPACES, _columns(words, k)),
        *ellipse_marks(words),
        *doubt_of_b_marks(words),
    ]
    return Picture(
        id=f"codomain{n}",
        title=words("spaces.lives_in", name=words.notation["b"].text, space=_space(n)),
        kind="vectors",
        space="codomain",
        hasTrueAxes=True,
        marks=only_when(~EMPTY, marks),
        views=_views(words, n),
        captions=[
            *_captions(words, "codomain", n, min(n, k)),
            *ellipse_captions(words),
            *doubt_of_b_captions(words),
        ],
    )


def _domain_marks(words: Words, k: int) -> list[Mark]:
    A, x = words.notation["A"].text, words.notation["guess"].text
    # A solution's projection onto the row space is x⁺, which then has the arrow.
    has_own_foot = DEPENDENT & ~(_SOLVES & AT_SHORTEST) & ~Exactly("rank", 0)
    at_row_space = [
        Subspace("range", "teal", *_names(words, words("spaces.row_space"), k)),
        SubspaceCorner("ink"),
        Arrow(ORIGIN, "rowPart", "teal", when=has_own_foot & ~AT_SHORTEST),
        Arrow(ORIGIN, "rowPart", "teal", words("spaces.row_part"), when=has_own_foot & AT_SHORTEST),
        Arrow("rowPart", "guess", "rose"),
        RightAngle(ORIGIN, "rowPart", "guess", "rose"),
    ]
    at_shortest = [NearestSolution("fit"), Arrow(ORIGIN, "x", "fit", words("svd.shortest"))]
    return [
        Subspace("null", "rose", *_names(words, f"N({A})", k), when=AT_NULL_SPACE),
        Parallel("guess", when=AT_NULL_SPACE & ~(_SOLVES & AT_SOLUTIONS)),
        *only_when(AT_ROW_SPACE, at_row_space),
        Solutions("fit", words("spaces.solutions"), when=AT_SOLUTIONS),
        *only_when(AT_SHORTEST, at_shortest),
        Arrow(ORIGIN, "guess", "guess", x, stands_for="Ax"),
        InputTip("guess", Grip("x", words("marks.vector_name", name=x))),
    ]


def _codomain_marks(words: Words, n: int) -> list[Mark]:
    A, b, p = (words.notation[name].text for name in "Abp")
    Ax, is_on_p = A + words.notation["guess"].text, _SOLVES & AT_DROP
    at_drop = [
        Subspace("null", "error", *_names(words, f"N({A}ᵀ)", n)),
        SubspaceCorner("ink"),
        Arrow(ORIGIN, B, "data", b, stands_for=B),
        Arrow(ORIGIN, P, "fit", p, stands_for=P, when=~_SOLVES),
        Arrow(ORIGIN, P, "fit", f"{Ax} = {p}", stands_for=P, when=_SOLVES),
        Arrow(P, B, "error", "e", stands_for=E),
        RightAngle(ORIGIN, P, B, "error"),
        *tips(words, ["b"]),
    ]
    return [
        Subspace("range", "column", *_names(words, words("spaces.column_space"), n), when=AT_COLUMN_SPACE),
        *only_when(AT_DROP, at_drop),
        Arrow(ORIGIN, "Ax", "guess", Ax, stands_for="Ax", when=~is_on_p),
        GuessPoint("guess", ""),
    ]


def _columns(words: Words, k: int) -> list[Mark]:
    arrows = [
        Arrow(ORIGIN, column(j), "column", words.notation.column(j).text, stands_for=column(j))
        for j in range(k)
    ]
    _, *handles = tips(words, ["b", *(f"a{j + 1}" for j in range(k))])
    return [*arrows, *handles]


def _space(dimension: int) -> str:
    return f"ℝ{superscript(dimension)}"


def _names(words: Words, name: str, dimension: int) -> tuple[str, str, str]:
    """Of a subspace: as a line or a plane, as only 0, and as everything."""
    return (
        words("spaces.subspace", name=name),
        words("spaces.zero_subspace", name=name),
        words("spaces.whole_subspace", name=name, space=_space(dimension)),
    )


def _axes(dimension: int, names: Sequence[str]) -> list[Mark]:
    """A view of three directions among more has none of the space's own axes."""
    by_dimension: dict[int, list[Mark]] = {1: [NumberLine()], 2: [Axes()], 3: [Tripod(names)]}
    return by_dimension.get(dimension, [])


def _views(words: Words, dimension: int) -> list[Part]:
    return [view("edge", words), view("above", words)] if dimension > 2 else []


def _captions(words: Words, side: str, dimension: int, highest_rank: int) -> list[Note]:
    """Which directions the view holds. ui/web/maths/split_frame.js counts them in the same way."""
    if dimension <= 3:
        return []
    captions = []
    for rank in range(highest_rank + 1):
        in_range = min(rank, 2 if rank < dimension else 3)
        counts = {f"{side}_range": in_range, f"{side}_null": 3 - in_range}
        parts = [words(f"spaces.{half}", count=count) for half, count in counts.items() if count]
        held = words("spaces.view", space=_space(dimension), parts=words("spaces.and").join(parts))
        captions += [
            note(words(f"spaces.{side}_through", view=held), Exactly("rank", rank) & SUBSPACES),
            note(words("spaces.only_these", view=held), Exactly("rank", rank)),
        ]
    return captions
