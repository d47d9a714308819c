"""What the user should know about the terms and the target that they typed."""

from collections.abc import Iterator

from ..tables.quoting import quote
from ..text.words import Message
from .problem import Problem
from .spelling import spelt
from .terms import Call, Variable, columns_in


def about_model(problem: Problem) -> Iterator[Message]:
    first, *rest = problem.terms
    if not rest and isinstance(first, Call) and first.name == "+":
        yield Message("terms.one_sum", {"term": quote(problem.term_names[0])})
    if not isinstance(problem.target, Variable):
        is_implicit = set(columns_in(problem.target)) <= set(columns_in(*problem.terms))
        key = "terms.least_implicit" if is_implicit else "terms.least_in_target"
        yield Message(key, {"target": quote(spelt(problem.target, problem.names))})
    if not problem.is_rational:
        yield Message("terms.in_floats")
