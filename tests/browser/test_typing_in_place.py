"""The table's cells, typed where they stand in the equations."""

from playwright.sync_api import expect

from tests.cases import EVERY, fit


def cell(app, name):
    return app.page.get_by_role("textbox", name=name, exact=True)


def press(app, text):
    for key in text:
        app.page.keyboard.press("Tab" if key == "\t" else key)


def rows(app):
    return app.page.evaluate("stage.store.rows.map(cells => cells.join(' '))")


def test_points_are_typed_added_refused_and_undone_with_no_scrolling(visit):
    app = visit()
    page = app.page
    cell(app, "t, entry 1").click()
    # On the way the points lie on one line, which changes the signs between the blocks.
    press(app, "0\t4\t1\t3\t2\t1/3\t3\tsqrt(4)\tpi\t5\n")
    app.settle()
    expect(page.get_by_label("Row 5, t")).to_have_value("pi")
    assert app.points()[:4].tolist() == [[0, 4], [1, 3], [2, 1 / 3], [3, 2]]
    expect(cell(app, "t, new entry")).to_be_focused()
    assert page.evaluate("[...document.querySelectorAll('*')].every(node => !node.scrollTop)")

    cell(app, "y = b, entry 1").click()
    press(app, "abc\n7\n")
    complaint = page.locator(".sf-equations [role=alert]")
    expect(complaint).to_contain_text("Row 1, column y = b: “abc” is not a number")
    assert app.quantity("b")[:2].tolist() == [4, 7]
    cell(app, "y = b, entry 1").press("Escape")
    expect(complaint).to_be_hidden()
    page.keyboard.press("ControlOrMeta+z")
    expect(cell(app, "y = b, entry 2")).to_have_value("3")


def test_a_number_that_is_not_a_cell_cannot_be_typed_and_the_cell_stands_beside_it(bare):
    app = bare(fit("1 2; 2 3; 3 9", terms="1, t^2", target_formula="log(y)"))
    assert not app.page.locator("[data-quantity] input").count()
    cell(app, "t, entry 3").click()
    press(app, "4\t8\t5\t20\n")
    assert rows(app) == ["1 2", "2 3", "4 8", "5 20"]
    assert app.quantity("A")[:, 1].tolist() == [1, 4, 16, 25]


def test_a_and_b_are_typed_along_their_rows_and_tab_leaves_at_both_ends(bare):
    app = bare(EVERY["plane-plain"])
    equations = app.page.get_by_role("group", name="Equations")
    equations.focus()
    press(app, "\t1\t2\t3\t4\t5\t6\t7\t8\t0\t1\t1\t1\t\t\t\t")
    assert rows(app) == ["1 2 3", "4 5 6", "7 8 0", "1 1 1"]
    assert not equations.evaluate("node => node.contains(document.activeElement)")
    cell(app, "a₁, entry 2").focus()
    app.page.keyboard.press("Shift+Tab")
    expect(cell(app, "b, entry 1")).to_be_focused()
    cell(app, "a₁, entry 1").press("Shift+Tab")
    expect(equations).to_be_focused()


def test_enter_goes_on_through_rows_that_were_left_out_while_the_pointer_is_elsewhere(bare):
    app = bare(EVERY["fit-many"])
    cell(app, "y = b, entry 1").click()
    press(app, "".join(f"{i}\n" for i in range(14)) + "1")
    app.page.locator("[data-handle=point-199]").hover(force=True)
    press(app, "4\n")
    assert app.quantity("b")[:15].tolist() == list(range(15))


def test_labels_are_not_typed_and_paper_has_plain_numbers(bare):
    app = bare(EVERY["classify-four"])
    assert not app.page.locator("[data-quantity=b] input").count()
    fields = app.page.locator(".sf-equations input:visible")
    assert fields.count() == 10
    app.page.emulate_media(media="print")
    assert not fields.count()
