"""The four subspaces and the SVD: what the pseudo-inverse does."""

from typing import get_args

from ..state.switches import Topic
from ..text.notation import superscript
from ..text.words import Words
from .blank import table_scene
from .controls import options_of, present
from .language.conditions import DEPENDENT, PRESENTING, AtLeast, Case, Exactly
from .language.notes import Note, note
from .language.parts import Part
from .language.parts.editors import Button
from .language.parts.view import Choice, Toggle
from .language.readouts import Amount, Coefficients, Readout, equals
from .language.scene import Scene
from .problems import described
from .setting import TableSetting
from .svd_doubt import doubt_readouts, truncation_toggle
from .svd_equations import svd_equations
from .svd_pictures import svd_pictures
from .svd_presentation import svd_presentation
from .svd_steps import AT_RING, AT_SHORTEST, DOUBT, ELLIPSE, NAMED, ROUND, SUBSPACES
from .table import matrix_table

_HAS_ELLIPSE = AtLeast("rank", 2)


def svd_scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    n, k = len(problem.rows), len(problem.terms)
    return table_scene(setting) | {
        "switches": {"topic": "subspaces"},
        "problems": {"main": described(problem)},
        "table": matrix_table(setting),
        "controls": _controls(words, problem.solve().projection.rank),
        "teaching": [present(words)],
        "pictures": [*svd_pictures(words, problem), svd_equations(words, k)],
        "readouts": _readouts(words),
        "hints": [
            note(words("svd.hint", domain=f"ℝ{superscript(k)}", range=f"ℝ{superscript(n)}"), SUBSPACES),
            note(words("ellipse.circle_of_many"), ELLIPSE & AtLeast("rank", 3)),
            note(words("svd.hint_ellipse"), ELLIPSE & _HAS_ELLIPSE),
            note(words("svd.hint_doubt_of_b"), DOUBT & _HAS_ELLIPSE & AtLeast("rows", 4)),
            note(words("svd.hint_doubt"), DOUBT & _HAS_ELLIPSE),
            note(words("svd.hint_low_rank")),
        ],
        "notes": _notes(words),
        "steps": svd_presentation(words),
    }


def _controls(words: Words, rank: int) -> list[Part]:
    """They go by the rank at rest, since one that came or went in a drag would move the pictures."""
    topics = options_of((topic, words(f"svd.topic_{topic}")) for topic in get_args(Topic))
    # It comes last, so that it stays under the pointer as the others come and go.
    choice = Choice("topic", words("svd.topic"), topics, when=~PRESENTING)
    if rank < 2:
        return [
            Button("take_example", words("svd.offer"), "tall", when=ELLIPSE),
            Button("take_example", words("svd.offer"), "parallel", when=DOUBT),
            choice,
        ]
    settle = Toggle("settled", words("svd.settle"), when=ELLIPSE & ~PRESENTING)
    return [truncation_toggle(words), settle, choice]


def _readouts(words: Words) -> list[Readout]:
    shortest, returned = words("svd.shortest"), SUBSPACES & AT_SHORTEST
    has_sigmas = ((ELLIPSE & NAMED) | DOUBT) & ~Exactly("rank", 0)
    return [
        Amount("rank", equals(words("svd.rank")), "column", when=~DOUBT | ~_HAS_ELLIPSE),
        Coefficients(shortest + " = ({value})", "fit", hook="coefficients", when=returned),
        Amount("shortestLength", equals(f"‖{shortest}‖"), "fit", when=returned),
        Amount("guessLength", equals(f"‖{words.notation['guess'].text}‖"), "guess", when=SUBSPACES),
        Amount("largestSigma", equals("σ₁"), "ink", when=has_sigmas & ELLIPSE),
        Amount("smallestSigma", equals(words("svd.smallest")), "ink", when=has_sigmas & _HAS_ELLIPSE),
        Amount("condition", equals("κ"), "ink", when=DOUBT & AT_RING & _HAS_ELLIPSE),
        *doubt_readouts(words),
    ]


def _notes(words: Words) -> list[Note]:
    """A presentation has its captions instead."""
    cases = [
        ("zero", Exactly("rank", 0)),
        ("at_origin", SUBSPACES & DEPENDENT & Case("orthogonal")),
        ("why_shortest", SUBSPACES & DEPENDENT),
        ("invertible", SUBSPACES & Case("fills")),
        ("independent", SUBSPACES),
        ("no_ellipse", ELLIPSE & ~_HAS_ELLIPSE),
        ("no_small", DOUBT & ~_HAS_ELLIPSE),
        ("tied", ELLIPSE & ROUND),
        ("found", ELLIPSE & NAMED),
        ("find", ELLIPSE),
        ("magnified", DOUBT),
    ]
    return [note(words(f"svd.{key}"), when & ~PRESENTING) for key, when in cases]
