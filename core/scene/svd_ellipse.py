"""The unit circle, the ellipse that it lands on, and the perpendicular pair that finds the ellipse's axes."""

from ..text.roles import Role
from ..text.words import Words
from .language.conditions import AtLeast, Exactly
from .language.marks import Grip, Mark, only_when
from .language.marks.subspaces import PerpendicularPair, UnitCircle
from .language.notes import Note, note
from .svd_steps import AT_PAIR, ELLIPSE, ROUND, SETTLED

PAIR_ROLES: tuple[Role, ...] = ("teal", "rose")


def circle_marks(words: Words) -> list[Mark]:
    grip = Grip("pair", words("ellipse.pair_name"))
    pair = PerpendicularPair(PAIR_ROLES, False, ("v₁", "v₂"), SETTLED, grip, when=AT_PAIR)
    return only_when(ELLIPSE, [UnitCircle("ink", is_image=False), pair])


def ellipse_marks(words: Words) -> list[Mark]:
    names = ("σ₁u₁", "σ₂u₂", words("ellipse.lost"))
    pair = PerpendicularPair(PAIR_ROLES, True, names, SETTLED, when=AT_PAIR)
    return only_when(ELLIPSE, [UnitCircle("ink", is_image=True), pair])


def circle_captions(words: Words) -> list[Note]:
    cases = {
        "circle_of_two": AtLeast("rank", 3),
        "circle": Exactly("rank", 2),
        "circle_of_one_column": Exactly("columns", 1),
        "circle_of_one": Exactly("rank", 1),
    }
    return [note(words(f"ellipse.{key}"), ELLIPSE & when) for key, when in cases.items()]


def ellipse_captions(words: Words) -> list[Note]:
    cases = {"image_round": ROUND, "image": AtLeast("rank", 2), "image_of_one": Exactly("rank", 1)}
    return [note(words(f"ellipse.{key}"), ELLIPSE & when) for key, when in cases.items()]
