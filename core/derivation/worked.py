"""The working of one step of an exercise, cut from the page's own working."""

from ..model.problem import Problem
from ..text.words import Words
from .blocks import Formula
from .gram_schmidt import GramSchmidt
from .steps import Derivation


class _Projecting(Derivation):
    def by_step(self) -> dict[str, list[Formula]]:
        normal = self._normal_equation().formulas
        check = self._check().formulas
        solving = [*self._elimination().formulas, *(() if self._fit.is_unique else self._family().formulas)]
        return {
            "AtA": [normal[0]],
            "Atb": [normal[1]],
            "x": [self.one_column().formulas[0]] if self._k == 1 else solving,
            "p": [check[0]],
            "e": [check[1], check[2]],
        }


class _Orthogonalising(GramSchmidt):
    def by_step(self) -> dict[str, list[Formula]]:
        units = zip(self._basis.kept, self._scaling().formulas, strict=True)
        rests = {f"v{j + 1}": list(self._rest(j).formulas) for j in range(1, self._k)}
        return rests | {f"q{j + 1}": [formula] for j, formula in units}


def worked_steps(problem: Problem, words: Words, is_gram_schmidt: bool) -> dict[str, list[Formula]]:
    working = _Orthogonalising.of(problem, words) if is_gram_schmidt else _Projecting.of(problem, words)
    return working.by_step() if working else {}
