"""What a scene calls the two columns of a table of points: their letters, and any names that they have."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..model.problem import Problem
from ..model.spelling import as_factor, spelt
from ..model.terms import Term, Variable
from ..state.column_names import NAMED_COLUMNS, names_of
from ..text.column_names import cut_to, without_unit
from ..text.numerals import readable
from ..text.words import Words
from .language.scene import Heading
from .setting import TableSetting

_ROOM_ON_AXIS = 30
_ROOM_IN_FORMULA = 20
_DIGITS_IN_CODE = 8
_PLAIN_WORDS = re.compile(r"[^\W\d]{2}[\w ]*")


@dataclass(frozen=True)
class Naming:
    words: Words
    letters: Sequence[str]
    names: Sequence[str]
    """Whole, with their units. A column that has none has an empty one."""

    @staticmethod
    def of(setting: TableSetting, letters: Sequence[str] = ()) -> "Naming":
        letters = letters or setting.rules.names(setting.work)[:NAMED_COLUMNS]
        return Naming(setting.words, letters, names_of(setting.work))

    @property
    def in_formulas(self) -> Sequence[str]:
        """Short and without units, as far as the two can still be told apart. Otherwise the letters serve."""
        for forms in (map(without_unit, self.names), self.names):
            short = [
                cut_to(name, _ROOM_IN_FORMULA) if any(map(str.isalpha, name)) else letter
                for name, letter in zip(forms, self.letters, strict=True)
            ]
            if len(set(short)) == len(short):
                return short
        return self.letters

    def spelt(self, term: Term) -> str:
        return spelt(term, self.in_formulas)

    def factors(self, terms: Sequence[Term]) -> list[str]:
        """Each term as it follows its coefficient. A name of several words needs no brackets by itself."""
        return [
            self.spelt(term)
            if isinstance(term, Variable) and _PLAIN_WORDS.fullmatch(self.spelt(term))
            else as_factor(term, self.in_formulas)
            for term in terms
        ]

    def axis(self, term: Term) -> str:
        """In letters, and then by name. A formula's values are not in its column's unit, so it has none."""
        if isinstance(term, Variable):
            return self._labelled(self.letters[term.column], cut_to(self.names[term.column], _ROOM_ON_AXIS))
        in_letters, by_name = spelt(term, self.letters), self.spelt(term)
        is_worth_saying = by_name != in_letters and cut_to(by_name, _ROOM_ON_AXIS) == by_name
        return self._labelled(in_letters, by_name if is_worth_saying else "")

    def heading(self, column: int, plain: Heading) -> Heading:
        return plain | {"meaning": self.names[column]} if self.names[column] else plain

    def left_side(self, target: Term, index: str = "") -> str:
        """Of the fit as an equation. `index` tells two fits apart."""
        if target != Variable(1):
            return f"{self.spelt(target)} ≈"
        name = self.spelt(target)
        return f"{'ŷ' if name == self.letters[1] else name}{index} ="

    def legend(self) -> list[str]:
        named = zip(self.letters, self.names, strict=True)
        return [self._labelled(letter, name) for letter, name in named if name]

    def equation(self, problem: Problem) -> str:
        """For copied code. On the stage the browser writes it, so that it follows a drag."""
        coefficients = problem.solve().projection.coefficients.tolist()
        products = (
            f"{readable(value, _DIGITS_IN_CODE)} {factor}".strip()
            for value, factor in zip(coefficients, self.factors(problem.terms), strict=True)
        )
        first, *rest = products
        signed = (f"− {product[1:]}" if product[0] == "−" else f"+ {product}" for product in rest)
        return " ".join([self.left_side(problem.target), first, *signed])

    def _labelled(self, letters: str, name: str) -> str:
        return self.words("fit.named", letters=letters, name=name) if name else letters
