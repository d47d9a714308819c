"""Tables that many tests run over: every example, and the cases that trip other tools."""

import base64

import msgspec
from hypothesis import strategies as st

from spanfit.core.course.pages import PAGES
from spanfit.core.course.respond import Host, Request, respond
from spanfit.core.course.topics import TOPICS
from spanfit.core.state.cache import Cache
from spanfit.core.state.documents import to_document
from spanfit.core.state.rules import free_names
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options

FORMULAS = st.recursive(
    st.sampled_from(["t", "y", "2", "0.5", "3", "pi"]),
    lambda inner: (
        st.builds("({}){}({})".format, inner, st.sampled_from("+-*/"), inner)
        | st.builds("{} {} {}".format, inner, st.sampled_from("+-*/"), inner)
        | st.builds("({})^{}".format, inner, st.sampled_from(["2", "(-1)", "t", "0.5"]))
        | st.builds(
            "{}({})".format,
            st.sampled_from(["-", "sin", "cos", "tan", "exp", "log", "sqrt", "abs", "atan"]),
            inner,
        )
        | st.builds("max({}, {})".format, inner, inner)
    ),
    max_leaves=5,
)


def problem_of(work):
    return PAGES[work.page].rules.problem(work)


def ask(work, edit=None, cache=None, **fields):
    """Python's reply to a tab that has this work, with the scene as the browser gets it."""
    document = work if isinstance(work, dict) else to_document(work)
    request = Request("", document["page"], document, edit, **fields)
    reply = respond(request, Host(lambda deck: deck["title"].encode()), cache or Cache())
    if "scene" in reply:
        reply["scene"] = msgspec.json.decode(msgspec.json.encode(reply["scene"]))
    return reply


def as_version_3(document):
    """A saved scene, told back in the terms of an earlier version. Anything lost shows as a difference."""
    assert not document["source"] or "skip_unreadable" not in document["source"]["reading"]
    assert "column_names" not in document
    options = dict(document["options"])
    added = [options.pop(name) for name in ("penalty", "strength", "penalise_constant")]
    assert not any(added)
    return document | {"version": 3, "options": options}


def as_version_2(document):
    document = as_version_3(document)
    options, source = dict(document["options"]), document["source"] and dict(document["source"])
    added = [options.pop(name) for name in ("terms", "target_formula", "other_terms")]
    assert not any(added)
    assert not source or source.pop("weights") is None
    return document | {"version": 2, "options": options, "source": source}


def as_version_1(document):
    document = as_version_2(document)
    options, view = document["options"], dict(document["view"])
    options["regression"] = {"algebra": False, "regression": True}[options.pop("letters")]
    view["step"] = view["step"] and view["step"] - 2
    view["cameras"] = {name: dict(camera) for name, camera in view["cameras"].items()}
    for camera in view["cameras"].values():
        assert not camera.pop("close")
    return document | {"version": 1, "options": options, "view": view}


def attached(text, name=""):
    return {"name": name, "size": len(text.encode()), "content": base64.b64encode(text.encode()).decode()}


def parts_of(parts):
    return [inner for part in parts for inner in (part, *parts_of(part.get("parts", [])))]


def table(text):
    return tuple(tuple(row.split()) for row in text.split(";") if row.strip())


def fit(text, **options):
    return TableWork("fit", table(text), options=Options(**options))


def system(A, b):
    return problem_of(
        TableWork("plane", tuple(tuple(map(str, (*row, entry))) for row, entry in zip(A, b, strict=True)))
    )


def random_system(chance, height=5, width=4):
    """Small whole numbers. About half have a column that is 0 or that earlier ones make."""
    n, columns = chance.randint(1, height), []
    for _ in range(chance.randint(1, width)):
        amounts = [chance.randint(-1, 2) for _ in columns]
        made = [
            sum(amount * column[i] for amount, column in zip(amounts, columns, strict=True)) for i in range(n)
        ]
        columns.append(made if chance.random() < 0.25 else [chance.randint(-3, 3) for _ in range(n)])
    return [list(row) for row in zip(*columns, strict=True)], [chance.randint(-4, 4) for _ in range(n)]


