"""The points, the equations and the vectors are the same numbers, and each lights the others."""

import json
from fractions import Fraction
from typing import get_args

import numpy as np
import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from scripts.harness import handle
from spanfit.core.derivation.blocks import Ratio, Written
from spanfit.core.derivation.gram_schmidt import GramSchmidt
from spanfit.core.derivation.penalised import penalised_working
from spanfit.core.derivation.slots import BlockName
from spanfit.core.derivation.steps import Derivation
from spanfit.core.derivation.svd import SvdWorking
from spanfit.core.model.cells import formula_values
from spanfit.core.state.penalty_rules import penalty_chosen
from spanfit.core.text.words import Words
from tests.cases import DERIVED, EVERY, ask, problem_of

BLUE, GREEN, VERMILION, PURPLE = "11,99,197", "8,122,75", "201,60,8", "122,69,194"


def lit(app, how="lit"):
    return [text.strip() for text in app.page.locator(f".sf-blocks span[data-{how}]").all_text_contents()]


@pytest.mark.parametrize(
    ("name", "dragged"),
    [
        ("fit-plain", "point-1"),
        ("fit-many", "b"),
        ("plane-five", "a2"),
        ("line-plain", "a"),
        ("classify-four", "point-0"),
        ("data-flats", None),
        ("stability-plain", None),
    ],
)
def test_the_blocks_hold_every_row_of_the_least_squares_answer_during_a_drag(bare, name, dragged):
    app = bare(EVERY[name])
    before = [app.quantity(block).tolist() for block in "Ab"]
    if dragged:
        app.drag(dragged, 22, -17, release=False)
    A, b, x, p, e = map(app.quantity, "Abxpe")
    app.page.mouse.up()
    assert ([A.tolist(), b.tolist()] != before) == bool(dragged)
    assert len(b) == (100 if name == "data-flats" else len(EVERY[name].rows))
    assert x == pytest.approx(np.linalg.lstsq(A, b)[0], rel=1e-7)
    assert (p, e) == (pytest.approx(A @ x), pytest.approx(b - A @ x, abs=1e-8))
    expect(app.page.locator("[data-kind=check]")).to_contain_text("ᵀe = ")


def test_a_point_lights_its_row_by_pointer_or_focus_and_a_long_table_shows_that_row(bare):
    app = bare(EVERY["fit-plain"])
    app.page.locator(handle("point-1")).hover()
    assert lit(app, "pointed") == ["1", "1", "3", "6", "3"]
    app = bare(EVERY["fit-many"])
    app.page.locator(handle("point-120")).focus()
    assert lit(app, "pointed")[:3] == ["121", "1", "2"]


def test_a_row_lights_its_point_on_a_page_with_nothing_to_drag(bare):
    app = bare(EVERY["data-throw"])
    app.page.locator("[data-quantity=b] [data-row='2']").hover()
    ((ring,),) = app.painted("points", "ring")
    box = app.page.locator("[data-picture=points] .sf-surface").bounding_box()
    app.page.mouse.move(0, 0)
    app.page.mouse.move(box["x"] + ring[0], box["y"] + ring[1])
    assert lit(app, "pointed")[:4] == ["4", "1", "0.2", "0.04"]


@pytest.mark.parametrize(
    ("vector", "colour", "entries", "axis"),
    [
        ("b", BLUE, [0, 6, 2], 1),
        ("p", GREEN, [1, 3, 4], 1),
        ("e", VERMILION, [-1, 3, -2], 1),
        ("column1", PURPLE, [-1, 1, 2], 0),
    ],
)
def test_a_column_lights_its_arrow_and_its_meaning_and_the_arrow_lights_them_back(
    bare, vector, colour, entries, axis
):
    app = bare(EVERY["fit-plain"])
    app.page.locator(f".sf-blocks i[data-vector={vector}]").hover()
    (arrow,) = app.strokes("columns", colour, 12)
    box = app.page.locator("[data-picture=columns] .sf-surface").bounding_box()
    app.page.mouse.move(0, 0)
    assert not lit(app)
    app.page.mouse.move(*(0.25 * arrow[0] + 0.75 * arrow[1] + [box["x"], box["y"]]))
    assert lit(app) == [str(entry).replace("-", "−") for entry in entries]
    scale = (app.place("point-2") - app.place("point-0"))[axis] / (3, 2)[axis]
    assert [
        np.diff(bar, axis=0)[0, axis] / scale for bar in app.strokes("points", colour, 9)
    ] == pytest.approx(entries, abs=0.02)


