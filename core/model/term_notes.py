"""What the user should know about the terms and the target that they typed."""

from collections.abc import Iterator

from ..tables.quoting import quote
from ..text.words import Message
from .problem import Problem
from .spelling import spelt
from .terms import ONE, Call, Variable, columns_in


def about_model(problem: Problem) -> Iterator[Message]:
    yield from about_terms(problem)
    if not isinstance(problem.target, Variable):
        is_implicit = set(columns_in(problem.target)) <= set(columns_in(*problem.terms))
        key = "terms.least_implicit" if is_implicit else "terms.least_in_target"
        yield Message(key, {"target": quote(spelt(problem.target, problem.names))})
    if not problem.is_rational:
        yield Message("terms.in_floats")


def about_terms(problem: Problem) -> Iterator[Message]:
    """Lists that are valid, but are often typed with something else in mind."""
    first, *rest = problem.terms
    if not rest and isinstance(first, Call) and first.name == "+":
        yield Message("terms.one_sum", {"term": quote(problem.term_names[0])})
    for term, name in zip(problem.terms, problem.term_names, strict=True):
        # In R's formulas, this leaves out the constant.
        if isinstance(term, Call) and term.name == "-" and term.arguments[1] == ONE:
            yield Message("terms.minus_one", {"term": quote(name)})
            break
    # By name, since a target of labels has a column of its own beside the same one in a term.
    target = spelt(problem.target, problem.names)
    if target in (*problem.term_names, *(problem.names[j] for j in columns_in(*problem.terms))):
        yield Message("terms.own_target", {"target": quote(target)})
