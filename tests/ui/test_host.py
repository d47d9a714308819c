import gzip
import json
import subprocess
import sys

import pytest
from streamlit.testing.v1 import AppTest

from scripts.harness import ROOT
from spanfit.core.course.pages import PAGES
from spanfit.ui.bundle import packed
from spanfit.ui.host import _Visitor


def test_every_page_has_its_route():
    assert {path.stem for path in (ROOT / "pages").glob("*.py")} == PAGES.keys()


@pytest.mark.parametrize("page", PAGES)
def test_each_script_opens_its_own_page(page):
    app = AppTest.from_file(ROOT / "pages" / f"{page}.py", default_timeout=60).run()
    assert not app.exception
    assert json.loads(app.get("bidi_component")[0].proto.json)["page"] == page


def test_a_request_that_fails_is_answered_in_its_language(caplog):
    reply = _Visitor().answer({"id": "1", "page": "unheard of", "language": "zh", "locale": "en"})
    assert reply == {"id": "1", "refusal": "Spanfit 无法完成这个操作，你的内容保持不变。"}
    assert "KeyError" in caplog.text


def test_the_stage_is_bundled_without_streamlit():
    sources = json.loads(gzip.decompress(packed("web")["modules"]))
    assert "web/stage.js" in sources
    assert not [
        path for path, text in sources.items() if "streamlit" in text.lower() or "data-testid" in text
    ]
    script = (
        "import sys, spanfit.ui.export, spanfit.core.course.respond; sys.exit('streamlit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
