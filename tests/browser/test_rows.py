"""A row keeps its identity while the user runs ahead of Python."""

import pytest
from playwright.sync_api import expect

from tests.cases import fit
from tests.released.test_session_storage import STORED

YEARS = fit("2019 1; 2020 3; 2021 2; 2022 5; 2023 4")
# Between `hold` and `release`, Python hears nothing.
GATE = """{
  const send = WebSocket.prototype.send;
  let held = null;
  WebSocket.prototype.send = function (data) { held ? held.push(send.bind(this, data.slice())) : send.call(this, data); };
  window.hold = () => { held = []; };
  window.release = () => { for (const go of held) go(); held = null; };
}"""


@pytest.fixture
def app(visit):
    return visit(YEARS, prepare=lambda page: page.add_init_script(GATE))


def rows(app):
    script = (
        "lines => lines.map(line => [...line.querySelectorAll('input')].map(cell => cell.value).join(' '))"
    )
    return app.page.locator(".sf-table tbody tr").evaluate_all(script)


def keep_typing(app, text):
    for key in text:
        app.page.keyboard.press("Tab" if key == "\t" else key)


def type_keys(app, label, text):
    app.page.get_by_label(label).click()
    keep_typing(app, text)


def hold(app):
    app.settle()
    app.page.evaluate("hold()")


def release(app):
    app.page.evaluate("release()")
    app.settle()


def switch_weights(app):
    app.open_menu("Options")
    app.page.get_by_role("checkbox", name="A weight for each point").click()
    app.page.keyboard.press("Escape")
    app.settle()


def test_edits_behind_a_waiting_undo_reach_their_own_row_or_none(app):
    app.click("Remove row 1")
    hold(app)
    app.open_menu("Share")  # A request that Undo must wait for.
    app.page.keyboard.press("Escape")
    app.click("Undo")
    app.page.evaluate("scrollTo(0, 0)")
    app.drag("point-1", 0, -40)
    dragged = rows(app)[1]
    type_keys(app, "Row 3, y", "7")  # Still being typed when the first row comes back.
    release(app)
    keep_typing(app, "7\n")
    assert dragged != "2021 2"
    assert rows(app) == ["2019 1", "2020 3", dragged, "2022 77", "2023 4"]

    type_keys(app, "New row, t", "2024\t6\n")
    hold(app)
    app.click("Undo")
    type_keys(app, "Row 6, y", "9\n")
    release(app)
    expect(app.refusal).to_contain_text("its row is no longer in the table")
    assert rows(app) == ["2019 1", "2020 3", dragged, "2022 77", "2023 4"]


def test_a_point_keeps_its_weight(app):
    switch_weights(app)
    type_keys(app, "Row 3, w", "5\n")
    switch_weights(app)
    app.click("Remove row 1")
    type_keys(app, "New row, t", "2024\t6\n2025\t7\n")
    switch_weights(app)
    weighted = ["2020 3 1", "2021 2 5", "2022 5 1", "2023 4 1", "2024 6 1", "2025 7 1"]
    assert rows(app) == weighted

    app.page.locator('[data-handle="point-1"]').press("Space")
    type_keys(app, "Row 2, y", "8\n")
    app.settle()
    assert rows(app)[1] == "2021 8 0"
    app.page.locator('[data-handle="point-1"]').press("Space")
    assert rows(app)[1] == "2021 8 5"


def test_new_rows_typed_ahead_of_the_replies_are_whole(app):
    hold(app)
    type_keys(app, "New row, t", "pi\t1/3\t9\t9\tsqrt(2)\tpi\t4")
    release(app)
    keep_typing(app, "\t5\t")
    app.settle()
    assert rows(app)[5:] == ["pi 1/3", "9 9", "sqrt(2) pi", "4 5"]

    keep_typing(app, "log(0)\t1/3\t")
    expect(app.refusal).to_contain_text("log(0)")
    expect(app.page.get_by_label("New row, t")).to_have_value("log(0)")
    keep_typing(app, "8\t8\t")
    app.settle()
    assert rows(app)[9:] == ["8 8"]


def test_edits_that_waited_in_a_tab_of_the_last_release_are_applied(visit, server):
    def as_it_was_left(page):
        page.goto(f"{server.url}/_stcore/health")
        page.evaluate("entry => sessionStorage.setItem(...entry)", [f"spanfit {server.url}/", STORED])

    app = visit("/distance", prepare=as_it_was_left)
    app.visit_page("Fit a line")
    switch_weights(app)
    assert rows(app) == ["2020 8 1", "2021 2 5", "2022 9 1", "2023 4 1", "2024 6 1"]
    for _ in range(6):
        app.click("Undo")
        app.settle()
    assert rows(app) == ["2019 1 1", "2020 3 1", "2021 2 5", "2022 5 1", "2023 4 1"]
