"""Storage fills up, a message is too large, a download fails or an edit is refused, and no work is lost."""

import json
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, SLOW_NETWORK
from spanfit.cli import main
from spanfit.core.state.lesson_work import MAX_CAPTION
from spanfit.core.state.saved import to_file
from tests.browser.test_keeping import set_degree, type_in
from tests.browser.test_lessons import add, to_lessons
from tests.cases import EVERY

# Laying out megabytes in a text box is slow, and is not what is tested.
FILL_UNSEEN = """(box, [line, count]) => {
  box.style.display = "none";
  box.value = line.repeat(count);
  box.dispatchEvent(new Event("change"));
}"""
PASTE = """(cell, [line, count]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", line.repeat(count));
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
REFUSE_HISTORY = """{
  window.isRefusing = true;
  for (const name of ["pushState", "replaceState"]) {
    const write = History.prototype[name];
    History.prototype[name] = function (state, ...rest) {
      if (window.isRefusing && state?.spanfit) throw new DOMException("Too many writes", "SecurityError");
      write.call(this, state, ...rest);
    };
  }
}"""


def test_a_paste_that_storage_cannot_hold_costs_no_other_work(visit):
    app = visit()
    add(app, "My slide")
    app.visit_page("Your data")
    app.open_menu("Open a table")
    app.page.get_by_label("Or paste a table").evaluate(FILL_UNSEEN, ["1234,5678\n", 570_000])
    expect(app.page.locator(".sf-messages")).to_contain_text("storage is full")
    app.page.reload()
    to_lessons(app.drawn())
    expect(app.page.get_by_label("Slide 1: text")).to_have_value("My slide")


def test_a_paste_too_large_to_send_is_refused_and_the_next_edit_counts(visit):
    app = visit()
    app.page.get_by_label("Row 1, t").evaluate(PASTE, ["1234,5678\n", 2_700_000])
    expect(app.refusal).to_contain_text("too large to send")
    type_in(app, "Row 1, y", "5")
    expect(app.refusal).to_be_empty()
    app.page.reload()
    assert app.drawn().value("b") == [5, 6, 2]


def test_a_failed_download_of_the_code_is_not_remembered(visit, server):
    """Playwright's own routes switch the browser's cache off, so a real server stands in front of the app."""
    is_down = True

    class Front(BaseHTTPRequestHandler):
        def do_GET(self):
            if is_down and self.path.endswith(".gz"):
                self.send_error(404)
                return
            behind = HTTPConnection("127.0.0.1", server.port)
            behind.request("GET", self.path)
            reply = behind.getresponse()
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.getheader("Content-Type", ""))
            self.end_headers()
            self.wfile.write(reply.read())
            behind.close()

        def log_message(self, *_): ...

    app = visit(locale="en-GB")
    with ThreadingHTTPServer(("127.0.0.1", 0), Front) as front:
        Thread(target=front.serve_forever, daemon=True).start()
        app.page.add_init_script(f"""window.WebSocket = class extends WebSocket {{
          constructor(url, protocols) {{ super(url.replace(location.port, {server.port}), protocols); }}
        }}""")
        app.page.goto(f"http://127.0.0.1:{front.server_port}/")
        expect(app.page.get_by_role("alert")).to_contain_text("could not")
        is_down = False
        app.page.reload()
        assert app.drawn().coefficients() == [2, 1]
        front.shutdown()


def test_a_browser_that_refuses_to_write_the_address_still_draws_and_catches_up(visit):
    app = visit(prepare=lambda page: page.add_init_script(REFUSE_HISTORY))
    app.visit_page("Onto a line")
    type_in(app, "Row 1, b", "7")
    assert app.value("b") == [7, 3]
    app.page.evaluate("window.isRefusing = false")
    app.page.wait_for_url("**/line?scene=*")
    assert visit(app.page.url).value("b") == [7, 3]


def test_a_refused_term_stays_marked_until_the_model_is_another(visit):
    app = visit()
    terms = app.page.get_by_role("textbox", name="Terms")
    terms.fill("1, log(t)")
    terms.press("Enter")
    app.settle()
    type_in(app, "Row 1, y", "5")
    expect(terms).to_have_value("1, log(t)")
    expect(terms).to_have_attribute("aria-invalid", "true")
    set_degree(app, 2)
    expect(terms).to_have_value("1, t, t²")
    expect(terms).not_to_have_attribute("aria-invalid", "true")
    terms.fill("1, log(t)")
    terms.press("Enter")
    app.example("An outlier")
    expect(terms).to_have_value("1, t")
    expect(terms).not_to_have_attribute("aria-invalid", "true")


def test_a_refused_caption_stays_to_be_mended(visit):
    app, long = visit(), "x" * (MAX_CAPTION + 1)
    add(app, long)
    expect(app.refusal).to_contain_text("longer than")
    expect(app.page.get_by_label("Text, in Markdown")).to_have_value(long)
    add(app, "Short")
    expect(app.page.get_by_label("Text, in Markdown")).to_have_value("")
    to_lessons(app)
    caption = app.page.get_by_label("Slide 1: text")
    caption.fill(long)
    app.click("Duplicate")
    expect(app.page.get_by_label("Slide 2: text")).to_have_value("Short")
    app.page.reload()
    expect(caption).to_have_value(long)
    expect(caption).to_have_attribute("aria-invalid", "true")
    caption.press("Escape")
    expect(caption).to_have_value("Short")


@pytest.mark.parametrize(
    ("button", "slides"), [("↓ Later", [["two", ""], ["one", "Because"]]), ("Remove", [["two", ""]])]
)
def test_an_answer_typed_just_before_its_slide_moves_stays_with_that_slide(visit, button, slides):
    app = visit(prepare=lambda page: page.add_init_script(SLOW_NETWORK))
    add(app, "one")
    add(app, "two")
    to_lessons(app)
    app.page.get_by_label("Slide 1: answer").click()
    app.page.keyboard.type("Because")
    app.click(button)
    app.settle()
    for number, (caption, answer) in enumerate(slides, 1):
        expect(app.page.get_by_label(f"Slide {number}: text")).to_have_value(caption)
        expect(app.page.get_by_label(f"Slide {number}: answer")).to_have_value(answer)
    app.click("Undo")
    app.settle()
    expect(app.page.get_by_label("Slide 1: answer")).to_have_value("Because")
    expect(app.page.get_by_label("Slide 2: answer")).to_have_value("")


@pytest.mark.parametrize("host", ["app", "file"])
def test_undo_takes_back_a_move_of_the_guess_and_nothing_else(visit, tmp_path, host):
    if host == "file":
        (scene := tmp_path / "scene.json").write_bytes(to_file(EVERY["fit-outlier"]))
        main(["export", str(scene), "--out", str(out := tmp_path / "scene.html")])
        app = visit(out.as_uri())
    else:
        app = visit()
        app.example("An outlier")
    app.click("Guess first")
    first = app.value("guess")
    app.drag("guess-line-0", 0, 25)
    app.settle()
    moved = app.value("guess")
    assert moved != first
    for button, guess in (("Undo", first), ("Redo", moved)):
        app.click(button)
        app.settle()
        assert (app.value("guess"), len(app.points())) == (guess, 7)


def test_what_the_last_release_stored_opens_whole(visit, server):
    """It holds an undo step, a lesson, unsent text, and an edit that was waiting for the server."""
    stored = (ROOT / "tests/released/fixtures/session-storage.txt").read_text(encoding="utf-8")

    def as_it_was_left(page):
        page.goto(f"{server.url}/_stcore/health")
        page.evaluate("entry => sessionStorage.setItem(...entry)", [f"spanfit {server.url}/", stored])

    app = visit("/line", prepare=as_it_was_left)
    app.visit_page("Fit a line")
    assert app.value("b") == [5, 9, 2]
    for b in ([5, 6, 2], [0, 6, 2]):
        app.click("Undo")
        app.settle()
        assert app.value("b") == b
    app.visit_page("Onto a plane")
    expect(app.page.get_by_label("A", exact=True)).to_have_value("[1 2; 3")
    to_lessons(app)
    expect(app.page.get_by_label("Slide 1: text")).to_have_value("Kept slide")


def test_a_reader_of_the_last_release_keeps_their_place(visit, server):
    stored = (ROOT / "tests/released/fixtures/session-storage.txt").read_text(encoding="utf-8")
    state = json.loads(stored.split("\n")[1]) | {"page": "lesson", "queue": []}
    work = state["records"]["lesson"]["work"]
    work["lesson"]["slides"].append(work["lesson"]["slides"][0] | {"caption": "第二", "id": 2})
    work["view"]["switches"]["shelf"] = "read"
    # That release kept this lesson's place under these keys, in English and in Chinese.
    entries = {"spanfit slide d2df7cec": "1", "spanfit slide f6e6d747": "0"}
    entries[f"spanfit {server.url}/"] = f"[]\n{json.dumps(state)}"

    def as_it_was_left(page):
        page.goto(f"{server.url}/_stcore/health")
        page.evaluate("entries => Object.assign(sessionStorage, entries)", entries)

    page = visit("/lesson", prepare=as_it_was_left).page
    expect(page.locator("[data-slide]")).to_have_attribute("data-slide", "1")
