"""The steps of a ridge exercise, in which every coefficient is penalised."""

from dataclasses import replace
from fractions import Fraction

from ..algebra.exact import ExactProjection, ExactVector
from ..algebra.nonnegative import TooCostly
from ..algebra.penalised_exact import ridge_exact
from ..text.errors import InputError
from .answers import Target
from .tasks import Known, Projecting, Slips


class Penalising(Projecting):
    """The same steps as a projection, but x̂ solves (AᵀA + λI)x̂ = Aᵀb."""

    def __init__(self, plain: ExactProjection, strength: int) -> None:
        self.strength = strength
        self._plain = Projecting(plain, has_ones=False)
        try:
            ridge = ridge_exact(plain, (Fraction(strength),) * len(plain.coefficients))
        except TooCostly:
            raise InputError("derivation.too_long") from None
        # Ridge has one answer even where the columns are dependent.
        fit = replace(ridge.in_place_of(plain), null_space=())
        super().__init__(fit, has_ones=False)

    def target(self, name: str, known: Known) -> Target | None:
        if name != "x":
            return super().target(name, known)
        return super().target(name, {**known, "AtA": self.with_strength(known.get("AtA", self._gram))})

    def with_strength(self, gram: ExactVector) -> ExactVector:
        """Row by row, the diagonal is every (k + 1)th entry."""
        return tuple(entry + (0 if i % (self._k + 1) else self.strength) for i, entry in enumerate(gram))

    def mistakes(self, name: str, known: Known) -> Slips:
        if name == "AtA":
            yield "early_strength", self.with_strength(self._gram)
        if name not in ("x", "p"):
            yield from super().mistakes(name, known)
            return
        for earlier in ({}, known):
            everywhere = tuple(entry + Fraction(self.strength) for entry in earlier.get("AtA", self._gram))
            for mistake, gram in (("no_strength", {}), ("strength_everywhere", {"AtA": everywhere})):
                if wrong := self._plain.target("x", {**earlier, **gram}):
                    yield mistake, wrong.values if name == "x" else self.fitted(wrong.values)
