"""What the data page offers for a table."""

import json

import pytest

from spanfit.core.course.pages import apply
from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, to_file
from spanfit.core.state.source import selection_of, table_of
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
    work = DataWork("data", source=Source(content=b"x,y\n1,2\n2,-999\n3,4\n4,-999\n5,7"))
    mended = clicked(work)
    assert json.loads(to_file(mended))["source"]["reading"] == {"missing": ["-999"]}
    assert from_file(to_file(mended)) == mended
    assert "2 rows were skipped" in str(ask(mended)["scene"]["below"])
    assert clicked(mended) == work


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("1.0 0.06 3.17\n1.0 0.42 3.81\n1.0 0.99 4.55", (1, 2)),
        ("Y,u,v\n1,5,2\n4,3,3\n2,8,9", (1, 2, 0)),
        ("u,v,StudentID\n1,5,207\n4,3,113\n2,8,950", (0, 1)),
        ("u,No.,paid,year\n1,1,5,2020\n4,2,3,2020\n2,3,8,2020", (0, 2)),
        ("\n".join(f"{i},{i % 3},{i % 4}" for i in range(1, 13)), (1, 2)),
        ("day,rain,level\n1,5,2\n2,3,3\n3,8,9", (0, 1, 2)),
        ("id,level\n1,5\n2,3\n3,8", (0, 1)),
        ("u,v,w\n1,7,2\n5,7o,3\n3,7,9", (0, 1, 2)),
    ],
)
def test_the_first_columns(text, columns):
    work = DataWork("data", source=Source(content=text.encode()))
    chosen = selection_of(work, table_of(work))
    assert (*chosen.predictors, chosen.target) == columns
