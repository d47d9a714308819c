"""The numbers under the pictures of a file's fit. Python writes them, since nothing there is dragged."""

import math
from fractions import Fraction

from ..model.comparison import gain, is_nested
from ..model.notes import typical_errors
from ..model.penalised_report import penalty_sentence
from ..model.problem import Problem
from ..model.regression import Regression
from ..text.numerals import readable
from ..text.words import Words
from .language.readouts import Fixed, Readout
from .pair import r_squared_name

_FIGURES_IN_A_WHOLE = 6
_FIGURES_IN_A_PART = 3
_MOST_FIGURES = 10
_WRITTEN_OUT = 1e7
"""Below this, `readable` writes out every whole digit."""


def data_readouts(regression: Regression, words: Words) -> list[Readout]:
    problem, solution = regression.problem, regression.solution
    fit = solution.projection
    readouts: list[Readout] = []
    if penalty := regression.selection.penalty:
        readouts.append(Fixed(words.say(penalty_sentence(problem, penalty)), "ink"))
    readouts += _r_squared(regression, words)
    if regression.other:
        squares = _compared_squares(regression.other, problem, solution.sse, words)
    else:
        squares = f"{words.notation.squared('e')} = {_size(solution.sse, words)}"
    readouts.append(Fixed(squares, "error", name="sse"))
    if problem.fitted_count < len(fit.b):
        fitted, held_out = (_size(error, words) for error in typical_errors(fit))
        readouts.append(Fixed(f"{words('fit.error_fitted')} = {fitted}", "error", name="fittedError"))
        readouts.append(Fixed(f"{words('fit.error_held_out')} = {held_out}", "error", name="heldOutError"))
    rank = words("data.rank", rank=fit.rank, count=len(fit.coefficients))
    condition = words("stability.condition", number=_size(solution.condition_number, words))
    readouts += [Fixed(rank, "ink", name="rank"), Fixed(condition, "ink", name="condition")]
    if regression.correct is not None:
        correct = words("data.correct", count=regression.correct, rows=problem.fitted_count)
        readouts.append(Fixed(correct, "ink", name="misses"))
    return readouts


def _r_squared(regression: Regression, words: Words) -> list[Readout]:
    fit = regression.solution.projection
    name = words("fit.r_squared" if fit.has_intercept else "fit.r_squared_uncentred")
    readouts: list[Readout] = []
    if regression.other:
        first = regression.other.solve()
        first_name = r_squared_name(words, 1, first.projection.has_intercept)
        readouts.append(Fixed(f"{first_name} = {_share(first.r_squared, words)}", "guess", name="rSquared"))
        name = r_squared_name(words, 2, fit.has_intercept)
    text = f"{name} = {_share(regression.solution.r_squared, words)}"
    return [*readouts, Fixed(text, "fit", fit.coefficients.tolist(), hook="coefficients", name="rSquared")]


def _compared_squares(first: Problem, second: Problem, second_sse: float, words: Words) -> str:
    """Pythagoras, or the two sums alone where it does not hold."""
    p, first_sse = words.notation["p"].text, first.solve().sse
    e1, change, e2 = (words.notation.squared(name) for name in ("e₁", f"{p}₂ − {p}₁", "e₂"))
    if is_nested(first, second) and math.isfinite(first_sse):
        whole, least, excess = written_split(second_sse, gain(first, second))
        return f"{e1} = {change} + {e2}:\u2002{whole} = {excess} + {least}"
    one, other = (_size(sse, words, _FIGURES_IN_A_WHOLE) for sse in (first_sse, second_sse))
    return f"{e1} = {one},\u2002{e2} = {other}"


def written_split(least: float, excess: float) -> tuple[str, str, str]:
    """Their sum and the two themselves, rounded at one decimal place so that they add up as written."""
    whole = least + excess
    order = _order_of(whole or 1)
    wanted = [_FIGURES_IN_A_WHOLE - 1 - order]
    wanted += [_FIGURES_IN_A_PART - 1 - _order_of(part) for part in (least, excess) if part]
    if whole < _WRITTEN_OUT:
        wanted.append(0)
    places = min(max(wanted), _MOST_FIGURES - 1 - order)
    rounded_whole, rounded_least = round(Fraction(whole), places), round(Fraction(least), places)

    def written(value: Fraction) -> str:
        return readable(float(value), _MOST_FIGURES)

    return written(rounded_whole), written(rounded_least), written(rounded_whole - rounded_least)


def _order_of(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def _size(value: float | None, words: Words, digits: int = 4) -> str:
    if value is None:
        return words("stage.undefined")
    return readable(value, digits) if math.isfinite(value) else "∞"


def _share(value: float | None, words: Words) -> str:
    """R² is written as 1 only if it is."""
    if value is None or value >= 1:
        return _size(value, words)
    return _size(value, words, max(4, 1 - _order_of(1 - value)))
