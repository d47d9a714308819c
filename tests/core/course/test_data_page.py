"""What the data page offers for a table."""

import json

from spanfit.core.course.pages import apply
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, to_file
from spanfit.core.state.work import Source, Work
from tests.cases import ask


def buttons(parts):
    for part in parts:
        yield from buttons(part.get("parts", ()))
        if part.get("name") == "missing":
            yield part


def clicked(work):
    (button,) = buttons(ask(work)["scene"]["below"])
    return apply(work, Edit(button["name"], button["value"])).work


def test_one_click_makes_a_code_missing_and_another_takes_it_back():
    work = Work("data", (), source=Source(content=b"x,y\n1,2\n2,-999\n3,4\n4,-999\n5,7"))
    mended = clicked(work)
    assert json.loads(to_file(mended))["source"]["reading"] == {"missing": ["-999"]}
    assert from_file(to_file(mended)) == mended
    assert "2 rows were skipped" in str(ask(mended)["scene"]["below"])
    assert clicked(mended) == work
