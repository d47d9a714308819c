"""Least squares as code, by the route that `float_routes` has chosen."""

from ...model.problem import Problem
from ...text.words import Words
from .float_routes import Direct, InBasis, Scaled, route_for
from .opening import add_stretching, script_for
from .script import CodeLanguage, Script, Snippet, float_texts

RESULTS = Snippet(
    """
    {p} = {A} @ {x}
    e = {b} - {p}
    print({x})
    """,
    """
    {p} = {A} * {x};
    e = {b} - {p};
    """,
)
_UNIQUE = Snippet("{x} = np.linalg.lstsq({left}, {right}, rcond=None)[0]", r"{x} = {left} \ {right}")
# With dependent columns MATLAB's backslash gives a solution, but not the shortest.
_SHORTEST = Snippet(_UNIQUE.numpy, "{x} = pinv({left}) * {right}")
_SHORTEST_WITH_CUT_OFF = Snippet(
    "{x} = np.linalg.lstsq({left}, {right}, rcond={cut_off})[0]",
    "{x} = pinv({left}, {cut_off} * norm({left})) * {right}",
)
_SCALED = Snippet(
    """
    lengths = np.linalg.norm({left}, axis=0)
    {x} = np.linalg.lstsq({left} / lengths, {right}, rcond=None)[0] / lengths
    """,
    r"""
    lengths = sqrt(sum({left} .^ 2, 1));
    {x} = (({left} ./ lengths) \ {right}) ./ lengths'
    """,
)
_CENTRED_POWERS = Snippet(
    """
    s = {centred}
    B = np.column_stack([{powers}])
    """,
    """
    s = {centred};
    B = s .^ (0:{degree});
    """,
)
_IN_BASIS = Snippet(
    """
    c = np.linalg.lstsq({left}, {right}, rcond=None)[0]
    {x} = T @ c
    {p} = B @ c
    e = {b} - {p}
    print({x})
    """,
    r"""
    c = {left} \ {right};
    {x} = T * c
    {p} = B * c;
    e = {b} - {p};
    """,
)


def fit_code(problem: Problem, words: Words, language: CodeLanguage) -> str | None:
    if (route := route_for(problem)) is None:
        return None
    script = script_for(problem, words, language)
    if isinstance(route, InBasis):
        _solve_in_basis(script, problem, route)
    else:
        _solve_for_A(script, problem, route)
    return script.text()


def _solve_for_A(script: Script, problem: Problem, route: Direct | Scaled) -> None:
    left, right = add_stretching(script, problem, script.names.A)
    if isinstance(route, Scaled):
        script.add_comment("derivation.code_scaled")
        script.add(_SCALED, left=left, right=right)
    elif route.cut_off:
        script.add(_SHORTEST_WITH_CUT_OFF, left=left, right=right, cut_off=route.cut_off)
    else:
        script.add(_UNIQUE if problem.solve().projection.is_unique else _SHORTEST, left=left, right=right)
    script.add(RESULTS)


def _solve_in_basis(script: Script, problem: Problem, route: InBasis) -> None:
    if route.centring:
        name = problem.names[0]
        degree = len(route.T) - 1
        powers = ", ".join(f"s**{j}" for j in range(degree + 1))
        script.add_comment("derivation.code_centred", name=name)
        script.add(_CENTRED_POWERS, centred=route.centring.formula(name), powers=powers, degree=degree)
    else:
        script.add_comment("derivation.code_basis")
        script.add_matrix("B", float_texts(route.B))
    script.add_matrix("T", float_texts(route.T))
    left, right = add_stretching(script, problem, "B")
    script.add(_IN_BASIS, left=left, right=right)
