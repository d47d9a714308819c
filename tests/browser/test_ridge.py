"""The slider for λ, under a hand and under the keys."""

import numpy as np
from playwright.sync_api import expect

from scripts.harness import centre_of


def test_the_fit_follows_the_slider_and_a_drag_as_numpy_says(visit):
    app = visit("/ridge")
    page, typed = app.page, app.page.get_by_role("textbox", name="λ")

    def check():
        t, b = app.points().T
        A = np.column_stack([np.ones(3), t])
        x = np.linalg.solve(A.T @ A + float(typed.input_value()) * np.eye(2), A.T @ b)
        assert np.allclose(app.coefficients(), x)
        assert np.allclose(app.quantity("A"), A)
        assert np.allclose(app.quantity("e"), b - A @ x)

    x, y = centre_of(page, ".sf-strength > input")
    sent = len(app.sent)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y, steps=4)
    assert float(typed.input_value()) > 2
    assert len(app.sent) == sent
    check()
    page.mouse.up()
    app.settle()
    check()

    app.click("Undo")
    expect(typed).to_have_value("1")
    app.settle()
    app.drag("b", 20, -30, release=False)
    assert not np.allclose(app.points()[:, 1], [6, 0, 0])
    check()
    page.mouse.up()

    page.get_by_role("slider").press("Home")
    app.settle()
    expect(typed).to_have_value("0")
    expect(app.note).to_contain_text("plain least squares")
    check()
