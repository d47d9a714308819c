import base64
import json
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.course.pages import checked
from spanfit.core.state.saved import MAX_LINK, from_file, from_token, to_file, to_token
from spanfit.core.state.work import Options
from tests.cases import EVERY, as_version_1, as_version_2, as_version_3, table

FIXTURES = Path(__file__).parents[2] / "released" / "fixtures"
TOKEN = (FIXTURES / "version-1-railway.link").read_text().strip()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize("name", EVERY)
def test_links_and_files_give_back_the_work(name):
    work = EVERY[name]
    assert from_token(to_token(work)) == work == from_file(to_file(work))
    assert len(to_token(work)) < MAX_LINK


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.name)
def test_files_of_every_version_open_whole(path):
    saved, opened = json.loads(path.read_bytes()), json.loads(to_file(from_file(path.read_bytes())))
    assert {1: as_version_1, 2: as_version_2, 3: as_version_3, 4: dict}[saved["version"]](opened) == saved


def test_version_1_link():
    work = from_token(TOKEN)
    assert work == from_file((FIXTURES / "version-1-railway.json").read_bytes())
    assert (work.rows, work.names) == (table("1 1 1 1; 1.7 2 1 -1; 2 8/5 -1 1"), ("A", "北站", "C"))
    assert (work.options, work.view.step, work.view.cameras["map"].centre) == (
        Options(decimals=True),
        6,
        (1.5, 1.5, 0),
    )


@given(st.integers(0, len(TOKEN) - 1), st.sampled_from("Aa0_-=. %é"))
def test_a_cut_or_altered_link_is_refused(place, sign):
    for token in {TOKEN[:place], TOKEN[:place] + sign + TOKEN[place + 1 :], TOKEN + sign} - {TOKEN}:
        with pytest.raises(InputError, match="cut off or altered"):
            from_token(token)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 5, "page": "unheard of"}, "newer"),
        ({"version": "1"}, "“version”"),
        ({"format": "other"}, "not a Spanfit scene"),
        ({"rows": [["1", "x"]]}, "Row 1, column 2"),
        ({"rows": [["1", "1e999999999"]]}, "out of range"),
        ({"rows": [["1", "2"]] * 501}, "not 501"),
        ({"rows": [["1e30", "2"]], "options": {"degree": 10}}, "too extreme"),
        ({"options": {"degre": 2}}, "“degre”"),
        ({"view": {"switches": {"sqares": True}}}, "“sqares”"),
        ({"view": {"step": 1.5}}, "“step”"),
        ({"view": {"step": -1}}, "“step”"),
        ({"view": {"switches": {"idea": "-1"}}}, "“idea”"),
        ({"page": "home"}, "“page”"),
        ({"source": {"example": "flats"}}, "“source”"),
        ({"exercise": {"kind": "fit"}}, "“exercise”"),
        ({"page": "data"}, "“rows”"),
        ({"ids": ["a", "b", "c"]}, "“ids”"),
        ({"from_slide": 1}, "“from_slide”"),
        ({"names": ["x" * 10**6]}, "1 MB for a scene"),
    ],
)
def test_a_bad_file_names_its_cause(change, complaint):
    with pytest.raises(InputError, match=complaint):
        checked(from_file(json.dumps(json.loads(to_file(EVERY["fit-plain"])) | change).encode()))


def test_a_small_link_cannot_unpack_to_a_huge_scene():
    with pytest.raises(InputError, match="larger than"):
        from_token(base64.urlsafe_b64encode(zlib.compress(b" " * 10**8)).decode())


@given(st.sampled_from(sorted(FIXTURES.glob("*.json"))), st.data())
def test_any_altered_field_is_read_or_refused(path, data):
    node = document = json.loads(path.read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(JSON)
    with suppress(InputError):
        work = checked(from_file(json.dumps(document).encode()))
        assert json.dumps(json.loads(to_file(work)), allow_nan=False)


@given(st.binary() | st.just(b"[" * 100_000))
def test_any_bytes_are_refused_politely(data):
    with pytest.raises(InputError):
        from_file(data)