def stations(page, text):
    return TableWork(page, table(text), free_names(len(table(text))))


AWKWARD = {
    "no points": fit(""),
    "one point": fit("2 3"),
    "coincident": fit("1 2; 1 2; 1 2"),
    "constant y": fit("1 2; 2 2; 4 2"),
    "all zero": fit("0 0; 0 0", intercept=False),
    "small slope": fit("0 0; 1000 1; 2000 2"),
    "negative": fit("-1 -0.83; -2 1/3; -3 -4"),
    "years": fit("2019 3.1; 2020 2.7; 2021 4.4; 2023 5.05"),
    "years cubed": fit("2019 3.1; 2020 2.7; 2021 4.4; 2023 5.05; 2024 4", degree=3),
    "extreme": fit("5e14 1e-19; 6e14 1.7e-19; 7.5e14 2.6e-19"),
    "degree ten": fit("1 1; 2 3; 3 2", degree=10),
    "a zero": TableWork("plane", table("0 0 1; 0 0 2; 0 0 3")),
    "one row": TableWork("plane", table("1 2 3")),
    "two rows": TableWork("plane", table("1 2 3; 2 1 1")),
    "b zero": TableWork("line", table("1 0; 2 0")),
    "widest": TableWork(
        "plane", tuple(tuple(str((i * i + 3 * j * i + j**3) % 11 - 5) for j in range(7)) for i in range(12))
    ),
    "heights": fit("1 170; 2 175; 3 168; 4 174; 5 170"),
    "lab line": fit("1 10.01; 2 19.98; 3 30.02; 4 40; 5 49.97; 6 60.03; 7 70; 8 79.99"),
    "fractions": TableWork("plane", table("1/2 1/3 1/2; 2/3 -1/4 2; 1 3/5 -3/7")),
    "roots in cells": TableWork("plane", table("1/sqrt(2) 0 1; 1/sqrt(2) 1 pi/2; 0 1 2")),
    "quarter turns": fit("0 3; pi/2 2; pi 0; 3pi/2 1", terms="1, cos x, sin x"),
    "squares of waves": fit("0 3; 1 2; 2 0; 3 1; 5 2", terms="1, sin²x, cos²x"),
    "a step and a pole": fit("1 3; 2 2; 4 0; 5 1; 6 2", terms="t > 3, 1/(t - 2.5), 1"),
    "on a step's edge": fit("0.1 2; 0.29 3; 0.57 7; 0.4 8; 0.5 14", terms="1, floor(100t), 3t > 0.3"),
    "negative squares": fit("1 -2; 2 -3; 4 -3.5", target_formula="y²"),
    "weighted": fit("0 6 1; 1 0 4; 2 0 1"),
    "one left": fit("0 6 0; 1 0 2; 2 0 0"),
    "weighted roots": fit("1 2 0.5; 2 3 2; 3 7 0; 4 8 1", terms="log(t), 1", target_formula="sqrt(y)"),
    "nothing to compare": TableWork("compare", ()),
    "the same twice": TableWork("compare", table("1 2; 2 1; 3 5"), options=Options(other_terms="t, 1")),
    "no q": TableWork("qr", table("0 0 1; 0 0 2")),
    "roots to square up": TableWork("qr", table("1/sqrt(2) 0 1; 1/sqrt(2) 1 pi/2; 0 1 2")),
    "no stations": stations("classify", ""),
    "two stations": stations("classify", "1 1 1 1; 2 2 -1 1"),
    "alike": stations("classify", "1 1 1 1; 1.7 2 1 1; 2 1.6 1 1"),
    "one place": stations("classify", "1 1 1 1; 1 1 -1 1; 1 1 1 1"),
    "nowhere": stations("distance", ""),
    "upright": stations("distance", "1 1; 1 2; 1 4"),
    "lone": stations("distance", "1 1"),
}
EVERY = {
    f"{page.name}-{name}": page.example(name) for page in TOPICS.values() for name in page.examples
} | AWKWARD
DERIVED = {
    name: work
    for name, work in EVERY.items()
    if work.page in ("fit", "line", "plane", "classify") and work.rows
}
