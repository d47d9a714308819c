"""The replies of Python in a browser's worker are those of native Python."""

import json
import math

import msgspec
import pytest

from scripts.harness import Site
from spanfit.core.course.pages import PAGES
from spanfit.core.practice.exercises import LEVELS
from spanfit.core.state.attempt import Attempt
from spanfit.core.state.documents import from_document, to_document
from spanfit.core.state.exercise_work import EXERCISE_KINDS
from spanfit.ui.site.entry import answer
from tests.browser.worker import Worker
from tests.cases import EVERY

ROUNDING = 1e-9
LAST_PLACES = 1e-14


@pytest.fixture(scope="module")
def worker(browser, worker_folder):
    folder, python = worker_folder
    with Site(folder) as site, browser.new_page() as page:
        page.goto(f"{site.url}/")
        started = Worker(page, python.manifest)
        assert started.start() == "ready"
        yield started


def request(name, page, **fields):
    return msgspec.json.decode(msgspec.json.encode({"id": name, "page": page, **fields}))


def native(asked):
    return json.loads(answer(json.dumps(asked))[0])


def differences(ours, theirs, path, size=0):
    """Exact numbers are text or whole numbers. A float may differ by the rounding of the vector it is in."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from differences(ours[key], theirs[key], f"{path}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        size = max((abs(entry) for entry in ours if isinstance(entry, float)), default=0)
        for i, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{path}[{i}]", size)
    elif isinstance(ours, float) and isinstance(theirs, float | int):
        if not math.isclose(ours, theirs, rel_tol=ROUNDING, abs_tol=size * LAST_PLACES):
            yield path, ours, theirs
    elif ours != theirs:
        yield path, ours, theirs


def assert_same(worker, requests):
    worker.send(requests)  # It works on them meanwhile.
    expected = [native(asked) for asked in requests]
    assert all("scene" in reply for reply in expected)
    pairs = zip(expected, worker.replies(), strict=True)
    found = [each for ours, theirs in pairs for each in differences(ours, theirs, ours["id"])]
    assert not found[:5]


def test_every_example(worker):
    opened = ["derivation", "copies"]
    requests = [
        request(f"{name} {language}", work.page, work=to_document(work), language=language, opened=opened)
        for name, work in EVERY.items()
        for language in ("en", "zh")
    ]
    assert_same(worker, requests)


def test_every_page_as_it_opens(worker):
    assert_same(worker, [request(f"open {name}", name) for name in PAGES])


def attempts(name, work):
    """The first step answered rightly, then wrongly, then a hint for it."""
    attempt = Attempt(work.exercise, work)
    step = attempt.task.steps[0]
    right = [str(value) for value in attempt.task.target(step.name, {}).values]
    for edit, value in [("check", right), ("check", ["-7/2", *right[1:]]), ("hint", 1)]:
        change = {"name": edit, "value": [step.name, value]}
        yield request(f"{name} {edit} {value}", "practice", work=to_document(work), edit=change)


def test_exercises_and_their_marking(worker):
    requests = []
    for kind in EXERCISE_KINDS:
        for level in LEVELS:
            for seed in (1, 2**31 + level, 10**15 - 1):
                name = f"{kind} {level} {seed}"
                chosen = {"kind": kind, "level": str(level), "seed": str(seed)}
                start = request(name, "practice", edit={"name": "start", "value": chosen})
                requests.append(start)
            requests += attempts(name, from_document(native(start)["work"]))
    assert_same(worker, requests)
