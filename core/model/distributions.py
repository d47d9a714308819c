"""The tails of the F and t distributions, worked in 30 digits and rounded once.

The incomplete beta function comes from its continued fraction (DLMF 8.17.22), because mpmath's own
`betainc` gives up on millions of rows.
"""

from functools import lru_cache
from itertools import count
from statistics import NormalDist
from typing import Any

_DIGITS = 30
_CLOSE_ENOUGH = 1e-18


def f_tail(value: float, added: int, left: int) -> float:
    """The chance of an F above this value, with these degrees of freedom.

    >>> f_tail(3, 2, 2)
    0.25
    """
    return float(_f_tail(_context(), value, added, left))


@lru_cache
def t_reach(level: float, freedom: int) -> float:
    """The t that has this share of the distribution between −t and t.

    >>> t_reach(0.5, 1)
    1.0
    """
    # Every t reaches further than the normal distribution, and from below the search cannot overshoot.
    normal = NormalDist().inv_cdf((1 + level) / 2)
    start = (0.99 * normal, normal)
    context = _context()
    return float(
        context.findroot(lambda t: 1 - _f_tail(context, t * t, 1, freedom) - level, start, tol=_CLOSE_ENOUGH)
    )


def _context() -> Any:
    """A fresh one each time, as mpmath changes its precision while it works and visitors share a process."""
    import mpmath  # Only a page with statistics pays for the import.

    context = mpmath.mp.clone()
    context.dps = _DIGITS
    return context


def _f_tail(context: Any, value: Any, added: int, left: int) -> Any:
    a, b = context.mpf(left) / 2, context.mpf(added) / 2
    x = a / (a + b * value)
    if x < (a + 1) / (a + b + 2):
        return _incomplete_beta(context, x, a, b)
    return 1 - _incomplete_beta(context, b * value / (a + b * value), b, a)


def _incomplete_beta(context: Any, x: Any, a: Any, b: Any) -> Any:
    """Regularised, by Lentz's method. It converges quickly for x below the mean, a / (a + b)."""
    fraction, numerators, denominators = 1, 1, 0
    for step in count(1):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        numerators = 1 + term / numerators
        denominators = 1 / (1 + term * denominators)
        fraction *= numerators * denominators
        if step % 2 and abs(numerators * denominators - 1) < _CLOSE_ENOUGH:
            break
    return x**a * (1 - x) ** b / (a * context.beta(a, b) * fraction)
