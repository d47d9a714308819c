"""An exercise worked by keyboard, by touch and by dragging."""

import numpy as np
from playwright.sync_api import expect

from scripts.harness import value_of
from tests.browser.app import also_on_site


def step(app, name):
    return app.page.locator(f"[data-step={name}]")


def answer(app, name, values):
    step(app, name).locator("input").first.focus()
    for value in np.ravel(values):
        app.page.keyboard.press("ControlOrMeta+a")
        app.page.keyboard.type(f"{value:.6g}")
        app.page.keyboard.press("Enter")
    app.settle()
    return step(app, name).get_attribute("data-verdict")


@also_on_site
def test_a_slip_is_drawn_carried_kept_through_a_reload_and_mended(visit):
    app = visit("/practice?kind=fit&seed=5")
    page = app.page
    A, b = (np.array(value_of(page, f"[data-given={name}]")) for name in "Ab")
    x = np.linalg.lstsq(A, b)[0].round(9)
    assert page.url.endswith(("/practice?kind=fit&seed=5", "/practice/?kind=fit&seed=5"))
    assert not page.locator("[data-quantity], [data-readout], [data-handle]").count()
    assert [
        answer(app, *each)
        for each in (("AtA", A.T @ A), ("Atb", A.T @ b), ("x", x[::-1]), ("p", A @ x[::-1]))
    ] == ["right", "right", "wrong", "carried"]
    expect(step(app, "x")).to_contain_text("swapping slope and intercept")
    assert {"your Ax̂", "upright"} <= set(app.labels())
    assert "p" not in app.labels()
    step(app, "e").locator("input").first.fill("1/")
    page.reload()
    expect(step(app, "p")).to_have_attribute("data-verdict", "carried")
    expect(step(app, "e").locator("input").first).to_have_value("1/")
    step(app, "e").locator("[data-action=check]").click()
    expect(step(app, "e")).to_contain_text("What is entry 1?")
    assert step(app, "e").get_attribute("data-verdict") is None
    assert [answer(app, *each) for each in (("x", x), ("p", A @ x), ("e", b - A @ x))] == ["right"] * 3
    expect(page.locator(".sf-tally")).to_contain_text("Fit a line 1")
    app.click("Another exercise")
    expect(step(app, "x").locator("input").first).to_have_value("")
    expect(page.locator(".sf-tally")).to_contain_text("Fit a line 1")
    app.click("Clear my progress")
    assert page.evaluate("localStorage.getItem('spanfit solved')") is None
    app.visit_page("Onto a line")
    assert "seed" not in page.url


def test_a_phone_has_minus_and_slash_and_a_worksheet_prints_alone(visit):
    app = visit(
        "/practice?kind=line&seed=2&lang=zh",
        viewport={"width": 390, "height": 844},
        has_touch=True,
        is_mobile=True,
    )
    page, entry = app.page, step(app, "x").locator("input")
    entry.tap()
    for key in "−1/2":
        page.keyboard.type(key) if key.isdigit() else step(app, "x").get_by_role("button", name=key).tap()
    expect(entry).to_have_value("−1/2")
    step(app, "x").get_by_role("button", name="−").tap()
    expect(entry).to_have_value("1/2")
    page.keyboard.press("Enter")
    expect(step(app, "x")).to_have_attribute("data-verdict", "wrong")
    wrong, picture, following = (
        each.bounding_box()["y"] for each in (step(app, "x"), page.locator("[data-picture]"), step(app, "p"))
    )
    assert wrong < picture < following
    step(app, "p").locator("input").first.fill("7")
    app.click("重新开始")
    for name in "xp":
        expect(step(app, name).locator("input").first).to_have_value("")
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 390
    app.click("生成练习卷")
    expect(page.locator(".sf-paper .sf-math")).to_have_count(6)
    page.emulate_media(media="print")
    expect(page.locator(".sf-math:visible")).to_have_count(6)
    expect(page.locator("button:visible")).to_have_count(0)


def test_the_questions_are_answered_by_dragging(visit):
    app = visit("/practice?kind=drag&seed=0")
    moves = [
        lambda: ("a2", *(app.place("a1") - app.place("a2"))),
        lambda: ("b", 0, np.ptp(app.strokes("columns", "201,60,8", 3)[0][:, 1]) + 18),
        lambda: ("b", 0, -45),
        lambda: ("point-4", 0, 190),
    ]
    for move in moves:
        assert "✓" not in app.page.locator(".sf-hint").text_content()
        app.drag(*move())
        expect(app.page.locator(".sf-hint")).to_contain_text("✓ Yes")
        app.click("Another exercise")
        app.settle()
        app.page.locator("h1").scroll_into_view_if_needed()


def test_keys_alone_make_e_zero_and_keep_their_place_after_the_last_hint(visit):
    app = visit("/practice?kind=drag&seed=1")
    app.page.locator("[data-handle=b]").focus()
    for _ in range(40):
        if np.abs(value_of(app.page, "[data-quantity=e]")).max() > 1e-9:
            app.page.keyboard.press("ArrowDown")
    expect(app.page.locator(".sf-hint")).to_contain_text("✓")
    app.page.get_by_label("Kind").select_option(label="Onto a line")
    step(app, "AtA").get_by_role("button", name="Hint").focus()
    for _ in range(3):
        app.page.keyboard.press("Enter")
        app.settle()
    expect(step(app, "AtA").locator("[data-action=check]")).to_be_focused()


def test_copying_the_working_after_starting_again_does_not_count(visit):
    app = visit("/practice?kind=line&seed=1")
    page = app.page

    def solve():
        a, b = (np.ravel(value_of(page, f"[data-given={name}]")) for name in "Ab")
        x = a @ b / (a @ a)
        steps = {"AtA": a @ a, "Atb": a @ b, "x": x, "p": x * a, "e": b - x * a}
        assert [answer(app, *each) for each in steps.items()] == ["right"] * 5

    for label in ("Hint", "Hint", "Show this step worked"):
        step(app, "AtA").get_by_role("button", name=label).click()
        app.settle()
    app.click("Start again")
    expect(step(app, "AtA").locator(".sf-math")).to_have_count(0)
    solve()
    expect(page.get_by_text("adds nothing to your count")).to_be_visible()
    expect(page.locator(".sf-tally")).not_to_contain_text("Onto a line")
    app.click("Another exercise")
    app.settle()
    solve()
    expect(page.get_by_text("Solved, every step.")).to_be_visible()
    expect(page.locator(".sf-tally")).to_contain_text("Onto a line 1")
