"""The working of one step of an exercise, cut from the page's own working."""

from itertools import chain

from ..algebra.exact import project_exact
from ..model.problem import Problem
from ..practice.penalising import Penalising
from ..practice.shortening import Shortening
from ..practice.tasks import Orthogonalising, Task, in_rows
from ..text.words import Words
from .blocks import Formula, Writer
from .gram_schmidt import GramSchmidt
from .letters import APART
from .slots import Slot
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


class _Penalising(Derivation):
    def by_step(self, task: Penalising) -> dict[str, list[Formula]]:
        """The fit that it was made with is the penalised one."""
        normal, check = self._normal_equation().formulas, self._check().formulas
        entries = task.with_strength(tuple(chain(*self._gram_entries)))
        matrix = self._block(Slot("gram"), in_rows(entries, self._k), is_typed=True)
        system = self._write.statement(matrix, "<xhat>", "=", self._Atb)
        return {
            "AtA": [normal[0]],
            "Atb": [normal[1]],
            "x": [
                [r"(<A><T><A> + \lambda I)\,<xhat> = <A><T><b>", APART, *system],
                ["<xhat>", *self._write.value(self._x)],
            ],
            "p": [check[0]],
            "e": [check[1], [*check[2], r"= \lambda <xhat>"]],
        }


class _Shortening(Derivation):
    def by_step(self, task: Shortening) -> dict[str, list[Formula]]:
        split = project_exact(task.basis, task.particular)
        N = self._block(Slot("null"), task.basis, "error")
        x0 = self._vector(Slot("particular"), task.particular)
        part = self._vector(Slot("null"), split.p, "error")
        value = self._write.value
        reduced = self._block(Slot("reduced"), task.reduced_rows(), form="augmented")
        return {
            "N": [
                [r"[\,<A> \mid <b>\,] \to", *self._write.statement(reduced)],
                ["<A>N = 0", APART, "N", *value(N)],
            ],
            "x0": [["<A><x>_0 = <b>", APART, "<x>_0", *value(x0)]],
            "xplus": [
                ["N(N<T>N)^{-1}N<T><x>_0", *value(part)],
                ["<x>^{+}", *self._write.equation([x0, part], "-", self._x)],
            ],
        }


def worked_steps(problem: Problem, words: Words, task: Task) -> dict[str, list[Formula]]:
    if isinstance(task, Penalising):
        return _Penalising(problem, task.fit, words, Writer(decimals=False), is_whole=False).by_step(task)
    if isinstance(task, Shortening):
        return _Shortening(problem, task.fit, words, Writer(decimals=False), is_whole=False).by_step(task)
    is_gram_schmidt = isinstance(task, Orthogonalising)
    working = _Orthogonalising.of(problem, words) if is_gram_schmidt else _Projecting.of(problem, words)
    return working.by_step() if working else {}
