"""Why a small σ hurts: a ring of doubt around b, x⁺ as the sum of its terms, and truncation."""

from ..text.words import Words
from .columns import tips
from .language.conditions import EXACT, PRESENTING, AtLeast, On
from .language.marks import Mark, only_when
from .language.marks.subspaces import DoubtRing, TermChain, Truncation, UnitCircle
from .language.marks.vectors import Arrow, Spot
from .language.names import ORIGIN, B, E, P
from .language.notes import Note, note
from .language.parts.view import Toggle
from .language.readouts import Amount, Readout, equals
from .svd_ellipse import PAIR_ROLES
from .svd_steps import AT_RING, AT_TRUNCATION, DOUBT

_RINGED = DOUBT & AT_RING & AtLeast("rank", 1)
TRUNCATED = DOUBT & AtLeast("rank", 2) & AT_TRUNCATION & (PRESENTING | On("truncated"))


def truncation_toggle(words: Words) -> Toggle:
    return Toggle("truncated", words("ellipse.truncate"), when=DOUBT & ~PRESENTING)


def doubt_of_x_marks(words: Words) -> list[Mark]:
    marks = [
        DoubtRing("data", False, TRUNCATED, drawn_when=_RINGED),
        TermChain((*PAIR_ROLES, "olive"), words("ellipse.term"), words("ellipse.earlier_terms"), TRUNCATED),
        Spot("x", "fit", words("svd.shortest")),
        Truncation("guess", False, words("ellipse.truncated"), when=TRUNCATED),
    ]
    return only_when(DOUBT, marks)


def doubt_of_b_marks(words: Words) -> list[Mark]:
    label = words.notation["A"].text + words("ellipse.truncated")
    b, p = (words.notation[name].text for name in "bp")
    marks = [
        UnitCircle("muted", is_image=True, when=~AtLeast("rank", 3)),
        DoubtRing("data", True, TRUNCATED, drawn_when=_RINGED),
        Arrow(ORIGIN, B, "data", b, stands_for=B),
        Arrow(P, B, "error", "e", stands_for=E, when=~EXACT),
        Spot(P, "fit", p, when=~EXACT),
        Truncation("guess", True, label, when=TRUNCATED),
        *tips(words, ["b"]),
    ]
    return only_when(DOUBT, marks)


def doubt_of_x_captions(words: Words) -> list[Note]:
    return [note(words("ellipse.ring_of_truncated"), TRUNCATED), note(words("ellipse.ring_of_x"), _RINGED)]


def doubt_of_b_captions(words: Words) -> list[Note]:
    return [note(words("ellipse.ring_of_b"), _RINGED)]


def doubt_readouts(words: Words) -> list[Readout]:
    def doubt_of(name: str) -> str:
        return equals(words("ellipse.doubt_of", name=name))

    truncated = words("ellipse.truncated")
    return [
        Amount("doubtOfB", doubt_of(words.notation["b"].text), "data", when=_RINGED),
        Amount("doubtOfX", doubt_of(words("svd.shortest")), "fit", when=_RINGED),
        Amount("truncatedDoubt", doubt_of(truncated), "guess", when=TRUNCATED),
        Amount("errorLength", equals("‖e‖"), "error", when=TRUNCATED),
        Amount("truncatedError", equals(words("ellipse.error_of", name=truncated)), "guess", when=TRUNCATED),
    ]
