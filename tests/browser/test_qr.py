"""Gram–Schmidt under the hand."""

import random

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import handle
from scripts.paint import SHAPES
from spanfit.core.state.table_work import TableWork
from tests.cases import EVERY, random_system, table

VERMILION = "201,60,8"


def check_factors(app):
    A, Q, R = map(app.quantity, "AQR")
    rank = np.linalg.matrix_rank(A)
    assert pytest.approx(np.eye(rank), abs=1e-12) == Q.T @ Q
    assert pytest.approx(A, abs=1e-12) == Q @ R
    assert not np.tril(R, -1).any()
    assert all(row[np.flatnonzero(row)[0]] > 0 for row in R)


def step(app, name="Next step"):
    app.page.locator(".sf-top").get_by_label(name).click()


def test_q_and_r_fill_in_and_follow_a_drag_at_every_step(bare):
    app = bare(EVERY["qr-three"])
    app.page.emulate_media(reduced_motion="reduce")
    expect(app.page.locator("[data-quantity=Q]")).to_contain_text("2/√5")
    step(app, "First step")
    blanks = []
    for name in ["a1", "a2", "a3", "b"] * 2:
        blanks.append(sum(app.page.locator(f"[data-quantity={of}]").inner_text().count("·") for of in "QR"))
        start = app.place(name)
        app.drag(name, 6, -8, release=False)
        assert app.place(name) == pytest.approx(start + np.array([6, -8]), abs=3)
        check_factors(app)
        app.page.mouse.up()
        step(app)
    assert blanks == [18, 12, 11, 9, 6, 4, 3, 0]
    assert "‖sum − p‖ = 0" not in app.readouts.inner_text().replace("0.", "")
    step(app)
    assert app.readouts.inner_text().split()[-1] == "0"
    assert app.quantity("qsum") == pytest.approx(app.quantity("p"))
    step(app)
    assert app.quantity("R") @ app.quantity("x") == pytest.approx(app.quantity("Qtb"))


def test_the_rest_glides_to_the_origin_and_back_even_after_a_stall(bare):
    app = bare(EVERY["qr-plain"])
    script = """async ([by, colour]) => {
        const tails = [];
        stage.store.turn(by);
        await new Promise(requestAnimationFrame);
        for (const until = performance.now() + 800; performance.now() < until; );
        do {
            await new Promise(requestAnimationFrame);
            const shaft = shapesOf("columns").find(it => it.kind === "line" && it.colour === colour && it.width === 3);
            if (shaft) tails.push(shaft.points[0]);
        } while (stage.store.position !== null);
        return tails;
    }"""
    app.page.evaluate(f"() => {{ window.shapesOf = {SHAPES}; }}")
    app.page.evaluate(script, [-2, VERMILION])
    forth, back = (np.array(app.page.evaluate(script, [by, VERMILION])) for by in (1, -1))
    assert np.linalg.norm(forth[-1] - back[-1]) > 60
    for path in (forth, back):
        assert len(np.unique(path, axis=0)) > 2
        assert (np.diff(np.linalg.norm(path - path[-1], axis=1)) <= 0.1).all()


@pytest.mark.parametrize("seed", range(12))
def test_any_matrix_is_drawn_at_every_step(bare, seed):
    rows, b = random_system(random.Random(seed), 12, 6)
    app = bare(
        TableWork("qr", tuple(tuple(map(str, (*row, entry))) for row, entry in zip(rows, b, strict=True))),
        opened=("derivation",),
    )
    if np.any(rows):
        check_factors(app)
    hints = app.page.evaluate("""() => stage.store.scene.steps.flatMap(({ number }, i) => {
        stage.store.set({ idea: String(number), complement: i % 2 > 0 });
        return document.querySelector(".sf-stage").innerText;
    })""")
    assert not [text for text in hints if "NaN" in text or "undefined" in text or "{" in text]


@pytest.mark.parametrize("rows", ["0 0 3; 0 0 0; 0 0 1", "0 0 0; 0 0 0; 0 0 0", "0 0 0 0 1;" * 5])
def test_a_zero_matrix_is_drawn_and_explained_at_every_step(bare, rows):
    app = bare(TableWork("qr", table(rows)))
    expect(app.note).to_contain_text("Every column is 0")
    assert "a₁ = 0" in app.labels()
    assert app.is_on_its_dot("b")
    app.page.evaluate("""async () => {
        for (const [i, { number }] of stage.store.scene.steps.entries()) {
            stage.store.set({ idea: String(number), complement: i % 2 > 0 });
            await new Promise(requestAnimationFrame);
        }
    }""")
    expect(app.page.locator(".sf-hint")).to_contain_text("R has no rows")
    assert not app.faults()


def test_the_complement_stands_on_the_origin_with_e_on_it(bare):
    app = bare(EVERY["plane-plain"])
    app.click("Complement")
    (line,), arrows = app.strokes("columns", VERMILION, 7), app.strokes("columns", VERMILION, 3)
    along = (line[1] - line[0]) / np.linalg.norm(line[1] - line[0])
    offsets = [abs(np.linalg.det([along, point - line[0]])) for arrow in arrows for point in arrow]
    assert sorted(offset < 1 for offset in offsets) == [False, False, True, True]
    assert "N(Aᵀ)" in app.labels()


def test_the_working_follows_a_drag_and_the_step_outlives_a_reload(visit):
    app = visit("/qr")
    step(app, "Previous step")
    app.click("Derivation", "tab")
    R = app.page.locator('[data-slot="R"]').first
    expect(R).to_contain_text("√2")
    app.page.locator(handle("a1")).scroll_into_view_if_needed()
    app.drag("a1", 15, 5, release=False)
    assert float(R.locator("mn").first.text_content()) == pytest.approx(
        np.linalg.norm(app.value("a1")), rel=1e-4
    )
    app.page.mouse.up()
    app.settle()
    app.page.reload()
    expect(app.drawn().page.locator(".sf-hint")).to_contain_text("Keep only the rest")
