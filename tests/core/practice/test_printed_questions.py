"""Every kind and level, solved by SymPy from nothing but what the student reads."""

import re

import pytest
import sympy

from spanfit.core.course.pages import PAGES
from spanfit.core.practice.exercises import KINDS, LEVELS
from tests.cases import ask, parts_of
from tests.core.practice.test_practice import after

PLACE = re.compile(r"\((-?\d+), (-?\d+)\)(?: (?:labelled|标为) ([+-]1))?")
MATRIX = re.compile(r"\\begin\{bmatrix\}(.*?)\\end\{bmatrix\}")
pytestmark = [pytest.mark.parametrize("level", LEVELS), pytest.mark.parametrize("kind", KINDS)]


def opened(kind, level, seed):
    return after(
        PAGES["practice"].example(), ("start", {"kind": kind, "level": str(level), "seed": str(seed)})
    )


def shown(work, kind, **fields):
    parts = parts_of(ask(work, **fields)["scene"]["below"])
    return [part for part in parts if part["kind"] == kind and part["when"] != {"kind": "anyOf", "of": []}]


def listed(sentence):
    """A and b from the points or stations in a sentence, in the order that they are read."""
    places = PLACE.findall(sentence.replace("−", "-").replace("$", ""))
    rows = [[1, *(int(number) for number in place if number)] for place in places]
    return [sympy.Matrix(rows)[:, :-1], sympy.Matrix(rows)[:, -1]] if rows else []


def solved(A, b=None, sentence=""):
    if re.search("null space|零空间", sentence):
        any_solution, free = A.gauss_jordan_solve(b)
        x0 = any_solution.subs(dict.fromkeys(free, 0))
        return {"N": sympy.Matrix.hstack(*A.nullspace()), "x0": x0, "xplus": A.pinv() * b}
    given = re.search(r"(?:λ|lambda\W*) = (\d+)", sentence)
    strength = int(given[1]) if given else 0
    if b is None:
        rests = sympy.GramSchmidt([A[:, j] for j in range(A.cols)])
        units = {f"q{j}": rest / rest.norm() for j, rest in enumerate(rests, 1)}
        return {f"v{j}": rest for j, rest in enumerate(rests[1:], 2)} | units
    x = (A.T * A + strength * sympy.eye(A.cols)).pinv() * A.T * b
    return {"AtA": A.T * A, "Atb": A.T * b, "x": x, "p": A * x, "e": b - A * x}


def matrices(latex):
    def number(cell):
        cell = re.sub(r"(\d*)\\sqrt\{(\d+)\}", lambda root: f"{root[1] or 1}*sqrt({root[2]})", cell)
        return sympy.sympify(re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", r"(\1)/(\2)", cell))

    bodies = [body for body in MATRIX.findall(latex) if "mathsf" not in body]
    rows = [re.split(r"\\\\(?:\[.*?\])?", body) for body in bodies]
    return [sympy.Matrix([list(map(number, row.split("&"))) for row in each]) for each in rows]


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "zh"), (7, "en")])
def test_the_answer_to_the_question_on_screen_is_marked_right(kind, level, seed, language):
    work = opened(kind, level, seed)
    tables = [
        sympy.Matrix([[int(cell.replace("−", "-")) for cell in row] for row in part["cells"]])
        for part in shown(work, "givenMatrix")
    ]
    sentence = shown(work, "text", language=language)[0]["text"]
    places = listed(sentence)
    assert bool(places) == (kind in ("fit", "railway"))
    assert not places or not tables or places == tables
    answers = solved(*(places or tables), sentence=sentence)
    work = after(work, *(("check", [name, list(map(str, matrix))]) for name, matrix in answers.items()))
    assert {card["name"]: card["verdict"] for card in shown(work, "stepCard")} == dict.fromkeys(
        answers, "right"
    )


def test_the_key_answers_the_question_on_the_worksheet(kind, level):
    work = after(opened(kind, level, 1), ("sheet", 3))
    questions, keys = (
        shown(each, "code")[0]["text"].split(r"\item")[1:]
        for each in (work, after(work, ("shows_key", True)))
    )
    assert len(questions) == 3
    for question, key in zip(questions, keys, strict=True):
        results = [found[-1] for line in key.splitlines() if (found := matrices(line))]
        for name, answer in solved(*(listed(question) or matrices(question)), sentence=question).items():
            # One column's x̂ is written as a bare fraction, and is seen again in p = Ax̂.
            assert answer in (matrices(key) if (kind, name) == ("line", "x") else results), (name, key)
