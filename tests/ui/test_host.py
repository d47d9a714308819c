import gzip
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from streamlit.testing.v1 import AppTest

from scripts.harness import ROOT
from spanfit.core.course.pages import PAGES
from spanfit.core.course.respond import Host
from spanfit.ui.bundle import modules
from spanfit.ui.visitors import UPLOAD_BUDGET, Visitors

HOST = Host(lambda deck: b"", network_address="192.168.1.20")


def test_uploads_past_the_budget_are_refused_until_someone_leaves():
    visitors, size = Visitors(HOST), UPLOAD_BUDGET // 2

    def upload(session, request):
        edit = {"name": "bring", "value": {"name": "t.csv", "size": size, "upload": "u"}}
        return visitors.answer(session, {"id": request, "page": "data", "edit": edit, "offered": ["u"]})

    assert ["wants" in upload(session, "1") for session in "abc"] == [True, True, False]
    assert "as many large files as it can" in str(upload("c", "2")["scene"]["below"])
    visitors.sweep(lambda session: session != "a")
    assert upload("c", "3")["wants"] == ("u", 0)


def test_a_resent_request_is_worked_out_once():
    visitors, request = (
        Visitors(HOST),
        {"id": "1", "page": "fit", "edit": {"name": "example", "value": "many"}},
    )
    with ThreadPoolExecutor(4) as pool:
        assert len({id(reply) for reply in list(pool.map(visitors.answer, "aaaa", [request] * 4))}) == 1


@pytest.mark.parametrize(
    ("root", "shared"),
    [("localhost", "192.168.1.20"), ("[::1]", "192.168.1.20"), ("maths.example", "maths.example")],
)
def test_a_link_made_on_the_server_itself_holds_its_network_address(root, shared):
    reply = Visitors(HOST).answer(
        "", {"id": "1", "page": "fit", "opened": ["share"], "root": f"http://{root}:8501/"}
    )
    assert f"text='http://{shared}:8501/?scene=" in str(reply["scene"]["toolbar"])


def test_every_page_has_its_route():
    assert {path.stem for path in (ROOT / "pages").glob("*.py")} == PAGES.keys()


@pytest.mark.parametrize("page", PAGES)
def test_each_script_opens_its_own_page(page):
    app = AppTest.from_file(ROOT / "pages" / f"{page}.py", default_timeout=60).run()
    assert not app.exception
    assert json.loads(app.get("bidi_component")[0].proto.json)["page"] == page


def test_a_request_that_fails_is_answered_in_its_language(caplog):
    reply = Visitors(HOST).answer("", {"id": "1", "page": "unheard of", "language": "zh", "locale": "en"})
    assert reply == {"id": "1", "refusal": "Spanfit 无法完成这个操作，你的内容保持不变。"}
    assert "KeyError" in caplog.text


def test_the_stage_and_the_tab_know_no_streamlit():
    bundled = gzip.decompress(modules("tab/tab.js") + modules("web/alone.js")).decode().lower()
    assert "class stage" in bundled
    assert "class tab" in bundled
    sources = [path.read_text().lower() for path in (ROOT / "ui/tab").iterdir()]
    assert not [text for text in (bundled, *sources) if "streamlit" in text or "data-testid" in text]
    script = (
        "import sys, spanfit.ui.export, spanfit.core.course.respond; sys.exit('streamlit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
