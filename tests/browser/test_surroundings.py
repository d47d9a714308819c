"""What a classroom brings: an input method, a clicker, a spreadsheet's clipboard and plain http://."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.app import also_on_site
from tests.browser.conftest import LAPTOP
from tests.cases import fit

POINTS = "0 6; 1 0; 2 0"
# Each program's text/html around the rows, and the end of its lines and of its text/plain.
SPREADSHEETS = {
    "Excel": (
        "<html xmlns:x='urn:schemas-microsoft-com:office:excel'><table><!--StartFragment-->{}</table>",
        "\r\n",
        "\r\n",
    ),
    "LibreOffice": (
        "<meta name='generator' content='LibreOffice'><table cellspacing='0'>{}</table>",
        "\n",
        "\n",
    ),
    "Google Sheets": ("<google-sheets-html-origin><table><tbody>{}</tbody></table>", "\r\n", ""),
}
COPY = """kinds => navigator.clipboard.write([new ClipboardItem(
  Object.fromEntries(Object.entries(kinds).map(([type, text]) => [type, new Blob([text], { type })])))])"""


def compose(page, text, key, is_key_late=False):
    """Letters in an input method, then the Enter that keeps them or the Escape that drops them.

    Safari ends the composition before it sends that key, which then has only its code, 229, to tell it by.
    """
    session = page.context.new_cdp_session(page)
    stroke = {"key": key, "code": key, "windowsVirtualKeyCode": 229}
    down = ("Input.dispatchKeyEvent", {"type": "rawKeyDown", **stroke})
    end = ("Input.insertText", {"text": text if key == "Enter" else ""})
    session.send(
        "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
    )
    for command in (end, down) if is_key_late else (down, end):
        session.send(*command)
    session.send("Input.dispatchKeyEvent", {"type": "keyUp", **stroke})
    session.detach()


def type_through_an_input_method(app, field, start, letters):
    """Neither of its keys may leave the field or drop what was typed before."""
    for is_key_late in (False, True):
        field.fill(start)
        compose(app.page, "ni", "Escape", is_key_late)
        assert field.input_value() == start
        compose(app.page, letters, "Enter", is_key_late)
        app.settle()
        assert field.input_value() == start + letters
        assert field.evaluate("node => node === document.activeElement")


def test_an_input_methods_keys_send_no_half_typed_cell_or_terms(visit):
    app = visit(fit(POINTS))
    type_through_an_input_method(app, app.page.get_by_label("Row 2, t", exact=True), "2*", "pi")
    assert app.points()[1, 0] == 1
    app.page.keyboard.type("/4")
    app.page.keyboard.press("Enter")
    app.settle()
    assert app.points()[1, 0] == pytest.approx(1.5708, abs=1e-4)
    type_through_an_input_method(app, app.page.get_by_role("textbox", name="Terms"), "1, t, ", "sin")
    assert (len(app.coefficients()), app.refusal.text_content()) == (2, "")
    app.page.keyboard.type("(t)")
    app.page.keyboard.press("Enter")
    app.settle()
    assert len(app.coefficients()) == 3


def test_an_input_methods_enter_does_not_hand_in_an_answer(visit):
    app = visit("/practice?kind=fit&seed=5")
    step = app.page.locator("[data-step=Atb]")
    step.locator("input").first.fill("100")
    type_through_an_input_method(app, step.locator("input").last, "1", "00")
    assert step.get_attribute("data-verdict") is None
    app.page.keyboard.press("Enter")
    expect(step).to_have_attribute("data-verdict", "wrong")


def present_from_a_clicker(app):
    page, count = app.page, app.page.locator("[data-presenting] .sf-presenter .sf-controls span")
    # A headless browser does not reload on F5, so ask whether the page has let it.
    page.evaluate("addEventListener('keydown', event => { window.isLetThrough = !event.defaultPrevented })")
    page.keyboard.press("F5")
    assert page.evaluate("isLetThrough")
    for key in ("p", *["PageDown"] * 4):
        page.keyboard.press(key)
    place, points = count.text_content(), app.points().tolist()
    assert not place.startswith("1 /")
    for key in ("b", ".", ".", "PageDown", "F5", "Shift+F5"):
        was_blank = page.locator(".sf-blank:visible").count()
        page.keyboard.press(key)
        assert page.locator(".sf-blank:visible").count() == (key in "b." and not was_blank)
        assert (count.text_content(), app.points().tolist()) == (place, points)
        assert "F5" not in key or not page.evaluate("isLetThrough")
    for key in ("PageUp", "PageUp"):
        page.keyboard.press(key)
    assert count.text_content() != place
    page.keyboard.press("Escape")
    expect(count).to_have_count(0)


def test_no_button_of_a_clicker_loses_the_place_on_a_page_or_in_a_lesson(visit):
    app = visit()
    present_from_a_clicker(app)
    app.click("Course", "link")
    app.page.wait_for_selector("[data-slide]")
    present_from_a_clicker(app.drawn())


@also_on_site
def test_cells_copied_from_a_spreadsheet_land_as_cells(visit):
    app = visit(fit(POINTS))
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def paste(program, label, rows):
        around, between, last = SPREADSHEETS[program]
        html = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
        lines = ("\t".join(f'"{cell}"' if "\n" in cell else cell for cell in row) for row in rows)
        app.page.get_by_label(label, exact=True).click()
        app.page.evaluate(COPY, {"text/html": around.format(html), "text/plain": between.join(lines) + last})
        app.page.keyboard.press("ControlOrMeta+a")
        app.page.keyboard.press("ControlOrMeta+v")
        app.page.keyboard.press("Tab")
        app.settle()
        return app.points().tolist()

    for y, program in enumerate(SPREADSHEETS):
        table = [["time\n(s)", "height, m"], ["0", str(y)], ["1", "2.5"], ["2", "-3"]]
        assert paste(program, "Row 1, t", table) == [[0, y], [1, 2.5], [2, -3]], program
        # Only the HTML tells that these are one column with decimal commas, and not two.
        assert paste(program, "Row 2, t", [["1,5"], ["2,25"]]) == [[0, y], [1.5, 2.5], [2.25, -3]], program
        assert paste(program, "Row 3, t", [["7"]])[2] == [7, -3], program


def test_a_class_on_plain_http_drags_and_copies_the_link(visit, server):
    laptop = SimpleNamespace(url=server.url.replace("127.0.0.1", LAPTOP))
    app = visit(fit(POINTS), on=laptop)
    page, first = app.page, app.page.url
    assert not page.evaluate("isSecureContext")
    app.drag("point-1", 0, -40)
    app.settle()
    assert app.value("point-1") != [1, 0]
    app.open_menu("Share")
    page.locator(".sf-menu:popover-open .sf-code button").click()
    page.keyboard.press("Escape")
    terms = page.get_by_role("textbox", name="Terms")
    terms.clear()
    terms.press("ControlOrMeta+v")
    assert terms.input_value() == page.url != first
    assert page.url.startswith(f"{laptop.url}/?scene=")