def test_keys_and_a_finger_light_the_equations(visit):
    app = visit(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    app.click("Equations")
    app.page.touchscreen.tap(*app.place("point-2"))
    assert lit(app, "pointed") == ["1", "2", "4", "2", "−2"]
    equations = app.page.get_by_role("group", name="Equations")
    for key in ("ArrowRight", "ArrowRight"):
        equations.press(key)
    assert lit(app) == ["−1", "1", "2"]
    equations.press("ArrowDown")
    assert "e₁ = −1" in app.labels()


def test_dragging_b_on_a_phone_leaves_short_decimals_that_are_seen_whole(visit):
    app = visit(EVERY["fit-stations"], viewport={"width": 390, "height": 844})
    app.page.locator(handle("b")).scroll_into_view_if_needed()
    app.drag("b", -15, 25)
    cells = app.page.locator(".sf-table tbody input")
    assert all(len(cell.input_value()) <= 5 and "/" not in cell.input_value() for cell in cells.all())
    cells.first.fill("809/380")
    cells.first.press("Enter")
    assert all(cells.evaluate_all("all => all.map(input => input.scrollWidth <= input.clientWidth)"))


SVD_EQUATIONS = ("Vt", "Sigma_inverse", "sigma", "Utb")
WORKED = DERIVED | {name: work for name, work in EVERY.items() if work.page in ("qr", "svd", "ridge")}


def working_of(work):
    problem = problem_of(work)
    if work.page == "ridge":
        return penalised_working(problem, penalty_chosen(work.options), Words())
    return {"qr": GramSchmidt, "svd": SvdWorking}.get(work.page, Derivation).of(problem, Words())


def test_every_slot_of_the_working_previews_what_python_writes_in_it(run):
    names = set()
    for name, work in WORKED.items():
        if len(work.rows) > 7 or work.options.degree > 1 or name == "extreme":
            continue
        pieces = [
            piece
            for passage in working_of(work).passages()
            for formula in passage.formulas
            for piece in formula
        ]
        pieces += [part for piece in pieces if isinstance(piece, Ratio) for part in (piece.top, piece.bottom)]
        blocks = [piece.block for piece in pieces if isinstance(piece, Written)]
        script = """async ([rows, problem, constants, slots]) => {
            const solution = (await import('/web/maths/problem.js')).solve(rows, JSON.parse(problem), {constants});
            return slots.map((slot) => m.BLOCKS[slot.name].numbers(solution, slot)).map(({height, width, at}) =>
                Array.from({length: height}, (_, i) => Array.from({length: width}, (_, j) => at(i, j))));
        }"""
        (previews,) = run(
            "/web/maths/slots.js",
            script,
            [
                [
                    work.rows,
                    json.dumps(ask(work)["scene"]["problems"]["main"]),
                    formula_values(sum(work.rows, ())),
                    to_builtins([block.slot for block in blocks]),
                ]
            ],
        )
        for block, preview in zip(blocks, previews, strict=True):
            exact = np.array(block.entries, dtype=Fraction).astype(float)
            exact /= np.sqrt(np.array(block.squares or 1, float))
            if block.slot.name == "complement":
                # Python scales each vector to whole numbers.
                exact /= [column[np.flatnonzero(column)[-1]] for column in exact.T]
            assert np.array(preview) == pytest.approx(exact, rel=1e-6, abs=1e-10), (name, block.slot)
            names.add(block.slot.name)
    only_in_equations = {"unknown", "guess", "Ax", "miss", "p1", "e1", "gain", "pieces", "qpieces"}
    only_in_equations |= set(SVD_EQUATIONS)
    assert names == set(get_args(BlockName)) - only_in_equations


def test_the_blocks_of_the_svds_equations_make_the_shortest_solution(run):
    script = """async ([rows, problem, names]) => {
        const solution = (await import('/web/maths/problem.js')).solve(rows, JSON.parse(problem));
        return names.map((name) => m.BLOCKS[name].numbers(solution, {}).columns());
    }"""
    for work in (EVERY["svd-tall"], EVERY["svd-wide"], EVERY["svd-lined_up"]):
        problem = json.dumps(ask(work)["scene"]["problems"]["main"])
        (blocks,) = run("/web/maths/slots.js", script, [[work.rows, problem, SVD_EQUATIONS]])
        Vt, Sigma_inverse, sigma, Utb = (np.transpose(columns) for columns in blocks)
        A, b = np.hsplit(np.array(work.rows, dtype=float), [-1])
        assert sigma.ravel() == pytest.approx(np.linalg.svd(A)[1][: np.linalg.matrix_rank(A)])
        assert Vt.T @ Sigma_inverse @ Utb == pytest.approx(np.linalg.pinv(A) @ b)
