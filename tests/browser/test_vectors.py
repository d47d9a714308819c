import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.app import also_on_site
from tests.cases import EVERY


def solved(app, columns=("a1", "a2")):
    A, b = np.column_stack([app.value(name) for name in columns]), np.array(app.value("b"))
    x = np.linalg.lstsq(A, b)[0]
    assert app.coefficients() == pytest.approx(x, rel=1e-8, abs=1e-10)
    return x, A @ x, b - A @ x


@pytest.mark.parametrize(
    ("example", "columns"),
    [
        ("line-plain", ["a"]),
        ("line-space", ["a"]),
        ("plane-plain", ["a1", "a2"]),
        ("plane-five", ["a1", "a2"]),
    ],
)
def test_every_vector_follows_the_hand_and_stays_where_it_is_put(visit, example, columns):
    app = visit(EVERY[example])
    for name in [*columns, "b"]:
        start = app.place(name)
        app.drag(name, 25, -18, release=False)
        solved(app, columns)
        app.page.mouse.up()
        app.settle()
        solved(app, columns)
        assert app.place(name) - start == pytest.approx([25, -18], abs=3)


@pytest.mark.parametrize("example", ["plane-plain", "plane-five"])
def test_held_drags_leave_p_or_e_exactly_where_it_was(visit, example):
    app = visit(EVERY[example])
    _, p, e = solved(app)
    app.click("Along the normal")
    app.drag("b", 20, 35)
    x, new_p, new_e = solved(app)
    assert new_p == pytest.approx(p, abs=1e-12)
    assert not np.allclose(new_e, e)
    app.click("Along the plane")
    app.drag("a2", 30, -12)
    new_x, new_p, _ = solved(app)
    assert new_p == pytest.approx(p, abs=1e-12)
    assert not np.allclose(new_x, x)
    app.drag("b", -30, 10)
    _, new_p, e = solved(app)
    assert e == pytest.approx(new_e, abs=1e-12)
    assert not np.allclose(new_p, p)


def test_a2_can_be_lined_up_with_a1_and_pulled_off_again(visit):
    app = visit("/plane")
    _, p, _ = solved(app)
    app.click("Along the plane")
    app.drag("a2", *(app.place("a1") - app.place("a2") + [1, 0]))
    app.settle()
    expect(app.note).to_contain_text("p is still unique, but x̂ is not")
    solved(app)
    app.drag("a2", 0, -50)
    expect(app.note).not_to_contain_text("unique")
    assert solved(app)[1] == pytest.approx(p, abs=1e-9)


def test_a2_snaps_when_it_looks_lined_up_in_a_free_drag_and_a_key_takes_it_off(bare):
    app = bare(EVERY["plane-plain"])
    app.drag("a2", *(app.place("a1") - app.place("a2") + [2, 2]))
    assert np.cross(app.value("a1"), app.value("a2")) == pytest.approx([0, 0, 0], abs=1e-12)
    expect(app.note).to_contain_text("lines up")
    app.page.keyboard.press("ArrowUp")
    expect(app.note).not_to_contain_text("lines up")


def test_p_stays_put_when_the_note_says_so_after_columns_lined_up(visit):
    app = visit("/plane")
    app.example("Columns lined up")
    app.click("Along the plane")
    p = app.quantity("p")
    app.drag("a2", -20, -40, release=False)
    expect(app.note).to_contain_text("p stays put")
    assert app.quantity("p") == pytest.approx(p, abs=1e-9)


def test_typed_matrices(visit):
    app = visit("/plane")
    page = app.page
    page.get_by_label("A", exact=True).fill("[1 0 1; 1 1; 1 2 4]")
    page.get_by_label("b", exact=True).fill("６，０，０，−1/2")
    app.click("Project")
    expect(page.get_by_role("alert").filter(has_text="Row 2 of A")).to_be_visible()
    assert app.value("b") == [5, 2, 6]
    A = [[1, 0, 1], [1, 1, 1], [1, 2, 4], [1, 3, 9]]
    page.get_by_label("A", exact=True).fill(str(A))
    app.click("Project")
    expect(page.locator(".sf-caption:visible")).to_contain_text("slice")
    assert app.coefficients() == pytest.approx(np.linalg.lstsq(A, [6, 0, 0, -0.5])[0])


def test_work_survives_a_visit_and_a_fit_opens_as_vectors(visit):
    app = visit()
    app.drag("point-1", 15, 25)
    points = app.points()
    app.visit_page("Onto a line")
    app.visit_page("Fit a line")
    assert (app.points() == points).all()
    app.click("Open these columns as vectors")
    app.page.wait_for_selector("[data-handle=a2]")
    assert [app.value(name) for name in ("a1", "a2", "b")] == [[1, 1, 1], *points.T.tolist()]


@also_on_site
def test_the_derivation_follows_the_letters_and_a_drag(visit):
    app = visit(EVERY["fit-stations"])
    page, working = app.page, app.page.locator("[aria-label=Derivation]")
    app.click("Derivation", "tab")
    expect(working).to_contain_text("489380")
    app.open_menu("Options")
    page.get_by_text("Regression letters").click()
    expect(working).to_contain_text("XᵀX is the Gram matrix")
    page.keyboard.press("Escape")
    assert {"y", "ŷ", "span(x₀, x₁)"} <= set(app.labels())
    assert not {"b", "p", "span(a₁, a₂)"} & set(app.labels())
    page.locator(".sf-stage").scroll_into_view_if_needed()
    app.drag("point-0", 0, -25, release=False)
    slot = page.locator("[data-slot=x]").first
    assert [float(text) for text in slot.locator("mn").all_text_contents()] == pytest.approx(
        app.fitted_by_numpy(), rel=1e-4
    )
    page.mouse.up()
    expect(slot.locator("mfrac").first).to_be_attached()
    expect(working).not_to_contain_text("489380")
