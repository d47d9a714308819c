"""What b, p and e are in a picture of points."""

from ..text.words import Words
from .language.marks import VectorLetters
from .language.marks.points import Bars
from .language.names import B, E, P

UNLETTERED = VectorLetters("", "", "")


def letters_of(words: Words) -> VectorLetters:
    notation = words.notation
    return VectorLetters(notation["b"].text, notation["p"].text, notation["e"].text)


def bars_of(letters: VectorLetters) -> list[Bars]:
    return [
        Bars(B, None, B, "data", letters.b),
        Bars(P, None, P, "fit", letters.p),
        Bars(E, P, B, "error", letters.e),
    ]
